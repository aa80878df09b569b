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
// Cost     1675 instructions (262 vpclmulqdq) with loops counted once, 32 vector registers, 120
//          bytes of stack, 10624 bytes of constants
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
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 272
    .seh_stackalloc 272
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
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 112
    .cfi_def_cfa_offset 128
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
    // 7: norm_b = norm(b)
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm1, xmm8, 17
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpclmulqdq   xmm2, xmm1, xmm8, 0
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm11, xmm11, 17
    vpxorq       xmm16, xmm7, xmm10                         // 5
    vpclmulqdq   xmm7, xmm11, xmm11, 0
    // 5: norm_a = norm(a)
    vpternlogq   xmm3, xmm16, xmm5, 150
    vpsrlq       xmm17, xmm16, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpandq       xmm19, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm9, xmm12, 150
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm16, xmm16
    vpternlogq   xmm3, xmm19, xmm17, 150
    vpxorq       xmm16, xmm0, xmm1                          // 7
    vpshufd      xmm17, xmm3, 78                            // 8
    vpclmulqdq   xmm0, xmm11, xmm3, 0                       // 8
    vpternlogq   xmm14, xmm16, xmm15, 150                   // 7
    vpsrlq       xmm19, xmm16, 63                           // 7
    vpxorq       xmm1, xmm3, xmm17                          // 8
    // 7: norm_b = norm(b)
    vpunpckhqdq  xmm17, xmm14, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpandq       xmm20, xmm14, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpxorq       xmm19, xmm14, xmm19
    vpxorq       xmm16, xmm16, xmm17
    vpternlogq   xmm20, xmm2, xmm7, 150
    vpunpcklqdq  xmm17, xmm18, xmm19
    vpaddq       xmm2, xmm16, xmm16
    vpclmulqdq   xmm5, xmm11, xmm3, 17                      // 8
    vpternlogq   xmm2, xmm20, xmm17, 150
    vpclmulqdq   xmm7, xmm13, xmm1, 0                       // 8
    // 6: early_a = conj(a)*norm_b
    vpshufd      xmm16, xmm2, 78
    vpclmulqdq   xmm9, xmm4, xmm2, 0
    vpxorq       xmm10, xmm2, xmm16
    vpclmulqdq   xmm4, xmm4, xmm2, 17
    vpclmulqdq   xmm11, xmm6, xmm10, 0
    vpclmulqdq   xmm12, xmm2, [rsp + 16], 0
    vpclmulqdq   xmm14, xmm2, [rsp + 16], 17
    vpclmulqdq   xmm6, xmm6, xmm10, 1
    vpclmulqdq   xmm10, xmm8, xmm3, 0                       // 8
    vpclmulqdq   xmm15, xmm8, xmm3, 17                      // 8
    vpclmulqdq   xmm1, xmm13, xmm1, 1                       // 8
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm13, xmm3, xmm2, 16
    vpunpcklqdq  xmm16, xmm9, xmm12                         // 6
    vpunpckhqdq  xmm17, xmm9, xmm12                         // 6
    vpclmulqdq   xmm9, xmm3, xmm2, 1
    vpunpcklqdq  xmm19, xmm4, xmm14                         // 6
    vpunpckhqdq  xmm20, xmm4, xmm14                         // 6
    vpclmulqdq   xmm4, xmm3, xmm2, 17
    vpunpcklqdq  xmm21, xmm11, xmm6                         // 6
    vpunpckhqdq  xmm23, xmm11, xmm6                         // 6
    vpaddq       xmm20, xmm20, xmm20                        // 6
    vpunpcklqdq  xmm24, xmm0, xmm10                         // 8
    vpternlogq   xmm17, xmm23, xmm19, 150                   // 6
    vpxorq       xmm19, xmm21, xmm23                        // 6
    vpunpckhqdq  xmm21, xmm0, xmm10                         // 8
    // 6: early_a = conj(a)*norm_b
    vpaddq       xmm23, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm0, xmm16, xmm23
    vpunpcklqdq  xmm16, xmm5, xmm15                         // 8
    vpxorq       xmm6, xmm19, xmm17
    // 8: early_b = conj(b)*norm_a
    vpunpckhqdq  xmm17, xmm5, xmm15
    vpunpcklqdq  xmm19, xmm7, xmm1
    vpunpckhqdq  xmm20, xmm7, xmm1
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm3, xmm2, 0                        // 9
    vpternlogq   xmm21, xmm20, xmm16, 150
    vpxorq       xmm16, xmm19, xmm20
    vpternlogq   xmm13, xmm4, xmm9, 150                     // 9
    vpaddq       xmm19, xmm21, xmm21
    vpternlogq   xmm16, xmm24, xmm17, 150
    vpsrlq       xmm17, xmm21, 63
    vpxorq       xmm2, xmm24, xmm19
    vpunpckhqdq  xmm19, xmm13, [rip + .Lcascadelake_gls254_squared_decode_c5] // 9
    vpxorq       xmm3, xmm16, xmm17
    // 9: inverse = 1/(norm_a*norm_b)
    vpsrlq       xmm16, xmm4, 63
    vpxorq       xmm17, xmm4, xmm19
    vpxorq       xmm16, xmm13, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpternlogq   xmm1, xmm13, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpternlogq   xmm4, xmm1, xmm16, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm1, xmm4, xmm4, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm4, xmm1, 16
    vpclmulqdq   xmm7, xmm4, xmm1, 1
    vpclmulqdq   xmm9, xmm4, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 0
    vpternlogq   xmm5, xmm9, xmm7, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm9, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm1, xmm16, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm7, xmm17, 150
    vpclmulqdq   xmm7, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm7, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm7, xmm18, xmm16
    vpternlogq   xmm7, xmm1, xmm17, 150
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm5, xmm7, 16
    vpclmulqdq   xmm9, xmm5, xmm7, 1
    vpclmulqdq   xmm10, xmm5, xmm7, 17
    vpclmulqdq   xmm5, xmm5, xmm7, 0
    vpclmulqdq   xmm11, xmm4, xmm7, 16
    vpclmulqdq   xmm12, xmm4, xmm7, 1
    vpclmulqdq   xmm13, xmm4, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 0
    vpternlogq   xmm1, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm5, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    // 13: power = chain^(2^run)
    vpclmulqdq   xmm5, xmm1, xmm1, 17
    // 12: chain, product = chain*power, product*power
    vpunpckhqdq  xmm17, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm17, xmm13, xmm17
    vpclmulqdq   xmm7, xmm1, xmm1, 0                        // 13
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm9, xmm17, xmm17
    // 14: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    mov          r10d, 4
    vpternlogq   xmm9, xmm4, xmm16, 150                     // 12
    // 13: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm7, xmm17, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm4, xmm17, 150
    // 15: chain, product = chain*power, product*power
    vpclmulqdq   xmm4, xmm1, xmm5, 16
    vpclmulqdq   xmm7, xmm1, xmm5, 1
    vpclmulqdq   xmm10, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpclmulqdq   xmm11, xmm9, xmm5, 16
    vpclmulqdq   xmm12, xmm9, xmm5, 1
    vpclmulqdq   xmm13, xmm9, xmm5, 17
    vpclmulqdq   xmm5, xmm9, xmm5, 0
    vpternlogq   xmm4, xmm10, xmm7, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm4, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpternlogq   xmm4, xmm1, xmm16, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm17, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm5, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm17, xmm13, xmm17
    vinserti32x4 ymm19, ymm4, xmm4, 1                       // 14
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm5, xmm16, 150
    mov          r11, r10
    mov          r9, rax
    vmovdqu64    ymm16, [rip + .Lcascadelake_gls254_squared_decode_c7]
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm23, ymm16
21:
    // 14: power = chain^(2^run)
    vpandq       ymm5, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          r8, r9
    add          r8, 512
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm5, [r9], 120
    vpternlogq   ymm20, ymm5, [r9 + 32], 120
    vpternlogq   ymm21, ymm5, [r9 + 64], 120
    vpternlogq   ymm23, ymm5, [r9 + 96], 120
    vpshufd      ymm24, ymm5, 57
    vpshufd      ymm25, ymm5, 78
    vpshufd      ymm27, ymm5, 147
    vpternlogq   ymm17, ymm24, [r9 + 128], 120
    vpternlogq   ymm20, ymm24, [r9 + 160], 120
    vpternlogq   ymm21, ymm24, [r9 + 192], 120
    vpternlogq   ymm23, ymm24, [r9 + 224], 120
    vpternlogq   ymm17, ymm25, [r9 + 256], 120
    vpternlogq   ymm20, ymm25, [r9 + 288], 120
    vpternlogq   ymm21, ymm25, [r9 + 320], 120
    vpternlogq   ymm23, ymm25, [r9 + 352], 120
    vpternlogq   ymm17, ymm27, [r9 + 384], 120
    vpternlogq   ymm20, ymm27, [r9 + 416], 120
    vpternlogq   ymm21, ymm27, [r9 + 448], 120
    vpternlogq   ymm23, ymm27, [r9 + 480], 120
    mov          r9, r8
    dec          r11
    jnz          21b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 14
    vpalignr     ymm20, ymm21, ymm21, 2                     // 14
    vpalignr     ymm21, ymm23, ymm23, 3                     // 14
    // 16: power = chain^(2^run)
    lea          r11, [rip + gharial_table_frobenius16_masks]
    // 14: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm5, xmm20, xmm17
    // 17: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm9, xmm4, xmm5, 1
    vpclmulqdq   xmm10, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm1, xmm5, 16
    vpclmulqdq   xmm12, xmm1, xmm5, 1
    vpclmulqdq   xmm13, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm5, xmm19, xmm19
    vpternlogq   xmm5, xmm4, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vinserti32x4 ymm19, ymm5, xmm5, 1                       // 16
    vpunpckhqdq  xmm20, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm20, xmm13, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm4, xmm20, xmm20
    vpternlogq   xmm4, xmm1, xmm17, 150
    mov          r9, r10
    mov          r8, r11
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm23, ymm16
22:
    // 16: power = chain^(2^run)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          rcx, r8
    add          rcx, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm1, [r8], 120
    vpternlogq   ymm20, ymm1, [r8 + 32], 120
    vpternlogq   ymm21, ymm1, [r8 + 64], 120
    vpternlogq   ymm23, ymm1, [r8 + 96], 120
    vpshufd      ymm24, ymm1, 57
    vpshufd      ymm25, ymm1, 78
    vpshufd      ymm27, ymm1, 147
    vpternlogq   ymm17, ymm24, [r8 + 128], 120
    vpternlogq   ymm20, ymm24, [r8 + 160], 120
    vpternlogq   ymm21, ymm24, [r8 + 192], 120
    vpternlogq   ymm23, ymm24, [r8 + 224], 120
    vpternlogq   ymm17, ymm25, [r8 + 256], 120
    vpternlogq   ymm20, ymm25, [r8 + 288], 120
    vpternlogq   ymm21, ymm25, [r8 + 320], 120
    vpternlogq   ymm23, ymm25, [r8 + 352], 120
    vpternlogq   ymm17, ymm27, [r8 + 384], 120
    vpternlogq   ymm20, ymm27, [r8 + 416], 120
    vpternlogq   ymm21, ymm27, [r8 + 448], 120
    vpternlogq   ymm23, ymm27, [r8 + 480], 120
    mov          r8, rcx
    dec          r9
    jnz          22b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 16
    vpalignr     ymm20, ymm21, ymm21, 2                     // 16
    vpalignr     ymm21, ymm23, ymm23, 3                     // 16
    // 18: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    // 16: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm1, xmm20, xmm17
    // 19: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm5, xmm1, 16
    vpclmulqdq   xmm9, xmm5, xmm1, 1
    vpclmulqdq   xmm10, xmm5, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm1, 0
    vpclmulqdq   xmm11, xmm4, xmm1, 16
    vpclmulqdq   xmm12, xmm4, xmm1, 1
    vpclmulqdq   xmm13, xmm4, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm5, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm4, xmm19, xmm19
    vpternlogq   xmm4, xmm5, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vinserti32x4 ymm19, ymm4, xmm4, 1                       // 18
    vpunpckhqdq  xmm20, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm20, xmm13, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm5, xmm20, xmm20
    vpternlogq   xmm5, xmm1, xmm17, 150
    mov          r8, r10
    mov          rcx, r9
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm23, ymm16
23:
    // 18: power = chain^(2^run)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          rdx, rcx
    add          rdx, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm1, [rcx], 120
    vpternlogq   ymm20, ymm1, [rcx + 32], 120
    vpternlogq   ymm21, ymm1, [rcx + 64], 120
    vpternlogq   ymm23, ymm1, [rcx + 96], 120
    vpshufd      ymm24, ymm1, 57
    vpshufd      ymm25, ymm1, 78
    vpshufd      ymm27, ymm1, 147
    vpternlogq   ymm17, ymm24, [rcx + 128], 120
    vpternlogq   ymm20, ymm24, [rcx + 160], 120
    vpternlogq   ymm21, ymm24, [rcx + 192], 120
    vpternlogq   ymm23, ymm24, [rcx + 224], 120
    vpternlogq   ymm17, ymm25, [rcx + 256], 120
    vpternlogq   ymm20, ymm25, [rcx + 288], 120
    vpternlogq   ymm21, ymm25, [rcx + 320], 120
    vpternlogq   ymm23, ymm25, [rcx + 352], 120
    vpternlogq   ymm17, ymm27, [rcx + 384], 120
    vpternlogq   ymm20, ymm27, [rcx + 416], 120
    vpternlogq   ymm21, ymm27, [rcx + 448], 120
    vpternlogq   ymm23, ymm27, [rcx + 480], 120
    mov          rcx, rdx
    dec          r8
    jnz          23b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 18
    vpalignr     ymm20, ymm21, ymm21, 2                     // 18
    vpalignr     ymm21, ymm23, ymm23, 3                     // 18
    // 20: product*chain^(2^last)
    lea          r8, [rip + gharial_table_frobenius64_masks]
    // 18: power = chain^(2^run)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm1, xmm20, xmm17
    // 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm1, 16
    vpclmulqdq   xmm9, xmm4, xmm1, 1
    vpclmulqdq   xmm10, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm1, 0
    vpclmulqdq   xmm11, xmm5, xmm1, 16
    vpclmulqdq   xmm12, xmm5, xmm1, 1
    vpclmulqdq   xmm13, xmm5, xmm1, 17
    vpclmulqdq   xmm1, xmm5, xmm1, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm19, xmm4, xmm17, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm17, xmm13, 63
    vinserti32x4 ymm19, ymm19, xmm19, 1                     // 20
    vpunpckhqdq  xmm20, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm11, xmm17
    vpxorq       xmm20, xmm13, xmm20
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm4, xmm20, xmm20
    vpternlogq   xmm4, xmm1, xmm17, 150
    mov          rcx, r10
    mov          rdx, r8
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm20, ymm16
    vmovdqu64    ymm21, ymm16
    vmovdqu64    ymm23, ymm16
