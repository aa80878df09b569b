// SPDX-License-Identifier: 0BSD
//
// r = 64*odd + even.
//
// void gharial_haswell_gls254_fold(gls254_extended r, const gls254_combs combs);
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     1585 instructions (180 vpclmulqdq), 16 vector registers, 152 bytes of stack, 144 bytes
//          of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_fold _gharial_haswell_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_fold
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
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
    vpand        ymm7, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm8, ymm5, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rip + .Lhaswell_gls254_fold_c0]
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
    vpand        ymm10, ymm11, [rip + .Lhaswell_gls254_fold_c0] // 3
    vpsrlq       ymm11, ymm11, 4                            // 3
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm8, ymm7                           // 3
    vpshufb      ymm8, ymm6, ymm10                          // 3
    vpand        ymm10, ymm11, [rip + .Lhaswell_gls254_fold_c0] // 3
    vpxor        xmm0, xmm2, xmm0
    vpand        ymm11, ymm7, [rip + .Lhaswell_gls254_fold_c0] // 3
    vpsrlq       ymm7, ymm7, 4                              // 3
    vpshufb      ymm10, ymm6, ymm10                         // 3
    vpxor        xmm3, xmm5, xmm3
    vpshufb      ymm5, ymm9, ymm11                          // 3
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_fold_c0] // 3
    vpxor        xmm0, xmm0, xmm4
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm4, xmm1, xmm3, 204
    vshufps      xmm11, xmm1, xmm3, 78
    vpshufb      ymm7, ymm9, ymm7                           // 3
    vpblendd     xmm12, xmm2, xmm0, 204
    vshufps      xmm13, xmm2, xmm0, 78
    vpxor        ymm5, ymm5, ymm8                           // 3
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm8, xmm1, xmm2
    vpxor        xmm11, xmm12, xmm13
    vpxor        xmm12, xmm3, xmm0
    vpxor        ymm7, ymm7, ymm10                          // 3
    vpclmulqdq   xmm10, xmm1, xmm3, 0
    vpunpcklbw   ymm13, ymm5, ymm7                          // 3
    vpunpckhbw   ymm5, ymm5, ymm7                           // 3
    vpxor        xmm7, xmm4, xmm11
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        ymm3, ymm13, ymm5                          // 3
    vextracti128 xmm13, ymm5, 1                             // 3
    vextracti128 xmm14, ymm3, 1                             // 3
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm15, xmm3, xmm5
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm4, xmm10, xmm4
    vpclmulqdq   xmm10, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpunpcklqdq  xmm2, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpblendd     xmm4, xmm14, xmm3, 204
    vpxor        xmm11, xmm10, xmm11
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm10, xmm8, xmm12, 0
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpunpcklqdq  xmm12, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vshufps      xmm11, xmm14, xmm3, 78
    vpxor        xmm1, xmm1, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm4, xmm4, xmm11
    vpblendd     xmm11, xmm13, xmm5, 204
    vshufps      xmm12, xmm13, xmm5, 78
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm14, xmm13
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm8, xmm10, xmm8
    vpxor        xmm10, xmm4, xmm11
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpunpcklqdq  xmm6, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm6, xmm6, xmm7
    vpunpcklqdq  xmm7, xmm3, xmm5
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm0, xmm0, xmm6
    vpaddq       xmm6, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm14, xmm3, 0
    vpunpckhqdq  xmm6, xmm3, xmm5
    vpclmulqdq   xmm11, xmm13, xmm5, 0
    vpxor        xmm8, xmm4, xmm8
    vpclmulqdq   xmm9, xmm12, xmm15, 0
    vpxor        xmm4, xmm4, xmm10
    vpclmulqdq   xmm3, xmm14, xmm3, 17
    vpclmulqdq   xmm10, xmm12, xmm15, 17
    vpxor        xmm11, xmm1, xmm11
    vpxor        xmm1, xmm1, xmm9
    vpclmulqdq   xmm9, xmm13, xmm5, 17
    vpxor        xmm10, xmm3, xmm10
    vpxor        xmm3, xmm3, xmm9
    vpunpcklqdq  xmm9, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpunpcklqdq  xmm11, xmm3, xmm10
    vpunpckhqdq  xmm3, xmm3, xmm10
    vpunpcklqdq  xmm10, xmm8, xmm4
    vpunpckhqdq  xmm4, xmm8, xmm4
    vpxor        xmm1, xmm1, xmm11
    vpaddq       xmm3, xmm3, xmm3
    vpsrlq       xmm8, xmm6, 10
    vpxor        xmm10, xmm10, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm9, xmm3
    vpsllq       xmm4, xmm7, 54
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm10, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm1, xmm3, xmm1
    vpaddq       xmm3, xmm8, xmm8
    vpsllq       xmm10, xmm6, 54
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm6, xmm10
    vpsrlq       xmm10, xmm7, 10
    vpxor        xmm8, xmm10, xmm8
    vpunpcklqdq  xmm10, xmm5, xmm15
    vpunpckhqdq  xmm5, xmm5, xmm15
    // 6: d = (B*z + x)^2
    vpsrlq       xmm11, xmm6, 37
    vpxor        xmm4, xmm4, xmm8                           // 5
    vpxor        xmm3, xmm3, xmm10                          // 5
    vpsllq       xmm8, xmm7, 27
    vpaddq       xmm10, xmm11, xmm11
    vpxor        xmm4, xmm4, xmm5                           // 5
    vpxor        xmm2, xmm2, xmm3                           // 5
    vpxor        xmm3, xmm7, xmm8
    vpsllq       xmm5, xmm6, 27
    vpxor        xmm0, xmm0, xmm4                           // 5
    vpsrlq       xmm4, xmm7, 37
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm5, xmm6, xmm5
    vpunpcklqdq  xmm6, xmm14, xmm13
    vpxor        xmm4, xmm4, xmm11
    vpunpckhqdq  xmm7, xmm14, xmm13
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm2, ymm2, xmm9, 1
    vpxor        xmm3, xmm3, xmm6                           // 6
    vpxor        xmm4, xmm5, xmm4                           // 6
    vinserti128  ymm0, ymm0, xmm1, 1
    vpunpcklqdq  xmm5, xmm9, xmm1
    vpunpckhqdq  xmm1, xmm9, xmm1
    vpxor        xmm4, xmm4, xmm7                           // 6
    vpsrlq       ymm6, ymm0, 32
    vpxor        xmm7, xmm5, xmm1
    vpsrlq       xmm8, xmm4, 32                             // 6
    vpxor        ymm0, ymm0, ymm6
    vpxor        xmm4, xmm4, xmm8                           // 6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       xmm9, xmm4, 32                             // 6
    vpand        xmm10, xmm4, [rip + .Lhaswell_gls254_fold_c3] // 6
    vpsrlq       xmm4, xmm4, 4                              // 6
    vpxor        ymm2, ymm2, ymm6
    // 6: d = (B*z + x)^2
    vpxor        xmm3, xmm3, xmm9
    vmovdqu      xmm6, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm9, xmm6, xmm10
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpand        ymm10, ymm2, [rip + .Lhaswell_gls254_fold_c0] // 7
    vpand        xmm11, xmm3, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm4, xmm6, xmm4
    vpsrlq       ymm2, ymm2, 4                              // 7
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_c3]
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      xmm3, xmm12, xmm3                          // 6
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm2, ymm13, ymm2
    vpxor        xmm9, xmm11, xmm9                          // 6
    vpshufb      ymm0, ymm14, ymm0
    vpxor        xmm3, xmm3, xmm4                           // 6
    vpxor        ymm4, ymm10, ymm8
    vpunpcklbw   xmm8, xmm9, xmm3                           // 6
    vpunpckhbw   xmm3, xmm9, xmm3                           // 6
    vpxor        ymm0, ymm2, ymm0
    vpxor        xmm2, xmm8, xmm3                           // 6
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        xmm4, xmm7, xmm3
    vpunpcklqdq  xmm9, xmm2, xmm3
    vpunpckhqdq  xmm3, xmm2, xmm3
    vpxor        ymm8, ymm8, ymm0
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm5, xmm0, xmm5
    vpsrlq       xmm11, xmm3, 32
    vextracti128 xmm15, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm3, xmm7, xmm5
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm1, xmm8, xmm1
    vpsllq       xmm4, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpblendd     xmm11, xmm7, xmm1, 204                     // 8
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm6, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vshufps      xmm9, xmm7, xmm1, 78                       // 8
    vpand        xmm14, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm6, xmm2
    vpxor        xmm9, xmm11, xmm9                          // 8
    vpshufb      xmm11, xmm12, xmm14
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpblendd     xmm14, xmm5, xmm0, 204                     // 8
    vshufps      xmm13, xmm5, xmm0, 78                      // 8
    vpshufb      xmm4, xmm12, xmm4
    vpxor        xmm13, xmm14, xmm13                        // 8
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm11, xmm1, xmm0                          // 8
    vpclmulqdq   xmm14, xmm7, xmm1, 0                       // 8
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm13                          // 8
    vpunpcklbw   xmm12, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpclmulqdq   xmm1, xmm7, xmm1, 17                       // 8
    vpxor        xmm7, xmm12, xmm2
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm2, xmm10, 204
    vpclmulqdq   xmm12, xmm5, xmm0, 0
    vpclmulqdq   xmm6, xmm3, xmm11, 0
    vpclmulqdq   xmm0, xmm5, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm5, xmm14, xmm12
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm6, xmm14, xmm6
    vpblendd     xmm11, xmm7, xmm15, 204
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vshufps      xmm6, xmm7, xmm15, 78
    vpxor        xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vshufps      xmm1, xmm2, xmm10, 78
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm7, xmm2
    vpxor        xmm11, xmm9, xmm12
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm12, xmm6, xmm1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm15, xmm10
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm13, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm12, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpclmulqdq   xmm4, xmm7, xmm15, 0
    vpxor        xmm1, xmm6, xmm1
    vpunpckhqdq  xmm5, xmm15, xmm10
    vpclmulqdq   xmm13, xmm2, xmm10, 0
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm8, xmm9, 0
    vpclmulqdq   xmm14, xmm7, xmm15, 17
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm13, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm2, xmm10, 17
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm5, 10
    vpxor        xmm11, xmm11, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm14, xmm6
    vpsllq       xmm6, xmm12, 54
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm4, xmm8, xmm8
    vpsllq       xmm13, xmm5, 54
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm5, xmm13
    vpsrlq       xmm13, xmm12, 10
    vpxor        xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    // 9: d = (B*z + x)^2
    vpsrlq       xmm10, xmm5, 37
    vpxor        xmm6, xmm6, xmm8                           // 8
    vpxor        xmm4, xmm4, xmm13                          // 8
    vpsllq       xmm8, xmm12, 27
    vpaddq       xmm13, xmm10, xmm10
    vpxor        xmm6, xmm6, xmm9                           // 8
    vpxor        xmm3, xmm3, xmm4                           // 8
    vpxor        xmm4, xmm12, xmm8
    vpsllq       xmm8, xmm5, 27
    vpxor        xmm0, xmm0, xmm6                           // 8
    vpsrlq       xmm6, xmm12, 37
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm2
    vpxor        xmm6, xmm6, xmm10
    vpunpckhqdq  xmm2, xmm7, xmm2
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm3, ymm3, xmm11, 1
    vpxor        xmm4, xmm4, xmm8                           // 9
    vpxor        xmm5, xmm5, xmm6                           // 9
    vinserti128  ymm0, ymm0, xmm1, 1
    vpunpcklqdq  xmm6, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 9
    vpsrlq       ymm5, ymm0, 32
    vpxor        xmm7, xmm6, xmm1
    vpsrlq       xmm8, xmm2, 32                             // 9
    vpxor        ymm0, ymm0, ymm5
    vpxor        xmm2, xmm2, xmm8                           // 9
    vpsllq       ymm5, ymm0, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       xmm9, xmm2, 32                             // 9
    vpand        xmm10, xmm2, [rip + .Lhaswell_gls254_fold_c3] // 9
    vpsrlq       xmm2, xmm2, 4                              // 9
    vpxor        ymm3, ymm3, ymm5
    // 9: d = (B*z + x)^2
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm9, xmm5, xmm10
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpand        ymm10, ymm3, [rip + .Lhaswell_gls254_fold_c0] // 10
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpsrlq       ymm3, ymm3, 4                              // 10
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      xmm4, xmm12, xmm4                          // 9
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm3, ymm13, ymm3
    vpxor        xmm9, xmm11, xmm9                          // 9
    vpshufb      ymm0, ymm14, ymm0
    vpxor        xmm2, xmm4, xmm2                           // 9
    vpxor        ymm4, ymm10, ymm8
    vpunpcklbw   xmm8, xmm9, xmm2                           // 9
    vpunpckhbw   xmm2, xmm9, xmm2                           // 9
    vpxor        ymm0, ymm3, ymm0
    vpxor        xmm3, xmm8, xmm2                           // 9
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        xmm4, xmm7, xmm2
    vpunpcklqdq  xmm9, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        ymm8, ymm8, ymm0
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm6, xmm0, xmm6
    vpsrlq       xmm11, xmm2, 32
    vextracti128 xmm15, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm3, xmm7, xmm6
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm1, xmm8, xmm1
    vpsllq       xmm4, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpblendd     xmm11, xmm7, xmm1, 204                     // 11
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm5, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vshufps      xmm9, xmm7, xmm1, 78                       // 11
    vpand        xmm14, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpxor        xmm9, xmm11, xmm9                          // 11
    vpshufb      xmm11, xmm12, xmm14
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpblendd     xmm14, xmm6, xmm0, 204                     // 11
    vshufps      xmm13, xmm6, xmm0, 78                      // 11
    vpshufb      xmm4, xmm12, xmm4
    vpxor        xmm13, xmm14, xmm13                        // 11
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm11, xmm1, xmm0                          // 11
    vpclmulqdq   xmm14, xmm7, xmm1, 0                       // 11
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm13                          // 11
    vpunpcklbw   xmm12, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpclmulqdq   xmm1, xmm7, xmm1, 17                       // 11
    vpxor        xmm7, xmm12, xmm2
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm2, xmm10, 204
    vpclmulqdq   xmm12, xmm6, xmm0, 0
    vpclmulqdq   xmm5, xmm3, xmm11, 0
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm6, xmm14, xmm12
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm5, xmm14, xmm5
    vpblendd     xmm11, xmm7, xmm15, 204
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vshufps      xmm6, xmm7, xmm15, 78
    vpxor        xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vshufps      xmm1, xmm2, xmm10, 78
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm7, xmm2
    vpxor        xmm11, xmm9, xmm12
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm12, xmm6, xmm1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm15, xmm10
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm13, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm12, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpclmulqdq   xmm4, xmm7, xmm15, 0
    vpxor        xmm1, xmm6, xmm1
    vpunpckhqdq  xmm5, xmm15, xmm10
    vpclmulqdq   xmm13, xmm2, xmm10, 0
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm8, xmm9, 0
    vpclmulqdq   xmm14, xmm7, xmm15, 17
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm13, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm2, xmm10, 17
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm5, 10
    vpxor        xmm11, xmm11, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm14, xmm6
    vpsllq       xmm6, xmm12, 54
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm4, xmm8, xmm8
    vpsllq       xmm13, xmm5, 54
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm5, xmm13
    vpsrlq       xmm13, xmm12, 10
    vpxor        xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    // 12: d = (B*z + x)^2
    vpsrlq       xmm10, xmm5, 37
    vpxor        xmm6, xmm6, xmm8                           // 11
    vpxor        xmm4, xmm4, xmm13                          // 11
    vpsllq       xmm8, xmm12, 27
    vpaddq       xmm13, xmm10, xmm10
    vpxor        xmm6, xmm6, xmm9                           // 11
    vpxor        xmm3, xmm3, xmm4                           // 11
    vpxor        xmm4, xmm12, xmm8
    vpsllq       xmm8, xmm5, 27
    vpxor        xmm0, xmm0, xmm6                           // 11
    vpsrlq       xmm6, xmm12, 37
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm2
    vpxor        xmm6, xmm6, xmm10
    vpunpckhqdq  xmm2, xmm7, xmm2
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm3, ymm3, xmm11, 1
    vpxor        xmm4, xmm4, xmm8                           // 12
    vpxor        xmm5, xmm5, xmm6                           // 12
    vinserti128  ymm0, ymm0, xmm1, 1
    vpunpcklqdq  xmm6, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 12
    vpsrlq       ymm5, ymm0, 32
    vpxor        xmm7, xmm6, xmm1
    vpsrlq       xmm8, xmm2, 32                             // 12
    vpxor        ymm0, ymm0, ymm5
    vpxor        xmm2, xmm2, xmm8                           // 12
    vpsllq       ymm5, ymm0, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       xmm9, xmm2, 32                             // 12
    vpand        xmm10, xmm2, [rip + .Lhaswell_gls254_fold_c3] // 12
    vpsrlq       xmm2, xmm2, 4                              // 12
    vpxor        ymm3, ymm3, ymm5
    // 12: d = (B*z + x)^2
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm9, xmm5, xmm10
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpand        ymm10, ymm3, [rip + .Lhaswell_gls254_fold_c0] // 13
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpsrlq       ymm3, ymm3, 4                              // 13
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      xmm4, xmm12, xmm4                          // 12
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm3, ymm13, ymm3
    vpxor        xmm9, xmm11, xmm9                          // 12
    vpshufb      ymm0, ymm14, ymm0
    vpxor        xmm2, xmm4, xmm2                           // 12
    vpxor        ymm4, ymm10, ymm8
    vpunpcklbw   xmm8, xmm9, xmm2                           // 12
    vpunpckhbw   xmm2, xmm9, xmm2                           // 12
    vpxor        ymm0, ymm3, ymm0
    vpxor        xmm3, xmm8, xmm2                           // 12
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        xmm4, xmm7, xmm2
    vpunpcklqdq  xmm9, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        ymm8, ymm8, ymm0
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm6, xmm0, xmm6
    vpsrlq       xmm11, xmm2, 32
    vextracti128 xmm15, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm3, xmm7, xmm6
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm1, xmm8, xmm1
    vpsllq       xmm4, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpblendd     xmm11, xmm7, xmm1, 204                     // 14
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm5, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vshufps      xmm9, xmm7, xmm1, 78                       // 14
    vpand        xmm14, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpxor        xmm9, xmm11, xmm9                          // 14
    vpshufb      xmm11, xmm12, xmm14
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpblendd     xmm14, xmm6, xmm0, 204                     // 14
    vshufps      xmm13, xmm6, xmm0, 78                      // 14
    vpshufb      xmm4, xmm12, xmm4
    vpxor        xmm13, xmm14, xmm13                        // 14
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm11, xmm1, xmm0                          // 14
    vpclmulqdq   xmm14, xmm7, xmm1, 0                       // 14
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm13                          // 14
    vpunpcklbw   xmm12, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpclmulqdq   xmm1, xmm7, xmm1, 17                       // 14
    vpxor        xmm7, xmm12, xmm2
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm2, xmm10, 204
    vpclmulqdq   xmm12, xmm6, xmm0, 0
    vpclmulqdq   xmm5, xmm3, xmm11, 0
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm6, xmm14, xmm12
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm5, xmm14, xmm5
    vpblendd     xmm11, xmm7, xmm15, 204
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vshufps      xmm6, xmm7, xmm15, 78
    vpxor        xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vshufps      xmm1, xmm2, xmm10, 78
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm7, xmm2
    vpxor        xmm11, xmm9, xmm12
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm12, xmm6, xmm1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm15, xmm10
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm13, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm12, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpclmulqdq   xmm4, xmm7, xmm15, 0
    vpxor        xmm1, xmm6, xmm1
    vpunpckhqdq  xmm5, xmm15, xmm10
    vpclmulqdq   xmm13, xmm2, xmm10, 0
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm8, xmm9, 0
    vpclmulqdq   xmm14, xmm7, xmm15, 17
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm13, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm2, xmm10, 17
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm5, 10
    vpxor        xmm11, xmm11, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm14, xmm6
    vpsllq       xmm6, xmm12, 54
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm4, xmm8, xmm8
    vpsllq       xmm13, xmm5, 54
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm5, xmm13
    vpsrlq       xmm13, xmm12, 10
    vpxor        xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    // 15: d = (B*z + x)^2
    vpsrlq       xmm10, xmm5, 37
    vpxor        xmm6, xmm6, xmm8                           // 14
    vpxor        xmm4, xmm4, xmm13                          // 14
    vpsllq       xmm8, xmm12, 27
    vpaddq       xmm13, xmm10, xmm10
    vpxor        xmm6, xmm6, xmm9                           // 14
    vpxor        xmm3, xmm3, xmm4                           // 14
    vpxor        xmm4, xmm12, xmm8
    vpsllq       xmm8, xmm5, 27
    vpxor        xmm0, xmm0, xmm6                           // 14
    vpsrlq       xmm6, xmm12, 37
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm2
    vpxor        xmm6, xmm6, xmm10
    vpunpckhqdq  xmm2, xmm7, xmm2
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm3, ymm3, xmm11, 1
    vpxor        xmm4, xmm4, xmm8                           // 15
    vpxor        xmm5, xmm5, xmm6                           // 15
    vinserti128  ymm0, ymm0, xmm1, 1
    vpunpcklqdq  xmm6, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 15
    vpsrlq       ymm5, ymm0, 32
    vpxor        xmm7, xmm6, xmm1
    vpsrlq       xmm8, xmm2, 32                             // 15
    vpxor        ymm0, ymm0, ymm5
    vpxor        xmm2, xmm2, xmm8                           // 15
    vpsllq       ymm5, ymm0, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       xmm9, xmm2, 32                             // 15
    vpand        xmm10, xmm2, [rip + .Lhaswell_gls254_fold_c3] // 15
    vpsrlq       xmm2, xmm2, 4                              // 15
    vpxor        ymm3, ymm3, ymm5
    // 15: d = (B*z + x)^2
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm9, xmm5, xmm10
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpand        ymm10, ymm3, [rip + .Lhaswell_gls254_fold_c0] // 16
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpsrlq       ymm3, ymm3, 4                              // 16
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      xmm4, xmm12, xmm4                          // 15
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm3, ymm13, ymm3
    vpxor        xmm9, xmm11, xmm9                          // 15
    vpshufb      ymm0, ymm14, ymm0
    vpxor        xmm2, xmm4, xmm2                           // 15
    vpxor        ymm4, ymm10, ymm8
    vpunpcklbw   xmm8, xmm9, xmm2                           // 15
    vpunpckhbw   xmm2, xmm9, xmm2                           // 15
    vpxor        ymm0, ymm3, ymm0
    vpxor        xmm3, xmm8, xmm2                           // 15
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        xmm4, xmm7, xmm2
    vpunpcklqdq  xmm9, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        ymm8, ymm8, ymm0
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm6, xmm0, xmm6
    vpsrlq       xmm11, xmm2, 32
    vextracti128 xmm15, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm3, xmm7, xmm6
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm1, xmm8, xmm1
    vpsllq       xmm4, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpblendd     xmm11, xmm7, xmm1, 204                     // 17
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm5, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vshufps      xmm9, xmm7, xmm1, 78                       // 17
    vpand        xmm14, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpxor        xmm9, xmm11, xmm9                          // 17
    vpshufb      xmm11, xmm12, xmm14
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpblendd     xmm14, xmm6, xmm0, 204                     // 17
    vshufps      xmm13, xmm6, xmm0, 78                      // 17
    vpshufb      xmm4, xmm12, xmm4
    vpxor        xmm13, xmm14, xmm13                        // 17
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm11, xmm1, xmm0                          // 17
    vpclmulqdq   xmm14, xmm7, xmm1, 0                       // 17
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm13                          // 17
    vpunpcklbw   xmm12, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpclmulqdq   xmm1, xmm7, xmm1, 17                       // 17
    vpxor        xmm7, xmm12, xmm2
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm8, xmm2, xmm10, 204
    vpclmulqdq   xmm12, xmm6, xmm0, 0
    vpclmulqdq   xmm5, xmm3, xmm11, 0
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm6, xmm14, xmm12
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm5, xmm14, xmm5
    vpblendd     xmm11, xmm7, xmm15, 204
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vshufps      xmm6, xmm7, xmm15, 78
    vpxor        xmm6, xmm11, xmm6
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vshufps      xmm1, xmm2, xmm10, 78
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm8, xmm7, xmm2
    vpxor        xmm11, xmm9, xmm12
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm12, xmm6, xmm1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm9, xmm15, xmm10
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm13, xmm11, xmm4
    vpunpckhqdq  xmm4, xmm11, xmm4
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm4
    vpxor        xmm4, xmm13, xmm4
    vpunpcklqdq  xmm12, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpclmulqdq   xmm4, xmm7, xmm15, 0
    vpxor        xmm1, xmm6, xmm1
    vpunpckhqdq  xmm5, xmm15, xmm10
    vpclmulqdq   xmm13, xmm2, xmm10, 0
    vpxor        xmm6, xmm6, xmm11
    vpclmulqdq   xmm11, xmm8, xmm9, 0
    vpclmulqdq   xmm14, xmm7, xmm15, 17
    vpclmulqdq   xmm8, xmm8, xmm9, 17
    vpxor        xmm13, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm11
    vpclmulqdq   xmm11, xmm2, xmm10, 17
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm11, xmm14, xmm11
    vpunpcklqdq  xmm14, xmm13, xmm4
    vpunpckhqdq  xmm4, xmm13, xmm4
    vpunpcklqdq  xmm13, xmm11, xmm8
    vpunpckhqdq  xmm8, xmm11, xmm8
    vpunpcklqdq  xmm11, xmm1, xmm6
    vpunpckhqdq  xmm1, xmm1, xmm6
    vpxor        xmm4, xmm4, xmm13
    vpaddq       xmm6, xmm8, xmm8
    vpsrlq       xmm8, xmm5, 10
    vpxor        xmm11, xmm11, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm4, xmm14, xmm6
    vpsllq       xmm6, xmm12, 54
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm11, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm6, xmm12, xmm6
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm4, xmm8, xmm8
    vpsllq       xmm13, xmm5, 54
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm5, xmm13
    vpsrlq       xmm13, xmm12, 10
    vpxor        xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    // 18: d = (B*z + x)^2
    vpsrlq       xmm10, xmm5, 37
    vpxor        xmm6, xmm6, xmm8                           // 17
    vpxor        xmm4, xmm4, xmm13                          // 17
    vpsllq       xmm8, xmm12, 27
    vpaddq       xmm13, xmm10, xmm10
    vpxor        xmm6, xmm6, xmm9                           // 17
    vpxor        xmm3, xmm3, xmm4                           // 17
    vpxor        xmm4, xmm12, xmm8
    vpsllq       xmm8, xmm5, 27
    vpxor        xmm0, xmm0, xmm6                           // 17
    vpsrlq       xmm6, xmm12, 37
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm2
    vpxor        xmm6, xmm6, xmm10
    vpunpckhqdq  xmm2, xmm7, xmm2
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm3, ymm3, xmm11, 1
    vpxor        xmm4, xmm4, xmm8                           // 18
    vpxor        xmm5, xmm5, xmm6                           // 18
    vinserti128  ymm0, ymm0, xmm1, 1
    vpunpcklqdq  xmm6, xmm11, xmm1
    vpunpckhqdq  xmm1, xmm11, xmm1
    vpxor        xmm2, xmm5, xmm2                           // 18
    vpsrlq       ymm5, ymm0, 32
    vpxor        xmm7, xmm6, xmm1
    vpsrlq       xmm8, xmm2, 32                             // 18
    vpxor        ymm0, ymm0, ymm5
    vpxor        xmm2, xmm2, xmm8                           // 18
    vpsllq       ymm5, ymm0, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       xmm9, xmm2, 32                             // 18
    vpand        xmm10, xmm2, [rip + .Lhaswell_gls254_fold_c3] // 18
    vpsrlq       xmm2, xmm2, 4                              // 18
    vpxor        ymm3, ymm3, ymm5
    // 18: d = (B*z + x)^2
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm9, xmm5, xmm10
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpand        ymm10, ymm3, [rip + .Lhaswell_gls254_fold_c0] // 19
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm2, xmm5, xmm2
    vpsrlq       ymm3, ymm3, 4                              // 19
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm10, ymm13, ymm10
    vpand        ymm3, ymm3, [rip + .Lhaswell_gls254_fold_c0]
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      xmm4, xmm12, xmm4                          // 18
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm3, ymm13, ymm3
    vpxor        xmm9, xmm11, xmm9                          // 18
    vpshufb      ymm0, ymm14, ymm0
    vpxor        xmm2, xmm4, xmm2                           // 18
    vpxor        ymm4, ymm10, ymm8
    vpunpcklbw   xmm8, xmm9, xmm2                           // 18
    vpunpckhbw   xmm2, xmm9, xmm2                           // 18
    vpxor        ymm0, ymm3, ymm0
    vpxor        xmm3, xmm8, xmm2                           // 18
    vpunpcklbw   ymm8, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpxor        xmm4, xmm7, xmm2
    vpunpcklqdq  xmm9, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        ymm8, ymm8, ymm0
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm6, xmm0, xmm6
    vpsrlq       xmm11, xmm2, 32
    vextracti128 xmm15, ymm8, 1
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm0, xmm0, xmm4
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm3, xmm7, xmm6
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm1, xmm8, xmm1
    vpsllq       xmm4, xmm2, 32
    vpand        xmm8, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm2, xmm2, 4
    vpblendd     xmm11, xmm7, xmm1, 204                     // 20
    vpxor        xmm4, xmm9, xmm4
    vpshufb      xmm8, xmm5, xmm8
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_c3]
    // 21: bz = B*z
    vpunpcklqdq  xmm9, xmm15, xmm10
    vpand        xmm14, xmm4, [rip + .Lhaswell_gls254_fold_c3] // 19
    vpsrlq       xmm4, xmm4, 4                              // 19
    vpshufb      xmm2, xmm5, xmm2                           // 19
    vpunpckhqdq  xmm13, xmm15, xmm10
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpshufb      xmm14, xmm12, xmm14
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_c3]
    vpshufb      xmm4, xmm12, xmm4
    vpxor        xmm8, xmm14, xmm8
    vpsrlq       xmm14, xmm13, 37                           // 21
    vpxor        xmm2, xmm4, xmm2
    vpsllq       xmm4, xmm9, 27                             // 21
    vpunpcklbw   xmm5, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpxor        xmm4, xmm9, xmm4                           // 21
    vpxor        xmm5, xmm5, xmm2
    // 21: bz = B*z
    vpaddq       xmm8, xmm14, xmm14
    vpxor        xmm4, xmm4, xmm8
    vpsllq       xmm8, xmm13, 27
    vpxor        xmm8, xmm13, xmm8
    vpsrlq       xmm12, xmm9, 37
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm8, xmm8, xmm12
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm12, xmm7, xmm1, 78
    vpxor        xmm11, xmm11, xmm12
    vpblendd     xmm12, xmm6, xmm0, 204
    vshufps      xmm14, xmm6, xmm0, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm11, xmm12
    vmovdqu      [rsp], xmm9                                // spill
    vpxor        xmm9, xmm1, xmm0
    vmovdqu      [rsp + 16], xmm13                          // spill
    vpclmulqdq   xmm13, xmm7, xmm1, 0
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpclmulqdq   xmm2, xmm6, xmm0, 0
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm3, xmm9, 0
    vpclmulqdq   xmm1, xmm7, xmm1, 17
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpxor        xmm2, xmm13, xmm2
    vpclmulqdq   xmm3, xmm3, xmm9, 17
    vpxor        xmm6, xmm13, xmm8
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpclmulqdq   xmm8, xmm12, xmm12, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm3, xmm7, xmm8
    vpxor        xmm7, xmm7, xmm9
    vpunpcklqdq  xmm8, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpxor        xmm2, xmm2, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm6, xmm5, xmm4, 204
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm8, xmm0
    vshufps      xmm3, xmm5, xmm4, 78
    vpxor        xmm7, xmm15, xmm10
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm6, xmm3
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpblendd     xmm9, xmm6, [rsp + 48], 204
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm0, xmm0, xmm2
    vshufps      xmm2, xmm6, [rsp + 48], 78
    vpxor        xmm8, xmm5, xmm6
    vpxor        xmm2, xmm9, xmm2
    vpxor        xmm9, xmm4, [rsp + 48]
    vpxor        xmm11, xmm3, xmm2
    vpclmulqdq   xmm12, xmm5, xmm4, 0
    vpclmulqdq   xmm13, xmm6, xmm4, 16
    vpclmulqdq   xmm14, xmm8, xmm3, 16
    vpclmulqdq   xmm3, xmm3, xmm9, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm13, xmm12, xmm13
    vpxor        xmm12, xmm12, xmm14
    vpclmulqdq   xmm14, xmm5, [rsp + 48], 1
    vpclmulqdq   xmm15, xmm6, [rsp + 48], 17
    vpxor        xmm11, xmm3, xmm11
    vpclmulqdq   xmm6, xmm8, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm9, 16
    vpxor        xmm15, xmm14, xmm15
    vpxor        xmm6, xmm14, xmm6
    vpxor        xmm2, xmm3, xmm2
    vpunpcklqdq  xmm3, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpunpcklqdq  xmm13, xmm15, xmm6
    vpunpckhqdq  xmm6, xmm15, xmm6
    vpunpcklqdq  xmm14, xmm2, xmm11
    vpunpckhqdq  xmm2, xmm2, xmm11
    vpxor        xmm11, xmm12, xmm13
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm12, xmm14, xmm2
    vpxor        xmm2, xmm11, xmm2
    vpxor        xmm6, xmm3, xmm6
    vpxor        xmm6, xmm6, xmm12
    vpaddq       xmm11, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm2, xmm6, xmm2
    vmovdqu      xmm6, [rsp + 16]                           // reload
    vpsrlq       xmm11, xmm6, 10
    vmovdqu      xmm12, [rsp]                               // reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm11, xmm11
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm6, 54
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm6, xmm6, xmm14
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm11, xmm10, xmm7
    vpunpckhqdq  xmm7, xmm10, xmm7
    vpxor        xmm10, xmm13, xmm11
    vpxor        xmm6, xmm6, xmm7
    // 22: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm7, xmm5, [rsp + 32]
    vpunpckhqdq  xmm11, xmm5, [rsp + 32]
    vpxor        xmm1, xmm1, xmm10                          // 20
    vpxor        xmm0, xmm0, xmm6                           // 20
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm6, [rsi]
    vpblendd     xmm10, xmm4, xmm6, 204
    vpxor        xmm1, xmm1, xmm7                           // 22
    vpxor        xmm0, xmm0, xmm11                          // 22
    vshufps      xmm7, xmm4, xmm6, 78
    vmovdqu      xmm11, [rsi + 16]
    vmovdqu      xmm12, [rsp + 48]                          // reload
    vpblendd     xmm13, xmm12, xmm11, 204
    vpsrlq       xmm14, xmm0, 32                            // 22
    vpxor        xmm7, xmm10, xmm7
    // 22: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm14
    vpsllq       xmm10, xmm0, 32
    vpxor        xmm1, xmm1, xmm10
    vpand        xmm10, xmm1, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm14, [rip + .Lhaswell_gls254_fold_c4]
    vpshufb      xmm10, xmm14, xmm10
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_fold_c3]
    vpshufb      xmm1, xmm14, xmm1
    vpand        xmm14, xmm0, [rip + .Lhaswell_gls254_fold_c3]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm15, [rip + .Lhaswell_gls254_fold_c5]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_fold_c3]
    vpshufb      xmm0, xmm15, xmm0
    vpxor        xmm10, xmm10, xmm14
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm10, xmm0
    vpunpckhbw   xmm0, xmm10, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm10, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm0, 37
    vpsllq       xmm14, xmm10, 27
    vpxor        xmm14, xmm10, xmm14
    vpaddq       xmm15, xmm1, xmm1
    vpsrlq       xmm10, xmm10, 37
    vpxor        xmm14, xmm14, xmm15
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm0, xmm0, xmm1
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vshufps      xmm1, xmm12, xmm11, 78
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm10, xmm7, xmm1
    vpxor        xmm13, xmm6, xmm11
    vpclmulqdq   xmm15, xmm4, xmm6, 0
    vpclmulqdq   xmm4, xmm4, xmm11, 1
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm7, xmm13, 0
    vpclmulqdq   xmm6, xmm12, xmm6, 16
    vpclmulqdq   xmm11, xmm12, xmm11, 17
    vpxor        xmm4, xmm15, xmm4
    vpclmulqdq   xmm12, xmm1, xmm13, 16
    vpxor        xmm2, xmm15, xmm2
    vpclmulqdq   xmm7, xmm9, xmm7, 16
    vpclmulqdq   xmm1, xmm9, xmm1, 17
    vpxor        xmm9, xmm6, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpunpcklqdq  xmm9, xmm1, xmm7
    vpunpckhqdq  xmm1, xmm1, xmm7
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm4, xmm6, xmm6
    vmovdqu      xmm6, [rsi + 64]
    vpblendd     xmm7, xmm5, xmm6, 204
    vpxor        xmm9, xmm9, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm10, xmm4
    vshufps      xmm4, xmm5, xmm6, 78
    vpxor        xmm2, xmm2, xmm9
    vpaddq       xmm9, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm7, xmm4
    vmovdqu      xmm7, [rsi + 80]
    vmovdqu      xmm11, [rsp + 32]                          // reload
    vpblendd     xmm12, xmm11, xmm7, 204
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm1, xmm2, xmm1
    vshufps      xmm2, xmm11, xmm7, 78
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm10, xmm6, xmm7
    vpxor        xmm12, xmm4, xmm2
    vpclmulqdq   xmm13, xmm5, xmm6, 0
    vpclmulqdq   xmm15, xmm11, xmm7, 0
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm8, xmm10, 0
    vpclmulqdq   xmm5, xmm5, xmm6, 17
    vpclmulqdq   xmm6, xmm11, xmm7, 17
    vpxor        xmm7, xmm13, xmm15
    vpclmulqdq   xmm8, xmm8, xmm10, 17
    vpxor        xmm1, xmm13, xmm1
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm6, xmm5, xmm6
    vpclmulqdq   xmm10, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm14, xmm3
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm4, xmm10
    vpunpcklqdq  xmm10, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm0, [rsp]                          // 24
    vpunpcklqdq  xmm11, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm4, xmm5, xmm5
    vmovdqu      xmm5, [rsi + 32]                           // 24
    vmovdqu      xmm10, [rsi + 96]                          // 24
    vpxor        xmm12, xmm5, xmm10                         // 24
    vpxor        xmm11, xmm11, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm8, xmm4
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rsi + 48]                           // 24
    vmovdqu      xmm8, [rsi + 112]                          // 24
    vpxor        xmm11, xmm2, xmm8                          // 24
    vinserti128  ymm4, ymm9, xmm4, 1
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vinserti128  ymm1, ymm9, xmm1, 1
    vpsrlq       ymm9, ymm1, 32
    vpxor        ymm1, ymm1, ymm9
    vpsllq       ymm9, ymm1, 32
    vpxor        ymm4, ymm4, ymm9
    vpand        ymm9, ymm4, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_c1]
    vpshufb      ymm9, ymm13, ymm9
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      ymm4, ymm13, ymm4
    vpand        ymm13, ymm1, [rip + .Lhaswell_gls254_fold_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm15, [rip + .Lhaswell_gls254_fold_c2]
    vpshufb      ymm13, ymm15, ymm13
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_c0]
    vpshufb      ymm1, ymm15, ymm1
    vpxor        ymm9, ymm9, ymm13
    vpxor        ymm1, ymm4, ymm1
    vpunpcklbw   ymm4, ymm9, ymm1
    vpunpckhbw   ymm1, ymm9, ymm1
    vpxor        ymm4, ymm4, ymm1
    vpunpcklqdq  ymm9, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpsrlq       ymm4, ymm1, 37
    vpsllq       ymm13, ymm9, 27
    vpxor        ymm13, ymm9, ymm13
    vpaddq       ymm15, ymm4, ymm4
    vpsrlq       ymm9, ymm9, 37
    vpxor        ymm13, ymm13, ymm15
    vpsllq       ymm15, ymm1, 27
    vpxor        ymm4, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm15
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm13, 1
    vextracti128 xmm9, ymm1, 1
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm14, xmm5, 204
    vmovdqu      [rsp + 32], ymm1                           // spill
    vshufps      xmm1, xmm14, xmm5, 78
    vpxor        xmm1, xmm15, xmm1
    vpblendd     xmm15, xmm0, xmm2, 204
    vmovdqu      [rsp + 16], xmm9                           // spill
    vshufps      xmm9, xmm0, xmm2, 78
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm15, xmm1, xmm9
    vmovdqu      [rsp + 64], ymm13                          // spill
    vpxor        xmm13, xmm14, xmm0
    vmovdqu      [rsp + 96], xmm4                           // spill
    vpxor        xmm4, xmm5, xmm2
    vmovdqu      [rsp + 112], xmm8                          // spill
    vpclmulqdq   xmm8, xmm14, xmm5, 0
    vpclmulqdq   xmm14, xmm14, xmm2, 1
    vmovdqu      [rsp + 128], xmm3                          // spill
    vpclmulqdq   xmm3, xmm1, xmm4, 0
    vpclmulqdq   xmm5, xmm0, xmm5, 16
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm8, xmm14
    vpclmulqdq   xmm4, xmm9, xmm4, 16
    vpxor        xmm3, xmm8, xmm3
    vpclmulqdq   xmm1, xmm13, xmm1, 16
    vpclmulqdq   xmm8, xmm13, xmm9, 17
    vpxor        xmm0, xmm5, xmm0
    vpclmulqdq   xmm9, xmm15, xmm15, 16
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm1, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpunpcklqdq  xmm8, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpunpcklqdq  xmm4, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm4, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm7, xmm12, 204
    vshufps      xmm3, xmm7, xmm12, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm6, xmm11, 204
    vshufps      xmm4, xmm6, xmm11, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm5, xmm7, xmm6
    vpxor        xmm8, xmm12, xmm11
    vpclmulqdq   xmm9, xmm7, xmm12, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 1
    vpclmulqdq   xmm13, xmm1, xmm8, 0
    vpclmulqdq   xmm12, xmm6, xmm12, 16
    vpclmulqdq   xmm6, xmm6, xmm11, 17
    vpxor        xmm7, xmm9, xmm7
    vpclmulqdq   xmm8, xmm3, xmm8, 16
    vpxor        xmm9, xmm9, xmm13
    vpclmulqdq   xmm1, xmm5, xmm1, 16
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpxor        xmm5, xmm12, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm6, xmm12, xmm8
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpunpcklqdq  xmm8, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm7, xmm8
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm6, xmm6, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm4, xmm5
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [rsp + 128]                          // reload
    vpblendd     xmm5, xmm3, xmm10, 204
    vshufps      xmm6, xmm3, xmm10, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm7, xmm6, [rsp + 112], 204
    vshufps      xmm8, xmm6, [rsp + 112], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm3, xmm6
    vpxor        xmm11, xmm10, [rsp + 112]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm3, xmm3, [rsp + 112], 1
    vpclmulqdq   xmm13, xmm5, xmm11, 0
    vpclmulqdq   xmm10, xmm6, xmm10, 16
    vpclmulqdq   xmm6, xmm6, [rsp + 112], 17
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm11, xmm7, xmm11, 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm5, xmm9, xmm5, 16
    vpclmulqdq   xmm7, xmm9, xmm7, 17
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm9, xmm10, xmm11
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpunpcklqdq  xmm10, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm6, xmm6, xmm6
    // 25: x = d + ss
    vpxor        xmm7, xmm4, xmm2
    vpxor        xmm9, xmm9, xmm5                           // 24
    vpxor        xmm3, xmm3, xmm5                           // 24
    vpxor        xmm5, xmm8, xmm6                           // 24
    vpxor        xmm6, xmm1, xmm0
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm3, xmm5, xmm3
    // 26: z = f + g
    vmovdqu      ymm5, [rsp + 64]                           // reload
    vpxor        xmm9, xmm5, [rsp + 96]
    vmovdqu      ymm10, [rsp + 32]                          // reload
    vpxor        xmm11, xmm10, [rsp + 16]
    // 27: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm3, xmm12, xmm3
    // 28: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm2, [rsp + 96], 204
    vshufps      xmm8, xmm2, [rsp + 96], 78
    vpxor        xmm3, xmm3, xmm8
    vpblendd     xmm8, xmm0, [rsp + 16], 204
    vshufps      xmm12, xmm0, [rsp + 16], 78
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm12, xmm3, xmm8
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rsp + 96]                          // reload
    vpxor        xmm15, xmm14, [rsp + 16]
    vmovdqu      [rsp], xmm6                                // spill
    vpclmulqdq   xmm6, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm6, xmm0, [rsp + 16], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 16], 17
    vpxor        xmm8, xmm6, xmm8
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpblendd     xmm13, xmm4, xmm5, 204
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendd     xmm14, xmm1, xmm10, 204
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpxor        xmm6, xmm4, xmm1
    vmovdqu      [rsp + 96], xmm12                          // spill
    vpxor        xmm12, xmm5, xmm10
    vmovdqu      [rsp + 112], xmm11                         // spill
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm15, 16
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm5
    vpclmulqdq   xmm5, xmm1, xmm10, 0
    vpxor        xmm3, xmm3, xmm4
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm4, xmm5, xmm13
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm5, xmm6, xmm12, 0
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm6, xmm12, 17
    vpunpcklqdq  xmm6, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpblendd     xmm4, xmm7, xmm9, 204
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm3, xmm7, xmm9, 78
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rsp]                                // reload
    vpblendd     xmm8, xmm4, [rsp + 112], 204
    vpxor        xmm10, xmm5, xmm14
    vpxor        xmm10, xmm10, [rsp + 96]
    vshufps      xmm11, xmm4, [rsp + 112], 78
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm8, xmm11
    vpxor        xmm8, xmm7, xmm4
    vpxor        xmm11, xmm9, [rsp + 112]
    vpxor        xmm1, xmm1, [rsp + 16]
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm13, xmm1
    // 29: store r
    vpunpcklqdq  xmm10, xmm7, xmm4
    // 28: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               // 29
    vpclmulqdq   xmm10, xmm7, xmm9, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm4                           // 29
    vpunpcklqdq  xmm6, xmm9, [rsp + 112]                    // 29
    vpclmulqdq   xmm7, xmm7, xmm9, 17
    // 29: store r
    vpunpckhqdq  xmm9, xmm9, [rsp + 112]
    vmovdqu      [rdi + 16], xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, [rsp + 112], 0                 // 28
    vmovdqu      [rdi + 32], xmm2
    vpclmulqdq   xmm2, xmm4, [rsp + 112], 17                // 28
    vpxor        xmm3, xmm10, xmm3                          // 28
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm8, xmm11, 0                       // 28
    vpxor        xmm4, xmm10, xmm7                          // 28
    vmovdqu      [rdi + 64], xmm6
    // 28: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm6, xmm8, xmm11, 17
    vpxor        xmm5, xmm1, xmm5
    vpunpcklqdq  xmm7, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vmovdqu      [rdi + 80], xmm9                           // 29
    vpxor        xmm1, xmm1, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpxor        xmm4, xmm0, xmm12
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm3, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm0, xmm3, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 29: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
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
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_fold, %function
    .size gharial_haswell_gls254_fold, . - gharial_haswell_gls254_fold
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
.Lhaswell_gls254_fold_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lhaswell_gls254_fold_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lhaswell_gls254_fold_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_fold_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_fold_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_fold_c4:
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
