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
// Cost     708 instructions (102 vpclmulqdq) with loops counted once, 23 vector registers, no
//          stack, 10672 bytes of constants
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
    sub          rsp, 24
    .seh_stackalloc 24
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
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
    vpclmulqdq   zmm28, zmm22, zmm20, 1                     // 4
    vpclmulqdq   zmm29, zmm22, zmm20, 17                    // 4
    vpclmulqdq   zmm22, zmm22, zmm20, 0                     // 4
    vpclmulqdq   xmm30, xmm21, xmm18, 1                     // 6
    // 4: divisors.ec = e*c
    vpternlogq   zmm26, zmm29, zmm28, 150
    vpsrlq       zmm28, zmm29, 63
    vpunpckhqdq  zmm31, zmm26, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm28, zmm26, zmm28
    vpxorq       zmm29, zmm29, zmm31
    vpternlogq   zmm22, zmm26, [rip + .Licelake_gls254_swift_decode_c10], 120
    vmovdqu64    zmm26, [rip + .Licelake_gls254_swift_decode_c9]
    vpunpcklqdq  zmm28, zmm26, zmm28
    vpaddq       zmm29, zmm29, zmm29
    vpclmulqdq   xmm31, xmm21, xmm18, 17                    // 6
    vpternlogq   zmm29, zmm22, zmm28, 150
    vextracti32x4 xmm22, zmm29, 1
    vextracti32x4 xmm28, zmm29, 2
    vpclmulqdq   xmm1, xmm21, xmm18, 0                      // 6
    vpxorq       xmm22, xmm29, xmm22
    vpclmulqdq   xmm2, xmm23, xmm23, 17                     // 6
    vpxorq       xmm28, xmm29, xmm28
    vpclmulqdq   xmm23, xmm23, xmm23, 0                     // 6
    // 8: norm_b = norm(b)
    vpxorq       xmm29, xmm22, xmm28
    vpclmulqdq   xmm3, xmm22, xmm28, 16
    vpxorq       xmm31, xmm31, xmm2                         // 6
    // 9: early_b = conj(b)*norm_a
    vinserti32x4 ymm2, ymm29, xmm28, 1
    vpternlogq   xmm25, xmm31, xmm30, 150                   // 6
    vpsrlq       xmm30, xmm31, 63                           // 6
    vpclmulqdq   xmm4, xmm22, xmm28, 1                      // 8
    // 6: norm_a = norm(a)
    vpunpckhqdq  xmm5, xmm25, [rip + .Licelake_gls254_swift_decode_c2]
    vpandq       xmm6, xmm25, [rip + .Licelake_gls254_swift_decode_c11]
    vpxorq       xmm25, xmm25, xmm30
    vpxorq       xmm30, xmm31, xmm5
    vpternlogq   xmm6, xmm1, xmm23, 150
    vmovdqu64    xmm23, [rip + .Licelake_gls254_swift_decode_c2]
    vpunpcklqdq  xmm25, xmm23, xmm25
    vpclmulqdq   xmm31, xmm22, xmm28, 17                    // 8
    vpaddq       xmm30, xmm30, xmm30
    vpternlogq   xmm30, xmm6, xmm25, 150
    vpclmulqdq   xmm22, xmm22, xmm28, 0                     // 8
    vinserti32x4 ymm25, ymm30, xmm30, 1                     // 9
    vpclmulqdq   xmm28, xmm29, xmm29, 17                    // 8
    vpclmulqdq   xmm29, xmm29, xmm29, 0                     // 8
    vpclmulqdq   ymm1, ymm2, ymm25, 16                      // 9
    vpxorq       xmm28, xmm31, xmm28                        // 8
    vpternlogq   xmm3, xmm28, xmm4, 150                     // 8
    vpsrlq       xmm31, xmm28, 63                           // 8
    vpclmulqdq   ymm4, ymm2, ymm25, 1                       // 9
    // 8: norm_b = norm(b)
    vpunpckhqdq  xmm5, xmm3, [rip + .Licelake_gls254_swift_decode_c2]
    vpand        xmm6, xmm3, [rip + .Licelake_gls254_swift_decode_c11]
    vpxorq       xmm31, xmm3, xmm31
    vpxorq       xmm28, xmm28, xmm5
    vpternlogq   xmm6, xmm22, xmm29, 150
    vpunpcklqdq  xmm22, xmm23, xmm31
    vpclmulqdq   ymm29, ymm2, ymm25, 17                     // 9
    vpaddq       xmm28, xmm28, xmm28
    vpternlogq   xmm28, xmm6, xmm22, 150
    vpclmulqdq   ymm22, ymm2, ymm25, 0                      // 9
    vinserti32x4 ymm25, ymm28, xmm28, 1                     // 7
    vpclmulqdq   ymm31, ymm27, ymm25, 16                    // 7
    vpternlogq   ymm1, ymm29, ymm4, 150                     // 9
    vpsrlq       ymm2, ymm29, 63                            // 9
    vpclmulqdq   ymm3, ymm27, ymm25, 1                      // 7
    vpunpckhqdq  ymm4, ymm1, [rip + .Licelake_gls254_swift_decode_c12] // 9
    vpternlogq   ymm22, ymm1, [rip + .Licelake_gls254_swift_decode_c13], 120 // 9
    vpxor        ymm1, ymm1, ymm2                           // 9
    vpclmulqdq   ymm2, ymm27, ymm25, 17                     // 7
    vpxorq       ymm29, ymm29, ymm4                         // 9
    vmovdqu      ymm4, [rip + .Licelake_gls254_swift_decode_c12] // 9
    vpunpcklqdq  ymm1, ymm4, ymm1                           // 9
    vpclmulqdq   ymm25, ymm27, ymm25, 0                     // 7
    vpaddq       ymm27, ymm29, ymm29                        // 9
    vpternlogq   ymm27, ymm22, ymm1, 150                    // 9
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm22, xmm30, xmm28, 16
    // 7: early_a = conj(a)*norm_b
    vpternlogq   ymm31, ymm2, ymm3, 150
    vpsrlq       ymm29, ymm2, 63
    vpunpckhqdq  ymm1, ymm31, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm29, ymm31, ymm29
    vpclmulqdq   xmm3, xmm30, xmm28, 1                      // 10
    vpxor        ymm1, ymm2, ymm1
    vpternlogq   ymm25, ymm31, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm29, ymm4, ymm29
    vpaddq       ymm31, ymm1, ymm1
    vpclmulqdq   xmm1, xmm30, xmm28, 17                     // 10
    vpternlogq   ymm31, ymm25, ymm29, 150
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm25, xmm30, xmm28, 0
    vpternlogq   xmm22, xmm1, xmm3, 150
    vpsrlq       xmm28, xmm1, 63
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm28, xmm22, xmm28
    vpxorq       xmm29, xmm1, xmm29
    vpternlogq   xmm25, xmm22, [rip + .Licelake_gls254_swift_decode_c11], 120
    vpunpcklqdq  xmm22, xmm23, xmm28
    vpaddq       xmm28, xmm29, xmm29
    vpternlogq   xmm28, xmm25, xmm22, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm22, xmm28, xmm28, 17
    vpclmulqdq   xmm25, xmm28, xmm28, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm23, xmm22
    vpternlogq   xmm22, xmm25, xmm29, 150
    vpclmulqdq   xmm25, xmm28, xmm22, 16
    vpclmulqdq   xmm29, xmm28, xmm22, 1
    vpclmulqdq   xmm30, xmm28, xmm22, 17
    vpclmulqdq   xmm22, xmm28, xmm22, 0
    vpternlogq   xmm25, xmm30, xmm29, 150
    vpsrlq       xmm29, xmm30, 63
    vpunpckhqdq  xmm1, xmm25, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm29, xmm25, xmm29
    vpxorq       xmm30, xmm30, xmm1
    vpternlogq   xmm22, xmm25, [rip + .Licelake_gls254_swift_decode_c11], 120
    vpunpcklqdq  xmm25, xmm23, xmm29
    vpaddq       xmm29, xmm30, xmm30
    vpternlogq   xmm29, xmm22, xmm25, 150
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm22, xmm29, xmm29, 17
    // 13: chain, product = chain*power, product*power
    vinserti32x4 ymm25, ymm29, xmm28, 1
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm28, xmm29, xmm29, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm23, xmm22
    vpternlogq   xmm22, xmm28, xmm29, 150
    vpclmulqdq   xmm28, xmm22, xmm22, 17
    // 14: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    mov          r10d, 4
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm28, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm28, xmm28, xmm29
    vpaddq       xmm29, xmm28, xmm28
    vpunpcklqdq  xmm28, xmm23, xmm28
    vpternlogq   xmm28, xmm22, xmm29, 150
    // 13: chain, product = chain*power, product*power
    vinserti32x4 ymm22, ymm28, xmm28, 1
    vpclmulqdq   ymm28, ymm25, ymm22, 16
    vpclmulqdq   ymm29, ymm25, ymm22, 1
    vpclmulqdq   ymm30, ymm25, ymm22, 17
    vpclmulqdq   ymm22, ymm25, ymm22, 0
    vpternlogq   ymm28, ymm30, ymm29, 150
    vpsrlq       ymm25, ymm30, 63
    vpunpckhqdq  ymm29, ymm28, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm25, ymm28, ymm25
    vpxorq       ymm29, ymm30, ymm29
    vpternlogq   ymm22, ymm28, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm25, ymm4, ymm25
    vpaddq       ymm28, ymm29, ymm29
    vpternlogq   ymm28, ymm22, ymm25, 150
    // 15: power = chain^(2^run)
    vpclmulqdq   xmm22, xmm28, xmm28, 17
    vpclmulqdq   xmm25, xmm28, xmm28, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm23, xmm22
    vpternlogq   xmm22, xmm25, xmm29, 150
    vpclmulqdq   xmm25, xmm22, xmm22, 17
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm25, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm25, xmm25, xmm29
    vpaddq       xmm29, xmm25, xmm25
    vpunpcklqdq  xmm25, xmm23, xmm25
    vpternlogq   xmm25, xmm22, xmm29, 150
    vpclmulqdq   xmm22, xmm25, xmm25, 17
    vpclmulqdq   xmm25, xmm25, xmm25, 0
    vpunpckhqdq  xmm29, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm29
    vpaddq       xmm29, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm23, xmm22
    vpternlogq   xmm22, xmm25, xmm29, 150
    vpclmulqdq   xmm25, xmm22, xmm22, 17
    vpclmulqdq   xmm22, xmm22, xmm22, 0
    vpunpckhqdq  xmm29, xmm25, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm25, xmm25, xmm29
    vpaddq       xmm29, xmm25, xmm25
    vpunpcklqdq  xmm25, xmm23, xmm25
    vpternlogq   xmm25, xmm22, xmm29, 150
    // 16: chain, product = chain*power, product*power
    vinserti32x4 ymm22, ymm25, xmm25, 1
    vpclmulqdq   ymm25, ymm28, ymm22, 16
    vpclmulqdq   ymm29, ymm28, ymm22, 1
    vpclmulqdq   ymm30, ymm28, ymm22, 17
    vpclmulqdq   ymm22, ymm28, ymm22, 0
    vpternlogq   ymm25, ymm30, ymm29, 150
    vpsrlq       ymm28, ymm30, 63
    vpunpckhqdq  ymm29, ymm25, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm28, ymm25, ymm28
    vpxorq       ymm29, ymm30, ymm29
    vpternlogq   ymm22, ymm25, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm25, ymm4, ymm28
    vpaddq       ymm28, ymm29, ymm29
    vpternlogq   ymm28, ymm22, ymm25, 150
    vinserti32x4 ymm22, ymm28, xmm28, 1                     // 14
    mov          r11, r10
    vmovdqu64    ymm25, ymm4
    vmovdqu64    ymm29, ymm4
    vmovdqu64    ymm30, ymm4
    vmovdqu      ymm1, ymm4
