// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_icelake_gls254_double(gls254_extended r[], const gls254_extended p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     313 instructions (18 vpclmulqdq) with loops counted once, 25 vector registers, no
//          stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_double _gharial_icelake_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_double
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
    imul         r11, r11, 128
    add          r9, 2
    and          r10, r8
    imul         r9, r9, 128
    add          r10, 3
    imul         r10, r10, 128
    // 2: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r11 + 64], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm4, zmm4, [rsi + r9 + 64], 2
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 64], 3
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r11 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r11 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r11 + 112], 1
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       zmm4, zmm0, zmm4
    // 2: load an item into each lane
    vinserti32x4 zmm5, zmm5, [rsi + r9 + 80], 2
    vinserti32x4 zmm6, zmm6, [rsi + r9 + 96], 2
    vinserti32x4 zmm5, zmm5, [rsi + r10 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r10 + 96], 3
    vinserti32x4 zmm7, zmm7, [rsi + r9 + 112], 2
    vpxorq       zmm5, zmm1, zmm5                           // 3
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 112], 3
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpunpcklqdq  zmm8, zmm4, zmm5
    vpunpckhqdq  zmm4, zmm4, zmm5
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpsrlq       zmm9, zmm4, 32
    vpunpckhqdq  zmm0, zmm0, zmm1
    vpxorq       zmm1, zmm4, zmm9
    vpsrlq       zmm4, zmm0, 32
    vpsllq       zmm9, zmm1, 32
    vgf2p8affineqb zmm10, zmm1, [rip + .Licelake_gls254_double_c2], 0
    vpxorq       zmm8, zmm8, zmm9
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_double_c3], 0
    vgf2p8affineqb zmm9, zmm8, [rip + .Licelake_gls254_double_c0], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_double_c1], 0
    vpxorq       zmm0, zmm0, zmm4
    // 4: y = b_x2 + (p.s + u*p.t)
    vpxorq       zmm2, zmm2, zmm7
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       zmm4, zmm0, 32
    vgf2p8affineqb zmm11, zmm0, [rip + .Licelake_gls254_double_c2], 0
    vpxorq       zmm9, zmm9, zmm10
    vpxorq       zmm1, zmm8, zmm1
    vpxorq       zmm4, zmm5, zmm4
    vpunpcklbw   zmm5, zmm9, zmm1
    vpunpckhbw   zmm1, zmm9, zmm1
    vgf2p8affineqb zmm8, zmm4, [rip + .Licelake_gls254_double_c0], 0
    vpxorq       zmm5, zmm5, zmm1
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_double_c1], 0
    vpunpcklqdq  zmm9, zmm5, zmm1
    vpunpckhqdq  zmm1, zmm5, zmm1
    vpsllq       zmm5, zmm9, 27
    vpsrlq       zmm10, zmm1, 37
    vpsllq       zmm12, zmm1, 27
    vpaddq       zmm13, zmm10, zmm10
    vpsrlq       zmm14, zmm9, 37
    vpternlogq   zmm13, zmm9, zmm5, 150
    vpxorq       zmm5, zmm14, zmm10
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_double_c3], 0
    vpternlogq   zmm5, zmm1, zmm12, 150
    vpxorq       zmm1, zmm8, zmm11
    vpternlogq   zmm3, zmm6, zmm7, 150                      // 4
    // 5: z, x = p.t^2, d^2
    vpunpcklqdq  zmm8, zmm6, zmm7
    vpunpcklqdq  zmm9, zmm2, zmm3                           // 4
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
    vpsllq       zmm10, zmm0, 27
    vpaddq       zmm11, zmm7, zmm7
    vpsrlq       zmm12, zmm6, 37
    vpternlogq   zmm11, zmm6, zmm3, 150
    vpxorq       zmm3, zmm12, zmm7
    vpxorq       zmm6, zmm11, zmm9                          // 4
    vpternlogq   zmm3, zmm0, zmm10, 150
    vpxorq       zmm0, zmm1, zmm4                           // 5
    vpxorq       zmm2, zmm3, zmm2                           // 4
    // 5: z, x = p.t^2, d^2
    vpsllq       zmm3, zmm0, 32
    vgf2p8affineqb zmm4, zmm0, [rip + .Licelake_gls254_double_c2], 0
    vpxorq       zmm3, zmm8, zmm3
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_double_c3], 0
    vgf2p8affineqb zmm7, zmm3, [rip + .Licelake_gls254_double_c0], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_double_c1], 0
    vpsrlq       zmm9, zmm5, 32
    // 6: pair y with x, and y + d + T with z
    vpternlogq   zmm8, zmm6, zmm13, 150
    vpxorq       zmm9, zmm5, zmm9                           // 5
    vpternlogq   zmm1, zmm2, zmm5, 150
    // 5: z, x = p.t^2, d^2
    vpxorq       zmm4, zmm7, zmm4
    vpxorq       zmm0, zmm3, zmm0
    vpsllq       zmm3, zmm9, 32
    vpunpcklbw   zmm5, zmm4, zmm0
    vpunpckhbw   zmm0, zmm4, zmm0
    vpxorq       zmm3, zmm13, zmm3
    vpxorq       zmm4, zmm5, zmm0
    vgf2p8affineqb zmm5, zmm3, [rip + .Licelake_gls254_double_c0], 0
    vgf2p8affineqb zmm3, zmm3, [rip + .Licelake_gls254_double_c1], 0
    vgf2p8affineqb zmm7, zmm9, [rip + .Licelake_gls254_double_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_double_c3], 0
    // 7: bz = B*z
    vpunpcklqdq  zmm10, zmm4, zmm0
    vpunpckhqdq  zmm11, zmm4, zmm0
    vpsllq       zmm12, zmm10, 27
    vpsrlq       zmm13, zmm11, 37
    vpxorq       zmm5, zmm5, zmm7                           // 5
    vpxorq       zmm3, zmm3, zmm9                           // 5
    vpaddq       zmm7, zmm13, zmm13
    vpunpcklbw   zmm9, zmm5, zmm3                           // 5
    vpunpckhbw   zmm3, zmm5, zmm3                           // 5
    vpternlogq   zmm7, zmm10, zmm12, 150
    vpxorq       zmm5, zmm9, zmm3                           // 5
    vpsllq       zmm9, zmm11, 27
    vpsrlq       zmm12, zmm10, 37
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm14, zmm6, zmm8
    vpxorq       zmm12, zmm12, zmm13                        // 7
    vpunpckhqdq  zmm13, zmm6, zmm8
    vpternlogq   zmm12, zmm11, zmm9, 150                    // 7
    vpxorq       zmm9, zmm14, zmm13
    vpunpcklqdq  zmm13, zmm2, zmm1
    vpunpckhqdq  zmm14, zmm2, zmm1
    vpxorq       zmm15, zmm6, zmm2
    vpxorq       zmm13, zmm13, zmm14
    vpxorq       zmm14, zmm8, zmm1
    vpxorq       zmm16, zmm9, zmm13
    vpclmulqdq   zmm17, zmm6, zmm8, 0
    vpunpcklqdq  zmm18, zmm5, zmm7
    vpunpckhqdq  zmm19, zmm5, zmm7
    vpclmulqdq   zmm6, zmm6, zmm8, 17
    vpxorq       zmm8, zmm18, zmm19
    vpunpcklqdq  zmm18, zmm3, zmm12
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpunpckhqdq  zmm19, zmm3, zmm12
    vpxorq       zmm20, zmm5, zmm3
    vpclmulqdq   zmm21, zmm2, zmm1, 0
    vpxorq       zmm6, zmm17, zmm6
    vpxorq       zmm18, zmm18, zmm19
    vpclmulqdq   zmm1, zmm2, zmm1, 17
    vpxorq       zmm2, zmm17, zmm9
    vpxorq       zmm9, zmm8, zmm18
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpunpcklqdq  zmm17, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    vpclmulqdq   zmm6, zmm15, zmm14, 0
    vpxorq       zmm1, zmm21, zmm1
    vpxorq       zmm19, zmm7, zmm12
    vpclmulqdq   zmm14, zmm15, zmm14, 17
    vpxorq       zmm13, zmm21, zmm13
    vpsrlq       zmm15, zmm11, 10
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpunpcklqdq  zmm21, zmm1, zmm13
    vpunpckhqdq  zmm1, zmm1, zmm13
    vpclmulqdq   zmm13, zmm5, zmm7, 0
    vpxorq       zmm14, zmm6, zmm14
    vpaddq       zmm1, zmm1, zmm1
    vpclmulqdq   zmm22, zmm3, zmm7, 16
    vpxorq       zmm6, zmm6, zmm16
    vpsllq       zmm16, zmm10, 54
    vpunpcklqdq  zmm23, zmm14, zmm6
    vpunpckhqdq  zmm6, zmm14, zmm6
    vpclmulqdq   zmm14, zmm20, zmm8, 16
    vpternlogq   zmm2, zmm6, zmm21, 150
    vpxorq       zmm6, zmm23, zmm6
    vpaddq       zmm21, zmm2, zmm2
    vpternlogq   zmm6, zmm17, zmm1, 150
    vpsrlq       zmm1, zmm2, 63
    vpxorq       zmm2, zmm13, zmm22
    vpclmulqdq   zmm22, zmm5, zmm12, 1
    vpxorq       zmm13, zmm13, zmm14
    vpaddq       zmm14, zmm15, zmm15
    vpclmulqdq   zmm23, zmm3, zmm12, 17
    vpunpcklqdq  zmm24, zmm2, zmm13
    vpunpckhqdq  zmm2, zmm2, zmm13
    vpclmulqdq   zmm13, zmm20, zmm18, 17
    vpternlogq   zmm14, zmm10, zmm16, 150
    vpsllq       zmm16, zmm11, 54
    vpclmulqdq   zmm8, zmm8, zmm19, 0
    vpxorq       zmm20, zmm22, zmm23
    vpsrlq       zmm10, zmm10, 10
    vpclmulqdq   zmm18, zmm18, zmm19, 16
    vpxorq       zmm13, zmm22, zmm13
    vpxorq       zmm10, zmm10, zmm15
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpunpcklqdq  zmm15, zmm20, zmm13
    vpunpckhqdq  zmm13, zmm20, zmm13
    vpternlogq   zmm10, zmm11, zmm16, 150
    vpaddq       zmm11, zmm13, zmm13
    vpxorq       zmm13, zmm8, zmm18
    vpxorq       zmm4, zmm4, zmm0
    // 9: extended.s = B*(w + x)^2
    vpunpcklqdq  zmm16, zmm5, zmm3
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  zmm18, zmm0, zmm4
    vpxorq       zmm8, zmm8, zmm9
    vpunpckhqdq  zmm0, zmm0, zmm4
    vpunpcklqdq  zmm4, zmm13, zmm8
    vpunpckhqdq  zmm8, zmm13, zmm8
    vpxorq       zmm9, zmm14, zmm18
    vpternlogq   zmm2, zmm8, zmm15, 150
    vpxorq       zmm4, zmm4, zmm8
    vpaddq       zmm8, zmm2, zmm2
    vpternlogq   zmm4, zmm24, zmm11, 150
    vpxorq       zmm8, zmm24, zmm8
    vpsrlq       zmm2, zmm2, 63
    vpxorq       zmm0, zmm10, zmm0
    vpxorq       zmm2, zmm4, zmm2
    vpternlogq   zmm9, zmm17, zmm21, 150
    vpternlogq   zmm0, zmm6, zmm1, 150
    vpunpckhqdq  zmm1, zmm5, zmm3                           // 9
    // 10: store r
    vpunpcklqdq  zmm4, zmm7, zmm12
    vpxorq       zmm0, zmm0, zmm1                           // 9
    vpunpckhqdq  zmm1, zmm7, zmm12
    vpsrlq       zmm6, zmm0, 32                             // 9
    vpunpcklqdq  zmm7, zmm8, zmm2
    vpxorq       zmm0, zmm0, zmm6                           // 9
    vpunpckhqdq  zmm2, zmm8, zmm2
    // 9: extended.s = B*(w + x)^2
    vpsllq       zmm6, zmm0, 32
    vgf2p8affineqb zmm8, zmm0, [rip + .Licelake_gls254_double_c2], 0
    vpternlogq   zmm6, zmm9, zmm16, 150
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_double_c3], 0
    vgf2p8affineqb zmm9, zmm6, [rip + .Licelake_gls254_double_c0], 0
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_double_c1], 0
    vmovdqu      [rdi], xmm4                                // 10
    // 11: move to the next items
    mov          r8, rdi
    add          r8, 512
    add          rsi, 512
    add          rdx, -4
    vextracti32x4 [rdi + r11], zmm4, 1                      // 10
    // 9: extended.s = B*(w + x)^2
    vpxorq       zmm8, zmm9, zmm8
    vpxorq       zmm0, zmm6, zmm0
    vpunpcklbw   zmm6, zmm8, zmm0
    vpunpckhbw   zmm0, zmm8, zmm0
    vextracti32x4 [rdi + r9], zmm4, 2                       // 10
    vpxorq       zmm6, zmm6, zmm0
    vpunpcklqdq  zmm8, zmm6, zmm0
    vpunpckhqdq  zmm0, zmm6, zmm0
    vpsllq       zmm6, zmm8, 27
    vpsrlq       zmm9, zmm0, 37
    vpsllq       zmm10, zmm0, 27
    vpaddq       zmm11, zmm9, zmm9
    vpsrlq       zmm12, zmm8, 37
    vpternlogq   zmm11, zmm8, zmm6, 150
    vpxorq       zmm6, zmm12, zmm9
    vextracti32x4 [rdi + r10], zmm4, 3                      // 10
    vpternlogq   zmm6, zmm0, zmm10, 150
    // 10: store r
    vpunpcklqdq  zmm0, zmm11, zmm6
    vpunpckhqdq  zmm4, zmm11, zmm6
    vmovdqu      [rdi + 16], xmm1
    vextracti32x4 [rdi + r11 + 16], zmm1, 1
    vextracti32x4 [rdi + r9 + 16], zmm1, 2
    vextracti32x4 [rdi + r10 + 16], zmm1, 3
    vmovdqu      [rdi + 32], xmm0
    vextracti32x4 [rdi + r11 + 32], zmm0, 1
    vextracti32x4 [rdi + r9 + 32], zmm0, 2
    vextracti32x4 [rdi + r10 + 32], zmm0, 3
    vmovdqu      [rdi + 48], xmm4
    vextracti32x4 [rdi + r11 + 48], zmm4, 1
    vextracti32x4 [rdi + r9 + 48], zmm4, 2
    vextracti32x4 [rdi + r10 + 48], zmm4, 3
    vmovdqu      [rdi + 64], xmm5
    vextracti32x4 [rdi + r11 + 64], zmm5, 1
    vextracti32x4 [rdi + r9 + 64], zmm5, 2
    vextracti32x4 [rdi + r10 + 64], zmm5, 3
    vmovdqu      [rdi + 80], xmm3
    vextracti32x4 [rdi + r11 + 80], zmm3, 1
    vextracti32x4 [rdi + r9 + 80], zmm3, 2
    vextracti32x4 [rdi + r10 + 80], zmm3, 3
    vmovdqu      [rdi + 96], xmm7
    vextracti32x4 [rdi + r11 + 96], zmm7, 1
    vextracti32x4 [rdi + r9 + 96], zmm7, 2
    vextracti32x4 [rdi + r10 + 96], zmm7, 3
    vmovdqu      [rdi + 112], xmm2
    vextracti32x4 [rdi + r11 + 112], zmm2, 1
    vextracti32x4 [rdi + r9 + 112], zmm2, 2
    vextracti32x4 [rdi + r10 + 112], zmm2, 3
    mov          rdi, r8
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
    .type gharial_icelake_gls254_double, %function
    .size gharial_icelake_gls254_double, . - gharial_icelake_gls254_double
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
.Licelake_gls254_double_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_double_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_double_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_double_c1:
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
