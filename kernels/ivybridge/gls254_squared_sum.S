// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_ivybridge_gls254_squared_sum(gls254_fraction r[], const gls254_summands summands[],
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
// Needs    AVX, PCLMULQDQ
// Cost     347 instructions (36 vpclmulqdq) with loops counted once, 16 vector registers, 104
//          bytes of stack, 112 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_squared_sum _gharial_ivybridge_gls254_squared_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_squared_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 264
    .seh_stackalloc 264
    vmovaps      [rsp + 96], xmm6
    .seh_savexmm xmm6, 96
    vmovaps      [rsp + 112], xmm7
    .seh_savexmm xmm7, 112
    vmovaps      [rsp + 128], xmm8
    .seh_savexmm xmm8, 128
    vmovaps      [rsp + 144], xmm9
    .seh_savexmm xmm9, 144
    vmovaps      [rsp + 160], xmm10
    .seh_savexmm xmm10, 160
    vmovaps      [rsp + 176], xmm11
    .seh_savexmm xmm11, 176
    vmovaps      [rsp + 192], xmm12
    .seh_savexmm xmm12, 192
    vmovaps      [rsp + 208], xmm13
    .seh_savexmm xmm13, 208
    vmovaps      [rsp + 224], xmm14
    .seh_savexmm xmm14, 224
    vmovaps      [rsp + 240], xmm15
    .seh_savexmm xmm15, 240
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 104
    .cfi_def_cfa_offset 112
