// SPDX-License-Identifier: 0BSD
//
// r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_squared_decode(gls254_point r, const gls254_chunk v1,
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1912 instructions (222 vpclmulqdq) with loops counted once, 16 vector registers, 136
//          bytes of stack, 10656 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_squared_decode _gharial_zen3_gls254_squared_decode
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_squared_decode
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_squared_decode
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_squared_decode
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_squared_decode; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_squared_decode:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_squared_decode
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 288
    .seh_stackalloc 288
    vmovaps      [rsp + 128], xmm6
    .seh_savexmm xmm6, 128
    vmovaps      [rsp + 144], xmm7
    .seh_savexmm xmm7, 144
    vmovaps      [rsp + 160], xmm8
    .seh_savexmm xmm8, 160
    vmovaps      [rsp + 176], xmm9
    .seh_savexmm xmm9, 176
    vmovaps      [rsp + 192], xmm10
    .seh_savexmm xmm10, 192
    vmovaps      [rsp + 208], xmm11
    .seh_savexmm xmm11, 208
    vmovaps      [rsp + 224], xmm12
    .seh_savexmm xmm12, 224
    vmovaps      [rsp + 240], xmm13
    .seh_savexmm xmm13, 240
    vmovaps      [rsp + 256], xmm14
    .seh_savexmm xmm14, 256
    vmovaps      [rsp + 272], xmm15
    .seh_savexmm xmm15, 272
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
    sub          rsp, 128
    .cfi_def_cfa_offset 144
.endif
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c0]
    // 2: clear the spare bit on top of each half
    vmovdqu      xmm2, [rdx]
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c0]
    vmovdqu      xmm3, [rdx + 16]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c0]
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
    vpand        xmm9, xmm5, [rip + .Lzen3_gls254_squared_decode_c1] // 3
    vpsrlq       xmm5, xmm5, 4                              // 3
    vpsllq       xmm10, xmm7, 32
    // 3: w^2 + w + A
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm9, xmm8, xmm9
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c1]
    vpxor        xmm6, xmm6, xmm10                          // 4
    vpand        xmm10, xmm4, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_c2]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm6, xmm6, 4                              // 4
    vpshufb      xmm11, xmm12, xmm11                        // 4
    vpand        xmm13, xmm7, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpshufb      xmm4, xmm12, xmm4
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpsrlq       xmm7, xmm7, 4                              // 4
    vpxor        xmm9, xmm10, xmm9
    vpshufb      xmm10, xmm8, xmm13                         // 4
    vpshufb      xmm6, xmm12, xmm6                          // 4
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c1] // 4
    vpxor        xmm4, xmm4, xmm5
    vpshufb      xmm5, xmm8, xmm7                           // 4
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm9, xmm11, xmm10                         // 4
    vpxor        xmm7, xmm7, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm6, xmm5                           // 4
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    vpunpcklbw   xmm5, xmm9, xmm4                           // 4
    vpunpckhbw   xmm4, xmm9, xmm4                           // 4
    // 5: norm_a = norm(a)
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpxor        xmm5, xmm5, xmm4                           // 4
    vpxor        xmm3, xmm4, xmm3                           // 4
    vpxor        xmm4, xmm0, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 4
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4] // 4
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
    vpunpckhqdq  xmm14, xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm11, xmm5, xmm11
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_squared_decode_c6]
    vpxor        xmm10, xmm10, xmm14
    vmovdqu      xmm14, [rip + .Lzen3_gls254_squared_decode_c5]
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
    vpunpckhqdq  xmm12, xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm12, xmm8, xmm12
    vpand        xmm13, xmm11, [rip + .Lzen3_gls254_squared_decode_c6]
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
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpand        xmm11, xmm8, [rip + .Lzen3_gls254_squared_decode_c6]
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
    vpunpckhqdq  xmm9, xmm7, [rip + .Lzen3_gls254_squared_decode_c5]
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
    vpunpckhqdq  xmm11, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm9, xmm8, xmm9
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_c6]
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
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm9, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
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
    // 13: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_masks]
    mov          r10d, 4
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   ymm5, ymm5, ymm7, 0
    vpxor        ymm7, ymm8, ymm9
    vpxor        ymm7, ymm10, ymm7
    vpsrlq       ymm8, ymm10, 63
    vpunpckhqdq  ymm9, ymm7, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm10, ymm9
    vpxor        ymm5, ymm5, ymm11
    vmovdqu      ymm9, [rip + .Lzen3_gls254_squared_decode_c7]
    vpunpcklqdq  ymm7, ymm9, ymm7
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    // 14: power = chain^(2^run)
    vpclmulqdq   xmm7, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm5, xmm5, 0
    vpunpckhqdq  xmm10, xmm7, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm7, xmm7, xmm10
    vpaddq       xmm10, xmm7, xmm7
    vpunpcklqdq  xmm7, xmm14, xmm7
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm7, xmm8, xmm7
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpunpckhqdq  xmm10, xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm8, xmm8, xmm10
    vpaddq       xmm10, xmm8, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm8
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm7, xmm7, xmm8
    // 15: chain, product = chain*power, product*power
    vinserti128  ymm7, ymm7, xmm7, 1
    vpclmulqdq   ymm8, ymm5, ymm7, 16
    vpclmulqdq   ymm10, ymm5, ymm7, 1
    vpclmulqdq   ymm11, ymm5, ymm7, 17
    vpclmulqdq   ymm5, ymm5, ymm7, 0
    vpxor        ymm7, ymm8, ymm10
    vpxor        ymm7, ymm11, ymm7
    vpsrlq       ymm8, ymm11, 63
    vpunpckhqdq  ymm10, ymm7, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm12, ymm7, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm11, ymm10
    vpxor        ymm5, ymm5, ymm12
    vpunpcklqdq  ymm7, ymm9, ymm7
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    vinserti128  ymm7, ymm5, xmm5, 1                        // 13
    mov          r11, r10
    mov          r9, rax
    vmovdqu      ymm8, ymm9
    vmovdqu      ymm10, ymm9
    vmovdqu      ymm11, ymm9
    vmovdqu      ymm12, ymm9
    vmovdqu      [rsp + 32], xmm1                           // spill
    vmovdqu      [rsp + 48], xmm3                           // spill
    vmovdqu      [rsp + 64], xmm6                           // spill
21:
    // 13: power = chain^(2^run)
    vpand        ymm1, ymm7, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm7, ymm7, 2
    mov          r8, r9
    add          r8, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm3, ymm1, [r9]
    vpand        ymm6, ymm1, [r9 + 32]
    vpand        ymm13, ymm1, [r9 + 64]
    vpand        ymm14, ymm1, [r9 + 96]
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm8, ymm11, ymm13
    vpxor        ymm10, ymm12, ymm14
    vpshufd      ymm11, ymm1, 57
    vpshufd      ymm12, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpand        ymm13, ymm11, [r9 + 128]
    vpand        ymm14, ymm11, [r9 + 160]
    vpand        ymm15, ymm11, [r9 + 192]
    vpand        ymm11, ymm11, [r9 + 224]
    vpxor        ymm3, ymm3, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm10, ymm10, ymm11
    vpand        ymm11, ymm12, [r9 + 256]
    vpand        ymm13, ymm12, [r9 + 288]
    vpand        ymm14, ymm12, [r9 + 320]
    vpand        ymm12, ymm12, [r9 + 352]
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm11, ymm1, [r9 + 384]
    vpand        ymm12, ymm1, [r9 + 416]
    vpand        ymm13, ymm1, [r9 + 448]
    vpand        ymm1, ymm1, [r9 + 480]
    vpxor        ymm3, ymm3, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm11, ymm8, ymm13
    vpxor        ymm12, ymm10, ymm1
    mov          r9, r8
    vmovdqu      ymm8, ymm3
    vmovdqu      ymm10, ymm6
    dec          r11
    jnz          21b
    vpalignr     ymm1, ymm10, ymm10, 1                      // 13
    vpalignr     ymm3, ymm11, ymm11, 2                      // 13
    vpalignr     ymm6, ymm12, ymm12, 3                      // 13
    // 16: power = chain^(2^run)
    lea          r11, [rip + gharial_table_frobenius16_masks]
    // 13: power = chain^(2^run)
    vpxor        ymm1, ymm8, ymm1
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm1, ymm1, ymm3
    vextracti128 xmm3, ymm1, 1
    vpxor        xmm1, xmm1, xmm3
    // 17: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm3, ymm5, ymm1, 16
    vpclmulqdq   ymm6, ymm5, ymm1, 1
    vpclmulqdq   ymm7, ymm5, ymm1, 17
    vpclmulqdq   ymm1, ymm5, ymm1, 0
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm3, ymm7, ymm3
    vpsrlq       ymm5, ymm7, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm5, ymm7, ymm6
    vpxor        ymm1, ymm1, ymm8
    vpunpcklqdq  ymm3, ymm9, ymm3
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm5
    vinserti128  ymm3, ymm1, xmm1, 1                        // 16
    mov          r9, r10
    mov          r8, r11
    vmovdqu      ymm5, ymm9
    vmovdqu      ymm6, ymm9
    vmovdqu      ymm7, ymm9
    vmovdqu      ymm8, ymm9
