// SPDX-License-Identifier: 0BSD
//
// r = f(t0, w).
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_map_chunk(gls254_point r, const gls254_chunk w);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     750 instructions (64 vpclmulqdq), 18 vector registers, no stack, 10736 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_map_chunk _gharial_icelake_gls254_map_chunk
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_map_chunk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_map_chunk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_map_chunk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_map_chunk; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_map_chunk:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_map_chunk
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
    vpand        xmm0, xmm0, [rip + .Licelake_gls254_map_chunk_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Licelake_gls254_map_chunk_c0]
    // 2: w^2 + w + A
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm3, xmm0, xmm1
    vpsrlq       xmm4, xmm3, 32
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm3, 32
    vgf2p8affineqb xmm5, xmm3, [rip + .Licelake_gls254_map_chunk_c3], 0
    vgf2p8affineqb xmm3, xmm3, [rip + .Licelake_gls254_map_chunk_c4], 0
    vpxor        xmm2, xmm2, xmm4
    vgf2p8affineqb xmm4, xmm2, [rip + .Licelake_gls254_map_chunk_c1], 0
    vgf2p8affineqb xmm2, xmm2, [rip + .Licelake_gls254_map_chunk_c2], 0
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm2, xmm2, xmm3
    vpunpcklbw   xmm3, xmm4, xmm2
    vpunpckhbw   xmm2, xmm4, xmm2
    vpternlogq   xmm0, xmm3, xmm2, 150
    vpternlogq   xmm2, xmm1, [rip + .Licelake_gls254_map_chunk_c5], 150
    // 3: conjugate = conj(a)
    vpxor        xmm1, xmm0, xmm2
    // 4: x = norm(a)
    vpclmulqdq   xmm3, xmm0, xmm2, 16
    vpclmulqdq   xmm4, xmm0, xmm2, 1
    vpclmulqdq   xmm5, xmm0, xmm2, 17
    vpclmulqdq   xmm6, xmm0, xmm2, 0
    vpclmulqdq   xmm7, xmm1, xmm1, 17
    vpclmulqdq   xmm8, xmm1, xmm1, 0
    vpxor        xmm5, xmm5, xmm7
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm4, xmm5, 63
    vpunpckhqdq  xmm7, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    vpand        xmm9, xmm3, [rip + .Licelake_gls254_map_chunk_c7]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm5, xmm7
    vpternlogq   xmm9, xmm6, xmm8, 150
    vmovdqu      xmm5, [rip + .Licelake_gls254_map_chunk_c6]
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm4, xmm4
    vpternlogq   xmm4, xmm9, xmm3, 150
    // 5: chain = x*x^2
    vpclmulqdq   xmm3, xmm4, xmm4, 17
    vpclmulqdq   xmm6, xmm4, xmm4, 0
    vpunpckhqdq  xmm7, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm3, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpternlogq   xmm3, xmm6, xmm7, 150
    vpclmulqdq   xmm6, xmm4, xmm3, 16
    vpclmulqdq   xmm7, xmm4, xmm3, 1
    vpclmulqdq   xmm8, xmm4, xmm3, 17
    vpclmulqdq   xmm3, xmm4, xmm3, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm7, xmm8, 63
    vpunpckhqdq  xmm9, xmm6, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm7, xmm6, xmm7
    vpxor        xmm8, xmm8, xmm9
    vpternlogq   xmm3, xmm6, [rip + .Licelake_gls254_map_chunk_c7], 120
    vpunpcklqdq  xmm6, xmm5, xmm7
    vpaddq       xmm7, xmm8, xmm8
    vpternlogq   xmm7, xmm3, xmm6, 150
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm7, xmm7, 17
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm4, ymm7, xmm4, 1
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm7, xmm7, 0
    vpunpckhqdq  xmm7, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm3, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpternlogq   xmm3, xmm6, xmm7, 150
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm7, xmm6, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm6
    vpternlogq   xmm6, xmm3, xmm7, 150
    // 7: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm6, xmm6, 1
    vpclmulqdq   ymm6, ymm4, ymm3, 16
    vpclmulqdq   ymm7, ymm4, ymm3, 1
    vpclmulqdq   ymm8, ymm4, ymm3, 17
    vpclmulqdq   ymm3, ymm4, ymm3, 0
    vpternlogq   ymm6, ymm8, ymm7, 150
    vpsrlq       ymm4, ymm8, 63
    vpunpckhqdq  ymm7, ymm6, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm3, ymm6, [rip + .Licelake_gls254_map_chunk_c9], 120
    vmovdqu      ymm6, [rip + .Licelake_gls254_map_chunk_c8]
    vpunpcklqdq  ymm4, ymm6, ymm4
    vpaddq       ymm7, ymm7, ymm7
    vpternlogq   ymm7, ymm3, ymm4, 150
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm7, xmm7, 17
    vpclmulqdq   xmm4, xmm7, xmm7, 0
    vpunpckhqdq  xmm8, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm8, xmm3, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpternlogq   xmm3, xmm4, xmm8, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm8, xmm4, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm5, xmm4
    vpternlogq   xmm4, xmm3, xmm8, 150
    vpclmulqdq   xmm3, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm8, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm8, xmm3, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpternlogq   xmm3, xmm4, xmm8, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm8, xmm4, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpunpcklqdq  xmm4, xmm5, xmm4
    vpternlogq   xmm4, xmm3, xmm8, 150
    // 9: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm4, xmm4, 1
    vpclmulqdq   ymm4, ymm7, ymm3, 16
    vpclmulqdq   ymm8, ymm7, ymm3, 1
    vpclmulqdq   ymm9, ymm7, ymm3, 17
    vpclmulqdq   ymm3, ymm7, ymm3, 0
    vpternlogq   ymm4, ymm9, ymm8, 150
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm7, ymm4, ymm7
    vpxor        ymm8, ymm9, ymm8
    vpternlogq   ymm3, ymm4, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm4, ymm6, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpternlogq   ymm7, ymm3, ymm4, 150
    // 10: power = chain^(2^run)
    vinserti128  ymm3, ymm7, xmm7, 1
    vgf2p8affineqb ymm4, ymm3, [rip + .Licelake_gls254_map_chunk_c10], 0
    vgf2p8affineqb ymm8, ymm3, [rip + .Licelake_gls254_map_chunk_c11], 0
    vgf2p8affineqb ymm9, ymm3, [rip + .Licelake_gls254_map_chunk_c12], 0
    vgf2p8affineqb ymm3, ymm3, [rip + .Licelake_gls254_map_chunk_c13], 0
    vpshufd      ymm10, ymm4, 57
    vpshufd      ymm11, ymm4, 78
    vpshufd      ymm12, ymm4, 147
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius8_masks + 128]
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm16, ymm10, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm10, ymm13, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm4, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpshufd      ymm11, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm4, ymm9, 147
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm11, ymm3, 147
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm14, ymm3, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm15, ymm3, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm10, ymm3, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm3, ymm15, ymm15, 1
    vpalignr     ymm4, ymm16, ymm16, 2
    vpalignr     ymm8, ymm10, ymm10, 3
    vpxor        ymm4, ymm4, ymm8
    vpternlogq   ymm4, ymm14, ymm3, 150
    vextracti128 xmm3, ymm4, 1
    vpxor        xmm3, xmm4, xmm3
    // 11: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm7, ymm3, 16
    vpclmulqdq   ymm8, ymm7, ymm3, 1
    vpclmulqdq   ymm9, ymm7, ymm3, 17
    vpclmulqdq   ymm3, ymm7, ymm3, 0
    vpternlogq   ymm4, ymm9, ymm8, 150
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm7, ymm4, ymm7
    vpxor        ymm8, ymm9, ymm8
    vpternlogq   ymm3, ymm4, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm4, ymm6, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpternlogq   ymm7, ymm3, ymm4, 150
    // 12: power = chain^(2^run)
    vinserti128  ymm3, ymm7, xmm7, 1
    vgf2p8affineqb ymm4, ymm3, [rip + .Licelake_gls254_map_chunk_c10], 0
    vgf2p8affineqb ymm8, ymm3, [rip + .Licelake_gls254_map_chunk_c11], 0
    vgf2p8affineqb ymm9, ymm3, [rip + .Licelake_gls254_map_chunk_c12], 0
    vgf2p8affineqb ymm3, ymm3, [rip + .Licelake_gls254_map_chunk_c13], 0
    vpshufd      ymm10, ymm4, 57
    vpshufd      ymm11, ymm4, 78
    vpshufd      ymm12, ymm4, 147
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius16_masks + 128]
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm16, ymm10, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm10, ymm13, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm4, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpshufd      ymm11, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm4, ymm9, 147
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm11, ymm3, 147
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm14, ymm3, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm15, ymm3, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm10, ymm3, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm3, ymm15, ymm15, 1
    vpalignr     ymm4, ymm16, ymm16, 2
    vpalignr     ymm8, ymm10, ymm10, 3
    vpxor        ymm4, ymm4, ymm8
    vpternlogq   ymm4, ymm14, ymm3, 150
    vextracti128 xmm3, ymm4, 1
    vpxor        xmm3, xmm4, xmm3
    // 13: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm7, ymm3, 16
    vpclmulqdq   ymm8, ymm7, ymm3, 1
    vpclmulqdq   ymm9, ymm7, ymm3, 17
    vpclmulqdq   ymm3, ymm7, ymm3, 0
    vpternlogq   ymm4, ymm9, ymm8, 150
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm7, ymm4, ymm7
    vpxor        ymm8, ymm9, ymm8
    vpternlogq   ymm3, ymm4, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm4, ymm6, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpternlogq   ymm7, ymm3, ymm4, 150
    // 14: power = chain^(2^run)
    vinserti128  ymm3, ymm7, xmm7, 1
    vgf2p8affineqb ymm4, ymm3, [rip + .Licelake_gls254_map_chunk_c10], 0
    vgf2p8affineqb ymm8, ymm3, [rip + .Licelake_gls254_map_chunk_c11], 0
    vgf2p8affineqb ymm9, ymm3, [rip + .Licelake_gls254_map_chunk_c12], 0
    vgf2p8affineqb ymm3, ymm3, [rip + .Licelake_gls254_map_chunk_c13], 0
    vpshufd      ymm10, ymm4, 57
    vpshufd      ymm11, ymm4, 78
    vpshufd      ymm12, ymm4, 147
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius32_masks + 128]
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm16, ymm10, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm10, ymm13, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm4, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpshufd      ymm11, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm4, ymm9, 147
    vpshufd      ymm8, ymm3, 57
    vpshufd      ymm9, ymm3, 78
    vpshufd      ymm11, ymm3, 147
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm14, ymm3, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm15, ymm3, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm10, ymm3, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm3, ymm15, ymm15, 1
    vpalignr     ymm4, ymm16, ymm16, 2
    vpalignr     ymm8, ymm10, ymm10, 3
    vpxor        ymm4, ymm4, ymm8
    vpternlogq   ymm4, ymm14, ymm3, 150
    vextracti128 xmm3, ymm4, 1
    vpxor        xmm3, xmm4, xmm3
    // 15: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm4, ymm7, ymm3, 16
    vpclmulqdq   ymm8, ymm7, ymm3, 1
    vpclmulqdq   ymm9, ymm7, ymm3, 17
    vpclmulqdq   ymm3, ymm7, ymm3, 0
    vpternlogq   ymm4, ymm9, ymm8, 150
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm4, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm7, ymm4, ymm7
    vpxor        ymm8, ymm9, ymm8
    vpternlogq   ymm3, ymm4, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm4, ymm6, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpternlogq   ymm7, ymm3, ymm4, 150
    vextracti128 xmm3, ymm7, 1
    // 16: product*chain^(2^last)
    vinserti128  ymm4, ymm7, xmm7, 1
    vgf2p8affineqb ymm7, ymm4, [rip + .Licelake_gls254_map_chunk_c10], 0
    vgf2p8affineqb ymm8, ymm4, [rip + .Licelake_gls254_map_chunk_c11], 0
    vgf2p8affineqb ymm9, ymm4, [rip + .Licelake_gls254_map_chunk_c12], 0
    vgf2p8affineqb ymm4, ymm4, [rip + .Licelake_gls254_map_chunk_c13], 0
    vpshufd      ymm10, ymm7, 57
    vpshufd      ymm11, ymm7, 78
    vpshufd      ymm12, ymm7, 147
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius64_masks + 128]
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm16, ymm10, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm14, ymm7, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm15, ymm7, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm10, ymm7, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm10, ymm13, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm7, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpshufd      ymm11, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpternlogq   ymm14, ymm7, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm15, ymm7, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm10, ymm7, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm14, ymm12, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm10, ymm12, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm7, ymm9, 147
    vpshufd      ymm8, ymm4, 57
    vpshufd      ymm9, ymm4, 78
    vpshufd      ymm11, ymm4, 147
    vpternlogq   ymm14, ymm7, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm15, ymm7, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm10, ymm7, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm14, ymm4, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm15, ymm4, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm14, ymm8, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm15, ymm8, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm14, ymm9, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm10, ymm9, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm14, ymm11, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm15, ymm11, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm16, ymm11, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm10, ymm11, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 17: conjugate*(1/x)
    vinserti128  ymm1, ymm1, xmm2, 1
    vpalignr     ymm4, ymm15, ymm15, 1                      // 16
    vpalignr     ymm7, ymm16, ymm16, 2                      // 16
    vpalignr     ymm8, ymm10, ymm10, 3                      // 16
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vinserti128  ymm0, ymm0, xmm2, 1
    // 16: product*chain^(2^last)
    vpxor        ymm7, ymm7, ymm8
    vpternlogq   ymm7, ymm14, ymm4, 150
    vextracti128 xmm4, ymm7, 1
    vpxor        xmm4, xmm7, xmm4
    vpclmulqdq   xmm7, xmm3, xmm4, 16
    vpclmulqdq   xmm8, xmm3, xmm4, 1
    vpclmulqdq   xmm9, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm4, xmm9, 63
    vpunpckhqdq  xmm8, xmm7, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm8, xmm9, xmm8
    vpternlogq   xmm3, xmm7, [rip + .Licelake_gls254_map_chunk_c7], 120
    vpunpcklqdq  xmm4, xmm5, xmm4
    vpaddq       xmm7, xmm8, xmm8
    vpternlogq   xmm7, xmm3, xmm4, 150
    // 17: conjugate*(1/x)
    vinserti128  ymm3, ymm7, xmm7, 1
    vpclmulqdq   ymm4, ymm1, ymm3, 16
    vpclmulqdq   ymm7, ymm1, ymm3, 1
    vpclmulqdq   ymm8, ymm1, ymm3, 17
    vpclmulqdq   ymm1, ymm1, ymm3, 0
    vpternlogq   ymm4, ymm8, ymm7, 150
    vpsrlq       ymm3, ymm8, 63
    vpunpckhqdq  ymm7, ymm4, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm7, ymm8, ymm7
    vpternlogq   ymm1, ymm4, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm3, ymm6, ymm3
    vpaddq       ymm4, ymm7, ymm7
    vpternlogq   ymm4, ymm1, ymm3, 150
    vextracti128 xmm1, ymm4, 1
    // 19: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm3, xmm1, [rip + .Licelake_gls254_map_chunk_c15]
    vpand        xmm1, xmm1, [rip + .Licelake_gls254_map_chunk_c17]
    vpternlogq   xmm3, xmm2, [rip + .Licelake_gls254_map_chunk_c14], 120
    vpternlogq   xmm1, xmm2, [rip + .Licelake_gls254_map_chunk_c16], 120
    vpxor        xmm2, xmm3, [rip + .Licelake_gls254_map_chunk_c5]
    vpxor        xmm1, xmm1, [rip + .Licelake_gls254_map_chunk_c5]
    vpunpckldq   xmm3, xmm2, xmm1
    vpunpckhdq   xmm1, xmm2, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm2, xmm1, xmm1
    vpunpckhqdq  xmm1, xmm1, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpslld       xmm2, xmm1, 16
    vpxor        xmm1, xmm1, xmm2
    vpslld       xmm2, xmm1, 8
    vpxor        xmm1, xmm1, xmm2
    vpslld       xmm2, xmm1, 4
    vpxor        xmm1, xmm1, xmm2
    vpslld       xmm2, xmm1, 2
    vpxor        xmm1, xmm1, xmm2
    vpaddd       xmm2, xmm1, xmm1
    vpxor        xmm1, xmm1, xmm2
    vpsrad       xmm1, xmm1, 31
    vpshufd      xmm2, xmm1, 0
    vpshufd      xmm1, xmm1, 85
    vmovdqu      xmm3, [rip + .Licelake_gls254_map_chunk_c19] // 18
    vpternlogq   xmm3, xmm1, [rip + .Licelake_gls254_map_chunk_c20], 72 // 18
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm7, [rip + .Licelake_gls254_map_chunk_c22]
    vpternlogq   xmm1, xmm7, [rip + .Licelake_gls254_map_chunk_c23], 96
    vpxor        xmm3, xmm3, [rip + .Licelake_gls254_map_chunk_c19] // 18
    vpxor        xmm1, xmm1, [rip + .Licelake_gls254_map_chunk_c22]
    vpternlogq   xmm3, xmm2, [rip + .Licelake_gls254_map_chunk_c18], 226 // 18
    vpternlogq   xmm2, xmm1, [rip + .Licelake_gls254_map_chunk_c21], 202
    vinserti128  ymm1, ymm3, xmm3, 1                        // 18
    vinserti128  ymm2, ymm2, xmm2, 1
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm3, ymm0, ymm1, 16
    vpclmulqdq   ymm7, ymm0, ymm1, 1
    vpclmulqdq   ymm8, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpclmulqdq   ymm1, ymm4, ymm2, 16                       // 20
    vpternlogq   ymm3, ymm8, ymm7, 150
    vpsrlq       ymm7, ymm8, 63
    vpunpckhqdq  ymm9, ymm3, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm7, ymm3, ymm7
    vpclmulqdq   ymm10, ymm4, ymm2, 1                       // 20
    vpxor        ymm8, ymm8, ymm9
    vpternlogq   ymm0, ymm3, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm3, ymm6, ymm7
    vpaddq       ymm7, ymm8, ymm8
    vpclmulqdq   ymm8, ymm4, ymm2, 17                       // 20
    vpternlogq   ymm7, ymm0, ymm3, 150
    vextracti128 xmm0, ymm7, 1
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm2, ymm4, ymm2, 0
    vpternlogq   ymm1, ymm8, ymm10, 150
    vpsrlq       ymm3, ymm8, 63
    vpunpckhqdq  ymm4, ymm1, [rip + .Licelake_gls254_map_chunk_c8]
    vpxor        ymm3, ymm1, ymm3
    vpxor        ymm4, ymm8, ymm4
    vpternlogq   ymm2, ymm1, [rip + .Licelake_gls254_map_chunk_c9], 120
    vpunpcklqdq  ymm1, ymm6, ymm3
    vpaddq       ymm3, ymm4, ymm4
    vpternlogq   ymm3, ymm2, ymm1, 150
    vextracti128 xmm1, ymm3, 1
    // 21: both = x + twin_x
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm1, xmm0, xmm1
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm4, xmm2, xmm1
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    vpunpckhqdq  xmm9, xmm6, [rip + .Licelake_gls254_map_chunk_c6]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm6
    vpternlogq   xmm6, xmm8, xmm9, 150
    vpxor        xmm6, xmm6, xmm2
    vinserti128  ymm6, ymm6, xmm6, 1
    vgf2p8affineqb ymm8, ymm6, [rip + .Licelake_gls254_map_chunk_c10], 0
    vgf2p8affineqb ymm9, ymm6, [rip + .Licelake_gls254_map_chunk_c11], 0
    vgf2p8affineqb ymm10, ymm6, [rip + .Licelake_gls254_map_chunk_c12], 0
    vgf2p8affineqb ymm6, ymm6, [rip + .Licelake_gls254_map_chunk_c13], 0
    vpshufd      ymm11, ymm8, 57
    vpshufd      ymm12, ymm8, 78
    vpshufd      ymm13, ymm8, 147
    vpshufd      ymm14, ymm9, 57
    vpand        ymm15, ymm11, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm16, ymm11, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm17, ymm11, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm15, ymm8, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm17, ymm8, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm11, ymm13, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm16, ymm14, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm17, ymm14, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm11, ymm14, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm8, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpshufd      ymm12, ymm10, 57
    vpshufd      ymm13, ymm10, 78
    vpternlogq   ymm15, ymm8, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm17, ymm8, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm15, ymm10, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm16, ymm10, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm11, ymm10, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm15, ymm13, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm16, ymm13, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm17, ymm13, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm11, ymm13, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm8, ymm10, 147
    vpshufd      ymm9, ymm6, 57
    vpshufd      ymm10, ymm6, 78
    vpshufd      ymm12, ymm6, 147
    vpternlogq   ymm15, ymm8, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm16, ymm8, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm17, ymm8, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm11, ymm8, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm15, ymm6, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm17, ymm6, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm15, ymm9, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm17, ymm9, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm15, ymm10, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm16, ymm10, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm17, ymm10, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm11, ymm10, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm15, ymm12, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm16, ymm12, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm17, ymm12, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm11, ymm12, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm6, xmm1, [rip + .Licelake_gls254_map_chunk_c6]
    vpalignr     ymm8, ymm16, ymm16, 1
    vpalignr     ymm9, ymm17, ymm17, 2
    vpalignr     ymm10, ymm11, ymm11, 3
    vpsrlq       xmm6, xmm6, 63
    vpunpckhqdq  xmm11, xmm3, [rip + .Licelake_gls254_map_chunk_c6]
    // 23: point.x = reduced(x)
    vpsrad       xmm12, xmm7, 31
    vpsrad       xmm13, xmm0, 31
    vpternlogq   xmm6, xmm1, [rip + .Licelake_gls254_map_chunk_c5], 40 // 22
    vpsrlq       xmm11, xmm11, 63                           // 22
    vpshufd      xmm12, xmm12, 255
    vpxor        ymm9, ymm9, ymm10                          // 22
    vpshufd      xmm10, xmm13, 255
    vpternlogq   xmm3, xmm11, [rip + .Licelake_gls254_map_chunk_c5], 40 // 22
    vpternlogq   xmm7, xmm12, [rip + .Licelake_gls254_map_chunk_c24], 120
    vpternlogq   ymm9, ymm15, ymm8, 150                     // 22
    vpternlogq   xmm0, xmm10, [rip + .Licelake_gls254_map_chunk_c24], 120
    // 24: store r
    vmovdqu      [rdi], xmm7
    vextracti128 xmm7, ymm9, 1                              // 22
    vmovdqu      [rdi + 16], xmm0
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm0, xmm9, xmm7
    vpternlogq   xmm4, xmm0, xmm6, 150
    vpclmulqdq   xmm6, xmm0, xmm0, 17
    vpternlogq   xmm2, xmm0, xmm3, 150
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    // 25: point.lam = reduced(lam)
    vpsrad       xmm3, xmm2, 31
    vpshufd      xmm3, xmm3, 255
    vpunpckhqdq  xmm7, xmm6, [rip + .Licelake_gls254_map_chunk_c6] // 22
    vpternlogq   xmm2, xmm3, [rip + .Licelake_gls254_map_chunk_c24], 120
    vpxor        xmm3, xmm6, xmm7                           // 22
    vmovdqu      [rdi + 32], xmm2                           // 24
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpaddq       xmm2, xmm3, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm3
    vpternlogq   xmm3, xmm0, xmm2, 150
    vpternlogq   xmm1, xmm4, xmm3, 150
    vpsrad       xmm0, xmm1, 31                             // 25
    vpshufd      xmm0, xmm0, 255                            // 25
    vpternlogq   xmm1, xmm0, [rip + .Licelake_gls254_map_chunk_c24], 120 // 25
    vmovdqu      [rdi + 48], xmm1                           // 24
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
    .type gharial_icelake_gls254_map_chunk, %function
    .size gharial_icelake_gls254_map_chunk, . - gharial_icelake_gls254_map_chunk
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
.Licelake_gls254_map_chunk_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_map_chunk_c9:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_map_chunk_c10:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_map_chunk_c11:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_map_chunk_c12:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_map_chunk_c13:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Licelake_gls254_map_chunk_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Licelake_gls254_map_chunk_c3:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_map_chunk_c4:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_map_chunk_c1:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_map_chunk_c2:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_map_chunk_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_map_chunk_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_map_chunk_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_map_chunk_c15:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Licelake_gls254_map_chunk_c17:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Licelake_gls254_map_chunk_c14:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Licelake_gls254_map_chunk_c16:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Licelake_gls254_map_chunk_c19:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Licelake_gls254_map_chunk_c20:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Licelake_gls254_map_chunk_c22:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Licelake_gls254_map_chunk_c23:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Licelake_gls254_map_chunk_c18:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Licelake_gls254_map_chunk_c21:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Licelake_gls254_map_chunk_c24:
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
