// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, combs):
// r = 64*odd + even.
//
// void gharial_cascadelake_gls254_fold_each(gls254_extended r[], const gls254_combs combs[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_combs[256];
//     Two gls254_extended: the sums of the even digits of a scalar, and of the odd ones.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = combs, rdx = count; any alignment; r
//          may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     820 instructions (108 vpclmulqdq) with loops counted once, 32 vector registers, 200
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_fold_each _gharial_cascadelake_gls254_fold_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_fold_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_fold_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_fold_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_fold_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_fold_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_fold_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 376
    .seh_stackalloc 376
    vmovaps      [rsp + 208], xmm6
    .seh_savexmm xmm6, 208
    vmovaps      [rsp + 224], xmm7
    .seh_savexmm xmm7, 224
    vmovaps      [rsp + 240], xmm8
    .seh_savexmm xmm8, 240
    vmovaps      [rsp + 256], xmm9
    .seh_savexmm xmm9, 256
    vmovaps      [rsp + 272], xmm10
    .seh_savexmm xmm10, 272
    vmovaps      [rsp + 288], xmm11
    .seh_savexmm xmm11, 288
    vmovaps      [rsp + 304], xmm12
    .seh_savexmm xmm12, 304
    vmovaps      [rsp + 320], xmm13
    .seh_savexmm xmm13, 320
    vmovaps      [rsp + 336], xmm14
    .seh_savexmm xmm14, 336
    vmovaps      [rsp + 352], xmm15
    .seh_savexmm xmm15, 352
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 200
    .cfi_def_cfa_offset 208
.endif
21:
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi + 128]
    vmovdqu64    xmm17, [rsi + 192]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 144]
    vmovdqu64    xmm19, [rsi + 208]
    vpxorq       xmm19, xmm18, xmm19
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm20, [rsi + 160]
    vmovdqu64    xmm21, [rsi + 240]
    vpxorq       xmm20, xmm20, xmm21
    vinserti32x4 ymm16, ymm17, xmm16, 1                     // 1
    vinserti32x4 ymm17, ymm19, xmm18, 1                     // 1
    vmovdqu64    xmm18, [rsi + 176]
    vmovdqu64    xmm19, [rsi + 224]
    vpternlogq   xmm18, xmm19, xmm21, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpcklqdq  ymm23, ymm16, ymm17                        // 1
    vpunpckhqdq  ymm16, ymm16, ymm17                        // 1
    vpunpcklqdq  xmm17, xmm20, xmm18                        // 2
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 2
    vpsrlq       ymm20, ymm16, 32                           // 1
    vpunpckhqdq  xmm19, xmm19, xmm21
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    mov          eax, 5
    vpxorq       ymm16, ymm16, ymm20
    vpsllq       ymm20, ymm16, 32
    vpandq       ymm21, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm20, ymm23, ymm20
    vmovdqu64    ymm23, [rip + .Lcascadelake_gls254_fold_each_c2]
    vpshufb      ymm21, ymm23, ymm21
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpandq       ymm24, ymm20, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm20, ymm20, 4
    vpshufb      ymm16, ymm23, ymm16
    vmovdqu64    ymm25, [rip + .Lcascadelake_gls254_fold_each_c1]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm20, ymm20, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpshufb      ymm20, ymm25, ymm20
    vpxorq       ymm21, ymm24, ymm21
    vpxorq       ymm16, ymm20, ymm16
    vpunpcklbw   ymm20, ymm21, ymm16
    vpunpckhbw   ymm16, ymm21, ymm16
    vpxorq       ymm20, ymm20, ymm16
    vpunpcklqdq  ymm21, ymm20, ymm16
    vpunpckhqdq  ymm16, ymm20, ymm16
    vpsllq       ymm20, ymm21, 27
    vpsrlq       ymm24, ymm21, 37
    vpsrlq       ymm26, ymm16, 37
    vpsllq       ymm27, ymm16, 27
    vpaddq       ymm28, ymm26, ymm26
    vpxorq       ymm24, ymm24, ymm26
    vpternlogq   ymm28, ymm21, ymm20, 150
    vpternlogq   ymm24, ymm16, ymm27, 150
    vextracti32x4 xmm16, ymm28, 1
    vextracti32x4 xmm20, ymm24, 1
    // 3: z, x = p.t^2, d^2
    vinserti32x4 ymm21, ymm22, xmm28, 1
    vinserti32x4 ymm26, ymm19, xmm24, 1
    vpsrlq       ymm27, ymm26, 32
    vpxorq       ymm26, ymm26, ymm27
    vpxorq       xmm16, xmm16, xmm17                        // 2
    vpxorq       xmm17, xmm20, xmm18                        // 2
    vpsllq       ymm18, ymm26, 32
    vpandq       ymm20, ymm26, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm26, ymm26, 4
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm22, xmm16, xmm28, 150
    vpxorq       ymm18, ymm21, ymm18                        // 3
    vpshufb      ymm20, ymm23, ymm20                        // 3
    vpandq       ymm21, ymm26, [rip + .Lcascadelake_gls254_fold_each_c0] // 3
    vpternlogq   xmm19, xmm17, xmm24, 150
    // 3: z, x = p.t^2, d^2
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm21, ymm23, ymm21
    vpunpcklqdq  xmm26, xmm16, xmm17
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpshufb      ymm18, ymm25, ymm18
    vpxorq       ymm20, ymm24, ymm20
    vpxorq       ymm18, ymm18, ymm21
    vpunpcklbw   ymm21, ymm20, ymm18
    vpunpckhbw   ymm18, ymm20, ymm18
    vpxorq       ymm20, ymm21, ymm18
    vextracti32x4 xmm21, ymm18, 1
    vextracti32x4 xmm22, ymm20, 1
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rsi + 64]
    vmovdqu      xmm5, [rsi + 80]
    vmovdqu      xmm6, [rsi + 96]
    vmovdqu      xmm7, [rsi + 112]
    vmovdqu64    xmm8, xmm26
    vmovdqu64    xmm9, xmm16
    vmovdqu64    xmm10, xmm22
    vmovdqu64    xmm11, xmm21
    vmovdqu64    xmm12, xmm17
    vmovdqu64    xmm13, xmm19
    vmovdqu64    xmm14, xmm20
    vmovdqu64    xmm15, xmm18
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      [rsp + 32], xmm2                           // spill
    vmovdqu      [rsp + 48], xmm3                           // spill
    vmovdqu      [rsp + 64], xmm4                           // spill
    vmovdqu      [rsp + 80], xmm5                           // spill
    vmovdqu      [rsp + 96], xmm6                           // spill
    vmovdqu      [rsp + 112], xmm7                          // spill