.endif
21:
    // 1: add T to p if exactly one of p and q lies in the group
    vmovdqu      xmm0, [rsi + 16]
    vpunpckhqdq  xmm1, xmm0, [rip + .Livybridge_gls254_squared_sum_c0]
    vmovdqu      xmm2, [rsi + 112]
    vpunpckhqdq  xmm3, xmm2, [rip + .Livybridge_gls254_squared_sum_c0]
    vmovdqu      xmm4, [rsi]
    vmovdqu      xmm5, [rsi + 64]
    vpxor        xmm5, xmm5, xmm4
    vmovdqu      xmm6, [rsi + 80]
    vpxor        xmm6, xmm6, xmm0
    vpsrlq       xmm1, xmm1, 63
    vpsrlq       xmm3, xmm3, 63
    // 2: d_lambda = p.lam + q.lam
    vmovdqu      xmm7, [rsi + 48]
    vmovdqu      xmm8, [rsi + 144]
    vpxor        xmm8, xmm7, xmm8
    // 1: add T to p if exactly one of p and q lies in the group
    vpxor        xmm1, xmm0, xmm1
    vpxor        xmm3, xmm2, xmm3
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_squared_sum_c1]
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_squared_sum_c1]
    vpslld       xmm1, xmm1, 31
    vpslld       xmm3, xmm3, 31
    vpsrad       xmm1, xmm1, 31
    vpsrad       xmm3, xmm3, 31
    vpshufd      xmm1, xmm1, 0
    vpshufd      xmm3, xmm3, 0
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm1, xmm5
    vpand        xmm5, xmm1, xmm6
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_squared_sum_c1]
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm0, xmm0, xmm5
    vmovdqu      xmm4, [rsi + 32]
    vpxor        xmm1, xmm4, xmm1
    // 3: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm4, [rsi + 96]
    vpxor        xmm5, xmm3, xmm4
    vpxor        xmm6, xmm0, xmm2
    vmovdqu      xmm9, [rsi + 128]                          // 2
    vpxor        xmm9, xmm1, xmm9                           // 2
    vpunpcklqdq  xmm10, xmm5, xmm6
    vpunpckhqdq  xmm11, xmm5, xmm6
    vpsrlq       xmm12, xmm11, 32
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm11, 32
    vpxor        xmm10, xmm10, xmm12
    vpand        xmm12, xmm10, [rip + .Livybridge_gls254_squared_sum_c2]
    vpsrlq       xmm10, xmm10, 4
    vmovdqu      xmm13, [rip + .Livybridge_gls254_squared_sum_c3]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm10, xmm10, [rip + .Livybridge_gls254_squared_sum_c2]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm14, xmm11, [rip + .Livybridge_gls254_squared_sum_c2]
    vpsrlq       xmm11, xmm11, 4
    vmovdqu      xmm15, [rip + .Livybridge_gls254_squared_sum_c4]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm11, xmm11, [rip + .Livybridge_gls254_squared_sum_c2]
    vpshufb      xmm11, xmm15, xmm11
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm10, xmm10, xmm11
    vpunpcklbw   xmm11, xmm12, xmm10
    vpunpckhbw   xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm10
    // 4: denominator = dx_squared*d_lambda
    vpblendw     xmm12, xmm11, xmm9, 240
    vshufps      xmm14, xmm11, xmm9, 78
    vpxor        xmm12, xmm12, xmm14
    vpblendw     xmm14, xmm10, xmm8, 240
    vshufps      xmm15, xmm10, xmm8, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm12, xmm14
    vpxor        xmm13, xmm11, xmm10
    vmovdqu      [rsp], xmm7                                // spill
    vpxor        xmm7, xmm9, xmm8
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpclmulqdq   xmm6, xmm11, xmm9, 0
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpclmulqdq   xmm5, xmm10, xmm8, 0
    vmovdqu      [rsp + 48], xmm1                           // spill
    vpclmulqdq   xmm1, xmm13, xmm7, 0
    vpxor        xmm5, xmm6, xmm5
    vpclmulqdq   xmm13, xmm13, xmm7, 17
    vpxor        xmm1, xmm6, xmm1
    vpclmulqdq   xmm6, xmm11, xmm9, 17
    vmovdqu      [rsp + 64], xmm11                          // spill
    vpclmulqdq   xmm11, xmm10, xmm8, 17
    vpxor        xmm13, xmm6, xmm13
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm12, xmm12, xmm14
    vpunpcklqdq  xmm14, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpunpcklqdq  xmm5, xmm6, xmm13
    vpunpckhqdq  xmm6, xmm6, xmm13
    vpunpcklqdq  xmm13, xmm11, xmm12
    vpunpckhqdq  xmm11, xmm11, xmm12
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm6, xmm6
    vpxor        xmm6, xmm13, xmm11
    vpxor        xmm1, xmm1, xmm11
    vpxor        xmm5, xmm14, xmm5
    vpxor        xmm5, xmm5, xmm6
    vpaddq       xmm6, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm14, xmm6
    vpxor        xmm1, xmm5, xmm1
    // 5: m = q.x*d_lambda
    vpblendw     xmm5, xmm4, xmm9, 240
    vshufps      xmm11, xmm4, xmm9, 78
    vpxor        xmm5, xmm5, xmm11
    vpblendw     xmm11, xmm2, xmm8, 240
    vshufps      xmm12, xmm2, xmm8, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm5, xmm11
    vpxor        xmm13, xmm4, xmm2
    vpclmulqdq   xmm14, xmm4, xmm9, 0
    vpclmulqdq   xmm15, xmm2, xmm8, 0
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpclmulqdq   xmm1, xmm13, xmm7, 0
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpclmulqdq   xmm13, xmm13, xmm7, 17
    vpxor        xmm2, xmm4, xmm2
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm4, xmm4, xmm13
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm11, xmm5, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpunpcklqdq  xmm12, xmm15, xmm1
    vpunpckhqdq  xmm1, xmm15, xmm1
    vpunpcklqdq  xmm13, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpunpcklqdq  xmm4, xmm11, xmm5
    vpunpckhqdq  xmm5, xmm11, xmm5
    vpxor        xmm1, xmm1, xmm13
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm1, xmm2, xmm1
    // 6: fraction.x = p.x*d_lambda*m
    vpblendw     xmm2, xmm3, xmm9, 240
    vshufps      xmm5, xmm3, xmm9, 78
    vpxor        xmm2, xmm2, xmm5
    vpblendw     xmm5, xmm0, xmm8, 240
    vshufps      xmm11, xmm0, xmm8, 78
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm11, xmm2, xmm5
    vpxor        xmm12, xmm3, xmm0
    vpclmulqdq   xmm13, xmm3, xmm9, 0
    vpclmulqdq   xmm14, xmm0, xmm8, 0
    vpclmulqdq   xmm15, xmm12, xmm7, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpxor        xmm12, xmm13, xmm15
    vpclmulqdq   xmm13, xmm3, xmm9, 17
    vpclmulqdq   xmm15, xmm0, xmm8, 17
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm5, xmm2, xmm5
    vpxor        xmm2, xmm2, xmm11
    vpunpcklqdq  xmm11, xmm14, xmm12
    vpunpckhqdq  xmm12, xmm14, xmm12
    vpunpcklqdq  xmm14, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm13, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpxor        xmm5, xmm12, xmm14
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm12, xmm13, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm11, xmm7
    vpxor        xmm5, xmm5, xmm12
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm2, xmm5, xmm2
    vpblendw     xmm5, xmm7, xmm4, 240
    vshufps      xmm11, xmm7, xmm4, 78
    vpxor        xmm5, xmm5, xmm11
    vpblendw     xmm11, xmm2, xmm1, 240
    vshufps      xmm12, xmm2, xmm1, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm5, xmm11
    vpxor        xmm13, xmm7, xmm2
    vpxor        xmm14, xmm4, xmm1
    vpclmulqdq   xmm15, xmm7, xmm4, 0
    vpclmulqdq   xmm7, xmm7, xmm4, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm5, xmm15, xmm5
    vpclmulqdq   xmm15, xmm2, xmm1, 0
    vpclmulqdq   xmm2, xmm2, xmm1, 17
    vpxor        xmm11, xmm15, xmm11
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm15, xmm2
    vpclmulqdq   xmm15, xmm13, xmm14, 0
    vpclmulqdq   xmm13, xmm13, xmm14, 17
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm13, xmm15, xmm13
    vpunpcklqdq  xmm14, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpunpcklqdq  xmm7, xmm2, xmm11
    vpunpckhqdq  xmm2, xmm2, xmm11
    vpunpcklqdq  xmm11, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm7, xmm11, xmm12
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm2, xmm14, xmm2
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm7, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm7, xmm14, xmm7
    vpxor        xmm2, xmm2, xmm5
    // 7: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm5, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm5, [rsp + 64]
    vpxor        xmm1, xmm10, xmm1
    // 8: fraction.offset = p.lam + 1
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpxor        xmm10, xmm5, [rip + .Livybridge_gls254_squared_sum_c1]
    // 9: same_x = is_zero(p.x + q.x)
    vmovdqu      xmm11, [rsp + 32]                          // reload
    vpsrad       xmm12, xmm11, 31
    vpshufd      xmm12, xmm12, 255
    vpand        xmm12, xmm12, [rip + .Livybridge_gls254_squared_sum_c5]
    vpxor        xmm11, xmm11, xmm12
    vmovdqu      xmm12, [rsp + 16]                          // reload
    vpsrad       xmm13, xmm12, 31
    vpshufd      xmm13, xmm13, 255
    vpand        xmm13, xmm13, [rip + .Livybridge_gls254_squared_sum_c5]
    vpxor        xmm12, xmm12, xmm13
    vpor         xmm11, xmm11, xmm12
    vpcmpeqq     xmm11, xmm11, [rip + .Livybridge_gls254_squared_sum_c0]
    vpshufd      xmm12, xmm11, 78
    vpand        xmm11, xmm11, xmm12
    // 10: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm12, xmm9, 31
    vpshufd      xmm12, xmm12, 255
    vpand        xmm12, xmm12, [rip + .Livybridge_gls254_squared_sum_c5]
    vpxor        xmm9, xmm9, xmm12
    vpsrad       xmm12, xmm8, 31
    vpshufd      xmm12, xmm12, 255
    vpand        xmm12, xmm12, [rip + .Livybridge_gls254_squared_sum_c5]
    vpxor        xmm8, xmm8, xmm12
    vpor         xmm8, xmm9, xmm8
    vpcmpeqq     xmm8, xmm8, [rip + .Livybridge_gls254_squared_sum_c0]
    vpshufd      xmm9, xmm8, 78
    vpand        xmm8, xmm8, xmm9
    vpand        xmm8, xmm11, xmm8
    // 11: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm9, xmm5, [rsp]
    vpunpckhqdq  xmm12, xmm5, [rsp]
    vpsrlq       xmm13, xmm12, 32
    vpxor        xmm12, xmm12, xmm13
    // 12: fraction.offset = general.offset & (doubling | ~same_x)
    vpxor        xmm11, xmm11, [rip + .Livybridge_gls254_squared_sum_c6]
    vpsllq       xmm13, xmm12, 32                           // 11
    vpor         xmm11, xmm8, xmm11
    vpxor        xmm9, xmm9, xmm13                          // 11
    vpand        xmm10, xmm10, xmm11
    vpand        xmm11, xmm11, [rsp]
    // 11: doubled_x = p.lam^2 + p.lam + A
    vpand        xmm13, xmm9, [rip + .Livybridge_gls254_squared_sum_c2]
    vpsrlq       xmm9, xmm9, 4
    vmovdqu      xmm14, [rip + .Livybridge_gls254_squared_sum_c3]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm9, xmm9, [rip + .Livybridge_gls254_squared_sum_c2]
    vpshufb      xmm9, xmm14, xmm9
    vpand        xmm15, xmm12, [rip + .Livybridge_gls254_squared_sum_c2]
    vpsrlq       xmm12, xmm12, 4
    vmovdqu      xmm14, [rip + .Livybridge_gls254_squared_sum_c4]
    vpshufb      xmm15, xmm14, xmm15
    vpand        xmm12, xmm12, [rip + .Livybridge_gls254_squared_sum_c2]
    vpshufb      xmm12, xmm14, xmm12
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 192
    // 11: doubled_x = p.lam^2 + p.lam + A
    vpxor        xmm13, xmm13, xmm15
    vpxor        xmm9, xmm9, xmm12
    vpunpcklbw   xmm12, xmm13, xmm9
    vpunpckhbw   xmm9, xmm13, xmm9
    vpxor        xmm12, xmm12, xmm9
    vpxor        xmm9, xmm9, [rsp]
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm9, xmm9, [rip + .Livybridge_gls254_squared_sum_c1]
    // 14: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpxor        xmm3, xmm5, xmm3
    // 15: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm12, xmm5, xmm9
    vpunpckhqdq  xmm5, xmm5, xmm9
    vpxor        xmm0, xmm9, xmm0                           // 14
    vpxor        xmm3, xmm3, xmm4                           // 14
    vpxor        xmm9, xmm12, xmm6
    vpxor        xmm0, xmm0, xmm1                           // 14
    vpand        xmm3, xmm8, xmm3                           // 14
    vpand        xmm9, xmm8, xmm9
    vpand        xmm0, xmm8, xmm0                           // 14
    vpxor        xmm3, xmm4, xmm3                           // 14
    vpxor        xmm4, xmm6, xmm9
    vpxor        xmm6, xmm5, [rsp + 80]
    vpxor        xmm0, xmm1, xmm0                           // 14
    vpand        xmm1, xmm8, xmm6
    vpxor        xmm1, xmm1, [rsp + 80]
    // 16: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm6, xmm5, 32
    vpxor        xmm5, xmm5, xmm6
    // 17: store r
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpsllq       xmm4, xmm5, 32                             // 16
    vmovdqu      [rdi], xmm6
    vpand        xmm6, xmm5, [rip + .Livybridge_gls254_squared_sum_c2] // 16
    vpsrlq       xmm5, xmm5, 4                              // 16
    vpxor        xmm4, xmm12, xmm4                          // 16
    vmovdqu      [rdi + 16], xmm1
    // 16: fraction.x = doubled_x^2 if doubling else general.x
    vpshufb      xmm1, xmm14, xmm6
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_squared_sum_c2]
    vpand        xmm6, xmm4, [rip + .Livybridge_gls254_squared_sum_c2]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm5, xmm14, xmm5
    vmovdqu      xmm9, [rip + .Livybridge_gls254_squared_sum_c3]
    vpshufb      xmm6, xmm9, xmm6
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_squared_sum_c2]
    vpshufb      xmm4, xmm9, xmm4
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpunpcklbw   xmm5, xmm1, xmm4
    vpunpckhbw   xmm1, xmm1, xmm4
    vpxor        xmm4, xmm5, xmm1
    vpunpcklqdq  xmm5, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm5, xmm7
    vpxor        xmm1, xmm1, xmm2
    vpand        xmm4, xmm8, xmm4
    vpand        xmm1, xmm8, xmm1
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm1, xmm2, xmm1
    // 17: store r
    vpunpcklqdq  xmm2, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm0
    vmovdqu      [rdi + 96], xmm10
    vmovdqu      [rdi + 112], xmm11
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 96]
    vmovaps      xmm7, [rsp + 112]
    vmovaps      xmm8, [rsp + 128]
    vmovaps      xmm9, [rsp + 144]
    vmovaps      xmm10, [rsp + 160]
    vmovaps      xmm11, [rsp + 176]
    vmovaps      xmm12, [rsp + 192]
    vmovaps      xmm13, [rsp + 208]
    vmovaps      xmm14, [rsp + 224]
    vmovaps      xmm15, [rsp + 240]
    add          rsp, 264
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 104
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_squared_sum, %function
    .size gharial_ivybridge_gls254_squared_sum, . - gharial_ivybridge_gls254_squared_sum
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
.Livybridge_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_squared_sum_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_squared_sum_c3:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_squared_sum_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_squared_sum_c5:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Livybridge_gls254_squared_sum_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
