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
// Cost     1726 instructions (250 vpclmulqdq) with loops counted once, 32 vector registers, 984
//          bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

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
    sub          rsp, 1144
    .seh_stackalloc 1144
    vmovaps      [rsp + 976], xmm6
    .seh_savexmm xmm6, 976
    vmovaps      [rsp + 992], xmm7
    .seh_savexmm xmm7, 992
    vmovaps      [rsp + 1008], xmm8
    .seh_savexmm xmm8, 1008
    vmovaps      [rsp + 1024], xmm9
    .seh_savexmm xmm9, 1024
    vmovaps      [rsp + 1040], xmm10
    .seh_savexmm xmm10, 1040
    vmovaps      [rsp + 1056], xmm11
    .seh_savexmm xmm11, 1056
    vmovaps      [rsp + 1072], xmm12
    .seh_savexmm xmm12, 1072
    vmovaps      [rsp + 1088], xmm13
    .seh_savexmm xmm13, 1088
    vmovaps      [rsp + 1104], xmm14
    .seh_savexmm xmm14, 1104
    vmovaps      [rsp + 1120], xmm15
    .seh_savexmm xmm15, 1120
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 984
    .cfi_def_cfa_offset 992
.endif
21:
    // 1: copy the table and the digits to the stack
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
    vmovdqu      [rsp + 544], xmm15                         // spill
    vmovdqu      xmm15, [rdx]
    vmovdqu      [rsp + 560], xmm15                         // spill
    vmovdqu      xmm15, [rdx + 16]
    vmovdqu64    [rsp], xmm16
    vmovdqu64    [rsp + 16], xmm17
    vmovdqu64    [rsp + 32], xmm18
    vmovdqu64    [rsp + 48], xmm19
    vmovdqu64    [rsp + 64], xmm20
    vmovdqu64    [rsp + 80], xmm21
    vmovdqu64    [rsp + 96], xmm22
    vmovdqu64    [rsp + 112], xmm23
    vmovdqu64    [rsp + 128], xmm24
    vmovdqu64    [rsp + 144], xmm25
    vmovdqu64    [rsp + 160], xmm26
    vmovdqu64    [rsp + 176], xmm27
    vmovdqu64    [rsp + 192], xmm28
    vmovdqu64    [rsp + 208], xmm29
    vmovdqu64    [rsp + 224], xmm30
    vmovdqu64    [rsp + 240], xmm31
    vmovdqu      [rsp + 256], xmm0
    vmovdqu      [rsp + 272], xmm1
    vmovdqu      [rsp + 288], xmm2
    vmovdqu      [rsp + 304], xmm3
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
    vmovdqu      [rsp + 480], xmm14
    vmovdqu64    xmm16, [rsp + 544]                         // reload
    vmovdqu64    [rsp + 496], xmm16
    vmovdqu64    xmm16, [rsp + 560]                         // reload
    vmovdqu64    [rsp + 512], xmm16
    vmovdqu      [rsp + 528], xmm15
    // 2: the top digit
    vpshufd      xmm16, [rsp + 512], 255
    // 3: the top digit
    vpshufd      xmm17, [rsp + 528], 255
    // 4: move the other digits up
    vmovdqu64    xmm18, [rsp + 512]
    vpsllq       xmm19, xmm18, 4
    vpsrlq       xmm18, xmm18, 60
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_walk_c0] // 2
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_walk_c0] // 3
    // 5: move the other digits up
    vmovdqu64    xmm20, [rsp + 528]
    vpsllq       xmm21, xmm20, 4
    vmovdqu64    xmm22, [rip + .Lskylake_gls254_walk_c1]    // 4
    vpunpcklqdq  xmm18, xmm22, xmm18                        // 4
    vpsrad       xmm16, xmm16, 28                           // 2
    vpsrad       xmm17, xmm17, 28                           // 3
    vpsrlq       xmm20, xmm20, 60
    vporq        xmm18, xmm19, xmm18                        // 4
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm19, xmm16
    vpabsd       xmm23, xmm17
    vpunpcklqdq  xmm20, xmm22, xmm20                        // 5
    vmovdqu64    xmm24, [rsp]
    vpxorq       xmm25, xmm24, [rsp + 64]
    vpaddd       xmm19, xmm19, [rip + .Lskylake_gls254_walk_c2]
    vpaddd       xmm23, xmm23, [rip + .Lskylake_gls254_walk_c2]
    vporq        xmm20, xmm21, xmm20                        // 5
    vmovdqu64    xmm21, [rsp + 16]
    vpxorq       xmm26, xmm21, [rsp + 80]
    vpslld       xmm27, xmm19, 31
    vmovdqu64    xmm28, [rsp + 32]
    vpxorq       xmm29, xmm28, [rsp + 96]
    vmovdqu64    xmm30, [rsp + 48]
    vpxorq       xmm31, xmm30, [rsp + 112]
    vmovdqu      xmm0, [rsp + 128]
    vpxor        xmm1, xmm0, [rsp + 192]
    vpsrad       xmm27, xmm27, 31
    vmovdqu      xmm2, [rsp + 144]
    vpxor        xmm3, xmm2, [rsp + 208]
    vmovdqu      xmm4, [rsp + 160]
    vpxor        xmm5, xmm4, [rsp + 224]
    vmovdqu      xmm6, [rsp + 176]
    vpxor        xmm7, xmm6, [rsp + 240]
    vmovdqu64    xmm8, xmm24
    vpternlogq   xmm8, xmm27, xmm25, 120
    vmovdqu64    xmm9, xmm21
    vpternlogq   xmm9, xmm27, xmm26, 120
    vmovdqu64    xmm10, xmm28
    vpternlogq   xmm10, xmm27, xmm29, 120
    vmovdqu64    xmm11, xmm30
    vpternlogq   xmm11, xmm27, xmm31, 120
    vmovdqu      xmm12, xmm0
    vpternlogq   xmm12, xmm27, xmm1, 120
    vmovdqu      xmm13, xmm2
    vpternlogq   xmm13, xmm27, xmm3, 120
    vmovdqu      xmm14, xmm4
    vpternlogq   xmm14, xmm27, xmm5, 120
    vmovdqu      xmm15, xmm6
    vpternlogq   xmm15, xmm27, xmm7, 120
    vpslld       xmm22, xmm19, 30
    vpsrad       xmm22, xmm22, 31
    vpternlogq   xmm8, xmm22, xmm12, 184
    vpternlogq   xmm9, xmm22, xmm13, 184
    vpternlogq   xmm10, xmm22, xmm14, 184
    vpternlogq   xmm11, xmm22, xmm15, 184
    vmovdqu      xmm12, [rsp + 256]
    vpxor        xmm13, xmm12, [rsp + 320]
    vmovdqu      xmm14, xmm12
    vpternlogq   xmm14, xmm27, xmm13, 120
    vmovdqu      xmm15, [rsp + 272]
    vmovdqu      [rsp + 544], xmm12                         // spill
    vpxor        xmm12, xmm15, [rsp + 336]
    vmovdqu      [rsp + 560], xmm13                         // spill
    vmovdqu      xmm13, xmm15
    vpternlogq   xmm13, xmm27, xmm12, 120
    vmovdqu      [rsp + 576], xmm15                         // spill
    vmovdqu      xmm15, [rsp + 288]
    vmovdqu      [rsp + 592], xmm12                         // spill
    vpxor        xmm12, xmm15, [rsp + 352]
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm16, xmm16, 31
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [rsp + 608], xmm16                         // spill
    vmovdqu64    xmm16, xmm15
    vpternlogq   xmm16, xmm27, xmm12, 120
    vmovdqu      [rsp + 624], xmm15                         // spill
    vmovdqu      xmm15, [rsp + 304]
    vmovdqu      [rsp + 640], xmm12                         // spill
    vpxor        xmm12, xmm15, [rsp + 368]
    vmovdqu      [rsp + 656], xmm6                          // spill
    vmovdqu      xmm6, xmm15
    vpternlogq   xmm6, xmm27, xmm12, 120
    vmovdqu      [rsp + 672], xmm15                         // spill
    vmovdqu      xmm15, [rsp + 384]
    vmovdqu      [rsp + 688], xmm12                         // spill
    vpxor        xmm12, xmm15, [rsp + 448]
    vmovdqu      [rsp + 704], xmm7                          // spill
    vmovdqu      xmm7, xmm15
    vpternlogq   xmm7, xmm27, xmm12, 120
    vmovdqu      [rsp + 720], xmm15                         // spill
    vmovdqu      xmm15, [rsp + 400]
    vmovdqu      [rsp + 736], xmm12                         // spill
    vpxor        xmm12, xmm15, [rsp + 464]
    vpsrad       xmm17, xmm17, 31                           // 7
    vpternlogq   xmm14, xmm22, xmm7, 184
    vmovdqu      xmm7, xmm15
    vpternlogq   xmm7, xmm27, xmm12, 120
    vmovdqu64    [rsp + 752], xmm17                         // spill
    vmovdqu64    xmm17, [rsp + 416]
    vmovdqu      [rsp + 768], xmm15                         // spill
    vpxorq       xmm15, xmm17, [rsp + 480]
    vpternlogq   xmm13, xmm22, xmm7, 184
    vmovdqu64    xmm7, xmm17
    vpternlogq   xmm7, xmm27, xmm15, 120
    vmovdqu64    [rsp + 784], xmm17                         // spill
    vmovdqu64    xmm17, [rsp + 432]
    vmovdqu      [rsp + 800], xmm15                         // spill
    vpxorq       xmm15, xmm17, [rsp + 496]
    vpternlogq   xmm16, xmm22, xmm7, 184
    vpternlogq   xmm27, xmm17, xmm15, 108
    // 8: keep the other digits
    vmovdqu64    [rsp + 512], xmm18
    vpternlogq   xmm6, xmm22, xmm27, 184                    // 6
    vpslld       xmm18, xmm19, 29                           // 6
    vpsrad       xmm19, xmm19, 31                           // 6
    vmovdqu64    [rsp + 528], xmm20
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpsrad       xmm18, xmm18, 31
    vpternlogq   xmm8, xmm18, xmm14, 184
    vpternlogq   xmm9, xmm18, xmm13, 184
    vpternlogq   xmm10, xmm18, xmm16, 184
    vpternlogq   xmm11, xmm18, xmm6, 184
    vpandnq      xmm6, xmm19, xmm8
    vpandnq      xmm7, xmm19, xmm9
    vpslld       xmm16, xmm23, 31
    vpsrad       xmm16, xmm16, 31
    vpternlogq   xmm24, xmm16, xmm25, 120
    vpternlogq   xmm21, xmm16, xmm26, 120
    vpternlogq   xmm28, xmm16, xmm29, 120
    vpternlogq   xmm30, xmm16, xmm31, 120
    vpternlogq   xmm0, xmm16, xmm1, 120
    vpternlogq   xmm2, xmm16, xmm3, 120
    vpternlogq   xmm4, xmm16, xmm5, 120
    vmovdqu64    xmm18, [rsp + 656]                         // reload
    vpternlogq   xmm18, xmm16, [rsp + 704], 120
    vpslld       xmm20, xmm23, 30
    vmovdqu64    xmm22, [rsp + 544]                         // reload
    vpternlogq   xmm22, xmm16, [rsp + 560], 120
    vmovdqu64    xmm25, [rsp + 576]                         // reload
    vpternlogq   xmm25, xmm16, [rsp + 592], 120
    vmovdqu64    xmm26, [rsp + 624]                         // reload
    vpternlogq   xmm26, xmm16, [rsp + 640], 120
    vpsrad       xmm20, xmm20, 31
    vmovdqu64    xmm27, [rsp + 672]                         // reload
    vpternlogq   xmm27, xmm16, [rsp + 688], 120
    vmovdqu64    xmm29, [rsp + 720]                         // reload
    vpternlogq   xmm29, xmm16, [rsp + 736], 120
    vpternlogq   xmm12, xmm16, [rsp + 768], 106
    vpternlogq   xmm24, xmm20, xmm0, 184
    vpternlogq   xmm21, xmm20, xmm2, 184
    vpternlogq   xmm28, xmm20, xmm4, 184
    vpternlogq   xmm30, xmm20, xmm18, 184
    vmovdqu64    xmm18, [rsp + 784]                         // reload
    vpternlogq   xmm18, xmm16, [rsp + 800], 120
    vpternlogq   xmm17, xmm16, xmm15, 120
    vpternlogq   xmm22, xmm20, xmm29, 184
    vpternlogq   xmm25, xmm20, xmm12, 184
    vpternlogq   xmm26, xmm20, xmm18, 184
    vpternlogq   xmm27, xmm20, xmm17, 184
    vpslld       xmm16, xmm23, 29
    vpsrad       xmm17, xmm23, 31
    vpandq       xmm0, xmm19, [rip + .Lskylake_gls254_walk_c3] // 7
    vpand        xmm1, xmm7, [rsp + 608]                    // 7
    vpsrad       xmm16, xmm16, 31
    vpandq       xmm18, xmm17, [rip + .Lskylake_gls254_walk_c3] // 7
    vpternlogq   xmm0, xmm19, xmm10, 210                    // 7
    vpternlogq   xmm1, xmm19, xmm11, 210                    // 7
    vpternlogq   xmm24, xmm16, xmm22, 184
    vpternlogq   xmm21, xmm16, xmm25, 184
    vpternlogq   xmm28, xmm16, xmm26, 184
    vpternlogq   xmm30, xmm16, xmm27, 184
    vpandnq      xmm16, xmm17, xmm24
    vpandnq      xmm2, xmm17, xmm21
    vpternlogq   xmm0, xmm6, [rsp + 608], 120               // 7
    vpternlogq   xmm18, xmm17, xmm28, 210                   // 7
    // 9: xx = p.x*q.x
    vpxor        xmm3, xmm6, xmm7
    vpandq       xmm19, xmm2, [rsp + 752]                   // 7
    // 10: x = conj(p.x)
    vpxorq       xmm4, xmm16, xmm2
    vpternlogq   xmm18, xmm16, [rsp + 752], 120             // 7
    vpblendd     xmm5, xmm7, xmm2, 204                      // 9
    vpternlogq   xmm19, xmm17, xmm30, 210                   // 7
    // 11: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm8, xmm4, xmm2
    vpblendd     xmm9, xmm6, xmm4, 204                      // 9
    vshufps      xmm16, xmm6, xmm4, 78                      // 9
    vpxorq       xmm10, xmm19, xmm4
    vmovdqu      xmm11, xmm8
    vpternlogq   xmm11, xmm18, xmm19, 150
    // 9: xx = p.x*q.x
    vshufps      xmm17, xmm7, xmm2, 78
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm12, xmm6, xmm4, 0
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm13, xmm7, xmm2, 0
    vpxor        xmm14, xmm9, xmm5
    vpclmulqdq   xmm15, xmm3, xmm8, 0
    vmovdqu      [rsp + 544], xmm1                          // spill
    vpclmulqdq   xmm1, xmm6, xmm4, 17
    vmovdqu      [rsp + 560], xmm4                          // spill
    vpclmulqdq   xmm4, xmm7, xmm2, 17
    vpclmulqdq   xmm3, xmm3, xmm8, 17
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm12, xmm13
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxorq       xmm17, xmm12, xmm15
    // 12: ss = p.s*q.s
    vpblendd     xmm12, xmm0, xmm11, 204
    vshufps      xmm18, xmm0, xmm11, 78
    vmovdqu      xmm13, [rsp + 544]                         // reload
    vpblendd     xmm14, xmm13, xmm10, 204
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 9
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 9
    vpxorq       xmm12, xmm12, xmm18
    vpxorq       xmm17, xmm1, xmm4                          // 9
    vshufps      xmm18, xmm13, xmm10, 78
    vpxor        xmm4, xmm0, xmm13
    vpxor        xmm15, xmm11, xmm10
    vpxorq       xmm20, xmm1, xmm3                          // 9
    vpxorq       xmm1, xmm14, xmm18
    vpclmulqdq   xmm3, xmm0, xmm11, 0
    vpunpcklqdq  xmm18, xmm17, xmm20                        // 9
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 9
    vpxorq       xmm20, xmm8, xmm5                          // 9
    vpxor        xmm5, xmm12, xmm1
    vpclmulqdq   xmm14, xmm13, xmm10, 0
    vpxorq       xmm21, xmm8, xmm9                          // 9
    vpaddq       xmm17, xmm17, xmm17                        // 9
    vpclmulqdq   xmm8, xmm4, xmm15, 0
    vpunpcklqdq  xmm22, xmm20, xmm21                        // 9
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 9
    vpclmulqdq   xmm9, xmm0, xmm11, 17
    vpternlogq   xmm16, xmm20, xmm18, 150                   // 9
    vpxorq       xmm18, xmm22, xmm20                        // 9
    vmovdqu      [rsp + 576], xmm2                          // spill
    vpclmulqdq   xmm2, xmm13, xmm10, 17
    vpternlogq   xmm18, xmm19, xmm17, 150                   // 9
    vpaddq       xmm17, xmm16, xmm16                        // 9
    vpsrlq       xmm16, xmm16, 63                           // 9
    vpclmulqdq   xmm4, xmm4, xmm15, 17
    vpxorq       xmm17, xmm19, xmm17                        // 9
    vpxorq       xmm16, xmm18, xmm16                        // 9
    vpxorq       xmm18, xmm3, xmm14
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm19, xmm3, xmm8
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpclmulqdq   xmm3, xmm5, xmm5, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm9, xmm2
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 13: f = B*xx^2
    vpsrlq       xmm19, xmm16, 32
    // 14: e = (u + 1)*xx
    vpunpcklqdq  xmm22, xmm17, xmm16
    vpunpckhqdq  xmm23, xmm17, xmm16
    // 15: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm0, xmm6
    vpxorq       xmm2, xmm16, xmm19                         // 13
    vpxorq       xmm16, xmm9, xmm4                          // 12
    vpxorq       xmm19, xmm22, xmm23                        // 14
    vpxor        xmm4, xmm13, xmm7
    vpsllq       xmm23, xmm2, 32                            // 13
    vpunpcklqdq  xmm24, xmm21, xmm16                        // 12
    vpunpckhqdq  xmm16, xmm21, xmm16                        // 12
    vpclmulqdq   xmm5, xmm2, xmm2, 0                        // 13
    vpaddq       xmm16, xmm16, xmm16                        // 12
    vpxorq       xmm6, xmm17, xmm23                         // 13
    vpxorq       xmm17, xmm12, xmm1                         // 12
    vpclmulqdq   xmm1, xmm2, xmm2, 17                       // 13
    vpxorq       xmm21, xmm12, xmm3                         // 12
    vpclmulqdq   xmm2, xmm6, xmm6, 0                        // 13
    vpunpcklqdq  xmm23, xmm17, xmm21                        // 12
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 12
    vpclmulqdq   xmm3, xmm6, xmm6, 17                       // 13
    vpternlogq   xmm18, xmm17, xmm24, 150                   // 12
    vpxorq       xmm17, xmm23, xmm17                        // 12
    vpxor        xmm6, xmm11, [rsp + 560]
    vpxor        xmm7, xmm10, [rsp + 576]
    vpaddq       xmm21, xmm18, xmm18                        // 12
    vpternlogq   xmm17, xmm20, xmm16, 150                   // 12
    vpsrlq       xmm16, xmm18, 63                           // 12
    vpaddq       xmm18, xmm5, xmm5                          // 13
    vpxorq       xmm20, xmm20, xmm21                        // 12
    vpblendd     xmm5, xmm0, xmm6, 204
    vpxorq       xmm16, xmm17, xmm16                        // 12
    vshufps      xmm17, xmm0, xmm6, 78
    vpblendd     xmm8, xmm4, xmm7, 204
    vpaddq       xmm21, xmm1, xmm1                          // 13
    vshufps      xmm23, xmm4, xmm7, 78
    vpxorq       xmm1, xmm5, xmm17
    vpxor        xmm5, xmm0, xmm4
    vpxor        xmm9, xmm6, xmm7
    vpxorq       xmm8, xmm8, xmm23
    vpclmulqdq   xmm10, xmm0, xmm6, 0
    vpxor        xmm11, xmm1, xmm8
    vpxorq       xmm17, xmm3, xmm21                         // 13
    vpclmulqdq   xmm3, xmm4, xmm7, 0
    vpternlogq   xmm2, xmm17, xmm18, 150                    // 13
    vpclmulqdq   xmm12, xmm5, xmm9, 0
    vpunpcklqdq  xmm18, xmm2, xmm17                         // 13
    vpunpckhqdq  xmm17, xmm2, xmm17                         // 13
    vpclmulqdq   xmm0, xmm0, xmm6, 17
    // 13: f = B*xx^2
    vpsrlq       xmm21, xmm17, 37
    vpsllq       xmm23, xmm18, 27
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm25, xmm18, 37
    vpaddq       xmm2, xmm21, xmm21
    vpclmulqdq   xmm4, xmm4, xmm7, 17                       // 15
    vpternlogq   xmm2, xmm18, xmm23, 150
    vpxorq       xmm6, xmm25, xmm21
    vpclmulqdq   xmm5, xmm5, xmm9, 17                       // 15
    vpternlogq   xmm6, xmm17, xmm24, 150
    // 15: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       xmm17, xmm10, xmm3
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm18, xmm10, xmm12
    vpclmulqdq   xmm3, xmm8, xmm8, 16
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    // 16: z = f + B
    vpxor        xmm8, xmm2, [rip + .Lskylake_gls254_walk_c3]
    vpxorq       xmm18, xmm0, xmm4                          // 15
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxor        xmm4, xmm2, xmm6
    vpxorq       xmm22, xmm20, xmm23
    vpxorq       xmm24, xmm0, xmm5                          // 15
    vpxorq       xmm25, xmm16, xmm19
    vpsllq       xmm26, xmm22, 27
    vpunpcklqdq  xmm27, xmm18, xmm24                        // 15
    vpunpckhqdq  xmm18, xmm18, xmm24                        // 15
    vpsrlq       xmm24, xmm25, 37
    vpsllq       xmm28, xmm25, 27
    vpsrlq       xmm29, xmm22, 37
    vpaddq       xmm18, xmm18, xmm18                        // 15
    vpaddq       xmm30, xmm24, xmm24
    vpxorq       xmm31, xmm1, xmm3                          // 15
    vpxorq       xmm24, xmm29, xmm24
    // 18: extended.t = x*z
    vpxor        xmm0, xmm8, xmm6
    vpternlogq   xmm30, xmm22, xmm26, 150                   // 17
    vpxorq       xmm22, xmm1, xmm7                          // 15
    vpternlogq   xmm24, xmm25, xmm28, 150                   // 17
    // 15: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm25, xmm31, xmm22
    vpunpckhqdq  xmm22, xmm31, xmm22
    vpternlogq   xmm17, xmm22, xmm27, 150
    vpxorq       xmm22, xmm25, xmm22
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm21, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm18, xmm21, xmm25
    vpxorq       xmm17, xmm22, xmm17
    // 19: x = d + ss
    vpxorq       xmm1, xmm18, xmm20
    vpxorq       xmm3, xmm18, xmm23                         // 17
    vpxorq       xmm5, xmm17, xmm16
    vpxorq       xmm7, xmm17, xmm19                         // 17
    vpblendd     xmm9, xmm1, xmm8, 204                      // 18
    // 17: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm10, xmm3, xmm2, 204
    vshufps      xmm16, xmm3, xmm2, 78
    vpblendd     xmm11, xmm7, xmm6, 204
    vshufps      xmm17, xmm7, xmm6, 78
    vpxor        xmm12, xmm3, xmm7
    vpxorq       xmm10, xmm10, xmm16
    vpclmulqdq   xmm13, xmm3, xmm2, 0
    vpxorq       xmm11, xmm11, xmm17
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    vpxor        xmm3, xmm10, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm14, xmm7, xmm6, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm15, xmm12, xmm4, 0
    vpclmulqdq   xmm4, xmm12, xmm4, 17
    vpxorq       xmm16, xmm13, xmm2
    vpclmulqdq   xmm2, xmm3, xmm3, 16
    vpxorq       xmm17, xmm13, xmm10
    vshufps      xmm18, xmm1, xmm8, 78                      // 18
    vpblendd     xmm3, xmm5, xmm6, 204                      // 18
    vshufps      xmm19, xmm5, xmm6, 78                      // 18
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm9, xmm9, xmm18                          // 18
    vpxorq       xmm17, xmm14, xmm7
    vpxorq       xmm3, xmm3, xmm19                          // 18
    vpxor        xmm7, xmm1, xmm5                           // 18
    vpclmulqdq   xmm10, xmm1, xmm8, 0                       // 18
    vpxorq       xmm18, xmm14, xmm11
    vpxor        xmm11, xmm9, xmm3                          // 18
    vpclmulqdq   xmm12, xmm1, xmm8, 17                      // 18
    vpxorq       xmm19, xmm15, xmm4
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm4, xmm9, xmm9, 16                       // 18
    vpxorq       xmm18, xmm15, xmm2
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm2, xmm5, xmm6, 0                        // 18
    vpunpcklqdq  xmm22, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpclmulqdq   xmm9, xmm5, xmm6, 17                       // 18
    vpternlogq   xmm16, xmm18, xmm21, 150
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 18
    vpternlogq   xmm18, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm10, xmm12                        // 18
    vpclmulqdq   xmm12, xmm7, xmm0, 0                       // 18
    vpternlogq   xmm30, xmm20, xmm17, 150
    vpternlogq   xmm24, xmm18, xmm16, 150
    // 18: extended.t = x*z
    vpxorq       xmm16, xmm10, xmm4
    vpclmulqdq   xmm0, xmm7, xmm0, 17
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpxorq       xmm17, xmm2, xmm9
    vpunpcklqdq  xmm18, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpunpcklqdq  xmm19, xmm1, xmm5
    vpunpckhqdq  xmm20, xmm1, xmm5
    vpxorq       xmm21, xmm2, xmm3
    vpunpcklqdq  xmm22, xmm30, xmm24
    vpunpckhqdq  xmm23, xmm30, xmm24
    vpunpcklqdq  xmm24, xmm8, xmm6
    vpunpcklqdq  xmm25, xmm17, xmm21
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpunpckhqdq  xmm21, xmm8, xmm6
    mov          eax, 31
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm26, xmm12, xmm0
    vpxorq       xmm27, xmm12, xmm4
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
22:
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm17, xmm19, xmm24
    vpxorq       xmm21, xmm20, xmm21
    vpunpcklqdq  xmm24, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    // 21: y = b_x2 + (p.s + u*p.t)
    vpxorq       xmm20, xmm22, xmm16
    vpunpcklqdq  xmm22, xmm17, xmm21                        // 20
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 20
    vpsrlq       xmm21, xmm19, 32                           // 20
    vpternlogq   xmm23, xmm18, xmm16, 150
    // 22: z, x = p.t^2, d^2
    vpunpcklqdq  xmm25, xmm18, xmm16
    vpsrlq       xmm26, xmm17, 32                           // 20
    vpxorq       xmm0, xmm19, xmm21                         // 20
    vpunpcklqdq  xmm19, xmm20, xmm23                        // 21
    vpunpckhqdq  xmm20, xmm20, xmm23                        // 21
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm1, xmm17, xmm26
    vpsllq       xmm17, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpsllq       xmm21, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpxorq       xmm4, xmm22, xmm21
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpxorq       xmm6, xmm24, xmm17
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm17, xmm2, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    vpaddq       xmm21, xmm3, xmm3
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 22
    vpaddq       xmm18, xmm1, xmm1
    mov          r10d, 3                                    // 22
    vpsrlq       xmm22, xmm16, 32                           // 22
    vpxorq       xmm1, xmm16, xmm22                         // 22
    vpxorq       xmm18, xmm4, xmm18
    vpsllq       xmm22, xmm1, 32                            // 22
    vpternlogq   xmm5, xmm18, xmm21, 150
    vpaddq       xmm21, xmm0, xmm0
    vpclmulqdq   xmm0, xmm1, xmm1, 0                        // 22
    vpunpcklqdq  xmm23, xmm5, xmm18
    vpunpckhqdq  xmm18, xmm5, xmm18
    vpxorq       xmm3, xmm25, xmm22                         // 22
    vpclmulqdq   xmm1, xmm1, xmm1, 17                       // 22
    vpsrlq       xmm22, xmm18, 37
    vpsllq       xmm24, xmm23, 27
    vpsllq       xmm26, xmm18, 27
    vpsrlq       xmm27, xmm23, 37
    vpaddq       xmm28, xmm22, xmm22
    vpxorq       xmm21, xmm2, xmm21
    vpclmulqdq   xmm2, xmm3, xmm3, 0                        // 22
    vpternlogq   xmm28, xmm23, xmm24, 150
    vpxorq       xmm22, xmm27, xmm22
    vpternlogq   xmm7, xmm21, xmm17, 150
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 22
    vpternlogq   xmm22, xmm18, xmm26, 150
    vpunpcklqdq  xmm17, xmm7, xmm21
    vpunpckhqdq  xmm18, xmm7, xmm21
    vpaddq       xmm21, xmm0, xmm0                          // 22
    vpsrlq       xmm23, xmm22, 32                           // 22
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm26, xmm18, 37
    vpsllq       xmm27, xmm18, 27
    vpsrlq       xmm29, xmm17, 37
    vpaddq       xmm30, xmm1, xmm1                          // 22
    vpaddq       xmm31, xmm26, xmm26
    vpxorq       xmm0, xmm22, xmm23                         // 22
    vpxorq       xmm23, xmm29, xmm26
    vpternlogq   xmm31, xmm17, xmm24, 150
    vpsllq       xmm17, xmm0, 32                            // 22
    vpternlogq   xmm23, xmm18, xmm27, 150
    vpclmulqdq   xmm1, xmm0, xmm0, 0                        // 22
    vpxorq       xmm18, xmm31, xmm19                        // 21
    vpxorq       xmm19, xmm23, xmm20                        // 21
    // 22: z, x = p.t^2, d^2
    vpxorq       xmm4, xmm28, xmm17
    vpxorq       xmm17, xmm3, xmm30
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpternlogq   xmm2, xmm17, xmm21, 150
    vpclmulqdq   xmm3, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    // 23: pair y with x, and y + d + T with z
    vpternlogq   xmm25, xmm18, xmm28, 150
    vpternlogq   xmm16, xmm19, xmm22, 150
    // 22: z, x = p.t^2, d^2
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm25, xmm16
    vpunpckhqdq  xmm16, xmm25, xmm16
    vpaddq       xmm21, xmm1, xmm1
    vpaddq       xmm22, xmm0, xmm0
    vpxorq       xmm22, xmm4, xmm22
    vpternlogq   xmm3, xmm22, xmm21, 150
    vmovdqu64    xmm0, xmm20
    vmovdqu64    xmm1, xmm18
    vmovdqu64    xmm4, xmm22
    vmovdqu64    xmm5, xmm19
    vmovdqu64    xmm6, xmm16
    vmovdqu64    xmm7, xmm17
