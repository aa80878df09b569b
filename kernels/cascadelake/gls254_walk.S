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
// Cost     1642 instructions (198 vpclmulqdq) with loops counted once, 32 vector registers, 776
//          bytes of stack, 208 bytes of constants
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
    // 3: the top digit
    vpshufd      xmm16, [r11 + 512], 255
    // 4: the top digit
    vpshufd      xmm17, [r11 + 528], 255
    // 5: move the other digits up
    vmovdqu64    xmm18, [r11 + 512]
    vpsllq       xmm19, xmm18, 4
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c0] // 3
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c0] // 4
    vpsrlq       xmm18, xmm18, 60
    vpsrad       xmm16, xmm16, 28                           // 3
    vpsrad       xmm17, xmm17, 28                           // 4
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_walk_c1]
    vpunpcklqdq  xmm18, xmm20, xmm18
    // 6: move the other digits up
    vmovdqu64    xmm21, [r11 + 528]
    vpsllq       xmm22, xmm21, 4
    vpsrlq       xmm21, xmm21, 60
    vporq        xmm18, xmm19, xmm18                        // 5
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm19, xmm16
    vpunpcklqdq  xmm21, xmm20, xmm21                        // 6
    vpabsd       xmm23, xmm17
    vpaddd       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c2]
    vporq        xmm21, xmm22, xmm21                        // 6
    vpaddd       xmm22, xmm23, [rip + .Lcascadelake_gls254_walk_c2]
    vinserti32x4 ymm23, ymm19, xmm19, 1
    vmovdqu64    ymm24, [r11]
    vpxorq       ymm25, ymm24, [r11 + 64]
    vinserti32x4 ymm26, ymm22, xmm22, 1
    vpslld       ymm27, ymm23, 31
    vmovdqu64    ymm28, [r11 + 32]
    vpxorq       ymm29, ymm28, [r11 + 96]
    vmovdqu64    ymm30, [r11 + 128]
    vpxorq       ymm31, ymm30, [r11 + 192]
    vpsrad       ymm27, ymm27, 31
    vmovdqu      ymm0, [r11 + 160]
    vpxor        ymm1, ymm0, [r11 + 224]
    vpslld       ymm2, ymm23, 30
    vmovdqu64    ymm3, ymm24
    vpternlogq   ymm3, ymm27, ymm25, 120
    vmovdqu64    ymm4, ymm28
    vpternlogq   ymm4, ymm27, ymm29, 120
    vmovdqu64    ymm5, ymm30
    vpternlogq   ymm5, ymm27, ymm31, 120
    vmovdqu      ymm6, ymm0
    vpternlogq   ymm6, ymm27, ymm1, 120
    vpsrad       ymm2, ymm2, 31
    vmovdqu      ymm7, [r11 + 256]
    vpxor        ymm8, ymm7, [r11 + 320]
    vmovdqu      ymm9, [r11 + 288]
    vpxor        ymm10, ymm9, [r11 + 352]
    vpternlogq   ymm3, ymm2, ymm5, 184
    vpternlogq   ymm4, ymm2, ymm6, 184
    vmovdqu      ymm5, ymm7
    vpternlogq   ymm5, ymm27, ymm8, 120
    vmovdqu      ymm6, ymm9
    vpternlogq   ymm6, ymm27, ymm10, 120
    vmovdqu      ymm11, [r11 + 384]
    vpxor        ymm12, ymm11, [r11 + 448]
    // 8: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm19, xmm19, 31
    vpsrad       xmm16, xmm16, 31
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm13, ymm11
    vpternlogq   ymm13, ymm27, ymm12, 120
    vmovdqu      ymm14, [r11 + 416]
    vpxor        ymm15, ymm14, [r11 + 480]
    vpsrad       xmm22, xmm22, 31                           // 8
    vpternlogq   ymm5, ymm2, ymm13, 184
    vpternlogq   ymm27, ymm14, ymm15, 108
    vpsrad       xmm17, xmm17, 31                           // 8
    // 9: keep the other digits
    vmovdqu64    [r11 + 512], xmm18
    vpternlogq   ymm6, ymm2, ymm27, 184                     // 7
    vpslld       ymm18, ymm23, 29                           // 7
    vpsrad       ymm23, ymm23, 31                           // 7
    vmovdqu64    [r11 + 528], xmm21
    // 7: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpsrad       ymm18, ymm18, 31
    vpternlogq   ymm3, ymm18, ymm5, 184
    vpternlogq   ymm4, ymm18, ymm6, 184
    vpslld       ymm18, ymm26, 31
    vpandnq      ymm2, ymm23, ymm3
    vpandnq      ymm3, ymm23, ymm4
    vpsrad       ymm18, ymm18, 31
    vpslld       ymm21, ymm26, 30
    vpslld       ymm23, ymm26, 29
    vpternlogq   ymm24, ymm18, ymm25, 120
    vpternlogq   ymm28, ymm18, ymm29, 120
    vpternlogq   ymm30, ymm18, ymm31, 120
    vpternlogq   ymm0, ymm18, ymm1, 120
    vpsrad       ymm21, ymm21, 31
    vpternlogq   ymm7, ymm18, ymm8, 120
    vpternlogq   ymm9, ymm18, ymm10, 120
    vpternlogq   ymm24, ymm21, ymm30, 184
    vpternlogq   ymm28, ymm21, ymm0, 184
    vpternlogq   ymm11, ymm18, ymm12, 120
    vpternlogq   ymm14, ymm18, ymm15, 120
    vpsrad       ymm18, ymm23, 31
    vpternlogq   ymm7, ymm21, ymm11, 184
    vpternlogq   ymm9, ymm21, ymm14, 184
    vpsrad       ymm21, ymm26, 31
    vpternlogq   ymm24, ymm18, ymm7, 184
    vpternlogq   ymm28, ymm18, ymm9, 184
    vextracti128 xmm0, ymm2, 1
    vpandnq      ymm18, ymm21, ymm24
    vpandnq      ymm21, ymm21, ymm28
    vextracti128 xmm1, ymm3, 1
    vextracti32x4 xmm4, ymm18, 1
    vextracti32x4 xmm23, ymm21, 1
    vpternlogq   xmm3, xmm19, [rip + .Lcascadelake_gls254_walk_c3], 120 // 8
    vpternlogq   xmm21, xmm22, [rip + .Lcascadelake_gls254_walk_c3], 120 // 8
    // 10: xx = p.x*q.x
    vpxor        xmm5, xmm2, xmm0
    vpternlogq   xmm3, xmm2, xmm16, 120                     // 8
    vpternlogq   xmm21, xmm18, xmm17, 120                   // 8
    vpternlogq   xmm1, xmm0, xmm16, 120                     // 8
    // 11: x = conj(p.x)
    vpxorq       xmm6, xmm18, xmm4
    vpternlogq   xmm23, xmm4, xmm17, 120                    // 8
    vpblendd     xmm7, xmm0, xmm4, 204                      // 10
    vshufps      xmm16, xmm0, xmm4, 78                      // 10
    // 12: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm8, xmm6, xmm4
    vpxorq       xmm9, xmm23, xmm6
    vpblendd     xmm10, xmm2, xmm6, 204                     // 10
    vshufps      xmm17, xmm2, xmm6, 78                      // 10
    vmovdqu      xmm11, xmm8
    vpternlogq   xmm11, xmm21, xmm23, 150
    vpxorq       xmm7, xmm7, xmm16                          // 10
    vpclmulqdq   xmm12, xmm2, xmm6, 0                       // 10
    vpxorq       xmm10, xmm10, xmm17                        // 10
    // 13: ss = p.s*q.s
    vpblendd     xmm13, xmm3, xmm11, 204
    vshufps      xmm16, xmm3, xmm11, 78
    vpclmulqdq   xmm14, xmm0, xmm4, 0                       // 10
    vpxor        xmm15, xmm10, xmm7                         // 10
    vmovdqu      [r11 + 544], xmm15                         // spill
    vpblendd     xmm15, xmm1, xmm9, 204
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [r11 + 560], xmm12                         // spill
    vpclmulqdq   xmm12, xmm5, xmm8, 0                       // 10
    vshufps      xmm16, xmm1, xmm9, 78
    vmovdqu      [r11 + 576], xmm12                         // spill
    vpxor        xmm12, xmm3, xmm1
    vmovdqu      [r11 + 592], xmm12                         // spill
    vpxor        xmm12, xmm11, xmm9
    vmovdqu      [r11 + 608], xmm12                         // spill
    vpclmulqdq   xmm12, xmm2, xmm6, 17                      // 10
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [r11 + 624], xmm6                          // spill
    vpclmulqdq   xmm6, xmm0, xmm4, 17                       // 10
    vmovdqu      [r11 + 640], xmm4                          // spill
    vpxor        xmm4, xmm13, xmm15
    // 10: xx = p.x*q.x
    vpclmulqdq   xmm5, xmm5, xmm8, 17
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm16, xmm14, [r11 + 560]
    vmovdqu      xmm10, [r11 + 544]                         // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vmovdqu      xmm14, [r11 + 560]                         // reload
    vpxorq       xmm17, xmm14, [r11 + 576]
    vpclmulqdq   xmm14, xmm3, xmm11, 0                      // 13
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      [r11 + 544], xmm4                          // spill
    vpclmulqdq   xmm4, xmm1, xmm9, 0                        // 13
    vpxorq       xmm17, xmm12, xmm6
    vmovdqu      xmm6, [r11 + 592]                          // reload
    vmovdqu      [r11 + 560], xmm14                         // spill
    vpclmulqdq   xmm14, xmm6, [r11 + 608], 0                // 13
    vpxorq       xmm19, xmm12, xmm5
    vpclmulqdq   xmm5, xmm3, xmm11, 17                      // 13
    vpunpcklqdq  xmm21, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm12, xmm1, xmm9, 17                      // 13
    vpxorq       xmm19, xmm8, xmm7
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm6, xmm6, [r11 + 608], 17                // 13
    vpxorq       xmm22, xmm8, xmm10
    vpclmulqdq   xmm7, xmm13, xmm13, 16                     // 13
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm2, xmm3, xmm2
    vpunpcklqdq  xmm23, xmm19, xmm22                        // 10
    vpunpckhqdq  xmm19, xmm19, xmm22                        // 10
    vpclmulqdq   xmm3, xmm15, xmm15, 16                     // 13
    vpxor        xmm0, xmm1, xmm0
    vpxorq       xmm22, xmm4, [r11 + 560]                   // 13
    vpternlogq   xmm16, xmm19, xmm21, 150                   // 10
    vpxorq       xmm19, xmm23, xmm19                        // 10
    vpxorq       xmm21, xmm14, [r11 + 560]                  // 13
    vmovdqu      xmm1, [r11 + 544]                          // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 13
    vpaddq       xmm23, xmm16, xmm16                        // 10
    vpternlogq   xmm19, xmm18, xmm17, 150                   // 10
    vpsrlq       xmm16, xmm16, 63                           // 10
    vpunpcklqdq  xmm17, xmm22, xmm21                        // 13
    vpxorq       xmm18, xmm18, xmm23                        // 10
    vpxorq       xmm23, xmm5, xmm12                         // 13
    vpxorq       xmm16, xmm19, xmm16                        // 10
    vpunpckhqdq  xmm19, xmm22, xmm21                        // 13
    vpxorq       xmm21, xmm5, xmm6                          // 13
    vpxor        xmm4, xmm11, [r11 + 624]
    // 15: f = B*xx^2
    vpsrlq       xmm22, xmm16, 32
    // 16: e = (u + 1)*xx
    vpunpcklqdq  xmm24, xmm18, xmm16
    vpunpcklqdq  xmm25, xmm23, xmm21                        // 13
    vpunpckhqdq  xmm21, xmm23, xmm21                        // 13
    vpxorq       xmm22, xmm16, xmm22                        // 15
    vpxorq       xmm23, xmm7, xmm3                          // 13
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpaddq       xmm21, xmm21, xmm21                        // 13
    vpsllq       xmm26, xmm22, 32                           // 15
    vpandq       xmm27, xmm22, [rip + .Lcascadelake_gls254_walk_c4] // 15
    vpsrlq       xmm22, xmm22, 4                            // 15
    vpxorq       xmm28, xmm7, xmm1                          // 13
    // 15: f = B*xx^2
    vpxorq       xmm18, xmm18, xmm26
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_walk_c6]
    vpshufb      xmm27, xmm26, xmm27
    vpandq       xmm22, xmm22, [rip + .Lcascadelake_gls254_walk_c4]
    vpunpcklqdq  xmm29, xmm23, xmm28                        // 13
    vpunpckhqdq  xmm23, xmm23, xmm28                        // 13
    vpandq       xmm28, xmm18, [rip + .Lcascadelake_gls254_walk_c4]
    vpsrlq       xmm18, xmm18, 4
    vpshufb      xmm22, xmm26, xmm22
    vpternlogq   xmm19, xmm23, xmm25, 150                   // 13
    vpxorq       xmm23, xmm29, xmm23                        // 13
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_walk_c4]
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      xmm28, xmm25, xmm28
    vpaddq       xmm29, xmm19, xmm19                        // 13
    vpternlogq   xmm23, xmm17, xmm21, 150                   // 13
    vpsrlq       xmm19, xmm19, 63                           // 13
    vpshufb      xmm18, xmm25, xmm18
    vpxorq       xmm17, xmm17, xmm29                        // 13
    vpxorq       xmm16, xmm24, xmm16                        // 16
    vpxorq       xmm19, xmm23, xmm19                        // 13
    vpxorq       xmm21, xmm28, xmm27
    vpxor        xmm1, xmm9, [r11 + 640]                    // 14
    vpblendd     xmm3, xmm2, xmm4, 204                      // 14
    vpxorq       xmm18, xmm18, xmm22
    vshufps      xmm22, xmm2, xmm4, 78                      // 14
    vpblendd     xmm5, xmm0, xmm1, 204                      // 14
    vshufps      xmm23, xmm0, xmm1, 78                      // 14
    vpunpcklbw   xmm27, xmm21, xmm18
    vpunpckhbw   xmm18, xmm21, xmm18
    vpxorq       xmm3, xmm3, xmm22                          // 14
    vpxorq       xmm5, xmm5, xmm23                          // 14
    vpxor        xmm6, xmm2, xmm0                           // 14
    vpxorq       xmm21, xmm27, xmm18
    vpxor        xmm7, xmm4, xmm1                           // 14
    vpxor        xmm8, xmm3, xmm5                           // 14
    vpclmulqdq   xmm9, xmm2, xmm4, 0                        // 14
    vpunpcklqdq  xmm22, xmm21, xmm18
    vpunpckhqdq  xmm18, xmm21, xmm18
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm21, xmm16, xmm24
    vpclmulqdq   xmm10, xmm0, xmm1, 0                       // 14
    // 15: f = B*xx^2
    vpsllq       xmm23, xmm22, 27
    vpsrlq       xmm27, xmm18, 37
    vpsllq       xmm28, xmm18, 27
    vpsrlq       xmm29, xmm22, 37
    vpclmulqdq   xmm11, xmm6, xmm7, 0                       // 14
    vpaddq       xmm12, xmm27, xmm27
    vpunpckhqdq  xmm16, xmm16, xmm24                        // 17
    vpxorq       xmm13, xmm29, xmm27
    vpclmulqdq   xmm2, xmm2, xmm4, 17                       // 14
    vpternlogq   xmm12, xmm22, xmm23, 150
    vpternlogq   xmm13, xmm18, xmm28, 150
    vpclmulqdq   xmm0, xmm0, xmm1, 17                       // 14
    // 18: z = f + B
    vpxor        xmm1, xmm12, [rip + .Lcascadelake_gls254_walk_c3]
    vpxor        xmm4, xmm12, xmm13                         // 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 14
    vpxorq       xmm18, xmm17, xmm21                        // 17
    vpxorq       xmm22, xmm19, xmm16                        // 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 14
    vpsllq       xmm23, xmm18, 27                           // 17
    vpsrlq       xmm24, xmm22, 37                           // 17
    vpsllq       xmm27, xmm22, 27                           // 17
    vpxorq       xmm28, xmm9, xmm10                         // 14
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 14
    vpaddq       xmm29, xmm24, xmm24                        // 17
    vpsrlq       xmm30, xmm18, 37                           // 17
    vpclmulqdq   xmm7, xmm8, xmm8, 16                       // 14
    vpxorq       xmm31, xmm9, xmm11                         // 14
    vpternlogq   xmm29, xmm18, xmm23, 150                   // 17
    vpxorq       xmm18, xmm30, xmm24                        // 17
    vpunpcklqdq  xmm23, xmm28, xmm31                        // 14
    vpunpckhqdq  xmm24, xmm28, xmm31                        // 14
    vpternlogq   xmm18, xmm22, xmm27, 150                   // 17
    vpxorq       xmm22, xmm2, xmm0                          // 14
    vpxorq       xmm27, xmm2, xmm6                          // 14
    // 19: extended.t = x*z
    vpxor        xmm0, xmm1, xmm13
    // 14: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm28, xmm22, xmm27
    vpunpckhqdq  xmm22, xmm22, xmm27
    vpaddq       xmm22, xmm22, xmm22
    vpxorq       xmm27, xmm3, xmm5
    vpxorq       xmm30, xmm3, xmm7
    vpunpcklqdq  xmm31, xmm27, xmm30
    vpunpckhqdq  xmm27, xmm27, xmm30
    vpternlogq   xmm24, xmm27, xmm28, 150
    vpxorq       xmm27, xmm31, xmm27
    vpaddq       xmm28, xmm24, xmm24
    vpternlogq   xmm27, xmm23, xmm22, 150
    vpsrlq       xmm22, xmm24, 63
    vpxorq       xmm23, xmm23, xmm28
    vpxorq       xmm22, xmm27, xmm22
    // 20: x = d + ss
    vpxorq       xmm2, xmm23, xmm17
    vpxorq       xmm3, xmm23, xmm21                         // 17
    vpxorq       xmm5, xmm22, xmm19
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm6, xmm22, xmm16
    vpblendd     xmm7, xmm3, xmm12, 204
    vshufps      xmm16, xmm3, xmm12, 78
    vpblendd     xmm8, xmm6, xmm13, 204
    vshufps      xmm17, xmm6, xmm13, 78
    vpxorq       xmm7, xmm7, xmm16
    vpxor        xmm9, xmm3, xmm6
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm10, xmm3, xmm12, 0
    vpblendd     xmm11, xmm2, xmm1, 204                     // 19
    vpxor        xmm14, xmm7, xmm8
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vshufps      xmm16, xmm2, xmm1, 78                      // 19
    vpblendd     xmm12, xmm5, xmm13, 204                    // 19
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm11, xmm11, xmm16                        // 19
    vshufps      xmm16, xmm5, xmm13, 78                     // 19
    vpclmulqdq   xmm15, xmm6, xmm13, 0
    vmovdqu      [r11 + 544], xmm0                          // spill
    vpxor        xmm0, xmm2, xmm5                           // 19
    vpxorq       xmm12, xmm12, xmm16                        // 19
    vpclmulqdq   xmm6, xmm6, xmm13, 17
    vpunpcklqdq  xmm16, xmm2, xmm5                          // 19
    vmovdqu      [r11 + 560], xmm0                          // spill
    vpxor        xmm0, xmm11, xmm12                         // 19
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpunpckhqdq  xmm17, xmm2, xmm5
    vpunpcklqdq  xmm19, xmm1, xmm13
    vmovdqu      [r11 + 576], xmm0                          // spill
    vpclmulqdq   xmm0, xmm9, xmm4, 0
    vpunpckhqdq  xmm21, xmm1, xmm13
    mov          eax, 31
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpxorq       xmm22, xmm10, xmm3
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpxorq       xmm23, xmm10, xmm7
    vpclmulqdq   xmm7, xmm2, xmm1, 0                        // 19
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm1, xmm2, xmm1, 17                       // 19
    vpxorq       xmm23, xmm15, xmm6
    vpclmulqdq   xmm2, xmm11, xmm11, 16                     // 19
    vpxorq       xmm27, xmm15, xmm8
    vpclmulqdq   xmm6, xmm5, xmm13, 0                       // 19
    vpunpcklqdq  xmm28, xmm23, xmm27
    vpunpckhqdq  xmm23, xmm23, xmm27
    vpclmulqdq   xmm5, xmm5, xmm13, 17                      // 19
    vpxorq       xmm27, xmm0, xmm4
    vpaddq       xmm23, xmm23, xmm23
    vpclmulqdq   xmm4, xmm12, xmm12, 16                     // 19
    vpxorq       xmm30, xmm0, xmm3
    vmovdqu      xmm0, [r11 + 560]                          // reload
    vpclmulqdq   xmm3, xmm0, [r11 + 544], 0                 // 19
    vpunpcklqdq  xmm31, xmm27, xmm30
    vpunpckhqdq  xmm27, xmm27, xmm30
    vpclmulqdq   xmm0, xmm0, [r11 + 544], 17                // 19
    vpternlogq   xmm22, xmm27, xmm28, 150
    vpxorq       xmm27, xmm31, xmm27
    vpxorq       xmm28, xmm7, xmm1                          // 19
    vpaddq       xmm30, xmm22, xmm22
    vpternlogq   xmm27, xmm24, xmm23, 150
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm29, xmm24, xmm30, 150
    vpxorq       xmm23, xmm7, xmm2                          // 19
    vpternlogq   xmm18, xmm27, xmm22, 150
    // 19: extended.t = x*z
    vmovdqu      xmm1, [r11 + 576]                          // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm22, xmm6, xmm5
    vpunpcklqdq  xmm24, xmm28, xmm23
    vpunpckhqdq  xmm23, xmm28, xmm23
    vpxorq       xmm27, xmm6, xmm4
    vpunpcklqdq  xmm28, xmm29, xmm18
    vpunpckhqdq  xmm18, xmm29, xmm18
    vpunpcklqdq  xmm29, xmm22, xmm27
    vpunpckhqdq  xmm22, xmm22, xmm27
    vpxorq       xmm27, xmm3, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpxorq       xmm30, xmm3, xmm1
    vpunpcklqdq  xmm31, xmm27, xmm30
    vpunpckhqdq  xmm27, xmm27, xmm30
    vpternlogq   xmm23, xmm27, xmm29, 150
    vpxorq       xmm27, xmm31, xmm27
    vpaddq       xmm29, xmm23, xmm23
    vpternlogq   xmm27, xmm24, xmm22, 150
    vpsrlq       xmm22, xmm23, 63
    vpxorq       xmm23, xmm24, xmm29
    vpxorq       xmm22, xmm27, xmm22
    vpunpcklqdq  xmm24, xmm23, xmm22
    vpunpckhqdq  xmm22, xmm23, xmm22
