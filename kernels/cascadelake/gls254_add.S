// SPDX-License-Identifier: 0BSD
//
// r = p + q, not fully reduced. They must differ in x, and their sum must not be T.
//
// void gharial_cascadelake_gls254_add(gls254_point r, const gls254_point p, const gls254_point q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     934 instructions (128 vpclmulqdq), 31 vector registers, 152 bytes of stack, 8416 bytes
//          of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_add _gharial_cascadelake_gls254_add
#define gharial_inner_cascadelake_gls254_add _gharial_inner_cascadelake_gls254_add
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_add
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_cascadelake_gls254_add
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_cascadelake_gls254_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_cascadelake_gls254_add
.endif
gharial_inner_cascadelake_gls254_add:
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_add; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_add:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_add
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
.endif
    // 1: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpxorq       xmm16, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxorq       xmm17, xmm2, xmm3
    // 2: d_lambda = p.lam + q.lam
    vmovdqu64    xmm18, [rsi + 32]
    vmovdqu64    xmm19, [rdx + 32]
    vpxorq       xmm4, xmm18, xmm19
    vmovdqu64    xmm19, [rsi + 48]
    vmovdqu64    xmm20, [rdx + 48]
    vpxorq       xmm5, xmm19, xmm20
    vpunpcklqdq  xmm20, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    // 3: m = q.x*d_lambda
    vpblendd     xmm6, xmm1, xmm4, 204
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm7, xmm4, xmm5
    vpsrlq       xmm17, xmm16, 32                           // 1
    vshufps      xmm21, xmm1, xmm4, 78                      // 3
    vpblendd     xmm8, xmm3, xmm5, 204                      // 3
    vpxorq       xmm16, xmm16, xmm17                        // 1
    vpxorq       xmm6, xmm6, xmm21                          // 3
    vshufps      xmm17, xmm3, xmm5, 78                      // 3
    vpxor        xmm9, xmm1, xmm3                           // 3
    vpsllq       xmm21, xmm16, 32                           // 1
    vpandq       xmm22, xmm16, [rip + .Lcascadelake_gls254_add_c0] // 1
    vpsrlq       xmm16, xmm16, 4                            // 1
    vpxorq       xmm8, xmm8, xmm17                          // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpxorq       xmm17, xmm20, xmm21
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_add_c2]
    vpshufb      xmm21, xmm20, xmm22
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_add_c0]
    vpxor        xmm10, xmm6, xmm8                          // 3
    vpandq       xmm22, xmm17, [rip + .Lcascadelake_gls254_add_c0]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm16, xmm20, xmm16
    vmovdqu64    xmm23, [rip + .Lcascadelake_gls254_add_c1]
    vpshufb      xmm22, xmm23, xmm22
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_add_c0]
    vpclmulqdq   xmm11, xmm1, xmm4, 0                       // 3
    vpshufb      xmm17, xmm23, xmm17
    vpclmulqdq   xmm12, xmm3, xmm5, 0                       // 3
    vpxorq       xmm21, xmm22, xmm21
    vpclmulqdq   xmm13, xmm9, xmm7, 0                       // 3
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm1, xmm1, xmm4, 17                       // 3
    vpunpcklbw   xmm17, xmm21, xmm16
    vpunpckhbw   xmm14, xmm21, xmm16
    vpclmulqdq   xmm3, xmm3, xmm5, 17                       // 3
    // 5: fraction.x = p.x*d_lambda*m
    vpblendd     xmm15, xmm0, xmm4, 204
    vmovdqu      [rsp], xmm10                               // spill
    vpxorq       xmm10, xmm17, xmm14                        // 1
    // 4: denominator = dx_squared*d_lambda
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpblendd     xmm8, xmm14, xmm5, 204
    vshufps      xmm16, xmm14, xmm5, 78
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpblendd     xmm6, xmm10, xmm4, 204
    vshufps      xmm17, xmm10, xmm4, 78
    vpxorq       xmm8, xmm8, xmm16
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpxor        xmm9, xmm10, xmm14
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpclmulqdq   xmm1, xmm10, xmm4, 0
    vpxorq       xmm6, xmm6, xmm17
    vpxorq       xmm16, xmm11, xmm12                        // 3
    vshufps      xmm17, xmm0, xmm4, 78                      // 5
    vpclmulqdq   xmm12, xmm14, xmm5, 0
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpxor        xmm1, xmm6, xmm8
    vpxorq       xmm21, xmm11, xmm13                        // 3
    vpxorq       xmm11, xmm15, xmm17                        // 5
    vpclmulqdq   xmm13, xmm9, xmm7, 0
    vpblendd     xmm15, xmm2, xmm5, 204                     // 5
    vpunpcklqdq  xmm17, xmm16, xmm21                        // 3
    vpunpckhqdq  xmm16, xmm16, xmm21                        // 3
    vmovdqu      [rsp + 96], xmm13                          // spill
    vpclmulqdq   xmm13, xmm10, xmm4, 17
    vpxorq       xmm21, xmm3, [rsp + 64]                    // 3
    vshufps      xmm22, xmm2, xmm5, 78                      // 5
    vpxor        xmm3, xmm0, xmm2                           // 5
    vmovdqu      [rsp + 112], xmm10                         // spill
    vpclmulqdq   xmm10, xmm14, xmm5, 17
    vpxorq       xmm15, xmm15, xmm22                        // 5
    vpclmulqdq   xmm9, xmm9, xmm7, 17
    vmovdqu      [rsp + 128], xmm14                         // spill
    vpxor        xmm14, xmm11, xmm15                        // 5
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm22, xmm12, [rsp + 80]
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vmovdqu      xmm12, [rsp + 80]                          // reload
    vpxorq       xmm24, xmm12, [rsp + 96]
    vpclmulqdq   xmm12, xmm7, [rsp + 48], 17                // 3
    vpunpcklqdq  xmm25, xmm22, xmm24
    vpunpckhqdq  xmm22, xmm22, xmm24
    vmovdqu      [rsp + 48], xmm14                          // spill
    vmovdqu      xmm14, [rsp + 32]                          // reload
    vpclmulqdq   xmm14, xmm14, xmm14, 16                    // 3
    vpxorq       xmm24, xmm13, xmm10
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16                    // 3
    vpxorq       xmm26, xmm13, xmm9
    vmovdqu      xmm9, [rsp]                                // reload
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 3
    vpunpcklqdq  xmm27, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpclmulqdq   xmm13, xmm0, xmm4, 0                       // 5
    vpxorq       xmm26, xmm6, xmm8
    vpaddq       xmm24, xmm24, xmm24
    vpclmulqdq   xmm8, xmm2, xmm5, 0                        // 5
    vpxorq       xmm28, xmm6, xmm1
    vpclmulqdq   xmm1, xmm3, xmm7, 0                        // 5
    vpunpcklqdq  xmm29, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpxorq       xmm28, xmm12, [rsp + 64]                   // 3
    vpclmulqdq   xmm0, xmm0, xmm4, 17                       // 5
    vpternlogq   xmm22, xmm26, xmm27, 150
    vpxorq       xmm26, xmm29, xmm26
    vpunpcklqdq  xmm27, xmm21, xmm28                        // 3
    vpaddq       xmm29, xmm22, xmm22
    vpternlogq   xmm26, xmm25, xmm24, 150
    vpsrlq       xmm22, xmm22, 63
    vpxorq       xmm24, xmm25, xmm29
    vpxorq       xmm25, xmm14, xmm10                        // 3
    vpxorq       xmm22, xmm26, xmm22
    vpxorq       xmm26, xmm14, xmm9                         // 3
    vpunpckhqdq  xmm21, xmm21, xmm28                        // 3
    vpclmulqdq   xmm2, xmm2, xmm5, 17                       // 5
    vpunpcklqdq  xmm28, xmm25, xmm26                        // 3
    vpunpckhqdq  xmm25, xmm25, xmm26                        // 3
    vpaddq       xmm21, xmm21, xmm21                        // 3
    vpxorq       xmm26, xmm13, xmm8                         // 5
    vpternlogq   xmm16, xmm25, xmm27, 150                   // 3
    vpxorq       xmm25, xmm28, xmm25                        // 3
    vpxorq       xmm27, xmm13, xmm1                         // 5
    // 3: m = q.x*d_lambda
    vpaddq       xmm28, xmm16, xmm16
    vpternlogq   xmm25, xmm17, xmm21, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm1, xmm17, xmm28
    vpclmulqdq   xmm3, xmm3, xmm7, 17                       // 5
    vpxorq       xmm4, xmm25, xmm16
    // 5: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm16, xmm26, xmm27
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpunpckhqdq  xmm17, xmm26, xmm27
    vpxor        xmm6, xmm1, xmm4
    vpclmulqdq   xmm7, xmm15, xmm15, 16
    // 6: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm21, xmm1, xmm4
    vpunpckhqdq  xmm25, xmm1, xmm4
    vpxorq       xmm26, xmm0, xmm2                          // 5
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 5
    vpxorq       xmm21, xmm21, [rsp + 112]
    vpxorq       xmm25, xmm25, [rsp + 128]
    // 7: fraction.offset = p.lam + 1
    vpxorq       xmm18, xmm18, [rip + .Lcascadelake_gls254_add_c3]
    // 8: conjugate = conj(a)
    vpunpcklqdq  xmm8, xmm24, xmm22
    vpunpckhqdq  xmm9, xmm24, xmm22
    vpxor        xmm10, xmm8, xmm9
    // 9: x = norm(a)
    vpclmulqdq   xmm11, xmm8, xmm9, 16
    vpxorq       xmm22, xmm0, xmm3                          // 5
    vpclmulqdq   xmm0, xmm8, xmm9, 1
    vpunpcklqdq  xmm24, xmm26, xmm22                        // 5
    vpunpckhqdq  xmm22, xmm26, xmm22                        // 5
    vpclmulqdq   xmm3, xmm8, xmm9, 17
    vpxorq       xmm26, xmm5, xmm7                          // 5
    vpaddq       xmm22, xmm22, xmm22                        // 5
    vpclmulqdq   xmm7, xmm8, xmm9, 0
    vpxorq       xmm27, xmm5, xmm2                          // 5
    vpclmulqdq   xmm2, xmm10, xmm10, 17
    vpunpcklqdq  xmm28, xmm26, xmm27                        // 5
    vpunpckhqdq  xmm26, xmm26, xmm27                        // 5
    vpclmulqdq   xmm5, xmm10, xmm10, 0
    // 5: fraction.x = p.x*d_lambda*m
    vpternlogq   xmm17, xmm26, xmm24, 150
    vpxorq       xmm24, xmm28, xmm26
    vpaddq       xmm26, xmm17, xmm17
    vpternlogq   xmm24, xmm16, xmm22, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm8, xmm16, xmm26
    vpxorq       xmm12, xmm24, xmm17
    vpblendd     xmm13, xmm8, xmm1, 204
    vshufps      xmm16, xmm8, xmm1, 78
    vpblendd     xmm14, xmm12, xmm4, 204
    vshufps      xmm17, xmm12, xmm4, 78
    vpxorq       xmm13, xmm13, xmm16
    vpxor        xmm15, xmm8, xmm12
    vpxorq       xmm14, xmm14, xmm17
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm8, xmm1, 0
    vpxorq       xmm16, xmm3, xmm2                          // 9
    vpxor        xmm2, xmm13, xmm14
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpternlogq   xmm11, xmm16, xmm0, 150                    // 9
    vpsrlq       xmm17, xmm16, 63                           // 9
    vpclmulqdq   xmm0, xmm13, xmm13, 16
    vpunpckhqdq  xmm22, xmm11, [rip + .Lcascadelake_gls254_add_c4] // 9
    vpandq       xmm24, xmm11, [rip + .Lcascadelake_gls254_add_c5] // 9
    vpclmulqdq   xmm3, xmm12, xmm4, 0
    vpxorq       xmm17, xmm11, xmm17                        // 9
    vpxorq       xmm16, xmm16, xmm22                        // 9
    vpternlogq   xmm24, xmm7, xmm5, 150                     // 9
    vpclmulqdq   xmm4, xmm12, xmm4, 17
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_add_c4] // 9
    vpunpcklqdq  xmm17, xmm22, xmm17                        // 9
    vpaddq       xmm5, xmm16, xmm16                         // 9
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpternlogq   xmm5, xmm24, xmm17, 150                    // 9
    vpclmulqdq   xmm8, xmm15, xmm6, 0
    vpclmulqdq   xmm6, xmm15, xmm6, 17
    vpxorq       xmm16, xmm9, xmm1
    vpclmulqdq   xmm1, xmm2, xmm2, 16
    vpxorq       xmm17, xmm9, xmm0
    // 10: chain = x*x^2
    vpclmulqdq   xmm0, xmm5, xmm5, 17
    vpunpcklqdq  xmm24, xmm16, xmm17                        // 5
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 5
    vpclmulqdq   xmm2, xmm5, xmm5, 0
    // 5: fraction.x = p.x*d_lambda*m
    vpxorq       xmm17, xmm3, xmm4
    vpxorq       xmm26, xmm3, xmm7
    vpunpcklqdq  xmm27, xmm17, xmm26
    vpunpckhqdq  xmm17, xmm17, xmm26
    vpxorq       xmm26, xmm8, xmm6
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm28, xmm8, xmm1
    vpunpcklqdq  xmm29, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpunpckhqdq  xmm28, xmm0, [rip + .Lcascadelake_gls254_add_c4] // 10
    vpternlogq   xmm16, xmm26, xmm27, 150
    vpxorq       xmm26, xmm29, xmm26
    vpxorq       xmm27, xmm0, xmm28                         // 10
    vpaddq       xmm28, xmm16, xmm16
    vpternlogq   xmm26, xmm24, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpaddq       xmm17, xmm27, xmm27                        // 10
    vpxorq       xmm0, xmm24, xmm28
    vpunpcklqdq  xmm1, xmm22, xmm27                         // 10
    vpxorq       xmm3, xmm26, xmm16
    // 10: chain = x*x^2
    vpternlogq   xmm1, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm5, xmm1, 16
    vpclmulqdq   xmm4, xmm5, xmm1, 1
    vpclmulqdq   xmm6, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpternlogq   xmm2, xmm6, xmm4, 150
    vpsrlq       xmm16, xmm6, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm1, xmm2, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm6, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm22, xmm16
    vpternlogq   xmm1, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm22, xmm16
    vpternlogq   xmm4, xmm1, xmm17, 150
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm2, xmm4, 16
    vpclmulqdq   xmm6, xmm2, xmm4, 1
    vpclmulqdq   xmm7, xmm2, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm4, 0
    vpclmulqdq   xmm8, xmm5, xmm4, 16
    vpclmulqdq   xmm9, xmm5, xmm4, 1
    vpclmulqdq   xmm11, xmm5, xmm4, 17
    vpclmulqdq   xmm4, xmm5, xmm4, 0
    vpternlogq   xmm1, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm2, xmm1, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm8, xmm11, xmm9, 150
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm8, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm4, xmm8, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm11, xmm17
    // 13: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 12
    vpaddq       xmm5, xmm17, xmm17                         // 12
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpternlogq   xmm5, xmm4, xmm16, 150                     // 12
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm22, xmm16
    vpternlogq   xmm2, xmm6, xmm17, 150
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm22, xmm16
    vpternlogq   xmm4, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm22, xmm16
    vpternlogq   xmm2, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_add_c4]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm22, xmm16
    vpternlogq   xmm4, xmm2, xmm17, 150
    // 14: chain, product = chain*power, product*power
    vpclmulqdq   xmm2, xmm1, xmm4, 16
    vpclmulqdq   xmm6, xmm1, xmm4, 1
    vpclmulqdq   xmm7, xmm1, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm4, 0
    vpclmulqdq   xmm8, xmm5, xmm4, 16
    vpclmulqdq   xmm9, xmm5, xmm4, 1
    vpclmulqdq   xmm11, xmm5, xmm4, 17
    vpclmulqdq   xmm4, xmm5, xmm4, 0
    vpternlogq   xmm2, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm1, xmm2, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm8, xmm11, xmm9, 150
    vpternlogq   xmm2, xmm1, xmm16, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm8, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm4, xmm8, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm11, xmm17
    // 15: power = chain^(2^run)
    vinserti32x4 ymm24, ymm2, xmm2, 1
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 14
    vpaddq       xmm1, xmm17, xmm17                         // 14
    vpandq       ymm5, ymm24, [rip + .Lcascadelake_gls254_add_c6]
    vpandq       ymm6, ymm24, [rip + .Lcascadelake_gls254_add_c7]
    vpternlogq   xmm1, xmm4, xmm16, 150                     // 14
    vpcmpeqb     ymm4, ymm5, [rip + .Lcascadelake_gls254_add_c6]
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_add_c7]
    vpandq       ymm6, ymm24, [rip + .Lcascadelake_gls254_add_c8]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm17, ymm4, 78
    vpshufd      ymm26, ymm4, 147
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm28, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm26, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm4, ymm6, [rip + .Lcascadelake_gls254_add_c8]
    vpandq       ymm5, ymm24, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm24, ymm4, 78
    vpshufd      ymm26, ymm4, 147
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm4, ymm5, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm24, ymm4, 78
    vpshufd      ymm26, ymm4, 147
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm28, ymm28, 1
    vpalignr     ymm24, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm24, ymm16
    vpternlogq   ymm16, ymm27, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm4, xmm16, xmm17
    // 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm2, xmm4, 16
    vpclmulqdq   xmm6, xmm2, xmm4, 1
    vpclmulqdq   xmm7, xmm2, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm4, 0
    vpclmulqdq   xmm8, xmm1, xmm4, 16
    vpclmulqdq   xmm9, xmm1, xmm4, 1
    vpclmulqdq   xmm11, xmm1, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm4, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm2, xmm5, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm8, xmm11, xmm9, 150
    vpternlogq   xmm4, xmm2, xmm16, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm8, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm1, xmm8, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm17, xmm11, xmm17
    // 17: power = chain^(2^run)
    vinserti32x4 ymm24, ymm4, xmm4, 1
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 16
    vpaddq       xmm2, xmm17, xmm17                         // 16
    vpandq       ymm5, ymm24, [rip + .Lcascadelake_gls254_add_c6]
    vpandq       ymm6, ymm24, [rip + .Lcascadelake_gls254_add_c7]
    vpternlogq   xmm2, xmm1, xmm16, 150                     // 16
    vpcmpeqb     ymm1, ymm5, [rip + .Lcascadelake_gls254_add_c6]
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_add_c7]
    vpandq       ymm6, ymm24, [rip + .Lcascadelake_gls254_add_c8]
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm26, ymm1, 147
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm28, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius16_masks + 480], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm26, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm1, ymm6, [rip + .Lcascadelake_gls254_add_c8]
    vpandq       ymm5, ymm24, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm26, ymm1, 147
    vpcmpeqb     ymm1, ymm5, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm26, ymm1, 147
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm26, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm28, ymm28, 1
    vpalignr     ymm24, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm24, ymm16
    vpternlogq   ymm16, ymm27, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm4, xmm1, 16
    vpclmulqdq   xmm6, xmm4, xmm1, 1
    vpclmulqdq   xmm7, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm1, 0
    vpclmulqdq   xmm8, xmm2, xmm1, 16
    vpclmulqdq   xmm9, xmm2, xmm1, 1
    vpclmulqdq   xmm11, xmm2, xmm1, 17
    vpclmulqdq   xmm1, xmm2, xmm1, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm4, xmm16, 150
    vpternlogq   xmm8, xmm11, xmm9, 150
    vpsrlq       xmm16, xmm11, 63
    // 19: power = chain^(2^run)
    vinserti32x4 ymm17, ymm2, xmm2, 1
    vpunpckhqdq  xmm24, xmm8, [rip + .Lcascadelake_gls254_add_c4] // 18
    vpternlogq   xmm1, xmm8, [rip + .Lcascadelake_gls254_add_c5], 120 // 18
    vpxorq       xmm16, xmm8, xmm16                         // 18
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_add_c6]
    vpxorq       xmm24, xmm11, xmm24                        // 18
    vpandq       ymm5, ymm17, [rip + .Lcascadelake_gls254_add_c7]
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 18
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_add_c6]
    vpaddq       xmm6, xmm24, xmm24                         // 18
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_add_c7]
    vpandq       ymm7, ymm17, [rip + .Lcascadelake_gls254_add_c8]
    vpshufd      ymm24, ymm4, 57
    vpternlogq   xmm6, xmm1, xmm16, 150                     // 18
    vpshufd      ymm16, ymm4, 78
    vpshufd      ymm26, ymm4, 147
    vpandq       ymm27, ymm24, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm28, ymm24, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm24, ymm24, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm24, ymm4, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm16, ymm5, 57
    vpshufd      ymm26, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpcmpeqb     ymm1, ymm7, [rip + .Lcascadelake_gls254_add_c8]
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm24, ymm30, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm26, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm24, ymm30, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm26, ymm1, 147
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm16, ymm28, ymm28, 1
    vpalignr     ymm17, ymm29, ymm29, 2
    vpalignr     ymm24, ymm24, ymm24, 3
    vpxorq       ymm17, ymm17, ymm24
    vpternlogq   ymm17, ymm27, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm1, xmm17, xmm16
    // 20: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm2, xmm1, 16
    vpclmulqdq   xmm5, xmm2, xmm1, 1
    vpclmulqdq   xmm7, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm8, xmm6, xmm1, 16
    vpclmulqdq   xmm9, xmm6, xmm1, 1
    vpclmulqdq   xmm11, xmm6, xmm1, 17
    vpclmulqdq   xmm1, xmm6, xmm1, 0
    vpternlogq   xmm4, xmm7, xmm5, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm4, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm2, xmm4, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm22, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm2, xmm16, 150
    vpternlogq   xmm8, xmm11, xmm9, 150
    vpsrlq       xmm16, xmm11, 63
    // 21: product*chain^(2^last)
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpunpckhqdq  xmm24, xmm8, [rip + .Lcascadelake_gls254_add_c4] // 20
    vpternlogq   xmm1, xmm8, [rip + .Lcascadelake_gls254_add_c5], 120 // 20
    vpxorq       xmm16, xmm8, xmm16                         // 20
    vpandq       ymm2, ymm17, [rip + .Lcascadelake_gls254_add_c6]
    vpxorq       xmm24, xmm11, xmm24                        // 20
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_add_c7]
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 20
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_add_c6]
    vpaddq       xmm5, xmm24, xmm24                         // 20
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_add_c7]
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_add_c8]
    vpshufd      ymm24, ymm2, 57
    vpternlogq   xmm5, xmm1, xmm16, 150                     // 20
    vpshufd      ymm16, ymm2, 78
    vpshufd      ymm26, ymm2, 147
    vpandq       ymm27, ymm24, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm28, ymm24, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm29, ymm24, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm24, ymm24, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm24, ymm2, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm24, ymm4, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm26, ymm4, 78
    vpshufd      ymm30, ymm4, 147
    vpcmpeqb     ymm1, ymm6, [rip + .Lcascadelake_gls254_add_c8]
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm24, ymm30, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm26, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_add_c9]
    vpternlogq   ymm27, ymm16, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm28, ymm16, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm29, ymm16, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm24, ymm30, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_add_c9]
    // 22: conjugate*(1/x)
    vpblendd     xmm2, xmm10, [rsp], 204
    vshufps      xmm16, xmm10, [rsp], 78
    // 21: product*chain^(2^last)
    vpternlogq   ymm27, ymm1, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm26, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpxorq       xmm1, xmm2, xmm16                          // 22
    vpternlogq   ymm27, ymm17, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm28, ymm17, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm24, ymm26, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm24, ymm30, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 23: point.x = x*inverse
    vpxor        xmm2, xmm0, xmm3
    // 21: product*chain^(2^last)
    vpalignr     ymm16, ymm28, ymm28, 1
    vpalignr     ymm17, ymm29, ymm29, 2
    vpalignr     ymm24, ymm24, ymm24, 3
    vpxorq       ymm17, ymm17, ymm24
    vpternlogq   ymm17, ymm27, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm4, xmm17, xmm16
    vpclmulqdq   xmm6, xmm5, xmm4, 16
    vpclmulqdq   xmm7, xmm5, xmm4, 1
    vpclmulqdq   xmm8, xmm5, xmm4, 17
    vpclmulqdq   xmm4, xmm5, xmm4, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_add_c4]
    vpternlogq   xmm4, xmm6, [rip + .Lcascadelake_gls254_add_c5], 120
    vpxorq       xmm16, xmm6, xmm16
    // 24: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm24, xmm21, xmm25
    vpxorq       xmm17, xmm8, xmm17                         // 21
    vpunpckhqdq  xmm21, xmm21, xmm25
    vpunpcklqdq  xmm16, xmm22, xmm16                        // 21
    vpaddq       xmm5, xmm17, xmm17                         // 21
    vpsrlq       xmm17, xmm21, 32
    vpternlogq   xmm5, xmm4, xmm16, 150                     // 21
    vpxorq       xmm16, xmm21, xmm17
    vpshufd      xmm17, xmm5, 78                            // 22
    vpclmulqdq   xmm4, xmm10, xmm5, 0                       // 22
    vpsllq       xmm21, xmm16, 32
    vpandq       xmm22, xmm16, [rip + .Lcascadelake_gls254_add_c0]
    vpxorq       xmm6, xmm5, xmm17                          // 22
    vpclmulqdq   xmm7, xmm10, xmm5, 17                      // 22
    vpxorq       xmm17, xmm24, xmm21
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm21, xmm20, xmm22
    vpclmulqdq   xmm8, xmm1, xmm6, 0                        // 22
    vpandq       xmm22, xmm17, [rip + .Lcascadelake_gls254_add_c0]
    vpsrlq       xmm17, xmm17, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_add_c0]
    vpclmulqdq   xmm9, xmm5, [rsp], 0                       // 22
    vpshufb      xmm22, xmm23, xmm22
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_add_c0]
    vpshufb      xmm16, xmm20, xmm16
    vpclmulqdq   xmm5, xmm5, [rsp], 17                      // 22
    vpshufb      xmm17, xmm23, xmm17
    vpclmulqdq   xmm1, xmm1, xmm6, 1                        // 22
    vpxorq       xmm20, xmm22, xmm21
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklbw   xmm17, xmm20, xmm16
    vpunpckhbw   xmm6, xmm20, xmm16
    vpxorq       xmm10, xmm17, xmm6
    vpxor        xmm11, xmm10, xmm6
    // 22: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm4, xmm9
    vpunpckhqdq  xmm17, xmm4, xmm9
    vpunpcklqdq  xmm20, xmm7, xmm5
    vpunpckhqdq  xmm21, xmm7, xmm5
    vpunpcklqdq  xmm22, xmm8, xmm1
    vpunpckhqdq  xmm23, xmm8, xmm1
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm17, xmm23, xmm20, 150
    vpxorq       xmm20, xmm22, xmm23
    vpaddq       xmm22, xmm17, xmm17
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm1, xmm16, xmm22
    vpxorq       xmm4, xmm20, xmm17
    // 23: point.x = x*inverse
    vpblendd     xmm5, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vpblendd     xmm7, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxor        xmm8, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm16
    vpclmulqdq   xmm9, xmm0, xmm1, 0
    vpxorq       xmm7, xmm7, xmm17
    vpblendd     xmm12, xmm10, xmm1, 204                    // 24
    vshufps      xmm16, xmm10, xmm1, 78                     // 24
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm13, xmm5, xmm7
    vpblendd     xmm14, xmm6, xmm4, 204                     // 24
    vpxorq       xmm12, xmm12, xmm16                        // 24
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vshufps      xmm16, xmm6, xmm4, 78                      // 24
    vpunpcklqdq  xmm17, xmm18, xmm19                        // 24
    vpunpckhqdq  xmm18, xmm18, xmm19                        // 24
    vpclmulqdq   xmm15, xmm3, xmm4, 0
    vpxorq       xmm14, xmm14, xmm16                        // 24
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vmovdqu      [rsp], xmm4                                // spill
    vpxor        xmm4, xmm12, xmm14                         // 24
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpclmulqdq   xmm4, xmm2, xmm8, 0
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpxorq       xmm16, xmm9, xmm0
    vpclmulqdq   xmm0, xmm13, xmm13, 16
    vpxorq       xmm19, xmm9, xmm5
    vpclmulqdq   xmm5, xmm10, xmm1, 0                       // 24
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpclmulqdq   xmm1, xmm6, xmm1, 16                       // 24
    vpxorq       xmm19, xmm15, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 16                     // 24
    vpxorq       xmm21, xmm15, xmm7
    vpclmulqdq   xmm7, xmm10, [rsp], 1                      // 24
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm6, xmm6, [rsp], 17                      // 24
    vpxorq       xmm21, xmm4, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm2, xmm11, xmm14, 17                     // 24
    vpxorq       xmm23, xmm4, xmm0
    vpclmulqdq   xmm0, xmm12, xmm8, 0                       // 24
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm4, xmm14, xmm8, 16                      // 24
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm5, xmm1                          // 24
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 24
    vpaddq       xmm23, xmm16, xmm16
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm5, xmm3                          // 24
    vpxorq       xmm20, xmm20, xmm23
    vpxorq       xmm16, xmm21, xmm16
    vpunpcklqdq  xmm21, xmm22, xmm19                        // 24
    vpxorq       xmm23, xmm7, xmm6                          // 24
    vpunpckhqdq  xmm19, xmm22, xmm19                        // 24
    // 25: store r
    vpunpcklqdq  xmm22, xmm20, xmm16
    vpxorq       xmm24, xmm7, xmm2                          // 24
    vpunpckhqdq  xmm16, xmm20, xmm16
    vmovdqu64    [rdi], xmm22
    vpunpcklqdq  xmm20, xmm23, xmm24                        // 24
    vpunpckhqdq  xmm22, xmm23, xmm24                        // 24
    vmovdqu64    [rdi + 16], xmm16
    // 24: point.lam = slope^2*inverse + offset
    vpxorq       xmm16, xmm0, xmm4
    vpaddq       xmm22, xmm22, xmm22
    vpxorq       xmm23, xmm0, xmm1
    vpunpcklqdq  xmm24, xmm16, xmm23
    vpunpckhqdq  xmm16, xmm16, xmm23
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpxorq       xmm16, xmm24, xmm16
    vpaddq       xmm20, xmm19, xmm19
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpternlogq   xmm17, xmm21, xmm20, 150
    vpternlogq   xmm18, xmm16, xmm19, 150
    // 25: store r
    vpunpcklqdq  xmm16, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
    vzeroupper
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
    .type gharial_cascadelake_gls254_add, %function
    .size gharial_cascadelake_gls254_add, . - gharial_cascadelake_gls254_add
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius8_masks
    .balign 64
