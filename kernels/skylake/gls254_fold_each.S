// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, combs):
// r = 64*odd + even.
//
// void gharial_skylake_gls254_fold_each(gls254_extended r[], const gls254_combs combs[],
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
// Cost     803 instructions (152 vpclmulqdq) with loops counted once, 32 vector registers, 184
//          bytes of stack, no constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_fold_each _gharial_skylake_gls254_fold_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_fold_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_fold_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_fold_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_fold_each; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_fold_each:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_fold_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 360
    .seh_stackalloc 360
    vmovaps      [rsp + 192], xmm6
    .seh_savexmm xmm6, 192
    vmovaps      [rsp + 208], xmm7
    .seh_savexmm xmm7, 208
    vmovaps      [rsp + 224], xmm8
    .seh_savexmm xmm8, 224
    vmovaps      [rsp + 240], xmm9
    .seh_savexmm xmm9, 240
    vmovaps      [rsp + 256], xmm10
    .seh_savexmm xmm10, 256
    vmovaps      [rsp + 272], xmm11
    .seh_savexmm xmm11, 272
    vmovaps      [rsp + 288], xmm12
    .seh_savexmm xmm12, 288
    vmovaps      [rsp + 304], xmm13
    .seh_savexmm xmm13, 304
    vmovaps      [rsp + 320], xmm14
    .seh_savexmm xmm14, 320
    vmovaps      [rsp + 336], xmm15
    .seh_savexmm xmm15, 336
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 184
    .cfi_def_cfa_offset 192
.endif
21:
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi + 128]
    vmovdqu64    xmm17, [rsi + 192]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 144]
    vmovdqu64    xmm19, [rsi + 208]
    vpxorq       xmm19, xmm18, xmm19
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm18, [rsi + 160]
    vmovdqu64    xmm21, [rsi + 240]
    vpxorq       xmm18, xmm18, xmm21
    vpunpcklqdq  xmm22, xmm17, xmm19                        // 1
    vpunpckhqdq  xmm17, xmm17, xmm19                        // 1
    vpsrlq       xmm19, xmm16, 32                           // 1
    vmovdqu64    xmm23, [rsi + 176]
    vmovdqu64    xmm24, [rsi + 224]
    vpternlogq   xmm23, xmm24, xmm21, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm25, xmm24, xmm21
    vpsrlq       xmm26, xmm17, 32                           // 1
    vpxorq       xmm0, xmm16, xmm19                         // 1
    vpunpcklqdq  xmm16, xmm18, xmm23                        // 2
    vpunpckhqdq  xmm18, xmm18, xmm23                        // 2
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm1, xmm17, xmm26
    vpsllq       xmm17, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpsllq       xmm19, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpxorq       xmm4, xmm22, xmm19
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpxorq       xmm6, xmm20, xmm17
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm17, xmm2, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    vpaddq       xmm19, xmm3, xmm3
    vpunpckhqdq  xmm20, xmm24, xmm21                        // 3
    vpaddq       xmm21, xmm1, xmm1
    mov          eax, 5                                     // 3
    vpsrlq       xmm22, xmm20, 32                           // 3
    vpxorq       xmm1, xmm20, xmm22                         // 3
    vpxorq       xmm21, xmm4, xmm21
    vpsllq       xmm22, xmm1, 32                            // 3
    vpternlogq   xmm5, xmm21, xmm19, 150
    vpaddq       xmm19, xmm0, xmm0
    vpclmulqdq   xmm0, xmm1, xmm1, 0                        // 3
    vpunpcklqdq  xmm23, xmm5, xmm21
    vpunpckhqdq  xmm21, xmm5, xmm21
    vpxorq       xmm3, xmm25, xmm22                         // 3
    vpclmulqdq   xmm1, xmm1, xmm1, 17                       // 3
    vpsrlq       xmm22, xmm21, 37
    vpsllq       xmm24, xmm23, 27
    vpsllq       xmm26, xmm21, 27
    vpsrlq       xmm27, xmm23, 37
    vpaddq       xmm28, xmm22, xmm22
    vpxorq       xmm19, xmm2, xmm19
    vpclmulqdq   xmm2, xmm3, xmm3, 0                        // 3
    vpternlogq   xmm28, xmm23, xmm24, 150
    vpxorq       xmm22, xmm27, xmm22
    vpternlogq   xmm7, xmm19, xmm17, 150
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 3
    vpternlogq   xmm22, xmm21, xmm26, 150
    vpunpcklqdq  xmm17, xmm7, xmm19
    vpunpckhqdq  xmm19, xmm7, xmm19
    vpaddq       xmm21, xmm0, xmm0                          // 3
    vpsrlq       xmm23, xmm22, 32                           // 3
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm26, xmm19, 37
    vpsllq       xmm27, xmm19, 27
    vpsrlq       xmm29, xmm17, 37
    vpaddq       xmm30, xmm1, xmm1                          // 3
    vpaddq       xmm31, xmm26, xmm26
    vpxorq       xmm0, xmm22, xmm23                         // 3
    vpxorq       xmm23, xmm29, xmm26
    vpternlogq   xmm31, xmm17, xmm24, 150
    vpsllq       xmm17, xmm0, 32                            // 3
    vpternlogq   xmm23, xmm19, xmm27, 150
    vpclmulqdq   xmm1, xmm0, xmm0, 0                        // 3
    vpxorq       xmm16, xmm31, xmm16                        // 2
    vpxorq       xmm18, xmm23, xmm18                        // 2
    // 3: z, x = p.t^2, d^2
    vpxorq       xmm4, xmm28, xmm17
    vpxorq       xmm17, xmm3, xmm30
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm2, xmm17, xmm21, 150
    vpclmulqdq   xmm3, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm25, xmm16, xmm28, 150
    vpternlogq   xmm20, xmm18, xmm22, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm19, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    vpunpcklqdq  xmm18, xmm25, xmm20
    vpunpckhqdq  xmm20, xmm25, xmm20
    vpaddq       xmm21, xmm1, xmm1
    vpaddq       xmm22, xmm0, xmm0
    vpxorq       xmm22, xmm4, xmm22
    vpternlogq   xmm3, xmm22, xmm21, 150
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 48]
    vmovdqu      xmm6, [rsi + 64]
    vmovdqu      xmm7, [rsi + 80]
    vmovdqu      xmm8, [rsi + 96]
    vmovdqu      xmm9, [rsi + 112]
    vmovdqu64    xmm10, xmm19
    vmovdqu64    xmm11, xmm16
    vmovdqu64    xmm12, xmm22
    vmovdqu64    xmm13, xmm18
    vmovdqu64    xmm14, xmm20
    vmovdqu64    xmm15, xmm17
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      [rsp + 32], xmm4                           // spill
    vmovdqu      [rsp + 48], xmm5                           // spill
    vmovdqu      [rsp + 64], xmm6                           // spill
    vmovdqu      [rsp + 80], xmm7                           // spill
    vmovdqu      [rsp + 96], xmm8                           // spill
    vmovdqu      [rsp + 112], xmm9                          // spill
