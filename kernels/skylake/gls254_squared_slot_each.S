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
// void gharial_skylake_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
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
// Cost     314 instructions (53 vpclmulqdq) with loops counted once, 31 vector registers, 56 bytes
//          of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_slot_each _gharial_skylake_gls254_squared_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_slot_each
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
    vpternlogq   xmm5, xmm18, [rip + .Lskylake_gls254_squared_slot_each_c0], 150
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rdx + 48]
    vpxorq       xmm6, xmm18, xmm19
    // 3: m = q.x*d_lambda
    vpxor        xmm7, xmm1, xmm3
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm8, xmm5, xmm6
    vpblendd     xmm9, xmm1, xmm5, 204                      // 3
    vshufps      xmm17, xmm1, xmm5, 78                      // 3
    vpsrlq       xmm20, xmm16, 32                           // 1
    vpblendd     xmm10, xmm3, xmm6, 204                     // 3
    vshufps      xmm21, xmm3, xmm6, 78                      // 3
    vpxorq       xmm9, xmm9, xmm17                          // 3
    vpxorq       xmm11, xmm16, xmm20                        // 1
    vpclmulqdq   xmm12, xmm1, xmm5, 0                       // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpsllq       xmm16, xmm11, 32
    vpclmulqdq   xmm13, xmm11, xmm11, 0
    vpxorq       xmm14, xmm19, xmm16
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    vpclmulqdq   xmm15, xmm14, xmm14, 0
    vpclmulqdq   xmm14, xmm14, xmm14, 17
    // 3: m = q.x*d_lambda
    vpxorq       xmm10, xmm10, xmm21
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm3, xmm6, 0
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpxor        xmm2, xmm9, xmm10
    vmovdqu      [rsp + 32], xmm0                           // spill
    vpclmulqdq   xmm0, xmm7, xmm8, 0
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpaddq       xmm16, xmm13, xmm13                        // 1
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpaddq       xmm17, xmm11, xmm11                        // 1
    vpclmulqdq   xmm7, xmm7, xmm8, 17
    vpxorq       xmm17, xmm14, xmm17                        // 1
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpternlogq   xmm15, xmm17, xmm16, 150                   // 1
    vpxorq       xmm16, xmm12, xmm4
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpxorq       xmm19, xmm12, xmm0
    vpclmulqdq   xmm0, xmm2, xmm2, 16
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    // 5: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpblendd     xmm10, xmm2, xmm5, 204
    vpxorq       xmm19, xmm1, xmm3                          // 3
    vshufps      xmm21, xmm2, xmm5, 78
    vmovdqu      xmm3, [rsp + 16]                           // reload
    vpblendd     xmm11, xmm3, xmm6, 204
    vshufps      xmm22, xmm3, xmm6, 78
    vpxor        xmm12, xmm2, xmm3
    vpxorq       xmm23, xmm1, xmm7                          // 3
    vpxorq       xmm1, xmm10, xmm21
    vpxorq       xmm7, xmm11, xmm22
    vpclmulqdq   xmm10, xmm2, xmm5, 0
    vpunpcklqdq  xmm21, xmm19, xmm23                        // 3
    vpunpckhqdq  xmm19, xmm19, xmm23                        // 3
    vpxor        xmm11, xmm1, xmm7
    vpclmulqdq   xmm13, xmm3, xmm6, 0
    vpxorq       xmm22, xmm9, xmm4                          // 3
    vpaddq       xmm19, xmm19, xmm19                        // 3
    vpxorq       xmm23, xmm9, xmm0                          // 3
    vpclmulqdq   xmm0, xmm12, xmm8, 0
    vpunpcklqdq  xmm24, xmm22, xmm23                        // 3
    vpunpckhqdq  xmm22, xmm22, xmm23                        // 3
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpternlogq   xmm16, xmm22, xmm21, 150                   // 3
    vpxorq       xmm21, xmm24, xmm22                        // 3
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpternlogq   xmm21, xmm20, xmm19, 150                   // 3
    vpaddq       xmm19, xmm16, xmm16                        // 3
    vpsrlq       xmm16, xmm16, 63                           // 3
    vpclmulqdq   xmm4, xmm12, xmm8, 17
    vpxorq       xmm5, xmm20, xmm19                         // 3
    vpxorq       xmm6, xmm21, xmm16                         // 3
    vpxorq       xmm16, xmm10, xmm13
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm19, xmm10, xmm0
    vpclmulqdq   xmm0, xmm7, xmm7, 16
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpxorq       xmm21, xmm2, xmm3
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpxor        xmm3, xmm5, xmm6
    // 6: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm19, xmm5, xmm6
    vpunpckhqdq  xmm22, xmm5, xmm6
    // 7: fraction.offset = p.lam + 1
    vmovdqu      xmm8, [rsp]                                // reload
    vpxorq       xmm23, xmm8, [rip + .Lskylake_gls254_squared_slot_each_c0]
    // 8: point.x = x*inverse
    vmovdqu      xmm8, [rcx]
    vmovdqu      xmm9, [rcx + 16]
    vpxor        xmm10, xmm8, xmm9
    vpxorq       xmm24, xmm2, xmm4                          // 5
    vpxorq       xmm19, xmm15, xmm19                        // 6
    vpxorq       xmm17, xmm17, xmm22                        // 6
    // 5: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm22, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm24, xmm1, xmm0
    vpxorq       xmm25, xmm1, xmm7
    vpunpcklqdq  xmm26, xmm24, xmm25
    vpunpckhqdq  xmm24, xmm24, xmm25
    vpternlogq   xmm16, xmm24, xmm22, 150
    vpxorq       xmm22, xmm26, xmm24
    vpaddq       xmm24, xmm16, xmm16
    vpternlogq   xmm22, xmm20, xmm21, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm0, xmm20, xmm24
    vpxorq       xmm1, xmm22, xmm16
    vpblendd     xmm2, xmm0, xmm5, 204
    vshufps      xmm16, xmm0, xmm5, 78
    vpblendd     xmm4, xmm1, xmm6, 204
    vshufps      xmm20, xmm1, xmm6, 78
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm2, xmm2, xmm16
    vpclmulqdq   xmm11, xmm0, xmm5, 0
    vpxorq       xmm4, xmm4, xmm20
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpxor        xmm5, xmm2, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm12, xmm1, xmm6, 0
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm6, xmm7, xmm3, 0
    vpclmulqdq   xmm3, xmm7, xmm3, 17
    vpxorq       xmm16, xmm11, xmm0
    vpclmulqdq   xmm0, xmm5, xmm5, 16
    vpxorq       xmm20, xmm11, xmm2
    // 9: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm21, xmm19, xmm17
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpunpcklqdq  xmm19, xmm16, xmm20                        // 5
    vpunpckhqdq  xmm16, xmm16, xmm20                        // 5
    vpsrlq       xmm20, xmm17, 32
    vpxorq       xmm22, xmm12, xmm1                         // 5
    vpxorq       xmm1, xmm17, xmm20
    vpxorq       xmm17, xmm12, xmm4                         // 5
    vpsllq       xmm20, xmm1, 32
    vpunpcklqdq  xmm24, xmm22, xmm17                        // 5
    vpunpckhqdq  xmm17, xmm22, xmm17                        // 5
    vpclmulqdq   xmm2, xmm1, xmm1, 0
    vpxorq       xmm22, xmm6, xmm3                          // 5
    vpaddq       xmm17, xmm17, xmm17                        // 5
    vpxorq       xmm3, xmm21, xmm20
    vpxorq       xmm20, xmm6, xmm0                          // 5
    vpclmulqdq   xmm0, xmm1, xmm1, 17
    vpunpcklqdq  xmm21, xmm22, xmm20                        // 5
    vpunpckhqdq  xmm20, xmm22, xmm20                        // 5
    vpclmulqdq   xmm1, xmm3, xmm3, 0
    vpternlogq   xmm16, xmm20, xmm24, 150                   // 5
    vpxorq       xmm20, xmm21, xmm20                        // 5
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpternlogq   xmm20, xmm19, xmm17, 150                   // 5
    vpaddq       xmm17, xmm16, xmm16                        // 5
    vpsrlq       xmm16, xmm16, 63                           // 5
    vpaddq       xmm21, xmm2, xmm2
    vpxorq       xmm2, xmm19, xmm17                         // 5
    vpxorq       xmm4, xmm20, xmm16                         // 5
    // 8: point.x = x*inverse
    vpblendd     xmm5, xmm2, xmm8, 204
    vshufps      xmm16, xmm2, xmm8, 78
    vpblendd     xmm6, xmm4, xmm9, 204
    vshufps      xmm17, xmm4, xmm9, 78
    vpxor        xmm7, xmm2, xmm4
    vpxorq       xmm5, xmm5, xmm16
    vpclmulqdq   xmm11, xmm2, xmm8, 0
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm2, xmm2, xmm9, 1
    vpxor        xmm12, xmm5, xmm6
    vpclmulqdq   xmm13, xmm5, xmm10, 0
    vpclmulqdq   xmm14, xmm4, xmm8, 16
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpclmulqdq   xmm15, xmm6, xmm10, 16
    vpclmulqdq   xmm5, xmm7, xmm5, 16
    vpclmulqdq   xmm6, xmm7, xmm6, 17
    vpxorq       xmm16, xmm11, xmm2
    vpclmulqdq   xmm2, xmm12, xmm12, 16
    vpxorq       xmm17, xmm11, xmm13
    vpaddq       xmm19, xmm0, xmm0                          // 9
    vpunpcklqdq  xmm20, xmm23, xmm18                        // 9
    vpunpckhqdq  xmm18, xmm23, xmm18                        // 9
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm0, xmm3, xmm19                          // 9
    vpxorq       xmm17, xmm14, xmm4
    vpternlogq   xmm1, xmm0, xmm21, 150                     // 9
    vpxorq       xmm19, xmm14, xmm15
    vpblendd     xmm3, xmm0, xmm9, 204                      // 9
    vshufps      xmm21, xmm0, xmm9, 78                      // 9
    vpblendd     xmm4, xmm1, xmm8, 204                      // 9
    vpunpcklqdq  xmm23, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vshufps      xmm19, xmm1, xmm8, 78                      // 9
    vpxorq       xmm3, xmm3, xmm21                          // 9
    vpxorq       xmm21, xmm5, xmm6
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm4, xmm4, xmm19                          // 9
    vpxor        xmm6, xmm1, xmm0                           // 9
    vpclmulqdq   xmm7, xmm1, xmm8, 0                        // 9
    vpxorq       xmm19, xmm5, xmm2
    vpxor        xmm2, xmm4, xmm3                           // 9
    vpclmulqdq   xmm5, xmm0, xmm9, 0                        // 9
    vpunpcklqdq  xmm24, xmm21, xmm19
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpclmulqdq   xmm11, xmm6, xmm10, 0                      // 9
    vpternlogq   xmm16, xmm19, xmm23, 150
    vpxorq       xmm19, xmm24, xmm19
    vpclmulqdq   xmm1, xmm1, xmm8, 17                       // 9
    vpternlogq   xmm19, xmm22, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm0, xmm0, xmm9, 17                       // 9
    vpxorq       xmm17, xmm22, xmm17
    vpxorq       xmm16, xmm19, xmm16
    // 9: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm6, xmm6, xmm10, 17
    vpxorq       xmm19, xmm7, xmm5
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm21, xmm7, xmm11
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    // 10: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm21, xmm17, xmm16
    vpunpckhqdq  xmm23, xmm17, xmm16
    vpxorq       xmm24, xmm1, xmm0                          // 9
    // 11: a mask from the spare bit on top of a half
    vmovdqu64    xmm25, [r8 + 16]
    vpsrad       xmm25, xmm25, 31
    vpandq       xmm26, xmm23, [rip + .Lskylake_gls254_squared_slot_each_c1] // 10
    vpandq       xmm27, xmm23, [rip + .Lskylake_gls254_squared_slot_each_c2] // 10
    vpshufd      xmm25, xmm25, 255
    vpxorq       xmm28, xmm1, xmm6                          // 9
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm29, xmm26, xmm27
    vpunpckhdq   xmm26, xmm26, xmm27
    vpunpcklqdq  xmm27, xmm24, xmm28                        // 9
    vpunpckhqdq  xmm24, xmm24, xmm28                        // 9
    vpxorq       xmm26, xmm29, xmm26
    vpaddq       xmm24, xmm24, xmm24                        // 9
    vpxorq       xmm28, xmm4, xmm3                          // 9
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rsi, 64
    add          rdx, 64
    vpxorq       xmm29, xmm4, xmm2                          // 9
    add          rcx, 32
    add          r8, 32
    // 9: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm30, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpternlogq   xmm19, xmm28, xmm27, 150
    vpxorq       xmm27, xmm30, xmm28
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm27, xmm22, xmm24, 150
    vpsrlq       xmm19, xmm19, 63
    vpternlogq   xmm20, xmm22, xmm28, 150
    vpternlogq   xmm18, xmm27, xmm19, 150
    // 14: y_over_x = q.lam + q.x
    vpxorq       xmm17, xmm20, xmm17
    vpxorq       xmm16, xmm18, xmm16
    vpunpcklqdq  xmm18, xmm17, xmm16                        // 10
    vpunpckhqdq  xmm16, xmm17, xmm16                        // 10
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm17, xmm18, [rip + .Lskylake_gls254_squared_slot_each_c10]
    vpandq       xmm19, xmm16, [rip + .Lskylake_gls254_squared_slot_each_c4] // 10
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_slot_each_c6] // 10
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm19, xmm23, [rip + .Lskylake_gls254_squared_slot_each_c3], 120 // 10
    vpternlogq   xmm16, xmm23, [rip + .Lskylake_gls254_squared_slot_each_c5], 120 // 10
    vpternlogq   xmm18, xmm17, [rip + .Lskylake_gls254_squared_slot_each_c0], 40
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_slot_each_c0] // 10
    vpslld       xmm17, xmm18, 31
    vpunpckldq   xmm18, xmm19, xmm16                        // 12
    vpunpckhdq   xmm16, xmm19, xmm16                        // 12
    vpsrad       xmm17, xmm17, 31
    vpxorq       xmm16, xmm18, xmm16                        // 12
    vpshufd      xmm17, xmm17, 0
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpcklqdq  xmm18, xmm26, xmm16
    vpunpckhqdq  xmm16, xmm26, xmm16
    vpxorq       xmm16, xmm18, xmm16
    vpslld       xmm18, xmm16, 16
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 8
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 4
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 2
    vpxorq       xmm16, xmm16, xmm18
    vpaddd       xmm18, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm18
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm18, xmm16, 0
    vpshufd      xmm19, xmm16, 85
    vpshufd      xmm20, xmm16, 170
    vpshufd      xmm16, xmm16, 255
    vpandnq      xmm22, xmm25, xmm18
    vpxorq       xmm24, xmm25, xmm18
    vpandq       xmm20, xmm19, xmm20
    vpternlogq   xmm16, xmm18, xmm19, 96
    vpandnq      xmm18, xmm24, xmm20
    vpternlogq   xmm16, xmm24, xmm20, 144
    // 16: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       xmm19, xmm16, [rip + .Lskylake_gls254_squared_slot_each_c9]
    vpternlogq   xmm16, xmm22, xmm18, 150                   // 15
    vpternlogq   xmm19, xmm18, [rip + .Lskylake_gls254_squared_slot_each_c8], 120
    vpandnq      xmm16, xmm17, xmm16                        // 15
    vpternlogq   xmm19, xmm22, [rip + .Lskylake_gls254_squared_slot_each_c7], 120
    // 17: store r
    vmovdqu64    [rdi], xmm16
    vmovdqu64    [rdi + 16], xmm21
    vmovdqu64    [rdi + 32], xmm23
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu64    xmm16, [rip + .Lskylake_gls254_squared_slot_each_c10]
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
    .type gharial_skylake_gls254_squared_slot_each, %function
    .size gharial_skylake_gls254_squared_slot_each, . - gharial_skylake_gls254_squared_slot_each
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
.Lskylake_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_slot_each_c1:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Lskylake_gls254_squared_slot_each_c2:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Lskylake_gls254_squared_slot_each_c10:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_slot_each_c4:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Lskylake_gls254_squared_slot_each_c6:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Lskylake_gls254_squared_slot_each_c3:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Lskylake_gls254_squared_slot_each_c5:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Lskylake_gls254_squared_slot_each_c9:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 16
.Lskylake_gls254_squared_slot_each_c8:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Lskylake_gls254_squared_slot_each_c7:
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