22:
    // 21: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm19, xmm16, xmm19
    vpxorq       xmm20, xmm17, xmm21
    // 22: y = b_x2 + (p.s + u*p.t)
    vpxorq       xmm21, xmm28, xmm22
    vinserti32x4 ymm16, ymm19, xmm16, 1                     // 21
    vinserti32x4 ymm17, ymm20, xmm17, 1                     // 21
    vpternlogq   xmm18, xmm24, xmm22, 150
    // 23: z, x = p.t^2, d^2
    vpunpcklqdq  xmm19, xmm24, xmm22
    vpunpcklqdq  ymm20, ymm16, ymm17                        // 21
    vpunpckhqdq  ymm16, ymm16, ymm17                        // 21
    vpunpcklqdq  xmm17, xmm21, xmm18                        // 22
    vpunpckhqdq  xmm18, xmm21, xmm18                        // 22
    vpsrlq       ymm21, ymm16, 32                           // 21
    vpunpckhqdq  xmm22, xmm24, xmm22
    // 21: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    mov          r10d, 3
    vpxorq       ymm16, ymm16, ymm21
    vpsllq       ymm21, ymm16, 32
    vpandq       ymm23, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm20, ymm20, ymm21
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_walk_c9]
    vpshufb      ymm23, ymm21, ymm23
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpandq       ymm24, ymm20, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm20, ymm20, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm26, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      ymm24, ymm26, ymm24
    vpandq       ymm20, ymm20, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm20, ymm26, ymm20
    vpxorq       ymm23, ymm24, ymm23
    vpxorq       ymm16, ymm20, ymm16
    vpunpcklbw   ymm20, ymm23, ymm16
    vpunpckhbw   ymm16, ymm23, ymm16
    vpxorq       ymm20, ymm20, ymm16
    vpunpcklqdq  ymm23, ymm20, ymm16
    vpunpckhqdq  ymm16, ymm20, ymm16
    vpsllq       ymm20, ymm23, 27
    vpsrlq       ymm24, ymm23, 37
    vpsrlq       ymm27, ymm16, 37
    vpsllq       ymm28, ymm16, 27
    vpaddq       ymm29, ymm27, ymm27
    vpxorq       ymm24, ymm24, ymm27
    vpternlogq   ymm29, ymm23, ymm20, 150
    vpternlogq   ymm24, ymm16, ymm28, 150
    vextracti32x4 xmm16, ymm29, 1
    vextracti32x4 xmm20, ymm24, 1
    // 23: z, x = p.t^2, d^2
    vinserti32x4 ymm23, ymm19, xmm29, 1
    vinserti32x4 ymm27, ymm22, xmm24, 1
    vpsrlq       ymm28, ymm27, 32
    vpxorq       ymm27, ymm27, ymm28
    vpxorq       xmm16, xmm16, xmm17                        // 22
    vpxorq       xmm17, xmm20, xmm18                        // 22
    vpsllq       ymm18, ymm27, 32
    vpandq       ymm20, ymm27, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm27, ymm27, 4
    // 24: pair y with x, and y + d + T with z
    vpternlogq   xmm19, xmm16, xmm29, 150
    vpxorq       ymm18, ymm23, ymm18                        // 23
    vpshufb      ymm20, ymm21, ymm20                        // 23
    vpandq       ymm23, ymm27, [rip + .Lcascadelake_gls254_walk_c7] // 23
    vpternlogq   xmm22, xmm17, xmm24, 150
    // 23: z, x = p.t^2, d^2
    vpandq       ymm24, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm23, ymm21, ymm23
    vpunpcklqdq  xmm27, xmm16, xmm17
    vpshufb      ymm24, ymm26, ymm24
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpshufb      ymm18, ymm26, ymm18
    vpxorq       ymm20, ymm24, ymm20
    vpxorq       ymm18, ymm18, ymm23
    vpunpcklbw   ymm22, ymm20, ymm18
    vpunpckhbw   ymm18, ymm20, ymm18
    vpxorq       ymm20, ymm22, ymm18
    vextracti32x4 xmm22, ymm18, 1
    vextracti32x4 xmm23, ymm20, 1
    vmovdqu64    xmm0, xmm27
    vmovdqu64    xmm1, xmm16
    vmovdqu64    xmm2, xmm23
    vmovdqu64    xmm3, xmm22
    vmovdqu64    xmm4, xmm17
    vmovdqu64    xmm5, xmm19
    vmovdqu64    xmm6, xmm20
    vmovdqu64    xmm7, xmm18
