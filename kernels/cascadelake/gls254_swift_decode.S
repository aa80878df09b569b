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
// Cost     942 instructions (157 vpclmulqdq) with loops counted once, 32 vector registers, 152
//          bytes of stack, 10496 bytes of constants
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
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm20
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm18, xmm1, xmm8                          // 6
    // 8: norm_b = norm(b)
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpunpckhqdq  xmm8, xmm17, xmm16
    vpternlogq   xmm2, xmm18, xmm12, 150                    // 6
    vpsrlq       xmm16, xmm18, 63                           // 6
    vpclmulqdq   xmm9, xmm1, xmm8, 16
    // 6: norm_a = norm(a)
    vpunpckhqdq  xmm17, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpandq       xmm19, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm18, xmm17
    vpternlogq   xmm19, xmm4, xmm10, 150
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpclmulqdq   xmm4, xmm1, xmm8, 1                        // 8
    vpxor        xmm10, xmm1, xmm8                          // 8
    vpternlogq   xmm2, xmm19, xmm16, 150
    vpclmulqdq   xmm12, xmm1, xmm8, 17                      // 8
    // 9: early_b = conj(b)*norm_a
    vpblendd     xmm14, xmm10, xmm8, 204
    vshufps      xmm16, xmm10, xmm8, 78
    vpclmulqdq   xmm1, xmm1, xmm8, 0                        // 8
    vpshufd      xmm17, xmm2, 78
    vpxorq       xmm14, xmm14, xmm16
    vpclmulqdq   xmm15, xmm10, xmm10, 17                    // 8
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpxorq       xmm11, xmm2, xmm17
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpclmulqdq   xmm3, xmm10, xmm10, 0                      // 8
    vmovdqu      [rsp + 80], xmm6                           // spill
    vpclmulqdq   xmm6, xmm10, xmm2, 0
    vpclmulqdq   xmm10, xmm10, xmm2, 17
    vmovdqu      [rsp + 96], xmm7                           // spill
    vpclmulqdq   xmm7, xmm14, xmm11, 0
    vmovdqu      [rsp + 112], xmm5                          // spill
    vpclmulqdq   xmm5, xmm8, xmm2, 0
    vpclmulqdq   xmm8, xmm8, xmm2, 17
    vpxorq       xmm16, xmm12, xmm15                        // 8
    vpclmulqdq   xmm11, xmm14, xmm11, 1
    // 8: norm_b = norm(b)
    vpternlogq   xmm9, xmm16, xmm4, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpandq       xmm20, xmm9, [rip + .Lcascadelake_gls254_swift_decode_c8]
    vpxorq       xmm17, xmm9, xmm17
    vpxorq       xmm16, xmm16, xmm19
    vpternlogq   xmm20, xmm1, xmm3, 150
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm1, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm6, xmm5                          // 9
    vpternlogq   xmm1, xmm20, xmm17, 150
    vpunpckhqdq  xmm17, xmm6, xmm5                          // 9
    vpunpcklqdq  xmm19, xmm10, xmm8                         // 9
    vpshufd      xmm20, xmm1, 78                            // 7
    vpclmulqdq   xmm3, xmm13, xmm1, 0                       // 7
    vpunpckhqdq  xmm21, xmm10, xmm8                         // 9
    vpxorq       xmm4, xmm1, xmm20                          // 7
    vpclmulqdq   xmm5, xmm13, xmm1, 17                      // 7
    vpunpcklqdq  xmm20, xmm7, xmm11                         // 9
    vpunpckhqdq  xmm22, xmm7, xmm11                         // 9
    vpaddq       xmm21, xmm21, xmm21                        // 9
    vpclmulqdq   xmm6, xmm0, xmm4, 0                        // 7
    vpternlogq   xmm17, xmm22, xmm19, 150                   // 9
    vpxorq       xmm19, xmm20, xmm22                        // 9
    vpclmulqdq   xmm7, xmm1, [rsp + 112], 0                 // 7
    vpaddq       xmm20, xmm17, xmm17                        // 9
    vpternlogq   xmm19, xmm16, xmm21, 150                   // 9
    vpclmulqdq   xmm8, xmm1, [rsp + 112], 17                // 7
    vpsrlq       xmm17, xmm17, 63                           // 9
    vpxorq       xmm9, xmm16, xmm20                         // 9
    vpclmulqdq   xmm0, xmm0, xmm4, 1                        // 7
    vpxorq       xmm4, xmm19, xmm17                         // 9
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm10, xmm2, xmm1, 16
    vpclmulqdq   xmm11, xmm2, xmm1, 1
    vpclmulqdq   xmm12, xmm2, xmm1, 17
    vpclmulqdq   xmm1, xmm2, xmm1, 0
    // 7: early_a = conj(a)*norm_b
    vpunpcklqdq  xmm16, xmm3, xmm7
    vpunpckhqdq  xmm17, xmm3, xmm7
    vpunpcklqdq  xmm19, xmm5, xmm8
    vpunpckhqdq  xmm20, xmm5, xmm8
    vpunpcklqdq  xmm21, xmm6, xmm0
    vpunpckhqdq  xmm22, xmm6, xmm0
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpxorq       xmm19, xmm21, xmm22
    vpaddq       xmm21, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpternlogq   xmm10, xmm12, xmm11, 150                   // 10
    vpxorq       xmm0, xmm16, xmm21
    vpsrlq       xmm16, xmm12, 63                           // 10
    vpxorq       xmm2, xmm19, xmm17
    // 10: inverse = 1/(norm_a*norm_b)
    vpunpckhqdq  xmm17, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm17, xmm12, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm3, xmm1, xmm16, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm1, xmm3, xmm3, 17
    vpclmulqdq   xmm5, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm1, 16
    vpclmulqdq   xmm6, xmm3, xmm1, 1
    vpclmulqdq   xmm7, xmm3, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm7, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm1, xmm16, 150
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm18, xmm16
    vpternlogq   xmm6, xmm1, xmm17, 150
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm5, xmm6, 16
    vpclmulqdq   xmm7, xmm5, xmm6, 1
    vpclmulqdq   xmm8, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm10, xmm3, xmm6, 16
    vpclmulqdq   xmm11, xmm3, xmm6, 1
    vpclmulqdq   xmm12, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm1, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm5, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpternlogq   xmm1, xmm5, xmm16, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm17, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm17, xmm12, xmm17
    // 14: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 13
    vpaddq       xmm6, xmm17, xmm17                         // 13
    vpclmulqdq   xmm7, xmm1, xmm1, 0
    // 15: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    vpternlogq   xmm6, xmm3, xmm16, 150                     // 13
    mov          r10d, 4
    // 14: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm7, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm3, xmm17, 150
    // 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm1, xmm5, 16
    vpclmulqdq   xmm7, xmm1, xmm5, 1
    vpclmulqdq   xmm8, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpclmulqdq   xmm10, xmm6, xmm5, 16
    vpclmulqdq   xmm11, xmm6, xmm5, 1
    vpclmulqdq   xmm12, xmm6, xmm5, 17
    vpclmulqdq   xmm5, xmm6, xmm5, 0
    vpternlogq   xmm3, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm3, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm17, xmm17
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpternlogq   xmm3, xmm1, xmm16, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm17, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm5, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm17, xmm12, xmm17
    vinserti32x4 ymm19, ymm3, xmm3, 1                       // 15
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm5, xmm16, 150
    mov          r11, r10
    vmovdqu64    ymm16, [rip + .Lcascadelake_gls254_swift_decode_c9]
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm22, ymm16
21:
    // 15: power = chain^(2^run)
    vpandq       ymm5, ymm19, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpsrlq       ymm19, ymm19, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm17, ymm5, [rax], 120
    vpternlogq   ymm20, ymm5, [rax + 32], 120
    vpternlogq   ymm21, ymm5, [rax + 64], 120
    vpternlogq   ymm22, ymm5, [rax + 96], 120
    vpshufd      ymm23, ymm5, 57
    vpshufd      ymm24, ymm5, 78
    vpshufd      ymm25, ymm5, 147
    vpternlogq   ymm17, ymm23, [rax + 128], 120
    vpternlogq   ymm20, ymm23, [rax + 160], 120
    vpternlogq   ymm21, ymm23, [rax + 192], 120
    vpternlogq   ymm22, ymm23, [rax + 224], 120
    vpternlogq   ymm17, ymm24, [rax + 256], 120
    vpternlogq   ymm20, ymm24, [rax + 288], 120
    vpternlogq   ymm21, ymm24, [rax + 320], 120
    vpternlogq   ymm22, ymm24, [rax + 352], 120
    vpternlogq   ymm17, ymm25, [rax + 384], 120
    vpternlogq   ymm20, ymm25, [rax + 416], 120
    vpternlogq   ymm21, ymm25, [rax + 448], 120
    vpternlogq   ymm22, ymm25, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          21b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 15
    vpalignr     ymm20, ymm21, ymm21, 2                     // 15
    vpalignr     ymm21, ymm22, ymm22, 3                     // 15
    // 17: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius16_masks]
    // 15: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm5, xmm20, xmm17
    // 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm3, xmm5, 16
    vpclmulqdq   xmm7, xmm3, xmm5, 1
    vpclmulqdq   xmm8, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpclmulqdq   xmm10, xmm1, xmm5, 16
    vpclmulqdq   xmm11, xmm1, xmm5, 1
    vpclmulqdq   xmm12, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm17, xmm8, 63
    vpunpckhqdq  xmm19, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm6, xmm17
    vpxorq       xmm19, xmm8, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm5, xmm19, xmm19
    vpternlogq   xmm5, xmm3, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    vinserti32x4 ymm19, ymm5, xmm5, 1                       // 17
    vpunpckhqdq  xmm20, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm20, xmm12, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm20, xmm20
    vpternlogq   xmm3, xmm1, xmm17, 150
    mov          r11, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm22, ymm16
