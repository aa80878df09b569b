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
// Cost     1821 instructions (286 vpclmulqdq) with loops counted once, 32 vector registers, 152
//          bytes of stack, 10544 bytes of constants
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
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 304
    .seh_stackalloc 304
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
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 144
    .cfi_def_cfa_offset 160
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
    vpclmulqdq   xmm12, xmm7, xmm2, 1
    vpclmulqdq   xmm13, xmm7, xmm2, 17
    vpclmulqdq   xmm14, xmm7, xmm2, 0
    vpxor        xmm15, xmm7, xmm2
    // 7: early_a = conj(a)*norm_b
    vmovdqu      [rsp], xmm7                                // spill
    vpblendd     xmm7, xmm8, xmm0, 204
    vshufps      xmm16, xmm8, xmm0, 78
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpclmulqdq   xmm3, xmm15, xmm15, 17                     // 6
    vpxorq       xmm17, xmm5, xmm10                         // 5
    vpclmulqdq   xmm5, xmm15, xmm15, 0                      // 6
    vpternlogq   xmm1, xmm17, xmm4, 150                     // 5
    vpsrlq       xmm18, xmm17, 63                           // 5
    vpxorq       xmm4, xmm7, xmm16
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm7, xmm15, xmm2, 204
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2] // 5
    vpandq       xmm19, xmm1, [rip + .Lskylake_gls254_squared_decode_c3] // 5
    vpxorq       xmm18, xmm1, xmm18                         // 5
    vshufps      xmm20, xmm15, xmm2, 78
    // 5: norm_a = norm(a)
    vpxorq       xmm16, xmm17, xmm16
    vpternlogq   xmm19, xmm6, xmm11, 150
    vmovdqu64    xmm17, [rip + .Lskylake_gls254_squared_decode_c2]
    vpunpcklqdq  xmm18, xmm17, xmm18
    vpxorq       xmm1, xmm7, xmm20                          // 8
    vpaddq       xmm6, xmm16, xmm16
    vpternlogq   xmm6, xmm19, xmm18, 150
    vpxorq       xmm16, xmm13, xmm3                         // 6
    vpshufd      xmm18, xmm6, 78                            // 8
    vpclmulqdq   xmm3, xmm15, xmm6, 0                       // 8
    vpternlogq   xmm9, xmm16, xmm12, 150                    // 6
    vpsrlq       xmm19, xmm16, 63                           // 6
    vpxorq       xmm7, xmm6, xmm18                          // 8
    vpclmulqdq   xmm10, xmm15, xmm6, 17                     // 8
    vpunpckhqdq  xmm18, xmm9, [rip + .Lskylake_gls254_squared_decode_c2] // 6
    vpandq       xmm20, xmm9, [rip + .Lskylake_gls254_squared_decode_c3] // 6
    vpxorq       xmm19, xmm9, xmm19                         // 6
    vpclmulqdq   xmm9, xmm1, xmm7, 0                        // 8
    vpxorq       xmm16, xmm16, xmm18                        // 6
    vpternlogq   xmm20, xmm14, xmm5, 150                    // 6
    vpunpcklqdq  xmm18, xmm17, xmm19                        // 6
    vpclmulqdq   xmm5, xmm2, xmm6, 0                        // 8
    vpaddq       xmm11, xmm16, xmm16                        // 6
    vpclmulqdq   xmm12, xmm2, xmm6, 17                      // 8
    vpternlogq   xmm11, xmm20, xmm18, 150                   // 6
    vpclmulqdq   xmm1, xmm1, xmm7, 1                        // 8
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm16, xmm11, 78
    vpclmulqdq   xmm7, xmm8, xmm11, 0
    vpxorq       xmm13, xmm11, xmm16
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm14, xmm4, xmm13, 0
    vpclmulqdq   xmm15, xmm0, xmm11, 0
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpclmulqdq   xmm2, xmm0, xmm11, 17
    vpclmulqdq   xmm4, xmm4, xmm13, 1
    // 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm16, xmm3, xmm5
    vpunpckhqdq  xmm18, xmm3, xmm5
    vpunpcklqdq  xmm19, xmm10, xmm12
    vpunpckhqdq  xmm20, xmm10, xmm12
    vpunpcklqdq  xmm21, xmm9, xmm1
    vpunpckhqdq  xmm22, xmm9, xmm1
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm1, xmm6, xmm11, 16
    vpternlogq   xmm18, xmm22, xmm19, 150                   // 8
    vpaddq       xmm19, xmm20, xmm20                        // 8
    vpxorq       xmm20, xmm21, xmm22                        // 8
    vpclmulqdq   xmm3, xmm6, xmm11, 1
    vpunpcklqdq  xmm21, xmm7, xmm15                         // 7
    vpunpckhqdq  xmm22, xmm7, xmm15                         // 7
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 8
    vpunpcklqdq  xmm19, xmm8, xmm2                          // 7
    vpunpckhqdq  xmm23, xmm8, xmm2                          // 7
    vpaddq       xmm24, xmm18, xmm18                        // 8
    vpsrlq       xmm18, xmm18, 63                           // 8
    vpunpcklqdq  xmm25, xmm14, xmm4                         // 7
    vpunpckhqdq  xmm26, xmm14, xmm4                         // 7
    vpaddq       xmm23, xmm23, xmm23                        // 7
    vpxorq       xmm2, xmm16, xmm24                         // 8
    vpxorq       xmm4, xmm20, xmm18                         // 8
    vpternlogq   xmm22, xmm26, xmm19, 150                   // 7
    vpxorq       xmm16, xmm25, xmm26                        // 7
    vpclmulqdq   xmm5, xmm6, xmm11, 17
    vpternlogq   xmm16, xmm21, xmm23, 150                   // 7
    vpaddq       xmm18, xmm22, xmm22                        // 7
    vpsrlq       xmm19, xmm22, 63                           // 7
    vpclmulqdq   xmm6, xmm6, xmm11, 0
    vpxorq       xmm7, xmm21, xmm18                         // 7
    vpxorq       xmm8, xmm16, xmm19                         // 7
    vpternlogq   xmm1, xmm5, xmm3, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpternlogq   xmm6, xmm1, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm18, xmm5, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm6, xmm16, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm17, xmm16
    vpternlogq   xmm3, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm3, 16
    vpclmulqdq   xmm6, xmm1, xmm3, 1
    vpclmulqdq   xmm9, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm1, xmm3, 0
    vpternlogq   xmm5, xmm9, xmm6, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm18, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm5, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm18, xmm9, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm5, xmm18, xmm18
    vpternlogq   xmm5, xmm3, xmm16, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm5, xmm5, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm17, xmm16
    vpternlogq   xmm3, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm3, xmm18, 150
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm5, xmm6, 16
    vpclmulqdq   xmm9, xmm5, xmm6, 1
    vpclmulqdq   xmm10, xmm5, xmm6, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 0
    vpclmulqdq   xmm11, xmm1, xmm6, 16
    vpclmulqdq   xmm12, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpternlogq   xmm3, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm5, xmm3, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    // 13: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    // 14: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm3, xmm3, 17
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_squared_decode_c2] // 12
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_c3], 120 // 12
    vpxorq       xmm16, xmm11, xmm16                        // 12
    vpclmulqdq   xmm6, xmm3, xmm3, 0
    vpxorq       xmm18, xmm13, xmm18                        // 12
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 12
    mov          r10d, 4                                    // 13
    vpaddq       xmm9, xmm18, xmm18                         // 12
    vpternlogq   xmm9, xmm1, xmm16, 150                     // 12
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm6, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm1, xmm18, 150
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm5, xmm18, 150
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm17, xmm16
    vpternlogq   xmm5, xmm1, xmm18, 150
    // 15: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm3, xmm5, 16
    vpclmulqdq   xmm6, xmm3, xmm5, 1
    vpclmulqdq   xmm10, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpclmulqdq   xmm11, xmm9, xmm5, 16
    vpclmulqdq   xmm12, xmm9, xmm5, 1
    vpclmulqdq   xmm13, xmm9, xmm5, 17
    vpclmulqdq   xmm5, xmm9, xmm5, 0
    vpternlogq   xmm1, xmm10, xmm6, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm1, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm5, xmm11, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm5, xmm16, 150
    mov          r11, r10
    vmovdqu64    xmm16, xmm1
    mov          r9, rax
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm19, xmm17
    vmovdqu64    xmm20, xmm17
    vmovdqu64    xmm21, xmm17
21:
    // 13: power = chain^(2^run)
    vpandq       xmm5, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          r8, r9
    add          r8, 512
    vpcmpeqb     xmm5, xmm5, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm5, [r9], 120
    vpternlogq   xmm19, xmm5, [r9 + 32], 120
    vpternlogq   xmm20, xmm5, [r9 + 64], 120
    vpternlogq   xmm21, xmm5, [r9 + 96], 120
    vpshufd      xmm22, xmm5, 57
    vpshufd      xmm23, xmm5, 78
    vpshufd      xmm24, xmm5, 147
    vpshufd      xmm25, xmm6, 57
    vpternlogq   xmm18, xmm22, [r9 + 128], 120
    vpternlogq   xmm19, xmm22, [r9 + 160], 120
    vpternlogq   xmm20, xmm22, [r9 + 192], 120
    vpternlogq   xmm21, xmm22, [r9 + 224], 120
    vpternlogq   xmm18, xmm23, [r9 + 256], 120
    vpternlogq   xmm19, xmm23, [r9 + 288], 120
    vpternlogq   xmm20, xmm23, [r9 + 320], 120
    vpternlogq   xmm21, xmm23, [r9 + 352], 120
    vpternlogq   xmm18, xmm24, [r9 + 384], 120
    vpternlogq   xmm19, xmm24, [r9 + 416], 120
    vpternlogq   xmm20, xmm24, [r9 + 448], 120
    vpternlogq   xmm21, xmm24, [r9 + 480], 120
    vpternlogq   xmm18, xmm6, [r9 + 16], 120
    vpternlogq   xmm19, xmm6, [r9 + 48], 120
    vpternlogq   xmm20, xmm6, [r9 + 80], 120
    vpternlogq   xmm21, xmm6, [r9 + 112], 120
    vpternlogq   xmm18, xmm25, [r9 + 144], 120
    vpternlogq   xmm19, xmm25, [r9 + 176], 120
    vpternlogq   xmm20, xmm25, [r9 + 208], 120
    vpternlogq   xmm21, xmm25, [r9 + 240], 120
    vpshufd      xmm22, xmm6, 78
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm18, xmm22, [r9 + 272], 120
    vpternlogq   xmm19, xmm22, [r9 + 304], 120
    vpternlogq   xmm20, xmm22, [r9 + 336], 120
    vpternlogq   xmm21, xmm22, [r9 + 368], 120
    vpternlogq   xmm18, xmm23, [r9 + 400], 120
    vpternlogq   xmm19, xmm23, [r9 + 432], 120
    vpternlogq   xmm20, xmm23, [r9 + 464], 120
    vpternlogq   xmm21, xmm23, [r9 + 496], 120
    mov          r9, r8
    dec          r11
    jnz          21b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 13
    vpalignr     xmm19, xmm20, xmm20, 2                     // 13
    vpalignr     xmm20, xmm21, xmm21, 3                     // 13
    // 16: power = chain^(2^run)
    lea          r11, [rip + gharial_table_frobenius16_masks]
    vpxorq       xmm5, xmm19, xmm20                         // 13
    vpternlogq   xmm5, xmm18, xmm16, 150                    // 13
    // 17: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm1, xmm5, 16
    vpclmulqdq   xmm9, xmm1, xmm5, 1
    vpclmulqdq   xmm10, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpclmulqdq   xmm11, xmm3, xmm5, 16
    vpclmulqdq   xmm12, xmm3, xmm5, 1
    vpclmulqdq   xmm13, xmm3, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm5, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm5, xmm18, xmm18
    vpternlogq   xmm5, xmm1, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm11, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm3, xmm16, 150
    mov          r9, r10
    vmovdqu64    xmm16, xmm5
    mov          r8, r11
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm19, xmm17
    vmovdqu64    xmm20, xmm17
    vmovdqu64    xmm21, xmm17
