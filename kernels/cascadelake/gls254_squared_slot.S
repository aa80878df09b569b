// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_cascadelake_gls254_squared_slot(gls254_slot r[], const gls254_point p,
//     const gls254_point mapped[], const gf254 inverse[], const gls254_chunk v1[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = mapped, rcx = inverse, r8 =
//          v1, r9 = count; any alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     333 instructions (45 vpclmulqdq) with loops counted once, 32 vector registers, 120
//          bytes of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_slot _gharial_cascadelake_gls254_squared_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 280
    .seh_stackalloc 280
    vmovaps      [rsp + 112], xmm6
    .seh_savexmm xmm6, 112
    vmovaps      [rsp + 128], xmm7
    .seh_savexmm xmm7, 128
    vmovaps      [rsp + 144], xmm8
    .seh_savexmm xmm8, 144
    vmovaps      [rsp + 160], xmm9
    .seh_savexmm xmm9, 160
    vmovaps      [rsp + 176], xmm10
    .seh_savexmm xmm10, 176
    vmovaps      [rsp + 192], xmm11
    .seh_savexmm xmm11, 192
    vmovaps      [rsp + 208], xmm12
    .seh_savexmm xmm12, 208
    vmovaps      [rsp + 224], xmm13
    .seh_savexmm xmm13, 224
    vmovaps      [rsp + 240], xmm14
    .seh_savexmm xmm14, 240
    vmovaps      [rsp + 256], xmm15
    .seh_savexmm xmm15, 256
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 336]
    mov          r9, [rsp + 344]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    // 2: fraction.offset = p.lam + 1
    vmovdqu      xmm3, [rsi + 32]
    vpxorq       xmm16, xmm3, [rip + .Lcascadelake_gls254_squared_slot_c0]
    // 3: point.lam = slope^2*inverse + offset
    vmovdqu64    xmm17, [rsi + 48]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      [rsp + 32], xmm2                           // spill
    vmovdqu      [rsp + 48], xmm3                           // spill
