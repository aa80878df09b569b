// SPDX-License-Identifier: 0BSD
//
// r = 2*p + q.
//
// void gharial_icelake_gls254_fold(gls254_extended r, const gls254_extended p,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     378 instructions (36 vpclmulqdq), 21 vector registers, no stack, 208 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_fold _gharial_icelake_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_fold
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm4, xmm4, xmm5
    vmovdqu      xmm6, [rsi + 48]
    vmovdqu      xmm7, [rsi + 96]
    vpternlogq   xmm6, xmm7, xmm5, 150
    vinserti128  ymm0, ymm1, xmm0, 1                        // 1
    vinserti128  ymm1, ymm3, xmm2, 1                        // 1
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm2, xmm7, xmm5
    vpunpcklqdq  xmm3, xmm4, xmm6                           // 2
    vpunpckhqdq  xmm4, xmm4, xmm6                           // 2
    vpunpcklqdq  ymm6, ymm0, ymm1                           // 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           // 1
    vpunpckhqdq  xmm1, xmm7, xmm5
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm5, ymm0, 32
    vpxor        ymm0, ymm0, ymm5
    vpsllq       ymm5, ymm0, 32
    vgf2p8affineqb ymm7, ymm0, [rip + .Licelake_gls254_fold_c2], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_fold_c3], 0
    vpxor        ymm5, ymm6, ymm5
    vgf2p8affineqb ymm6, ymm5, [rip + .Licelake_gls254_fold_c0], 0
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_fold_c1], 0
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm0, ymm5, ymm0
    vpunpcklbw   ymm5, ymm6, ymm0
    vpunpckhbw   ymm0, ymm6, ymm0
    vpxor        ymm5, ymm5, ymm0
    vpunpcklqdq  ymm6, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpsllq       ymm5, ymm6, 27
    vpsrlq       ymm7, ymm0, 37
    vpsllq       ymm8, ymm0, 27
    vpsrlq       ymm9, ymm6, 37
    vpaddq       ymm10, ymm7, ymm7
    vpxor        ymm7, ymm9, ymm7
    vpternlogq   ymm10, ymm6, ymm5, 150
    vpternlogq   ymm7, ymm0, ymm8, 150
    vextracti128 xmm0, ymm10, 1
    vinserti128  ymm5, ymm2, xmm10, 1                       // 3
    vextracti128 xmm6, ymm7, 1
    vinserti128  ymm8, ymm1, xmm7, 1                        // 3
    vpsrlq       ymm9, ymm8, 32                             // 3
    vpxor        ymm8, ymm8, ymm9                           // 3
    vpxor        xmm0, xmm0, xmm3                           // 2
    vpxor        xmm3, xmm6, xmm4                           // 2
    vpsllq       ymm4, ymm8, 32                             // 3
    vgf2p8affineqb ymm6, ymm8, [rip + .Licelake_gls254_fold_c2], 0 // 3
    vgf2p8affineqb ymm8, ymm8, [rip + .Licelake_gls254_fold_c3], 0 // 3
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm2, xmm0, xmm10, 150
    vpxor        ymm4, ymm5, ymm4                           // 3
    vpternlogq   xmm1, xmm3, xmm7, 150
    // 3: z, x = p.t^2, d^2
    vgf2p8affineqb ymm5, ymm4, [rip + .Licelake_gls254_fold_c0], 0
    vgf2p8affineqb ymm4, ymm4, [rip + .Licelake_gls254_fold_c1], 0
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm4, ymm4, ymm8
    vpunpcklbw   ymm6, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        ymm5, ymm6, ymm4
    vextracti128 xmm6, ymm4, 1
    vextracti128 xmm7, ymm5, 1
    // 4: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm8, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vinserti128  ymm2, ymm2, xmm8, 1
    vinserti128  ymm1, ymm1, xmm4, 1
    // 5: take the second of two elements that lie side by side
    vextracti128 xmm4, ymm2, 1
    vextracti128 xmm5, ymm1, 1
    // 4: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm8, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vinserti128  ymm0, ymm0, xmm8, 1
    vinserti128  ymm3, ymm3, xmm6, 1
    // 6: take the second of two elements that lie side by side
    vextracti128 xmm6, ymm0, 1
    vextracti128 xmm7, ymm3, 1
    // 7: bz = B*z
    vpsrlq       xmm8, xmm5, 37
    vpsllq       xmm9, xmm4, 27
    vpsllq       xmm10, xmm5, 27
    vpsrlq       xmm11, xmm4, 37
    vpaddq       xmm12, xmm8, xmm8
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm13, ymm0, ymm3
    vpsrlq       xmm14, xmm5, 10
    vpxor        xmm8, xmm11, xmm8                          // 7
    vpternlogq   xmm12, xmm4, xmm9, 150                     // 7
    vpsllq       xmm9, xmm4, 54
    vpaddq       xmm11, xmm14, xmm14
    vpternlogq   xmm8, xmm5, xmm10, 150                     // 7
    vinserti128  ymm2, ymm2, xmm12, 1
    vpsllq       xmm10, xmm5, 54
    vpternlogq   xmm11, xmm4, xmm9, 150
    vinserti128  ymm1, ymm1, xmm8, 1
    vpunpcklqdq  ymm9, ymm0, ymm2
    vpunpckhqdq  ymm15, ymm0, ymm2
    vpclmulqdq   ymm16, ymm0, ymm2, 0
    vpxor        ymm9, ymm9, ymm15
    vpunpcklqdq  ymm15, ymm3, ymm1
    vpunpckhqdq  ymm17, ymm3, ymm1
    vpxorq       ymm18, ymm2, ymm1
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxorq       ymm2, ymm15, ymm17
    vpsrlq       xmm15, xmm4, 10
    vpunpcklqdq  xmm17, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpxorq       ymm19, ymm9, ymm2
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        xmm14, xmm15, xmm14
    vpxorq       xmm15, xmm17, xmm4
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vinserti128  ymm12, ymm12, xmm6, 1
    vinserti128  ymm8, ymm8, xmm7, 1
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm17, ymm3, ymm1, 0
    vpxorq       ymm0, ymm16, ymm0
    vpternlogq   xmm14, xmm5, xmm10, 150
    vpunpcklqdq  xmm5, xmm4, xmm15
    vpunpckhqdq  xmm4, xmm4, xmm15
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpxorq       ymm3, ymm16, ymm9
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm4, xmm14, xmm4
    vmovdqu      xmm9, [rdx]                                // 9
    vmovdqu      xmm10, [rdx + 64]                          // 9
    vinserti128  ymm9, ymm9, xmm10, 1                       // 9
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpunpcklqdq  ymm10, ymm0, ymm3
    vpunpckhqdq  ymm0, ymm0, ymm3
    vinserti128  ymm3, ymm5, [rip + .Licelake_gls254_fold_c4], 1
    vinserti128  ymm4, ymm4, [rip + .Licelake_gls254_fold_c4], 1
    vpclmulqdq   ymm5, ymm13, ymm18, 0
    vpxorq       ymm1, ymm17, ymm1
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm11, [rdx + 16]
    vmovdqu      xmm14, [rdx + 80]
    vinserti128  ymm11, ymm11, xmm14, 1
    vpunpcklqdq  ymm14, ymm12, ymm9
    vpunpckhqdq  ymm15, ymm12, ymm9
    vpclmulqdq   ymm13, ymm13, ymm18, 17                    // 8
    vpxorq       ymm2, ymm17, ymm2                          // 8
    vpxor        ymm14, ymm14, ymm15
    vpunpcklqdq  ymm15, ymm8, ymm11
    vpunpckhqdq  ymm16, ymm8, ymm11
    vpclmulqdq   ymm17, ymm19, ymm19, 16                    // 8
    vpunpcklqdq  ymm18, ymm1, ymm2                          // 8
    vpunpckhqdq  ymm1, ymm1, ymm2                           // 8
    vpxorq       ymm2, ymm15, ymm16
    vpxor        ymm15, ymm12, ymm8
    vpxorq       ymm16, ymm9, ymm11
    vpaddq       ymm1, ymm1, ymm1                           // 8
    vpxorq       ymm19, ymm14, ymm2
    vpclmulqdq   ymm20, ymm12, ymm9, 0
    vpxor        ymm13, ymm5, ymm13                         // 8
    vpclmulqdq   ymm12, ymm12, ymm11, 1
    vpxorq       ymm5, ymm5, ymm17                          // 8
    vpunpcklqdq  ymm17, ymm13, ymm5                         // 8
    vpunpckhqdq  ymm5, ymm13, ymm5                          // 8
    vpclmulqdq   ymm13, ymm14, ymm16, 0
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpternlogq   ymm0, ymm5, ymm18, 150
    vpxorq       ymm5, ymm17, ymm5
    vpaddq       ymm17, ymm0, ymm0
    vpternlogq   ymm5, ymm10, ymm1, 150
    vpsrlq       ymm0, ymm0, 63
    vpxorq       ymm1, ymm20, ymm12                         // 9
    vpternlogq   ymm3, ymm10, ymm17, 150
    vpclmulqdq   ymm9, ymm8, ymm9, 16                       // 9
    vpternlogq   ymm4, ymm5, ymm0, 150
    // 10: take the second of two elements that lie side by side
    vextracti128 xmm0, ymm3, 1
    vpxorq       ymm5, ymm20, ymm13                         // 9
    // 11: extended.s = B*(w + x)^2
    vpxor        xmm7, xmm4, xmm7
    vextracti128 xmm4, ymm4, 1                              // 10
    vpclmulqdq   ymm8, ymm8, ymm11, 17                      // 9
    vpsrlq       xmm10, xmm7, 32
    vpunpcklqdq  ymm11, ymm1, ymm5                          // 9
    vpunpckhqdq  ymm1, ymm1, ymm5                           // 9
    vpxor        xmm5, xmm7, xmm10
    vpclmulqdq   ymm7, ymm2, ymm16, 16                      // 9
    vpsllq       xmm10, xmm5, 32
    vgf2p8affineqb xmm12, xmm5, [rip + .Licelake_gls254_fold_c7], 0
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_fold_c8], 0
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm13, [rdx + 32]
    vmovdqu64    xmm16, [rdx + 96]
    vpxorq       xmm17, xmm13, xmm16
    vpternlogq   xmm10, xmm3, xmm6, 150                     // 11
    vpclmulqdq   ymm3, ymm15, ymm14, 16                     // 9
    vgf2p8affineqb xmm6, xmm10, [rip + .Licelake_gls254_fold_c5], 0 // 11
    vgf2p8affineqb xmm10, xmm10, [rip + .Licelake_gls254_fold_c6], 0 // 11
    vpxor        ymm8, ymm9, ymm8                           // 9
    vmovdqu      xmm14, [rdx + 48]
    vmovdqu64    xmm18, [rdx + 112]
    vpxorq       xmm20, xmm14, xmm18
    vpclmulqdq   ymm2, ymm15, ymm2, 17                      // 9
    vpxor        ymm7, ymm9, ymm7                           // 9
    vinserti32x4 ymm9, ymm13, xmm17, 1
    vinserti32x4 ymm13, ymm14, xmm20, 1
    vpxor        xmm6, xmm6, xmm12                          // 11
    vpxor        xmm5, xmm10, xmm5                          // 11
    vpclmulqdq   ymm10, ymm19, ymm19, 16                    // 9
    vpunpcklbw   xmm12, xmm6, xmm5                          // 11
    vpunpckhbw   xmm5, xmm6, xmm5                           // 11
    vpunpcklqdq  ymm6, ymm8, ymm7                           // 9
    vpunpckhqdq  ymm7, ymm8, ymm7                           // 9
    vinserti32x4 zmm8, zmm9, xmm16, 2
    vpxor        xmm9, xmm12, xmm5                          // 11
    vpxor        ymm2, ymm3, ymm2                           // 9
    vpaddq       ymm7, ymm7, ymm7                           // 9
    vinserti32x4 zmm12, zmm13, xmm18, 2
    vpunpcklqdq  xmm13, xmm9, xmm5                          // 11
    vpunpckhqdq  xmm5, xmm9, xmm5                           // 11
    vpxorq       zmm9, zmm8, zmm12
    // 11: extended.s = B*(w + x)^2
    vpsllq       xmm14, xmm13, 27
    vpsrlq       xmm15, xmm5, 37
    vpsllq       xmm16, xmm5, 27
    vpsrlq       xmm17, xmm13, 37
    vpxor        ymm3, ymm3, ymm10                          // 9
    vpaddq       xmm10, xmm15, xmm15
    vpxorq       xmm15, xmm17, xmm15
    vpunpcklqdq  ymm17, ymm2, ymm3                          // 9
    vpternlogq   xmm10, xmm13, xmm14, 150
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 9
    vpternlogq   xmm15, xmm5, xmm16, 150
    vpxor        xmm3, xmm10, xmm0                          // 12
    vpternlogq   ymm1, ymm2, ymm6, 150                      // 9
    vpxorq       ymm2, ymm17, ymm2                          // 9
    vpxor        xmm5, xmm15, xmm4                          // 12
    vinserti128  ymm3, ymm10, xmm3, 1                       // 12
    vpaddq       ymm6, ymm1, ymm1                           // 9
    vpternlogq   ymm2, ymm11, ymm7, 150                     // 9
    vpsrlq       ymm1, ymm1, 63                             // 9
    vinserti32x4 zmm0, zmm3, xmm0, 2                        // 12
    vinserti128  ymm3, ymm15, xmm5, 1                       // 12
    vpxor        ymm1, ymm2, ymm1                           // 9
    vpunpcklqdq  zmm2, zmm0, zmm8                           // 12
    vinserti32x4 zmm3, zmm3, xmm4, 2                        // 12
    vpsrlq       ymm4, ymm1, 32                             // 9
    vpunpckhqdq  zmm5, zmm0, zmm8                           // 12
    vpunpcklqdq  zmm7, zmm3, zmm12                          // 12
    vpxor        ymm1, ymm1, ymm4                           // 9
    vpxorq       zmm2, zmm2, zmm5                           // 12
    vpunpckhqdq  zmm4, zmm3, zmm12                          // 12
    vpsllq       ymm5, ymm1, 32                             // 9
    vgf2p8affineqb ymm10, ymm1, [rip + .Licelake_gls254_fold_c2], 0 // 9
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_fold_c3], 0 // 9
    vpxorq       zmm4, zmm7, zmm4                           // 12
    vpternlogq   ymm5, ymm11, ymm6, 150                     // 9
    vpxorq       zmm6, zmm0, zmm3                           // 12
    vpxorq       zmm7, zmm2, zmm4                           // 12
    vgf2p8affineqb ymm11, ymm5, [rip + .Licelake_gls254_fold_c0], 0 // 9
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_fold_c1], 0 // 9
    vpclmulqdq   zmm13, zmm0, zmm8, 0                       // 12
    vpclmulqdq   zmm0, zmm0, zmm12, 1                       // 12
    vpxor        ymm10, ymm11, ymm10                        // 9
    vpxor        ymm1, ymm5, ymm1                           // 9
    vpclmulqdq   zmm5, zmm2, zmm9, 0                        // 12
    vpunpcklbw   ymm11, ymm10, ymm1                         // 9
    vpunpckhbw   ymm1, ymm10, ymm1                          // 9
    vpclmulqdq   zmm8, zmm3, zmm8, 16                       // 12
    vpxor        ymm10, ymm11, ymm1                         // 9
    vpxorq       zmm0, zmm13, zmm0                          // 12
    vpunpcklqdq  ymm11, ymm10, ymm1                         // 9
    vpunpckhqdq  ymm1, ymm10, ymm1                          // 9
    vpclmulqdq   zmm3, zmm3, zmm12, 17                      // 12
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsrlq       ymm10, ymm1, 37
    vpsllq       ymm12, ymm11, 27
    vpsllq       ymm14, ymm1, 27
    vpsrlq       ymm15, ymm11, 37
    vpaddq       ymm16, ymm10, ymm10
    vpxorq       zmm5, zmm13, zmm5                          // 12
    vpxor        ymm10, ymm15, ymm10
    vpternlogq   ymm16, ymm11, ymm12, 150
    vpclmulqdq   zmm9, zmm4, zmm9, 16                       // 12
    vpternlogq   ymm10, ymm1, ymm14, 150
    vextracti32x4 xmm1, ymm16, 1
    vpunpcklqdq  zmm11, zmm0, zmm5                          // 12
    vextracti128 xmm12, ymm10, 1
    vpxorq       zmm3, zmm8, zmm3                           // 12
    vpclmulqdq   zmm2, zmm6, zmm2, 16                       // 12
    vpunpckhqdq  zmm0, zmm0, zmm5                           // 12
    // 13: z = f + g
    vpxorq       xmm5, xmm16, xmm1
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vinserti32x4 ymm1, ymm1, xmm16, 1
    vpclmulqdq   zmm4, zmm6, zmm4, 17                       // 12
    vpxorq       zmm6, zmm8, zmm9                           // 12
    vpxor        xmm8, xmm10, xmm12                         // 13
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm7, zmm7, zmm7, 16                       // 12
    vpunpcklqdq  zmm9, zmm3, zmm6                           // 12
    vpunpckhqdq  zmm3, zmm3, zmm6                           // 12
    vinserti128  ymm6, ymm12, xmm10, 1
    vpaddq       zmm3, zmm3, zmm3                           // 12
    vpxorq       zmm4, zmm2, zmm4                           // 12
    vinserti32x4 zmm6, zmm6, xmm8, 2
    vpxorq       zmm10, zmm1, zmm6
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm2, zmm2, zmm7
    vpunpcklqdq  zmm7, zmm4, zmm2
    vpunpckhqdq  zmm2, zmm4, zmm2
    vpternlogq   zmm0, zmm2, zmm9, 150
    vpxorq       zmm2, zmm7, zmm2
    vpaddq       zmm4, zmm0, zmm0
    vpternlogq   zmm2, zmm11, zmm3, 150
    vpxorq       zmm3, zmm11, zmm4
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 xmm4, zmm3, 1
    vpxorq       zmm0, zmm2, zmm0
    vextracti32x4 xmm2, zmm3, 2
    vextracti32x4 xmm7, zmm0, 1
    vextracti32x4 xmm9, zmm0, 2
    // 15: store r
    vpunpcklqdq  xmm11, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    // 16: x = d + ss
    vpxor        xmm8, xmm4, xmm3
    vpxor        xmm12, xmm7, xmm0
    // 17: e = (u + 1)*tt
    vpunpcklqdq  xmm13, xmm2, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm12                          // 15
    vpunpckhqdq  xmm14, xmm8, xmm12                         // 15
    vpxor        xmm2, xmm13, xmm2
    vmovdqu      [rdi], xmm9                                // 15
    vpunpcklqdq  xmm9, xmm2, xmm13                          // 14
    vpunpckhqdq  xmm2, xmm2, xmm13                          // 14
    vmovdqu      [rdi + 16], xmm14                          // 15
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm2, xmm7, xmm2
    vinserti128  ymm3, ymm3, xmm4, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    vinserti32x4 zmm2, zmm3, xmm8, 2
    vinserti32x4 zmm0, zmm0, xmm12, 2
    vpunpcklqdq  zmm3, zmm2, zmm1
    vpunpckhqdq  zmm4, zmm2, zmm1
    vpunpcklqdq  zmm7, zmm0, zmm6
    vpxorq       zmm3, zmm3, zmm4
    vpunpckhqdq  zmm4, zmm0, zmm6
    vpxorq       zmm8, zmm2, zmm0
    vpxorq       zmm4, zmm7, zmm4
    vpclmulqdq   zmm7, zmm2, zmm1, 0
    vpxorq       zmm9, zmm3, zmm4
    vpclmulqdq   zmm1, zmm2, zmm1, 17
    vpclmulqdq   zmm2, zmm3, zmm3, 16
    vpclmulqdq   zmm3, zmm0, zmm6, 0
    vpxorq       zmm1, zmm7, zmm1
    vpclmulqdq   zmm0, zmm0, zmm6, 17
    vpxorq       zmm2, zmm7, zmm2
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpunpcklqdq  zmm6, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpclmulqdq   zmm2, zmm8, zmm10, 0
    vpxorq       zmm0, zmm3, zmm0
    vpclmulqdq   zmm7, zmm8, zmm10, 17
    vpxorq       zmm3, zmm3, zmm4
    vpclmulqdq   zmm4, zmm9, zmm9, 16
    vpunpcklqdq  zmm8, zmm0, zmm3
    vpunpckhqdq  zmm0, zmm0, zmm3
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm3, zmm2, zmm7
    vpxorq       zmm2, zmm2, zmm4
    vpunpcklqdq  zmm4, zmm3, zmm2
    vpunpckhqdq  zmm2, zmm3, zmm2
    vpternlogq   zmm1, zmm2, zmm8, 150
    vpxorq       zmm2, zmm4, zmm2
    vpaddq       zmm3, zmm1, zmm1
    vpternlogq   zmm2, zmm6, zmm0, 150
    vpxorq       zmm0, zmm6, zmm3
    vpsrlq       zmm1, zmm1, 63
    vextracti32x4 xmm3, zmm0, 1
    vpxorq       zmm1, zmm2, zmm1
    vextracti32x4 xmm2, zmm0, 2
    vextracti32x4 xmm4, zmm1, 1
    vextracti32x4 xmm6, zmm1, 2
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm1, xmm4
    // 15: store r
    vpunpcklqdq  xmm3, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm11
    vmovdqu      [rdi + 80], xmm5
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm2
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_fold, %function
    .size gharial_icelake_gls254_fold, . - gharial_icelake_gls254_fold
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
.Licelake_gls254_fold_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 32
.Licelake_gls254_fold_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 32
.Licelake_gls254_fold_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 32
.Licelake_gls254_fold_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_fold_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_fold_c7:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_fold_c8:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_fold_c5:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_fold_c6:
    .quad 0x1000200040008000, 0x1000200040008000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
