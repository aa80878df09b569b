// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_cascadelake_gls254_squared_sum(gls254_fraction r[],
//     const gls254_summands summands[], size_t count);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     312 instructions (36 vpclmulqdq) with loops counted once, 32 vector registers, 120
//          bytes of stack, 112 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_sum _gharial_cascadelake_gls254_squared_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_sum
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
21:
    // 1: add T to p if exactly one of p and q lies in the group
    vmovdqu      xmm0, [rsi + 16]
    vpunpckhqdq  xmm16, xmm0, [rip + .Lcascadelake_gls254_squared_sum_c0]
    vmovdqu      xmm1, [rsi + 112]
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_squared_sum_c0]
    // 2: d_lambda = p.lam + q.lam
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rsi + 144]
    vpxorq       xmm2, xmm18, xmm19
    // 1: add T to p if exactly one of p and q lies in the group
    vpsrlq       xmm16, xmm16, 63
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm16, xmm0, [rip + .Lcascadelake_gls254_squared_sum_c1], 40
    vpternlogq   xmm17, xmm1, [rip + .Lcascadelake_gls254_squared_sum_c1], 40
    vpslld       xmm16, xmm16, 31
    vpslld       xmm17, xmm17, 31
    vpsrad       xmm16, xmm16, 31
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm16, xmm16, 0
    vpshufd      xmm17, xmm17, 0
    vpxorq       xmm16, xmm16, xmm17
    vmovdqu      xmm3, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpternlogq   xmm3, xmm16, xmm17, 184
    vmovdqu64    xmm17, [rsi + 80]
    vpternlogq   xmm0, xmm16, xmm17, 184
    vmovdqu64    xmm17, [rsi + 32]
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_squared_sum_c1], 120
    // 3: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm4, [rsi + 96]
    vpxorq       xmm16, xmm3, xmm4
    vpxorq       xmm19, xmm0, xmm1
    vmovdqu64    xmm20, [rsi + 128]                         // 2
    vpxorq       xmm5, xmm17, xmm20                         // 2
    // 4: m = q.x*d_lambda
    vpblendd     xmm6, xmm1, xmm2, 204
    vpunpcklqdq  xmm20, xmm16, xmm19                        // 3
    vpunpckhqdq  xmm21, xmm16, xmm19                        // 3
    // 5: denominator = dx_squared*d_lambda
    vpxor        xmm7, xmm5, xmm2
    vpblendd     xmm8, xmm4, xmm5, 204                      // 4
    vpsrlq       xmm22, xmm21, 32                           // 3
    vshufps      xmm23, xmm4, xmm5, 78                      // 4
    vshufps      xmm24, xmm1, xmm2, 78                      // 4
    vpxorq       xmm21, xmm21, xmm22                        // 3
    vpxorq       xmm8, xmm8, xmm23                          // 4
    vpxorq       xmm6, xmm6, xmm24                          // 4
    // 3: dx_squared = (p.x + q.x)^2
    vpsllq       xmm22, xmm21, 32
    vpandq       xmm23, xmm21, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpsrlq       xmm21, xmm21, 4
    vpxorq       xmm20, xmm20, xmm22
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_squared_sum_c4]
    vpshufb      xmm23, xmm22, xmm23
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpandq       xmm24, xmm20, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpsrlq       xmm20, xmm20, 4
    vpshufb      xmm21, xmm22, xmm21
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_squared_sum_c3]
    vpshufb      xmm24, xmm25, xmm24
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpxor        xmm9, xmm8, xmm6                           // 4
    vpxor        xmm10, xmm4, xmm1                          // 4
    vpclmulqdq   xmm11, xmm4, xmm5, 0                       // 4
    vpshufb      xmm20, xmm25, xmm20
    vpxorq       xmm23, xmm24, xmm23
    vpclmulqdq   xmm12, xmm1, xmm2, 0                       // 4
    vpclmulqdq   xmm13, xmm10, xmm7, 0                      // 4
    vpxorq       xmm20, xmm20, xmm21
    vpclmulqdq   xmm4, xmm4, xmm5, 17                       // 4
    vpunpcklbw   xmm21, xmm23, xmm20
    vpunpckhbw   xmm14, xmm23, xmm20
    // 6: fraction.x = p.x*d_lambda*m
    vpblendd     xmm15, xmm3, xmm5, 204
    vpclmulqdq   xmm1, xmm1, xmm2, 17                       // 4
    vshufps      xmm20, xmm3, xmm5, 78
    vmovdqu      [rsp], xmm3                                // spill
    vpxorq       xmm3, xmm21, xmm14                         // 3
    // 5: denominator = dx_squared*d_lambda
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpblendd     xmm9, xmm14, xmm2, 204
    vshufps      xmm21, xmm14, xmm2, 78
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpclmulqdq   xmm6, xmm14, xmm2, 0
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpblendd     xmm8, xmm3, xmm5, 204
    vshufps      xmm23, xmm3, xmm5, 78
    vpxorq       xmm9, xmm9, xmm21
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpxor        xmm6, xmm3, xmm14
    vmovdqu      [rsp + 80], xmm14                          // spill
    vpclmulqdq   xmm14, xmm3, xmm5, 0
    vpxorq       xmm8, xmm8, xmm23
    vpxorq       xmm21, xmm11, xmm12                        // 4
    vpxorq       xmm12, xmm15, xmm20                        // 6
    vpclmulqdq   xmm15, xmm6, xmm7, 0
    vmovdqu      [rsp + 96], xmm12                          // spill
    vpxor        xmm12, xmm8, xmm9
    vpxorq       xmm20, xmm11, xmm13                        // 4
    vpblendd     xmm11, xmm0, xmm2, 204                     // 6
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm23, xmm4, xmm1                          // 4
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpclmulqdq   xmm9, xmm12, xmm12, 16
    vpclmulqdq   xmm10, xmm10, xmm7, 17                     // 4
    vpxorq       xmm24, xmm14, [rsp + 64]
    vmovdqu      xmm12, [rsp + 48]                          // reload
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    // 4
    vpxorq       xmm26, xmm14, xmm15
    vpclmulqdq   xmm13, xmm3, xmm5, 17
    vpclmulqdq   xmm14, xmm2, [rsp + 80], 17
    vmovdqu      xmm15, [rsp + 32]                          // reload
    vpclmulqdq   xmm15, xmm15, xmm15, 16                    // 4
    vpxorq       xmm27, xmm8, xmm1
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 4
    vpxorq       xmm28, xmm8, xmm9
    vpxorq       xmm29, xmm4, xmm10                         // 4
    vpunpcklqdq  xmm30, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpunpcklqdq  xmm26, xmm27, xmm28
    vpunpckhqdq  xmm27, xmm27, xmm28
    vpunpcklqdq  xmm28, xmm21, xmm20                        // 4
    vpxorq       xmm31, xmm13, xmm6
    vpxorq       xmm26, xmm26, xmm27
    vpunpckhqdq  xmm20, xmm21, xmm20                        // 4
    vpxorq       xmm21, xmm13, xmm14
    vpunpcklqdq  xmm4, xmm23, xmm29                         // 4
    vpunpckhqdq  xmm23, xmm23, xmm29                        // 4
    vpunpcklqdq  xmm29, xmm21, xmm31
    vpunpckhqdq  xmm21, xmm21, xmm31
    vpxorq       xmm31, xmm12, xmm15                        // 4
    vpternlogq   xmm27, xmm24, xmm29, 150
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm24, xmm12, xmm1                         // 4
    vpaddq       xmm29, xmm27, xmm27
    vpternlogq   xmm26, xmm30, xmm21, 150
    vpsrlq       xmm21, xmm27, 63
    vpxorq       xmm27, xmm30, xmm29
    vpunpcklqdq  xmm29, xmm31, xmm24                        // 4
    vpxorq       xmm21, xmm26, xmm21
    vpunpckhqdq  xmm24, xmm31, xmm24                        // 4
    vpaddq       xmm23, xmm23, xmm23                        // 4
    vshufps      xmm26, xmm0, xmm2, 78                      // 6
    vpternlogq   xmm20, xmm24, xmm4, 150                    // 4
    vpxorq       xmm24, xmm29, xmm24                        // 4
    vpxorq       xmm1, xmm11, xmm26                         // 6
    // 4: m = q.x*d_lambda
    vpaddq       xmm26, xmm20, xmm20
    vpternlogq   xmm24, xmm28, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm4, xmm28, xmm26
    vpxor        xmm6, xmm1, [rsp + 96]                     // 6
    vpxorq       xmm8, xmm24, xmm20
    // 6: fraction.x = p.x*d_lambda*m
    vpxor        xmm9, xmm0, [rsp]
    vpclmulqdq   xmm10, xmm5, [rsp], 0
    vpxor        xmm11, xmm4, xmm8
    vpclmulqdq   xmm12, xmm0, xmm2, 0
    vpclmulqdq   xmm13, xmm9, xmm7, 0
    // 7: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm20, xmm4, xmm8
    vpunpckhqdq  xmm23, xmm4, xmm8
    vpclmulqdq   xmm14, xmm5, [rsp], 17                     // 6
    vpxorq       xmm20, xmm3, xmm20
    vpxorq       xmm23, xmm23, [rsp + 80]
    vpclmulqdq   xmm3, xmm0, xmm2, 17                       // 6
    // 8: same_x = is_zero(p.x + q.x)
    vpsrad       xmm24, xmm16, 31
    vpsrad       xmm26, xmm19, 31
    vpclmulqdq   xmm7, xmm9, xmm7, 17                       // 6
    vpshufd      xmm24, xmm24, 255
    vpshufd      xmm26, xmm26, 255
    vmovdqu      xmm9, [rsp + 96]                           // reload
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 6
    vpternlogq   xmm16, xmm24, [rip + .Lcascadelake_gls254_squared_sum_c5], 120
    vpternlogq   xmm19, xmm26, [rip + .Lcascadelake_gls254_squared_sum_c5], 120
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 6
    // 9: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm24, xmm5, 31
    vporq        xmm15, xmm16, xmm19                        // 8
    vpxorq       xmm16, xmm10, xmm12                        // 6
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 6
    vpcmpeqq     xmm12, xmm15, [rip + .Lcascadelake_gls254_squared_sum_c0] // 8
    vpxorq       xmm19, xmm10, xmm13                        // 6
    vpshufd      xmm24, xmm24, 255
    vpshufd      xmm26, xmm12, 78                           // 8
    vpunpcklqdq  xmm28, xmm16, xmm19                        // 6
    vpunpckhqdq  xmm16, xmm16, xmm19                        // 6
    vpandq       xmm19, xmm12, xmm26                        // 8
    vpxorq       xmm26, xmm14, xmm3                         // 6
    vpternlogq   xmm5, xmm24, [rip + .Lcascadelake_gls254_squared_sum_c5], 120
    vpsrad       xmm24, xmm2, 31
    vpxorq       xmm29, xmm14, xmm7                         // 6
    // 10: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm30, xmm17, xmm18
    vpshufd      xmm24, xmm24, 255                          // 9
    vpunpcklqdq  xmm31, xmm26, xmm29                        // 6
    vpunpckhqdq  xmm26, xmm26, xmm29                        // 6
    vpunpckhqdq  xmm29, xmm17, xmm18
    vpxor        xmm1, xmm9, xmm1                           // 6
    vpternlogq   xmm2, xmm24, [rip + .Lcascadelake_gls254_squared_sum_c5], 120 // 9
    vpaddq       xmm24, xmm26, xmm26                        // 6
    vpsrlq       xmm26, xmm29, 32
    vpxor        xmm3, xmm9, xmm6                           // 6
    vpor         xmm2, xmm5, xmm2                           // 9
    vpxorq       xmm26, xmm29, xmm26
    vpunpcklqdq  xmm29, xmm1, xmm3                          // 6
    vpunpckhqdq  xmm1, xmm1, xmm3                           // 6
    vpcmpeqq     xmm2, xmm2, [rip + .Lcascadelake_gls254_squared_sum_c0] // 9
    vpsllq       xmm3, xmm26, 32
    vpandq       xmm5, xmm26, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpternlogq   xmm16, xmm1, xmm31, 150                    // 6
    vpxorq       xmm29, xmm29, xmm1                         // 6
    vpshufd      xmm31, xmm2, 78                            // 9
    vpxorq       xmm30, xmm30, xmm3
    vpaddq       xmm1, xmm16, xmm16                         // 6
    vpternlogq   xmm29, xmm28, xmm24, 150                   // 6
    vpsrlq       xmm16, xmm16, 63                           // 6
    vpternlogq   xmm2, xmm19, xmm31, 128                    // 9
    vpxorq       xmm1, xmm28, xmm1                          // 6
    vpandq       xmm24, xmm30, [rip + .Lcascadelake_gls254_squared_sum_c2]
    vpxorq       xmm3, xmm29, xmm16                         // 6
    vpsrlq       xmm16, xmm30, 4
    // 6: fraction.x = p.x*d_lambda*m
    vpblendd     xmm6, xmm1, xmm4, 204
    vshufps      xmm28, xmm1, xmm4, 78
    vpblendd     xmm7, xmm3, xmm8, 204
    vshufps      xmm29, xmm3, xmm8, 78
    vpxor        xmm9, xmm1, xmm3
    vpxorq       xmm6, xmm6, xmm28
    vpclmulqdq   xmm10, xmm1, xmm4, 0
    vpxorq       xmm7, xmm7, xmm29
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_sum_c2] // 10
    vpshufb      xmm24, xmm25, xmm24                        // 10
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpxor        xmm4, xmm6, xmm7
    vpshufb      xmm16, xmm25, xmm16                        // 10
    vpsrlq       xmm26, xmm26, 4                            // 10
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpshufb      xmm28, xmm22, xmm5                         // 10
    vpandq       xmm26, xmm26, [rip + .Lcascadelake_gls254_squared_sum_c2] // 10
    vpclmulqdq   xmm5, xmm3, xmm8, 0
    // 11: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm19, xmm2, [rip + .Lcascadelake_gls254_squared_sum_c6], 222
    vpshufb      xmm26, xmm22, xmm26                        // 10
    vpclmulqdq   xmm3, xmm3, xmm8, 17                       // 6
    vpxorq       xmm24, xmm24, xmm28                        // 10
    vmovdqu64    xmm28, xmm19
    vpternlogq   xmm28, xmm17, [rip + .Lcascadelake_gls254_squared_sum_c1], 96
    vpandq       xmm19, xmm18, xmm19
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 6
    vpxorq       xmm16, xmm16, xmm26                        // 10
    vpclmulqdq   xmm8, xmm9, xmm11, 0                       // 6
    vpunpcklbw   xmm26, xmm24, xmm16                        // 10
    vpunpckhbw   xmm16, xmm24, xmm16                        // 10
    vpclmulqdq   xmm9, xmm9, xmm11, 17                      // 6
    vpxorq       xmm24, xmm10, xmm1                         // 6
    vpternlogq   xmm17, xmm26, xmm16, 150                   // 10
    vpclmulqdq   xmm1, xmm4, xmm4, 16                       // 6
    vpternlogq   xmm16, xmm18, [rip + .Lcascadelake_gls254_squared_sum_c1], 150 // 10
    vpxorq       xmm18, xmm10, xmm6                         // 6
    // 12: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu64    xmm26, xmm20
    vpternlogq   xmm26, xmm17, [rsp], 150
    // 13: move to the next items
    mov          rax, rdi
    add          rax, 128
    // 14: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm29, xmm17, xmm16
    vpunpcklqdq  xmm30, xmm24, xmm18                        // 6
    vpunpckhqdq  xmm18, xmm24, xmm18                        // 6
    vpunpckhqdq  xmm17, xmm17, xmm16
    vpxorq       xmm24, xmm5, xmm3                          // 6
    vpternlogq   xmm27, xmm2, xmm29, 184
    vpternlogq   xmm20, xmm2, xmm26, 120                    // 12
    vpternlogq   xmm21, xmm2, xmm17, 184
    vpxorq       xmm26, xmm5, xmm7                          // 6
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm31, xmm17, 32
    vpternlogq   xmm16, xmm23, xmm0, 150                    // 12
    // 16: store r
    vpunpcklqdq  xmm0, xmm27, xmm21
    vpunpcklqdq  xmm3, xmm24, xmm26                         // 6
    vpunpckhqdq  xmm24, xmm24, xmm26                        // 6
    vpxorq       xmm26, xmm8, xmm9                          // 6
    vpxorq       xmm17, xmm17, xmm31                        // 15
    vpternlogq   xmm23, xmm2, xmm16, 120                    // 12
    vpxorq       xmm16, xmm8, xmm1                          // 6
    vpaddq       xmm24, xmm24, xmm24                        // 6
    vpsllq       xmm31, xmm17, 32                           // 15
    vpandq       xmm1, xmm17, [rip + .Lcascadelake_gls254_squared_sum_c2] // 15
    vpunpcklqdq  xmm4, xmm26, xmm16                         // 6
    vpunpckhqdq  xmm16, xmm26, xmm16                        // 6
    vpxorq       xmm26, xmm29, xmm31                        // 15
    vpsrlq       xmm17, xmm17, 4                            // 15
    vpshufb      xmm29, xmm22, xmm1                         // 15
    vpternlogq   xmm18, xmm16, xmm3, 150                    // 6
    vpxorq       xmm16, xmm4, xmm16                         // 6
    vpandq       xmm31, xmm26, [rip + .Lcascadelake_gls254_squared_sum_c2] // 15
    vpsrlq       xmm26, xmm26, 4                            // 15
    vpaddq       xmm1, xmm18, xmm18                         // 6
    vpternlogq   xmm16, xmm30, xmm24, 150                   // 6
    vpsrlq       xmm18, xmm18, 63                           // 6
    vpandq       xmm24, xmm26, [rip + .Lcascadelake_gls254_squared_sum_c2] // 15
    vpxorq       xmm26, xmm30, xmm1                         // 6
    vpshufb      xmm30, xmm25, xmm31                        // 15
    vpxorq       xmm16, xmm16, xmm18                        // 6
    vpshufb      xmm18, xmm25, xmm24                        // 15
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_sum_c2] // 15
    vpunpckhqdq  xmm21, xmm27, xmm21
    vmovdqu      [rdi], xmm0
    add          rsi, 192                                   // 13
    vpshufb      xmm17, xmm22, xmm17                        // 15
    vpxorq       xmm24, xmm30, xmm29                        // 15
    vmovdqu64    [rdi + 16], xmm21
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    vpxorq       xmm17, xmm18, xmm17
    vpunpcklbw   xmm18, xmm24, xmm17
    vpunpckhbw   xmm17, xmm24, xmm17
    vpxorq       xmm18, xmm18, xmm17
    vpunpcklqdq  xmm21, xmm18, xmm17
    vpunpckhqdq  xmm17, xmm18, xmm17
    vpternlogq   xmm26, xmm2, xmm21, 184
    vpternlogq   xmm16, xmm2, xmm17, 184
    // 16: store r
    vpunpcklqdq  xmm17, xmm26, xmm16
    vpunpckhqdq  xmm16, xmm26, xmm16
    vmovdqu64    [rdi + 32], xmm17
    vmovdqu64    [rdi + 48], xmm16
    vmovdqu64    [rdi + 64], xmm20
    vmovdqu64    [rdi + 80], xmm23
    vmovdqu64    [rdi + 96], xmm28
    vmovdqu64    [rdi + 112], xmm19
    mov          rdi, rax
    dec          rdx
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
    .type gharial_cascadelake_gls254_squared_sum, %function
    .size gharial_cascadelake_gls254_squared_sum, . - gharial_cascadelake_gls254_squared_sum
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
.Lcascadelake_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_sum_c2:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_sum_c4:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_sum_c3:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_squared_sum_c5:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_squared_sum_c6:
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
