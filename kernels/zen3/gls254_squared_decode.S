// SPDX-License-Identifier: 0BSD
//
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_squared_decode(gls254_point r, const gls254_chunk v1,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     2859 instructions (222 vpclmulqdq), 16 vector registers, 136 bytes of stack, 10704
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_decode _gharial_zen3_gls254_squared_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_decode; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_decode:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 312
    .seh_stackalloc 312
    vmovaps      [rsp + 144], xmm6
    .seh_savexmm xmm6, 144
    vmovaps      [rsp + 160], xmm7
    .seh_savexmm xmm7, 160
    vmovaps      [rsp + 176], xmm8
    .seh_savexmm xmm8, 176
    vmovaps      [rsp + 192], xmm9
    .seh_savexmm xmm9, 192
    vmovaps      [rsp + 208], xmm10
    .seh_savexmm xmm10, 208
    vmovaps      [rsp + 224], xmm11
    .seh_savexmm xmm11, 224
    vmovaps      [rsp + 240], xmm12
    .seh_savexmm xmm12, 240
    vmovaps      [rsp + 256], xmm13
    .seh_savexmm xmm13, 256
    vmovaps      [rsp + 272], xmm14
    .seh_savexmm xmm14, 272
    vmovaps      [rsp + 288], xmm15
    .seh_savexmm xmm15, 288
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 136
    .cfi_def_cfa_offset 144
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm5, xmm0, xmm1
    // 4: w^2 + w + A
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm7, xmm2, xmm3
    vpsrlq       xmm8, xmm5, 32                             // 3
    vpsrlq       xmm9, xmm7, 32
    vpxor        xmm5, xmm5, xmm8                           // 3
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm8, xmm5, 32                             // 3
    vpand        xmm9, xmm5, [rip + .Lzen3_gls254_squared_decode_c1] // 3
    vpsrlq       xmm5, xmm5, 4                              // 3
    vpsllq       xmm10, xmm7, 32
    // 3: w^2 + w + A
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c1]
    vpxor        xmm6, xmm6, xmm10                          // 4
    vpand        xmm10, xmm4, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_c2]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm6, xmm6, 4                              // 4
    vpshufb      xmm11, xmm12, xmm11                        // 4
    vpand        xmm13, xmm7, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpshufb      xmm4, xmm12, xmm4
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpsrlq       xmm7, xmm7, 4                              // 4
    vpxor        xmm9, xmm10, xmm9
    vpshufb      xmm10, xmm8, xmm13                         // 4
    vpshufb      xmm6, xmm12, xmm6                          // 4
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpxor        xmm4, xmm4, xmm5
    vpshufb      xmm5, xmm8, xmm7                           // 4
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm9, xmm11, xmm10                         // 4
    vpxor        xmm7, xmm7, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm6, xmm5                           // 4
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    vpunpcklbw   xmm5, xmm9, xmm4                           // 4
    vpunpckhbw   xmm4, xmm9, xmm4                           // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpxor        xmm5, xmm5, xmm4                           // 4
    vpxor        xmm3, xmm4, xmm3                           // 4
    vpxor        xmm4, xmm0, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 4
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4] // 4
    vpclmulqdq   xmm5, xmm0, xmm1, 1
    // 6: norm_b = norm(b)
    vpxor        xmm7, xmm2, xmm3
    // 7: early_a = conj(a)*norm_b
    vpblendd     xmm9, xmm4, xmm1, 204
    vshufps      xmm10, xmm4, xmm1, 78
    vpclmulqdq   xmm11, xmm0, xmm1, 17                      // 5
    vpxor        xmm9, xmm9, xmm10
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm10, xmm7, xmm3, 204
    vshufps      xmm13, xmm7, xmm3, 78
    vpclmulqdq   xmm14, xmm0, xmm1, 0                       // 5
    vpxor        xmm5, xmm6, xmm5                           // 5
    vpxor        xmm6, xmm10, xmm13
    vpclmulqdq   xmm10, xmm4, xmm4, 17                      // 5
    vpclmulqdq   xmm13, xmm4, xmm4, 0                       // 5
    vpclmulqdq   xmm15, xmm2, xmm3, 16                      // 6
    // 5: norm_a = norm(a)
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm11, xmm10, xmm5
    vpxor        xmm13, xmm14, xmm13
    vpunpckhqdq  xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpclmulqdq   xmm14, xmm2, xmm3, 1                       // 6
    vpxor        xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm10, xmm10
    vpxor        xmm5, xmm5, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm11, xmm13, xmm11
    vpclmulqdq   xmm13, xmm2, xmm3, 17                      // 6
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm10, xmm15, xmm14                        // 6
    vmovdqu      xmm14, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm5, xmm14, xmm5
    vpclmulqdq   xmm15, xmm2, xmm3, 0                       // 6
    vpxor        xmm5, xmm11, xmm5
    vpclmulqdq   xmm11, xmm7, xmm7, 17                      // 6
    vpshufd      xmm8, xmm5, 78                             // 8
    vpclmulqdq   xmm12, xmm7, xmm7, 0                       // 6
    vpxor        xmm8, xmm5, xmm8                           // 8
    // 6: norm_b = norm(b)
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm13, xmm11, xmm10
    vpunpckhqdq  xmm13, xmm13, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm7, xmm5, 0                       // 8
    vpaddq       xmm15, xmm11, xmm11
    vpxor        xmm10, xmm10, xmm11
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm12, xmm12, xmm15
    vpclmulqdq   xmm7, xmm7, xmm5, 17                       // 8
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm14, xmm10
    vpclmulqdq   xmm11, xmm6, xmm8, 0                       // 8
    vpxor        xmm10, xmm12, xmm10
    vpshufd      xmm12, xmm10, 78                           // 7
    vpclmulqdq   xmm6, xmm6, xmm8, 1                        // 8
    // 7: early_a = conj(a)*norm_b
    vpxor        xmm8, xmm10, xmm12
    vpclmulqdq   xmm12, xmm4, xmm10, 0
    vpclmulqdq   xmm4, xmm4, xmm10, 17
    vpclmulqdq   xmm15, xmm9, xmm8, 0
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm1, xmm10, 0
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpclmulqdq   xmm0, xmm1, xmm10, 17
    vpclmulqdq   xmm8, xmm9, xmm8, 1
    vpunpcklqdq  xmm9, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpunpcklqdq  xmm12, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm4, xmm15, xmm8
    vpunpckhqdq  xmm8, xmm15, xmm8
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm2
    // 8: early_b = conj(b)*norm_a
    vpclmulqdq   xmm2, xmm3, xmm5, 0
    vpunpcklqdq  xmm8, xmm11, xmm6
    vpunpckhqdq  xmm6, xmm11, xmm6
    vpclmulqdq   xmm9, xmm3, xmm5, 17
    vpxor        xmm8, xmm8, xmm6
    vpunpcklqdq  xmm11, xmm13, xmm2
    vpunpckhqdq  xmm2, xmm13, xmm2
    vpunpcklqdq  xmm12, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm7, xmm7, xmm7
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm9, xmm5, xmm10, 16
    // 8: early_b = conj(b)*norm_a
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm6, xmm11, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpxor        xmm6, xmm6, xmm8
    vpsrlq       xmm2, xmm2, 63
    vpclmulqdq   xmm8, xmm5, xmm10, 1                       // 9
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm2, xmm6, xmm2
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm6, xmm5, xmm10, 17
    vpclmulqdq   xmm5, xmm5, xmm10, 0
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm6, xmm8
    vpunpckhqdq  xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpxor        xmm8, xmm8, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm6, xmm8, xmm6
    vpunpcklqdq  xmm6, xmm14, xmm6
    vpxor        xmm5, xmm5, xmm6
    // 10: chain = x*x^2
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm5, xmm5, 0
    vpunpckhqdq  xmm9, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm14, xmm6
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm8, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm6, xmm5, xmm6, 0
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm10, xmm8
    vpunpckhqdq  xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm10, xmm9
    vpaddq       xmm10, xmm9, xmm9
    vpxor        xmm8, xmm8, xmm9
    vpsrlq       xmm9, xmm9, 63
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm8, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm6, xmm6, xmm8
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm8, xmm6, xmm6, 17
    // 12: chain, inverse = chain*power, inverse*power
    vinserti128  ymm5, ymm6, xmm5, 1
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm6, xmm8
    vpclmulqdq   xmm8, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm6, xmm8
    // 12: chain, inverse = chain*power, inverse*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm8, ymm5, ymm6, 16
    vpclmulqdq   ymm9, ymm5, ymm6, 1
    vpclmulqdq   ymm10, ymm5, ymm6, 17
    vpclmulqdq   ymm5, ymm5, ymm6, 0
    vpxor        ymm6, ymm8, ymm9
    vpxor        ymm8, ymm10, ymm6
    vpunpckhqdq  ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm8, ymm10, ymm8
    vpaddq       ymm9, ymm8, ymm8
    vpxor        ymm6, ymm6, ymm8
    vpsrlq       ymm8, ymm8, 63
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm6, ymm6, ymm8
    vmovdqu      ymm8, [rip + .Lzen3_gls254_squared_decode_c6]
    vpunpcklqdq  ymm6, ymm8, ymm6
    vpxor        ymm5, ymm5, ymm6
    // 13: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm9, xmm5, xmm5, 0
    vpunpckhqdq  xmm10, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm10
    vpaddq       xmm10, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm14, xmm6
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm6, xmm9, xmm6
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm14, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm14, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm10, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm14, xmm9
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm9
    // 14: chain, inverse = chain*power, inverse*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm9, ymm5, ymm6, 16
    vpclmulqdq   ymm10, ymm5, ymm6, 1
    vpclmulqdq   ymm11, ymm5, ymm6, 17
    vpclmulqdq   ymm5, ymm5, ymm6, 0
    vpxor        ymm6, ymm9, ymm10
    vpxor        ymm9, ymm11, ymm6
    vpunpckhqdq  ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm10, ymm9, ymm9
    vpxor        ymm6, ymm6, ymm9
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm6, ymm6, ymm9
    vpunpcklqdq  ymm6, ymm8, ymm6
    vpxor        ymm5, ymm5, ymm6
    // 15: power = chain^(2^n)
    vinserti128  ymm6, ymm5, xmm5, 1
    vpand        ymm9, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm10, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm11, ymm9, [rip + gharial_table_frobenius8_masks]
    vpand        ymm12, ymm9, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm15, ymm9, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm14, ymm9, 57
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpand        ymm3, ymm14, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm3, ymm11, ymm3
    vpand        ymm11, ymm14, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm12, ymm13, ymm12
    vpxor        ymm13, ymm15, ymm14
    vpshufd      ymm14, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm9, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm13, ymm9
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 640]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm6, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1664]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm3, ymm3, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm9, ymm6
    vpalignr     ymm9, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm6, ymm9, ymm6
    vpxor        ymm3, ymm3, ymm6
    vextracti128 xmm6, ymm3, 1
    vpxor        xmm3, xmm3, xmm6
    // 16: chain, inverse = chain*power, inverse*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm6, ymm5, ymm3, 16
    vpclmulqdq   ymm9, ymm5, ymm3, 1
    vpclmulqdq   ymm10, ymm5, ymm3, 17
    vpclmulqdq   ymm3, ymm5, ymm3, 0
    vpxor        ymm5, ymm6, ymm9
    vpxor        ymm6, ymm10, ymm5
    vpunpckhqdq  ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm6, ymm10, ymm6
    vpaddq       ymm9, ymm6, ymm6
    vpxor        ymm5, ymm5, ymm6
    vpsrlq       ymm6, ymm6, 63
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm6
    vpunpcklqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm5
    // 17: power = chain^(2^n)
    vinserti128  ymm5, ymm3, xmm3, 1
    vpand        ymm6, ymm5, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius16_masks]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm6, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm13, ymm6
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm5, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1664]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm5, ymm6, ymm5
    vpalignr     ymm6, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm5, ymm9, ymm5
    vextracti128 xmm6, ymm5, 1
    vpxor        xmm5, xmm5, xmm6
    // 18: chain, inverse = chain*power, inverse*power
    vinserti128  ymm5, ymm5, xmm5, 1
    vpclmulqdq   ymm6, ymm3, ymm5, 16
    vpclmulqdq   ymm9, ymm3, ymm5, 1
    vpclmulqdq   ymm10, ymm3, ymm5, 17
    vpclmulqdq   ymm3, ymm3, ymm5, 0
    vpxor        ymm5, ymm6, ymm9
    vpxor        ymm6, ymm10, ymm5
    vpunpckhqdq  ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm6, ymm10, ymm6
    vpaddq       ymm9, ymm6, ymm6
    vpxor        ymm5, ymm5, ymm6
    vpsrlq       ymm6, ymm6, 63
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm6
    vpunpcklqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm5
    // 19: power = chain^(2^n)
    vinserti128  ymm5, ymm3, xmm3, 1
    vpand        ymm6, ymm5, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius32_masks]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm6, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm13, ymm6
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm5, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1664]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm5, ymm6, ymm5
    vpalignr     ymm6, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm5, ymm9, ymm5
    vextracti128 xmm6, ymm5, 1
    vpxor        xmm5, xmm5, xmm6
    // 20: chain, inverse = chain*power, inverse*power
    vinserti128  ymm5, ymm5, xmm5, 1
    vpclmulqdq   ymm6, ymm3, ymm5, 16
    vpclmulqdq   ymm9, ymm3, ymm5, 1
    vpclmulqdq   ymm10, ymm3, ymm5, 17
    vpclmulqdq   ymm3, ymm3, ymm5, 0
    vpxor        ymm5, ymm6, ymm9
    vpxor        ymm6, ymm10, ymm5
    vpunpckhqdq  ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm6, ymm10, ymm6
    vpaddq       ymm9, ymm6, ymm6
    vpxor        ymm5, ymm5, ymm6
    vpsrlq       ymm6, ymm6, 63
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm6
    vpunpcklqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm5
    vextracti128 xmm5, ymm3, 1
    // 21: inverse*chain^(2^64)
    vinserti128  ymm3, ymm3, xmm3, 1
    vpand        ymm6, ymm3, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm9, ymm3, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm10, ymm6, [rip + gharial_table_frobenius64_masks]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 32]
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius64_masks + 64]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm14, ymm6, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius64_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius64_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius64_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius64_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm6, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm13, ymm6
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 608]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm3, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpshufd      ymm13, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm9, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm9, ymm9, [rip + gharial_table_frobenius64_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm6, ymm6, ymm9
    vpand        ymm9, ymm3, [rip + gharial_table_frobenius64_masks + 1536]
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm3, [rip + gharial_table_frobenius64_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm3, [rip + gharial_table_frobenius64_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1632]
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm3, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1664]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpshufd      ymm12, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1792]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1920]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm3, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm3, ymm3, [rip + gharial_table_frobenius64_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm3, ymm6, ymm3
    // 22: over_a = early_a*inverse
    vpxor        xmm6, xmm4, xmm0
    vpalignr     ymm11, ymm11, ymm11, 2                     // 21
    vpalignr     ymm3, ymm3, ymm3, 3                        // 21
    vpxor        ymm9, ymm9, ymm10                          // 21
    // 23: over_b = early_b*inverse
    vpxor        xmm10, xmm7, xmm2
    vpxor        ymm3, ymm11, ymm3                          // 21
    vpxor        ymm3, ymm9, ymm3                           // 21
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm9, xmm1, [rip + .Lzen3_gls254_squared_decode_c11]
    // 21: inverse*chain^(2^64)
    vextracti128 xmm11, ymm3, 1
    vpxor        xmm3, xmm3, xmm11
    vpclmulqdq   xmm11, xmm5, xmm3, 16
    vpclmulqdq   xmm12, xmm5, xmm3, 1
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm5, xmm3, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 0
    vpxor        xmm5, xmm12, xmm11
    vpunpckhqdq  xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm5, xmm12, xmm5
    vpaddq       xmm12, xmm5, xmm5
    vpxor        xmm11, xmm11, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm3, xmm12
    vpxor        xmm5, xmm11, xmm5
    vpand        xmm11, xmm1, [rip + .Lzen3_gls254_squared_decode_c13] // 24
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    // 22: over_a = early_a*inverse
    vpshufd      xmm5, xmm3, 78
    vpxor        xmm5, xmm3, xmm5
    vpclmulqdq   xmm13, xmm4, xmm3, 0
    vpclmulqdq   xmm14, xmm0, xmm3, 16
    vpclmulqdq   xmm15, xmm6, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm6, xmm6, xmm5, 1
    vpunpcklqdq  xmm8, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm14, xmm0
    vpunpckhqdq  xmm0, xmm14, xmm0
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm13, xmm15, xmm6
    vpunpckhqdq  xmm6, xmm15, xmm6
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm0, xmm0, xmm4
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm4, xmm7, xmm3, 0
    vpclmulqdq   xmm8, xmm2, xmm3, 16
    vpclmulqdq   xmm13, xmm10, xmm5, 0
    vpclmulqdq   xmm7, xmm7, xmm3, 1
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm3, xmm10, xmm5, 1
    vpunpcklqdq  xmm5, xmm4, xmm7
    vpunpckhqdq  xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm2, xmm2, xmm2
    vpunpckhqdq  xmm7, xmm6, xmm0                           // 24
    vpunpcklqdq  xmm8, xmm13, xmm3
    vpunpckhqdq  xmm3, xmm13, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm3, xmm8, xmm3
    vpand        xmm8, xmm7, [rip + .Lzen3_gls254_squared_decode_c12] // 24
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c14] // 24
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm8, xmm9, xmm8                           // 24
    vpxor        xmm7, xmm11, xmm7                          // 24
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm8, [rip + .Lzen3_gls254_squared_decode_c4] // 24
    vpxor        xmm5, xmm7, [rip + .Lzen3_gls254_squared_decode_c4] // 24
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm7, [rip + .Lzen3_gls254_squared_decode_c16]
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c17]
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpblendd     xmm9, xmm8, xmm1, 204
    vshufps      xmm10, xmm8, xmm1, 78
    vpunpckldq   xmm11, xmm4, xmm5                          // 24
    vpunpckhdq   xmm4, xmm4, xmm5                           // 24
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm5, [rip + .Lzen3_gls254_squared_decode_c19]
    vpxor        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c20]
    vpxor        xmm9, xmm9, xmm10                          // 25
    vpxor        xmm10, xmm6, xmm0
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxor        xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm4, xmm4
    vpxor        xmm4, xmm11, xmm4
    vpslld       xmm11, xmm4, 16
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 8
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 4
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 2
    vpxor        xmm4, xmm4, xmm11
    vpaddd       xmm11, xmm4, xmm4
    vpxor        xmm4, xmm4, xmm11
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm11, xmm4, 0
    vpshufd      xmm4, xmm4, 85
    vpand        xmm13, xmm4, xmm7                          // 25
    vpand        xmm4, xmm4, xmm5                           // 26
    vpxor        xmm13, xmm13, [rip + .Lzen3_gls254_squared_decode_c16] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c19] // 26
    vpxor        xmm13, xmm13, [rip + .Lzen3_gls254_squared_decode_c15] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c18] // 26
    vpand        xmm13, xmm11, xmm13                        // 25
    vpand        xmm4, xmm11, xmm4                          // 26
    vpxor        xmm11, xmm13, [rip + .Lzen3_gls254_squared_decode_c15] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c18] // 26
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm13, xmm11, 78
    vpxor        xmm13, xmm11, xmm13
    vpclmulqdq   xmm14, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm15, xmm9, xmm13, 0
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpclmulqdq   xmm5, xmm1, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm11, 17
    vpclmulqdq   xmm9, xmm9, xmm13, 1
    vpunpcklqdq  xmm11, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm8, xmm15, xmm9
    vpunpckhqdq  xmm9, xmm15, xmm9
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm1, xmm1, xmm5
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm5, xmm4, 78
    vpclmulqdq   xmm9, xmm6, xmm4, 0
    vpxor        xmm5, xmm4, xmm5
    vpclmulqdq   xmm11, xmm0, xmm4, 16
    vpclmulqdq   xmm13, xmm10, xmm5, 0
    vpclmulqdq   xmm6, xmm6, xmm4, 1
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm4, xmm10, xmm5, 1
    vpunpcklqdq  xmm5, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpunpcklqdq  xmm9, xmm11, xmm0
    vpunpckhqdq  xmm0, xmm11, xmm0
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm9, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm6, xmm6, xmm4
    vpxor        xmm4, xmm9, xmm4
    vpaddq       xmm9, xmm6, xmm6
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm6, 63
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm0, xmm0, xmm4
    // 27: both = x + twin_x
    vpxor        xmm4, xmm8, xmm5
    vpxor        xmm6, xmm1, xmm0
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm9, xmm4, xmm6
    vpunpckhqdq  xmm10, xmm4, xmm6
    vpxor        xmm11, xmm9, xmm10
    vpclmulqdq   xmm13, xmm11, xmm11, 17
    vpclmulqdq   xmm14, xmm11, xmm11, 0
    vpunpckhqdq  xmm15, xmm13, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm13, xmm13, xmm15
    vpaddq       xmm15, xmm13, xmm13
    vpunpcklqdq  xmm13, xmm12, xmm13
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm13, xmm13, xmm9
    vinserti128  ymm13, ymm13, xmm13, 1
    vpand        ymm14, ymm13, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm14, ymm14, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks]
    vmovdqu      [rsp + 48], xmm6                           // spill
    vpand        ymm6, ymm14, [rip + gharial_table_quartic_root_masks + 32]
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpand        ymm4, ymm14, [rip + gharial_table_quartic_root_masks + 64]
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpand        ymm8, ymm14, [rip + gharial_table_quartic_root_masks + 96]
    vmovdqu      [rsp + 96], xmm1                           // spill
    vpshufd      ymm1, ymm14, 57
    vpand        ymm12, ymm1, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm12, ymm15, ymm12
    vpand        ymm15, ymm1, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm1, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm1, ymm1, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm8, ymm1
    vpshufd      ymm8, ymm14, 78
    vpshufd      ymm14, ymm14, 147
    vpand        ymm15, ymm8, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm8, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm8, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm1, ymm8
    vpand        ymm8, ymm14, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm8, ymm12, ymm8
    vpand        ymm12, ymm14, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm14, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm12, ymm13, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm1, ymm1, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm1, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm1, ymm1, ymm12
    vpand        ymm12, ymm13, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm13, ymm13, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm6, ymm6, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm1, ymm1, ymm14
    vpshufd      ymm14, ymm12, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm1, ymm14
    vpshufd      ymm14, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm6, ymm6, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm4, ymm4, ymm15
    vpxor        ymm1, ymm1, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1440]
    vpunpcklqdq  xmm0, xmm5, xmm0
    vpxor        ymm5, ymm6, ymm14
    vpand        ymm6, ymm12, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm12
    vpand        ymm6, ymm13, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm6, ymm8, ymm6
    vpand        ymm8, ymm13, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm5, ymm5, ymm8
    vpand        ymm8, ymm13, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm4, ymm4, ymm8
    vpand        ymm8, ymm13, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm1, ymm1, ymm8
    vpshufd      ymm8, ymm13, 57
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm6, ymm6, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm5, ymm5, ymm12
    vpand        ymm12, ymm8, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm1, ymm1, ymm8
    vpshufd      ymm8, ymm13, 78
    vpshufd      ymm12, ymm13, 147
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm1, ymm1, ymm8
    vpand        ymm8, ymm12, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm6, ymm6, ymm8
    vpand        ymm8, ymm12, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm5, ymm5, ymm8
    vpand        ymm8, ymm12, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm5, ymm5, ymm5, 1
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm12
    vpalignr     ymm4, ymm4, ymm4, 2
    vpalignr     ymm1, ymm1, ymm1, 3
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm1, ymm5, ymm1
    vextracti128 xmm4, ymm1, 1
    vpxor        xmm1, xmm1, xmm4
    vpunpckhqdq  xmm4, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm4, xmm10, xmm4
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm4, xmm4, xmm1
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpunpckhqdq  xmm8, xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm5, xmm11, xmm5
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm4, xmm4, xmm5
    vpunpckhqdq  xmm5, xmm0, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm4, xmm4, xmm10
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm0, xmm0, xmm5
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm0, xmm9, xmm0
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm5, [rsp + 32]                           // reload
    vpand        xmm6, xmm5, [rip + .Lzen3_gls254_squared_decode_c11]
    vpxor        xmm0, xmm1, xmm0                           // 28
    vpunpckhqdq  xmm1, xmm3, xmm2
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_squared_decode_c12]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c14]
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c4]
    vpand        xmm8, xmm5, [rip + .Lzen3_gls254_squared_decode_c13]
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    vpunpckldq   xmm8, xmm6, xmm1
    vpunpckhdq   xmm1, xmm6, xmm1
    vpxor        xmm1, xmm8, xmm1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm8, xmm6, xmm5, 204
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm9, xmm1, xmm1
    vpunpckhqdq  xmm1, xmm1, xmm1
    vpxor        xmm1, xmm9, xmm1
    vpslld       xmm9, xmm1, 16
    vpxor        xmm1, xmm1, xmm9
    vpslld       xmm9, xmm1, 8
    vpxor        xmm1, xmm1, xmm9
    vpslld       xmm9, xmm1, 4
    vpxor        xmm1, xmm1, xmm9
    vpslld       xmm9, xmm1, 2
    vpxor        xmm1, xmm1, xmm9
    vpaddd       xmm9, xmm1, xmm1
    vpxor        xmm1, xmm1, xmm9
    vpsrad       xmm1, xmm1, 31
    vpshufd      xmm9, xmm1, 0
    vpshufd      xmm1, xmm1, 85
    vpand        xmm7, xmm1, xmm7                           // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpand        xmm1, xmm1, [rsp + 16]
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c16] // 30
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c19]
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c15] // 30
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c18]
    vpand        xmm7, xmm9, xmm7                           // 30
    vpand        xmm1, xmm9, xmm1
    vshufps      xmm9, xmm6, xmm5, 78                       // 30
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c15] // 30
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c18]
    vpxor        xmm8, xmm8, xmm9                           // 30
    vpxor        xmm9, xmm3, xmm2
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm10, xmm7, 78
    vpxor        xmm10, xmm7, xmm10
    vpclmulqdq   xmm12, xmm6, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm13, xmm8, xmm10, 0
    vpclmulqdq   xmm14, xmm5, xmm7, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpclmulqdq   xmm7, xmm8, xmm10, 1
    vpunpcklqdq  xmm8, xmm12, xmm14
    vpunpckhqdq  xmm10, xmm12, xmm14
    vpunpcklqdq  xmm12, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm10, xmm12
    vpaddq       xmm5, xmm5, xmm5
    vpunpcklqdq  xmm10, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm7, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm5, xmm5, xmm6
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm6, xmm1, 78
    vpclmulqdq   xmm8, xmm3, xmm1, 0
    vpxor        xmm6, xmm1, xmm6
    vpclmulqdq   xmm10, xmm2, xmm1, 16
    vpclmulqdq   xmm12, xmm9, xmm6, 0
    vpclmulqdq   xmm3, xmm3, xmm1, 1
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm9, xmm6, 1
    vpunpcklqdq  xmm6, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm10, xmm1
    vpunpckhqdq  xmm1, xmm10, xmm1
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm8, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm2, xmm8, xmm2
    vpaddq       xmm8, xmm3, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpsrlq       xmm2, xmm3, 63
    vpxor        xmm3, xmm6, xmm8
    vpxor        xmm1, xmm1, xmm2
    // 32: both = x + twin_x
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm6, xmm5, xmm1
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm8, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm6, xmm8, xmm2
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    vpclmulqdq   xmm10, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm12
    vpaddq       xmm12, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm11, xmm9
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm9, xmm9, xmm8
    vinserti128  ymm9, ymm9, xmm9, 1
    vpand        ymm10, ymm9, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm12, ymm10, [rip + gharial_table_quartic_root_masks]
    vpand        ymm13, ymm10, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm15, ymm10, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm11, ymm10, 57
    vmovdqu      [rsp], xmm0                                // spill
    vpand        ymm0, ymm11, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm0, ymm12, ymm0
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm11, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm11, ymm15, ymm11
    vpshufd      ymm14, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm0, ymm0, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm10, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm10, ymm10, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm9, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm0, ymm0, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm11, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm0, ymm0, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm0, ymm0, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm11, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpshufd      ymm14, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm0, ymm0, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_quartic_root_masks + 1440]
    vpunpcklqdq  xmm1, xmm3, xmm1
    vpxor        ymm3, ymm12, ymm14
    vpand        ymm12, ymm11, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm11, ymm11, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm13, ymm12
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm0, ymm0, ymm11
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm3, ymm3, ymm11
    vpand        ymm11, ymm9, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm10, ymm10, ymm12
    vpshufd      ymm12, ymm9, 57
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm0, ymm0, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm10, ymm10, ymm12
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm0, ymm0, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm0, ymm0, ymm12
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm3, ymm3, ymm12
    vpand        ymm12, ymm9, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm9, ymm9, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm3, ymm3, ymm3, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm9, ymm10, ymm9
    vpalignr     ymm10, ymm11, ymm11, 2
    vpalignr     ymm9, ymm9, ymm9, 3
    vpxor        ymm0, ymm0, ymm3
    vpxor        ymm3, ymm10, ymm9
    vpxor        ymm0, ymm0, ymm3
    vpunpckhqdq  xmm3, xmm2, [rip + .Lzen3_gls254_squared_decode_c5]
    vextracti128 xmm9, ymm0, 1
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm3, xmm2, xmm3
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm3, xmm6, xmm3
    vpunpckhqdq  xmm6, xmm1, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm3, xmm3, xmm0
    vpclmulqdq   xmm9, xmm0, xmm0, 17
    vpsrlq       xmm6, xmm6, 63
    vpclmulqdq   xmm10, xmm0, xmm0, 0
    vpxor        xmm1, xmm1, xmm6
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    vpunpckhqdq  xmm6, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm0, xmm0, xmm1
    // 34: add T to p if exactly one of p and q lies in the group
    vmovdqu      xmm1, [rsp + 80]                           // reload
    vpunpckhqdq  xmm8, xmm1, [rsp + 96]
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpaddq       xmm9, xmm6, xmm6
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm6, xmm11, xmm6
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm6, xmm9, xmm6
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_c5] // 34
    vpxor        xmm3, xmm3, xmm6
    vpsrlq       xmm6, xmm9, 63                             // 34
    vpunpckhqdq  xmm9, xmm7, xmm5                           // 34
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm8, xmm6                           // 34
    vpunpckhqdq  xmm6, xmm9, [rip + .Lzen3_gls254_squared_decode_c5] // 34
    // 35: d_lambda = p.lam + q.lam
    vpxor        xmm2, xmm4, xmm2
    // 34: add T to p if exactly one of p and q lies in the group
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4]
    vpsrlq       xmm6, xmm6, 63
    vpslld       xmm3, xmm3, 31
    vpxor        xmm6, xmm9, xmm6
    vpsrad       xmm3, xmm3, 31
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c4]
    vpshufd      xmm3, xmm3, 0
    vpslld       xmm6, xmm6, 31
    vpsrad       xmm6, xmm6, 31
    vpshufd      xmm6, xmm6, 0
    vpxor        xmm3, xmm3, xmm6
    vpand        xmm6, xmm3, [rsp + 64]
    vpand        xmm8, xmm3, [rsp + 48]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm6, xmm8, [rsp + 96]
    vpxor        xmm3, xmm3, [rsp]
    // 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm8, xmm1, xmm7
    vpxor        xmm9, xmm6, xmm5
    vpxor        xmm0, xmm3, xmm0                           // 35
    // 37: m = q.x*d_lambda
    vpblendd     xmm10, xmm5, xmm2, 204
    vshufps      xmm12, xmm5, xmm2, 78
    vpsrlq       xmm13, xmm9, 32                            // 36
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm14, xmm0, xmm2
    vpxor        xmm10, xmm10, xmm12                        // 37
    vpxor        xmm12, xmm9, xmm13                         // 36
    vpblendd     xmm13, xmm7, xmm0, 204                     // 37
    // 36: dx_squared = (p.x + q.x)^2
    vpsllq       xmm15, xmm12, 32
    vpxor        xmm15, xmm8, xmm15
    vpand        xmm11, xmm15, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm15, xmm15, 4
    vmovdqu      [rsp], xmm4                                // spill
    vmovdqu      xmm4, [rip + .Lzen3_gls254_squared_decode_c2]
    vpshufb      xmm11, xmm4, xmm11
    vpand        xmm15, xmm15, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm15, xmm4, xmm15
    vpand        xmm4, xmm12, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm12, xmm12, 4
    vmovdqu      [rsp + 16], xmm8                           // spill
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm4, xmm8, xmm4
    vpand        xmm12, xmm12, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm12, xmm8, xmm12
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm11, xmm15, xmm12
    vpunpcklbw   xmm12, xmm4, xmm11
    vpunpckhbw   xmm4, xmm4, xmm11
    vpxor        xmm11, xmm12, xmm4
    // 38: denominator = dx_squared*d_lambda
    vpblendd     xmm12, xmm11, xmm0, 204
    vshufps      xmm15, xmm11, xmm0, 78
    vpxor        xmm12, xmm12, xmm15
    vpblendd     xmm15, xmm4, xmm2, 204
    vshufps      xmm8, xmm4, xmm2, 78
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm15, xmm12, xmm8
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpxor        xmm9, xmm11, xmm4
    vmovdqu      [rsp + 48], xmm3                           // spill
    vpclmulqdq   xmm3, xmm11, xmm0, 0
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpclmulqdq   xmm6, xmm4, xmm2, 0
    vmovdqu      [rsp + 80], xmm1                           // spill
    vpclmulqdq   xmm1, xmm9, xmm14, 0
    vpclmulqdq   xmm9, xmm9, xmm14, 17
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm3, xmm11, xmm0, 17
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpclmulqdq   xmm11, xmm4, xmm2, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm9, xmm3, xmm9
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm11, xmm12, xmm15
    vpunpcklqdq  xmm12, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm3, xmm9
    vpunpckhqdq  xmm3, xmm3, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm11
    vpunpckhqdq  xmm8, xmm8, xmm11
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm6, xmm9, xmm8
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm1, xmm3, xmm1
    // 37: m = q.x*d_lambda
    vshufps      xmm3, xmm7, xmm0, 78
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm8, xmm3, xmm10
    vpxor        xmm9, xmm7, xmm5
    vpclmulqdq   xmm11, xmm7, xmm0, 0
    vpclmulqdq   xmm7, xmm7, xmm2, 1
    vpclmulqdq   xmm12, xmm3, xmm14, 0
    vpclmulqdq   xmm3, xmm9, xmm3, 16
    vpxor        xmm7, xmm11, xmm7
    vpclmulqdq   xmm9, xmm9, xmm10, 17
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm5, xmm0, 16
    vpclmulqdq   xmm5, xmm5, xmm2, 17
    vpxor        xmm9, xmm3, xmm9
    vpclmulqdq   xmm10, xmm10, xmm14, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm11
    vpunpckhqdq  xmm7, xmm7, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm10
    vpunpckhqdq  xmm5, xmm5, xmm10
    vpunpcklqdq  xmm10, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm9, xmm10, xmm3
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm7, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm3, xmm5, xmm3
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vpblendd     xmm8, xmm5, xmm0, 204
    vshufps      xmm9, xmm5, xmm0, 78
    vpxor        xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rsp + 64]                           // reload
    vpblendd     xmm10, xmm9, xmm2, 204
    vshufps      xmm11, xmm9, xmm2, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm10
    vpxor        xmm12, xmm5, xmm9
    vpclmulqdq   xmm13, xmm5, xmm0, 0
    vpclmulqdq   xmm15, xmm5, xmm2, 1
    vpclmulqdq   xmm5, xmm8, xmm14, 0
    vpclmulqdq   xmm14, xmm10, xmm14, 16
    vpxor        xmm15, xmm13, xmm15
    vpclmulqdq   xmm8, xmm12, xmm8, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm13, xmm9, xmm0, 16
    vmovdqu      [rsp + 112], xmm1                          // spill
    vpclmulqdq   xmm1, xmm9, xmm2, 17
    vpclmulqdq   xmm10, xmm12, xmm10, 17
    vpxor        xmm12, xmm13, xmm14
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm10, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm15, xmm5
    vpunpckhqdq  xmm5, xmm15, xmm5
    vpunpcklqdq  xmm13, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vpunpcklqdq  xmm12, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm10, xmm12, xmm8
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm8, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm1, xmm1, xmm5
    vpblendd     xmm5, xmm8, xmm7, 204
    vshufps      xmm10, xmm8, xmm7, 78
    vpxor        xmm5, xmm5, xmm10
    vpblendd     xmm10, xmm1, xmm3, 204
    vshufps      xmm11, xmm1, xmm3, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm5, xmm10
    vpxor        xmm12, xmm8, xmm1
    vpxor        xmm13, xmm7, xmm3
    vpclmulqdq   xmm14, xmm8, xmm7, 0
    vpclmulqdq   xmm8, xmm8, xmm7, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm8, xmm14, xmm8
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm14, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        xmm10, xmm14, xmm10
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm14, xmm12, xmm13, 0
    vpclmulqdq   xmm12, xmm12, xmm13, 17
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm12, xmm14, xmm12
    vpunpcklqdq  xmm13, xmm8, xmm5
    vpunpckhqdq  xmm5, xmm8, xmm5
    vpunpcklqdq  xmm8, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm8, xmm10, xmm11
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm8, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm8, xmm13, xmm8
    vpxor        xmm1, xmm1, xmm5
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm5, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpxor        xmm5, xmm5, [rsp + 96]
    vpxor        xmm3, xmm4, xmm3
    // 41: fraction.offset = p.lam + 1
    vmovdqu      xmm4, [rsp + 48]                           // reload
    vpxor        xmm7, xmm4, [rip + .Lzen3_gls254_squared_decode_c4]
    // 42: same_x = is_zero(p.x + q.x)
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpand        xmm11, xmm10, [rip + .Lzen3_gls254_squared_decode_c21]
    vpxor        xmm12, xmm11, [rsp + 16]
    vpsrlq       xmm13, xmm10, 63
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm12, xmm13
    vpor         xmm10, xmm11, xmm10
    vpcmpeqq     xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpshufd      xmm11, xmm10, 78
    vpand        xmm10, xmm10, xmm11
    // 43: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm11, xmm0, 31
    vpshufd      xmm11, xmm11, 255
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c22]
    vpxor        xmm0, xmm0, xmm11
    vpsrad       xmm11, xmm2, 31
    vpshufd      xmm11, xmm11, 255
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c22]
    vpxor        xmm2, xmm2, xmm11
    vpor         xmm0, xmm0, xmm2
    // 44: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm2, xmm4, [rsp]
    // 43: doubling = same_x & is_zero(p.lam + q.lam)
    vpcmpeqq     xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_c5]
    vpshufd      xmm11, xmm0, 78
    vpand        xmm0, xmm0, xmm11
    vpand        xmm0, xmm10, xmm0
    // 44: doubled_x = p.lam^2 + p.lam + A
    vpunpckhqdq  xmm11, xmm4, [rsp]
    vpsrlq       xmm12, xmm11, 32
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm11, 32
    vpxor        xmm2, xmm2, xmm12
    // 45: fraction.offset = general.offset & (doubling | ~same_x)
    vpxor        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c23]
    vpand        xmm12, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 44
    vpsrlq       xmm2, xmm2, 4                              // 44
    vpor         xmm10, xmm0, xmm10
    vmovdqu      xmm13, [rip + .Lzen3_gls254_squared_decode_c2] // 44
    vpshufb      xmm12, xmm13, xmm12                        // 44
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 44
    vpand        xmm7, xmm7, xmm10
    vpand        xmm10, xmm10, [rsp]
    // 44: doubled_x = p.lam^2 + p.lam + A
    vpshufb      xmm2, xmm13, xmm2
    vpand        xmm14, xmm11, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm11, xmm11, 4
    vmovdqu      xmm15, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm11, xmm15, xmm11
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm2, xmm2, xmm11
    vpunpcklbw   xmm11, xmm12, xmm2
    vpunpckhbw   xmm2, xmm12, xmm2
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm2, xmm2, [rsp]
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c4]
    // 46: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu      xmm11, [rsp + 80]                          // reload
    vpunpcklqdq  xmm12, xmm11, xmm9
    vpunpckhqdq  xmm9, xmm11, xmm9
    // 47: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm11, xmm4, xmm2
    vpunpckhqdq  xmm14, xmm4, xmm2
    vpxor        xmm4, xmm4, xmm12                          // 46
    vpxor        xmm2, xmm2, xmm9                           // 46
    vpxor        xmm9, xmm11, xmm6
    vpxor        xmm4, xmm4, xmm5                           // 46
    vpxor        xmm2, xmm2, xmm3                           // 46
    vpand        xmm9, xmm0, xmm9
    vpand        xmm4, xmm0, xmm4                           // 46
    vpand        xmm2, xmm0, xmm2                           // 46
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm9, xmm14, [rsp + 112]
    vpxor        xmm4, xmm5, xmm4                           // 46
    // 48: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm5, xmm14, 32
    vpxor        xmm2, xmm3, xmm2                           // 46
    vpand        xmm3, xmm0, xmm9                           // 47
    vpxor        xmm5, xmm14, xmm5
    vpxor        xmm3, xmm3, [rsp + 112]                    // 47
    vpsllq       xmm9, xmm5, 32
    vpand        xmm12, xmm5, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm5, xmm5, 4
    // 49: conjugate = conj(a)
    vpunpcklqdq  xmm14, xmm6, xmm3
    vpxor        xmm9, xmm11, xmm9                          // 48
    vpshufb      xmm11, xmm15, xmm12                        // 48
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c1] // 48
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpand        xmm6, xmm9, [rip + .Lzen3_gls254_squared_decode_c1] // 48
    vpsrlq       xmm9, xmm9, 4                              // 48
    vpshufb      xmm5, xmm15, xmm5                          // 48
    vpxor        xmm12, xmm14, xmm3
    // 48: fraction.x = doubled_x^2 if doubling else general.x
    vpshufb      xmm6, xmm13, xmm6
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm9, xmm13, xmm9
    vpxor        xmm6, xmm6, xmm11
    // 50: x = norm(a)
    vpclmulqdq   xmm11, xmm14, xmm3, 16
    vpxor        xmm5, xmm9, xmm5                           // 48
    vpunpcklbw   xmm9, xmm6, xmm5                           // 48
    vpunpckhbw   xmm5, xmm6, xmm5                           // 48
    vpclmulqdq   xmm6, xmm14, xmm3, 1
    // 48: fraction.x = doubled_x^2 if doubling else general.x
    vpxor        xmm9, xmm9, xmm5
    vpunpcklqdq  xmm13, xmm9, xmm5
    vpunpckhqdq  xmm5, xmm9, xmm5
    vpxor        xmm9, xmm13, xmm8
    vpxor        xmm5, xmm5, xmm1
    vpand        xmm9, xmm0, xmm9
    vpand        xmm0, xmm0, xmm5
    vpclmulqdq   xmm5, xmm14, xmm3, 17                      // 50
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm0, xmm1, xmm0
    // 50: x = norm(a)
    vpxor        xmm1, xmm11, xmm6
    vpclmulqdq   xmm6, xmm14, xmm3, 0
    vpclmulqdq   xmm9, xmm12, xmm12, 17
    vpclmulqdq   xmm11, xmm12, xmm12, 0
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm9, xmm5, xmm1
    vpxor        xmm6, xmm6, xmm11
    vpunpckhqdq  xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm5, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm1, xmm1, xmm5
    vmovdqu      xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm1, xmm5, xmm1
    vpxor        xmm1, xmm6, xmm1
    // 51: chain = x*x^2
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm9, xmm1, xmm1, 0
    vpunpckhqdq  xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm11, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm6
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm6, xmm9, xmm6
    vpclmulqdq   xmm9, xmm1, xmm6, 16
    vpclmulqdq   xmm11, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm1, xmm6, 17
    vpclmulqdq   xmm6, xmm1, xmm6, 0
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm11, xmm13, xmm9
    vpunpckhqdq  xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm13, xmm11
    vpaddq       xmm13, xmm11, xmm11
    vpxor        xmm9, xmm9, xmm11
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm9, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm5, xmm9
    vpxor        xmm6, xmm6, xmm9
    // 52: power = chain^(2^n)
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    // 53: chain, inverse = chain*power, inverse*power
    vinserti128  ymm1, ymm6, xmm1, 1
    // 52: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm11, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm11
    vpaddq       xmm11, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm11, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm9, xmm11
    vpaddq       xmm11, xmm9, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm9
    // 53: chain, inverse = chain*power, inverse*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm9, ymm1, ymm6, 16
    vpclmulqdq   ymm11, ymm1, ymm6, 1
    vpclmulqdq   ymm13, ymm1, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm6, 0
    vpxor        ymm6, ymm9, ymm11
    vpxor        ymm9, ymm13, ymm6
    vpunpckhqdq  ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm9, ymm13, ymm9
    vpaddq       ymm11, ymm9, ymm9
    vpxor        ymm6, ymm6, ymm9
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm1, ymm1, ymm11
    vpxor        ymm6, ymm6, ymm9
    vmovdqu      ymm9, [rip + .Lzen3_gls254_squared_decode_c6]
    vpunpcklqdq  ymm6, ymm9, ymm6
    vpxor        ymm1, ymm1, ymm6
    // 54: power = chain^(2^n)
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm11, xmm1, xmm1, 0
    vpunpckhqdq  xmm13, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm13
    vpaddq       xmm13, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm6
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm6, xmm11, xmm6
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm11
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm6, xmm6, xmm11
    // 55: chain, inverse = chain*power, inverse*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm11, ymm1, ymm6, 16
    vpclmulqdq   ymm13, ymm1, ymm6, 1
    vpclmulqdq   ymm14, ymm1, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm6, 0
    vpxor        ymm6, ymm11, ymm13
    vpxor        ymm11, ymm14, ymm6
    vpunpckhqdq  ymm11, ymm11, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm11, ymm14, ymm11
    vpaddq       ymm13, ymm11, ymm11
    vpxor        ymm6, ymm6, ymm11
    vpsrlq       ymm11, ymm11, 63
    vpxor        ymm1, ymm1, ymm13
    vpxor        ymm6, ymm6, ymm11
    vpunpcklqdq  ymm6, ymm9, ymm6
    vpxor        ymm1, ymm1, ymm6
    // 56: power = chain^(2^n)
    vinserti128  ymm6, ymm1, xmm1, 1
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm13, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks]
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm5, ymm11, [rip + gharial_table_frobenius8_masks + 64]
    vmovdqu      [rsp], xmm7                                // spill
    vpand        ymm7, ymm11, [rip + gharial_table_frobenius8_masks + 96]
    vmovdqu      [rsp + 16], xmm10                          // spill
    vpshufd      ymm10, ymm11, 57
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpand        ymm4, ymm10, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm4, ymm14, ymm4
    vpand        ymm14, ymm10, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm14, ymm15, ymm14
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm7, ymm7, ymm10
    vpshufd      ymm10, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm4, ymm4, ymm15
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm14, ymm14, ymm15
    vpand        ymm15, ymm10, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm4, ymm4, ymm10
    vpand        ymm10, ymm11, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm10, ymm14, ymm10
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm7, ymm7, ymm11
    vpshufd      ymm11, ymm13, 57
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 640]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm11
    vpshufd      ymm11, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm13, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1088]
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm11, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm7, ymm7, ymm11
    vpshufd      ymm11, ymm6, 57
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1664]
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm11
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1952]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm7, ymm6
    vpalignr     ymm5, ymm5, ymm5, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm4, ymm4, ymm5
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 57: chain, inverse = chain*power, inverse*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm1, ymm4, 16
    vpclmulqdq   ymm6, ymm1, ymm4, 1
    vpclmulqdq   ymm7, ymm1, ymm4, 17
    vpclmulqdq   ymm1, ymm1, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm5, ymm7, ymm4
    vpunpckhqdq  ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm6, ymm5, ymm5
    vpxor        ymm4, ymm4, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm4, ymm4, ymm5
    vpunpcklqdq  ymm4, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm4
    // 58: power = chain^(2^n)
    vinserti128  ymm4, ymm1, xmm1, 1
    vpand        ymm5, ymm4, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius16_masks]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm5, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm13, ymm5
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1088]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm4, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm6, ymm7, ymm6
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm7, ymm10, ymm7
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm4, 57
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1664]
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1696]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1824]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1952]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm7, ymm7, ymm7, 1
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm4, ymm5, ymm4
    vpalignr     ymm5, ymm10, ymm10, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm4, ymm6, ymm4
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 59: chain, inverse = chain*power, inverse*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm1, ymm4, 16
    vpclmulqdq   ymm6, ymm1, ymm4, 1
    vpclmulqdq   ymm7, ymm1, ymm4, 17
    vpclmulqdq   ymm1, ymm1, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm5, ymm7, ymm4
    vpunpckhqdq  ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm6, ymm5, ymm5
    vpxor        ymm4, ymm4, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm4, ymm4, ymm5
    vpunpcklqdq  ymm4, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm4
    // 60: power = chain^(2^n)
    vinserti128  ymm4, ymm1, xmm1, 1
    vpand        ymm5, ymm4, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius32_masks]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm5, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm11, ymm11, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm5, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm13, ymm5
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm4, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1088]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm5, ymm5, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm6, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm4, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm6, ymm7, ymm6
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm7, ymm10, ymm7
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm4, 57
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1664]
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1696]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm6, ymm6, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1824]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1952]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm7, ymm7, ymm7, 1
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm4, ymm5, ymm4
    vpalignr     ymm5, ymm10, ymm10, 2
    vpalignr     ymm4, ymm4, ymm4, 3
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm4, ymm6, ymm4
    vextracti128 xmm5, ymm4, 1
    vpxor        xmm4, xmm4, xmm5
    // 61: chain, inverse = chain*power, inverse*power
    vinserti128  ymm4, ymm4, xmm4, 1
    vpclmulqdq   ymm5, ymm1, ymm4, 16
    vpclmulqdq   ymm6, ymm1, ymm4, 1
    vpclmulqdq   ymm7, ymm1, ymm4, 17
    vpclmulqdq   ymm1, ymm1, ymm4, 0
    vpxor        ymm4, ymm5, ymm6
    vpxor        ymm5, ymm7, ymm4
    vpunpckhqdq  ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm6, ymm5, ymm5
    vpxor        ymm4, ymm4, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm4, ymm4, ymm5
    vpunpcklqdq  ymm4, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm1, 1
    // 62: inverse*chain^(2^64)
    vinserti128  ymm1, ymm1, xmm1, 1
    vpand        ymm5, ymm1, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm6, ymm1, [rip + .Lzen3_gls254_squared_decode_c8]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_c7]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpand        ymm7, ymm5, [rip + gharial_table_frobenius64_masks]
    vpand        ymm9, ymm5, [rip + gharial_table_frobenius64_masks + 32]
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius64_masks + 64]
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm13, ymm5, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 160]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 224]
    vpxor        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm13
    vpshufd      ymm13, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 256]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 288]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 352]
    vpxor        ymm10, ymm10, ymm14
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius64_masks + 384]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius64_masks + 416]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm5, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius64_masks + 480]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm11, ymm5
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 512]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 544]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 576]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 608]
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm6, 57
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 640]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 672]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 736]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 768]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 800]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 864]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 896]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 928]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 992]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_squared_decode_c10]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpcmpeqb     ymm1, ymm1, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1024]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1056]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1088]
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm6, 57
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1152]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1184]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 1248]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpshufd      ymm11, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1280]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1312]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius64_masks + 1376]
    vpxor        ymm10, ymm10, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1408]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1440]
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius64_masks + 1504]
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm5, ymm5, ymm6
    vpand        ymm6, ymm1, [rip + gharial_table_frobenius64_masks + 1536]
    vpxor        ymm6, ymm7, ymm6
    vpand        ymm7, ymm1, [rip + gharial_table_frobenius64_masks + 1568]
    vpxor        ymm7, ymm9, ymm7
    vpand        ymm9, ymm1, [rip + gharial_table_frobenius64_masks + 1600]
    vpxor        ymm9, ymm10, ymm9
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1632]
    vpxor        ymm5, ymm5, ymm10
    vpshufd      ymm10, ymm1, 57
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1664]
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1696]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm10
    vpshufd      ymm10, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1792]
    vpxor        ymm6, ymm6, ymm11
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1824]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm10, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius64_masks + 1888]
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm5, ymm5, ymm10
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1920]
    vpxor        ymm6, ymm6, ymm10
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1952]
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm1, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm1, ymm1, [rip + gharial_table_frobenius64_masks + 2016]
    vpalignr     ymm7, ymm7, ymm7, 1
    vpxor        ymm9, ymm9, ymm10
    vpxor        ymm1, ymm5, ymm1
    // 63: conjugate*(1/x)
    vpblendd     xmm5, xmm12, xmm3, 204
    vpalignr     ymm9, ymm9, ymm9, 2                        // 62
    vpalignr     ymm1, ymm1, ymm1, 3                        // 62
    vpxor        ymm6, ymm6, ymm7                           // 62
    vshufps      xmm7, xmm12, xmm3, 78
    vpxor        xmm5, xmm5, xmm7
    vpxor        ymm1, ymm9, ymm1                           // 62
    // 64: point.x = x*inverse
    vpxor        xmm7, xmm8, xmm0
    // 62: inverse*chain^(2^64)
    vpxor        ymm1, ymm6, ymm1
    vextracti128 xmm6, ymm1, 1
    vpxor        xmm1, xmm1, xmm6
    vpclmulqdq   xmm6, xmm4, xmm1, 16
    vpclmulqdq   xmm9, xmm4, xmm1, 1
    vpxor        xmm6, xmm6, xmm9
    vpclmulqdq   xmm9, xmm4, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 0
    vpxor        xmm4, xmm9, xmm6
    vpunpckhqdq  xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm4, xmm9, xmm4
    vpaddq       xmm9, xmm4, xmm4
    vpxor        xmm6, xmm6, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm4, xmm6, xmm4
    vmovdqu      xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm4, xmm6, xmm4
    vpxor        xmm1, xmm1, xmm4
    // 65: point.lam = slope^2*inverse + offset
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpunpcklqdq  xmm6, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpshufd      xmm4, xmm1, 78                             // 63
    vpclmulqdq   xmm9, xmm12, xmm1, 0                       // 63
    vpxor        xmm4, xmm1, xmm4                           // 63
    vpsrlq       xmm10, xmm2, 32
    vpclmulqdq   xmm11, xmm12, xmm1, 17                     // 63
    vpxor        xmm2, xmm2, xmm10
    // 63: conjugate*(1/x)
    vpclmulqdq   xmm10, xmm5, xmm4, 0
    vpclmulqdq   xmm12, xmm3, xmm1, 0
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm5, xmm4, 1
    vpunpcklqdq  xmm4, xmm9, xmm12
    vpunpckhqdq  xmm5, xmm9, xmm12
    vpsllq       xmm9, xmm2, 32                             // 65
    vpxor        xmm6, xmm6, xmm9                           // 65
    vpand        xmm9, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vpunpcklqdq  xmm12, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpsrlq       xmm2, xmm2, 4                              // 65
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_c3] // 65
    vpshufb      xmm9, xmm11, xmm9                          // 65
    vpxor        xmm5, xmm5, xmm12
    vpaddq       xmm1, xmm1, xmm1
    vpand        xmm12, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vpsrlq       xmm6, xmm6, 4                              // 65
    vpunpcklqdq  xmm13, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpxor        xmm1, xmm4, xmm1
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vmovdqu      xmm10, [rip + .Lzen3_gls254_squared_decode_c2] // 65
    vpshufb      xmm12, xmm10, xmm12                        // 65
    vpxor        xmm5, xmm5, xmm3
    vpxor        xmm3, xmm13, xmm3
    vpshufb      xmm6, xmm10, xmm6                          // 65
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vpaddq       xmm10, xmm5, xmm5
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm3, xmm5, 63
    vpshufb      xmm2, xmm11, xmm2                          // 65
    vpxor        xmm4, xmm4, xmm10
    vpxor        xmm5, xmm12, xmm9                          // 65
    vpxor        xmm1, xmm1, xmm3
    // 64: point.x = x*inverse
    vpblendd     xmm3, xmm8, xmm4, 204
    vshufps      xmm9, xmm8, xmm4, 78
    vpblendd     xmm10, xmm0, xmm1, 204
    vshufps      xmm11, xmm0, xmm1, 78
    vpxor        xmm2, xmm6, xmm2                           // 65
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm6, xmm4, xmm1
    vpxor        xmm9, xmm10, xmm11
    vpclmulqdq   xmm10, xmm8, xmm4, 0
    vpxor        xmm11, xmm3, xmm9
    vpclmulqdq   xmm8, xmm8, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm5, xmm2                          // 65
    vpunpckhbw   xmm2, xmm5, xmm2                           // 65
    vpclmulqdq   xmm5, xmm0, xmm1, 0
    vpxor        xmm10, xmm10, xmm2                         // 65
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm9, xmm5, xmm9
    vpxor        xmm0, xmm5, xmm0
    vpclmulqdq   xmm5, xmm7, xmm6, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 17
    vpxor        xmm11, xmm5, xmm11
    vpxor        xmm5, xmm5, xmm7
    vpunpcklqdq  xmm7, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm11
    vpunpckhqdq  xmm5, xmm5, xmm11
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm8, xmm10, xmm4, 204                     // 65
    vpxor        xmm9, xmm9, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm0, xmm7, xmm0
    vshufps      xmm5, xmm10, xmm4, 78                      // 65
    vpblendd     xmm11, xmm2, xmm1, 204                     // 65
    vpxor        xmm0, xmm0, xmm9
    vpaddq       xmm9, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm5, xmm8, xmm5                           // 65
    vshufps      xmm8, xmm2, xmm1, 78                       // 65
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm0, xmm0, xmm3
    // 65: point.lam = slope^2*inverse + offset
    vpxor        xmm3, xmm10, xmm2
    vpxor        xmm8, xmm11, xmm8
    vpclmulqdq   xmm9, xmm10, xmm4, 0
    vpxor        xmm11, xmm5, xmm8
    vpclmulqdq   xmm4, xmm2, xmm4, 16
    vpclmulqdq   xmm12, xmm3, xmm5, 16
    vpclmulqdq   xmm10, xmm10, xmm1, 1
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm9, xmm12
    vmovdqu      xmm9, [rsp]                                // reload
    vpunpcklqdq  xmm12, xmm9, [rsp + 16]
    vpunpckhqdq  xmm9, xmm9, [rsp + 16]
    // 66: point.x = reduced(x)
    vpand        xmm13, xmm0, [rip + .Lzen3_gls254_squared_decode_c21]
    vpclmulqdq   xmm3, xmm3, xmm8, 17                       // 65
    vpxor        xmm7, xmm7, xmm13
    vpxor        xmm13, xmm0, xmm13
    vpsrlq       xmm0, xmm0, 63
    vpclmulqdq   xmm5, xmm5, xmm6, 0                        // 65
    vpxor        xmm1, xmm10, xmm1                          // 65
    vpxor        xmm0, xmm7, xmm0
    // 65: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm7, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpclmulqdq   xmm4, xmm8, xmm6, 16
    vpxor        xmm3, xmm10, xmm3
    // 67: store r
    vpunpcklqdq  xmm6, xmm0, xmm13
    vpunpckhqdq  xmm0, xmm0, xmm13
    vpclmulqdq   xmm8, xmm11, xmm11, 16                     // 65
    vpunpcklqdq  xmm10, xmm1, xmm3                          // 65
    vpunpckhqdq  xmm1, xmm1, xmm3                           // 65
    vmovdqu      [rdi], xmm6
    vpxor        xmm2, xmm2, xmm10                          // 65
    vpaddq       xmm1, xmm1, xmm1                           // 65
    vmovdqu      [rdi + 16], xmm0
    // 65: point.lam = slope^2*inverse + offset
    vpxor        xmm0, xmm5, xmm4
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm3, xmm5, xmm8
    vpunpcklqdq  xmm4, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm9
    // 68: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Lzen3_gls254_squared_decode_c21]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 67: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 144]
    vmovaps      xmm7, [rsp + 160]
    vmovaps      xmm8, [rsp + 176]
    vmovaps      xmm9, [rsp + 192]
    vmovaps      xmm10, [rsp + 208]
    vmovaps      xmm11, [rsp + 224]
    vmovaps      xmm12, [rsp + 240]
    vmovaps      xmm13, [rsp + 256]
    vmovaps      xmm14, [rsp + 272]
    vmovaps      xmm15, [rsp + 288]
    add          rsp, 312
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 136
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_squared_decode, %function
    .size gharial_zen3_gls254_squared_decode, . - gharial_zen3_gls254_squared_decode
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
.Lzen3_gls254_squared_decode_c6:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_decode_c7:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_squared_decode_c8:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_squared_decode_c9:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_squared_decode_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gls254_squared_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_squared_decode_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_squared_decode_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_squared_decode_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_squared_decode_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c11:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lzen3_gls254_squared_decode_c13:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lzen3_gls254_squared_decode_c12:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lzen3_gls254_squared_decode_c14:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lzen3_gls254_squared_decode_c16:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lzen3_gls254_squared_decode_c17:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lzen3_gls254_squared_decode_c19:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lzen3_gls254_squared_decode_c20:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lzen3_gls254_squared_decode_c15:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lzen3_gls254_squared_decode_c18:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lzen3_gls254_squared_decode_c21:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c22:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c23:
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
