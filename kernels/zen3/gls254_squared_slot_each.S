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
// void gharial_zen3_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     388 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 200
//          bytes of stack, 448 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_slot_each _gharial_zen3_gls254_squared_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_slot_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    sub          rsp, 360
    .seh_stackalloc 360
    vmovaps      [rsp + 192], xmm6
    .seh_savexmm xmm6, 192
    vmovaps      [rsp + 208], xmm7
    .seh_savexmm xmm7, 208
    vmovaps      [rsp + 224], xmm8
    .seh_savexmm xmm8, 224
    vmovaps      [rsp + 240], xmm9
    .seh_savexmm xmm9, 240
    vmovaps      [rsp + 256], xmm10
    .seh_savexmm xmm10, 256
    vmovaps      [rsp + 272], xmm11
    .seh_savexmm xmm11, 272
    vmovaps      [rsp + 288], xmm12
    .seh_savexmm xmm12, 288
    vmovaps      [rsp + 304], xmm13
    .seh_savexmm xmm13, 304
    vmovaps      [rsp + 320], xmm14
    .seh_savexmm xmm14, 320
    vmovaps      [rsp + 336], xmm15
    .seh_savexmm xmm15, 336
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 432]
    mov          r9, [rsp + 440]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    sub          rsp, 184
    .cfi_def_cfa_offset 208
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rbp, [rsp + 24]
    and          rbp, -32
    mov          rax, r9
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, r9
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 80
    // 3: the place of each lane's item
    imul         rbx, r10, 64
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + rbx], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + rbx + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + rbx + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + rbx + 48], 1
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + rbx], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + rbx + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + rbx + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + rbx + 48], 1
    vmovdqu      xmm8, [rcx]
    vinserti128  ymm8, ymm8, [rcx + r10], 1
    vmovdqu      xmm9, [rcx + 16]
    vinserti128  ymm9, ymm9, [rcx + r10 + 16], 1
    vmovdqu      xmm10, [r8 + 16]
    vinserti128  ymm10, ymm10, [r8 + r10 + 16], 1
    // 6: point.lam = lam + 1
    vpxor        ymm6, ymm6, [rip + .Lzen3_gls254_squared_slot_each_c0]
    // 7: dx_squared = (p.x + q.x)^2
    vpxor        ymm11, ymm0, ymm4
    vpxor        ymm12, ymm1, ymm5
    // 8: d_lambda = p.lam + q.lam
    vpxor        ymm7, ymm3, ymm7
    vpxor        ymm6, ymm2, ymm6
    // 7: dx_squared = (p.x + q.x)^2
    vpunpcklqdq  ymm13, ymm11, ymm12
    vpunpckhqdq  ymm11, ymm11, ymm12
    vpsrlq       ymm12, ymm11, 32
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm11, 32
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm12, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpsrlq       ymm12, ymm12, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_squared_slot_each_c2]
    vpshufb      ymm13, ymm14, ymm13
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpshufb      ymm12, ymm14, ymm12
    vpand        ymm15, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpsrlq       ymm11, ymm11, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_squared_slot_each_c3]
    vpshufb      ymm15, ymm14, ymm15
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpshufb      ymm11, ymm14, ymm11
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm11, ymm12, ymm11
    vpunpcklbw   ymm12, ymm13, ymm11
    vpunpckhbw   ymm11, ymm13, ymm11
    vpxor        ymm12, ymm12, ymm11
    // 9: denominator = dx_squared*d_lambda
    vpxor        ymm13, ymm6, ymm7
    // 10: m = q.x*d_lambda
    vpblendd     ymm15, ymm4, ymm6, 204
    vshufps      ymm14, ymm4, ymm6, 78
    vpxor        ymm14, ymm15, ymm14
    vpblendd     ymm15, ymm5, ymm7, 204
    vmovdqu      [rbp], ymm10                               // spill
    vshufps      ymm10, ymm5, ymm7, 78
    vpxor        ymm10, ymm15, ymm10
    vpxor        ymm15, ymm14, ymm10
    vmovdqu      [rbp + 32], ymm3                           // spill
    vpxor        ymm3, ymm4, ymm5
    vmovdqu      [rbp + 64], ymm9                           // spill
    vpclmulqdq   ymm9, ymm4, ymm6, 0
    vmovdqu      [rbp + 96], ymm8                           // spill
    vpclmulqdq   ymm8, ymm5, ymm7, 0
    vmovdqu      [rbp + 128], ymm11                         // spill
    vpclmulqdq   ymm11, ymm3, ymm13, 0
    vpclmulqdq   ymm4, ymm4, ymm6, 17
    vpxor        ymm8, ymm9, ymm8
    vpclmulqdq   ymm5, ymm5, ymm7, 17
    vpxor        ymm9, ymm9, ymm11
    vpclmulqdq   ymm3, ymm3, ymm13, 17
    vpclmulqdq   ymm11, ymm14, ymm14, 16
    vpxor        ymm5, ymm4, ymm5
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm3, ymm4, ymm3
    vpclmulqdq   ymm4, ymm15, ymm15, 16
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm4, ymm11, ymm4
    vpunpcklqdq  ymm11, ymm8, ymm9
    vpunpckhqdq  ymm8, ymm8, ymm9
    vpunpcklqdq  ymm9, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpunpcklqdq  ymm5, ymm10, ymm4
    vpunpckhqdq  ymm4, ymm10, ymm4
    vpxor        ymm8, ymm8, ymm9
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm5, ymm5, ymm4
    vpxor        ymm4, ymm8, ymm4
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm11, ymm5
    vpxor        ymm3, ymm3, ymm4
    // 11: fraction.x = p.x*d_lambda*m
    vpblendd     ymm4, ymm0, ymm6, 204
    vshufps      ymm8, ymm0, ymm6, 78
    vpxor        ymm4, ymm4, ymm8
    vpblendd     ymm8, ymm1, ymm7, 204
    vshufps      ymm9, ymm1, ymm7, 78
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm9, ymm4, ymm8
    vpxor        ymm10, ymm0, ymm1
    vpclmulqdq   ymm11, ymm0, ymm6, 0
    vpclmulqdq   ymm14, ymm1, ymm7, 0
    vpclmulqdq   ymm15, ymm10, ymm13, 0
    vpclmulqdq   ymm0, ymm0, ymm6, 17
    vpxor        ymm6, ymm11, ymm14
    vpclmulqdq   ymm1, ymm1, ymm7, 17
    vpxor        ymm7, ymm11, ymm15
    vpclmulqdq   ymm10, ymm10, ymm13, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm0, ymm10
    // 12: fraction.offset = p.lam + 1
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_squared_slot_each_c0]
    // 11: fraction.x = p.x*d_lambda*m
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm8, ymm4, ymm8
    vpxor        ymm4, ymm4, ymm9
    vpunpcklqdq  ymm9, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, ymm4
    vpunpckhqdq  ymm4, ymm8, ymm4
    vpxor        ymm6, ymm6, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm0, ymm9, ymm0
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm1, ymm9, ymm1
    vpxor        ymm0, ymm0, ymm4
    vpblendd     ymm4, ymm1, ymm5, 204
    vshufps      ymm6, ymm1, ymm5, 78
    vpxor        ymm4, ymm4, ymm6
    vpblendd     ymm6, ymm0, ymm3, 204
    vshufps      ymm7, ymm0, ymm3, 78
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm4, ymm6
    vpxor        ymm8, ymm1, ymm0
    vpxor        ymm9, ymm5, ymm3
    vpclmulqdq   ymm10, ymm1, ymm5, 0
    vpclmulqdq   ymm1, ymm1, ymm5, 17
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm1, ymm10, ymm1
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm4, ymm10, ymm4
    vpclmulqdq   ymm10, ymm0, ymm3, 0
    vpclmulqdq   ymm0, ymm0, ymm3, 17
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm0, ymm10, ymm0
    vpclmulqdq   ymm10, ymm8, ymm9, 0
    vpclmulqdq   ymm8, ymm8, ymm9, 17
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm8, ymm10, ymm8
    vpunpcklqdq  ymm9, ymm1, ymm4
    vpunpckhqdq  ymm1, ymm1, ymm4
    vpunpcklqdq  ymm4, ymm0, ymm6
    vpunpckhqdq  ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm8, ymm7
    vpunpckhqdq  ymm7, ymm8, ymm7
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm0, ymm9, ymm0
    vpxor        ymm0, ymm0, ymm4
    vpaddq       ymm4, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm0, ymm0, ymm1
    // 13: fraction.slope = dx_squared + m
    vpunpcklqdq  ymm1, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpxor        ymm1, ymm12, ymm1
    vpxor        ymm3, ymm3, [rbp + 128]
    // 14: point.x = x*inverse
    vpblendd     ymm5, ymm4, [rbp + 96], 204
    vshufps      ymm6, ymm4, [rbp + 96], 78
    vpxor        ymm5, ymm5, ymm6
    vpblendd     ymm6, ymm0, [rbp + 64], 204
    vshufps      ymm7, ymm0, [rbp + 64], 78
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm5, ymm6
    vpxor        ymm8, ymm4, ymm0
    vmovdqu      ymm9, [rbp + 96]                           // reload
    vpxor        ymm10, ymm9, [rbp + 64]
    vpclmulqdq   ymm11, ymm4, ymm9, 0
    vpclmulqdq   ymm4, ymm4, [rbp + 64], 1
    vpclmulqdq   ymm12, ymm5, ymm10, 0
    vpclmulqdq   ymm5, ymm8, ymm5, 16
    vpxor        ymm4, ymm11, ymm4
    vpclmulqdq   ymm8, ymm8, ymm6, 17
    vpxor        ymm11, ymm11, ymm12
    vpclmulqdq   ymm12, ymm0, ymm9, 16
    vpclmulqdq   ymm0, ymm0, [rbp + 64], 17
    vpxor        ymm8, ymm5, ymm8
    vpclmulqdq   ymm6, ymm6, ymm10, 16
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm0, ymm12, ymm0
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpunpcklqdq  ymm7, ymm4, ymm11
    vpunpckhqdq  ymm4, ymm4, ymm11
    vpunpcklqdq  ymm11, ymm0, ymm6
    vpunpckhqdq  ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm4, ymm4, ymm11
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm6, ymm6, ymm5
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm0, ymm0, ymm6
    vpaddq       ymm5, ymm4, ymm4
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm0, ymm0, ymm4
    // 15: point.lam = slope^2*inverse + offset
    vpunpcklqdq  ymm4, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpunpcklqdq  ymm3, ymm2, [rbp + 32]
    vpunpckhqdq  ymm2, ymm2, [rbp + 32]
    // 16: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  ymm6, ymm5, ymm0
    // 15: point.lam = slope^2*inverse + offset
    vpsrlq       ymm7, ymm1, 32
    vpxor        ymm1, ymm1, ymm7
    vpsllq       ymm7, ymm1, 32
    vpxor        ymm4, ymm4, ymm7
    vpand        ymm7, ymm4, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm8, [rip + .Lzen3_gls254_squared_slot_each_c2]
    vpshufb      ymm7, ymm8, ymm7
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpshufb      ymm4, ymm8, ymm4
    vpand        ymm11, ymm1, [rip + .Lzen3_gls254_squared_slot_each_c1]
    vpsrlq       ymm1, ymm1, 4
    // 17: a mask from the spare bit on top of a half
    vmovdqu      ymm12, [rbp]                               // reload
    vpsrad       ymm12, ymm12, 31
    vmovdqu      ymm13, [rip + .Lzen3_gls254_squared_slot_each_c3] // 15
    vpshufb      ymm11, ymm13, ymm11                        // 15
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_squared_slot_each_c1] // 15
    vpshufd      ymm12, ymm12, 255
    vpshufb      ymm1, ymm13, ymm1                          // 15
    vpxor        ymm7, ymm7, ymm11                          // 15
    vpunpckhqdq  ymm11, ymm5, ymm0                          // 16
    vpxor        ymm1, ymm4, ymm1                           // 15
    vpand        ymm4, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c4] // 16
    // 15: point.lam = slope^2*inverse + offset
    vpunpcklbw   ymm14, ymm7, ymm1
    vpunpckhbw   ymm1, ymm7, ymm1
    vpxor        ymm7, ymm14, ymm1
    vpblendd     ymm14, ymm7, ymm9, 204
    vshufps      ymm15, ymm7, ymm9, 78
    vpxor        ymm14, ymm14, ymm15
    vpblendd     ymm15, ymm1, [rbp + 64], 204
    vshufps      ymm8, ymm1, [rbp + 64], 78
    vpxor        ymm8, ymm15, ymm8
    vpxor        ymm15, ymm14, ymm8
    vpxor        ymm13, ymm7, ymm1
    vmovdqu      [rbp], ymm6                                // spill
    vpclmulqdq   ymm6, ymm7, ymm9, 0
    vmovdqu      [rbp + 32], ymm12                          // spill
    vpclmulqdq   ymm12, ymm1, [rbp + 64], 0
    vmovdqu      [rbp + 128], ymm0                          // spill
    vpclmulqdq   ymm0, ymm13, ymm10, 0
    vpclmulqdq   ymm7, ymm7, ymm9, 17
    vpxor        ymm9, ymm6, ymm12
    vpclmulqdq   ymm1, ymm1, [rbp + 64], 17
    vpxor        ymm0, ymm6, ymm0
    vpclmulqdq   ymm6, ymm13, ymm10, 17
    vpclmulqdq   ymm10, ymm14, ymm14, 16
    vpxor        ymm1, ymm7, ymm1
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm6, ymm7, ymm6
    vpclmulqdq   ymm7, ymm15, ymm15, 16
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm7, ymm10, ymm7
    vpunpcklqdq  ymm10, ymm9, ymm0
    vpunpckhqdq  ymm0, ymm9, ymm0
    vpunpcklqdq  ymm9, ymm1, ymm6
    vpunpckhqdq  ymm1, ymm1, ymm6
    vpunpcklqdq  ymm6, ymm8, ymm7
    vpunpckhqdq  ymm7, ymm8, ymm7
    vpxor        ymm0, ymm0, ymm9
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm1, ymm10, ymm1
    vpand        ymm7, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c5] // 16
    vpxor        ymm1, ymm1, ymm6
    vpaddq       ymm6, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm0, ymm1, ymm0
    vpand        ymm1, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c6] // 16
    vpand        ymm8, ymm11, [rip + .Lzen3_gls254_squared_slot_each_c8] // 16
    vpxor        ymm3, ymm6, ymm3
    vpxor        ymm0, ymm0, ymm2
    // 18: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   ymm2, ymm4, ymm7
    vpunpckhdq   ymm4, ymm4, ymm7
    // 19: y_over_x = q.lam + q.x
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm0, [rbp + 128]
    // 20: move to the next items
    add          rsi, 128
    vpxor        ymm2, ymm2, ymm4                           // 18
    add          rdx, 128
    vpunpcklqdq  ymm4, ymm3, ymm0                           // 16
    vpunpckhqdq  ymm0, ymm3, ymm0                           // 16
    add          rcx, 64
    add          r8, 64
    // 21: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  ymm3, ymm4, [rip + .Lzen3_gls254_squared_slot_each_c13]
    vpand        ymm5, ymm0, [rip + .Lzen3_gls254_squared_slot_each_c7] // 16
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_squared_slot_each_c9] // 16
    add          r9, -2                                     // 20
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm1, ymm1, ymm5                           // 16
    vpxor        ymm0, ymm8, ymm0                           // 16
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_squared_slot_each_c0] // 16
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_squared_slot_each_c0]
    vpunpckldq   ymm4, ymm1, ymm0                           // 18
    vpunpckhdq   ymm0, ymm1, ymm0                           // 18
    vpslld       ymm1, ymm3, 31
    vpxor        ymm0, ymm4, ymm0                           // 18
    vpsrad       ymm1, ymm1, 31
    vpunpcklqdq  ymm3, ymm2, ymm0                           // 18
    vpunpckhqdq  ymm0, ymm2, ymm0                           // 18
    vpshufd      ymm1, ymm1, 0
    // 18: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpxor        ymm0, ymm3, ymm0
    vpslld       ymm2, ymm0, 16
    vpxor        ymm0, ymm0, ymm2
    vpslld       ymm2, ymm0, 8
    vpxor        ymm0, ymm0, ymm2
    vpslld       ymm2, ymm0, 4
    vpxor        ymm0, ymm0, ymm2
    vpslld       ymm2, ymm0, 2
    vpxor        ymm0, ymm0, ymm2
    vpaddd       ymm2, ymm0, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpsrad       ymm0, ymm0, 31
    vpshufd      ymm2, ymm0, 0
    vpshufd      ymm3, ymm0, 85
    vpshufd      ymm4, ymm0, 170
    vpshufd      ymm0, ymm0, 255
    vmovdqu      ymm5, [rbp + 32]                           // reload
    vpandn       ymm6, ymm5, ymm2
    vpxor        ymm7, ymm2, ymm3
    vpand        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm5, ymm2
    // 22: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpand        ymm4, ymm6, [rip + .Lzen3_gls254_squared_slot_each_c10]
    vpand        ymm0, ymm7, ymm0                           // 18
    vpandn       ymm5, ymm2, ymm3                           // 18
    vpxor        ymm2, ymm2, ymm3                           // 18
    vpand        ymm3, ymm5, [rip + .Lzen3_gls254_squared_slot_each_c11]
    vpandn       ymm0, ymm2, ymm0                           // 18
    vpand        ymm2, ymm0, [rip + .Lzen3_gls254_squared_slot_each_c12]
    vpxor        ymm0, ymm5, ymm0                           // 21
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm0, ymm6, ymm0                           // 21
    vpxor        ymm2, ymm4, ymm2
    vpandn       ymm0, ymm1, ymm0                           // 21
    // 23: store r
    vmovdqu      [rdi], xmm0
    vextracti128 [rdi + r11], ymm0, 1
    vmovdqu      ymm0, [rbp]                                // reload
    vmovdqu      [rdi + 16], xmm0
    vextracti128 [rdi + r11 + 16], ymm0, 1
    vmovdqu      [rdi + 32], xmm11
    vextracti128 [rdi + r11 + 32], ymm11, 1
    vmovdqu      [rdi + 48], xmm2
    vextracti128 [rdi + r11 + 48], ymm2, 1
    vmovdqu      ymm0, [rip + .Lzen3_gls254_squared_slot_each_c13]
    vmovdqu      [rdi + 64], xmm0
    vextracti128 [rdi + r11 + 64], ymm0, 1
    add          rdi, 160                                   // 20
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 192]
    vmovaps      xmm7, [rsp + 208]
    vmovaps      xmm8, [rsp + 224]
    vmovaps      xmm9, [rsp + 240]
    vmovaps      xmm10, [rsp + 256]
    vmovaps      xmm11, [rsp + 272]
    vmovaps      xmm12, [rsp + 288]
    vmovaps      xmm13, [rsp + 304]
    vmovaps      xmm14, [rsp + 320]
    vmovaps      xmm15, [rsp + 336]
    add          rsp, 360
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 184
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_squared_slot_each, %function
    .size gharial_zen3_gls254_squared_slot_each, . - gharial_zen3_gls254_squared_slot_each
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
    .balign 32
.Lzen3_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_slot_each_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_squared_slot_each_c2:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_squared_slot_each_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_squared_slot_each_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 32
.Lzen3_gls254_squared_slot_each_c5:
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .balign 32
.Lzen3_gls254_squared_slot_each_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 32
.Lzen3_gls254_squared_slot_each_c8:
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .balign 32
.Lzen3_gls254_squared_slot_each_c13:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_slot_each_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 32
.Lzen3_gls254_squared_slot_each_c9:
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .balign 32
.Lzen3_gls254_squared_slot_each_c10:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00, 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 32
.Lzen3_gls254_squared_slot_each_c11:
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .balign 32
.Lzen3_gls254_squared_slot_each_c12:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00, 0x3fa00fe7f401feff, 0x401fefe803fdff00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