gharial_table_frobenius8_masks:
    .quad 0x0000010100010101, 0x0000010100000001, 0x0000060600060606, 0x0000040400030313
    .quad 0x0100170001011600, 0x0200150001000300, 0x0400700006067600, 0x0d00500004033300
    .quad 0x0101000101160000, 0x0202000101020000, 0x0404000606760000, 0x0d0d000404340000
    .quad 0x1500010116000000, 0x2f00020114000100, 0x5000040676000000, 0xf0000d0454000600
    .quad 0x0000010100010116, 0x0000000000020217, 0x0000060600040474, 0x00000000000d0d5d
    .quad 0x0300170001011400, 0x0000000000022d00, 0x0a00700006045400, 0x01000000010dfd00
    .quad 0x0303000101140000, 0x00000000002f0000, 0x0a0a000606560000, 0x0101000001f10000
    .quad 0x3900030116000000, 0x0100000001000300, 0x90000a0676000100, 0x1000010011000800
    .quad 0x0000030300030314, 0x0000000000000000, 0x00000808000a0a7a, 0x0000010100010101
    .quad 0x03003b0003033a00, 0x0100010000000100, 0x0e00b000080a9a00, 0x0600100001011100
    .quad 0x03030003033a0000, 0x0101000000010000, 0x0e0e000808980000, 0x0606000101110000
    .quad 0x3d00030338000000, 0x1700010001000000, 0xd0000e08b8000100, 0x7000060111000000
    .quad 0x0000000000030338, 0x0000000000010100, 0x00000000000e0ebe, 0x0000010100060616
    .quad 0x0100000001033e00, 0x0000010000011600, 0x06000000060ede00, 0x0300100001067600
    .quad 0x01010000013c0000, 0x0000000000170000, 0x0606000006d60000, 0x0303000101710000
    .quad 0x1700010016000100, 0x0300000001000100, 0x7000060076000400, 0x3000030111000600
    .quad 0x0000171600161716, 0x0000151400030303, 0x0000707600767076, 0x0000505400333033
    .quad 0x1400000016171600, 0x2d00000014030300, 0x5400000076707600, 0xfd00000054303300
    .quad 0x1514001617160000, 0x2f2d001415140000, 0x5054007670760000, 0xf0fd005450540000
    .quad 0x0000141716000000, 0x00002d1514001600, 0x0000547076000000, 0x0000fd5054007600
    .quad 0x0000171600141514, 0x00000000002d2f2d, 0x0000707600545054, 0x0000000000fdf0fd
    .quad 0x3a00000016151400, 0x01000000012f2d00, 0x9a00000076505400, 0x1100000011f0fd00
    .quad 0x393a001617160000, 0x0101000001010000, 0x909a007670760000, 0x1011000010110000
    .quad 0x00003a1716000100, 0x0000010001003800, 0x00009a7076001100, 0x000011001100b800
    .quad 0x00003b38003a393a, 0x0000010100010101, 0x0000b0b8009a909a, 0x0000101100111011
    .quad 0x3e00000038393a00, 0x1600000001010100, 0xde000000b8909a00, 0x7600000011101100
    .quad 0x3d3e00383b380000, 0x1716000101010000, 0xd0de00b8b0b80000, 0x7076001110110000
    .quad 0x00003e3b38000100, 0x0000160101000000, 0x0000deb0b8001100, 0x0000761011000000
    .quad 0x00000000003e3d3e, 0x0000010100161716, 0x0000000000ded0de, 0x0000101100767076
    .quad 0x16000000163d3e00, 0x0300000001171600, 0x7600000076d0de00, 0x3300000011707600
    .quad 0x1716000017160000, 0x0303000101010000, 0x7076000070760000, 0x3033001110110000
    .quad 0x0000160016001400, 0x0000030101001600, 0x0000760076005400, 0x0000331011007600
    .quad 0x0100001601170116, 0x0200001401030003, 0x0400007606700676, 0x0d00005404300333
    .quad 0x1501000117011600, 0x2f02000115010300, 0x5004000670067600, 0xf00d000450043300
    .quad 0x0014011701160000, 0x002d021501140100, 0x0054047006760000, 0x00fd0d5004540600
    .quad 0x0001150116000000, 0x00022f0214001701, 0x0004500476000000, 0x000df00d54007006
    .quad 0x0300001601150114, 0x00000000002f022d, 0x0a00007606500454, 0x0100000001f00dfd
    .quad 0x3903000117011400, 0x0100000001002d00, 0x900a000670065400, 0x100100001001fd00
    .quad 0x003a031701160000, 0x0001000000010300, 0x009a0a7006760100, 0x0011010001110800
    .quad 0x0003390316000100, 0x0000010001003b03, 0x000a900a76001001, 0x000110011100b008
    .quad 0x030000380339033a, 0x0100000100010001, 0x0e0000b808900a9a, 0x0600001101100111
    .quad 0x3d0300033b033a00, 0x1701000001000100, 0xd00e0008b0089a00, 0x7006000110011100
    .quad 0x003e033b03380000, 0x0016010100010000, 0x00de0eb008b80100, 0x0076061001110000
    .quad 0x00033d0338000100, 0x0001170101000000, 0x000ed00eb8001001, 0x0006700611000000
    .quad 0x01000000013d033e, 0x0000000100170116, 0x0600000006d00ede, 0x0300001101700676
    .quad 0x1701000017013e00, 0x0300000001001600, 0x700600007006de00, 0x3003000110017600
    .quad 0x0016010001160100, 0x0003000100010100, 0x0076060006760400, 0x0033031001110600
    .quad 0x0001170116001501, 0x0000030001001701, 0x0006700676005004, 0x0003300311007006
    .quad 0x1500001617001716, 0x2f00001415000303, 0x5000007670007076, 0x7000005450003033
    .quad 0x0015001700171600, 0x002f001500150300, 0x0050007000707600, 0x00f0005000503300
    .quad 0x0014150017160000, 0x002d2f0015141700, 0x0054500070760000, 0x00fdf00050547000
    .quad 0x0015001516000000, 0x002f002f14000017, 0x0050005076000000, 0x00f000f054000070
    .quad 0x3900001617001514, 0x0100000001002f2d, 0x9000007670005054, 0x100000001000f0fd
    .quad 0x0039001700171400, 0x0001000000012d00, 0x0090007000705400, 0x001000000010fd00
    .quad 0x003a390017160100, 0x0001010001013b00, 0x009a900070761000, 0x001110001011b000
    .quad 0x0039003916000001, 0x000100010100003b, 0x0090009076000010, 0x00100010110000b0
    .quad 0x3d0000383b00393a, 0x1700000101000101, 0x500000b8b000909a, 0x7000001110001011
    .quad 0x003d003b003b3a00, 0x0017000100010100, 0x00d000b000b09a00, 0x0070001000101100
    .quad 0x003e3d003b380100, 0x0016170001010000, 0x00ded000b0b81000, 0x0076700010110000
    .quad 0x003d003d38000001, 0x0017001701000000, 0x00d000d0b8000010, 0x0070007011000000
    .quad 0x1700000017003d3e, 0x0300000101001716, 0x700000007000d0de, 0x3000001110007076
    .quad 0x0017000000173e00, 0x0003000100011600, 0x007000000070de00, 0x0030001000107600
    .quad 0x0016170017161500, 0x0003030001011700, 0x0076700070765000, 0x0033300010117000
    .quad 0x0017001716000015, 0x0003000301000017, 0x0070007077000050, 0x0030003011000070
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius16_masks
    .balign 64
