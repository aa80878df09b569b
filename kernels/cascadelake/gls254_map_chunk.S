// SPDX-License-Identifier: 0BSD
//
// r = f(t0, w).
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_map_chunk(gls254_point r, const gls254_chunk w);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     866 instructions (90 vpclmulqdq), 29 vector registers, no stack, 10672 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_map_chunk _gharial_cascadelake_gls254_map_chunk
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_map_chunk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_map_chunk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_map_chunk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_map_chunk; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_map_chunk:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_map_chunk
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c0]
    // 2: w^2 + w + A
    vpunpcklqdq  xmm17, xmm0, xmm16
    vpunpckhqdq  xmm18, xmm0, xmm16
    vpsrlq       xmm19, xmm18, 32
    vpxorq       xmm18, xmm18, xmm19
    vpsllq       xmm19, xmm18, 32
    vpandq       xmm20, xmm18, [rip + .Lcascadelake_gls254_map_chunk_c1]
    vpsrlq       xmm18, xmm18, 4
    vpxorq       xmm17, xmm17, xmm19
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_map_chunk_c3]
    vpshufb      xmm20, xmm19, xmm20
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_map_chunk_c1]
    vpandq       xmm21, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c1]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm18, xmm19, xmm18
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_map_chunk_c2]
    vpshufb      xmm21, xmm19, xmm21
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c1]
    vpshufb      xmm17, xmm19, xmm17
    vpxorq       xmm19, xmm21, xmm20
    vpxorq       xmm17, xmm17, xmm18
    vpunpcklbw   xmm18, xmm19, xmm17
    vpunpckhbw   xmm1, xmm19, xmm17
    vpternlogq   xmm0, xmm18, xmm1, 150
    vpternlogq   xmm1, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c4], 150
    // 3: conjugate = conj(a)
    vpxor        xmm2, xmm0, xmm1
    // 4: x = norm(a)
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm4, xmm0, xmm1, 1
    vpclmulqdq   xmm5, xmm0, xmm1, 17
    vpclmulqdq   xmm6, xmm0, xmm1, 0
    vpclmulqdq   xmm7, xmm2, xmm2, 17
    vpclmulqdq   xmm8, xmm2, xmm2, 0
    vpxorq       xmm16, xmm5, xmm7
    vpternlogq   xmm3, xmm16, xmm4, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpandq       xmm19, xmm3, [rip + .Lcascadelake_gls254_map_chunk_c6]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm6, xmm8, 150
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm16, xmm16
    vpternlogq   xmm3, xmm19, xmm17, 150
    // 5: chain = x*x^2
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm4, 16
    vpclmulqdq   xmm6, xmm3, xmm4, 1
    vpclmulqdq   xmm7, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm3, xmm4, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm4, xmm16, 150
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm18, xmm16
    vpternlogq   xmm6, xmm4, xmm17, 150
    // 7: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm5, xmm6, 16
    vpclmulqdq   xmm7, xmm5, xmm6, 1
    vpclmulqdq   xmm8, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpclmulqdq   xmm10, xmm3, xmm6, 1
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm4, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm4, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm5, xmm4, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm5, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpunpckhqdq  xmm17, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c5] // 7
    vpternlogq   xmm3, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c6], 120 // 7
    vpxorq       xmm16, xmm9, xmm16                         // 7
    vpclmulqdq   xmm6, xmm4, xmm4, 0
    // 7: chain, product = chain*power, product*power
    vpxorq       xmm17, xmm11, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm7, xmm17, xmm17
    vpternlogq   xmm7, xmm3, xmm16, 150
    // 8: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm6, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    // 9: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm4, xmm5, 16
    vpclmulqdq   xmm6, xmm4, xmm5, 1
    vpclmulqdq   xmm8, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpclmulqdq   xmm9, xmm7, xmm5, 16
    vpclmulqdq   xmm10, xmm7, xmm5, 1
    vpclmulqdq   xmm11, xmm7, xmm5, 17
    vpclmulqdq   xmm5, xmm7, xmm5, 0
    vpternlogq   xmm3, xmm8, xmm6, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm4, xmm3, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpternlogq   xmm3, xmm4, xmm16, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm5, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm17, xmm11, xmm17
    // 10: power = chain^(2^run)
    vinserti32x4 ymm19, ymm3, xmm3, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 9
    vpaddq       xmm4, xmm17, xmm17                         // 9
    vpandq       ymm6, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpternlogq   xmm4, xmm5, xmm16, 150                     // 9
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpcmpeqb     ymm6, ymm7, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpshufd      ymm16, ymm5, 57
    vpshufd      ymm17, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm17, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm5, ymm7, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpandq       ymm6, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm19, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm19, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm5, xmm16, xmm17
    // 11: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm3, xmm5, 16
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpclmulqdq   xmm8, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpclmulqdq   xmm9, xmm4, xmm5, 16
    vpclmulqdq   xmm10, xmm4, xmm5, 1
    vpclmulqdq   xmm11, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm3, xmm6, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpternlogq   xmm5, xmm3, xmm16, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm4, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm17, xmm11, xmm17
    // 12: power = chain^(2^run)
    vinserti32x4 ymm19, ymm5, xmm5, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 11
    vpaddq       xmm3, xmm17, xmm17                         // 11
    vpandq       ymm6, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpternlogq   xmm3, xmm4, xmm16, 150                     // 11
    vpcmpeqb     ymm4, ymm6, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpcmpeqb     ymm6, ymm7, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm17, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm17, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm4, ymm7, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpandq       ymm6, ymm19, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm19, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm4, ymm6, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm4, 57
    vpshufd      ymm19, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm22, ymm19, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm19, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm4, xmm16, xmm17
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm5, xmm4, 16
    vpclmulqdq   xmm7, xmm5, xmm4, 1
    vpclmulqdq   xmm8, xmm5, xmm4, 17
    vpclmulqdq   xmm5, xmm5, xmm4, 0
    vpclmulqdq   xmm9, xmm3, xmm4, 16
    vpclmulqdq   xmm10, xmm3, xmm4, 1
    vpclmulqdq   xmm11, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm5, xmm6, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm5, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 14: power = chain^(2^run)
    vinserti32x4 ymm17, ymm4, xmm4, 1
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c5] // 13
    vpternlogq   xmm3, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c6], 120 // 13
    vpxorq       xmm16, xmm9, xmm16                         // 13
    vpandq       ymm5, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpxorq       xmm19, xmm11, xmm19                        // 13
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 13
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpaddq       xmm7, xmm19, xmm19                         // 13
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpandq       ymm8, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpshufd      ymm19, ymm5, 57
    vpternlogq   xmm7, xmm3, xmm16, 150                     // 13
    vpshufd      ymm16, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpandq       ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm22, ymm19, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm19, ymm19, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm19, ymm5, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm19, ymm6, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm16, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpcmpeqb     ymm3, ymm8, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm19, ymm3, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpandq       ymm3, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm19, ymm3, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm17, ymm3, 78
    vpshufd      ymm20, ymm3, 147
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm19, ymm17, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm16, ymm22, ymm22, 1
    vpalignr     ymm17, ymm23, ymm23, 2
    vpalignr     ymm19, ymm19, ymm19, 3
    vpxorq       ymm17, ymm17, ymm19
    vpternlogq   ymm17, ymm21, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm3, xmm17, xmm16
    // 15: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm4, xmm3, 16
    vpclmulqdq   xmm6, xmm4, xmm3, 1
    vpclmulqdq   xmm8, xmm4, xmm3, 17
    vpclmulqdq   xmm4, xmm4, xmm3, 0
    vpclmulqdq   xmm9, xmm7, xmm3, 16
    vpclmulqdq   xmm10, xmm7, xmm3, 1
    vpclmulqdq   xmm11, xmm7, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm3, 0
    vpternlogq   xmm5, xmm8, xmm6, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm4, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 16: product*chain^(2^last)
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c5] // 15
    vpternlogq   xmm3, xmm9, [rip + .Lcascadelake_gls254_map_chunk_c6], 120 // 15
    vpxorq       xmm16, xmm9, xmm16                         // 15
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpxorq       xmm19, xmm11, xmm19                        // 15
    vpandq       ymm5, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 15
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpaddq       xmm6, xmm19, xmm19                         // 15
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpandq       ymm7, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpshufd      ymm19, ymm4, 57
    vpternlogq   xmm6, xmm3, xmm16, 150                     // 15
    vpshufd      ymm16, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpandq       ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm22, ymm19, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm19, ymm19, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm19, ymm4, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm22, ymm5, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm19, ymm5, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm16, ymm5, 57
    vpshufd      ymm20, ymm5, 78
    vpshufd      ymm24, ymm5, 147
    vpcmpeqb     ymm3, ymm7, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm19, ymm3, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpandq       ymm3, ymm17, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm22, ymm16, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_map_chunk_c10]
    // 17: conjugate*(1/x)
    vpblendd     xmm4, xmm2, xmm1, 204
    vshufps      xmm16, xmm2, xmm1, 78
    // 16: product*chain^(2^last)
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm19, ymm3, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm17, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpshufd      ymm24, ymm3, 147
    vpxorq       xmm3, xmm4, xmm16                          // 17
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm19, ymm17, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm16, ymm22, ymm22, 1
    vpalignr     ymm17, ymm23, ymm23, 2
    vpalignr     ymm19, ymm19, ymm19, 3
    vpxorq       ymm17, ymm17, ymm19
    vpternlogq   ymm17, ymm21, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm4, xmm17, xmm16
    vpclmulqdq   xmm5, xmm6, xmm4, 16
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpblendd     xmm7, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vpclmulqdq   xmm8, xmm6, xmm4, 1                        // 16
    vpxorq       xmm7, xmm7, xmm16
    // 16: product*chain^(2^last)
    vpclmulqdq   xmm9, xmm6, xmm4, 17
    vpclmulqdq   xmm4, xmm6, xmm4, 0
    vpternlogq   xmm5, xmm9, xmm8, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_map_chunk_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm9, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm4, xmm16, 150
    // 17: conjugate*(1/x)
    vpshufd      xmm16, xmm5, 78
    vpclmulqdq   xmm4, xmm2, xmm5, 0
    vpxorq       xmm6, xmm5, xmm16
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpclmulqdq   xmm8, xmm3, xmm6, 0
    vpclmulqdq   xmm9, xmm1, xmm5, 0
    vpclmulqdq   xmm5, xmm1, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 1
    vpunpcklqdq  xmm16, xmm4, xmm9
    vpunpckhqdq  xmm17, xmm4, xmm9
    vpunpcklqdq  xmm19, xmm2, xmm5
    vpunpckhqdq  xmm20, xmm2, xmm5
    vpunpcklqdq  xmm21, xmm8, xmm3
    vpunpckhqdq  xmm22, xmm8, xmm3
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpxorq       xmm19, xmm21, xmm22
    vpaddq       xmm21, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm2, xmm16, xmm21
    vpxorq       xmm3, xmm19, xmm17
    // 19: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm16, xmm2, xmm3
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm4, xmm2, xmm3
    // 19: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm17, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c12]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c14]
    vpternlogq   xmm17, xmm1, [rip + .Lcascadelake_gls254_map_chunk_c11], 120
    vpternlogq   xmm16, xmm1, [rip + .Lcascadelake_gls254_map_chunk_c13], 120
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c4]
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c4]
    vpunpckldq   xmm19, xmm17, xmm16
    vpunpckhdq   xmm16, xmm17, xmm16
    vpxorq       xmm16, xmm19, xmm16
    vpunpcklqdq  xmm17, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpxorq       xmm16, xmm17, xmm16
    vpslld       xmm17, xmm16, 16
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 8
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 4
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 2
    vpxorq       xmm16, xmm16, xmm17
    vpaddd       xmm17, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm17
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm5, xmm16, 0
    vpshufd      xmm16, xmm16, 85
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_map_chunk_c16] // 18
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c17], 72 // 18
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_map_chunk_c19] // 20
    vpternlogq   xmm16, xmm19, [rip + .Lcascadelake_gls254_map_chunk_c20], 96 // 20
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c16] // 18
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c19] // 20
    vmovdqu      xmm6, xmm5                                 // 18
    vpternlogq   xmm6, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c15], 202 // 18
    vpternlogq   xmm5, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c18], 202 // 20
    vpshufd      xmm16, xmm6, 78                            // 18
    vpclmulqdq   xmm8, xmm0, xmm6, 0                        // 18
    vpshufd      xmm17, xmm5, 78                            // 20
    vpxorq       xmm9, xmm6, xmm16                          // 18
    vpclmulqdq   xmm0, xmm0, xmm6, 17                       // 18
    vpxorq       xmm10, xmm5, xmm17                         // 20
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm11, xmm7, xmm9, 0
    vpclmulqdq   xmm12, xmm1, xmm6, 0
    vpclmulqdq   xmm1, xmm1, xmm6, 17
    vpclmulqdq   xmm6, xmm7, xmm9, 1
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm7, xmm2, xmm5, 0
    vpclmulqdq   xmm9, xmm3, xmm5, 16
    vpclmulqdq   xmm13, xmm4, xmm10, 0
    vpclmulqdq   xmm2, xmm2, xmm5, 1
    vpunpcklqdq  xmm16, xmm8, xmm12                         // 18
    vpunpckhqdq  xmm17, xmm8, xmm12                         // 18
    vpclmulqdq   xmm3, xmm3, xmm5, 17
    vpunpcklqdq  xmm19, xmm0, xmm1                          // 18
    vpunpckhqdq  xmm20, xmm0, xmm1                          // 18
    vpclmulqdq   xmm0, xmm4, xmm10, 1
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm21, xmm11, xmm6
    vpunpckhqdq  xmm22, xmm11, xmm6
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpxorq       xmm19, xmm21, xmm22
    vpaddq       xmm21, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm21
    vpxorq       xmm17, xmm19, xmm17
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm19, xmm7, xmm2
    vpunpckhqdq  xmm20, xmm7, xmm2
    vpunpcklqdq  xmm21, xmm9, xmm3
    vpunpckhqdq  xmm22, xmm9, xmm3
    vpunpcklqdq  xmm23, xmm13, xmm0
    vpunpckhqdq  xmm24, xmm13, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpternlogq   xmm20, xmm24, xmm21, 150
    vpxorq       xmm21, xmm23, xmm24
    vpaddq       xmm23, xmm20, xmm20
    vpternlogq   xmm21, xmm19, xmm22, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm19, xmm19, xmm23
    vpxorq       xmm20, xmm21, xmm20
    // 21: both = x + twin_x
    vpxorq       xmm21, xmm16, xmm19
    vpxorq       xmm22, xmm17, xmm20
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxorq       xmm0, xmm23, xmm21
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm22, xmm1, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm22, xmm1, xmm22
    vpaddq       xmm24, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm18, xmm22
    vpternlogq   xmm22, xmm2, xmm24, 150
    vpxorq       xmm22, xmm22, xmm23
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpandq       ymm1, ymm22, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpandq       ymm2, ymm22, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpandq       ymm3, ymm22, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpandq       ymm4, ymm22, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_map_chunk_c7]
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_map_chunk_c8]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_map_chunk_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_map_chunk_c10]
    vpshufd      ymm22, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpshufd      ymm26, ymm2, 57
    vpandq       ymm27, ymm22, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm28, ymm22, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm29, ymm22, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       ymm22, ymm22, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm27, ymm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm22, ymm26, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm24, ymm2, 78
    vpshufd      ymm25, ymm2, 147
    vpshufd      ymm26, ymm3, 57
    vpshufd      ymm30, ymm3, 78
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm27, ymm3, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm28, ymm3, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm29, ymm3, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm22, ymm26, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm22, ymm30, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm24, ymm3, 147
    vpshufd      ymm25, ymm4, 57
    vpshufd      ymm26, ymm4, 78
    vpshufd      ymm30, ymm4, 147
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm27, ymm4, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm27, ymm26, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm22, ymm26, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm22, ymm30, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm24, xmm21, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpalignr     ymm25, ymm28, ymm28, 1
    vpalignr     ymm26, ymm29, ymm29, 2
    vpalignr     ymm22, ymm22, ymm22, 3
    vpsrlq       xmm24, xmm24, 63
    vpunpcklqdq  xmm19, xmm19, xmm20
    // 23: point.x = reduced(x)
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c21]
    vpsrlq       xmm28, xmm17, 63
    vpternlogq   xmm24, xmm21, [rip + .Lcascadelake_gls254_map_chunk_c4], 40 // 22
    vpunpckhqdq  xmm29, xmm19, [rip + .Lcascadelake_gls254_map_chunk_c5] // 22
    vpxorq       ymm22, ymm26, ymm22                        // 22
    vpternlogq   xmm28, xmm16, xmm20, 150
    vpxorq       xmm16, xmm17, xmm20
    vpsrlq       xmm17, xmm29, 63                           // 22
    vpternlogq   ymm22, ymm27, ymm25, 150                   // 22
    // 24: store r
    vpunpcklqdq  xmm20, xmm28, xmm16
    vpternlogq   xmm19, xmm17, [rip + .Lcascadelake_gls254_map_chunk_c4], 40 // 22
    vextracti32x4 xmm17, ymm22, 1                           // 22
    vpunpckhqdq  xmm16, xmm28, xmm16
    vmovdqu64    [rdi], xmm20
    vmovdqu64    [rdi + 16], xmm16
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm1, xmm22, xmm17
    vpternlogq   xmm0, xmm1, xmm24, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpternlogq   xmm23, xmm1, xmm19, 150
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    // 25: point.lam = reduced(lam)
    vpsrad       xmm16, xmm23, 31
    vpshufd      xmm16, xmm16, 255
    vpternlogq   xmm23, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c22], 120
    vmovdqu64    [rdi + 32], xmm23                          // 24
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_map_chunk_c5]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpternlogq   xmm16, xmm1, xmm17, 150
    vpternlogq   xmm21, xmm0, xmm16, 150
    vpsrad       xmm16, xmm21, 31                           // 25
    vpshufd      xmm16, xmm16, 255                          // 25
    vpternlogq   xmm21, xmm16, [rip + .Lcascadelake_gls254_map_chunk_c22], 120 // 25
    vmovdqu64    [rdi + 48], xmm21                          // 24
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
    add          rsp, 136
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
    .type gharial_cascadelake_gls254_map_chunk, %function
    .size gharial_cascadelake_gls254_map_chunk, . - gharial_cascadelake_gls254_map_chunk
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
.Lcascadelake_gls254_map_chunk_c7:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_map_chunk_c8:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_map_chunk_c9:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_map_chunk_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_map_chunk_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_map_chunk_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_map_chunk_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_map_chunk_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_map_chunk_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_map_chunk_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_map_chunk_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_map_chunk_c12:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lcascadelake_gls254_map_chunk_c14:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lcascadelake_gls254_map_chunk_c11:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lcascadelake_gls254_map_chunk_c13:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lcascadelake_gls254_map_chunk_c16:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lcascadelake_gls254_map_chunk_c17:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lcascadelake_gls254_map_chunk_c19:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lcascadelake_gls254_map_chunk_c20:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lcascadelake_gls254_map_chunk_c15:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lcascadelake_gls254_map_chunk_c18:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lcascadelake_gls254_map_chunk_c21:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_map_chunk_c22:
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