22:
    // 16: power = chain^(2^run)
    vpandq       xmm3, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          rcx, r8
    add          rcx, 512
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm3, [r8], 120
    vpternlogq   xmm19, xmm3, [r8 + 32], 120
    vpternlogq   xmm20, xmm3, [r8 + 64], 120
    vpternlogq   xmm21, xmm3, [r8 + 96], 120
    vpshufd      xmm22, xmm3, 57
    vpshufd      xmm23, xmm3, 78
    vpshufd      xmm24, xmm3, 147
    vpshufd      xmm25, xmm6, 57
    vpternlogq   xmm18, xmm22, [r8 + 128], 120
    vpternlogq   xmm19, xmm22, [r8 + 160], 120
    vpternlogq   xmm20, xmm22, [r8 + 192], 120
    vpternlogq   xmm21, xmm22, [r8 + 224], 120
    vpternlogq   xmm18, xmm23, [r8 + 256], 120
    vpternlogq   xmm19, xmm23, [r8 + 288], 120
    vpternlogq   xmm20, xmm23, [r8 + 320], 120
    vpternlogq   xmm21, xmm23, [r8 + 352], 120
    vpternlogq   xmm18, xmm24, [r8 + 384], 120
    vpternlogq   xmm19, xmm24, [r8 + 416], 120
    vpternlogq   xmm20, xmm24, [r8 + 448], 120
    vpternlogq   xmm21, xmm24, [r8 + 480], 120
    vpternlogq   xmm18, xmm6, [r8 + 16], 120
    vpternlogq   xmm19, xmm6, [r8 + 48], 120
    vpternlogq   xmm20, xmm6, [r8 + 80], 120
    vpternlogq   xmm21, xmm6, [r8 + 112], 120
    vpternlogq   xmm18, xmm25, [r8 + 144], 120
    vpternlogq   xmm19, xmm25, [r8 + 176], 120
    vpternlogq   xmm20, xmm25, [r8 + 208], 120
    vpternlogq   xmm21, xmm25, [r8 + 240], 120
    vpshufd      xmm22, xmm6, 78
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm18, xmm22, [r8 + 272], 120
    vpternlogq   xmm19, xmm22, [r8 + 304], 120
    vpternlogq   xmm20, xmm22, [r8 + 336], 120
    vpternlogq   xmm21, xmm22, [r8 + 368], 120
    vpternlogq   xmm18, xmm23, [r8 + 400], 120
    vpternlogq   xmm19, xmm23, [r8 + 432], 120
    vpternlogq   xmm20, xmm23, [r8 + 464], 120
    vpternlogq   xmm21, xmm23, [r8 + 496], 120
    mov          r8, rcx
    dec          r9
    jnz          22b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 16
    vpalignr     xmm19, xmm20, xmm20, 2                     // 16
    vpalignr     xmm20, xmm21, xmm21, 3                     // 16
    // 18: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    vpxorq       xmm3, xmm19, xmm20                         // 16
    vpternlogq   xmm3, xmm18, xmm16, 150                    // 16
    // 19: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm5, xmm3, 16
    vpclmulqdq   xmm9, xmm5, xmm3, 1
    vpclmulqdq   xmm10, xmm5, xmm3, 17
    vpclmulqdq   xmm5, xmm5, xmm3, 0
    vpclmulqdq   xmm11, xmm1, xmm3, 16
    vpclmulqdq   xmm12, xmm1, xmm3, 1
    vpclmulqdq   xmm13, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm5, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm18, xmm18
    vpternlogq   xmm3, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm18, xmm11, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm18, xmm13, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm5, xmm18, xmm18
    vpternlogq   xmm5, xmm1, xmm16, 150
    mov          r8, r10
    vmovdqu64    xmm16, xmm3
    mov          rcx, r9
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm19, xmm17
    vmovdqu64    xmm20, xmm17
    vmovdqu64    xmm21, xmm17
23:
    // 18: power = chain^(2^run)
    vpandq       xmm1, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          rdx, rcx
    add          rdx, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm1, [rcx], 120
    vpternlogq   xmm19, xmm1, [rcx + 32], 120
    vpternlogq   xmm20, xmm1, [rcx + 64], 120
    vpternlogq   xmm21, xmm1, [rcx + 96], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm23, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpshufd      xmm25, xmm6, 57
    vpternlogq   xmm18, xmm22, [rcx + 128], 120
    vpternlogq   xmm19, xmm22, [rcx + 160], 120
    vpternlogq   xmm20, xmm22, [rcx + 192], 120
    vpternlogq   xmm21, xmm22, [rcx + 224], 120
    vpternlogq   xmm18, xmm23, [rcx + 256], 120
    vpternlogq   xmm19, xmm23, [rcx + 288], 120
    vpternlogq   xmm20, xmm23, [rcx + 320], 120
    vpternlogq   xmm21, xmm23, [rcx + 352], 120
    vpternlogq   xmm18, xmm24, [rcx + 384], 120
    vpternlogq   xmm19, xmm24, [rcx + 416], 120
    vpternlogq   xmm20, xmm24, [rcx + 448], 120
    vpternlogq   xmm21, xmm24, [rcx + 480], 120
    vpternlogq   xmm18, xmm6, [rcx + 16], 120
    vpternlogq   xmm19, xmm6, [rcx + 48], 120
    vpternlogq   xmm20, xmm6, [rcx + 80], 120
    vpternlogq   xmm21, xmm6, [rcx + 112], 120
    vpternlogq   xmm18, xmm25, [rcx + 144], 120
    vpternlogq   xmm19, xmm25, [rcx + 176], 120
    vpternlogq   xmm20, xmm25, [rcx + 208], 120
    vpternlogq   xmm21, xmm25, [rcx + 240], 120
    vpshufd      xmm22, xmm6, 78
    vpshufd      xmm23, xmm6, 147
    vpternlogq   xmm18, xmm22, [rcx + 272], 120
    vpternlogq   xmm19, xmm22, [rcx + 304], 120
    vpternlogq   xmm20, xmm22, [rcx + 336], 120
    vpternlogq   xmm21, xmm22, [rcx + 368], 120
    vpternlogq   xmm18, xmm23, [rcx + 400], 120
    vpternlogq   xmm19, xmm23, [rcx + 432], 120
    vpternlogq   xmm20, xmm23, [rcx + 464], 120
    vpternlogq   xmm21, xmm23, [rcx + 496], 120
    mov          rcx, rdx
    dec          r8
    jnz          23b
    vpalignr     xmm16, xmm19, xmm19, 1                     // 18
    vpalignr     xmm19, xmm20, xmm20, 2                     // 18
    vpalignr     xmm20, xmm21, xmm21, 3                     // 18
    // 20: product*chain^(2^last)
    lea          r8, [rip + gharial_table_frobenius64_masks]
    vpxorq       xmm1, xmm19, xmm20                         // 18
    vpternlogq   xmm1, xmm18, xmm16, 150                    // 18
    // 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm3, xmm1, 16
    vpclmulqdq   xmm9, xmm3, xmm1, 1
    vpclmulqdq   xmm10, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm11, xmm5, xmm1, 16
    vpclmulqdq   xmm12, xmm5, xmm1, 1
    vpclmulqdq   xmm13, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpternlogq   xmm6, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm10, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm3, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm19, xmm11, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm11, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm19, xmm13, xmm19
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm3, xmm1, xmm16, 150
    mov          rcx, r10
    mov          rdx, r8
    vmovdqu64    xmm16, xmm17
    vmovdqu64    xmm19, xmm17
    vmovdqu64    xmm20, xmm17
    vmovdqu64    xmm21, xmm17
