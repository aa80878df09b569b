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
// Cost     1618 instructions (198 vpclmulqdq) with loops counted once, 32 vector registers, 792
//          bytes of stack, 208 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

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
    sub          rsp, 968
    .seh_stackalloc 968
    vmovaps      [rsp + 800], xmm6
    .seh_savexmm xmm6, 800
    vmovaps      [rsp + 816], xmm7
    .seh_savexmm xmm7, 816
    vmovaps      [rsp + 832], xmm8
    .seh_savexmm xmm8, 832
    vmovaps      [rsp + 848], xmm9
    .seh_savexmm xmm9, 848
    vmovaps      [rsp + 864], xmm10
    .seh_savexmm xmm10, 864
    vmovaps      [rsp + 880], xmm11
    .seh_savexmm xmm11, 880
    vmovaps      [rsp + 896], xmm12
    .seh_savexmm xmm12, 896
    vmovaps      [rsp + 912], xmm13
    .seh_savexmm xmm13, 912
    vmovaps      [rsp + 928], xmm14
    .seh_savexmm xmm14, 928
    vmovaps      [rsp + 944], xmm15
    .seh_savexmm xmm15, 944
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 792
    .cfi_def_cfa_offset 800
.endif
21:
    // 1: copy the table to the stack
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
    vmovdqu      [rsp + 512], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [rsp + 528], xmm14                         // spill
    vmovdqu      xmm14, [rdx + 16]
    vmovdqu64    [rsp], xmm16
    vmovdqu64    [rsp + 16], xmm17
    vmovdqu64    [rsp + 32], xmm18
    vmovdqu64    [rsp + 48], xmm19
    vmovdqu64    [rsp + 64], xmm20
    vmovdqu64    [rsp + 80], xmm21
    vmovdqu64    [rsp + 96], xmm22
    // 2: the top digit
    vpshufd      xmm16, xmm15, 255
    vmovdqu64    [rsp + 112], xmm23                         // 1
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c0]
    // 3: the top digit
    vpshufd      xmm17, xmm14, 255
    vmovdqu64    [rsp + 128], xmm24                         // 1
    vpsrad       xmm16, xmm16, 28                           // 2
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c0]
    vmovdqu64    [rsp + 144], xmm25                         // 1
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm18, xmm16
    vpsrad       xmm17, xmm17, 28                           // 3
    vmovdqu64    [rsp + 160], xmm26                         // 1
    vpaddd       xmm18, xmm18, [rip + .Lcascadelake_gls254_walk_c1]
    vpabsd       xmm19, xmm17
    vmovdqu64    [rsp + 176], xmm27                         // 1
    vinserti32x4 ymm20, ymm18, xmm18, 1
    vpaddd       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c1]
    vmovdqu64    [rsp + 192], xmm28                         // 1
    vpslld       ymm21, ymm20, 31
    vinserti32x4 ymm22, ymm19, xmm19, 1
    vmovdqu64    [rsp + 208], xmm29                         // 1
    vpsrad       ymm21, ymm21, 31
    vpslld       ymm23, ymm20, 30
    vmovdqu64    [rsp + 224], xmm30                         // 1
    vpslld       ymm24, ymm20, 29
    vpsrad       ymm23, ymm23, 31
    vmovdqu64    [rsp + 240], xmm31                         // 1
    vpsrad       ymm24, ymm24, 31
    vpsrad       ymm20, ymm20, 31
    vmovdqu      [rsp + 256], xmm0                          // 1
    vpslld       ymm25, ymm22, 31
    vpslld       ymm26, ymm22, 30
    vmovdqu      [rsp + 272], xmm1                          // 1
    vpsrad       ymm25, ymm25, 31
    vpsrad       ymm26, ymm26, 31
    vpslld       ymm27, ymm22, 29
    vmovdqu      [rsp + 288], xmm2                          // 1
    vpsrad       ymm22, ymm22, 31
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm18, xmm18, 31
    vpsrad       ymm27, ymm27, 31                           // 4
    vmovdqu      [rsp + 304], xmm3                          // 1
    vpsrad       xmm16, xmm16, 31
    vpsrad       xmm19, xmm19, 31
    vpsrad       xmm17, xmm17, 31
    // 1: copy the table to the stack
    vmovdqu      [rsp + 320], xmm4
    vmovdqu      [rsp + 336], xmm5
    vmovdqu      [rsp + 352], xmm6
    vmovdqu      [rsp + 368], xmm7
    vmovdqu      [rsp + 384], xmm8
    vmovdqu      [rsp + 400], xmm9
    vmovdqu      [rsp + 416], xmm10
    vmovdqu      [rsp + 432], xmm11
    vmovdqu      [rsp + 448], xmm12
    vmovdqu      [rsp + 464], xmm13
    vmovdqu64    xmm28, [rsp + 528]                         // reload
    vmovdqu64    [rsp + 480], xmm28
    vmovdqu64    xmm28, [rsp + 512]                         // reload
    vmovdqu64    [rsp + 496], xmm28
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    ymm28, [rsp]
    vpxorq       ymm29, ymm28, [rsp + 64]
    vmovdqu64    ymm30, [rsp + 32]
    vpxorq       ymm31, ymm30, [rsp + 96]
    vmovdqu      ymm0, [rsp + 128]
    vpxor        ymm1, ymm0, [rsp + 192]
    vmovdqu64    ymm2, ymm28
    vpternlogq   ymm2, ymm21, ymm29, 120
    vmovdqu64    ymm3, ymm30
    vpternlogq   ymm3, ymm21, ymm31, 120
    vmovdqu      ymm4, ymm0
    vpternlogq   ymm4, ymm21, ymm1, 120
    vmovdqu      ymm5, [rsp + 160]
    vpxor        ymm6, ymm5, [rsp + 224]
    vmovdqu      ymm7, [rsp + 256]
    vpxor        ymm8, ymm7, [rsp + 320]
    vpternlogq   ymm2, ymm23, ymm4, 184
    vmovdqu      ymm4, ymm5
    vpternlogq   ymm4, ymm21, ymm6, 120
    vmovdqu      ymm9, ymm7
    vpternlogq   ymm9, ymm21, ymm8, 120
    vpternlogq   ymm28, ymm25, ymm29, 120
    vpternlogq   ymm3, ymm23, ymm4, 184
    vmovdqu64    ymm29, [rsp + 288]
    vpxorq       ymm4, ymm29, [rsp + 352]
    vpternlogq   ymm30, ymm25, ymm31, 120
    vmovdqu64    ymm31, [rsp + 384]
    vpxorq       ymm10, ymm31, [rsp + 448]
    vmovdqu64    ymm11, ymm29
    vpternlogq   ymm11, ymm21, ymm4, 120
    vpternlogq   ymm0, ymm25, ymm1, 120
    vmovdqu64    ymm1, ymm31
    vpternlogq   ymm1, ymm21, ymm10, 120
    vmovdqu      ymm12, [rsp + 416]
    vpxor        ymm13, ymm12, [rsp + 480]
    vpternlogq   ymm5, ymm25, ymm6, 120
    vpternlogq   ymm9, ymm23, ymm1, 184
    vpternlogq   ymm21, ymm12, ymm13, 108
    vpternlogq   ymm28, ymm26, ymm0, 184
    vpternlogq   ymm2, ymm24, ymm9, 184
    vpternlogq   ymm11, ymm23, ymm21, 184
    vpternlogq   ymm30, ymm26, ymm5, 184
    vpandnq      ymm0, ymm20, ymm2
    vpternlogq   ymm3, ymm24, ymm11, 184
    vpternlogq   ymm7, ymm25, ymm8, 120
    vpternlogq   ymm29, ymm25, ymm4, 120
    vpandnq      ymm1, ymm20, ymm3
    vpternlogq   ymm31, ymm25, ymm10, 120
    vpternlogq   ymm12, ymm25, ymm13, 120
    vextracti128 xmm2, ymm0, 1
    vpternlogq   ymm7, ymm26, ymm31, 184
    vpternlogq   ymm29, ymm26, ymm12, 184
    vextracti128 xmm3, ymm1, 1
    vpternlogq   ymm28, ymm27, ymm7, 184
    vpternlogq   ymm30, ymm27, ymm29, 184
    vpternlogq   xmm1, xmm18, [rip + .Lcascadelake_gls254_walk_c2], 120 // 5
    vpandnq      ymm18, ymm22, ymm28
    vpandnq      ymm20, ymm22, ymm30
    vpternlogq   xmm1, xmm0, xmm16, 120                     // 5
    vextracti32x4 xmm4, ymm18, 1
    vextracti32x4 xmm21, ymm20, 1
    vpternlogq   xmm3, xmm2, xmm16, 120                     // 5
    vpternlogq   xmm20, xmm19, [rip + .Lcascadelake_gls254_walk_c2], 120 // 5
    // 6: xx = p.x*q.x
    vpxor        xmm5, xmm0, xmm2
    // 7: ss = p.s*q.s
    vpxor        xmm6, xmm1, xmm3
    vpternlogq   xmm20, xmm18, xmm17, 120                   // 5
    // 8: x = conj(p.x)
    vpxorq       xmm7, xmm18, xmm4
    vpternlogq   xmm21, xmm4, xmm17, 120                    // 5
    vpblendd     xmm8, xmm2, xmm4, 204                      // 6
    // 9: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm9, xmm7, xmm4
    vpxorq       xmm10, xmm21, xmm7
    vpblendd     xmm11, xmm0, xmm7, 204                     // 6
    vmovdqu      xmm12, xmm9
    vpternlogq   xmm12, xmm20, xmm21, 150
    // 6: xx = p.x*q.x
    vshufps      xmm16, xmm0, xmm7, 78
    vshufps      xmm17, xmm2, xmm4, 78
    vpclmulqdq   xmm13, xmm0, xmm7, 0
    vpxorq       xmm11, xmm11, xmm16
    vpxorq       xmm8, xmm8, xmm17
    vmovdqu      [rsp + 512], xmm15                         // spill
    vpclmulqdq   xmm15, xmm2, xmm4, 0
    vmovdqu      [rsp + 528], xmm14                         // spill
    vpblendd     xmm14, xmm1, xmm12, 204                    // 7
    vmovdqu      [rsp + 544], xmm6                          // spill
    vpxor        xmm6, xmm11, xmm8
    vmovdqu      [rsp + 560], xmm6                          // spill
    vpclmulqdq   xmm6, xmm5, xmm9, 0
    vshufps      xmm16, xmm1, xmm12, 78                     // 7
    vmovdqu      [rsp + 576], xmm1                          // spill
    vpblendd     xmm1, xmm3, xmm10, 204                     // 7
    vmovdqu      [rsp + 592], xmm6                          // spill
    vpclmulqdq   xmm6, xmm0, xmm7, 17
    vpxorq       xmm14, xmm14, xmm16                        // 7
    vshufps      xmm16, xmm3, xmm10, 78                     // 7
    vmovdqu      [rsp + 608], xmm7                          // spill
    vpclmulqdq   xmm7, xmm2, xmm4, 17
    vmovdqu      [rsp + 624], xmm4                          // spill
    vpxor        xmm4, xmm12, xmm10                         // 7
    vpxorq       xmm1, xmm1, xmm16                          // 7
    vpclmulqdq   xmm5, xmm5, xmm9, 17
    vpxor        xmm9, xmm14, xmm1                          // 7
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm16, xmm13, xmm15
    vmovdqu      xmm15, [rsp + 560]                         // reload
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxorq       xmm17, xmm13, [rsp + 592]
    vpclmulqdq   xmm13, xmm12, [rsp + 576], 0               // 7
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      [rsp + 560], xmm9                          // spill
    vpclmulqdq   xmm9, xmm3, xmm10, 0                       // 7
    vpxorq       xmm17, xmm6, xmm7
    vpclmulqdq   xmm7, xmm4, [rsp + 544], 0                 // 7
    vpxorq       xmm19, xmm6, xmm5
    vpclmulqdq   xmm5, xmm12, [rsp + 576], 17               // 7
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm6, xmm3, xmm10, 17                      // 7
    vpxorq       xmm19, xmm11, xmm8
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm4, xmm4, [rsp + 544], 17                // 7
    vpxorq       xmm21, xmm11, xmm15
    vpclmulqdq   xmm8, xmm14, xmm14, 16                     // 7
    // 10: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm0, [rsp + 576]
    vpunpcklqdq  xmm22, xmm19, xmm21                        // 6
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 6
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 7
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm12, [rsp + 608]
    vpternlogq   xmm16, xmm19, xmm20, 150                   // 6
    vpxorq       xmm19, xmm22, xmm19                        // 6
    vpxorq       xmm20, xmm13, xmm9                         // 7
    vpxorq       xmm21, xmm13, xmm7                         // 7
    vpaddq       xmm22, xmm16, xmm16                        // 6
    vpternlogq   xmm19, xmm18, xmm17, 150                   // 6
    vpsrlq       xmm16, xmm16, 63                           // 6
    vmovdqu      xmm7, [rsp + 560]                          // reload
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 7
    vpxorq       xmm17, xmm18, xmm22                        // 6
    vpxorq       xmm18, xmm5, xmm6                          // 7
    vpxorq       xmm16, xmm19, xmm16                        // 6
    vpunpcklqdq  xmm19, xmm20, xmm21                        // 7
    vpxorq       xmm22, xmm5, xmm4                          // 7
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 7
    // 11: f = B*xx^2
    vpsrlq       xmm21, xmm16, 32
    // 12: e = (u + 1)*xx
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpcklqdq  xmm24, xmm18, xmm22                        // 7
    vpunpckhqdq  xmm18, xmm18, xmm22                        // 7
    vpxorq       xmm21, xmm16, xmm21                        // 11
    vpxorq       xmm22, xmm8, xmm1                          // 7
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpaddq       xmm18, xmm18, xmm18                        // 7
    vpsllq       xmm25, xmm21, 32                           // 11
    vpandq       xmm26, xmm21, [rip + .Lcascadelake_gls254_walk_c3] // 11
    vpsrlq       xmm21, xmm21, 4                            // 11
    vpxorq       xmm16, xmm23, xmm16
    // 11: f = B*xx^2
    vpxorq       xmm17, xmm17, xmm25
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      xmm26, xmm25, xmm26
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_walk_c3]
    vpxorq       xmm27, xmm8, xmm7                          // 7
    vpandq       xmm28, xmm17, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm21, xmm25, xmm21
    vpunpcklqdq  xmm29, xmm22, xmm27                        // 7
    vpunpckhqdq  xmm22, xmm22, xmm27                        // 7
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c3]
    vmovdqu64    xmm27, [rip + .Lcascadelake_gls254_walk_c4]
    vpshufb      xmm28, xmm27, xmm28
    vpxor        xmm1, xmm10, [rsp + 624]                   // 10
    vpternlogq   xmm20, xmm22, xmm24, 150                   // 7
    vpxorq       xmm22, xmm29, xmm22                        // 7
    vpshufb      xmm17, xmm27, xmm17
    vpblendd     xmm4, xmm0, xmm3, 204                      // 10
    vpaddq       xmm24, xmm20, xmm20                        // 7
    vpternlogq   xmm22, xmm19, xmm18, 150                   // 7
    vpsrlq       xmm18, xmm20, 63                           // 7
    vpxorq       xmm20, xmm28, xmm26
    vpxorq       xmm19, xmm19, xmm24                        // 7
    vpxorq       xmm17, xmm17, xmm21
    vpxorq       xmm18, xmm22, xmm18                        // 7
    vshufps      xmm21, xmm0, xmm3, 78                      // 10
    vpblendd     xmm5, xmm2, xmm1, 204                      // 10
    vpunpcklbw   xmm22, xmm20, xmm17
    vpunpckhbw   xmm17, xmm20, xmm17
    vpxorq       xmm4, xmm4, xmm21                          // 10
    vshufps      xmm20, xmm2, xmm1, 78                      // 10
    vpxor        xmm6, xmm0, xmm2                           // 10
    vpxorq       xmm21, xmm22, xmm17
    vpxor        xmm7, xmm3, xmm1                           // 10
    vpxorq       xmm5, xmm5, xmm20                          // 10
    vpclmulqdq   xmm8, xmm0, xmm3, 0                        // 10
    vpunpcklqdq  xmm20, xmm21, xmm17
    vpunpckhqdq  xmm17, xmm21, xmm17
    vpxor        xmm9, xmm4, xmm5                           // 10
    vpclmulqdq   xmm10, xmm2, xmm1, 0                       // 10
    vpsllq       xmm21, xmm20, 27
    vpsrlq       xmm22, xmm17, 37
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm26, xmm20, 37
    vpclmulqdq   xmm11, xmm6, xmm7, 0                       // 10
    vpaddq       xmm12, xmm22, xmm22
    // 13: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm28, xmm16, xmm23
    vpxorq       xmm13, xmm26, xmm22                        // 11
    vpclmulqdq   xmm0, xmm0, xmm3, 17                       // 10
    vpternlogq   xmm12, xmm20, xmm21, 150                   // 11
    vpunpckhqdq  xmm16, xmm16, xmm23
    vpternlogq   xmm13, xmm17, xmm24, 150                   // 11
    vpclmulqdq   xmm1, xmm2, xmm1, 17                       // 10
    // 14: z = f + B
    vpxor        xmm2, xmm12, [rip + .Lcascadelake_gls254_walk_c2]
    vpxor        xmm3, xmm12, xmm13                         // 13
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 10
    vpxorq       xmm17, xmm19, xmm28                        // 13
    vpxorq       xmm20, xmm18, xmm16                        // 13
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 10
    vpsllq       xmm21, xmm17, 27                           // 13
    vpsrlq       xmm22, xmm20, 37                           // 13
    vpxorq       xmm23, xmm8, xmm10                         // 10
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 10
    vpsllq       xmm24, xmm20, 27                           // 13
    vpaddq       xmm26, xmm22, xmm22                        // 13
    vpsrlq       xmm29, xmm17, 37                           // 13
    vpxorq       xmm30, xmm8, xmm11                         // 10
    vpclmulqdq   xmm7, xmm9, xmm9, 16                       // 10
    vpternlogq   xmm26, xmm17, xmm21, 150                   // 13
    vpxorq       xmm17, xmm29, xmm22                        // 13
    vpunpcklqdq  xmm21, xmm23, xmm30                        // 10
    vpunpckhqdq  xmm22, xmm23, xmm30                        // 10
    vpternlogq   xmm17, xmm20, xmm24, 150                   // 13
    vpxorq       xmm20, xmm0, xmm1                          // 10
    vpxorq       xmm23, xmm0, xmm6                          // 10
    // 15: extended.t = x*z
    vpxor        xmm0, xmm2, xmm13
    // 10: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm24, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm4, xmm5
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm29, xmm4, xmm7
    vpunpcklqdq  xmm30, xmm23, xmm29
    vpunpckhqdq  xmm23, xmm23, xmm29
    vpternlogq   xmm22, xmm23, xmm24, 150
    vpxorq       xmm23, xmm30, xmm23
    vpaddq       xmm24, xmm22, xmm22
    vpternlogq   xmm23, xmm21, xmm20, 150
    vpsrlq       xmm20, xmm22, 63
    vpxorq       xmm21, xmm21, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 16: x = d + ss
    vpxorq       xmm1, xmm21, xmm19
    vpxorq       xmm4, xmm21, xmm28                         // 13
    vpxorq       xmm5, xmm20, xmm18
    vpxorq       xmm6, xmm20, xmm16                         // 13
    vpblendd     xmm7, xmm1, xmm2, 204                      // 15
    // 13: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm8, xmm4, xmm12, 204
    vshufps      xmm16, xmm4, xmm12, 78
    vpblendd     xmm9, xmm6, xmm13, 204
    vshufps      xmm18, xmm6, xmm13, 78
    vpxor        xmm10, xmm4, xmm6
    vpxorq       xmm8, xmm8, xmm16
    vpclmulqdq   xmm11, xmm4, xmm12, 0
    vpxorq       xmm9, xmm9, xmm18
    vshufps      xmm16, xmm1, xmm2, 78                      // 15
    vpblendd     xmm14, xmm5, xmm13, 204                    // 15
    vpclmulqdq   xmm4, xmm4, xmm12, 17
    vpxor        xmm12, xmm8, xmm9
    vpxorq       xmm7, xmm7, xmm16                          // 15
    vshufps      xmm16, xmm5, xmm13, 78                     // 15
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm15, xmm1, xmm5                          // 15
    vpunpcklqdq  xmm18, xmm1, xmm5                          // 15
    vpxorq       xmm14, xmm14, xmm16                        // 15
    vmovdqu      [rsp + 544], xmm0                          // spill
    vpclmulqdq   xmm0, xmm6, xmm13, 0
    // 15: extended.t = x*z
    vpunpckhqdq  xmm16, xmm1, xmm5
    vpunpcklqdq  xmm19, xmm2, xmm13
    vmovdqu      [rsp + 560], xmm15                         // spill
    vpxor        xmm15, xmm7, xmm14
    // 13: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   xmm6, xmm6, xmm13, 17
    vpunpckhqdq  xmm20, xmm2, xmm13
    mov          eax, 31
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vmovdqu      [rsp + 576], xmm15                         // spill
    vpclmulqdq   xmm15, xmm10, xmm3, 0
    vpclmulqdq   xmm3, xmm10, xmm3, 17
    vpxorq       xmm21, xmm11, xmm4
    vpclmulqdq   xmm4, xmm12, xmm12, 16
    vpxorq       xmm22, xmm11, xmm8
    vpclmulqdq   xmm8, xmm1, xmm2, 0                        // 15
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpclmulqdq   xmm1, xmm1, xmm2, 17                       // 15
    vpxorq       xmm22, xmm0, xmm6
    vpclmulqdq   xmm2, xmm7, xmm7, 16                       // 15
    vpxorq       xmm24, xmm0, xmm9
    vpclmulqdq   xmm0, xmm5, xmm13, 0                       // 15
    vpunpcklqdq  xmm28, xmm22, xmm24
    vpunpckhqdq  xmm22, xmm22, xmm24
    vpclmulqdq   xmm5, xmm5, xmm13, 17                      // 15
    vpxorq       xmm24, xmm15, xmm3
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm3, xmm14, xmm14, 16                     // 15
    vpxorq       xmm29, xmm15, xmm4
    vmovdqu      xmm4, [rsp + 560]                          // reload
    vpclmulqdq   xmm6, xmm4, [rsp + 544], 0                 // 15
    vpunpcklqdq  xmm30, xmm24, xmm29
    vpunpckhqdq  xmm24, xmm24, xmm29
    vpclmulqdq   xmm4, xmm4, [rsp + 544], 17                // 15
    vpxorq       xmm29, xmm8, xmm1                          // 15
    vpternlogq   xmm21, xmm24, xmm28, 150
    vpxorq       xmm24, xmm30, xmm24
    vmovdqu      xmm1, [rsp + 576]                          // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 15
    vpaddq       xmm28, xmm21, xmm21
    vpternlogq   xmm24, xmm23, xmm22, 150
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm26, xmm23, xmm28, 150
    vpxorq       xmm22, xmm8, xmm2                          // 15
    vpternlogq   xmm17, xmm24, xmm21, 150
    // 15: extended.t = x*z
    vpxorq       xmm21, xmm0, xmm5
    vpunpcklqdq  xmm23, xmm29, xmm22
    vpunpckhqdq  xmm22, xmm29, xmm22
    vpxorq       xmm24, xmm0, xmm3
    vpunpcklqdq  xmm28, xmm26, xmm17
    vpunpckhqdq  xmm17, xmm26, xmm17
    vpunpcklqdq  xmm26, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpxorq       xmm24, xmm6, xmm4
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm29, xmm6, xmm1
    vpunpcklqdq  xmm30, xmm24, xmm29
    vpunpckhqdq  xmm24, xmm24, xmm29
    vpternlogq   xmm22, xmm24, xmm26, 150
    vpxorq       xmm24, xmm30, xmm24
    vpaddq       xmm26, xmm22, xmm22
    vpternlogq   xmm24, xmm23, xmm21, 150
    vpsrlq       xmm21, xmm22, 63
    vpxorq       xmm22, xmm23, xmm26
    vpxorq       xmm21, xmm24, xmm21
    vpunpcklqdq  xmm23, xmm22, xmm21
    vpunpckhqdq  xmm21, xmm22, xmm21
    vmovdqu64    xmm22, [rsp + 512]                         // reload
    vmovdqu64    xmm24, [rsp + 528]                         // reload
