// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_ivybridge_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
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
// Needs    AVX
// Cost     205 instructions, 16 vector registers, no stack, 160 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_lookup _gharial_ivybridge_gls254_lookup
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_lookup
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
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
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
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
    vpaddd       xmm2, xmm2, [rip + .Livybridge_gls254_lookup_c0]
    vpaddd       xmm3, xmm3, [rip + .Livybridge_gls254_lookup_c0]
    vpcmpeqd     xmm4, xmm2, [rip + .Livybridge_gls254_lookup_c1]
    vpcmpeqd     xmm5, xmm3, [rip + .Livybridge_gls254_lookup_c1]
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c2]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c2]
    vmovdqu      xmm8, [rsi]
    vpand        xmm9, xmm8, xmm4
    vpand        xmm8, xmm8, xmm5
    vmovdqu      xmm10, [rsi + 16]
    vpand        xmm11, xmm10, xmm4
    vpand        xmm10, xmm10, xmm5
    vmovdqu      xmm12, [rsi + 32]
    vpand        xmm13, xmm12, xmm4
    vpand        xmm12, xmm12, xmm5
    vmovdqu      xmm14, [rsi + 48]
    vpand        xmm4, xmm14, xmm4
    vpand        xmm5, xmm14, xmm5
    vmovdqu      xmm14, [rsi + 64]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 80]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 96]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 112]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c3]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c3]
    vmovdqu      xmm14, [rsi + 128]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 144]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 160]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 176]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c4]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c4]
    vmovdqu      xmm14, [rsi + 192]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 208]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 224]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 240]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c5]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c5]
    vmovdqu      xmm14, [rsi + 256]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 272]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 288]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 304]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c6]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c6]
    vpsrad       xmm1, xmm1, 31                             // 4
    vmovdqu      xmm14, [rsi + 320]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 336]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 352]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 368]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c7]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c7]
    vmovdqu      xmm14, [rsi + 384]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 400]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 416]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 432]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    vpcmpeqd     xmm6, xmm2, [rip + .Livybridge_gls254_lookup_c8]
    vpcmpeqd     xmm7, xmm3, [rip + .Livybridge_gls254_lookup_c8]
    vpsrad       xmm2, xmm2, 31                             // 4
    vpsrad       xmm3, xmm3, 31                             // 4
    vmovdqu      xmm14, [rsi + 448]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_lookup_c9] // 4
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_lookup_c9] // 4
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm8, xmm8, xmm14
    vmovdqu      xmm14, [rsi + 464]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm11, xmm11, xmm15
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rsi + 480]
    vpand        xmm15, xmm14, xmm6
    vpand        xmm14, xmm14, xmm7
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm12, xmm12, xmm14
    vmovdqu      xmm14, [rsi + 496]
    vpand        xmm6, xmm14, xmm6
    vpand        xmm7, xmm14, xmm7
    vpxor        xmm2, xmm13, xmm2                          // 4
    vpand        xmm13, xmm9, xmm0                          // 4
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm5, xmm7
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpand        xmm0, xmm11, xmm0
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm3, xmm12, xmm3
    vpand        xmm6, xmm8, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm1, xmm10, xmm1
    // 5: x = conj(p.x)
    vpxor        xmm4, xmm8, xmm10
    vpxor        xmm3, xmm3, xmm6                           // 4
    // 6: store r
    vmovdqu      [rdi], xmm9
    vpxor        xmm1, xmm5, xmm1                           // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm5, xmm4, xmm10
    vmovdqu      [rdi + 16], xmm11                          // 6
    vpxor        xmm3, xmm3, xmm1
    vpxor        xmm1, xmm1, xmm4
    vmovdqu      [rdi + 32], xmm2                           // 6
    vpxor        xmm2, xmm3, xmm5
    // 6: store r
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm10
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm1
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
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
    .type gharial_ivybridge_gls254_lookup, %function
    .size gharial_ivybridge_gls254_lookup, . - gharial_ivybridge_gls254_lookup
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
    .balign 16
.Livybridge_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_gls254_lookup_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_lookup_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Livybridge_gls254_lookup_c3:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Livybridge_gls254_lookup_c4:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Livybridge_gls254_lookup_c5:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Livybridge_gls254_lookup_c6:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Livybridge_gls254_lookup_c7:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Livybridge_gls254_lookup_c8:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Livybridge_gls254_lookup_c9:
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
