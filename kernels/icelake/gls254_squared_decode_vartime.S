// As gls254_squared_decode, but a doubling or the identity gives some r with x = 0.
//
// void gharial_icelake_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1, const
//     gls254_chunk v2);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V: rdi = r, rsi = v1, rdx = v2; any alignment; r may overlap any operand
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
// Cost     1933 instructions (214 vpclmulqdq), 25 vector registers, no stack, 29200 bytes of
//          constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_decode_vartime
    .type gharial_icelake_gls254_squared_decode_vartime, @function
gharial_icelake_gls254_squared_decode_vartime:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lc0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lc0]
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Lc0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Lc0]
    vpunpcklqdq  xmm4, xmm0, xmm1                           // sqr 1
    vpunpckhqdq  xmm5, xmm0, xmm1                           // sqr 1
    vpunpcklqdq  xmm6, xmm2, xmm3                           // sqr 2
    vpunpckhqdq  xmm7, xmm2, xmm3                           // sqr 2
    vpsrlq       xmm8, xmm5, 32                             // sqr 1
    vpsrlq       xmm9, xmm7, 32                             // sqr 2
    vpxor        xmm5, xmm5, xmm8                           // sqr 1
    vpxor        xmm7, xmm7, xmm9                           // sqr 2
    vpsllq       xmm8, xmm5, 32                             // sqr 1
    vgf2p8affineqb xmm9, xmm5, [rip + .Lc3], 0              // sqr 1
    vgf2p8affineqb xmm5, xmm5, [rip + .Lc4], 0              // sqr 1
    vpsllq       xmm10, xmm7, 32                            // sqr 2
    vpxor        xmm4, xmm4, xmm8                           // sqr 1
    vgf2p8affineqb xmm8, xmm7, [rip + .Lc3], 0              // sqr 2
    vgf2p8affineqb xmm7, xmm7, [rip + .Lc4], 0              // sqr 2
    vpxor        xmm6, xmm6, xmm10                          // sqr 2
    vgf2p8affineqb xmm10, xmm4, [rip + .Lc1], 0             // sqr 1
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc2], 0              // sqr 1
    vgf2p8affineqb xmm11, xmm6, [rip + .Lc1], 0             // sqr 2
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc2], 0              // sqr 2
    vpxor        xmm9, xmm10, xmm9                          // sqr 1
    vpxor        xmm4, xmm4, xmm5                           // sqr 1
    vpxor        xmm5, xmm11, xmm8                          // sqr 2
    vpxor        xmm6, xmm6, xmm7                           // sqr 2
    vpunpcklbw   xmm7, xmm9, xmm4                           // sqr 1
    vpunpckhbw   xmm4, xmm9, xmm4                           // sqr 1
    vpunpcklbw   xmm8, xmm5, xmm6                           // sqr 2
    vpunpckhbw   xmm5, xmm5, xmm6                           // sqr 2
    vpternlogq   xmm0, xmm7, xmm4, 150
    vpternlogq   xmm4, xmm1, [rip + .Lc5], 150
    vpternlogq   xmm2, xmm8, xmm5, 150
    vpternlogq   xmm5, xmm3, [rip + .Lc5], 150
    vpclmulqdq   xmm1, xmm0, xmm4, 16                       // norm 1
    vpxor        xmm3, xmm0, xmm4                           // norm 1
    vpxor        xmm6, xmm2, xmm5                           // norm 2
    vpclmulqdq   xmm7, xmm0, xmm4, 1                        // norm 1
    vinserti128  ymm8, ymm3, xmm4, 1                        // mul 1
    vinserti128  ymm9, ymm6, xmm5, 1                        // mul 2
    vpclmulqdq   xmm10, xmm0, xmm4, 17                      // norm 1
    vpclmulqdq   xmm11, xmm0, xmm4, 0                       // norm 1
    vpxor        xmm1, xmm1, xmm7                           // norm 1
    vpclmulqdq   xmm7, xmm3, xmm3, 17                       // norm 1
    vpclmulqdq   xmm3, xmm3, xmm3, 0                        // norm 1
    vpclmulqdq   xmm12, xmm2, xmm5, 16                      // norm 2
    vpxor        xmm7, xmm10, xmm7                          // norm 1
    vpxor        xmm10, xmm7, xmm1                          // norm 1
    vpclmulqdq   xmm13, xmm2, xmm5, 1                       // norm 2
    vpunpckhqdq  xmm10, xmm10, [rip + .Lc6]                 // norm 1
    vpxor        xmm7, xmm7, xmm10                          // norm 1
    vpclmulqdq   xmm10, xmm2, xmm5, 17                      // norm 2
    vpaddq       xmm14, xmm7, xmm7                          // norm 1
    vpsrlq       xmm15, xmm7, 63                            // norm 1
    vpternlogq   xmm14, xmm11, xmm3, 150                    // norm 1
    vpternlogq   xmm15, xmm1, xmm7, 150                     // norm 1
    vpclmulqdq   xmm1, xmm2, xmm5, 0                        // norm 2
    vmovdqu      xmm3, [rip + .Lc6]
    vpunpcklqdq  xmm7, xmm3, xmm15                          // norm 1
    vpxor        xmm11, xmm12, xmm13                        // norm 2
    vpxor        xmm7, xmm14, xmm7                          // norm 1
    vpclmulqdq   xmm12, xmm6, xmm6, 17                      // norm 2
    vinserti128  ymm13, ymm7, xmm7, 1                       // mul 2
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // norm 2
    vpclmulqdq   ymm14, ymm9, ymm13, 16                     // mul 2
    vpxor        xmm10, xmm10, xmm12                        // norm 2
    vpxor        xmm12, xmm10, xmm11                        // norm 2
    vpclmulqdq   ymm15, ymm9, ymm13, 1                      // mul 2
    vpunpckhqdq  xmm12, xmm12, [rip + .Lc6]                 // norm 2
    vpxor        xmm10, xmm10, xmm12                        // norm 2
    vpclmulqdq   ymm12, ymm9, ymm13, 17                     // mul 2
    vpaddq       xmm16, xmm10, xmm10                        // norm 2
    vpsrlq       xmm17, xmm10, 63                           // norm 2
    vpternlogq   xmm16, xmm1, xmm6, 150                     // norm 2
    vpternlogq   xmm17, xmm11, xmm10, 150                   // norm 2
    vpclmulqdq   ymm1, ymm9, ymm13, 0                       // mul 2
    vpunpcklqdq  xmm6, xmm3, xmm17                          // norm 2
    vpxor        ymm9, ymm14, ymm15                         // mul 2
    vpxorq       xmm6, xmm16, xmm6                          // norm 2
    vpxor        ymm10, ymm12, ymm9                         // mul 2
    vinserti128  ymm11, ymm6, xmm6, 1                       // mul 1
    vpclmulqdq   xmm13, xmm7, xmm6, 16                      // mul127 1
    vpunpckhqdq  ymm10, ymm10, [rip + .Lc7]                 // mul 2
    vpclmulqdq   ymm14, ymm8, ymm11, 16                     // mul 1
    vpxor        ymm10, ymm12, ymm10                        // mul 2
    vpclmulqdq   ymm12, ymm8, ymm11, 1                      // mul 1
    vpaddq       ymm15, ymm10, ymm10                        // mul 2
    vpsrlq       ymm16, ymm10, 63                           // mul 2
    vpclmulqdq   ymm17, ymm8, ymm11, 17                     // mul 1
    vpternlogq   ymm16, ymm9, ymm10, 150                    // mul 2
    vpclmulqdq   ymm8, ymm8, ymm11, 0                       // mul 1
    vpxor        ymm9, ymm14, ymm12                         // mul 1
    vmovdqu      ymm10, [rip + .Lc7]
    vpunpcklqdq  ymm11, ymm10, ymm16                        // mul 2
    vpclmulqdq   xmm12, xmm7, xmm6, 1                       // mul127 1
    vpxorq       ymm14, ymm17, ymm9                         // mul 1
    vpternlogq   ymm11, ymm1, ymm15, 150                    // mul 2
    vpunpckhqdq  ymm1, ymm14, [rip + .Lc7]                  // mul 1
    vextracti128 xmm14, ymm11, 1                            // mul 2
    vpclmulqdq   xmm15, xmm7, xmm6, 17                      // mul127 1
    vpxorq       ymm1, ymm17, ymm1                          // mul 1
    vpaddq       ymm16, ymm1, ymm1                          // mul 1
    vpsrlq       ymm17, ymm1, 63                            // mul 1
    vpxor        xmm12, xmm13, xmm12                        // mul127 1
    vpclmulqdq   xmm6, xmm7, xmm6, 0                        // mul127 1
    vpternlogq   ymm17, ymm9, ymm1, 150                     // mul 1
    vpunpcklqdq  ymm1, ymm10, ymm17                         // mul 1
    vpxor        xmm7, xmm15, xmm12                         // mul127 1
    vpternlogq   ymm1, ymm8, ymm16, 150                     // mul 1
    vpunpckhqdq  xmm7, xmm7, [rip + .Lc6]                   // mul127 1
    vextracti128 xmm8, ymm1, 1                              // mul 1
    vpxor        xmm7, xmm15, xmm7                          // mul127 1
    vpaddq       xmm9, xmm7, xmm7                           // mul127 1
    vpsrlq       xmm13, xmm7, 63                            // mul127 1
    vpternlogq   xmm13, xmm12, xmm7, 150                    // mul127 1
    vpunpcklqdq  xmm7, xmm3, xmm13                          // mul127 1
    vpternlogq   xmm7, xmm6, xmm9, 150                      // mul127 1
    vpclmulqdq   xmm6, xmm7, xmm7, 17                       // sqr127 1
    vpclmulqdq   xmm9, xmm7, xmm7, 0                        // sqr127 1
    vpunpckhqdq  xmm12, xmm6, [rip + .Lc6]                  // sqr127 1
    vpxor        xmm6, xmm6, xmm12                          // sqr127 1
    vpaddq       xmm12, xmm6, xmm6                          // sqr127 1
    vpunpcklqdq  xmm6, xmm3, xmm6                           // sqr127 1
    vpternlogq   xmm6, xmm9, xmm12, 150                     // sqr127 1
    vpclmulqdq   xmm9, xmm7, xmm6, 16                       // mul127 2
    vpclmulqdq   xmm12, xmm7, xmm6, 1                       // mul127 2
    vpclmulqdq   xmm13, xmm7, xmm6, 17                      // mul127 2
    vpclmulqdq   xmm6, xmm7, xmm6, 0                        // mul127 2
    vpxor        xmm9, xmm9, xmm12                          // mul127 2
    vpxor        xmm12, xmm13, xmm9                         // mul127 2
    vpunpckhqdq  xmm12, xmm12, [rip + .Lc6]                 // mul127 2
    vpxor        xmm12, xmm13, xmm12                        // mul127 2
    vpaddq       xmm13, xmm12, xmm12                        // mul127 2
    vpsrlq       xmm15, xmm12, 63                           // mul127 2
    vpternlogq   xmm15, xmm9, xmm12, 150                    // mul127 2
    vpunpcklqdq  xmm9, xmm3, xmm15                          // mul127 2
    vpternlogq   xmm9, xmm6, xmm13, 150                     // mul127 2
    vpclmulqdq   xmm6, xmm9, xmm9, 17                       // sqr127 2
    vpclmulqdq   xmm12, xmm9, xmm9, 0                       // sqr127 2
    vpunpckhqdq  xmm13, xmm6, [rip + .Lc6]                  // sqr127 2
    vpxor        xmm6, xmm6, xmm13                          // sqr127 2
    vpaddq       xmm13, xmm6, xmm6                          // sqr127 2
    vpunpcklqdq  xmm6, xmm3, xmm6                           // sqr127 2
    vpternlogq   xmm6, xmm12, xmm13, 150                    // sqr127 2
    vpclmulqdq   xmm12, xmm6, xmm6, 17                      // sqr127 3
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // sqr127 3
    vpunpckhqdq  xmm13, xmm12, [rip + .Lc6]                 // sqr127 3
    vpxor        xmm12, xmm12, xmm13                        // sqr127 3
    vpaddq       xmm13, xmm12, xmm12                        // sqr127 3
    vpunpcklqdq  xmm12, xmm3, xmm12                         // sqr127 3
    vpternlogq   xmm12, xmm6, xmm13, 150                    // sqr127 3
    vpclmulqdq   xmm6, xmm9, xmm12, 16                      // mul127 3
    vpclmulqdq   xmm13, xmm9, xmm12, 1                      // mul127 3
    vpclmulqdq   xmm15, xmm9, xmm12, 17                     // mul127 3
    vpclmulqdq   xmm9, xmm9, xmm12, 0                       // mul127 3
    vpxor        xmm6, xmm6, xmm13                          // mul127 3
    vpclmulqdq   xmm13, xmm7, xmm12, 16                     // mul127 4
    vpxorq       xmm16, xmm15, xmm6                         // mul127 3
    vpunpckhqdq  xmm16, xmm16, [rip + .Lc6]                 // mul127 3
    vpclmulqdq   xmm17, xmm7, xmm12, 1                      // mul127 4
    vpxorq       xmm15, xmm15, xmm16                        // mul127 3
    vpaddq       xmm16, xmm15, xmm15                        // mul127 3
    vpsrlq       xmm18, xmm15, 63                           // mul127 3
    vpclmulqdq   xmm19, xmm7, xmm12, 17                     // mul127 4
    vpternlogq   xmm18, xmm6, xmm15, 150                    // mul127 3
    vpunpcklqdq  xmm6, xmm3, xmm18                          // mul127 3
    vpclmulqdq   xmm7, xmm7, xmm12, 0                       // mul127 4
    vpternlogq   xmm6, xmm9, xmm16, 150                     // mul127 3
    vpxorq       xmm9, xmm13, xmm17                         // mul127 4
    vpclmulqdq   xmm12, xmm6, xmm6, 17                      // sqr127 4
    vpxorq       xmm13, xmm19, xmm9                         // mul127 4
    vpunpckhqdq  xmm13, xmm13, [rip + .Lc6]                 // mul127 4
    vpclmulqdq   xmm15, xmm6, xmm6, 0                       // sqr127 4
    vpxorq       xmm13, xmm19, xmm13                        // mul127 4
    vpaddq       xmm16, xmm13, xmm13                        // mul127 4
    vpsrlq       xmm17, xmm13, 63                           // mul127 4
    vpunpckhqdq  xmm18, xmm12, [rip + .Lc6]                 // sqr127 4
    vpternlogq   xmm17, xmm9, xmm13, 150                    // mul127 4
    vpxorq       xmm9, xmm12, xmm18                         // sqr127 4
    vpunpcklqdq  xmm12, xmm3, xmm17                         // mul127 4
    vpaddq       xmm13, xmm9, xmm9                          // sqr127 4
    vpunpcklqdq  xmm9, xmm3, xmm9                           // sqr127 4
    vpternlogq   xmm12, xmm7, xmm16, 150                    // mul127 4
    vpternlogq   xmm9, xmm15, xmm13, 150                    // sqr127 4
    vpclmulqdq   xmm7, xmm9, xmm9, 17                       // sqr127 5
    vpclmulqdq   xmm9, xmm9, xmm9, 0                        // sqr127 5
    vpunpckhqdq  xmm13, xmm7, [rip + .Lc6]                  // sqr127 5
    vpxor        xmm7, xmm7, xmm13                          // sqr127 5
    vpaddq       xmm13, xmm7, xmm7                          // sqr127 5
    vpunpcklqdq  xmm7, xmm3, xmm7                           // sqr127 5
    vpternlogq   xmm7, xmm9, xmm13, 150                     // sqr127 5
    vpclmulqdq   xmm9, xmm7, xmm7, 17                       // sqr127 6
    vpclmulqdq   xmm7, xmm7, xmm7, 0                        // sqr127 6
    vpunpckhqdq  xmm13, xmm9, [rip + .Lc6]                  // sqr127 6
    vpxor        xmm9, xmm9, xmm13                          // sqr127 6
    vpaddq       xmm13, xmm9, xmm9                          // sqr127 6
    vpunpcklqdq  xmm9, xmm3, xmm9                           // sqr127 6
    vpternlogq   xmm9, xmm7, xmm13, 150                     // sqr127 6
    vpclmulqdq   xmm7, xmm9, xmm9, 17                       // sqr127 7
    vpclmulqdq   xmm9, xmm9, xmm9, 0                        // sqr127 7
    vpunpckhqdq  xmm13, xmm7, [rip + .Lc6]                  // sqr127 7
    vpxor        xmm7, xmm7, xmm13                          // sqr127 7
    vpaddq       xmm13, xmm7, xmm7                          // sqr127 7
    vpunpcklqdq  xmm7, xmm3, xmm7                           // sqr127 7
    vpternlogq   xmm7, xmm9, xmm13, 150                     // sqr127 7
    vpclmulqdq   xmm9, xmm6, xmm7, 16                       // mul127 5
    vpclmulqdq   xmm13, xmm6, xmm7, 1                       // mul127 5
    vpclmulqdq   xmm15, xmm6, xmm7, 17                      // mul127 5
    vpclmulqdq   xmm6, xmm6, xmm7, 0                        // mul127 5
    vpxor        xmm9, xmm9, xmm13                          // mul127 5
    vpclmulqdq   xmm13, xmm12, xmm7, 16                     // mul127 6
    vpxorq       xmm16, xmm15, xmm9                         // mul127 5
    vpunpckhqdq  xmm16, xmm16, [rip + .Lc6]                 // mul127 5
    vpclmulqdq   xmm17, xmm12, xmm7, 1                      // mul127 6
    vpxorq       xmm15, xmm15, xmm16                        // mul127 5
    vpaddq       xmm16, xmm15, xmm15                        // mul127 5
    vpsrlq       xmm18, xmm15, 63                           // mul127 5
    vpclmulqdq   xmm19, xmm12, xmm7, 17                     // mul127 6
    vpternlogq   xmm18, xmm9, xmm15, 150                    // mul127 5
    vpunpcklqdq  xmm9, xmm3, xmm18                          // mul127 5
    vpclmulqdq   xmm7, xmm12, xmm7, 0                       // mul127 6
    vpternlogq   xmm9, xmm6, xmm16, 150                     // mul127 5
    vpxorq       xmm6, xmm13, xmm17                         // mul127 6
    vinserti128  ymm12, ymm9, xmm9, 1                       // sqr127^8 1
    vpxorq       xmm13, xmm19, xmm6                         // mul127 6
    vgf2p8affineqb ymm15, ymm12, [rip + .Lc8], 0            // sqr127^8 1
    vgf2p8affineqb ymm16, ymm12, [rip + .Lc9], 0            // sqr127^8 1
    vgf2p8affineqb ymm17, ymm12, [rip + .Lc10], 0           // sqr127^8 1
    vpunpckhqdq  xmm13, xmm13, [rip + .Lc6]                 // mul127 6
    vgf2p8affineqb ymm12, ymm12, [rip + .Lc11], 0           // sqr127^8 1
    vpxorq       xmm13, xmm19, xmm13                        // mul127 6
    vpaddq       xmm18, xmm13, xmm13                        // mul127 6
    vpsrlq       xmm19, xmm13, 63                           // mul127 6
    vpshufd      ymm20, ymm15, 57                           // sqr127^8 1
    vpshufd      ymm21, ymm15, 78                           // sqr127^8 1
    vpshufd      ymm22, ymm15, 147                          // sqr127^8 1
    vpternlogq   xmm19, xmm6, xmm13, 150                    // mul127 6
    vpandq       ymm6, ymm20, [rip + .Lfrobenius8 + 128]    // sqr127^8 1
    vpandq       ymm13, ymm20, [rip + .Lfrobenius8 + 160]   // sqr127^8 1
    vpandq       ymm23, ymm20, [rip + .Lfrobenius8 + 192]   // sqr127^8 1
    vpunpcklqdq  xmm19, xmm3, xmm19                         // mul127 6
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius8], 120     // sqr127^8 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius8 + 32], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius8 + 64], 120 // sqr127^8 1
    vpternlogq   xmm19, xmm7, xmm18, 150                    // mul127 6
    vpandq       ymm7, ymm20, [rip + .Lfrobenius8 + 224]    // sqr127^8 1
    vpternlogq   ymm6, ymm21, [rip + .Lfrobenius8 + 256], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm21, [rip + .Lfrobenius8 + 288], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm21, [rip + .Lfrobenius8 + 320], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm15, [rip + .Lfrobenius8 + 96], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm22, [rip + .Lfrobenius8 + 384], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm22, [rip + .Lfrobenius8 + 416], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm22, [rip + .Lfrobenius8 + 448], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm21, [rip + .Lfrobenius8 + 352], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm16, [rip + .Lfrobenius8 + 512], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius8 + 544], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm16, [rip + .Lfrobenius8 + 576], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm22, [rip + .Lfrobenius8 + 480], 120 // sqr127^8 1
    vpshufd      ymm15, ymm16, 57                           // sqr127^8 1
    vpshufd      ymm18, ymm16, 78                           // sqr127^8 1
    vpshufd      ymm20, ymm16, 147                          // sqr127^8 1
    vpternlogq   ymm7, ymm16, [rip + .Lfrobenius8 + 608], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius8 + 640], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius8 + 672], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius8 + 704], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm15, [rip + .Lfrobenius8 + 736], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm18, [rip + .Lfrobenius8 + 768], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius8 + 800], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm18, [rip + .Lfrobenius8 + 832], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm18, [rip + .Lfrobenius8 + 864], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm20, [rip + .Lfrobenius8 + 896], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm20, [rip + .Lfrobenius8 + 928], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm20, [rip + .Lfrobenius8 + 960], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm20, [rip + .Lfrobenius8 + 992], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm17, [rip + .Lfrobenius8 + 1024], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius8 + 1056], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm17, [rip + .Lfrobenius8 + 1088], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm17, [rip + .Lfrobenius8 + 1120], 120 // sqr127^8 1
    vpshufd      ymm15, ymm17, 57                           // sqr127^8 1
    vpshufd      ymm16, ymm17, 78                           // sqr127^8 1
    vpshufd      ymm17, ymm17, 147                          // sqr127^8 1
    vpshufd      ymm18, ymm12, 57                           // sqr127^8 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius8 + 1152], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius8 + 1184], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius8 + 1216], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm15, [rip + .Lfrobenius8 + 1248], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm16, [rip + .Lfrobenius8 + 1280], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius8 + 1312], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm16, [rip + .Lfrobenius8 + 1344], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm16, [rip + .Lfrobenius8 + 1376], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm17, [rip + .Lfrobenius8 + 1408], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius8 + 1440], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm17, [rip + .Lfrobenius8 + 1472], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm17, [rip + .Lfrobenius8 + 1504], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm12, [rip + .Lfrobenius8 + 1536], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm12, [rip + .Lfrobenius8 + 1568], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm12, [rip + .Lfrobenius8 + 1600], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm12, [rip + .Lfrobenius8 + 1632], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm18, [rip + .Lfrobenius8 + 1664], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius8 + 1696], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm18, [rip + .Lfrobenius8 + 1728], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm18, [rip + .Lfrobenius8 + 1760], 120 // sqr127^8 1
    vpshufd      ymm15, ymm12, 78                           // sqr127^8 1
    vpshufd      ymm12, ymm12, 147                          // sqr127^8 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius8 + 1792], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius8 + 1824], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius8 + 1856], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm15, [rip + .Lfrobenius8 + 1888], 120 // sqr127^8 1
    vpternlogq   ymm6, ymm12, [rip + .Lfrobenius8 + 1920], 120 // sqr127^8 1
    vpternlogq   ymm13, ymm12, [rip + .Lfrobenius8 + 1952], 120 // sqr127^8 1
    vpternlogq   ymm23, ymm12, [rip + .Lfrobenius8 + 1984], 120 // sqr127^8 1
    vpternlogq   ymm7, ymm12, [rip + .Lfrobenius8 + 2016], 120 // sqr127^8 1
    vpalignr     ymm12, ymm13, ymm13, 1                     // sqr127^8 1
    vpalignr     ymm13, ymm23, ymm23, 2                     // sqr127^8 1
    vpalignr     ymm7, ymm7, ymm7, 3                        // sqr127^8 1
    vpxor        ymm7, ymm13, ymm7                          // sqr127^8 1
    vpternlogq   ymm7, ymm6, ymm12, 150                     // sqr127^8 1
    vextracti128 xmm6, ymm7, 1                              // sqr127^8 1
    vpxor        xmm6, xmm7, xmm6                           // sqr127^8 1
    vpclmulqdq   xmm7, xmm9, xmm6, 16                       // mul127 7
    vpclmulqdq   xmm12, xmm9, xmm6, 1                       // mul127 7
    vpclmulqdq   xmm13, xmm9, xmm6, 17                      // mul127 7
    vpclmulqdq   xmm9, xmm9, xmm6, 0                        // mul127 7
    vpxor        xmm7, xmm7, xmm12                          // mul127 7
    vpclmulqdq   xmm12, xmm19, xmm6, 16                     // mul127 8
    vpxor        xmm15, xmm13, xmm7                         // mul127 7
    vpunpckhqdq  xmm15, xmm15, [rip + .Lc6]                 // mul127 7
    vpclmulqdq   xmm16, xmm19, xmm6, 1                      // mul127 8
    vpxor        xmm13, xmm13, xmm15                        // mul127 7
    vpaddq       xmm15, xmm13, xmm13                        // mul127 7
    vpsrlq       xmm17, xmm13, 63                           // mul127 7
    vpclmulqdq   xmm18, xmm19, xmm6, 17                     // mul127 8
    vpternlogq   xmm17, xmm7, xmm13, 150                    // mul127 7
    vpunpcklqdq  xmm7, xmm3, xmm17                          // mul127 7
    vpclmulqdq   xmm6, xmm19, xmm6, 0                       // mul127 8
    vpternlogq   xmm7, xmm9, xmm15, 150                     // mul127 7
    vpxorq       xmm9, xmm12, xmm16                         // mul127 8
    vinserti128  ymm12, ymm7, xmm7, 1                       // sqr127^16 1
    vpxorq       xmm13, xmm18, xmm9                         // mul127 8
    vgf2p8affineqb ymm15, ymm12, [rip + .Lc8], 0            // sqr127^16 1
    vgf2p8affineqb ymm16, ymm12, [rip + .Lc9], 0            // sqr127^16 1
    vgf2p8affineqb ymm17, ymm12, [rip + .Lc10], 0           // sqr127^16 1
    vpunpckhqdq  xmm13, xmm13, [rip + .Lc6]                 // mul127 8
    vgf2p8affineqb ymm12, ymm12, [rip + .Lc11], 0           // sqr127^16 1
    vpxorq       xmm13, xmm18, xmm13                        // mul127 8
    vpaddq       xmm18, xmm13, xmm13                        // mul127 8
    vpsrlq       xmm19, xmm13, 63                           // mul127 8
    vpshufd      ymm20, ymm15, 57                           // sqr127^16 1
    vpshufd      ymm21, ymm15, 78                           // sqr127^16 1
    vpshufd      ymm22, ymm15, 147                          // sqr127^16 1
    vpternlogq   xmm19, xmm9, xmm13, 150                    // mul127 8
    vpandq       ymm9, ymm20, [rip + .Lfrobenius16 + 128]   // sqr127^16 1
    vpandq       ymm13, ymm20, [rip + .Lfrobenius16 + 160]  // sqr127^16 1
    vpandq       ymm23, ymm20, [rip + .Lfrobenius16 + 192]  // sqr127^16 1
    vpunpcklqdq  xmm19, xmm3, xmm19                         // mul127 8
    vpternlogq   ymm9, ymm15, [rip + .Lfrobenius16], 120    // sqr127^16 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius16 + 32], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius16 + 64], 120 // sqr127^16 1
    vpternlogq   xmm19, xmm6, xmm18, 150                    // mul127 8
    vpandq       ymm6, ymm20, [rip + .Lfrobenius16 + 224]   // sqr127^16 1
    vpternlogq   ymm9, ymm21, [rip + .Lfrobenius16 + 256], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm21, [rip + .Lfrobenius16 + 288], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm21, [rip + .Lfrobenius16 + 320], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius16 + 96], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm22, [rip + .Lfrobenius16 + 384], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm22, [rip + .Lfrobenius16 + 416], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm22, [rip + .Lfrobenius16 + 448], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm21, [rip + .Lfrobenius16 + 352], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm16, [rip + .Lfrobenius16 + 512], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16 + 544], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm16, [rip + .Lfrobenius16 + 576], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm22, [rip + .Lfrobenius16 + 480], 120 // sqr127^16 1
    vpshufd      ymm15, ymm16, 57                           // sqr127^16 1
    vpshufd      ymm18, ymm16, 78                           // sqr127^16 1
    vpshufd      ymm20, ymm16, 147                          // sqr127^16 1
    vpternlogq   ymm6, ymm16, [rip + .Lfrobenius16 + 608], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm15, [rip + .Lfrobenius16 + 640], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius16 + 672], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius16 + 704], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius16 + 736], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm18, [rip + .Lfrobenius16 + 768], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius16 + 800], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm18, [rip + .Lfrobenius16 + 832], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm18, [rip + .Lfrobenius16 + 864], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm20, [rip + .Lfrobenius16 + 896], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm20, [rip + .Lfrobenius16 + 928], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm20, [rip + .Lfrobenius16 + 960], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm20, [rip + .Lfrobenius16 + 992], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm17, [rip + .Lfrobenius16 + 1024], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius16 + 1056], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm17, [rip + .Lfrobenius16 + 1088], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm17, [rip + .Lfrobenius16 + 1120], 120 // sqr127^16 1
    vpshufd      ymm15, ymm17, 57                           // sqr127^16 1
    vpshufd      ymm16, ymm17, 78                           // sqr127^16 1
    vpshufd      ymm17, ymm17, 147                          // sqr127^16 1
    vpshufd      ymm18, ymm12, 57                           // sqr127^16 1
    vpternlogq   ymm9, ymm15, [rip + .Lfrobenius16 + 1152], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius16 + 1184], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius16 + 1216], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius16 + 1248], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm16, [rip + .Lfrobenius16 + 1280], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16 + 1312], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm16, [rip + .Lfrobenius16 + 1344], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm16, [rip + .Lfrobenius16 + 1376], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm17, [rip + .Lfrobenius16 + 1408], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius16 + 1440], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm17, [rip + .Lfrobenius16 + 1472], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm17, [rip + .Lfrobenius16 + 1504], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm12, [rip + .Lfrobenius16 + 1536], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm12, [rip + .Lfrobenius16 + 1568], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm12, [rip + .Lfrobenius16 + 1600], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm12, [rip + .Lfrobenius16 + 1632], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm18, [rip + .Lfrobenius16 + 1664], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius16 + 1696], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm18, [rip + .Lfrobenius16 + 1728], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm18, [rip + .Lfrobenius16 + 1760], 120 // sqr127^16 1
    vpshufd      ymm15, ymm12, 78                           // sqr127^16 1
    vpshufd      ymm12, ymm12, 147                          // sqr127^16 1
    lea          rax, [rip + .Lfrobenius32]                 // sqr127^32 1
    vpternlogq   ymm9, ymm15, [rip + .Lfrobenius16 + 1792], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm15, [rip + .Lfrobenius16 + 1824], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm15, [rip + .Lfrobenius16 + 1856], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm15, [rip + .Lfrobenius16 + 1888], 120 // sqr127^16 1
    vpternlogq   ymm9, ymm12, [rip + .Lfrobenius16 + 1920], 120 // sqr127^16 1
    vpternlogq   ymm13, ymm12, [rip + .Lfrobenius16 + 1952], 120 // sqr127^16 1
    vpternlogq   ymm23, ymm12, [rip + .Lfrobenius16 + 1984], 120 // sqr127^16 1
    vpternlogq   ymm6, ymm12, [rip + .Lfrobenius16 + 2016], 120 // sqr127^16 1
    vpalignr     ymm12, ymm13, ymm13, 1                     // sqr127^16 1
    vpalignr     ymm13, ymm23, ymm23, 2                     // sqr127^16 1
    vpalignr     ymm6, ymm6, ymm6, 3                        // sqr127^16 1
    vpxor        ymm6, ymm13, ymm6                          // sqr127^16 1
    vpternlogq   ymm6, ymm9, ymm12, 150                     // sqr127^16 1
    vextracti128 xmm9, ymm6, 1                              // sqr127^16 1
    vpxor        xmm6, xmm6, xmm9                           // sqr127^16 1
    vpclmulqdq   xmm9, xmm7, xmm6, 16                       // mul127 9
    vpclmulqdq   xmm12, xmm7, xmm6, 1                       // mul127 9
    vpclmulqdq   xmm13, xmm7, xmm6, 17                      // mul127 9
    vpclmulqdq   xmm7, xmm7, xmm6, 0                        // mul127 9
    vpxor        xmm9, xmm9, xmm12                          // mul127 9
    vpclmulqdq   xmm12, xmm19, xmm6, 16                     // mul127 10
    vpxor        xmm15, xmm13, xmm9                         // mul127 9
    vpunpckhqdq  xmm15, xmm15, [rip + .Lc6]                 // mul127 9
    vpclmulqdq   xmm16, xmm19, xmm6, 1                      // mul127 10
    vpxor        xmm13, xmm13, xmm15                        // mul127 9
    vpaddq       xmm15, xmm13, xmm13                        // mul127 9
    vpsrlq       xmm17, xmm13, 63                           // mul127 9
    vpclmulqdq   xmm18, xmm19, xmm6, 17                     // mul127 10
    vpternlogq   xmm17, xmm9, xmm13, 150                    // mul127 9
    vpunpcklqdq  xmm9, xmm3, xmm17                          // mul127 9
    vpclmulqdq   xmm6, xmm19, xmm6, 0                       // mul127 10
    vpternlogq   xmm9, xmm7, xmm15, 150                     // mul127 9
    vpxorq       xmm7, xmm12, xmm16                         // mul127 10
    vpsllq       xmm12, xmm9, 4                             // sqr127^32 1
    vpand        xmm13, xmm9, [rip + .Lc12]                 // sqr127^32 1
    vpxorq       xmm15, xmm18, xmm7                         // mul127 10
    vpand        xmm12, xmm12, [rip + .Lc12]                // sqr127^32 1
    vmovq        r10, xmm13                                 // sqr127^32 1
    vpextrq      r11, xmm13, 1                              // sqr127^32 1
    vpunpckhqdq  xmm13, xmm15, [rip + .Lc6]                 // mul127 10
    vmovq        r9, xmm12                                  // sqr127^32 1
    vpextrq      r8, xmm12, 1                               // sqr127^32 1
    vpxorq       xmm12, xmm18, xmm13                        // mul127 10
    vpaddq       xmm13, xmm12, xmm12                        // mul127 10
    vpsrlq       xmm15, xmm12, 63                           // mul127 10
    vpternlogq   xmm15, xmm7, xmm12, 150                    // mul127 10
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpunpcklqdq  xmm7, xmm3, xmm15                          // mul127 10
    vmovdqu      xmm12, [rax + rcx + 256]                   // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpternlogq   xmm7, xmm6, xmm13, 150                     // mul127 10
    vmovdqu      xmm6, [rax + rcx]                          // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vmovdqu      xmm13, [rax + rcx + 4096]                  // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vmovdqu      xmm15, [rax + rcx + 4352]                  // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 512]              // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 4608]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 768]            // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 4864]           // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 1024]             // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 5120]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 1280]           // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 5376]           // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 1536]             // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 5632]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 1792]           // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 5888]           // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 2048]             // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 6144]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 2304]           // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 6400]           // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 2560]             // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 6656]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 2816]           // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 6912]           // sqr127^32 1
    movzx        ecx, r9b                                   // sqr127^32 1
    shr          r9, 8                                      // sqr127^32 1
    vpxor        xmm6, xmm6, [rax + rcx + 3072]             // sqr127^32 1
    movzx        ecx, r8b                                   // sqr127^32 1
    shr          r8, 8                                      // sqr127^32 1
    movzx        r9d, r9b                                   // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + rcx + 7168]           // sqr127^32 1
    movzx        ecx, r10b                                  // sqr127^32 1
    shr          r10, 8                                     // sqr127^32 1
    movzx        r8d, r8b                                   // sqr127^32 1
    vpxor        xmm12, xmm12, [rax + rcx + 3328]           // sqr127^32 1
    movzx        ecx, r11b                                  // sqr127^32 1
    shr          r11, 8                                     // sqr127^32 1
    vpxor        xmm13, xmm13, [rax + r8 + 7680]            // sqr127^32 1
    movzx        r10d, r10b                                 // sqr127^32 1
    vpxor        xmm15, xmm15, [rax + rcx + 7424]           // sqr127^32 1
    movzx        r11d, r11b                                 // sqr127^32 1
    vpternlogq   xmm13, xmm6, [rax + r9 + 3584], 150        // sqr127^32 1
    lea          r9, [rip + .Lfrobenius64]                  // sqr127^64 1
    vpxor        xmm6, xmm15, [rax + r11 + 7936]            // sqr127^32 1
    vpternlogq   xmm6, xmm12, [rax + r10 + 3840], 150       // sqr127^32 1
    vpxor        xmm6, xmm13, xmm6                          // sqr127^32 1
    vpclmulqdq   xmm12, xmm9, xmm6, 16                      // mul127 11
    vpclmulqdq   xmm13, xmm9, xmm6, 1                       // mul127 11
    vpclmulqdq   xmm15, xmm9, xmm6, 17                      // mul127 11
    vpclmulqdq   xmm9, xmm9, xmm6, 0                        // mul127 11
    vpxor        xmm12, xmm12, xmm13                        // mul127 11
    vpclmulqdq   xmm13, xmm7, xmm6, 16                      // mul127 12
    vpxorq       xmm16, xmm15, xmm12                        // mul127 11
    vpunpckhqdq  xmm16, xmm16, [rip + .Lc6]                 // mul127 11
    vpclmulqdq   xmm17, xmm7, xmm6, 1                       // mul127 12
    vpxorq       xmm15, xmm15, xmm16                        // mul127 11
    vpaddq       xmm16, xmm15, xmm15                        // mul127 11
    vpsrlq       xmm18, xmm15, 63                           // mul127 11
    vpclmulqdq   xmm19, xmm7, xmm6, 17                      // mul127 12
    vpternlogq   xmm18, xmm12, xmm15, 150                   // mul127 11
    vpunpcklqdq  xmm12, xmm3, xmm18                         // mul127 11
    vpclmulqdq   xmm6, xmm7, xmm6, 0                        // mul127 12
    vpternlogq   xmm12, xmm9, xmm16, 150                    // mul127 11
    vpxorq       xmm7, xmm13, xmm17                         // mul127 12
    vpsllq       xmm9, xmm12, 4                             // sqr127^64 1
    vpand        xmm12, xmm12, [rip + .Lc12]                // sqr127^64 1
    vpxorq       xmm13, xmm19, xmm7                         // mul127 12
    vpand        xmm9, xmm9, [rip + .Lc12]                  // sqr127^64 1
    vmovq        r10, xmm12                                 // sqr127^64 1
    vpextrq      r11, xmm12, 1                              // sqr127^64 1
    vpunpckhqdq  xmm12, xmm13, [rip + .Lc6]                 // mul127 12
    vmovq        r8, xmm9                                   // sqr127^64 1
    vpextrq      rcx, xmm9, 1                               // sqr127^64 1
    vpxorq       xmm9, xmm19, xmm12                         // mul127 12
    vpaddq       xmm12, xmm9, xmm9                          // mul127 12
    vpsrlq       xmm13, xmm9, 63                            // mul127 12
    vpternlogq   xmm13, xmm7, xmm9, 150                     // mul127 12
    vpunpcklqdq  xmm7, xmm3, xmm13                          // mul127 12
    vpternlogq   xmm7, xmm6, xmm12, 150                     // mul127 12
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vmovdqu      xmm6, [r9 + rdx]                           // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vmovdqu      xmm9, [r9 + rdx + 4096]                    // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vmovdqu      xmm12, [r9 + rdx + 256]                    // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vmovdqu      xmm13, [r9 + rdx + 4352]                   // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 512]               // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 4608]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vpxor        xmm12, xmm12, [r9 + rdx + 768]             // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vpxor        xmm13, xmm13, [r9 + rdx + 4864]            // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 1024]              // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 5120]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vpxor        xmm12, xmm12, [r9 + rdx + 1280]            // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vpxor        xmm13, xmm13, [r9 + rdx + 5376]            // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 1536]              // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 5632]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vinserti128  ymm1, ymm1, xmm8, 1                        // mul 3
    vpxor        xmm8, xmm12, [r9 + rdx + 1792]             // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vpxor        xmm12, xmm13, [r9 + rdx + 5888]            // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 2048]              // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 6144]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vpxor        xmm8, xmm8, [r9 + rdx + 2304]              // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vinserti128  ymm11, ymm11, xmm14, 1                     // mul 4
    vpxor        xmm12, xmm12, [r9 + rdx + 6400]            // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 2560]              // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 6656]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    vpxor        xmm8, xmm8, [r9 + rdx + 2816]              // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vpxor        xmm12, xmm12, [r9 + rdx + 6912]            // sqr127^64 1
    movzx        edx, r8b                                   // sqr127^64 1
    shr          r8, 8                                      // sqr127^64 1
    vpxor        xmm6, xmm6, [r9 + rdx + 3072]              // sqr127^64 1
    movzx        edx, cl                                    // sqr127^64 1
    shr          rcx, 8                                     // sqr127^64 1
    movzx        r8d, r8b                                   // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rdx + 7168]              // sqr127^64 1
    movzx        edx, r10b                                  // sqr127^64 1
    shr          r10, 8                                     // sqr127^64 1
    movzx        ecx, cl                                    // sqr127^64 1
    vpxor        xmm8, xmm8, [r9 + rdx + 3328]              // sqr127^64 1
    movzx        edx, r11b                                  // sqr127^64 1
    shr          r11, 8                                     // sqr127^64 1
    vpxor        xmm9, xmm9, [r9 + rcx + 7680]              // sqr127^64 1
    movzx        r10d, r10b                                 // sqr127^64 1
    vpxor        xmm12, xmm12, [r9 + rdx + 7424]            // sqr127^64 1
    movzx        r11d, r11b                                 // sqr127^64 1
    vpternlogq   xmm9, xmm6, [r9 + r8 + 3584], 150          // sqr127^64 1
    vpxor        xmm6, xmm12, [r9 + r11 + 7936]             // sqr127^64 1
    vpternlogq   xmm6, xmm8, [r9 + r10 + 3840], 150         // sqr127^64 1
    vpxor        xmm6, xmm9, xmm6                           // sqr127^64 1
    vpclmulqdq   xmm8, xmm7, xmm6, 16                       // mul127 14
    vpclmulqdq   xmm9, xmm7, xmm6, 1                        // mul127 14
    vpclmulqdq   xmm12, xmm7, xmm6, 17                      // mul127 14
    vpclmulqdq   xmm6, xmm7, xmm6, 0                        // mul127 14
    vpxor        xmm7, xmm8, xmm9                           // mul127 14
    vmovdqu      xmm8, [rip + .Lc18]
    vpxor        xmm8, xmm8, [rip + .Lc19]
    vpxor        xmm9, xmm12, xmm7                          // mul127 14
    vinserti128  ymm0, ymm0, xmm4, 1                        // mul 5
    vpunpckhqdq  xmm9, xmm9, [rip + .Lc6]                   // mul127 14
    vpxor        xmm9, xmm12, xmm9                          // mul127 14
    vpaddq       xmm12, xmm9, xmm9                          // mul127 14
    vpsrlq       xmm13, xmm9, 63                            // mul127 14
    vpternlogq   xmm13, xmm7, xmm9, 150                     // mul127 14
    vpunpcklqdq  xmm7, xmm3, xmm13                          // mul127 14
    vpternlogq   xmm7, xmm6, xmm12, 150                     // mul127 14
    vinserti128  ymm6, ymm7, xmm7, 1                        // mul 3
    vpclmulqdq   ymm7, ymm1, ymm6, 16                       // mul 3
    vpclmulqdq   ymm9, ymm1, ymm6, 1                        // mul 3
    vpclmulqdq   ymm12, ymm1, ymm6, 17                      // mul 3
    vpclmulqdq   ymm1, ymm1, ymm6, 0                        // mul 3
    vpxor        ymm7, ymm7, ymm9                           // mul 3
    vpclmulqdq   ymm9, ymm11, ymm6, 16                      // mul 4
    vpxor        ymm13, ymm12, ymm7                         // mul 3
    vmovdqu      xmm14, [rip + .Lc21]
    vpxor        xmm14, xmm14, [rip + .Lc22]
    vpunpckhqdq  ymm13, ymm13, [rip + .Lc7]                 // mul 3
    vpclmulqdq   ymm15, ymm11, ymm6, 1                      // mul 4
    vpxor        ymm12, ymm12, ymm13                        // mul 3
    vpaddq       ymm13, ymm12, ymm12                        // mul 3
    vpsrlq       ymm16, ymm12, 63                           // mul 3
    vpclmulqdq   ymm17, ymm11, ymm6, 17                     // mul 4
    vpternlogq   ymm16, ymm7, ymm12, 150                    // mul 3
    vpunpcklqdq  ymm7, ymm10, ymm16                         // mul 3
    vpclmulqdq   ymm6, ymm11, ymm6, 0                       // mul 4
    vpternlogq   ymm7, ymm1, ymm13, 150                     // mul 3
    vpxor        ymm1, ymm9, ymm15                          // mul 4
    vextracti128 xmm9, ymm7, 1                              // mul 3
    vpxorq       ymm11, ymm17, ymm1                         // mul 4
    vpunpckhqdq  ymm11, ymm11, [rip + .Lc7]                 // mul 4
    vpxorq       ymm11, ymm17, ymm11                        // mul 4
    vpand        xmm12, xmm9, [rip + .Lc14]
    vpand        xmm13, xmm9, [rip + .Lc16]
    vinserti128  ymm7, ymm7, xmm9, 1                        // mul 6
    vpaddq       ymm9, ymm11, ymm11                         // mul 4
    vpsrlq       ymm15, ymm11, 63                           // mul 4
    vpternlogq   xmm12, xmm4, [rip + .Lc13], 120
    vpternlogq   xmm13, xmm4, [rip + .Lc15], 120
    vpternlogq   ymm15, ymm1, ymm11, 150                    // mul 4
    vpxor        xmm1, xmm12, [rip + .Lc5]
    vpxor        xmm4, xmm13, [rip + .Lc5]
    vpunpcklqdq  ymm11, ymm10, ymm15                        // mul 4
    vpunpckldq   xmm12, xmm1, xmm4
    vpunpckhdq   xmm1, xmm1, xmm4
    vpternlogq   ymm11, ymm6, ymm9, 150                     // mul 4
    lea          r10, [rip + .Lquartic_root]                // half-trace 1
    vpxor        xmm1, xmm12, xmm1
    vextracti128 xmm4, ymm11, 1                             // mul 4
    vpunpcklqdq  xmm6, xmm1, xmm1
    vpunpckhqdq  xmm1, xmm1, xmm1
    vpxor        xmm1, xmm6, xmm1
    vpslld       xmm6, xmm1, 16
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 8
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 4
    vpxor        xmm1, xmm1, xmm6
    vpslld       xmm6, xmm1, 2
    vpxor        xmm1, xmm1, xmm6
    vpaddd       xmm6, xmm1, xmm1
    vpxor        xmm1, xmm1, xmm6
    vpsrad       xmm1, xmm1, 31
    vpshufd      xmm6, xmm1, 0
    vpshufd      xmm1, xmm1, 85
    vmovdqu      xmm9, xmm1
    vpternlogq   xmm9, xmm8, [rip + .Lc18], 106
    vpternlogq   xmm1, xmm14, [rip + .Lc21], 106
    vpternlogq   xmm9, xmm6, [rip + .Lc17], 226
    vpternlogq   xmm6, xmm1, [rip + .Lc20], 202
    vinserti128  ymm1, ymm9, xmm9, 1                        // mul 5
    vinserti128  ymm6, ymm6, xmm6, 1                        // mul 6
    vpclmulqdq   ymm9, ymm0, ymm1, 16                       // mul 5
    vpclmulqdq   ymm12, ymm0, ymm1, 1                       // mul 5
    vpclmulqdq   ymm13, ymm0, ymm1, 17                      // mul 5
    vpclmulqdq   ymm0, ymm0, ymm1, 0                        // mul 5
    vpxor        ymm1, ymm9, ymm12                          // mul 5
    vpclmulqdq   ymm9, ymm7, ymm6, 16                       // mul 6
    vpxor        ymm12, ymm13, ymm1                         // mul 5
    vpunpckhqdq  ymm12, ymm12, [rip + .Lc7]                 // mul 5
    vpclmulqdq   ymm15, ymm7, ymm6, 1                       // mul 6
    vpxor        ymm12, ymm13, ymm12                        // mul 5
    vpaddq       ymm13, ymm12, ymm12                        // mul 5
    vpsrlq       ymm16, ymm12, 63                           // mul 5
    vpclmulqdq   ymm17, ymm7, ymm6, 17                      // mul 6
    vpternlogq   ymm16, ymm1, ymm12, 150                    // mul 5
    vpunpcklqdq  ymm1, ymm10, ymm16                         // mul 5
    vpclmulqdq   ymm6, ymm7, ymm6, 0                        // mul 6
    vpternlogq   ymm1, ymm0, ymm13, 150                     // mul 5
    vpxor        ymm0, ymm9, ymm15                          // mul 6
    vextracti128 xmm7, ymm1, 1                              // mul 5
    vpxorq       ymm9, ymm17, ymm0                          // mul 6
    vpunpckhqdq  ymm9, ymm9, [rip + .Lc7]                   // mul 6
    vpxorq       ymm9, ymm17, ymm9                          // mul 6
    vpaddq       ymm12, ymm9, ymm9                          // mul 6
    vpsrlq       ymm13, ymm9, 63                            // mul 6
    vpternlogq   ymm13, ymm0, ymm9, 150                     // mul 6
    vpunpcklqdq  ymm0, ymm10, ymm13                         // mul 6
    vpternlogq   ymm0, ymm6, ymm12, 150                     // mul 6
    vextracti128 xmm6, ymm0, 1                              // mul 6
    vpxor        xmm9, xmm1, xmm0
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm12, xmm9, xmm6                          // half-trace 1
    vpclmulqdq   xmm13, xmm12, xmm12, 17                    // half-trace 1
    vpclmulqdq   xmm15, xmm12, xmm12, 0                     // half-trace 1
    vpunpckhqdq  xmm16, xmm13, [rip + .Lc6]                 // half-trace 1
    vpxorq       xmm13, xmm13, xmm16                        // half-trace 1
    vpaddq       xmm16, xmm13, xmm13                        // half-trace 1
    vpunpcklqdq  xmm13, xmm3, xmm13                         // half-trace 1
    vpternlogq   xmm13, xmm15, xmm16, 150                   // half-trace 1
    vpxor        xmm13, xmm13, xmm9                         // half-trace 1
    vpsllq       xmm15, xmm13, 4                            // half-trace 1
    vpand        xmm13, xmm13, [rip + .Lc12]                // half-trace 1
    vpand        xmm15, xmm15, [rip + .Lc12]                // half-trace 1
    vmovq        r11, xmm13                                 // half-trace 1
    vpextrq      r8, xmm13, 1                               // half-trace 1
    vmovq        rcx, xmm15                                 // half-trace 1
    vpextrq      rdx, xmm15, 1                              // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vmovdqu      xmm13, [r10 + rsi]                         // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vmovdqu      xmm15, [r10 + rsi + 4096]                  // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vmovdqu64    xmm16, [r10 + rsi + 256]                   // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vmovdqu64    xmm17, [r10 + rsi + 4352]                  // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpxor        xmm13, xmm13, [r10 + rsi + 512]            // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vpxor        xmm15, xmm15, [r10 + rsi + 4608]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vpxorq       xmm16, xmm16, [r10 + rsi + 768]            // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpxorq       xmm17, xmm17, [r10 + rsi + 4864]           // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpxor        xmm13, xmm13, [r10 + rsi + 1024]           // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vpxor        xmm15, xmm15, [r10 + rsi + 5120]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vpunpckhqdq  xmm18, xmm6, [rip + .Lc6]                  // half-trace 1
    vpxorq       xmm16, xmm16, [r10 + rsi + 1280]           // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpsrlq       xmm18, xmm18, 63                           // half-trace 1
    vpxorq       xmm17, xmm17, [r10 + rsi + 5376]           // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpternlogq   xmm18, xmm6, [rip + .Lc5], 40              // half-trace 1
    vpunpckhqdq  xmm19, xmm0, [rip + .Lc6]
    vpxor        xmm13, xmm13, [r10 + rsi + 1536]           // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vpsrlq       xmm19, xmm19, 63
    vpandq       xmm20, xmm4, [rip + .Lc14]
    vpxor        xmm15, xmm15, [r10 + rsi + 5632]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vpternlogq   xmm0, xmm19, [rip + .Lc5], 40
    vpternlogq   xmm20, xmm5, [rip + .Lc13], 120
    vpxorq       xmm16, xmm16, [r10 + rsi + 1792]           // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpxorq       xmm19, xmm20, [rip + .Lc5]
    vpandq       xmm20, xmm4, [rip + .Lc16]
    vpxorq       xmm17, xmm17, [r10 + rsi + 5888]           // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpternlogq   xmm20, xmm5, [rip + .Lc15], 120
    vpxor        xmm13, xmm13, [r10 + rsi + 2048]           // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vpxorq       xmm20, xmm20, [rip + .Lc5]
    vpxor        xmm15, xmm15, [r10 + rsi + 6144]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vpunpckldq   xmm21, xmm19, xmm20
    vpunpckhdq   xmm19, xmm19, xmm20
    vpxorq       xmm16, xmm16, [r10 + rsi + 2304]           // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpxorq       xmm19, xmm21, xmm19
    vinserti128  ymm2, ymm2, xmm5, 1                        // mul 7
    vpxorq       xmm5, xmm17, [r10 + rsi + 6400]            // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpunpcklqdq  xmm17, xmm19, xmm19
    vpunpckhqdq  xmm19, xmm19, xmm19
    vpxor        xmm13, xmm13, [r10 + rsi + 2560]           // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    vpxorq       xmm17, xmm17, xmm19
    vpxor        xmm15, xmm15, [r10 + rsi + 6656]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    vpslld       xmm19, xmm17, 16
    vpxorq       xmm16, xmm16, [r10 + rsi + 2816]           // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpxorq       xmm17, xmm17, xmm19
    vinserti128  ymm4, ymm11, xmm4, 1                       // mul 8
    vpxor        xmm5, xmm5, [r10 + rsi + 6912]             // half-trace 1
    movzx        esi, cl                                    // half-trace 1
    shr          rcx, 8                                     // half-trace 1
    vpslld       xmm11, xmm17, 8
    vpxor        xmm13, xmm13, [r10 + rsi + 3072]           // half-trace 1
    movzx        esi, dl                                    // half-trace 1
    shr          rdx, 8                                     // half-trace 1
    movzx        ecx, cl                                    // half-trace 1
    vpxorq       xmm11, xmm17, xmm11
    vpxor        xmm15, xmm15, [r10 + rsi + 7168]           // half-trace 1
    movzx        esi, r11b                                  // half-trace 1
    shr          r11, 8                                     // half-trace 1
    movzx        edx, dl                                    // half-trace 1
    vpslld       xmm17, xmm11, 4
    vpxorq       xmm16, xmm16, [r10 + rsi + 3328]           // half-trace 1
    movzx        esi, r8b                                   // half-trace 1
    shr          r8, 8                                      // half-trace 1
    vpxor        xmm15, xmm15, [r10 + rdx + 7680]           // half-trace 1
    movzx        r11d, r11b                                 // half-trace 1
    vpxor        xmm5, xmm5, [r10 + rsi + 7424]             // half-trace 1
    movzx        r8d, r8b                                   // half-trace 1
    vpternlogq   xmm15, xmm13, [r10 + rcx + 3584], 150      // half-trace 1
    vpxorq       xmm11, xmm11, xmm17
    vpxor        xmm5, xmm5, [r10 + r8 + 7936]              // half-trace 1
    vpslld       xmm13, xmm11, 2
    vpternlogq   xmm5, xmm16, [r10 + r11 + 3840], 150       // half-trace 1
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm5, xmm15, xmm5                          // half-trace 1
    vpaddd       xmm13, xmm11, xmm11
    vpternlogq   xmm12, xmm18, xmm5, 150                    // half-trace 1
    vpclmulqdq   xmm15, xmm5, xmm5, 17                      // half-trace 1
    vpternlogq   xmm0, xmm5, xmm9, 150
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm5, xmm5, xmm5, 0                        // half-trace 1
    vpsrad       xmm11, xmm11, 31
    vpshufd      xmm13, xmm11, 0
    vpshufd      xmm11, xmm11, 85
    vpunpckhqdq  xmm16, xmm15, [rip + .Lc6]                 // half-trace 1
    vpternlogq   xmm8, xmm11, [rip + .Lc18], 106
    vpternlogq   xmm11, xmm14, [rip + .Lc21], 106
    vpxorq       xmm14, xmm15, xmm16                        // half-trace 1
    vpternlogq   xmm8, xmm13, [rip + .Lc17], 226
    vpternlogq   xmm13, xmm11, [rip + .Lc20], 202
    vpaddq       xmm11, xmm14, xmm14                        // half-trace 1
    vpunpcklqdq  xmm14, xmm3, xmm14                         // half-trace 1
    vinserti128  ymm8, ymm8, xmm8, 1                        // mul 7
    vinserti128  ymm13, ymm13, xmm13, 1                     // mul 8
    vpternlogq   xmm14, xmm5, xmm11, 150                    // half-trace 1
    vpclmulqdq   ymm5, ymm2, ymm8, 16                       // mul 7
    vpternlogq   xmm12, xmm14, xmm6, 150
    vpclmulqdq   ymm11, ymm2, ymm8, 1                       // mul 7
    vpclmulqdq   ymm14, ymm2, ymm8, 17                      // mul 7
    vpclmulqdq   ymm2, ymm2, ymm8, 0                        // mul 7
    vpxor        ymm5, ymm5, ymm11                          // mul 7
    vpclmulqdq   ymm8, ymm4, ymm13, 16                      // mul 8
    vpxor        ymm11, ymm14, ymm5                         // mul 7
    vpunpckhqdq  ymm11, ymm11, [rip + .Lc7]                 // mul 7
    vpclmulqdq   ymm15, ymm4, ymm13, 1                      // mul 8
    vpxor        ymm11, ymm14, ymm11                        // mul 7
    vpaddq       ymm14, ymm11, ymm11                        // mul 7
    vpsrlq       ymm16, ymm11, 63                           // mul 7
    vpclmulqdq   ymm17, ymm4, ymm13, 17                     // mul 8
    vpternlogq   ymm16, ymm5, ymm11, 150                    // mul 7
    vpunpcklqdq  ymm5, ymm10, ymm16                         // mul 7
    vpclmulqdq   ymm4, ymm4, ymm13, 0                       // mul 8
    vpternlogq   ymm5, ymm2, ymm14, 150                     // mul 7
    vpxor        ymm2, ymm8, ymm15                          // mul 8
    vextracti128 xmm8, ymm5, 1                              // mul 7
    vpxorq       ymm11, ymm17, ymm2                         // mul 8
    vpunpckhqdq  ymm11, ymm11, [rip + .Lc7]                 // mul 8
    vpxorq       ymm11, ymm17, ymm11                        // mul 8
    vpaddq       ymm13, ymm11, ymm11                        // mul 8
    vpsrlq       ymm14, ymm11, 63                           // mul 8
    vpternlogq   ymm14, ymm2, ymm11, 150                    // mul 8
    vpunpcklqdq  ymm2, ymm10, ymm14                         // mul 8
    vpternlogq   ymm2, ymm4, ymm13, 150                     // mul 8
    vextracti128 xmm4, ymm2, 1                              // mul 8
    vpxor        xmm11, xmm5, xmm2
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm13, xmm11, xmm4                         // half-trace 2
    vpclmulqdq   xmm14, xmm13, xmm13, 17                    // half-trace 2
    vpclmulqdq   xmm15, xmm13, xmm13, 0                     // half-trace 2
    vpunpckhqdq  xmm16, xmm14, [rip + .Lc6]                 // half-trace 2
    vpxorq       xmm14, xmm14, xmm16                        // half-trace 2
    vpaddq       xmm16, xmm14, xmm14                        // half-trace 2
    vpunpcklqdq  xmm14, xmm3, xmm14                         // half-trace 2
    vpternlogq   xmm14, xmm15, xmm16, 150                   // half-trace 2
    vpxor        xmm14, xmm14, xmm11                        // half-trace 2
    vpsllq       xmm15, xmm14, 4                            // half-trace 2
    vpand        xmm14, xmm14, [rip + .Lc12]                // half-trace 2
    vpand        xmm15, xmm15, [rip + .Lc12]                // half-trace 2
    vmovq        r11, xmm14                                 // half-trace 2
    vpextrq      r8, xmm14, 1                               // half-trace 2
    vmovq        rcx, xmm15                                 // half-trace 2
    vpextrq      rdx, xmm15, 1                              // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vmovdqu      xmm14, [r10 + rsi]                         // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vmovdqu      xmm15, [r10 + rsi + 4096]                  // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vmovdqu64    xmm16, [r10 + rsi + 256]                   // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vmovdqu64    xmm17, [r10 + rsi + 4352]                  // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpxor        xmm14, xmm14, [r10 + rsi + 512]            // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vpxor        xmm15, xmm15, [r10 + rsi + 4608]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vpxorq       xmm16, xmm16, [r10 + rsi + 768]            // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpxorq       xmm17, xmm17, [r10 + rsi + 4864]           // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpxor        xmm14, xmm14, [r10 + rsi + 1024]           // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vpxor        xmm15, xmm15, [r10 + rsi + 5120]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vpunpckhqdq  xmm18, xmm4, [rip + .Lc6]                  // half-trace 2
    vpxorq       xmm16, xmm16, [r10 + rsi + 1280]           // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpsrlq       xmm18, xmm18, 63                           // half-trace 2
    vpxorq       xmm17, xmm17, [r10 + rsi + 5376]           // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpternlogq   xmm18, xmm4, [rip + .Lc5], 40              // half-trace 2
    vpunpckhqdq  xmm19, xmm2, [rip + .Lc6]
    vpxor        xmm14, xmm14, [r10 + rsi + 1536]           // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vpsrlq       xmm19, xmm19, 63
    vpunpckhqdq  xmm20, xmm7, [rip + .Lc6]
    vpxor        xmm15, xmm15, [r10 + rsi + 5632]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vpternlogq   xmm2, xmm19, [rip + .Lc5], 40
    vpsrlq       xmm19, xmm20, 63
    vpxorq       xmm16, xmm16, [r10 + rsi + 1792]           // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpternlogq   xmm19, xmm7, [rip + .Lc5], 40
    vpunpckhqdq  xmm20, xmm8, [rip + .Lc6]
    vpxorq       xmm17, xmm17, [r10 + rsi + 5888]           // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpslld       xmm19, xmm19, 31
    vpsrlq       xmm20, xmm20, 63
    vpxor        xmm14, xmm14, [r10 + rsi + 2048]           // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vpsrad       xmm19, xmm19, 31
    vpternlogq   xmm20, xmm8, [rip + .Lc5], 40
    vpxor        xmm15, xmm15, [r10 + rsi + 6144]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vpshufd      xmm19, xmm19, 0
    vpslld       xmm20, xmm20, 31
    vpxorq       xmm16, xmm16, [r10 + rsi + 2304]           // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpsrad       xmm20, xmm20, 31
    vpxorq       xmm17, xmm17, [r10 + rsi + 6400]           // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpshufd      xmm20, xmm20, 0
    vpxor        xmm14, xmm14, [r10 + rsi + 2560]           // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    vpxorq       xmm19, xmm19, xmm20
    vpxor        xmm15, xmm15, [r10 + rsi + 6656]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    vpternlogq   xmm1, xmm9, xmm19, 120
    vpternlogq   xmm7, xmm6, xmm19, 120
    vpxorq       xmm6, xmm16, [r10 + rsi + 2816]            // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpternlogq   xmm0, xmm19, [rip + .Lc5], 120
    vpxor        xmm9, xmm1, xmm5
    vpxorq       xmm16, xmm17, [r10 + rsi + 6912]           // half-trace 2
    movzx        esi, cl                                    // half-trace 2
    shr          rcx, 8                                     // half-trace 2
    vpxorq       xmm17, xmm7, xmm8
    vpxor        xmm14, xmm14, [r10 + rsi + 3072]           // half-trace 2
    movzx        esi, dl                                    // half-trace 2
    shr          rdx, 8                                     // half-trace 2
    movzx        ecx, cl                                    // half-trace 2
    vpunpcklqdq  xmm19, xmm9, xmm17                         // sqr 3
    vpxor        xmm15, xmm15, [r10 + rsi + 7168]           // half-trace 2
    movzx        esi, r11b                                  // half-trace 2
    shr          r11, 8                                     // half-trace 2
    movzx        edx, dl                                    // half-trace 2
    vpunpckhqdq  xmm9, xmm9, xmm17                          // sqr 3
    vpxor        xmm6, xmm6, [r10 + rsi + 3328]             // half-trace 2
    movzx        esi, r8b                                   // half-trace 2
    shr          r8, 8                                      // half-trace 2
    vpxor        xmm15, xmm15, [r10 + rdx + 7680]           // half-trace 2
    movzx        r11d, r11b                                 // half-trace 2
    vpxorq       xmm16, xmm16, [r10 + rsi + 7424]           // half-trace 2
    movzx        r8d, r8b                                   // half-trace 2
    vpternlogq   xmm15, xmm14, [r10 + rcx + 3584], 150      // half-trace 2
    vpsrlq       xmm14, xmm9, 32                            // sqr 3
    vpxorq       xmm17, xmm5, xmm8                          // mul 10
    vpxorq       xmm16, xmm16, [r10 + r8 + 7936]            // half-trace 2
    vinserti128  ymm5, ymm5, xmm8, 1                        // mul 10
    vpxor        xmm8, xmm9, xmm14                          // sqr 3
    vpternlogq   xmm16, xmm6, [r10 + r11 + 3840], 150       // half-trace 2
    vinserti32x4 zmm5, zmm5, xmm17, 2                       // mul 10
    vpsllq       xmm6, xmm8, 32                             // sqr 3
    vpxorq       xmm9, xmm15, xmm16                         // half-trace 2
    vgf2p8affineqb xmm14, xmm8, [rip + .Lc3], 0             // sqr 3
    vgf2p8affineqb xmm8, xmm8, [rip + .Lc4], 0              // sqr 3
    vpxorq       xmm6, xmm19, xmm6                          // sqr 3
    vpternlogq   xmm13, xmm18, xmm9, 150                    // half-trace 2
    vpclmulqdq   xmm15, xmm9, xmm9, 17                      // half-trace 2
    vpternlogq   xmm11, xmm2, xmm9, 150
    vgf2p8affineqb xmm2, xmm6, [rip + .Lc1], 0              // sqr 3
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc2], 0              // sqr 3
    vpxorq       xmm16, xmm1, xmm7                          // mul 11
    vpclmulqdq   xmm9, xmm9, xmm9, 0                        // half-trace 2
    vpxor        xmm11, xmm0, xmm11
    vinserti128  ymm1, ymm1, xmm7, 1                        // mul 11
    vpxor        xmm2, xmm2, xmm14                          // sqr 3
    vpxor        xmm6, xmm6, xmm8                           // sqr 3
    vinserti32x4 zmm1, zmm1, xmm16, 2                       // mul 11
    vpunpckhqdq  xmm7, xmm15, [rip + .Lc6]                  // half-trace 2
    vpunpcklbw   xmm8, xmm2, xmm6                           // sqr 3
    vpunpckhbw   xmm2, xmm2, xmm6                           // sqr 3
    vpxor        xmm6, xmm15, xmm7                          // half-trace 2
    vpxor        xmm7, xmm8, xmm2                           // sqr 3
    vpaddq       xmm8, xmm6, xmm6                           // half-trace 2
    vpunpcklqdq  xmm6, xmm3, xmm6                           // half-trace 2
    vpxor        xmm14, xmm7, xmm2                          // mul 9
    vinserti128  ymm15, ymm7, xmm2, 1                       // mul 9
    vpternlogq   xmm6, xmm9, xmm8, 150                      // half-trace 2
    vinserti32x4 zmm8, zmm15, xmm14, 2                      // mul 9
    vpternlogq   xmm4, xmm13, xmm6, 150
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm6, xmm11, xmm4                          // mul 9
    vinserti128  ymm4, ymm11, xmm4, 1                       // mul 9
    vinserti32x4 zmm4, zmm4, xmm6, 2                        // mul 9
    vpclmulqdq   zmm6, zmm8, zmm4, 16                       // mul 9
    vpclmulqdq   zmm9, zmm8, zmm4, 1                        // mul 9
    vpclmulqdq   zmm11, zmm8, zmm4, 17                      // mul 9
    vpclmulqdq   zmm8, zmm8, zmm4, 0                        // mul 9
    vpxorq       zmm6, zmm6, zmm9                           // mul 9
    vpclmulqdq   zmm9, zmm5, zmm4, 16                       // mul 10
    vpxorq       zmm13, zmm11, zmm6                         // mul 9
    vpunpckhqdq  zmm13, zmm13, [rip + .Lc23]                // mul 9
    vpclmulqdq   zmm14, zmm5, zmm4, 1                       // mul 10
    vpxorq       zmm11, zmm11, zmm13                        // mul 9
    vpaddq       zmm13, zmm11, zmm11                        // mul 9
    vpsrlq       zmm15, zmm11, 63                           // mul 9
    vpclmulqdq   zmm16, zmm5, zmm4, 17                      // mul 10
    vpternlogq   zmm15, zmm6, zmm11, 150                    // mul 9
    vpxor        xmm0, xmm0, [rip + .Lc5]
    vmovdqu64    zmm6, [rip + .Lc23]
    vpunpcklqdq  zmm11, zmm6, zmm15                         // mul 9
    vpxorq       zmm9, zmm9, zmm14                          // mul 10
    vpternlogq   zmm11, zmm8, zmm13, 150                    // mul 9
    vpclmulqdq   zmm5, zmm5, zmm4, 0                        // mul 10
    vextracti32x4 xmm8, zmm11, 1                            // mul 9
    vextracti32x4 xmm13, zmm11, 2                           // mul 9
    vpxorq       zmm14, zmm16, zmm9                         // mul 10
    vpclmulqdq   zmm15, zmm1, zmm4, 16                      // mul 11
    vpunpckhqdq  zmm14, zmm14, [rip + .Lc23]                // mul 10
    vpxor        xmm8, xmm11, xmm8                          // mul 9
    vpxor        xmm11, xmm11, xmm13                        // mul 9
    vpxorq       zmm13, zmm16, zmm14                        // mul 10
    vpclmulqdq   zmm14, zmm1, zmm4, 1                       // mul 11
    vpaddq       zmm16, zmm13, zmm13                        // mul 10
    vpsrlq       zmm17, zmm13, 63                           // mul 10
    vpclmulqdq   zmm18, zmm1, zmm4, 17                      // mul 11
    vpternlogq   zmm17, zmm9, zmm13, 150                    // mul 10
    vpxor        xmm9, xmm8, xmm11
    vpunpcklqdq  zmm13, zmm6, zmm17                         // mul 10
    vpclmulqdq   zmm1, zmm1, zmm4, 0                        // mul 11
    vpternlogq   zmm13, zmm5, zmm16, 150                    // mul 10
    vpxorq       zmm4, zmm15, zmm14                         // mul 11
    vextracti32x4 xmm5, zmm13, 1                            // mul 10
    vextracti32x4 xmm14, zmm13, 2                           // mul 10
    vpxorq       zmm15, zmm18, zmm4                         // mul 11
    vpclmulqdq   xmm16, xmm8, xmm11, 16                     // norm 3
    vpunpckhqdq  zmm15, zmm15, [rip + .Lc23]                // mul 11
    vpxor        xmm5, xmm13, xmm5                          // mul 10
    vpxor        xmm13, xmm13, xmm14                        // mul 10
    vpxorq       zmm14, zmm18, zmm15                        // mul 11
    vpxor        xmm7, xmm7, xmm5
    vpxor        xmm15, xmm5, xmm13                         // mul 12
    vpaddq       zmm17, zmm14, zmm14                        // mul 11
    vpsrlq       zmm18, zmm14, 63                           // mul 11
    vinserti128  ymm5, ymm5, xmm13, 1                       // mul 12
    vpxor        xmm2, xmm2, xmm13
    vpternlogq   zmm18, zmm4, zmm14, 150                    // mul 11
    vinserti32x4 zmm4, zmm5, xmm15, 2                       // mul 12
    vpunpcklqdq  zmm5, zmm6, zmm18                          // mul 11
    vpclmulqdq   xmm13, xmm8, xmm11, 1                      // norm 3
    vpternlogq   zmm5, zmm1, zmm17, 150                     // mul 11
    vextracti32x4 xmm1, zmm5, 1                             // mul 11
    vextracti32x4 xmm14, zmm5, 2                            // mul 11
    vpclmulqdq   xmm15, xmm8, xmm11, 17                     // norm 3
    vpxor        xmm1, xmm5, xmm1                           // mul 11
    vpxorq       xmm13, xmm16, xmm13                        // norm 3
    vpxor        xmm5, xmm5, xmm14                          // mul 11
    vpclmulqdq   xmm8, xmm8, xmm11, 0                       // norm 3
    vpxor        xmm14, xmm1, xmm5                          // mul 12
    vinserti128  ymm1, ymm1, xmm5, 1                        // mul 12
    vpclmulqdq   xmm5, xmm9, xmm9, 17                       // norm 3
    vinserti32x4 zmm1, zmm1, xmm14, 2                       // mul 12
    vpclmulqdq   zmm14, zmm1, zmm4, 16                      // mul 12
    vpclmulqdq   zmm16, zmm1, zmm4, 1                       // mul 12
    vpxor        xmm5, xmm15, xmm5                          // norm 3
    vpclmulqdq   zmm15, zmm1, zmm4, 17                      // mul 12
    vpxorq       xmm17, xmm5, xmm13                         // norm 3
    vpclmulqdq   zmm1, zmm1, zmm4, 0                        // mul 12
    vpxorq       zmm4, zmm14, zmm16                         // mul 12
    vpunpckhqdq  xmm14, xmm17, [rip + .Lc6]                 // norm 3
    vpclmulqdq   xmm16, xmm9, xmm9, 0                       // norm 3
    vpxorq       zmm17, zmm15, zmm4                         // mul 12
    vpxor        xmm5, xmm5, xmm14                          // norm 3
    vpunpckhqdq  zmm14, zmm17, [rip + .Lc23]                // mul 12
    vpaddq       xmm17, xmm5, xmm5                          // norm 3
    vpsrlq       xmm18, xmm5, 63                            // norm 3
    vpxorq       zmm14, zmm15, zmm14                        // mul 12
    vpternlogq   xmm18, xmm13, xmm5, 150                    // norm 3
    vpaddq       zmm5, zmm14, zmm14                         // mul 12
    vpsrlq       zmm13, zmm14, 63                           // mul 12
    vpternlogq   xmm17, xmm8, xmm16, 150                    // norm 3
    vpunpcklqdq  xmm8, xmm3, xmm18                          // norm 3
    vpternlogq   zmm13, zmm4, zmm14, 150                    // mul 12
    vpxorq       xmm4, xmm17, xmm8                          // norm 3
    vpunpcklqdq  zmm8, zmm6, zmm13                          // mul 12
    vpclmulqdq   xmm13, xmm4, xmm4, 17                      // sqr127 8
    vpternlogq   zmm8, zmm1, zmm5, 150                      // mul 12
    vextracti32x4 xmm1, zmm8, 1                             // mul 12
    vextracti32x4 xmm5, zmm8, 2                             // mul 12
    vpclmulqdq   xmm14, xmm4, xmm4, 0                       // sqr127 8
    vpxor        xmm1, xmm8, xmm1                           // mul 12
    vpunpckhqdq  xmm15, xmm13, [rip + .Lc6]                 // sqr127 8
    vpxor        xmm5, xmm8, xmm5                           // mul 12
    vpxor        xmm8, xmm13, xmm15                         // sqr127 8
    vpaddq       xmm13, xmm8, xmm8                          // sqr127 8
    vpunpcklqdq  xmm8, xmm3, xmm8                           // sqr127 8
    vpternlogq   xmm8, xmm14, xmm13, 150                    // sqr127 8
    vpclmulqdq   xmm13, xmm4, xmm8, 16                      // mul127 15
    vpclmulqdq   xmm14, xmm4, xmm8, 1                       // mul127 15
    vpclmulqdq   xmm15, xmm4, xmm8, 17                      // mul127 15
    vpclmulqdq   xmm8, xmm4, xmm8, 0                        // mul127 15
    vpxor        xmm13, xmm13, xmm14                        // mul127 15
    vpxor        xmm14, xmm15, xmm13                        // mul127 15
    vpunpckhqdq  xmm14, xmm14, [rip + .Lc6]                 // mul127 15
    vpxor        xmm14, xmm15, xmm14                        // mul127 15
    vpaddq       xmm15, xmm14, xmm14                        // mul127 15
    vpsrlq       xmm16, xmm14, 63                           // mul127 15
    vpternlogq   xmm16, xmm13, xmm14, 150                   // mul127 15
    vpunpcklqdq  xmm13, xmm3, xmm16                         // mul127 15
    vpternlogq   xmm13, xmm8, xmm15, 150                    // mul127 15
    vpclmulqdq   xmm8, xmm13, xmm13, 17                     // sqr127 9
    vpclmulqdq   xmm14, xmm13, xmm13, 0                     // sqr127 9
    vpunpckhqdq  xmm15, xmm8, [rip + .Lc6]                  // sqr127 9
    vpxor        xmm8, xmm8, xmm15                          // sqr127 9
    vpaddq       xmm15, xmm8, xmm8                          // sqr127 9
    vpunpcklqdq  xmm8, xmm3, xmm8                           // sqr127 9
    vpternlogq   xmm8, xmm14, xmm15, 150                    // sqr127 9
    vpclmulqdq   xmm14, xmm8, xmm8, 17                      // sqr127 10
    vpclmulqdq   xmm8, xmm8, xmm8, 0                        // sqr127 10
    vpunpckhqdq  xmm15, xmm14, [rip + .Lc6]                 // sqr127 10
    vpxor        xmm14, xmm14, xmm15                        // sqr127 10
    vpaddq       xmm15, xmm14, xmm14                        // sqr127 10
    vpunpcklqdq  xmm14, xmm3, xmm14                         // sqr127 10
    vpternlogq   xmm14, xmm8, xmm15, 150                    // sqr127 10
    vpclmulqdq   xmm8, xmm13, xmm14, 16                     // mul127 16
    vpclmulqdq   xmm15, xmm13, xmm14, 1                     // mul127 16
    vpclmulqdq   xmm16, xmm13, xmm14, 17                    // mul127 16
    vpclmulqdq   xmm13, xmm13, xmm14, 0                     // mul127 16
    vpxor        xmm8, xmm8, xmm15                          // mul127 16
    vpclmulqdq   xmm15, xmm4, xmm14, 16                     // mul127 17
    vpxorq       xmm17, xmm16, xmm8                         // mul127 16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lc6]                 // mul127 16
    vpclmulqdq   xmm18, xmm4, xmm14, 1                      // mul127 17
    vpxorq       xmm16, xmm16, xmm17                        // mul127 16
    vpaddq       xmm17, xmm16, xmm16                        // mul127 16
    vpsrlq       xmm19, xmm16, 63                           // mul127 16
    vpclmulqdq   xmm20, xmm4, xmm14, 17                     // mul127 17
    vpternlogq   xmm19, xmm8, xmm16, 150                    // mul127 16
    vpunpcklqdq  xmm8, xmm3, xmm19                          // mul127 16
    vpclmulqdq   xmm4, xmm4, xmm14, 0                       // mul127 17
    vpternlogq   xmm8, xmm13, xmm17, 150                    // mul127 16
    vpxorq       xmm13, xmm15, xmm18                        // mul127 17
    vpclmulqdq   xmm14, xmm8, xmm8, 17                      // sqr127 11
    vpxorq       xmm15, xmm20, xmm13                        // mul127 17
    vpunpckhqdq  xmm15, xmm15, [rip + .Lc6]                 // mul127 17
    vpclmulqdq   xmm16, xmm8, xmm8, 0                       // sqr127 11
    vpxorq       xmm15, xmm20, xmm15                        // mul127 17
    vpaddq       xmm17, xmm15, xmm15                        // mul127 17
    vpsrlq       xmm18, xmm15, 63                           // mul127 17
    vpunpckhqdq  xmm19, xmm14, [rip + .Lc6]                 // sqr127 11
    vpternlogq   xmm18, xmm13, xmm15, 150                   // mul127 17
    vpxorq       xmm13, xmm14, xmm19                        // sqr127 11
    vpunpcklqdq  xmm14, xmm3, xmm18                         // mul127 17
    vpaddq       xmm15, xmm13, xmm13                        // sqr127 11
    vpunpcklqdq  xmm13, xmm3, xmm13                         // sqr127 11
    vpternlogq   xmm14, xmm4, xmm17, 150                    // mul127 17
    vpternlogq   xmm13, xmm16, xmm15, 150                   // sqr127 11
    vpclmulqdq   xmm4, xmm13, xmm13, 17                     // sqr127 12
    vpclmulqdq   xmm13, xmm13, xmm13, 0                     // sqr127 12
    vpunpckhqdq  xmm15, xmm4, [rip + .Lc6]                  // sqr127 12
    vpxor        xmm4, xmm4, xmm15                          // sqr127 12
    vpaddq       xmm15, xmm4, xmm4                          // sqr127 12
    vpunpcklqdq  xmm4, xmm3, xmm4                           // sqr127 12
    vpternlogq   xmm4, xmm13, xmm15, 150                    // sqr127 12
    vpclmulqdq   xmm13, xmm4, xmm4, 17                      // sqr127 13
    vpclmulqdq   xmm4, xmm4, xmm4, 0                        // sqr127 13
    vpunpckhqdq  xmm15, xmm13, [rip + .Lc6]                 // sqr127 13
    vpxor        xmm13, xmm13, xmm15                        // sqr127 13
    vpaddq       xmm15, xmm13, xmm13                        // sqr127 13
    vpunpcklqdq  xmm13, xmm3, xmm13                         // sqr127 13
    vpternlogq   xmm13, xmm4, xmm15, 150                    // sqr127 13
    vpclmulqdq   xmm4, xmm13, xmm13, 17                     // sqr127 14
    vpclmulqdq   xmm13, xmm13, xmm13, 0                     // sqr127 14
    vpunpckhqdq  xmm15, xmm4, [rip + .Lc6]                  // sqr127 14
    vpxor        xmm4, xmm4, xmm15                          // sqr127 14
    vpaddq       xmm15, xmm4, xmm4                          // sqr127 14
    vpunpcklqdq  xmm4, xmm3, xmm4                           // sqr127 14
    vpternlogq   xmm4, xmm13, xmm15, 150                    // sqr127 14
    vpclmulqdq   xmm13, xmm8, xmm4, 16                      // mul127 18
    vpclmulqdq   xmm15, xmm8, xmm4, 1                       // mul127 18
    vpclmulqdq   xmm16, xmm8, xmm4, 17                      // mul127 18
    vpclmulqdq   xmm8, xmm8, xmm4, 0                        // mul127 18
    vpxor        xmm13, xmm13, xmm15                        // mul127 18
    vpclmulqdq   xmm15, xmm14, xmm4, 16                     // mul127 19
    vpxorq       xmm17, xmm16, xmm13                        // mul127 18
    vpunpckhqdq  xmm17, xmm17, [rip + .Lc6]                 // mul127 18
    vpclmulqdq   xmm18, xmm14, xmm4, 1                      // mul127 19
    vpxorq       xmm16, xmm16, xmm17                        // mul127 18
    vpaddq       xmm17, xmm16, xmm16                        // mul127 18
    vpsrlq       xmm19, xmm16, 63                           // mul127 18
    vpclmulqdq   xmm20, xmm14, xmm4, 17                     // mul127 19
    vpternlogq   xmm19, xmm13, xmm16, 150                   // mul127 18
    vpunpcklqdq  xmm13, xmm3, xmm19                         // mul127 18
    vpclmulqdq   xmm4, xmm14, xmm4, 0                       // mul127 19
    vpternlogq   xmm13, xmm8, xmm17, 150                    // mul127 18
    vpxorq       xmm8, xmm15, xmm18                         // mul127 19
    vinserti128  ymm14, ymm13, xmm13, 1                     // sqr127^8 2
    vpxorq       xmm15, xmm20, xmm8                         // mul127 19
    vgf2p8affineqb ymm16, ymm14, [rip + .Lc8], 0            // sqr127^8 2
    vgf2p8affineqb ymm17, ymm14, [rip + .Lc9], 0            // sqr127^8 2
    vgf2p8affineqb ymm18, ymm14, [rip + .Lc10], 0           // sqr127^8 2
    vpunpckhqdq  xmm15, xmm15, [rip + .Lc6]                 // mul127 19
    vgf2p8affineqb ymm14, ymm14, [rip + .Lc11], 0           // sqr127^8 2
    vpxorq       xmm15, xmm20, xmm15                        // mul127 19
    vpaddq       xmm19, xmm15, xmm15                        // mul127 19
    vpsrlq       xmm20, xmm15, 63                           // mul127 19
    vpshufd      ymm21, ymm16, 57                           // sqr127^8 2
    vpshufd      ymm22, ymm16, 78                           // sqr127^8 2
    vpshufd      ymm23, ymm16, 147                          // sqr127^8 2
    vpternlogq   xmm20, xmm8, xmm15, 150                    // mul127 19
    vpandq       ymm8, ymm21, [rip + .Lfrobenius8 + 128]    // sqr127^8 2
    vpandq       ymm15, ymm21, [rip + .Lfrobenius8 + 160]   // sqr127^8 2
    vpandq       ymm24, ymm21, [rip + .Lfrobenius8 + 192]   // sqr127^8 2
    vpunpcklqdq  xmm20, xmm3, xmm20                         // mul127 19
    vpternlogq   ymm8, ymm16, [rip + .Lfrobenius8], 120     // sqr127^8 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius8 + 32], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius8 + 64], 120 // sqr127^8 2
    vpternlogq   xmm20, xmm4, xmm19, 150                    // mul127 19
    vpandq       ymm4, ymm21, [rip + .Lfrobenius8 + 224]    // sqr127^8 2
    vpternlogq   ymm8, ymm22, [rip + .Lfrobenius8 + 256], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm22, [rip + .Lfrobenius8 + 288], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm22, [rip + .Lfrobenius8 + 320], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius8 + 96], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm23, [rip + .Lfrobenius8 + 384], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm23, [rip + .Lfrobenius8 + 416], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm23, [rip + .Lfrobenius8 + 448], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm22, [rip + .Lfrobenius8 + 352], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm17, [rip + .Lfrobenius8 + 512], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm17, [rip + .Lfrobenius8 + 544], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm17, [rip + .Lfrobenius8 + 576], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm23, [rip + .Lfrobenius8 + 480], 120 // sqr127^8 2
    vpshufd      ymm16, ymm17, 57                           // sqr127^8 2
    vpshufd      ymm19, ymm17, 78                           // sqr127^8 2
    vpshufd      ymm21, ymm17, 147                          // sqr127^8 2
    vpternlogq   ymm4, ymm17, [rip + .Lfrobenius8 + 608], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm16, [rip + .Lfrobenius8 + 640], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius8 + 672], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius8 + 704], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius8 + 736], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm19, [rip + .Lfrobenius8 + 768], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm19, [rip + .Lfrobenius8 + 800], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm19, [rip + .Lfrobenius8 + 832], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm19, [rip + .Lfrobenius8 + 864], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm21, [rip + .Lfrobenius8 + 896], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm21, [rip + .Lfrobenius8 + 928], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm21, [rip + .Lfrobenius8 + 960], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm21, [rip + .Lfrobenius8 + 992], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm18, [rip + .Lfrobenius8 + 1024], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm18, [rip + .Lfrobenius8 + 1056], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm18, [rip + .Lfrobenius8 + 1088], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm18, [rip + .Lfrobenius8 + 1120], 120 // sqr127^8 2
    vpshufd      ymm16, ymm18, 57                           // sqr127^8 2
    vpshufd      ymm17, ymm18, 78                           // sqr127^8 2
    vpshufd      ymm18, ymm18, 147                          // sqr127^8 2
    vpshufd      ymm19, ymm14, 57                           // sqr127^8 2
    vpternlogq   ymm8, ymm16, [rip + .Lfrobenius8 + 1152], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius8 + 1184], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius8 + 1216], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius8 + 1248], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm17, [rip + .Lfrobenius8 + 1280], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm17, [rip + .Lfrobenius8 + 1312], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm17, [rip + .Lfrobenius8 + 1344], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm17, [rip + .Lfrobenius8 + 1376], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm18, [rip + .Lfrobenius8 + 1408], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm18, [rip + .Lfrobenius8 + 1440], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm18, [rip + .Lfrobenius8 + 1472], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm18, [rip + .Lfrobenius8 + 1504], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm14, [rip + .Lfrobenius8 + 1536], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm14, [rip + .Lfrobenius8 + 1568], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm14, [rip + .Lfrobenius8 + 1600], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm14, [rip + .Lfrobenius8 + 1632], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm19, [rip + .Lfrobenius8 + 1664], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm19, [rip + .Lfrobenius8 + 1696], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm19, [rip + .Lfrobenius8 + 1728], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm19, [rip + .Lfrobenius8 + 1760], 120 // sqr127^8 2
    vpshufd      ymm16, ymm14, 78                           // sqr127^8 2
    vpshufd      ymm14, ymm14, 147                          // sqr127^8 2
    vpternlogq   ymm8, ymm16, [rip + .Lfrobenius8 + 1792], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius8 + 1824], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius8 + 1856], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius8 + 1888], 120 // sqr127^8 2
    vpternlogq   ymm8, ymm14, [rip + .Lfrobenius8 + 1920], 120 // sqr127^8 2
    vpternlogq   ymm15, ymm14, [rip + .Lfrobenius8 + 1952], 120 // sqr127^8 2
    vpternlogq   ymm24, ymm14, [rip + .Lfrobenius8 + 1984], 120 // sqr127^8 2
    vpternlogq   ymm4, ymm14, [rip + .Lfrobenius8 + 2016], 120 // sqr127^8 2
    vpalignr     ymm14, ymm15, ymm15, 1                     // sqr127^8 2
    vpalignr     ymm15, ymm24, ymm24, 2                     // sqr127^8 2
    vpalignr     ymm4, ymm4, ymm4, 3                        // sqr127^8 2
    vpxor        ymm4, ymm15, ymm4                          // sqr127^8 2
    vpternlogq   ymm4, ymm8, ymm14, 150                     // sqr127^8 2
    vextracti128 xmm8, ymm4, 1                              // sqr127^8 2
    vpxor        xmm4, xmm4, xmm8                           // sqr127^8 2
    vpclmulqdq   xmm8, xmm13, xmm4, 16                      // mul127 20
    vpclmulqdq   xmm14, xmm13, xmm4, 1                      // mul127 20
    vpclmulqdq   xmm15, xmm13, xmm4, 17                     // mul127 20
    vpclmulqdq   xmm13, xmm13, xmm4, 0                      // mul127 20
    vpxor        xmm8, xmm8, xmm14                          // mul127 20
    vpclmulqdq   xmm14, xmm20, xmm4, 16                     // mul127 21
    vpxorq       xmm16, xmm15, xmm8                         // mul127 20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lc6]                 // mul127 20
    vpclmulqdq   xmm17, xmm20, xmm4, 1                      // mul127 21
    vpxorq       xmm15, xmm15, xmm16                        // mul127 20
    vpaddq       xmm16, xmm15, xmm15                        // mul127 20
    vpsrlq       xmm18, xmm15, 63                           // mul127 20
    vpclmulqdq   xmm19, xmm20, xmm4, 17                     // mul127 21
    vpternlogq   xmm18, xmm8, xmm15, 150                    // mul127 20
    vpunpcklqdq  xmm8, xmm3, xmm18                          // mul127 20
    vpclmulqdq   xmm4, xmm20, xmm4, 0                       // mul127 21
    vpternlogq   xmm8, xmm13, xmm16, 150                    // mul127 20
    vpxorq       xmm13, xmm14, xmm17                        // mul127 21
    vinserti128  ymm14, ymm8, xmm8, 1                       // sqr127^16 2
    vpxorq       xmm15, xmm19, xmm13                        // mul127 21
    vgf2p8affineqb ymm16, ymm14, [rip + .Lc8], 0            // sqr127^16 2
    vgf2p8affineqb ymm17, ymm14, [rip + .Lc9], 0            // sqr127^16 2
    vgf2p8affineqb ymm18, ymm14, [rip + .Lc10], 0           // sqr127^16 2
    vpunpckhqdq  xmm15, xmm15, [rip + .Lc6]                 // mul127 21
    vgf2p8affineqb ymm14, ymm14, [rip + .Lc11], 0           // sqr127^16 2
    vpxorq       xmm15, xmm19, xmm15                        // mul127 21
    vpaddq       xmm19, xmm15, xmm15                        // mul127 21
    vpsrlq       xmm20, xmm15, 63                           // mul127 21
    vpshufd      ymm21, ymm16, 57                           // sqr127^16 2
    vpshufd      ymm22, ymm16, 78                           // sqr127^16 2
    vpshufd      ymm23, ymm16, 147                          // sqr127^16 2
    vpternlogq   xmm20, xmm13, xmm15, 150                   // mul127 21
    vpandq       ymm13, ymm21, [rip + .Lfrobenius16 + 128]  // sqr127^16 2
    vpandq       ymm15, ymm21, [rip + .Lfrobenius16 + 160]  // sqr127^16 2
    vpandq       ymm24, ymm21, [rip + .Lfrobenius16 + 192]  // sqr127^16 2
    vpunpcklqdq  xmm20, xmm3, xmm20                         // mul127 21
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16], 120   // sqr127^16 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius16 + 32], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius16 + 64], 120 // sqr127^16 2
    vpternlogq   xmm20, xmm4, xmm19, 150                    // mul127 21
    vpandq       ymm4, ymm21, [rip + .Lfrobenius16 + 224]   // sqr127^16 2
    vpternlogq   ymm13, ymm22, [rip + .Lfrobenius16 + 256], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm22, [rip + .Lfrobenius16 + 288], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm22, [rip + .Lfrobenius16 + 320], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius16 + 96], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm23, [rip + .Lfrobenius16 + 384], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm23, [rip + .Lfrobenius16 + 416], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm23, [rip + .Lfrobenius16 + 448], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm22, [rip + .Lfrobenius16 + 352], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius16 + 512], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm17, [rip + .Lfrobenius16 + 544], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm17, [rip + .Lfrobenius16 + 576], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm23, [rip + .Lfrobenius16 + 480], 120 // sqr127^16 2
    vpshufd      ymm16, ymm17, 57                           // sqr127^16 2
    vpshufd      ymm19, ymm17, 78                           // sqr127^16 2
    vpshufd      ymm21, ymm17, 147                          // sqr127^16 2
    vpternlogq   ymm4, ymm17, [rip + .Lfrobenius16 + 608], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16 + 640], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius16 + 672], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius16 + 704], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius16 + 736], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm19, [rip + .Lfrobenius16 + 768], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm19, [rip + .Lfrobenius16 + 800], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm19, [rip + .Lfrobenius16 + 832], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm19, [rip + .Lfrobenius16 + 864], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm21, [rip + .Lfrobenius16 + 896], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm21, [rip + .Lfrobenius16 + 928], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm21, [rip + .Lfrobenius16 + 960], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm21, [rip + .Lfrobenius16 + 992], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius16 + 1024], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm18, [rip + .Lfrobenius16 + 1056], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm18, [rip + .Lfrobenius16 + 1088], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm18, [rip + .Lfrobenius16 + 1120], 120 // sqr127^16 2
    vpshufd      ymm16, ymm18, 57                           // sqr127^16 2
    vpshufd      ymm17, ymm18, 78                           // sqr127^16 2
    vpshufd      ymm18, ymm18, 147                          // sqr127^16 2
    vpshufd      ymm19, ymm14, 57                           // sqr127^16 2
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16 + 1152], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius16 + 1184], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius16 + 1216], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius16 + 1248], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm17, [rip + .Lfrobenius16 + 1280], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm17, [rip + .Lfrobenius16 + 1312], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm17, [rip + .Lfrobenius16 + 1344], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm17, [rip + .Lfrobenius16 + 1376], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm18, [rip + .Lfrobenius16 + 1408], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm18, [rip + .Lfrobenius16 + 1440], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm18, [rip + .Lfrobenius16 + 1472], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm18, [rip + .Lfrobenius16 + 1504], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm14, [rip + .Lfrobenius16 + 1536], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm14, [rip + .Lfrobenius16 + 1568], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm14, [rip + .Lfrobenius16 + 1600], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm14, [rip + .Lfrobenius16 + 1632], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm19, [rip + .Lfrobenius16 + 1664], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm19, [rip + .Lfrobenius16 + 1696], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm19, [rip + .Lfrobenius16 + 1728], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm19, [rip + .Lfrobenius16 + 1760], 120 // sqr127^16 2
    vpshufd      ymm16, ymm14, 78                           // sqr127^16 2
    vpshufd      ymm14, ymm14, 147                          // sqr127^16 2
    vpternlogq   ymm13, ymm16, [rip + .Lfrobenius16 + 1792], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm16, [rip + .Lfrobenius16 + 1824], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm16, [rip + .Lfrobenius16 + 1856], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm16, [rip + .Lfrobenius16 + 1888], 120 // sqr127^16 2
    vpternlogq   ymm13, ymm14, [rip + .Lfrobenius16 + 1920], 120 // sqr127^16 2
    vpternlogq   ymm15, ymm14, [rip + .Lfrobenius16 + 1952], 120 // sqr127^16 2
    vpternlogq   ymm24, ymm14, [rip + .Lfrobenius16 + 1984], 120 // sqr127^16 2
    vpternlogq   ymm4, ymm14, [rip + .Lfrobenius16 + 2016], 120 // sqr127^16 2
    vpalignr     ymm14, ymm15, ymm15, 1                     // sqr127^16 2
    vpalignr     ymm15, ymm24, ymm24, 2                     // sqr127^16 2
    vpalignr     ymm4, ymm4, ymm4, 3                        // sqr127^16 2
    vpxor        ymm4, ymm15, ymm4                          // sqr127^16 2
    vpternlogq   ymm4, ymm13, ymm14, 150                    // sqr127^16 2
    vextracti128 xmm13, ymm4, 1                             // sqr127^16 2
    vpxor        xmm4, xmm4, xmm13                          // sqr127^16 2
    vpclmulqdq   xmm13, xmm8, xmm4, 16                      // mul127 22
    vpclmulqdq   xmm14, xmm8, xmm4, 1                       // mul127 22
    vpclmulqdq   xmm15, xmm8, xmm4, 17                      // mul127 22
    vpclmulqdq   xmm8, xmm8, xmm4, 0                        // mul127 22
    vpxor        xmm13, xmm13, xmm14                        // mul127 22
    vpclmulqdq   xmm14, xmm20, xmm4, 16                     // mul127 23
    vpxorq       xmm16, xmm15, xmm13                        // mul127 22
    vpunpckhqdq  xmm16, xmm16, [rip + .Lc6]                 // mul127 22
    vpclmulqdq   xmm17, xmm20, xmm4, 1                      // mul127 23
    vpxorq       xmm15, xmm15, xmm16                        // mul127 22
    vpaddq       xmm16, xmm15, xmm15                        // mul127 22
    vpsrlq       xmm18, xmm15, 63                           // mul127 22
    vpclmulqdq   xmm19, xmm20, xmm4, 17                     // mul127 23
    vpternlogq   xmm18, xmm13, xmm15, 150                   // mul127 22
    vpunpcklqdq  xmm13, xmm3, xmm18                         // mul127 22
    vpclmulqdq   xmm4, xmm20, xmm4, 0                       // mul127 23
    vpternlogq   xmm13, xmm8, xmm16, 150                    // mul127 22
    vpxorq       xmm8, xmm14, xmm17                         // mul127 23
    vpsllq       xmm14, xmm13, 4                            // sqr127^32 2
    vpand        xmm15, xmm13, [rip + .Lc12]                // sqr127^32 2
    vpxorq       xmm16, xmm19, xmm8                         // mul127 23
    vpand        xmm14, xmm14, [rip + .Lc12]                // sqr127^32 2
    vmovq        r10, xmm15                                 // sqr127^32 2
    vpextrq      r11, xmm15, 1                              // sqr127^32 2
    vpunpckhqdq  xmm15, xmm16, [rip + .Lc6]                 // mul127 23
    vmovq        r8, xmm14                                  // sqr127^32 2
    vpextrq      rcx, xmm14, 1                              // sqr127^32 2
    vpxorq       xmm14, xmm19, xmm15                        // mul127 23
    vpaddq       xmm15, xmm14, xmm14                        // mul127 23
    vpsrlq       xmm16, xmm14, 63                           // mul127 23
    vpternlogq   xmm16, xmm8, xmm14, 150                    // mul127 23
    vpunpcklqdq  xmm8, xmm3, xmm16                          // mul127 23
    vpternlogq   xmm8, xmm4, xmm15, 150                     // mul127 23
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vmovdqu      xmm4, [rax + rdx]                          // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vmovdqu      xmm14, [rax + rdx + 4096]                  // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vmovdqu      xmm15, [rax + rdx + 256]                   // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vmovdqu64    xmm16, [rax + rdx + 4352]                  // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 512]              // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 4608]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 768]            // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 4864]           // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 1024]             // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 5120]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 1280]           // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 5376]           // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 1536]             // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 5632]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 1792]           // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 5888]           // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 2048]             // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 6144]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 2304]           // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 6400]           // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 2560]             // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 6656]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 2816]           // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 6912]           // sqr127^32 2
    movzx        edx, r8b                                   // sqr127^32 2
    shr          r8, 8                                      // sqr127^32 2
    vpxor        xmm4, xmm4, [rax + rdx + 3072]             // sqr127^32 2
    movzx        edx, cl                                    // sqr127^32 2
    shr          rcx, 8                                     // sqr127^32 2
    movzx        r8d, r8b                                   // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rdx + 7168]           // sqr127^32 2
    movzx        edx, r10b                                  // sqr127^32 2
    shr          r10, 8                                     // sqr127^32 2
    movzx        ecx, cl                                    // sqr127^32 2
    vpxor        xmm15, xmm15, [rax + rdx + 3328]           // sqr127^32 2
    movzx        edx, r11b                                  // sqr127^32 2
    shr          r11, 8                                     // sqr127^32 2
    vpxor        xmm14, xmm14, [rax + rcx + 7680]           // sqr127^32 2
    movzx        r10d, r10b                                 // sqr127^32 2
    vpxorq       xmm16, xmm16, [rax + rdx + 7424]           // sqr127^32 2
    movzx        r11d, r11b                                 // sqr127^32 2
    vpternlogq   xmm14, xmm4, [rax + r8 + 3584], 150        // sqr127^32 2
    vpxorq       xmm4, xmm16, [rax + r11 + 7936]            // sqr127^32 2
    vpternlogq   xmm4, xmm15, [rax + r10 + 3840], 150       // sqr127^32 2
    vpxor        xmm4, xmm14, xmm4                          // sqr127^32 2
    vpclmulqdq   xmm14, xmm13, xmm4, 16                     // mul127 24
    vpclmulqdq   xmm15, xmm13, xmm4, 1                      // mul127 24
    vpclmulqdq   xmm16, xmm13, xmm4, 17                     // mul127 24
    vpclmulqdq   xmm13, xmm13, xmm4, 0                      // mul127 24
    vpxor        xmm14, xmm14, xmm15                        // mul127 24
    vpclmulqdq   xmm15, xmm8, xmm4, 16                      // mul127 25
    vpxorq       xmm17, xmm16, xmm14                        // mul127 24
    vpunpckhqdq  xmm17, xmm17, [rip + .Lc6]                 // mul127 24
    vpclmulqdq   xmm18, xmm8, xmm4, 1                       // mul127 25
    vpxorq       xmm16, xmm16, xmm17                        // mul127 24
    vpaddq       xmm17, xmm16, xmm16                        // mul127 24
    vpsrlq       xmm19, xmm16, 63                           // mul127 24
    vpclmulqdq   xmm20, xmm8, xmm4, 17                      // mul127 25
    vpternlogq   xmm19, xmm14, xmm16, 150                   // mul127 24
    vpunpcklqdq  xmm14, xmm3, xmm19                         // mul127 24
    vpclmulqdq   xmm4, xmm8, xmm4, 0                        // mul127 25
    vpternlogq   xmm14, xmm13, xmm17, 150                   // mul127 24
    vpxorq       xmm8, xmm15, xmm18                         // mul127 25
    vpsllq       xmm13, xmm14, 4                            // sqr127^64 2
    vpand        xmm14, xmm14, [rip + .Lc12]                // sqr127^64 2
    vpxorq       xmm15, xmm20, xmm8                         // mul127 25
    vpand        xmm13, xmm13, [rip + .Lc12]                // sqr127^64 2
    vmovq        rax, xmm14                                 // sqr127^64 2
    vpextrq      r10, xmm14, 1                              // sqr127^64 2
    vpunpckhqdq  xmm14, xmm15, [rip + .Lc6]                 // mul127 25
    vmovq        r11, xmm13                                 // sqr127^64 2
    vpextrq      r8, xmm13, 1                               // sqr127^64 2
    vpxorq       xmm13, xmm20, xmm14                        // mul127 25
    vpaddq       xmm14, xmm13, xmm13                        // mul127 25
    vpsrlq       xmm15, xmm13, 63                           // mul127 25
    vpternlogq   xmm15, xmm8, xmm13, 150                    // mul127 25
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vpunpcklqdq  xmm8, xmm3, xmm15                          // mul127 25
    vmovdqu      xmm13, [r9 + rcx + 256]                    // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpternlogq   xmm8, xmm4, xmm14, 150                     // mul127 25
    vmovdqu      xmm4, [r9 + rcx]                           // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vmovdqu      xmm14, [r9 + rcx + 4096]                   // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vmovdqu      xmm15, [r9 + rcx + 4352]                   // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpxor        xmm4, xmm4, [r9 + rcx + 512]               // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vpxor        xmm14, xmm14, [r9 + rcx + 4608]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vpxor        xmm13, xmm13, [r9 + rcx + 768]             // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm15, xmm15, [r9 + rcx + 4864]            // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpxor        xmm4, xmm4, [r9 + rcx + 1024]              // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vpxor        xmm14, xmm14, [r9 + rcx + 5120]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vpxor        xmm13, xmm13, [r9 + rcx + 1280]            // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm15, xmm15, [r9 + rcx + 5376]            // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpxor        xmm4, xmm4, [r9 + rcx + 1536]              // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vpxor        xmm14, xmm14, [r9 + rcx + 5632]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vinserti128  ymm9, ymm9, xmm11, 1                       // mul 13
    vpxor        xmm11, xmm13, [r9 + rcx + 1792]            // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm13, xmm15, [r9 + rcx + 5888]            // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpxor        xmm4, xmm4, [r9 + rcx + 2048]              // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vpxor        xmm14, xmm14, [r9 + rcx + 6144]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vpxor        xmm11, xmm11, [r9 + rcx + 2304]            // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm15, xmm1, xmm5                          // mul 14
    vinserti128  ymm1, ymm1, xmm5, 1                        // mul 14
    vpxor        xmm5, xmm13, [r9 + rcx + 6400]             // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vinserti32x4 zmm1, zmm1, xmm15, 2                       // mul 14
    vpxor        xmm4, xmm4, [r9 + rcx + 2560]              // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    vpxor        xmm13, xmm14, [r9 + rcx + 6656]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    vpxor        xmm11, xmm11, [r9 + rcx + 2816]            // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm5, xmm5, [r9 + rcx + 6912]              // sqr127^64 2
    movzx        ecx, r11b                                  // sqr127^64 2
    shr          r11, 8                                     // sqr127^64 2
    vpxor        xmm4, xmm4, [r9 + rcx + 3072]              // sqr127^64 2
    movzx        ecx, r8b                                   // sqr127^64 2
    shr          r8, 8                                      // sqr127^64 2
    movzx        r11d, r11b                                 // sqr127^64 2
    vpunpcklqdq  xmm14, xmm7, xmm2                          // sqr 4
    vpxor        xmm13, xmm13, [r9 + rcx + 7168]            // sqr127^64 2
    movzx        ecx, al                                    // sqr127^64 2
    shr          rax, 8                                     // sqr127^64 2
    movzx        r8d, r8b                                   // sqr127^64 2
    vpunpckhqdq  xmm2, xmm7, xmm2                           // sqr 4
    vpxor        xmm7, xmm11, [r9 + rcx + 3328]             // sqr127^64 2
    movzx        ecx, r10b                                  // sqr127^64 2
    shr          r10, 8                                     // sqr127^64 2
    vpxor        xmm11, xmm13, [r9 + r8 + 7680]             // sqr127^64 2
    movzx        eax, al                                    // sqr127^64 2
    vpxor        xmm5, xmm5, [r9 + rcx + 7424]              // sqr127^64 2
    movzx        r10d, r10b                                 // sqr127^64 2
    vpternlogq   xmm11, xmm4, [r9 + r11 + 3584], 150        // sqr127^64 2
    vpsrlq       xmm4, xmm2, 32                             // sqr 4
    vpxor        xmm5, xmm5, [r9 + r10 + 7936]              // sqr127^64 2
    vpxor        xmm2, xmm2, xmm4                           // sqr 4
    vpternlogq   xmm5, xmm7, [r9 + rax + 3840], 150         // sqr127^64 2
    vpsllq       xmm4, xmm2, 32                             // sqr 4
    vgf2p8affineqb xmm7, xmm2, [rip + .Lc3], 0              // sqr 4
    vpxor        xmm5, xmm11, xmm5                          // sqr127^64 2
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc4], 0              // sqr 4
    vpxor        xmm4, xmm14, xmm4                          // sqr 4
    vpclmulqdq   xmm11, xmm8, xmm5, 16                      // mul127 27
    vgf2p8affineqb xmm13, xmm4, [rip + .Lc1], 0             // sqr 4
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc2], 0              // sqr 4
    vpclmulqdq   xmm14, xmm8, xmm5, 1                       // mul127 27
    vpclmulqdq   xmm15, xmm8, xmm5, 17                      // mul127 27
    vpxor        xmm7, xmm13, xmm7                          // sqr 4
    vpxor        xmm2, xmm4, xmm2                           // sqr 4
    vpclmulqdq   xmm4, xmm8, xmm5, 0                        // mul127 27
    vpxor        xmm5, xmm11, xmm14                         // mul127 27
    vpunpcklbw   xmm8, xmm7, xmm2                           // sqr 4
    vpunpckhbw   xmm2, xmm7, xmm2                           // sqr 4
    vpxor        xmm7, xmm8, xmm2                           // sqr 4
    vpxor        xmm8, xmm15, xmm5                          // mul127 27
    vpxor        xmm11, xmm7, xmm2                          // mul 15
    vinserti128  ymm2, ymm7, xmm2, 1                        // mul 15
    vpunpckhqdq  xmm7, xmm8, [rip + .Lc6]                   // mul127 27
    vinserti32x4 zmm2, zmm2, xmm11, 2                       // mul 15
    vpxor        xmm7, xmm15, xmm7                          // mul127 27
    vpaddq       xmm8, xmm7, xmm7                           // mul127 27
    vpsrlq       xmm11, xmm7, 63                            // mul127 27
    vpternlogq   xmm11, xmm5, xmm7, 150                     // mul127 27
    vpunpcklqdq  xmm3, xmm3, xmm11                          // mul127 27
    vpternlogq   xmm3, xmm4, xmm8, 150                      // mul127 27
    vinserti128  ymm3, ymm3, xmm3, 1                        // mul 13
    vpclmulqdq   ymm4, ymm9, ymm3, 16                       // mul 13
    vpclmulqdq   ymm5, ymm9, ymm3, 1                        // mul 13
    vpclmulqdq   ymm7, ymm9, ymm3, 17                       // mul 13
    vpclmulqdq   ymm3, ymm9, ymm3, 0                        // mul 13
    vpxor        ymm4, ymm4, ymm5                           // mul 13
    vpxor        ymm5, ymm7, ymm4                           // mul 13
    vpunpckhqdq  ymm5, ymm5, [rip + .Lc7]                   // mul 13
    vpxor        ymm5, ymm7, ymm5                           // mul 13
    vpaddq       ymm7, ymm5, ymm5                           // mul 13
    vpsrlq       ymm8, ymm5, 63                             // mul 13
    vpternlogq   ymm8, ymm4, ymm5, 150                      // mul 13
    vpunpcklqdq  ymm4, ymm10, ymm8                          // mul 13
    vpternlogq   ymm4, ymm3, ymm7, 150                      // mul 13
    vextracti128 xmm3, ymm4, 1                              // mul 13
    vpxor        xmm5, xmm4, xmm3                           // mul 14
    vinserti128  ymm3, ymm4, xmm3, 1                        // mul 14
    vinserti32x4 zmm3, zmm3, xmm5, 2                        // mul 14
    vpclmulqdq   zmm4, zmm1, zmm3, 16                       // mul 14
    vpclmulqdq   zmm5, zmm1, zmm3, 1                        // mul 14
    vpclmulqdq   zmm7, zmm1, zmm3, 17                       // mul 14
    vpclmulqdq   zmm1, zmm1, zmm3, 0                        // mul 14
    vpxorq       zmm4, zmm4, zmm5                           // mul 14
    vpclmulqdq   zmm5, zmm2, zmm3, 16                       // mul 15
    vpxorq       zmm8, zmm7, zmm4                           // mul 14
    vpunpckhqdq  zmm8, zmm8, [rip + .Lc23]                  // mul 14
    vpclmulqdq   zmm9, zmm2, zmm3, 1                        // mul 15
    vpxorq       zmm7, zmm7, zmm8                           // mul 14
    vpaddq       zmm8, zmm7, zmm7                           // mul 14
    vpsrlq       zmm10, zmm7, 63                            // mul 14
    vpclmulqdq   zmm11, zmm2, zmm3, 17                      // mul 15
    vpternlogq   zmm10, zmm4, zmm7, 150                     // mul 14
    vpunpcklqdq  zmm4, zmm6, zmm10                          // mul 14
    vpxorq       zmm5, zmm5, zmm9                           // mul 15
    vpternlogq   zmm4, zmm1, zmm8, 150                      // mul 14
    vpclmulqdq   zmm1, zmm2, zmm3, 0                        // mul 15
    vextracti32x4 xmm2, zmm4, 1                             // mul 14
    vextracti32x4 xmm3, zmm4, 2                             // mul 14
    vpxorq       zmm7, zmm11, zmm5                          // mul 15
    vpunpckhqdq  zmm7, zmm7, [rip + .Lc23]                  // mul 15
    vpxor        xmm2, xmm4, xmm2                           // mul 14
    vpxorq       zmm7, zmm11, zmm7                          // mul 15
    vpxor        xmm3, xmm4, xmm3                           // mul 14
    vpsrad       xmm4, xmm2, 31                             // reduce fully 1
    vpaddq       zmm8, zmm7, zmm7                           // mul 15
    vpsrlq       zmm9, zmm7, 63                             // mul 15
    vpshufd      xmm4, xmm4, 255                            // reduce fully 1
    vpsrad       xmm10, xmm3, 31                            // reduce fully 1
    vpternlogq   zmm9, zmm5, zmm7, 150                      // mul 15
    vpternlogq   xmm2, xmm4, [rip + .Lc24], 120             // reduce fully 1
    vpshufd      xmm4, xmm10, 255                           // reduce fully 1
    vpunpcklqdq  zmm5, zmm6, zmm9                           // mul 15
    vmovdqu      [rdi], xmm2
    vpternlogq   xmm3, xmm4, [rip + .Lc24], 120             // reduce fully 1
    vpternlogq   zmm5, zmm1, zmm8, 150                      // mul 15
    vmovdqu      [rdi + 16], xmm3
    vextracti32x4 xmm1, zmm5, 1                             // mul 15
    vextracti32x4 xmm2, zmm5, 2                             // mul 15
    vpternlogq   xmm0, xmm1, xmm5, 150
    vpternlogq   xmm12, xmm5, xmm2, 150
    vpsrad       xmm1, xmm0, 31                             // reduce fully 2
    vpsrad       xmm2, xmm12, 31                            // reduce fully 2
    vpshufd      xmm1, xmm1, 255                            // reduce fully 2
    vpshufd      xmm2, xmm2, 255                            // reduce fully 2
    vpternlogq   xmm0, xmm1, [rip + .Lc24], 120             // reduce fully 2
    vpternlogq   xmm12, xmm2, [rip + .Lc24], 120            // reduce fully 2
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm12
    vzeroupper
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_squared_decode_vartime, .Lend - gharial_icelake_gls254_squared_decode_vartime

    .section .rodata
    .balign 64
