// SPDX-License-Identifier: 0BSD
//
// r = 64*odd + even.
//
// void gharial_zen3_gls254_fold(gls254_extended r, const gls254_combs combs);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_combs[256];
//     Two gls254_extended: the sums of the even digits of a scalar, and of the odd ones.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = combs; any alignment; r may overlap
//          any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     1341 instructions (99 vpclmulqdq), 16 vector registers, 120 bytes of stack, 160 bytes
//          of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_fold _gharial_zen3_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_fold
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 296
    .seh_stackalloc 296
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi + 128]
    vmovdqu      xmm1, [rsi + 192]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 144]
    vmovdqu      xmm3, [rsi + 208]
    vpxor        xmm3, xmm2, xmm3
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 224]
    vmovdqu      xmm5, [rsi + 240]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 160]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1                        // 1
    vinserti128  ymm1, ymm3, xmm2, 1                        // 1
    vmovdqu      xmm2, [rsi + 176]
    vpxor        xmm2, xmm2, xmm6
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           // 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           // 1
    vpunpcklqdq  xmm1, xmm7, xmm2                           // 2
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 2
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm6, ymm0, 32
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rip + .Lzen3_gls254_fold_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_fold_c0]
    vpshufb      ymm5, ymm9, ymm5
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm5, ymm0
    vpunpcklbw   ymm5, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm5, ymm5, ymm0
    vpunpcklqdq  ymm7, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpsllq       ymm5, ymm7, 27
    vpsrlq       ymm8, ymm0, 37
    vpsllq       ymm10, ymm0, 27
    vpsrlq       ymm11, ymm7, 37
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm0, ymm8
    vextracti128 xmm7, ymm5, 1
    vinserti128  ymm8, ymm3, xmm5, 1                        // 3
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       // 3
    vpsrlq       ymm12, ymm11, 32                           // 3
    vpxor        ymm11, ymm11, ymm12                        // 3
    vpxor        xmm1, xmm7, xmm1                           // 2
    vpxor        xmm2, xmm10, xmm2                          // 2
    vpsllq       ymm7, ymm11, 32                            // 3
    vpand        ymm10, ymm11, [rip + .Lzen3_gls254_fold_c0] // 3
    vpsrlq       ymm11, ymm11, 4                            // 3
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm8, ymm7                           // 3
    vpshufb      ymm8, ymm6, ymm10                          // 3
    vpand        ymm10, ymm11, [rip + .Lzen3_gls254_fold_c0] // 3
    vpxor        xmm0, xmm2, xmm0
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_fold_c0] // 3
    vpsrlq       ymm7, ymm7, 4                              // 3
    vpshufb      ymm10, ymm6, ymm10                         // 3
    vpxor        xmm3, xmm5, xmm3
    vpshufb      ymm5, ymm9, ymm11                          // 3
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_fold_c0]  // 3
    vpxor        xmm0, xmm0, xmm4
    // 3: z, x = p.t^2, d^2
    vpshufb      ymm4, ymm9, ymm7
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm4, ymm4, ymm10
    vpunpcklbw   ymm7, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        ymm5, ymm7, ymm4
    vextracti128 xmm7, ymm4, 1
    vextracti128 xmm8, ymm5, 1
    // 4: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm10, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vinserti128  ymm3, ymm3, xmm10, 1
    vinserti128  ymm0, ymm0, xmm4, 1
    // 5: take the second of two elements that lie side by side
    vextracti128 xmm4, ymm3, 1
    vextracti128 xmm5, ymm0, 1
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm3, ymm0
    // 4: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm11, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vinserti128  ymm1, ymm1, xmm11, 1
    vinserti128  ymm2, ymm2, xmm7, 1
    // 7: take the second of two elements that lie side by side
    vextracti128 xmm7, ymm1, 1
    vextracti128 xmm8, ymm2, 1
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm11, ymm1, ymm3, 204
    vshufps      ymm12, ymm1, ymm3, 78
    vpblendd     ymm13, ymm2, ymm0, 204
    vshufps      ymm14, ymm2, ymm0, 78
    vpxor        ymm15, ymm1, ymm2
    vpxor        ymm11, ymm11, ymm12
    vpclmulqdq   ymm12, ymm1, ymm3, 0
    vpxor        ymm13, ymm13, ymm14
    vpsrlq       xmm14, xmm5, 10
    vpxor        ymm9, ymm11, ymm13
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpclmulqdq   ymm3, ymm11, ymm11, 16
    vpclmulqdq   ymm11, ymm13, ymm13, 16
    vpxor        ymm1, ymm12, ymm1
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm3, ymm12, ymm3
    vpsllq       xmm12, xmm4, 54
    vpclmulqdq   ymm13, ymm2, ymm0, 0
    vpxor        xmm12, xmm4, xmm12
    vpclmulqdq   ymm0, ymm2, ymm0, 17
    vpxor        ymm2, ymm13, ymm11
    vpxor        ymm0, ymm13, ymm0
    vpclmulqdq   ymm11, ymm15, ymm10, 0
    vpclmulqdq   ymm10, ymm15, ymm10, 17
    vpunpcklqdq  ymm13, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpaddq       xmm2, xmm14, xmm14
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm3, ymm11, ymm9
    vpxor        xmm2, xmm12, xmm2
    vpsllq       xmm9, xmm5, 54
    vpxor        ymm0, ymm13, ymm0
    vpsrlq       xmm12, xmm4, 10
    vpxor        xmm9, xmm5, xmm9
    vpxor        ymm10, ymm11, ymm10
    vpxor        xmm11, xmm12, xmm14
    vpunpcklqdq  xmm12, xmm4, xmm5
    vpunpckhqdq  xmm14, xmm4, xmm5
    vpunpcklqdq  ymm15, ymm10, ymm3
    vpunpckhqdq  ymm3, ymm10, ymm3
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm10, xmm12, xmm14
    // 8: d = (B*z + x)^2
    vpsrlq       xmm11, xmm5, 37
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm3, ymm15, ymm3
    vpunpcklqdq  xmm12, xmm14, xmm10
    vpunpckhqdq  xmm10, xmm14, xmm10
    vpaddq       ymm14, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm3
    vpsrlq       ymm1, ymm1, 63
    vpxor        xmm2, xmm2, xmm12
    vpxor        ymm3, ymm13, ymm14
    vpxor        xmm9, xmm9, xmm10
    vpxor        ymm0, ymm0, ymm1
    vinserti128  ymm1, ymm2, [rip + .Lzen3_gls254_fold_c3], 1
    vpsllq       xmm2, xmm4, 27                             // 8
    vinserti128  ymm9, ymm9, [rip + .Lzen3_gls254_fold_c3], 1
    vpaddq       xmm10, xmm11, xmm11                        // 8
    vpxor        ymm1, ymm3, ymm1
    vpxor        xmm2, xmm4, xmm2                           // 8
    vpxor        ymm0, ymm0, ymm9
    vpsllq       xmm3, xmm5, 27                             // 8
    vpsrlq       xmm4, xmm4, 37                             // 8
    vpxor        xmm2, xmm2, xmm10                          // 8
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm9, ymm0, 32
    vpxor        xmm3, xmm5, xmm3                           // 8
    vpxor        xmm4, xmm4, xmm11                          // 8
    vpxor        xmm2, xmm2, xmm7                           // 8
    vpxor        ymm5, ymm0, ymm9
    vextracti128 xmm7, ymm1, 1
    vpxor        xmm3, xmm3, xmm4                           // 8
    vextracti128 xmm0, ymm0, 1
    vpsllq       ymm4, ymm5, 32
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_fold_c0]
    vpxor        xmm3, xmm3, xmm8                           // 8
    vpsrlq       ymm5, ymm5, 4
    vpxor        ymm1, ymm1, ymm4
    vpshufb      ymm4, ymm6, ymm9
    vpsrlq       xmm8, xmm3, 32                             // 8
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm1, ymm1, 4
    vpxor        xmm3, xmm3, xmm8                           // 8
    vpshufb      ymm5, ymm6, ymm5
    vmovdqu      ymm8, [rip + .Lzen3_gls254_fold_c1]
    vpshufb      ymm9, ymm8, ymm9
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_fold_c0]
    vpsllq       xmm10, xmm3, 32                            // 8
    vpand        xmm11, xmm3, [rip + .Lzen3_gls254_fold_c4] // 8
    vpsrlq       xmm3, xmm3, 4                              // 8
    vpshufb      ymm1, ymm8, ymm1
    // 8: d = (B*z + x)^2
    vpxor        xmm2, xmm2, xmm10
    vmovdqu      xmm10, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm11, xmm10, xmm11
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_fold_c4]
    vpxor        ymm4, ymm9, ymm4                           // 9
    vpand        xmm9, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm3, xmm10, xmm3
    vpxor        ymm1, ymm1, ymm5                           // 9
    vmovdqu      xmm5, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm9, xmm5, xmm9
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vpunpcklqdq  xmm12, xmm7, xmm0                          // 9
    vpunpcklbw   ymm13, ymm4, ymm1                          // 9
    vpunpckhbw   ymm1, ymm4, ymm1                           // 9
    vpshufb      xmm2, xmm5, xmm2
    vpunpckhqdq  xmm0, xmm7, xmm0                           // 9
    vinserti128  ymm4, ymm12, [rip + .Lzen3_gls254_fold_c3], 1 // 9
    vpxor        xmm7, xmm9, xmm11
    vpxor        ymm9, ymm13, ymm1                          // 9
    vpxor        xmm11, xmm12, xmm0                         // 9
    vpxor        ymm4, ymm1, ymm4                           // 9
    vpxor        xmm2, xmm2, xmm3
    vinserti128  ymm3, ymm11, [rip + .Lzen3_gls254_fold_c3], 1 // 9
    vpunpcklbw   xmm12, xmm7, xmm2
    vpunpckhbw   xmm2, xmm7, xmm2
    vpxor        ymm3, ymm9, ymm3                           // 9
    vpxor        xmm7, xmm12, xmm2
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm11, xmm11, xmm2
    vpunpcklqdq  xmm12, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpxor        xmm0, xmm0, xmm7
    vinserti128  ymm7, ymm11, [rip + .Lzen3_gls254_fold_c3], 1
    vpsrlq       xmm11, xmm2, 32
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm1, ymm1, ymm7
    vpxor        xmm2, xmm2, xmm11
    vpxor        ymm0, ymm9, ymm0
    // 10: take the second of two elements that lie side by side
    vextracti128 xmm7, ymm1, 1
    vpsllq       xmm9, xmm2, 32                             // 9
    vpand        xmm11, xmm2, [rip + .Lzen3_gls254_fold_c4] // 9
    vpsrlq       xmm2, xmm2, 4                              // 9
    vextracti128 xmm13, ymm0, 1
    vpxor        xmm9, xmm12, xmm9                          // 9
    vpshufb      xmm11, xmm10, xmm11                        // 9
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]  // 9
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm12, ymm0, ymm1
    // 9: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        xmm14, xmm9, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm9, xmm9, 4
    vpshufb      xmm2, xmm10, xmm2
    vpshufb      xmm14, xmm5, xmm14
    vpand        xmm9, xmm9, [rip + .Lzen3_gls254_fold_c4]
    vpunpcklqdq  xmm15, xmm13, xmm7                         // 11
    vpunpckhqdq  xmm8, xmm13, xmm7                          // 11
    vpshufb      xmm9, xmm5, xmm9
    vpxor        xmm13, xmm13, xmm7                         // 11
    vpsllq       xmm5, xmm15, 54                            // 11
    vpxor        xmm11, xmm14, xmm11
    vpsrlq       xmm14, xmm8, 10                            // 11
    vpxor        xmm5, xmm15, xmm5                          // 11
    vpxor        xmm2, xmm9, xmm2
    vpaddq       xmm9, xmm14, xmm14                         // 11
    vpunpcklbw   xmm10, xmm11, xmm2
    vpunpckhbw   xmm2, xmm11, xmm2
    vpxor        xmm5, xmm5, xmm9                           // 11
    vpsllq       xmm9, xmm8, 54                             // 11
    vpxor        xmm10, xmm10, xmm2
    vinserti128  ymm2, ymm4, xmm2, 1
    vpxor        xmm4, xmm8, xmm9                           // 11
    vpsrlq       xmm9, xmm15, 10                            // 11
    vinserti128  ymm3, ymm3, xmm10, 1
    // 12: take the second of two elements that lie side by side
    vextracti128 xmm10, ymm2, 1
    vpxor        xmm9, xmm9, xmm14                          // 11
    vextracti128 xmm11, ymm3, 1
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm14, ymm3, ymm0, 204
    vshufps      ymm6, ymm3, ymm0, 78
    vpxor        xmm4, xmm4, xmm9
    vpxor        ymm6, ymm14, ymm6
    vpblendd     ymm9, ymm2, ymm1, 204
    vshufps      ymm14, ymm2, ymm1, 78
    vpxor        ymm9, ymm9, ymm14
    vpxor        ymm14, ymm6, ymm9
    vmovdqu      [rsp], xmm10                               // spill
    vpxor        ymm10, ymm3, ymm2
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpclmulqdq   ymm11, ymm3, ymm0, 0
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   ymm15, ymm2, ymm1, 0
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   ymm8, ymm10, ymm12, 0
    vpclmulqdq   ymm0, ymm3, ymm0, 17
    vpxor        ymm3, ymm11, ymm15
    vpclmulqdq   ymm1, ymm2, ymm1, 17
    vpxor        ymm2, ymm11, ymm8
    vpclmulqdq   ymm8, ymm10, ymm12, 17
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm0, ymm0, ymm8
    vpclmulqdq   ymm8, ymm14, ymm14, 16
    vpxor        ymm9, ymm6, ymm9
    vpxor        ymm6, ymm6, ymm8
    vpunpcklqdq  ymm8, ymm3, ymm2
    vpunpckhqdq  ymm2, ymm3, ymm2
    vpunpcklqdq  ymm3, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm9, ymm6
    vpunpckhqdq  ymm6, ymm9, ymm6
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  xmm3, xmm7, xmm13
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm0, ymm8, ymm0
    vpunpckhqdq  xmm6, xmm7, xmm13
    vpxor        xmm3, xmm5, xmm3
    vpaddq       ymm5, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm2, 63
    vpxor        xmm2, xmm4, xmm6
    vpxor        ymm4, ymm8, ymm5
    vinserti128  ymm3, ymm3, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm0, ymm0, ymm1
    vinserti128  ymm1, ymm2, [rip + .Lzen3_gls254_fold_c3], 1
    // 13: d = (B*z + x)^2
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpsrlq       xmm5, xmm2, 37
    vpxor        ymm3, ymm4, ymm3                           // 11
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpsllq       xmm6, xmm4, 27
    vpxor        ymm0, ymm0, ymm1                           // 11
    vpaddq       xmm1, xmm5, xmm5
    vpsllq       xmm7, xmm2, 27
    vpxor        xmm6, xmm4, xmm6
    vpsrlq       xmm4, xmm4, 37
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpunpcklqdq  xmm9, xmm8, [rsp]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpunpckhqdq  xmm5, xmm8, [rsp]
    // 14: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm6, ymm0, 32
    vpxor        xmm1, xmm1, xmm9                           // 13
    vpxor        xmm2, xmm2, xmm4                           // 13
    vextracti128 xmm4, ymm3, 1
    vpxor        ymm6, ymm0, ymm6
    vextracti128 xmm0, ymm0, 1
    vpxor        xmm2, xmm2, xmm5                           // 13
    vpsllq       ymm5, ymm6, 32
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       xmm8, xmm2, 32                             // 13
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm3, ymm3, ymm5
    vmovdqu      ymm5, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm7, ymm5, ymm7
    vpxor        xmm2, xmm2, xmm8                           // 13
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vpsllq       xmm9, xmm2, 32                             // 13
    vpand        xmm10, xmm2, [rip + .Lzen3_gls254_fold_c4] // 13
    vpsrlq       xmm2, xmm2, 4                              // 13
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_fold_c0]
    // 13: d = (B*z + x)^2
    vpxor        xmm1, xmm1, xmm9
    vmovdqu      xmm9, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_fold_c1]       // 14
    vpshufb      ymm8, ymm11, ymm8                          // 14
    vpand        xmm12, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm2, xmm9, xmm2
    vpshufb      ymm3, ymm11, ymm3                          // 14
    vmovdqu      xmm13, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpshufb      ymm6, ymm5, ymm6                           // 14
    vpxor        ymm7, ymm8, ymm7                           // 14
    vpunpcklqdq  xmm8, xmm4, xmm0                           // 14
    vpshufb      xmm1, xmm13, xmm1
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 14
    vpxor        xmm4, xmm12, xmm10
    vinserti128  ymm10, ymm8, [rip + .Lzen3_gls254_fold_c3], 1 // 14
    vpxor        ymm3, ymm3, ymm6                           // 14
    vpxor        xmm6, xmm8, xmm0                           // 14
    vpxor        xmm1, xmm1, xmm2
    vpunpcklbw   ymm2, ymm7, ymm3                           // 14
    vpunpckhbw   ymm3, ymm7, ymm3                           // 14
    vinserti128  ymm7, ymm6, [rip + .Lzen3_gls254_fold_c3], 1 // 14
    vpunpcklbw   xmm8, xmm4, xmm1
    vpunpckhbw   xmm1, xmm4, xmm1
    vpxor        ymm2, ymm2, ymm3                           // 14
    vpxor        ymm4, ymm3, ymm10                          // 14
    vpxor        xmm8, xmm8, xmm1
    // 14: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm2, ymm7
    vpxor        xmm6, xmm6, xmm1
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm8
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_fold_c3], 1
    vpsrlq       xmm8, xmm1, 32
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm3, ymm3, ymm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        ymm0, ymm2, ymm0
    // 15: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm3, 1
    vpsllq       xmm6, xmm1, 32                             // 14
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 14
    vpsrlq       xmm1, xmm1, 4                              // 14
    vextracti128 xmm12, ymm0, 1
    vpxor        xmm6, xmm10, xmm6                          // 14
    vpshufb      xmm8, xmm9, xmm8                           // 14
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 14
    // 16: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm0, ymm3
    // 14: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        xmm14, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpunpcklqdq  xmm15, xmm12, xmm2                         // 16
    vpunpckhqdq  xmm11, xmm12, xmm2                         // 16
    vpshufb      xmm6, xmm13, xmm6
    vpxor        xmm12, xmm12, xmm2                         // 16
    vpsllq       xmm13, xmm15, 54                           // 16
    vpxor        xmm8, xmm14, xmm8
    vpsrlq       xmm14, xmm11, 10                           // 16
    vpxor        xmm13, xmm15, xmm13                        // 16
    vpxor        xmm1, xmm6, xmm1
    vpaddq       xmm6, xmm14, xmm14                         // 16
    vpunpcklbw   xmm9, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        xmm6, xmm13, xmm6                          // 16
    vpsllq       xmm8, xmm11, 54                            // 16
    vpxor        xmm9, xmm9, xmm1
    vinserti128  ymm1, ymm4, xmm1, 1
    vpxor        xmm4, xmm11, xmm8                          // 16
    vpsrlq       xmm8, xmm15, 10                            // 16
    vinserti128  ymm7, ymm7, xmm9, 1
    // 17: take the second of two elements that lie side by side
    vextracti128 xmm9, ymm1, 1
    vpxor        xmm8, xmm8, xmm14                          // 16
    vextracti128 xmm13, ymm7, 1
    // 16: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm14, ymm7, ymm0, 204
    vshufps      ymm5, ymm7, ymm0, 78
    vpxor        xmm4, xmm4, xmm8
    vpxor        ymm5, ymm14, ymm5
    vpblendd     ymm8, ymm1, ymm3, 204
    vshufps      ymm14, ymm1, ymm3, 78
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm14, ymm5, ymm8
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        ymm9, ymm7, ymm1
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   ymm13, ymm7, ymm0, 0
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   ymm15, ymm1, ymm3, 0
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   ymm11, ymm9, ymm10, 0
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpxor        ymm7, ymm13, ymm15
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm13, ymm11
    vpclmulqdq   ymm9, ymm9, ymm10, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm0, ymm9
    vpclmulqdq   ymm9, ymm14, ymm14, 16
    vpxor        ymm8, ymm5, ymm8
    vpxor        ymm5, ymm5, ymm9
    vpunpcklqdq  ymm9, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  xmm7, xmm2, xmm12
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm9, ymm0
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpxor        xmm5, xmm6, xmm7
    vpaddq       ymm6, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm3, 63
    vpxor        xmm2, xmm4, xmm2
    vpxor        ymm3, ymm9, ymm6
    vinserti128  ymm4, ymm5, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm0, ymm0, ymm1
    vinserti128  ymm1, ymm2, [rip + .Lzen3_gls254_fold_c3], 1
    // 18: d = (B*z + x)^2
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpsrlq       xmm5, xmm2, 37
    vpxor        ymm3, ymm3, ymm4                           // 16
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpsllq       xmm6, xmm4, 27
    vpxor        ymm0, ymm0, ymm1                           // 16
    vpaddq       xmm1, xmm5, xmm5
    vpsllq       xmm7, xmm2, 27
    vpxor        xmm6, xmm4, xmm6
    vpsrlq       xmm4, xmm4, 37
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpunpcklqdq  xmm9, xmm8, [rsp]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpunpckhqdq  xmm5, xmm8, [rsp]
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm6, ymm0, 32
    vpxor        xmm1, xmm1, xmm9                           // 18
    vpxor        xmm2, xmm2, xmm4                           // 18
    vextracti128 xmm4, ymm3, 1
    vpxor        ymm6, ymm0, ymm6
    vextracti128 xmm0, ymm0, 1
    vpxor        xmm2, xmm2, xmm5                           // 18
    vpsllq       ymm5, ymm6, 32
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       xmm8, xmm2, 32                             // 18
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm3, ymm3, ymm5
    vmovdqu      ymm5, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm7, ymm5, ymm7
    vpxor        xmm2, xmm2, xmm8                           // 18
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vpsllq       xmm9, xmm2, 32                             // 18
    vpand        xmm10, xmm2, [rip + .Lzen3_gls254_fold_c4] // 18
    vpsrlq       xmm2, xmm2, 4                              // 18
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_fold_c0]
    // 18: d = (B*z + x)^2
    vpxor        xmm1, xmm1, xmm9
    vmovdqu      xmm9, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_fold_c1]       // 19
    vpshufb      ymm8, ymm11, ymm8                          // 19
    vpand        xmm12, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm2, xmm9, xmm2
    vpshufb      ymm3, ymm11, ymm3                          // 19
    vmovdqu      xmm13, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpshufb      ymm6, ymm5, ymm6                           // 19
    vpxor        ymm7, ymm8, ymm7                           // 19
    vpunpcklqdq  xmm8, xmm4, xmm0                           // 19
    vpshufb      xmm1, xmm13, xmm1
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 19
    vpxor        xmm4, xmm12, xmm10
    vinserti128  ymm10, ymm8, [rip + .Lzen3_gls254_fold_c3], 1 // 19
    vpxor        ymm3, ymm3, ymm6                           // 19
    vpxor        xmm6, xmm8, xmm0                           // 19
    vpxor        xmm1, xmm1, xmm2
    vpunpcklbw   ymm2, ymm7, ymm3                           // 19
    vpunpckhbw   ymm3, ymm7, ymm3                           // 19
    vinserti128  ymm7, ymm6, [rip + .Lzen3_gls254_fold_c3], 1 // 19
    vpunpcklbw   xmm8, xmm4, xmm1
    vpunpckhbw   xmm1, xmm4, xmm1
    vpxor        ymm2, ymm2, ymm3                           // 19
    vpxor        ymm4, ymm3, ymm10                          // 19
    vpxor        xmm8, xmm8, xmm1
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm2, ymm7
    vpxor        xmm6, xmm6, xmm1
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm8
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_fold_c3], 1
    vpsrlq       xmm8, xmm1, 32
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm3, ymm3, ymm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        ymm0, ymm2, ymm0
    // 20: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm3, 1
    vpsllq       xmm6, xmm1, 32                             // 19
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 19
    vpsrlq       xmm1, xmm1, 4                              // 19
    vextracti128 xmm12, ymm0, 1
    vpxor        xmm6, xmm10, xmm6                          // 19
    vpshufb      xmm8, xmm9, xmm8                           // 19
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 19
    // 21: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm0, ymm3
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        xmm14, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpunpcklqdq  xmm15, xmm12, xmm2                         // 21
    vpunpckhqdq  xmm11, xmm12, xmm2                         // 21
    vpshufb      xmm6, xmm13, xmm6
    vpxor        xmm12, xmm12, xmm2                         // 21
    vpsllq       xmm13, xmm15, 54                           // 21
    vpxor        xmm8, xmm14, xmm8
    vpsrlq       xmm14, xmm11, 10                           // 21
    vpxor        xmm13, xmm15, xmm13                        // 21
    vpxor        xmm1, xmm6, xmm1
    vpaddq       xmm6, xmm14, xmm14                         // 21
    vpunpcklbw   xmm9, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        xmm6, xmm13, xmm6                          // 21
    vpsllq       xmm8, xmm11, 54                            // 21
    vpxor        xmm9, xmm9, xmm1
    vinserti128  ymm1, ymm4, xmm1, 1
    vpxor        xmm4, xmm11, xmm8                          // 21
    vpsrlq       xmm8, xmm15, 10                            // 21
    vinserti128  ymm7, ymm7, xmm9, 1
    // 22: take the second of two elements that lie side by side
    vextracti128 xmm9, ymm1, 1
    vpxor        xmm8, xmm8, xmm14                          // 21
    vextracti128 xmm13, ymm7, 1
    // 21: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm14, ymm7, ymm0, 204
    vshufps      ymm5, ymm7, ymm0, 78
    vpxor        xmm4, xmm4, xmm8
    vpxor        ymm5, ymm14, ymm5
    vpblendd     ymm8, ymm1, ymm3, 204
    vshufps      ymm14, ymm1, ymm3, 78
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm14, ymm5, ymm8
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        ymm9, ymm7, ymm1
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   ymm13, ymm7, ymm0, 0
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   ymm15, ymm1, ymm3, 0
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   ymm11, ymm9, ymm10, 0
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpxor        ymm7, ymm13, ymm15
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm13, ymm11
    vpclmulqdq   ymm9, ymm9, ymm10, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm0, ymm9
    vpclmulqdq   ymm9, ymm14, ymm14, 16
    vpxor        ymm8, ymm5, ymm8
    vpxor        ymm5, ymm5, ymm9
    vpunpcklqdq  ymm9, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  xmm7, xmm2, xmm12
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm9, ymm0
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpxor        xmm5, xmm6, xmm7
    vpaddq       ymm6, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm3, 63
    vpxor        xmm2, xmm4, xmm2
    vpxor        ymm3, ymm9, ymm6
    vinserti128  ymm4, ymm5, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm0, ymm0, ymm1
    vinserti128  ymm1, ymm2, [rip + .Lzen3_gls254_fold_c3], 1
    // 23: d = (B*z + x)^2
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpsrlq       xmm5, xmm2, 37
    vpxor        ymm3, ymm3, ymm4                           // 21
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpsllq       xmm6, xmm4, 27
    vpxor        ymm0, ymm0, ymm1                           // 21
    vpaddq       xmm1, xmm5, xmm5
    vpsllq       xmm7, xmm2, 27
    vpxor        xmm6, xmm4, xmm6
    vpsrlq       xmm4, xmm4, 37
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpunpcklqdq  xmm9, xmm8, [rsp]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpunpckhqdq  xmm5, xmm8, [rsp]
    // 24: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm6, ymm0, 32
    vpxor        xmm1, xmm1, xmm9                           // 23
    vpxor        xmm2, xmm2, xmm4                           // 23
    vextracti128 xmm4, ymm3, 1
    vpxor        ymm6, ymm0, ymm6
    vextracti128 xmm0, ymm0, 1
    vpxor        xmm2, xmm2, xmm5                           // 23
    vpsllq       ymm5, ymm6, 32
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       xmm8, xmm2, 32                             // 23
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm3, ymm3, ymm5
    vmovdqu      ymm5, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm7, ymm5, ymm7
    vpxor        xmm2, xmm2, xmm8                           // 23
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vpsllq       xmm9, xmm2, 32                             // 23
    vpand        xmm10, xmm2, [rip + .Lzen3_gls254_fold_c4] // 23
    vpsrlq       xmm2, xmm2, 4                              // 23
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_fold_c0]
    // 23: d = (B*z + x)^2
    vpxor        xmm1, xmm1, xmm9
    vmovdqu      xmm9, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_fold_c1]       // 24
    vpshufb      ymm8, ymm11, ymm8                          // 24
    vpand        xmm12, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm2, xmm9, xmm2
    vpshufb      ymm3, ymm11, ymm3                          // 24
    vmovdqu      xmm13, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpshufb      ymm6, ymm5, ymm6                           // 24
    vpxor        ymm7, ymm8, ymm7                           // 24
    vpunpcklqdq  xmm8, xmm4, xmm0                           // 24
    vpshufb      xmm1, xmm13, xmm1
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 24
    vpxor        xmm4, xmm12, xmm10
    vinserti128  ymm10, ymm8, [rip + .Lzen3_gls254_fold_c3], 1 // 24
    vpxor        ymm3, ymm3, ymm6                           // 24
    vpxor        xmm6, xmm8, xmm0                           // 24
    vpxor        xmm1, xmm1, xmm2
    vpunpcklbw   ymm2, ymm7, ymm3                           // 24
    vpunpckhbw   ymm3, ymm7, ymm3                           // 24
    vinserti128  ymm7, ymm6, [rip + .Lzen3_gls254_fold_c3], 1 // 24
    vpunpcklbw   xmm8, xmm4, xmm1
    vpunpckhbw   xmm1, xmm4, xmm1
    vpxor        ymm2, ymm2, ymm3                           // 24
    vpxor        ymm4, ymm3, ymm10                          // 24
    vpxor        xmm8, xmm8, xmm1
    // 24: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm2, ymm7
    vpxor        xmm6, xmm6, xmm1
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm8
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_fold_c3], 1
    vpsrlq       xmm8, xmm1, 32
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm3, ymm3, ymm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        ymm0, ymm2, ymm0
    // 25: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm3, 1
    vpsllq       xmm6, xmm1, 32                             // 24
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 24
    vpsrlq       xmm1, xmm1, 4                              // 24
    vextracti128 xmm12, ymm0, 1
    vpxor        xmm6, xmm10, xmm6                          // 24
    vpshufb      xmm8, xmm9, xmm8                           // 24
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 24
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm10, ymm0, ymm3
    // 24: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpand        xmm14, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpunpcklqdq  xmm15, xmm12, xmm2                         // 26
    vpunpckhqdq  xmm11, xmm12, xmm2                         // 26
    vpshufb      xmm6, xmm13, xmm6
    vpxor        xmm12, xmm12, xmm2                         // 26
    vpsllq       xmm13, xmm15, 54                           // 26
    vpxor        xmm8, xmm14, xmm8
    vpsrlq       xmm14, xmm11, 10                           // 26
    vpxor        xmm13, xmm15, xmm13                        // 26
    vpxor        xmm1, xmm6, xmm1
    vpaddq       xmm6, xmm14, xmm14                         // 26
    vpunpcklbw   xmm9, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        xmm6, xmm13, xmm6                          // 26
    vpsllq       xmm8, xmm11, 54                            // 26
    vpxor        xmm9, xmm9, xmm1
    vinserti128  ymm1, ymm4, xmm1, 1
    vpxor        xmm4, xmm11, xmm8                          // 26
    vpsrlq       xmm8, xmm15, 10                            // 26
    vinserti128  ymm7, ymm7, xmm9, 1
    // 27: take the second of two elements that lie side by side
    vextracti128 xmm9, ymm1, 1
    vpxor        xmm8, xmm8, xmm14                          // 26
    vextracti128 xmm13, ymm7, 1
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm14, ymm7, ymm0, 204
    vshufps      ymm5, ymm7, ymm0, 78
    vpxor        xmm4, xmm4, xmm8
    vpxor        ymm5, ymm14, ymm5
    vpblendd     ymm8, ymm1, ymm3, 204
    vshufps      ymm14, ymm1, ymm3, 78
    vpxor        ymm8, ymm8, ymm14
    vpxor        ymm14, ymm5, ymm8
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        ymm9, ymm7, ymm1
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   ymm13, ymm7, ymm0, 0
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   ymm15, ymm1, ymm3, 0
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpclmulqdq   ymm11, ymm9, ymm10, 0
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpxor        ymm7, ymm13, ymm15
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm13, ymm11
    vpclmulqdq   ymm9, ymm9, ymm10, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm0, ymm0, ymm9
    vpclmulqdq   ymm9, ymm14, ymm14, 16
    vpxor        ymm8, ymm5, ymm8
    vpxor        ymm5, ymm5, ymm9
    vpunpcklqdq  ymm9, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpunpcklqdq  xmm7, xmm2, xmm12
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm9, ymm0
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpxor        xmm5, xmm6, xmm7
    vpaddq       ymm6, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm3, 63
    vpxor        xmm2, xmm4, xmm2
    vpxor        ymm3, ymm9, ymm6
    vinserti128  ymm4, ymm5, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm0, ymm0, ymm1
    vinserti128  ymm1, ymm2, [rip + .Lzen3_gls254_fold_c3], 1
    // 28: d = (B*z + x)^2
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vpsrlq       xmm5, xmm2, 37
    vpxor        ymm3, ymm3, ymm4                           // 26
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpsllq       xmm6, xmm4, 27
    vpxor        ymm0, ymm0, ymm1                           // 26
    vpaddq       xmm1, xmm5, xmm5
    vpsllq       xmm7, xmm2, 27
    vpxor        xmm6, xmm4, xmm6
    vpsrlq       xmm4, xmm4, 37
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpunpcklqdq  xmm9, xmm8, [rsp]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm5
    vpunpckhqdq  xmm5, xmm8, [rsp]
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       ymm6, ymm0, 32
    vpxor        xmm1, xmm1, xmm9                           // 28
    vpxor        xmm2, xmm2, xmm4                           // 28
    vextracti128 xmm4, ymm3, 1
    vpxor        ymm6, ymm0, ymm6
    vextracti128 xmm0, ymm0, 1
    vpxor        xmm2, xmm2, xmm5                           // 28
    vpsllq       ymm5, ymm6, 32
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       xmm8, xmm2, 32                             // 28
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm3, ymm3, ymm5
    vmovdqu      ymm5, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm7, ymm5, ymm7
    vpxor        xmm2, xmm2, xmm8                           // 28
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_fold_c0]
    vpand        ymm8, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vpsllq       xmm9, xmm2, 32                             // 28
    vpand        xmm10, xmm2, [rip + .Lzen3_gls254_fold_c4] // 28
    vpsrlq       xmm2, xmm2, 4                              // 28
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_fold_c0]
    // 28: d = (B*z + x)^2
    vpxor        xmm1, xmm1, xmm9
    vmovdqu      xmm9, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_fold_c1]       // 29
    vpshufb      ymm8, ymm11, ymm8                          // 29
    vpand        xmm12, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm2, xmm9, xmm2
    vpshufb      ymm3, ymm11, ymm3                          // 29
    vmovdqu      xmm13, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpshufb      ymm6, ymm5, ymm6                           // 29
    vpxor        ymm7, ymm8, ymm7                           // 29
    vpunpcklqdq  xmm8, xmm4, xmm0                           // 29
    vpshufb      xmm1, xmm13, xmm1
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 29
    vpxor        xmm4, xmm12, xmm10
    vinserti128  ymm10, ymm8, [rip + .Lzen3_gls254_fold_c3], 1 // 29
    vpxor        ymm3, ymm3, ymm6                           // 29
    vpxor        xmm6, xmm8, xmm0                           // 29
    vpxor        xmm1, xmm1, xmm2
    vpunpcklbw   ymm2, ymm7, ymm3                           // 29
    vpunpckhbw   ymm3, ymm7, ymm3                           // 29
    vinserti128  ymm7, ymm6, [rip + .Lzen3_gls254_fold_c3], 1 // 29
    vpunpcklbw   xmm8, xmm4, xmm1
    vpunpckhbw   xmm1, xmm4, xmm1
    vpxor        ymm2, ymm2, ymm3                           // 29
    vpxor        ymm4, ymm3, ymm10                          // 29
    vpxor        xmm8, xmm8, xmm1
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        ymm7, ymm2, ymm7
    vpxor        xmm6, xmm6, xmm1
    vpunpcklqdq  xmm10, xmm8, xmm1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm8
    vinserti128  ymm6, ymm6, [rip + .Lzen3_gls254_fold_c3], 1
    vpsrlq       xmm8, xmm1, 32
    vinserti128  ymm0, ymm0, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm3, ymm3, ymm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        ymm0, ymm2, ymm0
    // 30: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm3, 1
    vpsllq       xmm6, xmm1, 32                             // 29
    vpand        xmm8, xmm1, [rip + .Lzen3_gls254_fold_c4]  // 29
    vpsrlq       xmm1, xmm1, 4                              // 29
    vextracti128 xmm12, ymm0, 1
    // 29: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm6, xmm10, xmm6
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_fold_c4]
    vpand        xmm10, xmm6, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm1, xmm9, xmm1
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm6, xmm6, [rip + .Lzen3_gls254_fold_c4]
    // 31: bz = B*z
    vpunpcklqdq  xmm14, xmm12, xmm2
    vpunpckhqdq  xmm15, xmm12, xmm2
    vpshufb      xmm6, xmm13, xmm6                          // 29
    vpsllq       xmm5, xmm14, 27
    vpxor        xmm8, xmm10, xmm8                          // 29
    vpsrlq       xmm10, xmm15, 37
    vpsllq       xmm11, xmm15, 27
    vpxor        xmm5, xmm14, xmm5
    vpxor        xmm1, xmm6, xmm1                           // 29
    vpaddq       xmm6, xmm10, xmm10
    vpxor        xmm11, xmm15, xmm11
    vpunpcklbw   xmm13, xmm8, xmm1                          // 29
    vpunpckhbw   xmm1, xmm8, xmm1                           // 29
    vpxor        xmm5, xmm5, xmm6
    vpsrlq       xmm6, xmm14, 37
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm8, xmm12, xmm2
    vpxor        xmm12, xmm13, xmm1                         // 29
    vinserti128  ymm1, ymm4, xmm1, 1                        // 29
    vpxor        xmm4, xmm6, xmm10                          // 31
    vpsrlq       xmm6, xmm15, 10
    vinserti128  ymm7, ymm7, xmm12, 1                       // 29
    // 33: take the second of two elements that lie side by side
    vextracti128 xmm10, ymm1, 1
    vpxor        xmm4, xmm11, xmm4                          // 31
    vpsllq       xmm11, xmm14, 54                           // 32
    vextracti128 xmm12, ymm7, 1
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm13, xmm5, xmm4
    vpunpckhqdq  xmm9, xmm5, xmm4
    vpxor        xmm11, xmm14, xmm11
    vpsrlq       xmm14, xmm14, 10
    vinserti128  ymm0, ymm0, xmm13, 1
    vinserti128  ymm3, ymm3, xmm9, 1
    vpxor        xmm9, xmm14, xmm6
    vpblendd     ymm13, ymm7, ymm0, 204
    vshufps      ymm14, ymm7, ymm0, 78
    vpaddq       xmm6, xmm6, xmm6
    vpxor        ymm13, ymm13, ymm14
    vpblendd     ymm14, ymm1, ymm3, 204
    vmovdqu      [rsp], xmm4                                // spill
    vshufps      ymm4, ymm1, ymm3, 78
    vpxor        xmm6, xmm11, xmm6
    vpxor        ymm4, ymm14, ymm4
    vpxor        ymm11, ymm13, ymm4
    vpxor        ymm14, ymm7, ymm1
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpxor        ymm5, ymm0, ymm3
    vmovdqu      [rsp + 32], xmm10                          // spill
    vpclmulqdq   ymm10, ymm7, ymm0, 0
    vmovdqu      [rsp + 48], xmm12                          // spill
    vpclmulqdq   ymm12, ymm1, ymm3, 0
    vmovdqu      [rsp + 64], xmm6                           // spill
    vpclmulqdq   ymm6, ymm14, ymm5, 0
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpxor        ymm7, ymm10, ymm12
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm10, ymm6
    vpclmulqdq   ymm5, ymm14, ymm5, 17
    vpclmulqdq   ymm6, ymm13, ymm13, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm0, ymm0, ymm5
    vpclmulqdq   ymm5, ymm11, ymm11, 16
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpxor        ymm3, ymm3, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm0, ymm6, ymm0
    vpsllq       xmm4, xmm15, 54
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm3, ymm3
    vpsrlq       ymm3, ymm3, 63
    vpxor        xmm4, xmm15, xmm4
    vpunpcklqdq  xmm5, xmm2, xmm8
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm0, ymm3
    vpxor        xmm3, xmm4, xmm9
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpxor        xmm4, xmm5, [rsp + 64]
    // 34: extended.s = B*(w + x)^2
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpunpcklqdq  xmm6, xmm5, [rsp + 32]
    vpunpckhqdq  xmm5, xmm5, [rsp + 32]
    vpxor        xmm2, xmm3, xmm2                           // 32
    vinserti128  ymm3, ymm4, [rip + .Lzen3_gls254_fold_c3], 1 // 32
    // 35: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vinserti128  ymm4, ymm4, xmm6, 1
    vmovdqu      xmm7, [rsp]                                // reload
    vinserti128  ymm7, ymm7, xmm5, 1
    vinserti128  ymm2, ymm2, [rip + .Lzen3_gls254_fold_c3], 1 // 32
    vpxor        ymm1, ymm1, ymm3                           // 32
    vmovdqu      xmm3, [rsi]
    vmovdqu      xmm8, [rsi + 64]
    vinserti128  ymm3, ymm3, xmm8, 1
    vmovdqu      xmm8, [rsi + 16]
    vmovdqu      xmm9, [rsi + 80]
    vinserti128  ymm8, ymm8, xmm9, 1
    vpxor        ymm0, ymm0, ymm2                           // 32
    vpxor        xmm2, xmm1, xmm6                           // 34
    // 36: take the second of two elements that lie side by side
    vextracti128 xmm1, ymm1, 1
    vpblendd     ymm6, ymm4, ymm3, 204                      // 35
    vpxor        xmm5, xmm0, xmm5                           // 34
    vextracti128 xmm0, ymm0, 1
    vshufps      ymm9, ymm4, ymm3, 78                       // 35
    vpblendd     ymm10, ymm7, ymm8, 204                     // 35
    vpsrlq       xmm11, xmm5, 32                            // 34
    vshufps      ymm12, ymm7, ymm8, 78                      // 35
    vpxor        ymm6, ymm6, ymm9                           // 35
    vpxor        ymm9, ymm4, ymm7                           // 35
    vpxor        xmm5, xmm5, xmm11                          // 34
    vpxor        ymm10, ymm10, ymm12                        // 35
    vpxor        ymm11, ymm3, ymm8                          // 35
    vpclmulqdq   ymm12, ymm4, ymm3, 0                       // 35
    // 34: extended.s = B*(w + x)^2
    vpsllq       xmm13, xmm5, 32
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm13, xmm5, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm5, xmm5, 4
    vpclmulqdq   ymm4, ymm4, ymm8, 1                        // 35
    vpand        xmm14, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm5, xmm5, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      xmm15, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm13, xmm15, xmm13
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      xmm0, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm14, xmm0, xmm14
    vpand        xmm2, xmm2, [rip + .Lzen3_gls254_fold_c4]
    vpshufb      xmm5, xmm15, xmm5
    vpclmulqdq   ymm3, ymm7, ymm3, 16                       // 35
    vpshufb      xmm0, xmm0, xmm2
    vpxor        xmm2, xmm14, xmm13
    vpclmulqdq   ymm7, ymm7, ymm8, 17                       // 35
    vpxor        xmm0, xmm0, xmm5
    vpxor        ymm5, ymm6, ymm10                          // 35
    vpxor        ymm4, ymm12, ymm4                          // 35
    vpunpcklbw   xmm8, xmm2, xmm0
    vpunpckhbw   xmm0, xmm2, xmm0
    vpclmulqdq   ymm2, ymm6, ymm11, 0                       // 35
    vpxor        xmm8, xmm8, xmm0
    vpunpcklqdq  xmm13, xmm8, xmm0
    vpunpckhqdq  xmm0, xmm8, xmm0
    vpclmulqdq   ymm8, ymm10, ymm11, 16                     // 35
    vpsrlq       xmm11, xmm0, 37
    vpsllq       xmm14, xmm13, 27
    vpxor        ymm7, ymm3, ymm7                           // 35
    vpclmulqdq   ymm6, ymm9, ymm6, 16                       // 35
    vpxor        xmm14, xmm13, xmm14
    vpaddq       xmm15, xmm11, xmm11
    vpsrlq       xmm13, xmm13, 37
    vpxor        ymm2, ymm12, ymm2                          // 35
    vpclmulqdq   ymm9, ymm9, ymm10, 17                      // 35
    vpxor        xmm10, xmm14, xmm15
    vpsllq       xmm12, xmm0, 27
    vpxor        xmm11, xmm13, xmm11
    vpxor        ymm3, ymm3, ymm8                           // 35
    vpclmulqdq   ymm5, ymm5, ymm5, 16                       // 35
    vpxor        xmm0, xmm0, xmm12
    vpunpcklqdq  ymm8, ymm4, ymm2                           // 35
    vpunpckhqdq  ymm2, ymm4, ymm2                           // 35
    vpunpcklqdq  ymm4, ymm7, ymm3                           // 35
    vpxor        xmm0, xmm0, xmm11
    vpunpckhqdq  ymm3, ymm7, ymm3                           // 35
    // 37: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm10, xmm1
    vpxor        ymm2, ymm2, ymm4                           // 35
    vpxor        ymm4, ymm6, ymm9                           // 35
    vpaddq       ymm3, ymm3, ymm3                           // 35
    vpxor        xmm9, xmm0, [rsp]
    vmovdqu      xmm11, [rsi + 32]
    vmovdqu      xmm12, [rsi + 96]
    vpxor        xmm13, xmm11, xmm12
    vinserti128  ymm7, ymm10, xmm7, 1
    vpxor        ymm3, ymm8, ymm3                           // 35
    vinserti128  ymm0, ymm0, xmm9, 1
    vmovdqu      xmm9, [rsi + 48]
    vmovdqu      xmm10, [rsi + 112]
    vpxor        xmm14, xmm9, xmm10
    vpxor        ymm5, ymm6, ymm5                           // 35
    vinserti128  ymm6, ymm11, xmm13, 1
    vinserti128  ymm9, ymm9, xmm14, 1
    vpunpcklqdq  ymm11, ymm4, ymm5                          // 35
    vpunpckhqdq  ymm4, ymm4, ymm5                           // 35
    vpblendd     ymm5, ymm7, ymm6, 204
    vpxor        ymm2, ymm2, ymm4                           // 35
    vpxor        ymm4, ymm11, ymm4                          // 35
    vshufps      ymm11, ymm7, ymm6, 78
    vpxor        ymm3, ymm3, ymm4                           // 35
    vpaddq       ymm4, ymm2, ymm2                           // 35
    vpsrlq       ymm2, ymm2, 63                             // 35
    vpxor        ymm5, ymm5, ymm11
    vpblendd     ymm11, ymm0, ymm9, 204
    vpxor        ymm4, ymm8, ymm4                           // 35
    vpxor        ymm2, ymm3, ymm2                           // 35
    vshufps      ymm3, ymm0, ymm9, 78
    vpxor        ymm8, ymm7, ymm0
    vpsrlq       ymm13, ymm2, 32                            // 35
    vpxor        ymm3, ymm11, ymm3
    vpxor        ymm2, ymm2, ymm13                          // 35
    vpxor        ymm11, ymm5, ymm3
    vpsllq       ymm13, ymm2, 32                            // 35
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    // 35: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxor        ymm4, ymm4, ymm13
    vpand        ymm13, ymm4, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_fold_c1]
    vpshufb      ymm13, ymm14, ymm13
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_fold_c0]
    vpshufb      ymm4, ymm14, ymm4
    vpand        ymm14, ymm2, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm2, ymm2, 4
    vmovdqu      ymm15, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm14, ymm15, ymm14
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_fold_c0]
    vpshufb      ymm2, ymm15, ymm2
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm2, ymm4, ymm2
    vpunpcklbw   ymm4, ymm13, ymm2
    vpunpckhbw   ymm2, ymm13, ymm2
    vpxor        ymm4, ymm4, ymm2
    vpunpcklqdq  ymm13, ymm4, ymm2
    vpunpckhqdq  ymm2, ymm4, ymm2
    vpsrlq       ymm4, ymm2, 37
    vpsllq       ymm14, ymm13, 27
    vpxor        ymm14, ymm13, ymm14
    vpaddq       ymm15, ymm4, ymm4
    vpsrlq       ymm13, ymm13, 37
    vpxor        ymm14, ymm14, ymm15
    vpsllq       ymm15, ymm2, 27
    vpxor        ymm4, ymm13, ymm4
    vpxor        ymm2, ymm2, ymm15
    vpxor        ymm2, ymm2, ymm4
    vextracti128 xmm4, ymm14, 1
    vextracti128 xmm13, ymm2, 1
    // 37: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm15, ymm6, ymm9
    vmovdqu      [rsp + 32], ymm2                           // spill
    vpclmulqdq   ymm2, ymm7, ymm6, 0
    vpclmulqdq   ymm7, ymm7, ymm9, 1
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   ymm13, ymm5, ymm15, 0
    vpclmulqdq   ymm6, ymm0, ymm6, 16
    vpxor        ymm7, ymm2, ymm7
    vpclmulqdq   ymm0, ymm0, ymm9, 17
    vpxor        ymm2, ymm2, ymm13
    vpclmulqdq   ymm9, ymm3, ymm15, 16
    vpclmulqdq   ymm5, ymm8, ymm5, 16
    vpxor        ymm0, ymm6, ymm0
    vpclmulqdq   ymm3, ymm8, ymm3, 17
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm8, ymm5, ymm11
    vpxor        ymm3, ymm5, ymm3
    vpunpcklqdq  ymm5, ymm7, ymm2
    vpunpckhqdq  ymm2, ymm7, ymm2
    vpunpcklqdq  ymm7, ymm0, ymm6
    vpunpckhqdq  ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vpxor        ymm2, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpblendd     xmm7, xmm1, xmm12, 204
    vpxor        ymm6, ymm6, ymm3
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm0, ymm5, ymm0
    vshufps      xmm3, xmm1, xmm12, 78
    vpxor        ymm0, ymm0, ymm6
    vpaddq       ymm6, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        xmm3, xmm7, xmm3
    vmovdqu      xmm7, [rsp]                                // reload
    vpblendd     xmm8, xmm7, xmm10, 204
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm0, ymm0, ymm2
    vshufps      xmm2, xmm7, xmm10, 78
    vpxor        xmm6, xmm1, xmm7
    vextracti128 xmm9, ymm5, 1
    vextracti128 xmm11, ymm0, 1
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm8, xmm3, xmm2
    vpxor        xmm13, xmm12, xmm10
    vpclmulqdq   xmm15, xmm1, xmm12, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 1
    vmovdqu      [rsp + 64], ymm14                          // spill
    vpclmulqdq   xmm14, xmm3, xmm13, 0
    vpclmulqdq   xmm12, xmm7, xmm12, 16
    vpxor        xmm1, xmm15, xmm1
    vpclmulqdq   xmm7, xmm7, xmm10, 17
    vpxor        xmm10, xmm15, xmm14
    vpclmulqdq   xmm13, xmm2, xmm13, 16
    vpclmulqdq   xmm3, xmm6, xmm3, 16
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm2, xmm6, xmm2, 17
    vpxor        xmm6, xmm12, xmm13
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm7, xmm6
    vpunpckhqdq  xmm6, xmm7, xmm6
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm3, xmm6, xmm6
    // 38: x = d + ss
    vpxor        xmm6, xmm9, xmm5
    vpxor        xmm7, xmm7, xmm2                           // 37
    vpxor        xmm1, xmm1, xmm2                           // 37
    vpxor        xmm2, xmm8, xmm3                           // 37
    vpxor        xmm3, xmm11, xmm0
    // 37: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm2, xmm2, xmm7
    vpaddq       xmm7, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm2, xmm1
    // 39: z = f + g
    vpxor        xmm2, xmm4, [rsp + 64]
    vmovdqu      ymm8, [rsp + 32]                           // reload
    vpxor        xmm10, xmm8, [rsp + 16]
    // 40: s, t = (ss + e)*g + (d + e)*f, x*z
    vinserti128  ymm4, ymm4, [rsp + 64], 1
    // 41: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    // 40: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      xmm7, [rsp + 16]                           // reload
    vinserti128  ymm7, ymm7, xmm8, 1
    vpblendd     xmm8, xmm6, xmm2, 204
    vshufps      xmm13, xmm6, xmm2, 78
    vpxor        xmm1, xmm12, xmm1                          // 41
    vpxor        xmm8, xmm8, xmm13
    vpunpcklqdq  xmm13, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vpxor        ymm12, ymm4, ymm7
    vpxor        xmm5, xmm5, xmm13
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm1, xmm11, xmm1
    vpblendd     xmm11, xmm3, xmm10, 204
    vshufps      xmm13, xmm3, xmm10, 78
    vinserti128  ymm5, ymm5, xmm9, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    vpxor        xmm1, xmm6, xmm3
    vpxor        xmm9, xmm11, xmm13
    vpblendd     ymm11, ymm5, ymm4, 204
    vshufps      ymm13, ymm5, ymm4, 78
    vpxor        ymm11, ymm11, ymm13
    vpblendd     ymm13, ymm0, ymm7, 204
    vshufps      ymm14, ymm0, ymm7, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm11, ymm13
    vpxor        ymm15, ymm5, ymm0
    vmovdqu      [rsp], xmm1                                // spill
    vpclmulqdq   ymm1, ymm5, ymm4, 0
    vpclmulqdq   ymm4, ymm5, ymm4, 17
    vpclmulqdq   ymm5, ymm11, ymm11, 16
    vpclmulqdq   ymm11, ymm13, ymm13, 16
    vpxor        ymm4, ymm1, ymm4
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm1, ymm1, ymm5
    vpclmulqdq   ymm5, ymm0, ymm7, 0
    vpclmulqdq   ymm0, ymm0, ymm7, 17
    vpxor        ymm7, ymm5, ymm11
    vpxor        ymm0, ymm5, ymm0
    vpclmulqdq   ymm5, ymm15, ymm12, 0
    vpclmulqdq   ymm11, ymm15, ymm12, 17
    vpxor        ymm12, ymm5, ymm13
    vpxor        ymm5, ymm5, ymm11
    vpunpcklqdq  ymm11, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpunpcklqdq  ymm4, ymm0, ymm7
    vpunpckhqdq  ymm0, ymm0, ymm7
    vpunpcklqdq  ymm7, ymm5, ymm12
    vpunpckhqdq  ymm5, ymm5, ymm12
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        xmm4, xmm8, xmm9
    vpxor        ymm7, ymm7, ymm5
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm0, ymm11, ymm0
    vpxor        xmm5, xmm2, xmm10
    vpclmulqdq   xmm12, xmm6, xmm2, 0
    vpxor        ymm0, ymm0, ymm7
    vpaddq       ymm7, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm0, ymm0, ymm1
    // 42: store r
    vpunpcklqdq  xmm1, xmm6, xmm3
    vpunpckhqdq  xmm11, xmm6, xmm3
    vextracti128 xmm13, ymm7, 1                             // 40
    vextracti128 xmm14, ymm0, 1                             // 40
    vpclmulqdq   xmm6, xmm6, xmm2, 17                       // 40
    vmovdqu      [rdi], xmm1
    // 40: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm7, xmm7, xmm13
    vpxor        xmm0, xmm0, xmm14
    vpunpcklqdq  xmm9, xmm2, xmm10                          // 42
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm6, xmm12, xmm6
    vpunpcklqdq  xmm12, xmm7, xmm0                          // 42
    vpunpckhqdq  xmm0, xmm7, xmm0                           // 42
    vpunpckhqdq  xmm2, xmm2, xmm10                          // 42
    vpclmulqdq   xmm7, xmm3, xmm10, 0
    vmovdqu      [rdi + 16], xmm11                          // 42
    vpunpcklqdq  xmm11, xmm6, xmm8
    vpunpckhqdq  xmm6, xmm6, xmm8
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vmovdqu      [rdi + 32], xmm12                          // 42
    vpclmulqdq   xmm8, xmm5, [rsp], 0
    vpxor        xmm1, xmm7, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 42
    vpclmulqdq   xmm0, xmm5, [rsp], 17
    vpxor        xmm3, xmm7, xmm3
    vmovdqu      [rdi + 64], xmm9                           // 42
    vpunpcklqdq  xmm5, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vmovdqu      [rdi + 80], xmm2                           // 42
    vpxor        xmm2, xmm8, xmm4
    vpxor        xmm3, xmm6, xmm5
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm11, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 42: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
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
    add          rsp, 296
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_fold, %function
    .size gharial_zen3_gls254_fold, . - gharial_zen3_gls254_fold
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
.Lzen3_gls254_fold_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_fold_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_fold_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_fold_c3:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_fold_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gls254_fold_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gls254_fold_c5:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
