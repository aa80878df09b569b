// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_slot of item i of each operand.
//
// gls254_squared_slot(r, p, mapped, inverse, v1, count):
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_cascadelake_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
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
//          v1, r9 = count; any alignment; r may be an operand whose items have the same size;
//          count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     331 instructions (45 vpclmulqdq) with loops counted once, 32 vector registers, 56 bytes
//          of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_slot_each _gharial_cascadelake_gls254_squared_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_slot_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 216
    .seh_stackalloc 216
    vmovaps      [rsp + 48], xmm6
    .seh_savexmm xmm6, 48
    vmovaps      [rsp + 64], xmm7
    .seh_savexmm xmm7, 64
    vmovaps      [rsp + 80], xmm8
    .seh_savexmm xmm8, 80
    vmovaps      [rsp + 96], xmm9
    .seh_savexmm xmm9, 96
    vmovaps      [rsp + 112], xmm10
    .seh_savexmm xmm10, 112
    vmovaps      [rsp + 128], xmm11
    .seh_savexmm xmm11, 128
    vmovaps      [rsp + 144], xmm12
    .seh_savexmm xmm12, 144
    vmovaps      [rsp + 160], xmm13
    .seh_savexmm xmm13, 160
    vmovaps      [rsp + 176], xmm14
    .seh_savexmm xmm14, 176
    vmovaps      [rsp + 192], xmm15
    .seh_savexmm xmm15, 192
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 272]
    mov          r9, [rsp + 280]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 56
    .cfi_def_cfa_offset 64