24:
    // 20: product*chain^(2^last)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          rsi, rdx
    add          rsi, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm1, [rdx], 120
    vpternlogq   ymm20, ymm1, [rdx + 32], 120
    vpternlogq   ymm21, ymm1, [rdx + 64], 120
    vpternlogq   ymm23, ymm1, [rdx + 96], 120
    vpshufd      ymm24, ymm1, 57
    vpshufd      ymm25, ymm1, 78
    vpshufd      ymm27, ymm1, 147
    vpternlogq   ymm17, ymm24, [rdx + 128], 120
    vpternlogq   ymm20, ymm24, [rdx + 160], 120
    vpternlogq   ymm21, ymm24, [rdx + 192], 120
    vpternlogq   ymm23, ymm24, [rdx + 224], 120
    vpternlogq   ymm17, ymm25, [rdx + 256], 120
    vpternlogq   ymm20, ymm25, [rdx + 288], 120
    vpternlogq   ymm21, ymm25, [rdx + 320], 120
    vpternlogq   ymm23, ymm25, [rdx + 352], 120
    vpternlogq   ymm17, ymm27, [rdx + 384], 120
    vpternlogq   ymm20, ymm27, [rdx + 416], 120
    vpternlogq   ymm21, ymm27, [rdx + 448], 120
    vpternlogq   ymm23, ymm27, [rdx + 480], 120
    mov          rdx, rsi
    dec          rcx
    jnz          24b
    vpalignr     ymm19, ymm20, ymm20, 1                     // 20
    vpalignr     ymm20, ymm21, ymm21, 2                     // 20
    vpalignr     ymm21, ymm23, ymm23, 3                     // 20
    // 22: over_a = early_a*inverse
    vpxor        xmm1, xmm0, xmm6
    // 23: over_b = early_b*inverse
    vpxor        xmm5, xmm2, xmm3
    // 20: product*chain^(2^last)
    vpxorq       ymm20, ymm20, ymm21
    vpternlogq   ymm20, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm20, 1
    vpxorq       xmm7, xmm20, xmm17
    vpclmulqdq   xmm9, xmm4, xmm7, 16
    vpclmulqdq   xmm10, xmm4, xmm7, 1
    vpclmulqdq   xmm11, xmm4, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 0
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm17, xmm11, 63
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm4, xmm9, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm9, xmm17
    vpxorq       xmm19, xmm11, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm7, xmm19, xmm19
    vpternlogq   xmm7, xmm4, xmm17, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm17, xmm7, 78
    vpclmulqdq   xmm4, xmm0, xmm7, 0
    vpxorq       xmm9, xmm7, xmm17
    vpclmulqdq   xmm10, xmm6, xmm7, 16
    vpclmulqdq   xmm11, xmm1, xmm9, 0
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm17, [rip + .Lcascadelake_gls254_squared_decode_c14]
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c15]
    vpclmulqdq   xmm0, xmm0, xmm7, 1                        // 22
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 22
    vmovdqu      xmm12, [rsp]                               // reload
    vpblendd     xmm13, xmm12, [rsp + 16], 204
    vshufps      xmm19, xmm12, [rsp + 16], 78
    vpclmulqdq   xmm1, xmm1, xmm9, 1                        // 22
    vpxorq       xmm13, xmm13, xmm19
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm14, xmm2, xmm7, 0
    vpclmulqdq   xmm15, xmm3, xmm7, 16
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm5, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 1
    vpunpcklqdq  xmm19, xmm4, xmm0                          // 22
    vpunpckhqdq  xmm20, xmm4, xmm0                          // 22
    vpclmulqdq   xmm0, xmm3, xmm7, 17
    vpunpcklqdq  xmm21, xmm10, xmm6                         // 22
    vpunpckhqdq  xmm23, xmm10, xmm6                         // 22
    vpclmulqdq   xmm3, xmm5, xmm9, 1
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm24, xmm11, xmm1
    vpunpckhqdq  xmm25, xmm11, xmm1
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm20, xmm25, xmm21, 150
    vpxorq       xmm21, xmm24, xmm25
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm21, xmm19, xmm23, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm1, xmm19, xmm24
    vpunpcklqdq  xmm19, xmm14, xmm2                         // 23
    vpxorq       xmm4, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm14, xmm2                         // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_squared_decode_c17]
    vpxorq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c18]
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm23, xmm1, xmm4
    vpunpcklqdq  xmm24, xmm15, xmm0                         // 23
    vpunpckhqdq  xmm25, xmm15, xmm0                         // 23
    vpandq       xmm27, xmm23, [rip + .Lcascadelake_gls254_squared_decode_c10]
    vpunpcklqdq  xmm28, xmm8, xmm3                          // 23
    vpunpckhqdq  xmm29, xmm8, xmm3                          // 23
    vpaddq       xmm25, xmm25, xmm25                        // 23
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpternlogq   xmm27, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c9], 120
    vpternlogq   xmm20, xmm29, xmm24, 150                   // 23
    vpxorq       xmm24, xmm28, xmm29                        // 23
    vpxorq       xmm27, xmm27, [rip + .Lcascadelake_gls254_squared_decode_c4]
    // 23: over_b = early_b*inverse
    vpaddq       xmm28, xmm20, xmm20
    vpternlogq   xmm24, xmm19, xmm25, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm2, xmm19, xmm28
    vpandq       xmm19, xmm23, [rip + .Lcascadelake_gls254_squared_decode_c12] // 26
    vpxorq       xmm3, xmm24, xmm20
    vpxor        xmm5, xmm1, xmm4                           // 25
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpternlogq   xmm19, xmm0, [rip + .Lcascadelake_gls254_squared_decode_c11], 120
    vpxorq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c4]
    vpunpckldq   xmm20, xmm27, xmm19
    vpunpckhdq   xmm19, xmm27, xmm19
    vpxorq       xmm19, xmm20, xmm19
    vpunpcklqdq  xmm20, xmm19, xmm19
    vpunpckhqdq  xmm19, xmm19, xmm19
    vpxorq       xmm19, xmm20, xmm19
    vpslld       xmm20, xmm19, 16
    vpxorq       xmm19, xmm19, xmm20
    vpslld       xmm20, xmm19, 8
    vpxorq       xmm19, xmm19, xmm20
    vpslld       xmm20, xmm19, 4
    vpxorq       xmm19, xmm19, xmm20
    vpslld       xmm20, xmm19, 2
    vpxorq       xmm19, xmm19, xmm20
    vpaddd       xmm20, xmm19, xmm19
    vpxorq       xmm19, xmm19, xmm20
    vpsrad       xmm19, xmm19, 31
    vpshufd      xmm6, xmm19, 0
    vpshufd      xmm19, xmm19, 85
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          rcx, [rip + gharial_table_quartic_root_masks]
    vmovdqu64    xmm20, xmm19                               // 24
    vpternlogq   xmm20, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c14], 106 // 24
    vpternlogq   xmm19, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c17], 106 // 25
    vmovdqu      xmm7, xmm6                                 // 24
    vpternlogq   xmm7, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c13], 202 // 24
    vpternlogq   xmm6, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c16], 202 // 25
    vpshufd      xmm19, xmm7, 78                            // 24
    vpclmulqdq   xmm8, xmm12, xmm7, 0                       // 24
    vpshufd      xmm20, xmm6, 78                            // 25
    vpxorq       xmm9, xmm7, xmm19                          // 24
    vpclmulqdq   xmm10, xmm12, xmm7, 17                     // 24
    vpxorq       xmm11, xmm6, xmm20                         // 25
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm12, xmm13, xmm9, 0
    vpclmulqdq   xmm14, xmm0, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm7, xmm13, xmm9, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm9, xmm1, xmm6, 0
    vpclmulqdq   xmm13, xmm4, xmm6, 16
    vpclmulqdq   xmm15, xmm5, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm6, 1
    vpunpcklqdq  xmm19, xmm8, xmm14                         // 24
    vpunpckhqdq  xmm20, xmm8, xmm14                         // 24
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpunpcklqdq  xmm23, xmm10, xmm0                         // 24
    vpunpckhqdq  xmm24, xmm10, xmm0                         // 24
    vpclmulqdq   xmm0, xmm5, xmm11, 1
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm25, xmm12, xmm7
    vpunpckhqdq  xmm27, xmm12, xmm7
    vpaddq       xmm24, xmm24, xmm24
    vpternlogq   xmm20, xmm27, xmm23, 150
    vpxorq       xmm23, xmm25, xmm27
    vpaddq       xmm25, xmm20, xmm20
    vpternlogq   xmm23, xmm19, xmm24, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm5, xmm19, xmm25
    vpxorq       xmm6, xmm23, xmm20
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm19, xmm9, xmm1
    vpunpckhqdq  xmm20, xmm9, xmm1
    vpunpcklqdq  xmm23, xmm13, xmm4
    vpunpckhqdq  xmm24, xmm13, xmm4
    vpunpcklqdq  xmm25, xmm15, xmm0
    vpunpckhqdq  xmm27, xmm15, xmm0
    vpaddq       xmm24, xmm24, xmm24
    vpternlogq   xmm20, xmm27, xmm23, 150
    vpxorq       xmm23, xmm25, xmm27
    vpaddq       xmm25, xmm20, xmm20
    vpternlogq   xmm23, xmm19, xmm24, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm19, xmm19, xmm25
    vpxorq       xmm20, xmm23, xmm20
    // 28: both = x + twin_x
    vpxorq       xmm23, xmm5, xmm19
    vpxorq       xmm24, xmm6, xmm20
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm27, xmm23, xmm24
    vpxorq       xmm0, xmm25, xmm27
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpunpckhqdq  xmm28, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm28, xmm1, xmm28
    vpaddq       xmm29, xmm28, xmm28
    vpunpcklqdq  xmm28, xmm18, xmm28
    vpternlogq   xmm28, xmm4, xmm29, 150
    vpxorq       xmm28, xmm28, xmm25
    vinserti32x4 ymm28, ymm28, xmm28, 1
    mov          rdx, r10
    mov          rsi, rcx
    vmovdqu64    ymm29, ymm16
    vmovdqu64    ymm30, ymm16
    vmovdqu64    ymm31, ymm16
    vmovdqu64    ymm1, ymm16