22:
    // 17: power = chain^(2^run)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpsrlq       ymm19, ymm19, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm17, ymm1, [rax], 120
    vpternlogq   ymm20, ymm1, [rax + 32], 120
    vpternlogq   ymm21, ymm1, [rax + 64], 120
    vpternlogq   ymm22, ymm1, [rax + 96], 120
    vpshufd      ymm23, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpternlogq   ymm17, ymm23, [rax + 128], 120
    vpternlogq   ymm20, ymm23, [rax + 160], 120
    vpternlogq   ymm21, ymm23, [rax + 192], 120
    vpternlogq   ymm22, ymm23, [rax + 224], 120
    vpternlogq   ymm17, ymm24, [rax + 256], 120
    vpternlogq   ymm20, ymm24, [rax + 288], 120
    vpternlogq   ymm21, ymm24, [rax + 320], 120
    vpternlogq   ymm22, ymm24, [rax + 352], 120
    vpternlogq   ymm17, ymm25, [rax + 384], 120
    vpternlogq   ymm20, ymm25, [rax + 416], 120
    vpternlogq   ymm21, ymm25, [rax + 448], 120
    vpternlogq   ymm22, ymm25, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          22b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 17
    vpalignr     ymm20, ymm21, ymm21, 2                     // 17
    vpalignr     ymm21, ymm22, ymm22, 3                     // 17
    // 19: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius32_masks]
    // 17: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm1, xmm20, xmm17
    // 20: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm5, xmm1, 16
    vpclmulqdq   xmm7, xmm5, xmm1, 1
    vpclmulqdq   xmm8, xmm5, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm1, 0
    vpclmulqdq   xmm10, xmm3, xmm1, 16
    vpclmulqdq   xmm11, xmm3, xmm1, 1
    vpclmulqdq   xmm12, xmm3, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm17, xmm8, 63
    vpunpckhqdq  xmm19, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm5, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm6, xmm17
    vpxorq       xmm19, xmm8, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm3, xmm5, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    vinserti32x4 ymm19, ymm3, xmm3, 1                       // 19
    vpunpckhqdq  xmm20, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm20, xmm12, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm5, xmm20, xmm20
    vpternlogq   xmm5, xmm1, xmm17, 150
    mov          r11, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm22, ymm16
