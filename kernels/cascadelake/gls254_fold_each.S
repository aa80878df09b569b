// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, p, q):
// r = 2*p + q.
//
// void gharial_cascadelake_gls254_fold_each(gls254_extended r[], const gls254_extended p[],
//     const gls254_extended q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     620 instructions (90 vpclmulqdq) with loops counted once, 32 vector registers, 248
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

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
    sub          rsp, 424
    .seh_stackalloc 424
    vmovaps      [rsp + 256], xmm6
    .seh_savexmm xmm6, 256
    vmovaps      [rsp + 272], xmm7
    .seh_savexmm xmm7, 272
    vmovaps      [rsp + 288], xmm8
    .seh_savexmm xmm8, 288
    vmovaps      [rsp + 304], xmm9
    .seh_savexmm xmm9, 304
    vmovaps      [rsp + 320], xmm10
    .seh_savexmm xmm10, 320
    vmovaps      [rsp + 336], xmm11
    .seh_savexmm xmm11, 336
    vmovaps      [rsp + 352], xmm12
    .seh_savexmm xmm12, 352
    vmovaps      [rsp + 368], xmm13
    .seh_savexmm xmm13, 368
    vmovaps      [rsp + 384], xmm14
    .seh_savexmm xmm14, 384
    vmovaps      [rsp + 400], xmm15
    .seh_savexmm xmm15, 400
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 248
    .cfi_def_cfa_offset 256
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r10, [rsp + 24]
    and          r10, -32