gharial_table_frobenius16_masks:
    .quad 0x0001000001000001, 0x0001000101000001, 0x0010001112051204, 0x0010010714050006
    .quad 0x0200010004011200, 0x0500130005011200, 0x270126014a004800, 0x50016a0144066d00
    .quad 0x0010000112040000, 0x0017010112050000, 0x0207031401100000, 0x057015146d1e0001
    .quad 0x2401020048000000, 0x5a0101015a000100, 0x3f102b1020000000, 0xa0100506da001400
    .quad 0x0000000102040110, 0x0000000005041313, 0x0007010627402442, 0x0000000051416a6d
    .quad 0x0600120009102000, 0x0000000014171700, 0x6d006f018a03a400, 0x0100000045751d00
    .quad 0x0006010024400000, 0x000000005b5d0001, 0x06131403360a0000, 0x00010000b6d00016
    .quad 0x6d00020180000000, 0x000000006d000200, 0x1c073c06b4000100, 0x12000100d1002f01
    .quad 0x0006001006011202, 0x0000000000000000, 0x006102636c0a6c0a, 0x0000000101000001
    .quad 0x0f0022011a062400, 0x0100000000000000, 0xe406cf169d12b400, 0x1100120005011200
    .quad 0x006302026c080000, 0x0001000000000000, 0x0f362f3806280000, 0x0111010012050000
    .quad 0xee06071090000000, 0x1200010000000000, 0x89605a60d2000000, 0x320015015b000100
    .quad 0x000000000f182222, 0x0000000001000001, 0x00010001e783cbac, 0x0001000011001315
    .quad 0x010000003c626400, 0x0100000004011200, 0x120013008a2e9a00, 0x1400010045117b00
    .quad 0x00010000ed8a0000, 0x0001000012040000, 0x01000101b6be0001, 0x0106000136440001
    .quad 0x12000100b6000100, 0x1200010049000000, 0x05011601bc001500, 0x69011400d8000300
    .quad 0x0206011100040112, 0x0501130000050113, 0x27672564014a0048, 0x51116b070142076b
    .quad 0x0910300001120400, 0x1417000106121700, 0x8b01a30316011000, 0x45706d156d6d7001
    .quad 0x2464010200480000, 0x5b070100015d0101, 0x3635102b10220000, 0xb670101201cf1417
    .quad 0x8102040110000000, 0x6d0507136c000201, 0xb227422466000100, 0xd1517b6b18073b07
    .quad 0x0607121000091020, 0x0000000000131706, 0x6c676c65018a03a6, 0x0101000100347679
    .quad 0x1b06220102244000, 0x000000000a5b6c01, 0x8b14a71421362e00, 0x05011300b5b17516
    .quad 0x6c65000201820000, 0x0000000000190200, 0x0734073c04960101, 0x121700010a972f17
    .quad 0x8006011226000100, 0x00000000b4060110, 0xb16c0a6c6e001501, 0x5a0101002f603b62
    .quad 0x0f172200011a0624, 0x0101000100000000, 0xe767cd63169f12b4, 0x1111130700040113
    .quad 0x3c620702006c0800, 0x0401130001000000, 0x8b21ac2f10062a00, 0x45106a0113121600
    .quad 0xed64060710920000, 0x1216000100010000, 0xb637605862de0001, 0x36760014005a0100
    .quad 0xb60f1a2206000100, 0x4901000013000100, 0xbbe7a9cb7e011500, 0xd811021302011701
    .quad 0x01010001003e6266, 0x0101000100050112, 0x1217121701aa2c94, 0x141100070055116b
    .quad 0x040113000bedac00, 0x0501130003120500, 0x4b014801a2b46a01, 0x45076b0037377001
    .quad 0x1216000100980100, 0x1217000100580001, 0x011501160d5c1501, 0x6d77011503ce0317
    .quad 0x48010000b2010001, 0x5b01010037010300, 0x3112051258101507, 0xdd1411000b103b10
    .quad 0x0000001000011204, 0x0007000606000006, 0x0001020501140112, 0x007106146d1b0112
    .quad 0x0300240102004800, 0x0a006b001e066c00, 0x36001b1021120400, 0xb4070507dc120300
    .quad 0x0003020401100000, 0x007406076d1e0000, 0x0324254000480000, 0x0a466b6d015b0007
    .quad 0x36000b1020000000, 0xb4071206dd000600, 0x0b01a00112000000, 0x28701a1315006d00
    .quad 0x0001000603002442, 0x000000000a1c6a6c, 0x0014061336031020, 0x00010000b6c31711
    .quad 0x00006d000a03a400, 0x0100000028751e00, 0x07011e07b6244200, 0x12000100db5b5600
    .quad 0x00120601360a0000, 0x00010000b6d70006, 0x006f6c0801820001, 0x0100000100680063
    .quad 0x06011806b6000100, 0x12000100db000d00, 0x1d14b51204001300, 0x050112000000ce06
    .quad 0x0002006100026c0a, 0x0001000101000001, 0x00210d3807320624, 0x0010010112050000
    .quad 0x0a00c8060d12b400, 0x0300130005011200, 0xb5025d62d26c0800, 0x360106015a000100
    .quad 0x002e0d1a06280000, 0x0011010112050000, 0x0ae7cdab10900000, 0x0316131400000001
    .quad 0xb5023e60d0000000, 0x360107015a000100, 0x3c2180222e000000, 0x0c107b0000001200
    .quad 0x000000010a09cbac, 0x0000000003041315, 0x00010100b6806264, 0x0007000036410113
    .quad 0x000012003c2e9800, 0x060000000c117b00, 0x01000501b7ed8600, 0x6c000700db120700
    .quad 0x00000100b6bc0000, 0x0006000036450001, 0x0013120500b80007, 0x0612000700480010
    .quad 0x01000401b6000600, 0x6c000600db000200, 0x0201480012006a00, 0x1f076c0001002501
    .quad 0x0303246601020048, 0x0a166a07001f066a, 0x3635103b10231204, 0x3677101407cf1410
    .quad 0x0a03a70206011000, 0x28756a06016d7300, 0xb127662564004a00, 0xdb51106b06004207
    .quad 0x363c000b10220000, 0xb663071406c90607, 0x018901a203120001, 0x0040707e15686c65
    .quad 0xb003022466000100, 0xdb0a176a06011906, 0x173625102a011300, 0x01b667111314a114
    .quad 0x00026c67000803a6, 0x01010001002d7579, 0x0735073a07962640, 0x12170001008b507a
    .quad 0x0b12a60607362c00, 0x0501130001b67406, 0xb16c676c64038e01, 0x5b01010007053062
    .quad 0x062e011806940100, 0x1217000100810d17, 0x168d14b514281307, 0x0005011300a1cd65
    .quad 0xb100026c66010601, 0x5b01010007023c60, 0x160732063c106b01, 0x011217001521a12f
    .quad 0x0a03cb64060d12b4, 0x0307130600050113, 0x3635603962dc6c08, 0x36770015015a0101
    .quad 0x3d2eb60d16062800, 0x0c116a0100121700, 0xb1e761cd73109e00, 0xdb11111307000401
    .quad 0xb609023e60dc0000, 0x36730106015b0101, 0x0184218e2e0a0007, 0x0044106a01131217
    .quad 0xb00a05cb74000600, 0xdb03071306000401, 0x17b654625a076b00, 0x0136770014014901
    .quad 0x0001121601322e94, 0x06060006000d116a, 0x011501170755e1ae, 0x6d77011500ca1103
    .quad 0x0300480110b66a00, 0x1e066a0000367201, 0x31121712640eb207, 0xdb14110007015510
    .quad 0x01110004075e0601, 0x6d72000600c90206, 0x014a0148149e6b07, 0x0144076b00332565
    .quad 0x3000011270071506, 0xdb06060006000b10, 0x170114013d706b15, 0x016d76011501a103
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius32_masks
    .balign 64
