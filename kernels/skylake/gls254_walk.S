// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_skylake_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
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
// Cost     1690 instructions (250 vpclmulqdq) with loops counted once, 32 vector registers, 952
//          bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_walk _gharial_skylake_gls254_walk
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_walk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 1128
    .seh_stackalloc 1128
    vmovaps      [rsp + 960], xmm6
    .seh_savexmm xmm6, 960
    vmovaps      [rsp + 976], xmm7
    .seh_savexmm xmm7, 976
    vmovaps      [rsp + 992], xmm8
    .seh_savexmm xmm8, 992
    vmovaps      [rsp + 1008], xmm9
    .seh_savexmm xmm9, 1008
    vmovaps      [rsp + 1024], xmm10
    .seh_savexmm xmm10, 1024
    vmovaps      [rsp + 1040], xmm11
    .seh_savexmm xmm11, 1040
    vmovaps      [rsp + 1056], xmm12
    .seh_savexmm xmm12, 1056
    vmovaps      [rsp + 1072], xmm13
    .seh_savexmm xmm13, 1072
    vmovaps      [rsp + 1088], xmm14
    .seh_savexmm xmm14, 1088
    vmovaps      [rsp + 1104], xmm15
    .seh_savexmm xmm15, 1104
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 952
    .cfi_def_cfa_offset 960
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
    // 2: the top digit
    vpshufd      xmm16, xmm15, 255
    vmovdqu64    [rsp + 80], xmm21                          // 1
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_walk_c0]
    // 3: the top digit
    vpshufd      xmm17, xmm14, 255
    vmovdqu64    [rsp + 96], xmm22                          // 1
    vpsrad       xmm16, xmm16, 28                           // 2
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_walk_c0]
    vmovdqu64    [rsp + 112], xmm23                         // 1
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm18, xmm16
    vpsrad       xmm17, xmm17, 28                           // 3
    vmovdqu64    [rsp + 128], xmm24                         // 1
    vpaddd       xmm18, xmm18, [rip + .Lskylake_gls254_walk_c1]
    vpabsd       xmm19, xmm17
    vmovdqu64    [rsp + 144], xmm25                         // 1
    vpslld       xmm20, xmm18, 31
    vpaddd       xmm19, xmm19, [rip + .Lskylake_gls254_walk_c1]
    vpslld       xmm21, xmm18, 30
    vmovdqu64    [rsp + 160], xmm26                         // 1
    vpsrad       xmm20, xmm20, 31
    vpslld       xmm22, xmm18, 29
    vpsrad       xmm21, xmm21, 31
    vmovdqu64    [rsp + 176], xmm27                         // 1
    vpsrad       xmm22, xmm22, 31
    vmovdqu64    [rsp + 192], xmm28                         // 1
    vpsrad       xmm18, xmm18, 31
    vmovdqu64    [rsp + 208], xmm29                         // 1
    vmovdqu64    [rsp + 224], xmm30                         // 1
    vpslld       xmm23, xmm19, 31
    vmovdqu64    [rsp + 240], xmm31                         // 1
    vpsrad       xmm23, xmm23, 31
    // 1: copy the table to the stack
    vmovdqu      [rsp + 256], xmm0
    vmovdqu      [rsp + 272], xmm1
    vmovdqu      [rsp + 288], xmm2
    vmovdqu      [rsp + 304], xmm3
    vmovdqu      [rsp + 320], xmm4
    vmovdqu      [rsp + 336], xmm5
    vmovdqu      [rsp + 352], xmm6
    vpslld       xmm24, xmm19, 30                           // 4
    vmovdqu      [rsp + 368], xmm7
    vpsrad       xmm24, xmm24, 31                           // 4
    vmovdqu      [rsp + 384], xmm8
    vmovdqu      [rsp + 400], xmm9
    vmovdqu      [rsp + 416], xmm10
    vmovdqu      [rsp + 432], xmm11
    vmovdqu      [rsp + 448], xmm12
    vmovdqu      [rsp + 464], xmm13
    vmovdqu64    xmm25, [rsp + 528]                         // reload
    vmovdqu64    [rsp + 480], xmm25
    vmovdqu64    xmm25, [rsp + 512]                         // reload
    vmovdqu64    [rsp + 496], xmm25
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    xmm25, [rsp]
    vpxorq       xmm26, xmm25, [rsp + 64]
    vmovdqu64    xmm27, [rsp + 16]
    vpxorq       xmm28, xmm27, [rsp + 80]
    vmovdqu64    xmm29, [rsp + 32]
    vpxorq       xmm30, xmm29, [rsp + 96]
    vmovdqu64    xmm31, [rsp + 48]
    vpxorq       xmm0, xmm31, [rsp + 112]
    vmovdqu64    xmm1, xmm25
    vpternlogq   xmm1, xmm20, xmm26, 120
    vmovdqu64    xmm2, xmm27
    vpternlogq   xmm2, xmm20, xmm28, 120
    vmovdqu64    xmm3, xmm29
    vpternlogq   xmm3, xmm20, xmm30, 120
    vmovdqu64    xmm4, xmm31
    vpternlogq   xmm4, xmm20, xmm0, 120
    vmovdqu      xmm5, [rsp + 128]
    vpxor        xmm6, xmm5, [rsp + 192]
    vmovdqu      xmm7, [rsp + 144]
    vpxor        xmm8, xmm7, [rsp + 208]
    vmovdqu      xmm9, [rsp + 160]
    vpxor        xmm10, xmm9, [rsp + 224]
    vmovdqu      xmm11, [rsp + 176]
    vpxor        xmm12, xmm11, [rsp + 240]
    vmovdqu      xmm13, xmm5
    vpternlogq   xmm13, xmm20, xmm6, 120
    vmovdqu      [rsp + 512], xmm15                         // spill
    vmovdqu      xmm15, xmm7
    vpternlogq   xmm15, xmm20, xmm8, 120
    vmovdqu      [rsp + 528], xmm14                         // spill
    vmovdqu      xmm14, xmm9
    vpternlogq   xmm14, xmm20, xmm10, 120
    vmovdqu64    [rsp + 544], xmm17                         // spill
    vmovdqu64    xmm17, xmm11
    vpternlogq   xmm17, xmm20, xmm12, 120
    vpternlogq   xmm1, xmm21, xmm13, 184
    vpternlogq   xmm2, xmm21, xmm15, 184
    vpternlogq   xmm3, xmm21, xmm14, 184
    vpternlogq   xmm4, xmm21, xmm17, 184
    vmovdqu64    xmm17, [rsp + 256]
    vpxorq       xmm13, xmm17, [rsp + 320]
    vpternlogq   xmm25, xmm23, xmm26, 120
    vpternlogq   xmm27, xmm23, xmm28, 120
    vpternlogq   xmm29, xmm23, xmm30, 120
    vmovdqu64    xmm26, xmm17
    vpternlogq   xmm26, xmm20, xmm13, 120
    vmovdqu64    xmm28, [rsp + 272]
    vpxorq       xmm30, xmm28, [rsp + 336]
    vpternlogq   xmm31, xmm23, xmm0, 120
    vpternlogq   xmm5, xmm23, xmm6, 120
    vpternlogq   xmm7, xmm23, xmm8, 120
    vmovdqu64    xmm0, xmm28
    vpternlogq   xmm0, xmm20, xmm30, 120
    vmovdqu      xmm6, [rsp + 288]
    vpxor        xmm8, xmm6, [rsp + 352]
    vpternlogq   xmm9, xmm23, xmm10, 120
    vpternlogq   xmm11, xmm23, xmm12, 120
    vpternlogq   xmm25, xmm24, xmm5, 184
    vmovdqu      xmm5, xmm6
    vpternlogq   xmm5, xmm20, xmm8, 120
    vmovdqu      xmm10, [rsp + 304]
    vpxor        xmm12, xmm10, [rsp + 368]
    vpternlogq   xmm27, xmm24, xmm7, 184
    vpternlogq   xmm29, xmm24, xmm9, 184
    vpternlogq   xmm31, xmm24, xmm11, 184
    vmovdqu      xmm7, xmm10
    vpternlogq   xmm7, xmm20, xmm12, 120
    vmovdqu      xmm9, [rsp + 384]
    vpxor        xmm11, xmm9, [rsp + 448]
    vpternlogq   xmm17, xmm23, xmm13, 120
    vpternlogq   xmm28, xmm23, xmm30, 120
    vpternlogq   xmm6, xmm23, xmm8, 120
    vmovdqu64    xmm30, xmm9
    vpternlogq   xmm30, xmm20, xmm11, 120
    vmovdqu      xmm8, [rsp + 400]
    vpxor        xmm13, xmm8, [rsp + 464]
    vpternlogq   xmm10, xmm23, xmm12, 120
    vpternlogq   xmm9, xmm23, xmm11, 120
    vpternlogq   xmm26, xmm21, xmm30, 184
    vmovdqu64    xmm30, xmm8
    vpternlogq   xmm30, xmm20, xmm13, 120
    vmovdqu      xmm11, [rsp + 416]
    vpxor        xmm12, xmm11, [rsp + 480]
    vpternlogq   xmm8, xmm23, xmm13, 120
    vpternlogq   xmm1, xmm22, xmm26, 184
    vpternlogq   xmm0, xmm21, xmm30, 184
    vmovdqu64    xmm26, xmm11
    vpternlogq   xmm26, xmm20, xmm12, 120
    vmovdqu64    xmm30, [rsp + 432]
    vpxorq       xmm13, xmm30, [rsp + 496]
    vpandnq      xmm1, xmm18, xmm1
    vpternlogq   xmm2, xmm22, xmm0, 184
    vpternlogq   xmm5, xmm21, xmm26, 184
    vpternlogq   xmm20, xmm30, xmm13, 108
    vpternlogq   xmm11, xmm23, xmm12, 120
    vpandnq      xmm0, xmm18, xmm2
    vpternlogq   xmm3, xmm22, xmm5, 184
    vpternlogq   xmm7, xmm21, xmm20, 184
    vpternlogq   xmm30, xmm23, xmm13, 120
    vpternlogq   xmm17, xmm24, xmm9, 184
    vpternlogq   xmm28, xmm24, xmm8, 184
    vpternlogq   xmm4, xmm22, xmm7, 184
    vpternlogq   xmm6, xmm24, xmm11, 184
    vpternlogq   xmm10, xmm24, xmm30, 184
    vpslld       xmm20, xmm19, 29
    vpsrad       xmm19, xmm19, 31
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpandq       xmm2, xmm18, [rip + .Lskylake_gls254_walk_c2]
    vpsrad       xmm16, xmm16, 31
    vpsrad       xmm20, xmm20, 31                           // 4
    vpandq       xmm21, xmm19, [rip + .Lskylake_gls254_walk_c2]
    vpternlogq   xmm2, xmm18, xmm3, 210
    vpandq       xmm3, xmm0, xmm16
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   xmm25, xmm20, xmm17, 184
    vpternlogq   xmm27, xmm20, xmm28, 184
    vpternlogq   xmm29, xmm20, xmm6, 184
    vpternlogq   xmm31, xmm20, xmm10, 184
    vpandnq      xmm17, xmm19, xmm25
    vpandnq      xmm5, xmm19, xmm27
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   xmm2, xmm1, xmm16, 120
    vpternlogq   xmm3, xmm18, xmm4, 210
    vpternlogq   xmm21, xmm19, xmm29, 210
    vmovdqu64    xmm16, [rsp + 544]                         // reload
    vpsrad       xmm16, xmm16, 31
    // 6: x = conj(p.x)
    vpxorq       xmm4, xmm17, xmm5
    // 7: xx = p.x*q.x
    vpblendd     xmm6, xmm0, xmm5, 204
    vshufps      xmm18, xmm0, xmm5, 78
    vpandq       xmm20, xmm5, xmm16                         // 5
    vpternlogq   xmm21, xmm17, xmm16, 120                   // 5
    // 8: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm7, xmm4, xmm5
    vpblendd     xmm8, xmm1, xmm4, 204                      // 7
    vpternlogq   xmm20, xmm19, xmm31, 210                   // 5
    vshufps      xmm16, xmm1, xmm4, 78                      // 7
    vpxorq       xmm6, xmm6, xmm18                          // 7
    vpxor        xmm9, xmm1, xmm0                           // 7
    vmovdqu      xmm10, xmm7
    vpternlogq   xmm10, xmm21, xmm20, 150
    vpxorq       xmm11, xmm20, xmm4
    // 7: xx = p.x*q.x
    vpxorq       xmm8, xmm8, xmm16
    vpclmulqdq   xmm12, xmm1, xmm4, 0
    vpxor        xmm13, xmm8, xmm6
    vpclmulqdq   xmm14, xmm0, xmm5, 0
    vpclmulqdq   xmm15, xmm9, xmm7, 0
    vmovdqu      [rsp + 544], xmm3                          // spill
    vpclmulqdq   xmm3, xmm1, xmm4, 17
    vmovdqu      [rsp + 560], xmm4                          // spill
    vpclmulqdq   xmm4, xmm0, xmm5, 17
    vpclmulqdq   xmm7, xmm9, xmm7, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm16, xmm12, xmm14
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxorq       xmm17, xmm12, xmm15
    // 9: ss = p.s*q.s
    vpblendd     xmm12, xmm2, xmm10, 204
    vshufps      xmm18, xmm2, xmm10, 78
    vmovdqu      xmm13, [rsp + 544]                         // reload
    vpblendd     xmm14, xmm13, xmm11, 204
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 7
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 7
    vpxorq       xmm12, xmm12, xmm18
    vpxorq       xmm17, xmm3, xmm4                          // 7
    vshufps      xmm18, xmm13, xmm11, 78
    vpxor        xmm4, xmm2, xmm13
    vpxor        xmm15, xmm10, xmm11
    vpxorq       xmm20, xmm3, xmm7                          // 7
    vpxorq       xmm3, xmm14, xmm18
    vpclmulqdq   xmm7, xmm2, xmm10, 0
    vpunpcklqdq  xmm18, xmm17, xmm20                        // 7
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 7
    vpxorq       xmm20, xmm8, xmm6                          // 7
    vpxor        xmm6, xmm12, xmm3
    vpclmulqdq   xmm14, xmm13, xmm11, 0
    vpxorq       xmm21, xmm8, xmm9                          // 7
    vpaddq       xmm17, xmm17, xmm17                        // 7
    vpclmulqdq   xmm8, xmm4, xmm15, 0
    vpunpcklqdq  xmm22, xmm20, xmm21                        // 7
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 7
    vpclmulqdq   xmm9, xmm2, xmm10, 17
    vpternlogq   xmm16, xmm20, xmm18, 150                   // 7
    vpxorq       xmm18, xmm22, xmm20                        // 7
    vmovdqu      [rsp + 576], xmm5                          // spill
    vpclmulqdq   xmm5, xmm13, xmm11, 17
    vpternlogq   xmm18, xmm19, xmm17, 150                   // 7
    vpaddq       xmm17, xmm16, xmm16                        // 7
    vpsrlq       xmm16, xmm16, 63                           // 7
    vpclmulqdq   xmm4, xmm4, xmm15, 17
    vpxorq       xmm17, xmm19, xmm17                        // 7
    vpxorq       xmm16, xmm18, xmm16                        // 7
    vpxorq       xmm18, xmm7, xmm14
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm19, xmm7, xmm8
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm9, xmm5
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 10: f = B*xx^2
    vpsrlq       xmm19, xmm16, 32
    // 11: e = (u + 1)*xx
    vpunpcklqdq  xmm22, xmm17, xmm16
    vpunpckhqdq  xmm23, xmm17, xmm16
    // 12: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm1, xmm2, xmm1
    vpxorq       xmm2, xmm16, xmm19                         // 10
    vpxorq       xmm16, xmm9, xmm4                          // 9
    vpxorq       xmm19, xmm22, xmm23                        // 11
    vpxor        xmm0, xmm13, xmm0
    vpsllq       xmm23, xmm2, 32                            // 10
    vpunpcklqdq  xmm24, xmm21, xmm16                        // 9
    vpunpckhqdq  xmm16, xmm21, xmm16                        // 9
    vpclmulqdq   xmm4, xmm2, xmm2, 0                        // 10
    vpaddq       xmm16, xmm16, xmm16                        // 9
    vpxorq       xmm5, xmm17, xmm23                         // 10
    vpxorq       xmm17, xmm12, xmm3                         // 9
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 10
    vpxorq       xmm21, xmm12, xmm6                         // 9
    vpclmulqdq   xmm3, xmm5, xmm5, 0                        // 10
    vpunpcklqdq  xmm23, xmm17, xmm21                        // 9
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 9
    vpclmulqdq   xmm5, xmm5, xmm5, 17                       // 10
    vpternlogq   xmm18, xmm17, xmm24, 150                   // 9
    vpxorq       xmm17, xmm23, xmm17                        // 9
    vpxor        xmm6, xmm10, [rsp + 560]
    vpxor        xmm7, xmm11, [rsp + 576]
    vpaddq       xmm21, xmm18, xmm18                        // 9
    vpternlogq   xmm17, xmm20, xmm16, 150                   // 9
    vpsrlq       xmm16, xmm18, 63                           // 9
    vpaddq       xmm18, xmm4, xmm4                          // 10
    vpxorq       xmm20, xmm20, xmm21                        // 9
    vpblendd     xmm4, xmm1, xmm6, 204
    vpxorq       xmm16, xmm17, xmm16                        // 9
    vshufps      xmm17, xmm1, xmm6, 78
    vpblendd     xmm8, xmm0, xmm7, 204
    vpaddq       xmm21, xmm2, xmm2                          // 10
    vshufps      xmm23, xmm0, xmm7, 78
    vpxorq       xmm2, xmm4, xmm17
    vpxor        xmm4, xmm1, xmm0
    vpxor        xmm9, xmm6, xmm7
    vpxorq       xmm8, xmm8, xmm23
    vpclmulqdq   xmm10, xmm1, xmm6, 0
    vpxor        xmm11, xmm2, xmm8
    vpxorq       xmm17, xmm5, xmm21                         // 10
    vpclmulqdq   xmm5, xmm0, xmm7, 0
    vpternlogq   xmm3, xmm17, xmm18, 150                    // 10
    vpclmulqdq   xmm12, xmm4, xmm9, 0
    vpunpcklqdq  xmm18, xmm3, xmm17                         // 10
    vpunpckhqdq  xmm17, xmm3, xmm17                         // 10
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    // 10: f = B*xx^2
    vpsrlq       xmm21, xmm17, 37
    vpsllq       xmm23, xmm18, 27
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm25, xmm18, 37
    vpaddq       xmm3, xmm21, xmm21
    vpclmulqdq   xmm0, xmm0, xmm7, 17                       // 12
    vpternlogq   xmm3, xmm18, xmm23, 150
    vpxorq       xmm6, xmm25, xmm21
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // 12
    vpternlogq   xmm6, xmm17, xmm24, 150
    // 12: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       xmm17, xmm10, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm18, xmm10, xmm12
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    // 13: z = f + B
    vpxor        xmm8, xmm3, [rip + .Lskylake_gls254_walk_c2]
    vpxorq       xmm18, xmm1, xmm0                          // 12
    // 14: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxor        xmm0, xmm3, xmm6
    vpxorq       xmm22, xmm20, xmm23
    vpxorq       xmm24, xmm1, xmm4                          // 12
    vpxorq       xmm25, xmm16, xmm19
    vpsllq       xmm26, xmm22, 27
    vpunpcklqdq  xmm27, xmm18, xmm24                        // 12
    vpunpckhqdq  xmm18, xmm18, xmm24                        // 12
    vpsrlq       xmm24, xmm25, 37
    vpsllq       xmm28, xmm25, 27
    vpsrlq       xmm29, xmm22, 37
    vpaddq       xmm18, xmm18, xmm18                        // 12
    vpaddq       xmm30, xmm24, xmm24
    vpxorq       xmm31, xmm2, xmm5                          // 12
    vpxorq       xmm24, xmm29, xmm24
    // 15: extended.t = x*z
    vpxor        xmm1, xmm8, xmm6
    vpternlogq   xmm30, xmm22, xmm26, 150                   // 14
    vpxorq       xmm22, xmm2, xmm7                          // 12
    vpternlogq   xmm24, xmm25, xmm28, 150                   // 14
    // 12: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm25, xmm31, xmm22
    vpunpckhqdq  xmm22, xmm31, xmm22
    vpternlogq   xmm17, xmm22, xmm27, 150
    vpxorq       xmm22, xmm25, xmm22
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm21, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm18, xmm21, xmm25
    vpxorq       xmm17, xmm22, xmm17
    // 16: x = d + ss
    vpxorq       xmm2, xmm18, xmm20
    vpxorq       xmm4, xmm18, xmm23                         // 14
    vpxorq       xmm5, xmm17, xmm16
    vpxorq       xmm7, xmm17, xmm19                         // 14
    vpblendd     xmm9, xmm2, xmm8, 204                      // 15
    // 14: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm10, xmm4, xmm3, 204
    vshufps      xmm16, xmm4, xmm3, 78
    vpblendd     xmm11, xmm7, xmm6, 204
    vshufps      xmm17, xmm7, xmm6, 78
    vpxor        xmm12, xmm4, xmm7
    vpxorq       xmm10, xmm10, xmm16
    vpclmulqdq   xmm13, xmm4, xmm3, 0
    vpxorq       xmm11, xmm11, xmm17
    vpclmulqdq   xmm3, xmm4, xmm3, 17
    vpxor        xmm4, xmm10, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm14, xmm7, xmm6, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm15, xmm12, xmm0, 0
    vpclmulqdq   xmm0, xmm12, xmm0, 17
    vpxorq       xmm16, xmm13, xmm3
    vpclmulqdq   xmm3, xmm4, xmm4, 16
    vpxorq       xmm17, xmm13, xmm10
    vshufps      xmm18, xmm2, xmm8, 78                      // 15
    vpblendd     xmm4, xmm5, xmm6, 204                      // 15
    vshufps      xmm19, xmm5, xmm6, 78                      // 15
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm9, xmm9, xmm18                          // 15
    vpxorq       xmm17, xmm14, xmm7
    vpxorq       xmm4, xmm4, xmm19                          // 15
    vpxor        xmm7, xmm2, xmm5                           // 15
    vpclmulqdq   xmm10, xmm2, xmm8, 0                       // 15
    vpxorq       xmm18, xmm14, xmm11
    vpxor        xmm11, xmm9, xmm4                          // 15
    vpclmulqdq   xmm12, xmm2, xmm8, 17                      // 15
    vpxorq       xmm19, xmm15, xmm0
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm0, xmm9, xmm9, 16                       // 15
    vpxorq       xmm18, xmm15, xmm3
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm3, xmm5, xmm6, 0                        // 15
    vpunpcklqdq  xmm22, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpclmulqdq   xmm9, xmm5, xmm6, 17                       // 15
    vpternlogq   xmm16, xmm18, xmm21, 150
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 15
    vpternlogq   xmm18, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm10, xmm12                        // 15
    vpclmulqdq   xmm12, xmm7, xmm1, 0                       // 15
    vpternlogq   xmm30, xmm20, xmm17, 150
    vpternlogq   xmm24, xmm18, xmm16, 150
    // 15: extended.t = x*z
    vpxorq       xmm16, xmm10, xmm0
    vpclmulqdq   xmm0, xmm7, xmm1, 17
    vpclmulqdq   xmm1, xmm11, xmm11, 16
    vpxorq       xmm17, xmm3, xmm9
    vpunpcklqdq  xmm18, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpunpcklqdq  xmm19, xmm2, xmm5
    vpunpckhqdq  xmm20, xmm2, xmm5
    vpxorq       xmm21, xmm3, xmm4
    vpunpcklqdq  xmm22, xmm30, xmm24
    vpunpckhqdq  xmm23, xmm30, xmm24
    vpunpcklqdq  xmm24, xmm8, xmm6
    vpunpcklqdq  xmm25, xmm17, xmm21
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpunpckhqdq  xmm21, xmm8, xmm6
    mov          eax, 31
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm26, xmm12, xmm0
    vpxorq       xmm27, xmm12, xmm1
    vpunpcklqdq  xmm28, xmm26, xmm27
    vpunpckhqdq  xmm26, xmm26, xmm27
    vpternlogq   xmm16, xmm26, xmm25, 150
    vpxorq       xmm25, xmm28, xmm26
    vpaddq       xmm26, xmm16, xmm16
    vpternlogq   xmm25, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm26
    vpxorq       xmm16, xmm25, xmm16
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    xmm17, [rsp + 512]                         // reload
    vmovdqu64    xmm25, [rsp + 528]                         // reload
