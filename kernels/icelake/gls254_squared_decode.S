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
// Cost     1298 instructions (174 vpclmulqdq) with loops counted once, 26 vector registers, 8
//          bytes of stack, 10784 bytes of constants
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
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 64
    .seh_stackalloc 64
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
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
    vpclmulqdq   xmm28, xmm19, xmm19, 17
    vpclmulqdq   xmm19, xmm19, xmm19, 0
    vpclmulqdq   xmm29, xmm18, xmm21, 16                    // 6
    vpxorq       xmm26, xmm26, xmm28
    vpternlogq   xmm17, xmm26, xmm23, 150
    vpsrlq       xmm23, xmm26, 63
    vpclmulqdq   xmm28, xmm18, xmm21, 1                     // 6
    vpunpckhqdq  xmm30, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpandq       xmm31, xmm17, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       xmm17, xmm17, xmm23
    vpxorq       xmm23, xmm26, xmm30
    vpternlogq   xmm31, xmm27, xmm19, 150
    vmovdqu64    xmm19, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpclmulqdq   xmm26, xmm18, xmm21, 17                    // 6
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm23, xmm31, xmm17, 150
    vpclmulqdq   xmm17, xmm18, xmm21, 0                     // 6
    vinserti32x4 ymm27, ymm23, xmm23, 1                     // 8
    vpclmulqdq   xmm30, xmm22, xmm22, 17                    // 6
    vpclmulqdq   xmm22, xmm22, xmm22, 0                     // 6
    vpclmulqdq   ymm31, ymm25, ymm27, 16                    // 8
    vpxorq       xmm26, xmm26, xmm30                        // 6
    vpternlogq   xmm29, xmm26, xmm28, 150                   // 6
    vpsrlq       xmm28, xmm26, 63                           // 6
    vpclmulqdq   ymm30, ymm25, ymm27, 1                     // 8
    // 6: norm_b = norm(b)
    vpunpckhqdq  xmm0, xmm29, [rip + .Licelake_gls254_squared_decode_c6]
    vpandq       xmm1, xmm29, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       xmm28, xmm29, xmm28
    vpxorq       xmm26, xmm26, xmm0
    vpternlogq   xmm1, xmm17, xmm22, 150
    vpunpcklqdq  xmm17, xmm19, xmm28
    vpclmulqdq   ymm22, ymm25, ymm27, 17                    // 8
    vpaddq       xmm26, xmm26, xmm26
    vpternlogq   xmm26, xmm1, xmm17, 150
    vpclmulqdq   ymm17, ymm25, ymm27, 0                     // 8
    vinserti32x4 ymm25, ymm26, xmm26, 1                     // 7
    vpclmulqdq   ymm27, ymm24, ymm25, 16                    // 7
    vpternlogq   ymm31, ymm22, ymm30, 150                   // 8
    vpsrlq       ymm28, ymm22, 63                           // 8
    vpclmulqdq   ymm29, ymm24, ymm25, 1                     // 7
    vpunpckhqdq  ymm30, ymm31, [rip + .Licelake_gls254_squared_decode_c8] // 8
    vpternlogq   ymm17, ymm31, [rip + .Licelake_gls254_squared_decode_c9], 120 // 8
    vpxorq       ymm28, ymm31, ymm28                        // 8
    vpclmulqdq   ymm31, ymm24, ymm25, 17                    // 7
    vpxorq       ymm22, ymm22, ymm30                        // 8
    vmovdqu64    ymm30, [rip + .Licelake_gls254_squared_decode_c8] // 8
    vpunpcklqdq  ymm28, ymm30, ymm28                        // 8
    vpclmulqdq   ymm24, ymm24, ymm25, 0                     // 7
    vpaddq       ymm22, ymm22, ymm22                        // 8
    vpternlogq   ymm22, ymm17, ymm28, 150                   // 8
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm17, xmm23, xmm26, 16
    // 7: early_a = conj(a)*norm_b
    vpternlogq   ymm27, ymm31, ymm29, 150
    vpsrlq       ymm25, ymm31, 63
    vpunpckhqdq  ymm28, ymm27, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm25, ymm27, ymm25
    vpclmulqdq   xmm29, xmm23, xmm26, 1                     // 9
    vpxorq       ymm28, ymm31, ymm28
    vpternlogq   ymm24, ymm27, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm25, ymm30, ymm25
    vpaddq       ymm27, ymm28, ymm28
    vpclmulqdq   xmm28, xmm23, xmm26, 17                    // 9
    vpternlogq   ymm27, ymm24, ymm25, 150
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm23, xmm23, xmm26, 0
    vpternlogq   xmm17, xmm28, xmm29, 150
    vpsrlq       xmm24, xmm28, 63
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm17, xmm24
    vpxorq       xmm25, xmm28, xmm25
    vpternlogq   xmm23, xmm17, [rip + .Licelake_gls254_squared_decode_c7], 120
    vpunpcklqdq  xmm17, xmm19, xmm24
    vpaddq       xmm24, xmm25, xmm25
    vpternlogq   xmm24, xmm23, xmm17, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm17, xmm24, xmm24, 17
    vpclmulqdq   xmm23, xmm24, xmm24, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm23, xmm25, 150
    vpclmulqdq   xmm23, xmm24, xmm17, 16
    vpclmulqdq   xmm25, xmm24, xmm17, 1
    vpclmulqdq   xmm26, xmm24, xmm17, 17
    vpclmulqdq   xmm17, xmm24, xmm17, 0
    vpternlogq   xmm23, xmm26, xmm25, 150
    vpsrlq       xmm25, xmm26, 63
    vpunpckhqdq  xmm28, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm25, xmm23, xmm25
    vpxorq       xmm26, xmm26, xmm28
    vpternlogq   xmm17, xmm23, [rip + .Licelake_gls254_squared_decode_c7], 120
    vpunpcklqdq  xmm23, xmm19, xmm25
    vpaddq       xmm25, xmm26, xmm26
    vpternlogq   xmm25, xmm17, xmm23, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm17, xmm25, xmm25, 17
    // 12: chain, product = chain*power, product*power
    vinserti32x4 ymm23, ymm25, xmm24, 1
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm24, xmm25, xmm25, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm24, xmm25, 150
    vpclmulqdq   xmm24, xmm17, xmm17, 17
    // 13: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    mov          r10d, 4
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm24, xmm24, xmm25
    vpaddq       xmm25, xmm24, xmm24
    vpunpcklqdq  xmm24, xmm19, xmm24
    vpternlogq   xmm24, xmm17, xmm25, 150
    // 12: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm24, xmm24, 1
    vpclmulqdq   ymm24, ymm23, ymm17, 16
    vpclmulqdq   ymm25, ymm23, ymm17, 1
    vpclmulqdq   ymm26, ymm23, ymm17, 17
    vpclmulqdq   ymm17, ymm23, ymm17, 0
    vpternlogq   ymm24, ymm26, ymm25, 150
    vpsrlq       ymm23, ymm26, 63
    vpunpckhqdq  ymm25, ymm24, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm23, ymm24, ymm23
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm24, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm23, ymm30, ymm23
    vpaddq       ymm24, ymm25, ymm25
    vpternlogq   ymm24, ymm17, ymm23, 150
    // 14: power = chain^(2^run)
    vpclmulqdq   xmm17, xmm24, xmm24, 17
    vpclmulqdq   xmm23, xmm24, xmm24, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm23, xmm25, 150
    vpclmulqdq   xmm23, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm23, xmm23, xmm25
    vpaddq       xmm25, xmm23, xmm23
    vpunpcklqdq  xmm23, xmm19, xmm23
    vpternlogq   xmm23, xmm17, xmm25, 150
    vpclmulqdq   xmm17, xmm23, xmm23, 17
    vpclmulqdq   xmm23, xmm23, xmm23, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm23, xmm25, 150
    vpclmulqdq   xmm23, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm23, xmm23, xmm25
    vpaddq       xmm25, xmm23, xmm23
    vpunpcklqdq  xmm23, xmm19, xmm23
    vpternlogq   xmm23, xmm17, xmm25, 150
    // 15: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm23, xmm23, 1
    vpclmulqdq   ymm23, ymm24, ymm17, 16
    vpclmulqdq   ymm25, ymm24, ymm17, 1
    vpclmulqdq   ymm26, ymm24, ymm17, 17
    vpclmulqdq   ymm17, ymm24, ymm17, 0
    vpternlogq   ymm23, ymm26, ymm25, 150
    vpsrlq       ymm24, ymm26, 63
    vpunpckhqdq  ymm25, ymm23, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm24, ymm23, ymm24
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm23, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm23, ymm30, ymm24
    vpaddq       ymm24, ymm25, ymm25
    vpternlogq   ymm24, ymm17, ymm23, 150
    vinserti32x4 ymm17, ymm24, xmm24, 1                     // 13
    mov          r11, r10
    mov          r9, rax
    vmovdqu64    ymm23, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm28, ymm30
