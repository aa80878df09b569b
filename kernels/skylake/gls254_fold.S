// SPDX-License-Identifier: 0BSD
//
// r = 2*p + q.
//
// void gharial_skylake_gls254_fold(gls254_extended r, const gls254_extended p,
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
// Cost     615 instructions (118 vpclmulqdq), 32 vector registers, 152 bytes of stack, no
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_fold _gharial_skylake_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_fold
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
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 16]
    vmovdqu64    xmm19, [rsi + 80]
    vpxorq       xmm19, xmm18, xmm19
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm18, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 112]
    vpxorq       xmm18, xmm18, xmm21
    vpunpcklqdq  xmm22, xmm17, xmm19                        // 1
    vpunpckhqdq  xmm17, xmm17, xmm19                        // 1
    vpsrlq       xmm19, xmm16, 32                           // 1
    vmovdqu64    xmm23, [rsi + 48]
    vmovdqu64    xmm24, [rsi + 96]
    vpternlogq   xmm23, xmm24, xmm21, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm0, xmm24, xmm21
    vpsrlq       xmm25, xmm17, 32                           // 1
    vpxorq       xmm1, xmm16, xmm19                         // 1
    vpunpcklqdq  xmm16, xmm18, xmm23                        // 2
    vpunpckhqdq  xmm18, xmm18, xmm23                        // 2
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm2, xmm17, xmm25
    vpsllq       xmm17, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpsllq       xmm19, xmm2, 32
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpxorq       xmm5, xmm22, xmm19
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    vpxorq       xmm7, xmm20, xmm17
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpaddq       xmm17, xmm3, xmm3
    vpclmulqdq   xmm3, xmm7, xmm7, 17
    vpaddq       xmm19, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm24, xmm21                         // 3
    vpaddq       xmm20, xmm2, xmm2
    vpsrlq       xmm21, xmm4, 32                            // 3
    vpxorq       xmm2, xmm4, xmm21                          // 3
    vpxorq       xmm20, xmm5, xmm20
    vpsllq       xmm21, xmm2, 32                            // 3
    vpternlogq   xmm6, xmm20, xmm19, 150
    vpaddq       xmm19, xmm1, xmm1
    vpclmulqdq   xmm1, xmm2, xmm2, 0                        // 3
    vpunpcklqdq  xmm22, xmm6, xmm20
    vpunpckhqdq  xmm20, xmm6, xmm20
    vpxorq       xmm5, xmm0, xmm21                          // 3
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 3
    vpsrlq       xmm21, xmm20, 37
    vpsllq       xmm23, xmm22, 27
    vpsllq       xmm24, xmm20, 27
    vpsrlq       xmm25, xmm22, 37
    vpaddq       xmm26, xmm21, xmm21
    vpxorq       xmm19, xmm3, xmm19
    vpclmulqdq   xmm3, xmm5, xmm5, 0                        // 3
    vpternlogq   xmm26, xmm22, xmm23, 150
    vpxorq       xmm21, xmm25, xmm21
    vpternlogq   xmm8, xmm19, xmm17, 150
    vpclmulqdq   xmm5, xmm5, xmm5, 17                       // 3
    vpternlogq   xmm21, xmm20, xmm24, 150
    vpunpcklqdq  xmm17, xmm8, xmm19
    vpunpckhqdq  xmm19, xmm8, xmm19
    vpaddq       xmm20, xmm1, xmm1                          // 3
    vpsrlq       xmm22, xmm21, 32                           // 3
    vpsllq       xmm23, xmm17, 27
    vpsrlq       xmm24, xmm19, 37
    vpsllq       xmm25, xmm19, 27
    vpsrlq       xmm27, xmm17, 37
    vpaddq       xmm28, xmm2, xmm2                          // 3
    vpaddq       xmm29, xmm24, xmm24
    vpxorq       xmm1, xmm21, xmm22                         // 3
    vpxorq       xmm22, xmm27, xmm24
    vpternlogq   xmm29, xmm17, xmm23, 150
    vpsllq       xmm17, xmm1, 32                            // 3
    vpternlogq   xmm22, xmm19, xmm25, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 0                        // 3
    vpxorq       xmm6, xmm29, xmm16                         // 2
    vpxorq       xmm7, xmm22, xmm18                         // 2
    // 3: z, x = p.t^2, d^2
    vpxorq       xmm8, xmm26, xmm17
    vpxorq       xmm16, xmm5, xmm28
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpternlogq   xmm3, xmm16, xmm20, 150
    vpclmulqdq   xmm5, xmm8, xmm8, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm0, xmm6, xmm26, 150
    vpternlogq   xmm4, xmm7, xmm21, 150
    // 5: bz = B*z
    vpunpcklqdq  xmm17, xmm3, xmm16
    vpunpckhqdq  xmm18, xmm3, xmm16
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm9, xmm6, xmm0, 204
    vshufps      xmm19, xmm6, xmm0, 78
    vpsllq       xmm20, xmm17, 27                           // 5
    vpaddq       xmm21, xmm2, xmm2                          // 3
    vpsrlq       xmm22, xmm18, 37                           // 5
    vpsllq       xmm23, xmm18, 27                           // 5
    vpsrlq       xmm24, xmm17, 37                           // 5
    vpxorq       xmm2, xmm9, xmm19
    vpaddq       xmm9, xmm22, xmm22                         // 5
    vpblendd     xmm10, xmm7, xmm4, 204
    vpxorq       xmm11, xmm24, xmm22                        // 5
    vpaddq       xmm19, xmm1, xmm1                          // 3
    vpternlogq   xmm9, xmm17, xmm20, 150                    // 5
    vshufps      xmm20, xmm7, xmm4, 78
    vpternlogq   xmm11, xmm18, xmm23, 150                   // 5
    vpxor        xmm1, xmm6, xmm7
    vpxor        xmm12, xmm0, xmm4
    vpxorq       xmm10, xmm10, xmm20
    vpclmulqdq   xmm13, xmm6, xmm0, 0
    vpxorq       xmm8, xmm8, xmm19                          // 3
    vpxor        xmm14, xmm2, xmm10
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpternlogq   xmm5, xmm8, xmm21, 150                     // 3
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm6, xmm7, xmm4, 0
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm1, xmm12, 0
    vpclmulqdq   xmm1, xmm1, xmm12, 17
    vpxorq       xmm19, xmm13, xmm0
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpxorq       xmm20, xmm13, xmm2
    vpblendd     xmm2, xmm5, xmm9, 204
    vshufps      xmm21, xmm5, xmm9, 78
    vpblendd     xmm12, xmm8, xmm11, 204
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm2, xmm2, xmm21
    vpxorq       xmm20, xmm6, xmm4
    vshufps      xmm21, xmm8, xmm11, 78
    vpxor        xmm4, xmm5, xmm8
    vpxor        xmm13, xmm9, xmm11
    vpxorq       xmm23, xmm6, xmm7
    vpxorq       xmm6, xmm12, xmm21
    vpclmulqdq   xmm7, xmm5, xmm9, 0
    vpunpcklqdq  xmm21, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm10, xmm1
    vpxor        xmm1, xmm2, xmm6
    vpclmulqdq   xmm12, xmm8, xmm9, 16
    vpxorq       xmm24, xmm10, xmm0
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm0, xmm4, xmm2, 16
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpclmulqdq   xmm10, xmm5, xmm11, 1
    vpternlogq   xmm19, xmm23, xmm21, 150
    vpxorq       xmm21, xmm25, xmm23
    vpclmulqdq   xmm14, xmm8, xmm11, 17
    vpternlogq   xmm21, xmm22, xmm20, 150
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm15, xmm4, xmm6, 17
    vpxorq       xmm23, xmm7, xmm12
    vpclmulqdq   xmm2, xmm2, xmm13, 0
    vpxorq       xmm24, xmm7, xmm0
    vpclmulqdq   xmm0, xmm6, xmm13, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpsrlq       xmm24, xmm18, 10
    vpxorq       xmm26, xmm10, xmm14
    vpsllq       xmm27, xmm17, 54
    vpsllq       xmm28, xmm18, 54
    vpaddq       xmm29, xmm24, xmm24
    vpsrlq       xmm30, xmm17, 10
    vpxorq       xmm31, xmm3, xmm16
    // 7: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm3, xmm5, xmm8
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm6, xmm10, xmm15
    vpternlogq   xmm29, xmm17, xmm27, 150
    vpxorq       xmm17, xmm30, xmm24
    vpunpcklqdq  xmm24, xmm16, xmm31
    vpunpcklqdq  xmm27, xmm26, xmm6
    vpunpckhqdq  xmm26, xmm26, xmm6
    vpternlogq   xmm17, xmm18, xmm28, 150
    vpunpckhqdq  xmm16, xmm16, xmm31
    vpxorq       xmm18, xmm29, xmm24
    vpaddq       xmm24, xmm26, xmm26
    vpxorq       xmm26, xmm2, xmm0
    vpxorq       xmm16, xmm17, xmm16
    vpternlogq   xmm18, xmm22, xmm20, 150
    vpunpckhqdq  xmm17, xmm5, xmm8                          // 7
    vpxorq       xmm20, xmm2, xmm1
    vpternlogq   xmm16, xmm21, xmm19, 150
    // 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rdx]
    vpblendd     xmm1, xmm9, xmm0, 204
    vshufps      xmm19, xmm9, xmm0, 78
    vpunpcklqdq  xmm21, xmm26, xmm20                        // 6
    vpunpckhqdq  xmm20, xmm26, xmm20                        // 6
    vpxorq       xmm16, xmm16, xmm17                        // 7
    vpxorq       xmm1, xmm1, xmm19
    vmovdqu      xmm2, [rdx + 16]
    vpblendd     xmm6, xmm11, xmm2, 204
    vpternlogq   xmm23, xmm20, xmm27, 150                   // 6
    vpxorq       xmm17, xmm21, xmm20                        // 6
    vpsrlq       xmm19, xmm16, 32                           // 7
    vshufps      xmm20, xmm11, xmm2, 78
    vpaddq       xmm21, xmm23, xmm23                        // 6
    vpternlogq   xmm17, xmm25, xmm24, 150                   // 6
    vpsrlq       xmm22, xmm23, 63                           // 6
    vpxorq       xmm7, xmm16, xmm19                         // 7
    vpxorq       xmm10, xmm25, xmm21                        // 6
    vpxorq       xmm6, xmm6, xmm20
    vpxorq       xmm12, xmm17, xmm22                        // 6
    // 7: extended.s = B*(w + x)^2
    vpsllq       xmm14, xmm7, 32
    vpclmulqdq   xmm15, xmm7, xmm7, 0
    vpternlogq   xmm14, xmm18, xmm3, 150
    vpclmulqdq   xmm3, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm14, xmm14, 0
    vpclmulqdq   xmm14, xmm14, xmm14, 17
    // 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [rsp], xmm12                               // spill
    vpxor        xmm12, xmm1, xmm6
    vmovdqu      [rsp + 16], xmm10                          // spill
    vpxor        xmm10, xmm0, xmm2
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpclmulqdq   xmm4, xmm9, xmm0, 0
    vpclmulqdq   xmm9, xmm9, xmm2, 1
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm1, xmm10, 0
    vpaddq       xmm16, xmm15, xmm15                        // 7
    vpclmulqdq   xmm0, xmm11, xmm0, 16
    vpaddq       xmm17, xmm3, xmm3                          // 7
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpxorq       xmm17, xmm14, xmm17                        // 7
    vpclmulqdq   xmm3, xmm6, xmm10, 16
    vpternlogq   xmm7, xmm17, xmm16, 150                    // 7
    vpclmulqdq   xmm1, xmm13, xmm1, 16
    vpunpcklqdq  xmm16, xmm7, xmm17                         // 7
    vpunpckhqdq  xmm17, xmm7, xmm17                         // 7
    vpxorq       xmm18, xmm4, xmm9
    vpclmulqdq   xmm6, xmm13, xmm6, 17
    // 7: extended.s = B*(w + x)^2
    vpsrlq       xmm19, xmm17, 37
    vpsllq       xmm20, xmm16, 27
    vpsllq       xmm21, xmm17, 27
    vpsrlq       xmm22, xmm16, 37
    vpaddq       xmm7, xmm19, xmm19
    vpxorq       xmm23, xmm4, xmm8                          // 8
    vpclmulqdq   xmm4, xmm12, xmm12, 16                     // 8
    vpternlogq   xmm7, xmm16, xmm20, 150
    vpxorq       xmm8, xmm22, xmm19
    vpxorq       xmm16, xmm0, xmm2                          // 8
    vpxorq       xmm19, xmm0, xmm3                          // 8
    vpunpcklqdq  xmm20, xmm18, xmm23                        // 8
    vpternlogq   xmm8, xmm17, xmm21, 150
    // 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpckhqdq  xmm17, xmm18, xmm23
    vpunpcklqdq  xmm18, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vmovdqu      xmm0, [rdx + 64]
    vpblendd     xmm2, xmm5, xmm0, 204
    vshufps      xmm19, xmm5, xmm0, 78
    vmovdqu      xmm3, [rdx + 80]
    vmovdqu      xmm9, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm9, xmm3, 204
    vpaddq       xmm16, xmm16, xmm16
    vshufps      xmm21, xmm9, xmm3, 78
    vpxorq       xmm22, xmm1, xmm6
    vpxorq       xmm2, xmm2, xmm19
    vpxor        xmm6, xmm0, xmm3
    vpxorq       xmm10, xmm10, xmm21
    vpclmulqdq   xmm11, xmm5, xmm0, 0
    vpxor        xmm12, xmm2, xmm10
    vpclmulqdq   xmm13, xmm9, xmm3, 0
    vpxorq       xmm19, xmm1, xmm4
    vpclmulqdq   xmm1, xmm6, [rsp + 32], 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpclmulqdq   xmm0, xmm5, xmm0, 17
    vpternlogq   xmm17, xmm19, xmm18, 150
    vpxorq       xmm18, xmm21, xmm19
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpternlogq   xmm18, xmm20, xmm16, 150
    vpaddq       xmm16, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm4, xmm6, [rsp + 32], 17
    vpxorq       xmm17, xmm18, xmm17
    vpxorq       xmm18, xmm11, xmm13
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm19, xmm11, xmm1
    vpclmulqdq   xmm1, xmm10, xmm10, 16
    vpclmulqdq   xmm5, xmm12, xmm12, 16
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm19, xmm0, xmm3
    vpsrlq       xmm22, xmm17, 32
    // 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm3, xmm7, [rsp + 16]
    vpxor        xmm6, xmm8, [rsp]
    vmovdqu      xmm9, [rdx + 32]
    vmovdqu      xmm10, [rdx + 96]
    vpxor        xmm11, xmm9, xmm10
    vpxorq       xmm12, xmm17, xmm22                        // 8
    vmovdqu      xmm13, [rdx + 48]
    vmovdqu      xmm14, [rdx + 112]
    vpxor        xmm15, xmm13, xmm14
    vpxorq       xmm17, xmm0, xmm4                          // 8
    vpblendd     xmm0, xmm7, xmm9, 204
    // 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsllq       xmm4, xmm12, 32
    vmovdqu      [rsp + 32], xmm14                          // spill
    vpclmulqdq   xmm14, xmm12, xmm12, 0
    vpunpcklqdq  xmm22, xmm19, xmm17
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm4, xmm20, xmm16, 150
    vpclmulqdq   xmm12, xmm12, xmm12, 17
    vpxorq       xmm16, xmm2, xmm1
    vpxorq       xmm19, xmm2, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm4, xmm4, 0
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpclmulqdq   xmm2, xmm4, xmm4, 17
    vpternlogq   xmm18, xmm16, xmm22, 150
    vpxorq       xmm16, xmm20, xmm16
    vshufps      xmm19, xmm7, xmm9, 78                      // 9
    vpblendd     xmm4, xmm8, xmm13, 204                     // 9
    vpaddq       xmm20, xmm18, xmm18
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpsrlq       xmm17, xmm18, 63
    vpaddq       xmm18, xmm14, xmm14
    vpxorq       xmm0, xmm0, xmm19                          // 9
    vshufps      xmm19, xmm8, xmm13, 78                     // 9
    vpxorq       xmm16, xmm16, xmm17
    vpaddq       xmm17, xmm12, xmm12
    vpxor        xmm5, xmm7, xmm8                           // 9
    vpxorq       xmm4, xmm4, xmm19                          // 9
    vpsrlq       xmm19, xmm16, 32
    vpxor        xmm12, xmm9, xmm13                         // 9
    vpclmulqdq   xmm14, xmm7, xmm9, 0                       // 9
    vmovdqu      [rsp + 48], xmm10                          // spill
    vpxorq       xmm10, xmm16, xmm19
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpxor        xmm6, xmm0, xmm4                           // 9
    vpclmulqdq   xmm7, xmm7, xmm13, 1                       // 9
    vpxorq       xmm16, xmm2, xmm17
    vpsllq       xmm2, xmm10, 32
    vmovdqu      [rsp + 80], xmm15                          // spill
    vpclmulqdq   xmm15, xmm10, xmm10, 0
    vpternlogq   xmm1, xmm16, xmm18, 150
    vpternlogq   xmm2, xmm21, xmm20, 150
    vpclmulqdq   xmm10, xmm10, xmm10, 17
    vpunpcklqdq  xmm17, xmm1, xmm16
    vpunpckhqdq  xmm16, xmm1, xmm16
    vpclmulqdq   xmm1, xmm2, xmm2, 0
    vpsrlq       xmm18, xmm16, 37
    vpsllq       xmm19, xmm17, 27
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm17, 37
    vmovdqu      [rsp + 96], xmm3                           // spill
    vpaddq       xmm3, xmm18, xmm18
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpternlogq   xmm3, xmm17, xmm19, 150
    vmovdqu      [rsp + 112], xmm3                          // spill
    vpxorq       xmm3, xmm21, xmm18
    vmovdqu      [rsp + 128], xmm11                         // spill
    vpclmulqdq   xmm11, xmm0, xmm12, 0                      // 9
    vpternlogq   xmm3, xmm16, xmm20, 150
    vpaddq       xmm16, xmm15, xmm15
    vpxorq       xmm17, xmm14, xmm7                         // 9
    vpaddq       xmm18, xmm10, xmm10
    // 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm7, xmm8, xmm9, 16
    vpclmulqdq   xmm8, xmm8, xmm13, 17
    vpclmulqdq   xmm9, xmm4, xmm12, 16
    vpclmulqdq   xmm0, xmm5, xmm0, 16
    vpxorq       xmm18, xmm2, xmm18                         // 8
    vpclmulqdq   xmm2, xmm5, xmm4, 17
    vpternlogq   xmm1, xmm18, xmm16, 150                    // 8
    vpxorq       xmm16, xmm14, xmm11
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpunpcklqdq  xmm19, xmm1, xmm18                         // 8
    vpunpckhqdq  xmm18, xmm1, xmm18                         // 8
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 8: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm19, 37
    vpxorq       xmm24, xmm7, xmm8                          // 9
    vpaddq       xmm1, xmm21, xmm21
    vpxorq       xmm25, xmm7, xmm9                          // 9
    vpxorq       xmm5, xmm23, xmm21
    vmovdqu      xmm6, [rsp + 96]                           // reload
    vpblendd     xmm7, xmm6, [rsp + 128], 204               // 9
    vpternlogq   xmm1, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 9
    vpternlogq   xmm5, xmm18, xmm22, 150
    // 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  xmm18, xmm24, xmm25
    vshufps      xmm19, xmm6, [rsp + 128], 78
    vpxorq       xmm21, xmm0, xmm2
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpblendd     xmm8, xmm2, [rsp + 80], 204
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm7, xmm7, xmm19
    vshufps      xmm19, xmm2, [rsp + 80], 78
    vpxor        xmm9, xmm6, xmm2
    vpxorq       xmm22, xmm0, xmm4
    vmovdqu      xmm0, [rsp + 128]                          // reload
    vpxor        xmm4, xmm0, [rsp + 80]
    vpxorq       xmm8, xmm8, xmm19
    vpclmulqdq   xmm10, xmm6, xmm0, 0
    vpunpcklqdq  xmm19, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxor        xmm11, xmm7, xmm8
    vpclmulqdq   xmm6, xmm6, [rsp + 80], 1
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpxorq       xmm17, xmm19, xmm21
    vpclmulqdq   xmm12, xmm7, xmm4, 0
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm0, xmm2, xmm0, 16
    vpxorq       xmm18, xmm20, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm2, xmm2, [rsp + 80], 17
    vpclmulqdq   xmm4, xmm8, xmm4, 16
    vpclmulqdq   xmm7, xmm9, xmm7, 16
    vpxorq       xmm17, xmm10, xmm6
    vpclmulqdq   xmm6, xmm9, xmm8, 17
    vpxorq       xmm19, xmm10, xmm12
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpblendd     xmm10, xmm9, [rsp + 48], 204
    vshufps      xmm19, xmm9, [rsp + 48], 78
    vmovdqu      xmm11, [rsp]                               // reload
    vpblendd     xmm12, xmm11, [rsp + 32], 204
    vshufps      xmm21, xmm11, [rsp + 32], 78
    vpxorq       xmm22, xmm0, xmm2
    vpxorq       xmm2, xmm10, xmm19
    vpxor        xmm10, xmm9, xmm11
    vpxorq       xmm12, xmm12, xmm21
    vpxorq       xmm19, xmm0, xmm4
    vmovdqu      xmm0, [rsp + 48]                           // reload
    vpxor        xmm4, xmm0, [rsp + 32]
    vpclmulqdq   xmm13, xmm9, xmm0, 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxor        xmm14, xmm2, xmm12
    vpxorq       xmm22, xmm7, xmm6
    vpclmulqdq   xmm6, xmm9, [rsp + 32], 1
    vpxorq       xmm23, xmm7, xmm8
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm7, xmm2, xmm4, 0
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm0, xmm11, xmm0, 16
    vpternlogq   xmm17, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm8, xmm11, [rsp + 32], 17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm4, xmm12, xmm4, 16
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm20, xmm13, xmm6
    vpclmulqdq   xmm2, xmm10, xmm2, 16
    vpxorq       xmm21, xmm13, xmm7
    vpclmulqdq   xmm6, xmm10, xmm12, 17
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpxorq       xmm23, xmm0, xmm8
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 10: x = d + ss
    vpxorq       xmm8, xmm19, xmm18
    vpxorq       xmm9, xmm17, xmm16
    // 11: z = f + g
    vpxor        xmm10, xmm1, [rsp + 112]
    vpxor        xmm11, xmm3, xmm5
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm12, xmm1, xmm5
    vpxorq       xmm21, xmm0, xmm4                          // 9
    vpxor        xmm0, xmm3, [rsp + 112]
    // 9: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm23, xmm2, xmm6
    vpxorq       xmm25, xmm2, xmm7
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm22, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 13: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm2, xmm18, xmm21
    vpxorq       xmm4, xmm16, xmm20
    vpxorq       xmm6, xmm19, xmm21
    vpxorq       xmm7, xmm17, xmm20
    vpblendd     xmm13, xmm2, xmm1, 204
    vshufps      xmm16, xmm2, xmm1, 78
    vpblendd     xmm14, xmm4, xmm5, 204
    vshufps      xmm17, xmm4, xmm5, 78
    vpxor        xmm15, xmm2, xmm4
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [rsp], xmm9                                // spill
    vpclmulqdq   xmm9, xmm2, xmm1, 0
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm13, xmm14
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm12, 0
    vpclmulqdq   xmm12, xmm15, xmm12, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpblendd     xmm15, xmm6, [rsp + 112], 204
    vshufps      xmm16, xmm6, [rsp + 112], 78
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpblendd     xmm2, xmm7, xmm3, 204
    vshufps      xmm17, xmm7, xmm3, 78
    vmovdqu      [rsp + 48], xmm14                          // spill
    vpxor        xmm14, xmm6, xmm7
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [rsp + 64], xmm12                          // spill
    vpclmulqdq   xmm12, xmm6, [rsp + 112], 0
    vpxorq       xmm2, xmm2, xmm17
    vpclmulqdq   xmm6, xmm6, [rsp + 112], 17
    vmovdqu      [rsp + 80], xmm5                           // spill
    vpxor        xmm5, xmm15, xmm2
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpclmulqdq   xmm11, xmm7, xmm3, 0
    vpclmulqdq   xmm3, xmm7, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm7, xmm14, xmm0, 0
    vpclmulqdq   xmm0, xmm14, xmm0, 17
    vpxorq       xmm16, xmm12, xmm6
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm17, xmm12, xmm15
    vpternlogq   xmm16, xmm9, xmm1, 150
    vpblendd     xmm1, xmm8, xmm10, 204
    vshufps      xmm18, xmm8, xmm10, 78
    vpternlogq   xmm17, xmm9, xmm13, 150
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm9, xmm6, [rsp + 16], 204
    vshufps      xmm19, xmm6, [rsp + 16], 78
    vpxorq       xmm20, xmm11, xmm3
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm1, xmm1, xmm18
    vpxorq       xmm17, xmm11, xmm2
    vpternlogq   xmm20, xmm4, [rsp + 96], 150
    vpxorq       xmm2, xmm9, xmm19
    vpxor        xmm3, xmm8, xmm6
    vmovdqu      xmm4, [rsp + 96]                           // reload
    vpternlogq   xmm17, xmm4, [rsp + 80], 150
    vpxor        xmm4, xmm10, [rsp + 16]
    vpxor        xmm9, xmm1, xmm2
    vpclmulqdq   xmm11, xmm8, xmm10, 0
    vpxorq       xmm18, xmm7, xmm0
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm22, xmm7, xmm5
    vpunpckhqdq  xmm17, xmm20, xmm17
    vmovdqu      xmm0, [rsp + 48]                           // reload
    vpternlogq   xmm18, xmm0, [rsp + 64], 150
    vpclmulqdq   xmm5, xmm8, xmm10, 17
    vpternlogq   xmm22, xmm0, [rsp + 32], 150
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm1, xmm1, 16
    vpunpcklqdq  xmm20, xmm18, xmm22
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpclmulqdq   xmm1, xmm6, [rsp + 16], 0
    vpternlogq   xmm16, xmm18, xmm19, 150
    vpxorq       xmm18, xmm20, xmm18
    vpclmulqdq   xmm7, xmm6, [rsp + 16], 17
    vpternlogq   xmm18, xmm21, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm11, xmm5
    vpclmulqdq   xmm5, xmm3, xmm4, 0
    vpxorq       xmm19, xmm11, xmm0
    vpclmulqdq   xmm0, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm1, xmm7
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 14: store r
    vpunpcklqdq  xmm19, xmm8, xmm6
    vpunpckhqdq  xmm22, xmm8, xmm6
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm10, [rsp + 16]
    vpxorq       xmm24, xmm1, xmm2                          // 12
    vpunpckhqdq  xmm25, xmm10, [rsp + 16]
    vmovdqu64    [rdi], xmm19
    vpunpcklqdq  xmm19, xmm21, xmm24                        // 12
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 12
    vmovdqu64    [rdi + 16], xmm22
    vpaddq       xmm21, xmm21, xmm21                        // 12
    vmovdqu64    [rdi + 32], xmm23
    vpxorq       xmm22, xmm5, xmm0                          // 12
    vmovdqu64    [rdi + 48], xmm16
    vpxorq       xmm16, xmm5, xmm3                          // 12
    vmovdqu64    [rdi + 64], xmm17
    vpunpcklqdq  xmm17, xmm22, xmm16                        // 12
    vpunpckhqdq  xmm16, xmm22, xmm16                        // 12
    vmovdqu64    [rdi + 80], xmm25
    // 12: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm18, xmm18
    vpternlogq   xmm16, xmm20, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm17, xmm20, xmm17
    vpxorq       xmm16, xmm16, xmm18
    // 14: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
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
    .type gharial_skylake_gls254_fold, %function
    .size gharial_skylake_gls254_fold, . - gharial_skylake_gls254_fold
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