22:
    // 17: move the other digits up
    vpsllq       xmm26, xmm17, 4
    vpsrlq       xmm17, xmm17, 60
    // 18: move the other digits up
    vpsllq       xmm27, xmm25, 4
    vpsrlq       xmm25, xmm25, 60
    // 19: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm24, xmm19, xmm24
    vmovdqu64    xmm28, [rip + .Lskylake_gls254_walk_c3]    // 17
    vpunpcklqdq  xmm17, xmm28, xmm17                        // 17
    vpxorq       xmm21, xmm20, xmm21
    vpunpcklqdq  xmm25, xmm28, xmm25                        // 18
    vpunpcklqdq  xmm29, xmm19, xmm20
    vporq        xmm17, xmm26, xmm17                        // 17
    vpunpcklqdq  xmm26, xmm24, xmm21
    vporq        xmm25, xmm27, xmm25                        // 18
    vpunpckhqdq  xmm21, xmm24, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm20
    // 20: y = b_x2 + (p.s + u*p.t)
    vpxorq       xmm20, xmm22, xmm16
    vpternlogq   xmm23, xmm18, xmm16, 150
    vpsrlq       xmm22, xmm21, 32                           // 19
    vpsrlq       xmm24, xmm19, 32                           // 19
    // 21: z, x = p.t^2, d^2
    vpunpcklqdq  xmm27, xmm18, xmm16
    vpunpcklqdq  xmm30, xmm20, xmm23                        // 20
    vpxorq       xmm0, xmm21, xmm22                         // 19
    vpxorq       xmm1, xmm19, xmm24                         // 19
    vpunpckhqdq  xmm19, xmm20, xmm23                        // 20
    vpunpckhqdq  xmm16, xmm18, xmm16
    // 19: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsllq       xmm18, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm26, xmm18
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpsllq       xmm18, xmm1, 32
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpxorq       xmm6, xmm29, xmm18
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm18, xmm2, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    vpaddq       xmm20, xmm0, xmm0
    vpsrlq       xmm21, xmm16, 32                           // 21
    mov          r10d, 3
    vpxorq       xmm20, xmm3, xmm20
    vpxorq       xmm0, xmm16, xmm21                         // 21
    vpternlogq   xmm4, xmm20, xmm18, 150
    vpaddq       xmm18, xmm5, xmm5
    vpsllq       xmm21, xmm0, 32                            // 21
    vpclmulqdq   xmm3, xmm0, xmm0, 0                        // 21
    vpunpcklqdq  xmm22, xmm4, xmm20
    vpunpckhqdq  xmm20, xmm4, xmm20
    vpaddq       xmm23, xmm1, xmm1
    vpxorq       xmm1, xmm27, xmm21                         // 21
    vpsllq       xmm21, xmm22, 27
    vpsrlq       xmm24, xmm20, 37
    vpsllq       xmm26, xmm20, 27
    vpsrlq       xmm29, xmm22, 37
    vpxorq       xmm23, xmm2, xmm23
    vpaddq       xmm31, xmm24, xmm24
    vpclmulqdq   xmm2, xmm1, xmm1, 0                        // 21
    vpternlogq   xmm31, xmm22, xmm21, 150
    vpxorq       xmm21, xmm29, xmm24
    vpternlogq   xmm7, xmm23, xmm18, 150
    vpclmulqdq   xmm1, xmm1, xmm1, 17                       // 21
    vpternlogq   xmm21, xmm20, xmm26, 150
    vpunpcklqdq  xmm18, xmm7, xmm23
    vpunpckhqdq  xmm20, xmm7, xmm23
    vpaddq       xmm22, xmm3, xmm3                          // 21
    vpclmulqdq   xmm0, xmm0, xmm0, 17                       // 21
    vpsrlq       xmm23, xmm20, 37
    vpsllq       xmm24, xmm18, 27
    vpsllq       xmm26, xmm20, 27
    vpsrlq       xmm29, xmm18, 37
    vpaddq       xmm3, xmm23, xmm23
    vpsrlq       xmm4, xmm21, 32                            // 21
    vpxorq       xmm23, xmm29, xmm23
    vpternlogq   xmm3, xmm18, xmm24, 150
    vpxorq       xmm4, xmm21, xmm4                          // 21
    vpternlogq   xmm23, xmm20, xmm26, 150
    vpxorq       xmm18, xmm3, xmm30                         // 20
    vpsllq       xmm20, xmm4, 32                            // 21
    vpclmulqdq   xmm3, xmm4, xmm4, 0                        // 21
    vpxorq       xmm19, xmm23, xmm19                        // 20
    // 21: z, x = p.t^2, d^2
    vpxorq       xmm5, xmm31, xmm20
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpaddq       xmm20, xmm0, xmm0
    vpclmulqdq   xmm0, xmm5, xmm5, 0
    vpxorq       xmm20, xmm1, xmm20
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpternlogq   xmm2, xmm20, xmm22, 150
    // 22: pair y with x, and y + d + T with z
    vpternlogq   xmm27, xmm18, xmm31, 150
    vpternlogq   xmm16, xmm19, xmm21, 150
    // 21: z, x = p.t^2, d^2
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm27, xmm16
    vpunpckhqdq  xmm16, xmm27, xmm16
    vpaddq       xmm22, xmm3, xmm3
    vpaddq       xmm23, xmm4, xmm4
    vpxorq       xmm23, xmm1, xmm23
    vpternlogq   xmm0, xmm23, xmm22, 150
    vmovdqu64    xmm1, xmm21
    vmovdqu64    xmm3, xmm18
    vmovdqu64    xmm4, xmm23
    vmovdqu64    xmm5, xmm19
    vmovdqu64    xmm6, xmm16
    vmovdqu64    xmm7, xmm20
