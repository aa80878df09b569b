// SPDX-License-Identifier: 0BSD
//
// r = f(t0, w).
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_map_chunk(gls254_point r, const gls254_chunk w);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = w; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1172 instructions (70 vpclmulqdq), 16 vector registers, no stack, 10736 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_map_chunk _gharial_zen3_gls254_map_chunk
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_map_chunk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_map_chunk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_map_chunk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_map_chunk; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_map_chunk:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_map_chunk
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_map_chunk_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_map_chunk_c0]
    // 2: w^2 + w + A
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm3, xmm0, xmm1
    vpsrlq       xmm4, xmm3, 32
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm3, 32
    vpand        xmm5, xmm3, [rip + .Lzen3_gls254_map_chunk_c1]
    vpsrlq       xmm3, xmm3, 4
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rip + .Lzen3_gls254_map_chunk_c3]
    vpshufb      xmm5, xmm4, xmm5
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c1]
    vpand        xmm6, xmm2, [rip + .Lzen3_gls254_map_chunk_c1]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rip + .Lzen3_gls254_map_chunk_c2]
    vpshufb      xmm6, xmm4, xmm6
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_map_chunk_c1]
    vpshufb      xmm2, xmm4, xmm2
    vpxor        xmm4, xmm6, xmm5
    vpxor        xmm2, xmm2, xmm3
    vpunpcklbw   xmm3, xmm4, xmm2
    vpunpckhbw   xmm2, xmm4, xmm2
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_map_chunk_c4]
    // 3: conjugate = conj(a)
    vpxor        xmm2, xmm0, xmm1
    // 4: x = norm(a)
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm4, xmm0, xmm1, 1
    vpclmulqdq   xmm5, xmm0, xmm1, 17
    vpclmulqdq   xmm6, xmm0, xmm1, 0
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm7, xmm2, xmm2, 0
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm3, xmm4, xmm3
    vpsrlq       xmm5, xmm4, 63
    vpxor        xmm6, xmm6, xmm7
    vpunpckhqdq  xmm7, xmm3, [rip + .Lzen3_gls254_map_chunk_c5]
    vpand        xmm8, xmm3, [rip + .Lzen3_gls254_map_chunk_c6]
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm6, xmm8
    vmovdqu      xmm6, [rip + .Lzen3_gls254_map_chunk_c5]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm3, xmm3, xmm4
    // 5: chain = x*x^2
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpunpckhqdq  xmm7, xmm4, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm7, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm6, xmm4
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm4, xmm5, xmm4
    vpclmulqdq   xmm5, xmm3, xmm4, 16
    vpclmulqdq   xmm7, xmm3, xmm4, 1
    vpclmulqdq   xmm8, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm3, xmm4, 0
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm5, xmm8, xmm5
    vpsrlq       xmm7, xmm8, 63
    vpunpckhqdq  xmm9, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpand        xmm10, xmm5, [rip + .Lzen3_gls254_map_chunk_c6]
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm8, xmm9
    vpxor        xmm4, xmm4, xmm10
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm4, xmm4, xmm7
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm4, xmm3, 1
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm7, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm7, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm7, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm7, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm4, xmm4, xmm5
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm3, ymm4, 16
    vpclmulqdq   ymm7, ymm3, ymm4, 1
    vpclmulqdq   ymm8, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm3, ymm4, 0
    vpxor        ymm4, ymm5, ymm7
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm5, ymm8, 63
    vpunpckhqdq  ymm7, ymm4, [rip + .Lzen3_gls254_map_chunk_c7]
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_map_chunk_c8]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm8, ymm7
    vpxor        ymm3, ymm3, ymm9
    vmovdqu      ymm7, [rip + .Lzen3_gls254_map_chunk_c7]
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm3, ymm3, ymm5
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpunpckhqdq  xmm8, xmm4, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm6, xmm4
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm4, xmm5, xmm4
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm5, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm5
    // 9: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm3, ymm4, 16
    vpclmulqdq   ymm8, ymm3, ymm4, 1
    vpclmulqdq   ymm9, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm3, ymm4, 0
    vpxor        ymm4, ymm5, ymm8
    vpxor        ymm4, ymm9, ymm4
    vpsrlq       ymm5, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Lzen3_gls254_map_chunk_c7]
    vpand        ymm10, ymm4, [rip + .Lzen3_gls254_map_chunk_c8]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm9, ymm8
    vpxor        ymm3, ymm3, ymm10
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm3, ymm3, ymm5
    // 10: power = chain^(2^run)
    vinserti128  ymm4, ymm3, xmm3, 1
    vpand        ymm5, ymm4, [rip + .Lzen3_gls254_map_chunk_c9]
    vpand        ymm8, ymm4, [rip + .Lzen3_gls254_map_chunk_c10]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_map_chunk_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_map_chunk_c10]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius8_masks]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm13, ymm5, 57
    vpshufd      ymm14, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm15, ymm8, [rip + gharial_table_frobenius8_masks + 512]
    vpand        ymm6, ymm13, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm6, ymm9, ymm6
    vpand        ymm9, ymm13, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm11, ymm12, ymm13
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm13, ymm14, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius8_masks + 384]
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm11, ymm5
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 608]
    vpshufd      ymm13, ymm8, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm8, 78
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 640]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 672]
    vpshufd      ymm8, ymm8, 147
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 736]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius8_masks + 800]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 864]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 928]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 992]
    vpand        ymm13, ymm4, [rip + .Lzen3_gls254_map_chunk_c11]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpcmpeqb     ymm8, ymm13, [rip + .Lzen3_gls254_map_chunk_c11]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 1024]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 1056]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 1088]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm11, ymm8, 57
    vpshufd      ymm12, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1152]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1248]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 1312]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1376]
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks + 1440]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 1504]
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm8, ymm4, [rip + gharial_table_frobenius8_masks + 1568]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius8_masks + 1600]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius8_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius8_masks + 1664]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 1696]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius8_masks + 1792]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius8_masks + 1824]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius8_masks + 1920]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius8_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius8_masks + 2016]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm4, ymm5, ymm4
    vpalignr     ymm5, ymm8, ymm8, 1
    vpalignr     ymm8, ymm9, ymm9, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm4, ymm8, ymm4
    vpxor        ymm4, ymm5, ymm4
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 11: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm3, ymm4, 16
    vpclmulqdq   ymm6, ymm3, ymm4, 1
    vpclmulqdq   ymm8, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm3, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm5, ymm8, 63
    vpunpckhqdq  ymm6, ymm4, [rip + .Lzen3_gls254_map_chunk_c7]
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_map_chunk_c8]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm3, ymm3, ymm5
    // 12: power = chain^(2^run)
    vinserti128  ymm4, ymm3, xmm3, 1
    vpand        ymm5, ymm4, [rip + .Lzen3_gls254_map_chunk_c9]
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_map_chunk_c10]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_map_chunk_c9]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_map_chunk_c10]
    vpand        ymm8, ymm5, [rip + gharial_table_frobenius16_masks]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm12, ymm5, 57
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 512]
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 384]
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm11, ymm5
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 608]
    vpshufd      ymm13, ymm6, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm6, 78
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpshufd      ymm6, ymm6, 147
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius16_masks + 800]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 864]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 992]
    vpand        ymm13, ymm4, [rip + .Lzen3_gls254_map_chunk_c11]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm13, [rip + .Lzen3_gls254_map_chunk_c11]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1024]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1056]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1088]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm11, ymm6, 57
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1152]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1248]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius16_masks + 1312]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1376]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1440]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 1504]
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm8, ymm13
    vpand        ymm8, ymm4, [rip + gharial_table_frobenius16_masks + 1568]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1600]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius16_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius16_masks + 1664]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius16_masks + 1696]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius16_masks + 1792]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius16_masks + 1824]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius16_masks + 1920]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius16_masks + 2016]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm4, ymm5, ymm4
    vpalignr     ymm5, ymm8, ymm8, 1
    vpalignr     ymm8, ymm9, ymm9, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm4, ymm8, ymm4
    vpxor        ymm4, ymm5, ymm4
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 13: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm3, ymm4, 16
    vpclmulqdq   ymm6, ymm3, ymm4, 1
    vpclmulqdq   ymm8, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm3, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm5, ymm8, 63
    vpunpckhqdq  ymm6, ymm4, [rip + .Lzen3_gls254_map_chunk_c7]
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_map_chunk_c8]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm3, ymm3, ymm5
    // 14: power = chain^(2^run)
    vinserti128  ymm4, ymm3, xmm3, 1
    vpand        ymm5, ymm4, [rip + .Lzen3_gls254_map_chunk_c9]
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_map_chunk_c10]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_map_chunk_c9]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_map_chunk_c10]
    vpand        ymm8, ymm5, [rip + gharial_table_frobenius32_masks]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm12, ymm5, 57
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 512]
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 384]
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm11, ymm5
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 608]
    vpshufd      ymm13, ymm6, 57
    vpxor        ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm6, 78
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpshufd      ymm6, ymm6, 147
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius32_masks + 800]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 864]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 928]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 992]
    vpand        ymm13, ymm4, [rip + .Lzen3_gls254_map_chunk_c11]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm13, [rip + .Lzen3_gls254_map_chunk_c11]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1024]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1056]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1088]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpshufd      ymm11, ymm6, 57
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1152]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm8, ymm8, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1248]
    vpand        ymm14, ymm12, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius32_masks + 1312]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1376]
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1440]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 1504]
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm8, ymm13
    vpand        ymm8, ymm4, [rip + gharial_table_frobenius32_masks + 1568]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1600]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius32_masks + 1632]
    vpshufd      ymm13, ymm4, 57
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm10, ymm13, [rip + gharial_table_frobenius32_masks + 1664]
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius32_masks + 1696]
    vpand        ymm12, ymm13, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius32_masks + 1792]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius32_masks + 1824]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius32_masks + 1920]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1952]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius32_masks + 2016]
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm4, ymm5, ymm4
    vpalignr     ymm5, ymm8, ymm8, 1
    vpalignr     ymm8, ymm9, ymm9, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm4, ymm8, ymm4
    vpxor        ymm4, ymm5, ymm4
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 15: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm3, ymm4, 16
    vpclmulqdq   ymm6, ymm3, ymm4, 1
    vpclmulqdq   ymm8, ymm3, ymm4, 17
    vpclmulqdq   ymm3, ymm3, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm4, ymm8, ymm4
    vpsrlq       ymm5, ymm8, 63
    vpunpckhqdq  ymm6, ymm4, [rip + .Lzen3_gls254_map_chunk_c7]
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_map_chunk_c8]
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm4, ymm7, ymm4
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm3, ymm3, ymm5
    vextracti128 xmm4, ymm3, 1
    // 16: product*chain^(2^last)
    vinserti128  ymm3, ymm3, xmm3, 1
    vpand        ymm5, ymm3, [rip + .Lzen3_gls254_map_chunk_c9]
    vpand        ymm6, ymm3, [rip + .Lzen3_gls254_map_chunk_c10]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_map_chunk_c9]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_map_chunk_c10]
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius64_masks]
    vpand        ymm8, ymm5, [rip + gharial_table_frobenius64_masks + 32]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 64]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm11, ymm5, 57
    vpshufd      ymm12, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 512]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 160]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 224]
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 256]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 288]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 352]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 384]
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius64_masks + 416]
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius64_masks + 480]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 544]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm10, ymm5
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 576]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 608]
    vpshufd      ymm12, ymm6, 57
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm6, 78
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 640]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 672]
    vpshufd      ymm6, ymm6, 147
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 736]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 768]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 800]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 864]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 896]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 928]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 992]
    vpand        ymm12, ymm3, [rip + .Lzen3_gls254_map_chunk_c11]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpcmpeqb     ymm6, ymm12, [rip + .Lzen3_gls254_map_chunk_c11]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 1024]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1056]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 1088]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm10, ymm6, 57
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1152]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius64_masks + 1184]
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm12, ymm10, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 1248]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1280]
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 1312]
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 1376]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 1408]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks + 1440]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 1504]
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1536]
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm6, ymm7, ymm12
    vpand        ymm7, ymm3, [rip + gharial_table_frobenius64_masks + 1568]
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius64_masks + 1600]
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius64_masks + 1632]
    vpshufd      ymm12, ymm3, 57
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm8, ymm9, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius64_masks + 1664]
    vpand        ymm10, ymm12, [rip + gharial_table_frobenius64_masks + 1696]
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    // 17: conjugate*(1/x)
    vpblendd     xmm10, xmm2, xmm1, 204
    vshufps      xmm11, xmm2, xmm1, 78
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius64_masks + 1792] // 16
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1824] // 16
    vpxor        xmm10, xmm10, xmm11
    // 16: product*chain^(2^last)
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 1888]
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1920]
    vpand        ymm13, ymm3, [rip + gharial_table_frobenius64_masks + 1952]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius64_masks + 2016]
    // 18: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm11, xmm1, [rip + .Lzen3_gls254_map_chunk_c13]
    vpalignr     ymm7, ymm7, ymm7, 1                        // 16
    vpxor        ymm8, ymm8, ymm9                           // 16
    vpxor        ymm3, ymm5, ymm3                           // 16
    vpand        xmm5, xmm1, [rip + .Lzen3_gls254_map_chunk_c15]
    // 16: product*chain^(2^last)
    vpalignr     ymm8, ymm8, ymm8, 2
    vpalignr     ymm3, ymm3, ymm3, 3
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm3, ymm6, ymm3
    vextracti128 xmm6, ymm3, 1
    vpxor        xmm3, xmm3, xmm6
    vpclmulqdq   xmm6, xmm4, xmm3, 16
    vpclmulqdq   xmm7, xmm4, xmm3, 1
    vpclmulqdq   xmm8, xmm4, xmm3, 17
    // 19: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm9, [rip + .Lzen3_gls254_map_chunk_c18]
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_map_chunk_c19]
    // 16: product*chain^(2^last)
    vpclmulqdq   xmm3, xmm4, xmm3, 0
    vpxor        xmm4, xmm6, xmm7
    vpxor        xmm4, xmm8, xmm4
    vpsrlq       xmm6, xmm8, 63
    vpunpckhqdq  xmm7, xmm4, [rip + .Lzen3_gls254_map_chunk_c5]
    vpand        xmm12, xmm4, [rip + .Lzen3_gls254_map_chunk_c6]
    vpxor        xmm4, xmm4, xmm6
    vpblendd     xmm6, xmm0, xmm1, 204                      // 19
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm3, xmm3, xmm12
    vmovdqu      xmm8, [rip + .Lzen3_gls254_map_chunk_c5]
    vpunpcklqdq  xmm4, xmm8, xmm4
    vshufps      xmm12, xmm0, xmm1, 78                      // 19
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm6, xmm12                          // 19
    vpxor        xmm3, xmm3, xmm7
    // 17: conjugate*(1/x)
    vpshufd      xmm6, xmm3, 78
    vpclmulqdq   xmm7, xmm2, xmm3, 0
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm12, xmm10, xmm6, 0
    vpclmulqdq   xmm13, xmm1, xmm3, 0
    vpclmulqdq   xmm3, xmm1, xmm3, 17
    vpclmulqdq   xmm6, xmm10, xmm6, 1
    vpunpcklqdq  xmm10, xmm7, xmm13
    vpunpckhqdq  xmm7, xmm7, xmm13
    vpunpcklqdq  xmm13, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm3, xmm7, xmm13
    vpaddq       xmm2, xmm2, xmm2
    vpunpcklqdq  xmm7, xmm12, xmm6
    vpunpckhqdq  xmm6, xmm12, xmm6
    vpxor        xmm2, xmm10, xmm2
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm12, [rip + .Lzen3_gls254_map_chunk_c21]
    vpxor        xmm12, xmm12, [rip + .Lzen3_gls254_map_chunk_c22]
    // 17: conjugate*(1/x)
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm6, xmm7, xmm6
    vpaddq       xmm7, xmm3, xmm3
    vpxor        xmm2, xmm2, xmm6
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm6, xmm10, xmm7
    vpxor        xmm2, xmm2, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm2                           // 18
    vpxor        xmm7, xmm6, xmm2                           // 20
    // 18: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm10, xmm3, [rip + .Lzen3_gls254_map_chunk_c14]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c16]
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm10, [rip + .Lzen3_gls254_map_chunk_c4]
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c4]
    vpunpckldq   xmm10, xmm5, xmm3
    vpunpckhdq   xmm3, xmm5, xmm3
    vpxor        xmm3, xmm10, xmm3
    vpunpcklqdq  xmm5, xmm3, xmm3
    vpunpckhqdq  xmm3, xmm3, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpslld       xmm5, xmm3, 16
    vpxor        xmm3, xmm3, xmm5
    vpslld       xmm5, xmm3, 8
    vpxor        xmm3, xmm3, xmm5
    vpslld       xmm5, xmm3, 4
    vpxor        xmm3, xmm3, xmm5
    vpslld       xmm5, xmm3, 2
    vpxor        xmm3, xmm3, xmm5
    vpaddd       xmm5, xmm3, xmm3
    vpxor        xmm3, xmm3, xmm5
    vpsrad       xmm3, xmm3, 31
    vpshufd      xmm5, xmm3, 0
    vpshufd      xmm3, xmm3, 85
    vpand        xmm9, xmm3, xmm9                           // 19
    vpand        xmm3, xmm3, xmm12                          // 20
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_map_chunk_c18] // 19
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c21] // 20
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_map_chunk_c17] // 19
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c20] // 20
    vpand        xmm9, xmm5, xmm9                           // 19
    vpand        xmm3, xmm5, xmm3                           // 20
    vpxor        xmm5, xmm9, [rip + .Lzen3_gls254_map_chunk_c17] // 19
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_map_chunk_c20] // 20
    vpshufd      xmm9, xmm5, 78                             // 19
    vpclmulqdq   xmm10, xmm0, xmm5, 0                       // 19
    vpxor        xmm9, xmm5, xmm9                           // 19
    vpshufd      xmm11, xmm3, 78                            // 20
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // 19
    vpxor        xmm11, xmm3, xmm11                         // 20
    // 19: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm12, xmm4, xmm9, 0
    vpclmulqdq   xmm13, xmm1, xmm5, 0
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm9, 1
    vpunpcklqdq  xmm5, xmm10, xmm13
    vpunpckhqdq  xmm9, xmm10, xmm13
    vpclmulqdq   xmm10, xmm6, xmm3, 0                       // 20
    vpunpcklqdq  xmm13, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpxor        xmm1, xmm9, xmm13
    vpaddq       xmm0, xmm0, xmm0
    vpclmulqdq   xmm9, xmm2, xmm3, 16                       // 20
    vpunpcklqdq  xmm13, xmm12, xmm4
    vpunpckhqdq  xmm4, xmm12, xmm4
    vpxor        xmm0, xmm5, xmm0
    vpclmulqdq   xmm12, xmm7, xmm11, 0                      // 20
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpaddq       xmm13, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm1, xmm1, 63
    vpclmulqdq   xmm4, xmm6, xmm3, 1                        // 20
    vpxor        xmm5, xmm5, xmm13
    vpxor        xmm0, xmm0, xmm1
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm1, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm7, xmm11, 1
    vpunpcklqdq  xmm3, xmm10, xmm4
    vpunpckhqdq  xmm4, xmm10, xmm4
    vpunpcklqdq  xmm6, xmm9, xmm1
    vpunpckhqdq  xmm1, xmm9, xmm1
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm6, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpaddq       xmm6, xmm4, xmm4
    vpxor        xmm1, xmm1, xmm2
    vpsrlq       xmm2, xmm4, 63
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm1, xmm1, xmm2
    // 21: both = x + twin_x
    vpxor        xmm2, xmm5, xmm3
    vpxor        xmm4, xmm0, xmm1
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm6, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm2
    vpclmulqdq   xmm7, xmm4, xmm4, 17
    vpclmulqdq   xmm9, xmm4, xmm4, 0
    vpunpckhqdq  xmm10, xmm7, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        xmm7, xmm7, xmm10
    vpaddq       xmm10, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm8, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm7, xmm7, xmm6
    vinserti128  ymm7, ymm7, xmm7, 1
    vpand        ymm9, ymm7, [rip + .Lzen3_gls254_map_chunk_c9]
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_map_chunk_c10]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_map_chunk_c9]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_map_chunk_c10]
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks]
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm13, ymm9, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm15, ymm9, 57
    vpand        ymm8, ymm15, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm8, ymm11, ymm8
    vpand        ymm11, ymm15, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm15, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm15, ymm15, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm12, ymm13, ymm12
    vpxor        ymm13, ymm14, ymm15
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_map_chunk_c11]
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_map_chunk_c12]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_map_chunk_c11]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_map_chunk_c12]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 1440]
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpand        ymm3, ymm10, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm3, ymm12, ymm3
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm7, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1600]
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm10, ymm11, ymm10
    vpshufd      ymm11, ymm7, 57
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm12, ymm7, 78
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1664]
    vpshufd      ymm7, ymm7, 147
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm8, ymm8, ymm11
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm11, ymm7, [rip + gharial_table_quartic_root_masks + 1952]
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm7, ymm7, [rip + gharial_table_quartic_root_masks + 2016]
    vpunpckhqdq  xmm13, xmm2, [rip + .Lzen3_gls254_map_chunk_c5]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpxor        ymm7, ymm9, ymm7
    vpsrlq       xmm9, xmm13, 63
    vpalignr     ymm10, ymm10, ymm10, 1
    vpalignr     ymm3, ymm3, ymm3, 2
    vpalignr     ymm7, ymm7, ymm7, 3
    vpxor        xmm9, xmm2, xmm9
    vpunpckhqdq  xmm11, xmm1, [rip + .Lzen3_gls254_map_chunk_c5]
    // 23: point.x = reduced(x)
    vpand        xmm12, xmm0, [rip + .Lzen3_gls254_map_chunk_c23]
    vpsrlq       xmm13, xmm0, 63
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_map_chunk_c4]
    vpxor        ymm8, ymm8, ymm10
    vpsrlq       xmm10, xmm11, 63
    vpxor        ymm3, ymm3, ymm7
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm5, xmm5, xmm12                          // 23
    vpxor        xmm1, xmm1, xmm10
    vpxor        ymm3, ymm8, ymm3
    vpxor        xmm0, xmm0, xmm12                          // 23
    vpxor        xmm5, xmm5, xmm13                          // 23
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_map_chunk_c4]
    vextracti128 xmm7, ymm3, 1
    // 24: store r
    vpunpcklqdq  xmm8, xmm5, xmm0
    vpxor        xmm1, xmm6, xmm1                           // 22
    vpunpckhqdq  xmm0, xmm5, xmm0
    vmovdqu      [rdi], xmm8
    vmovdqu      [rdi + 16], xmm0
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm0, xmm3, xmm7
    vpxor        xmm3, xmm4, xmm0
    vpclmulqdq   xmm4, xmm0, xmm0, 17
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    // 25: point.lam = reduced(lam)
    vpsrad       xmm5, xmm1, 31
    vpshufd      xmm5, xmm5, 255
    vpunpckhqdq  xmm6, xmm4, [rip + .Lzen3_gls254_map_chunk_c5] // 22
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_map_chunk_c24]
    vpxor        xmm4, xmm4, xmm6                           // 22
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm4, xmm4                           // 22
    vmovdqu      xmm6, [rip + .Lzen3_gls254_map_chunk_c5]   // 22
    vpunpcklqdq  xmm4, xmm6, xmm4                           // 22
    vmovdqu      [rdi + 32], xmm1                           // 24
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm0, xmm0, xmm2
    // 25: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_map_chunk_c24]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 24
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
    .type gharial_zen3_gls254_map_chunk, %function
    .size gharial_zen3_gls254_map_chunk, . - gharial_zen3_gls254_map_chunk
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
.Lzen3_gls254_map_chunk_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_map_chunk_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_map_chunk_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_map_chunk_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_map_chunk_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_map_chunk_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gls254_map_chunk_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_map_chunk_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_map_chunk_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_map_chunk_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_map_chunk_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_map_chunk_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_map_chunk_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_map_chunk_c13:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lzen3_gls254_map_chunk_c15:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lzen3_gls254_map_chunk_c18:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lzen3_gls254_map_chunk_c19:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lzen3_gls254_map_chunk_c21:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lzen3_gls254_map_chunk_c22:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lzen3_gls254_map_chunk_c14:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lzen3_gls254_map_chunk_c16:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lzen3_gls254_map_chunk_c17:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lzen3_gls254_map_chunk_c20:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lzen3_gls254_map_chunk_c23:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lzen3_gls254_map_chunk_c24:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
