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
// void gharial_ivybridge_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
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
// Needs    AVX, PCLMULQDQ
// Cost     354 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 72 bytes
//          of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_squared_slot_each _gharial_ivybridge_gls254_squared_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_squared_slot_each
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
21:
    // 1: point.lam = lam + 1
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_squared_slot_each_c0]
    // 2: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rdx]
    vpxor        xmm3, xmm1, xmm2
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpxor        xmm6, xmm4, xmm5
    // 3: d_lambda = p.lam + q.lam
    vmovdqu      xmm7, [rsi + 48]
    vmovdqu      xmm8, [rdx + 48]
    vpxor        xmm8, xmm7, xmm8
    vmovdqu      xmm9, [rsi + 32]
    vpxor        xmm0, xmm9, xmm0
    // 4: m = q.x*d_lambda
    vpxor        xmm10, xmm2, xmm5
    // 2: dx_squared = (p.x + q.x)^2
    vpunpcklqdq  xmm11, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpsrlq       xmm6, xmm3, 32
    vpxor        xmm3, xmm3, xmm6
    vpsllq       xmm6, xmm3, 32
    vpxor        xmm6, xmm11, xmm6
    vpand        xmm11, xmm6, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpsrlq       xmm6, xmm6, 4
    vmovdqu      xmm12, [rip + .Livybridge_gls254_squared_slot_each_c2]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpshufb      xmm6, xmm12, xmm6
    vpand        xmm13, xmm3, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpsrlq       xmm3, xmm3, 4
    vmovdqu      xmm14, [rip + .Livybridge_gls254_squared_slot_each_c3]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpshufb      xmm3, xmm14, xmm3
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm3, xmm6, xmm3
    vpunpcklbw   xmm6, xmm11, xmm3
    vpunpckhbw   xmm3, xmm11, xmm3
    vpxor        xmm6, xmm6, xmm3
    // 5: denominator = dx_squared*d_lambda
    vpxor        xmm11, xmm0, xmm8
    // 4: m = q.x*d_lambda
    vpblendw     xmm13, xmm2, xmm0, 240
    vshufps      xmm15, xmm2, xmm0, 78
    vpxor        xmm13, xmm13, xmm15
    vpblendw     xmm15, xmm5, xmm8, 240
    vshufps      xmm14, xmm5, xmm8, 78
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm13, xmm14
    vpclmulqdq   xmm12, xmm2, xmm0, 0
    vmovdqu      [rsp], xmm7                                // spill
    vpclmulqdq   xmm7, xmm5, xmm8, 0
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpclmulqdq   xmm3, xmm10, xmm11, 0
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm2, xmm2, xmm0, 17
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm5, xmm5, xmm8, 17
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm5, xmm2, xmm5
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm2, xmm2, xmm10
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpclmulqdq   xmm13, xmm15, xmm15, 16
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm13, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpunpcklqdq  xmm7, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpunpcklqdq  xmm5, xmm10, xmm12
    vpunpckhqdq  xmm10, xmm10, xmm12
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm5, xmm13, xmm5
    vpxor        xmm2, xmm2, xmm3
    // 6: fraction.x = p.x*d_lambda*m
    vpblendw     xmm3, xmm1, xmm0, 240
    vshufps      xmm7, xmm1, xmm0, 78
    vpxor        xmm3, xmm3, xmm7
    vpblendw     xmm7, xmm4, xmm8, 240
    vshufps      xmm10, xmm4, xmm8, 78
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm10, xmm3, xmm7
    vpxor        xmm12, xmm1, xmm4
    vpclmulqdq   xmm13, xmm1, xmm0, 0
    vpclmulqdq   xmm14, xmm4, xmm8, 0
    vpclmulqdq   xmm15, xmm12, xmm11, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm0, xmm1, xmm0, 17
    vpxor        xmm1, xmm13, xmm15
    vpclmulqdq   xmm4, xmm4, xmm8, 17
    vpclmulqdq   xmm8, xmm12, xmm11, 17
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm0, xmm0, xmm8
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    // 7: fraction.offset = p.lam + 1
    vpxor        xmm8, xmm9, [rip + .Livybridge_gls254_squared_slot_each_c0]
    // 6: fraction.x = p.x*d_lambda*m
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpxor        xmm7, xmm3, xmm7
    vpxor        xmm3, xmm3, xmm9
    vpunpcklqdq  xmm9, xmm14, xmm1
    vpunpckhqdq  xmm1, xmm14, xmm1
    vpunpcklqdq  xmm10, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm3, xmm5, xmm2
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm1
    // 8: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm1, xmm5, xmm2
    vpunpckhqdq  xmm7, xmm5, xmm2
    vpblendw     xmm9, xmm4, xmm5, 240                      // 6
    vshufps      xmm10, xmm4, xmm5, 78                      // 6
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm6, xmm7, [rsp + 16]
    // 6: fraction.x = p.x*d_lambda*m
    vpxor        xmm7, xmm9, xmm10
    vpblendw     xmm9, xmm0, xmm2, 240
    vshufps      xmm10, xmm0, xmm2, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm4, xmm0
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm9, xmm0, xmm2, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm9, xmm7
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm11, xmm3, 0
    vpclmulqdq   xmm3, xmm11, xmm3, 17
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm3, xmm9, xmm3
    vpunpcklqdq  xmm9, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm0, xmm0, xmm0
    // 9: point.x = x*inverse
    vmovdqu      xmm5, [rcx]
    vmovdqu      xmm7, [rcx + 16]
    vpxor        xmm10, xmm5, xmm7
    // 6: fraction.x = p.x*d_lambda*m
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm0, xmm0, xmm3
    // 10: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm3, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    // 9: point.x = x*inverse
    vpblendw     xmm4, xmm2, xmm5, 240
    vshufps      xmm6, xmm2, xmm5, 78
    vpxor        xmm4, xmm4, xmm6
    vpblendw     xmm6, xmm0, xmm7, 240
    vshufps      xmm9, xmm0, xmm7, 78
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm9, xmm4, xmm6
    vpxor        xmm11, xmm2, xmm0
    vpclmulqdq   xmm12, xmm2, xmm5, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 1
    vpclmulqdq   xmm13, xmm4, xmm10, 0
    vpxor        xmm2, xmm12, xmm2
    vpclmulqdq   xmm4, xmm11, xmm4, 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm0, xmm5, 16
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm14, xmm6, xmm10, 16
    vpxor        xmm0, xmm13, xmm0
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm11, xmm13, xmm14
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm6, xmm4, xmm6
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vpunpcklqdq  xmm11, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm6, xmm11, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm1, 32                             // 10
    vpunpcklqdq  xmm6, xmm8, [rsp]                          // 10
    vpunpckhqdq  xmm8, xmm8, [rsp]                          // 10
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm9, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm2                           // 10
    vpunpckhqdq  xmm2, xmm4, xmm0
    // 10: point.lam = slope^2*inverse + offset
    vpsllq       xmm11, xmm1, 32
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm11, xmm3, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpsrlq       xmm3, xmm3, 4
    vmovdqu      xmm12, [rip + .Livybridge_gls254_squared_slot_each_c2]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpshufb      xmm3, xmm12, xmm3
    vpand        xmm13, xmm1, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm14, [rip + .Livybridge_gls254_squared_slot_each_c3]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_squared_slot_each_c1]
    vpshufb      xmm1, xmm14, xmm1
    vpxor        xmm11, xmm11, xmm13
    vpand        xmm13, xmm2, [rip + .Livybridge_gls254_squared_slot_each_c4] // 11
    vpxor        xmm1, xmm3, xmm1
    vpand        xmm3, xmm2, [rip + .Livybridge_gls254_squared_slot_each_c5] // 11
    vpunpcklbw   xmm15, xmm11, xmm1
    vpunpckhbw   xmm1, xmm11, xmm1
    vpxor        xmm11, xmm15, xmm1
    vpblendw     xmm15, xmm11, xmm5, 240
    vshufps      xmm12, xmm11, xmm5, 78
    vpxor        xmm12, xmm15, xmm12
    vpblendw     xmm15, xmm1, xmm7, 240
    vshufps      xmm14, xmm1, xmm7, 78
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm12, xmm14
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        xmm9, xmm11, xmm1
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpclmulqdq   xmm0, xmm11, xmm5, 0
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpclmulqdq   xmm4, xmm1, xmm7, 0
    vmovdqu      [rsp + 48], xmm13                          // spill
    vpclmulqdq   xmm13, xmm9, xmm10, 0
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm5, xmm11, xmm5, 17
    vpxor        xmm0, xmm0, xmm13
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm7, xmm9, xmm10, 17
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm9, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm7
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpclmulqdq   xmm10, xmm15, xmm15, 16
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm5, xmm7
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm1, xmm10, xmm1
    vpand        xmm5, xmm2, [rip + .Livybridge_gls254_squared_slot_each_c6] // 11
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm4, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm2, [rip + .Livybridge_gls254_squared_slot_each_c8] // 11
    // 12: a mask from the spare bit on top of a half
    vmovdqu      xmm7, [r8 + 16]
    vpsrad       xmm7, xmm7, 31
    vpxor        xmm4, xmm4, xmm6                           // 10
    vpxor        xmm0, xmm0, xmm8                           // 10
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    vmovdqu      xmm6, [rsp + 48]                           // reload
    vpunpckldq   xmm8, xmm6, xmm3
    vpshufd      xmm7, xmm7, 255                            // 12
    // 14: y_over_x = q.lam + q.x
    vpxor        xmm4, xmm4, [rsp + 32]
    vpxor        xmm0, xmm0, [rsp + 16]
    vpunpckhdq   xmm3, xmm6, xmm3                           // 13
    // 15: move to the next items
    mov          rax, rdi
    add          rax, 80
    add          rsi, 64
    vpunpcklqdq  xmm6, xmm4, xmm0                           // 11
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 11
    vpxor        xmm3, xmm8, xmm3                           // 13
    add          rdx, 64
    // 16: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  xmm4, xmm6, [rip + .Livybridge_gls254_squared_slot_each_c13]
    vpand        xmm8, xmm0, [rip + .Livybridge_gls254_squared_slot_each_c7] // 11
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_squared_slot_each_c9] // 11
    add          rcx, 32                                    // 15
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm5, xmm5, xmm8                           // 11
    vpxor        xmm0, xmm1, xmm0                           // 11
    add          r8, 32                                     // 15
    vpxor        xmm1, xmm6, xmm4
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_squared_slot_each_c0] // 11
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_squared_slot_each_c0]
    vpunpckldq   xmm4, xmm5, xmm0                           // 13
    vpunpckhdq   xmm0, xmm5, xmm0                           // 13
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
    vpand        xmm5, xmm6, [rip + .Livybridge_gls254_squared_slot_each_c10]
    vpand        xmm0, xmm8, xmm0                           // 13
    vpandn       xmm7, xmm3, xmm4                           // 13
    vpxor        xmm3, xmm3, xmm4                           // 13
    vpand        xmm4, xmm7, [rip + .Livybridge_gls254_squared_slot_each_c11]
    vpandn       xmm0, xmm3, xmm0                           // 13
    vpand        xmm3, xmm0, [rip + .Livybridge_gls254_squared_slot_each_c12]
    vpxor        xmm0, xmm7, xmm0                           // 16
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm6, xmm0                           // 16
    vpxor        xmm3, xmm5, xmm3
    vpandn       xmm0, xmm1, xmm0                           // 16
    // 18: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      xmm0, [rsp]                                // reload
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm3
    vmovdqu      xmm0, [rip + .Livybridge_gls254_squared_slot_each_c13]
    vmovdqu      [rdi + 64], xmm0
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
    .type gharial_ivybridge_gls254_squared_slot_each, %function
    .size gharial_ivybridge_gls254_squared_slot_each, . - gharial_ivybridge_gls254_squared_slot_each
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
.Livybridge_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_squared_slot_each_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_squared_slot_each_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_squared_slot_each_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_squared_slot_each_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Livybridge_gls254_squared_slot_each_c5:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Livybridge_gls254_squared_slot_each_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Livybridge_gls254_squared_slot_each_c8:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Livybridge_gls254_squared_slot_each_c13:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_squared_slot_each_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Livybridge_gls254_squared_slot_each_c9:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Livybridge_gls254_squared_slot_each_c10:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 16
.Livybridge_gls254_squared_slot_each_c11:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Livybridge_gls254_squared_slot_each_c12:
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
