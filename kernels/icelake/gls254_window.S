// SPDX-License-Identifier: 0BSD
//
// r = 16*p + q.
//
// void gharial_icelake_gls254_window(gls254_extended r, const gls254_extended p, const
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
// Cost     754 instructions (63 vpclmulqdq), 27 vector registers, no stack, 192 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_window
    .type gharial_icelake_gls254_window, @function
gharial_icelake_gls254_window:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm4, xmm4, xmm5
    vmovdqu      xmm6, [rsi + 48]
    vmovdqu      xmm7, [rsi + 96]
    vpternlogq   xmm6, xmm7, xmm5, 150
    vinserti128  ymm0, ymm1, xmm0, 1
    vinserti128  ymm1, ymm3, xmm2, 1
    vpunpcklqdq  xmm2, xmm7, xmm5
    vpunpcklqdq  xmm3, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  ymm6, ymm0, ymm1                           // sqr 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           // sqr 1
    vpunpckhqdq  xmm1, xmm7, xmm5
    vpsrlq       ymm5, ymm0, 32                             // sqr 1
    vpxor        ymm0, ymm0, ymm5                           // sqr 1
    vpsllq       ymm5, ymm0, 32                             // sqr 1
    vgf2p8affineqb ymm7, ymm0, [rip + .Lc2], 0              // sqr 1
    vgf2p8affineqb ymm0, ymm0, [rip + .Lc3], 0              // sqr 1
    vpxor        ymm5, ymm6, ymm5                           // sqr 1
    vgf2p8affineqb ymm6, ymm5, [rip + .Lc0], 0              // sqr 1
    vgf2p8affineqb ymm5, ymm5, [rip + .Lc1], 0              // sqr 1
    vpxor        ymm6, ymm6, ymm7                           // sqr 1
    vpxor        ymm0, ymm5, ymm0                           // sqr 1
    vpunpcklbw   ymm5, ymm6, ymm0                           // sqr 1
    vpunpckhbw   ymm0, ymm6, ymm0                           // sqr 1
    vpxor        ymm5, ymm5, ymm0                           // sqr 1
    vpunpcklqdq  ymm6, ymm5, ymm0                           // mul by 1 + z^n 1
    vpunpckhqdq  ymm0, ymm5, ymm0                           // mul by 1 + z^n 1
    vpsllq       ymm5, ymm6, 27                             // mul by 1 + z^n 1
    vpsrlq       ymm7, ymm0, 37                             // mul by 1 + z^n 1
    vpsllq       ymm8, ymm0, 27                             // mul by 1 + z^n 1
    vpsrlq       ymm9, ymm6, 37                             // mul by 1 + z^n 1
    vpaddq       ymm10, ymm7, ymm7                          // mul by 1 + z^n 1
    vpxor        ymm7, ymm9, ymm7                           // mul by 1 + z^n 1
    vpternlogq   ymm10, ymm6, ymm5, 150                     // mul by 1 + z^n 1
    vpternlogq   ymm7, ymm0, ymm8, 150                      // mul by 1 + z^n 1
    vextracti128 xmm0, ymm10, 1
    vinserti128  ymm5, ymm2, xmm10, 1
    vextracti128 xmm6, ymm7, 1
    vinserti128  ymm8, ymm1, xmm7, 1
    vpsrlq       ymm9, ymm8, 32                             // sqr 2
    vpxor        ymm8, ymm8, ymm9                           // sqr 2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm6, xmm4
    vpsllq       ymm4, ymm8, 32                             // sqr 2
    vgf2p8affineqb ymm6, ymm8, [rip + .Lc2], 0              // sqr 2
    vgf2p8affineqb ymm8, ymm8, [rip + .Lc3], 0              // sqr 2
    vpternlogq   xmm2, xmm10, xmm0, 150
    vpxor        ymm4, ymm5, ymm4                           // sqr 2
    vpternlogq   xmm1, xmm7, xmm3, 150
    vgf2p8affineqb ymm5, ymm4, [rip + .Lc0], 0              // sqr 2
    vgf2p8affineqb ymm4, ymm4, [rip + .Lc1], 0              // sqr 2
    vpxor        ymm5, ymm5, ymm6                           // sqr 2
    vpxor        ymm4, ymm4, ymm8                           // sqr 2
    vpunpcklbw   ymm6, ymm5, ymm4                           // sqr 2
    vpunpckhbw   ymm4, ymm5, ymm4                           // sqr 2
    vpxor        ymm5, ymm6, ymm4                           // sqr 2
    vextracti128 xmm6, ymm4, 1
    vextracti128 xmm7, ymm5, 1
    vpunpcklqdq  xmm8, xmm5, xmm4                           // mul by 1 + z^n 2
    vpunpckhqdq  xmm9, xmm5, xmm4                           // mul by 1 + z^n 2
    vpsllq       xmm10, xmm8, 27                            // mul by 1 + z^n 2
    vpsrlq       xmm11, xmm9, 37                            // mul by 1 + z^n 2
    vpsllq       xmm12, xmm9, 27                            // mul by 1 + z^n 2
    vpsrlq       xmm13, xmm8, 37                            // mul by 1 + z^n 2
    vinserti128  ymm2, ymm2, xmm8, 1
    vpaddq       xmm14, xmm11, xmm11                        // mul by 1 + z^n 2
    vinserti128  ymm1, ymm1, xmm9, 1
    vpxor        xmm11, xmm13, xmm11                        // mul by 1 + z^n 2
    vpunpcklqdq  xmm13, xmm7, xmm6
    vpternlogq   xmm14, xmm10, xmm8, 150                    // mul by 1 + z^n 2
    vpunpckhqdq  xmm6, xmm7, xmm6
    vpternlogq   xmm11, xmm12, xmm9, 150                    // mul by 1 + z^n 2
    vinserti128  ymm0, ymm0, xmm13, 1
    vpunpcklqdq  ymm7, ymm2, ymm1                           // mul 1
    vinserti128  ymm3, ymm3, xmm6, 1
    vpunpckhqdq  ymm10, ymm2, ymm1                          // mul 1
    vpxor        ymm12, ymm2, ymm1                          // mul 1
    vpclmulqdq   ymm15, ymm0, ymm2, 0                       // mul 1
    vpunpcklqdq  ymm16, ymm0, ymm3                          // mul 1
    vpunpckhqdq  ymm17, ymm0, ymm3                          // mul 1
    vpxorq       ymm18, ymm0, ymm3                          // mul 1
    vpxor        ymm7, ymm7, ymm10                          // mul 1
    vpshufd      ymm10, ymm12, 78                           // mul 1
    vpxorq       ymm16, ymm16, ymm17                        // mul 1
    vpshufd      ymm17, ymm18, 78                           // mul 1
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // mul 1
    vpxorq       ymm2, ymm18, ymm17                         // mul 1
    vpxor        ymm10, ymm12, ymm10                        // mul 1
    vpsrlq       xmm17, xmm9, 10                            // mul by 1 + z^n 3
    vpsllq       xmm19, xmm8, 54                            // mul by 1 + z^n 3
    vpclmulqdq   ymm20, ymm16, ymm7, 0                      // mul 1
    vpaddq       xmm21, xmm17, xmm17                        // mul by 1 + z^n 3
    vpsllq       xmm22, xmm9, 54                            // mul by 1 + z^n 3
    vpsrlq       xmm23, xmm8, 10                            // mul by 1 + z^n 3
    vpxor        xmm5, xmm5, xmm4
    vpclmulqdq   ymm24, ymm3, ymm1, 0                       // mul 1
    vpxor        ymm0, ymm15, ymm0                          // mul 1
    vpternlogq   xmm21, xmm8, xmm19, 150                    // mul by 1 + z^n 3
    vpxorq       xmm8, xmm23, xmm17                         // mul by 1 + z^n 3
    vpunpcklqdq  xmm17, xmm4, xmm5
    vpclmulqdq   ymm1, ymm3, ymm1, 17                       // mul 1
    vpxorq       ymm3, ymm15, ymm20                         // mul 1
    vpternlogq   xmm8, xmm9, xmm22, 150                     // mul by 1 + z^n 3
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpxor        xmm5, xmm11, xmm6
    vpclmulqdq   ymm6, ymm16, ymm7, 17                      // mul 1
    vpunpcklqdq  ymm7, ymm0, ymm3                           // mul 1
    vpunpckhqdq  ymm0, ymm0, ymm3                           // mul 1
    vpsrlq       xmm3, xmm5, 32                             // sqr 3
    vpclmulqdq   ymm9, ymm18, ymm12, 0                      // mul 1
    vpxorq       ymm1, ymm24, ymm1                          // mul 1
    vpxor        xmm3, xmm5, xmm3                           // sqr 3
    vpclmulqdq   ymm5, ymm18, ymm12, 17                     // mul 1
    vpxorq       ymm6, ymm24, ymm6                          // mul 1
    vpsllq       xmm11, xmm3, 32                            // sqr 3
    vgf2p8affineqb xmm12, xmm3, [rip + .Lc6], 0             // sqr 3
    vgf2p8affineqb xmm3, xmm3, [rip + .Lc7], 0              // sqr 3
    vpclmulqdq   ymm2, ymm2, ymm10, 0                       // mul 1
    vpunpcklqdq  ymm10, ymm1, ymm6                          // mul 1
    vpunpckhqdq  ymm1, ymm1, ymm6                           // mul 1
    vpternlogq   xmm11, xmm14, xmm13, 150                   // sqr 3
    vpaddq       ymm1, ymm1, ymm1                           // mul 1
    vgf2p8affineqb xmm6, xmm11, [rip + .Lc4], 0             // sqr 3
    vgf2p8affineqb xmm11, xmm11, [rip + .Lc5], 0            // sqr 3
    vpxor        ymm5, ymm9, ymm5                           // mul 1
    vpxor        ymm2, ymm9, ymm2                           // mul 1
    vpxor        xmm6, xmm6, xmm12                          // sqr 3
    vpxor        xmm3, xmm11, xmm3                          // sqr 3
    vpunpcklqdq  ymm9, ymm5, ymm2                           // mul 1
    vpunpckhqdq  ymm2, ymm5, ymm2                           // mul 1
    vpunpcklbw   xmm5, xmm6, xmm3                           // sqr 3
    vpunpckhbw   xmm3, xmm6, xmm3                           // sqr 3
    vpternlogq   ymm0, ymm10, ymm2, 150                     // mul 1
    vpxor        ymm2, ymm9, ymm2                           // mul 1
    vpxor        xmm5, xmm5, xmm3                           // sqr 3
    vpaddq       ymm6, ymm0, ymm0                           // mul 1
    vpternlogq   ymm2, ymm1, ymm7, 150                      // mul 1
    vpsrlq       ymm0, ymm0, 63                             // mul 1
    vpunpcklqdq  xmm1, xmm5, xmm3                           // sqr 5
    vpxor        ymm6, ymm7, ymm6                           // mul 1
    vpunpckhqdq  xmm7, xmm5, xmm3                           // sqr 5
    vpxor        ymm0, ymm2, ymm0                           // mul 1
    vextracti128 xmm2, ymm6, 1
    vpternlogq   xmm6, xmm21, xmm17, 150
    vextracti128 xmm9, ymm0, 1
    vpternlogq   xmm0, xmm8, xmm4, 150
    vpsrlq       xmm4, xmm7, 32                             // sqr 5
    vpxor        xmm4, xmm7, xmm4                           // sqr 5
    vinserti128  ymm6, ymm6, xmm2, 1
    vpsllq       xmm7, xmm4, 32                             // sqr 5
    vinserti128  ymm0, ymm0, xmm9, 1
    vgf2p8affineqb xmm8, xmm4, [rip + .Lc6], 0              // sqr 5
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc7], 0              // sqr 5
    vpxor        xmm1, xmm1, xmm7                           // sqr 5
    vpsrlq       ymm7, ymm0, 32                             // sqr 4
    vpunpcklqdq  xmm10, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vgf2p8affineqb xmm9, xmm1, [rip + .Lc4], 0              // sqr 5
    vpxor        ymm0, ymm0, ymm7                           // sqr 4
    vgf2p8affineqb xmm1, xmm1, [rip + .Lc5], 0              // sqr 5
    vpsllq       ymm7, ymm0, 32                             // sqr 4
    vgf2p8affineqb ymm11, ymm0, [rip + .Lc2], 0             // sqr 4
    vgf2p8affineqb ymm0, ymm0, [rip + .Lc3], 0              // sqr 4
    vpxor        ymm6, ymm6, ymm7                           // sqr 4
    vpxor        xmm7, xmm9, xmm8                           // sqr 5
    vgf2p8affineqb ymm8, ymm6, [rip + .Lc0], 0              // sqr 4
    vgf2p8affineqb ymm6, ymm6, [rip + .Lc1], 0              // sqr 4
    vpxor        xmm1, xmm1, xmm4                           // sqr 5
    vpunpcklbw   xmm4, xmm7, xmm1                           // sqr 5
    vpunpckhbw   xmm1, xmm7, xmm1                           // sqr 5
    vpxor        xmm4, xmm4, xmm1                           // sqr 5
    vpxor        ymm7, ymm8, ymm11                          // sqr 4
    vpxor        ymm0, ymm6, ymm0                           // sqr 4
    vpunpcklbw   ymm6, ymm7, ymm0                           // sqr 4
    vpunpckhbw   ymm0, ymm7, ymm0                           // sqr 4
    vpxor        ymm6, ymm6, ymm0                           // sqr 4
    vextracti128 xmm7, ymm0, 1
    vpxor        xmm0, xmm0, xmm10
    vextracti128 xmm8, ymm6, 1
    vpternlogq   xmm6, xmm10, xmm2, 150
    vpternlogq   xmm2, xmm3, xmm0, 150
    vinserti128  ymm0, ymm0, xmm1, 1
    vpternlogq   xmm10, xmm5, xmm6, 150
    vinserti128  ymm3, ymm6, xmm4, 1
    vinserti128  ymm2, ymm2, xmm7, 1
    vpunpcklqdq  ymm5, ymm3, ymm0                           // mul 2
    vpunpckhqdq  ymm6, ymm3, ymm0                           // mul 2
    vpunpcklqdq  xmm9, xmm8, xmm7                           // mul by 1 + z^n 4
    vpunpckhqdq  xmm11, xmm8, xmm7                          // mul by 1 + z^n 4
    vinserti128  ymm10, ymm10, xmm8, 1
    vpxor        ymm5, ymm5, ymm6                           // mul 2
    vpsllq       xmm6, xmm9, 27                             // mul by 1 + z^n 4
    vpsrlq       xmm12, xmm11, 37                           // mul by 1 + z^n 4
    vpsllq       xmm13, xmm11, 27                           // mul by 1 + z^n 4
    vpsrlq       xmm14, xmm9, 37                            // mul by 1 + z^n 4
    vpxor        ymm15, ymm3, ymm0                          // mul 2
    vpaddq       xmm16, xmm12, xmm12                        // mul by 1 + z^n 4
    vpunpcklqdq  ymm17, ymm10, ymm2                         // mul 2
    vpxor        xmm12, xmm14, xmm12                        // mul by 1 + z^n 4
    vpshufd      ymm14, ymm15, 78                           // mul 2
    vpternlogq   xmm16, xmm6, xmm9, 150                     // mul by 1 + z^n 4
    vpunpckhqdq  ymm6, ymm10, ymm2                          // mul 2
    vpternlogq   xmm12, xmm13, xmm11, 150                   // mul by 1 + z^n 4
    vpxor        ymm13, ymm15, ymm14                        // mul 2
    vpxor        ymm14, ymm10, ymm2                         // mul 2
    vpxorq       ymm6, ymm17, ymm6                          // mul 2
    vpclmulqdq   ymm17, ymm3, ymm10, 0                      // mul 2
    vpshufd      ymm18, ymm14, 78                           // mul 2
    vpsrlq       xmm19, xmm11, 10                           // mul by 1 + z^n 5
    vpsllq       xmm20, xmm9, 54                            // mul by 1 + z^n 5
    vpsllq       xmm21, xmm11, 54                           // mul by 1 + z^n 5
    vpxorq       ymm18, ymm14, ymm18                        // mul 2
    vpclmulqdq   ymm22, ymm0, ymm2, 0                       // mul 2
    vpaddq       xmm23, xmm19, xmm19                        // mul by 1 + z^n 5
    vpsrlq       xmm24, xmm9, 10                            // mul by 1 + z^n 5
    vpxor        xmm8, xmm8, xmm7
    vpunpcklqdq  xmm25, xmm4, xmm1
    vpclmulqdq   ymm26, ymm15, ymm14, 0                     // mul 2
    vpternlogq   xmm23, xmm9, xmm20, 150                    // mul by 1 + z^n 5
    vpxorq       xmm9, xmm24, xmm19                         // mul by 1 + z^n 5
    vpunpcklqdq  xmm19, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpclmulqdq   ymm3, ymm3, ymm10, 17                      // mul 2
    vpxorq       ymm8, ymm17, ymm22                         // mul 2
    vpternlogq   xmm9, xmm11, xmm21, 150                    // mul by 1 + z^n 5
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // mul 2
    vpxorq       ymm2, ymm17, ymm26                         // mul 2
    vpxor        xmm1, xmm12, xmm1
    vpclmulqdq   ymm4, ymm15, ymm14, 17                     // mul 2
    vpunpcklqdq  ymm10, ymm8, ymm2                          // mul 2
    vpunpckhqdq  ymm2, ymm8, ymm2                           // mul 2
    vpsrlq       xmm8, xmm1, 32                             // sqr 6
    vpclmulqdq   ymm11, ymm5, ymm6, 0                       // mul 2
    vpxor        ymm0, ymm3, ymm0                           // mul 2
    vpxor        xmm1, xmm1, xmm8                           // sqr 6
    vpclmulqdq   ymm5, ymm5, ymm6, 17                       // mul 2
    vpxor        ymm3, ymm3, ymm4                           // mul 2
    vpsllq       xmm4, xmm1, 32                             // sqr 6
    vgf2p8affineqb xmm6, xmm1, [rip + .Lc6], 0              // sqr 6
    vgf2p8affineqb xmm1, xmm1, [rip + .Lc7], 0              // sqr 6
    vpclmulqdq   ymm8, ymm13, ymm18, 0                      // mul 2
    vpunpcklqdq  ymm12, ymm0, ymm3                          // mul 2
    vpunpckhqdq  ymm0, ymm0, ymm3                           // mul 2
    vpternlogq   xmm4, xmm16, xmm25, 150                    // sqr 6
    vpaddq       ymm0, ymm0, ymm0                           // mul 2
    vgf2p8affineqb xmm3, xmm4, [rip + .Lc4], 0              // sqr 6
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc5], 0              // sqr 6
    vpxor        ymm5, ymm11, ymm5                          // mul 2
    vpxor        ymm8, ymm11, ymm8                          // mul 2
    vpxor        xmm3, xmm3, xmm6                           // sqr 6
    vpxor        xmm1, xmm4, xmm1                           // sqr 6
    vpunpcklqdq  ymm4, ymm5, ymm8                           // mul 2
    vpunpckhqdq  ymm5, ymm5, ymm8                           // mul 2
    vpunpcklbw   xmm6, xmm3, xmm1                           // sqr 6
    vpunpckhbw   xmm1, xmm3, xmm1                           // sqr 6
    vpternlogq   ymm2, ymm12, ymm5, 150                     // mul 2
    vpxor        ymm3, ymm4, ymm5                           // mul 2
    vpxor        xmm4, xmm6, xmm1                           // sqr 6
    vpaddq       ymm5, ymm2, ymm2                           // mul 2
    vpternlogq   ymm3, ymm0, ymm10, 150                     // mul 2
    vpsrlq       ymm0, ymm2, 63                             // mul 2
    vpunpcklqdq  xmm2, xmm4, xmm1                           // sqr 8
    vpxor        ymm5, ymm10, ymm5                          // mul 2
    vpunpckhqdq  xmm6, xmm4, xmm1                           // sqr 8
    vpxor        ymm0, ymm3, ymm0                           // mul 2
    vextracti128 xmm3, ymm5, 1
    vpternlogq   xmm5, xmm23, xmm19, 150
    vextracti128 xmm8, ymm0, 1
    vpternlogq   xmm0, xmm9, xmm7, 150
    vpsrlq       xmm7, xmm6, 32                             // sqr 8
    vpxor        xmm6, xmm6, xmm7                           // sqr 8
    vinserti128  ymm5, ymm5, xmm3, 1
    vpsllq       xmm7, xmm6, 32                             // sqr 8
    vinserti128  ymm0, ymm0, xmm8, 1
    vgf2p8affineqb xmm9, xmm6, [rip + .Lc6], 0              // sqr 8
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc7], 0              // sqr 8
    vpxor        xmm2, xmm2, xmm7                           // sqr 8
    vpsrlq       ymm7, ymm0, 32                             // sqr 7
    vpunpcklqdq  xmm10, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vgf2p8affineqb xmm8, xmm2, [rip + .Lc4], 0              // sqr 8
    vpxor        ymm0, ymm0, ymm7                           // sqr 7
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc5], 0              // sqr 8
    vpsllq       ymm7, ymm0, 32                             // sqr 7
    vgf2p8affineqb ymm11, ymm0, [rip + .Lc2], 0             // sqr 7
    vgf2p8affineqb ymm0, ymm0, [rip + .Lc3], 0              // sqr 7
    vpxor        ymm5, ymm5, ymm7                           // sqr 7
    vpxor        xmm7, xmm8, xmm9                           // sqr 8
    vgf2p8affineqb ymm8, ymm5, [rip + .Lc0], 0              // sqr 7
    vgf2p8affineqb ymm5, ymm5, [rip + .Lc1], 0              // sqr 7
    vpxor        xmm2, xmm2, xmm6                           // sqr 8
    vpunpcklbw   xmm6, xmm7, xmm2                           // sqr 8
    vpunpckhbw   xmm2, xmm7, xmm2                           // sqr 8
    vpxor        xmm6, xmm6, xmm2                           // sqr 8
    vpxor        ymm7, ymm8, ymm11                          // sqr 7
    vpxor        ymm0, ymm5, ymm0                           // sqr 7
    vpunpcklbw   ymm5, ymm7, ymm0                           // sqr 7
    vpunpckhbw   ymm0, ymm7, ymm0                           // sqr 7
    vpxor        ymm5, ymm5, ymm0                           // sqr 7
    vextracti128 xmm7, ymm0, 1
    vpxor        xmm0, xmm0, xmm10
    vextracti128 xmm8, ymm5, 1
    vpternlogq   xmm5, xmm10, xmm3, 150
    vpternlogq   xmm3, xmm1, xmm0, 150
    vinserti128  ymm0, ymm0, xmm2, 1
    vpternlogq   xmm10, xmm4, xmm5, 150
    vinserti128  ymm1, ymm5, xmm6, 1
    vinserti128  ymm3, ymm3, xmm7, 1
    vpunpcklqdq  ymm4, ymm1, ymm0                           // mul 3
    vpunpckhqdq  ymm5, ymm1, ymm0                           // mul 3
    vpunpcklqdq  xmm9, xmm8, xmm7                           // mul by 1 + z^n 6
    vpunpckhqdq  xmm11, xmm8, xmm7                          // mul by 1 + z^n 6
    vinserti128  ymm10, ymm10, xmm8, 1
    vpxor        ymm4, ymm4, ymm5                           // mul 3
    vpsllq       xmm5, xmm9, 27                             // mul by 1 + z^n 6
    vpsrlq       xmm12, xmm11, 37                           // mul by 1 + z^n 6
    vpsllq       xmm13, xmm11, 27                           // mul by 1 + z^n 6
    vpsrlq       xmm14, xmm9, 37                            // mul by 1 + z^n 6
    vpxor        ymm15, ymm1, ymm0                          // mul 3
    vpaddq       xmm16, xmm12, xmm12                        // mul by 1 + z^n 6
    vpunpcklqdq  ymm17, ymm10, ymm3                         // mul 3
    vpxor        xmm12, xmm14, xmm12                        // mul by 1 + z^n 6
    vpshufd      ymm14, ymm15, 78                           // mul 3
    vpternlogq   xmm16, xmm5, xmm9, 150                     // mul by 1 + z^n 6
    vpunpckhqdq  ymm5, ymm10, ymm3                          // mul 3
    vpternlogq   xmm12, xmm13, xmm11, 150                   // mul by 1 + z^n 6
    vpxor        ymm13, ymm15, ymm14                        // mul 3
    vpxor        ymm14, ymm10, ymm3                         // mul 3
    vpxorq       ymm5, ymm17, ymm5                          // mul 3
    vpclmulqdq   ymm17, ymm1, ymm10, 0                      // mul 3
    vpshufd      ymm18, ymm14, 78                           // mul 3
    vpsrlq       xmm19, xmm11, 10                           // mul by 1 + z^n 7
    vpsllq       xmm20, xmm9, 54                            // mul by 1 + z^n 7
    vpsllq       xmm21, xmm11, 54                           // mul by 1 + z^n 7
    vpxorq       ymm18, ymm14, ymm18                        // mul 3
    vpclmulqdq   ymm22, ymm0, ymm3, 0                       // mul 3
    vpaddq       xmm23, xmm19, xmm19                        // mul by 1 + z^n 7
    vpsrlq       xmm24, xmm9, 10                            // mul by 1 + z^n 7
    vpxor        xmm8, xmm8, xmm7
    vpunpcklqdq  xmm25, xmm6, xmm2
    vpclmulqdq   ymm26, ymm15, ymm14, 0                     // mul 3
    vpternlogq   xmm23, xmm9, xmm20, 150                    // mul by 1 + z^n 7
    vpxorq       xmm9, xmm24, xmm19                         // mul by 1 + z^n 7
    vpunpcklqdq  xmm19, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpclmulqdq   ymm1, ymm1, ymm10, 17                      // mul 3
    vpxorq       ymm8, ymm17, ymm22                         // mul 3
    vpternlogq   xmm9, xmm11, xmm21, 150                    // mul by 1 + z^n 7
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpclmulqdq   ymm0, ymm0, ymm3, 17                       // mul 3
    vpxorq       ymm3, ymm17, ymm26                         // mul 3
    vpxor        xmm2, xmm12, xmm2
    vpclmulqdq   ymm6, ymm15, ymm14, 17                     // mul 3
    vpunpcklqdq  ymm10, ymm8, ymm3                          // mul 3
    vpunpckhqdq  ymm3, ymm8, ymm3                           // mul 3
    vpsrlq       xmm8, xmm2, 32                             // sqr 9
    vpclmulqdq   ymm11, ymm4, ymm5, 0                       // mul 3
    vpxor        ymm0, ymm1, ymm0                           // mul 3
    vpxor        xmm2, xmm2, xmm8                           // sqr 9
    vpclmulqdq   ymm4, ymm4, ymm5, 17                       // mul 3
    vpxor        ymm1, ymm1, ymm6                           // mul 3
    vpsllq       xmm5, xmm2, 32                             // sqr 9
    vgf2p8affineqb xmm6, xmm2, [rip + .Lc6], 0              // sqr 9
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc7], 0              // sqr 9
    vpclmulqdq   ymm8, ymm13, ymm18, 0                      // mul 3
    vpunpcklqdq  ymm12, ymm0, ymm1                          // mul 3
    vpunpckhqdq  ymm0, ymm0, ymm1                           // mul 3
    vpternlogq   xmm5, xmm16, xmm25, 150                    // sqr 9
    vpaddq       ymm0, ymm0, ymm0                           // mul 3
    vgf2p8affineqb xmm1, xmm5, [rip + .Lc4], 0              // sqr 9
    vgf2p8affineqb xmm5, xmm5, [rip + .Lc5], 0              // sqr 9
    vpxor        ymm4, ymm11, ymm4                          // mul 3
    vpxor        ymm8, ymm11, ymm8                          // mul 3
    vpxor        xmm1, xmm1, xmm6                           // sqr 9
    vpxor        xmm2, xmm5, xmm2                           // sqr 9
    vpunpcklqdq  ymm5, ymm4, ymm8                           // mul 3
    vpunpckhqdq  ymm4, ymm4, ymm8                           // mul 3
    vpunpcklbw   xmm6, xmm1, xmm2                           // sqr 9
    vpunpckhbw   xmm1, xmm1, xmm2                           // sqr 9
    vpternlogq   ymm3, ymm12, ymm4, 150                     // mul 3
    vpxor        ymm2, ymm5, ymm4                           // mul 3
    vpxor        xmm4, xmm6, xmm1                           // sqr 9
    vpaddq       ymm5, ymm3, ymm3                           // mul 3
    vpternlogq   ymm2, ymm0, ymm10, 150                     // mul 3
    vpsrlq       ymm0, ymm3, 63                             // mul 3
    vpunpcklqdq  xmm3, xmm4, xmm1                           // sqr 11
    vpxor        ymm5, ymm10, ymm5                          // mul 3
    vpunpckhqdq  xmm6, xmm4, xmm1                           // sqr 11
    vpxor        ymm0, ymm2, ymm0                           // mul 3
    vextracti128 xmm2, ymm5, 1
    vpternlogq   xmm5, xmm23, xmm19, 150
    vextracti128 xmm8, ymm0, 1
    vpternlogq   xmm0, xmm9, xmm7, 150
    vpsrlq       xmm7, xmm6, 32                             // sqr 11
    vpxor        xmm6, xmm6, xmm7                           // sqr 11
    vinserti128  ymm5, ymm5, xmm2, 1
    vpsllq       xmm7, xmm6, 32                             // sqr 11
    vinserti128  ymm0, ymm0, xmm8, 1
    vgf2p8affineqb xmm9, xmm6, [rip + .Lc6], 0              // sqr 11
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc7], 0              // sqr 11
    vpxor        xmm3, xmm3, xmm7                           // sqr 11
    vpsrlq       ymm7, ymm0, 32                             // sqr 10
    vpunpcklqdq  xmm10, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vgf2p8affineqb xmm8, xmm3, [rip + .Lc4], 0              // sqr 11
    vpxor        ymm0, ymm0, ymm7                           // sqr 10
    vgf2p8affineqb xmm3, xmm3, [rip + .Lc5], 0              // sqr 11
    vpsllq       ymm7, ymm0, 32                             // sqr 10
    vgf2p8affineqb ymm11, ymm0, [rip + .Lc2], 0             // sqr 10
    vgf2p8affineqb ymm0, ymm0, [rip + .Lc3], 0              // sqr 10
    vpxor        ymm5, ymm5, ymm7                           // sqr 10
    vpxor        xmm7, xmm8, xmm9                           // sqr 11
    vgf2p8affineqb ymm8, ymm5, [rip + .Lc0], 0              // sqr 10
    vgf2p8affineqb ymm5, ymm5, [rip + .Lc1], 0              // sqr 10
    vpxor        xmm3, xmm3, xmm6                           // sqr 11
    vpunpcklbw   xmm6, xmm7, xmm3                           // sqr 11
    vpunpckhbw   xmm3, xmm7, xmm3                           // sqr 11
    vpxor        xmm6, xmm6, xmm3                           // sqr 11
    vpxor        ymm7, ymm8, ymm11                          // sqr 10
    vpxor        ymm0, ymm5, ymm0                           // sqr 10
    vpunpcklbw   ymm5, ymm7, ymm0                           // sqr 10
    vpunpckhbw   ymm0, ymm7, ymm0                           // sqr 10
    vpxor        ymm5, ymm5, ymm0                           // sqr 10
    vextracti128 xmm7, ymm0, 1
    vpxor        xmm0, xmm0, xmm10
    vextracti128 xmm8, ymm5, 1
    vpternlogq   xmm5, xmm10, xmm2, 150
    vpternlogq   xmm2, xmm1, xmm0, 150
    vinserti128  ymm0, ymm0, xmm3, 1
    vpternlogq   xmm10, xmm4, xmm5, 150
    vinserti128  ymm1, ymm5, xmm6, 1
    vpunpcklqdq  xmm4, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpunpcklqdq  ymm5, ymm1, ymm0                           // mul 4
    vpunpcklqdq  xmm9, xmm8, xmm7                           // mul by 1 + z^n 8
    vpunpckhqdq  xmm10, xmm8, xmm7                          // mul by 1 + z^n 8
    vpunpckhqdq  ymm11, ymm1, ymm0                          // mul 4
    vpxor        ymm12, ymm1, ymm0                          // mul 4
    vpsllq       xmm13, xmm9, 27                            // mul by 1 + z^n 8
    vpsrlq       xmm14, xmm10, 37                           // mul by 1 + z^n 8
    vpsllq       xmm15, xmm10, 27                           // mul by 1 + z^n 8
    vpsrlq       xmm16, xmm9, 37                            // mul by 1 + z^n 8
    vpxor        ymm5, ymm5, ymm11                          // mul 4
    vpaddq       xmm11, xmm14, xmm14                        // mul by 1 + z^n 8
    vpshufd      ymm17, ymm12, 78                           // mul 4
    vpxorq       xmm14, xmm16, xmm14                        // mul by 1 + z^n 8
    vpsrlq       xmm16, xmm10, 10                           // mul by 1 + z^n 9
    vpternlogq   xmm11, xmm13, xmm9, 150                    // mul by 1 + z^n 8
    vpxorq       ymm13, ymm12, ymm17                        // mul 4
    vpternlogq   xmm14, xmm15, xmm10, 150                   // mul by 1 + z^n 8
    vpsllq       xmm15, xmm9, 54                            // mul by 1 + z^n 9
    vinserti128  ymm4, ymm4, xmm11, 1
    vpaddq       xmm17, xmm16, xmm16                        // mul by 1 + z^n 9
    vinserti128  ymm2, ymm2, xmm14, 1
    vpsllq       xmm18, xmm10, 54                           // mul by 1 + z^n 9
    vpclmulqdq   ymm19, ymm1, ymm4, 0                       // mul 4
    vpunpcklqdq  ymm20, ymm4, ymm2                          // mul 4
    vpunpckhqdq  ymm21, ymm4, ymm2                          // mul 4
    vpxorq       ymm22, ymm4, ymm2                          // mul 4
    vpternlogq   xmm17, xmm15, xmm9, 150                    // mul by 1 + z^n 9
    vpclmulqdq   ymm4, ymm0, ymm4, 16                       // mul 4
    vpxorq       ymm15, ymm20, ymm21                        // mul 4
    vpshufd      ymm20, ymm22, 78                           // mul 4
    vpsrlq       xmm9, xmm9, 10                             // mul by 1 + z^n 9
    vpxor        xmm8, xmm8, xmm7
    vpclmulqdq   ymm21, ymm12, ymm15, 0                     // mul 4
    vpxorq       ymm20, ymm22, ymm20                        // mul 4
    vpxorq       xmm9, xmm9, xmm16                          // mul by 1 + z^n 9
    vpunpcklqdq  xmm16, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpclmulqdq   ymm1, ymm1, ymm2, 1                        // mul 4
    vpxorq       ymm4, ymm19, ymm4                          // mul 4
    vpternlogq   xmm9, xmm10, xmm18, 150                    // mul by 1 + z^n 9
    vpunpcklqdq  xmm8, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // mul 4
    vpxorq       ymm2, ymm19, ymm21                         // mul 4
    vinserti128  ymm6, ymm11, xmm8, 1
    vinserti128  ymm10, ymm14, xmm3, 1
    vmovdqu      xmm11, [rdx]
    vmovdqu      xmm14, [rdx + 64]
    vinserti128  ymm11, ymm11, xmm14, 1
    vpclmulqdq   ymm12, ymm12, ymm15, 17                    // mul 4
    vpunpcklqdq  ymm14, ymm4, ymm2                          // mul 4
    vpunpckhqdq  ymm2, ymm4, ymm2                           // mul 4
    vmovdqu      xmm4, [rdx + 16]
    vmovdqu      xmm15, [rdx + 80]
    vinserti128  ymm4, ymm4, xmm15, 1
    vpunpcklqdq  ymm15, ymm6, ymm10                         // mul 5
    vpclmulqdq   ymm18, ymm5, ymm22, 0                      // mul 4
    vpxor        ymm0, ymm1, ymm0                           // mul 4
    vpunpckhqdq  ymm19, ymm6, ymm10                         // mul 5
    vpxorq       ymm21, ymm6, ymm10                         // mul 5
    vpunpcklqdq  ymm23, ymm11, ymm4                         // mul 5
    vpclmulqdq   ymm5, ymm5, ymm22, 17                      // mul 4
    vpxor        ymm1, ymm1, ymm12                          // mul 4
    vpxorq       ymm12, ymm15, ymm19                        // mul 5
    vpshufd      ymm15, ymm21, 78                           // mul 5
    vpunpckhqdq  ymm19, ymm11, ymm4                         // mul 5
    vpclmulqdq   ymm13, ymm13, ymm20, 0                     // mul 4
    vpunpcklqdq  ymm20, ymm0, ymm1                          // mul 4
    vpunpckhqdq  ymm0, ymm0, ymm1                           // mul 4
    vpxorq       ymm1, ymm21, ymm15                         // mul 5
    vpxorq       ymm15, ymm23, ymm19                        // mul 5
    vpxorq       ymm19, ymm11, ymm4                         // mul 5
    vpaddq       ymm0, ymm0, ymm0                           // mul 4
    vpclmulqdq   ymm22, ymm6, ymm11, 0                      // mul 5
    vpxorq       ymm5, ymm18, ymm5                          // mul 4
    vpshufd      ymm23, ymm19, 78                           // mul 5
    vpclmulqdq   ymm6, ymm6, ymm4, 1                        // mul 5
    vpxorq       ymm13, ymm18, ymm13                        // mul 4
    vpxorq       ymm18, ymm19, ymm23                        // mul 5
    vpunpcklqdq  ymm23, ymm5, ymm13                         // mul 4
    vpunpckhqdq  ymm5, ymm5, ymm13                          // mul 4
    vpclmulqdq   ymm13, ymm12, ymm19, 0                     // mul 5
    vpternlogq   ymm2, ymm20, ymm5, 150                     // mul 4
    vpxorq       ymm5, ymm23, ymm5                          // mul 4
    vpaddq       ymm20, ymm2, ymm2                          // mul 4
    vpternlogq   ymm5, ymm0, ymm14, 150                     // mul 4
    vpsrlq       ymm0, ymm2, 63                             // mul 4
    vpxorq       ymm2, ymm22, ymm6                          // mul 5
    vpxorq       ymm6, ymm14, ymm20                         // mul 4
    vpclmulqdq   ymm11, ymm10, ymm11, 16                    // mul 5
    vpxor        ymm0, ymm5, ymm0                           // mul 4
    vextracti128 xmm5, ymm6, 1
    vpternlogq   xmm6, xmm17, xmm16, 150
    vpxorq       ymm13, ymm22, ymm13                        // mul 5
    vextracti128 xmm14, ymm0, 1
    vpternlogq   xmm0, xmm9, xmm7, 150
    vpclmulqdq   ymm4, ymm10, ymm4, 17                      // mul 5
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  ymm3, ymm2, ymm13                          // mul 5
    vpunpckhqdq  ymm2, ymm2, ymm13                          // mul 5
    vpsrlq       xmm7, xmm0, 32                             // sqr 12
    vpclmulqdq   ymm9, ymm12, ymm19, 17                     // mul 5
    vpxor        xmm0, xmm0, xmm7                           // sqr 12
    vpsllq       xmm7, xmm0, 32                             // sqr 12
    vgf2p8affineqb xmm10, xmm0, [rip + .Lc6], 0             // sqr 12
    vgf2p8affineqb xmm0, xmm0, [rip + .Lc7], 0              // sqr 12
    vpxor        ymm4, ymm11, ymm4                          // mul 5
    vpternlogq   xmm7, xmm6, xmm8, 150                      // sqr 12
    vpclmulqdq   ymm6, ymm21, ymm15, 0                      // mul 5
    vgf2p8affineqb xmm8, xmm7, [rip + .Lc4], 0              // sqr 12
    vgf2p8affineqb xmm7, xmm7, [rip + .Lc5], 0              // sqr 12
    vmovdqu      xmm12, [rdx + 32]
    vmovdqu      xmm13, [rdx + 96]
    vpxorq       xmm16, xmm12, xmm13
    vpxor        ymm9, ymm11, ymm9                          // mul 5
    vpclmulqdq   ymm11, ymm21, ymm15, 17                    // mul 5
    vpunpcklqdq  ymm15, ymm4, ymm9                          // mul 5
    vpunpckhqdq  ymm4, ymm4, ymm9                           // mul 5
    vmovdqu      xmm9, [rdx + 48]
    vmovdqu64    xmm17, [rdx + 112]
    vpxorq       xmm19, xmm9, xmm17
    vinserti32x4 ymm12, ymm12, xmm16, 1
    vpxor        xmm8, xmm8, xmm10                          // sqr 12
    vpxor        xmm0, xmm7, xmm0                           // sqr 12
    vpclmulqdq   ymm1, ymm1, ymm18, 0                       // mul 5
    vpunpcklbw   xmm7, xmm8, xmm0                           // sqr 12
    vpunpckhbw   xmm0, xmm8, xmm0                           // sqr 12
    vpaddq       ymm4, ymm4, ymm4                           // mul 5
    vinserti32x4 zmm8, zmm12, xmm13, 2
    vpxor        xmm7, xmm7, xmm0                           // sqr 12
    vpxor        ymm10, ymm6, ymm11                         // mul 5
    vinserti32x4 ymm9, ymm9, xmm19, 1
    vpunpcklqdq  xmm11, xmm7, xmm0                          // mul by 1 + z^n 10
    vpunpckhqdq  xmm0, xmm7, xmm0                           // mul by 1 + z^n 10
    vinserti32x4 zmm7, zmm9, xmm17, 2
    vpsllq       xmm9, xmm11, 27                            // mul by 1 + z^n 10
    vpsrlq       xmm12, xmm0, 37                            // mul by 1 + z^n 10
    vpsllq       xmm13, xmm0, 27                            // mul by 1 + z^n 10
    vpsrlq       xmm16, xmm11, 37                           // mul by 1 + z^n 10
    vpxor        ymm1, ymm6, ymm1                           // mul 5
    vpaddq       xmm6, xmm12, xmm12                         // mul by 1 + z^n 10
    vpunpcklqdq  zmm17, zmm8, zmm7                          // mul 6
    vpxorq       xmm12, xmm16, xmm12                        // mul by 1 + z^n 10
    vpternlogq   xmm6, xmm11, xmm9, 150                     // mul by 1 + z^n 10
    vpunpcklqdq  ymm9, ymm10, ymm1                          // mul 5
    vpunpckhqdq  ymm1, ymm10, ymm1                          // mul 5
    vpternlogq   xmm12, xmm0, xmm13, 150                    // mul by 1 + z^n 10
    vpxor        xmm0, xmm6, xmm5
    vpunpckhqdq  zmm10, zmm8, zmm7                          // mul 6
    vpternlogq   ymm2, ymm15, ymm1, 150                     // mul 5
    vpxor        ymm1, ymm9, ymm1                           // mul 5
    vpxor        xmm9, xmm12, xmm14
    vinserti128  ymm0, ymm6, xmm0, 1
    vpaddq       ymm6, ymm2, ymm2                           // mul 5
    vpternlogq   ymm1, ymm4, ymm3, 150                      // mul 5
    vpsrlq       ymm2, ymm2, 63                             // mul 5
    vinserti32x4 zmm0, zmm0, xmm5, 2
    vinserti128  ymm4, ymm12, xmm9, 1
    vpxor        ymm1, ymm1, ymm2                           // mul 5
    vpxorq       zmm2, zmm17, zmm10                         // mul 6
    vinserti32x4 zmm4, zmm4, xmm14, 2
    vpsrlq       ymm5, ymm1, 32                             // sqr 13
    vpxorq       zmm9, zmm8, zmm7                           // mul 6
    vpunpcklqdq  zmm10, zmm0, zmm4                          // mul 6
    vpxor        ymm1, ymm1, ymm5                           // sqr 13
    vpunpckhqdq  zmm5, zmm0, zmm4                           // mul 6
    vpxorq       zmm11, zmm0, zmm4                          // mul 6
    vpsllq       ymm12, ymm1, 32                            // sqr 13
    vgf2p8affineqb ymm13, ymm1, [rip + .Lc2], 0             // sqr 13
    vgf2p8affineqb ymm1, ymm1, [rip + .Lc3], 0              // sqr 13
    vpxorq       zmm5, zmm10, zmm5                          // mul 6
    vpternlogq   ymm12, ymm3, ymm6, 150                     // sqr 13
    vpshufd      zmm3, zmm11, 78                            // mul 6
    vpshufd      zmm6, zmm9, 78                             // mul 6
    vgf2p8affineqb ymm10, ymm12, [rip + .Lc0], 0            // sqr 13
    vgf2p8affineqb ymm12, ymm12, [rip + .Lc1], 0            // sqr 13
    vpxorq       zmm3, zmm11, zmm3                          // mul 6
    vpxorq       zmm6, zmm9, zmm6                           // mul 6
    vpclmulqdq   zmm14, zmm0, zmm8, 0                       // mul 6
    vpxor        ymm10, ymm10, ymm13                        // sqr 13
    vpxor        ymm1, ymm12, ymm1                          // sqr 13
    vpclmulqdq   zmm0, zmm0, zmm7, 1                        // mul 6
    vpunpcklbw   ymm12, ymm10, ymm1                         // sqr 13
    vpunpckhbw   ymm1, ymm10, ymm1                          // sqr 13
    vpclmulqdq   zmm10, zmm5, zmm9, 0                       // mul 6
    vpxor        ymm12, ymm12, ymm1                         // sqr 13
    vpunpcklqdq  ymm13, ymm12, ymm1                         // mul by 1 + z^n 11
    vpunpckhqdq  ymm1, ymm12, ymm1                          // mul by 1 + z^n 11
    vpclmulqdq   zmm8, zmm4, zmm8, 16                       // mul 6
    vpsrlq       ymm12, ymm1, 37                            // mul by 1 + z^n 11
    vpsllq       ymm15, ymm13, 27                           // mul by 1 + z^n 11
    vpsllq       ymm16, ymm1, 27                            // mul by 1 + z^n 11
    vpsrlq       ymm17, ymm13, 37                           // mul by 1 + z^n 11
    vpaddq       ymm18, ymm12, ymm12                        // mul by 1 + z^n 11
    vpxorq       zmm0, zmm14, zmm0                          // mul 6
    vpxorq       ymm12, ymm17, ymm12                        // mul by 1 + z^n 11
    vpternlogq   ymm18, ymm13, ymm15, 150                   // mul by 1 + z^n 11
    vpxorq       zmm10, zmm14, zmm10                        // mul 6
    vpternlogq   ymm12, ymm1, ymm16, 150                    // mul by 1 + z^n 11
    vextracti32x4 xmm1, ymm18, 1
    vpclmulqdq   zmm4, zmm4, zmm7, 17                       // mul 6
    vextracti128 xmm7, ymm12, 1
    vpunpcklqdq  zmm13, zmm0, zmm10                         // mul 6
    vpunpckhqdq  zmm0, zmm0, zmm10                          // mul 6
    vpclmulqdq   zmm5, zmm5, zmm9, 17                       // mul 6
    vpxorq       xmm9, xmm18, xmm1
    vinserti32x4 ymm1, ymm1, xmm18, 1
    vpxor        xmm10, xmm12, xmm7
    vpclmulqdq   zmm14, zmm11, zmm2, 0                      // mul 6
    vpxorq       zmm4, zmm8, zmm4                           // mul 6
    vinserti32x4 zmm1, zmm1, xmm9, 2
    vpclmulqdq   zmm2, zmm11, zmm2, 17                      // mul 6
    vpxorq       zmm5, zmm8, zmm5                           // mul 6
    vinserti128  ymm7, ymm7, xmm12, 1
    vpclmulqdq   zmm3, zmm3, zmm6, 0                        // mul 6
    vpunpcklqdq  zmm6, zmm4, zmm5                           // mul 6
    vpunpckhqdq  zmm4, zmm4, zmm5                           // mul 6
    vinserti32x4 zmm5, zmm7, xmm10, 2
    vpaddq       zmm4, zmm4, zmm4                           // mul 6
    vpxorq       zmm2, zmm14, zmm2                          // mul 6
    vpunpcklqdq  zmm7, zmm1, zmm5                           // mul 7
    vpunpckhqdq  zmm8, zmm1, zmm5                           // mul 7
    vpxorq       zmm11, zmm1, zmm5                          // mul 7
    vpxorq       zmm3, zmm14, zmm3                          // mul 6
    vpxorq       zmm7, zmm7, zmm8                           // mul 7
    vpunpcklqdq  zmm8, zmm2, zmm3                           // mul 6
    vpunpckhqdq  zmm2, zmm2, zmm3                           // mul 6
    vpshufd      zmm3, zmm11, 78                            // mul 7
    vpternlogq   zmm0, zmm6, zmm2, 150                      // mul 6
    vpxorq       zmm2, zmm8, zmm2                           // mul 6
    vpaddq       zmm6, zmm0, zmm0                           // mul 6
    vpternlogq   zmm2, zmm4, zmm13, 150                     // mul 6
    vpxorq       zmm4, zmm13, zmm6                          // mul 6
    vpsrlq       zmm0, zmm0, 63                             // mul 6
    vextracti32x4 xmm6, zmm4, 1
    vpxorq       zmm0, zmm2, zmm0                           // mul 6
    vextracti32x4 xmm2, zmm4, 2
    vextracti32x4 xmm8, zmm0, 1
    vextracti32x4 xmm12, zmm0, 2
    vpxorq       zmm3, zmm11, zmm3                          // mul 7
    vpxor        xmm13, xmm6, xmm4
    vpunpcklqdq  xmm14, xmm9, xmm10
    vpunpckhqdq  xmm9, xmm9, xmm10
    vpxor        xmm10, xmm8, xmm0
    vpunpcklqdq  xmm15, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm13, xmm10
    vpunpckhqdq  xmm16, xmm13, xmm10
    vpxor        xmm2, xmm15, xmm2
    vmovdqu      [rdi], xmm12
    vpunpcklqdq  xmm12, xmm2, xmm15
    vpunpckhqdq  xmm2, xmm2, xmm15
    vmovdqu64    [rdi + 16], xmm16
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm2, xmm8, xmm2
    vinserti128  ymm4, ymm4, xmm6, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    vinserti32x4 zmm2, zmm4, xmm13, 2
    vinserti32x4 zmm0, zmm0, xmm10, 2
    vpclmulqdq   zmm4, zmm2, zmm1, 0                        // mul 7
    vpunpcklqdq  zmm6, zmm2, zmm0                           // mul 7
    vpunpckhqdq  zmm8, zmm2, zmm0                           // mul 7
    vpxorq       zmm10, zmm2, zmm0                          // mul 7
    vpxorq       zmm6, zmm6, zmm8                           // mul 7
    vpshufd      zmm8, zmm10, 78                            // mul 7
    vpclmulqdq   zmm1, zmm2, zmm1, 17                       // mul 7
    vpxorq       zmm2, zmm10, zmm8                          // mul 7
    vpclmulqdq   zmm8, zmm6, zmm7, 0                        // mul 7
    vpclmulqdq   zmm12, zmm0, zmm5, 0                       // mul 7
    vpxorq       zmm1, zmm4, zmm1                           // mul 7
    vpclmulqdq   zmm0, zmm0, zmm5, 17                       // mul 7
    vpxorq       zmm4, zmm4, zmm8                           // mul 7
    vpclmulqdq   zmm5, zmm6, zmm7, 17                       // mul 7
    vpunpcklqdq  zmm6, zmm1, zmm4                           // mul 7
    vpunpckhqdq  zmm1, zmm1, zmm4                           // mul 7
    vpclmulqdq   zmm4, zmm10, zmm11, 0                      // mul 7
    vpxorq       zmm0, zmm12, zmm0                          // mul 7
    vpclmulqdq   zmm7, zmm10, zmm11, 17                     // mul 7
    vpxorq       zmm5, zmm12, zmm5                          // mul 7
    vpclmulqdq   zmm2, zmm2, zmm3, 0                        // mul 7
    vpunpcklqdq  zmm3, zmm0, zmm5                           // mul 7
    vpunpckhqdq  zmm0, zmm0, zmm5                           // mul 7
    vpaddq       zmm0, zmm0, zmm0                           // mul 7
    vpxorq       zmm5, zmm4, zmm7                           // mul 7
    vpxorq       zmm2, zmm4, zmm2                           // mul 7
    vpunpcklqdq  zmm4, zmm5, zmm2                           // mul 7
    vpunpckhqdq  zmm2, zmm5, zmm2                           // mul 7
    vpternlogq   zmm1, zmm3, zmm2, 150                      // mul 7
    vpxorq       zmm2, zmm4, zmm2                           // mul 7
    vpaddq       zmm3, zmm1, zmm1                           // mul 7
    vpternlogq   zmm2, zmm0, zmm6, 150                      // mul 7
    vpxorq       zmm0, zmm6, zmm3                           // mul 7
    vpsrlq       zmm1, zmm1, 63                             // mul 7
    vextracti32x4 xmm3, zmm0, 1
    vpxorq       zmm1, zmm2, zmm1                           // mul 7
    vextracti32x4 xmm2, zmm0, 2
    vextracti32x4 xmm4, zmm1, 1
    vextracti32x4 xmm5, zmm1, 2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm3, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm14
    vmovdqu      [rdi + 80], xmm9
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm2
    vzeroupper
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_window, . - gharial_icelake_gls254_window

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
    .balign 16
.Lc6:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Lc7:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Lc4:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Lc5:
    .quad 0x1000200040008000, 0x1000200040008000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
