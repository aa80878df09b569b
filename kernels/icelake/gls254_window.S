// SPDX-License-Identifier: 0BSD
//
// r = 16*p + q.
//
// void gharial_icelake_gls254_window(gls254_extended r, const gls254_extended p,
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
// Cost     764 instructions (63 vpclmulqdq), 22 vector registers, no stack, 208 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_window _gharial_icelake_gls254_window
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_window
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_window
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_window
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_window; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_window:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_window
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
    vgf2p8affineqb ymm7, ymm0, [rip + .Licelake_gls254_window_c2], 0
    vgf2p8affineqb ymm0, ymm0, [rip + .Licelake_gls254_window_c3], 0
    vpxor        ymm5, ymm6, ymm5
    vgf2p8affineqb ymm6, ymm5, [rip + .Licelake_gls254_window_c0], 0
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_window_c1], 0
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
    vgf2p8affineqb ymm6, ymm8, [rip + .Licelake_gls254_window_c2], 0 // 3
    vgf2p8affineqb ymm8, ymm8, [rip + .Licelake_gls254_window_c3], 0 // 3
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm2, xmm0, xmm10, 150
    vpxor        ymm4, ymm5, ymm4                           // 3
    vpternlogq   xmm1, xmm3, xmm7, 150
    // 3: z, x = p.t^2, d^2
    vgf2p8affineqb ymm5, ymm4, [rip + .Licelake_gls254_window_c0], 0
    vgf2p8affineqb ymm4, ymm4, [rip + .Licelake_gls254_window_c1], 0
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
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm8, ymm2, ymm1
    // 4: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm9, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vinserti128  ymm0, ymm0, xmm9, 1
    vinserti128  ymm3, ymm3, xmm6, 1
    // 7: take the second of two elements that lie side by side
    vextracti128 xmm6, ymm0, 1
    vextracti128 xmm7, ymm3, 1
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  ymm9, ymm0, ymm2
    vpunpckhqdq  ymm10, ymm0, ymm2
    vpunpcklqdq  ymm11, ymm3, ymm1
    vpunpckhqdq  ymm12, ymm3, ymm1
    vpxor        ymm13, ymm0, ymm3
    vpxor        ymm9, ymm9, ymm10
    vpclmulqdq   ymm10, ymm0, ymm2, 0
    vpxor        ymm11, ymm11, ymm12
    vpsrlq       xmm12, xmm5, 10
    vpsllq       xmm14, xmm4, 54
    vpsllq       xmm15, xmm5, 54
    vpxorq       ymm16, ymm9, ymm11
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpaddq       xmm2, xmm12, xmm12
    vpsrlq       xmm17, xmm4, 10
    vpunpcklqdq  xmm18, xmm4, xmm5
    vpunpckhqdq  xmm19, xmm4, xmm5
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpternlogq   xmm2, xmm4, xmm14, 150
    vpxorq       xmm12, xmm17, xmm12
    vpxorq       xmm14, xmm18, xmm19
    // 8: d = (B*z + x)^2
    vpsrlq       xmm17, xmm5, 37
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm18, ymm3, ymm1, 0
    vpxor        ymm0, ymm10, ymm0
    vpternlogq   xmm12, xmm5, xmm15, 150
    vpunpcklqdq  xmm15, xmm19, xmm14
    vpunpckhqdq  xmm14, xmm19, xmm14
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpxor        ymm3, ymm10, ymm9
    vpxor        xmm2, xmm2, xmm15
    vpxor        xmm9, xmm12, xmm14
    vpsllq       xmm10, xmm4, 27                            // 8
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpunpcklqdq  ymm12, ymm0, ymm3
    vpunpckhqdq  ymm0, ymm0, ymm3
    vinserti128  ymm2, ymm2, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm3, ymm9, [rip + .Licelake_gls254_window_c4], 1
    vpclmulqdq   ymm9, ymm13, ymm8, 0
    vpxorq       ymm1, ymm18, ymm1
    vpaddq       xmm14, xmm17, xmm17                        // 8
    vpsllq       xmm15, xmm5, 27                            // 8
    vpsrlq       xmm19, xmm4, 37                            // 8
    vpclmulqdq   ymm8, ymm13, ymm8, 17
    vpxorq       ymm11, ymm18, ymm11
    vpternlogq   xmm14, xmm4, xmm10, 150                    // 8
    vpxorq       xmm4, xmm19, xmm17                         // 8
    vpclmulqdq   ymm10, ymm16, ymm16, 16
    vpunpcklqdq  ymm13, ymm1, ymm11
    vpunpckhqdq  ymm1, ymm1, ymm11
    vpternlogq   xmm4, xmm5, xmm15, 150                     // 8
    vpaddq       ymm1, ymm1, ymm1
    vpxor        xmm4, xmm4, xmm7                           // 8
    vpxor        ymm5, ymm9, ymm8
    vpsrlq       xmm7, xmm4, 32                             // 8
    vpxor        xmm4, xmm4, xmm7                           // 8
    vpxor        ymm7, ymm9, ymm10
    vpsllq       xmm8, xmm4, 32                             // 8
    vgf2p8affineqb xmm9, xmm4, [rip + .Licelake_gls254_window_c7], 0 // 8
    vpunpcklqdq  ymm10, ymm5, ymm7
    vpunpckhqdq  ymm5, ymm5, ymm7
    vpternlogq   xmm8, xmm14, xmm6, 150                     // 8
    vgf2p8affineqb xmm4, xmm4, [rip + .Licelake_gls254_window_c8], 0 // 8
    vpternlogq   ymm0, ymm5, ymm13, 150
    vpxor        ymm5, ymm10, ymm5
    vgf2p8affineqb xmm6, xmm8, [rip + .Licelake_gls254_window_c5], 0 // 8
    vgf2p8affineqb xmm7, xmm8, [rip + .Licelake_gls254_window_c6], 0 // 8
    vpaddq       ymm8, ymm0, ymm0
    vpternlogq   ymm5, ymm12, ymm1, 150
    vpsrlq       ymm0, ymm0, 63
    vpternlogq   ymm2, ymm12, ymm8, 150
    vpternlogq   ymm3, ymm5, ymm0, 150
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vextracti128 xmm0, ymm2, 1
    vpxor        xmm1, xmm6, xmm9                           // 8
    vpxor        xmm4, xmm7, xmm4                           // 8
    vpsrlq       ymm5, ymm3, 32
    vextracti128 xmm6, ymm3, 1
    vpunpcklbw   xmm7, xmm1, xmm4                           // 8
    vpunpckhbw   xmm1, xmm1, xmm4                           // 8
    vpxor        ymm3, ymm3, ymm5
    vpxor        xmm4, xmm7, xmm1                           // 8
    vpsllq       ymm5, ymm3, 32
    vgf2p8affineqb ymm7, ymm3, [rip + .Licelake_gls254_window_c2], 0
    vgf2p8affineqb ymm3, ymm3, [rip + .Licelake_gls254_window_c3], 0
    vpunpcklqdq  xmm8, xmm4, xmm1
    vpxor        ymm2, ymm2, ymm5
    vpunpcklqdq  xmm5, xmm0, xmm6
    vpunpckhqdq  xmm0, xmm0, xmm6
    vpunpckhqdq  xmm6, xmm4, xmm1
    vgf2p8affineqb ymm9, ymm2, [rip + .Licelake_gls254_window_c0], 0
    vgf2p8affineqb ymm2, ymm2, [rip + .Licelake_gls254_window_c1], 0
    vpxor        xmm10, xmm5, xmm0
    vinserti128  ymm5, ymm5, [rip + .Licelake_gls254_window_c4], 1
    vpsrlq       xmm11, xmm6, 32
    vpxor        xmm0, xmm0, xmm4
    vinserti128  ymm4, ymm10, [rip + .Licelake_gls254_window_c4], 1
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm6, xmm6, xmm11
    vinserti128  ymm0, ymm0, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm1, ymm1, [rip + .Licelake_gls254_window_c4], 1
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm2, ymm2, ymm3
    vpsllq       xmm3, xmm6, 32
    vgf2p8affineqb xmm9, xmm6, [rip + .Licelake_gls254_window_c7], 0
    vgf2p8affineqb xmm6, xmm6, [rip + .Licelake_gls254_window_c8], 0
    vpunpcklbw   ymm10, ymm7, ymm2
    vpunpckhbw   ymm2, ymm7, ymm2
    vpxor        xmm3, xmm8, xmm3
    vpxor        ymm7, ymm10, ymm2
    vpxor        ymm5, ymm2, ymm5
    vgf2p8affineqb xmm8, xmm3, [rip + .Licelake_gls254_window_c5], 0
    vgf2p8affineqb xmm3, xmm3, [rip + .Licelake_gls254_window_c6], 0
    vpxor        ymm4, ymm7, ymm4
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm1, ymm2, ymm1
    // 10: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm0, 1
    vextracti128 xmm7, ymm1, 1
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm0, ymm1
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm3, xmm3, xmm6
    vpunpcklbw   xmm6, xmm8, xmm3
    vpunpckhbw   xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm2, xmm7                           // 11
    vpunpckhqdq  xmm9, xmm2, xmm7                           // 11
    vpxor        xmm6, xmm6, xmm3
    vinserti128  ymm3, ymm5, xmm3, 1
    vpsllq       xmm5, xmm8, 54                             // 11
    vpsrlq       xmm11, xmm9, 10                            // 11
    vinserti128  ymm4, ymm4, xmm6, 1
    // 12: take the second of two elements that lie side by side
    vextracti128 xmm6, ymm3, 1
    vpunpcklqdq  ymm12, ymm3, ymm1                          // 11
    vpunpckhqdq  ymm13, ymm3, ymm1                          // 11
    vextracti128 xmm14, ymm4, 1
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  ymm15, ymm4, ymm0
    vpunpckhqdq  ymm16, ymm4, ymm0
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm4, ymm3
    vpclmulqdq   ymm17, ymm4, ymm0, 0
    vpxorq       ymm15, ymm15, ymm16
    vpaddq       xmm16, xmm11, xmm11
    vpsllq       xmm18, xmm9, 54
    vpsrlq       xmm19, xmm8, 10
    vpxorq       ymm20, ymm15, ymm12
    vpclmulqdq   ymm21, ymm3, ymm1, 0
    vpternlogq   xmm16, xmm8, xmm5, 150
    vpxorq       xmm5, xmm19, xmm11
    vpxor        xmm2, xmm2, xmm7
    // 13: d = (B*z + x)^2
    vpsrlq       xmm11, xmm9, 37
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm19, ymm13, ymm10, 0
    vpternlogq   xmm5, xmm9, xmm18, 150
    vpunpcklqdq  xmm18, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpsllq       xmm7, xmm8, 27                             // 13
    vpclmulqdq   ymm0, ymm4, ymm0, 17
    vpxorq       ymm4, ymm17, ymm21
    vpxorq       xmm16, xmm16, xmm18
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm5, xmm11, xmm11                         // 13
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpxorq       ymm3, ymm17, ymm19
    vinserti32x4 ymm16, ymm16, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm2, ymm2, [rip + .Licelake_gls254_window_c4], 1
    vpternlogq   xmm5, xmm8, xmm7, 150                      // 13
    vpclmulqdq   ymm7, ymm13, ymm10, 17
    vpunpcklqdq  ymm10, ymm4, ymm3
    vpunpckhqdq  ymm3, ymm4, ymm3
    vpsllq       xmm4, xmm9, 27                             // 13
    vpsrlq       xmm8, xmm8, 37                             // 13
    vpclmulqdq   ymm13, ymm15, ymm15, 16
    vpxor        ymm1, ymm0, ymm1
    vpxor        xmm8, xmm8, xmm11                          // 13
    vpunpcklqdq  xmm11, xmm14, xmm6                         // 13
    vpunpckhqdq  xmm6, xmm14, xmm6                          // 13
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm0, ymm0, ymm7
    vpternlogq   xmm8, xmm9, xmm4, 150                      // 13
    vpclmulqdq   ymm4, ymm20, ymm20, 16
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        xmm1, xmm8, xmm6                           // 13
    vpaddq       ymm0, ymm0, ymm0
    vpsrlq       xmm6, xmm1, 32                             // 13
    vpxor        ymm8, ymm13, ymm12
    vpxor        xmm1, xmm1, xmm6                           // 13
    vpsllq       xmm6, xmm1, 32                             // 13
    vgf2p8affineqb xmm9, xmm1, [rip + .Licelake_gls254_window_c7], 0 // 13
    vpxor        ymm4, ymm13, ymm4
    vgf2p8affineqb xmm1, xmm1, [rip + .Licelake_gls254_window_c8], 0 // 13
    vpternlogq   xmm6, xmm5, xmm11, 150                     // 13
    vpunpcklqdq  ymm5, ymm8, ymm4
    vpunpckhqdq  ymm4, ymm8, ymm4
    vgf2p8affineqb xmm8, xmm6, [rip + .Licelake_gls254_window_c5], 0 // 13
    vgf2p8affineqb xmm6, xmm6, [rip + .Licelake_gls254_window_c6], 0 // 13
    vpternlogq   ymm3, ymm4, ymm7, 150
    vpxor        ymm4, ymm5, ymm4
    vpaddq       ymm5, ymm3, ymm3
    vpternlogq   ymm4, ymm10, ymm0, 150
    vpsrlq       ymm0, ymm3, 63
    vpternlogq   ymm16, ymm10, ymm5, 150
    vpxor        xmm3, xmm8, xmm9                           // 13
    vpternlogq   ymm2, ymm4, ymm0, 150
    vpxor        xmm0, xmm6, xmm1                           // 13
    // 14: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vextracti32x4 xmm1, ymm16, 1
    vpsrlq       ymm4, ymm2, 32
    vpunpcklbw   xmm5, xmm3, xmm0                           // 13
    vpunpckhbw   xmm0, xmm3, xmm0                           // 13
    vextracti128 xmm3, ymm2, 1
    vpxor        ymm2, ymm2, ymm4
    vpxor        xmm4, xmm5, xmm0                           // 13
    vpsllq       ymm5, ymm2, 32
    vgf2p8affineqb ymm6, ymm2, [rip + .Licelake_gls254_window_c2], 0
    vgf2p8affineqb ymm2, ymm2, [rip + .Licelake_gls254_window_c3], 0
    vpunpcklqdq  xmm7, xmm4, xmm0
    vpxorq       ymm5, ymm16, ymm5
    vpunpckhqdq  xmm8, xmm4, xmm0
    vpunpcklqdq  xmm9, xmm1, xmm3
    vgf2p8affineqb ymm10, ymm5, [rip + .Licelake_gls254_window_c0], 0
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_window_c1], 0
    vpunpckhqdq  xmm1, xmm1, xmm3
    vinserti128  ymm3, ymm9, [rip + .Licelake_gls254_window_c4], 1
    vpsrlq       xmm11, xmm8, 32
    vpxor        xmm9, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm8, xmm11
    vinserti128  ymm8, ymm9, [rip + .Licelake_gls254_window_c4], 1
    vpxor        xmm0, xmm9, xmm0
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm2, ymm5, ymm2
    vpsllq       xmm5, xmm4, 32
    vgf2p8affineqb xmm9, xmm4, [rip + .Licelake_gls254_window_c7], 0
    vgf2p8affineqb xmm4, xmm4, [rip + .Licelake_gls254_window_c8], 0
    vpunpcklbw   ymm10, ymm6, ymm2
    vpunpckhbw   ymm2, ymm6, ymm2
    vpxor        xmm5, xmm7, xmm5
    vinserti128  ymm1, ymm1, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm0, ymm0, [rip + .Licelake_gls254_window_c4], 1
    vpxor        ymm6, ymm10, ymm2
    vpxor        ymm3, ymm2, ymm3
    vgf2p8affineqb xmm7, xmm5, [rip + .Licelake_gls254_window_c5], 0
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_window_c6], 0
    vpxor        ymm8, ymm6, ymm8
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm2, ymm0
    // 15: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm1, 1
    vextracti128 xmm6, ymm0, 1
    // 16: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm1, ymm0
    // 14: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm4, xmm5, xmm4
    vpunpcklbw   xmm5, xmm7, xmm4
    vpunpckhbw   xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm2, xmm6                           // 16
    vpunpckhqdq  xmm9, xmm2, xmm6                           // 16
    vpxor        xmm5, xmm5, xmm4
    vinserti128  ymm3, ymm3, xmm4, 1
    vpsllq       xmm4, xmm7, 54                             // 16
    vpsrlq       xmm11, xmm9, 10                            // 16
    vinserti128  ymm5, ymm8, xmm5, 1
    // 17: take the second of two elements that lie side by side
    vextracti128 xmm8, ymm3, 1
    vpunpcklqdq  ymm12, ymm3, ymm0                          // 16
    vpunpckhqdq  ymm13, ymm3, ymm0                          // 16
    vextracti128 xmm14, ymm5, 1
    // 16: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  ymm15, ymm5, ymm1
    vpunpckhqdq  ymm16, ymm5, ymm1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm5, ymm3
    vpclmulqdq   ymm17, ymm5, ymm1, 0
    vpxorq       ymm15, ymm15, ymm16
    vpaddq       xmm16, xmm11, xmm11
    vpsllq       xmm18, xmm9, 54
    vpsrlq       xmm19, xmm7, 10
    vpxorq       ymm20, ymm15, ymm12
    vpclmulqdq   ymm21, ymm3, ymm0, 0
    vpternlogq   xmm16, xmm7, xmm4, 150
    vpxorq       xmm4, xmm19, xmm11
    vpxor        xmm2, xmm2, xmm6
    // 18: d = (B*z + x)^2
    vpsrlq       xmm11, xmm9, 37
    // 16: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm19, ymm13, ymm10, 0
    vpternlogq   xmm4, xmm9, xmm18, 150
    vpunpcklqdq  xmm18, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpsllq       xmm6, xmm7, 27                             // 18
    vpclmulqdq   ymm1, ymm5, ymm1, 17
    vpxorq       ymm5, ymm17, ymm21
    vpxorq       xmm16, xmm16, xmm18
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm4, xmm11, xmm11                         // 18
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpxorq       ymm3, ymm17, ymm19
    vinserti32x4 ymm16, ymm16, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm2, ymm2, [rip + .Licelake_gls254_window_c4], 1
    vpternlogq   xmm4, xmm7, xmm6, 150                      // 18
    vpclmulqdq   ymm6, ymm13, ymm10, 17
    vpunpcklqdq  ymm10, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpsllq       xmm5, xmm9, 27                             // 18
    vpsrlq       xmm7, xmm7, 37                             // 18
    vpclmulqdq   ymm13, ymm15, ymm15, 16
    vpxor        ymm0, ymm1, ymm0
    vpxor        xmm7, xmm7, xmm11                          // 18
    vpunpcklqdq  xmm11, xmm14, xmm8                         // 18
    vpunpckhqdq  xmm8, xmm14, xmm8                          // 18
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm1, ymm1, ymm6
    vpternlogq   xmm7, xmm9, xmm5, 150                      // 18
    vpclmulqdq   ymm5, ymm20, ymm20, 16
    vpunpcklqdq  ymm6, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpxor        xmm1, xmm7, xmm8                           // 18
    vpaddq       ymm0, ymm0, ymm0
    vpsrlq       xmm7, xmm1, 32                             // 18
    vpxor        ymm8, ymm13, ymm12
    vpxor        xmm1, xmm1, xmm7                           // 18
    vpsllq       xmm7, xmm1, 32                             // 18
    vgf2p8affineqb xmm9, xmm1, [rip + .Licelake_gls254_window_c7], 0 // 18
    vpxor        ymm5, ymm13, ymm5
    vgf2p8affineqb xmm1, xmm1, [rip + .Licelake_gls254_window_c8], 0 // 18
    vpternlogq   xmm7, xmm4, xmm11, 150                     // 18
    vpunpcklqdq  ymm4, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vgf2p8affineqb xmm8, xmm7, [rip + .Licelake_gls254_window_c5], 0 // 18
    vgf2p8affineqb xmm7, xmm7, [rip + .Licelake_gls254_window_c6], 0 // 18
    vpternlogq   ymm3, ymm5, ymm6, 150
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vpternlogq   ymm4, ymm10, ymm0, 150
    vpsrlq       ymm0, ymm3, 63
    vpternlogq   ymm16, ymm10, ymm5, 150
    vpxor        xmm3, xmm8, xmm9                           // 18
    vpternlogq   ymm2, ymm4, ymm0, 150
    vpxor        xmm0, xmm7, xmm1                           // 18
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vextracti32x4 xmm1, ymm16, 1
    vpsrlq       ymm4, ymm2, 32
    vpunpcklbw   xmm5, xmm3, xmm0                           // 18
    vpunpckhbw   xmm0, xmm3, xmm0                           // 18
    vextracti128 xmm3, ymm2, 1
    vpxor        ymm2, ymm2, ymm4
    vpxor        xmm4, xmm5, xmm0                           // 18
    vpsllq       ymm5, ymm2, 32
    vgf2p8affineqb ymm6, ymm2, [rip + .Licelake_gls254_window_c2], 0
    vgf2p8affineqb ymm2, ymm2, [rip + .Licelake_gls254_window_c3], 0
    vpunpcklqdq  xmm7, xmm4, xmm0
    vpxorq       ymm5, ymm16, ymm5
    vpunpckhqdq  xmm8, xmm4, xmm0
    vpunpcklqdq  xmm9, xmm1, xmm3
    vgf2p8affineqb ymm10, ymm5, [rip + .Licelake_gls254_window_c0], 0
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_window_c1], 0
    vpunpckhqdq  xmm1, xmm1, xmm3
    vinserti128  ymm3, ymm9, [rip + .Licelake_gls254_window_c4], 1
    vpsrlq       xmm11, xmm8, 32
    vpxor        xmm9, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm8, xmm11
    vinserti128  ymm8, ymm9, [rip + .Licelake_gls254_window_c4], 1
    vpxor        xmm0, xmm9, xmm0
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm2, ymm5, ymm2
    vpsllq       xmm5, xmm4, 32
    vgf2p8affineqb xmm9, xmm4, [rip + .Licelake_gls254_window_c7], 0
    vgf2p8affineqb xmm4, xmm4, [rip + .Licelake_gls254_window_c8], 0
    vpunpcklbw   ymm10, ymm6, ymm2
    vpunpckhbw   ymm2, ymm6, ymm2
    vpxor        xmm5, xmm7, xmm5
    vinserti128  ymm1, ymm1, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm0, ymm0, [rip + .Licelake_gls254_window_c4], 1
    vpxor        ymm6, ymm10, ymm2
    vpxor        ymm3, ymm2, ymm3
    vgf2p8affineqb xmm7, xmm5, [rip + .Licelake_gls254_window_c5], 0
    vgf2p8affineqb xmm5, xmm5, [rip + .Licelake_gls254_window_c6], 0
    vpxor        ymm8, ymm6, ymm8
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm2, ymm0
    // 20: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm1, 1
    vextracti128 xmm6, ymm0, 1
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm4, xmm5, xmm4
    vpunpcklbw   xmm5, xmm7, xmm4
    vpunpckhbw   xmm4, xmm7, xmm4
    // 21: bz = B*z
    vpunpcklqdq  xmm7, xmm2, xmm6
    vpunpckhqdq  xmm9, xmm2, xmm6
    vpxor        xmm5, xmm5, xmm4                           // 19
    vinserti128  ymm3, ymm3, xmm4, 1                        // 19
    vpsllq       xmm4, xmm7, 27
    vpsrlq       xmm10, xmm9, 37
    vinserti128  ymm5, ymm8, xmm5, 1                        // 19
    // 22: take the second of two elements that lie side by side
    vextracti128 xmm8, ymm3, 1
    vpsllq       xmm11, xmm9, 27                            // 21
    vpaddq       xmm12, xmm10, xmm10                        // 21
    vextracti128 xmm13, ymm5, 1
    vpsrlq       xmm14, xmm7, 37                            // 21
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm15, ymm5, ymm3
    vpternlogq   xmm12, xmm7, xmm4, 150                     // 21
    vpsrlq       xmm4, xmm9, 10
    vpxor        xmm10, xmm14, xmm10                        // 21
    vpsllq       xmm14, xmm7, 54
    vpsllq       xmm16, xmm9, 54
    vpaddq       xmm17, xmm4, xmm4
    vpternlogq   xmm10, xmm9, xmm11, 150                    // 21
    vpsrlq       xmm11, xmm7, 10
    vpxor        xmm2, xmm2, xmm6
    vpternlogq   xmm17, xmm7, xmm14, 150
    vpunpcklqdq  xmm7, xmm12, xmm10
    vpunpckhqdq  xmm14, xmm12, xmm10
    vpxor        xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm6, xmm2
    vinserti128  ymm1, ymm1, xmm7, 1
    vinserti128  ymm0, ymm0, xmm14, 1
    vpternlogq   xmm4, xmm9, xmm16, 150
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpunpcklqdq  ymm6, ymm5, ymm1
    vpunpckhqdq  ymm7, ymm5, ymm1
    vpunpcklqdq  ymm9, ymm3, ymm0
    vpunpckhqdq  ymm14, ymm3, ymm0
    vpxorq       ymm16, ymm1, ymm0
    vpxor        ymm6, ymm6, ymm7
    vpclmulqdq   ymm7, ymm5, ymm1, 0
    vpxor        ymm9, ymm9, ymm14
    vpxorq       xmm11, xmm17, xmm11
    vpxor        xmm2, xmm4, xmm2
    // 24: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm4, xmm13, xmm8
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm14, ymm6, ymm9
    vpclmulqdq   ymm17, ymm3, ymm0, 0
    vinserti128  ymm11, ymm11, [rip + .Licelake_gls254_window_c4], 1
    vinserti128  ymm2, ymm2, [rip + .Licelake_gls254_window_c4], 1
    vpunpckhqdq  xmm8, xmm13, xmm8                          // 24
    // 25: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vinserti128  ymm12, ymm12, xmm4, 1
    vpclmulqdq   ymm13, ymm15, ymm16, 0                     // 23
    vinserti128  ymm10, ymm10, xmm8, 1
    vmovdqu64    xmm18, [rdx]
    vmovdqu64    xmm19, [rdx + 64]
    vinserti32x4 ymm18, ymm18, xmm19, 1
    vmovdqu64    xmm19, [rdx + 16]
    vmovdqu64    xmm20, [rdx + 80]
    vinserti32x4 ymm19, ymm19, xmm20, 1
    vpclmulqdq   ymm1, ymm5, ymm1, 17                       // 23
    vpxorq       ymm5, ymm7, ymm17                          // 23
    vpunpcklqdq  ymm17, ymm12, ymm18
    vpunpckhqdq  ymm20, ymm12, ymm18
    vpunpcklqdq  ymm21, ymm10, ymm19
    vpclmulqdq   ymm0, ymm3, ymm0, 17                       // 23
    vpxor        ymm3, ymm7, ymm13                          // 23
    vpxorq       ymm7, ymm17, ymm20
    vpunpckhqdq  ymm13, ymm10, ymm19
    vpxorq       ymm17, ymm12, ymm10
    vpclmulqdq   ymm15, ymm15, ymm16, 17                    // 23
    vpunpcklqdq  ymm16, ymm5, ymm3                          // 23
    vpunpckhqdq  ymm3, ymm5, ymm3                           // 23
    vpxorq       ymm5, ymm21, ymm13
    vpxorq       ymm13, ymm18, ymm19
    vpclmulqdq   ymm6, ymm6, ymm6, 16                       // 23
    vpxor        ymm0, ymm1, ymm0                           // 23
    vpxorq       ymm20, ymm7, ymm5
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm1, ymm1, ymm15
    vpclmulqdq   ymm14, ymm14, ymm14, 16
    vpunpcklqdq  ymm15, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpclmulqdq   ymm1, ymm12, ymm18, 0                      // 25
    vpxor        ymm9, ymm6, ymm9
    vpaddq       ymm0, ymm0, ymm0
    vpclmulqdq   ymm12, ymm12, ymm19, 1                     // 25
    vpxor        ymm6, ymm6, ymm14
    vpunpcklqdq  ymm14, ymm9, ymm6
    vpunpckhqdq  ymm6, ymm9, ymm6
    vpclmulqdq   ymm9, ymm7, ymm13, 0                       // 25
    vpternlogq   ymm3, ymm6, ymm15, 150
    vpxor        ymm6, ymm14, ymm6
    vpaddq       ymm14, ymm3, ymm3
    vpternlogq   ymm6, ymm16, ymm0, 150
    vpsrlq       ymm0, ymm3, 63
    vpxor        ymm3, ymm1, ymm12                          // 25
    vpternlogq   ymm11, ymm16, ymm14, 150
    vpclmulqdq   ymm12, ymm10, ymm18, 16                    // 25
    vpternlogq   ymm2, ymm6, ymm0, 150
    // 26: take the second of two elements that lie side by side
    vextracti128 xmm0, ymm11, 1
    vpxor        ymm1, ymm1, ymm9                           // 25
    vpxor        xmm6, xmm2, xmm8                           // 24
    vextracti128 xmm2, ymm2, 1
    vpclmulqdq   ymm8, ymm10, ymm19, 17                     // 25
    vpsrlq       xmm9, xmm6, 32                             // 24
    vpunpcklqdq  ymm10, ymm3, ymm1                          // 25
    vpunpckhqdq  ymm1, ymm3, ymm1                           // 25
    vpxor        xmm3, xmm6, xmm9                           // 24
    vpclmulqdq   ymm6, ymm5, ymm13, 16                      // 25
    vpsllq       xmm9, xmm3, 32                             // 24
    vgf2p8affineqb xmm13, xmm3, [rip + .Licelake_gls254_window_c7], 0 // 24
    vgf2p8affineqb xmm3, xmm3, [rip + .Licelake_gls254_window_c8], 0 // 24
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm14, [rdx + 32]
    vmovdqu      xmm15, [rdx + 96]
    vpxorq       xmm16, xmm14, xmm15
    vpternlogq   xmm9, xmm11, xmm4, 150                     // 24
    vpclmulqdq   ymm4, ymm17, ymm7, 16                      // 25
    vgf2p8affineqb xmm7, xmm9, [rip + .Licelake_gls254_window_c5], 0 // 24
    vgf2p8affineqb xmm9, xmm9, [rip + .Licelake_gls254_window_c6], 0 // 24
    vpxor        ymm8, ymm12, ymm8                          // 25
    vmovdqu      xmm11, [rdx + 48]
    vmovdqu64    xmm18, [rdx + 112]
    vpxorq       xmm19, xmm11, xmm18
    vpclmulqdq   ymm5, ymm17, ymm5, 17                      // 25
    vpxor        ymm6, ymm12, ymm6                          // 25
    vinserti32x4 ymm12, ymm14, xmm16, 1
    vinserti32x4 ymm11, ymm11, xmm19, 1
    vpxor        xmm7, xmm7, xmm13                          // 24
    vpxor        xmm3, xmm9, xmm3                           // 24
    vpclmulqdq   ymm9, ymm20, ymm20, 16                     // 25
    vpunpcklbw   xmm13, xmm7, xmm3                          // 24
    vpunpckhbw   xmm3, xmm7, xmm3                           // 24
    vpunpcklqdq  ymm7, ymm8, ymm6                           // 25
    vpunpckhqdq  ymm6, ymm8, ymm6                           // 25
    vinserti32x4 zmm8, zmm12, xmm15, 2
    vpxor        xmm12, xmm13, xmm3                         // 24
    vpxor        ymm5, ymm4, ymm5                           // 25
    vpaddq       ymm6, ymm6, ymm6                           // 25
    vinserti32x4 zmm11, zmm11, xmm18, 2
    vpunpcklqdq  xmm13, xmm12, xmm3                         // 24
    vpunpckhqdq  xmm3, xmm12, xmm3                          // 24
    vpxorq       zmm12, zmm8, zmm11
    // 24: extended.s = B*(w + x)^2
    vpsllq       xmm14, xmm13, 27
    vpsrlq       xmm15, xmm3, 37
    vpsllq       xmm16, xmm3, 27
    vpsrlq       xmm17, xmm13, 37
    vpxor        ymm4, ymm4, ymm9                           // 25
    vpaddq       xmm9, xmm15, xmm15
    vpxorq       xmm15, xmm17, xmm15
    vpunpcklqdq  ymm17, ymm5, ymm4                          // 25
    vpternlogq   xmm9, xmm13, xmm14, 150
    vpunpckhqdq  ymm4, ymm5, ymm4                           // 25
    vpternlogq   xmm15, xmm3, xmm16, 150
    vpxor        xmm3, xmm9, xmm0                           // 27
    vpternlogq   ymm1, ymm4, ymm7, 150                      // 25
    vpxorq       ymm4, ymm17, ymm4                          // 25
    vpxor        xmm5, xmm15, xmm2                          // 27
    vinserti128  ymm3, ymm9, xmm3, 1                        // 27
    vpaddq       ymm7, ymm1, ymm1                           // 25
    vpternlogq   ymm4, ymm10, ymm6, 150                     // 25
    vpsrlq       ymm1, ymm1, 63                             // 25
    vinserti32x4 zmm0, zmm3, xmm0, 2                        // 27
    vinserti128  ymm3, ymm15, xmm5, 1                       // 27
    vpxor        ymm1, ymm4, ymm1                           // 25
    vpunpcklqdq  zmm4, zmm0, zmm8                           // 27
    vinserti32x4 zmm2, zmm3, xmm2, 2                        // 27
    vpsrlq       ymm3, ymm1, 32                             // 25
    vpunpckhqdq  zmm5, zmm0, zmm8                           // 27
    vpunpcklqdq  zmm6, zmm2, zmm11                          // 27
    vpxor        ymm1, ymm1, ymm3                           // 25
    vpxorq       zmm3, zmm4, zmm5                           // 27
    vpunpckhqdq  zmm4, zmm2, zmm11                          // 27
    vpsllq       ymm5, ymm1, 32                             // 25
    vgf2p8affineqb ymm9, ymm1, [rip + .Licelake_gls254_window_c2], 0 // 25
    vgf2p8affineqb ymm1, ymm1, [rip + .Licelake_gls254_window_c3], 0 // 25
    vpxorq       zmm4, zmm6, zmm4                           // 27
    vpternlogq   ymm5, ymm10, ymm7, 150                     // 25
    vpxorq       zmm6, zmm0, zmm2                           // 27
    vpxorq       zmm7, zmm3, zmm4                           // 27
    vgf2p8affineqb ymm10, ymm5, [rip + .Licelake_gls254_window_c0], 0 // 25
    vgf2p8affineqb ymm5, ymm5, [rip + .Licelake_gls254_window_c1], 0 // 25
    vpclmulqdq   zmm13, zmm0, zmm8, 0                       // 27
    vpclmulqdq   zmm0, zmm0, zmm11, 1                       // 27
    vpxor        ymm9, ymm10, ymm9                          // 25
    vpxor        ymm1, ymm5, ymm1                           // 25
    vpclmulqdq   zmm5, zmm3, zmm12, 0                       // 27
    vpunpcklbw   ymm10, ymm9, ymm1                          // 25
    vpunpckhbw   ymm1, ymm9, ymm1                           // 25
    vpclmulqdq   zmm8, zmm2, zmm8, 16                       // 27
    vpxor        ymm9, ymm10, ymm1                          // 25
    vpxorq       zmm0, zmm13, zmm0                          // 27
    vpunpcklqdq  ymm10, ymm9, ymm1                          // 25
    vpunpckhqdq  ymm1, ymm9, ymm1                           // 25
    vpclmulqdq   zmm2, zmm2, zmm11, 17                      // 27
    // 25: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpsrlq       ymm9, ymm1, 37
    vpsllq       ymm11, ymm10, 27
    vpsllq       ymm14, ymm1, 27
    vpsrlq       ymm15, ymm10, 37
    vpaddq       ymm16, ymm9, ymm9
    vpxorq       zmm5, zmm13, zmm5                          // 27
    vpxor        ymm9, ymm15, ymm9
    vpternlogq   ymm16, ymm10, ymm11, 150
    vpclmulqdq   zmm10, zmm4, zmm12, 16                     // 27
    vpternlogq   ymm9, ymm1, ymm14, 150
    vextracti32x4 xmm1, ymm16, 1
    vpunpcklqdq  zmm11, zmm0, zmm5                          // 27
    vextracti128 xmm12, ymm9, 1
    vpxorq       zmm2, zmm8, zmm2                           // 27
    vpclmulqdq   zmm3, zmm6, zmm3, 16                       // 27
    vpunpckhqdq  zmm0, zmm0, zmm5                           // 27
    // 28: z = f + g
    vpxorq       xmm5, xmm16, xmm1
    // 29: s, t = (ss + e)*g + (d + e)*f, x*z
    vinserti32x4 ymm1, ymm1, xmm16, 1
    vpclmulqdq   zmm4, zmm6, zmm4, 17                       // 27
    vpxorq       zmm6, zmm8, zmm10                          // 27
    vpxor        xmm8, xmm9, xmm12                          // 28
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm7, zmm7, zmm7, 16                       // 27
    vpunpcklqdq  zmm10, zmm2, zmm6                          // 27
    vpunpckhqdq  zmm2, zmm2, zmm6                           // 27
    vinserti128  ymm6, ymm12, xmm9, 1
    vpaddq       zmm2, zmm2, zmm2                           // 27
    vpxorq       zmm4, zmm3, zmm4                           // 27
    vinserti32x4 zmm6, zmm6, xmm8, 2
    vpxorq       zmm9, zmm1, zmm6
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm3, zmm3, zmm7
    vpunpcklqdq  zmm7, zmm4, zmm3
    vpunpckhqdq  zmm3, zmm4, zmm3
    vpternlogq   zmm0, zmm3, zmm10, 150
    vpxorq       zmm3, zmm7, zmm3
    vpaddq       zmm4, zmm0, zmm0
    vpternlogq   zmm3, zmm11, zmm2, 150
    vpxorq       zmm2, zmm11, zmm4
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 xmm4, zmm2, 1
    vpxorq       zmm0, zmm3, zmm0
    vextracti32x4 xmm3, zmm2, 2
    vextracti32x4 xmm7, zmm0, 1
    vextracti32x4 xmm10, zmm0, 2
    // 30: store r
    vpunpcklqdq  xmm11, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    // 31: x = d + ss
    vpxor        xmm8, xmm4, xmm2
    vpxor        xmm12, xmm7, xmm0
    // 32: e = (u + 1)*tt
    vpunpcklqdq  xmm13, xmm3, xmm10
    vpunpckhqdq  xmm3, xmm3, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm12                         // 30
    vpunpckhqdq  xmm14, xmm8, xmm12                         // 30
    vpxor        xmm3, xmm13, xmm3
    vmovdqu      [rdi], xmm10                               // 30
    vpunpcklqdq  xmm10, xmm3, xmm13                         // 29
    vpunpckhqdq  xmm3, xmm3, xmm13                          // 29
    vmovdqu      [rdi + 16], xmm14                          // 30
    // 29: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm10
    vpxor        xmm3, xmm7, xmm3
    vinserti128  ymm2, ymm2, xmm4, 1
    vinserti128  ymm0, ymm0, xmm3, 1
    vinserti32x4 zmm2, zmm2, xmm8, 2
    vinserti32x4 zmm0, zmm0, xmm12, 2
    vpunpcklqdq  zmm3, zmm2, zmm1
    vpunpckhqdq  zmm4, zmm2, zmm1
    vpunpcklqdq  zmm7, zmm0, zmm6
    vpxorq       zmm3, zmm3, zmm4
    vpunpckhqdq  zmm4, zmm0, zmm6
    vpxorq       zmm8, zmm2, zmm0
    vpxorq       zmm4, zmm7, zmm4
    vpclmulqdq   zmm7, zmm2, zmm1, 0
    vpxorq       zmm10, zmm3, zmm4
    vpclmulqdq   zmm1, zmm2, zmm1, 17
    vpclmulqdq   zmm2, zmm3, zmm3, 16
    vpclmulqdq   zmm3, zmm0, zmm6, 0
    vpxorq       zmm1, zmm7, zmm1
    vpclmulqdq   zmm0, zmm0, zmm6, 17
    vpxorq       zmm2, zmm7, zmm2
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpunpcklqdq  zmm6, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpclmulqdq   zmm2, zmm8, zmm9, 0
    vpxorq       zmm0, zmm3, zmm0
    vpclmulqdq   zmm7, zmm8, zmm9, 17
    vpxorq       zmm3, zmm3, zmm4
    vpclmulqdq   zmm4, zmm10, zmm10, 16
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
    // 30: store r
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
    .type gharial_icelake_gls254_window, %function
    .size gharial_icelake_gls254_window, . - gharial_icelake_gls254_window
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
.Licelake_gls254_window_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 32
.Licelake_gls254_window_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 32
.Licelake_gls254_window_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 32
.Licelake_gls254_window_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_window_c4:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_window_c7:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_window_c8:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_window_c5:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_window_c6:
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
