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
// Cost     1023 instructions (165 vpclmulqdq) with loops counted once, 32 vector registers, 152
//          bytes of stack, 10416 bytes of constants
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
    vpclmulqdq   xmm11, xmm8, xmm8, 0
    vpternlogq   xmm20, xmm19, xmm18, 150                   // 4
    vpaddq       xmm18, xmm17, xmm17                        // 4
    vpsrlq       xmm17, xmm17, 63                           // 4
    // 7: early_a = conj(a)*norm_b
    vpblendd     xmm14, xmm8, xmm5, 204
    vshufps      xmm21, xmm8, xmm5, 78
    vpxorq       xmm18, xmm19, xmm18                        // 4
    vpxorq       xmm17, xmm20, xmm17                        // 4
    vpxorq       xmm14, xmm14, xmm21
    // 8: norm_b = norm(b)
    vpunpcklqdq  xmm15, xmm18, xmm17
    vmovdqu      [rsp], xmm0                                // spill
    vpunpckhqdq  xmm0, xmm18, xmm17
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm15, xmm0, 16
    vpxorq       xmm17, xmm6, xmm10                         // 6
    vpclmulqdq   xmm6, xmm15, xmm0, 1
    vpternlogq   xmm12, xmm17, xmm13, 150                   // 6
    vpsrlq       xmm18, xmm17, 63                           // 6
    vpclmulqdq   xmm10, xmm15, xmm0, 17
    vpunpckhqdq  xmm19, xmm12, [rip + .Lskylake_gls254_swift_decode_c2] // 6
    vpandq       xmm20, xmm12, [rip + .Lskylake_gls254_swift_decode_c5] // 6
    vpxorq       xmm18, xmm12, xmm18                        // 6
    vpclmulqdq   xmm12, xmm15, xmm0, 0
    // 6: norm_a = norm(a)
    vpxorq       xmm17, xmm17, xmm19
    vpternlogq   xmm20, xmm7, xmm11, 150
    vmovdqu64    xmm19, [rip + .Lskylake_gls254_swift_decode_c2]
    vpunpcklqdq  xmm18, xmm19, xmm18
    vpxor        xmm7, xmm15, xmm0                          // 8
    vpaddq       xmm11, xmm17, xmm17
    vpclmulqdq   xmm13, xmm7, xmm7, 17                      // 8
    vpternlogq   xmm11, xmm20, xmm18, 150
    vpclmulqdq   xmm15, xmm7, xmm7, 0                       // 8
    // 9: early_b = conj(b)*norm_a
    vmovdqu      [rsp + 32], xmm4                           // spill
    vpblendd     xmm4, xmm7, xmm0, 204
    vshufps      xmm17, xmm7, xmm0, 78
    vpshufd      xmm18, xmm11, 78
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpclmulqdq   xmm2, xmm7, xmm11, 0
    vpxorq       xmm4, xmm4, xmm17
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpxorq       xmm3, xmm11, xmm18
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vmovdqu      [rsp + 80], xmm9                           // spill
    vpclmulqdq   xmm9, xmm4, xmm3, 0
    vmovdqu      [rsp + 96], xmm9                           // spill
    vpclmulqdq   xmm9, xmm0, xmm11, 0
    vpxorq       xmm17, xmm10, xmm13                        // 8
    vpclmulqdq   xmm0, xmm0, xmm11, 17
    vpternlogq   xmm1, xmm17, xmm6, 150                     // 8
    vpsrlq       xmm18, xmm17, 63                           // 8
    vpclmulqdq   xmm3, xmm4, xmm3, 1
    // 8: norm_b = norm(b)
    vpunpckhqdq  xmm20, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpandq       xmm21, xmm1, [rip + .Lskylake_gls254_swift_decode_c5]
    vpxorq       xmm18, xmm1, xmm18
    vpxorq       xmm17, xmm17, xmm20
    vpternlogq   xmm21, xmm12, xmm15, 150
    vpunpcklqdq  xmm18, xmm19, xmm18
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm21, xmm18, 150
    vpunpcklqdq  xmm17, xmm2, xmm9                          // 9
    vpunpckhqdq  xmm18, xmm2, xmm9                          // 9
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm20, xmm1, 78
    vpclmulqdq   xmm2, xmm8, xmm1, 0
    vpxorq       xmm4, xmm1, xmm20
    vpclmulqdq   xmm6, xmm8, xmm1, 17
    vpclmulqdq   xmm8, xmm14, xmm4, 0
    vpclmulqdq   xmm9, xmm5, xmm1, 0
    vpclmulqdq   xmm10, xmm5, xmm1, 17
    vpclmulqdq   xmm4, xmm14, xmm4, 1
    // 9: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm20, xmm7, xmm0
    vpunpckhqdq  xmm21, xmm7, xmm0
    vmovdqu      xmm0, [rsp + 96]                           // reload
    vpunpcklqdq  xmm22, xmm0, xmm3
    vpunpckhqdq  xmm23, xmm0, xmm3
    // 10: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm0, xmm11, xmm1, 16
    vpternlogq   xmm18, xmm23, xmm20, 150                   // 9
    vpaddq       xmm20, xmm21, xmm21                        // 9
    vpxorq       xmm21, xmm22, xmm23                        // 9
    vpclmulqdq   xmm3, xmm11, xmm1, 1
    vpternlogq   xmm21, xmm17, xmm20, 150                   // 9
    vpunpcklqdq  xmm20, xmm2, xmm9                          // 7
    vpunpckhqdq  xmm22, xmm2, xmm9                          // 7
    vpaddq       xmm23, xmm18, xmm18                        // 9
    vpsrlq       xmm18, xmm18, 63                           // 9
    vpunpcklqdq  xmm24, xmm6, xmm10                         // 7
    vpunpckhqdq  xmm25, xmm6, xmm10                         // 7
    vpxorq       xmm2, xmm17, xmm23                         // 9
    vpxorq       xmm6, xmm21, xmm18                         // 9
    vpunpcklqdq  xmm17, xmm8, xmm4                          // 7
    vpunpckhqdq  xmm18, xmm8, xmm4                          // 7
    vpaddq       xmm21, xmm25, xmm25                        // 7
    vpclmulqdq   xmm4, xmm11, xmm1, 17
    vpternlogq   xmm22, xmm18, xmm24, 150                   // 7
    vpxorq       xmm17, xmm17, xmm18                        // 7
    vpclmulqdq   xmm1, xmm11, xmm1, 0
    // 7: early_a = conj(a)*norm_b
    vpternlogq   xmm17, xmm20, xmm21, 150
    vpaddq       xmm18, xmm22, xmm22
    vpsrlq       xmm21, xmm22, 63
    vpxorq       xmm7, xmm20, xmm18
    vpxorq       xmm8, xmm17, xmm21
    // 10: inverse = 1/(norm_a*norm_b)
    vpternlogq   xmm0, xmm4, xmm3, 150
    vpsrlq       xmm17, xmm4, 63
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm0, xmm17
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm18, xmm4, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm17, 150
    // 11: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm0, xmm0, 0
    vpunpckhqdq  xmm17, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm1, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm1, xmm19, xmm17
    vpternlogq   xmm1, xmm3, xmm18, 150
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm4, xmm0, xmm1, 1
    vpclmulqdq   xmm9, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm3, xmm9, xmm4, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm3, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm18, xmm9, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm1, xmm17, 150
    // 12: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm3, xmm3, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpunpckhqdq  xmm17, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm1, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm1, xmm19, xmm17
    vpternlogq   xmm1, xmm4, xmm18, 150
    vpclmulqdq   xmm4, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm17, xmm4, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm4, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm4, xmm19, xmm17
    vpternlogq   xmm4, xmm1, xmm18, 150
    // 13: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm3, xmm4, 16
    vpclmulqdq   xmm9, xmm3, xmm4, 1
    vpclmulqdq   xmm10, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpclmulqdq   xmm11, xmm0, xmm4, 16
    vpclmulqdq   xmm12, xmm0, xmm4, 1
    vpclmulqdq   xmm13, xmm0, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm4, 0
    vpternlogq   xmm1, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm1, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm1, xmm17
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    // 14: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    // 15: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_swift_decode_c2] // 13
    vpternlogq   xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c5], 120 // 13
    vpxorq       xmm17, xmm11, xmm17                        // 13
    vpclmulqdq   xmm4, xmm1, xmm1, 0
    vpxorq       xmm18, xmm13, xmm18                        // 13
    vpunpcklqdq  xmm17, xmm19, xmm17                        // 13
    mov          r10d, 4                                    // 14
    vpaddq       xmm9, xmm18, xmm18                         // 13
    vpternlogq   xmm9, xmm0, xmm17, 150                     // 13
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm3, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm0, xmm19, xmm17
    vpternlogq   xmm0, xmm4, xmm18, 150
    vpclmulqdq   xmm3, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm3, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm3, xmm19, xmm17
    vpternlogq   xmm3, xmm0, xmm18, 150
    vpclmulqdq   xmm0, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm17, xmm0, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm0, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm0, xmm19, xmm17
    vpternlogq   xmm0, xmm3, xmm18, 150
    vpclmulqdq   xmm3, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm17, xmm3, xmm17
    vpaddq       xmm18, xmm17, xmm17
    vpunpcklqdq  xmm3, xmm19, xmm17
    vpternlogq   xmm3, xmm0, xmm18, 150
    // 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm3, 16
    vpclmulqdq   xmm4, xmm1, xmm3, 1
    vpclmulqdq   xmm10, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpclmulqdq   xmm11, xmm9, xmm3, 16
    vpclmulqdq   xmm12, xmm9, xmm3, 1
    vpclmulqdq   xmm13, xmm9, xmm3, 17
    vpclmulqdq   xmm3, xmm9, xmm3, 0
    vpternlogq   xmm0, xmm10, xmm4, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm0, xmm17
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm11, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm17, 150
    mov          r11, r10
    vmovdqu64    xmm17, xmm0
    vmovdqu64    xmm18, xmm19
    vmovdqu64    xmm20, xmm19
    vmovdqu64    xmm21, xmm19
    vmovdqu64    xmm22, xmm19
