// SPDX-License-Identifier: 0BSD
//
// r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
//
// a, b, c and d are the low bytes of digits, lowest first.
//
// Each of the low 4 bytes of digits must be from -32 to 32.
//
// void gharial_haswell_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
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
// Needs    AVX, AVX2
// Cost     334 instructions, 16 vector registers, 280 bytes of stack, 352 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_lookup_comb _gharial_haswell_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_lookup_comb
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 456
    .seh_stackalloc 456
    vmovaps      [rsp + 288], xmm6
    .seh_savexmm xmm6, 288
    vmovaps      [rsp + 304], xmm7
    .seh_savexmm xmm7, 304
    vmovaps      [rsp + 320], xmm8
    .seh_savexmm xmm8, 320
    vmovaps      [rsp + 336], xmm9
    .seh_savexmm xmm9, 336
    vmovaps      [rsp + 352], xmm10
    .seh_savexmm xmm10, 352
    vmovaps      [rsp + 368], xmm11
    .seh_savexmm xmm11, 368
    vmovaps      [rsp + 384], xmm12
    .seh_savexmm xmm12, 384
    vmovaps      [rsp + 400], xmm13
    .seh_savexmm xmm13, 400
    vmovaps      [rsp + 416], xmm14
    .seh_savexmm xmm14, 416
    vmovaps      [rsp + 432], xmm15
    .seh_savexmm xmm15, 432
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 280
    .cfi_def_cfa_offset 288