.Lfrobenius32:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000100010016, 0x0000000000000000, 0x0000000100010017, 0x0000000000000000
    .quad 0x0000000100000114, 0x0000000000000001, 0x0000000100000115, 0x0000000000000001
    .quad 0x0000000000010102, 0x0000000000000001, 0x0000000000010103, 0x0000000000000001
    .quad 0x0001010201141738, 0x0000000100010017, 0x0001010201141739, 0x0000000100010017
    .quad 0x000101030115172e, 0x0000000100010017, 0x000101030115172f, 0x0000000100010017
    .quad 0x000101030114162c, 0x0000000100010016, 0x000101030114162d, 0x0000000100010016
    .quad 0x000101020115163a, 0x0000000100010016, 0x000101020115163b, 0x0000000100010016
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010112, 0x0000000000000000
    .quad 0x000101130104174c, 0x0000000000000000, 0x000101130105165e, 0x0000000000000000
    .quad 0x0001011201150768, 0x0000000000010112, 0x000101120114067a, 0x0000000000010112
    .quad 0x0000000100111024, 0x0000000000010112, 0x0000000100101136, 0x0000000000010112
    .quad 0x00111131104665f0, 0x000101130105165f, 0x00111131104764e2, 0x000101130105165f
    .quad 0x00101022114272bc, 0x000101130105165f, 0x00101022114373ae, 0x000101130105165f
    .quad 0x0010102311536298, 0x000101130104174d, 0x001010231152638a, 0x000101130104174d
    .quad 0x00111130105775d4, 0x000101130104174d, 0x00111130105674c6, 0x000101130104174d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010104, 0x0000000000000000
    .quad 0x0000011301121658, 0x0000000000000001, 0x000001120113175c, 0x0000000000000001
    .quad 0x0001001001151050, 0x0000000100010105, 0x0001001101141154, 0x0000000100010105
    .quad 0x0001010300070608, 0x0000000100010104, 0x000101020006070c, 0x0000000100010104
    .quad 0x01131025077f64e2, 0x000001120112165e, 0x01131024077e65e6, 0x000001120112165e
    .quad 0x01131136066d72ba, 0x000001120112165f, 0x01131137066c73be, 0x000001120112165f
    .quad 0x01121035066a74b2, 0x000001130113175b, 0x01121034066b75b6, 0x000001130113175b
    .quad 0x01121126077862ea, 0x000001130113175a, 0x01121127077963ee, 0x000001130113175a
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011300171648, 0x0000000000000000
    .quad 0x01120105174b1130, 0x0000000000010112, 0x01130016175c0778, 0x0000000000010112
    .quad 0x01021034163b75a0, 0x000101130016175b, 0x01031127162c63e8, 0x000101130016175b
    .quad 0x0010113101706490, 0x0001011300171649, 0x00111022016772d8, 0x0001011300171649
    .quad 0x10220062628e65e4, 0x01130017174d164e, 0x10230171629973ac, 0x01130017174d164e
    .quad 0x1130016775c574d4, 0x01130017174c175c, 0x1131007475d2629c, 0x01130017174c175c
    .quad 0x1120105674b51044, 0x01120104175b0115, 0x1121114574a2060c, 0x01120104175b0115
    .quad 0x1032115363fe0174, 0x01120104175a0007, 0x1033104063e9173c, 0x01120104175a0007
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010010, 0x0000000000000001
    .quad 0x0000000700060160, 0x0000000100010017, 0x0000000600070170, 0x0000000100010016
    .quad 0x0001010401141142, 0x0000000000010104, 0x0001010501151152, 0x0000000000010105
    .quad 0x0001010301121022, 0x0000000100000113, 0x0001010201131032, 0x0000000100000112
    .quad 0x0006060e067b73ac, 0x000101050113175d, 0x0006060f067a73bc, 0x000101050113175c
    .quad 0x00060609067d72cc, 0x000101040112174a, 0x00060608067c72dc, 0x000101040112174b
    .quad 0x0007070a076f62ee, 0x0001010501121659, 0x0007070b076e62fe, 0x0001010501121658
    .quad 0x0007070d0769638e, 0x000101040113164e, 0x0007070c0768639e, 0x000101040113164f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011301021120, 0x0000000000010112
    .quad 0x00070778070d74c0, 0x000101130105165e, 0x0006066b060f65e0, 0x000101130104174c
    .quad 0x0017175d163a74a4, 0x0000000100171649, 0x0016164e17386584, 0x000000010016175b
    .quad 0x0010102511370064, 0x0001011201120017, 0x0011113610351144, 0x0001011201130105
    .quad 0x00646481639e719a, 0x00161648175d066d, 0x00656592629c60ba, 0x00161648175c077f
    .quad 0x006363f96493055a, 0x0017175b16581033, 0x006262ea6591147a, 0x0017175b16591121
    .quad 0x007373dc75a4053e, 0x00161649174a1024, 0x007272cf74a6141e, 0x00161649174b1136
    .quad 0x007474a472a971fe, 0x0017175a164f067a, 0x007575b773ab60de, 0x0017175a164e0768
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000011501141040, 0x0000000100010105
    .quad 0x0001067a07796582, 0x000001120113175a, 0x0001076f066d75c2, 0x000001130112165f
    .quad 0x0115104701030708, 0x0001010500000115, 0x0115115200171748, 0x0001010400010010
    .quad 0x0114163d067a628a, 0x000100170113164f, 0x01141728076e72ca, 0x000100160112174a
    .quad 0x066b63e9113060b8, 0x0113175b00010778, 0x066b62fc102470f8, 0x0113175a0000067d
    .quad 0x066a65931649053a, 0x0113164901121022, 0x066a6486175d157a, 0x0113164801131127
    .quad 0x077e73ae103367b0, 0x0112165e0001066d, 0x077e72bb112777f0, 0x0112165f00000768
    .quad 0x077f75d4174a0232, 0x0112174c01121137, 0x077f74c1165e1272, 0x0112174d01131032
    .quad 0x0000000000000000, 0x0000000000000000, 0x0114076f17396480, 0x000101130016175a
    .quad 0x076e162a65831124, 0x01130016175a0115, 0x067a114572ba75a4, 0x01120105174c164f
    .quad 0x162c62fc16397692, 0x0016175a0114076f, 0x1738659301001212, 0x0017164901021035
    .quad 0x114274d673ba67b6, 0x0105174c164e067a, 0x105673b964830336, 0x0104165f16581120
    .quad 0x62ea016261be70d4, 0x175b0007066d060f, 0x63fe060d76871454, 0x175a0114067b1155
    .quad 0x65841748043d61f0, 0x164800111137071a, 0x6490102713040570, 0x1649010211211040
    .quad 0x74c6639e77870646, 0x174d175d07790160, 0x75d264f160be62c6, 0x174c164e076f163a
    .quad 0x73a875b412041762, 0x165e174b10230075, 0x72bc72db053d73e2, 0x165f16581035172f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000102, 0x0000000000000000
    .quad 0x000101140102162c, 0x0000000000000001, 0x000101150102172e, 0x0000000000000001
    .quad 0x0000001600011628, 0x0000000100000103, 0x000000170001172a, 0x0000000100000103
    .quad 0x0001010201030004, 0x0000000100000102, 0x0001010301030106, 0x0000000100000102
    .quad 0x0017173d163f1672, 0x000101150103162d, 0x0017173c163f1770, 0x000101150103162d
    .quad 0x00161629173d005e, 0x000101150103162c, 0x00161628173d015c, 0x000101150103162c
    .quad 0x0017172b163e005a, 0x000101140103172e, 0x0017172a163e0158, 0x000101140103172e
    .quad 0x0016163f173c1676, 0x000101140103172f, 0x0016163e173c1774, 0x000101140103172f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011201031024, 0x0000000000000000
    .quad 0x0007066b061f6298, 0x0000000000010113, 0x00060779071c72bc, 0x0000000000010113
    .quad 0x0016174d172d66d0, 0x0001011201021136, 0x0017165f162e76f4, 0x0001011201021136
    .quad 0x0011112611320448, 0x0001011201031025, 0x001010341031146c, 0x0001011201031025
    .quad 0x0175768266eb39c6, 0x00060778070c639c, 0x0174779067e829e2, 0x00060778070c639c
    .quad 0x017270e960f45b5e, 0x00060778070d628f, 0x017371fb61f74b7a, 0x00060778070d628f
    .quad 0x016361cf71c65f16, 0x0007066a060e72aa, 0x016260dd70c54f32, 0x0007066a060e72aa
    .quad 0x016467a477d93d8e, 0x0007066a060f73b9, 0x016566b676da2daa, 0x0007066a060f73b9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000601030608, 0x0000000000000001
    .quad 0x0113077f103274b0, 0x0000000100000011, 0x01120779113172b8, 0x0000000100000010
    .quad 0x00170071173a70a2, 0x000100070102071b, 0x00160077163976aa, 0x000100070102071a
    .quad 0x0104070e07080412, 0x000100060102070a, 0x01050708060b021a, 0x000100060102070b
    .quad 0x164961af719a29e0, 0x0113067b1121638a, 0x164861a970992fe8, 0x0113067b1121638b
    .quad 0x175a66d061a85d50, 0x0113067a1121639b, 0x175b66d660ab5b58, 0x0113067a1121639a
    .quad 0x165e61de66a05942, 0x0112067c10236491, 0x165f61d867a35f4a, 0x0112067c10236490
    .quad 0x174d66a176922df2, 0x0112067d10236480, 0x174c66a777912bfa, 0x0112067d10236481
    .quad 0x0000000000000000, 0x0000000000000000, 0x0114076e17386490, 0x0000000000010113
    .quad 0x076e162d65871260, 0x0001011200111120, 0x067a114372bf76f0, 0x0001011200101033
    .quad 0x162f61de17014966, 0x0115067d17386490, 0x173b66b000392df6, 0x0115067d17396583
    .quad 0x114177f372865b06, 0x0114076f172975b0, 0x1055709d65be3f96, 0x0114076f172874a3
    .quad 0x60ca0742495f2fe4, 0x066b017772bd62f8, 0x61de002c5e674b74, 0x066b017772bc63eb
    .quad 0x67a4116f2cd83d84, 0x066a006572ac73d8, 0x66b016013be05914, 0x066a006572ad72cb
    .quad 0x76e5669c5e5e6682, 0x077e070a65850668, 0x77f161f249660212, 0x077e070a6584077b
    .quad 0x718b70b13bd974e2, 0x077f061865941748, 0x709f77df2ce11072, 0x077f06186595165b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011201021020, 0x0000000100000103
    .quad 0x0006066e060d62c2, 0x0001011501021728, 0x0007077c070f72e2, 0x000101140102162b
    .quad 0x0017174b16396084, 0x000101040102070c, 0x00161659173b70a4, 0x000101050102060f
    .quad 0x0011112510340246, 0x0000001100001024, 0x0010103711361266, 0x0000001000001127
    .quad 0x007171b677874952, 0x00101056113674b1, 0x007070a476855972, 0x00101057113675b2
    .quad 0x007777d8718a2b90, 0x0011114310346399, 0x007676ca70883bb0, 0x001111421034629a
    .quad 0x006666fd61be29d6, 0x00111152103473bd, 0x006767ef60bc39f6, 0x00111153103472be
    .quad 0x0060609367b34b14, 0x0010104711366495, 0x0061618166b15b34, 0x0010104611366596
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000700150240, 0x0001011201021137
    .quad 0x00040237036c2ba6, 0x00060779071a74d7, 0x00050230037929e6, 0x0007066b061865e0
    .quad 0x0103070816004d4a, 0x0017174b172f72ce, 0x0102070f16154f0a, 0x00161659162d63f9
    .quad 0x0107053f156c66ec, 0x0011103210350619, 0x01060538157964ac, 0x001011201137172e
    .quad 0x073239fb596155a4, 0x016762ea73ce1313, 0x073339fc597457e4, 0x016663f872cc0224
    .quad 0x07363bcc5a0d7e02, 0x0161659374d467c4, 0x07373bcb5a187c42, 0x0160648175d676f3
    .quad 0x06313ef34f6118ee, 0x017075a164e161dd, 0x06303ef44f741aae, 0x017174b365e370ea
    .quad 0x06353cc44c0d3348, 0x017672d863fb150a, 0x06343cc34c183108, 0x017773ca62f9043d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0115076b16386082, 0x000100070103061e
    .quad 0x067d137177974b20, 0x0112077f113073dc, 0x0768141a61af2ba2, 0x01130778103375c2
    .quad 0x163960870103041a, 0x0103061f01150669, 0x172c67ec173b6498, 0x0102061800160077
    .quad 0x104473f676944f3a, 0x00110160102575b5, 0x1151749d60ac2fb8, 0x00100167112673ab
    .quad 0x76854e7b102657c4, 0x113072ce067d0245, 0x77904910061e3746, 0x113172c9077e045b
    .quad 0x70f85d0a67b11ce4, 0x102275b1174d7199, 0x71ed5a6171897c66, 0x102375b6164e7787
    .quad 0x60bc2efc112553de, 0x103374d10768042c, 0x61a92997071d335c, 0x103274d6066b0232
    .quad 0x66c13d8d66b218fe, 0x112173ae165877f0, 0x67d43ae6708a787c, 0x112073a9175b71ee
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054917144b26, 0x0115067c172e72c9
    .quad 0x054917154a310666, 0x067c172e72c80110, 0x045f125c5d254d40, 0x0769115265e673d9
    .quad 0x16034f7c15285190, 0x172f73da0015146e, 0x17154a35023c1ab6, 0x163a75a6173b66a7
    .quad 0x134a58695f1957f6, 0x115364f472dd157e, 0x125c5d20480d1cd0, 0x1046628865f367b7
    .quad 0x4e6b107153ba3588, 0x73db0107146d020e, 0x4f7d153844ae7eae, 0x72ce077b034370c7
    .quad 0x4b220764198b33ee, 0x75a7162966a5031e, 0x4a34022d0e9f78c8, 0x74b21055718b71d7
    .quad 0x58685f0d46926418, 0x64f472dd14781660, 0x597e5a4451862f3e, 0x65e174a1035664a9
    .quad 0x5d2148180ca3627e, 0x628865f366b01770, 0x5c374d511bb72958, 0x639d638f719e65b9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000001
    .quad 0x0001000500120058, 0x0000000100010016, 0x000100050013005c, 0x0000000100010017
    .quad 0x0001000401140452, 0x0000000100010111, 0x0001000401150456, 0x0000000100010110
    .quad 0x000000010106040a, 0x0000000000000107, 0x000000010107040e, 0x0000000000000106
    .quad 0x0106051e136a5cce, 0x0000010601061772, 0x0106051e136b5cca, 0x0000010601061773
    .quad 0x0107051b13785c96, 0x0000010701071764, 0x0107051b13795c92, 0x0000010701071765
    .quad 0x0107051a127e589c, 0x0000010701071663, 0x0107051a127f5898, 0x0000010701071662
    .quad 0x0106051f126c58c4, 0x0000010601061675, 0x0106051f126d58c0, 0x0000010601061674
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000101160448, 0x0000000000010112
    .quad 0x01170548135c5d30, 0x000101130104174d, 0x01170549124a5978, 0x000101130105165f
    .quad 0x0116055d033e1f84, 0x0001011300020233, 0x0116055c02281bcc, 0x0001011300030321
    .quad 0x00010015106242b4, 0x000000000106157e, 0x00010014117446fc, 0x000000000107146c
    .quad 0x117756a426e3bb7c, 0x0107156b03082ac3, 0x117756a527f5bf34, 0x0107156b03092bd1
    .quad 0x106053ec35bfe64c, 0x01061478020c3d8e, 0x106053ed34a9e204, 0x01061478020d3c9c
    .quad 0x106153f925dda4f8, 0x01061478030a28f0, 0x106153f824cba0b0, 0x01061478030b29e2
    .quad 0x117656b13681f9c8, 0x0107156b020e3fbd, 0x117656b03797fd80, 0x0107156b020f3eaf
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000501000410, 0x0000000100010104
    .quad 0x0113055e12105962, 0x000001130113165d, 0x0112055b13105d72, 0x0000011201121759
    .quad 0x001401571406434a, 0x0000001400151540, 0x001501521506475a, 0x0000001500141444
    .quad 0x0107040906161a28, 0x000001070106031d, 0x0106040c07161e38, 0x0000010601070219
    .quad 0x146945cf7b3bbf34, 0x0001146d147b2ad7, 0x146845ca7a3bbb24, 0x0001146c147a2bd3
    .quad 0x157a4091692be656, 0x0001157e15683c8a, 0x157b4094682be246, 0x0001157f15693d8e
    .quad 0x147d44986f3dfc7e, 0x00011479146e3f97, 0x147c449d6e3df86e, 0x00011478146f3e93
    .quad 0x156e41c67d2da51c, 0x0001156a157d29ca, 0x156f41c37c2da10c, 0x0001156b157c28ce
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117045b16145920, 0x0001011300171649
    .quad 0x054d135f4c1e46e4, 0x01120104165c1578, 0x045a17045a0a1fc4, 0x01130017164b0331
    .quad 0x143e54cd2d61f834, 0x0014157d012e3e94, 0x152950963b75a114, 0x0015146e013928dd
    .quad 0x11734792617fbed0, 0x0106147917722bec, 0x106443c9776be7f0, 0x0107156a17653da5
    .quad 0x42cc6329c147b92a, 0x156a17643eb93ba3, 0x43db6772d753e00a, 0x156b16773eae2dea
    .quad 0x478170768d59ffce, 0x1478166028e52edb, 0x4696742d9b4da6ee, 0x1479177328f23892
    .quad 0x56f237e4ec26411e, 0x157e02193f970537, 0x57e533bffa32183e, 0x157f030a3f80137e
    .quad 0x53bf24bba03807fa, 0x146c031d29cb104f, 0x52a820e0b62c5eda, 0x146d020e29dc0606
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000500140042, 0x0000000100000015
    .quad 0x00070018017a05ae, 0x000100030014012b, 0x0006001d016e05ec, 0x000100020014013e
    .quad 0x0100050415104700, 0x0001010500151457, 0x0101050115044742, 0x0001010400151442
    .quad 0x0107051c146a42ae, 0x000001060001157c, 0x01060519147e42ec, 0x0000010700011569
    .quad 0x06141c496867e008, 0x0106020c14793982, 0x06151c4c6873e04a, 0x0106020d14793997
    .quad 0x06131c51691de5a6, 0x0107020f146d38a9, 0x06121c546909e5e4, 0x0107020e146d38bc
    .quad 0x0714194d7d77a708, 0x01070309146c2dd5, 0x071519487d63a74a, 0x01070308146c2dc0
    .quad 0x071319557c0da2a6, 0x0106030a14782cfe, 0x071219507c19a2e4, 0x0106030b14782ceb
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117054e152a46a4, 0x000101120015147b
    .quad 0x076618cb6affffbe, 0x0111032214423be0, 0x06711d857fd5b91a, 0x0110023014572f9b
    .quad 0x17014b4c2c63fe02, 0x0016174f00383bde, 0x16164e023949b8a6, 0x0017165d002d2fa5
    .quad 0x10675387469c01bc, 0x0107146d147a003e, 0x117056c953b64718, 0x0106157f146f1445
    .quad 0x653cdd0bd159ca9e, 0x16623cb42fda6e31, 0x642bd845c4738c3a, 0x16633da62fcf7a4a
    .quad 0x625ac5c0bba63520, 0x17733f963b9855d1, 0x634dc08eae8c7384, 0x17723e843b8d41aa
    .quad 0x723d9647fd3a349c, 0x16742bfb2fe255ef, 0x732a9309e8107238, 0x16752ae92ff74194
    .quad 0x755b8e8c97c5cb22, 0x176528d93ba06e0f, 0x744c8bc282ef8d86, 0x176429cb3bb57a74
    .quad 0x0000000000000000, 0x0000000000000000, 0x011505421412430a, 0x0001011100141551
    .quad 0x067e1cb57a41b8bc, 0x01130233157c2fb1, 0x076b19f76e53fbb6, 0x0112032215683ae0
    .quad 0x1411421503041e08, 0x001515560016035d, 0x1504475717165d02, 0x001414470002160c
    .quad 0x126f5ea07945a6b4, 0x01061765156a2cec, 0x137a5be26d57e5be, 0x01071674157e39bd
    .quad 0x7862b022247b8e36, 0x146f29df164d7d58, 0x7977b5603069cd3c, 0x146e28ce16596809
    .quad 0x7e1cac975e3a368a, 0x157c2bec033152e9, 0x7f09a9d54a287580, 0x157d2afd032547b8
    .quad 0x6c73f237277f903e, 0x147a3c89165b7e05, 0x6d66f775336dd334, 0x147b3d98164f6b54
    .quad 0x6a0dee825d3e2882, 0x15693eba032751b4, 0x6b18ebc0492c6b88, 0x15683fab033344e5
    .quad 0x0000000000000000, 0x0000000000000000, 0x033d08a33849bcb6, 0x00020226002d2fa7
    .quad 0x09b43d06a99c449c, 0x0227013e2ea41218, 0x0a8935a591d5f82a, 0x022503182e893dbf
    .quad 0x3a61b37d2c5fd4ba, 0x013829da14127a7b, 0x395cbbde1416680c, 0x013a2bfc143f55dc
    .quad 0x33d58e7b85c39026, 0x031f28e43ab66863, 0x30e886d8bd8a2c90, 0x031d2ac23a9b47c4
    .quad 0xa47c6439faf7e1f8, 0x28da071478681b57, 0xa7416c9ac2be5d4e, 0x28d80532784534f0
    .quad 0xadc8593f536ba564, 0x2afd062a56cc094f, 0xaef5519c6b2219d2, 0x2aff040c56e126e8
    .quad 0x9e1dd744d6a83542, 0x29e22ece6c7a612c, 0x9d20dfe7eee189f4, 0x29e02ce86c574e8b
    .quad 0x97a9ea427f3471de, 0x2bc52ff042de7334, 0x9494e2e1477dcd68, 0x2bc72dd642f35c93
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000401020408, 0x0000000100000102
    .quad 0x01100552122458b2, 0x0001011401031628, 0x0111055613265cba, 0x000101150103172a
    .quad 0x0016005b162c5aa6, 0x0001001301021327, 0x0017005f172e5eae, 0x0001001201021225
    .quad 0x0106050904080214, 0x000001070001050f, 0x0107050d050a061c, 0x000001060001040d
    .quad 0x176348e14c887590, 0x0107137f051d58fd, 0x176248e54d8a7198, 0x0107137e051d59ff
    .quad 0x16734db35eac2d22, 0x0106126b041e4ed5, 0x16724db75fae292a, 0x0106126a041e4fd7
    .quad 0x177548ba5aa42f36, 0x0106136c041f4bda, 0x177448be5ba62b3e, 0x0106136d041f4ad8
    .quad 0x16654de848807784, 0x01071278051c5df2, 0x16644dec4982738c, 0x01071279051c5cf0
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054b14284090, 0x0001011201031025
    .quad 0x06771fb37ae78846, 0x0007066a070967c0, 0x07611af86ecfc8d6, 0x00060778060a77e5
    .quad 0x1717483d3861b92e, 0x0101131503113329, 0x16014d762c49f9be, 0x010012070212230c
    .quad 0x1160578e42863168, 0x0106157f041854e9, 0x107652c556ae71f8, 0x0107146d051b44cc
    .quad 0x735bb212ac72202c, 0x06136b161e4ad559, 0x724db759b85a60bc, 0x06126a041f49c57c
    .quad 0x752cada1d695a86a, 0x06146d7c1943b299, 0x743aa8eac2bde8fa, 0x06156c6e1840a2bc
    .quad 0x644cfa2f94139902, 0x071278031d5be670, 0x655aff64803bd992, 0x071379111c58f655
    .quad 0x623be59ceef41144, 0x07157e691a5281b0, 0x632de0d7fadc51d4, 0x07147f7b1b519195
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002011b02041822, 0x000100060102060c
    .quad 0x03330dcc3479d2e2, 0x0112077a102375f6, 0x03310cd7367dcac0, 0x0113077c112173fa
    .quad 0x002f16f02e4fccbc, 0x00150168152b6bc3, 0x002d17eb2c4bd49e, 0x0014016e14296dcf
    .quad 0x031c1b3c1a361e5e, 0x0107061205081e35, 0x031e1a271832067c, 0x01060614040a1839
    .quad 0x3aacfbd1cdca62b2, 0x156d6f1947b4d318, 0x3aaefacacfce7a90, 0x156c6f1f46b6d514
    .quad 0x399ff61df9b3b050, 0x147f68635797a6ee, 0x399df706fbb7a872, 0x147e68655695a0e2
    .quad 0x3a83ed21e385ae0e, 0x15786e71529fb8db, 0x3a81ec3ae181b62c, 0x15796e77539dbed7
    .quad 0x39b0e0edd7fc7cec, 0x146a690b42bccd2d, 0x39b2e1f6d5f864ce, 0x146b690d43becb21
    .quad 0x0000000000000000, 0x0000000000000000, 0x033e0a8038739066, 0x0114076f162e60db
    .quad 0x0b973f16845e6bc2, 0x0679136674f240af, 0x08a93596bc2dfba4, 0x076d140962dc2074
    .quad 0x3b499c833b13ee92, 0x1513696f3848a88c, 0x3877960303607ef4, 0x14076e002e66c857
    .quad 0x30dea395bf4d8550, 0x136a7a094cbae823, 0x33e0a915873e1536, 0x127e7d665a9488f8
    .quad 0x88bc56b8efe276b6, 0x7e7a715593efa05c, 0x8b825c38d791e6d0, 0x7f6e763a85c1c087
    .quad 0x832b69ae6bbc1d74, 0x78036233e71de0f3, 0x8015632e53cf8d12, 0x7917655cf1338028
    .quad 0xb3f5ca3bd4f19824, 0x6b69183aaba708d0, 0xb0cbc0bbec820842, 0x6a7d1f55bd89680b
    .quad 0xb862f52d50aff3e6, 0x6d100b5cdf55487f, 0xbb5cffad68dc6380, 0x6c040c33c97b28a4
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054814284286, 0x000001170001152e
    .quad 0x06741d9f78f3a55a, 0x0116022d142f294d, 0x076218d76cdbe7dc, 0x0116033a142e3c63
    .quad 0x1715491d3a658c0a, 0x0116135d143f7bae, 0x16034c552e4dce8c, 0x0116124a143e6e80
    .quad 0x1161548242962950, 0x00001170001052e3, 0x107751ca56be6bd6, 0x00001067001147cd
    .quad 0x705391f2b523cc0a, 0x1077318e56d9ef46, 0x714594baa10b8e8c, 0x1077309956d8fa68
    .quad 0x76278c6dcdd06950, 0x116133a342f6c60b, 0x77318925d9f82bd6, 0x116132b442f7d325
    .quad 0x6746d8ef8f464000, 0x116122d342e694e8, 0x6650dda79b6e0286, 0x116123c442e781c6
    .quad 0x6132c570f7b5e55a, 0x107720fe56c9bda5, 0x6024c038e39da7dc, 0x107721e956c8a88b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001022d00102b6c, 0x0116045f142857ab
    .quad 0x022b05422822473a, 0x07631fb06cc88c2f, 0x022a076f28326c56, 0x06751bef78e0db84
    .quad 0x032a24b63b15d09a, 0x16035a402f5cf5a8, 0x032b269b3b05fbf6, 0x17155e1f3b74a203
    .quad 0x010121f4133797a0, 0x116045f043947987, 0x010023d91327bccc, 0x107641af57bc2e2c
    .quad 0x27fd7b58d7bd7278, 0x6122a376f6840cae, 0x27fc7975d7ad5914, 0x6034a729e2ac5b05
    .quad 0x25d67e1aff9f3542, 0x6641bcc69a4c8081, 0x25d77c37ff8f1e2e, 0x6757b8998e64d72a
    .quad 0x24d75feeeca8a2e2, 0x7721f936d9d8f906, 0x24d65dc3ecb8898e, 0x7637fd69cdf0aead
    .quad 0x26fc5aacc48ae5d8, 0x7042e686b5107529, 0x26fd5881c49aceb4, 0x7154e2d9a1382282
    .quad 0x0000000000000000, 0x0000000000000000, 0x033d0b9a3a658e36, 0x0117067315297ff0
    .quad 0x08a134acb71dc91c, 0x045818c251baf0e3, 0x0b9c3f368d78472a, 0x054f1eb144938f13
    .quad 0x3a648f21023c1ebc, 0x15297ff1022b0ced, 0x395984bb3859908a, 0x143e79821702731d
    .quad 0x32c5bb8db521d7a0, 0x117167335391fc0e, 0x31f8b0178f445996, 0x1066614046b883fe
    .quad 0xb60ecc561ba779fa, 0x51baf1f00dea3b21, 0xb533c7cc21c2f7cc, 0x50adf78318c344d1
    .quad 0xbeaff8faacbab0e6, 0x55e2e9325c50cbc2, 0xbd92f36096df3ed0, 0x54f5ef414979b432
    .quad 0x8c6a4377199b6746, 0x44938e010fc137cc, 0x8f5748ed23fee970, 0x458488721ae8483c
    .quad 0x84cb77dbae86ae5a, 0x40cb96c35e7bc72f, 0x87f67c4194e3206c, 0x41dc90b04b52b8df
    .quad 0x0000000000000000, 0x0000000000000000, 0x033b0ec8392bcb20, 0x022b0deb2e4af2c8
    .quad 0x0ec93838cb321740, 0x0deb2e4af2c90003, 0x0df236f0f219dc60, 0x0fc023a1dc83f2cb
    .quad 0x392fcf6c051b40c2, 0x2e4bf3db0107156a, 0x3a14c1a43c308be2, 0x2c60fe302f4de7a2
    .quad 0x37e6f754ce295782, 0x23a0dd91f3ce1569, 0x34ddf99cf7029ca2, 0x218bd07add84e7a1
    .quad 0x4e6b107153ba3589, 0x73db0107146d020e, 0x4d501eb96a91fea9, 0x71f00cec3a27f0c6
    .quad 0x40a22849988822c9, 0x7e302f4de6a4020d, 0x43992681a1a3e9e9, 0x7c1b22a6c8eef0c5
    .quad 0x7744df1d56a1754b, 0x5d90f2dc156a1764, 0x747fd1d56f8abe6b, 0x5fbbff373b20e5ac
    .quad 0x798de7259d93620b, 0x507bdc96e7a31767, 0x7ab6e9eda4b8a92b, 0x5250d17dc9e9e5af
    .balign 64
