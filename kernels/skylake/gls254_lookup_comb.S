// SPDX-License-Identifier: 0BSD
//
// r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
//
// a, b, c and d are the low bytes of digits, lowest first.
//
// Each of the low 4 bytes of digits must be from -32 to 32.
//
// void gharial_skylake_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
//     uint64_t digits);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = digits; any alignment; r
//          overlaps no operand; r has length 2; table has length 32
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     458 instructions, 31 vector registers, no stack, 224 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_lookup_comb _gharial_skylake_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_lookup_comb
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
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rip + .Lskylake_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rip + .Lskylake_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vpshufb      xmm2, xmm2, [rip + .Lskylake_gls254_lookup_comb_c3]
    vpxor        xmm2, xmm2, [rip + .Lskylake_gls254_lookup_comb_c4]
    vpxor        xmm3, xmm2, [rip + .Lskylake_gls254_lookup_comb_c5]
    vpxor        xmm4, xmm2, [rip + .Lskylake_gls254_lookup_comb_c7]
    vpxor        xmm5, xmm2, [rip + .Lskylake_gls254_lookup_comb_c8]
    vpxor        xmm6, xmm2, [rip + .Lskylake_gls254_lookup_comb_c9]
    vpaddd       xmm3, xmm3, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm4, xmm4, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm5, xmm5, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm6, xmm6, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpor         xmm3, xmm3, xmm1
    vpor         xmm4, xmm4, xmm1
    vpor         xmm5, xmm5, xmm1
    vpor         xmm6, xmm6, xmm1
    vpxor        xmm7, xmm2, [rip + .Lskylake_gls254_lookup_comb_c10]
    vpxor        xmm8, xmm2, [rip + .Lskylake_gls254_lookup_comb_c11]
    vpxor        xmm9, xmm2, [rip + .Lskylake_gls254_lookup_comb_c12]
    vpxor        xmm2, xmm2, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm7, xmm7, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm8, xmm8, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm9, xmm9, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpaddd       xmm2, xmm2, [rip + .Lskylake_gls254_lookup_comb_c6]
    vpor         xmm7, xmm7, xmm1
    vpor         xmm8, xmm8, xmm1
    vpor         xmm9, xmm9, xmm1
    vpor         xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rsi]
    vpshufb      xmm2, xmm2, xmm3
    vmovdqu      xmm10, [rsi + 256]
    vpshufb      xmm10, xmm10, xmm4
    vmovdqu      xmm11, [rsi + 512]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu      xmm12, [rsi + 768]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu      xmm13, [rsi + 1024]
    vpshufb      xmm13, xmm13, xmm7
    vmovdqu      xmm14, [rsi + 1280]
    vpshufb      xmm14, xmm14, xmm8
    vmovdqu      xmm15, [rsi + 1536]
    vpshufb      xmm15, xmm15, xmm9
    vmovdqu64    xmm16, [rsi + 1792]
    vpshufb      xmm16, xmm16, xmm1
    vmovdqu64    xmm17, [rsi + 64]
    vpshufb      xmm17, xmm17, xmm3
    vmovdqu64    xmm18, [rsi + 320]
    vpshufb      xmm18, xmm18, xmm4
    vmovdqu64    xmm19, [rsi + 576]
    vpshufb      xmm19, xmm19, xmm5
    vpxor        xmm11, xmm11, xmm12
    vmovdqu      xmm12, [rsi + 832]
    vpshufb      xmm12, xmm12, xmm6
    vmovdqu64    xmm20, [rsi + 1088]
    vpshufb      xmm20, xmm20, xmm7
    vmovdqu64    xmm21, [rsi + 1344]
    vpshufb      xmm21, xmm21, xmm8
    vpternlogq   xmm11, xmm2, xmm10, 150
    vpxorq       xmm2, xmm15, xmm16
    vmovdqu      xmm10, [rsi + 1600]
    vpshufb      xmm10, xmm10, xmm9
    vmovdqu      xmm15, [rsi + 1856]
    vpshufb      xmm15, xmm15, xmm1
    vmovdqu64    xmm16, [rsi + 128]
    vpshufb      xmm16, xmm16, xmm3
    vpternlogq   xmm2, xmm13, xmm14, 150
    vpxorq       xmm12, xmm19, xmm12
    vmovdqu      xmm13, [rsi + 384]
    vpshufb      xmm13, xmm13, xmm4
    vmovdqu      xmm14, [rsi + 640]
    vpshufb      xmm14, xmm14, xmm5
    vpxor        xmm2, xmm11, xmm2
    vpternlogq   xmm12, xmm17, xmm18, 150
    vpxor        xmm10, xmm10, xmm15
    vmovdqu      xmm11, [rsi + 896]
    vpshufb      xmm11, xmm11, xmm6
    vmovdqu      xmm15, [rsi + 1152]
    vpshufb      xmm15, xmm15, xmm7
    vmovdqu64    xmm17, [rsi + 1408]
    vpshufb      xmm17, xmm17, xmm8
    vpternlogq   xmm10, xmm20, xmm21, 150
    vmovdqu64    xmm18, [rsi + 1664]
    vpshufb      xmm18, xmm18, xmm9
    vmovdqu64    xmm19, [rsi + 1920]
    vpshufb      xmm19, xmm19, xmm1
    vmovdqu64    xmm20, [rsi + 192]
    vpshufb      xmm20, xmm20, xmm3
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm11, xmm14, xmm11
    vmovdqu      xmm12, [rsi + 448]
    vpshufb      xmm12, xmm12, xmm4
    vmovdqu      xmm14, [rsi + 704]
    vpshufb      xmm14, xmm14, xmm5
    vmovdqu64    xmm21, [rsi + 960]
    vpshufb      xmm21, xmm21, xmm6
    vpternlogq   xmm11, xmm16, xmm13, 150
    vpxorq       xmm13, xmm18, xmm19
    vmovdqu64    xmm16, [rsi + 1216]
    vpshufb      xmm16, xmm16, xmm7
    vmovdqu64    xmm18, [rsi + 1472]
    vpshufb      xmm18, xmm18, xmm8
    vmovdqu64    xmm19, [rsi + 1728]
    vpshufb      xmm19, xmm19, xmm9
    vpternlogq   xmm13, xmm15, xmm17, 150
    vmovdqu      xmm15, [rsi + 1984]
    vpshufb      xmm15, xmm15, xmm1
    vpxorq       xmm14, xmm14, xmm21
    vpunpckldq   xmm17, xmm2, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpunpckhdq   xmm2, xmm2, xmm10
    vpternlogq   xmm14, xmm20, xmm12, 150
    vmovdqu      xmm10, [rsi + 16]
    vpshufb      xmm10, xmm10, xmm3
    vmovdqu      xmm12, [rsi + 272]
    vpshufb      xmm12, xmm12, xmm4
    vpxorq       xmm13, xmm19, xmm15
    vmovdqu      xmm15, [rsi + 528]
    vpshufb      xmm15, xmm15, xmm5
    vmovdqu64    xmm19, [rsi + 784]
    vpshufb      xmm19, xmm19, xmm6
    vmovdqu64    xmm20, [rsi + 1040]
    vpshufb      xmm20, xmm20, xmm7
    vpternlogq   xmm13, xmm16, xmm18, 150
    vmovdqu64    xmm16, [rsi + 1296]
    vpshufb      xmm16, xmm16, xmm8
    vmovdqu64    xmm18, [rsi + 1552]
    vpshufb      xmm18, xmm18, xmm9
    vmovdqu64    xmm21, [rsi + 1808]
    vpshufb      xmm21, xmm21, xmm1
    vpxor        xmm13, xmm14, xmm13
    vmovdqu      xmm14, [rsi + 80]
    vpshufb      xmm14, xmm14, xmm3
    vpxorq       xmm15, xmm15, xmm19
    vmovdqu64    xmm19, [rsi + 336]
    vpshufb      xmm19, xmm19, xmm4
    vpunpckldq   xmm22, xmm11, xmm13
    vpunpckhdq   xmm11, xmm11, xmm13
    vpternlogq   xmm15, xmm10, xmm12, 150
    vpxorq       xmm10, xmm18, xmm21
    vpunpcklqdq  xmm12, xmm17, xmm22
    vpunpckhqdq  xmm13, xmm17, xmm22
    vpunpcklqdq  xmm17, xmm2, xmm11
    vpunpckhqdq  xmm2, xmm2, xmm11
    vpternlogq   xmm10, xmm20, xmm16, 150
    vmovdqu      xmm11, [rsi + 592]
    vpshufb      xmm11, xmm11, xmm5
    vmovdqu64    xmm16, [rsi + 848]
    vpshufb      xmm16, xmm16, xmm6
    vmovdqu64    xmm18, [rsi + 1104]
    vpshufb      xmm18, xmm18, xmm7
    vpxor        xmm10, xmm15, xmm10
    vmovdqu      xmm15, [rsi + 1360]
    vpshufb      xmm15, xmm15, xmm8
    vmovdqu64    xmm20, [rsi + 1616]
    vpshufb      xmm20, xmm20, xmm9
    vmovdqu64    xmm21, [rsi + 1872]
    vpshufb      xmm21, xmm21, xmm1
    vmovdqu64    xmm22, [rsi + 144]
    vpshufb      xmm22, xmm22, xmm3
    vmovdqu64    xmm23, [rsi + 400]
    vpshufb      xmm23, xmm23, xmm4
    vpxorq       xmm11, xmm11, xmm16
    vmovdqu64    xmm16, [rsi + 656]
    vpshufb      xmm16, xmm16, xmm5
    vmovdqu64    xmm24, [rsi + 912]
    vpshufb      xmm24, xmm24, xmm6
    vmovdqu64    xmm25, [rsi + 1168]
    vpshufb      xmm25, xmm25, xmm7
    vpternlogq   xmm11, xmm14, xmm19, 150
    vpxorq       xmm14, xmm20, xmm21
    vmovdqu64    xmm19, [rsi + 1424]
    vpshufb      xmm19, xmm19, xmm8
    vmovdqu64    xmm20, [rsi + 1680]
    vpshufb      xmm20, xmm20, xmm9
    vmovdqu64    xmm21, [rsi + 1936]
    vpshufb      xmm21, xmm21, xmm1
    vpternlogq   xmm14, xmm18, xmm15, 150
    vpxorq       xmm15, xmm16, xmm24
    vmovdqu64    xmm16, [rsi + 208]
    vpshufb      xmm16, xmm16, xmm3
    vmovdqu64    xmm18, [rsi + 464]
    vpshufb      xmm18, xmm18, xmm4
    vpxor        xmm11, xmm11, xmm14
    vpternlogq   xmm15, xmm22, xmm23, 150
    vmovdqu      xmm14, [rsi + 720]
    vpshufb      xmm14, xmm14, xmm5
    vpxorq       xmm20, xmm20, xmm21
    vmovdqu64    xmm21, [rsi + 976]
    vpshufb      xmm21, xmm21, xmm6
    vmovdqu64    xmm22, [rsi + 1232]
    vpshufb      xmm22, xmm22, xmm7
    vmovdqu64    xmm23, [rsi + 1488]
    vpshufb      xmm23, xmm23, xmm8
    vpternlogq   xmm20, xmm25, xmm19, 150
    vmovdqu64    xmm19, [rsi + 1744]
    vpshufb      xmm19, xmm19, xmm9
    vmovdqu64    xmm24, [rsi + 2000]
    vpshufb      xmm24, xmm24, xmm1
    vpunpckldq   xmm25, xmm10, xmm11
    vpxorq       xmm15, xmm15, xmm20
    vpxorq       xmm14, xmm14, xmm21
    vpunpckhdq   xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsi + 32]
    vpshufb      xmm11, xmm11, xmm3
    vmovdqu64    xmm20, [rsi + 288]
    vpshufb      xmm20, xmm20, xmm4
    vpternlogq   xmm14, xmm16, xmm18, 150
    vpxorq       xmm16, xmm19, xmm24
    vmovdqu64    xmm18, [rsi + 544]
    vpshufb      xmm18, xmm18, xmm5
    vmovdqu64    xmm19, [rsi + 800]
    vpshufb      xmm19, xmm19, xmm6
    vmovdqu64    xmm21, [rsi + 1056]
    vpshufb      xmm21, xmm21, xmm7
    vpternlogq   xmm16, xmm22, xmm23, 150
    vmovdqu64    xmm22, [rsi + 1312]
    vpshufb      xmm22, xmm22, xmm8
    vmovdqu64    xmm23, [rsi + 1568]
    vpshufb      xmm23, xmm23, xmm9
    vmovdqu64    xmm24, [rsi + 1824]
    vpshufb      xmm24, xmm24, xmm1
    vpxorq       xmm14, xmm14, xmm16
    vmovdqu64    xmm16, [rsi + 96]
    vpshufb      xmm16, xmm16, xmm3
    vpxorq       xmm18, xmm18, xmm19
    vmovdqu64    xmm19, [rsi + 352]
    vpshufb      xmm19, xmm19, xmm4
    vpunpckldq   xmm26, xmm15, xmm14
    vpunpckhdq   xmm14, xmm15, xmm14
    vpternlogq   xmm18, xmm11, xmm20, 150
    vpxorq       xmm11, xmm23, xmm24
    vpunpcklqdq  xmm15, xmm25, xmm26
    vpunpckhqdq  xmm20, xmm25, xmm26
    vpunpcklqdq  xmm23, xmm10, xmm14
    vpunpckhqdq  xmm10, xmm10, xmm14
    vpternlogq   xmm11, xmm21, xmm22, 150
    vmovdqu      xmm14, [rsi + 608]
    vpshufb      xmm14, xmm14, xmm5
    vmovdqu64    xmm21, [rsi + 864]
    vpshufb      xmm21, xmm21, xmm6
    vmovdqu64    xmm22, [rsi + 1120]
    vpshufb      xmm22, xmm22, xmm7
    vpxorq       xmm11, xmm18, xmm11
    vmovdqu64    xmm18, [rsi + 1376]
    vpshufb      xmm18, xmm18, xmm8
    vmovdqu64    xmm24, [rsi + 1632]
    vpshufb      xmm24, xmm24, xmm9
    vmovdqu64    xmm25, [rsi + 1888]
    vpshufb      xmm25, xmm25, xmm1
    vmovdqu64    xmm26, [rsi + 160]
    vpshufb      xmm26, xmm26, xmm3
    vmovdqu64    xmm27, [rsi + 416]
    vpshufb      xmm27, xmm27, xmm4
    vpxorq       xmm14, xmm14, xmm21
    vmovdqu64    xmm21, [rsi + 672]
    vpshufb      xmm21, xmm21, xmm5
    vmovdqu64    xmm28, [rsi + 928]
    vpshufb      xmm28, xmm28, xmm6
    vmovdqu64    xmm29, [rsi + 1184]
    vpshufb      xmm29, xmm29, xmm7
    vpternlogq   xmm14, xmm16, xmm19, 150
    vpxorq       xmm16, xmm24, xmm25
    vmovdqu64    xmm19, [rsi + 1440]
    vpshufb      xmm19, xmm19, xmm8
    vmovdqu64    xmm24, [rsi + 1696]
    vpshufb      xmm24, xmm24, xmm9
    vmovdqu64    xmm25, [rsi + 1952]
    vpshufb      xmm25, xmm25, xmm1
    vpternlogq   xmm16, xmm22, xmm18, 150
    vpxorq       xmm18, xmm21, xmm28
    vmovdqu64    xmm21, [rsi + 224]
    vpshufb      xmm21, xmm21, xmm3
    vmovdqu64    xmm22, [rsi + 480]
    vpshufb      xmm22, xmm22, xmm4
    vpxorq       xmm14, xmm14, xmm16
    vpternlogq   xmm18, xmm26, xmm27, 150
    vmovdqu64    xmm16, [rsi + 736]
    vpshufb      xmm16, xmm16, xmm5
    vpxorq       xmm24, xmm24, xmm25
    vmovdqu64    xmm25, [rsi + 992]
    vpshufb      xmm25, xmm25, xmm6
    vmovdqu64    xmm26, [rsi + 1248]
    vpshufb      xmm26, xmm26, xmm7
    vmovdqu64    xmm27, [rsi + 1504]
    vpshufb      xmm27, xmm27, xmm8
    vpternlogq   xmm24, xmm29, xmm19, 150
    vmovdqu64    xmm19, [rsi + 1760]
    vpshufb      xmm19, xmm19, xmm9
    vmovdqu64    xmm28, [rsi + 2016]
    vpshufb      xmm28, xmm28, xmm1
    vpunpckldq   xmm29, xmm11, xmm14
    vpxorq       xmm18, xmm18, xmm24
    vpxorq       xmm16, xmm16, xmm25
    vpunpckhdq   xmm11, xmm11, xmm14
    vmovdqu      xmm14, [rsi + 48]
    vpshufb      xmm14, xmm14, xmm3
    vmovdqu64    xmm24, [rsi + 304]
    vpshufb      xmm24, xmm24, xmm4
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm19, xmm19, xmm28
    vmovdqu64    xmm21, [rsi + 560]
    vpshufb      xmm21, xmm21, xmm5
    vmovdqu64    xmm22, [rsi + 816]
    vpshufb      xmm22, xmm22, xmm6
    vmovdqu64    xmm25, [rsi + 1072]
    vpshufb      xmm25, xmm25, xmm7
    vpternlogq   xmm19, xmm26, xmm27, 150
    vmovdqu64    xmm26, [rsi + 1328]
    vpshufb      xmm26, xmm26, xmm8
    vmovdqu64    xmm27, [rsi + 1584]
    vpshufb      xmm27, xmm27, xmm9
    vmovdqu64    xmm28, [rsi + 1840]
    vpshufb      xmm28, xmm28, xmm1
    vpxorq       xmm16, xmm16, xmm19
    vmovdqu64    xmm19, [rsi + 112]
    vpshufb      xmm19, xmm19, xmm3
    vpxorq       xmm21, xmm21, xmm22
    vmovdqu64    xmm22, [rsi + 368]
    vpshufb      xmm22, xmm22, xmm4
    vpunpckldq   xmm30, xmm18, xmm16
    vpunpckhdq   xmm16, xmm18, xmm16
    vpternlogq   xmm21, xmm14, xmm24, 150
    vpxorq       xmm14, xmm27, xmm28
    vpunpcklqdq  xmm18, xmm29, xmm30
    vpunpckhqdq  xmm24, xmm29, xmm30
    vpunpcklqdq  xmm27, xmm11, xmm16
    vpunpckhqdq  xmm11, xmm11, xmm16
    vpternlogq   xmm14, xmm25, xmm26, 150
    vmovdqu64    xmm16, [rsi + 624]
    vpshufb      xmm16, xmm16, xmm5
    vmovdqu64    xmm25, [rsi + 880]
    vpshufb      xmm25, xmm25, xmm6
    vmovdqu64    xmm26, [rsi + 1136]
    vpshufb      xmm26, xmm26, xmm7
    vpxorq       xmm14, xmm21, xmm14
    vmovdqu64    xmm21, [rsi + 1392]
    vpshufb      xmm21, xmm21, xmm8
    vmovdqu64    xmm28, [rsi + 1648]
    vpshufb      xmm28, xmm28, xmm9
    vmovdqu64    xmm29, [rsi + 1904]
    vpshufb      xmm29, xmm29, xmm1
    vpxorq       xmm16, xmm16, xmm25
    vmovdqu64    xmm25, [rsi + 176]
    vpshufb      xmm25, xmm25, xmm3
    vmovdqu64    xmm30, [rsi + 240]
    vpshufb      xmm3, xmm30, xmm3
    vpternlogq   xmm16, xmm19, xmm22, 150
    vpxorq       xmm19, xmm28, xmm29
    vmovdqu64    xmm22, [rsi + 432]
    vpshufb      xmm22, xmm22, xmm4
    vmovdqu64    xmm28, [rsi + 688]
    vpshufb      xmm28, xmm28, xmm5
    vmovdqu64    xmm29, [rsi + 944]
    vpshufb      xmm29, xmm29, xmm6
    vpternlogq   xmm19, xmm26, xmm21, 150
    vmovdqu64    xmm21, [rsi + 1200]
    vpshufb      xmm21, xmm21, xmm7
    vmovdqu64    xmm26, [rsi + 1456]
    vpshufb      xmm26, xmm26, xmm8
    vmovdqu64    xmm30, [rsi + 496]
    vpshufb      xmm4, xmm30, xmm4
    vpxorq       xmm16, xmm16, xmm19
    vmovdqu64    xmm19, [rsi + 1712]
    vpshufb      xmm19, xmm19, xmm9
    vmovdqu64    xmm30, [rsi + 1968]
    vpshufb      xmm30, xmm30, xmm1
    vpxorq       xmm28, xmm28, xmm29
    vmovdqu64    xmm29, [rsi + 752]
    vpshufb      xmm5, xmm29, xmm5
    vmovdqu64    xmm29, [rsi + 1008]
    vpshufb      xmm6, xmm29, xmm6
    vmovdqu64    xmm29, [rsi + 1264]
    vpshufb      xmm7, xmm29, xmm7
    vpternlogq   xmm28, xmm25, xmm22, 150
    vmovdqu64    xmm22, [rsi + 1520]
    vpshufb      xmm8, xmm22, xmm8
    vmovdqu64    xmm22, [rsi + 1776]
    vpshufb      xmm9, xmm22, xmm9
    vpxorq       xmm19, xmm19, xmm30
    vmovdqu64    xmm22, [rsi + 2032]
    vpshufb      xmm1, xmm22, xmm1
    vpunpckldq   xmm22, xmm14, xmm16
    vpxor        xmm5, xmm5, xmm6
    vpternlogq   xmm19, xmm21, xmm26, 150
    vpunpckhdq   xmm6, xmm14, xmm16
    vpshufd      xmm14, xmm0, 0
    vpternlogq   xmm5, xmm3, xmm4, 150
    vpxorq       xmm3, xmm28, xmm19
    vpxor        xmm1, xmm9, xmm1
    vpshufd      xmm4, xmm0, 85
    vpshufd      xmm9, xmm0, 170
    vpshufd      xmm0, xmm0, 255
    vpternlogq   xmm1, xmm7, xmm8, 150
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm7, xmm14
    vpsrad       xmm8, xmm14, 31
    vpabsd       xmm14, xmm4
    vpxor        xmm1, xmm5, xmm1                           // 1
    vpaddd       xmm5, xmm7, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpsrad       xmm4, xmm4, 31
    vpaddd       xmm7, xmm14, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpunpckldq   xmm14, xmm3, xmm1                          // 1
    vpunpckhdq   xmm1, xmm3, xmm1                           // 1
    vpsrad       xmm3, xmm5, 31
    vpsrad       xmm5, xmm7, 31
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpunpcklqdq  xmm7, xmm22, xmm14
    vpunpckhqdq  xmm14, xmm22, xmm14
    vpunpcklqdq  xmm16, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpternlogq   xmm18, xmm3, [rip + .Lskylake_gls254_lookup_comb_c13], 120
    vpternlogq   xmm7, xmm15, xmm8, 120
    vpternlogq   xmm24, xmm5, [rip + .Lskylake_gls254_lookup_comb_c13], 120
    vpternlogq   xmm14, xmm20, xmm4, 120
    vpternlogq   xmm18, xmm12, xmm8, 120
    vpabsd       xmm3, xmm9
    vpternlogq   xmm24, xmm13, xmm4, 120
    vpsrad       xmm4, xmm9, 31
    vpabsd       xmm5, xmm0
    vpaddd       xmm3, xmm3, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpsrad       xmm0, xmm0, 31
    vpternlogq   xmm16, xmm23, xmm4, 120
    vpaddd       xmm5, xmm5, [rip + .Lskylake_gls254_lookup_comb_c1]
    vpsrad       xmm3, xmm3, 31
    vpternlogq   xmm1, xmm10, xmm0, 120
    // 3: x = conj(p.x)
    vpxorq       xmm6, xmm13, xmm20
    vpsrad       xmm5, xmm5, 31                             // 2
    vpternlogq   xmm27, xmm3, [rip + .Lskylake_gls254_lookup_comb_c13], 120 // 2
    // 4: store gls254_pair 0
    vmovdqu      [rdi], xmm12
    // 5: entry.s = conj(p.s) + (u + 1)*x
    vpxorq       xmm3, xmm6, xmm20
    vpternlogq   xmm11, xmm5, [rip + .Lskylake_gls254_lookup_comb_c13], 120 // 2
    vpternlogq   xmm27, xmm17, xmm4, 120                    // 2
    vpxor        xmm4, xmm14, xmm6
    vpternlogq   xmm3, xmm24, xmm14, 150
    vpternlogq   xmm11, xmm2, xmm0, 120                     // 2
    vmovdqu      [rdi + 16], xmm15                          // 4
    // 6: x = conj(p.x)
    vpxor        xmm0, xmm2, xmm10
    vmovdqu64    [rdi + 32], xmm18                          // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm2, xmm0, xmm10
    vpxor        xmm5, xmm1, xmm0
    vmovdqu      [rdi + 48], xmm7                           // 4
    vpternlogq   xmm2, xmm11, xmm1, 150
    // 4: store gls254_pair 0
    vmovdqu      [rdi + 64], xmm6
    vmovdqu64    [rdi + 80], xmm20
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm4
    // 8: store gls254_pair 1
    vmovdqu64    [rdi + 128], xmm17
    vmovdqu64    [rdi + 144], xmm23
    vmovdqu64    [rdi + 160], xmm27
    vmovdqu64    [rdi + 176], xmm16
    vmovdqu      [rdi + 192], xmm0
    vmovdqu      [rdi + 208], xmm10
    vmovdqu      [rdi + 224], xmm2
    vmovdqu      [rdi + 240], xmm5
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
    .type gharial_skylake_gls254_lookup_comb, %function
    .size gharial_skylake_gls254_lookup_comb, . - gharial_skylake_gls254_lookup_comb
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
.Lskylake_gls254_lookup_comb_c0:
    .quad 0x0101010100000000, 0x0303030302020202
    .balign 16
.Lskylake_gls254_lookup_comb_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_lookup_comb_c2:
    .quad 0x0000001f0000001f, 0x0000001f0000001f
    .balign 16
.Lskylake_gls254_lookup_comb_c3:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Lskylake_gls254_lookup_comb_c4:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Lskylake_gls254_lookup_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_lookup_comb_c7:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_lookup_comb_c8:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_lookup_comb_c9:
    .quad 0x3030303030303030, 0x3030303030303030
    .balign 16
.Lskylake_gls254_lookup_comb_c6:
    .quad 0x7070707070707070, 0x7070707070707070
    .balign 16
.Lskylake_gls254_lookup_comb_c10:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_lookup_comb_c11:
    .quad 0x5050505050505050, 0x5050505050505050
    .balign 16
.Lskylake_gls254_lookup_comb_c12:
    .quad 0x6060606060606060, 0x6060606060606060
    .balign 16
.Lskylake_gls254_lookup_comb_c13:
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
