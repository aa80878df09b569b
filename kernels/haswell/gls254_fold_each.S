// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, combs):
// r = 64*odd + even.
//
// void gharial_haswell_gls254_fold_each(gls254_extended r[], const gls254_combs combs[],
//     size_t count);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = combs, rdx = count; any alignment; r
//          may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     1588 instructions (180 vpclmulqdq) with loops counted once, 16 vector registers, 152
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_fold_each _gharial_haswell_gls254_fold_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_fold_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_fold_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_fold_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_fold_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_fold_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_fold_each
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
21:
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
    vpand        ymm7, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpand        ymm8, ymm5, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rip + .Lhaswell_gls254_fold_each_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rip + .Lhaswell_gls254_fold_each_c0]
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
    vpxor        xmm1, xmm7, xmm1                           // 2
    vpsrlq       ymm7, ymm11, 32                            // 3
    vpxor        xmm2, xmm10, xmm2                          // 2
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm11, ymm7                          // 3
    vpxor        xmm0, xmm2, xmm0
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm10, xmm1, xmm2
    vpxor        xmm3, xmm5, xmm3                           // 4
    vpsllq       ymm5, ymm7, 32                             // 3
    vpand        ymm11, ymm7, [rip + .Lhaswell_gls254_fold_each_c0] // 3
    vpsrlq       ymm7, ymm7, 4                              // 3
    vpxor        xmm0, xmm0, xmm4                           // 4
    vpxor        ymm4, ymm8, ymm5                           // 3
    vpshufb      ymm5, ymm6, ymm11                          // 3
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_fold_each_c0] // 3
    vpblendd     xmm8, xmm1, xmm3, 204
    // 3: z, x = p.t^2, d^2
    vpand        ymm11, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm7, ymm6, ymm7
    vpshufb      ymm11, ymm9, ymm11
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm4, ymm9, ymm4
    vpxor        ymm5, ymm11, ymm5
    vshufps      xmm11, xmm1, xmm3, 78                      // 5
    vpxor        ymm4, ymm4, ymm7
    vpxor        xmm7, xmm8, xmm11                          // 5
    vpblendd     xmm8, xmm2, xmm0, 204                      // 5
    vshufps      xmm11, xmm2, xmm0, 78                      // 5
    vpunpcklbw   ymm12, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        xmm5, xmm8, xmm11                          // 5
    vpxor        xmm8, xmm3, xmm0                           // 5
    vpxor        ymm11, ymm12, ymm4
    vextracti128 xmm12, ymm11, 1
    vextracti128 xmm13, ymm4, 1
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm14, xmm7, xmm5
    vpclmulqdq   xmm15, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpxor        xmm1, xmm15, xmm1
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm14, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm14, xmm5
    vpxor        xmm0, xmm14, xmm0
    vpclmulqdq   xmm5, xmm10, xmm8, 0
    vpclmulqdq   xmm8, xmm10, xmm8, 17
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm3, xmm12, xmm11, 204
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm0, xmm8, xmm0
    vshufps      xmm5, xmm12, xmm11, 78
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm3, xmm3, xmm5
    vpblendd     xmm5, xmm13, xmm4, 204
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm0, xmm0, xmm1
    vshufps      xmm1, xmm13, xmm4, 78
    vpxor        xmm7, xmm12, xmm13
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm11, xmm4
    vpxor        xmm8, xmm3, xmm1
    vpclmulqdq   xmm10, xmm12, xmm11, 0
    vpclmulqdq   xmm14, xmm13, xmm4, 0
    vpclmulqdq   xmm15, xmm7, xmm5, 0
    vpclmulqdq   xmm7, xmm7, xmm5, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm14, xmm10, xmm14
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm10, xmm10, xmm15
    vpclmulqdq   xmm15, xmm12, xmm11, 17
    vpclmulqdq   xmm9, xmm13, xmm4, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm7, xmm15, xmm7
    vpxor        xmm9, xmm15, xmm9
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm14, xmm10
    vpunpckhqdq  xmm10, xmm14, xmm10
    vpunpcklqdq  xmm14, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpunpcklqdq  xmm9, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpxor        xmm3, xmm10, xmm14
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm9, xmm9, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm3, xmm8, xmm7
    vpxor        xmm3, xmm3, xmm9
    vpaddq       xmm7, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm3, xmm1
    vpunpcklqdq  xmm3, xmm11, xmm4
    vpunpckhqdq  xmm8, xmm11, xmm4
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm10, xmm3, 54
    vpxor        xmm10, xmm3, xmm10
    vpaddq       xmm11, xmm9, xmm9
    vpxor        xmm10, xmm10, xmm11
    vpsllq       xmm11, xmm8, 54
    vpxor        xmm11, xmm8, xmm11
    vpsrlq       xmm14, xmm3, 10
    vpxor        xmm9, xmm14, xmm9
    vpxor        xmm9, xmm11, xmm9
    vpunpcklqdq  xmm11, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpxor        xmm5, xmm10, xmm11
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm0, xmm0, xmm4
    // 6: d = (B*z + x)^2
    vpsrlq       xmm4, xmm8, 37
    vpsllq       xmm5, xmm3, 27
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm2, ymm2, xmm7, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    // 6: d = (B*z + x)^2
    vpxor        xmm5, xmm3, xmm5
    vpaddq       xmm9, xmm4, xmm4
    vpsrlq       xmm3, xmm3, 37
    vpxor        xmm5, xmm5, xmm9
    vpsllq       xmm9, xmm8, 27
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm12, xmm13
    vpunpckhqdq  xmm9, xmm12, xmm13
    vpsrlq       ymm10, ymm0, 32                            // 7
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm5, xmm8
    vpunpcklqdq  xmm5, xmm7, xmm1                           // 7
    vpxor        ymm0, ymm0, ymm10                          // 7
    vpxor        xmm3, xmm3, xmm9
    vpunpckhqdq  xmm1, xmm7, xmm1                           // 7
    vpsllq       ymm7, ymm0, 32                             // 7
    vpsrlq       xmm8, xmm3, 32
    vpand        ymm9, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 7
    vpsrlq       ymm0, ymm0, 4                              // 7
    vpxor        ymm2, ymm2, ymm7                           // 7
    vpxor        xmm3, xmm3, xmm8
    vpshufb      ymm7, ymm6, ymm9                           // 7
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 7
    vpand        ymm8, ymm2, [rip + .Lhaswell_gls254_fold_each_c0] // 7
    vpsllq       xmm9, xmm3, 32
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpsrlq       ymm2, ymm2, 4                              // 7
    vpxor        xmm4, xmm4, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpand        ymm2, ymm2, [rip + .Lhaswell_gls254_fold_each_c0] // 7
    vpand        xmm11, xmm4, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm3, xmm9, xmm3
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_fold_each_c1] // 7
    vpshufb      ymm8, ymm12, ymm8                          // 7
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      ymm2, ymm12, ymm2                          // 7
    vpshufb      ymm0, ymm6, ymm0                           // 7
    vpshufb      xmm4, xmm13, xmm4
    vpxor        ymm7, ymm8, ymm7                           // 7
    vpxor        xmm8, xmm11, xmm10
    vpxor        xmm10, xmm5, xmm1                          // 7
    vpxor        ymm0, ymm2, ymm0                           // 7
    vpxor        xmm2, xmm4, xmm3
    vpunpcklbw   ymm3, ymm7, ymm0                           // 7
    vpunpckhbw   ymm0, ymm7, ymm0                           // 7
    vpunpcklbw   xmm4, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpxor        ymm3, ymm3, ymm0                           // 7
    vextracti128 xmm7, ymm0, 1                              // 7
    vpxor        xmm4, xmm4, xmm2
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm5, xmm0, xmm5
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm11, xmm3, xmm10
    vpunpcklqdq  xmm14, xmm4, xmm2
    vpunpckhqdq  xmm15, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm2, xmm10, xmm2
    vpsrlq       xmm4, xmm15, 32
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm2
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm2, xmm11, xmm5
    vpxor        xmm3, xmm15, xmm4                          // 7
    vpblendd     xmm4, xmm11, xmm1, 204
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       xmm10, xmm3, 32
    vpxor        xmm10, xmm14, xmm10
    vpand        xmm14, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm10, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm15, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm15, xmm9, xmm15
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm3, xmm9, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm14, xmm3
    vpunpckhbw   xmm3, xmm14, xmm3
    vpxor        xmm10, xmm10, xmm3
    // 8: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm14, xmm11, xmm1, 78
    vpxor        xmm4, xmm4, xmm14
    vpblendd     xmm14, xmm5, xmm0, 204
    vshufps      xmm15, xmm5, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm4, xmm14
    vpxor        xmm13, xmm1, xmm0
    vpclmulqdq   xmm12, xmm11, xmm1, 0
    vpclmulqdq   xmm9, xmm5, xmm0, 0
    vpclmulqdq   xmm6, xmm2, xmm13, 0
    vpclmulqdq   xmm1, xmm11, xmm1, 17
    vpclmulqdq   xmm0, xmm5, xmm0, 17
    vpxor        xmm5, xmm12, xmm9
    vpclmulqdq   xmm2, xmm2, xmm13, 17
    vpxor        xmm6, xmm12, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm9
    vpxor        xmm4, xmm4, xmm11
    vpunpcklqdq  xmm9, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm5, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm5, xmm10, xmm8, 204
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm4, xmm10, xmm8, 78
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm5, xmm4
    vpblendd     xmm5, xmm3, xmm7, 204
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm2
    vshufps      xmm2, xmm3, xmm7, 78
    vpxor        xmm6, xmm10, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm8, xmm7
    vpxor        xmm9, xmm4, xmm2
    vpclmulqdq   xmm11, xmm10, xmm8, 0
    vpclmulqdq   xmm12, xmm3, xmm7, 0
    vpclmulqdq   xmm13, xmm6, xmm5, 0
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm10, xmm8, 17
    vpclmulqdq   xmm14, xmm3, xmm7, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm6
    vpunpckhqdq  xmm6, xmm13, xmm6
    vpunpcklqdq  xmm13, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm12
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm11, xmm13, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm6
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm8, xmm7
    vpunpckhqdq  xmm8, xmm8, xmm7
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm11, xmm4, 54
    vpxor        xmm11, xmm4, xmm11
    vpaddq       xmm12, xmm9, xmm9
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm4, 10
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm9, xmm12, xmm9
    vpunpcklqdq  xmm12, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm11, xmm12
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm5
    // 9: d = (B*z + x)^2
    vpsrlq       xmm5, xmm8, 37
    vpsllq       xmm7, xmm4, 27
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm1, ymm1, xmm6, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    // 9: d = (B*z + x)^2
    vpxor        xmm7, xmm4, xmm7
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm9, xmm8, 27
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpsrlq       ymm9, ymm0, 32                             // 10
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm7, xmm8
    vpunpcklqdq  xmm7, xmm6, xmm2                           // 10
    vpxor        ymm0, ymm0, ymm9                           // 10
    vpxor        xmm3, xmm4, xmm3
    vpunpckhqdq  xmm2, xmm6, xmm2                           // 10
    vpsllq       ymm4, ymm0, 32                             // 10
    vpsrlq       xmm6, xmm3, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 10
    vpsrlq       ymm0, ymm0, 4                              // 10
    vpxor        ymm1, ymm1, ymm4                           // 10
    vpxor        xmm3, xmm3, xmm6
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm4, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm6, ymm4, ymm8
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsllq       xmm9, xmm3, 32                             // 9
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_fold_each_c3] // 9
    vpsrlq       xmm3, xmm3, 4                              // 9
    vpsrlq       ymm1, ymm1, 4
    // 9: d = (B*z + x)^2
    vpxor        xmm5, xmm5, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0] // 10
    vpand        xmm11, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm3, xmm9, xmm3
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_fold_each_c1] // 10
    vpshufb      ymm8, ymm12, ymm8                          // 10
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      ymm1, ymm12, ymm1                          // 10
    vpshufb      ymm0, ymm4, ymm0                           // 10
    vpshufb      xmm5, xmm13, xmm5
    vpxor        ymm6, ymm8, ymm6                           // 10
    vpxor        xmm8, xmm11, xmm10
    vpxor        xmm10, xmm7, xmm2                          // 10
    vpxor        ymm0, ymm1, ymm0                           // 10
    vpxor        xmm1, xmm5, xmm3
    vpunpcklbw   ymm3, ymm6, ymm0                           // 10
    vpunpckhbw   ymm0, ymm6, ymm0                           // 10
    vpunpcklbw   xmm5, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        ymm3, ymm3, ymm0                           // 10
    vextracti128 xmm6, ymm0, 1                              // 10
    vpxor        xmm5, xmm5, xmm1
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm7, xmm0, xmm7
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm11, xmm3, xmm10
    vpunpcklqdq  xmm14, xmm5, xmm1
    vpunpckhqdq  xmm15, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm10, xmm1
    vpsrlq       xmm5, xmm15, 32
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm1, xmm11, xmm7
    vpxor        xmm3, xmm15, xmm5                          // 10
    vpblendd     xmm5, xmm11, xmm2, 204
    // 10: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       xmm10, xmm3, 32
    vpxor        xmm10, xmm14, xmm10
    vpand        xmm14, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm10, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm15, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm15, xmm9, xmm15
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm3, xmm9, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm14, xmm3
    vpunpckhbw   xmm3, xmm14, xmm3
    vpxor        xmm10, xmm10, xmm3
    // 11: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm14, xmm11, xmm2, 78
    vpxor        xmm5, xmm5, xmm14
    vpblendd     xmm14, xmm7, xmm0, 204
    vshufps      xmm15, xmm7, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm5, xmm14
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm12, xmm11, xmm2, 0
    vpclmulqdq   xmm9, xmm7, xmm0, 0
    vpclmulqdq   xmm4, xmm1, xmm13, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpclmulqdq   xmm0, xmm7, xmm0, 17
    vpxor        xmm7, xmm12, xmm9
    vpclmulqdq   xmm1, xmm1, xmm13, 17
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm5, xmm9
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm5, xmm10, xmm8, 204
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm4, xmm10, xmm8, 78
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm5, xmm4
    vpblendd     xmm5, xmm3, xmm6, 204
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm2
    vshufps      xmm2, xmm3, xmm6, 78
    vpxor        xmm7, xmm10, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm8, xmm6
    vpxor        xmm9, xmm4, xmm2
    vpclmulqdq   xmm11, xmm10, xmm8, 0
    vpclmulqdq   xmm12, xmm3, xmm6, 0
    vpclmulqdq   xmm13, xmm7, xmm5, 0
    vpclmulqdq   xmm7, xmm7, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm10, xmm8, 17
    vpclmulqdq   xmm14, xmm3, xmm6, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm13, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm12
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm11, xmm13, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm8, xmm6
    vpunpckhqdq  xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm11, xmm4, 54
    vpxor        xmm11, xmm4, xmm11
    vpaddq       xmm12, xmm9, xmm9
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm4, 10
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm9, xmm12, xmm9
    vpunpcklqdq  xmm12, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm11, xmm12
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm5
    // 12: d = (B*z + x)^2
    vpsrlq       xmm5, xmm8, 37
    vpsllq       xmm6, xmm4, 27
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm1, ymm1, xmm7, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    // 12: d = (B*z + x)^2
    vpxor        xmm6, xmm4, xmm6
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm6, xmm6, xmm9
    vpsllq       xmm9, xmm8, 27
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpsrlq       ymm9, ymm0, 32                             // 13
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm6, xmm8
    vpunpcklqdq  xmm6, xmm7, xmm2                           // 13
    vpxor        ymm0, ymm0, ymm9                           // 13
    vpxor        xmm3, xmm4, xmm3
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 13
    vpsllq       ymm4, ymm0, 32                             // 13
    vpsrlq       xmm7, xmm3, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 13
    vpsrlq       ymm0, ymm0, 4                              // 13
    vpxor        ymm1, ymm1, ymm4                           // 13
    vpxor        xmm3, xmm3, xmm7
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm4, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm7, ymm4, ymm8
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsllq       xmm9, xmm3, 32                             // 12
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_fold_each_c3] // 12
    vpsrlq       xmm3, xmm3, 4                              // 12
    vpsrlq       ymm1, ymm1, 4
    // 12: d = (B*z + x)^2
    vpxor        xmm5, xmm5, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0] // 13
    vpand        xmm11, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm3, xmm9, xmm3
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_fold_each_c1] // 13
    vpshufb      ymm8, ymm12, ymm8                          // 13
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      ymm1, ymm12, ymm1                          // 13
    vpshufb      ymm0, ymm4, ymm0                           // 13
    vpshufb      xmm5, xmm13, xmm5
    vpxor        ymm7, ymm8, ymm7                           // 13
    vpxor        xmm8, xmm11, xmm10
    vpxor        xmm10, xmm6, xmm2                          // 13
    vpxor        ymm0, ymm1, ymm0                           // 13
    vpxor        xmm1, xmm5, xmm3
    vpunpcklbw   ymm3, ymm7, ymm0                           // 13
    vpunpckhbw   ymm0, ymm7, ymm0                           // 13
    vpunpcklbw   xmm5, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        ymm3, ymm3, ymm0                           // 13
    vextracti128 xmm7, ymm0, 1                              // 13
    vpxor        xmm5, xmm5, xmm1
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm6, xmm0, xmm6
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm11, xmm3, xmm10
    vpunpcklqdq  xmm14, xmm5, xmm1
    vpunpckhqdq  xmm15, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm10, xmm1
    vpsrlq       xmm5, xmm15, 32
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm1, xmm11, xmm6
    vpxor        xmm3, xmm15, xmm5                          // 13
    vpblendd     xmm5, xmm11, xmm2, 204
    // 13: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       xmm10, xmm3, 32
    vpxor        xmm10, xmm14, xmm10
    vpand        xmm14, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm10, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm15, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm15, xmm9, xmm15
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm3, xmm9, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm14, xmm3
    vpunpckhbw   xmm3, xmm14, xmm3
    vpxor        xmm10, xmm10, xmm3
    // 14: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm14, xmm11, xmm2, 78
    vpxor        xmm5, xmm5, xmm14
    vpblendd     xmm14, xmm6, xmm0, 204
    vshufps      xmm15, xmm6, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm5, xmm14
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm12, xmm11, xmm2, 0
    vpclmulqdq   xmm9, xmm6, xmm0, 0
    vpclmulqdq   xmm4, xmm1, xmm13, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpxor        xmm6, xmm12, xmm9
    vpclmulqdq   xmm1, xmm1, xmm13, 17
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm5, xmm9
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm9, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpxor        xmm4, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm5, xmm10, xmm8, 204
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm4, xmm10, xmm8, 78
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm5, xmm4
    vpblendd     xmm5, xmm3, xmm7, 204
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm2
    vshufps      xmm2, xmm3, xmm7, 78
    vpxor        xmm6, xmm10, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm8, xmm7
    vpxor        xmm9, xmm4, xmm2
    vpclmulqdq   xmm11, xmm10, xmm8, 0
    vpclmulqdq   xmm12, xmm3, xmm7, 0
    vpclmulqdq   xmm13, xmm6, xmm5, 0
    vpclmulqdq   xmm6, xmm6, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm10, xmm8, 17
    vpclmulqdq   xmm14, xmm3, xmm7, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm6
    vpunpckhqdq  xmm6, xmm13, xmm6
    vpunpcklqdq  xmm13, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm12
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm11, xmm13, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm6
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm6, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm8, xmm7
    vpunpckhqdq  xmm8, xmm8, xmm7
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm11, xmm4, 54
    vpxor        xmm11, xmm4, xmm11
    vpaddq       xmm12, xmm9, xmm9
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm4, 10
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm9, xmm12, xmm9
    vpunpcklqdq  xmm12, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm11, xmm12
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm5
    // 15: d = (B*z + x)^2
    vpsrlq       xmm5, xmm8, 37
    vpsllq       xmm7, xmm4, 27
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm1, ymm1, xmm6, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    // 15: d = (B*z + x)^2
    vpxor        xmm7, xmm4, xmm7
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm7, xmm7, xmm9
    vpsllq       xmm9, xmm8, 27
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpsrlq       ymm9, ymm0, 32                             // 16
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm7, xmm8
    vpunpcklqdq  xmm7, xmm6, xmm2                           // 16
    vpxor        ymm0, ymm0, ymm9                           // 16
    vpxor        xmm3, xmm4, xmm3
    vpunpckhqdq  xmm2, xmm6, xmm2                           // 16
    vpsllq       ymm4, ymm0, 32                             // 16
    vpsrlq       xmm6, xmm3, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 16
    vpsrlq       ymm0, ymm0, 4                              // 16
    vpxor        ymm1, ymm1, ymm4                           // 16
    vpxor        xmm3, xmm3, xmm6
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm4, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm6, ymm4, ymm8
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsllq       xmm9, xmm3, 32                             // 15
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_fold_each_c3] // 15
    vpsrlq       xmm3, xmm3, 4                              // 15
    vpsrlq       ymm1, ymm1, 4
    // 15: d = (B*z + x)^2
    vpxor        xmm5, xmm5, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0] // 16
    vpand        xmm11, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm3, xmm9, xmm3
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_fold_each_c1] // 16
    vpshufb      ymm8, ymm12, ymm8                          // 16
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      ymm1, ymm12, ymm1                          // 16
    vpshufb      ymm0, ymm4, ymm0                           // 16
    vpshufb      xmm5, xmm13, xmm5
    vpxor        ymm6, ymm8, ymm6                           // 16
    vpxor        xmm8, xmm11, xmm10
    vpxor        xmm10, xmm7, xmm2                          // 16
    vpxor        ymm0, ymm1, ymm0                           // 16
    vpxor        xmm1, xmm5, xmm3
    vpunpcklbw   ymm3, ymm6, ymm0                           // 16
    vpunpckhbw   ymm0, ymm6, ymm0                           // 16
    vpunpcklbw   xmm5, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        ymm3, ymm3, ymm0                           // 16
    vextracti128 xmm6, ymm0, 1                              // 16
    vpxor        xmm5, xmm5, xmm1
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm7, xmm0, xmm7
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm11, xmm3, xmm10
    vpunpcklqdq  xmm14, xmm5, xmm1
    vpunpckhqdq  xmm15, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm10, xmm1
    vpsrlq       xmm5, xmm15, 32
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm1, xmm11, xmm7
    vpxor        xmm3, xmm15, xmm5                          // 16
    vpblendd     xmm5, xmm11, xmm2, 204
    // 16: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       xmm10, xmm3, 32
    vpxor        xmm10, xmm14, xmm10
    vpand        xmm14, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm10, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm15, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm15, xmm9, xmm15
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm3, xmm9, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm14, xmm3
    vpunpckhbw   xmm3, xmm14, xmm3
    vpxor        xmm10, xmm10, xmm3
    // 17: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vshufps      xmm14, xmm11, xmm2, 78
    vpxor        xmm5, xmm5, xmm14
    vpblendd     xmm14, xmm7, xmm0, 204
    vshufps      xmm15, xmm7, xmm0, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm5, xmm14
    vpxor        xmm13, xmm2, xmm0
    vpclmulqdq   xmm12, xmm11, xmm2, 0
    vpclmulqdq   xmm9, xmm7, xmm0, 0
    vpclmulqdq   xmm4, xmm1, xmm13, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpclmulqdq   xmm0, xmm7, xmm0, 17
    vpxor        xmm7, xmm12, xmm9
    vpclmulqdq   xmm1, xmm1, xmm13, 17
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm5, xmm9
    vpxor        xmm5, xmm5, xmm11
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpblendd     xmm5, xmm10, xmm8, 204
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm9, xmm0
    vshufps      xmm4, xmm10, xmm8, 78
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm5, xmm4
    vpblendd     xmm5, xmm3, xmm6, 204
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm2
    vshufps      xmm2, xmm3, xmm6, 78
    vpxor        xmm7, xmm10, xmm3
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm5, xmm8, xmm6
    vpxor        xmm9, xmm4, xmm2
    vpclmulqdq   xmm11, xmm10, xmm8, 0
    vpclmulqdq   xmm12, xmm3, xmm6, 0
    vpclmulqdq   xmm13, xmm7, xmm5, 0
    vpclmulqdq   xmm7, xmm7, xmm5, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm10, xmm8, 17
    vpclmulqdq   xmm14, xmm3, xmm6, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm4, xmm4, xmm9
    vpunpcklqdq  xmm9, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm13, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm11, xmm12
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm11, xmm13, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm4, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm11
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm8, xmm6
    vpunpckhqdq  xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm8, 10
    vpsllq       xmm11, xmm4, 54
    vpxor        xmm11, xmm4, xmm11
    vpaddq       xmm12, xmm9, xmm9
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm8, 54
    vpxor        xmm12, xmm8, xmm12
    vpsrlq       xmm13, xmm4, 10
    vpxor        xmm9, xmm13, xmm9
    vpxor        xmm9, xmm12, xmm9
    vpunpcklqdq  xmm12, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm11, xmm12
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm5
    // 18: d = (B*z + x)^2
    vpsrlq       xmm5, xmm8, 37
    vpsllq       xmm6, xmm4, 27
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vinserti128  ymm1, ymm1, xmm7, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    // 18: d = (B*z + x)^2
    vpxor        xmm6, xmm4, xmm6
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm6, xmm6, xmm9
    vpsllq       xmm9, xmm8, 27
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm8, xmm9
    vpunpcklqdq  xmm8, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpsrlq       ymm9, ymm0, 32                             // 19
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm6, xmm8
    vpunpcklqdq  xmm6, xmm7, xmm2                           // 19
    vpxor        ymm0, ymm0, ymm9                           // 19
    vpxor        xmm3, xmm4, xmm3
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 19
    vpsllq       ymm4, ymm0, 32                             // 19
    vpsrlq       xmm7, xmm3, 32
    vpand        ymm8, ymm0, [rip + .Lhaswell_gls254_fold_each_c0] // 19
    vpsrlq       ymm0, ymm0, 4                              // 19
    vpxor        ymm1, ymm1, ymm4                           // 19
    vpxor        xmm3, xmm3, xmm7
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vmovdqu      ymm4, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm7, ymm4, ymm8
    vpand        ymm0, ymm0, [rip + .Lhaswell_gls254_fold_each_c0]
    vpand        ymm8, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsllq       xmm9, xmm3, 32                             // 18
    vpand        xmm10, xmm3, [rip + .Lhaswell_gls254_fold_each_c3] // 18
    vpsrlq       xmm3, xmm3, 4                              // 18
    vpsrlq       ymm1, ymm1, 4
    // 18: d = (B*z + x)^2
    vpxor        xmm5, xmm5, xmm9
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0] // 19
    vpand        xmm11, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm5, xmm5, 4
    vpshufb      xmm3, xmm9, xmm3
    vmovdqu      ymm12, [rip + .Lhaswell_gls254_fold_each_c1] // 19
    vpshufb      ymm8, ymm12, ymm8                          // 19
    vmovdqu      xmm13, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      ymm1, ymm12, ymm1                          // 19
    vpshufb      ymm0, ymm4, ymm0                           // 19
    vpshufb      xmm5, xmm13, xmm5
    vpxor        ymm7, ymm8, ymm7                           // 19
    vpxor        xmm8, xmm11, xmm10
    vpxor        xmm10, xmm6, xmm2                          // 19
    vpxor        ymm0, ymm1, ymm0                           // 19
    vpxor        xmm1, xmm5, xmm3
    vpunpcklbw   ymm3, ymm7, ymm0                           // 19
    vpunpckhbw   ymm0, ymm7, ymm0                           // 19
    vpunpcklbw   xmm5, xmm8, xmm1
    vpunpckhbw   xmm1, xmm8, xmm1
    vpxor        ymm3, ymm3, ymm0                           // 19
    vextracti128 xmm7, ymm0, 1                              // 19
    vpxor        xmm5, xmm5, xmm1
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpxor        xmm6, xmm0, xmm6
    vextracti128 xmm8, ymm3, 1
    vpxor        xmm11, xmm3, xmm10
    vpunpcklqdq  xmm14, xmm5, xmm1
    vpunpckhqdq  xmm15, xmm5, xmm1
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm10, xmm1
    vpsrlq       xmm5, xmm15, 32
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm1, xmm11, xmm6
    vpxor        xmm3, xmm15, xmm5                          // 19
    // 21: bz = B*z
    vpunpcklqdq  xmm5, xmm8, xmm7
    // 19: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsllq       xmm10, xmm3, 32
    vpxor        xmm10, xmm14, xmm10
    vpand        xmm14, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm10, xmm10, 4
    vpshufb      xmm14, xmm13, xmm14
    vpand        xmm10, xmm10, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm10, xmm13, xmm10
    vpand        xmm15, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm15, xmm9, xmm15
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm3, xmm9, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm3, xmm10, xmm3
    vpunpcklbw   xmm10, xmm14, xmm3
    vpunpckhbw   xmm3, xmm14, xmm3
    vpxor        xmm10, xmm10, xmm3
    // 21: bz = B*z
    vpunpckhqdq  xmm14, xmm8, xmm7
    vpsrlq       xmm15, xmm14, 37
    vpsllq       xmm4, xmm5, 27
    vpxor        xmm4, xmm5, xmm4
    vpaddq       xmm12, xmm15, xmm15
    vpxor        xmm4, xmm4, xmm12
    vpsllq       xmm12, xmm14, 27
    vpxor        xmm12, xmm14, xmm12
    vpsrlq       xmm9, xmm5, 37
    vpxor        xmm9, xmm9, xmm15
    vpxor        xmm9, xmm12, xmm9
    // 20: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm12, xmm11, xmm2, 204
    vshufps      xmm15, xmm11, xmm2, 78
    vpxor        xmm12, xmm12, xmm15
    vpblendd     xmm15, xmm6, xmm0, 204
    vshufps      xmm13, xmm6, xmm0, 78
    vpxor        xmm13, xmm15, xmm13
    vpxor        xmm15, xmm12, xmm13
    vmovdqu      [rsp], xmm5                                // spill
    vpxor        xmm5, xmm2, xmm0
    vmovdqu      [rsp + 16], xmm14                          // spill
    vpclmulqdq   xmm14, xmm11, xmm2, 0
    vmovdqu      [rsp + 32], xmm3                           // spill
    vpclmulqdq   xmm3, xmm6, xmm0, 0
    vmovdqu      [rsp + 48], xmm9                           // spill
    vpclmulqdq   xmm9, xmm1, xmm5, 0
    vpclmulqdq   xmm2, xmm11, xmm2, 17
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpxor        xmm3, xmm14, xmm3
    vpclmulqdq   xmm1, xmm1, xmm5, 17
    vpxor        xmm5, xmm14, xmm9
    vpclmulqdq   xmm6, xmm12, xmm12, 16
    vpclmulqdq   xmm9, xmm13, xmm13, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm6, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm9, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpblendd     xmm2, xmm10, xmm4, 204
    vshufps      xmm3, xmm10, xmm4, 78
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsp + 32]                           // reload
    vpblendd     xmm6, xmm3, [rsp + 48], 204
    vshufps      xmm8, xmm3, [rsp + 48], 78
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm8, xmm2, xmm6
    vpxor        xmm9, xmm10, xmm3
    vpxor        xmm11, xmm4, [rsp + 48]
    vpclmulqdq   xmm12, xmm10, xmm4, 0
    vpclmulqdq   xmm13, xmm3, xmm4, 16
    vpclmulqdq   xmm14, xmm9, xmm2, 16
    vpclmulqdq   xmm2, xmm2, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm13, xmm12, xmm13
    vpxor        xmm12, xmm12, xmm14
    vpclmulqdq   xmm14, xmm10, [rsp + 48], 1
    vpclmulqdq   xmm15, xmm3, [rsp + 48], 17
    vpxor        xmm8, xmm2, xmm8
    vpclmulqdq   xmm3, xmm9, xmm6, 17
    vpclmulqdq   xmm6, xmm6, xmm11, 16
    vpxor        xmm15, xmm14, xmm15
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpunpcklqdq  xmm13, xmm15, xmm3
    vpunpckhqdq  xmm3, xmm15, xmm3
    vpunpcklqdq  xmm14, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpxor        xmm8, xmm12, xmm13
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm12, xmm14, xmm2
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm3, xmm3, xmm12
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm2, xmm3, xmm2
    vmovdqu      xmm3, [rsp + 16]                           // reload
    vpsrlq       xmm8, xmm3, 10
    vmovdqu      xmm12, [rsp]                               // reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm8, xmm8
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm3, 54
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm3, xmm3, xmm14
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm13, xmm8
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm0, xmm3
    // 22: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm3, xmm10, [rsp + 32]
    vpunpckhqdq  xmm5, xmm10, [rsp + 32]
    vpxor        xmm1, xmm1, xmm3
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm3, xmm0, 32
    vpxor        xmm0, xmm0, xmm3
    vpsllq       xmm3, xmm0, 32
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm1, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm1, xmm1, 4
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm3, xmm5, xmm3
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm1, xmm5, xmm1
    vpand        xmm7, xmm0, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, xmm7
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vmovdqu      xmm7, [rsi]
    vpblendd     xmm12, xmm4, xmm7, 204
    // 22: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm0, 37
    vpsllq       xmm13, xmm3, 27
    vpxor        xmm13, xmm3, xmm13
    vpaddq       xmm14, xmm1, xmm1
    vpsrlq       xmm3, xmm3, 37
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm0, 27
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm14
    vpxor        xmm0, xmm0, xmm1
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vshufps      xmm1, xmm4, xmm7, 78
    vpxor        xmm1, xmm12, xmm1
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm12, [rsp + 48]                          // reload
    vpblendd     xmm14, xmm12, xmm3, 204
    vshufps      xmm15, xmm12, xmm3, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm1, xmm14
    vpxor        xmm5, xmm7, xmm3
    vpclmulqdq   xmm8, xmm4, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm3, 1
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm1, xmm5, 0
    vpclmulqdq   xmm7, xmm12, xmm7, 16
    vpclmulqdq   xmm3, xmm12, xmm3, 17
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm5, xmm14, xmm5, 16
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   xmm1, xmm11, xmm1, 16
    vpclmulqdq   xmm8, xmm11, xmm14, 17
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm11, xmm15, xmm15, 16
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm7, xmm1, xmm8
    vpxor        xmm1, xmm1, xmm11
    vpunpcklqdq  xmm8, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpunpcklqdq  xmm4, xmm3, xmm5
    vpunpckhqdq  xmm3, xmm3, xmm5
    vpunpcklqdq  xmm5, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm4, xmm5, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm8, xmm3
    vmovdqu      xmm3, [rsi + 64]
    vpblendd     xmm5, xmm10, xmm3, 204
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm2, xmm1
    vshufps      xmm2, xmm10, xmm3, 78
    vpxor        xmm2, xmm5, xmm2
    vmovdqu      xmm5, [rsi + 80]
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpblendd     xmm8, xmm7, xmm5, 204
    vshufps      xmm11, xmm7, xmm5, 78
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm11, xmm2, xmm8
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm14, xmm10, xmm3, 0
    vpclmulqdq   xmm15, xmm7, xmm5, 0
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm9, xmm12, 0
    vpclmulqdq   xmm3, xmm10, xmm3, 17
    vpclmulqdq   xmm5, xmm7, xmm5, 17
    vpxor        xmm7, xmm14, xmm15
    vpclmulqdq   xmm9, xmm9, xmm12, 17
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm5, xmm3, xmm5
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm8, xmm2, xmm8
    vpxor        xmm2, xmm2, xmm10
    vpunpcklqdq  xmm9, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpunpcklqdq  xmm7, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpunpcklqdq  xmm5, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm3, xmm3, xmm3
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm7, xmm13, xmm6
    vpxor        xmm5, xmm5, xmm2                           // 23
    vpxor        xmm1, xmm1, xmm2                           // 23
    vpxor        xmm2, xmm9, xmm3                           // 23
    vpxor        xmm3, xmm0, [rsp]
    // 23: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm9, xmm5
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rsi + 32]                           // 24
    vmovdqu      xmm8, [rsi + 96]                           // 24
    vpxor        xmm9, xmm2, xmm8                           // 24
    vinserti128  ymm4, ymm4, xmm5, 1
    vmovdqu      xmm5, [rsp + 16]                           // reload
    vinserti128  ymm1, ymm5, xmm1, 1
    vmovdqu      xmm5, [rsi + 48]                           // 24
    vmovdqu      xmm10, [rsi + 112]                         // 24
    vpxor        xmm11, xmm5, xmm10                         // 24
    vpsrlq       ymm12, ymm1, 32
    vpxor        ymm1, ymm1, ymm12
    vpsllq       ymm12, ymm1, 32
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_each_c1]
    vpshufb      ymm12, ymm14, ymm12
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm4, ymm14, ymm4
    vpand        ymm15, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm14, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm15, ymm14, ymm15
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm1, ymm14, ymm1
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm1, ymm4, ymm1
    vpunpcklbw   ymm4, ymm12, ymm1
    vpunpckhbw   ymm1, ymm12, ymm1
    vpxor        ymm4, ymm4, ymm1
    vpunpcklqdq  ymm12, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpsrlq       ymm4, ymm1, 37
    vpsllq       ymm15, ymm12, 27
    vpxor        ymm15, ymm12, ymm15
    vpaddq       ymm14, ymm4, ymm4
    vpsrlq       ymm12, ymm12, 37
    vpxor        ymm14, ymm15, ymm14
    vpsllq       ymm15, ymm1, 27
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm1, ymm1, ymm15
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm14, 1
    vextracti128 xmm12, ymm1, 1
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm13, xmm2, 204
    vmovdqu      [rsp + 32], ymm1                           // spill
    vshufps      xmm1, xmm13, xmm2, 78
    vpxor        xmm1, xmm15, xmm1
    vpblendd     xmm15, xmm0, xmm5, 204
    vmovdqu      [rsp + 16], xmm12                          // spill
    vshufps      xmm12, xmm0, xmm5, 78
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm15, xmm1, xmm12
    vmovdqu      [rsp + 64], ymm14                          // spill
    vpxor        xmm14, xmm13, xmm0
    vmovdqu      [rsp + 96], xmm4                           // spill
    vpxor        xmm4, xmm2, xmm5
    vmovdqu      [rsp + 112], xmm10                         // spill
    vpclmulqdq   xmm10, xmm13, xmm2, 0
    vpclmulqdq   xmm13, xmm13, xmm5, 1
    vmovdqu      [rsp + 128], xmm6                          // spill
    vpclmulqdq   xmm6, xmm1, xmm4, 0
    vpclmulqdq   xmm2, xmm0, xmm2, 16
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpxor        xmm5, xmm10, xmm13
    vpclmulqdq   xmm4, xmm12, xmm4, 16
    vpxor        xmm6, xmm10, xmm6
    vpclmulqdq   xmm1, xmm14, xmm1, 16
    vpclmulqdq   xmm10, xmm14, xmm12, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm12, xmm15, xmm15, 16
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm1, xmm10
    vpxor        xmm1, xmm1, xmm12
    vpunpcklqdq  xmm10, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm5, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm7, xmm9, 204
    vshufps      xmm4, xmm7, xmm9, 78
    vpxor        xmm1, xmm1, xmm4
    vpblendd     xmm4, xmm3, xmm11, 204
    vshufps      xmm5, xmm3, xmm11, 78
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm1, xmm4
    vpxor        xmm6, xmm7, xmm3
    vpxor        xmm10, xmm9, xmm11
    vpclmulqdq   xmm12, xmm7, xmm9, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 1
    vpclmulqdq   xmm13, xmm1, xmm10, 0
    vpclmulqdq   xmm9, xmm3, xmm9, 16
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm10, xmm4, xmm10, 16
    vpxor        xmm11, xmm12, xmm13
    vpclmulqdq   xmm1, xmm6, xmm1, 16
    vpclmulqdq   xmm4, xmm6, xmm4, 17
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm6, xmm9, xmm10
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm7, xmm11
    vpunpckhqdq  xmm7, xmm7, xmm11
    vpunpcklqdq  xmm9, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm7, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm6, xmm6, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [rsp + 128]                          // reload
    vpblendd     xmm5, xmm3, xmm8, 204
    vshufps      xmm6, xmm3, xmm8, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp]                                // reload
    vpblendd     xmm7, xmm6, [rsp + 112], 204
    vshufps      xmm9, xmm6, [rsp + 112], 78
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm9, xmm5, xmm7
    vpxor        xmm10, xmm3, xmm6
    vpxor        xmm11, xmm8, [rsp + 112]
    vpclmulqdq   xmm12, xmm3, xmm8, 0
    vpclmulqdq   xmm3, xmm3, [rsp + 112], 1
    vpclmulqdq   xmm13, xmm5, xmm11, 0
    vpclmulqdq   xmm8, xmm6, xmm8, 16
    vpclmulqdq   xmm6, xmm6, [rsp + 112], 17
    vpxor        xmm3, xmm12, xmm3
    vpclmulqdq   xmm11, xmm7, xmm11, 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm5, xmm10, xmm5, 16
    vpclmulqdq   xmm7, xmm10, xmm7, 17
    vpxor        xmm6, xmm8, xmm6
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm9
    vpunpcklqdq  xmm9, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpunpcklqdq  xmm10, xmm6, xmm8
    vpunpckhqdq  xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm6, xmm6, xmm6
    // 25: x = d + ss
    vpxor        xmm7, xmm4, xmm2
    vpxor        xmm8, xmm8, xmm5                           // 24
    vpxor        xmm3, xmm3, xmm5                           // 24
    vpxor        xmm5, xmm9, xmm6                           // 24
    vpxor        xmm6, xmm1, xmm0
    // 24: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm9, xmm8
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
    // 29: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 256
    // 28: s, t = (ss + e)*g + (d + e)*f, x*z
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
    // 30: store r
    vpunpcklqdq  xmm10, xmm7, xmm4
    // 28: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               // 30
    vpclmulqdq   xmm10, xmm7, xmm9, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm4                           // 30
    vpunpcklqdq  xmm6, xmm9, [rsp + 112]                    // 30
    vpclmulqdq   xmm7, xmm7, xmm9, 17
    // 30: store r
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
    vmovdqu      [rdi + 80], xmm9                           // 30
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
    // 30: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rdx
    jnz          21b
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
    .type gharial_haswell_gls254_fold_each, %function
    .size gharial_haswell_gls254_fold_each, . - gharial_haswell_gls254_fold_each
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
.Lhaswell_gls254_fold_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lhaswell_gls254_fold_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lhaswell_gls254_fold_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_fold_each_c3:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_fold_each_c5:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_fold_each_c4:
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
