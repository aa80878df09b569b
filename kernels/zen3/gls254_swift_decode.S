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
// Cost     1050 instructions (137 vpclmulqdq) with loops counted once, 16 vector registers, 152
//          bytes of stack, 10528 bytes of constants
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
    sub          rsp, 152
    .cfi_def_cfa_offset 160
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
    vpor         xmm4, xmm0, xmm1
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm5, xmm2, xmm3
    vpunpckhqdq  xmm6, xmm2, xmm3
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_swift_decode_c1] // 1
    vpsrlq       xmm7, xmm6, 32
    vpcmpeqq     xmm4, xmm4, [rip + .Lzen3_gls254_swift_decode_c2] // 1
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm4, 78                             // 1
    vpsllq       xmm8, xmm6, 32
    vpand        xmm4, xmm4, xmm7                           // 1
    vpand        xmm7, xmm6, [rip + .Lzen3_gls254_swift_decode_c4]
    vpsrlq       xmm6, xmm6, 4
    vpxor        xmm5, xmm5, xmm8
    vpblendvb    xmm0, xmm0, [rip + .Lzen3_gls254_swift_decode_c3], xmm4 // 1
    vpblendvb    xmm1, xmm1, [rip + .Lzen3_gls254_swift_decode_c2], xmm4 // 1
    vpand        xmm4, xmm6, [rip + .Lzen3_gls254_swift_decode_c4]
    vpand        xmm6, xmm5, [rip + .Lzen3_gls254_swift_decode_c4]
    vpsrlq       xmm5, xmm5, 4
    // 3: e = t^2 + t
    vpunpcklqdq  xmm8, xmm0, xmm1
    vpunpckhqdq  xmm9, xmm0, xmm1
    // 2: c = w^2 + w + A
    vmovdqu      xmm10, [rip + .Lzen3_gls254_swift_decode_c5]
    vpshufb      xmm6, xmm10, xmm6
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_swift_decode_c4]
    vmovdqu      xmm11, [rip + .Lzen3_gls254_swift_decode_c6]
    vpshufb      xmm7, xmm11, xmm7
    vpsrlq       xmm12, xmm9, 32                            // 3
    vpshufb      xmm4, xmm11, xmm4
    vpshufb      xmm5, xmm10, xmm5
    vpxor        xmm9, xmm9, xmm12                          // 3
    vpxor        xmm6, xmm6, xmm7
    vpsllq       xmm7, xmm9, 32                             // 3
    vpand        xmm12, xmm9, [rip + .Lzen3_gls254_swift_decode_c4] // 3
    vpsrlq       xmm9, xmm9, 4                              // 3
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm8, xmm7                           // 3
    vpshufb      xmm7, xmm11, xmm12                         // 3
    vpand        xmm8, xmm9, [rip + .Lzen3_gls254_swift_decode_c4] // 3
    vpunpcklbw   xmm9, xmm6, xmm4
    vpand        xmm12, xmm5, [rip + .Lzen3_gls254_swift_decode_c4] // 3
    vpsrlq       xmm5, xmm5, 4                              // 3
    vpshufb      xmm8, xmm11, xmm8                          // 3
    vpunpckhbw   xmm4, xmm6, xmm4
    vpshufb      xmm6, xmm10, xmm12                         // 3
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_swift_decode_c4] // 3
    vpxor        xmm9, xmm9, xmm4
    vpxor        xmm3, xmm4, xmm3
    vpshufb      xmm4, xmm10, xmm5                          // 3
    vpxor        xmm5, xmm9, xmm2
    vpxor        xmm6, xmm6, xmm7                           // 3
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_swift_decode_c7]
    vpxor        xmm4, xmm4, xmm8                           // 3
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
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm2, xmm14, xmm2
    vpunpckhqdq  xmm14, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm14, xmm12, xmm14
    vpand        xmm15, xmm10, [rip + .Lzen3_gls254_swift_decode_c8]
    vpsrlq       xmm12, xmm12, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm2, xmm2, xmm15
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      xmm12, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm2, xmm2, xmm14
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
    vpxor        xmm10, xmm1, xmm10
    vpxor        xmm0, xmm15, xmm0
    vpunpckhqdq  xmm14, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm14, xmm1, xmm14
    vpand        xmm15, xmm10, [rip + .Lzen3_gls254_swift_decode_c8]
    vpsrlq       xmm1, xmm1, 63
    vpaddq       xmm14, xmm14, xmm14
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm1, xmm10, xmm1
    vpunpcklqdq  xmm1, xmm12, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm0, xmm0, xmm14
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
    vpunpckhqdq  xmm10, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm11, xmm10
    vpand        xmm13, xmm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm10, xmm10, xmm10
    vpxor        xmm0, xmm0, xmm13
    vpxor        xmm2, xmm2, xmm11
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm0, xmm0, xmm10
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
    vpxor        xmm10, xmm11, xmm10
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm13, xmm11, xmm13
    vpand        xmm14, xmm10, [rip + .Lzen3_gls254_swift_decode_c8]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm13, xmm13, xmm13
    vpxor        xmm2, xmm2, xmm14
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm2, xmm2, xmm13
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    // 13: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm2, xmm0, 1
    // 12: power = chain^(2^run)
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
    // 13: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm10, ymm0, ymm2, 16
    vpclmulqdq   ymm11, ymm0, ymm2, 1
    vpxor        ymm10, ymm10, ymm11
    vpclmulqdq   ymm11, ymm0, ymm2, 17
    // 14: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    mov          r10d, 4
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm11, ymm10
    vpunpckhqdq  ymm10, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm13, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpsrlq       ymm11, ymm11, 63
    vpaddq       ymm10, ymm10, ymm10
    vpxor        ymm0, ymm0, ymm13
    vpxor        ymm2, ymm2, ymm11
    vmovdqu      ymm11, [rip + .Lzen3_gls254_swift_decode_c9]
    vpunpcklqdq  ymm2, ymm11, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm10
    // 15: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm10, xmm0, xmm0, 0
    vpunpckhqdq  xmm13, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm2, xmm2, xmm13
    vpaddq       xmm13, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm12, xmm2
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm2, xmm10, xmm2
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm10
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm10
    vpclmulqdq   xmm10, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm2, xmm2, xmm13
    vpxor        xmm2, xmm2, xmm10
    // 16: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm10, ymm0, ymm2, 16
    vpclmulqdq   ymm13, ymm0, ymm2, 1
    vpxor        ymm10, ymm10, ymm13
    vpclmulqdq   ymm13, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm13, ymm10
    vpunpckhqdq  ymm10, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpxor        ymm10, ymm13, ymm10
    vpand        ymm14, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpsrlq       ymm13, ymm13, 63
    vpaddq       ymm10, ymm10, ymm10
    vpxor        ymm0, ymm0, ymm14
    vpxor        ymm2, ymm2, ymm13
    vpunpcklqdq  ymm2, ymm11, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm10
    vinserti128  ymm2, ymm0, xmm0, 1                        // 14
    mov          r11, r10
    vmovdqu      ymm10, ymm11
    vmovdqu      ymm13, ymm11
    vmovdqu      ymm14, ymm11
    vmovdqu      ymm15, ymm11
    vmovdqu      [rsp + 64], xmm5                           // spill
    vmovdqu      [rsp + 80], xmm3                           // spill
    vmovdqu      [rsp + 96], xmm7                           // spill
    vmovdqu      [rsp + 112], xmm4                          // spill
    vmovdqu      [rsp + 128], xmm9                          // spill
