// r = p, fully reduced, given 1/T; all zeros for the identity.
//
// void gharial_icelake_gls254_retract(gls254_point r, const gls254_extended p, const gf254
//     t_inverse);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V: rdi = r, rsi = p, rdx = t_inverse; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
// Cost     276 instructions (18 vpclmulqdq), 23 vector registers, no stack, 192 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_retract
    .type gharial_icelake_gls254_retract, @function
gharial_icelake_gls254_retract:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rsi + 80]
    vpunpcklqdq  xmm2, xmm0, xmm1                           // sqr 1
    vpunpckhqdq  xmm0, xmm0, xmm1                           // sqr 1
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpunpcklqdq  xmm4, xmm1, xmm3                           // mul 1
    vpunpckhqdq  xmm5, xmm1, xmm3                           // mul 1
    vpxor        xmm6, xmm1, xmm3                           // mul 1
    vpsrlq       xmm7, xmm0, 32                             // sqr 1
    vmovdqu      xmm8, [rsi + 32]
    vmovdqu      xmm9, [rsi + 48]
    vpunpcklqdq  xmm10, xmm8, xmm9                          // mul 2
    vpxor        xmm4, xmm4, xmm5                           // mul 1
    vpshufd      xmm5, xmm6, 78                             // mul 1
    vpxor        xmm0, xmm0, xmm7                           // sqr 1
    vpunpckhqdq  xmm7, xmm8, xmm9                           // mul 2
    vpxor        xmm11, xmm8, xmm9                          // mul 2
    vpxor        xmm5, xmm6, xmm5                           // mul 1
    vpsllq       xmm12, xmm0, 32                            // sqr 1
    vgf2p8affineqb xmm13, xmm0, [rip + .Lc2], 0             // sqr 1
    vgf2p8affineqb xmm0, xmm0, [rip + .Lc3], 0              // sqr 1
    vpxor        xmm7, xmm10, xmm7                          // mul 2
    vpxor        xmm2, xmm2, xmm12                          // sqr 1
    vpshufd      xmm10, xmm11, 78                           // mul 2
    vpclmulqdq   xmm12, xmm8, xmm1, 0                       // mul 2
    vgf2p8affineqb xmm14, xmm2, [rip + .Lc0], 0             // sqr 1
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc1], 0              // sqr 1
    vpxor        xmm10, xmm11, xmm10                        // mul 2
    vpclmulqdq   xmm15, xmm9, xmm3, 0                       // mul 2
    vpxor        xmm13, xmm14, xmm13                        // sqr 1
    vpxor        xmm0, xmm2, xmm0                           // sqr 1
    vpclmulqdq   xmm2, xmm11, xmm6, 0                       // mul 2
    vpunpcklbw   xmm14, xmm13, xmm0                         // sqr 1
    vpunpckhbw   xmm0, xmm13, xmm0                          // sqr 1
    vpclmulqdq   xmm8, xmm8, xmm1, 17                       // mul 2
    vpxor        xmm13, xmm14, xmm0                         // sqr 1
    vpxor        xmm14, xmm12, xmm15                        // mul 2
    vpunpcklqdq  xmm15, xmm13, xmm0                         // mul by 1 + z^n 1
    vpunpckhqdq  xmm0, xmm13, xmm0                          // mul by 1 + z^n 1
    vpclmulqdq   xmm9, xmm9, xmm3, 17                       // mul 2
    vpsrlq       xmm13, xmm0, 37                            // mul by 1 + z^n 1
    vpsllq       xmm16, xmm15, 27                           // mul by 1 + z^n 1
    vpsllq       xmm17, xmm0, 27                            // mul by 1 + z^n 1
    vpsrlq       xmm18, xmm15, 37                           // mul by 1 + z^n 1
    vpaddq       xmm19, xmm13, xmm13                        // mul by 1 + z^n 1
    vpxor        xmm2, xmm12, xmm2                          // mul 2
    vpclmulqdq   xmm11, xmm11, xmm6, 17                     // mul 2
    vpternlogq   xmm19, xmm15, xmm16, 150                   // mul by 1 + z^n 1
    vpxorq       xmm12, xmm18, xmm13                        // mul by 1 + z^n 1
    vpunpcklqdq  xmm13, xmm14, xmm2                         // mul 2
    vpunpckhqdq  xmm2, xmm14, xmm2                          // mul 2
    vpclmulqdq   xmm14, xmm19, xmm1, 0                      // mul 1
    vpternlogq   xmm12, xmm0, xmm17, 150                    // mul by 1 + z^n 1
    vpxor        xmm0, xmm8, xmm9                           // mul 2
    vmovdqu      xmm9, [rsi + 96]
    vpsrad       xmm15, xmm9, 31                            // reduce fully 1
    vmovdqu64    xmm16, [rsi + 112]
    vpsrad       xmm17, xmm16, 31                           // reduce fully 1
    vpunpcklqdq  xmm18, xmm19, xmm12                        // mul 1
    vpunpckhqdq  xmm20, xmm19, xmm12                        // mul 1
    vpxorq       xmm21, xmm19, xmm12                        // mul 1
    vpclmulqdq   xmm19, xmm19, xmm3, 1                      // mul 1
    vpxorq       xmm18, xmm18, xmm20                        // mul 1
    vpshufd      xmm20, xmm21, 78                           // mul 1
    vpxor        xmm8, xmm8, xmm11                          // mul 2
    vpshufd      xmm11, xmm15, 255                          // reduce fully 1
    vpclmulqdq   xmm15, xmm18, xmm6, 0                      // mul 1
    vpxorq       xmm20, xmm21, xmm20                        // mul 1
    vpunpcklqdq  xmm22, xmm0, xmm8                          // mul 2
    vpunpckhqdq  xmm0, xmm0, xmm8                           // mul 2
    vpternlogq   xmm9, xmm11, [rip + .Lc5], 120             // reduce fully 1
    vpclmulqdq   xmm1, xmm12, xmm1, 16                      // mul 1
    vpxorq       xmm8, xmm14, xmm19                         // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 2
    vpshufd      xmm11, xmm17, 255                          // reduce fully 1
    vpclmulqdq   xmm3, xmm12, xmm3, 17                      // mul 1
    vpxor        xmm12, xmm14, xmm15                        // mul 1
    vpternlogq   xmm16, xmm11, [rip + .Lc5], 120            // reduce fully 1
    vpclmulqdq   xmm6, xmm18, xmm6, 17                      // mul 1
    vpunpcklqdq  xmm11, xmm8, xmm12                         // mul 1
    vpunpckhqdq  xmm8, xmm8, xmm12                          // mul 1
    vporq        xmm9, xmm9, xmm16
    vpclmulqdq   xmm12, xmm21, xmm4, 0                      // mul 1
    vpxor        xmm3, xmm1, xmm3                           // mul 1
    vpshufd      xmm14, xmm9, 78
    vpclmulqdq   xmm15, xmm21, xmm4, 17                     // mul 1
    vpxor        xmm1, xmm1, xmm6                           // mul 1
    vpor         xmm6, xmm9, xmm14
    vpclmulqdq   xmm9, xmm20, xmm5, 0                       // mul 1
    vpunpcklqdq  xmm14, xmm3, xmm1                          // mul 1
    vpunpckhqdq  xmm1, xmm3, xmm1                           // mul 1
    vpaddq       xmm3, xmm6, [rip + .Lc6]
    vpclmulqdq   xmm16, xmm7, xmm4, 0                       // mul 2
    vpxor        xmm15, xmm12, xmm15                        // mul 1
    vpaddq       xmm1, xmm1, xmm1                           // mul 1
    vpandn       xmm3, xmm6, xmm3
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       // mul 2
    vpxor        xmm6, xmm12, xmm9                          // mul 1
    vpsrad       xmm3, xmm3, 31
    vpunpcklqdq  xmm7, xmm15, xmm6                          // mul 1
    vpunpckhqdq  xmm6, xmm15, xmm6                          // mul 1
    vpclmulqdq   xmm5, xmm10, xmm5, 0                       // mul 2
    vpternlogq   xmm8, xmm14, xmm6, 150                     // mul 1
    vpxor        xmm6, xmm7, xmm6                           // mul 1
    vpshufd      xmm3, xmm3, 85
    vpaddq       xmm7, xmm8, xmm8                           // mul 1
    vpternlogq   xmm6, xmm1, xmm11, 150                     // mul 1
    vpsrlq       xmm1, xmm8, 63                             // mul 1
    vpxorq       xmm4, xmm16, xmm4                          // mul 2
    vpxor        xmm7, xmm11, xmm7                          // mul 1
    vpxor        xmm3, xmm3, [rip + .Lc6]
    vpxor        xmm1, xmm6, xmm1                           // mul 1
    vpunpcklqdq  xmm6, xmm7, xmm1                           // fourth root 1
    vpunpckhqdq  xmm1, xmm7, xmm1                           // fourth root 1
    vpxorq       xmm5, xmm16, xmm5                          // mul 2
    vpsrlq       xmm7, xmm6, 1                              // fourth root 1
    vpsrlq       xmm8, xmm1, 1                              // fourth root 1
    vpunpcklqdq  xmm9, xmm4, xmm5                           // mul 2
    vpunpckhqdq  xmm4, xmm4, xmm5                           // mul 2
    vpternlogq   xmm7, xmm6, [rip + .Lc7], 40               // fourth root 1
    vpternlogq   xmm8, xmm1, [rip + .Lc7], 40               // fourth root 1
    vpternlogq   xmm2, xmm22, xmm4, 150                     // mul 2
    vpxor        xmm4, xmm9, xmm4                           // mul 2
    vpaddq       xmm5, xmm7, xmm7                           // fourth root 1
    vpaddq       xmm9, xmm8, xmm8                           // fourth root 1
    vpaddq       xmm10, xmm2, xmm2                          // mul 2
    vpternlogq   xmm4, xmm0, xmm13, 150                     // mul 2
    vpsrlq       xmm0, xmm2, 63                             // mul 2
    vpternlogq   xmm5, xmm6, xmm7, 150                      // fourth root 1
    vpternlogq   xmm13, xmm10, [rip + .Lc4], 150
    vpternlogq   xmm9, xmm1, xmm8, 150                      // fourth root 1
    vpternlogq   xmm4, xmm0, xmm3, 40
    vpsrlq       xmm0, xmm5, 2                              // fourth root 1
    vpand        xmm1, xmm13, xmm3
    vpsrlq       xmm2, xmm9, 2                              // fourth root 1
    vpternlogq   xmm0, xmm5, [rip + .Lc8], 40               // fourth root 1
    vpunpcklqdq  xmm3, xmm1, xmm4                           // fourth root 2
    vpternlogq   xmm2, xmm9, [rip + .Lc8], 40               // fourth root 1
    vpunpckhqdq  xmm1, xmm1, xmm4                           // fourth root 2
    vpsllq       xmm4, xmm0, 2                              // fourth root 1
    vpsrlq       xmm6, xmm3, 1                              // fourth root 2
    vpsllq       xmm7, xmm2, 2                              // fourth root 1
    vpsrlq       xmm8, xmm1, 1                              // fourth root 2
    vpternlogq   xmm4, xmm5, xmm0, 150                      // fourth root 1
    vpternlogq   xmm6, xmm3, [rip + .Lc7], 40               // fourth root 2
    vpternlogq   xmm7, xmm9, xmm2, 150                      // fourth root 1
    vpternlogq   xmm8, xmm1, [rip + .Lc7], 40               // fourth root 2
    vpsrlq       xmm0, xmm4, 4                              // fourth root 1
    vpaddq       xmm2, xmm6, xmm6                           // fourth root 2
    vpsrlq       xmm5, xmm7, 4                              // fourth root 1
    vpaddq       xmm9, xmm8, xmm8                           // fourth root 2
    vpternlogq   xmm0, xmm4, [rip + .Lc9], 40               // fourth root 1
    vpternlogq   xmm2, xmm3, xmm6, 150                      // fourth root 2
    vpternlogq   xmm5, xmm7, [rip + .Lc9], 40               // fourth root 1
    vpternlogq   xmm9, xmm1, xmm8, 150                      // fourth root 2
    vpsllq       xmm1, xmm0, 4                              // fourth root 1
    vpsrlq       xmm3, xmm2, 2                              // fourth root 2
    vpsllq       xmm6, xmm5, 4                              // fourth root 1
    vpsrlq       xmm8, xmm9, 2                              // fourth root 2
    vpternlogq   xmm1, xmm4, xmm0, 150                      // fourth root 1
    vpternlogq   xmm3, xmm2, [rip + .Lc8], 40               // fourth root 2
    vpternlogq   xmm6, xmm7, xmm5, 150                      // fourth root 1
    vpternlogq   xmm8, xmm9, [rip + .Lc8], 40               // fourth root 2
    vpshufb      xmm0, xmm1, [rip + .Lc10]                  // fourth root 1
    vpsllq       xmm1, xmm3, 2                              // fourth root 2
    vpshufb      xmm4, xmm6, [rip + .Lc10]                  // fourth root 1
    vpsllq       xmm5, xmm8, 2                              // fourth root 2
    vpternlogq   xmm1, xmm2, xmm3, 150                      // fourth root 2
    vpternlogq   xmm5, xmm9, xmm8, 150                      // fourth root 2
    vpsrlq       xmm2, xmm1, 4                              // fourth root 2
    vpunpcklqdq  xmm3, xmm0, xmm4                           // fourth root 1
    vpunpckhqdq  xmm0, xmm0, xmm4                           // fourth root 1
    vpsrlq       xmm4, xmm5, 4                              // fourth root 2
    vpternlogq   xmm2, xmm1, [rip + .Lc9], 40               // fourth root 2
    vpsllq       xmm6, xmm0, 32                             // fourth root 1
    vpsrlq       xmm7, xmm0, 32                             // fourth root 1
    vpsllq       xmm8, xmm2, 4                              // fourth root 2
    vpternlogq   xmm4, xmm5, [rip + .Lc9], 40               // fourth root 2
    vpxor        xmm3, xmm3, xmm6                           // fourth root 1
    vpxor        xmm0, xmm0, xmm7                           // fourth root 1
    vpternlogq   xmm8, xmm1, xmm2, 150                      // fourth root 2
    vpsllq       xmm1, xmm4, 4                              // fourth root 2
    vpunpcklqdq  xmm2, xmm3, xmm0                           // fourth root 1
    vpunpckhqdq  xmm0, xmm3, xmm0                           // fourth root 1
    vpshufb      xmm3, xmm8, [rip + .Lc10]                  // fourth root 2
    vpternlogq   xmm1, xmm5, xmm4, 150                      // fourth root 2
    vpsrlq       xmm4, xmm2, 1                              // fourth root 1
    vpsrlq       xmm5, xmm0, 1                              // fourth root 1
    vpshufb      xmm1, xmm1, [rip + .Lc10]                  // fourth root 2
    vpternlogq   xmm4, xmm2, [rip + .Lc7], 40               // fourth root 1
    vpternlogq   xmm5, xmm0, [rip + .Lc7], 40               // fourth root 1
    vpaddq       xmm6, xmm4, xmm4                           // fourth root 1
    vpaddq       xmm7, xmm5, xmm5                           // fourth root 1
    vpunpcklqdq  xmm8, xmm3, xmm1                           // fourth root 2
    vpternlogq   xmm6, xmm2, xmm4, 150                      // fourth root 1
    vpternlogq   xmm7, xmm0, xmm5, 150                      // fourth root 1
    vpunpckhqdq  xmm0, xmm3, xmm1                           // fourth root 2
    vpsrlq       xmm1, xmm6, 2                              // fourth root 1
    vpsrlq       xmm2, xmm7, 2                              // fourth root 1
    vpsllq       xmm3, xmm0, 32                             // fourth root 2
    vpsrlq       xmm4, xmm0, 32                             // fourth root 2
    vpternlogq   xmm1, xmm6, [rip + .Lc8], 40               // fourth root 1
    vpternlogq   xmm2, xmm7, [rip + .Lc8], 40               // fourth root 1
    vpxor        xmm3, xmm8, xmm3                           // fourth root 2
    vpxor        xmm0, xmm0, xmm4                           // fourth root 2
    vpsllq       xmm4, xmm1, 2                              // fourth root 1
    vpsllq       xmm5, xmm2, 2                              // fourth root 1
    vpunpcklqdq  xmm8, xmm3, xmm0                           // fourth root 2
    vpternlogq   xmm4, xmm6, xmm1, 150                      // fourth root 1
    vpternlogq   xmm5, xmm7, xmm2, 150                      // fourth root 1
    vpunpckhqdq  xmm0, xmm3, xmm0                           // fourth root 2
    vpsrlq       xmm1, xmm8, 1                              // fourth root 2
    vpsrlq       xmm2, xmm4, 4                              // fourth root 1
    vpsrlq       xmm3, xmm5, 4                              // fourth root 1
    vpsrlq       xmm6, xmm0, 1                              // fourth root 2
    vpternlogq   xmm1, xmm8, [rip + .Lc7], 40               // fourth root 2
    vpternlogq   xmm2, xmm4, [rip + .Lc9], 40               // fourth root 1
    vpternlogq   xmm3, xmm5, [rip + .Lc9], 40               // fourth root 1
    vpternlogq   xmm6, xmm0, [rip + .Lc7], 40               // fourth root 2
    vpaddq       xmm7, xmm1, xmm1                           // fourth root 2
    vpsllq       xmm9, xmm2, 4                              // fourth root 1
    vpsllq       xmm10, xmm3, 4                             // fourth root 1
    vpaddq       xmm11, xmm6, xmm6                          // fourth root 2
    vpternlogq   xmm7, xmm8, xmm1, 150                      // fourth root 2
    vpternlogq   xmm9, xmm4, xmm2, 150                      // fourth root 1
    vpternlogq   xmm10, xmm5, xmm3, 150                     // fourth root 1
    vpternlogq   xmm11, xmm0, xmm6, 150                     // fourth root 2
    vpsrlq       xmm0, xmm7, 2                              // fourth root 2
    vpshufb      xmm1, xmm9, [rip + .Lc10]                  // fourth root 1
    vpshufb      xmm2, xmm10, [rip + .Lc10]                 // fourth root 1
    vpsrlq       xmm3, xmm11, 2                             // fourth root 2
    vpternlogq   xmm0, xmm7, [rip + .Lc8], 40               // fourth root 2
    vpternlogq   xmm3, xmm11, [rip + .Lc8], 40              // fourth root 2
    vpsllq       xmm4, xmm0, 2                              // fourth root 2
    vpunpcklqdq  xmm5, xmm1, xmm2                           // fourth root 1
    vpunpckhqdq  xmm1, xmm1, xmm2                           // fourth root 1
    vpternlogq   xmm4, xmm7, xmm0, 150                      // fourth root 2
    vpsllq       xmm0, xmm3, 2                              // fourth root 2
    vpsllq       xmm2, xmm1, 32                             // fourth root 1
    vpsrlq       xmm6, xmm1, 32                             // fourth root 1
    vpsrlq       xmm7, xmm4, 4                              // fourth root 2
    vpternlogq   xmm0, xmm11, xmm3, 150                     // fourth root 2
    vpxor        xmm1, xmm1, xmm6                           // fourth root 1
    vpternlogq   xmm7, xmm4, [rip + .Lc9], 40               // fourth root 2
    vpsrlq       xmm3, xmm0, 4                              // fourth root 2
    vpand        xmm6, xmm1, [rip + .Lc11]                  // reduce fully 2
    vpsllq       xmm8, xmm7, 4                              // fourth root 2
    vpternlogq   xmm3, xmm0, [rip + .Lc9], 40               // fourth root 2
    vpsrlq       xmm9, xmm1, 63                             // reduce fully 2
    vpternlogq   xmm5, xmm2, xmm6, 150                      // reduce fully 2
    vpternlogq   xmm8, xmm4, xmm7, 150                      // fourth root 2
    vpsllq       xmm2, xmm3, 4                              // fourth root 2
    vpxor        xmm1, xmm1, xmm6                           // reduce fully 2
    vpxor        xmm4, xmm5, xmm9                           // reduce fully 2
    vpshufb      xmm5, xmm8, [rip + .Lc10]                  // fourth root 2
    vpternlogq   xmm2, xmm0, xmm3, 150                      // fourth root 2
    vpunpcklqdq  xmm0, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpshufb      xmm2, xmm2, [rip + .Lc10]                  // fourth root 2
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm1
    vpunpcklqdq  xmm0, xmm5, xmm2                           // fourth root 2
    vpunpckhqdq  xmm1, xmm5, xmm2                           // fourth root 2
    vpsllq       xmm2, xmm1, 32                             // fourth root 2
    vpsrlq       xmm3, xmm1, 32                             // fourth root 2
    vpxor        xmm1, xmm1, xmm3                           // fourth root 2
    vpand        xmm3, xmm1, [rip + .Lc11]                  // reduce fully 3
    vpsrlq       xmm4, xmm1, 63                             // reduce fully 3
    vpternlogq   xmm0, xmm2, xmm3, 150                      // reduce fully 3
    vpxor        xmm1, xmm1, xmm3                           // reduce fully 3
    vpxor        xmm0, xmm0, xmm4                           // reduce fully 3
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_retract, .Lend - gharial_icelake_gls254_retract

    .section .rodata
    .balign 16
.Lc2:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Lc3:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Lc0:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Lc1:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Lc5:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lc6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc7:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Lc4:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Lc8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Lc9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Lc10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Lc11:
    .quad 0x8000000000000000, 0x8000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