.Lfrobenius64:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000010102, 0x0000000000000000, 0x0000000000010103, 0x0000000000000000
    .quad 0x0000000100010004, 0x0000000000000000, 0x0000000100010005, 0x0000000000000000
    .quad 0x0000000100000106, 0x0000000000000000, 0x0000000100000107, 0x0000000000000000
    .quad 0x0001010301060408, 0x0000000000000000, 0x0001010301060409, 0x0000000000000000
    .quad 0x000101030107050a, 0x0000000000000000, 0x000101030107050b, 0x0000000000000000
    .quad 0x000101020107040c, 0x0000000000000000, 0x000101020107040d, 0x0000000000000000
    .quad 0x000101020106050e, 0x0000000000000000, 0x000101020106050f, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000001
    .quad 0x0001010200101020, 0x0000000000010102, 0x0001010300101030, 0x0000000000010103
    .quad 0x0001001400100040, 0x0000000100010005, 0x0001001500100050, 0x0000000100010004
    .quad 0x0000011600001060, 0x0000000100000107, 0x0000011700001070, 0x0000000100000106
    .quad 0x0116143810604080, 0x000101030107050b, 0x0116143910604090, 0x000101030107050a
    .quad 0x0117153a107050a0, 0x0001010301060409, 0x0117153b107050b0, 0x0001010301060408
    .quad 0x0117142c107040c0, 0x000101020106050e, 0x0117142d107040d0, 0x000101020106050f
    .quad 0x0116152e106050e0, 0x000101020107040c, 0x0116152f106050f0, 0x000101020107040d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000102, 0x0000000000000000
    .quad 0x0000000001030004, 0x0000000000000000, 0x0000000001030106, 0x0000000000000000
    .quad 0x0000010201020408, 0x0000000000000000, 0x000001020102050a, 0x0000000000000000
    .quad 0x000001020001040c, 0x0000000000000000, 0x000001020001050e, 0x0000000000000000
    .quad 0x0103010704080010, 0x0000000000000000, 0x0103010704080112, 0x0000000000000000
    .quad 0x01030107050b0014, 0x0000000000000000, 0x01030107050b0116, 0x0000000000000000
    .quad 0x01030005050a0418, 0x0000000000000000, 0x01030005050a051a, 0x0000000000000000
    .quad 0x010300050409041c, 0x0000000000000000, 0x010300050409051e, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000102
    .quad 0x0103000410300040, 0x0000000001030004, 0x0103010610301060, 0x0000000001030106
    .quad 0x0102142810204080, 0x000001020102050a, 0x0102152a102050a0, 0x0000010201020408
    .quad 0x0001142c001040c0, 0x000001020001050e, 0x0001152e001050e0, 0x000001020001040c
    .quad 0x1438106040800100, 0x01030107050b0117, 0x1438116240801120, 0x01030107050b0015
    .quad 0x153b106450b00140, 0x0103010704080113, 0x153b116650b01160, 0x0103010704080011
    .quad 0x153a044850a04180, 0x010300050409041d, 0x153a054a50a051a0, 0x010300050409051f
    .quad 0x1439044c409041c0, 0x01030005050a0419, 0x1439054e409051e0, 0x01030005050a051b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000000
    .quad 0x0000000101060408, 0x0000000000000000, 0x000000010107040c, 0x0000000000000000
    .quad 0x0001000500000010, 0x0000000000000000, 0x0001000500010014, 0x0000000000000000
    .quad 0x0001000401060418, 0x0000000000000000, 0x000100040107041c, 0x0000000000000000
    .quad 0x0107050a00101020, 0x0000000000000001, 0x0107050a00111024, 0x0000000000000001
    .quad 0x0107050b01161428, 0x0000000000000001, 0x0107050b0117142c, 0x0000000000000001
    .quad 0x0106050f00101030, 0x0000000000000001, 0x0106050f00111034, 0x0000000000000001
    .quad 0x0106050e01161438, 0x0000000000000001, 0x0106050e0117143c, 0x0000000000000001
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000010004
    .quad 0x0106041810604080, 0x0000000101060409, 0x0107041c107040c0, 0x000000010107040d
    .quad 0x0010004000000100, 0x0001000500010015, 0x0011004400100140, 0x0001000500000011
    .quad 0x0116045810604180, 0x000100040107041c, 0x0117045c107041c0, 0x0001000401060418
    .quad 0x1060408001010202, 0x0107050b0117153b, 0x1061408401110242, 0x0107050b0116153f
    .quad 0x1166449811614282, 0x0107050a00111132, 0x1167449c117142c2, 0x0107050a00101136
    .quad 0x107040c001010302, 0x0106050e0116152e, 0x107140c401110342, 0x0106050e0117152a
    .quad 0x117644d811614382, 0x0106050f00101127, 0x117744dc117143c2, 0x0106050f00111123
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001020408, 0x0000000000000000
    .quad 0x0000010304080010, 0x0000000000000000, 0x00000103050a0418, 0x0000000000000000
    .quad 0x0102050a00001020, 0x0000000000000000, 0x0102050a01021428, 0x0000000000000000
    .quad 0x0102040904081030, 0x0000000000000000, 0x01020409050a1438, 0x0000000000000000
    .quad 0x050b001410300040, 0x0000000000000103, 0x050b001411320448, 0x0000000000000103
    .quad 0x050b011714380050, 0x0000000000000103, 0x050b0117153a0458, 0x0000000000000103
    .quad 0x0409051e10301060, 0x0000000000000103, 0x0409051e11321468, 0x0000000000000103
    .quad 0x0409041d14381070, 0x0000000000000103, 0x0409041d153a1478, 0x0000000000000103
    .quad 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000001020408
    .quad 0x0408102040800100, 0x0000010304080113, 0x050a142850a04180, 0x00000103050a051b
    .quad 0x1020408000010200, 0x0102050a0102152a, 0x1122448810214280, 0x0102050a00001122
    .quad 0x142850a040810300, 0x01020409050a1439, 0x152a54a850a14380, 0x0102040904081031
    .quad 0x4080010103000606, 0x050b0117153b1167, 0x4182050913204686, 0x050b01171439156f
    .quad 0x4488112143800706, 0x050b001411331074, 0x458a152953a04786, 0x050b00141031147c
    .quad 0x50a0418103010406, 0x0409041d1439044d, 0x51a2458913214486, 0x0409041d153b0045
    .quad 0x54a851a143810506, 0x0409051e1031055e, 0x55aa55a953a14586, 0x0409051e11330156
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000000
    .quad 0x0001010200101020, 0x0000000000000000, 0x0001010300101030, 0x0000000000000000
    .quad 0x0001001400100040, 0x0000000000000001, 0x0001001500100050, 0x0000000000000001
    .quad 0x0000011600001060, 0x0000000000000001, 0x0000011700001070, 0x0000000000000001
    .quad 0x0116143810604080, 0x0000000000010103, 0x0116143910604090, 0x0000000000010103
    .quad 0x0117153a107050a0, 0x0000000000010103, 0x0117153b107050b0, 0x0000000000010103
    .quad 0x0117142c107040c0, 0x0000000000010102, 0x0117142d107040d0, 0x0000000000010102
    .quad 0x0116152e106050e0, 0x0000000000010102, 0x0116152f106050f0, 0x0000000000010102
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000100000011
    .quad 0x0000000001010200, 0x0001010200111122, 0x0000000001010300, 0x0001010300111133
    .quad 0x0000010001000402, 0x0001001500110045, 0x0000010001000502, 0x0001001400110054
    .quad 0x0000010000010602, 0x0000011700001167, 0x0000010000010702, 0x0000011600001176
    .quad 0x0101030106060a06, 0x0117153b1167458b, 0x0101030106060b06, 0x0117153a1167459a
    .quad 0x0101030107070806, 0x01161439117654a9, 0x0101030107070906, 0x01161438117654b8
    .quad 0x0101020107060e04, 0x0116152e117645ce, 0x0101020107060f04, 0x0116152f117645df
    .quad 0x0101020106070c04, 0x0117142c116754ec, 0x0101020106070d04, 0x0117142d116754fd
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000000
    .quad 0x0103000410300040, 0x0000000000000000, 0x0103010610301060, 0x0000000000000000
    .quad 0x0102142810204080, 0x0000000000000102, 0x0102152a102050a0, 0x0000000000000102
    .quad 0x0001142c001040c0, 0x0000000000000102, 0x0001152e001050e0, 0x0000000000000102
    .quad 0x1438106040800100, 0x0000000001030107, 0x1438116240801120, 0x0000000001030107
    .quad 0x153b106450b00140, 0x0000000001030107, 0x153b116650b01160, 0x0000000001030107
    .quad 0x153a044850a04180, 0x0000000001030005, 0x153a054a50a051a0, 0x0000000001030005
    .quad 0x1439044c409041c0, 0x0000000001030005, 0x1439054e409051e0, 0x0000000001030005
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000010200001122
    .quad 0x0000000103000400, 0x0103000411330044, 0x0000000103010600, 0x0103010611331166
    .quad 0x0001020102040a04, 0x0102152a1122458a, 0x0001020102050804, 0x01021428112254a8
    .quad 0x0001020001040e04, 0x0001152e001145ce, 0x0001020001050c04, 0x0001142c001154ec
    .quad 0x030107040a06120e, 0x153b1167458b0016, 0x030107040a07100e, 0x153b1065458b1134
    .quad 0x030107050906160e, 0x1438116354b80052, 0x030107050907140e, 0x1438106154b81170
    .quad 0x030005050802180a, 0x1439044d54a9459c, 0x0300050508031a0a, 0x1439054f54a954be
    .quad 0x030005040b021c0a, 0x153a0449459a45d8, 0x030005040b031e0a, 0x153a054b459a54fa
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000000000
    .quad 0x0106041810604080, 0x0000000000000001, 0x0107041c107040c0, 0x0000000000000001
    .quad 0x0010004000000100, 0x0000000000010005, 0x0011004400100140, 0x0000000000010005
    .quad 0x0116045810604180, 0x0000000000010004, 0x0117045c107041c0, 0x0000000000010004
    .quad 0x1060408001010200, 0x000000010107051a, 0x1061408401110240, 0x000000010107051a
    .quad 0x1166449811614280, 0x000000010107051b, 0x1167449c117142c0, 0x000000010107051b
    .quad 0x107040c001010300, 0x000000010106051f, 0x107140c401110340, 0x000000010106051f
    .quad 0x117644d811614380, 0x000000010106051e, 0x117744dc117143c0, 0x000000010106051e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0001000400110044
    .quad 0x0000010106040802, 0x0106041911664489, 0x0000010107040c02, 0x0107041d117744cd
    .quad 0x010005000002100a, 0x0011004500010115, 0x010005000102140a, 0x0010004100100151
    .quad 0x0100040106061808, 0x0117045c1167459c, 0x0100040107061c08, 0x01160458117645d8
    .quad 0x07050a02121e2a36, 0x1167458b0016163a, 0x07050a02131e2e36, 0x1166458f0007167e
    .quad 0x07050b03141a2234, 0x10614192117052b3, 0x07050b03151a2634, 0x10604196116152f7
    .quad 0x06050f02121c3a3c, 0x117645ce0017172f, 0x06050f02131c3e3c, 0x117745ca0006176b
    .quad 0x06050e031418323e, 0x107041d7117153a6, 0x06050e031518363e, 0x107141d3116053e2
    .quad 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000000000000
    .quad 0x0408102040800100, 0x0000000000000103, 0x050a142850a04180, 0x0000000000000103
    .quad 0x1020408000010200, 0x000000000102050a, 0x1122448810214280, 0x000000000102050a
    .quad 0x142850a040810300, 0x0000000001020409, 0x152a54a850a14380, 0x0000000001020409
    .quad 0x4080010103000400, 0x00000103050b1024, 0x4182050913204480, 0x00000103050b1024
    .quad 0x4488112143800500, 0x00000103050b1127, 0x458a152953a04580, 0x00000103050b1127
    .quad 0x50a0418103010600, 0x000001030409152e, 0x51a2458913214680, 0x000001030409152e
    .quad 0x54a851a143810700, 0x000001030409142d, 0x55aa55a953a14780, 0x000001030409142d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0102040811224488
    .quad 0x0001030408001206, 0x0408112344880013, 0x000103050a041a06, 0x050a152b55aa449b
    .quad 0x02050a0002142a14, 0x1122458a0103172b, 0x02050a0100102214, 0x10204182102153a3
    .quad 0x020409040a143812, 0x152a54a9458b1738, 0x0204090508103012, 0x142850a154a953b0
    .quad 0x0b0016163a16624e, 0x458b0016163a1662, 0x0b00161738126a4e, 0x4489041e071852ea
    .quad 0x0b01151232167048, 0x4183113552b21671, 0x0b01151330127848, 0x4081153d439052f9
    .quad 0x09051c163802485a, 0x54a9459c17390149, 0x09051c173a06405a, 0x55ab4194061b45c1
    .quad 0x09041f1230025a5c, 0x50a154bf53b1015a, 0x09041f133206525c, 0x51a350b7429345d2
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000000000001
    .quad 0x0000000001010200, 0x0000000000010102, 0x0000000001010300, 0x0000000000010103
    .quad 0x0000010001000400, 0x0000000100010004, 0x0000010001000500, 0x0000000100010005
    .quad 0x0000010000010600, 0x0000000100000106, 0x0000010000010700, 0x0000000100000107
    .quad 0x0101030106040800, 0x0001010301060408, 0x0101030106040900, 0x0001010301060409
    .quad 0x0101030107050a00, 0x000101030107050a, 0x0101030107050b00, 0x000101030107050b
    .quad 0x0101020107040c00, 0x000101020107040c, 0x0101020107040d00, 0x000101020107040d
    .quad 0x0101020106050e00, 0x000101020106050e, 0x0101020106050f00, 0x000101020106050f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010000001002, 0x0000000100000111
    .quad 0x0101020010122204, 0x0001010201101322, 0x0101030010123206, 0x0001010301101233
    .quad 0x010014021002400a, 0x0001011501110545, 0x0100150210025008, 0x0001011401110454
    .quad 0x000116020010620e, 0x0000001700011667, 0x000117020010720c, 0x0000001600011776
    .quad 0x16163a16624e8a16, 0x0016163a16624e8a, 0x16163b16624e9a14, 0x0016163b16624f9b
    .quad 0x17173816725ca812, 0x0017173817725da8, 0x17173916725cb810, 0x0017173917725cb9
    .quad 0x17162e14724cca1c, 0x0017172f17734bcf, 0x17162f14724cda1e, 0x0017172e17734ade
    .quad 0x16172c14625ee818, 0x0016162d166358ed, 0x16172d14625ef81a, 0x0016162c166359fc
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000000000000102
    .quad 0x0000000103000400, 0x0000000001030004, 0x0000000103010600, 0x0000000001030106
    .quad 0x0001020102040800, 0x0000010201020408, 0x0001020102050a00, 0x000001020102050a
    .quad 0x0001020001040c00, 0x000001020001040c, 0x0001020001050e00, 0x000001020001050e
    .quad 0x0301070408001000, 0x0103010704080011, 0x0301070408011200, 0x0103010704080113
    .quad 0x030107050b001400, 0x01030107050b0015, 0x030107050b011600, 0x01030107050b0117
    .quad 0x030005050a041800, 0x01030005050a0419, 0x030005050a051a00, 0x01030005050a051b
    .quad 0x0300050409041c00, 0x010300050409041d, 0x0300050409051e00, 0x010300050409051f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001020000102204, 0x0000010200011322
    .quad 0x0300041032064008, 0x0103000512330445, 0x030106103216620c, 0x0103010712321767
    .quad 0x02142a1422448a14, 0x0103172b13274f8b, 0x021528142254a810, 0x0103162913265ca9
    .quad 0x01142e041042ca1c, 0x0000172e01144bce, 0x01152c041052e818, 0x0000162c011558ec
    .quad 0x3a16624e8a17022c, 0x163a16624e8a1702, 0x3a17604e8a072028, 0x163a17604e8b0420
    .quad 0x3916665eb8114224, 0x173916675cb91347, 0x3917645eb8016020, 0x173917655cb80065
    .quad 0x3802485aa8538838, 0x173901495dad5889, 0x38034a5aa843aa3c, 0x1739004b5dac4bab
    .quad 0x3b024c4a9a55c830, 0x163a014c4f9e5ccc, 0x3b034e4a9a45ea34, 0x163a004e4f9f4fee
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0000000000010004
    .quad 0x0000010106040800, 0x0000000101060408, 0x0000010107040c00, 0x000000010107040c
    .quad 0x0100050000001000, 0x0001000500000010, 0x0100050001001400, 0x0001000500010014
    .quad 0x0100040106041800, 0x0001000401060418, 0x0100040107041c00, 0x000100040107041c
    .quad 0x07050a0010102002, 0x0107050a00101120, 0x07050a0011102402, 0x0107050a00111124
    .quad 0x07050b0116142802, 0x0107050b01161528, 0x07050b0117142c02, 0x0107050b0117152c
    .quad 0x06050f0010103002, 0x0106050f00101130, 0x06050f0011103402, 0x0106050f00111134
    .quad 0x06050e0116143802, 0x0106050e01161538, 0x06050e0117143c02, 0x0106050e0117153c
    .quad 0x0000000000000000, 0x0000000000000000, 0x0100040010024008, 0x0001000401110444
    .quad 0x06041812624c8812, 0x0106051817624d88, 0x07041c12724ec81a, 0x0107051c167349cc
    .quad 0x1002400a0003002a, 0x0111054501011415, 0x1102440a10014022, 0x0110054100101051
    .quad 0x16065818624f8838, 0x0017005d1663599d, 0x17065c18724dc830, 0x0016005917725dd9
    .quad 0x624e8a17032c2874, 0x16624e8a17032c28, 0x634e8e17132e687c, 0x16634e8e1612286c
    .quad 0x644a92056160a066, 0x17644b92006161a0, 0x654a96057162e06e, 0x17654b96017065e4
    .quad 0x724cca1d032f285e, 0x17734bcf1602383d, 0x734cce1d132d6856, 0x17724bcb17133c79
    .quad 0x7448d20f6163a04c, 0x16754ed7016075b5, 0x7548d60f7161e044, 0x16744ed3007171f1
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0000000001020408
    .quad 0x0001030408001000, 0x0000010304080010, 0x000103050a041800, 0x00000103050a0418
    .quad 0x02050a0000102000, 0x0102050a00001021, 0x02050a0102142800, 0x0102050a01021429
    .quad 0x0204090408103000, 0x0102040904081031, 0x020409050a143800, 0x01020409050a1439
    .quad 0x0b00141030004206, 0x050b001410310246, 0x0b00141132044a06, 0x050b00141133064e
    .quad 0x0b01171438005206, 0x050b011714390256, 0x0b0117153a045a06, 0x050b0117153b065e
    .quad 0x09051e1030106206, 0x0409051e10311267, 0x09051e1132146a06, 0x0409051e1133166f
    .quad 0x09041d1438107206, 0x0409041d14391277, 0x09041d153a147a06, 0x0409041d153b167f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0204081022448810, 0x0102040913264c89
    .quad 0x0810224688110226, 0x040912274c891317, 0x0a142a56aa558a36, 0x050b162e5faf5f9e
    .quad 0x22448a1403062a56, 0x13274f8b03163d3b, 0x204082042142a246, 0x12254b82103071b2
    .quad 0x2a54a8528b172870, 0x172e5dac4f9f2e2c, 0x2850a042a953a060, 0x162c59a55cb962a5
    .quad 0x8a17032d2a7024c4, 0x4e8a17032d2a7024, 0x88130b3d0834acd4, 0x4f88130a3e0c3cad
    .quad 0x8207216ba26126e2, 0x4a83052461a36333, 0x8003297b8025aef2, 0x4b81012d72852fba
    .quad 0xa853893929760e92, 0x5dad58882e3c4d1f, 0xaa5781290b328682, 0x5caf5c813d1a0196
    .quad 0xa043ab7fa1670cb4, 0x59a44aaf62b55e08, 0xa247a36f832384a4, 0x58a64ea671931281
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010000001000, 0x0000000100000010
    .quad 0x0101020010102000, 0x0001010200101020, 0x0101030010103000, 0x0001010300101030
    .quad 0x0100140010004002, 0x0001001400100141, 0x0100150010005002, 0x0001001500100151
    .quad 0x0001160000106002, 0x0000011600001161, 0x0001170000107002, 0x0000011700001171
    .quad 0x1614381060428206, 0x0116143811604282, 0x1614391060429206, 0x0116143911604292
    .quad 0x17153a107052a206, 0x0117153a117052a2, 0x17153b107052b206, 0x0117153b117052b2
    .quad 0x17142c107042c204, 0x0117142c117043c3, 0x17142d107042d204, 0x0117142d117043d3
    .quad 0x16152e106052e204, 0x0116152e116053e3, 0x16152f106052f204, 0x0116152f116053f3
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000200010022, 0x0000010100001011
    .quad 0x0002020501202244, 0x0100030210013122, 0x0002020701212266, 0x0100020310012133
    .quad 0x0003002b0026028a, 0x0101141510114147, 0x00030029002702a8, 0x0101151410115156
    .quad 0x0001022e010620ce, 0x0001171700107065, 0x0001022c010720ec, 0x0001161600106074
    .quad 0x032d2b7024c48d14, 0x17032d2b7024c48d, 0x032d2b7224c58d36, 0x17032c2a7024d49c
    .quad 0x032f297525e4af50, 0x16032e296025f5af, 0x032f297725e5af72, 0x16032f286025e5be
    .quad 0x032e2b5b24e28f9e, 0x1602393e603585ca, 0x032e2b5924e38fbc, 0x1602383f603595db
    .quad 0x032c295e25c2adda, 0x17023a3c7034b4e8, 0x032c295c25c3adf8, 0x17023b3d7034a4f9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001020000102000, 0x0000010200001020
    .quad 0x0300041030004000, 0x0103000410300041, 0x0301061030106000, 0x0103010610301061
    .quad 0x0214281020408204, 0x0102142810214383, 0x02152a102050a204, 0x0102152a102153a3
    .quad 0x01142c001040c204, 0x0001142c001143c2, 0x01152e001050e204, 0x0001152e001153e2
    .quad 0x381060408207020e, 0x1438106142820713, 0x381162408217220e, 0x1438116342821733
    .quad 0x3b106450b207420e, 0x153b106552b20752, 0x3b116650b217620e, 0x153b116752b21772
    .quad 0x3a044850a247800a, 0x153a044952a34490, 0x3a054a50a257a00a, 0x153a054b52a354b0
    .quad 0x39044c409247c00a, 0x1439044d429344d1, 0x39054e409257e00a, 0x1439054f429354f1
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000020401022244, 0x0001030200103122
    .quad 0x0206010b2262008a, 0x0203041421334045, 0x0206030f236022ce, 0x0202071621237167
    .quad 0x03062b56264e8f16, 0x03163d3a3163c58f, 0x03062952274cad52, 0x03173e383173f4ad
    .quad 0x01002a5d042c8f9c, 0x0115392e105085ca, 0x01002859052eadd8, 0x01143a2c1040b4e8
    .quad 0x2b7126c48d040e06, 0x2d2b7126c48d040e, 0x2b7124c08c062c42, 0x2d2a7224c49d352c
    .quad 0x297727cfaf660e8c, 0x2f287532e5be444b, 0x297725cbae642cc8, 0x2f297630e5ae7569
    .quad 0x28770d92ab4a8110, 0x2e3d4c1cf5eec181, 0x28770f96aa48a354, 0x2e3c4f1ef5fef0a3
    .quad 0x2a710c998928819a, 0x2c3e4808d4dd81c4, 0x2a710e9d882aa3de, 0x2c3f4b0ad4cdb0e6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0100040010004000, 0x0001000400100040
    .quad 0x0604181060408002, 0x0106041810604180, 0x07041c107040c002, 0x0107041c107041c0
    .quad 0x100040000003000a, 0x0010004001010405, 0x110044001003400a, 0x0011004401110445
    .quad 0x1604581060438008, 0x0116045811614585, 0x17045c107043c008, 0x0117045c117145c5
    .quad 0x60408003030c0a34, 0x1060418007031d0a, 0x61408403130c4a34, 0x1061418407131d4a
    .quad 0x66449813634c8a36, 0x1166459817635c8a, 0x67449c13734cca36, 0x1167459c17735cca
    .quad 0x7040c003030f0a3e, 0x107041c00602190f, 0x7140c403130f4a3e, 0x107141c40612194f
    .quad 0x7644d813634f8a3c, 0x117645d81662588f, 0x7744dc13734fca3c, 0x117745dc167258cf
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002000900260088, 0x0101040410114044
    .quad 0x020d093426c48b10, 0x07021c097126c58a, 0x020f093d26e28b98, 0x0603180d613785ce
    .quad 0x0027008a0212082a, 0x101140450102041e, 0x00250083023408a2, 0x111044411113445a
    .quad 0x022a09be24d6833a, 0x17135c4c7024c194, 0x022809b724f083b2, 0x16125848603581d0
    .quad 0x27c489041e061a56, 0x7127c489041e061a, 0x27c6890d1e201ade, 0x7026c08d140f465e
    .quad 0x25c9803038c29146, 0x7625d8807538c390, 0x25cb803938e491ce, 0x7724dc84652983d4
    .quad 0x27e3898e1c14127c, 0x613684cc051c0204, 0x27e189871c3212f4, 0x603780c8150d4240
    .quad 0x25ee80ba3ad0996c, 0x663498c5743ac78e, 0x25ec80b33af699e4, 0x67359cc1642b87ca
    .quad 0x0000000000000000, 0x0000000000000000, 0x0204081020408000, 0x0102040810204081
    .quad 0x0810204080010206, 0x0408102040810307, 0x0a142850a0418206, 0x050a142850a14386
    .quad 0x2040800003060a14, 0x1020408103060d1a, 0x2244881023468a14, 0x1122448913264d9b
    .quad 0x2850a04083070812, 0x142850a143870e1d, 0x2a54a850a3478812, 0x152a54a953a74e9c
    .quad 0x800103050a122048, 0x408103070d1b3064, 0x82050b152a52a048, 0x4183070f1d3b70e5
    .quad 0x881123458a13224e, 0x448913274d9a3363, 0x8a152b55aa53a24e, 0x458b172f5dba73e2
    .quad 0xa041830509142a5c, 0x50a143860e1d3d7e, 0xa2458b152954aa5c, 0x51a3478e1e3d7dff
    .quad 0xa851a3458915285a, 0x54a953a64e9c3e79, 0xaa55ab55a955a85a, 0x55ab57ae5ebc7ef8
    .quad 0x0000000000000000, 0x0000000000000000, 0x02040912264c8912, 0x03060c183162c489
    .quad 0x0913264e8902062e, 0x0c183163c4880111, 0x0b172f5caf4e8f3c, 0x0f1e3d7bf5eac598
    .quad 0x274e8b16162c3a74, 0x3162c58b0000162c, 0x254a82043060b366, 0x3264c9933162d2a5
    .quad 0x2e5dad589f2e3c5a, 0x3d7af4e8c488173d, 0x2c59a44ab962b548, 0x3e7cf8f0f5ead3b4
    .quad 0x0b0016163a16624f, 0x458b0016163a1662, 0x09041f041c5aeb5d, 0x468d0c0e2758d2eb
    .quad 0x02133058b3146461, 0x49933175d2b21773, 0x0017394a9558ed73, 0x4a953d6de3d0d3fa
    .quad 0x2c4e9d002c3a583b, 0x74e9c59d163a004e, 0x2e4a94120a76d129, 0x77efc9852758c4c7
    .quad 0x255dbb4ea5385e15, 0x78f1f4fed2b2015f, 0x2759b25c8374d707, 0x7bf7f8e6e3d0c5d6
    .balign 64
