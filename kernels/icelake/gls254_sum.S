// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_icelake_gls254_sum(gls254_extended r, const gls254_extended p, const
//     gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V: rdi = r, rsi = p, rdx = q; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
// Cost     226 instructions (27 vpclmulqdq), 24 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_sum
    .type gharial_icelake_gls254_sum, @function
gharial_icelake_gls254_sum:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 80]
    vinserti128  ymm1, ymm1, xmm2, 1
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm3, [rdx + 64]
    vinserti128  ymm2, ymm2, xmm3, 1
    vmovdqu      xmm3, [rdx + 16]
    vmovdqu      xmm4, [rdx + 80]
    vinserti128  ymm3, ymm3, xmm4, 1
    vpunpcklqdq  ymm4, ymm0, ymm1                           // mul 1
    vpunpckhqdq  ymm5, ymm0, ymm1                           // mul 1
    vpxor        ymm6, ymm0, ymm1                           // mul 1
    vpunpcklqdq  ymm7, ymm2, ymm3                           // mul 1
    vpunpckhqdq  ymm8, ymm2, ymm3                           // mul 1
    vpxor        ymm4, ymm4, ymm5                           // mul 1
    vpshufd      ymm5, ymm6, 78                             // mul 1
    vpxor        ymm9, ymm2, ymm3                           // mul 1
    vpxor        ymm7, ymm7, ymm8                           // mul 1
    vpclmulqdq   ymm8, ymm0, ymm2, 0                        // mul 1
    vpxor        ymm5, ymm6, ymm5                           // mul 1
    vpshufd      ymm10, ymm9, 78                            // mul 1
    vmovdqu      xmm11, [rsi + 32]
    vmovdqu      xmm12, [rsi + 96]
    vpxor        xmm13, xmm11, xmm12
    vmovdqu      xmm14, [rsi + 48]
    vmovdqu      xmm15, [rsi + 112]
    vpxorq       xmm16, xmm14, xmm15
    vpclmulqdq   ymm17, ymm1, ymm3, 0                       // mul 1
    vpxor        ymm10, ymm9, ymm10                         // mul 1
    vmovdqu64    xmm18, [rdx + 32]
    vmovdqu64    xmm19, [rdx + 96]
    vpxorq       xmm20, xmm18, xmm19
    vmovdqu64    xmm21, [rdx + 48]
    vmovdqu64    xmm22, [rdx + 112]
    vpxorq       xmm23, xmm21, xmm22
    vinserti128  ymm11, ymm11, xmm13, 1
    vpclmulqdq   ymm13, ymm6, ymm9, 0                       // mul 1
    vinserti32x4 zmm11, zmm11, xmm12, 2
    vinserti32x4 ymm12, ymm14, xmm16, 1
    vinserti32x4 ymm14, ymm18, xmm20, 1
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // mul 1
    vpxorq       ymm2, ymm8, ymm17                          // mul 1
    vinserti32x4 zmm12, zmm12, xmm15, 2
    vinserti32x4 zmm14, zmm14, xmm19, 2
    vpclmulqdq   ymm1, ymm1, ymm3, 17                       // mul 1
    vpxor        ymm3, ymm8, ymm13                          // mul 1
    vinserti32x4 ymm8, ymm21, xmm23, 1
    vpunpcklqdq  zmm13, zmm11, zmm12                        // mul 2
    vpclmulqdq   ymm6, ymm6, ymm9, 17                       // mul 1
    vpunpcklqdq  ymm9, ymm2, ymm3                           // mul 1
    vpunpckhqdq  ymm2, ymm2, ymm3                           // mul 1
    vinserti32x4 zmm3, zmm8, xmm22, 2
    vpclmulqdq   ymm8, ymm4, ymm7, 0                        // mul 1
    vpxor        ymm1, ymm0, ymm1                           // mul 1
    vpunpckhqdq  zmm15, zmm11, zmm12                        // mul 2
    vpxorq       zmm16, zmm11, zmm12                        // mul 2
    vpclmulqdq   ymm4, ymm4, ymm7, 17                       // mul 1
    vpxor        ymm0, ymm0, ymm6                           // mul 1
    vpxorq       zmm6, zmm13, zmm15                         // mul 2
    vpshufd      zmm7, zmm16, 78                            // mul 2
    vpclmulqdq   ymm5, ymm5, ymm10, 0                       // mul 1
    vpunpcklqdq  ymm10, ymm1, ymm0                          // mul 1
    vpunpckhqdq  ymm0, ymm1, ymm0                           // mul 1
    vpxorq       zmm1, zmm16, zmm7                          // mul 2
    vpunpcklqdq  zmm7, zmm14, zmm3                          // mul 2
    vpaddq       ymm0, ymm0, ymm0                           // mul 1
    vpxor        ymm4, ymm8, ymm4                           // mul 1
    vpunpckhqdq  zmm13, zmm14, zmm3                         // mul 2
    vpxorq       zmm15, zmm14, zmm3                         // mul 2
    vpxorq       zmm7, zmm7, zmm13                          // mul 2
    vpshufd      zmm13, zmm15, 78                           // mul 2
    vpxor        ymm5, ymm8, ymm5                           // mul 1
    vpclmulqdq   zmm8, zmm11, zmm14, 0                      // mul 2
    vpunpcklqdq  ymm17, ymm4, ymm5                          // mul 1
    vpunpckhqdq  ymm4, ymm4, ymm5                           // mul 1
    vpxorq       zmm5, zmm15, zmm13                         // mul 2
    vpclmulqdq   zmm13, zmm12, zmm3, 0                      // mul 2
    vpternlogq   ymm2, ymm10, ymm4, 150                     // mul 1
    vpxorq       ymm4, ymm17, ymm4                          // mul 1
    vpaddq       ymm10, ymm2, ymm2                          // mul 1
    vpternlogq   ymm4, ymm0, ymm9, 150                      // mul 1
    vpsrlq       ymm0, ymm2, 63                             // mul 1
    vpclmulqdq   zmm2, zmm16, zmm15, 0                      // mul 2
    vpxor        ymm0, ymm4, ymm0                           // mul 1
    vpsrlq       ymm4, ymm0, 32                             // sqr 1
    vpxorq       zmm13, zmm8, zmm13                         // mul 2
    vpclmulqdq   zmm11, zmm11, zmm14, 17                    // mul 2
    vpxor        ymm0, ymm0, ymm4                           // sqr 1
    vpsllq       ymm4, ymm0, 32                             // sqr 1
    vgf2p8affineqb ymm14, ymm0, [rip + .Lc2], 0             // sqr 1
    vgf2p8affineqb ymm0, ymm0, [rip + .Lc3], 0              // sqr 1
    vpxorq       zmm2, zmm8, zmm2                           // mul 2
    vpternlogq   ymm4, ymm9, ymm10, 150                     // sqr 1
    vpclmulqdq   zmm3, zmm12, zmm3, 17                      // mul 2
    vgf2p8affineqb ymm8, ymm4, [rip + .Lc0], 0              // sqr 1
    vgf2p8affineqb ymm4, ymm4, [rip + .Lc1], 0              // sqr 1
    vpunpcklqdq  zmm9, zmm13, zmm2                          // mul 2
    vpclmulqdq   zmm10, zmm16, zmm15, 17                    // mul 2
    vpunpckhqdq  zmm2, zmm13, zmm2                          // mul 2
    vpxor        ymm8, ymm8, ymm14                          // sqr 1
    vpxor        ymm0, ymm4, ymm0                           // sqr 1
    vpclmulqdq   zmm4, zmm6, zmm7, 0                        // mul 2
    vpunpcklbw   ymm12, ymm8, ymm0                          // sqr 1
    vpunpckhbw   ymm0, ymm8, ymm0                           // sqr 1
    vpxorq       zmm3, zmm11, zmm3                          // mul 2
    vpclmulqdq   zmm6, zmm6, zmm7, 17                       // mul 2
    vpxor        ymm7, ymm12, ymm0                          // sqr 1
    vpxorq       zmm8, zmm11, zmm10                         // mul 2
    vpunpcklqdq  ymm10, ymm7, ymm0                          // mul by 1 + z^n 1
    vpunpckhqdq  ymm0, ymm7, ymm0                           // mul by 1 + z^n 1
    vpclmulqdq   zmm1, zmm1, zmm5, 0                        // mul 2
    vpsrlq       ymm5, ymm0, 37                             // mul by 1 + z^n 1
    vpsllq       ymm7, ymm10, 27                            // mul by 1 + z^n 1
    vpsllq       ymm11, ymm0, 27                            // mul by 1 + z^n 1
    vpsrlq       ymm12, ymm10, 37                           // mul by 1 + z^n 1
    vpaddq       ymm13, ymm5, ymm5                          // mul by 1 + z^n 1
    vpunpcklqdq  zmm14, zmm3, zmm8                          // mul 2
    vpxor        ymm5, ymm12, ymm5                          // mul by 1 + z^n 1
    vpternlogq   ymm13, ymm10, ymm7, 150                    // mul by 1 + z^n 1
    vpxorq       zmm6, zmm4, zmm6                           // mul 2
    vpternlogq   ymm5, ymm0, ymm11, 150                     // mul by 1 + z^n 1
    vextracti128 xmm0, ymm13, 1
    vpunpckhqdq  zmm3, zmm3, zmm8                           // mul 2
    vextracti128 xmm7, ymm5, 1
    vpxorq       zmm1, zmm4, zmm1                           // mul 2
    vpaddq       zmm3, zmm3, zmm3                           // mul 2
    vpunpcklqdq  zmm4, zmm6, zmm1                           // mul 2
    vpunpckhqdq  zmm1, zmm6, zmm1                           // mul 2
    vpxor        xmm6, xmm13, xmm0
    vinserti128  ymm0, ymm0, xmm13, 1
    vpternlogq   zmm2, zmm14, zmm1, 150                     // mul 2
    vpxorq       zmm1, zmm4, zmm1                           // mul 2
    vpaddq       zmm4, zmm2, zmm2                           // mul 2
    vpternlogq   zmm1, zmm3, zmm9, 150                      // mul 2
    vpxorq       zmm3, zmm9, zmm4                           // mul 2
    vpsrlq       zmm2, zmm2, 63                             // mul 2
    vextracti32x4 xmm4, zmm3, 1
    vpxorq       zmm1, zmm1, zmm2                           // mul 2
    vextracti32x4 xmm2, zmm3, 2
    vextracti32x4 xmm8, zmm1, 1
    vextracti32x4 xmm9, zmm1, 2
    vpxor        xmm10, xmm5, xmm7
    vinserti32x4 zmm0, zmm0, xmm6, 2
    vpxor        xmm11, xmm4, xmm3
    vinserti128  ymm5, ymm7, xmm5, 1
    vpxor        xmm7, xmm8, xmm1
    vinserti32x4 zmm5, zmm5, xmm10, 2
    vpunpcklqdq  xmm12, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vpunpcklqdq  zmm9, zmm0, zmm5                           // mul 3
    vpunpckhqdq  zmm13, zmm0, zmm5                          // mul 3
    vpxor        xmm2, xmm12, xmm2
    vpxorq       zmm14, zmm0, zmm5                          // mul 3
    vpxorq       zmm9, zmm9, zmm13                          // mul 3
    vpunpcklqdq  xmm13, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpshufd      zmm12, zmm14, 78                           // mul 3
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm2, xmm8, xmm2
    vpxorq       zmm8, zmm14, zmm12                         // mul 3
    vinserti128  ymm3, ymm3, xmm4, 1
    vinserti128  ymm1, ymm1, xmm2, 1
    vpunpcklqdq  xmm2, xmm11, xmm7
    vpunpckhqdq  xmm4, xmm11, xmm7
    vinserti32x4 zmm3, zmm3, xmm11, 2
    vinserti32x4 zmm1, zmm1, xmm7, 2
    vpclmulqdq   zmm7, zmm3, zmm0, 0                        // mul 3
    vpunpcklqdq  zmm11, zmm3, zmm1                          // mul 3
    vpunpckhqdq  zmm12, zmm3, zmm1                          // mul 3
    vpxorq       zmm13, zmm3, zmm1                          // mul 3
    vpxorq       zmm11, zmm11, zmm12                        // mul 3
    vpshufd      zmm12, zmm13, 78                           // mul 3
    vpclmulqdq   zmm0, zmm3, zmm0, 17                       // mul 3
    vpxorq       zmm3, zmm13, zmm12                         // mul 3
    vpunpcklqdq  xmm12, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpclmulqdq   zmm10, zmm11, zmm9, 0                      // mul 3
    vmovdqu      [rdi], xmm2
    vpclmulqdq   zmm2, zmm1, zmm5, 0                        // mul 3
    vpxorq       zmm0, zmm7, zmm0                           // mul 3
    vmovdqu      [rdi + 16], xmm4
    vpclmulqdq   zmm1, zmm1, zmm5, 17                       // mul 3
    vpxorq       zmm4, zmm7, zmm10                          // mul 3
    vpclmulqdq   zmm5, zmm11, zmm9, 17                      // mul 3
    vpunpcklqdq  zmm7, zmm0, zmm4                           // mul 3
    vpunpckhqdq  zmm0, zmm0, zmm4                           // mul 3
    vpclmulqdq   zmm4, zmm13, zmm14, 0                      // mul 3
    vpxorq       zmm1, zmm2, zmm1                           // mul 3
    vpclmulqdq   zmm9, zmm13, zmm14, 17                     // mul 3
    vpxorq       zmm2, zmm2, zmm5                           // mul 3
    vpclmulqdq   zmm3, zmm3, zmm8, 0                        // mul 3
    vpunpcklqdq  zmm5, zmm1, zmm2                           // mul 3
    vpunpckhqdq  zmm1, zmm1, zmm2                           // mul 3
    vpaddq       zmm1, zmm1, zmm1                           // mul 3
    vpxorq       zmm2, zmm4, zmm9                           // mul 3
    vpxorq       zmm3, zmm4, zmm3                           // mul 3
    vpunpcklqdq  zmm4, zmm2, zmm3                           // mul 3
    vpunpckhqdq  zmm2, zmm2, zmm3                           // mul 3
    vpternlogq   zmm0, zmm5, zmm2, 150                      // mul 3
    vpxorq       zmm2, zmm4, zmm2                           // mul 3
    vpaddq       zmm3, zmm0, zmm0                           // mul 3
    vpternlogq   zmm2, zmm1, zmm7, 150                      // mul 3
    vpxorq       zmm1, zmm7, zmm3                           // mul 3
    vpsrlq       zmm0, zmm0, 63                             // mul 3
    vextracti32x4 xmm3, zmm1, 1
    vpxorq       zmm0, zmm2, zmm0                           // mul 3
    vextracti32x4 xmm2, zmm1, 2
    vextracti32x4 xmm4, zmm0, 1
    vextracti32x4 xmm5, zmm0, 2
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm0, xmm4
    vpunpcklqdq  xmm3, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpunpcklqdq  xmm4, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm12
    vmovdqu      [rdi + 80], xmm6
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm2
    vzeroupper
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_sum, . - gharial_icelake_gls254_sum

    .section .rodata
    .balign 32
.Lc2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 32
.Lc3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 32
.Lc0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 32
.Lc1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