21:
    // 14: power = chain^(2^run)
    vpandq       xmm3, xmm17, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_swift_decode_c7]
    vpsrlq       xmm17, xmm17, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm18, xmm3, [rax], 120
    vpternlogq   xmm20, xmm3, [rax + 32], 120
    vpternlogq   xmm21, xmm3, [rax + 64], 120
    vpternlogq   xmm22, xmm3, [rax + 96], 120
    vpshufd      xmm23, xmm3, 57
    vpshufd      xmm24, xmm3, 78
    vpshufd      xmm25, xmm3, 147
    vpshufd      xmm26, xmm4, 57
    vpternlogq   xmm18, xmm23, [rax + 128], 120
    vpternlogq   xmm20, xmm23, [rax + 160], 120
    vpternlogq   xmm21, xmm23, [rax + 192], 120
    vpternlogq   xmm22, xmm23, [rax + 224], 120
    vpternlogq   xmm18, xmm24, [rax + 256], 120
    vpternlogq   xmm20, xmm24, [rax + 288], 120
    vpternlogq   xmm21, xmm24, [rax + 320], 120
    vpternlogq   xmm22, xmm24, [rax + 352], 120
    vpternlogq   xmm18, xmm25, [rax + 384], 120
    vpternlogq   xmm20, xmm25, [rax + 416], 120
    vpternlogq   xmm21, xmm25, [rax + 448], 120
    vpternlogq   xmm22, xmm25, [rax + 480], 120
    vpternlogq   xmm18, xmm4, [rax + 16], 120
    vpternlogq   xmm20, xmm4, [rax + 48], 120
    vpternlogq   xmm21, xmm4, [rax + 80], 120
    vpternlogq   xmm22, xmm4, [rax + 112], 120
    vpternlogq   xmm18, xmm26, [rax + 144], 120
    vpternlogq   xmm20, xmm26, [rax + 176], 120
    vpternlogq   xmm21, xmm26, [rax + 208], 120
    vpternlogq   xmm22, xmm26, [rax + 240], 120
    vpshufd      xmm23, xmm4, 78
    vpshufd      xmm24, xmm4, 147
    vpternlogq   xmm18, xmm23, [rax + 272], 120
    vpternlogq   xmm20, xmm23, [rax + 304], 120
    vpternlogq   xmm21, xmm23, [rax + 336], 120
    vpternlogq   xmm22, xmm23, [rax + 368], 120
    vpternlogq   xmm18, xmm24, [rax + 400], 120
    vpternlogq   xmm20, xmm24, [rax + 432], 120
    vpternlogq   xmm21, xmm24, [rax + 464], 120
    vpternlogq   xmm22, xmm24, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          21b
    vpalignr     xmm17, xmm20, xmm20, 1                     // 14
    vpalignr     xmm20, xmm21, xmm21, 2                     // 14
    vpalignr     xmm21, xmm22, xmm22, 3                     // 14
    // 17: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius16_masks]
    vpxorq       xmm3, xmm20, xmm21                         // 14
    vpternlogq   xmm3, xmm18, xmm17, 150                    // 14
    // 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm0, xmm3, 16
    vpclmulqdq   xmm9, xmm0, xmm3, 1
    vpclmulqdq   xmm10, xmm0, xmm3, 17
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpclmulqdq   xmm11, xmm1, xmm3, 16
    vpclmulqdq   xmm12, xmm1, xmm3, 1
    vpclmulqdq   xmm13, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpternlogq   xmm4, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm18, xmm4, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm0, xmm4, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm4, xmm17
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm0, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm17, 150
    mov          r11, r10
    vmovdqu64    xmm17, xmm3
    vmovdqu64    xmm18, xmm19
    vmovdqu64    xmm20, xmm19
    vmovdqu64    xmm21, xmm19
    vmovdqu64    xmm22, xmm19