23:
    // 19: power = chain^(2^run)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpsrlq       ymm19, ymm19, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm17, ymm1, [rax], 120
    vpternlogq   ymm20, ymm1, [rax + 32], 120
    vpternlogq   ymm21, ymm1, [rax + 64], 120
    vpternlogq   ymm22, ymm1, [rax + 96], 120
    vpshufd      ymm23, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpternlogq   ymm17, ymm23, [rax + 128], 120
    vpternlogq   ymm20, ymm23, [rax + 160], 120
    vpternlogq   ymm21, ymm23, [rax + 192], 120
    vpternlogq   ymm22, ymm23, [rax + 224], 120
    vpternlogq   ymm17, ymm24, [rax + 256], 120
    vpternlogq   ymm20, ymm24, [rax + 288], 120
    vpternlogq   ymm21, ymm24, [rax + 320], 120
    vpternlogq   ymm22, ymm24, [rax + 352], 120
    vpternlogq   ymm17, ymm25, [rax + 384], 120
    vpternlogq   ymm20, ymm25, [rax + 416], 120
    vpternlogq   ymm21, ymm25, [rax + 448], 120
    vpternlogq   ymm22, ymm25, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          23b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 19
    vpalignr     ymm20, ymm21, ymm21, 2                     // 19
    vpalignr     ymm21, ymm22, ymm22, 3                     // 19
    // 21: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_masks]
    // 19: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm1, xmm20, xmm17
    // 22: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm3, xmm1, 16
    vpclmulqdq   xmm7, xmm3, xmm1, 1
    vpclmulqdq   xmm8, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm10, xmm5, xmm1, 16
    vpclmulqdq   xmm11, xmm5, xmm1, 1
    vpclmulqdq   xmm12, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm17, xmm8, 63
    vpunpckhqdq  xmm19, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm6, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm6, xmm17
    vpxorq       xmm19, xmm8, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm19, xmm3, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    vinserti32x4 ymm19, ymm19, xmm19, 1                     // 21
    vpunpckhqdq  xmm20, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm20, xmm12, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm20, xmm20
    vpternlogq   xmm3, xmm1, xmm17, 150
    mov          r11, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm22, ymm16
