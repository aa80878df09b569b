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
// void gharial_haswell_gls254_squared_slot(gls254_slot r[], const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     356 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 152
//          bytes of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_squared_slot _gharial_haswell_gls254_squared_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_squared_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 312
    .seh_stackalloc 312
    vmovaps      [rsp + 144], xmm6
    .seh_savexmm xmm6, 144
    vmovaps      [rsp + 160], xmm7
    .seh_savexmm xmm7, 160
    vmovaps      [rsp + 176], xmm8
    .seh_savexmm xmm8, 176
    vmovaps      [rsp + 192], xmm9
    .seh_savexmm xmm9, 192
    vmovaps      [rsp + 208], xmm10
    .seh_savexmm xmm10, 208
    vmovaps      [rsp + 224], xmm11
    .seh_savexmm xmm11, 224
    vmovaps      [rsp + 240], xmm12
    .seh_savexmm xmm12, 240
    vmovaps      [rsp + 256], xmm13
    .seh_savexmm xmm13, 256
    vmovaps      [rsp + 272], xmm14
    .seh_savexmm xmm14, 272
    vmovaps      [rsp + 288], xmm15
    .seh_savexmm xmm15, 288
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 368]
    mov          r9, [rsp + 376]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
.endif
    // 1: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    // 2: fraction.offset = p.lam + 1
    vmovdqu      xmm3, [rsi + 32]
    vpxor        xmm4, xmm3, [rip + .Lhaswell_gls254_squared_slot_c0]
    // 3: point.lam = slope^2*inverse + offset
    vmovdqu      xmm5, [rsi + 48]
    vpunpcklqdq  xmm6, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      [rsp + 32], xmm2                           // spill
    vmovdqu      [rsp + 48], xmm3                           // spill
    vmovdqu      [rsp + 64], xmm5                           // spill
    vmovdqu      [rsp + 80], xmm6                           // spill
    vmovdqu      [rsp + 96], xmm4                           // spill