22:
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm0, xmm8, xmm12, 204
    vshufps      xmm16, xmm8, xmm12, 78
    vpblendd     xmm1, xmm9, xmm13, 204
    vshufps      xmm17, xmm9, xmm13, 78
    vpxorq       xmm0, xmm0, xmm16
    vpxor        xmm2, xmm8, xmm9
    vpxor        xmm3, xmm12, xmm13
    vpxorq       xmm1, xmm1, xmm17
    vpclmulqdq   xmm4, xmm8, xmm12, 0
    vpblendd     xmm5, xmm10, xmm14, 204
    vpxor        xmm6, xmm0, xmm1
    vpclmulqdq   xmm7, xmm9, xmm13, 0
    vshufps      xmm16, xmm10, xmm14, 78
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpblendd     xmm6, xmm11, xmm15, 204
    vshufps      xmm17, xmm11, xmm15, 78
    vmovdqu      [rsp + 144], xmm1                          // spill
    vpclmulqdq   xmm1, xmm2, xmm3, 0
    vpxorq       xmm5, xmm5, xmm16
    vmovdqu      [rsp + 160], xmm1                          // spill
    vpxor        xmm1, xmm10, xmm11
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpxor        xmm12, xmm14, xmm15
    vpunpcklqdq  xmm16, xmm14, xmm15
    vmovdqu      [rsp + 176], xmm1                          // spill
    vpxor        xmm1, xmm5, xmm6
    vpclmulqdq   xmm9, xmm9, xmm13, 17
    vpunpckhqdq  xmm17, xmm14, xmm15
    vpsllq       xmm18, xmm16, 54
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpsrlq       xmm19, xmm17, 10
    vpsllq       xmm20, xmm17, 54
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpaddq       xmm21, xmm19, xmm19
    vpsrlq       xmm22, xmm16, 10
    vpxorq       xmm24, xmm4, xmm7
    vmovdqu      xmm3, [rsp + 144]                          // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpternlogq   xmm21, xmm16, xmm18, 150
    vpxorq       xmm18, xmm22, xmm19
    vpxorq       xmm19, xmm4, [rsp + 160]
    vmovdqu      xmm4, [rsp + 128]                          // reload
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpternlogq   xmm18, xmm17, xmm20, 150
    vpunpcklqdq  xmm20, xmm24, xmm19
    vpunpckhqdq  xmm19, xmm24, xmm19
    vpclmulqdq   xmm7, xmm10, xmm14, 0
    vpunpcklqdq  xmm22, xmm15, xmm12
    vpunpckhqdq  xmm24, xmm15, xmm12
    vpxorq       xmm26, xmm8, xmm9
    vpclmulqdq   xmm9, xmm11, xmm15, 0
    vpxorq       xmm21, xmm21, xmm22
    vpxorq       xmm22, xmm8, xmm2
    vpclmulqdq   xmm2, xmm12, [rsp + 176], 0
    vpxorq       xmm18, xmm18, xmm24
    // 6: d = (B*z + x)^2
    vpsrlq       xmm24, xmm17, 37
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm27, xmm26, xmm22
    vpunpckhqdq  xmm22, xmm26, xmm22
    vpclmulqdq   xmm8, xmm10, xmm14, 17
    vpxorq       xmm26, xmm0, xmm3
    vpsllq       xmm28, xmm16, 27                           // 6
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm3, xmm11, xmm15, 17
    vpaddq       xmm29, xmm24, xmm24                        // 6
    vpxorq       xmm30, xmm0, xmm4
    vpsllq       xmm31, xmm17, 27                           // 6
    vpclmulqdq   xmm0, xmm12, [rsp + 176], 17
    vpternlogq   xmm29, xmm16, xmm28, 150                   // 6
    vpunpcklqdq  xmm28, xmm26, xmm30
    vpunpckhqdq  xmm26, xmm26, xmm30
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpsrlq       xmm16, xmm16, 37                           // 6
    vpxorq       xmm30, xmm7, xmm9
    vpternlogq   xmm19, xmm26, xmm27, 150
    vpxorq       xmm26, xmm28, xmm26
    vpxorq       xmm27, xmm7, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 16
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm26, xmm20, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm22, xmm30, xmm27
    vpunpckhqdq  xmm27, xmm30, xmm27
    vpternlogq   xmm21, xmm20, xmm28, 150
    vpxorq       xmm20, xmm8, xmm3
    vpternlogq   xmm18, xmm26, xmm19, 150
    vpxorq       xmm16, xmm16, xmm24                        // 6
    vpunpcklqdq  xmm19, xmm10, xmm11                        // 6
    vpxorq       xmm24, xmm8, xmm0
    vpunpckhqdq  xmm26, xmm10, xmm11                        // 6
    vpternlogq   xmm16, xmm17, xmm31, 150                   // 6
    vpunpcklqdq  xmm17, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpxorq       xmm16, xmm16, xmm26                        // 6
    vpaddq       xmm20, xmm20, xmm20
    vpsrlq       xmm24, xmm16, 32                           // 6
    vpxorq       xmm26, xmm4, xmm2
    vpxorq       xmm16, xmm16, xmm24                        // 6
    vpxorq       xmm24, xmm4, xmm1
    vpsllq       xmm28, xmm16, 32                           // 6
    vpandq       xmm30, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3] // 6
    vpunpcklqdq  xmm31, xmm26, xmm24
    vpunpckhqdq  xmm24, xmm26, xmm24
    vpternlogq   xmm28, xmm29, xmm19, 150                   // 6
    vpsrlq       xmm16, xmm16, 4                            // 6
    vpternlogq   xmm27, xmm24, xmm17, 150
    vpxorq       xmm17, xmm31, xmm24
    vpandq       xmm19, xmm28, [rip + .Lcascadelake_gls254_fold_each_c3] // 6
    vpaddq       xmm24, xmm27, xmm27
    vpternlogq   xmm17, xmm22, xmm20, 150
    vpsrlq       xmm20, xmm27, 63
    vpxorq       xmm22, xmm22, xmm24
    vpsrlq       xmm24, xmm28, 4                            // 6
    vpxorq       xmm17, xmm17, xmm20
    // 6: d = (B*z + x)^2
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_fold_each_c4]
    vpshufb      xmm19, xmm20, xmm19
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_fold_each_c5]
    vpshufb      xmm27, xmm26, xmm30
    vpshufb      xmm24, xmm20, xmm24
    vpshufb      xmm16, xmm26, xmm16
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti32x4 ymm21, ymm21, xmm22, 1
    vinserti32x4 ymm18, ymm18, xmm17, 1
    vpunpcklqdq  xmm28, xmm22, xmm17
    vpxorq       xmm19, xmm19, xmm27                        // 6
    vpsrlq       ymm27, ymm18, 32
    vpxorq       xmm16, xmm24, xmm16                        // 6
    vpunpckhqdq  xmm17, xmm22, xmm17
    vpxorq       ymm18, ymm18, ymm27
    vpunpcklbw   xmm22, xmm19, xmm16                        // 6
    vpunpckhbw   xmm16, xmm19, xmm16                        // 6
    vpsllq       ymm19, ymm18, 32
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpxorq       xmm22, xmm22, xmm16                        // 6
    vpxorq       ymm19, ymm21, ymm19
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm21, ymm23, ymm24
    vpandq       ymm24, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm19, ymm19, 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpshufb      ymm18, ymm23, ymm18
    vpxorq       xmm27, xmm28, xmm17
    vpshufb      ymm19, ymm25, ymm19
    vpunpcklqdq  xmm29, xmm22, xmm16
    vpxorq       ymm21, ymm24, ymm21
    vpunpckhqdq  xmm24, xmm22, xmm16
    vpxorq       ymm18, ymm19, ymm18
    vpsrlq       xmm19, xmm24, 32
    vpunpcklbw   ymm30, ymm21, ymm18
    vpunpckhbw   ymm18, ymm21, ymm18
    vpxorq       xmm19, xmm24, xmm19
    vpxorq       ymm21, ymm30, ymm18
    vextracti32x4 xmm15, ymm18, 1
    vpxorq       xmm9, xmm18, xmm28
    vextracti32x4 xmm14, ymm21, 1
    vpxorq       xmm8, xmm21, xmm27
    vpsllq       xmm24, xmm19, 32
    vpandq       xmm28, xmm19, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm24, xmm29, xmm24
    vpshufb      xmm28, xmm26, xmm28
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpandq       xmm29, xmm24, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpsrlq       xmm24, xmm24, 4
    vpshufb      xmm19, xmm26, xmm19
    vpshufb      xmm29, xmm20, xmm29
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpternlogq   xmm21, xmm17, xmm22, 150
    vpternlogq   xmm18, xmm27, xmm16, 150
    vpshufb      xmm16, xmm20, xmm24
    vpxorq       xmm17, xmm29, xmm28
    vpxorq       xmm16, xmm16, xmm19
    vpunpcklbw   xmm19, xmm17, xmm16
    vpunpckhbw   xmm11, xmm17, xmm16
    vpxorq       xmm10, xmm19, xmm11
    vmovdqu64    xmm12, xmm21
    vmovdqu64    xmm13, xmm18
    dec          rax
    jnz          22b
    // 8: bz = B*z
    vpunpcklqdq  xmm16, xmm14, xmm15
    vpunpckhqdq  xmm17, xmm14, xmm15
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm0, xmm8, xmm12, 204
    // 8: bz = B*z
    vpsllq       xmm18, xmm16, 27
    vpsrlq       xmm19, xmm17, 37
    vpsllq       xmm20, xmm17, 27
    vpsrlq       xmm21, xmm16, 37
    vpaddq       xmm1, xmm19, xmm19
    vshufps      xmm22, xmm8, xmm12, 78                     // 9
    vpxorq       xmm2, xmm21, xmm19
    vpternlogq   xmm1, xmm16, xmm18, 150
    vpxorq       xmm0, xmm0, xmm22                          // 9
    vpternlogq   xmm2, xmm17, xmm20, 150
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm3, xmm9, xmm13, 204
    vshufps      xmm18, xmm9, xmm13, 78
    vpxor        xmm4, xmm8, xmm9
    vpxor        xmm5, xmm12, xmm13
    vpclmulqdq   xmm6, xmm8, xmm12, 0
    vpxorq       xmm3, xmm3, xmm18
    vpblendd     xmm7, xmm10, xmm1, 204
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpxor        xmm12, xmm0, xmm3
    vmovdqu      [rsp + 128], xmm11                         // spill
    vpclmulqdq   xmm11, xmm9, xmm13, 0
    vmovdqu      [rsp + 144], xmm2                          // spill
    vpclmulqdq   xmm2, xmm4, xmm5, 0
    vpclmulqdq   xmm9, xmm9, xmm13, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm5, xmm12, xmm12, 16
    vpxorq       xmm18, xmm14, xmm15
    vpxorq       xmm19, xmm6, xmm11
    vpxorq       xmm20, xmm6, xmm2
    vshufps      xmm21, xmm10, xmm1, 78
    vpxorq       xmm22, xmm8, xmm9
    vpxorq       xmm2, xmm7, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm20
    vpxorq       xmm24, xmm8, xmm4
    vpunpckhqdq  xmm19, xmm19, xmm20
    vmovdqu      xmm4, [rsp + 128]                          // reload
    vpblendd     xmm6, xmm4, [rsp + 144], 204
    vshufps      xmm20, xmm4, [rsp + 144], 78
    vpxorq       xmm6, xmm6, xmm20
    vpxorq       xmm20, xmm0, xmm3
    vpunpcklqdq  xmm26, xmm22, xmm24
    vpunpckhqdq  xmm22, xmm22, xmm24
    vpxorq       xmm24, xmm0, xmm5
    vpxor        xmm0, xmm2, xmm6
    vpxor        xmm3, xmm10, xmm4
    vpaddq       xmm22, xmm22, xmm22
    vpunpcklqdq  xmm27, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpternlogq   xmm19, xmm20, xmm26, 150
    vpxorq       xmm20, xmm27, xmm20
    vpxor        xmm5, xmm1, [rsp + 144]
    vpclmulqdq   xmm7, xmm10, xmm1, 0
    vpternlogq   xmm20, xmm21, xmm22, 150
    vpaddq       xmm22, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm8, xmm4, xmm1, 16
    vpclmulqdq   xmm9, xmm3, xmm2, 16
    vpclmulqdq   xmm2, xmm2, xmm5, 0
    vpxorq       xmm24, xmm7, xmm8
    vpxorq       xmm26, xmm7, xmm9
    vpclmulqdq   xmm7, xmm10, [rsp + 144], 1
    vpxorq       xmm27, xmm2, xmm0
    vpclmulqdq   xmm0, xmm4, [rsp + 144], 17
    vpclmulqdq   xmm8, xmm3, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm5, 16
    vpxorq       xmm28, xmm7, xmm0
    vpxorq       xmm29, xmm7, xmm8
    vpxorq       xmm30, xmm2, xmm6
    vpunpcklqdq  xmm31, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpunpcklqdq  xmm26, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpunpcklqdq  xmm29, xmm30, xmm27
    vpunpckhqdq  xmm27, xmm30, xmm27
    vpaddq       xmm28, xmm28, xmm28
    vpternlogq   xmm24, xmm27, xmm26, 150
    vpxorq       xmm26, xmm29, xmm27
    vpternlogq   xmm26, xmm31, xmm28, 150
    vpaddq       xmm27, xmm24, xmm24
    vpsrlq       xmm24, xmm24, 63
    vpxorq       xmm0, xmm31, xmm27
    vpxorq       xmm2, xmm26, xmm24
    vpsrlq       xmm24, xmm17, 10
    vpsllq       xmm26, xmm16, 54
    vpaddq       xmm27, xmm24, xmm24
    vpternlogq   xmm27, xmm16, xmm26, 150
    vpsllq       xmm26, xmm17, 54
    vpsrlq       xmm16, xmm16, 10
    vpxorq       xmm16, xmm16, xmm24
    vpternlogq   xmm16, xmm17, xmm26, 150
    vpunpcklqdq  xmm17, xmm15, xmm18
    vpunpckhqdq  xmm18, xmm15, xmm18
    // 10: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm24, xmm10, xmm4
    vpxorq       xmm17, xmm27, xmm17                        // 9
    vpxorq       xmm16, xmm16, xmm18                        // 9
    vpunpckhqdq  xmm18, xmm10, xmm4
    vpternlogq   xmm17, xmm21, xmm22, 150                   // 9
    vpternlogq   xmm16, xmm20, xmm19, 150                   // 9
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpblendd     xmm6, xmm1, [rsp], 204
    vshufps      xmm19, xmm1, [rsp], 78
    vpxorq       xmm16, xmm16, xmm18                        // 10
    vmovdqu      xmm7, [rsp + 144]                          // reload
    vpblendd     xmm8, xmm7, [rsp + 16], 204
    vpxorq       xmm6, xmm6, xmm19
    vpsrlq       xmm18, xmm16, 32                           // 10
    vshufps      xmm19, xmm7, [rsp + 16], 78
    vmovdqu      xmm9, [rsp]                                // reload
    vpxor        xmm11, xmm9, [rsp + 16]
    vpxorq       xmm16, xmm16, xmm18                        // 10
    vpxorq       xmm8, xmm8, xmm19
    vpclmulqdq   xmm12, xmm1, xmm9, 0
    // 10: extended.s = B*(w + x)^2
    vpsllq       xmm18, xmm16, 32
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpsrlq       xmm16, xmm16, 4
    vpternlogq   xmm18, xmm17, xmm24, 150
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_fold_each_c5]
    vpshufb      xmm19, xmm17, xmm19
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpandq       xmm20, xmm18, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpsrlq       xmm18, xmm18, 4
    vpxor        xmm13, xmm6, xmm8                          // 11
    vpshufb      xmm16, xmm17, xmm16
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_fold_each_c4]
    vpshufb      xmm20, xmm21, xmm20
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpclmulqdq   xmm1, xmm1, [rsp + 16], 1                  // 11
    vpblendd     xmm14, xmm10, [rsp + 64], 204              // 11
    vshufps      xmm22, xmm10, [rsp + 64], 78               // 11
    vpshufb      xmm18, xmm21, xmm18
    vpclmulqdq   xmm15, xmm6, xmm11, 0                      // 11
    vpxorq       xmm19, xmm20, xmm19
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       xmm14, xmm14, xmm22
    vmovdqu      [rsp + 160], xmm2                          // spill
    vpblendd     xmm2, xmm4, [rsp + 80], 204
    vpclmulqdq   xmm9, xmm7, xmm9, 16
    vshufps      xmm20, xmm4, [rsp + 80], 78
    vpxorq       xmm16, xmm18, xmm16                        // 10
    vmovdqu      xmm4, [rsp + 64]                           // reload
    vmovdqu      [rsp], xmm0                                // spill
    vpxor        xmm0, xmm4, [rsp + 80]
    vpclmulqdq   xmm7, xmm7, [rsp + 16], 17
    vpxorq       xmm2, xmm2, xmm20
    vpunpcklbw   xmm18, xmm19, xmm16                        // 10
    vpunpckhbw   xmm16, xmm19, xmm16                        // 10
    vpclmulqdq   xmm11, xmm8, xmm11, 16
    vpxor        xmm4, xmm14, xmm2
    vpxorq       xmm18, xmm18, xmm16                        // 10
    vpclmulqdq   xmm6, xmm5, xmm6, 16
    vpunpcklqdq  xmm19, xmm18, xmm16                        // 10
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 10
    vpxorq       xmm18, xmm12, xmm1
    vpclmulqdq   xmm1, xmm5, xmm8, 17
    vpsllq       xmm20, xmm19, 27                           // 10
    vpsrlq       xmm22, xmm16, 37                           // 10
    vpxorq       xmm24, xmm12, xmm15
    vpsllq       xmm26, xmm16, 27                           // 10
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpaddq       xmm8, xmm22, xmm22                         // 10
    vpclmulqdq   xmm12, xmm14, xmm14, 16
    vpternlogq   xmm8, xmm19, xmm20, 150                    // 10
    vpsrlq       xmm19, xmm19, 37                           // 10
    vpxorq       xmm20, xmm9, xmm7
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm7, xmm19, xmm22                         // 10
    vpxorq       xmm19, xmm9, xmm11
    vpunpcklqdq  xmm22, xmm18, xmm24
    vpunpckhqdq  xmm18, xmm18, xmm24
    vpternlogq   xmm7, xmm16, xmm26, 150                    // 10
    vpunpcklqdq  xmm16, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vpclmulqdq   xmm9, xmm10, [rsp + 64], 0
    vpxorq       xmm20, xmm6, xmm1
    vpaddq       xmm19, xmm19, xmm19
    vmovdqu      xmm1, [rsp + 128]                          // reload
    vpclmulqdq   xmm11, xmm1, [rsp + 80], 0
    vpxorq       xmm24, xmm6, xmm5
    vpclmulqdq   xmm5, xmm3, xmm0, 0
    vpunpcklqdq  xmm26, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpclmulqdq   xmm6, xmm10, [rsp + 64], 17
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm8, [rsp]
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       xmm24, xmm12, xmm2
    vpternlogq   xmm18, xmm20, xmm16, 150
    vpxorq       xmm16, xmm26, xmm20
    vpclmulqdq   xmm1, xmm1, [rsp + 80], 17
    vpxor        xmm2, xmm7, [rsp + 160]                    // 12
    vpaddq       xmm20, xmm18, xmm18
    vpternlogq   xmm16, xmm22, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpclmulqdq   xmm0, xmm3, xmm0, 17
    vpxorq       xmm19, xmm22, xmm20
    vmovdqu      xmm3, [rsp + 32]                           // reload
    vpxor        xmm13, xmm3, [rsp + 96]                    // 12
    vpxorq       xmm16, xmm16, xmm18
    vpxorq       xmm18, xmm9, xmm11
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vmovdqu      xmm11, [rsp + 48]                          // reload
    vpxor        xmm14, xmm11, [rsp + 112]                  // 12
    vpblendd     xmm15, xmm8, xmm3, 204                     // 12
    vpxorq       xmm20, xmm9, xmm5
    vshufps      xmm22, xmm8, xmm3, 78                      // 12
    vpblendd     xmm5, xmm7, xmm11, 204                     // 12
    vshufps      xmm26, xmm7, xmm11, 78                     // 12
    vpunpcklqdq  xmm27, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vpxorq       xmm9, xmm15, xmm22                         // 12
    vpxorq       xmm5, xmm5, xmm26                          // 12
    vpxor        xmm15, xmm8, xmm7                          // 12
    vpxorq       xmm20, xmm6, xmm1
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm1, xmm3, xmm11
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpxor        xmm2, xmm9, xmm5
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpclmulqdq   xmm2, xmm8, xmm3, 0
    vpxorq       xmm22, xmm6, xmm0                          // 11
    vpclmulqdq   xmm0, xmm8, xmm11, 1
    vpunpcklqdq  xmm26, xmm20, xmm22                        // 11
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 11
    vpxorq       xmm22, xmm12, xmm4                         // 11
    vpclmulqdq   xmm4, xmm9, xmm1, 0
    vpaddq       xmm20, xmm20, xmm20                        // 11
    vpunpcklqdq  xmm28, xmm24, xmm22                        // 11
    vpunpckhqdq  xmm22, xmm24, xmm22                        // 11
    vpclmulqdq   xmm3, xmm7, xmm3, 16
    vpternlogq   xmm18, xmm22, xmm26, 150                   // 11
    vpxorq       xmm22, xmm28, xmm22                        // 11
    vpclmulqdq   xmm6, xmm7, xmm11, 17
    vpblendd     xmm7, xmm10, xmm13, 204
    vpaddq       xmm24, xmm18, xmm18                        // 11
    vpternlogq   xmm22, xmm27, xmm20, 150                   // 11
    vpsrlq       xmm18, xmm18, 63                           // 11
    vpclmulqdq   xmm1, xmm5, xmm1, 16
    vpxorq       xmm20, xmm27, xmm24                        // 11
    vshufps      xmm24, xmm10, xmm13, 78
    vpxorq       xmm18, xmm22, xmm18                        // 11
    vpxorq       xmm22, xmm2, xmm0
    vinserti32x4 ymm19, ymm19, xmm20, 1                     // 11
    vpclmulqdq   xmm0, xmm15, xmm9, 16
    vinserti32x4 ymm16, ymm16, xmm18, 1                     // 11
    vpxorq       xmm7, xmm7, xmm24
    vpxorq       xmm18, xmm2, xmm4
    vpclmulqdq   xmm2, xmm15, xmm5, 17
    vpsrlq       ymm20, ymm16, 32                           // 11
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpblendd     xmm5, xmm4, xmm14, 204
    vpunpcklqdq  xmm24, xmm22, xmm18
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       ymm16, ymm16, ymm20                        // 11
    vpunpckhqdq  xmm18, xmm22, xmm18
    vpxorq       xmm20, xmm3, xmm6
    vshufps      xmm22, xmm4, xmm14, 78
    vpsllq       ymm26, ymm16, 32                           // 11
    vpandq       ymm27, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 11
    vpsrlq       ymm16, ymm16, 4                            // 11
    vpxorq       xmm28, xmm3, xmm1
    vpxorq       ymm19, ymm19, ymm26                        // 11
    vpshufb      ymm26, ymm23, ymm27                        // 11
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 11
    vpunpcklqdq  xmm27, xmm20, xmm28
    vpandq       ymm29, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0] // 11
    vpsrlq       ymm19, ymm19, 4                            // 11
    vpshufb      ymm16, ymm23, ymm16                        // 11
    vpunpckhqdq  xmm20, xmm20, xmm28
    vpshufb      ymm28, ymm25, ymm29                        // 11
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0] // 11
    vpxorq       xmm29, xmm0, xmm2
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm1, xmm5, xmm22
    vpshufb      ymm19, ymm25, ymm19                        // 11
    vpxorq       xmm22, xmm0, xmm8
    vpxorq       ymm26, ymm28, ymm26                        // 11
    vpxor        xmm0, xmm7, xmm1
    vpxor        xmm2, xmm10, xmm4
    vpunpcklqdq  xmm28, xmm29, xmm22
    vpunpckhqdq  xmm22, xmm29, xmm22
    vpxorq       ymm16, ymm19, ymm16                        // 11
    vpxor        xmm3, xmm13, xmm14
    vpclmulqdq   xmm5, xmm10, xmm13, 0
    vpternlogq   xmm18, xmm22, xmm27, 150
    vpunpcklbw   ymm19, ymm26, ymm16                        // 11
    vpunpckhbw   ymm16, ymm26, ymm16                        // 11
    vpxorq       xmm22, xmm28, xmm22
    vpaddq       xmm26, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpxorq       ymm19, ymm19, ymm16                        // 11
    vpternlogq   xmm22, xmm24, xmm20, 150
    vpxorq       xmm20, xmm24, xmm26
    vpclmulqdq   xmm6, xmm10, xmm14, 1
    vpunpcklqdq  ymm24, ymm19, ymm16                        // 11
    vpunpckhqdq  ymm16, ymm19, ymm16                        // 11
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm8, xmm7, xmm3, 0
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpsllq       ymm19, ymm24, 27
    vpsrlq       ymm22, ymm16, 37
    vpsllq       ymm26, ymm16, 27
    vpsrlq       ymm27, ymm24, 37
    vpclmulqdq   xmm9, xmm4, xmm13, 16                      // 12
    vpaddq       ymm10, ymm22, ymm22
    vmovdqu      xmm11, [rsp]                               // reload
    vpblendd     xmm12, xmm11, [rsp + 96], 204              // 12
    vpxorq       ymm13, ymm27, ymm22
    vpclmulqdq   xmm4, xmm4, xmm14, 17                      // 12
    vpternlogq   ymm10, ymm24, ymm19, 150
    vshufps      xmm19, xmm11, [rsp + 96], 78               // 12
    vpternlogq   ymm13, ymm16, ymm26, 150
    vpclmulqdq   xmm3, xmm1, xmm3, 16                       // 12
    vextracti128 xmm14, ymm10, 1
    vpxorq       xmm12, xmm12, xmm19                        // 12
    vextracti128 xmm15, ymm13, 1
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm7, xmm2, xmm7, 16
    vpxorq       xmm16, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 160]                          // reload
    vmovdqu      [rsp + 16], xmm7                           // spill
    vpblendd     xmm7, xmm6, [rsp + 112], 204
    vshufps      xmm19, xmm6, [rsp + 112], 78
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxorq       xmm22, xmm5, xmm8
    vpxor        xmm2, xmm11, xmm6
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm24, xmm16, xmm22
    vpunpckhqdq  xmm16, xmm16, xmm22
    vpxorq       xmm5, xmm7, xmm19
    vmovdqu      xmm7, [rsp + 96]                           // reload
    vpxor        xmm8, xmm7, [rsp + 112]
    vpclmulqdq   xmm6, xmm11, xmm7, 0
    vpxorq       xmm19, xmm9, xmm4
    vpxor        xmm4, xmm12, xmm5
    vpclmulqdq   xmm11, xmm11, [rsp + 112], 1
    // 13: z = f + g
    vmovdqu      [rsp], xmm4                                // spill
    vpxor        xmm4, xmm10, xmm14
    vpxorq       xmm22, xmm9, xmm3                          // 12
    vpclmulqdq   xmm3, xmm12, xmm8, 0                       // 12
    vpxor        xmm9, xmm13, xmm15
    vpunpcklqdq  xmm26, xmm19, xmm22                        // 12
    vpunpckhqdq  xmm19, xmm19, xmm22                        // 12
    vpclmulqdq   xmm7, xmm7, [rsp + 160], 1                 // 12
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpxor        xmm9, xmm14, xmm15
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm22, xmm1, [rsp + 16]
    vmovdqu      xmm1, [rsp + 160]                          // reload
    vpclmulqdq   xmm1, xmm1, [rsp + 112], 17
    vpxorq       xmm27, xmm0, [rsp + 16]
    vpclmulqdq   xmm0, xmm5, xmm8, 16
    vpunpcklqdq  xmm28, xmm22, xmm27
    vpunpckhqdq  xmm22, xmm22, xmm27
    vpclmulqdq   xmm8, xmm2, xmm12, 16
    vpternlogq   xmm16, xmm22, xmm26, 150
    vpxorq       xmm22, xmm28, xmm22
    vpxorq       xmm26, xmm6, xmm11
    vpaddq       xmm27, xmm16, xmm16
    vpternlogq   xmm22, xmm24, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm24, xmm27
    vpxorq       xmm24, xmm6, xmm3
    vpxorq       xmm16, xmm22, xmm16
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpunpcklqdq  xmm22, xmm26, xmm24
    vpunpckhqdq  xmm24, xmm26, xmm24
    vmovdqu      xmm3, [rsp]                                // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm26, xmm7, xmm1
    // 15: x = d + ss
    vpxorq       xmm1, xmm19, xmm20
    vpxorq       xmm5, xmm16, xmm18
    vpxorq       xmm27, xmm7, xmm0                          // 12
    vpxor        xmm0, xmm10, xmm13                         // 14
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm28, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpaddq       xmm26, xmm26, xmm26
    vpxorq       xmm27, xmm8, xmm2
    vpxorq       xmm29, xmm8, xmm3
    vpunpcklqdq  xmm30, xmm27, xmm29
    vpunpckhqdq  xmm27, xmm27, xmm29
    vpternlogq   xmm24, xmm27, xmm28, 150
    vpxorq       xmm27, xmm30, xmm27
    vpaddq       xmm28, xmm24, xmm24
    vpternlogq   xmm27, xmm22, xmm26, 150
    vpsrlq       xmm24, xmm24, 63
    vpxorq       xmm22, xmm22, xmm28
    vpxorq       xmm24, xmm27, xmm24
    // 16: e = (u + 1)*tt
    vpunpcklqdq  xmm26, xmm22, xmm24
    vpunpckhqdq  xmm22, xmm22, xmm24
    vpxorq       xmm22, xmm26, xmm22
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm24, xmm22, xmm26
    vpunpckhqdq  xmm22, xmm22, xmm26
    vpxorq       xmm2, xmm20, xmm24
    vpxorq       xmm3, xmm18, xmm22
    vpxorq       xmm6, xmm19, xmm24
    vpxorq       xmm7, xmm16, xmm22
    vpblendd     xmm8, xmm2, xmm14, 204
    vshufps      xmm16, xmm2, xmm14, 78
    vpblendd     xmm11, xmm3, xmm15, 204
    vshufps      xmm18, xmm3, xmm15, 78
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm12, xmm2, xmm3
    vpxorq       xmm11, xmm11, xmm18
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm2, xmm14, 0
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpblendd     xmm0, xmm6, xmm10, 204
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpxor        xmm9, xmm8, xmm11
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vshufps      xmm16, xmm6, xmm10, 78
    vpblendd     xmm14, xmm7, xmm13, 204
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm0, xmm0, xmm16
    vshufps      xmm16, xmm7, xmm13, 78
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpclmulqdq   xmm8, xmm3, xmm15, 0
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpxor        xmm8, xmm6, xmm7
    vpxorq       xmm14, xmm14, xmm16
    vpclmulqdq   xmm3, xmm3, xmm15, 17
    vpblendd     xmm15, xmm1, xmm4, 204
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpxor        xmm3, xmm0, xmm14
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vshufps      xmm16, xmm1, xmm4, 78
    vmovdqu      [rsp + 112], xmm11                         // spill
    vpblendd     xmm11, xmm5, [rsp + 32], 204
    vmovdqu      [rsp + 128], xmm2                          // spill
    vpclmulqdq   xmm2, xmm12, [rsp + 48], 0
    vpxorq       xmm15, xmm15, xmm16
    vshufps      xmm16, xmm5, [rsp + 32], 78
    vpclmulqdq   xmm12, xmm12, [rsp + 48], 17
    vmovdqu      [rsp + 48], xmm12                          // spill
    vpxor        xmm12, xmm1, xmm5
    vpxorq       xmm11, xmm11, xmm16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vmovdqu      [rsp + 144], xmm2                          // spill
    vpxor        xmm2, xmm4, [rsp + 32]
    vmovdqu      [rsp + 160], xmm9                          // spill
    vpxor        xmm9, xmm15, xmm11
    vmovdqu      [rsp + 176], xmm9                          // spill
    vpclmulqdq   xmm9, xmm6, xmm10, 0
    // 17: store r
    vpunpcklqdq  xmm16, xmm1, xmm5
    vpunpckhqdq  xmm18, xmm1, xmm5
    vpclmulqdq   xmm6, xmm6, xmm10, 17                      // 14
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 14
    vpunpcklqdq  xmm19, xmm4, [rsp + 32]
    vpclmulqdq   xmm10, xmm14, xmm14, 16                    // 14
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 14
    vpclmulqdq   xmm14, xmm15, xmm15, 16                    // 14
    vmovdqu64    [rdi], xmm16
    vpunpckhqdq  xmm16, xmm4, [rsp + 32]
    vpclmulqdq   xmm11, xmm11, xmm11, 16                    // 14
    vmovdqu64    [rdi + 16], xmm18
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm15, xmm7, xmm13, 0
    vpxorq       xmm18, xmm9, xmm6
    vpclmulqdq   xmm6, xmm7, xmm13, 17
    vpxorq       xmm20, xmm9, xmm0
    vpclmulqdq   xmm0, xmm8, [rsp], 0
    vmovdqu      xmm7, [rsp + 16]                           // reload
    vpternlogq   xmm18, xmm7, [rsp + 128], 150
    vpternlogq   xmm20, xmm7, [rsp + 64], 150
    vpclmulqdq   xmm7, xmm8, [rsp], 17
    // 18: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpunpcklqdq  xmm22, xmm18, xmm20                        // 14
    vpunpckhqdq  xmm18, xmm18, xmm20                        // 14
    vpclmulqdq   xmm8, xmm1, xmm4, 0                        // 14
    add          rsi, 256
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpclmulqdq   xmm4, xmm5, [rsp + 32], 0
    vpxorq       xmm20, xmm15, xmm10
    vpclmulqdq   xmm5, xmm5, [rsp + 32], 17
    vmovdqu      xmm9, [rsp + 80]                           // reload
    vpternlogq   xmm20, xmm9, [rsp + 112], 150
    vpxorq       xmm24, xmm15, xmm6
    vpclmulqdq   xmm6, xmm12, xmm2, 0
    vpxorq       xmm26, xmm0, xmm3
    vpternlogq   xmm24, xmm9, [rsp + 96], 150
    vpclmulqdq   xmm2, xmm12, xmm2, 17
    vpxorq       xmm27, xmm0, xmm7
    vmovdqu      xmm0, [rsp + 144]                          // reload
    vpternlogq   xmm26, xmm0, [rsp + 160], 150
    vpunpcklqdq  xmm28, xmm24, xmm20
    vpternlogq   xmm27, xmm0, [rsp + 48], 150
    vpunpckhqdq  xmm20, xmm24, xmm20
    vpxorq       xmm24, xmm8, xmm14
    vpunpcklqdq  xmm29, xmm27, xmm26
    vpunpckhqdq  xmm26, xmm27, xmm26
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm27, xmm8, xmm1
    vpternlogq   xmm18, xmm26, xmm28, 150
    vpxorq       xmm26, xmm29, xmm26
    vpxorq       xmm28, xmm4, xmm11
    vpaddq       xmm29, xmm18, xmm18
    vpternlogq   xmm26, xmm22, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm20, xmm22, xmm29
    vpxorq       xmm22, xmm4, xmm5
    vpxorq       xmm18, xmm26, xmm18
    vmovdqu      xmm0, [rsp + 176]                          // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm26, xmm6, xmm2
    vpunpcklqdq  xmm29, xmm27, xmm24
    vpunpckhqdq  xmm24, xmm27, xmm24
    vpunpcklqdq  xmm27, xmm22, xmm28
    vpunpckhqdq  xmm22, xmm22, xmm28
    vpunpcklqdq  xmm28, xmm20, xmm18                        // 17
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 17
    vpaddq       xmm20, xmm22, xmm22
    // 17: store r
    vmovdqu64    [rdi + 32], xmm28
    vmovdqu64    [rdi + 48], xmm18
    vmovdqu64    [rdi + 64], xmm19
    vmovdqu64    [rdi + 80], xmm16
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       xmm16, xmm6, xmm0
    vpunpcklqdq  xmm18, xmm26, xmm16
    vpunpckhqdq  xmm16, xmm26, xmm16
    vpternlogq   xmm24, xmm16, xmm27, 150
    vpxorq       xmm16, xmm18, xmm16
    vpaddq       xmm18, xmm24, xmm24
    vpternlogq   xmm16, xmm29, xmm20, 150
    vpsrlq       xmm19, xmm24, 63
    vpxorq       xmm18, xmm29, xmm18
    vpxorq       xmm16, xmm16, xmm19
    // 17: store r
    vpunpcklqdq  xmm19, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vmovdqu64    [rdi + 96], xmm19
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rdx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 208]
    vmovaps      xmm7, [rsp + 224]
    vmovaps      xmm8, [rsp + 240]
    vmovaps      xmm9, [rsp + 256]
    vmovaps      xmm10, [rsp + 272]
    vmovaps      xmm11, [rsp + 288]
    vmovaps      xmm12, [rsp + 304]
    vmovaps      xmm13, [rsp + 320]
    vmovaps      xmm14, [rsp + 336]
    vmovaps      xmm15, [rsp + 352]
    add          rsp, 376
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 200
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_fold_each, %function
    .size gharial_cascadelake_gls254_fold_each, . - gharial_cascadelake_gls254_fold_each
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
.Lcascadelake_gls254_fold_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_fold_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_fold_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_fold_each_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_fold_each_c4:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_fold_each_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