.Lquartic_root:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000100010116, 0x0000000000000001, 0x0000000100010116, 0x0000000000000001
    .quad 0x0000000100010116, 0x0000000000000000, 0x0000000100010116, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .quad 0x0001010400061408, 0x0000000000010114, 0x0001010400061408, 0x0000000000010114
    .quad 0x000101050007151e, 0x0000000000010115, 0x000101050007151e, 0x0000000000010115
    .quad 0x000101050007151e, 0x0000000000010114, 0x000101050007151e, 0x0000000000010114
    .quad 0x0001010400061408, 0x0000000000010115, 0x0001010400061408, 0x0000000000010115
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010114, 0x0000000000000001
    .quad 0x000100170002130c, 0x0000000100010100, 0x0001001600031218, 0x0000000100010101
    .quad 0x0000001601120260, 0x0000000000000100, 0x0000001701130374, 0x0000000000000101
    .quad 0x000100010110116c, 0x0000000100010000, 0x0001000001111078, 0x0000000100010001
    .quad 0x0012106e152b28d2, 0x0000011400070256, 0x0012106f152a29c6, 0x0000011400070257
    .quad 0x0013107915293bde, 0x0000011500060356, 0x0013107815283aca, 0x0000011500060357
    .quad 0x0012107814392ab2, 0x0000011400070356, 0x0012107914382ba6, 0x0000011400070357
    .quad 0x0013106f143b39be, 0x0000011500060256, 0x0013106e143a38aa, 0x0000011500060257
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010112, 0x0000000000000000
    .quad 0x0000010201070452, 0x0000000000010016, 0x0000010301060540, 0x0000000000010016
    .quad 0x0000000601070052, 0x0000000000010116, 0x0000000701060140, 0x0000000000010116
    .quad 0x0000010400000400, 0x0000000000000100, 0x0000010500010512, 0x0000000000000100
    .quad 0x0114117712416f96, 0x000100030002132e, 0x0114117612406e84, 0x000100030002132e
    .quad 0x0114107513466bc4, 0x0001000300031338, 0x0114107413476ad6, 0x0001000300031338
    .quad 0x0114117113466fc4, 0x0001000300031238, 0x0114117013476ed6, 0x0001000300031238
    .quad 0x0114107312416b96, 0x000100030002122e, 0x0114107212406a84, 0x000100030002122e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001010400061400, 0x0000000000010114
    .quad 0x01170408060c7008, 0x0001011001061548, 0x0116050c060a6408, 0x000101100107145c
    .quad 0x0111046f044a710c, 0x0000011101070670, 0x0110056b044c650c, 0x0000011101060764
    .quad 0x0006006702460104, 0x0001000100011338, 0x0007016302401504, 0x000100010000122c
    .quad 0x144162c92b45915e, 0x00140355106e6966, 0x144063cd2b43855e, 0x00140355106f6872
    .quad 0x155666c12d49e156, 0x0015024511687c2e, 0x155767c52d4ff556, 0x0015024511697d3a
    .quad 0x155066a62f0fe052, 0x0014024411696f16, 0x155167a22f09f452, 0x0014024411686e02
    .quad 0x144762ae2903905a, 0x00150354106f7a5e, 0x144663aa2905845a, 0x00150354106e7b4a
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010104, 0x0000000000000001
    .quad 0x000101050115157e, 0x0000000100000116, 0x000101040114147a, 0x0000000100000117
    .quad 0x000100170010132c, 0x0000000100010110, 0x0001001600111228, 0x0000000100010111
    .quad 0x0000011201050652, 0x0000000000010006, 0x0000011301040756, 0x0000000000010007
    .quad 0x001510090765395e, 0x0000011500061166, 0x001510080764385a, 0x0000011500061167
    .quad 0x0014110c06702c20, 0x0000011400061070, 0x0014110d06712d24, 0x0000011400061071
    .quad 0x0014101e07752a72, 0x0000011400071076, 0x0014101f07742b76, 0x0000011400071077
    .quad 0x0015111b06603f0c, 0x0000011500071160, 0x0015111a06613e08, 0x0000011500071161
    .quad 0x0000000000000000, 0x0000000000000000, 0x000100170002132c, 0x0000000100010100
    .quad 0x0002117613000ec0, 0x0000000601160300, 0x0003116113021dec, 0x0000000701170200
    .quad 0x0104100b165f49b6, 0x000101170004114e, 0x0105101c165d5a9a, 0x000101160005104e
    .quad 0x0106017d055f4776, 0x000101110112124e, 0x0107016a055d545a, 0x000101100113134e
    .quad 0x144f72ea47609848, 0x0107122a022068c8, 0x144e72fd47628b64, 0x0107122b022169c8
    .quad 0x144d639c54609688, 0x0107122c03366bc8, 0x144c638b546285a4, 0x0107122d03376ac8
    .quad 0x154b62e1513fd1fe, 0x0106133d02247986, 0x154a62f6513dc2d2, 0x0106133c02257886
    .quad 0x15497397423fdf3e, 0x0106133b03327a86, 0x15487380423dcc12, 0x0106133a03337b86
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000001601120220, 0x0000000000000100
    .quad 0x01110472115e72e8, 0x0001001200060628, 0x01110464104c70c8, 0x0001001200060728
    .quad 0x0016007a172022c0, 0x0000010201021300, 0x0016006c163220e0, 0x0000010201021200
    .quad 0x01070408067e5028, 0x0001011001041528, 0x0107041e076c5208, 0x0001011001041428
    .quad 0x144c66c9554181d6, 0x0107124d01606cae, 0x144c66df545383f6, 0x0107124d01606dae
    .quad 0x155d62bb441ff33e, 0x0106125f01666a86, 0x155d62ad450df11e, 0x0106125f01666b86
    .quad 0x145a66b34261a316, 0x0107134f00627fae, 0x145a66a54373a136, 0x0107134f00627eae
    .quad 0x154b62c1533fd1fe, 0x0106135d00647986, 0x154b62d7522dd3de, 0x0106135d00647886
    .quad 0x0000000000000000, 0x0000000000000000, 0x0012106e152b2852, 0x0000011400070256
    .quad 0x16492aba152c92c8, 0x0101161a12047648, 0x165b3ad40007ba9a, 0x0101170e1203741e
    .quad 0x06453a9969891b5e, 0x00100765004a7766, 0x06572af77ca2330c, 0x00100671004d7530
    .quad 0x100c10237ca58996, 0x0111117f124e012e, 0x101e004d698ea1c4, 0x0111106b12490378
    .quad 0x2bdbeeb2e5247248, 0x04137a12320c56c8, 0x2bc9fedcf00f5a1a, 0x04137b06320b549e
    .quad 0x3d92c408f008e080, 0x05126c0820082080, 0x3d80d466e523c8d2, 0x05126d1c200f22d6
    .quad 0x2d9ed42b8cad6916, 0x04037d77324621ae, 0x2d8cc44599864144, 0x04037c63324123f8
    .quad 0x3bd7fe919981fbde, 0x05026b6d204257e6, 0x3bc5eeff8caad38c, 0x05026a79204555b0
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010012, 0x0000000000000000
    .quad 0x0000011001150672, 0x0000000000010016, 0x0000011101140660, 0x0000000000010016
    .quad 0x000101110113177e, 0x0000000100000106, 0x000101100112176c, 0x0000000100000106
    .quad 0x000100010006110c, 0x0000000100010110, 0x000100000007111e, 0x0000000100010110
    .quad 0x0102140901614956, 0x000100050100042e, 0x0102140801604944, 0x000100050100042e
    .quad 0x0102151900744f24, 0x0001000501010438, 0x0102151800754f36, 0x0001000501010438
    .quad 0x0103151800725e28, 0x0001000401000528, 0x0103151900735e3a, 0x0001000401000528
    .quad 0x010314080167585a, 0x000100040101053e, 0x0103140901665848, 0x000100040101053e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010201070652, 0x0000000000010016
    .quad 0x0000002000200000, 0x0000000000000000, 0x0000012201270652, 0x0000000000010016
    .quad 0x0015143907413b5e, 0x0000010500021766, 0x0015153b06463d0c, 0x0000010500031770
    .quad 0x0015141907613b5e, 0x0000010500021766, 0x0015151b06663d0c, 0x0000010500031770
    .quad 0x020658d052cc0a80, 0x0006043010241e80, 0x020659d253cb0cd2, 0x0006043010251e96
    .quad 0x020658f052ec0a80, 0x0006043010241e80, 0x020659f253eb0cd2, 0x0006043010251e96
    .quad 0x02134ce9558d31de, 0x00060535102609e6, 0x02134deb548a378c, 0x00060535102709f0
    .quad 0x02134cc955ad31de, 0x00060535102609e6, 0x02134dcb54aa378c, 0x00060535102709f0
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000601070452, 0x0000000000010116
    .quad 0x01110652137e72e8, 0x0001001200060628, 0x01110654127976ba, 0x000100120007073e
    .quad 0x01070228005e5028, 0x0001011001041528, 0x0107022e0159547a, 0x000101100105143e
    .quad 0x0016047a132022c0, 0x0000010201021300, 0x0016047c12272692, 0x0000010201031216
    .quad 0x0000040000000000, 0x0000040000000000, 0x0000040601070452, 0x0000040000010116
    .quad 0x01110252137e72e8, 0x0001041200060628, 0x01110254127976ba, 0x000104120007073e
    .quad 0x01070628005e5028, 0x0001051001041528, 0x0107062e0159547a, 0x000105100105143e
    .quad 0x0016007a132022c0, 0x0000050201021300, 0x0016007c12272692, 0x0000050201031216
    .quad 0x0000000000000000, 0x0000000000000000, 0x0114117712416796, 0x000100030002132e
    .quad 0x144c6ac95d4181d6, 0x0107164d01606cae, 0x15587bbe4f00e640, 0x0106164e01627f80
    .quad 0x101f1c2a6bc8b848, 0x0117146a024808c8, 0x110b0d5d7989dfde, 0x01161469024a1be6
    .quad 0x045376e33689399e, 0x0010022703286466, 0x0547679424c85e08, 0x00110224032a7748
    .quad 0x65ea680878804080, 0x156a28084880c080, 0x64fe797f6ac12716, 0x156b280b4882d3ae
    .quad 0x71a602c125c1c156, 0x146d3e4549e0ac2e, 0x70b213b63780a6c0, 0x146c3e4649e2bf00
    .quad 0x75f574221348f8c8, 0x147d3c624ac8c848, 0x74e1655501099f5e, 0x147c3c614acadb66
    .quad 0x61b91eeb4e09791e, 0x157a2a2f4ba8a4e6, 0x60ad0f9c5c481e88, 0x157b2a2c4baab7c8
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001010400060400, 0x0000000000010114
    .quad 0x01061119176a4fc4, 0x0001011700051178, 0x0107101d176c4bc4, 0x000101170004106c
    .quad 0x0101117e152c5ec8, 0x0001011600041248, 0x0100107a152a5ac8, 0x000101160005135c
    .quad 0x000700670246110c, 0x0000000100010330, 0x000601630240150c, 0x0000000100000224
    .quad 0x045766e33689319e, 0x0014122703286c66, 0x045667e7368f359e, 0x0014122703296d72
    .quad 0x055177fa21e37e5a, 0x00151330032d7d1e, 0x055076fe21e57a5a, 0x00151330032c7c0a
    .quad 0x0556779d23a56f56, 0x00151331032c7e2e, 0x0557769923a36b56, 0x00151331032d7f3a
    .quad 0x0450668434cf2092, 0x0014122603296f56, 0x0451678034c92492, 0x0014122603286e42
    .quad 0x0000000000000000, 0x0000000000000000, 0x01170408060c5008, 0x0001011001061548
    .quad 0x02056073686d131e, 0x0006005713641ae6, 0x0312647b6e614316, 0x0007014712620fae
    .quad 0x1111382b6aa9f91e, 0x0112046f034824e6, 0x10063c236ca5a916, 0x0113057f024e31ae
    .quad 0x1314585802c4ea00, 0x01140438102c3e00, 0x12035c5004c8ba08, 0x01150528112a2b48
    .quad 0x5b75b662d768f8c8, 0x163d7ea222a8c848, 0x5a62b26ad164a8c0, 0x163c7fb223aedd00
    .quad 0x5970d611bf05ebd6, 0x163b7ef531ccd2ae, 0x5867d219b909bbde, 0x163a7fe530cac7e6
    .quad 0x4a648e49bdc101d6, 0x172f7acd21e0ecae, 0x4b738a41bbcd51de, 0x172e7bdd20e6f9e6
    .quad 0x4861ee3ad5ac12c8, 0x17297a9a3284f648, 0x4976ea32d3a042c0, 0x17287b8a3382e300
    .quad 0x0000000000000000, 0x0000000000000000, 0x0111046f044a310c, 0x0000011101070670
    .quad 0x165a66b34241a316, 0x0107130f02027fae, 0x174b62dc460b921a, 0x0107121e030579de
    .quad 0x031b047269047248, 0x00131052126c56c8, 0x020a001d6d4e4344, 0x00131143136b50b8
    .quad 0x154162c12b45d15e, 0x0114035d106e2966, 0x145066ae2f0fe052, 0x0114024c11692f16
    .quad 0x61ea200878804080, 0x116a60084880c080, 0x60fb24677cca718c, 0x116a61194987c6f0
    .quad 0x77b046bb3ac1e396, 0x106d73074a82bf2e, 0x76a142d43e8bd29a, 0x106d72164b85b95e
    .quad 0x62f1247a118432c8, 0x1179705a5aec9648, 0x63e0201515ce03c4, 0x1179714b5beb9038
    .quad 0x74ab42c953c591de, 0x107e635558eee9e6, 0x75ba46a6578fa0d2, 0x107e624459e9ef96
    .quad 0x0000000000000000, 0x0000000000000000, 0x144162c92b45115e, 0x00140355106e6966
    .quad 0x4e3106ba1da432c8, 0x1179521a7a8c9648, 0x5a70647336e12396, 0x116d514f6ae2ff2e
    .quad 0x5e3906ba1da4b2c8, 0x0171521a7a8c1648, 0x4a78647336e1a396, 0x0165514f6ae27f2e
    .quad 0x1008000000008000, 0x1008000000008000, 0x044962c92b45915e, 0x101c0355106ee966
    .quad 0x4800800000000000, 0x4800800000000000, 0x5c41e2c92b45115e, 0x48148355106e6966
    .quad 0x063186ba1da432c8, 0x5979d21a7a8c9648, 0x1270e47336e12396, 0x596dd14f6ae2ff2e
    .quad 0x163986ba1da4b2c8, 0x4971d21a7a8c1648, 0x0278e47336e1a396, 0x4965d14f6ae27f2e
    .quad 0x5808800000008000, 0x5808800000008000, 0x4c49e2c92b45915e, 0x581c8355106ee966
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000104, 0x0000000000000001
    .quad 0x0000010400070412, 0x0000000000010114, 0x0000010500070516, 0x0000000000010115
    .quad 0x000101130014172c, 0x0000000100010014, 0x0001011200141628, 0x0000000100010015
    .quad 0x000100170013133e, 0x0000000100000100, 0x000100160013123a, 0x0000000100000101
    .quad 0x0013106e052b385a, 0x0001011400070256, 0x0013106f052b395e, 0x0001011400070257
    .quad 0x0013116a052c3c48, 0x0001011400060342, 0x0013116b052c3d4c, 0x0001011400060343
    .quad 0x0012117d053f2f76, 0x0001011500060242, 0x0012117c053f2e72, 0x0001011500060243
    .quad 0x0012107905382b64, 0x0001011500070356, 0x0012107805382a60, 0x0001011500070357
    .quad 0x0000000000000000, 0x0000000000000000, 0x000101050117157e, 0x0000000100000116
    .quad 0x0104100b167f49b6, 0x000101170004116e, 0x0105110e17685cc8, 0x0001011600041078
    .quad 0x000314031061199e, 0x0000000701000426, 0x0002150611760ce0, 0x0000000601000530
    .quad 0x01070408061e5028, 0x0001011001041548, 0x0106050d07094556, 0x000101110104145e
    .quad 0x044362c93b4511de, 0x00160355106e6966, 0x044263cc3a5204a0, 0x00160354106e6870
    .quad 0x054772c22d3a5868, 0x00170242106a7808, 0x054673c72c2d4d16, 0x00170243106a791e
    .quad 0x044076ca2b240840, 0x00160352116e6d40, 0x044177cf2a331d3e, 0x00160353116e6c56
    .quad 0x054466c13d5b41f6, 0x00170245116a7c2e, 0x054567c43c4c5488, 0x00170244116a7d38
    .quad 0x0000000000000000, 0x0000000000000000, 0x000100170014132c, 0x0000000100010110
    .quad 0x0104106b143f49b6, 0x000101170004134e, 0x0105107c142b5a9a, 0x000101160005125e
    .quad 0x0000040000000000, 0x0000000000000400, 0x000104170014132c, 0x0000000100010510
    .quad 0x0104146b143f49b6, 0x000101170004174e, 0x0105147c142b5a9a, 0x000101160005165e
    .quad 0x101f102a6bc8b848, 0x0117106a024800c8, 0x101e103d6bdcab64, 0x0117106b024901d8
    .quad 0x111b00417ff7f1fe, 0x0116117d024c1386, 0x111a00567fe3e2d2, 0x0116117c024d1296
    .quad 0x101f142a6bc8b848, 0x0117106a024804c8, 0x101e143d6bdcab64, 0x0117106b024905d8
    .quad 0x111b04417ff7f1fe, 0x0116117d024c1786, 0x111a04567fe3e2d2, 0x0116117c024d1696
    .quad 0x0000000000000000, 0x0000000000000000, 0x00151009076d395e, 0x0000011500061166
    .quad 0x055d72e237e878c8, 0x0015122202286848, 0x054862eb30854196, 0x00151337022e792e
    .quad 0x1304585802ccca00, 0x0104043810241e00, 0x1311485105a1f35e, 0x0104052d10220f66
    .quad 0x16592aba3524b2c8, 0x0111161a120c7648, 0x164c3ab332498b96, 0x0111170f120a672e
    .quad 0x3bd3eeb26524f248, 0x141b7a12320c56c8, 0x3bc6febb6249cb16, 0x141b7b07320a47ae
    .quad 0x3e8e9c5052cc8a80, 0x140e683030243e80, 0x3e9b8c5955a1b3de, 0x140e692530222fe6
    .quad 0x28d7b6ea67e83848, 0x151f7e2a222848c8, 0x28c2a6e360850116, 0x151f7f3f222e59ae
    .quad 0x2d8ac40850004080, 0x150a6c0820002080, 0x2d9fd401576d79de, 0x150a6d1d200631e6
    .quad 0x0000000000000000, 0x0000000000000000, 0x000100170012132c, 0x0000000100010100
    .quad 0x0107051a070b565a, 0x000101100107155e, 0x0106050d07194576, 0x000101110106145e
    .quad 0x0105157e152c5ec8, 0x0001011600001648, 0x01041569153e4de4, 0x0001011700011748
    .quad 0x0002106412270892, 0x0000000601070316, 0x0003107312351bbe, 0x0000000701060216
    .quad 0x175b3ebb3445fb9e, 0x0110161f13047266, 0x175a3eac3457e8b2, 0x0110161e13057366
    .quad 0x165c3ba1334eadc4, 0x0111170f12036738, 0x165d3bb6335cbee8, 0x0111170e12026638
    .quad 0x165e2bc52169a556, 0x011117091304642e, 0x165f2bd2217bb67a, 0x011117081305652e
    .quad 0x17592edf2662f30c, 0x0110161912037170, 0x17582ec82670e020, 0x0110161812027070
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002117613200ec0, 0x0000000601160300
    .quad 0x02256073684d131e, 0x0006005713641ae6, 0x022771057b6d1dde, 0x00060051127219e6
    .quad 0x0000000000200000, 0x0000000000200000, 0x0002117613000ec0, 0x0000000601360300
    .quad 0x02256073686d131e, 0x0006005713441ae6, 0x022771057b4d1dde, 0x00060051125219e6
    .quad 0x6c175eea6fe83848, 0x115f562a6aa888c8, 0x6c154f9c7cc83688, 0x115f562c6bbe8bc8
    .quad 0x6e323e9907a52b56, 0x1159567d79cc922e, 0x6e302fef14852596, 0x1159567b78da912e
    .quad 0x6c175eea6fc83848, 0x115f562a6a8888c8, 0x6c154f9c7ce83688, 0x115f562c6b9e8bc8
    .quad 0x6e323e9907852b56, 0x1159567d79ec922e, 0x6e302fef14a52596, 0x1159567b78fa912e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0104100b161f49b6, 0x000101170004114e
    .quad 0x11442c526de8c240, 0x0112056a034a3380, 0x10403c597bf78bf6, 0x0113047d034e22ce
    .quad 0x1151382b6a89f91e, 0x0112046f032824e6, 0x105528207c96b0a8, 0x01130578032c35a8
    .quad 0x0015147907613b5e, 0x0000010500621766, 0x01110472117e72e8, 0x0001001200660628
    .quad 0x32dfb66aa7e8b848, 0x07173eaa6a2808c8, 0x33dba661b1f7f1fe, 0x07163fbd6a2c1986
    .quad 0x239b9a38ca007a08, 0x06053bc069623b48, 0x229f8a33dc1f33be, 0x06043ad769662a06
    .quad 0x238e8e41cd614156, 0x06053ac569002c2e, 0x228a9e4adb7e08e0, 0x06043bd269043d60
    .quad 0x32caa213a0898316, 0x07173faf6a4a1fae, 0x33ceb218b696caa0, 0x07163eb86a4e0ee0
    .quad 0x0000000000000000, 0x0000000000000000, 0x144f72ea47e09848, 0x0107122a022068c8
    .quad 0x59f3ee3285a4f248, 0x163b7a92328cd6c8, 0x4dbc9cd8c2446a00, 0x173c68b830acbe00
    .quad 0x37e2e888b880c080, 0x0762288848804080, 0x23ad9a62ff6058c8, 0x06653aa24aa02848
    .quad 0x6e1106ba3d2432c8, 0x1159521a7a0c9648, 0x7a5e74507ac4aa80, 0x105e4030782cfe80
    .quad 0xe880800080000000, 0x6880800000000000, 0xfccff2eac7e09848, 0x6987922a022068c8
    .quad 0xb1736e3205a4f248, 0x7ebbfa92328cd6c8, 0xa53c1cd842446a00, 0x7fbce8b830acbe00
    .quad 0xdf6268883880c080, 0x6fe2a88848804080, 0xcb2d1a627f6058c8, 0x6ee5baa24aa02848
    .quad 0x869186babd2432c8, 0x79d9d21a7a0c9648, 0x92def450fac4aa80, 0x78dec030782cfe80
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000001600120220, 0x0000000000000100
    .quad 0x00110569054d355e, 0x0000011101060766, 0x0011057f055f377e, 0x0000011101060666
    .quad 0x01151464125578ba, 0x000100060003173e, 0x0115147212477a9a, 0x000100060003163e
    .quad 0x0104110d17184de4, 0x0001011701051058, 0x0104111b170a4fc4, 0x0001011701051158
    .quad 0x07562aff2ca26304, 0x01110671004d7538, 0x07562ae92cb06124, 0x01110671004d7438
    .quad 0x07472f9629ef565a, 0x01110760014b725e, 0x07472f8029fd547a, 0x01110760014b735e
    .quad 0x06433e9b3ef71bbe, 0x01100677004e6206, 0x06433e8d3ee5199e, 0x01100677004e6306
    .quad 0x06523bf23bba2ee0, 0x0110076601486560, 0x06523be43ba82cc0, 0x0110076601486460
    .quad 0x0000000000000000, 0x0000000000000000, 0x01110472135e72e8, 0x0001001200060628
    .quad 0x154b62e1513fd1fe, 0x0106131d02047986, 0x145a66934261a316, 0x0107130f02027fae
    .quad 0x051e4ae12fa96156, 0x0015166503484c2e, 0x040f4e933cf713be, 0x00141677034e4a06
    .quad 0x105528007e96b0a8, 0x01130578014c35a8, 0x11442c726dc8c240, 0x0112056a014a3380
    .quad 0x187a64f366e1a316, 0x0367514f6ae27fae, 0x196b608175bfd1fe, 0x0366515d6ae47986
    .quad 0x0d31061237de72e8, 0x0261425268e60628, 0x0c20026024800000, 0x0260424068e00000
    .quad 0x1d642e124948c240, 0x0372472a69aa3380, 0x1c752a605a16b0a8, 0x0373473869ac35a8
    .quad 0x082f4cf3187713be, 0x027454376bae4a06, 0x093e48810b296156, 0x027554256ba84c2e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0016007a132022c0, 0x0000010201021300
    .quad 0x061c025a695a2260, 0x00121142136843e0, 0x060a02207a7a00a0, 0x00121040126a50e0
    .quad 0x164a3c59038d8b56, 0x0101143d1544722e, 0x165c3c2310ada996, 0x0101153f1446612e
    .quad 0x10563e036ad7a936, 0x0113057f062c31ce, 0x10403e7979f78bf6, 0x0113047d072e22ce
    .quad 0x2ec0ee40cc200000, 0x02006ec060600000, 0x2ed6ee3adf0022c0, 0x02006fc261621300
    .quad 0x28dcec1aa57a2260, 0x02127f82730843e0, 0x28caec60b65a00a0, 0x02127e80720a50e0
    .quad 0x388ad219cfad8b56, 0x03017afd7524722e, 0x389cd263dc8da996, 0x03017bff7426612e
    .quad 0x3e96d043a6f7a936, 0x03136bbf664c31ce, 0x3e80d039b5d78bf6, 0x03136abd674e22ce
    .quad 0x0000000000000000, 0x0000000000000000, 0x144c66c95d4181d6, 0x0107124d01606cae
    .quad 0x69ea2c0878804080, 0x116a64084880c080, 0x7da64ac125c1c156, 0x106d764549e0ac2e
    .quad 0x5b359662df68f8c8, 0x167d5ea22aa8c848, 0x4f79f0ab8229791e, 0x177a4cef2bc8a4e6
    .quad 0x32dfba6aa7e8b848, 0x07173aaa622808c8, 0x2693dca3faa9399e, 0x061028e763486466
    .quad 0x53536eb2e524f248, 0x7c9b7a12b20cd6c8, 0x471f087bb865739e, 0x7d9c685fb36cba66
    .quad 0x3ab942ba9da4b2c8, 0x6df11e1afa8c1648, 0x2ef52473c0e5331e, 0x6cf60c57fbec7ae6
    .quad 0x0866f8d03a4c0a80, 0x6ae624b098a41e80, 0x1c2a9e19670d8b56, 0x6be136fd99c4722e
    .quad 0x618cd4d842cc4a00, 0x7b8c40b8d024de00, 0x75c0b2111f8dcbd6, 0x7a8b52f5d144b2ae
    .quad 0x0000000000000000, 0x0000000000000000, 0x0012106e052b2852, 0x0000011400070256
    .quad 0x055563be390476c8, 0x00150356106c7a48, 0x054773d03c2f5e9a, 0x00150242106b781e
    .quad 0x100e10236ca58916, 0x0113117f024e01ae, 0x101c004d698ea144, 0x0113106b024903f8
    .quad 0x155b739d55a1ffde, 0x0106122912227be6, 0x154963f3508ad78c, 0x0106133d122579b0
    .quad 0x2bcdea9878e85288, 0x14136b60214a53c8, 0x2bdffaf67dc37ada, 0x14136a74214d519e
    .quad 0x2e98892641ec2440, 0x1406683631262980, 0x2e8a994844c70c12, 0x1406692231212bd6
    .quad 0x3bc3fabb144ddb9e, 0x15007a1f23045266, 0x3bd1ead51166f3cc, 0x15007b0b23035030
    .quad 0x3e9699052d49ad56, 0x151579493368282e, 0x3e84896b28628504, 0x1515785d336f2a78
    .quad 0x0000000000000000, 0x0000000000000000, 0x16492aba352c92c8, 0x0101161a12047648
    .quad 0x7a7d4c7340e5b31e, 0x107e44577becfae6, 0x6c3466c975c921d6, 0x117f524d69e88cae
    .quad 0x37c2e8889800c080, 0x0742288868004080, 0x218bc232ad2c5248, 0x06433e927a0436c8
    .quad 0x4dbfa4fbd8e5739e, 0x173c6cdf13ecba66, 0x5bf68e41edc9e156, 0x163d7ac501e8cc2e
    .quad 0x98aed8d0b24c8a80, 0x7a2e84b010a49e80, 0x8ee7f26a87601848, 0x7b2f92aa02a0e8c8
    .quad 0xe2d394a3f2a9399e, 0x6a50c0e76b486466, 0xf49abe19c785ab56, 0x6b51d6fd794c122e
    .quad 0xaf6c30582a4c4a00, 0x7d6cac3878a4de00, 0xb9251ae21f60d8c8, 0x7c6dba226aa0a848
    .quad 0xd5117c2b6aa9f91e, 0x6d12e86f034824e6, 0xc35856915f856bd6, 0x6c13fe75114c52ae
    .quad 0x0000000000000000, 0x0000000000000000, 0x06453a9929891b5e, 0x00100765004a7766
    .quad 0x0e265a90766c0a80, 0x0066467078c41e80, 0x086360095fe511de, 0x00764115788e69e6
    .quad 0x29dbee32a5247248, 0x06137a92720c56c8, 0x2f9ed4ab8cad6916, 0x06037df7724621ae
    .quad 0x27fdb4a2d34878c8, 0x06753ce20ac84848, 0x21b88e3bfac16396, 0x06653b870a823f2e
    .quad 0x5f5326b2e524f248, 0x709b3212b20cd6c8, 0x59161c2bccade916, 0x708b3577b246a1ae
    .quad 0x51757c229348f8c8, 0x70fd7462cac8c848, 0x573046bbbac1e396, 0x70ed7307ca82bf2e
    .quad 0x7688c88040008000, 0x76884880c0008000, 0x70cdf21969899b5e, 0x76984fe5c04af766
    .quad 0x78ae9210366c8a80, 0x76ee0ef0b8c49e80, 0x7eeba8891fe591de, 0x76fe0995b88ee9e6
    .quad 0x0000000000000000, 0x0000000000000000, 0x2bdbeeb265247248, 0x04137a12320c56c8
    .quad 0xadea680878804080, 0x5d6aa8084880c080, 0x863186ba1da432c8, 0x5979d21a7a8c9648
    .quad 0x2080000080000000, 0x2080000080000000, 0x0b5beeb2e5247248, 0x24937a12b20c56c8
    .quad 0x8d6a6808f8804080, 0x7deaa808c880c080, 0xa6b186ba9da432c8, 0x79f9d21afa8c9648
    .quad 0x4800800000000000, 0x4800800000000000, 0x63db6eb265247248, 0x4c13fa12320c56c8
    .quad 0xe5eae80878804080, 0x156a28084880c080, 0xce3106ba1da432c8, 0x1179521a7a8c9648
    .quad 0x6880800080000000, 0x6880800080000000, 0x435b6eb2e5247248, 0x6c93fa12b20c56c8
    .quad 0xc56ae808f8804080, 0x35ea2808c880c080, 0xeeb106ba9da432c8, 0x31f9521afa8c9648
    .balign 64