21:
    // 14: power = chain^(2^run)
    vgf2p8affineqb ymm2, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpsrlq       ymm22, ymm22, 2
    mov          r9, rax
    add          r9, 512
    vpternlogq   ymm25, ymm2, [rax], 120
    vpternlogq   ymm29, ymm2, [rax + 32], 120
    vpternlogq   ymm30, ymm2, [rax + 64], 120
    vpternlogq   ymm1, ymm2, [rax + 96], 120
    vpshufd      ymm3, ymm2, 57
    vpshufd      ymm5, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpternlogq   ymm25, ymm3, [rax + 128], 120
    vpternlogq   ymm29, ymm3, [rax + 160], 120
    vpternlogq   ymm30, ymm3, [rax + 192], 120
    vpternlogq   ymm1, ymm3, [rax + 224], 120
    vpternlogq   ymm25, ymm5, [rax + 256], 120
    vpternlogq   ymm29, ymm5, [rax + 288], 120
    vpternlogq   ymm30, ymm5, [rax + 320], 120
    vpternlogq   ymm1, ymm5, [rax + 352], 120
    vpternlogq   ymm25, ymm2, [rax + 384], 120
    vpternlogq   ymm29, ymm2, [rax + 416], 120
    vpternlogq   ymm30, ymm2, [rax + 448], 120
    vpternlogq   ymm1, ymm2, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          21b
    vpalignr     ymm22, ymm29, ymm29, 1                     // 14
    vpalignr     ymm29, ymm30, ymm30, 2                     // 14
    vpalignr     ymm30, ymm1, ymm1, 3                       // 14
    // 17: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius16_masks]
    // 14: power = chain^(2^run)
    vpxorq       ymm29, ymm29, ymm30
    vpternlogq   ymm29, ymm25, ymm22, 150
    vextracti32x4 xmm22, ymm29, 1
    vpxorq       xmm22, xmm29, xmm22
    // 18: chain, product = chain*power, product*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm25, ymm28, ymm22, 16
    vpclmulqdq   ymm29, ymm28, ymm22, 1
    vpclmulqdq   ymm30, ymm28, ymm22, 17
    vpclmulqdq   ymm22, ymm28, ymm22, 0
    vpternlogq   ymm25, ymm30, ymm29, 150
    vpsrlq       ymm28, ymm30, 63
    vpunpckhqdq  ymm29, ymm25, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm28, ymm25, ymm28
    vpxorq       ymm29, ymm30, ymm29
    vpternlogq   ymm22, ymm25, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm25, ymm4, ymm28
    vpaddq       ymm28, ymm29, ymm29
    vpternlogq   ymm28, ymm22, ymm25, 150
    vinserti32x4 ymm22, ymm28, xmm28, 1                     // 17
    mov          r11, r10
    vmovdqu64    ymm25, ymm4
    vmovdqu64    ymm29, ymm4
    vmovdqu64    ymm30, ymm4
    vmovdqu      ymm1, ymm4