23:
    // 25: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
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
    vpxorq       xmm27, xmm0, xmm1
    vpclmulqdq   xmm1, xmm3, xmm7, 0
    vpxorq       xmm22, xmm22, xmm23
    vpxorq       xmm23, xmm0, xmm5
    vpclmulqdq   xmm0, xmm4, [r11 + 592], 0
    vpxorq       xmm18, xmm18, xmm24
    // 26: d = (B*z + x)^2
    vpsrlq       xmm24, xmm17, 37
    // 25: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm28, xmm27, xmm23
    vpunpckhqdq  xmm23, xmm27, xmm23
    vpclmulqdq   xmm5, xmm2, xmm6, 17
    vpxorq       xmm27, xmm8, xmm10
    vpsllq       xmm29, xmm16, 27                           // 26
    vpaddq       xmm23, xmm23, xmm23
    vpclmulqdq   xmm6, xmm3, xmm7, 17
    vpaddq       xmm30, xmm24, xmm24                        // 26
    vpxorq       xmm31, xmm8, xmm11
    vpsllq       xmm7, xmm17, 27                            // 26
    vpclmulqdq   xmm4, xmm4, [r11 + 592], 17
    vpternlogq   xmm30, xmm16, xmm29, 150                   // 26
    vpunpcklqdq  xmm29, xmm27, xmm31
    vpunpckhqdq  xmm27, xmm27, xmm31
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpsrlq       xmm16, xmm16, 37                           // 26
    vpxorq       xmm31, xmm12, xmm1
    vpternlogq   xmm19, xmm27, xmm28, 150
    vpxorq       xmm27, xmm29, xmm27
    vpxorq       xmm28, xmm12, xmm0
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpaddq       xmm29, xmm19, xmm19
    vpternlogq   xmm27, xmm20, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpunpcklqdq  xmm23, xmm31, xmm28
    vpunpckhqdq  xmm28, xmm31, xmm28
    vpternlogq   xmm22, xmm20, xmm29, 150
    vpxorq       xmm20, xmm5, xmm6
    vpternlogq   xmm18, xmm27, xmm19, 150
    vpxorq       xmm16, xmm16, xmm24                        // 26
    vpunpcklqdq  xmm19, xmm2, xmm3                          // 26
    vpxorq       xmm24, xmm5, xmm4
    vpunpckhqdq  xmm27, xmm2, xmm3                          // 26
    vpternlogq   xmm16, xmm17, xmm7, 150                    // 26
    vpunpcklqdq  xmm17, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpxorq       xmm16, xmm16, xmm27                        // 26
    vpaddq       xmm20, xmm20, xmm20
    vpsrlq       xmm24, xmm16, 32                           // 26
    vpxorq       xmm27, xmm8, xmm0
    vpxorq       xmm16, xmm16, xmm24                        // 26
    vpxorq       xmm24, xmm8, xmm1
    vpsllq       xmm29, xmm16, 32                           // 26
    vpandq       xmm31, xmm16, [rip + .Lcascadelake_gls254_walk_c4] // 26
    vpunpcklqdq  xmm0, xmm27, xmm24
    vpunpckhqdq  xmm24, xmm27, xmm24
    vpternlogq   xmm29, xmm30, xmm19, 150                   // 26
    vpsrlq       xmm16, xmm16, 4                            // 26
    vpternlogq   xmm28, xmm24, xmm17, 150
    vpxorq       xmm17, xmm0, xmm24
    vpandq       xmm19, xmm29, [rip + .Lcascadelake_gls254_walk_c4] // 26
    vpaddq       xmm24, xmm28, xmm28
    vpternlogq   xmm17, xmm23, xmm20, 150
    vpsrlq       xmm20, xmm28, 63
    vpxorq       xmm23, xmm23, xmm24
    vpsrlq       xmm24, xmm29, 4                            // 26
    vpxorq       xmm17, xmm17, xmm20
    // 26: d = (B*z + x)^2
    vpshufb      xmm19, xmm25, xmm19
    vpandq       xmm20, xmm24, [rip + .Lcascadelake_gls254_walk_c4]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c4]
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_walk_c6]
    vpshufb      xmm27, xmm24, xmm31
    vpshufb      xmm20, xmm25, xmm20
    vpshufb      xmm16, xmm24, xmm16
    // 27: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti32x4 ymm22, ymm22, xmm23, 1
    vinserti32x4 ymm18, ymm18, xmm17, 1
    vpunpcklqdq  xmm28, xmm23, xmm17
    vpxorq       xmm19, xmm19, xmm27                        // 26
    vpsrlq       ymm27, ymm18, 32
    vpxorq       xmm16, xmm20, xmm16                        // 26
    vpunpckhqdq  xmm17, xmm23, xmm17
    vpxorq       ymm18, ymm18, ymm27
    vpunpcklbw   xmm20, xmm19, xmm16                        // 26
    vpunpckhbw   xmm16, xmm19, xmm16                        // 26
    vpsllq       ymm19, ymm18, 32
    vpandq       ymm23, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpxorq       xmm20, xmm20, xmm16                        // 26
    vpxorq       ymm19, ymm22, ymm19
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm22, ymm21, ymm23
    vpandq       ymm23, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm19, ymm19, 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm23, ymm26, ymm23
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm18, ymm21, ymm18
    vpxorq       xmm27, xmm28, xmm17
    vpshufb      ymm19, ymm26, ymm19
    vpunpcklqdq  xmm29, xmm20, xmm16
    vpxorq       ymm22, ymm23, ymm22
    vpunpckhqdq  xmm23, xmm20, xmm16
    vpxorq       ymm18, ymm19, ymm18
    vpsrlq       xmm19, xmm23, 32
    vpunpcklbw   ymm30, ymm22, ymm18
    vpunpckhbw   ymm18, ymm22, ymm18
    vpxorq       xmm19, xmm23, xmm19
    vpxorq       ymm22, ymm30, ymm18
    vextracti32x4 xmm7, ymm18, 1
    vpxorq       xmm1, xmm18, xmm28
    vextracti32x4 xmm6, ymm22, 1
    vpxorq       xmm0, xmm22, xmm27
    vpsllq       xmm23, xmm19, 32
    vpandq       xmm28, xmm19, [rip + .Lcascadelake_gls254_walk_c4]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm23, xmm29, xmm23
    vpshufb      xmm28, xmm24, xmm28
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c4]
    vpandq       xmm29, xmm23, [rip + .Lcascadelake_gls254_walk_c4]
    vpsrlq       xmm23, xmm23, 4
    vpshufb      xmm19, xmm24, xmm19
    vpshufb      xmm29, xmm25, xmm29
    vpandq       xmm23, xmm23, [rip + .Lcascadelake_gls254_walk_c4]
    vpternlogq   xmm22, xmm17, xmm20, 150
    vpternlogq   xmm18, xmm27, xmm16, 150
    vpshufb      xmm16, xmm25, xmm23
    vpxorq       xmm17, xmm29, xmm28
    vpxorq       xmm16, xmm16, xmm19
    vpunpcklbw   xmm19, xmm17, xmm16
    vpunpckhbw   xmm3, xmm17, xmm16
    vpxorq       xmm2, xmm19, xmm3
    vmovdqu64    xmm4, xmm22
    vmovdqu64    xmm5, xmm18
    dec          r10
    jnz          23b
    // 28: bz = B*z
    vpunpcklqdq  xmm16, xmm6, xmm7
    vpunpckhqdq  xmm17, xmm6, xmm7
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm4, 204
    // 28: bz = B*z
    vpsllq       xmm18, xmm16, 27
    vpsrlq       xmm19, xmm17, 37
    vpsllq       xmm20, xmm17, 27
    vpsrlq       xmm22, xmm16, 37
    vpaddq       xmm9, xmm19, xmm19
    vshufps      xmm23, xmm0, xmm4, 78                      // 29
    vpxorq       xmm10, xmm22, xmm19
    vpternlogq   xmm9, xmm16, xmm18, 150
    vpxorq       xmm8, xmm8, xmm23                          // 29
    vpternlogq   xmm10, xmm17, xmm20, 150
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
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
    // 30: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm27, xmm2, xmm3
    vpunpcklqdq  xmm28, xmm24, xmm22                        // 29
    vpunpckhqdq  xmm22, xmm24, xmm22                        // 29
    vpclmulqdq   xmm7, xmm15, xmm14, 0                      // 29
    vpunpckhqdq  xmm24, xmm2, xmm3
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm29, xmm13, [r11 + 544]
    vpternlogq   xmm23, xmm22, xmm20, 150
    vpxorq       xmm20, xmm28, xmm22
    vpclmulqdq   xmm4, xmm4, xmm14, 16
    vpxorq       xmm22, xmm1, [r11 + 544]
    vpaddq       xmm28, xmm23, xmm23
    vpternlogq   xmm20, xmm18, xmm17, 150
    vpsrlq       xmm17, xmm23, 63
    vmovdqu      xmm1, [r11 + 560]                          // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm23, xmm29, xmm22
    vpunpckhqdq  xmm22, xmm29, xmm22
    vpternlogq   xmm19, xmm18, xmm28, 150
    vpxorq       xmm18, xmm0, xmm6
    vpternlogq   xmm16, xmm20, xmm17, 150
    // 31: the top digit
    vpshufd      xmm17, [r11 + 512], 255
    // 32: the top digit
    vpshufd      xmm20, [r11 + 528], 255
    vpxorq       xmm28, xmm0, xmm5                          // 29
    vpxorq       xmm16, xmm16, xmm24                        // 30
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c0] // 31
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_walk_c0]
    vpunpcklqdq  xmm24, xmm18, xmm28                        // 29
    vpunpckhqdq  xmm18, xmm18, xmm28                        // 29
    vpsrlq       xmm28, xmm16, 32                           // 30
    vpsrad       xmm17, xmm17, 28                           // 31
    vpaddq       xmm18, xmm18, xmm18                        // 29
    vpxorq       xmm29, xmm7, xmm4                          // 29
    vpxorq       xmm16, xmm16, xmm28                        // 30
    vpsrad       xmm20, xmm20, 28
    // 33: move the other digits up
    vmovdqu64    xmm28, [r11 + 512]
    vpsllq       xmm30, xmm28, 4
    vpxorq       xmm31, xmm7, xmm1                          // 29
    vpsllq       xmm0, xmm16, 32                            // 30
    vpandq       xmm1, xmm16, [rip + .Lcascadelake_gls254_walk_c4] // 30
    vpunpcklqdq  xmm4, xmm29, xmm31                         // 29
    vpunpckhqdq  xmm29, xmm29, xmm31                        // 29
    vpternlogq   xmm0, xmm19, xmm27, 150                    // 30
    vpsrlq       xmm16, xmm16, 4                            // 30
    vpternlogq   xmm22, xmm29, xmm24, 150                   // 29
    vpxorq       xmm19, xmm4, xmm29                         // 29
    vpandq       xmm24, xmm0, [rip + .Lcascadelake_gls254_walk_c4] // 30
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       xmm27, xmm22, xmm22
    vpternlogq   xmm19, xmm23, xmm18, 150
    vpsrlq       xmm18, xmm22, 63
    vpxorq       xmm4, xmm23, xmm27
    vpsrlq       xmm22, xmm0, 4                             // 30
    vpxorq       xmm0, xmm19, xmm18
    // 30: extended.s = B*(w + x)^2
    vpshufb      xmm18, xmm25, xmm24
    vpandq       xmm19, xmm22, [rip + .Lcascadelake_gls254_walk_c4]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c4]
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_walk_c6]
    vpshufb      xmm23, xmm22, xmm1
    vpshufb      xmm19, xmm25, xmm19
    vpshufb      xmm16, xmm22, xmm16
    vpsrlq       xmm24, xmm28, 60                           // 33
    // 34: move the other digits up
    vmovdqu64    xmm27, [r11 + 528]
    vpsllq       xmm28, xmm27, 4
    vpsrlq       xmm27, xmm27, 60
    vpxorq       xmm18, xmm18, xmm23                        // 30
    vmovdqu64    xmm23, [rip + .Lcascadelake_gls254_walk_c1] // 33
    vpunpcklqdq  xmm24, xmm23, xmm24                        // 33
    vpxorq       xmm16, xmm19, xmm16                        // 30
    vpunpcklqdq  xmm19, xmm23, xmm27
    vporq        xmm24, xmm30, xmm24                        // 33
    vpunpcklbw   xmm27, xmm18, xmm16                        // 30
    vpunpckhbw   xmm16, xmm18, xmm16                        // 30
    vporq        xmm18, xmm28, xmm19
    // 35: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm19, xmm17
    vpxorq       xmm27, xmm27, xmm16                        // 30
    vpabsd       xmm28, xmm20
    vpaddd       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c2]
    vpunpcklqdq  xmm29, xmm27, xmm16                        // 30
    vpunpckhqdq  xmm16, xmm27, xmm16                        // 30
    vpaddd       xmm27, xmm28, [rip + .Lcascadelake_gls254_walk_c2]
    // 30: extended.s = B*(w + x)^2
    vpsllq       xmm28, xmm29, 27
    vpsrlq       xmm30, xmm16, 37
    vpsllq       xmm31, xmm16, 27
    vpsrlq       xmm1, xmm29, 37
    vpaddq       xmm5, xmm30, xmm30
    vinserti32x4 ymm6, ymm19, xmm19, 1                      // 35
    vpxorq       xmm1, xmm1, xmm30
    vpternlogq   xmm5, xmm29, xmm28, 150
    vinserti32x4 ymm28, ymm27, xmm27, 1                     // 35
    vpternlogq   xmm1, xmm16, xmm31, 150
    // 35: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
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
    vmovdqu64    ymm23, ymm29
    vpternlogq   ymm23, ymm16, ymm30, 120
    vmovdqu64    ymm26, ymm31
    vpternlogq   ymm26, ymm16, ymm7, 120
    vmovdqu64    ymm21, ymm8
    vpternlogq   ymm21, ymm16, ymm12, 120
    vmovdqu      [r11 + 544], xmm0                          // spill
    vmovdqu      ymm0, ymm13
    vpternlogq   ymm0, ymm16, ymm15, 120
    vmovdqu      [r11 + 560], xmm1                          // spill
    vpslld       ymm1, ymm6, 30
    // 36: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm19, xmm19, 31
    vpsrad       xmm17, xmm17, 31
    vpsrad       ymm1, ymm1, 31                             // 35
    vpsrad       xmm27, xmm27, 31
    vpsrad       xmm20, xmm20, 31
    // 35: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   ymm23, ymm1, ymm21, 184
    vpternlogq   ymm26, ymm1, ymm0, 184
    vmovdqu64    ymm21, [r11 + 256]
    vpxorq       ymm0, ymm21, [r11 + 320]
    vmovdqu      [r11 + 576], xmm4                          // spill
    vmovdqu64    ymm4, ymm21
    vpternlogq   ymm4, ymm16, ymm0, 120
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
    vmovdqu64    ymm22, ymm14
    vpternlogq   ymm22, ymm16, ymm2, 120
    vmovdqu      [r11 + 672], xmm10                         // spill
    vmovdqu      ymm10, [r11 + 416]
    vmovdqu      [r11 + 688], xmm9                          // spill
    vpxor        ymm9, ymm10, [r11 + 480]
    vpternlogq   ymm4, ymm1, ymm22, 184
    vpternlogq   ymm16, ymm10, ymm9, 108
    // 37: keep the other digits
    vmovdqu64    [r11 + 512], xmm24
    vpternlogq   ymm3, ymm1, ymm16, 184                     // 35
    vpslld       ymm16, ymm6, 29                            // 35
    vpsrad       ymm22, ymm6, 31                            // 35
    vmovdqu64    [r11 + 528], xmm18
    // 35: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpsrad       ymm16, ymm16, 31
    vpternlogq   ymm23, ymm16, ymm4, 184
    vpternlogq   ymm26, ymm16, ymm3, 184
    vpandnq      ymm1, ymm22, ymm23
    vpandnq      ymm3, ymm22, ymm26
    vpslld       ymm16, ymm28, 31
    vmovdqu      xmm4, xmm3                                 // 36
    vpternlogq   xmm4, xmm19, [rip + .Lcascadelake_gls254_walk_c3], 120 // 36
    vpsrad       ymm16, ymm16, 31
    vextracti128 xmm3, ymm3, 1
    vpternlogq   xmm4, xmm1, xmm17, 120                     // 36
    vpternlogq   ymm29, ymm16, ymm30, 120
    vpternlogq   ymm31, ymm16, ymm7, 120
    vpternlogq   ymm8, ymm16, ymm12, 120
    vpternlogq   ymm13, ymm16, ymm15, 120
    vpslld       ymm18, ymm28, 30
    vpternlogq   ymm21, ymm16, ymm0, 120
    vpternlogq   ymm5, ymm16, ymm11, 120
    vpternlogq   ymm14, ymm16, ymm2, 120
    vpsrad       ymm18, ymm18, 31
    vpternlogq   ymm10, ymm16, ymm9, 120
    vpternlogq   ymm29, ymm18, ymm8, 184
    vpternlogq   ymm31, ymm18, ymm13, 184
    vpternlogq   ymm21, ymm18, ymm14, 184
    vpternlogq   ymm5, ymm18, ymm10, 184
    vpslld       ymm16, ymm28, 29
    vpsrad       ymm18, ymm28, 31
    vextracti128 xmm0, ymm1, 1
    vpsrad       ymm16, ymm16, 31
    vpternlogq   ymm29, ymm16, ymm21, 184
    vpternlogq   ymm31, ymm16, ymm5, 184
    vpandnq      ymm16, ymm18, ymm29
    vpandnq      ymm18, ymm18, ymm31
    vpternlogq   xmm3, xmm0, xmm17, 120                     // 36
    // 38: xx = p.x*q.x
    vpxor        xmm2, xmm1, xmm0
    vextracti32x4 xmm5, ymm16, 1                            // 35
    vextracti32x4 xmm17, ymm18, 1                           // 35
    vpternlogq   xmm18, xmm27, [rip + .Lcascadelake_gls254_walk_c3], 120 // 36
    // 39: ss = p.s*q.s
    vpxor        xmm6, xmm4, xmm3
    vpternlogq   xmm18, xmm16, xmm20, 120                   // 36
    // 40: x = conj(p.x)
    vpxorq       xmm7, xmm16, xmm5
    vpternlogq   xmm17, xmm5, xmm20, 120                    // 36
    vpblendd     xmm8, xmm0, xmm5, 204                      // 38
    vshufps      xmm16, xmm0, xmm5, 78                      // 38
    // 41: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm9, xmm7, xmm5
    vpxorq       xmm10, xmm17, xmm7
    vpblendd     xmm11, xmm1, xmm7, 204                     // 38
    vshufps      xmm19, xmm1, xmm7, 78                      // 38
    vmovdqu      xmm12, xmm9
    vpternlogq   xmm12, xmm18, xmm17, 150
    vpxorq       xmm8, xmm8, xmm16                          // 38
    vpclmulqdq   xmm13, xmm1, xmm7, 0                       // 38
    vpxorq       xmm11, xmm11, xmm19                        // 38
    vpblendd     xmm14, xmm4, xmm12, 204                    // 39
    vshufps      xmm16, xmm4, xmm12, 78                     // 39
    vpxor        xmm15, xmm11, xmm8                         // 38
    vmovdqu      [r11 + 704], xmm6                          // spill
    vpclmulqdq   xmm6, xmm0, xmm5, 0                        // 38
    vpxorq       xmm14, xmm14, xmm16                        // 39
    // 38: xx = p.x*q.x
    vmovdqu      [r11 + 720], xmm4                          // spill
    vpclmulqdq   xmm4, xmm2, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxorq       xmm16, xmm13, xmm6
    vpxorq       xmm17, xmm13, xmm4
    vpclmulqdq   xmm4, xmm1, xmm7, 17
    vpclmulqdq   xmm6, xmm0, xmm5, 17
    vpxorq       xmm18, xmm9, xmm8
    vpxorq       xmm19, xmm9, xmm11
    vpxorq       xmm20, xmm4, xmm2
    vpxorq       xmm21, xmm4, xmm6
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpaddq       xmm19, xmm20, xmm20
    vpternlogq   xmm16, xmm18, xmm17, 150
    vpxorq       xmm17, xmm21, xmm18
    vpblendd     xmm2, xmm3, xmm10, 204                     // 39
    vshufps      xmm18, xmm3, xmm10, 78                     // 39
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpaddq       xmm19, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm2, xmm2, xmm18                          // 39
    vpxor        xmm4, xmm12, xmm10                         // 39
    vpxorq       xmm18, xmm22, xmm19
    vpxorq       xmm16, xmm17, xmm16
    vpxor        xmm6, xmm14, xmm2                          // 39
    vpclmulqdq   xmm8, xmm12, [r11 + 720], 0                // 39
    // 42: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm1, xmm1, [r11 + 720]
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm9, xmm3, xmm10, 0                       // 39
    vpxor        xmm5, xmm10, xmm5
    // 39: ss = p.s*q.s
    vpclmulqdq   xmm11, xmm4, [r11 + 704], 0
    vpclmulqdq   xmm12, xmm12, [r11 + 720], 17
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpclmulqdq   xmm4, xmm4, [r11 + 704], 17
    // 43: f = B*xx^2
    vpsrlq       xmm17, xmm16, 32
    vpclmulqdq   xmm10, xmm14, xmm14, 16                    // 39
    vpxorq       xmm17, xmm16, xmm17
    // 39: ss = p.s*q.s
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm19, xmm8, xmm9
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm20, xmm8, xmm11
    vpsllq       xmm21, xmm17, 32                           // 43
    vpxorq       xmm21, xmm18, xmm21                        // 43
    vpxorq       xmm22, xmm12, xmm3
    vpxorq       xmm23, xmm12, xmm4
    vpunpcklqdq  xmm24, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpandq       xmm20, xmm21, [rip + .Lcascadelake_gls254_walk_c4] // 43
    vpsrlq       xmm21, xmm21, 4                            // 43
    vpshufb      xmm20, xmm25, xmm20                        // 43
    vpxorq       xmm26, xmm10, xmm2
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_walk_c4] // 43
    vpxorq       xmm27, xmm10, xmm6
    vpunpcklqdq  xmm28, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpshufb      xmm21, xmm25, xmm21                        // 43
    vpunpcklqdq  xmm23, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpaddq       xmm22, xmm22, xmm22
    vpandq       xmm27, xmm17, [rip + .Lcascadelake_gls254_walk_c4] // 43
    vpsrlq       xmm17, xmm17, 4                            // 43
    vpternlogq   xmm19, xmm26, xmm28, 150
    vpxorq       xmm23, xmm23, xmm26
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c4] // 43
    vpaddq       xmm26, xmm19, xmm19
    vpternlogq   xmm23, xmm24, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm22, xmm24, xmm26
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_walk_c6] // 43
    vpshufb      xmm26, xmm24, xmm27                        // 43
    vpxorq       xmm19, xmm23, xmm19
    vpshufb      xmm17, xmm24, xmm17                        // 43
    // 44: e = (u + 1)*xx
    vpunpcklqdq  xmm23, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpblendd     xmm2, xmm1, xmm7, 204                      // 42
    vpxorq       xmm18, xmm20, xmm26                        // 43
    vpxorq       xmm16, xmm23, xmm16
    vpxorq       xmm17, xmm21, xmm17                        // 43
    vshufps      xmm20, xmm1, xmm7, 78                      // 42
    vpblendd     xmm3, xmm0, xmm5, 204                      // 42
    vpunpcklbw   xmm21, xmm18, xmm17                        // 43
    vpunpckhbw   xmm17, xmm18, xmm17                        // 43
    vpxorq       xmm2, xmm2, xmm20                          // 42
    vshufps      xmm18, xmm0, xmm5, 78                      // 42
    vpxorq       xmm20, xmm21, xmm17                        // 43
    vpxor        xmm4, xmm1, xmm0                           // 42
    vpxorq       xmm3, xmm3, xmm18                          // 42
    vpunpcklqdq  xmm18, xmm20, xmm17                        // 43
    vpunpckhqdq  xmm17, xmm20, xmm17                        // 43
    vpxor        xmm6, xmm2, xmm3                           // 42
    // 43: f = B*xx^2
    vpsllq       xmm20, xmm18, 27
    vpsrlq       xmm21, xmm17, 37
    vpsllq       xmm26, xmm17, 27
    vpsrlq       xmm27, xmm18, 37
    vpaddq       xmm8, xmm21, xmm21
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 42
    vpxorq       xmm9, xmm27, xmm21
    vpternlogq   xmm8, xmm18, xmm20, 150
    vpxor        xmm10, xmm7, xmm5                          // 42
    vpternlogq   xmm9, xmm17, xmm26, 150
    vpclmulqdq   xmm11, xmm1, xmm7, 0                       // 42
    // 45: z = f + B
    vpxor        xmm12, xmm8, [rip + .Lcascadelake_gls254_walk_c3]
    // 46: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm17, xmm16, xmm23
    vpclmulqdq   xmm13, xmm0, xmm5, 0                       // 42
    vpunpckhqdq  xmm16, xmm16, xmm23
    vpclmulqdq   xmm14, xmm4, xmm10, 0                      // 42
    vpclmulqdq   xmm1, xmm1, xmm7, 17                       // 42
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // 42
    vpxor        xmm5, xmm8, xmm9
    vpclmulqdq   xmm4, xmm4, xmm10, 17                      // 42
    vpxorq       xmm18, xmm22, xmm17
    // 42: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm20, xmm11, xmm13
    vpxorq       xmm21, xmm11, xmm14
    vpxorq       xmm23, xmm19, xmm16                        // 46
    vpxorq       xmm26, xmm1, xmm0
    vpxorq       xmm27, xmm1, xmm4
    vpunpcklqdq  xmm28, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm21, xmm2, xmm3
    vpunpcklqdq  xmm29, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpxorq       xmm27, xmm2, xmm6
    vpsrlq       xmm30, xmm23, 37                           // 46
    vpaddq       xmm26, xmm26, xmm26
    vpunpcklqdq  xmm31, xmm21, xmm27
    vpunpckhqdq  xmm21, xmm21, xmm27
    vpsllq       xmm27, xmm18, 27                           // 46
    vpternlogq   xmm20, xmm21, xmm29, 150
    vpxorq       xmm21, xmm31, xmm21
    vpaddq       xmm0, xmm30, xmm30                         // 46
    vpaddq       xmm29, xmm20, xmm20
    vpternlogq   xmm21, xmm28, xmm26, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm26, xmm28, xmm29
    vpternlogq   xmm0, xmm18, xmm27, 150                    // 46
    vpxorq       xmm20, xmm21, xmm20
    // 47: x = d + ss
    vpxorq       xmm1, xmm26, xmm22
    vpxorq       xmm2, xmm26, xmm17                         // 46
    vpxorq       xmm3, xmm20, xmm19
    // 46: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm4, xmm20, xmm16
    vpblendd     xmm6, xmm2, xmm8, 204
    vshufps      xmm16, xmm2, xmm8, 78
    vpblendd     xmm7, xmm4, xmm9, 204
    vshufps      xmm17, xmm4, xmm9, 78
    vpxorq       xmm6, xmm6, xmm16
    vpxor        xmm10, xmm2, xmm4
    vpxorq       xmm7, xmm7, xmm17
    vpclmulqdq   xmm11, xmm2, xmm8, 0
    vpsllq       xmm16, xmm23, 27
    vpxor        xmm13, xmm6, xmm7
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpsrlq       xmm17, xmm18, 37
    // 48: extended.t = x*z
    vpblendd     xmm8, xmm1, xmm12, 204
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 46
    vpxorq       xmm14, xmm17, xmm30                        // 46
    vshufps      xmm17, xmm1, xmm12, 78
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 46
    vpternlogq   xmm14, xmm23, xmm16, 150                   // 46
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm15, xmm4, xmm9, 0                       // 46
    vmovdqu      [r11 + 704], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm9, 204
    vshufps      xmm16, xmm3, xmm9, 78
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // 46
    vpxorq       xmm14, xmm14, xmm16
    vmovdqu      [r11 + 720], xmm0                          // spill
    vpclmulqdq   xmm0, xmm10, xmm5, 0                       // 46
    vpclmulqdq   xmm5, xmm10, xmm5, 17                      // 46
    vpxor        xmm10, xmm8, xmm14
    vpxorq       xmm16, xmm11, xmm2                         // 46
    vpclmulqdq   xmm2, xmm13, xmm13, 16                     // 46
    vpxorq       xmm17, xmm11, xmm6                         // 46
    vpxor        xmm6, xmm1, xmm3
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpxorq       xmm18, xmm15, xmm7                         // 46
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    // 46: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm19, xmm15, xmm4
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpxor        xmm4, xmm12, xmm9                          // 48
    vpxorq       xmm19, xmm0, xmm5
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm21, xmm0, xmm2
    vpclmulqdq   xmm0, xmm1, xmm12, 0                       // 48
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm17, 150
    vpxorq       xmm17, xmm22, xmm19
    vpclmulqdq   xmm2, xmm1, xmm12, 17                      // 48
    vpaddq       xmm19, xmm16, xmm16
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vmovdqu      xmm5, [r11 + 720]                          // reload
    vpternlogq   xmm5, xmm20, xmm19, 150
    vpclmulqdq   xmm10, xmm3, xmm9, 0                       // 48
    vmovdqu      xmm13, [r11 + 704]                         // reload
    vpternlogq   xmm13, xmm17, xmm16, 150
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm14, [r11 + 688]                         // reload
    vpblendd     xmm15, xmm14, xmm1, 204
    vmovdqu      [r11 + 704], xmm13                         // spill
    vpclmulqdq   xmm13, xmm3, xmm9, 17                      // 48
    vshufps      xmm16, xmm14, xmm1, 78
    vmovdqu      [r11 + 720], xmm5                          // spill
    vmovdqu      xmm5, [r11 + 672]                          // reload
    vmovdqu      [r11 + 736], xmm9                          // spill
    vpblendd     xmm9, xmm5, xmm3, 204
    vpxorq       xmm15, xmm15, xmm16
    // 48: extended.t = x*z
    vpxorq       xmm16, xmm0, xmm8
    vpclmulqdq   xmm8, xmm6, xmm4, 0
    vpxorq       xmm17, xmm0, xmm2
    vpclmulqdq   xmm0, xmm6, xmm4, 17
    vpxorq       xmm18, xmm10, xmm11
    vpxorq       xmm19, xmm10, xmm13
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vshufps      xmm19, xmm5, xmm3, 78                      // 49
    vpxorq       xmm21, xmm8, xmm7
    vpaddq       xmm18, xmm18, xmm18
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       xmm2, xmm9, xmm19
    vpclmulqdq   xmm7, xmm14, xmm1, 0
    vpclmulqdq   xmm1, xmm14, xmm1, 17
    vpxor        xmm9, xmm15, xmm2
    vpxorq       xmm19, xmm8, xmm0                          // 48
    vpclmulqdq   xmm0, xmm15, xmm15, 16
    vmovdqu      xmm8, [r11 + 656]                          // reload
    vpblendd     xmm10, xmm8, xmm12, 204
    vpunpcklqdq  xmm22, xmm19, xmm21                        // 48
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 48
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpternlogq   xmm16, xmm19, xmm17, 150                   // 48
    vpxorq       xmm17, xmm22, xmm19                        // 48
    vpclmulqdq   xmm11, xmm5, xmm3, 0
    // 48: extended.t = x*z
    vpaddq       xmm19, xmm16, xmm16
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm13, xmm20, xmm19
    vpclmulqdq   xmm3, xmm5, xmm3, 17                       // 49
    vpxorq       xmm5, xmm17, xmm16
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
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
    vshufps      xmm18, xmm15, [r11 + 736], 78
    vpunpcklqdq  xmm19, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpxorq       xmm5, xmm5, xmm18
    vpclmulqdq   xmm7, xmm8, xmm12, 0
    vpxorq       xmm17, xmm11, xmm2
    vpxor        xmm2, xmm6, xmm5
    vpclmulqdq   xmm9, xmm15, xmm12, 16
    vpclmulqdq   xmm10, xmm6, [r11 + 608], 1
    vpxorq       xmm18, xmm11, xmm3
    vpclmulqdq   xmm3, xmm8, [r11 + 736], 1
    vpunpcklqdq  xmm20, xmm18, xmm17
    vpunpckhqdq  xmm17, xmm18, xmm17
    vpclmulqdq   xmm8, xmm15, [r11 + 736], 17
    vpxorq       xmm18, xmm14, xmm1
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm5, [r11 + 608], 17
    vpxorq       xmm21, xmm14, xmm0
    vpclmulqdq   xmm0, xmm6, xmm4, 0
    vpunpcklqdq  xmm22, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpclmulqdq   xmm4, xmm5, xmm4, 16
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm5, [r11 + 592]                          // reload
    vpxor        xmm6, xmm5, [r11 + 576]
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpternlogq   xmm16, xmm18, xmm20, 150
    vpxorq       xmm18, xmm22, xmm18
    vpxorq       xmm20, xmm7, xmm9
    vpaddq       xmm21, xmm16, xmm16
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm19, xmm21
    vpxorq       xmm19, xmm7, xmm10
    vpxorq       xmm16, xmm18, xmm16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm18, xmm3, xmm8
    vpunpcklqdq  xmm21, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vpxorq       xmm20, xmm3, xmm1
    vmovdqu      xmm1, [r11 + 560]                          // reload
    vpxor        xmm3, xmm1, [r11 + 544]                    // 50
    vpxor        xmm7, xmm13, [r11 + 720]                   // 50
    vpunpcklqdq  xmm22, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vmovdqu      xmm8, [r11 + 704]                          // reload
    vpxor        xmm9, xmm8, [r11 + 672]                    // 50
    vpxorq       xmm20, xmm0, xmm4
    vpaddq       xmm18, xmm18, xmm18
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm4, xmm5, [r11 + 720], 204
    vshufps      xmm23, xmm5, [r11 + 720], 78
    vpblendd     xmm10, xmm1, xmm8, 204
    vshufps      xmm26, xmm1, xmm8, 78
    vpxorq       xmm4, xmm4, xmm23
    vpxor        xmm11, xmm5, xmm1
    vpxorq       xmm10, xmm10, xmm26
    vpxor        xmm12, xmm8, [r11 + 720]
    vpclmulqdq   xmm14, xmm5, [r11 + 720], 0
    vpxorq       xmm23, xmm0, xmm2                          // 49
    vpxor        xmm0, xmm4, xmm10
    vpclmulqdq   xmm2, xmm5, [r11 + 720], 17
    vpunpcklqdq  xmm26, xmm20, xmm23                        // 49
    vpunpckhqdq  xmm20, xmm20, xmm23                        // 49
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpternlogq   xmm19, xmm20, xmm22, 150                   // 49
    vpxorq       xmm20, xmm26, xmm20                        // 49
    vpclmulqdq   xmm5, xmm1, xmm8, 0
    // 49: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpaddq       xmm22, xmm19, xmm19
    vpternlogq   xmm20, xmm21, xmm18, 150
    vpsrlq       xmm18, xmm19, 63
    vpxorq       xmm19, xmm21, xmm22
    vpclmulqdq   xmm1, xmm1, xmm8, 17                       // 50
    vpxorq       xmm18, xmm20, xmm18
    vinserti32x4 ymm17, ymm17, xmm19, 1
    vpclmulqdq   xmm8, xmm10, xmm10, 16                     // 50
    vinserti32x4 ymm16, ymm16, xmm18, 1
    vpblendd     xmm10, xmm6, xmm7, 204                     // 50
    vpclmulqdq   xmm15, xmm11, xmm12, 0                     // 50
    vpsrlq       ymm18, ymm16, 32
    vshufps      xmm19, xmm6, xmm7, 78                      // 50
    vpxorq       xmm20, xmm14, xmm2                         // 50
    vpxorq       ymm16, ymm16, ymm18
    vpclmulqdq   xmm2, xmm11, xmm12, 17                     // 50
    vpxorq       xmm18, xmm14, xmm4                         // 50
    vpsllq       ymm21, ymm16, 32
    vpandq       ymm22, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm17, ymm17, ymm21
    vmovdqu64    ymm21, [rip + .Lcascadelake_gls254_walk_c9]
    vpshufb      ymm22, ymm21, ymm22
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpandq       ymm23, ymm17, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm17, ymm17, 4
    vpshufb      ymm16, ymm21, ymm16
    vmovdqu64    ymm26, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      ymm23, ymm26, ymm23
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_walk_c7]
    vpxorq       xmm27, xmm5, xmm1                          // 50
    vpxorq       xmm28, xmm5, xmm8                          // 50
    vpshufb      ymm17, ymm26, ymm17
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 50
    vpxorq       ymm22, ymm23, ymm22
    vpunpcklqdq  xmm23, xmm20, xmm18                        // 50
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 50
    vpunpcklqdq  xmm20, xmm27, xmm28                        // 50
    vpxorq       ymm16, ymm17, ymm16
    vpxorq       xmm17, xmm15, xmm2                         // 50
    vpunpckhqdq  xmm27, xmm27, xmm28                        // 50
    vpunpcklbw   ymm28, ymm22, ymm16
    vpunpckhbw   ymm16, ymm22, ymm16
    vpaddq       xmm22, xmm27, xmm27                        // 50
    vpxorq       xmm1, xmm10, xmm19                         // 50
    vpxorq       ymm19, ymm28, ymm16
    vpblendd     xmm2, xmm3, xmm9, 204                      // 50
    vshufps      xmm27, xmm3, xmm9, 78                      // 50
    vpunpcklqdq  ymm28, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpxorq       xmm2, xmm2, xmm27                          // 50
    vpsllq       ymm19, ymm28, 27
    vpsrlq       ymm27, ymm16, 37
    vpsllq       ymm29, ymm16, 27
    vpsrlq       ymm30, ymm28, 37
    vpaddq       ymm4, ymm27, ymm27
    vpxorq       xmm31, xmm15, xmm0                         // 50
    vpxorq       ymm0, ymm30, ymm27
    vpternlogq   ymm4, ymm28, ymm19, 150
    vpunpcklqdq  xmm19, xmm17, xmm31                        // 50
    vpternlogq   ymm0, ymm16, ymm29, 150
    vextracti128 xmm5, ymm4, 1
    vpunpckhqdq  xmm16, xmm17, xmm31                        // 50
    vextracti128 xmm8, ymm0, 1
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm10, xmm1, xmm2
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpxorq       xmm16, xmm19, xmm16
    vpxor        xmm11, xmm6, xmm3
    vpaddq       xmm17, xmm18, xmm18
    vpternlogq   xmm16, xmm23, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm17, xmm23, xmm17
    vpxor        xmm12, xmm7, xmm9
    vpxorq       xmm16, xmm16, xmm18
    vpclmulqdq   xmm14, xmm6, xmm7, 0
    vmovdqu      xmm15, [r11 + 576]                         // reload
    vmovdqu      [r11 + 560], xmm10                         // spill
    vpblendd     xmm10, xmm15, xmm13, 204
    vshufps      xmm18, xmm15, xmm13, 78
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vmovdqu      xmm7, [r11 + 544]                          // reload
    vmovdqu      [r11 + 592], xmm14                         // spill
    vpblendd     xmm14, xmm7, [r11 + 672], 204
    vpxorq       xmm10, xmm10, xmm18
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vshufps      xmm18, xmm7, [r11 + 672], 78
    vmovdqu      [r11 + 608], xmm1                          // spill
    vpxor        xmm1, xmm15, xmm7
    vpclmulqdq   xmm7, xmm3, xmm9, 0
    vpxorq       xmm14, xmm14, xmm18
    vmovdqu      [r11 + 624], xmm1                          // spill
    vpxor        xmm1, xmm13, [r11 + 672]
    vpclmulqdq   xmm3, xmm3, xmm9, 17
    vpxor        xmm9, xmm10, xmm14
    // 51: z = f + g
    vmovdqu      [r11 + 640], xmm9                          // spill
    vpxor        xmm9, xmm4, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 50
    vmovdqu      [r11 + 656], xmm9                          // spill
    vpxor        xmm9, xmm0, xmm8
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [r11 + 688], xmm9                          // spill
    vpclmulqdq   xmm9, xmm11, xmm12, 0
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpxorq       xmm18, xmm6, [r11 + 592]
    vmovdqu      xmm6, [r11 + 560]                          // reload
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      xmm12, [r11 + 592]                         // reload
    vpxorq       xmm19, xmm12, [r11 + 608]
    vpclmulqdq   xmm12, xmm15, xmm13, 0
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpclmulqdq   xmm13, xmm15, xmm13, 17
    // 52: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm15, xmm5, xmm8
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       xmm19, xmm7, xmm3
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpxorq       xmm22, xmm7, xmm2
    vmovdqu      xmm2, [r11 + 544]                          // reload
    vpclmulqdq   xmm7, xmm2, [r11 + 672], 0
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpclmulqdq   xmm2, xmm2, [r11 + 672], 17
    vpxorq       xmm22, xmm9, xmm11
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm10, xmm14, xmm14, 16
    vpxorq       xmm27, xmm9, xmm6
    vpclmulqdq   xmm6, xmm1, [r11 + 624], 0
    vpunpcklqdq  xmm28, xmm22, xmm27
    vpunpckhqdq  xmm22, xmm22, xmm27
    vpclmulqdq   xmm1, xmm1, [r11 + 624], 17
    vpternlogq   xmm18, xmm22, xmm23, 150
    vpxorq       xmm22, xmm28, xmm22
    vpxorq       xmm23, xmm12, xmm13
    vmovdqu      xmm9, [r11 + 640]                          // reload
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpaddq       xmm27, xmm18, xmm18
    vpternlogq   xmm22, xmm20, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm19, xmm12, xmm3
    vpxorq       xmm20, xmm20, xmm27
    vpxor        xmm3, xmm4, xmm0                           // 52
    vpxorq       xmm18, xmm22, xmm18
    vpxorq       xmm22, xmm7, xmm2
    vpunpcklqdq  xmm27, xmm23, xmm19
    vpxorq       xmm28, xmm7, xmm10
    vpunpckhqdq  xmm19, xmm23, xmm19
    // 53: x = d + ss
    vpxorq       xmm2, xmm20, xmm17
    vpxorq       xmm7, xmm18, xmm16
    // 50: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm23, xmm22, xmm28
    vpunpckhqdq  xmm22, xmm22, xmm28
    vpxorq       xmm28, xmm6, xmm1
    vpaddq       xmm22, xmm22, xmm22
    vpxorq       xmm29, xmm6, xmm9
    vpunpcklqdq  xmm30, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpternlogq   xmm19, xmm28, xmm23, 150
    vpxorq       xmm23, xmm30, xmm28
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm23, xmm27, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm22, xmm27, xmm28
    vpxorq       xmm19, xmm23, xmm19
    // 54: e = (u + 1)*tt
    vpunpcklqdq  xmm23, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxorq       xmm19, xmm23, xmm19
    // 52: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm22, xmm19, xmm23
    vpunpckhqdq  xmm19, xmm19, xmm23
    vpxorq       xmm1, xmm17, xmm22
    vpxorq       xmm6, xmm16, xmm19
    vpxorq       xmm9, xmm20, xmm22
    vpxorq       xmm10, xmm18, xmm19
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
    vpunpcklqdq  xmm16, xmm2, xmm7
    vpunpckhqdq  xmm17, xmm2, xmm7
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm19, xmm6, [r11 + 688]
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm18, xmm15, xmm4
    vpxorq       xmm20, xmm15, xmm3
    vpclmulqdq   xmm3, xmm10, xmm0, 0
    vmovdqu      xmm4, [r11 + 560]                          // reload
    vpternlogq   xmm18, xmm4, [r11 + 608], 150
    vpunpckhqdq  xmm22, xmm6, [r11 + 688]
    vpternlogq   xmm20, xmm4, [r11 + 576], 150
    vpclmulqdq   xmm0, xmm10, xmm0, 17
    vpunpcklqdq  xmm23, xmm18, xmm20
    vmovdqu      xmm4, [r11 + 592]                          // reload
    vpclmulqdq   xmm10, xmm4, [r11 + 544], 0
    vpunpckhqdq  xmm18, xmm18, xmm20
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
    vpternlogq   xmm18, xmm28, xmm30, 150
    vpxorq       xmm28, xmm31, xmm28
    vpxorq       xmm30, xmm6, xmm7
    vpunpcklqdq  xmm31, xmm29, xmm27
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm28, xmm23, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm20, xmm3, xmm12
    vpxorq       xmm23, xmm23, xmm2
    vpunpckhqdq  xmm27, xmm29, xmm27
    vpxorq       xmm18, xmm28, xmm18
    vpxorq       xmm28, xmm3, xmm0
    vpunpcklqdq  xmm29, xmm30, xmm1
    vpunpckhqdq  xmm30, xmm30, xmm1
    vpunpcklqdq  xmm0, xmm23, xmm18
    vpunpcklqdq  xmm1, xmm28, xmm20
    vpunpckhqdq  xmm20, xmm28, xmm20
    vpaddq       xmm28, xmm30, xmm30
    vpunpckhqdq  xmm18, xmm23, xmm18
    vpternlogq   xmm27, xmm20, xmm29, 150
    vpxorq       xmm20, xmm1, xmm20
    vpaddq       xmm23, xmm27, xmm27
    vpternlogq   xmm20, xmm31, xmm28, 150
    vpsrlq       xmm27, xmm27, 63
    vpxorq       xmm23, xmm31, xmm23
    vpxorq       xmm20, xmm20, xmm27
    vpunpcklqdq  xmm27, xmm23, xmm20
    vpunpckhqdq  xmm20, xmm23, xmm20
    vmovdqu64    xmm28, xmm0
    vmovdqu64    xmm21, xmm22
    vmovdqu64    xmm24, xmm27
    vmovdqu64    xmm22, xmm20
    dec          rax
    jnz          22b
    // 55: store r
    vmovdqu64    [rdi], xmm16
    // 56: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    vmovdqu64    [rdi + 16], xmm17                          // 55
    add          rdx, 32
    // 55: store r
    vmovdqu64    [rdi + 32], xmm28
    vmovdqu64    [rdi + 48], xmm18
    vmovdqu64    [rdi + 64], xmm19
    vmovdqu64    [rdi + 80], xmm21
    vmovdqu64    [rdi + 96], xmm24
    vmovdqu64    [rdi + 112], xmm22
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
.Lcascadelake_gls254_walk_c7:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lcascadelake_gls254_walk_c9:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lcascadelake_gls254_walk_c8:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Lcascadelake_gls254_walk_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_walk_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_walk_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_walk_c5:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