21:
    // 13: power = chain^(2^run)
    vgf2p8affineqb ymm29, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          r8, r9
    add          r8, 512
    vpternlogq   ymm23, ymm29, [r9], 120
    vpternlogq   ymm25, ymm29, [r9 + 32], 120
    vpternlogq   ymm26, ymm29, [r9 + 64], 120
    vpternlogq   ymm28, ymm29, [r9 + 96], 120
    vpshufd      ymm31, ymm29, 57
    vpshufd      ymm0, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpternlogq   ymm23, ymm31, [r9 + 128], 120
    vpternlogq   ymm25, ymm31, [r9 + 160], 120
    vpternlogq   ymm26, ymm31, [r9 + 192], 120
    vpternlogq   ymm28, ymm31, [r9 + 224], 120
    vpternlogq   ymm23, ymm0, [r9 + 256], 120
    vpternlogq   ymm25, ymm0, [r9 + 288], 120
    vpternlogq   ymm26, ymm0, [r9 + 320], 120
    vpternlogq   ymm28, ymm0, [r9 + 352], 120
    vpternlogq   ymm23, ymm29, [r9 + 384], 120
    vpternlogq   ymm25, ymm29, [r9 + 416], 120
    vpternlogq   ymm26, ymm29, [r9 + 448], 120
    vpternlogq   ymm28, ymm29, [r9 + 480], 120
    mov          r9, r8
    dec          r11
    jnz          21b
    vpalignr     ymm17, ymm25, ymm25, 1                     // 13
    vpalignr     ymm25, ymm26, ymm26, 2                     // 13
    vpalignr     ymm26, ymm28, ymm28, 3                     // 13
    // 16: power = chain^(2^run)
    lea          r11, [rip + gharial_table_frobenius16_masks]
    // 13: power = chain^(2^run)
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm23, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 17: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm23, ymm24, ymm17, 16
    vpclmulqdq   ymm25, ymm24, ymm17, 1
    vpclmulqdq   ymm26, ymm24, ymm17, 17
    vpclmulqdq   ymm17, ymm24, ymm17, 0
    vpternlogq   ymm23, ymm26, ymm25, 150
    vpsrlq       ymm24, ymm26, 63
    vpunpckhqdq  ymm25, ymm23, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm24, ymm23, ymm24
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm23, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm23, ymm30, ymm24
    vpaddq       ymm24, ymm25, ymm25
    vpternlogq   ymm24, ymm17, ymm23, 150
    vinserti32x4 ymm17, ymm24, xmm24, 1                     // 16
    mov          r9, r10
    mov          r8, r11
    vmovdqu64    ymm23, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm28, ymm30
22:
    // 16: power = chain^(2^run)
    vgf2p8affineqb ymm29, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          rcx, r8
    add          rcx, 512
    vpternlogq   ymm23, ymm29, [r8], 120
    vpternlogq   ymm25, ymm29, [r8 + 32], 120
    vpternlogq   ymm26, ymm29, [r8 + 64], 120
    vpternlogq   ymm28, ymm29, [r8 + 96], 120
    vpshufd      ymm31, ymm29, 57
    vpshufd      ymm0, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpternlogq   ymm23, ymm31, [r8 + 128], 120
    vpternlogq   ymm25, ymm31, [r8 + 160], 120
    vpternlogq   ymm26, ymm31, [r8 + 192], 120
    vpternlogq   ymm28, ymm31, [r8 + 224], 120
    vpternlogq   ymm23, ymm0, [r8 + 256], 120
    vpternlogq   ymm25, ymm0, [r8 + 288], 120
    vpternlogq   ymm26, ymm0, [r8 + 320], 120
    vpternlogq   ymm28, ymm0, [r8 + 352], 120
    vpternlogq   ymm23, ymm29, [r8 + 384], 120
    vpternlogq   ymm25, ymm29, [r8 + 416], 120
    vpternlogq   ymm26, ymm29, [r8 + 448], 120
    vpternlogq   ymm28, ymm29, [r8 + 480], 120
    mov          r8, rcx
    dec          r9
    jnz          22b
    vpalignr     ymm17, ymm25, ymm25, 1                     // 16
    vpalignr     ymm25, ymm26, ymm26, 2                     // 16
    vpalignr     ymm26, ymm28, ymm28, 3                     // 16
    // 18: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    // 16: power = chain^(2^run)
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm23, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 19: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm23, ymm24, ymm17, 16
    vpclmulqdq   ymm25, ymm24, ymm17, 1
    vpclmulqdq   ymm26, ymm24, ymm17, 17
    vpclmulqdq   ymm17, ymm24, ymm17, 0
    vpternlogq   ymm23, ymm26, ymm25, 150
    vpsrlq       ymm24, ymm26, 63
    vpunpckhqdq  ymm25, ymm23, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm24, ymm23, ymm24
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm23, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm23, ymm30, ymm24
    vpaddq       ymm24, ymm25, ymm25
    vpternlogq   ymm24, ymm17, ymm23, 150
    vinserti32x4 ymm17, ymm24, xmm24, 1                     // 18
    mov          r8, r10
    mov          rcx, r9
    vmovdqu64    ymm23, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm28, ymm30
23:
    // 18: power = chain^(2^run)
    vgf2p8affineqb ymm29, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          rdx, rcx
    add          rdx, 512
    vpternlogq   ymm23, ymm29, [rcx], 120
    vpternlogq   ymm25, ymm29, [rcx + 32], 120
    vpternlogq   ymm26, ymm29, [rcx + 64], 120
    vpternlogq   ymm28, ymm29, [rcx + 96], 120
    vpshufd      ymm31, ymm29, 57
    vpshufd      ymm0, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpternlogq   ymm23, ymm31, [rcx + 128], 120
    vpternlogq   ymm25, ymm31, [rcx + 160], 120
    vpternlogq   ymm26, ymm31, [rcx + 192], 120
    vpternlogq   ymm28, ymm31, [rcx + 224], 120
    vpternlogq   ymm23, ymm0, [rcx + 256], 120
    vpternlogq   ymm25, ymm0, [rcx + 288], 120
    vpternlogq   ymm26, ymm0, [rcx + 320], 120
    vpternlogq   ymm28, ymm0, [rcx + 352], 120
    vpternlogq   ymm23, ymm29, [rcx + 384], 120
    vpternlogq   ymm25, ymm29, [rcx + 416], 120
    vpternlogq   ymm26, ymm29, [rcx + 448], 120
    vpternlogq   ymm28, ymm29, [rcx + 480], 120
    mov          rcx, rdx
    dec          r8
    jnz          23b
    vpalignr     ymm17, ymm25, ymm25, 1                     // 18
    vpalignr     ymm25, ymm26, ymm26, 2                     // 18
    vpalignr     ymm26, ymm28, ymm28, 3                     // 18
    // 20: product*chain^(2^last)
    lea          r8, [rip + gharial_table_frobenius64_masks]
    // 18: power = chain^(2^run)
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm23, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 21: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm23, ymm24, ymm17, 16
    vpclmulqdq   ymm25, ymm24, ymm17, 1
    vpclmulqdq   ymm26, ymm24, ymm17, 17
    vpclmulqdq   ymm17, ymm24, ymm17, 0
    vpternlogq   ymm23, ymm26, ymm25, 150
    vpsrlq       ymm24, ymm26, 63
    vpunpckhqdq  ymm25, ymm23, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm24, ymm23, ymm24
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm23, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm23, ymm30, ymm24
    vpaddq       ymm24, ymm25, ymm25
    vpternlogq   ymm24, ymm17, ymm23, 150
    vextracti32x4 xmm17, ymm24, 1
    vinserti32x4 ymm23, ymm24, xmm24, 1                     // 20
    mov          rcx, r10
    mov          rdx, r8
    vmovdqu64    ymm24, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm28, ymm30