22:
    // 17: power = chain^(2^run)
    vgf2p8affineqb ymm2, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpsrlq       ymm22, ymm22, 2
    mov          r9, rax
    add          r9, 512
    vpternlogq   ymm25, ymm2, [rax], 120
    vpternlogq   ymm29, ymm2, [rax + 32], 120
    vpternlogq   ymm30, ymm2, [rax + 64], 120
    vpternlogq   ymm1, ymm2, [rax + 96], 120
    vpshufd      ymm3, ymm2, 57
    vpshufd      ymm5, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpternlogq   ymm25, ymm3, [rax + 128], 120
    vpternlogq   ymm29, ymm3, [rax + 160], 120
    vpternlogq   ymm30, ymm3, [rax + 192], 120
    vpternlogq   ymm1, ymm3, [rax + 224], 120
    vpternlogq   ymm25, ymm5, [rax + 256], 120
    vpternlogq   ymm29, ymm5, [rax + 288], 120
    vpternlogq   ymm30, ymm5, [rax + 320], 120
    vpternlogq   ymm1, ymm5, [rax + 352], 120
    vpternlogq   ymm25, ymm2, [rax + 384], 120
    vpternlogq   ymm29, ymm2, [rax + 416], 120
    vpternlogq   ymm30, ymm2, [rax + 448], 120
    vpternlogq   ymm1, ymm2, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          22b
    vpalignr     ymm22, ymm29, ymm29, 1                     // 17
    vpalignr     ymm29, ymm30, ymm30, 2                     // 17
    vpalignr     ymm30, ymm1, ymm1, 3                       // 17
    // 19: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius32_masks]
    // 17: power = chain^(2^run)
    vpxorq       ymm29, ymm29, ymm30
    vpternlogq   ymm29, ymm25, ymm22, 150
    vextracti32x4 xmm22, ymm29, 1
    vpxorq       xmm22, xmm29, xmm22
    // 20: chain, product = chain*power, product*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm25, ymm28, ymm22, 16
    vpclmulqdq   ymm29, ymm28, ymm22, 1
    vpclmulqdq   ymm30, ymm28, ymm22, 17
    vpclmulqdq   ymm22, ymm28, ymm22, 0
    vpternlogq   ymm25, ymm30, ymm29, 150
    vpsrlq       ymm28, ymm30, 63
    vpunpckhqdq  ymm29, ymm25, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm28, ymm25, ymm28
    vpxorq       ymm29, ymm30, ymm29
    vpternlogq   ymm22, ymm25, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm25, ymm4, ymm28
    vpaddq       ymm28, ymm29, ymm29
    vpternlogq   ymm28, ymm22, ymm25, 150
    vinserti32x4 ymm22, ymm28, xmm28, 1                     // 19
    mov          r11, r10
    vmovdqu64    ymm25, ymm4
    vmovdqu64    ymm29, ymm4
    vmovdqu64    ymm30, ymm4
    vmovdqu      ymm1, ymm4