23:
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm1, xmm5, 204
    vshufps      xmm16, xmm1, xmm5, 78
    vpblendd     xmm9, xmm3, xmm6, 204
    vshufps      xmm18, xmm3, xmm6, 78
    vpxor        xmm10, xmm1, xmm3
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm11, xmm5, xmm6
    vpxorq       xmm9, xmm9, xmm18
    vpclmulqdq   xmm12, xmm1, xmm5, 0
    vpxor        xmm13, xmm8, xmm9
    vpclmulqdq   xmm14, xmm3, xmm6, 0
    vpclmulqdq   xmm15, xmm10, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpclmulqdq   xmm5, xmm10, xmm11, 17
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxorq       xmm16, xmm12, xmm14
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxorq       xmm18, xmm12, xmm15
    vpblendd     xmm10, xmm0, xmm2, 204
    vshufps      xmm19, xmm0, xmm2, 78
    vpblendd     xmm11, xmm4, xmm7, 204
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    vpxorq       xmm10, xmm10, xmm19
    vpxorq       xmm18, xmm1, xmm3
    vshufps      xmm19, xmm4, xmm7, 78
    vpxor        xmm3, xmm0, xmm4
    vpxor        xmm12, xmm2, xmm7
    vpxorq       xmm21, xmm1, xmm5
    vpxorq       xmm1, xmm11, xmm19
    vpclmulqdq   xmm5, xmm0, xmm2, 0
    vpunpcklqdq  xmm19, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpxorq       xmm21, xmm6, xmm8
    vpxor        xmm8, xmm10, xmm1
    vpclmulqdq   xmm11, xmm4, xmm7, 0
    vpxorq       xmm22, xmm6, xmm9
    vpaddq       xmm18, xmm18, xmm18
    vpclmulqdq   xmm6, xmm3, xmm12, 0
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpclmulqdq   xmm9, xmm0, xmm2, 17
    vpternlogq   xmm16, xmm21, xmm19, 150
    vpxorq       xmm19, xmm23, xmm21
    vpclmulqdq   xmm13, xmm4, xmm7, 17
    vpternlogq   xmm19, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vpxorq       xmm21, xmm5, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm22, xmm5, xmm6
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpunpcklqdq  xmm22, xmm2, xmm7
    vpxorq       xmm24, xmm9, xmm13
    vpunpckhqdq  xmm26, xmm2, xmm7
    vpunpcklqdq  xmm27, xmm7, xmm12
    vpsllq       xmm29, xmm22, 54
    vpsrlq       xmm30, xmm22, 10
    vpsrlq       xmm31, xmm26, 10
    vpsllq       xmm2, xmm26, 54
    vpxor        xmm3, xmm9, xmm3
    vpunpckhqdq  xmm6, xmm7, xmm12
    vpaddq       xmm7, xmm31, xmm31
    vpxorq       xmm30, xmm30, xmm31
    vpunpcklqdq  xmm31, xmm24, xmm3
    vpunpckhqdq  xmm24, xmm24, xmm3
    vpternlogq   xmm7, xmm22, xmm29, 150
    vpternlogq   xmm30, xmm26, xmm2, 150
    // 24: d = (B*z + x)^2
    vpsrlq       xmm29, xmm26, 37
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       xmm24, xmm24, xmm24
    vpxor        xmm1, xmm10, xmm1
    vpxorq       xmm27, xmm7, xmm27
    vpxorq       xmm30, xmm30, xmm6
    vpsllq       xmm2, xmm22, 27                            // 24
    vpxor        xmm3, xmm10, xmm5
    vpternlogq   xmm27, xmm20, xmm18, 150
    vpternlogq   xmm30, xmm19, xmm16, 150
    vpaddq       xmm16, xmm29, xmm29                        // 24
    vpunpcklqdq  xmm18, xmm1, xmm3
    vpunpckhqdq  xmm19, xmm1, xmm3
    vpsllq       xmm20, xmm26, 27                           // 24
    vpternlogq   xmm16, xmm22, xmm2, 150                    // 24
    vpsrlq       xmm22, xmm22, 37                           // 24
    vpternlogq   xmm21, xmm19, xmm31, 150
    vpxorq       xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm0, xmm4                          // 24
    vpxorq       xmm22, xmm22, xmm29                        // 24
    vpaddq       xmm29, xmm21, xmm21
    vpternlogq   xmm18, xmm23, xmm24, 150
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm22, xmm26, xmm20, 150                   // 24
    vpxorq       xmm20, xmm23, xmm29
    vpunpckhqdq  xmm23, xmm0, xmm4                          // 24
    vpxorq       xmm18, xmm18, xmm21
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm21, xmm30, 32
    vpxorq       xmm22, xmm22, xmm23                        // 24
    vpsrlq       xmm23, xmm18, 32
    vpxorq       xmm0, xmm30, xmm21
    vpunpcklqdq  xmm21, xmm20, xmm18
    vpsrlq       xmm24, xmm22, 32                           // 24
    vpxorq       xmm1, xmm18, xmm23
    vpsllq       xmm23, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm22, xmm24                         // 24
    vpxorq       xmm4, xmm27, xmm23
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    // 24: d = (B*z + x)^2
    vpsllq       xmm5, xmm3, 32
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpternlogq   xmm5, xmm16, xmm19, 150
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    vpaddq       xmm16, xmm2, xmm2
    vpclmulqdq   xmm2, xmm4, xmm4, 17
    vpaddq       xmm19, xmm0, xmm0
    vpsllq       xmm22, xmm1, 32
    vpaddq       xmm23, xmm6, xmm6                          // 24
    vpclmulqdq   xmm0, xmm1, xmm1, 0
    vpaddq       xmm24, xmm3, xmm3                          // 24
    vpxorq       xmm3, xmm20, xmm22
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpxorq       xmm22, xmm5, xmm24                         // 24
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpternlogq   xmm7, xmm22, xmm23, 150                    // 24
    vpunpckhqdq  xmm18, xmm20, xmm18
    vpxorq       xmm19, xmm2, xmm19
    vpunpcklqdq  xmm20, xmm7, xmm22
    vpxorq       xmm23, xmm21, xmm18
    vpternlogq   xmm8, xmm19, xmm16, 150
    vpxorq       xmm16, xmm19, xmm21
    vpunpckhqdq  xmm21, xmm7, xmm22
    vpaddq       xmm24, xmm0, xmm0
    vpxorq       xmm26, xmm8, xmm23
    vpternlogq   xmm8, xmm18, xmm7, 150
    vpsrlq       xmm18, xmm21, 32
    vpternlogq   xmm19, xmm23, xmm22, 150
    vpaddq       xmm22, xmm1, xmm1
    vpxorq       xmm0, xmm21, xmm18
    vpsllq       xmm18, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm7, xmm3, xmm22
    vpxorq       xmm2, xmm20, xmm18
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm4, xmm7, xmm24, 150
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm18, xmm1, xmm1
    vpaddq       xmm20, xmm0, xmm0
    vpxorq       xmm20, xmm2, xmm20
    vpternlogq   xmm3, xmm20, xmm18, 150
    vmovdqu64    xmm1, xmm26
    vmovdqu      xmm0, xmm3
    vmovdqu64    xmm3, xmm16
    vmovdqu      xmm5, xmm8
    vmovdqu64    xmm6, xmm19
    vmovdqu      xmm2, xmm4
    vmovdqu64    xmm4, xmm20
    dec          r10
    jnz          23b
    // 26: bz = B*z
    vpunpcklqdq  xmm16, xmm2, xmm7
    vpunpckhqdq  xmm18, xmm2, xmm7
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm1, xmm5, 204
    vshufps      xmm19, xmm1, xmm5, 78
    // 26: bz = B*z
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm16, 37
    vpxorq       xmm8, xmm8, xmm19                          // 27
    vpaddq       xmm9, xmm21, xmm21
    vpblendd     xmm10, xmm3, xmm6, 204                     // 27
    vpxorq       xmm11, xmm23, xmm21
    vshufps      xmm19, xmm3, xmm6, 78                      // 27
    vpternlogq   xmm9, xmm16, xmm20, 150
    vpxor        xmm12, xmm1, xmm3                          // 27
    vpternlogq   xmm11, xmm18, xmm22, 150
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm10, xmm10, xmm19
    vpxor        xmm13, xmm5, xmm6
    vpclmulqdq   xmm14, xmm1, xmm5, 0
    vpxor        xmm15, xmm8, xmm10
    vmovdqu      [rsp + 512], xmm2                          // spill
    vpclmulqdq   xmm2, xmm3, xmm6, 0
    vmovdqu      [rsp + 528], xmm7                          // spill
    vpclmulqdq   xmm7, xmm12, xmm13, 0
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpclmulqdq   xmm5, xmm12, xmm13, 17
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpxorq       xmm19, xmm14, xmm2
    vpclmulqdq   xmm2, xmm15, xmm15, 16
    vpxorq       xmm20, xmm14, xmm7
    vpblendd     xmm7, xmm0, xmm9, 204
    vshufps      xmm21, xmm0, xmm9, 78
    vpblendd     xmm10, xmm4, xmm11, 204
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm7, xmm7, xmm21
    vpxorq       xmm20, xmm1, xmm3
    vshufps      xmm21, xmm4, xmm11, 78
    vpxor        xmm3, xmm0, xmm4
    vpxor        xmm12, xmm9, xmm11
    vpxorq       xmm23, xmm1, xmm5
    vpxorq       xmm1, xmm10, xmm21
    vpclmulqdq   xmm5, xmm0, xmm9, 0
    vpunpcklqdq  xmm21, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm6, xmm8
    vpxor        xmm8, xmm7, xmm1
    vpclmulqdq   xmm10, xmm4, xmm9, 16
    vpxorq       xmm24, xmm6, xmm2
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm2, xmm3, xmm7, 16
    vpunpcklqdq  xmm26, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpclmulqdq   xmm6, xmm0, xmm11, 1
    vpternlogq   xmm19, xmm23, xmm21, 150
    vpxorq       xmm21, xmm26, xmm23
    vpclmulqdq   xmm13, xmm4, xmm11, 17
    vpternlogq   xmm21, xmm22, xmm20, 150
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm14, xmm3, xmm1, 17
    vpxorq       xmm23, xmm5, xmm10
    vpclmulqdq   xmm7, xmm7, xmm12, 0
    vpxorq       xmm24, xmm5, xmm2
    vpclmulqdq   xmm1, xmm1, xmm12, 16
    vpclmulqdq   xmm2, xmm8, xmm8, 16
    vpunpcklqdq  xmm26, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpsrlq       xmm24, xmm18, 10
    vpxorq       xmm27, xmm6, xmm13
    vpsllq       xmm29, xmm16, 54
    vpsllq       xmm30, xmm18, 54
    vpaddq       xmm31, xmm24, xmm24
    vpsrlq       xmm5, xmm16, 10
    vmovdqu      xmm8, [rsp + 512]                          // reload
    vpxor        xmm8, xmm8, [rsp + 528]
    // 28: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm10, xmm0, xmm4
    // 27: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm6, xmm6, xmm14
    vpternlogq   xmm31, xmm16, xmm29, 150
    vpxorq       xmm16, xmm5, xmm24
    vmovdqu64    xmm24, [rsp + 528]                         // reload
    vpunpcklqdq  xmm29, xmm24, xmm8
    vpunpcklqdq  xmm5, xmm27, xmm6
    vpunpckhqdq  xmm27, xmm27, xmm6
    vpternlogq   xmm16, xmm18, xmm30, 150
    vpunpckhqdq  xmm18, xmm24, xmm8
    vpxorq       xmm24, xmm31, xmm29
    vpaddq       xmm27, xmm27, xmm27
    vpxorq       xmm29, xmm7, xmm1
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm24, xmm22, xmm20, 150
    vpunpckhqdq  xmm18, xmm0, xmm4                          // 28
    vpxorq       xmm20, xmm7, xmm2
    vpternlogq   xmm16, xmm21, xmm19, 150
    // 29: the top digit
    vpshufd      xmm19, xmm17, 255
    // 30: the top digit
    vpshufd      xmm21, xmm25, 255
    vpunpcklqdq  xmm22, xmm29, xmm20                        // 27
    vpunpckhqdq  xmm20, xmm29, xmm20                        // 27
    vpxorq       xmm16, xmm16, xmm18                        // 28
    vpxorq       xmm18, xmm19, [rip + .Lskylake_gls254_walk_c0] // 29
    vpxorq       xmm19, xmm21, [rip + .Lskylake_gls254_walk_c0]
    vpternlogq   xmm23, xmm20, xmm5, 150                    // 27
    vpxorq       xmm20, xmm22, xmm20                        // 27
    vpsrlq       xmm21, xmm16, 32                           // 28
    vpsrad       xmm18, xmm18, 28                           // 29
    vpaddq       xmm22, xmm23, xmm23                        // 27
    vpternlogq   xmm20, xmm26, xmm27, 150                   // 27
    vpsrlq       xmm23, xmm23, 63                           // 27
    vpxorq       xmm1, xmm16, xmm21                         // 28
    vpxorq       xmm2, xmm26, xmm22                         // 27
    vpsrad       xmm16, xmm19, 28
    vpxorq       xmm5, xmm20, xmm23                         // 27
    // 28: extended.s = B*(w + x)^2
    vpsllq       xmm6, xmm1, 32
    vpclmulqdq   xmm7, xmm1, xmm1, 0
    vpternlogq   xmm6, xmm24, xmm10, 150
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm8, xmm6, xmm6, 0
    vpclmulqdq   xmm6, xmm6, xmm6, 17
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm19, xmm18
    vpabsd       xmm20, xmm16
    vmovdqu64    xmm21, [rsp]
    vpxorq       xmm22, xmm21, [rsp + 64]
    vmovdqu64    xmm23, [rsp + 16]
    vpxorq       xmm24, xmm23, [rsp + 80]
    vpaddd       xmm19, xmm19, [rip + .Lskylake_gls254_walk_c1]
    vpaddd       xmm20, xmm20, [rip + .Lskylake_gls254_walk_c1]
    vmovdqu64    xmm26, [rsp + 32]
    vpxorq       xmm27, xmm26, [rsp + 96]
    vmovdqu64    xmm29, [rsp + 48]
    vpxorq       xmm30, xmm29, [rsp + 112]
    vpslld       xmm31, xmm19, 31
    vmovdqu      xmm10, [rsp + 128]
    vpxor        xmm13, xmm10, [rsp + 192]
    vmovdqu      xmm14, [rsp + 144]
    vpxor        xmm15, xmm14, [rsp + 208]
    vpaddq       xmm7, xmm7, xmm7                           // 28
    vpsrad       xmm31, xmm31, 31
    vpaddq       xmm1, xmm1, xmm1                           // 28
    vpxor        xmm1, xmm6, xmm1                           // 28
    vpternlogq   xmm8, xmm1, xmm7, 150                      // 28
    vmovdqu64    xmm6, xmm21
    vpternlogq   xmm6, xmm31, xmm22, 120
    // 28: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm7, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpsrlq       xmm8, xmm1, 37
    vpsllq       xmm28, xmm7, 27
    vmovdqu      [rsp + 512], xmm5                          // spill
    vpaddq       xmm5, xmm8, xmm8
    vpternlogq   xmm5, xmm7, xmm28, 150
    vpsllq       xmm28, xmm1, 27
    vpsrlq       xmm7, xmm7, 37
    vpxor        xmm7, xmm7, xmm8
    vpternlogq   xmm7, xmm1, xmm28, 150
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    xmm28, xmm23
    vpternlogq   xmm28, xmm31, xmm24, 120
    vmovdqu64    xmm1, xmm26
    vpternlogq   xmm1, xmm31, xmm27, 120
    vmovdqu64    xmm8, xmm29
    vpternlogq   xmm8, xmm31, xmm30, 120
    vmovdqu64    [rsp + 528], xmm17                         // spill
    vmovdqu64    xmm17, xmm10
    vpternlogq   xmm17, xmm31, xmm13, 120
    vmovdqu64    [rsp + 544], xmm25                         // spill
    vmovdqu64    xmm25, xmm14
    vpternlogq   xmm25, xmm31, xmm15, 120
    vmovdqu      [rsp + 560], xmm7                          // spill
    vmovdqu      xmm7, [rsp + 160]
    vmovdqu      [rsp + 576], xmm2                          // spill
    vpxor        xmm2, xmm7, [rsp + 224]
    vmovdqu      [rsp + 592], xmm5                          // spill
    vmovdqu      xmm5, xmm7
    vpternlogq   xmm5, xmm31, xmm2, 120
    vmovdqu      [rsp + 608], xmm3                          // spill
    vmovdqu      xmm3, [rsp + 176]
    vmovdqu      [rsp + 624], xmm4                          // spill
    vpxor        xmm4, xmm3, [rsp + 240]
    vmovdqu      [rsp + 640], xmm0                          // spill
    vmovdqu      xmm0, xmm3
    vpternlogq   xmm0, xmm31, xmm4, 120
    vmovdqu      [rsp + 656], xmm12                         // spill
    vpslld       xmm12, xmm19, 30
    vpsrad       xmm12, xmm12, 31
    vpternlogq   xmm6, xmm12, xmm17, 184
    vpternlogq   xmm28, xmm12, xmm25, 184
    vpternlogq   xmm1, xmm12, xmm5, 184
    vpternlogq   xmm8, xmm12, xmm0, 184
    vmovdqu64    xmm17, [rsp + 256]
    vpxorq       xmm25, xmm17, [rsp + 320]
    vmovdqu64    xmm0, xmm17
    vpternlogq   xmm0, xmm31, xmm25, 120
    vmovdqu      xmm5, [rsp + 272]
    vmovdqu      [rsp + 672], xmm11                         // spill
    vpxor        xmm11, xmm5, [rsp + 336]
    vmovdqu      [rsp + 688], xmm9                          // spill
    vmovdqu      xmm9, xmm5
    vpternlogq   xmm9, xmm31, xmm11, 120
    vmovdqu      [rsp + 704], xmm5                          // spill
    vmovdqu      xmm5, [rsp + 288]
    vmovdqu      [rsp + 720], xmm11                         // spill
    vpxor        xmm11, xmm5, [rsp + 352]
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm18, xmm18, 31
    // 31: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [rsp + 736], xmm18                         // spill
    vmovdqu64    xmm18, xmm5
    vpternlogq   xmm18, xmm31, xmm11, 120
    vmovdqu      [rsp + 752], xmm5                          // spill
    vmovdqu      xmm5, [rsp + 304]
    vmovdqu      [rsp + 768], xmm11                         // spill
    vpxor        xmm11, xmm5, [rsp + 368]
    vmovdqu64    [rsp + 784], xmm17                         // spill
    vmovdqu64    xmm17, xmm5
    vpternlogq   xmm17, xmm31, xmm11, 120
    vmovdqu      [rsp + 800], xmm5                          // spill
    vmovdqu      xmm5, [rsp + 384]
    vmovdqu      [rsp + 816], xmm11                         // spill
    vpxor        xmm11, xmm5, [rsp + 448]
    vmovdqu64    [rsp + 832], xmm25                         // spill
    vmovdqu64    xmm25, xmm5
    vpternlogq   xmm25, xmm31, xmm11, 120
    vmovdqu      [rsp + 848], xmm5                          // spill
    vmovdqu      xmm5, [rsp + 400]
    vmovdqu      [rsp + 864], xmm11                         // spill
    vpxor        xmm11, xmm5, [rsp + 464]
    vpsrad       xmm16, xmm16, 31                           // 32
    vpternlogq   xmm0, xmm12, xmm25, 184
    vmovdqu64    xmm25, xmm5
    vpternlogq   xmm25, xmm31, xmm11, 120
    vmovdqu64    [rsp + 880], xmm16                         // spill
    vmovdqu64    xmm16, [rsp + 416]
    vmovdqu      [rsp + 896], xmm5                          // spill
    vpxorq       xmm5, xmm16, [rsp + 480]
    vpternlogq   xmm9, xmm12, xmm25, 184
    vmovdqu64    xmm25, xmm16
    vpternlogq   xmm25, xmm31, xmm5, 120
    vmovdqu64    [rsp + 912], xmm16                         // spill
    vmovdqu64    xmm16, [rsp + 432]
    vmovdqu      [rsp + 928], xmm5                          // spill
    vpxorq       xmm5, xmm16, [rsp + 496]
    vpternlogq   xmm18, xmm12, xmm25, 184
    vpternlogq   xmm31, xmm16, xmm5, 108
    vpternlogq   xmm17, xmm12, xmm31, 184
    vpslld       xmm25, xmm19, 29
    vpsrad       xmm19, xmm19, 31
    vpsrad       xmm25, xmm25, 31
    vpternlogq   xmm6, xmm25, xmm0, 184
    vpternlogq   xmm28, xmm25, xmm9, 184
    vpternlogq   xmm1, xmm25, xmm18, 184
    vpternlogq   xmm8, xmm25, xmm17, 184
    vpandnq      xmm0, xmm19, xmm6
    vpandnq      xmm6, xmm19, xmm28
    vpslld       xmm17, xmm20, 31
    vpsrad       xmm17, xmm17, 31
    vpternlogq   xmm21, xmm17, xmm22, 120
    vpternlogq   xmm23, xmm17, xmm24, 120
    vpternlogq   xmm26, xmm17, xmm27, 120
    vpternlogq   xmm29, xmm17, xmm30, 120
    vpternlogq   xmm10, xmm17, xmm13, 120
    vpternlogq   xmm14, xmm17, xmm15, 120
    vpternlogq   xmm7, xmm17, xmm2, 120
    vpternlogq   xmm3, xmm17, xmm4, 120
    vpslld       xmm18, xmm20, 30
    vmovdqu64    xmm22, [rsp + 784]                         // reload
    vpternlogq   xmm22, xmm17, [rsp + 832], 120
    vmovdqu64    xmm24, [rsp + 704]                         // reload
    vpternlogq   xmm24, xmm17, [rsp + 720], 120
    vmovdqu64    xmm25, [rsp + 752]                         // reload
    vpternlogq   xmm25, xmm17, [rsp + 768], 120
    vpsrad       xmm18, xmm18, 31
    vmovdqu64    xmm27, [rsp + 800]                         // reload
    vpternlogq   xmm27, xmm17, [rsp + 816], 120
    vmovdqu64    xmm28, [rsp + 848]                         // reload
    vpternlogq   xmm28, xmm17, [rsp + 864], 120
    vpternlogq   xmm11, xmm17, [rsp + 896], 106
    vpternlogq   xmm21, xmm18, xmm10, 184
    vpternlogq   xmm23, xmm18, xmm14, 184
    vpternlogq   xmm26, xmm18, xmm7, 184
    vpternlogq   xmm29, xmm18, xmm3, 184
    vmovdqu64    xmm30, [rsp + 912]                         // reload
    vpternlogq   xmm30, xmm17, [rsp + 928], 120
    vpternlogq   xmm16, xmm17, xmm5, 120
    vpternlogq   xmm22, xmm18, xmm28, 184
    vpternlogq   xmm24, xmm18, xmm11, 184
    vpternlogq   xmm25, xmm18, xmm30, 184
    vpternlogq   xmm27, xmm18, xmm16, 184
    vpslld       xmm16, xmm20, 29
    vpsrad       xmm17, xmm20, 31
    vpandq       xmm2, xmm19, [rip + .Lskylake_gls254_walk_c2] // 32
    vpsrad       xmm16, xmm16, 31
    vpternlogq   xmm2, xmm19, xmm1, 210                     // 32
    vpand        xmm1, xmm6, [rsp + 736]                    // 32
    vpternlogq   xmm21, xmm16, xmm22, 184
    vpternlogq   xmm23, xmm16, xmm24, 184
    vpternlogq   xmm26, xmm16, xmm25, 184
    vpternlogq   xmm29, xmm16, xmm27, 184
    vpandnq      xmm16, xmm17, xmm21
    vpandnq      xmm3, xmm17, xmm23
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   xmm2, xmm0, [rsp + 736], 120
    vpternlogq   xmm1, xmm19, xmm8, 210
    vpandq       xmm18, xmm17, [rip + .Lskylake_gls254_walk_c2]
    vpandq       xmm19, xmm3, [rsp + 880]
    // 33: x = conj(p.x)
    vpxorq       xmm4, xmm16, xmm3
    // 34: xx = p.x*q.x
    vpblendd     xmm5, xmm6, xmm3, 204
    vpternlogq   xmm18, xmm17, xmm26, 210                   // 32
    vpternlogq   xmm19, xmm17, xmm29, 210                   // 32
    // 35: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm7, xmm4, xmm3
    vpblendd     xmm8, xmm0, xmm4, 204                      // 34
    vpternlogq   xmm18, xmm16, [rsp + 880], 120             // 32
    vpxorq       xmm9, xmm19, xmm4
    vshufps      xmm16, xmm0, xmm4, 78                      // 34
    vshufps      xmm17, xmm6, xmm3, 78                      // 34
    vmovdqu      xmm10, xmm7
    vpternlogq   xmm10, xmm18, xmm19, 150
    // 34: xx = p.x*q.x
    vpxor        xmm11, xmm0, xmm6
    vpxorq       xmm8, xmm8, xmm16
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm12, xmm0, xmm4, 0
    vpxor        xmm13, xmm8, xmm5
    vpclmulqdq   xmm14, xmm6, xmm3, 0
    vpclmulqdq   xmm15, xmm11, xmm7, 0
    vmovdqu      [rsp + 704], xmm1                          // spill
    vpclmulqdq   xmm1, xmm0, xmm4, 17
    vmovdqu      [rsp + 720], xmm4                          // spill
    vpclmulqdq   xmm4, xmm6, xmm3, 17
    vpclmulqdq   xmm7, xmm11, xmm7, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm12, xmm14
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxorq       xmm17, xmm12, xmm15
    // 36: ss = p.s*q.s
    vpblendd     xmm12, xmm2, xmm10, 204
    vshufps      xmm18, xmm2, xmm10, 78
    vpxorq       xmm12, xmm12, xmm18
    vpxorq       xmm18, xmm1, xmm4                          // 34
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 34
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 34
    vmovdqu      xmm4, [rsp + 704]                          // reload
    vpblendd     xmm13, xmm4, xmm9, 204
    vpxorq       xmm17, xmm1, xmm7                          // 34
    vshufps      xmm20, xmm4, xmm9, 78
    vpxorq       xmm1, xmm13, xmm20
    vpunpcklqdq  xmm20, xmm18, xmm17                        // 34
    vpunpckhqdq  xmm17, xmm18, xmm17                        // 34
    vpxorq       xmm18, xmm8, xmm5                          // 34
    vpxor        xmm5, xmm12, xmm1
    vpclmulqdq   xmm7, xmm12, xmm12, 16
    vpxorq       xmm21, xmm8, xmm11                         // 34
    vpaddq       xmm17, xmm17, xmm17                        // 34
    vpxor        xmm8, xmm2, xmm4
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm22, xmm18, xmm21                        // 34
    vpunpckhqdq  xmm18, xmm18, xmm21                        // 34
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpternlogq   xmm16, xmm18, xmm20, 150                   // 34
    vpxorq       xmm18, xmm22, xmm18                        // 34
    vpxor        xmm11, xmm10, xmm9
    vpclmulqdq   xmm12, xmm2, xmm10, 0
    vpternlogq   xmm18, xmm19, xmm17, 150                   // 34
    vpaddq       xmm17, xmm16, xmm16                        // 34
    vpsrlq       xmm16, xmm16, 63                           // 34
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm2, xmm10, 17                      // 36
    vpxorq       xmm17, xmm19, xmm17                        // 34
    vpxorq       xmm16, xmm18, xmm16                        // 34
    // 36: ss = p.s*q.s
    vpclmulqdq   xmm13, xmm4, xmm9, 0
    vpclmulqdq   xmm14, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm11, xmm4, xmm9, 17
    vpxorq       xmm18, xmm7, xmm1
    vpxorq       xmm19, xmm7, xmm5
    // 38: f = B*xx^2
    vpsrlq       xmm20, xmm16, 32
    vpxor        xmm1, xmm4, xmm6                           // 37
    // 39: e = (u + 1)*xx
    vpunpcklqdq  xmm21, xmm17, xmm16
    vpxor        xmm4, xmm10, [rsp + 720]                   // 37
    vpunpcklqdq  xmm22, xmm18, xmm19                        // 36
    vpunpckhqdq  xmm18, xmm18, xmm19                        // 36
    vpxorq       xmm5, xmm16, xmm20                         // 38
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpxor        xmm3, xmm9, xmm3                           // 37
    vpxorq       xmm19, xmm22, xmm18                        // 36
    vpxorq       xmm20, xmm12, xmm13                        // 36
    vpsllq       xmm22, xmm5, 32                            // 38
    vpclmulqdq   xmm6, xmm5, xmm5, 0                        // 38
    vpxorq       xmm23, xmm12, xmm14                        // 36
    vpxorq       xmm7, xmm17, xmm22                         // 38
    vpxorq       xmm17, xmm2, xmm8                          // 36
    vpclmulqdq   xmm5, xmm5, xmm5, 17                       // 38
    vpxorq       xmm22, xmm2, xmm11                         // 36
    vpunpcklqdq  xmm24, xmm20, xmm23                        // 36
    vpunpckhqdq  xmm20, xmm20, xmm23                        // 36
    vpclmulqdq   xmm2, xmm7, xmm7, 0                        // 38
    vpunpcklqdq  xmm23, xmm22, xmm17                        // 36
    vpunpckhqdq  xmm17, xmm22, xmm17                        // 36
    vpclmulqdq   xmm7, xmm7, xmm7, 17                       // 38
    vpternlogq   xmm18, xmm20, xmm23, 150                   // 36
    vpaddq       xmm17, xmm17, xmm17                        // 36
    vpxorq       xmm16, xmm21, xmm16
    vpblendd     xmm8, xmm0, xmm4, 204                      // 37
    vpaddq       xmm20, xmm18, xmm18                        // 36
    vpternlogq   xmm19, xmm24, xmm17, 150                   // 36
    vpsrlq       xmm17, xmm18, 63                           // 36
    vpaddq       xmm18, xmm6, xmm6                          // 38
    vpxorq       xmm20, xmm24, xmm20                        // 36
    vshufps      xmm22, xmm0, xmm4, 78                      // 37
    vpxorq       xmm17, xmm19, xmm17                        // 36
    vpaddq       xmm19, xmm5, xmm5                          // 38
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpblendd     xmm5, xmm1, xmm3, 204
    vpxorq       xmm6, xmm8, xmm22
    vshufps      xmm22, xmm1, xmm3, 78
    vpxor        xmm8, xmm0, xmm1
    vpxor        xmm9, xmm4, xmm3
    vpclmulqdq   xmm10, xmm0, xmm4, 0
    vpxorq       xmm5, xmm5, xmm22
    vpclmulqdq   xmm11, xmm1, xmm3, 0
    vpxorq       xmm19, xmm7, xmm19                         // 38
    vpxor        xmm7, xmm6, xmm5
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpternlogq   xmm2, xmm19, xmm18, 150                    // 38
    vpclmulqdq   xmm4, xmm8, xmm9, 0
    vpunpcklqdq  xmm18, xmm2, xmm19                         // 38
    vpunpckhqdq  xmm19, xmm2, xmm19                         // 38
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpsrlq       xmm22, xmm19, 37                           // 38
    vpsllq       xmm23, xmm18, 27                           // 38
    vpclmulqdq   xmm2, xmm8, xmm9, 17
    vpaddq       xmm3, xmm22, xmm22                         // 38
    vpxorq       xmm24, xmm10, xmm11
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpternlogq   xmm3, xmm18, xmm23, 150                    // 38
    vpsllq       xmm23, xmm19, 27                           // 38
    vpsrlq       xmm18, xmm18, 37                           // 38
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm8, xmm18, xmm22                         // 38
    vpxorq       xmm18, xmm10, xmm4
    vpclmulqdq   xmm4, xmm7, xmm7, 16
    vpternlogq   xmm8, xmm19, xmm23, 150                    // 38
    vpxorq       xmm19, xmm0, xmm1
    vpunpcklqdq  xmm22, xmm24, xmm18
    vpunpckhqdq  xmm18, xmm24, xmm18
    // 40: z = f + B
    vpxor        xmm1, xmm3, [rip + .Lskylake_gls254_walk_c2]
    vpxorq       xmm23, xmm0, xmm2                          // 37
    // 41: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm24, xmm16, xmm21
    vpunpckhqdq  xmm16, xmm16, xmm21
    vpxor        xmm0, xmm3, xmm8
    vpunpcklqdq  xmm21, xmm19, xmm23                        // 37
    vpunpckhqdq  xmm19, xmm19, xmm23                        // 37
    vpxorq       xmm23, xmm20, xmm24
    vpxorq       xmm25, xmm17, xmm16
    vpaddq       xmm19, xmm19, xmm19                        // 37
    vpsllq       xmm26, xmm23, 27
    vpxorq       xmm27, xmm6, xmm5                          // 37
    vpxorq       xmm28, xmm6, xmm4                          // 37
    vpsrlq       xmm29, xmm25, 37
    // 37: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm30, xmm27, xmm28
    vpunpckhqdq  xmm27, xmm27, xmm28
    vpternlogq   xmm18, xmm27, xmm21, 150
    vpxorq       xmm21, xmm30, xmm27
    vpaddq       xmm2, xmm29, xmm29                         // 41
    vpsllq       xmm27, xmm25, 27                           // 41
    vpternlogq   xmm21, xmm22, xmm19, 150
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpternlogq   xmm2, xmm23, xmm26, 150                    // 41
    vpsrlq       xmm23, xmm23, 37                           // 41
    vpxorq       xmm19, xmm22, xmm19
    vpxorq       xmm18, xmm21, xmm18
    // 42: extended.t = x*z
    vpxor        xmm4, xmm1, xmm8
    vpxorq       xmm5, xmm23, xmm29                         // 41
    // 43: x = d + ss
    vpxorq       xmm6, xmm19, xmm20
    vpxorq       xmm7, xmm18, xmm17
    vpxorq       xmm9, xmm19, xmm24                         // 41
    vpxorq       xmm10, xmm18, xmm16                        // 41
    vpternlogq   xmm5, xmm25, xmm27, 150                    // 41
    vpblendd     xmm11, xmm6, xmm1, 204                     // 42
    // 41: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm12, xmm9, xmm3, 204
    vshufps      xmm16, xmm9, xmm3, 78
    vpblendd     xmm13, xmm10, xmm8, 204
    vshufps      xmm17, xmm10, xmm8, 78
    vpxor        xmm14, xmm9, xmm10
    vpxorq       xmm12, xmm12, xmm16
    vpclmulqdq   xmm15, xmm9, xmm3, 0
    vpxorq       xmm13, xmm13, xmm17
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpxor        xmm9, xmm12, xmm13
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [rsp + 704], xmm4                          // spill
    vpclmulqdq   xmm4, xmm10, xmm8, 0
    vpclmulqdq   xmm10, xmm10, xmm8, 17
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 720], xmm5                          // spill
    vpclmulqdq   xmm5, xmm14, xmm0, 0
    vpclmulqdq   xmm0, xmm14, xmm0, 17
    vpxorq       xmm16, xmm15, xmm3
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpxorq       xmm17, xmm15, xmm12
    vshufps      xmm18, xmm6, xmm1, 78                      // 42
    vpblendd     xmm9, xmm7, xmm8, 204                      // 42
    vpxorq       xmm11, xmm11, xmm18                        // 42
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpxorq       xmm19, xmm4, xmm10
    vpunpckhqdq  xmm16, xmm16, xmm17
    vshufps      xmm17, xmm7, xmm8, 78                      // 42
    vpxorq       xmm20, xmm4, xmm13
    vpxor        xmm4, xmm6, xmm7                           // 42
    vpxorq       xmm9, xmm9, xmm17                          // 42
    vpclmulqdq   xmm10, xmm6, xmm1, 0                       // 42
    vpxorq       xmm17, xmm5, xmm0
    vpxorq       xmm21, xmm5, xmm3
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxor        xmm0, xmm11, xmm9                          // 42
    vpunpcklqdq  xmm20, xmm17, xmm21
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm3, xmm11, xmm11, 16                     // 42
    vpternlogq   xmm16, xmm17, xmm22, 150
    vpxorq       xmm17, xmm20, xmm17
    vpclmulqdq   xmm5, xmm6, xmm1, 17                       // 42
    vpternlogq   xmm17, xmm18, xmm19, 150
    vpaddq       xmm19, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm11, xmm7, xmm8, 0                       // 42
    vpternlogq   xmm2, xmm18, xmm19, 150
    vmovdqu      xmm12, [rsp + 720]                         // reload
    vpternlogq   xmm12, xmm17, xmm16, 150
    // 42: extended.t = x*z
    vpclmulqdq   xmm13, xmm7, xmm8, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm14, xmm4, [rsp + 704], 0
    vpxorq       xmm16, xmm10, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 704], 17
    vpxorq       xmm17, xmm10, xmm5
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm5, [rsp + 688]                          // reload
    vpblendd     xmm10, xmm5, xmm6, 204
    vshufps      xmm17, xmm5, xmm6, 78
    vpxorq       xmm19, xmm11, xmm13                        // 42
    vpxorq       xmm10, xmm10, xmm17
    vmovdqu      xmm13, [rsp + 672]                         // reload
    vpblendd     xmm15, xmm13, xmm7, 204
    vpxorq       xmm17, xmm11, xmm9                         // 42
    vshufps      xmm20, xmm13, xmm7, 78
    vpxorq       xmm9, xmm15, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm17                        // 42
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 42
    vpclmulqdq   xmm11, xmm5, xmm6, 0
    vpxorq       xmm19, xmm14, xmm3                         // 42
    vpaddq       xmm17, xmm17, xmm17                        // 42
    vpxorq       xmm21, xmm14, xmm0                         // 42
    vpxor        xmm0, xmm10, xmm9
    vpclmulqdq   xmm3, xmm5, xmm6, 17
    vpunpcklqdq  xmm22, xmm19, xmm21                        // 42
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 42
    vpclmulqdq   xmm5, xmm10, xmm10, 16
    vpternlogq   xmm16, xmm19, xmm20, 150                   // 42
    vpxorq       xmm19, xmm22, xmm19                        // 42
    vpclmulqdq   xmm6, xmm13, xmm7, 0
    vpternlogq   xmm19, xmm18, xmm17, 150                   // 42
    vpaddq       xmm17, xmm16, xmm16                        // 42
    vpsrlq       xmm16, xmm16, 63                           // 42
    vpclmulqdq   xmm7, xmm13, xmm7, 17
    vpxorq       xmm10, xmm18, xmm17                        // 42
    vpxorq       xmm13, xmm19, xmm16                        // 42
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxorq       xmm16, xmm11, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 656], 0
    vpxorq       xmm17, xmm11, xmm5
    vpclmulqdq   xmm4, xmm4, [rsp + 656], 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      xmm5, [rsp + 640]                          // reload
    vpblendd     xmm11, xmm5, xmm1, 204
    vshufps      xmm17, xmm5, xmm1, 78
    vpxorq       xmm19, xmm6, xmm7
    vmovdqu      xmm7, [rsp + 624]                          // reload
    vpblendd     xmm14, xmm7, xmm8, 204
    vshufps      xmm20, xmm7, xmm8, 78
    vpxorq       xmm11, xmm11, xmm17
    vpclmulqdq   xmm15, xmm5, xmm1, 0
    vpxorq       xmm17, xmm6, xmm9
    vpxorq       xmm6, xmm14, xmm20
    vpclmulqdq   xmm1, xmm7, xmm1, 16
    vpunpcklqdq  xmm20, xmm19, xmm17
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpxorq       xmm19, xmm3, xmm4
    vpxor        xmm4, xmm11, xmm6
    vpclmulqdq   xmm9, xmm11, [rsp + 608], 1
    vpxorq       xmm21, xmm3, xmm0
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm5, xmm8, 1
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm3, xmm7, xmm8, 17
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpclmulqdq   xmm5, xmm6, [rsp + 608], 17
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm20, xmm15, xmm1
    vpclmulqdq   xmm1, xmm11, [rsp + 704], 0
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm19, xmm15, xmm9
    vpclmulqdq   xmm6, xmm6, [rsp + 704], 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm21, xmm0, xmm3
    vpunpcklqdq  xmm22, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vpsrlq       xmm20, xmm16, 32
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm3, [rsp + 592]                          // reload
    vpxor        xmm7, xmm3, [rsp + 576]
    vmovdqu      xmm8, [rsp + 560]                          // reload
    vpxor        xmm9, xmm8, [rsp + 512]
    vpxorq       xmm23, xmm0, xmm5                          // 44
    vpxorq       xmm0, xmm16, xmm20                         // 44
    vpxor        xmm5, xmm2, xmm10
    vpxor        xmm11, xmm12, xmm13
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklqdq  xmm16, xmm21, xmm23
    vpunpckhqdq  xmm20, xmm21, xmm23
    vpsllq       xmm14, xmm0, 32
    vpclmulqdq   xmm15, xmm0, xmm0, 0
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm14, xmm18, xmm17, 150
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpxorq       xmm17, xmm1, xmm6
    vpxorq       xmm18, xmm1, xmm4
    vpclmulqdq   xmm1, xmm14, xmm14, 0
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm4, xmm14, xmm14, 17
    vpternlogq   xmm19, xmm17, xmm16, 150
    vpxorq       xmm16, xmm21, xmm17
    vpblendd     xmm6, xmm3, xmm2, 204                      // 45
    vshufps      xmm17, xmm3, xmm2, 78                      // 45
    vpaddq       xmm18, xmm19, xmm19
    vpternlogq   xmm16, xmm22, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpaddq       xmm20, xmm15, xmm15
    vpxorq       xmm6, xmm6, xmm17                          // 45
    vpblendd     xmm14, xmm8, xmm12, 204                    // 45
    vpxorq       xmm16, xmm16, xmm19
    vshufps      xmm17, xmm8, xmm12, 78                     // 45
    vpaddq       xmm19, xmm0, xmm0
    vpxor        xmm0, xmm3, xmm8                           // 45
    vpsrlq       xmm21, xmm16, 32
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       xmm14, xmm14, xmm17
    vpxor        xmm15, xmm2, xmm12
    vmovdqu      [rsp + 608], xmm13                         // spill
    vpclmulqdq   xmm13, xmm3, xmm2, 0
    vmovdqu      [rsp + 624], xmm10                         // spill
    vpxorq       xmm10, xmm16, xmm21                        // 44
    vmovdqu      [rsp + 640], xmm9                          // spill
    vpxor        xmm9, xmm6, xmm14
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxorq       xmm16, xmm4, xmm19
    vpsllq       xmm3, xmm10, 32
    vpclmulqdq   xmm4, xmm10, xmm10, 0
    vpternlogq   xmm1, xmm16, xmm20, 150
    vpternlogq   xmm3, xmm22, xmm18, 150
    vpclmulqdq   xmm10, xmm10, xmm10, 17
    vpunpcklqdq  xmm17, xmm1, xmm16
    vpunpckhqdq  xmm16, xmm1, xmm16
    vpclmulqdq   xmm1, xmm3, xmm3, 0
    vpsrlq       xmm18, xmm16, 37
    vpsllq       xmm19, xmm17, 27
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm17, 37
    vmovdqu      [rsp + 592], xmm11                         // spill
    vpaddq       xmm11, xmm18, xmm18
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpternlogq   xmm11, xmm17, xmm19, 150
    vmovdqu      [rsp + 656], xmm11                         // spill
    vpxorq       xmm11, xmm21, xmm18
    vpclmulqdq   xmm6, xmm6, xmm6, 16                       // 45
    vpternlogq   xmm11, xmm16, xmm20, 150
    vpaddq       xmm16, xmm4, xmm4
    vpxorq       xmm17, xmm13, xmm2                         // 45
    vpaddq       xmm18, xmm10, xmm10
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm2, xmm8, xmm12, 0
    vpclmulqdq   xmm4, xmm8, xmm12, 17
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpclmulqdq   xmm10, xmm0, xmm15, 0
    vpxorq       xmm18, xmm3, xmm18                         // 44
    vpclmulqdq   xmm0, xmm0, xmm15, 17
    vpternlogq   xmm1, xmm18, xmm16, 150                    // 44
    vpxorq       xmm16, xmm13, xmm6
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm19, xmm1, xmm18                         // 44
    vpunpckhqdq  xmm18, xmm1, xmm18                         // 44
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 44: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm19, 37
    vpxorq       xmm24, xmm2, xmm4                          // 45
    vpaddq       xmm1, xmm21, xmm21
    vpxorq       xmm25, xmm2, xmm8                          // 45
    vpxorq       xmm2, xmm23, xmm21
    vpblendd     xmm4, xmm7, xmm5, 204                      // 45
    vpternlogq   xmm1, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 45
    vpternlogq   xmm2, xmm18, xmm22, 150
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  xmm18, xmm24, xmm25
    vshufps      xmm19, xmm7, xmm5, 78
    vpxorq       xmm21, xmm10, xmm0
    vmovdqu      xmm0, [rsp + 640]                          // reload
    vpblendd     xmm6, xmm0, [rsp + 592], 204
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm4, xmm4, xmm19
    vshufps      xmm19, xmm0, [rsp + 592], 78
    vpxor        xmm8, xmm7, xmm0
    vpxorq       xmm22, xmm10, xmm3
    vpxor        xmm3, xmm5, [rsp + 592]
    vpxorq       xmm6, xmm6, xmm19
    vpclmulqdq   xmm9, xmm7, xmm5, 0
    vpunpcklqdq  xmm19, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxor        xmm10, xmm4, xmm6
    vpclmulqdq   xmm5, xmm7, xmm5, 17
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpxorq       xmm17, xmm19, xmm21
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm7, xmm0, [rsp + 592], 0
    vpxorq       xmm18, xmm20, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm0, xmm0, [rsp + 592], 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm12, xmm8, xmm3, 0
    vpxorq       xmm17, xmm9, xmm5
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxorq       xmm19, xmm9, xmm4
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm5, [rsp + 576]                          // reload
    vpblendd     xmm8, xmm5, [rsp + 624], 204
    vshufps      xmm19, xmm5, [rsp + 624], 78
    vmovdqu      xmm9, [rsp + 512]                          // reload
    vpblendd     xmm10, xmm9, [rsp + 608], 204
    vshufps      xmm21, xmm9, [rsp + 608], 78
    vpxorq       xmm22, xmm7, xmm0
    vpxorq       xmm0, xmm8, xmm19
    vpxor        xmm8, xmm5, xmm9
    vpxorq       xmm10, xmm10, xmm21
    vpxorq       xmm19, xmm7, xmm6
    vmovdqu      xmm6, [rsp + 624]                          // reload
    vpxor        xmm7, xmm6, [rsp + 608]
    vpclmulqdq   xmm13, xmm5, xmm6, 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxor        xmm14, xmm0, xmm10
    vpxorq       xmm22, xmm12, xmm3
    vpclmulqdq   xmm3, xmm5, xmm6, 17
    vpxorq       xmm23, xmm12, xmm4
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm4, xmm9, [rsp + 608], 0
    vpternlogq   xmm17, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm5, xmm9, [rsp + 608], 17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm20, xmm13, xmm3
    vpclmulqdq   xmm3, xmm8, xmm7, 0
    vpxorq       xmm21, xmm13, xmm0
    vpclmulqdq   xmm0, xmm8, xmm7, 17
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpxorq       xmm23, xmm4, xmm5
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 46: x = d + ss
    vpxorq       xmm5, xmm19, xmm18
    vpxorq       xmm8, xmm17, xmm16
    // 47: z = f + g
    vpxor        xmm9, xmm1, [rsp + 656]
    vpxor        xmm10, xmm11, xmm2
    // 48: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm12, xmm1, xmm2
    vpxorq       xmm21, xmm4, xmm6                          // 45
    vpxor        xmm4, xmm11, [rsp + 656]
    // 45: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm23, xmm3, xmm0
    vpxorq       xmm25, xmm3, xmm7
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm22, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 49: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 48: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm0, xmm18, xmm21
    vpxorq       xmm3, xmm16, xmm20
    vpxorq       xmm6, xmm19, xmm21
    vpxorq       xmm7, xmm17, xmm20
    vpblendd     xmm13, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vpblendd     xmm14, xmm3, xmm2, 204
    vshufps      xmm17, xmm3, xmm2, 78
    vpxor        xmm15, xmm0, xmm3
    vpxorq       xmm13, xmm13, xmm16
    vmovdqu      [rsp + 512], xmm8                          // spill
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm13, xmm14
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 560], xmm10                         // spill
    vpclmulqdq   xmm10, xmm3, xmm2, 0
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm12, 0
    vpclmulqdq   xmm12, xmm15, xmm12, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpblendd     xmm15, xmm6, [rsp + 656], 204
    vshufps      xmm16, xmm6, [rsp + 656], 78
    vmovdqu      [rsp + 576], xmm1                          // spill
    vpblendd     xmm1, xmm7, xmm11, 204
    vshufps      xmm17, xmm7, xmm11, 78
    vmovdqu      [rsp + 592], xmm14                         // spill
    vpxor        xmm14, xmm6, xmm7
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [rsp + 608], xmm12                         // spill
    vpclmulqdq   xmm12, xmm6, [rsp + 656], 0
    vpxorq       xmm1, xmm1, xmm17
    vpclmulqdq   xmm6, xmm6, [rsp + 656], 17
    vmovdqu      [rsp + 624], xmm3                          // spill
    vpxor        xmm3, xmm15, xmm1
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rsp + 640], xmm10                         // spill
    vpclmulqdq   xmm10, xmm7, xmm11, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm11, xmm14, xmm4, 0
    vpclmulqdq   xmm4, xmm14, xmm4, 17
    vpxorq       xmm16, xmm12, xmm6
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm17, xmm12, xmm15
    vpternlogq   xmm16, xmm8, xmm0, 150
    vpblendd     xmm0, xmm5, xmm9, 204
    vshufps      xmm18, xmm5, xmm9, 78
    vpternlogq   xmm17, xmm8, xmm13, 150
    vmovdqu      xmm6, [rsp + 512]                          // reload
    vpblendd     xmm8, xmm6, [rsp + 560], 204
    vshufps      xmm19, xmm6, [rsp + 560], 78
    vpxorq       xmm20, xmm10, xmm7
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm0, xmm0, xmm18
    vpxorq       xmm17, xmm10, xmm1
    vpternlogq   xmm20, xmm2, [rsp + 640], 150
    vpxorq       xmm1, xmm8, xmm19
    vpxor        xmm2, xmm5, xmm6
    vmovdqu      xmm7, [rsp + 640]                          // reload
    vpternlogq   xmm17, xmm7, [rsp + 624], 150
    vpxor        xmm7, xmm9, [rsp + 560]
    vpxor        xmm8, xmm0, xmm1
    vpclmulqdq   xmm10, xmm5, xmm9, 0
    vpxorq       xmm18, xmm11, xmm4
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm22, xmm11, xmm3
    vpunpckhqdq  xmm17, xmm20, xmm17
    vmovdqu      xmm3, [rsp + 592]                          // reload
    vpternlogq   xmm18, xmm3, [rsp + 608], 150
    vpclmulqdq   xmm4, xmm5, xmm9, 17
    vpternlogq   xmm22, xmm3, [rsp + 576], 150
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm20, xmm18, xmm22
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpclmulqdq   xmm3, xmm6, [rsp + 560], 0
    vpternlogq   xmm16, xmm18, xmm19, 150
    vpxorq       xmm18, xmm20, xmm18
    vpclmulqdq   xmm11, xmm6, [rsp + 560], 17
    vpternlogq   xmm18, xmm21, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm10, xmm4
    vpclmulqdq   xmm4, xmm2, xmm7, 0
    vpxorq       xmm19, xmm10, xmm0
    vpclmulqdq   xmm0, xmm2, xmm7, 17
    vpclmulqdq   xmm2, xmm8, xmm8, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm3, xmm11
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm5, xmm6
    vpunpckhqdq  xmm22, xmm5, xmm6
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm24, xmm9, [rsp + 560]
    vpxorq       xmm17, xmm3, xmm1
    vpunpckhqdq  xmm25, xmm9, [rsp + 560]
    vpunpcklqdq  xmm26, xmm21, xmm17
    vpunpckhqdq  xmm17, xmm21, xmm17
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm4, xmm0
    vpxorq       xmm27, xmm4, xmm2
    vpunpcklqdq  xmm28, xmm21, xmm27
    vpunpckhqdq  xmm21, xmm21, xmm27
    vpternlogq   xmm18, xmm21, xmm26, 150
    vpxorq       xmm21, xmm28, xmm21
    vpaddq       xmm26, xmm18, xmm18
    vpternlogq   xmm21, xmm20, xmm17, 150
    vpsrlq       xmm17, xmm18, 63
    vpxorq       xmm18, xmm20, xmm26
    vpxorq       xmm17, xmm21, xmm17
    vpunpcklqdq  xmm20, xmm18, xmm17
    vpunpckhqdq  xmm17, xmm18, xmm17
    vmovdqu64    xmm21, xmm25
    vmovdqu64    xmm18, xmm20
    vmovdqu64    xmm20, xmm22
    vmovdqu64    xmm22, xmm23
    vmovdqu64    xmm23, xmm16
    vmovdqu64    xmm16, xmm17
    vmovdqu64    xmm17, [rsp + 528]                         // reload
    vmovdqu64    xmm25, [rsp + 544]                         // reload
    dec          rax
    jnz          22b
    // 50: store r
    vmovdqu64    [rdi], xmm19
    // 51: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    add          rdx, 32
    // 50: store r
    vmovdqu64    [rdi + 16], xmm20
    vmovdqu64    [rdi + 32], xmm22
    vmovdqu64    [rdi + 48], xmm23
    vmovdqu64    [rdi + 64], xmm24
    vmovdqu64    [rdi + 80], xmm21
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 960]
    vmovaps      xmm7, [rsp + 976]
    vmovaps      xmm8, [rsp + 992]
    vmovaps      xmm9, [rsp + 1008]
    vmovaps      xmm10, [rsp + 1024]
    vmovaps      xmm11, [rsp + 1040]
    vmovaps      xmm12, [rsp + 1056]
    vmovaps      xmm13, [rsp + 1072]
    vmovaps      xmm14, [rsp + 1088]
    vmovaps      xmm15, [rsp + 1104]
    add          rsp, 1128
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 952
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_walk, %function
    .size gharial_skylake_gls254_walk, . - gharial_skylake_gls254_walk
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
    .balign 16
.Lskylake_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Lskylake_gls254_walk_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_walk_c2:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_walk_c3:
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