21:
    // 4: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm0, [rdx]
    vpxorq       xmm19, xmm0, [rsp]
    vmovdqu      xmm1, [rdx + 16]
    vpxorq       xmm20, xmm1, [rsp + 16]
    // 5: d_lambda = p.lam + q.lam
    vmovdqu64    xmm21, [rdx + 32]
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpternlogq   xmm2, xmm21, [rip + .Lcascadelake_gls254_squared_slot_c0], 150
    vmovdqu64    xmm21, [rdx + 48]
    vpxorq       xmm3, xmm17, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm20                        // 4
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 4
    // 6: m = q.x*d_lambda
    vpblendd     xmm4, xmm0, xmm2, 204
    // 7: denominator = dx_squared*d_lambda
    vpxor        xmm5, xmm2, xmm3
    vpsrlq       xmm20, xmm19, 32                           // 4
    vshufps      xmm22, xmm0, xmm2, 78                      // 6
    vpblendd     xmm6, xmm1, xmm3, 204                      // 6
    vpxorq       xmm19, xmm19, xmm20                        // 4
    vpxorq       xmm4, xmm4, xmm22                          // 6
    vshufps      xmm20, xmm1, xmm3, 78                      // 6
    vpxor        xmm7, xmm0, xmm1                           // 6
    vpsllq       xmm22, xmm19, 32                           // 4
    vpandq       xmm23, xmm19, [rip + .Lcascadelake_gls254_squared_slot_c1] // 4
    vpsrlq       xmm19, xmm19, 4                            // 4
    vpxorq       xmm6, xmm6, xmm20                          // 6
    // 4: dx_squared = (p.x + q.x)^2
    vpxorq       xmm20, xmm21, xmm22
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_squared_slot_c3]
    vpshufb      xmm22, xmm21, xmm23
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_slot_c1]
    vpxor        xmm8, xmm4, xmm6                           // 6
    vpandq       xmm23, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c1]
    vpsrlq       xmm20, xmm20, 4
    vpshufb      xmm19, xmm21, xmm19
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_squared_slot_c2]
    vpshufb      xmm23, xmm24, xmm23
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c1]
    vpclmulqdq   xmm9, xmm0, xmm2, 0                        // 6
    vmovdqu      xmm10, [rsp]                               // reload
    vpblendd     xmm11, xmm10, xmm2, 204                    // 1
    vpshufb      xmm20, xmm24, xmm20
    vpclmulqdq   xmm12, xmm1, xmm3, 0                       // 6
    vpxorq       xmm22, xmm23, xmm22
    vshufps      xmm23, xmm10, xmm2, 78                     // 1
    vpclmulqdq   xmm13, xmm7, xmm5, 0                       // 6
    vmovdqu      xmm14, [rsp + 16]                          // reload
    vpblendd     xmm15, xmm14, xmm3, 204                    // 1
    vpxorq       xmm19, xmm20, xmm19
    vpclmulqdq   xmm0, xmm0, xmm2, 17                       // 6
    vpxorq       xmm11, xmm11, xmm23                        // 1
    vpunpcklbw   xmm20, xmm22, xmm19
    vpunpckhbw   xmm19, xmm22, xmm19
    vpclmulqdq   xmm1, xmm1, xmm3, 17                       // 6
    vshufps      xmm22, xmm14, xmm3, 78                     // 1
    vpclmulqdq   xmm7, xmm7, xmm5, 17                       // 6
    vpxorq       xmm15, xmm15, xmm22                        // 1
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 6
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpxor        xmm4, xmm11, xmm15                         // 1
    // 6: m = q.x*d_lambda
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm22, xmm9, xmm12
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm23, xmm9, xmm13
    vpclmulqdq   xmm9, xmm10, xmm2, 0                       // 1
    vpunpcklqdq  xmm25, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm12, xmm14, xmm3, 0                      // 1
    vpxorq       xmm23, xmm0, xmm1
    vpclmulqdq   xmm1, xmm5, [rsp + 32], 0                  // 1
    vpxorq       xmm26, xmm0, xmm7
    vpclmulqdq   xmm0, xmm10, xmm2, 17                      // 1
    vpunpcklqdq  xmm27, xmm23, xmm26
    vpunpckhqdq  xmm23, xmm23, xmm26
    vpclmulqdq   xmm2, xmm14, xmm3, 17                      // 1
    vpxorq       xmm26, xmm6, [rsp + 64]
    vpaddq       xmm23, xmm23, xmm23
    vpclmulqdq   xmm3, xmm5, [rsp + 32], 17                 // 1
    vpxorq       xmm28, xmm8, [rsp + 64]
    vpclmulqdq   xmm5, xmm11, xmm11, 16                     // 1
    vpunpcklqdq  xmm29, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpclmulqdq   xmm6, xmm15, xmm15, 16                     // 1
    vpxorq       xmm28, xmm9, xmm12                         // 1
    vpternlogq   xmm22, xmm26, xmm27, 150
    vpxorq       xmm26, xmm29, xmm26
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 1
    vpxorq       xmm27, xmm9, xmm1                          // 1
    vpaddq       xmm29, xmm22, xmm22
    vpternlogq   xmm26, xmm25, xmm23, 150
    vpsrlq       xmm22, xmm22, 63
    vpunpcklqdq  xmm23, xmm28, xmm27                        // 1
    vpxorq       xmm1, xmm25, xmm29
    vpunpckhqdq  xmm25, xmm28, xmm27                        // 1
    vpxorq       xmm7, xmm26, xmm22
    vpxorq       xmm22, xmm0, xmm2                          // 1
    vpxorq       xmm26, xmm0, xmm3                          // 1
    vpxor        xmm0, xmm1, xmm7                           // 1
    // 8: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm27, xmm1, xmm7
    vpunpcklqdq  xmm28, xmm22, xmm26                        // 1
    vpunpckhqdq  xmm22, xmm22, xmm26                        // 1
    vpunpckhqdq  xmm26, xmm1, xmm7
    vpxorq       xmm29, xmm5, xmm6                          // 1
    vpaddq       xmm22, xmm22, xmm22                        // 1
    vpternlogq   xmm27, xmm20, xmm19, 150
    vpxorq       xmm19, xmm19, xmm26
    // 9: point.x = x*inverse
    vmovdqu      xmm2, [rcx]
    vmovdqu      xmm3, [rcx + 16]
    vpxor        xmm6, xmm2, xmm3
    // 1: fraction.x = p.x*d_lambda*m
    vpxorq       xmm20, xmm5, xmm4
    vpunpcklqdq  xmm26, xmm29, xmm20
    vpunpckhqdq  xmm20, xmm29, xmm20
    vpternlogq   xmm25, xmm20, xmm28, 150
    vpxorq       xmm20, xmm26, xmm20
    vpaddq       xmm26, xmm25, xmm25
    vpternlogq   xmm20, xmm23, xmm22, 150
    vpsrlq       xmm22, xmm25, 63
    vpxorq       xmm4, xmm23, xmm26
    vpxorq       xmm5, xmm20, xmm22
    vpblendd     xmm8, xmm4, xmm1, 204
    vshufps      xmm20, xmm4, xmm1, 78
    vpblendd     xmm9, xmm5, xmm7, 204
    vshufps      xmm22, xmm5, xmm7, 78
    vpxorq       xmm8, xmm8, xmm20
    vpxor        xmm11, xmm4, xmm5
    vpxorq       xmm9, xmm9, xmm22
    vpclmulqdq   xmm12, xmm4, xmm1, 0
    vpxor        xmm13, xmm8, xmm9
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm8, xmm8, 16
    vpunpcklqdq  xmm20, xmm27, xmm19                        // 3
    vpunpckhqdq  xmm19, xmm27, xmm19                        // 3
    vpclmulqdq   xmm8, xmm5, xmm7, 0
    vpsrlq       xmm22, xmm19, 32                           // 3
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpxorq       xmm19, xmm19, xmm22                        // 3
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpsllq       xmm22, xmm19, 32                           // 3
    vpclmulqdq   xmm9, xmm11, xmm0, 0
    vpxorq       xmm20, xmm20, xmm22                        // 3
    vpclmulqdq   xmm0, xmm11, xmm0, 17
    vpandq       xmm22, xmm19, [rip + .Lcascadelake_gls254_squared_slot_c1] // 3
    vpandq       xmm23, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c1] // 3
    vpxorq       xmm25, xmm12, xmm1
    vpclmulqdq   xmm1, xmm13, xmm13, 16
    vpsrlq       xmm20, xmm20, 4                            // 3
    vpxorq       xmm26, xmm12, xmm4
    vpshufb      xmm23, xmm24, xmm23                        // 3
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c1] // 3
    vpunpcklqdq  xmm27, xmm25, xmm26
    vpunpckhqdq  xmm25, xmm25, xmm26
    vpshufb      xmm20, xmm24, xmm20                        // 3
    vpxorq       xmm26, xmm8, xmm5
    vpsrlq       xmm19, xmm19, 4                            // 3
    vpshufb      xmm22, xmm21, xmm22                        // 3
    vpxorq       xmm28, xmm8, xmm7
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_slot_c1] // 3
    vpunpcklqdq  xmm29, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpshufb      xmm19, xmm21, xmm19                        // 3
    vpxorq       xmm28, xmm9, xmm0
    vpaddq       xmm26, xmm26, xmm26
    vpxorq       xmm22, xmm23, xmm22                        // 3
    vpxorq       xmm23, xmm9, xmm1
    vpxorq       xmm19, xmm20, xmm19                        // 3
    vpunpcklqdq  xmm20, xmm28, xmm23
    vpunpckhqdq  xmm23, xmm28, xmm23
    vpunpcklbw   xmm28, xmm22, xmm19                        // 3
    vpunpckhbw   xmm0, xmm22, xmm19                         // 3
    vpternlogq   xmm25, xmm23, xmm29, 150
    vpxorq       xmm19, xmm20, xmm23
    vpxorq       xmm1, xmm28, xmm0                          // 3
    vpaddq       xmm20, xmm25, xmm25
    vpternlogq   xmm19, xmm27, xmm26, 150
    vpsrlq       xmm22, xmm25, 63
    vpxorq       xmm4, xmm27, xmm20
    vpblendd     xmm5, xmm1, xmm2, 204                      // 3
    vpxorq       xmm7, xmm19, xmm22
    // 9: point.x = x*inverse
    vpblendd     xmm8, xmm4, xmm2, 204
    vshufps      xmm19, xmm4, xmm2, 78
    vpblendd     xmm9, xmm7, xmm3, 204
    vshufps      xmm20, xmm7, xmm3, 78
    vpxor        xmm11, xmm4, xmm7
    vpxorq       xmm8, xmm8, xmm19
    vpclmulqdq   xmm12, xmm4, xmm2, 0
    vpxorq       xmm9, xmm9, xmm20
    vshufps      xmm19, xmm1, xmm2, 78                      // 3
    vpblendd     xmm13, xmm0, xmm3, 204                     // 3
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vpxor        xmm15, xmm8, xmm9
    vpxorq       xmm5, xmm5, xmm19                          // 3
    vshufps      xmm19, xmm0, xmm3, 78                      // 3
    vpclmulqdq   xmm10, xmm8, xmm6, 0
    vpxor        xmm14, xmm1, xmm0                          // 3
    vpxorq       xmm13, xmm13, xmm19                        // 3
    vmovdqu      [rsp + 64], xmm14                          // spill
    vpclmulqdq   xmm14, xmm7, xmm2, 16
    vmovdqu      [rsp + 80], xmm14                          // spill
    vpxor        xmm14, xmm5, xmm13                         // 3
    vpclmulqdq   xmm7, xmm7, xmm3, 17
    vmovdqu      [rsp + 96], xmm14                          // spill
    vpclmulqdq   xmm14, xmm9, xmm6, 16
    vpclmulqdq   xmm8, xmm11, xmm8, 16
    vpclmulqdq   xmm9, xmm11, xmm9, 17
    // 10: a mask from the spare bit on top of a half
    vmovdqu64    xmm19, [r8 + 16]
    vpsrad       xmm19, xmm19, 31
    vpxorq       xmm20, xmm12, xmm4                         // 9
    vpclmulqdq   xmm4, xmm15, xmm15, 16                     // 9
    vpshufd      xmm19, xmm19, 255
    vpxorq       xmm22, xmm12, xmm10                        // 9
    vpclmulqdq   xmm10, xmm1, xmm2, 0                       // 3
    vpunpcklqdq  xmm23, xmm20, xmm22                        // 9
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 9
    vpclmulqdq   xmm11, xmm0, xmm3, 0                       // 3
    vpxorq       xmm22, xmm7, [rsp + 80]                    // 9
    vpclmulqdq   xmm7, xmm6, [rsp + 64], 0                  // 3
    vpxorq       xmm25, xmm14, [rsp + 80]                   // 9
    vpclmulqdq   xmm1, xmm1, xmm2, 17                       // 3
    vpunpcklqdq  xmm26, xmm22, xmm25                        // 9
    vpunpckhqdq  xmm22, xmm22, xmm25                        // 9
    vpclmulqdq   xmm0, xmm0, xmm3, 17                       // 3
    vpxorq       xmm25, xmm8, xmm9                          // 9
    vpaddq       xmm22, xmm22, xmm22                        // 9
    vpclmulqdq   xmm2, xmm6, [rsp + 64], 17                 // 3
    vpxorq       xmm27, xmm8, xmm4                          // 9
    vpclmulqdq   xmm3, xmm5, xmm5, 16                       // 3
    vpunpcklqdq  xmm28, xmm25, xmm27                        // 9
    vpunpckhqdq  xmm25, xmm25, xmm27                        // 9
    vpclmulqdq   xmm4, xmm13, xmm13, 16                     // 3
    vpternlogq   xmm20, xmm25, xmm26, 150                   // 9
    vpxorq       xmm25, xmm28, xmm25                        // 9
    vpxorq       xmm26, xmm10, xmm11                        // 3
    vmovdqu      xmm5, [rsp + 96]                           // reload
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 3
    vpaddq       xmm27, xmm20, xmm20                        // 9
    vpternlogq   xmm25, xmm23, xmm22, 150                   // 9
    vpsrlq       xmm20, xmm20, 63                           // 9
    vpxorq       xmm22, xmm10, xmm7                         // 3
    vpxorq       xmm23, xmm23, xmm27                        // 9
    vpxorq       xmm20, xmm25, xmm20                        // 9
    vpunpcklqdq  xmm25, xmm26, xmm22                        // 3
    vpxorq       xmm27, xmm1, xmm0                          // 3
    vpunpckhqdq  xmm22, xmm26, xmm22                        // 3
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm26, xmm23, xmm20
    vpxorq       xmm28, xmm1, xmm2                          // 3
    vpunpckhqdq  xmm29, xmm23, xmm20
    vpunpcklqdq  xmm30, xmm27, xmm28                        // 3
    vpunpckhqdq  xmm27, xmm27, xmm28                        // 3
    vpandq       xmm28, xmm29, [rip + .Lcascadelake_gls254_squared_slot_c4]
    vpxorq       xmm31, xmm3, xmm4                          // 3
    vpandq       xmm0, xmm29, [rip + .Lcascadelake_gls254_squared_slot_c5]
    vpaddq       xmm27, xmm27, xmm27                        // 3
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm1, xmm28, xmm0
    vpxor        xmm2, xmm3, xmm5                           // 3
    vpunpckhdq   xmm28, xmm28, xmm0
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rdx, 64
    vpunpcklqdq  xmm0, xmm31, xmm2                          // 3
    vpunpckhqdq  xmm31, xmm31, xmm2                         // 3
    vpxorq       xmm28, xmm1, xmm28                         // 12
    add          rcx, 32
    add          r8, 32
    // 3: point.lam = slope^2*inverse + offset
    vpternlogq   xmm22, xmm31, xmm30, 150
    vpxorq       xmm30, xmm0, xmm31
    vpaddq       xmm31, xmm22, xmm22
    vpternlogq   xmm30, xmm25, xmm27, 150
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm25, xmm18, xmm31, 150
    vpternlogq   xmm30, xmm16, xmm22, 150
    // 14: y_over_x = q.lam + q.x
    vpxorq       xmm22, xmm25, xmm23
    vpxorq       xmm20, xmm30, xmm20
    vpunpcklqdq  xmm23, xmm22, xmm20                        // 11
    vpunpckhqdq  xmm20, xmm22, xmm20                        // 11
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm22, xmm23, [rip + .Lcascadelake_gls254_squared_slot_c13]
    vpandq       xmm25, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c7] // 11
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c9] // 11
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm25, xmm29, [rip + .Lcascadelake_gls254_squared_slot_c6], 120 // 11
    vpternlogq   xmm20, xmm29, [rip + .Lcascadelake_gls254_squared_slot_c8], 120 // 11
    vpternlogq   xmm23, xmm22, [rip + .Lcascadelake_gls254_squared_slot_c0], 40
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c0] // 11
    vpslld       xmm22, xmm23, 31
    vpunpckldq   xmm23, xmm25, xmm20                        // 12
    vpunpckhdq   xmm20, xmm25, xmm20                        // 12
    vpsrad       xmm22, xmm22, 31
    vpxorq       xmm20, xmm23, xmm20                        // 12
    vpshufd      xmm22, xmm22, 0
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpcklqdq  xmm23, xmm28, xmm20
    vpunpckhqdq  xmm20, xmm28, xmm20
    vpxorq       xmm20, xmm23, xmm20
    vpslld       xmm23, xmm20, 16
    vpxorq       xmm20, xmm20, xmm23
    vpslld       xmm23, xmm20, 8
    vpxorq       xmm20, xmm20, xmm23
    vpslld       xmm23, xmm20, 4
    vpxorq       xmm20, xmm20, xmm23
    vpslld       xmm23, xmm20, 2
    vpxorq       xmm20, xmm20, xmm23
    vpaddd       xmm23, xmm20, xmm20
    vpxorq       xmm20, xmm20, xmm23
    vpsrad       xmm20, xmm20, 31
    vpshufd      xmm23, xmm20, 0
    vpshufd      xmm25, xmm20, 85
    vpshufd      xmm27, xmm20, 170
    vpshufd      xmm20, xmm20, 255
    vpandnq      xmm28, xmm19, xmm23
    vpxorq       xmm19, xmm19, xmm23
    vpandq       xmm27, xmm25, xmm27
    vpternlogq   xmm20, xmm23, xmm25, 96
    vpandnq      xmm23, xmm19, xmm27
    vpternlogq   xmm20, xmm19, xmm27, 144
    // 16: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       xmm19, xmm20, [rip + .Lcascadelake_gls254_squared_slot_c12]
    vpternlogq   xmm20, xmm28, xmm23, 150                   // 15
    vpternlogq   xmm19, xmm23, [rip + .Lcascadelake_gls254_squared_slot_c11], 120
    vpandnq      xmm20, xmm22, xmm20                        // 15
    vpternlogq   xmm19, xmm28, [rip + .Lcascadelake_gls254_squared_slot_c10], 120
    // 17: store r
    vmovdqu64    [rdi], xmm20
    vmovdqu64    [rdi + 16], xmm26
    vmovdqu64    [rdi + 32], xmm29
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_squared_slot_c13]
    vmovdqu64    [rdi + 64], xmm19
    mov          rdi, rax
    dec          r9
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 112]
    vmovaps      xmm7, [rsp + 128]
    vmovaps      xmm8, [rsp + 144]
    vmovaps      xmm9, [rsp + 160]
    vmovaps      xmm10, [rsp + 176]
    vmovaps      xmm11, [rsp + 192]
    vmovaps      xmm12, [rsp + 208]
    vmovaps      xmm13, [rsp + 224]
    vmovaps      xmm14, [rsp + 240]
    vmovaps      xmm15, [rsp + 256]
    add          rsp, 280
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_squared_slot, %function
    .size gharial_cascadelake_gls254_squared_slot, . - gharial_cascadelake_gls254_squared_slot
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
.Lcascadelake_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_slot_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_slot_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_squared_slot_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Lcascadelake_gls254_squared_slot_c5:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_c13:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Lcascadelake_gls254_squared_slot_c9:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Lcascadelake_gls254_squared_slot_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Lcascadelake_gls254_squared_slot_c8:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Lcascadelake_gls254_squared_slot_c12:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 16
.Lcascadelake_gls254_squared_slot_c11:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_c10:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
