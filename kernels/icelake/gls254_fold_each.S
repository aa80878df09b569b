// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, combs):
// r = 64*odd + even.
//
// void gharial_icelake_gls254_fold_each(gls254_extended r[], const gls254_combs combs[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     1509 instructions (180 vpclmulqdq) with loops counted once, 32 vector registers, 8
//          bytes of stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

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
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 160
    .seh_stackalloc 160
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
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 128
    // 2: the place of each lane's item
    imul         r11, r11, 256
    add          r10, 3                                     // 1
    imul         rcx, r9, 128                               // 1
    imul         r9, r9, 256
    imul         rbx, r10, 128                              // 1
    imul         r10, r10, 256
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r11 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r11 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r11 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r11 + 112], 1
    vinserti32x4 zmm4, zmm4, [rsi + r9 + 64], 2
    vinserti32x4 zmm5, zmm5, [rsi + r9 + 80], 2
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 64], 3
    vinserti32x4 zmm5, zmm5, [rsi + r10 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r9 + 96], 2
    vinserti32x4 zmm7, zmm7, [rsi + r9 + 112], 2
    vinserti32x4 zmm6, zmm6, [rsi + r10 + 96], 3
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 112], 3
    vmovdqu      xmm8, [rsi + 128]
    vinserti128  ymm8, ymm8, [rsi + r11 + 128], 1
    vmovdqu      xmm9, [rsi + 144]
    vinserti128  ymm9, ymm9, [rsi + r11 + 144], 1
    vmovdqu      xmm10, [rsi + 160]
    vinserti128  ymm10, ymm10, [rsi + r11 + 160], 1
    vmovdqu      xmm11, [rsi + 176]
    vinserti128  ymm11, ymm11, [rsi + r11 + 176], 1
    vinserti32x4 zmm8, zmm8, [rsi + r9 + 128], 2
    vinserti32x4 zmm9, zmm9, [rsi + r9 + 144], 2
    vinserti32x4 zmm8, zmm8, [rsi + r10 + 128], 3
    vinserti32x4 zmm9, zmm9, [rsi + r10 + 144], 3
    vinserti32x4 zmm10, zmm10, [rsi + r9 + 160], 2
    vinserti32x4 zmm11, zmm11, [rsi + r9 + 176], 2
    vinserti32x4 zmm10, zmm10, [rsi + r10 + 160], 3
    vinserti32x4 zmm11, zmm11, [rsi + r10 + 176], 3
    vmovdqu      xmm12, [rsi + 192]
    vinserti128  ymm12, ymm12, [rsi + r11 + 192], 1
    vmovdqu      xmm13, [rsi + 208]
    vinserti128  ymm13, ymm13, [rsi + r11 + 208], 1
    vmovdqu      xmm14, [rsi + 224]
    vinserti128  ymm14, ymm14, [rsi + r11 + 224], 1
    vmovdqu      xmm15, [rsi + 240]
    vinserti128  ymm15, ymm15, [rsi + r11 + 240], 1
    vinserti32x4 zmm12, zmm12, [rsi + r9 + 192], 2
    vinserti32x4 zmm13, zmm13, [rsi + r9 + 208], 2
    vinserti32x4 zmm12, zmm12, [rsi + r10 + 192], 3
    vinserti32x4 zmm13, zmm13, [rsi + r10 + 208], 3
    vinserti32x4 zmm14, zmm14, [rsi + r9 + 224], 2
    vinserti32x4 zmm15, zmm15, [rsi + r9 + 240], 2
    vinserti32x4 zmm14, zmm14, [rsi + r10 + 224], 3
    vinserti32x4 zmm15, zmm15, [rsi + r10 + 240], 3
    // 4: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm12, zmm8, zmm12
    vpxorq       zmm13, zmm9, zmm13
    vpunpcklqdq  zmm16, zmm8, zmm9
    vpunpcklqdq  zmm17, zmm12, zmm13
    vpunpckhqdq  zmm12, zmm12, zmm13
    vpunpckhqdq  zmm8, zmm8, zmm9
    vpsrlq       zmm9, zmm12, 32
    vpsrlq       zmm13, zmm8, 32
    vpxorq       zmm9, zmm12, zmm9
    vpxorq       zmm8, zmm8, zmm13
    vpsllq       zmm12, zmm9, 32
    vgf2p8affineqb zmm13, zmm9, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm12, zmm17, zmm12
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm17, zmm12, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c1], 0
    vpsllq       zmm18, zmm8, 32
    vgf2p8affineqb zmm19, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm16, zmm16, zmm18
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm13, zmm17, zmm13
    vpxorq       zmm9, zmm12, zmm9
    vgf2p8affineqb zmm12, zmm16, [rip + .Licelake_gls254_fold_each_c0], 0
    vpunpcklbw   zmm17, zmm13, zmm9
    vpunpckhbw   zmm9, zmm13, zmm9
    vgf2p8affineqb zmm13, zmm16, [rip + .Licelake_gls254_fold_each_c1], 0
    vpxorq       zmm16, zmm17, zmm9
    // 5: y = b_x2 + (p.s + u*p.t)
    vpxorq       zmm10, zmm10, zmm15
    // 4: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm17, zmm16, zmm9
    vpunpckhqdq  zmm9, zmm16, zmm9
    vpsllq       zmm16, zmm17, 27
    vpsrlq       zmm18, zmm9, 37
    vpsllq       zmm20, zmm9, 27
    vpaddq       zmm21, zmm18, zmm18
    vpsrlq       zmm22, zmm17, 37
    vpternlogq   zmm21, zmm17, zmm16, 150
    vpxorq       zmm16, zmm22, zmm18
    vpxorq       zmm12, zmm12, zmm19
    vpternlogq   zmm16, zmm9, zmm20, 150
    vpxorq       zmm8, zmm13, zmm8
    vpternlogq   zmm11, zmm14, zmm15, 150                   // 5
    vpunpcklbw   zmm9, zmm12, zmm8
    vpunpckhbw   zmm8, zmm12, zmm8
    vpunpcklqdq  zmm12, zmm10, zmm11                        // 5
    vpxorq       zmm9, zmm9, zmm8
    vpunpckhqdq  zmm10, zmm10, zmm11                        // 5
    vpunpcklqdq  zmm11, zmm9, zmm8
    vpunpckhqdq  zmm8, zmm9, zmm8
    vpsllq       zmm9, zmm11, 27
    vpsrlq       zmm13, zmm8, 37
    vpsllq       zmm17, zmm8, 27
    vpaddq       zmm18, zmm13, zmm13
    vpsrlq       zmm19, zmm11, 37
    vpternlogq   zmm18, zmm11, zmm9, 150
    vpxorq       zmm9, zmm19, zmm13
    vpxorq       zmm11, zmm18, zmm12                        // 5
    vpternlogq   zmm9, zmm8, zmm17, 150
    // 6: z, x = p.t^2, d^2
    vpunpcklqdq  zmm8, zmm14, zmm15
    vpxorq       zmm9, zmm9, zmm10                          // 5
    vpunpckhqdq  zmm10, zmm14, zmm15
    vpsrlq       zmm12, zmm16, 32
    vpsrlq       zmm13, zmm10, 32
    vpxorq       zmm12, zmm16, zmm12
    vpxorq       zmm13, zmm10, zmm13
    vpsllq       zmm14, zmm12, 32
    vpsllq       zmm15, zmm13, 32
    vgf2p8affineqb zmm17, zmm13, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm15, zmm8, zmm15
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm18, zmm15, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_fold_each_c1], 0
    vpxorq       zmm14, zmm21, zmm14
    vgf2p8affineqb zmm19, zmm12, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm20, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    vpxorq       zmm17, zmm18, zmm17
    vpxorq       zmm13, zmm15, zmm13
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklbw   zmm15, zmm17, zmm13
    vpunpckhbw   zmm13, zmm17, zmm13
    vpxorq       zmm17, zmm20, zmm19
    vpxorq       zmm15, zmm15, zmm13
    // 7: pair y with x, and y + d + T with z
    vpternlogq   zmm8, zmm11, zmm21, 150
    vpxorq       zmm12, zmm14, zmm12                        // 6
    vpternlogq   zmm10, zmm9, zmm16, 150
    vpunpcklbw   zmm14, zmm17, zmm12                        // 6
    vpunpckhbw   zmm12, zmm17, zmm12                        // 6
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm16, zmm11, zmm8
    vpxorq       zmm14, zmm14, zmm12                        // 6
    vpunpckhqdq  zmm17, zmm11, zmm8
    vpunpcklqdq  zmm18, zmm9, zmm10
    vpxorq       zmm16, zmm16, zmm17
    vpunpckhqdq  zmm17, zmm9, zmm10
    vpxorq       zmm19, zmm11, zmm9
    vpxorq       zmm17, zmm18, zmm17
    vpxorq       zmm18, zmm8, zmm10
    vpxorq       zmm20, zmm16, zmm17
    vpclmulqdq   zmm21, zmm11, zmm8, 0
    vpunpcklqdq  zmm22, zmm14, zmm15
    vpunpckhqdq  zmm23, zmm14, zmm15
    vpclmulqdq   zmm8, zmm11, zmm8, 17
    vpxorq       zmm11, zmm22, zmm23
    vpunpcklqdq  zmm22, zmm12, zmm13
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpckhqdq  zmm23, zmm12, zmm13
    vpxorq       zmm24, zmm14, zmm12
    vpclmulqdq   zmm25, zmm9, zmm10, 0
    vpxorq       zmm8, zmm21, zmm8
    vpxorq       zmm22, zmm22, zmm23
    vpclmulqdq   zmm9, zmm9, zmm10, 17
    vpxorq       zmm10, zmm21, zmm16
    vpxorq       zmm16, zmm11, zmm22
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpunpcklqdq  zmm21, zmm8, zmm10
    vpunpckhqdq  zmm8, zmm8, zmm10
    vpclmulqdq   zmm10, zmm19, zmm18, 0
    vpxorq       zmm9, zmm25, zmm9
    vpxorq       zmm23, zmm15, zmm13
    vpclmulqdq   zmm18, zmm19, zmm18, 17
    vpxorq       zmm17, zmm25, zmm17
    vpunpcklqdq  zmm19, zmm15, zmm13
    vpclmulqdq   zmm20, zmm20, zmm20, 16
    vpunpcklqdq  zmm25, zmm9, zmm17
    vpunpckhqdq  zmm9, zmm9, zmm17
    vpclmulqdq   zmm17, zmm14, zmm15, 0
    vpxorq       zmm18, zmm10, zmm18
    vpaddq       zmm9, zmm9, zmm9
    vpclmulqdq   zmm26, zmm12, zmm13, 0
    vpxorq       zmm10, zmm10, zmm20
    vpunpckhqdq  zmm20, zmm15, zmm13
    vpunpcklqdq  zmm27, zmm18, zmm10
    vpunpckhqdq  zmm10, zmm18, zmm10
    vpclmulqdq   zmm18, zmm24, zmm23, 0
    vpternlogq   zmm8, zmm10, zmm25, 150
    vpxorq       zmm10, zmm27, zmm10
    vpaddq       zmm25, zmm8, zmm8
    vpternlogq   zmm10, zmm21, zmm9, 150
    vpsrlq       zmm8, zmm8, 63
    vpxorq       zmm9, zmm17, zmm26
    vpclmulqdq   zmm15, zmm14, zmm15, 17
    vpxorq       zmm17, zmm17, zmm18
    vpsrlq       zmm18, zmm20, 10
    vpclmulqdq   zmm26, zmm12, zmm13, 17
    vpunpcklqdq  zmm27, zmm9, zmm17
    vpunpckhqdq  zmm9, zmm9, zmm17
    vpclmulqdq   zmm17, zmm24, zmm23, 17
    vpsllq       zmm24, zmm19, 54
    vpaddq       zmm28, zmm18, zmm18
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm26, zmm15, zmm26
    vpternlogq   zmm28, zmm19, zmm24, 150
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm15, zmm15, zmm17
    vpsllq       zmm17, zmm20, 54
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm24, zmm26, zmm15
    vpunpckhqdq  zmm15, zmm26, zmm15
    vpsrlq       zmm26, zmm19, 10
    vpaddq       zmm15, zmm15, zmm15
    vpxorq       zmm22, zmm11, zmm22
    vpxorq       zmm18, zmm26, zmm18
    vpunpcklqdq  zmm26, zmm13, zmm23
    vpternlogq   zmm18, zmm20, zmm17, 150
    vpxorq       zmm11, zmm11, zmm16
    vpunpckhqdq  zmm13, zmm13, zmm23
    vpunpcklqdq  zmm16, zmm22, zmm11
    vpunpckhqdq  zmm11, zmm22, zmm11
    vpxorq       zmm17, zmm28, zmm26
    vpternlogq   zmm9, zmm11, zmm24, 150
    vpxorq       zmm11, zmm16, zmm11
    vpaddq       zmm16, zmm9, zmm9
    vpternlogq   zmm11, zmm27, zmm15, 150
    vpxorq       zmm15, zmm27, zmm16
    vpsrlq       zmm9, zmm9, 63
    vpxorq       zmm13, zmm18, zmm13
    vpxorq       zmm9, zmm11, zmm9
    vpternlogq   zmm17, zmm21, zmm25, 150
    vpternlogq   zmm13, zmm10, zmm8, 150
    // 9: d = (B*z + x)^2
    vpsrlq       zmm8, zmm20, 37
    vpsllq       zmm10, zmm19, 27
    vpaddq       zmm11, zmm8, zmm8
    vpsllq       zmm16, zmm20, 27
    vpternlogq   zmm11, zmm19, zmm10, 150
    vpsrlq       zmm10, zmm19, 37
    vpunpcklqdq  zmm18, zmm14, zmm12
    vpxorq       zmm8, zmm10, zmm8
    vpunpckhqdq  zmm10, zmm14, zmm12
    vpternlogq   zmm8, zmm20, zmm16, 150
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm12, zmm13, 32
    vpxorq       zmm8, zmm8, zmm10                          // 9
    vpxorq       zmm10, zmm13, zmm12
    vpsrlq       zmm12, zmm8, 32                            // 9
    vpsllq       zmm13, zmm10, 32
    vpxorq       zmm8, zmm8, zmm12                          // 9
    vpxorq       zmm12, zmm17, zmm13
    // 9: d = (B*z + x)^2
    vpsllq       zmm13, zmm8, 32
    vgf2p8affineqb zmm14, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm13, zmm11, zmm18, 150
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm11, zmm13, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_fold_each_c1], 0
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm16, zmm12, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm17, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm11, zmm11, zmm14                        // 9
    vpxorq       zmm8, zmm13, zmm8                          // 9
    vpsrlq       zmm13, zmm9, 32
    vpunpcklbw   zmm14, zmm11, zmm8                         // 9
    vpunpckhbw   zmm8, zmm11, zmm8                          // 9
    vpxorq       zmm11, zmm16, zmm17
    vpxorq       zmm14, zmm14, zmm8                         // 9
    vpxorq       zmm10, zmm12, zmm10
    vpxorq       zmm12, zmm9, zmm13
    vpunpcklbw   zmm13, zmm11, zmm10
    vpunpckhbw   zmm10, zmm11, zmm10
    vpsllq       zmm11, zmm12, 32
    vpxorq       zmm13, zmm13, zmm10
    vpxorq       zmm11, zmm15, zmm11
    vgf2p8affineqb zmm16, zmm12, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm11, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklqdq  zmm18, zmm15, zmm9
    vpunpckhqdq  zmm9, zmm15, zmm9
    vpxorq       zmm15, zmm10, zmm18
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm17, zmm18, zmm9
    vpxorq       zmm11, zmm11, zmm12
    vpxorq       zmm12, zmm13, zmm17
    vpunpcklbw   zmm18, zmm16, zmm11
    vpunpckhbw   zmm11, zmm16, zmm11
    vpunpcklqdq  zmm16, zmm14, zmm8
    vpxorq       zmm18, zmm18, zmm11
    vpunpckhqdq  zmm19, zmm14, zmm8
    vpternlogq   zmm13, zmm9, zmm14, 150
    vpsrlq       zmm9, zmm19, 32
    vpternlogq   zmm10, zmm17, zmm8, 150
    vpxorq       zmm8, zmm19, zmm9
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm9, zmm12, zmm13
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm14, zmm8, 32
    vgf2p8affineqb zmm17, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm14, zmm16, zmm14
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm16, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm19, zmm12, zmm13
    vpunpcklqdq  zmm20, zmm15, zmm10
    vpxorq       zmm9, zmm9, zmm19
    vpunpckhqdq  zmm19, zmm15, zmm10
    vpxorq       zmm16, zmm16, zmm17                        // 10
    vpxorq       zmm8, zmm14, zmm8                          // 10
    vpxorq       zmm14, zmm20, zmm19
    vpunpcklbw   zmm17, zmm16, zmm8                         // 10
    vpunpckhbw   zmm8, zmm16, zmm8                          // 10
    vpxorq       zmm16, zmm9, zmm14
    vpxorq       zmm17, zmm17, zmm8                         // 10
    vpxorq       zmm19, zmm12, zmm15
    vpxorq       zmm20, zmm13, zmm10
    vpclmulqdq   zmm21, zmm12, zmm13, 0
    vpunpcklqdq  zmm22, zmm17, zmm18
    vpunpckhqdq  zmm23, zmm17, zmm18
    vpclmulqdq   zmm24, zmm15, zmm10, 0
    vpxorq       zmm22, zmm22, zmm23
    vpunpcklqdq  zmm23, zmm8, zmm11
    vpclmulqdq   zmm25, zmm19, zmm20, 0
    vpunpckhqdq  zmm26, zmm8, zmm11
    vpxorq       zmm27, zmm17, zmm8
    vpclmulqdq   zmm12, zmm12, zmm13, 17
    vpxorq       zmm13, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm10, zmm15, zmm10, 17
    vpxorq       zmm15, zmm21, zmm25
    vpxorq       zmm21, zmm22, zmm23
    vpclmulqdq   zmm19, zmm19, zmm20, 17
    vpunpcklqdq  zmm20, zmm13, zmm15
    vpunpckhqdq  zmm13, zmm13, zmm15
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm10, zmm12, zmm10
    vpxorq       zmm15, zmm18, zmm11
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpxorq       zmm12, zmm12, zmm19
    vpunpcklqdq  zmm19, zmm18, zmm11
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm24, zmm10, zmm12
    vpunpckhqdq  zmm10, zmm10, zmm12
    vpclmulqdq   zmm12, zmm17, zmm18, 0
    vpxorq       zmm14, zmm9, zmm14
    vpaddq       zmm10, zmm10, zmm10
    vpclmulqdq   zmm25, zmm8, zmm11, 0
    vpxorq       zmm9, zmm9, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm11
    vpunpcklqdq  zmm26, zmm14, zmm9
    vpunpckhqdq  zmm9, zmm14, zmm9
    vpclmulqdq   zmm14, zmm27, zmm15, 0
    vpternlogq   zmm13, zmm9, zmm24, 150
    vpxorq       zmm9, zmm26, zmm9
    vpaddq       zmm24, zmm13, zmm13
    vpternlogq   zmm9, zmm20, zmm10, 150
    vpsrlq       zmm10, zmm13, 63
    vpxorq       zmm13, zmm12, zmm25
    vpclmulqdq   zmm18, zmm17, zmm18, 17
    vpxorq       zmm12, zmm12, zmm14
    vpsrlq       zmm14, zmm16, 10
    vpclmulqdq   zmm25, zmm8, zmm11, 17
    vpunpcklqdq  zmm26, zmm13, zmm12
    vpunpckhqdq  zmm12, zmm13, zmm12
    vpclmulqdq   zmm13, zmm27, zmm15, 17
    vpsllq       zmm27, zmm19, 54
    vpaddq       zmm28, zmm14, zmm14
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm25, zmm18, zmm25
    vpternlogq   zmm28, zmm19, zmm27, 150
    vpclmulqdq   zmm23, zmm23, zmm23, 16
    vpxorq       zmm13, zmm18, zmm13
    vpsllq       zmm18, zmm16, 54
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpunpcklqdq  zmm27, zmm25, zmm13
    vpunpckhqdq  zmm13, zmm25, zmm13
    vpsrlq       zmm25, zmm19, 10
    vpaddq       zmm13, zmm13, zmm13
    vpxorq       zmm23, zmm22, zmm23
    vpxorq       zmm14, zmm25, zmm14
    vpunpcklqdq  zmm25, zmm11, zmm15
    vpternlogq   zmm14, zmm16, zmm18, 150
    vpxorq       zmm18, zmm22, zmm21
    vpunpckhqdq  zmm11, zmm11, zmm15
    vpunpcklqdq  zmm15, zmm23, zmm18
    vpunpckhqdq  zmm18, zmm23, zmm18
    vpxorq       zmm21, zmm28, zmm25
    vpternlogq   zmm12, zmm18, zmm27, 150
    vpxorq       zmm15, zmm15, zmm18
    vpaddq       zmm18, zmm12, zmm12
    vpternlogq   zmm15, zmm26, zmm13, 150
    vpxorq       zmm13, zmm26, zmm18
    vpsrlq       zmm12, zmm12, 63
    vpxorq       zmm11, zmm14, zmm11
    vpxorq       zmm12, zmm15, zmm12
    vpternlogq   zmm21, zmm20, zmm24, 150
    vpternlogq   zmm11, zmm9, zmm10, 150
    // 12: d = (B*z + x)^2
    vpsrlq       zmm9, zmm16, 37
    vpsllq       zmm10, zmm19, 27
    vpaddq       zmm14, zmm9, zmm9
    vpsllq       zmm15, zmm16, 27
    vpternlogq   zmm14, zmm19, zmm10, 150
    vpsrlq       zmm10, zmm19, 37
    vpunpcklqdq  zmm18, zmm17, zmm8
    vpxorq       zmm9, zmm10, zmm9
    vpunpckhqdq  zmm8, zmm17, zmm8
    vpternlogq   zmm9, zmm16, zmm15, 150
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm10, zmm11, 32
    vpxorq       zmm8, zmm9, zmm8                           // 12
    vpxorq       zmm9, zmm11, zmm10
    vpsrlq       zmm10, zmm8, 32                            // 12
    vpsllq       zmm11, zmm9, 32
    vpxorq       zmm8, zmm8, zmm10                          // 12
    vpxorq       zmm10, zmm21, zmm11
    // 12: d = (B*z + x)^2
    vpsllq       zmm11, zmm8, 32
    vgf2p8affineqb zmm15, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm11, zmm14, zmm18, 150
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm14, zmm11, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_fold_each_c1], 0
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm17, zmm9, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm14, zmm14, zmm15                        // 12
    vpxorq       zmm8, zmm11, zmm8                          // 12
    vpsrlq       zmm11, zmm12, 32
    vpunpcklbw   zmm15, zmm14, zmm8                         // 12
    vpunpckhbw   zmm8, zmm14, zmm8                          // 12
    vpxorq       zmm14, zmm16, zmm17
    vpxorq       zmm15, zmm15, zmm8                         // 12
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm12, zmm11
    vpunpcklbw   zmm11, zmm14, zmm9
    vpunpckhbw   zmm9, zmm14, zmm9
    vpsllq       zmm14, zmm10, 32
    vpxorq       zmm11, zmm11, zmm9
    vpxorq       zmm14, zmm13, zmm14
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklqdq  zmm18, zmm13, zmm12
    vpunpckhqdq  zmm12, zmm13, zmm12
    vpxorq       zmm13, zmm9, zmm18
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm17, zmm18, zmm12
    vpxorq       zmm10, zmm14, zmm10
    vpxorq       zmm14, zmm11, zmm17
    vpunpcklbw   zmm18, zmm16, zmm10
    vpunpckhbw   zmm10, zmm16, zmm10
    vpunpcklqdq  zmm16, zmm15, zmm8
    vpxorq       zmm18, zmm18, zmm10
    vpunpckhqdq  zmm19, zmm15, zmm8
    vpternlogq   zmm11, zmm12, zmm15, 150
    vpsrlq       zmm12, zmm19, 32
    vpternlogq   zmm9, zmm17, zmm8, 150
    vpxorq       zmm8, zmm19, zmm12
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm12, zmm14, zmm11
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm15, zmm8, 32
    vgf2p8affineqb zmm17, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm15, zmm16, zmm15
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm16, zmm15, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_fold_each_c1], 0
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm19, zmm14, zmm11
    vpunpcklqdq  zmm20, zmm13, zmm9
    vpxorq       zmm12, zmm12, zmm19
    vpunpckhqdq  zmm19, zmm13, zmm9
    vpxorq       zmm16, zmm16, zmm17                        // 13
    vpxorq       zmm8, zmm15, zmm8                          // 13
    vpxorq       zmm15, zmm20, zmm19
    vpunpcklbw   zmm17, zmm16, zmm8                         // 13
    vpunpckhbw   zmm8, zmm16, zmm8                          // 13
    vpxorq       zmm16, zmm12, zmm15
    vpxorq       zmm17, zmm17, zmm8                         // 13
    vpxorq       zmm19, zmm14, zmm13
    vpxorq       zmm20, zmm11, zmm9
    vpclmulqdq   zmm21, zmm14, zmm11, 0
    vpunpcklqdq  zmm22, zmm17, zmm18
    vpunpckhqdq  zmm23, zmm17, zmm18
    vpclmulqdq   zmm24, zmm13, zmm9, 0
    vpxorq       zmm22, zmm22, zmm23
    vpunpcklqdq  zmm23, zmm8, zmm10
    vpclmulqdq   zmm25, zmm19, zmm20, 0
    vpunpckhqdq  zmm26, zmm8, zmm10
    vpxorq       zmm27, zmm17, zmm8
    vpclmulqdq   zmm11, zmm14, zmm11, 17
    vpxorq       zmm14, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm9, zmm13, zmm9, 17
    vpxorq       zmm13, zmm21, zmm25
    vpxorq       zmm21, zmm22, zmm23
    vpclmulqdq   zmm19, zmm19, zmm20, 17
    vpunpcklqdq  zmm20, zmm14, zmm13
    vpunpckhqdq  zmm13, zmm14, zmm13
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm9, zmm11, zmm9
    vpxorq       zmm14, zmm18, zmm10
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm11, zmm11, zmm19
    vpunpcklqdq  zmm19, zmm18, zmm10
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm24, zmm9, zmm11
    vpunpckhqdq  zmm9, zmm9, zmm11
    vpclmulqdq   zmm11, zmm17, zmm18, 0
    vpxorq       zmm15, zmm12, zmm15
    vpaddq       zmm9, zmm9, zmm9
    vpclmulqdq   zmm25, zmm8, zmm10, 0
    vpxorq       zmm12, zmm12, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm10
    vpunpcklqdq  zmm26, zmm15, zmm12
    vpunpckhqdq  zmm12, zmm15, zmm12
    vpclmulqdq   zmm15, zmm27, zmm14, 0
    vpternlogq   zmm13, zmm12, zmm24, 150
    vpxorq       zmm12, zmm26, zmm12
    vpaddq       zmm24, zmm13, zmm13
    vpternlogq   zmm12, zmm20, zmm9, 150
    vpsrlq       zmm9, zmm13, 63
    vpxorq       zmm13, zmm11, zmm25
    vpclmulqdq   zmm18, zmm17, zmm18, 17
    vpxorq       zmm11, zmm11, zmm15
    vpsrlq       zmm15, zmm16, 10
    vpclmulqdq   zmm25, zmm8, zmm10, 17
    vpunpcklqdq  zmm26, zmm13, zmm11
    vpunpckhqdq  zmm11, zmm13, zmm11
    vpclmulqdq   zmm13, zmm27, zmm14, 17
    vpsllq       zmm27, zmm19, 54
    vpaddq       zmm28, zmm15, zmm15
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm25, zmm18, zmm25
    vpternlogq   zmm28, zmm19, zmm27, 150
    vpclmulqdq   zmm23, zmm23, zmm23, 16
    vpxorq       zmm13, zmm18, zmm13
    vpsllq       zmm18, zmm16, 54
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpunpcklqdq  zmm27, zmm25, zmm13
    vpunpckhqdq  zmm13, zmm25, zmm13
    vpsrlq       zmm25, zmm19, 10
    vpaddq       zmm13, zmm13, zmm13
    vpxorq       zmm23, zmm22, zmm23
    vpxorq       zmm15, zmm25, zmm15
    vpunpcklqdq  zmm25, zmm10, zmm14
    vpternlogq   zmm15, zmm16, zmm18, 150
    vpxorq       zmm18, zmm22, zmm21
    vpunpckhqdq  zmm10, zmm10, zmm14
    vpunpcklqdq  zmm14, zmm23, zmm18
    vpunpckhqdq  zmm18, zmm23, zmm18
    vpxorq       zmm21, zmm28, zmm25
    vpternlogq   zmm11, zmm18, zmm27, 150
    vpxorq       zmm14, zmm14, zmm18
    vpaddq       zmm18, zmm11, zmm11
    vpternlogq   zmm14, zmm26, zmm13, 150
    vpxorq       zmm13, zmm26, zmm18
    vpsrlq       zmm11, zmm11, 63
    vpxorq       zmm10, zmm15, zmm10
    vpxorq       zmm11, zmm14, zmm11
    vpternlogq   zmm21, zmm20, zmm24, 150
    vpternlogq   zmm10, zmm12, zmm9, 150
    // 15: d = (B*z + x)^2
    vpsrlq       zmm9, zmm16, 37
    vpsllq       zmm12, zmm19, 27
    vpaddq       zmm14, zmm9, zmm9
    vpsllq       zmm15, zmm16, 27
    vpternlogq   zmm14, zmm19, zmm12, 150
    vpsrlq       zmm12, zmm19, 37
    vpunpcklqdq  zmm18, zmm17, zmm8
    vpxorq       zmm9, zmm12, zmm9
    vpunpckhqdq  zmm8, zmm17, zmm8
    vpternlogq   zmm9, zmm16, zmm15, 150
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm12, zmm10, 32
    vpxorq       zmm8, zmm9, zmm8                           // 15
    vpxorq       zmm9, zmm10, zmm12
    vpsrlq       zmm10, zmm8, 32                            // 15
    vpsllq       zmm12, zmm9, 32
    vpxorq       zmm8, zmm8, zmm10                          // 15
    vpxorq       zmm10, zmm21, zmm12
    // 15: d = (B*z + x)^2
    vpsllq       zmm12, zmm8, 32
    vgf2p8affineqb zmm15, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm12, zmm14, zmm18, 150
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm14, zmm12, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c1], 0
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm17, zmm9, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm14, zmm14, zmm15                        // 15
    vpxorq       zmm8, zmm12, zmm8                          // 15
    vpsrlq       zmm12, zmm11, 32
    vpunpcklbw   zmm15, zmm14, zmm8                         // 15
    vpunpckhbw   zmm8, zmm14, zmm8                          // 15
    vpxorq       zmm14, zmm16, zmm17
    vpxorq       zmm15, zmm15, zmm8                         // 15
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm11, zmm12
    vpunpcklbw   zmm12, zmm14, zmm9
    vpunpckhbw   zmm9, zmm14, zmm9
    vpsllq       zmm14, zmm10, 32
    vpxorq       zmm12, zmm12, zmm9
    vpxorq       zmm14, zmm13, zmm14
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklqdq  zmm18, zmm13, zmm11
    vpunpckhqdq  zmm11, zmm13, zmm11
    vpxorq       zmm13, zmm9, zmm18
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm17, zmm18, zmm11
    vpxorq       zmm10, zmm14, zmm10
    vpxorq       zmm14, zmm12, zmm17
    vpunpcklbw   zmm18, zmm16, zmm10
    vpunpckhbw   zmm10, zmm16, zmm10
    vpunpcklqdq  zmm16, zmm15, zmm8
    vpxorq       zmm18, zmm18, zmm10
    vpunpckhqdq  zmm19, zmm15, zmm8
    vpternlogq   zmm12, zmm11, zmm15, 150
    vpsrlq       zmm11, zmm19, 32
    vpternlogq   zmm9, zmm17, zmm8, 150
    vpxorq       zmm8, zmm19, zmm11
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm11, zmm14, zmm12
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm15, zmm8, 32
    vgf2p8affineqb zmm17, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm15, zmm16, zmm15
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm16, zmm15, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_fold_each_c1], 0
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm19, zmm14, zmm12
    vpunpcklqdq  zmm20, zmm13, zmm9
    vpxorq       zmm11, zmm11, zmm19
    vpunpckhqdq  zmm19, zmm13, zmm9
    vpxorq       zmm16, zmm16, zmm17                        // 16
    vpxorq       zmm8, zmm15, zmm8                          // 16
    vpxorq       zmm15, zmm20, zmm19
    vpunpcklbw   zmm17, zmm16, zmm8                         // 16
    vpunpckhbw   zmm8, zmm16, zmm8                          // 16
    vpxorq       zmm16, zmm11, zmm15
    vpxorq       zmm17, zmm17, zmm8                         // 16
    vpxorq       zmm19, zmm14, zmm13
    vpxorq       zmm20, zmm12, zmm9
    vpclmulqdq   zmm21, zmm14, zmm12, 0
    vpunpcklqdq  zmm22, zmm17, zmm18
    vpunpckhqdq  zmm23, zmm17, zmm18
    vpclmulqdq   zmm24, zmm13, zmm9, 0
    vpxorq       zmm22, zmm22, zmm23
    vpunpcklqdq  zmm23, zmm8, zmm10
    vpclmulqdq   zmm25, zmm19, zmm20, 0
    vpunpckhqdq  zmm26, zmm8, zmm10
    vpxorq       zmm27, zmm17, zmm8
    vpclmulqdq   zmm12, zmm14, zmm12, 17
    vpxorq       zmm14, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm9, zmm13, zmm9, 17
    vpxorq       zmm13, zmm21, zmm25
    vpxorq       zmm21, zmm22, zmm23
    vpclmulqdq   zmm19, zmm19, zmm20, 17
    vpunpcklqdq  zmm20, zmm14, zmm13
    vpunpckhqdq  zmm13, zmm14, zmm13
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm9, zmm12, zmm9
    vpxorq       zmm14, zmm18, zmm10
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm12, zmm12, zmm19
    vpunpcklqdq  zmm19, zmm18, zmm10
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm24, zmm9, zmm12
    vpunpckhqdq  zmm9, zmm9, zmm12
    vpclmulqdq   zmm12, zmm17, zmm18, 0
    vpxorq       zmm15, zmm11, zmm15
    vpaddq       zmm9, zmm9, zmm9
    vpclmulqdq   zmm25, zmm8, zmm10, 0
    vpxorq       zmm11, zmm11, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm10
    vpunpcklqdq  zmm26, zmm15, zmm11
    vpunpckhqdq  zmm11, zmm15, zmm11
    vpclmulqdq   zmm15, zmm27, zmm14, 0
    vpternlogq   zmm13, zmm11, zmm24, 150
    vpxorq       zmm11, zmm26, zmm11
    vpaddq       zmm24, zmm13, zmm13
    vpternlogq   zmm11, zmm20, zmm9, 150
    vpsrlq       zmm9, zmm13, 63
    vpxorq       zmm13, zmm12, zmm25
    vpclmulqdq   zmm18, zmm17, zmm18, 17
    vpxorq       zmm12, zmm12, zmm15
    vpsrlq       zmm15, zmm16, 10
    vpclmulqdq   zmm25, zmm8, zmm10, 17
    vpunpcklqdq  zmm26, zmm13, zmm12
    vpunpckhqdq  zmm12, zmm13, zmm12
    vpclmulqdq   zmm13, zmm27, zmm14, 17
    vpsllq       zmm27, zmm19, 54
    vpaddq       zmm28, zmm15, zmm15
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm25, zmm18, zmm25
    vpternlogq   zmm28, zmm19, zmm27, 150
    vpclmulqdq   zmm23, zmm23, zmm23, 16
    vpxorq       zmm13, zmm18, zmm13
    vpsllq       zmm18, zmm16, 54
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpunpcklqdq  zmm27, zmm25, zmm13
    vpunpckhqdq  zmm13, zmm25, zmm13
    vpsrlq       zmm25, zmm19, 10
    vpaddq       zmm13, zmm13, zmm13
    vpxorq       zmm23, zmm22, zmm23
    vpxorq       zmm15, zmm25, zmm15
    vpunpcklqdq  zmm25, zmm10, zmm14
    vpternlogq   zmm15, zmm16, zmm18, 150
    vpxorq       zmm18, zmm22, zmm21
    vpunpckhqdq  zmm10, zmm10, zmm14
    vpunpcklqdq  zmm14, zmm23, zmm18
    vpunpckhqdq  zmm18, zmm23, zmm18
    vpxorq       zmm21, zmm28, zmm25
    vpternlogq   zmm12, zmm18, zmm27, 150
    vpxorq       zmm14, zmm14, zmm18
    vpaddq       zmm18, zmm12, zmm12
    vpternlogq   zmm14, zmm26, zmm13, 150
    vpxorq       zmm13, zmm26, zmm18
    vpsrlq       zmm12, zmm12, 63
    vpxorq       zmm10, zmm15, zmm10
    vpxorq       zmm12, zmm14, zmm12
    vpternlogq   zmm21, zmm20, zmm24, 150
    vpternlogq   zmm10, zmm11, zmm9, 150
    // 18: d = (B*z + x)^2
    vpsrlq       zmm9, zmm16, 37
    vpsllq       zmm11, zmm19, 27
    vpaddq       zmm14, zmm9, zmm9
    vpsllq       zmm15, zmm16, 27
    vpternlogq   zmm14, zmm19, zmm11, 150
    vpsrlq       zmm11, zmm19, 37
    vpunpcklqdq  zmm18, zmm17, zmm8
    vpxorq       zmm9, zmm11, zmm9
    vpunpckhqdq  zmm8, zmm17, zmm8
    vpternlogq   zmm9, zmm16, zmm15, 150
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm11, zmm10, 32
    vpxorq       zmm8, zmm9, zmm8                           // 18
    vpxorq       zmm9, zmm10, zmm11
    vpsrlq       zmm10, zmm8, 32                            // 18
    vpsllq       zmm11, zmm9, 32
    vpxorq       zmm8, zmm8, zmm10                          // 18
    vpxorq       zmm10, zmm21, zmm11
    // 18: d = (B*z + x)^2
    vpsllq       zmm11, zmm8, 32
    vgf2p8affineqb zmm15, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm11, zmm14, zmm18, 150
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm14, zmm11, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_fold_each_c1], 0
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm17, zmm9, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm14, zmm14, zmm15                        // 18
    vpxorq       zmm8, zmm11, zmm8                          // 18
    vpsrlq       zmm11, zmm12, 32
    vpunpcklbw   zmm15, zmm14, zmm8                         // 18
    vpunpckhbw   zmm8, zmm14, zmm8                          // 18
    vpxorq       zmm14, zmm16, zmm17
    vpxorq       zmm15, zmm15, zmm8                         // 18
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm12, zmm11
    vpunpcklbw   zmm11, zmm14, zmm9
    vpunpckhbw   zmm9, zmm14, zmm9
    vpsllq       zmm14, zmm10, 32
    vpxorq       zmm11, zmm11, zmm9
    vpxorq       zmm14, zmm13, zmm14
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklqdq  zmm18, zmm13, zmm12
    vpunpckhqdq  zmm12, zmm13, zmm12
    vpxorq       zmm13, zmm9, zmm18
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm17, zmm18, zmm12
    vpxorq       zmm10, zmm14, zmm10
    vpxorq       zmm14, zmm11, zmm17
    vpunpcklbw   zmm18, zmm16, zmm10
    vpunpckhbw   zmm10, zmm16, zmm10
    vpunpcklqdq  zmm16, zmm15, zmm8
    vpxorq       zmm18, zmm18, zmm10
    vpunpckhqdq  zmm19, zmm15, zmm8
    vpternlogq   zmm11, zmm12, zmm15, 150
    vpsrlq       zmm12, zmm19, 32
    vpternlogq   zmm9, zmm17, zmm8, 150
    vpxorq       zmm8, zmm19, zmm12
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm12, zmm14, zmm11
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm15, zmm8, 32
    vgf2p8affineqb zmm17, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm15, zmm16, zmm15
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm16, zmm15, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_fold_each_c1], 0
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpckhqdq  zmm19, zmm14, zmm11
    vpunpcklqdq  zmm20, zmm13, zmm9
    vpxorq       zmm12, zmm12, zmm19
    vpunpckhqdq  zmm19, zmm13, zmm9
    vpxorq       zmm16, zmm16, zmm17                        // 19
    vpxorq       zmm8, zmm15, zmm8                          // 19
    vpxorq       zmm15, zmm20, zmm19
    vpunpcklbw   zmm17, zmm16, zmm8                         // 19
    vpunpckhbw   zmm8, zmm16, zmm8                          // 19
    vpxorq       zmm16, zmm12, zmm15
    vpxorq       zmm17, zmm17, zmm8                         // 19
    vpxorq       zmm19, zmm14, zmm13
    vpxorq       zmm20, zmm11, zmm9
    vpclmulqdq   zmm21, zmm14, zmm11, 0
    vpunpcklqdq  zmm22, zmm17, zmm18
    vpunpckhqdq  zmm23, zmm17, zmm18
    vpclmulqdq   zmm24, zmm13, zmm9, 0
    vpxorq       zmm22, zmm22, zmm23
    vpunpcklqdq  zmm23, zmm8, zmm10
    vpclmulqdq   zmm25, zmm19, zmm20, 0
    vpunpckhqdq  zmm26, zmm8, zmm10
    vpxorq       zmm27, zmm17, zmm8
    vpclmulqdq   zmm11, zmm14, zmm11, 17
    vpxorq       zmm14, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm9, zmm13, zmm9, 17
    vpxorq       zmm13, zmm21, zmm25
    vpxorq       zmm21, zmm22, zmm23
    vpclmulqdq   zmm19, zmm19, zmm20, 17
    vpunpcklqdq  zmm20, zmm14, zmm13
    vpunpckhqdq  zmm13, zmm14, zmm13
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm9, zmm11, zmm9
    vpxorq       zmm14, zmm18, zmm10
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm11, zmm11, zmm19
    vpunpcklqdq  zmm19, zmm18, zmm10
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm24, zmm9, zmm11
    vpunpckhqdq  zmm9, zmm9, zmm11
    vpclmulqdq   zmm11, zmm17, zmm18, 0
    vpxorq       zmm15, zmm12, zmm15
    vpaddq       zmm9, zmm9, zmm9
    vpclmulqdq   zmm25, zmm8, zmm10, 0
    vpxorq       zmm12, zmm12, zmm16
    vpunpckhqdq  zmm16, zmm18, zmm10
    vpunpcklqdq  zmm26, zmm15, zmm12
    vpunpckhqdq  zmm12, zmm15, zmm12
    vpclmulqdq   zmm15, zmm27, zmm14, 0
    vpternlogq   zmm13, zmm12, zmm24, 150
    vpxorq       zmm12, zmm26, zmm12
    vpaddq       zmm24, zmm13, zmm13
    vpternlogq   zmm12, zmm20, zmm9, 150
    vpsrlq       zmm9, zmm13, 63
    vpxorq       zmm13, zmm11, zmm25
    vpclmulqdq   zmm18, zmm17, zmm18, 17
    vpxorq       zmm11, zmm11, zmm15
    vpsrlq       zmm15, zmm16, 10
    vpclmulqdq   zmm25, zmm8, zmm10, 17
    vpunpcklqdq  zmm26, zmm13, zmm11
    vpunpckhqdq  zmm11, zmm13, zmm11
    vpclmulqdq   zmm13, zmm27, zmm14, 17
    vpsllq       zmm27, zmm19, 54
    vpaddq       zmm28, zmm15, zmm15
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpxorq       zmm25, zmm18, zmm25
    vpternlogq   zmm28, zmm19, zmm27, 150
    vpclmulqdq   zmm23, zmm23, zmm23, 16
    vpxorq       zmm13, zmm18, zmm13
    vpsllq       zmm18, zmm16, 54
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpunpcklqdq  zmm27, zmm25, zmm13
    vpunpckhqdq  zmm13, zmm25, zmm13
    vpsrlq       zmm25, zmm19, 10
    vpaddq       zmm13, zmm13, zmm13
    vpxorq       zmm23, zmm22, zmm23
    vpxorq       zmm15, zmm25, zmm15
    vpunpcklqdq  zmm25, zmm10, zmm14
    vpternlogq   zmm15, zmm16, zmm18, 150
    vpxorq       zmm18, zmm22, zmm21
    vpunpckhqdq  zmm10, zmm10, zmm14
    vpunpcklqdq  zmm14, zmm23, zmm18
    vpunpckhqdq  zmm18, zmm23, zmm18
    vpxorq       zmm21, zmm28, zmm25
    vpternlogq   zmm11, zmm18, zmm27, 150
    vpxorq       zmm14, zmm14, zmm18
    vpaddq       zmm18, zmm11, zmm11
    vpternlogq   zmm14, zmm26, zmm13, 150
    vpxorq       zmm13, zmm26, zmm18
    vpsrlq       zmm11, zmm11, 63
    vpxorq       zmm10, zmm15, zmm10
    vpxorq       zmm11, zmm14, zmm11
    vpternlogq   zmm21, zmm20, zmm24, 150
    vpternlogq   zmm10, zmm12, zmm9, 150
    // 21: d = (B*z + x)^2
    vpsrlq       zmm9, zmm16, 37
    vpsllq       zmm12, zmm19, 27
    vpaddq       zmm14, zmm9, zmm9
    vpsllq       zmm15, zmm16, 27
    vpternlogq   zmm14, zmm19, zmm12, 150
    vpsrlq       zmm12, zmm19, 37
    vpunpcklqdq  zmm18, zmm17, zmm8
    vpxorq       zmm9, zmm12, zmm9
    vpunpckhqdq  zmm8, zmm17, zmm8
    vpternlogq   zmm9, zmm16, zmm15, 150
    // 22: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       zmm12, zmm10, 32
    vpxorq       zmm8, zmm9, zmm8                           // 21
    vpxorq       zmm9, zmm10, zmm12
    vpsrlq       zmm10, zmm8, 32                            // 21
    vpsllq       zmm12, zmm9, 32
    vpxorq       zmm8, zmm8, zmm10                          // 21
    vpxorq       zmm10, zmm21, zmm12
    // 21: d = (B*z + x)^2
    vpsllq       zmm12, zmm8, 32
    vgf2p8affineqb zmm15, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm12, zmm14, zmm18, 150
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm14, zmm12, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm12, zmm12, [rip + .Licelake_gls254_fold_each_c1], 0
    // 22: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm17, zmm9, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm14, zmm14, zmm15                        // 21
    vpxorq       zmm8, zmm12, zmm8                          // 21
    vpsrlq       zmm12, zmm11, 32
    vpunpcklbw   zmm15, zmm14, zmm8                         // 21
    vpunpckhbw   zmm8, zmm14, zmm8                          // 21
    vpxorq       zmm14, zmm16, zmm17
    vpxorq       zmm15, zmm15, zmm8                         // 21
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm11, zmm12
    vpunpcklbw   zmm12, zmm14, zmm9
    vpunpckhbw   zmm9, zmm14, zmm9
    vpsllq       zmm14, zmm10, 32
    vpxorq       zmm12, zmm12, zmm9
    vpxorq       zmm14, zmm13, zmm14
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm17, zmm14, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vpunpcklqdq  zmm18, zmm13, zmm11
    vpunpckhqdq  zmm11, zmm13, zmm11
    vpxorq       zmm13, zmm9, zmm18
    vpxorq       zmm16, zmm17, zmm16
    vpxorq       zmm17, zmm18, zmm11
    vpxorq       zmm10, zmm14, zmm10
    vpxorq       zmm14, zmm12, zmm17
    vpunpcklbw   zmm18, zmm16, zmm10
    vpunpckhbw   zmm10, zmm16, zmm10
    vpunpcklqdq  zmm16, zmm15, zmm8
    vpxorq       zmm18, zmm18, zmm10
    vpunpckhqdq  zmm19, zmm15, zmm8
    vpternlogq   zmm12, zmm11, zmm15, 150
    vpsrlq       zmm11, zmm19, 32
    vpternlogq   zmm9, zmm17, zmm8, 150
    vpxorq       zmm8, zmm19, zmm11
    // 23: bz = B*z
    vpunpcklqdq  zmm11, zmm18, zmm10
    // 22: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       zmm15, zmm8, 32
    vgf2p8affineqb zmm17, zmm8, [rip + .Licelake_gls254_fold_each_c2], 0
    vpxorq       zmm15, zmm16, zmm15
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm16, zmm15, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm15, zmm15, [rip + .Licelake_gls254_fold_each_c1], 0
    // 23: bz = B*z
    vpunpckhqdq  zmm19, zmm18, zmm10
    vpsllq       zmm20, zmm11, 27
    vpsrlq       zmm21, zmm19, 37
    vpsllq       zmm22, zmm19, 27
    vpxorq       zmm16, zmm16, zmm17                        // 22
    vpxorq       zmm8, zmm15, zmm8                          // 22
    vpaddq       zmm15, zmm21, zmm21
    vpunpcklbw   zmm17, zmm16, zmm8                         // 22
    vpunpckhbw   zmm8, zmm16, zmm8                          // 22
    vpternlogq   zmm15, zmm11, zmm20, 150
    vpxorq       zmm16, zmm17, zmm8                         // 22
    vpsrlq       zmm17, zmm11, 37
    // 24: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm20, zmm14, zmm12
    vpxorq       zmm17, zmm17, zmm21                        // 23
    vpunpckhqdq  zmm21, zmm14, zmm12
    vpternlogq   zmm17, zmm19, zmm22, 150                   // 23
    vpxorq       zmm20, zmm20, zmm21
    vpunpcklqdq  zmm21, zmm13, zmm9
    vpunpckhqdq  zmm22, zmm13, zmm9
    vpxorq       zmm23, zmm14, zmm13
    vpxorq       zmm21, zmm21, zmm22
    vpxorq       zmm22, zmm12, zmm9
    vpxorq       zmm24, zmm20, zmm21
    vpclmulqdq   zmm25, zmm14, zmm12, 0
    vpunpcklqdq  zmm26, zmm16, zmm15
    vpunpckhqdq  zmm27, zmm16, zmm15
    vpclmulqdq   zmm28, zmm13, zmm9, 0
    vpxorq       zmm26, zmm26, zmm27
    vpunpcklqdq  zmm27, zmm8, zmm17
    vpclmulqdq   zmm29, zmm23, zmm22, 0
    vpclmulqdq   zmm12, zmm14, zmm12, 17
    vpxorq       zmm14, zmm25, zmm28
    vpunpckhqdq  zmm28, zmm8, zmm17
    vpclmulqdq   zmm9, zmm13, zmm9, 17
    vpxorq       zmm13, zmm25, zmm29
    vpxorq       zmm25, zmm27, zmm28
    vpclmulqdq   zmm22, zmm23, zmm22, 17
    vpunpcklqdq  zmm23, zmm14, zmm13
    vpunpckhqdq  zmm13, zmm14, zmm13
    vpclmulqdq   zmm14, zmm20, zmm20, 16
    vpxorq       zmm9, zmm12, zmm9
    vpxorq       zmm20, zmm26, zmm25
    vpclmulqdq   zmm21, zmm21, zmm21, 16
    vpxorq       zmm12, zmm12, zmm22
    vpxorq       zmm22, zmm16, zmm8
    vpclmulqdq   zmm24, zmm24, zmm24, 16
    vpunpcklqdq  zmm27, zmm9, zmm12
    vpunpckhqdq  zmm9, zmm9, zmm12
    vpxorq       zmm12, zmm15, zmm17
    vpaddq       zmm9, zmm9, zmm9
    vpxorq       zmm21, zmm14, zmm21
    vpclmulqdq   zmm28, zmm16, zmm15, 0
    vpsrlq       zmm29, zmm19, 10
    vpxorq       zmm14, zmm14, zmm24
    vpclmulqdq   zmm24, zmm8, zmm15, 16
    vpunpcklqdq  zmm30, zmm21, zmm14
    vpunpckhqdq  zmm14, zmm21, zmm14
    vpclmulqdq   zmm20, zmm20, zmm20, 16
    vpternlogq   zmm13, zmm14, zmm27, 150
    vpxorq       zmm14, zmm30, zmm14
    vpaddq       zmm21, zmm13, zmm13
    vpternlogq   zmm14, zmm23, zmm9, 150
    vpsrlq       zmm9, zmm13, 63
    vpclmulqdq   zmm13, zmm22, zmm26, 16
    vpxorq       zmm24, zmm28, zmm24
    vpsllq       zmm27, zmm11, 54
    vpclmulqdq   zmm26, zmm26, zmm12, 0
    vpxorq       zmm18, zmm18, zmm10
    vpxorq       zmm13, zmm28, zmm13
    vpclmulqdq   zmm28, zmm16, zmm17, 1
    vpxorq       zmm20, zmm26, zmm20
    vpclmulqdq   zmm30, zmm8, zmm17, 17
    vpclmulqdq   zmm31, zmm22, zmm25, 17
    vpclmulqdq   zmm25, zmm25, zmm12, 16
    vpxorq       zmm30, zmm28, zmm30
    vpxorq       zmm28, zmm28, zmm31
    vpxorq       zmm25, zmm26, zmm25
    vpunpcklqdq  zmm26, zmm24, zmm13
    vpunpckhqdq  zmm13, zmm24, zmm13
    vpunpcklqdq  zmm24, zmm30, zmm28
    vpunpckhqdq  zmm28, zmm30, zmm28
    vpunpcklqdq  zmm30, zmm25, zmm20
    vpunpckhqdq  zmm20, zmm25, zmm20
    vpaddq       zmm25, zmm28, zmm28
    vpternlogq   zmm13, zmm20, zmm24, 150
    vpxorq       zmm20, zmm30, zmm20
    vpaddq       zmm24, zmm13, zmm13
    vpternlogq   zmm20, zmm26, zmm25, 150
    vpxorq       zmm24, zmm26, zmm24
    vpsrlq       zmm13, zmm13, 63
    vpaddq       zmm25, zmm29, zmm29
    vpxorq       zmm13, zmm20, zmm13
    vpternlogq   zmm25, zmm11, zmm27, 150
    vpsllq       zmm20, zmm19, 54
    vpsrlq       zmm11, zmm11, 10
    vpunpcklqdq  zmm26, zmm10, zmm18
    vpxorq       zmm11, zmm11, zmm29
    vpunpckhqdq  zmm10, zmm10, zmm18
    vpternlogq   zmm11, zmm19, zmm20, 150
    vpxorq       zmm18, zmm25, zmm26
    vpxorq       zmm10, zmm11, zmm10
    vpternlogq   zmm18, zmm23, zmm21, 150
    vpternlogq   zmm10, zmm14, zmm9, 150
    // 25: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm9, zmm16, zmm8
    vpunpckhqdq  zmm11, zmm16, zmm8
    // 26: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklqdq  zmm14, zmm15, zmm0
    vpxorq       zmm10, zmm10, zmm11                        // 25
    vpunpckhqdq  zmm11, zmm15, zmm0
    vpsrlq       zmm19, zmm10, 32                           // 25
    vpxorq       zmm11, zmm14, zmm11
    vpxorq       zmm10, zmm10, zmm19                        // 25
    vpunpcklqdq  zmm14, zmm17, zmm1
    // 25: extended.s = B*(w + x)^2
    vpsllq       zmm19, zmm10, 32
    vgf2p8affineqb zmm20, zmm10, [rip + .Licelake_gls254_fold_each_c2], 0
    vpternlogq   zmm19, zmm18, zmm9, 150
    vgf2p8affineqb zmm9, zmm10, [rip + .Licelake_gls254_fold_each_c3], 0
    vgf2p8affineqb zmm10, zmm19, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm18, zmm19, [rip + .Licelake_gls254_fold_each_c1], 0
    // 26: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpckhqdq  zmm19, zmm17, zmm1
    vpxorq       zmm21, zmm0, zmm1
    vpxorq       zmm14, zmm14, zmm19
    vpclmulqdq   zmm19, zmm15, zmm0, 0
    vpxorq       zmm10, zmm10, zmm20                        // 25
    vpxorq       zmm9, zmm18, zmm9                          // 25
    vpxorq       zmm18, zmm11, zmm14
    vpunpcklbw   zmm20, zmm10, zmm9                         // 25
    vpunpckhbw   zmm9, zmm10, zmm9                          // 25
    vpclmulqdq   zmm10, zmm15, zmm1, 1
    vpxorq       zmm15, zmm20, zmm9                         // 25
    vpunpcklqdq  zmm20, zmm16, zmm4
    // 25: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm23, zmm15, zmm9
    vpunpckhqdq  zmm9, zmm15, zmm9
    vpsllq       zmm15, zmm23, 27
    vpsrlq       zmm25, zmm9, 37
    vpsllq       zmm26, zmm9, 27
    vpaddq       zmm27, zmm25, zmm25
    vpsrlq       zmm28, zmm23, 37
    vpternlogq   zmm27, zmm23, zmm15, 150
    vpxorq       zmm15, zmm28, zmm25
    vpclmulqdq   zmm23, zmm11, zmm21, 0                     // 26
    vpternlogq   zmm15, zmm9, zmm26, 150
    // 26: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       zmm9, zmm19, zmm10
    vpclmulqdq   zmm0, zmm17, zmm0, 16
    vpunpckhqdq  zmm10, zmm16, zmm4
    vpunpcklqdq  zmm25, zmm8, zmm5
    vpclmulqdq   zmm1, zmm17, zmm1, 17
    vpxorq       zmm17, zmm19, zmm23
    vpxorq       zmm10, zmm20, zmm10
    vpclmulqdq   zmm19, zmm14, zmm21, 16
    vpunpcklqdq  zmm20, zmm9, zmm17
    vpunpckhqdq  zmm9, zmm9, zmm17
    vpclmulqdq   zmm11, zmm12, zmm11, 16
    vpxorq       zmm1, zmm0, zmm1
    vpunpckhqdq  zmm17, zmm8, zmm5
    vpclmulqdq   zmm12, zmm12, zmm14, 17
    vpxorq       zmm0, zmm0, zmm19
    vpxorq       zmm14, zmm25, zmm17
    vpclmulqdq   zmm17, zmm18, zmm18, 16
    vpunpcklqdq  zmm18, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpxorq       zmm1, zmm10, zmm14
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm12, zmm11, zmm12
    vpxorq       zmm19, zmm4, zmm5
    vpclmulqdq   zmm21, zmm16, zmm4, 0
    vpxorq       zmm11, zmm11, zmm17
    vpunpcklqdq  zmm17, zmm12, zmm11
    vpunpckhqdq  zmm11, zmm12, zmm11
    vpclmulqdq   zmm12, zmm8, zmm5, 0
    vpternlogq   zmm9, zmm11, zmm18, 150
    vpxorq       zmm11, zmm17, zmm11
    vpaddq       zmm17, zmm9, zmm9
    vpternlogq   zmm11, zmm20, zmm0, 150
    vpsrlq       zmm0, zmm9, 63
    vpclmulqdq   zmm9, zmm22, zmm19, 0
    vpxorq       zmm0, zmm11, zmm0
    vpxorq       zmm11, zmm21, zmm12
    vpclmulqdq   zmm4, zmm16, zmm4, 17
    vpsrlq       zmm12, zmm0, 32
    vpclmulqdq   zmm5, zmm8, zmm5, 17
    vpxorq       zmm8, zmm21, zmm9
    vpxorq       zmm0, zmm0, zmm12
    vpclmulqdq   zmm9, zmm22, zmm19, 17
    vpunpcklqdq  zmm12, zmm11, zmm8
    vpunpckhqdq  zmm8, zmm11, zmm8
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm5, zmm4, zmm5
    vpsllq       zmm11, zmm0, 32
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpxorq       zmm4, zmm4, zmm9
    vpternlogq   zmm11, zmm20, zmm17, 150
    vpclmulqdq   zmm1, zmm1, zmm1, 16
    vpunpcklqdq  zmm9, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vgf2p8affineqb zmm5, zmm11, [rip + .Licelake_gls254_fold_each_c0], 0
    vpaddq       zmm4, zmm4, zmm4
    vpxorq       zmm14, zmm10, zmm14
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm16, zmm0, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm1, zmm10, zmm1
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm10, zmm27, zmm24
    // 26: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklqdq  zmm17, zmm14, zmm1
    vpunpckhqdq  zmm1, zmm14, zmm1
    vpxorq       zmm5, zmm5, zmm16
    vpternlogq   zmm8, zmm1, zmm9, 150
    vpxorq       zmm1, zmm17, zmm1
    vpaddq       zmm9, zmm8, zmm8
    vpternlogq   zmm1, zmm12, zmm4, 150
    vpsrlq       zmm4, zmm8, 63
    vpxorq       zmm0, zmm11, zmm0
    vpxorq       zmm1, zmm1, zmm4
    vpunpcklbw   zmm4, zmm5, zmm0
    vpunpckhbw   zmm0, zmm5, zmm0
    vpsrlq       zmm5, zmm1, 32
    vpxorq       zmm4, zmm4, zmm0
    vpxorq       zmm1, zmm1, zmm5
    vpunpcklqdq  zmm5, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpsllq       zmm4, zmm5, 27
    vpsrlq       zmm8, zmm0, 37
    vpsllq       zmm11, zmm0, 27
    vpaddq       zmm14, zmm8, zmm8
    vpsrlq       zmm16, zmm5, 37
    vpternlogq   zmm14, zmm5, zmm4, 150
    vpxorq       zmm4, zmm16, zmm8
    vpsllq       zmm5, zmm1, 32
    vpternlogq   zmm4, zmm0, zmm11, 150
    vpternlogq   zmm5, zmm12, zmm9, 150
    vgf2p8affineqb zmm0, zmm1, [rip + .Licelake_gls254_fold_each_c2], 0
    vgf2p8affineqb zmm8, zmm5, [rip + .Licelake_gls254_fold_each_c0], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_fold_each_c1], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_fold_each_c3], 0
    vpxorq       zmm9, zmm15, zmm13                         // 27
    vpxorq       zmm11, zmm2, zmm6                          // 27
    vpxorq       zmm12, zmm3, zmm7                          // 27
    vpxorq       zmm0, zmm8, zmm0
    vpunpcklqdq  zmm8, zmm27, zmm2                          // 27
    vpxorq       zmm1, zmm5, zmm1
    vpunpckhqdq  zmm5, zmm27, zmm2                          // 27
    vpunpcklbw   zmm16, zmm0, zmm1
    vpunpckhbw   zmm0, zmm0, zmm1
    vpxorq       zmm1, zmm8, zmm5                           // 27
    vpxorq       zmm5, zmm16, zmm0
    vpunpcklqdq  zmm8, zmm15, zmm3                          // 27
    vpunpcklqdq  zmm16, zmm5, zmm0
    vpunpckhqdq  zmm0, zmm5, zmm0
    vpsllq       zmm5, zmm16, 27
    vpsrlq       zmm17, zmm0, 37
    vpsllq       zmm18, zmm0, 27
    vpaddq       zmm19, zmm17, zmm17
    vpsrlq       zmm20, zmm16, 37
    vpternlogq   zmm19, zmm16, zmm5, 150
    vpxorq       zmm5, zmm20, zmm17
    vpunpckhqdq  zmm16, zmm15, zmm3                         // 27
    vpternlogq   zmm5, zmm0, zmm18, 150
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm0, zmm8, zmm16
    vpxorq       zmm8, zmm27, zmm15
    vpxorq       zmm16, zmm1, zmm0
    vpxorq       zmm17, zmm2, zmm3
    vpclmulqdq   zmm18, zmm27, zmm2, 0
    vpunpcklqdq  zmm20, zmm10, zmm11
    vpunpckhqdq  zmm21, zmm10, zmm11
    vpclmulqdq   zmm22, zmm27, zmm3, 1
    vpxorq       zmm20, zmm20, zmm21
    vpunpcklqdq  zmm21, zmm9, zmm12
    vpclmulqdq   zmm23, zmm1, zmm17, 0
    vpunpckhqdq  zmm25, zmm9, zmm12
    vpxorq       zmm26, zmm10, zmm9
    vpclmulqdq   zmm2, zmm15, zmm2, 16
    vpxorq       zmm22, zmm18, zmm22
    vpxorq       zmm21, zmm21, zmm25
    vpclmulqdq   zmm3, zmm15, zmm3, 17
    vpxorq       zmm15, zmm18, zmm23
    vpxorq       zmm18, zmm20, zmm21
    vpclmulqdq   zmm17, zmm0, zmm17, 16
    vpunpcklqdq  zmm23, zmm22, zmm15
    vpunpckhqdq  zmm15, zmm22, zmm15
    vpclmulqdq   zmm1, zmm8, zmm1, 16
    vpxorq       zmm3, zmm2, zmm3
    vpxorq       zmm22, zmm11, zmm12
    vpclmulqdq   zmm0, zmm8, zmm0, 17
    vpxorq       zmm2, zmm2, zmm17
    vpunpcklqdq  zmm8, zmm24, zmm6
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm17, zmm3, zmm2
    vpunpckhqdq  zmm2, zmm3, zmm2
    vpclmulqdq   zmm3, zmm10, zmm11, 0
    vpxorq       zmm0, zmm1, zmm0
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm10, zmm10, zmm12, 1
    vpxorq       zmm1, zmm1, zmm16
    vpunpckhqdq  zmm16, zmm24, zmm6
    vpunpcklqdq  zmm25, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpclmulqdq   zmm1, zmm20, zmm22, 0
    vpternlogq   zmm15, zmm0, zmm17, 150
    vpxorq       zmm0, zmm25, zmm0
    vpaddq       zmm17, zmm15, zmm15
    vpternlogq   zmm0, zmm23, zmm2, 150
    vpxorq       zmm2, zmm23, zmm17
    vpsrlq       zmm15, zmm15, 63
    vpxorq       zmm10, zmm3, zmm10
    vpxorq       zmm0, zmm0, zmm15
    vpxorq       zmm1, zmm3, zmm1
    vpclmulqdq   zmm3, zmm9, zmm11, 16
    vpunpcklqdq  zmm11, zmm10, zmm1
    vpunpckhqdq  zmm1, zmm10, zmm1
    vpclmulqdq   zmm9, zmm9, zmm12, 17
    vpxorq       zmm8, zmm8, zmm16
    vpunpcklqdq  zmm10, zmm13, zmm7
    vpclmulqdq   zmm12, zmm21, zmm22, 16
    vpunpckhqdq  zmm15, zmm13, zmm7
    vpxorq       zmm16, zmm24, zmm13
    vpclmulqdq   zmm17, zmm26, zmm20, 16
    vpxorq       zmm9, zmm3, zmm9
    vpxorq       zmm10, zmm10, zmm15
    vpclmulqdq   zmm15, zmm26, zmm21, 17
    vpxorq       zmm3, zmm3, zmm12
    vpxorq       zmm12, zmm8, zmm10
    vpclmulqdq   zmm18, zmm18, zmm18, 16
    vpunpcklqdq  zmm20, zmm9, zmm3
    vpunpckhqdq  zmm3, zmm9, zmm3
    vpxorq       zmm9, zmm6, zmm7
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm15, zmm17, zmm15
    vpclmulqdq   zmm21, zmm24, zmm6, 0
    // 28: z = f + g
    vpxorq       zmm22, zmm14, zmm19
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm17, zmm17, zmm18
    vpclmulqdq   zmm18, zmm24, zmm7, 1
    vpunpcklqdq  zmm23, zmm15, zmm17
    vpunpckhqdq  zmm15, zmm15, zmm17
    vpclmulqdq   zmm17, zmm8, zmm9, 0
    vpternlogq   zmm1, zmm15, zmm20, 150
    vpxorq       zmm15, zmm23, zmm15
    vpaddq       zmm20, zmm1, zmm1
    vpternlogq   zmm15, zmm11, zmm3, 150
    vpxorq       zmm3, zmm11, zmm20
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm11, zmm21, zmm18
    vpxorq       zmm1, zmm15, zmm1
    vpxorq       zmm15, zmm21, zmm17
    vpclmulqdq   zmm6, zmm13, zmm6, 16
    vpunpcklqdq  zmm17, zmm11, zmm15
    vpunpckhqdq  zmm11, zmm11, zmm15
    vpclmulqdq   zmm7, zmm13, zmm7, 17
    // 29: x = d + ss
    vpxorq       zmm13, zmm3, zmm2
    vpxorq       zmm15, zmm1, zmm0
    vpclmulqdq   zmm9, zmm10, zmm9, 16                      // 27
    vpxorq       zmm18, zmm4, zmm5                          // 28
    // 30: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm20, zmm19, zmm5
    vpclmulqdq   zmm8, zmm16, zmm8, 16                      // 27
    vpxorq       zmm7, zmm6, zmm7                           // 27
    vpxorq       zmm21, zmm14, zmm4
    // 27: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm10, zmm16, zmm10, 17
    vpxorq       zmm6, zmm6, zmm9
    vpclmulqdq   zmm9, zmm12, zmm12, 16
    vpunpcklqdq  zmm12, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm7, zmm8, zmm10
    vpxorq       zmm8, zmm8, zmm9
    vpunpcklqdq  zmm9, zmm7, zmm8
    vpunpckhqdq  zmm7, zmm7, zmm8
    vpternlogq   zmm11, zmm7, zmm12, 150
    vpxorq       zmm7, zmm9, zmm7
    vpaddq       zmm8, zmm11, zmm11
    vpternlogq   zmm7, zmm17, zmm6, 150
    vpxorq       zmm6, zmm17, zmm8
    vpsrlq       zmm8, zmm11, 63
    vpxorq       zmm7, zmm7, zmm8
    // 31: e = (u + 1)*tt
    vpunpcklqdq  zmm8, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpxorq       zmm6, zmm8, zmm6
    // 30: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm7, zmm6, zmm8
    vpunpckhqdq  zmm6, zmm6, zmm8
    vpxorq       zmm2, zmm2, zmm7
    vpxorq       zmm0, zmm0, zmm6
    vpxorq       zmm3, zmm3, zmm7
    vpxorq       zmm1, zmm1, zmm6
    vpunpcklqdq  zmm6, zmm2, zmm19
    vpunpckhqdq  zmm7, zmm2, zmm19
    vpunpcklqdq  zmm8, zmm0, zmm5
    vpxorq       zmm6, zmm6, zmm7
    vpunpckhqdq  zmm7, zmm0, zmm5
    vpxorq       zmm9, zmm2, zmm0
    vpxorq       zmm7, zmm8, zmm7
    vpclmulqdq   zmm8, zmm2, zmm19, 0
    vpxorq       zmm10, zmm6, zmm7
    vpunpcklqdq  zmm11, zmm3, zmm14
    vpclmulqdq   zmm2, zmm2, zmm19, 17
    vpunpckhqdq  zmm12, zmm3, zmm14
    vpunpcklqdq  zmm16, zmm1, zmm4
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpxorq       zmm11, zmm11, zmm12
    vpunpckhqdq  zmm12, zmm1, zmm4
    vpclmulqdq   zmm17, zmm0, zmm5, 0
    vpxorq       zmm12, zmm16, zmm12
    vpxorq       zmm16, zmm3, zmm1
    vpclmulqdq   zmm0, zmm0, zmm5, 17
    vpxorq       zmm5, zmm11, zmm12
    vpunpcklqdq  zmm19, zmm13, zmm22
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpunpckhqdq  zmm23, zmm13, zmm22
    vpunpcklqdq  zmm24, zmm15, zmm18
    vpclmulqdq   zmm25, zmm9, zmm20, 0
    vpxorq       zmm19, zmm19, zmm23
    vpunpckhqdq  zmm23, zmm15, zmm18
    vpclmulqdq   zmm9, zmm9, zmm20, 17
    vpxorq       zmm20, zmm24, zmm23
    vpxorq       zmm23, zmm13, zmm15
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm24, zmm19, zmm20
    vpxorq       zmm26, zmm22, zmm18
    vpclmulqdq   zmm27, zmm3, zmm14, 0
    // 32: store r
    vpunpcklqdq  zmm28, zmm13, zmm15
    vpunpckhqdq  zmm29, zmm13, zmm15
    vpclmulqdq   zmm3, zmm3, zmm14, 17                      // 30
    vpclmulqdq   zmm11, zmm11, zmm11, 16                    // 30
    vpunpcklqdq  zmm14, zmm22, zmm18
    // 30: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm3, zmm27, zmm3
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm11, zmm27, zmm11
    vpternlogq   zmm3, zmm8, zmm2, 150
    vpclmulqdq   zmm2, zmm1, zmm4, 0
    vpternlogq   zmm11, zmm8, zmm6, 150
    vpunpckhqdq  zmm6, zmm22, zmm18                         // 32
    vpclmulqdq   zmm1, zmm1, zmm4, 17
    vpunpcklqdq  zmm4, zmm3, zmm11
    vpunpckhqdq  zmm3, zmm3, zmm11
    vpclmulqdq   zmm8, zmm16, zmm21, 0
    vpxorq       zmm11, zmm2, zmm12
    vmovdqu64    [rdi], xmm28                               // 32
    vpclmulqdq   zmm12, zmm16, zmm21, 17
    vpxorq       zmm1, zmm2, zmm1
    vpternlogq   zmm11, zmm17, zmm7, 150
    vpternlogq   zmm1, zmm17, zmm0, 150
    vpclmulqdq   zmm0, zmm13, zmm22, 0
    vpxorq       zmm2, zmm8, zmm5
    vpunpcklqdq  zmm5, zmm1, zmm11
    vpternlogq   zmm2, zmm25, zmm10, 150
    vpxorq       zmm7, zmm8, zmm12
    vpunpckhqdq  zmm1, zmm1, zmm11
    vpternlogq   zmm7, zmm25, zmm9, 150
    vpaddq       zmm1, zmm1, zmm1
    vpunpcklqdq  zmm8, zmm7, zmm2
    vpunpckhqdq  zmm2, zmm7, zmm2
    vpclmulqdq   zmm7, zmm13, zmm22, 17
    vpternlogq   zmm3, zmm2, zmm5, 150
    vpxorq       zmm2, zmm8, zmm2
    vpaddq       zmm5, zmm3, zmm3
    vpternlogq   zmm2, zmm4, zmm1, 150
    vpxorq       zmm1, zmm4, zmm5
    vpsrlq       zmm3, zmm3, 63
    vpclmulqdq   zmm4, zmm19, zmm19, 16
    vpxorq       zmm2, zmm2, zmm3
    vpxorq       zmm3, zmm0, zmm7
    vpclmulqdq   zmm5, zmm15, zmm18, 0
    vpunpcklqdq  zmm7, zmm1, zmm2                           // 32
    vpunpckhqdq  zmm1, zmm1, zmm2                           // 32
    vpclmulqdq   zmm2, zmm15, zmm18, 17
    vpxorq       zmm0, zmm0, zmm4
    vextracti32x4 [rdi + r8], zmm28, 1                      // 32
    vpclmulqdq   zmm4, zmm20, zmm20, 16
    vpunpcklqdq  zmm8, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vpclmulqdq   zmm3, zmm23, zmm26, 0
    vpxorq       zmm2, zmm5, zmm2
    vextracti32x4 [rdi + rcx], zmm28, 2                     // 32
    vpclmulqdq   zmm9, zmm23, zmm26, 17
    vpxorq       zmm4, zmm5, zmm4
    // 33: move to the next items
    mov          r10, rdi
    add          r10, 512
    add          rsi, 1024
    vpclmulqdq   zmm5, zmm24, zmm24, 16                     // 30
    vpunpcklqdq  zmm10, zmm2, zmm4                          // 30
    vpunpckhqdq  zmm2, zmm2, zmm4                           // 30
    vextracti32x4 [rdi + rbx], zmm28, 3                     // 32
    vpaddq       zmm2, zmm2, zmm2                           // 30
    vpxorq       zmm4, zmm3, zmm9                           // 30
    add          rdx, -4
    vpxorq       zmm3, zmm3, zmm5                           // 30
    vmovdqu64    [rdi + 16], xmm29                          // 32
    vpunpcklqdq  zmm5, zmm4, zmm3                           // 30
    vpunpckhqdq  zmm3, zmm4, zmm3                           // 30
    vextracti32x4 [rdi + r8 + 16], zmm29, 1                 // 32
    // 30: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   zmm0, zmm3, zmm10, 150
    vpxorq       zmm3, zmm5, zmm3
    vpaddq       zmm4, zmm0, zmm0
    vpternlogq   zmm3, zmm8, zmm2, 150
    vpxorq       zmm2, zmm8, zmm4
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 [rdi + rcx + 16], zmm29, 2                // 32
    vpxorq       zmm0, zmm3, zmm0
    // 32: store r
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vextracti32x4 [rdi + rbx + 16], zmm29, 3
    vmovdqu      [rdi + 32], xmm7
    vextracti32x4 [rdi + r8 + 32], zmm7, 1
    vextracti32x4 [rdi + rcx + 32], zmm7, 2
    vextracti32x4 [rdi + rbx + 32], zmm7, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + r8 + 48], zmm1, 1
    vextracti32x4 [rdi + rcx + 48], zmm1, 2
    vextracti32x4 [rdi + rbx + 48], zmm1, 3
    vmovdqu      [rdi + 64], xmm14
    vextracti32x4 [rdi + r8 + 64], zmm14, 1
    vextracti32x4 [rdi + rcx + 64], zmm14, 2
    vextracti32x4 [rdi + rbx + 64], zmm14, 3
    vmovdqu      [rdi + 80], xmm6
    vextracti32x4 [rdi + r8 + 80], zmm6, 1
    vextracti32x4 [rdi + rcx + 80], zmm6, 2
    vextracti32x4 [rdi + rbx + 80], zmm6, 3
    vmovdqu      [rdi + 96], xmm3
    vextracti32x4 [rdi + r8 + 96], zmm3, 1
    vextracti32x4 [rdi + rcx + 96], zmm3, 2
    vextracti32x4 [rdi + rbx + 96], zmm3, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r8 + 112], zmm0, 1
    vextracti32x4 [rdi + rcx + 112], zmm0, 2
    vextracti32x4 [rdi + rbx + 112], zmm0, 3
    mov          rdi, r10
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
    add          rsp, 160
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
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