24:
    // 20: product*chain^(2^last)
    vpandq       xmm1, xmm18, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm5, xmm18, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm18, xmm18, 2
    mov          rsi, rdx
    add          rsi, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm5, xmm5, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm16, xmm1, [rdx], 120
    vpternlogq   xmm19, xmm1, [rdx + 32], 120
    vpternlogq   xmm20, xmm1, [rdx + 64], 120
    vpternlogq   xmm21, xmm1, [rdx + 96], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm23, xmm1, 78
    vpshufd      xmm24, xmm1, 147
    vpshufd      xmm25, xmm5, 57
    vpternlogq   xmm16, xmm22, [rdx + 128], 120
    vpternlogq   xmm19, xmm22, [rdx + 160], 120
    vpternlogq   xmm20, xmm22, [rdx + 192], 120
    vpternlogq   xmm21, xmm22, [rdx + 224], 120
    vpternlogq   xmm16, xmm23, [rdx + 256], 120
    vpternlogq   xmm19, xmm23, [rdx + 288], 120
    vpternlogq   xmm20, xmm23, [rdx + 320], 120
    vpternlogq   xmm21, xmm23, [rdx + 352], 120
    vpternlogq   xmm16, xmm24, [rdx + 384], 120
    vpternlogq   xmm19, xmm24, [rdx + 416], 120
    vpternlogq   xmm20, xmm24, [rdx + 448], 120
    vpternlogq   xmm21, xmm24, [rdx + 480], 120
    vpternlogq   xmm16, xmm5, [rdx + 16], 120
    vpternlogq   xmm19, xmm5, [rdx + 48], 120
    vpternlogq   xmm20, xmm5, [rdx + 80], 120
    vpternlogq   xmm21, xmm5, [rdx + 112], 120
    vpternlogq   xmm16, xmm25, [rdx + 144], 120
    vpternlogq   xmm19, xmm25, [rdx + 176], 120
    vpternlogq   xmm20, xmm25, [rdx + 208], 120
    vpternlogq   xmm21, xmm25, [rdx + 240], 120
    vpshufd      xmm22, xmm5, 78
    vpshufd      xmm23, xmm5, 147
    vpternlogq   xmm16, xmm22, [rdx + 272], 120
    vpternlogq   xmm19, xmm22, [rdx + 304], 120
    vpternlogq   xmm20, xmm22, [rdx + 336], 120
    vpternlogq   xmm21, xmm22, [rdx + 368], 120
    vpternlogq   xmm16, xmm23, [rdx + 400], 120
    vpternlogq   xmm19, xmm23, [rdx + 432], 120
    vpternlogq   xmm20, xmm23, [rdx + 464], 120
    vpternlogq   xmm21, xmm23, [rdx + 496], 120
    mov          rdx, rsi
    dec          rcx
    jnz          24b
    vpalignr     xmm18, xmm19, xmm19, 1                     // 20
    vpalignr     xmm19, xmm20, xmm20, 2                     // 20
    vpalignr     xmm20, xmm21, xmm21, 3                     // 20
    // 22: over_a = early_a*inverse
    vpxor        xmm1, xmm7, xmm8
    // 23: over_b = early_b*inverse
    vpxor        xmm5, xmm2, xmm4
    // 20: product*chain^(2^last)
    vpxorq       xmm6, xmm19, xmm20
    vpternlogq   xmm6, xmm16, xmm18, 150
    vpclmulqdq   xmm9, xmm3, xmm6, 16
    vpclmulqdq   xmm10, xmm3, xmm6, 1
    vpclmulqdq   xmm11, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm18, xmm9, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm3, xmm9, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm18, xmm11, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm6, xmm18, xmm18
    vpternlogq   xmm6, xmm3, xmm16, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm3, xmm7, xmm6, 0
    vpxorq       xmm9, xmm6, xmm16
    vpclmulqdq   xmm10, xmm8, xmm6, 16
    vpclmulqdq   xmm11, xmm1, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 1
    vpclmulqdq   xmm8, xmm8, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm9, 1
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm12, xmm2, xmm6, 0
    vpclmulqdq   xmm13, xmm4, xmm6, 16
    vpclmulqdq   xmm14, xmm5, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm6, 1
    vpunpcklqdq  xmm16, xmm3, xmm7                          // 22
    vpunpckhqdq  xmm18, xmm3, xmm7                          // 22
    vpclmulqdq   xmm3, xmm4, xmm6, 17
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm19, xmm10, xmm8
    vpunpckhqdq  xmm20, xmm10, xmm8
    vpunpcklqdq  xmm21, xmm11, xmm1
    vpunpckhqdq  xmm22, xmm11, xmm1
    vpclmulqdq   xmm1, xmm5, xmm9, 1                        // 23
    vpternlogq   xmm18, xmm22, xmm19, 150
    vpaddq       xmm19, xmm20, xmm20
    vpxorq       xmm20, xmm21, xmm22
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm21, [rip + .Lskylake_gls254_squared_decode_c11]
    vpxorq       xmm21, xmm21, [rip + .Lskylake_gls254_squared_decode_c12]
    vpaddq       xmm22, xmm18, xmm18                        // 22
    vpsrlq       xmm18, xmm18, 63                           // 22
    vpternlogq   xmm20, xmm16, xmm19, 150                   // 22
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpblendd     xmm5, xmm4, xmm0, 204
    vpxorq       xmm6, xmm16, xmm22                         // 22
    vshufps      xmm16, xmm4, xmm0, 78
    vpxorq       xmm7, xmm20, xmm18                         // 22
    vpunpcklqdq  xmm18, xmm12, xmm2                         // 23
    vpunpckhqdq  xmm19, xmm12, xmm2                         // 23
    vpxorq       xmm2, xmm5, xmm16
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm16, xmm6, xmm7
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm20, [rip + .Lskylake_gls254_squared_decode_c14]
    vpxorq       xmm20, xmm20, [rip + .Lskylake_gls254_squared_decode_c15]
    vpunpcklqdq  xmm22, xmm13, xmm3                         // 23
    vpunpckhqdq  xmm23, xmm13, xmm3                         // 23
    vpandq       xmm24, xmm16, [rip + .Lskylake_gls254_squared_decode_c7] // 25
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c9] // 25
    vpxor        xmm3, xmm6, xmm7
    vpaddq       xmm23, xmm23, xmm23                        // 23
    vpternlogq   xmm24, xmm0, [rip + .Lskylake_gls254_squared_decode_c6], 120 // 25
    vpternlogq   xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_c8], 120 // 25
    vpunpcklqdq  xmm25, xmm14, xmm1                         // 23
    vpunpckhqdq  xmm26, xmm14, xmm1                         // 23
    vpxorq       xmm24, xmm24, [rip + .Lskylake_gls254_squared_decode_c1] // 25
    vpxorq       xmm16, xmm16, [rip + .Lskylake_gls254_squared_decode_c1] // 25
    vpternlogq   xmm19, xmm26, xmm22, 150                   // 23
    vpxorq       xmm22, xmm25, xmm26                        // 23
    vpunpckldq   xmm25, xmm24, xmm16                        // 25
    vpunpckhdq   xmm16, xmm24, xmm16                        // 25
    vpaddq       xmm24, xmm19, xmm19                        // 23
    vpternlogq   xmm22, xmm18, xmm23, 150                   // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpxorq       xmm16, xmm25, xmm16                        // 25
    vpxorq       xmm1, xmm18, xmm24                         // 23
    vpxorq       xmm5, xmm22, xmm19                         // 23
    // 25: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm18, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpxorq       xmm16, xmm18, xmm16
    vpslld       xmm18, xmm16, 16
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 8
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 4
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 2
    vpxorq       xmm16, xmm16, xmm18
    vpaddd       xmm18, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm18
    vpsrad       xmm16, xmm16, 31
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          rcx, [rip + gharial_table_quartic_root_masks]
    vpshufd      xmm8, xmm16, 0                             // 25
    vpshufd      xmm16, xmm16, 85                           // 25
    vmovdqu64    xmm18, xmm16                               // 24
    vpternlogq   xmm18, xmm21, [rip + .Lskylake_gls254_squared_decode_c11], 106 // 24
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_c14], 106 // 26
    vmovdqu      xmm9, xmm8                                 // 24
    vpternlogq   xmm9, xmm18, [rip + .Lskylake_gls254_squared_decode_c10], 202 // 24
    vpternlogq   xmm8, xmm16, [rip + .Lskylake_gls254_squared_decode_c13], 202 // 26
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
    vpunpckhqdq  xmm18, xmm10, xmm13
    vpunpcklqdq  xmm19, xmm4, xmm0
    vpunpckhqdq  xmm22, xmm4, xmm0
    vpclmulqdq   xmm0, xmm7, xmm8, 17                       // 26
    vpunpcklqdq  xmm23, xmm12, xmm2
    vpunpckhqdq  xmm24, xmm12, xmm2
    vpaddq       xmm22, xmm22, xmm22
    vpclmulqdq   xmm2, xmm3, xmm11, 1                       // 26
    vpternlogq   xmm18, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm3, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm9, xmm6                          // 26
    vpxorq       xmm4, xmm19, xmm18
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm18, xmm9, xmm6
    vpunpcklqdq  xmm19, xmm14, xmm0
    vpunpckhqdq  xmm22, xmm14, xmm0
    vpaddq       xmm22, xmm22, xmm22
    vpunpcklqdq  xmm23, xmm15, xmm2
    vpunpckhqdq  xmm24, xmm15, xmm2
    vpternlogq   xmm18, xmm24, xmm19, 150
    vpxorq       xmm19, xmm23, xmm24
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm19, xmm16, xmm22, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm18, xmm19, xmm18
    // 28: both = x + twin_x
    vpxorq       xmm19, xmm3, xmm16
    vpxorq       xmm22, xmm4, xmm18
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm24, xmm19, xmm22
    vpxorq       xmm0, xmm23, xmm24
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm6, xmm0, xmm0, 0
    vpunpckhqdq  xmm25, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm25, xmm2, xmm25
    vpaddq       xmm26, xmm25, xmm25
    vpunpcklqdq  xmm25, xmm17, xmm25
    vpternlogq   xmm25, xmm6, xmm26, 150
    vpxorq       xmm25, xmm25, xmm23
    mov          rdx, r10
    mov          rsi, rcx
    vmovdqu64    xmm26, xmm17
    vmovdqu64    xmm27, xmm17
    vmovdqu64    xmm28, xmm17
    vmovdqu64    xmm29, xmm17
