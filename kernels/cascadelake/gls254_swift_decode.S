// SPDX-License-Identifier: 0BSD
//
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_swift_decode(gls254_point r, const gls254_chunk first,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     1206 instructions (157 vpclmulqdq), 32 vector registers, 152 bytes of stack, 10544
//          bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_swift_decode _gharial_cascadelake_gls254_swift_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_swift_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_swift_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_swift_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_swift_decode; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_swift_decode:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_swift_decode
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
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm1, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rdx]
    vpandq       xmm2, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rdx + 16]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c0]
    vmovdqu      xmm3, xmm0
    vpternlogq   xmm3, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c1], 168
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm17, xmm2, xmm16
    vpcmpeqq     xmm3, xmm3, [rip + .Lcascadelake_gls254_swift_decode_c2] // 1
    vpunpckhqdq  xmm18, xmm2, xmm16
    vpshufd      xmm19, xmm3, 78                            // 1
    vpsrlq       xmm20, xmm18, 32
    vpandq       xmm19, xmm3, xmm19                         // 1
    vpxorq       xmm18, xmm18, xmm20
    vpternlogq   xmm0, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c3], 184 // 1
    vpternlogq   xmm1, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c2], 184 // 1
    vpsllq       xmm19, xmm18, 32
    vpandq       xmm20, xmm18, [rip + .Lcascadelake_gls254_swift_decode_c4]
    vpsrlq       xmm18, xmm18, 4
    // 3: e = t^2 + t
    vpunpcklqdq  xmm21, xmm0, xmm1
    vpunpckhqdq  xmm22, xmm0, xmm1
    vpxorq       xmm17, xmm17, xmm19                        // 2
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_swift_decode_c4] // 2
    vpsrlq       xmm19, xmm22, 32
    vpandq       xmm23, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c4] // 2
    vpsrlq       xmm17, xmm17, 4                            // 2
    vpxorq       xmm19, xmm22, xmm19
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_swift_decode_c5] // 2
    vpshufb      xmm23, xmm22, xmm23                        // 2
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c4] // 2
    vpsllq       xmm24, xmm19, 32
    vpandq       xmm25, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c4]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm21, xmm21, xmm24
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_swift_decode_c6]
    vpshufb      xmm25, xmm24, xmm25
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c4]
    vpandq       xmm26, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c4]
    vpsrlq       xmm21, xmm21, 4
    vpshufb      xmm19, xmm24, xmm19
    vpshufb      xmm26, xmm22, xmm26
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c4]
    vpshufb      xmm17, xmm22, xmm17                        // 2
    vpshufb      xmm20, xmm24, xmm20                        // 2
    vpshufb      xmm21, xmm22, xmm21
    vpshufb      xmm18, xmm24, xmm18                        // 2
    vpxorq       xmm22, xmm26, xmm25
    vpxorq       xmm20, xmm23, xmm20                        // 2
    vpxorq       xmm19, xmm21, xmm19
    vpxorq       xmm17, xmm17, xmm18                        // 2
    vpunpcklbw   xmm18, xmm22, xmm19
    vpunpckhbw   xmm19, xmm22, xmm19
    vpunpcklbw   xmm21, xmm20, xmm17                        // 2
    vpunpckhbw   xmm3, xmm20, xmm17                         // 2
    vmovdqu      xmm4, xmm0
    vpternlogq   xmm4, xmm18, xmm19, 150
    vpxorq       xmm5, xmm19, xmm1
    vmovdqu      xmm6, xmm2                                 // 2
    vpternlogq   xmm6, xmm21, xmm3, 150                     // 2
    vpternlogq   xmm3, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c7], 150 // 2
    // 4: divisors.d = e + 1
    vpxor        xmm7, xmm4, [rip + .Lcascadelake_gls254_swift_decode_c7]
    // 5: divisors.ec = e*c
    vpxor        xmm8, xmm4, xmm5
    vpblendd     xmm9, xmm4, xmm6, 204
    vshufps      xmm16, xmm4, xmm6, 78
    vpblendd     xmm10, xmm5, xmm3, 204
    vshufps      xmm17, xmm5, xmm3, 78
    vpxor        xmm11, xmm6, xmm3
    vpxorq       xmm9, xmm9, xmm16
    vpclmulqdq   xmm12, xmm4, xmm6, 0
    vpxorq       xmm10, xmm10, xmm17
    // 6: norm_a = norm(a)
    vpxor        xmm13, xmm7, xmm5
    // 5: divisors.ec = e*c
    vpclmulqdq   xmm14, xmm5, xmm3, 0
    vpxor        xmm15, xmm9, xmm10
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm8, xmm11, 0
    // 7: early_a = conj(a)*norm_b
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpblendd     xmm0, xmm13, xmm5, 204
    vshufps      xmm16, xmm13, xmm5, 78
    vpclmulqdq   xmm4, xmm4, xmm6, 17                       // 5
    vpxorq       xmm0, xmm0, xmm16
    // 5: divisors.ec = e*c
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm5, xmm3, 17
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm16, xmm12, xmm14
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxorq       xmm17, xmm12, xmm2
    vpclmulqdq   xmm2, xmm7, xmm5, 16                       // 6
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm12, xmm7, xmm5, 1                       // 6
    vpxorq       xmm17, xmm4, xmm1
    vpclmulqdq   xmm1, xmm7, xmm5, 17                       // 6
    vpxorq       xmm19, xmm4, xmm8
    vpclmulqdq   xmm4, xmm7, xmm5, 0                        // 6
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm8, xmm13, xmm13, 17                     // 6
    vpxorq       xmm19, xmm9, xmm10
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm10, xmm13, xmm13, 0                     // 6
    vpxorq       xmm21, xmm9, xmm14
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpxorq       xmm20, xmm2, xmm12                         // 6
    vpaddq       xmm21, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm21
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm18, xmm1, xmm8                          // 6
    // 8: norm_b = norm(b)
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpxorq       xmm19, xmm18, xmm20                        // 6
    vpunpckhqdq  xmm2, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c2] // 6
    vpclmulqdq   xmm8, xmm1, xmm2, 16
    vpxor        xmm9, xmm1, xmm2
    vpxorq       xmm16, xmm18, xmm16                        // 6
    vpclmulqdq   xmm12, xmm1, xmm2, 1
    // 9: early_b = conj(b)*norm_a
    vpblendd     xmm14, xmm9, xmm2, 204
    vpaddq       xmm17, xmm16, xmm16                        // 6
    vpsrlq       xmm18, xmm16, 63                           // 6
    vpclmulqdq   xmm15, xmm1, xmm2, 17                      // 8
    vpternlogq   xmm17, xmm4, xmm10, 150                    // 6
    vpternlogq   xmm18, xmm20, xmm16, 150                   // 6
    vpclmulqdq   xmm1, xmm1, xmm2, 0                        // 8
    vshufps      xmm16, xmm9, xmm2, 78
    vmovdqu64    xmm19, [rip + .Lcascadelake_gls254_swift_decode_c2] // 6
    vpunpcklqdq  xmm18, xmm19, xmm18                        // 6
    vpclmulqdq   xmm4, xmm9, xmm9, 17                       // 8
    vpxorq       xmm10, xmm14, xmm16
    vpxorq       xmm14, xmm17, xmm18                        // 6
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   xmm11, xmm9, xmm9, 0                       // 8
    vpshufd      xmm16, xmm14, 78
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpclmulqdq   xmm3, xmm9, xmm14, 0
    vmovdqu      [rsp + 80], xmm6                           // spill
    vpxorq       xmm6, xmm14, xmm16
    vpclmulqdq   xmm9, xmm9, xmm14, 17
    vpxorq       xmm16, xmm8, xmm12                         // 8
    vpclmulqdq   xmm8, xmm10, xmm6, 0
    vpclmulqdq   xmm12, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpxorq       xmm17, xmm15, xmm4                         // 8
    vpclmulqdq   xmm4, xmm10, xmm6, 1
    // 8: norm_b = norm(b)
    vpxorq       xmm18, xmm17, xmm16
    vpunpckhqdq  xmm18, xmm18, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm17, xmm18
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm18, xmm1, xmm11, 150
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm16, xmm3, xmm12                         // 9
    vpunpckhqdq  xmm17, xmm3, xmm12                         // 9
    vpunpcklqdq  xmm20, xmm19, xmm20
    vpunpcklqdq  xmm21, xmm9, xmm2                          // 9
    vpunpckhqdq  xmm22, xmm9, xmm2                          // 9
    vpxorq       xmm1, xmm18, xmm20
    vpunpcklqdq  xmm18, xmm8, xmm4                          // 9
    vpunpckhqdq  xmm20, xmm8, xmm4                          // 9
    vpaddq       xmm22, xmm22, xmm22                        // 9
    vpshufd      xmm23, xmm1, 78                            // 7
    vpclmulqdq   xmm2, xmm13, xmm1, 0                       // 7
    vpternlogq   xmm17, xmm20, xmm21, 150                   // 9
    vpxorq       xmm18, xmm18, xmm20                        // 9
    vpxorq       xmm3, xmm1, xmm23                          // 7
    vpclmulqdq   xmm4, xmm13, xmm1, 17                      // 7
    vpaddq       xmm20, xmm17, xmm17                        // 9
    vpternlogq   xmm18, xmm16, xmm22, 150                   // 9
    vpsrlq       xmm17, xmm17, 63                           // 9
    vpclmulqdq   xmm6, xmm0, xmm3, 0                        // 7
    vpxorq       xmm8, xmm16, xmm20                         // 9
    vpxorq       xmm9, xmm18, xmm17                         // 9
    vpclmulqdq   xmm10, xmm5, xmm1, 0                       // 7
    vpclmulqdq   xmm11, xmm5, xmm1, 17                      // 7
    vpclmulqdq   xmm0, xmm0, xmm3, 1                        // 7
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm3, xmm14, xmm1, 16
    vpclmulqdq   xmm12, xmm14, xmm1, 1
    vpclmulqdq   xmm13, xmm14, xmm1, 17
    vpclmulqdq   xmm1, xmm14, xmm1, 0
    // 7: early_a = conj(a)*norm_b
    vpunpcklqdq  xmm16, xmm2, xmm10
    vpunpckhqdq  xmm17, xmm2, xmm10
    vpunpcklqdq  xmm18, xmm4, xmm11
    vpunpckhqdq  xmm20, xmm4, xmm11
    vpunpcklqdq  xmm21, xmm6, xmm0
    vpunpckhqdq  xmm22, xmm6, xmm0
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm18, 150
    vpxorq       xmm18, xmm21, xmm22
    vpxorq       xmm21, xmm3, xmm12                         // 10
    vpaddq       xmm22, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm20, xmm13, xmm21                        // 10
    vpxorq       xmm0, xmm16, xmm22
    vpxorq       xmm2, xmm18, xmm17
    // 10: inverse = 1/(norm_a*norm_b)
    vpunpckhqdq  xmm16, xmm20, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm13, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm18, xmm16, 63
    vpternlogq   xmm18, xmm21, xmm16, 150
    vpunpcklqdq  xmm3, xmm19, xmm18
    vpternlogq   xmm3, xmm1, xmm17, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm1, xmm3, xmm3, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm19, xmm16
    vpternlogq   xmm1, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm3, xmm1, 16
    vpclmulqdq   xmm6, xmm3, xmm1, 1
    vpclmulqdq   xmm10, xmm3, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm4, xmm19, xmm20
    vpternlogq   xmm4, xmm1, xmm18, 150
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm1, xmm4, xmm4, 17
    vpclmulqdq   xmm6, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm19, xmm16
    vpternlogq   xmm1, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm19, xmm16
    vpternlogq   xmm6, xmm1, xmm17, 150
    // 13: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm1, xmm4, xmm6, 16
    vpclmulqdq   xmm10, xmm4, xmm6, 1
    vpclmulqdq   xmm11, xmm4, xmm6, 17
    vpclmulqdq   xmm4, xmm4, xmm6, 0
    vpclmulqdq   xmm12, xmm3, xmm6, 16
    vpclmulqdq   xmm13, xmm3, xmm6, 1
    vpclmulqdq   xmm14, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpxorq       xmm16, xmm1, xmm10
    vpxorq       xmm17, xmm11, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm11, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm12, xmm13
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm14, xmm21
    vpunpcklqdq  xmm1, xmm19, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm4, xmm18, 150
    vpxorq       xmm16, xmm14, xmm16
    // 14: power = chain^(2^n)
    vpclmulqdq   xmm4, xmm1, xmm1, 17
    vpaddq       xmm17, xmm16, xmm16                        // 13
    vpsrlq       xmm18, xmm16, 63                           // 13
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpternlogq   xmm18, xmm21, xmm16, 150                   // 13
    vpunpcklqdq  xmm10, xmm19, xmm18                        // 13
    vpternlogq   xmm10, xmm3, xmm17, 150                    // 13
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm19, xmm16
    vpternlogq   xmm3, xmm6, xmm17, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm19, xmm16
    vpternlogq   xmm4, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm19, xmm16
    vpternlogq   xmm3, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm19, xmm16
    vpternlogq   xmm4, xmm3, xmm17, 150
    // 15: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm3, xmm1, xmm4, 16
    vpclmulqdq   xmm6, xmm1, xmm4, 1
    vpclmulqdq   xmm11, xmm1, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm4, 0
    vpclmulqdq   xmm12, xmm10, xmm4, 16
    vpclmulqdq   xmm13, xmm10, xmm4, 1
    vpclmulqdq   xmm14, xmm10, xmm4, 17
    vpclmulqdq   xmm4, xmm10, xmm4, 0
    vpxorq       xmm16, xmm3, xmm6
    vpxorq       xmm17, xmm11, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm11, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm12, xmm13
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm14, xmm21
    vpunpcklqdq  xmm3, xmm19, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm1, xmm18, 150
    vpxorq       xmm16, xmm14, xmm16
    // 16: power = chain^(2^n)
    vinserti32x4 ymm17, ymm3, xmm3, 1
    vpaddq       xmm18, xmm16, xmm16                        // 15
    vpsrlq       xmm20, xmm16, 63                           // 15
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 15
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpunpcklqdq  xmm10, xmm19, xmm20                        // 15
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm20, ymm1, 78
    vpternlogq   xmm10, xmm4, xmm18, 150                    // 15
    vpandq       ymm18, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm18, ymm20, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 320], 120
    vpshufd      ymm23, ymm1, 147
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 352], 120
    vpshufd      ymm20, ymm6, 57
    vpternlogq   ymm18, ymm23, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm21, ymm23, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm22, ymm23, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm23, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm18, ymm6, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius8_masks + 608], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 736], 120
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm23, ymm6, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm18, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm18, ymm23, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm21, ymm23, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm22, ymm23, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm23, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm20, ymm1, 78
    vpshufd      ymm23, ymm1, 147
    vpternlogq   ymm18, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm18, ymm23, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm21, ymm23, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm22, ymm23, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm23, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm1, ymm4, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm18, ymm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm20, ymm1, 78
    vpshufd      ymm23, ymm1, 147
    vpternlogq   ymm18, ymm17, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm18, ymm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm18, ymm23, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm21, ymm23, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm22, ymm23, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm23, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm21, ymm21, 1
    vpalignr     ymm20, ymm22, ymm22, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm18, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 17: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm3, xmm1, 16
    vpclmulqdq   xmm6, xmm3, xmm1, 1
    vpclmulqdq   xmm11, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm12, xmm10, xmm1, 16
    vpclmulqdq   xmm13, xmm10, xmm1, 1
    vpclmulqdq   xmm14, xmm10, xmm1, 17
    vpclmulqdq   xmm1, xmm10, xmm1, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm17, xmm11, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm11, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm12, xmm13
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm14, xmm21
    vpunpcklqdq  xmm4, xmm19, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm4, xmm3, xmm18, 150
    vpxorq       xmm16, xmm14, xmm16
    // 18: power = chain^(2^n)
    vinserti32x4 ymm17, ymm4, xmm4, 1
    vpaddq       xmm18, xmm16, xmm16                        // 17
    vpsrlq       xmm20, xmm16, 63                           // 17
    vpandq       ymm3, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 17
    vpandq       ymm10, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpunpcklqdq  xmm11, xmm19, xmm20                        // 17
    vpcmpeqb     ymm10, ymm10, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpternlogq   xmm11, xmm1, xmm18, 150                    // 17
    vpshufd      ymm18, ymm3, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm18, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpshufd      ymm25, ymm10, 57
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   ymm21, ymm10, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm22, ymm10, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm23, ymm10, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm10, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpshufd      ymm18, ymm10, 78
    vpshufd      ymm20, ymm10, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm18, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm18, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm18, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 19: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm3, xmm4, xmm1, 16
    vpclmulqdq   xmm6, xmm4, xmm1, 1
    vpclmulqdq   xmm10, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm1, 0
    vpclmulqdq   xmm12, xmm11, xmm1, 16
    vpclmulqdq   xmm13, xmm11, xmm1, 1
    vpclmulqdq   xmm14, xmm11, xmm1, 17
    vpclmulqdq   xmm1, xmm11, xmm1, 0
    vpxorq       xmm16, xmm3, xmm6
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm12, xmm13
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm14, xmm21
    vpunpcklqdq  xmm3, xmm19, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm4, xmm18, 150
    vpxorq       xmm16, xmm14, xmm16
    // 20: power = chain^(2^n)
    vinserti32x4 ymm17, ymm3, xmm3, 1
    vpaddq       xmm18, xmm16, xmm16                        // 19
    vpsrlq       xmm20, xmm16, 63                           // 19
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 19
    vpandq       ymm10, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpunpcklqdq  xmm11, xmm19, xmm20                        // 19
    vpcmpeqb     ymm10, ymm10, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpternlogq   xmm11, xmm1, xmm18, 150                    // 19
    vpshufd      ymm18, ymm4, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm18, ymm6, 57
    vpshufd      ymm20, ymm6, 78
    vpshufd      ymm24, ymm6, 147
    vpshufd      ymm25, ymm10, 57
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm21, ymm10, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm22, ymm10, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm23, ymm10, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm10, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpshufd      ymm18, ymm10, 78
    vpshufd      ymm20, ymm10, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm18, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm18, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm18, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 21: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm3, xmm1, 16
    vpclmulqdq   xmm6, xmm3, xmm1, 1
    vpclmulqdq   xmm10, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm12, xmm11, xmm1, 16
    vpclmulqdq   xmm13, xmm11, xmm1, 1
    vpclmulqdq   xmm14, xmm11, xmm1, 17
    vpclmulqdq   xmm1, xmm11, xmm1, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm12, xmm13
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm14, xmm21
    vpunpcklqdq  xmm17, xmm19, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm17, xmm3, xmm18, 150
    vpxorq       xmm16, xmm14, xmm16
    // 22: inverse*chain^(2^64)
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vpaddq       xmm18, xmm16, xmm16                        // 21
    vpsrlq       xmm20, xmm16, 63                           // 21
    vpandq       ymm3, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpandq       ymm4, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 21
    vpandq       ymm6, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpunpcklqdq  xmm10, xmm19, xmm20                        // 21
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpshufd      ymm16, ymm3, 57
    vpshufd      ymm20, ymm3, 78
    vpternlogq   xmm10, xmm1, xmm18, 150                    // 21
    vpshufd      ymm18, ymm3, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       ymm22, ymm16, [rip + gharial_table_frobenius64_masks + 160]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius64_masks + 192]
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   ymm21, ymm3, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_frobenius64_masks + 32], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   ymm16, ymm3, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   ymm21, ymm4, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   ymm22, ymm4, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   ymm23, ymm4, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      ymm18, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpshufd      ymm24, ymm4, 147
    vpshufd      ymm25, ymm6, 57
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   ymm21, ymm24, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   ymm23, ymm24, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   ymm21, ymm6, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   ymm22, ymm6, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   ymm23, ymm6, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   ymm16, ymm6, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpshufd      ymm18, ymm6, 78
    vpshufd      ymm20, ymm6, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_swift_decode_c11]
    // 23: over_a = early_a*inverse
    vpxor        xmm3, xmm0, xmm2
    // 22: inverse*chain^(2^64)
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c11]
    // 24: over_b = early_b*inverse
    vpxor        xmm4, xmm8, xmm9
    // 22: inverse*chain^(2^64)
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm18, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   ymm22, ymm17, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   ymm21, ymm18, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   ymm22, ymm18, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   ymm23, ymm18, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   ymm16, ymm18, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   ymm22, ymm20, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpalignr     ymm17, ymm22, ymm22, 1
    vpalignr     ymm18, ymm23, ymm23, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm18, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    vpclmulqdq   xmm6, xmm10, xmm1, 16
    vpclmulqdq   xmm11, xmm10, xmm1, 1
    vpclmulqdq   xmm12, xmm10, xmm1, 17
    vpclmulqdq   xmm1, xmm10, xmm1, 0
    vpxorq       xmm16, xmm6, xmm11
    vpxorq       xmm17, xmm12, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm12, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm6, xmm19, xmm20
    vpternlogq   xmm6, xmm1, xmm18, 150
    // 23: over_a = early_a*inverse
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm1, xmm0, xmm6, 0
    vpxorq       xmm10, xmm6, xmm16
    vpclmulqdq   xmm11, xmm2, xmm6, 16
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm0, xmm0, xmm6, 1
    vpclmulqdq   xmm2, xmm2, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm10, 1
    // 24: over_b = early_b*inverse
    vpclmulqdq   xmm13, xmm8, xmm6, 0
    vpclmulqdq   xmm14, xmm9, xmm6, 16
    vpclmulqdq   xmm15, xmm4, xmm10, 0
    vpclmulqdq   xmm8, xmm8, xmm6, 1
    vpunpcklqdq  xmm16, xmm1, xmm0                          // 23
    vpunpckhqdq  xmm17, xmm1, xmm0                          // 23
    vpclmulqdq   xmm0, xmm9, xmm6, 17
    vpunpcklqdq  xmm18, xmm11, xmm2                         // 23
    vpunpckhqdq  xmm20, xmm11, xmm2                         // 23
    vpclmulqdq   xmm1, xmm4, xmm10, 1
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     xmm2, xmm7, xmm5, 204
    vpunpcklqdq  xmm21, xmm12, xmm3                         // 23
    vpunpckhqdq  xmm22, xmm12, xmm3                         // 23
    vpaddq       xmm20, xmm20, xmm20                        // 23
    vshufps      xmm23, xmm7, xmm5, 78
    vpshufd      xmm24, [rip + .Lcascadelake_gls254_swift_decode_c12], 78
    vpternlogq   xmm17, xmm22, xmm18, 150                   // 23
    vpxorq       xmm18, xmm21, xmm22                        // 23
    vpxorq       xmm2, xmm2, xmm23
    vpxorq       xmm3, xmm24, [rip + .Lcascadelake_gls254_swift_decode_c12]
    vpaddq       xmm21, xmm17, xmm17                        // 23
    vpternlogq   xmm18, xmm16, xmm20, 150                   // 23
    vpsrlq       xmm17, xmm17, 63                           // 23
    vpunpcklqdq  xmm20, xmm13, xmm8                         // 24
    vpxorq       xmm4, xmm16, xmm21                         // 23
    vpunpckhqdq  xmm16, xmm13, xmm8                         // 24
    vpxorq       xmm6, xmm18, xmm17                         // 23
    vpclmulqdq   xmm8, xmm7, [rip + .Lcascadelake_gls254_swift_decode_c12], 0
    vpunpcklqdq  xmm17, xmm14, xmm0                         // 24
    vpunpckhqdq  xmm18, xmm14, xmm0                         // 24
    // 26: c_over_d = c*over_d
    vmovdqu      xmm0, [rsp + 80]                           // reload
    vpblendd     xmm9, xmm0, xmm4, 204
    vpunpcklqdq  xmm21, xmm15, xmm1                         // 24
    vpunpckhqdq  xmm22, xmm15, xmm1                         // 24
    vpaddq       xmm18, xmm18, xmm18                        // 24
    vshufps      xmm23, xmm0, xmm4, 78
    vmovdqu      xmm1, [rsp + 64]                           // reload
    vpblendd     xmm10, xmm1, xmm6, 204
    vpternlogq   xmm16, xmm22, xmm17, 150                   // 24
    vpxorq       xmm17, xmm21, xmm22                        // 24
    vpxorq       xmm9, xmm9, xmm23
    vshufps      xmm21, xmm1, xmm6, 78
    vpaddq       xmm22, xmm16, xmm16                        // 24
    vpternlogq   xmm17, xmm20, xmm18, 150                   // 24
    vpsrlq       xmm16, xmm16, 63                           // 24
    vpxorq       xmm10, xmm10, xmm21
    vpxorq       xmm11, xmm20, xmm22                        // 24
    vpxor        xmm12, xmm4, xmm6
    vpxorq       xmm13, xmm17, xmm16                        // 24
    vpxor        xmm14, xmm9, xmm10
    vpclmulqdq   xmm15, xmm0, xmm4, 0
    vmovdqu      [rsp + 96], xmm8                           // spill
    vpxor        xmm8, xmm11, xmm13                         // 25
    vpclmulqdq   xmm4, xmm1, xmm4, 16
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm9, [rsp + 48], 1
    vmovdqu      [rsp + 128], xmm13                         // spill
    vpclmulqdq   xmm13, xmm0, xmm6, 1
    vpclmulqdq   xmm6, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm10, [rsp + 48], 17
    vpclmulqdq   xmm9, xmm9, xmm12, 0
    vpclmulqdq   xmm10, xmm10, xmm12, 16
    vpxorq       xmm16, xmm15, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxorq       xmm17, xmm15, xmm8
    vpclmulqdq   xmm7, xmm7, [rip + .Lcascadelake_gls254_swift_decode_c12], 17 // 25
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm8, xmm2, xmm3, 0                        // 25
    vpxorq       xmm17, xmm13, xmm6
    vpclmulqdq   xmm6, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c12], 0 // 25
    vpxorq       xmm20, xmm13, xmm1
    vpclmulqdq   xmm1, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c12], 17 // 25
    vpunpcklqdq  xmm21, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpclmulqdq   xmm2, xmm2, xmm3, 1                        // 25
    vpxorq       xmm20, xmm9, xmm10
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm22, xmm9, xmm4
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpternlogq   xmm16, xmm20, xmm21, 150
    vpxorq       xmm20, xmm23, xmm20
    // 27: x1 = t*c_over_d
    vmovdqu      xmm3, [rsp + 16]                           // reload
    vpxor        xmm4, xmm3, [rsp + 32]
    vpaddq       xmm21, xmm16, xmm16                        // 26
    vpternlogq   xmm20, xmm18, xmm17, 150                   // 26
    vpsrlq       xmm16, xmm16, 63                           // 26
    vmovdqu      xmm5, [rsp + 96]                           // reload
    vpunpcklqdq  xmm17, xmm5, xmm6                          // 25
    vpxorq       xmm9, xmm18, xmm21                         // 26
    vpunpckhqdq  xmm18, xmm5, xmm6                          // 25
    vpxorq       xmm5, xmm20, xmm16                         // 26
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpunpcklqdq  xmm16, xmm7, xmm1
    vpunpckhqdq  xmm20, xmm7, xmm1
    vpunpcklqdq  xmm21, xmm8, xmm2
    vpunpckhqdq  xmm22, xmm8, xmm2
    vpblendd     xmm1, xmm3, xmm9, 204                      // 27
    vpaddq       xmm20, xmm20, xmm20
    vshufps      xmm23, xmm3, xmm9, 78                      // 27
    vpternlogq   xmm18, xmm22, xmm16, 150
    vpxorq       xmm16, xmm21, xmm22
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpblendd     xmm6, xmm2, xmm5, 204                      // 27
    vpxorq       xmm1, xmm1, xmm23                          // 27
    vpaddq       xmm21, xmm18, xmm18
    vpternlogq   xmm16, xmm17, xmm20, 150
    vpsrlq       xmm18, xmm18, 63
    vshufps      xmm20, xmm2, xmm5, 78                      // 27
    vpxorq       xmm7, xmm17, xmm21
    vpxor        xmm8, xmm9, xmm5                           // 27
    vpxorq       xmm10, xmm16, xmm18
    vpxorq       xmm6, xmm6, xmm20                          // 27
    vpblendd     xmm12, xmm7, xmm11, 204
    vshufps      xmm16, xmm7, xmm11, 78
    vpblendd     xmm13, xmm10, [rsp + 128], 204
    vshufps      xmm17, xmm10, [rsp + 128], 78
    vpxor        xmm14, xmm7, xmm10
    vpxorq       xmm12, xmm12, xmm16
    vpclmulqdq   xmm15, xmm7, xmm11, 0
    vpxorq       xmm13, xmm13, xmm17
    vpxor        xmm0, xmm1, xmm6                           // 27
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpxor        xmm11, xmm12, xmm13
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpclmulqdq   xmm0, xmm10, [rsp + 128], 0
    vpclmulqdq   xmm10, xmm10, [rsp + 128], 17
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vmovdqu      [rsp + 96], xmm8                           // spill
    vpclmulqdq   xmm8, xmm14, [rsp + 112], 0
    vpclmulqdq   xmm14, xmm14, [rsp + 112], 17
    vpxorq       xmm16, xmm15, xmm7
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpxorq       xmm17, xmm15, xmm12
    vpclmulqdq   xmm11, xmm3, xmm9, 0                       // 27
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm12, xmm2, xmm9, 16                      // 27
    vpxorq       xmm17, xmm0, xmm10
    vpclmulqdq   xmm10, xmm4, xmm1, 16                      // 27
    vpxorq       xmm20, xmm0, xmm13
    vpclmulqdq   xmm0, xmm3, xmm5, 1                        // 27
    vpunpcklqdq  xmm21, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpclmulqdq   xmm13, xmm2, xmm5, 17                      // 27
    vpxorq       xmm20, xmm8, xmm14
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm14, xmm4, xmm6, 17                      // 27
    vpxorq       xmm22, xmm8, xmm7
    vpclmulqdq   xmm1, xmm1, [rsp + 96], 0                  // 27
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpclmulqdq   xmm6, xmm6, [rsp + 96], 16                 // 27
    vpxorq       xmm22, xmm11, xmm12                        // 27
    vpternlogq   xmm16, xmm20, xmm21, 150
    vpxorq       xmm20, xmm23, xmm20
    vpxorq       xmm21, xmm11, xmm10                        // 27
    vpaddq       xmm23, xmm16, xmm16
    vpternlogq   xmm20, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm7, xmm18, xmm23
    vmovdqu      xmm8, [rsp + 48]                           // reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 27
    vpxorq       xmm10, xmm20, xmm16
    // 27: x1 = t*c_over_d
    vpxorq       xmm16, xmm0, xmm13
    vpunpcklqdq  xmm17, xmm22, xmm21
    vpxorq       xmm18, xmm0, xmm14
    vpunpckhqdq  xmm20, xmm22, xmm21
    // 28: twin2 = t*twin3
    vpblendd     xmm0, xmm3, xmm7, 204
    vpunpcklqdq  xmm21, xmm16, xmm18                        // 27
    vpunpckhqdq  xmm16, xmm16, xmm18                        // 27
    vshufps      xmm18, xmm3, xmm7, 78
    vpblendd     xmm11, xmm2, xmm10, 204
    vpxorq       xmm22, xmm1, xmm6                          // 27
    vpaddq       xmm16, xmm16, xmm16                        // 27
    vpxorq       xmm0, xmm0, xmm18
    vshufps      xmm18, xmm2, xmm10, 78
    vpxor        xmm6, xmm7, xmm10
    vpclmulqdq   xmm12, xmm3, xmm7, 0
    vpxorq       xmm11, xmm11, xmm18
    // 29: x3 = c + c_over_d
    vpunpcklqdq  xmm18, xmm9, xmm5
    vpclmulqdq   xmm13, xmm2, xmm7, 16                      // 28
    vpxor        xmm14, xmm0, xmm11                         // 28
    vpxorq       xmm23, xmm1, xmm8                          // 27
    vpclmulqdq   xmm1, xmm4, xmm0, 16                       // 28
    vpunpckhqdq  xmm24, xmm9, xmm5
    vpunpcklqdq  xmm25, xmm22, xmm23                        // 27
    vpunpckhqdq  xmm22, xmm22, xmm23                        // 27
    vpclmulqdq   xmm3, xmm3, xmm10, 1                       // 28
    vpxorq       xmm18, xmm18, [rsp + 80]
    vpternlogq   xmm20, xmm22, xmm21, 150                   // 27
    vpxorq       xmm21, xmm25, xmm22                        // 27
    vpclmulqdq   xmm2, xmm2, xmm10, 17                      // 28
    // 27: x1 = t*c_over_d
    vpaddq       xmm22, xmm20, xmm20
    vpternlogq   xmm21, xmm17, xmm16, 150
    vpsrlq       xmm16, xmm20, 63
    vpxorq       xmm17, xmm17, xmm22
    vpclmulqdq   xmm4, xmm4, xmm11, 17                      // 28
    vpxorq       xmm16, xmm21, xmm16
    // 30: x2 = x1 + c_over_d
    vpxorq       xmm20, xmm17, xmm9
    vpclmulqdq   xmm0, xmm0, xmm6, 0                        // 28
    vpxorq       xmm21, xmm16, xmm5
    vpxorq       xmm22, xmm12, xmm13                        // 28
    vpclmulqdq   xmm5, xmm11, xmm6, 16                      // 28
    vpxorq       xmm23, xmm24, [rsp + 64]                   // 29
    vpxorq       xmm24, xmm12, xmm1                         // 28
    vpclmulqdq   xmm1, xmm14, xmm14, 16                     // 28
    // 31: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm25, xmm20, xmm21
    vpunpcklqdq  xmm26, xmm22, xmm24                        // 28
    vpunpckhqdq  xmm22, xmm22, xmm24                        // 28
    vpunpckhqdq  xmm24, xmm20, xmm21
    vpunpcklqdq  xmm27, xmm17, xmm16
    vpunpckhqdq  xmm28, xmm17, xmm16
    // 28: twin2 = t*twin3
    vpxorq       xmm29, xmm3, xmm2
    vpxorq       xmm30, xmm3, xmm4
    vpunpcklqdq  xmm31, xmm29, xmm30
    vpunpckhqdq  xmm29, xmm29, xmm30
    vpxorq       xmm30, xmm0, xmm5
    vpaddq       xmm29, xmm29, xmm29
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm30, xmm0
    vpunpckhqdq  xmm30, xmm30, xmm0
    vpternlogq   xmm22, xmm30, xmm31, 150
    vpxorq       xmm30, xmm1, xmm30
    vpaddq       xmm31, xmm22, xmm22
    vpternlogq   xmm30, xmm26, xmm29, 150
    vpsrlq       xmm22, xmm22, 63
    vpxorq       xmm26, xmm26, xmm31
    vpxorq       xmm22, xmm30, xmm22
    // 32: twin1 = twin2 + twin3
    vpxorq       xmm29, xmm26, xmm7
    // 33: fits2 = Tr(x2 + twin2)
    vpxorq       xmm20, xmm20, xmm26
    vpxorq       xmm26, xmm22, xmm10                        // 32
    // 34: fits1 = Tr(x1 + twin1)
    vpxorq       xmm17, xmm17, xmm29
    vpxorq       xmm21, xmm21, xmm22                        // 33
    vpxorq       xmm16, xmm16, xmm26
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 33
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpckhqdq  xmm17, xmm20, [rip + .Lcascadelake_gls254_swift_decode_c2] // 33
    vpunpckhqdq  xmm21, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpsrlq       xmm17, xmm17, 63                           // 33
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm20, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c7], 40 // 33
    vpternlogq   xmm16, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vpslld       xmm17, xmm20, 31                           // 33
    vpslld       xmm16, xmm16, 31
    vpsrad       xmm17, xmm17, 31                           // 33
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm17, xmm17, 0                            // 33
    vpshufd      xmm16, xmm16, 0
    vpternlogq   xmm18, xmm17, xmm25, 184                   // 31
    vpternlogq   xmm23, xmm17, xmm24, 184                   // 31
    // 35: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm7, xmm17, xmm29, 120
    vpternlogq   xmm18, xmm16, xmm27, 184                   // 31
    vpternlogq   xmm23, xmm16, xmm28, 184                   // 31
    vpternlogq   xmm10, xmm17, xmm26, 120
    vpternlogq   xmm7, xmm16, xmm29, 184
    vpternlogq   xmm10, xmm16, xmm26, 184
    // 36: both = x + twin_x
    vpunpcklqdq  xmm16, xmm7, xmm10
    vpunpckhqdq  xmm17, xmm7, xmm10
    vpxorq       xmm20, xmm18, xmm16
    vpxorq       xmm17, xmm23, xmm17
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm20, xmm17
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm22, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm21
    vpternlogq   xmm21, xmm2, xmm22, 150
    vpxorq       xmm21, xmm21, xmm20
    vinserti32x4 ymm21, ymm21, xmm21, 1
    vpandq       ymm1, ymm21, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpandq       ymm2, ymm21, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpandq       ymm3, ymm21, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpshufd      ymm22, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpandq       ymm26, ymm22, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm27, ymm22, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm28, ymm22, [rip + gharial_table_quartic_root_masks + 192]
    vpternlogq   ymm26, ymm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm27, ymm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpandq       ymm22, ymm22, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm26, ymm24, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm26, ymm25, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm26, ymm2, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm27, ymm2, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm22, ymm2, [rip + gharial_table_quartic_root_masks + 608], 120
    vpshufd      ymm24, ymm2, 57
    vpshufd      ymm25, ymm2, 78
    vpshufd      ymm29, ymm2, 147
    vpternlogq   ymm26, ymm24, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   ymm26, ymm25, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm26, ymm29, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm22, ymm29, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm26, ymm3, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm27, ymm3, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm28, ymm3, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm22, ymm3, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      ymm24, ymm3, 57
    vpshufd      ymm25, ymm3, 78
    vpshufd      ymm29, ymm3, 147
    vpternlogq   ymm26, ymm24, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm22, ymm24, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm26, ymm25, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   ymm26, ymm29, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm22, ymm29, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpandq       ymm1, ymm21, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpunpckhqdq  xmm21, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpunpckhqdq  xmm24, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c11]
    vpsrlq       xmm21, xmm21, 63
    vpsrlq       xmm24, xmm24, 63
    vpternlogq   ymm26, ymm1, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm27, ymm1, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm22, ymm1, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpshufd      ymm25, ymm1, 57
    vpshufd      ymm29, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpternlogq   ymm26, ymm25, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm27, ymm25, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm28, ymm25, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm22, ymm25, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm26, ymm29, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm27, ymm29, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm28, ymm29, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm22, ymm29, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm26, ymm30, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm22, ymm30, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpalignr     ymm25, ymm27, ymm27, 1
    vpalignr     ymm27, ymm28, ymm28, 2
    vpalignr     ymm22, ymm22, ymm22, 3
    vpternlogq   xmm21, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vpternlogq   xmm16, xmm24, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    // 38: Tr(point.x)
    vpunpckhqdq  xmm24, xmm23, [rip + .Lcascadelake_gls254_swift_decode_c2]
    // 39: a mask: whether sgn is 1
    vmovdqu      xmm1, [rsp]                                // reload
    vpunpckhqdq  xmm28, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       ymm22, ymm27, ymm22                        // 37
    vpsrlq       xmm24, xmm24, 63                           // 38
    vpsrlq       xmm27, xmm28, 63
    vpternlogq   ymm22, ymm26, ymm25, 150                   // 37
    vpternlogq   xmm24, xmm23, [rip + .Lcascadelake_gls254_swift_decode_c7], 40 // 38
    vpternlogq   xmm1, xmm27, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vextracti32x4 xmm25, ymm22, 1                           // 37
    vpslld       xmm24, xmm24, 31                           // 38
    vpslld       xmm26, xmm1, 31
    vpsrad       xmm24, xmm24, 31                           // 38
    vpsrad       xmm26, xmm26, 31
    vpshufd      xmm24, xmm24, 0                            // 38
    vpshufd      xmm26, xmm26, 0
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm1, xmm22, xmm25
    vpxorq       xmm22, xmm24, [rip + .Lcascadelake_gls254_swift_decode_c13]
    vpternlogq   xmm0, xmm1, xmm21, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpternlogq   xmm16, xmm1, xmm20, 150
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm18, xmm22, xmm20, 120
    vpclmulqdq   xmm1, xmm1, xmm1, 0                        // 37
    vpternlogq   xmm23, xmm22, xmm17, 120
    vpternlogq   xmm16, xmm22, [rip + .Lcascadelake_gls254_swift_decode_c7], 120
    // 41: point.x = reduced(x)
    vpsrad       xmm20, xmm18, 31
    vpsrad       xmm21, xmm23, 31
    // 42: add a constant where the mask is set
    vpternlogq   xmm16, xmm26, [rip + .Lcascadelake_gls254_swift_decode_c7], 120
    vpshufd      xmm20, xmm20, 255                          // 41
    vpshufd      xmm21, xmm21, 255                          // 41
    // 43: point.lam = reduced(lam)
    vpsrad       xmm22, xmm16, 31
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_swift_decode_c14], 120 // 41
    vpternlogq   xmm23, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c14], 120 // 41
    vpshufd      xmm20, xmm22, 255
    // 44: store r
    vmovdqu64    [rdi], xmm18
    vpternlogq   xmm16, xmm20, [rip + .Lcascadelake_gls254_swift_decode_c14], 120 // 43
    vmovdqu64    [rdi + 16], xmm23
    vpunpckhqdq  xmm18, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c2] // 37
    vmovdqu64    [rdi + 32], xmm16
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm16, xmm2, xmm18
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm19, xmm16
    vpternlogq   xmm16, xmm1, xmm18, 150
    vpternlogq   xmm17, xmm0, xmm16, 150
    vpsrad       xmm16, xmm17, 31                           // 43
    vpshufd      xmm16, xmm16, 255                          // 43
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c14], 120 // 43
    vmovdqu64    [rdi + 48], xmm17                          // 44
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
    .type gharial_cascadelake_gls254_swift_decode, %function
    .size gharial_cascadelake_gls254_swift_decode, . - gharial_cascadelake_gls254_swift_decode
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
.Lcascadelake_gls254_swift_decode_c8:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_swift_decode_c9:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_swift_decode_c10:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_swift_decode_c11:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_swift_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_decode_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_decode_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_decode_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_swift_decode_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_swift_decode_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_swift_decode_c7:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_decode_c12:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lcascadelake_gls254_swift_decode_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_decode_c14:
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