25:
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpandq       ymm4, ymm28, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm28, ymm28, 2
    mov          rbx, rsi
    add          rbx, 512
    vpcmpeqb     ymm4, ymm4, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm29, ymm4, [rsi], 120
    vpternlogq   ymm30, ymm4, [rsi + 32], 120
    vpternlogq   ymm31, ymm4, [rsi + 64], 120
    vpternlogq   ymm1, ymm4, [rsi + 96], 120
    vpshufd      ymm7, ymm4, 57
    vpshufd      ymm8, ymm4, 78
    vpshufd      ymm4, ymm4, 147
    vpternlogq   ymm29, ymm7, [rsi + 128], 120
    vpternlogq   ymm30, ymm7, [rsi + 160], 120
    vpternlogq   ymm31, ymm7, [rsi + 192], 120
    vpternlogq   ymm1, ymm7, [rsi + 224], 120
    vpternlogq   ymm29, ymm8, [rsi + 256], 120
    vpternlogq   ymm30, ymm8, [rsi + 288], 120
    vpternlogq   ymm31, ymm8, [rsi + 320], 120
    vpternlogq   ymm1, ymm8, [rsi + 352], 120
    vpternlogq   ymm29, ymm4, [rsi + 384], 120
    vpternlogq   ymm30, ymm4, [rsi + 416], 120
    vpternlogq   ymm31, ymm4, [rsi + 448], 120
    vpternlogq   ymm1, ymm4, [rsi + 480], 120
    mov          rsi, rbx
    dec          rdx
    jnz          25b
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm28, ymm30, ymm30, 1
    vpalignr     ymm30, ymm31, ymm31, 2
    vpalignr     ymm31, ymm1, ymm1, 3
    vpunpckhqdq  xmm1, xmm27, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpcklqdq  xmm19, xmm19, xmm20
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm20, xmm2, xmm3
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpblendd     xmm7, xmm4, [rsp + 48], 204
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpsrlq       xmm1, xmm1, 63
    vpxorq       ymm30, ymm30, ymm31
    vpunpckhqdq  xmm31, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm27, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpternlogq   ymm30, ymm29, ymm28, 150
    vpsrlq       xmm28, xmm31, 63
    vpandq       xmm29, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c10] // 29
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c12] // 29
    vextracti32x4 xmm31, ymm30, 1
    vpternlogq   xmm19, xmm28, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vmovdqu      xmm8, [rsp + 48]                           // reload
    vpternlogq   xmm29, xmm8, [rip + .Lcascadelake_gls254_squared_decode_c9], 120 // 29
    vpternlogq   xmm20, xmm8, [rip + .Lcascadelake_gls254_squared_decode_c11], 120 // 29
    vshufps      xmm28, xmm4, xmm8, 78                      // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm9, xmm2, xmm3
    vpxorq       xmm29, xmm29, [rip + .Lcascadelake_gls254_squared_decode_c4] // 29
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c4] // 29
    vpxorq       xmm7, xmm7, xmm28                          // 30
    vpxorq       xmm10, xmm30, xmm31                        // 27
    vpunpckldq   xmm28, xmm29, xmm20                        // 29
    vpunpckhdq   xmm20, xmm29, xmm20                        // 29
    vpternlogq   xmm0, xmm10, xmm1, 150                     // 27
    vpclmulqdq   xmm1, xmm10, xmm10, 17                     // 27
    vpternlogq   xmm25, xmm10, xmm19, 150                   // 27
    vpxorq       xmm19, xmm28, xmm20                        // 29
    vpclmulqdq   xmm10, xmm10, xmm10, 0                     // 27
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm20, xmm19, xmm19
    vpunpckhqdq  xmm19, xmm19, xmm19
    vpxorq       xmm19, xmm20, xmm19
    vpslld       xmm20, xmm19, 16
    vpxorq       xmm19, xmm19, xmm20
    vpslld       xmm20, xmm19, 8
    vpunpckhqdq  xmm28, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5] // 27
    vpxorq       xmm19, xmm19, xmm20
    vpxorq       xmm20, xmm1, xmm28                         // 27
    vpslld       xmm28, xmm19, 4
    vpaddq       xmm29, xmm20, xmm20                        // 27
    vpunpcklqdq  xmm20, xmm18, xmm20                        // 27
    vpxorq       xmm19, xmm19, xmm28
    vpternlogq   xmm20, xmm10, xmm29, 150                   // 27
    vpslld       xmm28, xmm19, 2
    vpternlogq   xmm27, xmm0, xmm20, 150                    // 27
    vpxorq       xmm19, xmm19, xmm28
    vpaddd       xmm20, xmm19, xmm19
    vpxorq       xmm19, xmm19, xmm20
    vpsrad       xmm19, xmm19, 31
    vpshufd      xmm0, xmm19, 0
    vpshufd      xmm19, xmm19, 85
    vpternlogq   xmm17, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c14], 106 // 30
    vpternlogq   xmm19, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c17], 106 // 31
    vmovdqu      xmm1, xmm0                                 // 30
    vpternlogq   xmm1, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c13], 202 // 30
    vpternlogq   xmm0, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c16], 202 // 31
    vpshufd      xmm17, xmm1, 78                            // 30
    vpclmulqdq   xmm10, xmm4, xmm1, 0                       // 30
    vpshufd      xmm19, xmm0, 78                            // 31
    vpxorq       xmm11, xmm1, xmm17                         // 30
    vpclmulqdq   xmm4, xmm4, xmm1, 17                       // 30
    vpxorq       xmm12, xmm0, xmm19                         // 31
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm13, xmm7, xmm11, 0
    vpclmulqdq   xmm14, xmm8, xmm1, 0
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpclmulqdq   xmm7, xmm7, xmm11, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm8, xmm2, xmm0, 0
    vpclmulqdq   xmm11, xmm3, xmm0, 16
    vpclmulqdq   xmm15, xmm9, xmm12, 0
    vpclmulqdq   xmm2, xmm2, xmm0, 1
    vpunpcklqdq  xmm17, xmm10, xmm14                        // 30
    vpunpckhqdq  xmm19, xmm10, xmm14                        // 30
    vpclmulqdq   xmm0, xmm3, xmm0, 17
    vpunpcklqdq  xmm20, xmm4, xmm1                          // 30
    vpunpckhqdq  xmm21, xmm4, xmm1                          // 30
    vpclmulqdq   xmm1, xmm9, xmm12, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm28, xmm13, xmm7
    vpunpckhqdq  xmm29, xmm13, xmm7
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm29, xmm20, 150
    vpxorq       xmm20, xmm28, xmm29
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm3, xmm17, xmm28
    vpunpcklqdq  xmm17, xmm8, xmm2                          // 31
    vpxorq       xmm4, xmm20, xmm19
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm19, xmm8, xmm2
    vpunpcklqdq  xmm20, xmm11, xmm0
    vpunpckhqdq  xmm21, xmm11, xmm0
    vpunpcklqdq  xmm28, xmm15, xmm1
    vpunpckhqdq  xmm29, xmm15, xmm1
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm29, xmm20, 150
    vpxorq       xmm20, xmm28, xmm29
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm17, xmm28
    vpxorq       xmm19, xmm20, xmm19
    // 32: both = x + twin_x
    vpxorq       xmm20, xmm3, xmm17
    vpxorq       xmm21, xmm4, xmm19
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm28, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm0, xmm28, xmm20
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm29, xmm21, xmm21
    vpunpcklqdq  xmm21, xmm18, xmm21
    vpternlogq   xmm21, xmm2, xmm29, 150
    vpxorq       xmm21, xmm21, xmm28
    vinserti32x4 ymm21, ymm21, xmm21, 1
    mov          rdx, r10
    vmovdqu64    ymm29, ymm16
    vmovdqu64    ymm30, ymm16
    vmovdqu64    ymm31, ymm16
    vmovdqu64    ymm1, ymm16
