// SPDX-License-Identifier: 0BSD
//
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_swift_decode(gls254_point r, const gls254_chunk first,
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
// Cost     1597 instructions (165 vpclmulqdq), 32 vector registers, 152 bytes of stack, 10496
//          bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_swift_decode _gharial_skylake_gls254_swift_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_swift_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_swift_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_swift_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_swift_decode; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_swift_decode:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_swift_decode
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
    vpandq       xmm0, xmm16, [rip + .Lskylake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm1, xmm16, [rip + .Lskylake_gls254_swift_decode_c0]
    vmovdqu64    xmm16, [rdx]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_swift_decode_c0]
    vmovdqu64    xmm17, [rdx + 16]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_swift_decode_c0]
    vmovdqu      xmm2, xmm0
    vpternlogq   xmm2, xmm1, [rip + .Lskylake_gls254_swift_decode_c1], 168
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm19, xmm16, xmm17
    vpcmpeqq     xmm2, xmm2, [rip + .Lskylake_gls254_swift_decode_c2] // 1
    vpsrlq       xmm20, xmm19, 32
    vpshufd      xmm21, xmm2, 78                            // 1
    vpxorq       xmm3, xmm19, xmm20
    vpandq       xmm19, xmm2, xmm21                         // 1
    vpsllq       xmm20, xmm3, 32
    vpternlogq   xmm0, xmm19, [rip + .Lskylake_gls254_swift_decode_c3], 184 // 1
    vpternlogq   xmm1, xmm19, [rip + .Lskylake_gls254_swift_decode_c2], 184 // 1
    vpclmulqdq   xmm2, xmm3, xmm3, 0
    // 3: e = t^2 + t
    vpunpcklqdq  xmm19, xmm0, xmm1
    vpunpckhqdq  xmm21, xmm0, xmm1
    vpxorq       xmm4, xmm18, xmm20                         // 2
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 2
    vpsrlq       xmm18, xmm21, 32
    vpclmulqdq   xmm5, xmm4, xmm4, 0                        // 2
    vpxorq       xmm6, xmm21, xmm18
    vpclmulqdq   xmm4, xmm4, xmm4, 17                       // 2
    vpsllq       xmm18, xmm6, 32
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpxorq       xmm8, xmm19, xmm18
    vpclmulqdq   xmm6, xmm6, xmm6, 17
    vpclmulqdq   xmm9, xmm8, xmm8, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    // 2: c = w^2 + w + A
    vpaddq       xmm18, xmm2, xmm2
    vpaddq       xmm19, xmm3, xmm3
    vpxorq       xmm2, xmm4, xmm19
    vpternlogq   xmm5, xmm2, xmm18, 150
    vpaddq       xmm18, xmm7, xmm7                          // 3
    vpternlogq   xmm2, xmm17, [rip + .Lskylake_gls254_swift_decode_c4], 150
    vpxorq       xmm3, xmm5, xmm16
    vpaddq       xmm17, xmm6, xmm6                          // 3
    // 4: divisors.ec = e*c
    vpxor        xmm4, xmm3, xmm2
    // 3: e = t^2 + t
    vpxorq       xmm17, xmm8, xmm17
    vpternlogq   xmm9, xmm17, xmm18, 150
    vpxorq       xmm5, xmm17, xmm1
    vpxor        xmm6, xmm9, xmm0
    vpblendd     xmm7, xmm5, xmm2, 204                      // 4
    vshufps      xmm17, xmm5, xmm2, 78                      // 4
    vpclmulqdq   xmm8, xmm5, xmm2, 0                        // 4
    // 5: divisors.d = e + 1
    vpxor        xmm9, xmm6, [rip + .Lskylake_gls254_swift_decode_c4]
    // 4: divisors.ec = e*c
    vpblendd     xmm10, xmm6, xmm3, 204
    vshufps      xmm18, xmm6, xmm3, 78
    vpxorq       xmm7, xmm7, xmm17
    vpxor        xmm11, xmm6, xmm5
    vpclmulqdq   xmm12, xmm6, xmm3, 0
    vpxorq       xmm10, xmm10, xmm18
    vpclmulqdq   xmm13, xmm11, xmm4, 0
    vpxor        xmm14, xmm10, xmm7
    vpclmulqdq   xmm6, xmm6, xmm3, 17
    vpclmulqdq   xmm15, xmm5, xmm2, 17
    vpclmulqdq   xmm11, xmm11, xmm4, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm17, xmm12, xmm8
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpxorq       xmm18, xmm12, xmm13
    // 6: norm_a = norm(a)
    vpclmulqdq   xmm12, xmm9, xmm5, 16
    vpunpcklqdq  xmm19, xmm17, xmm18                        // 4
    vpunpckhqdq  xmm17, xmm17, xmm18                        // 4
    vpxorq       xmm18, xmm6, xmm15                         // 4
    vpclmulqdq   xmm13, xmm9, xmm5, 1
    vpxorq       xmm20, xmm6, xmm11                         // 4
    vpclmulqdq   xmm6, xmm9, xmm5, 17
    vpunpcklqdq  xmm21, xmm18, xmm20                        // 4
    vpunpckhqdq  xmm18, xmm18, xmm20                        // 4
    vpxorq       xmm20, xmm10, xmm7                         // 4
    vpclmulqdq   xmm7, xmm9, xmm5, 0
    vpxorq       xmm22, xmm10, xmm8                         // 4
    vpaddq       xmm18, xmm18, xmm18                        // 4
    vpxor        xmm8, xmm9, xmm5
    vpunpcklqdq  xmm23, xmm20, xmm22                        // 4
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 4
    vpclmulqdq   xmm10, xmm8, xmm8, 17
    vpternlogq   xmm17, xmm20, xmm21, 150                   // 4
    vpxorq       xmm20, xmm23, xmm20                        // 4
    vpxorq       xmm21, xmm12, xmm13
    vpclmulqdq   xmm11, xmm8, xmm8, 0
    vpternlogq   xmm20, xmm19, xmm18, 150                   // 4
    vpaddq       xmm18, xmm17, xmm17                        // 4
    vpsrlq       xmm17, xmm17, 63                           // 4
    // 7: early_a = conj(a)*norm_b
    vpblendd     xmm12, xmm8, xmm5, 204
    vshufps      xmm22, xmm8, xmm5, 78
    vpxorq       xmm18, xmm19, xmm18                        // 4
    vpxorq       xmm17, xmm20, xmm17                        // 4
    vpxorq       xmm12, xmm12, xmm22
    // 8: norm_b = norm(b)
    vpunpcklqdq  xmm13, xmm18, xmm17
    vpunpckhqdq  xmm14, xmm18, xmm17
    vpclmulqdq   xmm15, xmm13, xmm14, 16
    vpxorq       xmm17, xmm6, xmm10                         // 6
    vpclmulqdq   xmm6, xmm13, xmm14, 1
    vpxorq       xmm18, xmm17, xmm21                        // 6
    vpclmulqdq   xmm10, xmm13, xmm14, 17
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2] // 6
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm13, xmm14, 0
    vpxorq       xmm17, xmm17, xmm18                        // 6
    vpxor        xmm13, xmm13, xmm14
    vpaddq       xmm18, xmm17, xmm17                        // 6
    vpsrlq       xmm19, xmm17, 63                           // 6
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm13, xmm13, 17
    vpternlogq   xmm18, xmm7, xmm11, 150                    // 6
    vpternlogq   xmm19, xmm21, xmm17, 150                   // 6
    vpclmulqdq   xmm7, xmm13, xmm13, 0
    vmovdqu64    xmm17, [rip + .Lskylake_gls254_swift_decode_c2] // 6
    vpunpcklqdq  xmm19, xmm17, xmm19                        // 6
    vpxorq       xmm20, xmm15, xmm6
    // 9: early_b = conj(b)*norm_a
    vpblendd     xmm6, xmm13, xmm14, 204
    vshufps      xmm21, xmm13, xmm14, 78
    vpxorq       xmm11, xmm18, xmm19                        // 6
    vpxorq       xmm6, xmm6, xmm21
    vpshufd      xmm18, xmm11, 78
    vpclmulqdq   xmm15, xmm13, xmm11, 0
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpxorq       xmm4, xmm11, xmm18
    vpclmulqdq   xmm13, xmm13, xmm11, 17
    vpxorq       xmm18, xmm10, xmm1                         // 8
    vpclmulqdq   xmm1, xmm6, xmm4, 0
    vpxorq       xmm19, xmm18, xmm20                        // 8
    vpclmulqdq   xmm10, xmm14, xmm11, 0
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2] // 8
    vpclmulqdq   xmm14, xmm14, xmm11, 17
    vpxorq       xmm18, xmm18, xmm19                        // 8
    vpclmulqdq   xmm4, xmm6, xmm4, 1
    // 8: norm_b = norm(b)
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm21, xmm18, 63
    vpternlogq   xmm19, xmm0, xmm7, 150
    vpternlogq   xmm21, xmm20, xmm18, 150
    vpunpcklqdq  xmm18, xmm17, xmm21
    vpxorq       xmm0, xmm19, xmm18
    vpunpcklqdq  xmm18, xmm15, xmm10                        // 9
    vpunpckhqdq  xmm19, xmm15, xmm10                        // 9
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm20, xmm0, 78
    vpclmulqdq   xmm6, xmm8, xmm0, 0
    vpxorq       xmm7, xmm0, xmm20
    vpclmulqdq   xmm8, xmm8, xmm0, 17
    vpclmulqdq   xmm10, xmm12, xmm7, 0
    vpclmulqdq   xmm15, xmm5, xmm0, 0
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpclmulqdq   xmm2, xmm5, xmm0, 17
    vpclmulqdq   xmm7, xmm12, xmm7, 1
    // 9: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm20, xmm13, xmm14
    vpunpckhqdq  xmm21, xmm13, xmm14
    vpunpcklqdq  xmm22, xmm1, xmm4
    vpunpckhqdq  xmm23, xmm1, xmm4
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm1, xmm11, xmm0, 16
    vpternlogq   xmm19, xmm23, xmm20, 150                   // 9
    vpaddq       xmm20, xmm21, xmm21                        // 9
    vpxorq       xmm21, xmm22, xmm23                        // 9
    vpclmulqdq   xmm4, xmm11, xmm0, 1
    vpternlogq   xmm21, xmm18, xmm20, 150                   // 9
    vpunpcklqdq  xmm20, xmm6, xmm15                         // 7
    vpunpckhqdq  xmm22, xmm6, xmm15                         // 7
    vpaddq       xmm23, xmm19, xmm19                        // 9
    vpsrlq       xmm19, xmm19, 63                           // 9
    vpunpcklqdq  xmm24, xmm8, xmm2                          // 7
    vpunpckhqdq  xmm25, xmm8, xmm2                          // 7
    vpxorq       xmm2, xmm18, xmm23                         // 9
    vpxorq       xmm6, xmm21, xmm19                         // 9
    vpunpcklqdq  xmm18, xmm10, xmm7                         // 7
    vpunpckhqdq  xmm19, xmm10, xmm7                         // 7
    vpaddq       xmm21, xmm25, xmm25                        // 7
    vpclmulqdq   xmm7, xmm11, xmm0, 17
    vpternlogq   xmm22, xmm19, xmm24, 150                   // 7
    vpxorq       xmm18, xmm18, xmm19                        // 7
    vpclmulqdq   xmm0, xmm11, xmm0, 0
    vpternlogq   xmm18, xmm20, xmm21, 150                   // 7
    vpaddq       xmm19, xmm22, xmm22                        // 7
    vpsrlq       xmm21, xmm22, 63                           // 7
    vpxorq       xmm22, xmm1, xmm4
    vpxorq       xmm1, xmm20, xmm19                         // 7
    vpxorq       xmm4, xmm18, xmm21                         // 7
    vpxorq       xmm18, xmm7, xmm22
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm7, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm20, xmm22, xmm18, 150
    vpunpcklqdq  xmm7, xmm17, xmm20
    vpternlogq   xmm7, xmm0, xmm19, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm0, xmm7, xmm7, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm0, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm0, xmm17, xmm18
    vpternlogq   xmm0, xmm8, xmm19, 150
    vpclmulqdq   xmm8, xmm7, xmm0, 16
    vpclmulqdq   xmm10, xmm7, xmm0, 1
    vpclmulqdq   xmm11, xmm7, xmm0, 17
    vpclmulqdq   xmm0, xmm7, xmm0, 0
    vpxorq       xmm18, xmm8, xmm10
    vpxorq       xmm19, xmm11, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm11, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpunpcklqdq  xmm8, xmm17, xmm21
    vpternlogq   xmm8, xmm0, xmm20, 150
    // 12: power = chain^(2^n)
    vpclmulqdq   xmm0, xmm8, xmm8, 17
    vpclmulqdq   xmm10, xmm8, xmm8, 0
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm0, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm0, xmm17, xmm18
    vpternlogq   xmm0, xmm10, xmm19, 150
    vpclmulqdq   xmm10, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm10, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm10, xmm17, xmm18
    vpternlogq   xmm10, xmm0, xmm19, 150
    // 13: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm0, xmm8, xmm10, 16
    vpclmulqdq   xmm11, xmm8, xmm10, 1
    vpclmulqdq   xmm12, xmm8, xmm10, 17
    vpclmulqdq   xmm8, xmm8, xmm10, 0
    vpclmulqdq   xmm13, xmm7, xmm10, 16
    vpclmulqdq   xmm14, xmm7, xmm10, 1
    vpclmulqdq   xmm15, xmm7, xmm10, 17
    vpclmulqdq   xmm7, xmm7, xmm10, 0
    vpxorq       xmm18, xmm0, xmm11
    vpxorq       xmm19, xmm12, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm12, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpxorq       xmm22, xmm13, xmm14
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpxorq       xmm18, xmm15, xmm22
    vpunpcklqdq  xmm0, xmm17, xmm21
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm0, xmm8, xmm20, 150
    vpxorq       xmm18, xmm15, xmm18
    // 14: power = chain^(2^n)
    vpclmulqdq   xmm8, xmm0, xmm0, 17
    vpaddq       xmm19, xmm18, xmm18                        // 13
    vpsrlq       xmm20, xmm18, 63                           // 13
    vpclmulqdq   xmm10, xmm0, xmm0, 0
    vpternlogq   xmm20, xmm22, xmm18, 150                   // 13
    vpunpcklqdq  xmm11, xmm17, xmm20                        // 13
    vpternlogq   xmm11, xmm7, xmm19, 150                    // 13
    vpunpckhqdq  xmm18, xmm8, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm8, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm7, xmm17, xmm18
    vpternlogq   xmm7, xmm10, xmm19, 150
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm18, xmm8, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm8, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm8, xmm17, xmm18
    vpternlogq   xmm8, xmm7, xmm19, 150
    vpclmulqdq   xmm7, xmm8, xmm8, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 0
    vpunpckhqdq  xmm18, xmm7, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm7, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm7, xmm17, xmm18
    vpternlogq   xmm7, xmm8, xmm19, 150
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm18, xmm8, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm18, xmm8, xmm18
    vpaddq       xmm19, xmm18, xmm18
    vpunpcklqdq  xmm8, xmm17, xmm18
    vpternlogq   xmm8, xmm7, xmm19, 150
    // 15: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm7, xmm0, xmm8, 16
    vpclmulqdq   xmm10, xmm0, xmm8, 1
    vpclmulqdq   xmm12, xmm0, xmm8, 17
    vpclmulqdq   xmm0, xmm0, xmm8, 0
    vpclmulqdq   xmm13, xmm11, xmm8, 16
    vpclmulqdq   xmm14, xmm11, xmm8, 1
    vpclmulqdq   xmm15, xmm11, xmm8, 17
    vpclmulqdq   xmm8, xmm11, xmm8, 0
    vpxorq       xmm18, xmm7, xmm10
    vpxorq       xmm19, xmm12, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm12, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpxorq       xmm22, xmm13, xmm14
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpxorq       xmm18, xmm15, xmm22
    vpunpcklqdq  xmm7, xmm17, xmm21
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm7, xmm0, xmm20, 150
    vpxorq       xmm18, xmm15, xmm18
    // 16: power = chain^(2^n)
    vpand        xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c5]
    vpaddq       xmm19, xmm18, xmm18                        // 15
    vpsrlq       xmm20, xmm18, 63                           // 15
    vpand        xmm10, xmm7, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c5]
    vpand        xmm11, xmm7, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm20, xmm22, xmm18, 150                   // 15
    vpcmpeqb     xmm10, xmm10, [rip + .Lskylake_gls254_swift_decode_c6]
    vpshufd      xmm18, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpunpcklqdq  xmm12, xmm17, xmm20                        // 15
    vpshufd      xmm20, xmm0, 147
    vpandq       xmm22, xmm18, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       xmm23, xmm18, [rip + gharial_table_frobenius8_masks + 160]
    vpternlogq   xmm12, xmm8, xmm19, 150                    // 15
    vpandq       xmm19, xmm18, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 32], 120
    vpandq       xmm18, xmm18, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   xmm22, xmm10, [rip + gharial_table_frobenius8_masks + 16], 120
    vpternlogq   xmm23, xmm10, [rip + gharial_table_frobenius8_masks + 48], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   xmm19, xmm10, [rip + gharial_table_frobenius8_masks + 80], 120
    vpshufd      xmm20, xmm10, 57
    vpshufd      xmm21, xmm10, 78
    vpternlogq   xmm18, xmm10, [rip + gharial_table_frobenius8_masks + 112], 120
    vpshufd      xmm24, xmm10, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 144], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 176], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 208], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 240], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 272], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 304], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 336], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 368], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 400], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 432], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 464], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 496], 120
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c7]
    vpand        xmm8, xmm7, [rip + .Lskylake_gls254_swift_decode_c8]
    vpand        xmm10, xmm7, [rip + .Lskylake_gls254_swift_decode_c9]
    vpand        xmm11, xmm7, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c8]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 528], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 560], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 592], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 624], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm10, [rip + .Lskylake_gls254_swift_decode_c9]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 656], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 688], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 720], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 752], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 784], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 816], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 848], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 880], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 912], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 944], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 976], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 1008], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 1040], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 1072], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 1104], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 1136], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpand        xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c11]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1168], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 1200], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1232], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 1264], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 1296], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1328], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 1360], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 1392], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 1424], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 1456], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 1488], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c11]
    vpand        xmm8, xmm7, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius8_masks + 1552], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius8_masks + 1584], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius8_masks + 1616], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius8_masks + 1648], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1680], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius8_masks + 1712], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius8_masks + 1744], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius8_masks + 1776], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius8_masks + 1808], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1840], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius8_masks + 1872], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius8_masks + 1904], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius8_masks + 1936], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius8_masks + 1968], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius8_masks + 2000], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius8_masks + 2032], 120
    vpalignr     xmm20, xmm23, xmm23, 1
    vpalignr     xmm19, xmm19, xmm19, 2
    vpalignr     xmm18, xmm18, xmm18, 3
    vpxorq       xmm0, xmm19, xmm18
    vpternlogq   xmm0, xmm22, xmm20, 150
    // 17: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm8, xmm7, xmm0, 16
    vpclmulqdq   xmm10, xmm7, xmm0, 1
    vpclmulqdq   xmm11, xmm7, xmm0, 17
    vpclmulqdq   xmm7, xmm7, xmm0, 0
    vpclmulqdq   xmm13, xmm12, xmm0, 16
    vpclmulqdq   xmm14, xmm12, xmm0, 1
    vpclmulqdq   xmm15, xmm12, xmm0, 17
    vpclmulqdq   xmm0, xmm12, xmm0, 0
    vpxorq       xmm18, xmm8, xmm10
    vpxorq       xmm19, xmm11, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm11, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpxorq       xmm22, xmm13, xmm14
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpxorq       xmm18, xmm15, xmm22
    vpunpcklqdq  xmm8, xmm17, xmm21
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm8, xmm7, xmm20, 150
    vpxorq       xmm18, xmm15, xmm18
    // 18: power = chain^(2^n)
    vpand        xmm7, xmm8, [rip + .Lskylake_gls254_swift_decode_c5]
    vpaddq       xmm19, xmm18, xmm18                        // 17
    vpsrlq       xmm20, xmm18, 63                           // 17
    vpand        xmm10, xmm8, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_swift_decode_c5]
    vpand        xmm11, xmm8, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm20, xmm22, xmm18, 150                   // 17
    vpcmpeqb     xmm10, xmm10, [rip + .Lskylake_gls254_swift_decode_c6]
    vpshufd      xmm18, xmm7, 57
    vpshufd      xmm21, xmm7, 78
    vpunpcklqdq  xmm12, xmm17, xmm20                        // 17
    vpshufd      xmm20, xmm7, 147
    vpandq       xmm22, xmm18, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       xmm23, xmm18, [rip + gharial_table_frobenius16_masks + 160]
    vpternlogq   xmm12, xmm0, xmm19, 150                    // 17
    vpandq       xmm19, xmm18, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   xmm22, xmm7, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   xmm23, xmm7, [rip + gharial_table_frobenius16_masks + 32], 120
    vpandq       xmm18, xmm18, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   xmm19, xmm7, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   xmm18, xmm7, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   xmm22, xmm10, [rip + gharial_table_frobenius16_masks + 16], 120
    vpternlogq   xmm23, xmm10, [rip + gharial_table_frobenius16_masks + 48], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   xmm19, xmm10, [rip + gharial_table_frobenius16_masks + 80], 120
    vpshufd      xmm20, xmm10, 57
    vpshufd      xmm21, xmm10, 78
    vpternlogq   xmm18, xmm10, [rip + gharial_table_frobenius16_masks + 112], 120
    vpshufd      xmm24, xmm10, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 144], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 176], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 208], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 240], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 272], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 304], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 336], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 368], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 400], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 432], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 464], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 496], 120
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c7]
    vpand        xmm7, xmm8, [rip + .Lskylake_gls254_swift_decode_c8]
    vpand        xmm10, xmm8, [rip + .Lskylake_gls254_swift_decode_c9]
    vpand        xmm11, xmm8, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c8]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 528], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 560], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 592], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 624], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm10, [rip + .Lskylake_gls254_swift_decode_c9]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 656], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 688], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 720], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 752], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 784], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 816], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 848], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 880], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 912], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 944], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 976], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 1008], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 1040], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1072], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 1104], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 1136], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpand        xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c11]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1168], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 1200], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1232], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 1264], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 1296], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1328], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 1360], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 1392], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 1424], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 1456], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 1488], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c11]
    vpand        xmm7, xmm8, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius16_masks + 1552], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1584], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius16_masks + 1616], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius16_masks + 1648], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1680], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius16_masks + 1712], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius16_masks + 1744], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius16_masks + 1776], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius16_masks + 1808], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1840], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius16_masks + 1872], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius16_masks + 1904], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius16_masks + 1936], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius16_masks + 1968], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius16_masks + 2000], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius16_masks + 2032], 120
    vpalignr     xmm20, xmm23, xmm23, 1
    vpalignr     xmm19, xmm19, xmm19, 2
    vpalignr     xmm18, xmm18, xmm18, 3
    vpxorq       xmm0, xmm19, xmm18
    vpternlogq   xmm0, xmm22, xmm20, 150
    // 19: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm7, xmm8, xmm0, 16
    vpclmulqdq   xmm10, xmm8, xmm0, 1
    vpclmulqdq   xmm11, xmm8, xmm0, 17
    vpclmulqdq   xmm8, xmm8, xmm0, 0
    vpclmulqdq   xmm13, xmm12, xmm0, 16
    vpclmulqdq   xmm14, xmm12, xmm0, 1
    vpclmulqdq   xmm15, xmm12, xmm0, 17
    vpclmulqdq   xmm0, xmm12, xmm0, 0
    vpxorq       xmm18, xmm7, xmm10
    vpxorq       xmm19, xmm11, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm11, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpxorq       xmm22, xmm13, xmm14
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpxorq       xmm18, xmm15, xmm22
    vpunpcklqdq  xmm7, xmm17, xmm21
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm7, xmm8, xmm20, 150
    vpxorq       xmm18, xmm15, xmm18
    // 20: power = chain^(2^n)
    vpand        xmm8, xmm7, [rip + .Lskylake_gls254_swift_decode_c5]
    vpaddq       xmm19, xmm18, xmm18                        // 19
    vpsrlq       xmm20, xmm18, 63                           // 19
    vpand        xmm10, xmm7, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_swift_decode_c5]
    vpand        xmm11, xmm7, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm20, xmm22, xmm18, 150                   // 19
    vpcmpeqb     xmm10, xmm10, [rip + .Lskylake_gls254_swift_decode_c6]
    vpshufd      xmm18, xmm8, 57
    vpshufd      xmm21, xmm8, 78
    vpunpcklqdq  xmm12, xmm17, xmm20                        // 19
    vpshufd      xmm20, xmm8, 147
    vpandq       xmm22, xmm18, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       xmm23, xmm18, [rip + gharial_table_frobenius32_masks + 160]
    vpternlogq   xmm12, xmm0, xmm19, 150                    // 19
    vpandq       xmm19, xmm18, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   xmm22, xmm8, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   xmm23, xmm8, [rip + gharial_table_frobenius32_masks + 32], 120
    vpandq       xmm18, xmm18, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   xmm19, xmm8, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   xmm18, xmm8, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   xmm22, xmm10, [rip + gharial_table_frobenius32_masks + 16], 120
    vpternlogq   xmm23, xmm10, [rip + gharial_table_frobenius32_masks + 48], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   xmm19, xmm10, [rip + gharial_table_frobenius32_masks + 80], 120
    vpshufd      xmm20, xmm10, 57
    vpshufd      xmm21, xmm10, 78
    vpternlogq   xmm18, xmm10, [rip + gharial_table_frobenius32_masks + 112], 120
    vpshufd      xmm24, xmm10, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 144], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 176], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 208], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 240], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 272], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 304], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 336], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 368], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 400], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 432], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 464], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 496], 120
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c7]
    vpand        xmm8, xmm7, [rip + .Lskylake_gls254_swift_decode_c8]
    vpand        xmm10, xmm7, [rip + .Lskylake_gls254_swift_decode_c9]
    vpand        xmm11, xmm7, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c8]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 528], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 560], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 592], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 624], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm10, [rip + .Lskylake_gls254_swift_decode_c9]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 656], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 688], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 720], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 752], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 784], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 816], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 848], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 880], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 912], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 944], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 976], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 1008], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 1040], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1072], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 1104], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 1136], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpand        xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c11]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1168], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 1200], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1232], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 1264], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 1296], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1328], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 1360], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 1392], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 1424], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 1456], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 1488], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c11]
    vpand        xmm8, xmm7, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpcmpeqb     xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpternlogq   xmm22, xmm0, [rip + gharial_table_frobenius32_masks + 1552], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1584], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius32_masks + 1616], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius32_masks + 1648], 120
    vpshufd      xmm20, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm24, xmm0, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1680], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius32_masks + 1712], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius32_masks + 1744], 120
    vpternlogq   xmm18, xmm20, [rip + gharial_table_frobenius32_masks + 1776], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius32_masks + 1808], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1840], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius32_masks + 1872], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius32_masks + 1904], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius32_masks + 1936], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius32_masks + 1968], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius32_masks + 2000], 120
    vpternlogq   xmm18, xmm24, [rip + gharial_table_frobenius32_masks + 2032], 120
    vpalignr     xmm20, xmm23, xmm23, 1
    vpalignr     xmm19, xmm19, xmm19, 2
    vpalignr     xmm18, xmm18, xmm18, 3
    vpxorq       xmm0, xmm19, xmm18
    vpternlogq   xmm0, xmm22, xmm20, 150
    // 21: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm8, xmm7, xmm0, 16
    vpclmulqdq   xmm10, xmm7, xmm0, 1
    vpclmulqdq   xmm11, xmm7, xmm0, 17
    vpclmulqdq   xmm7, xmm7, xmm0, 0
    vpclmulqdq   xmm13, xmm12, xmm0, 16
    vpclmulqdq   xmm14, xmm12, xmm0, 1
    vpclmulqdq   xmm15, xmm12, xmm0, 17
    vpclmulqdq   xmm0, xmm12, xmm0, 0
    vpxorq       xmm18, xmm8, xmm10
    vpxorq       xmm19, xmm11, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm11, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpxorq       xmm22, xmm13, xmm14
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpxorq       xmm18, xmm15, xmm22
    vpunpcklqdq  xmm19, xmm17, xmm21
    vpunpckhqdq  xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm19, xmm7, xmm20, 150
    vpxorq       xmm18, xmm15, xmm18
    // 22: inverse*chain^(2^64)
    vpandq       xmm7, xmm19, [rip + .Lskylake_gls254_swift_decode_c5]
    vpaddq       xmm20, xmm18, xmm18                        // 21
    vpsrlq       xmm21, xmm18, 63                           // 21
    vpandq       xmm8, xmm19, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_swift_decode_c5]
    vpandq       xmm10, xmm19, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm21, xmm22, xmm18, 150                   // 21
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_swift_decode_c6]
    vpshufd      xmm18, xmm7, 57
    vpshufd      xmm22, xmm7, 78
    vpunpcklqdq  xmm11, xmm17, xmm21                        // 21
    vpshufd      xmm21, xmm7, 147
    vpandq       xmm23, xmm18, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       xmm24, xmm18, [rip + gharial_table_frobenius64_masks + 160]
    vpternlogq   xmm11, xmm0, xmm20, 150                    // 21
    vpandq       xmm20, xmm18, [rip + gharial_table_frobenius64_masks + 192]
    vpternlogq   xmm23, xmm7, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   xmm24, xmm7, [rip + gharial_table_frobenius64_masks + 32], 120
    vpandq       xmm18, xmm18, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   xmm20, xmm7, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   xmm18, xmm7, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   xmm23, xmm8, [rip + gharial_table_frobenius64_masks + 16], 120
    vpternlogq   xmm24, xmm8, [rip + gharial_table_frobenius64_masks + 48], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   xmm20, xmm8, [rip + gharial_table_frobenius64_masks + 80], 120
    vpshufd      xmm21, xmm8, 57
    vpshufd      xmm22, xmm8, 78
    vpternlogq   xmm18, xmm8, [rip + gharial_table_frobenius64_masks + 112], 120
    vpshufd      xmm25, xmm8, 147
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 144], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 176], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 208], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 240], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 272], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 304], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 336], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 368], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius64_masks + 400], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius64_masks + 432], 120
    vpternlogq   xmm20, xmm25, [rip + gharial_table_frobenius64_masks + 464], 120
    vpternlogq   xmm18, xmm25, [rip + gharial_table_frobenius64_masks + 496], 120
    vpcmpeqb     xmm0, xmm10, [rip + .Lskylake_gls254_swift_decode_c7]
    vpandq       xmm7, xmm19, [rip + .Lskylake_gls254_swift_decode_c8]
    vpandq       xmm8, xmm19, [rip + .Lskylake_gls254_swift_decode_c9]
    vpandq       xmm10, xmm19, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm22, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c8]
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   xmm20, xmm25, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   xmm18, xmm25, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 528], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 560], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 592], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 624], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm22, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm8, [rip + .Lskylake_gls254_swift_decode_c9]
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 656], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 688], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 720], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 752], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 784], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 816], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 848], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 880], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius64_masks + 912], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius64_masks + 944], 120
    vpternlogq   xmm20, xmm25, [rip + gharial_table_frobenius64_masks + 976], 120
    vpternlogq   xmm18, xmm25, [rip + gharial_table_frobenius64_masks + 1008], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm22, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm10, [rip + .Lskylake_gls254_swift_decode_c10]
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   xmm20, xmm25, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   xmm18, xmm25, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 1040], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1072], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 1104], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 1136], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm22, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpandq       xmm0, xmm19, [rip + .Lskylake_gls254_swift_decode_c11]
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1168], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1200], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1232], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 1264], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 1296], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 1328], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 1360], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 1392], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius64_masks + 1424], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius64_masks + 1456], 120
    vpternlogq   xmm20, xmm25, [rip + gharial_table_frobenius64_masks + 1488], 120
    vpternlogq   xmm18, xmm25, [rip + gharial_table_frobenius64_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c11]
    vpandq       xmm7, xmm19, [rip + .Lskylake_gls254_swift_decode_c12]
    // 23: over_a = early_a*inverse
    vpxor        xmm8, xmm1, xmm4
    // 22: inverse*chain^(2^64)
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm22, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   xmm18, xmm19, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius64_masks + 1552], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1584], 120
    vpternlogq   xmm20, xmm0, [rip + gharial_table_frobenius64_masks + 1616], 120
    vpternlogq   xmm18, xmm0, [rip + gharial_table_frobenius64_masks + 1648], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm22, xmm0, 147
    // 24: over_b = early_b*inverse
    vpxor        xmm0, xmm2, xmm6
    // 22: inverse*chain^(2^64)
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius64_masks + 1680], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius64_masks + 1712], 120
    vpternlogq   xmm20, xmm19, [rip + gharial_table_frobenius64_masks + 1744], 120
    vpternlogq   xmm18, xmm19, [rip + gharial_table_frobenius64_masks + 1776], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1808], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1840], 120
    vpternlogq   xmm20, xmm21, [rip + gharial_table_frobenius64_masks + 1872], 120
    vpternlogq   xmm18, xmm21, [rip + gharial_table_frobenius64_masks + 1904], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_frobenius64_masks + 1936], 120
    vpternlogq   xmm24, xmm22, [rip + gharial_table_frobenius64_masks + 1968], 120
    vpternlogq   xmm20, xmm22, [rip + gharial_table_frobenius64_masks + 2000], 120
    vpternlogq   xmm18, xmm22, [rip + gharial_table_frobenius64_masks + 2032], 120
    vpalignr     xmm19, xmm24, xmm24, 1
    vpalignr     xmm20, xmm20, xmm20, 2
    vpalignr     xmm18, xmm18, xmm18, 3
    vpxorq       xmm7, xmm20, xmm18
    vpternlogq   xmm7, xmm23, xmm19, 150
    vpclmulqdq   xmm10, xmm11, xmm7, 16
    vpclmulqdq   xmm12, xmm11, xmm7, 1
    vpclmulqdq   xmm13, xmm11, xmm7, 17
    vpclmulqdq   xmm7, xmm11, xmm7, 0
    vpxorq       xmm18, xmm10, xmm12
    vpxorq       xmm19, xmm13, xmm18
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm19, xmm13, xmm19
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm21, xmm19, 63
    vpternlogq   xmm21, xmm18, xmm19, 150
    vpunpcklqdq  xmm10, xmm17, xmm21
    vpternlogq   xmm10, xmm7, xmm20, 150
    // 23: over_a = early_a*inverse
    vpshufd      xmm18, xmm10, 78
    vpclmulqdq   xmm7, xmm1, xmm10, 0
    vpxorq       xmm11, xmm10, xmm18
    vpclmulqdq   xmm12, xmm4, xmm10, 16
    vpclmulqdq   xmm13, xmm8, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 1
    vpclmulqdq   xmm4, xmm4, xmm10, 17
    vpclmulqdq   xmm8, xmm8, xmm11, 1
    // 24: over_b = early_b*inverse
    vpclmulqdq   xmm14, xmm2, xmm10, 0
    vpclmulqdq   xmm15, xmm6, xmm10, 16
    vmovdqu      [rsp + 64], xmm15                          // spill
    vpclmulqdq   xmm15, xmm0, xmm11, 0
    vpclmulqdq   xmm2, xmm2, xmm10, 1
    vpunpcklqdq  xmm18, xmm7, xmm1                          // 23
    vpunpckhqdq  xmm19, xmm7, xmm1                          // 23
    vpclmulqdq   xmm1, xmm6, xmm10, 17
    // 23: over_a = early_a*inverse
    vpunpcklqdq  xmm20, xmm12, xmm4
    vpunpckhqdq  xmm21, xmm12, xmm4
    vpunpcklqdq  xmm22, xmm13, xmm8
    vpunpckhqdq  xmm23, xmm13, xmm8
    vpclmulqdq   xmm0, xmm0, xmm11, 1                       // 24
    vpternlogq   xmm19, xmm23, xmm20, 150
    vpaddq       xmm20, xmm21, xmm21
    vpxorq       xmm21, xmm22, xmm23
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     xmm4, xmm9, xmm5, 204
    vpaddq       xmm22, xmm19, xmm19                        // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpternlogq   xmm21, xmm18, xmm20, 150                   // 23
    vshufps      xmm20, xmm9, xmm5, 78
    vpxorq       xmm6, xmm18, xmm22                         // 23
    vpshufd      xmm18, [rip + .Lskylake_gls254_swift_decode_c13], 78
    vpxorq       xmm7, xmm21, xmm19                         // 23
    vpunpcklqdq  xmm19, xmm14, xmm2                         // 24
    vpunpckhqdq  xmm21, xmm14, xmm2                         // 24
    // 26: c_over_d = c*over_d
    vpblendd     xmm2, xmm3, xmm6, 204
    vshufps      xmm22, xmm3, xmm6, 78
    vmovdqu      xmm8, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm8, xmm7, 204
    vmovdqu      xmm11, [rsp + 64]                          // reload
    vpunpcklqdq  xmm23, xmm11, xmm1                         // 24
    vpunpckhqdq  xmm24, xmm11, xmm1                         // 24
    vpxorq       xmm1, xmm2, xmm22
    vshufps      xmm22, xmm8, xmm7, 78
    vpxor        xmm2, xmm6, xmm7
    vpaddq       xmm24, xmm24, xmm24                        // 24
    vpclmulqdq   xmm11, xmm3, xmm6, 0
    vpunpcklqdq  xmm25, xmm15, xmm0                         // 24
    vpunpckhqdq  xmm26, xmm15, xmm0                         // 24
    vpxorq       xmm0, xmm10, xmm22
    vpclmulqdq   xmm6, xmm8, xmm6, 16
    vpternlogq   xmm21, xmm26, xmm23, 150                   // 24
    vpxorq       xmm22, xmm25, xmm26                        // 24
    vpxor        xmm10, xmm1, xmm0
    vpclmulqdq   xmm12, xmm1, [rsp + 32], 1
    vpternlogq   xmm22, xmm19, xmm24, 150                   // 24
    vpaddq       xmm23, xmm21, xmm21                        // 24
    vpsrlq       xmm21, xmm21, 63                           // 24
    vpclmulqdq   xmm13, xmm3, xmm7, 1
    vpxorq       xmm14, xmm19, xmm23                        // 24
    vpxorq       xmm15, xmm22, xmm21                        // 24
    vpclmulqdq   xmm7, xmm8, xmm7, 17
    vpclmulqdq   xmm8, xmm0, [rsp + 32], 17
    vpxorq       xmm19, xmm11, xmm6
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm0, xmm0, xmm2, 16
    vpxorq       xmm21, xmm11, xmm12
    vpclmulqdq   xmm2, xmm10, xmm10, 16
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpxorq       xmm4, xmm4, xmm20                          // 25
    vpxorq       xmm6, xmm18, [rip + .Lskylake_gls254_swift_decode_c13] // 25
    vpclmulqdq   xmm10, xmm9, [rip + .Lskylake_gls254_swift_decode_c13], 0 // 25
    vpxorq       xmm18, xmm13, xmm7
    vpclmulqdq   xmm7, xmm9, [rip + .Lskylake_gls254_swift_decode_c13], 17 // 25
    vpxorq       xmm20, xmm13, xmm8
    vpclmulqdq   xmm8, xmm4, xmm6, 0                        // 25
    vpunpcklqdq  xmm21, xmm18, xmm20
    vpxorq       xmm23, xmm1, xmm0
    vpunpckhqdq  xmm18, xmm18, xmm20
    vpclmulqdq   xmm0, xmm5, [rip + .Lskylake_gls254_swift_decode_c13], 0 // 25
    vpxorq       xmm20, xmm1, xmm2
    vpaddq       xmm18, xmm18, xmm18
    vpclmulqdq   xmm1, xmm5, [rip + .Lskylake_gls254_swift_decode_c13], 17 // 25
    vpunpcklqdq  xmm24, xmm23, xmm20
    vpunpckhqdq  xmm20, xmm23, xmm20
    vpclmulqdq   xmm2, xmm4, xmm6, 1                        // 25
    vpternlogq   xmm19, xmm20, xmm21, 150
    vpxorq       xmm20, xmm24, xmm20
    vpxor        xmm4, xmm14, xmm15                         // 25
    // 27: x1 = t*c_over_d
    vmovdqu      xmm5, [rsp]                                // reload
    vpxor        xmm6, xmm5, [rsp + 16]
    // 26: c_over_d = c*over_d
    vpaddq       xmm21, xmm19, xmm19
    vpternlogq   xmm20, xmm22, xmm18, 150
    vpsrlq       xmm18, xmm19, 63
    vpxorq       xmm9, xmm22, xmm21
    vpxorq       xmm11, xmm20, xmm18
    vpunpcklqdq  xmm18, xmm10, xmm0                         // 25
    vpunpckhqdq  xmm19, xmm10, xmm0                         // 25
    // 27: x1 = t*c_over_d
    vpblendd     xmm0, xmm5, xmm9, 204
    vshufps      xmm20, xmm5, xmm9, 78
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpblendd     xmm12, xmm10, xmm11, 204
    vshufps      xmm21, xmm10, xmm11, 78
    vpunpcklqdq  xmm22, xmm7, xmm1                          // 25
    vpunpckhqdq  xmm23, xmm7, xmm1                          // 25
    vpxorq       xmm0, xmm0, xmm20
    vpxorq       xmm1, xmm12, xmm21
    vpxor        xmm7, xmm9, xmm11
    vpaddq       xmm20, xmm23, xmm23                        // 25
    vpunpcklqdq  xmm21, xmm8, xmm2                          // 25
    vpunpckhqdq  xmm23, xmm8, xmm2                          // 25
    vpxor        xmm2, xmm0, xmm1
    vpclmulqdq   xmm8, xmm5, xmm9, 0
    vpternlogq   xmm19, xmm23, xmm22, 150                   // 25
    vpxorq       xmm21, xmm21, xmm23                        // 25
    vpclmulqdq   xmm12, xmm10, xmm9, 16
    vpternlogq   xmm21, xmm18, xmm20, 150                   // 25
    vpaddq       xmm20, xmm19, xmm19                        // 25
    vpsrlq       xmm19, xmm19, 63                           // 25
    vpclmulqdq   xmm13, xmm6, xmm0, 16
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpxorq       xmm3, xmm18, xmm20
    vmovdqu      [rsp + 64], xmm9                           // spill
    vpxorq       xmm9, xmm21, xmm19
    vpclmulqdq   xmm10, xmm5, xmm11, 1                      // 27
    vpblendd     xmm5, xmm3, xmm14, 204
    vshufps      xmm18, xmm3, xmm14, 78
    vmovdqu      [rsp + 80], xmm10                          // spill
    vpblendd     xmm10, xmm9, xmm15, 204
    vshufps      xmm19, xmm9, xmm15, 78
    vmovdqu      [rsp + 96], xmm2                           // spill
    vpxor        xmm2, xmm3, xmm9
    vpxorq       xmm5, xmm5, xmm18
    vmovdqu      [rsp + 112], xmm0                          // spill
    vpclmulqdq   xmm0, xmm3, xmm14, 0
    vpxorq       xmm10, xmm10, xmm19
    vpclmulqdq   xmm3, xmm3, xmm14, 17
    vpxor        xmm14, xmm5, xmm10
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vmovdqu      [rsp + 128], xmm7                          // spill
    vpclmulqdq   xmm7, xmm9, xmm15, 0
    vpclmulqdq   xmm9, xmm9, xmm15, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm15, xmm2, xmm4, 0
    vpclmulqdq   xmm2, xmm2, xmm4, 17
    vpxorq       xmm18, xmm0, xmm3
    vpclmulqdq   xmm3, xmm14, xmm14, 16
    vpxorq       xmm19, xmm0, xmm5
    vpxorq       xmm20, xmm8, xmm12                         // 27
    vpxorq       xmm21, xmm8, xmm13                         // 27
    vpclmulqdq   xmm0, xmm11, [rsp + 16], 17                // 27
    vpxorq       xmm22, xmm7, xmm9
    vpunpcklqdq  xmm23, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpclmulqdq   xmm4, xmm6, xmm1, 17                       // 27
    vpxorq       xmm19, xmm7, xmm10
    vmovdqu      xmm5, [rsp + 112]                          // reload
    vpclmulqdq   xmm5, xmm5, [rsp + 128], 0                 // 27
    vpxorq       xmm24, xmm15, xmm2
    vpunpcklqdq  xmm25, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpclmulqdq   xmm1, xmm1, [rsp + 128], 16                // 27
    vpxorq       xmm22, xmm15, xmm3
    vpaddq       xmm19, xmm19, xmm19
    vmovdqu      xmm2, [rsp + 96]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 27
    vpunpcklqdq  xmm26, xmm24, xmm22
    vpunpckhqdq  xmm22, xmm24, xmm22
    vpxorq       xmm24, xmm0, [rsp + 80]                    // 27
    vpunpcklqdq  xmm27, xmm20, xmm21                        // 27
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 27
    vpternlogq   xmm18, xmm22, xmm25, 150
    vpxorq       xmm21, xmm26, xmm22
    vpxorq       xmm22, xmm4, [rsp + 80]                    // 27
    // 28: x3 = c + c_over_d
    vmovdqu      xmm0, [rsp + 64]                           // reload
    vpunpcklqdq  xmm25, xmm0, xmm11
    vpaddq       xmm26, xmm18, xmm18                        // 25
    vpternlogq   xmm21, xmm23, xmm19, 150                   // 25
    vpsrlq       xmm18, xmm18, 63                           // 25
    vpunpcklqdq  xmm19, xmm24, xmm22                        // 27
    vpxorq       xmm3, xmm23, xmm26                         // 25
    vpunpckhqdq  xmm22, xmm24, xmm22                        // 27
    vpxorq       xmm4, xmm21, xmm18                         // 25
    vpunpckhqdq  xmm18, xmm0, xmm11
    // 29: twin2 = t*twin3
    vmovdqu      xmm7, [rsp]                                // reload
    vpblendd     xmm8, xmm7, xmm3, 204
    vpxorq       xmm21, xmm5, xmm1                          // 27
    vpaddq       xmm22, xmm22, xmm22                        // 27
    vshufps      xmm23, xmm7, xmm3, 78
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpblendd     xmm9, xmm1, xmm4, 204
    vshufps      xmm24, xmm1, xmm4, 78
    vpxor        xmm10, xmm3, xmm4
    vpxorq       xmm26, xmm5, xmm2                          // 27
    vpxorq       xmm2, xmm8, xmm23
    vpxorq       xmm5, xmm9, xmm24
    vpclmulqdq   xmm8, xmm7, xmm3, 0
    vpunpcklqdq  xmm23, xmm21, xmm26                        // 27
    vpunpckhqdq  xmm21, xmm21, xmm26                        // 27
    vpxor        xmm9, xmm2, xmm5
    vpclmulqdq   xmm12, xmm1, xmm3, 16
    vpternlogq   xmm20, xmm21, xmm19, 150                   // 27
    vpxorq       xmm19, xmm23, xmm21                        // 27
    vpclmulqdq   xmm13, xmm6, xmm2, 16
    vpternlogq   xmm19, xmm27, xmm22, 150                   // 27
    vpaddq       xmm21, xmm20, xmm20                        // 27
    vpsrlq       xmm20, xmm20, 63                           // 27
    vpclmulqdq   xmm7, xmm7, xmm4, 1
    vpxorq       xmm21, xmm27, xmm21                        // 27
    vpxorq       xmm19, xmm19, xmm20                        // 27
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpxorq       xmm20, xmm8, xmm12
    vpclmulqdq   xmm5, xmm5, xmm10, 16
    vpxorq       xmm22, xmm8, xmm13
    vpclmulqdq   xmm8, xmm9, xmm9, 16
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    // 30: x2 = x1 + c_over_d
    vpxorq       xmm22, xmm21, xmm0
    vpxorq       xmm24, xmm19, xmm11
    vpxorq       xmm25, xmm25, [rsp + 32]                   // 28
    vpxorq       xmm18, xmm18, [rsp + 48]                   // 28
    vpxorq       xmm26, xmm7, xmm1                          // 29
    // 31: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm27, xmm22, xmm24
    vpunpckhqdq  xmm28, xmm22, xmm24
    vpunpcklqdq  xmm29, xmm21, xmm19
    vpxorq       xmm30, xmm7, xmm6                          // 29
    vpunpckhqdq  xmm31, xmm21, xmm19
    // 29: twin2 = t*twin3
    vpunpcklqdq  xmm0, xmm26, xmm30
    vpunpckhqdq  xmm26, xmm26, xmm30
    vpxorq       xmm30, xmm2, xmm5
    vpaddq       xmm26, xmm26, xmm26
    vpxor        xmm1, xmm2, xmm8
    vpunpcklqdq  xmm2, xmm30, xmm1
    vpunpckhqdq  xmm30, xmm30, xmm1
    vpternlogq   xmm20, xmm30, xmm0, 150
    vpxorq       xmm30, xmm2, xmm30
    vpaddq       xmm0, xmm20, xmm20
    vpternlogq   xmm30, xmm23, xmm26, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm23, xmm23, xmm0
    vpxorq       xmm20, xmm30, xmm20
    // 32: twin1 = twin2 + twin3
    vpxorq       xmm26, xmm23, xmm3
    // 33: fits2 = Tr(x2 + twin2)
    vpxorq       xmm22, xmm22, xmm23
    vpxorq       xmm23, xmm20, xmm4                         // 32
    vpxorq       xmm20, xmm24, xmm20
    // 34: fits1 = Tr(x1 + twin1)
    vpxorq       xmm21, xmm21, xmm26
    vpxorq       xmm19, xmm19, xmm23
    vpunpckhqdq  xmm20, xmm22, xmm20                        // 33
    vpunpckhqdq  xmm19, xmm21, xmm19
    vpunpckhqdq  xmm21, xmm20, [rip + .Lskylake_gls254_swift_decode_c2] // 33
    vpunpckhqdq  xmm22, xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpsrlq       xmm21, xmm21, 63                           // 33
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm20, xmm21, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 33
    vpternlogq   xmm19, xmm22, [rip + .Lskylake_gls254_swift_decode_c4], 40
    vpslld       xmm20, xmm20, 31                           // 33
    vpslld       xmm19, xmm19, 31
    vpsrad       xmm20, xmm20, 31                           // 33
    vpsrad       xmm19, xmm19, 31
    vpshufd      xmm20, xmm20, 0                            // 33
    vpshufd      xmm19, xmm19, 0
    vpternlogq   xmm25, xmm20, xmm27, 184                   // 31
    vpternlogq   xmm18, xmm20, xmm28, 184                   // 31
    // 35: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm3, xmm20, xmm26, 120
    vpternlogq   xmm4, xmm20, xmm23, 120
    vpternlogq   xmm25, xmm19, xmm29, 184                   // 31
    vpternlogq   xmm18, xmm19, xmm31, 184                   // 31
    vpternlogq   xmm3, xmm19, xmm26, 184
    vpternlogq   xmm4, xmm19, xmm23, 184
    // 36: both = x + twin_x
    vpunpcklqdq  xmm19, xmm3, xmm4
    vpunpckhqdq  xmm20, xmm3, xmm4
    vpxorq       xmm21, xmm25, xmm19
    vpxorq       xmm20, xmm18, xmm20
    // 37: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm21, xmm20
    // 38: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm22, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm1, xmm22
    vpaddq       xmm23, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm17, xmm22
    vpternlogq   xmm22, xmm2, xmm23, 150
    vpxorq       xmm22, xmm22, xmm21
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_swift_decode_c5]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_swift_decode_c7]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_swift_decode_c8]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_decode_c5]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_decode_c7]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_decode_c8]
    vpshufd      xmm23, xmm1, 57
    vpshufd      xmm24, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpandq       xmm28, xmm23, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm29, xmm23, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm30, xmm23, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm23, xmm23, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm23, xmm2, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm24, xmm2, 78
    vpshufd      xmm26, xmm2, 147
    vpshufd      xmm27, xmm3, 57
    vpshufd      xmm31, xmm3, 78
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm23, xmm31, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm24, xmm3, 147
    vpshufd      xmm26, xmm4, 57
    vpshufd      xmm27, xmm4, 78
    vpshufd      xmm31, xmm4, 147
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm23, xmm31, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_swift_decode_c9]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_swift_decode_c10]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_swift_decode_c11]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_swift_decode_c12]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_decode_c9]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_swift_decode_c10]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_decode_c11]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_decode_c12]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm24, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm23, xmm2, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm22, xmm2, 78
    vpshufd      xmm24, xmm2, 147
    vpshufd      xmm26, xmm3, 57
    vpshufd      xmm27, xmm3, 78
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm22, xmm3, 147
    vpshufd      xmm24, xmm4, 57
    vpshufd      xmm26, xmm4, 78
    vpshufd      xmm27, xmm4, 147
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm28, xmm24, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm29, xmm24, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm30, xmm24, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 39: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm22, xmm20, [rip + .Lskylake_gls254_swift_decode_c2]
    vpalignr     xmm24, xmm29, xmm29, 1                     // 38
    vpalignr     xmm26, xmm30, xmm30, 2                     // 38
    vpalignr     xmm23, xmm23, xmm23, 3                     // 38
    vpsrlq       xmm22, xmm22, 63
    vpunpckhqdq  xmm27, xmm19, [rip + .Lskylake_gls254_swift_decode_c2] // 37
    // 40: Tr(point.x)
    vpunpckhqdq  xmm29, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    // 41: a mask: whether sgn is 1
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm22, xmm20, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 39
    vpsrlq       xmm27, xmm27, 63                           // 37
    vpsrlq       xmm29, xmm29, 63                           // 40
    vpxorq       xmm1, xmm26, xmm23                         // 38
    vpsrlq       xmm23, xmm30, 63
    vpternlogq   xmm19, xmm27, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 37
    vpternlogq   xmm29, xmm18, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 40
    vpternlogq   xmm1, xmm28, xmm24, 150                    // 38
    vpternlogq   xmm16, xmm23, [rip + .Lskylake_gls254_swift_decode_c4], 40
    vpslld       xmm23, xmm29, 31                           // 40
    vpternlogq   xmm0, xmm1, xmm22, 150                     // 39
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 39
    vpclmulqdq   xmm3, xmm1, xmm1, 0                        // 39
    vpternlogq   xmm1, xmm21, xmm19, 150                    // 37
    vpsrad       xmm19, xmm23, 31                           // 40
    vpslld       xmm16, xmm16, 31
    vpshufd      xmm19, xmm19, 0                            // 40
    vpsrad       xmm16, xmm16, 31
    vpxorq       xmm19, xmm19, [rip + .Lskylake_gls254_swift_decode_c14]
    vpshufd      xmm16, xmm16, 0
    // 42: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm25, xmm19, xmm21, 120
    vpternlogq   xmm18, xmm19, xmm20, 120
    vpternlogq   xmm1, xmm19, [rip + .Lskylake_gls254_swift_decode_c4], 120
    // 43: point.x = reduced(x)
    vpsrad       xmm19, xmm25, 31
    vpsrad       xmm21, xmm18, 31
    // 44: add a constant where the mask is set
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gls254_swift_decode_c4], 120
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_swift_decode_c2] // 39
    vpshufd      xmm19, xmm19, 255                          // 43
    vpshufd      xmm21, xmm21, 255                          // 43
    // 45: point.lam = reduced(lam)
    vpsrad       xmm22, xmm1, 31
    vpxorq       xmm16, xmm2, xmm16                         // 39
    vpternlogq   xmm25, xmm19, [rip + .Lskylake_gls254_swift_decode_c15], 120 // 43
    vpternlogq   xmm18, xmm21, [rip + .Lskylake_gls254_swift_decode_c15], 120 // 43
    vpshufd      xmm19, xmm22, 255
    vpaddq       xmm21, xmm16, xmm16                        // 39
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 39
    // 46: store r
    vmovdqu64    [rdi], xmm25
    vpternlogq   xmm1, xmm19, [rip + .Lskylake_gls254_swift_decode_c15], 120 // 45
    vpternlogq   xmm16, xmm3, xmm21, 150                    // 39
    vmovdqu64    [rdi + 16], xmm18
    vpternlogq   xmm20, xmm0, xmm16, 150                    // 37
    vmovdqu      [rdi + 32], xmm1
    vpsrad       xmm16, xmm20, 31                           // 45
    vpshufd      xmm16, xmm16, 255                          // 45
    vpternlogq   xmm20, xmm16, [rip + .Lskylake_gls254_swift_decode_c15], 120 // 45
    vmovdqu64    [rdi + 48], xmm20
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
    .type gharial_skylake_gls254_swift_decode, %function
    .size gharial_skylake_gls254_swift_decode, . - gharial_skylake_gls254_swift_decode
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
    .balign 16
.Lskylake_gls254_swift_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_swift_decode_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_decode_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_decode_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_decode_c5:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_swift_decode_c6:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_swift_decode_c7:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Lskylake_gls254_swift_decode_c8:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_gls254_swift_decode_c9:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_swift_decode_c10:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_swift_decode_c11:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_swift_decode_c12:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lskylake_gls254_swift_decode_c13:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lskylake_gls254_swift_decode_c14:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_decode_c15:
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