23:
    // 19: power = chain^(2^run)
    vgf2p8affineqb ymm2, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpsrlq       ymm22, ymm22, 2
    mov          r9, rax
    add          r9, 512
    vpternlogq   ymm25, ymm2, [rax], 120
    vpternlogq   ymm29, ymm2, [rax + 32], 120
    vpternlogq   ymm30, ymm2, [rax + 64], 120
    vpternlogq   ymm1, ymm2, [rax + 96], 120
    vpshufd      ymm3, ymm2, 57
    vpshufd      ymm5, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpternlogq   ymm25, ymm3, [rax + 128], 120
    vpternlogq   ymm29, ymm3, [rax + 160], 120
    vpternlogq   ymm30, ymm3, [rax + 192], 120
    vpternlogq   ymm1, ymm3, [rax + 224], 120
    vpternlogq   ymm25, ymm5, [rax + 256], 120
    vpternlogq   ymm29, ymm5, [rax + 288], 120
    vpternlogq   ymm30, ymm5, [rax + 320], 120
    vpternlogq   ymm1, ymm5, [rax + 352], 120
    vpternlogq   ymm25, ymm2, [rax + 384], 120
    vpternlogq   ymm29, ymm2, [rax + 416], 120
    vpternlogq   ymm30, ymm2, [rax + 448], 120
    vpternlogq   ymm1, ymm2, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          23b
    vpalignr     ymm22, ymm29, ymm29, 1                     // 19
    vpalignr     ymm29, ymm30, ymm30, 2                     // 19
    vpalignr     ymm30, ymm1, ymm1, 3                       // 19
    // 21: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_masks]
    // 19: power = chain^(2^run)
    vpxorq       ymm29, ymm29, ymm30
    vpternlogq   ymm29, ymm25, ymm22, 150
    vextracti32x4 xmm22, ymm29, 1
    vpxorq       xmm22, xmm29, xmm22
    // 22: chain, product = chain*power, product*power
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vpclmulqdq   ymm25, ymm28, ymm22, 16
    vpclmulqdq   ymm29, ymm28, ymm22, 1
    vpclmulqdq   ymm30, ymm28, ymm22, 17
    vpclmulqdq   ymm22, ymm28, ymm22, 0
    vpternlogq   ymm25, ymm30, ymm29, 150
    vpsrlq       ymm28, ymm30, 63
    vpunpckhqdq  ymm29, ymm25, [rip + .Licelake_gls254_swift_decode_c12]
    vpxorq       ymm28, ymm25, ymm28
    vpxorq       ymm29, ymm30, ymm29
    vpternlogq   ymm22, ymm25, [rip + .Licelake_gls254_swift_decode_c13], 120
    vpunpcklqdq  ymm25, ymm4, ymm28
    vpaddq       ymm28, ymm29, ymm29
    vpternlogq   ymm28, ymm22, ymm25, 150
    vextracti32x4 xmm22, ymm28, 1
    vinserti32x4 ymm25, ymm28, xmm28, 1                     // 21
    mov          r11, r10
    vmovdqu64    ymm28, ymm4
    vmovdqu64    ymm29, ymm4
    vmovdqu64    ymm30, ymm4
    vmovdqu      ymm1, ymm4
