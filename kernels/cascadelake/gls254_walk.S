// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_cascadelake_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
//     const gls254_halves halves[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_multiples[512];
//     P to 8P, each a gls254_entry.
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = multiples, rdx = halves, rcx = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     1272 instructions (153 vpclmulqdq) with loops counted once, 32 vector registers, 776
//          bytes of stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_walk _gharial_cascadelake_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_walk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 952
    .seh_stackalloc 952
    vmovaps      [rsp + 784], xmm6
    .seh_savexmm xmm6, 784
    vmovaps      [rsp + 800], xmm7
    .seh_savexmm xmm7, 800
    vmovaps      [rsp + 816], xmm8
    .seh_savexmm xmm8, 816
    vmovaps      [rsp + 832], xmm9
    .seh_savexmm xmm9, 832
    vmovaps      [rsp + 848], xmm10
    .seh_savexmm xmm10, 848
    vmovaps      [rsp + 864], xmm11
    .seh_savexmm xmm11, 864
    vmovaps      [rsp + 880], xmm12
    .seh_savexmm xmm12, 880
    vmovaps      [rsp + 896], xmm13
    .seh_savexmm xmm13, 896
    vmovaps      [rsp + 912], xmm14
    .seh_savexmm xmm14, 912
    vmovaps      [rsp + 928], xmm15
    .seh_savexmm xmm15, 928
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 776
    .cfi_def_cfa_offset 784
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r11, [rsp + 24]
    and          r11, -32
21:
    // 2: copy the table and the digits to the stack
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vmovdqu64    xmm18, [rsi + 32]
    vmovdqu64    xmm19, [rsi + 48]
    vmovdqu64    xmm20, [rsi + 64]
    vmovdqu64    xmm21, [rsi + 80]
    vmovdqu64    xmm22, [rsi + 96]
    vmovdqu64    xmm23, [rsi + 112]
    vmovdqu64    xmm24, [rsi + 128]
    vmovdqu64    xmm25, [rsi + 144]
    vmovdqu64    xmm26, [rsi + 160]
    vmovdqu64    xmm27, [rsi + 176]
    vmovdqu64    xmm28, [rsi + 192]
    vmovdqu64    xmm29, [rsi + 208]
    vmovdqu64    xmm30, [rsi + 224]
    vmovdqu64    xmm31, [rsi + 240]
    vmovdqu      xmm0, [rsi + 256]
    vmovdqu      xmm1, [rsi + 272]
    vmovdqu      xmm2, [rsi + 288]
    vmovdqu      xmm3, [rsi + 304]
    vmovdqu      xmm4, [rsi + 320]
    vmovdqu      xmm5, [rsi + 336]
    vmovdqu      xmm6, [rsi + 352]
    vmovdqu      xmm7, [rsi + 368]
    vmovdqu      xmm8, [rsi + 384]
    vmovdqu      xmm9, [rsi + 400]
    vmovdqu      xmm10, [rsi + 416]
    vmovdqu      xmm11, [rsi + 432]
    vmovdqu      xmm12, [rsi + 448]
    vmovdqu      xmm13, [rsi + 464]
    vmovdqu      xmm14, [rsi + 480]
    vmovdqu      xmm15, [rsi + 496]
    vmovdqu      [r11 + 544], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [r11 + 560], xmm15                         // spill
    vmovdqu      xmm15, [rdx + 16]
    vmovdqu64    [r11], xmm16
    mov          eax, 32
    vmovdqu64    [r11 + 16], xmm17
    vmovdqu64    [r11 + 32], xmm18
    vmovdqu64    [r11 + 48], xmm19
    vmovdqu64    [r11 + 64], xmm20
    vmovdqu64    [r11 + 80], xmm21
    vmovdqu64    [r11 + 96], xmm22
    vmovdqu64    [r11 + 112], xmm23
    vmovdqu64    [r11 + 128], xmm24
    vmovdqu64    [r11 + 144], xmm25
    vmovdqu64    [r11 + 160], xmm26
    vmovdqu64    [r11 + 176], xmm27
    vmovdqu64    [r11 + 192], xmm28
    vmovdqu64    [r11 + 208], xmm29
    vmovdqu64    [r11 + 224], xmm30
    vmovdqu64    [r11 + 240], xmm31
    vmovdqu      [r11 + 256], xmm0
    vmovdqu      [r11 + 272], xmm1
    vmovdqu      [r11 + 288], xmm2
    vmovdqu      [r11 + 304], xmm3
    vmovdqu      [r11 + 320], xmm4
    vmovdqu      [r11 + 336], xmm5
    vmovdqu      [r11 + 352], xmm6
    vmovdqu      [r11 + 368], xmm7
    vmovdqu      [r11 + 384], xmm8
    vmovdqu      [r11 + 400], xmm9
    vmovdqu      [r11 + 416], xmm10
    vmovdqu      [r11 + 432], xmm11
    vmovdqu      [r11 + 448], xmm12
    vmovdqu      [r11 + 464], xmm13
    vmovdqu      [r11 + 480], xmm14
    vmovdqu64    xmm16, [r11 + 544]                         // reload
    vmovdqu64    [r11 + 496], xmm16
    vmovdqu64    xmm16, [r11 + 560]                         // reload
    vmovdqu64    [r11 + 512], xmm16
    vmovdqu      [r11 + 528], xmm15
    vmovdqu64    xmm16, [rip + .Lcascadelake_gls254_walk_c0]
    vmovdqu64    xmm17, xmm16
    vmovdqu64    xmm18, xmm16
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_walk_c1]
    vmovdqu64    xmm20, xmm19
    vmovdqu64    xmm21, xmm16
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_walk_c2]
    vmovdqu64    xmm23, xmm22
    vmovdqu64    xmm24, xmm16
    vmovdqu64    xmm25, xmm16
    vmovdqu64    xmm26, xmm16
22:
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm16, xmm17, xmm23
    vpxorq       xmm19, xmm18, xmm24
    // 4: y = b_x2 + (p.s + u*p.t)
    vpxorq       xmm20, xmm20, xmm26
    vinserti32x4 ymm16, ymm16, xmm17, 1                     // 3
    vinserti32x4 ymm17, ymm19, xmm18, 1                     // 3
    vpternlogq   xmm21, xmm25, xmm26, 150
    // 5: z, x = p.t^2, d^2
    vpunpcklqdq  xmm18, xmm25, xmm26
    vpunpcklqdq  ymm19, ymm16, ymm17                        // 3
    vpunpckhqdq  ymm16, ymm16, ymm17                        // 3
    vpunpcklqdq  xmm17, xmm20, xmm21                        // 4
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 4
    vpsrlq       ymm21, ymm16, 32                           // 3
    vpunpckhqdq  xmm22, xmm25, xmm26
    // 3: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    mov          r10d, 3
    vpxorq       ymm16, ymm16, ymm21
    vpsllq       ymm21, ymm16, 32
    vpandq       ymm23, ymm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm19, ymm19, ymm21
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      ymm23, ymm21, ymm23
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       ymm24, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm25, [rip + .Lcascadelake_gls254_walk_c4]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpshufb      ymm19, ymm25, ymm19
    vpxorq       ymm23, ymm24, ymm23
    vpxorq       ymm16, ymm19, ymm16
    vpunpcklbw   ymm19, ymm23, ymm16
    vpunpckhbw   ymm16, ymm23, ymm16
    vpxorq       ymm19, ymm19, ymm16
    vpunpcklqdq  ymm23, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpsllq       ymm19, ymm23, 27
    vpsrlq       ymm24, ymm23, 37
    vpsrlq       ymm26, ymm16, 37
    vpsllq       ymm27, ymm16, 27
    vpaddq       ymm28, ymm26, ymm26
    vpxorq       ymm24, ymm24, ymm26
    vpternlogq   ymm28, ymm23, ymm19, 150
    vpternlogq   ymm24, ymm16, ymm27, 150
    vextracti32x4 xmm16, ymm28, 1
    vextracti32x4 xmm19, ymm24, 1
    // 5: z, x = p.t^2, d^2
    vinserti32x4 ymm23, ymm18, xmm28, 1
    vinserti32x4 ymm26, ymm22, xmm24, 1
    vpsrlq       ymm27, ymm26, 32
    vpxorq       ymm26, ymm26, ymm27
    vpxorq       xmm16, xmm16, xmm17                        // 4
    vpxorq       xmm17, xmm19, xmm20                        // 4
    vpsllq       ymm19, ymm26, 32
    vpandq       ymm20, ymm26, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm26, ymm26, 4
    // 6: pair y with x, and y + d + T with z
    vpternlogq   xmm18, xmm16, xmm28, 150
    vpxorq       ymm19, ymm23, ymm19                        // 5
    vpshufb      ymm20, ymm21, ymm20                        // 5
    vpandq       ymm23, ymm26, [rip + .Lcascadelake_gls254_walk_c3] // 5
    vpternlogq   xmm22, xmm17, xmm24, 150
    // 5: z, x = p.t^2, d^2
    vpandq       ymm24, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm23, ymm21, ymm23
    vpunpcklqdq  xmm26, xmm16, xmm17
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm18, xmm22
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpshufb      ymm19, ymm25, ymm19
    vpxorq       ymm20, ymm24, ymm20
    vpxorq       ymm19, ymm19, ymm23
    vpunpcklbw   ymm22, ymm20, ymm19
    vpunpckhbw   ymm19, ymm20, ymm19
    vpxorq       ymm20, ymm22, ymm19
    vextracti32x4 xmm22, ymm19, 1
    vextracti32x4 xmm23, ymm20, 1
    vmovdqu64    xmm0, xmm26
    vmovdqu64    xmm1, xmm16
    vmovdqu64    xmm2, xmm23
    vmovdqu64    xmm3, xmm22
    vmovdqu64    xmm4, xmm17
    vmovdqu64    xmm5, xmm18
    vmovdqu64    xmm6, xmm20
    vmovdqu64    xmm7, xmm19
