// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_icelake_gls254_add_extended(gls254_extended r[], const gls254_extended p[],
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
// Cost     486 instructions (72 vpclmulqdq) with loops counted once, 30 vector registers, no
//          stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_add_extended _gharial_icelake_gls254_add_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_add_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_add_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_add_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_add_extended; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_add_extended:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_add_extended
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
    // 3: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  zmm16, zmm0, zmm8
    vpunpckhqdq  zmm17, zmm0, zmm8
    vinserti32x4 zmm15, zmm15, [rdx + r9 + 112], 2          // 2
    vpxorq       zmm16, zmm16, zmm17
    vinserti32x4 zmm15, zmm15, [rdx + r10 + 112], 3         // 2
    vpunpcklqdq  zmm17, zmm1, zmm9
    vpunpckhqdq  zmm18, zmm1, zmm9
    vpxorq       zmm19, zmm0, zmm1
    vpxorq       zmm17, zmm17, zmm18
    vpxorq       zmm18, zmm8, zmm9
    vpxorq       zmm20, zmm16, zmm17
    vpclmulqdq   zmm21, zmm0, zmm8, 0
    vpunpcklqdq  zmm22, zmm4, zmm12
    vpunpckhqdq  zmm23, zmm4, zmm12
    vpclmulqdq   zmm24, zmm1, zmm9, 0
    vpxorq       zmm22, zmm22, zmm23
    vpunpcklqdq  zmm23, zmm5, zmm13
    vpclmulqdq   zmm25, zmm19, zmm18, 0
    vpunpckhqdq  zmm26, zmm5, zmm13
    vpxorq       zmm27, zmm4, zmm5
    vpclmulqdq   zmm0, zmm0, zmm8, 17
    vpxorq       zmm8, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm1, zmm1, zmm9, 17
    vpxorq       zmm9, zmm21, zmm25
    vpxorq       zmm21, zmm22, zmm23
    vpclmulqdq   zmm18, zmm19, zmm18, 17
    vpunpcklqdq  zmm19, zmm8, zmm9
    vpunpckhqdq  zmm8, zmm8, zmm9
    vpclmulqdq   zmm9, zmm16, zmm16, 16
    vpxorq       zmm1, zmm0, zmm1
    vpxorq       zmm16, zmm12, zmm13
    vpclmulqdq   zmm17, zmm17, zmm17, 16
    vpxorq       zmm0, zmm0, zmm18
    vpclmulqdq   zmm18, zmm20, zmm20, 16
    vpunpcklqdq  zmm20, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpclmulqdq   zmm1, zmm4, zmm12, 0
    vpxorq       zmm17, zmm9, zmm17
    vpaddq       zmm0, zmm0, zmm0
    vpclmulqdq   zmm24, zmm5, zmm13, 0
    vpxorq       zmm9, zmm9, zmm18
    vpunpcklqdq  zmm18, zmm17, zmm9
    vpunpckhqdq  zmm9, zmm17, zmm9
    vpclmulqdq   zmm17, zmm27, zmm16, 0
    vpternlogq   zmm8, zmm9, zmm20, 150
    vpxorq       zmm9, zmm18, zmm9
    vpaddq       zmm18, zmm8, zmm8
    vpternlogq   zmm9, zmm19, zmm0, 150
    vpsrlq       zmm0, zmm8, 63
    vpxorq       zmm8, zmm1, zmm24
    vpxorq       zmm0, zmm9, zmm0
    vpclmulqdq   zmm4, zmm4, zmm12, 17
    vpxorq       zmm1, zmm1, zmm17
    vpsrlq       zmm9, zmm0, 32
    vpclmulqdq   zmm5, zmm5, zmm13, 17
    vpunpcklqdq  zmm12, zmm8, zmm1
    vpunpckhqdq  zmm1, zmm8, zmm1
    vpclmulqdq   zmm8, zmm27, zmm16, 17
    vpxorq       zmm0, zmm0, zmm9
    // 4: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm9, zmm2, zmm6
    // 3: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   zmm13, zmm22, zmm22, 16
    vpxorq       zmm5, zmm4, zmm5
    vpsllq       zmm16, zmm0, 32
    vpclmulqdq   zmm17, zmm23, zmm23, 16
    vpxorq       zmm4, zmm4, zmm8
    vpternlogq   zmm16, zmm19, zmm18, 150
    vpclmulqdq   zmm8, zmm21, zmm21, 16
    vpunpcklqdq  zmm18, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vgf2p8affineqb zmm5, zmm16, [rip + .Licelake_gls254_add_extended_c0], 0
    vpaddq       zmm4, zmm4, zmm4
    vpxorq       zmm17, zmm13, zmm17
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_add_extended_c1], 0
    vgf2p8affineqb zmm19, zmm0, [rip + .Licelake_gls254_add_extended_c2], 0
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_add_extended_c3], 0
    vpxorq       zmm8, zmm13, zmm8
    vpxorq       zmm13, zmm3, zmm7                          // 4
    vpunpcklqdq  zmm20, zmm17, zmm8
    vpunpckhqdq  zmm8, zmm17, zmm8
    vpxorq       zmm5, zmm5, zmm19
    vpternlogq   zmm1, zmm8, zmm18, 150
    vpxorq       zmm8, zmm20, zmm8
    vpaddq       zmm17, zmm1, zmm1
    vpternlogq   zmm8, zmm12, zmm4, 150
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm0, zmm16, zmm0
    vpxorq       zmm1, zmm8, zmm1
    vpunpcklbw   zmm4, zmm5, zmm0
    vpunpckhbw   zmm0, zmm5, zmm0
    vpsrlq       zmm5, zmm1, 32
    vpxorq       zmm4, zmm4, zmm0
    vpxorq       zmm1, zmm1, zmm5
    vpunpcklqdq  zmm5, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpsllq       zmm4, zmm5, 27
    vpsrlq       zmm8, zmm0, 37
    vpsllq       zmm16, zmm0, 27
    vpaddq       zmm18, zmm8, zmm8
    vpsrlq       zmm19, zmm5, 37
    vpternlogq   zmm18, zmm5, zmm4, 150
    vpxorq       zmm4, zmm19, zmm8
    vpsllq       zmm5, zmm1, 32
    vpternlogq   zmm4, zmm0, zmm16, 150
    vpternlogq   zmm5, zmm12, zmm17, 150
    vgf2p8affineqb zmm0, zmm1, [rip + .Licelake_gls254_add_extended_c2], 0
    vgf2p8affineqb zmm8, zmm5, [rip + .Licelake_gls254_add_extended_c0], 0
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_add_extended_c1], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_add_extended_c3], 0
    vpxorq       zmm12, zmm10, zmm14                        // 4
    vpxorq       zmm16, zmm11, zmm15                        // 4
    vpunpcklqdq  zmm17, zmm2, zmm10                         // 4
    vpxorq       zmm0, zmm8, zmm0
    vpunpckhqdq  zmm8, zmm2, zmm10                          // 4
    vpxorq       zmm1, zmm5, zmm1
    vpxorq       zmm5, zmm17, zmm8                          // 4
    vpunpcklbw   zmm8, zmm0, zmm1
    vpunpckhbw   zmm0, zmm0, zmm1
    vpunpcklqdq  zmm1, zmm3, zmm11                          // 4
    vpxorq       zmm8, zmm8, zmm0
    vpunpckhqdq  zmm17, zmm3, zmm11                         // 4
    vpunpcklqdq  zmm19, zmm8, zmm0
    vpunpckhqdq  zmm0, zmm8, zmm0
    vpsllq       zmm8, zmm19, 27
    vpsrlq       zmm20, zmm0, 37
    vpsllq       zmm21, zmm0, 27
    vpaddq       zmm22, zmm20, zmm20
    vpsrlq       zmm23, zmm19, 37
    vpternlogq   zmm22, zmm19, zmm8, 150
    vpxorq       zmm8, zmm23, zmm20
    vpxorq       zmm1, zmm1, zmm17                          // 4
    vpternlogq   zmm8, zmm0, zmm21, 150
    // 4: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm0, zmm5, zmm1
    vpxorq       zmm17, zmm2, zmm3
    vpxorq       zmm19, zmm10, zmm11
    vpclmulqdq   zmm20, zmm2, zmm10, 0
    vpunpcklqdq  zmm21, zmm9, zmm12
    vpunpckhqdq  zmm23, zmm9, zmm12
    vpclmulqdq   zmm24, zmm3, zmm11, 0
    vpxorq       zmm21, zmm21, zmm23
    vpunpcklqdq  zmm23, zmm13, zmm16
    vpclmulqdq   zmm25, zmm17, zmm19, 0
    vpunpckhqdq  zmm26, zmm13, zmm16
    vpxorq       zmm27, zmm9, zmm13
    vpclmulqdq   zmm2, zmm2, zmm10, 17
    vpxorq       zmm10, zmm20, zmm24
    vpxorq       zmm23, zmm23, zmm26
    vpclmulqdq   zmm3, zmm3, zmm11, 17
    vpxorq       zmm11, zmm20, zmm25
    vpxorq       zmm20, zmm21, zmm23
    vpclmulqdq   zmm17, zmm17, zmm19, 17
    vpunpcklqdq  zmm19, zmm10, zmm11
    vpunpckhqdq  zmm10, zmm10, zmm11
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm3, zmm2, zmm3
    vpxorq       zmm11, zmm12, zmm16
    vpclmulqdq   zmm1, zmm1, zmm1, 16
    vpxorq       zmm2, zmm2, zmm17
    vpunpcklqdq  zmm17, zmm6, zmm14
    vpclmulqdq   zmm0, zmm0, zmm0, 16
    vpunpcklqdq  zmm24, zmm3, zmm2
    vpunpckhqdq  zmm2, zmm3, zmm2
    vpclmulqdq   zmm3, zmm9, zmm12, 0
    vpxorq       zmm1, zmm5, zmm1
    vpaddq       zmm2, zmm2, zmm2
    vpclmulqdq   zmm25, zmm13, zmm16, 0
    vpxorq       zmm0, zmm5, zmm0
    vpunpckhqdq  zmm5, zmm6, zmm14
    vpunpcklqdq  zmm26, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpclmulqdq   zmm1, zmm27, zmm11, 0
    vpternlogq   zmm10, zmm0, zmm24, 150
    vpxorq       zmm0, zmm26, zmm0
    vpaddq       zmm24, zmm10, zmm10
    vpternlogq   zmm0, zmm19, zmm2, 150
    vpxorq       zmm2, zmm19, zmm24
    vpsrlq       zmm10, zmm10, 63
    vpxorq       zmm19, zmm3, zmm25
    vpxorq       zmm0, zmm0, zmm10
    vpxorq       zmm1, zmm3, zmm1
    vpclmulqdq   zmm3, zmm9, zmm12, 17
    vpunpcklqdq  zmm9, zmm19, zmm1
    vpunpckhqdq  zmm1, zmm19, zmm1
    vpclmulqdq   zmm10, zmm13, zmm16, 17
    vpxorq       zmm5, zmm17, zmm5
    vpunpcklqdq  zmm12, zmm7, zmm15
    vpclmulqdq   zmm11, zmm27, zmm11, 17
    vpunpckhqdq  zmm13, zmm7, zmm15
    vpxorq       zmm16, zmm6, zmm7
    vpclmulqdq   zmm17, zmm21, zmm21, 16
    vpxorq       zmm10, zmm3, zmm10
    vpxorq       zmm12, zmm12, zmm13
    vpclmulqdq   zmm13, zmm23, zmm23, 16
    vpxorq       zmm3, zmm3, zmm11
    vpxorq       zmm11, zmm5, zmm12
    vpclmulqdq   zmm19, zmm20, zmm20, 16
    vpunpcklqdq  zmm20, zmm10, zmm3
    vpunpckhqdq  zmm3, zmm10, zmm3
    vpxorq       zmm10, zmm14, zmm15
    vpaddq       zmm3, zmm3, zmm3
    vpxorq       zmm13, zmm17, zmm13
    vpclmulqdq   zmm21, zmm6, zmm14, 0
    // 5: z = f + g
    vpxorq       zmm23, zmm18, zmm22
    // 4: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       zmm17, zmm17, zmm19
    vpclmulqdq   zmm19, zmm7, zmm15, 0
    vpunpcklqdq  zmm24, zmm13, zmm17
    vpunpckhqdq  zmm13, zmm13, zmm17
    vpclmulqdq   zmm17, zmm16, zmm10, 0
    vpternlogq   zmm1, zmm13, zmm20, 150
    vpxorq       zmm13, zmm24, zmm13
    vpaddq       zmm20, zmm1, zmm1
    vpternlogq   zmm13, zmm9, zmm3, 150
    vpxorq       zmm3, zmm9, zmm20
    vpsrlq       zmm1, zmm1, 63
    vpxorq       zmm9, zmm21, zmm19
    vpxorq       zmm1, zmm13, zmm1
    vpxorq       zmm13, zmm21, zmm17
    vpclmulqdq   zmm6, zmm6, zmm14, 17
    vpunpcklqdq  zmm14, zmm9, zmm13
    vpunpckhqdq  zmm9, zmm9, zmm13
    vpclmulqdq   zmm7, zmm7, zmm15, 17
    // 6: x = d + ss
    vpxorq       zmm13, zmm3, zmm2
    vpxorq       zmm15, zmm1, zmm0
    vpclmulqdq   zmm10, zmm16, zmm10, 17                    // 4
    vpxorq       zmm16, zmm4, zmm8                          // 5
    // 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxorq       zmm17, zmm22, zmm8
    vpclmulqdq   zmm5, zmm5, zmm5, 16                       // 4
    vpxorq       zmm7, zmm6, zmm7                           // 4
    vpxorq       zmm19, zmm18, zmm4
    // 4: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm6, zmm6, zmm10
    vpclmulqdq   zmm10, zmm11, zmm11, 16
    vpunpcklqdq  zmm11, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm7, zmm5, zmm12
    vpxorq       zmm5, zmm5, zmm10
    vpunpcklqdq  zmm10, zmm7, zmm5
    vpunpckhqdq  zmm5, zmm7, zmm5
    vpternlogq   zmm9, zmm5, zmm11, 150
    vpxorq       zmm5, zmm10, zmm5
    vpaddq       zmm7, zmm9, zmm9
    vpternlogq   zmm5, zmm14, zmm6, 150
    vpxorq       zmm6, zmm14, zmm7
    vpsrlq       zmm7, zmm9, 63
    vpxorq       zmm5, zmm5, zmm7
    // 8: e = (u + 1)*tt
    vpunpcklqdq  zmm7, zmm6, zmm5
    vpunpckhqdq  zmm5, zmm6, zmm5
    vpxorq       zmm5, zmm7, zmm5
    // 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  zmm6, zmm5, zmm7
    vpunpckhqdq  zmm5, zmm5, zmm7
    vpxorq       zmm2, zmm2, zmm6
    vpxorq       zmm0, zmm0, zmm5
    vpxorq       zmm3, zmm3, zmm6
    vpxorq       zmm1, zmm1, zmm5
    vpunpcklqdq  zmm5, zmm2, zmm22
    vpunpckhqdq  zmm6, zmm2, zmm22
    vpunpcklqdq  zmm7, zmm0, zmm8
    vpxorq       zmm5, zmm5, zmm6
    vpunpckhqdq  zmm6, zmm0, zmm8
    vpxorq       zmm9, zmm2, zmm0
    vpxorq       zmm6, zmm7, zmm6
    vpclmulqdq   zmm7, zmm2, zmm22, 0
    vpxorq       zmm10, zmm5, zmm6
    vpunpcklqdq  zmm11, zmm3, zmm18
    vpclmulqdq   zmm2, zmm2, zmm22, 17
    vpunpckhqdq  zmm12, zmm3, zmm18
    vpunpcklqdq  zmm14, zmm1, zmm4
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm11, zmm11, zmm12
    vpunpckhqdq  zmm12, zmm1, zmm4
    vpclmulqdq   zmm20, zmm0, zmm8, 0
    vpxorq       zmm12, zmm14, zmm12
    vpxorq       zmm14, zmm3, zmm1
    vpclmulqdq   zmm0, zmm0, zmm8, 17
    vpxorq       zmm8, zmm11, zmm12
    vpunpcklqdq  zmm21, zmm13, zmm23
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpunpckhqdq  zmm22, zmm13, zmm23
    vpunpcklqdq  zmm24, zmm15, zmm16
    vpclmulqdq   zmm25, zmm9, zmm17, 0
    vpxorq       zmm21, zmm21, zmm22
    vpunpckhqdq  zmm22, zmm15, zmm16
    vpclmulqdq   zmm9, zmm9, zmm17, 17
    vpxorq       zmm17, zmm24, zmm22
    vpxorq       zmm22, zmm13, zmm15
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpxorq       zmm24, zmm21, zmm17
    vpxorq       zmm26, zmm23, zmm16
    vpclmulqdq   zmm27, zmm3, zmm18, 0
    // 9: store r
    vpunpcklqdq  zmm28, zmm13, zmm15
    vpunpckhqdq  zmm29, zmm13, zmm15
    vpclmulqdq   zmm3, zmm3, zmm18, 17                      // 7
    vpclmulqdq   zmm11, zmm11, zmm11, 16                    // 7
    vpunpcklqdq  zmm18, zmm23, zmm16
    // 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpxorq       zmm3, zmm27, zmm3
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm11, zmm27, zmm11
    vpternlogq   zmm3, zmm7, zmm2, 150
    vpclmulqdq   zmm2, zmm1, zmm4, 0
    vpternlogq   zmm11, zmm7, zmm5, 150
    vpunpckhqdq  zmm5, zmm23, zmm16                         // 9
    vpclmulqdq   zmm1, zmm1, zmm4, 17
    vpunpcklqdq  zmm4, zmm3, zmm11
    vpunpckhqdq  zmm3, zmm3, zmm11
    vpclmulqdq   zmm7, zmm14, zmm19, 0
    vpxorq       zmm11, zmm2, zmm12
    vmovdqu64    [rdi], xmm28                               // 9
    vpclmulqdq   zmm12, zmm14, zmm19, 17
    vpxorq       zmm1, zmm2, zmm1
    vpternlogq   zmm11, zmm20, zmm6, 150
    vpternlogq   zmm1, zmm20, zmm0, 150
    vpclmulqdq   zmm0, zmm13, zmm23, 0
    vpxorq       zmm2, zmm7, zmm8
    vpunpcklqdq  zmm6, zmm1, zmm11
    vpternlogq   zmm2, zmm25, zmm10, 150
    vpxorq       zmm7, zmm7, zmm12
    vpunpckhqdq  zmm1, zmm1, zmm11
    vpternlogq   zmm7, zmm25, zmm9, 150
    vpaddq       zmm1, zmm1, zmm1
    vpunpcklqdq  zmm8, zmm7, zmm2
    vpunpckhqdq  zmm2, zmm7, zmm2
    vpclmulqdq   zmm7, zmm13, zmm23, 17
    vpternlogq   zmm3, zmm2, zmm6, 150
    vpxorq       zmm2, zmm8, zmm2
    vpaddq       zmm6, zmm3, zmm3
    vpternlogq   zmm2, zmm4, zmm1, 150
    vpxorq       zmm1, zmm4, zmm6
    vpsrlq       zmm3, zmm3, 63
    vpclmulqdq   zmm4, zmm21, zmm21, 16
    vpxorq       zmm2, zmm2, zmm3
    vpxorq       zmm3, zmm0, zmm7
    vpclmulqdq   zmm6, zmm15, zmm16, 0
    vpunpcklqdq  zmm7, zmm1, zmm2                           // 9
    vpunpckhqdq  zmm1, zmm1, zmm2                           // 9
    vpclmulqdq   zmm2, zmm15, zmm16, 17
    vpxorq       zmm0, zmm0, zmm4
    vextracti32x4 [rdi + r11], zmm28, 1                     // 9
    vpclmulqdq   zmm4, zmm17, zmm17, 16
    vpunpcklqdq  zmm8, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vpclmulqdq   zmm3, zmm22, zmm26, 0
    vpxorq       zmm2, zmm6, zmm2
    vextracti32x4 [rdi + r9], zmm28, 2                      // 9
    vpclmulqdq   zmm9, zmm22, zmm26, 17
    vpxorq       zmm4, zmm6, zmm4
    // 10: move to the next items
    add          rsi, 512
    add          rdx, 512
    vpclmulqdq   zmm6, zmm24, zmm24, 16                     // 7
    vpunpcklqdq  zmm10, zmm2, zmm4                          // 7
    vpunpckhqdq  zmm2, zmm2, zmm4                           // 7
    vextracti32x4 [rdi + r10], zmm28, 3                     // 9
    vpaddq       zmm2, zmm2, zmm2                           // 7
    vpxorq       zmm4, zmm3, zmm9                           // 7
    add          rcx, -4
    vpxorq       zmm3, zmm3, zmm6                           // 7
    vmovdqu64    [rdi + 16], xmm29                          // 9
    vpunpcklqdq  zmm6, zmm4, zmm3                           // 7
    vpunpckhqdq  zmm3, zmm4, zmm3                           // 7
    vextracti32x4 [rdi + r11 + 16], zmm29, 1                // 9
    // 7: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   zmm0, zmm3, zmm10, 150
    vpxorq       zmm3, zmm6, zmm3
    vpaddq       zmm4, zmm0, zmm0
    vpternlogq   zmm3, zmm8, zmm2, 150
    vpxorq       zmm2, zmm8, zmm4
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 [rdi + r9 + 16], zmm29, 2                 // 9
    vpxorq       zmm0, zmm3, zmm0
    // 9: store r
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vextracti32x4 [rdi + r10 + 16], zmm29, 3
    vmovdqu      [rdi + 32], xmm7
    vextracti32x4 [rdi + r11 + 32], zmm7, 1
    vextracti32x4 [rdi + r9 + 32], zmm7, 2
    vextracti32x4 [rdi + r10 + 32], zmm7, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + r11 + 48], zmm1, 1
    vextracti32x4 [rdi + r9 + 48], zmm1, 2
    vextracti32x4 [rdi + r10 + 48], zmm1, 3
    vmovdqu64    [rdi + 64], xmm18
    vextracti32x4 [rdi + r11 + 64], zmm18, 1
    vextracti32x4 [rdi + r9 + 64], zmm18, 2
    vextracti32x4 [rdi + r10 + 64], zmm18, 3
    vmovdqu      [rdi + 80], xmm5
    vextracti32x4 [rdi + r11 + 80], zmm5, 1
    vextracti32x4 [rdi + r9 + 80], zmm5, 2
    vextracti32x4 [rdi + r10 + 80], zmm5, 3
    vmovdqu      [rdi + 96], xmm3
    vextracti32x4 [rdi + r11 + 96], zmm3, 1
    vextracti32x4 [rdi + r9 + 96], zmm3, 2
    vextracti32x4 [rdi + r10 + 96], zmm3, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r11 + 112], zmm0, 1
    mov          r11, rdi                                   // 10
    add          r11, 512                                   // 10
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
    .type gharial_icelake_gls254_add_extended, %function
    .size gharial_icelake_gls254_add_extended, . - gharial_icelake_gls254_add_extended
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
.Licelake_gls254_add_extended_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_add_extended_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_add_extended_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_add_extended_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
