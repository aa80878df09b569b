// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_icelake_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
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
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     81 instructions, 19 vector registers, no stack, 32 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_lookup _gharial_icelake_gls254_lookup
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_lookup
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
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    zmm2, [rsi]
    vpxorq       zmm3, zmm2, [rsi + 64]
    vmovdqu64    zmm4, [rsi + 128]
    vpxorq       zmm5, zmm4, [rsi + 192]
    vmovdqu64    zmm6, [rsi + 256]
    vpxorq       zmm7, zmm6, [rsi + 320]
    vmovdqu64    zmm8, [rsi + 384]
    vpxorq       zmm9, zmm8, [rsi + 448]
    vpshufd      xmm0, xmm0, 0                              // 1
    vpshufd      xmm1, xmm1, 0                              // 2
    vpabsd       xmm10, xmm0
    vpabsd       xmm11, xmm1
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    vpsrad       xmm1, xmm1, 31
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpaddd       xmm10, xmm10, [rip + .Licelake_gls254_lookup_c0]
    vpaddd       xmm11, xmm11, [rip + .Licelake_gls254_lookup_c0]
    vinserti128  ymm12, ymm10, xmm10, 1
    vinserti128  ymm13, ymm11, xmm11, 1
    vpsrad       xmm10, xmm10, 31                           // 4
    vpsrad       xmm11, xmm11, 31                           // 4
    vinserti64x4 zmm12, zmm12, ymm12, 1
    vinserti64x4 zmm13, zmm13, ymm13, 1
    vpslld       zmm14, zmm12, 31
    vpslld       zmm15, zmm12, 30
    vpsrad       zmm14, zmm14, 31
    vpsrad       zmm15, zmm15, 31
    vmovdqu64    zmm16, zmm2
    vpternlogq   zmm16, zmm14, zmm3, 120
    vmovdqu64    zmm17, zmm4
    vpternlogq   zmm17, zmm14, zmm5, 120
    vmovdqu64    zmm18, zmm6
    vpternlogq   zmm18, zmm14, zmm7, 120
    vpternlogq   zmm16, zmm15, zmm17, 184
    vpternlogq   zmm14, zmm8, zmm9, 108
    vpslld       zmm17, zmm12, 29
    vpternlogq   zmm18, zmm15, zmm14, 184
    vpsrad       zmm14, zmm17, 31
    vpsrad       zmm12, zmm12, 31
    vpternlogq   zmm16, zmm14, zmm18, 184
    vpslld       zmm14, zmm13, 31
    vpandnq      zmm12, zmm12, zmm16
    vpsrad       zmm14, zmm14, 31
    vpslld       zmm15, zmm13, 30
    vpternlogq   zmm2, zmm14, zmm3, 120
    vpternlogq   zmm4, zmm14, zmm5, 120
    vpsrad       zmm3, zmm15, 31
    vpternlogq   zmm6, zmm14, zmm7, 120
    vpternlogq   zmm2, zmm3, zmm4, 184
    vpternlogq   zmm8, zmm14, zmm9, 120
    vpslld       zmm4, zmm13, 29
    vpternlogq   zmm6, zmm3, zmm8, 184
    vpsrad       zmm3, zmm4, 31
    vpsrad       zmm4, zmm13, 31
    vpternlogq   zmm2, zmm3, zmm6, 184
    vextracti32x4 xmm3, zmm12, 1
    vpandnq      zmm2, zmm4, zmm2
    vextracti32x4 xmm4, zmm12, 2
    vextracti32x4 xmm5, zmm12, 3
    vextracti32x4 xmm6, zmm2, 1
    vextracti32x4 xmm7, zmm2, 2
    vextracti32x4 xmm8, zmm2, 3
    // 5: store r
    vmovdqu      [rdi], xmm12
    vpternlogq   xmm4, xmm10, [rip + .Licelake_gls254_lookup_c1], 120 // 4
    vpternlogq   xmm5, xmm3, xmm0, 120                      // 4
    vmovdqu      [rdi + 16], xmm3
    vpternlogq   xmm4, xmm12, xmm0, 120                     // 4
    // 6: x = conj(p.x)
    vpxor        xmm0, xmm2, xmm6
    vpternlogq   xmm7, xmm11, [rip + .Licelake_gls254_lookup_c1], 120 // 4
    vpternlogq   xmm8, xmm6, xmm1, 120                      // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm3, xmm0, xmm6
    vpternlogq   xmm7, xmm2, xmm1, 120                      // 4
    vmovdqu      [rdi + 32], xmm4                           // 5
    vpxor        xmm1, xmm8, xmm0
    vpternlogq   xmm3, xmm7, xmm8, 150
    // 5: store r
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm6
    vmovdqu      [rdi + 96], xmm3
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
    .type gharial_icelake_gls254_lookup, %function
    .size gharial_icelake_gls254_lookup, . - gharial_icelake_gls254_lookup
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
.Licelake_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_lookup_c1:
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
