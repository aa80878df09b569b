// SPDX-License-Identifier: 0BSD
//
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_squared_decode(gls254_point r, const gls254_chunk v1,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     2204 instructions (262 vpclmulqdq), 32 vector registers, 152 bytes of stack, 10672
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_decode _gharial_cascadelake_gls254_squared_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_decode; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_decode:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 328
    .seh_stackalloc 328
    vmovaps      [rsp + 160], xmm6
    .seh_savexmm xmm6, 160
    vmovaps      [rsp + 176], xmm7
    .seh_savexmm xmm7, 176
    vmovaps      [rsp + 192], xmm8
    .seh_savexmm xmm8, 192
    vmovaps      [rsp + 208], xmm9
    .seh_savexmm xmm9, 208
    vmovaps      [rsp + 224], xmm10
    .seh_savexmm xmm10, 224
    vmovaps      [rsp + 240], xmm11
    .seh_savexmm xmm11, 240
    vmovaps      [rsp + 256], xmm12
    .seh_savexmm xmm12, 256
    vmovaps      [rsp + 272], xmm13
    .seh_savexmm xmm13, 272
    vmovaps      [rsp + 288], xmm14
    .seh_savexmm xmm14, 288
    vmovaps      [rsp + 304], xmm15
    .seh_savexmm xmm15, 304
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm17, [rdx]
    vpandq       xmm1, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c0]
    vmovdqu64    xmm17, [rdx + 16]
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm18, xmm0, xmm16
    vpunpckhqdq  xmm19, xmm0, xmm16
    // 4: w^2 + w + A
    vpunpcklqdq  xmm20, xmm1, xmm17
    vpunpckhqdq  xmm21, xmm1, xmm17
    vpsrlq       xmm22, xmm19, 32                           // 3
    vpsrlq       xmm23, xmm21, 32
    vpxorq       xmm19, xmm19, xmm22                        // 3
    vpxorq       xmm21, xmm21, xmm23
    vpsllq       xmm22, xmm19, 32                           // 3
    vpandq       xmm23, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c1] // 3
    vpsrlq       xmm19, xmm19, 4                            // 3
    vpsllq       xmm24, xmm21, 32
    // 3: w^2 + w + A
    vpxorq       xmm18, xmm18, xmm22
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_squared_decode_c3]
    vpshufb      xmm23, xmm22, xmm23
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpxorq       xmm20, xmm20, xmm24                        // 4
    vpandq       xmm24, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm18, xmm18, 4
    vpshufb      xmm19, xmm22, xmm19
    vpandq       xmm25, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c1] // 4
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_squared_decode_c2]
    vpshufb      xmm24, xmm26, xmm24
    vpsrlq       xmm20, xmm20, 4                            // 4
    vpshufb      xmm18, xmm26, xmm18
    vpshufb      xmm25, xmm26, xmm25                        // 4
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c1] // 4
    vpandq       xmm27, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 4
    vpxorq       xmm23, xmm24, xmm23
    vpshufb      xmm20, xmm26, xmm20                        // 4
    vpxorq       xmm18, xmm18, xmm19
    vpsrlq       xmm19, xmm21, 4                            // 4
    vpshufb      xmm21, xmm22, xmm27                        // 4
    vpunpcklbw   xmm24, xmm23, xmm18
    vpunpckhbw   xmm2, xmm23, xmm18
    vpandq       xmm18, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c1] // 4
    vpternlogq   xmm0, xmm24, xmm2, 150
    vpternlogq   xmm2, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c4], 150
    vpshufb      xmm16, xmm22, xmm18                        // 4
    vpxorq       xmm18, xmm25, xmm21                        // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm3, xmm0, xmm2, 16
    vpxor        xmm4, xmm0, xmm2
    vpclmulqdq   xmm5, xmm0, xmm2, 1
    vpxorq       xmm16, xmm20, xmm16                        // 4
    // 6: early_a = conj(a)*norm_b
    vpblendd     xmm6, xmm4, xmm2, 204
    vshufps      xmm19, xmm4, xmm2, 78
    vpclmulqdq   xmm7, xmm0, xmm2, 17                       // 5
    vpunpcklbw   xmm20, xmm18, xmm16                        // 4
    vpunpckhbw   xmm8, xmm18, xmm16                         // 4
    vpxorq       xmm6, xmm6, xmm19
    vpclmulqdq   xmm9, xmm0, xmm2, 0                        // 5
    vpternlogq   xmm1, xmm20, xmm8, 150                     // 4
    vpternlogq   xmm8, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c4], 150 // 4
    vpclmulqdq   xmm10, xmm4, xmm4, 17                      // 5
    // 7: norm_b = norm(b)
    vpxor        xmm11, xmm1, xmm8
    vpclmulqdq   xmm12, xmm4, xmm4, 0                       // 5
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm13, xmm11, xmm8, 204
    vpclmulqdq   xmm14, xmm1, xmm8, 16                      // 7
    vshufps      xmm16, xmm11, xmm8, 78
    vpclmulqdq   xmm15, xmm1, xmm8, 1                       // 7
    vpxorq       xmm13, xmm13, xmm16
    vpxorq       xmm16, xmm3, xmm5                          // 5
    // 7: norm_b = norm(b)
    vpclmulqdq   xmm3, xmm1, xmm8, 17
    vpclmulqdq   xmm5, xmm1, xmm8, 0
    vmovdqu      [rsp], xmm1                                // spill
    vpclmulqdq   xmm1, xmm11, xmm11, 17
    vpxorq       xmm17, xmm7, xmm10                         // 5
    vpclmulqdq   xmm7, xmm11, xmm11, 0
    vpxorq       xmm18, xmm17, xmm16                        // 5
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5] // 5
    vpxorq       xmm17, xmm17, xmm18                        // 5
    vpxorq       xmm18, xmm14, xmm15
    // 5: norm_a = norm(a)
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm19, xmm9, xmm12, 150
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm3, xmm1                          // 7
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpcklqdq  xmm20, xmm17, xmm20
    vpxorq       xmm21, xmm16, xmm18                        // 7
    vpxorq       xmm1, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c5] // 7
    vpshufd      xmm20, xmm1, 78                            // 8
    vpclmulqdq   xmm3, xmm11, xmm1, 0                       // 8
    vpxorq       xmm16, xmm16, xmm19                        // 7
    vpxorq       xmm9, xmm1, xmm20                          // 8
    vpclmulqdq   xmm10, xmm11, xmm1, 17                     // 8
    vpaddq       xmm19, xmm16, xmm16                        // 7
    vpsrlq       xmm20, xmm16, 63                           // 7
    vpclmulqdq   xmm11, xmm13, xmm9, 0                      // 8
    vpternlogq   xmm19, xmm5, xmm7, 150                     // 7
    vpternlogq   xmm20, xmm18, xmm16, 150                   // 7
    vpclmulqdq   xmm5, xmm8, xmm1, 0                        // 8
    vpunpcklqdq  xmm16, xmm17, xmm20                        // 7
    vpclmulqdq   xmm7, xmm8, xmm1, 17                       // 8
    vpxorq       xmm12, xmm19, xmm16                        // 7
    vpclmulqdq   xmm9, xmm13, xmm9, 1                       // 8
    // 6: early_a = conj(a)*norm_b
    vpshufd      xmm16, xmm12, 78
    vpclmulqdq   xmm13, xmm4, xmm12, 0
    vpxorq       xmm14, xmm12, xmm16
    vpclmulqdq   xmm4, xmm4, xmm12, 17
    vpclmulqdq   xmm15, xmm6, xmm14, 0
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpclmulqdq   xmm8, xmm2, xmm12, 0
    vmovdqu      [rsp + 32], xmm0                           // spill
    vpclmulqdq   xmm0, xmm2, xmm12, 17
    vpunpcklqdq  xmm16, xmm3, xmm5                          // 8
    vpunpckhqdq  xmm18, xmm3, xmm5                          // 8
    vpclmulqdq   xmm3, xmm6, xmm14, 1
    // 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm19, xmm10, xmm7
    vpunpckhqdq  xmm20, xmm10, xmm7
    vpunpcklqdq  xmm21, xmm11, xmm9
    vpunpckhqdq  xmm23, xmm11, xmm9
    vpaddq       xmm20, xmm20, xmm20
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm5, xmm1, xmm12, 16
    vpternlogq   xmm18, xmm23, xmm19, 150                   // 8
    vpxorq       xmm19, xmm21, xmm23                        // 8
    vpclmulqdq   xmm6, xmm1, xmm12, 1
    // 8: early_b = conj(b)*norm_a
    vpaddq       xmm21, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm7, xmm16, xmm21
    vpclmulqdq   xmm9, xmm1, xmm12, 17                      // 9
    vpunpcklqdq  xmm16, xmm13, xmm8                         // 6
    vpunpckhqdq  xmm20, xmm13, xmm8                         // 6
    vpxorq       xmm8, xmm19, xmm18
    vpunpcklqdq  xmm18, xmm4, xmm0                          // 6
    vpunpckhqdq  xmm19, xmm4, xmm0                          // 6
    vpclmulqdq   xmm0, xmm1, xmm12, 0                       // 9
    // 6: early_a = conj(a)*norm_b
    vpunpcklqdq  xmm21, xmm15, xmm3
    vpunpckhqdq  xmm23, xmm15, xmm3
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm20, xmm23, xmm18, 150
    vpxorq       xmm18, xmm21, xmm23
    vpaddq       xmm21, xmm20, xmm20
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm19, xmm20, 63
    vpxorq       xmm1, xmm16, xmm21
    vpxorq       xmm16, xmm5, xmm6                          // 9
    vpxorq       xmm3, xmm18, xmm19
    // 9: inverse = 1/(norm_a*norm_b)
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpunpcklqdq  xmm4, xmm17, xmm20
    vpternlogq   xmm4, xmm0, xmm19, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm0, xmm4, xmm4, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm4, xmm0, 16
    vpclmulqdq   xmm6, xmm4, xmm0, 1
    vpclmulqdq   xmm9, xmm4, xmm0, 17
    vpclmulqdq   xmm0, xmm4, xmm0, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpunpcklqdq  xmm5, xmm17, xmm20
    vpternlogq   xmm5, xmm0, xmm19, 150
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm0, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm0, xmm18, 150
    // 12: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm0, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm11, xmm4, xmm6, 16
    vpclmulqdq   xmm12, xmm4, xmm6, 1
    vpclmulqdq   xmm13, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpxorq       xmm16, xmm0, xmm9
    vpxorq       xmm18, xmm10, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm10, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm0, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm0, xmm5, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 13: power = chain^(2^n)
    vpclmulqdq   xmm5, xmm0, xmm0, 17
    vpaddq       xmm18, xmm16, xmm16                        // 12
    vpsrlq       xmm19, xmm16, 63                           // 12
    vpclmulqdq   xmm6, xmm0, xmm0, 0
    vpternlogq   xmm19, xmm21, xmm16, 150                   // 12
    vpunpcklqdq  xmm9, xmm17, xmm19                         // 12
    vpternlogq   xmm9, xmm4, xmm18, 150                     // 12
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm17, xmm16
    vpternlogq   xmm4, xmm6, xmm18, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm4, xmm18, 150
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm17, xmm16
    vpternlogq   xmm4, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm4, xmm18, 150
    // 14: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm0, xmm5, 16
    vpclmulqdq   xmm6, xmm0, xmm5, 1
    vpclmulqdq   xmm10, xmm0, xmm5, 17
    vpclmulqdq   xmm0, xmm0, xmm5, 0
    vpclmulqdq   xmm11, xmm9, xmm5, 16
    vpclmulqdq   xmm12, xmm9, xmm5, 1
    vpclmulqdq   xmm13, xmm9, xmm5, 17
    vpclmulqdq   xmm5, xmm9, xmm5, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm18, xmm10, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm10, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm4, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm0, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 15: power = chain^(2^n)
    vinserti32x4 ymm18, ymm4, xmm4, 1
    vpaddq       xmm19, xmm16, xmm16                        // 14
    vpsrlq       xmm20, xmm16, 63                           // 14
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 14
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm9, xmm17, xmm20                         // 14
    vpshufd      ymm16, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpternlogq   xmm9, xmm5, xmm19, 150                     // 14
    vpandq       ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 320], 120
    vpshufd      ymm24, ymm0, 147
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 352], 120
    vpshufd      ymm20, ymm6, 57
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm19, ymm6, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm5, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm24, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm0, ymm5, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm24, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm18, ymm21, ymm21, 1
    vpalignr     ymm20, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm19, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    // 16: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm5, xmm4, xmm0, 16
    vpclmulqdq   xmm6, xmm4, xmm0, 1
    vpclmulqdq   xmm10, xmm4, xmm0, 17
    vpclmulqdq   xmm4, xmm4, xmm0, 0
    vpclmulqdq   xmm11, xmm9, xmm0, 16
    vpclmulqdq   xmm12, xmm9, xmm0, 1
    vpclmulqdq   xmm13, xmm9, xmm0, 17
    vpclmulqdq   xmm0, xmm9, xmm0, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm18, xmm10, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm10, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm5, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm5, xmm4, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 17: power = chain^(2^n)
    vinserti32x4 ymm18, ymm5, xmm5, 1
    vpaddq       xmm19, xmm16, xmm16                        // 16
    vpsrlq       xmm20, xmm16, 63                           // 16
    vpandq       ymm4, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 16
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm9, xmm17, xmm20                         // 16
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpternlogq   xmm9, xmm0, xmm19, 150                     // 16
    vpandq       ymm19, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm19, ymm4, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 96], 120
    vpshufd      ymm24, ymm4, 147
    vpshufd      ymm25, ymm6, 57
    vpshufd      ymm27, ymm6, 78
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm19, ymm6, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm19, ymm25, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm19, ymm27, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm21, ymm27, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm27, [rip + gharial_table_frobenius16_masks + 864], 120
    vpshufd      ymm20, ymm6, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm4, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm24, ymm0, 147
    vpshufd      ymm25, ymm4, 57
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm19, ymm24, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm19, ymm4, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpternlogq   ymm19, ymm25, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpshufd      ymm18, ymm4, 78
    vpshufd      ymm20, ymm4, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm18, ymm21, ymm21, 1
    vpalignr     ymm20, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm19, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    // 18: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm5, xmm0, 16
    vpclmulqdq   xmm6, xmm5, xmm0, 1
    vpclmulqdq   xmm10, xmm5, xmm0, 17
    vpclmulqdq   xmm5, xmm5, xmm0, 0
    vpclmulqdq   xmm11, xmm9, xmm0, 16
    vpclmulqdq   xmm12, xmm9, xmm0, 1
    vpclmulqdq   xmm13, xmm9, xmm0, 17
    vpclmulqdq   xmm0, xmm9, xmm0, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm18, xmm10, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm10, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm4, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm5, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 19: power = chain^(2^n)
    vinserti32x4 ymm18, ymm4, xmm4, 1
    vpaddq       xmm19, xmm16, xmm16                        // 18
    vpsrlq       xmm20, xmm16, 63                           // 18
    vpandq       ymm5, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 18
    vpandq       ymm9, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm10, xmm17, xmm20                        // 18
    vpcmpeqb     ymm9, ymm9, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpshufd      ymm16, ymm5, 57
    vpshufd      ymm20, ymm5, 78
    vpternlogq   xmm10, xmm0, xmm19, 150                    // 18
    vpshufd      ymm19, ymm5, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm24, ymm6, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm19, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm25, ymm6, 147
    vpshufd      ymm27, ymm9, 57
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm21, ymm9, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm23, ymm9, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm24, ymm9, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm9, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm21, ymm27, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm24, ymm27, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm27, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpshufd      ymm19, ymm9, 78
    vpshufd      ymm20, ymm9, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm24, ymm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm24, ymm18, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm18, ymm23, ymm23, 1
    vpalignr     ymm19, ymm24, ymm24, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    // 20: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm5, xmm4, xmm0, 16
    vpclmulqdq   xmm6, xmm4, xmm0, 1
    vpclmulqdq   xmm9, xmm4, xmm0, 17
    vpclmulqdq   xmm4, xmm4, xmm0, 0
    vpclmulqdq   xmm11, xmm10, xmm0, 16
    vpclmulqdq   xmm12, xmm10, xmm0, 1
    vpclmulqdq   xmm13, xmm10, xmm0, 17
    vpclmulqdq   xmm0, xmm10, xmm0, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm4, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 21: inverse*chain^(2^64)
    vinserti32x4 ymm18, ymm18, xmm18, 1
    vpaddq       xmm19, xmm16, xmm16                        // 20
    vpsrlq       xmm20, xmm16, 63                           // 20
    vpandq       ymm4, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm5, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 20
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm9, xmm17, xmm20                         // 20
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpternlogq   xmm9, xmm0, xmm19, 150                     // 20
    vpshufd      ymm19, ymm4, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm24, ymm16, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm24, ymm4, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm19, ymm5, 57
    vpshufd      ymm20, ymm5, 78
    vpshufd      ymm25, ymm5, 147
    vpshufd      ymm27, ymm6, 57
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm24, ymm6, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm21, ymm27, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm24, ymm27, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm16, ymm27, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpshufd      ymm19, ymm6, 78
    vpshufd      ymm20, ymm6, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    // 22: over_a = early_a*inverse
    vpxor        xmm4, xmm1, xmm3
    // 21: inverse*chain^(2^64)
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c9]
    // 23: over_b = early_b*inverse
    vpxor        xmm5, xmm7, xmm8
    // 21: inverse*chain^(2^64)
    vpternlogq   ymm21, ymm0, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm24, ymm0, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm19, ymm0, 78
    vpshufd      ymm20, ymm0, 147
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm24, ymm18, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm18, ymm23, ymm23, 1
    vpalignr     ymm19, ymm24, ymm24, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    vpclmulqdq   xmm6, xmm9, xmm0, 16
    vpclmulqdq   xmm10, xmm9, xmm0, 1
    vpclmulqdq   xmm11, xmm9, xmm0, 17
    vpclmulqdq   xmm0, xmm9, xmm0, 0
    vpxorq       xmm16, xmm6, xmm10
    vpxorq       xmm18, xmm11, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm11, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpunpcklqdq  xmm6, xmm17, xmm20
    vpternlogq   xmm6, xmm0, xmm19, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm0, xmm1, xmm6, 0
    vpxorq       xmm9, xmm6, xmm16
    vpclmulqdq   xmm10, xmm3, xmm6, 16
    vpclmulqdq   xmm11, xmm4, xmm9, 0
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm16, [rip + .Lcascadelake_gls254_squared_decode_c15]
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c16]
    vpclmulqdq   xmm1, xmm1, xmm6, 1                        // 22
    vpclmulqdq   xmm3, xmm3, xmm6, 17                       // 22
    vmovdqu      xmm12, [rsp + 32]                          // reload
    vpblendd     xmm13, xmm12, xmm2, 204
    vshufps      xmm18, xmm12, xmm2, 78
    vpclmulqdq   xmm4, xmm4, xmm9, 1                        // 22
    vpxorq       xmm13, xmm13, xmm18
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm14, xmm7, xmm6, 0
    vpclmulqdq   xmm15, xmm8, xmm6, 16
    vpclmulqdq   xmm12, xmm5, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 1
    vpunpcklqdq  xmm18, xmm0, xmm1                          // 22
    vpunpckhqdq  xmm19, xmm0, xmm1                          // 22
    vpclmulqdq   xmm0, xmm8, xmm6, 17
    vpunpcklqdq  xmm20, xmm10, xmm3                         // 22
    vpunpckhqdq  xmm21, xmm10, xmm3                         // 22
    vpclmulqdq   xmm1, xmm5, xmm9, 1
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm23, xmm11, xmm4
    vpunpckhqdq  xmm24, xmm11, xmm4
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm24, xmm20, 150
    vpxorq       xmm20, xmm23, xmm24
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm20, xmm18, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm3, xmm18, xmm23
    vpxorq       xmm4, xmm20, xmm19
    vpunpcklqdq  xmm18, xmm14, xmm7                         // 23
    vpunpckhqdq  xmm19, xmm14, xmm7                         // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_squared_decode_c18]
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c19]
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm21, xmm3, xmm4
    vpxor        xmm5, xmm3, xmm4                           // 25
    vpunpcklqdq  xmm23, xmm15, xmm0                         // 23
    vpunpckhqdq  xmm24, xmm15, xmm0                         // 23
    vpandq       xmm25, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c11]
    vpunpcklqdq  xmm27, xmm12, xmm1                         // 23
    vpunpckhqdq  xmm28, xmm12, xmm1                         // 23
    vpaddq       xmm24, xmm24, xmm24                        // 23
    vpternlogq   xmm25, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c10], 120
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c13]
    vpternlogq   xmm19, xmm28, xmm23, 150                   // 23
    vpxorq       xmm23, xmm27, xmm28                        // 23
    vpxorq       xmm25, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c4]
    vpternlogq   xmm21, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c12], 120
    vpaddq       xmm27, xmm19, xmm19                        // 23
    vpternlogq   xmm23, xmm18, xmm24, 150                   // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpxorq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c4]
    vpxorq       xmm0, xmm18, xmm27                         // 23
    vpxorq       xmm1, xmm23, xmm19                         // 23
    vpunpckldq   xmm18, xmm25, xmm21
    vpunpckhdq   xmm19, xmm25, xmm21
    vpxorq       xmm18, xmm18, xmm19
    vpunpcklqdq  xmm19, xmm18, xmm18
    vpunpckhqdq  xmm18, xmm18, xmm18
    vpxorq       xmm18, xmm19, xmm18
    vpslld       xmm19, xmm18, 16
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 8
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 4
    vpxorq       xmm18, xmm18, xmm19
    vpslld       xmm19, xmm18, 2
    vpxorq       xmm18, xmm18, xmm19
    vpaddd       xmm19, xmm18, xmm18
    vpxorq       xmm18, xmm18, xmm19
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm6, xmm18, 0
    vpshufd      xmm18, xmm18, 85
    vmovdqu64    xmm19, xmm18                               // 24
    vpternlogq   xmm19, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c15], 106 // 24
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c18], 106 // 25
    vmovdqu      xmm7, xmm6                                 // 24
    vpternlogq   xmm7, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c14], 202 // 24
    vpternlogq   xmm6, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c17], 202 // 25
    vpshufd      xmm18, xmm7, 78                            // 24
    vpclmulqdq   xmm8, xmm7, [rsp + 32], 0                  // 24
    vpshufd      xmm19, xmm6, 78                            // 25
    vpxorq       xmm9, xmm7, xmm18                          // 24
    vpclmulqdq   xmm10, xmm7, [rsp + 32], 17                // 24
    vpxorq       xmm11, xmm6, xmm19                         // 25
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm12, xmm13, xmm9, 0
    vpclmulqdq   xmm14, xmm2, xmm7, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 17
    vpclmulqdq   xmm7, xmm13, xmm9, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm9, xmm3, xmm6, 0
    vpclmulqdq   xmm13, xmm4, xmm6, 16
    vpclmulqdq   xmm15, xmm5, xmm11, 0
    vpclmulqdq   xmm3, xmm3, xmm6, 1
    vpunpcklqdq  xmm18, xmm8, xmm14                         // 24
    vpunpckhqdq  xmm19, xmm8, xmm14                         // 24
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpunpcklqdq  xmm21, xmm10, xmm2                         // 24
    vpunpckhqdq  xmm23, xmm10, xmm2                         // 24
    vpclmulqdq   xmm2, xmm5, xmm11, 1
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm24, xmm12, xmm7
    vpunpckhqdq  xmm25, xmm12, xmm7
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm19, xmm25, xmm21, 150
    vpxorq       xmm21, xmm24, xmm25
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm21, xmm18, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm5, xmm18, xmm24
    vpxorq       xmm6, xmm21, xmm19
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm18, xmm9, xmm3
    vpunpckhqdq  xmm19, xmm9, xmm3
    vpunpcklqdq  xmm21, xmm13, xmm4
    vpunpckhqdq  xmm23, xmm13, xmm4
    vpunpcklqdq  xmm24, xmm15, xmm2
    vpunpckhqdq  xmm25, xmm15, xmm2
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm19, xmm25, xmm21, 150
    vpxorq       xmm21, xmm24, xmm25
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm21, xmm18, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm18, xmm18, xmm24
    vpxorq       xmm19, xmm21, xmm19
    // 27: both = x + twin_x
    vpxorq       xmm21, xmm5, xmm18
    vpxorq       xmm23, xmm6, xmm19
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm25, xmm21, xmm23
    vpxorq       xmm2, xmm24, xmm25
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm27, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm27, xmm3, xmm27
    vpaddq       xmm28, xmm27, xmm27
    vpunpcklqdq  xmm27, xmm17, xmm27
    vpternlogq   xmm27, xmm4, xmm28, 150
    vpxorq       xmm27, xmm27, xmm24
    vinserti32x4 ymm27, ymm27, xmm27, 1
    vpandq       ymm3, ymm27, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm4, ymm27, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpandq       ymm7, ymm27, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm8, ymm27, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm8, ymm8, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpshufd      ymm27, ymm3, 57
    vpshufd      ymm28, ymm3, 78
    vpshufd      ymm29, ymm3, 147
    vpshufd      ymm30, ymm4, 57
    vpandq       ymm31, ymm27, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm9, ymm27, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm10, ymm27, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       ymm27, ymm27, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm31, ymm3, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm9, ymm3, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm10, ymm3, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   ymm27, ymm3, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm31, ymm28, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm9, ymm28, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm10, ymm28, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm27, ymm28, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm10, ymm29, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm31, ymm4, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm9, ymm4, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm10, ymm4, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm27, ymm4, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm10, ymm30, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 736], 120
    vpshufd      ymm28, ymm4, 78
    vpshufd      ymm29, ymm4, 147
    vpshufd      ymm30, ymm7, 57
    vpternlogq   ymm31, ymm28, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm9, ymm28, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm10, ymm28, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm27, ymm28, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm10, ymm29, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm31, ymm7, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm9, ymm7, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm10, ymm7, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm27, ymm7, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm10, ymm30, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpshufd      ymm28, ymm7, 78
    vpshufd      ymm29, ymm7, 147
    vpshufd      ymm30, ymm8, 57
    vpternlogq   ymm31, ymm28, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm9, ymm28, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm10, ymm28, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm27, ymm28, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm10, ymm29, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   ymm31, ymm8, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm9, ymm8, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm10, ymm8, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm27, ymm8, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm10, ymm30, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpshufd      ymm28, ymm8, 78
    vpshufd      ymm29, ymm8, 147
    vpunpckhqdq  xmm30, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   ymm31, ymm28, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm9, ymm28, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm10, ymm28, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm27, ymm28, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm10, ymm29, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpalignr     ymm28, ymm9, ymm9, 1
    vpalignr     ymm29, ymm10, ymm10, 2
    vpalignr     ymm27, ymm27, ymm27, 3
    vpsrlq       xmm30, xmm30, 63
    vpunpcklqdq  xmm18, xmm18, xmm19
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm19, xmm0, xmm1
    vpternlogq   xmm30, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c4], 40 // 28
    vpunpckhqdq  xmm3, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5] // 28
    vpxorq       ymm27, ymm29, ymm27                        // 28
    vpandq       xmm29, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c11]
    vpsrlq       xmm3, xmm3, 63                             // 28
    vpternlogq   ymm27, ymm31, ymm28, 150                   // 28
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpternlogq   xmm29, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c10], 120
    vpternlogq   xmm18, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c4], 40 // 28
    vextracti32x4 xmm28, ymm27, 1                           // 28
    vpxorq       xmm29, xmm29, [rip + .Lcascadelake_gls254_squared_decode_c4]
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c13]
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm3, [rsp]                                // reload
    vpblendd     xmm7, xmm3, xmm4, 204
    vshufps      xmm31, xmm3, xmm4, 78
    vpternlogq   xmm19, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c12], 120 // 29
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm8, xmm0, xmm1
    vpxorq       xmm7, xmm7, xmm31                          // 30
    vpxorq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c4] // 29
    vpxorq       xmm9, xmm27, xmm28                         // 28
    vpunpckldq   xmm27, xmm29, xmm19                        // 29
    vpternlogq   xmm2, xmm9, xmm30, 150                     // 28
    vpclmulqdq   xmm10, xmm9, xmm9, 17                      // 28
    vpternlogq   xmm24, xmm9, xmm18, 150                    // 28
    vpunpckhdq   xmm18, xmm29, xmm19                        // 29
    vpclmulqdq   xmm9, xmm9, xmm9, 0                        // 28
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxorq       xmm18, xmm27, xmm18
    vpunpcklqdq  xmm19, xmm18, xmm18
    vpunpckhqdq  xmm18, xmm18, xmm18
    vpxorq       xmm18, xmm19, xmm18
    vpslld       xmm19, xmm18, 16
    vpxorq       xmm18, xmm18, xmm19
    vpunpckhqdq  xmm19, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5] // 28
    vpslld       xmm27, xmm18, 8
    vpxorq       xmm19, xmm10, xmm19                        // 28
    vpxorq       xmm18, xmm18, xmm27
    vpaddq       xmm27, xmm19, xmm19                        // 28
    vpunpcklqdq  xmm19, xmm17, xmm19                        // 28
    vpslld       xmm28, xmm18, 4
    vpternlogq   xmm19, xmm9, xmm27, 150                    // 28
    vpxorq       xmm18, xmm18, xmm28
    vpternlogq   xmm25, xmm2, xmm19, 150                    // 28
    vpslld       xmm19, xmm18, 2
    vpxorq       xmm18, xmm18, xmm19
    vpaddd       xmm19, xmm18, xmm18
    vpxorq       xmm18, xmm18, xmm19
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm2, xmm18, 0
    vpshufd      xmm18, xmm18, 85
    vpternlogq   xmm16, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c15], 106 // 30
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c18], 106 // 31
    vmovdqu      xmm9, xmm2                                 // 30
    vpternlogq   xmm9, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c14], 202 // 30
    vpternlogq   xmm2, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c17], 202 // 31
    vpshufd      xmm16, xmm9, 78                            // 30
    vpclmulqdq   xmm10, xmm3, xmm9, 0                       // 30
    vpshufd      xmm18, xmm2, 78                            // 31
    vpxorq       xmm11, xmm9, xmm16                         // 30
    vpclmulqdq   xmm3, xmm3, xmm9, 17                       // 30
    vpxorq       xmm12, xmm2, xmm18                         // 31
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm13, xmm7, xmm11, 0
    vpclmulqdq   xmm14, xmm4, xmm9, 0
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpclmulqdq   xmm7, xmm7, xmm11, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm9, xmm0, xmm2, 0
    vpclmulqdq   xmm11, xmm1, xmm2, 16
    vpclmulqdq   xmm15, xmm8, xmm12, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 1
    vpunpcklqdq  xmm16, xmm10, xmm14                        // 30
    vpunpckhqdq  xmm18, xmm10, xmm14                        // 30
    vpclmulqdq   xmm1, xmm1, xmm2, 17
    vpunpcklqdq  xmm19, xmm3, xmm4                          // 30
    vpunpckhqdq  xmm20, xmm3, xmm4                          // 30
    vpclmulqdq   xmm2, xmm8, xmm12, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm27, xmm13, xmm7
    vpunpckhqdq  xmm28, xmm13, xmm7
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm18, xmm28, xmm19, 150
    vpxorq       xmm19, xmm27, xmm28
    vpaddq       xmm27, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm3, xmm16, xmm27
    vpunpcklqdq  xmm16, xmm9, xmm0                          // 31
    vpxorq       xmm4, xmm19, xmm18
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm18, xmm9, xmm0
    vpunpcklqdq  xmm19, xmm11, xmm1
    vpunpckhqdq  xmm20, xmm11, xmm1
    vpunpcklqdq  xmm27, xmm15, xmm2
    vpunpckhqdq  xmm28, xmm15, xmm2
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm18, xmm28, xmm19, 150
    vpxorq       xmm19, xmm27, xmm28
    vpaddq       xmm27, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm16, xmm16, xmm27
    vpxorq       xmm18, xmm19, xmm18
    // 32: both = x + twin_x
    vpxorq       xmm19, xmm3, xmm16
    vpxorq       xmm20, xmm4, xmm18
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm27, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm0, xmm27, xmm19
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm20, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm20, xmm1, xmm20
    vpaddq       xmm28, xmm20, xmm20
    vpunpcklqdq  xmm20, xmm17, xmm20
    vpternlogq   xmm20, xmm2, xmm28, 150
    vpxorq       xmm20, xmm20, xmm27
    vinserti32x4 ymm20, ymm20, xmm20, 1
    vpandq       ymm1, ymm20, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm2, ymm20, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpandq       ymm7, ymm20, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpshufd      ymm28, ymm1, 57
    vpshufd      ymm29, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpandq       ymm31, ymm28, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm8, ymm28, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm9, ymm28, [rip + gharial_table_quartic_root_masks + 192]
    vpternlogq   ymm31, ymm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpandq       ymm28, ymm28, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm8, ymm30, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm31, ymm2, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm8, ymm2, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm9, ymm2, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_quartic_root_masks + 608], 120
    vpshufd      ymm29, ymm2, 57
    vpshufd      ymm30, ymm2, 78
    vpshufd      ymm1, ymm2, 147
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm8, ymm30, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm31, ymm1, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm31, ymm7, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm8, ymm7, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm9, ymm7, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm28, ymm7, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      ymm29, ymm7, 57
    vpshufd      ymm30, ymm7, 78
    vpshufd      ymm1, ymm7, 147
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm8, ymm30, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   ymm31, ymm1, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpandq       ymm1, ymm20, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpunpckhqdq  xmm20, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpcklqdq  xmm16, xmm16, xmm18
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpsrlq       xmm18, xmm20, 63
    vpunpckhqdq  xmm20, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   ymm31, ymm1, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpshufd      ymm29, ymm1, 57
    vpshufd      ymm30, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpternlogq   ymm31, ymm29, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm8, ymm29, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm9, ymm29, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm31, ymm30, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm8, ymm30, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm9, ymm30, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm31, ymm1, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm8, ymm1, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm9, ymm1, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpalignr     ymm29, ymm8, ymm8, 1
    vpalignr     ymm30, ymm9, ymm9, 2
    vpalignr     ymm28, ymm28, ymm28, 3
    vpternlogq   xmm18, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpsrlq       xmm20, xmm20, 63
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm1, xmm5, xmm6
    vpunpckhqdq  xmm2, xmm3, xmm4
    vpternlogq   xmm16, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c4], 40 // 33
    vpxorq       ymm20, ymm30, ymm28                        // 33
    vpunpckhqdq  xmm28, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpckhqdq  xmm30, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   ymm20, ymm31, ymm29, 150                   // 33
    vpsrlq       xmm28, xmm28, 63
    vpsrlq       xmm29, xmm30, 63
    vextracti32x4 xmm30, ymm20, 1                           // 33
    vpternlogq   xmm1, xmm28, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpternlogq   xmm2, xmm29, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpslld       xmm28, xmm1, 31
    vpslld       xmm29, xmm2, 31
    vpsrad       xmm28, xmm28, 31
    vpsrad       xmm29, xmm29, 31
    vpxorq       xmm1, xmm20, xmm30                         // 33
    vpshufd      xmm20, xmm28, 0
    vpshufd      xmm28, xmm29, 0
    vpternlogq   xmm0, xmm1, xmm18, 150                     // 33
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 33
    vpternlogq   xmm27, xmm1, xmm16, 150                    // 33
    vpxorq       xmm16, xmm20, xmm28
    vpclmulqdq   xmm1, xmm1, xmm1, 0                        // 33
    vpternlogq   xmm5, xmm16, xmm21, 120
    vpternlogq   xmm6, xmm16, xmm23, 120
    vpternlogq   xmm24, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c4], 120
    // 35: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm5, xmm3
    vpxorq       xmm18, xmm6, xmm4
    // 36: d_lambda = p.lam + q.lam
    vpxorq       xmm7, xmm24, xmm27
    vpsrlq       xmm20, xmm18, 32                           // 35
    // 37: m = q.x*d_lambda
    vpblendd     xmm8, xmm3, xmm7, 204
    vshufps      xmm21, xmm3, xmm7, 78
    vpxorq       xmm20, xmm18, xmm20                        // 35
    vpxorq       xmm8, xmm8, xmm21
    vpsllq       xmm21, xmm20, 32                           // 35
    vpandq       xmm23, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpsrlq       xmm20, xmm20, 4                            // 35
    vpunpckhqdq  xmm27, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c5] // 33
    vpxorq       xmm21, xmm16, xmm21                        // 35
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpxorq       xmm27, xmm2, xmm27                         // 33
    vpandq       xmm28, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpsrlq       xmm21, xmm21, 4                            // 35
    vpaddq       xmm29, xmm27, xmm27                        // 33
    vpunpcklqdq  xmm27, xmm17, xmm27                        // 33
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpshufb      xmm28, xmm26, xmm28                        // 35
    vpternlogq   xmm27, xmm1, xmm29, 150                    // 33
    vpshufb      xmm21, xmm26, xmm21                        // 35
    vpshufb      xmm23, xmm22, xmm23                        // 35
    vpternlogq   xmm19, xmm0, xmm27, 150                    // 33
    vpshufb      xmm20, xmm22, xmm20                        // 35
    vpxor        xmm0, xmm3, xmm4
    vpxorq       xmm1, xmm25, xmm19                         // 36
    vpclmulqdq   xmm2, xmm3, xmm7, 0
    vpxorq       xmm19, xmm28, xmm23                        // 35
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm9, xmm7, xmm1
    vpxorq       xmm20, xmm21, xmm20                        // 35
    vpblendd     xmm10, xmm4, xmm1, 204                     // 37
    vshufps      xmm21, xmm4, xmm1, 78                      // 37
    vpunpcklbw   xmm23, xmm19, xmm20                        // 35
    vpunpckhbw   xmm11, xmm19, xmm20                        // 35
    vpxorq       xmm10, xmm10, xmm21                        // 37
    vpclmulqdq   xmm3, xmm3, xmm1, 1                        // 37
    vpxorq       xmm12, xmm23, xmm11                        // 35
    vpblendd     xmm13, xmm11, xmm1, 204
    vshufps      xmm19, xmm11, xmm1, 78
    vpblendd     xmm14, xmm12, xmm7, 204
    vshufps      xmm20, xmm12, xmm7, 78
    vpxorq       xmm13, xmm13, xmm19
    vpxor        xmm15, xmm12, xmm11
    vpxorq       xmm14, xmm14, xmm20
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm12, xmm7, 0
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpxor        xmm0, xmm8, xmm10                          // 37
    vmovdqu      [rsp + 32], xmm0                           // spill
    vpxor        xmm0, xmm14, xmm13
    vmovdqu      [rsp + 48], xmm10                          // spill
    vpclmulqdq   xmm10, xmm11, xmm1, 0
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpblendd     xmm8, xmm5, xmm7, 204
    vshufps      xmm19, xmm5, xmm7, 78
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpclmulqdq   xmm0, xmm15, xmm9, 0                       // 38
    vmovdqu      [rsp + 96], xmm0                           // spill
    vpblendd     xmm0, xmm6, xmm1, 204
    vpxorq       xmm8, xmm8, xmm19
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm12, xmm7, 17                      // 38
    vshufps      xmm19, xmm6, xmm1, 78
    vmovdqu      [rsp + 128], xmm12                         // spill
    vpxor        xmm12, xmm5, xmm6
    vpclmulqdq   xmm15, xmm15, xmm9, 17                     // 38
    vpxorq       xmm20, xmm2, xmm3                          // 37
    vpxorq       xmm0, xmm0, xmm19
    // 38: denominator = dx_squared*d_lambda
    vpclmulqdq   xmm3, xmm11, xmm1, 17
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxorq       xmm19, xmm4, xmm10
    vmovdqu      xmm10, [rsp + 80]                          // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm21, xmm4, [rsp + 96]
    // 37: m = q.x*d_lambda
    vpclmulqdq   xmm4, xmm9, [rsp + 64], 0
    vmovdqu      [rsp + 80], xmm11                          // spill
    vmovdqu      xmm11, [rsp + 16]                          // reload
    vmovdqu      [rsp + 96], xmm12                          // spill
    vpclmulqdq   xmm12, xmm11, [rsp + 64], 16
    vpxorq       xmm23, xmm8, xmm15                         // 38
    vpclmulqdq   xmm11, xmm11, [rsp + 48], 17
    // 38: denominator = dx_squared*d_lambda
    vpxorq       xmm27, xmm8, xmm3
    vpunpcklqdq  xmm28, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpunpcklqdq  xmm21, xmm27, xmm23
    vpunpckhqdq  xmm23, xmm27, xmm23
    vpclmulqdq   xmm3, xmm7, [rsp], 1                       // 37
    vpxorq       xmm27, xmm14, xmm13
    vpaddq       xmm23, xmm23, xmm23
    vpclmulqdq   xmm8, xmm1, [rsp], 17                      // 37
    vpxorq       xmm29, xmm14, xmm10
    vpxor        xmm10, xmm0, [rsp + 112]                   // 39
    vpclmulqdq   xmm13, xmm9, [rsp + 48], 1                 // 37
    vpunpcklqdq  xmm30, xmm27, xmm29
    vpunpckhqdq  xmm27, xmm27, xmm29
    vpxorq       xmm29, xmm2, xmm4                          // 37
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 37
    vpternlogq   xmm19, xmm27, xmm21, 150
    vpxorq       xmm21, xmm30, xmm27
    vpxorq       xmm27, xmm12, xmm11                        // 37
    vpaddq       xmm30, xmm19, xmm19
    vpternlogq   xmm21, xmm28, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm23, xmm28, xmm30
    vpunpcklqdq  xmm28, xmm20, xmm29                        // 37
    vpxorq       xmm19, xmm21, xmm19
    vpunpckhqdq  xmm20, xmm20, xmm29                        // 37
    vpclmulqdq   xmm4, xmm5, xmm7, 0                        // 39
    vpxorq       xmm21, xmm3, xmm8                          // 37
    vpclmulqdq   xmm8, xmm5, xmm1, 1                        // 39
    vpxorq       xmm29, xmm3, xmm13                         // 37
    vpclmulqdq   xmm3, xmm9, [rsp + 112], 0                 // 39
    vpunpcklqdq  xmm30, xmm21, xmm29                        // 37
    vpunpckhqdq  xmm21, xmm21, xmm29                        // 37
    vpxorq       xmm29, xmm12, xmm2                         // 37
    vpclmulqdq   xmm2, xmm6, xmm7, 16                       // 39
    vpaddq       xmm21, xmm21, xmm21                        // 37
    vpunpcklqdq  xmm31, xmm27, xmm29                        // 37
    vpunpckhqdq  xmm27, xmm27, xmm29                        // 37
    vpclmulqdq   xmm11, xmm6, xmm1, 17                      // 39
    vpternlogq   xmm20, xmm27, xmm30, 150                   // 37
    vpxorq       xmm27, xmm31, xmm27                        // 37
    vpclmulqdq   xmm9, xmm0, xmm9, 16                       // 39
    // 37: m = q.x*d_lambda
    vpaddq       xmm29, xmm20, xmm20
    vpternlogq   xmm27, xmm28, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm12, xmm28, xmm29
    vpxorq       xmm21, xmm4, xmm8                          // 39
    vpxorq       xmm8, xmm27, xmm20
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm13, [rsp + 96]                          // reload
    vpclmulqdq   xmm14, xmm13, [rsp + 112], 16
    vpxorq       xmm20, xmm4, xmm3
    vpxor        xmm3, xmm12, xmm8
    vpclmulqdq   xmm0, xmm13, xmm0, 17
    vpunpcklqdq  xmm27, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm21, xmm12, xmm8
    vpunpckhqdq  xmm28, xmm12, xmm8
    // 41: same_x = is_zero(p.x + q.x)
    vpandq       xmm29, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c20]
    vpxorq       xmm30, xmm2, xmm11                         // 39
    vpxorq       xmm21, xmm21, [rsp + 128]                  // 40
    vpxorq       xmm28, xmm28, [rsp + 80]                   // 40
    vpsrlq       xmm10, xmm18, 63
    vpxorq       xmm31, xmm2, xmm9                          // 39
    // 42: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm2, xmm7, 31
    vpternlogq   xmm10, xmm16, xmm29, 150                   // 41
    vpunpcklqdq  xmm16, xmm30, xmm31                        // 39
    vpunpckhqdq  xmm30, xmm30, xmm31                        // 39
    vpternlogq   xmm10, xmm18, xmm29, 246                   // 41
    vpshufd      xmm18, xmm2, 255
    vpaddq       xmm29, xmm30, xmm30                        // 39
    vpcmpeqq     xmm2, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5] // 41
    vpternlogq   xmm7, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c21], 120
    vpxorq       xmm18, xmm14, xmm0                         // 39
    vpshufd      xmm30, xmm2, 78                            // 41
    vpsrad       xmm31, xmm1, 31
    vpxor        xmm0, xmm14, xmm4                          // 39
    vpandq       xmm30, xmm2, xmm30                         // 41
    vpshufd      xmm31, xmm31, 255
    vpunpcklqdq  xmm2, xmm18, xmm0                          // 39
    vpunpckhqdq  xmm18, xmm18, xmm0                         // 39
    vpternlogq   xmm1, xmm31, [rip + .Lcascadelake_gls254_squared_decode_c21], 120
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm31, xmm24, xmm25
    vpternlogq   xmm20, xmm18, xmm16, 150                   // 39
    vpxorq       xmm16, xmm2, xmm18                         // 39
    vpor         xmm0, xmm7, xmm1                           // 42
    // 39: fraction.x = p.x*d_lambda*m
    vpaddq       xmm18, xmm20, xmm20
    vpternlogq   xmm16, xmm27, xmm29, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm1, xmm27, xmm18
    vpcmpeqq     xmm0, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c5] // 42
    vpxorq       xmm2, xmm16, xmm20
    vpblendd     xmm4, xmm1, xmm12, 204
    vshufps      xmm16, xmm1, xmm12, 78
    vpblendd     xmm7, xmm2, xmm8, 204
    vshufps      xmm18, xmm2, xmm8, 78
    vpxorq       xmm4, xmm4, xmm16
    vpxor        xmm9, xmm1, xmm2
    vpxorq       xmm7, xmm7, xmm18
    vpclmulqdq   xmm10, xmm1, xmm12, 0
    vpshufd      xmm16, xmm0, 78                            // 42
    vpxor        xmm11, xmm4, xmm7
    vpclmulqdq   xmm1, xmm1, xmm12, 17
    vpternlogq   xmm0, xmm30, xmm16, 128                    // 42
    vpunpckhqdq  xmm16, xmm24, xmm25                        // 43
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpsrlq       xmm18, xmm16, 32                           // 43
    vpclmulqdq   xmm12, xmm2, xmm8, 0
    vpxorq       xmm16, xmm16, xmm18                        // 43
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpsllq       xmm18, xmm16, 32                           // 43
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpandq       xmm20, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpxorq       xmm18, xmm31, xmm18                        // 43
    vpclmulqdq   xmm8, xmm9, xmm3, 0
    vpsrlq       xmm16, xmm16, 4                            // 43
    vpandq       xmm27, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpsrlq       xmm18, xmm18, 4                            // 43
    vpshufb      xmm27, xmm26, xmm27                        // 43
    vpxorq       xmm29, xmm10, xmm1
    vpclmulqdq   xmm1, xmm11, xmm11, 16
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpxorq       xmm31, xmm10, xmm4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpshufb      xmm18, xmm26, xmm18                        // 43
    vpunpcklqdq  xmm4, xmm29, xmm31
    vpunpckhqdq  xmm29, xmm29, xmm31
    vpshufb      xmm20, xmm22, xmm20                        // 43
    vpxorq       xmm31, xmm12, xmm2
    vpshufb      xmm16, xmm22, xmm16                        // 43
    // 44: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpunpcklqdq  xmm2, xmm5, xmm6
    vpxor        xmm7, xmm12, xmm7                          // 39
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxorq       xmm20, xmm27, xmm20                        // 43
    vpunpcklqdq  xmm27, xmm31, xmm7                         // 39
    vpunpckhqdq  xmm31, xmm31, xmm7                         // 39
    vpxorq       xmm16, xmm18, xmm16                        // 43
    vpxorq       xmm18, xmm8, xmm3                          // 39
    vpaddq       xmm31, xmm31, xmm31                        // 39
    vpunpcklbw   xmm3, xmm20, xmm16                         // 43
    vpunpckhbw   xmm16, xmm20, xmm16                        // 43
    vpxorq       xmm20, xmm8, xmm1                          // 39
    // 45: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm30, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c22], 222
    vpternlogq   xmm3, xmm24, xmm16, 150                    // 43
    vpunpcklqdq  xmm1, xmm18, xmm20                         // 39
    vpunpckhqdq  xmm18, xmm18, xmm20                        // 39
    vpternlogq   xmm16, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c4], 150 // 43
    vpternlogq   xmm2, xmm21, xmm3, 150                     // 44
    vpternlogq   xmm29, xmm18, xmm27, 150                   // 39
    vpxorq       xmm18, xmm1, xmm18                         // 39
    // 46: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm20, xmm3, xmm16
    // 39: fraction.x = p.x*d_lambda*m
    vpaddq       xmm27, xmm29, xmm29
    vpternlogq   xmm18, xmm4, xmm31, 150
    vpsrlq       xmm29, xmm29, 63
    vpxorq       xmm1, xmm4, xmm27
    vpunpckhqdq  xmm27, xmm3, xmm16                         // 46
    vpxorq       xmm3, xmm18, xmm29
    vpternlogq   xmm23, xmm0, xmm20, 184                    // 46
    vpternlogq   xmm19, xmm0, xmm27, 184                    // 46
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm18, xmm27, 32
    vpternlogq   xmm21, xmm0, xmm2, 120                     // 44
    vpternlogq   xmm16, xmm28, xmm5, 150                    // 44
    vpxorq       xmm18, xmm27, xmm18
    vpternlogq   xmm24, xmm30, [rip + .Lcascadelake_gls254_squared_decode_c4], 72 // 45
    vpternlogq   xmm28, xmm0, xmm16, 120                    // 44
    vpsllq       xmm16, xmm18, 32
    vpandq       xmm27, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm18, xmm18, 4
    vpxorq       xmm16, xmm20, xmm16
    vpshufb      xmm20, xmm22, xmm27
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpandq       xmm27, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm18, xmm22, xmm18
    vpshufb      xmm27, xmm26, xmm27
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpandq       xmm25, xmm25, xmm30                        // 45
    // 48: conjugate = conj(a)
    vpunpcklqdq  xmm2, xmm23, xmm19
    vpshufb      xmm16, xmm26, xmm16                        // 47
    vpunpckhqdq  xmm4, xmm23, xmm19
    vpxorq       xmm19, xmm27, xmm20                        // 47
    vpxor        xmm5, xmm2, xmm4
    // 49: x = norm(a)
    vpclmulqdq   xmm6, xmm2, xmm4, 16
    vpxorq       xmm16, xmm16, xmm18                        // 47
    vpclmulqdq   xmm7, xmm2, xmm4, 1
    vpunpcklbw   xmm18, xmm19, xmm16                        // 47
    vpunpckhbw   xmm16, xmm19, xmm16                        // 47
    vpclmulqdq   xmm8, xmm2, xmm4, 17
    vpxorq       xmm18, xmm18, xmm16                        // 47
    vpclmulqdq   xmm2, xmm2, xmm4, 0
    vpunpcklqdq  xmm19, xmm18, xmm16                        // 47
    vpunpckhqdq  xmm16, xmm18, xmm16                        // 47
    vpclmulqdq   xmm9, xmm5, xmm5, 17
    vpternlogq   xmm1, xmm0, xmm19, 184                     // 47
    vpternlogq   xmm3, xmm0, xmm16, 184                     // 47
    vpclmulqdq   xmm0, xmm5, xmm5, 0
    vpxorq       xmm16, xmm6, xmm7
    vpxorq       xmm18, xmm8, xmm9
    vpxorq       xmm19, xmm18, xmm16
    vpunpckhqdq  xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm18, xmm19
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm19, xmm2, xmm0, 150
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpunpcklqdq  xmm16, xmm17, xmm20
    vpxorq       xmm0, xmm19, xmm16
    // 50: chain = x*x^2
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm6, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm0, xmm2, 16
    vpclmulqdq   xmm7, xmm0, xmm2, 1
    vpclmulqdq   xmm8, xmm0, xmm2, 17
    vpclmulqdq   xmm2, xmm0, xmm2, 0
    vpxorq       xmm16, xmm6, xmm7
    vpxorq       xmm18, xmm8, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm8, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpunpcklqdq  xmm6, xmm17, xmm20
    vpternlogq   xmm6, xmm2, xmm19, 150
    // 51: power = chain^(2^n)
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm7, xmm18, 150
    vpclmulqdq   xmm7, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm7, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm7, xmm17, xmm16
    vpternlogq   xmm7, xmm2, xmm18, 150
    // 52: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm2, xmm6, xmm7, 16
    vpclmulqdq   xmm8, xmm6, xmm7, 1
    vpclmulqdq   xmm9, xmm6, xmm7, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 0
    vpclmulqdq   xmm10, xmm0, xmm7, 16
    vpclmulqdq   xmm11, xmm0, xmm7, 1
    vpclmulqdq   xmm12, xmm0, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm7, 0
    vpxorq       xmm16, xmm2, xmm8
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm2, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm2, xmm6, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 53: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm2, xmm2, 17
    vpaddq       xmm18, xmm16, xmm16                        // 52
    vpsrlq       xmm19, xmm16, 63                           // 52
    vpclmulqdq   xmm7, xmm2, xmm2, 0
    vpternlogq   xmm19, xmm23, xmm16, 150                   // 52
    vpunpcklqdq  xmm8, xmm17, xmm19                         // 52
    vpternlogq   xmm8, xmm0, xmm18, 150                     // 52
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm7, xmm18, 150
    vpclmulqdq   xmm6, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm0, xmm18, 150
    vpclmulqdq   xmm0, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm0, xmm18, 150
    // 54: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm0, xmm2, xmm6, 16
    vpclmulqdq   xmm7, xmm2, xmm6, 1
    vpclmulqdq   xmm9, xmm2, xmm6, 17
    vpclmulqdq   xmm2, xmm2, xmm6, 0
    vpclmulqdq   xmm10, xmm8, xmm6, 16
    vpclmulqdq   xmm11, xmm8, xmm6, 1
    vpclmulqdq   xmm12, xmm8, xmm6, 17
    vpclmulqdq   xmm6, xmm8, xmm6, 0
    vpxorq       xmm16, xmm0, xmm7
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm0, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm0, xmm2, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 55: power = chain^(2^n)
    vinserti32x4 ymm18, ymm0, xmm0, 1
    vpaddq       xmm19, xmm16, xmm16                        // 54
    vpsrlq       xmm20, xmm16, 63                           // 54
    vpandq       ymm2, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm7, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm23, xmm16, 150                   // 54
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm8, xmm17, xmm20                         // 54
    vpshufd      ymm16, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpternlogq   xmm8, xmm6, xmm19, 150                     // 54
    vpandq       ymm19, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm19, ymm2, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm23, ymm2, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 320], 120
    vpshufd      ymm29, ymm2, 147
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 352], 120
    vpshufd      ymm20, ymm7, 57
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm27, ymm7, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm29, ymm7, 147
    vpandq       ymm2, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm2, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm23, ymm2, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm18, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm29, ymm2, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm2, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm2, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm23, ymm2, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm18, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm29, ymm2, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm18, ymm23, ymm23, 1
    vpalignr     ymm20, ymm27, ymm27, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm19, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm2, xmm16, xmm18
    // 56: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm6, xmm0, xmm2, 16
    vpclmulqdq   xmm7, xmm0, xmm2, 1
    vpclmulqdq   xmm9, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpclmulqdq   xmm10, xmm8, xmm2, 16
    vpclmulqdq   xmm11, xmm8, xmm2, 1
    vpclmulqdq   xmm12, xmm8, xmm2, 17
    vpclmulqdq   xmm2, xmm8, xmm2, 0
    vpxorq       xmm16, xmm6, xmm7
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm6, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm6, xmm0, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 57: power = chain^(2^n)
    vinserti32x4 ymm18, ymm6, xmm6, 1
    vpaddq       xmm19, xmm16, xmm16                        // 56
    vpsrlq       xmm20, xmm16, 63                           // 56
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm7, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm23, xmm16, 150                   // 56
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm8, xmm17, xmm20                         // 56
    vpshufd      ymm16, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpternlogq   xmm8, xmm2, xmm19, 150                     // 56
    vpandq       ymm19, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 320], 120
    vpshufd      ymm29, ymm0, 147
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 352], 120
    vpshufd      ymm20, ymm7, 57
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm27, ymm7, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius16_masks + 608], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 736], 120
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm29, ymm7, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm2, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm29, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm0, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm29, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm18, ymm23, ymm23, 1
    vpalignr     ymm20, ymm27, ymm27, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm19, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    // 58: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm2, xmm6, xmm0, 16
    vpclmulqdq   xmm7, xmm6, xmm0, 1
    vpclmulqdq   xmm9, xmm6, xmm0, 17
    vpclmulqdq   xmm6, xmm6, xmm0, 0
    vpclmulqdq   xmm10, xmm8, xmm0, 16
    vpclmulqdq   xmm11, xmm8, xmm0, 1
    vpclmulqdq   xmm12, xmm8, xmm0, 17
    vpclmulqdq   xmm0, xmm8, xmm0, 0
    vpxorq       xmm16, xmm2, xmm7
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm2, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm2, xmm6, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 59: power = chain^(2^n)
    vinserti32x4 ymm18, ymm2, xmm2, 1
    vpaddq       xmm19, xmm16, xmm16                        // 58
    vpsrlq       xmm20, xmm16, 63                           // 58
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm7, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm23, xmm16, 150                   // 58
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm8, xmm17, xmm20                         // 58
    vpshufd      ymm16, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpternlogq   xmm8, xmm0, xmm19, 150                     // 58
    vpandq       ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   ymm19, ymm6, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm27, ymm6, [rip + gharial_table_frobenius32_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 320], 120
    vpshufd      ymm29, ymm6, 147
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 352], 120
    vpshufd      ymm20, ymm7, 57
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm27, ymm7, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius32_masks + 608], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 736], 120
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm29, ymm7, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius32_masks + 992], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm29, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm0, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vpternlogq   ymm19, ymm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm18, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm29, ymm0, 147
    vpternlogq   ymm19, ymm18, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm27, ymm18, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm19, ymm29, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm23, ymm29, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm29, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm18, ymm23, ymm23, 1
    vpalignr     ymm20, ymm27, ymm27, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm19, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm0, xmm16, xmm18
    // 60: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm6, xmm2, xmm0, 16
    vpclmulqdq   xmm7, xmm2, xmm0, 1
    vpclmulqdq   xmm9, xmm2, xmm0, 17
    vpclmulqdq   xmm2, xmm2, xmm0, 0
    vpclmulqdq   xmm10, xmm8, xmm0, 16
    vpclmulqdq   xmm11, xmm8, xmm0, 1
    vpclmulqdq   xmm12, xmm8, xmm0, 17
    vpclmulqdq   xmm0, xmm8, xmm0, 0
    vpxorq       xmm16, xmm6, xmm7
    vpxorq       xmm18, xmm9, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm9, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm2, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 61: inverse*chain^(2^64)
    vinserti32x4 ymm18, ymm18, xmm18, 1
    vpaddq       xmm19, xmm16, xmm16                        // 60
    vpsrlq       xmm20, xmm16, 63                           // 60
    vpandq       ymm2, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpandq       ymm6, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpternlogq   xmm20, xmm23, xmm16, 150                   // 60
    vpandq       ymm7, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vpunpcklqdq  xmm8, xmm17, xmm20                         // 60
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpshufd      ymm16, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpternlogq   xmm8, xmm0, xmm19, 150                     // 60
    vpshufd      ymm19, ymm2, 147
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm23, ymm2, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm27, ymm6, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm29, ymm6, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm19, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm30, ymm6, 147
    vpshufd      ymm31, ymm7, 57
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm23, ymm30, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm27, ymm7, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm29, ymm7, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm23, ymm31, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm27, ymm31, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm16, ymm31, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpshufd      ymm19, ymm7, 78
    vpshufd      ymm20, ymm7, 147
    vpandq       ymm0, ymm18, [rip + .Lcascadelake_gls254_squared_decode_c9]
    // 62: conjugate*(1/x)
    vpblendd     xmm2, xmm5, xmm4, 204
    // 61: inverse*chain^(2^64)
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm0, ymm0, [rip + .Lcascadelake_gls254_squared_decode_c9]
    vshufps      xmm18, xmm5, xmm4, 78                      // 62
    vpternlogq   ymm23, ymm0, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm27, ymm0, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm29, ymm0, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm16, ymm0, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm19, ymm0, 57
    vpshufd      ymm20, ymm0, 78
    vpshufd      ymm30, ymm0, 147
    vpxorq       xmm0, xmm2, xmm18                          // 62
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm23, ymm30, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius64_masks + 2016], 120
    // 63: point.x = x*inverse
    vpxor        xmm2, xmm1, xmm3
    // 61: inverse*chain^(2^64)
    vpalignr     ymm18, ymm27, ymm27, 1
    vpalignr     ymm19, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm23, ymm18, 150
    vextracti32x4 xmm18, ymm16, 1
    vpxorq       xmm6, xmm16, xmm18
    vpclmulqdq   xmm7, xmm8, xmm6, 16
    vpclmulqdq   xmm9, xmm8, xmm6, 1
    vpclmulqdq   xmm10, xmm8, xmm6, 17
    vpclmulqdq   xmm6, xmm8, xmm6, 0
    vpxorq       xmm16, xmm7, xmm9
    vpxorq       xmm18, xmm10, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm18, xmm10, xmm18
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm19, xmm21, xmm28
    vpunpckhqdq  xmm20, xmm21, xmm28
    vpaddq       xmm21, xmm18, xmm18                        // 61
    vpsrlq       xmm23, xmm18, 63                           // 61
    vpsrlq       xmm27, xmm20, 32
    vpternlogq   xmm23, xmm16, xmm18, 150                   // 61
    vpxorq       xmm16, xmm20, xmm27
    vpunpcklqdq  xmm7, xmm17, xmm23                         // 61
    vpsllq       xmm17, xmm16, 32
    vpternlogq   xmm7, xmm6, xmm21, 150                     // 61
    vpxorq       xmm17, xmm19, xmm17
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm16, xmm16, 4
    vpshufd      xmm19, xmm7, 78                            // 62
    vpclmulqdq   xmm6, xmm5, xmm7, 0                        // 62
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm17, xmm17, 4
    vpxorq       xmm8, xmm7, xmm19                          // 62
    vpclmulqdq   xmm5, xmm5, xmm7, 17                       // 62
    vpshufb      xmm19, xmm26, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpclmulqdq   xmm9, xmm0, xmm8, 0                        // 62
    vpshufb      xmm18, xmm22, xmm18
    vpshufb      xmm17, xmm26, xmm17
    vpshufb      xmm16, xmm22, xmm16
    vpclmulqdq   xmm10, xmm4, xmm7, 0                       // 62
    vpclmulqdq   xmm4, xmm4, xmm7, 17                       // 62
    vpxorq       xmm18, xmm19, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm0, xmm0, xmm8, 1                        // 62
    vpunpcklbw   xmm17, xmm18, xmm16
    vpunpckhbw   xmm7, xmm18, xmm16
    vpxorq       xmm8, xmm17, xmm7
    vpxor        xmm11, xmm8, xmm7
    // 62: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm6, xmm10
    vpunpckhqdq  xmm17, xmm6, xmm10
    vpunpcklqdq  xmm18, xmm5, xmm4
    vpunpckhqdq  xmm19, xmm5, xmm4
    vpunpcklqdq  xmm20, xmm9, xmm0
    vpunpckhqdq  xmm21, xmm9, xmm0
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm18, 150
    vpxorq       xmm18, xmm20, xmm21
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm0, xmm16, xmm20
    vpxorq       xmm4, xmm18, xmm17
    // 63: point.x = x*inverse
    vpblendd     xmm5, xmm1, xmm0, 204
    vshufps      xmm16, xmm1, xmm0, 78
    vpblendd     xmm6, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxor        xmm9, xmm0, xmm4
    vpxorq       xmm5, xmm5, xmm16
    vpclmulqdq   xmm10, xmm1, xmm0, 0
    vpxorq       xmm6, xmm6, xmm17
    vpblendd     xmm12, xmm8, xmm0, 204                     // 64
    vshufps      xmm16, xmm8, xmm0, 78                      // 64
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpxor        xmm13, xmm5, xmm6
    vpblendd     xmm14, xmm7, xmm4, 204                     // 64
    vpxorq       xmm12, xmm12, xmm16                        // 64
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vshufps      xmm16, xmm7, xmm4, 78                      // 64
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 64
    vpunpckhqdq  xmm18, xmm24, xmm25                        // 64
    vpclmulqdq   xmm15, xmm3, xmm4, 0
    vpxorq       xmm14, xmm14, xmm16                        // 64
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vmovdqu      [rsp], xmm4                                // spill
    vpxor        xmm4, xmm12, xmm14                         // 64
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpclmulqdq   xmm4, xmm2, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpxorq       xmm16, xmm10, xmm1
    vpclmulqdq   xmm1, xmm13, xmm13, 16
    vpxorq       xmm19, xmm10, xmm5
    vpclmulqdq   xmm5, xmm8, xmm0, 0                        // 64
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpclmulqdq   xmm0, xmm7, xmm0, 16                       // 64
    vpxorq       xmm19, xmm15, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 16                     // 64
    vpxorq       xmm21, xmm15, xmm6
    vpclmulqdq   xmm6, xmm8, [rsp], 1                       // 64
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm7, xmm7, [rsp], 17                      // 64
    vpxorq       xmm21, xmm4, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm2, xmm11, xmm14, 17                     // 64
    vpxorq       xmm23, xmm4, xmm1
    vpclmulqdq   xmm1, xmm12, xmm9, 0                       // 64
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm4, xmm14, xmm9, 16                      // 64
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm5, xmm0                          // 64
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 64
    vpaddq       xmm23, xmm16, xmm16
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm5, xmm3                          // 64
    vpxorq       xmm16, xmm21, xmm16
    vpunpcklqdq  xmm21, xmm22, xmm19                        // 64
    vpxorq       xmm24, xmm6, xmm7                          // 64
    vpunpckhqdq  xmm19, xmm22, xmm19                        // 64
    // 65: point.x = reduced(x)
    vpandq       xmm22, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c20]
    vpxorq       xmm25, xmm6, xmm2                          // 64
    vpsrlq       xmm26, xmm16, 63
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpunpcklqdq  xmm23, xmm24, xmm25                        // 64
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 64
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm22, xmm1, xmm4                          // 64
    vpxorq       xmm20, xmm20, xmm26
    vpaddq       xmm24, xmm24, xmm24                        // 64
    // 66: store r
    vpunpcklqdq  xmm25, xmm20, xmm16
    vpxorq       xmm26, xmm1, xmm0                          // 64
    vpunpckhqdq  xmm16, xmm20, xmm16
    vmovdqu64    [rdi], xmm25
    vpunpcklqdq  xmm20, xmm22, xmm26                        // 64
    vpunpckhqdq  xmm22, xmm22, xmm26                        // 64
    vmovdqu64    [rdi + 16], xmm16
    // 64: point.lam = slope^2*inverse + offset
    vpternlogq   xmm19, xmm22, xmm23, 150
    vpxorq       xmm16, xmm20, xmm22
    vpaddq       xmm20, xmm19, xmm19
    vpternlogq   xmm16, xmm21, xmm24, 150
    vpsrlq       xmm19, xmm19, 63
    vpternlogq   xmm17, xmm21, xmm20, 150
    vpternlogq   xmm18, xmm16, xmm19, 150
    // 67: point.lam = reduced(lam)
    vpandq       xmm16, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c20]
    vpsrlq       xmm19, xmm18, 63
    vpxorq       xmm18, xmm18, xmm16
    vpternlogq   xmm19, xmm17, xmm16, 150
    // 66: store r
    vpunpcklqdq  xmm16, xmm19, xmm18
    vpunpckhqdq  xmm17, xmm19, xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 160]
    vmovaps      xmm7, [rsp + 176]
    vmovaps      xmm8, [rsp + 192]
    vmovaps      xmm9, [rsp + 208]
    vmovaps      xmm10, [rsp + 224]
    vmovaps      xmm11, [rsp + 240]
    vmovaps      xmm12, [rsp + 256]
    vmovaps      xmm13, [rsp + 272]
    vmovaps      xmm14, [rsp + 288]
    vmovaps      xmm15, [rsp + 304]
    add          rsp, 328
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_squared_decode, %function
    .size gharial_cascadelake_gls254_squared_decode, . - gharial_cascadelake_gls254_squared_decode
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
.Lcascadelake_gls254_squared_decode_c6:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_squared_decode_c7:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_squared_decode_c8:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_squared_decode_c9:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_squared_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_squared_decode_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_decode_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_decode_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_squared_decode_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c15:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lcascadelake_gls254_squared_decode_c16:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lcascadelake_gls254_squared_decode_c18:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lcascadelake_gls254_squared_decode_c19:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lcascadelake_gls254_squared_decode_c11:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lcascadelake_gls254_squared_decode_c10:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lcascadelake_gls254_squared_decode_c13:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lcascadelake_gls254_squared_decode_c12:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lcascadelake_gls254_squared_decode_c14:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lcascadelake_gls254_squared_decode_c17:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lcascadelake_gls254_squared_decode_c20:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c21:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c22:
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
