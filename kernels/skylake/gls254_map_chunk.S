// SPDX-License-Identifier: 0BSD
//
// r = f(t0, w).
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_map_chunk(gls254_point r, const gls254_chunk w);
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
// Cost     1263 instructions (94 vpclmulqdq), 30 vector registers, no stack, 10624 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_map_chunk _gharial_skylake_gls254_map_chunk
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_map_chunk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_map_chunk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_map_chunk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_map_chunk; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_map_chunk:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_map_chunk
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
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_map_chunk_c0]
    vmovdqu64    xmm17, [rsi + 16]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_map_chunk_c0]
    // 2: w^2 + w + A
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm19, xmm16, xmm17
    vpsrlq       xmm20, xmm19, 32
    vpxorq       xmm0, xmm19, xmm20
    vpsllq       xmm19, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm2, xmm18, xmm19
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm18, xmm1, xmm1
    vpaddq       xmm19, xmm0, xmm0
    vpxorq       xmm0, xmm2, xmm19
    vpternlogq   xmm3, xmm0, xmm18, 150
    vpternlogq   xmm0, xmm17, [rip + .Lskylake_gls254_map_chunk_c1], 150
    vpxorq       xmm1, xmm3, xmm16
    // 3: conjugate = conj(a)
    vpxor        xmm2, xmm1, xmm0
    // 4: x = norm(a)
    vpclmulqdq   xmm3, xmm1, xmm0, 16
    vpclmulqdq   xmm4, xmm1, xmm0, 1
    vpclmulqdq   xmm5, xmm1, xmm0, 17
    vpclmulqdq   xmm6, xmm1, xmm0, 0
    vpclmulqdq   xmm7, xmm2, xmm2, 17
    vpclmulqdq   xmm8, xmm2, xmm2, 0
    vpxorq       xmm16, xmm5, xmm7
    vpternlogq   xmm3, xmm16, xmm4, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gls254_map_chunk_c2]
    vpandq       xmm19, xmm3, [rip + .Lskylake_gls254_map_chunk_c3]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm6, xmm8, 150
    vmovdqu64    xmm18, [rip + .Lskylake_gls254_map_chunk_c2]
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm16, xmm16
    vpternlogq   xmm3, xmm19, xmm17, 150
    // 5: chain = x*x^2
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lskylake_gls254_map_chunk_c2]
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
    vpunpckhqdq  xmm17, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm4, xmm16, 150
    // 6: power = chain^(2^run)
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_map_chunk_c2]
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
    vpunpckhqdq  xmm17, xmm4, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm5, xmm4, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm5, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 8: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpunpckhqdq  xmm17, xmm9, [rip + .Lskylake_gls254_map_chunk_c2] // 7
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_gls254_map_chunk_c3], 120 // 7
    vpxorq       xmm16, xmm9, xmm16                         // 7
    vpclmulqdq   xmm6, xmm4, xmm4, 0
    // 7: chain, product = chain*power, product*power
    vpxorq       xmm17, xmm11, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm7, xmm17, xmm17
    vpternlogq   xmm7, xmm3, xmm16, 150
    // 8: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm6, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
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
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm4, xmm3, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm3, xmm4, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 10: power = chain^(2^run)
    vpand        xmm4, xmm3, [rip + .Lskylake_gls254_map_chunk_c4]
    vpunpckhqdq  xmm17, xmm9, [rip + .Lskylake_gls254_map_chunk_c2] // 9
    vpternlogq   xmm5, xmm9, [rip + .Lskylake_gls254_map_chunk_c3], 120 // 9
    vpxorq       xmm16, xmm9, xmm16                         // 9
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_chunk_c4]
    vpxorq       xmm17, xmm11, xmm17                        // 9
    vpand        xmm6, xmm3, [rip + .Lskylake_gls254_map_chunk_c5]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 9
    vpshufd      xmm19, xmm4, 57
    vpaddq       xmm7, xmm17, xmm17                         // 9
    vpshufd      xmm17, xmm4, 78
    vpshufd      xmm20, xmm4, 147
    vpandq       xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 128]
    vpternlogq   xmm7, xmm5, xmm16, 150                     // 9
    vpandq       xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks], 120
    vpandq       xmm19, xmm19, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 448], 120
    vpcmpeqb     xmm4, xmm6, [rip + .Lskylake_gls254_map_chunk_c5]
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 480], 120
    vpand        xmm5, xmm3, [rip + .Lskylake_gls254_map_chunk_c6]
    vpand        xmm6, xmm3, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 16], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 48], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 80], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 112], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c6]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 144], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 176], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 208], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 272], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 304], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 336], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 400], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 432], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 464], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 496], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm6, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 528], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 560], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 592], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 624], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpand        xmm4, xmm3, [rip + .Lskylake_gls254_map_chunk_c8]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 656], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 688], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 720], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 784], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 816], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 848], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 912], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 944], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 976], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 1008], 120
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_chunk_c8]
    vpand        xmm5, xmm3, [rip + .Lskylake_gls254_map_chunk_c9]
    vpand        xmm6, xmm3, [rip + .Lskylake_gls254_map_chunk_c10]
    vpand        xmm8, xmm3, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c9]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1040], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1072], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1104], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 1136], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm6, [rip + .Lskylake_gls254_map_chunk_c10]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 1168], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 1200], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 1232], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1296], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1328], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1360], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1424], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1456], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1488], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 1520], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm8, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1552], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1584], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1616], 120
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius8_masks + 1648], 120
    vpshufd      xmm17, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius8_masks + 1680], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius8_masks + 1712], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius8_masks + 1744], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius8_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1808], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1840], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1872], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1936], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1968], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 2000], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius8_masks + 2032], 120
    vpalignr     xmm16, xmm16, xmm16, 1
    vpalignr     xmm17, xmm22, xmm22, 2
    vpalignr     xmm19, xmm19, xmm19, 3
    vpxorq       xmm4, xmm17, xmm19
    vpternlogq   xmm4, xmm21, xmm16, 150
    // 11: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm3, xmm4, 16
    vpclmulqdq   xmm6, xmm3, xmm4, 1
    vpclmulqdq   xmm8, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpclmulqdq   xmm9, xmm7, xmm4, 16
    vpclmulqdq   xmm10, xmm7, xmm4, 1
    vpclmulqdq   xmm11, xmm7, xmm4, 17
    vpclmulqdq   xmm4, xmm7, xmm4, 0
    vpternlogq   xmm5, xmm8, xmm6, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm3, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 12: power = chain^(2^run)
    vpand        xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c4]
    vpunpckhqdq  xmm17, xmm9, [rip + .Lskylake_gls254_map_chunk_c2] // 11
    vpternlogq   xmm4, xmm9, [rip + .Lskylake_gls254_map_chunk_c3], 120 // 11
    vpxorq       xmm16, xmm9, xmm16                         // 11
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c4]
    vpxorq       xmm17, xmm11, xmm17                        // 11
    vpand        xmm6, xmm5, [rip + .Lskylake_gls254_map_chunk_c5]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 11
    vpshufd      xmm19, xmm3, 57
    vpaddq       xmm7, xmm17, xmm17                         // 11
    vpshufd      xmm17, xmm3, 78
    vpshufd      xmm20, xmm3, 147
    vpandq       xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 128]
    vpternlogq   xmm7, xmm4, xmm16, 150                     // 11
    vpandq       xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks], 120
    vpandq       xmm19, xmm19, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 448], 120
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c5]
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 480], 120
    vpand        xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c6]
    vpand        xmm6, xmm5, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 16], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 48], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 80], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 112], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm4, [rip + .Lskylake_gls254_map_chunk_c6]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 144], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 176], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 208], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 272], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 304], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 336], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 400], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 432], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 464], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 496], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 528], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 560], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 592], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 624], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpand        xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c8]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 656], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 688], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 720], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 784], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 816], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 848], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 912], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 944], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 976], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 1008], 120
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c8]
    vpand        xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c9]
    vpand        xmm6, xmm5, [rip + .Lskylake_gls254_map_chunk_c10]
    vpand        xmm8, xmm5, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm4, [rip + .Lskylake_gls254_map_chunk_c9]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 1040], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 1072], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 1104], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 1136], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c10]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 1168], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 1200], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 1232], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1296], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1328], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1360], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1424], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1456], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1488], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 1520], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm8, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius16_masks + 1552], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius16_masks + 1584], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius16_masks + 1616], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius16_masks + 1648], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius16_masks + 1680], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius16_masks + 1712], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius16_masks + 1744], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius16_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1808], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1840], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1872], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1936], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1968], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 2000], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius16_masks + 2032], 120
    vpalignr     xmm16, xmm16, xmm16, 1
    vpalignr     xmm17, xmm22, xmm22, 2
    vpalignr     xmm19, xmm19, xmm19, 3
    vpxorq       xmm3, xmm17, xmm19
    vpternlogq   xmm3, xmm21, xmm16, 150
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm5, xmm3, 16
    vpclmulqdq   xmm6, xmm5, xmm3, 1
    vpclmulqdq   xmm8, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm5, xmm3, 0
    vpclmulqdq   xmm9, xmm7, xmm3, 16
    vpclmulqdq   xmm10, xmm7, xmm3, 1
    vpclmulqdq   xmm11, xmm7, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm3, 0
    vpternlogq   xmm4, xmm8, xmm6, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm4, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm5, xmm4, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm5, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 14: power = chain^(2^run)
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_map_chunk_c4]
    vpunpckhqdq  xmm17, xmm9, [rip + .Lskylake_gls254_map_chunk_c2] // 13
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_gls254_map_chunk_c3], 120 // 13
    vpxorq       xmm16, xmm9, xmm16                         // 13
    vpcmpeqb     xmm5, xmm5, [rip + .Lskylake_gls254_map_chunk_c4]
    vpxorq       xmm17, xmm11, xmm17                        // 13
    vpand        xmm6, xmm4, [rip + .Lskylake_gls254_map_chunk_c5]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 13
    vpshufd      xmm19, xmm5, 57
    vpaddq       xmm7, xmm17, xmm17                         // 13
    vpshufd      xmm17, xmm5, 78
    vpshufd      xmm20, xmm5, 147
    vpandq       xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 128]
    vpternlogq   xmm7, xmm3, xmm16, 150                     // 13
    vpandq       xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   xmm21, xmm5, [rip + gharial_table_frobenius32_masks], 120
    vpandq       xmm19, xmm19, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   xmm16, xmm5, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   xmm22, xmm5, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   xmm19, xmm5, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 448], 120
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c5]
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 480], 120
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_map_chunk_c6]
    vpand        xmm6, xmm4, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 16], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 48], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 80], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 112], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c6]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 144], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 176], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 208], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 272], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 304], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 336], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 400], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 432], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 464], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 496], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 528], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 560], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 592], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 624], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpand        xmm3, xmm4, [rip + .Lskylake_gls254_map_chunk_c8]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 656], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 688], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 720], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 784], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 816], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 848], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 912], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 944], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 976], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 1008], 120
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c8]
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_map_chunk_c9]
    vpand        xmm6, xmm4, [rip + .Lskylake_gls254_map_chunk_c10]
    vpand        xmm8, xmm4, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c9]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 1040], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 1072], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 1104], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 1136], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm6, [rip + .Lskylake_gls254_map_chunk_c10]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 1168], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 1200], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 1232], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1296], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1328], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1360], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1424], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1456], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1488], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 1520], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpcmpeqb     xmm3, xmm8, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpternlogq   xmm21, xmm3, [rip + gharial_table_frobenius32_masks + 1552], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 1584], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius32_masks + 1616], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius32_masks + 1648], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm20, xmm3, 78
    vpshufd      xmm23, xmm3, 147
    vpternlogq   xmm21, xmm17, [rip + gharial_table_frobenius32_masks + 1680], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius32_masks + 1712], 120
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius32_masks + 1744], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius32_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1808], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1840], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1872], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1936], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1968], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 2000], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius32_masks + 2032], 120
    vpalignr     xmm16, xmm16, xmm16, 1
    vpalignr     xmm17, xmm22, xmm22, 2
    vpalignr     xmm19, xmm19, xmm19, 3
    vpxorq       xmm3, xmm17, xmm19
    vpternlogq   xmm3, xmm21, xmm16, 150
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
    vpunpckhqdq  xmm17, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm4, xmm16, 150
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    // 16: product*chain^(2^last)
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_map_chunk_c4]
    vpunpckhqdq  xmm19, xmm9, [rip + .Lskylake_gls254_map_chunk_c2] // 15
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_gls254_map_chunk_c3], 120 // 15
    vpxorq       xmm16, xmm9, xmm16                         // 15
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_chunk_c4]
    vpxorq       xmm19, xmm11, xmm19                        // 15
    vpandq       xmm5, xmm17, [rip + .Lskylake_gls254_map_chunk_c5]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 15
    vpshufd      xmm20, xmm4, 57
    vpaddq       xmm6, xmm19, xmm19                         // 15
    vpshufd      xmm19, xmm4, 78
    vpshufd      xmm21, xmm4, 147
    vpandq       xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 128]
    vpternlogq   xmm6, xmm3, xmm16, 150                     // 15
    vpandq       xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 192]
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius64_masks], 120
    vpandq       xmm20, xmm20, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   xmm20, xmm4, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 448], 120
    vpcmpeqb     xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c5]
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 480], 120
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_map_chunk_c6]
    vpandq       xmm5, xmm17, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 16], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 48], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 80], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 112], 120
    vpshufd      xmm19, xmm3, 57
    vpshufd      xmm21, xmm3, 78
    vpshufd      xmm24, xmm3, 147
    vpcmpeqb     xmm3, xmm4, [rip + .Lskylake_gls254_map_chunk_c6]
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 144], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 176], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 208], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 240], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 272], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 304], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 336], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 368], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 400], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 432], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 464], 120
    vpternlogq   xmm20, xmm24, [rip + gharial_table_frobenius64_masks + 496], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      xmm19, xmm3, 57
    vpshufd      xmm21, xmm3, 78
    vpshufd      xmm24, xmm3, 147
    vpcmpeqb     xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c7]
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   xmm20, xmm24, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 528], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 560], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 592], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 624], 120
    vpshufd      xmm19, xmm3, 57
    vpshufd      xmm21, xmm3, 78
    vpshufd      xmm24, xmm3, 147
    vpandq       xmm3, xmm17, [rip + .Lskylake_gls254_map_chunk_c8]
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 656], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 688], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 720], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 752], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 784], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 816], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 848], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 880], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 912], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 944], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 976], 120
    vpternlogq   xmm20, xmm24, [rip + gharial_table_frobenius64_masks + 1008], 120
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c8]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_map_chunk_c9]
    vpandq       xmm5, xmm17, [rip + .Lskylake_gls254_map_chunk_c10]
    vpandq       xmm7, xmm17, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm19, xmm3, 78
    vpshufd      xmm21, xmm3, 147
    vpcmpeqb     xmm3, xmm4, [rip + .Lskylake_gls254_map_chunk_c9]
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   xmm20, xmm17, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 1040], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 1072], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 1104], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 1136], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm19, xmm3, 78
    vpshufd      xmm21, xmm3, 147
    vpcmpeqb     xmm3, xmm5, [rip + .Lskylake_gls254_map_chunk_c10]
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1168], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1200], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1232], 120
    vpternlogq   xmm20, xmm17, [rip + gharial_table_frobenius64_masks + 1264], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 1296], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 1328], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1360], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1392], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1424], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1456], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1488], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1520], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm19, xmm3, 78
    vpshufd      xmm21, xmm3, 147
    vpcmpeqb     xmm3, xmm7, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   xmm20, xmm17, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpternlogq   xmm22, xmm3, [rip + gharial_table_frobenius64_masks + 1552], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 1584], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius64_masks + 1616], 120
    vpternlogq   xmm20, xmm3, [rip + gharial_table_frobenius64_masks + 1648], 120
    vpshufd      xmm17, xmm3, 57
    vpshufd      xmm19, xmm3, 78
    vpshufd      xmm21, xmm3, 147
    // 17: conjugate*(1/x)
    vpblendd     xmm3, xmm2, xmm0, 204
    // 16: product*chain^(2^last)
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1680], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1712], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1744], 120
    vpternlogq   xmm20, xmm17, [rip + gharial_table_frobenius64_masks + 1776], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius64_masks + 1808], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius64_masks + 1840], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1872], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1904], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1936], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1968], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 2000], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 2032], 120
    vshufps      xmm17, xmm2, xmm0, 78                      // 17
    vpalignr     xmm16, xmm16, xmm16, 1
    vpalignr     xmm19, xmm23, xmm23, 2
    vpalignr     xmm20, xmm20, xmm20, 3
    vpxorq       xmm3, xmm3, xmm17                          // 17
    vpxorq       xmm4, xmm19, xmm20
    vpternlogq   xmm4, xmm22, xmm16, 150
    vpclmulqdq   xmm5, xmm6, xmm4, 16
    vpclmulqdq   xmm7, xmm6, xmm4, 1
    vpclmulqdq   xmm8, xmm6, xmm4, 17
    vpclmulqdq   xmm4, xmm6, xmm4, 0
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpblendd     xmm6, xmm1, xmm0, 204
    vshufps      xmm16, xmm1, xmm0, 78
    vpxorq       xmm6, xmm6, xmm16
    // 16: product*chain^(2^last)
    vpternlogq   xmm5, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lskylake_gls254_map_chunk_c2]
    vpternlogq   xmm4, xmm5, [rip + .Lskylake_gls254_map_chunk_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm4, xmm16, 150
    // 17: conjugate*(1/x)
    vpshufd      xmm16, xmm5, 78
    vpclmulqdq   xmm4, xmm2, xmm5, 0
    vpxorq       xmm7, xmm5, xmm16
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpclmulqdq   xmm8, xmm3, xmm7, 0
    vpclmulqdq   xmm9, xmm0, xmm5, 0
    vpclmulqdq   xmm5, xmm0, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm7, 1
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
    vpandq       xmm17, xmm16, [rip + .Lskylake_gls254_map_chunk_c13]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_map_chunk_c15]
    vpternlogq   xmm17, xmm0, [rip + .Lskylake_gls254_map_chunk_c12], 120
    vpternlogq   xmm16, xmm0, [rip + .Lskylake_gls254_map_chunk_c14], 120
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_map_chunk_c1]
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_map_chunk_c1]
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
    vmovdqu64    xmm17, [rip + .Lskylake_gls254_map_chunk_c17] // 18
    vpternlogq   xmm17, xmm16, [rip + .Lskylake_gls254_map_chunk_c18], 72 // 18
    vmovdqu64    xmm19, [rip + .Lskylake_gls254_map_chunk_c20] // 20
    vpternlogq   xmm16, xmm19, [rip + .Lskylake_gls254_map_chunk_c21], 96 // 20
    vpxorq       xmm17, xmm17, [rip + .Lskylake_gls254_map_chunk_c17] // 18
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_map_chunk_c20] // 20
    vmovdqu      xmm7, xmm5                                 // 18
    vpternlogq   xmm7, xmm17, [rip + .Lskylake_gls254_map_chunk_c16], 202 // 18
    vpternlogq   xmm5, xmm16, [rip + .Lskylake_gls254_map_chunk_c19], 202 // 20
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm7, 78
    vpclmulqdq   xmm8, xmm1, xmm7, 0
    vpxorq       xmm9, xmm7, xmm16
    vpclmulqdq   xmm1, xmm1, xmm7, 17
    vpclmulqdq   xmm10, xmm6, xmm9, 0
    vpclmulqdq   xmm11, xmm0, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm6, xmm6, xmm9, 1
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm5, 78
    vpclmulqdq   xmm7, xmm2, xmm5, 0
    vpxorq       xmm9, xmm5, xmm16
    vpclmulqdq   xmm12, xmm3, xmm5, 16
    vpclmulqdq   xmm13, xmm4, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm5, 1
    // 18: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm8, xmm11
    vpunpckhqdq  xmm17, xmm8, xmm11
    vpunpcklqdq  xmm19, xmm1, xmm0
    vpunpckhqdq  xmm20, xmm1, xmm0
    vpclmulqdq   xmm0, xmm3, xmm5, 17                       // 20
    vpunpcklqdq  xmm21, xmm10, xmm6
    vpunpckhqdq  xmm22, xmm10, xmm6
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm1, xmm4, xmm9, 1                        // 20
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpxorq       xmm19, xmm21, xmm22
    vpaddq       xmm21, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm21
    vpunpcklqdq  xmm20, xmm7, xmm2                          // 20
    vpxorq       xmm17, xmm19, xmm17
    // 20: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm19, xmm7, xmm2
    vpunpcklqdq  xmm21, xmm12, xmm0
    vpunpckhqdq  xmm22, xmm12, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpunpcklqdq  xmm23, xmm13, xmm1
    vpunpckhqdq  xmm24, xmm13, xmm1
    vpternlogq   xmm19, xmm24, xmm21, 150
    vpxorq       xmm21, xmm23, xmm24
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm21, xmm20, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm20, xmm20, xmm23
    vpxorq       xmm19, xmm21, xmm19
    // 21: both = x + twin_x
    vpxorq       xmm21, xmm16, xmm20
    vpxorq       xmm22, xmm17, xmm19
    // 22: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxorq       xmm0, xmm23, xmm21
    // 23: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm22, xmm1, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm22, xmm1, xmm22
    vpaddq       xmm24, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm18, xmm22
    vpternlogq   xmm22, xmm2, xmm24, 150
    vpxorq       xmm22, xmm22, xmm23
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_map_chunk_c4]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_map_chunk_c5]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_map_chunk_c6]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_map_chunk_c7]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_map_chunk_c4]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_map_chunk_c5]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c6]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_chunk_c7]
    vpshufd      xmm24, xmm1, 57
    vpshufd      xmm25, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpandq       xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm24, xmm24, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm24, xmm2, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm25, xmm2, 78
    vpshufd      xmm26, xmm2, 147
    vpshufd      xmm27, xmm3, 57
    vpshufd      xmm31, xmm3, 78
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm24, xmm3, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm24, xmm31, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm25, xmm3, 147
    vpshufd      xmm26, xmm4, 57
    vpshufd      xmm27, xmm4, 78
    vpshufd      xmm31, xmm4, 147
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm24, xmm4, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm24, xmm31, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_map_chunk_c8]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_map_chunk_c9]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_map_chunk_c10]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_map_chunk_c11]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_map_chunk_c8]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_map_chunk_c9]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_map_chunk_c10]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_map_chunk_c11]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm25, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm24, xmm2, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm22, xmm2, 78
    vpshufd      xmm25, xmm2, 147
    vpshufd      xmm26, xmm3, 57
    vpshufd      xmm27, xmm3, 78
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm24, xmm3, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm22, xmm3, 147
    vpshufd      xmm25, xmm4, 57
    vpshufd      xmm26, xmm4, 78
    vpshufd      xmm27, xmm4, 147
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm24, xmm4, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm24, xmm27, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 24: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm22, xmm21, [rip + .Lskylake_gls254_map_chunk_c2]
    vpalignr     xmm25, xmm29, xmm29, 1                     // 23
    vpalignr     xmm26, xmm30, xmm30, 2                     // 23
    vpalignr     xmm24, xmm24, xmm24, 3                     // 23
    vpsrlq       xmm22, xmm22, 63
    vpunpcklqdq  xmm19, xmm20, xmm19                        // 22
    // 25: point.x = reduced(x)
    vpandq       xmm20, xmm17, [rip + .Lskylake_gls254_map_chunk_c22]
    vpsrlq       xmm27, xmm17, 63
    vpternlogq   xmm22, xmm21, [rip + .Lskylake_gls254_map_chunk_c1], 40 // 24
    vpunpckhqdq  xmm29, xmm19, [rip + .Lskylake_gls254_map_chunk_c2] // 22
    vpxorq       xmm17, xmm17, xmm20
    vpxorq       xmm1, xmm26, xmm24                         // 23
    vpternlogq   xmm27, xmm16, xmm20, 150
    vpsrlq       xmm16, xmm29, 63                           // 22
    vpternlogq   xmm1, xmm28, xmm25, 150                    // 23
    // 26: store r
    vpunpcklqdq  xmm20, xmm27, xmm17
    vpternlogq   xmm19, xmm16, [rip + .Lskylake_gls254_map_chunk_c1], 40 // 22
    vpunpckhqdq  xmm16, xmm27, xmm17
    vpternlogq   xmm0, xmm1, xmm22, 150                     // 24
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 24
    vpclmulqdq   xmm3, xmm1, xmm1, 0                        // 24
    vpternlogq   xmm1, xmm23, xmm19, 150                    // 22
    vmovdqu64    [rdi], xmm20
    // 27: point.lam = reduced(lam)
    vpsrad       xmm17, xmm1, 31
    vmovdqu64    [rdi + 16], xmm16                          // 26
    vpshufd      xmm16, xmm17, 255
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gls254_map_chunk_c23], 120
    vmovdqu      [rdi + 32], xmm1                           // 26
    // 24: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_map_chunk_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpternlogq   xmm16, xmm3, xmm17, 150
    vpternlogq   xmm21, xmm0, xmm16, 150                    // 22
    vpsrad       xmm16, xmm21, 31                           // 27
    vpshufd      xmm16, xmm16, 255                          // 27
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_map_chunk_c23], 120 // 27
    vmovdqu64    [rdi + 48], xmm21                          // 26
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
    .type gharial_skylake_gls254_map_chunk, %function
    .size gharial_skylake_gls254_map_chunk, . - gharial_skylake_gls254_map_chunk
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
.Lskylake_gls254_map_chunk_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_map_chunk_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_map_chunk_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_map_chunk_c3:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_map_chunk_c4:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_map_chunk_c5:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_map_chunk_c6:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Lskylake_gls254_map_chunk_c7:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_gls254_map_chunk_c8:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_map_chunk_c9:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_map_chunk_c10:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_map_chunk_c11:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lskylake_gls254_map_chunk_c13:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lskylake_gls254_map_chunk_c15:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lskylake_gls254_map_chunk_c12:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lskylake_gls254_map_chunk_c14:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lskylake_gls254_map_chunk_c17:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lskylake_gls254_map_chunk_c18:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lskylake_gls254_map_chunk_c20:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lskylake_gls254_map_chunk_c21:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lskylake_gls254_map_chunk_c16:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lskylake_gls254_map_chunk_c19:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lskylake_gls254_map_chunk_c22:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lskylake_gls254_map_chunk_c23:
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
