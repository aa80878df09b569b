// SPDX-License-Identifier: 0BSD
//
// As gls254_squared_decode, but a doubling or the identity gives some r with x = 0.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_squared_decode(r, v1, v2):
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1,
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
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     2172 instructions (262 vpclmulqdq), 32 vector registers, 168 bytes of stack, 22960
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_decode_vartime _gharial_cascadelake_gls254_squared_decode_vartime
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#define gharial_table_quartic_root_nibbles _gharial_table_quartic_root_nibbles
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_decode_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_decode_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_decode_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_decode_vartime; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_decode_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_decode_vartime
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
    sub          rsp, 168
    .cfi_def_cfa_offset 176
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm17, [rdx]
    vpandq       xmm1, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c0]
    vmovdqu64    xmm17, [rdx + 16]
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c0]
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
    vpandq       xmm23, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 3
    vpsrlq       xmm19, xmm19, 4                            // 3
    vpsllq       xmm24, xmm21, 32
    // 3: w^2 + w + A
    vpxorq       xmm18, xmm18, xmm22
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_squared_decode_vartime_c3]
    vpshufb      xmm23, xmm22, xmm23
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpxorq       xmm20, xmm20, xmm24                        // 4
    vpandq       xmm24, xmm18, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm18, xmm18, 4
    vpshufb      xmm19, xmm22, xmm19
    vpandq       xmm25, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 4
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_squared_decode_vartime_c2]
    vpshufb      xmm24, xmm26, xmm24
    vpsrlq       xmm20, xmm20, 4                            // 4
    vpshufb      xmm18, xmm26, xmm18
    vpshufb      xmm25, xmm26, xmm25                        // 4
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 4
    vpandq       xmm27, xmm21, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 4
    vpxorq       xmm23, xmm24, xmm23
    vpshufb      xmm20, xmm26, xmm20                        // 4
    vpxorq       xmm18, xmm18, xmm19
    vpsrlq       xmm19, xmm21, 4                            // 4
    vpshufb      xmm21, xmm22, xmm27                        // 4
    vpunpcklbw   xmm24, xmm23, xmm18
    vpunpckhbw   xmm2, xmm23, xmm18
    vpandq       xmm18, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 4
    vpternlogq   xmm0, xmm24, xmm2, 150
    vpternlogq   xmm2, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 150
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
    vpternlogq   xmm8, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 150 // 4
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
    vpunpckhqdq  xmm18, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpandq       xmm19, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6]
    vpxorq       xmm17, xmm3, xmm17
    vpxorq       xmm16, xmm16, xmm18
    vpternlogq   xmm19, xmm9, xmm12, 150
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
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
    vpunpckhqdq  xmm17, xmm14, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpandq       xmm20, xmm14, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6]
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
    vpunpckhqdq  xmm19, xmm13, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 9
    vpxorq       xmm3, xmm16, xmm17
    // 9: inverse = 1/(norm_a*norm_b)
    vpsrlq       xmm16, xmm4, 63
    vpxorq       xmm17, xmm4, xmm19
    vpxorq       xmm16, xmm13, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpternlogq   xmm1, xmm13, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpternlogq   xmm4, xmm1, xmm16, 150
    // 10: chain = x*x^2
    vpclmulqdq   xmm1, xmm4, xmm4, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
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
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm1, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm9, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm5, xmm1, xmm16, 150
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm5, xmm5, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm7, xmm17, 150
    vpclmulqdq   xmm7, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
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
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm5, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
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
    vpunpckhqdq  xmm17, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm17, xmm13, xmm17
    vpclmulqdq   xmm7, xmm1, xmm1, 0                        // 13
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm9, xmm17, xmm17
    vpternlogq   xmm9, xmm4, xmm16, 150
    // 13: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm7, xmm17, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm4, xmm17, 150
    vpclmulqdq   xmm4, xmm5, xmm5, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm5, xmm17, 150
    vpclmulqdq   xmm5, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm5, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm5, xmm18, xmm16
    vpternlogq   xmm5, xmm4, xmm17, 150
    // 14: chain, product = chain*power, product*power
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
    vpunpckhqdq  xmm17, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm1, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm4, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpternlogq   xmm4, xmm1, xmm16, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm17, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm5, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm17, xmm13, xmm17
    // 15: power = chain^(2^run)
    vinserti32x4 ymm19, ymm4, xmm4, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 14
    vpaddq       xmm1, xmm17, xmm17                         // 14
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpandq       ymm9, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpternlogq   xmm1, xmm5, xmm16, 150                     // 14
    vpcmpeqb     ymm5, ymm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm7, ymm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm9, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm16, ymm5, 57
    vpshufd      ymm17, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm24, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm24, ymm7, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm17, ymm7, 57
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm25, ymm7, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm5, ymm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm19, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm5, ymm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm17, ymm5, 57
    vpshufd      ymm19, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm17, ymm23, ymm23, 1
    vpalignr     ymm19, ymm24, ymm24, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm5, xmm16, xmm17
    // 16: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm4, xmm5, 16
    vpclmulqdq   xmm9, xmm4, xmm5, 1
    vpclmulqdq   xmm10, xmm4, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm1, xmm5, 16
    vpclmulqdq   xmm12, xmm1, xmm5, 1
    vpclmulqdq   xmm13, xmm1, xmm5, 17
    vpclmulqdq   xmm1, xmm1, xmm5, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm7, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm5, xmm17, xmm17
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpternlogq   xmm5, xmm4, xmm16, 150
    vpsrlq       xmm16, xmm13, 63
    vpunpckhqdq  xmm17, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpxorq       xmm17, xmm13, xmm17
    // 17: power = chain^(2^run)
    vinserti32x4 ymm19, ymm5, xmm5, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 16
    vpaddq       xmm4, xmm17, xmm17                         // 16
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpandq       ymm9, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpternlogq   xmm4, xmm1, xmm16, 150                     // 16
    vpcmpeqb     ymm1, ymm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm7, ymm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm9, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpandq       ymm21, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm23, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm24, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm24, ymm7, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm7, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm17, ymm7, 57
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm25, ymm7, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm25, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm1, ymm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpandq       ymm7, ymm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm19, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpcmpeqb     ymm1, ymm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm1, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm17, ymm1, 57
    vpshufd      ymm19, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm17, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm21, ymm19, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm23, ymm19, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm24, ymm19, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm17, ymm23, ymm23, 1
    vpalignr     ymm19, ymm24, ymm24, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm19, ymm16
    vpternlogq   ymm16, ymm21, ymm17, 150
    vextracti32x4 xmm17, ymm16, 1
    vpxorq       xmm1, xmm16, xmm17
    // 18: chain, product = chain*power, product*power
    vpclmulqdq   xmm7, xmm5, xmm1, 16
    vpclmulqdq   xmm9, xmm5, xmm1, 1
    vpclmulqdq   xmm10, xmm5, xmm1, 17
    vpclmulqdq   xmm5, xmm5, xmm1, 0
    vpclmulqdq   xmm11, xmm4, xmm1, 16
    vpclmulqdq   xmm12, xmm4, xmm1, 1
    vpclmulqdq   xmm13, xmm4, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 0
    vpternlogq   xmm7, xmm10, xmm9, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm5, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm7, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm5, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    // 19: power = chain^(2^run)
    vinserti32x4 ymm17, ymm4, xmm4, 1
    vpunpckhqdq  xmm19, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 18
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120 // 18
    vpxorq       xmm16, xmm11, xmm16                        // 18
    vpandq       ymm5, ymm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpxorq       xmm19, xmm13, xmm19                        // 18
    vpandq       ymm7, ymm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 18
    vpcmpeqb     ymm5, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpaddq       xmm9, xmm19, xmm19                         // 18
    vpcmpeqb     ymm7, ymm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm10, ymm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm19, ymm5, 57
    vpternlogq   xmm9, xmm1, xmm16, 150                     // 18
    vpshufd      ymm16, ymm5, 78
    vpshufd      ymm20, ymm5, 147
    vpandq       ymm21, ymm19, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm23, ymm19, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm24, ymm19, [rip + gharial_table_frobenius32_masks + 192]
    vpandq       ymm19, ymm19, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm21, ymm5, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm23, ymm5, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm24, ymm5, [rip + gharial_table_frobenius32_masks + 64], 120
    vpternlogq   ymm19, ymm5, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm21, ymm7, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm23, ymm7, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm24, ymm7, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm19, ymm7, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm16, ymm7, 57
    vpshufd      ymm20, ymm7, 78
    vpshufd      ymm25, ymm7, 147
    vpcmpeqb     ymm1, ymm10, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm19, ymm25, [rip + gharial_table_frobenius32_masks + 992], 120
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm20, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm21, ymm25, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm23, ymm25, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm24, ymm25, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm19, ymm25, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    // 20: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_nibbles]
    // 19: power = chain^(2^run)
    vpternlogq   ymm21, ymm1, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm24, ymm1, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm19, ymm1, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm16, ymm1, 57
    vpshufd      ymm17, ymm1, 78
    vpshufd      ymm20, ymm1, 147
    vpternlogq   ymm21, ymm16, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm23, ymm16, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm24, ymm16, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm19, ymm16, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm21, ymm17, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm23, ymm17, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm24, ymm17, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm19, ymm17, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm21, ymm20, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm23, ymm20, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm24, ymm20, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm19, ymm20, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm16, ymm23, ymm23, 1
    vpalignr     ymm17, ymm24, ymm24, 2
    vpalignr     ymm19, ymm19, ymm19, 3
    vpxorq       ymm17, ymm17, ymm19
    vpternlogq   ymm17, ymm21, ymm16, 150
    vextracti32x4 xmm16, ymm17, 1
    vpxorq       xmm1, xmm17, xmm16
    // 21: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm4, xmm1, 16
    vpclmulqdq   xmm7, xmm4, xmm1, 1
    vpclmulqdq   xmm10, xmm4, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm1, 0
    vpclmulqdq   xmm11, xmm9, xmm1, 16
    vpclmulqdq   xmm12, xmm9, xmm1, 1
    vpclmulqdq   xmm13, xmm9, xmm1, 17
    vpclmulqdq   xmm1, xmm9, xmm1, 0
    vpternlogq   xmm5, xmm10, xmm7, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm17, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm17, xmm10, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm4, xmm16, 150
    vpternlogq   xmm11, xmm13, xmm12, 150
    vpsrlq       xmm16, xmm13, 63
    vpsllq       xmm19, xmm17, 4                            // 20
    vpunpckhqdq  xmm20, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm1, xmm11, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm11, xmm16
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11] // 20
    vpxorq       xmm20, xmm13, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11] // 20
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        r10, xmm19                                 // 20
    vpaddq       xmm4, xmm20, xmm20
    vpextrq      r11, xmm19, 1                              // 20
    vmovq        r9, xmm17                                  // 20
    vpextrq      r8, xmm17, 1                               // 20
    vpternlogq   xmm4, xmm1, xmm16, 150
    // 20: product*chain^(2^last)
    movzx        ecx, r10b
    shr          r10, 8
    vmovdqu64    xmm16, [rax + rcx]
    movzx        ecx, r9b
    movzx        edx, r11b
    shr          r11, 8
    shr          r9, 8
    vmovdqu64    xmm17, [rax + rcx + 256]
    vmovdqu64    xmm19, [rax + rdx + 4096]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu64    xmm20, [rax + rcx + 4352]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 512]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 4608]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm17, xmm17, [rax + rcx + 768]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 4864]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1024]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5120]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm17, xmm17, [rax + rcx + 1280]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 5376]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1536]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5632]
    movzx        ecx, r9b
    shr          r9, 8
    // 22: over_a = early_a*inverse
    vpxor        xmm1, xmm0, xmm6
    // 20: product*chain^(2^last)
    vpxorq       xmm17, xmm17, [rax + rcx + 1792]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 5888]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2048]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 6144]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm17, xmm17, [rax + rcx + 2304]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 6400]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2560]
    movzx        ecx, r11b
    shr          r11, 8
    // 23: over_b = early_b*inverse
    vpxor        xmm5, xmm2, xmm3
    // 20: product*chain^(2^last)
    vpxorq       xmm19, xmm19, [rax + rcx + 6656]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm17, xmm17, [rax + rcx + 2816]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 6912]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 3072]
    movzx        ecx, r11b
    shr          r11, 8
    movzx        r10d, r10b
    vpxorq       xmm19, xmm19, [rax + rcx + 7168]
    movzx        ecx, r9b
    shr          r9, 8
    movzx        r11d, r11b
    vpxorq       xmm17, xmm17, [rax + rcx + 3328]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [rax + r11 + 7680]
    movzx        r11d, r9b
    vpxorq       xmm20, xmm20, [rax + rcx + 7424]
    movzx        r9d, r8b
    vpternlogq   xmm19, xmm16, [rax + r10 + 3584], 150
    vpxorq       xmm16, xmm20, [rax + r9 + 7936]
    vpternlogq   xmm16, xmm17, [rax + r11 + 3840], 150
    vpxorq       xmm7, xmm19, xmm16
    vpclmulqdq   xmm9, xmm4, xmm7, 16
    vpclmulqdq   xmm10, xmm4, xmm7, 1
    vpclmulqdq   xmm11, xmm4, xmm7, 17
    vpclmulqdq   xmm4, xmm4, xmm7, 0
    vpternlogq   xmm9, xmm11, xmm10, 150
    vpsrlq       xmm16, xmm11, 63
    vpunpckhqdq  xmm17, xmm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm9, xmm16
    vpxorq       xmm17, xmm11, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm7, xmm17, xmm17
    vpternlogq   xmm7, xmm4, xmm16, 150
    // 22: over_a = early_a*inverse
    vpshufd      xmm16, xmm7, 78
    vpclmulqdq   xmm4, xmm0, xmm7, 0
    vpxorq       xmm9, xmm7, xmm16
    vpclmulqdq   xmm10, xmm6, xmm7, 16
    vpclmulqdq   xmm11, xmm1, xmm9, 0
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c17]
    vpxorq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c18]
    vpclmulqdq   xmm0, xmm0, xmm7, 1                        // 22
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // 22
    vmovdqu      xmm12, [rsp]                               // reload
    vpblendd     xmm13, xmm12, [rsp + 16], 204
    vshufps      xmm17, xmm12, [rsp + 16], 78
    vpclmulqdq   xmm1, xmm1, xmm9, 1                        // 22
    vpxorq       xmm13, xmm13, xmm17
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm14, xmm2, xmm7, 0
    vpclmulqdq   xmm15, xmm3, xmm7, 16
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm5, xmm9, 0
    vpclmulqdq   xmm2, xmm2, xmm7, 1
    vpunpcklqdq  xmm17, xmm4, xmm0                          // 22
    vpunpckhqdq  xmm19, xmm4, xmm0                          // 22
    vpclmulqdq   xmm0, xmm3, xmm7, 17
    vpunpcklqdq  xmm20, xmm10, xmm6                         // 22
    vpunpckhqdq  xmm21, xmm10, xmm6                         // 22
    vpclmulqdq   xmm3, xmm5, xmm9, 1
    // 22: over_a = early_a*inverse
    vpunpcklqdq  xmm23, xmm11, xmm1
    vpunpckhqdq  xmm24, xmm11, xmm1
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm24, xmm20, 150
    vpxorq       xmm20, xmm23, xmm24
    vpaddq       xmm23, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm1, xmm17, xmm23
    vpxorq       xmm4, xmm20, xmm19
    vpunpcklqdq  xmm17, xmm14, xmm2                         // 23
    vpunpckhqdq  xmm19, xmm14, xmm2                         // 23
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c20]
    vpxorq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c21]
    // 26: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm21, xmm1, xmm4
    vpxor        xmm2, xmm1, xmm4                           // 25
    vpunpcklqdq  xmm23, xmm15, xmm0                         // 23
    vpunpckhqdq  xmm24, xmm15, xmm0                         // 23
    vpandq       xmm25, xmm21, [rip + .Lcascadelake_gls254_squared_decode_vartime_c13]
    vpunpcklqdq  xmm27, xmm8, xmm3                          // 23
    vpunpckhqdq  xmm28, xmm8, xmm3                          // 23
    vpaddq       xmm24, xmm24, xmm24                        // 23
    vmovdqu      xmm0, [rsp + 16]                           // reload
    vpternlogq   xmm25, xmm0, [rip + .Lcascadelake_gls254_squared_decode_vartime_c12], 120
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_vartime_c15]
    vpternlogq   xmm19, xmm28, xmm23, 150                   // 23
    vpxorq       xmm23, xmm27, xmm28                        // 23
    vpxorq       xmm25, xmm25, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4]
    vpternlogq   xmm21, xmm0, [rip + .Lcascadelake_gls254_squared_decode_vartime_c14], 120
    vpaddq       xmm27, xmm19, xmm19                        // 23
    vpternlogq   xmm23, xmm17, xmm24, 150                   // 23
    vpsrlq       xmm19, xmm19, 63                           // 23
    vpxorq       xmm21, xmm21, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm3, xmm17, xmm27                         // 23
    vpxorq       xmm5, xmm23, xmm19                         // 23
    vpunpckldq   xmm17, xmm25, xmm21
    vpunpckhdq   xmm19, xmm25, xmm21
    vpxorq       xmm17, xmm17, xmm19
    vpunpcklqdq  xmm19, xmm17, xmm17
    vpunpckhqdq  xmm17, xmm17, xmm17
    vpxorq       xmm17, xmm19, xmm17
    vpslld       xmm19, xmm17, 16
    vpxorq       xmm17, xmm17, xmm19
    vpslld       xmm19, xmm17, 8
    vpxorq       xmm17, xmm17, xmm19
    vpslld       xmm19, xmm17, 4
    vpxorq       xmm17, xmm17, xmm19
    vpslld       xmm19, xmm17, 2
    vpxorq       xmm17, xmm17, xmm19
    vpaddd       xmm19, xmm17, xmm17
    vpxorq       xmm17, xmm17, xmm19
    vpsrad       xmm17, xmm17, 31
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          r10, [rip + gharial_table_quartic_root_nibbles]
    vpshufd      xmm6, xmm17, 0                             // 26
    vpshufd      xmm17, xmm17, 85                           // 26
    vmovdqu64    xmm19, xmm17                               // 24
    vpternlogq   xmm19, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c17], 106 // 24
    vpternlogq   xmm17, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c20], 106 // 25
    vmovdqu      xmm7, xmm6                                 // 24
    vpternlogq   xmm7, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c16], 202 // 24
    vpternlogq   xmm6, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c19], 202 // 25
    vpshufd      xmm17, xmm7, 78                            // 24
    vpclmulqdq   xmm8, xmm12, xmm7, 0                       // 24
    vpshufd      xmm19, xmm6, 78                            // 25
    vpxorq       xmm9, xmm7, xmm17                          // 24
    vpclmulqdq   xmm10, xmm12, xmm7, 17                     // 24
    vpxorq       xmm11, xmm6, xmm19                         // 25
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm12, xmm13, xmm9, 0
    vpclmulqdq   xmm14, xmm0, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm7, xmm13, xmm9, 1
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm9, xmm1, xmm6, 0
    vpclmulqdq   xmm13, xmm4, xmm6, 16
    vpclmulqdq   xmm15, xmm2, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm6, 1
    vpunpcklqdq  xmm17, xmm8, xmm14                         // 24
    vpunpckhqdq  xmm19, xmm8, xmm14                         // 24
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpunpcklqdq  xmm21, xmm10, xmm0                         // 24
    vpunpckhqdq  xmm23, xmm10, xmm0                         // 24
    vpclmulqdq   xmm0, xmm2, xmm11, 1
    // 24: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm24, xmm12, xmm7
    vpunpckhqdq  xmm25, xmm12, xmm7
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm19, xmm25, xmm21, 150
    vpxorq       xmm21, xmm24, xmm25
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm21, xmm17, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm2, xmm17, xmm24
    vpxorq       xmm6, xmm21, xmm19
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm17, xmm9, xmm1
    vpunpckhqdq  xmm19, xmm9, xmm1
    vpunpcklqdq  xmm21, xmm13, xmm4
    vpunpckhqdq  xmm23, xmm13, xmm4
    vpunpcklqdq  xmm24, xmm15, xmm0
    vpunpckhqdq  xmm25, xmm15, xmm0
    vpaddq       xmm23, xmm23, xmm23
    vpternlogq   xmm19, xmm25, xmm21, 150
    vpxorq       xmm21, xmm24, xmm25
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm21, xmm17, xmm23, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm17, xmm24
    vpxorq       xmm19, xmm21, xmm19
    // 28: both = x + twin_x
    vpxorq       xmm21, xmm2, xmm17
    vpxorq       xmm23, xmm6, xmm19
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm25, xmm21, xmm23
    vpxorq       xmm0, xmm24, xmm25
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm4, xmm0, xmm0, 0
    vpunpckhqdq  xmm27, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm27, xmm1, xmm27
    vpaddq       xmm28, xmm27, xmm27
    vpunpcklqdq  xmm27, xmm18, xmm27
    vpternlogq   xmm27, xmm4, xmm28, 150
    vpxorq       xmm27, xmm27, xmm24
    vpsllq       xmm28, xmm27, 4
    vpandq       xmm27, xmm27, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vpandq       xmm28, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vmovq        r11, xmm27
    vpextrq      r9, xmm27, 1
    vmovq        r8, xmm28
    vpextrq      rcx, xmm28, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu64    xmm27, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu64    xmm28, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu64    xmm29, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu64    xmm30, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm27, xmm27, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm28, xmm28, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm29, xmm29, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm30, xmm30, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm27, xmm27, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm28, xmm28, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpunpckhqdq  xmm31, xmm25, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm29, xmm29, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpsrlq       xmm31, xmm31, 63
    vpxorq       xmm30, xmm30, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpternlogq   xmm31, xmm25, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40
    vpxorq       xmm27, xmm27, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpunpcklqdq  xmm17, xmm17, xmm19
    vpxorq       xmm19, xmm28, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpunpckhqdq  xmm28, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm29, xmm29, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpsrlq       xmm28, xmm28, 63
    vpxorq       xmm30, xmm30, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpternlogq   xmm17, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40
    vpxorq       xmm27, xmm27, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpckhqdq  xmm28, xmm3, xmm5
    vpxorq       xmm19, xmm19, [r10 + rdx + 6144]           // 27
    movzx        edx, r11b                                  // 27
    shr          r11, 8                                     // 27
    vpandq       xmm1, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c13]
    vpxorq       xmm29, xmm29, [r10 + rdx + 2304]           // 27
    movzx        edx, r9b                                   // 27
    shr          r9, 8                                      // 27
    vmovdqu      xmm4, [rsp + 48]                           // reload
    vpternlogq   xmm1, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c12], 120
    vpxorq       xmm30, xmm30, [r10 + rdx + 6400]           // 27
    movzx        edx, r8b                                   // 27
    shr          r8, 8                                      // 27
    vpxor        xmm1, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm27, xmm27, [r10 + rdx + 2560]           // 27
    movzx        edx, cl                                    // 27
    shr          rcx, 8                                     // 27
    vpandq       xmm28, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c15]
    vpxorq       xmm19, xmm19, [r10 + rdx + 6656]           // 27
    movzx        edx, r11b                                  // 27
    shr          r11, 8                                     // 27
    vpternlogq   xmm28, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c14], 120
    vpxorq       xmm29, xmm29, [r10 + rdx + 2816]           // 27
    movzx        edx, r9b                                   // 27
    shr          r9, 8                                      // 27
    vpxorq       xmm28, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm30, xmm30, [r10 + rdx + 6912]           // 27
    movzx        edx, r8b                                   // 27
    shr          r8, 8                                      // 27
    vpunpckldq   xmm7, xmm1, xmm28
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm27, xmm27, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm19, xmm19, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    movzx        ecx, cl
    vpxorq       xmm29, xmm29, [r10 + rdx + 3328]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm19, xmm19, [r10 + rcx + 7680]
    vpxorq       xmm30, xmm30, [r10 + rdx + 7424]
    movzx        r11d, r11b
    movzx        r9d, r9b
    vpternlogq   xmm19, xmm27, [r10 + r8 + 3584], 150
    vpunpckhdq   xmm27, xmm1, xmm28                         // 29
    vpxorq       xmm28, xmm30, [r10 + r9 + 7936]
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm1, [rsp + 32]                           // reload
    vpblendd     xmm8, xmm1, xmm4, 204
    vpxorq       xmm27, xmm7, xmm27                         // 29
    vpternlogq   xmm28, xmm29, [r10 + r11 + 3840], 150      // 27
    vshufps      xmm29, xmm1, xmm4, 78
    vpunpcklqdq  xmm30, xmm27, xmm27                        // 29
    vpxorq       xmm7, xmm19, xmm28                         // 27
    vpunpckhqdq  xmm19, xmm27, xmm27                        // 29
    vpxorq       xmm8, xmm8, xmm29
    vpternlogq   xmm0, xmm7, xmm31, 150                     // 27
    vpclmulqdq   xmm9, xmm7, xmm7, 17                       // 27
    vpternlogq   xmm24, xmm7, xmm17, 150                    // 27
    vpxorq       xmm17, xmm30, xmm19                        // 29
    vpclmulqdq   xmm7, xmm7, xmm7, 0                        // 27
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm10, xmm3, xmm5
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpslld       xmm19, xmm17, 16
    vpxorq       xmm17, xmm17, xmm19
    vpslld       xmm19, xmm17, 8
    vpxorq       xmm17, xmm17, xmm19
    vpslld       xmm19, xmm17, 4
    vpxorq       xmm17, xmm17, xmm19
    vpunpckhqdq  xmm19, xmm9, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 27
    vpslld       xmm27, xmm17, 2
    vpxorq       xmm19, xmm9, xmm19                         // 27
    vpxorq       xmm17, xmm17, xmm27
    vpaddq       xmm27, xmm19, xmm19                        // 27
    vpunpcklqdq  xmm19, xmm18, xmm19                        // 27
    vpaddd       xmm28, xmm17, xmm17
    vpternlogq   xmm19, xmm7, xmm27, 150                    // 27
    vpxorq       xmm17, xmm17, xmm28
    vpternlogq   xmm25, xmm0, xmm19, 150                    // 27
    vpsrad       xmm17, xmm17, 31
    vpshufd      xmm0, xmm17, 0
    vpshufd      xmm17, xmm17, 85
    vpternlogq   xmm16, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c17], 106 // 30
    vpternlogq   xmm17, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c20], 106 // 31
    vmovdqu      xmm7, xmm0                                 // 30
    vpternlogq   xmm7, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c16], 202 // 30
    vpternlogq   xmm0, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c19], 202 // 31
    vpshufd      xmm16, xmm7, 78                            // 30
    vpclmulqdq   xmm9, xmm1, xmm7, 0                        // 30
    vpshufd      xmm17, xmm0, 78                            // 31
    vpxorq       xmm11, xmm7, xmm16                         // 30
    vpclmulqdq   xmm1, xmm1, xmm7, 17                       // 30
    vpxorq       xmm12, xmm0, xmm17                         // 31
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm13, xmm8, xmm11, 0
    vpclmulqdq   xmm14, xmm4, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm7, 17
    vpclmulqdq   xmm7, xmm8, xmm11, 1
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm8, xmm3, xmm0, 0
    vpclmulqdq   xmm11, xmm5, xmm0, 16
    vpclmulqdq   xmm15, xmm10, xmm12, 0
    vpclmulqdq   xmm3, xmm3, xmm0, 1
    vpunpcklqdq  xmm16, xmm9, xmm14                         // 30
    vpunpckhqdq  xmm17, xmm9, xmm14                         // 30
    vpclmulqdq   xmm0, xmm5, xmm0, 17
    vpunpcklqdq  xmm19, xmm1, xmm4                          // 30
    vpunpckhqdq  xmm20, xmm1, xmm4                          // 30
    vpclmulqdq   xmm1, xmm10, xmm12, 1
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpcklqdq  xmm27, xmm13, xmm7
    vpunpckhqdq  xmm28, xmm13, xmm7
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm28, xmm19, 150
    vpxorq       xmm19, xmm27, xmm28
    vpaddq       xmm27, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm4, xmm16, xmm27
    vpunpcklqdq  xmm16, xmm8, xmm3                          // 31
    vpxorq       xmm5, xmm19, xmm17
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpunpckhqdq  xmm17, xmm8, xmm3
    vpunpcklqdq  xmm19, xmm11, xmm0
    vpunpckhqdq  xmm20, xmm11, xmm0
    vpunpcklqdq  xmm27, xmm15, xmm1
    vpunpckhqdq  xmm28, xmm15, xmm1
    vpaddq       xmm20, xmm20, xmm20
    vpternlogq   xmm17, xmm28, xmm19, 150
    vpxorq       xmm19, xmm27, xmm28
    vpaddq       xmm27, xmm17, xmm17
    vpternlogq   xmm19, xmm16, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm27
    vpxorq       xmm17, xmm19, xmm17
    // 32: both = x + twin_x
    vpxorq       xmm19, xmm4, xmm16
    vpxorq       xmm20, xmm5, xmm17
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm27, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm0, xmm27, xmm19
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm0, xmm0, 0
    vpunpckhqdq  xmm20, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm20, xmm1, xmm20
    vpaddq       xmm28, xmm20, xmm20
    vpunpcklqdq  xmm20, xmm18, xmm20
    vpternlogq   xmm20, xmm3, xmm28, 150
    vpxorq       xmm20, xmm20, xmm27
    vpsllq       xmm28, xmm20, 4
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vpandq       xmm28, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vmovq        r11, xmm20
    vpextrq      r9, xmm20, 1
    vmovq        r8, xmm28
    vpextrq      rcx, xmm28, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu64    xmm20, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu64    xmm28, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu64    xmm29, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu64    xmm30, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm28, xmm28, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxorq       xmm29, xmm29, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm30, xmm30, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxorq       xmm20, xmm20, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxorq       xmm28, xmm28, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpunpckhqdq  xmm31, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm29, xmm29, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpsrlq       xmm31, xmm31, 63
    vpxorq       xmm30, xmm30, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpternlogq   xmm31, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40
    vpxorq       xmm20, xmm20, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpunpcklqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm28, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpunpckhqdq  xmm28, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm29, xmm29, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpsrlq       xmm28, xmm28, 63
    vpxorq       xmm30, xmm30, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpternlogq   xmm16, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40
    vpxorq       xmm20, xmm20, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm28, xmm2, xmm6
    vpxorq       xmm17, xmm17, [r10 + rdx + 6144]           // 33
    movzx        edx, r11b                                  // 33
    shr          r11, 8                                     // 33
    vpunpckhqdq  xmm1, xmm28, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm29, xmm29, [r10 + rdx + 2304]           // 33
    movzx        edx, r9b                                   // 33
    shr          r9, 8                                      // 33
    vpsrlq       xmm1, xmm1, 63
    vpxorq       xmm30, xmm30, [r10 + rdx + 6400]           // 33
    movzx        edx, r8b                                   // 33
    shr          r8, 8                                      // 33
    vpternlogq   xmm28, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40
    vpxorq       xmm20, xmm20, [r10 + rdx + 2560]           // 33
    movzx        edx, cl                                    // 33
    shr          rcx, 8                                     // 33
    vpslld       xmm28, xmm28, 31
    vpxorq       xmm17, xmm17, [r10 + rdx + 6656]           // 33
    movzx        edx, r11b                                  // 33
    shr          r11, 8                                     // 33
    vpsrad       xmm28, xmm28, 31
    vpxorq       xmm29, xmm29, [r10 + rdx + 2816]           // 33
    movzx        edx, r9b                                   // 33
    shr          r9, 8                                      // 33
    vpshufd      xmm28, xmm28, 0
    vpxorq       xmm30, xmm30, [r10 + rdx + 6912]           // 33
    movzx        edx, r8b                                   // 33
    shr          r8, 8                                      // 33
    vpunpckhqdq  xmm1, xmm4, xmm5
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm20, xmm20, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxorq       xmm17, xmm17, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    movzx        ecx, cl
    vpxorq       xmm29, xmm29, [r10 + rdx + 3328]
    movzx        edx, r9b
    shr          r9, 8
    vpxorq       xmm17, xmm17, [r10 + rcx + 7680]
    vpxorq       xmm30, xmm30, [r10 + rdx + 7424]
    movzx        r11d, r11b
    movzx        r9d, r9b
    vpternlogq   xmm17, xmm20, [r10 + r8 + 3584], 150
    vpunpckhqdq  xmm20, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 34
    vpxorq       xmm30, xmm30, [r10 + r9 + 7936]
    vpsrlq       xmm20, xmm20, 63                           // 34
    vpternlogq   xmm30, xmm29, [r10 + r11 + 3840], 150
    vpternlogq   xmm1, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 40 // 34
    vpxorq       xmm3, xmm17, xmm30
    vpslld       xmm17, xmm1, 31                            // 34
    vpternlogq   xmm0, xmm3, xmm31, 150
    vpclmulqdq   xmm1, xmm3, xmm3, 17
    vpternlogq   xmm27, xmm3, xmm16, 150
    vpsrad       xmm16, xmm17, 31                           // 34
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    // 34: add T to p if exactly one of p and q lies in the group
    vpshufd      xmm16, xmm16, 0
    vpxorq       xmm16, xmm28, xmm16
    vpternlogq   xmm2, xmm16, xmm21, 120
    vpternlogq   xmm6, xmm16, xmm23, 120
    vpternlogq   xmm24, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4], 120
    // 35: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm6, xmm5
    // 36: d_lambda = p.lam + q.lam
    vpxorq       xmm7, xmm24, xmm27
    vpsrlq       xmm17, xmm16, 32                           // 35
    // 37: m = q.x*d_lambda
    vpblendd     xmm8, xmm4, xmm7, 204
    vshufps      xmm20, xmm4, xmm7, 78
    vpunpckhqdq  xmm21, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 33
    vpxorq       xmm16, xmm16, xmm17                        // 35
    vpxorq       xmm8, xmm8, xmm20
    vpxorq       xmm17, xmm1, xmm21                         // 33
    vpsllq       xmm20, xmm16, 32                           // 35
    vpandq       xmm21, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 35
    vpaddq       xmm23, xmm17, xmm17                        // 33
    vpunpcklqdq  xmm17, xmm18, xmm17                        // 33
    vpternlogq   xmm20, xmm2, xmm4, 150                     // 35
    vpsrlq       xmm16, xmm16, 4                            // 35
    vpternlogq   xmm17, xmm3, xmm23, 150                    // 33
    vpandq       xmm23, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1] // 35
    vpsrlq       xmm20, xmm20, 4                            // 35
    vpternlogq   xmm19, xmm0, xmm17, 150                    // 33
    // 35: dx_squared = (p.x + q.x)^2
    vpshufb      xmm17, xmm26, xmm23
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpshufb      xmm21, xmm22, xmm21
    vpshufb      xmm20, xmm26, xmm20
    vpshufb      xmm16, xmm22, xmm16
    vpxorq       xmm0, xmm25, xmm19                         // 36
    vpxor        xmm1, xmm4, xmm5                           // 37
    vpclmulqdq   xmm3, xmm4, xmm7, 0                        // 37
    vpxorq       xmm17, xmm17, xmm21
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm9, xmm7, xmm0
    vpxorq       xmm16, xmm20, xmm16                        // 35
    vpblendd     xmm10, xmm5, xmm0, 204                     // 37
    vshufps      xmm19, xmm5, xmm0, 78                      // 37
    vpunpcklbw   xmm20, xmm17, xmm16                        // 35
    vpunpckhbw   xmm11, xmm17, xmm16                        // 35
    vpxorq       xmm10, xmm10, xmm19                        // 37
    vpclmulqdq   xmm4, xmm4, xmm0, 1                        // 37
    vpxorq       xmm12, xmm20, xmm11                        // 35
    vpblendd     xmm13, xmm11, xmm0, 204
    vshufps      xmm16, xmm11, xmm0, 78
    vpblendd     xmm14, xmm12, xmm7, 204
    vshufps      xmm17, xmm12, xmm7, 78
    vpxorq       xmm13, xmm13, xmm16
    vpxor        xmm15, xmm12, xmm11
    vpxorq       xmm14, xmm14, xmm17
    vmovdqu      [rsp], xmm1                                // spill
    vpclmulqdq   xmm1, xmm12, xmm7, 0
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpxor        xmm5, xmm8, xmm10                          // 37
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpxor        xmm5, xmm14, xmm13
    vmovdqu      [rsp + 48], xmm10                          // spill
    vpclmulqdq   xmm10, xmm11, xmm0, 0
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      [rsp + 64], xmm8                           // spill
    vpblendd     xmm8, xmm2, xmm7, 204
    vshufps      xmm16, xmm2, xmm7, 78
    vmovdqu      [rsp + 80], xmm5                           // spill
    vpclmulqdq   xmm5, xmm15, xmm9, 0                       // 38
    vmovdqu      [rsp + 96], xmm5                           // spill
    vpblendd     xmm5, xmm6, xmm0, 204
    vpxorq       xmm8, xmm8, xmm16
    vmovdqu      [rsp + 112], xmm1                          // spill
    vpclmulqdq   xmm1, xmm12, xmm7, 17                      // 38
    vshufps      xmm16, xmm6, xmm0, 78
    vmovdqu      [rsp + 128], xmm12                         // spill
    vpxor        xmm12, xmm2, xmm6
    vmovdqu      [rsp + 144], xmm12                         // spill
    vpclmulqdq   xmm12, xmm11, xmm0, 17                     // 38
    vpxorq       xmm17, xmm3, xmm4                          // 37
    vpxorq       xmm4, xmm5, xmm16
    vpclmulqdq   xmm5, xmm15, xmm9, 17                      // 38
    vpxor        xmm15, xmm8, xmm4
    // 38: denominator = dx_squared*d_lambda
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpclmulqdq   xmm13, xmm13, xmm13, 16
    vpxorq       xmm16, xmm10, [rsp + 112]
    vmovdqu      xmm10, [rsp + 80]                          // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vmovdqu      [rsp + 80], xmm11                          // spill
    vmovdqu      xmm11, [rsp + 112]                         // reload
    vpxorq       xmm19, xmm11, [rsp + 96]
    vpclmulqdq   xmm11, xmm9, [rsp + 64], 0                 // 37
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vmovdqu      [rsp + 96], xmm15                          // spill
    vpclmulqdq   xmm15, xmm7, [rsp + 16], 1                 // 37
    vpxorq       xmm19, xmm1, xmm12
    vpclmulqdq   xmm12, xmm0, [rsp + 16], 17                // 37
    vpxorq       xmm21, xmm1, xmm5
    // 37: m = q.x*d_lambda
    vpclmulqdq   xmm1, xmm9, [rsp + 48], 1
    vmovdqu      xmm5, [rsp]                                // reload
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpclmulqdq   xmm4, xmm5, [rsp + 64], 16
    vpxorq       xmm23, xmm14, xmm13                        // 38
    vpclmulqdq   xmm5, xmm5, [rsp + 48], 17
    vpunpcklqdq  xmm27, xmm19, xmm21                        // 38
    vpxorq       xmm28, xmm14, xmm10                        // 38
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 38
    vmovdqu      xmm10, [rsp + 32]                          // reload
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpunpcklqdq  xmm21, xmm23, xmm28                        // 38
    vpunpckhqdq  xmm23, xmm23, xmm28                        // 38
    vpaddq       xmm19, xmm19, xmm19                        // 38
    vpxorq       xmm28, xmm3, xmm11
    vpternlogq   xmm16, xmm23, xmm27, 150                   // 38
    vpxorq       xmm21, xmm21, xmm23                        // 38
    vpunpcklqdq  xmm23, xmm17, xmm28
    // 38: denominator = dx_squared*d_lambda
    vpaddq       xmm27, xmm16, xmm16
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm20, xmm27
    vpxorq       xmm20, xmm15, xmm12                        // 37
    vpxorq       xmm16, xmm21, xmm16
    vpxorq       xmm21, xmm15, xmm1                         // 37
    vpunpckhqdq  xmm17, xmm17, xmm28                        // 37
    vpclmulqdq   xmm1, xmm2, xmm7, 0                        // 39
    vpxorq       xmm27, xmm4, xmm5                          // 37
    vpunpcklqdq  xmm28, xmm20, xmm21                        // 37
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 37
    vpclmulqdq   xmm2, xmm2, xmm0, 1                        // 39
    vpxorq       xmm21, xmm4, xmm10                         // 37
    vpaddq       xmm20, xmm20, xmm20                        // 37
    vpclmulqdq   xmm3, xmm8, xmm9, 0                        // 39
    vpunpcklqdq  xmm29, xmm27, xmm21                        // 37
    vpunpckhqdq  xmm21, xmm27, xmm21                        // 37
    vpclmulqdq   xmm4, xmm6, xmm7, 16                       // 39
    vpternlogq   xmm17, xmm21, xmm28, 150                   // 37
    vpxorq       xmm21, xmm29, xmm21                        // 37
    vpclmulqdq   xmm0, xmm6, xmm0, 17                       // 39
    // 37: m = q.x*d_lambda
    vpaddq       xmm27, xmm17, xmm17
    vpternlogq   xmm21, xmm23, xmm20, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm5, xmm23, xmm27
    vpclmulqdq   xmm6, xmm9, [rsp + 16], 1                  // 39
    vpxorq       xmm7, xmm21, xmm17
    vpclmulqdq   xmm8, xmm8, [rsp + 144], 1                 // 39
    vpxor        xmm9, xmm5, xmm7                           // 39
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm17, xmm5, xmm7
    vpxorq       xmm20, xmm1, xmm2                          // 39
    vmovdqu      xmm2, [rsp + 144]                          // reload
    vpclmulqdq   xmm2, xmm2, [rsp + 16], 17                 // 39
    vpunpckhqdq  xmm21, xmm5, xmm7
    vpxorq       xmm23, xmm1, xmm3                          // 39
    vmovdqu      xmm1, [rsp + 96]                           // reload
    vpclmulqdq   xmm1, xmm1, xmm1, 16                       // 39
    vpxorq       xmm17, xmm17, [rsp + 128]
    vpunpcklqdq  xmm27, xmm20, xmm23                        // 39
    vpunpckhqdq  xmm20, xmm20, xmm23                        // 39
    vpxorq       xmm21, xmm21, [rsp + 80]
    // 41: fraction.offset = p.lam + 1
    vpxorq       xmm23, xmm24, [rip + .Lcascadelake_gls254_squared_decode_vartime_c4]
    vpxorq       xmm24, xmm4, xmm0                          // 39
    // 42: conjugate = conj(a)
    vpunpcklqdq  xmm0, xmm19, xmm16
    vpunpckhqdq  xmm3, xmm19, xmm16
    vpxorq       xmm16, xmm4, xmm6                          // 39
    vpxor        xmm4, xmm0, xmm3
    // 43: x = norm(a)
    vpclmulqdq   xmm6, xmm0, xmm3, 16
    vpunpcklqdq  xmm19, xmm24, xmm16                        // 39
    vpunpckhqdq  xmm16, xmm24, xmm16                        // 39
    vpclmulqdq   xmm10, xmm0, xmm3, 1
    vpxorq       xmm24, xmm8, xmm2                          // 39
    vpaddq       xmm16, xmm16, xmm16                        // 39
    vpclmulqdq   xmm2, xmm0, xmm3, 17
    vpxorq       xmm28, xmm8, xmm1                          // 39
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpunpcklqdq  xmm29, xmm24, xmm28                        // 39
    vpunpckhqdq  xmm24, xmm24, xmm28                        // 39
    vpclmulqdq   xmm1, xmm4, xmm4, 17
    vpternlogq   xmm20, xmm24, xmm19, 150                   // 39
    vpxorq       xmm19, xmm29, xmm24                        // 39
    vpclmulqdq   xmm8, xmm4, xmm4, 0
    // 39: fraction.x = p.x*d_lambda*m
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm19, xmm27, xmm16, 150
    vpsrlq       xmm16, xmm20, 63
    vpxorq       xmm11, xmm27, xmm24
    vpxorq       xmm12, xmm19, xmm16
    vpblendd     xmm13, xmm11, xmm5, 204
    vshufps      xmm16, xmm11, xmm5, 78
    vpblendd     xmm14, xmm12, xmm7, 204
    vshufps      xmm19, xmm12, xmm7, 78
    vpxorq       xmm13, xmm13, xmm16
    vpxor        xmm15, xmm11, xmm12
    vpxorq       xmm14, xmm14, xmm19
    vmovdqu      [rsp], xmm3                                // spill
    vpclmulqdq   xmm3, xmm11, xmm5, 0
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpxor        xmm4, xmm13, xmm14
    vpclmulqdq   xmm5, xmm11, xmm5, 17
    vpxorq       xmm16, xmm2, xmm1                          // 43
    vpclmulqdq   xmm1, xmm13, xmm13, 16
    vpternlogq   xmm6, xmm16, xmm10, 150                    // 43
    vpsrlq       xmm19, xmm16, 63                           // 43
    vpclmulqdq   xmm2, xmm12, xmm7, 0
    vpunpckhqdq  xmm20, xmm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 43
    vpandq       xmm24, xmm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6] // 43
    vpclmulqdq   xmm7, xmm12, xmm7, 17
    vpxorq       xmm16, xmm16, xmm20                        // 43
    vpternlogq   xmm24, xmm0, xmm8, 150                     // 43
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpxorq       xmm19, xmm6, xmm19                         // 43
    vpaddq       xmm6, xmm16, xmm16                         // 43
    vpclmulqdq   xmm8, xmm15, xmm9, 0
    vpunpcklqdq  xmm16, xmm18, xmm19                        // 43
    vpclmulqdq   xmm9, xmm15, xmm9, 17
    vpternlogq   xmm6, xmm24, xmm16, 150                    // 43
    vpxorq       xmm16, xmm3, xmm5
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm19, xmm3, xmm1
    // 44: chain = x*x^2
    vpclmulqdq   xmm1, xmm6, xmm6, 17
    vpunpcklqdq  xmm20, xmm16, xmm19                        // 39
    vpunpckhqdq  xmm16, xmm16, xmm19                        // 39
    vpclmulqdq   xmm3, xmm6, xmm6, 0
    // 39: fraction.x = p.x*d_lambda*m
    vpxorq       xmm19, xmm2, xmm7
    vpxorq       xmm24, xmm2, xmm0
    vpunpcklqdq  xmm27, xmm19, xmm24
    vpunpckhqdq  xmm19, xmm19, xmm24
    vpxorq       xmm24, xmm8, xmm9
    vpaddq       xmm19, xmm19, xmm19
    vpxorq       xmm28, xmm8, xmm4
    vpunpcklqdq  xmm29, xmm24, xmm28
    vpunpckhqdq  xmm24, xmm24, xmm28
    vpunpckhqdq  xmm28, xmm1, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5] // 44
    vpternlogq   xmm16, xmm24, xmm27, 150
    vpxorq       xmm24, xmm29, xmm24
    vpxorq       xmm27, xmm1, xmm28                         // 44
    vpaddq       xmm28, xmm16, xmm16
    vpternlogq   xmm24, xmm20, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm0, xmm20, xmm28
    vpaddq       xmm19, xmm27, xmm27                        // 44
    vpxorq       xmm1, xmm24, xmm16
    // 44: chain = x*x^2
    vpunpcklqdq  xmm2, xmm18, xmm27
    vpternlogq   xmm2, xmm3, xmm19, 150
    vpclmulqdq   xmm3, xmm6, xmm2, 16
    vpclmulqdq   xmm4, xmm6, xmm2, 1
    vpclmulqdq   xmm5, xmm6, xmm2, 17
    vpclmulqdq   xmm2, xmm6, xmm2, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm19, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm2, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm19, xmm5, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm3, xmm2, xmm16, 150
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm3, xmm3, 17
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm4, xmm19, 150
    vpclmulqdq   xmm4, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm2, xmm19, 150
    // 46: chain, product = chain*power, product*power
    vpclmulqdq   xmm2, xmm3, xmm4, 16
    vpclmulqdq   xmm5, xmm3, xmm4, 1
    vpclmulqdq   xmm7, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpclmulqdq   xmm8, xmm6, xmm4, 16
    vpclmulqdq   xmm9, xmm6, xmm4, 1
    vpclmulqdq   xmm10, xmm6, xmm4, 17
    vpclmulqdq   xmm4, xmm6, xmm4, 0
    vpternlogq   xmm2, xmm7, xmm5, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm19, xmm2, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm3, xmm2, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm19, xmm7, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm19, xmm19
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm2, xmm3, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm19, xmm10, xmm19
    // 47: power = chain^(2^run)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 46
    vpaddq       xmm5, xmm19, xmm19                         // 46
    vpclmulqdq   xmm6, xmm2, xmm2, 0
    vpternlogq   xmm5, xmm4, xmm16, 150                     // 46
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm6, xmm19, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm3, xmm19, 150
    vpclmulqdq   xmm3, xmm4, xmm4, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm4, xmm19, 150
    vpclmulqdq   xmm4, xmm3, xmm3, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 0
    vpunpckhqdq  xmm16, xmm4, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpxorq       xmm16, xmm4, xmm16
    vpaddq       xmm19, xmm16, xmm16
    vpunpcklqdq  xmm4, xmm18, xmm16
    vpternlogq   xmm4, xmm3, xmm19, 150
    // 48: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm2, xmm4, 16
    vpclmulqdq   xmm6, xmm2, xmm4, 1
    vpclmulqdq   xmm7, xmm2, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm4, 0
    vpclmulqdq   xmm8, xmm5, xmm4, 16
    vpclmulqdq   xmm9, xmm5, xmm4, 1
    vpclmulqdq   xmm10, xmm5, xmm4, 17
    vpclmulqdq   xmm4, xmm5, xmm4, 0
    vpternlogq   xmm3, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm19, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm2, xmm3, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm19, xmm7, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm3, xmm2, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm19, xmm10, xmm19
    // 49: power = chain^(2^run)
    vinserti32x4 ymm20, ymm3, xmm3, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 48
    vpaddq       xmm2, xmm19, xmm19                         // 48
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpternlogq   xmm2, xmm4, xmm16, 150                     // 48
    vpcmpeqb     ymm4, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm16, ymm4, 57
    vpshufd      ymm19, ymm4, 78
    vpshufd      ymm24, ymm4, 147
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius8_masks + 128]
    vpandq       ymm28, ymm16, [rip + gharial_table_frobenius8_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius8_masks + 192]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 32], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius8_masks + 224]
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius8_masks + 256], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius8_masks + 288], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 96], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius8_masks + 320], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 384], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 352], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 416], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 448], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 480], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius8_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius8_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius8_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius8_masks + 608], 120
    vpshufd      ymm19, ymm5, 57
    vpshufd      ymm24, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius8_masks + 640], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius8_masks + 672], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius8_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 736], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 768], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 800], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 832], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius8_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius8_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius8_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius8_masks + 992], 120
    vpcmpeqb     ymm4, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks + 1024], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 1056], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 1088], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 1120], 120
    vpshufd      ymm19, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpshufd      ymm24, ymm4, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius8_masks + 1152], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius8_masks + 1184], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius8_masks + 1216], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1248], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 1280], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius8_masks + 1312], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius8_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1376], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 1408], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 1440], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 1472], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 1504], 120
    vpcmpeqb     ymm4, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm4, [rip + gharial_table_frobenius8_masks + 1536], 120
    vpternlogq   ymm28, ymm4, [rip + gharial_table_frobenius8_masks + 1568], 120
    vpternlogq   ymm29, ymm4, [rip + gharial_table_frobenius8_masks + 1600], 120
    vpternlogq   ymm16, ymm4, [rip + gharial_table_frobenius8_masks + 1632], 120
    vpshufd      ymm19, ymm4, 57
    vpshufd      ymm20, ymm4, 78
    vpshufd      ymm24, ymm4, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius8_masks + 1664], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius8_masks + 1696], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius8_masks + 1728], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius8_masks + 1760], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius8_masks + 1792], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius8_masks + 1824], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius8_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius8_masks + 1888], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius8_masks + 1920], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius8_masks + 1952], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius8_masks + 1984], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius8_masks + 2016], 120
    vpalignr     ymm19, ymm28, ymm28, 1
    vpalignr     ymm20, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm27, ymm19, 150
    vextracti32x4 xmm19, ymm16, 1
    vpxorq       xmm4, xmm16, xmm19
    // 50: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm3, xmm4, 16
    vpclmulqdq   xmm6, xmm3, xmm4, 1
    vpclmulqdq   xmm7, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm4, 0
    vpclmulqdq   xmm8, xmm2, xmm4, 16
    vpclmulqdq   xmm9, xmm2, xmm4, 1
    vpclmulqdq   xmm10, xmm2, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm4, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm19, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm3, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm19, xmm7, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm19, xmm19
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm4, xmm3, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm2, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm19, xmm10, xmm19
    // 51: power = chain^(2^run)
    vinserti32x4 ymm20, ymm4, xmm4, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 50
    vpaddq       xmm3, xmm19, xmm19                         // 50
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpternlogq   xmm3, xmm2, xmm16, 150                     // 50
    vpcmpeqb     ymm2, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm16, ymm2, 57
    vpshufd      ymm19, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius16_masks + 128]
    vpandq       ymm28, ymm16, [rip + gharial_table_frobenius16_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius16_masks + 192]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius16_masks], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius16_masks + 32], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius16_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius16_masks + 224]
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius16_masks + 256], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius16_masks + 288], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius16_masks + 96], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius16_masks + 320], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 384], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 352], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 416], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 448], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 480], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius16_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius16_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius16_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius16_masks + 608], 120
    vpshufd      ymm19, ymm5, 57
    vpshufd      ymm24, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius16_masks + 640], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius16_masks + 672], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius16_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 736], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 768], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 800], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 832], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius16_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius16_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius16_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius16_masks + 992], 120
    vpcmpeqb     ymm2, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius16_masks + 1024], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius16_masks + 1056], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius16_masks + 1088], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius16_masks + 1120], 120
    vpshufd      ymm19, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius16_masks + 1152], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius16_masks + 1184], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius16_masks + 1216], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1248], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 1280], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius16_masks + 1312], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius16_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1376], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 1408], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 1440], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 1472], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 1504], 120
    vpcmpeqb     ymm2, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius16_masks + 1536], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius16_masks + 1568], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius16_masks + 1600], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius16_masks + 1632], 120
    vpshufd      ymm19, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius16_masks + 1664], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius16_masks + 1696], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius16_masks + 1728], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius16_masks + 1760], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius16_masks + 1792], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius16_masks + 1824], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius16_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius16_masks + 1888], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius16_masks + 1920], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius16_masks + 1952], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius16_masks + 1984], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius16_masks + 2016], 120
    vpalignr     ymm19, ymm28, ymm28, 1
    vpalignr     ymm20, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm27, ymm19, 150
    vextracti32x4 xmm19, ymm16, 1
    vpxorq       xmm2, xmm16, xmm19
    // 52: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm4, xmm2, 16
    vpclmulqdq   xmm6, xmm4, xmm2, 1
    vpclmulqdq   xmm7, xmm4, xmm2, 17
    vpclmulqdq   xmm4, xmm4, xmm2, 0
    vpclmulqdq   xmm8, xmm3, xmm2, 16
    vpclmulqdq   xmm9, xmm3, xmm2, 1
    vpclmulqdq   xmm10, xmm3, xmm2, 17
    vpclmulqdq   xmm2, xmm3, xmm2, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm19, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm4, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm19, xmm7, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm3, xmm19, xmm19
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm3, xmm4, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm2, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm19, xmm10, xmm19
    // 53: power = chain^(2^run)
    vinserti32x4 ymm20, ymm3, xmm3, 1
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 52
    vpaddq       xmm4, xmm19, xmm19                         // 52
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpternlogq   xmm4, xmm2, xmm16, 150                     // 52
    vpcmpeqb     ymm2, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c7]
    vpcmpeqb     ymm5, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c8]
    vpandq       ymm6, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpshufd      ymm16, ymm2, 57
    vpshufd      ymm19, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpandq       ymm27, ymm16, [rip + gharial_table_frobenius32_masks + 128]
    vpandq       ymm28, ymm16, [rip + gharial_table_frobenius32_masks + 160]
    vpandq       ymm29, ymm16, [rip + gharial_table_frobenius32_masks + 192]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius32_masks], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius32_masks + 32], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius32_masks + 64], 120
    vpandq       ymm16, ymm16, [rip + gharial_table_frobenius32_masks + 224]
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius32_masks + 256], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius32_masks + 288], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius32_masks + 96], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius32_masks + 320], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius32_masks + 384], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 352], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius32_masks + 416], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 448], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 480], 120
    vpternlogq   ymm27, ymm5, [rip + gharial_table_frobenius32_masks + 512], 120
    vpternlogq   ymm28, ymm5, [rip + gharial_table_frobenius32_masks + 544], 120
    vpternlogq   ymm29, ymm5, [rip + gharial_table_frobenius32_masks + 576], 120
    vpternlogq   ymm16, ymm5, [rip + gharial_table_frobenius32_masks + 608], 120
    vpshufd      ymm19, ymm5, 57
    vpshufd      ymm24, ymm5, 78
    vpshufd      ymm30, ymm5, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius32_masks + 640], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius32_masks + 672], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius32_masks + 704], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 736], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius32_masks + 768], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius32_masks + 800], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 832], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 864], 120
    vpternlogq   ymm27, ymm30, [rip + gharial_table_frobenius32_masks + 896], 120
    vpternlogq   ymm28, ymm30, [rip + gharial_table_frobenius32_masks + 928], 120
    vpternlogq   ymm29, ymm30, [rip + gharial_table_frobenius32_masks + 960], 120
    vpternlogq   ymm16, ymm30, [rip + gharial_table_frobenius32_masks + 992], 120
    vpcmpeqb     ymm2, ymm6, [rip + .Lcascadelake_gls254_squared_decode_vartime_c9]
    vpandq       ymm5, ymm20, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius32_masks + 1024], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius32_masks + 1056], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius32_masks + 1088], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius32_masks + 1120], 120
    vpshufd      ymm19, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius32_masks + 1152], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius32_masks + 1184], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius32_masks + 1216], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1248], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 1280], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius32_masks + 1312], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius32_masks + 1344], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1376], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius32_masks + 1408], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius32_masks + 1440], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 1472], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 1504], 120
    vpcmpeqb     ymm2, ymm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c10]
    vpternlogq   ymm27, ymm2, [rip + gharial_table_frobenius32_masks + 1536], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_frobenius32_masks + 1568], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_frobenius32_masks + 1600], 120
    vpternlogq   ymm16, ymm2, [rip + gharial_table_frobenius32_masks + 1632], 120
    vpshufd      ymm19, ymm2, 57
    vpshufd      ymm20, ymm2, 78
    vpshufd      ymm24, ymm2, 147
    vpternlogq   ymm27, ymm19, [rip + gharial_table_frobenius32_masks + 1664], 120
    vpternlogq   ymm28, ymm19, [rip + gharial_table_frobenius32_masks + 1696], 120
    vpternlogq   ymm29, ymm19, [rip + gharial_table_frobenius32_masks + 1728], 120
    vpternlogq   ymm16, ymm19, [rip + gharial_table_frobenius32_masks + 1760], 120
    vpternlogq   ymm27, ymm20, [rip + gharial_table_frobenius32_masks + 1792], 120
    vpternlogq   ymm28, ymm20, [rip + gharial_table_frobenius32_masks + 1824], 120
    vpternlogq   ymm29, ymm20, [rip + gharial_table_frobenius32_masks + 1856], 120
    vpternlogq   ymm16, ymm20, [rip + gharial_table_frobenius32_masks + 1888], 120
    vpternlogq   ymm27, ymm24, [rip + gharial_table_frobenius32_masks + 1920], 120
    vpternlogq   ymm28, ymm24, [rip + gharial_table_frobenius32_masks + 1952], 120
    vpternlogq   ymm29, ymm24, [rip + gharial_table_frobenius32_masks + 1984], 120
    vpternlogq   ymm16, ymm24, [rip + gharial_table_frobenius32_masks + 2016], 120
    vpalignr     ymm19, ymm28, ymm28, 1
    vpalignr     ymm20, ymm29, ymm29, 2
    vpalignr     ymm16, ymm16, ymm16, 3
    vpxorq       ymm16, ymm20, ymm16
    vpternlogq   ymm16, ymm27, ymm19, 150
    vextracti32x4 xmm19, ymm16, 1
    vpxorq       xmm2, xmm16, xmm19
    // 54: chain, product = chain*power, product*power
    vpclmulqdq   xmm5, xmm3, xmm2, 16
    vpclmulqdq   xmm6, xmm3, xmm2, 1
    vpclmulqdq   xmm7, xmm3, xmm2, 17
    vpclmulqdq   xmm3, xmm3, xmm2, 0
    vpclmulqdq   xmm8, xmm4, xmm2, 16
    vpclmulqdq   xmm9, xmm4, xmm2, 1
    vpclmulqdq   xmm10, xmm4, xmm2, 17
    vpclmulqdq   xmm2, xmm4, xmm2, 0
    vpternlogq   xmm5, xmm7, xmm6, 150
    vpsrlq       xmm16, xmm7, 63
    vpunpckhqdq  xmm19, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm3, xmm5, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm5, xmm16
    vpxorq       xmm19, xmm7, xmm19
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpternlogq   xmm19, xmm3, xmm16, 150
    vpsrlq       xmm16, xmm10, 63
    vpunpckhqdq  xmm20, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm2, xmm8, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm8, xmm16
    vpxorq       xmm20, xmm10, xmm20
    // 55: product*chain^(2^last)
    vpsllq       xmm24, xmm19, 4
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 54
    vpaddq       xmm3, xmm20, xmm20                         // 54
    vpandq       xmm20, xmm24, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_decode_vartime_c11]
    vpternlogq   xmm3, xmm2, xmm16, 150                     // 54
    vmovq        r10, xmm20
    vpextrq      r11, xmm20, 1
    vmovq        r9, xmm19
    vpextrq      r8, xmm19, 1
    movzx        ecx, r10b
    shr          r10, 8
    vmovdqu64    xmm16, [rax + rcx]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu64    xmm19, [rax + rcx + 4096]
    movzx        ecx, r9b
    shr          r9, 8
    vmovdqu64    xmm20, [rax + rcx + 256]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu64    xmm24, [rax + rcx + 4352]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 512]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 4608]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 768]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm24, xmm24, [rax + rcx + 4864]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1024]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5120]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 1280]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm24, xmm24, [rax + rcx + 5376]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 1536]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 5632]
    movzx        ecx, r9b
    shr          r9, 8
    // 56: conjugate*(1/x)
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpblendd     xmm4, xmm2, [rsp], 204
    vshufps      xmm27, xmm2, [rsp], 78
    vpxorq       xmm20, xmm20, [rax + rcx + 1792]           // 55
    movzx        ecx, r8b                                   // 55
    shr          r8, 8                                      // 55
    vpxorq       xmm4, xmm4, xmm27
    // 55: product*chain^(2^last)
    vpxorq       xmm24, xmm24, [rax + rcx + 5888]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2048]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 6144]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 2304]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm24, xmm24, [rax + rcx + 6400]
    movzx        ecx, r10b
    shr          r10, 8
    vpxorq       xmm16, xmm16, [rax + rcx + 2560]
    movzx        ecx, r11b
    shr          r11, 8
    vpxorq       xmm19, xmm19, [rax + rcx + 6656]
    movzx        ecx, r9b
    shr          r9, 8
    vpxorq       xmm20, xmm20, [rax + rcx + 2816]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm24, xmm24, [rax + rcx + 6912]
    movzx        ecx, r10b
    shr          r10, 8
    // 57: point.x = x*inverse
    vpxor        xmm5, xmm0, xmm1
    // 55: product*chain^(2^last)
    vpxorq       xmm16, xmm16, [rax + rcx + 3072]
    movzx        ecx, r11b
    shr          r11, 8
    movzx        r10d, r10b
    vpxorq       xmm19, xmm19, [rax + rcx + 7168]
    movzx        ecx, r9b
    shr          r9, 8
    movzx        r11d, r11b
    vpxorq       xmm20, xmm20, [rax + rcx + 3328]
    movzx        ecx, r8b
    shr          r8, 8
    vpxorq       xmm19, xmm19, [rax + r11 + 7680]
    movzx        r11d, r9b
    vpxorq       xmm24, xmm24, [rax + rcx + 7424]
    movzx        r9d, r8b
    vpternlogq   xmm19, xmm16, [rax + r10 + 3584], 150
    vpxorq       xmm16, xmm24, [rax + r9 + 7936]
    vpternlogq   xmm16, xmm20, [rax + r11 + 3840], 150
    vpxorq       xmm6, xmm19, xmm16
    vpclmulqdq   xmm7, xmm3, xmm6, 16
    vpclmulqdq   xmm8, xmm3, xmm6, 1
    vpclmulqdq   xmm9, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm3, xmm6, 0
    vpternlogq   xmm7, xmm9, xmm8, 150
    vpsrlq       xmm16, xmm9, 63
    vpunpckhqdq  xmm19, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c5]
    vpternlogq   xmm3, xmm7, [rip + .Lcascadelake_gls254_squared_decode_vartime_c6], 120
    vpxorq       xmm16, xmm7, xmm16
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm20, xmm17, xmm21
    vpxorq       xmm19, xmm9, xmm19                         // 55
    vpunpckhqdq  xmm17, xmm17, xmm21
    vpunpcklqdq  xmm16, xmm18, xmm16                        // 55
    vpaddq       xmm6, xmm19, xmm19                         // 55
    vpsrlq       xmm18, xmm17, 32
    vpternlogq   xmm6, xmm3, xmm16, 150                     // 55
    vpxorq       xmm16, xmm17, xmm18
    vpshufd      xmm17, xmm6, 78                            // 56
    vpclmulqdq   xmm3, xmm2, xmm6, 0                        // 56
    vpsllq       xmm18, xmm16, 32
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpxorq       xmm7, xmm6, xmm17                          // 56
    vpclmulqdq   xmm2, xmm2, xmm6, 17                       // 56
    vpxorq       xmm17, xmm20, xmm18
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm18, xmm22, xmm19
    vpclmulqdq   xmm8, xmm4, xmm7, 0                        // 56
    vpandq       xmm19, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm17, xmm17, 4
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpclmulqdq   xmm9, xmm6, [rsp], 0                       // 56
    vpshufb      xmm19, xmm26, xmm19
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_decode_vartime_c1]
    vpshufb      xmm16, xmm22, xmm16
    vpclmulqdq   xmm6, xmm6, [rsp], 17                      // 56
    vpshufb      xmm17, xmm26, xmm17
    vpclmulqdq   xmm4, xmm4, xmm7, 1                        // 56
    vpxorq       xmm18, xmm19, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklbw   xmm17, xmm18, xmm16
    vpunpckhbw   xmm7, xmm18, xmm16
    vpxorq       xmm10, xmm17, xmm7
    vpxor        xmm11, xmm10, xmm7
    // 56: conjugate*(1/x)
    vpunpcklqdq  xmm16, xmm3, xmm9
    vpunpckhqdq  xmm17, xmm3, xmm9
    vpunpcklqdq  xmm18, xmm2, xmm6
    vpunpckhqdq  xmm19, xmm2, xmm6
    vpunpcklqdq  xmm20, xmm8, xmm4
    vpunpckhqdq  xmm21, xmm8, xmm4
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm18, 150
    vpxorq       xmm18, xmm20, xmm21
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm2, xmm16, xmm20
    vpxorq       xmm3, xmm18, xmm17
    // 57: point.x = x*inverse
    vpblendd     xmm4, xmm0, xmm2, 204
    vshufps      xmm16, xmm0, xmm2, 78
    vpblendd     xmm6, xmm1, xmm3, 204
    vshufps      xmm17, xmm1, xmm3, 78
    vpxor        xmm8, xmm2, xmm3
    vpxorq       xmm4, xmm4, xmm16
    vpclmulqdq   xmm9, xmm0, xmm2, 0
    vpxorq       xmm6, xmm6, xmm17
    vpblendd     xmm12, xmm10, xmm2, 204                    // 58
    vshufps      xmm16, xmm10, xmm2, 78                     // 58
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm13, xmm4, xmm6
    vpblendd     xmm14, xmm7, xmm3, 204                     // 58
    vpxorq       xmm12, xmm12, xmm16                        // 58
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vshufps      xmm16, xmm7, xmm3, 78                      // 58
    vpunpcklqdq  xmm17, xmm23, xmm25                        // 58
    vpunpckhqdq  xmm18, xmm23, xmm25                        // 58
    vpclmulqdq   xmm15, xmm1, xmm3, 0
    vpxorq       xmm14, xmm14, xmm16                        // 58
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vmovdqu      [rsp], xmm3                                // spill
    vpxor        xmm3, xmm12, xmm14                         // 58
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vmovdqu      [rsp + 16], xmm3                           // spill
    vpclmulqdq   xmm3, xmm5, xmm8, 0
    vpclmulqdq   xmm5, xmm5, xmm8, 17
    vpxorq       xmm16, xmm9, xmm0
    vpclmulqdq   xmm0, xmm13, xmm13, 16
    vpxorq       xmm19, xmm9, xmm4
    vpclmulqdq   xmm4, xmm10, xmm2, 0                       // 58
    vpunpcklqdq  xmm20, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpclmulqdq   xmm2, xmm7, xmm2, 16                       // 58
    vpxorq       xmm19, xmm15, xmm1
    vpclmulqdq   xmm1, xmm11, xmm12, 16                     // 58
    vpxorq       xmm21, xmm15, xmm6
    vpclmulqdq   xmm6, xmm10, [rsp], 1                      // 58
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm7, xmm7, [rsp], 17                      // 58
    vpxorq       xmm21, xmm3, xmm5
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm5, xmm11, xmm14, 17                     // 58
    vpxorq       xmm23, xmm3, xmm0
    vpclmulqdq   xmm0, xmm12, xmm8, 0                       // 58
    vpunpcklqdq  xmm24, xmm21, xmm23
    vpunpckhqdq  xmm21, xmm21, xmm23
    vpclmulqdq   xmm3, xmm14, xmm8, 16                      // 58
    vpternlogq   xmm16, xmm21, xmm22, 150
    vpxorq       xmm21, xmm24, xmm21
    vpxorq       xmm22, xmm4, xmm2                          // 58
    vmovdqu      xmm2, [rsp + 16]                           // reload
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 58
    vpaddq       xmm23, xmm16, xmm16
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm4, xmm1                          // 58
    vpxorq       xmm16, xmm21, xmm16
    vpunpcklqdq  xmm21, xmm22, xmm19                        // 58
    vpxorq       xmm24, xmm6, xmm7                          // 58
    vpunpckhqdq  xmm19, xmm22, xmm19                        // 58
    // 59: point.x = reduced(x)
    vpandq       xmm22, xmm16, [rip + .Lcascadelake_gls254_squared_decode_vartime_c22]
    vpxorq       xmm25, xmm6, xmm5                          // 58
    vpsrlq       xmm26, xmm16, 63
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpunpcklqdq  xmm23, xmm24, xmm25                        // 58
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 58
    vpxorq       xmm16, xmm16, xmm22
    vpxorq       xmm22, xmm0, xmm3                          // 58
    vpxorq       xmm20, xmm20, xmm26
    vpaddq       xmm24, xmm24, xmm24                        // 58
    // 60: store r
    vpunpcklqdq  xmm25, xmm20, xmm16
    vpxorq       xmm26, xmm0, xmm2                          // 58
    vpunpckhqdq  xmm16, xmm20, xmm16
    vmovdqu64    [rdi], xmm25
    vpunpcklqdq  xmm20, xmm22, xmm26                        // 58
    vpunpckhqdq  xmm22, xmm22, xmm26                        // 58
    vmovdqu64    [rdi + 16], xmm16
    // 58: point.lam = slope^2*inverse + offset
    vpternlogq   xmm19, xmm22, xmm23, 150
    vpxorq       xmm16, xmm20, xmm22
    vpaddq       xmm20, xmm19, xmm19
    vpternlogq   xmm16, xmm21, xmm24, 150
    vpsrlq       xmm19, xmm19, 63
    vpternlogq   xmm17, xmm21, xmm20, 150
    vpternlogq   xmm18, xmm16, xmm19, 150
    // 61: point.lam = reduced(lam)
    vpandq       xmm16, xmm18, [rip + .Lcascadelake_gls254_squared_decode_vartime_c22]
    vpsrlq       xmm19, xmm18, 63
    vpxorq       xmm18, xmm18, xmm16
    vpternlogq   xmm19, xmm17, xmm16, 150
    // 60: store r
    vpunpcklqdq  xmm16, xmm19, xmm18
    vpunpckhqdq  xmm17, xmm19, xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm17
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
    add          rsp, 168
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_squared_decode_vartime, %function
    .size gharial_cascadelake_gls254_squared_decode_vartime, . - gharial_cascadelake_gls254_squared_decode_vartime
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
.Lcascadelake_gls254_squared_decode_vartime_c7:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_squared_decode_vartime_c8:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_squared_decode_vartime_c9:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_squared_decode_vartime_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c11:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c17:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c18:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c20:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c21:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c13:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c12:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c15:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c14:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c16:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c19:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lcascadelake_gls254_squared_decode_vartime_c22:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