22:
    // 17: power = chain^(2^run)
    vpandq       xmm1, xmm17, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_swift_decode_c7]
    vpsrlq       xmm17, xmm17, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm18, xmm1, [rax], 120
    vpternlogq   xmm20, xmm1, [rax + 32], 120
    vpternlogq   xmm21, xmm1, [rax + 64], 120
    vpternlogq   xmm22, xmm1, [rax + 96], 120
    vpshufd      xmm23, xmm1, 57
    vpshufd      xmm24, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpshufd      xmm26, xmm4, 57
    vpternlogq   xmm18, xmm23, [rax + 128], 120
    vpternlogq   xmm20, xmm23, [rax + 160], 120
    vpternlogq   xmm21, xmm23, [rax + 192], 120
    vpternlogq   xmm22, xmm23, [rax + 224], 120
    vpternlogq   xmm18, xmm24, [rax + 256], 120
    vpternlogq   xmm20, xmm24, [rax + 288], 120
    vpternlogq   xmm21, xmm24, [rax + 320], 120
    vpternlogq   xmm22, xmm24, [rax + 352], 120
    vpternlogq   xmm18, xmm25, [rax + 384], 120
    vpternlogq   xmm20, xmm25, [rax + 416], 120
    vpternlogq   xmm21, xmm25, [rax + 448], 120
    vpternlogq   xmm22, xmm25, [rax + 480], 120
    vpternlogq   xmm18, xmm4, [rax + 16], 120
    vpternlogq   xmm20, xmm4, [rax + 48], 120
    vpternlogq   xmm21, xmm4, [rax + 80], 120
    vpternlogq   xmm22, xmm4, [rax + 112], 120
    vpternlogq   xmm18, xmm26, [rax + 144], 120
    vpternlogq   xmm20, xmm26, [rax + 176], 120
    vpternlogq   xmm21, xmm26, [rax + 208], 120
    vpternlogq   xmm22, xmm26, [rax + 240], 120
    vpshufd      xmm23, xmm4, 78
    vpshufd      xmm24, xmm4, 147
    vpternlogq   xmm18, xmm23, [rax + 272], 120
    vpternlogq   xmm20, xmm23, [rax + 304], 120
    vpternlogq   xmm21, xmm23, [rax + 336], 120
    vpternlogq   xmm22, xmm23, [rax + 368], 120
    vpternlogq   xmm18, xmm24, [rax + 400], 120
    vpternlogq   xmm20, xmm24, [rax + 432], 120
    vpternlogq   xmm21, xmm24, [rax + 464], 120
    vpternlogq   xmm22, xmm24, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          22b
    vpalignr     xmm17, xmm20, xmm20, 1                     // 17
    vpalignr     xmm20, xmm21, xmm21, 2                     // 17
    vpalignr     xmm21, xmm22, xmm22, 3                     // 17
    // 19: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius32_masks]
    vpxorq       xmm1, xmm20, xmm21                         // 17
    vpternlogq   xmm1, xmm18, xmm17, 150                    // 17
    // 20: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm3, xmm1, 16
    vpclmulqdq   xmm9, xmm3, xmm1, 1
    vpclmulqdq   xmm10, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm11, xmm0, xmm1, 16
    vpclmulqdq   xmm12, xmm0, xmm1, 1
    vpclmulqdq   xmm13, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm4, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm18, xmm4, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm3, xmm4, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm4, xmm17
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm0, xmm17, 150
    mov          r11, r10
    vmovdqu64    xmm17, xmm1
    vmovdqu64    xmm18, xmm19
    vmovdqu64    xmm20, xmm19
    vmovdqu64    xmm21, xmm19
    vmovdqu64    xmm22, xmm19