22:
    // 16: power = chain^(2^run)
    vpand        ymm10, ymm3, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm3, ymm3, 2
    mov          rcx, r8
    add          rcx, 512
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm11, ymm10, [r8]
    vpand        ymm12, ymm10, [r8 + 32]
    vpand        ymm13, ymm10, [r8 + 64]
    vpand        ymm14, ymm10, [r8 + 96]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm13, ymm11, [r8 + 128]
    vpand        ymm14, ymm11, [r8 + 160]
    vpand        ymm15, ymm11, [r8 + 192]
    vpand        ymm11, ymm11, [r8 + 224]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [r8 + 256]
    vpand        ymm13, ymm12, [r8 + 288]
    vpand        ymm14, ymm12, [r8 + 320]
    vpand        ymm12, ymm12, [r8 + 352]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm10, [r8 + 384]
    vpand        ymm12, ymm10, [r8 + 416]
    vpand        ymm13, ymm10, [r8 + 448]
    vpand        ymm10, ymm10, [r8 + 480]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm10
    mov          r8, rcx
    dec          r9
    jnz          22b
    vpalignr     ymm3, ymm6, ymm6, 1                        // 16
    vpalignr     ymm6, ymm7, ymm7, 2                        // 16
    vpalignr     ymm7, ymm8, ymm8, 3                        // 16
    // 18: power = chain^(2^run)
    lea          r9, [rip + gharial_table_frobenius32_masks]
    // 16: power = chain^(2^run)
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm5, ymm6, ymm7
    vpxor        ymm3, ymm3, ymm5
    vextracti128 xmm5, ymm3, 1
    vpxor        xmm3, xmm3, xmm5
    // 19: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm5, ymm1, ymm3, 16
    vpclmulqdq   ymm6, ymm1, ymm3, 1
    vpclmulqdq   ymm7, ymm1, ymm3, 17
    vpclmulqdq   ymm1, ymm1, ymm3, 0
    vpxor        ymm3, ymm5, ymm6
    vpxor        ymm3, ymm7, ymm3
    vpsrlq       ymm5, ymm7, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm5, ymm7, ymm6
    vpxor        ymm1, ymm1, ymm8
    vpunpcklqdq  ymm3, ymm9, ymm3
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm5
    vinserti128  ymm3, ymm1, xmm1, 1                        // 18
    mov          r8, r10
    mov          rcx, r9
    vmovdqu      ymm5, ymm9
    vmovdqu      ymm6, ymm9
    vmovdqu      ymm7, ymm9
    vmovdqu      ymm8, ymm9
23:
    // 18: power = chain^(2^run)
    vpand        ymm10, ymm3, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm3, ymm3, 2
    mov          rdx, rcx
    add          rdx, 512
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm11, ymm10, [rcx]
    vpand        ymm12, ymm10, [rcx + 32]
    vpand        ymm13, ymm10, [rcx + 64]
    vpand        ymm14, ymm10, [rcx + 96]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm13, ymm11, [rcx + 128]
    vpand        ymm14, ymm11, [rcx + 160]
    vpand        ymm15, ymm11, [rcx + 192]
    vpand        ymm11, ymm11, [rcx + 224]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rcx + 256]
    vpand        ymm13, ymm12, [rcx + 288]
    vpand        ymm14, ymm12, [rcx + 320]
    vpand        ymm12, ymm12, [rcx + 352]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm10, [rcx + 384]
    vpand        ymm12, ymm10, [rcx + 416]
    vpand        ymm13, ymm10, [rcx + 448]
    vpand        ymm10, ymm10, [rcx + 480]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm10
    mov          rcx, rdx
    dec          r8
    jnz          23b
    vpalignr     ymm3, ymm6, ymm6, 1                        // 18
    vpalignr     ymm6, ymm7, ymm7, 2                        // 18
    vpalignr     ymm7, ymm8, ymm8, 3                        // 18
    // 20: product*chain^(2^last)
    lea          r8, [rip + gharial_table_frobenius64_masks]
    // 18: power = chain^(2^run)
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm5, ymm6, ymm7
    vpxor        ymm3, ymm3, ymm5
    vextracti128 xmm5, ymm3, 1
    vpxor        xmm3, xmm3, xmm5
    // 21: chain, product = chain*power, product*power
    vinserti128  ymm3, ymm3, xmm3, 1
    vpclmulqdq   ymm5, ymm1, ymm3, 16
    vpclmulqdq   ymm6, ymm1, ymm3, 1
    vpclmulqdq   ymm7, ymm1, ymm3, 17
    vpclmulqdq   ymm1, ymm1, ymm3, 0
    vpxor        ymm3, ymm5, ymm6
    vpxor        ymm3, ymm7, ymm3
    vpsrlq       ymm5, ymm7, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm5, ymm7, ymm6
    vpxor        ymm1, ymm1, ymm8
    vpunpcklqdq  ymm3, ymm9, ymm3
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm5
    vextracti128 xmm3, ymm1, 1
    vinserti128  ymm1, ymm1, xmm1, 1                        // 20
    mov          rcx, r10
    mov          rdx, r8
    vmovdqu      ymm5, ymm9
    vmovdqu      ymm6, ymm9
    vmovdqu      ymm7, ymm9
    vmovdqu      ymm8, ymm9