.Lfrobenius8:
    .quad 0x0000010100010101, 0x0000010100000001, 0x0000060600060606, 0x0000040400030313
    .quad 0x0100170001011600, 0x0200150001000300, 0x0400700006067600, 0x0d00500004033300
    .quad 0x0101000101160000, 0x0202000101020000, 0x0404000606760000, 0x0d0d000404340000
    .quad 0x1500010116000000, 0x2f00020114000100, 0x5000040676000000, 0xf0000d0454000600
    .quad 0x0000010100010116, 0x0000000000020217, 0x0000060600040474, 0x00000000000d0d5d
    .quad 0x0300170001011400, 0x0000000000022d00, 0x0a00700006045400, 0x01000000010dfd00
    .quad 0x0303000101140000, 0x00000000002f0000, 0x0a0a000606560000, 0x0101000001f10000
    .quad 0x3900030116000000, 0x0100000001000300, 0x90000a0676000100, 0x1000010011000800
    .quad 0x0000030300030314, 0x0000000000000000, 0x00000808000a0a7a, 0x0000010100010101
    .quad 0x03003b0003033a00, 0x0100010000000100, 0x0e00b000080a9a00, 0x0600100001011100
    .quad 0x03030003033a0000, 0x0101000000010000, 0x0e0e000808980000, 0x0606000101110000
    .quad 0x3d00030338000000, 0x1700010001000000, 0xd0000e08b8000100, 0x7000060111000000
    .quad 0x0000000000030338, 0x0000000000010100, 0x00000000000e0ebe, 0x0000010100060616
    .quad 0x0100000001033e00, 0x0000010000011600, 0x06000000060ede00, 0x0300100001067600
    .quad 0x01010000013c0000, 0x0000000000170000, 0x0606000006d60000, 0x0303000101710000
    .quad 0x1700010016000100, 0x0300000001000100, 0x7000060076000400, 0x3000030111000600
    .quad 0x0000171600161716, 0x0000151400030303, 0x0000707600767076, 0x0000505400333033
    .quad 0x1400000016171600, 0x2d00000014030300, 0x5400000076707600, 0xfd00000054303300
    .quad 0x1514001617160000, 0x2f2d001415140000, 0x5054007670760000, 0xf0fd005450540000
    .quad 0x0000141716000000, 0x00002d1514001600, 0x0000547076000000, 0x0000fd5054007600
    .quad 0x0000171600141514, 0x00000000002d2f2d, 0x0000707600545054, 0x0000000000fdf0fd
    .quad 0x3a00000016151400, 0x01000000012f2d00, 0x9a00000076505400, 0x1100000011f0fd00
    .quad 0x393a001617160000, 0x0101000001010000, 0x909a007670760000, 0x1011000010110000
    .quad 0x00003a1716000100, 0x0000010001003800, 0x00009a7076001100, 0x000011001100b800
    .quad 0x00003b38003a393a, 0x0000010100010101, 0x0000b0b8009a909a, 0x0000101100111011
    .quad 0x3e00000038393a00, 0x1600000001010100, 0xde000000b8909a00, 0x7600000011101100
    .quad 0x3d3e00383b380000, 0x1716000101010000, 0xd0de00b8b0b80000, 0x7076001110110000
    .quad 0x00003e3b38000100, 0x0000160101000000, 0x0000deb0b8001100, 0x0000761011000000
    .quad 0x00000000003e3d3e, 0x0000010100161716, 0x0000000000ded0de, 0x0000101100767076
    .quad 0x16000000163d3e00, 0x0300000001171600, 0x7600000076d0de00, 0x3300000011707600
    .quad 0x1716000017160000, 0x0303000101010000, 0x7076000070760000, 0x3033001110110000
    .quad 0x0000160016001400, 0x0000030101001600, 0x0000760076005400, 0x0000331011007600
    .quad 0x0100001601170116, 0x0200001401030003, 0x0400007606700676, 0x0d00005404300333
    .quad 0x1501000117011600, 0x2f02000115010300, 0x5004000670067600, 0xf00d000450043300
    .quad 0x0014011701160000, 0x002d021501140100, 0x0054047006760000, 0x00fd0d5004540600
    .quad 0x0001150116000000, 0x00022f0214001701, 0x0004500476000000, 0x000df00d54007006
    .quad 0x0300001601150114, 0x00000000002f022d, 0x0a00007606500454, 0x0100000001f00dfd
    .quad 0x3903000117011400, 0x0100000001002d00, 0x900a000670065400, 0x100100001001fd00
    .quad 0x003a031701160000, 0x0001000000010300, 0x009a0a7006760100, 0x0011010001110800
    .quad 0x0003390316000100, 0x0000010001003b03, 0x000a900a76001001, 0x000110011100b008
    .quad 0x030000380339033a, 0x0100000100010001, 0x0e0000b808900a9a, 0x0600001101100111
    .quad 0x3d0300033b033a00, 0x1701000001000100, 0xd00e0008b0089a00, 0x7006000110011100
    .quad 0x003e033b03380000, 0x0016010100010000, 0x00de0eb008b80100, 0x0076061001110000
    .quad 0x00033d0338000100, 0x0001170101000000, 0x000ed00eb8001001, 0x0006700611000000
    .quad 0x01000000013d033e, 0x0000000100170116, 0x0600000006d00ede, 0x0300001101700676
    .quad 0x1701000017013e00, 0x0300000001001600, 0x700600007006de00, 0x3003000110017600
    .quad 0x0016010001160100, 0x0003000100010100, 0x0076060006760400, 0x0033031001110600
    .quad 0x0001170116001501, 0x0000030001001701, 0x0006700676005004, 0x0003300311007006
    .quad 0x1500001617001716, 0x2f00001415000303, 0x5000007670007076, 0x7000005450003033
    .quad 0x0015001700171600, 0x002f001500150300, 0x0050007000707600, 0x00f0005000503300
    .quad 0x0014150017160000, 0x002d2f0015141700, 0x0054500070760000, 0x00fdf00050547000
    .quad 0x0015001516000000, 0x002f002f14000017, 0x0050005076000000, 0x00f000f054000070
    .quad 0x3900001617001514, 0x0100000001002f2d, 0x9000007670005054, 0x100000001000f0fd
    .quad 0x0039001700171400, 0x0001000000012d00, 0x0090007000705400, 0x001000000010fd00
    .quad 0x003a390017160100, 0x0001010001013b00, 0x009a900070761000, 0x001110001011b000
    .quad 0x0039003916000001, 0x000100010100003b, 0x0090009076000010, 0x00100010110000b0
    .quad 0x3d0000383b00393a, 0x1700000101000101, 0x500000b8b000909a, 0x7000001110001011
    .quad 0x003d003b003b3a00, 0x0017000100010100, 0x00d000b000b09a00, 0x0070001000101100
    .quad 0x003e3d003b380100, 0x0016170001010000, 0x00ded000b0b81000, 0x0076700010110000
    .quad 0x003d003d38000001, 0x0017001701000000, 0x00d000d0b8000010, 0x0070007011000000
    .quad 0x1700000017003d3e, 0x0300000101001716, 0x700000007000d0de, 0x3000001110007076
    .quad 0x0017000000173e00, 0x0003000100011600, 0x007000000070de00, 0x0030001000107600
    .quad 0x0016170017161500, 0x0003030001011700, 0x0076700070765000, 0x0033300010117000
    .quad 0x0017001716000015, 0x0003000301000017, 0x0070007077000050, 0x0030003011000070
    .balign 64
