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
// void gharial_zen3_gls254_squared_slot(gls254_slot r[], const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     391 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 320
//          bytes of stack, 448 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_slot _gharial_zen3_gls254_squared_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 480
    .seh_stackalloc 480
    vmovaps      [rsp + 320], xmm6
    .seh_savexmm xmm6, 320
    vmovaps      [rsp + 336], xmm7
    .seh_savexmm xmm7, 336
    vmovaps      [rsp + 352], xmm8
    .seh_savexmm xmm8, 352
    vmovaps      [rsp + 368], xmm9
    .seh_savexmm xmm9, 368
    vmovaps      [rsp + 384], xmm10
    .seh_savexmm xmm10, 384
    vmovaps      [rsp + 400], xmm11
    .seh_savexmm xmm11, 400
    vmovaps      [rsp + 416], xmm12
    .seh_savexmm xmm12, 416
    vmovaps      [rsp + 432], xmm13
    .seh_savexmm xmm13, 432
    vmovaps      [rsp + 448], xmm14
    .seh_savexmm xmm14, 448
    vmovaps      [rsp + 464], xmm15
    .seh_savexmm xmm15, 464
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 544]
    mov          r9, [rsp + 552]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 312
    .cfi_def_cfa_offset 328
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rbx, [rsp + 24]
    and          rbx, -32
    // 2: copy each shared operand to every lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, xmm3, 1
    // 3: fraction.x = p.x*d_lambda*m
    mov          rax, r9
    add          rax, 1
    vpxor        ymm4, ymm0, ymm1
    // 4: fraction.offset = p.lam + 1
    vpxor        ymm5, ymm2, [rip + .Lzen3_gls254_squared_slot_c0]
    // 5: point.lam = slope^2*inverse + offset
    shr          rax, 1
    vpunpcklqdq  ymm6, ymm5, ymm3
    vpunpckhqdq  ymm5, ymm5, ymm3
    vmovdqu      [rbx], ymm0                                // spill
    vmovdqu      [rbx + 32], ymm1                           // spill
    vmovdqu      [rbx + 64], ymm2                           // spill
    vmovdqu      [rbx + 96], ymm3                           // spill
    vmovdqu      [rbx + 128], ymm4                          // spill
    vmovdqu      [rbx + 160], ymm6                          // spill
    vmovdqu      [rbx + 192], ymm5                          // spill
