// SPDX-License-Identifier: 0BSD
//
// r[i] = the sum of the two points of pair[i].
//
// void gharial_haswell_gls254_add_pair(gls254_extended r[], const gls254_pair pair[], size_t
//     count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  System V: rdi = r, rsi = pair, rdx = count; any alignment; r may be an operand of the
//          same type; count is 1 to 4
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     311 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 72 bytes
//          of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_add_pair
    .type gharial_haswell_gls254_add_pair, @function
gharial_haswell_gls254_add_pair:
    .cfi_startproc
    endbr64
    sub          rsp, 72
    .cfi_def_cfa_offset 80
.Lloop1:
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpunpcklqdq  xmm2, xmm0, xmm1                           // mul 1
    vpunpckhqdq  xmm3, xmm0, xmm1                           // mul 1
    vpxor        xmm4, xmm0, xmm1                           // mul 1
    vmovdqu      xmm5, [rsi + 64]
    vmovdqu      xmm6, [rsi + 80]
    vpunpcklqdq  xmm7, xmm5, xmm6                           // mul 1
    vpunpckhqdq  xmm8, xmm5, xmm6                           // mul 1
    vpxor        xmm2, xmm2, xmm3                           // mul 1
    vpshufd      xmm3, xmm4, 78                             // mul 1
    vpxor        xmm9, xmm5, xmm6                           // mul 1
    vpxor        xmm7, xmm7, xmm8                           // mul 1
    vpclmulqdq   xmm8, xmm0, xmm5, 0                        // mul 1
    vpxor        xmm3, xmm4, xmm3                           // mul 1
    vpshufd      xmm10, xmm9, 78                            // mul 1
    vmovdqu      xmm11, [rsi + 32]
    vmovdqu      xmm12, [rsi + 48]
    vpunpcklqdq  xmm13, xmm11, xmm12                        // mul 2
    vpxor        xmm10, xmm9, xmm10                         // mul 1
    vpclmulqdq   xmm14, xmm1, xmm6, 0                       // mul 1
    vpclmulqdq   xmm15, xmm4, xmm9, 0                       // mul 1
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // mul 1
    vpclmulqdq   xmm3, xmm3, xmm10, 0                       // mul 1
    vpxor        xmm9, xmm8, xmm14                          // mul 1
    vpxor        xmm8, xmm8, xmm15                          // mul 1
    vpclmulqdq   xmm10, xmm0, xmm5, 17                      // mul 1
    vpclmulqdq   xmm14, xmm1, xmm6, 17                      // mul 1
    vpxor        xmm4, xmm10, xmm4                          // mul 1
    vpxor        xmm10, xmm10, xmm14                        // mul 1
    vpclmulqdq   xmm14, xmm2, xmm7, 0                       // mul 1
    vpclmulqdq   xmm2, xmm2, xmm7, 17                       // mul 1
    vpxor        xmm3, xmm14, xmm3                          // mul 1
    vpxor        xmm2, xmm14, xmm2                          // mul 1
    vpunpcklqdq  xmm7, xmm9, xmm8                           // mul 1
    vpunpckhqdq  xmm8, xmm9, xmm8                           // mul 1
    vpunpcklqdq  xmm9, xmm10, xmm4                          // mul 1
    vpunpckhqdq  xmm4, xmm10, xmm4                          // mul 1
    vpunpcklqdq  xmm10, xmm2, xmm3                          // mul 1
    vpunpckhqdq  xmm2, xmm2, xmm3                           // mul 1
    vpxor        xmm3, xmm8, xmm9                           // mul 1
    vpaddq       xmm4, xmm4, xmm4                           // mul 1
    vpxor        xmm8, xmm10, xmm2                          // mul 1
    vpxor        xmm2, xmm3, xmm2                           // mul 1
    vpxor        xmm3, xmm7, xmm4                           // mul 1
    vpunpckhqdq  xmm4, xmm11, xmm12                         // mul 2
    vpxor        xmm3, xmm3, xmm8                           // mul 1
    vpaddq       xmm8, xmm2, xmm2                           // mul 1
    vpsrlq       xmm2, xmm2, 63                             // mul 1
    vpxor        xmm4, xmm13, xmm4                          // mul 2
    vpxor        xmm9, xmm11, xmm12                         // mul 2
    vpxor        xmm7, xmm7, xmm8                           // mul 1
    vpxor        xmm2, xmm3, xmm2                           // mul 1
    vmovdqu      xmm3, [rsi + 96]
    vmovdqu      xmm8, [rsi + 112]
    vpunpcklqdq  xmm10, xmm3, xmm8                          // mul 2
    vpshufd      xmm13, xmm9, 78                            // mul 2
    vpxor        xmm13, xmm9, xmm13                         // mul 2
    vpunpckhqdq  xmm14, xmm3, xmm8                          // mul 2
    vpxor        xmm10, xmm10, xmm14                        // mul 2
    vpxor        xmm14, xmm3, xmm8                          // mul 2
    vpshufd      xmm15, xmm14, 78                           // mul 2
    vpxor        xmm15, xmm14, xmm15                        // mul 2
    vmovdqu      [rsp], xmm7                                // spill
    vpclmulqdq   xmm7, xmm11, xmm3, 0                       // mul 2
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpclmulqdq   xmm2, xmm12, xmm8, 0                       // mul 2
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm5, xmm3, xmm5
    vpxor        xmm6, xmm8, xmm6
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpclmulqdq   xmm5, xmm9, xmm14, 0                       // mul 2
    vpclmulqdq   xmm3, xmm11, xmm3, 17                      // mul 2
    vpclmulqdq   xmm8, xmm12, xmm8, 17                      // mul 2
    vpxor        xmm2, xmm7, xmm2                           // mul 2
    vpclmulqdq   xmm9, xmm9, xmm14, 17                      // mul 2
    vpxor        xmm5, xmm7, xmm5                           // mul 2
    vpclmulqdq   xmm7, xmm13, xmm15, 0                      // mul 2
    vpxor        xmm8, xmm3, xmm8                           // mul 2
    vpxor        xmm3, xmm3, xmm9                           // mul 2
    vpclmulqdq   xmm9, xmm4, xmm10, 0                       // mul 2
    vpclmulqdq   xmm4, xmm4, xmm10, 17                      // mul 2
    vpxor        xmm7, xmm9, xmm7                           // mul 2
    vpxor        xmm4, xmm9, xmm4                           // mul 2
    vpunpcklqdq  xmm9, xmm2, xmm5                           // mul 2
    vpunpckhqdq  xmm2, xmm2, xmm5                           // mul 2
    vpunpcklqdq  xmm5, xmm8, xmm3                           // mul 2
    vpunpckhqdq  xmm3, xmm8, xmm3                           // mul 2
    vpunpcklqdq  xmm8, xmm4, xmm7                           // mul 2
    vpunpckhqdq  xmm4, xmm4, xmm7                           // mul 2
    vpxor        xmm2, xmm2, xmm5                           // mul 2
    vpaddq       xmm3, xmm3, xmm3                           // mul 2
    vmovdqu      xmm5, [rsp + 16]                           // reload
    vpsrlq       xmm7, xmm5, 32                             // sqr 1
    vpxor        xmm8, xmm8, xmm4                           // mul 2
    vpxor        xmm2, xmm2, xmm4                           // mul 2
    vpxor        xmm3, xmm9, xmm3                           // mul 2
    vpxor        xmm4, xmm5, xmm7                           // sqr 1
    vmovdqu      xmm7, [rsp]                                // reload
    vpunpcklqdq  xmm10, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm3, xmm3, xmm8                           // mul 2
    vpaddq       xmm8, xmm2, xmm2                           // mul 2
    vpsrlq       xmm2, xmm2, 63                             // mul 2
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm8, xmm9, xmm8                           // mul 2
    vpxor        xmm2, xmm3, xmm2                           // mul 2
    vpsllq       xmm3, xmm4, 32                             // sqr 1
    vpand        xmm9, xmm4, [rip + .Lc0]                   // sqr 1
    vpsrlq       xmm4, xmm4, 4                              // sqr 1
    vpxor        xmm3, xmm7, xmm3                           // sqr 1
    vmovdqu      xmm7, [rip + .Lc2]
    vpshufb      xmm9, xmm7, xmm9                           // sqr 1
    vpand        xmm4, xmm4, [rip + .Lc0]                   // sqr 1
    vpunpcklqdq  xmm11, xmm0, xmm1                          // mul 3
    vpand        xmm12, xmm3, [rip + .Lc0]                  // sqr 1
    vpsrlq       xmm3, xmm3, 4                              // sqr 1
    vpshufb      xmm4, xmm7, xmm4                           // sqr 1
    vmovdqu      xmm13, [rip + .Lc1]
    vpshufb      xmm12, xmm13, xmm12                        // sqr 1
    vpand        xmm3, xmm3, [rip + .Lc0]                   // sqr 1
    vpshufb      xmm3, xmm13, xmm3                          // sqr 1
    vpunpckhqdq  xmm14, xmm0, xmm1                          // mul 3
    vpxor        xmm9, xmm12, xmm9                          // sqr 1
    vpxor        xmm12, xmm0, xmm1                          // mul 3
    vpxor        xmm11, xmm11, xmm14                        // mul 3
    vmovdqu      xmm14, [rsp + 32]                          // reload
    vpunpcklqdq  xmm15, xmm14, xmm6                         // mul 3
    vpxor        xmm3, xmm3, xmm4                           // sqr 1
    vpshufd      xmm4, xmm12, 78                            // mul 3
    vpunpcklbw   xmm7, xmm9, xmm3                           // sqr 1
    vpunpckhbw   xmm3, xmm9, xmm3                           // sqr 1
    vpxor        xmm4, xmm12, xmm4                          // mul 3
    vpxor        xmm7, xmm7, xmm3                           // sqr 1
    vpunpcklqdq  xmm9, xmm7, xmm3                           // mul by 1 + z^n 1
    vpunpckhqdq  xmm3, xmm7, xmm3                           // mul by 1 + z^n 1
    vpsrlq       xmm7, xmm3, 37                             // mul by 1 + z^n 1
    vpsllq       xmm13, xmm9, 27                            // mul by 1 + z^n 1
    vpxor        xmm13, xmm9, xmm13                         // mul by 1 + z^n 1
    vmovdqu      [rsp], xmm2                                // spill
    vpaddq       xmm2, xmm7, xmm7                           // mul by 1 + z^n 1
    vpsrlq       xmm9, xmm9, 37                             // mul by 1 + z^n 1
    vpxor        xmm2, xmm13, xmm2                          // mul by 1 + z^n 1
    vpsllq       xmm13, xmm3, 27                            // mul by 1 + z^n 1
    vpxor        xmm7, xmm9, xmm7                           // mul by 1 + z^n 1
    vpxor        xmm3, xmm3, xmm13                          // mul by 1 + z^n 1
    vpxor        xmm3, xmm3, xmm7                           // mul by 1 + z^n 1
    vpunpckhqdq  xmm7, xmm14, xmm6                          // mul 3
    vpxor        xmm7, xmm15, xmm7                          // mul 3
    vpxor        xmm9, xmm14, xmm6                          // mul 3
    vpshufd      xmm13, xmm9, 78                            // mul 3
    vpxor        xmm13, xmm9, xmm13                         // mul 3
    vpclmulqdq   xmm15, xmm0, xmm14, 0                      // mul 3
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpclmulqdq   xmm8, xmm1, xmm6, 0                        // mul 3
    vmovdqu      [rsp + 48], xmm3                           // spill
    vpclmulqdq   xmm3, xmm12, xmm9, 0                       // mul 3
    vpclmulqdq   xmm0, xmm0, xmm14, 17                      // mul 3
    vpclmulqdq   xmm1, xmm1, xmm6, 17                       // mul 3
    vpxor        xmm6, xmm15, xmm8                          // mul 3
    vpclmulqdq   xmm8, xmm12, xmm9, 17                      // mul 3
    vpxor        xmm3, xmm15, xmm3                          // mul 3
    vpclmulqdq   xmm4, xmm4, xmm13, 0                       // mul 3
    vpxor        xmm1, xmm0, xmm1                           // mul 3
    vpxor        xmm0, xmm0, xmm8                           // mul 3
    vpclmulqdq   xmm8, xmm11, xmm7, 0                       // mul 3
    vpclmulqdq   xmm7, xmm11, xmm7, 17                      // mul 3
    vpunpcklqdq  xmm9, xmm6, xmm3                           // mul 3
    vpunpckhqdq  xmm3, xmm6, xmm3                           // mul 3
    vpunpcklqdq  xmm6, xmm1, xmm0                           // mul 3
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul 3
    vpxor        xmm1, xmm2, [rip + .Lc3]
    vpxor        xmm3, xmm3, xmm6                           // mul 3
    vpaddq       xmm0, xmm0, xmm0                           // mul 3
    vpunpcklqdq  xmm6, xmm5, xmm10
    vpunpckhqdq  xmm5, xmm5, xmm10
    vpunpcklqdq  xmm10, xmm2, [rsp + 48]                    // mul 4
    vpxor        xmm0, xmm9, xmm0                           // mul 3
    vpxor        xmm4, xmm8, xmm4                           // mul 3
    vpxor        xmm7, xmm8, xmm7                           // mul 3
    vpunpckhqdq  xmm8, xmm2, [rsp + 48]                     // mul 4
    vpunpcklqdq  xmm11, xmm7, xmm4                          // mul 3
    vpunpckhqdq  xmm4, xmm7, xmm4                           // mul 3
    vpxor        xmm7, xmm10, xmm8                          // mul 4
    vpxor        xmm8, xmm2, [rsp + 48]                     // mul 4
    vpxor        xmm3, xmm3, xmm4                           // mul 3
    vpxor        xmm4, xmm11, xmm4                          // mul 3
    vpshufd      xmm10, xmm8, 78                            // mul 4
    vpxor        xmm0, xmm0, xmm4                           // mul 3
    vpaddq       xmm4, xmm3, xmm3                           // mul 3
    vpsrlq       xmm3, xmm3, 63                             // mul 3
    vpxor        xmm10, xmm8, xmm10                         // mul 4
    vpxor        xmm4, xmm9, xmm4                           // mul 3
    vpxor        xmm0, xmm0, xmm3                           // mul 3
    vpxor        xmm3, xmm6, [rsp + 16]
    vpxor        xmm9, xmm5, [rsp]
    vpxor        xmm11, xmm4, [rsp + 16]
    vpxor        xmm12, xmm0, [rsp]
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm5, xmm9, 37                             // mul by 1 + z^n 2
    vpsllq       xmm6, xmm3, 27                             // mul by 1 + z^n 2
    vpunpcklqdq  xmm13, xmm4, xmm0                          // mul 4
    vpunpckhqdq  xmm14, xmm4, xmm0                          // mul 4
    vpxor        xmm15, xmm4, xmm0                          // mul 4
    vpxor        xmm6, xmm3, xmm6                           // mul by 1 + z^n 2
    vpsrlq       xmm3, xmm3, 37                             // mul by 1 + z^n 2
    vpxor        xmm13, xmm13, xmm14                        // mul 4
    vpshufd      xmm14, xmm15, 78                           // mul 4
    vpxor        xmm3, xmm3, xmm5                           // mul by 1 + z^n 2
    vpaddq       xmm5, xmm5, xmm5                           // mul by 1 + z^n 2
    vpxor        xmm14, xmm15, xmm14                        // mul 4
    vmovdqu      [rsp], xmm1                                // spill
    vpclmulqdq   xmm1, xmm4, xmm2, 0                        // mul 4
    vpxor        xmm5, xmm6, xmm5                           // mul by 1 + z^n 2
    vpclmulqdq   xmm2, xmm4, xmm2, 17                       // mul 4
    vpclmulqdq   xmm4, xmm13, xmm7, 0                       // mul 4
    vpclmulqdq   xmm6, xmm13, xmm7, 17                      // mul 4
    vpclmulqdq   xmm7, xmm14, xmm10, 0                      // mul 4
    vpxor        xmm2, xmm1, xmm2                           // mul 4
    vpxor        xmm1, xmm1, xmm4                           // mul 4
    vpclmulqdq   xmm4, xmm0, [rsp + 48], 0                  // mul 4
    vpclmulqdq   xmm0, xmm0, [rsp + 48], 17                 // mul 4
    vpxor        xmm6, xmm4, xmm6                           // mul 4
    vpxor        xmm0, xmm4, xmm0                           // mul 4
    vpclmulqdq   xmm4, xmm15, xmm8, 0                       // mul 4
    vpclmulqdq   xmm8, xmm15, xmm8, 17                      // mul 4
    vpxor        xmm7, xmm4, xmm7                           // mul 4
    vpxor        xmm4, xmm4, xmm8                           // mul 4
    vpunpcklqdq  xmm8, xmm2, xmm1                           // mul 4
    vpunpckhqdq  xmm1, xmm2, xmm1                           // mul 4
    vpunpcklqdq  xmm2, xmm0, xmm6                           // mul 4
    vpunpckhqdq  xmm0, xmm0, xmm6                           // mul 4
    vpunpcklqdq  xmm6, xmm4, xmm7                           // mul 4
    vpunpckhqdq  xmm4, xmm4, xmm7                           // mul 4
    vpxor        xmm1, xmm1, xmm2                           // mul 4
    vpaddq       xmm0, xmm0, xmm0                           // mul 4
    vpsllq       xmm2, xmm9, 27                             // mul by 1 + z^n 2
    vpxor        xmm6, xmm6, xmm4                           // mul 4
    vpxor        xmm1, xmm1, xmm4                           // mul 4
    vpxor        xmm0, xmm8, xmm0                           // mul 4
    vpxor        xmm2, xmm9, xmm2                           // mul by 1 + z^n 2
    vpunpcklqdq  xmm4, xmm11, xmm12                         // mul 5
    vpaddq       xmm7, xmm1, xmm1                           // mul 4
    vpxor        xmm0, xmm0, xmm6                           // mul 4
    vpsrlq       xmm1, xmm1, 63                             // mul 4
    vpxor        xmm2, xmm2, xmm3                           // mul by 1 + z^n 2
    vpxor        xmm3, xmm8, xmm7                           // mul 4
    vpunpckhqdq  xmm6, xmm11, xmm12                         // mul 5
    vpxor        xmm0, xmm0, xmm1                           // mul 4
    vpxor        xmm1, xmm11, xmm12                         // mul 5
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm4, xmm6                           // mul 5
    vpxor        xmm0, xmm0, xmm2
    vpshufd      xmm2, xmm1, 78                             // mul 5
    vmovdqu      xmm7, [rsp]                                // reload
    vpunpcklqdq  xmm8, xmm7, [rsp + 48]                     // mul 5
    vpunpckhqdq  xmm9, xmm7, [rsp + 48]                     // mul 5
    vpxor        xmm10, xmm7, [rsp + 48]                    // mul 5
    vpxor        xmm2, xmm1, xmm2                           // mul 5
    vmovdqu      [rdi], xmm4
    vpxor        xmm4, xmm8, xmm9                           // mul 5
    vpshufd      xmm13, xmm10, 78                           // mul 5
    mov          rax, rdi
    add          rax, 128
    vmovdqu      [rdi + 16], xmm6
    add          rsi, 128
    vpxor        xmm6, xmm10, xmm13                         // mul 5
    vpclmulqdq   xmm13, xmm11, xmm7, 0                      // mul 5
    vpclmulqdq   xmm7, xmm11, xmm7, 17                      // mul 5
    vpclmulqdq   xmm11, xmm5, xmm4, 0                       // mul 5
    vpclmulqdq   xmm4, xmm5, xmm4, 17                       // mul 5
    vpclmulqdq   xmm2, xmm2, xmm6, 0                        // mul 5
    vpxor        xmm5, xmm13, xmm7                          // mul 5
    vpunpcklqdq  xmm6, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpclmulqdq   xmm3, xmm12, [rsp + 48], 0                 // mul 5
    vpxor        xmm7, xmm13, xmm11                         // mul 5
    vmovdqu      [rdi + 32], xmm6
    vpclmulqdq   xmm6, xmm12, [rsp + 48], 17                // mul 5
    vpunpcklqdq  xmm11, xmm5, xmm7                          // mul 5
    vpunpckhqdq  xmm5, xmm5, xmm7                           // mul 5
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm1, xmm10, 0                       // mul 5
    vmovdqu      [rdi + 64], xmm8
    vpclmulqdq   xmm1, xmm1, xmm10, 17                      // mul 5
    vpxor        xmm4, xmm3, xmm4                           // mul 5
    vmovdqu      [rdi + 80], xmm9
    vpxor        xmm3, xmm3, xmm6                           // mul 5
    vpunpcklqdq  xmm6, xmm3, xmm4                           // mul 5
    vpunpckhqdq  xmm3, xmm3, xmm4                           // mul 5
    vpxor        xmm2, xmm0, xmm2                           // mul 5
    vpxor        xmm4, xmm5, xmm6                           // mul 5
    vpaddq       xmm3, xmm3, xmm3                           // mul 5
    vpxor        xmm3, xmm11, xmm3                          // mul 5
    vpxor        xmm0, xmm0, xmm1                           // mul 5
    vpunpcklqdq  xmm1, xmm0, xmm2                           // mul 5
    vpunpckhqdq  xmm0, xmm0, xmm2                           // mul 5
    vpxor        xmm2, xmm4, xmm0                           // mul 5
    vpxor        xmm0, xmm1, xmm0                           // mul 5
    vpaddq       xmm1, xmm2, xmm2                           // mul 5
    vpxor        xmm0, xmm3, xmm0                           // mul 5
    vpsrlq       xmm2, xmm2, 63                             // mul 5
    vpxor        xmm1, xmm11, xmm1                          // mul 5
    vpxor        xmm0, xmm0, xmm2                           // mul 5
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rdx
    jnz          .Lloop1
    add          rsp, 72
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_add_pair, . - gharial_haswell_gls254_add_pair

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
    .balign 16
.Lc3:
    .quad 0x0000000008000001, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