24:
    // 20: product*chain^(2^last)
    vgf2p8affineqb ymm29, ymm23, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm23, ymm23, 2
    mov          rsi, rdx
    add          rsi, 512
    vpternlogq   ymm24, ymm29, [rdx], 120
    vpternlogq   ymm25, ymm29, [rdx + 32], 120
    vpternlogq   ymm26, ymm29, [rdx + 64], 120
    vpternlogq   ymm28, ymm29, [rdx + 96], 120
    vpshufd      ymm31, ymm29, 57
    vpshufd      ymm0, ymm29, 78
    vpshufd      ymm29, ymm29, 147
    vpternlogq   ymm24, ymm31, [rdx + 128], 120
    vpternlogq   ymm25, ymm31, [rdx + 160], 120
    vpternlogq   ymm26, ymm31, [rdx + 192], 120
    vpternlogq   ymm28, ymm31, [rdx + 224], 120
    vpternlogq   ymm24, ymm0, [rdx + 256], 120
    vpternlogq   ymm25, ymm0, [rdx + 288], 120
    vpternlogq   ymm26, ymm0, [rdx + 320], 120
    vpternlogq   ymm28, ymm0, [rdx + 352], 120
    vpternlogq   ymm24, ymm29, [rdx + 384], 120
    vpternlogq   ymm25, ymm29, [rdx + 416], 120
    vpternlogq   ymm26, ymm29, [rdx + 448], 120
    vpternlogq   ymm28, ymm29, [rdx + 480], 120
    mov          rdx, rsi
    dec          rcx
    jnz          24b
    // 20: product*chain^(2^last)
    vpalignr     ymm23, ymm25, ymm25, 1
    vpalignr     ymm25, ymm26, ymm26, 2
    vpalignr     ymm26, ymm28, ymm28, 3
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm24, ymm23, 150
    vextracti32x4 xmm23, ymm25, 1
    vpxorq       xmm23, xmm25, xmm23
    vpclmulqdq   xmm24, xmm17, xmm23, 16
    vpclmulqdq   xmm25, xmm17, xmm23, 1
    vpclmulqdq   xmm26, xmm17, xmm23, 17
    vpclmulqdq   xmm17, xmm17, xmm23, 0
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm23, [rip + .Licelake_gls254_squared_decode_c16]
    vpxorq       xmm23, xmm23, [rip + .Licelake_gls254_squared_decode_c17]
    vpternlogq   xmm24, xmm26, xmm25, 150                   // 20
    vpsrlq       xmm25, xmm26, 63                           // 20
    vinserti32x4 ymm16, ymm16, xmm20, 1
    // 20: product*chain^(2^last)
    vpunpckhqdq  xmm28, xmm24, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm25, xmm24, xmm25
    vpxorq       xmm26, xmm26, xmm28
    vpternlogq   xmm17, xmm24, [rip + .Licelake_gls254_squared_decode_c7], 120
    vpunpcklqdq  xmm24, xmm19, xmm25
    vpaddq       xmm25, xmm26, xmm26
    vpternlogq   xmm25, xmm17, xmm24, 150
    // 23: over_a = early_a*inverse
    vinserti32x4 ymm17, ymm25, xmm25, 1
    vpclmulqdq   ymm24, ymm27, ymm17, 16
    vpclmulqdq   ymm25, ymm27, ymm17, 1
    vpclmulqdq   ymm26, ymm27, ymm17, 17
    vpclmulqdq   ymm27, ymm27, ymm17, 0
    // 24: over_b = early_b*inverse
    vpclmulqdq   ymm28, ymm22, ymm17, 16
    vpternlogq   ymm24, ymm26, ymm25, 150                   // 23
    vpsrlq       ymm25, ymm26, 63                           // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm29, [rip + .Licelake_gls254_squared_decode_c19]
    vpxorq       xmm29, xmm29, [rip + .Licelake_gls254_squared_decode_c20]
    vpunpckhqdq  ymm31, ymm24, [rip + .Licelake_gls254_squared_decode_c8] // 23
    vpxorq       ymm25, ymm24, ymm25                        // 23
    vpclmulqdq   ymm0, ymm22, ymm17, 1                      // 24
    // 23: over_a = early_a*inverse
    vpxorq       ymm26, ymm26, ymm31
    vpternlogq   ymm27, ymm24, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm24, ymm30, ymm25
    vpaddq       ymm25, ymm26, ymm26
    vpclmulqdq   ymm26, ymm22, ymm17, 17                    // 24
    vpternlogq   ymm25, ymm27, ymm24, 150
    vextracti32x4 xmm24, ymm25, 1
    vpclmulqdq   ymm17, ymm22, ymm17, 0                     // 24
    vpternlogq   ymm28, ymm26, ymm0, 150                    // 24
    vpsrlq       ymm22, ymm26, 63                           // 24
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm27, xmm24, [rip + .Licelake_gls254_squared_decode_c12]
    vpandq       xmm24, xmm24, [rip + .Licelake_gls254_squared_decode_c14]
    vpunpckhqdq  ymm31, ymm28, [rip + .Licelake_gls254_squared_decode_c8] // 24
    vpxorq       ymm22, ymm28, ymm22                        // 24
    vpternlogq   xmm27, xmm20, [rip + .Licelake_gls254_squared_decode_c11], 120
    vpternlogq   xmm24, xmm20, [rip + .Licelake_gls254_squared_decode_c13], 120
    vpxorq       ymm20, ymm26, ymm31                        // 24
    vpternlogq   ymm17, ymm28, [rip + .Licelake_gls254_squared_decode_c9], 120 // 24
    vpunpcklqdq  ymm22, ymm30, ymm22                        // 24
    vpxorq       xmm26, xmm27, [rip + .Licelake_gls254_squared_decode_c5]
    vpaddq       ymm20, ymm20, ymm20                        // 24
    vpxorq       xmm24, xmm24, [rip + .Licelake_gls254_squared_decode_c5]
    vpternlogq   ymm20, ymm17, ymm22, 150                   // 24
    vpunpckldq   xmm17, xmm26, xmm24
    vpunpckhdq   xmm22, xmm26, xmm24
    vextracti32x4 xmm24, ymm20, 1                           // 24
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          rcx, [rip + gharial_table_quartic_root_masks]
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxorq       xmm17, xmm17, xmm22
    vpunpcklqdq  xmm22, xmm17, xmm17
    vpunpckhqdq  xmm17, xmm17, xmm17
    vpxorq       xmm17, xmm22, xmm17
    vpslld       xmm22, xmm17, 16
    vpxorq       xmm17, xmm17, xmm22
    vpslld       xmm22, xmm17, 8
    vpxorq       xmm17, xmm17, xmm22
    vpslld       xmm22, xmm17, 4
    vpxorq       xmm17, xmm17, xmm22
    vpslld       xmm22, xmm17, 2
    vpxorq       xmm17, xmm17, xmm22
    vpaddd       xmm22, xmm17, xmm17
    vpxorq       xmm17, xmm17, xmm22
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm22, xmm17, 0
    vpshufd      xmm17, xmm17, 85
    vmovdqu64    xmm26, xmm17                               // 22
    vpternlogq   xmm26, xmm23, [rip + .Licelake_gls254_squared_decode_c16], 106 // 22
    vpternlogq   xmm17, xmm29, [rip + .Licelake_gls254_squared_decode_c19], 106 // 25
    vpternlogq   xmm26, xmm22, [rip + .Licelake_gls254_squared_decode_c15], 226 // 22
    vpternlogq   xmm22, xmm17, [rip + .Licelake_gls254_squared_decode_c18], 202 // 25
    vinserti32x4 ymm17, ymm26, xmm26, 1                     // 22
    vinserti32x4 ymm22, ymm22, xmm22, 1                     // 25
    // 22: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm26, ymm16, ymm17, 16
    vpclmulqdq   ymm27, ymm16, ymm17, 1
    vpclmulqdq   ymm28, ymm16, ymm17, 17
    vpclmulqdq   ymm16, ymm16, ymm17, 0
    vpclmulqdq   ymm17, ymm25, ymm22, 16                    // 25
    vpternlogq   ymm26, ymm28, ymm27, 150
    vpsrlq       ymm27, ymm28, 63
    vpunpckhqdq  ymm31, ymm26, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm27, ymm26, ymm27
    vpclmulqdq   ymm0, ymm25, ymm22, 1                      // 25
    vpxorq       ymm28, ymm28, ymm31
    vpternlogq   ymm16, ymm26, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm26, ymm30, ymm27
    vpaddq       ymm27, ymm28, ymm28
    vpclmulqdq   ymm28, ymm25, ymm22, 17                    // 25
    vpternlogq   ymm27, ymm16, ymm26, 150
    vextracti32x4 xmm16, ymm27, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm22, ymm25, ymm22, 0
    vpternlogq   ymm17, ymm28, ymm0, 150
    vpsrlq       ymm25, ymm28, 63
    vpunpckhqdq  ymm26, ymm17, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm25, ymm17, ymm25
    vpxorq       ymm26, ymm28, ymm26
    vpternlogq   ymm22, ymm17, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm17, ymm30, ymm25
    vpaddq       ymm25, ymm26, ymm26
    vpternlogq   ymm25, ymm22, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    // 28: both = x + twin_x
    vpxorq       xmm22, xmm27, xmm25
    vpxorq       xmm17, xmm16, xmm17
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm26, xmm22, xmm17
    vpclmulqdq   xmm28, xmm26, xmm26, 17
    vpclmulqdq   xmm31, xmm26, xmm26, 0
    vpunpckhqdq  xmm0, xmm28, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm28, xmm28, xmm0
    vpaddq       xmm0, xmm28, xmm28
    vpunpcklqdq  xmm28, xmm19, xmm28
    vpternlogq   xmm28, xmm31, xmm0, 150
    vpxorq       xmm28, xmm28, xmm22
    vinserti32x4 ymm28, ymm28, xmm28, 1
    mov          rdx, r10
    mov          rsi, rcx
    vmovdqu64    ymm31, ymm30
    vmovdqu64    ymm0, ymm30
    vmovdqu64    ymm1, ymm30
    vmovdqu64    ymm2, ymm30