26:
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpandq       ymm2, ymm21, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm21, ymm21, 2
    mov          rsi, rcx
    add          rsi, 512
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm29, ymm2, [rcx], 120
    vpternlogq   ymm30, ymm2, [rcx + 32], 120
    vpternlogq   ymm31, ymm2, [rcx + 64], 120
    vpternlogq   ymm1, ymm2, [rcx + 96], 120
    vpshufd      ymm7, ymm2, 57
    vpshufd      ymm8, ymm2, 78
    vpshufd      ymm2, ymm2, 147
    vpternlogq   ymm29, ymm7, [rcx + 128], 120
    vpternlogq   ymm30, ymm7, [rcx + 160], 120
    vpternlogq   ymm31, ymm7, [rcx + 192], 120
    vpternlogq   ymm1, ymm7, [rcx + 224], 120
    vpternlogq   ymm29, ymm8, [rcx + 256], 120
    vpternlogq   ymm30, ymm8, [rcx + 288], 120
    vpternlogq   ymm31, ymm8, [rcx + 320], 120
    vpternlogq   ymm1, ymm8, [rcx + 352], 120
    vpternlogq   ymm29, ymm2, [rcx + 384], 120
    vpternlogq   ymm30, ymm2, [rcx + 416], 120
    vpternlogq   ymm31, ymm2, [rcx + 448], 120
    vpternlogq   ymm1, ymm2, [rcx + 480], 120
    mov          rcx, rsi
    dec          rdx
    jnz          26b
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm21, ymm30, ymm30, 1
    vpalignr     ymm30, ymm31, ymm31, 2
    vpalignr     ymm31, ymm1, ymm1, 3
    vpunpckhqdq  xmm1, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpunpcklqdq  xmm17, xmm17, xmm19
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm19, xmm5, xmm6
    vpunpckhqdq  xmm2, xmm3, xmm4
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpsrlq       xmm1, xmm1, 63
    vpxorq       ymm30, ymm30, ymm31
    vpunpckhqdq  xmm31, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm20, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpternlogq   ymm30, ymm29, ymm21, 150
    vpsrlq       xmm21, xmm31, 63
    vpunpckhqdq  xmm29, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c5] // 34
    vpunpckhqdq  xmm31, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c5] // 34
    vextracti32x4 xmm7, ymm30, 1
    vpternlogq   xmm17, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    // 34: add T to p if exactly one of p and q lies in the group
    vpsrlq       xmm21, xmm29, 63
    vpsrlq       xmm29, xmm31, 63
    vpternlogq   xmm19, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpternlogq   xmm2, xmm29, [rip + .Lcascadelake_gls254_squared_decode_c4], 40
    vpslld       xmm19, xmm19, 31
    vpslld       xmm21, xmm2, 31
    vpxorq       xmm2, xmm30, xmm7                          // 33
    vpsrad       xmm19, xmm19, 31
    vpsrad       xmm21, xmm21, 31
    vpternlogq   xmm0, xmm2, xmm1, 150                      // 33
    vpclmulqdq   xmm1, xmm2, xmm2, 17                       // 33
    vpternlogq   xmm28, xmm2, xmm17, 150                    // 33
    vpshufd      xmm17, xmm19, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 0                        // 33
    vpshufd      xmm19, xmm21, 0
    vpxorq       xmm17, xmm17, xmm19
    vpternlogq   xmm5, xmm17, xmm23, 120
    vpternlogq   xmm6, xmm17, xmm24, 120
    vpternlogq   xmm25, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c4], 120
    // 35: dx_squared = (p.x + q.x)^2
    vpxorq       xmm17, xmm5, xmm3
    vpxorq       xmm19, xmm6, xmm4
    // 36: d_lambda = p.lam + q.lam
    vpxorq       xmm7, xmm25, xmm28
    vpsrlq       xmm21, xmm19, 32                           // 35
    // 37: m = q.x*d_lambda
    vpblendd     xmm8, xmm3, xmm7, 204
    vshufps      xmm23, xmm3, xmm7, 78
    vpxorq       xmm21, xmm19, xmm21                        // 35
    vpunpckhqdq  xmm24, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5] // 33
    vpxorq       xmm8, xmm8, xmm23
    vpsllq       xmm23, xmm21, 32                           // 35
    vpxorq       xmm24, xmm1, xmm24                         // 33
    vpandq       xmm28, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpsrlq       xmm21, xmm21, 4                            // 35
    vpxorq       xmm23, xmm17, xmm23                        // 35
    vpaddq       xmm29, xmm24, xmm24                        // 33
    vpunpcklqdq  xmm24, xmm18, xmm24                        // 33
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpandq       xmm30, xmm23, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpsrlq       xmm23, xmm23, 4                            // 35
    vpternlogq   xmm24, xmm2, xmm29, 150                    // 33
    vpshufb      xmm28, xmm22, xmm28                        // 35
    vpshufb      xmm29, xmm26, xmm30                        // 35
    vpandq       xmm23, xmm23, [rip + .Lcascadelake_gls254_squared_decode_c1] // 35
    vpternlogq   xmm20, xmm0, xmm24, 150                    // 33
    vpshufb      xmm21, xmm22, xmm21                        // 35
    vpxor        xmm0, xmm3, xmm4
    vpshufb      xmm23, xmm26, xmm23                        // 35
    vpxorq       xmm1, xmm27, xmm20                         // 36
    vpxorq       xmm20, xmm29, xmm28                        // 35
    vpclmulqdq   xmm2, xmm3, xmm7, 0
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm9, xmm7, xmm1
    vpblendd     xmm10, xmm4, xmm1, 204                     // 37
    vshufps      xmm24, xmm4, xmm1, 78                      // 37
    vpxorq       xmm21, xmm23, xmm21                        // 35
    vpclmulqdq   xmm3, xmm3, xmm1, 1                        // 37
    vpxorq       xmm10, xmm10, xmm24                        // 37
    vpunpcklbw   xmm23, xmm20, xmm21                        // 35
    vpunpckhbw   xmm11, xmm20, xmm21                        // 35
    vpclmulqdq   xmm12, xmm8, xmm9, 0                       // 37
    vpxor        xmm13, xmm8, xmm10                         // 37
    vpxorq       xmm14, xmm23, xmm11                        // 35
    vpblendd     xmm15, xmm11, xmm1, 204
    vshufps      xmm20, xmm11, xmm1, 78
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm11, xmm1, 0
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpblendd     xmm13, xmm14, xmm7, 204
    vshufps      xmm21, xmm14, xmm7, 78
    vpxorq       xmm15, xmm15, xmm20
    vmovdqu      [rsp + 32], xmm10                          // spill
    vpxor        xmm10, xmm14, xmm11
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   xmm11, xmm14, xmm7, 0
    vpxorq       xmm13, xmm13, xmm21
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      [rsp + 64], xmm14                          // spill
    vpblendd     xmm14, xmm5, xmm7, 204
    vshufps      xmm20, xmm5, xmm7, 78
    // 38: denominator = dx_squared*d_lambda
    vmovdqu      [rsp + 80], xmm5                           // spill
    vpclmulqdq   xmm5, xmm10, xmm9, 0
    vmovdqu      [rsp + 96], xmm7                           // spill
    vpxor        xmm7, xmm13, xmm15
    vpxorq       xmm14, xmm14, xmm20                        // 39
    vpclmulqdq   xmm10, xmm10, xmm9, 17
    vpxorq       xmm20, xmm2, xmm3                          // 37
    vpclmulqdq   xmm3, xmm13, xmm13, 16
    vpxorq       xmm21, xmm2, xmm12                         // 37
    vpblendd     xmm2, xmm6, xmm1, 204                      // 39
    vpclmulqdq   xmm12, xmm15, xmm15, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm8, xmm0, xmm8, 16                       // 37
    vpxorq       xmm23, xmm11, xmm4
    vpclmulqdq   xmm0, xmm0, [rsp + 32], 17                 // 37
    vpxorq       xmm24, xmm11, xmm5
    vmovdqu      xmm4, [rsp + 64]                           // reload
    vpclmulqdq   xmm5, xmm4, [rsp + 96], 17
    vpclmulqdq   xmm11, xmm1, [rsp + 48], 17
    vpclmulqdq   xmm13, xmm9, [rsp + 32], 1                 // 37
    vpxorq       xmm28, xmm3, xmm12
    vmovdqu      xmm12, [rsp + 16]                          // reload
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    // 37
    vpxorq       xmm29, xmm3, xmm7
    vpxorq       xmm30, xmm8, xmm0                          // 37
    vpxorq       xmm31, xmm5, xmm10
    vpxor        xmm0, xmm5, xmm11
    vpunpcklqdq  xmm3, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpunpcklqdq  xmm24, xmm0, xmm31
    vpunpckhqdq  xmm31, xmm0, xmm31
    vpunpcklqdq  xmm0, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpaddq       xmm29, xmm31, xmm31
    vmovdqu      xmm5, [rsp]                                // reload
    vpclmulqdq   xmm7, xmm5, [rsp + 96], 16                 // 37
    vpternlogq   xmm23, xmm28, xmm24, 150
    vpxorq       xmm24, xmm0, xmm28
    vpclmulqdq   xmm0, xmm5, xmm1, 17                       // 37
    vpaddq       xmm28, xmm23, xmm23
    vpternlogq   xmm24, xmm3, xmm29, 150
    vpsrlq       xmm23, xmm23, 63
    vpxorq       xmm28, xmm3, xmm28
    vpxorq       xmm29, xmm8, xmm12                         // 37
    vpxorq       xmm23, xmm24, xmm23
    // 37: m = q.x*d_lambda
    vpunpcklqdq  xmm24, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpunpcklqdq  xmm21, xmm30, xmm29
    vpunpckhqdq  xmm29, xmm30, xmm29
    vshufps      xmm30, xmm6, xmm1, 78                      // 39
    vpxor        xmm3, xmm6, [rsp + 80]                     // 39
    vpxorq       xmm21, xmm21, xmm29
    // 39: fraction.x = p.x*d_lambda*m
    vpxorq       xmm2, xmm2, xmm30
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vpclmulqdq   xmm8, xmm5, [rsp + 96], 0
    vpxor        xmm10, xmm14, xmm2
    vpxorq       xmm30, xmm7, xmm13                         // 37
    vpclmulqdq   xmm11, xmm5, xmm1, 1
    vpxorq       xmm31, xmm7, xmm0                          // 37
    vpclmulqdq   xmm0, xmm14, xmm9, 0
    vpunpcklqdq  xmm7, xmm31, xmm30                         // 37
    vpunpckhqdq  xmm30, xmm31, xmm30                        // 37
    vpclmulqdq   xmm12, xmm6, [rsp + 96], 16
    vpternlogq   xmm29, xmm20, xmm7, 150                    // 37
    vpaddq       xmm20, xmm30, xmm30                        // 37
    vpclmulqdq   xmm7, xmm6, xmm1, 17
    // 37: m = q.x*d_lambda
    vpaddq       xmm30, xmm29, xmm29
    vpternlogq   xmm21, xmm24, xmm20, 150
    vpsrlq       xmm20, xmm29, 63
    vpxorq       xmm13, xmm24, xmm30
    vpclmulqdq   xmm9, xmm2, xmm9, 16                       // 39
    vpxorq       xmm15, xmm21, xmm20
    vpclmulqdq   xmm14, xmm3, xmm14, 16                     // 39
    vpxor        xmm5, xmm13, xmm15                         // 39
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm20, xmm13, xmm15
    vpclmulqdq   xmm2, xmm3, xmm2, 17                       // 39
    vpxorq       xmm21, xmm8, xmm11                         // 39
    vpunpckhqdq  xmm24, xmm13, xmm15
    vpxorq       xmm20, xmm4, xmm20
    vpxorq       xmm29, xmm8, xmm0                          // 39
    vpclmulqdq   xmm0, xmm10, xmm10, 16                     // 39
    vpxorq       xmm24, xmm24, [rsp + 48]
    // 41: same_x = is_zero(p.x + q.x)
    vpandq       xmm30, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c19]
    vpunpcklqdq  xmm31, xmm21, xmm29                        // 39
    vpunpckhqdq  xmm21, xmm21, xmm29                        // 39
    vpsrlq       xmm3, xmm19, 63
    vpxorq       xmm29, xmm12, xmm7                         // 39
    // 42: doubling = same_x & is_zero(p.lam + q.lam)
    vmovdqu      xmm4, [rsp + 96]                           // reload
    vpsrad       xmm7, xmm4, 31
    vpsrad       xmm8, xmm1, 31
    vpternlogq   xmm3, xmm17, xmm30, 150                    // 41
    vpshufd      xmm17, xmm7, 255
    vpxor        xmm7, xmm12, xmm9                          // 39
    vpternlogq   xmm3, xmm19, xmm30, 246                    // 41
    vpshufd      xmm19, xmm8, 255
    vpternlogq   xmm4, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c20], 120
    vpunpcklqdq  xmm17, xmm29, xmm7                         // 39
    vpunpckhqdq  xmm29, xmm29, xmm7                         // 39
    vpxorq       xmm30, xmm14, xmm2                         // 39
    vpcmpeqq     xmm2, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5] // 41
    vpternlogq   xmm1, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c20], 120
    vpaddq       xmm19, xmm29, xmm29                        // 39
    // 43: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm29, xmm25, xmm27
    vpxor        xmm0, xmm14, xmm0                          // 39
    vpshufd      xmm3, xmm2, 78                             // 41
    vpor         xmm1, xmm4, xmm1                           // 42
    vpunpckhqdq  xmm4, xmm25, xmm27
    vpunpcklqdq  xmm7, xmm30, xmm0                          // 39
    vpunpckhqdq  xmm30, xmm30, xmm0                         // 39
    vpand        xmm0, xmm2, xmm3                           // 41
    vpcmpeqq     xmm1, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5] // 42
    vpsrlq       xmm2, xmm4, 32
    vpternlogq   xmm21, xmm30, xmm17, 150                   // 39
    vpxorq       xmm17, xmm7, xmm30                         // 39
    vpshufd      xmm30, xmm1, 78                            // 42
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm21, xmm21                         // 39
    vpternlogq   xmm17, xmm31, xmm19, 150                   // 39
    vpsrlq       xmm19, xmm21, 63                           // 39
    vpternlogq   xmm1, xmm0, xmm30, 128                     // 42
    vpxorq       xmm3, xmm31, xmm3                          // 39
    vpsllq       xmm21, xmm2, 32
    vpxorq       xmm4, xmm17, xmm19                         // 39
    vpandq       xmm17, xmm2, [rip + .Lcascadelake_gls254_squared_decode_c1]
    // 39: fraction.x = p.x*d_lambda*m
    vpblendd     xmm7, xmm3, xmm13, 204
    vshufps      xmm19, xmm3, xmm13, 78
    vpblendd     xmm8, xmm4, xmm15, 204
    vshufps      xmm30, xmm4, xmm15, 78
    vpxor        xmm9, xmm3, xmm4
    vpxorq       xmm7, xmm7, xmm19
    vpclmulqdq   xmm10, xmm3, xmm13, 0
    vpxorq       xmm8, xmm8, xmm30
    vpxorq       xmm19, xmm29, xmm21                        // 43
    vpsrlq       xmm21, xmm2, 4                             // 43
    vpclmulqdq   xmm2, xmm3, xmm13, 17
    vpxor        xmm3, xmm7, xmm8
    vpandq       xmm29, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpsrlq       xmm19, xmm19, 4                            // 43
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpshufb      xmm29, xmm26, xmm29                        // 43
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_c1] // 43
    vpclmulqdq   xmm11, xmm4, xmm15, 0
    vpshufb      xmm17, xmm22, xmm17                        // 43
    vpshufb      xmm21, xmm22, xmm21                        // 43
    vpshufb      xmm19, xmm26, xmm19                        // 43
    vpclmulqdq   xmm4, xmm4, xmm15, 17
    // 44: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu      xmm12, [rsp + 80]                          // reload
    vpunpcklqdq  xmm30, xmm12, xmm6
    vpunpckhqdq  xmm31, xmm12, xmm6
    // 45: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   xmm0, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c21], 222
    vpclmulqdq   xmm6, xmm8, xmm8, 16                       // 39
    vpxorq       xmm17, xmm29, xmm17                        // 43
    vpxorq       xmm19, xmm19, xmm21                        // 43
    vmovdqu64    xmm21, xmm0
    vpternlogq   xmm21, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c4], 96
    vpclmulqdq   xmm8, xmm9, xmm5, 0                        // 39
    vpandq       xmm29, xmm27, xmm0
    vpxor        xmm0, xmm10, xmm2                          // 39
    vpunpcklbw   xmm2, xmm17, xmm19                         // 43
    vpclmulqdq   xmm5, xmm9, xmm5, 17                       // 39
    vpunpckhbw   xmm17, xmm17, xmm19                        // 43
    vpxorq       xmm19, xmm10, xmm7                         // 39
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 39
    vpternlogq   xmm25, xmm2, xmm17, 150                    // 43
    vpunpcklqdq  xmm2, xmm0, xmm19                          // 39
    vpunpckhqdq  xmm19, xmm0, xmm19                         // 39
    vpternlogq   xmm17, xmm27, [rip + .Lcascadelake_gls254_squared_decode_c4], 150 // 43
    vpternlogq   xmm30, xmm20, xmm25, 150                   // 44
    vpxorq       xmm27, xmm11, xmm4                         // 39
    // 46: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm0, xmm25, xmm17
    vpunpckhqdq  xmm25, xmm25, xmm17
    vpternlogq   xmm20, xmm1, xmm30, 120                    // 44
    vpxorq       xmm30, xmm11, xmm6                         // 39
    vpternlogq   xmm28, xmm1, xmm0, 184
    vpternlogq   xmm23, xmm1, xmm25, 184
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       xmm4, xmm25, 32
    vpunpcklqdq  xmm6, xmm27, xmm30                         // 39
    vpunpckhqdq  xmm27, xmm27, xmm30                        // 39
    vpternlogq   xmm17, xmm24, xmm31, 150                   // 44
    vpxorq       xmm25, xmm25, xmm4
    vpxorq       xmm30, xmm8, xmm5                          // 39
    vpaddq       xmm27, xmm27, xmm27                        // 39
    vpternlogq   xmm24, xmm1, xmm17, 120                    // 44
    vpsllq       xmm17, xmm25, 32
    vpxorq       xmm31, xmm8, xmm3                          // 39
    vpandq       xmm3, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm25, xmm25, 4
    vpxorq       xmm17, xmm0, xmm17
    vpunpcklqdq  xmm0, xmm30, xmm31                         // 39
    vpunpckhqdq  xmm30, xmm30, xmm31                        // 39
    vpandq       xmm25, xmm25, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpandq       xmm31, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm17, xmm17, 4
    vpternlogq   xmm19, xmm30, xmm6, 150                    // 39
    vpxorq       xmm30, xmm0, xmm30                         // 39
    vpshufb      xmm31, xmm26, xmm31
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpaddq       xmm0, xmm19, xmm19                         // 39
    vpternlogq   xmm30, xmm2, xmm27, 150                    // 39
    vpsrlq       xmm19, xmm19, 63                           // 39
    vpshufb      xmm17, xmm26, xmm17
    vpxor        xmm0, xmm2, xmm0                           // 39
    vpshufb      xmm27, xmm22, xmm3
    vpxorq       xmm2, xmm30, xmm19                         // 39
    vpshufb      xmm19, xmm22, xmm25
    // 48: conjugate = conj(a)
    vpunpcklqdq  xmm3, xmm28, xmm23
    vpunpckhqdq  xmm4, xmm28, xmm23
    vpxorq       xmm23, xmm31, xmm27                        // 47
    vpxor        xmm5, xmm3, xmm4
    vpxorq       xmm17, xmm17, xmm19                        // 47
    // 49: x = norm(a)
    vpclmulqdq   xmm6, xmm3, xmm4, 16
    vpunpcklbw   xmm19, xmm23, xmm17                        // 47
    vpunpckhbw   xmm17, xmm23, xmm17                        // 47
    vpclmulqdq   xmm7, xmm3, xmm4, 1
    vpxorq       xmm19, xmm19, xmm17                        // 47
    vpclmulqdq   xmm8, xmm3, xmm4, 17
    vpunpcklqdq  xmm23, xmm19, xmm17                        // 47
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 47
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpternlogq   xmm0, xmm1, xmm23, 184                     // 47
    vpternlogq   xmm2, xmm1, xmm17, 184                     // 47
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm9, xmm5, xmm5, 0
    vpxorq       xmm17, xmm8, xmm1
    vpternlogq   xmm6, xmm17, xmm7, 150
    vpsrlq       xmm19, xmm17, 63
    vpunpckhqdq  xmm23, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpandq       xmm25, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c6]
    vpxorq       xmm19, xmm6, xmm19
    vpxorq       xmm17, xmm17, xmm23
    vpternlogq   xmm25, xmm3, xmm9, 150
    vpunpcklqdq  xmm19, xmm18, xmm19
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm25, xmm19, 150
    // 50: chain = x*x^2
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm6, xmm1, xmm1, 0
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm3, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm3, xmm18, xmm17
    vpternlogq   xmm3, xmm6, xmm19, 150
    vpclmulqdq   xmm6, xmm1, xmm3, 16
    vpclmulqdq   xmm7, xmm1, xmm3, 1
    vpclmulqdq   xmm8, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm1, xmm3, 0
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm17, xmm8, 63
    vpunpckhqdq  xmm19, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm3, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm6, xmm17
    vpxorq       xmm19, xmm8, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm6, xmm19, xmm19
    vpternlogq   xmm6, xmm3, xmm17, 150
    // 51: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm6, xmm6, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpunpckhqdq  xmm17, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm3, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm3, xmm18, xmm17
    vpternlogq   xmm3, xmm7, xmm19, 150
    vpclmulqdq   xmm7, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm17, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm7, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm7, xmm18, xmm17
    vpternlogq   xmm7, xmm3, xmm19, 150
    // 52: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm6, xmm7, 16
    vpclmulqdq   xmm8, xmm6, xmm7, 1
    vpclmulqdq   xmm9, xmm6, xmm7, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 0
    vpclmulqdq   xmm10, xmm1, xmm7, 16
    vpclmulqdq   xmm11, xmm1, xmm7, 1
    vpclmulqdq   xmm12, xmm1, xmm7, 17
    vpclmulqdq   xmm1, xmm1, xmm7, 0
    vpternlogq   xmm3, xmm9, xmm8, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm19, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm6, xmm3, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm19, xmm9, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpternlogq   xmm3, xmm6, xmm17, 150
    vpsrlq       xmm17, xmm12, 63
    vpunpckhqdq  xmm19, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm19, xmm12, xmm19
    // 53: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpunpcklqdq  xmm17, xmm18, xmm17                        // 52
    vpaddq       xmm7, xmm19, xmm19                         // 52
    vpclmulqdq   xmm8, xmm3, xmm3, 0
    vpternlogq   xmm7, xmm1, xmm17, 150                     // 52
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm6, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm1, xmm18, xmm17
    vpternlogq   xmm1, xmm8, xmm19, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm6, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm6, xmm18, xmm17
    vpternlogq   xmm6, xmm1, xmm19, 150
    vpclmulqdq   xmm1, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm1, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm1, xmm18, xmm17
    vpternlogq   xmm1, xmm6, xmm19, 150
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm17, xmm6, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpxorq       xmm17, xmm6, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vpunpcklqdq  xmm6, xmm18, xmm17
    vpternlogq   xmm6, xmm1, xmm19, 150
    // 54: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm3, xmm6, 16
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpclmulqdq   xmm9, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpclmulqdq   xmm10, xmm7, xmm6, 16
    vpclmulqdq   xmm11, xmm7, xmm6, 1
    vpclmulqdq   xmm12, xmm7, xmm6, 17
    vpclmulqdq   xmm6, xmm7, xmm6, 0
    vpternlogq   xmm1, xmm9, xmm8, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm19, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm3, xmm1, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm1, xmm17
    vpxorq       xmm19, xmm9, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm1, xmm19, xmm19
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpsrlq       xmm17, xmm12, 63
    vpunpckhqdq  xmm19, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm6, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm19, xmm12, xmm19
    // 55: power = chain^(2^run)
    vinserti32x4 ymm23, ymm1, xmm1, 1
    vpunpcklqdq  xmm17, xmm18, xmm17                        // 54
    vpaddq       xmm3, xmm19, xmm19                         // 54
    vpternlogq   xmm3, xmm6, xmm17, 150                     // 54
    mov          rcx, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm19, ymm16
    vmovdqu64    ymm25, ymm16
    vmovdqu64    ymm27, ymm16
