// SPDX-License-Identifier: 0BSD
//
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_squared_decode(gls254_point r, const gls254_chunk v1,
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
// Cost     2974 instructions (286 vpclmulqdq), 32 vector registers, 168 bytes of stack, 10624
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_decode _gharial_skylake_gls254_squared_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_decode; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_decode:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 344
    .seh_stackalloc 344
    vmovaps      [rsp + 176], xmm6
    .seh_savexmm xmm6, 176
    vmovaps      [rsp + 192], xmm7
    .seh_savexmm xmm7, 192
    vmovaps      [rsp + 208], xmm8
    .seh_savexmm xmm8, 208
    vmovaps      [rsp + 224], xmm9
    .seh_savexmm xmm9, 224
    vmovaps      [rsp + 240], xmm10
    .seh_savexmm xmm10, 240
    vmovaps      [rsp + 256], xmm11
    .seh_savexmm xmm11, 256
    vmovaps      [rsp + 272], xmm12
    .seh_savexmm xmm12, 272
    vmovaps      [rsp + 288], xmm13
    .seh_savexmm xmm13, 288
    vmovaps      [rsp + 304], xmm14
    .seh_savexmm xmm14, 304
    vmovaps      [rsp + 320], xmm15
    .seh_savexmm xmm15, 320
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 168
    .cfi_def_cfa_offset 176
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c0]
    vmovdqu64    xmm17, [rsi + 16]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm18, [rdx]
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_c0]
    vmovdqu64    xmm19, [rdx + 16]
    vpandq       xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm21, xmm16, xmm17
    // 4: w^2 + w + A
    vpunpcklqdq  xmm22, xmm18, xmm19
    vpunpckhqdq  xmm23, xmm18, xmm19
    vpsrlq       xmm24, xmm21, 32                           // 3
    vpsrlq       xmm25, xmm23, 32
    vpxorq       xmm0, xmm21, xmm24                         // 3
    vpxorq       xmm1, xmm23, xmm25
    // 3: w^2 + w + A
    vpsllq       xmm21, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpxorq       xmm3, xmm20, xmm21
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    // 4: w^2 + w + A
    vpsllq       xmm20, xmm1, 32
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpxorq       xmm6, xmm22, xmm20
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm20, xmm2, xmm2                          // 3
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    // 3: w^2 + w + A
    vpaddq       xmm21, xmm0, xmm0
    vpxorq       xmm0, xmm3, xmm21
    vpternlogq   xmm4, xmm0, xmm20, 150
    vpternlogq   xmm0, xmm17, [rip + .Lskylake_gls254_squared_decode_c1], 150
    vpaddq       xmm17, xmm5, xmm5                          // 4
    vpxorq       xmm3, xmm4, xmm16
    vpaddq       xmm16, xmm1, xmm1                          // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm1, xmm3, xmm0, 16
    vpclmulqdq   xmm4, xmm3, xmm0, 1
    vpxorq       xmm2, xmm2, xmm16                          // 4
    vpclmulqdq   xmm5, xmm3, xmm0, 17
    vpternlogq   xmm7, xmm2, xmm17, 150                     // 4
    vpternlogq   xmm2, xmm19, [rip + .Lskylake_gls254_squared_decode_c1], 150 // 4
    vpclmulqdq   xmm6, xmm3, xmm0, 0
    vpxorq       xmm7, xmm7, xmm18                          // 4
    vpxor        xmm8, xmm3, xmm0
    // 6: norm_b = norm(b)
    vpclmulqdq   xmm9, xmm7, xmm2, 16
    vpclmulqdq   xmm10, xmm8, xmm8, 17                      // 5
    vpclmulqdq   xmm11, xmm8, xmm8, 0                       // 5
    vpxorq       xmm16, xmm1, xmm4                          // 5
    vpclmulqdq   xmm1, xmm7, xmm2, 1
    vpclmulqdq   xmm4, xmm7, xmm2, 17
    vpclmulqdq   xmm12, xmm7, xmm2, 0
    vpxor        xmm13, xmm7, xmm2
    // 7: early_a = conj(a)*norm_b
    vpblendd     xmm14, xmm8, xmm0, 204
    vshufps      xmm17, xmm8, xmm0, 78
    vpclmulqdq   xmm15, xmm13, xmm13, 17                    // 6
    vpxorq       xmm18, xmm5, xmm10                         // 5
    vpclmulqdq   xmm5, xmm13, xmm13, 0                      // 6
    vpxorq       xmm19, xmm18, xmm16                        // 5
    vpxorq       xmm10, xmm14, xmm17
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm14, xmm13, xmm2, 204
    vpxorq       xmm17, xmm9, xmm1                          // 6
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_c2] // 5
    vshufps      xmm20, xmm13, xmm2, 78
    vpxorq       xmm18, xmm18, xmm19                        // 5
    vpxorq       xmm1, xmm14, xmm20
    // 5: norm_a = norm(a)
    vpaddq       xmm19, xmm18, xmm18
    vpsrlq       xmm20, xmm18, 63
    vpternlogq   xmm19, xmm6, xmm11, 150
    vpternlogq   xmm20, xmm16, xmm18, 150
    vpxorq       xmm16, xmm4, xmm15                         // 6
    vmovdqu64    xmm18, [rip + .Lskylake_gls254_squared_decode_c2]
    vpunpcklqdq  xmm20, xmm18, xmm20
    vpxorq       xmm21, xmm16, xmm17                        // 6
    vpxorq       xmm4, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm21, [rip + .Lskylake_gls254_squared_decode_c2] // 6
    vpshufd      xmm20, xmm4, 78                            // 8
    vpclmulqdq   xmm6, xmm13, xmm4, 0                       // 8
    vpxorq       xmm16, xmm16, xmm19                        // 6
    vpxorq       xmm9, xmm4, xmm20                          // 8
    vpclmulqdq   xmm11, xmm13, xmm4, 17                     // 8
    vpaddq       xmm19, xmm16, xmm16                        // 6
    vpsrlq       xmm20, xmm16, 63                           // 6
    vpclmulqdq   xmm13, xmm1, xmm9, 0                       // 8
    vpternlogq   xmm19, xmm12, xmm5, 150                    // 6
    vpternlogq   xmm20, xmm17, xmm16, 150                   // 6
    vpclmulqdq   xmm5, xmm2, xmm4, 0                        // 8
    vpunpcklqdq  xmm16, xmm18, xmm20                        // 6
    vpclmulqdq   xmm12, xmm2, xmm4, 17                      // 8
    vpxorq       xmm14, xmm19, xmm16                        // 6
    vpclmulqdq   xmm1, xmm1, xmm9, 1                        // 8
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm16, xmm14, 78
    vpclmulqdq   xmm9, xmm8, xmm14, 0
    vpxorq       xmm15, xmm14, xmm16
    vpclmulqdq   xmm8, xmm8, xmm14, 17
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm10, xmm15, 0
    vmovdqu      [rsp + 16], xmm7                           // spill
    vpclmulqdq   xmm7, xmm0, xmm14, 0
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpclmulqdq   xmm3, xmm0, xmm14, 17
    vpclmulqdq   xmm10, xmm10, xmm15, 1
    // 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm16, xmm6, xmm5
    vpunpckhqdq  xmm17, xmm6, xmm5
    vpunpcklqdq  xmm19, xmm11, xmm12
    vpunpckhqdq  xmm20, xmm11, xmm12
    vpunpcklqdq  xmm21, xmm13, xmm1
    vpunpckhqdq  xmm22, xmm13, xmm1
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm1, xmm4, xmm14, 16
    vpternlogq   xmm17, xmm22, xmm19, 150                   // 8
    vpaddq       xmm19, xmm20, xmm20                        // 8
    vpxorq       xmm20, xmm21, xmm22                        // 8
    vpclmulqdq   xmm5, xmm4, xmm14, 1
    vpunpcklqdq  xmm21, xmm9, xmm7                          // 7
    vpunpckhqdq  xmm22, xmm9, xmm7                          // 7
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 8
    vpunpcklqdq  xmm19, xmm8, xmm3                          // 7
    vpunpckhqdq  xmm23, xmm8, xmm3                          // 7
    vpaddq       xmm24, xmm17, xmm17                        // 8
    vpsrlq       xmm17, xmm17, 63                           // 8
    vpunpcklqdq  xmm25, xmm2, xmm10                         // 7
    vpunpckhqdq  xmm26, xmm2, xmm10                         // 7
    vpaddq       xmm23, xmm23, xmm23                        // 7
    vpxorq       xmm2, xmm16, xmm24                         // 8
    vpxorq       xmm3, xmm20, xmm17                         // 8
    vpternlogq   xmm22, xmm26, xmm19, 150                   // 7
    vpxorq       xmm16, xmm25, xmm26                        // 7
    vpclmulqdq   xmm6, xmm4, xmm14, 17
    vpternlogq   xmm16, xmm21, xmm23, 150                   // 7
    vpaddq       xmm17, xmm22, xmm22                        // 7
    vpsrlq       xmm19, xmm22, 63                           // 7
    vpclmulqdq   xmm4, xmm4, xmm14, 0
    vpxorq       xmm7, xmm21, xmm17                         // 7
    vpxorq       xmm8, xmm16, xmm19                         // 7
    vpxorq       xmm16, xmm1, xmm5
    vpxorq       xmm17, xmm6, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm6, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm1, xmm18, xmm20
    vpternlogq   xmm1, xmm4, xmm19, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm4, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm1, xmm4, 16
    vpclmulqdq   xmm6, xmm1, xmm4, 1
    vpclmulqdq   xmm9, xmm1, xmm4, 17
    vpclmulqdq   xmm4, xmm1, xmm4, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm17, xmm9, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm9, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm5, xmm18, xmm20
    vpternlogq   xmm5, xmm4, xmm19, 150
    // 11: power = chain^(2^n)
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm18, xmm16
    vpternlogq   xmm6, xmm4, xmm17, 150
    // 12: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm11, xmm1, xmm6, 16
    vpclmulqdq   xmm12, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpxorq       xmm16, xmm4, xmm9
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm4, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm4, xmm5, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 13: power = chain^(2^n)
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpaddq       xmm17, xmm16, xmm16                        // 12
    vpsrlq       xmm19, xmm16, 63                           // 12
    vpclmulqdq   xmm6, xmm4, xmm4, 0
    vpternlogq   xmm19, xmm21, xmm16, 150                   // 12
    vpunpcklqdq  xmm9, xmm18, xmm19                         // 12
    vpternlogq   xmm9, xmm1, xmm17, 150                     // 12
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm6, xmm17, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm1, xmm17, 150
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm1, xmm17, 150
    // 14: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm1, xmm4, xmm5, 16
    vpclmulqdq   xmm6, xmm4, xmm5, 1
    vpclmulqdq   xmm10, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm9, xmm5, 16
    vpclmulqdq   xmm12, xmm9, xmm5, 1
    vpclmulqdq   xmm13, xmm9, xmm5, 17
    vpclmulqdq   xmm5, xmm9, xmm5, 0
    vpxorq       xmm16, xmm1, xmm6
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm1, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm4, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 15: power = chain^(2^n)
    vpand        xmm4, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 14
    vpsrlq       xmm19, xmm16, 63                           // 14
    vpand        xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm9, xmm1, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm21, xmm16, 150                   // 14
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpunpcklqdq  xmm10, xmm18, xmm19                        // 14
    vpshufd      xmm19, xmm4, 147
    vpandq       xmm21, xmm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       xmm22, xmm16, [rip + gharial_table_frobenius8_masks + 160]
    vpternlogq   xmm10, xmm5, xmm17, 150                    // 14
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   xmm21, xmm6, [rip + gharial_table_frobenius8_masks + 16], 120
    vpternlogq   xmm22, xmm6, [rip + gharial_table_frobenius8_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius8_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm20, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius8_masks + 112], 120
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 144], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 272], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 304], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 336], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 400], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 432], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 464], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 496], 120
    vpcmpeqb     xmm4, xmm9, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm5, xmm1, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm9, xmm1, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm5, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 528], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 560], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 592], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 624], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 656], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 784], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 816], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 848], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 912], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 944], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 976], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1008], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm9, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1040], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1072], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 1104], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1136], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpand        xmm4, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 1168], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1296], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1328], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 1360], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1424], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1456], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 1488], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 1520], 120
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm5, xmm1, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpcmpeqb     xmm4, xmm5, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpternlogq   xmm21, xmm4, [rip + gharial_table_frobenius8_masks + 1552], 120
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius8_masks + 1584], 120
    vpternlogq   xmm17, xmm4, [rip + gharial_table_frobenius8_masks + 1616], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius8_masks + 1648], 120
    vpshufd      xmm19, xmm4, 57
    vpshufd      xmm20, xmm4, 78
    vpshufd      xmm23, xmm4, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius8_masks + 1680], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius8_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius8_masks + 1808], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius8_masks + 1840], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius8_masks + 1872], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius8_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius8_masks + 1936], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius8_masks + 1968], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius8_masks + 2000], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius8_masks + 2032], 120
    vpalignr     xmm19, xmm22, xmm22, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm4, xmm17, xmm16
    vpternlogq   xmm4, xmm21, xmm19, 150
    // 16: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm5, xmm1, xmm4, 16
    vpclmulqdq   xmm6, xmm1, xmm4, 1
    vpclmulqdq   xmm9, xmm1, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm4, 0
    vpclmulqdq   xmm11, xmm10, xmm4, 16
    vpclmulqdq   xmm12, xmm10, xmm4, 1
    vpclmulqdq   xmm13, xmm10, xmm4, 17
    vpclmulqdq   xmm4, xmm10, xmm4, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm17, xmm9, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm9, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm5, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm5, xmm1, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 17: power = chain^(2^n)
    vpand        xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 16
    vpsrlq       xmm19, xmm16, 63                           // 16
    vpand        xmm6, xmm5, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm9, xmm5, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm21, xmm16, 150                   // 16
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpunpcklqdq  xmm10, xmm18, xmm19                        // 16
    vpshufd      xmm19, xmm1, 147
    vpandq       xmm21, xmm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       xmm22, xmm16, [rip + gharial_table_frobenius16_masks + 160]
    vpternlogq   xmm10, xmm4, xmm17, 150                    // 16
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   xmm21, xmm6, [rip + gharial_table_frobenius16_masks + 16], 120
    vpternlogq   xmm22, xmm6, [rip + gharial_table_frobenius16_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius16_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm20, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius16_masks + 112], 120
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 144], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 272], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 304], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 336], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 400], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 432], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 464], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 496], 120
    vpcmpeqb     xmm1, xmm9, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm4, xmm5, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm5, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm9, xmm5, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm4, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 528], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 560], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 592], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 624], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 656], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 784], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 816], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 848], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 912], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 944], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 976], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1008], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm9, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 1040], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 1072], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 1104], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 1136], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpand        xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 1168], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1296], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1328], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 1360], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1424], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1456], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 1488], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 1520], 120
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm4, xmm5, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm4, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius16_masks + 1552], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius16_masks + 1584], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius16_masks + 1616], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius16_masks + 1648], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius16_masks + 1680], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius16_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius16_masks + 1808], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius16_masks + 1840], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius16_masks + 1872], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius16_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius16_masks + 1936], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius16_masks + 1968], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius16_masks + 2000], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius16_masks + 2032], 120
    vpalignr     xmm19, xmm22, xmm22, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm21, xmm19, 150
    // 18: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm4, xmm5, xmm1, 16
    vpclmulqdq   xmm6, xmm5, xmm1, 1
    vpclmulqdq   xmm9, xmm5, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm1, 0
    vpclmulqdq   xmm11, xmm10, xmm1, 16
    vpclmulqdq   xmm12, xmm10, xmm1, 1
    vpclmulqdq   xmm13, xmm10, xmm1, 17
    vpclmulqdq   xmm1, xmm10, xmm1, 0
    vpxorq       xmm16, xmm4, xmm6
    vpxorq       xmm17, xmm9, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm9, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm4, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm4, xmm5, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 19: power = chain^(2^n)
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 18
    vpsrlq       xmm19, xmm16, 63                           // 18
    vpand        xmm6, xmm4, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm5, xmm5, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm9, xmm4, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm21, xmm16, 150                   // 18
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm5, 57
    vpshufd      xmm20, xmm5, 78
    vpunpcklqdq  xmm10, xmm18, xmm19                        // 18
    vpshufd      xmm19, xmm5, 147
    vpandq       xmm21, xmm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       xmm22, xmm16, [rip + gharial_table_frobenius32_masks + 160]
    vpternlogq   xmm10, xmm1, xmm17, 150                    // 18
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   xmm21, xmm5, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   xmm22, xmm5, [rip + gharial_table_frobenius32_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   xmm17, xmm5, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   xmm16, xmm5, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   xmm21, xmm6, [rip + gharial_table_frobenius32_masks + 16], 120
    vpternlogq   xmm22, xmm6, [rip + gharial_table_frobenius32_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius32_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm20, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius32_masks + 112], 120
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 144], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 240], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 272], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 304], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 336], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 368], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 400], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 432], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 464], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 496], 120
    vpcmpeqb     xmm1, xmm9, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm4, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm9, xmm4, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 528], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 560], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 592], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 624], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 656], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 752], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 784], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 816], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 848], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 880], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 912], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 944], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 976], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1008], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm9, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 1040], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 1072], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 1104], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 1136], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpand        xmm1, xmm4, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 1168], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1264], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1296], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1328], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 1360], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1392], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1424], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1456], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 1488], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 1520], 120
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm5, xmm4, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpcmpeqb     xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpternlogq   xmm21, xmm1, [rip + gharial_table_frobenius32_masks + 1552], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius32_masks + 1584], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius32_masks + 1616], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius32_masks + 1648], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm23, xmm1, 147
    vpternlogq   xmm21, xmm19, [rip + gharial_table_frobenius32_masks + 1680], 120
    vpternlogq   xmm22, xmm19, [rip + gharial_table_frobenius32_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1776], 120
    vpternlogq   xmm21, xmm20, [rip + gharial_table_frobenius32_masks + 1808], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius32_masks + 1840], 120
    vpternlogq   xmm17, xmm20, [rip + gharial_table_frobenius32_masks + 1872], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius32_masks + 1904], 120
    vpternlogq   xmm21, xmm23, [rip + gharial_table_frobenius32_masks + 1936], 120
    vpternlogq   xmm22, xmm23, [rip + gharial_table_frobenius32_masks + 1968], 120
    vpternlogq   xmm17, xmm23, [rip + gharial_table_frobenius32_masks + 2000], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius32_masks + 2032], 120
    vpalignr     xmm19, xmm22, xmm22, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm21, xmm19, 150
    // 20: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm5, xmm4, xmm1, 16
    vpclmulqdq   xmm6, xmm4, xmm1, 1
    vpclmulqdq   xmm9, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm1, 0
    vpclmulqdq   xmm11, xmm10, xmm1, 16
    vpclmulqdq   xmm12, xmm10, xmm1, 1
    vpclmulqdq   xmm13, xmm10, xmm1, 17
    vpclmulqdq   xmm1, xmm10, xmm1, 0
    vpxorq       xmm16, xmm5, xmm6
    vpxorq       xmm17, xmm9, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm9, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpxorq       xmm21, xmm11, xmm12
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpxorq       xmm16, xmm13, xmm21
    vpunpcklqdq  xmm17, xmm18, xmm20
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm17, xmm4, xmm19, 150
    vpxorq       xmm16, xmm13, xmm16
    // 21: inverse*chain^(2^64)
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm19, xmm16, xmm16                        // 20
    vpsrlq       xmm20, xmm16, 63                           // 20
    vpandq       xmm5, xmm17, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_squared_decode_c3]
    vpandq       xmm6, xmm17, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm20, xmm21, xmm16, 150                   // 20
    vpcmpeqb     xmm5, xmm5, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm4, 57
    vpshufd      xmm21, xmm4, 78
    vpunpcklqdq  xmm9, xmm18, xmm20                         // 20
    vpshufd      xmm20, xmm4, 147
    vpandq       xmm22, xmm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       xmm23, xmm16, [rip + gharial_table_frobenius64_masks + 160]
    vpternlogq   xmm9, xmm1, xmm19, 150                     // 20
    vpandq       xmm19, xmm16, [rip + gharial_table_frobenius64_masks + 192]
    vpternlogq   xmm22, xmm4, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_frobenius64_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   xmm19, xmm4, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   xmm16, xmm4, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   xmm22, xmm5, [rip + gharial_table_frobenius64_masks + 16], 120
    vpternlogq   xmm23, xmm5, [rip + gharial_table_frobenius64_masks + 48], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   xmm19, xmm5, [rip + gharial_table_frobenius64_masks + 80], 120
    vpshufd      xmm20, xmm5, 57
    vpshufd      xmm21, xmm5, 78
    vpternlogq   xmm16, xmm5, [rip + gharial_table_frobenius64_masks + 112], 120
    vpshufd      xmm24, xmm5, 147
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 144], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 176], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 208], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 240], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 272], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 304], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 336], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 368], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 400], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 432], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius64_masks + 464], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 496], 120
    vpcmpeqb     xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_squared_decode_c6]
    vpandq       xmm5, xmm17, [rip + .Lskylake_gls254_squared_decode_c7]
    vpandq       xmm6, xmm17, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      xmm20, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpcmpeqb     xmm1, xmm4, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 528], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 560], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 592], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 624], 120
    vpshufd      xmm20, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpcmpeqb     xmm1, xmm5, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 656], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 688], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 720], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 752], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 784], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 816], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 848], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 880], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 912], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 944], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius64_masks + 976], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 1008], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      xmm20, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpcmpeqb     xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 1040], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 1072], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 1104], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 1136], 120
    vpshufd      xmm20, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpandq       xmm1, xmm17, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 1168], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 1200], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 1232], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 1264], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1296], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1328], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1360], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1392], 120
    vpternlogq   xmm22, xmm24, [rip + gharial_table_frobenius64_masks + 1424], 120
    vpternlogq   xmm23, xmm24, [rip + gharial_table_frobenius64_masks + 1456], 120
    vpternlogq   xmm19, xmm24, [rip + gharial_table_frobenius64_masks + 1488], 120
    vpternlogq   xmm16, xmm24, [rip + gharial_table_frobenius64_masks + 1520], 120
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpandq       xmm4, xmm17, [rip + .Lskylake_gls254_squared_decode_c10]
    // 22: over_a = early_a*inverse
    vpxor        xmm5, xmm7, xmm8
    // 21: inverse*chain^(2^64)
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      xmm17, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm21, xmm1, 147
    vpcmpeqb     xmm1, xmm4, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpternlogq   xmm22, xmm1, [rip + gharial_table_frobenius64_masks + 1552], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius64_masks + 1584], 120
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 1616], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 1648], 120
    vpshufd      xmm17, xmm1, 57
    vpshufd      xmm20, xmm1, 78
    vpshufd      xmm21, xmm1, 147
    // 23: over_b = early_b*inverse
    vpxor        xmm1, xmm2, xmm3
    // 21: inverse*chain^(2^64)
    vpternlogq   xmm22, xmm17, [rip + gharial_table_frobenius64_masks + 1680], 120
    vpternlogq   xmm23, xmm17, [rip + gharial_table_frobenius64_masks + 1712], 120
    vpternlogq   xmm19, xmm17, [rip + gharial_table_frobenius64_masks + 1744], 120
    vpternlogq   xmm16, xmm17, [rip + gharial_table_frobenius64_masks + 1776], 120
    vpternlogq   xmm22, xmm20, [rip + gharial_table_frobenius64_masks + 1808], 120
    vpternlogq   xmm23, xmm20, [rip + gharial_table_frobenius64_masks + 1840], 120
    vpternlogq   xmm19, xmm20, [rip + gharial_table_frobenius64_masks + 1872], 120
    vpternlogq   xmm16, xmm20, [rip + gharial_table_frobenius64_masks + 1904], 120
    vpternlogq   xmm22, xmm21, [rip + gharial_table_frobenius64_masks + 1936], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius64_masks + 1968], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 2000], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 2032], 120
    vpalignr     xmm17, xmm23, xmm23, 1
    vpalignr     xmm19, xmm19, xmm19, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm4, xmm19, xmm16
    vpternlogq   xmm4, xmm22, xmm17, 150
    vpclmulqdq   xmm6, xmm9, xmm4, 16
    vpclmulqdq   xmm10, xmm9, xmm4, 1
    vpclmulqdq   xmm11, xmm9, xmm4, 17
    vpclmulqdq   xmm4, xmm9, xmm4, 0
    vpxorq       xmm16, xmm6, xmm10
    vpxorq       xmm17, xmm11, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm11, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm20, xmm16, xmm17, 150
    vpunpcklqdq  xmm6, xmm18, xmm20
    vpternlogq   xmm6, xmm4, xmm19, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm4, xmm7, xmm6, 0
    vpxorq       xmm9, xmm6, xmm16
    vpclmulqdq   xmm10, xmm8, xmm6, 16
    vpclmulqdq   xmm11, xmm5, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 1
    vpclmulqdq   xmm8, xmm8, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm9, 1
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpclmulqdq   xmm13, xmm3, xmm6, 16
    vpclmulqdq   xmm14, xmm1, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm6, 1
    vpunpcklqdq  xmm16, xmm4, xmm7                          // 22
    vpunpckhqdq  xmm17, xmm4, xmm7                          // 22
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm19, xmm10, xmm8
    vpunpckhqdq  xmm20, xmm10, xmm8
    vpunpcklqdq  xmm21, xmm11, xmm5
    vpunpckhqdq  xmm22, xmm11, xmm5
    vpclmulqdq   xmm1, xmm1, xmm9, 1                        // 23
    vpternlogq   xmm17, xmm22, xmm19, 150
    vpaddq       xmm19, xmm20, xmm20
    vpxorq       xmm20, xmm21, xmm22
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm21, [rip + .Lskylake_gls254_squared_decode_c16]
    vpxorq       xmm21, xmm21, [rip + .Lskylake_gls254_squared_decode_c17]
    vpaddq       xmm22, xmm17, xmm17                        // 22
    vpsrlq       xmm17, xmm17, 63                           // 22
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 22
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpblendd     xmm5, xmm4, xmm0, 204
    vpxorq       xmm6, xmm16, xmm22                         // 22
    vshufps      xmm16, xmm4, xmm0, 78
    vpxorq       xmm7, xmm20, xmm17                         // 22
    vpunpcklqdq  xmm17, xmm12, xmm2                         // 23
    vpunpckhqdq  xmm19, xmm12, xmm2                         // 23
    vpxorq       xmm2, xmm5, xmm16
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm16, xmm6, xmm7
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm20, [rip + .Lskylake_gls254_squared_decode_c19]
    vpxorq       xmm20, xmm20, [rip + .Lskylake_gls254_squared_decode_c20]
    vpunpcklqdq  xmm22, xmm13, xmm3                         // 23
    vpunpckhqdq  xmm23, xmm13, xmm3                         // 23
    vpandq       xmm24, xmm16, [rip + .Lskylake_gls254_squared_decode_c12] // 25
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c14] // 25
    vpxor        xmm3, xmm6, xmm7
    vpaddq       xmm23, xmm23, xmm23                        // 23
    vpternlogq   xmm24, xmm0, [rip + .Lskylake_gls254_squared_decode_c11], 120 // 25
    vpternlogq   xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_c13], 120 // 25
    vpunpcklqdq  xmm25, xmm14, xmm1                         // 23
    vpunpckhqdq  xmm26, xmm14, xmm1                         // 23
    vpxorq       xmm24, xmm24, [rip + .Lskylake_gls254_squared_decode_c1] // 25
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c1] // 25
    vpternlogq   xmm19, xmm26, xmm22, 150                   // 23
    vpxorq       xmm22, xmm25, xmm26                        // 23
    vpunpckldq   xmm25, xmm24, xmm16                        // 25
    vpunpckhdq   xmm16, xmm24, xmm16                        // 25
    vpaddq       xmm24, xmm19, xmm19                        // 23
    vpternlogq   xmm22, xmm17, xmm23, 150                   // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpxorq       xmm16, xmm25, xmm16                        // 25
    vpxorq       xmm1, xmm17, xmm24                         // 23
    vpxorq       xmm5, xmm22, xmm19                         // 23
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm17, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpxorq       xmm16, xmm17, xmm16
    vpslld       xmm17, xmm16, 16
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 8
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 4
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 2
    vpxorq       xmm16, xmm16, xmm17
    vpaddd       xmm17, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm17
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm8, xmm16, 0
    vpshufd      xmm16, xmm16, 85
    vmovdqu64    xmm17, xmm16                               // 24
    vpternlogq   xmm17, xmm21, [rip + .Lskylake_gls254_squared_decode_c16], 106 // 24
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_c19], 106 // 26
    vmovdqu      xmm9, xmm8                                 // 24
    vpternlogq   xmm9, xmm17, [rip + .Lskylake_gls254_squared_decode_c15], 202 // 24
    vpternlogq   xmm8, xmm16, [rip + .Lskylake_gls254_squared_decode_c18], 202 // 26
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm9, 78
    vpclmulqdq   xmm10, xmm4, xmm9, 0
    vpxorq       xmm11, xmm9, xmm16
    vpclmulqdq   xmm4, xmm4, xmm9, 17
    vpclmulqdq   xmm12, xmm2, xmm11, 0
    vpclmulqdq   xmm13, xmm0, xmm9, 0
    vpclmulqdq   xmm0, xmm0, xmm9, 17
    vpclmulqdq   xmm2, xmm2, xmm11, 1
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm8, 78
    vpclmulqdq   xmm9, xmm6, xmm8, 0
    vpxorq       xmm11, xmm8, xmm16
    vpclmulqdq   xmm14, xmm7, xmm8, 16
    vpclmulqdq   xmm15, xmm3, xmm11, 0
    vpclmulqdq   xmm6, xmm6, xmm8, 1
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm10, xmm13
    vpunpckhqdq  xmm17, xmm10, xmm13
    vpunpcklqdq  xmm19, xmm4, xmm0
    vpunpckhqdq  xmm22, xmm4, xmm0
    vpclmulqdq   xmm0, xmm7, xmm8, 17                       // 26
    vpunpcklqdq  xmm23, xmm12, xmm2
    vpunpckhqdq  xmm24, xmm12, xmm2
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm2, xmm3, xmm11, 1                       // 26
    vpternlogq   xmm17, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm3, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm9, xmm6                          // 26
    vpxorq       xmm4, xmm19, xmm17
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm17, xmm9, xmm6
    vpunpcklqdq  xmm19, xmm14, xmm0
    vpunpckhqdq  xmm22, xmm14, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpunpcklqdq  xmm23, xmm15, xmm2
    vpunpckhqdq  xmm24, xmm15, xmm2
    vpternlogq   xmm17, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm17, xmm19, xmm17
    // 27: both = x + twin_x
    vpxorq       xmm19, xmm3, xmm16
    vpxorq       xmm22, xmm4, xmm17
    // 28: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm24, xmm19, xmm22
    vpxorq       xmm0, xmm23, xmm24
    // 29: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm6, xmm0, xmm0, 0
    vpunpckhqdq  xmm25, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm25, xmm2, xmm25
    vpaddq       xmm26, xmm25, xmm25
    vpunpcklqdq  xmm25, xmm18, xmm25
    vpternlogq   xmm25, xmm6, xmm26, 150
    vpxorq       xmm25, xmm25, xmm23
    vpandq       xmm2, xmm25, [rip + .Lskylake_gls254_squared_decode_c3]
    vpandq       xmm6, xmm25, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm7, xmm25, [rip + .Lskylake_gls254_squared_decode_c5]
    vpandq       xmm8, xmm25, [rip + .Lskylake_gls254_squared_decode_c6]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c3]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_squared_decode_c5]
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_squared_decode_c6]
    vpshufd      xmm26, xmm2, 57
    vpshufd      xmm27, xmm2, 78
    vpshufd      xmm28, xmm2, 147
    vpshufd      xmm29, xmm6, 57
    vpandq       xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm9, xmm26, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm26, xmm26, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm9, xmm2, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm26, xmm2, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm30, xmm6, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm31, xmm6, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm9, xmm6, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm26, xmm6, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm27, xmm6, 78
    vpshufd      xmm28, xmm6, 147
    vpshufd      xmm29, xmm7, 57
    vpshufd      xmm2, xmm7, 78
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm30, xmm7, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm31, xmm7, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm9, xmm7, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm26, xmm7, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm9, xmm2, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm26, xmm2, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm27, xmm7, 147
    vpshufd      xmm28, xmm8, 57
    vpshufd      xmm29, xmm8, 78
    vpshufd      xmm2, xmm8, 147
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm30, xmm8, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm31, xmm8, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm9, xmm8, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm26, xmm8, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm9, xmm2, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm26, xmm2, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm2, xmm25, [rip + .Lskylake_gls254_squared_decode_c7]
    vpandq       xmm6, xmm25, [rip + .Lskylake_gls254_squared_decode_c8]
    vpandq       xmm7, xmm25, [rip + .Lskylake_gls254_squared_decode_c9]
    vpandq       xmm8, xmm25, [rip + .Lskylake_gls254_squared_decode_c10]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c7]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c8]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_squared_decode_c9]
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm9, xmm2, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm26, xmm2, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm25, xmm2, 57
    vpshufd      xmm27, xmm2, 78
    vpshufd      xmm28, xmm2, 147
    vpshufd      xmm29, xmm6, 57
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm31, xmm25, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm9, xmm25, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm26, xmm25, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm30, xmm6, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm31, xmm6, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm9, xmm6, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm26, xmm6, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm25, xmm6, 78
    vpshufd      xmm27, xmm6, 147
    vpshufd      xmm28, xmm7, 57
    vpshufd      xmm29, xmm7, 78
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm31, xmm25, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm9, xmm25, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm26, xmm25, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm30, xmm7, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm31, xmm7, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm9, xmm7, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm26, xmm7, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm25, xmm7, 147
    vpshufd      xmm27, xmm8, 57
    vpshufd      xmm28, xmm8, 78
    vpshufd      xmm29, xmm8, 147
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm31, xmm25, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm9, xmm25, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm26, xmm25, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm30, xmm8, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm31, xmm8, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm9, xmm8, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm26, xmm8, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm9, xmm27, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm26, xmm27, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm9, xmm28, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm26, xmm28, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm30, xmm29, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm31, xmm29, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm9, xmm29, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm26, xmm29, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 30: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm25, xmm24, [rip + .Lskylake_gls254_squared_decode_c2]
    vpalignr     xmm27, xmm31, xmm31, 1                     // 29
    vpalignr     xmm28, xmm9, xmm9, 2                       // 29
    vpalignr     xmm26, xmm26, xmm26, 3                     // 29
    vpsrlq       xmm25, xmm25, 63
    vpunpcklqdq  xmm16, xmm16, xmm17                        // 28
    // 31: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm17, xmm1, xmm5
    // 32: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpblendd     xmm6, xmm2, [rsp], 204
    vpternlogq   xmm25, xmm24, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 30
    vpunpckhqdq  xmm29, xmm16, [rip + .Lskylake_gls254_squared_decode_c2] // 28
    vpandq       xmm31, xmm17, [rip + .Lskylake_gls254_squared_decode_c12] // 31
    vpxorq       xmm7, xmm28, xmm26                         // 29
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c14] // 31
    vpsrlq       xmm26, xmm29, 63                           // 28
    vmovdqu      xmm8, [rsp]                                // reload
    vpternlogq   xmm31, xmm8, [rip + .Lskylake_gls254_squared_decode_c11], 120 // 31
    vpternlogq   xmm7, xmm30, xmm27, 150                    // 29
    vpternlogq   xmm17, xmm8, [rip + .Lskylake_gls254_squared_decode_c13], 120 // 31
    vpternlogq   xmm16, xmm26, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 28
    vpxorq       xmm26, xmm31, [rip + .Lskylake_gls254_squared_decode_c1] // 31
    vpternlogq   xmm0, xmm7, xmm25, 150                     // 30
    vpclmulqdq   xmm9, xmm7, xmm7, 17                       // 30
    vpclmulqdq   xmm10, xmm7, xmm7, 0                       // 30
    vpternlogq   xmm7, xmm23, xmm16, 150                    // 28
    vpxorq       xmm16, xmm17, [rip + .Lskylake_gls254_squared_decode_c1] // 31
    vshufps      xmm17, xmm2, xmm8, 78
    // 33: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm11, xmm1, xmm5
    vpunpckldq   xmm23, xmm26, xmm16                        // 31
    vpunpckhdq   xmm16, xmm26, xmm16                        // 31
    vpxorq       xmm6, xmm6, xmm17                          // 32
    // 31: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxorq       xmm16, xmm23, xmm16
    vpunpcklqdq  xmm17, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpxorq       xmm16, xmm17, xmm16
    vpunpckhqdq  xmm17, xmm9, [rip + .Lskylake_gls254_squared_decode_c2] // 30
    vpslld       xmm23, xmm16, 16
    vpxorq       xmm17, xmm9, xmm17                         // 30
    vpxorq       xmm16, xmm16, xmm23
    vpaddq       xmm23, xmm17, xmm17                        // 30
    vpunpcklqdq  xmm17, xmm18, xmm17                        // 30
    vpslld       xmm25, xmm16, 8
    vpternlogq   xmm17, xmm10, xmm23, 150                   // 30
    vpxorq       xmm16, xmm16, xmm25
    vpternlogq   xmm24, xmm0, xmm17, 150                    // 28
    vpslld       xmm17, xmm16, 4
    vpxorq       xmm16, xmm16, xmm17
    vpslld       xmm17, xmm16, 2
    vpxorq       xmm16, xmm16, xmm17
    vpaddd       xmm17, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm17
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm0, xmm16, 0
    vpshufd      xmm16, xmm16, 85
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_squared_decode_c16], 106 // 32
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_c19], 106 // 33
    vmovdqu      xmm9, xmm0                                 // 32
    vpternlogq   xmm9, xmm21, [rip + .Lskylake_gls254_squared_decode_c15], 202 // 32
    vpternlogq   xmm0, xmm16, [rip + .Lskylake_gls254_squared_decode_c18], 202 // 33
    // 32: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm9, 78
    vpclmulqdq   xmm10, xmm2, xmm9, 0
    vpxorq       xmm12, xmm9, xmm16
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpclmulqdq   xmm13, xmm6, xmm12, 0
    vpclmulqdq   xmm14, xmm8, xmm9, 0
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpclmulqdq   xmm6, xmm6, xmm12, 1
    // 33: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm0, 78
    vpclmulqdq   xmm9, xmm1, xmm0, 0
    vpxorq       xmm12, xmm0, xmm16
    vpclmulqdq   xmm15, xmm5, xmm0, 16
    vmovdqu      [rsp], xmm7                                // spill
    vpclmulqdq   xmm7, xmm11, xmm12, 0
    vpclmulqdq   xmm1, xmm1, xmm0, 1
    // 32: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm10, xmm14
    vpunpckhqdq  xmm17, xmm10, xmm14
    vpunpcklqdq  xmm20, xmm2, xmm8
    vpunpckhqdq  xmm21, xmm2, xmm8
    vpclmulqdq   xmm0, xmm5, xmm0, 17                       // 33
    vpunpcklqdq  xmm23, xmm13, xmm6
    vpunpckhqdq  xmm25, xmm13, xmm6
    vpaddq       xmm21, xmm21, xmm21
    vpclmulqdq   xmm2, xmm11, xmm12, 1                      // 33
    vpternlogq   xmm17, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm5, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm9, xmm1                          // 33
    vpxorq       xmm6, xmm20, xmm17
    // 33: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm17, xmm9, xmm1
    vpunpcklqdq  xmm20, xmm15, xmm0
    vpunpckhqdq  xmm21, xmm15, xmm0
    vpaddq       xmm21, xmm21, xmm21
    vpunpcklqdq  xmm23, xmm7, xmm2
    vpunpckhqdq  xmm25, xmm7, xmm2
    vpternlogq   xmm17, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm17, xmm20, xmm17
    // 34: both = x + twin_x
    vpxorq       xmm20, xmm5, xmm16
    vpxorq       xmm21, xmm6, xmm17
    // 35: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm0, xmm23, xmm20
    // 36: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm25, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm18, xmm21
    vpternlogq   xmm21, xmm2, xmm25, 150
    vpxorq       xmm21, xmm21, xmm23
    vpandq       xmm1, xmm21, [rip + .Lskylake_gls254_squared_decode_c3]
    vpandq       xmm2, xmm21, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm7, xmm21, [rip + .Lskylake_gls254_squared_decode_c5]
    vpandq       xmm8, xmm21, [rip + .Lskylake_gls254_squared_decode_c6]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_squared_decode_c5]
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_squared_decode_c6]
    vpshufd      xmm25, xmm1, 57
    vpshufd      xmm26, xmm1, 78
    vpshufd      xmm27, xmm1, 147
    vpshufd      xmm28, xmm2, 57
    vpandq       xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm31, xmm25, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm25, xmm25, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm25, xmm2, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm26, xmm2, 78
    vpshufd      xmm27, xmm2, 147
    vpshufd      xmm28, xmm7, 57
    vpshufd      xmm1, xmm7, 78
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm29, xmm7, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm30, xmm7, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm31, xmm7, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm25, xmm7, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm26, xmm7, 147
    vpshufd      xmm27, xmm8, 57
    vpshufd      xmm28, xmm8, 78
    vpshufd      xmm1, xmm8, 147
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm29, xmm8, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm30, xmm8, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm31, xmm8, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm25, xmm8, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm1, xmm21, [rip + .Lskylake_gls254_squared_decode_c7]
    vpandq       xmm2, xmm21, [rip + .Lskylake_gls254_squared_decode_c8]
    vpandq       xmm7, xmm21, [rip + .Lskylake_gls254_squared_decode_c9]
    vpandq       xmm8, xmm21, [rip + .Lskylake_gls254_squared_decode_c10]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c7]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c8]
    vpcmpeqb     xmm7, xmm7, [rip + .Lskylake_gls254_squared_decode_c9]
    vpcmpeqb     xmm8, xmm8, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm31, xmm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm21, xmm1, 57
    vpshufd      xmm26, xmm1, 78
    vpshufd      xmm27, xmm1, 147
    vpshufd      xmm28, xmm2, 57
    vpternlogq   xmm29, xmm21, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm30, xmm21, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm31, xmm21, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm31, xmm2, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm25, xmm2, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm21, xmm2, 78
    vpshufd      xmm26, xmm2, 147
    vpshufd      xmm27, xmm7, 57
    vpshufd      xmm28, xmm7, 78
    vpternlogq   xmm29, xmm21, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm30, xmm21, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm31, xmm21, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm29, xmm7, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm30, xmm7, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm31, xmm7, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm25, xmm7, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm21, xmm7, 147
    vpshufd      xmm26, xmm8, 57
    vpshufd      xmm27, xmm8, 78
    vpshufd      xmm28, xmm8, 147
    vpternlogq   xmm29, xmm21, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm30, xmm21, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm31, xmm21, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm29, xmm8, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm30, xmm8, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm31, xmm8, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm25, xmm8, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm31, xmm26, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm31, xmm27, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm25, xmm27, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm29, xmm28, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm30, xmm28, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm31, xmm28, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm25, xmm28, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 37: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm21, xmm20, [rip + .Lskylake_gls254_squared_decode_c2]
    vpalignr     xmm26, xmm30, xmm30, 1                     // 36
    vpalignr     xmm27, xmm31, xmm31, 2                     // 36
    vpalignr     xmm25, xmm25, xmm25, 3                     // 36
    vpsrlq       xmm21, xmm21, 63
    vpunpcklqdq  xmm16, xmm16, xmm17                        // 35
    // 38: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm17, xmm3, xmm4
    vpunpckhqdq  xmm28, xmm5, xmm6
    vpternlogq   xmm21, xmm20, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 37
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_squared_decode_c2] // 35
    vpunpckhqdq  xmm31, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm1, xmm27, xmm25                         // 36
    vpunpckhqdq  xmm25, xmm28, [rip + .Lskylake_gls254_squared_decode_c2]
    vpsrlq       xmm27, xmm30, 63                           // 35
    vpsrlq       xmm30, xmm31, 63
    vpternlogq   xmm1, xmm29, xmm26, 150                    // 36
    vpsrlq       xmm25, xmm25, 63
    vpternlogq   xmm16, xmm27, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 35
    vpternlogq   xmm17, xmm30, [rip + .Lskylake_gls254_squared_decode_c1], 40
    vpternlogq   xmm0, xmm1, xmm21, 150                     // 37
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 37
    vpclmulqdq   xmm7, xmm1, xmm1, 0                        // 37
    vpternlogq   xmm1, xmm23, xmm16, 150                    // 35
    vpslld       xmm16, xmm17, 31
    vpternlogq   xmm28, xmm25, [rip + .Lskylake_gls254_squared_decode_c1], 40
    vpsrad       xmm16, xmm16, 31
    vpslld       xmm17, xmm28, 31
    vpshufd      xmm16, xmm16, 0
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm17, xmm17, 0
    vpxorq       xmm16, xmm16, xmm17
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gls254_squared_decode_c2] // 37
    vpternlogq   xmm3, xmm16, xmm19, 120
    vpternlogq   xmm4, xmm16, xmm22, 120
    vpxorq       xmm17, xmm2, xmm17                         // 37
    vmovdqu64    xmm19, [rsp]                               // reload
    vpternlogq   xmm19, xmm16, [rip + .Lskylake_gls254_squared_decode_c1], 120
    // 39: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm3, xmm5
    vpxorq       xmm21, xmm4, xmm6
    vpaddq       xmm22, xmm17, xmm17                        // 37
    vpunpcklqdq  xmm17, xmm18, xmm17                        // 37
    // 40: d_lambda = p.lam + q.lam
    vpxorq       xmm1, xmm19, xmm1
    vpsrlq       xmm23, xmm21, 32                           // 39
    // 41: m = q.x*d_lambda
    vpxor        xmm2, xmm5, xmm6
    vpternlogq   xmm17, xmm7, xmm22, 150                    // 37
    vpblendd     xmm7, xmm5, xmm1, 204
    vpxorq       xmm8, xmm21, xmm23                         // 39
    vshufps      xmm22, xmm5, xmm1, 78
    vpternlogq   xmm20, xmm0, xmm17, 150                    // 35
    vpclmulqdq   xmm0, xmm5, xmm1, 0
    // 39: dx_squared = (p.x + q.x)^2
    vpsllq       xmm17, xmm8, 32
    vpclmulqdq   xmm9, xmm8, xmm8, 0
    vpxorq       xmm10, xmm16, xmm17
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    vpclmulqdq   xmm11, xmm10, xmm10, 0
    vpclmulqdq   xmm10, xmm10, xmm10, 17
    vpxorq       xmm12, xmm24, xmm20                        // 40
    vpxorq       xmm7, xmm7, xmm22                          // 41
    vpclmulqdq   xmm13, xmm6, xmm1, 16                      // 41
    // 42: denominator = dx_squared*d_lambda
    vpxor        xmm14, xmm1, xmm12
    vpblendd     xmm15, xmm6, xmm12, 204                    // 41
    vshufps      xmm17, xmm6, xmm12, 78                     // 41
    vpclmulqdq   xmm5, xmm5, xmm12, 1                       // 41
    vpaddq       xmm20, xmm9, xmm9                          // 39
    vpxorq       xmm9, xmm15, xmm17                         // 41
    vpclmulqdq   xmm15, xmm7, xmm14, 0                      // 41
    vpaddq       xmm17, xmm8, xmm8                          // 39
    vpxor        xmm8, xmm7, xmm9                           // 41
    vpclmulqdq   xmm6, xmm6, xmm12, 17                      // 41
    vpxorq       xmm10, xmm10, xmm17                        // 39
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm9, xmm14, 16                      // 41
    vpternlogq   xmm11, xmm10, xmm20, 150                   // 39
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpblendd     xmm3, xmm10, xmm12, 204
    vshufps      xmm17, xmm10, xmm12, 78
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpclmulqdq   xmm8, xmm10, xmm12, 0
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpblendd     xmm9, xmm11, xmm1, 204
    vshufps      xmm20, xmm11, xmm1, 78
    vpxorq       xmm3, xmm3, xmm17
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpxor        xmm2, xmm11, xmm10
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpclmulqdq   xmm7, xmm11, xmm1, 0
    vpxorq       xmm9, xmm9, xmm20
    vmovdqu      [rsp + 96], xmm4                           // spill
    vpclmulqdq   xmm4, xmm2, xmm14, 0
    vmovdqu      [rsp + 112], xmm13                         // spill
    vpxor        xmm13, xmm9, xmm3
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpclmulqdq   xmm6, xmm11, xmm1, 17
    vmovdqu      [rsp + 144], xmm11                         // spill
    vpclmulqdq   xmm11, xmm10, xmm12, 17
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxorq       xmm17, xmm7, xmm8
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpxorq       xmm20, xmm7, xmm4
    // 41: m = q.x*d_lambda
    vpxorq       xmm22, xmm0, xmm5
    vpxorq       xmm23, xmm0, xmm15
    vmovdqu      xmm0, [rsp + 112]                          // reload
    vpxorq       xmm25, xmm0, [rsp + 128]
    vpunpcklqdq  xmm26, xmm17, xmm20                        // 42
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 42
    vpxorq       xmm20, xmm0, [rsp + 96]
    vpxorq       xmm27, xmm6, xmm11                         // 42
    vmovdqu      xmm0, [rsp + 64]                           // reload
    vpclmulqdq   xmm4, xmm0, [rsp + 80], 16
    vpxorq       xmm28, xmm6, xmm2                          // 42
    vpclmulqdq   xmm0, xmm0, [rsp + 48], 17
    vpunpcklqdq  xmm29, xmm27, xmm28                        // 42
    vpunpckhqdq  xmm27, xmm27, xmm28                        // 42
    vpxorq       xmm28, xmm9, xmm3                          // 42
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm30, xmm9, xmm8                          // 42
    vpaddq       xmm27, xmm27, xmm27                        // 42
    vpunpcklqdq  xmm31, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpunpcklqdq  xmm23, xmm28, xmm30                        // 42
    vpunpckhqdq  xmm28, xmm28, xmm30                        // 42
    vpunpcklqdq  xmm30, xmm25, xmm20
    vpunpckhqdq  xmm20, xmm25, xmm20
    // 43: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm3, [rsp + 16]                           // reload
    vpblendd     xmm5, xmm3, xmm1, 204
    vpternlogq   xmm17, xmm28, xmm29, 150                   // 42
    vpxorq       xmm23, xmm23, xmm28                        // 42
    vpaddq       xmm20, xmm20, xmm20                        // 41
    vshufps      xmm25, xmm3, xmm1, 78
    vpaddq       xmm28, xmm17, xmm17                        // 42
    vpternlogq   xmm23, xmm26, xmm27, 150                   // 42
    vpsrlq       xmm17, xmm17, 63                           // 42
    vpxorq       xmm5, xmm5, xmm25
    vpxorq       xmm25, xmm26, xmm28                        // 42
    vpxorq       xmm26, xmm4, xmm0                          // 41
    vpxorq       xmm17, xmm23, xmm17                        // 42
    vmovdqu      xmm0, [rsp]                                // reload
    vpblendd     xmm6, xmm0, xmm12, 204
    vshufps      xmm23, xmm0, xmm12, 78
    vpxor        xmm7, xmm3, xmm0
    vpclmulqdq   xmm8, xmm3, xmm1, 0
    vpxorq       xmm27, xmm4, xmm2                          // 41
    vpxorq       xmm2, xmm6, xmm23
    vpclmulqdq   xmm4, xmm3, xmm12, 1
    vpunpcklqdq  xmm23, xmm26, xmm27                        // 41
    vpunpckhqdq  xmm26, xmm26, xmm27                        // 41
    vpxor        xmm6, xmm5, xmm2
    vpclmulqdq   xmm9, xmm5, xmm14, 0
    vpternlogq   xmm22, xmm26, xmm30, 150                   // 41
    vpxorq       xmm23, xmm23, xmm26                        // 41
    vpclmulqdq   xmm11, xmm0, xmm1, 16
    vpternlogq   xmm23, xmm31, xmm20, 150                   // 41
    vpaddq       xmm20, xmm22, xmm22                        // 41
    vpsrlq       xmm22, xmm22, 63                           // 41
    vpclmulqdq   xmm13, xmm0, xmm12, 17
    vpxorq       xmm15, xmm31, xmm20                        // 41
    vpxorq       xmm3, xmm23, xmm22                         // 41
    vpclmulqdq   xmm14, xmm2, xmm14, 16
    vpxorq       xmm20, xmm8, xmm4
    vpclmulqdq   xmm4, xmm7, xmm5, 16
    vpxorq       xmm22, xmm8, xmm9
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpunpcklqdq  xmm23, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxor        xmm6, xmm15, xmm3
    // 44: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm22, xmm15, xmm3
    vpxorq       xmm26, xmm11, xmm13                        // 43
    vpunpckhqdq  xmm27, xmm15, xmm3
    // 45: same_x = is_zero(p.x + q.x)
    vpandq       xmm28, xmm21, [rip + .Lskylake_gls254_squared_decode_c21]
    vpxorq       xmm22, xmm22, [rsp + 144]                  // 44
    vpsrlq       xmm7, xmm21, 63
    vpxorq       xmm27, xmm10, xmm27                        // 44
    vpxorq       xmm29, xmm11, xmm14                        // 43
    // 46: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm30, xmm1, 31
    vpternlogq   xmm7, xmm16, xmm28, 150                    // 45
    vpsrad       xmm16, xmm12, 31
    vpunpcklqdq  xmm31, xmm26, xmm29                        // 43
    vpunpckhqdq  xmm26, xmm26, xmm29                        // 43
    vpternlogq   xmm7, xmm21, xmm28, 246                    // 45
    vpshufd      xmm21, xmm30, 255
    vpshufd      xmm16, xmm16, 255
    vpaddq       xmm26, xmm26, xmm26                        // 43
    vpxorq       xmm28, xmm4, xmm2                          // 43
    vpcmpeqq     xmm2, xmm7, [rip + .Lskylake_gls254_squared_decode_c2] // 45
    vpternlogq   xmm1, xmm21, [rip + .Lskylake_gls254_squared_decode_c22], 120
    vpternlogq   xmm12, xmm16, [rip + .Lskylake_gls254_squared_decode_c22], 120
    vpxorq       xmm16, xmm4, xmm5                          // 43
    vpshufd      xmm21, xmm2, 78                            // 45
    // 47: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm29, xmm19, xmm24
    vpor         xmm1, xmm1, xmm12                          // 46
    vpunpcklqdq  xmm30, xmm28, xmm16                        // 43
    vpunpckhqdq  xmm16, xmm28, xmm16                        // 43
    vpandq       xmm21, xmm2, xmm21                         // 45
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c2] // 46
    vpunpckhqdq  xmm28, xmm19, xmm24
    vpternlogq   xmm20, xmm16, xmm31, 150                   // 43
    vpxorq       xmm16, xmm30, xmm16                        // 43
    vpshufd      xmm30, xmm1, 78                            // 46
    vpsrlq       xmm31, xmm28, 32
    vpaddq       xmm2, xmm20, xmm20                         // 43
    vpternlogq   xmm16, xmm23, xmm26, 150                   // 43
    vpsrlq       xmm20, xmm20, 63                           // 43
    vpternlogq   xmm1, xmm21, xmm30, 128                    // 46
    vpxorq       xmm2, xmm23, xmm2                          // 43
    vpxorq       xmm4, xmm28, xmm31
    // 43: fraction.x = p.x*d_lambda*m
    vpxorq       xmm5, xmm16, xmm20
    vpblendd     xmm7, xmm2, xmm15, 204
    vshufps      xmm16, xmm2, xmm15, 78
    vpblendd     xmm8, xmm5, xmm3, 204
    vshufps      xmm20, xmm5, xmm3, 78
    vpxor        xmm9, xmm2, xmm5
    vpxorq       xmm7, xmm7, xmm16
    vpclmulqdq   xmm10, xmm2, xmm15, 0
    vpxorq       xmm8, xmm8, xmm20
    vpclmulqdq   xmm2, xmm2, xmm15, 17
    vpxor        xmm11, xmm7, xmm8
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm12, xmm5, xmm3, 0
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm9, xmm6, 0
    vpclmulqdq   xmm6, xmm9, xmm6, 17
    vpxorq       xmm16, xmm10, xmm2
    vpclmulqdq   xmm2, xmm11, xmm11, 16
    vpxorq       xmm20, xmm10, xmm7
    vpsllq       xmm23, xmm4, 32                            // 47
    vpclmulqdq   xmm7, xmm4, xmm4, 0                        // 47
    vpunpcklqdq  xmm26, xmm16, xmm20
    vpxorq       xmm28, xmm12, xmm3
    vpunpckhqdq  xmm16, xmm16, xmm20
    vpxorq       xmm3, xmm29, xmm23                         // 47
    vpclmulqdq   xmm4, xmm4, xmm4, 17                       // 47
    vpxorq       xmm20, xmm12, xmm5
    vpclmulqdq   xmm5, xmm3, xmm3, 0                        // 47
    vpxorq       xmm23, xmm8, xmm6
    vpunpcklqdq  xmm29, xmm28, xmm20
    vpunpckhqdq  xmm20, xmm28, xmm20
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 47
    vpxorq       xmm28, xmm8, xmm2
    vpaddq       xmm20, xmm20, xmm20
    // 48: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpunpcklqdq  xmm30, xmm2, xmm0
    vpunpckhqdq  xmm31, xmm2, xmm0
    vpunpcklqdq  xmm0, xmm23, xmm28                         // 43
    vpunpckhqdq  xmm23, xmm23, xmm28                        // 43
    vpaddq       xmm28, xmm7, xmm7                          // 47
    // 49: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm21, xmm1, [rip + .Lskylake_gls254_squared_decode_c23], 222
    vpternlogq   xmm16, xmm23, xmm29, 150                   // 43
    vpxorq       xmm23, xmm0, xmm23                         // 43
    vmovdqu64    xmm29, xmm21
    vpternlogq   xmm29, xmm19, [rip + .Lskylake_gls254_squared_decode_c1], 96
    vpaddq       xmm0, xmm4, xmm4                           // 47
    vpaddq       xmm2, xmm16, xmm16                         // 43
    vpternlogq   xmm23, xmm26, xmm20, 150                   // 43
    vpsrlq       xmm16, xmm16, 63                           // 43
    vpandq       xmm20, xmm24, xmm21
    vpxorq       xmm2, xmm26, xmm2                          // 43
    vpxorq       xmm4, xmm23, xmm16                         // 43
    // 47: doubled_x = p.lam^2 + p.lam + A
    vpxorq       xmm16, xmm3, xmm0
    vpternlogq   xmm5, xmm16, xmm28, 150
    vpternlogq   xmm16, xmm24, [rip + .Lskylake_gls254_squared_decode_c1], 150
    vpxorq       xmm19, xmm5, xmm19
    vpternlogq   xmm31, xmm27, xmm16, 150                   // 48
    // 50: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm21, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpternlogq   xmm19, xmm22, xmm30, 150                   // 48
    vpternlogq   xmm27, xmm1, xmm31, 120                    // 48
    vpternlogq   xmm25, xmm1, xmm21, 184
    vpternlogq   xmm17, xmm1, xmm16, 184
    // 51: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm23, xmm16, 32
    vpternlogq   xmm22, xmm1, xmm19, 120                    // 48
    // 52: conjugate = conj(a)
    vpunpcklqdq  xmm0, xmm25, xmm17
    vpxorq       xmm3, xmm16, xmm23                         // 51
    vpunpckhqdq  xmm5, xmm25, xmm17
    // 51: fraction.x = doubled_x^2 if doubling else general.x
    vpsllq       xmm16, xmm3, 32
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpxorq       xmm7, xmm21, xmm16
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpclmulqdq   xmm7, xmm7, xmm7, 17
    vpxor        xmm9, xmm0, xmm5                           // 52
    // 53: x = norm(a)
    vpclmulqdq   xmm10, xmm0, xmm5, 16
    vpclmulqdq   xmm11, xmm0, xmm5, 1
    vpclmulqdq   xmm12, xmm0, xmm5, 17
    vpaddq       xmm16, xmm6, xmm6                          // 51
    vpclmulqdq   xmm0, xmm0, xmm5, 0
    vpaddq       xmm17, xmm3, xmm3                          // 51
    vpclmulqdq   xmm3, xmm9, xmm9, 17
    vpclmulqdq   xmm6, xmm9, xmm9, 0
    vpxorq       xmm17, xmm7, xmm17                         // 51
    vpternlogq   xmm8, xmm17, xmm16, 150                    // 51
    vpxorq       xmm16, xmm10, xmm11
    // 51: fraction.x = doubled_x^2 if doubling else general.x
    vpunpcklqdq  xmm19, xmm8, xmm17
    vpunpckhqdq  xmm17, xmm8, xmm17
    vpternlogq   xmm2, xmm1, xmm19, 184
    vpternlogq   xmm4, xmm1, xmm17, 184
    // 53: x = norm(a)
    vpxorq       xmm17, xmm12, xmm3
    vpxorq       xmm19, xmm17, xmm16
    vpunpckhqdq  xmm19, xmm19, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm17, xmm19
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpternlogq   xmm19, xmm0, xmm6, 150
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpunpcklqdq  xmm16, xmm18, xmm21
    vpxorq       xmm0, xmm19, xmm16
    // 54: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm6, xmm0, xmm1, 1
    vpclmulqdq   xmm7, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpxorq       xmm16, xmm3, xmm6
    vpxorq       xmm17, xmm7, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm7, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpunpcklqdq  xmm3, xmm18, xmm21
    vpternlogq   xmm3, xmm1, xmm19, 150
    // 55: power = chain^(2^n)
    vpclmulqdq   xmm1, xmm3, xmm3, 17
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm6, xmm17, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm18, xmm16
    vpternlogq   xmm6, xmm1, xmm17, 150
    // 56: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm1, xmm3, xmm6, 16
    vpclmulqdq   xmm7, xmm3, xmm6, 1
    vpclmulqdq   xmm8, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpclmulqdq   xmm10, xmm0, xmm6, 16
    vpclmulqdq   xmm11, xmm0, xmm6, 1
    vpclmulqdq   xmm12, xmm0, xmm6, 17
    vpclmulqdq   xmm0, xmm0, xmm6, 0
    vpxorq       xmm16, xmm1, xmm7
    vpxorq       xmm17, xmm8, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm8, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm1, xmm18, xmm21
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm3, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 57: power = chain^(2^n)
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpaddq       xmm17, xmm16, xmm16                        // 56
    vpsrlq       xmm19, xmm16, 63                           // 56
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpternlogq   xmm19, xmm23, xmm16, 150                   // 56
    vpunpcklqdq  xmm7, xmm18, xmm19                         // 56
    vpternlogq   xmm7, xmm0, xmm17, 150                     // 56
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm6, xmm17, 150
    vpclmulqdq   xmm3, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm0, xmm17, 150
    vpclmulqdq   xmm0, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm0, xmm17, 150
    // 58: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm0, xmm1, xmm3, 16
    vpclmulqdq   xmm6, xmm1, xmm3, 1
    vpclmulqdq   xmm8, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpclmulqdq   xmm10, xmm7, xmm3, 16
    vpclmulqdq   xmm11, xmm7, xmm3, 1
    vpclmulqdq   xmm12, xmm7, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm3, 0
    vpxorq       xmm16, xmm0, xmm6
    vpxorq       xmm17, xmm8, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm8, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm0, xmm18, xmm21
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm0, xmm1, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 59: power = chain^(2^n)
    vpand        xmm1, xmm0, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 58
    vpsrlq       xmm19, xmm16, 63                           // 58
    vpand        xmm6, xmm0, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm7, xmm0, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm23, xmm16, 150                   // 58
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpunpcklqdq  xmm8, xmm18, xmm19                         // 58
    vpshufd      xmm19, xmm1, 147
    vpandq       xmm23, xmm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       xmm24, xmm16, [rip + gharial_table_frobenius8_masks + 160]
    vpternlogq   xmm8, xmm3, xmm17, 150                     // 58
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 64], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   xmm23, xmm6, [rip + gharial_table_frobenius8_masks + 16], 120
    vpternlogq   xmm24, xmm6, [rip + gharial_table_frobenius8_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius8_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm21, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius8_masks + 112], 120
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 144], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 240], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 272], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 304], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 336], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 368], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 400], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 432], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 464], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 496], 120
    vpcmpeqb     xmm1, xmm7, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm3, xmm0, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm0, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm7, xmm0, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpcmpeqb     xmm1, xmm3, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 992], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 528], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 560], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 592], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 624], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpcmpeqb     xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 656], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 752], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 784], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 816], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 848], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 880], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 912], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 944], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 976], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 1008], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpcmpeqb     xmm1, xmm7, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 1040], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 1072], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 1104], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 1136], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpand        xmm1, xmm0, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 1168], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1264], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1296], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 1328], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 1360], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 1392], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 1424], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 1456], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 1488], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 1520], 120
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm3, xmm0, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpcmpeqb     xmm1, xmm3, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_frobenius8_masks + 1552], 120
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius8_masks + 1584], 120
    vpternlogq   xmm17, xmm1, [rip + gharial_table_frobenius8_masks + 1616], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius8_masks + 1648], 120
    vpshufd      xmm19, xmm1, 57
    vpshufd      xmm21, xmm1, 78
    vpshufd      xmm25, xmm1, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius8_masks + 1680], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius8_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius8_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius8_masks + 1776], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius8_masks + 1808], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius8_masks + 1840], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius8_masks + 1872], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius8_masks + 1904], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius8_masks + 1936], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius8_masks + 1968], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius8_masks + 2000], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius8_masks + 2032], 120
    vpalignr     xmm19, xmm24, xmm24, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm23, xmm19, 150
    // 60: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm3, xmm0, xmm1, 16
    vpclmulqdq   xmm6, xmm0, xmm1, 1
    vpclmulqdq   xmm7, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpclmulqdq   xmm10, xmm8, xmm1, 16
    vpclmulqdq   xmm11, xmm8, xmm1, 1
    vpclmulqdq   xmm12, xmm8, xmm1, 17
    vpclmulqdq   xmm1, xmm8, xmm1, 0
    vpxorq       xmm16, xmm3, xmm6
    vpxorq       xmm17, xmm7, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm7, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm3, xmm18, xmm21
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm0, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 61: power = chain^(2^n)
    vpand        xmm0, xmm3, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 60
    vpsrlq       xmm19, xmm16, 63                           // 60
    vpand        xmm6, xmm3, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm7, xmm3, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm23, xmm16, 150                   // 60
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpunpcklqdq  xmm8, xmm18, xmm19                         // 60
    vpshufd      xmm19, xmm0, 147
    vpandq       xmm23, xmm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       xmm24, xmm16, [rip + gharial_table_frobenius16_masks + 160]
    vpternlogq   xmm8, xmm1, xmm17, 150                     // 60
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 64], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   xmm23, xmm6, [rip + gharial_table_frobenius16_masks + 16], 120
    vpternlogq   xmm24, xmm6, [rip + gharial_table_frobenius16_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius16_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm21, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius16_masks + 112], 120
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 144], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 240], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 272], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 304], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 336], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 368], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 400], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 432], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 464], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 496], 120
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm1, xmm3, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm3, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm7, xmm3, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm1, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 992], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 528], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 560], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 592], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 624], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 656], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 752], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 784], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 816], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 848], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 880], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 912], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 944], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 976], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 1008], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1040], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 1072], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 1104], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 1136], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpand        xmm0, xmm3, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 1168], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1264], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1296], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 1328], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 1360], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 1392], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 1424], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 1456], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 1488], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm1, xmm3, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm1, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius16_masks + 1552], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius16_masks + 1584], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius16_masks + 1616], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius16_masks + 1648], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius16_masks + 1680], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius16_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius16_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius16_masks + 1776], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius16_masks + 1808], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius16_masks + 1840], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius16_masks + 1872], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius16_masks + 1904], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius16_masks + 1936], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius16_masks + 1968], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius16_masks + 2000], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius16_masks + 2032], 120
    vpalignr     xmm19, xmm24, xmm24, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm23, xmm19, 150
    // 62: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm1, xmm3, xmm0, 16
    vpclmulqdq   xmm6, xmm3, xmm0, 1
    vpclmulqdq   xmm7, xmm3, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm0, 0
    vpclmulqdq   xmm10, xmm8, xmm0, 16
    vpclmulqdq   xmm11, xmm8, xmm0, 1
    vpclmulqdq   xmm12, xmm8, xmm0, 17
    vpclmulqdq   xmm0, xmm8, xmm0, 0
    vpxorq       xmm16, xmm1, xmm6
    vpxorq       xmm17, xmm7, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm7, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm1, xmm18, xmm21
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm3, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 63: power = chain^(2^n)
    vpand        xmm3, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm17, xmm16, xmm16                        // 62
    vpsrlq       xmm19, xmm16, 63                           // 62
    vpand        xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_squared_decode_c3]
    vpand        xmm7, xmm1, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm19, xmm23, xmm16, 150                   // 62
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm3, 57
    vpshufd      xmm21, xmm3, 78
    vpunpcklqdq  xmm8, xmm18, xmm19                         // 62
    vpshufd      xmm19, xmm3, 147
    vpandq       xmm23, xmm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       xmm24, xmm16, [rip + gharial_table_frobenius32_masks + 160]
    vpternlogq   xmm8, xmm0, xmm17, 150                     // 62
    vpandq       xmm17, xmm16, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   xmm23, xmm3, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   xmm24, xmm3, [rip + gharial_table_frobenius32_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   xmm17, xmm3, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   xmm23, xmm6, [rip + gharial_table_frobenius32_masks + 16], 120
    vpternlogq   xmm24, xmm6, [rip + gharial_table_frobenius32_masks + 48], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   xmm17, xmm6, [rip + gharial_table_frobenius32_masks + 80], 120
    vpshufd      xmm19, xmm6, 57
    vpshufd      xmm21, xmm6, 78
    vpternlogq   xmm16, xmm6, [rip + gharial_table_frobenius32_masks + 112], 120
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 144], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 176], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 208], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 240], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 272], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 304], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 336], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 368], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 400], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 432], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 464], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 496], 120
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_squared_decode_c5]
    vpand        xmm3, xmm1, [rip + .Lskylake_gls254_squared_decode_c6]
    vpand        xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_c7]
    vpand        xmm7, xmm1, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm3, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 528], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 560], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 592], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 624], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm6, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 656], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 688], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 720], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 752], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 784], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 816], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 848], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 880], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 912], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 944], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 976], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 1008], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm7, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1040], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 1072], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 1104], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 1136], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpand        xmm0, xmm1, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 1168], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 1200], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1232], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1264], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1296], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 1328], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 1360], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 1392], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 1424], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 1456], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 1488], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c9]
    vpand        xmm3, xmm1, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpcmpeqb     xmm0, xmm3, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpternlogq   xmm23, xmm0, [rip + gharial_table_frobenius32_masks + 1552], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius32_masks + 1584], 120
    vpternlogq   xmm17, xmm0, [rip + gharial_table_frobenius32_masks + 1616], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius32_masks + 1648], 120
    vpshufd      xmm19, xmm0, 57
    vpshufd      xmm21, xmm0, 78
    vpshufd      xmm25, xmm0, 147
    vpternlogq   xmm23, xmm19, [rip + gharial_table_frobenius32_masks + 1680], 120
    vpternlogq   xmm24, xmm19, [rip + gharial_table_frobenius32_masks + 1712], 120
    vpternlogq   xmm17, xmm19, [rip + gharial_table_frobenius32_masks + 1744], 120
    vpternlogq   xmm16, xmm19, [rip + gharial_table_frobenius32_masks + 1776], 120
    vpternlogq   xmm23, xmm21, [rip + gharial_table_frobenius32_masks + 1808], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius32_masks + 1840], 120
    vpternlogq   xmm17, xmm21, [rip + gharial_table_frobenius32_masks + 1872], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius32_masks + 1904], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_frobenius32_masks + 1936], 120
    vpternlogq   xmm24, xmm25, [rip + gharial_table_frobenius32_masks + 1968], 120
    vpternlogq   xmm17, xmm25, [rip + gharial_table_frobenius32_masks + 2000], 120
    vpternlogq   xmm16, xmm25, [rip + gharial_table_frobenius32_masks + 2032], 120
    vpalignr     xmm19, xmm24, xmm24, 1
    vpalignr     xmm17, xmm17, xmm17, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm23, xmm19, 150
    // 64: chain, inverse = chain*power, inverse*power
    vpclmulqdq   xmm3, xmm1, xmm0, 16
    vpclmulqdq   xmm6, xmm1, xmm0, 1
    vpclmulqdq   xmm7, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm10, xmm8, xmm0, 16
    vpclmulqdq   xmm11, xmm8, xmm0, 1
    vpclmulqdq   xmm12, xmm8, xmm0, 17
    vpclmulqdq   xmm0, xmm8, xmm0, 0
    vpxorq       xmm16, xmm3, xmm6
    vpxorq       xmm17, xmm7, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm7, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm21, xmm17, 63
    vpxorq       xmm23, xmm10, xmm11
    vpternlogq   xmm21, xmm16, xmm17, 150
    vpxorq       xmm16, xmm12, xmm23
    vpunpcklqdq  xmm17, xmm18, xmm21
    vpunpckhqdq  xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm17, xmm1, xmm19, 150
    vpxorq       xmm16, xmm12, xmm16
    // 65: inverse*chain^(2^64)
    vpandq       xmm1, xmm17, [rip + .Lskylake_gls254_squared_decode_c3]
    vpaddq       xmm19, xmm16, xmm16                        // 64
    vpsrlq       xmm21, xmm16, 63                           // 64
    vpandq       xmm3, xmm17, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c3]
    vpandq       xmm6, xmm17, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm21, xmm23, xmm16, 150                   // 64
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_squared_decode_c4]
    vpshufd      xmm16, xmm1, 57
    vpshufd      xmm23, xmm1, 78
    vpunpcklqdq  xmm7, xmm18, xmm21                         // 64
    vpshufd      xmm21, xmm1, 147
    vpandq       xmm24, xmm16, [rip + gharial_table_frobenius64_masks + 128]
    vpandq       xmm25, xmm16, [rip + gharial_table_frobenius64_masks + 160]
    vpternlogq   xmm7, xmm0, xmm19, 150                     // 64
    vpandq       xmm19, xmm16, [rip + gharial_table_frobenius64_masks + 192]
    vpternlogq   xmm24, xmm1, [rip + gharial_table_frobenius64_masks], 120
    vpternlogq   xmm25, xmm1, [rip + gharial_table_frobenius64_masks + 32], 120
    vpandq       xmm16, xmm16, [rip + gharial_table_frobenius64_masks + 224]
    vpternlogq   xmm19, xmm1, [rip + gharial_table_frobenius64_masks + 64], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 256], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 288], 120
    vpternlogq   xmm16, xmm1, [rip + gharial_table_frobenius64_masks + 96], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 320], 120
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 384], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 416], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 352], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 448], 120
    vpternlogq   xmm24, xmm3, [rip + gharial_table_frobenius64_masks + 16], 120
    vpternlogq   xmm25, xmm3, [rip + gharial_table_frobenius64_masks + 48], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 480], 120
    vpternlogq   xmm19, xmm3, [rip + gharial_table_frobenius64_masks + 80], 120
    vpshufd      xmm21, xmm3, 57
    vpshufd      xmm23, xmm3, 78
    vpternlogq   xmm16, xmm3, [rip + gharial_table_frobenius64_masks + 112], 120
    vpshufd      xmm26, xmm3, 147
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 144], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 176], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 208], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 240], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 272], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 304], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 336], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 368], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 400], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 432], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 464], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 496], 120
    vpcmpeqb     xmm0, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpandq       xmm1, xmm17, [rip + .Lskylake_gls254_squared_decode_c6]
    vpandq       xmm3, xmm17, [rip + .Lskylake_gls254_squared_decode_c7]
    vpandq       xmm6, xmm17, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 512], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 544], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 576], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 608], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpcmpeqb     xmm0, xmm1, [rip + .Lskylake_gls254_squared_decode_c6]
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 640], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 672], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 704], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 736], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 768], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 800], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 832], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 864], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 896], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 928], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 960], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 992], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 528], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 560], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 592], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 624], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpcmpeqb     xmm0, xmm3, [rip + .Lskylake_gls254_squared_decode_c7]
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 656], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 688], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 720], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 752], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 784], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 816], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 848], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 880], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 912], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 944], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 976], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 1008], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1024], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 1056], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 1088], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 1120], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpcmpeqb     xmm0, xmm6, [rip + .Lskylake_gls254_squared_decode_c8]
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1152], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 1184], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1216], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1248], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 1280], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 1312], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 1344], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 1376], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 1408], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 1440], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 1472], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 1504], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1040], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 1072], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 1104], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 1136], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpandq       xmm0, xmm17, [rip + .Lskylake_gls254_squared_decode_c9]
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1168], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 1200], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1232], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1264], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 1296], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 1328], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 1360], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 1392], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 1424], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 1456], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 1488], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 1520], 120
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c9]
    vpandq       xmm1, xmm17, [rip + .Lskylake_gls254_squared_decode_c10]
    // 66: conjugate*(1/x)
    vpblendd     xmm3, xmm9, xmm5, 204
    vshufps      xmm17, xmm9, xmm5, 78
    // 65: inverse*chain^(2^64)
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1536], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 1568], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 1600], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 1632], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpcmpeqb     xmm0, xmm1, [rip + .Lskylake_gls254_squared_decode_c10]
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1664], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 1696], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1728], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1760], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 1792], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 1824], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 1856], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 1888], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 1920], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 1952], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 1984], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 2016], 120
    vpternlogq   xmm24, xmm0, [rip + gharial_table_frobenius64_masks + 1552], 120
    vpternlogq   xmm25, xmm0, [rip + gharial_table_frobenius64_masks + 1584], 120
    vpternlogq   xmm19, xmm0, [rip + gharial_table_frobenius64_masks + 1616], 120
    vpternlogq   xmm16, xmm0, [rip + gharial_table_frobenius64_masks + 1648], 120
    vpshufd      xmm21, xmm0, 57
    vpshufd      xmm23, xmm0, 78
    vpshufd      xmm26, xmm0, 147
    vpxorq       xmm0, xmm3, xmm17                          // 66
    vpternlogq   xmm24, xmm21, [rip + gharial_table_frobenius64_masks + 1680], 120
    vpternlogq   xmm25, xmm21, [rip + gharial_table_frobenius64_masks + 1712], 120
    vpternlogq   xmm19, xmm21, [rip + gharial_table_frobenius64_masks + 1744], 120
    vpternlogq   xmm16, xmm21, [rip + gharial_table_frobenius64_masks + 1776], 120
    vpternlogq   xmm24, xmm23, [rip + gharial_table_frobenius64_masks + 1808], 120
    vpternlogq   xmm25, xmm23, [rip + gharial_table_frobenius64_masks + 1840], 120
    vpternlogq   xmm19, xmm23, [rip + gharial_table_frobenius64_masks + 1872], 120
    vpternlogq   xmm16, xmm23, [rip + gharial_table_frobenius64_masks + 1904], 120
    vpternlogq   xmm24, xmm26, [rip + gharial_table_frobenius64_masks + 1936], 120
    vpternlogq   xmm25, xmm26, [rip + gharial_table_frobenius64_masks + 1968], 120
    vpternlogq   xmm19, xmm26, [rip + gharial_table_frobenius64_masks + 2000], 120
    vpternlogq   xmm16, xmm26, [rip + gharial_table_frobenius64_masks + 2032], 120
    // 67: point.x = x*inverse
    vpxor        xmm1, xmm2, xmm4
    // 65: inverse*chain^(2^64)
    vpalignr     xmm17, xmm25, xmm25, 1
    vpalignr     xmm19, xmm19, xmm19, 2
    vpalignr     xmm16, xmm16, xmm16, 3
    vpxorq       xmm3, xmm19, xmm16
    vpternlogq   xmm3, xmm24, xmm17, 150
    vpclmulqdq   xmm6, xmm7, xmm3, 16
    vpclmulqdq   xmm8, xmm7, xmm3, 1
    vpclmulqdq   xmm10, xmm7, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm3, 0
    vpxorq       xmm16, xmm6, xmm8
    vpxorq       xmm17, xmm10, xmm16
    vpunpckhqdq  xmm17, xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm17, xmm10, xmm17
    // 68: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm19, xmm22, xmm27
    vpunpckhqdq  xmm21, xmm22, xmm27
    vpaddq       xmm22, xmm17, xmm17                        // 65
    vpsrlq       xmm23, xmm17, 63                           // 65
    vpsrlq       xmm24, xmm21, 32
    vpternlogq   xmm23, xmm16, xmm17, 150                   // 65
    vpxorq       xmm6, xmm21, xmm24
    vpunpcklqdq  xmm7, xmm18, xmm23                         // 65
    vpsllq       xmm16, xmm6, 32
    vpclmulqdq   xmm8, xmm6, xmm6, 0
    vpternlogq   xmm7, xmm3, xmm22, 150                     // 65
    vpxorq       xmm3, xmm19, xmm16
    vpclmulqdq   xmm6, xmm6, xmm6, 17
    // 66: conjugate*(1/x)
    vpshufd      xmm16, xmm7, 78
    vpclmulqdq   xmm10, xmm9, xmm7, 0
    vpxorq       xmm11, xmm7, xmm16
    vpclmulqdq   xmm9, xmm9, xmm7, 17
    vpclmulqdq   xmm12, xmm0, xmm11, 0
    vpclmulqdq   xmm13, xmm5, xmm7, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm11, 1
    // 68: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm7, xmm3, xmm3, 0
    vpaddq       xmm16, xmm8, xmm8
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpaddq       xmm17, xmm6, xmm6
    // 66: conjugate*(1/x)
    vpunpcklqdq  xmm18, xmm10, xmm13
    vpunpckhqdq  xmm19, xmm10, xmm13
    vpunpcklqdq  xmm21, xmm9, xmm5
    vpunpckhqdq  xmm22, xmm9, xmm5
    vpunpcklqdq  xmm23, xmm12, xmm0
    vpunpckhqdq  xmm24, xmm12, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpternlogq   xmm19, xmm24, xmm21, 150
    vpxorq       xmm21, xmm23, xmm24
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm21, xmm18, xmm22, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm0, xmm3, xmm17                          // 68
    vpxorq       xmm3, xmm18, xmm23
    vpxorq       xmm5, xmm21, xmm19
    vpternlogq   xmm7, xmm0, xmm16, 150                     // 68
    // 67: point.x = x*inverse
    vpblendd     xmm6, xmm2, xmm3, 204
    vshufps      xmm16, xmm2, xmm3, 78
    vpblendd     xmm8, xmm4, xmm5, 204
    vshufps      xmm17, xmm4, xmm5, 78
    vpxor        xmm9, xmm3, xmm5
    vpxorq       xmm6, xmm6, xmm16
    vpclmulqdq   xmm10, xmm2, xmm3, 0
    vpxorq       xmm8, xmm8, xmm17
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpxor        xmm11, xmm6, xmm8
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm13, xmm1, xmm9, 0
    vpclmulqdq   xmm1, xmm1, xmm9, 17
    vpxorq       xmm16, xmm10, xmm2
    vpclmulqdq   xmm2, xmm11, xmm11, 16
    vpxorq       xmm17, xmm10, xmm6
    vpblendd     xmm6, xmm7, xmm3, 204                      // 68
    vshufps      xmm18, xmm7, xmm3, 78                      // 68
    vpblendd     xmm10, xmm0, xmm5, 204                     // 68
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm6, xmm6, xmm18                          // 68
    vpxorq       xmm17, xmm12, xmm4
    vshufps      xmm18, xmm0, xmm5, 78                      // 68
    vpxor        xmm4, xmm7, xmm0                           // 68
    vpclmulqdq   xmm11, xmm7, xmm3, 0                       // 68
    vpxorq       xmm21, xmm12, xmm8
    vpxorq       xmm8, xmm10, xmm18                         // 68
    vpclmulqdq   xmm3, xmm0, xmm3, 16                       // 68
    vpxorq       xmm18, xmm13, xmm1
    vpunpcklqdq  xmm22, xmm17, xmm21
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpxor        xmm1, xmm6, xmm8                           // 68
    vpxorq       xmm21, xmm13, xmm2
    vpclmulqdq   xmm2, xmm4, xmm6, 16                       // 68
    vpunpcklqdq  xmm23, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm7, xmm7, xmm5, 1                        // 68
    vpternlogq   xmm16, xmm18, xmm22, 150
    vpxorq       xmm18, xmm23, xmm18
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // 68
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm21, xmm11, xmm3                         // 68
    vpclmulqdq   xmm3, xmm4, xmm8, 17                       // 68
    vpxorq       xmm16, xmm18, xmm16
    // 68: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm4, xmm6, xmm9, 0
    vpxorq       xmm18, xmm11, xmm2
    vpclmulqdq   xmm2, xmm8, xmm9, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm22, xmm21, xmm18
    vpunpckhqdq  xmm18, xmm21, xmm18
    vpxorq       xmm21, xmm7, xmm0
    vpunpcklqdq  xmm23, xmm29, xmm20
    vpunpckhqdq  xmm20, xmm29, xmm20
    // 69: point.x = reduced(x)
    vpandq       xmm24, xmm16, [rip + .Lskylake_gls254_squared_decode_c21]
    vpsrlq       xmm25, xmm16, 63
    vpternlogq   xmm19, xmm24, xmm17, 150
    vpxorq       xmm17, xmm7, xmm3                          // 68
    vpxorq       xmm16, xmm16, xmm24
    vpxorq       xmm19, xmm19, xmm25
    vpunpcklqdq  xmm24, xmm21, xmm17                        // 68
    vpunpckhqdq  xmm17, xmm21, xmm17                        // 68
    // 70: store r
    vpunpcklqdq  xmm21, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vpaddq       xmm17, xmm17, xmm17                        // 68
    vpxorq       xmm19, xmm4, xmm2                          // 68
    vmovdqu64    [rdi], xmm21
    vpxorq       xmm21, xmm4, xmm1                          // 68
    vmovdqu64    [rdi + 16], xmm16
    // 68: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm16, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm18, xmm19, xmm24, 150
    vpxorq       xmm16, xmm16, xmm19
    vpaddq       xmm19, xmm18, xmm18
    vpternlogq   xmm16, xmm22, xmm17, 150
    vpsrlq       xmm17, xmm18, 63
    vpternlogq   xmm23, xmm22, xmm19, 150
    vpternlogq   xmm20, xmm16, xmm17, 150
    // 71: point.lam = reduced(lam)
    vpandq       xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_c21]
    vpsrlq       xmm17, xmm20, 63
    vpxorq       xmm18, xmm20, xmm16
    vpternlogq   xmm17, xmm23, xmm16, 150
    // 70: store r
    vpunpcklqdq  xmm16, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 176]
    vmovaps      xmm7, [rsp + 192]
    vmovaps      xmm8, [rsp + 208]
    vmovaps      xmm9, [rsp + 224]
    vmovaps      xmm10, [rsp + 240]
    vmovaps      xmm11, [rsp + 256]
    vmovaps      xmm12, [rsp + 272]
    vmovaps      xmm13, [rsp + 288]
    vmovaps      xmm14, [rsp + 304]
    vmovaps      xmm15, [rsp + 320]
    add          rsp, 344
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 168
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_squared_decode, %function
    .size gharial_skylake_gls254_squared_decode, . - gharial_skylake_gls254_squared_decode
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
.Lskylake_gls254_squared_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_squared_decode_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c3:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_squared_decode_c4:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_squared_decode_c5:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Lskylake_gls254_squared_decode_c6:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_gls254_squared_decode_c7:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_squared_decode_c8:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_squared_decode_c9:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_squared_decode_c10:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lskylake_gls254_squared_decode_c16:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lskylake_gls254_squared_decode_c17:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lskylake_gls254_squared_decode_c19:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lskylake_gls254_squared_decode_c20:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lskylake_gls254_squared_decode_c12:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lskylake_gls254_squared_decode_c14:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lskylake_gls254_squared_decode_c11:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lskylake_gls254_squared_decode_c13:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lskylake_gls254_squared_decode_c15:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lskylake_gls254_squared_decode_c18:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lskylake_gls254_squared_decode_c21:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c22:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c23:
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