25:
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpandq       xmm2, xmm25, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm25, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm25, xmm25, 2
    mov          rbx, rsi
    add          rbx, 512
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm26, xmm2, [rsi], 120
    vpternlogq   xmm27, xmm2, [rsi + 32], 120
    vpternlogq   xmm28, xmm2, [rsi + 64], 120
    vpternlogq   xmm29, xmm2, [rsi + 96], 120
    vpshufd      xmm30, xmm2, 57
    vpshufd      xmm31, xmm2, 78
    vpshufd      xmm2, xmm2, 147
    vpshufd      xmm7, xmm6, 57
    vpternlogq   xmm26, xmm30, [rsi + 128], 120
    vpternlogq   xmm27, xmm30, [rsi + 160], 120
    vpternlogq   xmm28, xmm30, [rsi + 192], 120
    vpternlogq   xmm29, xmm30, [rsi + 224], 120
    vpternlogq   xmm26, xmm31, [rsi + 256], 120
    vpternlogq   xmm27, xmm31, [rsi + 288], 120
    vpternlogq   xmm28, xmm31, [rsi + 320], 120
    vpternlogq   xmm29, xmm31, [rsi + 352], 120
    vpternlogq   xmm26, xmm2, [rsi + 384], 120
    vpternlogq   xmm27, xmm2, [rsi + 416], 120
    vpternlogq   xmm28, xmm2, [rsi + 448], 120
    vpternlogq   xmm29, xmm2, [rsi + 480], 120
    vpternlogq   xmm26, xmm6, [rsi + 16], 120
    vpternlogq   xmm27, xmm6, [rsi + 48], 120
    vpternlogq   xmm28, xmm6, [rsi + 80], 120
    vpternlogq   xmm29, xmm6, [rsi + 112], 120
    vpternlogq   xmm26, xmm7, [rsi + 144], 120
    vpternlogq   xmm27, xmm7, [rsi + 176], 120
    vpternlogq   xmm28, xmm7, [rsi + 208], 120
    vpternlogq   xmm29, xmm7, [rsi + 240], 120
    vpshufd      xmm30, xmm6, 78
    vpshufd      xmm31, xmm6, 147
    vpternlogq   xmm26, xmm30, [rsi + 272], 120
    vpternlogq   xmm27, xmm30, [rsi + 304], 120
    vpternlogq   xmm28, xmm30, [rsi + 336], 120
    vpternlogq   xmm29, xmm30, [rsi + 368], 120
    vpternlogq   xmm26, xmm31, [rsi + 400], 120
    vpternlogq   xmm27, xmm31, [rsi + 432], 120
    vpternlogq   xmm28, xmm31, [rsi + 464], 120
    vpternlogq   xmm29, xmm31, [rsi + 496], 120
    mov          rsi, rbx
    dec          rdx
    jnz          25b
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpalignr     xmm25, xmm27, xmm27, 1
    vpalignr     xmm27, xmm28, xmm28, 2
    vpalignr     xmm28, xmm29, xmm29, 3
    vpunpckhqdq  xmm29, xmm24, [rip + .Lskylake_gls254_squared_decode_c2]
    vpunpcklqdq  xmm16, xmm16, xmm18
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm18, xmm1, xmm5
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm2, [rsp]                                // reload
    vpblendd     xmm6, xmm2, [rsp + 32], 204
    vpsrlq       xmm29, xmm29, 63                           // 27
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_squared_decode_c2] // 27
    vpandq       xmm31, xmm18, [rip + .Lskylake_gls254_squared_decode_c7] // 29
    vpxorq       xmm7, xmm27, xmm28                         // 27
    vpternlogq   xmm29, xmm24, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 27
    vpsrlq       xmm27, xmm30, 63                           // 27
    vmovdqu      xmm8, [rsp + 32]                           // reload
    vpternlogq   xmm31, xmm8, [rip + .Lskylake_gls254_squared_decode_c6], 120 // 29
    vpternlogq   xmm7, xmm26, xmm25, 150                    // 27
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_c9] // 29
    vpternlogq   xmm16, xmm27, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 27
    vpxorq       xmm25, xmm31, [rip + .Lskylake_gls254_squared_decode_c1] // 29
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpternlogq   xmm0, xmm7, xmm29, 150
    vpclmulqdq   xmm9, xmm7, xmm7, 17
    vpclmulqdq   xmm10, xmm7, xmm7, 0
    vpternlogq   xmm7, xmm23, xmm16, 150
    vpternlogq   xmm18, xmm8, [rip + .Lskylake_gls254_squared_decode_c8], 120 // 29
    vshufps      xmm16, xmm2, xmm8, 78                      // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm11, xmm1, xmm5
    vpxorq       xmm18, xmm18, [rip + .Lskylake_gls254_squared_decode_c1] // 29
    vpxorq       xmm6, xmm6, xmm16                          // 30
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckldq   xmm16, xmm25, xmm18
    vpunpckhdq   xmm18, xmm25, xmm18
    vpxorq       xmm16, xmm16, xmm18
    vpunpcklqdq  xmm18, xmm16, xmm16
    vpunpckhqdq  xmm16, xmm16, xmm16
    vpunpckhqdq  xmm23, xmm9, [rip + .Lskylake_gls254_squared_decode_c2] // 27
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm9, xmm23                         // 27
    vpslld       xmm23, xmm16, 16
    vpaddq       xmm25, xmm18, xmm18                        // 27
    vpunpcklqdq  xmm18, xmm17, xmm18                        // 27
    vpxorq       xmm16, xmm16, xmm23
    vpternlogq   xmm18, xmm10, xmm25, 150                   // 27
    vpslld       xmm23, xmm16, 8
    vpternlogq   xmm24, xmm0, xmm18, 150                    // 27
    vpxorq       xmm16, xmm16, xmm23
    vpslld       xmm18, xmm16, 4
    vpxorq       xmm16, xmm16, xmm18
    vpslld       xmm18, xmm16, 2
    vpxorq       xmm16, xmm16, xmm18
    vpaddd       xmm18, xmm16, xmm16
    vpxorq       xmm16, xmm16, xmm18
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm0, xmm16, 0
    vpshufd      xmm16, xmm16, 85
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_squared_decode_c11], 106 // 30
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_squared_decode_c14], 106 // 31
    vmovdqu      xmm9, xmm0                                 // 30
    vpternlogq   xmm9, xmm21, [rip + .Lskylake_gls254_squared_decode_c10], 202 // 30
    vpternlogq   xmm0, xmm16, [rip + .Lskylake_gls254_squared_decode_c13], 202 // 31
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm9, 78
    vpclmulqdq   xmm10, xmm2, xmm9, 0
    vpxorq       xmm12, xmm9, xmm16
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpclmulqdq   xmm13, xmm6, xmm12, 0
    vpclmulqdq   xmm14, xmm8, xmm9, 0
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpclmulqdq   xmm6, xmm6, xmm12, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm16, xmm0, 78
    vpclmulqdq   xmm9, xmm1, xmm0, 0
    vpxorq       xmm12, xmm0, xmm16
    vpclmulqdq   xmm15, xmm5, xmm0, 16
    vmovdqu      [rsp], xmm7                                // spill
    vpclmulqdq   xmm7, xmm11, xmm12, 0
    vpclmulqdq   xmm1, xmm1, xmm0, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm16, xmm10, xmm14
    vpunpckhqdq  xmm18, xmm10, xmm14
    vpunpcklqdq  xmm20, xmm2, xmm8
    vpunpckhqdq  xmm21, xmm2, xmm8
    vpclmulqdq   xmm0, xmm5, xmm0, 17                       // 31
    vpunpcklqdq  xmm23, xmm13, xmm6
    vpunpckhqdq  xmm25, xmm13, xmm6
    vpaddq       xmm21, xmm21, xmm21
    vpclmulqdq   xmm2, xmm11, xmm12, 1                      // 31
    vpternlogq   xmm18, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm5, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm9, xmm1                          // 31
    vpxorq       xmm6, xmm20, xmm18
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm18, xmm9, xmm1
    vpunpcklqdq  xmm20, xmm15, xmm0
    vpunpckhqdq  xmm21, xmm15, xmm0
    vpaddq       xmm21, xmm21, xmm21
    vpunpcklqdq  xmm23, xmm7, xmm2
    vpunpckhqdq  xmm25, xmm7, xmm2
    vpternlogq   xmm18, xmm25, xmm20, 150
    vpxorq       xmm20, xmm23, xmm25
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm16, xmm16, xmm23
    vpxorq       xmm18, xmm20, xmm18
    // 32: both = x + twin_x
    vpxorq       xmm20, xmm5, xmm16
    vpxorq       xmm21, xmm6, xmm18
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm23, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm0, xmm23, xmm20
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm25, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm17, xmm21
    vpternlogq   xmm21, xmm2, xmm25, 150
    vpxorq       xmm21, xmm21, xmm23
    mov          rdx, r10
    vmovdqu64    xmm25, xmm17
    vmovdqu64    xmm26, xmm17
    vmovdqu64    xmm27, xmm17
    vmovdqu64    xmm28, xmm17