27:
    // 55: power = chain^(2^run)
    vpandq       ymm6, ymm23, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm23, ymm23, 2
    mov          rdx, rax
    add          rdx, 512
    vpcmpeqb     ymm6, ymm6, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm6, [rax], 120
    vpternlogq   ymm19, ymm6, [rax + 32], 120
    vpternlogq   ymm25, ymm6, [rax + 64], 120
    vpternlogq   ymm27, ymm6, [rax + 96], 120
    vpshufd      ymm28, ymm6, 57
    vpshufd      ymm30, ymm6, 78
    vpshufd      ymm31, ymm6, 147
    vpternlogq   ymm17, ymm28, [rax + 128], 120
    vpternlogq   ymm19, ymm28, [rax + 160], 120
    vpternlogq   ymm25, ymm28, [rax + 192], 120
    vpternlogq   ymm27, ymm28, [rax + 224], 120
    vpternlogq   ymm17, ymm30, [rax + 256], 120
    vpternlogq   ymm19, ymm30, [rax + 288], 120
    vpternlogq   ymm25, ymm30, [rax + 320], 120
    vpternlogq   ymm27, ymm30, [rax + 352], 120
    vpternlogq   ymm17, ymm31, [rax + 384], 120
    vpternlogq   ymm19, ymm31, [rax + 416], 120
    vpternlogq   ymm25, ymm31, [rax + 448], 120
    vpternlogq   ymm27, ymm31, [rax + 480], 120
    mov          rax, rdx
    dec          rcx
    jnz          27b
    // 55: power = chain^(2^run)
    vpalignr     ymm19, ymm19, ymm19, 1
    vpalignr     ymm23, ymm25, ymm25, 2
    vpalignr     ymm25, ymm27, ymm27, 3
    vpxorq       ymm23, ymm23, ymm25
    vpternlogq   ymm23, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm23, 1
    vpxorq       xmm6, xmm23, xmm17
    // 56: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm1, xmm6, 16
    vpclmulqdq   xmm8, xmm1, xmm6, 1
    vpclmulqdq   xmm9, xmm1, xmm6, 17
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpclmulqdq   xmm10, xmm3, xmm6, 16
    vpclmulqdq   xmm11, xmm3, xmm6, 1
    vpclmulqdq   xmm12, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm9, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm6, xmm19, xmm19
    vpternlogq   xmm6, xmm1, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    // 57: power = chain^(2^run)
    vinserti32x4 ymm19, ymm6, xmm6, 1
    // 56: chain, product = chain*power, product*power
    vpunpckhqdq  xmm23, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm3, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm23, xmm12, xmm23
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm1, xmm23, xmm23
    vpternlogq   xmm1, xmm3, xmm17, 150
    mov          rax, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm23, ymm16
    vmovdqu64    ymm25, ymm16
    vmovdqu64    ymm27, ymm16