23:
    // 19: power = chain^(2^run)
    vpandq       xmm0, xmm17, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_swift_decode_c7]
    vpsrlq       xmm17, xmm17, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm18, xmm0, [rax], 120
    vpternlogq   xmm20, xmm0, [rax + 32], 120
    vpternlogq   xmm21, xmm0, [rax + 64], 120
    vpternlogq   xmm22, xmm0, [rax + 96], 120
    vpshufd      xmm23, xmm0, 57
    vpshufd      xmm24, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpshufd      xmm26, xmm4, 57
    vpternlogq   xmm18, xmm23, [rax + 128], 120
    vpternlogq   xmm20, xmm23, [rax + 160], 120
    vpternlogq   xmm21, xmm23, [rax + 192], 120
    vpternlogq   xmm22, xmm23, [rax + 224], 120
    vpternlogq   xmm18, xmm24, [rax + 256], 120
    vpternlogq   xmm20, xmm24, [rax + 288], 120
    vpternlogq   xmm21, xmm24, [rax + 320], 120
    vpternlogq   xmm22, xmm24, [rax + 352], 120
    vpternlogq   xmm18, xmm25, [rax + 384], 120
    vpternlogq   xmm20, xmm25, [rax + 416], 120
    vpternlogq   xmm21, xmm25, [rax + 448], 120
    vpternlogq   xmm22, xmm25, [rax + 480], 120
    vpternlogq   xmm18, xmm4, [rax + 16], 120
    vpternlogq   xmm20, xmm4, [rax + 48], 120
    vpternlogq   xmm21, xmm4, [rax + 80], 120
    vpternlogq   xmm22, xmm4, [rax + 112], 120
    vpternlogq   xmm18, xmm26, [rax + 144], 120
    vpternlogq   xmm20, xmm26, [rax + 176], 120
    vpternlogq   xmm21, xmm26, [rax + 208], 120
    vpternlogq   xmm22, xmm26, [rax + 240], 120
    vpshufd      xmm23, xmm4, 78
    vpshufd      xmm24, xmm4, 147
    vpternlogq   xmm18, xmm23, [rax + 272], 120
    vpternlogq   xmm20, xmm23, [rax + 304], 120
    vpternlogq   xmm21, xmm23, [rax + 336], 120
    vpternlogq   xmm22, xmm23, [rax + 368], 120
    vpternlogq   xmm18, xmm24, [rax + 400], 120
    vpternlogq   xmm20, xmm24, [rax + 432], 120
    vpternlogq   xmm21, xmm24, [rax + 464], 120
    vpternlogq   xmm22, xmm24, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          23b
    vpalignr     xmm17, xmm20, xmm20, 1                     // 19
    vpalignr     xmm20, xmm21, xmm21, 2                     // 19
    vpalignr     xmm21, xmm22, xmm22, 3                     // 19
    // 21: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_masks]
    vpxorq       xmm0, xmm20, xmm21                         // 19
    vpternlogq   xmm0, xmm18, xmm17, 150                    // 19
    // 22: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm1, xmm0, 16
    vpclmulqdq   xmm9, xmm1, xmm0, 1
    vpclmulqdq   xmm10, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm11, xmm3, xmm0, 16
    vpclmulqdq   xmm12, xmm3, xmm0, 1
    vpclmulqdq   xmm13, xmm3, xmm0, 17
    vpclmulqdq   xmm0, xmm3, xmm0, 0
    vpternlogq   xmm4, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm18, xmm4, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm4, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm4, xmm17
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm1, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vpunpckhqdq  xmm20, xmm11, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm0, xmm11, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm20, xmm13, xmm20
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm1, xmm20, xmm20
    vpternlogq   xmm1, xmm0, xmm17, 150
    mov          r11, r10
    vmovdqu64    xmm17, xmm19
    vmovdqu64    xmm20, xmm19
    vmovdqu64    xmm21, xmm19
    vmovdqu64    xmm22, xmm19
