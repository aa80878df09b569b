// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_haswell_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
//     uint64_t second);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = first, rcx = second; any
//          alignment; r overlaps no operand; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2
// Cost     135 instructions, 14 vector registers, no stack, 288 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_lookup _gharial_haswell_gls254_lookup
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_lookup
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: copy a digit to every word
    vmovq        xmm0, rdx
    // 2: copy a digit to every word
    vmovq        xmm1, rcx
    vpshufd      xmm0, xmm0, 0                              // 1
    vpshufd      xmm1, xmm1, 0
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm2, xmm0
    vpabsd       xmm3, xmm1
    vpaddd       xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_c0]
    vpaddd       xmm3, xmm3, [rip + .Lhaswell_gls254_lookup_c0]
    vinserti128  ymm4, ymm2, xmm2, 1
    vinserti128  ymm5, ymm3, xmm3, 1
    vpcmpeqd     ymm6, ymm4, [rip + .Lhaswell_gls254_lookup_c1]
    vpcmpeqd     ymm7, ymm5, [rip + .Lhaswell_gls254_lookup_c1]
    vpcmpeqd     ymm8, ymm4, [rip + .Lhaswell_gls254_lookup_c2]
    vpcmpeqd     ymm9, ymm5, [rip + .Lhaswell_gls254_lookup_c2]
    vmovdqu      ymm10, [rsi]
    vpand        ymm11, ymm10, ymm6
    vpand        ymm10, ymm10, ymm7
    vmovdqu      ymm12, [rsi + 32]
    vpand        ymm6, ymm12, ymm6
    vpand        ymm7, ymm12, ymm7
    vmovdqu      ymm12, [rsi + 64]
    vpand        ymm13, ymm12, ymm8
    vpand        ymm12, ymm12, ymm9
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm10, ymm10, ymm12
    vmovdqu      ymm12, [rsi + 96]
    vpand        ymm8, ymm12, ymm8
    vpand        ymm9, ymm12, ymm9
    vpcmpeqd     ymm12, ymm4, [rip + .Lhaswell_gls254_lookup_c3]
    vpcmpeqd     ymm13, ymm5, [rip + .Lhaswell_gls254_lookup_c3]
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm7, ymm7, ymm9
    vmovdqu      ymm8, [rsi + 128]
    vpand        ymm9, ymm8, ymm12
    vpand        ymm8, ymm8, ymm13
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm2, xmm2, 31
    vpsrad       xmm0, xmm0, 31
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm8, ymm10, ymm8
    vmovdqu      ymm10, [rsi + 160]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rip + .Lhaswell_gls254_lookup_c4]
    vpcmpeqd     ymm13, ymm5, [rip + .Lhaswell_gls254_lookup_c4]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 192]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_c9] // 4
    vpsrad       xmm3, xmm3, 31                             // 4
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 224]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rip + .Lhaswell_gls254_lookup_c5]
    vpcmpeqd     ymm13, ymm5, [rip + .Lhaswell_gls254_lookup_c5]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 256]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_lookup_c9] // 4
    vpsrad       xmm1, xmm1, 31                             // 4
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 288]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rip + .Lhaswell_gls254_lookup_c6]
    vpcmpeqd     ymm13, ymm5, [rip + .Lhaswell_gls254_lookup_c6]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 320]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 352]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm12, ymm4, [rip + .Lhaswell_gls254_lookup_c7]
    vpcmpeqd     ymm13, ymm5, [rip + .Lhaswell_gls254_lookup_c7]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vmovdqu      ymm10, [rsi + 384]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vpcmpeqd     ymm4, ymm4, [rip + .Lhaswell_gls254_lookup_c8]
    vpcmpeqd     ymm5, ymm5, [rip + .Lhaswell_gls254_lookup_c8]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm8, ymm8, ymm10
    vmovdqu      ymm10, [rsi + 416]
    vpand        ymm11, ymm10, ymm12
    vpand        ymm10, ymm10, ymm13
    vmovdqu      ymm12, [rsi + 448]
    vpand        ymm13, ymm12, ymm4
    vpand        ymm12, ymm12, ymm5
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm8, ymm8, ymm12
    vmovdqu      ymm10, [rsi + 480]
    vpand        ymm4, ymm10, ymm4
    vpand        ymm5, ymm10, ymm5
    vextracti128 xmm10, ymm9, 1
    vextracti128 xmm11, ymm8, 1
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm5, ymm7, ymm5
    vpand        xmm6, xmm9, xmm0                           // 4
    vpand        xmm7, xmm8, xmm1                           // 4
    vextracti128 xmm12, ymm4, 1
    vextracti128 xmm13, ymm5, 1
    vpxor        xmm2, xmm4, xmm2                           // 4
    vpxor        xmm3, xmm5, xmm3                           // 4
    // 5: store r
    vmovdqu      [rdi], xmm9
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        xmm0, xmm10, xmm0
    vpxor        xmm2, xmm2, xmm6
    vpand        xmm1, xmm11, xmm1
    vpxor        xmm3, xmm3, xmm7
    // 6: x = conj(p.x)
    vpxor        xmm4, xmm8, xmm11
    vmovdqu      [rdi + 16], xmm10                          // 5
    vpxor        xmm0, xmm12, xmm0                          // 4
    vpxor        xmm1, xmm13, xmm1                          // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm4, xmm11
    vmovdqu      [rdi + 32], xmm2                           // 5
    vpxor        xmm2, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      [rdi + 48], xmm0                           // 5
    vpxor        xmm0, xmm2, xmm5
    // 5: store r
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm11
    vmovdqu      [rdi + 96], xmm0
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_lookup, %function
    .size gharial_haswell_gls254_lookup, . - gharial_haswell_gls254_lookup
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 32
.Lhaswell_gls254_lookup_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_gls254_lookup_c2:
    .quad 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    .balign 32
.Lhaswell_gls254_lookup_c3:
    .quad 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    .balign 32
.Lhaswell_gls254_lookup_c4:
    .quad 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    .balign 32
.Lhaswell_gls254_lookup_c5:
    .quad 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    .balign 32
.Lhaswell_gls254_lookup_c6:
    .quad 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    .balign 32
.Lhaswell_gls254_lookup_c7:
    .quad 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    .balign 32
.Lhaswell_gls254_lookup_c8:
    .quad 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    .balign 16
.Lhaswell_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_lookup_c9:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