23:
    // 24: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm5, 204
    vshufps      xmm16, xmm0, xmm5, 78
    vpblendd     xmm9, xmm1, xmm6, 204
    vshufps      xmm17, xmm1, xmm6, 78
    vpxor        xmm10, xmm0, xmm1
    vpxorq       xmm8, xmm8, xmm16
    vpxor        xmm11, xmm5, xmm6
    vpxorq       xmm9, xmm9, xmm17
    vpclmulqdq   xmm12, xmm0, xmm5, 0
    vpxor        xmm13, xmm8, xmm9
    vpclmulqdq   xmm14, xmm1, xmm6, 0
    vpclmulqdq   xmm15, xmm10, xmm11, 0
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    vpclmulqdq   xmm5, xmm10, xmm11, 17
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpxorq       xmm16, xmm12, xmm14
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxorq       xmm17, xmm12, xmm15
    vpblendd     xmm10, xmm3, xmm2, 204
    vshufps      xmm18, xmm3, xmm2, 78
    vpblendd     xmm11, xmm4, xmm7, 204
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm10, xmm10, xmm18
    vpxorq       xmm17, xmm0, xmm1
    vshufps      xmm18, xmm4, xmm7, 78
    vpxor        xmm1, xmm3, xmm4
    vpxor        xmm12, xmm2, xmm7
    vpxorq       xmm20, xmm0, xmm5
    vpxorq       xmm0, xmm11, xmm18
    vpclmulqdq   xmm5, xmm3, xmm2, 0
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm20, xmm6, xmm8
    vpxor        xmm8, xmm10, xmm0
    vpclmulqdq   xmm11, xmm4, xmm7, 0
    vpxorq       xmm21, xmm6, xmm9
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm6, xmm1, xmm12, 0
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm9, xmm3, xmm2, 17
    vpternlogq   xmm16, xmm20, xmm18, 150
    vpxorq       xmm18, xmm22, xmm20
    vpclmulqdq   xmm13, xmm4, xmm7, 17
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm1, xmm12, 17
    vpxorq       xmm20, xmm5, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm21, xmm5, xmm6
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpunpcklqdq  xmm21, xmm2, xmm7
    vpxorq       xmm23, xmm9, xmm13
    vpunpckhqdq  xmm24, xmm2, xmm7
    vpunpcklqdq  xmm25, xmm7, xmm12
    vpsllq       xmm26, xmm21, 54
    vpsrlq       xmm27, xmm21, 10
    vpsrlq       xmm28, xmm24, 10
    vpsllq       xmm29, xmm24, 54
    vpxorq       xmm30, xmm9, xmm1
    vpunpckhqdq  xmm31, xmm7, xmm12
    vpaddq       xmm1, xmm28, xmm28
    vpxorq       xmm27, xmm27, xmm28
    vpunpcklqdq  xmm28, xmm23, xmm30
    vpunpckhqdq  xmm23, xmm23, xmm30
    vpternlogq   xmm1, xmm21, xmm26, 150
    vpternlogq   xmm27, xmm24, xmm29, 150
    // 25: d = (B*z + x)^2
    vpsrlq       xmm26, xmm24, 37
    // 24: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpaddq       xmm23, xmm23, xmm23
    vpxorq       xmm29, xmm10, xmm0
    vpxorq       xmm25, xmm1, xmm25
    vpxorq       xmm27, xmm27, xmm31
    vpsllq       xmm30, xmm21, 27                           // 25
    vpxorq       xmm31, xmm10, xmm5
    vpternlogq   xmm25, xmm19, xmm17, 150
    vpternlogq   xmm27, xmm18, xmm16, 150
    vpaddq       xmm16, xmm26, xmm26                        // 25
    vpunpcklqdq  xmm17, xmm29, xmm31
    vpunpckhqdq  xmm18, xmm29, xmm31
    vpsllq       xmm19, xmm24, 27                           // 25
    vpternlogq   xmm16, xmm21, xmm30, 150                   // 25
    vpsrlq       xmm21, xmm21, 37                           // 25
    vpternlogq   xmm20, xmm18, xmm28, 150
    vpxorq       xmm17, xmm17, xmm18
    vpunpcklqdq  xmm18, xmm3, xmm4                          // 25
    vpxorq       xmm21, xmm21, xmm26                        // 25
    vpaddq       xmm26, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpternlogq   xmm21, xmm24, xmm19, 150                   // 25
    vpxorq       xmm19, xmm22, xmm26
    vpunpckhqdq  xmm22, xmm3, xmm4                          // 25
    vpxorq       xmm17, xmm17, xmm20
    // 26: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm20, xmm27, 32
    vpxorq       xmm21, xmm21, xmm22                        // 25
    vpsrlq       xmm22, xmm17, 32
    vpxorq       xmm0, xmm27, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm17
    vpsrlq       xmm23, xmm21, 32                           // 25
    vpxorq       xmm1, xmm17, xmm22
    vpsllq       xmm22, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm21, xmm23                         // 25
    vpxorq       xmm4, xmm25, xmm22
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    // 25: d = (B*z + x)^2
    vpsllq       xmm5, xmm3, 32
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpternlogq   xmm5, xmm16, xmm18, 150
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    // 26: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    vpaddq       xmm16, xmm2, xmm2
    vpclmulqdq   xmm2, xmm4, xmm4, 17
    vpaddq       xmm18, xmm0, xmm0
    vpsllq       xmm21, xmm1, 32
    vpaddq       xmm22, xmm6, xmm6                          // 25
    vpclmulqdq   xmm0, xmm1, xmm1, 0
    vpaddq       xmm23, xmm3, xmm3                          // 25
    vpxorq       xmm3, xmm19, xmm21
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpxorq       xmm21, xmm5, xmm23                         // 25
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpternlogq   xmm7, xmm21, xmm22, 150                    // 25
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpxorq       xmm18, xmm2, xmm18
    vpunpcklqdq  xmm19, xmm7, xmm21
    vpxorq       xmm22, xmm20, xmm17
    vpternlogq   xmm8, xmm18, xmm16, 150
    vpxorq       xmm16, xmm18, xmm20
    vpunpckhqdq  xmm20, xmm7, xmm21
    vpaddq       xmm23, xmm0, xmm0
    vpxorq       xmm0, xmm8, xmm22
    vpternlogq   xmm8, xmm17, xmm7, 150
    vpsrlq       xmm17, xmm20, 32
    vpternlogq   xmm18, xmm22, xmm21, 150
    vpaddq       xmm21, xmm1, xmm1
    vpxorq       xmm1, xmm20, xmm17
    vpsllq       xmm17, xmm1, 32
    vpclmulqdq   xmm2, xmm1, xmm1, 0
    vpxorq       xmm7, xmm3, xmm21
    vpxorq       xmm3, xmm19, xmm17
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpternlogq   xmm4, xmm7, xmm23, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpaddq       xmm17, xmm2, xmm2
    vpaddq       xmm19, xmm1, xmm1
    vpxorq       xmm19, xmm3, xmm19
    vpternlogq   xmm5, xmm19, xmm17, 150
    vmovdqu64    xmm1, xmm16
    vmovdqu      xmm3, xmm5
    vmovdqu      xmm5, xmm8
    vmovdqu64    xmm6, xmm18
    vmovdqu      xmm2, xmm4
    vmovdqu64    xmm4, xmm19
    dec          r10
    jnz          23b
    // 27: bz = B*z
    vpunpcklqdq  xmm16, xmm2, xmm7
    vpunpckhqdq  xmm17, xmm2, xmm7
    // 28: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm0, xmm5, 204
    vshufps      xmm18, xmm0, xmm5, 78
    // 27: bz = B*z
    vpsllq       xmm19, xmm16, 27
    vpsrlq       xmm20, xmm17, 37
    vpsllq       xmm21, xmm17, 27
    vpsrlq       xmm22, xmm16, 37
    vpxorq       xmm8, xmm8, xmm18                          // 28
    vpaddq       xmm9, xmm20, xmm20
    vpblendd     xmm10, xmm1, xmm6, 204                     // 28
    vpxorq       xmm11, xmm22, xmm20
    vshufps      xmm18, xmm1, xmm6, 78                      // 28
    vpternlogq   xmm9, xmm16, xmm19, 150
    vpxor        xmm12, xmm0, xmm1                          // 28
    vpternlogq   xmm11, xmm17, xmm21, 150
    // 28: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxorq       xmm10, xmm10, xmm18
    vpxor        xmm13, xmm5, xmm6
    vpclmulqdq   xmm14, xmm0, xmm5, 0
    vpxor        xmm15, xmm8, xmm10
    vmovdqu      [rsp + 544], xmm2                          // spill
    vpclmulqdq   xmm2, xmm1, xmm6, 0
    vmovdqu      [rsp + 560], xmm7                          // spill
    vpclmulqdq   xmm7, xmm12, xmm13, 0
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    vpclmulqdq   xmm5, xmm12, xmm13, 17
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm10, xmm10, 16
    vpxorq       xmm18, xmm14, xmm2
    vpclmulqdq   xmm2, xmm15, xmm15, 16
    vpxorq       xmm19, xmm14, xmm7
    vpblendd     xmm7, xmm3, xmm9, 204
    vshufps      xmm20, xmm3, xmm9, 78
    vpblendd     xmm10, xmm4, xmm11, 204
    vpunpcklqdq  xmm21, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm7, xmm7, xmm20
    vpxorq       xmm19, xmm0, xmm1
    vshufps      xmm20, xmm4, xmm11, 78
    vpxor        xmm1, xmm3, xmm4
    vpxor        xmm12, xmm9, xmm11
    vpxorq       xmm22, xmm0, xmm5
    vpxorq       xmm0, xmm10, xmm20
    vpclmulqdq   xmm5, xmm3, xmm9, 0
    vpunpcklqdq  xmm20, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxorq       xmm22, xmm6, xmm8
    vpxor        xmm8, xmm7, xmm0
    vpclmulqdq   xmm10, xmm4, xmm9, 16
    vpxorq       xmm23, xmm6, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm2, xmm1, xmm7, 16
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm6, xmm3, xmm11, 1
    vpternlogq   xmm18, xmm22, xmm20, 150
    vpxorq       xmm20, xmm24, xmm22
    vpclmulqdq   xmm13, xmm4, xmm11, 17
    vpternlogq   xmm20, xmm21, xmm19, 150
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm18, xmm18, 63
    vpclmulqdq   xmm14, xmm1, xmm0, 17
    vpxorq       xmm22, xmm5, xmm10
    vpclmulqdq   xmm7, xmm7, xmm12, 0
    vpxorq       xmm23, xmm5, xmm2
    vpclmulqdq   xmm0, xmm0, xmm12, 16
    vpclmulqdq   xmm2, xmm8, xmm8, 16
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpsrlq       xmm23, xmm17, 10
    vpxorq       xmm25, xmm6, xmm13
    vpsllq       xmm26, xmm16, 54
    vpsllq       xmm27, xmm17, 54
    vpaddq       xmm28, xmm23, xmm23
    vpsrlq       xmm29, xmm16, 10
    vmovdqu64    xmm30, [rsp + 544]                         // reload
    vpxorq       xmm30, xmm30, [rsp + 560]
    // 29: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm31, xmm3, xmm4
    // 28: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm5, xmm6, xmm14
    vpternlogq   xmm28, xmm16, xmm26, 150
    vpxorq       xmm16, xmm29, xmm23
    vmovdqu64    xmm23, [rsp + 560]                         // reload
    vpunpcklqdq  xmm26, xmm23, xmm30
    vpunpcklqdq  xmm29, xmm25, xmm5
    vpunpckhqdq  xmm25, xmm25, xmm5
    vpternlogq   xmm16, xmm17, xmm27, 150
    vpunpckhqdq  xmm17, xmm23, xmm30
    vpxorq       xmm23, xmm28, xmm26
    vpaddq       xmm25, xmm25, xmm25
    vpxorq       xmm26, xmm7, xmm0
    vpxorq       xmm16, xmm16, xmm17
    vpternlogq   xmm23, xmm21, xmm19, 150
    vpunpckhqdq  xmm17, xmm3, xmm4                          // 29
    vpxorq       xmm19, xmm7, xmm2
    vpternlogq   xmm16, xmm20, xmm18, 150
    // 30: the top digit
    vpshufd      xmm18, [rsp + 512], 255
    // 31: the top digit
    vpshufd      xmm20, [rsp + 528], 255
    vpunpcklqdq  xmm21, xmm26, xmm19                        // 28
    vpunpckhqdq  xmm19, xmm26, xmm19                        // 28
    vpxorq       xmm16, xmm16, xmm17                        // 29
    vpxorq       xmm17, xmm18, [rip + .Lskylake_gls254_walk_c0] // 30
    vpxorq       xmm18, xmm20, [rip + .Lskylake_gls254_walk_c0]
    vpternlogq   xmm22, xmm19, xmm29, 150                   // 28
    vpxorq       xmm19, xmm21, xmm19                        // 28
    vpsrlq       xmm20, xmm16, 32                           // 29
    vpsrad       xmm17, xmm17, 28                           // 30
    vpaddq       xmm21, xmm22, xmm22                        // 28
    vpternlogq   xmm19, xmm24, xmm25, 150                   // 28
    vpsrlq       xmm22, xmm22, 63                           // 28
    vpxorq       xmm0, xmm16, xmm20                         // 29
    vpxorq       xmm2, xmm24, xmm21                         // 28
    vpsrad       xmm16, xmm18, 28
    vpxorq       xmm5, xmm19, xmm22                         // 28
    // 29: extended.s = B*(w + x)^2
    vpsllq       xmm6, xmm0, 32
    vpclmulqdq   xmm7, xmm0, xmm0, 0
    vpternlogq   xmm6, xmm23, xmm31, 150
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm8, xmm6, xmm6, 0
    vpclmulqdq   xmm6, xmm6, xmm6, 17
    // 32: move the other digits up
    vmovdqu64    xmm18, [rsp + 512]
    vpsllq       xmm19, xmm18, 4
    vpsrlq       xmm18, xmm18, 60
    // 33: move the other digits up
    vmovdqu64    xmm20, [rsp + 528]
    vpsllq       xmm21, xmm20, 4
    vpsrlq       xmm20, xmm20, 60
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpabsd       xmm22, xmm17
    vmovdqu64    xmm23, [rip + .Lskylake_gls254_walk_c1]    // 32
    vpunpcklqdq  xmm18, xmm23, xmm18                        // 32
    vpabsd       xmm24, xmm16
    vpunpcklqdq  xmm20, xmm23, xmm20                        // 33
    vpaddd       xmm22, xmm22, [rip + .Lskylake_gls254_walk_c2]
    vporq        xmm18, xmm19, xmm18                        // 32
    vpaddd       xmm19, xmm24, [rip + .Lskylake_gls254_walk_c2]
    vpaddq       xmm24, xmm7, xmm7                          // 29
    vporq        xmm20, xmm21, xmm20                        // 33
    vpslld       xmm21, xmm22, 31
    vmovdqu64    xmm25, [rsp]
    vpxorq       xmm26, xmm25, [rsp + 64]
    vmovdqu64    xmm27, [rsp + 16]
    vpxorq       xmm28, xmm27, [rsp + 80]
    vpaddq       xmm29, xmm0, xmm0                          // 29
    vpsrad       xmm21, xmm21, 31
    vmovdqu64    xmm30, [rsp + 32]
    vpxorq       xmm31, xmm30, [rsp + 96]
    vmovdqu      xmm0, [rsp + 48]
    vpxor        xmm7, xmm0, [rsp + 112]
    vmovdqu      xmm10, [rsp + 128]
    vpxor        xmm13, xmm10, [rsp + 192]
    vmovdqu64    xmm14, xmm25
    vpternlogq   xmm14, xmm21, xmm26, 120
    vpxorq       xmm29, xmm6, xmm29                         // 29
    vmovdqu64    xmm6, xmm27
    vpternlogq   xmm6, xmm21, xmm28, 120
    vpternlogq   xmm8, xmm29, xmm24, 150                    // 29
    vmovdqu64    xmm24, xmm30
    vpternlogq   xmm24, xmm21, xmm31, 120
    // 29: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm15, xmm8, xmm29
    vpunpckhqdq  xmm29, xmm8, xmm29
    vpsrlq       xmm8, xmm29, 37
    vpsllq       xmm23, xmm15, 27
    vmovdqu      [rsp + 544], xmm5                          // spill
    vpaddq       xmm5, xmm8, xmm8
    vpternlogq   xmm5, xmm15, xmm23, 150
    vpsllq       xmm23, xmm29, 27
    vpsrlq       xmm15, xmm15, 37
    vpxor        xmm8, xmm15, xmm8
    vpternlogq   xmm8, xmm29, xmm23, 150
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    xmm23, xmm0
    vpternlogq   xmm23, xmm21, xmm7, 120
    vmovdqu64    xmm29, xmm10
    vpternlogq   xmm29, xmm21, xmm13, 120
    vmovdqu      xmm15, [rsp + 144]
    vmovdqu      [rsp + 560], xmm8                          // spill
    vpxor        xmm8, xmm15, [rsp + 208]
    vmovdqu      [rsp + 576], xmm2                          // spill
    vmovdqu      xmm2, xmm15
    vpternlogq   xmm2, xmm21, xmm8, 120
    vmovdqu      [rsp + 592], xmm5                          // spill
    vmovdqu      xmm5, [rsp + 160]
    vmovdqu      [rsp + 608], xmm1                          // spill
    vpxor        xmm1, xmm5, [rsp + 224]
    vmovdqu      [rsp + 624], xmm4                          // spill
    vmovdqu      xmm4, xmm5
    vpternlogq   xmm4, xmm21, xmm1, 120
    vmovdqu      [rsp + 640], xmm3                          // spill
    vmovdqu      xmm3, [rsp + 176]
    vmovdqu      [rsp + 656], xmm12                         // spill
    vpxor        xmm12, xmm3, [rsp + 240]
    vmovdqu      [rsp + 672], xmm11                         // spill
    vmovdqu      xmm11, xmm3
    vpternlogq   xmm11, xmm21, xmm12, 120
    vmovdqu      [rsp + 688], xmm9                          // spill
    vpslld       xmm9, xmm22, 30
    vpsrad       xmm9, xmm9, 31
    vpternlogq   xmm14, xmm9, xmm29, 184
    vpternlogq   xmm6, xmm9, xmm2, 184
    vpternlogq   xmm24, xmm9, xmm4, 184
    vpternlogq   xmm23, xmm9, xmm11, 184
    vmovdqu64    xmm29, [rsp + 256]
    vpxorq       xmm2, xmm29, [rsp + 320]
    vmovdqu64    xmm4, xmm29
    vpternlogq   xmm4, xmm21, xmm2, 120
    vmovdqu      xmm11, [rsp + 272]
    vmovdqu64    [rsp + 704], xmm29                         // spill
    vpxorq       xmm29, xmm11, [rsp + 336]
    vmovdqu      [rsp + 720], xmm2                          // spill
    vmovdqu      xmm2, xmm11
    vpternlogq   xmm2, xmm21, xmm29, 120
    vmovdqu      [rsp + 736], xmm11                         // spill
    vmovdqu      xmm11, [rsp + 288]
    vmovdqu64    [rsp + 752], xmm29                         // spill
    vpxorq       xmm29, xmm11, [rsp + 352]
    // 35: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm17, xmm17, 31
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu64    [rsp + 768], xmm17                         // spill
    vmovdqu64    xmm17, xmm11
    vpternlogq   xmm17, xmm21, xmm29, 120
    vmovdqu      [rsp + 784], xmm11                         // spill
    vmovdqu      xmm11, [rsp + 304]
    vmovdqu64    [rsp + 800], xmm29                         // spill
    vpxorq       xmm29, xmm11, [rsp + 368]
    vmovdqu      [rsp + 816], xmm3                          // spill
    vmovdqu      xmm3, xmm11
    vpternlogq   xmm3, xmm21, xmm29, 120
    vmovdqu      [rsp + 832], xmm11                         // spill
    vmovdqu      xmm11, [rsp + 384]
    vmovdqu64    [rsp + 848], xmm29                         // spill
    vpxorq       xmm29, xmm11, [rsp + 448]
    vmovdqu      [rsp + 864], xmm12                         // spill
    vmovdqu      xmm12, xmm11
    vpternlogq   xmm12, xmm21, xmm29, 120
    vmovdqu      [rsp + 880], xmm11                         // spill
    vmovdqu      xmm11, [rsp + 400]
    vmovdqu64    [rsp + 896], xmm29                         // spill
    vpxorq       xmm29, xmm11, [rsp + 464]
    vpsrad       xmm16, xmm16, 31                           // 35
    vpternlogq   xmm4, xmm9, xmm12, 184
    vmovdqu      xmm12, xmm11
    vpternlogq   xmm12, xmm21, xmm29, 120
    vmovdqu64    [rsp + 912], xmm16                         // spill
    vmovdqu64    xmm16, [rsp + 416]
    vmovdqu      [rsp + 928], xmm11                         // spill
    vpxorq       xmm11, xmm16, [rsp + 480]
    vpternlogq   xmm2, xmm9, xmm12, 184
    vmovdqu64    xmm12, xmm16
    vpternlogq   xmm12, xmm21, xmm11, 120
    vmovdqu64    [rsp + 944], xmm16                         // spill
    vmovdqu64    xmm16, [rsp + 432]
    vmovdqu      [rsp + 960], xmm11                         // spill
    vpxorq       xmm11, xmm16, [rsp + 496]
    vpternlogq   xmm17, xmm9, xmm12, 184
    vpternlogq   xmm21, xmm16, xmm11, 108
    // 36: keep the other digits
    vmovdqu64    [rsp + 512], xmm18
    vpternlogq   xmm3, xmm9, xmm21, 184                     // 34
    vpslld       xmm18, xmm22, 29                           // 34
    vpsrad       xmm21, xmm22, 31                           // 34
    vmovdqu64    [rsp + 528], xmm20
    // 34: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpsrad       xmm18, xmm18, 31
    vpternlogq   xmm14, xmm18, xmm4, 184
    vpternlogq   xmm6, xmm18, xmm2, 184
    vpternlogq   xmm24, xmm18, xmm17, 184
    vpternlogq   xmm23, xmm18, xmm3, 184
    vpandnq      xmm2, xmm21, xmm14
    vpandnq      xmm3, xmm21, xmm6
    vpslld       xmm17, xmm19, 31
    vpsrad       xmm17, xmm17, 31
    vpternlogq   xmm25, xmm17, xmm26, 120
    vpternlogq   xmm27, xmm17, xmm28, 120
    vpternlogq   xmm30, xmm17, xmm31, 120
    vpternlogq   xmm0, xmm17, xmm7, 120
    vpternlogq   xmm10, xmm17, xmm13, 120
    vpternlogq   xmm15, xmm17, xmm8, 120
    vpternlogq   xmm5, xmm17, xmm1, 120
    vmovdqu64    xmm18, [rsp + 816]                         // reload
    vpternlogq   xmm18, xmm17, [rsp + 864], 120
    vpslld       xmm20, xmm19, 30
    vmovdqu64    xmm22, [rsp + 704]                         // reload
    vpternlogq   xmm22, xmm17, [rsp + 720], 120
    vmovdqu64    xmm26, [rsp + 736]                         // reload
    vpternlogq   xmm26, xmm17, [rsp + 752], 120
    vmovdqu64    xmm28, [rsp + 784]                         // reload
    vpternlogq   xmm28, xmm17, [rsp + 800], 120
    vpsrad       xmm20, xmm20, 31
    vmovdqu64    xmm31, [rsp + 832]                         // reload
    vpternlogq   xmm31, xmm17, [rsp + 848], 120
    vmovdqu      xmm1, [rsp + 880]                          // reload
    vpternlogq   xmm1, xmm17, [rsp + 896], 120
    vpternlogq   xmm29, xmm17, [rsp + 928], 106
    vpternlogq   xmm25, xmm20, xmm10, 184
    vpternlogq   xmm27, xmm20, xmm15, 184
    vpternlogq   xmm30, xmm20, xmm5, 184
    vpternlogq   xmm0, xmm20, xmm18, 184
    vmovdqu64    xmm18, [rsp + 944]                         // reload
    vpternlogq   xmm18, xmm17, [rsp + 960], 120
    vpternlogq   xmm16, xmm17, xmm11, 120
    vpternlogq   xmm22, xmm20, xmm1, 184
    vpternlogq   xmm26, xmm20, xmm29, 184
    vpternlogq   xmm28, xmm20, xmm18, 184
    vpternlogq   xmm31, xmm20, xmm16, 184
    vpslld       xmm16, xmm19, 29
    vpsrad       xmm17, xmm19, 31
    vpandq       xmm1, xmm21, [rip + .Lskylake_gls254_walk_c3] // 35
    vpand        xmm4, xmm3, [rsp + 768]                    // 35
    vpsrad       xmm16, xmm16, 31
    vpandq       xmm18, xmm17, [rip + .Lskylake_gls254_walk_c3] // 35
    vpternlogq   xmm1, xmm21, xmm24, 210                    // 35
    vpternlogq   xmm4, xmm21, xmm23, 210                    // 35
    vpternlogq   xmm25, xmm16, xmm22, 184
    vpternlogq   xmm27, xmm16, xmm26, 184
    vpternlogq   xmm30, xmm16, xmm28, 184
    vpternlogq   xmm0, xmm16, xmm31, 184
    vpandnq      xmm16, xmm17, xmm25
    vpandnq      xmm5, xmm17, xmm27
    vpternlogq   xmm1, xmm2, [rsp + 768], 120               // 35
    vpternlogq   xmm18, xmm17, xmm30, 210                   // 35
    // 37: xx = p.x*q.x
    vpxor        xmm6, xmm2, xmm3
    vpandq       xmm19, xmm5, [rsp + 912]                   // 35
    // 38: x = conj(p.x)
    vpxorq       xmm7, xmm16, xmm5
    vpternlogq   xmm18, xmm16, [rsp + 912], 120             // 35
    vpblendd     xmm8, xmm3, xmm5, 204                      // 37
    vpternlogq   xmm19, xmm17, xmm0, 210                    // 35
    // 39: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm0, xmm7, xmm5
    vpblendd     xmm9, xmm2, xmm7, 204                      // 37
    vshufps      xmm16, xmm2, xmm7, 78                      // 37
    vpxorq       xmm10, xmm19, xmm7
    vmovdqu      xmm11, xmm0
    vpternlogq   xmm11, xmm18, xmm19, 150
    // 37: xx = p.x*q.x
    vshufps      xmm17, xmm3, xmm5, 78
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm12, xmm2, xmm7, 0
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm13, xmm3, xmm5, 0
    vpxor        xmm14, xmm9, xmm8
    vpclmulqdq   xmm15, xmm6, xmm0, 0
    vmovdqu      [rsp + 704], xmm4                          // spill
    vpclmulqdq   xmm4, xmm2, xmm7, 17
    vmovdqu      [rsp + 720], xmm7                          // spill
    vpclmulqdq   xmm7, xmm3, xmm5, 17
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxorq       xmm16, xmm12, xmm13
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxorq       xmm17, xmm12, xmm15
    // 40: ss = p.s*q.s
    vpblendd     xmm12, xmm1, xmm11, 204
    vshufps      xmm18, xmm1, xmm11, 78
    vmovdqu      xmm13, [rsp + 704]                         // reload
    vpblendd     xmm14, xmm13, xmm10, 204
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 37
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 37
    vpxorq       xmm12, xmm12, xmm18
    vpxorq       xmm17, xmm4, xmm7                          // 37
    vshufps      xmm18, xmm13, xmm10, 78
    vpxor        xmm7, xmm1, xmm13
    vpxorq       xmm20, xmm4, xmm0                          // 37
    vpxorq       xmm0, xmm14, xmm18
    vpxor        xmm4, xmm11, xmm10
    vpclmulqdq   xmm14, xmm1, xmm11, 0
    // 37: xx = p.x*q.x
    vpxorq       xmm18, xmm6, xmm8
    vpxorq       xmm21, xmm6, xmm9
    vpunpcklqdq  xmm22, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxor        xmm6, xmm12, xmm0                          // 40
    vpunpcklqdq  xmm20, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm8, xmm12, xmm12, 16                     // 40
    vpternlogq   xmm16, xmm18, xmm22, 150
    vpxorq       xmm18, xmm20, xmm18
    vpclmulqdq   xmm9, xmm13, xmm10, 0                      // 40
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm12, xmm7, xmm4, 0                       // 40
    vpxorq       xmm17, xmm19, xmm17
    vpxorq       xmm16, xmm18, xmm16
    // 40: ss = p.s*q.s
    vpclmulqdq   xmm15, xmm1, xmm11, 17
    vmovdqu      [rsp + 736], xmm5                          // spill
    vpclmulqdq   xmm5, xmm13, xmm10, 17
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm18, xmm14, xmm9
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    // 41: f = B*xx^2
    vpsrlq       xmm19, xmm16, 32
    vpxorq       xmm20, xmm14, xmm12                        // 40
    // 42: e = (u + 1)*xx
    vpunpcklqdq  xmm21, xmm17, xmm16
    // 43: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm1, xmm1, xmm2
    vpxorq       xmm2, xmm16, xmm19                         // 41
    vpunpcklqdq  xmm19, xmm18, xmm20                        // 40
    vpunpckhqdq  xmm18, xmm18, xmm20                        // 40
    vpunpckhqdq  xmm16, xmm17, xmm16                        // 42
    vpsllq       xmm20, xmm2, 32                            // 41
    vpxor        xmm3, xmm13, xmm3
    vpclmulqdq   xmm7, xmm2, xmm2, 0                        // 41
    vpxorq       xmm22, xmm15, xmm5                         // 40
    vpxorq       xmm23, xmm15, xmm4                         // 40
    vpxorq       xmm4, xmm17, xmm20                         // 41
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 41
    // 40: ss = p.s*q.s
    vpxorq       xmm17, xmm8, xmm0
    vpunpcklqdq  xmm20, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpxorq       xmm23, xmm8, xmm6
    vpclmulqdq   xmm0, xmm4, xmm4, 0                        // 41
    vpunpcklqdq  xmm24, xmm17, xmm23
    vpunpckhqdq  xmm17, xmm17, xmm23
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm4, xmm4, xmm4, 17                       // 41
    vpternlogq   xmm18, xmm17, xmm20, 150
    vpxorq       xmm17, xmm24, xmm17
    vpaddq       xmm20, xmm7, xmm7                          // 41
    vpxorq       xmm16, xmm21, xmm16                        // 42
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm17, xmm19, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxor        xmm5, xmm11, [rsp + 720]                   // 43
    vpxorq       xmm19, xmm19, xmm23
    vpaddq       xmm22, xmm2, xmm2                          // 41
    vpxorq       xmm17, xmm17, xmm18
    // 43: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm2, xmm10, [rsp + 736]
    vpblendd     xmm6, xmm1, xmm5, 204
    vshufps      xmm18, xmm1, xmm5, 78
    vpxor        xmm7, xmm1, xmm3
    vpblendd     xmm8, xmm3, xmm2, 204
    vshufps      xmm23, xmm3, xmm2, 78
    vpxorq       xmm6, xmm6, xmm18
    vpxor        xmm9, xmm5, xmm2
    vpclmulqdq   xmm10, xmm1, xmm5, 0
    vpxorq       xmm8, xmm8, xmm23
    vpxorq       xmm18, xmm4, xmm22                         // 41
    vpclmulqdq   xmm4, xmm3, xmm2, 0
    vpternlogq   xmm0, xmm18, xmm20, 150                    // 41
    vpxor        xmm11, xmm6, xmm8
    vpclmulqdq   xmm12, xmm7, xmm9, 0
    vpunpcklqdq  xmm20, xmm0, xmm18                         // 41
    vpunpckhqdq  xmm18, xmm0, xmm18                         // 41
    vpclmulqdq   xmm0, xmm1, xmm5, 17
    vpsrlq       xmm22, xmm18, 37                           // 41
    vpsllq       xmm23, xmm20, 27                           // 41
    vpsllq       xmm24, xmm18, 27                           // 41
    vpclmulqdq   xmm1, xmm3, xmm2, 17
    vpaddq       xmm2, xmm22, xmm22                         // 41
    vpclmulqdq   xmm3, xmm7, xmm9, 17
    vpternlogq   xmm2, xmm20, xmm23, 150                    // 41
    vpsrlq       xmm20, xmm20, 37                           // 41
    vpxorq       xmm23, xmm10, xmm4
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxorq       xmm5, xmm20, xmm22                         // 41
    vpxorq       xmm20, xmm10, xmm12
    vpclmulqdq   xmm6, xmm8, xmm8, 16
    vpternlogq   xmm5, xmm18, xmm24, 150                    // 41
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm18, xmm23, xmm20
    vpxorq       xmm22, xmm0, xmm1
    vpunpckhqdq  xmm20, xmm23, xmm20
    // 44: z = f + B
    vpxor        xmm1, xmm2, [rip + .Lskylake_gls254_walk_c3]
    // 45: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm23, xmm16, xmm21
    vpunpckhqdq  xmm16, xmm16, xmm21
    vpxorq       xmm21, xmm0, xmm3                          // 43
    vpxor        xmm0, xmm2, xmm5
    vpxorq       xmm24, xmm19, xmm23
    vpxorq       xmm25, xmm17, xmm16
    vpunpcklqdq  xmm26, xmm22, xmm21                        // 43
    vpunpckhqdq  xmm21, xmm22, xmm21                        // 43
    vpsllq       xmm22, xmm24, 27
    vpsrlq       xmm27, xmm25, 37
    vpsllq       xmm28, xmm25, 27
    vpaddq       xmm21, xmm21, xmm21                        // 43
    vpxorq       xmm29, xmm4, xmm6                          // 43
    vpxorq       xmm30, xmm4, xmm7                          // 43
    vpaddq       xmm3, xmm27, xmm27
    vpunpcklqdq  xmm31, xmm29, xmm30                        // 43
    vpunpckhqdq  xmm29, xmm29, xmm30                        // 43
    vpternlogq   xmm3, xmm24, xmm22, 150
    vpsrlq       xmm22, xmm24, 37
    // 46: extended.t = x*z
    vpxor        xmm4, xmm1, xmm5
    vpternlogq   xmm20, xmm29, xmm26, 150                   // 43
    vpxorq       xmm24, xmm31, xmm29                        // 43
    vpxorq       xmm6, xmm22, xmm27                         // 45
    vpaddq       xmm22, xmm20, xmm20                        // 43
    vpternlogq   xmm24, xmm18, xmm21, 150                   // 43
    vpsrlq       xmm20, xmm20, 63                           // 43
    vpternlogq   xmm6, xmm25, xmm28, 150                    // 45
    vpxorq       xmm18, xmm18, xmm22                        // 43
    vpxorq       xmm20, xmm24, xmm20                        // 43
    // 47: x = d + ss
    vpxorq       xmm7, xmm18, xmm19
    vpxorq       xmm8, xmm18, xmm23                         // 45
    vpxorq       xmm9, xmm20, xmm17
    vpxorq       xmm10, xmm20, xmm16                        // 45
    vpblendd     xmm11, xmm7, xmm1, 204                     // 46
    // 45: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm12, xmm8, xmm2, 204
    vshufps      xmm16, xmm8, xmm2, 78
    vpblendd     xmm13, xmm10, xmm5, 204
    vshufps      xmm17, xmm10, xmm5, 78
    vpxor        xmm14, xmm8, xmm10
    vpxorq       xmm12, xmm12, xmm16
    vpclmulqdq   xmm15, xmm8, xmm2, 0
    vpxorq       xmm13, xmm13, xmm17
    vpclmulqdq   xmm2, xmm8, xmm2, 17
    vpxor        xmm8, xmm12, xmm13
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [rsp + 704], xmm4                          // spill
    vpclmulqdq   xmm4, xmm10, xmm5, 0
    vpclmulqdq   xmm10, xmm10, xmm5, 17
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 720], xmm6                          // spill
    vpclmulqdq   xmm6, xmm14, xmm0, 0
    vpclmulqdq   xmm0, xmm14, xmm0, 17
    vpxorq       xmm16, xmm15, xmm2
    vpclmulqdq   xmm2, xmm8, xmm8, 16
    vpxorq       xmm17, xmm15, xmm12
    vshufps      xmm18, xmm7, xmm1, 78                      // 46
    vpblendd     xmm8, xmm9, xmm5, 204                      // 46
    vshufps      xmm19, xmm9, xmm5, 78                      // 46
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm11, xmm11, xmm18                        // 46
    vpxorq       xmm17, xmm4, xmm10
    vpxorq       xmm8, xmm8, xmm19                          // 46
    vpxor        xmm10, xmm7, xmm9                          // 46
    vpclmulqdq   xmm12, xmm7, xmm1, 0                       // 46
    vpxorq       xmm18, xmm4, xmm13
    vpxor        xmm4, xmm11, xmm8                          // 46
    vpclmulqdq   xmm13, xmm7, xmm1, 17                      // 46
    vpxorq       xmm19, xmm6, xmm0
    vpclmulqdq   xmm0, xmm11, xmm11, 16                     // 46
    vpxorq       xmm21, xmm6, xmm2
    vpunpcklqdq  xmm22, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm2, xmm9, xmm5, 0                        // 46
    vpunpcklqdq  xmm18, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm6, xmm8, xmm8, 16                       // 46
    vpternlogq   xmm16, xmm19, xmm22, 150
    vpxorq       xmm18, xmm18, xmm19
    vpclmulqdq   xmm8, xmm9, xmm5, 17                       // 46
    vpternlogq   xmm18, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm12, xmm13                        // 46
    vpxorq       xmm21, xmm12, xmm0                         // 46
    vpternlogq   xmm3, xmm20, xmm17, 150
    vmovdqu      xmm0, [rsp + 720]                          // reload
    vpternlogq   xmm0, xmm18, xmm16, 150
    // 46: extended.t = x*z
    vpclmulqdq   xmm11, xmm10, [rsp + 704], 0
    vpclmulqdq   xmm12, xmm10, [rsp + 704], 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm16, xmm2, xmm6
    vpunpcklqdq  xmm17, xmm19, xmm21
    vpunpckhqdq  xmm18, xmm19, xmm21
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm6, [rsp + 688]                          // reload
    vpblendd     xmm13, xmm6, xmm7, 204
    vshufps      xmm19, xmm6, xmm7, 78
    vpxorq       xmm20, xmm2, xmm8                          // 46
    vmovdqu      xmm2, [rsp + 672]                          // reload
    vpblendd     xmm8, xmm2, xmm9, 204
    vshufps      xmm21, xmm2, xmm9, 78
    vpxorq       xmm13, xmm13, xmm19
    vpunpcklqdq  xmm19, xmm20, xmm16                        // 46
    vpunpckhqdq  xmm16, xmm20, xmm16                        // 46
    vpxorq       xmm8, xmm8, xmm21
    vpclmulqdq   xmm14, xmm6, xmm7, 0
    vpaddq       xmm16, xmm16, xmm16                        // 46
    vpxor        xmm15, xmm13, xmm8
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpxorq       xmm20, xmm11, xmm12                        // 46
    vpclmulqdq   xmm7, xmm13, xmm13, 16
    vpxorq       xmm21, xmm11, xmm4                         // 46
    vpclmulqdq   xmm4, xmm2, xmm9, 0
    vpunpcklqdq  xmm22, xmm20, xmm21                        // 46
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 46
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpternlogq   xmm18, xmm20, xmm19, 150                   // 46
    vpxorq       xmm19, xmm22, xmm20                        // 46
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpternlogq   xmm19, xmm17, xmm16, 150                   // 46
    vpaddq       xmm16, xmm18, xmm18                        // 46
    vpsrlq       xmm18, xmm18, 63                           // 46
    vpxorq       xmm20, xmm14, xmm6
    vpclmulqdq   xmm6, xmm10, [rsp + 656], 0
    vpxorq       xmm9, xmm17, xmm16                         // 46
    vpxorq       xmm11, xmm19, xmm18                        // 46
    vpxorq       xmm16, xmm14, xmm7
    vpclmulqdq   xmm7, xmm10, [rsp + 656], 17
    vpclmulqdq   xmm10, xmm15, xmm15, 16
    vpxorq       xmm17, xmm4, xmm2
    vpunpcklqdq  xmm18, xmm20, xmm16
    vpunpckhqdq  xmm16, xmm20, xmm16
    vmovdqu      xmm2, [rsp + 640]                          // reload
    vpblendd     xmm12, xmm2, xmm1, 204
    vshufps      xmm19, xmm2, xmm1, 78
    vpxorq       xmm20, xmm4, xmm8
    vmovdqu      xmm4, [rsp + 624]                          // reload
    vpblendd     xmm8, xmm4, xmm5, 204
    vshufps      xmm21, xmm4, xmm5, 78
    vpxorq       xmm12, xmm12, xmm19
    vpunpcklqdq  xmm19, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm8, xmm8, xmm21
    vpclmulqdq   xmm13, xmm2, xmm1, 0
    vpaddq       xmm17, xmm17, xmm17
    vpxor        xmm14, xmm12, xmm8
    vpclmulqdq   xmm1, xmm4, xmm1, 16
    vpxorq       xmm20, xmm6, xmm7
    vpclmulqdq   xmm7, xmm12, [rsp + 608], 1
    vpxorq       xmm21, xmm6, xmm10
    vpclmulqdq   xmm2, xmm2, xmm5, 1
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpternlogq   xmm16, xmm20, xmm19, 150
    vpxorq       xmm19, xmm22, xmm20
    vpclmulqdq   xmm5, xmm8, [rsp + 608], 17
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm20, xmm13, xmm1
    vpclmulqdq   xmm1, xmm12, [rsp + 704], 0
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm19, xmm13, xmm7
    vpclmulqdq   xmm6, xmm8, [rsp + 704], 16
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpxorq       xmm21, xmm2, xmm4
    vpunpcklqdq  xmm22, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vpsrlq       xmm20, xmm16, 32
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm4, [rsp + 592]                          // reload
    vpxor        xmm8, xmm4, [rsp + 576]
    vmovdqu      xmm10, [rsp + 560]                         // reload
    vpxor        xmm12, xmm10, [rsp + 544]
    vpxorq       xmm23, xmm2, xmm5                          // 48
    vpxorq       xmm2, xmm16, xmm20                         // 48
    vpxor        xmm5, xmm3, xmm9
    vpxor        xmm13, xmm0, xmm11
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  xmm16, xmm21, xmm23
    vpunpckhqdq  xmm20, xmm21, xmm23
    vpsllq       xmm14, xmm2, 32
    vpclmulqdq   xmm15, xmm2, xmm2, 0
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm14, xmm18, xmm17, 150
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpxorq       xmm17, xmm1, xmm6
    vpxorq       xmm18, xmm1, xmm7
    vpclmulqdq   xmm1, xmm14, xmm14, 0
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm6, xmm14, xmm14, 17
    vpternlogq   xmm19, xmm17, xmm16, 150
    vpxorq       xmm16, xmm21, xmm17
    vpblendd     xmm7, xmm4, xmm3, 204                      // 49
    vshufps      xmm17, xmm4, xmm3, 78                      // 49
    vpaddq       xmm18, xmm19, xmm19
    vpternlogq   xmm16, xmm22, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpaddq       xmm20, xmm15, xmm15
    vpxorq       xmm7, xmm7, xmm17                          // 49
    vpblendd     xmm14, xmm10, xmm0, 204                    // 49
    vpxorq       xmm16, xmm16, xmm19
    vshufps      xmm17, xmm10, xmm0, 78                     // 49
    vpaddq       xmm19, xmm2, xmm2
    vpxor        xmm2, xmm4, xmm10                          // 49
    vpsrlq       xmm21, xmm16, 32
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxorq       xmm14, xmm14, xmm17
    vpxor        xmm15, xmm3, xmm0
    vmovdqu      [rsp + 608], xmm11                         // spill
    vpclmulqdq   xmm11, xmm4, xmm3, 0
    vmovdqu      [rsp + 624], xmm9                          // spill
    vpxorq       xmm9, xmm16, xmm21                         // 48
    vmovdqu      [rsp + 640], xmm12                         // spill
    vpxor        xmm12, xmm7, xmm14
    vpclmulqdq   xmm3, xmm4, xmm3, 17
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       xmm16, xmm6, xmm19
    vpsllq       xmm4, xmm9, 32
    vpclmulqdq   xmm6, xmm9, xmm9, 0
    vpternlogq   xmm1, xmm16, xmm20, 150
    vpternlogq   xmm4, xmm22, xmm18, 150
    vpclmulqdq   xmm9, xmm9, xmm9, 17
    vpunpcklqdq  xmm17, xmm1, xmm16
    vpunpckhqdq  xmm16, xmm1, xmm16
    vpclmulqdq   xmm1, xmm4, xmm4, 0
    vpsrlq       xmm18, xmm16, 37
    vpsllq       xmm19, xmm17, 27
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm17, 37
    vmovdqu      [rsp + 592], xmm13                         // spill
    vpaddq       xmm13, xmm18, xmm18
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpternlogq   xmm13, xmm17, xmm19, 150
    vmovdqu      [rsp + 656], xmm13                         // spill
    vpxorq       xmm13, xmm21, xmm18
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       // 49
    vpternlogq   xmm13, xmm16, xmm20, 150
    vpaddq       xmm16, xmm6, xmm6
    vpxorq       xmm17, xmm11, xmm3                         // 49
    vpaddq       xmm18, xmm9, xmm9
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm3, xmm10, xmm0, 0
    vpclmulqdq   xmm0, xmm10, xmm0, 17
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpclmulqdq   xmm9, xmm2, xmm15, 0
    vpxorq       xmm18, xmm4, xmm18                         // 48
    vpclmulqdq   xmm2, xmm2, xmm15, 17
    vpternlogq   xmm1, xmm18, xmm16, 150                    // 48
    vpxorq       xmm16, xmm11, xmm7
    vpclmulqdq   xmm4, xmm12, xmm12, 16
    vpunpcklqdq  xmm19, xmm1, xmm18                         // 48
    vpunpckhqdq  xmm18, xmm1, xmm18                         // 48
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 48: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm19, 37
    vpxorq       xmm24, xmm3, xmm0                          // 49
    vpaddq       xmm0, xmm21, xmm21
    vpxorq       xmm25, xmm3, xmm6                          // 49
    vpxorq       xmm1, xmm23, xmm21
    vpblendd     xmm3, xmm8, xmm5, 204                      // 49
    vpternlogq   xmm0, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 49
    vpternlogq   xmm1, xmm18, xmm22, 150
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  xmm18, xmm24, xmm25
    vshufps      xmm19, xmm8, xmm5, 78
    vpxorq       xmm21, xmm9, xmm2
    vmovdqu      xmm2, [rsp + 640]                          // reload
    vpblendd     xmm6, xmm2, [rsp + 592], 204
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm3, xmm3, xmm19
    vshufps      xmm19, xmm2, [rsp + 592], 78
    vpxor        xmm7, xmm8, xmm2
    vpxorq       xmm22, xmm9, xmm4
    vpxor        xmm4, xmm5, [rsp + 592]
    vpxorq       xmm6, xmm6, xmm19
    vpclmulqdq   xmm9, xmm8, xmm5, 0
    vpunpcklqdq  xmm19, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxor        xmm10, xmm3, xmm6
    vpclmulqdq   xmm5, xmm8, xmm5, 17
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpxorq       xmm17, xmm19, xmm21
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm8, xmm2, [rsp + 592], 0
    vpxorq       xmm18, xmm20, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm2, xmm2, [rsp + 592], 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm11, xmm7, xmm4, 0
    vpxorq       xmm17, xmm9, xmm5
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpxorq       xmm19, xmm9, xmm3
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm5, [rsp + 576]                          // reload
    vpblendd     xmm7, xmm5, [rsp + 624], 204
    vshufps      xmm19, xmm5, [rsp + 624], 78
    vmovdqu      xmm9, [rsp + 544]                          // reload
    vpblendd     xmm10, xmm9, [rsp + 608], 204
    vshufps      xmm21, xmm9, [rsp + 608], 78
    vpxorq       xmm22, xmm8, xmm2
    vpxorq       xmm2, xmm7, xmm19
    vpxor        xmm7, xmm5, xmm9
    vpxorq       xmm10, xmm10, xmm21
    vpxorq       xmm19, xmm8, xmm6
    vmovdqu      xmm6, [rsp + 624]                          // reload
    vpxor        xmm8, xmm6, [rsp + 608]
    vpclmulqdq   xmm12, xmm5, xmm6, 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxor        xmm14, xmm2, xmm10
    vpxorq       xmm22, xmm11, xmm4
    vpclmulqdq   xmm4, xmm5, xmm6, 17
    vpxorq       xmm23, xmm11, xmm3
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm3, xmm9, [rsp + 608], 0
    vpternlogq   xmm17, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm5, xmm9, [rsp + 608], 17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm20, xmm12, xmm4
    vpclmulqdq   xmm4, xmm7, xmm8, 0
    vpxorq       xmm21, xmm12, xmm2
    vpclmulqdq   xmm2, xmm7, xmm8, 17
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpxorq       xmm23, xmm3, xmm5
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 50: x = d + ss
    vpxorq       xmm5, xmm19, xmm18
    vpxorq       xmm8, xmm17, xmm16
    // 51: z = f + g
    vpxor        xmm9, xmm0, [rsp + 656]
    vpxor        xmm10, xmm13, xmm1
    // 52: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm11, xmm0, xmm1
    vpxorq       xmm21, xmm3, xmm6                          // 49
    vpxor        xmm3, xmm13, [rsp + 656]
    // 49: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm23, xmm4, xmm2
    vpxorq       xmm25, xmm4, xmm7
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm22, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 53: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 52: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm2, xmm18, xmm21
    vpxorq       xmm4, xmm16, xmm20
    vpxorq       xmm6, xmm19, xmm21
    vpxorq       xmm7, xmm17, xmm20
    vpblendd     xmm12, xmm2, xmm0, 204
    vshufps      xmm16, xmm2, xmm0, 78
    vpblendd     xmm14, xmm4, xmm1, 204
    vshufps      xmm17, xmm4, xmm1, 78
    vpxor        xmm15, xmm2, xmm4
    vpxorq       xmm12, xmm12, xmm16
    vmovdqu      [rsp + 544], xmm8                          // spill
    vpclmulqdq   xmm8, xmm2, xmm0, 0
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm12, xmm14
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [rsp + 560], xmm10                         // spill
    vpclmulqdq   xmm10, xmm4, xmm1, 0
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm11, 0
    vpclmulqdq   xmm11, xmm15, xmm11, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpblendd     xmm15, xmm6, [rsp + 656], 204
    vshufps      xmm16, xmm6, [rsp + 656], 78
    vmovdqu      [rsp + 576], xmm2                          // spill
    vpblendd     xmm2, xmm7, xmm13, 204
    vshufps      xmm17, xmm7, xmm13, 78
    vmovdqu      [rsp + 592], xmm14                         // spill
    vpxor        xmm14, xmm6, xmm7
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [rsp + 608], xmm11                         // spill
    vpclmulqdq   xmm11, xmm6, [rsp + 656], 0
    vpxorq       xmm2, xmm2, xmm17
    vpclmulqdq   xmm6, xmm6, [rsp + 656], 17
    vmovdqu      [rsp + 624], xmm4                          // spill
    vpxor        xmm4, xmm15, xmm2
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rsp + 640], xmm10                         // spill
    vpclmulqdq   xmm10, xmm7, xmm13, 0
    vpclmulqdq   xmm7, xmm7, xmm13, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm13, xmm14, xmm3, 0
    vpclmulqdq   xmm3, xmm14, xmm3, 17
    vpxorq       xmm16, xmm11, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm17, xmm11, xmm15
    vpternlogq   xmm16, xmm8, xmm0, 150
    vpblendd     xmm0, xmm5, xmm9, 204
    vshufps      xmm18, xmm5, xmm9, 78
    vpternlogq   xmm17, xmm8, xmm12, 150
    vmovdqu      xmm6, [rsp + 544]                          // reload
    vpblendd     xmm8, xmm6, [rsp + 560], 204
    vshufps      xmm19, xmm6, [rsp + 560], 78
    vpxorq       xmm20, xmm10, xmm7
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm0, xmm0, xmm18
    vpxorq       xmm17, xmm10, xmm2
    vpternlogq   xmm20, xmm1, [rsp + 640], 150
    vpxorq       xmm1, xmm8, xmm19
    vpxor        xmm2, xmm5, xmm6
    vmovdqu      xmm7, [rsp + 640]                          // reload
    vpternlogq   xmm17, xmm7, [rsp + 624], 150
    vpxor        xmm7, xmm9, [rsp + 560]
    vpxor        xmm8, xmm0, xmm1
    vpclmulqdq   xmm10, xmm5, xmm9, 0
    vpxorq       xmm18, xmm13, xmm3
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm22, xmm13, xmm4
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
    dec          rax
    jnz          22b
    // 54: store r
    vmovdqu64    [rdi], xmm19
    // 55: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 512
    add          rdx, 32
    // 54: store r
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
    vmovaps      xmm6, [rsp + 976]
    vmovaps      xmm7, [rsp + 992]
    vmovaps      xmm8, [rsp + 1008]
    vmovaps      xmm9, [rsp + 1024]
    vmovaps      xmm10, [rsp + 1040]
    vmovaps      xmm11, [rsp + 1056]
    vmovaps      xmm12, [rsp + 1072]
    vmovaps      xmm13, [rsp + 1088]
    vmovaps      xmm14, [rsp + 1104]
    vmovaps      xmm15, [rsp + 1120]
    add          rsp, 1144
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 984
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
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_walk_c3:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