24:
    // 21: product*chain^(2^last)
    vgf2p8affineqb ymm2, ymm25, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpsrlq       ymm25, ymm25, 2
    mov          r9, rax
    add          r9, 512
    vpternlogq   ymm28, ymm2, [rax], 120
    vpternlogq   ymm29, ymm2, [rax + 32], 120
    vpternlogq   ymm30, ymm2, [rax + 64], 120
    vpternlogq   ymm1, ymm2, [rax + 96], 120
    vpshufd      ymm3, ymm2, 57
    vpshufd      ymm5, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpternlogq   ymm28, ymm3, [rax + 128], 120
    vpternlogq   ymm29, ymm3, [rax + 160], 120
    vpternlogq   ymm30, ymm3, [rax + 192], 120
    vpternlogq   ymm1, ymm3, [rax + 224], 120
    vpternlogq   ymm28, ymm5, [rax + 256], 120
    vpternlogq   ymm29, ymm5, [rax + 288], 120
    vpternlogq   ymm30, ymm5, [rax + 320], 120
    vpternlogq   ymm1, ymm5, [rax + 352], 120
    vpternlogq   ymm28, ymm2, [rax + 384], 120
    vpternlogq   ymm29, ymm2, [rax + 416], 120
    vpternlogq   ymm30, ymm2, [rax + 448], 120
    vpternlogq   ymm1, ymm2, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          24b
    // 21: product*chain^(2^last)
    vpalignr     ymm25, ymm29, ymm29, 1
    vpalignr     ymm29, ymm30, ymm30, 2
    vpalignr     ymm30, ymm1, ymm1, 3
    vpxorq       ymm29, ymm29, ymm30
    vpternlogq   ymm29, ymm28, ymm25, 150
    vextracti32x4 xmm25, ymm29, 1
    // 23: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vinserti32x4 ymm18, ymm21, xmm18, 1
    vmovdqu64    xmm21, [rip + .Licelake_gls254_swift_decode_c15]
    vinserti32x4 ymm21, ymm21, [rip + .Licelake_gls254_swift_decode_c15], 1
    vpclmulqdq   ymm28, ymm18, ymm21, 16
    vpxorq       xmm25, xmm29, xmm25                        // 21
    vpclmulqdq   ymm29, ymm18, ymm21, 1
    // 21: product*chain^(2^last)
    vpclmulqdq   xmm30, xmm22, xmm25, 16
    vpclmulqdq   xmm1, xmm22, xmm25, 1
    vpclmulqdq   xmm2, xmm22, xmm25, 17
    vpclmulqdq   xmm22, xmm22, xmm25, 0
    vpclmulqdq   ymm25, ymm18, ymm21, 17                    // 23
    vpternlogq   xmm30, xmm2, xmm1, 150
    vpsrlq       xmm1, xmm2, 63
    vpunpckhqdq  xmm3, xmm30, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm1, xmm30, xmm1
    vpclmulqdq   ymm18, ymm18, ymm21, 0                     // 23
    vpxorq       xmm21, xmm2, xmm3
    vpternlogq   xmm22, xmm30, [rip + .Licelake_gls254_swift_decode_c11], 120
    vpunpcklqdq  xmm30, xmm23, xmm1
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   ymm28, ymm25, ymm29, 150                   // 23
    vpsrlq       ymm29, ymm25, 63                           // 23
    vpternlogq   xmm21, xmm22, xmm30, 150
    vpunpckhqdq  ymm22, ymm28, [rip + .Licelake_gls254_swift_decode_c12] // 23
    vpxorq       ymm29, ymm28, ymm29                        // 23
    // 24: over_a = early_a*inverse
    vinserti32x4 ymm21, ymm21, xmm21, 1
    vpxorq       ymm22, ymm25, ymm22                        // 23
    vpunpcklqdq  ymm25, ymm4, ymm29                         // 23
    vpclmulqdq   ymm29, ymm31, ymm21, 16
    vpternlogq   ymm18, ymm28, [rip + .Licelake_gls254_swift_decode_c13], 120 // 23
    vpaddq       ymm22, ymm22, ymm22                        // 23
    vpclmulqdq   ymm28, ymm31, ymm21, 1
    vpternlogq   ymm22, ymm18, ymm25, 150                   // 23
    vpclmulqdq   ymm18, ymm31, ymm21, 17
    vextracti32x4 xmm25, ymm22, 1                           // 23
    vpclmulqdq   ymm30, ymm31, ymm21, 0
    // 25: over_b = early_b*inverse
    vpclmulqdq   ymm31, ymm27, ymm21, 16
    vpternlogq   ymm29, ymm18, ymm28, 150                   // 24
    vpsrlq       ymm28, ymm18, 63                           // 24
    vpxorq       xmm1, xmm22, xmm25                         // 23
    vinserti32x4 ymm22, ymm22, xmm25, 1                     // 23
    vpunpckhqdq  ymm25, ymm29, [rip + .Licelake_gls254_swift_decode_c12] // 24
    vpxorq       ymm28, ymm29, ymm28                        // 24
    vpclmulqdq   ymm2, ymm27, ymm21, 1
    vpxorq       ymm18, ymm18, ymm25                        // 24
    vpternlogq   ymm30, ymm29, [rip + .Licelake_gls254_swift_decode_c13], 120 // 24
    vpunpcklqdq  ymm25, ymm4, ymm28                         // 24
    vinserti32x4 zmm22, zmm22, xmm1, 2                      // 23
    vpaddq       ymm18, ymm18, ymm18                        // 24
    vpclmulqdq   ymm28, ymm27, ymm21, 17
    vpternlogq   ymm18, ymm30, ymm25, 150                   // 24
    // 26: x1 = t*c_over_d
    vpxorq       xmm25, xmm0, xmm16
    vinserti32x4 ymm16, ymm0, xmm16, 1
    vextracti32x4 xmm29, ymm18, 1                           // 24
    vpclmulqdq   ymm21, ymm27, ymm21, 0                     // 25
    vinserti32x4 zmm16, zmm16, xmm25, 2
    vpternlogq   ymm31, ymm28, ymm2, 150                    // 25
    vpsrlq       ymm25, ymm28, 63                           // 25
    // 27: c_over_d = c*over_d
    vpxorq       xmm27, xmm18, xmm29
    vinserti32x4 ymm18, ymm18, xmm29, 1
    vpunpckhqdq  ymm29, ymm31, [rip + .Licelake_gls254_swift_decode_c12] // 25
    vpxorq       ymm25, ymm31, ymm25                        // 25
    vinserti32x4 zmm18, zmm18, xmm27, 2
    vpxorq       ymm27, ymm28, ymm29                        // 25
    vpternlogq   ymm21, ymm31, [rip + .Licelake_gls254_swift_decode_c13], 120 // 25
    vpunpcklqdq  ymm25, ymm4, ymm25                         // 25
    vpclmulqdq   zmm28, zmm20, zmm18, 16
    vpaddq       ymm27, ymm27, ymm27                        // 25
    vpternlogq   ymm27, ymm21, ymm25, 150                   // 25
    vpclmulqdq   zmm21, zmm20, zmm18, 1
    vextracti32x4 xmm25, ymm27, 1                           // 25
    vpclmulqdq   zmm29, zmm20, zmm18, 17
    vpclmulqdq   zmm18, zmm20, zmm18, 0
    vpxorq       xmm20, xmm27, xmm25                        // 23
    vinserti32x4 ymm25, ymm27, xmm25, 1                     // 23
    vinserti32x4 zmm20, zmm25, xmm20, 2                     // 23
    vpternlogq   zmm28, zmm29, zmm21, 150
    vpsrlq       zmm21, zmm29, 63
    vpunpckhqdq  zmm25, zmm28, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm21, zmm28, zmm21
    vpxorq       zmm25, zmm29, zmm25
    vpternlogq   zmm18, zmm28, [rip + .Licelake_gls254_swift_decode_c10], 120
    vpunpcklqdq  zmm21, zmm26, zmm21
    vpaddq       zmm25, zmm25, zmm25
    vpclmulqdq   zmm27, zmm22, zmm20, 16                    // 23
    vpternlogq   zmm25, zmm18, zmm21, 150
    vextracti32x4 xmm18, zmm25, 1
    vextracti32x4 xmm21, zmm25, 2
    vpclmulqdq   zmm28, zmm22, zmm20, 1                     // 23
    vpxorq       xmm18, xmm25, xmm18
    vpclmulqdq   zmm29, zmm22, zmm20, 17                    // 23
    vpxorq       xmm21, xmm25, xmm21
    // 28: x3 = c + c_over_d
    vpxorq       xmm24, xmm24, xmm18
    vpclmulqdq   zmm20, zmm22, zmm20, 0                     // 23
    vpxorq       xmm22, xmm18, xmm21                        // 26
    vinserti32x4 ymm25, ymm18, xmm21, 1                     // 26
    vpxorq       xmm19, xmm19, xmm21
    vinserti32x4 zmm22, zmm25, xmm22, 2                     // 26
    // 23: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpternlogq   zmm27, zmm29, zmm28, 150
    vpsrlq       zmm25, zmm29, 63
    vpunpckhqdq  zmm28, zmm27, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm25, zmm27, zmm25
    vpxorq       zmm28, zmm29, zmm28
    vpternlogq   zmm20, zmm27, [rip + .Licelake_gls254_swift_decode_c10], 120
    vpunpcklqdq  zmm25, zmm26, zmm25
    vpaddq       zmm27, zmm28, zmm28
    vpclmulqdq   zmm28, zmm16, zmm22, 16                    // 26
    vpternlogq   zmm27, zmm20, zmm25, 150
    vextracti32x4 xmm20, zmm27, 1
    vextracti32x4 xmm25, zmm27, 2
    vpclmulqdq   zmm29, zmm16, zmm22, 1                     // 26
    vpxorq       xmm20, xmm27, xmm20
    vpclmulqdq   zmm30, zmm16, zmm22, 17                    // 26
    vpxorq       xmm25, xmm27, xmm25
    vpclmulqdq   zmm22, zmm16, zmm22, 0                     // 26
    // 29: twin2 = t*twin3
    vpxorq       xmm27, xmm20, xmm25
    vinserti32x4 ymm31, ymm20, xmm25, 1
    vinserti32x4 zmm27, zmm31, xmm27, 2
    // 26: x1 = t*c_over_d
    vpternlogq   zmm28, zmm30, zmm29, 150
    vpsrlq       zmm29, zmm30, 63
    vpunpckhqdq  zmm31, zmm28, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm29, zmm28, zmm29
    vpxorq       zmm30, zmm30, zmm31
    vpternlogq   zmm22, zmm28, [rip + .Licelake_gls254_swift_decode_c10], 120
    vpunpcklqdq  zmm28, zmm26, zmm29
    vpaddq       zmm29, zmm30, zmm30
    vpclmulqdq   zmm30, zmm16, zmm27, 16                    // 29
    vpternlogq   zmm29, zmm22, zmm28, 150
    // 30: lam = QS(both) + both + sgn(twin_x)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    vextracti32x4 xmm22, zmm29, 1                           // 26
    vextracti32x4 xmm28, zmm29, 2                           // 26
    vpclmulqdq   zmm31, zmm16, zmm27, 1                     // 29
    vpxorq       xmm22, xmm29, xmm22                        // 26
    vpclmulqdq   zmm0, zmm16, zmm27, 17                     // 29
    vpxorq       xmm28, xmm29, xmm28                        // 26
    // 31: x = x1 if fits1 else x2 if fits2 else x3
    vpternlogq   xmm18, xmm24, xmm22, 150
    vpclmulqdq   zmm16, zmm16, zmm27, 0                     // 29
    // 32: x2 = x1 + c_over_d
    vpxorq       xmm21, xmm28, xmm21
    // 29: twin2 = t*twin3
    vpternlogq   zmm30, zmm0, zmm31, 150
    vpsrlq       zmm27, zmm0, 63
    vpunpckhqdq  zmm29, zmm30, [rip + .Licelake_gls254_swift_decode_c9]
    vpxorq       zmm27, zmm30, zmm27
    vpxorq       zmm29, zmm0, zmm29
    vpternlogq   zmm16, zmm30, [rip + .Licelake_gls254_swift_decode_c10], 120
    vpunpcklqdq  zmm26, zmm26, zmm27
    vpaddq       zmm27, zmm29, zmm29
    vpternlogq   zmm27, zmm16, zmm26, 150
    vextracti32x4 xmm16, zmm27, 1
    vextracti32x4 xmm26, zmm27, 2
    // 33: twin1 = twin2 + twin3
    vpternlogq   xmm16, xmm20, xmm27, 150
    vpxorq       xmm26, xmm27, xmm26                        // 29
    vpxorq       xmm27, xmm26, xmm25
    // 34: fits2 = Tr(x2 + twin2)
    vpxorq       xmm26, xmm21, xmm26
    // 35: fits1 = Tr(x1 + twin1)
    vpxorq       xmm29, xmm28, xmm27
    vpunpckhqdq  xmm30, xmm26, [rip + .Licelake_gls254_swift_decode_c2] // 34
    vpunpckhqdq  xmm31, xmm29, [rip + .Licelake_gls254_swift_decode_c2]
    vpsrlq       xmm30, xmm30, 63                           // 34
    vpsrlq       xmm31, xmm31, 63
    vpternlogq   xmm26, xmm30, [rip + .Licelake_gls254_swift_decode_c8], 40 // 34
    vpternlogq   xmm29, xmm31, [rip + .Licelake_gls254_swift_decode_c8], 40
    vpslld       xmm26, xmm26, 31                           // 34
    vpslld       xmm29, xmm29, 31
    vpsrad       xmm26, xmm26, 31                           // 34
    vpsrad       xmm29, xmm29, 31
    vpshufd      xmm26, xmm26, 0                            // 34
    vpshufd      xmm29, xmm29, 0
    vpternlogq   xmm24, xmm26, xmm18, 120                   // 31
    vpternlogq   xmm19, xmm26, xmm21, 184                   // 31
    // 36: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm20, xmm26, xmm16, 120
    vpternlogq   xmm25, xmm26, xmm27, 120
    vpternlogq   xmm24, xmm29, xmm22, 184                   // 31
    vpternlogq   xmm19, xmm29, xmm28, 184                   // 31
    vpternlogq   xmm20, xmm29, xmm16, 184
    vpternlogq   xmm25, xmm29, xmm27, 184
    // 37: both = x + twin_x
    vpxorq       xmm16, xmm24, xmm20
    vpxorq       xmm18, xmm19, xmm25
    // 30: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm21, xmm16, xmm18
    vpclmulqdq   xmm22, xmm21, xmm21, 17
    vpclmulqdq   xmm25, xmm21, xmm21, 0
    vpunpckhqdq  xmm26, xmm22, [rip + .Licelake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm22, xmm26
    vpaddq       xmm26, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm23, xmm22
    vpternlogq   xmm22, xmm25, xmm26, 150
    vpxorq       xmm22, xmm22, xmm16
    vinserti32x4 ymm22, ymm22, xmm22, 1
    vmovdqu64    ymm25, ymm4
    vmovdqu64    ymm26, ymm4
    vmovdqu64    ymm27, ymm4
25:
    // 30: lam = QS(both) + both + sgn(twin_x)
    vgf2p8affineqb ymm28, ymm22, [rip + .Licelake_gls254_swift_decode_c14], 0
    vpsrlq       ymm22, ymm22, 2
    mov          r11, rax
    add          r11, 512
    vpternlogq   ymm25, ymm28, [rax], 120
    vpternlogq   ymm26, ymm28, [rax + 32], 120
    vpternlogq   ymm27, ymm28, [rax + 64], 120
    vpternlogq   ymm4, ymm28, [rax + 96], 120
    vpshufd      ymm29, ymm28, 57
    vpshufd      ymm30, ymm28, 78
    vpshufd      ymm28, ymm28, 147
    vpternlogq   ymm25, ymm29, [rax + 128], 120
    vpternlogq   ymm26, ymm29, [rax + 160], 120
    vpternlogq   ymm27, ymm29, [rax + 192], 120
    vpternlogq   ymm4, ymm29, [rax + 224], 120
    vpternlogq   ymm25, ymm30, [rax + 256], 120
    vpternlogq   ymm26, ymm30, [rax + 288], 120
    vpternlogq   ymm27, ymm30, [rax + 320], 120
    vpternlogq   ymm4, ymm30, [rax + 352], 120
    vpternlogq   ymm25, ymm28, [rax + 384], 120
    vpternlogq   ymm26, ymm28, [rax + 416], 120
    vpternlogq   ymm27, ymm28, [rax + 448], 120
    vpternlogq   ymm4, ymm28, [rax + 480], 120
    mov          rax, r11
    dec          r10
    jnz          25b
    // 30: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm22, ymm26, ymm26, 1
    vpalignr     ymm26, ymm27, ymm27, 2
    vpalignr     ymm27, ymm4, ymm4, 3
    vpunpckhqdq  xmm28, xmm18, [rip + .Licelake_gls254_swift_decode_c2]
    vpunpckhqdq  xmm29, xmm20, [rip + .Licelake_gls254_swift_decode_c2]
    // 38: Tr(point.x)
    vpunpckhqdq  xmm30, xmm19, [rip + .Licelake_gls254_swift_decode_c2]
    // 39: a mask: whether sgn is 1
    vpunpckhqdq  xmm31, xmm17, [rip + .Licelake_gls254_swift_decode_c2]
    vpsrlq       xmm28, xmm28, 63                           // 30
    vpsrlq       xmm29, xmm29, 63                           // 30
    vpsrlq       xmm30, xmm30, 63                           // 38
    vpxorq       ymm26, ymm26, ymm27                        // 30
    vpternlogq   xmm28, xmm18, [rip + .Licelake_gls254_swift_decode_c8], 40 // 30
    vpternlogq   xmm20, xmm29, [rip + .Licelake_gls254_swift_decode_c8], 40 // 30
    vpternlogq   xmm30, xmm19, [rip + .Licelake_gls254_swift_decode_c8], 40 // 38
    vpternlogq   ymm26, ymm25, ymm22, 150                   // 30
    vpsrlq       xmm22, xmm31, 63
    vpslld       xmm25, xmm30, 31                           // 38
    vextracti32x4 xmm27, ymm26, 1                           // 30
    vpternlogq   xmm17, xmm22, [rip + .Licelake_gls254_swift_decode_c8], 40
    vpsrad       xmm22, xmm25, 31                           // 38
    vpslld       xmm17, xmm17, 31
    vpshufd      xmm22, xmm22, 0                            // 38
    vpsrad       xmm17, xmm17, 31
    vpxorq       xmm22, xmm22, [rip + .Licelake_gls254_swift_decode_c16] // 30
    vpxorq       xmm25, xmm26, xmm27                        // 30
    vpshufd      xmm17, xmm17, 0
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm24, xmm22, xmm16, 120
    vpternlogq   xmm21, xmm25, xmm28, 150                   // 30
    vpclmulqdq   xmm26, xmm25, xmm25, 17                    // 30
    vpternlogq   xmm16, xmm25, xmm20, 150                   // 30
    vpternlogq   xmm19, xmm22, xmm18, 120
    // 41: point.x = reduced(x)
    vpsrad       xmm20, xmm24, 31
    vpclmulqdq   xmm25, xmm25, xmm25, 0                     // 30
    vpternlogq   xmm16, xmm22, [rip + .Licelake_gls254_swift_decode_c8], 120 // 40
    vpshufd      xmm20, xmm20, 255
    vpsrad       xmm22, xmm19, 31
    // 42: add a constant where the mask is set
    vpternlogq   xmm16, xmm17, [rip + .Licelake_gls254_swift_decode_c8], 120
    vpternlogq   xmm24, xmm20, [rip + .Licelake_gls254_swift_decode_c17], 120 // 41
    vpshufd      xmm17, xmm22, 255                          // 41
    vpunpckhqdq  xmm20, xmm26, [rip + .Licelake_gls254_swift_decode_c2] // 30
    // 43: point.lam = reduced(lam)
    vpsrad       xmm22, xmm16, 31
    vpternlogq   xmm19, xmm17, [rip + .Licelake_gls254_swift_decode_c17], 120 // 41
    // 44: store r
    vmovdqu64    [rdi], xmm24
    vpxorq       xmm17, xmm26, xmm20                        // 30
    vpshufd      xmm20, xmm22, 255                          // 43
    vmovdqu64    [rdi + 16], xmm19
    vpaddq       xmm19, xmm17, xmm17                        // 30
    vpunpcklqdq  xmm17, xmm23, xmm17                        // 30
    vpternlogq   xmm16, xmm20, [rip + .Licelake_gls254_swift_decode_c17], 120 // 43
    vpternlogq   xmm17, xmm25, xmm19, 150                   // 30
    vmovdqu64    [rdi + 32], xmm16
    vpternlogq   xmm18, xmm21, xmm17, 150                   // 30
    vpsrad       xmm16, xmm18, 31                           // 43
    vpshufd      xmm16, xmm16, 255                          // 43
    vpternlogq   xmm18, xmm16, [rip + .Licelake_gls254_swift_decode_c17], 120 // 43
    vmovdqu64    [rdi + 48], xmm18
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    add          rsp, 24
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
    .balign 64
.Licelake_gls254_swift_decode_c10:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_swift_decode_c12:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_swift_decode_c13:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_swift_decode_c14:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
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
.Licelake_gls254_swift_decode_c11:
    .quad 0x0000000000000000, 0xffffffffffffffff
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