25:
    // 27: lam = QS(both) + both + sgn(twin_x)
    vgf2p8affineqb ymm3, ymm28, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm28, ymm28, 2
    mov          rbx, rsi
    add          rbx, 512
    vpternlogq   ymm31, ymm3, [rsi], 120
    vpternlogq   ymm0, ymm3, [rsi + 32], 120
    vpternlogq   ymm1, ymm3, [rsi + 64], 120
    vpternlogq   ymm2, ymm3, [rsi + 96], 120
    vpshufd      ymm4, ymm3, 57
    vpshufd      ymm5, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpternlogq   ymm31, ymm4, [rsi + 128], 120
    vpternlogq   ymm0, ymm4, [rsi + 160], 120
    vpternlogq   ymm1, ymm4, [rsi + 192], 120
    vpternlogq   ymm2, ymm4, [rsi + 224], 120
    vpternlogq   ymm31, ymm5, [rsi + 256], 120
    vpternlogq   ymm0, ymm5, [rsi + 288], 120
    vpternlogq   ymm1, ymm5, [rsi + 320], 120
    vpternlogq   ymm2, ymm5, [rsi + 352], 120
    vpternlogq   ymm31, ymm3, [rsi + 384], 120
    vpternlogq   ymm0, ymm3, [rsi + 416], 120
    vpternlogq   ymm1, ymm3, [rsi + 448], 120
    vpternlogq   ymm2, ymm3, [rsi + 480], 120
    mov          rsi, rbx
    dec          rdx
    jnz          25b
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm28, ymm0, ymm0, 1
    vpalignr     ymm0, ymm1, ymm1, 2
    vpalignr     ymm1, ymm2, ymm2, 3
    vpunpckhqdq  xmm2, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpckhqdq  xmm3, xmm25, [rip + .Licelake_gls254_squared_decode_c6]
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpandq       xmm4, xmm24, [rip + .Licelake_gls254_squared_decode_c12]
    vpandq       xmm24, xmm24, [rip + .Licelake_gls254_squared_decode_c14]
    vpsrlq       xmm2, xmm2, 63                             // 27
    vpsrlq       xmm3, xmm3, 63                             // 27
    vpternlogq   xmm4, xmm21, [rip + .Licelake_gls254_squared_decode_c11], 120
    vpxor        ymm0, ymm0, ymm1                           // 27
    vpternlogq   xmm2, xmm17, [rip + .Licelake_gls254_squared_decode_c5], 40 // 27
    vpternlogq   xmm25, xmm3, [rip + .Licelake_gls254_squared_decode_c5], 40 // 27
    vpxor        xmm1, xmm4, [rip + .Licelake_gls254_squared_decode_c5]
    vpternlogq   ymm0, ymm31, ymm28, 150                    // 27
    vpternlogq   xmm24, xmm21, [rip + .Licelake_gls254_squared_decode_c13], 120
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vinserti32x4 ymm18, ymm18, xmm21, 1
    vextracti32x4 xmm21, ymm0, 1                            // 27
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxorq       xmm24, xmm24, [rip + .Licelake_gls254_squared_decode_c5]
    vpunpckldq   xmm28, xmm1, xmm24
    vpunpckhdq   xmm24, xmm1, xmm24
    vpxorq       xmm24, xmm28, xmm24
    vpxorq       xmm21, xmm0, xmm21                         // 27
    vpunpcklqdq  xmm28, xmm24, xmm24
    vpunpckhqdq  xmm24, xmm24, xmm24
    vpternlogq   xmm26, xmm21, xmm2, 150                    // 27
    vpclmulqdq   xmm31, xmm21, xmm21, 17                    // 27
    vpternlogq   xmm25, xmm21, xmm22, 150                   // 27
    vpxorq       xmm24, xmm28, xmm24
    vpclmulqdq   xmm21, xmm21, xmm21, 0                     // 27
    vpslld       xmm28, xmm24, 16
    vpxorq       xmm24, xmm24, xmm28
    vpunpckhqdq  xmm28, xmm31, [rip + .Licelake_gls254_squared_decode_c6] // 27
    vpslld       xmm0, xmm24, 8
    vpxorq       xmm28, xmm31, xmm28                        // 27
    vpxorq       xmm24, xmm24, xmm0
    vpaddq       xmm31, xmm28, xmm28                        // 27
    vpunpcklqdq  xmm28, xmm19, xmm28                        // 27
    vpslld       xmm0, xmm24, 4
    vpternlogq   xmm28, xmm21, xmm31, 150                   // 27
    vpxorq       xmm21, xmm24, xmm0
    vpternlogq   xmm26, xmm17, xmm28, 150                   // 27
    vpslld       xmm24, xmm21, 2
    vpxorq       xmm21, xmm21, xmm24
    vpaddd       xmm24, xmm21, xmm21
    vpxorq       xmm21, xmm21, xmm24
    vpsrad       xmm21, xmm21, 31
    vpshufd      xmm24, xmm21, 0
    vpshufd      xmm21, xmm21, 85
    vpternlogq   xmm23, xmm21, [rip + .Licelake_gls254_squared_decode_c16], 106 // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpternlogq   xmm21, xmm29, [rip + .Licelake_gls254_squared_decode_c19], 106
    vpternlogq   xmm23, xmm24, [rip + .Licelake_gls254_squared_decode_c15], 226 // 30
    vpternlogq   xmm24, xmm21, [rip + .Licelake_gls254_squared_decode_c18], 202
    vinserti32x4 ymm21, ymm23, xmm23, 1                     // 30
    vinserti32x4 ymm23, ymm24, xmm24, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm24, ymm18, ymm21, 16
    vpclmulqdq   ymm28, ymm18, ymm21, 1
    vpclmulqdq   ymm29, ymm18, ymm21, 17
    vpclmulqdq   ymm18, ymm18, ymm21, 0
    vpclmulqdq   ymm21, ymm20, ymm23, 16                    // 31
    vpternlogq   ymm24, ymm29, ymm28, 150
    vpsrlq       ymm28, ymm29, 63
    vpunpckhqdq  ymm31, ymm24, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm28, ymm24, ymm28
    vpclmulqdq   ymm0, ymm20, ymm23, 1                      // 31
    vpxorq       ymm29, ymm29, ymm31
    vpternlogq   ymm18, ymm24, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm24, ymm30, ymm28
    vpaddq       ymm28, ymm29, ymm29
    vpclmulqdq   ymm29, ymm20, ymm23, 17                    // 31
    vpternlogq   ymm28, ymm18, ymm24, 150
    vextracti32x4 xmm18, ymm28, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   ymm20, ymm20, ymm23, 0
    vpternlogq   ymm21, ymm29, ymm0, 150
    vpsrlq       ymm23, ymm29, 63
    vpunpckhqdq  ymm24, ymm21, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm23, ymm21, ymm23
    vpxorq       ymm24, ymm29, ymm24
    vpternlogq   ymm20, ymm21, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm21, ymm30, ymm23
    vpaddq       ymm23, ymm24, ymm24
    vpternlogq   ymm23, ymm20, ymm21, 150
    vextracti32x4 xmm20, ymm23, 1
    // 32: both = x + twin_x
    vpxorq       xmm21, xmm28, xmm23
    vpxorq       xmm20, xmm18, xmm20
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm24, xmm21, xmm20
    vpclmulqdq   xmm29, xmm24, xmm24, 17
    vpclmulqdq   xmm31, xmm24, xmm24, 0
    vpunpckhqdq  xmm0, xmm29, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm29, xmm29, xmm0
    vpaddq       xmm0, xmm29, xmm29
    vpunpcklqdq  xmm29, xmm19, xmm29
    vpternlogq   xmm29, xmm31, xmm0, 150
    vpxorq       xmm29, xmm29, xmm21
    vinserti32x4 ymm29, ymm29, xmm29, 1
    mov          rdx, r10
    vmovdqu64    ymm31, ymm30
    vmovdqu64    ymm0, ymm30
    vmovdqu64    ymm1, ymm30
    vmovdqu64    ymm2, ymm30
