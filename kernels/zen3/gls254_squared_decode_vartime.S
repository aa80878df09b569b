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
// void gharial_zen3_gls254_squared_decode_vartime(gls254_point r, const gls254_chunk v1,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     2566 instructions (222 vpclmulqdq), 16 vector registers, 104 bytes of stack, 23024
//          bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_decode_vartime _gharial_zen3_gls254_squared_decode_vartime
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#define gharial_table_quartic_root_nibbles _gharial_table_quartic_root_nibbles
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_decode_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_decode_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_decode_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_decode_vartime; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_decode_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_decode_vartime
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 264
    .seh_stackalloc 264
    vmovaps      [rsp + 96], xmm6
    .seh_savexmm xmm6, 96
    vmovaps      [rsp + 112], xmm7
    .seh_savexmm xmm7, 112
    vmovaps      [rsp + 128], xmm8
    .seh_savexmm xmm8, 128
    vmovaps      [rsp + 144], xmm9
    .seh_savexmm xmm9, 144
    vmovaps      [rsp + 160], xmm10
    .seh_savexmm xmm10, 160
    vmovaps      [rsp + 176], xmm11
    .seh_savexmm xmm11, 176
    vmovaps      [rsp + 192], xmm12
    .seh_savexmm xmm12, 192
    vmovaps      [rsp + 208], xmm13
    .seh_savexmm xmm13, 208
    vmovaps      [rsp + 224], xmm14
    .seh_savexmm xmm14, 224
    vmovaps      [rsp + 240], xmm15
    .seh_savexmm xmm15, 240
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
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_vartime_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_vartime_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c0]
    // 3: w^2 + w + A
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm5, xmm0, xmm1
    // 4: w^2 + w + A
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm7, xmm2, xmm3
    vpsrlq       xmm8, xmm5, 32                             // 3
    vpsrlq       xmm9, xmm7, 32
    vpxor        xmm5, xmm5, xmm8                           // 3
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm8, xmm5, 32                             // 3
    vpand        xmm9, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 3
    vpsrlq       xmm5, xmm5, 4                              // 3
    vpsllq       xmm10, xmm7, 32
    // 3: w^2 + w + A
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c3]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpxor        xmm6, xmm6, xmm10                          // 4
    vpand        xmm10, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 4
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_vartime_c2]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm6, xmm6, 4                              // 4
    vpshufb      xmm11, xmm12, xmm11                        // 4
    vpand        xmm13, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 4
    vpshufb      xmm4, xmm12, xmm4
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 4
    vpsrlq       xmm7, xmm7, 4                              // 4
    vpxor        xmm9, xmm10, xmm9
    vpshufb      xmm10, xmm8, xmm13                         // 4
    vpshufb      xmm6, xmm12, xmm6                          // 4
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 4
    vpxor        xmm4, xmm4, xmm5
    vpshufb      xmm5, xmm8, xmm7                           // 4
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm9, xmm11, xmm10                         // 4
    vpxor        xmm7, xmm7, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm6, xmm5                           // 4
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpunpcklbw   xmm5, xmm9, xmm4                           // 4
    vpunpckhbw   xmm4, xmm9, xmm4                           // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpxor        xmm5, xmm5, xmm4                           // 4
    vpxor        xmm3, xmm4, xmm3                           // 4
    vpxor        xmm4, xmm0, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 4
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c4] // 4
    vpclmulqdq   xmm5, xmm0, xmm1, 1
    // 6: norm_b = norm(b)
    vpxor        xmm7, xmm2, xmm3
    // 7: early_a = conj(a)*norm_b
    vpblendd     xmm9, xmm4, xmm1, 204
    vshufps      xmm10, xmm4, xmm1, 78
    vpclmulqdq   xmm11, xmm0, xmm1, 17                      // 5
    vpxor        xmm9, xmm9, xmm10
    // 8: early_b = conj(b)*norm_a
    vpblendd     xmm10, xmm7, xmm3, 204
    vshufps      xmm13, xmm7, xmm3, 78
    vpclmulqdq   xmm14, xmm0, xmm1, 0                       // 5
    vpxor        xmm5, xmm6, xmm5                           // 5
    vpxor        xmm6, xmm10, xmm13
    vpclmulqdq   xmm10, xmm4, xmm4, 17                      // 5
    vpclmulqdq   xmm13, xmm4, xmm4, 0                       // 5
    vpclmulqdq   xmm15, xmm2, xmm3, 16                      // 6
    // 5: norm_a = norm(a)
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm10, xmm5
    vpsrlq       xmm11, xmm10, 63
    vpxor        xmm13, xmm14, xmm13
    vpunpckhqdq  xmm14, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm5, xmm11
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm11, xmm14, xmm11
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm13, xmm2, xmm3, 1                       // 6
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm10, xmm10, xmm10
    vpclmulqdq   xmm11, xmm2, xmm3, 17                      // 6
    vpxor        xmm5, xmm5, xmm10
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       // 6
    vpxor        xmm13, xmm15, xmm13                        // 6
    vpshufd      xmm15, xmm5, 78                            // 8
    vpclmulqdq   xmm8, xmm7, xmm7, 17                       // 6
    vpxor        xmm15, xmm5, xmm15                         // 8
    // 6: norm_b = norm(b)
    vpclmulqdq   xmm12, xmm7, xmm7, 0
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm11, xmm8, xmm13
    vpxor        xmm10, xmm10, xmm12
    vpunpckhqdq  xmm12, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm12, xmm8, xmm12
    vpand        xmm13, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm8, xmm8, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpxor        xmm8, xmm11, xmm8
    vpclmulqdq   xmm11, xmm7, xmm5, 0                       // 8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm7, xmm7, xmm5, 17                       // 8
    vpxor        xmm8, xmm8, xmm12
    // 7: early_a = conj(a)*norm_b
    vpshufd      xmm10, xmm8, 78
    vpclmulqdq   xmm12, xmm4, xmm8, 0
    vpxor        xmm10, xmm8, xmm10
    vpclmulqdq   xmm4, xmm4, xmm8, 17
    vpclmulqdq   xmm13, xmm9, xmm10, 0
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm1, xmm8, 0
    vmovdqu      [rsp + 16], xmm0                           // spill
    vpclmulqdq   xmm0, xmm1, xmm8, 17
    vpclmulqdq   xmm9, xmm9, xmm10, 1
    vpunpcklqdq  xmm10, xmm12, xmm2
    vpunpckhqdq  xmm2, xmm12, xmm2
    vpunpcklqdq  xmm12, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm4, xmm13, xmm9
    vpunpckhqdq  xmm9, xmm13, xmm9
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm0, xmm0, xmm2
    // 8: early_b = conj(b)*norm_a
    vpclmulqdq   xmm2, xmm6, xmm15, 0
    vpclmulqdq   xmm9, xmm3, xmm5, 0
    vpclmulqdq   xmm10, xmm3, xmm5, 17
    vpclmulqdq   xmm6, xmm6, xmm15, 1
    vpunpcklqdq  xmm12, xmm11, xmm9
    vpunpckhqdq  xmm9, xmm11, xmm9
    vpunpcklqdq  xmm11, xmm7, xmm10
    vpunpckhqdq  xmm7, xmm7, xmm10
    vpxor        xmm9, xmm9, xmm11
    vpaddq       xmm7, xmm7, xmm7
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm10, xmm5, xmm8, 16
    // 8: early_b = conj(b)*norm_a
    vpunpcklqdq  xmm11, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm6, xmm12, xmm7
    vpxor        xmm7, xmm9, xmm2
    vpxor        xmm2, xmm11, xmm2
    vpclmulqdq   xmm9, xmm5, xmm8, 1                        // 9
    vpxor        xmm2, xmm6, xmm2
    vpaddq       xmm6, xmm7, xmm7
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm2, xmm2, xmm7
    // 9: inverse = 1/(norm_a*norm_b)
    vpclmulqdq   xmm7, xmm5, xmm8, 17
    vpclmulqdq   xmm5, xmm5, xmm8, 0
    vpxor        xmm8, xmm10, xmm9
    vpxor        xmm8, xmm7, xmm8
    vpsrlq       xmm9, xmm7, 63
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpand        xmm11, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm5, xmm5, xmm7
    // 10: chain = x*x^2
    vpclmulqdq   xmm7, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm5, xmm5, 0
    vpunpckhqdq  xmm9, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm9
    vpaddq       xmm9, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm14, xmm7
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm7, xmm8, xmm7
    vpclmulqdq   xmm8, xmm5, xmm7, 16
    vpclmulqdq   xmm9, xmm5, xmm7, 1
    vpclmulqdq   xmm10, xmm5, xmm7, 17
    vpclmulqdq   xmm7, xmm5, xmm7, 0
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm10, xmm8
    vpsrlq       xmm9, xmm10, 63
    vpunpckhqdq  xmm11, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm9, xmm8, xmm9
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm9, xmm14, xmm9
    vpxor        xmm7, xmm7, xmm8
    vpaddq       xmm8, xmm10, xmm10
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm8
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm5, ymm7, xmm5, 1
    // 11: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm8
    // 12: chain, product = chain*power, product*power
    vinserti128  ymm7, ymm7, xmm7, 1
    vpclmulqdq   ymm8, ymm5, ymm7, 16
    vpclmulqdq   ymm9, ymm5, ymm7, 1
    vpclmulqdq   ymm10, ymm5, ymm7, 17
    vpclmulqdq   ymm5, ymm5, ymm7, 0
    vpxor        ymm7, ymm8, ymm9
    vpxor        ymm7, ymm10, ymm7
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm10, ymm9
    vpxor        ymm5, ymm5, ymm11
    vmovdqu      ymm9, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpunpcklqdq  ymm7, ymm9, ymm7
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    // 13: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm5, xmm5, 0
    vpunpckhqdq  xmm10, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm10
    vpaddq       xmm10, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm14, xmm7
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm7, xmm8, xmm7
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    // 14: chain, product = chain*power, product*power
    vinserti128  ymm7, ymm7, xmm7, 1
    vpclmulqdq   ymm8, ymm5, ymm7, 16
    vpclmulqdq   ymm10, ymm5, ymm7, 1
    vpclmulqdq   ymm11, ymm5, ymm7, 17
    vpclmulqdq   ymm5, ymm5, ymm7, 0
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm7, ymm11, ymm7
    vpsrlq       ymm8, ymm11, 63
    vpunpckhqdq  ymm10, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm12, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm11, ymm10
    vpxor        ymm5, ymm5, ymm12
    vpunpcklqdq  ymm7, ymm9, ymm7
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    // 15: power = chain^(2^run)
    vinserti128  ymm7, ymm5, xmm5, 1
    vpand        ymm8, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm11, ymm8, [rip + gharial_table_frobenius8_masks]
    vpand        ymm12, ymm8, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm15, ymm8, [rip + gharial_table_frobenius8_masks + 96]
    vpshufd      ymm14, ymm8, 57
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpand        ymm3, ymm14, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm3, ymm11, ymm3
    vpand        ymm11, ymm14, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm14, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm12, ymm13, ymm12
    vpxor        ymm13, ymm15, ymm14
    vpshufd      ymm14, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm3, ymm3, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm8, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm13, ymm8
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 640]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm10, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm13, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm3, ymm3, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm10, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm10, ymm10, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm7, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm10, ymm7, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm8, ymm8, ymm12
    vpshufd      ymm12, ymm7, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1664]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm8, ymm8, ymm12
    vpshufd      ymm12, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm3, ymm3, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm7, ymm8, ymm7
    vpalignr     ymm8, ymm11, ymm11, 2
    vpalignr     ymm7, ymm7, ymm7, 3
    vpxor        ymm3, ymm3, ymm10
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm3, ymm3, ymm7
    vextracti128 xmm7, ymm3, 1
    vpxor        xmm3, xmm3, xmm7
    // 16: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm7, ymm5, ymm3, 16
    vpclmulqdq   ymm8, ymm5, ymm3, 1
    vpclmulqdq   ymm10, ymm5, ymm3, 17
    vpclmulqdq   ymm3, ymm5, ymm3, 0
    vpxor        ymm5, ymm7, ymm8
    vpxor        ymm5, ymm10, ymm5
    vpsrlq       ymm7, ymm10, 63
    vpunpckhqdq  ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm7, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm5, ymm9, ymm5
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm3, ymm3, ymm7
    // 17: power = chain^(2^run)
    vinserti128  ymm5, ymm3, xmm3, 1
    vpand        ymm7, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm10, ymm7, [rip + gharial_table_frobenius16_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm5, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm8, ymm10, ymm8
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm5, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm5, ymm7, ymm5
    vpalignr     ymm7, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm5, ymm8, ymm5
    vextracti128 xmm7, ymm5, 1
    vpxor        xmm5, xmm5, xmm7
    // 18: chain, product = chain*power, product*power
    vinserti128  ymm5, ymm5, xmm5, 1
    vpclmulqdq   ymm7, ymm3, ymm5, 16
    vpclmulqdq   ymm8, ymm3, ymm5, 1
    vpclmulqdq   ymm10, ymm3, ymm5, 17
    vpclmulqdq   ymm3, ymm3, ymm5, 0
    vpxor        ymm5, ymm7, ymm8
    vpxor        ymm5, ymm10, ymm5
    vpsrlq       ymm7, ymm10, 63
    vpunpckhqdq  ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm7, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm5, ymm9, ymm5
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm3, ymm3, ymm7
    // 19: power = chain^(2^run)
    vinserti128  ymm5, ymm3, xmm3, 1
    vpand        ymm7, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm10, ymm7, [rip + gharial_table_frobenius32_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm5, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 1504]
    // 20: product*chain^(2^last)
    lea          rax, [rip + gharial_table_frobenius64_nibbles]
    // 19: power = chain^(2^run)
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm5, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm8, ymm10, ymm8
    vpand        ymm10, ymm5, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm5, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm5, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm5, 78
    vpshufd      ymm5, ymm5, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm5, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm5, ymm5, [rip + gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm5, ymm7, ymm5
    vpalignr     ymm7, ymm11, ymm11, 2
    vpalignr     ymm5, ymm5, ymm5, 3
    vpxor        ymm8, ymm8, ymm10
    vpxor        ymm5, ymm7, ymm5
    vpxor        ymm5, ymm8, ymm5
    vextracti128 xmm7, ymm5, 1
    vpxor        xmm5, xmm5, xmm7
    // 21: chain, product = chain*power, product*power
    vinserti128  ymm5, ymm5, xmm5, 1
    vpclmulqdq   ymm7, ymm3, ymm5, 16
    vpclmulqdq   ymm8, ymm3, ymm5, 1
    vpclmulqdq   ymm10, ymm3, ymm5, 17
    vpclmulqdq   ymm3, ymm3, ymm5, 0
    vpxor        ymm5, ymm7, ymm8
    vpxor        ymm5, ymm10, ymm5
    vpsrlq       ymm7, ymm10, 63
    vpunpckhqdq  ymm8, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm5, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm7, ymm10, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm5, ymm9, ymm5
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm3, ymm3, ymm7
    vextracti128 xmm5, ymm3, 1
    // 20: product*chain^(2^last)
    vpsllq       xmm7, xmm3, 4
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vmovq        r10, xmm3
    vpextrq      r11, xmm3, 1
    vmovq        r9, xmm7
    vpextrq      r8, xmm7, 1
    movzx        ecx, r10b
    shr          r10, 8
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      xmm3, [rax + rcx + 256]
    vmovdqu      xmm7, [rax + rdx]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu      xmm8, [rax + rcx + 4096]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu      xmm10, [rax + rcx + 4352]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 512]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 4608]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 768]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [rax + rcx + 4864]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1024]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5120]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 1280]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [rax + rcx + 5376]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1536]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5632]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 1792]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [rax + rcx + 5888]
    movzx        ecx, r9b
    shr          r9, 8
    // 22: over_a = early_a*inverse
    vpxor        xmm11, xmm4, xmm0
    // 20: product*chain^(2^last)
    vpxor        xmm7, xmm7, [rax + rcx + 2048]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6144]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 2304]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [rax + rcx + 6400]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 2560]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6656]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 2816]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [rax + rcx + 6912]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 3072]
    movzx        ecx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxor        xmm8, xmm8, [rax + rcx + 7168]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + r9 + 3584]
    movzx        r9d, r11b
    vpxor        xmm3, xmm3, [rax + rcx + 3328]
    shr          r11, 8
    movzx        r8d, r8b
    vpxor        xmm10, xmm10, [rax + r9 + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    vpxor        xmm8, xmm8, [rax + r8 + 7680]
    vpxor        xmm3, xmm3, [rax + r10 + 3840]
    vpxor        xmm10, xmm10, [rax + r11 + 7936]
    vpxor        xmm7, xmm7, xmm8
    // 23: over_b = early_b*inverse
    vpxor        xmm8, xmm6, xmm2
    vpxor        xmm3, xmm3, xmm10                          // 20
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpand        xmm10, xmm1, [rip + .Lzen3_gls254_squared_decode_vartime_c14]
    // 20: product*chain^(2^last)
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm5, xmm3, 16
    vpclmulqdq   xmm12, xmm5, xmm3, 1
    vpxor        xmm7, xmm7, xmm12
    vpclmulqdq   xmm12, xmm5, xmm3, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 0
    vpxor        xmm5, xmm12, xmm7
    vpunpckhqdq  xmm7, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm12, xmm7
    vpand        xmm13, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpsrlq       xmm12, xmm12, 63
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm5, xmm5, xmm12
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpand        xmm5, xmm1, [rip + .Lzen3_gls254_squared_decode_vartime_c16] // 24
    vpxor        xmm3, xmm3, xmm7
    // 22: over_a = early_a*inverse
    vpshufd      xmm7, xmm3, 78
    vpxor        xmm7, xmm3, xmm7
    vpclmulqdq   xmm13, xmm4, xmm3, 0
    vpclmulqdq   xmm14, xmm0, xmm3, 16
    vpclmulqdq   xmm15, xmm11, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm11, xmm11, xmm7, 1
    vpunpcklqdq  xmm9, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm14, xmm0
    vpunpckhqdq  xmm0, xmm14, xmm0
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm13, xmm15, xmm11
    vpunpckhqdq  xmm11, xmm15, xmm11
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm0, xmm0, xmm11
    vpaddq       xmm11, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm4, xmm6, xmm3, 0
    vpclmulqdq   xmm11, xmm2, xmm3, 16
    vpclmulqdq   xmm13, xmm8, xmm7, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vpclmulqdq   xmm2, xmm2, xmm3, 17
    vpclmulqdq   xmm3, xmm8, xmm7, 1
    vpunpcklqdq  xmm7, xmm4, xmm6
    vpunpckhqdq  xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm11, xmm2
    vpunpckhqdq  xmm2, xmm11, xmm2
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm2, xmm2, xmm2
    vpunpckhqdq  xmm6, xmm9, xmm0                           // 24
    vpunpcklqdq  xmm8, xmm13, xmm3
    vpunpckhqdq  xmm3, xmm13, xmm3
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm3, xmm8, xmm3
    vpand        xmm8, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c15] // 24
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c17] // 24
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm3, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm8, xmm10, xmm8                          // 24
    vpxor        xmm5, xmm5, xmm6                           // 24
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c4] // 24
    vpxor        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c4] // 24
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c19]
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c20]
    vmovdqu      xmm7, [rsp + 16]                           // reload
    vpblendd     xmm8, xmm7, xmm1, 204
    vshufps      xmm10, xmm7, xmm1, 78
    vpunpckldq   xmm11, xmm4, xmm5                          // 24
    vpunpckhdq   xmm4, xmm4, xmm5                           // 24
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c22]
    vpxor        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c23]
    vpxor        xmm8, xmm8, xmm10                          // 25
    vpxor        xmm10, xmm9, xmm0
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxor        xmm4, xmm11, xmm4
    vpunpcklqdq  xmm11, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm4, xmm4
    vpxor        xmm4, xmm11, xmm4
    vpslld       xmm11, xmm4, 16
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 8
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 4
    vpxor        xmm4, xmm4, xmm11
    vpslld       xmm11, xmm4, 2
    vpxor        xmm4, xmm4, xmm11
    vpaddd       xmm11, xmm4, xmm4
    vpxor        xmm4, xmm4, xmm11
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm11, xmm4, 0
    vpshufd      xmm4, xmm4, 85
    vpand        xmm13, xmm4, xmm6                          // 25
    vpand        xmm4, xmm4, xmm5                           // 26
    vpxor        xmm13, xmm13, [rip + .Lzen3_gls254_squared_decode_vartime_c19] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c22] // 26
    vpxor        xmm13, xmm13, [rip + .Lzen3_gls254_squared_decode_vartime_c18] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c21] // 26
    vpand        xmm13, xmm11, xmm13                        // 25
    vpand        xmm4, xmm11, xmm4                          // 26
    vpxor        xmm11, xmm13, [rip + .Lzen3_gls254_squared_decode_vartime_c18] // 25
    vpxor        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c21] // 26
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          r10, [rip + gharial_table_quartic_root_nibbles]
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm13, xmm11, 78
    vpxor        xmm13, xmm11, xmm13
    vpclmulqdq   xmm14, xmm7, xmm11, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpclmulqdq   xmm15, xmm8, xmm13, 0
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpclmulqdq   xmm5, xmm1, xmm11, 0
    vpclmulqdq   xmm1, xmm1, xmm11, 17
    vpclmulqdq   xmm8, xmm8, xmm13, 1
    vpunpcklqdq  xmm11, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm7, xmm15, xmm8
    vpunpckhqdq  xmm8, xmm15, xmm8
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm7, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm1, xmm1, xmm5
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm5, xmm4, 78
    vpclmulqdq   xmm8, xmm9, xmm4, 0
    vpxor        xmm5, xmm4, xmm5
    vpclmulqdq   xmm11, xmm0, xmm4, 16
    vpclmulqdq   xmm13, xmm10, xmm5, 0
    vpclmulqdq   xmm9, xmm9, xmm4, 1
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm4, xmm10, xmm5, 1
    vpunpcklqdq  xmm5, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpunpcklqdq  xmm9, xmm11, xmm0
    vpunpckhqdq  xmm0, xmm11, xmm0
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm9, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm8, xmm8, xmm4
    vpxor        xmm4, xmm9, xmm4
    vpaddq       xmm9, xmm8, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm4, xmm8, 63
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm0, xmm0, xmm4
    // 28: both = x + twin_x
    vpxor        xmm4, xmm7, xmm5
    vpxor        xmm8, xmm1, xmm0
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm9, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpxor        xmm8, xmm9, xmm4
    vpclmulqdq   xmm10, xmm8, xmm8, 17
    vpclmulqdq   xmm11, xmm8, xmm8, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm10, xmm10, xmm9
    vpsllq       xmm11, xmm10, 4
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vmovq        r11, xmm10
    vpextrq      r9, xmm10, 1
    vmovq        r8, xmm11
    vpextrq      rcx, xmm11, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu      xmm10, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu      xmm11, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu      xmm13, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      xmm14, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6144]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2304]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 6400]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2560]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6656]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2816]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 6912]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxor        xmm11, xmm11, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [r10 + r8 + 3584]
    movzx        r8d, cl
    vpxor        xmm13, xmm13, [r10 + rdx + 3328]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm11, xmm11, [r10 + r8 + 7680]
    movzx        r11d, r11b
    vpxor        xmm14, xmm14, [r10 + rcx + 7424]
    movzx        r9d, r9b
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm13, [r10 + r11 + 3840]
    vpxor        xmm13, xmm14, [r10 + r9 + 7936]
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpunpckhqdq  xmm11, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm11, xmm4, xmm11
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm8, xmm8, xmm10
    vpclmulqdq   xmm11, xmm10, xmm10, 17
    vpclmulqdq   xmm13, xmm10, xmm10, 0
    vpunpckhqdq  xmm14, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm11, xmm11, xmm14
    vpaddq       xmm14, xmm11, xmm11
    vpunpcklqdq  xmm11, xmm12, xmm11
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm11, xmm13, xmm11
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm0
    vpxor        xmm4, xmm8, xmm4
    vpunpckhqdq  xmm8, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm8, xmm11, xmm8
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpxor        xmm8, xmm9, xmm8
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpand        xmm11, xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c14]
    vpxor        xmm8, xmm10, xmm8                          // 27
    vpunpckhqdq  xmm10, xmm3, xmm2
    vpand        xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c15]
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c17]
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpand        xmm13, xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c16]
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpunpckldq   xmm13, xmm11, xmm10
    vpunpckhdq   xmm10, xmm11, xmm10
    vpxor        xmm10, xmm13, xmm10
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm11, [rsp]                               // reload
    vpblendd     xmm13, xmm11, xmm9, 204
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpunpcklqdq  xmm14, xmm10, xmm10
    vpunpckhqdq  xmm10, xmm10, xmm10
    vpxor        xmm10, xmm14, xmm10
    vpslld       xmm14, xmm10, 16
    vpxor        xmm10, xmm10, xmm14
    vpslld       xmm14, xmm10, 8
    vpxor        xmm10, xmm10, xmm14
    vpslld       xmm14, xmm10, 4
    vpxor        xmm10, xmm10, xmm14
    vpslld       xmm14, xmm10, 2
    vpxor        xmm10, xmm10, xmm14
    vpaddd       xmm14, xmm10, xmm10
    vpxor        xmm10, xmm10, xmm14
    vpsrad       xmm10, xmm10, 31
    vpshufd      xmm14, xmm10, 0
    vpshufd      xmm10, xmm10, 85
    vpand        xmm6, xmm10, xmm6                          // 30
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpand        xmm10, xmm10, [rsp + 16]
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c19] // 30
    vpxor        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c22]
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c18] // 30
    vpxor        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c21]
    vpand        xmm6, xmm14, xmm6                          // 30
    vpand        xmm10, xmm14, xmm10
    vshufps      xmm14, xmm11, xmm9, 78                     // 30
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c18] // 30
    vpxor        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c21]
    vpxor        xmm13, xmm13, xmm14                        // 30
    vpxor        xmm14, xmm3, xmm2
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm15, xmm6, 78
    vpxor        xmm15, xmm6, xmm15
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpclmulqdq   xmm8, xmm11, xmm6, 0
    vpclmulqdq   xmm11, xmm11, xmm6, 17
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm13, xmm15, 0
    vmovdqu      [rsp + 48], xmm5                           // spill
    vpclmulqdq   xmm5, xmm9, xmm6, 0
    vpclmulqdq   xmm6, xmm9, xmm6, 17
    vpclmulqdq   xmm9, xmm13, xmm15, 1
    vpunpcklqdq  xmm13, xmm8, xmm5
    vpunpckhqdq  xmm5, xmm8, xmm5
    vpunpcklqdq  xmm8, xmm11, xmm6
    vpunpckhqdq  xmm6, xmm11, xmm6
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm8, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm5, xmm5, xmm0
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm0, xmm6, xmm0
    vpaddq       xmm6, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm0, xmm0, xmm5
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm5, xmm10, 78
    vpclmulqdq   xmm8, xmm3, xmm10, 0
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm9, xmm2, xmm10, 16
    vpclmulqdq   xmm11, xmm14, xmm5, 0
    vpclmulqdq   xmm3, xmm3, xmm10, 1
    vpclmulqdq   xmm2, xmm2, xmm10, 17
    vpclmulqdq   xmm5, xmm14, xmm5, 1
    vpunpcklqdq  xmm10, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm2, xmm2, xmm2
    vpunpcklqdq  xmm8, xmm11, xmm5
    vpunpckhqdq  xmm5, xmm11, xmm5
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm8, xmm5
    vpaddq       xmm8, xmm3, xmm3
    vpxor        xmm2, xmm2, xmm5
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm5, xmm10, xmm8
    vpxor        xmm2, xmm2, xmm3
    // 32: both = x + twin_x
    vpxor        xmm3, xmm6, xmm5
    vpxor        xmm8, xmm0, xmm2
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm9, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpxor        xmm8, xmm9, xmm3
    vpclmulqdq   xmm10, xmm8, xmm8, 17
    vpclmulqdq   xmm11, xmm8, xmm8, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm10, xmm10, xmm9
    vpsllq       xmm11, xmm10, 4
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vmovq        r11, xmm10
    vpextrq      r9, xmm10, 1
    vmovq        r8, xmm11
    vpextrq      rcx, xmm11, 1
    movzx        edx, r8b
    shr          r8, 8
    vmovdqu      xmm10, [r10 + rdx]
    movzx        edx, cl
    shr          rcx, 8
    vmovdqu      xmm11, [r10 + rdx + 4096]
    movzx        edx, r11b
    shr          r11, 8
    vmovdqu      xmm13, [r10 + rdx + 256]
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      xmm14, [r10 + rdx + 4352]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 512]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 4608]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 768]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 4864]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1024]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5120]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1280]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm14, xmm14, [r10 + rdx + 5376]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 1536]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 5632]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 1792]
    movzx        edx, r9b
    shr          r9, 8
    vpunpcklqdq  xmm2, xmm5, xmm2
    vpxor        xmm5, xmm14, [r10 + rdx + 5888]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2048]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6144]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2304]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [r10 + rdx + 6400]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 2560]
    movzx        edx, cl
    shr          rcx, 8
    vpxor        xmm11, xmm11, [r10 + rdx + 6656]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm13, xmm13, [r10 + rdx + 2816]
    movzx        edx, r9b
    shr          r9, 8
    vpxor        xmm5, xmm5, [r10 + rdx + 6912]
    movzx        edx, r8b
    shr          r8, 8
    vpxor        xmm10, xmm10, [r10 + rdx + 3072]
    movzx        edx, cl
    shr          rcx, 8
    movzx        r8d, r8b
    vpxor        xmm11, xmm11, [r10 + rdx + 7168]
    movzx        edx, r11b
    shr          r11, 8
    vpxor        xmm10, xmm10, [r10 + r8 + 3584]
    movzx        r8d, cl
    vpxor        xmm13, xmm13, [r10 + rdx + 3328]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm11, xmm11, [r10 + r8 + 7680]
    movzx        r11d, r11b
    vpxor        xmm5, xmm5, [r10 + rcx + 7424]
    movzx        r9d, r9b
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm13, [r10 + r11 + 3840]
    vpxor        xmm5, xmm5, [r10 + r9 + 7936]
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm5, xmm10, xmm5
    vpunpckhqdq  xmm10, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpsrlq       xmm10, xmm10, 63
    vpxor        xmm10, xmm3, xmm10
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpxor        xmm8, xmm8, xmm10
    vpclmulqdq   xmm10, xmm5, xmm5, 17
    vpxor        xmm8, xmm8, xmm5
    vpclmulqdq   xmm11, xmm5, xmm5, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm8, xmm8, xmm10
    vpunpckhqdq  xmm10, xmm2, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm3, xmm8, xmm3
    vpsrlq       xmm8, xmm10, 63
    // 34: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  xmm10, xmm7, xmm1
    // 35: d_lambda = p.lam + q.lam
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm2, xmm2, xmm8                           // 33
    vpunpckhqdq  xmm8, xmm10, [rip + .Lzen3_gls254_squared_decode_vartime_c5] // 34
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_vartime_c4] // 33
    vpsrlq       xmm8, xmm8, 63                             // 34
    vpxor        xmm2, xmm9, xmm2                           // 33
    vpxor        xmm8, xmm10, xmm8                          // 34
    vpunpckhqdq  xmm9, xmm6, xmm0                           // 34
    vpxor        xmm2, xmm5, xmm2                           // 33
    // 34: add T to p if exactly one of p and q lies in the group
    vpand        xmm5, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpunpckhqdq  xmm8, xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpslld       xmm5, xmm5, 31
    vpsrlq       xmm8, xmm8, 63
    vpsrad       xmm5, xmm5, 31
    vpxor        xmm8, xmm9, xmm8
    vpshufd      xmm5, xmm5, 0
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    vpslld       xmm8, xmm8, 31
    vpsrad       xmm8, xmm8, 31
    vpshufd      xmm8, xmm8, 0
    vpxor        xmm5, xmm5, xmm8
    vpblendvb    xmm7, xmm7, [rsp + 48], xmm5
    vpblendvb    xmm1, xmm1, [rsp], xmm5
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    // 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm8, xmm7, xmm6
    vpxor        xmm9, xmm1, xmm0
    vpxor        xmm5, xmm5, [rsp + 16]                     // 34
    // 37: m = q.x*d_lambda
    vpblendd     xmm10, xmm0, xmm3, 204
    vshufps      xmm11, xmm0, xmm3, 78
    vpsrlq       xmm13, xmm9, 32                            // 36
    vpxor        xmm2, xmm5, xmm2                           // 35
    vpxor        xmm14, xmm6, xmm0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm9, xmm9, xmm13                          // 36
    // 38: denominator = dx_squared*d_lambda
    vpxor        xmm11, xmm2, xmm3
    vpblendd     xmm13, xmm6, xmm2, 204                     // 37
    // 36: dx_squared = (p.x + q.x)^2
    vpsllq       xmm15, xmm9, 32
    vpxor        xmm8, xmm8, xmm15
    vpand        xmm15, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm8, xmm8, 4
    vmovdqu      [rsp], xmm4                                // spill
    vmovdqu      xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c2]
    vpshufb      xmm15, xmm4, xmm15
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpshufb      xmm8, xmm4, xmm8
    vpand        xmm4, xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpsrlq       xmm9, xmm9, 4
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_vartime_c3]
    vpshufb      xmm4, xmm12, xmm4
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c1]
    vpshufb      xmm9, xmm12, xmm9
    vpxor        xmm4, xmm15, xmm4
    vpxor        xmm8, xmm8, xmm9
    vpunpcklbw   xmm9, xmm4, xmm8
    vpunpckhbw   xmm4, xmm4, xmm8
    vpxor        xmm8, xmm9, xmm4
    // 38: denominator = dx_squared*d_lambda
    vpblendd     xmm9, xmm8, xmm2, 204
    vshufps      xmm15, xmm8, xmm2, 78
    vpxor        xmm9, xmm9, xmm15
    vpblendd     xmm15, xmm4, xmm3, 204
    vshufps      xmm12, xmm4, xmm3, 78
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm15, xmm9, xmm12
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpxor        xmm5, xmm8, xmm4
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm8, xmm2, 0
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpclmulqdq   xmm7, xmm4, xmm3, 0
    vmovdqu      [rsp + 64], xmm0                           // spill
    vpclmulqdq   xmm0, xmm5, xmm11, 0
    vpclmulqdq   xmm5, xmm5, xmm11, 17
    vpxor        xmm7, xmm1, xmm7
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm8, xmm2, 17
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpclmulqdq   xmm8, xmm4, xmm3, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm5, xmm1, xmm5
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm8, xmm9, xmm12
    vpxor        xmm9, xmm9, xmm15
    vpunpcklqdq  xmm12, xmm7, xmm0
    vpunpckhqdq  xmm0, xmm7, xmm0
    vpunpcklqdq  xmm7, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpxor        xmm0, xmm0, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm0, xmm1, xmm0
    // 37: m = q.x*d_lambda
    vshufps      xmm1, xmm6, xmm2, 78
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm7, xmm1, xmm10
    vpclmulqdq   xmm8, xmm6, xmm2, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vpclmulqdq   xmm9, xmm1, xmm11, 0
    vpclmulqdq   xmm1, xmm14, xmm1, 16
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm12, xmm14, xmm10, 17
    vpxor        xmm8, xmm8, xmm9
    vpclmulqdq   xmm9, xmm2, [rsp + 64], 1
    vpclmulqdq   xmm13, xmm3, [rsp + 64], 17
    vpxor        xmm12, xmm1, xmm12
    vpclmulqdq   xmm10, xmm10, xmm11, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm13, xmm9, xmm13
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm6, xmm8
    vpunpckhqdq  xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm13, xmm9
    vpunpckhqdq  xmm9, xmm13, xmm9
    vpunpcklqdq  xmm10, xmm12, xmm1
    vpunpckhqdq  xmm1, xmm12, xmm1
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm9, xmm9
    vpxor        xmm9, xmm10, xmm1
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm6, xmm7, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm8, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm1, xmm6, xmm1
    // 39: fraction.x = p.x*d_lambda*m
    vmovdqu      xmm6, [rsp + 48]                           // reload
    vpblendd     xmm8, xmm6, xmm2, 204
    vshufps      xmm9, xmm6, xmm2, 78
    vpxor        xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpblendd     xmm10, xmm9, xmm3, 204
    vshufps      xmm12, xmm9, xmm3, 78
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm12, xmm8, xmm10
    vpxor        xmm13, xmm6, xmm9
    vpclmulqdq   xmm14, xmm6, xmm2, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vpclmulqdq   xmm15, xmm8, xmm11, 0
    vpclmulqdq   xmm2, xmm9, xmm2, 16
    vpxor        xmm6, xmm14, xmm6
    vpclmulqdq   xmm3, xmm9, xmm3, 17
    vpxor        xmm9, xmm14, xmm15
    vpclmulqdq   xmm11, xmm10, xmm11, 16
    vpclmulqdq   xmm8, xmm13, xmm8, 16
    vpxor        xmm3, xmm2, xmm3
    vpclmulqdq   xmm10, xmm13, xmm10, 17
    vpxor        xmm2, xmm2, xmm11
    // 40: fraction.offset = p.lam + 1
    vmovdqu      xmm11, [rsp + 16]                          // reload
    vpxor        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c4]
    // 39: fraction.x = p.x*d_lambda*m
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm10, xmm8, xmm10
    vpxor        xmm8, xmm8, xmm12
    vpunpcklqdq  xmm12, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpunpcklqdq  xmm3, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm9, xmm7, xmm1
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm2, xmm12, xmm2
    // 41: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpxor        xmm2, xmm2, xmm3                           // 39
    vpaddq       xmm3, xmm6, xmm6                           // 39
    vpsrlq       xmm6, xmm6, 63                             // 39
    vpxor        xmm8, xmm8, [rsp + 80]
    vpunpckhqdq  xmm10, xmm7, xmm1
    vpxor        xmm3, xmm12, xmm3                          // 39
    vpxor        xmm2, xmm2, xmm6                           // 39
    // 42: conjugate = conj(a)
    vpunpcklqdq  xmm6, xmm5, xmm0
    vpxor        xmm4, xmm4, xmm10                          // 41
    vpblendd     xmm10, xmm3, xmm7, 204                     // 39
    vshufps      xmm12, xmm3, xmm7, 78                      // 39
    vpunpckhqdq  xmm0, xmm5, xmm0
    // 39: fraction.x = p.x*d_lambda*m
    vpblendd     xmm5, xmm2, xmm1, 204
    vpxor        xmm10, xmm10, xmm12
    vshufps      xmm12, xmm2, xmm1, 78
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm12, xmm3, xmm2
    vpxor        xmm13, xmm10, xmm5
    vpclmulqdq   xmm14, xmm3, xmm7, 0
    vpclmulqdq   xmm3, xmm3, xmm7, 17
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm10, xmm13, xmm13, 16
    vpxor        xmm7, xmm14, xmm7
    vpclmulqdq   xmm13, xmm2, xmm1, 0
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpxor        xmm2, xmm13, xmm5
    vpxor        xmm1, xmm13, xmm1
    vpclmulqdq   xmm5, xmm12, xmm9, 0
    vpclmulqdq   xmm9, xmm12, xmm9, 17
    vpunpcklqdq  xmm12, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpxor        xmm2, xmm6, xmm0                           // 42
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm7, xmm5, xmm10
    // 43: x = norm(a)
    vpclmulqdq   xmm10, xmm6, xmm0, 16
    vpxor        xmm1, xmm12, xmm1                          // 39
    vpxor        xmm5, xmm5, xmm9                           // 39
    vpclmulqdq   xmm9, xmm6, xmm0, 1
    // 39: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  xmm13, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm7, xmm6, xmm0, 17                       // 43
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpclmulqdq   xmm6, xmm6, xmm0, 0                        // 43
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm1, xmm1, xmm3
    // 43: x = norm(a)
    vpxor        xmm3, xmm10, xmm9
    vpclmulqdq   xmm9, xmm2, xmm2, 17
    vpclmulqdq   xmm10, xmm2, xmm2, 0
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm3, xmm7, xmm3
    vpsrlq       xmm9, xmm7, 63
    vpxor        xmm6, xmm6, xmm10
    vpunpckhqdq  xmm10, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpand        xmm12, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm6, xmm6, xmm12
    vmovdqu      xmm9, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm3, xmm9, xmm3
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm3, xmm3, xmm7
    // 44: chain = x*x^2
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm3, xmm3, 0
    vpunpckhqdq  xmm10, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm6, xmm6, xmm10
    vpaddq       xmm10, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm9, xmm6
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm6, xmm7, xmm6
    vpclmulqdq   xmm7, xmm3, xmm6, 16
    vpclmulqdq   xmm10, xmm3, xmm6, 1
    vpclmulqdq   xmm12, xmm3, xmm6, 17
    vpclmulqdq   xmm6, xmm3, xmm6, 0
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm12, xmm7
    vpsrlq       xmm10, xmm12, 63
    vpunpckhqdq  xmm13, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm10, xmm7, xmm10
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm12, xmm12, xmm13
    vpunpcklqdq  xmm10, xmm9, xmm10
    vpxor        xmm6, xmm6, xmm7
    vpaddq       xmm7, xmm12, xmm12
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm7
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    // 46: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm6, xmm3, 1
    // 45: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm10
    vpaddq       xmm10, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm10, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm10
    vpaddq       xmm10, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm7
    // 46: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm7, ymm3, ymm6, 16
    vpclmulqdq   ymm10, ymm3, ymm6, 1
    vpclmulqdq   ymm12, ymm3, ymm6, 17
    vpclmulqdq   ymm3, ymm3, ymm6, 0
    vpxor        ymm6, ymm7, ymm10
    vpxor        ymm6, ymm12, ymm6
    vpsrlq       ymm7, ymm12, 63
    vpunpckhqdq  ymm10, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm13, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm12, ymm10
    vpxor        ymm3, ymm3, ymm13
    vmovdqu      ymm10, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm3, ymm7
    // 47: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm3, xmm3, 17
    vpclmulqdq   xmm7, xmm3, xmm3, 0
    vpunpckhqdq  xmm12, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm6, xmm6, xmm12
    vpaddq       xmm12, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm9, xmm6
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm6, xmm7, xmm6
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm12, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm12, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm7, xmm12
    vpaddq       xmm12, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm7
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm7
    // 48: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm7, ymm3, ymm6, 16
    vpclmulqdq   ymm12, ymm3, ymm6, 1
    vpclmulqdq   ymm13, ymm3, ymm6, 17
    vpclmulqdq   ymm3, ymm3, ymm6, 0
    vpxor        ymm6, ymm7, ymm12
    vpxor        ymm6, ymm13, ymm6
    vpsrlq       ymm7, ymm13, 63
    vpunpckhqdq  ymm12, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm14, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm13, ymm12
    vpxor        ymm3, ymm3, ymm14
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm3, ymm7
    // 49: power = chain^(2^run)
    vinserti128  ymm6, ymm3, xmm3, 1
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm12, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius8_masks]
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius8_masks + 32]
    vpand        ymm15, ymm7, [rip + gharial_table_frobenius8_masks + 64]
    vpand        ymm9, ymm7, [rip + gharial_table_frobenius8_masks + 96]
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpshufd      ymm11, ymm7, 57
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpand        ymm8, ymm11, [rip + gharial_table_frobenius8_masks + 128]
    vpxor        ymm8, ymm13, ymm8
    vpand        ymm13, ymm11, [rip + gharial_table_frobenius8_masks + 160]
    vpxor        ymm13, ymm14, ymm13
    vpand        ymm14, ymm11, [rip + gharial_table_frobenius8_masks + 192]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 224]
    vpxor        ymm14, ymm15, ymm14
    vpxor        ymm9, ymm9, ymm11
    vpshufd      ymm11, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 256]
    vpxor        ymm8, ymm8, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 288]
    vpxor        ymm13, ymm13, ymm15
    vpand        ymm15, ymm11, [rip + gharial_table_frobenius8_masks + 320]
    vpand        ymm11, ymm11, [rip + gharial_table_frobenius8_masks + 352]
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius8_masks + 384]
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius8_masks + 416]
    vpxor        ymm11, ymm13, ymm11
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius8_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius8_masks + 480]
    vpxor        ymm13, ymm14, ymm13
    vpxor        ymm7, ymm9, ymm7
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius8_masks + 512]
    vpxor        ymm8, ymm8, ymm9
    vpand        ymm9, ymm12, [rip + gharial_table_frobenius8_masks + 544]
    vpxor        ymm9, ymm11, ymm9
    vpand        ymm11, ymm12, [rip + gharial_table_frobenius8_masks + 576]
    vpxor        ymm11, ymm13, ymm11
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm12, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 640]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 672]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 736]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 768]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 800]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 864]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 896]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 928]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 960]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 992]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm12, ymm12, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1024]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1056]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1088]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm12, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1152]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1184]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1248]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm12, 78
    vpshufd      ymm12, ymm12, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1280]
    vpxor        ymm8, ymm8, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1312]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius8_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius8_masks + 1376]
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1408]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1440]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1472]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1504]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1536]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1568]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1600]
    vpxor        ymm11, ymm11, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1696]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1824]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius8_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius8_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1952]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius8_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius8_masks + 2016]
    vpalignr     ymm9, ymm9, ymm9, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm7, ymm6
    vpalignr     ymm7, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm7, ymm6, 1
    vpxor        xmm6, xmm6, xmm7
    // 50: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm7, ymm3, ymm6, 16
    vpclmulqdq   ymm8, ymm3, ymm6, 1
    vpclmulqdq   ymm9, ymm3, ymm6, 17
    vpclmulqdq   ymm3, ymm3, ymm6, 0
    vpxor        ymm6, ymm7, ymm8
    vpxor        ymm6, ymm9, ymm6
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm9, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm3, ymm7
    // 51: power = chain^(2^run)
    vinserti128  ymm6, ymm3, xmm3, 1
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm9, ymm7, [rip + gharial_table_frobenius16_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius16_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius16_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius16_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 128]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 256]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius16_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius16_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 384]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius16_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius16_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 512]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 640]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 768]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 896]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1024]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1152]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1280]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius16_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius16_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1408]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius16_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius16_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + gharial_table_frobenius16_masks + 1536]
    vpxor        ymm8, ymm9, ymm8
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius16_masks + 1568]
    vpxor        ymm9, ymm11, ymm9
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius16_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1696]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1824]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius16_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius16_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1952]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius16_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius16_masks + 2016]
    vpalignr     ymm9, ymm9, ymm9, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm7, ymm6
    vpalignr     ymm7, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm7, ymm6, 1
    vpxor        xmm6, xmm6, xmm7
    // 52: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm7, ymm3, ymm6, 16
    vpclmulqdq   ymm8, ymm3, ymm6, 1
    vpclmulqdq   ymm9, ymm3, ymm6, 17
    vpclmulqdq   ymm3, ymm3, ymm6, 0
    vpxor        ymm6, ymm7, ymm8
    vpxor        ymm6, ymm9, ymm6
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm9, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm3, ymm7
    // 53: power = chain^(2^run)
    vinserti128  ymm6, ymm3, xmm3, 1
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lzen3_gls254_squared_decode_vartime_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c10]
    vpand        ymm9, ymm7, [rip + gharial_table_frobenius32_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_frobenius32_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_frobenius32_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_frobenius32_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 128]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 256]
    vpxor        ymm9, ymm9, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_frobenius32_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_frobenius32_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 384]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_frobenius32_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_frobenius32_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 512]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 640]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 768]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 896]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_vartime_c11]
    vpcmpeqb     ymm6, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1024]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1152]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1280]
    vpxor        ymm9, ymm9, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_frobenius32_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_frobenius32_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1408]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_frobenius32_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_frobenius32_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + gharial_table_frobenius32_masks + 1536]
    vpxor        ymm8, ymm9, ymm8
    vpand        ymm9, ymm6, [rip + gharial_table_frobenius32_masks + 1568]
    vpxor        ymm9, ymm11, ymm9
    vpand        ymm11, ymm6, [rip + gharial_table_frobenius32_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 57
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1696]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1824]
    vpxor        ymm9, ymm9, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_frobenius32_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_frobenius32_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1952]
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_frobenius32_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_frobenius32_masks + 2016]
    vpalignr     ymm9, ymm9, ymm9, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm7, ymm6
    vpalignr     ymm7, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm6, ymm8, ymm6
    vextracti128 xmm7, ymm6, 1
    vpxor        xmm6, xmm6, xmm7
    // 54: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm7, ymm3, ymm6, 16
    vpclmulqdq   ymm8, ymm3, ymm6, 1
    vpclmulqdq   ymm9, ymm3, ymm6, 17
    vpclmulqdq   ymm3, ymm3, ymm6, 0
    vpxor        ymm6, ymm7, ymm8
    vpxor        ymm6, ymm9, ymm6
    vpsrlq       ymm7, ymm9, 63
    vpunpckhqdq  ymm8, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c7]
    vpand        ymm11, ymm6, [rip + .Lzen3_gls254_squared_decode_vartime_c8]
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm7, ymm9, ymm8
    vpxor        ymm3, ymm3, ymm11
    vpunpcklqdq  ymm6, ymm10, ymm6
    vpaddq       ymm7, ymm7, ymm7
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm3, ymm7
    vextracti128 xmm6, ymm3, 1
    // 55: product*chain^(2^last)
    vpsllq       xmm7, xmm3, 4
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c13]
    vmovq        r10, xmm3
    vpextrq      r11, xmm3, 1
    vmovq        r9, xmm7
    vpextrq      r8, xmm7, 1
    movzx        ecx, r10b
    shr          r10, 8
    movzx        edx, r9b
    shr          r9, 8
    vmovdqu      xmm3, [rax + rcx + 256]
    vmovdqu      xmm7, [rax + rdx]
    movzx        ecx, r8b
    shr          r8, 8
    vmovdqu      xmm8, [rax + rcx + 4096]
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu      xmm9, [rax + rcx + 4352]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 512]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 4608]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 768]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 4864]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1024]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5120]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 1280]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5376]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 1536]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 5632]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 1792]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 5888]
    movzx        ecx, r9b
    shr          r9, 8
    // 56: conjugate*(1/x)
    vpblendd     xmm10, xmm2, xmm0, 204
    // 55: product*chain^(2^last)
    vpxor        xmm7, xmm7, [rax + rcx + 2048]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6144]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 2304]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6400]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 2560]
    movzx        ecx, r8b
    shr          r8, 8
    vpxor        xmm8, xmm8, [rax + rcx + 6656]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm3, xmm3, [rax + rcx + 2816]
    movzx        ecx, r11b
    shr          r11, 8
    vpxor        xmm9, xmm9, [rax + rcx + 6912]
    movzx        ecx, r9b
    shr          r9, 8
    vpxor        xmm7, xmm7, [rax + rcx + 3072]
    movzx        ecx, r8b
    shr          r8, 8
    movzx        r9d, r9b
    vpxor        xmm8, xmm8, [rax + rcx + 7168]
    movzx        ecx, r10b
    shr          r10, 8
    vpxor        xmm7, xmm7, [rax + r9 + 3584]
    movzx        r9d, r11b
    vpxor        xmm3, xmm3, [rax + rcx + 3328]
    shr          r11, 8
    movzx        r8d, r8b
    vpxor        xmm9, xmm9, [rax + r9 + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    vpxor        xmm8, xmm8, [rax + r8 + 7680]
    vpxor        xmm3, xmm3, [rax + r10 + 3840]
    vpxor        xmm9, xmm9, [rax + r11 + 7936]
    vpxor        xmm7, xmm7, xmm8
    vshufps      xmm8, xmm2, xmm0, 78                       // 56
    vpxor        xmm3, xmm3, xmm9
    // 57: point.x = x*inverse
    vpxor        xmm9, xmm5, xmm1
    vpxor        xmm8, xmm10, xmm8                          // 56
    // 55: product*chain^(2^last)
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm6, xmm3, 16
    vpclmulqdq   xmm10, xmm6, xmm3, 1
    vpxor        xmm7, xmm7, xmm10
    vpclmulqdq   xmm10, xmm6, xmm3, 17
    vpclmulqdq   xmm3, xmm6, xmm3, 0
    vpxor        xmm6, xmm10, xmm7
    vpsrlq       xmm7, xmm10, 63
    vpunpckhqdq  xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpxor        xmm7, xmm6, xmm7
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_vartime_c6]
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c5]
    vpunpcklqdq  xmm7, xmm11, xmm7
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm10, xmm10
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm3, xmm3, xmm6
    // 58: point.lam = slope^2*inverse + offset
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpunpcklqdq  xmm7, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpshufd      xmm6, xmm3, 78                             // 56
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       // 56
    vpxor        xmm6, xmm3, xmm6                           // 56
    vpsrlq       xmm11, xmm4, 32
    vpclmulqdq   xmm2, xmm2, xmm3, 17                       // 56
    vpxor        xmm4, xmm4, xmm11
    // 56: conjugate*(1/x)
    vpclmulqdq   xmm11, xmm8, xmm6, 0
    vpclmulqdq   xmm12, xmm0, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm3, xmm8, xmm6, 1
    vpunpcklqdq  xmm6, xmm10, xmm12
    vpunpckhqdq  xmm8, xmm10, xmm12
    vpsllq       xmm10, xmm4, 32                            // 58
    vpxor        xmm7, xmm7, xmm10                          // 58
    vpand        xmm10, xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 58
    vpunpcklqdq  xmm12, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm4, 4                              // 58
    vmovdqu      xmm4, [rip + .Lzen3_gls254_squared_decode_vartime_c3] // 58
    vpshufb      xmm10, xmm4, xmm10                         // 58
    vpxor        xmm8, xmm8, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpand        xmm12, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 58
    vpsrlq       xmm7, xmm7, 4                              // 58
    vpunpcklqdq  xmm13, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm0, xmm6, xmm0
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 58
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_vartime_c2] // 58
    vpshufb      xmm12, xmm11, xmm12                        // 58
    vpxor        xmm8, xmm8, xmm3
    vpxor        xmm3, xmm13, xmm3
    vpshufb      xmm7, xmm11, xmm7                          // 58
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_vartime_c1] // 58
    vpaddq       xmm11, xmm8, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm3, xmm8, 63
    vpshufb      xmm2, xmm4, xmm2                           // 58
    vpxor        xmm4, xmm6, xmm11
    vpxor        xmm6, xmm12, xmm10                         // 58
    vpxor        xmm0, xmm0, xmm3
    // 57: point.x = x*inverse
    vpblendd     xmm3, xmm5, xmm4, 204
    vshufps      xmm8, xmm5, xmm4, 78
    vpblendd     xmm10, xmm1, xmm0, 204
    vshufps      xmm11, xmm1, xmm0, 78
    vpxor        xmm2, xmm7, xmm2                           // 58
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm7, xmm4, xmm0
    vpxor        xmm8, xmm10, xmm11
    vpclmulqdq   xmm10, xmm5, xmm4, 0
    vpxor        xmm11, xmm3, xmm8
    vpclmulqdq   xmm5, xmm5, xmm4, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm6, xmm2                          // 58
    vpunpckhbw   xmm2, xmm6, xmm2                           // 58
    vpclmulqdq   xmm6, xmm1, xmm0, 0
    vpxor        xmm10, xmm10, xmm2                         // 58
    vpclmulqdq   xmm1, xmm1, xmm0, 17
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm1, xmm6, xmm1
    vpclmulqdq   xmm6, xmm9, xmm7, 0
    vpclmulqdq   xmm9, xmm9, xmm7, 17
    vpxor        xmm11, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpunpcklqdq  xmm5, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpunpcklqdq  xmm8, xmm6, xmm11
    vpunpckhqdq  xmm6, xmm6, xmm11
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm1, xmm1, xmm1
    vpblendd     xmm5, xmm10, xmm4, 204                     // 58
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm1, xmm9, xmm1
    vshufps      xmm6, xmm10, xmm4, 78                      // 58
    vpblendd     xmm11, xmm2, xmm0, 204                     // 58
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm8, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm5, xmm5, xmm6                           // 58
    vshufps      xmm6, xmm2, xmm0, 78                       // 58
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm1, xmm1, xmm3
    // 58: point.lam = slope^2*inverse + offset
    vpxor        xmm3, xmm10, xmm2
    vpxor        xmm6, xmm11, xmm6
    vpclmulqdq   xmm9, xmm10, xmm4, 0
    vpxor        xmm11, xmm5, xmm6
    vpclmulqdq   xmm4, xmm2, xmm4, 16
    vpclmulqdq   xmm12, xmm3, xmm5, 16
    vpclmulqdq   xmm10, xmm10, xmm0, 1
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm9, xmm12
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpunpcklqdq  xmm12, xmm9, [rsp]
    vpunpckhqdq  xmm9, xmm9, [rsp]
    // 59: point.x = reduced(x)
    vpand        xmm13, xmm1, [rip + .Lzen3_gls254_squared_decode_vartime_c24]
    vpclmulqdq   xmm3, xmm3, xmm6, 17                       // 58
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm13, xmm1, xmm13
    vpsrlq       xmm1, xmm1, 63
    vpclmulqdq   xmm5, xmm5, xmm7, 0                        // 58
    vpxor        xmm0, xmm10, xmm0                          // 58
    vpxor        xmm1, xmm8, xmm1
    // 58: point.lam = slope^2*inverse + offset
    vpunpcklqdq  xmm8, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpclmulqdq   xmm4, xmm6, xmm7, 16
    vpxor        xmm3, xmm10, xmm3
    // 60: store r
    vpunpcklqdq  xmm6, xmm1, xmm13
    vpunpckhqdq  xmm1, xmm1, xmm13
    vpclmulqdq   xmm7, xmm11, xmm11, 16                     // 58
    vpunpcklqdq  xmm10, xmm0, xmm3                          // 58
    vpunpckhqdq  xmm0, xmm0, xmm3                           // 58
    vmovdqu      [rdi], xmm6
    vpxor        xmm2, xmm2, xmm10                          // 58
    vpaddq       xmm0, xmm0, xmm0                           // 58
    vmovdqu      [rdi + 16], xmm1
    // 58: point.lam = slope^2*inverse + offset
    vpxor        xmm1, xmm5, xmm4
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm5, xmm7
    vpunpcklqdq  xmm4, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm8, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm12
    vpxor        xmm0, xmm0, xmm9
    // 61: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Lzen3_gls254_squared_decode_vartime_c24]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 60: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 96]
    vmovaps      xmm7, [rsp + 112]
    vmovaps      xmm8, [rsp + 128]
    vmovaps      xmm9, [rsp + 144]
    vmovaps      xmm10, [rsp + 160]
    vmovaps      xmm11, [rsp + 176]
    vmovaps      xmm12, [rsp + 192]
    vmovaps      xmm13, [rsp + 208]
    vmovaps      xmm14, [rsp + 224]
    vmovaps      xmm15, [rsp + 240]
    add          rsp, 264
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
    .type gharial_zen3_gls254_squared_decode_vartime, %function
    .size gharial_zen3_gls254_squared_decode_vartime, . - gharial_zen3_gls254_squared_decode_vartime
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
.Lzen3_gls254_squared_decode_vartime_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_decode_vartime_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_squared_decode_vartime_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_squared_decode_vartime_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lzen3_gls254_squared_decode_vartime_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lzen3_gls254_squared_decode_vartime_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c13:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c14:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c16:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c15:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c17:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c19:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c20:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c22:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c23:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c18:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c21:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lzen3_gls254_squared_decode_vartime_c24:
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