22:
    // 17: move the other digits up
    vpsllq       xmm25, xmm22, 4
    vpsrlq       xmm22, xmm22, 60
    // 18: move the other digits up
    vpsllq       xmm26, xmm24, 4
    vpsrlq       xmm24, xmm24, 60
    vmovdqu64    xmm29, [rip + .Lcascadelake_gls254_walk_c6] // 17
    vpunpcklqdq  xmm22, xmm29, xmm22                        // 17
    // 19: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm19, xmm18, xmm19
    vpxorq       xmm20, xmm16, xmm20
    vporq        xmm22, xmm25, xmm22                        // 17
    vpunpcklqdq  xmm24, xmm29, xmm24                        // 18
    vinserti32x4 ymm18, ymm19, xmm18, 1
    vinserti32x4 ymm16, ymm20, xmm16, 1
    vporq        xmm24, xmm26, xmm24                        // 18
    // 20: y = b_x2 + (p.s + u*p.t)
    vpxorq       xmm19, xmm28, xmm21
    vpternlogq   xmm17, xmm23, xmm21, 150
    vpunpcklqdq  ymm20, ymm18, ymm16                        // 19
    vpunpckhqdq  ymm16, ymm18, ymm16                        // 19
    // 21: z, x = p.t^2, d^2
    vpunpcklqdq  xmm18, xmm23, xmm21
    vpunpcklqdq  xmm25, xmm19, xmm17                        // 20
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 20
    vpsrlq       ymm19, ymm16, 32                           // 19
    vpunpckhqdq  xmm21, xmm23, xmm21
    // 19: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    mov          r10d, 3
    vpxorq       ymm16, ymm16, ymm19
    vpsllq       ymm19, ymm16, 32
    vpandq       ymm23, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm16, ymm16, 4
    vpxorq       ymm19, ymm20, ymm19
    vmovdqu64    ymm20, [rip + .Lcascadelake_gls254_walk_c9]
    vpshufb      ymm23, ymm20, ymm23
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpandq       ymm26, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm16, ymm20, ymm16
    vmovdqu64    ymm28, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      ymm26, ymm28, ymm26
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm19, ymm28, ymm19
    vpxorq       ymm23, ymm26, ymm23
    vpxorq       ymm16, ymm19, ymm16
    vpunpcklbw   ymm19, ymm23, ymm16
    vpunpckhbw   ymm16, ymm23, ymm16
    vpxorq       ymm19, ymm19, ymm16
    vpunpcklqdq  ymm23, ymm19, ymm16
    vpunpckhqdq  ymm16, ymm19, ymm16
    vpsllq       ymm19, ymm23, 27
    vpsrlq       ymm26, ymm16, 37
    vpsllq       ymm30, ymm16, 27
    vpsrlq       ymm31, ymm23, 37
    vpaddq       ymm0, ymm26, ymm26
    vpxorq       ymm26, ymm31, ymm26
    vpternlogq   ymm0, ymm23, ymm19, 150
    vpternlogq   ymm26, ymm16, ymm30, 150
    vextracti32x4 xmm16, ymm0, 1
    vinserti32x4 ymm19, ymm18, xmm0, 1                      // 21
    vextracti32x4 xmm23, ymm26, 1
    vinserti32x4 ymm30, ymm21, xmm26, 1                     // 21
    vpsrlq       ymm31, ymm30, 32                           // 21
    vpxorq       ymm30, ymm30, ymm31                        // 21
    vpxorq       xmm16, xmm16, xmm25                        // 20
    vpxorq       xmm17, xmm23, xmm17                        // 20
    vpsllq       ymm23, ymm30, 32                           // 21
    vpandq       ymm25, ymm30, [rip + .Lcascadelake_gls254_walk_c7] // 21
    vpsrlq       ymm30, ymm30, 4                            // 21
    // 22: pair y with x, and y + d + T with z
    vpternlogq   xmm18, xmm16, xmm0, 150
    vpxorq       ymm19, ymm19, ymm23                        // 21
    vpshufb      ymm23, ymm20, ymm25                        // 21
    vpandq       ymm25, ymm30, [rip + .Lcascadelake_gls254_walk_c7] // 21
    vpternlogq   xmm21, xmm17, xmm26, 150
    // 21: z, x = p.t^2, d^2
    vpandq       ymm26, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm19, ymm19, 4
    vpshufb      ymm25, ymm20, ymm25
    vpunpcklqdq  xmm30, xmm16, xmm17
    vpshufb      ymm26, ymm28, ymm26
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpshufb      ymm19, ymm28, ymm19
    vpxorq       ymm21, ymm26, ymm23
    vpxorq       ymm19, ymm19, ymm25
    vpunpcklbw   ymm23, ymm21, ymm19
    vpunpckhbw   ymm19, ymm21, ymm19
    vpxorq       ymm21, ymm23, ymm19
    vextracti32x4 xmm23, ymm19, 1
    vextracti32x4 xmm25, ymm21, 1
    vmovdqu64    xmm0, xmm30
    vmovdqu64    xmm1, xmm16
    vmovdqu64    xmm2, xmm25
    vmovdqu64    xmm3, xmm23
    vmovdqu64    xmm4, xmm17
    vmovdqu64    xmm5, xmm18
    vmovdqu64    xmm6, xmm21
    vmovdqu64    xmm7, xmm19