26:
    // 33: lam = QS(both) + both + sgn(twin_x)
    vgf2p8affineqb ymm3, ymm29, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm29, ymm29, 2
    mov          rsi, rcx
    add          rsi, 512
    vpternlogq   ymm31, ymm3, [rcx], 120
    vpternlogq   ymm0, ymm3, [rcx + 32], 120
    vpternlogq   ymm1, ymm3, [rcx + 64], 120
    vpternlogq   ymm2, ymm3, [rcx + 96], 120
    vpshufd      ymm4, ymm3, 57
    vpshufd      ymm5, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpternlogq   ymm31, ymm4, [rcx + 128], 120
    vpternlogq   ymm0, ymm4, [rcx + 160], 120
    vpternlogq   ymm1, ymm4, [rcx + 192], 120
    vpternlogq   ymm2, ymm4, [rcx + 224], 120
    vpternlogq   ymm31, ymm5, [rcx + 256], 120
    vpternlogq   ymm0, ymm5, [rcx + 288], 120
    vpternlogq   ymm1, ymm5, [rcx + 320], 120
    vpternlogq   ymm2, ymm5, [rcx + 352], 120
    vpternlogq   ymm31, ymm3, [rcx + 384], 120
    vpternlogq   ymm0, ymm3, [rcx + 416], 120
    vpternlogq   ymm1, ymm3, [rcx + 448], 120
    vpternlogq   ymm2, ymm3, [rcx + 480], 120
    mov          rcx, rsi
    dec          rdx
    jnz          26b
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm29, ymm0, ymm0, 1
    vpalignr     ymm0, ymm1, ymm1, 2
    vpalignr     ymm1, ymm2, ymm2, 3
    vpunpckhqdq  xmm2, xmm20, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpckhqdq  xmm3, xmm23, [rip + .Licelake_gls254_squared_decode_c6]
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm4, xmm16, [rip + .Licelake_gls254_squared_decode_c6]
    vpunpckhqdq  xmm5, xmm18, [rip + .Licelake_gls254_squared_decode_c6]
    vpsrlq       xmm2, xmm2, 63                             // 33
    vpsrlq       xmm3, xmm3, 63                             // 33
    vpsrlq       xmm4, xmm4, 63
    vpxor        ymm0, ymm0, ymm1                           // 33
    vpternlogq   xmm2, xmm20, [rip + .Licelake_gls254_squared_decode_c5], 40 // 33
    vpternlogq   xmm23, xmm3, [rip + .Licelake_gls254_squared_decode_c5], 40 // 33
    vpternlogq   xmm4, xmm16, [rip + .Licelake_gls254_squared_decode_c5], 40
    vpternlogq   ymm0, ymm31, ymm29, 150                    // 33
    vpsrlq       xmm29, xmm5, 63
    vpslld       xmm31, xmm4, 31
    vextracti128 xmm1, ymm0, 1                              // 33
    vpternlogq   xmm29, xmm18, [rip + .Licelake_gls254_squared_decode_c5], 40
    // 35: m = q.x*d_lambda
    vpxorq       xmm3, xmm28, xmm18
    vpsrad       xmm31, xmm31, 31                           // 34
    vinserti32x4 ymm4, ymm28, xmm18, 1
    vpslld       xmm29, xmm29, 31                           // 34
    vpshufd      xmm31, xmm31, 0                            // 34
    vinserti32x4 zmm3, zmm4, xmm3, 2
    vpsrad       xmm29, xmm29, 31                           // 34
    vpxor        xmm0, xmm0, xmm1                           // 33
    vpshufd      xmm29, xmm29, 0                            // 34
    vpternlogq   xmm24, xmm0, xmm2, 150                     // 33
    vpclmulqdq   xmm1, xmm0, xmm0, 17                       // 33
    vpternlogq   xmm21, xmm0, xmm23, 150                    // 33
    vpxorq       xmm23, xmm31, xmm29                        // 34
    vpclmulqdq   xmm29, xmm0, xmm0, 0                       // 33
    vpternlogq   xmm27, xmm23, xmm22, 120                   // 34
    vpternlogq   xmm16, xmm23, xmm17, 120                   // 34
    vpternlogq   xmm25, xmm23, [rip + .Licelake_gls254_squared_decode_c5], 120 // 34
    // 36: dx_squared = (p.x + q.x)^2
    vpxorq       xmm17, xmm27, xmm28
    vpxorq       xmm18, xmm16, xmm18
    // 37: d_lambda = p.lam + q.lam
    vpxorq       xmm21, xmm25, xmm21
    // 38: fraction.x = p.x*d_lambda*m
    vpxorq       xmm22, xmm27, xmm16
    vpunpckhqdq  xmm23, xmm1, [rip + .Licelake_gls254_squared_decode_c6] // 33
    vpunpcklqdq  xmm28, xmm17, xmm18                        // 36
    vpunpckhqdq  xmm31, xmm17, xmm18                        // 36
    vinserti32x4 ymm0, ymm27, xmm16, 1
    vpxorq       xmm23, xmm1, xmm23                         // 33
    vpsrlq       xmm1, xmm31, 32                            // 36
    vinserti32x4 zmm22, zmm0, xmm22, 2
    vpaddq       xmm0, xmm23, xmm23                         // 33
    vpunpcklqdq  xmm23, xmm19, xmm23                        // 33
    vpxorq       xmm31, xmm31, xmm1                         // 36
    vpternlogq   xmm23, xmm29, xmm0, 150                    // 33
    vpsllq       xmm29, xmm31, 32                           // 36
    vgf2p8affineqb xmm0, xmm31, [rip + .Licelake_gls254_squared_decode_c3], 0 // 36
    vgf2p8affineqb xmm31, xmm31, [rip + .Licelake_gls254_squared_decode_c4], 0 // 36
    vpternlogq   xmm20, xmm24, xmm23, 150                   // 33
    vpxorq       xmm23, xmm28, xmm29                        // 36
    vpxorq       xmm20, xmm26, xmm20                        // 37
    vgf2p8affineqb xmm24, xmm23, [rip + .Licelake_gls254_squared_decode_c1], 0 // 36
    vgf2p8affineqb xmm23, xmm23, [rip + .Licelake_gls254_squared_decode_c2], 0 // 36
    // 39: denominator = dx_squared*d_lambda
    vpxorq       xmm28, xmm21, xmm20
    vinserti32x4 ymm29, ymm21, xmm20, 1
    vinserti32x4 zmm28, zmm29, xmm28, 2
    vpxorq       xmm24, xmm24, xmm0                         // 36
    vpxorq       xmm23, xmm23, xmm31                        // 36
    vpclmulqdq   zmm29, zmm3, zmm28, 16                     // 35
    vpunpcklbw   xmm31, xmm24, xmm23                        // 36
    vpunpckhbw   xmm23, xmm24, xmm23                        // 36
    vpclmulqdq   zmm24, zmm3, zmm28, 1                      // 35
    vpxorq       xmm31, xmm31, xmm23                        // 36
    vpxorq       xmm0, xmm31, xmm23
    vinserti32x4 ymm1, ymm31, xmm23, 1
    vpclmulqdq   zmm2, zmm3, zmm28, 17                      // 35
    vinserti32x4 zmm0, zmm1, xmm0, 2
    vpclmulqdq   zmm1, zmm0, zmm28, 16
    vpclmulqdq   zmm4, zmm0, zmm28, 1
    vpternlogq   zmm29, zmm2, zmm24, 150                    // 35
    vpsrlq       zmm24, zmm2, 63                            // 35
    vpclmulqdq   zmm5, zmm0, zmm28, 17
    vpunpckhqdq  zmm6, zmm29, [rip + .Licelake_gls254_squared_decode_c21] // 35
    vpxorq       zmm24, zmm29, zmm24                        // 35
    vpclmulqdq   zmm0, zmm0, zmm28, 0
    // 35: m = q.x*d_lambda
    vpxorq       zmm2, zmm2, zmm6
    vmovdqu64    zmm6, [rip + .Licelake_gls254_squared_decode_c21]
    vpunpcklqdq  zmm24, zmm6, zmm24
    vpclmulqdq   zmm3, zmm3, zmm28, 0
    // 39: denominator = dx_squared*d_lambda
    vpternlogq   zmm1, zmm5, zmm4, 150
    vpsrlq       zmm4, zmm5, 63
    vpunpckhqdq  zmm7, zmm1, [rip + .Licelake_gls254_squared_decode_c21]
    vpxorq       zmm4, zmm1, zmm4
    vpxorq       zmm5, zmm5, zmm7
    vpternlogq   zmm0, zmm1, [rip + .Licelake_gls254_squared_decode_c22], 120
    vpunpcklqdq  zmm1, zmm6, zmm4
    vpaddq       zmm4, zmm5, zmm5
    vpternlogq   zmm3, zmm29, [rip + .Licelake_gls254_squared_decode_c22], 120 // 35
    vpternlogq   zmm4, zmm0, zmm1, 150
    vpaddq       zmm29, zmm2, zmm2                          // 35
    vextracti32x4 xmm0, zmm4, 1
    vextracti32x4 xmm1, zmm4, 2
    vpternlogq   zmm29, zmm3, zmm24, 150                    // 35
    vpclmulqdq   zmm24, zmm22, zmm28, 16                    // 38
    vextracti32x4 xmm2, zmm29, 1                            // 35
    vpxor        xmm0, xmm4, xmm0
    vextracti32x4 xmm3, zmm29, 2                            // 35
    vpxor        xmm1, xmm4, xmm1
    vpclmulqdq   zmm4, zmm22, zmm28, 1                      // 38
    // 40: same_x = is_zero(p.x + q.x)
    vpsrad       xmm5, xmm17, 31
    vpsrad       xmm7, xmm18, 31
    vpxorq       xmm2, xmm29, xmm2                          // 35
    // 41: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm8, xmm21, 31
    vpclmulqdq   zmm9, zmm22, zmm28, 17                     // 38
    vpxorq       xmm29, xmm29, xmm3                         // 35
    // 42: fraction.slope = dx_squared + m
    vpxorq       xmm31, xmm31, xmm2
    vpshufd      xmm3, xmm5, 255                            // 40
    vpshufd      xmm5, xmm7, 255                            // 40
    vpclmulqdq   zmm22, zmm22, zmm28, 0                     // 38
    vpxorq       xmm28, xmm2, xmm29                         // 38
    vinserti32x4 ymm2, ymm2, xmm29, 1                       // 38
    vpxorq       xmm23, xmm23, xmm29
    vpternlogq   xmm17, xmm3, [rip + .Licelake_gls254_squared_decode_c23], 120 // 40
    vpternlogq   xmm18, xmm5, [rip + .Licelake_gls254_squared_decode_c23], 120 // 40
    vinserti32x4 zmm28, zmm2, xmm28, 2                      // 38
    vpshufd      xmm29, xmm8, 255                           // 41
    // 38: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm24, zmm9, zmm4, 150
    vpsrlq       zmm2, zmm9, 63
    vpunpckhqdq  zmm3, zmm24, [rip + .Licelake_gls254_squared_decode_c21]
    vpxorq       zmm2, zmm24, zmm2
    vpxorq       zmm3, zmm9, zmm3
    vpternlogq   zmm22, zmm24, [rip + .Licelake_gls254_squared_decode_c22], 120
    vpunpcklqdq  zmm24, zmm6, zmm2
    vpaddq       zmm2, zmm3, zmm3
    vporq        xmm3, xmm17, xmm18                         // 40
    vpternlogq   xmm21, xmm29, [rip + .Licelake_gls254_squared_decode_c23], 120 // 41
    vpternlogq   zmm2, zmm22, zmm24, 150
    vpcmpeqq     xmm3, xmm3, [rip + .Licelake_gls254_squared_decode_c6] // 40
    vpsrad       xmm17, xmm20, 31                           // 41
    vextracti32x4 xmm18, zmm2, 1
    vextracti32x4 xmm22, zmm2, 2
    vpshufd      xmm24, xmm3, 78                            // 40
    vpshufd      xmm17, xmm17, 255                          // 41
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm29, xmm25, xmm26
    vpunpckhqdq  xmm4, xmm25, xmm26
    vpandq       xmm24, xmm3, xmm24                         // 40
    vpternlogq   xmm20, xmm17, [rip + .Licelake_gls254_squared_decode_c23], 120 // 41
    vpsrlq       xmm17, xmm4, 32
    vpxorq       xmm18, xmm2, xmm18                         // 38
    vporq        xmm3, xmm21, xmm20                         // 41
    vpxorq       xmm20, xmm2, xmm22                         // 38
    vpxorq       xmm17, xmm4, xmm17
    vpcmpeqq     xmm2, xmm3, [rip + .Licelake_gls254_squared_decode_c6] // 41
    vpxorq       xmm21, xmm18, xmm20                        // 38
    vinserti32x4 ymm18, ymm18, xmm20, 1                     // 38
    vpsllq       xmm20, xmm17, 32
    vpshufd      xmm22, xmm2, 78                            // 41
    vgf2p8affineqb xmm3, xmm17, [rip + .Licelake_gls254_squared_decode_c3], 0
    vinserti32x4 zmm18, zmm18, xmm21, 2                     // 38
    vpternlogq   xmm2, xmm24, xmm22, 128                    // 41
    vpxorq       xmm20, xmm29, xmm20
    vpclmulqdq   zmm21, zmm18, zmm28, 16                    // 38
    vgf2p8affineqb xmm22, xmm20, [rip + .Licelake_gls254_squared_decode_c1], 0
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c2], 0
    vgf2p8affineqb xmm17, xmm17, [rip + .Licelake_gls254_squared_decode_c4], 0
    // 44: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm24, xmm2, [rip + .Licelake_gls254_squared_decode_c24], 222
    vpclmulqdq   zmm29, zmm18, zmm28, 1                     // 38
    vmovdqu64    xmm4, xmm24
    vpternlogq   xmm4, xmm25, [rip + .Licelake_gls254_squared_decode_c5], 96
    vpandq       xmm24, xmm26, xmm24
    vpclmulqdq   zmm5, zmm18, zmm28, 17                     // 38
    vpxorq       xmm22, xmm22, xmm3                         // 43
    vpxorq       xmm17, xmm20, xmm17                        // 43
    vpclmulqdq   zmm18, zmm18, zmm28, 0                     // 38
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklbw   xmm20, xmm22, xmm17
    vpunpckhbw   xmm17, xmm22, xmm17
    vpternlogq   xmm25, xmm20, xmm17, 150
    vpternlogq   xmm17, xmm26, [rip + .Licelake_gls254_squared_decode_c5], 150
    // 38: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm21, zmm5, zmm29, 150
    vpsrlq       zmm20, zmm5, 63
    vpunpckhqdq  zmm22, zmm21, [rip + .Licelake_gls254_squared_decode_c21]
    vpxorq       zmm20, zmm21, zmm20
    vpxorq       zmm22, zmm5, zmm22
    vpternlogq   zmm18, zmm21, [rip + .Licelake_gls254_squared_decode_c22], 120
    vpunpcklqdq  zmm20, zmm6, zmm20
    vpaddq       zmm21, zmm22, zmm22
    // 45: fraction.denominator = doubled_x if doubling else general.denominator
    vpternlogq   xmm0, xmm2, xmm25, 184
    vpternlogq   xmm1, xmm2, xmm17, 184
    vpternlogq   zmm21, zmm18, zmm20, 150                   // 38
    // 46: fraction.x = doubled_x^2 if doubling else general.x
    vpunpcklqdq  xmm18, xmm25, xmm17
    vpunpckhqdq  xmm20, xmm25, xmm17
    vextracti32x4 xmm22, zmm21, 1                           // 38
    vextracti32x4 xmm26, zmm21, 2                           // 38
    vpsrlq       xmm28, xmm20, 32
    // 47: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpternlogq   xmm25, xmm31, xmm27, 150
    vpternlogq   xmm17, xmm23, xmm16, 150
    // 48: conjugate = conj(a)
    vpxorq       xmm16, xmm0, xmm1
    vpxorq       xmm20, xmm20, xmm28                        // 46
    vpternlogq   xmm31, xmm2, xmm25, 120                    // 47
    vpternlogq   xmm23, xmm2, xmm17, 120                    // 47
    // 49: x = norm(a)
    vpclmulqdq   xmm17, xmm0, xmm1, 16
    vpxorq       xmm22, xmm21, xmm22                        // 38
    vpxorq       xmm21, xmm21, xmm26                        // 38
    vpsllq       xmm25, xmm20, 32                           // 46
    vgf2p8affineqb xmm26, xmm20, [rip + .Licelake_gls254_squared_decode_c3], 0 // 46
    vgf2p8affineqb xmm20, xmm20, [rip + .Licelake_gls254_squared_decode_c4], 0 // 46
    vpclmulqdq   xmm27, xmm0, xmm1, 1
    vpxorq       xmm18, xmm18, xmm25                        // 46
    vgf2p8affineqb xmm25, xmm18, [rip + .Licelake_gls254_squared_decode_c1], 0 // 46
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_squared_decode_c2], 0 // 46
    vpclmulqdq   xmm28, xmm0, xmm1, 17
    vpclmulqdq   xmm29, xmm0, xmm1, 0
    vpxorq       xmm25, xmm25, xmm26                        // 46
    vpxorq       xmm18, xmm18, xmm20                        // 46
    vpclmulqdq   xmm20, xmm16, xmm16, 17
    vpunpcklbw   xmm26, xmm25, xmm18                        // 46
    vpunpckhbw   xmm18, xmm25, xmm18                        // 46
    vpclmulqdq   xmm25, xmm16, xmm16, 0
    vpternlogq   xmm26, xmm22, xmm18, 150                   // 46
    vpternlogq   xmm21, xmm2, xmm18, 184                    // 46
    vpternlogq   xmm22, xmm2, xmm26, 120                    // 46
    vpxorq       xmm18, xmm28, xmm20
    vpternlogq   xmm17, xmm18, xmm27, 150
    vpsrlq       xmm20, xmm18, 63
    vpunpckhqdq  xmm26, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpandq       xmm27, xmm17, [rip + .Licelake_gls254_squared_decode_c7]
    vpxorq       xmm17, xmm17, xmm20
    vpxorq       xmm18, xmm18, xmm26
    vpternlogq   xmm27, xmm29, xmm25, 150
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm27, xmm17, 150
    // 50: chain = x*x^2
    vpclmulqdq   xmm17, xmm18, xmm18, 17
    vpclmulqdq   xmm20, xmm18, xmm18, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm20, xmm25, 150
    vpclmulqdq   xmm20, xmm18, xmm17, 16
    vpclmulqdq   xmm25, xmm18, xmm17, 1
    vpclmulqdq   xmm26, xmm18, xmm17, 17
    vpclmulqdq   xmm17, xmm18, xmm17, 0
    vpternlogq   xmm20, xmm26, xmm25, 150
    vpsrlq       xmm25, xmm26, 63
    vpunpckhqdq  xmm27, xmm20, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm25, xmm20, xmm25
    vpxorq       xmm26, xmm26, xmm27
    vpternlogq   xmm17, xmm20, [rip + .Licelake_gls254_squared_decode_c7], 120
    vpunpcklqdq  xmm20, xmm19, xmm25
    vpaddq       xmm25, xmm26, xmm26
    vpternlogq   xmm25, xmm17, xmm20, 150
    // 51: power = chain^(2^run)
    vpclmulqdq   xmm17, xmm25, xmm25, 17
    // 52: chain, product = chain*power, product*power
    vinserti32x4 ymm18, ymm25, xmm18, 1
    // 51: power = chain^(2^run)
    vpclmulqdq   xmm20, xmm25, xmm25, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm20, xmm25, 150
    vpclmulqdq   xmm20, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm20, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm20, xmm20, xmm25
    vpaddq       xmm25, xmm20, xmm20
    vpunpcklqdq  xmm20, xmm19, xmm20
    vpternlogq   xmm20, xmm17, xmm25, 150
    // 52: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm20, xmm20, 1
    vpclmulqdq   ymm20, ymm18, ymm17, 16
    vpclmulqdq   ymm25, ymm18, ymm17, 1
    vpclmulqdq   ymm26, ymm18, ymm17, 17
    vpclmulqdq   ymm17, ymm18, ymm17, 0
    vpternlogq   ymm20, ymm26, ymm25, 150
    vpsrlq       ymm18, ymm26, 63
    vpunpckhqdq  ymm25, ymm20, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm18, ymm20, ymm18
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm20, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm18, ymm30, ymm18
    vpaddq       ymm20, ymm25, ymm25
    vpternlogq   ymm20, ymm17, ymm18, 150
    // 53: power = chain^(2^run)
    vpclmulqdq   xmm17, xmm20, xmm20, 17
    vpclmulqdq   xmm18, xmm20, xmm20, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm18, xmm25, 150
    vpclmulqdq   xmm18, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm18, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm18, xmm18, xmm25
    vpaddq       xmm25, xmm18, xmm18
    vpunpcklqdq  xmm18, xmm19, xmm18
    vpternlogq   xmm18, xmm17, xmm25, 150
    vpclmulqdq   xmm17, xmm18, xmm18, 17
    vpclmulqdq   xmm18, xmm18, xmm18, 0
    vpunpckhqdq  xmm25, xmm17, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm17, xmm25
    vpaddq       xmm25, xmm17, xmm17
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpternlogq   xmm17, xmm18, xmm25, 150
    vpclmulqdq   xmm18, xmm17, xmm17, 17
    vpclmulqdq   xmm17, xmm17, xmm17, 0
    vpunpckhqdq  xmm25, xmm18, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm18, xmm18, xmm25
    vpaddq       xmm25, xmm18, xmm18
    vpunpcklqdq  xmm18, xmm19, xmm18
    vpternlogq   xmm18, xmm17, xmm25, 150
    // 54: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm18, xmm18, 1
    vpclmulqdq   ymm18, ymm20, ymm17, 16
    vpclmulqdq   ymm25, ymm20, ymm17, 1
    vpclmulqdq   ymm26, ymm20, ymm17, 17
    vpclmulqdq   ymm17, ymm20, ymm17, 0
    vpternlogq   ymm18, ymm26, ymm25, 150
    vpsrlq       ymm20, ymm26, 63
    vpunpckhqdq  ymm25, ymm18, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm20, ymm18, ymm20
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm18, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm18, ymm30, ymm20
    vpaddq       ymm20, ymm25, ymm25
    vpternlogq   ymm20, ymm17, ymm18, 150
    // 55: power = chain^(2^run)
    vinserti32x4 ymm17, ymm20, xmm20, 1
    mov          rcx, r10
    vmovdqu64    ymm18, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm27, ymm30