24:
    // 20: product*chain^(2^last)
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm1, ymm1, 2
    mov          rsi, rdx
    add          rsi, 512
    vpcmpeqb     ymm10, ymm10, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm11, ymm10, [rdx]
    vpand        ymm12, ymm10, [rdx + 32]
    vpand        ymm13, ymm10, [rdx + 64]
    vpand        ymm14, ymm10, [rdx + 96]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm11, ymm10, 57
    vpshufd      ymm12, ymm10, 78
    vpshufd      ymm10, ymm10, 147
    vpand        ymm13, ymm11, [rdx + 128]
    vpand        ymm14, ymm11, [rdx + 160]
    vpand        ymm15, ymm11, [rdx + 192]
    vpand        ymm11, ymm11, [rdx + 224]
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm11, ymm12, [rdx + 256]
    vpand        ymm13, ymm12, [rdx + 288]
    vpand        ymm14, ymm12, [rdx + 320]
    vpand        ymm12, ymm12, [rdx + 352]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm11, ymm10, [rdx + 384]
    vpand        ymm12, ymm10, [rdx + 416]
    vpand        ymm13, ymm10, [rdx + 448]
    vpand        ymm10, ymm10, [rdx + 480]
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm10
    mov          rdx, rsi
    dec          rcx
    jnz          24b
    vpalignr     ymm1, ymm6, ymm6, 1                        // 20
    vpalignr     ymm6, ymm7, ymm7, 2                        // 20
    vpalignr     ymm7, ymm8, ymm8, 3                        // 20
    // 22: over_a = early_a*inverse
    vpxor        xmm8, xmm4, xmm0
    // 23: over_b = early_b*inverse
    vpxor        xmm10, xmm2, [rsp + 64]
    // 20: product*chain^(2^last)
    vpxor        ymm1, ymm5, ymm1
    vpxor        ymm5, ymm6, ymm7
    vpxor        ymm1, ymm1, ymm5
    vextracti128 xmm5, ymm1, 1
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpand        xmm7, xmm6, [rip + .Lzen3_gls254_squared_decode_c10]
    // 20: product*chain^(2^last)
    vpxor        xmm1, xmm1, xmm5
    vpclmulqdq   xmm5, xmm3, xmm1, 16
    vpclmulqdq   xmm11, xmm3, xmm1, 1
    vpxor        xmm5, xmm5, xmm11
    vpclmulqdq   xmm11, xmm3, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 0
    vpand        xmm3, xmm6, [rip + .Lzen3_gls254_squared_decode_c12] // 24
    vpxor        xmm5, xmm11, xmm5
    vpunpckhqdq  xmm12, xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm5, [rip + .Lzen3_gls254_squared_decode_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm1, xmm1, xmm13
    vpxor        xmm5, xmm5, xmm11
    vmovdqu      xmm11, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm5, xmm11, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm1, xmm1, xmm12
    // 22: over_a = early_a*inverse
    vpshufd      xmm5, xmm1, 78
    vpclmulqdq   xmm12, xmm4, xmm1, 0
    vpxor        xmm5, xmm1, xmm5
    vpclmulqdq   xmm13, xmm0, xmm1, 16
    vpclmulqdq   xmm14, xmm8, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm1, 1
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm8, xmm8, xmm5, 1
    vpunpcklqdq  xmm15, xmm12, xmm4
    vpunpckhqdq  xmm4, xmm12, xmm4
    vpunpcklqdq  xmm12, xmm13, xmm0
    vpunpckhqdq  xmm0, xmm13, xmm0
    vpxor        xmm4, xmm4, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm12, xmm14, xmm8
    vpunpckhqdq  xmm8, xmm14, xmm8
    vpxor        xmm0, xmm15, xmm0
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm8, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpclmulqdq   xmm4, xmm1, [rsp + 64], 0                  // 23
    vpunpckhqdq  xmm12, xmm8, xmm0                          // 24
    // 23: over_b = early_b*inverse
    vpclmulqdq   xmm13, xmm2, xmm1, 16
    vpclmulqdq   xmm14, xmm10, xmm5, 0
    vpclmulqdq   xmm15, xmm1, [rsp + 64], 16
    vpclmulqdq   xmm1, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm10, xmm5, 1
    vpunpcklqdq  xmm5, xmm4, xmm15
    vpunpckhqdq  xmm4, xmm4, xmm15
    vpunpcklqdq  xmm10, xmm13, xmm1
    vpunpckhqdq  xmm1, xmm13, xmm1
    vpxor        xmm4, xmm4, xmm10
    vpaddq       xmm1, xmm1, xmm1
    vpand        xmm10, xmm12, [rip + .Lzen3_gls254_squared_decode_c11] // 24
    vpand        xmm12, xmm12, [rip + .Lzen3_gls254_squared_decode_c13] // 24
    vpunpcklqdq  xmm13, xmm14, xmm2
    vpunpckhqdq  xmm2, xmm14, xmm2
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm7, xmm7, xmm10                          // 24
    vpxor        xmm3, xmm3, xmm12                          // 24
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm13, xmm2
    vpxor        xmm7, xmm7, [rip + .Lzen3_gls254_squared_decode_c4] // 24
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4] // 24
    vpaddq       xmm10, xmm4, xmm4
    vpxor        xmm1, xmm1, xmm2
    vpsrlq       xmm2, xmm4, 63
    vpunpckldq   xmm4, xmm7, xmm3                           // 24
    vpxor        xmm5, xmm5, xmm10
    vpunpckhdq   xmm3, xmm7, xmm3                           // 24
    vpxor        xmm1, xmm1, xmm2
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm2, [rip + .Lzen3_gls254_squared_decode_c15]
    vpxor        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c16]
    vmovdqu      xmm7, [rsp + 16]                           // reload
    vpblendd     xmm10, xmm7, xmm6, 204
    vpxor        xmm3, xmm4, xmm3                           // 24
    vshufps      xmm4, xmm7, xmm6, 78
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_c18]
    vpxor        xmm12, xmm12, [rip + .Lzen3_gls254_squared_decode_c19]
    vpxor        xmm13, xmm8, xmm0
    vpunpcklqdq  xmm14, xmm3, xmm3                          // 24
    vpunpckhqdq  xmm3, xmm3, xmm3                           // 24
    vpxor        xmm4, xmm10, xmm4                          // 25
    // 24: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxor        xmm3, xmm14, xmm3
    vpslld       xmm10, xmm3, 16
    vpxor        xmm3, xmm3, xmm10
    vpslld       xmm10, xmm3, 8
    vpxor        xmm3, xmm3, xmm10
    vpslld       xmm10, xmm3, 4
    vpxor        xmm3, xmm3, xmm10
    vpslld       xmm10, xmm3, 2
    vpxor        xmm3, xmm3, xmm10
    vpaddd       xmm10, xmm3, xmm3
    vpxor        xmm3, xmm3, xmm10
    vpsrad       xmm3, xmm3, 31
    vpshufd      xmm10, xmm3, 0
    vpshufd      xmm3, xmm3, 85
    vpand        xmm14, xmm3, xmm2                          // 25
    vpand        xmm3, xmm3, xmm12                          // 26
    vpxor        xmm14, xmm14, [rip + .Lzen3_gls254_squared_decode_c15] // 25
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c18] // 26
    vpxor        xmm14, xmm14, [rip + .Lzen3_gls254_squared_decode_c14] // 25
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c17] // 26
    vpand        xmm14, xmm10, xmm14                        // 25
    vpand        xmm3, xmm10, xmm3                          // 26
    vpxor        xmm10, xmm14, [rip + .Lzen3_gls254_squared_decode_c14] // 25
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c17] // 26
    // 27: lam = QS(both) + both + sgn(twin_x)
    lea          rcx, [rip + gharial_table_quartic_root_masks]
    // 25: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm14, xmm10, 78
    vpxor        xmm14, xmm10, xmm14
    vpclmulqdq   xmm15, xmm7, xmm10, 0
    vpclmulqdq   xmm7, xmm7, xmm10, 17
    vmovdqu      [rsp + 16], xmm12                          // spill
    vpclmulqdq   xmm12, xmm4, xmm14, 0
    vmovdqu      [rsp + 64], xmm2                           // spill
    vpclmulqdq   xmm2, xmm6, xmm10, 0
    vpclmulqdq   xmm6, xmm6, xmm10, 17
    vpclmulqdq   xmm4, xmm4, xmm14, 1
    vpunpcklqdq  xmm10, xmm15, xmm2
    vpunpckhqdq  xmm2, xmm15, xmm2
    vpunpcklqdq  xmm14, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vpxor        xmm2, xmm2, xmm14
    vpaddq       xmm6, xmm6, xmm6
    vpunpcklqdq  xmm7, xmm12, xmm4
    vpunpckhqdq  xmm4, xmm12, xmm4
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpshufd      xmm7, xmm3, 78                             // 26
    vpxor        xmm4, xmm6, xmm4
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm3, xmm7                           // 26
    vpxor        xmm6, xmm10, xmm6
    vpxor        xmm2, xmm4, xmm2
    // 26: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm4, xmm8, xmm3, 0
    vpclmulqdq   xmm10, xmm0, xmm3, 16
    vpclmulqdq   xmm12, xmm13, xmm7, 0
    vpclmulqdq   xmm8, xmm8, xmm3, 1
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm3, xmm13, xmm7, 1
    vpunpcklqdq  xmm7, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpunpcklqdq  xmm8, xmm10, xmm0
    vpunpckhqdq  xmm0, xmm10, xmm0
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm8, xmm12, xmm3
    vpunpckhqdq  xmm3, xmm12, xmm3
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm4, xmm4, xmm3
    vpxor        xmm3, xmm8, xmm3
    vpaddq       xmm8, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm3, xmm4, 63
    vpxor        xmm4, xmm7, xmm8
    vpxor        xmm0, xmm0, xmm3
    // 28: both = x + twin_x
    vpxor        xmm3, xmm6, xmm4
    vpxor        xmm7, xmm2, xmm0
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm8, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpxor        xmm7, xmm8, xmm3
    vpclmulqdq   xmm10, xmm7, xmm7, 17
    vpclmulqdq   xmm12, xmm7, xmm7, 0
    vpunpckhqdq  xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm13
    vpaddq       xmm13, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm11, xmm10
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm10, xmm10, xmm8
    vinserti128  ymm10, ymm10, xmm10, 1
    mov          rdx, r10
    mov          rsi, rcx
    vmovdqu      ymm12, ymm9
    vmovdqu      ymm13, ymm9
    vmovdqu      ymm14, ymm9
    vmovdqu      ymm15, ymm9
    vmovdqu      [rsp + 32], xmm5                           // spill
    vmovdqu      [rsp + 80], xmm1                           // spill
    vmovdqu      [rsp + 96], xmm6                           // spill
    vmovdqu      [rsp + 112], xmm2                          // spill
