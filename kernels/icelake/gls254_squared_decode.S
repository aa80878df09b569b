// SPDX-License-Identifier: 0BSD
//
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_squared_decode(gls254_point r, const gls254_chunk v1,
//     const gls254_chunk v2);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = v1, rdx = v2; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     1798 instructions (174 vpclmulqdq), 25 vector registers, no stack, 10768 bytes of
//          constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_decode _gharial_icelake_gls254_squared_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_decode; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_decode:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 56
    .seh_stackalloc 56
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm16, xmm16, [rip + .Licelake_gls254_squared_decode_c0]
    vmovdqu64    xmm17, [rsi + 16]
    vpandq       xmm17, xmm17, [rip + .Licelake_gls254_squared_decode_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm18, [rdx]
    vpandq       xmm18, xmm18, [rip + .Licelake_gls254_squared_decode_c0]
    vmovdqu64    xmm19, [rdx + 16]
    vpandq       xmm19, xmm19, [rip + .Licelake_gls254_squared_decode_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm21, xmm16, xmm17
    // 4: w^2 + w + A
    vpunpcklqdq  xmm22, xmm18, xmm19
    vpunpckhqdq  xmm23, xmm18, xmm19
    vpsrlq       xmm24, xmm21, 32                           // 3
    vpsrlq       xmm25, xmm23, 32
    vpxorq       xmm21, xmm21, xmm24                        // 3
    vpxorq       xmm23, xmm23, xmm25
    vpsllq       xmm24, xmm21, 32                           // 3
    vgf2p8affineqb xmm25, xmm21, [rip + .Licelake_gls254_squared_decode_c3], 0 // 3
    vgf2p8affineqb xmm21, xmm21, [rip + .Licelake_gls254_squared_decode_c4], 0 // 3
    vpsllq       xmm26, xmm23, 32
    vpxorq       xmm20, xmm20, xmm24                        // 3
    vgf2p8affineqb xmm24, xmm23, [rip + .Licelake_gls254_squared_decode_c3], 0
    vgf2p8affineqb xmm23, xmm23, [rip + .Licelake_gls254_squared_decode_c4], 0
    vpxorq       xmm22, xmm22, xmm26
    vgf2p8affineqb xmm26, xmm20, [rip + .Licelake_gls254_squared_decode_c1], 0 // 3
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c2], 0 // 3
    vgf2p8affineqb xmm27, xmm22, [rip + .Licelake_gls254_squared_decode_c1], 0
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_squared_decode_c2], 0
    vpxorq       xmm25, xmm26, xmm25                        // 3
    vpxorq       xmm20, xmm20, xmm21                        // 3
    vpxorq       xmm21, xmm27, xmm24
    vpxorq       xmm22, xmm22, xmm23
    vpunpcklbw   xmm23, xmm25, xmm20                        // 3
    vpunpckhbw   xmm20, xmm25, xmm20                        // 3
    vpunpcklbw   xmm24, xmm21, xmm22
    vpunpckhbw   xmm21, xmm21, xmm22
    vpternlogq   xmm16, xmm23, xmm20, 150                   // 3
    vpternlogq   xmm20, xmm17, [rip + .Licelake_gls254_squared_decode_c5], 150 // 3
    vpternlogq   xmm18, xmm24, xmm21, 150
    vpternlogq   xmm21, xmm19, [rip + .Licelake_gls254_squared_decode_c5], 150
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm17, xmm16, xmm20, 16
    vpxorq       xmm19, xmm16, xmm20
    // 6: norm_b = norm(b)
    vpxorq       xmm22, xmm18, xmm21
    vpclmulqdq   xmm23, xmm16, xmm20, 1                     // 5
    // 7: early_a = conj(a)*norm_b
    vinserti32x4 ymm24, ymm19, xmm20, 1
    // 8: early_b = conj(b)*norm_a
    vinserti32x4 ymm25, ymm22, xmm21, 1
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm26, xmm16, xmm20, 17
    vpclmulqdq   xmm27, xmm16, xmm20, 0
    vpxorq       xmm17, xmm17, xmm23
    vpclmulqdq   xmm23, xmm19, xmm19, 17
    vpclmulqdq   xmm19, xmm19, xmm19, 0
    vpclmulqdq   xmm28, xmm18, xmm21, 16                    // 6
    vpxorq       xmm23, xmm26, xmm23
    vpxorq       xmm26, xmm23, xmm17
    vpclmulqdq   xmm29, xmm18, xmm21, 1                     // 6
    vpunpckhqdq  xmm26, xmm26, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm23, xmm23, xmm26
    vpclmulqdq   xmm26, xmm18, xmm21, 17                    // 6
    vpaddq       xmm30, xmm23, xmm23
    vpsrlq       xmm31, xmm23, 63
    vpternlogq   xmm30, xmm27, xmm19, 150
    vpternlogq   xmm31, xmm17, xmm23, 150
    vpclmulqdq   xmm17, xmm18, xmm21, 0                     // 6
    vmovdqu64    xmm19, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpcklqdq  xmm23, xmm19, xmm31
    vpxorq       xmm27, xmm28, xmm29                        // 6
    vpxorq       xmm23, xmm30, xmm23
    vpclmulqdq   xmm28, xmm22, xmm22, 17                    // 6
    vinserti32x4 ymm29, ymm23, xmm23, 1                     // 8
    vpclmulqdq   xmm22, xmm22, xmm22, 0                     // 6
    vpclmulqdq   ymm30, ymm25, ymm29, 16                    // 8
    vpxorq       xmm26, xmm26, xmm28                        // 6
    vpxorq       xmm28, xmm26, xmm27                        // 6
    vpclmulqdq   ymm31, ymm25, ymm29, 1                     // 8
    vpunpckhqdq  xmm28, xmm28, [rip + .Licelake_gls254_squared_decode_c6] // 6
    vpxorq       xmm26, xmm26, xmm28                        // 6
    vpclmulqdq   ymm28, ymm25, ymm29, 17                    // 8
    // 6: norm_b = norm(b)
    vpaddq       xmm0, xmm26, xmm26
    vpsrlq       xmm1, xmm26, 63
    vpternlogq   xmm0, xmm17, xmm22, 150
    vpternlogq   xmm1, xmm27, xmm26, 150
    vpclmulqdq   ymm17, ymm25, ymm29, 0                     // 8
    vpunpcklqdq  xmm22, xmm19, xmm1
    vpxorq       ymm25, ymm30, ymm31                        // 8
    vpxorq       xmm22, xmm0, xmm22
    vpxorq       ymm26, ymm28, ymm25                        // 8
    vinserti32x4 ymm27, ymm22, xmm22, 1                     // 7
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm29, xmm23, xmm22, 16
    vpunpckhqdq  ymm26, ymm26, [rip + .Licelake_gls254_squared_decode_c7] // 8
    vpclmulqdq   ymm30, ymm24, ymm27, 16                    // 7
    vpxorq       ymm26, ymm28, ymm26                        // 8
    vpclmulqdq   ymm28, ymm24, ymm27, 1                     // 7
    vpaddq       ymm31, ymm26, ymm26                        // 8
    vpsrlq       ymm0, ymm26, 63                            // 8
    vpclmulqdq   ymm1, ymm24, ymm27, 17                     // 7
    vpternlogq   ymm0, ymm25, ymm26, 150                    // 8
    vpclmulqdq   ymm24, ymm24, ymm27, 0                     // 7
    vpxorq       ymm25, ymm30, ymm28                        // 7
    vmovdqu64    ymm26, [rip + .Licelake_gls254_squared_decode_c7] // 8
    vpunpcklqdq  ymm27, ymm26, ymm0                         // 8
    vpclmulqdq   xmm28, xmm23, xmm22, 1
    vpxorq       ymm30, ymm1, ymm25                         // 7
    vpternlogq   ymm27, ymm17, ymm31, 150                   // 8
    vpunpckhqdq  ymm17, ymm30, [rip + .Licelake_gls254_squared_decode_c7] // 7
    vpclmulqdq   xmm30, xmm23, xmm22, 17
    vpxorq       ymm17, ymm1, ymm17                         // 7
    vpaddq       ymm31, ymm17, ymm17                        // 7
    vpsrlq       ymm0, ymm17, 63                            // 7
    vpclmulqdq   xmm22, xmm23, xmm22, 0
    vpternlogq   ymm0, ymm25, ymm17, 150                    // 7
    vpxorq       xmm17, xmm29, xmm28
    vpunpcklqdq  ymm23, ymm26, ymm0                         // 7
    vpxorq       xmm25, xmm30, xmm17
    vpternlogq   ymm23, ymm24, ymm31, 150                   // 7
    vpunpckhqdq  xmm24, xmm25, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm30, xmm24
    vpaddq       xmm25, xmm24, xmm24
    vpsrlq       xmm28, xmm24, 63
    vpternlogq   xmm28, xmm17, xmm24, 150
    vpunpcklqdq  xmm17, xmm19, xmm28
    vpternlogq   xmm17, xmm22, xmm25, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm22, xmm17, xmm17, 17
    vpclmulqdq   xmm24, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm22, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm22, xmm22, xmm25
    vpaddq       xmm25, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm19, xmm22
    vpternlogq   xmm22, xmm24, xmm25, 150
    vpclmulqdq   xmm24, xmm17, xmm22, 16
    vpclmulqdq   xmm25, xmm17, xmm22, 1
    vpclmulqdq   xmm28, xmm17, xmm22, 17
    vpclmulqdq   xmm22, xmm17, xmm22, 0
    vpxorq       xmm24, xmm24, xmm25
    vpxorq       xmm25, xmm28, xmm24
    vpunpckhqdq  xmm25, xmm25, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm25, xmm28, xmm25
    vpaddq       xmm28, xmm25, xmm25
    vpsrlq       xmm29, xmm25, 63
    vpternlogq   xmm29, xmm24, xmm25, 150
    vpunpcklqdq  xmm24, xmm19, xmm29
    vpternlogq   xmm24, xmm22, xmm28, 150
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm22, xmm24, xmm24, 17
    // 12: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm17, ymm24, xmm17, 1
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm24, xmm24, xmm24, 0
    vpunpckhqdq  xmm25, xmm22, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm22, xmm22, xmm25
    vpaddq       xmm25, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm19, xmm22
    vpternlogq   xmm22, xmm24, xmm25, 150
    vpclmulqdq   xmm24, xmm22, xmm22, 17
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm25, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm24, xmm25
    vpaddq       xmm25, xmm24, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm24
    vpternlogq   xmm24, xmm22, xmm25, 150
    // 12: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm24, xmm24, 1
    vpclmulqdq   ymm24, ymm17, ymm22, 16
    vpclmulqdq   ymm25, ymm17, ymm22, 1
    vpclmulqdq   ymm28, ymm17, ymm22, 17
    vpclmulqdq   ymm17, ymm17, ymm22, 0
    vpxorq       ymm22, ymm24, ymm25
    vpxorq       ymm24, ymm28, ymm22
    vpunpckhqdq  ymm24, ymm24, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm24, ymm28, ymm24
    vpaddq       ymm25, ymm24, ymm24
    vpsrlq       ymm28, ymm24, 63
    vpternlogq   ymm28, ymm22, ymm24, 150
    vpunpcklqdq  ymm22, ymm26, ymm28
    vpternlogq   ymm22, ymm17, ymm25, 150
    // 13: power = chain^(2^n)
    vpclmulqdq   xmm17, xmm22, xmm22, 17
    vpclmulqdq   xmm24, xmm22, xmm22, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm24, xmm25, 150
    vpclmulqdq   xmm24, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm24, xmm25
    vpaddq       xmm25, xmm24, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm24
    vpternlogq   xmm24, xmm17, xmm25, 150
    vpclmulqdq   xmm17, xmm24, xmm24, 17
    vpclmulqdq   xmm24, xmm24, xmm24, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm24, xmm25, 150
    vpclmulqdq   xmm24, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm24, xmm25
    vpaddq       xmm25, xmm24, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm24
    vpternlogq   xmm24, xmm17, xmm25, 150
    // 14: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm17, ymm24, xmm24, 1
    vpclmulqdq   ymm24, ymm22, ymm17, 16
    vpclmulqdq   ymm25, ymm22, ymm17, 1
    vpclmulqdq   ymm28, ymm22, ymm17, 17
    vpclmulqdq   ymm17, ymm22, ymm17, 0
    vpxorq       ymm22, ymm24, ymm25
    vpxorq       ymm24, ymm28, ymm22
    vpunpckhqdq  ymm24, ymm24, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm24, ymm28, ymm24
    vpaddq       ymm25, ymm24, ymm24
    vpsrlq       ymm28, ymm24, 63
    vpternlogq   ymm28, ymm22, ymm24, 150
    vpunpcklqdq  ymm22, ymm26, ymm28
    vpternlogq   ymm22, ymm17, ymm25, 150
    // 15: power = chain^(2^n)
    vinserti32x4 ymm17, ymm22, xmm22, 1
    vgf2p8affineqb ymm24, ymm17, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm25, ymm17, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm17, ymm17, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm29, ymm24, 57
    vpshufd      ymm30, ymm24, 78
    vpshufd      ymm31, ymm24, 147
    vpshufd      ymm0, ymm25, 57
    vpandq       ymm1, ymm29, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm2, ymm29, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm3, ymm29, [rip + gharial_table_frobenius8_masks + 192]
    vpandq       ymm29, ymm29, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm1, ymm0, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm29, ymm0, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm24, ymm25, 78
    vpshufd      ymm25, ymm25, 147
    vpshufd      ymm30, ymm28, 57
    vpshufd      ymm31, ymm28, 78
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm24, ymm28, 147
    vpshufd      ymm25, ymm17, 57
    vpshufd      ymm28, ymm17, 78
    vpshufd      ymm30, ymm17, 147
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm1, ymm17, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm2, ymm17, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm3, ymm17, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm2, ymm2, 1
    vpalignr     ymm24, ymm3, ymm3, 2
    vpalignr     ymm25, ymm29, ymm29, 3
    vpxorq       ymm24, ymm24, ymm25
    vpternlogq   ymm24, ymm1, ymm17, 150
    vextracti32x4 xmm17, ymm24, 1
    vpxorq       xmm17, xmm24, xmm17
    // 16: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm24, ymm22, ymm17, 16
    vpclmulqdq   ymm25, ymm22, ymm17, 1
    vpclmulqdq   ymm28, ymm22, ymm17, 17
    vpclmulqdq   ymm17, ymm22, ymm17, 0
    vpxorq       ymm22, ymm24, ymm25
    vpxorq       ymm24, ymm28, ymm22
    vpunpckhqdq  ymm24, ymm24, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm24, ymm28, ymm24
    vpaddq       ymm25, ymm24, ymm24
    vpsrlq       ymm28, ymm24, 63
    vpternlogq   ymm28, ymm22, ymm24, 150
    vpunpcklqdq  ymm22, ymm26, ymm28
    vpternlogq   ymm22, ymm17, ymm25, 150
    // 17: power = chain^(2^n)
    vinserti32x4 ymm17, ymm22, xmm22, 1
    vgf2p8affineqb ymm24, ymm17, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm25, ymm17, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm17, ymm17, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm29, ymm24, 57
    vpshufd      ymm30, ymm24, 78
    vpshufd      ymm31, ymm24, 147
    vpshufd      ymm0, ymm25, 57
    vpandq       ymm1, ymm29, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm2, ymm29, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm3, ymm29, [rip + gharial_table_frobenius16_masks + 192]
    vpandq       ymm29, ymm29, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm1, ymm0, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm29, ymm0, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm24, ymm25, 78
    vpshufd      ymm25, ymm25, 147
    vpshufd      ymm30, ymm28, 57
    vpshufd      ymm31, ymm28, 78
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm24, ymm28, 147
    vpshufd      ymm25, ymm17, 57
    vpshufd      ymm28, ymm17, 78
    vpshufd      ymm30, ymm17, 147
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm1, ymm17, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm2, ymm17, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm3, ymm17, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm2, ymm2, 1
    vpalignr     ymm24, ymm3, ymm3, 2
    vpalignr     ymm25, ymm29, ymm29, 3
    vpxorq       ymm24, ymm24, ymm25
    vpternlogq   ymm24, ymm1, ymm17, 150
    vextracti32x4 xmm17, ymm24, 1
    vpxorq       xmm17, xmm24, xmm17
    // 18: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm24, ymm22, ymm17, 16
    vpclmulqdq   ymm25, ymm22, ymm17, 1
    vpclmulqdq   ymm28, ymm22, ymm17, 17
    vpclmulqdq   ymm17, ymm22, ymm17, 0
    vpxorq       ymm22, ymm24, ymm25
    vpxorq       ymm24, ymm28, ymm22
    vpunpckhqdq  ymm24, ymm24, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm24, ymm28, ymm24
    vpaddq       ymm25, ymm24, ymm24
    vpsrlq       ymm28, ymm24, 63
    vpternlogq   ymm28, ymm22, ymm24, 150
    vpunpcklqdq  ymm22, ymm26, ymm28
    vpternlogq   ymm22, ymm17, ymm25, 150
    // 19: power = chain^(2^n)
    vinserti32x4 ymm17, ymm22, xmm22, 1
    vgf2p8affineqb ymm24, ymm17, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm25, ymm17, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm17, ymm17, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm29, ymm24, 57
    vpshufd      ymm30, ymm24, 78
    vpshufd      ymm31, ymm24, 147
    vpshufd      ymm0, ymm25, 57
    vpandq       ymm1, ymm29, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm2, ymm29, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm3, ymm29, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm29, ymm29, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm1, ymm0, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm29, ymm0, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm24, ymm25, 78
    vpshufd      ymm25, ymm25, 147
    vpshufd      ymm30, ymm28, 57
    vpshufd      ymm31, ymm28, 78
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm24, ymm28, 147
    vpshufd      ymm25, ymm17, 57
    vpshufd      ymm28, ymm17, 78
    vpshufd      ymm30, ymm17, 147
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm1, ymm17, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm2, ymm17, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm3, ymm17, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm29, ymm17, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm17, ymm2, ymm2, 1
    vpalignr     ymm24, ymm3, ymm3, 2
    vpalignr     ymm25, ymm29, ymm29, 3
    vpxorq       ymm24, ymm24, ymm25
    vpternlogq   ymm24, ymm1, ymm17, 150
    vextracti32x4 xmm17, ymm24, 1
    vpxorq       xmm17, xmm24, xmm17
    // 20: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm24, ymm22, ymm17, 16
    vpclmulqdq   ymm25, ymm22, ymm17, 1
    vpclmulqdq   ymm28, ymm22, ymm17, 17
    vpclmulqdq   ymm17, ymm22, ymm17, 0
    vpxorq       ymm22, ymm24, ymm25
    vpxorq       ymm24, ymm28, ymm22
    vpunpckhqdq  ymm24, ymm24, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm24, ymm28, ymm24
    vpaddq       ymm25, ymm24, ymm24
    vpsrlq       ymm28, ymm24, 63
    vpternlogq   ymm28, ymm22, ymm24, 150
    vpunpcklqdq  ymm22, ymm26, ymm28
    vpternlogq   ymm22, ymm17, ymm25, 150
    vextracti32x4 xmm17, ymm22, 1
    // 21: inverse*chain^(2^64)
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vgf2p8affineqb ymm24, ymm22, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm25, ymm22, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm28, ymm22, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm22, ymm22, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm29, ymm24, 57
    vpshufd      ymm30, ymm24, 78
    vpshufd      ymm31, ymm24, 147
    vpshufd      ymm0, ymm25, 57
    vpandq       ymm1, ymm29, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm2, ymm29, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm3, ymm29, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm29, ymm29, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm1, ymm0, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm29, ymm0, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm24, ymm25, 78
    vpshufd      ymm25, ymm25, 147
    vpshufd      ymm30, ymm28, 57
    vpshufd      ymm31, ymm28, 78
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm3, ymm31, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm24, ymm28, 147
    vpshufd      ymm25, ymm22, 57
    vpshufd      ymm28, ymm22, 78
    vpshufd      ymm30, ymm22, 147
    vpternlogq   ymm1, ymm24, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm1, ymm22, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm2, ymm22, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm3, ymm22, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm29, ymm22, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm1, ymm25, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm2, ymm25, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm3, ymm25, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm29, ymm25, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm1, ymm28, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm2, ymm28, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm3, ymm28, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm29, ymm28, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm3, ymm30, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm22, ymm2, ymm2, 1
    vpalignr     ymm24, ymm3, ymm3, 2
    vpalignr     ymm25, ymm29, ymm29, 3
    vpxorq       ymm24, ymm24, ymm25
    vpternlogq   ymm24, ymm1, ymm22, 150
    vextracti32x4 xmm22, ymm24, 1
    vpxorq       xmm22, xmm24, xmm22
    vpclmulqdq   xmm24, xmm17, xmm22, 16
    vpclmulqdq   xmm25, xmm17, xmm22, 1
    vpclmulqdq   xmm28, xmm17, xmm22, 17
    vpclmulqdq   xmm17, xmm17, xmm22, 0
    vpxorq       xmm22, xmm24, xmm25
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm24, [rip + .Licelake_gls254_squared_decode_c17]
    vpxorq       xmm24, xmm24, [rip + .Licelake_gls254_squared_decode_c18]
    vpxorq       xmm25, xmm28, xmm22                        // 21
    vinserti32x4 ymm16, ymm16, xmm20, 1
    // 21: inverse*chain^(2^64)
    vpunpckhqdq  xmm25, xmm25, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm25, xmm28, xmm25
    vpaddq       xmm28, xmm25, xmm25
    vpsrlq       xmm29, xmm25, 63
    vpternlogq   xmm29, xmm22, xmm25, 150
    vpunpcklqdq  xmm22, xmm19, xmm29
    vpternlogq   xmm22, xmm17, xmm28, 150
    // 23: over_a = early_a*inverse
    vinserti32x4 ymm17, ymm22, xmm22, 1
    vpclmulqdq   ymm22, ymm23, ymm17, 16
    vpclmulqdq   ymm25, ymm23, ymm17, 1
    vpclmulqdq   ymm28, ymm23, ymm17, 17
    vpclmulqdq   ymm23, ymm23, ymm17, 0
    vpxorq       ymm22, ymm22, ymm25
    // 24: over_b = early_b*inverse
    vpclmulqdq   ymm25, ymm27, ymm17, 16
    vpxorq       ymm29, ymm28, ymm22                        // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm30, [rip + .Licelake_gls254_squared_decode_c20]
    vpxorq       xmm30, xmm30, [rip + .Licelake_gls254_squared_decode_c21]
    vpunpckhqdq  ymm29, ymm29, [rip + .Licelake_gls254_squared_decode_c7] // 23
    vpclmulqdq   ymm31, ymm27, ymm17, 1                     // 24
    vpxorq       ymm28, ymm28, ymm29                        // 23
    vpaddq       ymm29, ymm28, ymm28                        // 23
    vpsrlq       ymm0, ymm28, 63                            // 23
    vpclmulqdq   ymm1, ymm27, ymm17, 17                     // 24
    vpternlogq   ymm0, ymm22, ymm28, 150                    // 23
    vpunpcklqdq  ymm22, ymm26, ymm0                         // 23
    vpclmulqdq   ymm17, ymm27, ymm17, 0                     // 24
    vpternlogq   ymm22, ymm23, ymm29, 150                   // 23
    vpxorq       ymm23, ymm25, ymm31                        // 24
    vextracti32x4 xmm25, ymm22, 1                           // 23
    vpxorq       ymm27, ymm1, ymm23                         // 24
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_squared_decode_c7] // 24
    vpxorq       ymm27, ymm1, ymm27                         // 24
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm28, xmm25, [rip + .Licelake_gls254_squared_decode_c13]
    vpandq       xmm25, xmm25, [rip + .Licelake_gls254_squared_decode_c15]
    vpaddq       ymm29, ymm27, ymm27                        // 24
    vpsrlq       ymm31, ymm27, 63                           // 24
    vpternlogq   xmm28, xmm20, [rip + .Licelake_gls254_squared_decode_c12], 120
    vpternlogq   xmm25, xmm20, [rip + .Licelake_gls254_squared_decode_c14], 120
    vpternlogq   ymm31, ymm23, ymm27, 150                   // 24
    vpxorq       xmm20, xmm28, [rip + .Licelake_gls254_squared_decode_c5]
    vpxorq       xmm23, xmm25, [rip + .Licelake_gls254_squared_decode_c5]
    vpunpcklqdq  ymm25, ymm26, ymm31                        // 24
    vpunpckldq   xmm27, xmm20, xmm23
    vpunpckhdq   xmm20, xmm20, xmm23
    vpternlogq   ymm25, ymm17, ymm29, 150                   // 24
    vpxorq       xmm17, xmm27, xmm20
    vextracti32x4 xmm20, ymm25, 1                           // 24
    vpunpcklqdq  xmm23, xmm17, xmm17
    vpunpckhqdq  xmm17, xmm17, xmm17
    vpxorq       xmm17, xmm23, xmm17
    vpslld       xmm23, xmm17, 16
    vpxorq       xmm17, xmm17, xmm23
    vpslld       xmm23, xmm17, 8
    vpxorq       xmm17, xmm17, xmm23
    vpslld       xmm23, xmm17, 4
    vpxorq       xmm17, xmm17, xmm23
    vpslld       xmm23, xmm17, 2
    vpxorq       xmm17, xmm17, xmm23
    vpaddd       xmm23, xmm17, xmm17
    vpxorq       xmm17, xmm17, xmm23
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm23, xmm17, 0
    vpshufd      xmm17, xmm17, 85
    vmovdqu64    xmm27, xmm17                               // 22
    vpternlogq   xmm27, xmm24, [rip + .Licelake_gls254_squared_decode_c17], 106 // 22
    vpternlogq   xmm17, xmm30, [rip + .Licelake_gls254_squared_decode_c20], 106 // 25
    vpternlogq   xmm27, xmm23, [rip + .Licelake_gls254_squared_decode_c16], 226 // 22
    vpternlogq   xmm23, xmm17, [rip + .Licelake_gls254_squared_decode_c19], 202 // 25
    vinserti32x4 ymm17, ymm27, xmm27, 1                     // 22
    vinserti32x4 ymm23, ymm23, xmm23, 1                     // 25
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm27, ymm16, ymm17, 16
    vpclmulqdq   ymm28, ymm16, ymm17, 1
    vpclmulqdq   ymm29, ymm16, ymm17, 17
    vpclmulqdq   ymm16, ymm16, ymm17, 0
    vpxorq       ymm17, ymm27, ymm28
    vpclmulqdq   ymm27, ymm22, ymm23, 16                    // 25
    vpxorq       ymm28, ymm29, ymm17
    vpunpckhqdq  ymm28, ymm28, [rip + .Licelake_gls254_squared_decode_c7]
    vpclmulqdq   ymm31, ymm22, ymm23, 1                     // 25
    vpxorq       ymm28, ymm29, ymm28
    vpaddq       ymm29, ymm28, ymm28
    vpsrlq       ymm0, ymm28, 63
    vpclmulqdq   ymm1, ymm22, ymm23, 17                     // 25
    vpternlogq   ymm0, ymm17, ymm28, 150
    vpunpcklqdq  ymm17, ymm26, ymm0
    vpclmulqdq   ymm22, ymm22, ymm23, 0                     // 25
    vpternlogq   ymm17, ymm16, ymm29, 150
    vpxorq       ymm16, ymm27, ymm31                        // 25
    vextracti32x4 xmm23, ymm17, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxorq       ymm27, ymm1, ymm16
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm28, ymm27, ymm27
    vpsrlq       ymm29, ymm27, 63
    vpternlogq   ymm29, ymm16, ymm27, 150
    vpunpcklqdq  ymm16, ymm26, ymm29
    vpternlogq   ymm16, ymm22, ymm28, 150
    vextracti32x4 xmm22, ymm16, 1
    // 27: both = x + twin_x
    vpxorq       xmm27, xmm17, xmm16
    vpxorq       xmm22, xmm23, xmm22
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm28, xmm27, xmm22
    vpclmulqdq   xmm29, xmm28, xmm28, 17
    vpclmulqdq   xmm31, xmm28, xmm28, 0
    vpunpckhqdq  xmm0, xmm29, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm29, xmm29, xmm0
    vpaddq       xmm0, xmm29, xmm29
    vpunpcklqdq  xmm29, xmm19, xmm29
    vpternlogq   xmm29, xmm31, xmm0, 150
    vpxorq       xmm29, xmm29, xmm27
    vinserti32x4 ymm29, ymm29, xmm29, 1
    vgf2p8affineqb ymm31, ymm29, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm0, ymm29, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm1, ymm29, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm29, ymm29, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm2, ymm31, 57
    vpshufd      ymm3, ymm31, 78
    vpshufd      ymm4, ymm31, 147
    vpshufd      ymm5, ymm0, 57
    vpand        ymm6, ymm2, [rip + gharial_table_quartic_root_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_quartic_root_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm31, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm31, ymm1, 147
    vpshufd      ymm0, ymm29, 57
    vpshufd      ymm1, ymm29, 78
    vpshufd      ymm3, ymm29, 147
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_squared_decode_c6]
    vpalignr     ymm31, ymm7, ymm7, 1
    vpalignr     ymm0, ymm8, ymm8, 2
    vpalignr     ymm1, ymm2, ymm2, 3
    vpsrlq       xmm29, xmm29, 63
    vpunpckhqdq  xmm2, xmm16, [rip + .Licelake_gls254_squared_decode_c6]
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm3, xmm20, [rip + .Licelake_gls254_squared_decode_c13]
    vpandq       xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c15]
    vpternlogq   xmm29, xmm22, [rip + .Licelake_gls254_squared_decode_c5], 40 // 28
    vpsrlq       xmm2, xmm2, 63                             // 28
    vpternlogq   xmm3, xmm21, [rip + .Licelake_gls254_squared_decode_c12], 120
    vpxor        ymm0, ymm0, ymm1                           // 28
    vpternlogq   xmm20, xmm21, [rip + .Licelake_gls254_squared_decode_c14], 120
    vpternlogq   xmm16, xmm2, [rip + .Licelake_gls254_squared_decode_c5], 40 // 28
    vpxor        xmm1, xmm3, [rip + .Licelake_gls254_squared_decode_c5]
    vpternlogq   ymm0, ymm6, ymm31, 150                     // 28
    vpxorq       xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c5]
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vinserti32x4 ymm18, ymm18, xmm21, 1
    vextracti32x4 xmm21, ymm0, 1                            // 28
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckldq   xmm31, xmm1, xmm20
    vpunpckhdq   xmm20, xmm1, xmm20
    vpxorq       xmm20, xmm31, xmm20
    vpunpcklqdq  xmm31, xmm20, xmm20
    vpunpckhqdq  xmm20, xmm20, xmm20
    vpxorq       xmm21, xmm0, xmm21                         // 28
    vpxorq       xmm20, xmm31, xmm20
    vpternlogq   xmm28, xmm21, xmm29, 150                   // 28
    vpclmulqdq   xmm29, xmm21, xmm21, 17                    // 28
    vpternlogq   xmm16, xmm21, xmm27, 150                   // 28
    vpslld       xmm31, xmm20, 16
    vpclmulqdq   xmm21, xmm21, xmm21, 0                     // 28
    vpxorq       xmm20, xmm20, xmm31
    vpslld       xmm31, xmm20, 8
    vpunpckhqdq  xmm0, xmm29, [rip + .Licelake_gls254_squared_decode_c6] // 28
    vpxorq       xmm20, xmm20, xmm31
    vpxorq       xmm29, xmm29, xmm0                         // 28
    vpslld       xmm31, xmm20, 4
    vpaddq       xmm0, xmm29, xmm29                         // 28
    vpunpcklqdq  xmm29, xmm19, xmm29                        // 28
    vpxorq       xmm20, xmm20, xmm31
    vpternlogq   xmm29, xmm21, xmm0, 150                    // 28
    vpslld       xmm21, xmm20, 2
    vpternlogq   xmm28, xmm22, xmm29, 150                   // 28
    vpxorq       xmm20, xmm20, xmm21
    vpaddd       xmm21, xmm20, xmm20
    vpxorq       xmm20, xmm20, xmm21
    vpsrad       xmm20, xmm20, 31
    vpshufd      xmm21, xmm20, 0
    vpshufd      xmm20, xmm20, 85
    vpternlogq   xmm24, xmm20, [rip + .Licelake_gls254_squared_decode_c17], 106 // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpternlogq   xmm20, xmm30, [rip + .Licelake_gls254_squared_decode_c20], 106
    vpternlogq   xmm24, xmm21, [rip + .Licelake_gls254_squared_decode_c16], 226 // 30
    vpternlogq   xmm21, xmm20, [rip + .Licelake_gls254_squared_decode_c19], 202
    vinserti32x4 ymm20, ymm24, xmm24, 1                     // 30
    vinserti32x4 ymm21, ymm21, xmm21, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm24, ymm18, ymm20, 16
    vpclmulqdq   ymm29, ymm18, ymm20, 1
    vpclmulqdq   ymm30, ymm18, ymm20, 17
    vpclmulqdq   ymm18, ymm18, ymm20, 0
    vpxorq       ymm20, ymm24, ymm29
    vpclmulqdq   ymm24, ymm25, ymm21, 16                    // 31
    vpxorq       ymm29, ymm30, ymm20
    vpunpckhqdq  ymm29, ymm29, [rip + .Licelake_gls254_squared_decode_c7]
    vpclmulqdq   ymm31, ymm25, ymm21, 1                     // 31
    vpxorq       ymm29, ymm30, ymm29
    vpaddq       ymm30, ymm29, ymm29
    vpsrlq       ymm0, ymm29, 63
    vpclmulqdq   ymm1, ymm25, ymm21, 17                     // 31
    vpternlogq   ymm0, ymm20, ymm29, 150
    vpunpcklqdq  ymm20, ymm26, ymm0
    vpclmulqdq   ymm21, ymm25, ymm21, 0                     // 31
    vpternlogq   ymm20, ymm18, ymm30, 150
    vpxorq       ymm18, ymm24, ymm31                        // 31
    vextracti32x4 xmm24, ymm20, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxorq       ymm25, ymm1, ymm18
    vpunpckhqdq  ymm25, ymm25, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm25, ymm1, ymm25
    vpaddq       ymm29, ymm25, ymm25
    vpsrlq       ymm30, ymm25, 63
    vpternlogq   ymm30, ymm18, ymm25, 150
    vpunpcklqdq  ymm18, ymm26, ymm30
    vpternlogq   ymm18, ymm21, ymm29, 150
    vextracti32x4 xmm21, ymm18, 1
    // 32: both = x + twin_x
    vpxorq       xmm25, xmm20, xmm18
    vpxorq       xmm21, xmm24, xmm21
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm29, xmm25, xmm21
    vpclmulqdq   xmm30, xmm29, xmm29, 17
    vpclmulqdq   xmm31, xmm29, xmm29, 0
    vpunpckhqdq  xmm0, xmm30, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm30, xmm30, xmm0
    vpaddq       xmm0, xmm30, xmm30
    vpunpcklqdq  xmm30, xmm19, xmm30
    vpternlogq   xmm30, xmm31, xmm0, 150
    vpxorq       xmm30, xmm30, xmm25
    vinserti32x4 ymm30, ymm30, xmm30, 1
    vgf2p8affineqb ymm31, ymm30, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm0, ymm30, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm1, ymm30, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm30, ymm30, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm2, ymm31, 57
    vpshufd      ymm3, ymm31, 78
    vpshufd      ymm4, ymm31, 147
    vpshufd      ymm5, ymm0, 57
    vpand        ymm6, ymm2, [rip + gharial_table_quartic_root_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_quartic_root_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm31, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm31, ymm1, 147
    vpshufd      ymm0, ymm30, 57
    vpshufd      ymm1, ymm30, 78
    vpshufd      ymm3, ymm30, 147
    vpternlogq   ymm6, ymm31, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm7, ymm31, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm8, ymm31, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm6, ymm30, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm7, ymm30, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm8, ymm30, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm7, ymm0, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm8, ymm0, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm2, ymm0, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm30, xmm21, [rip + .Licelake_gls254_squared_decode_c6]
    vpalignr     ymm31, ymm7, ymm7, 1
    vpalignr     ymm0, ymm8, ymm8, 2
    vpalignr     ymm1, ymm2, ymm2, 3
    vpsrlq       xmm30, xmm30, 63
    vpunpckhqdq  xmm2, xmm18, [rip + .Licelake_gls254_squared_decode_c6]
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm3, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpckhqdq  xmm4, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpternlogq   xmm30, xmm21, [rip + .Licelake_gls254_squared_decode_c5], 40 // 33
    vpsrlq       xmm2, xmm2, 63                             // 33
    vpsrlq       xmm3, xmm3, 63
    vpxor        ymm0, ymm0, ymm1                           // 33
    vpsrlq       xmm1, xmm4, 63
    vpternlogq   xmm18, xmm2, [rip + .Licelake_gls254_squared_decode_c5], 40 // 33
    vpternlogq   xmm3, xmm23, [rip + .Licelake_gls254_squared_decode_c5], 40
    vpternlogq   ymm0, ymm6, ymm31, 150                     // 33
    vpternlogq   xmm1, xmm24, [rip + .Licelake_gls254_squared_decode_c5], 40
    vpslld       xmm31, xmm3, 31
    vextracti128 xmm2, ymm0, 1                              // 33
    vpslld       xmm1, xmm1, 31
    // 35: m = q.x*d_lambda
    vpxorq       xmm3, xmm20, xmm24
    vpsrad       xmm31, xmm31, 31                           // 34
    vinserti32x4 ymm4, ymm20, xmm24, 1
    vpsrad       xmm1, xmm1, 31                             // 34
    vpshufd      xmm31, xmm31, 0                            // 34
    vinserti32x4 zmm3, zmm4, xmm3, 2
    vpshufd      xmm1, xmm1, 0                              // 34
    vpxor        xmm0, xmm0, xmm2                           // 33
    vpxorq       xmm31, xmm31, xmm1                         // 34
    vpternlogq   xmm29, xmm0, xmm30, 150                    // 33
    vpclmulqdq   xmm30, xmm0, xmm0, 17                      // 33
    vpternlogq   xmm25, xmm0, xmm18, 150                    // 33
    vpternlogq   xmm17, xmm31, xmm27, 120                   // 34
    vpternlogq   xmm23, xmm31, xmm22, 120                   // 34
    vpternlogq   xmm16, xmm31, [rip + .Licelake_gls254_squared_decode_c5], 120 // 34
    vpclmulqdq   xmm18, xmm0, xmm0, 0                       // 33
    // 36: dx_squared = (p.x + q.x)^2
    vpxorq       xmm20, xmm17, xmm20
    vpxorq       xmm22, xmm23, xmm24
    // 37: d_lambda = p.lam + q.lam
    vpxorq       xmm24, xmm16, xmm25
    // 38: fraction.x = p.x*d_lambda*m
    vpxorq       xmm25, xmm17, xmm23
    vinserti32x4 ymm27, ymm17, xmm23, 1
    vpunpcklqdq  xmm31, xmm20, xmm22                        // 36
    vpunpckhqdq  xmm0, xmm20, xmm22                         // 36
    vpunpckhqdq  xmm1, xmm30, [rip + .Licelake_gls254_squared_decode_c6] // 33
    vinserti32x4 zmm25, zmm27, xmm25, 2
    vpsrlq       xmm27, xmm0, 32                            // 36
    vpxorq       xmm30, xmm30, xmm1                         // 33
    vpxorq       xmm27, xmm0, xmm27                         // 36
    vpaddq       xmm0, xmm30, xmm30                         // 33
    vpunpcklqdq  xmm30, xmm19, xmm30                        // 33
    vpsllq       xmm1, xmm27, 32                            // 36
    vgf2p8affineqb xmm2, xmm27, [rip + .Licelake_gls254_squared_decode_c3], 0 // 36
    vpternlogq   xmm30, xmm18, xmm0, 150                    // 33
    vgf2p8affineqb xmm18, xmm27, [rip + .Licelake_gls254_squared_decode_c4], 0 // 36
    vpxorq       xmm27, xmm31, xmm1                         // 36
    vpternlogq   xmm21, xmm29, xmm30, 150                   // 33
    vgf2p8affineqb xmm29, xmm27, [rip + .Licelake_gls254_squared_decode_c1], 0 // 36
    vgf2p8affineqb xmm27, xmm27, [rip + .Licelake_gls254_squared_decode_c2], 0 // 36
    vpxorq       xmm21, xmm28, xmm21                        // 37
    // 39: denominator = dx_squared*d_lambda
    vpxorq       xmm30, xmm24, xmm21
    vinserti32x4 ymm31, ymm24, xmm21, 1
    vinserti32x4 zmm30, zmm31, xmm30, 2
    vpxorq       xmm29, xmm29, xmm2                         // 36
    vpxorq       xmm18, xmm27, xmm18                        // 36
    vpclmulqdq   zmm27, zmm3, zmm30, 16                     // 35
    vpunpcklbw   xmm31, xmm29, xmm18                        // 36
    vpunpckhbw   xmm18, xmm29, xmm18                        // 36
    vpclmulqdq   zmm29, zmm3, zmm30, 1                      // 35
    vpxorq       xmm31, xmm31, xmm18                        // 36
    vpxorq       xmm0, xmm31, xmm18
    vinserti32x4 ymm1, ymm31, xmm18, 1
    vpclmulqdq   zmm2, zmm3, zmm30, 17                      // 35
    vinserti32x4 zmm0, zmm1, xmm0, 2
    vpclmulqdq   zmm1, zmm0, zmm30, 16
    vpxorq       zmm27, zmm27, zmm29                        // 35
    vpclmulqdq   zmm29, zmm0, zmm30, 1
    vpxorq       zmm4, zmm2, zmm27                          // 35
    vpclmulqdq   zmm5, zmm0, zmm30, 17
    vpunpckhqdq  zmm4, zmm4, [rip + .Licelake_gls254_squared_decode_c22] // 35
    vpclmulqdq   zmm0, zmm0, zmm30, 0
    vpxorq       zmm29, zmm1, zmm29
    vpxorq       zmm1, zmm2, zmm4                           // 35
    vpclmulqdq   zmm2, zmm3, zmm30, 0                       // 35
    vpxorq       zmm3, zmm5, zmm29
    vpaddq       zmm4, zmm1, zmm1                           // 35
    vpunpckhqdq  zmm3, zmm3, [rip + .Licelake_gls254_squared_decode_c22]
    vpsrlq       zmm6, zmm1, 63                             // 35
    vpxorq       zmm3, zmm5, zmm3
    vpternlogq   zmm6, zmm27, zmm1, 150                     // 35
    vpaddq       zmm27, zmm3, zmm3
    vpsrlq       zmm1, zmm3, 63
    vmovdqu64    zmm5, [rip + .Licelake_gls254_squared_decode_c22] // 35
    vpunpcklqdq  zmm6, zmm5, zmm6                           // 35
    vpternlogq   zmm1, zmm29, zmm3, 150
    vpternlogq   zmm6, zmm2, zmm4, 150                      // 35
    vpunpcklqdq  zmm29, zmm5, zmm1
    vextracti32x4 xmm1, zmm6, 1                             // 35
    vpternlogq   zmm29, zmm0, zmm27, 150
    vextracti32x4 xmm27, zmm6, 2                            // 35
    vextracti32x4 xmm0, zmm29, 1
    vextracti32x4 xmm2, zmm29, 2
    vpclmulqdq   zmm3, zmm25, zmm30, 16                     // 38
    vpxor        xmm1, xmm6, xmm1                           // 35
    // 40: same_x = is_zero(p.x + q.x)
    vpsrad       xmm4, xmm20, 31
    vpxorq       xmm27, xmm6, xmm27                         // 35
    vpsrad       xmm6, xmm22, 31
    vpxorq       xmm0, xmm29, xmm0                          // 39
    vpclmulqdq   zmm7, zmm25, zmm30, 1                      // 38
    vpxorq       xmm29, xmm29, xmm2                         // 39
    vpxorq       xmm2, xmm1, xmm27                          // 38
    vinserti32x4 ymm8, ymm1, xmm27, 1                       // 38
    // 41: fraction.slope = dx_squared + m
    vpxorq       xmm31, xmm31, xmm1
    vpclmulqdq   zmm1, zmm25, zmm30, 17                     // 38
    vinserti32x4 zmm2, zmm8, xmm2, 2                        // 38
    vpxorq       xmm18, xmm18, xmm27
    vpshufd      xmm27, xmm4, 255                           // 40
    vpclmulqdq   zmm25, zmm25, zmm30, 0                     // 38
    vpxorq       zmm30, zmm3, zmm7                          // 38
    vpternlogq   xmm20, xmm27, [rip + .Licelake_gls254_squared_decode_c23], 120 // 40
    vpshufd      xmm27, xmm6, 255                           // 40
    // 42: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm3, xmm24, 31
    vpsrad       xmm4, xmm21, 31
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm6, xmm16, xmm28
    vpternlogq   xmm22, xmm27, [rip + .Licelake_gls254_squared_decode_c23], 120 // 40
    vpxorq       zmm27, zmm1, zmm30                         // 38
    vpshufd      xmm3, xmm3, 255                            // 42
    vporq        xmm7, xmm20, xmm22                         // 40
    vpunpckhqdq  zmm20, zmm27, [rip + .Licelake_gls254_squared_decode_c22] // 38
    vpternlogq   xmm24, xmm3, [rip + .Licelake_gls254_squared_decode_c23], 120 // 42
    vpcmpeqq     xmm3, xmm7, [rip + .Licelake_gls254_squared_decode_c6] // 40
    vpxorq       zmm20, zmm1, zmm20                         // 38
    vpshufd      xmm22, xmm4, 255                           // 42
    vpshufd      xmm27, xmm3, 78                            // 40
    vpaddq       zmm1, zmm20, zmm20                         // 38
    vpsrlq       zmm4, zmm20, 63                            // 38
    vpandq       xmm27, xmm3, xmm27                         // 40
    vpternlogq   xmm21, xmm22, [rip + .Licelake_gls254_squared_decode_c23], 120 // 42
    vpternlogq   zmm4, zmm30, zmm20, 150                    // 38
    vpunpckhqdq  xmm20, xmm16, xmm28
    vporq        xmm3, xmm24, xmm21                         // 42
    vpunpcklqdq  zmm21, zmm5, zmm4                          // 38
    vpsrlq       xmm22, xmm20, 32
    vpcmpeqq     xmm3, xmm3, [rip + .Licelake_gls254_squared_decode_c6] // 42
    vpternlogq   zmm21, zmm25, zmm1, 150                    // 38
    vpxorq       xmm20, xmm20, xmm22
    vpshufd      xmm22, xmm3, 78                            // 42
    vextracti32x4 xmm24, zmm21, 1                           // 38
    vextracti32x4 xmm25, zmm21, 2                           // 38
    vpternlogq   xmm3, xmm27, xmm22, 128                    // 42
    vpsllq       xmm22, xmm20, 32
    vgf2p8affineqb xmm30, xmm20, [rip + .Licelake_gls254_squared_decode_c3], 0
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c4], 0
    // 44: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm27, xmm3, [rip + .Licelake_gls254_squared_decode_c24], 222
    vpxorq       xmm22, xmm6, xmm22                         // 43
    vpxorq       xmm24, xmm21, xmm24                        // 38
    vgf2p8affineqb xmm1, xmm22, [rip + .Licelake_gls254_squared_decode_c1], 0 // 43
    vpxorq       xmm21, xmm21, xmm25                        // 38
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_squared_decode_c2], 0 // 43
    vmovdqu64    xmm25, xmm27
    vpternlogq   xmm25, xmm16, [rip + .Licelake_gls254_squared_decode_c5], 96
    vpandq       xmm27, xmm28, xmm27
    vpxorq       xmm4, xmm24, xmm21                         // 38
    vinserti32x4 ymm21, ymm24, xmm21, 1                     // 38
    vinserti32x4 zmm21, zmm21, xmm4, 2                      // 38
    vpxorq       xmm24, xmm1, xmm30                         // 43
    vpclmulqdq   zmm30, zmm21, zmm2, 16                     // 38
    vpxorq       xmm20, xmm22, xmm20                        // 43
    vpclmulqdq   zmm22, zmm21, zmm2, 1                      // 38
    vpunpcklbw   xmm1, xmm24, xmm20                         // 43
    vpunpckhbw   xmm20, xmm24, xmm20                        // 43
    vpclmulqdq   zmm24, zmm21, zmm2, 17                     // 38
    vpternlogq   xmm16, xmm1, xmm20, 150                    // 43
    vpternlogq   xmm20, xmm28, [rip + .Licelake_gls254_squared_decode_c5], 150 // 43
    vpclmulqdq   zmm21, zmm21, zmm2, 0                      // 38
    vpxorq       zmm22, zmm30, zmm22                        // 38
    // 45: fraction.denominator = doubled_x if doubling else general.denominator
    vpternlogq   xmm0, xmm3, xmm16, 184
    vpternlogq   xmm29, xmm3, xmm20, 184
    // 46: fraction.x = doubled_x^2 if doubling else general.x
    vpunpcklqdq  xmm28, xmm16, xmm20
    vpunpckhqdq  xmm30, xmm16, xmm20
    // 47: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpternlogq   xmm16, xmm31, xmm17, 150
    vpternlogq   xmm20, xmm18, xmm23, 150
    vpxorq       zmm17, zmm24, zmm22                        // 38
    vpsrlq       xmm23, xmm30, 32                           // 46
    vpternlogq   xmm31, xmm3, xmm16, 120
    vpunpckhqdq  zmm16, zmm17, [rip + .Licelake_gls254_squared_decode_c22] // 38
    vpxorq       xmm17, xmm30, xmm23                        // 46
    vpternlogq   xmm18, xmm3, xmm20, 120
    vpxorq       zmm16, zmm24, zmm16                        // 38
    vpsllq       xmm20, xmm17, 32                           // 46
    vgf2p8affineqb xmm23, xmm17, [rip + .Licelake_gls254_squared_decode_c3], 0 // 46
    vpaddq       zmm24, zmm16, zmm16                        // 38
    vpsrlq       zmm30, zmm16, 63                           // 38
    vpxorq       xmm20, xmm28, xmm20                        // 46
    vgf2p8affineqb xmm17, xmm17, [rip + .Licelake_gls254_squared_decode_c4], 0 // 46
    vpternlogq   zmm30, zmm22, zmm16, 150                   // 38
    vgf2p8affineqb xmm16, xmm20, [rip + .Licelake_gls254_squared_decode_c1], 0 // 46
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c2], 0 // 46
    vpunpcklqdq  zmm22, zmm5, zmm30                         // 38
    // 48: conjugate = conj(a)
    vpxorq       xmm28, xmm0, xmm29
    // 49: x = norm(a)
    vpclmulqdq   xmm30, xmm0, xmm29, 16
    vpternlogq   zmm22, zmm21, zmm24, 150                   // 38
    vpxorq       xmm16, xmm16, xmm23                        // 46
    vextracti32x4 xmm21, zmm22, 1                           // 38
    vextracti32x4 xmm23, zmm22, 2                           // 38
    vpxorq       xmm17, xmm20, xmm17                        // 46
    vpclmulqdq   xmm20, xmm0, xmm29, 1
    vpunpcklbw   xmm24, xmm16, xmm17                        // 46
    vpunpckhbw   xmm16, xmm16, xmm17                        // 46
    vpxorq       xmm17, xmm22, xmm21                        // 38
    vpclmulqdq   xmm21, xmm0, xmm29, 17
    vpxorq       xmm22, xmm22, xmm23                        // 38
    vpternlogq   xmm24, xmm17, xmm16, 150                   // 46
    vpternlogq   xmm22, xmm3, xmm16, 184                    // 46
    vpternlogq   xmm17, xmm3, xmm24, 120                    // 46
    vpclmulqdq   xmm16, xmm0, xmm29, 0
    vpxorq       xmm20, xmm30, xmm20
    vpclmulqdq   xmm23, xmm28, xmm28, 17
    vpclmulqdq   xmm24, xmm28, xmm28, 0
    vpxorq       xmm21, xmm21, xmm23
    vpxorq       xmm23, xmm21, xmm20
    vpunpckhqdq  xmm23, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm21, xmm21, xmm23
    vpaddq       xmm23, xmm21, xmm21
    vpsrlq       xmm30, xmm21, 63
    vpternlogq   xmm23, xmm16, xmm24, 150
    vpternlogq   xmm30, xmm20, xmm21, 150
    vpunpcklqdq  xmm16, xmm19, xmm30
    vpxorq       xmm16, xmm23, xmm16
    // 50: chain = x*x^2
    vpclmulqdq   xmm20, xmm16, xmm16, 17
    vpclmulqdq   xmm21, xmm16, xmm16, 0
    vpunpckhqdq  xmm23, xmm20, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm20, xmm20, xmm23
    vpaddq       xmm23, xmm20, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm20
    vpternlogq   xmm20, xmm21, xmm23, 150
    vpclmulqdq   xmm21, xmm16, xmm20, 16
    vpclmulqdq   xmm23, xmm16, xmm20, 1
    vpclmulqdq   xmm24, xmm16, xmm20, 17
    vpclmulqdq   xmm20, xmm16, xmm20, 0
    vpxorq       xmm21, xmm21, xmm23
    vpxorq       xmm23, xmm24, xmm21
    vpunpckhqdq  xmm23, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm23, xmm24, xmm23
    vpaddq       xmm24, xmm23, xmm23
    vpsrlq       xmm30, xmm23, 63
    vpternlogq   xmm30, xmm21, xmm23, 150
    vpunpcklqdq  xmm21, xmm19, xmm30
    vpternlogq   xmm21, xmm20, xmm24, 150
    // 51: power = chain^(2^n)
    vpclmulqdq   xmm20, xmm21, xmm21, 17
    // 52: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm16, ymm21, xmm16, 1
    // 51: power = chain^(2^n)
    vpclmulqdq   xmm21, xmm21, xmm21, 0
    vpunpckhqdq  xmm23, xmm20, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm20, xmm20, xmm23
    vpaddq       xmm23, xmm20, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm20
    vpternlogq   xmm20, xmm21, xmm23, 150
    vpclmulqdq   xmm21, xmm20, xmm20, 17
    vpclmulqdq   xmm20, xmm20, xmm20, 0
    vpunpckhqdq  xmm23, xmm21, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm21, xmm21, xmm23
    vpaddq       xmm23, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm21
    vpternlogq   xmm21, xmm20, xmm23, 150
    // 52: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm20, ymm21, xmm21, 1
    vpclmulqdq   ymm21, ymm16, ymm20, 16
    vpclmulqdq   ymm23, ymm16, ymm20, 1
    vpclmulqdq   ymm24, ymm16, ymm20, 17
    vpclmulqdq   ymm16, ymm16, ymm20, 0
    vpxorq       ymm20, ymm21, ymm23
    vpxorq       ymm21, ymm24, ymm20
    vpunpckhqdq  ymm21, ymm21, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm21, ymm24, ymm21
    vpaddq       ymm23, ymm21, ymm21
    vpsrlq       ymm24, ymm21, 63
    vpternlogq   ymm24, ymm20, ymm21, 150
    vpunpcklqdq  ymm20, ymm26, ymm24
    vpternlogq   ymm20, ymm16, ymm23, 150
    // 53: power = chain^(2^n)
    vpclmulqdq   xmm16, xmm20, xmm20, 17
    vpclmulqdq   xmm21, xmm20, xmm20, 0
    vpunpckhqdq  xmm23, xmm16, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm16, xmm16, xmm23
    vpaddq       xmm23, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm19, xmm16
    vpternlogq   xmm16, xmm21, xmm23, 150
    vpclmulqdq   xmm21, xmm16, xmm16, 17
    vpclmulqdq   xmm16, xmm16, xmm16, 0
    vpunpckhqdq  xmm23, xmm21, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm21, xmm21, xmm23
    vpaddq       xmm23, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm21
    vpternlogq   xmm21, xmm16, xmm23, 150
    vpclmulqdq   xmm16, xmm21, xmm21, 17
    vpclmulqdq   xmm21, xmm21, xmm21, 0
    vpunpckhqdq  xmm23, xmm16, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm16, xmm16, xmm23
    vpaddq       xmm23, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm19, xmm16
    vpternlogq   xmm16, xmm21, xmm23, 150
    vpclmulqdq   xmm21, xmm16, xmm16, 17
    vpclmulqdq   xmm16, xmm16, xmm16, 0
    vpunpckhqdq  xmm23, xmm21, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm21, xmm21, xmm23
    vpaddq       xmm23, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm21
    vpternlogq   xmm21, xmm16, xmm23, 150
    // 54: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm16, ymm21, xmm21, 1
    vpclmulqdq   ymm21, ymm20, ymm16, 16
    vpclmulqdq   ymm23, ymm20, ymm16, 1
    vpclmulqdq   ymm24, ymm20, ymm16, 17
    vpclmulqdq   ymm16, ymm20, ymm16, 0
    vpxorq       ymm20, ymm21, ymm23
    vpxorq       ymm21, ymm24, ymm20
    vpunpckhqdq  ymm21, ymm21, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm21, ymm24, ymm21
    vpaddq       ymm23, ymm21, ymm21
    vpsrlq       ymm24, ymm21, 63
    vpternlogq   ymm24, ymm20, ymm21, 150
    vpunpcklqdq  ymm20, ymm26, ymm24
    vpternlogq   ymm20, ymm16, ymm23, 150
    // 55: power = chain^(2^n)
    vinserti32x4 ymm16, ymm20, xmm20, 1
    vgf2p8affineqb ymm21, ymm16, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm23, ymm16, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm24, ymm16, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm16, ymm16, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm30, ymm21, 57
    vpshufd      ymm0, ymm21, 78
    vpshufd      ymm1, ymm21, 147
    vpshufd      ymm2, ymm23, 57
    vpandq       ymm3, ymm30, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm4, ymm30, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm6, ymm30, [rip + gharial_table_frobenius8_masks + 192]
    vpandq       ymm30, ymm30, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm3, ymm2, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm4, ymm2, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm6, ymm2, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm30, ymm2, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm21, ymm23, 78
    vpshufd      ymm23, ymm23, 147
    vpshufd      ymm0, ymm24, 57
    vpshufd      ymm1, ymm24, 78
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm21, ymm24, 147
    vpshufd      ymm23, ymm16, 57
    vpshufd      ymm24, ymm16, 78
    vpshufd      ymm0, ymm16, 147
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm3, ymm16, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm4, ymm16, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm6, ymm16, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm30, ymm16, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm16, ymm4, ymm4, 1
    vpalignr     ymm21, ymm6, ymm6, 2
    vpalignr     ymm23, ymm30, ymm30, 3
    vpxorq       ymm21, ymm21, ymm23
    vpternlogq   ymm21, ymm3, ymm16, 150
    vextracti32x4 xmm16, ymm21, 1
    vpxorq       xmm16, xmm21, xmm16
    // 56: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm16, ymm16, xmm16, 1
    vpclmulqdq   ymm21, ymm20, ymm16, 16
    vpclmulqdq   ymm23, ymm20, ymm16, 1
    vpclmulqdq   ymm24, ymm20, ymm16, 17
    vpclmulqdq   ymm16, ymm20, ymm16, 0
    vpxorq       ymm20, ymm21, ymm23
    vpxorq       ymm21, ymm24, ymm20
    vpunpckhqdq  ymm21, ymm21, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm21, ymm24, ymm21
    vpaddq       ymm23, ymm21, ymm21
    vpsrlq       ymm24, ymm21, 63
    vpternlogq   ymm24, ymm20, ymm21, 150
    vpunpcklqdq  ymm20, ymm26, ymm24
    vpternlogq   ymm20, ymm16, ymm23, 150
    // 57: power = chain^(2^n)
    vinserti32x4 ymm16, ymm20, xmm20, 1
    vgf2p8affineqb ymm21, ymm16, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm23, ymm16, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm24, ymm16, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm16, ymm16, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm30, ymm21, 57
    vpshufd      ymm0, ymm21, 78
    vpshufd      ymm1, ymm21, 147
    vpshufd      ymm2, ymm23, 57
    vpandq       ymm3, ymm30, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm4, ymm30, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm6, ymm30, [rip + gharial_table_frobenius16_masks + 192]
    vpandq       ymm30, ymm30, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm3, ymm2, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm4, ymm2, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm6, ymm2, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm30, ymm2, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm21, ymm23, 78
    vpshufd      ymm23, ymm23, 147
    vpshufd      ymm0, ymm24, 57
    vpshufd      ymm1, ymm24, 78
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm21, ymm24, 147
    vpshufd      ymm23, ymm16, 57
    vpshufd      ymm24, ymm16, 78
    vpshufd      ymm0, ymm16, 147
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm3, ymm16, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm4, ymm16, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm6, ymm16, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm30, ymm16, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm16, ymm4, ymm4, 1
    vpalignr     ymm21, ymm6, ymm6, 2
    vpalignr     ymm23, ymm30, ymm30, 3
    vpxorq       ymm21, ymm21, ymm23
    vpternlogq   ymm21, ymm3, ymm16, 150
    vextracti32x4 xmm16, ymm21, 1
    vpxorq       xmm16, xmm21, xmm16
    // 58: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm16, ymm16, xmm16, 1
    vpclmulqdq   ymm21, ymm20, ymm16, 16
    vpclmulqdq   ymm23, ymm20, ymm16, 1
    vpclmulqdq   ymm24, ymm20, ymm16, 17
    vpclmulqdq   ymm16, ymm20, ymm16, 0
    vpxorq       ymm20, ymm21, ymm23
    vpxorq       ymm21, ymm24, ymm20
    vpunpckhqdq  ymm21, ymm21, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm21, ymm24, ymm21
    vpaddq       ymm23, ymm21, ymm21
    vpsrlq       ymm24, ymm21, 63
    vpternlogq   ymm24, ymm20, ymm21, 150
    vpunpcklqdq  ymm20, ymm26, ymm24
    vpternlogq   ymm20, ymm16, ymm23, 150
    // 59: power = chain^(2^n)
    vinserti32x4 ymm16, ymm20, xmm20, 1
    vgf2p8affineqb ymm21, ymm16, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm23, ymm16, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm24, ymm16, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm16, ymm16, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm30, ymm21, 57
    vpshufd      ymm0, ymm21, 78
    vpshufd      ymm1, ymm21, 147
    vpshufd      ymm2, ymm23, 57
    vpandq       ymm3, ymm30, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm4, ymm30, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm6, ymm30, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm30, ymm30, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm3, ymm2, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm4, ymm2, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm6, ymm2, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm30, ymm2, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm21, ymm23, 78
    vpshufd      ymm23, ymm23, 147
    vpshufd      ymm0, ymm24, 57
    vpshufd      ymm1, ymm24, 78
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm21, ymm24, 147
    vpshufd      ymm23, ymm16, 57
    vpshufd      ymm24, ymm16, 78
    vpshufd      ymm0, ymm16, 147
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm3, ymm16, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm4, ymm16, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm6, ymm16, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm30, ymm16, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm16, ymm4, ymm4, 1
    vpalignr     ymm21, ymm6, ymm6, 2
    vpalignr     ymm23, ymm30, ymm30, 3
    vpxorq       ymm21, ymm21, ymm23
    vpternlogq   ymm21, ymm3, ymm16, 150
    vextracti32x4 xmm16, ymm21, 1
    vpxorq       xmm16, xmm21, xmm16
    // 60: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm16, ymm16, xmm16, 1
    vpclmulqdq   ymm21, ymm20, ymm16, 16
    vpclmulqdq   ymm23, ymm20, ymm16, 1
    vpclmulqdq   ymm24, ymm20, ymm16, 17
    vpclmulqdq   ymm16, ymm20, ymm16, 0
    vpxorq       ymm20, ymm21, ymm23
    vpxorq       ymm21, ymm24, ymm20
    vpunpckhqdq  ymm21, ymm21, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm21, ymm24, ymm21
    vpaddq       ymm23, ymm21, ymm21
    vpsrlq       ymm24, ymm21, 63
    vpternlogq   ymm24, ymm20, ymm21, 150
    vpunpcklqdq  ymm20, ymm26, ymm24
    vpternlogq   ymm20, ymm16, ymm23, 150
    vextracti32x4 xmm16, ymm20, 1
    // 61: inverse*chain^(2^64)
    vinserti32x4 ymm20, ymm20, xmm20, 1
    vgf2p8affineqb ymm21, ymm20, [rip + .Licelake_gls254_squared_decode_c8], 0
    vgf2p8affineqb ymm23, ymm20, [rip + .Licelake_gls254_squared_decode_c9], 0
    vgf2p8affineqb ymm24, ymm20, [rip + .Licelake_gls254_squared_decode_c10], 0
    vgf2p8affineqb ymm20, ymm20, [rip + .Licelake_gls254_squared_decode_c11], 0
    vpshufd      ymm30, ymm21, 57
    vpshufd      ymm0, ymm21, 78
    vpshufd      ymm1, ymm21, 147
    vpshufd      ymm2, ymm23, 57
    vpandq       ymm3, ymm30, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm4, ymm30, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm6, ymm30, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm30, ymm30, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm3, ymm2, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm4, ymm2, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm6, ymm2, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm30, ymm2, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm21, ymm23, 78
    vpshufd      ymm23, ymm23, 147
    vpshufd      ymm0, ymm24, 57
    vpshufd      ymm1, ymm24, 78
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm3, ymm1, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm4, ymm1, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm21, ymm24, 147
    vpshufd      ymm23, ymm20, 57
    vpshufd      ymm24, ymm20, 78
    vpshufd      ymm0, ymm20, 147
    vpternlogq   ymm3, ymm21, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm4, ymm21, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm6, ymm21, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm30, ymm21, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm3, ymm20, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm4, ymm20, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm6, ymm20, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm30, ymm20, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm3, ymm23, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm4, ymm23, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm30, ymm23, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm3, ymm24, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm4, ymm24, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm6, ymm24, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm30, ymm24, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm3, ymm0, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm4, ymm0, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm6, ymm0, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm30, ymm0, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 62: conjugate*(1/x)
    vinserti32x4 ymm20, ymm28, xmm29, 1
    vpalignr     ymm21, ymm4, ymm4, 1                       // 61
    vpalignr     ymm23, ymm6, ymm6, 2                       // 61
    vpalignr     ymm24, ymm30, ymm30, 3                     // 61
    // 63: point.x = x*inverse
    vpxorq       xmm28, xmm17, xmm22
    vinserti32x4 ymm17, ymm17, xmm22, 1
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm22, xmm31, xmm18
    vpunpckhqdq  xmm18, xmm31, xmm18
    vinserti32x4 zmm17, zmm17, xmm28, 2                     // 63
    vpxorq       ymm23, ymm23, ymm24                        // 61
    vpsrlq       xmm24, xmm18, 32
    vpternlogq   ymm23, ymm3, ymm21, 150                    // 61
    vpxorq       xmm18, xmm18, xmm24
    vextracti32x4 xmm21, ymm23, 1                           // 61
    vpsllq       xmm24, xmm18, 32
    vgf2p8affineqb xmm28, xmm18, [rip + .Licelake_gls254_squared_decode_c3], 0
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_squared_decode_c4], 0
    vpxorq       xmm22, xmm22, xmm24
    vgf2p8affineqb xmm24, xmm22, [rip + .Licelake_gls254_squared_decode_c1], 0
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_squared_decode_c2], 0
    vpxorq       xmm21, xmm23, xmm21                        // 61
    vpclmulqdq   xmm23, xmm16, xmm21, 16                    // 61
    vpxorq       xmm24, xmm24, xmm28
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm22, xmm16, xmm21, 1                     // 61
    vpunpcklbw   xmm28, xmm24, xmm18
    vpunpckhbw   xmm18, xmm24, xmm18
    vpclmulqdq   xmm24, xmm16, xmm21, 17                    // 61
    vpxorq       xmm28, xmm28, xmm18
    vpclmulqdq   xmm16, xmm16, xmm21, 0                     // 61
    vpxorq       xmm21, xmm23, xmm22                        // 61
    vpxorq       xmm22, xmm28, xmm18
    vinserti32x4 ymm18, ymm28, xmm18, 1
    vinserti32x4 zmm18, zmm18, xmm22, 2
    // 61: inverse*chain^(2^64)
    vpxorq       xmm22, xmm24, xmm21
    vpunpckhqdq  xmm22, xmm22, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm22, xmm24, xmm22
    vpaddq       xmm23, xmm22, xmm22
    vpsrlq       xmm24, xmm22, 63
    vpternlogq   xmm24, xmm21, xmm22, 150
    vpunpcklqdq  xmm19, xmm19, xmm24
    vpternlogq   xmm19, xmm16, xmm23, 150
    // 62: conjugate*(1/x)
    vinserti32x4 ymm16, ymm19, xmm19, 1
    vpclmulqdq   ymm19, ymm20, ymm16, 16
    vpclmulqdq   ymm21, ymm20, ymm16, 1
    vpclmulqdq   ymm22, ymm20, ymm16, 17
    vpclmulqdq   ymm16, ymm20, ymm16, 0
    vpxorq       ymm19, ymm19, ymm21
    vpxorq       ymm20, ymm22, ymm19
    vpunpckhqdq  ymm20, ymm20, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       ymm20, ymm22, ymm20
    vpaddq       ymm21, ymm20, ymm20
    vpsrlq       ymm22, ymm20, 63
    vpternlogq   ymm22, ymm19, ymm20, 150
    vpunpcklqdq  ymm19, ymm26, ymm22
    vpternlogq   ymm19, ymm16, ymm21, 150
    vextracti32x4 xmm16, ymm19, 1
    // 63: point.x = x*inverse
    vpxorq       xmm20, xmm19, xmm16
    vinserti32x4 ymm16, ymm19, xmm16, 1
    vinserti32x4 zmm16, zmm16, xmm20, 2
    vpclmulqdq   zmm19, zmm17, zmm16, 16
    vpclmulqdq   zmm20, zmm17, zmm16, 1
    vpclmulqdq   zmm21, zmm17, zmm16, 17
    vpclmulqdq   zmm17, zmm17, zmm16, 0
    vpxorq       zmm19, zmm19, zmm20
    vpclmulqdq   zmm20, zmm18, zmm16, 16                    // 64
    vpxorq       zmm22, zmm21, zmm19
    vpunpckhqdq  zmm22, zmm22, [rip + .Licelake_gls254_squared_decode_c22]
    vpclmulqdq   zmm23, zmm18, zmm16, 1                     // 64
    vpxorq       zmm21, zmm21, zmm22
    vpaddq       zmm22, zmm21, zmm21
    vpsrlq       zmm24, zmm21, 63
    vpclmulqdq   zmm26, zmm18, zmm16, 17                    // 64
    vpternlogq   zmm24, zmm19, zmm21, 150
    vpunpcklqdq  zmm19, zmm5, zmm24
    vpxorq       zmm20, zmm20, zmm23                        // 64
    vpternlogq   zmm19, zmm17, zmm22, 150
    vpclmulqdq   zmm16, zmm18, zmm16, 0                     // 64
    vextracti32x4 xmm17, zmm19, 1
    vextracti32x4 xmm18, zmm19, 2
    vpxorq       zmm21, zmm26, zmm20                        // 64
    vpunpckhqdq  zmm21, zmm21, [rip + .Licelake_gls254_squared_decode_c22] // 64
    vpxorq       xmm17, xmm19, xmm17
    vpxorq       zmm21, zmm26, zmm21                        // 64
    vpxorq       xmm18, xmm19, xmm18
    // 65: point.x = reduced(x)
    vpsrad       xmm19, xmm17, 31
    vpaddq       zmm22, zmm21, zmm21                        // 64
    vpsrlq       zmm23, zmm21, 63                           // 64
    vpshufd      xmm19, xmm19, 255
    vpsrad       xmm24, xmm18, 31
    vpternlogq   zmm23, zmm20, zmm21, 150                   // 64
    vpternlogq   xmm17, xmm19, [rip + .Licelake_gls254_squared_decode_c23], 120
    vpshufd      xmm19, xmm24, 255
    vpunpcklqdq  zmm20, zmm5, zmm23                         // 64
    // 66: store r
    vmovdqu64    [rdi], xmm17
    vpternlogq   xmm18, xmm19, [rip + .Licelake_gls254_squared_decode_c23], 120 // 65
    vpternlogq   zmm20, zmm16, zmm22, 150                   // 64
    vmovdqu64    [rdi + 16], xmm18
    // 64: point.lam = slope^2*inverse + offset
    vextracti32x4 xmm16, zmm20, 1
    vextracti32x4 xmm17, zmm20, 2
    vpternlogq   xmm25, xmm20, xmm16, 150
    vpternlogq   xmm27, xmm20, xmm17, 150
    // 67: point.lam = reduced(lam)
    vpsrad       xmm16, xmm25, 31
    vpsrad       xmm17, xmm27, 31
    vpshufd      xmm16, xmm16, 255
    vpshufd      xmm17, xmm17, 255
    vpternlogq   xmm25, xmm16, [rip + .Licelake_gls254_squared_decode_c23], 120
    vpternlogq   xmm27, xmm17, [rip + .Licelake_gls254_squared_decode_c23], 120
    vmovdqu64    [rdi + 32], xmm25                          // 66
    vmovdqu64    [rdi + 48], xmm27                          // 66
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    add          rsp, 56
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
    .type gharial_icelake_gls254_squared_decode, %function
    .size gharial_icelake_gls254_squared_decode, . - gharial_icelake_gls254_squared_decode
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
    .balign 64
.Licelake_gls254_squared_decode_c22:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_c8:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_squared_decode_c9:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_squared_decode_c10:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_squared_decode_c11:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Licelake_gls254_squared_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Licelake_gls254_squared_decode_c3:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_squared_decode_c4:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_squared_decode_c1:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_squared_decode_c2:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_squared_decode_c5:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_squared_decode_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_squared_decode_c17:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Licelake_gls254_squared_decode_c18:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Licelake_gls254_squared_decode_c20:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Licelake_gls254_squared_decode_c21:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Licelake_gls254_squared_decode_c13:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Licelake_gls254_squared_decode_c15:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Licelake_gls254_squared_decode_c12:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Licelake_gls254_squared_decode_c14:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Licelake_gls254_squared_decode_c16:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Licelake_gls254_squared_decode_c19:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Licelake_gls254_squared_decode_c23:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Licelake_gls254_squared_decode_c24:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