27:
    // 55: power = chain^(2^run)
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          rdx, rax
    add          rdx, 512
    vpternlogq   ymm18, ymm28, [rax], 120
    vpternlogq   ymm25, ymm28, [rax + 32], 120
    vpternlogq   ymm26, ymm28, [rax + 64], 120
    vpternlogq   ymm27, ymm28, [rax + 96], 120
    vpshufd      ymm29, ymm28, 57
    vpshufd      ymm0, ymm28, 78
    vpshufd      ymm28, ymm28, 147
    vpternlogq   ymm18, ymm29, [rax + 128], 120
    vpternlogq   ymm25, ymm29, [rax + 160], 120
    vpternlogq   ymm26, ymm29, [rax + 192], 120
    vpternlogq   ymm27, ymm29, [rax + 224], 120
    vpternlogq   ymm18, ymm0, [rax + 256], 120
    vpternlogq   ymm25, ymm0, [rax + 288], 120
    vpternlogq   ymm26, ymm0, [rax + 320], 120
    vpternlogq   ymm27, ymm0, [rax + 352], 120
    vpternlogq   ymm18, ymm28, [rax + 384], 120
    vpternlogq   ymm25, ymm28, [rax + 416], 120
    vpternlogq   ymm26, ymm28, [rax + 448], 120
    vpternlogq   ymm27, ymm28, [rax + 480], 120
    mov          rax, rdx
    dec          rcx
    jnz          27b
    // 55: power = chain^(2^run)
    vpalignr     ymm17, ymm25, ymm25, 1
    vpalignr     ymm25, ymm26, ymm26, 2
    vpalignr     ymm26, ymm27, ymm27, 3
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm18, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 56: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm18, ymm20, ymm17, 16
    vpclmulqdq   ymm25, ymm20, ymm17, 1
    vpclmulqdq   ymm26, ymm20, ymm17, 17
    vpclmulqdq   ymm17, ymm20, ymm17, 0
    vpternlogq   ymm18, ymm26, ymm25, 150
    vpsrlq       ymm20, ymm26, 63
    vpunpckhqdq  ymm25, ymm18, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm20, ymm18, ymm20
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm18, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm18, ymm30, ymm20
    vpaddq       ymm20, ymm25, ymm25
    vpternlogq   ymm20, ymm17, ymm18, 150
    // 57: power = chain^(2^run)
    vinserti32x4 ymm17, ymm20, xmm20, 1
    mov          rax, r10
    vmovdqu64    ymm18, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm27, ymm30