22:
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm0, xmm10, xmm13, 204
    vshufps      xmm16, xmm10, xmm13, 78
    vpblendd     xmm1, xmm11, xmm14, 204
    vshufps      xmm17, xmm11, xmm14, 78
    vpxor        xmm4, xmm10, xmm11
    vpxorq       xmm0, xmm0, xmm16
    vpxor        xmm5, xmm13, xmm14
    vpxorq       xmm1, xmm1, xmm17
    vpclmulqdq   xmm6, xmm10, xmm13, 0
    vpxor        xmm7, xmm0, xmm1
    vpclmulqdq   xmm8, xmm11, xmm14, 0
    vpclmulqdq   xmm9, xmm4, xmm5, 0
    vpclmulqdq   xmm10, xmm10, xmm13, 17
    vpclmulqdq   xmm11, xmm11, xmm14, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm16, xmm6, xmm8
    vpclmulqdq   xmm5, xmm7, xmm7, 16
    vpxorq       xmm17, xmm6, xmm9
    vpblendd     xmm6, xmm3, xmm2, 204
    vshufps      xmm18, xmm3, xmm2, 78
    vpblendd     xmm7, xmm12, xmm15, 204
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm6, xmm6, xmm18
    vpxorq       xmm17, xmm10, xmm11
    vshufps      xmm18, xmm12, xmm15, 78
    vpxor        xmm8, xmm3, xmm12
    vpxor        xmm9, xmm2, xmm15
    vpxorq       xmm20, xmm10, xmm4
    vpxorq       xmm4, xmm7, xmm18
    vpclmulqdq   xmm7, xmm3, xmm2, 0
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm20, xmm0, xmm1
    vpxor        xmm1, xmm6, xmm4
    vpclmulqdq   xmm10, xmm12, xmm15, 0
    vpxorq       xmm21, xmm0, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm8, xmm9, 0
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm5, xmm3, xmm2, 17
    vpternlogq   xmm16, xmm20, xmm18, 150
    vpxorq       xmm18, xmm22, xmm20
    vpclmulqdq   xmm11, xmm12, xmm15, 17
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxorq       xmm20, xmm7, xmm10
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm21, xmm7, xmm0
    vpclmulqdq   xmm0, xmm4, xmm4, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpunpcklqdq  xmm21, xmm2, xmm15
    vpxorq       xmm23, xmm5, xmm11
    vpunpckhqdq  xmm24, xmm2, xmm15
    vpunpcklqdq  xmm25, xmm15, xmm9
    vpsllq       xmm26, xmm21, 54
    vpsrlq       xmm27, xmm21, 10
    vpsrlq       xmm28, xmm24, 10
    vpsllq       xmm29, xmm24, 54
    vpxorq       xmm30, xmm5, xmm8
    vpunpckhqdq  xmm31, xmm15, xmm9
    vpaddq       xmm2, xmm28, xmm28
    vpxorq       xmm27, xmm27, xmm28
    vpunpcklqdq  xmm28, xmm23, xmm30
    vpunpckhqdq  xmm23, xmm23, xmm30
    vpternlogq   xmm2, xmm21, xmm26, 150
    vpternlogq   xmm27, xmm24, xmm29, 150
    // 6: d = (B*z + x)^2
    vpsrlq       xmm26, xmm24, 37
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       xmm23, xmm23, xmm23
    vpxorq       xmm29, xmm6, xmm0
    vpxorq       xmm25, xmm2, xmm25
    vpxorq       xmm27, xmm27, xmm31
    vpsllq       xmm30, xmm21, 27                           // 6
    vpxorq       xmm31, xmm6, xmm1
    vpternlogq   xmm25, xmm19, xmm17, 150
    vpternlogq   xmm27, xmm18, xmm16, 150
    vpaddq       xmm16, xmm26, xmm26                        // 6
    vpunpcklqdq  xmm17, xmm29, xmm31
    vpunpckhqdq  xmm18, xmm29, xmm31
    vpsllq       xmm19, xmm24, 27                           // 6
    vpternlogq   xmm16, xmm21, xmm30, 150                   // 6
    vpsrlq       xmm21, xmm21, 37                           // 6
    vpternlogq   xmm20, xmm18, xmm28, 150
    vpxorq       xmm17, xmm17, xmm18
    vpunpcklqdq  xmm18, xmm3, xmm12                         // 6
    vpxorq       xmm21, xmm21, xmm26                        // 6
    vpaddq       xmm26, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpternlogq   xmm21, xmm24, xmm19, 150                   // 6
    vpxorq       xmm19, xmm22, xmm26
    vpunpckhqdq  xmm22, xmm3, xmm12                         // 6
    vpxorq       xmm17, xmm17, xmm20
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm20, xmm27, 32
    vpxorq       xmm21, xmm21, xmm22                        // 6
    vpsrlq       xmm22, xmm17, 32
    vpxorq       xmm0, xmm27, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm17
    vpsrlq       xmm23, xmm21, 32                           // 6
    vpxorq       xmm1, xmm17, xmm22
    vpsllq       xmm22, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm21, xmm23                         // 6
    vpxorq       xmm4, xmm25, xmm22
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    // 6: d = (B*z + x)^2
    vpsllq       xmm5, xmm3, 32
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpternlogq   xmm5, xmm16, xmm18, 150
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    vpaddq       xmm16, xmm2, xmm2
    vpclmulqdq   xmm2, xmm4, xmm4, 17
    vpaddq       xmm18, xmm0, xmm0
    vpsllq       xmm21, xmm1, 32
    vpaddq       xmm22, xmm6, xmm6                          // 6
    vpclmulqdq   xmm0, xmm1, xmm1, 0
    vpaddq       xmm23, xmm3, xmm3                          // 6
    vpxorq       xmm3, xmm19, xmm21
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpxorq       xmm21, xmm5, xmm23                         // 6
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpternlogq   xmm7, xmm21, xmm22, 150                    // 6
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpxorq       xmm18, xmm2, xmm18
    vpunpcklqdq  xmm19, xmm7, xmm21
    vpxorq       xmm22, xmm20, xmm17
    vpternlogq   xmm8, xmm18, xmm16, 150
    vpxorq       xmm11, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm7, xmm21
    vpaddq       xmm20, xmm0, xmm0
    vpxorq       xmm10, xmm8, xmm22
    vpternlogq   xmm8, xmm17, xmm7, 150
    vpsrlq       xmm17, xmm16, 32
    vpternlogq   xmm18, xmm22, xmm21, 150
    vpaddq       xmm21, xmm1, xmm1
    vpxorq       xmm0, xmm16, xmm17
    vpsllq       xmm16, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm15, xmm3, xmm21
    vpxorq       xmm2, xmm19, xmm16
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm4, xmm15, xmm20, 150
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm16, xmm1, xmm1
    vpaddq       xmm17, xmm0, xmm0
    vpxorq       xmm12, xmm2, xmm17
    vpternlogq   xmm3, xmm12, xmm16, 150
    vmovdqu      xmm13, xmm8
    vmovdqu64    xmm14, xmm18
    vmovdqu      xmm2, xmm4
    dec          rax
    jnz          22b
    // 8: bz = B*z
    vpunpcklqdq  xmm16, xmm2, xmm15
    vpunpckhqdq  xmm17, xmm2, xmm15
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm0, xmm10, xmm13, 204
    vshufps      xmm18, xmm10, xmm13, 78
    // 8: bz = B*z
    vpsllq       xmm19, xmm16, 27
    vpsrlq       xmm20, xmm17, 37
    vpsllq       xmm21, xmm17, 27
    vpsrlq       xmm22, xmm16, 37
    vpxorq       xmm0, xmm0, xmm18                          // 9
    vpaddq       xmm1, xmm20, xmm20
    vpblendd     xmm4, xmm11, xmm14, 204                    // 9
    vpxorq       xmm5, xmm22, xmm20
    vshufps      xmm18, xmm11, xmm14, 78                    // 9
    vpternlogq   xmm1, xmm16, xmm19, 150
    vpxor        xmm6, xmm10, xmm11                         // 9
    vpternlogq   xmm5, xmm17, xmm21, 150
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm4, xmm4, xmm18
    vpxor        xmm7, xmm13, xmm14
    vpclmulqdq   xmm8, xmm10, xmm13, 0
    vpxor        xmm9, xmm0, xmm4
    vmovdqu      [rsp + 128], xmm2                          // spill
    vpclmulqdq   xmm2, xmm11, xmm14, 0
    vmovdqu      [rsp + 144], xmm15                         // spill
    vpclmulqdq   xmm15, xmm6, xmm7, 0
    vpclmulqdq   xmm10, xmm10, xmm13, 17
    vpclmulqdq   xmm11, xmm11, xmm14, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm18, xmm8, xmm2
    vpclmulqdq   xmm2, xmm9, xmm9, 16
    vpxorq       xmm19, xmm8, xmm15
    vpblendd     xmm7, xmm3, xmm1, 204
    vshufps      xmm20, xmm3, xmm1, 78
    vpblendd     xmm8, xmm12, xmm5, 204
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm7, xmm7, xmm20
    vpxorq       xmm19, xmm10, xmm11
    vshufps      xmm20, xmm12, xmm5, 78
    vpxor        xmm9, xmm3, xmm12
    vpxor        xmm11, xmm1, xmm5
    vpxorq       xmm22, xmm10, xmm6
    vpxorq       xmm6, xmm8, xmm20
    vpclmulqdq   xmm8, xmm3, xmm1, 0
    vpunpcklqdq  xmm20, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxorq       xmm22, xmm0, xmm4
    vpxor        xmm4, xmm7, xmm6
    vpclmulqdq   xmm10, xmm12, xmm1, 16
    vpxorq       xmm23, xmm0, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm0, xmm9, xmm7, 16
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm2, xmm7, xmm11, 0
    vpternlogq   xmm18, xmm22, xmm20, 150
    vpxorq       xmm20, xmm24, xmm22
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpternlogq   xmm20, xmm21, xmm19, 150
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpclmulqdq   xmm13, xmm12, xmm5, 17
    vpxorq       xmm22, xmm8, xmm10
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm23, xmm8, xmm0
    vpclmulqdq   xmm0, xmm9, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm11, 16
    vmovdqu64    xmm24, [rsp + 128]                         // reload
    vpxorq       xmm24, xmm24, [rsp + 144]
    vpxorq       xmm25, xmm7, xmm13
    vpxorq       xmm26, xmm2, xmm4
    vpxorq       xmm27, xmm7, xmm0
    vpunpcklqdq  xmm28, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpsrlq       xmm23, xmm17, 10
    vpxorq       xmm29, xmm2, xmm6
    vpunpcklqdq  xmm30, xmm25, xmm27
    vpunpckhqdq  xmm25, xmm25, xmm27
    vpsllq       xmm27, xmm16, 54
    vpunpcklqdq  xmm31, xmm29, xmm26
    vpunpckhqdq  xmm26, xmm29, xmm26
    vpaddq       xmm25, xmm25, xmm25
    vpternlogq   xmm22, xmm26, xmm30, 150
    vpxorq       xmm26, xmm31, xmm26
    vpaddq       xmm29, xmm23, xmm23
    vpsllq       xmm30, xmm17, 54
    vpternlogq   xmm26, xmm28, xmm25, 150
    vpaddq       xmm25, xmm22, xmm22
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm29, xmm16, xmm27, 150
    vpsrlq       xmm16, xmm16, 10
    vpxorq       xmm0, xmm28, xmm25
    vpxorq       xmm2, xmm26, xmm22
    vmovdqu64    xmm22, [rsp + 144]                         // reload
    vpunpcklqdq  xmm25, xmm22, xmm24
    vpxorq       xmm16, xmm16, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm24
    // 10: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm23, xmm3, xmm12
    vpxorq       xmm24, xmm29, xmm25                        // 9
    vpternlogq   xmm16, xmm17, xmm30, 150                   // 9
    vpunpckhqdq  xmm17, xmm3, xmm12
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpblendd     xmm4, xmm1, [rsp], 204
    vpternlogq   xmm24, xmm21, xmm19, 150                   // 9
    vpxorq       xmm16, xmm16, xmm22                        // 9
    vshufps      xmm19, xmm1, [rsp], 78
    vpblendd     xmm6, xmm5, [rsp + 16], 204
    vshufps      xmm21, xmm5, [rsp + 16], 78
    vpternlogq   xmm16, xmm20, xmm18, 150                   // 9
    vpxorq       xmm4, xmm4, xmm19
    vmovdqu      xmm7, [rsp]                                // reload
    vpxor        xmm8, xmm7, [rsp + 16]
    vpxorq       xmm6, xmm6, xmm21
    vpxorq       xmm16, xmm16, xmm17                        // 10
    vpclmulqdq   xmm10, xmm1, xmm7, 0
    vpsrlq       xmm17, xmm16, 32                           // 10
    vpxor        xmm13, xmm4, xmm6
    vpclmulqdq   xmm1, xmm1, [rsp + 16], 1
    vpxorq       xmm14, xmm16, xmm17                        // 10
    vpclmulqdq   xmm15, xmm4, xmm8, 0
    // 10: extended.s = B*(w + x)^2
    vmovdqu      [rsp + 128], xmm2                          // spill
    vpsllq       xmm2, xmm14, 32
    vmovdqu      [rsp + 144], xmm0                          // spill
    vpclmulqdq   xmm0, xmm14, xmm14, 0
    vpternlogq   xmm2, xmm24, xmm23, 150
    vpclmulqdq   xmm14, xmm14, xmm14, 17
    vmovdqu      [rsp + 160], xmm9                          // spill
    vpclmulqdq   xmm9, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpclmulqdq   xmm7, xmm5, xmm7, 16
    vpxorq       xmm16, xmm10, xmm1
    vpclmulqdq   xmm1, xmm5, [rsp + 16], 17
    vpxorq       xmm17, xmm10, xmm15
    vpclmulqdq   xmm5, xmm6, xmm8, 16
    vpaddq       xmm18, xmm0, xmm0                          // 10
    vpclmulqdq   xmm0, xmm11, xmm4, 16
    vpaddq       xmm19, xmm14, xmm14                        // 10
    vpclmulqdq   xmm4, xmm11, xmm6, 17
    vpxorq       xmm19, xmm2, xmm19                         // 10
    vpclmulqdq   xmm2, xmm13, xmm13, 16
    vpternlogq   xmm9, xmm19, xmm18, 150                    // 10
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpblendd     xmm6, xmm3, [rsp + 64], 204
    vpunpcklqdq  xmm17, xmm9, xmm19                         // 10
    vpunpckhqdq  xmm19, xmm9, xmm19                         // 10
    vpxorq       xmm20, xmm7, xmm1
    vshufps      xmm21, xmm3, [rsp + 64], 78
    // 10: extended.s = B*(w + x)^2
    vpsllq       xmm22, xmm17, 27
    vpsrlq       xmm23, xmm19, 37
    vpsllq       xmm24, xmm19, 27
    vpsrlq       xmm25, xmm17, 37
    vpxorq       xmm26, xmm7, xmm5                          // 11
    vpaddq       xmm1, xmm23, xmm23
    vpxorq       xmm5, xmm6, xmm21                          // 11
    vpxorq       xmm6, xmm25, xmm23
    vpunpcklqdq  xmm21, xmm20, xmm26                        // 11
    vpternlogq   xmm1, xmm17, xmm22, 150
    vpunpckhqdq  xmm17, xmm20, xmm26                        // 11
    vpternlogq   xmm6, xmm19, xmm24, 150
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       xmm19, xmm0, xmm4
    vpblendd     xmm4, xmm12, [rsp + 80], 204
    vpaddq       xmm17, xmm17, xmm17
    vshufps      xmm20, xmm12, [rsp + 80], 78
    vpxorq       xmm22, xmm0, xmm2
    vmovdqu      xmm0, [rsp + 64]                           // reload
    vpxor        xmm2, xmm0, [rsp + 80]
    vpclmulqdq   xmm7, xmm3, xmm0, 0
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxorq       xmm4, xmm4, xmm20
    vpclmulqdq   xmm8, xmm12, [rsp + 80], 0
    vpternlogq   xmm16, xmm19, xmm21, 150
    vpxorq       xmm19, xmm23, xmm19
    vpxor        xmm9, xmm5, xmm4
    vpclmulqdq   xmm10, xmm2, [rsp + 160], 0
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm0, xmm3, xmm0, 17
    vpxorq       xmm16, xmm19, xmm16
    vpclmulqdq   xmm3, xmm12, [rsp + 80], 17
    vpclmulqdq   xmm2, xmm2, [rsp + 160], 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm19, xmm7, xmm8
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm20, xmm7, xmm10
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpunpcklqdq  xmm21, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpsrlq       xmm20, xmm16, 32
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm8, xmm1, [rsp + 144]
    vpxor        xmm9, xmm6, [rsp + 128]
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpxor        xmm11, xmm10, [rsp + 96]
    vpxorq       xmm22, xmm0, xmm3                          // 11
    vpxorq       xmm3, xmm16, xmm20                         // 11
    vmovdqu      xmm12, [rsp + 48]                          // reload
    vpxor        xmm13, xmm12, [rsp + 112]
    vpblendd     xmm14, xmm1, xmm10, 204
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       xmm16, xmm0, xmm2
    vpsllq       xmm0, xmm3, 32
    vpclmulqdq   xmm2, xmm3, xmm3, 0
    vpunpcklqdq  xmm20, xmm22, xmm16
    vpunpckhqdq  xmm16, xmm22, xmm16
    vpternlogq   xmm0, xmm18, xmm17, 150
    vpxorq       xmm17, xmm5, xmm4
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpxorq       xmm18, xmm5, xmm7
    vpaddq       xmm16, xmm16, xmm16
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpunpcklqdq  xmm22, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm19, xmm17, xmm20, 150
    vpxorq       xmm17, xmm22, xmm17
    vshufps      xmm18, xmm1, xmm10, 78                     // 12
    vpblendd     xmm5, xmm6, xmm12, 204                     // 12
    vpaddq       xmm20, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm16, 150
    vpsrlq       xmm16, xmm19, 63
    vpaddq       xmm19, xmm2, xmm2
    vpxorq       xmm2, xmm14, xmm18                         // 12
    vshufps      xmm18, xmm6, xmm12, 78                     // 12
    vpxorq       xmm16, xmm17, xmm16
    vpxor        xmm7, xmm1, xmm6                           // 12
    vpaddq       xmm17, xmm3, xmm3
    vpxorq       xmm3, xmm5, xmm18                          // 12
    vpsrlq       xmm18, xmm16, 32
    vpxor        xmm5, xmm10, xmm12                         // 12
    vpclmulqdq   xmm14, xmm1, xmm10, 0                      // 12
    vpxorq       xmm15, xmm16, xmm18
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        xmm9, xmm2, xmm3                           // 12
    vpclmulqdq   xmm1, xmm1, xmm12, 1                       // 12
    vpxorq       xmm16, xmm0, xmm17
    vpsllq       xmm0, xmm15, 32
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   xmm13, xmm15, xmm15, 0
    vpternlogq   xmm4, xmm16, xmm19, 150
    vpternlogq   xmm0, xmm21, xmm20, 150
    vpclmulqdq   xmm15, xmm15, xmm15, 17
    vpunpcklqdq  xmm17, xmm4, xmm16
    vpunpckhqdq  xmm16, xmm4, xmm16
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpsrlq       xmm18, xmm16, 37
    vpsllq       xmm19, xmm17, 27
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm17, 37
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpaddq       xmm8, xmm18, xmm18
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm8, xmm17, xmm19, 150
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpxorq       xmm8, xmm21, xmm18
    vmovdqu      [rsp + 160], xmm11                         // spill
    vpclmulqdq   xmm11, xmm2, xmm5, 0                       // 12
    vpternlogq   xmm8, xmm16, xmm20, 150
    vpaddq       xmm16, xmm13, xmm13
    vpxorq       xmm17, xmm14, xmm1                         // 12
    vpaddq       xmm18, xmm15, xmm15
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm1, xmm6, xmm10, 16
    vpclmulqdq   xmm6, xmm6, xmm12, 17
    vpclmulqdq   xmm5, xmm3, xmm5, 16
    vpclmulqdq   xmm2, xmm7, xmm2, 16
    vpxorq       xmm18, xmm0, xmm18                         // 11
    vpclmulqdq   xmm0, xmm7, xmm3, 17
    vpternlogq   xmm4, xmm18, xmm16, 150                    // 11
    vpxorq       xmm16, xmm14, xmm11
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm19, xmm4, xmm18                         // 11
    vpunpckhqdq  xmm18, xmm4, xmm18                         // 11
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm19, 37
    vpxorq       xmm24, xmm1, xmm6                          // 12
    vpaddq       xmm4, xmm21, xmm21
    vpxorq       xmm25, xmm1, xmm5                          // 12
    vpxorq       xmm1, xmm23, xmm21
    vmovdqu      xmm5, [rsp + 64]                           // reload
    vpblendd     xmm6, xmm5, [rsp + 160], 204               // 12
    vpternlogq   xmm4, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 12
    vpternlogq   xmm1, xmm18, xmm22, 150
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  xmm18, xmm24, xmm25
    vshufps      xmm19, xmm5, [rsp + 160], 78
    vpxorq       xmm21, xmm2, xmm0
    vmovdqu      xmm0, [rsp]                                // reload
    vpblendd     xmm7, xmm0, [rsp + 16], 204
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm6, xmm6, xmm19
    vshufps      xmm19, xmm0, [rsp + 16], 78
    vpxor        xmm9, xmm5, xmm0
    vpxorq       xmm22, xmm2, xmm3
    vmovdqu      xmm2, [rsp + 160]                          // reload
    vpxor        xmm3, xmm2, [rsp + 16]
    vpxorq       xmm7, xmm7, xmm19
    vpclmulqdq   xmm10, xmm5, xmm2, 0
    vpunpcklqdq  xmm19, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxor        xmm11, xmm6, xmm7
    vpclmulqdq   xmm5, xmm5, [rsp + 16], 1
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpxorq       xmm17, xmm19, xmm21
    vpclmulqdq   xmm12, xmm6, xmm3, 0
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm2, xmm0, xmm2, 16
    vpxorq       xmm18, xmm20, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm0, xmm0, [rsp + 16], 17
    vpclmulqdq   xmm3, xmm7, xmm3, 16
    vpclmulqdq   xmm6, xmm9, xmm6, 16
    vpxorq       xmm17, xmm10, xmm5
    vpclmulqdq   xmm5, xmm9, xmm7, 17
    vpxorq       xmm19, xmm10, xmm12
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm9, [rsp + 144]                          // reload
    vpblendd     xmm10, xmm9, [rsp + 96], 204
    vshufps      xmm19, xmm9, [rsp + 96], 78
    vmovdqu      xmm11, [rsp + 128]                         // reload
    vpblendd     xmm12, xmm11, [rsp + 112], 204
    vshufps      xmm21, xmm11, [rsp + 112], 78
    vpxorq       xmm22, xmm2, xmm0
    vpxorq       xmm0, xmm10, xmm19
    vpxor        xmm10, xmm9, xmm11
    vpxorq       xmm12, xmm12, xmm21
    vpxorq       xmm19, xmm2, xmm3
    vmovdqu      xmm2, [rsp + 96]                           // reload
    vpxor        xmm3, xmm2, [rsp + 112]
    vpclmulqdq   xmm13, xmm9, xmm2, 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxor        xmm14, xmm0, xmm12
    vpxorq       xmm22, xmm6, xmm5
    vpclmulqdq   xmm5, xmm9, [rsp + 112], 1
    vpxorq       xmm23, xmm6, xmm7
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm6, xmm0, xmm3, 0
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm2, xmm11, xmm2, 16
    vpternlogq   xmm17, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm7, xmm11, [rsp + 112], 17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm3, xmm12, xmm3, 16
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm20, xmm13, xmm5
    vpclmulqdq   xmm0, xmm10, xmm0, 16
    vpxorq       xmm21, xmm13, xmm6
    vpclmulqdq   xmm5, xmm10, xmm12, 17
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpxorq       xmm23, xmm2, xmm7
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 13: x = d + ss
    vpxorq       xmm7, xmm19, xmm18
    vpxorq       xmm9, xmm17, xmm16
    // 14: z = f + g
    vpxor        xmm10, xmm4, [rsp + 80]
    vpxor        xmm11, xmm8, xmm1
    // 15: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm12, xmm4, xmm1
    vpxorq       xmm21, xmm2, xmm3                          // 12
    vpxor        xmm2, xmm8, [rsp + 80]
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm23, xmm0, xmm5
    vpxorq       xmm25, xmm0, xmm6
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm22, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 16: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 15: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm0, xmm18, xmm21
    vpxorq       xmm3, xmm16, xmm20
    vpxorq       xmm5, xmm19, xmm21
    vpxorq       xmm6, xmm17, xmm20
    vpblendd     xmm13, xmm0, xmm4, 204
    vshufps      xmm16, xmm0, xmm4, 78
    vpblendd     xmm14, xmm3, xmm1, 204
    vshufps      xmm17, xmm3, xmm1, 78
    vpxor        xmm15, xmm0, xmm3
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm0, xmm4, 0
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm4, xmm13, xmm14
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpclmulqdq   xmm11, xmm3, xmm1, 0
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm12, 0
    vpclmulqdq   xmm12, xmm15, xmm12, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpblendd     xmm15, xmm5, [rsp + 80], 204
    vshufps      xmm16, xmm5, [rsp + 80], 78
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpblendd     xmm4, xmm6, xmm8, 204
    vshufps      xmm17, xmm6, xmm8, 78
    vmovdqu      [rsp + 48], xmm14                          // spill
    vpxor        xmm14, xmm5, xmm6
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [rsp + 64], xmm12                          // spill
    vpclmulqdq   xmm12, xmm5, [rsp + 80], 0
    vpxorq       xmm4, xmm4, xmm17
    vpclmulqdq   xmm5, xmm5, [rsp + 80], 17
    vmovdqu      [rsp + 80], xmm3                           // spill
    vpxor        xmm3, xmm15, xmm4
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpclmulqdq   xmm11, xmm6, xmm8, 0
    vpclmulqdq   xmm6, xmm6, xmm8, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm8, xmm14, xmm2, 0
    vpclmulqdq   xmm2, xmm14, xmm2, 17
    vpxorq       xmm16, xmm12, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm17, xmm12, xmm15
    vpternlogq   xmm16, xmm9, xmm0, 150
    vpblendd     xmm0, xmm7, xmm10, 204
    vshufps      xmm18, xmm7, xmm10, 78
    vpternlogq   xmm17, xmm9, xmm13, 150
    vmovdqu      xmm5, [rsp]                                // reload
    vpblendd     xmm9, xmm5, [rsp + 16], 204
    vshufps      xmm19, xmm5, [rsp + 16], 78
    vpxorq       xmm20, xmm11, xmm6
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm0, xmm0, xmm18
    vpxorq       xmm17, xmm11, xmm4
    vpternlogq   xmm20, xmm1, [rsp + 96], 150
    vpxorq       xmm1, xmm9, xmm19
    vpxor        xmm4, xmm7, xmm5
    vmovdqu      xmm6, [rsp + 96]                           // reload
    vpternlogq   xmm17, xmm6, [rsp + 80], 150
    vpxor        xmm6, xmm10, [rsp + 16]
    vpxor        xmm9, xmm0, xmm1
    vpclmulqdq   xmm11, xmm7, xmm10, 0
    vpxorq       xmm18, xmm8, xmm2
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm22, xmm8, xmm3
    vpunpckhqdq  xmm17, xmm20, xmm17
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpternlogq   xmm18, xmm2, [rsp + 64], 150
    vpclmulqdq   xmm3, xmm7, xmm10, 17
    vpternlogq   xmm22, xmm2, [rsp + 32], 150
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm20, xmm18, xmm22
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpclmulqdq   xmm2, xmm5, [rsp + 16], 0
    vpternlogq   xmm16, xmm18, xmm19, 150
    vpxorq       xmm18, xmm20, xmm18
    vpclmulqdq   xmm8, xmm5, [rsp + 16], 17
    vpternlogq   xmm18, xmm21, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm11, xmm3
    vpclmulqdq   xmm3, xmm4, xmm6, 0
    vpxorq       xmm19, xmm11, xmm0
    vpclmulqdq   xmm0, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm9, xmm9, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm2, xmm8
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 17: store r
    vpunpcklqdq  xmm19, xmm7, xmm5
    vpunpckhqdq  xmm22, xmm7, xmm5
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm10, [rsp + 16]
    vpxorq       xmm24, xmm2, xmm1                          // 15
    vpunpckhqdq  xmm25, xmm10, [rsp + 16]
    vmovdqu64    [rdi], xmm19
    // 18: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpunpcklqdq  xmm19, xmm21, xmm24                        // 15
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 15
    vmovdqu64    [rdi + 16], xmm22                          // 17
    add          rsi, 256
    vpaddq       xmm21, xmm21, xmm21                        // 15
    vmovdqu64    [rdi + 32], xmm23                          // 17
    vpxorq       xmm22, xmm3, xmm0                          // 15
    vmovdqu64    [rdi + 48], xmm16                          // 17
    vpxorq       xmm16, xmm3, xmm4                          // 15
    vmovdqu64    [rdi + 64], xmm17                          // 17
    vpunpcklqdq  xmm17, xmm22, xmm16                        // 15
    vpunpckhqdq  xmm16, xmm22, xmm16                        // 15
    vmovdqu64    [rdi + 80], xmm25                          // 17
    // 15: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm18, xmm18
    vpternlogq   xmm16, xmm20, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm17, xmm20, xmm17
    vpxorq       xmm16, xmm16, xmm18
    // 17: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 192]
    vmovaps      xmm7, [rsp + 208]
    vmovaps      xmm8, [rsp + 224]
    vmovaps      xmm9, [rsp + 240]
    vmovaps      xmm10, [rsp + 256]
    vmovaps      xmm11, [rsp + 272]
    vmovaps      xmm12, [rsp + 288]
    vmovaps      xmm13, [rsp + 304]
    vmovaps      xmm14, [rsp + 320]
    vmovaps      xmm15, [rsp + 336]
    add          rsp, 360
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 184
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_fold_each, %function
    .size gharial_skylake_gls254_fold_each, . - gharial_skylake_gls254_fold_each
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