gharial_table_frobenius32_masks:
    .quad 0x0101000101010101, 0x0100000100000101, 0x0606071407061616, 0x0416071415141616
    .quad 0x1501060014000400, 0x1701060014000400, 0x7d067f0179015800, 0x58027a017c015d00
    .quad 0x0712010010100000, 0x0617010015150000, 0x136e100265600000, 0x182d10032f2b0101
    .quad 0x6b01030140000000, 0x7300020151000100, 0x7106321682000000, 0xc2142316b1001300
    .quad 0x0101000016020602, 0x0000000015010602, 0x06070505770d742c, 0x00000000512f7528
    .quad 0x1500050038100800, 0x0000000029150c00, 0x7e005e009762b000, 0x00000000ba29f601
    .quad 0x0505010160200000, 0x000000007f2e0001, 0x1c1812124bc20000, 0x01010000f04d0310
    .quad 0x4200000082000000, 0x01000000f0010200, 0xb501100020000000, 0x12000000e3063305
    .quad 0x0316010414140404, 0x0000000000000000, 0x08740d527a7a5958, 0x0101000001010000
    .quad 0x3d051b0112001000, 0x0100000001000000, 0xa11dcc1241056200, 0x1201010013000100
    .quad 0x0b48020243420000, 0x0001000001010000, 0x349f3424b8ae0000, 0x0715000017170000
    .quad 0x9a1404040a000000, 0x0700000005000000, 0xac787958bc000000, 0x7f0100005a000000
    .quad 0x000000003a281808, 0x0000000001000000, 0x00000101b7f3d2b2, 0x0101010111020001
    .quad 0x0000010065422200, 0x0100010003010100, 0x010013001da5e200, 0x1300130030171100
    .quad 0x010100008e860000, 0x0101000006030000, 0x06070101c95a0101, 0x0203010173280101
    .quad 0x1500010036000100, 0x110001001e000100, 0x7a0012001c011201, 0x33001300dc001301
    .quad 0x1617001601141014, 0x1516011300151511, 0x7671613d117b6438, 0x51776f7f16792a72
    .quad 0x3917710003115000, 0x2913680116144000, 0x8571af163073e200, 0xba3119054d39d701
    .quad 0x604b170107420000, 0x7f5d150203570001, 0x4eb6713f60ac0000, 0xf18e471d7d821406
    .quad 0x87163a1608000000, 0xf1142b135d011400, 0x7b779a16b8000000, 0xf056b45858066905
    .quad 0x1400010401397028, 0x00000000023f6b27, 0x7814451e10872972, 0x010101010dd9d3fd
    .quad 0x110557010360a200, 0x010001002b7bc300, 0x621ccf132649e000, 0x13011200eaef1817
    .quad 0x4204141404840000, 0x010000000cae0016, 0xb0497b6a57520101, 0x170501013b463a63
    .quad 0x151506041a000100, 0x05000100ed172f00, 0x22683b5cc4001301, 0x5b0112002170ac48
    .quad 0x3a15165b03104352, 0x0101000100010101, 0xb653fbe12467bfce, 0x1110061500131617
    .quad 0x6449f01604474a00, 0x0301070000010500, 0x0e91d14c7be03400, 0x30107b0101175e00
    .quad 0x8f1d2e2c1e000000, 0x0604010001040000, 0xccf2cd888e080000, 0x72561103075d0101
    .quad 0x213a4f5a08000000, 0x1f01020115000100, 0x56b5ca7536010101, 0xce11211678001301
    .quad 0x010100010265cca6, 0x0001000101020703, 0x060610021b236290, 0x140614060636632d
    .quad 0x150110003c8cbc00, 0x1501140015071b00, 0x6b062501a7ccb201, 0x6f026d017d748a00
    .quad 0x100401001e0a0001, 0x15050001060c0000, 0x630e0714790a1507, 0x290c140602b11617
    .quad 0x47011501bc011500, 0x5600150169001700, 0xe9067f17fa106d13, 0xdf147b1745004917
    .quad 0x0101071217021612, 0x0216071200151612, 0x0504166b650d114c, 0x0d63136a2e42154d
    .quad 0x16006e0139114800, 0x2b046f012d144900, 0x49022d0683743000, 0xeb1f6607a43b7801
    .quad 0x0507170364200000, 0x0d5f16032f7b0100, 0x1737651f11c00000, 0x2eb0740912e00517
    .quad 0x4900381080000000, 0xeb142e10a7011700, 0x1503876224000000, 0x4a6cf26718074d05
    .quad 0x0317040117156424, 0x000000002e286025, 0x096613484a6c1298, 0x01010000f2c840c0
    .quad 0x3d055b0114029000, 0x010000004a57db01, 0xb4185f13312b6000, 0x13010000c98caf06
    .quad 0x084e16164b400000, 0x01000000f2ab0316, 0x3dcb4c5c06a60000, 0x00130000002f0b77
    .quad 0xa315140426000000, 0x13000000c8003e05, 0x066a1e5d66000100, 0x160101000302971f
    .quad 0x03010a4b382a5948, 0x0101000000010000, 0x0e2b3fb3a9ff4630, 0x0606010017050100
    .quad 0x3b02801449462000, 0x1501000016010000, 0xc905167a9cffe400, 0x7c0712005a161200
    .quad 0x0e2d3828bca40000, 0x0612000017120000, 0x384284e744be0101, 0x17790001015e0101
    .quad 0xc8007340b6000100, 0x7c0101005a000100, 0x38285e889c011201, 0x2e07110115001201
    .quad 0x0101010039109090, 0x0001010017020100, 0x07070113cb226b46, 0x02110113721a1113
    .quad 0x140113002b2b6600, 0x020113002e111300, 0x6e0705013247c200, 0x27030401c8742000
    .quad 0x07130001cb6c0101, 0x0212000172370101, 0x16781704173a0607, 0x0122160401d70707
    .quad 0x6f01170120011401, 0x26001701c9001401, 0x2a074b1740077906, 0x3e145c1710006e06
    .quad 0x1603614d163a7568, 0x2e03691514383e33, 0x4e320782619e65f0, 0x7322711678da3bc3
    .quad 0x0307de173974a000, 0x4b5a6f03123b9401, 0x6b394266be71e400, 0xdba3551e686ea311
    .quad 0x4f08172d76a40000, 0xf34038117ade1416, 0x10fb49eb709a0101, 0x0176934a1b314277
    .quad 0x7c16016692000100, 0xdb2f48337b173e05, 0x71595f39d4001301, 0x07f6efd55765cc56
    .quad 0x3a01545d150049d0, 0x00000100015ca829, 0xa43c63a453612fc6, 0x171600131484a059
    .quad 0x614bcd03284d6600, 0x1600130007f58c17, 0x7cdd2926ba55e400, 0x5b1617016d0c5c73
    .quad 0xb34c2d3e514a0101, 0x1701000115a83b17, 0x640bc1e335a40606, 0x0048170502ae885b
    .quad 0x7d2c611f90001501, 0x5a0016016a034948, 0x39d147bb88016b07, 0x07174d160e27bcb2
    .quad 0x392a9c3d2c63f884, 0x1717061201171712, 0x4efd5612fa59b97c, 0x73670178065d165f
    .quad 0x2f2483385ffe3400, 0x2f177d0114165b00, 0x6b7bb8acf7ca2a01, 0xdb6277076d064e00
    .quad 0xcfb63b61d4020001, 0x734b170207490101, 0x1058ef72e19e1507, 0x01ea720c066d1011
    .quad 0x6c3b13b9ba001401, 0xda1738116f000201, 0x71d7e220f8166a15, 0x0773bd630f002211
    .quad 0x161710120515ee2e, 0x01161513002f6436, 0x6264003153bd762c, 0x2862176b14ce629c
    .quad 0x2c1734011bd09201, 0x38177d0015729000, 0xea646210ba72b606, 0xda3c64036d13f801
    .quad 0x625d1615409a1501, 0x294f010214ce1616, 0x0181624635787e13, 0x07b43e0802136075
    .quad 0xfc163b07c2161313, 0xda002e026e012f17, 0x62638e6589617a6b, 0x142fb92a0e07ca76
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius64_masks
    .balign 64
