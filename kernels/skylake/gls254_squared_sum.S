// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_skylake_gls254_squared_sum(gls254_fraction r[], const gls254_summands summands[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     288 instructions (48 vpclmulqdq) with loops counted once, 32 vector registers, 120
//          bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_sum _gharial_skylake_gls254_squared_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_sum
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
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gls254_squared_sum_c0]
    vmovdqu      xmm1, [rsi + 112]
    vpunpckhqdq  xmm17, xmm1, [rip + .Lskylake_gls254_squared_sum_c0]
    // 2: d_lambda = p.lam + q.lam
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rsi + 144]
    vpxorq       xmm2, xmm18, xmm19
    // 1: add T to p if exactly one of p and q lies in the group
    vpsrlq       xmm16, xmm16, 63
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm16, xmm0, [rip + .Lskylake_gls254_squared_sum_c1], 40
    vpternlogq   xmm17, xmm1, [rip + .Lskylake_gls254_squared_sum_c1], 40
    vpslld       xmm16, xmm16, 31
    vpslld       xmm17, xmm17, 31
    vpsrad       xmm16, xmm16, 31
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm16, xmm16, 0
    vpshufd      xmm17, xmm17, 0
    // 3: m = q.x*d_lambda
    vpblendd     xmm3, xmm1, xmm2, 204
    vshufps      xmm19, xmm1, xmm2, 78
    vpxorq       xmm16, xmm16, xmm17                        // 1
    vmovdqu      xmm4, [rsi + 96]
    vpxor        xmm5, xmm4, xmm1
    vpxorq       xmm3, xmm3, xmm19
    vpclmulqdq   xmm6, xmm1, xmm2, 0
    // 1: add T to p if exactly one of p and q lies in the group
    vmovdqu      xmm7, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpternlogq   xmm7, xmm16, xmm17, 184
    vmovdqu64    xmm17, [rsi + 80]
    vpternlogq   xmm0, xmm16, xmm17, 184
    vmovdqu64    xmm17, [rsi + 32]
    vpternlogq   xmm17, xmm16, [rip + .Lskylake_gls254_squared_sum_c1], 120
    // 4: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm7, xmm4
    vpxorq       xmm19, xmm0, xmm1
    vmovdqu64    xmm20, [rsi + 128]                         // 2
    vpxorq       xmm8, xmm17, xmm20                         // 2
    vpclmulqdq   xmm1, xmm1, xmm2, 17                       // 3
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm21, xmm16, xmm19
    // 5: denominator = dx_squared*d_lambda
    vpxor        xmm9, xmm8, xmm2
    vpblendd     xmm10, xmm4, xmm8, 204                     // 3
    vshufps      xmm22, xmm4, xmm8, 78                      // 3
    vpsrlq       xmm23, xmm21, 32                           // 4
    vpclmulqdq   xmm11, xmm4, xmm8, 0                       // 3
    vpxorq       xmm12, xmm21, xmm23                        // 4
    vpxorq       xmm10, xmm10, xmm22                        // 3
    vpclmulqdq   xmm13, xmm5, xmm9, 0                       // 3
    // 4: dx_squared = (p.x + q.x)^2
    vpsllq       xmm21, xmm12, 32
    vpclmulqdq   xmm14, xmm12, xmm12, 0
    vpxorq       xmm15, xmm20, xmm21
    vpclmulqdq   xmm12, xmm12, xmm12, 17
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm15, xmm15, 0
    vpclmulqdq   xmm15, xmm15, xmm15, 17
    // 3: m = q.x*d_lambda
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpxor        xmm1, xmm10, xmm3
    vpxorq       xmm20, xmm11, xmm6
    vpclmulqdq   xmm4, xmm4, xmm8, 17
    vpxorq       xmm21, xmm11, xmm13
    vpclmulqdq   xmm5, xmm5, xmm9, 17
    vpaddq       xmm22, xmm14, xmm14                        // 4
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpaddq       xmm23, xmm12, xmm12                        // 4
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm10, xmm15, xmm23                        // 4
    vpunpcklqdq  xmm23, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 6: fraction.x = p.x*d_lambda*m
    vpblendd     xmm11, xmm7, xmm8, 204
    vpternlogq   xmm0, xmm10, xmm22, 150                    // 4
    // 5: denominator = dx_squared*d_lambda
    vpblendd     xmm12, xmm10, xmm2, 204
    vshufps      xmm21, xmm10, xmm2, 78
    vpclmulqdq   xmm13, xmm10, xmm2, 0
    vpblendd     xmm14, xmm0, xmm8, 204
    vshufps      xmm22, xmm0, xmm8, 78
    vpxorq       xmm12, xmm12, xmm21
    vpxor        xmm15, xmm0, xmm10
    vmovdqu      [rsp + 32], xmm11                          // spill
    vpclmulqdq   xmm11, xmm0, xmm8, 0
    vpxorq       xmm14, xmm14, xmm22
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpclmulqdq   xmm7, xmm15, xmm9, 0
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpxor        xmm1, xmm14, xmm12
    vmovdqu      [rsp + 80], xmm6                           // spill
    vpclmulqdq   xmm6, xmm0, xmm8, 17
    vmovdqu      [rsp + 96], xmm0                           // spill
    vpclmulqdq   xmm0, xmm10, xmm2, 17
    vpclmulqdq   xmm15, xmm15, xmm9, 17
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm21, xmm11, xmm13
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm22, xmm11, xmm7
    vpxorq       xmm24, xmm4, [rsp + 16]                    // 3
    vpxorq       xmm25, xmm4, xmm5                          // 3
    vpxorq       xmm26, xmm3, [rsp + 80]                    // 3
    vpunpcklqdq  xmm27, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vmovdqu      xmm3, [rsp + 80]                           // reload
    vpxorq       xmm22, xmm3, [rsp + 64]                    // 3
    vpxorq       xmm28, xmm6, xmm0
    vpunpcklqdq  xmm29, xmm24, xmm25                        // 3
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 3
    vpunpcklqdq  xmm25, xmm26, xmm22                        // 3
    vpxorq       xmm30, xmm6, xmm15
    vpunpckhqdq  xmm22, xmm26, xmm22                        // 3
    vpaddq       xmm24, xmm24, xmm24                        // 3
    vmovdqu      xmm0, [rsp + 48]                           // reload
    vshufps      xmm26, xmm0, xmm8, 78                      // 6
    vpunpcklqdq  xmm31, xmm28, xmm30
    vpunpckhqdq  xmm28, xmm28, xmm30
    vpternlogq   xmm20, xmm22, xmm29, 150                   // 3
    vpxorq       xmm22, xmm25, xmm22                        // 3
    vpxorq       xmm25, xmm14, xmm12
    vpaddq       xmm28, xmm28, xmm28
    vpaddq       xmm29, xmm20, xmm20                        // 3
    vpternlogq   xmm22, xmm23, xmm24, 150                   // 3
    vpsrlq       xmm20, xmm20, 63                           // 3
    vpxorq       xmm24, xmm14, xmm1
    vpxorq       xmm1, xmm23, xmm29                         // 3
    vpxorq       xmm3, xmm26, [rsp + 32]                    // 6
    vpxorq       xmm4, xmm22, xmm20                         // 3
    vpunpcklqdq  xmm20, xmm25, xmm24
    vpunpckhqdq  xmm22, xmm25, xmm24
    // 6: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm5, [rsp]                                // reload
    vpblendd     xmm6, xmm5, xmm2, 204
    vshufps      xmm23, xmm5, xmm2, 78
    vpxor        xmm7, xmm0, xmm5
    vpternlogq   xmm21, xmm22, xmm31, 150                   // 5
    vpxorq       xmm20, xmm20, xmm22                        // 5
    vpxorq       xmm6, xmm6, xmm23
    vpclmulqdq   xmm11, xmm0, xmm8, 0
    vpternlogq   xmm20, xmm27, xmm28, 150                   // 5
    vpaddq       xmm22, xmm21, xmm21                        // 5
    vpsrlq       xmm21, xmm21, 63                           // 5
    vpxor        xmm12, xmm3, xmm6
    vpclmulqdq   xmm13, xmm5, xmm2, 0
    vpxorq       xmm22, xmm27, xmm22                        // 5
    vpxorq       xmm20, xmm20, xmm21                        // 5
    vpclmulqdq   xmm14, xmm7, xmm9, 0
    vpclmulqdq   xmm15, xmm0, xmm8, 17
    vpclmulqdq   xmm0, xmm5, xmm2, 17
    vpclmulqdq   xmm7, xmm7, xmm9, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm21, xmm11, xmm13
    vpclmulqdq   xmm9, xmm12, xmm12, 16
    vpxorq       xmm23, xmm11, xmm14
    vpxor        xmm11, xmm1, xmm4
    // 7: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm24, xmm1, xmm4
    vpunpckhqdq  xmm25, xmm1, xmm4
    vpunpcklqdq  xmm26, xmm21, xmm23                        // 6
    vpunpckhqdq  xmm21, xmm21, xmm23                        // 6
    vpxorq       xmm23, xmm24, [rsp + 96]
    vpxorq       xmm24, xmm15, xmm0                         // 6
    vpxorq       xmm25, xmm10, xmm25
    // 8: same_x = is_zero(p.x + q.x)
    vpsrad       xmm27, xmm16, 31
    vpsrad       xmm28, xmm19, 31
    vpxorq       xmm29, xmm15, xmm7                         // 6
    // 9: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm30, xmm8, 31
    vpshufd      xmm27, xmm27, 255                          // 8
    vpshufd      xmm28, xmm28, 255                          // 8
    vpunpcklqdq  xmm31, xmm24, xmm29                        // 6
    vpunpckhqdq  xmm24, xmm24, xmm29                        // 6
    vpternlogq   xmm16, xmm27, [rip + .Lskylake_gls254_squared_sum_c2], 120 // 8
    vpternlogq   xmm19, xmm28, [rip + .Lskylake_gls254_squared_sum_c2], 120 // 8
    vpxorq       xmm27, xmm3, xmm6                          // 6
    vpaddq       xmm24, xmm24, xmm24                        // 6
    vpshufd      xmm28, xmm30, 255
    vporq        xmm0, xmm16, xmm19                         // 8
    vpsrad       xmm16, xmm2, 31
    vpxorq       xmm19, xmm3, xmm9                          // 6
    vpternlogq   xmm8, xmm28, [rip + .Lskylake_gls254_squared_sum_c2], 120
    vpcmpeqq     xmm0, xmm0, [rip + .Lskylake_gls254_squared_sum_c0] // 8
    vpshufd      xmm16, xmm16, 255
    vpunpcklqdq  xmm28, xmm27, xmm19                        // 6
    vpunpckhqdq  xmm19, xmm27, xmm19                        // 6
    vpshufd      xmm27, xmm0, 78                            // 8
    vpternlogq   xmm2, xmm16, [rip + .Lskylake_gls254_squared_sum_c2], 120
    // 10: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm16, xmm17, xmm18
    vpternlogq   xmm21, xmm19, xmm31, 150                   // 6
    vpxorq       xmm19, xmm28, xmm19                        // 6
    vpandq       xmm27, xmm0, xmm27                         // 8
    vpor         xmm0, xmm8, xmm2                           // 9
    vpaddq       xmm28, xmm21, xmm21                        // 6
    vpternlogq   xmm19, xmm26, xmm24, 150                   // 6
    vpsrlq       xmm21, xmm21, 63                           // 6
    vpcmpeqq     xmm0, xmm0, [rip + .Lskylake_gls254_squared_sum_c0] // 9
    vpxorq       xmm2, xmm26, xmm28                         // 6
    vpunpckhqdq  xmm24, xmm17, xmm18
    vpxorq       xmm3, xmm19, xmm21                         // 6
    vpshufd      xmm19, xmm0, 78                            // 9
    // 6: fraction.x = p.x*d_lambda*m
    vpblendd     xmm6, xmm2, xmm1, 204
    vshufps      xmm21, xmm2, xmm1, 78
    vpblendd     xmm7, xmm3, xmm4, 204
    vshufps      xmm26, xmm3, xmm4, 78
    vpxor        xmm8, xmm2, xmm3
    vpxorq       xmm6, xmm6, xmm21
    vpclmulqdq   xmm9, xmm2, xmm1, 0
    vpxorq       xmm7, xmm7, xmm26
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm6, xmm7
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm10, xmm3, xmm4, 0
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm7, xmm7, 16
    vpclmulqdq   xmm7, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpxorq       xmm21, xmm9, xmm1
    vpclmulqdq   xmm1, xmm2, xmm2, 16
    vpxorq       xmm26, xmm9, xmm6
    vpternlogq   xmm0, xmm27, xmm19, 128                    // 9
    vpsrlq       xmm19, xmm24, 32                           // 10
    vpunpcklqdq  xmm28, xmm21, xmm26
    vpunpckhqdq  xmm21, xmm21, xmm26
    vpxorq       xmm2, xmm24, xmm19                         // 10
    vpxorq       xmm19, xmm10, xmm3
    // 11: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm27, xmm0, [rip + .Lskylake_gls254_squared_sum_c3], 222
    vpsllq       xmm24, xmm2, 32                            // 10
    vpxorq       xmm26, xmm10, xmm4                         // 6
    vpclmulqdq   xmm3, xmm2, xmm2, 0                        // 10
    vpunpcklqdq  xmm29, xmm19, xmm26                        // 6
    vpunpckhqdq  xmm19, xmm19, xmm26                        // 6
    vpxorq       xmm4, xmm16, xmm24                         // 10
    vpxorq       xmm16, xmm7, xmm8                          // 6
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 10
    vpxorq       xmm24, xmm7, xmm1                          // 6
    vpaddq       xmm19, xmm19, xmm19                        // 6
    vpclmulqdq   xmm1, xmm4, xmm4, 0                        // 10
    vpunpcklqdq  xmm26, xmm16, xmm24                        // 6
    vpunpckhqdq  xmm16, xmm16, xmm24                        // 6
    vpclmulqdq   xmm4, xmm4, xmm4, 17                       // 10
    vpternlogq   xmm21, xmm16, xmm29, 150                   // 6
    vpxorq       xmm16, xmm26, xmm16                        // 6
    vmovdqu64    xmm24, xmm27
    vpternlogq   xmm24, xmm17, [rip + .Lskylake_gls254_squared_sum_c1], 96
    vpandq       xmm26, xmm18, xmm27
    vpaddq       xmm27, xmm21, xmm21                        // 6
    vpternlogq   xmm16, xmm28, xmm19, 150                   // 6
    vpsrlq       xmm19, xmm21, 63                           // 6
    vpaddq       xmm21, xmm3, xmm3                          // 10
    vpxorq       xmm27, xmm28, xmm27                        // 6
    // 12: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpxorq       xmm16, xmm16, xmm19                        // 6
    add          rsi, 192
    // 10: doubled_x = p.lam^2 + p.lam + A
    vpaddq       xmm19, xmm2, xmm2
    vpxorq       xmm19, xmm4, xmm19
    vpternlogq   xmm1, xmm19, xmm21, 150
    vpternlogq   xmm19, xmm18, [rip + .Lskylake_gls254_squared_sum_c1], 150
    vpxorq       xmm17, xmm1, xmm17
    // 13: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpternlogq   xmm5, xmm25, xmm19, 150
    // 14: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm18, xmm17, xmm19
    vpunpckhqdq  xmm19, xmm17, xmm19
    vpternlogq   xmm17, xmm23, [rsp + 48], 150              // 13
    vpternlogq   xmm25, xmm0, xmm5, 120                     // 13
    vpternlogq   xmm22, xmm0, xmm18, 184
    vpternlogq   xmm20, xmm0, xmm19, 184
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm21, xmm19, 32
    vpternlogq   xmm23, xmm0, xmm17, 120                    // 13
    // 16: store r
    vpunpcklqdq  xmm17, xmm22, xmm20
    vpxorq       xmm1, xmm19, xmm21                         // 15
    vpunpckhqdq  xmm19, xmm22, xmm20
    vmovdqu64    [rdi], xmm17
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    vpsllq       xmm17, xmm1, 32
    vpclmulqdq   xmm2, xmm1, xmm1, 0
    vpxorq       xmm3, xmm18, xmm17
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vmovdqu64    [rdi + 16], xmm19                          // 16
    vpaddq       xmm17, xmm2, xmm2
    vpaddq       xmm18, xmm1, xmm1
    vpxorq       xmm18, xmm3, xmm18
    vpternlogq   xmm4, xmm18, xmm17, 150
    vpunpcklqdq  xmm17, xmm4, xmm18
    vpunpckhqdq  xmm18, xmm4, xmm18
    vpternlogq   xmm27, xmm0, xmm17, 184
    vpternlogq   xmm16, xmm0, xmm18, 184
    // 16: store r
    vpunpcklqdq  xmm17, xmm27, xmm16
    vpunpckhqdq  xmm16, xmm27, xmm16
    vmovdqu64    [rdi + 32], xmm17
    vmovdqu64    [rdi + 48], xmm16
    vmovdqu64    [rdi + 64], xmm23
    vmovdqu64    [rdi + 80], xmm25
    vmovdqu64    [rdi + 96], xmm24
    vmovdqu64    [rdi + 112], xmm26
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
    .type gharial_skylake_gls254_squared_sum, %function
    .size gharial_skylake_gls254_squared_sum, . - gharial_skylake_gls254_squared_sum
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
.Lskylake_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_sum_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_squared_sum_c3:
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