24:
    // 21: product*chain^(2^last)
    vpandq       xmm0, xmm18, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm3, xmm18, [rip + .Lskylake_gls254_swift_decode_c7]
    vpsrlq       xmm18, xmm18, 2
    mov          r9, rax
    add          r9, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm17, xmm0, [rax], 120
    vpternlogq   xmm20, xmm0, [rax + 32], 120
    vpternlogq   xmm21, xmm0, [rax + 64], 120
    vpternlogq   xmm22, xmm0, [rax + 96], 120
    vpshufd      xmm23, xmm0, 57
    vpshufd      xmm24, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpshufd      xmm26, xmm3, 57
    vpternlogq   xmm17, xmm23, [rax + 128], 120
    vpternlogq   xmm20, xmm23, [rax + 160], 120
    vpternlogq   xmm21, xmm23, [rax + 192], 120
    vpternlogq   xmm22, xmm23, [rax + 224], 120
    vpternlogq   xmm17, xmm24, [rax + 256], 120
    vpternlogq   xmm20, xmm24, [rax + 288], 120
    vpternlogq   xmm21, xmm24, [rax + 320], 120
    vpternlogq   xmm22, xmm24, [rax + 352], 120
    vpternlogq   xmm17, xmm25, [rax + 384], 120
    vpternlogq   xmm20, xmm25, [rax + 416], 120
    vpternlogq   xmm21, xmm25, [rax + 448], 120
    vpternlogq   xmm22, xmm25, [rax + 480], 120
    vpternlogq   xmm17, xmm3, [rax + 16], 120
    vpternlogq   xmm20, xmm3, [rax + 48], 120
    vpternlogq   xmm21, xmm3, [rax + 80], 120
    vpternlogq   xmm22, xmm3, [rax + 112], 120
    vpternlogq   xmm17, xmm26, [rax + 144], 120
    vpternlogq   xmm20, xmm26, [rax + 176], 120
    vpternlogq   xmm21, xmm26, [rax + 208], 120
    vpternlogq   xmm22, xmm26, [rax + 240], 120
    vpshufd      xmm23, xmm3, 78
    vpshufd      xmm24, xmm3, 147
    vpternlogq   xmm17, xmm23, [rax + 272], 120
    vpternlogq   xmm20, xmm23, [rax + 304], 120
    vpternlogq   xmm21, xmm23, [rax + 336], 120
    vpternlogq   xmm22, xmm23, [rax + 368], 120
    vpternlogq   xmm17, xmm24, [rax + 400], 120
    vpternlogq   xmm20, xmm24, [rax + 432], 120
    vpternlogq   xmm21, xmm24, [rax + 464], 120
    vpternlogq   xmm22, xmm24, [rax + 496], 120
    mov          rax, r9
    dec          r11
    jnz          24b
    vpalignr     xmm18, xmm20, xmm20, 1                     // 21
    vpalignr     xmm20, xmm21, xmm21, 2                     // 21
    vpalignr     xmm21, xmm22, xmm22, 3                     // 21
    // 23: over_a = early_a*inverse
    vpxor        xmm0, xmm7, xmm8
    // 24: over_b = early_b*inverse
    vpxor        xmm3, xmm2, xmm6
    // 21: product*chain^(2^last)
    vpxorq       xmm4, xmm20, xmm21
    vpternlogq   xmm4, xmm17, xmm18, 150
    vpclmulqdq   xmm9, xmm1, xmm4, 16
    vpclmulqdq   xmm10, xmm1, xmm4, 1
    vpclmulqdq   xmm11, xmm1, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm4, 0
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm17, xmm11, 63
    vpunpckhqdq  xmm18, xmm9, [rip + .Lskylake_gls254_swift_decode_c2]
    vpternlogq   xmm1, xmm9, [rip + .Lskylake_gls254_swift_decode_c5], 120
    vpxorq       xmm17, xmm9, xmm17
    vpxorq       xmm18, xmm11, xmm18
    vpunpcklqdq  xmm17, xmm19, xmm17
    vpaddq       xmm4, xmm18, xmm18
    vpternlogq   xmm4, xmm1, xmm17, 150
    // 23: over_a = early_a*inverse
    vpshufd      xmm17, xmm4, 78
    vpclmulqdq   xmm1, xmm7, xmm4, 0
    vpxorq       xmm9, xmm4, xmm17
    vpclmulqdq   xmm10, xmm8, xmm4, 16
    vpclmulqdq   xmm11, xmm0, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm4, 1
    vpclmulqdq   xmm8, xmm8, xmm4, 17
    vpclmulqdq   xmm0, xmm0, xmm9, 1
    // 24: over_b = early_b*inverse
    vpclmulqdq   xmm12, xmm2, xmm4, 0
    vpclmulqdq   xmm13, xmm6, xmm4, 16
    vpclmulqdq   xmm14, xmm3, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm4, 1
    vpunpcklqdq  xmm17, xmm1, xmm7                          // 23
    vpunpckhqdq  xmm18, xmm1, xmm7                          // 23
    vpclmulqdq   xmm1, xmm6, xmm4, 17
    // 23: over_a = early_a*inverse
    vpunpcklqdq  xmm20, xmm10, xmm8
    vpunpckhqdq  xmm21, xmm10, xmm8
    vpunpcklqdq  xmm22, xmm11, xmm0
    vpunpckhqdq  xmm23, xmm11, xmm0
    vpclmulqdq   xmm0, xmm3, xmm9, 1                        // 24
    vpternlogq   xmm18, xmm23, xmm20, 150
    vpaddq       xmm20, xmm21, xmm21
    vpxorq       xmm21, xmm22, xmm23
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      xmm3, [rsp + 80]                           // reload
    vpblendd     xmm4, xmm3, xmm5, 204
    vpaddq       xmm22, xmm18, xmm18                        // 23
    vpsrlq       xmm18, xmm18, 63                           // 23
    vpternlogq   xmm21, xmm17, xmm20, 150                   // 23
    vshufps      xmm20, xmm3, xmm5, 78
    vpxorq       xmm6, xmm17, xmm22                         // 23
    vpshufd      xmm17, [rip + .Lskylake_gls254_swift_decode_c8], 78
    vpxorq       xmm7, xmm21, xmm18                         // 23
    vpunpcklqdq  xmm18, xmm12, xmm2                         // 24
    vpunpckhqdq  xmm21, xmm12, xmm2                         // 24
    // 26: c_over_d = c*over_d
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpblendd     xmm8, xmm2, xmm6, 204
    vshufps      xmm22, xmm2, xmm6, 78
    vmovdqu      xmm9, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm9, xmm7, 204
    vpunpcklqdq  xmm23, xmm13, xmm1                         // 24
    vpunpckhqdq  xmm24, xmm13, xmm1                         // 24
    vpxorq       xmm1, xmm8, xmm22
    vshufps      xmm22, xmm9, xmm7, 78
    vpxor        xmm8, xmm6, xmm7
    vpaddq       xmm24, xmm24, xmm24                        // 24
    vpclmulqdq   xmm11, xmm2, xmm6, 0
    vpunpcklqdq  xmm25, xmm14, xmm0                         // 24
    vpunpckhqdq  xmm26, xmm14, xmm0                         // 24
    vpxorq       xmm0, xmm10, xmm22
    vpclmulqdq   xmm6, xmm9, xmm6, 16
    vpternlogq   xmm21, xmm26, xmm23, 150                   // 24
    vpxorq       xmm22, xmm25, xmm26                        // 24
    vpxor        xmm10, xmm1, xmm0
    vpclmulqdq   xmm12, xmm1, [rsp + 32], 1
    vpternlogq   xmm22, xmm18, xmm24, 150                   // 24
    vpaddq       xmm23, xmm21, xmm21                        // 24
    vpsrlq       xmm21, xmm21, 63                           // 24
    vpclmulqdq   xmm13, xmm2, xmm7, 1
    vpxorq       xmm14, xmm18, xmm23                        // 24
    vpxorq       xmm15, xmm22, xmm21                        // 24
    vpclmulqdq   xmm7, xmm9, xmm7, 17
    vpclmulqdq   xmm9, xmm0, [rsp + 32], 17
    vpxorq       xmm18, xmm11, xmm6
    vpclmulqdq   xmm1, xmm1, xmm8, 0
    vpclmulqdq   xmm0, xmm0, xmm8, 16
    vpxorq       xmm21, xmm11, xmm12
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpunpcklqdq  xmm22, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpxorq       xmm4, xmm4, xmm20                          // 25
    vpxorq       xmm8, xmm17, [rip + .Lskylake_gls254_swift_decode_c8] // 25
    vpclmulqdq   xmm10, xmm3, [rip + .Lskylake_gls254_swift_decode_c8], 0 // 25
    vpxorq       xmm17, xmm13, xmm7
    vpclmulqdq   xmm3, xmm3, [rip + .Lskylake_gls254_swift_decode_c8], 17 // 25
    vpxorq       xmm20, xmm13, xmm9
    vpclmulqdq   xmm7, xmm4, xmm8, 0                        // 25
    vpunpcklqdq  xmm21, xmm17, xmm20
    vpxorq       xmm23, xmm1, xmm0
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpclmulqdq   xmm0, xmm5, [rip + .Lskylake_gls254_swift_decode_c8], 0 // 25
    vpxorq       xmm20, xmm1, xmm6
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm5, [rip + .Lskylake_gls254_swift_decode_c8], 17 // 25
    vpunpcklqdq  xmm24, xmm23, xmm20
    vpunpckhqdq  xmm20, xmm23, xmm20
    vpclmulqdq   xmm4, xmm4, xmm8, 1                        // 25
    vpternlogq   xmm18, xmm20, xmm21, 150
    vpxorq       xmm20, xmm24, xmm20
    vpxor        xmm5, xmm14, xmm15                         // 25
    // 27: x1 = t*c_over_d
    vmovdqu      xmm6, [rsp]                                // reload
    vpxor        xmm8, xmm6, [rsp + 16]
    // 26: c_over_d = c*over_d
    vpaddq       xmm21, xmm18, xmm18
    vpternlogq   xmm20, xmm22, xmm17, 150
    vpsrlq       xmm17, xmm18, 63
    vpxorq       xmm9, xmm22, xmm21
    vpxorq       xmm11, xmm20, xmm17
    vpunpcklqdq  xmm17, xmm10, xmm0                         // 25
    vpunpckhqdq  xmm18, xmm10, xmm0                         // 25
    // 27: x1 = t*c_over_d
    vpblendd     xmm0, xmm6, xmm9, 204
    vshufps      xmm20, xmm6, xmm9, 78
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpblendd     xmm12, xmm10, xmm11, 204
    vshufps      xmm21, xmm10, xmm11, 78
    vpunpcklqdq  xmm22, xmm3, xmm1                          // 25
    vpunpckhqdq  xmm23, xmm3, xmm1                          // 25
    vpxorq       xmm0, xmm0, xmm20
    vpxorq       xmm1, xmm12, xmm21
    vpxor        xmm3, xmm9, xmm11
    vpaddq       xmm20, xmm23, xmm23                        // 25
    vpunpcklqdq  xmm21, xmm7, xmm4                          // 25
    vpunpckhqdq  xmm23, xmm7, xmm4                          // 25
    vpxor        xmm4, xmm0, xmm1
    vpclmulqdq   xmm7, xmm6, xmm9, 0
    vpternlogq   xmm18, xmm23, xmm22, 150                   // 25
    vpxorq       xmm21, xmm21, xmm23                        // 25
    vpclmulqdq   xmm12, xmm10, xmm9, 16
    vpternlogq   xmm21, xmm17, xmm20, 150                   // 25
    vpaddq       xmm20, xmm18, xmm18                        // 25
    vpsrlq       xmm18, xmm18, 63                           // 25
    vpclmulqdq   xmm13, xmm8, xmm0, 16
    vpxorq       xmm2, xmm17, xmm20                         // 25
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpxorq       xmm9, xmm21, xmm18                         // 25
    vpclmulqdq   xmm10, xmm6, xmm11, 1
    // 25: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     xmm6, xmm2, xmm14, 204
    vshufps      xmm17, xmm2, xmm14, 78
    vmovdqu      [rsp + 80], xmm10                          // spill
    vpblendd     xmm10, xmm9, xmm15, 204
    vshufps      xmm18, xmm9, xmm15, 78
    vmovdqu      [rsp + 96], xmm4                           // spill
    vpxor        xmm4, xmm2, xmm9
    vpxorq       xmm6, xmm6, xmm17
    vmovdqu      [rsp + 112], xmm0                          // spill
    vpclmulqdq   xmm0, xmm2, xmm14, 0
    vpxorq       xmm10, xmm10, xmm18
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpxor        xmm14, xmm6, xmm10
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      [rsp + 128], xmm3                          // spill
    vpclmulqdq   xmm3, xmm9, xmm15, 0
    vpclmulqdq   xmm9, xmm9, xmm15, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm15, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpxorq       xmm17, xmm0, xmm2
    vpclmulqdq   xmm2, xmm14, xmm14, 16
    vpxorq       xmm18, xmm0, xmm6
    vpxorq       xmm20, xmm7, xmm12                         // 27
    vpxorq       xmm21, xmm7, xmm13                         // 27
    vpclmulqdq   xmm0, xmm11, [rsp + 16], 17                // 27
    vpxorq       xmm22, xmm3, xmm9
    vpunpcklqdq  xmm23, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm5, xmm8, xmm1, 17                       // 27
    vpxorq       xmm18, xmm3, xmm10
    vmovdqu      xmm3, [rsp + 112]                          // reload
    vpclmulqdq   xmm3, xmm3, [rsp + 128], 0                 // 27
    vpxorq       xmm24, xmm15, xmm4
    vpunpcklqdq  xmm25, xmm22, xmm18
    vpunpckhqdq  xmm18, xmm22, xmm18
    vpclmulqdq   xmm1, xmm1, [rsp + 128], 16                // 27
    vpxorq       xmm22, xmm15, xmm2
    vpaddq       xmm18, xmm18, xmm18
    vmovdqu      xmm2, [rsp + 96]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 27
    vpunpcklqdq  xmm26, xmm24, xmm22
    vpunpckhqdq  xmm22, xmm24, xmm22
    vpxorq       xmm24, xmm0, [rsp + 80]                    // 27
    vpunpcklqdq  xmm27, xmm20, xmm21                        // 27
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 27
    vpternlogq   xmm17, xmm22, xmm25, 150
    vpxorq       xmm21, xmm26, xmm22
    vpxorq       xmm22, xmm5, [rsp + 80]                    // 27
    // 28: x3 = c + c_over_d
    vmovdqu      xmm0, [rsp + 32]                           // reload
    vpunpcklqdq  xmm25, xmm0, xmm11
    vpaddq       xmm26, xmm17, xmm17                        // 25
    vpternlogq   xmm21, xmm23, xmm18, 150                   // 25
    vpsrlq       xmm17, xmm17, 63                           // 25
    vpunpcklqdq  xmm18, xmm24, xmm22                        // 27
    vpxorq       xmm4, xmm23, xmm26                         // 25
    vpunpckhqdq  xmm22, xmm24, xmm22                        // 27
    vpxorq       xmm5, xmm21, xmm17                         // 25
    vpunpckhqdq  xmm17, xmm0, xmm11
    // 29: twin2 = t*twin3
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm7, xmm6, xmm4, 204
    vpxorq       xmm21, xmm3, xmm1                          // 27
    vpaddq       xmm22, xmm22, xmm22                        // 27
    vshufps      xmm23, xmm6, xmm4, 78
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpblendd     xmm9, xmm1, xmm5, 204
    vshufps      xmm24, xmm1, xmm5, 78
    vpxor        xmm10, xmm4, xmm5
    vpxorq       xmm26, xmm3, xmm2                          // 27
    vpxorq       xmm2, xmm7, xmm23
    vpxorq       xmm3, xmm9, xmm24
    vpclmulqdq   xmm7, xmm6, xmm4, 0
    vpunpcklqdq  xmm23, xmm21, xmm26                        // 27
    vpunpckhqdq  xmm21, xmm21, xmm26                        // 27
    vpxor        xmm9, xmm2, xmm3
    vpclmulqdq   xmm12, xmm1, xmm4, 16
    vpternlogq   xmm20, xmm21, xmm18, 150                   // 27
    vpxorq       xmm18, xmm23, xmm21                        // 27
    vpclmulqdq   xmm13, xmm8, xmm2, 16
    vpternlogq   xmm18, xmm27, xmm22, 150                   // 27
    vpaddq       xmm21, xmm20, xmm20                        // 27
    vpsrlq       xmm20, xmm20, 63                           // 27
    vpclmulqdq   xmm6, xmm6, xmm5, 1
    vpxorq       xmm21, xmm27, xmm21                        // 27
    vpxorq       xmm18, xmm18, xmm20                        // 27
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpclmulqdq   xmm8, xmm8, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm10, 0
    vpxorq       xmm20, xmm7, xmm12
    vpclmulqdq   xmm3, xmm3, xmm10, 16
    vpxorq       xmm22, xmm7, xmm13
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    // 30: x2 = x1 + c_over_d
    vpxorq       xmm22, xmm21, xmm0
    vpxorq       xmm24, xmm18, xmm11
    vpxorq       xmm25, xmm25, [rsp + 64]                   // 28
    vpxorq       xmm17, xmm17, [rsp + 48]                   // 28
    vpxorq       xmm26, xmm6, xmm1                          // 29
    // 31: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm27, xmm22, xmm24
    vpunpckhqdq  xmm28, xmm22, xmm24
    vpunpcklqdq  xmm29, xmm21, xmm18
    vpxorq       xmm30, xmm6, xmm8                          // 29
    vpunpckhqdq  xmm31, xmm21, xmm18
    // 32: lam = QS(both) + both + sgn(twin_x)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    // 29: twin2 = t*twin3
    vpunpcklqdq  xmm0, xmm26, xmm30
    vpunpckhqdq  xmm26, xmm26, xmm30
    vpxorq       xmm30, xmm2, xmm3
    vpaddq       xmm26, xmm26, xmm26
    vpxor        xmm1, xmm2, xmm7
    vpunpcklqdq  xmm2, xmm30, xmm1
    vpunpckhqdq  xmm30, xmm30, xmm1
    vpternlogq   xmm20, xmm30, xmm0, 150
    vpxorq       xmm30, xmm2, xmm30
    vpaddq       xmm0, xmm20, xmm20
    vpternlogq   xmm30, xmm23, xmm26, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm23, xmm23, xmm0
    vpxorq       xmm20, xmm30, xmm20
    // 33: twin1 = twin2 + twin3
    vpxorq       xmm26, xmm23, xmm4
    // 34: fits2 = Tr(x2 + twin2)
    vpxorq       xmm22, xmm22, xmm23
    vpxorq       xmm23, xmm20, xmm5                         // 33
    vpxorq       xmm20, xmm24, xmm20
    // 35: fits1 = Tr(x1 + twin1)
    vpxorq       xmm21, xmm21, xmm26
    vpxorq       xmm18, xmm18, xmm23
    vpunpckhqdq  xmm20, xmm22, xmm20                        // 34
    vpunpckhqdq  xmm18, xmm21, xmm18
    vpunpckhqdq  xmm21, xmm20, [rip + .Lskylake_gls254_swift_decode_c2] // 34
    vpunpckhqdq  xmm22, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    vpsrlq       xmm21, xmm21, 63                           // 34
    vpsrlq       xmm22, xmm22, 63
    vpternlogq   xmm20, xmm21, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 34
    vpternlogq   xmm18, xmm22, [rip + .Lskylake_gls254_swift_decode_c4], 40
    vpslld       xmm20, xmm20, 31                           // 34
    vpslld       xmm18, xmm18, 31
    vpsrad       xmm20, xmm20, 31                           // 34
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm20, xmm20, 0                            // 34
    vpshufd      xmm18, xmm18, 0
    vpternlogq   xmm25, xmm20, xmm27, 184                   // 31
    vpternlogq   xmm17, xmm20, xmm28, 184                   // 31
    // 36: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm4, xmm20, xmm26, 120
    vpternlogq   xmm5, xmm20, xmm23, 120
    vpternlogq   xmm25, xmm18, xmm29, 184                   // 31
    vpternlogq   xmm17, xmm18, xmm31, 184                   // 31
    vpternlogq   xmm4, xmm18, xmm26, 184
    vpternlogq   xmm5, xmm18, xmm23, 184
    // 37: both = x + twin_x
    vpunpcklqdq  xmm18, xmm4, xmm5
    vpunpckhqdq  xmm20, xmm4, xmm5
    vpxorq       xmm21, xmm25, xmm18
    vpxorq       xmm20, xmm17, xmm20
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm21, xmm20
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm22, xmm1, [rip + .Lskylake_gls254_swift_decode_c2]
    vpxorq       xmm22, xmm1, xmm22
    vpaddq       xmm23, xmm22, xmm22
    vpunpcklqdq  xmm22, xmm19, xmm22
    vpternlogq   xmm22, xmm2, xmm23, 150
    vpxorq       xmm22, xmm22, xmm21
    vmovdqu64    xmm23, xmm19
    vmovdqu64    xmm24, xmm19
    vmovdqu64    xmm26, xmm19
    vmovdqu64    xmm27, xmm19