21:
    // 4: point.lam = lam + 1
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_squared_slot_c0]
    // 5: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm1, [rdx]
    vpxor        xmm2, xmm1, [rsp]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm4, xmm3, [rsp + 16]
    // 6: d_lambda = p.lam + q.lam
    vmovdqu      xmm5, [rdx + 48]
    vpxor        xmm5, xmm5, [rsp + 64]
    vpxor        xmm0, xmm0, [rsp + 48]
    // 5: dx_squared = (p.x + q.x)^2
    vpunpcklqdq  xmm6, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpsrlq       xmm4, xmm2, 32
    vpxor        xmm2, xmm2, xmm4
    vpsllq       xmm4, xmm2, 32
    vpxor        xmm4, xmm6, xmm4
    vpand        xmm6, xmm4, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm7, [rip + .Lhaswell_gls254_squared_slot_c2]
    vpshufb      xmm6, xmm7, xmm6
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpshufb      xmm4, xmm7, xmm4
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_squared_slot_c3]
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpshufb      xmm2, xmm9, xmm2
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm2, xmm4, xmm2
    vpunpcklbw   xmm4, xmm6, xmm2
    vpunpckhbw   xmm2, xmm6, xmm2
    vpxor        xmm4, xmm4, xmm2
    // 7: denominator = dx_squared*d_lambda
    vpxor        xmm6, xmm0, xmm5
    // 8: m = q.x*d_lambda
    vpblendd     xmm8, xmm1, xmm0, 204
    vshufps      xmm10, xmm1, xmm0, 78
    vpxor        xmm8, xmm8, xmm10
    vpblendd     xmm10, xmm3, xmm5, 204
    vshufps      xmm11, xmm3, xmm5, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm10
    vpxor        xmm12, xmm1, xmm3
    vpclmulqdq   xmm13, xmm1, xmm0, 0
    vpclmulqdq   xmm14, xmm3, xmm5, 0
    vpclmulqdq   xmm15, xmm12, xmm6, 0
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm12, xmm12, xmm6, 17
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm3, xmm1, xmm3
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm1, xmm1, xmm12
    vpxor        xmm10, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm14, xmm13
    vpunpckhqdq  xmm12, xmm14, xmm13
    vpunpcklqdq  xmm13, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpunpcklqdq  xmm3, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpxor        xmm10, xmm12, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm1, xmm1, xmm8
    // 1: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm8, [rsp]                                // reload
    vpblendd     xmm10, xmm8, xmm0, 204
    vshufps      xmm11, xmm8, xmm0, 78
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 16]                          // reload
    vpblendd     xmm12, xmm11, xmm5, 204
    vshufps      xmm13, xmm11, xmm5, 78
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm13, xmm10, xmm12
    vpclmulqdq   xmm14, xmm8, xmm0, 0
    vpclmulqdq   xmm15, xmm11, xmm5, 0
    vpclmulqdq   xmm9, xmm6, [rsp + 32], 0
    vpclmulqdq   xmm0, xmm8, xmm0, 17
    vpclmulqdq   xmm5, xmm11, xmm5, 17
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm6, xmm6, [rsp + 32], 17
    vpxor        xmm9, xmm14, xmm9
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm5, xmm0, xmm5
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm6, xmm10, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpunpcklqdq  xmm12, xmm15, xmm9
    vpunpckhqdq  xmm9, xmm15, xmm9
    vpunpcklqdq  xmm13, xmm5, xmm0
    vpunpckhqdq  xmm0, xmm5, xmm0
    vpunpcklqdq  xmm5, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpxor        xmm9, xmm9, xmm13
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm0, xmm12, xmm0
    vpxor        xmm9, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm0, xmm0, xmm6
    // 9: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm6, xmm3, xmm1
    vpunpckhqdq  xmm10, xmm3, xmm1
    vpblendd     xmm12, xmm5, xmm3, 204                     // 1
    vshufps      xmm13, xmm5, xmm3, 78                      // 1
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm2, xmm2, xmm10
    // 1: fraction.x = p.x*d_lambda*m
    vpxor        xmm6, xmm12, xmm13
    vpblendd     xmm10, xmm0, xmm1, 204
    vshufps      xmm12, xmm0, xmm1, 78
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm12, xmm6, xmm10
    vpxor        xmm13, xmm5, xmm0
    vpclmulqdq   xmm14, xmm5, xmm3, 0
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm12, xmm0, xmm1, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm12, xmm6
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm6, xmm13, xmm9, 0
    vpclmulqdq   xmm9, xmm13, xmm9, 17
    vpxor        xmm10, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm6, xmm10
    vpunpckhqdq  xmm6, xmm6, xmm10
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    // 10: point.x = x*inverse
    vmovdqu      xmm5, [rcx]
    vmovdqu      xmm10, [rcx + 16]
    vpxor        xmm12, xmm5, xmm10
    // 1: fraction.x = p.x*d_lambda*m
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm2                           // 3
    vpunpckhqdq  xmm2, xmm4, xmm2                           // 3
    // 10: point.x = x*inverse
    vpblendd     xmm4, xmm1, xmm5, 204
    vshufps      xmm6, xmm1, xmm5, 78
    vpxor        xmm4, xmm4, xmm6
    vpblendd     xmm6, xmm0, xmm10, 204
    vshufps      xmm9, xmm0, xmm10, 78
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm9, xmm4, xmm6
    vpxor        xmm13, xmm1, xmm0
    vpclmulqdq   xmm14, xmm1, xmm5, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 1
    vpclmulqdq   xmm15, xmm4, xmm12, 0
    vpclmulqdq   xmm4, xmm13, xmm4, 16
    vpclmulqdq   xmm13, xmm13, xmm6, 17
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm6, xmm6, xmm12, 16
    vpxor        xmm14, xmm14, xmm15
    vpclmulqdq   xmm15, xmm0, xmm5, 16
    vpclmulqdq   xmm0, xmm0, xmm10, 17
    vpxor        xmm13, xmm4, xmm13
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm1, xmm14
    vpunpckhqdq  xmm1, xmm1, xmm14
    vpunpcklqdq  xmm14, xmm0, xmm6
    vpunpckhqdq  xmm0, xmm0, xmm6
    vpunpcklqdq  xmm6, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpxor        xmm1, xmm1, xmm14
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm6, xmm6, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 32                             // 3
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpxor        xmm1, xmm2, xmm1                           // 3
    vpunpckhqdq  xmm2, xmm4, xmm0
    // 3: point.lam = slope^2*inverse + offset
    vpsllq       xmm9, xmm1, 32
    vpxor        xmm3, xmm3, xmm9
    vpand        xmm9, xmm3, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm9, xmm7, xmm9
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpshufb      xmm3, xmm7, xmm3
    vpand        xmm13, xmm1, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm14, [rip + .Lhaswell_gls254_squared_slot_c3]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_squared_slot_c1]
    vpshufb      xmm1, xmm14, xmm1
    vpxor        xmm9, xmm9, xmm13
    vpand        xmm13, xmm2, [rip + .Lhaswell_gls254_squared_slot_c4] // 11
    vpxor        xmm1, xmm3, xmm1
    vpand        xmm3, xmm2, [rip + .Lhaswell_gls254_squared_slot_c5] // 11
    vpunpcklbw   xmm15, xmm9, xmm1
    vpunpckhbw   xmm1, xmm9, xmm1
    vpxor        xmm9, xmm15, xmm1
    vpblendd     xmm15, xmm9, xmm5, 204
    vshufps      xmm7, xmm9, xmm5, 78
    vpxor        xmm7, xmm15, xmm7
    vpblendd     xmm15, xmm1, xmm10, 204
    vshufps      xmm8, xmm1, xmm10, 78
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm15, xmm7, xmm8
    vpxor        xmm11, xmm9, xmm1
    vpclmulqdq   xmm14, xmm9, xmm5, 0
    vmovdqu      [rsp + 112], xmm6                          // spill
    vpclmulqdq   xmm6, xmm1, xmm10, 0
    vmovdqu      [rsp + 128], xmm0                          // spill
    vpclmulqdq   xmm0, xmm11, xmm12, 0
    vpclmulqdq   xmm5, xmm9, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm6, xmm14, xmm6
    vpclmulqdq   xmm9, xmm11, xmm12, 17
    vpxor        xmm0, xmm14, xmm0
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm10, xmm15, xmm15, 16
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm8, xmm7, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm9, xmm6, xmm0
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpunpcklqdq  xmm6, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm1, xmm9, xmm1
    vpand        xmm6, xmm2, [rip + .Lhaswell_gls254_squared_slot_c6] // 11
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm2, [rip + .Lhaswell_gls254_squared_slot_c8] // 11
    // 12: a mask from the spare bit on top of a half
    vmovdqu      xmm7, [r8 + 16]
    vpsrad       xmm7, xmm7, 31
    vpxor        xmm5, xmm5, [rsp + 80]                     // 3
    vpxor        xmm0, xmm0, [rsp + 96]                     // 3
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm8, xmm13, xmm3
    vpshufd      xmm7, xmm7, 255                            // 12
    // 14: y_over_x = q.lam + q.x
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm0, xmm0, [rsp + 128]
    vpunpckhdq   xmm3, xmm13, xmm3                          // 13
    // 15: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rdx, 64
    vpunpcklqdq  xmm5, xmm4, xmm0                           // 11
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 11
    vpxor        xmm3, xmm8, xmm3                           // 13
    add          rcx, 32
    // 16: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm4, xmm5, [rip + .Lhaswell_gls254_squared_slot_c13]
    vpand        xmm8, xmm0, [rip + .Lhaswell_gls254_squared_slot_c7] // 11
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_squared_slot_c9] // 11
    add          r8, 32                                     // 15
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm6, xmm8                           // 11
    vpxor        xmm0, xmm1, xmm0                           // 11
    vpxor        xmm1, xmm5, xmm4
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_squared_slot_c0] // 11
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_squared_slot_c0]
    vpunpckldq   xmm4, xmm6, xmm0                           // 13
    vpunpckhdq   xmm0, xmm6, xmm0                           // 13
    vpslld       xmm1, xmm1, 31
    vpxor        xmm0, xmm4, xmm0                           // 13
    vpsrad       xmm1, xmm1, 31
    vpunpcklqdq  xmm4, xmm3, xmm0                           // 13
    vpunpckhqdq  xmm0, xmm3, xmm0                           // 13
    vpshufd      xmm1, xmm1, 0
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpxor        xmm0, xmm4, xmm0
    vpslld       xmm3, xmm0, 16
    vpxor        xmm0, xmm0, xmm3
    vpslld       xmm3, xmm0, 8
    vpxor        xmm0, xmm0, xmm3
    vpslld       xmm3, xmm0, 4
    vpxor        xmm0, xmm0, xmm3
    vpslld       xmm3, xmm0, 2
    vpxor        xmm0, xmm0, xmm3
    vpaddd       xmm3, xmm0, xmm0
    vpxor        xmm0, xmm0, xmm3
    vpsrad       xmm0, xmm0, 31
    vpshufd      xmm3, xmm0, 0
    vpshufd      xmm4, xmm0, 85
    vpshufd      xmm5, xmm0, 170
    vpshufd      xmm0, xmm0, 255
    vpandn       xmm6, xmm7, xmm3
    vpxor        xmm8, xmm3, xmm4
    vpand        xmm4, xmm4, xmm5
    vpxor        xmm3, xmm7, xmm3
    // 17: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpand        xmm5, xmm6, [rip + .Lhaswell_gls254_squared_slot_c10]
    vpand        xmm0, xmm8, xmm0                           // 13
    vpandn       xmm7, xmm3, xmm4                           // 13
    vpxor        xmm3, xmm3, xmm4                           // 13
    vpand        xmm4, xmm7, [rip + .Lhaswell_gls254_squared_slot_c11]
    vpandn       xmm0, xmm3, xmm0                           // 13
    vpand        xmm3, xmm0, [rip + .Lhaswell_gls254_squared_slot_c12]
    vpxor        xmm0, xmm7, xmm0                           // 16
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm6, xmm0                           // 16
    vpxor        xmm3, xmm5, xmm3
    vpandn       xmm0, xmm1, xmm0                           // 16
    // 18: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      xmm0, [rsp + 112]                          // reload
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm3
    vmovdqu      xmm0, [rip + .Lhaswell_gls254_squared_slot_c13]
    vmovdqu      [rdi + 64], xmm0
    mov          rdi, rax
    dec          r9
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 144]
    vmovaps      xmm7, [rsp + 160]
    vmovaps      xmm8, [rsp + 176]
    vmovaps      xmm9, [rsp + 192]
    vmovaps      xmm10, [rsp + 208]
    vmovaps      xmm11, [rsp + 224]
    vmovaps      xmm12, [rsp + 240]
    vmovaps      xmm13, [rsp + 256]
    vmovaps      xmm14, [rsp + 272]
    vmovaps      xmm15, [rsp + 288]
    add          rsp, 312
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_squared_slot, %function
    .size gharial_haswell_gls254_squared_slot, . - gharial_haswell_gls254_squared_slot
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
.Lhaswell_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_squared_slot_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_squared_slot_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_squared_slot_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_squared_slot_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Lhaswell_gls254_squared_slot_c5:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Lhaswell_gls254_squared_slot_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Lhaswell_gls254_squared_slot_c8:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Lhaswell_gls254_squared_slot_c13:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_squared_slot_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Lhaswell_gls254_squared_slot_c9:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Lhaswell_gls254_squared_slot_c10:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 16
.Lhaswell_gls254_squared_slot_c11:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Lhaswell_gls254_squared_slot_c12:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