21:
    // 14: power = chain^(2^run)
    vpand        ymm3, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpsrlq       ymm2, ymm2, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm3, ymm3, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm4, ymm3, [rax]
    vpand        ymm5, ymm3, [rax + 32]
    vpand        ymm7, ymm3, [rax + 64]
    vpand        ymm9, ymm3, [rax + 96]
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm7, ymm14, ymm7
    vpxor        ymm9, ymm15, ymm9
    vpshufd      ymm10, ymm3, 57
    vpshufd      ymm12, ymm3, 78
    vpshufd      ymm3, ymm3, 147
    vpand        ymm13, ymm10, [rax + 128]
    vpand        ymm14, ymm10, [rax + 160]
    vpand        ymm15, ymm10, [rax + 192]
    vpand        ymm10, ymm10, [rax + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm10, ymm3, [rax + 384]
    vpand        ymm12, ymm3, [rax + 416]
    vpand        ymm13, ymm3, [rax + 448]
    vpand        ymm3, ymm3, [rax + 480]
    vpxor        ymm10, ymm4, ymm10
    vpxor        ymm4, ymm5, ymm12
    vpxor        ymm14, ymm7, ymm13
    vpxor        ymm15, ymm9, ymm3
    mov          rax, r9
    vmovdqu      ymm13, ymm4
    dec          r11
    jnz          21b
    vpalignr     ymm2, ymm13, ymm13, 1                      // 14
    vpalignr     ymm3, ymm14, ymm14, 2                      // 14
    vpalignr     ymm4, ymm15, ymm15, 3                      // 14
    // 17: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius16_masks]
    // 14: power = chain^(2^run)
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm2, ymm3
    vextracti128 xmm3, ymm2, 1
    vpxor        xmm2, xmm2, xmm3
    // 18: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm3, ymm0, ymm2, 16
    vpclmulqdq   ymm4, ymm0, ymm2, 1
    vpclmulqdq   ymm5, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm3, ymm4
    vpxor        ymm2, ymm5, ymm2
    vpsrlq       ymm3, ymm5, 63
    vpunpckhqdq  ymm4, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm4
    vpxor        ymm0, ymm0, ymm7
    vpunpcklqdq  ymm2, ymm11, ymm2
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm3
    vinserti128  ymm2, ymm0, xmm0, 1                        // 17
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm7, ymm11
22:
    // 17: power = chain^(2^run)
    vpand        ymm9, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpsrlq       ymm2, ymm2, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm10, ymm9, [rax]
    vpand        ymm12, ymm9, [rax + 32]
    vpand        ymm13, ymm9, [rax + 64]
    vpand        ymm14, ymm9, [rax + 96]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm10, [rax + 128]
    vpand        ymm14, ymm10, [rax + 160]
    vpand        ymm15, ymm10, [rax + 192]
    vpand        ymm10, ymm10, [rax + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm10, ymm9, [rax + 384]
    vpand        ymm12, ymm9, [rax + 416]
    vpand        ymm13, ymm9, [rax + 448]
    vpand        ymm9, ymm9, [rax + 480]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm9
    mov          rax, r9
    dec          r11
    jnz          22b
    vpalignr     ymm2, ymm4, ymm4, 1                        // 17
    vpalignr     ymm4, ymm5, ymm5, 2                        // 17
    vpalignr     ymm5, ymm7, ymm7, 3                        // 17
    // 19: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius32_masks]
    // 17: power = chain^(2^run)
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm2, ymm2, ymm3
    vextracti128 xmm3, ymm2, 1
    vpxor        xmm2, xmm2, xmm3
    // 20: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm3, ymm0, ymm2, 16
    vpclmulqdq   ymm4, ymm0, ymm2, 1
    vpclmulqdq   ymm5, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm3, ymm4
    vpxor        ymm2, ymm5, ymm2
    vpsrlq       ymm3, ymm5, 63
    vpunpckhqdq  ymm4, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm4
    vpxor        ymm0, ymm0, ymm7
    vpunpcklqdq  ymm2, ymm11, ymm2
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm3
    vinserti128  ymm2, ymm0, xmm0, 1                        // 19
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm7, ymm11
23:
    // 19: power = chain^(2^run)
    vpand        ymm9, ymm2, [rip + .Lzen3_gls254_swift_decode_c11]
    vpsrlq       ymm2, ymm2, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm10, ymm9, [rax]
    vpand        ymm12, ymm9, [rax + 32]
    vpand        ymm13, ymm9, [rax + 64]
    vpand        ymm14, ymm9, [rax + 96]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm10, [rax + 128]
    vpand        ymm14, ymm10, [rax + 160]
    vpand        ymm15, ymm10, [rax + 192]
    vpand        ymm10, ymm10, [rax + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm10, ymm9, [rax + 384]
    vpand        ymm12, ymm9, [rax + 416]
    vpand        ymm13, ymm9, [rax + 448]
    vpand        ymm9, ymm9, [rax + 480]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm9
    mov          rax, r9
    dec          r11
    jnz          23b
    vpalignr     ymm2, ymm4, ymm4, 1                        // 19
    vpalignr     ymm4, ymm5, ymm5, 2                        // 19
    vpalignr     ymm5, ymm7, ymm7, 3                        // 19
    // 21: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_masks]
    // 19: power = chain^(2^run)
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm2, ymm2, ymm3
    vextracti128 xmm3, ymm2, 1
    vpxor        xmm2, xmm2, xmm3
    // 22: chain, product = chain*power, product*power
    vinserti128  ymm2, ymm2, xmm2, 1
    vpclmulqdq   ymm3, ymm0, ymm2, 16
    vpclmulqdq   ymm4, ymm0, ymm2, 1
    vpclmulqdq   ymm5, ymm0, ymm2, 17
    vpclmulqdq   ymm0, ymm0, ymm2, 0
    vpxor        ymm2, ymm3, ymm4
    vpxor        ymm2, ymm5, ymm2
    vpsrlq       ymm3, ymm5, 63
    vpunpckhqdq  ymm4, ymm2, [rip + .Lzen3_gls254_swift_decode_c9]
    vpand        ymm7, ymm2, [rip + .Lzen3_gls254_swift_decode_c10]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm4
    vpxor        ymm0, ymm0, ymm7
    vpunpcklqdq  ymm2, ymm11, ymm2
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm0, ymm0, ymm3
    vextracti128 xmm2, ymm0, 1
    vinserti128  ymm0, ymm0, xmm0, 1                        // 21
    mov          r11, r10
    vmovdqu      ymm3, ymm11
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm5, ymm11
    vmovdqu      ymm7, ymm11
24:
    // 21: product*chain^(2^last)
    vpand        ymm9, ymm0, [rip + .Lzen3_gls254_swift_decode_c11]
    vpsrlq       ymm0, ymm0, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm10, ymm9, [rax]
    vpand        ymm12, ymm9, [rax + 32]
    vpand        ymm13, ymm9, [rax + 64]
    vpand        ymm14, ymm9, [rax + 96]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm10, [rax + 128]
    vpand        ymm14, ymm10, [rax + 160]
    vpand        ymm15, ymm10, [rax + 192]
    vpand        ymm10, ymm10, [rax + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm5, ymm5, ymm15
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm10, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm10, ymm9, [rax + 384]
    vpand        ymm12, ymm9, [rax + 416]
    vpand        ymm13, ymm9, [rax + 448]
    vpand        ymm9, ymm9, [rax + 480]
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm9
    mov          rax, r9
    dec          r11
    jnz          24b
    // 21: product*chain^(2^last)
    vpalignr     ymm0, ymm4, ymm4, 1
    vpalignr     ymm4, ymm5, ymm5, 2
    vpalignr     ymm5, ymm7, ymm7, 3
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm0, ymm0, ymm3
    vextracti128 xmm3, ymm0, 1
    vpxor        xmm0, xmm0, xmm3
    vpclmulqdq   xmm3, xmm2, xmm0, 16
    vpclmulqdq   xmm4, xmm2, xmm0, 1
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpxor        xmm2, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm2, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm3, xmm4, xmm3
    vpand        xmm5, xmm2, [rip + .Lzen3_gls254_swift_decode_c8]
    vpsrlq       xmm4, xmm4, 63
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm0, xmm0, xmm3
    // 23: over_a = early_a*inverse
    vpxor        xmm2, xmm8, xmm1
    vpshufd      xmm3, xmm0, 78
    vpxor        xmm3, xmm0, xmm3
    vpclmulqdq   xmm5, xmm8, xmm0, 0
    vpclmulqdq   xmm7, xmm1, xmm0, 16
    vpclmulqdq   xmm9, xmm2, xmm3, 0
    vpclmulqdq   xmm8, xmm8, xmm0, 1
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 1
    vpunpcklqdq  xmm10, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm7, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm5, xmm5, xmm2
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpaddq       xmm2, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm1, xmm1, xmm5
    // 24: over_b = early_b*inverse
    vpxor        xmm5, xmm6, [rsp + 128]
    vpclmulqdq   xmm7, xmm0, [rsp + 128], 0
    vpclmulqdq   xmm8, xmm6, xmm0, 16
    vpclmulqdq   xmm9, xmm5, xmm3, 0
    vpclmulqdq   xmm10, xmm0, [rsp + 128], 16
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 1
    vpunpcklqdq  xmm5, xmm7, xmm10
    vpunpckhqdq  xmm6, xmm7, xmm10
    vpunpcklqdq  xmm7, xmm8, xmm0
    vpunpckhqdq  xmm0, xmm8, xmm0
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm7, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm6, xmm6, xmm3
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm3, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm0, xmm0, xmm6
    // 25: c_over_d = c*over_d
    vmovdqu      xmm5, [rsp + 64]                           // reload
    vpblendd     xmm6, xmm5, xmm2, 204
    vshufps      xmm7, xmm5, xmm2, 78
    vpxor        xmm6, xmm6, xmm7
    vmovdqu      xmm7, [rsp + 80]                           // reload
    vpblendd     xmm8, xmm7, xmm1, 204
    vshufps      xmm9, xmm7, xmm1, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm6, xmm8
    vpxor        xmm10, xmm2, xmm1
    vpclmulqdq   xmm12, xmm5, xmm2, 0
    vpclmulqdq   xmm2, xmm7, xmm2, 16
    vpclmulqdq   xmm13, xmm6, [rsp + 96], 1
    vpclmulqdq   xmm14, xmm8, [rsp + 96], 17
    vpxor        xmm2, xmm12, xmm2
    vpclmulqdq   xmm6, xmm6, xmm10, 0
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm5, xmm1, 1
    vpclmulqdq   xmm1, xmm7, xmm1, 17
    vpclmulqdq   xmm8, xmm8, xmm10, 16
    vpxor        xmm10, xmm13, xmm14
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm8, xmm10, xmm6
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm1, xmm9, xmm1
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      xmm6, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm6, [rsp + 112], 204
    // 25: c_over_d = c*over_d
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm1, xmm1, xmm2
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vshufps      xmm2, xmm6, [rsp + 112], 78
    vpshufd      xmm9, [rip + .Lzen3_gls254_swift_decode_c12], 78
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_swift_decode_c12]
    vpclmulqdq   xmm10, xmm6, [rip + .Lzen3_gls254_swift_decode_c12], 0
    vpclmulqdq   xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c12], 17
    vpclmulqdq   xmm12, xmm2, xmm9, 0
    vmovdqu      xmm13, [rsp + 112]                         // reload
    vpclmulqdq   xmm14, xmm13, [rip + .Lzen3_gls254_swift_decode_c12], 0
    vpclmulqdq   xmm13, xmm13, [rip + .Lzen3_gls254_swift_decode_c12], 17
    vpclmulqdq   xmm2, xmm2, xmm9, 1
    vpunpcklqdq  xmm9, xmm10, xmm14
    vpunpckhqdq  xmm10, xmm10, xmm14
    vpunpcklqdq  xmm14, xmm6, xmm13
    vpunpckhqdq  xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm14
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm13, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm10, xmm10, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm12, xmm3, xmm0
    vpxor        xmm2, xmm6, xmm2
    vpaddq       xmm6, xmm10, xmm10
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm2, xmm2, xmm10
    // 27: x1 = t*c_over_d
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpblendd     xmm10, xmm9, xmm8, 204
    vshufps      xmm13, xmm9, xmm8, 78
    vpblendd     xmm14, xmm6, xmm3, 204                     // 26
    vshufps      xmm15, xmm6, xmm3, 78                      // 26
    vpxor        xmm10, xmm10, xmm13
    // 26: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpxor        xmm13, xmm14, xmm15
    vpblendd     xmm14, xmm2, xmm0, 204
    vshufps      xmm15, xmm2, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vpxor        xmm11, xmm6, xmm2
    vpclmulqdq   xmm4, xmm6, xmm3, 0
    vpclmulqdq   xmm3, xmm6, xmm3, 17
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpxor        xmm3, xmm4, xmm3
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm4, xmm4, xmm6
    vpclmulqdq   xmm6, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm6, xmm13
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm11, xmm12, 0
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpxor        xmm12, xmm6, xmm14
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm11, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm6, xmm12
    vpunpckhqdq  xmm6, xmm6, xmm12
    vpxor        xmm3, xmm3, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpblendd     xmm12, xmm4, xmm1, 204                     // 27
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm11, xmm0
    vshufps      xmm6, xmm4, xmm1, 78                       // 27
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm6, xmm12, xmm6                          // 27
    vpxor        xmm12, xmm9, xmm4                          // 27
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm0, xmm0, xmm3
    // 27: x1 = t*c_over_d
    vpxor        xmm3, xmm10, xmm6
    vpxor        xmm11, xmm8, xmm1
    vpclmulqdq   xmm13, xmm9, xmm8, 0
    vpclmulqdq   xmm14, xmm4, xmm8, 16
    vpclmulqdq   xmm15, xmm12, xmm10, 16
    vpclmulqdq   xmm10, xmm10, xmm11, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm11, xmm6, xmm11, 16
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm9, xmm1, 1
    vpclmulqdq   xmm7, xmm4, xmm1, 17
    vpxor        xmm11, xmm10, xmm11
    vpclmulqdq   xmm6, xmm12, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm7, xmm15, xmm7
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm3, xmm10, xmm3
    vpunpcklqdq  xmm10, xmm14, xmm13
    vpunpckhqdq  xmm13, xmm14, xmm13
    vpunpcklqdq  xmm14, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vpunpcklqdq  xmm7, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm11, xmm13, xmm14
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm7, xmm7, xmm3
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm3, xmm6, xmm3
    // 28: twin2 = t*twin3
    vpblendd     xmm6, xmm9, xmm2, 204
    vshufps      xmm10, xmm9, xmm2, 78
    vpxor        xmm6, xmm6, xmm10
    vpblendd     xmm10, xmm4, xmm0, 204
    vshufps      xmm11, xmm4, xmm0, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm6, xmm10
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm14, xmm9, xmm2, 0
    vpclmulqdq   xmm15, xmm4, xmm2, 16
    vpclmulqdq   xmm5, xmm12, xmm6, 16
    vpclmulqdq   xmm9, xmm9, xmm0, 1
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm4, xmm4, xmm0, 17
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm12, xmm12, xmm10, 17
    vpclmulqdq   xmm6, xmm6, xmm13, 0
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm10, xmm10, xmm13, 16
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm10, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm11, xmm15, xmm5
    vpunpckhqdq  xmm5, xmm15, xmm5
    vpunpcklqdq  xmm12, xmm4, xmm9
    vpunpckhqdq  xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm10, xmm6
    vpunpckhqdq  xmm6, xmm10, xmm6
    vpxor        xmm5, xmm5, xmm12
    vpaddq       xmm4, xmm4, xmm4
    // 29: lam = QS(both) + both + sgn(twin_x)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    vpxor        xmm9, xmm9, xmm6                           // 28
    vpxor        xmm5, xmm5, xmm6                           // 28
    vpxor        xmm4, xmm11, xmm4                          // 28
    // 30: x2 = x1 + c_over_d
    vpxor        xmm6, xmm7, xmm8
    // 28: twin2 = t*twin3
    vpxor        xmm4, xmm4, xmm9
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm3, xmm1                           // 30
    // 31: x3 = c + c_over_d
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    // 32: twin1 = twin2 + twin3
    vpxor        xmm8, xmm9, xmm2
    vpxor        xmm10, xmm10, [rsp + 64]                   // 31
    vpxor        xmm1, xmm1, [rsp + 80]                     // 31
    vpxor        xmm11, xmm4, xmm0
    // 33: fits1 = Tr(x1 + twin1)
    vpxor        xmm12, xmm7, xmm8
    vpxor        xmm13, xmm3, xmm11
    vpunpckhqdq  xmm12, xmm12, xmm13
    vpunpckhqdq  xmm13, xmm12, [rip + .Lzen3_gls254_swift_decode_c2]
    vpsrlq       xmm13, xmm13, 63
    vpxor        xmm12, xmm12, xmm13
    vpand        xmm12, xmm12, [rip + .Lzen3_gls254_swift_decode_c7]
    vpslld       xmm12, xmm12, 31
    vpsrad       xmm12, xmm12, 31
    vpshufd      xmm12, xmm12, 0
    // 34: fits2 = Tr(x2 + twin2)
    vpxor        xmm13, xmm6, xmm9
    vpxor        xmm14, xmm5, xmm4
    vpunpckhqdq  xmm13, xmm13, xmm14
    vpunpckhqdq  xmm14, xmm13, [rip + .Lzen3_gls254_swift_decode_c2]
    vpsrlq       xmm14, xmm14, 63
    vpxor        xmm13, xmm13, xmm14
    vpand        xmm13, xmm13, [rip + .Lzen3_gls254_swift_decode_c7]
    vpslld       xmm13, xmm13, 31
    vpsrad       xmm13, xmm13, 31
    vpshufd      xmm13, xmm13, 0
    // 35: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm14, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    // 36: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpblendvb    xmm2, xmm2, xmm9, xmm13
    // 35: x = x1 if fits1 else x2 if fits2 else x3
    vpblendvb    xmm6, xmm10, xmm14, xmm13
    vpblendvb    xmm1, xmm1, xmm5, xmm13
    vpunpcklqdq  xmm5, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vpblendvb    xmm0, xmm0, xmm4, xmm13                    // 36
    vpblendvb    xmm2, xmm2, xmm8, xmm12                    // 36
    vpblendvb    xmm4, xmm6, xmm5, xmm12
    vpblendvb    xmm1, xmm1, xmm3, xmm12
    vpblendvb    xmm0, xmm0, xmm11, xmm12                   // 36
    // 37: both = x + twin_x
    vpunpcklqdq  xmm3, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm5, xmm1, xmm0
    // 29: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm6, xmm2, xmm5
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    vpclmulqdq   xmm8, xmm6, xmm6, 0
    vpunpckhqdq  xmm9, xmm7, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        xmm7, xmm7, xmm9
    vpaddq       xmm9, xmm7, xmm7
    vmovdqu      xmm10, [rip + .Lzen3_gls254_swift_decode_c2]
    vpunpcklqdq  xmm7, xmm10, xmm7
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm7, xmm7, xmm2
    vinserti128  ymm7, ymm7, xmm7, 1
    vmovdqu      ymm8, [rip + .Lzen3_gls254_swift_decode_c9]
    vmovdqu      ymm9, ymm8
    vmovdqu      ymm11, ymm8
    vmovdqu      ymm12, ymm8
    vmovdqu      [rsp + 16], xmm4                           // spill
    vmovdqu      [rsp + 32], xmm0                           // spill
25:
    // 29: lam = QS(both) + both + sgn(twin_x)
    vpand        ymm0, ymm7, [rip + .Lzen3_gls254_swift_decode_c11]
    vpsrlq       ymm7, ymm7, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm0, ymm0, [rip + .Lzen3_gls254_swift_decode_c11]
    vpand        ymm4, ymm0, [rax]
    vpand        ymm10, ymm0, [rax + 32]
    vpand        ymm13, ymm0, [rax + 64]
    vpand        ymm14, ymm0, [rax + 96]
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm9, ymm11, ymm10
    vpxor        ymm10, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm11, ymm0, 57
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpand        ymm13, ymm11, [rax + 128]
    vpand        ymm14, ymm11, [rax + 160]
    vpand        ymm15, ymm11, [rax + 192]
    vpand        ymm11, ymm11, [rax + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm10, ymm10, ymm15
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm10, ymm10, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm0, [rax + 384]
    vpand        ymm12, ymm0, [rax + 416]
    vpand        ymm13, ymm0, [rax + 448]
    vpand        ymm0, ymm0, [rax + 480]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm11, ymm9, ymm12
    vpxor        ymm12, ymm10, ymm13
    vpxor        ymm8, ymm8, ymm0
    mov          rax, r11
    vmovdqu      ymm9, ymm4
    dec          r10
    jnz          25b
    // 29: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm0, ymm11, ymm11, 1
    vpalignr     ymm4, ymm12, ymm12, 2
    vpalignr     ymm7, ymm8, ymm8, 3
    vpunpckhqdq  xmm8, xmm5, [rip + .Lzen3_gls254_swift_decode_c2]
    vpsrlq       xmm8, xmm8, 63
    vpxor        ymm0, ymm9, ymm0
    vpunpckhqdq  xmm9, xmm3, [rip + .Lzen3_gls254_swift_decode_c2]
    vpxor        ymm4, ymm4, ymm7
    vpxor        xmm7, xmm5, xmm8
    // 38: Tr(point.x)
    vpunpckhqdq  xmm8, xmm1, [rip + .Lzen3_gls254_swift_decode_c2]
    vpsrlq       xmm9, xmm9, 63                             // 29
    vpxor        ymm0, ymm0, ymm4                           // 29
    vpand        xmm4, xmm7, [rip + .Lzen3_gls254_swift_decode_c7] // 29
    vpsrlq       xmm7, xmm8, 63
    vpxor        xmm8, xmm3, xmm9                           // 29
    vextracti128 xmm9, ymm0, 1                              // 29
    vpxor        xmm4, xmm6, xmm4                           // 29
    vpxor        xmm6, xmm1, xmm7
    vpand        xmm7, xmm8, [rip + .Lzen3_gls254_swift_decode_c7] // 29
    // 39: a mask: whether sgn is 1
    vmovdqu      xmm8, [rsp]                                // reload
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_swift_decode_c2]
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c7] // 38
    vpxor        xmm2, xmm2, xmm7                           // 29
    vpsrlq       xmm7, xmm10, 63
    vpslld       xmm6, xmm6, 31                             // 38
    vpxor        xmm0, xmm0, xmm9                           // 29
    vpxor        xmm7, xmm8, xmm7
    vpsrad       xmm6, xmm6, 31                             // 38
    vpxor        xmm4, xmm4, xmm0                           // 29
    vpclmulqdq   xmm8, xmm0, xmm0, 17                       // 29
    vpxor        xmm2, xmm0, xmm2                           // 29
    vpshufd      xmm6, xmm6, 0                              // 38
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_swift_decode_c7]
    vpclmulqdq   xmm0, xmm0, xmm0, 0                        // 29
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c13]
    vpslld       xmm7, xmm7, 31
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpblendvb    xmm3, xmm9, xmm3, xmm6
    vpblendvb    xmm1, xmm1, [rsp + 32], xmm6
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c7]
    vpsrad       xmm7, xmm7, 31                             // 39
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_swift_decode_c2] // 29
    // 41: point.x = reduced(x)
    vpsrad       xmm10, xmm3, 31
    vpxor        xmm2, xmm2, xmm6                           // 40
    vpshufd      xmm6, xmm7, 0                              // 39
    vpxor        xmm7, xmm8, xmm9                           // 29
    vpshufd      xmm8, xmm10, 255
    vpsrad       xmm9, xmm1, 31
    // 42: add a constant where the mask is set
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c7]
    vpaddq       xmm10, xmm7, xmm7                          // 29
    vmovdqu      xmm11, [rip + .Lzen3_gls254_swift_decode_c2] // 29
    vpunpcklqdq  xmm7, xmm11, xmm7                          // 29
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_swift_decode_c14] // 41
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm0, xmm0, xmm10                          // 29
    vpshufd      xmm6, xmm9, 255                            // 41
    vpxor        xmm3, xmm3, xmm8                           // 41
    // 43: point.lam = reduced(lam)
    vpsrad       xmm8, xmm2, 31
    vpxor        xmm0, xmm0, xmm7                           // 29
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_swift_decode_c14] // 41
    // 44: store r
    vmovdqu      [rdi], xmm3
    vpshufd      xmm3, xmm8, 255                            // 43
    vpxor        xmm0, xmm4, xmm0                           // 29
    vpxor        xmm1, xmm1, xmm6                           // 41
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_swift_decode_c14] // 43
    vpxor        xmm0, xmm0, xmm5                           // 29
    vmovdqu      [rdi + 16], xmm1
    vpxor        xmm1, xmm2, xmm3                           // 43
    vpsrad       xmm2, xmm0, 31                             // 43
    vmovdqu      [rdi + 32], xmm1
    vpshufd      xmm1, xmm2, 255                            // 43
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_swift_decode_c14] // 43
    vpxor        xmm0, xmm0, xmm1                           // 43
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
    add          rsp, 152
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
.Lzen3_gls254_swift_decode_c9:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_decode_c10:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_swift_decode_c11:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lzen3_gls254_swift_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_swift_decode_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_swift_decode_c3:
    .quad 0x0000000008000001, 0x0000000000000000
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
.Lzen3_gls254_swift_decode_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c12:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lzen3_gls254_swift_decode_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_swift_decode_c14:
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