28:
    // 57: power = chain^(2^run)
    vpandq       ymm3, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          rcx, r11
    add          rcx, 512
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm3, [r11], 120
    vpternlogq   ymm23, ymm3, [r11 + 32], 120
    vpternlogq   ymm25, ymm3, [r11 + 64], 120
    vpternlogq   ymm27, ymm3, [r11 + 96], 120
    vpshufd      ymm28, ymm3, 57
    vpshufd      ymm30, ymm3, 78
    vpshufd      ymm31, ymm3, 147
    vpternlogq   ymm17, ymm28, [r11 + 128], 120
    vpternlogq   ymm23, ymm28, [r11 + 160], 120
    vpternlogq   ymm25, ymm28, [r11 + 192], 120
    vpternlogq   ymm27, ymm28, [r11 + 224], 120
    vpternlogq   ymm17, ymm30, [r11 + 256], 120
    vpternlogq   ymm23, ymm30, [r11 + 288], 120
    vpternlogq   ymm25, ymm30, [r11 + 320], 120
    vpternlogq   ymm27, ymm30, [r11 + 352], 120
    vpternlogq   ymm17, ymm31, [r11 + 384], 120
    vpternlogq   ymm23, ymm31, [r11 + 416], 120
    vpternlogq   ymm25, ymm31, [r11 + 448], 120
    vpternlogq   ymm27, ymm31, [r11 + 480], 120
    mov          r11, rcx
    dec          rax
    jnz          28b
    // 57: power = chain^(2^run)
    vpalignr     ymm19, ymm23, ymm23, 1
    vpalignr     ymm23, ymm25, ymm25, 2
    vpalignr     ymm25, ymm27, ymm27, 3
    vpxorq       ymm23, ymm23, ymm25
    vpternlogq   ymm23, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm23, 1
    vpxorq       xmm3, xmm23, xmm17
    // 58: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm6, xmm3, 16
    vpclmulqdq   xmm8, xmm6, xmm3, 1
    vpclmulqdq   xmm9, xmm6, xmm3, 17
    vpclmulqdq   xmm6, xmm6, xmm3, 0
    vpclmulqdq   xmm10, xmm1, xmm3, 16
    vpclmulqdq   xmm11, xmm1, xmm3, 1
    vpclmulqdq   xmm12, xmm1, xmm3, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm6, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm9, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm3, xmm6, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    // 59: power = chain^(2^run)
    vinserti32x4 ymm19, ymm3, xmm3, 1
    // 58: chain, product = chain*power, product*power
    vpunpckhqdq  xmm23, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm23, xmm12, xmm23
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm6, xmm23, xmm23
    vpternlogq   xmm6, xmm1, xmm17, 150
    mov          rax, r10
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm23, ymm16
    vmovdqu64    ymm25, ymm16
    vmovdqu64    ymm27, ymm16