25:
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpand        ymm1, ymm10, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm10, ymm10, 2
    mov          rbx, rsi
    add          rbx, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm2, ymm1, [rsi]
    vpand        ymm5, ymm1, [rsi + 32]
    vpand        ymm6, ymm1, [rsi + 64]
    vpand        ymm9, ymm1, [rsi + 96]
    vpxor        ymm2, ymm12, ymm2
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm6, ymm14, ymm6
    vpxor        ymm9, ymm15, ymm9
    vpshufd      ymm11, ymm1, 57
    vpshufd      ymm12, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpand        ymm13, ymm11, [rsi + 128]
    vpand        ymm14, ymm11, [rsi + 160]
    vpand        ymm15, ymm11, [rsi + 192]
    vpand        ymm11, ymm11, [rsi + 224]
    vpxor        ymm2, ymm2, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm11, ymm12, [rsi + 256]
    vpand        ymm13, ymm12, [rsi + 288]
    vpand        ymm14, ymm12, [rsi + 320]
    vpand        ymm12, ymm12, [rsi + 352]
    vpxor        ymm2, ymm2, ymm11
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm11, ymm1, [rsi + 384]
    vpand        ymm12, ymm1, [rsi + 416]
    vpand        ymm13, ymm1, [rsi + 448]
    vpand        ymm1, ymm1, [rsi + 480]
    vpxor        ymm2, ymm2, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm14, ymm6, ymm13
    vpxor        ymm15, ymm9, ymm1
    mov          rsi, rbx
    vmovdqu      ymm12, ymm2
    vmovdqu      ymm13, ymm5
    dec          rdx
    jnz          25b
    // 27: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm1, ymm13, ymm13, 1
    vpalignr     ymm2, ymm14, ymm14, 2
    vpalignr     ymm5, ymm15, ymm15, 3
    vpxor        ymm1, ymm12, ymm1
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm1, ymm1, ymm2
    vpunpckhqdq  xmm2, xmm3, [rip + .Lzen3_gls254_squared_decode_c5]
    vextracti128 xmm5, ymm1, 1
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm2, xmm3, xmm2
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm2, xmm7, xmm2
    vpunpcklqdq  xmm5, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm1
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm7, xmm1, xmm1, 0
    vpunpckhqdq  xmm9, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm9, xmm6, xmm6
    vmovdqu      xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm6, xmm10, xmm6
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm2, xmm2, xmm6
    vpunpckhqdq  xmm6, xmm5, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm2, xmm2, xmm3
    vpsrlq       xmm3, xmm6, 63
    vpxor        xmm3, xmm5, xmm3
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpand        xmm6, xmm5, [rip + .Lzen3_gls254_squared_decode_c10]
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4] // 27
    vpxor        xmm3, xmm8, xmm3                           // 27
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpunpckhqdq  xmm8, xmm7, [rsp + 80]
    vpxor        xmm1, xmm1, xmm3                           // 27
    vpand        xmm3, xmm8, [rip + .Lzen3_gls254_squared_decode_c11]
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_c13]
    vpxor        xmm3, xmm6, xmm3
    vpand        xmm6, xmm5, [rip + .Lzen3_gls254_squared_decode_c12]
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm6, xmm6, xmm8
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vmovdqu      xmm8, [rsp]                                // reload
    vpblendd     xmm9, xmm8, xmm5, 204
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpxor        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c4]
    vpunpckldq   xmm11, xmm3, xmm6
    vpunpckhdq   xmm3, xmm3, xmm6
    vpxor        xmm3, xmm11, xmm3
    vshufps      xmm6, xmm8, xmm5, 78                       // 30
    vpunpcklqdq  xmm11, xmm3, xmm3
    vpunpckhqdq  xmm3, xmm3, xmm3
    vpxor        xmm6, xmm9, xmm6                           // 30
    vpxor        xmm3, xmm11, xmm3
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpxor        xmm9, xmm7, [rsp + 80]
    // 29: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    vpslld       xmm11, xmm3, 16
    vpxor        xmm3, xmm3, xmm11
    vpslld       xmm11, xmm3, 8
    vpxor        xmm3, xmm3, xmm11
    vpslld       xmm11, xmm3, 4
    vpxor        xmm3, xmm3, xmm11
    vpslld       xmm11, xmm3, 2
    vpxor        xmm3, xmm3, xmm11
    vpaddd       xmm11, xmm3, xmm3
    vpxor        xmm3, xmm3, xmm11
    vpsrad       xmm3, xmm3, 31
    vpshufd      xmm11, xmm3, 0
    vpshufd      xmm3, xmm3, 85
    vpand        xmm12, xmm3, [rsp + 64]                    // 30
    vpand        xmm3, xmm3, [rsp + 16]                     // 31
    vpxor        xmm12, xmm12, [rip + .Lzen3_gls254_squared_decode_c15] // 30
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c18] // 31
    vpxor        xmm12, xmm12, [rip + .Lzen3_gls254_squared_decode_c14] // 30
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c17] // 31
    vpand        xmm12, xmm11, xmm12                        // 30
    vpand        xmm3, xmm11, xmm3                          // 31
    vpxor        xmm11, xmm12, [rip + .Lzen3_gls254_squared_decode_c14] // 30
    vpxor        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c17] // 31
    // 30: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpshufd      xmm12, xmm11, 78
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm13, xmm8, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm11, 17
    vpclmulqdq   xmm14, xmm6, xmm12, 0
    vpclmulqdq   xmm15, xmm5, xmm11, 0
    vpclmulqdq   xmm5, xmm5, xmm11, 17
    vpclmulqdq   xmm6, xmm6, xmm12, 1
    vpunpcklqdq  xmm11, xmm13, xmm15
    vpunpckhqdq  xmm12, xmm13, xmm15
    vpunpcklqdq  xmm13, xmm8, xmm5
    vpunpckhqdq  xmm5, xmm8, xmm5
    vpxor        xmm8, xmm12, xmm13
    vpaddq       xmm5, xmm5, xmm5
    vpunpcklqdq  xmm12, xmm14, xmm6
    vpunpckhqdq  xmm6, xmm14, xmm6
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm8, xmm8, xmm6
    vpxor        xmm6, xmm12, xmm6
    vpshufd      xmm12, xmm3, 78                            // 31
    vpxor        xmm5, xmm5, xmm6
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm8, 63
    vpxor        xmm12, xmm3, xmm12                         // 31
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm5, xmm5, xmm8
    // 31: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    vpclmulqdq   xmm8, xmm7, xmm3, 0
    vpclmulqdq   xmm11, xmm3, [rsp + 80], 1
    vpclmulqdq   xmm13, xmm9, xmm12, 0
    vpclmulqdq   xmm7, xmm7, xmm3, 1
    vpclmulqdq   xmm3, xmm3, [rsp + 80], 17
    vpclmulqdq   xmm9, xmm9, xmm12, 1
    vpunpcklqdq  xmm12, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpxor        xmm7, xmm7, xmm8
    vpaddq       xmm3, xmm3, xmm3
    vpunpcklqdq  xmm8, xmm13, xmm9
    vpunpckhqdq  xmm9, xmm13, xmm9
    vpxor        xmm3, xmm12, xmm3
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm9, xmm7, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm8, xmm12, xmm9
    vpxor        xmm3, xmm3, xmm7
    // 32: both = x + twin_x
    vpxor        xmm7, xmm6, xmm8
    vpxor        xmm9, xmm5, xmm3
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpunpcklqdq  xmm11, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm9, xmm11, xmm7
    vpclmulqdq   xmm12, xmm9, xmm9, 17
    vpclmulqdq   xmm13, xmm9, xmm9, 0
    vpunpckhqdq  xmm14, xmm12, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm12, xmm12, xmm14
    vpaddq       xmm14, xmm12, xmm12
    vpunpcklqdq  xmm12, xmm10, xmm12
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm12, xmm13, xmm12
    vpxor        xmm12, xmm12, xmm11
    vinserti128  ymm12, ymm12, xmm12, 1
    mov          rdx, r10
    vmovdqu      ymm13, [rip + .Lzen3_gls254_squared_decode_c7]
    vmovdqu      ymm14, ymm13
    vmovdqu      ymm15, ymm13
    vmovdqu      ymm10, ymm13
    vmovdqu      [rsp], xmm1                                // spill
    vmovdqu      ymm1, ymm13
    vmovdqu      [rsp + 16], xmm4                           // spill
    vmovdqu      [rsp + 32], xmm0                           // spill
    vmovdqu      [rsp + 48], xmm6                           // spill
    vmovdqu      [rsp + 64], xmm5                           // spill
    vmovdqu      [rsp + 80], xmm11                          // spill