.Lfrobenius16:
    .quad 0x0001000001000001, 0x0001000101000001, 0x0010001112051204, 0x0010010714050006
    .quad 0x0200010004011200, 0x0500130005011200, 0x270126014a004800, 0x50016a0144066d00
    .quad 0x0010000112040000, 0x0017010112050000, 0x0207031401100000, 0x057015146d1e0001
    .quad 0x2401020048000000, 0x5a0101015a000100, 0x3f102b1020000000, 0xa0100506da001400
    .quad 0x0000000102040110, 0x0000000005041313, 0x0007010627402442, 0x0000000051416a6d
    .quad 0x0600120009102000, 0x0000000014171700, 0x6d006f018a03a400, 0x0100000045751d00
    .quad 0x0006010024400000, 0x000000005b5d0001, 0x06131403360a0000, 0x00010000b6d00016
    .quad 0x6d00020180000000, 0x000000006d000200, 0x1c073c06b4000100, 0x12000100d1002f01
    .quad 0x0006001006011202, 0x0000000000000000, 0x006102636c0a6c0a, 0x0000000101000001
    .quad 0x0f0022011a062400, 0x0100000000000000, 0xe406cf169d12b400, 0x1100120005011200
    .quad 0x006302026c080000, 0x0001000000000000, 0x0f362f3806280000, 0x0111010012050000
    .quad 0xee06071090000000, 0x1200010000000000, 0x89605a60d2000000, 0x320015015b000100
    .quad 0x000000000f182222, 0x0000000001000001, 0x00010001e783cbac, 0x0001000011001315
    .quad 0x010000003c626400, 0x0100000004011200, 0x120013008a2e9a00, 0x1400010045117b00
    .quad 0x00010000ed8a0000, 0x0001000012040000, 0x01000101b6be0001, 0x0106000136440001
    .quad 0x12000100b6000100, 0x1200010049000000, 0x05011601bc001500, 0x69011400d8000300
    .quad 0x0206011100040112, 0x0501130000050113, 0x27672564014a0048, 0x51116b070142076b
    .quad 0x0910300001120400, 0x1417000106121700, 0x8b01a30316011000, 0x45706d156d6d7001
    .quad 0x2464010200480000, 0x5b070100015d0101, 0x3635102b10220000, 0xb670101201cf1417
    .quad 0x8102040110000000, 0x6d0507136c000201, 0xb227422466000100, 0xd1517b6b18073b07
    .quad 0x0607121000091020, 0x0000000000131706, 0x6c676c65018a03a6, 0x0101000100347679
    .quad 0x1b06220102244000, 0x000000000a5b6c01, 0x8b14a71421362e00, 0x05011300b5b17516
    .quad 0x6c65000201820000, 0x0000000000190200, 0x0734073c04960101, 0x121700010a972f17
    .quad 0x8006011226000100, 0x00000000b4060110, 0xb16c0a6c6e001501, 0x5a0101002f603b62
    .quad 0x0f172200011a0624, 0x0101000100000000, 0xe767cd63169f12b4, 0x1111130700040113
    .quad 0x3c620702006c0800, 0x0401130001000000, 0x8b21ac2f10062a00, 0x45106a0113121600
    .quad 0xed64060710920000, 0x1216000100010000, 0xb637605862de0001, 0x36760014005a0100
    .quad 0xb60f1a2206000100, 0x4901000013000100, 0xbbe7a9cb7e011500, 0xd811021302011701
    .quad 0x01010001003e6266, 0x0101000100050112, 0x1217121701aa2c94, 0x141100070055116b
    .quad 0x040113000bedac00, 0x0501130003120500, 0x4b014801a2b46a01, 0x45076b0037377001
    .quad 0x1216000100980100, 0x1217000100580001, 0x011501160d5c1501, 0x6d77011503ce0317
    .quad 0x48010000b2010001, 0x5b01010037010300, 0x3112051258101507, 0xdd1411000b103b10
    .quad 0x0000001000011204, 0x0007000606000006, 0x0001020501140112, 0x007106146d1b0112
    .quad 0x0300240102004800, 0x0a006b001e066c00, 0x36001b1021120400, 0xb4070507dc120300
    .quad 0x0003020401100000, 0x007406076d1e0000, 0x0324254000480000, 0x0a466b6d015b0007
    .quad 0x36000b1020000000, 0xb4071206dd000600, 0x0b01a00112000000, 0x28701a1315006d00
    .quad 0x0001000603002442, 0x000000000a1c6a6c, 0x0014061336031020, 0x00010000b6c31711
    .quad 0x00006d000a03a400, 0x0100000028751e00, 0x07011e07b6244200, 0x12000100db5b5600
    .quad 0x00120601360a0000, 0x00010000b6d70006, 0x006f6c0801820001, 0x0100000100680063
    .quad 0x06011806b6000100, 0x12000100db000d00, 0x1d14b51204001300, 0x050112000000ce06
    .quad 0x0002006100026c0a, 0x0001000101000001, 0x00210d3807320624, 0x0010010112050000
    .quad 0x0a00c8060d12b400, 0x0300130005011200, 0xb5025d62d26c0800, 0x360106015a000100
    .quad 0x002e0d1a06280000, 0x0011010112050000, 0x0ae7cdab10900000, 0x0316131400000001
    .quad 0xb5023e60d0000000, 0x360107015a000100, 0x3c2180222e000000, 0x0c107b0000001200
    .quad 0x000000010a09cbac, 0x0000000003041315, 0x00010100b6806264, 0x0007000036410113
    .quad 0x000012003c2e9800, 0x060000000c117b00, 0x01000501b7ed8600, 0x6c000700db120700
    .quad 0x00000100b6bc0000, 0x0006000036450001, 0x0013120500b80007, 0x0612000700480010
    .quad 0x01000401b6000600, 0x6c000600db000200, 0x0201480012006a00, 0x1f076c0001002501
    .quad 0x0303246601020048, 0x0a166a07001f066a, 0x3635103b10231204, 0x3677101407cf1410
    .quad 0x0a03a70206011000, 0x28756a06016d7300, 0xb127662564004a00, 0xdb51106b06004207
    .quad 0x363c000b10220000, 0xb663071406c90607, 0x018901a203120001, 0x0040707e15686c65
    .quad 0xb003022466000100, 0xdb0a176a06011906, 0x173625102a011300, 0x01b667111314a114
    .quad 0x00026c67000803a6, 0x01010001002d7579, 0x0735073a07962640, 0x12170001008b507a
    .quad 0x0b12a60607362c00, 0x0501130001b67406, 0xb16c676c64038e01, 0x5b01010007053062
    .quad 0x062e011806940100, 0x1217000100810d17, 0x168d14b514281307, 0x0005011300a1cd65
    .quad 0xb100026c66010601, 0x5b01010007023c60, 0x160732063c106b01, 0x011217001521a12f
    .quad 0x0a03cb64060d12b4, 0x0307130600050113, 0x3635603962dc6c08, 0x36770015015a0101
    .quad 0x3d2eb60d16062800, 0x0c116a0100121700, 0xb1e761cd73109e00, 0xdb11111307000401
    .quad 0xb609023e60dc0000, 0x36730106015b0101, 0x0184218e2e0a0007, 0x0044106a01131217
    .quad 0xb00a05cb74000600, 0xdb03071306000401, 0x17b654625a076b00, 0x0136770014014901
    .quad 0x0001121601322e94, 0x06060006000d116a, 0x011501170755e1ae, 0x6d77011500ca1103
    .quad 0x0300480110b66a00, 0x1e066a0000367201, 0x31121712640eb207, 0xdb14110007015510
    .quad 0x01110004075e0601, 0x6d72000600c90206, 0x014a0148149e6b07, 0x0144076b00332565
    .quad 0x3000011270071506, 0xdb06060006000b10, 0x170114013d706b15, 0x016d76011501a103
    .balign 64
.Lc23:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lc8:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lc9:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lc10:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lc11:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lc0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lc3:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Lc4:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Lc1:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Lc2:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Lc5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lc6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lc12:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
    .balign 16
.Lc18:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lc19:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lc21:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lc22:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lc14:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lc16:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lc13:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lc15:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lc17:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lc20:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lc24:
    .quad 0x8000000000000001, 0x8000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
