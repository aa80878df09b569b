// SPDX-License-Identifier: 0BSD
//
// r = 16*p + q.
//
// void gharial_haswell_gls254_window(gls254_extended r, const gls254_extended p, const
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     1266 instructions (144 vpclmulqdq), 16 vector registers, 184 bytes of stack, 144 bytes
//          of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_window
    .type gharial_haswell_gls254_window, @function
gharial_haswell_gls254_window:
    .cfi_startproc
    endbr64
    sub          rsp, 184
    .cfi_def_cfa_offset 192
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 32]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1
    vinserti128  ymm1, ymm3, xmm2, 1
    vmovdqu      xmm2, [rsi + 48]
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           // sqr 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           // sqr 1
    vpunpcklqdq  xmm1, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpsrlq       ymm6, ymm0, 32                             // sqr 1
    vpxor        ymm0, ymm0, ymm6                           // sqr 1
    vpsllq       ymm6, ymm0, 32                             // sqr 1
    vpand        ymm7, ymm0, [rip + .Lc0]                   // sqr 1
    vpsrlq       ymm0, ymm0, 4                              // sqr 1
    vpxor        ymm5, ymm5, ymm6                           // sqr 1
    vmovdqu      ymm6, [rip + .Lc2]
    vpshufb      ymm7, ymm6, ymm7                           // sqr 1
    vpand        ymm0, ymm0, [rip + .Lc0]                   // sqr 1
    vpand        ymm8, ymm5, [rip + .Lc0]                   // sqr 1
    vpsrlq       ymm5, ymm5, 4                              // sqr 1
    vpshufb      ymm0, ymm6, ymm0                           // sqr 1
    vmovdqu      ymm9, [rip + .Lc1]
    vpshufb      ymm8, ymm9, ymm8                           // sqr 1
    vpand        ymm5, ymm5, [rip + .Lc0]                   // sqr 1
    vpshufb      ymm5, ymm9, ymm5                           // sqr 1
    vpxor        ymm7, ymm8, ymm7                           // sqr 1
    vpxor        ymm0, ymm5, ymm0                           // sqr 1
    vpunpcklbw   ymm5, ymm7, ymm0                           // sqr 1
    vpunpckhbw   ymm0, ymm7, ymm0                           // sqr 1
    vpxor        ymm5, ymm5, ymm0                           // sqr 1
    vpunpcklqdq  ymm7, ymm5, ymm0                           // mul by 1 + z^n 1
    vpunpckhqdq  ymm0, ymm5, ymm0                           // mul by 1 + z^n 1
    vpsllq       ymm5, ymm7, 27                             // mul by 1 + z^n 1
    vpsrlq       ymm8, ymm0, 37                             // mul by 1 + z^n 1
    vpsllq       ymm10, ymm0, 27                            // mul by 1 + z^n 1
    vpsrlq       ymm11, ymm7, 37                            // mul by 1 + z^n 1
    vpxor        ymm5, ymm7, ymm5                           // mul by 1 + z^n 1
    vpaddq       ymm7, ymm8, ymm8                           // mul by 1 + z^n 1
    vpxor        ymm0, ymm0, ymm10                          // mul by 1 + z^n 1
    vpxor        ymm8, ymm11, ymm8                          // mul by 1 + z^n 1
    vpxor        ymm5, ymm5, ymm7                           // mul by 1 + z^n 1
    vpxor        ymm0, ymm0, ymm8                           // mul by 1 + z^n 1
    vextracti128 xmm7, ymm5, 1
    vinserti128  ymm8, ymm3, xmm5, 1
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1
    vpsrlq       ymm12, ymm11, 32                           // sqr 2
    vpxor        ymm11, ymm11, ymm12                        // sqr 2
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm2, xmm10, xmm2
    vpsllq       ymm7, ymm11, 32                            // sqr 2
    vpand        ymm10, ymm11, [rip + .Lc0]                 // sqr 2
    vpsrlq       ymm11, ymm11, 4                            // sqr 2
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm8, ymm7                           // sqr 2
    vpshufb      ymm8, ymm6, ymm10                          // sqr 2
    vpand        ymm10, ymm11, [rip + .Lc0]                 // sqr 2
    vpxor        xmm0, xmm2, xmm0
    vpand        ymm11, ymm7, [rip + .Lc0]                  // sqr 2
    vpsrlq       ymm7, ymm7, 4                              // sqr 2
    vpshufb      ymm10, ymm6, ymm10                         // sqr 2
    vpxor        xmm3, xmm5, xmm3
    vpshufb      ymm5, ymm9, ymm11                          // sqr 2
    vpand        ymm7, ymm7, [rip + .Lc0]                   // sqr 2
    vpxor        xmm0, xmm0, xmm4
    vpunpcklqdq  xmm4, xmm1, xmm2                           // mul 1
    vpunpckhqdq  xmm11, xmm1, xmm2                          // mul 1
    vpshufb      ymm7, ymm9, ymm7                           // sqr 2
    vpxor        xmm12, xmm1, xmm2                          // mul 1
    vpunpcklqdq  xmm13, xmm3, xmm0                          // mul 1
    vpxor        ymm5, ymm5, ymm8                           // sqr 2
    vpxor        xmm4, xmm4, xmm11                          // mul 1
    vpshufd      xmm8, xmm12, 78                            // mul 1
    vpunpckhqdq  xmm11, xmm3, xmm0                          // mul 1
    vpxor        xmm14, xmm3, xmm0                          // mul 1
    vpxor        ymm7, ymm7, ymm10                          // sqr 2
    vpxor        xmm8, xmm12, xmm8                          // mul 1
    vpxor        xmm10, xmm13, xmm11                        // mul 1
    vpshufd      xmm11, xmm14, 78                           // mul 1
    vpunpcklbw   ymm13, ymm5, ymm7                          // sqr 2
    vpunpckhbw   ymm5, ymm5, ymm7                           // sqr 2
    vpclmulqdq   xmm7, xmm1, xmm3, 0                        // mul 1
    vpxor        ymm13, ymm13, ymm5                         // sqr 2
    vextracti128 xmm15, ymm5, 1
    vpxor        xmm11, xmm14, xmm11                        // mul 1
    vextracti128 xmm9, ymm13, 1
    vpunpcklqdq  xmm6, xmm13, xmm5                          // mul by 1 + z^n 2
    vmovdqu      [rsp], xmm15                               // spill
    vpunpckhqdq  xmm15, xmm13, xmm5                         // mul by 1 + z^n 2
    vpclmulqdq   xmm1, xmm1, xmm3, 17                       // mul 1
    vpsrlq       xmm3, xmm15, 37                            // mul by 1 + z^n 2
    vmovdqu      [rsp + 32], ymm5                           // spill
    vpsllq       xmm5, xmm6, 27                             // mul by 1 + z^n 2
    vpclmulqdq   xmm8, xmm8, xmm11, 0                       // mul 1
    vpxor        xmm5, xmm6, xmm5                           // mul by 1 + z^n 2
    vpaddq       xmm11, xmm3, xmm3                          // mul by 1 + z^n 2
    vpxor        xmm5, xmm5, xmm11                          // mul by 1 + z^n 2
    vpsllq       xmm11, xmm15, 27                           // mul by 1 + z^n 2
    vpxor        xmm11, xmm15, xmm11                        // mul by 1 + z^n 2
    vmovdqu      [rsp + 64], ymm13                          // spill
    vpsrlq       xmm13, xmm6, 37                            // mul by 1 + z^n 2
    vpxor        xmm3, xmm13, xmm3                          // mul by 1 + z^n 2
    vpxor        xmm1, xmm7, xmm1                           // mul 1
    vpxor        xmm3, xmm11, xmm3                          // mul by 1 + z^n 2
    vpclmulqdq   xmm11, xmm4, xmm10, 0                      // mul 1
    vpclmulqdq   xmm4, xmm4, xmm10, 17                      // mul 1
    vpxor        xmm7, xmm7, xmm11                          // mul 1
    vpclmulqdq   xmm10, xmm2, xmm0, 0                       // mul 1
    vpclmulqdq   xmm0, xmm2, xmm0, 17                       // mul 1
    vpxor        xmm2, xmm10, xmm4                          // mul 1
    vpxor        xmm0, xmm10, xmm0                          // mul 1
    vpclmulqdq   xmm4, xmm12, xmm14, 0                      // mul 1
    vpclmulqdq   xmm10, xmm12, xmm14, 17                    // mul 1
    vpxor        xmm8, xmm4, xmm8                           // mul 1
    vpxor        xmm4, xmm4, xmm10                          // mul 1
    vpunpcklqdq  xmm10, xmm1, xmm7                          // mul 1
    vpunpckhqdq  xmm1, xmm1, xmm7                           // mul 1
    vpunpcklqdq  xmm7, xmm0, xmm2                           // mul 1
    vpunpckhqdq  xmm0, xmm0, xmm2                           // mul 1
    vpunpcklqdq  xmm2, xmm4, xmm8                           // mul 1
    vpunpckhqdq  xmm4, xmm4, xmm8                           // mul 1
    vpxor        xmm1, xmm1, xmm7                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpunpcklqdq  xmm7, xmm9, [rsp]                          // mul 2
    vpxor        xmm2, xmm2, xmm4                           // mul 1
    vpxor        xmm1, xmm1, xmm4                           // mul 1
    vpxor        xmm0, xmm10, xmm0                          // mul 1
    vpunpckhqdq  xmm4, xmm9, [rsp]                          // mul 2
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpaddq       xmm2, xmm1, xmm1                           // mul 1
    vpsrlq       xmm1, xmm1, 63                             // mul 1
    vpxor        xmm7, xmm7, xmm4                           // mul 2
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm2, xmm10, xmm2                          // mul 1
    vpxor        xmm0, xmm0, xmm1                           // mul 1
    vpxor        xmm1, xmm9, [rsp]                          // mul 2
    vpxor        xmm4, xmm6, xmm15                          // mul 2
    vmovdqu      ymm8, [rsp + 32]                           // reload
    vpxor        xmm10, xmm8, [rsp + 64]                    // mul 2
    vpshufd      xmm11, xmm1, 78                            // mul 2
    vpxor        xmm11, xmm1, xmm11                         // mul 2
    vpshufd      xmm12, xmm10, 78                           // mul 2
    vpxor        xmm12, xmm10, xmm12                        // mul 2
    vpclmulqdq   xmm13, xmm9, [rsp + 64], 0                 // mul 2
    vmovdqu      xmm14, [rsp]                               // reload
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpclmulqdq   xmm5, xmm14, xmm8, 0                       // mul 2
    vmovdqu      [rsp + 96], xmm0                           // spill
    vpclmulqdq   xmm0, xmm1, xmm10, 0                       // mul 2
    vpclmulqdq   xmm9, xmm9, [rsp + 64], 17                 // mul 2
    vpclmulqdq   xmm14, xmm14, xmm8, 17                     // mul 2
    vpxor        xmm5, xmm13, xmm5                          // mul 2
    vpclmulqdq   xmm1, xmm1, xmm10, 17                      // mul 2
    vpxor        xmm0, xmm13, xmm0                          // mul 2
    vpclmulqdq   xmm11, xmm11, xmm12, 0                     // mul 2
    vpxor        xmm12, xmm9, xmm14                         // mul 2
    vpxor        xmm1, xmm9, xmm1                           // mul 2
    vpclmulqdq   xmm9, xmm7, xmm4, 0                        // mul 2
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       // mul 2
    vpxor        xmm7, xmm9, xmm11                          // mul 2
    vpxor        xmm4, xmm9, xmm4                           // mul 2
    vpunpcklqdq  xmm9, xmm5, xmm0                           // mul 2
    vpunpckhqdq  xmm0, xmm5, xmm0                           // mul 2
    vpunpcklqdq  xmm5, xmm12, xmm1                          // mul 2
    vpunpckhqdq  xmm1, xmm12, xmm1                          // mul 2
    vpunpcklqdq  xmm11, xmm4, xmm7                          // mul 2
    vpunpckhqdq  xmm4, xmm4, xmm7                           // mul 2
    vpxor        xmm0, xmm0, xmm5                           // mul 2
    vpaddq       xmm1, xmm1, xmm1                           // mul 2
    vpsrlq       xmm5, xmm15, 10                            // mul by 1 + z^n 3
    vpxor        xmm7, xmm11, xmm4                          // mul 2
    vpxor        xmm0, xmm0, xmm4                           // mul 2
    vpxor        xmm1, xmm9, xmm1                           // mul 2
    vpsllq       xmm4, xmm6, 54                             // mul by 1 + z^n 3
    vpxor        xmm1, xmm1, xmm7                           // mul 2
    vpaddq       xmm7, xmm0, xmm0                           // mul 2
    vpsrlq       xmm0, xmm0, 63                             // mul 2
    vpxor        xmm4, xmm6, xmm4                           // mul by 1 + z^n 3
    vpsrlq       xmm6, xmm6, 10                             // mul by 1 + z^n 3
    vpxor        xmm7, xmm9, xmm7                           // mul 2
    vpxor        xmm0, xmm1, xmm0                           // mul 2
    vpaddq       xmm1, xmm5, xmm5                           // mul by 1 + z^n 3
    vpsllq       xmm9, xmm15, 54                            // mul by 1 + z^n 3
    vpxor        xmm5, xmm6, xmm5                           // mul by 1 + z^n 3
    vpunpcklqdq  xmm6, xmm8, xmm10
    vpxor        xmm1, xmm4, xmm1                           // mul by 1 + z^n 3
    vpxor        xmm4, xmm15, xmm9                          // mul by 1 + z^n 3
    vpunpckhqdq  xmm8, xmm8, xmm10
    vpsrlq       xmm9, xmm3, 32                             // sqr 3
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm4, xmm4, xmm5                           // mul by 1 + z^n 3
    vpxor        xmm3, xmm3, xmm9                           // sqr 3
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm4, xmm8
    vpunpcklqdq  xmm4, xmm7, xmm0
    vpsllq       xmm5, xmm3, 32                             // sqr 3
    vpand        xmm6, xmm3, [rip + .Lc3]                   // sqr 3
    vpxor        xmm2, xmm2, [rsp + 96]
    vpsrlq       xmm3, xmm3, 4                              // sqr 3
    vpxor        xmm5, xmm5, [rsp + 16]                     // sqr 3
    vmovdqu      xmm8, [rip + .Lc5]
    vpshufb      xmm6, xmm8, xmm6                           // sqr 3
    vinserti128  ymm1, ymm1, xmm7, 1
    vpand        xmm3, xmm3, [rip + .Lc3]                   // sqr 3
    vpand        xmm9, xmm5, [rip + .Lc3]                   // sqr 3
    vpsrlq       xmm5, xmm5, 4                              // sqr 3
    vinserti128  ymm2, ymm2, xmm0, 1
    vpshufb      xmm3, xmm8, xmm3                           // sqr 3
    vmovdqu      xmm10, [rip + .Lc4]
    vpshufb      xmm9, xmm10, xmm9                          // sqr 3
    vpand        xmm5, xmm5, [rip + .Lc3]                   // sqr 3
    vpsrlq       ymm11, ymm2, 32                            // sqr 4
    vpunpckhqdq  xmm0, xmm7, xmm0
    vpshufb      xmm5, xmm10, xmm5                          // sqr 3
    vpxor        ymm2, ymm2, ymm11                          // sqr 4
    vpxor        xmm7, xmm4, xmm0
    vpxor        xmm6, xmm9, xmm6                           // sqr 3
    vpsllq       ymm9, ymm2, 32                             // sqr 4
    vpand        ymm11, ymm2, [rip + .Lc0]                  // sqr 4
    vpsrlq       ymm2, ymm2, 4                              // sqr 4
    vpxor        xmm3, xmm5, xmm3                           // sqr 3
    vpxor        ymm1, ymm1, ymm9                           // sqr 4
    vmovdqu      ymm5, [rip + .Lc2]
    vpshufb      ymm9, ymm5, ymm11                          // sqr 4
    vpand        ymm2, ymm2, [rip + .Lc0]                   // sqr 4
    vpunpcklbw   xmm11, xmm6, xmm3                          // sqr 3
    vpunpckhbw   xmm3, xmm6, xmm3                           // sqr 3
    vpand        ymm6, ymm1, [rip + .Lc0]                   // sqr 4
    vpsrlq       ymm1, ymm1, 4                              // sqr 4
    vpshufb      ymm2, ymm5, ymm2                           // sqr 4
    vpxor        xmm11, xmm11, xmm3                         // sqr 3
    vmovdqu      ymm12, [rip + .Lc1]
    vpshufb      ymm6, ymm12, ymm6                          // sqr 4
    vpand        ymm1, ymm1, [rip + .Lc0]                   // sqr 4
    vpunpcklqdq  xmm13, xmm11, xmm3                         // sqr 5
    vpunpckhqdq  xmm14, xmm11, xmm3                         // sqr 5
    vpshufb      ymm1, ymm12, ymm1                          // sqr 4
    vpxor        ymm6, ymm6, ymm9                           // sqr 4
    vpsrlq       xmm9, xmm14, 32                            // sqr 5
    vpxor        ymm1, ymm1, ymm2                           // sqr 4
    vpxor        xmm2, xmm14, xmm9                          // sqr 5
    vpunpcklbw   ymm9, ymm6, ymm1                           // sqr 4
    vpunpckhbw   ymm1, ymm6, ymm1                           // sqr 4
    vpsllq       xmm6, xmm2, 32                             // sqr 5
    vpand        xmm14, xmm2, [rip + .Lc3]                  // sqr 5
    vpsrlq       xmm2, xmm2, 4                              // sqr 5
    vpxor        ymm9, ymm9, ymm1                           // sqr 4
    vextracti128 xmm15, ymm1, 1
    vpxor        xmm6, xmm13, xmm6                          // sqr 5
    vpand        xmm2, xmm2, [rip + .Lc3]                   // sqr 5
    vextracti128 xmm13, ymm9, 1
    vpshufb      xmm14, xmm8, xmm14                         // sqr 5
    vpand        xmm12, xmm6, [rip + .Lc3]                  // sqr 5
    vpsrlq       xmm6, xmm6, 4                              // sqr 5
    vpshufb      xmm2, xmm8, xmm2                           // sqr 5
    vpxor        xmm7, xmm9, xmm7
    vpshufb      xmm9, xmm10, xmm12                         // sqr 5
    vpand        xmm6, xmm6, [rip + .Lc3]                   // sqr 5
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm11, xmm7, xmm11
    vpshufb      xmm6, xmm10, xmm6                          // sqr 5
    vpunpcklqdq  xmm12, xmm13, xmm15                        // mul by 1 + z^n 4
    vpunpckhqdq  xmm5, xmm13, xmm15                         // mul by 1 + z^n 4
    vpxor        xmm9, xmm9, xmm14                          // sqr 5
    vpxor        xmm3, xmm1, xmm3
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 4
    vpxor        xmm4, xmm11, xmm4
    vpsrlq       xmm11, xmm5, 37                            // mul by 1 + z^n 4
    vpxor        xmm2, xmm6, xmm2                           // sqr 5
    vpxor        xmm6, xmm12, xmm14                         // mul by 1 + z^n 4
    vpsllq       xmm14, xmm5, 27                            // mul by 1 + z^n 4
    vpxor        xmm0, xmm3, xmm0
    vpunpcklbw   xmm3, xmm9, xmm2                           // sqr 5
    vpunpckhbw   xmm2, xmm9, xmm2                           // sqr 5
    vpaddq       xmm9, xmm11, xmm11                         // mul by 1 + z^n 4
    vpxor        xmm14, xmm5, xmm14                         // mul by 1 + z^n 4
    vpxor        xmm3, xmm3, xmm2                           // sqr 5
    vpxor        xmm6, xmm6, xmm9                           // mul by 1 + z^n 4
    vpsrlq       xmm9, xmm12, 37                            // mul by 1 + z^n 4
    vpxor        xmm9, xmm9, xmm11                          // mul by 1 + z^n 4
    vpunpcklqdq  xmm11, xmm7, xmm1                          // mul 3
    vpxor        xmm9, xmm14, xmm9                          // mul by 1 + z^n 4
    vpunpckhqdq  xmm14, xmm7, xmm1                          // mul 3
    vpxor        xmm11, xmm11, xmm14                        // mul 3
    vpxor        xmm14, xmm7, xmm1                          // mul 3
    vpshufd      xmm10, xmm14, 78                           // mul 3
    vpxor        xmm10, xmm14, xmm10                        // mul 3
    vpunpcklqdq  xmm8, xmm4, xmm0                           // mul 3
    vmovdqu      [rsp], xmm15                               // spill
    vpunpckhqdq  xmm15, xmm4, xmm0                          // mul 3
    vpxor        xmm8, xmm8, xmm15                          // mul 3
    vpxor        xmm15, xmm4, xmm0                          // mul 3
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpshufd      xmm13, xmm15, 78                           // mul 3
    vpxor        xmm13, xmm15, xmm13                        // mul 3
    vmovdqu      [rsp + 32], xmm12                          // spill
    vpclmulqdq   xmm12, xmm7, xmm4, 0                       // mul 3
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpclmulqdq   xmm5, xmm1, xmm0, 0                        // mul 3
    vmovdqu      [rsp + 64], xmm9                           // spill
    vpclmulqdq   xmm9, xmm14, xmm15, 0                      // mul 3
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       // mul 3
    vpclmulqdq   xmm0, xmm1, xmm0, 17                       // mul 3
    vpxor        xmm1, xmm12, xmm5                          // mul 3
    vpclmulqdq   xmm5, xmm14, xmm15, 17                     // mul 3
    vpxor        xmm7, xmm12, xmm9                          // mul 3
    vpclmulqdq   xmm9, xmm10, xmm13, 0                      // mul 3
    vpxor        xmm0, xmm4, xmm0                           // mul 3
    vpxor        xmm4, xmm4, xmm5                           // mul 3
    vpclmulqdq   xmm5, xmm11, xmm8, 0                       // mul 3
    vpclmulqdq   xmm8, xmm11, xmm8, 17                      // mul 3
    vpxor        xmm9, xmm5, xmm9                           // mul 3
    vpxor        xmm5, xmm5, xmm8                           // mul 3
    vpunpcklqdq  xmm8, xmm1, xmm7                           // mul 3
    vpunpckhqdq  xmm1, xmm1, xmm7                           // mul 3
    vpunpcklqdq  xmm7, xmm0, xmm4                           // mul 3
    vpunpckhqdq  xmm0, xmm0, xmm4                           // mul 3
    vpunpcklqdq  xmm4, xmm5, xmm9                           // mul 3
    vpunpckhqdq  xmm5, xmm5, xmm9                           // mul 3
    vpxor        xmm1, xmm1, xmm7                           // mul 3
    vpaddq       xmm0, xmm0, xmm0                           // mul 3
    vpunpcklqdq  xmm7, xmm3, xmm2                           // mul 4
    vpxor        xmm4, xmm4, xmm5                           // mul 3
    vpxor        xmm1, xmm1, xmm5                           // mul 3
    vpxor        xmm0, xmm8, xmm0                           // mul 3
    vpunpckhqdq  xmm5, xmm3, xmm2                           // mul 4
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm0, xmm0, xmm4                           // mul 3
    vpaddq       xmm4, xmm1, xmm1                           // mul 3
    vpsrlq       xmm1, xmm1, 63                             // mul 3
    vpxor        xmm7, xmm7, xmm5                           // mul 4
    vpxor        xmm5, xmm5, [rsp + 64]
    vpxor        xmm4, xmm8, xmm4                           // mul 3
    vpxor        xmm0, xmm0, xmm1                           // mul 3
    vpxor        xmm1, xmm3, xmm2                           // mul 4
    vmovdqu      xmm8, [rsp + 48]                           // reload
    vpxor        xmm9, xmm8, [rsp + 32]                     // mul 4
    vmovdqu      xmm10, [rsp]                               // reload
    vpxor        xmm11, xmm10, [rsp + 16]                   // mul 4
    vpshufd      xmm12, xmm1, 78                            // mul 4
    vpxor        xmm12, xmm1, xmm12                         // mul 4
    vpshufd      xmm13, xmm11, 78                           // mul 4
    vpxor        xmm13, xmm11, xmm13                        // mul 4
    vpclmulqdq   xmm14, xmm3, [rsp + 16], 0                 // mul 4
    vpclmulqdq   xmm15, xmm2, xmm10, 0                      // mul 4
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpclmulqdq   xmm6, xmm1, xmm11, 0                       // mul 4
    vpclmulqdq   xmm3, xmm3, [rsp + 16], 17                 // mul 4
    vpclmulqdq   xmm2, xmm2, xmm10, 17                      // mul 4
    vpxor        xmm15, xmm14, xmm15                        // mul 4
    vpclmulqdq   xmm1, xmm1, xmm11, 17                      // mul 4
    vpxor        xmm6, xmm14, xmm6                          // mul 4
    vpclmulqdq   xmm12, xmm12, xmm13, 0                     // mul 4
    vpxor        xmm2, xmm3, xmm2                           // mul 4
    vpxor        xmm1, xmm3, xmm1                           // mul 4
    vpclmulqdq   xmm3, xmm7, xmm9, 0                        // mul 4
    vpclmulqdq   xmm7, xmm7, xmm9, 17                       // mul 4
    vpxor        xmm9, xmm3, xmm12                          // mul 4
    vpxor        xmm3, xmm3, xmm7                           // mul 4
    vpunpcklqdq  xmm7, xmm15, xmm6                          // mul 4
    vpunpckhqdq  xmm6, xmm15, xmm6                          // mul 4
    vpunpcklqdq  xmm12, xmm2, xmm1                          // mul 4
    vpunpckhqdq  xmm1, xmm2, xmm1                           // mul 4
    vpunpcklqdq  xmm2, xmm3, xmm9                           // mul 4
    vpunpckhqdq  xmm3, xmm3, xmm9                           // mul 4
    vpxor        xmm6, xmm6, xmm12                          // mul 4
    vpaddq       xmm1, xmm1, xmm1                           // mul 4
    vpsrlq       xmm9, xmm8, 10                             // mul by 1 + z^n 5
    vpxor        xmm2, xmm2, xmm3                           // mul 4
    vpxor        xmm3, xmm6, xmm3                           // mul 4
    vpxor        xmm1, xmm7, xmm1                           // mul 4
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpsllq       xmm12, xmm6, 54                            // mul by 1 + z^n 5
    vpxor        xmm1, xmm1, xmm2                           // mul 4
    vpaddq       xmm2, xmm3, xmm3                           // mul 4
    vpsrlq       xmm3, xmm3, 63                             // mul 4
    vpxor        xmm12, xmm6, xmm12                         // mul by 1 + z^n 5
    vpsrlq       xmm6, xmm6, 10                             // mul by 1 + z^n 5
    vpxor        xmm2, xmm7, xmm2                           // mul 4
    vpxor        xmm1, xmm1, xmm3                           // mul 4
    vpaddq       xmm3, xmm9, xmm9                           // mul by 1 + z^n 5
    vpsllq       xmm7, xmm8, 54                             // mul by 1 + z^n 5
    vpxor        xmm6, xmm6, xmm9                           // mul by 1 + z^n 5
    vpunpcklqdq  xmm9, xmm10, xmm11
    vpxor        xmm3, xmm12, xmm3                          // mul by 1 + z^n 5
    vpxor        xmm7, xmm8, xmm7                           // mul by 1 + z^n 5
    vpunpckhqdq  xmm8, xmm10, xmm11
    vpsrlq       xmm10, xmm5, 32                            // sqr 6
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm6, xmm7, xmm6                           // mul by 1 + z^n 5
    vpxor        xmm5, xmm5, xmm10                          // sqr 6
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm6, xmm8
    vpunpcklqdq  xmm6, xmm2, xmm1
    vpsllq       xmm7, xmm5, 32                             // sqr 6
    vpand        xmm8, xmm5, [rip + .Lc3]                   // sqr 6
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm5, 4                              // sqr 6
    vpxor        xmm5, xmm7, [rsp + 64]                     // sqr 6
    vmovdqu      xmm7, [rip + .Lc5]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 6
    vinserti128  ymm3, ymm3, xmm2, 1
    vpand        xmm4, xmm4, [rip + .Lc3]                   // sqr 6
    vpand        xmm9, xmm5, [rip + .Lc3]                   // sqr 6
    vpsrlq       xmm5, xmm5, 4                              // sqr 6
    vinserti128  ymm0, ymm0, xmm1, 1
    vpshufb      xmm4, xmm7, xmm4                           // sqr 6
    vmovdqu      xmm10, [rip + .Lc4]
    vpshufb      xmm9, xmm10, xmm9                          // sqr 6
    vpand        xmm5, xmm5, [rip + .Lc3]                   // sqr 6
    vpsrlq       ymm11, ymm0, 32                            // sqr 7
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpshufb      xmm2, xmm10, xmm5                          // sqr 6
    vpxor        ymm0, ymm0, ymm11                          // sqr 7
    vpxor        xmm5, xmm6, xmm1
    vpxor        xmm8, xmm9, xmm8                           // sqr 6
    vpsllq       ymm9, ymm0, 32                             // sqr 7
    vpand        ymm11, ymm0, [rip + .Lc0]                  // sqr 7
    vpsrlq       ymm0, ymm0, 4                              // sqr 7
    vpxor        xmm2, xmm2, xmm4                           // sqr 6
    vpxor        ymm3, ymm3, ymm9                           // sqr 7
    vmovdqu      ymm4, [rip + .Lc2]
    vpshufb      ymm9, ymm4, ymm11                          // sqr 7
    vpand        ymm0, ymm0, [rip + .Lc0]                   // sqr 7
    vpunpcklbw   xmm11, xmm8, xmm2                          // sqr 6
    vpunpckhbw   xmm2, xmm8, xmm2                           // sqr 6
    vpand        ymm8, ymm3, [rip + .Lc0]                   // sqr 7
    vpsrlq       ymm3, ymm3, 4                              // sqr 7
    vpshufb      ymm0, ymm4, ymm0                           // sqr 7
    vpxor        xmm11, xmm11, xmm2                         // sqr 6
    vmovdqu      ymm12, [rip + .Lc1]
    vpshufb      ymm8, ymm12, ymm8                          // sqr 7
    vpand        ymm3, ymm3, [rip + .Lc0]                   // sqr 7
    vpunpcklqdq  xmm13, xmm11, xmm2                         // sqr 8
    vpunpckhqdq  xmm14, xmm11, xmm2                         // sqr 8
    vpshufb      ymm3, ymm12, ymm3                          // sqr 7
    vpxor        ymm8, ymm8, ymm9                           // sqr 7
    vpsrlq       xmm9, xmm14, 32                            // sqr 8
    vpxor        ymm0, ymm3, ymm0                           // sqr 7
    vpxor        xmm3, xmm14, xmm9                          // sqr 8
    vpunpcklbw   ymm9, ymm8, ymm0                           // sqr 7
    vpunpckhbw   ymm0, ymm8, ymm0                           // sqr 7
    vpsllq       xmm8, xmm3, 32                             // sqr 8
    vpand        xmm14, xmm3, [rip + .Lc3]                  // sqr 8
    vpsrlq       xmm3, xmm3, 4                              // sqr 8
    vpxor        ymm9, ymm9, ymm0                           // sqr 7
    vextracti128 xmm15, ymm0, 1
    vpxor        xmm8, xmm13, xmm8                          // sqr 8
    vpand        xmm3, xmm3, [rip + .Lc3]                   // sqr 8
    vextracti128 xmm13, ymm9, 1
    vpshufb      xmm14, xmm7, xmm14                         // sqr 8
    vpand        xmm12, xmm8, [rip + .Lc3]                  // sqr 8
    vpsrlq       xmm8, xmm8, 4                              // sqr 8
    vpshufb      xmm3, xmm7, xmm3                           // sqr 8
    vpxor        xmm5, xmm9, xmm5
    vpshufb      xmm9, xmm10, xmm12                         // sqr 8
    vpand        xmm8, xmm8, [rip + .Lc3]                   // sqr 8
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm11, xmm5, xmm11
    vpshufb      xmm8, xmm10, xmm8                          // sqr 8
    vpunpcklqdq  xmm12, xmm13, xmm15                        // mul by 1 + z^n 6
    vpunpckhqdq  xmm4, xmm13, xmm15                         // mul by 1 + z^n 6
    vpxor        xmm9, xmm9, xmm14                          // sqr 8
    vpxor        xmm2, xmm0, xmm2
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 6
    vpxor        xmm6, xmm11, xmm6
    vpsrlq       xmm11, xmm4, 37                            // mul by 1 + z^n 6
    vpxor        xmm3, xmm8, xmm3                           // sqr 8
    vpxor        xmm8, xmm12, xmm14                         // mul by 1 + z^n 6
    vpsllq       xmm14, xmm4, 27                            // mul by 1 + z^n 6
    vpxor        xmm1, xmm2, xmm1
    vpunpcklbw   xmm2, xmm9, xmm3                           // sqr 8
    vpunpckhbw   xmm3, xmm9, xmm3                           // sqr 8
    vpaddq       xmm9, xmm11, xmm11                         // mul by 1 + z^n 6
    vpxor        xmm14, xmm4, xmm14                         // mul by 1 + z^n 6
    vpxor        xmm2, xmm2, xmm3                           // sqr 8
    vpxor        xmm8, xmm8, xmm9                           // mul by 1 + z^n 6
    vpsrlq       xmm9, xmm12, 37                            // mul by 1 + z^n 6
    vpxor        xmm9, xmm9, xmm11                          // mul by 1 + z^n 6
    vpunpcklqdq  xmm11, xmm5, xmm0                          // mul 5
    vpxor        xmm9, xmm14, xmm9                          // mul by 1 + z^n 6
    vpunpckhqdq  xmm14, xmm5, xmm0                          // mul 5
    vpxor        xmm11, xmm11, xmm14                        // mul 5
    vpxor        xmm14, xmm5, xmm0                          // mul 5
    vpshufd      xmm10, xmm14, 78                           // mul 5
    vpxor        xmm10, xmm14, xmm10                        // mul 5
    vpunpcklqdq  xmm7, xmm6, xmm1                           // mul 5
    vmovdqu      [rsp], xmm15                               // spill
    vpunpckhqdq  xmm15, xmm6, xmm1                          // mul 5
    vpxor        xmm7, xmm7, xmm15                          // mul 5
    vpxor        xmm15, xmm6, xmm1                          // mul 5
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpshufd      xmm13, xmm15, 78                           // mul 5
    vpxor        xmm13, xmm15, xmm13                        // mul 5
    vmovdqu      [rsp + 32], xmm12                          // spill
    vpclmulqdq   xmm12, xmm5, xmm6, 0                       // mul 5
    vmovdqu      [rsp + 48], xmm4                           // spill
    vpclmulqdq   xmm4, xmm0, xmm1, 0                        // mul 5
    vmovdqu      [rsp + 64], xmm9                           // spill
    vpclmulqdq   xmm9, xmm14, xmm15, 0                      // mul 5
    vpclmulqdq   xmm5, xmm5, xmm6, 17                       // mul 5
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // mul 5
    vpxor        xmm1, xmm12, xmm4                          // mul 5
    vpclmulqdq   xmm4, xmm14, xmm15, 17                     // mul 5
    vpxor        xmm6, xmm12, xmm9                          // mul 5
    vpclmulqdq   xmm9, xmm10, xmm13, 0                      // mul 5
    vpxor        xmm0, xmm5, xmm0                           // mul 5
    vpxor        xmm4, xmm5, xmm4                           // mul 5
    vpclmulqdq   xmm5, xmm11, xmm7, 0                       // mul 5
    vpclmulqdq   xmm7, xmm11, xmm7, 17                      // mul 5
    vpxor        xmm9, xmm5, xmm9                           // mul 5
    vpxor        xmm5, xmm5, xmm7                           // mul 5
    vpunpcklqdq  xmm7, xmm1, xmm6                           // mul 5
    vpunpckhqdq  xmm1, xmm1, xmm6                           // mul 5
    vpunpcklqdq  xmm6, xmm0, xmm4                           // mul 5
    vpunpckhqdq  xmm0, xmm0, xmm4                           // mul 5
    vpunpcklqdq  xmm4, xmm5, xmm9                           // mul 5
    vpunpckhqdq  xmm5, xmm5, xmm9                           // mul 5
    vpxor        xmm1, xmm1, xmm6                           // mul 5
    vpaddq       xmm0, xmm0, xmm0                           // mul 5
    vpunpcklqdq  xmm6, xmm2, xmm3                           // mul 6
    vpxor        xmm4, xmm4, xmm5                           // mul 5
    vpxor        xmm1, xmm1, xmm5                           // mul 5
    vpxor        xmm0, xmm7, xmm0                           // mul 5
    vpunpckhqdq  xmm5, xmm2, xmm3                           // mul 6
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm4                           // mul 5
    vpaddq       xmm4, xmm1, xmm1                           // mul 5
    vpsrlq       xmm1, xmm1, 63                             // mul 5
    vpxor        xmm6, xmm6, xmm5                           // mul 6
    vpxor        xmm5, xmm5, [rsp + 64]
    vpxor        xmm4, xmm7, xmm4                           // mul 5
    vpxor        xmm0, xmm0, xmm1                           // mul 5
    vpxor        xmm1, xmm2, xmm3                           // mul 6
    vmovdqu      xmm7, [rsp + 48]                           // reload
    vpxor        xmm9, xmm7, [rsp + 32]                     // mul 6
    vmovdqu      xmm10, [rsp]                               // reload
    vpxor        xmm11, xmm10, [rsp + 16]                   // mul 6
    vpshufd      xmm12, xmm1, 78                            // mul 6
    vpxor        xmm12, xmm1, xmm12                         // mul 6
    vpshufd      xmm13, xmm11, 78                           // mul 6
    vpxor        xmm13, xmm11, xmm13                        // mul 6
    vpclmulqdq   xmm14, xmm2, [rsp + 16], 0                 // mul 6
    vpclmulqdq   xmm15, xmm3, xmm10, 0                      // mul 6
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpclmulqdq   xmm8, xmm1, xmm11, 0                       // mul 6
    vpclmulqdq   xmm2, xmm2, [rsp + 16], 17                 // mul 6
    vpclmulqdq   xmm3, xmm3, xmm10, 17                      // mul 6
    vpxor        xmm15, xmm14, xmm15                        // mul 6
    vpclmulqdq   xmm1, xmm1, xmm11, 17                      // mul 6
    vpxor        xmm8, xmm14, xmm8                          // mul 6
    vpclmulqdq   xmm12, xmm12, xmm13, 0                     // mul 6
    vpxor        xmm3, xmm2, xmm3                           // mul 6
    vpxor        xmm1, xmm2, xmm1                           // mul 6
    vpclmulqdq   xmm2, xmm6, xmm9, 0                        // mul 6
    vpclmulqdq   xmm6, xmm6, xmm9, 17                       // mul 6
    vpxor        xmm9, xmm2, xmm12                          // mul 6
    vpxor        xmm2, xmm2, xmm6                           // mul 6
    vpunpcklqdq  xmm6, xmm15, xmm8                          // mul 6
    vpunpckhqdq  xmm8, xmm15, xmm8                          // mul 6
    vpunpcklqdq  xmm12, xmm3, xmm1                          // mul 6
    vpunpckhqdq  xmm1, xmm3, xmm1                           // mul 6
    vpunpcklqdq  xmm3, xmm2, xmm9                           // mul 6
    vpunpckhqdq  xmm2, xmm2, xmm9                           // mul 6
    vpxor        xmm8, xmm8, xmm12                          // mul 6
    vpaddq       xmm1, xmm1, xmm1                           // mul 6
    vpsrlq       xmm9, xmm7, 10                             // mul by 1 + z^n 7
    vpxor        xmm3, xmm3, xmm2                           // mul 6
    vpxor        xmm2, xmm8, xmm2                           // mul 6
    vpxor        xmm1, xmm6, xmm1                           // mul 6
    vmovdqu      xmm8, [rsp + 32]                           // reload
    vpsllq       xmm12, xmm8, 54                            // mul by 1 + z^n 7
    vpxor        xmm1, xmm1, xmm3                           // mul 6
    vpaddq       xmm3, xmm2, xmm2                           // mul 6
    vpsrlq       xmm2, xmm2, 63                             // mul 6
    vpxor        xmm12, xmm8, xmm12                         // mul by 1 + z^n 7
    vpsrlq       xmm8, xmm8, 10                             // mul by 1 + z^n 7
    vpxor        xmm3, xmm6, xmm3                           // mul 6
    vpxor        xmm1, xmm1, xmm2                           // mul 6
    vpaddq       xmm2, xmm9, xmm9                           // mul by 1 + z^n 7
    vpsllq       xmm6, xmm7, 54                             // mul by 1 + z^n 7
    vpxor        xmm8, xmm8, xmm9                           // mul by 1 + z^n 7
    vpunpcklqdq  xmm9, xmm10, xmm11
    vpxor        xmm2, xmm12, xmm2                          // mul by 1 + z^n 7
    vpxor        xmm6, xmm7, xmm6                           // mul by 1 + z^n 7
    vpunpckhqdq  xmm7, xmm10, xmm11
    vpsrlq       xmm10, xmm5, 32                            // sqr 9
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm6, xmm6, xmm8                           // mul by 1 + z^n 7
    vpxor        xmm5, xmm5, xmm10                          // sqr 9
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm6, xmm7
    vpunpcklqdq  xmm6, xmm3, xmm1
    vpsllq       xmm7, xmm5, 32                             // sqr 9
    vpand        xmm8, xmm5, [rip + .Lc3]                   // sqr 9
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm5, 4                              // sqr 9
    vpxor        xmm5, xmm7, [rsp + 64]                     // sqr 9
    vmovdqu      xmm7, [rip + .Lc5]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 9
    vinserti128  ymm2, ymm2, xmm3, 1
    vpand        xmm4, xmm4, [rip + .Lc3]                   // sqr 9
    vpand        xmm9, xmm5, [rip + .Lc3]                   // sqr 9
    vpsrlq       xmm5, xmm5, 4                              // sqr 9
    vinserti128  ymm0, ymm0, xmm1, 1
    vpshufb      xmm4, xmm7, xmm4                           // sqr 9
    vmovdqu      xmm10, [rip + .Lc4]
    vpshufb      xmm9, xmm10, xmm9                          // sqr 9
    vpand        xmm5, xmm5, [rip + .Lc3]                   // sqr 9
    vpsrlq       ymm11, ymm0, 32                            // sqr 10
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpshufb      xmm3, xmm10, xmm5                          // sqr 9
    vpxor        ymm0, ymm0, ymm11                          // sqr 10
    vpxor        xmm5, xmm6, xmm1
    vpxor        xmm8, xmm9, xmm8                           // sqr 9
    vpsllq       ymm9, ymm0, 32                             // sqr 10
    vpand        ymm11, ymm0, [rip + .Lc0]                  // sqr 10
    vpsrlq       ymm0, ymm0, 4                              // sqr 10
    vpxor        xmm3, xmm3, xmm4                           // sqr 9
    vpxor        ymm2, ymm2, ymm9                           // sqr 10
    vmovdqu      ymm4, [rip + .Lc2]
    vpshufb      ymm9, ymm4, ymm11                          // sqr 10
    vpand        ymm0, ymm0, [rip + .Lc0]                   // sqr 10
    vpunpcklbw   xmm11, xmm8, xmm3                          // sqr 9
    vpunpckhbw   xmm3, xmm8, xmm3                           // sqr 9
    vpand        ymm8, ymm2, [rip + .Lc0]                   // sqr 10
    vpsrlq       ymm2, ymm2, 4                              // sqr 10
    vpshufb      ymm0, ymm4, ymm0                           // sqr 10
    vpxor        xmm11, xmm11, xmm3                         // sqr 9
    vmovdqu      ymm12, [rip + .Lc1]
    vpshufb      ymm8, ymm12, ymm8                          // sqr 10
    vpand        ymm2, ymm2, [rip + .Lc0]                   // sqr 10
    vpunpcklqdq  xmm13, xmm11, xmm3                         // sqr 11
    vpunpckhqdq  xmm14, xmm11, xmm3                         // sqr 11
    vpshufb      ymm2, ymm12, ymm2                          // sqr 10
    vpxor        ymm8, ymm8, ymm9                           // sqr 10
    vpsrlq       xmm9, xmm14, 32                            // sqr 11
    vpxor        ymm0, ymm2, ymm0                           // sqr 10
    vpxor        xmm2, xmm14, xmm9                          // sqr 11
    vpunpcklbw   ymm9, ymm8, ymm0                           // sqr 10
    vpunpckhbw   ymm0, ymm8, ymm0                           // sqr 10
    vpsllq       xmm8, xmm2, 32                             // sqr 11
    vpand        xmm14, xmm2, [rip + .Lc3]                  // sqr 11
    vpsrlq       xmm2, xmm2, 4                              // sqr 11
    vpxor        ymm9, ymm9, ymm0                           // sqr 10
    vextracti128 xmm15, ymm0, 1
    vpxor        xmm8, xmm13, xmm8                          // sqr 11
    vpand        xmm2, xmm2, [rip + .Lc3]                   // sqr 11
    vextracti128 xmm13, ymm9, 1
    vpshufb      xmm14, xmm7, xmm14                         // sqr 11
    vpand        xmm4, xmm8, [rip + .Lc3]                   // sqr 11
    vpsrlq       xmm8, xmm8, 4                              // sqr 11
    vpshufb      xmm2, xmm7, xmm2                           // sqr 11
    vpxor        xmm5, xmm9, xmm5
    vpshufb      xmm4, xmm10, xmm4                          // sqr 11
    vpand        xmm8, xmm8, [rip + .Lc3]                   // sqr 11
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm9, xmm5, xmm11
    vpshufb      xmm8, xmm10, xmm8                          // sqr 11
    vpunpcklqdq  xmm11, xmm13, xmm15                        // mul by 1 + z^n 8
    vpunpckhqdq  xmm12, xmm13, xmm15                        // mul by 1 + z^n 8
    vpxor        xmm4, xmm4, xmm14                          // sqr 11
    vpxor        xmm3, xmm0, xmm3
    vpsllq       xmm14, xmm11, 27                           // mul by 1 + z^n 8
    vpxor        xmm6, xmm9, xmm6
    vpsrlq       xmm9, xmm12, 37                            // mul by 1 + z^n 8
    vpxor        xmm2, xmm8, xmm2                           // sqr 11
    vpxor        xmm8, xmm11, xmm14                         // mul by 1 + z^n 8
    vpsllq       xmm14, xmm12, 27                           // mul by 1 + z^n 8
    vpxor        xmm1, xmm3, xmm1
    vpunpcklbw   xmm3, xmm4, xmm2                           // sqr 11
    vpunpckhbw   xmm2, xmm4, xmm2                           // sqr 11
    vpaddq       xmm4, xmm9, xmm9                           // mul by 1 + z^n 8
    vpxor        xmm14, xmm12, xmm14                        // mul by 1 + z^n 8
    vpxor        xmm3, xmm3, xmm2                           // sqr 11
    vpxor        xmm4, xmm8, xmm4                           // mul by 1 + z^n 8
    vpsrlq       xmm8, xmm11, 37                            // mul by 1 + z^n 8
    vpxor        xmm8, xmm8, xmm9                           // mul by 1 + z^n 8
    vpunpcklqdq  xmm9, xmm5, xmm0                           // mul 7
    vpxor        xmm8, xmm14, xmm8                          // mul by 1 + z^n 8
    vpunpckhqdq  xmm14, xmm5, xmm0                          // mul 7
    vpxor        xmm9, xmm9, xmm14                          // mul 7
    vpxor        xmm14, xmm5, xmm0                          // mul 7
    vpshufd      xmm7, xmm14, 78                            // mul 7
    vpxor        xmm7, xmm14, xmm7                          // mul 7
    vpunpcklqdq  xmm10, xmm6, xmm1                          // mul 7
    vmovdqu      [rsp], xmm11                               // spill
    vpunpckhqdq  xmm11, xmm6, xmm1                          // mul 7
    vpxor        xmm10, xmm10, xmm11                        // mul 7
    vpxor        xmm11, xmm6, xmm1                          // mul 7
    vmovdqu      [rsp + 16], xmm12                          // spill
    vpshufd      xmm12, xmm11, 78                           // mul 7
    vpxor        xmm12, xmm11, xmm12                        // mul 7
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpclmulqdq   xmm4, xmm5, xmm6, 0                        // mul 7
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm0, xmm1, 0                        // mul 7
    vmovdqu      [rsp + 64], xmm15                          // spill
    vpclmulqdq   xmm15, xmm14, xmm11, 0                     // mul 7
    vpclmulqdq   xmm5, xmm5, xmm6, 17                       // mul 7
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // mul 7
    vpxor        xmm1, xmm4, xmm8                           // mul 7
    vpclmulqdq   xmm6, xmm14, xmm11, 17                     // mul 7
    vpxor        xmm4, xmm4, xmm15                          // mul 7
    vpclmulqdq   xmm7, xmm7, xmm12, 0                       // mul 7
    vpxor        xmm0, xmm5, xmm0                           // mul 7
    vpxor        xmm5, xmm5, xmm6                           // mul 7
    vpclmulqdq   xmm6, xmm9, xmm10, 0                       // mul 7
    vpclmulqdq   xmm8, xmm9, xmm10, 17                      // mul 7
    vpxor        xmm7, xmm6, xmm7                           // mul 7
    vpxor        xmm6, xmm6, xmm8                           // mul 7
    vpunpcklqdq  xmm8, xmm1, xmm4                           // mul 7
    vpunpckhqdq  xmm1, xmm1, xmm4                           // mul 7
    vpunpcklqdq  xmm4, xmm0, xmm5                           // mul 7
    vpunpckhqdq  xmm0, xmm0, xmm5                           // mul 7
    vpunpcklqdq  xmm5, xmm6, xmm7                           // mul 7
    vpunpckhqdq  xmm6, xmm6, xmm7                           // mul 7
    vpxor        xmm1, xmm1, xmm4                           // mul 7
    vpaddq       xmm0, xmm0, xmm0                           // mul 7
    vpunpcklqdq  xmm4, xmm3, xmm2                           // mul 8
    vpxor        xmm5, xmm5, xmm6                           // mul 7
    vpxor        xmm1, xmm1, xmm6                           // mul 7
    vpxor        xmm0, xmm8, xmm0                           // mul 7
    vpunpckhqdq  xmm6, xmm3, xmm2                           // mul 8
    vpxor        xmm7, xmm13, [rsp + 64]
    vpxor        xmm0, xmm0, xmm5                           // mul 7
    vpaddq       xmm5, xmm1, xmm1                           // mul 7
    vpsrlq       xmm1, xmm1, 63                             // mul 7
    vpxor        xmm5, xmm8, xmm5                           // mul 7
    vpxor        xmm0, xmm0, xmm1                           // mul 7
    vpxor        xmm1, xmm4, xmm6                           // mul 8
    vpxor        xmm8, xmm3, xmm2                           // mul 8
    vpshufd      xmm9, xmm8, 78                             // mul 8
    vpxor        xmm9, xmm8, xmm9                           // mul 8
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpunpcklqdq  xmm11, xmm10, [rsp + 48]                   // mul 8
    vpunpckhqdq  xmm12, xmm10, [rsp + 48]                   // mul 8
    vpxor        xmm13, xmm10, [rsp + 48]                   // mul 8
    vpxor        xmm11, xmm11, xmm12                        // mul 8
    vpshufd      xmm12, xmm13, 78                           // mul 8
    vpxor        xmm12, xmm13, xmm12                        // mul 8
    vpclmulqdq   xmm14, xmm3, xmm10, 0                      // mul 8
    vpclmulqdq   xmm15, xmm2, xmm10, 16                     // mul 8
    vpclmulqdq   xmm10, xmm8, xmm11, 0                      // mul 8
    vpxor        xmm15, xmm14, xmm15                        // mul 8
    vpxor        xmm10, xmm14, xmm10                        // mul 8
    vpclmulqdq   xmm14, xmm3, [rsp + 48], 1                 // mul 8
    vmovdqu      [rsp + 80], xmm3                           // spill
    vpclmulqdq   xmm3, xmm2, [rsp + 48], 17                 // mul 8
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpclmulqdq   xmm2, xmm8, xmm11, 17                      // mul 8
    vpxor        xmm3, xmm14, xmm3                          // mul 8
    vpxor        xmm2, xmm14, xmm2                          // mul 8
    vpclmulqdq   xmm14, xmm1, xmm13, 0                      // mul 8
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm1, xmm13, 17                      // mul 8
    vmovdqu      [rsp + 128], xmm1                          // spill
    vpclmulqdq   xmm1, xmm9, xmm12, 0                       // mul 8
    vpxor        xmm8, xmm14, xmm8                          // mul 8
    vpxor        xmm1, xmm14, xmm1                          // mul 8
    vpunpcklqdq  xmm14, xmm15, xmm10                        // mul 8
    vpunpckhqdq  xmm10, xmm15, xmm10                        // mul 8
    vpunpcklqdq  xmm15, xmm3, xmm2                          // mul 8
    vpunpckhqdq  xmm2, xmm3, xmm2                           // mul 8
    vpunpcklqdq  xmm3, xmm8, xmm1                           // mul 8
    vpunpckhqdq  xmm1, xmm8, xmm1                           // mul 8
    vpxor        xmm8, xmm10, xmm15                         // mul 8
    vpaddq       xmm2, xmm2, xmm2                           // mul 8
    vpxor        xmm3, xmm3, xmm1                           // mul 8
    vpxor        xmm1, xmm8, xmm1                           // mul 8
    vpxor        xmm2, xmm14, xmm2                          // mul 8
    vpxor        xmm2, xmm2, xmm3                           // mul 8
    vpaddq       xmm3, xmm1, xmm1                           // mul 8
    vpsrlq       xmm1, xmm1, 63                             // mul 8
    vpxor        xmm3, xmm14, xmm3                          // mul 8
    vpxor        xmm1, xmm2, xmm1                           // mul 8
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpsrlq       xmm8, xmm2, 10                             // mul by 1 + z^n 9
    vmovdqu      xmm10, [rsp]                               // reload
    vpsllq       xmm14, xmm10, 54                           // mul by 1 + z^n 9
    vpxor        xmm14, xmm10, xmm14                        // mul by 1 + z^n 9
    vpaddq       xmm15, xmm8, xmm8                          // mul by 1 + z^n 9
    vpsrlq       xmm10, xmm10, 10                           // mul by 1 + z^n 9
    vpxor        xmm14, xmm14, xmm15                        // mul by 1 + z^n 9
    vpsllq       xmm15, xmm2, 54                            // mul by 1 + z^n 9
    vpxor        xmm8, xmm10, xmm8                          // mul by 1 + z^n 9
    vpxor        xmm2, xmm2, xmm15                          // mul by 1 + z^n 9
    vpxor        xmm2, xmm2, xmm8                           // mul by 1 + z^n 9
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpunpcklqdq  xmm10, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpxor        xmm8, xmm14, xmm10
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm5, xmm4
    vpxor        xmm0, xmm0, xmm6
    vpsrlq       xmm4, xmm0, 32                             // sqr 12
    vpxor        xmm0, xmm0, xmm4                           // sqr 12
    vpsllq       xmm4, xmm0, 32                             // sqr 12
    vpxor        xmm2, xmm2, xmm4                           // sqr 12
    vpand        xmm4, xmm2, [rip + .Lc3]                   // sqr 12
    vpsrlq       xmm2, xmm2, 4                              // sqr 12
    vmovdqu      xmm5, [rip + .Lc4]
    vpshufb      xmm4, xmm5, xmm4                           // sqr 12
    vpand        xmm2, xmm2, [rip + .Lc3]                   // sqr 12
    vpshufb      xmm2, xmm5, xmm2                           // sqr 12
    vpand        xmm5, xmm0, [rip + .Lc3]                   // sqr 12
    vpsrlq       xmm0, xmm0, 4                              // sqr 12
    vmovdqu      xmm6, [rip + .Lc5]
    vpshufb      xmm5, xmm6, xmm5                           // sqr 12
    vpand        xmm0, xmm0, [rip + .Lc3]                   // sqr 12
    vpshufb      xmm0, xmm6, xmm0                           // sqr 12
    vpxor        xmm4, xmm4, xmm5                           // sqr 12
    vpxor        xmm0, xmm2, xmm0                           // sqr 12
    vpunpcklbw   xmm2, xmm4, xmm0                           // sqr 12
    vpunpckhbw   xmm0, xmm4, xmm0                           // sqr 12
    vpxor        xmm2, xmm2, xmm0                           // sqr 12
    vpunpcklqdq  xmm4, xmm2, xmm0                           // mul by 1 + z^n 10
    vpunpckhqdq  xmm0, xmm2, xmm0                           // mul by 1 + z^n 10
    vpsrlq       xmm2, xmm0, 37                             // mul by 1 + z^n 10
    vpsllq       xmm5, xmm4, 27                             // mul by 1 + z^n 10
    vpxor        xmm5, xmm4, xmm5                           // mul by 1 + z^n 10
    vpaddq       xmm6, xmm2, xmm2                           // mul by 1 + z^n 10
    vpsrlq       xmm4, xmm4, 37                             // mul by 1 + z^n 10
    vpxor        xmm5, xmm5, xmm6                           // mul by 1 + z^n 10
    vpsllq       xmm6, xmm0, 27                             // mul by 1 + z^n 10
    vpxor        xmm2, xmm4, xmm2                           // mul by 1 + z^n 10
    vpxor        xmm0, xmm0, xmm6                           // mul by 1 + z^n 10
    vpxor        xmm0, xmm0, xmm2                           // mul by 1 + z^n 10
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm4, [rdx + 16]
    vpunpcklqdq  xmm6, xmm2, xmm4                           // mul 9
    vpunpckhqdq  xmm7, xmm2, xmm4                           // mul 9
    vpxor        xmm6, xmm6, xmm7                           // mul 9
    vpxor        xmm7, xmm2, xmm4                           // mul 9
    vpshufd      xmm8, xmm7, 78                             // mul 9
    vpxor        xmm8, xmm7, xmm8                           // mul 9
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpclmulqdq   xmm14, xmm10, xmm2, 0                      // mul 9
    vpclmulqdq   xmm10, xmm10, xmm4, 1                      // mul 9
    vpclmulqdq   xmm15, xmm11, xmm7, 0                      // mul 9
    vmovdqu      [rsp], xmm1                                // spill
    vmovdqu      xmm1, [rsp + 48]                           // reload
    vpclmulqdq   xmm2, xmm1, xmm2, 16                       // mul 9
    vpclmulqdq   xmm1, xmm1, xmm4, 17                       // mul 9
    vpxor        xmm4, xmm14, xmm10                         // mul 9
    vpclmulqdq   xmm7, xmm11, xmm7, 17                      // mul 9
    vpxor        xmm10, xmm14, xmm15                        // mul 9
    vpclmulqdq   xmm8, xmm12, xmm8, 0                       // mul 9
    vpxor        xmm1, xmm2, xmm1                           // mul 9
    vpxor        xmm2, xmm2, xmm7                           // mul 9
    vpclmulqdq   xmm7, xmm13, xmm6, 0                       // mul 9
    vpclmulqdq   xmm6, xmm13, xmm6, 17                      // mul 9
    vpxor        xmm8, xmm7, xmm8                           // mul 9
    vpxor        xmm6, xmm7, xmm6                           // mul 9
    vpunpcklqdq  xmm7, xmm4, xmm10                          // mul 9
    vpunpckhqdq  xmm4, xmm4, xmm10                          // mul 9
    vpunpcklqdq  xmm10, xmm1, xmm2                          // mul 9
    vpunpckhqdq  xmm1, xmm1, xmm2                           // mul 9
    vpunpcklqdq  xmm2, xmm6, xmm8                           // mul 9
    vpunpckhqdq  xmm6, xmm6, xmm8                           // mul 9
    vpxor        xmm4, xmm4, xmm10                          // mul 9
    vpaddq       xmm1, xmm1, xmm1                           // mul 9
    vpxor        xmm2, xmm2, xmm6                           // mul 9
    vpxor        xmm4, xmm4, xmm6                           // mul 9
    vpxor        xmm1, xmm7, xmm1                           // mul 9
    vmovdqu      xmm6, [rdx + 64]
    vmovdqu      xmm8, [rdx + 80]
    vpunpcklqdq  xmm10, xmm6, xmm8                          // mul 10
    vpxor        xmm1, xmm1, xmm2                           // mul 9
    vpaddq       xmm2, xmm4, xmm4                           // mul 9
    vpsrlq       xmm4, xmm4, 63                             // mul 9
    vpxor        xmm2, xmm7, xmm2                           // mul 9
    vpxor        xmm1, xmm1, xmm4                           // mul 9
    vpunpckhqdq  xmm4, xmm6, xmm8                           // mul 10
    vpxor        xmm4, xmm10, xmm4                          // mul 10
    vpxor        xmm7, xmm6, xmm8                           // mul 10
    vpshufd      xmm10, xmm7, 78                            // mul 10
    vpxor        xmm10, xmm7, xmm10                         // mul 10
    vmovdqu      xmm11, [rsp + 80]                          // reload
    vpclmulqdq   xmm12, xmm11, xmm6, 0                      // mul 10
    vmovdqu      xmm13, [rsp + 96]                          // reload
    vpclmulqdq   xmm14, xmm13, xmm8, 0                      // mul 10
    vmovdqu      xmm15, [rsp + 112]                         // reload
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm15, xmm7, 0                       // mul 10
    vpclmulqdq   xmm6, xmm11, xmm6, 17                      // mul 10
    vpclmulqdq   xmm8, xmm13, xmm8, 17                      // mul 10
    vpxor        xmm11, xmm12, xmm14                        // mul 10
    vpclmulqdq   xmm7, xmm15, xmm7, 17                      // mul 10
    vpxor        xmm1, xmm12, xmm1                          // mul 10
    vpclmulqdq   xmm9, xmm9, xmm10, 0                       // mul 10
    vpxor        xmm8, xmm6, xmm8                           // mul 10
    vpxor        xmm6, xmm6, xmm7                           // mul 10
    vmovdqu      xmm7, [rsp + 128]                          // reload
    vpclmulqdq   xmm10, xmm7, xmm4, 0                       // mul 10
    vpclmulqdq   xmm4, xmm7, xmm4, 17                       // mul 10
    vpunpcklqdq  xmm7, xmm11, xmm1                          // mul 10
    vpunpckhqdq  xmm1, xmm11, xmm1                          // mul 10
    vpunpcklqdq  xmm11, xmm8, xmm6                          // mul 10
    vpunpckhqdq  xmm6, xmm8, xmm6                           // mul 10
    vpxor        xmm8, xmm5, xmm3
    vpxor        xmm1, xmm1, xmm11                          // mul 10
    vpaddq       xmm6, xmm6, xmm6                           // mul 10
    vpxor        xmm11, xmm0, [rsp]
    vpxor        xmm6, xmm7, xmm6                           // mul 10
    vpxor        xmm9, xmm10, xmm9                          // mul 10
    vpxor        xmm4, xmm10, xmm4                          // mul 10
    vmovdqu      xmm10, [rdx + 32]
    vmovdqu      xmm12, [rdx + 96]
    vpxor        xmm13, xmm10, xmm12
    vpunpcklqdq  xmm14, xmm4, xmm9                          // mul 10
    vpunpckhqdq  xmm4, xmm4, xmm9                           // mul 10
    vpxor        xmm1, xmm1, xmm4                           // mul 10
    vpxor        xmm4, xmm14, xmm4                          // mul 10
    vpxor        xmm4, xmm6, xmm4                           // mul 10
    vpaddq       xmm6, xmm1, xmm1                           // mul 10
    vpsrlq       xmm1, xmm1, 63                             // mul 10
    vpxor        xmm6, xmm7, xmm6                           // mul 10
    vpxor        xmm1, xmm4, xmm1                           // mul 10
    vmovdqu      xmm4, [rdx + 48]
    vmovdqu      xmm7, [rdx + 112]
    vpxor        xmm9, xmm4, xmm7
    vinserti128  ymm2, ymm2, xmm6, 1
    vmovdqu      xmm6, [rsp + 16]                           // reload
    vinserti128  ymm1, ymm6, xmm1, 1
    vpsrlq       ymm6, ymm1, 32                             // sqr 13
    vpxor        ymm1, ymm1, ymm6                           // sqr 13
    vpsllq       ymm6, ymm1, 32                             // sqr 13
    vpxor        ymm2, ymm2, ymm6                           // sqr 13
    vpand        ymm6, ymm2, [rip + .Lc0]                   // sqr 13
    vpsrlq       ymm2, ymm2, 4                              // sqr 13
    vmovdqu      ymm14, [rip + .Lc1]
    vpshufb      ymm6, ymm14, ymm6                          // sqr 13
    vpand        ymm2, ymm2, [rip + .Lc0]                   // sqr 13
    vpshufb      ymm2, ymm14, ymm2                          // sqr 13
    vpand        ymm14, ymm1, [rip + .Lc0]                  // sqr 13
    vpsrlq       ymm1, ymm1, 4                              // sqr 13
    vmovdqu      ymm15, [rip + .Lc2]
    vpshufb      ymm14, ymm15, ymm14                        // sqr 13
    vpand        ymm1, ymm1, [rip + .Lc0]                   // sqr 13
    vpshufb      ymm1, ymm15, ymm1                          // sqr 13
    vpxor        ymm6, ymm6, ymm14                          // sqr 13
    vpxor        ymm1, ymm2, ymm1                           // sqr 13
    vpunpcklbw   ymm2, ymm6, ymm1                           // sqr 13
    vpunpckhbw   ymm1, ymm6, ymm1                           // sqr 13
    vpxor        ymm2, ymm2, ymm1                           // sqr 13
    vpunpcklqdq  ymm6, ymm2, ymm1                           // mul by 1 + z^n 11
    vpunpckhqdq  ymm1, ymm2, ymm1                           // mul by 1 + z^n 11
    vpsrlq       ymm2, ymm1, 37                             // mul by 1 + z^n 11
    vpsllq       ymm14, ymm6, 27                            // mul by 1 + z^n 11
    vpxor        ymm14, ymm6, ymm14                         // mul by 1 + z^n 11
    vpaddq       ymm15, ymm2, ymm2                          // mul by 1 + z^n 11
    vpsrlq       ymm6, ymm6, 37                             // mul by 1 + z^n 11
    vpxor        ymm14, ymm14, ymm15                        // mul by 1 + z^n 11
    vpsllq       ymm15, ymm1, 27                            // mul by 1 + z^n 11
    vpxor        ymm2, ymm6, ymm2                           // mul by 1 + z^n 11
    vpxor        ymm1, ymm1, ymm15                          // mul by 1 + z^n 11
    vpxor        ymm1, ymm1, ymm2                           // mul by 1 + z^n 11
    vextracti128 xmm2, ymm14, 1
    vextracti128 xmm6, ymm1, 1
    vpunpcklqdq  xmm15, xmm5, xmm0                          // mul 11
    vmovdqu      [rsp + 32], ymm1                           // spill
    vpunpckhqdq  xmm1, xmm5, xmm0                           // mul 11
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpxor        xmm6, xmm5, xmm0                           // mul 11
    vpxor        xmm1, xmm15, xmm1                          // mul 11
    vpshufd      xmm15, xmm6, 78                            // mul 11
    vpxor        xmm15, xmm6, xmm15                         // mul 11
    vmovdqu      [rsp + 64], ymm14                          // spill
    vpunpcklqdq  xmm14, xmm10, xmm4                         // mul 11
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpunpckhqdq  xmm2, xmm10, xmm4                          // mul 11
    vpxor        xmm2, xmm14, xmm2                          // mul 11
    vpxor        xmm14, xmm10, xmm4                         // mul 11
    vmovdqu      [rsp + 112], xmm12                         // spill
    vpshufd      xmm12, xmm14, 78                           // mul 11
    vpxor        xmm12, xmm14, xmm12                        // mul 11
    vmovdqu      [rsp + 128], xmm7                          // spill
    vpclmulqdq   xmm7, xmm5, xmm10, 0                       // mul 11
    vpclmulqdq   xmm5, xmm5, xmm4, 1                        // mul 11
    vmovdqu      [rsp + 144], xmm3                          // spill
    vpclmulqdq   xmm3, xmm1, xmm14, 0                       // mul 11
    vpclmulqdq   xmm10, xmm0, xmm10, 16                     // mul 11
    vpclmulqdq   xmm0, xmm0, xmm4, 17                       // mul 11
    vpxor        xmm4, xmm7, xmm5                           // mul 11
    vpclmulqdq   xmm1, xmm1, xmm14, 17                      // mul 11
    vpxor        xmm3, xmm7, xmm3                           // mul 11
    vpclmulqdq   xmm5, xmm15, xmm12, 0                      // mul 11
    vpxor        xmm0, xmm10, xmm0                          // mul 11
    vpxor        xmm1, xmm10, xmm1                          // mul 11
    vpclmulqdq   xmm7, xmm6, xmm2, 0                        // mul 11
    vpclmulqdq   xmm2, xmm6, xmm2, 17                       // mul 11
    vpxor        xmm5, xmm7, xmm5                           // mul 11
    vpxor        xmm2, xmm7, xmm2                           // mul 11
    vpunpcklqdq  xmm6, xmm4, xmm3                           // mul 11
    vpunpckhqdq  xmm3, xmm4, xmm3                           // mul 11
    vpunpcklqdq  xmm4, xmm0, xmm1                           // mul 11
    vpunpckhqdq  xmm0, xmm0, xmm1                           // mul 11
    vpunpcklqdq  xmm1, xmm2, xmm5                           // mul 11
    vpunpckhqdq  xmm2, xmm2, xmm5                           // mul 11
    vpxor        xmm3, xmm3, xmm4                           // mul 11
    vpaddq       xmm0, xmm0, xmm0                           // mul 11
    vpxor        xmm1, xmm1, xmm2                           // mul 11
    vpxor        xmm2, xmm3, xmm2                           // mul 11
    vpxor        xmm0, xmm6, xmm0                           // mul 11
    vpxor        xmm0, xmm0, xmm1                           // mul 11
    vpaddq       xmm1, xmm2, xmm2                           // mul 11
    vpsrlq       xmm2, xmm2, 63                             // mul 11
    vpxor        xmm1, xmm6, xmm1                           // mul 11
    vpxor        xmm0, xmm0, xmm2                           // mul 11
    vpunpcklqdq  xmm2, xmm8, xmm11                          // mul 12
    vpunpckhqdq  xmm3, xmm8, xmm11                          // mul 12
    vpxor        xmm4, xmm8, xmm11                          // mul 12
    vpxor        xmm2, xmm2, xmm3                           // mul 12
    vpshufd      xmm3, xmm4, 78                             // mul 12
    vpxor        xmm3, xmm4, xmm3                           // mul 12
    vpunpcklqdq  xmm5, xmm13, xmm9                          // mul 12
    vpunpckhqdq  xmm6, xmm13, xmm9                          // mul 12
    vpxor        xmm5, xmm5, xmm6                           // mul 12
    vpxor        xmm6, xmm13, xmm9                          // mul 12
    vpshufd      xmm7, xmm6, 78                             // mul 12
    vpxor        xmm7, xmm6, xmm7                           // mul 12
    vpclmulqdq   xmm10, xmm8, xmm13, 0                      // mul 12
    vpclmulqdq   xmm8, xmm8, xmm9, 1                        // mul 12
    vpclmulqdq   xmm12, xmm2, xmm6, 0                       // mul 12
    vpclmulqdq   xmm13, xmm11, xmm13, 16                    // mul 12
    vpclmulqdq   xmm9, xmm11, xmm9, 17                      // mul 12
    vpxor        xmm8, xmm10, xmm8                          // mul 12
    vpclmulqdq   xmm2, xmm2, xmm6, 17                       // mul 12
    vpxor        xmm6, xmm10, xmm12                         // mul 12
    vpclmulqdq   xmm3, xmm3, xmm7, 0                        // mul 12
    vpxor        xmm7, xmm13, xmm9                          // mul 12
    vpxor        xmm2, xmm13, xmm2                          // mul 12
    vpclmulqdq   xmm9, xmm4, xmm5, 0                        // mul 12
    vpclmulqdq   xmm4, xmm4, xmm5, 17                       // mul 12
    vpxor        xmm3, xmm9, xmm3                           // mul 12
    vpxor        xmm4, xmm9, xmm4                           // mul 12
    vpunpcklqdq  xmm5, xmm8, xmm6                           // mul 12
    vpunpckhqdq  xmm6, xmm8, xmm6                           // mul 12
    vpunpcklqdq  xmm8, xmm7, xmm2                           // mul 12
    vpunpckhqdq  xmm2, xmm7, xmm2                           // mul 12
    vpunpcklqdq  xmm7, xmm4, xmm3                           // mul 12
    vpunpckhqdq  xmm3, xmm4, xmm3                           // mul 12
    vpxor        xmm4, xmm6, xmm8                           // mul 12
    vpaddq       xmm2, xmm2, xmm2                           // mul 12
    vpxor        xmm6, xmm7, xmm3                           // mul 12
    vpxor        xmm3, xmm4, xmm3                           // mul 12
    vpxor        xmm2, xmm5, xmm2                           // mul 12
    vpxor        xmm2, xmm2, xmm6                           // mul 12
    vpaddq       xmm4, xmm3, xmm3                           // mul 12
    vpsrlq       xmm3, xmm3, 63                             // mul 12
    vpxor        xmm4, xmm5, xmm4                           // mul 12
    vpxor        xmm2, xmm2, xmm3                           // mul 12
    vmovdqu      xmm3, [rsp + 144]                          // reload
    vpunpcklqdq  xmm5, xmm3, [rsp]                          // mul 13
    vpunpckhqdq  xmm6, xmm3, [rsp]                          // mul 13
    vpxor        xmm7, xmm3, [rsp]                          // mul 13
    vpxor        xmm5, xmm5, xmm6                           // mul 13
    vpshufd      xmm6, xmm7, 78                             // mul 13
    vpxor        xmm6, xmm7, xmm6                           // mul 13
    vmovdqu      xmm8, [rsp + 112]                          // reload
    vpunpcklqdq  xmm9, xmm8, [rsp + 128]                    // mul 13
    vpunpckhqdq  xmm10, xmm8, [rsp + 128]                   // mul 13
    vpxor        xmm9, xmm9, xmm10                          // mul 13
    vpxor        xmm10, xmm8, [rsp + 128]                   // mul 13
    vpshufd      xmm11, xmm10, 78                           // mul 13
    vpxor        xmm11, xmm10, xmm11                        // mul 13
    vpclmulqdq   xmm12, xmm3, xmm8, 0                       // mul 13
    vpclmulqdq   xmm3, xmm3, [rsp + 128], 1                 // mul 13
    vpclmulqdq   xmm13, xmm5, xmm10, 0                      // mul 13
    vmovdqu      xmm14, [rsp]                               // reload
    vpclmulqdq   xmm8, xmm14, xmm8, 16                      // mul 13
    vpclmulqdq   xmm14, xmm14, [rsp + 128], 17              // mul 13
    vpxor        xmm3, xmm12, xmm3                          // mul 13
    vpclmulqdq   xmm5, xmm5, xmm10, 17                      // mul 13
    vpxor        xmm10, xmm12, xmm13                        // mul 13
    vpclmulqdq   xmm6, xmm6, xmm11, 0                       // mul 13
    vpxor        xmm11, xmm8, xmm14                         // mul 13
    vpxor        xmm5, xmm8, xmm5                           // mul 13
    vpclmulqdq   xmm8, xmm7, xmm9, 0                        // mul 13
    vpclmulqdq   xmm7, xmm7, xmm9, 17                       // mul 13
    vpxor        xmm6, xmm8, xmm6                           // mul 13
    vpxor        xmm7, xmm8, xmm7                           // mul 13
    vpunpcklqdq  xmm8, xmm3, xmm10                          // mul 13
    vpunpckhqdq  xmm3, xmm3, xmm10                          // mul 13
    vpunpcklqdq  xmm9, xmm11, xmm5                          // mul 13
    vpunpckhqdq  xmm5, xmm11, xmm5                          // mul 13
    vpunpcklqdq  xmm10, xmm7, xmm6                          // mul 13
    vpunpckhqdq  xmm6, xmm7, xmm6                           // mul 13
    vpxor        xmm3, xmm3, xmm9                           // mul 13
    vpaddq       xmm5, xmm5, xmm5                           // mul 13
    vpxor        xmm7, xmm4, xmm1
    vpxor        xmm9, xmm10, xmm6                          // mul 13
    vpxor        xmm3, xmm3, xmm6                           // mul 13
    vpxor        xmm5, xmm8, xmm5                           // mul 13
    vpxor        xmm6, xmm2, xmm0
    vpxor        xmm5, xmm5, xmm9                           // mul 13
    vpaddq       xmm9, xmm3, xmm3                           // mul 13
    vpsrlq       xmm3, xmm3, 63                             // mul 13
    vpxor        xmm8, xmm8, xmm9                           // mul 13
    vpxor        xmm3, xmm5, xmm3                           // mul 13
    vmovdqu      xmm5, [rsp + 96]                           // reload
    vpxor        xmm9, xmm5, [rsp + 64]
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpxor        xmm11, xmm10, [rsp + 32]
    vpunpcklqdq  xmm12, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm3, xmm12, xmm3
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm10                          // mul 14
    vpunpcklqdq  xmm8, xmm1, xmm0                           // mul 14
    vpunpckhqdq  xmm12, xmm1, xmm0                          // mul 14
    vpxor        xmm13, xmm1, xmm0                          // mul 14
    vpxor        xmm8, xmm8, xmm12                          // mul 14
    vpshufd      xmm12, xmm13, 78                           // mul 14
    vpxor        xmm12, xmm13, xmm12                        // mul 14
    vpunpckhqdq  xmm14, xmm5, xmm10                         // mul 14
    vpxor        xmm15, xmm5, xmm10                         // mul 14
    vpxor        xmm3, xmm3, xmm14                          // mul 14
    vpshufd      xmm14, xmm15, 78                           // mul 14
    vpxor        xmm14, xmm15, xmm14                        // mul 14
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm1, xmm5, 0                        // mul 14
    vpclmulqdq   xmm1, xmm1, xmm5, 17                       // mul 14
    vpclmulqdq   xmm5, xmm8, xmm3, 0                        // mul 14
    vpclmulqdq   xmm3, xmm8, xmm3, 17                       // mul 14
    vpclmulqdq   xmm8, xmm12, xmm14, 0                      // mul 14
    vpxor        xmm1, xmm9, xmm1                           // mul 14
    vpxor        xmm5, xmm9, xmm5                           // mul 14
    vpclmulqdq   xmm9, xmm0, xmm10, 0                       // mul 14
    vpclmulqdq   xmm0, xmm0, xmm10, 17                      // mul 14
    vpxor        xmm3, xmm9, xmm3                           // mul 14
    vpxor        xmm0, xmm9, xmm0                           // mul 14
    vpclmulqdq   xmm9, xmm13, xmm15, 0                      // mul 14
    vpclmulqdq   xmm10, xmm13, xmm15, 17                    // mul 14
    vpxor        xmm8, xmm9, xmm8                           // mul 14
    vpxor        xmm9, xmm9, xmm10                          // mul 14
    vpunpcklqdq  xmm10, xmm4, xmm2                          // mul 15
    vpunpckhqdq  xmm12, xmm4, xmm2                          // mul 15
    vpxor        xmm13, xmm4, xmm2                          // mul 15
    vpxor        xmm10, xmm10, xmm12                        // mul 15
    vpshufd      xmm12, xmm13, 78                           // mul 15
    vpxor        xmm12, xmm13, xmm12                        // mul 15
    vmovdqu      ymm14, [rsp + 64]                          // reload
    vpunpcklqdq  xmm15, xmm14, [rsp + 32]                   // mul 15
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpunpckhqdq  xmm9, xmm14, [rsp + 32]                    // mul 15
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpxor        xmm11, xmm14, [rsp + 32]                   // mul 15
    vpxor        xmm9, xmm15, xmm9                          // mul 15
    vpshufd      xmm15, xmm11, 78                           // mul 15
    vpxor        xmm15, xmm11, xmm15                        // mul 15
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm4, xmm14, 0                       // mul 15
    vpclmulqdq   xmm4, xmm4, xmm14, 17                      // mul 15
    vpclmulqdq   xmm14, xmm10, xmm9, 0                      // mul 15
    vpclmulqdq   xmm9, xmm10, xmm9, 17                      // mul 15
    vpclmulqdq   xmm10, xmm12, xmm15, 0                     // mul 15
    vpxor        xmm4, xmm8, xmm4                           // mul 15
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm8, xmm14                          // mul 15
    vpclmulqdq   xmm8, xmm2, [rsp + 32], 0                  // mul 15
    vpxor        xmm4, xmm5, xmm4
    vpclmulqdq   xmm2, xmm2, [rsp + 32], 17                 // mul 15
    vpxor        xmm5, xmm8, xmm9                           // mul 15
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm2, xmm8, xmm2                           // mul 15
    vpclmulqdq   xmm5, xmm13, xmm11, 0                      // mul 15
    vpxor        xmm0, xmm0, xmm2
    vpclmulqdq   xmm2, xmm13, xmm11, 17                     // mul 15
    vpunpcklqdq  xmm8, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm7, xmm6                           // mul 16
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpunpckhqdq  xmm4, xmm7, xmm6                           // mul 16
    vmovdqu      [rdi], xmm3
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, xmm4                           // mul 16
    vmovdqu      [rdi + 16], xmm4
    vpxor        xmm4, xmm7, xmm6                           // mul 16
    vpxor        xmm9, xmm5, xmm10                          // mul 15
    vpxor        xmm9, xmm9, [rsp + 112]
    vpshufd      xmm10, xmm4, 78                            // mul 16
    vpxor        xmm2, xmm5, xmm2                           // mul 15
    vpxor        xmm5, xmm4, xmm10                          // mul 16
    vmovdqu      xmm10, [rsp]                               // reload
    vpunpcklqdq  xmm11, xmm10, [rsp + 96]                   // mul 16
    vpxor        xmm2, xmm2, [rsp + 16]
    vpunpckhqdq  xmm12, xmm10, [rsp + 96]                   // mul 16
    vpunpcklqdq  xmm13, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm9, xmm10, [rsp + 96]                    // mul 16
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm11, xmm12                         // mul 16
    vpshufd      xmm8, xmm9, 78                             // mul 16
    vpxor        xmm8, xmm9, xmm8                           // mul 16
    vpclmulqdq   xmm13, xmm7, xmm10, 0                      // mul 16
    vpclmulqdq   xmm7, xmm7, xmm10, 17                      // mul 16
    vpclmulqdq   xmm10, xmm3, xmm1, 0                       // mul 16
    vpclmulqdq   xmm1, xmm3, xmm1, 17                       // mul 16
    vpclmulqdq   xmm3, xmm5, xmm8, 0                        // mul 16
    vpxor        xmm5, xmm13, xmm7                          // mul 16
    vpunpcklqdq  xmm7, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm6, [rsp + 96], 0                  // mul 16
    vpxor        xmm8, xmm13, xmm10                         // mul 16
    vmovdqu      [rdi + 32], xmm7
    vpclmulqdq   xmm6, xmm6, [rsp + 96], 17                 // mul 16
    vpunpcklqdq  xmm7, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm4, xmm9, 0                        // mul 16
    vmovdqu      [rdi + 64], xmm11
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // mul 16
    vpxor        xmm1, xmm2, xmm1                           // mul 16
    vmovdqu      [rdi + 80], xmm12
    vpxor        xmm2, xmm2, xmm6                           // mul 16
    vpunpcklqdq  xmm6, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpxor        xmm2, xmm0, xmm3                           // mul 16
    vpxor        xmm3, xmm5, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm0, xmm0, xmm4                           // mul 16
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    vzeroupper
    add          rsp, 184
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_window, . - gharial_haswell_gls254_window

    .section .rodata
    .balign 32
.Lc0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lc2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lc1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lc3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lc5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lc4:
    .quad 0x1514111005040100, 0x5554515045444140

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
