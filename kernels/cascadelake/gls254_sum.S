// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_cascadelake_gls254_sum(gls254_extended r, const gls254_extended p,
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
// Cost     422 instructions (72 vpclmulqdq), 28 vector registers, 264 bytes of stack, 96 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_sum _gharial_cascadelake_gls254_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_sum; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_sum:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 440
    .seh_stackalloc 440
    vmovaps      [rsp + 272], xmm6
    .seh_savexmm xmm6, 272
    vmovaps      [rsp + 288], xmm7
    .seh_savexmm xmm7, 288
    vmovaps      [rsp + 304], xmm8
    .seh_savexmm xmm8, 304
    vmovaps      [rsp + 320], xmm9
    .seh_savexmm xmm9, 320
    vmovaps      [rsp + 336], xmm10
    .seh_savexmm xmm10, 336
    vmovaps      [rsp + 352], xmm11
    .seh_savexmm xmm11, 352
    vmovaps      [rsp + 368], xmm12
    .seh_savexmm xmm12, 368
    vmovaps      [rsp + 384], xmm13
    .seh_savexmm xmm13, 384
    vmovaps      [rsp + 400], xmm14
    .seh_savexmm xmm14, 400
    vmovaps      [rsp + 416], xmm15
    .seh_savexmm xmm15, 416
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 264
    .cfi_def_cfa_offset 272
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    // 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rdx + 16]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm6, xmm0, xmm3
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    vmovdqu      xmm9, [rsi + 64]
    vmovdqu      xmm10, [rdx + 64]
    vpblendd     xmm11, xmm9, xmm10, 204
    vpxor        xmm12, xmm2, xmm5
    vpclmulqdq   xmm13, xmm3, xmm4, 0
    vshufps      xmm16, xmm9, xmm10, 78
    vmovdqu      xmm14, [rsi + 80]
    vmovdqu      xmm15, [rdx + 80]
    vmovdqu      [rax], xmm12                               // spill
    vpblendd     xmm12, xmm14, xmm15, 204
    vshufps      xmm17, xmm14, xmm15, 78
    vmovdqu      [rax + 16], xmm8                           // spill
    vpclmulqdq   xmm8, xmm6, xmm7, 0
    vpxorq       xmm11, xmm11, xmm16
    vmovdqu      [rax + 32], xmm8                           // spill
    vpxor        xmm8, xmm9, xmm14
    vpxorq       xmm12, xmm12, xmm17
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm10, xmm15
    vmovdqu      [rax + 48], xmm8                           // spill
    vpxor        xmm8, xmm11, xmm12
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm13, [rax + 16]
    vmovdqu      xmm6, [rax]                                // reload
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      xmm7, [rax + 16]                           // reload
    vpxorq       xmm17, xmm7, [rax + 32]
    vpclmulqdq   xmm7, xmm9, xmm10, 0
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm13, xmm14, xmm15, 0
    vpxorq       xmm17, xmm0, xmm3
    vpclmulqdq   xmm3, xmm1, [rax + 48], 0
    vpxorq       xmm19, xmm0, xmm4
    vpclmulqdq   xmm0, xmm9, xmm10, 17
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm4, xmm14, xmm15, 17
    vpxorq       xmm19, xmm2, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm1, [rax + 48], 17
    vpxorq       xmm21, xmm2, xmm6
    vpclmulqdq   xmm2, xmm11, xmm11, 16
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm5, xmm12, xmm12, 16
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm6, [rsi + 32]
    vmovdqu      xmm9, [rsi + 96]
    vpxor        xmm10, xmm6, xmm9
    vmovdqu      xmm11, [rsi + 48]
    vmovdqu      xmm12, [rsi + 112]
    vpxor        xmm14, xmm11, xmm12
    // 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpxorq       xmm20, xmm7, xmm13
    vpxorq       xmm21, xmm7, xmm3
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm3, xmm8, xmm8, 16
    vpxorq       xmm17, xmm18, xmm22
    vpunpcklqdq  xmm18, xmm20, xmm21
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm19, xmm0, xmm4
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm21, xmm0, xmm1
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm0, [rdx + 32]
    vmovdqu      xmm1, [rdx + 96]
    vpxor        xmm4, xmm0, xmm1
    vmovdqu      xmm7, [rdx + 48]
    vmovdqu      xmm8, [rdx + 112]
    vpxor        xmm13, xmm7, xmm8
    vpblendd     xmm15, xmm6, xmm0, 204
    vpunpcklqdq  xmm22, xmm19, xmm21                        // 2
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 2
    vpxorq       xmm21, xmm2, xmm5                          // 2
    vshufps      xmm23, xmm6, xmm0, 78
    vpblendd     xmm5, xmm11, xmm7, 204
    vpaddq       xmm19, xmm19, xmm19                        // 2
    vshufps      xmm24, xmm11, xmm7, 78
    vpxorq       xmm15, xmm15, xmm23
    vmovdqu      [rax], xmm12                               // spill
    vpxor        xmm12, xmm6, xmm11
    vmovdqu      [rax + 16], xmm8                           // spill
    vpxor        xmm8, xmm0, xmm7
    vpxorq       xmm5, xmm5, xmm24
    vmovdqu      [rax + 32], xmm9                           // spill
    vpclmulqdq   xmm9, xmm6, xmm0, 0
    vpxorq       xmm23, xmm2, xmm3                          // 2
    vpxor        xmm2, xmm15, xmm5
    vpclmulqdq   xmm3, xmm11, xmm7, 0
    vpunpcklqdq  xmm24, xmm21, xmm23                        // 2
    vpunpckhqdq  xmm21, xmm21, xmm23                        // 2
    vmovdqu      [rax + 48], xmm1                           // spill
    vpclmulqdq   xmm1, xmm12, xmm8, 0
    vpternlogq   xmm20, xmm21, xmm22, 150                   // 2
    vpxorq       xmm21, xmm24, xmm21                        // 2
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    // 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpaddq       xmm22, xmm20, xmm20
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpsrlq       xmm19, xmm20, 63
    vpxorq       xmm18, xmm18, xmm22
    vpclmulqdq   xmm6, xmm11, xmm7, 17                      // 3
    vpxorq       xmm19, xmm21, xmm19
    vinserti32x4 ymm17, ymm17, xmm18, 1
    vpclmulqdq   xmm7, xmm12, xmm8, 17                      // 3
    vinserti32x4 ymm16, ymm16, xmm19, 1
    vpblendd     xmm8, xmm10, xmm4, 204                     // 3
    vpclmulqdq   xmm11, xmm15, xmm15, 16                    // 3
    vpsrlq       ymm18, ymm16, 32
    vshufps      xmm19, xmm10, xmm4, 78                     // 3
    vpxorq       xmm20, xmm9, xmm3                          // 3
    vpxorq       ymm16, ymm16, ymm18
    vpclmulqdq   xmm3, xmm5, xmm5, 16                       // 3
    vpxorq       xmm18, xmm9, xmm1                          // 3
    vpsllq       ymm21, ymm16, 32
    vpandq       ymm22, ymm16, [rip + .Lcascadelake_gls254_sum_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm17, ymm17, ymm21
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_sum_c2]
    vpshufb      ymm22, ymm21, ymm22
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_sum_c0]
    vpandq       ymm23, ymm17, [rip + .Lcascadelake_gls254_sum_c0]
    vpsrlq       ymm17, ymm17, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_sum_c1]
    vpshufb      ymm23, ymm21, ymm23
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_sum_c0]
    vpxorq       xmm24, xmm0, xmm6                          // 3
    vpxorq       xmm25, xmm0, xmm7                          // 3
    vpshufb      ymm17, ymm21, ymm17
    vpclmulqdq   xmm0, xmm2, xmm2, 16                       // 3
    vpxorq       ymm21, ymm23, ymm22
    vpunpcklqdq  xmm22, xmm20, xmm18                        // 3
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 3
    vpunpcklqdq  xmm20, xmm24, xmm25                        // 3
    vpxorq       ymm16, ymm17, ymm16
    vpxorq       xmm17, xmm11, xmm3                         // 3
    vpunpckhqdq  xmm23, xmm24, xmm25                        // 3
    vpunpcklbw   ymm24, ymm21, ymm16
    vpunpckhbw   ymm16, ymm21, ymm16
    vpaddq       xmm21, xmm23, xmm23                        // 3
    vpxorq       xmm1, xmm8, xmm19                          // 3
    vpxorq       ymm19, ymm24, ymm16
    vpblendd     xmm2, xmm14, xmm13, 204                    // 3
    vshufps      xmm23, xmm14, xmm13, 78                    // 3
    vpunpcklqdq  ymm24, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpxorq       xmm2, xmm2, xmm23                          // 3
    vpsllq       ymm19, ymm24, 27
    vpsrlq       ymm23, ymm16, 37
    vpsllq       ymm25, ymm16, 27
    vpsrlq       ymm26, ymm24, 37
    vpaddq       ymm3, ymm23, ymm23
    vpxorq       xmm27, xmm11, xmm0                         // 3
    vpxorq       ymm0, ymm26, ymm23
    vpternlogq   ymm3, ymm24, ymm19, 150
    vpunpcklqdq  xmm19, xmm17, xmm27                        // 3
    vpternlogq   ymm0, ymm16, ymm25, 150
    vextracti128 xmm5, ymm3, 1
    vpunpckhqdq  xmm16, xmm17, xmm27                        // 3
    vextracti128 xmm6, ymm0, 1
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm1, xmm2
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpxorq       xmm16, xmm19, xmm16
    vpxor        xmm8, xmm10, xmm14
    vpaddq       xmm17, xmm18, xmm18
    vpternlogq   xmm16, xmm22, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm17, xmm22, xmm17
    vpxor        xmm9, xmm4, xmm13
    vpxorq       xmm16, xmm16, xmm18
    vpclmulqdq   xmm11, xmm10, xmm4, 0
    vmovdqu      xmm12, [rax + 32]                          // reload
    vpblendd     xmm15, xmm12, [rax + 48], 204
    vshufps      xmm18, xmm12, [rax + 48], 78
    vmovdqu      [rax + 64], xmm7                           // spill
    vpclmulqdq   xmm7, xmm14, xmm13, 0
    vmovdqu      [rax + 80], xmm11                          // spill
    vmovdqu      xmm11, [rax]                               // reload
    vmovdqu      [rax + 96], xmm7                           // spill
    vpblendd     xmm7, xmm11, [rax + 16], 204
    vpxorq       xmm15, xmm15, xmm18
    vmovdqu      [rax + 112], xmm2                          // spill
    vpclmulqdq   xmm2, xmm8, xmm9, 0
    vshufps      xmm18, xmm11, [rax + 16], 78
    vmovdqu      [rax + 128], xmm2                          // spill
    vpxor        xmm2, xmm12, xmm11
    vpclmulqdq   xmm4, xmm10, xmm4, 17
    vpxorq       xmm7, xmm7, xmm18
    vmovdqu      xmm10, [rax + 48]                          // reload
    vpxor        xmm11, xmm10, [rax + 16]
    vpclmulqdq   xmm13, xmm14, xmm13, 17
    vpxor        xmm14, xmm15, xmm7
    // 4: z = f + g
    vmovdqu      [rax + 144], xmm14                         // spill
    vpxor        xmm14, xmm3, xmm5
    vpclmulqdq   xmm8, xmm8, xmm9, 17                       // 3
    vpxor        xmm9, xmm0, xmm6
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vmovdqu      [rax + 160], xmm9                          // spill
    vmovdqu      xmm9, [rax + 112]                          // reload
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vmovdqu      [rax + 112], xmm14                         // spill
    vmovdqu      xmm14, [rax + 80]                          // reload
    vpxorq       xmm18, xmm14, [rax + 96]
    vmovdqu      [rax + 192], ymm3                          // spill
    vmovdqu      xmm3, [rax + 64]                           // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm19, xmm14, [rax + 128]
    vpclmulqdq   xmm14, xmm12, xmm10, 0
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vmovdqu      [rax + 64], ymm0                           // spill
    vmovdqu      xmm0, [rax]                                // reload
    vmovdqu      [rax + 96], xmm14                          // spill
    vpclmulqdq   xmm14, xmm0, [rax + 16], 0
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rax + 128], xmm14                         // spill
    vpxor        xmm14, xmm5, xmm6
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       xmm19, xmm4, xmm13
    vpclmulqdq   xmm13, xmm2, xmm11, 0
    vpxorq       xmm21, xmm4, xmm8
    vpclmulqdq   xmm4, xmm12, xmm10, 17
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm0, xmm0, [rax + 16], 17
    vpxorq       xmm21, xmm1, xmm9
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm2, xmm2, xmm11, 17
    vpxorq       xmm23, xmm1, xmm3
    vpclmulqdq   xmm1, xmm15, xmm15, 16
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpternlogq   xmm18, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vmovdqu      xmm7, [rax + 96]                           // reload
    vpxorq       xmm22, xmm7, [rax + 128]
    vmovdqu      xmm8, [rax + 144]                          // reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm19, xmm7, xmm13
    vpxorq       xmm20, xmm20, xmm23
    vmovdqu      ymm7, [rax + 192]                          // reload
    vpxor        xmm9, xmm7, [rax + 64]                     // 5
    vpxorq       xmm18, xmm21, xmm18
    vpxorq       xmm21, xmm4, xmm0
    vpunpcklqdq  xmm23, xmm22, xmm19
    vpxorq       xmm24, xmm4, xmm2
    vpunpckhqdq  xmm19, xmm22, xmm19
    // 6: x = d + ss
    vpxorq       xmm0, xmm20, xmm17
    vpxorq       xmm2, xmm18, xmm16
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm22, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpxorq       xmm24, xmm1, xmm3
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm25, xmm1, xmm8
    vpunpcklqdq  xmm26, xmm24, xmm25
    vpunpckhqdq  xmm24, xmm24, xmm25
    vpternlogq   xmm19, xmm24, xmm22, 150
    vpxorq       xmm22, xmm26, xmm24
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm22, xmm23, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm21, xmm23, xmm24
    vpxorq       xmm19, xmm22, xmm19
    // 7: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm19
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpxorq       xmm19, xmm22, xmm19
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxorq       xmm1, xmm17, xmm21
    vpxorq       xmm3, xmm16, xmm19
    vpxorq       xmm4, xmm20, xmm21
    vpxorq       xmm8, xmm18, xmm19
    vpblendd     xmm10, xmm1, xmm5, 204
    vshufps      xmm16, xmm1, xmm5, 78
    vpblendd     xmm11, xmm3, xmm6, 204
    vshufps      xmm17, xmm3, xmm6, 78
    vpxor        xmm12, xmm1, xmm3
    vpxorq       xmm10, xmm10, xmm16
    vpclmulqdq   xmm13, xmm1, xmm5, 0
    vpxorq       xmm11, xmm11, xmm17
    vpblendd     xmm15, xmm4, xmm7, 204
    vshufps      xmm16, xmm4, xmm7, 78
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpxor        xmm5, xmm10, xmm11
    vpblendd     xmm7, xmm8, [rax + 64], 204
    vpxorq       xmm15, xmm15, xmm16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vshufps      xmm16, xmm8, [rax + 64], 78
    vmovdqu      [rax], xmm10                               // spill
    vpxor        xmm10, xmm4, xmm8
    vmovdqu      [rax + 16], xmm13                          // spill
    vpblendd     xmm13, xmm0, [rax + 112], 204
    vmovdqu      [rax + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm3, xmm6, 0
    vpxorq       xmm7, xmm7, xmm16
    vshufps      xmm16, xmm0, [rax + 112], 78
    vmovdqu      [rax + 48], xmm1                           // spill
    vpblendd     xmm1, xmm2, [rax + 160], 204
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpxor        xmm6, xmm15, xmm7
    vpxorq       xmm13, xmm13, xmm16
    vshufps      xmm16, xmm2, [rax + 160], 78
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vmovdqu      [rax + 96], xmm3                           // spill
    vpxor        xmm3, xmm0, xmm2
    vmovdqu      [rax + 128], xmm3                          // spill
    vmovdqu      xmm3, [rax + 112]                          // reload
    vmovdqu      [rax + 144], xmm11                         // spill
    vpxor        xmm11, xmm3, [rax + 160]
    vpxorq       xmm1, xmm1, xmm16
    vmovdqu      [rax + 176], xmm11                         // spill
    vpclmulqdq   xmm11, xmm12, xmm14, 0
    vmovdqu      [rax + 224], xmm11                         // spill
    vpxor        xmm11, xmm13, xmm1
    vpclmulqdq   xmm12, xmm12, xmm14, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm14, xmm4, [rax + 192], 0
    // 8: store r
    vpunpcklqdq  xmm16, xmm0, xmm2
    vpunpckhqdq  xmm17, xmm0, xmm2
    vpclmulqdq   xmm4, xmm4, [rax + 192], 17                // 5
    vpclmulqdq   xmm15, xmm15, xmm15, 16                    // 5
    vpunpcklqdq  xmm18, xmm3, [rax + 160]
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 5
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 5
    vpclmulqdq   xmm13, xmm13, xmm13, 16                    // 5
    vmovdqu64    [rdi], xmm16
    vpunpckhqdq  xmm16, xmm3, [rax + 160]
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 5
    vmovdqu64    [rdi + 16], xmm17
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rax + 192], xmm1                          // spill
    vpclmulqdq   xmm1, xmm8, [rax + 64], 0
    vpxorq       xmm17, xmm14, xmm4
    vpclmulqdq   xmm4, xmm8, [rax + 64], 17
    vpxorq       xmm19, xmm14, xmm15
    vpclmulqdq   xmm8, xmm10, xmm9, 0
    vmovdqu      xmm14, [rax + 16]                          // reload
    vpternlogq   xmm17, xmm14, [rax + 32], 150
    vpternlogq   xmm19, xmm14, [rax], 150
    vpclmulqdq   xmm9, xmm10, xmm9, 17
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm10, xmm0, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm3, xmm2, [rax + 160], 0
    vpxorq       xmm19, xmm1, xmm7
    vpclmulqdq   xmm2, xmm2, [rax + 160], 17
    vmovdqu      xmm7, [rax + 48]                           // reload
    vpternlogq   xmm19, xmm7, [rax + 144], 150
    vpxorq       xmm21, xmm1, xmm4
    vmovdqu      xmm1, [rax + 128]                          // reload
    vpclmulqdq   xmm4, xmm1, [rax + 176], 0
    vpxorq       xmm22, xmm8, xmm6
    vpternlogq   xmm21, xmm7, [rax + 96], 150
    vpclmulqdq   xmm1, xmm1, [rax + 176], 17
    vpxorq       xmm23, xmm8, xmm9
    vpternlogq   xmm22, xmm5, [rax + 224], 150
    vpunpcklqdq  xmm24, xmm21, xmm19
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpternlogq   xmm23, xmm12, [rax + 224], 150
    vpxorq       xmm21, xmm10, xmm13
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpaddq       xmm19, xmm19, xmm19
    vpunpcklqdq  xmm25, xmm23, xmm22
    vpunpckhqdq  xmm22, xmm23, xmm22
    vpxorq       xmm23, xmm10, xmm0
    vpxorq       xmm26, xmm3, [rax + 192]
    vpternlogq   xmm17, xmm22, xmm24, 150
    vpxorq       xmm22, xmm25, xmm22
    vpxorq       xmm24, xmm3, xmm2
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm20, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm19, xmm20, xmm25
    vpunpcklqdq  xmm20, xmm23, xmm21
    vpxorq       xmm17, xmm22, xmm17
    vpxorq       xmm22, xmm4, xmm1
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpunpcklqdq  xmm23, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpunpcklqdq  xmm25, xmm19, xmm17                        // 8
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 8
    vpxorq       xmm19, xmm4, xmm5
    vpaddq       xmm24, xmm24, xmm24
    vmovdqu64    [rdi + 32], xmm25                          // 8
    vpunpcklqdq  xmm25, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vmovdqu64    [rdi + 48], xmm17                          // 8
    vpternlogq   xmm21, xmm19, xmm23, 150
    vpxorq       xmm17, xmm25, xmm19
    vmovdqu64    [rdi + 64], xmm18                          // 8
    vpaddq       xmm18, xmm21, xmm21
    vpternlogq   xmm17, xmm20, xmm24, 150
    vpsrlq       xmm19, xmm21, 63
    vpxorq       xmm18, xmm20, xmm18
    vmovdqu64    [rdi + 80], xmm16                          // 8
    vpxorq       xmm16, xmm17, xmm19
    // 8: store r
    vpunpcklqdq  xmm17, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vmovdqu64    [rdi + 96], xmm17
    vmovdqu64    [rdi + 112], xmm16
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 272]
    vmovaps      xmm7, [rsp + 288]
    vmovaps      xmm8, [rsp + 304]
    vmovaps      xmm9, [rsp + 320]
    vmovaps      xmm10, [rsp + 336]
    vmovaps      xmm11, [rsp + 352]
    vmovaps      xmm12, [rsp + 368]
    vmovaps      xmm13, [rsp + 384]
    vmovaps      xmm14, [rsp + 400]
    vmovaps      xmm15, [rsp + 416]
    add          rsp, 440
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 264
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_sum, %function
    .size gharial_cascadelake_gls254_sum, . - gharial_cascadelake_gls254_sum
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
.Lcascadelake_gls254_sum_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_sum_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_sum_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
