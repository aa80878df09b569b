// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, p, q):
// r = 2*p + q.
//
// void gharial_icelake_gls254_fold_each(gls254_extended r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     697 instructions (90 vpclmulqdq) with loops counted once, 31 vector registers, no
//          stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_fold_each _gharial_icelake_gls254_fold_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_fold_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_fold_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_fold_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_fold_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_fold_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_fold_each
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    imul         r11, r11, 128
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    imul         r9, r9, 128
    and          r10, r8
    // 2: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    add          r10, 3                                     // 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r11 + 64], 1
    imul         r10, r10, 128                              // 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r11 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r11 + 96], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm4, zmm4, [rsi + r9 + 64], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 64], 3
    vinserti32x4 zmm5, zmm5, [rsi + r9 + 80], 2
    vinserti32x4 zmm6, zmm6, [rsi + r9 + 96], 2
    vinserti32x4 zmm5, zmm5, [rsi + r10 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r10 + 96], 3
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r11 + 112], 1
    vmovdqu      xmm8, [rdx]
    vinserti128  ymm8, ymm8, [rdx + r11], 1
    vmovdqu      xmm9, [rdx + 16]
    vinserti128  ymm9, ymm9, [rdx + r11 + 16], 1
    vmovdqu      xmm10, [rdx + 32]
    vinserti128  ymm10, ymm10, [rdx + r11 + 32], 1
    vinserti32x4 zmm7, zmm7, [rsi + r9 + 112], 2
    vinserti32x4 zmm8, zmm8, [rdx + r9], 2
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 112], 3
    vinserti32x4 zmm8, zmm8, [rdx + r10], 3
    vinserti32x4 zmm9, zmm9, [rdx + r9 + 16], 2
    vinserti32x4 zmm10, zmm10, [rdx + r9 + 32], 2
    vinserti32x4 zmm9, zmm9, [rdx + r10 + 16], 3
    vinserti32x4 zmm10, zmm10, [rdx + r10 + 32], 3
    vmovdqu      xmm11, [rdx + 48]
    vinserti128  ymm11, ymm11, [rdx + r11 + 48], 1
    vmovdqu      xmm12, [rdx + 64]
    vinserti128  ymm12, ymm12, [rdx + r11 + 64], 1
    vmovdqu      xmm13, [rdx + 80]
    vinserti128  ymm13, ymm13, [rdx + r11 + 80], 1
    vmovdqu      xmm14, [rdx + 96]
    vinserti128  ymm14, ymm14, [rdx + r11 + 96], 1
    vinserti32x4 zmm11, zmm11, [rdx + r9 + 48], 2
    vinserti32x4 zmm12, zmm12, [rdx + r9 + 64], 2
    vinserti32x4 zmm11, zmm11, [rdx + r10 + 48], 3
    vinserti32x4 zmm12, zmm12, [rdx + r10 + 64], 3
    vinserti32x4 zmm13, zmm13, [rdx + r9 + 80], 2
    vinserti32x4 zmm14, zmm14, [rdx + r9 + 96], 2
    vinserti32x4 zmm13, zmm13, [rdx + r10 + 80], 3
    vinserti32x4 zmm14, zmm14, [rdx + r10 + 96], 3
    vmovdqu      xmm15, [rdx + 112]
    vinserti128  ymm15, ymm15, [rdx + r11 + 112], 1
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm4, zmm0, zmm4
    vpxorq       zmm5, zmm1, zmm5
    vinserti32x4 zmm15, zmm15, [rdx + r9 + 112], 2          // 2
    vpunpcklqdq  zmm16, zmm4, zmm5
    vinserti32x4 zmm15, zmm15, [rdx + r10 + 112], 3         // 2
    vpunpckhqdq  zmm4, zmm4, zmm5
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpsrlq       zmm17, zmm4, 32
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpxorq       zmm1, zmm4, zmm17
    vpsrlq       zmm4, zmm0, 32
    vpsllq       zmm17, zmm1, 32
    vgf2p8affineqb zmm18, zmm1, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm16, zmm16, zmm17
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm17, zmm16, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_fold_each_c1], 0
    vpxorq       zmm0, zmm0, zmm4
    // 4: y = b_x2 + (p.s + u*p.t)
    vpxorq       zmm2, zmm2, zmm7
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       zmm4, zmm0, 32
    vgf2p8affineqb zmm19, zmm0, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm17, zmm17, zmm18
    vpxorq       zmm1, zmm16, zmm1
    vpxorq       zmm4, zmm5, zmm4
    vpunpcklbw   zmm5, zmm17, zmm1
    vpunpckhbw   zmm1, zmm17, zmm1
    vgf2p8affineqb zmm16, zmm4, [rip + .Licelake_gls254_fold_each_c0], 0
    vpxorq       zmm5, zmm5, zmm1
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_fold_each_c1], 0
    vpunpcklqdq  zmm17, zmm5, zmm1
    vpunpckhqdq  zmm1, zmm5, zmm1
    vpsllq       zmm5, zmm17, 27
    vpsrlq       zmm18, zmm1, 37
    vpsllq       zmm20, zmm1, 27
    vpaddq       zmm21, zmm18, zmm18
    vpsrlq       zmm22, zmm17, 37
    vpternlogq   zmm21, zmm17, zmm5, 150
    vpxorq       zmm5, zmm22, zmm18
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_fold_each_c3], 0
    vpternlogq   zmm5, zmm1, zmm20, 150
    vpxorq       zmm1, zmm16, zmm19
    vpternlogq   zmm3, zmm6, zmm7, 150                      // 4
    // 5: z, x = p.t^2, d^2
    vpunpcklqdq  zmm16, zmm6, zmm7
    vpunpcklqdq  zmm17, zmm2, zmm3                          // 4
    vpxorq       zmm0, zmm4, zmm0                           // 3
    vpunpckhqdq  zmm2, zmm2, zmm3                           // 4
    vpunpcklbw   zmm3, zmm1, zmm0                           // 3
    vpunpckhbw   zmm0, zmm1, zmm0                           // 3
    vpunpckhqdq  zmm1, zmm6, zmm7
    vpxorq       zmm3, zmm3, zmm0                           // 3
    vpsrlq       zmm4, zmm1, 32
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm6, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vpsllq       zmm3, zmm6, 27
    vpsrlq       zmm7, zmm0, 37
    vpsllq       zmm18, zmm0, 27
    vpaddq       zmm19, zmm7, zmm7
    vpsrlq       zmm20, zmm6, 37
    vpternlogq   zmm19, zmm6, zmm3, 150
    vpxorq       zmm3, zmm20, zmm7
    vpxorq       zmm6, zmm19, zmm17                         // 4
    vpternlogq   zmm3, zmm0, zmm18, 150
    vpxorq       zmm0, zmm1, zmm4                           // 5
    vpxorq       zmm2, zmm3, zmm2                           // 4
    // 5: z, x = p.t^2, d^2
    vpsllq       zmm3, zmm0, 32
    vgf2p8affineqb zmm4, zmm0, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm3, zmm16, zmm3
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm7, zmm3, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_fold_each_c1], 0
    vpsrlq       zmm17, zmm5, 32
    // 6: pair y with x, and y + d + T with z
    vpternlogq   zmm16, zmm6, zmm21, 150
    vpxorq       zmm17, zmm5, zmm17                         // 5
    vpternlogq   zmm1, zmm2, zmm5, 150
    // 5: z, x = p.t^2, d^2
    vpxorq       zmm4, zmm7, zmm4
    vpxorq       zmm0, zmm3, zmm0
    vpsllq       zmm3, zmm17, 32
    vpunpcklbw   zmm5, zmm4, zmm0
    vpunpckhbw   zmm0, zmm4, zmm0
    vpxorq       zmm3, zmm21, zmm3
    vpxorq       zmm4, zmm5, zmm0
    vgf2p8affineqb zmm5, zmm3, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm7, zmm17, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm17, [rip + .Licelake_gls254_fold_each_c3], 0
    // 7: bz = B*z
    vpunpcklqdq  zmm18, zmm4, zmm0
    vpunpckhqdq  zmm19, zmm4, zmm0
    vpsllq       zmm20, zmm18, 27
    vpsrlq       zmm21, zmm19, 37
    vpxorq       zmm5, zmm5, zmm7                           // 5
    vpxorq       zmm3, zmm3, zmm17                          // 5
    vpaddq       zmm7, zmm21, zmm21
    vpunpcklbw   zmm17, zmm5, zmm3                          // 5
    vpunpckhbw   zmm3, zmm5, zmm3                           // 5
    vpternlogq   zmm7, zmm18, zmm20, 150
    vpxorq       zmm5, zmm17, zmm3                          // 5
    vpsllq       zmm17, zmm19, 27
    vpsrlq       zmm20, zmm18, 37
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm22, zmm6, zmm16
    vpxorq       zmm20, zmm20, zmm21                        // 7
    vpunpckhqdq  zmm21, zmm6, zmm16
    vpternlogq   zmm20, zmm19, zmm17, 150                   // 7
    vpxorq       zmm17, zmm22, zmm21
    vpunpcklqdq  zmm21, zmm2, zmm1
    vpunpckhqdq  zmm22, zmm2, zmm1
    vpxorq       zmm23, zmm6, zmm2
    vpxorq       zmm21, zmm21, zmm22
    vpxorq       zmm22, zmm16, zmm1
    vpxorq       zmm24, zmm17, zmm21
    vpclmulqdq   zmm25, zmm6, zmm16, 0
    vpunpcklqdq  zmm26, zmm5, zmm7
    vpunpckhqdq  zmm27, zmm5, zmm7
    vpclmulqdq   zmm6, zmm6, zmm16, 17
    vpxorq       zmm16, zmm26, zmm27
    vpunpcklqdq  zmm26, zmm3, zmm20
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpunpckhqdq  zmm27, zmm3, zmm20
    vpxorq       zmm28, zmm5, zmm3
    vpclmulqdq   zmm29, zmm2, zmm1, 0
    vpxorq       zmm6, zmm25, zmm6
    vpxorq       zmm26, zmm26, zmm27
    vpclmulqdq   zmm1, zmm2, zmm1, 17
    vpxorq       zmm2, zmm25, zmm17
    vpxorq       zmm17, zmm16, zmm26
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpunpcklqdq  zmm25, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    vpclmulqdq   zmm6, zmm23, zmm22, 0
    vpxorq       zmm1, zmm29, zmm1
    vpxorq       zmm27, zmm7, zmm20
    vpclmulqdq   zmm22, zmm23, zmm22, 17
    vpxorq       zmm21, zmm29, zmm21
    vpsrlq       zmm23, zmm19, 10
    vpclmulqdq   zmm24, zmm24, zmm24, 16
    vpunpcklqdq  zmm29, zmm1, zmm21
    vpunpckhqdq  zmm1, zmm1, zmm21
    vpclmulqdq   zmm21, zmm5, zmm7, 0
    vpxorq       zmm22, zmm6, zmm22
    vpaddq       zmm1, zmm1, zmm1
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm6, zmm6, zmm24
    vpsllq       zmm24, zmm18, 54
    vpunpcklqdq  zmm30, zmm22, zmm6
    vpunpckhqdq  zmm6, zmm22, zmm6
    vpxorq       zmm4, zmm4, zmm0
    vpternlogq   zmm2, zmm6, zmm29, 150
    vpxorq       zmm6, zmm30, zmm6
    vpaddq       zmm22, zmm2, zmm2
    vpternlogq   zmm6, zmm25, zmm1, 150
    vpsrlq       zmm1, zmm2, 63
    vpclmulqdq   zmm2, zmm3, zmm7, 16
    vpaddq       zmm29, zmm23, zmm23
    vpclmulqdq   zmm30, zmm28, zmm16, 16
    vpternlogq   zmm29, zmm18, zmm24, 150
    vpsrlq       zmm18, zmm18, 10
    vpclmulqdq   zmm16, zmm16, zmm27, 0
    vpxorq       zmm2, zmm21, zmm2
    vpxorq       zmm18, zmm18, zmm23
    vpclmulqdq   zmm23, zmm5, zmm20, 1
    vpxorq       zmm21, zmm21, zmm30
    vpsllq       zmm24, zmm19, 54
    vpclmulqdq   zmm30, zmm3, zmm20, 17
    vpxorq       zmm17, zmm16, zmm17
    vpternlogq   zmm18, zmm19, zmm24, 150
    vpclmulqdq   zmm19, zmm28, zmm26, 17
    vpclmulqdq   zmm24, zmm26, zmm27, 16
    vpxorq       zmm26, zmm23, zmm30
    vpxorq       zmm19, zmm23, zmm19
    vpunpcklqdq  zmm23, zmm2, zmm21
    vpunpckhqdq  zmm2, zmm2, zmm21
    vpunpcklqdq  zmm21, zmm26, zmm19
    vpxorq       zmm16, zmm16, zmm24
    vpunpckhqdq  zmm19, zmm26, zmm19
    vpunpcklqdq  zmm24, zmm16, zmm17
    vpunpckhqdq  zmm16, zmm16, zmm17
    vpaddq       zmm17, zmm19, zmm19
    vpternlogq   zmm2, zmm16, zmm21, 150
    vpxorq       zmm16, zmm24, zmm16
    vpaddq       zmm19, zmm2, zmm2
    vpternlogq   zmm16, zmm23, zmm17, 150
    vpxorq       zmm17, zmm23, zmm19
    vpsrlq       zmm2, zmm2, 63
    vpunpcklqdq  zmm19, zmm0, zmm4
    vpxorq       zmm2, zmm16, zmm2
    vpunpckhqdq  zmm0, zmm0, zmm4
    vpxorq       zmm4, zmm29, zmm19
    vpxorq       zmm0, zmm18, zmm0
    vpternlogq   zmm4, zmm25, zmm22, 150
    vpternlogq   zmm0, zmm6, zmm1, 150
    // 9: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm1, zmm5, zmm3
    vpunpckhqdq  zmm6, zmm5, zmm3
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm16, zmm7, zmm8
    vpxorq       zmm0, zmm0, zmm6                           // 9
    vpunpckhqdq  zmm6, zmm7, zmm8
    vpsrlq       zmm18, zmm0, 32                            // 9
    vpxorq       zmm6, zmm16, zmm6
    vpxorq       zmm0, zmm0, zmm18                          // 9
    vpunpcklqdq  zmm16, zmm20, zmm9
    // 9: extended.s = B*(w + x)^2
    vpsllq       zmm18, zmm0, 32
    vgf2p8affineqb zmm19, zmm0, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm18, zmm4, zmm1, 150
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm1, zmm18, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm4, zmm18, [rip + .Licelake_gls254_fold_each_c1], 0
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpckhqdq  zmm18, zmm20, zmm9
    vpxorq       zmm21, zmm8, zmm9
    vpxorq       zmm16, zmm16, zmm18
    vpclmulqdq   zmm18, zmm7, zmm8, 0
    vpxorq       zmm1, zmm1, zmm19                          // 9
    vpxorq       zmm0, zmm4, zmm0                           // 9
    vpxorq       zmm4, zmm6, zmm16
    vpunpcklbw   zmm19, zmm1, zmm0                          // 9
    vpunpckhbw   zmm0, zmm1, zmm0                           // 9
    vpclmulqdq   zmm1, zmm7, zmm9, 1
    vpxorq       zmm7, zmm19, zmm0                          // 9
    vpunpcklqdq  zmm19, zmm5, zmm12
    // 9: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm22, zmm7, zmm0
    vpunpckhqdq  zmm0, zmm7, zmm0
    vpsllq       zmm7, zmm22, 27
    vpsrlq       zmm23, zmm0, 37
    vpsllq       zmm24, zmm0, 27
    vpaddq       zmm25, zmm23, zmm23
    vpsrlq       zmm26, zmm22, 37
    vpternlogq   zmm25, zmm22, zmm7, 150
    vpxorq       zmm7, zmm26, zmm23
    vpclmulqdq   zmm22, zmm6, zmm21, 0                      // 10
    vpternlogq   zmm7, zmm0, zmm24, 150
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       zmm0, zmm18, zmm1
    vpclmulqdq   zmm1, zmm20, zmm8, 16
    vpunpckhqdq  zmm8, zmm5, zmm12
    vpunpcklqdq  zmm23, zmm3, zmm13
    vpclmulqdq   zmm9, zmm20, zmm9, 17
    vpxorq       zmm18, zmm18, zmm22
    vpxorq       zmm8, zmm19, zmm8
    vpclmulqdq   zmm19, zmm16, zmm21, 16
    vpunpcklqdq  zmm20, zmm0, zmm18
    vpunpckhqdq  zmm0, zmm0, zmm18
    vpclmulqdq   zmm6, zmm27, zmm6, 16
    vpxorq       zmm9, zmm1, zmm9
    vpunpckhqdq  zmm18, zmm3, zmm13
    vpclmulqdq   zmm16, zmm27, zmm16, 17
    vpxorq       zmm1, zmm1, zmm19
    vpxorq       zmm18, zmm23, zmm18
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpunpcklqdq  zmm19, zmm9, zmm1
    vpunpckhqdq  zmm1, zmm9, zmm1
    vpxorq       zmm9, zmm8, zmm18
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm16, zmm6, zmm16
    vpxorq       zmm21, zmm12, zmm13
    vpclmulqdq   zmm22, zmm5, zmm12, 0
    vpxorq       zmm4, zmm6, zmm4
    vpunpcklqdq  zmm6, zmm16, zmm4
    vpunpckhqdq  zmm4, zmm16, zmm4
    vpclmulqdq   zmm16, zmm3, zmm13, 0
    vpternlogq   zmm0, zmm4, zmm19, 150
    vpxorq       zmm4, zmm6, zmm4
    vpaddq       zmm6, zmm0, zmm0
    vpternlogq   zmm4, zmm20, zmm1, 150
    vpsrlq       zmm0, zmm0, 63
    vpclmulqdq   zmm1, zmm28, zmm21, 0
    vpxorq       zmm0, zmm4, zmm0
    vpxorq       zmm4, zmm22, zmm16
    vpclmulqdq   zmm5, zmm5, zmm12, 17
    vpsrlq       zmm12, zmm0, 32
    vpclmulqdq   zmm3, zmm3, zmm13, 17
    vpxorq       zmm1, zmm22, zmm1
    vpxorq       zmm0, zmm0, zmm12
    vpclmulqdq   zmm12, zmm28, zmm21, 17
    vpunpcklqdq  zmm13, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    vpclmulqdq   zmm4, zmm8, zmm8, 16
    vpxorq       zmm3, zmm5, zmm3
    vpsllq       zmm8, zmm0, 32
    vpclmulqdq   zmm16, zmm18, zmm18, 16
    vpxorq       zmm5, zmm5, zmm12
    vpternlogq   zmm8, zmm20, zmm6, 150
    vpclmulqdq   zmm6, zmm9, zmm9, 16
    vpunpcklqdq  zmm9, zmm3, zmm5
    vpunpckhqdq  zmm3, zmm3, zmm5
    vgf2p8affineqb zmm5, zmm8, [rip + .Licelake_gls254_fold_each_c0], 0
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm12, zmm4, zmm16
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm16, zmm0, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm4, zmm4, zmm6
    // 11: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm6, zmm25, zmm17
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm18, zmm12, zmm4
    vpunpckhqdq  zmm4, zmm12, zmm4
    vpxorq       zmm5, zmm5, zmm16
    vpternlogq   zmm1, zmm4, zmm9, 150
    vpxorq       zmm4, zmm18, zmm4
    vpaddq       zmm9, zmm1, zmm1
    vpternlogq   zmm4, zmm13, zmm3, 150
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm0, zmm8, zmm0
    vpxorq       zmm1, zmm4, zmm1
    vpunpcklbw   zmm3, zmm5, zmm0
    vpunpckhbw   zmm0, zmm5, zmm0
    vpsrlq       zmm4, zmm1, 32
    vpxorq       zmm3, zmm3, zmm0
    vpxorq       zmm1, zmm1, zmm4
    vpunpcklqdq  zmm4, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vpsllq       zmm3, zmm4, 27
    vpsrlq       zmm5, zmm0, 37
    vpsllq       zmm8, zmm0, 27
    vpaddq       zmm12, zmm5, zmm5
    vpsrlq       zmm16, zmm4, 37
    vpternlogq   zmm12, zmm4, zmm3, 150
    vpxorq       zmm3, zmm16, zmm5
    vpsllq       zmm4, zmm1, 32
    vpternlogq   zmm3, zmm0, zmm8, 150
    vpternlogq   zmm4, zmm13, zmm9, 150
    vgf2p8affineqb zmm0, zmm1, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm5, zmm4, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm8, zmm7, zmm2                           // 11
    vpxorq       zmm9, zmm10, zmm14                         // 11
    vpxorq       zmm13, zmm11, zmm15                        // 11
    vpxorq       zmm0, zmm5, zmm0
    vpunpcklqdq  zmm5, zmm25, zmm10                         // 11
    vpxorq       zmm1, zmm4, zmm1
    vpunpckhqdq  zmm4, zmm25, zmm10                         // 11
    vpunpcklbw   zmm16, zmm0, zmm1
    vpunpckhbw   zmm0, zmm0, zmm1
    vpxorq       zmm1, zmm5, zmm4                           // 11
    vpxorq       zmm4, zmm16, zmm0
    vpunpcklqdq  zmm5, zmm7, zmm11                          // 11
    vpunpcklqdq  zmm16, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpsllq       zmm4, zmm16, 27
    vpsrlq       zmm18, zmm0, 37
    vpsllq       zmm19, zmm0, 27
    vpaddq       zmm20, zmm18, zmm18
    vpsrlq       zmm21, zmm16, 37
    vpternlogq   zmm20, zmm16, zmm4, 150
    vpxorq       zmm4, zmm21, zmm18
    vpunpckhqdq  zmm16, zmm7, zmm11                         // 11
    vpternlogq   zmm4, zmm0, zmm19, 150
    // 11: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm0, zmm5, zmm16
    vpxorq       zmm5, zmm25, zmm7
    vpxorq       zmm16, zmm1, zmm0
    vpxorq       zmm18, zmm10, zmm11
    vpclmulqdq   zmm19, zmm25, zmm10, 0
    vpunpcklqdq  zmm21, zmm6, zmm9
    vpunpckhqdq  zmm22, zmm6, zmm9
    vpclmulqdq   zmm23, zmm25, zmm11, 1
    vpxorq       zmm21, zmm21, zmm22
    vpunpcklqdq  zmm22, zmm8, zmm13
    vpclmulqdq   zmm24, zmm1, zmm18, 0
    vpunpckhqdq  zmm25, zmm8, zmm13
    vpxorq       zmm26, zmm6, zmm8
    vpclmulqdq   zmm10, zmm7, zmm10, 16
    vpxorq       zmm23, zmm19, zmm23
    vpxorq       zmm22, zmm22, zmm25
    vpclmulqdq   zmm7, zmm7, zmm11, 17
    vpxorq       zmm11, zmm19, zmm24
    vpxorq       zmm19, zmm21, zmm22
    vpclmulqdq   zmm18, zmm0, zmm18, 16
    vpunpcklqdq  zmm24, zmm23, zmm11
    vpunpckhqdq  zmm11, zmm23, zmm11
    vpclmulqdq   zmm1, zmm5, zmm1, 16
    vpxorq       zmm7, zmm10, zmm7
    vpxorq       zmm23, zmm9, zmm13
    vpclmulqdq   zmm0, zmm5, zmm0, 17
    vpxorq       zmm5, zmm10, zmm18
    vpunpcklqdq  zmm10, zmm17, zmm14
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm18, zmm7, zmm5
    vpunpckhqdq  zmm5, zmm7, zmm5
    vpclmulqdq   zmm7, zmm6, zmm9, 0
    vpxorq       zmm0, zmm1, zmm0
    vpaddq       zmm5, zmm5, zmm5
    vpclmulqdq   zmm6, zmm6, zmm13, 1
    vpxorq       zmm1, zmm1, zmm16
    vpunpckhqdq  zmm16, zmm17, zmm14
    vpunpcklqdq  zmm25, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpclmulqdq   zmm1, zmm21, zmm23, 0
    vpternlogq   zmm11, zmm0, zmm18, 150
    vpxorq       zmm0, zmm25, zmm0
    vpaddq       zmm18, zmm11, zmm11
    vpternlogq   zmm0, zmm24, zmm5, 150
    vpxorq       zmm5, zmm24, zmm18
    vpsrlq       zmm11, zmm11, 63
    vpxorq       zmm6, zmm7, zmm6
    vpxorq       zmm0, zmm0, zmm11
    vpxorq       zmm1, zmm7, zmm1
    vpclmulqdq   zmm7, zmm8, zmm9, 16
    vpunpcklqdq  zmm9, zmm6, zmm1
    vpunpckhqdq  zmm1, zmm6, zmm1
    vpclmulqdq   zmm6, zmm8, zmm13, 17
    vpxorq       zmm8, zmm10, zmm16
    vpunpcklqdq  zmm10, zmm2, zmm15
    vpclmulqdq   zmm11, zmm22, zmm23, 16
    vpunpckhqdq  zmm13, zmm2, zmm15
    vpxorq       zmm16, zmm17, zmm2
    vpclmulqdq   zmm18, zmm26, zmm21, 16
    vpxorq       zmm6, zmm7, zmm6
    vpxorq       zmm10, zmm10, zmm13
    vpclmulqdq   zmm13, zmm26, zmm22, 17
    vpxorq       zmm7, zmm7, zmm11
    vpxorq       zmm11, zmm8, zmm10
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpunpcklqdq  zmm21, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpxorq       zmm7, zmm14, zmm15
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm13, zmm18, zmm13
    vpclmulqdq   zmm22, zmm17, zmm14, 0
    // 12: z = f + g
    vpxorq       zmm23, zmm12, zmm20
    // 11: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm18, zmm18, zmm19
    vpclmulqdq   zmm17, zmm17, zmm15, 1
    vpunpcklqdq  zmm19, zmm13, zmm18
    vpunpckhqdq  zmm13, zmm13, zmm18
    vpclmulqdq   zmm18, zmm8, zmm7, 0
    vpternlogq   zmm1, zmm13, zmm21, 150
    vpxorq       zmm13, zmm19, zmm13
    vpaddq       zmm19, zmm1, zmm1
    vpternlogq   zmm13, zmm9, zmm6, 150
    vpxorq       zmm6, zmm9, zmm19
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm9, zmm22, zmm17
    vpxorq       zmm1, zmm13, zmm1
    vpxorq       zmm13, zmm22, zmm18
    vpclmulqdq   zmm14, zmm2, zmm14, 16
    vpunpcklqdq  zmm17, zmm9, zmm13
    vpunpckhqdq  zmm9, zmm9, zmm13
    vpclmulqdq   zmm2, zmm2, zmm15, 17
    // 13: x = d + ss
    vpxorq       zmm13, zmm6, zmm5
    vpxorq       zmm15, zmm1, zmm0
    vpclmulqdq   zmm7, zmm10, zmm7, 16                      // 11
    vpxorq       zmm18, zmm3, zmm4                          // 12
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm19, zmm20, zmm4
    vpclmulqdq   zmm8, zmm16, zmm8, 16                      // 11
    vpxorq       zmm2, zmm14, zmm2                          // 11
    vpxorq       zmm21, zmm12, zmm3
    // 11: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm10, zmm16, zmm10, 17
    vpxorq       zmm7, zmm14, zmm7
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpunpcklqdq  zmm14, zmm2, zmm7
    vpunpckhqdq  zmm2, zmm2, zmm7
    vpaddq       zmm2, zmm2, zmm2
    vpxorq       zmm7, zmm8, zmm10
    vpxorq       zmm8, zmm8, zmm11
    vpunpcklqdq  zmm10, zmm7, zmm8
    vpunpckhqdq  zmm7, zmm7, zmm8
    vpternlogq   zmm9, zmm7, zmm14, 150
    vpxorq       zmm7, zmm10, zmm7
    vpaddq       zmm8, zmm9, zmm9
    vpternlogq   zmm7, zmm17, zmm2, 150
    vpxorq       zmm2, zmm17, zmm8
    vpsrlq       zmm8, zmm9, 63
    vpxorq       zmm7, zmm7, zmm8
    // 15: e = (u + 1)*tt
    vpunpcklqdq  zmm8, zmm2, zmm7
    vpunpckhqdq  zmm2, zmm2, zmm7
    vpxorq       zmm2, zmm8, zmm2
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm7, zmm2, zmm8
    vpunpckhqdq  zmm2, zmm2, zmm8
    vpxorq       zmm5, zmm5, zmm7
    vpxorq       zmm0, zmm0, zmm2
    vpxorq       zmm6, zmm6, zmm7
    vpxorq       zmm1, zmm1, zmm2
    vpunpcklqdq  zmm2, zmm5, zmm20
    vpunpckhqdq  zmm7, zmm5, zmm20
    vpunpcklqdq  zmm8, zmm0, zmm4
    vpxorq       zmm2, zmm2, zmm7
    vpunpckhqdq  zmm7, zmm0, zmm4
    vpxorq       zmm9, zmm5, zmm0
    vpxorq       zmm7, zmm8, zmm7
    vpclmulqdq   zmm8, zmm5, zmm20, 0
    vpxorq       zmm10, zmm2, zmm7
    vpunpcklqdq  zmm11, zmm6, zmm12
    vpclmulqdq   zmm5, zmm5, zmm20, 17
    vpunpckhqdq  zmm14, zmm6, zmm12
    vpunpcklqdq  zmm16, zmm1, zmm3
    vpclmulqdq   zmm2, zmm2, zmm2, 16
    vpxorq       zmm11, zmm11, zmm14
    vpunpckhqdq  zmm14, zmm1, zmm3
    vpclmulqdq   zmm17, zmm0, zmm4, 0
    vpxorq       zmm14, zmm16, zmm14
    vpxorq       zmm16, zmm6, zmm1
    vpclmulqdq   zmm0, zmm0, zmm4, 17
    vpxorq       zmm4, zmm11, zmm14
    vpunpcklqdq  zmm20, zmm13, zmm23
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpunpckhqdq  zmm22, zmm13, zmm23
    vpunpcklqdq  zmm24, zmm15, zmm18
    vpclmulqdq   zmm25, zmm9, zmm19, 0
    vpxorq       zmm20, zmm20, zmm22
    vpunpckhqdq  zmm22, zmm15, zmm18
    vpclmulqdq   zmm9, zmm9, zmm19, 17
    vpxorq       zmm19, zmm24, zmm22
    vpxorq       zmm22, zmm13, zmm15
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm24, zmm20, zmm19
    vpxorq       zmm26, zmm23, zmm18
    vpclmulqdq   zmm27, zmm6, zmm12, 0
    // 16: store r
    vpunpcklqdq  zmm28, zmm13, zmm15
    vpunpckhqdq  zmm29, zmm13, zmm15
    vpclmulqdq   zmm6, zmm6, zmm12, 17                      // 14
    vpclmulqdq   zmm11, zmm11, zmm11, 16                    // 14
    vpunpcklqdq  zmm12, zmm23, zmm18
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpxorq       zmm6, zmm27, zmm6
    vpclmulqdq   zmm4, zmm4, zmm4, 16
    vpxorq       zmm11, zmm27, zmm11
    vpternlogq   zmm6, zmm8, zmm5, 150
    vpclmulqdq   zmm5, zmm1, zmm3, 0
    vpternlogq   zmm11, zmm8, zmm2, 150
    vpunpckhqdq  zmm2, zmm23, zmm18                         // 16
    vpclmulqdq   zmm1, zmm1, zmm3, 17
    vpunpcklqdq  zmm3, zmm6, zmm11
    vpunpckhqdq  zmm6, zmm6, zmm11
    vpclmulqdq   zmm8, zmm16, zmm21, 0
    vpxorq       zmm11, zmm5, zmm14
    vmovdqu64    [rdi], xmm28                               // 16
    vpclmulqdq   zmm14, zmm16, zmm21, 17
    vpxorq       zmm1, zmm5, zmm1
    vpternlogq   zmm11, zmm17, zmm7, 150
    vpternlogq   zmm1, zmm17, zmm0, 150
    vpclmulqdq   zmm0, zmm13, zmm23, 0
    vpxorq       zmm4, zmm8, zmm4
    vpunpcklqdq  zmm5, zmm1, zmm11
    vpternlogq   zmm4, zmm25, zmm10, 150
    vpxorq       zmm7, zmm8, zmm14
    vpunpckhqdq  zmm1, zmm1, zmm11
    vpternlogq   zmm7, zmm25, zmm9, 150
    vpaddq       zmm1, zmm1, zmm1
    vpunpcklqdq  zmm8, zmm7, zmm4
    vpunpckhqdq  zmm4, zmm7, zmm4
    vpclmulqdq   zmm7, zmm13, zmm23, 17
    vpternlogq   zmm6, zmm4, zmm5, 150
    vpxorq       zmm4, zmm8, zmm4
    vpaddq       zmm5, zmm6, zmm6
    vpternlogq   zmm4, zmm3, zmm1, 150
    vpxorq       zmm1, zmm3, zmm5
    vpsrlq       zmm3, zmm6, 63
    vpclmulqdq   zmm5, zmm20, zmm20, 16
    vpxorq       zmm3, zmm4, zmm3
    vpxorq       zmm4, zmm0, zmm7
    vpclmulqdq   zmm6, zmm15, zmm18, 0
    vpunpcklqdq  zmm7, zmm1, zmm3                           // 16
    vpunpckhqdq  zmm1, zmm1, zmm3                           // 16
    vpclmulqdq   zmm3, zmm15, zmm18, 17
    vpxorq       zmm0, zmm0, zmm5
    vextracti32x4 [rdi + r11], zmm28, 1                     // 16
    vpclmulqdq   zmm5, zmm19, zmm19, 16
    vpunpcklqdq  zmm8, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpclmulqdq   zmm4, zmm22, zmm26, 0
    vpxorq       zmm3, zmm6, zmm3
    vextracti32x4 [rdi + r9], zmm28, 2                      // 16
    vpclmulqdq   zmm9, zmm22, zmm26, 17
    vpxorq       zmm5, zmm6, zmm5
    // 17: move to the next items
    add          rsi, 512
    add          rdx, 512
    vpclmulqdq   zmm6, zmm24, zmm24, 16                     // 14
    vpunpcklqdq  zmm10, zmm3, zmm5                          // 14
    vpunpckhqdq  zmm3, zmm3, zmm5                           // 14
    vextracti32x4 [rdi + r10], zmm28, 3                     // 16
    vpaddq       zmm3, zmm3, zmm3                           // 14
    vpxorq       zmm5, zmm4, zmm9                           // 14
    add          rcx, -4
    vpxorq       zmm4, zmm4, zmm6                           // 14
    vmovdqu64    [rdi + 16], xmm29                          // 16
    vpunpcklqdq  zmm6, zmm5, zmm4                           // 14
    vpunpckhqdq  zmm4, zmm5, zmm4                           // 14
    vextracti32x4 [rdi + r11 + 16], zmm29, 1                // 16
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   zmm0, zmm4, zmm10, 150
    vpxorq       zmm4, zmm6, zmm4
    vpaddq       zmm5, zmm0, zmm0
    vpternlogq   zmm4, zmm8, zmm3, 150
    vpxorq       zmm3, zmm8, zmm5
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 [rdi + r9 + 16], zmm29, 2                 // 16
    vpxorq       zmm0, zmm4, zmm0
    // 16: store r
    vpunpcklqdq  zmm4, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vextracti32x4 [rdi + r10 + 16], zmm29, 3
    vmovdqu      [rdi + 32], xmm7
    vextracti32x4 [rdi + r11 + 32], zmm7, 1
    vextracti32x4 [rdi + r9 + 32], zmm7, 2
    vextracti32x4 [rdi + r10 + 32], zmm7, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + r11 + 48], zmm1, 1
    vextracti32x4 [rdi + r9 + 48], zmm1, 2
    vextracti32x4 [rdi + r10 + 48], zmm1, 3
    vmovdqu      [rdi + 64], xmm12
    vextracti32x4 [rdi + r11 + 64], zmm12, 1
    vextracti32x4 [rdi + r9 + 64], zmm12, 2
    vextracti32x4 [rdi + r10 + 64], zmm12, 3
    vmovdqu      [rdi + 80], xmm2
    vextracti32x4 [rdi + r11 + 80], zmm2, 1
    vextracti32x4 [rdi + r9 + 80], zmm2, 2
    vextracti32x4 [rdi + r10 + 80], zmm2, 3
    vmovdqu      [rdi + 96], xmm4
    vextracti32x4 [rdi + r11 + 96], zmm4, 1
    vextracti32x4 [rdi + r9 + 96], zmm4, 2
    vextracti32x4 [rdi + r10 + 96], zmm4, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r11 + 112], zmm0, 1
    mov          r11, rdi                                   // 17
    add          r11, 512                                   // 17
    vextracti32x4 [rdi + r9 + 112], zmm0, 2
    vextracti32x4 [rdi + r10 + 112], zmm0, 3
    mov          rdi, r11
    dec          rax
    jnz          21b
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
    .type gharial_icelake_gls254_fold_each, %function
    .size gharial_icelake_gls254_fold_each, . - gharial_icelake_gls254_fold_each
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
    .balign 64
.Licelake_gls254_fold_each_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_fold_each_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_fold_each_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_fold_each_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