26:
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpandq       xmm1, xmm21, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm2, xmm21, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm21, xmm21, 2
    mov          rsi, rcx
    add          rsi, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm25, xmm1, [rcx], 120
    vpternlogq   xmm26, xmm1, [rcx + 32], 120
    vpternlogq   xmm27, xmm1, [rcx + 64], 120
    vpternlogq   xmm28, xmm1, [rcx + 96], 120
    vpshufd      xmm29, xmm1, 57
    vpshufd      xmm30, xmm1, 78
    vpshufd      xmm31, xmm1, 147
    vpshufd      xmm1, xmm2, 57
    vpternlogq   xmm25, xmm29, [rcx + 128], 120
    vpternlogq   xmm26, xmm29, [rcx + 160], 120
    vpternlogq   xmm27, xmm29, [rcx + 192], 120
    vpternlogq   xmm28, xmm29, [rcx + 224], 120
    vpternlogq   xmm25, xmm30, [rcx + 256], 120
    vpternlogq   xmm26, xmm30, [rcx + 288], 120
    vpternlogq   xmm27, xmm30, [rcx + 320], 120
    vpternlogq   xmm28, xmm30, [rcx + 352], 120
    vpternlogq   xmm25, xmm31, [rcx + 384], 120
    vpternlogq   xmm26, xmm31, [rcx + 416], 120
    vpternlogq   xmm27, xmm31, [rcx + 448], 120
    vpternlogq   xmm28, xmm31, [rcx + 480], 120
    vpternlogq   xmm25, xmm2, [rcx + 16], 120
    vpternlogq   xmm26, xmm2, [rcx + 48], 120
    vpternlogq   xmm27, xmm2, [rcx + 80], 120
    vpternlogq   xmm28, xmm2, [rcx + 112], 120
    vpternlogq   xmm25, xmm1, [rcx + 144], 120
    vpternlogq   xmm26, xmm1, [rcx + 176], 120
    vpternlogq   xmm27, xmm1, [rcx + 208], 120
    vpternlogq   xmm28, xmm1, [rcx + 240], 120
    vpshufd      xmm29, xmm2, 78
    vpshufd      xmm30, xmm2, 147
    vpternlogq   xmm25, xmm29, [rcx + 272], 120
    vpternlogq   xmm26, xmm29, [rcx + 304], 120
    vpternlogq   xmm27, xmm29, [rcx + 336], 120
    vpternlogq   xmm28, xmm29, [rcx + 368], 120
    vpternlogq   xmm25, xmm30, [rcx + 400], 120
    vpternlogq   xmm26, xmm30, [rcx + 432], 120
    vpternlogq   xmm27, xmm30, [rcx + 464], 120
    vpternlogq   xmm28, xmm30, [rcx + 496], 120
    mov          rcx, rsi
    dec          rdx
    jnz          26b
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpalignr     xmm21, xmm26, xmm26, 1
    vpalignr     xmm26, xmm27, xmm27, 2
    vpalignr     xmm27, xmm28, xmm28, 3
    vpunpckhqdq  xmm28, xmm20, [rip + .Lskylake_gls254_squared_decode_c2]
    vpunpcklqdq  xmm16, xmm16, xmm18
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm18, xmm3, xmm4
    vpunpckhqdq  xmm29, xmm5, xmm6
    vpsrlq       xmm28, xmm28, 63                           // 33
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_squared_decode_c2] // 33
    vpunpckhqdq  xmm31, xmm18, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm1, xmm26, xmm27                         // 33
    vpternlogq   xmm28, xmm20, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 33
    vpsrlq       xmm26, xmm30, 63                           // 33
    vpsrlq       xmm27, xmm31, 63
    vpternlogq   xmm1, xmm25, xmm21, 150                    // 33
    vpunpckhqdq  xmm21, xmm29, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm16, xmm26, [rip + .Lskylake_gls254_squared_decode_c1], 40 // 33
    vpternlogq   xmm18, xmm27, [rip + .Lskylake_gls254_squared_decode_c1], 40
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpternlogq   xmm0, xmm1, xmm28, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpclmulqdq   xmm7, xmm1, xmm1, 0
    vpternlogq   xmm1, xmm23, xmm16, 150
    // 34: add T to p if exactly one of p and q lies in the group
    vpslld       xmm16, xmm18, 31
    vpsrlq       xmm18, xmm21, 63
    vpsrad       xmm16, xmm16, 31
    vpternlogq   xmm29, xmm18, [rip + .Lskylake_gls254_squared_decode_c1], 40
    vpshufd      xmm16, xmm16, 0
    vpslld       xmm18, xmm29, 31
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm18, xmm18, 0
    vpunpckhqdq  xmm21, xmm2, [rip + .Lskylake_gls254_squared_decode_c2] // 33
    vpxorq       xmm16, xmm16, xmm18
    vpxorq       xmm18, xmm2, xmm21                         // 33
    vpternlogq   xmm3, xmm16, xmm19, 120
    vpternlogq   xmm4, xmm16, xmm22, 120
    vpaddq       xmm19, xmm18, xmm18                        // 33
    vpunpcklqdq  xmm18, xmm17, xmm18                        // 33
    vmovdqu64    xmm21, [rsp]                               // reload
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_squared_decode_c1], 120
    // 35: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm3, xmm5
    vpxorq       xmm22, xmm4, xmm6
    vpternlogq   xmm18, xmm7, xmm19, 150                    // 33
    // 36: d_lambda = p.lam + q.lam
    vpxorq       xmm1, xmm21, xmm1
    // 37: m = q.x*d_lambda
    vpxor        xmm2, xmm5, xmm6
    vpsrlq       xmm19, xmm22, 32                           // 35
    vpternlogq   xmm20, xmm0, xmm18, 150                    // 33
    vpblendd     xmm0, xmm5, xmm1, 204
    vshufps      xmm18, xmm5, xmm1, 78
    vpxorq       xmm7, xmm22, xmm19                         // 35
    vpxorq       xmm8, xmm24, xmm20                         // 36
    vpclmulqdq   xmm9, xmm5, xmm1, 0
    // 35: dx_squared = (p.x + q.x)^2
    vpsllq       xmm19, xmm7, 32
    vpclmulqdq   xmm10, xmm7, xmm7, 0
    vpxorq       xmm11, xmm16, xmm19
    vpclmulqdq   xmm7, xmm7, xmm7, 17
    vpclmulqdq   xmm12, xmm11, xmm11, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm13, xmm1, xmm8
    // 37: m = q.x*d_lambda
    vpxorq       xmm0, xmm0, xmm18
    vpblendd     xmm14, xmm6, xmm8, 204
    vshufps      xmm18, xmm6, xmm8, 78
    vpclmulqdq   xmm5, xmm5, xmm8, 1
    vpxorq       xmm14, xmm14, xmm18
    vpclmulqdq   xmm15, xmm0, xmm13, 0
    vpaddq       xmm18, xmm10, xmm10                        // 35
    vpxor        xmm10, xmm0, xmm14
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm6, xmm1, 16
    vpaddq       xmm19, xmm7, xmm7                          // 35
    vpclmulqdq   xmm6, xmm6, xmm8, 17
    vpxorq       xmm7, xmm11, xmm19                         // 35
    vpclmulqdq   xmm11, xmm14, xmm13, 16
    vpternlogq   xmm12, xmm7, xmm18, 150                    // 35
    // 38: denominator = dx_squared*d_lambda
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpblendd     xmm3, xmm7, xmm8, 204
    vshufps      xmm18, xmm7, xmm8, 78
    vmovdqu      [rsp + 32], xmm10                          // spill
    vpclmulqdq   xmm10, xmm7, xmm8, 0
    vmovdqu      [rsp + 48], xmm14                          // spill
    vpblendd     xmm14, xmm12, xmm1, 204
    vshufps      xmm19, xmm12, xmm1, 78
    vpxorq       xmm3, xmm3, xmm18
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpxor        xmm2, xmm12, xmm7
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpclmulqdq   xmm0, xmm12, xmm1, 0
    vpxorq       xmm14, xmm14, xmm19
    vmovdqu      [rsp + 96], xmm11                          // spill
    vpclmulqdq   xmm11, xmm2, xmm13, 0
    vmovdqu      [rsp + 112], xmm4                          // spill
    vpxor        xmm4, xmm14, xmm3
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpclmulqdq   xmm6, xmm12, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm13, 17
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm18, xmm0, xmm10
    vpxorq       xmm19, xmm9, xmm5                          // 37
    vpxorq       xmm20, xmm9, xmm15                         // 37
    vpxorq       xmm23, xmm0, xmm11
    vpclmulqdq   xmm0, xmm7, xmm8, 17
    vpunpcklqdq  xmm25, xmm18, xmm23
    vpunpckhqdq  xmm18, xmm18, xmm23
    vmovdqu      xmm5, [rsp + 112]                          // reload
    vpxorq       xmm23, xmm5, [rsp + 128]                   // 37
    vpxorq       xmm26, xmm5, [rsp + 96]                    // 37
    vpxorq       xmm27, xmm6, xmm2
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpclmulqdq   xmm5, xmm2, [rsp + 80], 16                 // 37
    vpclmulqdq   xmm2, xmm2, [rsp + 48], 17                 // 37
    vpxorq       xmm28, xmm14, xmm3
    vmovdqu      xmm3, [rsp + 32]                           // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 37
    vpxorq       xmm29, xmm14, xmm4
    vpunpcklqdq  xmm30, xmm19, xmm20                        // 37
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 37
    vpunpcklqdq  xmm20, xmm23, xmm26                        // 37
    vpunpcklqdq  xmm31, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpxorq       xmm29, xmm6, xmm0
    vpunpckhqdq  xmm23, xmm23, xmm26                        // 37
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpblendd     xmm4, xmm0, xmm1, 204
    vpxorq       xmm26, xmm31, xmm28                        // 38
    vpunpcklqdq  xmm31, xmm29, xmm27                        // 38
    vpunpckhqdq  xmm27, xmm29, xmm27                        // 38
    vpaddq       xmm23, xmm23, xmm23                        // 37
    vshufps      xmm29, xmm0, xmm1, 78
    vpternlogq   xmm28, xmm18, xmm31, 150                   // 38
    vpaddq       xmm18, xmm27, xmm27                        // 38
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm9, xmm6, xmm8, 204
    vpxorq       xmm4, xmm4, xmm29
    vpaddq       xmm27, xmm28, xmm28                        // 38
    vpternlogq   xmm26, xmm25, xmm18, 150                   // 38
    vpsrlq       xmm18, xmm28, 63                           // 38
    vpxorq       xmm28, xmm5, xmm2                          // 37
    vpxorq       xmm25, xmm25, xmm27                        // 38
    vshufps      xmm27, xmm6, xmm8, 78
    vpxorq       xmm18, xmm26, xmm18                        // 38
    vpxorq       xmm26, xmm5, xmm3                          // 37
    vpxor        xmm2, xmm0, xmm6
    vpxorq       xmm3, xmm9, xmm27
    vpclmulqdq   xmm5, xmm0, xmm1, 0
    vpunpcklqdq  xmm27, xmm28, xmm26                        // 37
    vpunpckhqdq  xmm26, xmm28, xmm26                        // 37
    vpxor        xmm9, xmm4, xmm3
    vpclmulqdq   xmm10, xmm0, xmm8, 1
    vpternlogq   xmm19, xmm26, xmm20, 150                   // 37
    vpxorq       xmm20, xmm27, xmm26                        // 37
    vpclmulqdq   xmm11, xmm4, xmm13, 0
    vpternlogq   xmm20, xmm30, xmm23, 150                   // 37
    vpaddq       xmm23, xmm19, xmm19                        // 37
    vpsrlq       xmm19, xmm19, 63                           // 37
    vpclmulqdq   xmm14, xmm6, xmm1, 16
    vpxorq       xmm15, xmm30, xmm23                        // 37
    vpxorq       xmm0, xmm20, xmm19                         // 37
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm6, xmm8, 17
    vpclmulqdq   xmm13, xmm3, xmm13, 16
    vpclmulqdq   xmm4, xmm2, xmm4, 16
    vpxorq       xmm19, xmm5, xmm10
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpxorq       xmm20, xmm5, xmm11
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm23, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxor        xmm5, xmm15, xmm0
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm20, xmm15, xmm0
    vpunpckhqdq  xmm26, xmm15, xmm0
    // 41: same_x = is_zero(p.x + q.x)
    vpandq       xmm27, xmm22, [rip + .Lskylake_gls254_squared_decode_c16]
    vpxorq       xmm28, xmm14, xmm1                         // 39
    vpxorq       xmm20, xmm12, xmm20                        // 40
    vpxorq       xmm26, xmm7, xmm26                         // 40
    vpsrlq       xmm1, xmm22, 63
    vpxorq       xmm29, xmm14, xmm13                        // 39
    // 42: doubling = same_x & is_zero(p.lam + q.lam)
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpsrad       xmm30, xmm7, 31
    vpsrad       xmm31, xmm8, 31
    vpternlogq   xmm1, xmm16, xmm27, 150                    // 41
    vpunpcklqdq  xmm16, xmm28, xmm29                        // 39
    vpunpckhqdq  xmm28, xmm28, xmm29                        // 39
    vpshufd      xmm29, xmm30, 255
    vpternlogq   xmm1, xmm22, xmm27, 246                    // 41
    vpshufd      xmm22, xmm31, 255
    vpxorq       xmm27, xmm4, xmm2                          // 39
    vpaddq       xmm28, xmm28, xmm28                        // 39
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c2] // 41
    vpternlogq   xmm7, xmm29, [rip + .Lskylake_gls254_squared_decode_c17], 120
    vpternlogq   xmm8, xmm22, [rip + .Lskylake_gls254_squared_decode_c17], 120
    vpxorq       xmm22, xmm4, xmm3                          // 39
    vpshufd      xmm29, xmm1, 78                            // 41
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm30, xmm21, xmm24
    vpor         xmm2, xmm7, xmm8                           // 42
    vpunpcklqdq  xmm31, xmm27, xmm22                        // 39
    vpunpckhqdq  xmm22, xmm27, xmm22                        // 39
    vpandq       xmm27, xmm1, xmm29                         // 41
    vpcmpeqq     xmm1, xmm2, [rip + .Lskylake_gls254_squared_decode_c2] // 42
    vpunpckhqdq  xmm29, xmm21, xmm24
    vpternlogq   xmm19, xmm22, xmm16, 150                   // 39
    vpxorq       xmm16, xmm31, xmm22                        // 39
    vpshufd      xmm22, xmm1, 78                            // 42
    vpsrlq       xmm31, xmm29, 32
    vpaddq       xmm2, xmm19, xmm19                         // 39
    vpternlogq   xmm16, xmm23, xmm28, 150                   // 39
    vpsrlq       xmm19, xmm19, 63                           // 39
    vpternlogq   xmm1, xmm27, xmm22, 128                    // 42
    vpxorq       xmm2, xmm23, xmm2                          // 39
    vpxorq       xmm3, xmm29, xmm31
    // 39: fraction.x = p.x*d_lambda*m
    vpxorq       xmm4, xmm16, xmm19
    vpblendd     xmm7, xmm2, xmm15, 204
    vshufps      xmm16, xmm2, xmm15, 78
    vpblendd     xmm8, xmm4, xmm0, 204
    vshufps      xmm19, xmm4, xmm0, 78
    vpxor        xmm9, xmm2, xmm4
    vpxorq       xmm7, xmm7, xmm16
    vpclmulqdq   xmm10, xmm2, xmm15, 0
    vpxorq       xmm8, xmm8, xmm19
    vpclmulqdq   xmm2, xmm2, xmm15, 17
    vpxor        xmm11, xmm7, xmm8
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm12, xmm4, xmm0, 0
    vpclmulqdq   xmm0, xmm4, xmm0, 17
    vpclmulqdq   xmm4, xmm8, xmm8, 16
    vpclmulqdq   xmm8, xmm9, xmm5, 0
    vpclmulqdq   xmm5, xmm9, xmm5, 17
    vpxorq       xmm16, xmm10, xmm2
    vpclmulqdq   xmm2, xmm11, xmm11, 16
    vpxorq       xmm19, xmm10, xmm7
    vpsllq       xmm22, xmm3, 32                            // 43
    vpclmulqdq   xmm7, xmm3, xmm3, 0                        // 43
    vpunpcklqdq  xmm23, xmm16, xmm19
    vpxorq       xmm28, xmm12, xmm0
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpxorq       xmm0, xmm30, xmm22                         // 43
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 43
    vpxorq       xmm19, xmm12, xmm4
    vpclmulqdq   xmm4, xmm0, xmm0, 0                        // 43
    vpxorq       xmm22, xmm8, xmm5
    vpunpcklqdq  xmm29, xmm28, xmm19
    vpunpckhqdq  xmm19, xmm28, xmm19
    vpclmulqdq   xmm0, xmm0, xmm0, 17                       // 43
    vpxorq       xmm28, xmm8, xmm2
    vpaddq       xmm19, xmm19, xmm19
    // 44: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpunpcklqdq  xmm30, xmm2, xmm6
    vpunpckhqdq  xmm31, xmm2, xmm6
    vpunpcklqdq  xmm2, xmm22, xmm28                         // 39
    vpunpckhqdq  xmm22, xmm22, xmm28                        // 39
    vpaddq       xmm28, xmm7, xmm7                          // 43
    // 45: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm27, xmm1, [rip + .Lskylake_gls254_squared_decode_c18], 222
    vpternlogq   xmm16, xmm22, xmm29, 150                   // 39
    vpxorq       xmm22, xmm2, xmm22                         // 39
    vmovdqu64    xmm29, xmm27
    vpternlogq   xmm29, xmm21, [rip + .Lskylake_gls254_squared_decode_c1], 96
    vpaddq       xmm2, xmm3, xmm3                           // 43
    vpaddq       xmm3, xmm16, xmm16                         // 39
    vpternlogq   xmm22, xmm23, xmm19, 150                   // 39
    vpsrlq       xmm16, xmm16, 63                           // 39
    vpandq       xmm19, xmm24, xmm27
    vpxorq       xmm3, xmm23, xmm3                          // 39
    vpxorq       xmm5, xmm22, xmm16                         // 39
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpxorq       xmm16, xmm0, xmm2
    vpternlogq   xmm4, xmm16, xmm28, 150
    vpternlogq   xmm16, xmm24, [rip + .Lskylake_gls254_squared_decode_c1], 150
    vpxorq       xmm21, xmm4, xmm21
    vpternlogq   xmm31, xmm26, xmm16, 150                   // 44
    // 46: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm22, xmm21, xmm16
    vpunpckhqdq  xmm16, xmm21, xmm16
    vpternlogq   xmm21, xmm20, xmm30, 150                   // 44
    vpternlogq   xmm26, xmm1, xmm31, 120                    // 44
    vpternlogq   xmm25, xmm1, xmm22, 184
    vpternlogq   xmm18, xmm1, xmm16, 184
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm23, xmm16, 32
    vpternlogq   xmm20, xmm1, xmm21, 120                    // 44
    // 48: conjugate = conj(a)
    vpunpcklqdq  xmm0, xmm25, xmm18
    vpxorq       xmm2, xmm16, xmm23                         // 47
    vpunpckhqdq  xmm4, xmm25, xmm18
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vpsllq       xmm16, xmm2, 32
    vpclmulqdq   xmm6, xmm2, xmm2, 0
    vpxorq       xmm7, xmm22, xmm16
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpclmulqdq   xmm7, xmm7, xmm7, 17
    vpxor        xmm9, xmm0, xmm4                           // 48
    // 49: x = norm(a)
    vpclmulqdq   xmm10, xmm0, xmm4, 16
    vpclmulqdq   xmm11, xmm0, xmm4, 1
    vpclmulqdq   xmm12, xmm0, xmm4, 17
    vpaddq       xmm16, xmm6, xmm6                          // 47
    vpclmulqdq   xmm0, xmm0, xmm4, 0
    vpaddq       xmm18, xmm2, xmm2                          // 47
    vpclmulqdq   xmm2, xmm9, xmm9, 17
    vpclmulqdq   xmm6, xmm9, xmm9, 0
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vpxorq       xmm18, xmm7, xmm18
    vpternlogq   xmm8, xmm18, xmm16, 150
    vpunpcklqdq  xmm16, xmm8, xmm18
    vpunpckhqdq  xmm18, xmm8, xmm18
    vpternlogq   xmm3, xmm1, xmm16, 184
    vpternlogq   xmm5, xmm1, xmm18, 184
    // 49: x = norm(a)
    vpxorq       xmm16, xmm12, xmm2
    vpternlogq   xmm10, xmm16, xmm11, 150
    vpsrlq       xmm18, xmm16, 63
    vpunpckhqdq  xmm21, xmm10, [rip + .Lskylake_gls254_squared_decode_c2]
    vpandq       xmm22, xmm10, [rip + .Lskylake_gls254_squared_decode_c3]
    vpxorq       xmm18, xmm10, xmm18
    vpxorq       xmm16, xmm16, xmm21
    vpternlogq   xmm22, xmm0, xmm6, 150
    vpunpcklqdq  xmm18, xmm17, xmm18
    vpaddq       xmm0, xmm16, xmm16
    vpternlogq   xmm0, xmm22, xmm18, 150
    // 50: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm2, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm6, xmm0, xmm1, 1
    vpclmulqdq   xmm7, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm18, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm18, xmm7, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 51: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm6, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm17, xmm16
    vpternlogq   xmm1, xmm6, xmm18, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm6, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm6, xmm17, xmm16
    vpternlogq   xmm6, xmm1, xmm18, 150
    // 52: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm2, xmm6, 16
    vpclmulqdq   xmm7, xmm2, xmm6, 1
    vpclmulqdq   xmm8, xmm2, xmm6, 17
    vpclmulqdq   xmm2, xmm2, xmm6, 0
    vpclmulqdq   xmm10, xmm0, xmm6, 16
    vpclmulqdq   xmm11, xmm0, xmm6, 1
    vpclmulqdq   xmm12, xmm0, xmm6, 17
    vpclmulqdq   xmm0, xmm0, xmm6, 0
    vpternlogq   xmm1, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm18, xmm1, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm2, xmm1, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm18, xmm8, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm16, xmm12, 63
    // 53: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_squared_decode_c2] // 52
    vpternlogq   xmm0, xmm10, [rip + .Lskylake_gls254_squared_decode_c3], 120 // 52
    vpxorq       xmm16, xmm10, xmm16                        // 52
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    // 52: chain, product = chain*power, product*power
    vpxorq       xmm18, xmm12, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm7, xmm18, xmm18
    vpternlogq   xmm7, xmm0, xmm16, 150
    // 53: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm6, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm0, xmm18, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm17, xmm16
    vpternlogq   xmm0, xmm2, xmm18, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_squared_decode_c2]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm17, xmm16
    vpternlogq   xmm2, xmm0, xmm18, 150
    // 54: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm2, 16
    vpclmulqdq   xmm6, xmm1, xmm2, 1
    vpclmulqdq   xmm8, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm10, xmm7, xmm2, 16
    vpclmulqdq   xmm11, xmm7, xmm2, 1
    vpclmulqdq   xmm12, xmm7, xmm2, 17
    vpclmulqdq   xmm2, xmm7, xmm2, 0
    vpternlogq   xmm0, xmm8, xmm6, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm18, xmm0, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm18, xmm8, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm2, xmm10, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm18, xmm12, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm2, xmm16, 150
    mov          rcx, r10
    vmovdqu64    xmm16, xmm0
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm21, xmm17
    vmovdqu64    xmm22, xmm17
    vmovdqu64    xmm23, xmm17