28:
    // 57: power = chain^(2^run)
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          rcx, r11
    add          rcx, 512
    vpternlogq   ymm18, ymm28, [r11], 120
    vpternlogq   ymm25, ymm28, [r11 + 32], 120
    vpternlogq   ymm26, ymm28, [r11 + 64], 120
    vpternlogq   ymm27, ymm28, [r11 + 96], 120
    vpshufd      ymm29, ymm28, 57
    vpshufd      ymm0, ymm28, 78
    vpshufd      ymm28, ymm28, 147
    vpternlogq   ymm18, ymm29, [r11 + 128], 120
    vpternlogq   ymm25, ymm29, [r11 + 160], 120
    vpternlogq   ymm26, ymm29, [r11 + 192], 120
    vpternlogq   ymm27, ymm29, [r11 + 224], 120
    vpternlogq   ymm18, ymm0, [r11 + 256], 120
    vpternlogq   ymm25, ymm0, [r11 + 288], 120
    vpternlogq   ymm26, ymm0, [r11 + 320], 120
    vpternlogq   ymm27, ymm0, [r11 + 352], 120
    vpternlogq   ymm18, ymm28, [r11 + 384], 120
    vpternlogq   ymm25, ymm28, [r11 + 416], 120
    vpternlogq   ymm26, ymm28, [r11 + 448], 120
    vpternlogq   ymm27, ymm28, [r11 + 480], 120
    mov          r11, rcx
    dec          rax
    jnz          28b
    // 57: power = chain^(2^run)
    vpalignr     ymm17, ymm25, ymm25, 1
    vpalignr     ymm25, ymm26, ymm26, 2
    vpalignr     ymm26, ymm27, ymm27, 3
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm18, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 58: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm18, ymm20, ymm17, 16
    vpclmulqdq   ymm25, ymm20, ymm17, 1
    vpclmulqdq   ymm26, ymm20, ymm17, 17
    vpclmulqdq   ymm17, ymm20, ymm17, 0
    vpternlogq   ymm18, ymm26, ymm25, 150
    vpsrlq       ymm20, ymm26, 63
    vpunpckhqdq  ymm25, ymm18, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm20, ymm18, ymm20
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm18, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm18, ymm30, ymm20
    vpaddq       ymm20, ymm25, ymm25
    vpternlogq   ymm20, ymm17, ymm18, 150
    // 59: power = chain^(2^run)
    vinserti32x4 ymm17, ymm20, xmm20, 1
    mov          rax, r10
    vmovdqu64    ymm18, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm27, ymm30
29:
    // 59: power = chain^(2^run)
    vgf2p8affineqb ymm28, ymm17, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm17, ymm17, 2
    mov          r11, r9
    add          r11, 512
    vpternlogq   ymm18, ymm28, [r9], 120
    vpternlogq   ymm25, ymm28, [r9 + 32], 120
    vpternlogq   ymm26, ymm28, [r9 + 64], 120
    vpternlogq   ymm27, ymm28, [r9 + 96], 120
    vpshufd      ymm29, ymm28, 57
    vpshufd      ymm0, ymm28, 78
    vpshufd      ymm28, ymm28, 147
    vpternlogq   ymm18, ymm29, [r9 + 128], 120
    vpternlogq   ymm25, ymm29, [r9 + 160], 120
    vpternlogq   ymm26, ymm29, [r9 + 192], 120
    vpternlogq   ymm27, ymm29, [r9 + 224], 120
    vpternlogq   ymm18, ymm0, [r9 + 256], 120
    vpternlogq   ymm25, ymm0, [r9 + 288], 120
    vpternlogq   ymm26, ymm0, [r9 + 320], 120
    vpternlogq   ymm27, ymm0, [r9 + 352], 120
    vpternlogq   ymm18, ymm28, [r9 + 384], 120
    vpternlogq   ymm25, ymm28, [r9 + 416], 120
    vpternlogq   ymm26, ymm28, [r9 + 448], 120
    vpternlogq   ymm27, ymm28, [r9 + 480], 120
    mov          r9, r11
    dec          rax
    jnz          29b
    // 59: power = chain^(2^run)
    vpalignr     ymm17, ymm25, ymm25, 1
    vpalignr     ymm25, ymm26, ymm26, 2
    vpalignr     ymm26, ymm27, ymm27, 3
    vpxorq       ymm25, ymm25, ymm26
    vpternlogq   ymm25, ymm18, ymm17, 150
    vextracti32x4 xmm17, ymm25, 1
    vpxorq       xmm17, xmm25, xmm17
    // 60: chain, product = chain*power, product*power
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpclmulqdq   ymm18, ymm20, ymm17, 16
    vpclmulqdq   ymm25, ymm20, ymm17, 1
    vpclmulqdq   ymm26, ymm20, ymm17, 17
    vpclmulqdq   ymm17, ymm20, ymm17, 0
    vpternlogq   ymm18, ymm26, ymm25, 150
    vpsrlq       ymm20, ymm26, 63
    vpunpckhqdq  ymm25, ymm18, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm20, ymm18, ymm20
    vpxorq       ymm25, ymm26, ymm25
    vpternlogq   ymm17, ymm18, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm18, ymm30, ymm20
    vpaddq       ymm20, ymm25, ymm25
    vpternlogq   ymm20, ymm17, ymm18, 150
    vextracti32x4 xmm17, ymm20, 1
    // 61: product*chain^(2^last)
    vinserti32x4 ymm18, ymm20, xmm20, 1
    vmovdqu64    ymm20, ymm30
    vmovdqu64    ymm25, ymm30
    vmovdqu64    ymm26, ymm30
    vmovdqu64    ymm27, ymm30