25:
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_swift_decode_c6]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_swift_decode_c7]
    vpsrlq       xmm22, xmm22, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_decode_c6]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_swift_decode_c7]
    vpternlogq   xmm23, xmm1, [rax], 120
    vpternlogq   xmm24, xmm1, [rax + 32], 120
    vpternlogq   xmm26, xmm1, [rax + 64], 120
    vpternlogq   xmm27, xmm1, [rax + 96], 120
    vpshufd      xmm28, xmm1, 57
    vpshufd      xmm29, xmm1, 78
    vpshufd      xmm30, xmm1, 147
    vpshufd      xmm31, xmm2, 57
    vpternlogq   xmm23, xmm28, [rax + 128], 120
    vpternlogq   xmm24, xmm28, [rax + 160], 120
    vpternlogq   xmm26, xmm28, [rax + 192], 120
    vpternlogq   xmm27, xmm28, [rax + 224], 120
    vpternlogq   xmm23, xmm29, [rax + 256], 120
    vpternlogq   xmm24, xmm29, [rax + 288], 120
    vpternlogq   xmm26, xmm29, [rax + 320], 120
    vpternlogq   xmm27, xmm29, [rax + 352], 120
    vpternlogq   xmm23, xmm30, [rax + 384], 120
    vpternlogq   xmm24, xmm30, [rax + 416], 120
    vpternlogq   xmm26, xmm30, [rax + 448], 120
    vpternlogq   xmm27, xmm30, [rax + 480], 120
    vpternlogq   xmm23, xmm2, [rax + 16], 120
    vpternlogq   xmm24, xmm2, [rax + 48], 120
    vpternlogq   xmm26, xmm2, [rax + 80], 120
    vpternlogq   xmm27, xmm2, [rax + 112], 120
    vpternlogq   xmm23, xmm31, [rax + 144], 120
    vpternlogq   xmm24, xmm31, [rax + 176], 120
    vpternlogq   xmm26, xmm31, [rax + 208], 120
    vpternlogq   xmm27, xmm31, [rax + 240], 120
    vpshufd      xmm28, xmm2, 78
    vpshufd      xmm29, xmm2, 147
    vpternlogq   xmm23, xmm28, [rax + 272], 120
    vpternlogq   xmm24, xmm28, [rax + 304], 120
    vpternlogq   xmm26, xmm28, [rax + 336], 120
    vpternlogq   xmm27, xmm28, [rax + 368], 120
    vpternlogq   xmm23, xmm29, [rax + 400], 120
    vpternlogq   xmm24, xmm29, [rax + 432], 120
    vpternlogq   xmm26, xmm29, [rax + 464], 120
    vpternlogq   xmm27, xmm29, [rax + 496], 120
    mov          rax, r11
    dec          r10
    jnz          25b
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpalignr     xmm22, xmm24, xmm24, 1
    vpalignr     xmm24, xmm26, xmm26, 2
    vpalignr     xmm26, xmm27, xmm27, 3
    vpunpckhqdq  xmm27, xmm20, [rip + .Lskylake_gls254_swift_decode_c2]
    vpunpckhqdq  xmm28, xmm18, [rip + .Lskylake_gls254_swift_decode_c2]
    // 38: Tr(point.x)
    vpunpckhqdq  xmm29, xmm17, [rip + .Lskylake_gls254_swift_decode_c2]
    // 39: a mask: whether sgn is 1
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_swift_decode_c2]
    vpsrlq       xmm27, xmm27, 63                           // 32
    vpsrlq       xmm28, xmm28, 63                           // 32
    vpsrlq       xmm29, xmm29, 63                           // 38
    vpxorq       xmm1, xmm24, xmm26                         // 32
    vpternlogq   xmm27, xmm20, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 32
    vpternlogq   xmm18, xmm28, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 32
    vpternlogq   xmm29, xmm17, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 38
    vpternlogq   xmm1, xmm23, xmm22, 150                    // 32
    vpsrlq       xmm22, xmm30, 63
    vpslld       xmm23, xmm29, 31                           // 38
    // 32: lam = QS(both) + both + sgn(twin_x)
    vpternlogq   xmm0, xmm1, xmm27, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpternlogq   xmm1, xmm21, xmm18, 150
    vpsrad       xmm18, xmm23, 31                           // 38
    vpternlogq   xmm16, xmm22, [rip + .Lskylake_gls254_swift_decode_c4], 40 // 39
    vpshufd      xmm18, xmm18, 0                            // 38
    vpslld       xmm16, xmm16, 31                           // 39
    vpxorq       xmm18, xmm18, [rip + .Lskylake_gls254_swift_decode_c9] // 39
    vpsrad       xmm16, xmm16, 31                           // 39
    // 40: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm25, xmm18, xmm21, 120
    vpternlogq   xmm17, xmm18, xmm20, 120
    vpternlogq   xmm1, xmm18, [rip + .Lskylake_gls254_swift_decode_c4], 120
    vpshufd      xmm16, xmm16, 0                            // 39
    // 41: point.x = reduced(x)
    vpsrad       xmm18, xmm25, 31
    vpsrad       xmm21, xmm17, 31
    vpunpckhqdq  xmm22, xmm2, [rip + .Lskylake_gls254_swift_decode_c2] // 32
    // 42: add a constant where the mask is set
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gls254_swift_decode_c4], 120
    vpshufd      xmm16, xmm18, 255                          // 41
    vpshufd      xmm18, xmm21, 255                          // 41
    vpxorq       xmm21, xmm2, xmm22                         // 32
    // 43: point.lam = reduced(lam)
    vpsrad       xmm22, xmm1, 31
    vpternlogq   xmm25, xmm16, [rip + .Lskylake_gls254_swift_decode_c10], 120 // 41
    vpternlogq   xmm17, xmm18, [rip + .Lskylake_gls254_swift_decode_c10], 120 // 41
    vpaddq       xmm16, xmm21, xmm21                        // 32
    vpunpcklqdq  xmm18, xmm19, xmm21                        // 32
    vpshufd      xmm19, xmm22, 255
    // 44: store r
    vmovdqu64    [rdi], xmm25
    vpternlogq   xmm18, xmm3, xmm16, 150                    // 32
    vpternlogq   xmm1, xmm19, [rip + .Lskylake_gls254_swift_decode_c10], 120 // 43
    vmovdqu64    [rdi + 16], xmm17
    vpternlogq   xmm20, xmm0, xmm18, 150                    // 32
    vmovdqu      [rdi + 32], xmm1
    vpsrad       xmm16, xmm20, 31                           // 43
    vpshufd      xmm16, xmm16, 255                          // 43
    vpternlogq   xmm20, xmm16, [rip + .Lskylake_gls254_swift_decode_c10], 120 // 43
    vmovdqu64    [rdi + 48], xmm20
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
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_decode_c6:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_swift_decode_c7:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_swift_decode_c8:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lskylake_gls254_swift_decode_c9:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_decode_c10:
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