27:
    // 55: power = chain^(2^run)
    vpandq       xmm2, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          rdx, rax
    add          rdx, 512
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm2, [rax], 120
    vpternlogq   xmm21, xmm2, [rax + 32], 120
    vpternlogq   xmm22, xmm2, [rax + 64], 120
    vpternlogq   xmm23, xmm2, [rax + 96], 120
    vpshufd      xmm24, xmm2, 57
    vpshufd      xmm25, xmm2, 78
    vpshufd      xmm27, xmm2, 147
    vpshufd      xmm28, xmm6, 57
    vpternlogq   xmm18, xmm24, [rax + 128], 120
    vpternlogq   xmm21, xmm24, [rax + 160], 120
    vpternlogq   xmm22, xmm24, [rax + 192], 120
    vpternlogq   xmm23, xmm24, [rax + 224], 120
    vpternlogq   xmm18, xmm25, [rax + 256], 120
    vpternlogq   xmm21, xmm25, [rax + 288], 120
    vpternlogq   xmm22, xmm25, [rax + 320], 120
    vpternlogq   xmm23, xmm25, [rax + 352], 120
    vpternlogq   xmm18, xmm27, [rax + 384], 120
    vpternlogq   xmm21, xmm27, [rax + 416], 120
    vpternlogq   xmm22, xmm27, [rax + 448], 120
    vpternlogq   xmm23, xmm27, [rax + 480], 120
    vpternlogq   xmm18, xmm6, [rax + 16], 120
    vpternlogq   xmm21, xmm6, [rax + 48], 120
    vpternlogq   xmm22, xmm6, [rax + 80], 120
    vpternlogq   xmm23, xmm6, [rax + 112], 120
    vpternlogq   xmm18, xmm28, [rax + 144], 120
    vpternlogq   xmm21, xmm28, [rax + 176], 120
    vpternlogq   xmm22, xmm28, [rax + 208], 120
    vpternlogq   xmm23, xmm28, [rax + 240], 120
    vpshufd      xmm24, xmm6, 78
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm18, xmm24, [rax + 272], 120
    vpternlogq   xmm21, xmm24, [rax + 304], 120
    vpternlogq   xmm22, xmm24, [rax + 336], 120
    vpternlogq   xmm23, xmm24, [rax + 368], 120
    vpternlogq   xmm18, xmm25, [rax + 400], 120
    vpternlogq   xmm21, xmm25, [rax + 432], 120
    vpternlogq   xmm22, xmm25, [rax + 464], 120
    vpternlogq   xmm23, xmm25, [rax + 496], 120
    mov          rax, rdx
    dec          rcx
    jnz          27b
    // 55: power = chain^(2^run)
    vpalignr     xmm16, xmm21, xmm21, 1
    vpalignr     xmm21, xmm22, xmm22, 2
    vpalignr     xmm22, xmm23, xmm23, 3
    vpxorq       xmm2, xmm21, xmm22
    vpternlogq   xmm2, xmm18, xmm16, 150
    // 56: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm0, xmm2, 16
    vpclmulqdq   xmm7, xmm0, xmm2, 1
    vpclmulqdq   xmm8, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpclmulqdq   xmm10, xmm1, xmm2, 16
    vpclmulqdq   xmm11, xmm1, xmm2, 1
    vpclmulqdq   xmm12, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm8, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm2, xmm0, xmm16, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm10, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm18, xmm12, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm0, xmm18, xmm18
    vpternlogq   xmm0, xmm1, xmm16, 150
    mov          rax, r10
    vmovdqu64    xmm16, xmm2
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm21, xmm17
    vmovdqu64    xmm22, xmm17
    vmovdqu64    xmm23, xmm17