30:
    // 61: product*chain^(2^last)
    vgf2p8affineqb ymm28, ymm18, [rip + .Licelake_gls254_squared_decode_c10], 0
    vpsrlq       ymm18, ymm18, 2
    mov          rax, r8
    add          rax, 512
    vpternlogq   ymm20, ymm28, [r8], 120
    vpternlogq   ymm25, ymm28, [r8 + 32], 120
    vpternlogq   ymm26, ymm28, [r8 + 64], 120
    vpternlogq   ymm27, ymm28, [r8 + 96], 120
    vpshufd      ymm29, ymm28, 57
    vpshufd      ymm0, ymm28, 78
    vpshufd      ymm28, ymm28, 147
    vpternlogq   ymm20, ymm29, [r8 + 128], 120
    vpternlogq   ymm25, ymm29, [r8 + 160], 120
    vpternlogq   ymm26, ymm29, [r8 + 192], 120
    vpternlogq   ymm27, ymm29, [r8 + 224], 120
    vpternlogq   ymm20, ymm0, [r8 + 256], 120
    vpternlogq   ymm25, ymm0, [r8 + 288], 120
    vpternlogq   ymm26, ymm0, [r8 + 320], 120
    vpternlogq   ymm27, ymm0, [r8 + 352], 120
    vpternlogq   ymm20, ymm28, [r8 + 384], 120
    vpternlogq   ymm25, ymm28, [r8 + 416], 120
    vpternlogq   ymm26, ymm28, [r8 + 448], 120
    vpternlogq   ymm27, ymm28, [r8 + 480], 120
    mov          r8, rax
    dec          r10
    jnz          30b
    vpalignr     ymm18, ymm25, ymm25, 1                     // 61
    vpalignr     ymm25, ymm26, ymm26, 2                     // 61
    vpalignr     ymm26, ymm27, ymm27, 3                     // 61
    // 62: conjugate*(1/x)
    vinserti32x4 ymm16, ymm16, xmm1, 1
    // 63: point.x = x*inverse
    vpxorq       xmm27, xmm22, xmm21
    vinserti32x4 ymm21, ymm22, xmm21, 1
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm22, xmm31, xmm23
    vpunpckhqdq  xmm23, xmm31, xmm23
    vinserti32x4 zmm21, zmm21, xmm27, 2                     // 63
    vpxorq       ymm25, ymm25, ymm26                        // 61
    vpsrlq       xmm26, xmm23, 32
    vpternlogq   ymm25, ymm20, ymm18, 150                   // 61
    vpxorq       xmm18, xmm23, xmm26
    vextracti32x4 xmm20, ymm25, 1                           // 61
    vpsllq       xmm23, xmm18, 32
    vgf2p8affineqb xmm26, xmm18, [rip + .Licelake_gls254_squared_decode_c3], 0
    vgf2p8affineqb xmm18, xmm18, [rip + .Licelake_gls254_squared_decode_c4], 0
    vpxorq       xmm22, xmm22, xmm23
    vgf2p8affineqb xmm23, xmm22, [rip + .Licelake_gls254_squared_decode_c1], 0
    vgf2p8affineqb xmm22, xmm22, [rip + .Licelake_gls254_squared_decode_c2], 0
    vpxorq       xmm20, xmm25, xmm20                        // 61
    vpclmulqdq   xmm25, xmm17, xmm20, 16                    // 61
    vpxorq       xmm23, xmm23, xmm26
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm22, xmm17, xmm20, 1                     // 61
    vpunpcklbw   xmm26, xmm23, xmm18
    vpunpckhbw   xmm18, xmm23, xmm18
    vpclmulqdq   xmm23, xmm17, xmm20, 17                    // 61
    vpxorq       xmm26, xmm26, xmm18
    vpclmulqdq   xmm17, xmm17, xmm20, 0                     // 61
    vpxorq       xmm20, xmm26, xmm18
    vinserti32x4 ymm18, ymm26, xmm18, 1
    vinserti32x4 zmm18, zmm18, xmm20, 2
    // 61: product*chain^(2^last)
    vpternlogq   xmm25, xmm23, xmm22, 150
    vpsrlq       xmm20, xmm23, 63
    vpunpckhqdq  xmm22, xmm25, [rip + .Licelake_gls254_squared_decode_c6]
    vpxorq       xmm20, xmm25, xmm20
    vpxorq       xmm22, xmm23, xmm22
    vpternlogq   xmm17, xmm25, [rip + .Licelake_gls254_squared_decode_c7], 120
    vpunpcklqdq  xmm19, xmm19, xmm20
    vpaddq       xmm20, xmm22, xmm22
    vpternlogq   xmm20, xmm17, xmm19, 150
    // 62: conjugate*(1/x)
    vinserti32x4 ymm17, ymm20, xmm20, 1
    vpclmulqdq   ymm19, ymm16, ymm17, 16
    vpclmulqdq   ymm20, ymm16, ymm17, 1
    vpclmulqdq   ymm22, ymm16, ymm17, 17
    vpclmulqdq   ymm16, ymm16, ymm17, 0
    vpternlogq   ymm19, ymm22, ymm20, 150
    vpsrlq       ymm17, ymm22, 63
    vpunpckhqdq  ymm20, ymm19, [rip + .Licelake_gls254_squared_decode_c8]
    vpxorq       ymm17, ymm19, ymm17
    vpxorq       ymm20, ymm22, ymm20
    vpternlogq   ymm16, ymm19, [rip + .Licelake_gls254_squared_decode_c9], 120
    vpunpcklqdq  ymm17, ymm30, ymm17
    vpaddq       ymm19, ymm20, ymm20
    vpternlogq   ymm19, ymm16, ymm17, 150
    vextracti32x4 xmm16, ymm19, 1
    // 63: point.x = x*inverse
    vpxorq       xmm17, xmm19, xmm16
    vinserti32x4 ymm16, ymm19, xmm16, 1
    vinserti32x4 zmm16, zmm16, xmm17, 2
    vpclmulqdq   zmm17, zmm21, zmm16, 16
    vpclmulqdq   zmm19, zmm21, zmm16, 1
    vpclmulqdq   zmm20, zmm21, zmm16, 17
    vpclmulqdq   zmm21, zmm21, zmm16, 0
    vpclmulqdq   zmm22, zmm18, zmm16, 16                    // 64
    vpternlogq   zmm17, zmm20, zmm19, 150
    vpsrlq       zmm19, zmm20, 63
    vpunpckhqdq  zmm23, zmm17, [rip + .Licelake_gls254_squared_decode_c21]
    vpxorq       zmm19, zmm17, zmm19
    vpxorq       zmm20, zmm20, zmm23
    vpternlogq   zmm21, zmm17, [rip + .Licelake_gls254_squared_decode_c22], 120
    vpunpcklqdq  zmm17, zmm6, zmm19
    vpaddq       zmm19, zmm20, zmm20
    vpclmulqdq   zmm20, zmm18, zmm16, 1                     // 64
    vpternlogq   zmm19, zmm21, zmm17, 150
    vextracti32x4 xmm17, zmm19, 1
    vextracti32x4 xmm21, zmm19, 2
    vpclmulqdq   zmm23, zmm18, zmm16, 17                    // 64
    vpxorq       xmm17, xmm19, xmm17
    vpclmulqdq   zmm16, zmm18, zmm16, 0                     // 64
    vpxorq       xmm18, xmm19, xmm21
    // 65: point.x = reduced(x)
    vpsrad       xmm19, xmm17, 31
    vpsrad       xmm21, xmm18, 31
    vpshufd      xmm19, xmm19, 255
    // 64: point.lam = slope^2*inverse + offset
    vpternlogq   zmm22, zmm23, zmm20, 150
    vpsrlq       zmm20, zmm23, 63
    vpunpckhqdq  zmm25, zmm22, [rip + .Licelake_gls254_squared_decode_c21]
    vpxorq       zmm20, zmm22, zmm20
    vpxorq       zmm23, zmm23, zmm25
    vpternlogq   zmm16, zmm22, [rip + .Licelake_gls254_squared_decode_c22], 120
    vpunpcklqdq  zmm20, zmm6, zmm20
    vpaddq       zmm22, zmm23, zmm23
    vpternlogq   xmm17, xmm19, [rip + .Licelake_gls254_squared_decode_c23], 120 // 65
    vpshufd      xmm19, xmm21, 255                          // 65
    vpternlogq   zmm22, zmm16, zmm20, 150
    // 66: store r
    vmovdqu64    [rdi], xmm17
    vpternlogq   xmm18, xmm19, [rip + .Licelake_gls254_squared_decode_c23], 120 // 65
    vextracti32x4 xmm16, zmm22, 1                           // 64
    vextracti32x4 xmm17, zmm22, 2                           // 64
    vmovdqu64    [rdi + 16], xmm18
    vpternlogq   xmm4, xmm22, xmm16, 150                    // 64
    vpternlogq   xmm24, xmm22, xmm17, 150                   // 64
    // 67: point.lam = reduced(lam)
    vpsrad       xmm16, xmm4, 31
    vpsrad       xmm17, xmm24, 31
    vpshufd      xmm16, xmm16, 255
    vpshufd      xmm17, xmm17, 255
    vpternlogq   xmm4, xmm16, [rip + .Licelake_gls254_squared_decode_c23], 120
    vpternlogq   xmm24, xmm17, [rip + .Licelake_gls254_squared_decode_c23], 120
    vmovdqu      [rdi + 32], xmm4                           // 66
    vmovdqu64    [rdi + 48], xmm24                          // 66
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    add          rsp, 64
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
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
.Licelake_gls254_squared_decode_c21:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_decode_c22:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_squared_decode_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_squared_decode_c9:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Licelake_gls254_squared_decode_c10:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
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
.Licelake_gls254_squared_decode_c7:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_squared_decode_c16:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Licelake_gls254_squared_decode_c17:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Licelake_gls254_squared_decode_c19:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Licelake_gls254_squared_decode_c20:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Licelake_gls254_squared_decode_c12:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Licelake_gls254_squared_decode_c14:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Licelake_gls254_squared_decode_c11:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Licelake_gls254_squared_decode_c13:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Licelake_gls254_squared_decode_c15:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Licelake_gls254_squared_decode_c18:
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
