// SPDX-License-Identifier: 0BSD
//
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_swift_decode(gls254_point r, const gls254_chunk first,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1536 instructions (137 vpclmulqdq), 16 vector registers, 104 bytes of stack, 10576
//          bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_swift_decode _gharial_zen3_gls254_swift_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_swift_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_swift_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_swift_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_swift_decode; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_swift_decode:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_swift_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 280
    .seh_stackalloc 280
    vmovaps      [rsp + 112], xmm6
    .seh_savexmm xmm6, 112
    vmovaps      [rsp + 128], xmm7
    .seh_savexmm xmm7, 128
    vmovaps      [rsp + 144], xmm8
    .seh_savexmm xmm8, 144
    vmovaps      [rsp + 160], xmm9
    .seh_savexmm xmm9, 160
    vmovaps      [rsp + 176], xmm10
    .seh_savexmm xmm10, 176
    vmovaps      [rsp + 192], xmm11
    .seh_savexmm xmm11, 192
    vmovaps      [rsp + 208], xmm12
    .seh_savexmm xmm12, 208
    vmovaps      [rsp + 224], xmm13
    .seh_savexmm xmm13, 224
    vmovaps      [rsp + 240], xmm14
    .seh_savexmm xmm14, 240
    vmovaps      [rsp + 256], xmm15
    .seh_savexmm xmm15, 256
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 104
    .cfi_def_cfa_offset 112
.endif
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_swift_decode_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_swift_decode_c0]
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_swift_decode_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_swift_decode_c0]
    vpxor        xmm4, xmm0, [rip + .Lzen3_gls254_swift_decode_c3]
    vpor         xmm5, xmm0, xmm1
    vpxor        xmm6, xmm1, [rip + .Lzen3_gls254_swift_decode_c2]
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm8, xmm2, xmm3
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_swift_decode_c1] // 1
    vpsrlq       xmm9, xmm8, 32
    vpcmpeqq     xmm5, xmm5, [rip + .Lzen3_gls254_swift_decode_c2] // 1
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm5, 78                             // 1
    vpsllq       xmm10, xmm8, 32
    vpand        xmm5, xmm5, xmm9                           // 1
    vpand        xmm9, xmm8, [rip + .Lzen3_gls254_swift_decode_c4]
    vpsrlq       xmm8, xmm8, 4
    vpxor        xmm7, xmm7, xmm10
    vpand        xmm4, xmm5, xmm4                           // 1
    vpand        xmm5, xmm5, xmm6                           // 1
    vpand        xmm6, xmm8, [rip + .Lzen3_gls254_swift_decode_c4]
    vpand        xmm8, xmm7, [rip + .Lzen3_gls254_swift_decode_c4]
    vpxor        xmm0, xmm0, xmm4                           // 1
    vpxor        xmm1, xmm1, xmm5                           // 1
    vpsrlq       xmm4, xmm7, 4
    vmovdqu      xmm5, [rip + .Lzen3_gls254_swift_decode_c5]
    vpshufb      xmm7, xmm5, xmm8
    vmovdqu      xmm8, [rip + .Lzen3_gls254_swift_decode_c6]
    vpshufb      xmm9, xmm8, xmm9
    // 3: e = t^2 + t
    vpunpcklqdq  xmm10, xmm0, xmm1
    vpunpckhqdq  xmm11, xmm0, xmm1
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_swift_decode_c4] // 2
    vpshufb      xmm6, xmm8, xmm6                           // 2
    vpsrlq       xmm12, xmm11, 32
    vpshufb      xmm4, xmm5, xmm4                           // 2
    vpxor        xmm7, xmm7, xmm9                           // 2
    vpxor        xmm9, xmm11, xmm12
    vpsllq       xmm11, xmm9, 32
    vpand        xmm12, xmm9, [rip + .Lzen3_gls254_swift_decode_c4]
    vpsrlq       xmm9, xmm9, 4
    vpxor        xmm4, xmm4, xmm6                           // 2
    vpxor        xmm6, xmm10, xmm11
    vpshufb      xmm10, xmm8, xmm12
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_swift_decode_c4]
    vpunpcklbw   xmm11, xmm7, xmm4                          // 2
    vpand        xmm12, xmm6, [rip + .Lzen3_gls254_swift_decode_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm8, xmm8, xmm9
    vpunpckhbw   xmm4, xmm7, xmm4                           // 2
    vpshufb      xmm7, xmm5, xmm12
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c4]
    vpxor        xmm9, xmm11, xmm4                          // 2
    vpxor        xmm3, xmm4, xmm3                           // 2
    vpshufb      xmm4, xmm5, xmm6
    vpxor        xmm5, xmm9, xmm2                           // 2
    vpxor        xmm6, xmm7, xmm10
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_swift_decode_c7] // 2
    vpxor        xmm4, xmm4, xmm8
    // 4: divisors.ec = e*c
    vpxor        xmm7, xmm5, xmm3
    // 3: e = t^2 + t
    vpunpcklbw   xmm8, xmm6, xmm4
    vpunpckhbw   xmm4, xmm6, xmm4
    vpxor        xmm6, xmm8, xmm4
    vpxor        xmm4, xmm4, xmm1
    vpxor        xmm6, xmm6, xmm0
    vpblendd     xmm8, xmm4, xmm3, 204                      // 4
    vshufps      xmm9, xmm4, xmm3, 78                       // 4
    vpclmulqdq   xmm10, xmm4, xmm3, 0                       // 4
    // 5: divisors.d = e + 1
    vpxor        xmm11, xmm6, [rip + .Lzen3_gls254_swift_decode_c7]
    // 4: divisors.ec = e*c
    vpblendd     xmm12, xmm6, xmm5, 204
    vshufps      xmm13, xmm6, xmm5, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm6, xmm4
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm6, xmm5, 0
    vpxor        xmm14, xmm12, xmm8
    vpclmulqdq   xmm15, xmm9, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpxor        xmm10, xmm13, xmm10
    vpclmulqdq   xmm9, xmm9, xmm7, 17
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm4, xmm3, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm9, xmm6, xmm9
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm6, xmm6, xmm15
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm12, xmm12, xmm14
    vpunpcklqdq  xmm14, xmm10, xmm13
    vpunpckhqdq  xmm10, xmm10, xmm13
    vpunpcklqdq  xmm13, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm12
    vpunpckhqdq  xmm8, xmm8, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm6, xmm6, xmm6
    // 6: norm_a = norm(a)
    vpclmulqdq   xmm12, xmm11, xmm4, 16
    vpxor        xmm10, xmm10, xmm8                         // 4
    vpxor        xmm6, xmm14, xmm6                          // 4
    vpxor        xmm8, xmm9, xmm8                           // 4
    vpxor        xmm9, xmm11, xmm4
    // 4: divisors.ec = e*c
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm11, xmm4, 1                      // 6
    // 7: norm_b = norm(b)
    vpunpcklqdq  xmm13, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    // 8: early_a = conj(a)*norm_b
    vpblendd     xmm8, xmm9, xmm4, 204
    // 6: norm_a = norm(a)
    vpxor        xmm10, xmm12, xmm10
    vpclmulqdq   xmm12, xmm11, xmm4, 17
    vpclmulqdq   xmm14, xmm11, xmm4, 0
    vpclmulqdq   xmm15, xmm9, xmm9, 17
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm9, xmm9, 0
    vpxor        xmm12, xmm12, xmm15
    vpxor        xmm2, xmm14, xmm2
    vpxor        xmm14, xmm12, xmm10
    vpunpckhqdq  xmm14, xmm14, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm12, xmm12, xmm14
    vpaddq       xmm14, xmm12, xmm12
    vpxor        xmm10, xmm10, xmm12
    vpsrlq       xmm12, xmm12, 63
    vpxor        xmm2, xmm2, xmm14
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      xmm12, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    // 7: norm_b = norm(b)
    vpclmulqdq   xmm10, xmm13, xmm6, 16
    vpclmulqdq   xmm14, xmm13, xmm6, 1
    vpxor        xmm10, xmm10, xmm14
    vpclmulqdq   xmm14, xmm13, xmm6, 17
    vpclmulqdq   xmm15, xmm13, xmm6, 0
    vpxor        xmm13, xmm13, xmm6
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm13, xmm13, 17
    vmovdqu      [rsp + 32], xmm0                           // spill
    vpclmulqdq   xmm0, xmm13, xmm13, 0
    vpxor        xmm1, xmm14, xmm1
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm14, xmm1, xmm10
    vpunpckhqdq  xmm14, xmm14, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm1, xmm1, xmm14
    vpaddq       xmm14, xmm1, xmm1
    vpxor        xmm10, xmm10, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm0, xmm0, xmm14
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm1, xmm12, xmm1
    vpxor        xmm0, xmm0, xmm1
    // 8: early_a = conj(a)*norm_b
    vshufps      xmm1, xmm9, xmm4, 78
    vpxor        xmm1, xmm8, xmm1
    vpshufd      xmm8, xmm0, 78
    vpxor        xmm8, xmm0, xmm8
    vpclmulqdq   xmm10, xmm9, xmm0, 0
    vpclmulqdq   xmm9, xmm9, xmm0, 17
    vpclmulqdq   xmm14, xmm1, xmm8, 0
    vpclmulqdq   xmm15, xmm4, xmm0, 0
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   xmm11, xmm4, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm8, 1
    vpunpcklqdq  xmm8, xmm10, xmm15
    vpunpckhqdq  xmm10, xmm10, xmm15
    vpunpcklqdq  xmm15, xmm9, xmm11
    vpunpckhqdq  xmm9, xmm9, xmm11
    vpxor        xmm10, xmm10, xmm15
    vpaddq       xmm9, xmm9, xmm9
    vpunpcklqdq  xmm11, xmm14, xmm1
    vpunpckhqdq  xmm1, xmm14, xmm1
    vpxor        xmm9, xmm8, xmm9
    vpxor        xmm10, xmm10, xmm1
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm1, xmm9, xmm1
    vpaddq       xmm9, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm1, xmm1, xmm10
    // 9: early_b = conj(b)*norm_a
    vpblendd     xmm9, xmm13, xmm6, 204
    vshufps      xmm10, xmm13, xmm6, 78
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm2, 78
    vpxor        xmm10, xmm2, xmm10
    vpclmulqdq   xmm11, xmm13, xmm2, 0
    vpclmulqdq   xmm13, xmm13, xmm2, 17
    vpclmulqdq   xmm14, xmm9, xmm10, 0
    vpclmulqdq   xmm15, xmm6, xmm2, 0
    vpclmulqdq   xmm6, xmm6, xmm2, 17
    vpclmulqdq   xmm9, xmm9, xmm10, 1
    vpunpcklqdq  xmm10, xmm11, xmm15
    vpunpckhqdq  xmm11, xmm11, xmm15
    vpunpcklqdq  xmm15, xmm13, xmm6
    vpunpckhqdq  xmm6, xmm13, xmm6
    vpxor        xmm11, xmm11, xmm15
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm13, xmm14, xmm9
    vpunpckhqdq  xmm9, xmm14, xmm9
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm11, xmm11, xmm9
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm11, xmm11
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm6, xmm6, xmm11
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm10, xmm2, xmm0, 16
    vpclmulqdq   xmm11, xmm2, xmm0, 1
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpxor        xmm2, xmm11, xmm10
    vpunpckhqdq  xmm2, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm2, xmm11, xmm2
    vpaddq       xmm11, xmm2, xmm2
    vpxor        xmm10, xmm10, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm0, xmm0, xmm11
    vpxor        xmm2, xmm10, xmm2
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm0, xmm0, xmm2
    // 11: chain = x*x^2
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm10, xmm0, xmm0, 0
    vpunpckhqdq  xmm11, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm11, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm2, xmm10, xmm2
    vpclmulqdq   xmm10, xmm0, xmm2, 16
    vpclmulqdq   xmm11, xmm0, xmm2, 1
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm0, xmm2, 17
    vpclmulqdq   xmm2, xmm0, xmm2, 0
    vpxor        xmm13, xmm11, xmm10
    vpunpckhqdq  xmm13, xmm13, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpxor        xmm10, xmm10, xmm11
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    // 13: chain, inverse = chain*power, inverse*power
    vinserti128  ymm0, ymm2, xmm0, 1
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm11, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm10
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm11, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm10
    // 13: chain, inverse = chain*power, inverse*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm10, ymm0, ymm2, 16
    vpclmulqdq   ymm11, ymm0, ymm2, 1
    vpxor        ymm10, ymm10, ymm11
    vpclmulqdq   ymm11, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm11, ymm10
    vpunpckhqdq  ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpxor        ymm2, ymm11, ymm2
    vpaddq       ymm11, ymm2, ymm2
    vpxor        ymm10, ymm10, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm11
    vpxor        ymm2, ymm10, ymm2
    vmovdqu      ymm10, [rip + .Lzen3_gls254_swift_decode_c8]
    vpunpcklqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm0, ymm2
    // 14: power = chain^(2^n)
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm11, xmm0, xmm0, 0
    vpunpckhqdq  xmm13, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm2, xmm2, xmm13
    vpaddq       xmm13, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm2, xmm11, xmm2
    vpclmulqdq   xmm11, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm11
    vpclmulqdq   xmm11, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm11
    vpclmulqdq   xmm11, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm11, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm13, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm11
    // 15: chain, inverse = chain*power, inverse*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm11, ymm0, ymm2, 16
    vpclmulqdq   ymm13, ymm0, ymm2, 1
    vpxor        ymm11, ymm11, ymm13
    vpclmulqdq   ymm13, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm13, ymm11
    vpunpckhqdq  ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpxor        ymm2, ymm13, ymm2
    vpaddq       ymm13, ymm2, ymm2
    vpxor        ymm11, ymm11, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm13
    vpxor        ymm2, ymm11, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm0, ymm2
    // 16: power = chain^(2^n)
    vinserti128  ymm2, ymm0, xmm0, 1
    vpand        ymm11, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius8_masks + 96]
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpshufd      ymm4, ymm11, 57
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm13, ymm14, ymm13
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm14, ymm15, ymm14
    vpxor        ymm4, ymm12, ymm4
    vpshufd      ymm12, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm13, ymm13, ymm15
    vpand        ymm15, ymm12, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm11, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_swift_decode_c10]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm11, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 640]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 672]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpcmpeqb     ymm11, ymm11, [rip + .Lzen3_gls254_swift_decode_c11]
    vpcmpeqb     ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1056]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1088]
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm11, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm11, 78
    vpshufd      ymm11, ymm11, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm12, ymm12, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm13, ymm13, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm4, ymm4, ymm11
    vpand        ymm11, ymm2, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm11, ymm2, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm2, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm12, ymm13, ymm12
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1664]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm4, ymm2
    vpalignr     ymm4, ymm12, ymm12, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm2, ymm7, ymm2
    vextracti128 xmm4, ymm2, 1
    vpxor        xmm2, xmm2, xmm4
    // 17: chain, inverse = chain*power, inverse*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm4, ymm0, ymm2, 16
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm7, ymm4
    vpunpckhqdq  ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpxor        ymm2, ymm7, ymm2
    vpaddq       ymm7, ymm2, ymm2
    vpxor        ymm4, ymm4, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm2, ymm4, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm0, ymm2
    // 18: power = chain^(2^n)
    vinserti128  ymm2, ymm0, xmm0, 1
    vpand        ymm4, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius16_masks]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm4, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm13, ymm4
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_swift_decode_c10]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 640]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_swift_decode_c11]
    vpcmpeqb     ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1664]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm4, ymm2
    vpalignr     ymm4, ymm12, ymm12, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm2, ymm7, ymm2
    vextracti128 xmm4, ymm2, 1
    vpxor        xmm2, xmm2, xmm4
    // 19: chain, inverse = chain*power, inverse*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm4, ymm0, ymm2, 16
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm7, ymm4
    vpunpckhqdq  ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpxor        ymm2, ymm7, ymm2
    vpaddq       ymm7, ymm2, ymm2
    vpxor        ymm4, ymm4, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm2, ymm4, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm0, ymm2
    // 20: power = chain^(2^n)
    vinserti128  ymm2, ymm0, xmm0, 1
    vpand        ymm4, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius32_masks]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm4, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm4, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm13, ymm4
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_swift_decode_c10]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 640]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpcmpeqb     ymm13, ymm13, [rip + .Lzen3_gls254_swift_decode_c11]
    vpcmpeqb     ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c12]
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpshufd      ymm14, ymm13, 78
    vpshufd      ymm13, ymm13, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm7, ymm7, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm4, ymm4, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1664]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1696]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1824]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1952]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm2, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm2, ymm2, [rip + gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm11, ymm11, ymm11, 1
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm2, ymm4, ymm2
    vpalignr     ymm4, ymm12, ymm12, 2
    vpalignr     ymm2, ymm2, ymm2, 3
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm2, ymm7, ymm2
    vextracti128 xmm4, ymm2, 1
    vpxor        xmm2, xmm2, xmm4
    // 21: chain, inverse = chain*power, inverse*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm4, ymm0, ymm2, 16
    vpclmulqdq   ymm7, ymm0, ymm2, 1
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm7, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm7, ymm4
    vpunpckhqdq  ymm2, ymm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpxor        ymm2, ymm7, ymm2
    vpaddq       ymm7, ymm2, ymm2
    vpxor        ymm4, ymm4, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm2, ymm4, ymm2
    vpunpcklqdq  ymm2, ymm10, ymm2
    vpxor        ymm0, ymm0, ymm2
    vextracti128 xmm2, ymm0, 1
    // 22: inverse*chain^(2^64)
    vinserti128  ymm0, ymm0, xmm0, 1
    vpand        ymm4, ymm0, [rip + .Lzen3_gls254_swift_decode_c9]
    vpcmpeqb     ymm4, ymm4, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm4, [rip + gharial_table_frobenius64_masks]
    vpand        ymm10, ymm4, [rip + gharial_table_frobenius64_masks + 32]
    vpand        ymm11, ymm4, [rip + gharial_table_frobenius64_masks + 64]
    vpand        ymm12, ymm4, [rip + gharial_table_frobenius64_masks + 96]
    vpshufd      ymm13, ymm4, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 128]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 160]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 192]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 224]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm12, ymm12, ymm13
    vpshufd      ymm13, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 256]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 288]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 320]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 352]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius64_masks + 384]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius64_masks + 416]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm4, [rip + gharial_table_frobenius64_masks + 448]
    vpand        ymm4, ymm4, [rip + gharial_table_frobenius64_masks + 480]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm4, ymm12, ymm4
    vpand        ymm12, ymm0, [rip + .Lzen3_gls254_swift_decode_c10]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_swift_decode_c10]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 512]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 544]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 576]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 608]
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm12, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 640]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 672]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 736]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 768]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 800]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 864]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 896]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 928]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 960]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 992]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm0, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_swift_decode_c12]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_swift_decode_c11]
    vpcmpeqb     ymm0, ymm0, [rip + .Lzen3_gls254_swift_decode_c12]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1024]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1056]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1088]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1120]
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm12, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1152]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1184]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 1248]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1280]
    vpxor        ymm7, ymm7, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1312]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius64_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius64_masks + 1376]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1408]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1440]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1472]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1504]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1536]
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1568]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1600]
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1632]
    vpxor        ymm4, ymm4, ymm12
    vpshufd      ymm12, ymm0, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1664]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm4, ymm4, ymm12
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1792]
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius64_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius64_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1920]
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm0, [rip + gharial_table_frobenius64_masks + 1984]
    vpand        ymm0, ymm0, [rip + gharial_table_frobenius64_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm0, ymm4, ymm0
    vpalignr     ymm4, ymm11, ymm11, 2
    vpalignr     ymm0, ymm0, ymm0, 3
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm0, ymm4, ymm0
    vpxor        ymm0, ymm7, ymm0
    vextracti128 xmm4, ymm0, 1
    vpxor        xmm0, xmm0, xmm4
    vpclmulqdq   xmm4, xmm2, xmm0, 16
    vpclmulqdq   xmm7, xmm2, xmm0, 1
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpxor        xmm2, xmm7, xmm4
    vpunpckhqdq  xmm2, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm2, xmm7, xmm2
    vpaddq       xmm7, xmm2, xmm2
    vpxor        xmm4, xmm4, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm0, xmm0, xmm7
    vpxor        xmm2, xmm4, xmm2
    vmovdqu      xmm4, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm2
    // 23: over_a = early_a*inverse
    vpxor        xmm2, xmm8, xmm1
    vpshufd      xmm7, xmm0, 78
    vpxor        xmm7, xmm0, xmm7
    vpclmulqdq   xmm10, xmm8, xmm0, 0
    vpclmulqdq   xmm11, xmm1, xmm0, 16
    vpclmulqdq   xmm12, xmm2, xmm7, 0
    vpclmulqdq   xmm8, xmm8, xmm0, 1
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpclmulqdq   xmm2, xmm2, xmm7, 1
    vpunpcklqdq  xmm13, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpunpcklqdq  xmm10, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm10, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm8, xmm8, xmm2
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm1, xmm1, xmm8
    // 24: over_b = early_b*inverse
    vpxor        xmm8, xmm9, xmm6
    vpclmulqdq   xmm10, xmm9, xmm0, 0
    vpclmulqdq   xmm11, xmm6, xmm0, 16
    vpclmulqdq   xmm12, xmm8, xmm7, 0
    vpclmulqdq   xmm9, xmm9, xmm0, 1
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm6, xmm8, xmm7, 1
    vpunpcklqdq  xmm7, xmm10, xmm9
    vpunpckhqdq  xmm8, xmm10, xmm9
    vpunpcklqdq  xmm9, xmm11, xmm0
    vpunpckhqdq  xmm0, xmm11, xmm0
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm9, xmm12, xmm6
    vpunpckhqdq  xmm6, xmm12, xmm6
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm0, xmm0, xmm8
    // 25: c_over_d = c*over_d
    vpblendd     xmm7, xmm5, xmm2, 204
    vshufps      xmm8, xmm5, xmm2, 78
    vpxor        xmm7, xmm7, xmm8
    vpblendd     xmm8, xmm3, xmm1, 204
    vshufps      xmm9, xmm3, xmm1, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm7, xmm8
    vpxor        xmm10, xmm2, xmm1
    vpclmulqdq   xmm11, xmm5, xmm2, 0
    vpclmulqdq   xmm2, xmm3, xmm2, 16
    vpclmulqdq   xmm12, xmm7, [rsp + 80], 1
    vpclmulqdq   xmm13, xmm8, [rsp + 80], 17
    vpxor        xmm2, xmm11, xmm2
    vpclmulqdq   xmm7, xmm7, xmm10, 0
    vpxor        xmm11, xmm11, xmm12
    vpclmulqdq   xmm12, xmm5, xmm1, 1
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm8, xmm8, xmm10, 16
    vpxor        xmm10, xmm12, xmm13
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm8, xmm7, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm11
    vpunpckhqdq  xmm2, xmm2, xmm11
    vpunpcklqdq  xmm11, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm8, xmm10, xmm7
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm9, xmm1
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      xmm7, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm7, [rsp + 64], 204
    // 25: c_over_d = c*over_d
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm1, xmm1, xmm2
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vshufps      xmm2, xmm7, [rsp + 64], 78
    vpshufd      xmm9, [rip + .Lzen3_gls254_swift_decode_c13], 78
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_swift_decode_c13]
    vpclmulqdq   xmm10, xmm7, [rip + .Lzen3_gls254_swift_decode_c13], 0
    vpclmulqdq   xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c13], 17
    vpclmulqdq   xmm11, xmm2, xmm9, 0
    vmovdqu      xmm12, [rsp + 64]                          // reload
    vpclmulqdq   xmm13, xmm12, [rip + .Lzen3_gls254_swift_decode_c13], 0
    vpclmulqdq   xmm12, xmm12, [rip + .Lzen3_gls254_swift_decode_c13], 17
    vpclmulqdq   xmm2, xmm2, xmm9, 1
    vpunpcklqdq  xmm9, xmm10, xmm13
    vpunpckhqdq  xmm10, xmm10, xmm13
    vpunpcklqdq  xmm13, xmm7, xmm12
    vpunpckhqdq  xmm7, xmm7, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm7, xmm7, xmm7
    vpunpcklqdq  xmm12, xmm11, xmm2
    vpunpckhqdq  xmm2, xmm11, xmm2
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm10, xmm10, xmm2
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm11, xmm6, xmm0
    vpxor        xmm2, xmm7, xmm2
    vpaddq       xmm7, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm2, xmm2, xmm10
    // 27: x1 = t*c_over_d
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpblendd     xmm10, xmm9, xmm8, 204
    vshufps      xmm12, xmm9, xmm8, 78
    vpblendd     xmm13, xmm7, xmm6, 204                     // 26
    vshufps      xmm14, xmm7, xmm6, 78                      // 26
    vpxor        xmm10, xmm10, xmm12
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpxor        xmm12, xmm13, xmm14
    vpblendd     xmm13, xmm2, xmm0, 204
    vshufps      xmm14, xmm2, xmm0, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm12, xmm13
    vpxor        xmm15, xmm7, xmm2
    vpclmulqdq   xmm4, xmm7, xmm6, 0
    vpclmulqdq   xmm6, xmm7, xmm6, 17
    vpclmulqdq   xmm7, xmm12, xmm12, 16
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm6, xmm4, xmm6
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpxor        xmm4, xmm4, xmm7
    vpclmulqdq   xmm7, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm7, xmm12
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm7, xmm15, xmm11, 0
    vpclmulqdq   xmm11, xmm15, xmm11, 17
    vpxor        xmm12, xmm7, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpunpcklqdq  xmm11, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm7, xmm12
    vpunpckhqdq  xmm7, xmm7, xmm12
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vmovdqu      xmm6, [rsp + 16]                           // reload
    vpblendd     xmm12, xmm6, xmm1, 204                     // 27
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm0, xmm11, xmm0
    vshufps      xmm7, xmm6, xmm1, 78                       // 27
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm12, xmm7                          // 27
    vpxor        xmm12, xmm9, xmm6                          // 27
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm0, xmm0, xmm4
    // 27: x1 = t*c_over_d
    vpxor        xmm4, xmm10, xmm7
    vpxor        xmm11, xmm8, xmm1
    vpclmulqdq   xmm13, xmm9, xmm8, 0
    vpclmulqdq   xmm14, xmm6, xmm8, 16
    vpclmulqdq   xmm15, xmm12, xmm10, 16
    vpclmulqdq   xmm10, xmm10, xmm11, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm11, xmm7, xmm11, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm9, xmm1, 1
    vmovdqu      [rsp + 48], xmm3                           // spill
    vpclmulqdq   xmm3, xmm6, xmm1, 17
    vpxor        xmm11, xmm10, xmm11
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm15, xmm3
    vpxor        xmm7, xmm15, xmm7
    vpxor        xmm4, xmm10, xmm4
    vpunpcklqdq  xmm10, xmm14, xmm13
    vpunpckhqdq  xmm13, xmm14, xmm13
    vpunpcklqdq  xmm14, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpxor        xmm11, xmm13, xmm14
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm7, xmm7, xmm4
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm3, xmm10, xmm3
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm3, xmm3, xmm4
    // 28: twin2 = t*twin3
    vpblendd     xmm4, xmm9, xmm2, 204
    vshufps      xmm10, xmm9, xmm2, 78
    vpxor        xmm4, xmm4, xmm10
    vpblendd     xmm10, xmm6, xmm0, 204
    vshufps      xmm11, xmm6, xmm0, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm4, xmm10
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm14, xmm9, xmm2, 0
    vpclmulqdq   xmm15, xmm6, xmm2, 16
    vmovdqu      [rsp + 64], xmm5                           // spill
    vpclmulqdq   xmm5, xmm12, xmm4, 16
    vpclmulqdq   xmm9, xmm9, xmm0, 1
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm6, xmm6, xmm0, 17
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm12, xmm12, xmm10, 17
    vpclmulqdq   xmm4, xmm4, xmm13, 0
    vpxor        xmm6, xmm9, xmm6
    vpclmulqdq   xmm10, xmm10, xmm13, 16
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm10, xmm4, xmm10
    vpxor        xmm4, xmm4, xmm11
    vpunpcklqdq  xmm11, xmm15, xmm5
    vpunpckhqdq  xmm5, xmm15, xmm5
    vpunpcklqdq  xmm12, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm10, xmm4
    vpunpckhqdq  xmm4, xmm10, xmm4
    vpxor        xmm5, xmm5, xmm12
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm9, xmm9, xmm4
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm11, xmm6
    // 29: x2 = x1 + c_over_d
    vpxor        xmm6, xmm7, xmm8
    // 28: twin2 = t*twin3
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm3, xmm1                           // 29
    // 30: x3 = c + c_over_d
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    // 31: twin1 = twin2 + twin3
    vpxor        xmm8, xmm9, xmm2
    // 32: fits2 = Tr(x2 + twin2)
    vpxor        xmm9, xmm6, xmm9
    vpxor        xmm10, xmm10, [rsp + 64]                   // 30
    vpxor        xmm1, xmm1, [rsp + 48]                     // 30
    vpxor        xmm11, xmm4, xmm0                          // 31
    // 33: fits1 = Tr(x1 + twin1)
    vpxor        xmm12, xmm7, xmm8
    vpxor        xmm4, xmm5, xmm4                           // 32
    vpxor        xmm13, xmm3, xmm11
    vpunpckhqdq  xmm4, xmm9, xmm4                           // 32
    vpunpckhqdq  xmm9, xmm12, xmm13
    // 34: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm12, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpunpckhqdq  xmm6, xmm4, [rip + .Lzen3_gls254_swift_decode_c2] // 32
    vpunpckhqdq  xmm13, xmm9, [rip + .Lzen3_gls254_swift_decode_c2] // 33
    vpxor        xmm12, xmm12, xmm10
    vpxor        xmm5, xmm5, xmm1
    vpsrlq       xmm6, xmm6, 63                             // 32
    vpsrlq       xmm13, xmm13, 63                           // 33
    vpxor        xmm4, xmm4, xmm6                           // 32
    vpxor        xmm6, xmm9, xmm13                          // 33
    vpunpcklqdq  xmm9, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_swift_decode_c7] // 32
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c7] // 33
    vpslld       xmm4, xmm4, 31                             // 32
    vpslld       xmm6, xmm6, 31                             // 33
    vpsrad       xmm4, xmm4, 31                             // 32
    vpsrad       xmm6, xmm6, 31                             // 33
    vpshufd      xmm4, xmm4, 0                              // 32
    vpshufd      xmm6, xmm6, 0                              // 33
    vpand        xmm7, xmm4, xmm12
    vpand        xmm5, xmm4, xmm5
    // 35: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpand        xmm12, xmm4, xmm8
    vpand        xmm4, xmm4, xmm11
    vpxor        xmm7, xmm10, xmm7                          // 34
    vpxor        xmm1, xmm1, xmm5                           // 34
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm9, xmm7                           // 34
    vpxor        xmm3, xmm3, xmm1                           // 34
    vpxor        xmm5, xmm8, xmm2
    vpxor        xmm8, xmm11, xmm0
    vpand        xmm4, xmm6, xmm4                           // 34
    vpand        xmm3, xmm6, xmm3                           // 34
    vpand        xmm5, xmm6, xmm5
    vpand        xmm6, xmm6, xmm8
    vpxor        xmm4, xmm7, xmm4                           // 34
    vpxor        xmm1, xmm1, xmm3                           // 34
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm0, xmm0, xmm6
    // 36: both = x + twin_x
    vpunpcklqdq  xmm3, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm0, xmm1, xmm0
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm5, xmm2, xmm0
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vmovdqu      xmm9, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm6, xmm9, xmm6
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm6, xmm6, xmm2
    vinserti128  ymm6, ymm6, xmm6, 1
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_swift_decode_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_swift_decode_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_swift_decode_c10]
    vpand        ymm10, ymm7, [rip + gharial_table_quartic_root_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_swift_decode_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_swift_decode_c11]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_swift_decode_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + gharial_table_quartic_root_masks + 1536]
    vpand        ymm13, ymm6, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm10, ymm11, ymm13
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1600]
    vpand        ymm13, ymm6, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm11, ymm12, ymm11
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm12, ymm6, 57
    vpshufd      ymm13, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm13, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1920]
    vpand        ymm13, ymm6, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm8, ymm8, ymm12
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_quartic_root_masks + 2016]
    vpunpckhqdq  xmm13, xmm0, [rip + .Lzen3_gls254_swift_decode_c2]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm7, ymm6
    vpsrlq       xmm7, xmm13, 63
    vpunpckhqdq  xmm12, xmm3, [rip + .Lzen3_gls254_swift_decode_c2]
    vpalignr     ymm11, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        xmm7, xmm0, xmm7
    vpxor        ymm8, ymm8, ymm10
    vpsrlq       xmm10, xmm12, 63
    // 38: Tr(point.x)
    vpunpckhqdq  xmm12, xmm1, [rip + .Lzen3_gls254_swift_decode_c2]
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c7] // 37
    // 39: a mask: whether sgn is 1
    vmovdqu      xmm13, [rsp]                               // reload
    vpunpckhqdq  xmm14, xmm13, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm3, xmm3, xmm10                          // 37
    vpxor        ymm6, ymm11, ymm6                          // 37
    vpxor        xmm5, xmm5, xmm7                           // 37
    vpsrlq       xmm7, xmm12, 63                            // 38
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_swift_decode_c7] // 37
    vpxor        ymm6, ymm8, ymm6                           // 37
    vpsrlq       xmm8, xmm14, 63
    vpxor        xmm7, xmm1, xmm7                           // 38
    vpxor        xmm3, xmm2, xmm3                           // 37
    vextracti128 xmm10, ymm6, 1                             // 37
    vpxor        xmm8, xmm13, xmm8
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c7] // 38
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_swift_decode_c7]
    vpslld       xmm7, xmm7, 31                             // 38
    vpslld       xmm8, xmm8, 31
    vpsrad       xmm7, xmm7, 31                             // 38
    vpxor        xmm6, xmm6, xmm10                          // 37
    vpsrad       xmm8, xmm8, 31
    vpshufd      xmm7, xmm7, 0                              // 38
    vpxor        xmm5, xmm5, xmm6                           // 37
    vpclmulqdq   xmm10, xmm6, xmm6, 17                      // 37
    vpxor        xmm3, xmm6, xmm3                           // 37
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c14]
    vpshufd      xmm8, xmm8, 0
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // 37
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpand        xmm2, xmm7, xmm2
    vpand        xmm11, xmm7, xmm0
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c7]
    // 41: add a constant where the mask is set
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_swift_decode_c7]
    vpxor        xmm2, xmm4, xmm2                           // 40
    vpxor        xmm1, xmm1, xmm11                          // 40
    vpxor        xmm3, xmm3, xmm7                           // 40
    vpunpckhqdq  xmm4, xmm10, [rip + .Lzen3_gls254_swift_decode_c2] // 37
    // 42: point.x = reduced(x)
    vpsrad       xmm7, xmm2, 31
    vpxor        xmm3, xmm3, xmm8                           // 41
    vpsrad       xmm8, xmm1, 31
    vpxor        xmm4, xmm10, xmm4                          // 37
    vpshufd      xmm7, xmm7, 255
    // 43: point.lam = reduced(lam)
    vpsrad       xmm10, xmm3, 31
    vpshufd      xmm8, xmm8, 255                            // 42
    vpaddq       xmm11, xmm4, xmm4                          // 37
    vpunpcklqdq  xmm4, xmm9, xmm4                           // 37
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c15] // 42
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_swift_decode_c15] // 42
    vpxor        xmm6, xmm6, xmm11                          // 37
    vpshufd      xmm9, xmm10, 255
    vpxor        xmm2, xmm2, xmm7                           // 42
    vpxor        xmm1, xmm1, xmm8                           // 42
    vpxor        xmm4, xmm6, xmm4                           // 37
    vpand        xmm6, xmm9, [rip + .Lzen3_gls254_swift_decode_c15]
    // 44: store r
    vmovdqu      [rdi], xmm2
    vpxor        xmm2, xmm5, xmm4                           // 37
    vpxor        xmm3, xmm3, xmm6                           // 43
    vmovdqu      [rdi + 16], xmm1
    vpxor        xmm0, xmm2, xmm0                           // 37
    vmovdqu      [rdi + 32], xmm3
    // 43: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_swift_decode_c15]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 44
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 112]
    vmovaps      xmm7, [rsp + 128]
    vmovaps      xmm8, [rsp + 144]
    vmovaps      xmm9, [rsp + 160]
    vmovaps      xmm10, [rsp + 176]
    vmovaps      xmm11, [rsp + 192]
    vmovaps      xmm12, [rsp + 208]
    vmovaps      xmm13, [rsp + 224]
    vmovaps      xmm14, [rsp + 240]
    vmovaps      xmm15, [rsp + 256]
    add          rsp, 280
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 104
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_swift_decode, %function
    .size gharial_zen3_gls254_swift_decode, . - gharial_zen3_gls254_swift_decode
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
.Lzen3_gls254_swift_decode_c8:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_decode_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_swift_decode_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_swift_decode_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_swift_decode_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gls254_swift_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_swift_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_swift_decode_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_swift_decode_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_swift_decode_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_swift_decode_c7:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_swift_decode_c13:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lzen3_gls254_swift_decode_c14:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c15:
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
