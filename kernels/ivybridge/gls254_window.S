// SPDX-License-Identifier: 0BSD
//
// r = 16*p + q.
//
// void gharial_ivybridge_gls254_window(gls254_extended r, const gls254_extended p, const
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
// Needs    AVX, PCLMULQDQ
// Cost     1377 instructions (144 vpclmulqdq), 16 vector registers, 152 bytes of stack, 48 bytes
//          of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_window
    .type gharial_ivybridge_gls254_window, @function
gharial_ivybridge_gls254_window:
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    vpunpcklqdq  xmm4, xmm0, xmm2                           // sqr 2
    vpunpckhqdq  xmm0, xmm0, xmm2                           // sqr 2
    vpunpcklqdq  xmm2, xmm1, xmm3                           // sqr 1
    vpunpckhqdq  xmm1, xmm1, xmm3                           // sqr 1
    vpsrlq       xmm3, xmm0, 32                             // sqr 2
    vmovdqu      xmm5, [rsi + 96]
    vmovdqu      xmm6, [rsi + 112]
    vpxor        xmm7, xmm5, xmm6
    vmovdqu      xmm8, [rsi + 32]
    vpxor        xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm1, 32                             // sqr 1
    vpxor        xmm0, xmm0, xmm3                           // sqr 2
    vmovdqu      xmm3, [rsi + 48]
    vpxor        xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm5, xmm6                           // sqr 3
    vpxor        xmm1, xmm1, xmm9                           // sqr 1
    vpsllq       xmm9, xmm0, 32                             // sqr 2
    vpand        xmm10, xmm0, [rip + .Lc0]                  // sqr 2
    vpsrlq       xmm0, xmm0, 4                              // sqr 2
    vpsllq       xmm11, xmm1, 32                            // sqr 1
    vpand        xmm12, xmm1, [rip + .Lc0]                  // sqr 1
    vpsrlq       xmm1, xmm1, 4                              // sqr 1
    vpxor        xmm4, xmm4, xmm9                           // sqr 2
    vpxor        xmm2, xmm2, xmm11                          // sqr 1
    vmovdqu      xmm9, [rip + .Lc2]
    vpshufb      xmm11, xmm9, xmm12                         // sqr 1
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 1
    vpand        xmm12, xmm4, [rip + .Lc0]                  // sqr 2
    vpand        xmm13, xmm2, [rip + .Lc0]                  // sqr 1
    vpsrlq       xmm2, xmm2, 4                              // sqr 1
    vpshufb      xmm1, xmm9, xmm1                           // sqr 1
    vpsrlq       xmm4, xmm4, 4                              // sqr 2
    vmovdqu      xmm14, [rip + .Lc1]
    vpshufb      xmm13, xmm14, xmm13                        // sqr 1
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 1
    vpshufb      xmm12, xmm14, xmm12                        // sqr 2
    vpand        xmm4, xmm4, [rip + .Lc0]                   // sqr 2
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 2
    vpshufb      xmm2, xmm14, xmm2                          // sqr 1
    vpshufb      xmm10, xmm9, xmm10                         // sqr 2
    vpshufb      xmm4, xmm14, xmm4                          // sqr 2
    vpxor        xmm11, xmm13, xmm11                        // sqr 1
    vpshufb      xmm0, xmm9, xmm0                           // sqr 2
    vpunpcklqdq  xmm13, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpckhqdq  xmm5, xmm5, xmm6                           // sqr 3
    vpxor        xmm1, xmm2, xmm1                           // sqr 1
    vpxor        xmm2, xmm12, xmm10                         // sqr 2
    vpsrlq       xmm6, xmm5, 32                             // sqr 3
    vpunpcklbw   xmm8, xmm11, xmm1                          // sqr 1
    vpunpckhbw   xmm1, xmm11, xmm1                          // sqr 1
    vpxor        xmm0, xmm4, xmm0                           // sqr 2
    vpxor        xmm4, xmm5, xmm6                           // sqr 3
    vpxor        xmm6, xmm8, xmm1                           // sqr 1
    vpunpcklbw   xmm8, xmm2, xmm0                           // sqr 2
    vpunpckhbw   xmm0, xmm2, xmm0                           // sqr 2
    vpsllq       xmm2, xmm4, 32                             // sqr 3
    vpunpcklqdq  xmm10, xmm6, xmm1                          // mul by 1 + z^n 1
    vpunpckhqdq  xmm1, xmm6, xmm1                           // mul by 1 + z^n 1
    vpxor        xmm6, xmm8, xmm0                           // sqr 2
    vpxor        xmm2, xmm7, xmm2                           // sqr 3
    vpsllq       xmm8, xmm10, 27                            // mul by 1 + z^n 1
    vpsrlq       xmm11, xmm1, 37                            // mul by 1 + z^n 1
    vpsllq       xmm12, xmm1, 27                            // mul by 1 + z^n 1
    vpsrlq       xmm15, xmm10, 37                           // mul by 1 + z^n 1
    vpxor        xmm8, xmm10, xmm8                          // mul by 1 + z^n 1
    vpaddq       xmm10, xmm11, xmm11                        // mul by 1 + z^n 1
    vpxor        xmm1, xmm1, xmm12                          // mul by 1 + z^n 1
    vpxor        xmm11, xmm15, xmm11                        // mul by 1 + z^n 1
    vpunpcklqdq  xmm12, xmm6, xmm0                          // mul by 1 + z^n 2
    vpxor        xmm8, xmm8, xmm10                          // mul by 1 + z^n 1
    vpunpckhqdq  xmm0, xmm6, xmm0                           // mul by 1 + z^n 2
    vpxor        xmm1, xmm1, xmm11                          // mul by 1 + z^n 1
    vpsllq       xmm6, xmm12, 27                            // mul by 1 + z^n 2
    vpsrlq       xmm10, xmm12, 37                           // mul by 1 + z^n 2
    vpsrlq       xmm11, xmm0, 37                            // mul by 1 + z^n 2
    vpsllq       xmm15, xmm0, 27                            // mul by 1 + z^n 2
    vpxor        xmm6, xmm12, xmm6                          // mul by 1 + z^n 2
    vpand        xmm12, xmm2, [rip + .Lc0]                  // sqr 3
    vpaddq       xmm9, xmm11, xmm11                         // mul by 1 + z^n 2
    vpxor        xmm0, xmm0, xmm15                          // mul by 1 + z^n 2
    vpxor        xmm10, xmm10, xmm11                        // mul by 1 + z^n 2
    vpsrlq       xmm2, xmm2, 4                              // sqr 3
    vpxor        xmm6, xmm6, xmm9                           // mul by 1 + z^n 2
    vpshufb      xmm9, xmm14, xmm12                         // sqr 3
    vpxor        xmm0, xmm0, xmm10                          // mul by 1 + z^n 2
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 3
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm10, xmm4, [rip + .Lc0]                  // sqr 3
    vpxor        xmm0, xmm0, xmm3
    vpshufb      xmm2, xmm14, xmm2                          // sqr 3
    vpsrlq       xmm3, xmm4, 4                              // sqr 3
    vmovdqu      xmm4, [rip + .Lc2]
    vpshufb      xmm10, xmm4, xmm10                         // sqr 3
    vpsrlq       xmm11, xmm1, 32                            // sqr 4
    vpxor        xmm12, xmm6, xmm8
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 3
    vpxor        xmm13, xmm0, xmm1
    vpxor        xmm1, xmm1, xmm11                          // sqr 4
    vpxor        xmm7, xmm12, xmm7
    vpshufb      xmm3, xmm4, xmm3                           // sqr 3
    vpxor        xmm9, xmm9, xmm10                          // sqr 3
    vpsllq       xmm10, xmm1, 32                            // sqr 4
    vpand        xmm11, xmm1, [rip + .Lc0]                  // sqr 4
    vpsrlq       xmm1, xmm1, 4                              // sqr 4
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm8, xmm8, xmm10                          // sqr 4
    vpshufb      xmm10, xmm4, xmm11                         // sqr 4
    vpxor        xmm2, xmm2, xmm3                           // sqr 3
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 4
    vpand        xmm3, xmm8, [rip + .Lc0]                   // sqr 4
    vpsrlq       xmm8, xmm8, 4                              // sqr 4
    vpunpcklbw   xmm11, xmm9, xmm2                          // sqr 3
    vpunpckhbw   xmm2, xmm9, xmm2                           // sqr 3
    vpshufb      xmm3, xmm14, xmm3                          // sqr 4
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 4
    vpshufb      xmm1, xmm4, xmm1                           // sqr 4
    vpxor        xmm9, xmm11, xmm2                          // sqr 3
    vpunpcklqdq  xmm11, xmm6, xmm0                          // mul 1
    vpshufb      xmm8, xmm14, xmm8                          // sqr 4
    vpunpckhqdq  xmm12, xmm6, xmm0                          // mul 1
    vpunpcklqdq  xmm13, xmm9, xmm2                          // mul by 1 + z^n 3
    vpxor        xmm3, xmm3, xmm10                          // sqr 4
    vpunpckhqdq  xmm10, xmm9, xmm2                          // mul by 1 + z^n 3
    vpxor        xmm15, xmm6, xmm0                          // mul 1
    vpxor        xmm11, xmm11, xmm12                        // mul 1
    vpsllq       xmm12, xmm13, 27                           // mul by 1 + z^n 3
    vpxor        xmm1, xmm8, xmm1                           // sqr 4
    vpsrlq       xmm8, xmm10, 37                            // mul by 1 + z^n 3
    vpxor        xmm12, xmm13, xmm12                        // mul by 1 + z^n 3
    vpunpcklbw   xmm14, xmm3, xmm1                          // sqr 4
    vpunpckhbw   xmm1, xmm3, xmm1                           // sqr 4
    vpxor        xmm3, xmm14, xmm1                          // sqr 4
    vpaddq       xmm14, xmm8, xmm8                          // mul by 1 + z^n 3
    vpxor        xmm12, xmm12, xmm14                        // mul by 1 + z^n 3
    vpsllq       xmm14, xmm10, 27                           // mul by 1 + z^n 3
    vpxor        xmm14, xmm10, xmm14                        // mul by 1 + z^n 3
    vpsrlq       xmm4, xmm13, 37                            // mul by 1 + z^n 3
    vpxor        xmm4, xmm4, xmm8                           // mul by 1 + z^n 3
    vpxor        xmm4, xmm14, xmm4                          // mul by 1 + z^n 3
    vpshufd      xmm8, xmm15, 78                            // mul 1
    vpxor        xmm8, xmm15, xmm8                          // mul 1
    vpunpcklqdq  xmm14, xmm7, xmm5                          // mul 1
    vmovdqu      [rsp], xmm2                                // spill
    vpunpckhqdq  xmm2, xmm7, xmm5                           // mul 1
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpxor        xmm9, xmm7, xmm5                           // mul 1
    vpxor        xmm2, xmm14, xmm2                          // mul 1
    vpshufd      xmm14, xmm9, 78                            // mul 1
    vpxor        xmm14, xmm9, xmm14                         // mul 1
    vmovdqu      [rsp + 32], xmm13                          // spill
    vpclmulqdq   xmm13, xmm6, xmm7, 0                       // mul 1
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // mul 1
    vpclmulqdq   xmm7, xmm11, xmm2, 0                       // mul 1
    vpxor        xmm6, xmm13, xmm6                          // mul 1
    vpclmulqdq   xmm2, xmm11, xmm2, 17                      // mul 1
    vpxor        xmm7, xmm13, xmm7                          // mul 1
    vpclmulqdq   xmm11, xmm0, xmm5, 0                       // mul 1
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // mul 1
    vpxor        xmm2, xmm11, xmm2                          // mul 1
    vpclmulqdq   xmm5, xmm8, xmm14, 0                       // mul 1
    vpxor        xmm0, xmm11, xmm0                          // mul 1
    vpclmulqdq   xmm8, xmm15, xmm9, 0                       // mul 1
    vpclmulqdq   xmm9, xmm15, xmm9, 17                      // mul 1
    vpxor        xmm5, xmm8, xmm5                           // mul 1
    vpxor        xmm8, xmm8, xmm9                           // mul 1
    vpunpcklqdq  xmm9, xmm6, xmm7                           // mul 1
    vpunpckhqdq  xmm6, xmm6, xmm7                           // mul 1
    vpunpcklqdq  xmm7, xmm0, xmm2                           // mul 1
    vpunpckhqdq  xmm0, xmm0, xmm2                           // mul 1
    vpunpcklqdq  xmm2, xmm8, xmm5                           // mul 1
    vpunpckhqdq  xmm5, xmm8, xmm5                           // mul 1
    vpxor        xmm6, xmm6, xmm7                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpunpcklqdq  xmm7, xmm3, xmm1                           // mul 2
    vpxor        xmm2, xmm2, xmm5                           // mul 1
    vpxor        xmm5, xmm6, xmm5                           // mul 1
    vpxor        xmm0, xmm9, xmm0                           // mul 1
    vpunpckhqdq  xmm6, xmm3, xmm1                           // mul 2
    vpxor        xmm8, xmm12, xmm7
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpaddq       xmm2, xmm5, xmm5                           // mul 1
    vpsrlq       xmm5, xmm5, 63                             // mul 1
    vpxor        xmm7, xmm7, xmm6                           // mul 2
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm2, xmm9, xmm2                           // mul 1
    vpxor        xmm0, xmm0, xmm5                           // mul 1
    vpxor        xmm5, xmm3, xmm1                           // mul 2
    vpxor        xmm6, xmm10, [rsp + 32]                    // mul 2
    vmovdqu      xmm9, [rsp]                                // reload
    vpxor        xmm11, xmm9, [rsp + 16]                    // mul 2
    vpshufd      xmm12, xmm5, 78                            // mul 2
    vpxor        xmm12, xmm5, xmm12                         // mul 2
    vpshufd      xmm13, xmm11, 78                           // mul 2
    vpxor        xmm13, xmm11, xmm13                        // mul 2
    vpclmulqdq   xmm14, xmm3, [rsp + 16], 0                 // mul 2
    vpclmulqdq   xmm15, xmm1, xmm9, 0                       // mul 2
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm5, xmm11, 0                       // mul 2
    vpxor        xmm15, xmm14, xmm15                        // mul 2
    vpclmulqdq   xmm3, xmm3, [rsp + 16], 17                 // mul 2
    vpxor        xmm8, xmm14, xmm8                          // mul 2
    vpclmulqdq   xmm1, xmm1, xmm9, 17                       // mul 2
    vpclmulqdq   xmm5, xmm5, xmm11, 17                      // mul 2
    vpxor        xmm1, xmm3, xmm1                           // mul 2
    vpclmulqdq   xmm12, xmm12, xmm13, 0                     // mul 2
    vpxor        xmm3, xmm3, xmm5                           // mul 2
    vpclmulqdq   xmm5, xmm7, xmm6, 0                        // mul 2
    vpclmulqdq   xmm6, xmm7, xmm6, 17                       // mul 2
    vpxor        xmm7, xmm5, xmm12                          // mul 2
    vpxor        xmm5, xmm5, xmm6                           // mul 2
    vpunpcklqdq  xmm6, xmm15, xmm8                          // mul 2
    vpunpckhqdq  xmm8, xmm15, xmm8                          // mul 2
    vpunpcklqdq  xmm12, xmm1, xmm3                          // mul 2
    vpunpckhqdq  xmm1, xmm1, xmm3                           // mul 2
    vpunpcklqdq  xmm3, xmm5, xmm7                           // mul 2
    vpunpckhqdq  xmm5, xmm5, xmm7                           // mul 2
    vpxor        xmm7, xmm8, xmm12                          // mul 2
    vpaddq       xmm1, xmm1, xmm1                           // mul 2
    vpsrlq       xmm8, xmm10, 10                            // mul by 1 + z^n 4
    vpxor        xmm3, xmm3, xmm5                           // mul 2
    vpxor        xmm5, xmm7, xmm5                           // mul 2
    vpxor        xmm1, xmm6, xmm1                           // mul 2
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpsllq       xmm12, xmm7, 54                            // mul by 1 + z^n 4
    vpxor        xmm1, xmm1, xmm3                           // mul 2
    vpaddq       xmm3, xmm5, xmm5                           // mul 2
    vpsrlq       xmm5, xmm5, 63                             // mul 2
    vpxor        xmm12, xmm7, xmm12                         // mul by 1 + z^n 4
    vpsrlq       xmm7, xmm7, 10                             // mul by 1 + z^n 4
    vpxor        xmm3, xmm6, xmm3                           // mul 2
    vpxor        xmm1, xmm1, xmm5                           // mul 2
    vpaddq       xmm5, xmm8, xmm8                           // mul by 1 + z^n 4
    vpsllq       xmm6, xmm10, 54                            // mul by 1 + z^n 4
    vpxor        xmm7, xmm7, xmm8                           // mul by 1 + z^n 4
    vpunpcklqdq  xmm8, xmm9, xmm11
    vpxor        xmm5, xmm12, xmm5                          // mul by 1 + z^n 4
    vpxor        xmm6, xmm10, xmm6                          // mul by 1 + z^n 4
    vpunpckhqdq  xmm9, xmm9, xmm11
    vpsrlq       xmm10, xmm4, 32                            // sqr 5
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm7                           // mul by 1 + z^n 4
    vpsrlq       xmm7, xmm1, 32                             // sqr 7
    vpxor        xmm4, xmm4, xmm10                          // sqr 5
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm6, xmm9
    vpxor        xmm6, xmm1, xmm7                           // sqr 7
    vpsllq       xmm7, xmm4, 32                             // sqr 5
    vpand        xmm8, xmm4, [rip + .Lc0]                   // sqr 5
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm4, xmm4, 4                              // sqr 5
    vpxor        xmm5, xmm7, [rsp + 48]                     // sqr 5
    vmovdqu      xmm7, [rip + .Lc2]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 5
    vpsrlq       xmm9, xmm0, 32                             // sqr 6
    vpand        xmm4, xmm4, [rip + .Lc0]                   // sqr 5
    vpand        xmm10, xmm5, [rip + .Lc0]                  // sqr 5
    vpsrlq       xmm5, xmm5, 4                              // sqr 5
    vpxor        xmm0, xmm0, xmm9                           // sqr 6
    vpshufb      xmm4, xmm7, xmm4                           // sqr 5
    vmovdqu      xmm9, [rip + .Lc1]
    vpshufb      xmm10, xmm9, xmm10                         // sqr 5
    vpand        xmm5, xmm5, [rip + .Lc0]                   // sqr 5
    vpsllq       xmm11, xmm0, 32                            // sqr 6
    vpand        xmm12, xmm0, [rip + .Lc0]                  // sqr 6
    vpsrlq       xmm0, xmm0, 4                              // sqr 6
    vpshufb      xmm5, xmm9, xmm5                           // sqr 5
    vpxor        xmm2, xmm2, xmm11                          // sqr 6
    vpshufb      xmm11, xmm7, xmm12                         // sqr 6
    vpxor        xmm8, xmm10, xmm8                          // sqr 5
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 6
    vpand        xmm10, xmm2, [rip + .Lc0]                  // sqr 6
    vpsrlq       xmm2, xmm2, 4                              // sqr 6
    vpsllq       xmm12, xmm6, 32                            // sqr 7
    vpxor        xmm4, xmm5, xmm4                           // sqr 5
    vpshufb      xmm5, xmm9, xmm10                          // sqr 6
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 6
    vpshufb      xmm0, xmm7, xmm0                           // sqr 6
    vpunpcklbw   xmm10, xmm8, xmm4                          // sqr 5
    vpunpckhbw   xmm4, xmm8, xmm4                           // sqr 5
    vpshufb      xmm2, xmm9, xmm2                           // sqr 6
    vpxor        xmm8, xmm3, xmm12                          // sqr 7
    vpand        xmm12, xmm6, [rip + .Lc0]                  // sqr 7
    vpxor        xmm10, xmm10, xmm4                         // sqr 5
    vpxor        xmm5, xmm5, xmm11                          // sqr 6
    vpand        xmm11, xmm8, [rip + .Lc0]                  // sqr 7
    vpsrlq       xmm8, xmm8, 4                              // sqr 7
    vpsrlq       xmm6, xmm6, 4                              // sqr 7
    vpxor        xmm0, xmm2, xmm0                           // sqr 6
    vpshufb      xmm2, xmm9, xmm11                          // sqr 7
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 7
    vpand        xmm6, xmm6, [rip + .Lc0]                   // sqr 7
    vpunpcklbw   xmm11, xmm5, xmm0                          // sqr 6
    vpunpckhbw   xmm0, xmm5, xmm0                           // sqr 6
    vpshufb      xmm5, xmm9, xmm8                           // sqr 7
    vpshufb      xmm8, xmm7, xmm12                          // sqr 7
    vpshufb      xmm6, xmm7, xmm6                           // sqr 7
    vpxor        xmm11, xmm11, xmm0                         // sqr 6
    vpunpcklqdq  xmm12, xmm10, xmm4                         // sqr 8
    vpunpckhqdq  xmm13, xmm10, xmm4                         // sqr 8
    vpunpcklqdq  xmm14, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm2, xmm2, xmm8                           // sqr 7
    vpxor        xmm3, xmm5, xmm6                           // sqr 7
    vpsrlq       xmm5, xmm13, 32                            // sqr 8
    vpxor        xmm6, xmm14, xmm1
    vpxor        xmm0, xmm0, xmm14
    vpunpcklbw   xmm8, xmm2, xmm3                           // sqr 7
    vpunpckhbw   xmm2, xmm2, xmm3                           // sqr 7
    vpxor        xmm3, xmm13, xmm5                          // sqr 8
    vpxor        xmm5, xmm11, xmm6
    vpxor        xmm4, xmm0, xmm4
    vpxor        xmm6, xmm8, xmm2                           // sqr 7
    vpsllq       xmm8, xmm3, 32                             // sqr 8
    vpand        xmm11, xmm3, [rip + .Lc0]                  // sqr 8
    vpsrlq       xmm3, xmm3, 4                              // sqr 8
    vpunpcklqdq  xmm13, xmm6, xmm2                          // mul by 1 + z^n 5
    vpxor        xmm8, xmm12, xmm8                          // sqr 8
    vpshufb      xmm11, xmm7, xmm11                         // sqr 8
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 8
    vpunpckhqdq  xmm12, xmm6, xmm2                          // mul by 1 + z^n 5
    vpand        xmm15, xmm8, [rip + .Lc0]                  // sqr 8
    vpsrlq       xmm8, xmm8, 4                              // sqr 8
    vpshufb      xmm3, xmm7, xmm3                           // sqr 8
    vpxor        xmm10, xmm5, xmm10
    vpshufb      xmm15, xmm9, xmm15                         // sqr 8
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 8
    vpxor        xmm1, xmm4, xmm1
    vpsrlq       xmm4, xmm12, 37                            // mul by 1 + z^n 5
    vpxor        xmm10, xmm10, xmm14
    vpshufb      xmm8, xmm9, xmm8                           // sqr 8
    vpsllq       xmm14, xmm13, 27                           // mul by 1 + z^n 5
    vpxor        xmm11, xmm15, xmm11                        // sqr 8
    vpaddq       xmm15, xmm4, xmm4                          // mul by 1 + z^n 5
    vpxor        xmm14, xmm13, xmm14                        // mul by 1 + z^n 5
    vpxor        xmm3, xmm8, xmm3                           // sqr 8
    vpxor        xmm8, xmm14, xmm15                         // mul by 1 + z^n 5
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 5
    vpsrlq       xmm15, xmm13, 37                           // mul by 1 + z^n 5
    vpunpcklbw   xmm9, xmm11, xmm3                          // sqr 8
    vpunpckhbw   xmm3, xmm11, xmm3                          // sqr 8
    vpxor        xmm11, xmm12, xmm14                        // mul by 1 + z^n 5
    vpxor        xmm4, xmm15, xmm4                          // mul by 1 + z^n 5
    vpunpcklqdq  xmm14, xmm5, xmm0                          // mul 3
    vpxor        xmm9, xmm9, xmm3                           // sqr 8
    vpxor        xmm4, xmm11, xmm4                          // mul by 1 + z^n 5
    vpunpckhqdq  xmm11, xmm5, xmm0                          // mul 3
    vpxor        xmm11, xmm14, xmm11                        // mul 3
    vpxor        xmm14, xmm5, xmm0                          // mul 3
    vpshufd      xmm15, xmm14, 78                           // mul 3
    vpxor        xmm15, xmm14, xmm15                        // mul 3
    vpunpcklqdq  xmm7, xmm10, xmm1                          // mul 3
    vmovdqu      [rsp], xmm2                                // spill
    vpunpckhqdq  xmm2, xmm10, xmm1                          // mul 3
    vpxor        xmm2, xmm7, xmm2                           // mul 3
    vpxor        xmm7, xmm10, xmm1                          // mul 3
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpshufd      xmm6, xmm7, 78                             // mul 3
    vpxor        xmm6, xmm7, xmm6                           // mul 3
    vmovdqu      [rsp + 32], xmm13                          // spill
    vpclmulqdq   xmm13, xmm5, xmm10, 0                      // mul 3
    vmovdqu      [rsp + 48], xmm12                          // spill
    vpclmulqdq   xmm12, xmm0, xmm1, 0                       // mul 3
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpclmulqdq   xmm4, xmm14, xmm7, 0                       // mul 3
    vpxor        xmm12, xmm13, xmm12                        // mul 3
    vpclmulqdq   xmm5, xmm5, xmm10, 17                      // mul 3
    vpxor        xmm4, xmm13, xmm4                          // mul 3
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // mul 3
    vpclmulqdq   xmm1, xmm14, xmm7, 17                      // mul 3
    vpxor        xmm0, xmm5, xmm0                           // mul 3
    vpclmulqdq   xmm6, xmm15, xmm6, 0                       // mul 3
    vpxor        xmm1, xmm5, xmm1                           // mul 3
    vpclmulqdq   xmm5, xmm11, xmm2, 0                       // mul 3
    vpclmulqdq   xmm2, xmm11, xmm2, 17                      // mul 3
    vpxor        xmm6, xmm5, xmm6                           // mul 3
    vpxor        xmm2, xmm5, xmm2                           // mul 3
    vpunpcklqdq  xmm5, xmm12, xmm4                          // mul 3
    vpunpckhqdq  xmm4, xmm12, xmm4                          // mul 3
    vpunpcklqdq  xmm7, xmm0, xmm1                           // mul 3
    vpunpckhqdq  xmm0, xmm0, xmm1                           // mul 3
    vpunpcklqdq  xmm1, xmm2, xmm6                           // mul 3
    vpunpckhqdq  xmm2, xmm2, xmm6                           // mul 3
    vpxor        xmm4, xmm4, xmm7                           // mul 3
    vpaddq       xmm0, xmm0, xmm0                           // mul 3
    vpunpcklqdq  xmm6, xmm9, xmm3                           // mul 4
    vpxor        xmm1, xmm1, xmm2                           // mul 3
    vpxor        xmm2, xmm4, xmm2                           // mul 3
    vpxor        xmm0, xmm5, xmm0                           // mul 3
    vpunpckhqdq  xmm4, xmm9, xmm3                           // mul 4
    vpxor        xmm7, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm1                           // mul 3
    vpaddq       xmm1, xmm2, xmm2                           // mul 3
    vpsrlq       xmm2, xmm2, 63                             // mul 3
    vpxor        xmm6, xmm6, xmm4                           // mul 4
    vpxor        xmm4, xmm4, [rsp + 64]
    vpxor        xmm1, xmm5, xmm1                           // mul 3
    vpxor        xmm0, xmm0, xmm2                           // mul 3
    vpxor        xmm2, xmm9, xmm3                           // mul 4
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpxor        xmm8, xmm5, [rsp + 32]                     // mul 4
    vmovdqu      xmm10, [rsp]                               // reload
    vpxor        xmm11, xmm10, [rsp + 16]                   // mul 4
    vpshufd      xmm12, xmm2, 78                            // mul 4
    vpxor        xmm12, xmm2, xmm12                         // mul 4
    vpshufd      xmm13, xmm11, 78                           // mul 4
    vpxor        xmm13, xmm11, xmm13                        // mul 4
    vpclmulqdq   xmm14, xmm9, [rsp + 16], 0                 // mul 4
    vpclmulqdq   xmm15, xmm3, xmm10, 0                      // mul 4
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpclmulqdq   xmm7, xmm2, xmm11, 0                       // mul 4
    vpxor        xmm15, xmm14, xmm15                        // mul 4
    vpclmulqdq   xmm9, xmm9, [rsp + 16], 17                 // mul 4
    vpxor        xmm7, xmm14, xmm7                          // mul 4
    vpclmulqdq   xmm3, xmm3, xmm10, 17                      // mul 4
    vpclmulqdq   xmm2, xmm2, xmm11, 17                      // mul 4
    vpxor        xmm3, xmm9, xmm3                           // mul 4
    vpclmulqdq   xmm12, xmm12, xmm13, 0                     // mul 4
    vpxor        xmm2, xmm9, xmm2                           // mul 4
    vpclmulqdq   xmm9, xmm6, xmm8, 0                        // mul 4
    vpclmulqdq   xmm6, xmm6, xmm8, 17                       // mul 4
    vpxor        xmm8, xmm9, xmm12                          // mul 4
    vpxor        xmm6, xmm9, xmm6                           // mul 4
    vpunpcklqdq  xmm9, xmm15, xmm7                          // mul 4
    vpunpckhqdq  xmm7, xmm15, xmm7                          // mul 4
    vpunpcklqdq  xmm12, xmm3, xmm2                          // mul 4
    vpunpckhqdq  xmm2, xmm3, xmm2                           // mul 4
    vpunpcklqdq  xmm3, xmm6, xmm8                           // mul 4
    vpunpckhqdq  xmm6, xmm6, xmm8                           // mul 4
    vpxor        xmm7, xmm7, xmm12                          // mul 4
    vpaddq       xmm2, xmm2, xmm2                           // mul 4
    vpsrlq       xmm8, xmm5, 10                             // mul by 1 + z^n 6
    vpxor        xmm3, xmm3, xmm6                           // mul 4
    vpxor        xmm6, xmm7, xmm6                           // mul 4
    vpxor        xmm2, xmm9, xmm2                           // mul 4
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpsllq       xmm12, xmm7, 54                            // mul by 1 + z^n 6
    vpxor        xmm2, xmm2, xmm3                           // mul 4
    vpaddq       xmm3, xmm6, xmm6                           // mul 4
    vpsrlq       xmm6, xmm6, 63                             // mul 4
    vpxor        xmm12, xmm7, xmm12                         // mul by 1 + z^n 6
    vpsrlq       xmm7, xmm7, 10                             // mul by 1 + z^n 6
    vpxor        xmm3, xmm9, xmm3                           // mul 4
    vpxor        xmm2, xmm2, xmm6                           // mul 4
    vpaddq       xmm6, xmm8, xmm8                           // mul by 1 + z^n 6
    vpsllq       xmm9, xmm5, 54                             // mul by 1 + z^n 6
    vpxor        xmm7, xmm7, xmm8                           // mul by 1 + z^n 6
    vpunpcklqdq  xmm8, xmm10, xmm11
    vpxor        xmm6, xmm12, xmm6                          // mul by 1 + z^n 6
    vpxor        xmm5, xmm5, xmm9                           // mul by 1 + z^n 6
    vpunpckhqdq  xmm9, xmm10, xmm11
    vpsrlq       xmm10, xmm4, 32                            // sqr 9
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm5, xmm5, xmm7                           // mul by 1 + z^n 6
    vpsrlq       xmm7, xmm2, 32                             // sqr 11
    vpxor        xmm4, xmm4, xmm10                          // sqr 9
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm6, xmm2, xmm7                           // sqr 11
    vpsllq       xmm7, xmm4, 32                             // sqr 9
    vpand        xmm8, xmm4, [rip + .Lc0]                   // sqr 9
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm4, xmm4, 4                              // sqr 9
    vpxor        xmm5, xmm7, [rsp + 64]                     // sqr 9
    vmovdqu      xmm7, [rip + .Lc2]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 9
    vpsrlq       xmm9, xmm0, 32                             // sqr 10
    vpand        xmm4, xmm4, [rip + .Lc0]                   // sqr 9
    vpand        xmm10, xmm5, [rip + .Lc0]                  // sqr 9
    vpsrlq       xmm5, xmm5, 4                              // sqr 9
    vpxor        xmm0, xmm0, xmm9                           // sqr 10
    vpshufb      xmm4, xmm7, xmm4                           // sqr 9
    vmovdqu      xmm9, [rip + .Lc1]
    vpshufb      xmm10, xmm9, xmm10                         // sqr 9
    vpand        xmm5, xmm5, [rip + .Lc0]                   // sqr 9
    vpsllq       xmm11, xmm0, 32                            // sqr 10
    vpand        xmm12, xmm0, [rip + .Lc0]                  // sqr 10
    vpsrlq       xmm0, xmm0, 4                              // sqr 10
    vpshufb      xmm5, xmm9, xmm5                           // sqr 9
    vpxor        xmm1, xmm1, xmm11                          // sqr 10
    vpshufb      xmm11, xmm7, xmm12                         // sqr 10
    vpxor        xmm8, xmm10, xmm8                          // sqr 9
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 10
    vpand        xmm10, xmm1, [rip + .Lc0]                  // sqr 10
    vpsrlq       xmm1, xmm1, 4                              // sqr 10
    vpsllq       xmm12, xmm6, 32                            // sqr 11
    vpxor        xmm4, xmm5, xmm4                           // sqr 9
    vpshufb      xmm5, xmm9, xmm10                          // sqr 10
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 10
    vpshufb      xmm0, xmm7, xmm0                           // sqr 10
    vpunpcklbw   xmm10, xmm8, xmm4                          // sqr 9
    vpunpckhbw   xmm4, xmm8, xmm4                           // sqr 9
    vpshufb      xmm1, xmm9, xmm1                           // sqr 10
    vpxor        xmm8, xmm3, xmm12                          // sqr 11
    vpand        xmm12, xmm6, [rip + .Lc0]                  // sqr 11
    vpxor        xmm10, xmm10, xmm4                         // sqr 9
    vpxor        xmm5, xmm5, xmm11                          // sqr 10
    vpand        xmm11, xmm8, [rip + .Lc0]                  // sqr 11
    vpsrlq       xmm8, xmm8, 4                              // sqr 11
    vpsrlq       xmm6, xmm6, 4                              // sqr 11
    vpxor        xmm0, xmm1, xmm0                           // sqr 10
    vpshufb      xmm1, xmm9, xmm11                          // sqr 11
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 11
    vpand        xmm6, xmm6, [rip + .Lc0]                   // sqr 11
    vpunpcklbw   xmm11, xmm5, xmm0                          // sqr 10
    vpunpckhbw   xmm0, xmm5, xmm0                           // sqr 10
    vpshufb      xmm5, xmm9, xmm8                           // sqr 11
    vpshufb      xmm8, xmm7, xmm12                          // sqr 11
    vpshufb      xmm6, xmm7, xmm6                           // sqr 11
    vpxor        xmm11, xmm11, xmm0                         // sqr 10
    vpunpcklqdq  xmm12, xmm10, xmm4                         // sqr 12
    vpunpckhqdq  xmm13, xmm10, xmm4                         // sqr 12
    vpunpcklqdq  xmm14, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm8                           // sqr 11
    vpxor        xmm3, xmm5, xmm6                           // sqr 11
    vpsrlq       xmm5, xmm13, 32                            // sqr 12
    vpxor        xmm6, xmm14, xmm2
    vpxor        xmm0, xmm0, xmm14
    vpunpcklbw   xmm8, xmm1, xmm3                           // sqr 11
    vpunpckhbw   xmm1, xmm1, xmm3                           // sqr 11
    vpxor        xmm3, xmm13, xmm5                          // sqr 12
    vpxor        xmm5, xmm11, xmm6
    vpxor        xmm4, xmm0, xmm4
    vpxor        xmm6, xmm8, xmm1                           // sqr 11
    vpsllq       xmm8, xmm3, 32                             // sqr 12
    vpand        xmm11, xmm3, [rip + .Lc0]                  // sqr 12
    vpsrlq       xmm3, xmm3, 4                              // sqr 12
    vpunpcklqdq  xmm13, xmm6, xmm1                          // mul by 1 + z^n 7
    vpxor        xmm8, xmm12, xmm8                          // sqr 12
    vpshufb      xmm11, xmm7, xmm11                         // sqr 12
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 12
    vpunpckhqdq  xmm12, xmm6, xmm1                          // mul by 1 + z^n 7
    vpand        xmm15, xmm8, [rip + .Lc0]                  // sqr 12
    vpsrlq       xmm8, xmm8, 4                              // sqr 12
    vpshufb      xmm3, xmm7, xmm3                           // sqr 12
    vpxor        xmm10, xmm5, xmm10
    vpshufb      xmm15, xmm9, xmm15                         // sqr 12
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 12
    vpxor        xmm2, xmm4, xmm2
    vpsrlq       xmm4, xmm12, 37                            // mul by 1 + z^n 7
    vpxor        xmm10, xmm10, xmm14
    vpshufb      xmm8, xmm9, xmm8                           // sqr 12
    vpsllq       xmm14, xmm13, 27                           // mul by 1 + z^n 7
    vpxor        xmm11, xmm15, xmm11                        // sqr 12
    vpaddq       xmm15, xmm4, xmm4                          // mul by 1 + z^n 7
    vpxor        xmm14, xmm13, xmm14                        // mul by 1 + z^n 7
    vpxor        xmm3, xmm8, xmm3                           // sqr 12
    vpxor        xmm8, xmm14, xmm15                         // mul by 1 + z^n 7
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 7
    vpsrlq       xmm15, xmm13, 37                           // mul by 1 + z^n 7
    vpunpcklbw   xmm9, xmm11, xmm3                          // sqr 12
    vpunpckhbw   xmm3, xmm11, xmm3                          // sqr 12
    vpxor        xmm11, xmm12, xmm14                        // mul by 1 + z^n 7
    vpxor        xmm4, xmm15, xmm4                          // mul by 1 + z^n 7
    vpunpcklqdq  xmm14, xmm5, xmm0                          // mul 5
    vpxor        xmm9, xmm9, xmm3                           // sqr 12
    vpxor        xmm4, xmm11, xmm4                          // mul by 1 + z^n 7
    vpunpckhqdq  xmm11, xmm5, xmm0                          // mul 5
    vpxor        xmm11, xmm14, xmm11                        // mul 5
    vpxor        xmm14, xmm5, xmm0                          // mul 5
    vpshufd      xmm15, xmm14, 78                           // mul 5
    vpxor        xmm15, xmm14, xmm15                        // mul 5
    vpunpcklqdq  xmm7, xmm10, xmm2                          // mul 5
    vmovdqu      [rsp], xmm1                                // spill
    vpunpckhqdq  xmm1, xmm10, xmm2                          // mul 5
    vpxor        xmm1, xmm7, xmm1                           // mul 5
    vpxor        xmm7, xmm10, xmm2                          // mul 5
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpshufd      xmm6, xmm7, 78                             // mul 5
    vpxor        xmm6, xmm7, xmm6                           // mul 5
    vmovdqu      [rsp + 32], xmm13                          // spill
    vpclmulqdq   xmm13, xmm5, xmm10, 0                      // mul 5
    vmovdqu      [rsp + 48], xmm12                          // spill
    vpclmulqdq   xmm12, xmm0, xmm2, 0                       // mul 5
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpclmulqdq   xmm4, xmm14, xmm7, 0                       // mul 5
    vpxor        xmm12, xmm13, xmm12                        // mul 5
    vpclmulqdq   xmm5, xmm5, xmm10, 17                      // mul 5
    vpxor        xmm4, xmm13, xmm4                          // mul 5
    vpclmulqdq   xmm0, xmm0, xmm2, 17                       // mul 5
    vpclmulqdq   xmm2, xmm14, xmm7, 17                      // mul 5
    vpxor        xmm0, xmm5, xmm0                           // mul 5
    vpclmulqdq   xmm6, xmm15, xmm6, 0                       // mul 5
    vpxor        xmm2, xmm5, xmm2                           // mul 5
    vpclmulqdq   xmm5, xmm11, xmm1, 0                       // mul 5
    vpclmulqdq   xmm1, xmm11, xmm1, 17                      // mul 5
    vpxor        xmm6, xmm5, xmm6                           // mul 5
    vpxor        xmm1, xmm5, xmm1                           // mul 5
    vpunpcklqdq  xmm5, xmm12, xmm4                          // mul 5
    vpunpckhqdq  xmm4, xmm12, xmm4                          // mul 5
    vpunpcklqdq  xmm7, xmm0, xmm2                           // mul 5
    vpunpckhqdq  xmm0, xmm0, xmm2                           // mul 5
    vpunpcklqdq  xmm2, xmm1, xmm6                           // mul 5
    vpunpckhqdq  xmm1, xmm1, xmm6                           // mul 5
    vpxor        xmm4, xmm4, xmm7                           // mul 5
    vpaddq       xmm0, xmm0, xmm0                           // mul 5
    vpunpcklqdq  xmm6, xmm9, xmm3                           // mul 6
    vpxor        xmm2, xmm2, xmm1                           // mul 5
    vpxor        xmm1, xmm4, xmm1                           // mul 5
    vpxor        xmm0, xmm5, xmm0                           // mul 5
    vpunpckhqdq  xmm4, xmm9, xmm3                           // mul 6
    vpxor        xmm7, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm2                           // mul 5
    vpaddq       xmm2, xmm1, xmm1                           // mul 5
    vpsrlq       xmm1, xmm1, 63                             // mul 5
    vpxor        xmm6, xmm6, xmm4                           // mul 6
    vpxor        xmm4, xmm4, [rsp + 64]
    vpxor        xmm2, xmm5, xmm2                           // mul 5
    vpxor        xmm0, xmm0, xmm1                           // mul 5
    vpxor        xmm1, xmm9, xmm3                           // mul 6
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpxor        xmm8, xmm5, [rsp + 32]                     // mul 6
    vmovdqu      xmm10, [rsp]                               // reload
    vpxor        xmm11, xmm10, [rsp + 16]                   // mul 6
    vpshufd      xmm12, xmm1, 78                            // mul 6
    vpxor        xmm12, xmm1, xmm12                         // mul 6
    vpshufd      xmm13, xmm11, 78                           // mul 6
    vpxor        xmm13, xmm11, xmm13                        // mul 6
    vpclmulqdq   xmm14, xmm9, [rsp + 16], 0                 // mul 6
    vpclmulqdq   xmm15, xmm3, xmm10, 0                      // mul 6
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpclmulqdq   xmm7, xmm1, xmm11, 0                       // mul 6
    vpxor        xmm15, xmm14, xmm15                        // mul 6
    vpclmulqdq   xmm9, xmm9, [rsp + 16], 17                 // mul 6
    vpxor        xmm7, xmm14, xmm7                          // mul 6
    vpclmulqdq   xmm3, xmm3, xmm10, 17                      // mul 6
    vpclmulqdq   xmm1, xmm1, xmm11, 17                      // mul 6
    vpxor        xmm3, xmm9, xmm3                           // mul 6
    vpclmulqdq   xmm12, xmm12, xmm13, 0                     // mul 6
    vpxor        xmm1, xmm9, xmm1                           // mul 6
    vpclmulqdq   xmm9, xmm6, xmm8, 0                        // mul 6
    vpclmulqdq   xmm6, xmm6, xmm8, 17                       // mul 6
    vpxor        xmm8, xmm9, xmm12                          // mul 6
    vpxor        xmm6, xmm9, xmm6                           // mul 6
    vpunpcklqdq  xmm9, xmm15, xmm7                          // mul 6
    vpunpckhqdq  xmm7, xmm15, xmm7                          // mul 6
    vpunpcklqdq  xmm12, xmm3, xmm1                          // mul 6
    vpunpckhqdq  xmm1, xmm3, xmm1                           // mul 6
    vpunpcklqdq  xmm3, xmm6, xmm8                           // mul 6
    vpunpckhqdq  xmm6, xmm6, xmm8                           // mul 6
    vpxor        xmm7, xmm7, xmm12                          // mul 6
    vpaddq       xmm1, xmm1, xmm1                           // mul 6
    vpsrlq       xmm8, xmm5, 10                             // mul by 1 + z^n 8
    vpxor        xmm3, xmm3, xmm6                           // mul 6
    vpxor        xmm6, xmm7, xmm6                           // mul 6
    vpxor        xmm1, xmm9, xmm1                           // mul 6
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpsllq       xmm12, xmm7, 54                            // mul by 1 + z^n 8
    vpxor        xmm1, xmm1, xmm3                           // mul 6
    vpaddq       xmm3, xmm6, xmm6                           // mul 6
    vpsrlq       xmm6, xmm6, 63                             // mul 6
    vpxor        xmm12, xmm7, xmm12                         // mul by 1 + z^n 8
    vpsrlq       xmm7, xmm7, 10                             // mul by 1 + z^n 8
    vpxor        xmm3, xmm9, xmm3                           // mul 6
    vpxor        xmm1, xmm1, xmm6                           // mul 6
    vpaddq       xmm6, xmm8, xmm8                           // mul by 1 + z^n 8
    vpsllq       xmm9, xmm5, 54                             // mul by 1 + z^n 8
    vpxor        xmm7, xmm7, xmm8                           // mul by 1 + z^n 8
    vpunpcklqdq  xmm8, xmm10, xmm11
    vpxor        xmm6, xmm12, xmm6                          // mul by 1 + z^n 8
    vpxor        xmm5, xmm5, xmm9                           // mul by 1 + z^n 8
    vpunpckhqdq  xmm9, xmm10, xmm11
    vpsrlq       xmm10, xmm4, 32                            // sqr 13
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm5, xmm5, xmm7                           // mul by 1 + z^n 8
    vpsrlq       xmm7, xmm1, 32                             // sqr 15
    vpxor        xmm4, xmm4, xmm10                          // sqr 13
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm6, xmm1, xmm7                           // sqr 15
    vpsllq       xmm7, xmm4, 32                             // sqr 13
    vpand        xmm8, xmm4, [rip + .Lc0]                   // sqr 13
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm4, xmm4, 4                              // sqr 13
    vpxor        xmm5, xmm7, [rsp + 64]                     // sqr 13
    vmovdqu      xmm7, [rip + .Lc2]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 13
    vpsrlq       xmm9, xmm0, 32                             // sqr 14
    vpand        xmm4, xmm4, [rip + .Lc0]                   // sqr 13
    vpand        xmm10, xmm5, [rip + .Lc0]                  // sqr 13
    vpsrlq       xmm5, xmm5, 4                              // sqr 13
    vpxor        xmm0, xmm0, xmm9                           // sqr 14
    vpshufb      xmm4, xmm7, xmm4                           // sqr 13
    vmovdqu      xmm9, [rip + .Lc1]
    vpshufb      xmm10, xmm9, xmm10                         // sqr 13
    vpand        xmm5, xmm5, [rip + .Lc0]                   // sqr 13
    vpsllq       xmm11, xmm0, 32                            // sqr 14
    vpand        xmm12, xmm0, [rip + .Lc0]                  // sqr 14
    vpsrlq       xmm0, xmm0, 4                              // sqr 14
    vpshufb      xmm5, xmm9, xmm5                           // sqr 13
    vpxor        xmm2, xmm2, xmm11                          // sqr 14
    vpshufb      xmm11, xmm7, xmm12                         // sqr 14
    vpxor        xmm8, xmm10, xmm8                          // sqr 13
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 14
    vpand        xmm10, xmm2, [rip + .Lc0]                  // sqr 14
    vpsrlq       xmm2, xmm2, 4                              // sqr 14
    vpsllq       xmm12, xmm6, 32                            // sqr 15
    vpxor        xmm4, xmm5, xmm4                           // sqr 13
    vpshufb      xmm5, xmm9, xmm10                          // sqr 14
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 14
    vpshufb      xmm0, xmm7, xmm0                           // sqr 14
    vpunpcklbw   xmm10, xmm8, xmm4                          // sqr 13
    vpunpckhbw   xmm4, xmm8, xmm4                           // sqr 13
    vpshufb      xmm2, xmm9, xmm2                           // sqr 14
    vpxor        xmm8, xmm3, xmm12                          // sqr 15
    vpand        xmm12, xmm6, [rip + .Lc0]                  // sqr 15
    vpxor        xmm10, xmm10, xmm4                         // sqr 13
    vpxor        xmm5, xmm5, xmm11                          // sqr 14
    vpand        xmm11, xmm8, [rip + .Lc0]                  // sqr 15
    vpsrlq       xmm8, xmm8, 4                              // sqr 15
    vpsrlq       xmm6, xmm6, 4                              // sqr 15
    vpxor        xmm0, xmm2, xmm0                           // sqr 14
    vpshufb      xmm2, xmm9, xmm11                          // sqr 15
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 15
    vpand        xmm6, xmm6, [rip + .Lc0]                   // sqr 15
    vpunpcklbw   xmm11, xmm5, xmm0                          // sqr 14
    vpunpckhbw   xmm0, xmm5, xmm0                           // sqr 14
    vpshufb      xmm5, xmm9, xmm8                           // sqr 15
    vpshufb      xmm8, xmm7, xmm12                          // sqr 15
    vpshufb      xmm6, xmm7, xmm6                           // sqr 15
    vpxor        xmm11, xmm11, xmm0                         // sqr 14
    vpunpcklqdq  xmm12, xmm10, xmm4                         // sqr 16
    vpunpckhqdq  xmm13, xmm10, xmm4                         // sqr 16
    vpunpcklqdq  xmm14, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm2, xmm2, xmm8                           // sqr 15
    vpxor        xmm3, xmm5, xmm6                           // sqr 15
    vpsrlq       xmm5, xmm13, 32                            // sqr 16
    vpxor        xmm6, xmm14, xmm1
    vpxor        xmm0, xmm0, xmm14
    vpunpcklbw   xmm8, xmm2, xmm3                           // sqr 15
    vpunpckhbw   xmm2, xmm2, xmm3                           // sqr 15
    vpxor        xmm3, xmm13, xmm5                          // sqr 16
    vpxor        xmm5, xmm11, xmm6
    vpxor        xmm4, xmm0, xmm4
    vpxor        xmm6, xmm8, xmm2                           // sqr 15
    vpsllq       xmm8, xmm3, 32                             // sqr 16
    vpand        xmm11, xmm3, [rip + .Lc0]                  // sqr 16
    vpsrlq       xmm3, xmm3, 4                              // sqr 16
    vpunpcklqdq  xmm13, xmm6, xmm2                          // mul by 1 + z^n 9
    vpxor        xmm8, xmm12, xmm8                          // sqr 16
    vpshufb      xmm11, xmm7, xmm11                         // sqr 16
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 16
    vpunpckhqdq  xmm12, xmm6, xmm2                          // mul by 1 + z^n 9
    vpand        xmm15, xmm8, [rip + .Lc0]                  // sqr 16
    vpsrlq       xmm8, xmm8, 4                              // sqr 16
    vpshufb      xmm3, xmm7, xmm3                           // sqr 16
    vpxor        xmm10, xmm5, xmm10
    vpshufb      xmm15, xmm9, xmm15                         // sqr 16
    vpand        xmm8, xmm8, [rip + .Lc0]                   // sqr 16
    vpxor        xmm1, xmm4, xmm1
    vpsrlq       xmm4, xmm12, 37                            // mul by 1 + z^n 9
    vpxor        xmm10, xmm10, xmm14
    vpshufb      xmm8, xmm9, xmm8                           // sqr 16
    vpsllq       xmm14, xmm13, 27                           // mul by 1 + z^n 9
    vpxor        xmm11, xmm15, xmm11                        // sqr 16
    vpaddq       xmm15, xmm4, xmm4                          // mul by 1 + z^n 9
    vpxor        xmm14, xmm13, xmm14                        // mul by 1 + z^n 9
    vpxor        xmm3, xmm8, xmm3                           // sqr 16
    vpxor        xmm8, xmm14, xmm15                         // mul by 1 + z^n 9
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 9
    vpsrlq       xmm15, xmm13, 37                           // mul by 1 + z^n 9
    vpunpcklbw   xmm7, xmm11, xmm3                          // sqr 16
    vpunpckhbw   xmm3, xmm11, xmm3                          // sqr 16
    vpxor        xmm11, xmm12, xmm14                        // mul by 1 + z^n 9
    vpxor        xmm4, xmm15, xmm4                          // mul by 1 + z^n 9
    vpunpcklqdq  xmm14, xmm5, xmm0                          // mul 7
    vpxor        xmm7, xmm7, xmm3                           // sqr 16
    vpxor        xmm4, xmm11, xmm4                          // mul by 1 + z^n 9
    vpunpckhqdq  xmm11, xmm5, xmm0                          // mul 7
    vpxor        xmm11, xmm14, xmm11                        // mul 7
    vpxor        xmm14, xmm5, xmm0                          // mul 7
    vpshufd      xmm15, xmm14, 78                           // mul 7
    vpxor        xmm15, xmm14, xmm15                        // mul 7
    vpunpcklqdq  xmm9, xmm10, xmm1                          // mul 7
    vmovdqu      [rsp], xmm13                               // spill
    vpunpckhqdq  xmm13, xmm10, xmm1                         // mul 7
    vpxor        xmm9, xmm9, xmm13                          // mul 7
    vpxor        xmm13, xmm10, xmm1                         // mul 7
    vmovdqu      [rsp + 16], xmm12                          // spill
    vpshufd      xmm12, xmm13, 78                           // mul 7
    vpxor        xmm12, xmm13, xmm12                        // mul 7
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpclmulqdq   xmm8, xmm5, xmm10, 0                       // mul 7
    vmovdqu      [rsp + 48], xmm4                           // spill
    vpclmulqdq   xmm4, xmm0, xmm1, 0                        // mul 7
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpclmulqdq   xmm2, xmm14, xmm13, 0                      // mul 7
    vpxor        xmm4, xmm8, xmm4                           // mul 7
    vpclmulqdq   xmm5, xmm5, xmm10, 17                      // mul 7
    vpxor        xmm2, xmm8, xmm2                           // mul 7
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // mul 7
    vpclmulqdq   xmm1, xmm14, xmm13, 17                     // mul 7
    vpxor        xmm0, xmm5, xmm0                           // mul 7
    vpclmulqdq   xmm8, xmm15, xmm12, 0                      // mul 7
    vpxor        xmm1, xmm5, xmm1                           // mul 7
    vpclmulqdq   xmm5, xmm11, xmm9, 0                       // mul 7
    vpclmulqdq   xmm9, xmm11, xmm9, 17                      // mul 7
    vpxor        xmm8, xmm5, xmm8                           // mul 7
    vpxor        xmm5, xmm5, xmm9                           // mul 7
    vpunpcklqdq  xmm9, xmm4, xmm2                           // mul 7
    vpunpckhqdq  xmm2, xmm4, xmm2                           // mul 7
    vpunpcklqdq  xmm4, xmm0, xmm1                           // mul 7
    vpunpckhqdq  xmm0, xmm0, xmm1                           // mul 7
    vpunpcklqdq  xmm1, xmm5, xmm8                           // mul 7
    vpunpckhqdq  xmm5, xmm5, xmm8                           // mul 7
    vpxor        xmm2, xmm2, xmm4                           // mul 7
    vpaddq       xmm0, xmm0, xmm0                           // mul 7
    vpunpcklqdq  xmm4, xmm7, xmm3                           // mul 8
    vpxor        xmm1, xmm1, xmm5                           // mul 7
    vpxor        xmm2, xmm2, xmm5                           // mul 7
    vpxor        xmm0, xmm9, xmm0                           // mul 7
    vpunpckhqdq  xmm5, xmm7, xmm3                           // mul 8
    vpxor        xmm6, xmm6, [rsp + 64]
    vpxor        xmm0, xmm0, xmm1                           // mul 7
    vpaddq       xmm1, xmm2, xmm2                           // mul 7
    vpsrlq       xmm2, xmm2, 63                             // mul 7
    vpxor        xmm1, xmm9, xmm1                           // mul 7
    vpxor        xmm0, xmm0, xmm2                           // mul 7
    vpxor        xmm2, xmm4, xmm5                           // mul 8
    vpxor        xmm8, xmm7, xmm3                           // mul 8
    vpshufd      xmm9, xmm8, 78                             // mul 8
    vpxor        xmm9, xmm8, xmm9                           // mul 8
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpunpcklqdq  xmm11, xmm10, [rsp + 48]                   // mul 8
    vpunpckhqdq  xmm12, xmm10, [rsp + 48]                   // mul 8
    vpxor        xmm13, xmm10, [rsp + 48]                   // mul 8
    vpxor        xmm11, xmm11, xmm12                        // mul 8
    vpshufd      xmm12, xmm13, 78                           // mul 8
    vpxor        xmm12, xmm13, xmm12                        // mul 8
    vpclmulqdq   xmm14, xmm7, xmm10, 0                      // mul 8
    vpclmulqdq   xmm15, xmm3, xmm10, 16                     // mul 8
    vpclmulqdq   xmm10, xmm8, xmm11, 0                      // mul 8
    vpxor        xmm15, xmm14, xmm15                        // mul 8
    vpxor        xmm10, xmm14, xmm10                        // mul 8
    vpclmulqdq   xmm14, xmm7, [rsp + 48], 1                 // mul 8
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpclmulqdq   xmm7, xmm3, [rsp + 48], 17                 // mul 8
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpclmulqdq   xmm3, xmm8, xmm11, 17                      // mul 8
    vpxor        xmm7, xmm14, xmm7                          // mul 8
    vpxor        xmm3, xmm14, xmm3                          // mul 8
    vpclmulqdq   xmm14, xmm2, xmm13, 0                      // mul 8
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm2, xmm13, 17                      // mul 8
    vmovdqu      [rsp + 128], xmm2                          // spill
    vpclmulqdq   xmm2, xmm9, xmm12, 0                       // mul 8
    vpxor        xmm8, xmm14, xmm8                          // mul 8
    vpxor        xmm2, xmm14, xmm2                          // mul 8
    vpunpcklqdq  xmm14, xmm15, xmm10                        // mul 8
    vpunpckhqdq  xmm10, xmm15, xmm10                        // mul 8
    vpunpcklqdq  xmm15, xmm7, xmm3                          // mul 8
    vpunpckhqdq  xmm3, xmm7, xmm3                           // mul 8
    vpunpcklqdq  xmm7, xmm8, xmm2                           // mul 8
    vpunpckhqdq  xmm2, xmm8, xmm2                           // mul 8
    vpxor        xmm8, xmm10, xmm15                         // mul 8
    vpaddq       xmm3, xmm3, xmm3                           // mul 8
    vpxor        xmm7, xmm7, xmm2                           // mul 8
    vpxor        xmm2, xmm8, xmm2                           // mul 8
    vpxor        xmm3, xmm14, xmm3                          // mul 8
    vpxor        xmm3, xmm3, xmm7                           // mul 8
    vpaddq       xmm7, xmm2, xmm2                           // mul 8
    vpsrlq       xmm2, xmm2, 63                             // mul 8
    vpxor        xmm7, xmm14, xmm7                          // mul 8
    vpxor        xmm2, xmm3, xmm2                           // mul 8
    vmovdqu      xmm3, [rsp + 16]                           // reload
    vpsrlq       xmm8, xmm3, 10                             // mul by 1 + z^n 10
    vmovdqu      xmm10, [rsp]                               // reload
    vpsllq       xmm14, xmm10, 54                           // mul by 1 + z^n 10
    vpxor        xmm14, xmm10, xmm14                        // mul by 1 + z^n 10
    vpaddq       xmm15, xmm8, xmm8                          // mul by 1 + z^n 10
    vpsrlq       xmm10, xmm10, 10                           // mul by 1 + z^n 10
    vpxor        xmm14, xmm14, xmm15                        // mul by 1 + z^n 10
    vpsllq       xmm15, xmm3, 54                            // mul by 1 + z^n 10
    vpxor        xmm8, xmm10, xmm8                          // mul by 1 + z^n 10
    vpxor        xmm3, xmm3, xmm15                          // mul by 1 + z^n 10
    vpxor        xmm3, xmm3, xmm8                           // mul by 1 + z^n 10
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpunpcklqdq  xmm10, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm8, xmm14, xmm10
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm3, xmm0, 32                             // sqr 17
    vpxor        xmm0, xmm0, xmm3                           // sqr 17
    vpsllq       xmm3, xmm0, 32                             // sqr 17
    vpxor        xmm1, xmm1, xmm3                           // sqr 17
    vpand        xmm3, xmm1, [rip + .Lc0]                   // sqr 17
    vpsrlq       xmm1, xmm1, 4                              // sqr 17
    vmovdqu      xmm4, [rip + .Lc1]
    vpshufb      xmm3, xmm4, xmm3                           // sqr 17
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 17
    vpshufb      xmm1, xmm4, xmm1                           // sqr 17
    vpand        xmm5, xmm0, [rip + .Lc0]                   // sqr 17
    vpsrlq       xmm0, xmm0, 4                              // sqr 17
    vmovdqu      xmm6, [rip + .Lc2]
    vpshufb      xmm5, xmm6, xmm5                           // sqr 17
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 17
    vpshufb      xmm0, xmm6, xmm0                           // sqr 17
    vpxor        xmm3, xmm3, xmm5                           // sqr 17
    vpxor        xmm0, xmm1, xmm0                           // sqr 17
    vpunpcklbw   xmm1, xmm3, xmm0                           // sqr 17
    vpunpckhbw   xmm0, xmm3, xmm0                           // sqr 17
    vpxor        xmm1, xmm1, xmm0                           // sqr 17
    vpunpcklqdq  xmm3, xmm1, xmm0                           // mul by 1 + z^n 11
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul by 1 + z^n 11
    vpsrlq       xmm1, xmm0, 37                             // mul by 1 + z^n 11
    vpsllq       xmm5, xmm3, 27                             // mul by 1 + z^n 11
    vpxor        xmm5, xmm3, xmm5                           // mul by 1 + z^n 11
    vpaddq       xmm8, xmm1, xmm1                           // mul by 1 + z^n 11
    vpsrlq       xmm3, xmm3, 37                             // mul by 1 + z^n 11
    vpxor        xmm5, xmm5, xmm8                           // mul by 1 + z^n 11
    vpsllq       xmm8, xmm0, 27                             // mul by 1 + z^n 11
    vpxor        xmm1, xmm3, xmm1                           // mul by 1 + z^n 11
    vpxor        xmm0, xmm0, xmm8                           // mul by 1 + z^n 11
    vpxor        xmm0, xmm0, xmm1                           // mul by 1 + z^n 11
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpunpcklqdq  xmm8, xmm1, xmm3                           // mul 9
    vpunpckhqdq  xmm10, xmm1, xmm3                          // mul 9
    vpxor        xmm8, xmm8, xmm10                          // mul 9
    vpxor        xmm10, xmm1, xmm3                          // mul 9
    vpshufd      xmm14, xmm10, 78                           // mul 9
    vpxor        xmm14, xmm10, xmm14                        // mul 9
    vmovdqu      xmm15, [rsp + 32]                          // reload
    vpclmulqdq   xmm4, xmm15, xmm1, 0                       // mul 9
    vpclmulqdq   xmm15, xmm15, xmm3, 1                      // mul 9
    vpclmulqdq   xmm6, xmm11, xmm10, 0                      // mul 9
    vpxor        xmm15, xmm4, xmm15                         // mul 9
    vmovdqu      [rsp], xmm2                                // spill
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpclmulqdq   xmm1, xmm2, xmm1, 16                       // mul 9
    vpxor        xmm4, xmm4, xmm6                           // mul 9
    vpclmulqdq   xmm2, xmm2, xmm3, 17                       // mul 9
    vpclmulqdq   xmm3, xmm11, xmm10, 17                     // mul 9
    vpxor        xmm2, xmm1, xmm2                           // mul 9
    vpclmulqdq   xmm6, xmm12, xmm14, 0                      // mul 9
    vpxor        xmm1, xmm1, xmm3                           // mul 9
    vpclmulqdq   xmm3, xmm13, xmm8, 0                       // mul 9
    vpclmulqdq   xmm8, xmm13, xmm8, 17                      // mul 9
    vpxor        xmm6, xmm3, xmm6                           // mul 9
    vpxor        xmm3, xmm3, xmm8                           // mul 9
    vpunpcklqdq  xmm8, xmm15, xmm4                          // mul 9
    vpunpckhqdq  xmm4, xmm15, xmm4                          // mul 9
    vpunpcklqdq  xmm10, xmm2, xmm1                          // mul 9
    vpunpckhqdq  xmm1, xmm2, xmm1                           // mul 9
    vpunpcklqdq  xmm2, xmm3, xmm6                           // mul 9
    vpunpckhqdq  xmm3, xmm3, xmm6                           // mul 9
    vpxor        xmm4, xmm4, xmm10                          // mul 9
    vpaddq       xmm1, xmm1, xmm1                           // mul 9
    vpxor        xmm2, xmm2, xmm3                           // mul 9
    vpxor        xmm3, xmm4, xmm3                           // mul 9
    vpxor        xmm1, xmm8, xmm1                           // mul 9
    vmovdqu      xmm4, [rdx + 64]
    vmovdqu      xmm6, [rdx + 80]
    vpunpcklqdq  xmm10, xmm4, xmm6                          // mul 10
    vpxor        xmm1, xmm1, xmm2                           // mul 9
    vpaddq       xmm2, xmm3, xmm3                           // mul 9
    vpsrlq       xmm3, xmm3, 63                             // mul 9
    vpxor        xmm2, xmm8, xmm2                           // mul 9
    vpxor        xmm1, xmm1, xmm3                           // mul 9
    vpunpckhqdq  xmm3, xmm4, xmm6                           // mul 10
    vpxor        xmm3, xmm10, xmm3                          // mul 10
    vpxor        xmm8, xmm4, xmm6                           // mul 10
    vpshufd      xmm10, xmm8, 78                            // mul 10
    vpxor        xmm10, xmm8, xmm10                         // mul 10
    vmovdqu      xmm11, [rsp + 80]                          // reload
    vpclmulqdq   xmm12, xmm11, xmm4, 0                      // mul 10
    vmovdqu      xmm13, [rsp + 96]                          // reload
    vpclmulqdq   xmm14, xmm13, xmm6, 0                      // mul 10
    vmovdqu      xmm15, [rsp + 112]                         // reload
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpclmulqdq   xmm0, xmm15, xmm8, 0                       // mul 10
    vpxor        xmm14, xmm12, xmm14                        // mul 10
    vpclmulqdq   xmm4, xmm11, xmm4, 17                      // mul 10
    vpxor        xmm0, xmm12, xmm0                          // mul 10
    vpclmulqdq   xmm6, xmm13, xmm6, 17                      // mul 10
    vpclmulqdq   xmm8, xmm15, xmm8, 17                      // mul 10
    vpxor        xmm6, xmm4, xmm6                           // mul 10
    vpclmulqdq   xmm9, xmm9, xmm10, 0                       // mul 10
    vpxor        xmm4, xmm4, xmm8                           // mul 10
    vpunpcklqdq  xmm8, xmm14, xmm0                          // mul 10
    vpunpckhqdq  xmm0, xmm14, xmm0                          // mul 10
    vpsrlq       xmm10, xmm1, 32                            // sqr 18
    vpxor        xmm1, xmm1, xmm10                          // sqr 18
    vmovdqu      xmm10, [rsp + 128]                         // reload
    vpclmulqdq   xmm11, xmm10, xmm3, 0                      // mul 10
    vpclmulqdq   xmm3, xmm10, xmm3, 17                      // mul 10
    vpunpcklqdq  xmm10, xmm6, xmm4                          // mul 10
    vpunpckhqdq  xmm4, xmm6, xmm4                           // mul 10
    vpsllq       xmm6, xmm1, 32                             // sqr 18
    vpxor        xmm0, xmm0, xmm10                          // mul 10
    vpaddq       xmm4, xmm4, xmm4                           // mul 10
    vpxor        xmm2, xmm2, xmm6                           // sqr 18
    vpand        xmm6, xmm1, [rip + .Lc0]                   // sqr 18
    vpsrlq       xmm1, xmm1, 4                              // sqr 18
    vpxor        xmm4, xmm8, xmm4                           // mul 10
    vpand        xmm10, xmm2, [rip + .Lc0]                  // sqr 18
    vpsrlq       xmm2, xmm2, 4                              // sqr 18
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 18
    vmovdqu      xmm12, [rip + .Lc2]
    vpshufb      xmm6, xmm12, xmm6                          // sqr 18
    vmovdqu      xmm13, [rip + .Lc1]
    vpshufb      xmm10, xmm13, xmm10                        // sqr 18
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 18
    vpshufb      xmm1, xmm12, xmm1                          // sqr 18
    vpshufb      xmm2, xmm13, xmm2                          // sqr 18
    vpxor        xmm9, xmm11, xmm9                          // mul 10
    vpxor        xmm6, xmm10, xmm6                          // sqr 18
    vpxor        xmm10, xmm5, xmm7
    vpxor        xmm1, xmm2, xmm1                           // sqr 18
    vmovdqu      xmm2, [rsp]                                // reload
    vpxor        xmm14, xmm2, [rsp + 16]
    vpxor        xmm3, xmm11, xmm3                          // mul 10
    vpunpcklbw   xmm11, xmm6, xmm1                          // sqr 18
    vpunpckhbw   xmm1, xmm6, xmm1                           // sqr 18
    vmovdqu      xmm6, [rdx + 32]
    vmovdqu      xmm15, [rdx + 96]
    vpxor        xmm2, xmm6, xmm15
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpunpcklqdq  xmm15, xmm3, xmm9                          // mul 10
    vpunpckhqdq  xmm3, xmm3, xmm9                           // mul 10
    vpxor        xmm9, xmm11, xmm1                          // sqr 18
    vpxor        xmm0, xmm0, xmm3                           // mul 10
    vpxor        xmm3, xmm15, xmm3                          // mul 10
    vpxor        xmm3, xmm4, xmm3                           // mul 10
    vpaddq       xmm4, xmm0, xmm0                           // mul 10
    vpsrlq       xmm0, xmm0, 63                             // mul 10
    vpxor        xmm4, xmm8, xmm4                           // mul 10
    vpxor        xmm0, xmm3, xmm0                           // mul 10
    vpunpcklqdq  xmm3, xmm9, xmm1                           // mul by 1 + z^n 12
    vpunpckhqdq  xmm1, xmm9, xmm1                           // mul by 1 + z^n 12
    vmovdqu      xmm8, [rdx + 48]
    vmovdqu      xmm9, [rdx + 112]
    vpxor        xmm11, xmm8, xmm9
    vpsrlq       xmm15, xmm1, 37                            // mul by 1 + z^n 12
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpsllq       xmm9, xmm3, 27                             // mul by 1 + z^n 12
    vpxor        xmm9, xmm3, xmm9                           // mul by 1 + z^n 12
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpaddq       xmm7, xmm15, xmm15                         // mul by 1 + z^n 12
    vpsrlq       xmm3, xmm3, 37                             // mul by 1 + z^n 12
    vpxor        xmm7, xmm9, xmm7                           // mul by 1 + z^n 12
    vpsllq       xmm9, xmm1, 27                             // mul by 1 + z^n 12
    vpxor        xmm3, xmm3, xmm15                          // mul by 1 + z^n 12
    vpxor        xmm1, xmm1, xmm9                           // mul by 1 + z^n 12
    vpxor        xmm1, xmm1, xmm3                           // mul by 1 + z^n 12
    vpsrlq       xmm3, xmm0, 32                             // sqr 19
    vpxor        xmm0, xmm0, xmm3                           // sqr 19
    vpsllq       xmm3, xmm0, 32                             // sqr 19
    vpxor        xmm3, xmm4, xmm3                           // sqr 19
    vpand        xmm4, xmm3, [rip + .Lc0]                   // sqr 19
    vpsrlq       xmm3, xmm3, 4                              // sqr 19
    vpshufb      xmm4, xmm13, xmm4                          // sqr 19
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 19
    vpshufb      xmm3, xmm13, xmm3                          // sqr 19
    vpand        xmm9, xmm0, [rip + .Lc0]                   // sqr 19
    vpsrlq       xmm0, xmm0, 4                              // sqr 19
    vpshufb      xmm9, xmm12, xmm9                          // sqr 19
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 19
    vpshufb      xmm0, xmm12, xmm0                          // sqr 19
    vpxor        xmm4, xmm4, xmm9                           // sqr 19
    vpxor        xmm0, xmm3, xmm0                           // sqr 19
    vpunpcklbw   xmm3, xmm4, xmm0                           // sqr 19
    vpunpckhbw   xmm0, xmm4, xmm0                           // sqr 19
    vpxor        xmm3, xmm3, xmm0                           // sqr 19
    vpunpcklqdq  xmm4, xmm3, xmm0                           // mul by 1 + z^n 13
    vpunpckhqdq  xmm0, xmm3, xmm0                           // mul by 1 + z^n 13
    vpsrlq       xmm3, xmm0, 37                             // mul by 1 + z^n 13
    vpsllq       xmm9, xmm4, 27                             // mul by 1 + z^n 13
    vpxor        xmm9, xmm4, xmm9                           // mul by 1 + z^n 13
    vpaddq       xmm12, xmm3, xmm3                          // mul by 1 + z^n 13
    vpsrlq       xmm4, xmm4, 37                             // mul by 1 + z^n 13
    vpxor        xmm9, xmm9, xmm12                          // mul by 1 + z^n 13
    vpsllq       xmm12, xmm0, 27                            // mul by 1 + z^n 13
    vpxor        xmm3, xmm4, xmm3                           // mul by 1 + z^n 13
    vpxor        xmm0, xmm0, xmm12                          // mul by 1 + z^n 13
    vpxor        xmm0, xmm0, xmm3                           // mul by 1 + z^n 13
    vpunpcklqdq  xmm3, xmm5, [rsp + 16]                     // mul 11
    vpunpckhqdq  xmm4, xmm5, [rsp + 16]                     // mul 11
    vpxor        xmm12, xmm5, [rsp + 16]                    // mul 11
    vpxor        xmm3, xmm3, xmm4                           // mul 11
    vpshufd      xmm4, xmm12, 78                            // mul 11
    vpxor        xmm4, xmm12, xmm4                          // mul 11
    vpunpcklqdq  xmm13, xmm6, xmm8                          // mul 11
    vpunpckhqdq  xmm15, xmm6, xmm8                          // mul 11
    vpxor        xmm13, xmm13, xmm15                        // mul 11
    vpxor        xmm15, xmm6, xmm8                          // mul 11
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpshufd      xmm1, xmm15, 78                            // mul 11
    vpxor        xmm1, xmm15, xmm1                          // mul 11
    vmovdqu      [rsp + 96], xmm0                           // spill
    vpclmulqdq   xmm0, xmm5, xmm6, 0                        // mul 11
    vpclmulqdq   xmm5, xmm5, xmm8, 1                        // mul 11
    vmovdqu      [rsp + 112], xmm7                          // spill
    vpclmulqdq   xmm7, xmm3, xmm15, 0                       // mul 11
    vpxor        xmm5, xmm0, xmm5                           // mul 11
    vmovdqu      [rsp + 128], xmm9                          // spill
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpclmulqdq   xmm6, xmm9, xmm6, 16                       // mul 11
    vpxor        xmm0, xmm0, xmm7                           // mul 11
    vpclmulqdq   xmm7, xmm9, xmm8, 17                       // mul 11
    vpclmulqdq   xmm3, xmm3, xmm15, 17                      // mul 11
    vpxor        xmm7, xmm6, xmm7                           // mul 11
    vpclmulqdq   xmm1, xmm4, xmm1, 0                        // mul 11
    vpxor        xmm3, xmm6, xmm3                           // mul 11
    vpclmulqdq   xmm4, xmm12, xmm13, 0                      // mul 11
    vpclmulqdq   xmm6, xmm12, xmm13, 17                     // mul 11
    vpxor        xmm1, xmm4, xmm1                           // mul 11
    vpxor        xmm4, xmm4, xmm6                           // mul 11
    vpunpcklqdq  xmm6, xmm5, xmm0                           // mul 11
    vpunpckhqdq  xmm0, xmm5, xmm0                           // mul 11
    vpunpcklqdq  xmm5, xmm7, xmm3                           // mul 11
    vpunpckhqdq  xmm3, xmm7, xmm3                           // mul 11
    vpunpcklqdq  xmm7, xmm4, xmm1                           // mul 11
    vpunpckhqdq  xmm1, xmm4, xmm1                           // mul 11
    vpxor        xmm0, xmm0, xmm5                           // mul 11
    vpaddq       xmm3, xmm3, xmm3                           // mul 11
    vpxor        xmm4, xmm7, xmm1                           // mul 11
    vpxor        xmm0, xmm0, xmm1                           // mul 11
    vpxor        xmm1, xmm6, xmm3                           // mul 11
    vpxor        xmm1, xmm1, xmm4                           // mul 11
    vpaddq       xmm3, xmm0, xmm0                           // mul 11
    vpsrlq       xmm0, xmm0, 63                             // mul 11
    vpxor        xmm3, xmm6, xmm3                           // mul 11
    vpxor        xmm0, xmm1, xmm0                           // mul 11
    vpunpcklqdq  xmm1, xmm10, xmm14                         // mul 12
    vpunpckhqdq  xmm4, xmm10, xmm14                         // mul 12
    vpxor        xmm5, xmm10, xmm14                         // mul 12
    vpxor        xmm1, xmm1, xmm4                           // mul 12
    vpshufd      xmm4, xmm5, 78                             // mul 12
    vpxor        xmm4, xmm5, xmm4                           // mul 12
    vpunpcklqdq  xmm6, xmm2, xmm11                          // mul 12
    vpunpckhqdq  xmm7, xmm2, xmm11                          // mul 12
    vpxor        xmm6, xmm6, xmm7                           // mul 12
    vpxor        xmm7, xmm2, xmm11                          // mul 12
    vpshufd      xmm8, xmm7, 78                             // mul 12
    vpxor        xmm8, xmm7, xmm8                           // mul 12
    vpclmulqdq   xmm9, xmm10, xmm2, 0                       // mul 12
    vpclmulqdq   xmm10, xmm10, xmm11, 1                     // mul 12
    vpclmulqdq   xmm12, xmm1, xmm7, 0                       // mul 12
    vpxor        xmm10, xmm9, xmm10                         // mul 12
    vpclmulqdq   xmm2, xmm14, xmm2, 16                      // mul 12
    vpxor        xmm9, xmm9, xmm12                          // mul 12
    vpclmulqdq   xmm11, xmm14, xmm11, 17                    // mul 12
    vpclmulqdq   xmm1, xmm1, xmm7, 17                       // mul 12
    vpxor        xmm7, xmm2, xmm11                          // mul 12
    vpclmulqdq   xmm4, xmm4, xmm8, 0                        // mul 12
    vpxor        xmm1, xmm2, xmm1                           // mul 12
    vpclmulqdq   xmm2, xmm5, xmm6, 0                        // mul 12
    vpclmulqdq   xmm5, xmm5, xmm6, 17                       // mul 12
    vpxor        xmm4, xmm2, xmm4                           // mul 12
    vpxor        xmm2, xmm2, xmm5                           // mul 12
    vpunpcklqdq  xmm5, xmm10, xmm9                          // mul 12
    vpunpckhqdq  xmm6, xmm10, xmm9                          // mul 12
    vpunpcklqdq  xmm8, xmm7, xmm1                           // mul 12
    vpunpckhqdq  xmm1, xmm7, xmm1                           // mul 12
    vpunpcklqdq  xmm7, xmm2, xmm4                           // mul 12
    vpunpckhqdq  xmm2, xmm2, xmm4                           // mul 12
    vpxor        xmm4, xmm6, xmm8                           // mul 12
    vpaddq       xmm1, xmm1, xmm1                           // mul 12
    vpxor        xmm6, xmm7, xmm2                           // mul 12
    vpxor        xmm2, xmm4, xmm2                           // mul 12
    vpxor        xmm1, xmm5, xmm1                           // mul 12
    vpxor        xmm1, xmm1, xmm6                           // mul 12
    vpaddq       xmm4, xmm2, xmm2                           // mul 12
    vpsrlq       xmm2, xmm2, 63                             // mul 12
    vpxor        xmm4, xmm5, xmm4                           // mul 12
    vpxor        xmm1, xmm1, xmm2                           // mul 12
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpunpcklqdq  xmm5, xmm2, [rsp]                          // mul 13
    vpunpckhqdq  xmm6, xmm2, [rsp]                          // mul 13
    vpxor        xmm7, xmm2, [rsp]                          // mul 13
    vpxor        xmm5, xmm5, xmm6                           // mul 13
    vpshufd      xmm6, xmm7, 78                             // mul 13
    vpxor        xmm6, xmm7, xmm6                           // mul 13
    vmovdqu      xmm8, [rsp + 32]                           // reload
    vpunpcklqdq  xmm9, xmm8, [rsp + 48]                     // mul 13
    vpunpckhqdq  xmm10, xmm8, [rsp + 48]                    // mul 13
    vpxor        xmm9, xmm9, xmm10                          // mul 13
    vpxor        xmm10, xmm8, [rsp + 48]                    // mul 13
    vpshufd      xmm11, xmm10, 78                           // mul 13
    vpxor        xmm11, xmm10, xmm11                        // mul 13
    vpclmulqdq   xmm12, xmm2, xmm8, 0                       // mul 13
    vpclmulqdq   xmm2, xmm2, [rsp + 48], 1                  // mul 13
    vpclmulqdq   xmm13, xmm5, xmm10, 0                      // mul 13
    vpxor        xmm2, xmm12, xmm2                          // mul 13
    vmovdqu      xmm14, [rsp]                               // reload
    vpclmulqdq   xmm8, xmm14, xmm8, 16                      // mul 13
    vpxor        xmm12, xmm12, xmm13                        // mul 13
    vpclmulqdq   xmm13, xmm14, [rsp + 48], 17               // mul 13
    vpclmulqdq   xmm5, xmm5, xmm10, 17                      // mul 13
    vpxor        xmm10, xmm8, xmm13                         // mul 13
    vpclmulqdq   xmm6, xmm6, xmm11, 0                       // mul 13
    vpxor        xmm5, xmm8, xmm5                           // mul 13
    vpclmulqdq   xmm8, xmm7, xmm9, 0                        // mul 13
    vpclmulqdq   xmm7, xmm7, xmm9, 17                       // mul 13
    vpxor        xmm6, xmm8, xmm6                           // mul 13
    vpxor        xmm7, xmm8, xmm7                           // mul 13
    vpunpcklqdq  xmm8, xmm2, xmm12                          // mul 13
    vpunpckhqdq  xmm2, xmm2, xmm12                          // mul 13
    vpunpcklqdq  xmm9, xmm10, xmm5                          // mul 13
    vpunpckhqdq  xmm5, xmm10, xmm5                          // mul 13
    vpunpcklqdq  xmm10, xmm7, xmm6                          // mul 13
    vpunpckhqdq  xmm6, xmm7, xmm6                           // mul 13
    vpxor        xmm2, xmm2, xmm9                           // mul 13
    vpaddq       xmm5, xmm5, xmm5                           // mul 13
    vpxor        xmm7, xmm4, xmm3
    vpxor        xmm9, xmm10, xmm6                          // mul 13
    vpxor        xmm2, xmm2, xmm6                           // mul 13
    vpxor        xmm5, xmm8, xmm5                           // mul 13
    vpxor        xmm6, xmm1, xmm0
    vpxor        xmm5, xmm5, xmm9                           // mul 13
    vpaddq       xmm9, xmm2, xmm2                           // mul 13
    vpsrlq       xmm2, xmm2, 63                             // mul 13
    vpxor        xmm8, xmm8, xmm9                           // mul 13
    vpxor        xmm2, xmm5, xmm2                           // mul 13
    vmovdqu      xmm5, [rsp + 128]                          // reload
    vpxor        xmm9, xmm5, [rsp + 112]
    vmovdqu      xmm10, [rsp + 96]                          // reload
    vpxor        xmm11, xmm10, [rsp + 80]
    vpunpcklqdq  xmm12, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpxor        xmm2, xmm12, xmm2
    vpunpcklqdq  xmm8, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm2
    vpunpcklqdq  xmm2, xmm5, xmm10                          // mul 14
    vpunpcklqdq  xmm8, xmm3, xmm0                           // mul 14
    vpunpckhqdq  xmm12, xmm3, xmm0                          // mul 14
    vpxor        xmm13, xmm3, xmm0                          // mul 14
    vpxor        xmm8, xmm8, xmm12                          // mul 14
    vpshufd      xmm12, xmm13, 78                           // mul 14
    vpxor        xmm12, xmm13, xmm12                        // mul 14
    vpunpckhqdq  xmm14, xmm5, xmm10                         // mul 14
    vpxor        xmm15, xmm5, xmm10                         // mul 14
    vpxor        xmm2, xmm2, xmm14                          // mul 14
    vpshufd      xmm14, xmm15, 78                           // mul 14
    vpxor        xmm14, xmm15, xmm14                        // mul 14
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm3, xmm5, 0                        // mul 14
    vpclmulqdq   xmm3, xmm3, xmm5, 17                       // mul 14
    vpclmulqdq   xmm5, xmm8, xmm2, 0                        // mul 14
    vpxor        xmm3, xmm9, xmm3                           // mul 14
    vpclmulqdq   xmm2, xmm8, xmm2, 17                       // mul 14
    vpxor        xmm5, xmm9, xmm5                           // mul 14
    vpclmulqdq   xmm8, xmm0, xmm10, 0                       // mul 14
    vpclmulqdq   xmm0, xmm0, xmm10, 17                      // mul 14
    vpxor        xmm2, xmm8, xmm2                           // mul 14
    vpclmulqdq   xmm9, xmm12, xmm14, 0                      // mul 14
    vpxor        xmm0, xmm8, xmm0                           // mul 14
    vpclmulqdq   xmm8, xmm13, xmm15, 0                      // mul 14
    vpclmulqdq   xmm10, xmm13, xmm15, 17                    // mul 14
    vpxor        xmm9, xmm8, xmm9                           // mul 14
    vpxor        xmm8, xmm8, xmm10                          // mul 14
    vpunpcklqdq  xmm10, xmm4, xmm1                          // mul 15
    vpunpckhqdq  xmm12, xmm4, xmm1                          // mul 15
    vpxor        xmm13, xmm4, xmm1                          // mul 15
    vpxor        xmm10, xmm10, xmm12                        // mul 15
    vpshufd      xmm12, xmm13, 78                           // mul 15
    vpxor        xmm12, xmm13, xmm12                        // mul 15
    vmovdqu      xmm14, [rsp + 112]                         // reload
    vpunpcklqdq  xmm15, xmm14, [rsp + 80]                   // mul 15
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpunpckhqdq  xmm8, xmm14, [rsp + 80]                    // mul 15
    vmovdqu      [rsp + 32], xmm11                          // spill
    vpxor        xmm11, xmm14, [rsp + 80]                   // mul 15
    vpxor        xmm8, xmm15, xmm8                          // mul 15
    vpshufd      xmm15, xmm11, 78                           // mul 15
    vpxor        xmm15, xmm11, xmm15                        // mul 15
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpclmulqdq   xmm9, xmm4, xmm14, 0                       // mul 15
    vpclmulqdq   xmm4, xmm4, xmm14, 17                      // mul 15
    vpclmulqdq   xmm14, xmm10, xmm8, 0                      // mul 15
    vpxor        xmm4, xmm9, xmm4                           // mul 15
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm10, xmm8, 17                      // mul 15
    vpxor        xmm8, xmm9, xmm14                          // mul 15
    vpxor        xmm5, xmm5, xmm8
    vpclmulqdq   xmm8, xmm1, [rsp + 80], 0                  // mul 15
    vpclmulqdq   xmm1, xmm1, [rsp + 80], 17                 // mul 15
    vpxor        xmm4, xmm8, xmm4                           // mul 15
    vpxor        xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm12, xmm15, 0                      // mul 15
    vpxor        xmm1, xmm8, xmm1                           // mul 15
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm7, xmm6                           // mul 16
    vpclmulqdq   xmm8, xmm13, xmm11, 0                      // mul 15
    vpclmulqdq   xmm9, xmm13, xmm11, 17                     // mul 15
    vpxor        xmm4, xmm8, xmm4                           // mul 15
    vmovdqu      [rdi], xmm5
    vpxor        xmm4, xmm4, [rsp + 48]
    vpunpcklqdq  xmm10, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm6                           // mul 16
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm10, xmm7, xmm6                          // mul 16
    vpxor        xmm5, xmm5, xmm2                           // mul 16
    vmovdqu      [rdi + 16], xmm2
    vpxor        xmm0, xmm1, xmm0
    vpshufd      xmm2, xmm10, 78                            // mul 16
    vpxor        xmm2, xmm10, xmm2                          // mul 16
    vpxor        xmm8, xmm8, xmm9                           // mul 15
    vmovdqu      xmm9, [rsp]                                // reload
    vpunpcklqdq  xmm11, xmm9, [rsp + 32]                    // mul 16
    vpxor        xmm8, xmm8, [rsp + 16]
    vpunpckhqdq  xmm12, xmm9, [rsp + 32]                    // mul 16
    vpunpcklqdq  xmm13, xmm8, xmm4
    vpunpckhqdq  xmm4, xmm8, xmm4
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpxor        xmm8, xmm9, [rsp + 32]                     // mul 16
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm11, xmm12                         // mul 16
    vpshufd      xmm4, xmm8, 78                             // mul 16
    vpxor        xmm4, xmm8, xmm4                           // mul 16
    vpclmulqdq   xmm13, xmm7, xmm9, 0                       // mul 16
    vpclmulqdq   xmm7, xmm7, xmm9, 17                       // mul 16
    vpclmulqdq   xmm9, xmm5, xmm3, 0                        // mul 16
    vpxor        xmm7, xmm13, xmm7                          // mul 16
    vpclmulqdq   xmm3, xmm5, xmm3, 17                       // mul 16
    vpxor        xmm5, xmm13, xmm9                          // mul 16
    vpunpcklqdq  xmm9, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vmovdqu      [rdi + 32], xmm9
    vpclmulqdq   xmm7, xmm6, [rsp + 32], 0                  // mul 16
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm11
    vmovdqu      [rdi + 80], xmm12
    vpclmulqdq   xmm0, xmm6, [rsp + 32], 17                 // mul 16
    vpxor        xmm3, xmm7, xmm3                           // mul 16
    vpclmulqdq   xmm6, xmm10, xmm8, 0                       // mul 16
    vpxor        xmm0, xmm7, xmm0                           // mul 16
    vpunpcklqdq  xmm7, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpclmulqdq   xmm3, xmm10, xmm8, 17                      // mul 16
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm2, xmm2, xmm4, 0                        // mul 16
    vpxor        xmm3, xmm6, xmm3                           // mul 16
    vpxor        xmm2, xmm6, xmm2                           // mul 16
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm3, xmm5, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm4, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm3, 63
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm0
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_gls254_window, . - gharial_ivybridge_gls254_window

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lc2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lc1:
    .quad 0x1514111005040100, 0x5554515045444140

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
