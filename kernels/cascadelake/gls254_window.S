// SPDX-License-Identifier: 0BSD
//
// r = 16*p + q.
//
// void gharial_cascadelake_gls254_window(gls254_extended r, const gls254_extended p,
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
// Cost     816 instructions (108 vpclmulqdq) with loops counted once, 32 vector registers, 200
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_window _gharial_cascadelake_gls254_window
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_window
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_window
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_window
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_window; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_window:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_window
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
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 16]
    vmovdqu64    xmm19, [rsi + 80]
    vpxorq       xmm19, xmm18, xmm19
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm20, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 112]
    vpxorq       xmm20, xmm20, xmm21
    vinserti32x4 ymm16, ymm17, xmm16, 1                     // 1
    vinserti32x4 ymm17, ymm19, xmm18, 1                     // 1
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rsi + 96]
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
    mov          eax, 3
    vpxorq       ymm16, ymm16, ymm20
    vpsllq       ymm20, ymm16, 32
    vpandq       ymm21, ymm16, [rip + .Lcascadelake_gls254_window_c0]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm20, ymm23, ymm20
    vmovdqu64    ymm23, [rip + .Lcascadelake_gls254_window_c2]
    vpshufb      ymm21, ymm23, ymm21
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_window_c0]
    vpandq       ymm24, ymm20, [rip + .Lcascadelake_gls254_window_c0]
    vpsrlq       ymm20, ymm20, 4
    vpshufb      ymm16, ymm23, ymm16
    vmovdqu64    ymm25, [rip + .Lcascadelake_gls254_window_c1]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm20, ymm20, [rip + .Lcascadelake_gls254_window_c0]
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
    vpandq       ymm20, ymm26, [rip + .Lcascadelake_gls254_window_c0]
    vpsrlq       ymm26, ymm26, 4
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm22, xmm16, xmm28, 150
    vpxorq       ymm18, ymm21, ymm18                        // 3
    vpshufb      ymm20, ymm23, ymm20                        // 3
    vpandq       ymm21, ymm26, [rip + .Lcascadelake_gls254_window_c0] // 3
    vpternlogq   xmm19, xmm17, xmm24, 150
    // 3: z, x = p.t^2, d^2
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_window_c0]
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm21, ymm23, ymm21
    vpunpcklqdq  xmm26, xmm16, xmm17
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_window_c0]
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
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vmovdqu      xmm2, [rdx + 32]
    vmovdqu      xmm3, [rdx + 48]
    vmovdqu      xmm4, [rdx + 64]
    vmovdqu      xmm5, [rdx + 80]
    vmovdqu      xmm6, [rdx + 96]
    vmovdqu      xmm7, [rdx + 112]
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
21:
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
    vpandq       xmm30, xmm16, [rip + .Lcascadelake_gls254_window_c3] // 6
    vpunpcklqdq  xmm31, xmm26, xmm24
    vpunpckhqdq  xmm24, xmm26, xmm24
    vpternlogq   xmm28, xmm29, xmm19, 150                   // 6
    vpsrlq       xmm16, xmm16, 4                            // 6
    vpternlogq   xmm27, xmm24, xmm17, 150
    vpxorq       xmm17, xmm31, xmm24
    vpandq       xmm19, xmm28, [rip + .Lcascadelake_gls254_window_c3] // 6
    vpaddq       xmm24, xmm27, xmm27
    vpternlogq   xmm17, xmm22, xmm20, 150
    vpsrlq       xmm20, xmm27, 63
    vpxorq       xmm22, xmm22, xmm24
    vpsrlq       xmm24, xmm28, 4                            // 6
    vpxorq       xmm17, xmm17, xmm20
    // 6: d = (B*z + x)^2
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_window_c4]
    vpshufb      xmm19, xmm20, xmm19
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_window_c3]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_window_c3]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_window_c5]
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
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_window_c0]
    vpxorq       xmm22, xmm22, xmm16                        // 6
    vpxorq       ymm19, ymm21, ymm19
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm21, ymm23, ymm24
    vpandq       ymm24, ymm19, [rip + .Lcascadelake_gls254_window_c0]
    vpsrlq       ymm19, ymm19, 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_window_c0]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_window_c0]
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
    vpandq       xmm28, xmm19, [rip + .Lcascadelake_gls254_window_c3]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm24, xmm29, xmm24
    vpshufb      xmm28, xmm26, xmm28
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_window_c3]
    vpandq       xmm29, xmm24, [rip + .Lcascadelake_gls254_window_c3]
    vpsrlq       xmm24, xmm24, 4
    vpshufb      xmm19, xmm26, xmm19
    vpshufb      xmm29, xmm20, xmm29
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_window_c3]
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
    jnz          21b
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
    vshufps      xmm18, xmm10, xmm1, 78
    vmovdqu      [rsp + 128], xmm1                          // spill
    vpclmulqdq   xmm1, xmm9, xmm13, 0
    vmovdqu      [rsp + 144], xmm6                          // spill
    vpxor        xmm6, xmm0, xmm3
    vpxorq       xmm7, xmm7, xmm18
    vmovdqu      [rsp + 160], xmm7                          // spill
    vpclmulqdq   xmm7, xmm4, xmm5, 0
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpclmulqdq   xmm9, xmm9, xmm13, 17
    vpblendd     xmm12, xmm11, xmm2, 204
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vshufps      xmm18, xmm11, xmm2, 78
    vpxorq       xmm19, xmm14, xmm15
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm5, xmm12, xmm18
    vpxor        xmm12, xmm10, xmm11
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm18, xmm1, [rsp + 144]
    vpclmulqdq   xmm1, xmm6, xmm6, 16
    vpxorq       xmm20, xmm7, [rsp + 144]
    vpxor        xmm6, xmm5, [rsp + 160]
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm21, xmm8, xmm9
    vpxorq       xmm22, xmm8, xmm4
    vpunpcklqdq  xmm24, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vpxor        xmm4, xmm2, [rsp + 128]
    vpxorq       xmm20, xmm0, xmm3
    vpxorq       xmm26, xmm0, xmm1
    vpunpcklqdq  xmm27, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpclmulqdq   xmm0, xmm10, [rsp + 128], 0
    vpunpcklqdq  xmm22, xmm20, xmm26
    vpunpckhqdq  xmm20, xmm20, xmm26
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm18, xmm20, xmm27, 150
    vpxorq       xmm20, xmm22, xmm20
    vpclmulqdq   xmm1, xmm11, [rsp + 128], 16
    vpsrlq       xmm22, xmm17, 10
    vpternlogq   xmm20, xmm24, xmm21, 150
    vpaddq       xmm21, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpclmulqdq   xmm3, xmm12, [rsp + 160], 16
    vpclmulqdq   xmm7, xmm4, [rsp + 160], 0
    vpxorq       xmm26, xmm0, xmm1
    vpxorq       xmm27, xmm0, xmm3
    vpclmulqdq   xmm0, xmm10, xmm2, 1
    vpxorq       xmm28, xmm7, xmm6
    vpclmulqdq   xmm1, xmm11, xmm2, 17
    vpclmulqdq   xmm3, xmm12, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm4, 16
    vpxorq       xmm29, xmm0, xmm1
    vpxorq       xmm30, xmm0, xmm3
    vpxorq       xmm31, xmm7, xmm5
    vpunpcklqdq  xmm0, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpunpcklqdq  xmm27, xmm29, xmm30
    vpunpckhqdq  xmm29, xmm29, xmm30
    vpunpcklqdq  xmm30, xmm31, xmm28
    vpunpckhqdq  xmm28, xmm31, xmm28
    vpaddq       xmm29, xmm29, xmm29
    vpternlogq   xmm26, xmm28, xmm27, 150
    vpxorq       xmm27, xmm30, xmm28
    vpsllq       xmm28, xmm16, 54
    vpternlogq   xmm27, xmm0, xmm29, 150
    vpaddq       xmm29, xmm26, xmm26
    vpsrlq       xmm26, xmm26, 63
    vpxorq       xmm0, xmm0, xmm29
    vpxorq       xmm1, xmm27, xmm26
    vpaddq       xmm26, xmm22, xmm22
    vpsllq       xmm27, xmm17, 54
    vpternlogq   xmm26, xmm16, xmm28, 150
    vpsrlq       xmm16, xmm16, 10
    vpunpcklqdq  xmm28, xmm15, xmm19
    vpunpckhqdq  xmm19, xmm15, xmm19
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm22, xmm26, xmm28
    // 10: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm26, xmm10, xmm11
    vpternlogq   xmm16, xmm17, xmm27, 150                   // 9
    vpternlogq   xmm22, xmm24, xmm21, 150                   // 9
    vpunpckhqdq  xmm17, xmm10, xmm11
    vpxorq       xmm16, xmm16, xmm19                        // 9
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm3, [rsp + 128]                          // reload
    vpblendd     xmm5, xmm3, [rsp], 204
    vshufps      xmm19, xmm3, [rsp], 78
    vpternlogq   xmm16, xmm20, xmm18, 150                   // 9
    vpblendd     xmm6, xmm2, [rsp + 16], 204
    vpxorq       xmm5, xmm5, xmm19
    vpxorq       xmm16, xmm16, xmm17                        // 10
    vshufps      xmm17, xmm2, [rsp + 16], 78
    vmovdqu      xmm7, [rsp]                                // reload
    vpxor        xmm8, xmm7, [rsp + 16]
    vpsrlq       xmm18, xmm16, 32                           // 10
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm9, xmm3, xmm7, 0
    vpxorq       xmm16, xmm16, xmm18                        // 10
    vpxor        xmm13, xmm5, xmm6
    vpclmulqdq   xmm3, xmm3, [rsp + 16], 1
    // 10: extended.s = B*(w + x)^2
    vpsllq       xmm17, xmm16, 32
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_window_c3]
    vpsrlq       xmm16, xmm16, 4
    vpternlogq   xmm17, xmm22, xmm26, 150
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_window_c5]
    vpshufb      xmm18, xmm19, xmm18
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_window_c3]
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_window_c3]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm16, xmm19, xmm16
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_window_c4]
    vpshufb      xmm20, xmm19, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_window_c3]
    vpclmulqdq   xmm14, xmm5, xmm8, 0                       // 11
    vpblendd     xmm15, xmm10, [rsp + 64], 204              // 11
    vpshufb      xmm17, xmm19, xmm17
    vpclmulqdq   xmm7, xmm2, xmm7, 16                       // 11
    vpxorq       xmm18, xmm20, xmm18
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vshufps      xmm19, xmm10, [rsp + 64], 78
    vmovdqu      [rsp], xmm1                                // spill
    vpblendd     xmm1, xmm11, [rsp + 80], 204
    vpclmulqdq   xmm2, xmm2, [rsp + 16], 17
    vshufps      xmm20, xmm11, [rsp + 80], 78
    vpxorq       xmm16, xmm17, xmm16                        // 10
    vpxorq       xmm17, xmm9, xmm3
    vpclmulqdq   xmm3, xmm6, xmm8, 16
    vpxorq       xmm8, xmm15, xmm19
    vpunpcklbw   xmm19, xmm18, xmm16                        // 10
    vpunpckhbw   xmm16, xmm18, xmm16                        // 10
    vpclmulqdq   xmm5, xmm4, xmm5, 16
    vpxorq       xmm1, xmm1, xmm20
    vmovdqu      xmm15, [rsp + 64]                          // reload
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpxor        xmm0, xmm15, [rsp + 80]
    vpxorq       xmm18, xmm19, xmm16                        // 10
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpxor        xmm6, xmm8, xmm1
    vpunpcklqdq  xmm19, xmm18, xmm16                        // 10
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 10
    vpxorq       xmm18, xmm9, xmm14
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpsllq       xmm20, xmm19, 27                           // 10
    vpsrlq       xmm21, xmm16, 37                           // 10
    vpsllq       xmm22, xmm16, 27                           // 10
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm24, xmm7, xmm2
    vpaddq       xmm2, xmm21, xmm21                         // 10
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm26, xmm7, xmm3
    vpternlogq   xmm2, xmm19, xmm20, 150                    // 10
    vpsrlq       xmm19, xmm19, 37                           // 10
    vpunpcklqdq  xmm20, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpunpcklqdq  xmm18, xmm24, xmm26
    vpxorq       xmm3, xmm19, xmm21                         // 10
    vpunpckhqdq  xmm19, xmm24, xmm26
    vpxorq       xmm21, xmm5, xmm4
    vpclmulqdq   xmm4, xmm10, xmm15, 0
    vpternlogq   xmm3, xmm16, xmm22, 150                    // 10
    vpaddq       xmm16, xmm19, xmm19
    vpclmulqdq   xmm7, xmm11, [rsp + 80], 0
    vpxorq       xmm19, xmm5, xmm9
    vpclmulqdq   xmm5, xmm12, xmm0, 0
    vpunpcklqdq  xmm22, xmm21, xmm19
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpclmulqdq   xmm9, xmm10, xmm15, 17
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm2, [rsp + 16]
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpternlogq   xmm17, xmm19, xmm18, 150
    vpxorq       xmm18, xmm22, xmm19
    vpclmulqdq   xmm11, xmm11, [rsp + 80], 17
    vpxorq       xmm19, xmm8, xmm1
    vpaddq       xmm21, xmm17, xmm17
    vpternlogq   xmm18, xmm20, xmm16, 150
    vpsrlq       xmm16, xmm17, 63
    vpclmulqdq   xmm0, xmm12, xmm0, 17
    vpxorq       xmm17, xmm20, xmm21
    vpxor        xmm1, xmm3, [rsp]                          // 12
    vpxorq       xmm16, xmm18, xmm16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm12, [rsp + 32]                          // reload
    vpxor        xmm13, xmm12, [rsp + 96]
    vmovdqu      xmm14, [rsp + 48]                          // reload
    vpxor        xmm15, xmm14, [rsp + 112]
    vpxorq       xmm18, xmm4, xmm7                          // 11
    vpblendd     xmm7, xmm2, xmm12, 204
    vshufps      xmm20, xmm2, xmm12, 78
    vpxorq       xmm21, xmm4, xmm5                          // 11
    vpblendd     xmm4, xmm3, xmm14, 204
    vshufps      xmm22, xmm3, xmm14, 78
    vpxorq       xmm5, xmm7, xmm20
    vpunpcklqdq  xmm20, xmm18, xmm21                        // 11
    vpunpckhqdq  xmm18, xmm18, xmm21                        // 11
    vpxorq       xmm4, xmm4, xmm22
    vpxorq       xmm21, xmm9, xmm11                         // 11
    vpxor        xmm7, xmm2, xmm3
    vpxor        xmm11, xmm12, xmm14
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpxor        xmm1, xmm5, xmm4
    vmovdqu      [rsp + 80], xmm15                          // spill
    vpclmulqdq   xmm15, xmm2, xmm12, 0
    vpxorq       xmm22, xmm9, xmm0                          // 11
    vpclmulqdq   xmm0, xmm2, xmm14, 1
    vpunpcklqdq  xmm24, xmm21, xmm22                        // 11
    vpxorq       xmm26, xmm8, xmm6                          // 11
    vpunpckhqdq  xmm21, xmm21, xmm22                        // 11
    vpclmulqdq   xmm2, xmm5, xmm11, 0
    vpunpcklqdq  xmm22, xmm19, xmm26                        // 11
    vpunpckhqdq  xmm19, xmm19, xmm26                        // 11
    vpaddq       xmm21, xmm21, xmm21                        // 11
    vpclmulqdq   xmm6, xmm3, xmm12, 16
    vpternlogq   xmm18, xmm19, xmm24, 150                   // 11
    vpxorq       xmm19, xmm22, xmm19                        // 11
    vpclmulqdq   xmm3, xmm3, xmm14, 17
    vpblendd     xmm8, xmm10, xmm13, 204
    vpaddq       xmm22, xmm18, xmm18                        // 11
    vpternlogq   xmm19, xmm20, xmm21, 150                   // 11
    vpsrlq       xmm18, xmm18, 63                           // 11
    vpclmulqdq   xmm9, xmm4, xmm11, 16
    vpxorq       xmm20, xmm20, xmm22                        // 11
    vshufps      xmm21, xmm10, xmm13, 78
    vpxorq       xmm18, xmm19, xmm18                        // 11
    vpclmulqdq   xmm5, xmm7, xmm5, 16
    vinserti32x4 ymm17, ymm17, xmm20, 1                     // 11
    vpxorq       xmm19, xmm15, xmm0
    vinserti32x4 ymm16, ymm16, xmm18, 1                     // 11
    vpclmulqdq   xmm0, xmm7, xmm4, 17
    vpxorq       xmm4, xmm8, xmm21
    vpxorq       xmm18, xmm15, xmm2
    vpsrlq       ymm20, ymm16, 32                           // 11
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpblendd     xmm7, xmm2, [rsp + 80], 204
    vpunpcklqdq  xmm21, xmm19, xmm18
    vpxorq       ymm16, ymm16, ymm20                        // 11
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpxorq       xmm19, xmm6, xmm3
    vshufps      xmm20, xmm2, [rsp + 80], 78
    vpsllq       ymm22, ymm16, 32                           // 11
    vpandq       ymm24, ymm16, [rip + .Lcascadelake_gls254_window_c0] // 11
    vpsrlq       ymm16, ymm16, 4                            // 11
    vpxorq       xmm26, xmm6, xmm9
    vpxorq       ymm17, ymm17, ymm22                        // 11
    vpshufb      ymm22, ymm23, ymm24                        // 11
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_window_c0] // 11
    vpunpcklqdq  xmm24, xmm19, xmm26
    vpandq       ymm27, ymm17, [rip + .Lcascadelake_gls254_window_c0] // 11
    vpsrlq       ymm17, ymm17, 4                            // 11
    vpshufb      ymm16, ymm23, ymm16                        // 11
    vpxorq       xmm23, xmm5, xmm0
    vpshufb      ymm27, ymm25, ymm27                        // 11
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_window_c0] // 11
    vpunpckhqdq  xmm19, xmm19, xmm26
    vpxorq       xmm26, xmm5, xmm1
    vpxorq       xmm0, xmm7, xmm20
    vpshufb      ymm17, ymm25, ymm17                        // 11
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       ymm20, ymm27, ymm22                        // 11
    vpunpcklqdq  xmm22, xmm23, xmm26
    vpunpckhqdq  xmm23, xmm23, xmm26
    vpxor        xmm1, xmm4, xmm0
    vpxor        xmm3, xmm10, xmm2
    vpxorq       ymm16, ymm17, ymm16                        // 11
    vpternlogq   xmm18, xmm23, xmm24, 150
    vpxorq       xmm17, xmm22, xmm23
    vpxor        xmm5, xmm13, [rsp + 80]
    vpunpcklbw   ymm22, ymm20, ymm16                        // 11
    vpunpckhbw   ymm16, ymm20, ymm16                        // 11
    vpternlogq   xmm17, xmm21, xmm19, 150
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpxorq       ymm20, ymm22, ymm16                        // 11
    vpclmulqdq   xmm6, xmm10, xmm13, 0
    vpxorq       xmm19, xmm21, xmm19
    vpxorq       xmm17, xmm17, xmm18
    vpunpcklqdq  ymm18, ymm20, ymm16                        // 11
    vpunpckhqdq  ymm16, ymm20, ymm16                        // 11
    vpclmulqdq   xmm7, xmm10, [rsp + 80], 1
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpblendd     xmm9, xmm8, [rsp + 96], 204
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpsllq       ymm20, ymm18, 27
    vpsrlq       ymm21, ymm16, 37
    vpsllq       ymm22, ymm16, 27
    vpsrlq       ymm23, ymm18, 37
    vpclmulqdq   xmm10, xmm4, xmm5, 0                       // 12
    vpaddq       ymm11, ymm21, ymm21
    vshufps      xmm24, xmm8, [rsp + 96], 78                // 12
    vpxorq       ymm12, ymm23, ymm21
    vpclmulqdq   xmm13, xmm2, xmm13, 16                     // 12
    vpternlogq   ymm11, ymm18, ymm20, 150
    vpxorq       xmm9, xmm9, xmm24                          // 12
    vpternlogq   ymm12, ymm16, ymm22, 150
    vpclmulqdq   xmm2, xmm2, [rsp + 80], 17                 // 12
    vextracti128 xmm14, ymm11, 1
    vmovdqu      xmm15, [rsp]                               // reload
    vmovdqu      [rsp + 32], xmm13                          // spill
    vpblendd     xmm13, xmm15, [rsp + 112], 204             // 12
    vmovdqu      [rsp + 48], xmm2                           // spill
    vextracti128 xmm2, ymm12, 1
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm5, xmm0, xmm5, 16
    vshufps      xmm16, xmm15, [rsp + 112], 78
    vmovdqu      [rsp + 64], xmm5                           // spill
    vpxor        xmm5, xmm8, xmm15
    vmovdqu      xmm15, [rsp + 96]                          // reload
    vmovdqu      [rsp + 80], xmm5                           // spill
    vpxor        xmm5, xmm15, [rsp + 112]
    vpxorq       xmm18, xmm6, xmm7
    vpclmulqdq   xmm4, xmm3, xmm4, 16
    vpxorq       xmm7, xmm13, xmm16
    // 13: z = f + g
    vpxor        xmm13, xmm11, xmm14
    vpclmulqdq   xmm0, xmm3, xmm0, 17                       // 12
    vpxor        xmm3, xmm9, xmm7                           // 12
    vpxorq       xmm16, xmm6, xmm10                         // 12
    vpxor        xmm6, xmm12, xmm2
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm20, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpclmulqdq   xmm10, xmm8, xmm15, 0
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpxor        xmm6, xmm14, xmm2
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [rsp + 144], xmm6                          // spill
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpxorq       xmm18, xmm6, [rsp + 48]
    vpclmulqdq   xmm8, xmm8, [rsp + 112], 1
    vpxorq       xmm21, xmm6, [rsp + 64]
    vpclmulqdq   xmm6, xmm9, xmm5, 0
    vpunpcklqdq  xmm22, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpclmulqdq   xmm15, xmm15, [rsp], 1
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm21, xmm4, xmm0
    vmovdqu      xmm0, [rsp]                                // reload
    vpclmulqdq   xmm0, xmm0, [rsp + 112], 17
    vpxorq       xmm23, xmm4, xmm1
    vpclmulqdq   xmm1, xmm7, xmm5, 16
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm4, xmm9, [rsp + 80], 1
    vpxorq       xmm23, xmm10, xmm8
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpclmulqdq   xmm5, xmm7, [rsp + 80], 17
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm21, xmm20, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm18, xmm20, xmm22
    vpxorq       xmm20, xmm10, xmm6
    vpxorq       xmm16, xmm21, xmm16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm21, xmm23, xmm20
    vpxorq       xmm22, xmm15, xmm0
    vpunpckhqdq  xmm20, xmm23, xmm20
    // 15: x = d + ss
    vpxorq       xmm0, xmm18, xmm19
    vpxorq       xmm6, xmm16, xmm17
    vpxorq       xmm23, xmm15, xmm1                         // 12
    vpxor        xmm1, xmm11, xmm12                         // 14
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpaddq       xmm22, xmm22, xmm22
    vpxorq       xmm23, xmm4, xmm5
    vpxorq       xmm25, xmm4, xmm3
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm21, xmm22, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm21, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 16: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm3, xmm19, xmm21
    vpxorq       xmm4, xmm17, xmm20
    vpxorq       xmm5, xmm18, xmm21
    vpxorq       xmm7, xmm16, xmm20
    vpblendd     xmm8, xmm3, xmm14, 204
    vshufps      xmm16, xmm3, xmm14, 78
    vpblendd     xmm9, xmm4, xmm2, 204
    vshufps      xmm17, xmm4, xmm2, 78
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm10, xmm3, xmm4
    vpxorq       xmm9, xmm9, xmm17
    vpclmulqdq   xmm15, xmm3, xmm14, 0
    vmovdqu      [rsp], xmm15                               // spill
    vpblendd     xmm15, xmm5, xmm11, 204
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpxor        xmm1, xmm8, xmm9
    vpclmulqdq   xmm3, xmm3, xmm14, 17
    vshufps      xmm16, xmm5, xmm11, 78
    vpblendd     xmm14, xmm7, xmm12, 204
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm15, xmm15, xmm16
    vshufps      xmm16, xmm7, xmm12, 78
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpclmulqdq   xmm8, xmm4, xmm2, 0
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpxor        xmm8, xmm5, xmm7
    vpxorq       xmm14, xmm14, xmm16
    vpclmulqdq   xmm2, xmm4, xmm2, 17
    vpblendd     xmm4, xmm0, xmm13, 204
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpxor        xmm2, xmm15, xmm14
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vshufps      xmm16, xmm0, xmm13, 78
    vmovdqu      [rsp + 80], xmm9                           // spill
    vpblendd     xmm9, xmm6, [rsp + 128], 204
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpclmulqdq   xmm3, xmm10, [rsp + 144], 0
    vpxorq       xmm4, xmm4, xmm16
    vshufps      xmm16, xmm6, [rsp + 128], 78
    vpclmulqdq   xmm10, xmm10, [rsp + 144], 17
    vmovdqu      [rsp + 112], xmm10                         // spill
    vpxor        xmm10, xmm0, xmm6
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vmovdqu      [rsp + 144], xmm3                          // spill
    vpxor        xmm3, xmm13, [rsp + 128]
    vmovdqu      [rsp + 160], xmm1                          // spill
    vpxor        xmm1, xmm4, xmm9
    vmovdqu      [rsp + 176], xmm1                          // spill
    vpclmulqdq   xmm1, xmm5, xmm11, 0
    // 17: store r
    vpunpcklqdq  xmm16, xmm0, xmm6
    vpunpckhqdq  xmm17, xmm0, xmm6
    vpclmulqdq   xmm5, xmm5, xmm11, 17                      // 14
    vpclmulqdq   xmm11, xmm15, xmm15, 16                    // 14
    vpunpcklqdq  xmm18, xmm13, [rsp + 128]
    vpclmulqdq   xmm14, xmm14, xmm14, 16                    // 14
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 14
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 14
    vmovdqu64    [rdi], xmm16
    vpunpckhqdq  xmm16, xmm13, [rsp + 128]
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 14
    vmovdqu64    [rdi + 16], xmm17
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm15, xmm7, xmm12, 0
    vpxorq       xmm17, xmm1, xmm5
    vpclmulqdq   xmm5, xmm7, xmm12, 17
    vpxorq       xmm19, xmm1, xmm11
    vpclmulqdq   xmm1, xmm8, [rsp + 16], 0
    vmovdqu      xmm7, [rsp]                                // reload
    vpternlogq   xmm17, xmm7, [rsp + 96], 150
    vpternlogq   xmm19, xmm7, [rsp + 32], 150
    vpclmulqdq   xmm7, xmm8, [rsp + 16], 17
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm8, xmm0, xmm13, 0
    vpclmulqdq   xmm0, xmm0, xmm13, 17
    vpclmulqdq   xmm11, xmm6, [rsp + 128], 0
    vpxorq       xmm19, xmm15, xmm14
    vpclmulqdq   xmm6, xmm6, [rsp + 128], 17
    vmovdqu      xmm12, [rsp + 48]                          // reload
    vpternlogq   xmm19, xmm12, [rsp + 80], 150
    vpxorq       xmm21, xmm15, xmm5
    vpclmulqdq   xmm5, xmm10, xmm3, 0
    vpxorq       xmm22, xmm1, xmm2
    vpternlogq   xmm21, xmm12, [rsp + 64], 150
    vpclmulqdq   xmm2, xmm10, xmm3, 17
    vpxorq       xmm23, xmm1, xmm7
    vmovdqu      xmm1, [rsp + 144]                          // reload
    vpternlogq   xmm22, xmm1, [rsp + 160], 150
    vpunpcklqdq  xmm24, xmm21, xmm19
    vpternlogq   xmm23, xmm1, [rsp + 112], 150
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpxorq       xmm21, xmm8, xmm4
    vpunpcklqdq  xmm25, xmm23, xmm22
    vpunpckhqdq  xmm22, xmm23, xmm22
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm23, xmm8, xmm0
    vpternlogq   xmm17, xmm22, xmm24, 150
    vpxorq       xmm22, xmm25, xmm22
    vpxorq       xmm24, xmm11, xmm9
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm20, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm19, xmm20, xmm25
    vpxorq       xmm20, xmm11, xmm6
    vpxorq       xmm17, xmm22, xmm17
    vmovdqu      xmm0, [rsp + 176]                          // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm22, xmm5, xmm2
    vpunpcklqdq  xmm25, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpunpcklqdq  xmm23, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm17                        // 17
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 17
    vpaddq       xmm19, xmm20, xmm20
    // 17: store r
    vmovdqu64    [rdi + 32], xmm24
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm18
    vmovdqu64    [rdi + 80], xmm16
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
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
    // 17: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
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
    .type gharial_cascadelake_gls254_window, %function
    .size gharial_cascadelake_gls254_window, . - gharial_cascadelake_gls254_window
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
.Lcascadelake_gls254_window_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_window_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_window_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_window_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_window_c4:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_window_c5:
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