28:
    // 57: power = chain^(2^run)
    vpandq       xmm1, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          rcx, r11
    add          rcx, 512
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm1, [r11], 120
    vpternlogq   xmm21, xmm1, [r11 + 32], 120
    vpternlogq   xmm22, xmm1, [r11 + 64], 120
    vpternlogq   xmm23, xmm1, [r11 + 96], 120
    vpshufd      xmm24, xmm1, 57
    vpshufd      xmm25, xmm1, 78
    vpshufd      xmm27, xmm1, 147
    vpshufd      xmm28, xmm6, 57
    vpternlogq   xmm18, xmm24, [r11 + 128], 120
    vpternlogq   xmm21, xmm24, [r11 + 160], 120
    vpternlogq   xmm22, xmm24, [r11 + 192], 120
    vpternlogq   xmm23, xmm24, [r11 + 224], 120
    vpternlogq   xmm18, xmm25, [r11 + 256], 120
    vpternlogq   xmm21, xmm25, [r11 + 288], 120
    vpternlogq   xmm22, xmm25, [r11 + 320], 120
    vpternlogq   xmm23, xmm25, [r11 + 352], 120
    vpternlogq   xmm18, xmm27, [r11 + 384], 120
    vpternlogq   xmm21, xmm27, [r11 + 416], 120
    vpternlogq   xmm22, xmm27, [r11 + 448], 120
    vpternlogq   xmm23, xmm27, [r11 + 480], 120
    vpternlogq   xmm18, xmm6, [r11 + 16], 120
    vpternlogq   xmm21, xmm6, [r11 + 48], 120
    vpternlogq   xmm22, xmm6, [r11 + 80], 120
    vpternlogq   xmm23, xmm6, [r11 + 112], 120
    vpternlogq   xmm18, xmm28, [r11 + 144], 120
    vpternlogq   xmm21, xmm28, [r11 + 176], 120
    vpternlogq   xmm22, xmm28, [r11 + 208], 120
    vpternlogq   xmm23, xmm28, [r11 + 240], 120
    vpshufd      xmm24, xmm6, 78
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm18, xmm24, [r11 + 272], 120
    vpternlogq   xmm21, xmm24, [r11 + 304], 120
    vpternlogq   xmm22, xmm24, [r11 + 336], 120
    vpternlogq   xmm23, xmm24, [r11 + 368], 120
    vpternlogq   xmm18, xmm25, [r11 + 400], 120
    vpternlogq   xmm21, xmm25, [r11 + 432], 120
    vpternlogq   xmm22, xmm25, [r11 + 464], 120
    vpternlogq   xmm23, xmm25, [r11 + 496], 120
    mov          r11, rcx
    dec          rax
    jnz          28b
    // 57: power = chain^(2^run)
    vpalignr     xmm16, xmm21, xmm21, 1
    vpalignr     xmm21, xmm22, xmm22, 2
    vpalignr     xmm22, xmm23, xmm23, 3
    vpxorq       xmm1, xmm21, xmm22
    vpternlogq   xmm1, xmm18, xmm16, 150
    // 58: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm2, xmm1, 16
    vpclmulqdq   xmm7, xmm2, xmm1, 1
    vpclmulqdq   xmm8, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm10, xmm0, xmm1, 16
    vpclmulqdq   xmm11, xmm0, xmm1, 1
    vpclmulqdq   xmm12, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm2, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm8, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm18, xmm18
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm18, xmm10, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm0, xmm10, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm18, xmm12, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm2, xmm18, xmm18
    vpternlogq   xmm2, xmm0, xmm16, 150
    mov          rax, r10
    vmovdqu64    xmm16, xmm1
    vmovdqu64    xmm18, xmm17
    vmovdqu64    xmm21, xmm17
    vmovdqu64    xmm22, xmm17
    vmovdqu64    xmm23, xmm17
29:
    // 59: power = chain^(2^run)
    vpandq       xmm0, xmm16, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm6, xmm16, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm16, xmm16, 2
    mov          r11, r9
    add          r11, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm6, xmm6, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm18, xmm0, [r9], 120
    vpternlogq   xmm21, xmm0, [r9 + 32], 120
    vpternlogq   xmm22, xmm0, [r9 + 64], 120
    vpternlogq   xmm23, xmm0, [r9 + 96], 120
    vpshufd      xmm24, xmm0, 57
    vpshufd      xmm25, xmm0, 78
    vpshufd      xmm27, xmm0, 147
    vpshufd      xmm28, xmm6, 57
    vpternlogq   xmm18, xmm24, [r9 + 128], 120
    vpternlogq   xmm21, xmm24, [r9 + 160], 120
    vpternlogq   xmm22, xmm24, [r9 + 192], 120
    vpternlogq   xmm23, xmm24, [r9 + 224], 120
    vpternlogq   xmm18, xmm25, [r9 + 256], 120
    vpternlogq   xmm21, xmm25, [r9 + 288], 120
    vpternlogq   xmm22, xmm25, [r9 + 320], 120
    vpternlogq   xmm23, xmm25, [r9 + 352], 120
    vpternlogq   xmm18, xmm27, [r9 + 384], 120
    vpternlogq   xmm21, xmm27, [r9 + 416], 120
    vpternlogq   xmm22, xmm27, [r9 + 448], 120
    vpternlogq   xmm23, xmm27, [r9 + 480], 120
    vpternlogq   xmm18, xmm6, [r9 + 16], 120
    vpternlogq   xmm21, xmm6, [r9 + 48], 120
    vpternlogq   xmm22, xmm6, [r9 + 80], 120
    vpternlogq   xmm23, xmm6, [r9 + 112], 120
    vpternlogq   xmm18, xmm28, [r9 + 144], 120
    vpternlogq   xmm21, xmm28, [r9 + 176], 120
    vpternlogq   xmm22, xmm28, [r9 + 208], 120
    vpternlogq   xmm23, xmm28, [r9 + 240], 120
    vpshufd      xmm24, xmm6, 78
    vpshufd      xmm25, xmm6, 147
    vpternlogq   xmm18, xmm24, [r9 + 272], 120
    vpternlogq   xmm21, xmm24, [r9 + 304], 120
    vpternlogq   xmm22, xmm24, [r9 + 336], 120
    vpternlogq   xmm23, xmm24, [r9 + 368], 120
    vpternlogq   xmm18, xmm25, [r9 + 400], 120
    vpternlogq   xmm21, xmm25, [r9 + 432], 120
    vpternlogq   xmm22, xmm25, [r9 + 464], 120
    vpternlogq   xmm23, xmm25, [r9 + 496], 120
    mov          r9, r11
    dec          rax
    jnz          29b
    // 59: power = chain^(2^run)
    vpalignr     xmm16, xmm21, xmm21, 1
    vpalignr     xmm21, xmm22, xmm22, 2
    vpalignr     xmm22, xmm23, xmm23, 3
    vpxorq       xmm0, xmm21, xmm22
    vpternlogq   xmm0, xmm18, xmm16, 150
    // 60: chain, product = chain*power, product*power
    vpclmulqdq   xmm6, xmm1, xmm0, 16
    vpclmulqdq   xmm7, xmm1, xmm0, 1
    vpclmulqdq   xmm8, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm10, xmm2, xmm0, 16
    vpclmulqdq   xmm11, xmm2, xmm0, 1
    vpclmulqdq   xmm12, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpunpckhqdq  xmm18, xmm6, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm6, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm6, xmm16
    vpxorq       xmm18, xmm8, xmm18
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm18, xmm18, xmm18
    vpternlogq   xmm18, xmm1, xmm16, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm16, xmm12, 63
    vpunpckhqdq  xmm21, xmm10, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm0, xmm10, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm10, xmm16
    vpxorq       xmm21, xmm12, xmm21
    vpunpcklqdq  xmm16, xmm17, xmm16
    vpaddq       xmm1, xmm21, xmm21
    vpternlogq   xmm1, xmm0, xmm16, 150
    vmovdqu64    xmm16, xmm17
    vmovdqu64    xmm21, xmm17
    vmovdqu64    xmm22, xmm17
    vmovdqu64    xmm23, xmm17