23:
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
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
    vmovdqu      [rsp + 512], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm7, 204
    vshufps      xmm17, xmm3, xmm7, 78
    vmovdqu      [rsp + 528], xmm9                          // spill
    vpclmulqdq   xmm9, xmm10, xmm11, 0
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [rsp + 544], xmm9                          // spill
    vpxor        xmm9, xmm2, xmm3
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm4, xmm6, xmm7
    vpunpcklqdq  xmm16, xmm6, xmm7
    vmovdqu      [rsp + 560], xmm9                          // spill
    vpxor        xmm9, xmm13, xmm14
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpunpckhqdq  xmm17, xmm6, xmm7
    vpsllq       xmm18, xmm16, 54
    vpclmulqdq   xmm5, xmm10, xmm11, 17
    vpsrlq       xmm19, xmm17, 10
    vpsllq       xmm21, xmm17, 54
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpaddq       xmm23, xmm19, xmm19
    vpsrlq       xmm25, xmm16, 10
    vpxorq       xmm26, xmm12, xmm15
    vmovdqu      xmm10, [rsp + 528]                         // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpternlogq   xmm23, xmm16, xmm18, 150
    vpxorq       xmm18, xmm25, xmm19
    vpxorq       xmm19, xmm12, [rsp + 544]
    vmovdqu      xmm11, [rsp + 512]                         // reload
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpternlogq   xmm18, xmm17, xmm21, 150
    vpunpcklqdq  xmm21, xmm26, xmm19
    vpunpckhqdq  xmm19, xmm26, xmm19
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpunpcklqdq  xmm25, xmm7, xmm4
    vpunpckhqdq  xmm26, xmm7, xmm4
    vpxorq       xmm30, xmm0, xmm1
    vpclmulqdq   xmm1, xmm3, xmm7, 0
    vpxorq       xmm23, xmm23, xmm25
    vpxorq       xmm25, xmm0, xmm5
    vpclmulqdq   xmm0, xmm4, [rsp + 560], 0
    vpxorq       xmm18, xmm18, xmm26
    // 24: d = (B*z + x)^2
    vpsrlq       xmm26, xmm17, 37
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm31, xmm30, xmm25
    vpunpckhqdq  xmm25, xmm30, xmm25
    vpclmulqdq   xmm5, xmm2, xmm6, 17
    vpxorq       xmm30, xmm8, xmm10
    vpsllq       xmm6, xmm16, 27                            // 24
    vpaddq       xmm25, xmm25, xmm25
    vpclmulqdq   xmm7, xmm3, xmm7, 17
    vpaddq       xmm10, xmm26, xmm26                        // 24
    vpxor        xmm8, xmm8, xmm11
    vpsllq       xmm11, xmm17, 27                           // 24
    vpclmulqdq   xmm4, xmm4, [rsp + 560], 17
    vpternlogq   xmm10, xmm16, xmm6, 150                    // 24
    vpunpcklqdq  xmm6, xmm30, xmm8
    vpunpckhqdq  xmm30, xmm30, xmm8
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpsrlq       xmm16, xmm16, 37                           // 24
    vpxor        xmm1, xmm12, xmm1
    vpternlogq   xmm19, xmm30, xmm31, 150
    vpxorq       xmm30, xmm6, xmm30
    vpxorq       xmm31, xmm12, xmm0
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpaddq       xmm6, xmm19, xmm19
    vpternlogq   xmm30, xmm21, xmm25, 150
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpunpcklqdq  xmm25, xmm1, xmm31
    vpunpckhqdq  xmm31, xmm1, xmm31
    vpternlogq   xmm23, xmm21, xmm6, 150
    vpxorq       xmm21, xmm5, xmm7
    vpternlogq   xmm18, xmm30, xmm19, 150
    vpxorq       xmm16, xmm16, xmm26                        // 24
    vpunpcklqdq  xmm19, xmm2, xmm3                          // 24
    vpxorq       xmm26, xmm5, xmm4
    vpunpckhqdq  xmm30, xmm2, xmm3                          // 24
    vpternlogq   xmm16, xmm17, xmm11, 150                   // 24
    vpunpcklqdq  xmm17, xmm21, xmm26
    vpunpckhqdq  xmm21, xmm21, xmm26
    vpxorq       xmm16, xmm16, xmm30                        // 24
    vpaddq       xmm21, xmm21, xmm21
    vpsrlq       xmm26, xmm16, 32                           // 24
    vpxorq       xmm30, xmm8, xmm0
    vpxorq       xmm16, xmm16, xmm26                        // 24
    vpxorq       xmm26, xmm8, xmm9
    vpsllq       xmm0, xmm16, 32                            // 24
    vpandq       xmm1, xmm16, [rip + .Lcascadelake_gls254_walk_c3] // 24
    vpunpcklqdq  xmm2, xmm30, xmm26
    vpunpckhqdq  xmm26, xmm30, xmm26
    vpternlogq   xmm0, xmm10, xmm19, 150                    // 24
    vpsrlq       xmm16, xmm16, 4                            // 24
    vpternlogq   xmm31, xmm26, xmm17, 150
    vpxorq       xmm17, xmm2, xmm26
    vpandq       xmm19, xmm0, [rip + .Lcascadelake_gls254_walk_c3] // 24
    vpaddq       xmm26, xmm31, xmm31
    vpternlogq   xmm17, xmm25, xmm21, 150
    vpsrlq       xmm21, xmm31, 63
    vpxorq       xmm25, xmm25, xmm26
    vpsrlq       xmm26, xmm0, 4                             // 24
    vpxorq       xmm17, xmm17, xmm21
    // 24: d = (B*z + x)^2
    vpshufb      xmm19, xmm27, xmm19
    vpandq       xmm21, xmm26, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c3]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      xmm30, xmm26, xmm1
    vpshufb      xmm21, xmm27, xmm21
    vpshufb      xmm16, xmm26, xmm16
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti32x4 ymm23, ymm23, xmm25, 1
    vinserti32x4 ymm18, ymm18, xmm17, 1
    vpunpcklqdq  xmm31, xmm25, xmm17
    vpxorq       xmm19, xmm19, xmm30                        // 24
    vpsrlq       ymm30, ymm18, 32
    vpxorq       xmm16, xmm21, xmm16                        // 24
    vpunpckhqdq  xmm17, xmm25, xmm17
    vpxorq       ymm18, ymm18, ymm30
    vpunpcklbw   xmm21, xmm19, xmm16                        // 24
    vpunpckhbw   xmm16, xmm19, xmm16                        // 24
    vpsllq       ymm19, ymm18, 32
    vpandq       ymm25, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpxorq       xmm21, xmm21, xmm16                        // 24
    vpxorq       ymm19, ymm23, ymm19
    vpsrlq       ymm18, ymm18, 4
    vpshufb      ymm23, ymm20, ymm25
    vpandq       ymm25, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm19, ymm19, 4
    vpandq       ymm18, ymm18, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm25, ymm28, ymm25
    vpandq       ymm19, ymm19, [rip + .Lcascadelake_gls254_walk_c7]
    vpshufb      ymm18, ymm20, ymm18
    vpxorq       xmm30, xmm31, xmm17
    vpshufb      ymm19, ymm28, ymm19
    vpunpcklqdq  xmm0, xmm21, xmm16
    vpxorq       ymm23, ymm25, ymm23
    vpunpckhqdq  xmm25, xmm21, xmm16
    vpxorq       ymm18, ymm19, ymm18
    vpsrlq       xmm19, xmm25, 32
    vpunpcklbw   ymm1, ymm23, ymm18
    vpunpckhbw   ymm18, ymm23, ymm18
    vpxorq       xmm19, xmm25, xmm19
    vpxorq       ymm23, ymm1, ymm18
    vextracti32x4 xmm7, ymm18, 1
    vpxorq       xmm1, xmm18, xmm31
    vextracti32x4 xmm6, ymm23, 1
    vpxorq       xmm25, xmm23, xmm30
    vpsllq       xmm31, xmm19, 32
    vpandq       xmm2, xmm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm31, xmm0, xmm31
    vpshufb      xmm0, xmm26, xmm2
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       xmm2, xmm31, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       xmm31, xmm31, 4
    vpshufb      xmm19, xmm26, xmm19
    vpshufb      xmm2, xmm27, xmm2
    vpandq       xmm31, xmm31, [rip + .Lcascadelake_gls254_walk_c3]
    vpternlogq   xmm23, xmm17, xmm21, 150
    vpternlogq   xmm18, xmm30, xmm16, 150
    vpshufb      xmm16, xmm27, xmm31
    vpxorq       xmm17, xmm2, xmm0
    vpxorq       xmm16, xmm16, xmm19
    vpunpcklbw   xmm19, xmm17, xmm16
    vpunpckhbw   xmm3, xmm17, xmm16
    vpxorq       xmm2, xmm19, xmm3
    vmovdqu64    xmm0, xmm25
    vmovdqu64    xmm4, xmm23
    vmovdqu64    xmm5, xmm18
    dec          r10
    jnz          23b
    // 26: bz = B*z
    vpunpcklqdq  xmm16, xmm6, xmm7
    vpunpckhqdq  xmm17, xmm6, xmm7
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm4, 204
    // 26: bz = B*z
    vpsllq       xmm18, xmm16, 27
    vpsrlq       xmm19, xmm17, 37
    vpsllq       xmm21, xmm17, 27
    vpsrlq       xmm23, xmm16, 37
    vpaddq       xmm9, xmm19, xmm19
    vshufps      xmm25, xmm0, xmm4, 78                      // 27
    vpxorq       xmm10, xmm23, xmm19
    vpternlogq   xmm9, xmm16, xmm18, 150
    vpxorq       xmm8, xmm8, xmm25                          // 27
    vpternlogq   xmm10, xmm17, xmm21, 150
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm11, xmm1, xmm5, 204
    vshufps      xmm18, xmm1, xmm5, 78
    vpxor        xmm12, xmm0, xmm1
    vpxor        xmm13, xmm4, xmm5
    vpclmulqdq   xmm14, xmm0, xmm4, 0
    vpxorq       xmm11, xmm11, xmm18
    vpblendd     xmm15, xmm2, xmm9, 204
    vshufps      xmm18, xmm2, xmm9, 78
    vmovdqu      [rsp + 512], xmm14                         // spill
    vpclmulqdq   xmm14, xmm1, xmm5, 0
    vmovdqu      [rsp + 528], xmm14                         // spill
    vpxor        xmm14, xmm8, xmm11
    vmovdqu      [rsp + 544], xmm14                         // spill
    vpblendd     xmm14, xmm3, xmm10, 204
    vpxorq       xmm15, xmm15, xmm18
    vmovdqu      [rsp + 560], xmm11                         // spill
    vpclmulqdq   xmm11, xmm12, xmm13, 0
    vshufps      xmm18, xmm3, xmm10, 78
    vmovdqu      [rsp + 576], xmm11                         // spill
    vpxor        xmm11, xmm2, xmm3
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxorq       xmm4, xmm14, xmm18
    vpxor        xmm14, xmm9, xmm10
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpxor        xmm5, xmm15, xmm4
    vpsrlq       xmm18, xmm17, 10
    vpclmulqdq   xmm12, xmm12, xmm13, 17
    vpsllq       xmm19, xmm16, 54
    vpxorq       xmm21, xmm6, xmm7
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vmovdqu      xmm8, [rsp + 560]                          // reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vmovdqu      xmm13, [rsp + 512]                         // reload
    vpxorq       xmm23, xmm13, [rsp + 528]
    vmovdqu      [rsp + 528], xmm7                          // spill
    vmovdqu      xmm7, [rsp + 544]                          // reload
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm25, xmm13, [rsp + 576]
    vpclmulqdq   xmm13, xmm2, xmm9, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm26, xmm0, xmm1
    vpxorq       xmm30, xmm0, xmm12
    vpunpcklqdq  xmm31, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpclmulqdq   xmm0, xmm3, xmm9, 16
    vpxorq       xmm25, xmm6, xmm8
    vpxor        xmm1, xmm6, xmm7
    vpunpcklqdq  xmm6, xmm26, xmm30
    vpunpckhqdq  xmm26, xmm26, xmm30
    vpclmulqdq   xmm7, xmm11, xmm15, 16
    vpunpcklqdq  xmm30, xmm25, xmm1
    vpunpckhqdq  xmm25, xmm25, xmm1
    vpaddq       xmm26, xmm26, xmm26
    vpclmulqdq   xmm1, xmm15, xmm14, 0
    vpternlogq   xmm23, xmm25, xmm6, 150
    vpxorq       xmm25, xmm30, xmm25
    vpclmulqdq   xmm6, xmm2, xmm10, 1
    vpaddq       xmm30, xmm18, xmm18
    vpternlogq   xmm25, xmm31, xmm26, 150
    vpaddq       xmm26, xmm23, xmm23
    vpsrlq       xmm23, xmm23, 63
    vpternlogq   xmm30, xmm16, xmm19, 150
    vpxorq       xmm19, xmm13, xmm0
    vpclmulqdq   xmm0, xmm3, xmm10, 17
    vpsrlq       xmm16, xmm16, 10
    vpxorq       xmm16, xmm16, xmm18
    vpclmulqdq   xmm8, xmm11, xmm4, 17
    vpxorq       xmm18, xmm13, xmm7
    vpclmulqdq   xmm4, xmm4, xmm14, 16
    vpsllq       xmm7, xmm17, 54
    vpxor        xmm5, xmm1, xmm5
    vpternlogq   xmm16, xmm17, xmm7, 150
    vpunpcklqdq  xmm17, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vmovdqu64    xmm19, [rsp + 528]                         // reload
    vpunpcklqdq  xmm7, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    // 28: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm21, xmm2, xmm3
    vpxorq       xmm30, xmm30, xmm7                         // 27
    vpxorq       xmm16, xmm16, xmm19                        // 27
    vpunpckhqdq  xmm19, xmm2, xmm3
    vpxor        xmm0, xmm6, xmm0                           // 27
    vpternlogq   xmm30, xmm31, xmm26, 150                   // 27
    vpternlogq   xmm16, xmm25, xmm23, 150                   // 27
    // 29: the top digit
    vpshufd      xmm23, xmm22, 255
    // 30: the top digit
    vpshufd      xmm25, xmm24, 255
    vpxorq       xmm26, xmm6, xmm8                          // 27
    vpxorq       xmm16, xmm16, xmm19                        // 28
    vpxorq       xmm19, xmm23, [rip + .Lcascadelake_gls254_walk_c0] // 29
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm23, xmm1, xmm4
    vpunpcklqdq  xmm31, xmm0, xmm26
    vpunpckhqdq  xmm26, xmm0, xmm26
    vpunpcklqdq  xmm0, xmm23, xmm5
    vpunpckhqdq  xmm23, xmm23, xmm5
    vpaddq       xmm26, xmm26, xmm26
    vpsrlq       xmm1, xmm16, 32                            // 28
    vpternlogq   xmm18, xmm23, xmm31, 150
    vpxorq       xmm23, xmm0, xmm23
    vpxorq       xmm16, xmm16, xmm1                         // 28
    vpaddq       xmm31, xmm18, xmm18
    vpternlogq   xmm23, xmm17, xmm26, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm0, xmm17, xmm31
    vpsllq       xmm17, xmm16, 32                           // 28
    vpxorq       xmm1, xmm23, xmm18
    // 28: extended.s = B*(w + x)^2
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpternlogq   xmm17, xmm30, xmm21, 150
    vpsrlq       xmm16, xmm16, 4
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      xmm18, xmm21, xmm18
    vpandq       xmm23, xmm17, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       xmm17, xmm17, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_walk_c3]
    vpshufb      xmm23, xmm27, xmm23
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_walk_c3]
    vpshufb      xmm16, xmm21, xmm16
    vpsrad       xmm19, xmm19, 28                           // 29
    vpshufb      xmm17, xmm27, xmm17
    vpxorq       xmm25, xmm25, [rip + .Lcascadelake_gls254_walk_c0] // 30
    vpxorq       xmm18, xmm23, xmm18
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm23, xmm19
    vpsrad       xmm25, xmm25, 28                           // 30
    vmovdqu64    ymm26, [rsp]
    vpxorq       ymm30, ymm26, [rsp + 64]
    vpxorq       xmm16, xmm17, xmm16                        // 28
    vpaddd       xmm17, xmm23, [rip + .Lcascadelake_gls254_walk_c1]
    vpabsd       xmm23, xmm25
    vpunpcklbw   xmm31, xmm18, xmm16                        // 28
    vpunpckhbw   xmm16, xmm18, xmm16                        // 28
    vpaddd       xmm18, xmm23, [rip + .Lcascadelake_gls254_walk_c1]
    vinserti32x4 ymm23, ymm17, xmm17, 1
    vpxorq       xmm31, xmm31, xmm16                        // 28
    vinserti32x4 ymm4, ymm18, xmm18, 1
    vpslld       ymm5, ymm23, 31
    vpunpcklqdq  xmm6, xmm31, xmm16                         // 28
    vpunpckhqdq  xmm16, xmm31, xmm16                        // 28
    vpsrad       ymm31, ymm5, 31
    // 28: extended.s = B*(w + x)^2
    vpsllq       xmm5, xmm6, 27
    vpsrlq       xmm7, xmm16, 37
    vpsllq       xmm8, xmm16, 27
    vpsrlq       xmm12, xmm6, 37
    vpaddq       xmm13, xmm7, xmm7
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm17, xmm17, 31
    vpxor        xmm7, xmm12, xmm7                          // 28
    vpternlogq   xmm13, xmm6, xmm5, 150                     // 28
    vmovdqu64    ymm5, ymm26                                // 31
    vpternlogq   ymm5, ymm31, ymm30, 120                    // 31
    vpternlogq   xmm7, xmm16, xmm8, 150                     // 28
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    ymm16, [rsp + 32]
    vpxorq       ymm6, ymm16, [rsp + 96]
    vmovdqu      ymm8, [rsp + 128]
    vpxor        ymm12, ymm8, [rsp + 192]
    vpsrad       xmm19, xmm19, 31                           // 32
    vmovdqu64    ymm15, ymm16
    vpternlogq   ymm15, ymm31, ymm6, 120
    vmovdqu64    ymm29, ymm8
    vpternlogq   ymm29, ymm31, ymm12, 120
    vmovdqu64    ymm28, [rsp + 160]
    vpxorq       ymm20, ymm28, [rsp + 224]
    vpsrad       xmm18, xmm18, 31                           // 32
    vpsrad       xmm25, xmm25, 31                           // 32
    vmovdqu64    [rsp + 512], xmm22                         // spill
    vmovdqu64    ymm22, ymm28
    vpternlogq   ymm22, ymm31, ymm20, 120
    vmovdqu64    [rsp + 528], xmm24                         // spill
    vpslld       ymm24, ymm23, 30
    vpsrad       ymm24, ymm24, 31
    vpternlogq   ymm5, ymm24, ymm29, 184
    vpternlogq   ymm15, ymm24, ymm22, 184
    vmovdqu64    ymm22, [rsp + 256]
    vpxorq       ymm29, ymm22, [rsp + 320]
    vmovdqu      [rsp + 544], xmm1                          // spill
    vmovdqu64    ymm1, ymm22
    vpternlogq   ymm1, ymm31, ymm29, 120
    vmovdqu      [rsp + 560], xmm7                          // spill
    vmovdqu      ymm7, [rsp + 288]
    vmovdqu      [rsp + 576], xmm0                          // spill
    vpxor        ymm0, ymm7, [rsp + 352]
    vmovdqu      [rsp + 592], xmm13                         // spill
    vmovdqu      ymm13, ymm7
    vpternlogq   ymm13, ymm31, ymm0, 120
    vmovdqu      [rsp + 608], xmm11                         // spill
    vmovdqu      ymm11, [rsp + 384]
    vmovdqu      [rsp + 624], xmm14                         // spill
    vpxor        ymm14, ymm11, [rsp + 448]
    vmovdqu      [rsp + 640], xmm3                          // spill
    vmovdqu      ymm3, ymm11
    vpternlogq   ymm3, ymm31, ymm14, 120
    vmovdqu      [rsp + 656], xmm2                          // spill
    vmovdqu      ymm2, [rsp + 416]
    vpxorq       ymm21, ymm2, [rsp + 480]
    vpternlogq   ymm1, ymm24, ymm3, 184
    vpternlogq   ymm31, ymm2, ymm21, 108
    vpternlogq   ymm13, ymm24, ymm31, 184
    vpslld       ymm24, ymm23, 29
    vpsrad       ymm23, ymm23, 31
    vpsrad       ymm24, ymm24, 31
    vpternlogq   ymm5, ymm24, ymm1, 184
    vpternlogq   ymm15, ymm24, ymm13, 184
    vpandnq      ymm1, ymm23, ymm5
    vpandnq      ymm3, ymm23, ymm15
    vpslld       ymm23, ymm4, 31
    vmovdqu      xmm5, xmm3                                 // 32
    vpternlogq   xmm5, xmm17, [rip + .Lcascadelake_gls254_walk_c2], 120 // 32
    vpsrad       ymm17, ymm23, 31
    vextracti128 xmm3, ymm3, 1
    vpternlogq   xmm5, xmm1, xmm19, 120                     // 32
    vpternlogq   ymm26, ymm17, ymm30, 120
    vpternlogq   ymm16, ymm17, ymm6, 120
    vpternlogq   ymm8, ymm17, ymm12, 120
    vpternlogq   ymm28, ymm17, ymm20, 120
    vpslld       ymm20, ymm4, 30
    vpternlogq   ymm22, ymm17, ymm29, 120
    vpternlogq   ymm7, ymm17, ymm0, 120
    vpternlogq   ymm11, ymm17, ymm14, 120
    vpsrad       ymm20, ymm20, 31
    vpternlogq   ymm2, ymm17, ymm21, 120
    vpternlogq   ymm26, ymm20, ymm8, 184
    vpternlogq   ymm16, ymm20, ymm28, 184
    vpternlogq   ymm22, ymm20, ymm11, 184
    vpternlogq   ymm7, ymm20, ymm2, 184
    vpslld       ymm17, ymm4, 29
    vpsrad       ymm20, ymm4, 31
    vextracti128 xmm0, ymm1, 1
    vpsrad       ymm17, ymm17, 31
    vpternlogq   ymm26, ymm17, ymm22, 184
    vpternlogq   ymm16, ymm17, ymm7, 184
    vpandnq      ymm17, ymm20, ymm26
    vpandnq      ymm16, ymm20, ymm16
    vpternlogq   xmm3, xmm0, xmm19, 120                     // 32
    // 33: xx = p.x*q.x
    vpxor        xmm2, xmm1, xmm0
    vextracti32x4 xmm4, ymm17, 1                            // 31
    vextracti32x4 xmm19, ymm16, 1                           // 31
    vpternlogq   xmm16, xmm18, [rip + .Lcascadelake_gls254_walk_c2], 120 // 32
    // 34: ss = p.s*q.s
    vpxor        xmm6, xmm5, xmm3
    vpternlogq   xmm16, xmm17, xmm25, 120                   // 32
    // 35: x = conj(p.x)
    vpxorq       xmm7, xmm17, xmm4
    vpternlogq   xmm19, xmm4, xmm25, 120                    // 32
    vpblendd     xmm8, xmm0, xmm4, 204                      // 33
    vshufps      xmm17, xmm0, xmm4, 78                      // 33
    // 36: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm11, xmm7, xmm4
    vpxorq       xmm12, xmm19, xmm7
    vpxorq       xmm8, xmm8, xmm17                          // 33
    vmovdqu      xmm13, xmm11
    vpternlogq   xmm13, xmm16, xmm19, 150
    // 33: xx = p.x*q.x
    vpblendd     xmm14, xmm1, xmm7, 204
    vshufps      xmm16, xmm1, xmm7, 78
    vpxorq       xmm14, xmm14, xmm16
    vpclmulqdq   xmm15, xmm1, xmm7, 0
    vmovdqu      [rsp + 672], xmm10                         // spill
    vpxor        xmm10, xmm14, xmm8
    vmovdqu      [rsp + 688], xmm9                          // spill
    vpclmulqdq   xmm9, xmm0, xmm4, 0
    vmovdqu      [rsp + 704], xmm6                          // spill
    vpclmulqdq   xmm6, xmm2, xmm11, 0
    vpclmulqdq   xmm2, xmm2, xmm11, 17
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm16, xmm15, xmm9
    vpxorq       xmm17, xmm15, xmm6
    vpclmulqdq   xmm6, xmm1, xmm7, 17
    vpclmulqdq   xmm9, xmm0, xmm4, 17
    vpxorq       xmm18, xmm11, xmm8
    vpxorq       xmm19, xmm11, xmm10
    vpxorq       xmm20, xmm6, xmm2
    vpxorq       xmm21, xmm6, xmm9
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpaddq       xmm19, xmm20, xmm20
    vpternlogq   xmm16, xmm18, xmm17, 150
    vpxorq       xmm17, xmm21, xmm18
    vpblendd     xmm2, xmm5, xmm13, 204                     // 34
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm18, xmm22, xmm18
    vpxorq       xmm16, xmm17, xmm16
    // 34: ss = p.s*q.s
    vshufps      xmm17, xmm5, xmm13, 78
    vpblendd     xmm6, xmm3, xmm12, 204
    vpxorq       xmm2, xmm2, xmm17
    vshufps      xmm17, xmm3, xmm12, 78
    vpxorq       xmm6, xmm6, xmm17
    vpxor        xmm8, xmm13, xmm12
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm9, xmm2, xmm6                           // 34
    vpclmulqdq   xmm10, xmm5, xmm13, 0                      // 34
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm4, xmm12, xmm4
    // 34: ss = p.s*q.s
    vpclmulqdq   xmm11, xmm3, xmm12, 0
    vpclmulqdq   xmm14, xmm8, [rsp + 704], 0
    vpclmulqdq   xmm5, xmm5, xmm13, 17
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vpclmulqdq   xmm8, xmm8, [rsp + 704], 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm17, xmm10, xmm11
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm19, xmm10, xmm14
    vpxorq       xmm20, xmm5, xmm3
    vpxorq       xmm21, xmm5, xmm8
    vpunpcklqdq  xmm22, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpunpcklqdq  xmm19, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 38: f = B*xx^2
    vpsrlq       xmm21, xmm16, 32
    vpxorq       xmm23, xmm2, xmm6                          // 34
    vpaddq       xmm20, xmm20, xmm20                        // 34
    vpxorq       xmm21, xmm16, xmm21
    vpxorq       xmm24, xmm2, xmm9                          // 34
    // 39: e = (u + 1)*xx
    vpunpcklqdq  xmm25, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpunpcklqdq  xmm26, xmm23, xmm24                        // 34
    vpunpckhqdq  xmm23, xmm23, xmm24                        // 34
    vpxorq       xmm16, xmm25, xmm16
    vpternlogq   xmm17, xmm23, xmm19, 150                   // 34
    vpxorq       xmm19, xmm26, xmm23                        // 34
    vpsllq       xmm23, xmm21, 32                           // 38
    // 34: ss = p.s*q.s
    vpaddq       xmm24, xmm17, xmm17
    vpternlogq   xmm19, xmm22, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm20, xmm22, xmm24
    vpxorq       xmm18, xmm18, xmm23                        // 38
    vpxorq       xmm17, xmm19, xmm17
    // 38: f = B*xx^2
    vpandq       xmm19, xmm21, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       xmm22, xmm18, [rip + .Lcascadelake_gls254_walk_c3]
    vpsrlq       xmm18, xmm18, 4
    vpsrlq       xmm21, xmm21, 4
    vpshufb      xmm22, xmm27, xmm22
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_walk_c3]
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_walk_c3]
    vmovdqu64    xmm23, [rip + .Lcascadelake_gls254_walk_c5]
    vpshufb      xmm19, xmm23, xmm19
    vpshufb      xmm18, xmm27, xmm18
    vpshufb      xmm21, xmm23, xmm21
    vpblendd     xmm2, xmm1, xmm7, 204                      // 37
    vshufps      xmm24, xmm1, xmm7, 78                      // 37
    vpblendd     xmm3, xmm0, xmm4, 204                      // 37
    vpxorq       xmm19, xmm22, xmm19
    vpxorq       xmm2, xmm2, xmm24                          // 37
    vpxorq       xmm18, xmm18, xmm21
    vshufps      xmm21, xmm0, xmm4, 78                      // 37
    vpxor        xmm5, xmm1, xmm0                           // 37
    vpunpcklbw   xmm22, xmm19, xmm18
    vpunpckhbw   xmm18, xmm19, xmm18
    vpxorq       xmm3, xmm3, xmm21                          // 37
    vpxor        xmm6, xmm7, xmm4                           // 37
    vpxorq       xmm19, xmm22, xmm18
    vpxor        xmm8, xmm2, xmm3                           // 37
    vpclmulqdq   xmm9, xmm1, xmm7, 0                        // 37
    vpunpcklqdq  xmm21, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpclmulqdq   xmm1, xmm1, xmm7, 17                       // 37
    vpsllq       xmm19, xmm21, 27
    vpsrlq       xmm22, xmm18, 37
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 37
    vpaddq       xmm7, xmm22, xmm22
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 37
    vpternlogq   xmm7, xmm21, xmm19, 150
    vpsllq       xmm19, xmm18, 27
    vpsrlq       xmm21, xmm21, 37
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 37
    vpxorq       xmm10, xmm21, xmm22
    vpternlogq   xmm10, xmm18, xmm19, 150
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   xmm11, xmm0, xmm4, 0
    vpclmulqdq   xmm12, xmm5, xmm6, 0
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm4, xmm5, xmm6, 17
    vpxorq       xmm18, xmm2, xmm3
    // 40: z = f + B
    vpxor        xmm3, xmm7, [rip + .Lcascadelake_gls254_walk_c2]
    vpxorq       xmm19, xmm2, xmm8                          // 37
    // 41: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm21, xmm16, xmm25
    vpunpckhqdq  xmm16, xmm16, xmm25
    vpunpcklqdq  xmm22, xmm18, xmm19                        // 37
    vpunpckhqdq  xmm18, xmm18, xmm19                        // 37
    vpxor        xmm2, xmm7, xmm10
    vpxorq       xmm19, xmm9, xmm11                         // 37
    vpxorq       xmm22, xmm22, xmm18                        // 37
    vpxorq       xmm24, xmm9, xmm12                         // 37
    vpxorq       xmm25, xmm20, xmm21
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       xmm26, xmm1, xmm0
    vpxorq       xmm28, xmm1, xmm4
    vpunpcklqdq  xmm29, xmm19, xmm24
    vpunpckhqdq  xmm19, xmm19, xmm24
    vpunpcklqdq  xmm24, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpxorq       xmm28, xmm17, xmm16                        // 41
    vpternlogq   xmm18, xmm19, xmm24, 150
    vpaddq       xmm19, xmm26, xmm26
    vpsrlq       xmm24, xmm28, 37                           // 41
    vpaddq       xmm26, xmm18, xmm18
    vpternlogq   xmm22, xmm29, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm19, xmm29, xmm26
    vpsllq       xmm26, xmm25, 27                           // 41
    vpxorq       xmm18, xmm22, xmm18
    // 42: x = d + ss
    vpxorq       xmm0, xmm19, xmm20
    vpxorq       xmm1, xmm19, xmm21                         // 41
    vpxorq       xmm4, xmm18, xmm17
    // 41: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm5, xmm18, xmm16
    vpblendd     xmm6, xmm1, xmm7, 204
    vshufps      xmm16, xmm1, xmm7, 78
    vpblendd     xmm8, xmm5, xmm10, 204
    vshufps      xmm17, xmm5, xmm10, 78
    vpxorq       xmm6, xmm6, xmm16
    vpxor        xmm9, xmm1, xmm5
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm11, xmm1, xmm7, 0
    vpxor        xmm12, xmm6, xmm8
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm7, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm12, xmm12, 16
    vpxorq       xmm16, xmm11, xmm1
    vpxorq       xmm17, xmm11, xmm6
    vpclmulqdq   xmm1, xmm5, xmm10, 0
    vpclmulqdq   xmm5, xmm5, xmm10, 17
    vpxorq       xmm18, xmm1, xmm7
    vpxorq       xmm19, xmm1, xmm5
    vpclmulqdq   xmm1, xmm9, xmm2, 0
    vpclmulqdq   xmm2, xmm9, xmm2, 17
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpaddq       xmm5, xmm24, xmm24
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm5, xmm25, xmm26, 150
    vpsllq       xmm19, xmm28, 27
    vpsrlq       xmm21, xmm25, 37
    vpxorq       xmm6, xmm21, xmm24
    // 43: extended.t = x*z
    vpblendd     xmm7, xmm0, xmm3, 204
    vpternlogq   xmm6, xmm28, xmm19, 150                    // 41
    vshufps      xmm19, xmm0, xmm3, 78
    vpxorq       xmm21, xmm1, xmm8                          // 41
    vpblendd     xmm8, xmm4, xmm10, 204
    vpxorq       xmm7, xmm7, xmm19
    vpxorq       xmm19, xmm1, xmm2                          // 41
    vshufps      xmm22, xmm4, xmm10, 78
    vpxor        xmm1, xmm0, xmm4
    vpunpcklqdq  xmm24, xmm19, xmm21                        // 41
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 41
    vpxorq       xmm2, xmm8, xmm22
    vpxor        xmm8, xmm3, xmm10
    vpternlogq   xmm16, xmm19, xmm17, 150                   // 41
    vpxorq       xmm17, xmm24, xmm19                        // 41
    vpxor        xmm9, xmm7, xmm2
    // 41: extended.s = (d + e)*f + B*(ss + e)
    vpaddq       xmm19, xmm16, xmm16
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vpternlogq   xmm5, xmm20, xmm19, 150
    vpclmulqdq   xmm11, xmm0, xmm3, 0                       // 43
    vpternlogq   xmm6, xmm17, xmm16, 150
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm12, [rsp + 688]                         // reload
    vpblendd     xmm13, xmm12, xmm0, 204
    vpclmulqdq   xmm14, xmm0, xmm3, 17                      // 43
    vshufps      xmm16, xmm12, xmm0, 78
    vmovdqu      xmm15, [rsp + 672]                         // reload
    vmovdqu      [rsp + 704], xmm6                          // spill
    vpblendd     xmm6, xmm15, xmm4, 204
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 43
    vpxorq       xmm13, xmm13, xmm16
    vshufps      xmm16, xmm15, xmm4, 78
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 43
    vpxorq       xmm6, xmm6, xmm16
    // 43: extended.t = x*z
    vmovdqu      [rsp + 720], xmm5                          // spill
    vpclmulqdq   xmm5, xmm4, xmm10, 0
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm16, xmm11, xmm14
    vpxorq       xmm17, xmm11, xmm7
    vpclmulqdq   xmm7, xmm4, xmm10, 17
    vpxorq       xmm18, xmm5, xmm2
    vpxorq       xmm19, xmm5, xmm7
    vpclmulqdq   xmm2, xmm1, xmm8, 0
    vpclmulqdq   xmm5, xmm1, xmm8, 17
    vpxorq       xmm20, xmm2, xmm9
    vpxorq       xmm21, xmm2, xmm5
    vpunpcklqdq  xmm22, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpunpcklqdq  xmm19, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm16, xmm20, xmm17, 150
    vpxorq       xmm17, xmm19, xmm20
    vpxor        xmm2, xmm13, xmm6                          // 44
    vpaddq       xmm19, xmm16, xmm16
    vpternlogq   xmm17, xmm22, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm5, xmm22, xmm19
    vpclmulqdq   xmm7, xmm12, xmm0, 0                       // 44
    vpxorq       xmm9, xmm17, xmm16
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm11, [rsp + 656]                         // reload
    vpblendd     xmm14, xmm11, xmm3, 204
    vpclmulqdq   xmm0, xmm12, xmm0, 17
    vshufps      xmm16, xmm11, xmm3, 78
    vmovdqu      xmm12, [rsp + 640]                         // reload
    vmovdqu      [rsp + 688], xmm9                          // spill
    vpblendd     xmm9, xmm12, xmm10, 204
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxorq       xmm14, xmm14, xmm16
    vshufps      xmm16, xmm12, xmm10, 78
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm9, xmm9, xmm16
    vmovdqu      [rsp + 736], xmm5                          // spill
    vpclmulqdq   xmm5, xmm15, xmm4, 0
    vpclmulqdq   xmm4, xmm15, xmm4, 17
    vpxor        xmm15, xmm14, xmm9
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxorq       xmm16, xmm7, xmm0
    vpxorq       xmm17, xmm7, xmm13
    vpclmulqdq   xmm0, xmm1, [rsp + 624], 0
    vpclmulqdq   xmm1, xmm1, [rsp + 624], 17
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpxorq       xmm19, xmm5, xmm6
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm6, xmm11, xmm3, 0
    vpxorq       xmm17, xmm5, xmm4
    vpclmulqdq   xmm3, xmm12, xmm3, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm4, xmm14, [rsp + 608], 1
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm5, xmm11, xmm10, 1
    vpclmulqdq   xmm7, xmm12, xmm10, 17
    vpxorq       xmm19, xmm0, xmm2
    vpclmulqdq   xmm2, xmm9, [rsp + 608], 17
    vpxorq       xmm21, xmm0, xmm1
    vpclmulqdq   xmm0, xmm14, xmm8, 0
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm1, [rsp + 592]                          // reload
    vpxor        xmm10, xmm1, [rsp + 576]
    vpunpcklqdq  xmm22, xmm21, xmm19                        // 44
    vpunpckhqdq  xmm19, xmm21, xmm19                        // 44
    vpclmulqdq   xmm8, xmm9, xmm8, 16                       // 44
    vmovdqu      xmm9, [rsp + 560]                          // reload
    vpxor        xmm11, xmm9, [rsp + 544]
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpxorq       xmm20, xmm6, xmm3
    vpaddq       xmm21, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm21
    vpxorq       xmm18, xmm6, xmm4
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm19, xmm5, xmm7
    vpunpcklqdq  xmm21, xmm20, xmm18
    vpunpckhqdq  xmm18, xmm20, xmm18
    vpxorq       xmm20, xmm5, xmm2
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm2, [rsp + 720]                          // reload
    vpxor        xmm3, xmm2, [rsp + 736]
    vmovdqu      xmm4, [rsp + 704]                          // reload
    vpxor        xmm5, xmm4, [rsp + 688]
    vpxorq       xmm22, xmm0, xmm15                         // 44
    vpunpcklqdq  xmm24, xmm19, xmm20                        // 44
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 44
    vpblendd     xmm6, xmm1, xmm2, 204
    vpxorq       xmm20, xmm0, xmm8                          // 44
    vshufps      xmm25, xmm1, xmm2, 78
    vpaddq       xmm19, xmm19, xmm19                        // 44
    vpblendd     xmm0, xmm9, xmm4, 204
    vpunpcklqdq  xmm26, xmm20, xmm22                        // 44
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 44
    vpxorq       xmm6, xmm6, xmm25
    vshufps      xmm22, xmm9, xmm4, 78
    vpxor        xmm7, xmm1, xmm9
    vpternlogq   xmm18, xmm20, xmm24, 150                   // 44
    vpxorq       xmm20, xmm26, xmm20                        // 44
    vpxorq       xmm0, xmm0, xmm22
    vpxor        xmm8, xmm2, xmm4
    vpaddq       xmm22, xmm18, xmm18                        // 44
    vpternlogq   xmm20, xmm21, xmm19, 150                   // 44
    vpsrlq       xmm18, xmm18, 63                           // 44
    vpxor        xmm12, xmm6, xmm0
    vpxorq       xmm19, xmm21, xmm22                        // 44
    vpclmulqdq   xmm13, xmm1, xmm2, 0
    vpxorq       xmm18, xmm20, xmm18                        // 44
    vpblendd     xmm14, xmm10, xmm3, 204
    vinserti32x4 ymm17, ymm17, xmm19, 1                     // 44
    vpclmulqdq   xmm1, xmm1, xmm2, 17
    vinserti32x4 ymm16, ymm16, xmm18, 1                     // 44
    vshufps      xmm18, xmm10, xmm3, 78
    vpblendd     xmm2, xmm11, xmm5, 204
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpsrlq       ymm19, ymm16, 32                           // 44
    vpxorq       xmm14, xmm14, xmm18
    vshufps      xmm18, xmm11, xmm5, 78
    vpclmulqdq   xmm15, xmm9, xmm4, 0
    vpxorq       ymm16, ymm16, ymm19                        // 44
    vmovdqu      [rsp + 592], xmm3                          // spill
    vpxor        xmm3, xmm10, xmm11
    vpxorq       xmm2, xmm2, xmm18
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpsllq       ymm18, ymm16, 32                           // 44
    vpandq       ymm19, ymm16, [rip + .Lcascadelake_gls254_walk_c7] // 44
    vpsrlq       ymm16, ymm16, 4                            // 44
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       ymm17, ymm17, ymm18
    vmovdqu64    ymm18, [rip + .Lcascadelake_gls254_walk_c9]
    vpshufb      ymm19, ymm18, ymm19
    vpandq       ymm16, ymm16, [rip + .Lcascadelake_gls254_walk_c7]
    vpclmulqdq   xmm9, xmm7, xmm8, 0                        // 45
    vpandq       ymm20, ymm17, [rip + .Lcascadelake_gls254_walk_c7]
    vpsrlq       ymm17, ymm17, 4
    vpshufb      ymm16, ymm18, ymm16
    vpxorq       xmm21, xmm13, xmm1                         // 45
    vmovdqu64    ymm22, [rip + .Lcascadelake_gls254_walk_c8]
    vpshufb      ymm20, ymm22, ymm20
    vpandq       ymm17, ymm17, [rip + .Lcascadelake_gls254_walk_c7]
    vpxorq       xmm24, xmm13, xmm6                         // 45
    vpclmulqdq   xmm1, xmm7, xmm8, 17                       // 45
    vpxor        xmm6, xmm14, xmm2                          // 45
    vpshufb      ymm17, ymm22, ymm17
    vpunpcklqdq  xmm25, xmm21, xmm24                        // 45
    vpxorq       ymm19, ymm20, ymm19
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm7, xmm12, xmm12, 16
    vpxorq       xmm20, xmm15, xmm4
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpxor        xmm4, xmm5, [rsp + 592]
    vpxorq       ymm16, ymm17, ymm16                        // 44
    vpxorq       xmm17, xmm15, xmm0
    vpclmulqdq   xmm0, xmm10, [rsp + 592], 0
    vmovdqu      xmm8, [rsp + 576]                          // reload
    vpblendd     xmm12, xmm8, [rsp + 736], 204
    vpunpcklbw   ymm24, ymm19, ymm16                        // 44
    vpunpckhbw   ymm16, ymm19, ymm16                        // 44
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpunpckhqdq  xmm17, xmm20, xmm17
    vpclmulqdq   xmm10, xmm10, [rsp + 592], 17
    vpxorq       ymm20, ymm24, ymm16                        // 44
    vshufps      xmm24, xmm8, [rsp + 736], 78
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpunpcklqdq  ymm26, ymm20, ymm16                        // 44
    vpunpckhqdq  ymm16, ymm20, ymm16                        // 44
    vpxorq       xmm20, xmm9, xmm1
    vpclmulqdq   xmm1, xmm11, xmm5, 0
    vpsllq       ymm28, ymm26, 27                           // 44
    vpsrlq       ymm29, ymm16, 37                           // 44
    vpsllq       ymm30, ymm16, 27                           // 44
    vpxorq       xmm31, xmm9, xmm7
    vpsrlq       ymm7, ymm26, 37                            // 44
    vpaddq       ymm9, ymm29, ymm29                         // 44
    vpclmulqdq   xmm5, xmm11, xmm5, 17
    vpxorq       xmm11, xmm12, xmm24
    vpxorq       ymm7, ymm7, ymm29                          // 44
    vpternlogq   ymm9, ymm26, ymm28, 150                    // 44
    vpunpcklqdq  xmm24, xmm20, xmm31
    vpunpckhqdq  xmm20, xmm20, xmm31
    vpternlogq   ymm7, ymm16, ymm30, 150                    // 44
    vextracti128 xmm12, ymm9, 1                             // 44
    vpxorq       xmm16, xmm0, xmm10
    vpternlogq   xmm21, xmm20, xmm19, 150
    vextracti128 xmm10, ymm7, 1                             // 44
    vpxorq       xmm19, xmm24, xmm20
    vpxorq       xmm20, xmm0, xmm13
    vpaddq       xmm24, xmm21, xmm21
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm19, xmm25, xmm17, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 16
    vpxorq       xmm17, xmm25, xmm24
    vpunpcklqdq  xmm24, xmm16, xmm20
    vpxorq       xmm19, xmm19, xmm21
    vpclmulqdq   xmm2, xmm3, xmm4, 0
    vpunpckhqdq  xmm16, xmm16, xmm20
    vpxorq       xmm20, xmm1, xmm5
    vmovdqu      xmm5, [rsp + 544]                          // reload
    vpblendd     xmm13, xmm5, [rsp + 688], 204
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vshufps      xmm21, xmm5, [rsp + 688], 78
    vpxor        xmm4, xmm8, xmm5
    vmovdqu      xmm14, [rsp + 736]                         // reload
    vpxor        xmm15, xmm14, [rsp + 688]
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm13, xmm13, xmm21
    // 46: z = f + g
    vpxor        xmm5, xmm9, xmm12
    vmovdqu      [rsp + 560], xmm5                          // spill
    vpxor        xmm5, xmm7, xmm10
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [rsp + 592], xmm5                          // spill
    vpclmulqdq   xmm5, xmm8, xmm14, 0
    vmovdqu      [rsp + 608], ymm9                          // spill
    vpxor        xmm9, xmm11, xmm13
    // 47: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      [rsp + 640], ymm7                          // spill
    vpxor        xmm7, xmm12, xmm10
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm8, xmm8, xmm14, 17
    vpxorq       xmm21, xmm1, xmm0
    vpclmulqdq   xmm0, xmm11, xmm11, 16
    vpunpcklqdq  xmm25, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vmovdqu      xmm1, [rsp + 544]                          // reload
    vpclmulqdq   xmm11, xmm1, [rsp + 688], 0
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm21, xmm2, xmm3
    vpclmulqdq   xmm1, xmm1, [rsp + 688], 17
    vpxorq       xmm26, xmm2, xmm6
    vpclmulqdq   xmm2, xmm13, xmm13, 16
    vpunpcklqdq  xmm28, xmm21, xmm26
    vpunpckhqdq  xmm21, xmm21, xmm26
    vpclmulqdq   xmm3, xmm4, xmm15, 0
    vpxorq       xmm26, xmm5, xmm8
    vpternlogq   xmm16, xmm21, xmm25, 150
    vpxorq       xmm21, xmm28, xmm21
    vpclmulqdq   xmm4, xmm4, xmm15, 17
    vpxorq       xmm25, xmm5, xmm0
    vpaddq       xmm28, xmm16, xmm16
    vpternlogq   xmm21, xmm24, xmm20, 150
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm0, xmm9, xmm9, 16
    vpxorq       xmm20, xmm24, xmm28
    vpunpcklqdq  xmm24, xmm26, xmm25
    vpxorq       xmm16, xmm21, xmm16
    vpxorq       xmm21, xmm11, xmm1
    vpunpckhqdq  xmm25, xmm26, xmm25
    // 48: x = d + ss
    vpxorq       xmm1, xmm20, xmm17
    vpxorq       xmm5, xmm16, xmm19
    vpxorq       xmm26, xmm11, xmm2                         // 45
    vmovdqu      ymm2, [rsp + 608]                          // reload
    vpxor        xmm6, xmm2, [rsp + 640]                    // 47
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm28, xmm21, xmm26
    vpunpckhqdq  xmm21, xmm21, xmm26
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm26, xmm3, xmm4
    vpxorq       xmm29, xmm3, xmm0
    vpunpcklqdq  xmm30, xmm26, xmm29
    vpunpckhqdq  xmm26, xmm26, xmm29
    vpternlogq   xmm25, xmm26, xmm28, 150
    vpxorq       xmm26, xmm30, xmm26
    vpaddq       xmm28, xmm25, xmm25
    vpternlogq   xmm26, xmm24, xmm21, 150
    vpsrlq       xmm21, xmm25, 63
    vpxorq       xmm24, xmm24, xmm28
    vpxorq       xmm21, xmm26, xmm21
    // 49: e = (u + 1)*tt
    vpunpcklqdq  xmm25, xmm24, xmm21
    vpunpckhqdq  xmm21, xmm24, xmm21
    vpxorq       xmm21, xmm25, xmm21
    // 47: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm24, xmm21, xmm25
    vpunpckhqdq  xmm21, xmm21, xmm25
    vpxorq       xmm0, xmm17, xmm24
    vpxorq       xmm3, xmm19, xmm21
    vpxorq       xmm4, xmm20, xmm24
    vpxorq       xmm8, xmm16, xmm21
    vpblendd     xmm9, xmm0, xmm12, 204
    vshufps      xmm16, xmm0, xmm12, 78
    vpblendd     xmm11, xmm3, xmm10, 204
    vshufps      xmm17, xmm3, xmm10, 78
    vpxor        xmm13, xmm0, xmm3
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm14, xmm0, xmm12, 0
    vpxorq       xmm11, xmm11, xmm17
    vpblendd     xmm15, xmm4, xmm2, 204
    vshufps      xmm16, xmm4, xmm2, 78
    vpclmulqdq   xmm0, xmm0, xmm12, 17
    vpxor        xmm12, xmm9, xmm11
    vpblendd     xmm2, xmm8, [rsp + 640], 204
    vpxorq       xmm15, xmm15, xmm16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vshufps      xmm16, xmm8, [rsp + 640], 78
    vmovdqu      [rsp + 544], xmm6                          // spill
    vpxor        xmm6, xmm4, xmm8
    vmovdqu      [rsp + 576], xmm6                          // spill
    vpblendd     xmm6, xmm1, [rsp + 560], 204
    vmovdqu      [rsp + 672], xmm9                          // spill
    vpclmulqdq   xmm9, xmm3, xmm10, 0
    vpxorq       xmm2, xmm2, xmm16
    vshufps      xmm16, xmm1, [rsp + 560], 78
    vmovdqu      [rsp + 688], xmm9                          // spill
    vpblendd     xmm9, xmm5, [rsp + 592], 204
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpxor        xmm10, xmm15, xmm2
    vpxorq       xmm6, xmm6, xmm16
    vshufps      xmm16, xmm5, [rsp + 592], 78
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vmovdqu      [rsp + 704], xmm3                          // spill
    vpxor        xmm3, xmm1, xmm5
    vmovdqu      [rsp + 720], xmm3                          // spill
    vmovdqu      xmm3, [rsp + 560]                          // reload
    vmovdqu      [rsp + 736], xmm11                         // spill
    vpxor        xmm11, xmm3, [rsp + 592]
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm3, xmm13, xmm7, 0
    vmovdqu      [rsp + 752], xmm3                          // spill
    vpxor        xmm3, xmm6, xmm9
    vpclmulqdq   xmm7, xmm13, xmm7, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpclmulqdq   xmm13, xmm4, [rsp + 608], 0
    vpclmulqdq   xmm4, xmm4, [rsp + 608], 17
    vpunpcklqdq  xmm16, xmm1, xmm5
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm17, xmm13, xmm4
    vpxorq       xmm19, xmm13, xmm15
    vpclmulqdq   xmm4, xmm8, [rsp + 640], 0
    vpternlogq   xmm17, xmm14, xmm0, 150
    vpunpckhqdq  xmm20, xmm1, xmm5
    vpternlogq   xmm19, xmm14, [rsp + 672], 150
    vpclmulqdq   xmm0, xmm8, [rsp + 640], 17
    vmovdqu      xmm8, [rsp + 560]                          // reload
    vpunpcklqdq  xmm21, xmm8, [rsp + 592]
    vpunpckhqdq  xmm24, xmm8, [rsp + 592]
    vpunpcklqdq  xmm25, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm13, [rsp + 576]                         // reload
    vpclmulqdq   xmm14, xmm13, [rsp + 544], 0
    vpclmulqdq   xmm13, xmm13, [rsp + 544], 17
    vpclmulqdq   xmm15, xmm1, xmm8, 0
    vpclmulqdq   xmm1, xmm1, xmm8, 17
    vpclmulqdq   xmm8, xmm5, [rsp + 592], 0
    vpxorq       xmm19, xmm4, xmm2
    vpclmulqdq   xmm2, xmm5, [rsp + 592], 17
    vmovdqu      xmm5, [rsp + 688]                          // reload
    vpternlogq   xmm19, xmm5, [rsp + 736], 150
    vpxorq       xmm26, xmm4, xmm0
    vpclmulqdq   xmm0, xmm11, [rsp + 720], 0
    vpternlogq   xmm26, xmm5, [rsp + 704], 150
    vpxorq       xmm28, xmm14, xmm10
    vpclmulqdq   xmm4, xmm11, [rsp + 720], 17
    vpunpcklqdq  xmm29, xmm26, xmm19
    vpunpckhqdq  xmm19, xmm26, xmm19
    vpxorq       xmm26, xmm14, xmm13
    vpternlogq   xmm28, xmm12, [rsp + 752], 150
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm26, xmm7, [rsp + 752], 150
    vpxorq       xmm30, xmm15, xmm6
    vpxorq       xmm31, xmm15, xmm1
    vpunpcklqdq  xmm1, xmm26, xmm28
    vpunpckhqdq  xmm26, xmm26, xmm28
    vpxorq       xmm28, xmm8, xmm9
    vpunpcklqdq  xmm5, xmm31, xmm30
    vpternlogq   xmm17, xmm26, xmm29, 150
    vpxorq       xmm26, xmm1, xmm26
    vpxorq       xmm29, xmm8, xmm2
    vpunpckhqdq  xmm30, xmm31, xmm30
    vpaddq       xmm31, xmm17, xmm17
    vpternlogq   xmm26, xmm25, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm19, xmm0, xmm3
    vpxorq       xmm25, xmm25, xmm31
    vpxorq       xmm31, xmm0, xmm4
    vpxorq       xmm17, xmm26, xmm17
    vpunpcklqdq  xmm26, xmm29, xmm28
    vpunpckhqdq  xmm28, xmm29, xmm28
    vpunpcklqdq  xmm29, xmm31, xmm19
    vpunpckhqdq  xmm19, xmm31, xmm19
    vpunpcklqdq  xmm31, xmm25, xmm17
    vpaddq       xmm28, xmm28, xmm28
    vpunpckhqdq  xmm17, xmm25, xmm17
    vpternlogq   xmm30, xmm19, xmm26, 150
    vpxorq       xmm19, xmm29, xmm19
    vpaddq       xmm25, xmm30, xmm30
    vpternlogq   xmm19, xmm5, xmm28, 150
    vpsrlq       xmm26, xmm30, 63
    vpxorq       xmm25, xmm5, xmm25
    vpxorq       xmm19, xmm19, xmm26
    vpunpcklqdq  xmm26, xmm25, xmm19
    vpunpckhqdq  xmm19, xmm25, xmm19
    vmovdqu64    xmm18, xmm16
    vmovdqu64    xmm16, xmm20
    vmovdqu64    xmm28, xmm31
    vmovdqu64    xmm20, xmm24
    vmovdqu64    xmm23, xmm26
    vmovdqu64    xmm22, [rsp + 512]                         // reload
    vmovdqu64    xmm24, [rsp + 528]                         // reload
    vmovdqu64    [rsp + 544], xmm21                         // spill
    vmovdqu64    xmm21, xmm19
    vmovdqu64    xmm19, [rsp + 544]                         // reload
    dec          rax
    jnz          22b
    // 50: store r
    vmovdqu64    [rdi], xmm18
    // 51: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    vmovdqu64    [rdi + 16], xmm16                          // 50
    add          rdx, 32
    // 50: store r
    vmovdqu64    [rdi + 32], xmm28
    vmovdqu64    [rdi + 48], xmm17
    vmovdqu64    [rdi + 64], xmm19
    vmovdqu64    [rdi + 80], xmm20
    vmovdqu64    [rdi + 96], xmm23
    vmovdqu64    [rdi + 112], xmm21
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 800]
    vmovaps      xmm7, [rsp + 816]
    vmovaps      xmm8, [rsp + 832]
    vmovaps      xmm9, [rsp + 848]
    vmovaps      xmm10, [rsp + 864]
    vmovaps      xmm11, [rsp + 880]
    vmovaps      xmm12, [rsp + 896]
    vmovaps      xmm13, [rsp + 912]
    vmovaps      xmm14, [rsp + 928]
    vmovaps      xmm15, [rsp + 944]
    add          rsp, 968
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 792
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
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_walk_c2:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_walk_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_walk_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_walk_c4:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_walk_c6:
    .quad 0x0000000000000000, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