29:
    // 59: power = chain^(2^run)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          r11, r9
    add          r11, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm1, [r9], 120
    vpternlogq   ymm23, ymm1, [r9 + 32], 120
    vpternlogq   ymm25, ymm1, [r9 + 64], 120
    vpternlogq   ymm27, ymm1, [r9 + 96], 120
    vpshufd      ymm28, ymm1, 57
    vpshufd      ymm30, ymm1, 78
    vpshufd      ymm31, ymm1, 147
    vpternlogq   ymm17, ymm28, [r9 + 128], 120
    vpternlogq   ymm23, ymm28, [r9 + 160], 120
    vpternlogq   ymm25, ymm28, [r9 + 192], 120
    vpternlogq   ymm27, ymm28, [r9 + 224], 120
    vpternlogq   ymm17, ymm30, [r9 + 256], 120
    vpternlogq   ymm23, ymm30, [r9 + 288], 120
    vpternlogq   ymm25, ymm30, [r9 + 320], 120
    vpternlogq   ymm27, ymm30, [r9 + 352], 120
    vpternlogq   ymm17, ymm31, [r9 + 384], 120
    vpternlogq   ymm23, ymm31, [r9 + 416], 120
    vpternlogq   ymm25, ymm31, [r9 + 448], 120
    vpternlogq   ymm27, ymm31, [r9 + 480], 120
    mov          r9, r11
    dec          rax
    jnz          29b
    // 59: power = chain^(2^run)
    vpalignr     ymm19, ymm23, ymm23, 1
    vpalignr     ymm23, ymm25, ymm25, 2
    vpalignr     ymm25, ymm27, ymm27, 3
    vpxorq       ymm23, ymm23, ymm25
    vpternlogq   ymm23, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm23, 1
    vpxorq       xmm1, xmm23, xmm17
    // 60: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm3, xmm1, 16
    vpclmulqdq   xmm8, xmm3, xmm1, 1
    vpclmulqdq   xmm9, xmm3, xmm1, 17
    vpclmulqdq   xmm3, xmm3, xmm1, 0
    vpclmulqdq   xmm10, xmm6, xmm1, 16
    vpclmulqdq   xmm11, xmm6, xmm1, 1
    vpclmulqdq   xmm12, xmm6, xmm1, 17
    vpclmulqdq   xmm1, xmm6, xmm1, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm17, xmm9, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm3, xmm7, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm7, xmm17
    vpxorq       xmm19, xmm9, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm19, xmm3, xmm17, 150
    vpternlogq   xmm10, xmm12, xmm11, 150
    vpsrlq       xmm17, xmm12, 63
    // 61: product*chain^(2^last)
    vinserti32x4 ymm19, ymm19, xmm19, 1
    // 60: chain, product = chain*power, product*power
    vpunpckhqdq  xmm23, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm1, xmm10, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm17, xmm10, xmm17
    vpxorq       xmm23, xmm12, xmm23
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm3, xmm23, xmm23
    vpternlogq   xmm3, xmm1, xmm17, 150
    vmovdqu64    ymm17, ymm16
    vmovdqu64    ymm23, ymm16
    vmovdqu64    ymm25, ymm16