21:
    // 6: the place of each lane's item
    mov          r10, r9
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 80
    // 7: the place of each lane's item
    imul         rsi, r10, 64
    // 8: the place of each lane's item
    imul         r10, r10, 32
    // 9: load an item into each lane
    vmovdqu      xmm0, [rdx]
    vinserti128  ymm0, ymm0, [rdx + rsi], 1
    vmovdqu      xmm1, [rdx + 16]
    vinserti128  ymm1, ymm1, [rdx + rsi + 16], 1
    vmovdqu      xmm2, [rdx + 32]
    vinserti128  ymm2, ymm2, [rdx + rsi + 32], 1
    vmovdqu      xmm3, [rdx + 48]
    vinserti128  ymm3, ymm3, [rdx + rsi + 48], 1
    vmovdqu      xmm4, [rcx]
    vinserti128  ymm4, ymm4, [rcx + r10], 1
    vmovdqu      xmm5, [rcx + 16]
    vinserti128  ymm5, ymm5, [rcx + r10 + 16], 1
    vmovdqu      xmm6, [r8 + 16]
    vinserti128  ymm6, ymm6, [r8 + r10 + 16], 1
    // 10: point.lam = lam + 1
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_squared_slot_c0]
    // 11: dx_squared = (p.x + q.x)^2
    vpxor        ymm7, ymm0, [rbx]
    vpxor        ymm8, ymm1, [rbx + 32]
    // 12: d_lambda = p.lam + q.lam
    vpxor        ymm3, ymm3, [rbx + 96]
    vpxor        ymm2, ymm2, [rbx + 64]
    // 11: dx_squared = (p.x + q.x)^2
    vpunpcklqdq  ymm9, ymm7, ymm8
    vpunpckhqdq  ymm7, ymm7, ymm8
    vpsrlq       ymm8, ymm7, 32
    vpxor        ymm7, ymm7, ymm8
    vpsllq       ymm8, ymm7, 32
    vpxor        ymm8, ymm9, ymm8
    vpand        ymm9, ymm8, [rip + .Lzen3_gls254_squared_slot_c1]
    vpsrlq       ymm8, ymm8, 4
    vmovdqu      ymm10, [rip + .Lzen3_gls254_squared_slot_c2]
    vpshufb      ymm9, ymm10, ymm9
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_squared_slot_c1]
    vpshufb      ymm8, ymm10, ymm8
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_squared_slot_c1]
    vpsrlq       ymm7, ymm7, 4
    vmovdqu      ymm12, [rip + .Lzen3_gls254_squared_slot_c3]
    vpshufb      ymm11, ymm12, ymm11
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_squared_slot_c1]
    vpshufb      ymm7, ymm12, ymm7
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm7, ymm8, ymm7
    vpunpcklbw   ymm8, ymm9, ymm7
    vpunpckhbw   ymm7, ymm9, ymm7
    vpxor        ymm8, ymm8, ymm7
    // 13: denominator = dx_squared*d_lambda
    vpxor        ymm9, ymm2, ymm3
    // 14: m = q.x*d_lambda
    vpblendd     ymm11, ymm0, ymm2, 204
    vshufps      ymm13, ymm0, ymm2, 78
    vpxor        ymm11, ymm11, ymm13
    vpblendd     ymm13, ymm1, ymm3, 204
    vshufps      ymm14, ymm1, ymm3, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm11, ymm13
    vpxor        ymm15, ymm0, ymm1
    vpclmulqdq   ymm12, ymm0, ymm2, 0
    vpclmulqdq   ymm10, ymm1, ymm3, 0
    vmovdqu      [rbx + 224], ymm6                          // spill
    vpclmulqdq   ymm6, ymm15, ymm9, 0
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxor        ymm10, ymm12, ymm10
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm6, ymm12, ymm6
    vpclmulqdq   ymm12, ymm15, ymm9, 17
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        ymm0, ymm0, ymm12
    vpclmulqdq   ymm12, ymm14, ymm14, 16
    vpxor        ymm13, ymm11, ymm13
    vpxor        ymm11, ymm11, ymm12
    vpunpcklqdq  ymm12, ymm10, ymm6
    vpunpckhqdq  ymm6, ymm10, ymm6
    vpunpcklqdq  ymm10, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm13, ymm11
    vpunpckhqdq  ymm11, ymm13, ymm11
    vpxor        ymm6, ymm6, ymm10
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm11
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm0, ymm12, ymm0
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm6, ymm6
    vpsrlq       ymm6, ymm6, 63
    vpxor        ymm1, ymm12, ymm1
    vpxor        ymm0, ymm0, ymm6
    // 3: fraction.x = p.x*d_lambda*m
    vmovdqu      ymm6, [rbx]                                // reload
    vpblendd     ymm10, ymm6, ymm2, 204
    vshufps      ymm11, ymm6, ymm2, 78
    vpxor        ymm10, ymm10, ymm11
    vmovdqu      ymm11, [rbx + 32]                          // reload
    vpblendd     ymm12, ymm11, ymm3, 204
    vshufps      ymm13, ymm11, ymm3, 78
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm10, ymm12
    vpclmulqdq   ymm14, ymm6, ymm2, 0
    vpclmulqdq   ymm15, ymm11, ymm3, 0
    vmovdqu      [rbx + 256], ymm5                          // spill
    vpclmulqdq   ymm5, ymm9, [rbx + 128], 0
    vpclmulqdq   ymm2, ymm6, ymm2, 17
    vpxor        ymm15, ymm14, ymm15
    vpclmulqdq   ymm3, ymm11, ymm3, 17
    vpxor        ymm5, ymm14, ymm5
    vpclmulqdq   ymm9, ymm9, [rbx + 128], 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm3, ymm2, ymm3
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm2, ymm2, ymm9
    vpclmulqdq   ymm9, ymm13, ymm13, 16
    vpxor        ymm12, ymm10, ymm12
    vpxor        ymm9, ymm10, ymm9
    vpunpcklqdq  ymm10, ymm15, ymm5
    vpunpckhqdq  ymm5, ymm15, ymm5
    vpunpcklqdq  ymm13, ymm3, ymm2
    vpunpckhqdq  ymm2, ymm3, ymm2
    vpunpcklqdq  ymm3, ymm12, ymm9
    vpunpckhqdq  ymm9, ymm12, ymm9
    vpxor        ymm5, ymm5, ymm13
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm2, ymm2, ymm5
    vpblendd     ymm5, ymm3, ymm1, 204
    vshufps      ymm9, ymm3, ymm1, 78
    vpxor        ymm5, ymm5, ymm9
    vpblendd     ymm9, ymm2, ymm0, 204
    vshufps      ymm10, ymm2, ymm0, 78
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm5, ymm9
    vpxor        ymm12, ymm3, ymm2
    vpxor        ymm13, ymm1, ymm0
    vpclmulqdq   ymm14, ymm3, ymm1, 0
    vpclmulqdq   ymm3, ymm3, ymm1, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm3, ymm14, ymm3
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm5, ymm14, ymm5
    vpclmulqdq   ymm14, ymm2, ymm0, 0
    vpclmulqdq   ymm2, ymm2, ymm0, 17
    vpxor        ymm9, ymm14, ymm9
    vpxor        ymm2, ymm14, ymm2
    vpclmulqdq   ymm14, ymm12, ymm13, 0
    vpclmulqdq   ymm12, ymm12, ymm13, 17
    vpxor        ymm10, ymm14, ymm10
    vpxor        ymm12, ymm14, ymm12
    vpunpcklqdq  ymm13, ymm3, ymm5
    vpunpckhqdq  ymm3, ymm3, ymm5
    vpunpcklqdq  ymm5, ymm2, ymm9
    vpunpckhqdq  ymm2, ymm2, ymm9
    vpunpcklqdq  ymm9, ymm12, ymm10
    vpunpckhqdq  ymm10, ymm12, ymm10
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm5, ymm9, ymm10
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm2, ymm13, ymm2
    vpxor        ymm2, ymm2, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm2, ymm2, ymm3
    // 15: fraction.slope = dx_squared + m
    vpunpcklqdq  ymm3, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm1, ymm8, ymm3
    vpxor        ymm0, ymm7, ymm0
    // 16: point.x = x*inverse
    vpblendd     ymm3, ymm5, ymm4, 204
    vshufps      ymm7, ymm5, ymm4, 78
    vpxor        ymm3, ymm3, ymm7
    vpblendd     ymm7, ymm2, [rbx + 256], 204
    vshufps      ymm8, ymm2, [rbx + 256], 78
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm3, ymm7
    vpxor        ymm9, ymm5, ymm2
    vpxor        ymm10, ymm4, [rbx + 256]
    vpclmulqdq   ymm12, ymm5, ymm4, 0
    vpclmulqdq   ymm5, ymm5, [rbx + 256], 1
    vpclmulqdq   ymm13, ymm3, ymm10, 0
    vpclmulqdq   ymm3, ymm9, ymm3, 16
    vpxor        ymm5, ymm12, ymm5
    vpclmulqdq   ymm9, ymm9, ymm7, 17
    vpxor        ymm12, ymm12, ymm13
    vpclmulqdq   ymm13, ymm2, ymm4, 16
    vpclmulqdq   ymm2, ymm2, [rbx + 256], 17
    vpxor        ymm9, ymm3, ymm9
    vpclmulqdq   ymm7, ymm7, ymm10, 16
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm2, ymm13, ymm2
    vpxor        ymm7, ymm13, ymm7
    vpxor        ymm3, ymm3, ymm8
    vpunpcklqdq  ymm8, ymm5, ymm12
    vpunpckhqdq  ymm5, ymm5, ymm12
    vpunpcklqdq  ymm12, ymm2, ymm7
    vpunpckhqdq  ymm2, ymm2, ymm7
    vpunpcklqdq  ymm7, ymm9, ymm3
    vpunpckhqdq  ymm3, ymm9, ymm3
    vpxor        ymm5, ymm5, ymm12
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm7, ymm7, ymm3
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm2, ymm2, ymm7
    vpaddq       ymm5, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm5, ymm8, ymm5
    vpxor        ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm1, ymm0                           // 5
    vpunpckhqdq  ymm0, ymm1, ymm0                           // 5
    // 17: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  ymm1, ymm5, ymm2
    // 5: point.lam = slope^2*inverse + offset
    vpsrlq       ymm7, ymm0, 32
    vpxor        ymm0, ymm0, ymm7
    vpsllq       ymm7, ymm0, 32
    vpxor        ymm3, ymm3, ymm7
    vpand        ymm7, ymm3, [rip + .Lzen3_gls254_squared_slot_c1]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm8, [rip + .Lzen3_gls254_squared_slot_c2]
    vpshufb      ymm7, ymm8, ymm7
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_squared_slot_c1]
    vpshufb      ymm3, ymm8, ymm3
    vpand        ymm9, ymm0, [rip + .Lzen3_gls254_squared_slot_c1]
    vpsrlq       ymm0, ymm0, 4
    // 18: a mask from the spare bit on top of a half
    vmovdqu      ymm12, [rbx + 224]                         // reload
    vpsrad       ymm12, ymm12, 31
    vmovdqu      ymm13, [rip + .Lzen3_gls254_squared_slot_c3] // 5
    vpshufb      ymm9, ymm13, ymm9                          // 5
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_squared_slot_c1] // 5
    vpshufd      ymm12, ymm12, 255
    vpshufb      ymm0, ymm13, ymm0                          // 5
    vpxor        ymm7, ymm7, ymm9                           // 5
    vpunpckhqdq  ymm9, ymm5, ymm2                           // 17
    vpxor        ymm0, ymm3, ymm0                           // 5
    vpand        ymm3, ymm9, [rip + .Lzen3_gls254_squared_slot_c4] // 17
    // 5: point.lam = slope^2*inverse + offset
    vpunpcklbw   ymm14, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm7, ymm14, ymm0
    vpblendd     ymm14, ymm7, ymm4, 204
    vshufps      ymm15, ymm7, ymm4, 78
    vpxor        ymm14, ymm14, ymm15
    vpblendd     ymm15, ymm0, [rbx + 256], 204
    vshufps      ymm6, ymm0, [rbx + 256], 78
    vpxor        ymm6, ymm15, ymm6
    vpxor        ymm15, ymm14, ymm6
    vpxor        ymm11, ymm7, ymm0
    vpclmulqdq   ymm8, ymm7, ymm4, 0
    vpclmulqdq   ymm13, ymm0, [rbx + 256], 0
    vmovdqu      [rbx + 224], ymm1                          // spill
    vpclmulqdq   ymm1, ymm11, ymm10, 0
    vpclmulqdq   ymm4, ymm7, ymm4, 17
    vpxor        ymm7, ymm8, ymm13
    vpclmulqdq   ymm0, ymm0, [rbx + 256], 17
    vpxor        ymm1, ymm8, ymm1
    vpclmulqdq   ymm8, ymm11, ymm10, 17
    vpclmulqdq   ymm10, ymm14, ymm14, 16
    vpxor        ymm0, ymm4, ymm0
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm4, ymm4, ymm8
    vpclmulqdq   ymm8, ymm15, ymm15, 16
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm8, ymm10, ymm8
    vpunpcklqdq  ymm10, ymm7, ymm1
    vpunpckhqdq  ymm1, ymm7, ymm1
    vpunpcklqdq  ymm7, ymm0, ymm4
    vpunpckhqdq  ymm0, ymm0, ymm4
    vpunpcklqdq  ymm4, ymm6, ymm8
    vpunpckhqdq  ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm0, ymm10, ymm0
    vpand        ymm6, ymm9, [rip + .Lzen3_gls254_squared_slot_c5] // 17
    vpxor        ymm0, ymm0, ymm4
    vpaddq       ymm4, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpand        ymm1, ymm9, [rip + .Lzen3_gls254_squared_slot_c6] // 17
    vpand        ymm7, ymm9, [rip + .Lzen3_gls254_squared_slot_c8] // 17
    vpxor        ymm4, ymm4, [rbx + 160]
    vpxor        ymm0, ymm0, [rbx + 192]
    // 19: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   ymm8, ymm3, ymm6
    vpunpckhdq   ymm3, ymm3, ymm6
    // 20: y_over_x = q.lam + q.x
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm0, ymm0, ymm2
    // 21: move to the next items
    mov          r10, rdi
    add          r10, 160
    vpxor        ymm2, ymm8, ymm3                           // 19
    add          rdx, 128
    vpunpcklqdq  ymm3, ymm4, ymm0                           // 17
    vpunpckhqdq  ymm0, ymm4, ymm0                           // 17
    add          rcx, 64
    add          r8, 64
    // 22: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  ymm4, ymm3, [rip + .Lzen3_gls254_squared_slot_c13]
    vpand        ymm5, ymm0, [rip + .Lzen3_gls254_squared_slot_c7] // 17
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_squared_slot_c9] // 17
    add          r9, -2                                     // 21
    vpsrlq       ymm4, ymm4, 63
    vpxor        ymm1, ymm1, ymm5                           // 17
    vpxor        ymm0, ymm7, ymm0                           // 17
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_squared_slot_c0] // 17
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_squared_slot_c0]
    vpunpckldq   ymm4, ymm1, ymm0                           // 19
    vpunpckhdq   ymm0, ymm1, ymm0                           // 19
    vpslld       ymm1, ymm3, 31
    vpxor        ymm0, ymm4, ymm0                           // 19
    vpsrad       ymm1, ymm1, 31
    vpunpcklqdq  ymm3, ymm2, ymm0                           // 19
    vpunpckhqdq  ymm0, ymm2, ymm0                           // 19
    vpshufd      ymm1, ymm1, 0
    // 19: masks for j = 1, 2, 3: whether j gives the slot at this index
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
    vpandn       ymm5, ymm12, ymm2
    vpxor        ymm6, ymm2, ymm3
    vpand        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm12, ymm2
    // 23: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpand        ymm4, ymm5, [rip + .Lzen3_gls254_squared_slot_c10]
    vpand        ymm0, ymm6, ymm0                           // 19
    vpandn       ymm6, ymm2, ymm3                           // 19
    vpxor        ymm2, ymm2, ymm3                           // 19
    vpand        ymm3, ymm6, [rip + .Lzen3_gls254_squared_slot_c11]
    vpandn       ymm0, ymm2, ymm0                           // 19
    vpand        ymm2, ymm0, [rip + .Lzen3_gls254_squared_slot_c12]
    vpxor        ymm0, ymm6, ymm0                           // 22
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm0, ymm5, ymm0                           // 22
    vpxor        ymm2, ymm4, ymm2
    vpandn       ymm0, ymm1, ymm0                           // 22
    // 24: store r
    vmovdqu      [rdi], xmm0
    vextracti128 [rdi + r11], ymm0, 1
    vmovdqu      ymm0, [rbx + 224]                          // reload
    vmovdqu      [rdi + 16], xmm0
    vextracti128 [rdi + r11 + 16], ymm0, 1
    vmovdqu      [rdi + 32], xmm9
    vextracti128 [rdi + r11 + 32], ymm9, 1
    vmovdqu      [rdi + 48], xmm2
    vextracti128 [rdi + r11 + 48], ymm2, 1
    vmovdqu      ymm0, [rip + .Lzen3_gls254_squared_slot_c13]
    vmovdqu      [rdi + 64], xmm0
    vextracti128 [rdi + r11 + 64], ymm0, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 320]
    vmovaps      xmm7, [rsp + 336]
    vmovaps      xmm8, [rsp + 352]
    vmovaps      xmm9, [rsp + 368]
    vmovaps      xmm10, [rsp + 384]
    vmovaps      xmm11, [rsp + 400]
    vmovaps      xmm12, [rsp + 416]
    vmovaps      xmm13, [rsp + 432]
    vmovaps      xmm14, [rsp + 448]
    vmovaps      xmm15, [rsp + 464]
    add          rsp, 480
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 312
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_squared_slot, %function
    .size gharial_zen3_gls254_squared_slot, . - gharial_zen3_gls254_squared_slot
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
.Lzen3_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_slot_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_squared_slot_c2:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_squared_slot_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_squared_slot_c4:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 32
.Lzen3_gls254_squared_slot_c5:
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .balign 32
.Lzen3_gls254_squared_slot_c6:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 32
.Lzen3_gls254_squared_slot_c8:
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .balign 32
.Lzen3_gls254_squared_slot_c13:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_slot_c7:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 32
.Lzen3_gls254_squared_slot_c9:
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .balign 32
.Lzen3_gls254_squared_slot_c10:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00, 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 32
.Lzen3_gls254_squared_slot_c11:
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .balign 32
.Lzen3_gls254_squared_slot_c12:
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