21:
    // 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 16]
    vmovdqu64    xmm19, [rsi + 80]
    vpxorq       xmm19, xmm18, xmm19
    // 3: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm20, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 112]
    vpxorq       xmm20, xmm20, xmm21
    vinserti32x4 ymm16, ymm17, xmm16, 1                     // 2
    vinserti32x4 ymm17, ymm19, xmm18, 1                     // 2
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rsi + 96]
    vpternlogq   xmm18, xmm19, xmm21, 150
    // 4: z, x = p.t^2, d^2
    vpunpcklqdq  xmm0, xmm19, xmm21
    vpunpcklqdq  ymm22, ymm16, ymm17                        // 2
    vpunpckhqdq  ymm16, ymm16, ymm17                        // 2
    vpunpcklqdq  xmm17, xmm20, xmm18                        // 3
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 3
    vpsrlq       ymm20, ymm16, 32                           // 2
    vpunpckhqdq  xmm1, xmm19, xmm21
    // 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       ymm16, ymm16, ymm20
    vpsllq       ymm19, ymm16, 32
    vpandq       ymm20, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm19, ymm22, ymm19
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_fold_each_c2]
    vpshufb      ymm20, ymm21, ymm20
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpandq       ymm22, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm23, [rip + .Lcascadelake_gls254_fold_each_c1]
    vpshufb      ymm22, ymm23, ymm22
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpshufb      ymm19, ymm23, ymm19
    vpxorq       ymm20, ymm22, ymm20
    vpxorq       ymm16, ymm19, ymm16
    vpunpcklbw   ymm19, ymm20, ymm16
    vpunpckhbw   ymm16, ymm20, ymm16
    vpxorq       ymm19, ymm19, ymm16
    vpunpcklqdq  ymm20, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpsllq       ymm19, ymm20, 27
    vpsrlq       ymm22, ymm20, 37
    vpsrlq       ymm24, ymm16, 37
    vpsllq       ymm25, ymm16, 27
    vpaddq       ymm26, ymm24, ymm24
    vpxorq       ymm22, ymm22, ymm24
    vpternlogq   ymm26, ymm20, ymm19, 150
    vpternlogq   ymm22, ymm16, ymm25, 150
    vextracti32x4 xmm16, ymm26, 1
    vextracti32x4 xmm19, ymm22, 1
    // 4: z, x = p.t^2, d^2
    vinserti32x4 ymm20, ymm0, xmm26, 1
    vinserti32x4 ymm24, ymm1, xmm22, 1
    vpsrlq       ymm25, ymm24, 32
    vpxorq       ymm24, ymm24, ymm25
    vpxorq       xmm2, xmm16, xmm17                         // 3
    vpxorq       xmm3, xmm19, xmm18                         // 3
    vpsllq       ymm16, ymm24, 32
    vpandq       ymm17, ymm24, [rip + .Lcascadelake_gls254_fold_each_c0]
    vpsrlq       ymm18, ymm24, 4
    // 5: pair y with x, and y + d + T with z
    vpternlogq   xmm0, xmm2, xmm26, 150
    vpxorq       ymm16, ymm20, ymm16                        // 4
    vpshufb      ymm17, ymm21, ymm17                        // 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_fold_each_c0] // 4
    vpternlogq   xmm1, xmm3, xmm22, 150
    vpandq       ymm19, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 4
    vpsrlq       ymm16, ymm16, 4                            // 4
    vpshufb      ymm18, ymm21, ymm18                        // 4
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm4, xmm2, xmm0, 204
    vpshufb      ymm19, ymm23, ymm19                        // 4
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 4
    vshufps      xmm20, xmm2, xmm0, 78
    vpblendd     xmm5, xmm3, xmm1, 204
    vshufps      xmm22, xmm3, xmm1, 78
    vpshufb      ymm16, ymm23, ymm16                        // 4
    vpxorq       xmm4, xmm4, xmm20
    vpxorq       ymm17, ymm19, ymm17                        // 4
    vpxorq       xmm5, xmm5, xmm22
    vpxor        xmm6, xmm2, xmm3
    vpxor        xmm7, xmm0, xmm1
    vpclmulqdq   xmm8, xmm2, xmm0, 0
    vpxorq       ymm16, ymm16, ymm18                        // 4
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpunpcklbw   ymm18, ymm17, ymm16                        // 4
    vpunpckhbw   ymm16, ymm17, ymm16                        // 4
    vpclmulqdq   xmm2, xmm4, xmm4, 16
    vpxorq       ymm17, ymm18, ymm16                        // 4
    vextracti32x4 xmm4, ymm16, 1                            // 4
    vpclmulqdq   xmm10, xmm3, xmm1, 0
    vextracti32x4 xmm11, ymm17, 1                           // 4
    // 7: bz = B*z
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm19, xmm17, xmm16
    vpclmulqdq   xmm1, xmm3, xmm1, 17                       // 6
    vpsllq       xmm20, xmm18, 27
    vpsrlq       xmm22, xmm19, 37
    vpsllq       xmm24, xmm19, 27
    vpsrlq       xmm25, xmm18, 37
    vpaddq       xmm3, xmm22, xmm22
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 6
    vpxorq       xmm12, xmm25, xmm22
    vpternlogq   xmm3, xmm18, xmm20, 150
    vpclmulqdq   xmm13, xmm6, xmm7, 0                       // 6
    vpternlogq   xmm12, xmm19, xmm24, 150
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm20, xmm8, xmm0
    vpclmulqdq   xmm0, xmm6, xmm7, 17
    vpxorq       xmm22, xmm8, xmm2
    vpblendd     xmm2, xmm11, xmm3, 204
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpunpcklqdq  xmm24, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vshufps      xmm22, xmm11, xmm3, 78
    vpblendd     xmm7, xmm4, xmm12, 204
    vshufps      xmm25, xmm4, xmm12, 78
    vpxorq       xmm26, xmm10, xmm1
    vpxorq       xmm1, xmm2, xmm22
    vpxorq       xmm2, xmm7, xmm25
    vpxor        xmm7, xmm11, xmm4
    vpxor        xmm8, xmm3, xmm12
    vpxor        xmm9, xmm1, xmm2
    vpxorq       xmm22, xmm10, xmm5
    vpclmulqdq   xmm5, xmm11, xmm3, 0
    vpsrlq       xmm25, xmm19, 10
    vpunpcklqdq  xmm27, xmm26, xmm22
    vpunpckhqdq  xmm22, xmm26, xmm22
    vpclmulqdq   xmm10, xmm4, xmm3, 16
    vpxorq       xmm26, xmm13, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm0, xmm7, xmm1, 16
    vpxorq       xmm28, xmm13, xmm6
    vpsllq       xmm29, xmm18, 54
    vpclmulqdq   xmm6, xmm11, xmm12, 1
    vpunpcklqdq  xmm30, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpclmulqdq   xmm13, xmm4, xmm12, 17
    vpxorq       xmm17, xmm17, xmm16
    vpternlogq   xmm20, xmm26, xmm27, 150
    vpxorq       xmm26, xmm30, xmm26
    vpclmulqdq   xmm14, xmm7, xmm2, 17
    vpaddq       xmm27, xmm20, xmm20
    vpternlogq   xmm26, xmm24, xmm22, 150
    vpsrlq       xmm20, xmm20, 63
    vpclmulqdq   xmm1, xmm1, xmm8, 0
    vpaddq       xmm22, xmm25, xmm25
    vpclmulqdq   xmm2, xmm2, xmm8, 16
    vpxorq       xmm28, xmm5, xmm10
    vpternlogq   xmm22, xmm18, xmm29, 150
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm29, xmm5, xmm0
    vpsllq       xmm30, xmm19, 54
    vpsrlq       xmm18, xmm18, 10
    vpunpcklqdq  xmm31, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpxorq       xmm18, xmm18, xmm25
    vpxorq       xmm25, xmm6, xmm13
    vpunpcklqdq  xmm29, xmm16, xmm17
    vpternlogq   xmm18, xmm19, xmm30, 150
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm6, xmm14
    vpxorq       xmm19, xmm22, xmm29
    vpxorq       xmm16, xmm18, xmm16
    vpunpcklqdq  xmm18, xmm25, xmm17
    vpunpckhqdq  xmm17, xmm25, xmm17
    vpternlogq   xmm19, xmm24, xmm27, 150
    vpternlogq   xmm16, xmm26, xmm20, 150
    vpxorq       xmm20, xmm1, xmm2
    vpaddq       xmm17, xmm17, xmm17
    // 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm22, xmm11, xmm4
    vpxorq       xmm24, xmm1, xmm9                          // 6
    vpunpckhqdq  xmm25, xmm11, xmm4
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rdx]
    vpblendd     xmm1, xmm3, xmm0, 204
    vpunpcklqdq  xmm26, xmm20, xmm24                        // 6
    vpunpckhqdq  xmm20, xmm20, xmm24                        // 6
    vpxorq       xmm16, xmm16, xmm25                        // 8
    vshufps      xmm24, xmm3, xmm0, 78
    vpternlogq   xmm28, xmm20, xmm18, 150                   // 6
    vpxorq       xmm18, xmm26, xmm20                        // 6
    vpsrlq       xmm20, xmm16, 32                           // 8
    vpxorq       xmm1, xmm1, xmm24
    vpaddq       xmm24, xmm28, xmm28                        // 6
    vpternlogq   xmm18, xmm31, xmm17, 150                   // 6
    vpsrlq       xmm17, xmm28, 63                           // 6
    vpxorq       xmm16, xmm16, xmm20                        // 8
    vpxorq       xmm2, xmm31, xmm24                         // 6
    vmovdqu      xmm5, [rdx + 16]
    vpblendd     xmm6, xmm12, xmm5, 204
    vpxorq       xmm9, xmm18, xmm17                         // 6
    vpsllq       xmm17, xmm16, 32                           // 8
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3] // 8
    vpsrlq       xmm16, xmm16, 4                            // 8
    vshufps      xmm20, xmm12, xmm5, 78
    // 8: extended.s = B*(w + x)^2
    vpternlogq   xmm17, xmm19, xmm22, 150
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_fold_each_c5]
    vpshufb      xmm18, xmm19, xmm18
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpxorq       xmm6, xmm6, xmm20                          // 9
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_fold_each_c3]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm16, xmm19, xmm16
    vpxor        xmm10, xmm1, xmm6                          // 9
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_fold_each_c4]
    vpshufb      xmm20, xmm22, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_fold_each_c3]
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm13, xmm0, xmm5
    vpclmulqdq   xmm14, xmm3, xmm0, 0
    vmovdqu      xmm15, [rdx + 64]
    vmovdqu      [r10], xmm9                                // spill
    vpblendd     xmm9, xmm11, xmm15, 204
    vpshufb      xmm17, xmm22, xmm17                        // 8
    vshufps      xmm24, xmm11, xmm15, 78
    vpxorq       xmm18, xmm20, xmm18                        // 8
    vpclmulqdq   xmm3, xmm3, xmm5, 1
    vmovdqu      [r10 + 16], xmm2                           // spill
    vmovdqu      xmm2, [rdx + 80]
    vmovdqu      [r10 + 32], xmm7                           // spill
    vpblendd     xmm7, xmm4, xmm2, 204
    vpxorq       xmm9, xmm9, xmm24
    vshufps      xmm20, xmm4, xmm2, 78
    vpxorq       xmm16, xmm17, xmm16                        // 8
    vmovdqu      [r10 + 48], xmm4                           // spill
    vpclmulqdq   xmm4, xmm1, xmm13, 0
    vmovdqu      [r10 + 64], xmm11                          // spill
    vpxor        xmm11, xmm15, xmm2
    vpxorq       xmm7, xmm7, xmm20
    vpunpcklbw   xmm17, xmm18, xmm16                        // 8
    vpunpckhbw   xmm16, xmm18, xmm16                        // 8
    vpclmulqdq   xmm0, xmm12, xmm0, 16
    vmovdqu      [r10 + 80], xmm11                          // spill
    vpxor        xmm11, xmm9, xmm7
    vpxorq       xmm17, xmm17, xmm16                        // 8
    vpclmulqdq   xmm5, xmm12, xmm5, 17
    vpunpcklqdq  xmm18, xmm17, xmm16                        // 8
    vpunpckhqdq  xmm16, xmm17, xmm16                        // 8
    vpclmulqdq   xmm12, xmm6, xmm13, 16
    // 8: extended.s = B*(w + x)^2
    vpsllq       xmm17, xmm18, 27
    vpsrlq       xmm20, xmm16, 37
    vpsllq       xmm24, xmm16, 27
    vpsrlq       xmm25, xmm18, 37
    vpxorq       xmm26, xmm14, xmm3                         // 9
    vpaddq       xmm3, xmm20, xmm20
    vpclmulqdq   xmm1, xmm8, xmm1, 16                       // 9
    vpxorq       xmm13, xmm25, xmm20
    vpternlogq   xmm3, xmm18, xmm17, 150
    vpxorq       xmm17, xmm14, xmm4                         // 9
    vpternlogq   xmm13, xmm16, xmm24, 150
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   xmm4, xmm8, xmm6, 17
    vpunpcklqdq  xmm16, xmm26, xmm17
    vpunpckhqdq  xmm17, xmm26, xmm17
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxorq       xmm18, xmm0, xmm5
    vpclmulqdq   xmm5, xmm15, [r10 + 64], 0
    vpxorq       xmm20, xmm0, xmm12
    vpclmulqdq   xmm0, xmm2, [r10 + 48], 0
    vpunpcklqdq  xmm24, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vmovdqu      xmm8, [r10 + 32]                           // reload
    vpclmulqdq   xmm10, xmm8, [r10 + 80], 0
    vpaddq       xmm18, xmm18, xmm18
    vpclmulqdq   xmm12, xmm15, [r10 + 64], 17
    vpclmulqdq   xmm2, xmm2, [r10 + 48], 17
    vpxorq       xmm20, xmm1, xmm4
    vpclmulqdq   xmm4, xmm8, [r10 + 80], 17
    vpxorq       xmm25, xmm1, xmm6
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpunpcklqdq  xmm26, xmm20, xmm25
    vpunpckhqdq  xmm20, xmm20, xmm25
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm6, xmm3, [r10 + 16]
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 9
    vpxor        xmm8, xmm13, [r10]
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpternlogq   xmm17, xmm20, xmm24, 150
    vpxorq       xmm20, xmm26, xmm20
    vpxorq       xmm24, xmm5, xmm0
    vpclmulqdq   xmm0, xmm11, xmm11, 16
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm18, xmm5, xmm10
    vpxorq       xmm16, xmm16, xmm25
    vmovdqu      xmm5, [rdx + 32]                           // 10
    vmovdqu      xmm9, [rdx + 96]                           // 10
    vpxor        xmm10, xmm5, xmm9                          // 10
    vpxorq       xmm17, xmm20, xmm17
    vpxorq       xmm20, xmm12, xmm2
    vpunpcklqdq  xmm25, xmm24, xmm18
    vpxorq       xmm26, xmm12, xmm4
    vpunpckhqdq  xmm18, xmm24, xmm18
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm2, [rdx + 48]
    vmovdqu      xmm4, [rdx + 112]
    vpxor        xmm11, xmm2, xmm4
    vpblendd     xmm12, xmm3, xmm5, 204
    vpunpcklqdq  xmm24, xmm20, xmm26                        // 9
    vpunpckhqdq  xmm20, xmm20, xmm26                        // 9
    vshufps      xmm26, xmm3, xmm5, 78
    vpxorq       xmm27, xmm1, xmm7                          // 9
    vpblendd     xmm7, xmm13, xmm2, 204
    vpaddq       xmm20, xmm20, xmm20                        // 9
    vpxorq       xmm12, xmm12, xmm26
    vshufps      xmm26, xmm13, xmm2, 78
    vpxorq       xmm28, xmm1, xmm0                          // 9
    vpxor        xmm0, xmm3, xmm13
    vpxor        xmm1, xmm5, xmm2
    vpxorq       xmm7, xmm7, xmm26
    vpunpcklqdq  xmm26, xmm27, xmm28                        // 9
    vpunpckhqdq  xmm27, xmm27, xmm28                        // 9
    vpclmulqdq   xmm14, xmm3, xmm5, 0
    vpxor        xmm15, xmm12, xmm7
    vpternlogq   xmm18, xmm27, xmm24, 150                   // 9
    vpxorq       xmm24, xmm26, xmm27                        // 9
    vpclmulqdq   xmm3, xmm3, xmm2, 1
    vpaddq       xmm26, xmm18, xmm18                        // 9
    vpternlogq   xmm24, xmm25, xmm20, 150                   // 9
    vpsrlq       xmm18, xmm18, 63                           // 9
    vmovdqu      [r10 + 32], xmm4                           // spill
    vpclmulqdq   xmm4, xmm12, xmm1, 0
    vpxorq       xmm20, xmm25, xmm26                        // 9
    vmovdqu      [r10 + 48], xmm9                           // spill
    vpblendd     xmm9, xmm6, xmm10, 204
    vpxorq       xmm18, xmm24, xmm18                        // 9
    vpclmulqdq   xmm5, xmm13, xmm5, 16
    vinserti32x4 ymm16, ymm16, xmm20, 1                     // 9
    vshufps      xmm20, xmm6, xmm10, 78
    vinserti32x4 ymm17, ymm17, xmm18, 1                     // 9
    vpclmulqdq   xmm2, xmm13, xmm2, 17
    vpblendd     xmm13, xmm8, xmm11, 204
    vpxorq       xmm9, xmm9, xmm20
    vpsrlq       ymm18, ymm17, 32                           // 9
    vpclmulqdq   xmm1, xmm7, xmm1, 16
    vshufps      xmm20, xmm8, xmm11, 78
    vmovdqu      [r10 + 64], xmm10                          // spill
    vpxor        xmm10, xmm6, xmm8
    vpxorq       ymm17, ymm17, ymm18                        // 9
    vpclmulqdq   xmm12, xmm0, xmm12, 16
    vpxorq       xmm13, xmm13, xmm20
    vpxorq       xmm18, xmm14, xmm3
    vpsllq       ymm20, ymm17, 32                           // 9
    vpandq       ymm24, ymm17, [rip + .Lcascadelake_gls254_fold_each_c0] // 9
    vpsrlq       ymm17, ymm17, 4                            // 9
    vpxorq       xmm25, xmm14, xmm4
    vpxorq       ymm16, ymm16, ymm20                        // 9
    vpshufb      ymm20, ymm21, ymm24                        // 9
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_fold_each_c0] // 9
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpandq       ymm24, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 9
    vpsrlq       ymm16, ymm16, 4                            // 9
    vpshufb      ymm17, ymm21, ymm17                        // 9
    vpxorq       xmm26, xmm5, xmm2
    vpshufb      ymm24, ymm23, ymm24                        // 9
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_each_c0] // 9
    vpclmulqdq   xmm2, xmm15, xmm15, 16
    vpxorq       xmm27, xmm5, xmm1
    vpunpcklqdq  xmm28, xmm18, xmm25
    vpshufb      ymm16, ymm23, ymm16                        // 9
    vpunpckhqdq  xmm18, xmm18, xmm25
    vpxorq       ymm20, ymm24, ymm20                        // 9
    vpunpcklqdq  xmm24, xmm26, xmm27
    vpunpckhqdq  xmm25, xmm26, xmm27
    vpxor        xmm1, xmm9, xmm13
    vpxor        xmm3, xmm11, [r10 + 64]
    vpxorq       ymm16, ymm16, ymm17                        // 9
    vpaddq       xmm17, xmm25, xmm25
    vpclmulqdq   xmm4, xmm6, [r10 + 64], 0
    vmovdqu      xmm5, [r10 + 16]                           // reload
    vpblendd     xmm7, xmm5, [r10 + 48], 204
    vpunpcklbw   ymm25, ymm20, ymm16                        // 9
    vpunpckhbw   ymm16, ymm20, ymm16                        // 9
    vpxorq       xmm20, xmm12, xmm0
    vpclmulqdq   xmm0, xmm6, xmm11, 1
    vshufps      xmm26, xmm5, [r10 + 48], 78
    vpxorq       ymm25, ymm25, ymm16                        // 9
    vmovdqu      xmm6, [r10]                                // reload
    vpblendd     xmm14, xmm6, [r10 + 32], 204
    vpclmulqdq   xmm15, xmm9, xmm3, 0
    vpxorq       xmm27, xmm12, xmm2
    vpunpcklqdq  ymm29, ymm25, ymm16                        // 9
    vpunpckhqdq  ymm16, ymm25, ymm16                        // 9
    vpclmulqdq   xmm2, xmm8, [r10 + 64], 16
    vpunpcklqdq  xmm25, xmm20, xmm27
    vpsllq       ymm30, ymm29, 27                           // 9
    vpsrlq       ymm31, ymm16, 37                           // 9
    vpsllq       ymm12, ymm16, 27                           // 9
    vpunpckhqdq  xmm20, xmm20, xmm27
    vpaddq       ymm5, ymm31, ymm31                         // 9
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpsrlq       ymm27, ymm29, 37                           // 9
    vpternlogq   ymm5, ymm29, ymm30, 150                    // 9
    vpternlogq   xmm18, xmm20, xmm24, 150
    vpxorq       ymm11, ymm27, ymm31                        // 9
    vextracti128 xmm6, ymm5, 1                              // 9
    vpxorq       xmm20, xmm25, xmm20
    vpternlogq   ymm11, ymm16, ymm12, 150                   // 9
    vpaddq       xmm16, xmm18, xmm18
    vpternlogq   xmm20, xmm28, xmm17, 150
    vextracti128 xmm12, ymm11, 1                            // 9
    vpxorq       xmm16, xmm28, xmm16
    vpsrlq       xmm17, xmm18, 63
    vpxorq       xmm18, xmm4, xmm0
    vpxorq       xmm24, xmm4, xmm15
    vpxorq       xmm17, xmm20, xmm17
    vpclmulqdq   xmm0, xmm13, xmm3, 16
    vpunpcklqdq  xmm20, xmm18, xmm24
    vpunpckhqdq  xmm18, xmm18, xmm24
    vpclmulqdq   xmm3, xmm10, xmm9, 16
    vpxorq       xmm4, xmm7, xmm26
    vpxorq       xmm24, xmm2, xmm8
    vpclmulqdq   xmm7, xmm10, xmm13, 17
    vmovdqu      xmm8, [r10]                                // reload
    vshufps      xmm25, xmm8, [r10 + 32], 78
    vpxor        xmm9, xmm8, [r10 + 16]
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm10, xmm14, xmm25
    vmovdqu      xmm13, [r10 + 48]                          // reload
    vpxor        xmm14, xmm13, [r10 + 32]
    vpclmulqdq   xmm15, xmm13, [r10 + 16], 0
    vmovdqu      [r10 + 64], xmm15                          // spill
    vpxor        xmm15, xmm4, xmm10
    // 11: z = f + g
    vmovdqu      [r10 + 80], xmm15                          // spill
    vpxor        xmm15, xmm5, xmm6
    vmovdqu      [r10 + 96], xmm15                          // spill
    vmovdqu      xmm15, [r10 + 16]                          // reload
    vpclmulqdq   xmm15, xmm15, [r10 + 32], 1                // 10
    vmovdqu      [r10 + 128], ymm5                          // spill
    vpxor        xmm5, xmm11, xmm12
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [r10 + 16], xmm5                           // spill
    vpxor        xmm5, xmm6, xmm12
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [r10 + 112], xmm5                          // spill
    vpclmulqdq   xmm5, xmm4, xmm14, 0
    vpxorq       xmm25, xmm2, xmm0
    vpclmulqdq   xmm0, xmm8, xmm13, 16
    vpunpcklqdq  xmm26, xmm24, xmm25
    vpunpckhqdq  xmm24, xmm24, xmm25
    vpclmulqdq   xmm2, xmm8, [r10 + 32], 17
    vpxorq       xmm25, xmm3, xmm7
    vpaddq       xmm24, xmm24, xmm24
    vpclmulqdq   xmm7, xmm10, xmm14, 16
    vpxorq       xmm27, xmm3, xmm1
    vpclmulqdq   xmm1, xmm9, xmm4, 16
    vpunpcklqdq  xmm28, xmm25, xmm27
    vpunpckhqdq  xmm25, xmm25, xmm27
    vpclmulqdq   xmm3, xmm9, xmm10, 17
    vpxorq       xmm27, xmm15, [r10 + 64]
    vpternlogq   xmm18, xmm25, xmm26, 150
    vpxorq       xmm25, xmm28, xmm25
    vpxorq       xmm26, xmm5, [r10 + 64]
    vpaddq       xmm28, xmm18, xmm18
    vpternlogq   xmm25, xmm20, xmm24, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm20, xmm20, xmm28
    vmovdqu      xmm4, [r10 + 80]                           // reload
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm18, xmm25, xmm18
    vpunpcklqdq  xmm24, xmm27, xmm26
    vpxorq       xmm25, xmm0, xmm2
    vpunpckhqdq  xmm26, xmm27, xmm26
    // 13: x = d + ss
    vpxorq       xmm2, xmm20, xmm16
    vpxorq       xmm27, xmm0, xmm7                          // 10
    vpxorq       xmm0, xmm18, xmm17
    vpxor        xmm5, xmm11, [r10 + 128]                   // 12
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm28, xmm25, xmm27
    vpunpckhqdq  xmm25, xmm25, xmm27
    vpxorq       xmm27, xmm1, xmm3
    vpaddq       xmm25, xmm25, xmm25
    vpxorq       xmm29, xmm1, xmm4
    vpunpcklqdq  xmm30, xmm27, xmm29
    vpunpckhqdq  xmm27, xmm27, xmm29
    vpternlogq   xmm26, xmm27, xmm28, 150
    vpxorq       xmm27, xmm30, xmm27
    vpaddq       xmm28, xmm26, xmm26
    vpternlogq   xmm27, xmm24, xmm25, 150
    vpsrlq       xmm25, xmm26, 63
    vpxorq       xmm24, xmm24, xmm28
    vpxorq       xmm25, xmm27, xmm25
    // 14: e = (u + 1)*tt
    vpunpcklqdq  xmm26, xmm24, xmm25
    vpunpckhqdq  xmm24, xmm24, xmm25
    vpxorq       xmm24, xmm26, xmm24
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm25, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpxorq       xmm1, xmm16, xmm25
    vpxorq       xmm3, xmm17, xmm24
    vpxorq       xmm4, xmm20, xmm25
    vpxorq       xmm7, xmm18, xmm24
    vpblendd     xmm8, xmm1, xmm6, 204
    vshufps      xmm16, xmm1, xmm6, 78
    vpblendd     xmm9, xmm3, xmm12, 204
    vshufps      xmm17, xmm3, xmm12, 78
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm10, xmm1, xmm3
    vpxorq       xmm9, xmm9, xmm17
    vpclmulqdq   xmm13, xmm1, xmm6, 0
    vpblendd     xmm14, xmm4, [r10 + 128], 204
    vpxor        xmm15, xmm8, xmm9
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    vshufps      xmm16, xmm4, [r10 + 128], 78
    vpblendd     xmm6, xmm7, xmm11, 204
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm14, xmm14, xmm16
    vshufps      xmm16, xmm7, xmm11, 78
    vmovdqu      [r10], xmm8                                // spill
    vpclmulqdq   xmm8, xmm3, xmm12, 0
    vmovdqu      [r10 + 32], xmm8                           // spill
    vpxor        xmm8, xmm4, xmm7
    vpxorq       xmm6, xmm6, xmm16
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vpblendd     xmm12, xmm2, [r10 + 96], 204
    vmovdqu      [r10 + 48], xmm3                           // spill
    vpxor        xmm3, xmm14, xmm6
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vshufps      xmm16, xmm2, [r10 + 96], 78
    vmovdqu      [r10 + 64], xmm9                           // spill
    vpblendd     xmm9, xmm0, [r10 + 16], 204
    vmovdqu      [r10 + 80], xmm13                          // spill
    vpclmulqdq   xmm13, xmm10, [r10 + 112], 0
    vpxorq       xmm12, xmm12, xmm16
    vshufps      xmm16, xmm0, [r10 + 16], 78
    vpclmulqdq   xmm10, xmm10, [r10 + 112], 17
    vmovdqu      [r10 + 112], xmm10                         // spill
    vpxor        xmm10, xmm2, xmm0
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [r10 + 160], xmm13                         // spill
    vmovdqu      xmm13, [r10 + 96]                          // reload
    vmovdqu      [r10 + 176], xmm15                         // spill
    vpxor        xmm15, xmm13, [r10 + 16]
    vmovdqu      [r10 + 192], xmm10                         // spill
    vpxor        xmm10, xmm12, xmm9
    vmovdqu      [r10 + 208], xmm10                         // spill
    vpclmulqdq   xmm10, xmm4, [r10 + 128], 0
    // 15: store r
    vpunpcklqdq  xmm16, xmm2, xmm0
    vpunpckhqdq  xmm17, xmm2, xmm0
    vpclmulqdq   xmm4, xmm4, [r10 + 128], 17                // 12
    vpclmulqdq   xmm14, xmm14, xmm14, 16                    // 12
    vpunpcklqdq  xmm18, xmm13, [r10 + 16]
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 12
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 12
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    // 12
    vmovdqu64    [rdi], xmm16
    vpunpckhqdq  xmm16, xmm13, [r10 + 16]
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 12
    vmovdqu64    [rdi + 16], xmm17
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [r10 + 128], xmm9                          // spill
    vpclmulqdq   xmm9, xmm7, xmm11, 0
    vpxorq       xmm17, xmm10, xmm4
    vpclmulqdq   xmm4, xmm7, xmm11, 17
    vpxorq       xmm20, xmm10, xmm14
    vpclmulqdq   xmm7, xmm8, xmm5, 0
    vpternlogq   xmm17, xmm1, [r10 + 80], 150
    vmovdqu      xmm1, [r10 + 80]                           // reload
    vpternlogq   xmm20, xmm1, [r10], 150
    vpclmulqdq   xmm1, xmm8, xmm5, 17
    // 16: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpunpcklqdq  xmm24, xmm17, xmm20                        // 12
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 12
    vpclmulqdq   xmm5, xmm2, xmm13, 0                       // 12
    add          rsi, 128
    add          rdx, 128
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm2, xmm2, xmm13, 17
    vpclmulqdq   xmm8, xmm0, [r10 + 16], 0
    vpxorq       xmm20, xmm9, xmm6
    vpclmulqdq   xmm0, xmm0, [r10 + 16], 17
    vmovdqu      xmm6, [r10 + 32]                           // reload
    vpternlogq   xmm20, xmm6, [r10 + 64], 150
    vpxorq       xmm25, xmm9, xmm4
    vpclmulqdq   xmm4, xmm15, [r10 + 192], 0
    vpxorq       xmm26, xmm7, xmm3
    vpternlogq   xmm25, xmm6, [r10 + 48], 150
    vpclmulqdq   xmm3, xmm15, [r10 + 192], 17
    vpxorq       xmm27, xmm7, xmm1
    vmovdqu      xmm1, [r10 + 160]                          // reload
    vpternlogq   xmm26, xmm1, [r10 + 176], 150
    vpunpcklqdq  xmm28, xmm25, xmm20
    vpternlogq   xmm27, xmm1, [r10 + 112], 150
    vpunpckhqdq  xmm20, xmm25, xmm20
    vpxorq       xmm25, xmm5, xmm12
    vpunpcklqdq  xmm29, xmm27, xmm26
    vpunpckhqdq  xmm26, xmm27, xmm26
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm27, xmm5, xmm2
    vpternlogq   xmm17, xmm26, xmm28, 150
    vpxorq       xmm26, xmm29, xmm26
    vpxorq       xmm28, xmm8, [r10 + 128]
    vpaddq       xmm29, xmm17, xmm17
    vpternlogq   xmm26, xmm24, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm20, xmm24, xmm29
    vpxorq       xmm24, xmm8, xmm0
    vpxorq       xmm17, xmm26, xmm17
    vmovdqu      xmm0, [r10 + 208]                          // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm26, xmm4, xmm3
    vpunpcklqdq  xmm29, xmm27, xmm25
    vpunpckhqdq  xmm25, xmm27, xmm25
    vpunpcklqdq  xmm27, xmm24, xmm28
    vpunpckhqdq  xmm24, xmm24, xmm28
    vpunpcklqdq  xmm28, xmm20, xmm17                        // 15
    vpunpckhqdq  xmm17, xmm20, xmm17                        // 15
    vpaddq       xmm20, xmm24, xmm24
    // 15: store r
    vmovdqu64    [rdi + 32], xmm28
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm18
    vmovdqu64    [rdi + 80], xmm16
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       xmm16, xmm4, xmm0
    vpunpcklqdq  xmm17, xmm26, xmm16
    vpunpckhqdq  xmm16, xmm26, xmm16
    vpternlogq   xmm25, xmm16, xmm27, 150
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm25, xmm25
    vpternlogq   xmm16, xmm29, xmm20, 150
    vpsrlq       xmm18, xmm25, 63
    vpxorq       xmm17, xmm29, xmm17
    vpxorq       xmm16, xmm16, xmm18
    // 15: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 256]
    vmovaps      xmm7, [rsp + 272]
    vmovaps      xmm8, [rsp + 288]
    vmovaps      xmm9, [rsp + 304]
    vmovaps      xmm10, [rsp + 320]
    vmovaps      xmm11, [rsp + 336]
    vmovaps      xmm12, [rsp + 352]
    vmovaps      xmm13, [rsp + 368]
    vmovaps      xmm14, [rsp + 384]
    vmovaps      xmm15, [rsp + 400]
    add          rsp, 424
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 248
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
.Lcascadelake_gls254_fold_each_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_fold_each_c4:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
