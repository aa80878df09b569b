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
// void gharial_skylake_gls254_squared_slot(gls254_slot r[], const gls254_point p,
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
// Cost     313 instructions (53 vpclmulqdq) with loops counted once, 32 vector registers, 72 bytes
//          of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_slot _gharial_skylake_gls254_squared_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 232
    .seh_stackalloc 232
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 288]
    mov          r9, [rsp + 296]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 72
    .cfi_def_cfa_offset 80
.endif
    // 1: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    // 2: fraction.offset = p.lam + 1
    vmovdqu      xmm3, [rsi + 32]
    vpxorq       xmm16, xmm3, [rip + .Lskylake_gls254_squared_slot_c0]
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
    vpternlogq   xmm2, xmm21, [rip + .Lskylake_gls254_squared_slot_c0], 150
    vmovdqu64    xmm21, [rdx + 48]
    vpxorq       xmm3, xmm17, xmm21
    // 6: m = q.x*d_lambda
    vpxor        xmm4, xmm0, xmm1
    vpunpcklqdq  xmm21, xmm19, xmm20                        // 4
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 4
    // 7: denominator = dx_squared*d_lambda
    vpxor        xmm5, xmm2, xmm3
    vpblendd     xmm6, xmm0, xmm2, 204                      // 6
    vshufps      xmm20, xmm0, xmm2, 78                      // 6
    vpsrlq       xmm22, xmm19, 32                           // 4
    vpblendd     xmm7, xmm1, xmm3, 204                      // 6
    vshufps      xmm23, xmm1, xmm3, 78                      // 6
    vpxorq       xmm6, xmm6, xmm20                          // 6
    vpxorq       xmm8, xmm19, xmm22                         // 4
    vpclmulqdq   xmm9, xmm0, xmm2, 0                        // 6
    // 4: dx_squared = (p.x + q.x)^2
    vpsllq       xmm19, xmm8, 32
    vpclmulqdq   xmm10, xmm8, xmm8, 0
    vpxorq       xmm11, xmm21, xmm19
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    vpclmulqdq   xmm12, xmm11, xmm11, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    // 6: m = q.x*d_lambda
    vpxorq       xmm7, xmm7, xmm23
    vpclmulqdq   xmm13, xmm1, xmm3, 0
    vpxor        xmm14, xmm6, xmm7
    vpclmulqdq   xmm15, xmm4, xmm5, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpaddq       xmm19, xmm10, xmm10                        // 4
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpaddq       xmm20, xmm8, xmm8                          // 4
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpxorq       xmm20, xmm11, xmm20                        // 4
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpternlogq   xmm12, xmm20, xmm19, 150                   // 4
    vpxorq       xmm19, xmm9, xmm13
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm21, xmm9, xmm15
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vmovdqu      xmm9, [rsp]                                // reload
    vpblendd     xmm10, xmm9, xmm2, 204                     // 1
    vpxorq       xmm21, xmm0, xmm1
    // 1: fraction.x = p.x*d_lambda*m
    vshufps      xmm23, xmm9, xmm2, 78
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpblendd     xmm11, xmm1, xmm3, 204
    vshufps      xmm24, xmm1, xmm3, 78
    vpclmulqdq   xmm13, xmm9, xmm2, 0
    vpxorq       xmm25, xmm0, xmm4                          // 6
    vpxorq       xmm0, xmm10, xmm23
    vpxorq       xmm4, xmm11, xmm24
    vpclmulqdq   xmm10, xmm1, xmm3, 0
    vpunpcklqdq  xmm23, xmm21, xmm25                        // 6
    vpxorq       xmm24, xmm6, xmm7                          // 6
    vpunpckhqdq  xmm21, xmm21, xmm25                        // 6
    vpxor        xmm7, xmm0, xmm4
    vpclmulqdq   xmm11, xmm5, [rsp + 32], 0
    vpxorq       xmm25, xmm6, xmm8                          // 6
    vpaddq       xmm21, xmm21, xmm21                        // 6
    vpclmulqdq   xmm2, xmm9, xmm2, 17
    vpunpcklqdq  xmm26, xmm24, xmm25                        // 6
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 6
    vpclmulqdq   xmm3, xmm1, xmm3, 17
    vpternlogq   xmm19, xmm24, xmm23, 150                   // 6
    vpxorq       xmm23, xmm26, xmm24                        // 6
    vpclmulqdq   xmm5, xmm5, [rsp + 32], 17
    vpternlogq   xmm23, xmm22, xmm21, 150                   // 6
    vpaddq       xmm21, xmm19, xmm19                        // 6
    vpsrlq       xmm19, xmm19, 63                           // 6
    vpxorq       xmm24, xmm13, xmm10
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm6, xmm22, xmm21                         // 6
    vpxorq       xmm8, xmm23, xmm19                         // 6
    vpxorq       xmm19, xmm13, xmm11
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm21, xmm2, xmm3
    vpunpcklqdq  xmm22, xmm24, xmm19
    vpunpckhqdq  xmm19, xmm24, xmm19
    vpxor        xmm3, xmm6, xmm8
    // 8: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm23, xmm6, xmm8
    vpxorq       xmm24, xmm2, xmm5                          // 1
    vpunpckhqdq  xmm25, xmm6, xmm8
    // 9: point.x = x*inverse
    vmovdqu      xmm2, [rcx]
    vmovdqu      xmm5, [rcx + 16]
    vpxor        xmm10, xmm2, xmm5
    vpxorq       xmm23, xmm12, xmm23                        // 8
    vpunpcklqdq  xmm26, xmm21, xmm24                        // 1
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 1
    vpxorq       xmm20, xmm20, xmm25                        // 8
    // 1: fraction.x = p.x*d_lambda*m
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm24, xmm0, xmm4
    vpxorq       xmm25, xmm0, xmm7
    vpunpcklqdq  xmm27, xmm24, xmm25
    vpunpckhqdq  xmm24, xmm24, xmm25
    vpternlogq   xmm19, xmm24, xmm26, 150
    vpxorq       xmm24, xmm27, xmm24
    vpaddq       xmm25, xmm19, xmm19
    vpternlogq   xmm24, xmm22, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm0, xmm22, xmm25
    vpxorq       xmm4, xmm24, xmm19
    vpblendd     xmm7, xmm0, xmm6, 204
    vshufps      xmm19, xmm0, xmm6, 78
    vpblendd     xmm11, xmm4, xmm8, 204
    vshufps      xmm21, xmm4, xmm8, 78
    vpxor        xmm12, xmm0, xmm4
    vpxorq       xmm7, xmm7, xmm19
    vpclmulqdq   xmm13, xmm0, xmm6, 0
    vpxorq       xmm11, xmm11, xmm21
    vpclmulqdq   xmm0, xmm0, xmm6, 17
    vpxor        xmm6, xmm7, xmm11
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm14, xmm4, xmm8, 0
    vpclmulqdq   xmm4, xmm4, xmm8, 17
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpclmulqdq   xmm11, xmm12, xmm3, 0
    vpclmulqdq   xmm3, xmm12, xmm3, 17
    vpxorq       xmm19, xmm13, xmm0
    vpclmulqdq   xmm0, xmm6, xmm6, 16
    vpxorq       xmm21, xmm13, xmm7
    vpunpcklqdq  xmm22, xmm23, xmm20                        // 3
    vpunpckhqdq  xmm20, xmm23, xmm20                        // 3
    vpunpcklqdq  xmm23, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpsrlq       xmm21, xmm20, 32                           // 3
    vpxorq       xmm24, xmm14, xmm4
    vpxorq       xmm4, xmm20, xmm21                         // 3
    vpxorq       xmm20, xmm14, xmm8
    vpsllq       xmm21, xmm4, 32                            // 3
    vpunpcklqdq  xmm25, xmm24, xmm20
    vpunpckhqdq  xmm20, xmm24, xmm20
    vpclmulqdq   xmm6, xmm4, xmm4, 0                        // 3
    vpxorq       xmm24, xmm11, xmm3
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm3, xmm22, xmm21                         // 3
    vpxorq       xmm21, xmm11, xmm0
    vpclmulqdq   xmm0, xmm4, xmm4, 17                       // 3
    vpunpcklqdq  xmm22, xmm24, xmm21
    vpunpckhqdq  xmm21, xmm24, xmm21
    vpclmulqdq   xmm4, xmm3, xmm3, 0                        // 3
    vpternlogq   xmm19, xmm21, xmm25, 150
    vpxorq       xmm21, xmm22, xmm21
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 3
    vpternlogq   xmm21, xmm23, xmm20, 150
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpaddq       xmm22, xmm6, xmm6                          // 3
    vpxorq       xmm6, xmm23, xmm20
    vpxorq       xmm7, xmm21, xmm19
    // 9: point.x = x*inverse
    vpblendd     xmm8, xmm6, xmm2, 204
    vshufps      xmm19, xmm6, xmm2, 78
    vpblendd     xmm11, xmm7, xmm5, 204
    vshufps      xmm20, xmm7, xmm5, 78
    vpxor        xmm12, xmm6, xmm7
    vpxorq       xmm8, xmm8, xmm19
    vpclmulqdq   xmm13, xmm6, xmm2, 0
    vpxorq       xmm11, xmm11, xmm20
    vpclmulqdq   xmm6, xmm6, xmm5, 1
    vpxor        xmm14, xmm8, xmm11
    vpclmulqdq   xmm15, xmm8, xmm10, 0
    vpclmulqdq   xmm9, xmm7, xmm2, 16
    vpclmulqdq   xmm7, xmm7, xmm5, 17
    vpclmulqdq   xmm1, xmm11, xmm10, 16
    vpclmulqdq   xmm8, xmm12, xmm8, 16
    vpclmulqdq   xmm11, xmm12, xmm11, 17
    vpxorq       xmm19, xmm13, xmm6
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpxorq       xmm20, xmm13, xmm15
    vpaddq       xmm21, xmm0, xmm0                          // 3
    vpunpcklqdq  xmm23, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm0, xmm3, xmm21                          // 3
    vpxorq       xmm20, xmm9, xmm7
    vpternlogq   xmm4, xmm0, xmm22, 150                     // 3
    vpxorq       xmm21, xmm9, xmm1
    vpblendd     xmm1, xmm0, xmm5, 204                      // 3
    vshufps      xmm22, xmm0, xmm5, 78                      // 3
    vpblendd     xmm3, xmm4, xmm2, 204                      // 3
    vpunpcklqdq  xmm24, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vshufps      xmm21, xmm4, xmm2, 78                      // 3
    vpxorq       xmm1, xmm1, xmm22                          // 3
    vpxorq       xmm22, xmm8, xmm11
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm3, xmm3, xmm21                          // 3
    vpxor        xmm7, xmm4, xmm0                           // 3
    vpclmulqdq   xmm9, xmm4, xmm2, 0                        // 3
    vpxorq       xmm21, xmm8, xmm6
    vpxor        xmm6, xmm3, xmm1                           // 3
    vpclmulqdq   xmm8, xmm0, xmm5, 0                        // 3
    vpunpcklqdq  xmm25, xmm22, xmm21
    vpunpckhqdq  xmm21, xmm22, xmm21
    vpclmulqdq   xmm11, xmm7, xmm10, 0                      // 3
    vpternlogq   xmm19, xmm21, xmm24, 150
    vpxorq       xmm21, xmm25, xmm21
    vpclmulqdq   xmm2, xmm4, xmm2, 17                       // 3
    vpternlogq   xmm21, xmm23, xmm20, 150
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // 3
    vpxorq       xmm20, xmm23, xmm20
    vpxorq       xmm19, xmm21, xmm19
    // 3: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm4, xmm7, xmm10, 17
    vpxorq       xmm21, xmm9, xmm8
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm22, xmm9, xmm11
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    // 10: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm22, xmm20, xmm19
    vpunpckhqdq  xmm24, xmm20, xmm19
    vpxorq       xmm25, xmm2, xmm0                          // 3
    // 11: a mask from the spare bit on top of a half
    vmovdqu64    xmm26, [r8 + 16]
    vpsrad       xmm26, xmm26, 31
    vpandq       xmm27, xmm24, [rip + .Lskylake_gls254_squared_slot_c1] // 10
    vpandq       xmm28, xmm24, [rip + .Lskylake_gls254_squared_slot_c2] // 10
    vpshufd      xmm26, xmm26, 255
    vpxorq       xmm29, xmm2, xmm4                          // 3
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm30, xmm27, xmm28
    vpunpckhdq   xmm27, xmm27, xmm28
    vpunpcklqdq  xmm28, xmm25, xmm29                        // 3
    vpunpckhqdq  xmm25, xmm25, xmm29                        // 3
    vpxorq       xmm27, xmm30, xmm27
    vpaddq       xmm25, xmm25, xmm25                        // 3
    vpxorq       xmm29, xmm3, xmm1                          // 3
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rdx, 64
    add          rcx, 32
    vpxorq       xmm30, xmm3, xmm5                          // 3
    add          r8, 32
    // 3: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm31, xmm29, xmm30
    vpunpckhqdq  xmm29, xmm29, xmm30
    vpternlogq   xmm21, xmm29, xmm28, 150
    vpxorq       xmm28, xmm31, xmm29
    vpaddq       xmm29, xmm21, xmm21
    vpternlogq   xmm28, xmm23, xmm25, 150
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm23, xmm18, xmm29, 150
    vpternlogq   xmm28, xmm16, xmm21, 150
    // 14: y_over_x = q.lam + q.x
    vpxorq       xmm20, xmm23, xmm20
    vpxorq       xmm19, xmm28, xmm19
    vpunpcklqdq  xmm21, xmm20, xmm19                        // 10
    vpunpckhqdq  xmm19, xmm20, xmm19                        // 10
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm20, xmm21, [rip + .Lskylake_gls254_squared_slot_c10]
    vpandq       xmm23, xmm19, [rip + .Lskylake_gls254_squared_slot_c4] // 10
    vpandq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_slot_c6] // 10
    vpsrlq       xmm20, xmm20, 63
    vpternlogq   xmm23, xmm24, [rip + .Lskylake_gls254_squared_slot_c3], 120 // 10
    vpternlogq   xmm19, xmm24, [rip + .Lskylake_gls254_squared_slot_c5], 120 // 10
    vpternlogq   xmm21, xmm20, [rip + .Lskylake_gls254_squared_slot_c0], 40
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_slot_c0] // 10
    vpslld       xmm20, xmm21, 31
    vpunpckldq   xmm21, xmm23, xmm19                        // 12
    vpunpckhdq   xmm19, xmm23, xmm19                        // 12
    vpsrad       xmm20, xmm20, 31
    vpxorq       xmm19, xmm21, xmm19                        // 12
    vpshufd      xmm20, xmm20, 0
    // 12: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpcklqdq  xmm21, xmm27, xmm19
    vpunpckhqdq  xmm19, xmm27, xmm19
    vpxorq       xmm19, xmm21, xmm19
    vpslld       xmm21, xmm19, 16
    vpxorq       xmm19, xmm19, xmm21
    vpslld       xmm21, xmm19, 8
    vpxorq       xmm19, xmm19, xmm21
    vpslld       xmm21, xmm19, 4
    vpxorq       xmm19, xmm19, xmm21
    vpslld       xmm21, xmm19, 2
    vpxorq       xmm19, xmm19, xmm21
    vpaddd       xmm21, xmm19, xmm19
    vpxorq       xmm19, xmm19, xmm21
    vpsrad       xmm19, xmm19, 31
    vpshufd      xmm21, xmm19, 0
    vpshufd      xmm23, xmm19, 85
    vpshufd      xmm25, xmm19, 170
    vpshufd      xmm19, xmm19, 255
    vpandnq      xmm27, xmm26, xmm21
    vpxorq       xmm26, xmm26, xmm21
    vpandq       xmm25, xmm23, xmm25
    vpternlogq   xmm19, xmm21, xmm23, 96
    vpandnq      xmm21, xmm26, xmm25
    vpternlogq   xmm19, xmm26, xmm25, 144
    // 16: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       xmm23, xmm19, [rip + .Lskylake_gls254_squared_slot_c9]
    vpternlogq   xmm19, xmm27, xmm21, 150                   // 15
    vpternlogq   xmm23, xmm21, [rip + .Lskylake_gls254_squared_slot_c8], 120
    vpandnq      xmm19, xmm20, xmm19                        // 15
    vpternlogq   xmm23, xmm27, [rip + .Lskylake_gls254_squared_slot_c7], 120
    // 17: store r
    vmovdqu64    [rdi], xmm19
    vmovdqu64    [rdi + 16], xmm22
    vmovdqu64    [rdi + 32], xmm24
    vmovdqu64    [rdi + 48], xmm23
    vmovdqu64    xmm19, [rip + .Lskylake_gls254_squared_slot_c10]
    vmovdqu64    [rdi + 64], xmm19
    mov          rdi, rax
    dec          r9
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 232
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 72
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_squared_slot, %function
    .size gharial_skylake_gls254_squared_slot, . - gharial_skylake_gls254_squared_slot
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
.Lskylake_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_slot_c1:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Lskylake_gls254_squared_slot_c2:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Lskylake_gls254_squared_slot_c10:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_slot_c4:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Lskylake_gls254_squared_slot_c6:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Lskylake_gls254_squared_slot_c3:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Lskylake_gls254_squared_slot_c5:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Lskylake_gls254_squared_slot_c9:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 16
.Lskylake_gls254_squared_slot_c8:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Lskylake_gls254_squared_slot_c7:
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