26:
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpand        ymm0, ymm12, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm12, ymm12, 2
    mov          rsi, rcx
    add          rsi, 512
    vpcmpeqb     ymm0, ymm0, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm4, ymm0, [rcx]
    vpand        ymm5, ymm0, [rcx + 32]
    vpand        ymm6, ymm0, [rcx + 64]
    vpand        ymm11, ymm0, [rcx + 96]
    vpxor        ymm4, ymm14, ymm4
    vpxor        ymm5, ymm15, ymm5
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm1, ymm1, ymm11
    vpshufd      ymm10, ymm0, 57
    vpshufd      ymm11, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpand        ymm13, ymm10, [rcx + 128]
    vpand        ymm14, ymm10, [rcx + 160]
    vpand        ymm15, ymm10, [rcx + 192]
    vpand        ymm10, ymm10, [rcx + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm5, ymm5, ymm14
    vpxor        ymm6, ymm6, ymm15
    vpxor        ymm1, ymm1, ymm10
    vpand        ymm10, ymm11, [rcx + 256]
    vpand        ymm13, ymm11, [rcx + 288]
    vpand        ymm14, ymm11, [rcx + 320]
    vpand        ymm11, ymm11, [rcx + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm1, ymm1, ymm11
    vpand        ymm10, ymm0, [rcx + 384]
    vpand        ymm11, ymm0, [rcx + 416]
    vpand        ymm13, ymm0, [rcx + 448]
    vpand        ymm0, ymm0, [rcx + 480]
    vpxor        ymm14, ymm4, ymm10
    vpxor        ymm15, ymm5, ymm11
    vpxor        ymm10, ymm6, ymm13
    vpxor        ymm1, ymm1, ymm0
    mov          rcx, rsi
    dec          rdx
    jnz          26b
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpalignr     ymm0, ymm15, ymm15, 1
    vpalignr     ymm4, ymm10, ymm10, 2
    vpalignr     ymm1, ymm1, ymm1, 3
    vpunpcklqdq  xmm3, xmm8, xmm3
    vpxor        ymm0, ymm14, ymm0
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm0, ymm0, ymm1
    vextracti128 xmm1, ymm0, 1
    vpxor        xmm0, xmm0, xmm1
    vpunpckhqdq  xmm1, xmm7, [rip + .Lzen3_gls254_squared_decode_c5]
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm1, xmm7, xmm1
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm1, xmm1, xmm0
    vpclmulqdq   xmm4, xmm0, xmm0, 17
    vpclmulqdq   xmm5, xmm0, xmm0, 0
    vpunpckhqdq  xmm6, xmm4, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm6, xmm4, xmm4
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm4, xmm8, xmm4
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpunpckhqdq  xmm4, xmm3, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm1, xmm1, xmm7
    vpsrlq       xmm4, xmm4, 63
    // 34: d_lambda = p.lam + q.lam
    vpxor        xmm1, xmm2, xmm1
    // 33: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm3, xmm3, xmm4
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_squared_decode_c4]
    vpxor        xmm3, xmm3, [rsp + 80]
    vpxor        xmm0, xmm0, xmm3
    // 35: add T to p if exactly one of p and q lies in the group
    vmovdqu      xmm3, [rsp + 96]                           // reload
    vpunpckhqdq  xmm4, xmm3, [rsp + 112]
    vpunpckhqdq  xmm5, xmm4, [rip + .Lzen3_gls254_squared_decode_c5]
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm4, xmm4, xmm5
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c4]
    vpslld       xmm4, xmm4, 31
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm4, xmm4, 0
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpunpckhqdq  xmm6, xmm5, [rsp + 64]
    vpunpckhqdq  xmm7, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm6, xmm6, xmm7
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c4]
    vpslld       xmm6, xmm6, 31
    vpsrad       xmm6, xmm6, 31
    vpshufd      xmm6, xmm6, 0
    vpxor        xmm4, xmm4, xmm6
    vpblendvb    xmm3, xmm3, [rsp + 16], xmm4
    vmovdqu      xmm6, [rsp + 112]                          // reload
    vpblendvb    xmm6, xmm6, [rsp + 32], xmm4
    vpand        xmm4, xmm4, [rip + .Lzen3_gls254_squared_decode_c4]
    // 36: dx_squared = (p.x + q.x)^2
    vpxor        xmm7, xmm3, xmm5
    vpxor        xmm4, xmm4, [rsp]                          // 35
    vpxor        xmm9, xmm6, [rsp + 64]
    vpxor        xmm0, xmm4, xmm0                           // 34
    vpsrlq       xmm10, xmm9, 32
    vpxor        xmm10, xmm9, xmm10
    vpsllq       xmm11, xmm10, 32
    vpxor        xmm11, xmm7, xmm11
    vpand        xmm12, xmm11, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm11, xmm11, 4
    vmovdqu      xmm13, [rip + .Lzen3_gls254_squared_decode_c2]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm14, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm10, xmm10, 4
    vmovdqu      xmm15, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm10, xmm15, xmm10
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm10, xmm11, xmm10
    vpunpcklbw   xmm11, xmm12, xmm10
    vpunpckhbw   xmm10, xmm12, xmm10
    vpxor        xmm11, xmm11, xmm10
    // 37: denominator = dx_squared*d_lambda
    vpblendd     xmm12, xmm11, xmm0, 204
    vshufps      xmm14, xmm11, xmm0, 78
    vpxor        xmm12, xmm12, xmm14
    vpblendd     xmm14, xmm10, xmm1, 204
    vshufps      xmm8, xmm10, xmm1, 78
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm14, xmm12, xmm8
    vpxor        xmm15, xmm11, xmm10
    vpxor        xmm13, xmm0, xmm1
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm11, xmm0, 0
    vmovdqu      [rsp + 16], xmm7                           // spill
    vpclmulqdq   xmm7, xmm10, xmm1, 0
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpclmulqdq   xmm9, xmm15, xmm13, 0
    vpclmulqdq   xmm15, xmm15, xmm13, 17
    vpxor        xmm7, xmm2, xmm7
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm2, xmm9
    vpclmulqdq   xmm9, xmm11, xmm0, 17
    vmovdqu      [rsp + 80], xmm4                           // spill
    vpclmulqdq   xmm4, xmm10, xmm1, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm15, xmm9, xmm15
    vpclmulqdq   xmm14, xmm14, xmm14, 16
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm9, xmm12, xmm14
    vpunpcklqdq  xmm12, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpunpcklqdq  xmm7, xmm4, xmm15
    vpunpckhqdq  xmm4, xmm4, xmm15
    vpunpcklqdq  xmm14, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm7, xmm14, xmm8
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm2, xmm4, xmm2
    // 38: m = q.x*d_lambda
    vpblendd     xmm4, xmm5, xmm0, 204
    vshufps      xmm8, xmm5, xmm0, 78
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpblendd     xmm9, xmm8, xmm1, 204
    vshufps      xmm12, xmm8, xmm1, 78
    vpxor        xmm9, xmm9, xmm12
    vpxor        xmm12, xmm4, xmm9
    vpxor        xmm14, xmm5, xmm8
    vpclmulqdq   xmm15, xmm5, xmm0, 0
    vpclmulqdq   xmm5, xmm5, xmm1, 1
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpclmulqdq   xmm2, xmm4, xmm13, 0
    vpclmulqdq   xmm4, xmm14, xmm4, 16
    vpxor        xmm5, xmm15, xmm5
    vpclmulqdq   xmm14, xmm14, xmm9, 17
    vpxor        xmm2, xmm15, xmm2
    vpclmulqdq   xmm15, xmm8, xmm0, 16
    vpclmulqdq   xmm8, xmm8, xmm1, 17
    vpxor        xmm14, xmm4, xmm14
    vpclmulqdq   xmm9, xmm9, xmm13, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm4, xmm4, xmm12
    vpunpcklqdq  xmm12, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpunpcklqdq  xmm5, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpunpcklqdq  xmm9, xmm14, xmm4
    vpunpckhqdq  xmm4, xmm14, xmm4
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm8, xmm8
    vpxor        xmm8, xmm9, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm12, xmm5
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm5, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm2, xmm4, xmm2
    // 39: fraction.x = p.x*d_lambda*m
    vpblendd     xmm4, xmm3, xmm0, 204
    vshufps      xmm8, xmm3, xmm0, 78
    vpxor        xmm4, xmm4, xmm8
    vpblendd     xmm8, xmm6, xmm1, 204
    vshufps      xmm9, xmm6, xmm1, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm4, xmm8
    vpxor        xmm12, xmm3, xmm6
    vpclmulqdq   xmm14, xmm3, xmm0, 0
    vpclmulqdq   xmm15, xmm3, xmm1, 1
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpclmulqdq   xmm3, xmm4, xmm13, 0
    vpclmulqdq   xmm13, xmm8, xmm13, 16
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm4, xmm12, xmm4, 16
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm14, xmm6, xmm0, 16
    vmovdqu      [rsp + 96], xmm7                           // spill
    vpclmulqdq   xmm7, xmm6, xmm1, 17
    vpclmulqdq   xmm8, xmm12, xmm8, 17
    vpxor        xmm12, xmm14, xmm13
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm7, xmm14, xmm7
    vpxor        xmm8, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm15, xmm3
    vpunpckhqdq  xmm3, xmm15, xmm3
    vpunpcklqdq  xmm13, xmm7, xmm12
    vpunpckhqdq  xmm7, xmm7, xmm12
    vpunpcklqdq  xmm12, xmm8, xmm4
    vpunpckhqdq  xmm4, xmm8, xmm4
    vpxor        xmm3, xmm3, xmm13
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm8, xmm12, xmm4
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm7, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm3, xmm4, xmm3
    vpblendd     xmm4, xmm7, xmm5, 204
    vshufps      xmm8, xmm7, xmm5, 78
    vpxor        xmm4, xmm4, xmm8
    vpblendd     xmm8, xmm3, xmm2, 204
    vshufps      xmm9, xmm3, xmm2, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm4, xmm8
    vpxor        xmm12, xmm7, xmm3
    vpxor        xmm13, xmm5, xmm2
    vpclmulqdq   xmm14, xmm7, xmm5, 0
    vpclmulqdq   xmm7, xmm7, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm14, xmm7
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm4, xmm14, xmm4
    vpclmulqdq   xmm14, xmm3, xmm2, 0
    vpclmulqdq   xmm3, xmm3, xmm2, 17
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm14, xmm12, xmm13, 0
    vpclmulqdq   xmm12, xmm12, xmm13, 17
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm12, xmm14, xmm12
    vpunpcklqdq  xmm13, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm12, xmm9
    vpunpckhqdq  xmm9, xmm12, xmm9
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm7, xmm8, xmm9
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm3, xmm3, xmm4
    // 40: fraction.slope = dx_squared + m
    vpunpcklqdq  xmm4, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm2, xmm10, xmm2
    // 41: fraction.offset = p.lam + 1
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vpxor        xmm8, xmm5, [rip + .Lzen3_gls254_squared_decode_c4]
    // 42: same_x = is_zero(p.x + q.x)
    vmovdqu      xmm9, [rsp + 32]                           // reload
    vpand        xmm10, xmm9, [rip + .Lzen3_gls254_squared_decode_c20]
    vpxor        xmm11, xmm10, [rsp + 16]
    vpsrlq       xmm12, xmm9, 63
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpor         xmm9, xmm10, xmm9
    vpcmpeqq     xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c5]
    vpshufd      xmm10, xmm9, 78
    vpand        xmm9, xmm9, xmm10
    // 43: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       xmm10, xmm0, 31
    vpshufd      xmm10, xmm10, 255
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c21]
    vpxor        xmm0, xmm0, xmm10
    vpsrad       xmm10, xmm1, 31
    vpshufd      xmm10, xmm10, 255
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c21]
    vpxor        xmm1, xmm1, xmm10
    vpor         xmm0, xmm0, xmm1
    vpcmpeqq     xmm0, xmm0, [rip + .Lzen3_gls254_squared_decode_c5]
    vpshufd      xmm1, xmm0, 78
    vpand        xmm0, xmm0, xmm1
    vpand        xmm0, xmm9, xmm0
    // 44: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  xmm1, xmm5, [rsp]
    vpunpckhqdq  xmm10, xmm5, [rsp]
    // 45: fraction.offset = general.offset & (doubling | ~same_x)
    vpxor        xmm9, xmm9, [rip + .Lzen3_gls254_squared_decode_c22]
    vpsrlq       xmm11, xmm10, 32                           // 44
    vpor         xmm9, xmm0, xmm9
    vpxor        xmm10, xmm10, xmm11                        // 44
    vpand        xmm8, xmm8, xmm9
    vpand        xmm9, xmm9, [rsp]
    // 44: doubled_x = p.lam^2 + p.lam + A
    vpsllq       xmm11, xmm10, 32
    vpxor        xmm1, xmm1, xmm11
    vpand        xmm11, xmm1, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm12, [rip + .Lzen3_gls254_squared_decode_c2]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm1, xmm12, xmm1
    vpand        xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm10, xmm10, 4
    vmovdqu      xmm14, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm10, xmm14, xmm10
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm1, xmm1, xmm10
    vpunpcklbw   xmm10, xmm11, xmm1
    vpunpckhbw   xmm1, xmm11, xmm1
    vpxor        xmm10, xmm10, xmm1
    vpxor        xmm1, xmm1, [rsp]
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm1, xmm1, [rip + .Lzen3_gls254_squared_decode_c4]
    // 46: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  xmm10, xmm5, xmm1
    vpunpckhqdq  xmm11, xmm5, xmm1
    vmovdqu      xmm13, [rsp + 96]                          // reload
    vpblendvb    xmm13, xmm13, xmm10, xmm0
    vmovdqu      xmm15, [rsp + 48]                          // reload
    vpblendvb    xmm15, xmm15, xmm11, xmm0
    // 47: fraction.x = doubled_x^2 if doubling else general.x
    vmovdqu      [rsp], xmm8                                // spill
    vpsrlq       xmm8, xmm11, 32
    vpxor        xmm8, xmm11, xmm8
    vpsllq       xmm11, xmm8, 32
    vpxor        xmm10, xmm10, xmm11
    vpand        xmm11, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm10, xmm10, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm12, xmm8, [rip + .Lzen3_gls254_squared_decode_c1]
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm12, xmm14, xmm12
    vpand        xmm8, xmm8, [rip + .Lzen3_gls254_squared_decode_c1]
    vpshufb      xmm8, xmm14, xmm8
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm8, xmm10, xmm8
    vpunpcklbw   xmm10, xmm11, xmm8
    vpunpckhbw   xmm8, xmm11, xmm8
    vpxor        xmm10, xmm10, xmm8
    vpunpcklqdq  xmm11, xmm10, xmm8
    vpunpckhqdq  xmm8, xmm10, xmm8
    vpblendvb    xmm7, xmm7, xmm11, xmm0
    vpblendvb    xmm3, xmm3, xmm8, xmm0
    // 48: fraction.slope = doubled_x + p.x if doubling else general.slope
    vmovdqu      xmm8, [rsp + 64]                           // reload
    vpunpcklqdq  xmm10, xmm8, xmm6
    vpunpckhqdq  xmm6, xmm8, xmm6
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm1, xmm1, xmm6
    vpblendvb    xmm4, xmm4, xmm5, xmm0
    vpblendvb    xmm0, xmm2, xmm1, xmm0
    // 49: conjugate = conj(a)
    vpunpcklqdq  xmm1, xmm13, xmm15
    vpunpckhqdq  xmm2, xmm13, xmm15
    vpxor        xmm5, xmm1, xmm2
    // 50: x = norm(a)
    vpclmulqdq   xmm6, xmm1, xmm2, 16
    vpclmulqdq   xmm8, xmm1, xmm2, 1
    vpxor        xmm6, xmm6, xmm8
    vpclmulqdq   xmm8, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm10, xmm5, xmm5, 17
    vpclmulqdq   xmm11, xmm5, xmm5, 0
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm1, xmm1, xmm11
    vpunpckhqdq  xmm10, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm8, xmm10
    vpand        xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_c6]
    vpsrlq       xmm8, xmm8, 63
    vpaddq       xmm10, xmm10, xmm10
    vpxor        xmm1, xmm1, xmm11
    vpxor        xmm6, xmm6, xmm8
    vmovdqu      xmm8, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm6, xmm8, xmm6
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm1, xmm1, xmm10
    // 51: chain = x*x^2
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm10, xmm1, xmm1, 0
    vpunpckhqdq  xmm11, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm11
    vpaddq       xmm11, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm8, xmm6
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm10, xmm1, xmm6, 16
    vpclmulqdq   xmm11, xmm1, xmm6, 1
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm11, xmm1, xmm6, 17
    vpclmulqdq   xmm6, xmm1, xmm6, 0
    vpxor        xmm10, xmm11, xmm10
    vpunpckhqdq  xmm12, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm12, xmm11, xmm12
    vpand        xmm13, xmm10, [rip + .Lzen3_gls254_squared_decode_c6]
    vpsrlq       xmm11, xmm11, 63
    vpaddq       xmm12, xmm12, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm10
    vpxor        xmm6, xmm6, xmm12
    // 52: power = chain^(2^run)
    vpclmulqdq   xmm10, xmm6, xmm6, 17
    // 53: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm6, xmm1, 1
    // 52: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm11, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm11, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm11
    vpaddq       xmm11, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm10
    // 53: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm10, ymm1, ymm6, 16
    vpclmulqdq   ymm11, ymm1, ymm6, 1
    vpxor        ymm10, ymm10, ymm11
    vpclmulqdq   ymm11, ymm1, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm6, 0
    vpxor        ymm6, ymm11, ymm10
    vpunpckhqdq  ymm10, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm12, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpsrlq       ymm11, ymm11, 63
    vpaddq       ymm10, ymm10, ymm10
    vpxor        ymm1, ymm1, ymm12
    vpxor        ymm6, ymm6, ymm11
    vmovdqu      ymm11, [rip + .Lzen3_gls254_squared_decode_c7]
    vpunpcklqdq  ymm6, ymm11, ymm6
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm1, ymm1, ymm10
    // 54: power = chain^(2^run)
    vpclmulqdq   xmm6, xmm1, xmm1, 17
    vpclmulqdq   xmm10, xmm1, xmm1, 0
    vpunpckhqdq  xmm12, xmm6, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm6, xmm12
    vpaddq       xmm12, xmm6, xmm6
    vpunpcklqdq  xmm6, xmm8, xmm6
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm10, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm12
    vpaddq       xmm12, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm12
    vpaddq       xmm12, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm10
    vpclmulqdq   xmm10, xmm6, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 0
    vpunpckhqdq  xmm12, xmm10, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm10, xmm10, xmm12
    vpaddq       xmm12, xmm10, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm10
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm10
    // 55: chain, product = chain*power, product*power
    vinserti128  ymm6, ymm6, xmm6, 1
    vpclmulqdq   ymm10, ymm1, ymm6, 16
    vpclmulqdq   ymm12, ymm1, ymm6, 1
    vpxor        ymm10, ymm10, ymm12
    vpclmulqdq   ymm12, ymm1, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm6, 0
    vpxor        ymm6, ymm12, ymm10
    vpunpckhqdq  ymm10, ymm6, [rip + .Lzen3_gls254_squared_decode_c7]
    vpxor        ymm10, ymm12, ymm10
    vpand        ymm13, ymm6, [rip + .Lzen3_gls254_squared_decode_c8]
    vpsrlq       ymm12, ymm12, 63
    vpaddq       ymm10, ymm10, ymm10
    vpxor        ymm1, ymm1, ymm13
    vpxor        ymm6, ymm6, ymm12
    vpunpcklqdq  ymm6, ymm11, ymm6
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm1, ymm1, ymm10
    // 56: power = chain^(2^run)
    vinserti128  ymm6, ymm1, xmm1, 1
    mov          rcx, r10
    vmovdqu      ymm10, ymm11
    vmovdqu      ymm12, ymm11
    vmovdqu      ymm13, ymm11
    vmovdqu      ymm15, ymm11
    vmovdqu      [rsp + 16], xmm9                           // spill
    vmovdqu      [rsp + 32], xmm7                           // spill
    vmovdqu      [rsp + 48], xmm4                           // spill
    vmovdqu      [rsp + 64], xmm0                           // spill