30:
    // 61: product*chain^(2^last)
    vpandq       xmm0, xmm18, [rip + .Lskylake_gls254_squared_decode_c4]
    vpandq       xmm2, xmm18, [rip + .Lskylake_gls254_squared_decode_c5]
    vpsrlq       xmm18, xmm18, 2
    mov          rax, r8
    add          rax, 512
    vpcmpeqb     xmm0, xmm0, [rip + .Lskylake_gls254_squared_decode_c4]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_squared_decode_c5]
    vpternlogq   xmm16, xmm0, [r8], 120
    vpternlogq   xmm21, xmm0, [r8 + 32], 120
    vpternlogq   xmm22, xmm0, [r8 + 64], 120
    vpternlogq   xmm23, xmm0, [r8 + 96], 120
    vpshufd      xmm24, xmm0, 57
    vpshufd      xmm25, xmm0, 78
    vpshufd      xmm27, xmm0, 147
    vpshufd      xmm28, xmm2, 57
    vpternlogq   xmm16, xmm24, [r8 + 128], 120
    vpternlogq   xmm21, xmm24, [r8 + 160], 120
    vpternlogq   xmm22, xmm24, [r8 + 192], 120
    vpternlogq   xmm23, xmm24, [r8 + 224], 120
    vpternlogq   xmm16, xmm25, [r8 + 256], 120
    vpternlogq   xmm21, xmm25, [r8 + 288], 120
    vpternlogq   xmm22, xmm25, [r8 + 320], 120
    vpternlogq   xmm23, xmm25, [r8 + 352], 120
    vpternlogq   xmm16, xmm27, [r8 + 384], 120
    vpternlogq   xmm21, xmm27, [r8 + 416], 120
    vpternlogq   xmm22, xmm27, [r8 + 448], 120
    vpternlogq   xmm23, xmm27, [r8 + 480], 120
    vpternlogq   xmm16, xmm2, [r8 + 16], 120
    vpternlogq   xmm21, xmm2, [r8 + 48], 120
    vpternlogq   xmm22, xmm2, [r8 + 80], 120
    vpternlogq   xmm23, xmm2, [r8 + 112], 120
    vpternlogq   xmm16, xmm28, [r8 + 144], 120
    vpternlogq   xmm21, xmm28, [r8 + 176], 120
    vpternlogq   xmm22, xmm28, [r8 + 208], 120
    vpternlogq   xmm23, xmm28, [r8 + 240], 120
    vpshufd      xmm24, xmm2, 78
    vpshufd      xmm25, xmm2, 147
    vpternlogq   xmm16, xmm24, [r8 + 272], 120
    vpternlogq   xmm21, xmm24, [r8 + 304], 120
    vpternlogq   xmm22, xmm24, [r8 + 336], 120
    vpternlogq   xmm23, xmm24, [r8 + 368], 120
    vpternlogq   xmm16, xmm25, [r8 + 400], 120
    vpternlogq   xmm21, xmm25, [r8 + 432], 120
    vpternlogq   xmm22, xmm25, [r8 + 464], 120
    vpternlogq   xmm23, xmm25, [r8 + 496], 120
    mov          r8, rax
    dec          r10
    jnz          30b
    vpalignr     xmm18, xmm21, xmm21, 1                     // 61
    vpalignr     xmm21, xmm22, xmm22, 2                     // 61
    vpalignr     xmm22, xmm23, xmm23, 3                     // 61
    // 62: conjugate*(1/x)
    vpblendd     xmm0, xmm9, xmm4, 204
    vshufps      xmm23, xmm9, xmm4, 78
    // 63: point.x = x*inverse
    vpxor        xmm2, xmm3, xmm5
    vpxorq       xmm0, xmm0, xmm23                          // 62
    // 61: product*chain^(2^last)
    vpxorq       xmm6, xmm21, xmm22
    vpternlogq   xmm6, xmm16, xmm18, 150
    vpclmulqdq   xmm7, xmm1, xmm6, 16
    vpclmulqdq   xmm8, xmm1, xmm6, 1
    vpclmulqdq   xmm10, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpternlogq   xmm7, xmm10, xmm8, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm18, xmm7, [rip + .Lskylake_gls254_squared_decode_c2]
    vpternlogq   xmm1, xmm7, [rip + .Lskylake_gls254_squared_decode_c3], 120
    vpxorq       xmm16, xmm7, xmm16
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm21, xmm20, xmm26
    vpxorq       xmm18, xmm10, xmm18                        // 61
    vpunpckhqdq  xmm20, xmm20, xmm26
    vpunpcklqdq  xmm16, xmm17, xmm16                        // 61
    vpaddq       xmm6, xmm18, xmm18                         // 61
    vpsrlq       xmm17, xmm20, 32
    vpternlogq   xmm6, xmm1, xmm16, 150                     // 61
    vpxorq       xmm1, xmm20, xmm17
    // 62: conjugate*(1/x)
    vpshufd      xmm16, xmm6, 78
    vpclmulqdq   xmm7, xmm9, xmm6, 0
    vpxorq       xmm8, xmm6, xmm16
    vpclmulqdq   xmm9, xmm9, xmm6, 17
    vpclmulqdq   xmm10, xmm0, xmm8, 0
    vpclmulqdq   xmm11, xmm4, xmm6, 0
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpclmulqdq   xmm0, xmm0, xmm8, 1
    // 64: point.lam = slope^2*inverse + offset
    vpsllq       xmm16, xmm1, 32
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpxorq       xmm8, xmm21, xmm16
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm12, xmm8, xmm8, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    // 62: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm7, xmm11
    vpunpckhqdq  xmm17, xmm7, xmm11
    vpunpcklqdq  xmm18, xmm9, xmm4
    vpunpckhqdq  xmm20, xmm9, xmm4
    vpunpcklqdq  xmm21, xmm10, xmm0
    vpunpckhqdq  xmm22, xmm10, xmm0
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm22, xmm18, 150
    vpxorq       xmm18, xmm21, xmm22
    vpaddq       xmm21, xmm6, xmm6                          // 64
    vpaddq       xmm22, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpaddq       xmm20, xmm1, xmm1                          // 64
    vpxorq       xmm0, xmm16, xmm22
    vpxorq       xmm1, xmm18, xmm17
    // 63: point.x = x*inverse
    vpblendd     xmm4, xmm3, xmm0, 204
    vshufps      xmm16, xmm3, xmm0, 78
    vpblendd     xmm6, xmm5, xmm1, 204
    vshufps      xmm17, xmm5, xmm1, 78
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm4, xmm4, xmm16
    vpclmulqdq   xmm9, xmm3, xmm0, 0
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm3, xmm3, xmm0, 17
    vpxor        xmm10, xmm4, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm11, xmm5, xmm1, 0
    vpclmulqdq   xmm5, xmm5, xmm1, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm13, xmm2, xmm7, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 17
    vpxorq       xmm16, xmm9, xmm3
    vpclmulqdq   xmm3, xmm10, xmm10, 16
    vpxorq       xmm17, xmm9, xmm4
    vpxorq       xmm4, xmm8, xmm20                          // 64
    vpunpcklqdq  xmm18, xmm29, xmm19                        // 64
    vpunpckhqdq  xmm19, xmm29, xmm19                        // 64
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpternlogq   xmm12, xmm4, xmm21, 150                    // 64
    vpxorq       xmm17, xmm11, xmm5
    vpblendd     xmm5, xmm4, xmm1, 204                      // 64
    vshufps      xmm21, xmm4, xmm1, 78                      // 64
    vpblendd     xmm8, xmm12, xmm0, 204                     // 64
    vpxorq       xmm22, xmm11, xmm6
    vshufps      xmm23, xmm12, xmm0, 78                     // 64
    vpxorq       xmm5, xmm5, xmm21                          // 64
    vpxor        xmm6, xmm12, xmm4                          // 64
    vpunpcklqdq  xmm21, xmm17, xmm22
    vpunpckhqdq  xmm17, xmm17, xmm22
    vpxorq       xmm8, xmm8, xmm23                          // 64
    vpclmulqdq   xmm9, xmm12, xmm0, 0                       // 64
    vpxorq       xmm22, xmm13, xmm2
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm23, xmm13, xmm3
    vpxor        xmm2, xmm8, xmm5                           // 64
    vpclmulqdq   xmm0, xmm4, xmm0, 16                       // 64
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm3, xmm6, xmm8, 16                       // 64
    vpternlogq   xmm16, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm10, xmm12, xmm1, 1                      // 64
    vpternlogq   xmm21, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm4, xmm1, 17                       // 64
    vpxorq       xmm16, xmm21, xmm16
    // 64: point.lam = slope^2*inverse + offset
    vpclmulqdq   xmm4, xmm6, xmm5, 17
    vpxorq       xmm21, xmm9, xmm0
    vpclmulqdq   xmm0, xmm8, xmm7, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 16
    vpxorq       xmm22, xmm9, xmm3
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm23, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    // 65: point.x = reduced(x)
    vpandq       xmm22, xmm16, [rip + .Lskylake_gls254_squared_decode_c16]
    vpsrlq       xmm24, xmm16, 63
    vpxorq       xmm25, xmm10, xmm1                         // 64
    vpternlogq   xmm20, xmm22, xmm17, 150
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm17, xmm10, xmm4                         // 64
    vpxorq       xmm20, xmm20, xmm24
    vpunpcklqdq  xmm22, xmm25, xmm17                        // 64
    vpunpckhqdq  xmm17, xmm25, xmm17                        // 64
    // 66: store r
    vpunpcklqdq  xmm24, xmm20, xmm16
    vpunpckhqdq  xmm16, xmm20, xmm16
    vpxorq       xmm20, xmm0, xmm5                          // 64
    vpaddq       xmm17, xmm17, xmm17                        // 64
    vmovdqu64    [rdi], xmm24
    vpxorq       xmm24, xmm0, xmm2                          // 64
    vmovdqu64    [rdi + 16], xmm16
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm16, xmm20, xmm24
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpternlogq   xmm21, xmm20, xmm22, 150
    vpxorq       xmm16, xmm16, xmm20
    vpaddq       xmm20, xmm21, xmm21
    vpternlogq   xmm16, xmm23, xmm17, 150
    vpsrlq       xmm17, xmm21, 63
    vpternlogq   xmm18, xmm23, xmm20, 150
    vpternlogq   xmm19, xmm16, xmm17, 150
    // 67: point.lam = reduced(lam)
    vpandq       xmm16, xmm19, [rip + .Lskylake_gls254_squared_decode_c16]
    vpsrlq       xmm17, xmm19, 63
    vpxorq       xmm19, xmm19, xmm16
    vpternlogq   xmm17, xmm18, xmm16, 150
    // 66: store r
    vpunpcklqdq  xmm16, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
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
    add          rsp, 304
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 144
    .cfi_def_cfa_offset 16
    pop          rbx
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
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_squared_decode_c4:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_squared_decode_c5:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_squared_decode_c11:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lskylake_gls254_squared_decode_c12:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lskylake_gls254_squared_decode_c14:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lskylake_gls254_squared_decode_c15:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lskylake_gls254_squared_decode_c7:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lskylake_gls254_squared_decode_c9:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lskylake_gls254_squared_decode_c6:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lskylake_gls254_squared_decode_c8:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lskylake_gls254_squared_decode_c10:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lskylake_gls254_squared_decode_c13:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lskylake_gls254_squared_decode_c16:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c17:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_squared_decode_c18:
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