24:
    // 21: product*chain^(2^last)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpsrlq       ymm19, ymm19, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm17, ymm1, [rax], 120
    vpternlogq   ymm20, ymm1, [rax + 32], 120
    vpternlogq   ymm21, ymm1, [rax + 64], 120
    vpternlogq   ymm22, ymm1, [rax + 96], 120
    vpshufd      ymm23, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpternlogq   ymm17, ymm23, [rax + 128], 120
    vpternlogq   ymm20, ymm23, [rax + 160], 120
    vpternlogq   ymm21, ymm23, [rax + 192], 120
    vpternlogq   ymm22, ymm23, [rax + 224], 120
    vpternlogq   ymm17, ymm24, [rax + 256], 120
    vpternlogq   ymm20, ymm24, [rax + 288], 120
    vpternlogq   ymm21, ymm24, [rax + 320], 120
    vpternlogq   ymm22, ymm24, [rax + 352], 120
    vpternlogq   ymm17, ymm25, [rax + 384], 120
    vpternlogq   ymm20, ymm25, [rax + 416], 120
    vpternlogq   ymm21, ymm25, [rax + 448], 120
    vpternlogq   ymm22, ymm25, [rax + 480], 120
    mov          rax, r9
    dec          r11
    jnz          24b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 21
    vpalignr     ymm20, ymm21, ymm21, 2                     // 21
    vpalignr     ymm21, ymm22, ymm22, 3                     // 21
    // 23: over_a = early_a*inverse
    vpxor        xmm1, xmm0, xmm2
    // 24: over_b = early_b*inverse
    vpxor        xmm5, xmm9, xmm4
    // 21: product*chain^(2^last)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm6, xmm20, xmm17
    vpclmulqdq   xmm7, xmm3, xmm6, 16
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpclmulqdq   xmm10, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm7, xmm10, xmm8, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm7, [rip + .Lcascadelake_gls254_swift_decode_c8], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm6, xmm19, xmm19
    vpternlogq   xmm6, xmm3, xmm17, 150
    // 23: over_a = early_a*inverse
    vpshufd      xmm17, xmm6, 78
    vpclmulqdq   xmm3, xmm0, xmm6, 0
    vpxorq       xmm7, xmm6, xmm17
    vpclmulqdq   xmm8, xmm2, xmm6, 16
    vpclmulqdq   xmm10, xmm1, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm6, 1
    vpclmulqdq   xmm2, xmm2, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm7, 1
    // 24: over_b = early_b*inverse
    vpclmulqdq   xmm11, xmm9, xmm6, 0
    vpclmulqdq   xmm12, xmm4, xmm6, 16
    vpclmulqdq   xmm13, xmm5, xmm7, 0
    vpclmulqdq   xmm9, xmm9, xmm6, 1
    vpunpcklqdq  xmm17, xmm3, xmm0                          // 23
    vpunpckhqdq  xmm19, xmm3, xmm0                          // 23
    vpclmulqdq   xmm0, xmm4, xmm6, 17
    vpunpcklqdq  xmm20, xmm8, xmm2                          // 23
    vpunpckhqdq  xmm21, xmm8, xmm2                          // 23
    vpclmulqdq   xmm2, xmm5, xmm7, 1
    vpunpcklqdq  xmm22, xmm10, xmm1                         // 23
    vpunpckhqdq  xmm23, xmm10, xmm1                         // 23
    vpaddq       xmm21, xmm21, xmm21                        // 23
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      xmm1, [rsp + 96]                           // reload
    vpblendd     xmm3, xmm1, [rsp + 112], 204
    vpternlogq   xmm19, xmm23, xmm20, 150                   // 23
    vpxorq       xmm20, xmm22, xmm23                        // 23
    vshufps      xmm22, xmm1, [rsp + 112], 78
    // 23: over_a = early_a*inverse
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm4, xmm17, xmm23
    vpxorq       xmm3, xmm3, xmm22                          // 25
    vpxorq       xmm5, xmm20, xmm19
    vpunpcklqdq  xmm17, xmm11, xmm9                         // 24
    vpunpckhqdq  xmm19, xmm11, xmm9                         // 24
    // 26: c_over_d = c*over_d
    vmovdqu      xmm6, [rsp + 80]                           // reload
    vpblendd     xmm7, xmm6, xmm4, 204
    vshufps      xmm20, xmm6, xmm4, 78
    vpunpcklqdq  xmm21, xmm12, xmm0                         // 24
    vpunpckhqdq  xmm22, xmm12, xmm0                         // 24
    vpxorq       xmm0, xmm7, xmm20
    vpunpcklqdq  xmm20, xmm13, xmm2                         // 24
    vpunpckhqdq  xmm23, xmm13, xmm2                         // 24
    vpaddq       xmm22, xmm22, xmm22                        // 24
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpblendd     xmm7, xmm2, xmm5, 204
    vpternlogq   xmm19, xmm23, xmm21, 150                   // 24
    vpxorq       xmm20, xmm20, xmm23                        // 24
    vshufps      xmm21, xmm2, xmm5, 78
    // 24: over_b = early_b*inverse
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm8, xmm17, xmm23
    vpxorq       xmm7, xmm7, xmm21                          // 26
    vpxorq       xmm9, xmm20, xmm19
    vpxor        xmm10, xmm4, xmm5                          // 26
    vpxor        xmm11, xmm0, xmm7                          // 26
    vpclmulqdq   xmm12, xmm6, xmm4, 0                       // 26
    vpshufd      xmm17, [rip + .Lcascadelake_gls254_swift_decode_c11], 78 // 25
    vpxor        xmm13, xmm8, xmm9                          // 25
    vpclmulqdq   xmm4, xmm2, xmm4, 16                       // 26
    vpxorq       xmm14, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c11] // 25
    // 26: c_over_d = c*over_d
    vpclmulqdq   xmm15, xmm0, [rsp + 48], 1
    vmovdqu      [rsp + 128], xmm13                         // spill
    vpclmulqdq   xmm13, xmm6, xmm5, 1
    vpclmulqdq   xmm5, xmm2, xmm5, 17
    vpclmulqdq   xmm2, xmm7, [rsp + 48], 17
    vpclmulqdq   xmm0, xmm0, xmm10, 0
    vpclmulqdq   xmm7, xmm7, xmm10, 16
    vpxorq       xmm17, xmm12, xmm4
    vpclmulqdq   xmm4, xmm11, xmm11, 16
    vpxorq       xmm19, xmm12, xmm15
    vpclmulqdq   xmm10, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c11], 0 // 25
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm1, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c11], 17 // 25
    vpxorq       xmm19, xmm13, xmm5
    vpclmulqdq   xmm5, xmm3, xmm14, 0                       // 25
    vpxorq       xmm21, xmm13, xmm2
    vmovdqu      xmm2, [rsp + 112]                          // reload
    vpclmulqdq   xmm11, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c11], 0 // 25
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm2, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c11], 17 // 25
    vpxorq       xmm21, xmm0, xmm7
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm3, xmm3, xmm14, 1                       // 25
    vpxorq       xmm23, xmm0, xmm4
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpternlogq   xmm17, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    // 27: x1 = t*c_over_d
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpxor        xmm4, xmm0, [rsp + 32]
    // 26: c_over_d = c*over_d
    vpaddq       xmm22, xmm17, xmm17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm7, xmm20, xmm22
    vpunpcklqdq  xmm19, xmm10, xmm11                        // 25
    vpxorq       xmm12, xmm21, xmm17
    vpunpckhqdq  xmm17, xmm10, xmm11                        // 25
    vpunpcklqdq  xmm20, xmm1, xmm2                          // 25
    vpunpckhqdq  xmm21, xmm1, xmm2                          // 25
    vpblendd     xmm1, xmm0, xmm7, 204                      // 27
    vpunpcklqdq  xmm22, xmm5, xmm3                          // 25
    vpunpckhqdq  xmm23, xmm5, xmm3                          // 25
    vpaddq       xmm21, xmm21, xmm21                        // 25
    vshufps      xmm24, xmm0, xmm7, 78                      // 27
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpblendd     xmm3, xmm2, xmm12, 204                     // 27
    vpternlogq   xmm17, xmm23, xmm20, 150                   // 25
    vpxorq       xmm20, xmm22, xmm23                        // 25
    vpxorq       xmm1, xmm1, xmm24                          // 27
    vshufps      xmm22, xmm2, xmm12, 78                     // 27
    vpaddq       xmm23, xmm17, xmm17                        // 25
    vpternlogq   xmm20, xmm19, xmm21, 150                   // 25
    vpsrlq       xmm17, xmm17, 63                           // 25
    vpxorq       xmm3, xmm3, xmm22                          // 27
    vpxorq       xmm5, xmm19, xmm23                         // 25
    vpxor        xmm10, xmm7, xmm12                         // 27
    vpxorq       xmm11, xmm20, xmm17                        // 25
    vpxor        xmm13, xmm1, xmm3                          // 27
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     xmm14, xmm5, xmm8, 204
    vshufps      xmm17, xmm5, xmm8, 78
    vpblendd     xmm15, xmm11, xmm9, 204
    vshufps      xmm19, xmm11, xmm9, 78
    vpxor        xmm6, xmm5, xmm11
    vpxorq       xmm14, xmm14, xmm17
    vmovdqu      [rsp + 48], xmm13                          // spill
    vpclmulqdq   xmm13, xmm5, xmm8, 0
    vpxorq       xmm15, xmm15, xmm19
    vpclmulqdq   xmm5, xmm5, xmm8, 17
    vpxor        xmm8, xmm14, xmm15
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vmovdqu      [rsp + 96], xmm10                          // spill
    vpclmulqdq   xmm10, xmm11, xmm9, 0
    vpclmulqdq   xmm9, xmm11, xmm9, 17
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpclmulqdq   xmm15, xmm6, [rsp + 128], 0
    vpclmulqdq   xmm6, xmm6, [rsp + 128], 17
    vpxorq       xmm17, xmm13, xmm5
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpxorq       xmm19, xmm13, xmm14
    vpclmulqdq   xmm8, xmm0, xmm7, 0                        // 27
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm13, xmm2, xmm7, 16                      // 27
    vpxorq       xmm19, xmm10, xmm9
    vpclmulqdq   xmm9, xmm4, xmm1, 16                       // 27
    vpxorq       xmm21, xmm10, xmm11
    vpclmulqdq   xmm10, xmm0, xmm12, 1                      // 27
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm11, xmm2, xmm12, 17                     // 27
    vpxorq       xmm21, xmm15, xmm6
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm6, xmm4, xmm3, 17                       // 27
    vpxorq       xmm23, xmm15, xmm5
    vpclmulqdq   xmm1, xmm1, [rsp + 96], 0                  // 27
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm3, xmm3, [rsp + 96], 16                 // 27
    vpternlogq   xmm17, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm8, xmm13                         // 27
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 27
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm19, xmm8, xmm9                          // 27
    vpxorq       xmm8, xmm20, xmm23
    // 28: x3 = c + c_over_d
    vpunpcklqdq  xmm20, xmm7, xmm12
    vpxorq       xmm9, xmm21, xmm17                         // 25
    // 27: x1 = t*c_over_d
    vpxorq       xmm17, xmm10, xmm11
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpxorq       xmm23, xmm10, xmm6
    vpunpckhqdq  xmm19, xmm22, xmm19
    // 29: twin2 = t*twin3
    vpblendd     xmm6, xmm0, xmm8, 204
    vshufps      xmm22, xmm0, xmm8, 78
    vpunpcklqdq  xmm24, xmm17, xmm23                        // 27
    vpunpckhqdq  xmm17, xmm17, xmm23                        // 27
    vpblendd     xmm10, xmm2, xmm9, 204
    vpxorq       xmm23, xmm1, xmm3                          // 27
    vpxorq       xmm3, xmm6, xmm22
    vpaddq       xmm17, xmm17, xmm17                        // 27
    vshufps      xmm22, xmm2, xmm9, 78
    vpxor        xmm6, xmm8, xmm9
    vpxorq       xmm25, xmm1, xmm5                          // 27
    vpclmulqdq   xmm1, xmm0, xmm8, 0
    vpxorq       xmm5, xmm10, xmm22
    vpunpckhqdq  xmm22, xmm7, xmm12                         // 28
    vpunpcklqdq  xmm26, xmm23, xmm25                        // 27
    vpunpckhqdq  xmm23, xmm23, xmm25                        // 27
    vpxor        xmm10, xmm3, xmm5
    vpclmulqdq   xmm11, xmm2, xmm8, 16
    vpxorq       xmm20, xmm20, [rsp + 80]                   // 28
    vpternlogq   xmm19, xmm23, xmm24, 150                   // 27
    vpxorq       xmm23, xmm26, xmm23                        // 27
    vpclmulqdq   xmm13, xmm4, xmm3, 16
    vpxorq       xmm22, xmm22, [rsp + 64]                   // 28
    vpaddq       xmm24, xmm19, xmm19                        // 27
    vpternlogq   xmm23, xmm21, xmm17, 150                   // 27
    vpsrlq       xmm17, xmm19, 63                           // 27
    vpclmulqdq   xmm0, xmm0, xmm9, 1
    vpxorq       xmm19, xmm21, xmm24                        // 27
    vpxorq       xmm17, xmm23, xmm17                        // 27
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    // 30: x2 = x1 + c_over_d
    vpxorq       xmm21, xmm19, xmm7
    vpxorq       xmm23, xmm17, xmm12
    vpclmulqdq   xmm4, xmm4, xmm5, 17                       // 29
    // 31: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm24, xmm19, xmm17
    vpunpckhqdq  xmm25, xmm19, xmm17
    vpunpcklqdq  xmm26, xmm21, xmm23
    vpclmulqdq   xmm3, xmm3, xmm6, 0                        // 29
    vpunpckhqdq  xmm27, xmm21, xmm23
    vpxorq       xmm28, xmm1, xmm11                         // 29
    vpclmulqdq   xmm5, xmm5, xmm6, 16                       // 29
    // 32: lam = QS(both) + both + sgn(twin_x)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    // 29: twin2 = t*twin3
    vpxorq       xmm29, xmm1, xmm13
    vpclmulqdq   xmm1, xmm10, xmm10, 16
    vpunpcklqdq  xmm30, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpxorq       xmm29, xmm0, xmm2
    vpxorq       xmm31, xmm0, xmm4
    vpunpcklqdq  xmm0, xmm29, xmm31
    vpunpckhqdq  xmm29, xmm29, xmm31
    vpaddq       xmm29, xmm29, xmm29
    vpxorq       xmm31, xmm3, xmm5
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm2, xmm31, xmm1
    vpunpckhqdq  xmm31, xmm31, xmm1
    vpternlogq   xmm28, xmm31, xmm0, 150
    vpxorq       xmm31, xmm2, xmm31
    vpaddq       xmm0, xmm28, xmm28
    vpternlogq   xmm31, xmm30, xmm29, 150
    vpsrlq       xmm28, xmm28, 63
    vpxorq       xmm29, xmm30, xmm0
    vpxorq       xmm28, xmm31, xmm28
    // 33: twin1 = twin2 + twin3
    vpxorq       xmm30, xmm29, xmm8
    // 34: fits2 = Tr(x2 + twin2)
    vpxorq       xmm21, xmm21, xmm29
    vpxorq       xmm29, xmm28, xmm9                         // 33
    vpxorq       xmm23, xmm23, xmm28
    // 35: fits1 = Tr(x1 + twin1)
    vpxorq       xmm19, xmm19, xmm30
    vpxorq       xmm17, xmm17, xmm29
    vpunpckhqdq  xmm21, xmm21, xmm23                        // 34
    vpunpckhqdq  xmm17, xmm19, xmm17
    vpunpckhqdq  xmm19, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c2] // 34
    vpunpckhqdq  xmm23, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpsrlq       xmm19, xmm19, 63                           // 34
    vpsrlq       xmm23, xmm23, 63
    vpternlogq   xmm21, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c7], 40 // 34
    vpternlogq   xmm17, xmm23, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vpslld       xmm19, xmm21, 31                           // 34
    vpslld       xmm17, xmm17, 31
    vpsrad       xmm19, xmm19, 31                           // 34
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm19, xmm19, 0                            // 34
    vpshufd      xmm17, xmm17, 0
    vpternlogq   xmm20, xmm19, xmm26, 184                   // 31
    vpternlogq   xmm22, xmm19, xmm27, 184                   // 31
    // 36: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm8, xmm19, xmm30, 120
    vpternlogq   xmm20, xmm17, xmm24, 184                   // 31
    vpternlogq   xmm22, xmm17, xmm25, 184                   // 31
    vpternlogq   xmm9, xmm19, xmm29, 120
    vpternlogq   xmm8, xmm17, xmm30, 184
    vpternlogq   xmm9, xmm17, xmm29, 184
    // 37: both = x + twin_x
    vpunpcklqdq  xmm17, xmm8, xmm9
    vpunpckhqdq  xmm19, xmm8, xmm9
    vpxorq       xmm21, xmm20, xmm17
    vpxorq       xmm19, xmm22, xmm19
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm21, xmm19
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm23, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpxorq       xmm23, xmm1, xmm23
    vpaddq       xmm24, xmm23, xmm23
    vpunpcklqdq  xmm23, xmm18, xmm23
    vpternlogq   xmm23, xmm2, xmm24, 150
    vpxorq       xmm23, xmm23, xmm21
    vinserti32x4 ymm23, ymm23, xmm23, 1
    vmovdqu64    ymm24, ymm16
    vmovdqu64    ymm25, ymm16
    vmovdqu64    ymm26, ymm16
