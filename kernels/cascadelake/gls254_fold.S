// SPDX-License-Identifier: 0BSD
//
// r = 2*p + q.
//
// void gharial_cascadelake_gls254_fold(gls254_extended r, const gls254_extended p,
//     const gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     615 instructions (90 vpclmulqdq), 31 vector registers, 248 bytes of stack, 144 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_fold _gharial_cascadelake_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_fold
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 248
    .cfi_def_cfa_offset 256
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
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
    vpandq       ymm20, ymm16, [rip + .Lcascadelake_gls254_fold_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm19, ymm22, ymm19
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_fold_c2]
    vpshufb      ymm20, ymm21, ymm20
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_c0]
    vpandq       ymm22, ymm19, [rip + .Lcascadelake_gls254_fold_c0]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm23, [rip + .Lcascadelake_gls254_fold_c1]
    vpshufb      ymm22, ymm23, ymm22
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_fold_c0]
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
    vpandq       ymm17, ymm24, [rip + .Lcascadelake_gls254_fold_c0]
    vpsrlq       ymm18, ymm24, 4
    // 5: pair y with x, and y + d + T with z
    vpternlogq   xmm0, xmm2, xmm26, 150
    vpxorq       ymm16, ymm20, ymm16                        // 4
    vpshufb      ymm17, ymm21, ymm17                        // 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_fold_c0] // 4
    vpternlogq   xmm1, xmm3, xmm22, 150
    vpandq       ymm19, ymm16, [rip + .Lcascadelake_gls254_fold_c0] // 4
    vpsrlq       ymm16, ymm16, 4                            // 4
    vpshufb      ymm18, ymm21, ymm18                        // 4
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm4, xmm2, xmm0, 204
    vpshufb      ymm19, ymm23, ymm19                        // 4
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_c0] // 4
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
    vpaddq       xmm28, xmm25, xmm25
    vpternlogq   xmm20, xmm26, xmm27, 150
    vpxorq       xmm26, xmm30, xmm26
    vpclmulqdq   xmm14, xmm7, xmm2, 17
    vpaddq       xmm27, xmm20, xmm20
    vpternlogq   xmm26, xmm24, xmm22, 150
    vpsrlq       xmm20, xmm20, 63
    vpclmulqdq   xmm1, xmm1, xmm8, 0
    vpternlogq   xmm28, xmm18, xmm29, 150
    vpsllq       xmm22, xmm19, 54
    vpclmulqdq   xmm2, xmm2, xmm8, 16
    vpxorq       xmm29, xmm5, xmm10
    vpsrlq       xmm18, xmm18, 10
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm30, xmm5, xmm0
    vpxorq       xmm18, xmm18, xmm25
    vpxorq       xmm17, xmm17, xmm16
    vpunpcklqdq  xmm25, xmm29, xmm30
    vpunpckhqdq  xmm29, xmm29, xmm30
    vpternlogq   xmm18, xmm19, xmm22, 150
    vpxorq       xmm19, xmm6, xmm13
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    // 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm17, xmm11, xmm4
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm30, xmm6, xmm14
    vpxorq       xmm22, xmm28, xmm22
    vpxorq       xmm16, xmm18, xmm16
    vpunpcklqdq  xmm18, xmm19, xmm30
    vpunpckhqdq  xmm19, xmm19, xmm30
    vpternlogq   xmm22, xmm24, xmm27, 150
    vpternlogq   xmm16, xmm26, xmm20, 150
    vpxorq       xmm20, xmm1, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpunpckhqdq  xmm24, xmm11, xmm4                         // 8
    vpxorq       xmm26, xmm1, xmm9
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rdx]
    vpblendd     xmm1, xmm3, xmm0, 204
    vpxorq       xmm16, xmm16, xmm24                        // 8
    vpunpcklqdq  xmm24, xmm20, xmm26                        // 6
    vpunpckhqdq  xmm20, xmm20, xmm26                        // 6
    vpsrlq       xmm26, xmm16, 32                           // 8
    vshufps      xmm27, xmm3, xmm0, 78
    vpternlogq   xmm29, xmm20, xmm18, 150                   // 6
    vpxorq       xmm18, xmm24, xmm20                        // 6
    vpxorq       xmm16, xmm16, xmm26                        // 8
    vpxorq       xmm1, xmm1, xmm27
    vpaddq       xmm20, xmm29, xmm29                        // 6
    vpternlogq   xmm18, xmm25, xmm19, 150                   // 6
    vpsrlq       xmm19, xmm29, 63                           // 6
    vpsllq       xmm24, xmm16, 32                           // 8
    vpxorq       xmm2, xmm25, xmm20                         // 6
    vpandq       xmm20, xmm16, [rip + .Lcascadelake_gls254_fold_c3] // 8
    vpxorq       xmm5, xmm18, xmm19                         // 6
    // 8: extended.s = B*(w + x)^2
    vpternlogq   xmm24, xmm22, xmm17, 150
    vpsrlq       xmm16, xmm16, 4
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_fold_c5]
    vpshufb      xmm18, xmm17, xmm20
    vmovdqu      xmm6, [rdx + 16]                           // 9
    vpblendd     xmm9, xmm12, xmm6, 204                     // 9
    vpandq       xmm19, xmm24, [rip + .Lcascadelake_gls254_fold_c3]
    vpsrlq       xmm20, xmm24, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_fold_c3]
    vshufps      xmm22, xmm12, xmm6, 78                     // 9
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_fold_c4]
    vpshufb      xmm19, xmm24, xmm19
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_fold_c3]
    vpshufb      xmm16, xmm17, xmm16
    vpxorq       xmm9, xmm9, xmm22                          // 9
    vpxor        xmm10, xmm0, xmm6                          // 9
    vpshufb      xmm17, xmm24, xmm20
    vpclmulqdq   xmm13, xmm3, xmm0, 0                       // 9
    vpxorq       xmm18, xmm19, xmm18
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm14, xmm1, xmm9
    vmovdqu      xmm15, [rdx + 64]
    vmovdqu      [rax], xmm5                                // spill
    vpblendd     xmm5, xmm11, xmm15, 204
    vpclmulqdq   xmm3, xmm3, xmm6, 1
    vshufps      xmm19, xmm11, xmm15, 78
    vpxorq       xmm16, xmm17, xmm16                        // 8
    vmovdqu      [rax + 16], xmm2                           // spill
    vmovdqu      xmm2, [rdx + 80]
    vmovdqu      [rax + 32], xmm7                           // spill
    vpblendd     xmm7, xmm4, xmm2, 204
    vmovdqu      [rax + 48], xmm11                          // spill
    vpclmulqdq   xmm11, xmm1, xmm10, 0
    vpxorq       xmm5, xmm5, xmm19
    vpunpcklbw   xmm17, xmm18, xmm16                        // 8
    vpunpckhbw   xmm16, xmm18, xmm16                        // 8
    vpclmulqdq   xmm0, xmm12, xmm0, 16
    vshufps      xmm18, xmm4, xmm2, 78
    vmovdqu      [rax + 64], xmm4                           // spill
    vpxor        xmm4, xmm15, xmm2
    vpxorq       xmm17, xmm17, xmm16                        // 8
    vpclmulqdq   xmm6, xmm12, xmm6, 17
    vpxorq       xmm7, xmm7, xmm18
    vpunpcklqdq  xmm18, xmm17, xmm16                        // 8
    vpunpckhqdq  xmm16, xmm17, xmm16                        // 8
    vpclmulqdq   xmm10, xmm9, xmm10, 16
    vpxor        xmm12, xmm5, xmm7
    // 8: extended.s = B*(w + x)^2
    vpsllq       xmm17, xmm18, 27
    vpsrlq       xmm19, xmm16, 37
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm22, xmm18, 37
    vpxorq       xmm24, xmm13, xmm3                         // 9
    vpaddq       xmm3, xmm19, xmm19
    vpclmulqdq   xmm1, xmm8, xmm1, 16                       // 9
    vmovdqu      [rax + 80], xmm12                          // spill
    vpxorq       xmm12, xmm22, xmm19
    vpxorq       xmm19, xmm13, xmm11                        // 9
    vpternlogq   xmm3, xmm18, xmm17, 150
    vpclmulqdq   xmm8, xmm8, xmm9, 17                       // 9
    vpternlogq   xmm12, xmm16, xmm20, 150
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  xmm16, xmm24, xmm19
    vpunpckhqdq  xmm17, xmm24, xmm19
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxorq       xmm18, xmm0, xmm6
    vpclmulqdq   xmm6, xmm15, [rax + 48], 0
    vpxorq       xmm19, xmm0, xmm10
    vpclmulqdq   xmm0, xmm2, [rax + 64], 0
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpclmulqdq   xmm10, xmm4, [rax + 32], 0
    vpaddq       xmm18, xmm18, xmm18
    vpclmulqdq   xmm11, xmm15, [rax + 48], 17
    vpclmulqdq   xmm2, xmm2, [rax + 64], 17
    vpxorq       xmm19, xmm1, xmm8
    vpclmulqdq   xmm4, xmm4, [rax + 32], 17
    vpxorq       xmm22, xmm1, xmm9
    vpclmulqdq   xmm1, xmm5, xmm5, 16
    vpunpcklqdq  xmm24, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm3, [rax + 16]
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       xmm22, xmm6, xmm0
    vpternlogq   xmm17, xmm19, xmm20, 150
    vpxorq       xmm19, xmm24, xmm19
    vmovdqu      xmm0, [rax + 80]                           // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm20, xmm6, xmm10
    vpaddq       xmm24, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpunpcklqdq  xmm18, xmm22, xmm20
    vpxorq       xmm16, xmm16, xmm24
    vpxorq       xmm24, xmm11, xmm2
    vpxorq       xmm17, xmm19, xmm17
    vpunpckhqdq  xmm19, xmm22, xmm20
    vpxorq       xmm20, xmm11, xmm4
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm2, xmm12, [rax]
    vmovdqu      xmm4, [rdx + 32]
    vmovdqu      xmm6, [rdx + 96]
    vpxor        xmm8, xmm4, xmm6
    vmovdqu      xmm9, [rdx + 48]
    vmovdqu      xmm10, [rdx + 112]
    vpxor        xmm11, xmm9, xmm10
    vpunpcklqdq  xmm22, xmm24, xmm20                        // 9
    vpunpckhqdq  xmm20, xmm24, xmm20                        // 9
    vpblendd     xmm13, xmm3, xmm4, 204
    vpxorq       xmm24, xmm1, xmm5                          // 9
    vshufps      xmm25, xmm3, xmm4, 78
    vpaddq       xmm20, xmm20, xmm20                        // 9
    vpblendd     xmm5, xmm12, xmm9, 204
    vshufps      xmm26, xmm12, xmm9, 78
    vpxorq       xmm27, xmm1, xmm0                          // 9
    vpxorq       xmm0, xmm13, xmm25
    vpxor        xmm1, xmm3, xmm12
    vpxorq       xmm5, xmm5, xmm26
    vpunpcklqdq  xmm25, xmm24, xmm27                        // 9
    vpunpckhqdq  xmm24, xmm24, xmm27                        // 9
    vpxor        xmm13, xmm4, xmm9
    vpxor        xmm14, xmm0, xmm5
    vpclmulqdq   xmm15, xmm3, xmm4, 0
    vpternlogq   xmm19, xmm24, xmm22, 150                   // 9
    vpxorq       xmm22, xmm25, xmm24                        // 9
    vpclmulqdq   xmm3, xmm3, xmm9, 1
    vpaddq       xmm24, xmm19, xmm19                        // 9
    vpternlogq   xmm22, xmm18, xmm20, 150                   // 9
    vpsrlq       xmm19, xmm19, 63                           // 9
    vmovdqu      [rax + 32], xmm10                          // spill
    vpclmulqdq   xmm10, xmm0, xmm13, 0
    vpxorq       xmm18, xmm18, xmm24                        // 9
    vmovdqu      [rax + 48], xmm6                           // spill
    vpblendd     xmm6, xmm7, xmm8, 204
    vpxorq       xmm19, xmm22, xmm19                        // 9
    vpclmulqdq   xmm4, xmm12, xmm4, 16
    vinserti32x4 ymm16, ymm16, xmm18, 1                     // 9
    vshufps      xmm18, xmm7, xmm8, 78
    vinserti32x4 ymm17, ymm17, xmm19, 1                     // 9
    vpclmulqdq   xmm9, xmm12, xmm9, 17
    vpblendd     xmm12, xmm2, xmm11, 204
    vpxorq       xmm6, xmm6, xmm18
    vpsrlq       ymm18, ymm17, 32                           // 9
    vpclmulqdq   xmm13, xmm5, xmm13, 16
    vshufps      xmm19, xmm2, xmm11, 78
    vmovdqu      [rax + 64], xmm8                           // spill
    vpxor        xmm8, xmm7, xmm2
    vpxorq       ymm17, ymm17, ymm18                        // 9
    vpclmulqdq   xmm0, xmm1, xmm0, 16
    vpxorq       xmm12, xmm12, xmm19
    vpxorq       xmm18, xmm15, xmm3
    vpsllq       ymm19, ymm17, 32                           // 9
    vpandq       ymm20, ymm17, [rip + .Lcascadelake_gls254_fold_c0] // 9
    vpsrlq       ymm17, ymm17, 4                            // 9
    vpxorq       xmm22, xmm15, xmm10
    vpxorq       ymm16, ymm16, ymm19                        // 9
    vpshufb      ymm19, ymm21, ymm20                        // 9
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_fold_c0] // 9
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpandq       ymm20, ymm16, [rip + .Lcascadelake_gls254_fold_c0] // 9
    vpsrlq       ymm16, ymm16, 4                            // 9
    vpshufb      ymm17, ymm21, ymm17                        // 9
    vpxorq       xmm21, xmm4, xmm9
    vpshufb      ymm20, ymm23, ymm20                        // 9
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_fold_c0] // 9
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpxorq       xmm24, xmm4, xmm13
    vpunpcklqdq  xmm25, xmm18, xmm22
    vpshufb      ymm16, ymm23, ymm16                        // 9
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpxorq       ymm19, ymm20, ymm19                        // 9
    vpunpcklqdq  xmm20, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpxor        xmm4, xmm6, xmm12
    vpxor        xmm5, xmm11, [rax + 64]
    vpxorq       ymm16, ymm16, ymm17                        // 9
    vpaddq       xmm17, xmm21, xmm21
    vpclmulqdq   xmm9, xmm7, [rax + 64], 0
    vmovdqu      xmm10, [rax + 16]                          // reload
    vpblendd     xmm13, xmm10, [rax + 48], 204
    vpunpcklbw   ymm21, ymm19, ymm16                        // 9
    vpunpckhbw   ymm16, ymm19, ymm16                        // 9
    vpxorq       xmm19, xmm0, xmm1
    vpclmulqdq   xmm1, xmm7, xmm11, 1
    vshufps      xmm22, xmm10, [rax + 48], 78
    vpxorq       ymm21, ymm21, ymm16                        // 9
    vmovdqu      xmm7, [rax]                                // reload
    vpblendd     xmm14, xmm7, [rax + 32], 204
    vpclmulqdq   xmm15, xmm6, xmm5, 0
    vpxorq       xmm23, xmm0, xmm3
    vpunpcklqdq  ymm24, ymm21, ymm16                        // 9
    vpunpckhqdq  ymm16, ymm21, ymm16                        // 9
    vpclmulqdq   xmm0, xmm2, [rax + 64], 16
    vpunpcklqdq  xmm21, xmm19, xmm23
    vpsllq       ymm26, ymm24, 27                           // 9
    vpsrlq       ymm27, ymm16, 37                           // 9
    vpsllq       ymm28, ymm16, 27                           // 9
    vpunpckhqdq  xmm19, xmm19, xmm23
    vpaddq       ymm3, ymm27, ymm27                         // 9
    vpclmulqdq   xmm2, xmm2, xmm11, 17
    vpsrlq       ymm23, ymm24, 37                           // 9
    vpternlogq   ymm3, ymm24, ymm26, 150                    // 9
    vpternlogq   xmm18, xmm19, xmm20, 150
    vpxorq       ymm11, ymm23, ymm27                        // 9
    vextracti128 xmm10, ymm3, 1                             // 9
    vpxorq       xmm19, xmm21, xmm19
    vpternlogq   ymm11, ymm16, ymm28, 150                   // 9
    vpaddq       xmm16, xmm18, xmm18
    vpternlogq   xmm19, xmm25, xmm17, 150
    vextracti128 xmm7, ymm11, 1                             // 9
    vpxorq       xmm16, xmm25, xmm16
    vpsrlq       xmm17, xmm18, 63
    vpxorq       xmm18, xmm9, xmm1
    vpxorq       xmm20, xmm9, xmm15
    vpxorq       xmm17, xmm19, xmm17
    vpclmulqdq   xmm1, xmm12, xmm5, 16
    vpunpcklqdq  xmm19, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vpclmulqdq   xmm5, xmm8, xmm6, 16
    vpxorq       xmm6, xmm13, xmm22
    vpxorq       xmm20, xmm0, xmm2
    vpclmulqdq   xmm2, xmm8, xmm12, 17
    vmovdqu      xmm8, [rax]                                // reload
    vshufps      xmm21, xmm8, [rax + 32], 78
    vpxor        xmm9, xmm8, [rax + 16]
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm12, xmm14, xmm21
    vmovdqu      xmm13, [rax + 48]                          // reload
    vpxor        xmm14, xmm13, [rax + 32]
    vpclmulqdq   xmm15, xmm13, [rax + 16], 0
    vmovdqu      [rax + 64], xmm15                          // spill
    vpxor        xmm15, xmm6, xmm12
    // 11: z = f + g
    vmovdqu      [rax + 80], xmm15                          // spill
    vpxor        xmm15, xmm3, xmm10
    vmovdqu      [rax + 96], xmm15                          // spill
    vmovdqu      xmm15, [rax + 16]                          // reload
    vpclmulqdq   xmm15, xmm15, [rax + 32], 1                // 10
    vmovdqu      [rax + 128], ymm3                          // spill
    vpxor        xmm3, xmm11, xmm7
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rax + 16], xmm3                           // spill
    vpxor        xmm3, xmm10, xmm7
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [rax + 112], xmm3                          // spill
    vpclmulqdq   xmm3, xmm6, xmm14, 0
    vpxorq       xmm21, xmm0, xmm1
    vpclmulqdq   xmm0, xmm8, xmm13, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm1, xmm8, [rax + 32], 17
    vpxorq       xmm21, xmm5, xmm2
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm2, xmm12, xmm14, 16
    vpxorq       xmm23, xmm5, xmm4
    vpclmulqdq   xmm4, xmm9, xmm6, 16
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm5, xmm9, xmm12, 17
    vpxorq       xmm23, xmm15, [rax + 64]
    vpternlogq   xmm18, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm3, [rax + 64]
    vpaddq       xmm24, xmm18, xmm18
    vpternlogq   xmm21, xmm19, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm19, xmm19, xmm24
    vmovdqu      xmm3, [rax + 80]                           // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm18, xmm21, xmm18
    vpunpcklqdq  xmm20, xmm23, xmm22
    vpxorq       xmm21, xmm0, xmm1
    vpunpckhqdq  xmm22, xmm23, xmm22
    // 13: x = d + ss
    vpxorq       xmm1, xmm19, xmm16
    vpxorq       xmm23, xmm0, xmm2                          // 10
    vpxorq       xmm0, xmm18, xmm17
    vpxor        xmm2, xmm11, [rax + 128]                   // 12
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpxorq       xmm23, xmm4, xmm5
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm25, xmm4, xmm3
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm22, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm22, xmm22
    vpternlogq   xmm23, xmm20, xmm21, 150
    vpsrlq       xmm21, xmm22, 63
    vpxorq       xmm20, xmm20, xmm24
    vpxorq       xmm21, xmm23, xmm21
    // 14: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm20, xmm22, xmm20
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm3, xmm16, xmm21
    vpxorq       xmm4, xmm17, xmm20
    vpxorq       xmm5, xmm19, xmm21
    vpxorq       xmm6, xmm18, xmm20
    vpblendd     xmm8, xmm3, xmm10, 204
    vshufps      xmm16, xmm3, xmm10, 78
    vpblendd     xmm9, xmm4, xmm7, 204
    vshufps      xmm17, xmm4, xmm7, 78
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm12, xmm3, xmm4
    vpxorq       xmm9, xmm9, xmm17
    vpclmulqdq   xmm13, xmm3, xmm10, 0
    vpblendd     xmm14, xmm5, [rax + 128], 204
    vpxor        xmm15, xmm8, xmm9
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vshufps      xmm16, xmm5, [rax + 128], 78
    vpblendd     xmm10, xmm6, xmm11, 204
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm14, xmm14, xmm16
    vshufps      xmm16, xmm6, xmm11, 78
    vmovdqu      [rax], xmm8                                // spill
    vpclmulqdq   xmm8, xmm4, xmm7, 0
    vmovdqu      [rax + 32], xmm8                           // spill
    vpxor        xmm8, xmm5, xmm6
    vpxorq       xmm10, xmm10, xmm16
    vpclmulqdq   xmm4, xmm4, xmm7, 17
    vpblendd     xmm7, xmm1, [rax + 96], 204
    vmovdqu      [rax + 48], xmm4                           // spill
    vpxor        xmm4, xmm14, xmm10
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vshufps      xmm16, xmm1, [rax + 96], 78
    vmovdqu      [rax + 64], xmm9                           // spill
    vpblendd     xmm9, xmm0, [rax + 16], 204
    vmovdqu      [rax + 80], xmm13                          // spill
    vpclmulqdq   xmm13, xmm12, [rax + 112], 0
    vpxorq       xmm7, xmm7, xmm16
    vshufps      xmm16, xmm0, [rax + 16], 78
    vpclmulqdq   xmm12, xmm12, [rax + 112], 17
    vmovdqu      [rax + 112], xmm12                         // spill
    vpxor        xmm12, xmm1, xmm0
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rax + 160], xmm13                         // spill
    vmovdqu      xmm13, [rax + 96]                          // reload
    vmovdqu      [rax + 176], xmm15                         // spill
    vpxor        xmm15, xmm13, [rax + 16]
    vmovdqu      [rax + 192], xmm12                         // spill
    vpxor        xmm12, xmm7, xmm9
    vmovdqu      [rax + 208], xmm12                         // spill
    vpclmulqdq   xmm12, xmm5, [rax + 128], 0
    // 15: store r
    vpunpcklqdq  xmm16, xmm1, xmm0
    vpunpckhqdq  xmm17, xmm1, xmm0
    vpclmulqdq   xmm5, xmm5, [rax + 128], 17                // 12
    vpclmulqdq   xmm14, xmm14, xmm14, 16                    // 12
    vpunpcklqdq  xmm18, xmm13, [rax + 16]
    vpclmulqdq   xmm10, xmm10, xmm10, 16                    // 12
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 12
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 12
    vmovdqu64    [rdi], xmm16
    vpunpckhqdq  xmm16, xmm13, [rax + 16]
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 12
    vmovdqu64    [rdi + 16], xmm17
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rax + 128], xmm9                          // spill
    vpclmulqdq   xmm9, xmm6, xmm11, 0
    vpxorq       xmm17, xmm12, xmm5
    vpclmulqdq   xmm5, xmm6, xmm11, 17
    vpxorq       xmm19, xmm12, xmm14
    vpclmulqdq   xmm6, xmm8, xmm2, 0
    vpternlogq   xmm17, xmm3, [rax + 80], 150
    vmovdqu      xmm3, [rax + 80]                           // reload
    vpternlogq   xmm19, xmm3, [rax], 150
    vpclmulqdq   xmm2, xmm8, xmm2, 17
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm3, xmm1, xmm13, 0
    vpclmulqdq   xmm1, xmm1, xmm13, 17
    vpclmulqdq   xmm8, xmm0, [rax + 16], 0
    vpxorq       xmm19, xmm9, xmm10
    vpclmulqdq   xmm0, xmm0, [rax + 16], 17
    vmovdqu      xmm10, [rax + 32]                          // reload
    vpternlogq   xmm19, xmm10, [rax + 64], 150
    vpxorq       xmm21, xmm9, xmm5
    vpclmulqdq   xmm5, xmm15, [rax + 192], 0
    vpxorq       xmm22, xmm6, xmm4
    vpternlogq   xmm21, xmm10, [rax + 48], 150
    vpclmulqdq   xmm4, xmm15, [rax + 192], 17
    vpxorq       xmm23, xmm6, xmm2
    vmovdqu      xmm2, [rax + 160]                          // reload
    vpternlogq   xmm22, xmm2, [rax + 176], 150
    vpunpcklqdq  xmm24, xmm21, xmm19
    vpternlogq   xmm23, xmm2, [rax + 112], 150
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpxorq       xmm21, xmm3, xmm7
    vpunpcklqdq  xmm25, xmm23, xmm22
    vpunpckhqdq  xmm22, xmm23, xmm22
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm23, xmm3, xmm1
    vpternlogq   xmm17, xmm22, xmm24, 150
    vpxorq       xmm22, xmm25, xmm22
    vpxorq       xmm24, xmm8, [rax + 128]
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm20, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm19, xmm20, xmm25
    vpxorq       xmm20, xmm8, xmm0
    vpxorq       xmm17, xmm22, xmm17
    vmovdqu      xmm0, [rax + 208]                          // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm22, xmm5, xmm4
    vpunpcklqdq  xmm25, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpunpcklqdq  xmm23, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm17                        // 15
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 15
    vpaddq       xmm19, xmm20, xmm20
    // 15: store r
    vmovdqu64    [rdi + 32], xmm24
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm18
    vmovdqu64    [rdi + 80], xmm16
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       xmm16, xmm5, xmm0
    vpunpcklqdq  xmm17, xmm22, xmm16
    vpunpckhqdq  xmm16, xmm22, xmm16
    vpternlogq   xmm21, xmm16, xmm23, 150
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm21, xmm21
    vpternlogq   xmm16, xmm25, xmm19, 150
    vpsrlq       xmm18, xmm21, 63
    vpxorq       xmm17, xmm25, xmm17
    vpxorq       xmm16, xmm16, xmm18
    // 15: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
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
    .type gharial_cascadelake_gls254_fold, %function
    .size gharial_cascadelake_gls254_fold, . - gharial_cascadelake_gls254_fold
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
.Lcascadelake_gls254_fold_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_fold_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_fold_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_fold_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_fold_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_fold_c4:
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