.endif
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rip + .Lhaswell_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rip + .Lhaswell_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rip + .Lhaswell_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vinserti128  ymm1, ymm1, xmm1, 1
    vpshufb      xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_comb_c3]
    vpxor        xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_comb_c4]
    vinserti128  ymm2, ymm2, xmm2, 1
    vpxor        ymm3, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c5]
    vpxor        ymm4, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c7]
    vpxor        ymm5, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c8]
    vpxor        ymm6, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c9]
    vpaddd       ymm3, ymm3, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm4, ymm4, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm5, ymm5, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm6, ymm6, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpor         ymm3, ymm3, ymm1
    vpor         ymm4, ymm4, ymm1
    vpor         ymm5, ymm5, ymm1
    vpor         ymm6, ymm6, ymm1
    vpxor        ymm7, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c10]
    vpxor        ymm8, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c11]
    vpxor        ymm9, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c12]
    vpxor        ymm2, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm7, ymm7, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm8, ymm8, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm9, ymm9, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpaddd       ymm2, ymm2, [rip + .Lhaswell_gls254_lookup_comb_c6]
    vpor         ymm7, ymm7, ymm1
    vpor         ymm8, ymm8, ymm1
    vpor         ymm9, ymm9, ymm1
    vpor         ymm1, ymm2, ymm1
    vmovdqu      ymm2, [rsi]
    vpshufb      ymm2, ymm2, ymm3
    vmovdqu      ymm10, [rsi + 256]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 512]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 768]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1024]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1280]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1536]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      ymm0, [rsi + 1792]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm10, [rsi + 64]
    vpshufb      ymm10, ymm10, ymm3
    vmovdqu      ymm12, [rsi + 320]
    vpshufb      ymm12, ymm12, ymm4
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm11, [rsi + 576]
    vpshufb      ymm11, ymm11, ymm5
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 832]
    vpshufb      ymm2, ymm2, ymm6
    vmovdqu      ymm13, [rsi + 1088]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1344]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1600]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 32], ymm0                           // spill
    vmovdqu      ymm0, [rsi + 1856]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm10, [rsi + 128]
    vpshufb      ymm10, ymm10, ymm3
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm11, [rsi + 384]
    vpshufb      ymm11, ymm11, ymm4
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 640]
    vpshufb      ymm2, ymm2, ymm5
    vmovdqu      ymm12, [rsi + 896]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1152]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1408]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1664]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 64], ymm0                           // spill
    vmovdqu      ymm0, [rsi + 1920]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm2, ymm2, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm0, ymm15, ymm0
    vpxor        ymm0, ymm11, ymm0
    vmovdqu      ymm10, [rsi + 192]
    vpshufb      ymm10, ymm10, ymm3
    vpxor        ymm0, ymm2, ymm0
    vmovdqu      ymm2, [rsi + 448]
    vpshufb      ymm2, ymm2, ymm4
    vmovdqu      ymm11, [rsi + 704]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 960]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1216]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1472]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1728]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu      [rsp + 96], ymm9                           // spill
    vmovdqu      ymm9, [rsi + 1984]
    vpshufb      ymm9, ymm9, ymm1
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm2, ymm2, ymm10
    vpxor        ymm9, ymm15, ymm9
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm2, ymm2, ymm9
    vmovdqu      ymm9, [rsp + 32]                           // reload
    vpunpckldq   ymm10, ymm9, [rsp + 64]
    vpunpckhdq   ymm9, ymm9, [rsp + 64]
    vmovdqu      ymm11, [rsi + 32]
    vpshufb      ymm11, ymm11, ymm3
    vpunpckldq   ymm12, ymm0, ymm2
    vpunpckhdq   ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm12
    vpunpckhqdq  ymm10, ymm10, ymm12
    vpunpcklqdq  ymm12, ymm9, ymm0
    vpunpckhqdq  ymm0, ymm9, ymm0
    vmovdqu      ymm9, [rsi + 288]
    vpshufb      ymm9, ymm9, ymm4
    vmovdqu      ymm13, [rsi + 544]
    vpshufb      ymm13, ymm13, ymm5
    vmovdqu      ymm14, [rsi + 800]
    vpshufb      ymm14, ymm14, ymm6
    vmovdqu      ymm15, [rsi + 1056]
    vpshufb      ymm15, ymm15, ymm7
    vmovdqu      [rsp + 32], ymm0                           // spill
    vmovdqu      ymm0, [rsi + 1312]
    vpshufb      ymm0, ymm0, ymm8
    vmovdqu      [rsp + 64], ymm12                          // spill
    vmovdqu      ymm12, [rsi + 1568]
    vpshufb      ymm12, ymm12, [rsp + 96]
    vmovdqu      [rsp + 128], ymm10                         // spill
    vmovdqu      ymm10, [rsi + 1824]
    vpshufb      ymm10, ymm10, ymm1
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm0, ymm15, ymm0
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm0, ymm9, ymm0
    vmovdqu      ymm9, [rsi + 96]
    vpshufb      ymm9, ymm9, ymm3
    vmovdqu      ymm10, [rsi + 352]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 608]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 864]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1120]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1376]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1632]
    vpshufb      ymm15, ymm15, [rsp + 96]
    vmovdqu      [rsp + 160], ymm2                          // spill
    vmovdqu      ymm2, [rsi + 1888]
    vpshufb      ymm2, ymm2, ymm1
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm10, ymm11, ymm12
    vpxor        ymm11, ymm13, ymm14
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm2, ymm15, ymm2
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm2, ymm9, ymm2
    vmovdqu      ymm9, [rsi + 160]
    vpshufb      ymm9, ymm9, ymm3
    vmovdqu      ymm10, [rsi + 416]
    vpshufb      ymm10, ymm10, ymm4
    vmovdqu      ymm11, [rsi + 672]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 928]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1184]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1440]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1696]
    vpshufb      ymm15, ymm15, [rsp + 96]
    vmovdqu      [rsp + 192], ymm0                          // spill
    vmovdqu      ymm0, [rsi + 1952]
    vpshufb      ymm0, ymm0, ymm1
    vmovdqu      [rsp + 224], ymm2                          // spill
    vmovdqu      ymm2, [rsi + 224]
    vpshufb      ymm2, ymm2, ymm3
    vpxor        ymm3, ymm9, ymm10
    vmovdqu      ymm9, [rsi + 480]
    vpshufb      ymm4, ymm9, ymm4
    vpxor        ymm9, ymm11, ymm12
    vmovdqu      ymm10, [rsi + 736]
    vpshufb      ymm5, ymm10, ymm5
    vpxor        ymm10, ymm13, ymm14
    vmovdqu      ymm11, [rsi + 992]
    vpshufb      ymm6, ymm11, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm0, ymm15, ymm0
    vmovdqu      ymm9, [rsi + 1248]
    vpshufb      ymm7, ymm9, ymm7
    vmovdqu      ymm9, [rsi + 1504]
    vpshufb      ymm8, ymm9, ymm8
    vmovdqu      ymm9, [rsi + 1760]
    vpshufb      ymm9, ymm9, [rsp + 96]
    vpxor        ymm0, ymm10, ymm0
    vmovdqu      ymm10, [rsi + 2016]
    vpshufb      ymm1, ymm10, ymm1
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm3, ymm7, ymm8
    vpxor        ymm2, ymm2, ymm4
    vmovdqu      ymm4, [rsp + 192]                          // reload
    vpunpckldq   ymm5, ymm4, [rsp + 224]
    vpxor        ymm1, ymm9, ymm1
    vpunpckhdq   ymm4, ymm4, [rsp + 224]
    vmovdqu      ymm6, [rsp + 160]                          // reload
    vextracti128 xmm7, ymm6, 1
    vpshufd      xmm8, [rsp], 0
    vpxor        ymm1, ymm3, ymm1
    vmovdqu      ymm3, [rsp + 128]                          // reload
    vextracti128 xmm9, ymm3, 1
    vpshufd      xmm10, [rsp], 85
    // 2: store gls254_pair 0
    vmovdqu      [rdi], xmm6
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpxor        ymm1, ymm2, ymm1
    vmovdqu      ymm2, [rsp + 64]                           // reload
    vextracti128 xmm11, ymm2, 1
    vpunpckldq   ymm12, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vmovdqu      [rdi + 16], xmm7                           // 2
    vpunpcklqdq  ymm1, ymm5, ymm12
    vpunpckhqdq  ymm5, ymm5, ymm12
    vpunpcklqdq  ymm12, ymm4, ymm0
    vpunpckhqdq  ymm0, ymm4, ymm0
    vextracti128 xmm4, ymm1, 1
    vextracti128 xmm13, ymm5, 1
    vextracti128 xmm14, ymm12, 1
    vpshufd      xmm15, [rsp], 170
    vmovdqu      ymm2, [rsp + 32]                           // reload
    vmovdqu      [rsp + 16], xmm14                          // spill
    vextracti128 xmm14, ymm2, 1
    vextracti128 xmm2, ymm0, 1
    vmovdqu      [rsp + 96], ymm0                           // spill
    vpshufd      xmm0, [rsp], 255
    // 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vmovdqu      [rsp], xmm2                                // spill
    vpabsd       xmm2, xmm8
    vpsrad       xmm8, xmm8, 31
    vpaddd       xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_comb_c1]
    vpand        xmm6, xmm6, xmm8
    vpand        xmm7, xmm7, xmm8
    vpsrad       xmm2, xmm2, 31
    vpxor        xmm4, xmm4, xmm7
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_lookup_comb_c13]
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm1, xmm1, xmm6
    vpabsd       xmm2, xmm10
    vpsrad       xmm6, xmm10, 31
    vmovdqu      [rdi + 32], xmm1                           // 2
    vpaddd       xmm1, xmm2, [rip + .Lhaswell_gls254_lookup_comb_c1]
    vmovdqu      [rdi + 48], xmm4                           // 2
    vpsrad       xmm1, xmm1, 31
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_lookup_comb_c13]
    vpxor        xmm1, xmm5, xmm1
    vpand        xmm2, xmm3, xmm6
    vpand        xmm4, xmm9, xmm6
    // 4: x = conj(p.x)
    vpxor        xmm3, xmm3, xmm9
    // 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm13, xmm4
    vpabsd       xmm4, xmm15
    vpsrad       xmm5, xmm15, 31
    vmovdqu      [rdi + 64], xmm3                           // 2
    // 5: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm1, xmm1, xmm2
    vpaddd       xmm4, xmm4, [rip + .Lhaswell_gls254_lookup_comb_c1] // 3
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm3, xmm9
    vmovdqu      [rdi + 80], xmm9                           // 2
    vpsrad       xmm4, xmm4, 31                             // 3
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm5, [rsp + 64]                     // 3
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_lookup_comb_c13] // 3
    vpand        xmm5, xmm11, xmm5                          // 3
    vmovdqu      [rdi + 96], xmm1                           // 2
    // 3: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm1, xmm0
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm5, xmm5, [rsp + 16]
    vpsrad       xmm0, xmm0, 31
    vpaddd       xmm1, xmm1, [rip + .Lhaswell_gls254_lookup_comb_c1]
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      [rdi + 112], xmm2                          // 2
    vpand        xmm2, xmm0, [rsp + 32]
    vpsrad       xmm1, xmm1, 31
    vpand        xmm0, xmm14, xmm0
    // 6: x = conj(p.x)
    vpxor        xmm4, xmm14, [rsp + 32]
    // 7: store gls254_pair 1
    vmovdqu      ymm6, [rsp + 64]                           // reload
    vmovdqu      [rdi + 128], xmm6
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_lookup_comb_c13] // 3
    vpxor        xmm0, xmm0, [rsp]                          // 3
    // 8: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm6, xmm4, xmm14
    vmovdqu      [rdi + 144], xmm11                         // 7
    vpxor        xmm1, xmm1, [rsp + 96]                     // 3
    vpxor        xmm7, xmm0, xmm4
    vmovdqu      [rdi + 160], xmm3                          // 7
    vpxor        xmm1, xmm1, xmm2                           // 3
    vmovdqu      [rdi + 176], xmm5                          // 7
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi + 192], xmm4                          // 7
    vpxor        xmm0, xmm0, xmm6
    vmovdqu      [rdi + 208], xmm14                         // 7
    vmovdqu      [rdi + 224], xmm0                          // 7
    vmovdqu      [rdi + 240], xmm7                          // 7
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 288]
    vmovaps      xmm7, [rsp + 304]
    vmovaps      xmm8, [rsp + 320]
    vmovaps      xmm9, [rsp + 336]
    vmovaps      xmm10, [rsp + 352]
    vmovaps      xmm11, [rsp + 368]
    vmovaps      xmm12, [rsp + 384]
    vmovaps      xmm13, [rsp + 400]
    vmovaps      xmm14, [rsp + 416]
    vmovaps      xmm15, [rsp + 432]
    add          rsp, 456
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 280
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_lookup_comb, %function
    .size gharial_haswell_gls254_lookup_comb, . - gharial_haswell_gls254_lookup_comb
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
.Lhaswell_gls254_lookup_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lhaswell_gls254_lookup_comb_c7:
    .quad 0x1010101010101010, 0x1010101010101010, 0x1010101010101010, 0x1010101010101010
    .balign 32
