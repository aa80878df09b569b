// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_zen3_gls254_squared_sum(gls254_fraction r[], const gls254_summands summands[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_summands[192];
//     Two gls254_twins.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = summands, rdx = count; any alignment;
//          r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     365 instructions (36 vpclmulqdq) with loops counted once, 16 vector registers, 216
//          bytes of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_sum _gharial_zen3_gls254_squared_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 392
    .seh_stackalloc 392
    vmovaps      [rsp + 224], xmm6
    .seh_savexmm xmm6, 224
    vmovaps      [rsp + 240], xmm7
    .seh_savexmm xmm7, 240
    vmovaps      [rsp + 256], xmm8
    .seh_savexmm xmm8, 256
    vmovaps      [rsp + 272], xmm9
    .seh_savexmm xmm9, 272
    vmovaps      [rsp + 288], xmm10
    .seh_savexmm xmm10, 288
    vmovaps      [rsp + 304], xmm11
    .seh_savexmm xmm11, 304
    vmovaps      [rsp + 320], xmm12
    .seh_savexmm xmm12, 320
    vmovaps      [rsp + 336], xmm13
    .seh_savexmm xmm13, 336
    vmovaps      [rsp + 352], xmm14
    .seh_savexmm xmm14, 352
    vmovaps      [rsp + 368], xmm15
    .seh_savexmm xmm15, 368
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 216
    .cfi_def_cfa_offset 224
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 128
    // 3: the place of each lane's item
    imul         r10, r10, 192
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r10 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r10 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r10 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r10 + 112], 1
    vmovdqu      xmm8, [rsi + 128]
    vinserti128  ymm8, ymm8, [rsi + r10 + 128], 1
    vmovdqu      xmm9, [rsi + 144]
    vinserti128  ymm9, ymm9, [rsi + r10 + 144], 1
    // 5: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  ymm10, ymm1, [rip + .Lzen3_gls254_squared_sum_c0]
    vpunpckhqdq  ymm11, ymm7, [rip + .Lzen3_gls254_squared_sum_c0]
    // 6: d_lambda = p.lam + q.lam
    vpxor        ymm9, ymm3, ymm9
    // 5: add T to p if exactly one of p and q lies in the group
    vpsrlq       ymm10, ymm10, 63
    vpsrlq       ymm11, ymm11, 63
    vpxor        ymm10, ymm1, ymm10
    vpxor        ymm11, ymm7, ymm11
    vpand        ymm10, ymm10, [rip + .Lzen3_gls254_squared_sum_c1]
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_squared_sum_c1]
    vpslld       ymm10, ymm10, 31
    vpslld       ymm11, ymm11, 31
    vpsrad       ymm10, ymm10, 31
    vpsrad       ymm11, ymm11, 31
    vpshufd      ymm10, ymm10, 0
    vpshufd      ymm11, ymm11, 0
    vpxor        ymm10, ymm10, ymm11
    vpblendvb    ymm0, ymm0, ymm4, ymm10
    vpblendvb    ymm1, ymm1, ymm5, ymm10
    vpand        ymm4, ymm10, [rip + .Lzen3_gls254_squared_sum_c1]
    // 7: dx_squared = (p.x + q.x)^2
    vpxor        ymm5, ymm0, ymm6
    vpxor        ymm10, ymm1, ymm7
    vpxor        ymm2, ymm2, ymm4                           // 5
    vpunpcklqdq  ymm4, ymm5, ymm10
    vpunpckhqdq  ymm11, ymm5, ymm10
    vpxor        ymm8, ymm2, ymm8                           // 6
    vpsrlq       ymm12, ymm11, 32
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm11, 32
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm4, [rip + .Lzen3_gls254_squared_sum_c2]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm13, [rip + .Lzen3_gls254_squared_sum_c3]
    vpshufb      ymm12, ymm13, ymm12
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_squared_sum_c2]
    vpshufb      ymm4, ymm13, ymm4
    vpand        ymm14, ymm11, [rip + .Lzen3_gls254_squared_sum_c2]
    vpsrlq       ymm11, ymm11, 4
    vmovdqu      ymm15, [rip + .Lzen3_gls254_squared_sum_c4]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm11, ymm11, [rip + .Lzen3_gls254_squared_sum_c2]
    vpshufb      ymm11, ymm15, ymm11
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm11
    vpunpcklbw   ymm11, ymm12, ymm4
    vpunpckhbw   ymm4, ymm12, ymm4
    vpxor        ymm11, ymm11, ymm4
    // 8: denominator = dx_squared*d_lambda
    vpblendd     ymm12, ymm11, ymm8, 204
    vshufps      ymm14, ymm11, ymm8, 78
    vpxor        ymm12, ymm12, ymm14
    vpblendd     ymm14, ymm4, ymm9, 204
    vshufps      ymm15, ymm4, ymm9, 78
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm15, ymm12, ymm14
    vpxor        ymm13, ymm11, ymm4
    vmovdqu      [r9], ymm3                                 // spill
    vpxor        ymm3, ymm8, ymm9
    vmovdqu      [r9 + 32], ymm10                           // spill
    vpclmulqdq   ymm10, ymm11, ymm8, 0
    vmovdqu      [r9 + 64], ymm5                            // spill
    vpclmulqdq   ymm5, ymm4, ymm9, 0
    vmovdqu      [r9 + 96], ymm2                            // spill
    vpclmulqdq   ymm2, ymm13, ymm3, 0
    vpclmulqdq   ymm13, ymm13, ymm3, 17
    vpxor        ymm5, ymm10, ymm5
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm2, ymm10, ymm2
    vpclmulqdq   ymm10, ymm11, ymm8, 17
    vmovdqu      [r9 + 128], ymm11                          // spill
    vpclmulqdq   ymm11, ymm4, ymm9, 17
    vpclmulqdq   ymm14, ymm14, ymm14, 16
    vpxor        ymm13, ymm10, ymm13
    vpclmulqdq   ymm15, ymm15, ymm15, 16
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm12, ymm14
    vpxor        ymm12, ymm12, ymm15
    vpunpcklqdq  ymm14, ymm5, ymm2
    vpunpckhqdq  ymm2, ymm5, ymm2
    vpunpcklqdq  ymm5, ymm10, ymm13
    vpunpckhqdq  ymm10, ymm10, ymm13
    vpunpcklqdq  ymm13, ymm11, ymm12
    vpunpckhqdq  ymm11, ymm11, ymm12
    vpxor        ymm2, ymm2, ymm5
    vpaddq       ymm5, ymm10, ymm10
    vpxor        ymm10, ymm13, ymm11
    vpxor        ymm2, ymm2, ymm11
    vpxor        ymm5, ymm14, ymm5
    vpxor        ymm5, ymm5, ymm10
    vpaddq       ymm10, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm10, ymm14, ymm10
    vpxor        ymm2, ymm5, ymm2
    // 9: m = q.x*d_lambda
    vpblendd     ymm5, ymm6, ymm8, 204
    vshufps      ymm11, ymm6, ymm8, 78
    vpxor        ymm5, ymm5, ymm11
    vpblendd     ymm11, ymm7, ymm9, 204
    vshufps      ymm12, ymm7, ymm9, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm5, ymm11
    vpxor        ymm13, ymm6, ymm7
    vpclmulqdq   ymm14, ymm6, ymm8, 0
    vpclmulqdq   ymm15, ymm7, ymm9, 0
    vmovdqu      [r9 + 160], ymm2                           // spill
    vpclmulqdq   ymm2, ymm13, ymm3, 0
    vpclmulqdq   ymm6, ymm6, ymm8, 17
    vpxor        ymm15, ymm14, ymm15
    vpclmulqdq   ymm7, ymm7, ymm9, 17
    vpxor        ymm2, ymm14, ymm2
    vpclmulqdq   ymm13, ymm13, ymm3, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm7, ymm6, ymm7
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm6, ymm6, ymm13
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm11, ymm5, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpunpcklqdq  ymm12, ymm15, ymm2
    vpunpckhqdq  ymm2, ymm15, ymm2
    vpunpcklqdq  ymm13, ymm7, ymm6
    vpunpckhqdq  ymm6, ymm7, ymm6
    vpunpcklqdq  ymm7, ymm11, ymm5
    vpunpckhqdq  ymm5, ymm11, ymm5
    vpxor        ymm2, ymm2, ymm13
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm7, ymm7, ymm5
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm5, ymm12, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpaddq       ymm6, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm6, ymm12, ymm6
    vpxor        ymm2, ymm5, ymm2
    // 10: fraction.x = p.x*d_lambda*m
    vpblendd     ymm5, ymm0, ymm8, 204
    vshufps      ymm7, ymm0, ymm8, 78
    vpxor        ymm5, ymm5, ymm7
    vpblendd     ymm7, ymm1, ymm9, 204
    vshufps      ymm11, ymm1, ymm9, 78
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm11, ymm5, ymm7
    vpxor        ymm12, ymm0, ymm1
    vpclmulqdq   ymm13, ymm0, ymm8, 0
    vpclmulqdq   ymm14, ymm1, ymm9, 0
    vpclmulqdq   ymm15, ymm12, ymm3, 0
    vpclmulqdq   ymm3, ymm12, ymm3, 17
    vpxor        ymm12, ymm13, ymm14
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm0, ymm8, 17
    vpclmulqdq   ymm15, ymm1, ymm9, 17
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm3, ymm14, ymm3
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm7, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm11
    vpunpcklqdq  ymm11, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm3
    vpunpckhqdq  ymm3, ymm14, ymm3
    vpunpcklqdq  ymm14, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vpxor        ymm7, ymm12, ymm13
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm12, ymm14, ymm5
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm3, ymm3, ymm12
    vpaddq       ymm7, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm3, ymm3, ymm5
    vpblendd     ymm5, ymm7, ymm6, 204
    vshufps      ymm11, ymm7, ymm6, 78
    vpxor        ymm5, ymm5, ymm11
    vpblendd     ymm11, ymm3, ymm2, 204
    vshufps      ymm12, ymm3, ymm2, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm5, ymm11
    vpxor        ymm13, ymm7, ymm3
    vpxor        ymm14, ymm6, ymm2
    vpclmulqdq   ymm15, ymm7, ymm6, 0
    vpclmulqdq   ymm7, ymm7, ymm6, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm7, ymm15, ymm7
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm5, ymm15, ymm5
    vpclmulqdq   ymm15, ymm3, ymm2, 0
    vpclmulqdq   ymm3, ymm3, ymm2, 17
    vpxor        ymm11, ymm15, ymm11
    vpxor        ymm3, ymm15, ymm3
    vpclmulqdq   ymm15, ymm13, ymm14, 0
    vpclmulqdq   ymm13, ymm13, ymm14, 17
    vpxor        ymm12, ymm15, ymm12
    vpxor        ymm13, ymm15, ymm13
    vpunpcklqdq  ymm14, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vpunpcklqdq  ymm7, ymm3, ymm11
    vpunpckhqdq  ymm3, ymm3, ymm11
    vpunpcklqdq  ymm11, ymm13, ymm12
    vpunpckhqdq  ymm12, ymm13, ymm12
    vpxor        ymm5, ymm5, ymm7
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm7, ymm11, ymm12
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm3, ymm14, ymm3
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm7, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm7, ymm14, ymm7
    vpxor        ymm3, ymm3, ymm5
    // 11: fraction.slope = dx_squared + m
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpxor        ymm5, ymm5, [r9 + 128]
    vpxor        ymm2, ymm4, ymm2
    // 12: fraction.offset = p.lam + 1
    vmovdqu      ymm4, [r9 + 96]                            // reload
    vpxor        ymm6, ymm4, [rip + .Lzen3_gls254_squared_sum_c1]
    // 13: same_x = is_zero(p.x + q.x)
    vmovdqu      ymm11, [r9 + 64]                           // reload
    vpsrad       ymm12, ymm11, 31
    vpshufd      ymm12, ymm12, 255
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_squared_sum_c5]
    vpxor        ymm11, ymm11, ymm12
    vmovdqu      ymm12, [r9 + 32]                           // reload
    vpsrad       ymm13, ymm12, 31
    vpshufd      ymm13, ymm13, 255
    vpand        ymm13, ymm13, [rip + .Lzen3_gls254_squared_sum_c5]
    vpxor        ymm12, ymm12, ymm13
    vpor         ymm11, ymm11, ymm12
    vpcmpeqq     ymm11, ymm11, [rip + .Lzen3_gls254_squared_sum_c0]
    vpshufd      ymm12, ymm11, 78
    vpand        ymm11, ymm11, ymm12
    // 14: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       ymm12, ymm8, 31
    vpshufd      ymm12, ymm12, 255
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_squared_sum_c5]
    vpxor        ymm8, ymm8, ymm12
    vpsrad       ymm12, ymm9, 31
    vpshufd      ymm12, ymm12, 255
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_squared_sum_c5]
    vpxor        ymm9, ymm9, ymm12
    vpor         ymm8, ymm8, ymm9
    vpcmpeqq     ymm8, ymm8, [rip + .Lzen3_gls254_squared_sum_c0]
    vpshufd      ymm9, ymm8, 78
    vpand        ymm8, ymm8, ymm9
    vpand        ymm8, ymm11, ymm8
    // 15: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  ymm9, ymm4, [r9]
    vpunpckhqdq  ymm12, ymm4, [r9]
    // 16: fraction.offset = general.offset & (doubling | ~same_x)
    vpxor        ymm11, ymm11, [rip + .Lzen3_gls254_squared_sum_c6]
    vpsrlq       ymm13, ymm12, 32                           // 15
    vpor         ymm11, ymm8, ymm11
    vpxor        ymm12, ymm12, ymm13                        // 15
    vpand        ymm6, ymm6, ymm11
    vpand        ymm11, ymm11, [r9]
    // 15: doubled_x = p.lam^2 + p.lam + A
    vpsllq       ymm13, ymm12, 32
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm9, [rip + .Lzen3_gls254_squared_sum_c2]
    vpsrlq       ymm9, ymm9, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_squared_sum_c3]
    vpshufb      ymm13, ymm14, ymm13
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_squared_sum_c2]
    vpshufb      ymm9, ymm14, ymm9
    vpand        ymm15, ymm12, [rip + .Lzen3_gls254_squared_sum_c2]
    vpsrlq       ymm12, ymm12, 4
    // 17: move to the next items
    mov          r10, rdi
    add          r10, 256
    add          rsi, 384
    vmovdqu      ymm14, [rip + .Lzen3_gls254_squared_sum_c4] // 15
    vpshufb      ymm15, ymm14, ymm15                        // 15
    vpand        ymm12, ymm12, [rip + .Lzen3_gls254_squared_sum_c2] // 15
    add          rdx, -2
    // 15: doubled_x = p.lam^2 + p.lam + A
    vpshufb      ymm12, ymm14, ymm12
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm9, ymm9, ymm12
    vpunpcklbw   ymm12, ymm13, ymm9
    vpunpckhbw   ymm9, ymm13, ymm9
    vpxor        ymm12, ymm12, ymm9
    vpxor        ymm9, ymm9, [r9]
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm9, ymm9, [rip + .Lzen3_gls254_squared_sum_c1]
    // 18: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpxor        ymm0, ymm4, ymm0
    // 19: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  ymm12, ymm4, ymm9
    vpunpckhqdq  ymm4, ymm4, ymm9
    vpxor        ymm1, ymm9, ymm1                           // 18
    vpblendvb    ymm0, ymm5, ymm0, ymm8                     // 18
    vpblendvb    ymm5, ymm10, ymm12, ymm8
    vmovdqu      ymm9, [r9 + 160]                           // reload
    vpblendvb    ymm9, ymm9, ymm4, ymm8
    // 20: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       ymm10, ymm4, 32
    vpblendvb    ymm1, ymm2, ymm1, ymm8                     // 18
    vpxor        ymm2, ymm4, ymm10
    // 21: store r
    vpunpcklqdq  ymm4, ymm5, ymm9
    vpunpckhqdq  ymm5, ymm5, ymm9
    vpsllq       ymm9, ymm2, 32                             // 20
    vmovdqu      [rdi], xmm4
    vpxor        ymm9, ymm12, ymm9                          // 20
    vpand        ymm10, ymm2, [rip + .Lzen3_gls254_squared_sum_c2] // 20
    vpsrlq       ymm2, ymm2, 4                              // 20
    vextracti128 [rdi + r11], ymm4, 1
    // 20: fraction.x = doubled_x^2 if doubling else general.x
    vpand        ymm4, ymm9, [rip + .Lzen3_gls254_squared_sum_c2]
    vpsrlq       ymm9, ymm9, 4
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_squared_sum_c2]
    vpshufb      ymm10, ymm14, ymm10
    vmovdqu      ymm12, [rip + .Lzen3_gls254_squared_sum_c3]
    vpshufb      ymm4, ymm12, ymm4
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_squared_sum_c2]
    vpshufb      ymm2, ymm14, ymm2
    vpshufb      ymm9, ymm12, ymm9
    vmovdqu      [rdi + 16], xmm5                           // 21
    vpxor        ymm4, ymm4, ymm10
    vextracti128 [rdi + r11 + 16], ymm5, 1                  // 21
    vpxor        ymm2, ymm9, ymm2
    vpunpcklbw   ymm5, ymm4, ymm2
    vpunpckhbw   ymm2, ymm4, ymm2
    vpxor        ymm4, ymm5, ymm2
    vpunpcklqdq  ymm5, ymm4, ymm2
    vpunpckhqdq  ymm2, ymm4, ymm2
    vpblendvb    ymm4, ymm7, ymm5, ymm8
    vpblendvb    ymm2, ymm3, ymm2, ymm8
    // 21: store r
    vpunpcklqdq  ymm3, ymm4, ymm2
    vpunpckhqdq  ymm2, ymm4, ymm2
    vmovdqu      [rdi + 32], xmm3
    vextracti128 [rdi + r11 + 32], ymm3, 1
    vmovdqu      [rdi + 48], xmm2
    vextracti128 [rdi + r11 + 48], ymm2, 1
    vmovdqu      [rdi + 64], xmm0
    vextracti128 [rdi + r11 + 64], ymm0, 1
    vmovdqu      [rdi + 80], xmm1
    vextracti128 [rdi + r11 + 80], ymm1, 1
    vmovdqu      [rdi + 96], xmm6
    vextracti128 [rdi + r11 + 96], ymm6, 1
    vmovdqu      [rdi + 112], xmm11
    vextracti128 [rdi + r11 + 112], ymm11, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 224]
    vmovaps      xmm7, [rsp + 240]
    vmovaps      xmm8, [rsp + 256]
    vmovaps      xmm9, [rsp + 272]
    vmovaps      xmm10, [rsp + 288]
    vmovaps      xmm11, [rsp + 304]
    vmovaps      xmm12, [rsp + 320]
    vmovaps      xmm13, [rsp + 336]
    vmovaps      xmm14, [rsp + 352]
    vmovaps      xmm15, [rsp + 368]
    add          rsp, 392
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 216
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_squared_sum, %function
    .size gharial_zen3_gls254_squared_sum, . - gharial_zen3_gls254_squared_sum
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
.Lzen3_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_sum_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_squared_sum_c3:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_squared_sum_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_squared_sum_c5:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gls254_squared_sum_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
