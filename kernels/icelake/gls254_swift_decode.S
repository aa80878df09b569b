// SPDX-License-Identifier: 0BSD
//
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_swift_decode(gls254_point r, const gls254_chunk first,
//     const gls254_chunk second);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = first, rdx = second; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     959 instructions (102 vpclmulqdq), 25 vector registers, no stack, 10656 bytes of
//          constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_swift_decode _gharial_icelake_gls254_swift_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_swift_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_swift_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_swift_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_swift_decode; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_swift_decode:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_swift_decode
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
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Licelake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm16, xmm16, [rip + .Licelake_gls254_swift_decode_c0]
    vmovdqu64    xmm17, [rdx]
    vpandq       xmm17, xmm17, [rip + .Licelake_gls254_swift_decode_c0]
    vmovdqu64    xmm18, [rdx + 16]
    vpandq       xmm18, xmm18, [rip + .Licelake_gls254_swift_decode_c0]
    vmovdqu      xmm1, xmm0
    vpternlogq   xmm1, xmm16, [rip + .Licelake_gls254_swift_decode_c1], 168
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm19, xmm17, xmm18
    vpunpckhqdq  xmm20, xmm17, xmm18
    vpcmpeqq     xmm1, xmm1, [rip + .Licelake_gls254_swift_decode_c2] // 1
    vpsrlq       xmm21, xmm20, 32
    vpshufd      xmm22, xmm1, 78                            // 1
    vpxorq       xmm20, xmm20, xmm21
    vpandq       xmm21, xmm1, xmm22                         // 1
    vpsllq       xmm22, xmm20, 32
    vpternlogq   xmm0, xmm21, [rip + .Licelake_gls254_swift_decode_c3], 184 // 1
    vpternlogq   xmm16, xmm21, [rip + .Licelake_gls254_swift_decode_c2], 184 // 1
    vgf2p8affineqb xmm21, xmm20, [rip + .Licelake_gls254_swift_decode_c6], 0
    vpxorq       xmm19, xmm19, xmm22
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_swift_decode_c7], 0
    // 3: e = t^2 + t
    vpunpcklqdq  xmm22, xmm0, xmm16
    vpunpckhqdq  xmm23, xmm0, xmm16
    vgf2p8affineqb xmm24, xmm19, [rip + .Licelake_gls254_swift_decode_c4], 0 // 2
    vgf2p8affineqb xmm19, xmm19, [rip + .Licelake_gls254_swift_decode_c5], 0 // 2
    vpsrlq       xmm25, xmm23, 32
    vpxorq       xmm23, xmm23, xmm25
    vpsllq       xmm25, xmm23, 32
    vgf2p8affineqb xmm26, xmm23, [rip + .Licelake_gls254_swift_decode_c6], 0
    vgf2p8affineqb xmm23, xmm23, [rip + .Licelake_gls254_swift_decode_c7], 0
    vpxorq       xmm21, xmm24, xmm21                        // 2
    vpxorq       xmm22, xmm22, xmm25
    vpxorq       xmm19, xmm19, xmm20                        // 2
    vgf2p8affineqb xmm20, xmm22, [rip + .Licelake_gls254_swift_decode_c4], 0
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_swift_decode_c5], 0
    // 2: c = w^2 + w + A
    vpunpcklbw   xmm24, xmm21, xmm19
    vpunpckhbw   xmm19, xmm21, xmm19
    vpternlogq   xmm24, xmm17, xmm19, 150
    vpternlogq   xmm19, xmm18, [rip + .Licelake_gls254_swift_decode_c8], 150
    vpxorq       xmm18, xmm20, xmm26                        // 3
    vpxorq       xmm20, xmm22, xmm23                        // 3
    // 4: divisors.ec = e*c
    vpxorq       xmm21, xmm24, xmm19
    vinserti32x4 ymm22, ymm24, xmm19, 1
    vpunpcklbw   xmm23, xmm18, xmm20                        // 3
    vpunpckhbw   xmm18, xmm18, xmm20                        // 3
    vinserti32x4 zmm20, zmm22, xmm21, 2
    vpternlogq   xmm23, xmm0, xmm18, 150                    // 3
    vpxorq       xmm18, xmm18, xmm16                        // 3
    // 5: divisors.d = e + 1
    vpxorq       xmm21, xmm23, [rip + .Licelake_gls254_swift_decode_c8]
    vpxorq       xmm22, xmm23, xmm18                        // 4
    vinserti32x4 ymm23, ymm23, xmm18, 1                     // 4
    // 6: norm_a = norm(a)
    vpclmulqdq   xmm25, xmm21, xmm18, 16
    vinserti32x4 zmm22, zmm23, xmm22, 2                     // 4
    vpxorq       xmm23, xmm21, xmm18
    vpclmulqdq   zmm26, zmm22, zmm20, 16                    // 4
    // 7: early_a = conj(a)*norm_b
    vinserti32x4 ymm27, ymm23, xmm18, 1
    // 4: divisors.ec = e*c
    vpclmulqdq   zmm28, zmm22, zmm20, 1
    vpclmulqdq   zmm29, zmm22, zmm20, 17
    vpclmulqdq   zmm22, zmm22, zmm20, 0
    vpxorq       zmm26, zmm26, zmm28
    vpclmulqdq   xmm28, xmm21, xmm18, 1                     // 6
    vpxorq       zmm30, zmm29, zmm26
    vpunpckhqdq  zmm30, zmm30, [rip + .Licelake_gls254_swift_decode_c9]
    vpclmulqdq   xmm31, xmm21, xmm18, 17                    // 6
    vpxorq       zmm29, zmm29, zmm30
    vpaddq       zmm30, zmm29, zmm29
    vpsrlq       zmm1, zmm29, 63
    vpxorq       xmm25, xmm25, xmm28                        // 6
    vpclmulqdq   xmm28, xmm21, xmm18, 0                     // 6
    vpternlogq   zmm1, zmm26, zmm29, 150
    vmovdqu64    zmm26, [rip + .Licelake_gls254_swift_decode_c9]
    vpunpcklqdq  zmm29, zmm26, zmm1
    vpclmulqdq   xmm1, xmm23, xmm23, 17                     // 6
    vpternlogq   zmm29, zmm22, zmm30, 150
    vextracti32x4 xmm22, zmm29, 1
    vextracti32x4 xmm30, zmm29, 2
    vpclmulqdq   xmm23, xmm23, xmm23, 0                     // 6
    vpxorq       xmm22, xmm29, xmm22
    vpxorq       xmm31, xmm31, xmm1                         // 6
    vpxorq       xmm29, xmm29, xmm30
    vpxorq       xmm30, xmm31, xmm25                        // 6
    // 8: norm_b = norm(b)
    vpclmulqdq   xmm1, xmm22, xmm29, 16
    vpunpckhqdq  xmm30, xmm30, [rip + .Licelake_gls254_swift_decode_c2] // 6
    vpxorq       xmm2, xmm22, xmm29
    vpxorq       xmm30, xmm31, xmm30                        // 6
    vpclmulqdq   xmm31, xmm22, xmm29, 1
    vpaddq       xmm3, xmm30, xmm30                         // 6
    vpsrlq       xmm4, xmm30, 63                            // 6
    // 9: early_b = conj(b)*norm_a
    vinserti32x4 ymm5, ymm2, xmm29, 1
    vpternlogq   xmm3, xmm28, xmm23, 150                    // 6
    vpternlogq   xmm4, xmm25, xmm30, 150                    // 6
    vpclmulqdq   xmm23, xmm22, xmm29, 17                    // 8
    vmovdqu64    xmm25, [rip + .Licelake_gls254_swift_decode_c2] // 6
    vpunpcklqdq  xmm28, xmm25, xmm4                         // 6
    vpxorq       xmm28, xmm3, xmm28                         // 6
    vpclmulqdq   xmm22, xmm22, xmm29, 0                     // 8
    vpxorq       xmm29, xmm1, xmm31                         // 8
    vinserti32x4 ymm30, ymm28, xmm28, 1
    vpclmulqdq   xmm31, xmm2, xmm2, 17                      // 8
    vpclmulqdq   xmm1, xmm2, xmm2, 0                        // 8
    vpclmulqdq   ymm2, ymm5, ymm30, 16
    vpxorq       xmm23, xmm23, xmm31                        // 8
    vpxorq       xmm31, xmm23, xmm29                        // 8
    vpclmulqdq   ymm3, ymm5, ymm30, 1
    vpunpckhqdq  xmm31, xmm31, [rip + .Licelake_gls254_swift_decode_c2] // 8
    vpxorq       xmm23, xmm23, xmm31                        // 8
    vpclmulqdq   ymm31, ymm5, ymm30, 17
    // 8: norm_b = norm(b)
    vpaddq       xmm4, xmm23, xmm23
    vpsrlq       xmm6, xmm23, 63
    vpternlogq   xmm4, xmm22, xmm1, 150
    vpternlogq   xmm6, xmm29, xmm23, 150
    vpclmulqdq   ymm22, ymm5, ymm30, 0                      // 9
    vpunpcklqdq  xmm23, xmm25, xmm6
    vpxorq       ymm29, ymm2, ymm3                          // 9
    vpxorq       xmm23, xmm4, xmm23
    vpxorq       ymm30, ymm31, ymm29                        // 9
    vinserti32x4 ymm1, ymm23, xmm23, 1                      // 7
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm2, xmm28, xmm23, 16
    vpunpckhqdq  ymm30, ymm30, [rip + .Licelake_gls254_swift_decode_c10] // 9
    vpclmulqdq   ymm3, ymm27, ymm1, 16                      // 7
    vpxorq       ymm30, ymm31, ymm30                        // 9
    vpclmulqdq   ymm31, ymm27, ymm1, 1                      // 7
    vpaddq       ymm4, ymm30, ymm30                         // 9
    vpsrlq       ymm5, ymm30, 63                            // 9
    vpclmulqdq   ymm6, ymm27, ymm1, 17                      // 7
    vpternlogq   ymm5, ymm29, ymm30, 150                    // 9
    vpclmulqdq   ymm27, ymm27, ymm1, 0                      // 7
    vpxorq       ymm29, ymm3, ymm31                         // 7
    vmovdqu64    ymm30, [rip + .Licelake_gls254_swift_decode_c10] // 9
    vpunpcklqdq  ymm31, ymm30, ymm5                         // 9
    vpclmulqdq   xmm1, xmm28, xmm23, 1
    vpxorq       ymm3, ymm6, ymm29                          // 7
    vpternlogq   ymm31, ymm22, ymm4, 150                    // 9
    vpunpckhqdq  ymm22, ymm3, [rip + .Licelake_gls254_swift_decode_c10] // 7
    vpclmulqdq   xmm3, xmm28, xmm23, 17
    vpxorq       ymm22, ymm6, ymm22                         // 7
    vpaddq       ymm4, ymm22, ymm22                         // 7
    vpsrlq       ymm5, ymm22, 63                            // 7
    vpclmulqdq   xmm23, xmm28, xmm23, 0
    vpternlogq   ymm5, ymm29, ymm22, 150                    // 7
    vpxorq       xmm22, xmm2, xmm1
    vpunpcklqdq  ymm28, ymm30, ymm5                         // 7
    vpxorq       xmm29, xmm3, xmm22
    vpternlogq   ymm28, ymm27, ymm4, 150                    // 7
    vpunpckhqdq  xmm27, xmm29, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm27, xmm3, xmm27
    vpaddq       xmm29, xmm27, xmm27
    vpsrlq       xmm1, xmm27, 63
    vpternlogq   xmm1, xmm22, xmm27, 150
    vpunpcklqdq  xmm22, xmm25, xmm1
    vpternlogq   xmm22, xmm23, xmm29, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm23, xmm22, xmm22, 17
    vpclmulqdq   xmm27, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm23, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm23, xmm23, xmm29
    vpaddq       xmm29, xmm23, xmm23
    vpunpcklqdq  xmm23, xmm25, xmm23
    vpternlogq   xmm23, xmm27, xmm29, 150
    vpclmulqdq   xmm27, xmm22, xmm23, 16
    vpclmulqdq   xmm29, xmm22, xmm23, 1
    vpclmulqdq   xmm1, xmm22, xmm23, 17
    vpclmulqdq   xmm23, xmm22, xmm23, 0
    vpxorq       xmm27, xmm27, xmm29
    vpxorq       xmm29, xmm1, xmm27
    vpunpckhqdq  xmm29, xmm29, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm29, xmm1, xmm29
    vpaddq       xmm1, xmm29, xmm29
    vpsrlq       xmm2, xmm29, 63
    vpternlogq   xmm2, xmm27, xmm29, 150
    vpunpcklqdq  xmm27, xmm25, xmm2
    vpternlogq   xmm27, xmm23, xmm1, 150
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm23, xmm27, xmm27, 17
    // 13: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm27, xmm22, 1
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm27, xmm27, xmm27, 0
    vpunpckhqdq  xmm29, xmm23, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm23, xmm23, xmm29
    vpaddq       xmm29, xmm23, xmm23
    vpunpcklqdq  xmm23, xmm25, xmm23
    vpternlogq   xmm23, xmm27, xmm29, 150
    vpclmulqdq   xmm27, xmm23, xmm23, 17
    vpclmulqdq   xmm23, xmm23, xmm23, 0
    vpunpckhqdq  xmm29, xmm27, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm27, xmm27, xmm29
    vpaddq       xmm29, xmm27, xmm27
    vpunpcklqdq  xmm27, xmm25, xmm27
    vpternlogq   xmm27, xmm23, xmm29, 150
    // 13: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm23, ymm27, xmm27, 1
    vpclmulqdq   ymm27, ymm22, ymm23, 16
    vpclmulqdq   ymm29, ymm22, ymm23, 1
    vpclmulqdq   ymm1, ymm22, ymm23, 17
    vpclmulqdq   ymm22, ymm22, ymm23, 0
    vpxorq       ymm23, ymm27, ymm29
    vpxorq       ymm27, ymm1, ymm23
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_swift_decode_c10]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm29, ymm27, ymm27
    vpsrlq       ymm1, ymm27, 63
    vpternlogq   ymm1, ymm23, ymm27, 150
    vpunpcklqdq  ymm23, ymm30, ymm1
    vpternlogq   ymm23, ymm22, ymm29, 150
    // 14: power = chain^(2^n)
    vpclmulqdq   xmm22, xmm23, xmm23, 17
    vpclmulqdq   xmm27, xmm23, xmm23, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm25, xmm22
    vpternlogq   xmm22, xmm27, xmm29, 150
    vpclmulqdq   xmm27, xmm22, xmm22, 17
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm27, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm27, xmm27, xmm29
    vpaddq       xmm29, xmm27, xmm27
    vpunpcklqdq  xmm27, xmm25, xmm27
    vpternlogq   xmm27, xmm22, xmm29, 150
    vpclmulqdq   xmm22, xmm27, xmm27, 17
    vpclmulqdq   xmm27, xmm27, xmm27, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm25, xmm22
    vpternlogq   xmm22, xmm27, xmm29, 150
    vpclmulqdq   xmm27, xmm22, xmm22, 17
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm27, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm27, xmm27, xmm29
    vpaddq       xmm29, xmm27, xmm27
    vpunpcklqdq  xmm27, xmm25, xmm27
    vpternlogq   xmm27, xmm22, xmm29, 150
    // 15: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm27, xmm27, 1
    vpclmulqdq   ymm27, ymm23, ymm22, 16
    vpclmulqdq   ymm29, ymm23, ymm22, 1
    vpclmulqdq   ymm1, ymm23, ymm22, 17
    vpclmulqdq   ymm22, ymm23, ymm22, 0
    vpxorq       ymm23, ymm27, ymm29
    vpxorq       ymm27, ymm1, ymm23
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_swift_decode_c10]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm29, ymm27, ymm27
    vpsrlq       ymm1, ymm27, 63
    vpternlogq   ymm1, ymm23, ymm27, 150
    vpunpcklqdq  ymm23, ymm30, ymm1
    vpternlogq   ymm23, ymm22, ymm29, 150
    // 16: power = chain^(2^n)
    vinserti32x4 ymm22, ymm23, xmm23, 1
    vgf2p8affineqb ymm27, ymm22, [rip + .Licelake_gls254_swift_decode_c11], 0
    vgf2p8affineqb ymm29, ymm22, [rip + .Licelake_gls254_swift_decode_c12], 0
    vgf2p8affineqb ymm1, ymm22, [rip + .Licelake_gls254_swift_decode_c13], 0
    vgf2p8affineqb ymm22, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpshufd      ymm2, ymm27, 57
    vpshufd      ymm3, ymm27, 78
    vpshufd      ymm4, ymm27, 147
    vpshufd      ymm5, ymm29, 57
    vpand        ymm6, ymm2, [rip + gharial_table_frobenius8_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_frobenius8_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm27, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpshufd      ymm27, ymm1, 147
    vpshufd      ymm29, ymm22, 57
    vpshufd      ymm1, ymm22, 78
    vpshufd      ymm3, ymm22, 147
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   ymm6, ymm22, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm7, ymm22, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm8, ymm22, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm2, ymm22, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm22, ymm7, ymm7, 1
    vpalignr     ymm27, ymm8, ymm8, 2
    vpalignr     ymm29, ymm2, ymm2, 3
    vpxorq       ymm27, ymm27, ymm29
    vpternlogq   ymm27, ymm6, ymm22, 150
    vextracti32x4 xmm22, ymm27, 1
    vpxorq       xmm22, xmm27, xmm22
    // 17: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm27, ymm23, ymm22, 16
    vpclmulqdq   ymm29, ymm23, ymm22, 1
    vpclmulqdq   ymm1, ymm23, ymm22, 17
    vpclmulqdq   ymm22, ymm23, ymm22, 0
    vpxorq       ymm23, ymm27, ymm29
    vpxorq       ymm27, ymm1, ymm23
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_swift_decode_c10]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm29, ymm27, ymm27
    vpsrlq       ymm1, ymm27, 63
    vpternlogq   ymm1, ymm23, ymm27, 150
    vpunpcklqdq  ymm23, ymm30, ymm1
    vpternlogq   ymm23, ymm22, ymm29, 150
    // 18: power = chain^(2^n)
    vinserti32x4 ymm22, ymm23, xmm23, 1
    vgf2p8affineqb ymm27, ymm22, [rip + .Licelake_gls254_swift_decode_c11], 0
    vgf2p8affineqb ymm29, ymm22, [rip + .Licelake_gls254_swift_decode_c12], 0
    vgf2p8affineqb ymm1, ymm22, [rip + .Licelake_gls254_swift_decode_c13], 0
    vgf2p8affineqb ymm22, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpshufd      ymm2, ymm27, 57
    vpshufd      ymm3, ymm27, 78
    vpshufd      ymm4, ymm27, 147
    vpshufd      ymm5, ymm29, 57
    vpand        ymm6, ymm2, [rip + gharial_table_frobenius16_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_frobenius16_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm27, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpshufd      ymm27, ymm1, 147
    vpshufd      ymm29, ymm22, 57
    vpshufd      ymm1, ymm22, 78
    vpshufd      ymm3, ymm22, 147
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm6, ymm22, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm7, ymm22, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm8, ymm22, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm2, ymm22, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm22, ymm7, ymm7, 1
    vpalignr     ymm27, ymm8, ymm8, 2
    vpalignr     ymm29, ymm2, ymm2, 3
    vpxorq       ymm27, ymm27, ymm29
    vpternlogq   ymm27, ymm6, ymm22, 150
    vextracti32x4 xmm22, ymm27, 1
    vpxorq       xmm22, xmm27, xmm22
    // 19: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm27, ymm23, ymm22, 16
    vpclmulqdq   ymm29, ymm23, ymm22, 1
    vpclmulqdq   ymm1, ymm23, ymm22, 17
    vpclmulqdq   ymm22, ymm23, ymm22, 0
    vpxorq       ymm23, ymm27, ymm29
    vpxorq       ymm27, ymm1, ymm23
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_swift_decode_c10]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm29, ymm27, ymm27
    vpsrlq       ymm1, ymm27, 63
    vpternlogq   ymm1, ymm23, ymm27, 150
    vpunpcklqdq  ymm23, ymm30, ymm1
    vpternlogq   ymm23, ymm22, ymm29, 150
    // 20: power = chain^(2^n)
    vinserti32x4 ymm22, ymm23, xmm23, 1
    vgf2p8affineqb ymm27, ymm22, [rip + .Licelake_gls254_swift_decode_c11], 0
    vgf2p8affineqb ymm29, ymm22, [rip + .Licelake_gls254_swift_decode_c12], 0
    vgf2p8affineqb ymm1, ymm22, [rip + .Licelake_gls254_swift_decode_c13], 0
    vgf2p8affineqb ymm22, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpshufd      ymm2, ymm27, 57
    vpshufd      ymm3, ymm27, 78
    vpshufd      ymm4, ymm27, 147
    vpshufd      ymm5, ymm29, 57
    vpand        ymm6, ymm2, [rip + gharial_table_frobenius32_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_frobenius32_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm27, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpshufd      ymm27, ymm1, 147
    vpshufd      ymm29, ymm22, 57
    vpshufd      ymm1, ymm22, 78
    vpshufd      ymm3, ymm22, 147
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   ymm6, ymm22, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm7, ymm22, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm8, ymm22, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm2, ymm22, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm22, ymm7, ymm7, 1
    vpalignr     ymm27, ymm8, ymm8, 2
    vpalignr     ymm29, ymm2, ymm2, 3
    vpxorq       ymm27, ymm27, ymm29
    vpternlogq   ymm27, ymm6, ymm22, 150
    vextracti32x4 xmm22, ymm27, 1
    vpxorq       xmm22, xmm27, xmm22
    // 21: chain, inverse = chain*power, inverse*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm27, ymm23, ymm22, 16
    vpclmulqdq   ymm29, ymm23, ymm22, 1
    vpclmulqdq   ymm1, ymm23, ymm22, 17
    vpclmulqdq   ymm22, ymm23, ymm22, 0
    vpxorq       ymm23, ymm27, ymm29
    vpxorq       ymm27, ymm1, ymm23
    vpunpckhqdq  ymm27, ymm27, [rip + .Licelake_gls254_swift_decode_c10]
    vpxorq       ymm27, ymm1, ymm27
    vpaddq       ymm29, ymm27, ymm27
    vpsrlq       ymm1, ymm27, 63
    vpternlogq   ymm1, ymm23, ymm27, 150
    vpunpcklqdq  ymm23, ymm30, ymm1
    vpternlogq   ymm23, ymm22, ymm29, 150
    vextracti32x4 xmm22, ymm23, 1
    // 22: inverse*chain^(2^64)
    vinserti32x4 ymm23, ymm23, xmm23, 1
    vgf2p8affineqb ymm27, ymm23, [rip + .Licelake_gls254_swift_decode_c11], 0
    vgf2p8affineqb ymm29, ymm23, [rip + .Licelake_gls254_swift_decode_c12], 0
    vgf2p8affineqb ymm1, ymm23, [rip + .Licelake_gls254_swift_decode_c13], 0
    vgf2p8affineqb ymm23, ymm23, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpshufd      ymm2, ymm27, 57
    vpshufd      ymm3, ymm27, 78
    vpshufd      ymm4, ymm27, 147
    vpshufd      ymm5, ymm29, 57
    vpand        ymm6, ymm2, [rip + gharial_table_frobenius64_masks + 128]
    vpand        ymm7, ymm2, [rip + gharial_table_frobenius64_masks + 160]
    vpand        ymm8, ymm2, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius64_masks + 608], 120
    vpternlogq   ymm6, ymm5, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm7, ymm5, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm8, ymm5, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm2, ymm5, [rip + gharial_table_frobenius64_masks + 736], 120
    vpshufd      ymm27, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpshufd      ymm3, ymm1, 57
    vpshufd      ymm4, ymm1, 78
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   ymm6, ymm4, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm7, ymm4, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm8, ymm4, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm2, ymm4, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpshufd      ymm27, ymm1, 147
    vpshufd      ymm29, ymm23, 57
    vpshufd      ymm1, ymm23, 78
    vpshufd      ymm3, ymm23, 147
    vpternlogq   ymm6, ymm27, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm7, ymm27, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm8, ymm27, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   ymm6, ymm23, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm7, ymm23, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm8, ymm23, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm2, ymm23, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpternlogq   ymm6, ymm29, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm7, ymm29, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm7, ymm1, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm2, ymm1, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm6, ymm3, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm7, ymm3, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm8, ymm3, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm2, ymm3, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm23, ymm7, ymm7, 1
    vpalignr     ymm27, ymm8, ymm8, 2
    vpalignr     ymm29, ymm2, ymm2, 3
    vpxorq       ymm27, ymm27, ymm29
    vpternlogq   ymm27, ymm6, ymm23, 150
    vextracti32x4 xmm23, ymm27, 1
    // 23: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vinserti32x4 ymm18, ymm21, xmm18, 1
    vmovdqu64    xmm21, [rip + .Licelake_gls254_swift_decode_c15]
    vinserti32x4 ymm21, ymm21, [rip + .Licelake_gls254_swift_decode_c15], 1
    vpclmulqdq   ymm29, ymm18, ymm21, 16
    vpxorq       xmm23, xmm27, xmm23                        // 22
    vpclmulqdq   ymm27, ymm18, ymm21, 1
    vpclmulqdq   xmm1, xmm22, xmm23, 16                     // 22
    vpclmulqdq   xmm2, xmm22, xmm23, 1                      // 22
    vpxorq       ymm27, ymm29, ymm27
    vpclmulqdq   xmm29, xmm22, xmm23, 17                    // 22
    vpclmulqdq   xmm22, xmm22, xmm23, 0                     // 22
    vpxorq       xmm23, xmm1, xmm2                          // 22
    vpclmulqdq   ymm1, ymm18, ymm21, 17
    vpxorq       xmm2, xmm29, xmm23                         // 22
    vpunpckhqdq  xmm2, xmm2, [rip + .Licelake_gls254_swift_decode_c2] // 22
    vpclmulqdq   ymm18, ymm18, ymm21, 0
    vpxorq       xmm21, xmm29, xmm2                         // 22
    vpaddq       xmm29, xmm21, xmm21                        // 22
    vpsrlq       xmm2, xmm21, 63                            // 22
    vpxorq       ymm3, ymm1, ymm27
    vpternlogq   xmm2, xmm23, xmm21, 150                    // 22
    vpunpckhqdq  ymm21, ymm3, [rip + .Licelake_gls254_swift_decode_c10]
    vpunpcklqdq  xmm23, xmm25, xmm2                         // 22
    vpxorq       ymm21, ymm1, ymm21
    vpternlogq   xmm23, xmm22, xmm29, 150                   // 22
    vpaddq       ymm22, ymm21, ymm21
    vpsrlq       ymm29, ymm21, 63
    // 24: over_a = early_a*inverse
    vinserti32x4 ymm23, ymm23, xmm23, 1
    vpternlogq   ymm29, ymm27, ymm21, 150                   // 23
    vpclmulqdq   ymm21, ymm28, ymm23, 16
    vpunpcklqdq  ymm27, ymm30, ymm29                        // 23
    vpclmulqdq   ymm29, ymm28, ymm23, 1
    vpternlogq   ymm27, ymm18, ymm22, 150                   // 23
    vpclmulqdq   ymm18, ymm28, ymm23, 17
    vextracti32x4 xmm22, ymm27, 1                           // 23
    vpclmulqdq   ymm28, ymm28, ymm23, 0
    vpxorq       ymm21, ymm21, ymm29
    // 25: over_b = early_b*inverse
    vpclmulqdq   ymm29, ymm31, ymm23, 16
    vpxorq       ymm1, ymm18, ymm21                         // 24
    vpxorq       xmm2, xmm27, xmm22                         // 23
    vinserti32x4 ymm22, ymm27, xmm22, 1                     // 23
    // 26: x1 = t*c_over_d
    vpxorq       xmm27, xmm0, xmm16
    vpunpckhqdq  ymm1, ymm1, [rip + .Licelake_gls254_swift_decode_c10] // 24
    vpclmulqdq   ymm3, ymm31, ymm23, 1                      // 25
    vpxorq       ymm18, ymm18, ymm1                         // 24
    vinserti32x4 zmm22, zmm22, xmm2, 2                      // 23
    vinserti32x4 ymm16, ymm0, xmm16, 1
    vpaddq       ymm0, ymm18, ymm18                         // 24
    vpsrlq       ymm1, ymm18, 63                            // 24
    vpclmulqdq   ymm2, ymm31, ymm23, 17                     // 25
    vpternlogq   ymm1, ymm21, ymm18, 150                    // 24
    vinserti32x4 zmm16, zmm16, xmm27, 2
    vpunpcklqdq  ymm18, ymm30, ymm1                         // 24
    vpclmulqdq   ymm21, ymm31, ymm23, 0                     // 25
    vpternlogq   ymm18, ymm28, ymm0, 150                    // 24
    vpxorq       ymm23, ymm29, ymm3                         // 25
    vextracti32x4 xmm27, ymm18, 1                           // 24
    vpxorq       ymm28, ymm2, ymm23                         // 25
    vpunpckhqdq  ymm28, ymm28, [rip + .Licelake_gls254_swift_decode_c10] // 25
    vpxorq       ymm28, ymm2, ymm28                         // 25
    // 27: c_over_d = c*over_d
    vpxorq       xmm29, xmm18, xmm27
    vinserti32x4 ymm18, ymm18, xmm27, 1
    vpaddq       ymm27, ymm28, ymm28                        // 25
    vpsrlq       ymm31, ymm28, 63                           // 25
    vinserti32x4 zmm18, zmm18, xmm29, 2
    vpternlogq   ymm31, ymm23, ymm28, 150                   // 25
    vpclmulqdq   zmm23, zmm20, zmm18, 16
    vpunpcklqdq  ymm28, ymm30, ymm31                        // 25
    vpternlogq   ymm28, ymm21, ymm27, 150                   // 25
    vpclmulqdq   zmm21, zmm20, zmm18, 1
    vextracti32x4 xmm27, ymm28, 1                           // 25
    vpclmulqdq   zmm29, zmm20, zmm18, 17
    vpclmulqdq   zmm18, zmm20, zmm18, 0
    vpxorq       zmm20, zmm23, zmm21
    vpxorq       xmm21, xmm28, xmm27                        // 23
    vinserti32x4 ymm23, ymm28, xmm27, 1                     // 23
    vinserti32x4 zmm21, zmm23, xmm21, 2                     // 23
    vpxorq       zmm23, zmm29, zmm20
    vpclmulqdq   zmm27, zmm22, zmm21, 16                    // 23
    vpunpckhqdq  zmm23, zmm23, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm23, zmm29, zmm23
    vpclmulqdq   zmm28, zmm22, zmm21, 1                     // 23
    vpaddq       zmm29, zmm23, zmm23
    vpsrlq       zmm30, zmm23, 63
    vpclmulqdq   zmm31, zmm22, zmm21, 17                    // 23
    vpternlogq   zmm30, zmm20, zmm23, 150
    vpunpcklqdq  zmm20, zmm26, zmm30
    vpclmulqdq   zmm21, zmm22, zmm21, 0                     // 23
    vpternlogq   zmm20, zmm18, zmm29, 150
    vpxorq       zmm18, zmm27, zmm28                        // 23
    vextracti32x4 xmm22, zmm20, 1
    vextracti32x4 xmm23, zmm20, 2
    vpxorq       zmm27, zmm31, zmm18                        // 23
    vpunpckhqdq  zmm27, zmm27, [rip + .Licelake_gls254_swift_decode_c9] // 23
    vpxorq       xmm22, xmm20, xmm22
    vpxorq       zmm27, zmm31, zmm27                        // 23
    vpxorq       xmm20, xmm20, xmm23
    // 28: x3 = c + c_over_d
    vpxorq       xmm23, xmm24, xmm22
    vpaddq       zmm24, zmm27, zmm27                        // 23
    vpsrlq       zmm28, zmm27, 63                           // 23
    vpxorq       xmm29, xmm22, xmm20                        // 26
    vinserti32x4 ymm30, ymm22, xmm20, 1                     // 26
    vpternlogq   zmm28, zmm18, zmm27, 150                   // 23
    vpxorq       xmm18, xmm19, xmm20
    vinserti32x4 zmm19, zmm30, xmm29, 2                     // 26
    vpunpcklqdq  zmm27, zmm26, zmm28                        // 23
    vpclmulqdq   zmm28, zmm16, zmm19, 16                    // 26
    vpternlogq   zmm27, zmm21, zmm24, 150                   // 23
    vextracti32x4 xmm21, zmm27, 1                           // 23
    vextracti32x4 xmm24, zmm27, 2                           // 23
    vpclmulqdq   zmm29, zmm16, zmm19, 1                     // 26
    vpxorq       xmm21, xmm27, xmm21                        // 23
    vpclmulqdq   zmm30, zmm16, zmm19, 17                    // 26
    vpxorq       xmm24, xmm27, xmm24                        // 23
    vpclmulqdq   zmm19, zmm16, zmm19, 0                     // 26
    vpxorq       zmm27, zmm28, zmm29                        // 26
    // 29: twin2 = t*twin3
    vpxorq       xmm28, xmm21, xmm24
    vinserti32x4 ymm29, ymm21, xmm24, 1
    vinserti32x4 zmm28, zmm29, xmm28, 2
    vpxorq       zmm29, zmm30, zmm27                        // 26
    vpclmulqdq   zmm31, zmm16, zmm28, 16
    vpunpckhqdq  zmm29, zmm29, [rip + .Licelake_gls254_swift_decode_c9] // 26
    vpxorq       zmm29, zmm30, zmm29                        // 26
    vpclmulqdq   zmm30, zmm16, zmm28, 1
    vpaddq       zmm0, zmm29, zmm29                         // 26
    vpsrlq       zmm1, zmm29, 63                            // 26
    vpclmulqdq   zmm2, zmm16, zmm28, 17
    vpternlogq   zmm1, zmm27, zmm29, 150                    // 26
    vpunpcklqdq  zmm27, zmm26, zmm1                         // 26
    vpclmulqdq   zmm16, zmm16, zmm28, 0
    vpternlogq   zmm27, zmm19, zmm0, 150                    // 26
    vpxorq       zmm19, zmm31, zmm30
    vextracti32x4 xmm28, zmm27, 1                           // 26
    vextracti32x4 xmm29, zmm27, 2                           // 26
    vpxorq       zmm30, zmm2, zmm19
    vpunpckhqdq  zmm30, zmm30, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       xmm28, xmm27, xmm28                        // 26
    vpxorq       zmm30, zmm2, zmm30
    vpxorq       xmm27, xmm27, xmm29                        // 26
    // 30: x = x1 if fits1 else x2 if fits2 else x3
    vpternlogq   xmm22, xmm23, xmm28, 150
    vpaddq       zmm29, zmm30, zmm30                        // 29
    vpsrlq       zmm31, zmm30, 63                           // 29
    // 31: x2 = x1 + c_over_d
    vpxorq       xmm20, xmm27, xmm20
    // 29: twin2 = t*twin3
    vpternlogq   zmm31, zmm19, zmm30, 150
    vpunpcklqdq  zmm19, zmm26, zmm31
    vpternlogq   zmm19, zmm16, zmm29, 150
    vextracti32x4 xmm16, zmm19, 1
    vextracti32x4 xmm26, zmm19, 2
    // 32: twin1 = twin2 + twin3
    vpternlogq   xmm16, xmm21, xmm19, 150
    vpxorq       xmm19, xmm19, xmm26                        // 29
    vpxorq       xmm26, xmm19, xmm24
    // 33: fits2 = Tr(x2 + twin2)
    vpxorq       xmm19, xmm20, xmm19
    // 34: fits1 = Tr(x1 + twin1)
    vpxorq       xmm29, xmm27, xmm26
    vpunpckhqdq  xmm30, xmm19, [rip + .Licelake_gls254_swift_decode_c2] // 33
    vpunpckhqdq  xmm31, xmm29, [rip + .Licelake_gls254_swift_decode_c2]
    vpsrlq       xmm30, xmm30, 63                           // 33
    vpsrlq       xmm31, xmm31, 63
    vpternlogq   xmm19, xmm30, [rip + .Licelake_gls254_swift_decode_c8], 40 // 33
    vpternlogq   xmm29, xmm31, [rip + .Licelake_gls254_swift_decode_c8], 40
    vpslld       xmm19, xmm19, 31                           // 33
    vpslld       xmm29, xmm29, 31
    vpsrad       xmm19, xmm19, 31                           // 33
    vpsrad       xmm29, xmm29, 31
    vpshufd      xmm19, xmm19, 0                            // 33
    vpshufd      xmm29, xmm29, 0
    vpternlogq   xmm23, xmm19, xmm22, 120                   // 30
    vpternlogq   xmm18, xmm19, xmm20, 184                   // 30
    // 35: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm21, xmm19, xmm16, 120
    vpternlogq   xmm24, xmm19, xmm26, 120
    vpternlogq   xmm23, xmm29, xmm28, 184                   // 30
    vpternlogq   xmm18, xmm29, xmm27, 184                   // 30
    vpternlogq   xmm21, xmm29, xmm16, 184
    vpternlogq   xmm24, xmm29, xmm26, 184
    // 36: both = x + twin_x
    vpxorq       xmm16, xmm23, xmm21
    vpxorq       xmm19, xmm18, xmm24
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm20, xmm16, xmm19
    vpclmulqdq   xmm22, xmm20, xmm20, 17
    vpclmulqdq   xmm24, xmm20, xmm20, 0
    vpunpckhqdq  xmm26, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm26
    vpaddq       xmm26, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm25, xmm22
    vpternlogq   xmm22, xmm24, xmm26, 150
    vpxorq       xmm22, xmm22, xmm16
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vgf2p8affineqb ymm24, ymm22, [rip + .Licelake_gls254_swift_decode_c11], 0
    vgf2p8affineqb ymm26, ymm22, [rip + .Licelake_gls254_swift_decode_c12], 0
    vgf2p8affineqb ymm27, ymm22, [rip + .Licelake_gls254_swift_decode_c13], 0
    vgf2p8affineqb ymm22, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpshufd      ymm28, ymm24, 57
    vpshufd      ymm29, ymm24, 78
    vpshufd      ymm30, ymm24, 147
    vpshufd      ymm31, ymm26, 57
    vpandq       ymm0, ymm28, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm1, ymm28, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm2, ymm28, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       ymm28, ymm28, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm0, ymm24, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm1, ymm24, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm0, ymm29, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm1, ymm29, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm0, ymm30, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm0, ymm26, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm1, ymm26, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm2, ymm26, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm0, ymm31, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm1, ymm31, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm2, ymm31, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm28, ymm31, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm24, ymm26, 78
    vpshufd      ymm26, ymm26, 147
    vpshufd      ymm29, ymm27, 57
    vpshufd      ymm30, ymm27, 78
    vpternlogq   ymm0, ymm24, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm1, ymm24, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm0, ymm26, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm1, ymm26, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm2, ymm26, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm0, ymm27, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm1, ymm27, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm0, ymm29, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm1, ymm29, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm0, ymm30, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm1, ymm30, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm2, ymm30, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpshufd      ymm24, ymm27, 147
    vpshufd      ymm26, ymm22, 57
    vpshufd      ymm27, ymm22, 78
    vpshufd      ymm29, ymm22, 147
    vpternlogq   ymm0, ymm24, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm1, ymm24, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm2, ymm24, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm0, ymm22, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm1, ymm22, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm2, ymm22, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm28, ymm22, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm0, ymm26, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm1, ymm26, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm2, ymm26, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm0, ymm27, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm1, ymm27, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm2, ymm27, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm0, ymm29, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm1, ymm29, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm2, ymm29, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpunpckhqdq  xmm22, xmm19, [rip + .Licelake_gls254_swift_decode_c2]
    vpalignr     ymm24, ymm1, ymm1, 1
    vpalignr     ymm26, ymm2, ymm2, 2
    vpalignr     ymm27, ymm28, ymm28, 3
    vpsrlq       xmm22, xmm22, 63
    vpunpckhqdq  xmm28, xmm21, [rip + .Licelake_gls254_swift_decode_c2]
    // 38: Tr(point.x)
    vpunpckhqdq  xmm29, xmm18, [rip + .Licelake_gls254_swift_decode_c2]
    // 39: a mask: whether sgn is 1
    vpunpckhqdq  xmm30, xmm17, [rip + .Licelake_gls254_swift_decode_c2]
    vpternlogq   xmm22, xmm19, [rip + .Licelake_gls254_swift_decode_c8], 40 // 37
    vpsrlq       xmm28, xmm28, 63                           // 37
    vpsrlq       xmm29, xmm29, 63                           // 38
    vpxorq       ymm26, ymm26, ymm27                        // 37
    vpsrlq       xmm27, xmm30, 63
    vpternlogq   xmm21, xmm28, [rip + .Licelake_gls254_swift_decode_c8], 40 // 37
    vpternlogq   xmm29, xmm18, [rip + .Licelake_gls254_swift_decode_c8], 40 // 38
    vpternlogq   ymm26, ymm0, ymm24, 150                    // 37
    vpternlogq   xmm17, xmm27, [rip + .Licelake_gls254_swift_decode_c8], 40
    vpslld       xmm24, xmm29, 31                           // 38
    vextracti32x4 xmm27, ymm26, 1                           // 37
    vpslld       xmm17, xmm17, 31
    vpsrad       xmm24, xmm24, 31                           // 38
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm24, xmm24, 0                            // 38
    vpshufd      xmm17, xmm17, 0
    vpxorq       xmm24, xmm24, [rip + .Licelake_gls254_swift_decode_c16] // 37
    vpxorq       xmm26, xmm26, xmm27                        // 37
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm23, xmm24, xmm16, 120
    vpternlogq   xmm20, xmm26, xmm22, 150                   // 37
    vpclmulqdq   xmm22, xmm26, xmm26, 17                    // 37
    vpternlogq   xmm16, xmm26, xmm21, 150                   // 37
    vpternlogq   xmm18, xmm24, xmm19, 120
    // 41: point.x = reduced(x)
    vpsrad       xmm21, xmm23, 31
    vpclmulqdq   xmm26, xmm26, xmm26, 0                     // 37
    vpternlogq   xmm16, xmm24, [rip + .Licelake_gls254_swift_decode_c8], 120 // 40
    vpshufd      xmm21, xmm21, 255
    vpsrad       xmm24, xmm18, 31
    // 42: add a constant where the mask is set
    vpternlogq   xmm16, xmm17, [rip + .Licelake_gls254_swift_decode_c8], 120
    vpternlogq   xmm23, xmm21, [rip + .Licelake_gls254_swift_decode_c17], 120 // 41
    vpshufd      xmm17, xmm24, 255                          // 41
    vpunpckhqdq  xmm21, xmm22, [rip + .Licelake_gls254_swift_decode_c2] // 37
    // 43: point.lam = reduced(lam)
    vpsrad       xmm24, xmm16, 31
    vpternlogq   xmm18, xmm17, [rip + .Licelake_gls254_swift_decode_c17], 120 // 41
    // 44: store r
    vmovdqu64    [rdi], xmm23
    vpxorq       xmm17, xmm22, xmm21                        // 37
    vpshufd      xmm21, xmm24, 255                          // 43
    vmovdqu64    [rdi + 16], xmm18
    vpaddq       xmm18, xmm17, xmm17                        // 37
    vpunpcklqdq  xmm17, xmm25, xmm17                        // 37
    vpternlogq   xmm16, xmm21, [rip + .Licelake_gls254_swift_decode_c17], 120 // 43
    vpternlogq   xmm17, xmm26, xmm18, 150                   // 37
    vmovdqu64    [rdi + 32], xmm16
    vpternlogq   xmm19, xmm20, xmm17, 150                   // 37
    vpsrad       xmm16, xmm19, 31                           // 43
    vpshufd      xmm16, xmm16, 255                          // 43
    vpternlogq   xmm19, xmm16, [rip + .Licelake_gls254_swift_decode_c17], 120 // 43
    vmovdqu64    [rdi + 48], xmm19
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
    .type gharial_icelake_gls254_swift_decode, %function
    .size gharial_icelake_gls254_swift_decode, . - gharial_icelake_gls254_swift_decode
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
.Licelake_gls254_swift_decode_c9:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_swift_decode_c10:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_swift_decode_c11:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Licelake_gls254_swift_decode_c12:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Licelake_gls254_swift_decode_c13:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Licelake_gls254_swift_decode_c14:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Licelake_gls254_swift_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Licelake_gls254_swift_decode_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_swift_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Licelake_gls254_swift_decode_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_swift_decode_c6:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Licelake_gls254_swift_decode_c7:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Licelake_gls254_swift_decode_c4:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Licelake_gls254_swift_decode_c5:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Licelake_gls254_swift_decode_c8:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_swift_decode_c15:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Licelake_gls254_swift_decode_c16:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_swift_decode_c17:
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