25:
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpandq       ymm1, ymm23, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpsrlq       ymm23, ymm23, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_decode_c10]
    vpternlogq   ymm24, ymm1, [rax], 120
    vpternlogq   ymm25, ymm1, [rax + 32], 120
    vpternlogq   ymm26, ymm1, [rax + 64], 120
    vpternlogq   ymm16, ymm1, [rax + 96], 120
    vpshufd      ymm27, ymm1, 57
    vpshufd      ymm28, ymm1, 78
    vpshufd      ymm29, ymm1, 147
    vpternlogq   ymm24, ymm27, [rax + 128], 120
    vpternlogq   ymm25, ymm27, [rax + 160], 120
    vpternlogq   ymm26, ymm27, [rax + 192], 120
    vpternlogq   ymm16, ymm27, [rax + 224], 120
    vpternlogq   ymm24, ymm28, [rax + 256], 120
    vpternlogq   ymm25, ymm28, [rax + 288], 120
    vpternlogq   ymm26, ymm28, [rax + 320], 120
    vpternlogq   ymm16, ymm28, [rax + 352], 120
    vpternlogq   ymm24, ymm29, [rax + 384], 120
    vpternlogq   ymm25, ymm29, [rax + 416], 120
    vpternlogq   ymm26, ymm29, [rax + 448], 120
    vpternlogq   ymm16, ymm29, [rax + 480], 120
    mov          rax, r11
    dec          r10
    jnz          25b
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm23, ymm25, ymm25, 1
    vpalignr     ymm25, ymm26, ymm26, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpunpckhqdq  xmm26, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c2]
    vpunpckhqdq  xmm27, xmm17, [rip + .Lcascadelake_gls254_swift_decode_c2]
    // 38: Tr(point.x)
    vpunpckhqdq  xmm28, xmm22, [rip + .Lcascadelake_gls254_swift_decode_c2]
    // 39: a mask: whether sgn is 1
    vmovdqu      xmm1, [rsp]                                // reload
    vpunpckhqdq  xmm29, xmm1, [rip + .Lcascadelake_gls254_swift_decode_c2]
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpsrlq       xmm26, xmm26, 63
    vpxorq       ymm16, ymm25, ymm16
    vpsrlq       xmm25, xmm27, 63
    vpternlogq   xmm26, xmm19, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vpternlogq   ymm16, ymm24, ymm23, 150
    vpternlogq   xmm17, xmm25, [rip + .Lcascadelake_gls254_swift_decode_c7], 40
    vpsrlq       xmm23, xmm28, 63                           // 38
    vpsrlq       xmm24, xmm29, 63                           // 39
    vextracti32x4 xmm25, ymm16, 1
    vpternlogq   xmm23, xmm22, [rip + .Lcascadelake_gls254_swift_decode_c7], 40 // 38
    vpternlogq   xmm1, xmm24, [rip + .Lcascadelake_gls254_swift_decode_c7], 40 // 39
    vpslld       xmm23, xmm23, 31                           // 38
    vpslld       xmm24, xmm1, 31                            // 39
    vpsrad       xmm23, xmm23, 31                           // 38
    vpsrad       xmm24, xmm24, 31                           // 39
    vpxorq       xmm1, xmm16, xmm25
    vpshufd      xmm16, xmm23, 0                            // 38
    vpshufd      xmm23, xmm24, 0                            // 39
    vpternlogq   xmm0, xmm1, xmm26, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpternlogq   xmm17, xmm1, xmm21, 150
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c12]
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm20, xmm16, xmm21, 120
    vpternlogq   xmm22, xmm16, xmm19, 120
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c7], 120
    // 41: point.x = reduced(x)
    vpsrad       xmm16, xmm20, 31
    vpsrad       xmm21, xmm22, 31
    // 42: add a constant where the mask is set
    vpternlogq   xmm17, xmm23, [rip + .Lcascadelake_gls254_swift_decode_c7], 120
    vpshufd      xmm16, xmm16, 255                          // 41
    vpshufd      xmm21, xmm21, 255                          // 41
    // 43: point.lam = reduced(lam)
    vpsrad       xmm23, xmm17, 31
    vpternlogq   xmm20, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c13], 120 // 41
    vpternlogq   xmm22, xmm21, [rip + .Lcascadelake_gls254_swift_decode_c13], 120 // 41
    vpshufd      xmm16, xmm23, 255
    // 44: store r
    vmovdqu64    [rdi], xmm20
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c13], 120 // 43
    vmovdqu64    [rdi + 16], xmm22
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_swift_decode_c2] // 32
    vmovdqu64    [rdi + 32], xmm17
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpternlogq   xmm16, xmm1, xmm17, 150
    vpternlogq   xmm19, xmm0, xmm16, 150
    vpsrad       xmm16, xmm19, 31                           // 43
    vpshufd      xmm16, xmm16, 255                          // 43
    vpternlogq   xmm19, xmm16, [rip + .Lcascadelake_gls254_swift_decode_c13], 120 // 43
    vmovdqu64    [rdi + 48], xmm19                          // 44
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
.Lcascadelake_gls254_swift_decode_c9:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lcascadelake_gls254_swift_decode_c10:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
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
.Lcascadelake_gls254_swift_decode_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_decode_c11:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lcascadelake_gls254_swift_decode_c12:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_decode_c13:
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