30:
    // 61: product*chain^(2^last)
    vpandq       ymm1, ymm19, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpsrlq       ymm19, ymm19, 2
    mov          rax, r8
    add          rax, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_c8]
    vpternlogq   ymm17, ymm1, [r8], 120
    vpternlogq   ymm23, ymm1, [r8 + 32], 120
    vpternlogq   ymm25, ymm1, [r8 + 64], 120
    vpternlogq   ymm16, ymm1, [r8 + 96], 120
    vpshufd      ymm27, ymm1, 57
    vpshufd      ymm28, ymm1, 78
    vpshufd      ymm30, ymm1, 147
    vpternlogq   ymm17, ymm27, [r8 + 128], 120
    vpternlogq   ymm23, ymm27, [r8 + 160], 120
    vpternlogq   ymm25, ymm27, [r8 + 192], 120
    vpternlogq   ymm16, ymm27, [r8 + 224], 120
    vpternlogq   ymm17, ymm28, [r8 + 256], 120
    vpternlogq   ymm23, ymm28, [r8 + 288], 120
    vpternlogq   ymm25, ymm28, [r8 + 320], 120
    vpternlogq   ymm16, ymm28, [r8 + 352], 120
    vpternlogq   ymm17, ymm30, [r8 + 384], 120
    vpternlogq   ymm23, ymm30, [r8 + 416], 120
    vpternlogq   ymm25, ymm30, [r8 + 448], 120
    vpternlogq   ymm16, ymm30, [r8 + 480], 120
    mov          r8, rax
    dec          r10
    jnz          30b
    vpalignr     ymm19, ymm23, ymm23, 1                     // 61
    vpalignr     ymm23, ymm25, ymm25, 2                     // 61
    vpalignr     ymm16, ymm16, ymm16, 3                     // 61
    // 62: conjugate*(1/x)
    vpblendd     xmm1, xmm5, xmm4, 204
    vshufps      xmm25, xmm5, xmm4, 78
    // 63: point.x = x*inverse
    vpxor        xmm6, xmm0, xmm2
    vpxorq       xmm1, xmm1, xmm25                          // 62
    // 61: product*chain^(2^last)
    vpxorq       ymm16, ymm23, ymm16
    vpternlogq   ymm16, ymm17, ymm19, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm7, xmm16, xmm17
    vpclmulqdq   xmm8, xmm3, xmm7, 16
    vpclmulqdq   xmm9, xmm3, xmm7, 1
    vpclmulqdq   xmm10, xmm3, xmm7, 17
    vpclmulqdq   xmm3, xmm3, xmm7, 0
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm8, [rip + .Lcascadelake_gls254_squared_decode_c5]
    vpternlogq   xmm3, xmm8, [rip + .Lcascadelake_gls254_squared_decode_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    // 64: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm19, xmm20, xmm24
    vpxorq       xmm17, xmm10, xmm17                        // 61
    vpunpckhqdq  xmm20, xmm20, xmm24
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 61
    vpaddq       xmm7, xmm17, xmm17                         // 61
    vpsrlq       xmm17, xmm20, 32
    vpternlogq   xmm7, xmm3, xmm16, 150                     // 61
    vpxorq       xmm16, xmm20, xmm17
    vpshufd      xmm17, xmm7, 78                            // 62
    vpclmulqdq   xmm3, xmm5, xmm7, 0                        // 62
    vpsllq       xmm18, xmm16, 32
    vpandq       xmm20, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpxorq       xmm8, xmm7, xmm17                          // 62
    vpclmulqdq   xmm5, xmm5, xmm7, 17                       // 62
    vpxorq       xmm17, xmm19, xmm18
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm18, xmm22, xmm20
    vpclmulqdq   xmm9, xmm1, xmm8, 0                        // 62
    vpandq       xmm19, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpsrlq       xmm17, xmm17, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpclmulqdq   xmm10, xmm4, xmm7, 0                       // 62
    vpshufb      xmm19, xmm26, xmm19
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_c1]
    vpshufb      xmm16, xmm22, xmm16
    vpclmulqdq   xmm4, xmm4, xmm7, 17                       // 62
    vpshufb      xmm17, xmm26, xmm17
    vpclmulqdq   xmm1, xmm1, xmm8, 1                        // 62
    vpxorq       xmm18, xmm19, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklbw   xmm17, xmm18, xmm16
    vpunpckhbw   xmm7, xmm18, xmm16
    vpxorq       xmm8, xmm17, xmm7
    vpxor        xmm11, xmm8, xmm7
    // 62: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm3, xmm10
    vpunpckhqdq  xmm17, xmm3, xmm10
    vpunpcklqdq  xmm18, xmm5, xmm4
    vpunpckhqdq  xmm19, xmm5, xmm4
    vpunpcklqdq  xmm20, xmm9, xmm1
    vpunpckhqdq  xmm22, xmm9, xmm1
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm22, xmm18, 150
    vpxorq       xmm18, xmm20, xmm22
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm1, xmm16, xmm20
    vpxorq       xmm3, xmm18, xmm17
    // 63: point.x = x*inverse
    vpblendd     xmm4, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vpblendd     xmm5, xmm2, xmm3, 204
    vshufps      xmm17, xmm2, xmm3, 78
    vpxorq       xmm4, xmm4, xmm16
    vpxor        xmm9, xmm1, xmm3
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm10, xmm0, xmm1, 0
    vpblendd     xmm12, xmm8, xmm1, 204                     // 64
    vpxor        xmm13, xmm4, xmm5
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vshufps      xmm16, xmm8, xmm1, 78                      // 64
    vpblendd     xmm14, xmm7, xmm3, 204                     // 64
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm12, xmm12, xmm16                        // 64
    vshufps      xmm16, xmm7, xmm3, 78                      // 64
    vpclmulqdq   xmm15, xmm2, xmm3, 0
    vpunpcklqdq  xmm17, xmm21, xmm29                        // 64
    vpxorq       xmm14, xmm14, xmm16                        // 64
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpunpckhqdq  xmm16, xmm21, xmm29                        // 64
    vmovdqu      [rsp], xmm3                                // spill
    vpxor        xmm3, xmm12, xmm14                         // 64
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpclmulqdq   xmm3, xmm6, xmm9, 0
    vpclmulqdq   xmm6, xmm6, xmm9, 17
    vpxorq       xmm18, xmm10, xmm0
    vpclmulqdq   xmm0, xmm13, xmm13, 16
    vpxorq       xmm19, xmm10, xmm4
    vpclmulqdq   xmm4, xmm8, xmm1, 0                        // 64
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpclmulqdq   xmm1, xmm7, xmm1, 16                       // 64
    vpxorq       xmm19, xmm15, xmm2
    vpclmulqdq   xmm2, xmm11, xmm12, 16                     // 64
    vpxorq       xmm21, xmm15, xmm5
    vpclmulqdq   xmm5, xmm8, [rsp], 1                       // 64
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm7, xmm7, [rsp], 17                      // 64
    vpxorq       xmm21, xmm3, xmm6
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm6, xmm11, xmm14, 17                     // 64
    vpxorq       xmm23, xmm3, xmm0
    vpclmulqdq   xmm0, xmm12, xmm9, 0                       // 64
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm3, xmm14, xmm9, 16                      // 64
    vpternlogq   xmm18, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm4, xmm1                          // 64
    vpaddq       xmm23, xmm18, xmm18
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm19, xmm4, xmm2                          // 64
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 64
    vpxorq       xmm18, xmm21, xmm18
    vpunpcklqdq  xmm21, xmm22, xmm19                        // 64
    vpxorq       xmm24, xmm5, xmm7                          // 64
    vpunpckhqdq  xmm19, xmm22, xmm19                        // 64
    // 65: point.x = reduced(x)
    vpandq       xmm22, xmm18, [rip + .Lcascadelake_gls254_squared_decode_c19]
    vpxorq       xmm25, xmm5, xmm6                          // 64
    vpsrlq       xmm26, xmm18, 63
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpunpcklqdq  xmm23, xmm24, xmm25                        // 64
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 64
    vpxorq       xmm18, xmm18, xmm22
    vpxorq       xmm20, xmm20, xmm26
    vpxorq       xmm22, xmm0, xmm3                          // 64
    vpaddq       xmm24, xmm24, xmm24                        // 64
    // 66: store r
    vpunpcklqdq  xmm25, xmm20, xmm18
    vpunpckhqdq  xmm18, xmm20, xmm18
    vmovdqu64    [rdi], xmm25
    vmovdqu64    [rdi + 16], xmm18
    // 64: point.lam = slope^2*inverse + offset
    vpxorq       xmm18, xmm0, xmm1
    vpunpcklqdq  xmm20, xmm22, xmm18
    vpunpckhqdq  xmm18, xmm22, xmm18
    vpternlogq   xmm19, xmm18, xmm23, 150
    vpxorq       xmm18, xmm20, xmm18
    vpaddq       xmm20, xmm19, xmm19
    vpternlogq   xmm18, xmm21, xmm24, 150
    vpsrlq       xmm19, xmm19, 63
    vpternlogq   xmm17, xmm21, xmm20, 150
    vpternlogq   xmm16, xmm18, xmm19, 150
    // 67: point.lam = reduced(lam)
    vpandq       xmm18, xmm16, [rip + .Lcascadelake_gls254_squared_decode_c19]
    vpsrlq       xmm19, xmm16, 63
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm17, xmm18, 150
    // 66: store r
    vpunpcklqdq  xmm17, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vmovdqu64    [rdi + 32], xmm17
    vmovdqu64    [rdi + 48], xmm16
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
    add          rsp, 272
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 112
    .cfi_def_cfa_offset 16
    pop          rbx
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
.Lcascadelake_gls254_squared_decode_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lcascadelake_gls254_squared_decode_c8:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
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
.Lcascadelake_gls254_squared_decode_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_squared_decode_c14:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lcascadelake_gls254_squared_decode_c15:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lcascadelake_gls254_squared_decode_c17:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lcascadelake_gls254_squared_decode_c18:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lcascadelake_gls254_squared_decode_c10:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lcascadelake_gls254_squared_decode_c9:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lcascadelake_gls254_squared_decode_c12:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lcascadelake_gls254_squared_decode_c11:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lcascadelake_gls254_squared_decode_c13:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lcascadelake_gls254_squared_decode_c16:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lcascadelake_gls254_squared_decode_c19:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c20:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_c21:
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
