// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)), for digits from -8 to 8. The table holds P to 8P.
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
// Calling  System V: rdi = r, rsi = table, rdx = first, rcx = second; any alignment; r overlaps no
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512
// Cost     83 instructions, 15 vector registers, no stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_lookup
    .type gharial_icelake_gls254_lookup, @function
gharial_icelake_gls254_lookup:
    .cfi_startproc
    endbr64
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    vmovdqu64    zmm2, [rsi]
    vpxorq       zmm2, zmm2, [rsi + 64]
    vmovdqu64    zmm3, [rsi + 128]
    vpxorq       zmm3, zmm3, [rsi + 192]
    vmovdqu64    zmm4, [rsi + 256]
    vpxorq       zmm4, zmm4, [rsi + 320]
    vmovdqu64    zmm5, [rsi + 384]
    vpxorq       zmm5, zmm5, [rsi + 448]
    vpshufd      xmm0, xmm0, 0
    vpshufd      xmm1, xmm1, 0
    vpabsd       xmm6, xmm0
    vpabsd       xmm7, xmm1
    vpsrad       xmm0, xmm0, 31
    vpsrad       xmm1, xmm1, 31
    vinserti128  ymm8, ymm6, xmm6, 1
    vinserti128  ymm9, ymm7, xmm7, 1
    vpaddd       xmm6, xmm6, [rip + .Lc1]
    vpaddd       xmm7, xmm7, [rip + .Lc1]
    vinserti64x4 zmm8, zmm8, ymm8, 1
    vinserti64x4 zmm9, zmm9, ymm9, 1
    vpaddd       zmm8, zmm8, [rip + .Lc0]
    vpaddd       zmm9, zmm9, [rip + .Lc0]
    vpslld       zmm10, zmm8, 31
    vpslld       zmm11, zmm8, 30
    vpsrad       zmm10, zmm10, 31
    vpsrad       zmm11, zmm11, 31
    vmovdqu64    zmm12, zmm10
    vpternlogq   zmm12, zmm2, [rsi], 106
    vmovdqu64    zmm13, zmm10
    vpternlogq   zmm13, zmm3, [rsi + 128], 106
    vmovdqu64    zmm14, zmm10
    vpternlogq   zmm14, zmm4, [rsi + 256], 106
    vpternlogq   zmm10, zmm5, [rsi + 384], 106
    vpternlogq   zmm12, zmm13, zmm11, 216
    vpternlogq   zmm14, zmm11, zmm10, 184
    vpslld       zmm10, zmm8, 29
    vpsrad       zmm8, zmm8, 31
    vpsrad       zmm10, zmm10, 31
    vpslld       zmm11, zmm9, 31
    vpternlogq   zmm12, zmm10, zmm14, 184
    vpsrad       zmm10, zmm11, 31
    vpandnq      zmm8, zmm8, zmm12
    vpternlogq   zmm2, zmm10, [rsi], 106
    vpternlogq   zmm3, zmm10, [rsi + 128], 106
    vpternlogq   zmm4, zmm10, [rsi + 256], 106
    vpternlogq   zmm10, zmm5, [rsi + 384], 106
    vpslld       zmm5, zmm9, 30
    vpslld       zmm11, zmm9, 29
    vpsrad       zmm5, zmm5, 31
    vpsrad       zmm11, zmm11, 31
    vpternlogq   zmm2, zmm3, zmm5, 216
    vpternlogq   zmm4, zmm5, zmm10, 184
    vpsrad       zmm3, zmm9, 31
    vpternlogq   zmm2, zmm11, zmm4, 184
    vextracti32x4 xmm4, zmm8, 1
    vpandnq      zmm2, zmm3, zmm2
    vextracti32x4 xmm3, zmm8, 2
    vextracti32x4 xmm5, zmm8, 3
    vpsrad       xmm6, xmm6, 31
    vextracti32x4 xmm9, zmm2, 1
    vextracti32x4 xmm10, zmm2, 2
    vextracti32x4 xmm11, zmm2, 3
    vpsrad       xmm7, xmm7, 31
    vpternlogq   xmm3, xmm6, [rip + .Lc2], 120
    vmovdqu      [rdi], xmm8
    vpternlogq   xmm5, xmm4, xmm0, 120
    vpternlogq   xmm3, xmm8, xmm0, 120
    vpxor        xmm0, xmm2, xmm9
    vmovdqu      [rdi + 16], xmm4
    vpternlogq   xmm10, xmm7, [rip + .Lc2], 120
    vpternlogq   xmm11, xmm9, xmm1, 120
    vpxor        xmm4, xmm0, xmm9
    vpternlogq   xmm10, xmm2, xmm1, 120
    vmovdqu      [rdi + 32], xmm3
    vpxor        xmm1, xmm11, xmm0
    vpternlogq   xmm4, xmm10, xmm11, 150
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm9
    vmovdqu      [rdi + 96], xmm4
    vmovdqu      [rdi + 112], xmm1
    vzeroupper
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_lookup, . - gharial_icelake_gls254_lookup

    .section .rodata
    .balign 64
.Lc0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc2:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