.endif
21:
    // 1: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpxorq       xmm16, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxorq       xmm17, xmm2, xmm3
    // 2: d_lambda = p.lam + q.lam
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu64    xmm18, [rdx + 32]
    vmovdqu      xmm5, xmm4
    vpternlogq   xmm5, xmm18, [rip + .Lcascadelake_gls254_squared_slot_each_c0], 150
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rdx + 48]
    vpxorq       xmm6, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    // 3: m = q.x*d_lambda
    vpblendd     xmm7, xmm1, xmm5, 204
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm8, xmm5, xmm6
    vpsrlq       xmm17, xmm16, 32                           // 1
    vshufps      xmm20, xmm1, xmm5, 78                      // 3
    vpblendd     xmm9, xmm3, xmm6, 204                      // 3
    vpxorq       xmm16, xmm16, xmm17                        // 1
    vpxorq       xmm7, xmm7, xmm20                          // 3
    vshufps      xmm17, xmm3, xmm6, 78                      // 3
    vpxor        xmm10, xmm1, xmm3                          // 3
    vpsllq       xmm20, xmm16, 32                           // 1
    vpandq       xmm21, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c1] // 1
    vpsrlq       xmm16, xmm16, 4                            // 1
    vpxorq       xmm9, xmm9, xmm17                          // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpxorq       xmm17, xmm19, xmm20
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_squared_slot_each_c3]
    vpshufb      xmm20, xmm19, xmm21
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpxor        xmm11, xmm7, xmm9                          // 3
    vpandq       xmm21, xmm17, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm16, xmm19, xmm16
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_squared_slot_each_c2]
    vpshufb      xmm21, xmm22, xmm21
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpclmulqdq   xmm12, xmm1, xmm5, 0                       // 3
    // 5: fraction.x = p.x*d_lambda*m
    vpblendd     xmm13, xmm0, xmm5, 204
    vpshufb      xmm17, xmm22, xmm17                        // 1
    vpclmulqdq   xmm14, xmm3, xmm6, 0                       // 3
    vpxorq       xmm20, xmm21, xmm20                        // 1
    vshufps      xmm21, xmm0, xmm5, 78
    vpclmulqdq   xmm15, xmm10, xmm8, 0                      // 3
    vmovdqu      [rsp], xmm4                                // spill
    vpblendd     xmm4, xmm2, xmm6, 204
    vpxorq       xmm16, xmm17, xmm16                        // 1
    vpclmulqdq   xmm1, xmm1, xmm5, 17                       // 3
    vpxorq       xmm13, xmm13, xmm21
    vpunpcklbw   xmm17, xmm20, xmm16                        // 1
    vpunpckhbw   xmm16, xmm20, xmm16                        // 1
    vpclmulqdq   xmm3, xmm3, xmm6, 17                       // 3
    vshufps      xmm20, xmm2, xmm6, 78
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpxor        xmm1, xmm0, xmm2
    vpclmulqdq   xmm10, xmm10, xmm8, 17                     // 3
    vpxorq       xmm4, xmm4, xmm20
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 3
    vmovdqu      [rsp + 32], xmm7                           // spill
    vpxor        xmm7, xmm13, xmm4
    // 3: m = q.x*d_lambda
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm20, xmm12, xmm14
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxorq       xmm21, xmm12, xmm15
    vpclmulqdq   xmm12, xmm0, xmm5, 0                       // 5
    vpunpcklqdq  xmm23, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm14, xmm2, xmm6, 0                       // 5
    vpxorq       xmm21, xmm3, [rsp + 16]
    vpclmulqdq   xmm3, xmm1, xmm8, 0                        // 5
    vpxorq       xmm24, xmm10, [rsp + 16]
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // 5
    vpunpcklqdq  xmm25, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpclmulqdq   xmm2, xmm2, xmm6, 17                       // 5
    vpxorq       xmm24, xmm9, [rsp + 32]
    vpaddq       xmm21, xmm21, xmm21
    vpclmulqdq   xmm1, xmm1, xmm8, 17                       // 5
    vpxorq       xmm26, xmm11, [rsp + 32]
    vpclmulqdq   xmm5, xmm13, xmm13, 16                     // 5
    vpunpcklqdq  xmm27, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 5
    vpxorq       xmm26, xmm12, xmm14                        // 5
    vpternlogq   xmm20, xmm24, xmm25, 150
    vpxorq       xmm24, xmm27, xmm24
    vpclmulqdq   xmm6, xmm7, xmm7, 16                       // 5
    vpxorq       xmm25, xmm12, xmm3                         // 5
    vpaddq       xmm27, xmm20, xmm20
    vpternlogq   xmm24, xmm23, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpunpcklqdq  xmm21, xmm26, xmm25                        // 5
    vpxorq       xmm3, xmm23, xmm27
    vpunpckhqdq  xmm23, xmm26, xmm25                        // 5
    vpxorq       xmm7, xmm24, xmm20
    vpxorq       xmm20, xmm0, xmm2                          // 5
    // 6: fraction.offset = p.lam + 1
    vmovdqu      xmm2, [rsp]                                // reload
    vpxorq       xmm24, xmm2, [rip + .Lcascadelake_gls254_squared_slot_each_c0]
    vpxorq       xmm25, xmm0, xmm1                          // 5
    vpxor        xmm0, xmm3, xmm7                           // 5
    // 7: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm26, xmm3, xmm7
    vpunpcklqdq  xmm27, xmm20, xmm25                        // 5
    vpunpckhqdq  xmm20, xmm20, xmm25                        // 5
    vpunpckhqdq  xmm25, xmm3, xmm7
    vpxorq       xmm28, xmm5, xmm4                          // 5
    vpaddq       xmm20, xmm20, xmm20                        // 5
    vpternlogq   xmm26, xmm17, xmm16, 150
    vpxorq       xmm16, xmm16, xmm25
    vpxorq       xmm17, xmm5, xmm6                          // 5
    // 8: point.x = x*inverse
    vmovdqu      xmm1, [rcx]
    vmovdqu      xmm2, [rcx + 16]
    vpxor        xmm4, xmm1, xmm2
    // 5: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm25, xmm28, xmm17
    vpunpckhqdq  xmm17, xmm28, xmm17
    vpternlogq   xmm23, xmm17, xmm27, 150
    vpxorq       xmm17, xmm25, xmm17
    vpaddq       xmm25, xmm23, xmm23
    vpternlogq   xmm17, xmm21, xmm20, 150
    vpsrlq       xmm20, xmm23, 63
    vpxorq       xmm5, xmm21, xmm25
    vpxorq       xmm6, xmm17, xmm20
    vpblendd     xmm8, xmm5, xmm3, 204
    vshufps      xmm17, xmm5, xmm3, 78
    vpblendd     xmm9, xmm6, xmm7, 204
    vshufps      xmm20, xmm6, xmm7, 78
    vpxorq       xmm8, xmm8, xmm17
    vpxor        xmm10, xmm5, xmm6
    vpxorq       xmm9, xmm9, xmm20
    vpclmulqdq   xmm11, xmm5, xmm3, 0
    vpxor        xmm12, xmm8, xmm9
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    // 9: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm17, xmm26, xmm16
    vpunpckhqdq  xmm16, xmm26, xmm16
    vpclmulqdq   xmm8, xmm6, xmm7, 0                        // 5
    vpsrlq       xmm20, xmm16, 32
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 5
    vpxorq       xmm16, xmm16, xmm20
    vpclmulqdq   xmm7, xmm9, xmm9, 16                       // 5
    vpsllq       xmm20, xmm16, 32
    vpclmulqdq   xmm9, xmm10, xmm0, 0                       // 5
    vpxorq       xmm17, xmm17, xmm20
    vpclmulqdq   xmm0, xmm10, xmm0, 17                      // 5
    vpandq       xmm20, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpandq       xmm21, xmm17, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpxorq       xmm23, xmm11, xmm3                         // 5
    vpclmulqdq   xmm3, xmm12, xmm12, 16                     // 5
    vpsrlq       xmm17, xmm17, 4
    vpxorq       xmm25, xmm11, xmm5                         // 5
    vpshufb      xmm21, xmm22, xmm21
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpunpcklqdq  xmm26, xmm23, xmm25                        // 5
    vpunpckhqdq  xmm23, xmm23, xmm25                        // 5
    vpshufb      xmm17, xmm22, xmm17
    vpxorq       xmm25, xmm8, xmm6                          // 5
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm20, xmm19, xmm20
    vpxorq       xmm27, xmm8, xmm7                          // 5
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c1]
    vpunpcklqdq  xmm28, xmm25, xmm27                        // 5
    vpunpckhqdq  xmm25, xmm25, xmm27                        // 5
    vpshufb      xmm16, xmm19, xmm16
    vpxorq       xmm27, xmm9, xmm0                          // 5
    vpaddq       xmm25, xmm25, xmm25                        // 5
    vpxorq       xmm20, xmm21, xmm20
    vpxorq       xmm21, xmm9, xmm3                          // 5
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm27, xmm21                        // 5
    vpunpckhqdq  xmm21, xmm27, xmm21                        // 5
    vpunpcklbw   xmm27, xmm20, xmm16
    vpunpckhbw   xmm0, xmm20, xmm16
    vpternlogq   xmm23, xmm21, xmm28, 150                   // 5
    vpxorq       xmm16, xmm17, xmm21                        // 5
    vpxorq       xmm3, xmm27, xmm0
    // 5: fraction.x = p.x*d_lambda*m
    vpaddq       xmm17, xmm23, xmm23
    vpternlogq   xmm16, xmm26, xmm25, 150
    vpsrlq       xmm20, xmm23, 63
    vpxorq       xmm5, xmm26, xmm17
    vpblendd     xmm6, xmm3, xmm1, 204                      // 9
    vpxorq       xmm7, xmm16, xmm20
    // 8: point.x = x*inverse
    vpblendd     xmm8, xmm5, xmm1, 204
    vshufps      xmm16, xmm5, xmm1, 78
    vpblendd     xmm9, xmm7, xmm2, 204
    vshufps      xmm17, xmm7, xmm2, 78
    vpxor        xmm10, xmm5, xmm7
    vpxorq       xmm8, xmm8, xmm16
    vpclmulqdq   xmm11, xmm5, xmm1, 0
    vpxorq       xmm9, xmm9, xmm17
    vshufps      xmm16, xmm3, xmm1, 78                      // 9
    vpblendd     xmm12, xmm0, xmm2, 204                     // 9
    vpclmulqdq   xmm5, xmm5, xmm2, 1
    vpxor        xmm13, xmm8, xmm9
    vpxorq       xmm6, xmm6, xmm16                          // 9
    vshufps      xmm16, xmm0, xmm2, 78                      // 9
    vpclmulqdq   xmm14, xmm8, xmm4, 0
    vpxor        xmm15, xmm3, xmm0                          // 9
    vpunpcklqdq  xmm17, xmm24, xmm18                        // 9
    vpxorq       xmm12, xmm12, xmm16                        // 9
    vmovdqu      [rsp], xmm15                               // spill
    vpclmulqdq   xmm15, xmm7, xmm1, 16
    vpunpckhqdq  xmm16, xmm24, xmm18                        // 9
    vmovdqu      [rsp + 16], xmm15                          // spill
    vpxor        xmm15, xmm6, xmm12                         // 9
    vpclmulqdq   xmm7, xmm7, xmm2, 17
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   xmm15, xmm9, xmm4, 16
    vpclmulqdq   xmm8, xmm10, xmm8, 16
    vpclmulqdq   xmm9, xmm10, xmm9, 17
    // 10: a mask from the spare bit on top of a half
    vmovdqu64    xmm18, [r8 + 16]
    vpsrad       xmm18, xmm18, 31
    vpxorq       xmm20, xmm11, xmm5                         // 8
    vpclmulqdq   xmm5, xmm13, xmm13, 16                     // 8
    vpshufd      xmm18, xmm18, 255
    vpxorq       xmm21, xmm11, xmm14                        // 8
    vpclmulqdq   xmm10, xmm3, xmm1, 0                       // 9
    vpunpcklqdq  xmm23, xmm20, xmm21                        // 8
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 8
    vpclmulqdq   xmm11, xmm0, xmm2, 0                       // 9
    vpxorq       xmm21, xmm7, [rsp + 16]                    // 8
    vpclmulqdq   xmm7, xmm4, [rsp], 0                       // 9
    vpxorq       xmm24, xmm15, [rsp + 16]                   // 8
    vpclmulqdq   xmm1, xmm3, xmm1, 17                       // 9
    vpunpcklqdq  xmm25, xmm21, xmm24                        // 8
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 8
    vpclmulqdq   xmm0, xmm0, xmm2, 17                       // 9
    vpxorq       xmm24, xmm8, xmm9                          // 8
    vpaddq       xmm21, xmm21, xmm21                        // 8
    vpclmulqdq   xmm2, xmm4, [rsp], 17                      // 9
    vpxorq       xmm26, xmm8, xmm5                          // 8
    vpclmulqdq   xmm3, xmm6, xmm6, 16                       // 9
    vpunpcklqdq  xmm27, xmm24, xmm26                        // 8
    vpunpckhqdq  xmm24, xmm24, xmm26                        // 8
    vpclmulqdq   xmm4, xmm12, xmm12, 16                     // 9
    vpternlogq   xmm20, xmm24, xmm25, 150                   // 8
    vpxorq       xmm24, xmm27, xmm24                        // 8
    vpxorq       xmm25, xmm10, xmm11                        // 9
    vmovdqu      xmm5, [rsp + 32]                           // reload
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 9
    vpaddq       xmm26, xmm20, xmm20                        // 8
    vpternlogq   xmm24, xmm23, xmm21, 150                   // 8
    vpsrlq       xmm20, xmm20, 63                           // 8
    vpxorq       xmm21, xmm10, xmm7                         // 9
    vpxorq       xmm23, xmm23, xmm26                        // 8
    vpxorq       xmm20, xmm24, xmm20                        // 8
    vpunpcklqdq  xmm24, xmm25, xmm21                        // 9
    vpxorq       xmm26, xmm1, xmm0                          // 9
    vpunpckhqdq  xmm21, xmm25, xmm21                        // 9
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm25, xmm23, xmm20
    vpxorq       xmm27, xmm1, xmm2                          // 9
    vpunpckhqdq  xmm28, xmm23, xmm20
    vpunpcklqdq  xmm29, xmm26, xmm27                        // 9
    vpunpckhqdq  xmm26, xmm26, xmm27                        // 9
    vpandq       xmm27, xmm28, [rip + .Lcascadelake_gls254_squared_slot_each_c4]
    vpxorq       xmm30, xmm3, xmm4                          // 9
    vpandq       xmm31, xmm28, [rip + .Lcascadelake_gls254_squared_slot_each_c5]
    vpaddq       xmm26, xmm26, xmm26                        // 9
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm0, xmm27, xmm31
    vpxor        xmm1, xmm3, xmm5                           // 9
    vpunpckhdq   xmm27, xmm27, xmm31
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rsi, 64
    vpunpcklqdq  xmm31, xmm30, xmm1                         // 9
    vpunpckhqdq  xmm30, xmm30, xmm1                         // 9
    vpxorq       xmm27, xmm0, xmm27                         // 12
    add          rdx, 64
    add          rcx, 32
    vpternlogq   xmm21, xmm30, xmm29, 150                   // 9
    vpxorq       xmm29, xmm31, xmm30                        // 9
    add          r8, 32
    // 9: point.lam = slope^2*inverse + offset
    vpaddq       xmm30, xmm21, xmm21
    vpternlogq   xmm29, xmm24, xmm26, 150
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm17, xmm24, xmm30, 150
    vpternlogq   xmm16, xmm29, xmm21, 150
    // 14: y_over_x = q.lam + q.x
    vpxorq       xmm17, xmm17, xmm23
    vpxorq       xmm16, xmm16, xmm20
    vpunpcklqdq  xmm20, xmm17, xmm16                        // 11
    vpunpckhqdq  xmm16, xmm17, xmm16                        // 11
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm17, xmm20, [rip + .Lcascadelake_gls254_squared_slot_each_c13]
    vpandq       xmm21, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c7] // 11
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c9] // 11
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm21, xmm28, [rip + .Lcascadelake_gls254_squared_slot_each_c6], 120 // 11
    vpternlogq   xmm16, xmm28, [rip + .Lcascadelake_gls254_squared_slot_each_c8], 120 // 11
    vpternlogq   xmm20, xmm17, [rip + .Lcascadelake_gls254_squared_slot_each_c0], 40
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c0] // 11
    vpslld       xmm17, xmm20, 31
    vpunpckldq   xmm20, xmm21, xmm16                        // 12
    vpunpckhdq   xmm16, xmm21, xmm16                        // 12
    vpsrad       xmm17, xmm17, 31
    vpxorq       xmm16, xmm20, xmm16                        // 12
    vpshufd      xmm17, xmm17, 0
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpcklqdq  xmm20, xmm27, xmm16
    vpunpckhqdq  xmm16, xmm27, xmm16
    vpxorq       xmm16, xmm20, xmm16
    vpslld       xmm20, xmm16, 16
    vpxorq       xmm16, xmm16, xmm20
    vpslld       xmm20, xmm16, 8
    vpxorq       xmm16, xmm16, xmm20
    vpslld       xmm20, xmm16, 4
    vpxorq       xmm16, xmm16, xmm20
    vpslld       xmm20, xmm16, 2
    vpxorq       xmm16, xmm16, xmm20
    vpaddd       xmm20, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm20
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm20, xmm16, 0
    vpshufd      xmm21, xmm16, 85
    vpshufd      xmm23, xmm16, 170
    vpshufd      xmm16, xmm16, 255
    vpandnq      xmm24, xmm18, xmm20
    vpxorq       xmm18, xmm18, xmm20
    vpandq       xmm23, xmm21, xmm23
    vpternlogq   xmm16, xmm20, xmm21, 96
    vpandnq      xmm20, xmm18, xmm23
    vpternlogq   xmm16, xmm18, xmm23, 144
    // 16: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c12]
    vpternlogq   xmm16, xmm24, xmm20, 150                   // 15
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_squared_slot_each_c11], 120
    vpandnq      xmm16, xmm17, xmm16                        // 15
    vpternlogq   xmm18, xmm24, [rip + .Lcascadelake_gls254_squared_slot_each_c10], 120
    // 17: store r
    vmovdqu64    [rdi], xmm16
    vmovdqu64    [rdi + 16], xmm25
    vmovdqu64    [rdi + 32], xmm28
    vmovdqu64    [rdi + 48], xmm18
    vmovdqu64    xmm16, [rip + .Lcascadelake_gls254_squared_slot_each_c13]
    vmovdqu64    [rdi + 64], xmm16
    mov          rdi, rax
    dec          r9
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 48]
    vmovaps      xmm7, [rsp + 64]
    vmovaps      xmm8, [rsp + 80]
    vmovaps      xmm9, [rsp + 96]
    vmovaps      xmm10, [rsp + 112]
    vmovaps      xmm11, [rsp + 128]
    vmovaps      xmm12, [rsp + 144]
    vmovaps      xmm13, [rsp + 160]
    vmovaps      xmm14, [rsp + 176]
    vmovaps      xmm15, [rsp + 192]
    add          rsp, 216
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_squared_slot_each, %function
    .size gharial_cascadelake_gls254_squared_slot_each, . - gharial_cascadelake_gls254_squared_slot_each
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
.Lcascadelake_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c5:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c13:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c9:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c8:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c12:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c11:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Lcascadelake_gls254_squared_slot_each_c10:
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