.Lhaswell_gls254_lookup_comb_c8:
    .quad 0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lhaswell_gls254_lookup_comb_c9:
    .quad 0x3030303030303030, 0x3030303030303030, 0x3030303030303030, 0x3030303030303030
    .balign 32
.Lhaswell_gls254_lookup_comb_c6:
    .quad 0x7070707070707070, 0x7070707070707070, 0x7070707070707070, 0x7070707070707070
    .balign 32
.Lhaswell_gls254_lookup_comb_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x4040404040404040, 0x4040404040404040
    .balign 32
.Lhaswell_gls254_lookup_comb_c11:
    .quad 0x5050505050505050, 0x5050505050505050, 0x5050505050505050, 0x5050505050505050
    .balign 32
.Lhaswell_gls254_lookup_comb_c12:
    .quad 0x6060606060606060, 0x6060606060606060, 0x6060606060606060, 0x6060606060606060
    .balign 16
.Lhaswell_gls254_lookup_comb_c0:
    .quad 0x0101010100000000, 0x0303030302020202
    .balign 16
.Lhaswell_gls254_lookup_comb_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_lookup_comb_c2:
    .quad 0x0000001f0000001f, 0x0000001f0000001f
    .balign 16
.Lhaswell_gls254_lookup_comb_c3:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Lhaswell_gls254_lookup_comb_c4:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Lhaswell_gls254_lookup_comb_c13:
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