23:
    // 7: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm4, 204
    vshufps      xmm16, xmm0, xmm4, 78
    vpblendd     xmm9, xmm1, xmm5, 204
    vshufps      xmm17, xmm1, xmm5, 78
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm10, xmm0, xmm1
    vpxor        xmm11, xmm4, xmm5
    vpxorq       xmm9, xmm9, xmm17
    vpclmulqdq   xmm12, xmm0, xmm4, 0
    vpblendd     xmm13, xmm2, xmm6, 204
    vpxor        xmm14, xmm8, xmm9
    vpclmulqdq   xmm15, xmm1, xmm5, 0
    vshufps      xmm16, xmm2, xmm6, 78
    vmovdqu      [r11 + 544], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm7, 204
    vshufps      xmm17, xmm3, xmm7, 78
    vmovdqu      [r11 + 560], xmm9                          // spill
    vpclmulqdq   xmm9, xmm10, xmm11, 0
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [r11 + 576], xmm9                          // spill
    vpxor        xmm9, xmm2, xmm3
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm4, xmm6, xmm7
    vpunpcklqdq  xmm16, xmm6, xmm7
    vmovdqu      [r11 + 592], xmm9                          // spill
    vpxor        xmm9, xmm13, xmm14
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpunpckhqdq  xmm17, xmm6, xmm7
    vpsllq       xmm18, xmm16, 54
    vpclmulqdq   xmm5, xmm10, xmm11, 17
    vpsrlq       xmm19, xmm17, 10
    vpsllq       xmm20, xmm17, 54
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpaddq       xmm22, xmm19, xmm19
    vpsrlq       xmm23, xmm16, 10
    vpxorq       xmm24, xmm12, xmm15
    vmovdqu      xmm10, [r11 + 560]                         // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpternlogq   xmm22, xmm16, xmm18, 150
    vpxorq       xmm18, xmm23, xmm19
    vpxorq       xmm19, xmm12, [r11 + 576]
    vmovdqu      xmm11, [r11 + 544]                         // reload
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpternlogq   xmm18, xmm17, xmm20, 150
    vpunpcklqdq  xmm20, xmm24, xmm19
    vpunpckhqdq  xmm19, xmm24, xmm19
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpunpcklqdq  xmm23, xmm7, xmm4
    vpunpckhqdq  xmm24, xmm7, xmm4
    vpxorq       xmm26, xmm0, xmm1
    vpclmulqdq   xmm1, xmm3, xmm7, 0
    vpxorq       xmm22, xmm22, xmm23
    vpxorq       xmm23, xmm0, xmm5
    vpclmulqdq   xmm0, xmm4, [r11 + 592], 0
    vpxorq       xmm18, xmm18, xmm24
    // 8: d = (B*z + x)^2
    vpsrlq       xmm24, xmm17, 37
    // 7: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm27, xmm26, xmm23
    vpunpckhqdq  xmm23, xmm26, xmm23
    vpclmulqdq   xmm5, xmm2, xmm6, 17
    vpxorq       xmm26, xmm8, xmm10
    vpsllq       xmm28, xmm16, 27                           // 8
    vpaddq       xmm23, xmm23, xmm23
    vpclmulqdq   xmm6, xmm3, xmm7, 17
    vpaddq       xmm29, xmm24, xmm24                        // 8
    vpxorq       xmm30, xmm8, xmm11
    vpsllq       xmm31, xmm17, 27                           // 8
    vpclmulqdq   xmm4, xmm4, [r11 + 592], 17
    vpternlogq   xmm29, xmm16, xmm28, 150                   // 8
    vpunpcklqdq  xmm28, xmm26, xmm30
    vpunpckhqdq  xmm26, xmm26, xmm30
    vpclmulqdq   xmm7, xmm13, xmm13, 16
    vpsrlq       xmm16, xmm16, 37                           // 8
    vpxorq       xmm30, xmm12, xmm1
    vpternlogq   xmm19, xmm26, xmm27, 150
    vpxorq       xmm26, xmm28, xmm26
    vpxorq       xmm27, xmm12, xmm0
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm26, xmm20, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpunpcklqdq  xmm23, xmm30, xmm27
    vpunpckhqdq  xmm27, xmm30, xmm27
    vpternlogq   xmm22, xmm20, xmm28, 150
    vpxorq       xmm20, xmm5, xmm6
    vpternlogq   xmm18, xmm26, xmm19, 150
    vpxorq       xmm16, xmm16, xmm24                        // 8
    vpunpcklqdq  xmm19, xmm2, xmm3                          // 8
    vpxorq       xmm24, xmm5, xmm4
    vpunpckhqdq  xmm26, xmm2, xmm3                          // 8
    vpternlogq   xmm16, xmm17, xmm31, 150                   // 8
    vpunpcklqdq  xmm17, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpxorq       xmm16, xmm16, xmm26                        // 8
    vpaddq       xmm20, xmm20, xmm20
    vpsrlq       xmm24, xmm16, 32                           // 8
    vpxorq       xmm26, xmm7, xmm0
    vpxorq       xmm16, xmm16, xmm24                        // 8
    vpxorq       xmm24, xmm7, xmm1
    vpsllq       xmm28, xmm16, 32                           // 8
    vpandq       xmm30, xmm16, [rip + .Lcascadelake_gls254_walk_c6] // 8
    vpunpcklqdq  xmm31, xmm26, xmm24
    vpunpckhqdq  xmm24, xmm26, xmm24
    vpternlogq   xmm28, xmm29, xmm19, 150                   // 8
    vpsrlq       xmm16, xmm16, 4                            // 8
    vpternlogq   xmm27, xmm24, xmm17, 150
    vpxorq       xmm17, xmm31, xmm24
    vpandq       xmm19, xmm28, [rip + .Lcascadelake_gls254_walk_c6] // 8
    vpaddq       xmm24, xmm27, xmm27
    vpternlogq   xmm17, xmm23, xmm20, 150
    vpsrlq       xmm20, xmm27, 63
    vpxorq       xmm23, xmm23, xmm24
    vpsrlq       xmm24, xmm28, 4                            // 8
    vpxorq       xmm17, xmm17, xmm20
    // 8: d = (B*z + x)^2
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      xmm19, xmm20, xmm19
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_walk_c6]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c6]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      xmm27, xmm26, xmm30
    vpshufb      xmm24, xmm20, xmm24
    vpshufb      xmm16, xmm26, xmm16
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti32x4 ymm22, ymm22, xmm23, 1
    vinserti32x4 ymm18, ymm18, xmm17, 1
    vpunpcklqdq  xmm28, xmm23, xmm17
    vpxorq       xmm19, xmm19, xmm27                        // 8
    vpsrlq       ymm27, ymm18, 32
    vpxorq       xmm16, xmm24, xmm16                        // 8
    vpunpckhqdq  xmm17, xmm23, xmm17
    vpxorq       ymm18, ymm18, ymm27
    vpunpcklbw   xmm23, xmm19, xmm16                        // 8
    vpunpckhbw   xmm16, xmm19, xmm16                        // 8
    vpsllq       ymm19, ymm18, 32
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_walk_c3]
    vpxorq       xmm23, xmm23, xmm16                        // 8
    vpxorq       ymm19, ymm22, ymm19
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm22, ymm21, ymm24
    vpandq       ymm24, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm19, ymm19, 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_walk_c3]
    vpshufb      ymm24, ymm25, ymm24
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpshufb      ymm18, ymm21, ymm18
    vpxorq       xmm27, xmm28, xmm17
    vpshufb      ymm19, ymm25, ymm19
    vpunpcklqdq  xmm29, xmm23, xmm16
    vpxorq       ymm22, ymm24, ymm22
    vpunpckhqdq  xmm24, xmm23, xmm16
    vpxorq       ymm18, ymm19, ymm18
    vpsrlq       xmm19, xmm24, 32
    vpunpcklbw   ymm30, ymm22, ymm18
    vpunpckhbw   ymm18, ymm22, ymm18
    vpxorq       xmm19, xmm24, xmm19
    vpxorq       ymm22, ymm30, ymm18
    vextracti32x4 xmm7, ymm18, 1
    vpxorq       xmm1, xmm18, xmm28
    vextracti32x4 xmm6, ymm22, 1
    vpxorq       xmm0, xmm22, xmm27
    vpsllq       xmm24, xmm19, 32
    vpandq       xmm28, xmm19, [rip + .Lcascadelake_gls254_walk_c6]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm24, xmm29, xmm24
    vpshufb      xmm28, xmm26, xmm28
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c6]
    vpandq       xmm29, xmm24, [rip + .Lcascadelake_gls254_walk_c6]
    vpsrlq       xmm24, xmm24, 4
    vpshufb      xmm19, xmm26, xmm19
    vpshufb      xmm29, xmm20, xmm29
    vpandq       xmm24, xmm24, [rip + .Lcascadelake_gls254_walk_c6]
    vpternlogq   xmm22, xmm17, xmm23, 150
    vpternlogq   xmm18, xmm27, xmm16, 150
    vpshufb      xmm16, xmm20, xmm24
    vpxorq       xmm17, xmm29, xmm28
    vpxorq       xmm16, xmm16, xmm19
    vpunpcklbw   xmm19, xmm17, xmm16
    vpunpckhbw   xmm3, xmm17, xmm16
    vpxorq       xmm2, xmm19, xmm3
    vmovdqu64    xmm4, xmm22
    vmovdqu64    xmm5, xmm18
    dec          r10
    jnz          23b
    // 10: bz = B*z
    vpunpcklqdq  xmm16, xmm6, xmm7
    vpunpckhqdq  xmm17, xmm6, xmm7
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm4, 204
    // 10: bz = B*z
    vpsllq       xmm18, xmm16, 27
    vpsrlq       xmm19, xmm17, 37
    vpsllq       xmm20, xmm17, 27
    vpsrlq       xmm22, xmm16, 37
    vpaddq       xmm9, xmm19, xmm19
    vshufps      xmm23, xmm0, xmm4, 78                      // 11
    vpxorq       xmm10, xmm22, xmm19
    vpternlogq   xmm9, xmm16, xmm18, 150
    vpxorq       xmm8, xmm8, xmm23                          // 11
    vpternlogq   xmm10, xmm17, xmm20, 150
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm11, xmm1, xmm5, 204
    vshufps      xmm18, xmm1, xmm5, 78
    vpxor        xmm12, xmm0, xmm1
    vpxor        xmm13, xmm4, xmm5
    vpclmulqdq   xmm14, xmm0, xmm4, 0
    vpxorq       xmm11, xmm11, xmm18
    vpblendd     xmm15, xmm2, xmm9, 204
    vshufps      xmm18, xmm2, xmm9, 78
    vmovdqu      [r11 + 544], xmm14                         // spill
    vpclmulqdq   xmm14, xmm1, xmm5, 0
    vmovdqu      [r11 + 560], xmm14                         // spill
    vpxor        xmm14, xmm8, xmm11
    vmovdqu      [r11 + 576], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm10, 204
    vpxorq       xmm15, xmm15, xmm18
    vmovdqu      [r11 + 592], xmm11                         // spill
    vpclmulqdq   xmm11, xmm12, xmm13, 0
    vshufps      xmm18, xmm3, xmm10, 78
    vmovdqu      [r11 + 608], xmm11                         // spill
    vpxor        xmm11, xmm2, xmm3
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxorq       xmm4, xmm14, xmm18
    vpxor        xmm14, xmm9, xmm10
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpxor        xmm5, xmm15, xmm4
    vpsrlq       xmm18, xmm17, 10
    vpclmulqdq   xmm12, xmm12, xmm13, 17
    vpsllq       xmm19, xmm16, 54
    vpaddq       xmm20, xmm18, xmm18
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm22, xmm6, xmm7
    vpternlogq   xmm20, xmm16, xmm19, 150
    vmovdqu      xmm6, [r11 + 592]                          // reload
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpsllq       xmm19, xmm17, 54
    vmovdqu      xmm13, [r11 + 544]                         // reload
    vpxorq       xmm23, xmm13, [r11 + 560]
    vmovdqu      [r11 + 560], xmm5                          // spill
    vmovdqu      xmm5, [r11 + 576]                          // reload
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpsrlq       xmm16, xmm16, 10
    vpxorq       xmm24, xmm13, [r11 + 608]
    vpclmulqdq   xmm13, xmm2, xmm9, 0
    vpxorq       xmm16, xmm16, xmm18
    vpunpcklqdq  xmm18, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vmovdqu      [r11 + 544], xmm13                         // spill
    vpclmulqdq   xmm13, xmm3, xmm9, 16
    vpternlogq   xmm16, xmm17, xmm19, 150
    vpxorq       xmm17, xmm0, xmm1
    vpunpcklqdq  xmm19, xmm7, xmm22
    vpclmulqdq   xmm1, xmm11, xmm15, 16
    vpxorq       xmm24, xmm0, xmm12
    vpunpckhqdq  xmm22, xmm7, xmm22
    vpxorq       xmm19, xmm20, xmm19
    vpclmulqdq   xmm0, xmm2, xmm10, 1
    vpunpcklqdq  xmm20, xmm17, xmm24
    vpunpckhqdq  xmm17, xmm17, xmm24
    vpxorq       xmm24, xmm8, xmm6
    vpclmulqdq   xmm6, xmm3, xmm10, 17
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm22, xmm8, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm5, xmm11, xmm4, 17
    // 12: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm26, xmm2, xmm3
    vpunpcklqdq  xmm27, xmm24, xmm22                        // 11
    vpunpckhqdq  xmm22, xmm24, xmm22                        // 11
    vpclmulqdq   xmm7, xmm15, xmm14, 0                      // 11
    vpunpckhqdq  xmm24, xmm2, xmm3
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm28, xmm13, [r11 + 544]
    vpternlogq   xmm23, xmm22, xmm20, 150
    vpxorq       xmm20, xmm27, xmm22
    vpclmulqdq   xmm4, xmm4, xmm14, 16
    vpxorq       xmm22, xmm1, [r11 + 544]
    vpaddq       xmm27, xmm23, xmm23
    vpternlogq   xmm20, xmm18, xmm17, 150
    vpsrlq       xmm17, xmm23, 63
    vmovdqu      xmm1, [r11 + 560]                          // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm23, xmm28, xmm22
    vpunpckhqdq  xmm22, xmm28, xmm22
    vpternlogq   xmm19, xmm18, xmm27, 150
    vpxorq       xmm18, xmm0, xmm6
    vpternlogq   xmm16, xmm20, xmm17, 150
    // 13: the top digit
    vpshufd      xmm17, [r11 + 512], 255
    // 14: the top digit
    vpshufd      xmm20, [r11 + 528], 255
    vpxorq       xmm27, xmm0, xmm5                          // 11
    vpxorq       xmm16, xmm16, xmm24                        // 12
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c9] // 13
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_walk_c9]
    vpunpcklqdq  xmm24, xmm18, xmm27                        // 11
    vpunpckhqdq  xmm18, xmm18, xmm27                        // 11
    vpsrlq       xmm27, xmm16, 32                           // 12
    vpsrad       xmm17, xmm17, 28                           // 13
    vpaddq       xmm18, xmm18, xmm18                        // 11
    vpxorq       xmm28, xmm7, xmm4                          // 11
    vpxorq       xmm16, xmm16, xmm27                        // 12
    vpsrad       xmm20, xmm20, 28
    // 15: move the other digits up
    vmovdqu64    xmm27, [r11 + 512]
    vpsllq       xmm29, xmm27, 4
    vpxorq       xmm30, xmm7, xmm1                          // 11
    vpsllq       xmm31, xmm16, 32                           // 12
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_walk_c6] // 12
    vpunpcklqdq  xmm1, xmm28, xmm30                         // 11
    vpunpckhqdq  xmm28, xmm28, xmm30                        // 11
    vpternlogq   xmm31, xmm19, xmm26, 150                   // 12
    vpsrlq       xmm16, xmm16, 4                            // 12
    vpternlogq   xmm22, xmm28, xmm24, 150                   // 11
    vpxorq       xmm19, xmm1, xmm28                         // 11
    vpandq       xmm24, xmm31, [rip + .Lcascadelake_gls254_walk_c6] // 12
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       xmm26, xmm22, xmm22
    vpternlogq   xmm19, xmm23, xmm18, 150
    vpsrlq       xmm18, xmm22, 63
    vpxorq       xmm1, xmm23, xmm26
    vpsrlq       xmm22, xmm31, 4                            // 12
    vpxorq       xmm4, xmm19, xmm18
    // 12: extended.s = B*(w + x)^2
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      xmm19, xmm18, xmm24
    vpandq       xmm22, xmm22, [rip + .Lcascadelake_gls254_walk_c6]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c6]
    vmovdqu64    xmm23, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      xmm24, xmm23, xmm0
    vpshufb      xmm22, xmm18, xmm22
    vpshufb      xmm16, xmm23, xmm16
    vpsrlq       xmm26, xmm27, 60                           // 15
    // 16: move the other digits up
    vmovdqu64    xmm27, [r11 + 528]
    vpsllq       xmm28, xmm27, 4
    vpsrlq       xmm27, xmm27, 60
    vpxorq       xmm19, xmm19, xmm24                        // 12
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_walk_c0] // 15
    vpunpcklqdq  xmm26, xmm24, xmm26                        // 15
    vpxorq       xmm16, xmm22, xmm16                        // 12
    vpunpcklqdq  xmm22, xmm24, xmm27
    vporq        xmm26, xmm29, xmm26                        // 15
    vpunpcklbw   xmm27, xmm19, xmm16                        // 12
    vpunpckhbw   xmm16, xmm19, xmm16                        // 12
    vporq        xmm19, xmm28, xmm22
    // 17: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm22, xmm17
    vpxorq       xmm27, xmm27, xmm16                        // 12
    vpabsd       xmm28, xmm20
    vpaddd       xmm22, xmm22, [rip + .Lcascadelake_gls254_walk_c10]
    vpunpcklqdq  xmm29, xmm27, xmm16                        // 12
    vpunpckhqdq  xmm16, xmm27, xmm16                        // 12
    vpaddd       xmm27, xmm28, [rip + .Lcascadelake_gls254_walk_c10]
    // 12: extended.s = B*(w + x)^2
    vpsllq       xmm28, xmm29, 27
    vpsrlq       xmm30, xmm16, 37
    vpsllq       xmm31, xmm16, 27
    vpsrlq       xmm0, xmm29, 37
    vpaddq       xmm5, xmm30, xmm30
    vinserti32x4 ymm6, ymm22, xmm22, 1                      // 17
    vpxorq       xmm0, xmm0, xmm30
    vpternlogq   xmm5, xmm29, xmm28, 150
    vinserti32x4 ymm28, ymm27, xmm27, 1                     // 17
    vpternlogq   xmm0, xmm16, xmm31, 150
    // 17: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpslld       ymm16, ymm6, 31
    vmovdqu64    ymm29, [r11]
    vpxorq       ymm30, ymm29, [r11 + 64]
    vmovdqu64    ymm31, [r11 + 32]
    vpxorq       ymm7, ymm31, [r11 + 96]
    vpsrad       ymm16, ymm16, 31
    vmovdqu      ymm8, [r11 + 128]
    vpxor        ymm12, ymm8, [r11 + 192]
    vmovdqu      ymm13, [r11 + 160]
    vpxor        ymm15, ymm13, [r11 + 224]
    vmovdqu64    ymm24, ymm29
    vpternlogq   ymm24, ymm16, ymm30, 120
    vmovdqu64    ymm25, ymm31
    vpternlogq   ymm25, ymm16, ymm7, 120
    vmovdqu64    ymm21, ymm8
    vpternlogq   ymm21, ymm16, ymm12, 120
    vmovdqu      [r11 + 544], xmm4                          // spill
    vmovdqu      ymm4, ymm13
    vpternlogq   ymm4, ymm16, ymm15, 120
    vmovdqu      [r11 + 560], xmm0                          // spill
    vpslld       ymm0, ymm6, 30
    // 18: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm22, xmm22, 31
    vpsrad       xmm17, xmm17, 31
    vpsrad       ymm0, ymm0, 31                             // 17
    vpsrad       xmm27, xmm27, 31
    vpsrad       xmm20, xmm20, 31
    // 17: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   ymm24, ymm0, ymm21, 184
    vpternlogq   ymm25, ymm0, ymm4, 184
    vmovdqu64    ymm21, [r11 + 256]
    vpxorq       ymm4, ymm21, [r11 + 320]
    vmovdqu      [r11 + 576], xmm1                          // spill
    vmovdqu64    ymm1, ymm21
    vpternlogq   ymm1, ymm16, ymm4, 120
    vmovdqu      [r11 + 592], xmm5                          // spill
    vmovdqu      ymm5, [r11 + 288]
    vmovdqu      [r11 + 608], xmm11                         // spill
    vpxor        ymm11, ymm5, [r11 + 352]
    vmovdqu      [r11 + 624], xmm3                          // spill
    vmovdqu      ymm3, ymm5
    vpternlogq   ymm3, ymm16, ymm11, 120
    vmovdqu      [r11 + 640], xmm14                         // spill
    vmovdqu      ymm14, [r11 + 384]
    vmovdqu      [r11 + 656], xmm2                          // spill
    vpxor        ymm2, ymm14, [r11 + 448]
    vmovdqu64    ymm23, ymm14
    vpternlogq   ymm23, ymm16, ymm2, 120
    vmovdqu      [r11 + 672], xmm10                         // spill
    vmovdqu      ymm10, [r11 + 416]
    vmovdqu      [r11 + 688], xmm9                          // spill
    vpxor        ymm9, ymm10, [r11 + 480]
    vpternlogq   ymm1, ymm0, ymm23, 184
    vpternlogq   ymm16, ymm10, ymm9, 108
    // 19: keep the other digits
    vmovdqu64    [r11 + 512], xmm26
    vpternlogq   ymm3, ymm0, ymm16, 184                     // 17
    vpslld       ymm16, ymm6, 29                            // 17
    vpsrad       ymm23, ymm6, 31                            // 17
    vmovdqu64    [r11 + 528], xmm19
    // 17: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpsrad       ymm16, ymm16, 31
    vpternlogq   ymm24, ymm16, ymm1, 184
    vpternlogq   ymm25, ymm16, ymm3, 184
    vpandnq      ymm0, ymm23, ymm24
    vpandnq      ymm1, ymm23, ymm25
    vpslld       ymm16, ymm28, 31
    vmovdqu      xmm3, xmm1                                 // 18
    vpternlogq   xmm3, xmm22, [rip + .Lcascadelake_gls254_walk_c1], 120 // 18
    vpsrad       ymm16, ymm16, 31
    vextracti128 xmm1, ymm1, 1
    vpternlogq   xmm3, xmm0, xmm17, 120                     // 18
    vpternlogq   ymm29, ymm16, ymm30, 120
    vpternlogq   ymm31, ymm16, ymm7, 120
    vpternlogq   ymm8, ymm16, ymm12, 120
    vpternlogq   ymm13, ymm16, ymm15, 120
    vpslld       ymm19, ymm28, 30
    vpternlogq   ymm21, ymm16, ymm4, 120
    vpternlogq   ymm5, ymm16, ymm11, 120
    vpternlogq   ymm14, ymm16, ymm2, 120
    vpsrad       ymm19, ymm19, 31
    vpternlogq   ymm10, ymm16, ymm9, 120
    vpternlogq   ymm29, ymm19, ymm8, 184
    vpternlogq   ymm31, ymm19, ymm13, 184
    vpternlogq   ymm21, ymm19, ymm14, 184
    vpternlogq   ymm5, ymm19, ymm10, 184
    vpslld       ymm16, ymm28, 29
    vpsrad       ymm19, ymm28, 31
    vextracti128 xmm2, ymm0, 1
    vpsrad       ymm16, ymm16, 31
    vpternlogq   ymm29, ymm16, ymm21, 184
    vpternlogq   ymm31, ymm16, ymm5, 184
    vpandnq      ymm16, ymm19, ymm29
    vpandnq      ymm19, ymm19, ymm31
    vpternlogq   xmm1, xmm2, xmm17, 120                     // 18
    // 20: xx = p.x*q.x
    vpxor        xmm4, xmm0, xmm2
    vextracti32x4 xmm5, ymm16, 1                            // 17
    vextracti32x4 xmm17, ymm19, 1                           // 17
    vpternlogq   xmm19, xmm27, [rip + .Lcascadelake_gls254_walk_c1], 120 // 18
    // 21: ss = p.s*q.s
    vpxor        xmm6, xmm3, xmm1
    vpternlogq   xmm19, xmm16, xmm20, 120                   // 18
    // 22: x = conj(p.x)
    vpxorq       xmm7, xmm16, xmm5
    vpternlogq   xmm17, xmm5, xmm20, 120                    // 18
    vpblendd     xmm8, xmm2, xmm5, 204                      // 20
    vshufps      xmm16, xmm2, xmm5, 78                      // 20
    // 23: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm9, xmm7, xmm5
    vpxorq       xmm10, xmm17, xmm7
    vpblendd     xmm11, xmm0, xmm7, 204                     // 20
    vshufps      xmm20, xmm0, xmm7, 78                      // 20
    vmovdqu      xmm12, xmm9
    vpternlogq   xmm12, xmm19, xmm17, 150
    vpxorq       xmm8, xmm8, xmm16                          // 20
    vpclmulqdq   xmm13, xmm0, xmm7, 0                       // 20
    vpxorq       xmm11, xmm11, xmm20                        // 20
    vpblendd     xmm14, xmm3, xmm12, 204                    // 21
    vshufps      xmm16, xmm3, xmm12, 78                     // 21
    vpxor        xmm15, xmm11, xmm8                         // 20
    vmovdqu      [r11 + 704], xmm6                          // spill
    vpclmulqdq   xmm6, xmm2, xmm5, 0                        // 20
    vpxorq       xmm14, xmm14, xmm16                        // 21
    // 20: xx = p.x*q.x
    vmovdqu      [r11 + 720], xmm3                          // spill
    vpclmulqdq   xmm3, xmm4, xmm9, 0
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxorq       xmm16, xmm13, xmm6
    vpxorq       xmm17, xmm13, xmm3
    vpclmulqdq   xmm3, xmm0, xmm7, 17
    vpclmulqdq   xmm6, xmm2, xmm5, 17
    vpxorq       xmm19, xmm9, xmm8
    vpxorq       xmm20, xmm9, xmm11
    vpxorq       xmm21, xmm3, xmm4
    vpxorq       xmm22, xmm3, xmm6
    vpunpcklqdq  xmm23, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm22, xmm21
    vpunpckhqdq  xmm21, xmm22, xmm21
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpaddq       xmm20, xmm21, xmm21
    vpternlogq   xmm16, xmm19, xmm17, 150
    vpxorq       xmm17, xmm22, xmm19
    vpblendd     xmm3, xmm1, xmm10, 204                     // 21
    vshufps      xmm19, xmm1, xmm10, 78                     // 21
    vpternlogq   xmm17, xmm23, xmm20, 150
    vpaddq       xmm20, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm3, xmm3, xmm19                          // 21
    vpxor        xmm4, xmm12, xmm10                         // 21
    vpxorq       xmm19, xmm23, xmm20
    vpxorq       xmm16, xmm17, xmm16
    vpxor        xmm6, xmm14, xmm3                          // 21
    vpclmulqdq   xmm8, xmm12, [r11 + 720], 0                // 21
    // 24: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm0, [r11 + 720]
    vpxor        xmm2, xmm1, xmm2
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm9, xmm1, xmm10, 0                       // 21
    vpxor        xmm5, xmm10, xmm5
    // 21: ss = p.s*q.s
    vpclmulqdq   xmm11, xmm4, [r11 + 704], 0
    vpclmulqdq   xmm12, xmm12, [r11 + 720], 17
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpclmulqdq   xmm4, xmm4, [r11 + 704], 17
    // 25: f = B*xx^2
    vpsrlq       xmm17, xmm16, 32
    vpclmulqdq   xmm10, xmm14, xmm14, 16                    // 21
    vpxorq       xmm17, xmm16, xmm17
    // 21: ss = p.s*q.s
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm20, xmm8, xmm9
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm21, xmm8, xmm11
    vpsllq       xmm22, xmm17, 32                           // 25
    vpxorq       xmm22, xmm19, xmm22                        // 25
    vpxorq       xmm23, xmm12, xmm1
    vpxorq       xmm24, xmm12, xmm4
    vpunpcklqdq  xmm25, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpandq       xmm21, xmm22, [rip + .Lcascadelake_gls254_walk_c6] // 25
    vpsrlq       xmm22, xmm22, 4                            // 25
    vpshufb      xmm21, xmm18, xmm21                        // 25
    vpxorq       xmm26, xmm10, xmm3
    vpandq       xmm22, xmm22, [rip + .Lcascadelake_gls254_walk_c6] // 25
    vpxorq       xmm27, xmm10, xmm6
    vpunpcklqdq  xmm28, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpshufb      xmm22, xmm18, xmm22                        // 25
    vpunpcklqdq  xmm24, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpaddq       xmm23, xmm23, xmm23
    vpandq       xmm27, xmm17, [rip + .Lcascadelake_gls254_walk_c6] // 25
    vpsrlq       xmm17, xmm17, 4                            // 25
    vpternlogq   xmm20, xmm26, xmm28, 150
    vpxorq       xmm24, xmm24, xmm26
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c6] // 25
    vpaddq       xmm26, xmm20, xmm20
    vpternlogq   xmm24, xmm25, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm23, xmm25, xmm26
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_walk_c8] // 25
    vpshufb      xmm26, xmm25, xmm27                        // 25
    vpxorq       xmm20, xmm24, xmm20
    vpshufb      xmm17, xmm25, xmm17                        // 25
    // 26: e = (u + 1)*xx
    vpunpcklqdq  xmm24, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpblendd     xmm1, xmm0, xmm7, 204                      // 24
    vpxorq       xmm19, xmm21, xmm26                        // 25
    vpxorq       xmm16, xmm24, xmm16
    vpxorq       xmm17, xmm22, xmm17                        // 25
    vshufps      xmm21, xmm0, xmm7, 78                      // 24
    vpblendd     xmm3, xmm2, xmm5, 204                      // 24
    vpunpcklbw   xmm22, xmm19, xmm17                        // 25
    vpunpckhbw   xmm17, xmm19, xmm17                        // 25
    vpxorq       xmm1, xmm1, xmm21                          // 24
    vshufps      xmm19, xmm2, xmm5, 78                      // 24
    vpxorq       xmm21, xmm22, xmm17                        // 25
    vpxor        xmm4, xmm0, xmm2                           // 24
    vpxorq       xmm3, xmm3, xmm19                          // 24
    vpunpcklqdq  xmm19, xmm21, xmm17                        // 25
    vpunpckhqdq  xmm17, xmm21, xmm17                        // 25
    vpxor        xmm6, xmm1, xmm3                           // 24
    // 25: f = B*xx^2
    vpsllq       xmm21, xmm19, 27
    vpsrlq       xmm22, xmm17, 37
    vpsllq       xmm26, xmm17, 27
    vpsrlq       xmm27, xmm19, 37
    vpaddq       xmm8, xmm22, xmm22
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 24
    vpxorq       xmm9, xmm27, xmm22
    vpternlogq   xmm8, xmm19, xmm21, 150
    vpxor        xmm10, xmm7, xmm5                          // 24
    vpternlogq   xmm9, xmm17, xmm26, 150
    vpclmulqdq   xmm11, xmm0, xmm7, 0                       // 24
    // 27: z = f + B
    vpxor        xmm12, xmm8, [rip + .Lcascadelake_gls254_walk_c1]
    // 28: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm17, xmm16, xmm24
    vpclmulqdq   xmm13, xmm2, xmm5, 0                       // 24
    vpunpckhqdq  xmm16, xmm16, xmm24
    vpclmulqdq   xmm14, xmm4, xmm10, 0                      // 24
    vpclmulqdq   xmm0, xmm0, xmm7, 17                       // 24
    vpclmulqdq   xmm2, xmm2, xmm5, 17                       // 24
    vpxor        xmm5, xmm8, xmm9
    vpclmulqdq   xmm4, xmm4, xmm10, 17                      // 24
    vpxorq       xmm19, xmm23, xmm17
    // 24: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm21, xmm11, xmm13
    vpxorq       xmm22, xmm11, xmm14
    vpxorq       xmm24, xmm20, xmm16                        // 28
    vpxorq       xmm26, xmm0, xmm2
    vpxorq       xmm27, xmm0, xmm4
    vpunpcklqdq  xmm28, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxorq       xmm22, xmm1, xmm3
    vpunpcklqdq  xmm29, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpxorq       xmm27, xmm1, xmm6
    vpsrlq       xmm30, xmm24, 37                           // 28
    vpaddq       xmm26, xmm26, xmm26
    vpunpcklqdq  xmm31, xmm22, xmm27
    vpunpckhqdq  xmm22, xmm22, xmm27
    vpsllq       xmm27, xmm19, 27                           // 28
    vpternlogq   xmm21, xmm22, xmm29, 150
    vpxorq       xmm22, xmm31, xmm22
    vpaddq       xmm0, xmm30, xmm30                         // 28
    vpaddq       xmm29, xmm21, xmm21
    vpternlogq   xmm22, xmm28, xmm26, 150
    vpsrlq       xmm21, xmm21, 63
    vpxorq       xmm26, xmm28, xmm29
    vpternlogq   xmm0, xmm19, xmm27, 150                    // 28
    vpxorq       xmm21, xmm22, xmm21
    // 29: x = d + ss
    vpxorq       xmm1, xmm26, xmm23
    vpxorq       xmm2, xmm26, xmm17                         // 28
    vpxorq       xmm3, xmm21, xmm20
    // 28: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm4, xmm21, xmm16
    vpblendd     xmm6, xmm2, xmm8, 204
    vshufps      xmm16, xmm2, xmm8, 78
    vpblendd     xmm7, xmm4, xmm9, 204
    vshufps      xmm17, xmm4, xmm9, 78
    vpxorq       xmm6, xmm6, xmm16
    vpxor        xmm10, xmm2, xmm4
    vpxorq       xmm7, xmm7, xmm17
    vpclmulqdq   xmm11, xmm2, xmm8, 0
    vpsllq       xmm16, xmm24, 27
    vpxor        xmm13, xmm6, xmm7
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpsrlq       xmm17, xmm19, 37
    // 30: extended.t = x*z
    vpblendd     xmm8, xmm1, xmm12, 204
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 28
    vpxorq       xmm14, xmm17, xmm30                        // 28
    vshufps      xmm17, xmm1, xmm12, 78
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 28
    vpternlogq   xmm14, xmm24, xmm16, 150                   // 28
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm15, xmm4, xmm9, 0                       // 28
    vmovdqu      [r11 + 704], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm9, 204
    vshufps      xmm16, xmm3, xmm9, 78
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // 28
    vpxorq       xmm14, xmm14, xmm16
    vmovdqu      [r11 + 720], xmm0                          // spill
    vpclmulqdq   xmm0, xmm10, xmm5, 0                       // 28
    vpclmulqdq   xmm5, xmm10, xmm5, 17                      // 28
    vpxor        xmm10, xmm8, xmm14
    vpxorq       xmm16, xmm11, xmm2                         // 28
    vpclmulqdq   xmm2, xmm13, xmm13, 16                     // 28
    vpxorq       xmm17, xmm11, xmm6                         // 28
    vpxor        xmm6, xmm1, xmm3
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpxorq       xmm19, xmm15, xmm7                         // 28
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    // 28: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm20, xmm15, xmm4
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vpxor        xmm4, xmm12, xmm9                          // 30
    vpxorq       xmm20, xmm0, xmm5
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm22, xmm0, xmm2
    vpclmulqdq   xmm0, xmm1, xmm12, 0                       // 30
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpternlogq   xmm16, xmm20, xmm17, 150
    vpxorq       xmm17, xmm23, xmm20
    vpclmulqdq   xmm2, xmm1, xmm12, 17                      // 30
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm17, xmm21, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vmovdqu      xmm5, [r11 + 720]                          // reload
    vpternlogq   xmm5, xmm21, xmm20, 150
    vpclmulqdq   xmm10, xmm3, xmm9, 0                       // 30
    vmovdqu      xmm13, [r11 + 704]                         // reload
    vpternlogq   xmm13, xmm17, xmm16, 150
    // 31: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm14, [r11 + 688]                         // reload
    vpblendd     xmm15, xmm14, xmm1, 204
    vmovdqu      [r11 + 704], xmm13                         // spill
    vpclmulqdq   xmm13, xmm3, xmm9, 17                      // 30
    vshufps      xmm16, xmm14, xmm1, 78
    vmovdqu      [r11 + 720], xmm5                          // spill
    vmovdqu      xmm5, [r11 + 672]                          // reload
    vmovdqu      [r11 + 736], xmm9                          // spill
    vpblendd     xmm9, xmm5, xmm3, 204
    vpxorq       xmm15, xmm15, xmm16
    // 30: extended.t = x*z
    vpxorq       xmm16, xmm0, xmm8
    vpclmulqdq   xmm8, xmm6, xmm4, 0
    vpxorq       xmm17, xmm0, xmm2
    vpclmulqdq   xmm0, xmm6, xmm4, 17
    vpxorq       xmm19, xmm10, xmm11
    vpxorq       xmm20, xmm10, xmm13
    vpunpcklqdq  xmm21, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vshufps      xmm20, xmm5, xmm3, 78                      // 31
    vpxorq       xmm22, xmm8, xmm7
    vpaddq       xmm19, xmm19, xmm19
    // 31: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       xmm2, xmm9, xmm20
    vpclmulqdq   xmm7, xmm14, xmm1, 0
    vpclmulqdq   xmm1, xmm14, xmm1, 17
    vpxor        xmm9, xmm15, xmm2
    vpxorq       xmm20, xmm8, xmm0                          // 30
    vpclmulqdq   xmm0, xmm15, xmm15, 16
    vmovdqu      xmm8, [r11 + 656]                          // reload
    vpblendd     xmm10, xmm8, xmm12, 204
    vpunpcklqdq  xmm23, xmm20, xmm22                        // 30
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 30
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpternlogq   xmm16, xmm20, xmm17, 150                   // 30
    vpxorq       xmm17, xmm23, xmm20                        // 30
    vpclmulqdq   xmm11, xmm5, xmm3, 0
    // 30: extended.t = x*z
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm17, xmm21, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm13, xmm21, xmm20
    vpclmulqdq   xmm3, xmm5, xmm3, 17                       // 31
    vpxorq       xmm5, xmm17, xmm16
    // 31: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vshufps      xmm16, xmm8, xmm12, 78
    vpclmulqdq   xmm14, xmm6, [r11 + 640], 0
    vmovdqu      xmm15, [r11 + 624]                         // reload
    vmovdqu      [r11 + 672], xmm5                          // spill
    vpblendd     xmm5, xmm15, [r11 + 736], 204
    vpxorq       xmm17, xmm7, xmm1
    vpclmulqdq   xmm1, xmm6, [r11 + 640], 17
    vpxorq       xmm6, xmm10, xmm16
    vpxorq       xmm16, xmm7, xmm0
    vpclmulqdq   xmm0, xmm9, xmm9, 16
    vshufps      xmm19, xmm15, [r11 + 736], 78
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpxorq       xmm5, xmm5, xmm19
    vpclmulqdq   xmm7, xmm8, xmm12, 0
    vpxorq       xmm17, xmm11, xmm2
    vpxor        xmm2, xmm6, xmm5
    vpclmulqdq   xmm9, xmm15, xmm12, 16
    vpclmulqdq   xmm10, xmm6, [r11 + 608], 1
    vpxorq       xmm19, xmm11, xmm3
    vpclmulqdq   xmm3, xmm8, [r11 + 736], 1
    vpunpcklqdq  xmm21, xmm19, xmm17
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpclmulqdq   xmm8, xmm15, [r11 + 736], 17
    vpxorq       xmm19, xmm14, xmm1
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm5, [r11 + 608], 17
    vpxorq       xmm22, xmm14, xmm0
    vpclmulqdq   xmm0, xmm6, xmm4, 0
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpclmulqdq   xmm4, xmm5, xmm4, 16
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm5, [r11 + 592]                          // reload
    vpxor        xmm6, xmm5, [r11 + 576]
    // 31: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpternlogq   xmm16, xmm19, xmm21, 150
    vpxorq       xmm19, xmm23, xmm19
    vpxorq       xmm21, xmm7, xmm9
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm19, xmm20, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm20, xmm22
    vpxorq       xmm20, xmm7, xmm10
    vpxorq       xmm16, xmm19, xmm16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm19, xmm3, xmm8
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm21, xmm3, xmm1
    vmovdqu      xmm1, [r11 + 560]                          // reload
    vpxor        xmm3, xmm1, [r11 + 544]                    // 32
    vpxor        xmm7, xmm13, [r11 + 720]                   // 32
    vpunpcklqdq  xmm23, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vmovdqu      xmm8, [r11 + 704]                          // reload
    vpxor        xmm9, xmm8, [r11 + 672]                    // 32
    vpxorq       xmm21, xmm0, xmm4
    vpaddq       xmm19, xmm19, xmm19
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm4, xmm5, [r11 + 720], 204
    vshufps      xmm24, xmm5, [r11 + 720], 78
    vpblendd     xmm10, xmm1, xmm8, 204
    vshufps      xmm26, xmm1, xmm8, 78
    vpxorq       xmm4, xmm4, xmm24
    vpxor        xmm11, xmm5, xmm1
    vpxorq       xmm10, xmm10, xmm26
    vpxor        xmm12, xmm8, [r11 + 720]
    vpclmulqdq   xmm14, xmm5, [r11 + 720], 0
    vpxorq       xmm24, xmm0, xmm2                          // 31
    vpxor        xmm0, xmm4, xmm10
    vpclmulqdq   xmm2, xmm5, [r11 + 720], 17
    vpunpcklqdq  xmm26, xmm21, xmm24                        // 31
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 31
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpternlogq   xmm20, xmm21, xmm23, 150                   // 31
    vpxorq       xmm21, xmm26, xmm21                        // 31
    vpclmulqdq   xmm5, xmm1, xmm8, 0
    // 31: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpaddq       xmm23, xmm20, xmm20
    vpternlogq   xmm21, xmm22, xmm19, 150
    vpsrlq       xmm19, xmm20, 63
    vpxorq       xmm20, xmm22, xmm23
    vpclmulqdq   xmm1, xmm1, xmm8, 17                       // 32
    vpxorq       xmm19, xmm21, xmm19
    vinserti32x4 ymm17, ymm17, xmm20, 1
    vpclmulqdq   xmm8, xmm10, xmm10, 16                     // 32
    vinserti32x4 ymm16, ymm16, xmm19, 1
    vpblendd     xmm10, xmm6, xmm7, 204                     // 32
    vpclmulqdq   xmm15, xmm11, xmm12, 0                     // 32
    vpsrlq       ymm19, ymm16, 32
    vshufps      xmm20, xmm6, xmm7, 78                      // 32
    vpxorq       xmm21, xmm14, xmm2                         // 32
    vpxorq       ymm16, ymm16, ymm19
    vpclmulqdq   xmm2, xmm11, xmm12, 17                     // 32
    vpxorq       xmm19, xmm14, xmm4                         // 32
    vpsllq       ymm22, ymm16, 32
    vpandq       ymm23, ymm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm17, ymm17, ymm22
    vmovdqu64    ymm22, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      ymm23, ymm22, ymm23
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       ymm24, ymm17, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       ymm17, ymm17, 4
    vpshufb      ymm16, ymm22, ymm16
    vmovdqu64    ymm26, [rip + .Lcascadelake_gls254_walk_c4]
    vpshufb      ymm24, ymm26, ymm24
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_walk_c3]
    vpxorq       xmm27, xmm5, xmm1                          // 32
    vpxorq       xmm28, xmm5, xmm8                          // 32
    vpshufb      ymm17, ymm26, ymm17
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 32
    vpxorq       ymm23, ymm24, ymm23
    vpunpcklqdq  xmm24, xmm21, xmm19                        // 32
    vpunpckhqdq  xmm19, xmm21, xmm19                        // 32
    vpunpcklqdq  xmm21, xmm27, xmm28                        // 32
    vpxorq       ymm16, ymm17, ymm16
    vpxorq       xmm17, xmm15, xmm2                         // 32
    vpunpckhqdq  xmm27, xmm27, xmm28                        // 32
    vpunpcklbw   ymm28, ymm23, ymm16
    vpunpckhbw   ymm16, ymm23, ymm16
    vpaddq       xmm23, xmm27, xmm27                        // 32
    vpxorq       xmm1, xmm10, xmm20                         // 32
    vpxorq       ymm20, ymm28, ymm16
    vpblendd     xmm2, xmm3, xmm9, 204                      // 32
    vshufps      xmm27, xmm3, xmm9, 78                      // 32
    vpunpcklqdq  ymm28, ymm20, ymm16
    vpunpckhqdq  ymm16, ymm20, ymm16
    vpxorq       xmm2, xmm2, xmm27                          // 32
    vpsllq       ymm20, ymm28, 27
    vpsrlq       ymm27, ymm16, 37
    vpsllq       ymm29, ymm16, 27
    vpsrlq       ymm30, ymm28, 37
    vpaddq       ymm4, ymm27, ymm27
    vpxorq       xmm31, xmm15, xmm0                         // 32
    vpxorq       ymm0, ymm30, ymm27
    vpternlogq   ymm4, ymm28, ymm20, 150
    vpunpcklqdq  xmm20, xmm17, xmm31                        // 32
    vpternlogq   ymm0, ymm16, ymm29, 150
    vextracti128 xmm5, ymm4, 1
    vpunpckhqdq  xmm16, xmm17, xmm31                        // 32
    vextracti128 xmm8, ymm0, 1
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm1, xmm2
    vpternlogq   xmm19, xmm16, xmm21, 150
    vpxorq       xmm16, xmm20, xmm16
    vpxor        xmm11, xmm6, xmm3
    vpaddq       xmm17, xmm19, xmm19
    vpternlogq   xmm16, xmm24, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm24, xmm17
    vpxor        xmm12, xmm7, xmm9
    vpxorq       xmm16, xmm16, xmm19
    vpclmulqdq   xmm14, xmm6, xmm7, 0
    vmovdqu      xmm15, [r11 + 576]                         // reload
    vmovdqu      [r11 + 560], xmm10                         // spill
    vpblendd     xmm10, xmm15, xmm13, 204
    vshufps      xmm19, xmm15, xmm13, 78
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vmovdqu      xmm7, [r11 + 544]                          // reload
    vmovdqu      [r11 + 592], xmm14                         // spill
    vpblendd     xmm14, xmm7, [r11 + 672], 204
    vpxorq       xmm10, xmm10, xmm19
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vshufps      xmm19, xmm7, [r11 + 672], 78
    vmovdqu      [r11 + 608], xmm1                          // spill
    vpxor        xmm1, xmm15, xmm7
    vpclmulqdq   xmm7, xmm3, xmm9, 0
    vpxorq       xmm14, xmm14, xmm19
    vmovdqu      [r11 + 624], xmm1                          // spill
    vpxor        xmm1, xmm13, [r11 + 672]
    vpclmulqdq   xmm3, xmm3, xmm9, 17
    vpxor        xmm9, xmm10, xmm14
    // 33: z = f + g
    vmovdqu      [r11 + 640], xmm9                          // spill
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 32
    vmovdqu      [r11 + 656], xmm9                          // spill
    vpxor        xmm9, xmm0, xmm8
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [r11 + 688], xmm9                          // spill
    vpclmulqdq   xmm9, xmm11, xmm12, 0
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpxorq       xmm19, xmm6, [r11 + 592]
    vmovdqu      xmm6, [r11 + 560]                          // reload
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      xmm12, [r11 + 592]                         // reload
    vpxorq       xmm20, xmm12, [r11 + 608]
    vpclmulqdq   xmm12, xmm15, xmm13, 0
    vpunpcklqdq  xmm21, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpclmulqdq   xmm13, xmm15, xmm13, 17
    // 34: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm15, xmm5, xmm8
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       xmm20, xmm7, xmm3
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpxorq       xmm23, xmm7, xmm2
    vmovdqu      xmm2, [r11 + 544]                          // reload
    vpclmulqdq   xmm7, xmm2, [r11 + 672], 0
    vpunpcklqdq  xmm24, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpclmulqdq   xmm2, xmm2, [r11 + 672], 17
    vpxorq       xmm23, xmm9, xmm11
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpxorq       xmm27, xmm9, xmm6
    vpclmulqdq   xmm6, xmm1, [r11 + 624], 0
    vpunpcklqdq  xmm28, xmm23, xmm27
    vpunpckhqdq  xmm23, xmm23, xmm27
    vpclmulqdq   xmm1, xmm1, [r11 + 624], 17
    vpternlogq   xmm19, xmm23, xmm24, 150
    vpxorq       xmm23, xmm28, xmm23
    vpxorq       xmm24, xmm12, xmm13
    vmovdqu      xmm9, [r11 + 640]                          // reload
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpaddq       xmm27, xmm19, xmm19
    vpternlogq   xmm23, xmm21, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm20, xmm12, xmm3
    vpxorq       xmm21, xmm21, xmm27
    vpxor        xmm3, xmm4, xmm0                           // 34
    vpxorq       xmm19, xmm23, xmm19
    vpxorq       xmm23, xmm7, xmm2
    vpunpcklqdq  xmm27, xmm24, xmm20
    vpxorq       xmm28, xmm7, xmm10
    vpunpckhqdq  xmm20, xmm24, xmm20
    // 35: x = d + ss
    vpxorq       xmm2, xmm21, xmm17
    vpxorq       xmm7, xmm19, xmm16
    // 32: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm28
    vpunpckhqdq  xmm23, xmm23, xmm28
    vpxorq       xmm28, xmm6, xmm1
    vpaddq       xmm23, xmm23, xmm23
    vpxorq       xmm29, xmm6, xmm9
    vpunpcklqdq  xmm30, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpternlogq   xmm20, xmm28, xmm24, 150
    vpxorq       xmm24, xmm30, xmm28
    vpaddq       xmm28, xmm20, xmm20
    vpternlogq   xmm24, xmm27, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm23, xmm27, xmm28
    vpxorq       xmm20, xmm24, xmm20
    // 36: e = (u + 1)*tt
    vpunpcklqdq  xmm24, xmm23, xmm20
    vpunpckhqdq  xmm20, xmm23, xmm20
    vpxorq       xmm20, xmm24, xmm20
    // 34: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm23, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpxorq       xmm1, xmm17, xmm23
    vpxorq       xmm6, xmm16, xmm20
    vpxorq       xmm9, xmm21, xmm23
    vpxorq       xmm10, xmm19, xmm20
    vpblendd     xmm11, xmm1, xmm5, 204
    vshufps      xmm16, xmm1, xmm5, 78
    vpblendd     xmm12, xmm6, xmm8, 204
    vshufps      xmm17, xmm6, xmm8, 78
    vpxor        xmm13, xmm1, xmm6
    vpxorq       xmm11, xmm11, xmm16
    vpclmulqdq   xmm14, xmm1, xmm5, 0
    vpxorq       xmm12, xmm12, xmm17
    vmovdqu      [r11 + 544], xmm3                          // spill
    vpblendd     xmm3, xmm9, xmm4, 204
    vshufps      xmm16, xmm9, xmm4, 78
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpxor        xmm5, xmm11, xmm12
    vmovdqu      [r11 + 560], xmm14                         // spill
    vpblendd     xmm14, xmm10, xmm0, 204
    vpxorq       xmm3, xmm3, xmm16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vshufps      xmm16, xmm10, xmm0, 78
    vmovdqu      [r11 + 576], xmm11                         // spill
    vpxor        xmm11, xmm9, xmm10
    vmovdqu      [r11 + 592], xmm11                         // spill
    vpblendd     xmm11, xmm2, [r11 + 656], 204
    vmovdqu      [r11 + 608], xmm1                          // spill
    vpclmulqdq   xmm1, xmm6, xmm8, 0
    vpxorq       xmm14, xmm14, xmm16
    vshufps      xmm16, xmm2, [r11 + 656], 78
    vmovdqu      [r11 + 624], xmm1                          // spill
    vpblendd     xmm1, xmm7, [r11 + 688], 204
    vpclmulqdq   xmm6, xmm6, xmm8, 17
    vpxor        xmm8, xmm3, xmm14
    vpxorq       xmm11, xmm11, xmm16
    vshufps      xmm16, xmm7, [r11 + 688], 78
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [r11 + 640], xmm6                          // spill
    vpxor        xmm6, xmm2, xmm7
    vmovdqu      [r11 + 672], xmm6                          // spill
    vmovdqu      xmm6, [r11 + 656]                          // reload
    vmovdqu      [r11 + 704], xmm12                         // spill
    vpxor        xmm12, xmm6, [r11 + 688]
    vpxorq       xmm1, xmm1, xmm16
    vmovdqu      [r11 + 720], xmm12                         // spill
    vpclmulqdq   xmm12, xmm13, xmm15, 0
    vmovdqu      [r11 + 736], xmm12                         // spill
    vpxor        xmm12, xmm11, xmm1
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm15, xmm9, xmm4, 0
    vpunpcklqdq  xmm17, xmm2, xmm7
    vpunpckhqdq  xmm16, xmm2, xmm7
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm23, xmm6, [r11 + 688]
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm19, xmm15, xmm4
    vpxorq       xmm20, xmm15, xmm3
    vpclmulqdq   xmm3, xmm10, xmm0, 0
    vmovdqu      xmm4, [r11 + 560]                          // reload
    vpternlogq   xmm19, xmm4, [r11 + 608], 150
    vpunpckhqdq  xmm24, xmm6, [r11 + 688]
    vpternlogq   xmm20, xmm4, [r11 + 576], 150
    vpclmulqdq   xmm0, xmm10, xmm0, 17
    vpunpcklqdq  xmm21, xmm19, xmm20
    vmovdqu      xmm4, [r11 + 592]                          // reload
    vpclmulqdq   xmm10, xmm4, [r11 + 544], 0
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpclmulqdq   xmm4, xmm4, [r11 + 544], 17
    vpclmulqdq   xmm14, xmm2, xmm6, 0
    vpclmulqdq   xmm2, xmm2, xmm6, 17
    vpclmulqdq   xmm6, xmm7, [r11 + 688], 0
    vpxorq       xmm20, xmm3, xmm9
    vpclmulqdq   xmm7, xmm7, [r11 + 688], 17
    vmovdqu      xmm9, [r11 + 624]                          // reload
    vpternlogq   xmm20, xmm9, [r11 + 704], 150
    vpxorq       xmm27, xmm3, xmm0
    vmovdqu      xmm0, [r11 + 672]                          // reload
    vpclmulqdq   xmm3, xmm0, [r11 + 720], 0
    vpxorq       xmm28, xmm10, xmm8
    vpternlogq   xmm27, xmm9, [r11 + 640], 150
    vpclmulqdq   xmm0, xmm0, [r11 + 720], 17
    vpxorq       xmm29, xmm10, xmm4
    vpternlogq   xmm28, xmm5, [r11 + 736], 150
    vpunpcklqdq  xmm30, xmm27, xmm20
    vpunpckhqdq  xmm20, xmm27, xmm20
    vpternlogq   xmm29, xmm13, [r11 + 736], 150
    vpxorq       xmm27, xmm14, xmm11
    vpaddq       xmm20, xmm20, xmm20
    vpunpcklqdq  xmm31, xmm29, xmm28
    vpunpckhqdq  xmm28, xmm29, xmm28
    vpxorq       xmm29, xmm14, xmm2
    vpxor        xmm1, xmm6, xmm1
    vpternlogq   xmm19, xmm28, xmm30, 150
    vpxorq       xmm28, xmm31, xmm28
    vpxorq       xmm30, xmm6, xmm7
    vpunpcklqdq  xmm31, xmm29, xmm27
    vpaddq       xmm2, xmm19, xmm19
    vpternlogq   xmm28, xmm21, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm20, xmm3, xmm12
    vpxorq       xmm21, xmm21, xmm2
    vpunpckhqdq  xmm27, xmm29, xmm27
    vpxorq       xmm19, xmm28, xmm19
    vpxorq       xmm28, xmm3, xmm0
    vpunpcklqdq  xmm29, xmm30, xmm1
    vpunpckhqdq  xmm30, xmm30, xmm1
    vpunpcklqdq  xmm0, xmm21, xmm19
    vpunpcklqdq  xmm1, xmm28, xmm20
    vpunpckhqdq  xmm20, xmm28, xmm20
    vpaddq       xmm28, xmm30, xmm30
    vpunpckhqdq  xmm21, xmm21, xmm19
    vpternlogq   xmm27, xmm20, xmm29, 150
    vpxorq       xmm19, xmm1, xmm20
    vpaddq       xmm20, xmm27, xmm27
    vpternlogq   xmm19, xmm31, xmm28, 150
    vpsrlq       xmm27, xmm27, 63
    vpxorq       xmm20, xmm31, xmm20
    vpxorq       xmm19, xmm19, xmm27
    vpunpcklqdq  xmm27, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vmovdqu64    xmm18, xmm16
    vmovdqu64    xmm20, xmm0
    vmovdqu64    xmm25, xmm27
    vmovdqu64    xmm26, xmm19
    dec          rax
    jnz          22b
    // 37: store r
    vmovdqu64    [rdi], xmm17
    // 38: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    vmovdqu64    [rdi + 16], xmm18                          // 37
    add          rdx, 32
    // 37: store r
    vmovdqu64    [rdi + 32], xmm20
    vmovdqu64    [rdi + 48], xmm21
    vmovdqu64    [rdi + 64], xmm23
    vmovdqu64    [rdi + 80], xmm24
    vmovdqu64    [rdi + 96], xmm25
    vmovdqu64    [rdi + 112], xmm26
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 784]
    vmovaps      xmm7, [rsp + 800]
    vmovaps      xmm8, [rsp + 816]
    vmovaps      xmm9, [rsp + 832]
    vmovaps      xmm10, [rsp + 848]
    vmovaps      xmm11, [rsp + 864]
    vmovaps      xmm12, [rsp + 880]
    vmovaps      xmm13, [rsp + 896]
    vmovaps      xmm14, [rsp + 912]
    vmovaps      xmm15, [rsp + 928]
    add          rsp, 952
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 776
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_walk, %function
    .size gharial_cascadelake_gls254_walk, . - gharial_cascadelake_gls254_walk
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
.Lcascadelake_gls254_walk_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_walk_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_walk_c4:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_walk_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c1:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c6:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_walk_c7:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_walk_c8:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_walk_c9:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Lcascadelake_gls254_walk_c10:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