gharial_table_frobenius64_masks:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0406000204060002, 0x0406000204060002
    .quad 0x0200020002000200, 0x0200020002000200, 0x0804040008040400, 0x0804040008040400
    .quad 0x0404000004040000, 0x0404000004040000, 0x1018101000080000, 0x1018101000080000
    .quad 0x0800000008000000, 0x0800000008000000, 0x2010301010000000, 0x2010301010000000
    .quad 0x0000000010101010, 0x0000000010101010, 0x0000000040600020, 0x0000000040600020
    .quad 0x0000000020002000, 0x0000000020002000, 0x0101010180404000, 0x0000000081414101
    .quad 0x0000000040400000, 0x0000000040400000, 0x0301030101800000, 0x0000000003800301
    .quad 0x0101010180000000, 0x0000000081010101, 0x0406000200000000, 0x0000000007060002
    .quad 0x0200020002000200, 0x0000000000000000, 0x0804040008040400, 0x0000000000000000
    .quad 0x0404000004040000, 0x0000000000000000, 0x1018101000080000, 0x0000000000000000
    .quad 0x0800000008000000, 0x0000000000000000, 0x2010301010000000, 0x0000000000000000
    .quad 0x1010101000000000, 0x0000000000000000, 0x4060002000000000, 0x0000000000000000
    .quad 0x0000000020002000, 0x0000000000000000, 0x0000000080404000, 0x0000000000000000
    .quad 0x0000000040400000, 0x0000000000000000, 0x0000000001800000, 0x0000000000000000
    .quad 0x0000000080000000, 0x0000000000000000, 0x0101010102020101, 0x0101010101010101
    .quad 0x0000000000000000, 0x0000000000000000, 0x0301030106010301, 0x0301030103010301
    .quad 0x1010141400000404, 0x1010141400000404, 0x4060103810100008, 0x4060103810100008
    .quad 0x2000280000000800, 0x2000280000000800, 0x8040601030101000, 0x8141611131111101
    .quad 0x4040101010100000, 0x4040101010100000, 0x0180406000200000, 0x0380426002200301
    .quad 0x8000200020000000, 0x8101210121010101, 0x0101804040000000, 0x0707824246070103
    .quad 0x0200020000004040, 0x0000000003014341, 0x0b05070103010180, 0x000000000d030782
    .quad 0x0505010101018000, 0x0000000006048301, 0x000a040600020000, 0x000000001b1d1316
    .quad 0x0a00020002000000, 0x000000000d050200, 0x1400080404000000, 0x00000000300a3814
    .quad 0x0000040400000000, 0x000000001a101414, 0x1010000800000000, 0x0000000064601038
    .quad 0x2000280000000800, 0x0000000000000000, 0x8040601030101000, 0x0000000000000000
    .quad 0x4040101010100000, 0x0000000000000000, 0x0180406000200000, 0x0000000000000000
    .quad 0x8000200020000000, 0x0000000000000000, 0x0303824242020101, 0x0101010101010101
    .quad 0x0000404000000000, 0x0000000000000000, 0x0503078206010301, 0x0301030103010301
    .quad 0x0101010103038202, 0x0101010101010101, 0x050701030a0c0206, 0x0507010305070103
    .quad 0x0200020006000400, 0x0200020002000200, 0x0b050701120a0e01, 0x0b0507010b050701
    .quad 0x050501010a0a0101, 0x0505010105050101, 0x000a040620341416, 0x000a0406101a1416
    .quad 0x0a00020014000200, 0x0a0002000a000200, 0x1400080448103814, 0x1400080424103814
    .quad 0x0000000010101010, 0x0301030113111311, 0x0000000040600020, 0x0c0204024c620422
    .quad 0x0000000020002000, 0x0604020026042200, 0x0101010180404000, 0x181c1410894d4501
    .quad 0x0000000040400000, 0x0c0400004c440000, 0x0301030101800000, 0x3109210113880301
    .quad 0x0101010180000000, 0x1810101089010101, 0x0406000200000000, 0x6371333117060002
    .quad 0x0200020002000200, 0x0000000031113111, 0x0804040008040400, 0x00000000c4264022
    .quad 0x0404000004040000, 0x0000000062402200, 0x1018101000080000, 0x0000000088c54500
    .quad 0x0800000008000000, 0x00000000c4440000, 0x2212321212020101, 0x01010101018a0202
    .quad 0x1010101000000000, 0x0000000089000000, 0x4662062206010301, 0x0301030111020602
    .quad 0x0202020222022202, 0x0101010101010101, 0x090d0105884c4004, 0x0406000204060002
    .quad 0x0400040044400400, 0x0200020002000200, 0x13090b0111880800, 0x0804040008040400
    .quad 0x0909010188080000, 0x0404000004040000, 0x2634222002120101, 0x1119111101090101
    .quad 0x1200020010000000, 0x0800000008000000, 0x4e26622226010301, 0x2311331113010301
    .quad 0x0101010126262222, 0x0101010111111111, 0x0406000289c40044, 0x0406000244660022
    .quad 0x020002004c004400, 0x0200020022002200, 0x08040400028b8a01, 0x0905050188444400
    .quad 0x0404000089880000, 0x0404000044440000, 0x1018101006100200, 0x1218121000890000
    .quad 0x0800000012010101, 0x0901010188000000, 0x201030102e070303, 0x2717331313000000
    .quad 0x0200020000004040, 0x31113d1503014f45, 0x0b05070103010180, 0x4527712b2d03178a
    .quad 0x0505010101018000, 0x62403a1016148b01, 0x000a040600020000, 0x8bc426702a2c0216
    .quad 0x0a00020002000000, 0xc54531113d150200, 0x16020a0606020101, 0x0089c42470283a16
    .quad 0x0000040400000000, 0x8b0163413b101414, 0x1612060a06010301, 0x16048dc42462163a
    .quad 0x22022a0202020a02, 0x010101010002c547, 0x8a4e62163a1e1206, 0x05070103161e048d
    .quad 0x4440141014100400, 0x0200020000048f00, 0x178a4e62162a0e01, 0x0b0507013a060e03
    .quad 0x8a0a22022a0a0101, 0x05050101161e0303, 0x03178a4e62361517, 0x010b0507161a2b2d
    .quad 0x1400444014000200, 0x0a0002002c000600, 0x2d03178a4e113b15, 0x17010b056227712b
    .quad 0x27272b2b03038a0a, 0x1111151501010505, 0x0bc426702a2c0216, 0x4567113b1517010b
    .quad 0x4e00560006001400, 0x22002a0002000a00, 0x0089c42470282c00, 0x8b4567113b151701
    .quad 0x8b8a26262a2a0101, 0x4545111115150101, 0x16048dc424741616, 0x008b4567113b1416
    .quad 0x16024e0256010301, 0x8a0022002a000200, 0x161e048dc4163a16, 0x16008b4567103814
    .quad 0x1010141416128f8a, 0x1311171501014545, 0x406010383a060e14, 0x4e62163a1616008b
    .quad 0x200028002c081601, 0x27052b0103018a00, 0x80406010161a0617, 0x8a4e62163a161601
    .quad 0x404010103a2a0301, 0x4f45131117150000, 0x0180406062562d03, 0x178a4e62163a0301
    .quad 0x8000200074101614, 0x8b0127052b010101, 0x010180404f712b2d, 0x03178a4e62070103
.endif
.endif
    .balign 32
.Lcascadelake_gls254_add_c6:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_add_c7:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_add_c8:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_add_c9:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_add_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_add_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_add_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_add_c3:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_add_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_add_c5:
    .quad 0x0000000000000000, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