27:
    // 56: power = chain^(2^run)
    vpand        ymm0, ymm6, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm6, ymm6, 2
    mov          rdx, rax
    add          rdx, 512
    vpcmpeqb     ymm0, ymm0, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm4, ymm0, [rax]
    vpand        ymm7, ymm0, [rax + 32]
    vpand        ymm8, ymm0, [rax + 64]
    vpand        ymm9, ymm0, [rax + 96]
    vpxor        ymm4, ymm10, ymm4
    vpxor        ymm7, ymm12, ymm7
    vpxor        ymm8, ymm13, ymm8
    vpxor        ymm9, ymm15, ymm9
    vpshufd      ymm10, ymm0, 57
    vpshufd      ymm12, ymm0, 78
    vpshufd      ymm0, ymm0, 147
    vpand        ymm13, ymm10, [rax + 128]
    vpand        ymm14, ymm10, [rax + 160]
    vpand        ymm15, ymm10, [rax + 192]
    vpand        ymm10, ymm10, [rax + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm15
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm12, [rax + 256]
    vpand        ymm13, ymm12, [rax + 288]
    vpand        ymm14, ymm12, [rax + 320]
    vpand        ymm12, ymm12, [rax + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpand        ymm10, ymm0, [rax + 384]
    vpand        ymm12, ymm0, [rax + 416]
    vpand        ymm13, ymm0, [rax + 448]
    vpand        ymm0, ymm0, [rax + 480]
    vpxor        ymm10, ymm4, ymm10
    vpxor        ymm12, ymm7, ymm12
    vpxor        ymm13, ymm8, ymm13
    vpxor        ymm15, ymm9, ymm0
    mov          rax, rdx
    dec          rcx
    jnz          27b
    // 56: power = chain^(2^run)
    vpalignr     ymm0, ymm12, ymm12, 1
    vpalignr     ymm4, ymm13, ymm13, 2
    vpalignr     ymm6, ymm15, ymm15, 3
    vpxor        ymm0, ymm10, ymm0
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm0, ymm0, ymm4
    vextracti128 xmm4, ymm0, 1
    vpxor        xmm0, xmm0, xmm4
    // 57: chain, product = chain*power, product*power
    vinserti128  ymm0, ymm0, xmm0, 1
    vpclmulqdq   ymm4, ymm1, ymm0, 16
    vpclmulqdq   ymm6, ymm1, ymm0, 1
    vpclmulqdq   ymm7, ymm1, ymm0, 17
    vpclmulqdq   ymm0, ymm1, ymm0, 0
    vpxor        ymm1, ymm4, ymm6
    vpxor        ymm1, ymm7, ymm1
    vpsrlq       ymm4, ymm7, 63
    vpunpckhqdq  ymm6, ymm1, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm7, ymm6
    vpxor        ymm0, ymm0, ymm8
    vpunpcklqdq  ymm1, ymm11, ymm1
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm0, ymm0, ymm4
    // 58: power = chain^(2^run)
    vinserti128  ymm1, ymm0, xmm0, 1
    mov          rax, r10
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm6, ymm11
    vmovdqu      ymm7, ymm11
    vmovdqu      ymm8, ymm11
28:
    // 58: power = chain^(2^run)
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm1, ymm1, 2
    mov          rcx, r11
    add          rcx, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm10, ymm9, [r11]
    vpand        ymm12, ymm9, [r11 + 32]
    vpand        ymm13, ymm9, [r11 + 64]
    vpand        ymm14, ymm9, [r11 + 96]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm10, [r11 + 128]
    vpand        ymm14, ymm10, [r11 + 160]
    vpand        ymm15, ymm10, [r11 + 192]
    vpand        ymm10, ymm10, [r11 + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm12, [r11 + 256]
    vpand        ymm13, ymm12, [r11 + 288]
    vpand        ymm14, ymm12, [r11 + 320]
    vpand        ymm12, ymm12, [r11 + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm10, ymm9, [r11 + 384]
    vpand        ymm12, ymm9, [r11 + 416]
    vpand        ymm13, ymm9, [r11 + 448]
    vpand        ymm9, ymm9, [r11 + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm9
    mov          r11, rcx
    dec          rax
    jnz          28b
    // 58: power = chain^(2^run)
    vpalignr     ymm1, ymm6, ymm6, 1
    vpalignr     ymm6, ymm7, ymm7, 2
    vpalignr     ymm7, ymm8, ymm8, 3
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm1, 1
    vpxor        xmm1, xmm1, xmm4
    // 59: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm4, ymm0, ymm1, 16
    vpclmulqdq   ymm6, ymm0, ymm1, 1
    vpclmulqdq   ymm7, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpxor        ymm1, ymm4, ymm6
    vpxor        ymm1, ymm7, ymm1
    vpsrlq       ymm4, ymm7, 63
    vpunpckhqdq  ymm6, ymm1, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm7, ymm6
    vpxor        ymm0, ymm0, ymm8
    vpunpcklqdq  ymm1, ymm11, ymm1
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm0, ymm0, ymm4
    // 60: power = chain^(2^run)
    vinserti128  ymm1, ymm0, xmm0, 1
    mov          rax, r10
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm6, ymm11
    vmovdqu      ymm7, ymm11
    vmovdqu      ymm8, ymm11
29:
    // 60: power = chain^(2^run)
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm1, ymm1, 2
    mov          r11, r9
    add          r11, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm10, ymm9, [r9]
    vpand        ymm12, ymm9, [r9 + 32]
    vpand        ymm13, ymm9, [r9 + 64]
    vpand        ymm14, ymm9, [r9 + 96]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm14
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm12, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm13, ymm10, [r9 + 128]
    vpand        ymm14, ymm10, [r9 + 160]
    vpand        ymm15, ymm10, [r9 + 192]
    vpand        ymm10, ymm10, [r9 + 224]
    vpxor        ymm4, ymm4, ymm13
    vpxor        ymm6, ymm6, ymm14
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm12, [r9 + 256]
    vpand        ymm13, ymm12, [r9 + 288]
    vpand        ymm14, ymm12, [r9 + 320]
    vpand        ymm12, ymm12, [r9 + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm10, ymm9, [r9 + 384]
    vpand        ymm12, ymm9, [r9 + 416]
    vpand        ymm13, ymm9, [r9 + 448]
    vpand        ymm9, ymm9, [r9 + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm9
    mov          r9, r11
    dec          rax
    jnz          29b
    // 60: power = chain^(2^run)
    vpalignr     ymm1, ymm6, ymm6, 1
    vpalignr     ymm6, ymm7, ymm7, 2
    vpalignr     ymm7, ymm8, ymm8, 3
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm1, 1
    vpxor        xmm1, xmm1, xmm4
    // 61: chain, product = chain*power, product*power
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm4, ymm0, ymm1, 16
    vpclmulqdq   ymm6, ymm0, ymm1, 1
    vpclmulqdq   ymm7, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    vpxor        ymm1, ymm4, ymm6
    vpxor        ymm1, ymm7, ymm1
    vpsrlq       ymm4, ymm7, 63
    vpunpckhqdq  ymm6, ymm1, [rip + .Lzen3_gls254_squared_decode_c7]
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_squared_decode_c8]
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm4, ymm7, ymm6
    vpxor        ymm0, ymm0, ymm8
    vpunpcklqdq  ymm1, ymm11, ymm1
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm0, ymm0, ymm4
    vextracti128 xmm1, ymm0, 1
    // 62: product*chain^(2^last)
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      ymm4, ymm11
    vmovdqu      ymm6, ymm11
    vmovdqu      ymm7, ymm11
30:
    // 62: product*chain^(2^last)
    vpand        ymm8, ymm0, [rip + .Lzen3_gls254_squared_decode_c9]
    vpsrlq       ymm0, ymm0, 2
    mov          rax, r8
    add          rax, 512
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_squared_decode_c9]
    vpand        ymm9, ymm8, [r8]
    vpand        ymm10, ymm8, [r8 + 32]
    vpand        ymm12, ymm8, [r8 + 64]
    vpand        ymm13, ymm8, [r8 + 96]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm9, ymm11, ymm13
    vpshufd      ymm10, ymm8, 57
    vpshufd      ymm11, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm12, ymm10, [r8 + 128]
    vpand        ymm13, ymm10, [r8 + 160]
    vpand        ymm14, ymm10, [r8 + 192]
    vpand        ymm10, ymm10, [r8 + 224]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm6, ymm6, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm9, ymm9, ymm10
    vpand        ymm10, ymm11, [r8 + 256]
    vpand        ymm12, ymm11, [r8 + 288]
    vpand        ymm13, ymm11, [r8 + 320]
    vpand        ymm11, ymm11, [r8 + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm9, ymm9, ymm11
    vpand        ymm10, ymm8, [r8 + 384]
    vpand        ymm11, ymm8, [r8 + 416]
    vpand        ymm12, ymm8, [r8 + 448]
    vpand        ymm8, ymm8, [r8 + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm6, ymm6, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm11, ymm9, ymm8
    mov          r8, rax
    dec          r10
    jnz          30b
    // 62: product*chain^(2^last)
    vpalignr     ymm0, ymm6, ymm6, 1
    vpalignr     ymm6, ymm7, ymm7, 2
    vpalignr     ymm7, ymm11, ymm11, 3
    vpxor        ymm0, ymm4, ymm0
    vpxor        ymm4, ymm6, ymm7
    vpxor        ymm0, ymm0, ymm4
    // 63: conjugate*(1/x)
    vpblendd     xmm4, xmm5, xmm2, 204
    // 62: product*chain^(2^last)
    vextracti128 xmm6, ymm0, 1
    vpxor        xmm0, xmm0, xmm6
    vpclmulqdq   xmm6, xmm1, xmm0, 16
    vpclmulqdq   xmm7, xmm1, xmm0, 1
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm1, xmm0, 17
    vpclmulqdq   xmm0, xmm1, xmm0, 0
    vpxor        xmm1, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm1, [rip + .Lzen3_gls254_squared_decode_c5]
    vpxor        xmm6, xmm7, xmm6
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_squared_decode_c6]
    vpsrlq       xmm7, xmm7, 63
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm1, xmm1, xmm7
    vmovdqu      xmm7, [rip + .Lzen3_gls254_squared_decode_c5]
    vpunpcklqdq  xmm1, xmm7, xmm1
    vpxor        xmm0, xmm0, xmm1
    vshufps      xmm1, xmm5, xmm2, 78                       // 63
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm1, xmm4, xmm1                           // 63
    // 64: point.x = x*inverse
    vpxor        xmm4, xmm3, [rsp + 32]
    // 65: point.lam = slope^2*inverse + offset
    vmovdqu      xmm6, [rsp + 48]                           // reload
    vpunpcklqdq  xmm7, xmm6, [rsp + 64]
    vpshufd      xmm8, xmm0, 78                             // 63
    vpunpckhqdq  xmm6, xmm6, [rsp + 64]
    // 63: conjugate*(1/x)
    vpxor        xmm8, xmm0, xmm8
    vpclmulqdq   xmm9, xmm5, xmm0, 0
    vpclmulqdq   xmm5, xmm5, xmm0, 17
    vpclmulqdq   xmm10, xmm1, xmm8, 0
    vpclmulqdq   xmm11, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm8, 1
    vpunpcklqdq  xmm2, xmm9, xmm11
    vpunpckhqdq  xmm8, xmm9, xmm11
    vpunpcklqdq  xmm9, xmm5, xmm0
    vpunpckhqdq  xmm0, xmm5, xmm0
    vpxor        xmm5, xmm8, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm8, xmm10, xmm1
    vpunpckhqdq  xmm1, xmm10, xmm1
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm5, xmm5, xmm1
    vpxor        xmm1, xmm8, xmm1
    vpsrlq       xmm8, xmm6, 32                             // 65
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm6, xmm8                           // 65
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm5
    vpsllq       xmm2, xmm6, 32                             // 65
    vpand        xmm5, xmm6, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vmovdqu      xmm8, [rsp + 32]                           // reload
    vpblendd     xmm9, xmm8, xmm1, 204                      // 64
    vshufps      xmm10, xmm8, xmm1, 78                      // 64
    // 65: point.lam = slope^2*inverse + offset
    vpxor        xmm2, xmm7, xmm2
    vpsrlq       xmm6, xmm6, 4
    vmovdqu      xmm7, [rip + .Lzen3_gls254_squared_decode_c3]
    vpshufb      xmm5, xmm7, xmm5
    vpxor        xmm9, xmm9, xmm10                          // 64
    vpblendd     xmm10, xmm3, xmm0, 204                     // 64
    vshufps      xmm11, xmm3, xmm0, 78                      // 64
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_squared_decode_c1]
    vpxor        xmm10, xmm10, xmm11                        // 64
    vpshufb      xmm6, xmm7, xmm6
    // 64: point.x = x*inverse
    vpxor        xmm7, xmm1, xmm0
    vpxor        xmm11, xmm9, xmm10
    vpclmulqdq   xmm12, xmm8, xmm1, 0
    vpclmulqdq   xmm8, xmm8, xmm1, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm8, xmm12, xmm8
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm9, xmm12, xmm9
    vpclmulqdq   xmm12, xmm3, xmm0, 0
    vpclmulqdq   xmm3, xmm3, xmm0, 17
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm12, xmm4, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm7, 17
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm4, xmm12, xmm4
    vpunpcklqdq  xmm12, xmm8, xmm9
    vpunpckhqdq  xmm8, xmm8, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm10
    vpunpckhqdq  xmm3, xmm3, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm11
    vpunpckhqdq  xmm4, xmm4, xmm11
    vpxor        xmm8, xmm8, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm9, xmm10, xmm4
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm3, xmm12, xmm3
    vpand        xmm8, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vpsrlq       xmm2, xmm2, 4                              // 65
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm9, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_squared_decode_c1] // 65
    vmovdqu      xmm10, [rip + .Lzen3_gls254_squared_decode_c2] // 65
    vpshufb      xmm8, xmm10, xmm8                          // 65
    vpxor        xmm9, xmm12, xmm9
    vpxor        xmm3, xmm3, xmm4
    // 65: point.lam = slope^2*inverse + offset
    vpshufb      xmm2, xmm10, xmm2
    vmovdqu      xmm4, [rsp]                                // reload
    vpunpcklqdq  xmm10, xmm4, [rsp + 16]
    vpunpckhqdq  xmm4, xmm4, [rsp + 16]
    // 66: point.x = reduced(x)
    vpand        xmm11, xmm3, [rip + .Lzen3_gls254_squared_decode_c20]
    vpsrlq       xmm12, xmm3, 63
    vpxor        xmm5, xmm8, xmm5                           // 65
    vpxor        xmm8, xmm9, xmm11
    vpxor        xmm2, xmm2, xmm6                           // 65
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm6, xmm8, xmm12
    vpunpcklbw   xmm8, xmm5, xmm2                           // 65
    vpunpckhbw   xmm2, xmm5, xmm2                           // 65
    // 67: store r
    vpunpcklqdq  xmm5, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    // 65: point.lam = slope^2*inverse + offset
    vpxor        xmm6, xmm8, xmm2
    vpblendd     xmm8, xmm2, xmm0, 204
    vshufps      xmm9, xmm2, xmm0, 78
    vpclmulqdq   xmm11, xmm2, xmm1, 16
    vpblendd     xmm12, xmm6, xmm1, 204
    vshufps      xmm13, xmm6, xmm1, 78
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm9, xmm6, xmm2
    vpclmulqdq   xmm1, xmm6, xmm1, 0
    vpxor        xmm12, xmm12, xmm13
    vmovdqu      [rdi], xmm5                                // 67
    vpxor        xmm5, xmm12, xmm8
    vpclmulqdq   xmm13, xmm9, xmm12, 16
    vmovdqu      [rdi + 16], xmm3                           // 67
    vpclmulqdq   xmm3, xmm6, xmm0, 1
    vpxor        xmm6, xmm1, xmm11
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm1, xmm1, xmm13
    vpclmulqdq   xmm2, xmm9, xmm8, 17
    vpunpcklqdq  xmm9, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpclmulqdq   xmm6, xmm12, xmm7, 0
    vpxor        xmm0, xmm3, xmm0
    vpclmulqdq   xmm7, xmm8, xmm7, 16
    vpxor        xmm2, xmm3, xmm2
    vpclmulqdq   xmm3, xmm5, xmm5, 16
    vpunpcklqdq  xmm5, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm6, xmm7
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm3, xmm6, xmm3
    vpunpcklqdq  xmm5, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm10
    vpxor        xmm0, xmm0, xmm4
    // 68: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Lzen3_gls254_squared_decode_c20]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 67: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 128]
    vmovaps      xmm7, [rsp + 144]
    vmovaps      xmm8, [rsp + 160]
    vmovaps      xmm9, [rsp + 176]
    vmovaps      xmm10, [rsp + 192]
    vmovaps      xmm11, [rsp + 208]
    vmovaps      xmm12, [rsp + 224]
    vmovaps      xmm13, [rsp + 240]
    vmovaps      xmm14, [rsp + 256]
    vmovaps      xmm15, [rsp + 272]
    add          rsp, 288
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 128
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_squared_decode, %function
    .size gharial_zen3_gls254_squared_decode, . - gharial_zen3_gls254_squared_decode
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
.Lzen3_gls254_squared_decode_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_squared_decode_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_squared_decode_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lzen3_gls254_squared_decode_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lzen3_gls254_squared_decode_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_squared_decode_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_squared_decode_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_squared_decode_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c6:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lzen3_gls254_squared_decode_c10:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Lzen3_gls254_squared_decode_c12:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Lzen3_gls254_squared_decode_c11:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Lzen3_gls254_squared_decode_c13:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Lzen3_gls254_squared_decode_c15:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Lzen3_gls254_squared_decode_c16:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Lzen3_gls254_squared_decode_c18:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Lzen3_gls254_squared_decode_c19:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Lzen3_gls254_squared_decode_c14:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Lzen3_gls254_squared_decode_c17:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Lzen3_gls254_squared_decode_c20:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c21:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lzen3_gls254_squared_decode_c22:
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
