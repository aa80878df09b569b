// SPDX-License-Identifier: 0BSD
//
// r = 64*odd + even.
//
// void gharial_ivybridge_gls254_fold(gls254_extended r, const gls254_combs combs);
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
// Needs    AVX, PCLMULQDQ
// Cost     936 instructions (108 vpclmulqdq) with loops counted once, 16 vector registers, 200
//          bytes of stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_fold _gharial_ivybridge_gls254_fold
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_fold
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_fold
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_fold
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_fold; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_fold:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_fold
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 376
    .seh_stackalloc 376
    vmovaps      [rsp + 208], xmm6
    .seh_savexmm xmm6, 208
    vmovaps      [rsp + 224], xmm7
    .seh_savexmm xmm7, 224
    vmovaps      [rsp + 240], xmm8
    .seh_savexmm xmm8, 240
    vmovaps      [rsp + 256], xmm9
    .seh_savexmm xmm9, 256
    vmovaps      [rsp + 272], xmm10
    .seh_savexmm xmm10, 272
    vmovaps      [rsp + 288], xmm11
    .seh_savexmm xmm11, 288
    vmovaps      [rsp + 304], xmm12
    .seh_savexmm xmm12, 304
    vmovaps      [rsp + 320], xmm13
    .seh_savexmm xmm13, 320
    vmovaps      [rsp + 336], xmm14
    .seh_savexmm xmm14, 336
    vmovaps      [rsp + 352], xmm15
    .seh_savexmm xmm15, 352
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    sub          rsp, 200
    .cfi_def_cfa_offset 208
.endif
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi + 128]
    vmovdqu      xmm1, [rsi + 192]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 144]
    vmovdqu      xmm3, [rsi + 208]
    vpxor        xmm3, xmm2, xmm3
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpsrlq       xmm3, xmm0, 32
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm5, [rsi + 224]
    vmovdqu      xmm6, [rsi + 240]
    vpxor        xmm7, xmm5, xmm6
    vmovdqu      xmm8, [rsi + 160]
    vpxor        xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm1, 32                             // 1
    vpxor        xmm0, xmm0, xmm3                           // 1
    vmovdqu      xmm3, [rsi + 176]
    vpxor        xmm3, xmm3, xmm7
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm7, xmm5, xmm6
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm1, xmm1, xmm9
    vpsllq       xmm9, xmm0, 32
    vpand        xmm10, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vpsllq       xmm11, xmm1, 32
    vpand        xmm12, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm2, xmm2, xmm11
    vmovdqu      xmm9, [rip + .Livybridge_gls254_fold_c2]
    vpshufb      xmm11, xmm9, xmm12
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm12, xmm4, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm13, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm1, xmm9, xmm1
    vpsrlq       xmm4, xmm4, 4
    vmovdqu      xmm14, [rip + .Livybridge_gls254_fold_c1]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm12, xmm14, xmm12
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm2, xmm14, xmm2
    vpshufb      xmm10, xmm9, xmm10
    vpshufb      xmm4, xmm14, xmm4
    vpxor        xmm11, xmm13, xmm11
    vpshufb      xmm0, xmm9, xmm0
    vpunpcklqdq  xmm13, xmm8, xmm3                          // 2
    vpunpckhqdq  xmm3, xmm8, xmm3                           // 2
    vpunpckhqdq  xmm5, xmm5, xmm6                           // 3
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm12, xmm10
    vpsrlq       xmm6, xmm5, 32                             // 3
    vpunpcklbw   xmm8, xmm11, xmm1
    vpunpckhbw   xmm1, xmm11, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm4, xmm5, xmm6                           // 3
    vpxor        xmm6, xmm8, xmm1
    vpunpcklbw   xmm8, xmm2, xmm0
    vpunpckhbw   xmm0, xmm2, xmm0
    vpsllq       xmm2, xmm4, 32                             // 3
    vpunpcklqdq  xmm10, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpxor        xmm6, xmm8, xmm0
    vpxor        xmm2, xmm7, xmm2                           // 3
    vpsllq       xmm8, xmm10, 27
    vpsrlq       xmm11, xmm1, 37
    vpsllq       xmm12, xmm1, 27
    vpsrlq       xmm15, xmm10, 37
    vpxor        xmm8, xmm10, xmm8
    vpaddq       xmm10, xmm11, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpxor        xmm11, xmm15, xmm11
    vpunpcklqdq  xmm12, xmm6, xmm0
    vpxor        xmm8, xmm8, xmm10
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpxor        xmm1, xmm1, xmm11
    vpsllq       xmm6, xmm12, 27
    vpsrlq       xmm10, xmm12, 37
    vpsrlq       xmm11, xmm0, 37
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm6, xmm12, xmm6
    vpand        xmm12, xmm2, [rip + .Livybridge_gls254_fold_c0] // 3
    vpaddq       xmm9, xmm11, xmm11
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm10, xmm10, xmm11
    vpsrlq       xmm2, xmm2, 4                              // 3
    vpxor        xmm6, xmm6, xmm9
    vpshufb      xmm9, xmm14, xmm12                         // 3
    vpxor        xmm0, xmm0, xmm10
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0] // 3
    vpxor        xmm6, xmm6, xmm13                          // 2
    vpand        xmm10, xmm4, [rip + .Livybridge_gls254_fold_c0] // 3
    vpxor        xmm0, xmm0, xmm3                           // 2
    // 3: z, x = p.t^2, d^2
    vpshufb      xmm2, xmm14, xmm2
    vpsrlq       xmm3, xmm4, 4
    vmovdqu      xmm4, [rip + .Livybridge_gls254_fold_c2]
    vpshufb      xmm10, xmm4, xmm10
    vpsrlq       xmm11, xmm1, 32
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm12, xmm6, xmm8
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_fold_c0] // 3
    vpxor        xmm13, xmm0, xmm1
    vpxor        xmm1, xmm1, xmm11                          // 3
    vpxor        xmm7, xmm12, xmm7
    // 3: z, x = p.t^2, d^2
    vpshufb      xmm3, xmm4, xmm3
    vpxor        xmm9, xmm9, xmm10
    vpsllq       xmm10, xmm1, 32
    vpand        xmm11, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm5, xmm13, xmm5                          // 4
    vpxor        xmm8, xmm8, xmm10
    vpshufb      xmm10, xmm4, xmm11
    vpxor        xmm2, xmm2, xmm3
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm3, xmm8, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm8, xmm8, 4
    vpunpcklbw   xmm11, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpshufb      xmm3, xmm14, xmm3
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm1, xmm4, xmm1
    vpxor        xmm9, xmm11, xmm2
    vpunpcklqdq  xmm11, xmm6, xmm0
    vpshufb      xmm8, xmm14, xmm8
    vpunpckhqdq  xmm0, xmm6, xmm0
    mov          eax, 5
    vpxor        xmm3, xmm3, xmm10
    vpunpcklqdq  xmm6, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm1, xmm8, xmm1
    vpunpcklbw   xmm7, xmm3, xmm1
    vpunpckhbw   xmm1, xmm3, xmm1
    vpxor        xmm3, xmm7, xmm1
    vmovdqu      xmm7, [rsi]
    vmovdqu      xmm8, [rsi + 16]
    vmovdqu      xmm10, [rsi + 32]
    vmovdqu      xmm12, [rsi + 48]
    vmovdqu      xmm13, [rsi + 64]
    vmovdqu      xmm15, [rsi + 80]
    vmovdqu      [rsp], xmm12                               // spill
    vmovdqu      xmm12, [rsi + 96]
    vmovdqu      [rsp + 16], xmm10                          // spill
    vmovdqu      xmm10, [rsi + 112]
    vmovdqu      [rsp + 32], xmm7                           // spill
    vmovdqu      [rsp + 48], xmm8                           // spill
    vmovdqu      [rsp + 64], xmm13                          // spill
    vmovdqu      [rsp + 80], xmm15                          // spill
    vmovdqu      [rsp + 96], xmm12                          // spill
    vmovdqu      [rsp + 112], xmm10                         // spill
21:
    // 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm4, xmm11, xmm6, 240
    vshufps      xmm7, xmm11, xmm6, 78
    vpblendw     xmm8, xmm0, xmm5, 240
    vshufps      xmm10, xmm0, xmm5, 78
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm7, xmm11, xmm0
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm10, xmm6, xmm5
    vpxor        xmm12, xmm4, xmm8
    vpclmulqdq   xmm13, xmm11, xmm6, 0
    vpclmulqdq   xmm14, xmm0, xmm5, 0
    vpclmulqdq   xmm15, xmm7, xmm10, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm11, xmm13, xmm15
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpclmulqdq   xmm5, xmm7, xmm10, 17
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm5, xmm6, xmm5
    vpunpcklqdq  xmm6, xmm14, xmm11
    vpunpckhqdq  xmm7, xmm14, xmm11
    vpblendw     xmm10, xmm3, xmm9, 240
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm11, xmm12, xmm12, 16
    vpxor        xmm8, xmm4, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpunpcklqdq  xmm11, xmm0, xmm5
    vpunpckhqdq  xmm0, xmm0, xmm5
    vshufps      xmm5, xmm3, xmm9, 78
    vpunpcklqdq  xmm12, xmm8, xmm4
    vpunpckhqdq  xmm4, xmm8, xmm4
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm8, xmm12, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm0, xmm6, xmm0
    vpblendw     xmm7, xmm1, xmm2, 240
    vshufps      xmm10, xmm1, xmm2, 78
    vpaddq       xmm11, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm8
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm7, xmm7, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm8, xmm3, xmm1
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm5, xmm7
    vpxor        xmm10, xmm9, xmm2
    vpclmulqdq   xmm11, xmm3, xmm9, 0
    vpclmulqdq   xmm12, xmm1, xmm2, 0
    vpclmulqdq   xmm13, xmm8, xmm10, 0
    vpxor        xmm12, xmm11, xmm12
    vpclmulqdq   xmm8, xmm8, xmm10, 17
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm13, xmm3, xmm9, 17
    vpclmulqdq   xmm14, xmm1, xmm2, 17
    vpxor        xmm8, xmm13, xmm8
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm13, xmm13, xmm14
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm13, xmm8
    vpunpckhqdq  xmm8, xmm13, xmm8
    vpunpcklqdq  xmm13, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpxor        xmm7, xmm11, xmm12
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm11, xmm13, xmm4
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm7, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm9, xmm2
    vpunpckhqdq  xmm9, xmm9, xmm2
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm11, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm4, xmm7, xmm4
    vpsrlq       xmm7, xmm9, 10
    vpsllq       xmm11, xmm8, 54
    vpxor        xmm11, xmm8, xmm11
    vpaddq       xmm12, xmm7, xmm7
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm9, 54
    vpxor        xmm12, xmm9, xmm12
    vpsrlq       xmm13, xmm8, 10
    vpxor        xmm7, xmm13, xmm7
    vpxor        xmm7, xmm12, xmm7
    vpunpcklqdq  xmm12, xmm2, xmm10
    vpunpckhqdq  xmm2, xmm2, xmm10
    vpxor        xmm10, xmm11, xmm12
    vpxor        xmm2, xmm7, xmm2
    // 6: d = (B*z + x)^2
    vpsrlq       xmm7, xmm9, 37
    vpsllq       xmm11, xmm8, 27
    vpxor        xmm6, xmm6, xmm10                          // 5
    vpxor        xmm0, xmm0, xmm2                           // 5
    vpaddq       xmm2, xmm7, xmm7
    vpxor        xmm10, xmm8, xmm11
    vpsllq       xmm11, xmm9, 27
    vpsrlq       xmm8, xmm8, 37
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    // 7: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    vpsrlq       xmm3, xmm0, 32
    vpxor        xmm7, xmm9, xmm7                           // 6
    vpxor        xmm2, xmm2, xmm8                           // 6
    vpsrlq       xmm8, xmm4, 32
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm1, xmm7, xmm1                           // 6
    vpunpcklqdq  xmm3, xmm5, xmm4
    vpxor        xmm7, xmm4, xmm8
    vpsllq       xmm8, xmm0, 32
    vpsrlq       xmm9, xmm1, 32                             // 6
    vpand        xmm10, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm1, xmm1, xmm9                           // 6
    vmovdqu      xmm8, [rip + .Livybridge_gls254_fold_c2]
    vpshufb      xmm9, xmm8, xmm10
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm10, xmm6, [rip + .Livybridge_gls254_fold_c0]
    vpsllq       xmm11, xmm1, 32                            // 6
    vpand        xmm12, xmm1, [rip + .Livybridge_gls254_fold_c0] // 6
    vpsrlq       xmm1, xmm1, 4                              // 6
    vpsrlq       xmm6, xmm6, 4
    vpxor        xmm2, xmm2, xmm11                          // 6
    vpshufb      xmm11, xmm8, xmm12                         // 6
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_fold_c0] // 6
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm12, xmm2, [rip + .Livybridge_gls254_fold_c0] // 6
    vpsrlq       xmm2, xmm2, 4                              // 6
    vpshufb      xmm1, xmm8, xmm1                           // 6
    vmovdqu      xmm13, [rip + .Livybridge_gls254_fold_c1]
    vpshufb      xmm10, xmm13, xmm10
    vpshufb      xmm12, xmm13, xmm12                        // 6
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0] // 6
    vpshufb      xmm6, xmm13, xmm6
    vpshufb      xmm0, xmm8, xmm0
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpshufb      xmm2, xmm13, xmm2                          // 6
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm12, xmm11                        // 6
    vpsllq       xmm11, xmm7, 32
    vpand        xmm12, xmm7, [rip + .Livybridge_gls254_fold_c0]
    vpxor        xmm0, xmm6, xmm0
    vpsrlq       xmm6, xmm7, 4
    vpxor        xmm1, xmm2, xmm1                           // 6
    vpxor        xmm2, xmm5, xmm11
    vpunpcklbw   xmm5, xmm9, xmm0
    vpunpckhbw   xmm0, xmm9, xmm0
    vpunpcklbw   xmm7, xmm10, xmm1                          // 6
    vpunpckhbw   xmm1, xmm10, xmm1                          // 6
    vpand        xmm9, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpxor        xmm5, xmm5, xmm0
    vpsrlq       xmm2, xmm2, 4
    vpxor        xmm7, xmm7, xmm1                           // 6
    vpshufb      xmm9, xmm13, xmm9
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm10, xmm8, xmm12
    vpxor        xmm11, xmm3, xmm4
    vpshufb      xmm6, xmm8, xmm6
    vpshufb      xmm2, xmm13, xmm2
    vpxor        xmm3, xmm0, xmm3
    vpxor        xmm12, xmm5, xmm11
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm11, xmm11, xmm1
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm6, xmm5, xmm4
    vpxor        xmm5, xmm0, xmm11
    vpsrlq       xmm0, xmm1, 32
    vpunpcklbw   xmm4, xmm9, xmm2
    vpunpckhbw   xmm2, xmm9, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpxor        xmm9, xmm4, xmm2
    vpsllq       xmm1, xmm0, 32
    vpand        xmm4, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm10, xmm1
    vpshufb      xmm4, xmm8, xmm4
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpand        xmm7, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm0, xmm8, xmm0
    vpshufb      xmm7, xmm13, xmm7
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm1, xmm13, xmm1
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm0
    vmovdqu      xmm11, xmm12
    vmovdqu      [rsp + 128], xmm3                          // spill
    vmovdqu      xmm3, xmm1
    vmovdqu      xmm1, xmm0
    vmovdqu      xmm0, [rsp + 128]                          // reload
    dec          rax
    jnz          21b
    // 8: bz = B*z
    vpunpcklqdq  xmm4, xmm9, xmm2
    vpunpckhqdq  xmm7, xmm9, xmm2
    vpsrlq       xmm8, xmm7, 37
    vpsllq       xmm10, xmm4, 27
    vpxor        xmm10, xmm4, xmm10
    vpaddq       xmm12, xmm8, xmm8
    vpxor        xmm10, xmm10, xmm12
    vpsllq       xmm12, xmm7, 27
    vpxor        xmm12, xmm7, xmm12
    vpsrlq       xmm13, xmm4, 37
    vpxor        xmm8, xmm13, xmm8
    vpxor        xmm8, xmm12, xmm8
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm12, xmm11, xmm6, 240
    vshufps      xmm13, xmm11, xmm6, 78
    vpxor        xmm12, xmm12, xmm13
    vpblendw     xmm13, xmm0, xmm5, 240
    vshufps      xmm14, xmm0, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm14, xmm12, xmm13
    vpxor        xmm15, xmm11, xmm0
    vmovdqu      [rsp + 128], xmm4                          // spill
    vpxor        xmm4, xmm6, xmm5
    vmovdqu      [rsp + 144], xmm7                          // spill
    vpclmulqdq   xmm7, xmm11, xmm6, 0
    vmovdqu      [rsp + 160], xmm1                          // spill
    vpclmulqdq   xmm1, xmm0, xmm5, 0
    vmovdqu      [rsp + 176], xmm8                          // spill
    vpclmulqdq   xmm8, xmm15, xmm4, 0
    vpxor        xmm1, xmm7, xmm1
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpclmulqdq   xmm4, xmm15, xmm4, 17
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm5, xmm12, xmm12, 16
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpclmulqdq   xmm8, xmm14, xmm14, 16
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm1, xmm7
    vpunpckhqdq  xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vpunpcklqdq  xmm4, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm6, xmm9, xmm2
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm0, xmm0, xmm1
    vpblendw     xmm1, xmm3, xmm10, 240
    vshufps      xmm5, xmm3, xmm10, 78
    vpxor        xmm1, xmm1, xmm5
    vmovdqu      xmm5, [rsp + 160]                          // reload
    vpblendw     xmm7, xmm5, [rsp + 176], 240
    vshufps      xmm8, xmm5, [rsp + 176], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm1, xmm7
    vpxor        xmm9, xmm3, xmm5
    vpxor        xmm11, xmm10, [rsp + 176]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm13, xmm5, xmm10, 16
    vpclmulqdq   xmm14, xmm9, xmm1, 16
    vpxor        xmm13, xmm12, xmm13
    vpclmulqdq   xmm1, xmm1, xmm11, 0
    vpxor        xmm12, xmm12, xmm14
    vpclmulqdq   xmm14, xmm3, [rsp + 176], 1
    vpclmulqdq   xmm15, xmm5, [rsp + 176], 17
    vpclmulqdq   xmm5, xmm9, xmm7, 17
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm7, xmm7, xmm11, 16
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm1, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpunpcklqdq  xmm8, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpunpcklqdq  xmm13, xmm15, xmm5
    vpunpckhqdq  xmm5, xmm15, xmm5
    vpunpcklqdq  xmm14, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm7, xmm12, xmm13
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm12, xmm14, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm5, xmm8, xmm5
    vpxor        xmm5, xmm5, xmm12
    vpaddq       xmm7, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm5, xmm1
    vmovdqu      xmm5, [rsp + 144]                          // reload
    vpsrlq       xmm8, xmm5, 10
    vmovdqu      xmm12, [rsp + 128]                         // reload
    vpsllq       xmm13, xmm12, 54
    vpxor        xmm13, xmm12, xmm13
    vpaddq       xmm14, xmm8, xmm8
    vpsrlq       xmm12, xmm12, 10
    vpxor        xmm13, xmm13, xmm14
    vpsllq       xmm14, xmm5, 54
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm5, xmm5, xmm14
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm6, xmm13, xmm8
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm0, xmm0, xmm2
    // 10: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm2, xmm3, [rsp + 160]
    vpunpckhqdq  xmm5, xmm3, [rsp + 160]
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm4, xmm0, 32
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm4, xmm0, 32
    vpxor        xmm2, xmm2, xmm4
    vpand        xmm4, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm5, [rip + .Livybridge_gls254_fold_c1]
    vpshufb      xmm4, xmm5, xmm4
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm2, xmm5, xmm2
    vpand        xmm6, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm8, [rip + .Livybridge_gls254_fold_c2]
    vpshufb      xmm6, xmm8, xmm6
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm0, xmm8, xmm0
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm0, xmm2, xmm0
    vpunpcklbw   xmm2, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm0, 37
    vpsllq       xmm6, xmm4, 27
    vpxor        xmm6, xmm4, xmm6
    vpaddq       xmm12, xmm2, xmm2
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm6, xmm6, xmm12
    vpsllq       xmm12, xmm0, 27
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm12
    vpxor        xmm0, xmm0, xmm2
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpblendw     xmm2, xmm10, [rsp + 32], 240
    vshufps      xmm4, xmm10, [rsp + 32], 78
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rsp + 176]                          // reload
    vpblendw     xmm12, xmm4, [rsp + 48], 240
    vshufps      xmm13, xmm4, [rsp + 48], 78
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm13, xmm2, xmm12
    vmovdqu      xmm14, [rsp + 32]                          // reload
    vpxor        xmm15, xmm14, [rsp + 48]
    vpclmulqdq   xmm8, xmm10, xmm14, 0
    vpclmulqdq   xmm10, xmm10, [rsp + 48], 1
    vpclmulqdq   xmm5, xmm2, xmm15, 0
    vpxor        xmm10, xmm8, xmm10
    vpclmulqdq   xmm14, xmm4, xmm14, 16
    vpxor        xmm5, xmm8, xmm5
    vpclmulqdq   xmm4, xmm4, [rsp + 48], 17
    vpclmulqdq   xmm8, xmm12, xmm15, 16
    vpxor        xmm4, xmm14, xmm4
    vpclmulqdq   xmm2, xmm11, xmm2, 16
    vpxor        xmm8, xmm14, xmm8
    vpclmulqdq   xmm11, xmm11, xmm12, 17
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm11, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm10, xmm5
    vpunpckhqdq  xmm5, xmm10, xmm5
    vpunpcklqdq  xmm10, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpunpcklqdq  xmm8, xmm11, xmm2
    vpunpckhqdq  xmm2, xmm11, xmm2
    vpxor        xmm5, xmm5, xmm10
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm8, xmm8, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm4, xmm4, xmm8
    vpaddq       xmm5, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm2, xmm4, xmm2
    vpblendw     xmm4, xmm3, [rsp + 64], 240
    vshufps      xmm8, xmm3, [rsp + 64], 78
    vpxor        xmm4, xmm4, xmm8
    vmovdqu      xmm8, [rsp + 160]                          // reload
    vpblendw     xmm10, xmm8, [rsp + 80], 240
    vshufps      xmm11, xmm8, [rsp + 80], 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm4, xmm10
    vmovdqu      xmm12, [rsp + 64]                          // reload
    vpxor        xmm13, xmm12, [rsp + 80]
    vpclmulqdq   xmm14, xmm3, xmm12, 0
    vpclmulqdq   xmm15, xmm8, [rsp + 80], 0
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm9, xmm13, 0
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vpxor        xmm1, xmm14, xmm1
    vpclmulqdq   xmm8, xmm8, [rsp + 80], 17
    vpclmulqdq   xmm9, xmm9, xmm13, 17
    vpxor        xmm8, xmm3, xmm8
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm3, xmm9
    vpclmulqdq   xmm9, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm9, xmm4, xmm9
    vpxor        xmm4, xmm4, xmm10
    vpunpcklqdq  xmm10, xmm15, xmm1
    vpunpckhqdq  xmm1, xmm15, xmm1
    vpunpcklqdq  xmm11, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpunpcklqdq  xmm8, xmm9, xmm4
    vpunpckhqdq  xmm4, xmm9, xmm4
    vpxor        xmm1, xmm1, xmm11
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm8, xmm8, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm10, xmm3
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm1, xmm3, xmm1
    vpsrlq       xmm3, xmm2, 32
    vpxor        xmm2, xmm2, xmm3
    vpsllq       xmm3, xmm2, 32
    vpxor        xmm3, xmm5, xmm3
    vpand        xmm5, xmm3, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm3, xmm3, 4
    vmovdqu      xmm8, [rip + .Livybridge_gls254_fold_c1]
    vpshufb      xmm5, xmm8, xmm5
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm3, xmm8, xmm3
    vpand        xmm9, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm10, [rip + .Livybridge_gls254_fold_c2]
    vpshufb      xmm9, xmm10, xmm9
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm2, xmm10, xmm2
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm2, xmm3, xmm2
    vpunpcklbw   xmm3, xmm5, xmm2
    vpunpckhbw   xmm2, xmm5, xmm2
    vpxor        xmm3, xmm3, xmm2
    vpunpcklqdq  xmm5, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpsrlq       xmm3, xmm2, 37
    vpsllq       xmm9, xmm5, 27
    vpxor        xmm9, xmm5, xmm9
    vpaddq       xmm11, xmm3, xmm3
    vpsrlq       xmm5, xmm5, 37
    vpxor        xmm9, xmm9, xmm11
    vpsllq       xmm11, xmm2, 27
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm2, xmm2, xmm3
    vpsrlq       xmm3, xmm1, 32
    vpxor        xmm1, xmm1, xmm3
    vpsllq       xmm3, xmm1, 32
    vpxor        xmm3, xmm4, xmm3
    vpand        xmm4, xmm3, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm4, xmm8, xmm4
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm3, xmm8, xmm3
    vpand        xmm5, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm5, xmm10, xmm5
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_fold_c0]
    vpshufb      xmm1, xmm10, xmm1
    vpxor        xmm4, xmm4, xmm5
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm6, xmm7
    vpxor        xmm1, xmm3, xmm1                           // 11
    vpxor        xmm3, xmm0, [rsp + 32]
    // 11: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    vpunpcklbw   xmm8, xmm4, xmm1
    vpunpckhbw   xmm1, xmm4, xmm1
    vpxor        xmm4, xmm8, xmm1
    vpunpcklqdq  xmm8, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpsrlq       xmm4, xmm1, 37
    vpsllq       xmm10, xmm8, 27
    vpxor        xmm10, xmm8, xmm10
    vpaddq       xmm11, xmm4, xmm4
    vpsrlq       xmm8, xmm8, 37
    vpxor        xmm10, xmm10, xmm11
    vpsllq       xmm11, xmm1, 27
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm1, xmm11
    vpxor        xmm1, xmm1, xmm4
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm4, [rsp + 16]                           // reload
    vpxor        xmm8, xmm4, [rsp + 96]
    vmovdqu      xmm11, [rsp]                               // reload
    vpxor        xmm12, xmm11, [rsp + 112]
    vpblendw     xmm13, xmm6, xmm4, 240
    vshufps      xmm14, xmm6, xmm4, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm0, xmm11, 240
    vshufps      xmm15, xmm0, xmm11, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpxor        xmm2, xmm6, xmm0
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpxor        xmm1, xmm4, xmm11
    vmovdqu      [rsp + 80], xmm9                           // spill
    vpclmulqdq   xmm9, xmm6, xmm4, 0
    vpclmulqdq   xmm6, xmm6, xmm11, 1
    vmovdqu      [rsp + 128], xmm10                         // spill
    vpclmulqdq   xmm10, xmm13, xmm1, 0
    vpxor        xmm6, xmm9, xmm6
    vpclmulqdq   xmm4, xmm0, xmm4, 16
    vpxor        xmm9, xmm9, xmm10
    vpclmulqdq   xmm0, xmm0, xmm11, 17
    vpclmulqdq   xmm1, xmm14, xmm1, 16
    vpxor        xmm0, xmm4, xmm0
    vpclmulqdq   xmm10, xmm2, xmm13, 16
    vpxor        xmm1, xmm4, xmm1
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm4, xmm15, xmm15, 16
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm4, xmm10, xmm4
    vpunpcklqdq  xmm10, xmm6, xmm9
    vpunpckhqdq  xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpblendw     xmm2, xmm5, xmm8, 240
    vshufps      xmm4, xmm5, xmm8, 78
    vpxor        xmm2, xmm2, xmm4
    vpblendw     xmm4, xmm3, xmm12, 240
    vshufps      xmm6, xmm3, xmm12, 78
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm2, xmm4
    vpxor        xmm9, xmm5, xmm3
    vpxor        xmm10, xmm8, xmm12
    vpclmulqdq   xmm11, xmm5, xmm8, 0
    vpclmulqdq   xmm5, xmm5, xmm12, 1
    vpclmulqdq   xmm13, xmm2, xmm10, 0
    vpxor        xmm5, xmm11, xmm5
    vpclmulqdq   xmm8, xmm3, xmm8, 16
    vpxor        xmm11, xmm11, xmm13
    vpclmulqdq   xmm3, xmm3, xmm12, 17
    vpclmulqdq   xmm10, xmm4, xmm10, 16
    vpxor        xmm3, xmm8, xmm3
    vpclmulqdq   xmm2, xmm9, xmm2, 16
    vpxor        xmm8, xmm8, xmm10
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm11
    vpunpckhqdq  xmm5, xmm5, xmm11
    vpunpcklqdq  xmm9, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm4, xmm5, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm5, xmm8, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm4, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm2, xmm3, xmm2
    vpblendw     xmm3, xmm7, [rsp + 96], 240
    vshufps      xmm5, xmm7, [rsp + 96], 78
    vpxor        xmm3, xmm3, xmm5
    vmovdqu      xmm5, [rsp + 32]                           // reload
    vpblendw     xmm6, xmm5, [rsp + 112], 240
    vshufps      xmm8, xmm5, [rsp + 112], 78
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm8, xmm3, xmm6
    vpxor        xmm9, xmm7, xmm5
    vmovdqu      xmm10, [rsp + 96]                          // reload
    vpxor        xmm11, xmm10, [rsp + 112]
    vpclmulqdq   xmm12, xmm7, xmm10, 0
    vpclmulqdq   xmm7, xmm7, [rsp + 112], 1
    vpclmulqdq   xmm13, xmm3, xmm11, 0
    vpxor        xmm7, xmm12, xmm7
    vpclmulqdq   xmm10, xmm5, xmm10, 16
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm5, xmm5, [rsp + 112], 17
    vpclmulqdq   xmm11, xmm6, xmm11, 16
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm3, xmm9, xmm3, 16
    vpxor        xmm10, xmm10, xmm11
    vpclmulqdq   xmm6, xmm9, xmm6, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm6, xmm3, xmm6
    vpxor        xmm3, xmm3, xmm8
    vpunpcklqdq  xmm8, xmm7, xmm12
    vpunpckhqdq  xmm7, xmm7, xmm12
    vpunpcklqdq  xmm9, xmm5, xmm10
    vpunpckhqdq  xmm5, xmm5, xmm10
    vpunpcklqdq  xmm10, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpxor        xmm6, xmm7, xmm9
    vpaddq       xmm5, xmm5, xmm5
    // 13: x = d + ss
    vpxor        xmm7, xmm4, xmm1
    vpxor        xmm9, xmm10, xmm3                          // 12
    vpxor        xmm3, xmm6, xmm3                           // 12
    vpxor        xmm5, xmm8, xmm5                           // 12
    vpxor        xmm6, xmm2, xmm0
    // 12: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm9, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm3, xmm5, xmm3
    // 14: z = f + g
    vmovdqu      xmm5, [rsp + 80]                           // reload
    vpxor        xmm9, xmm5, [rsp + 128]
    vmovdqu      xmm10, [rsp + 48]                          // reload
    vpxor        xmm11, xmm10, [rsp + 64]
    // 15: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm3, xmm12, xmm3
    // 16: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm2, xmm2, xmm3
    vpblendw     xmm3, xmm1, [rsp + 128], 240
    vshufps      xmm8, xmm1, [rsp + 128], 78
    vpxor        xmm3, xmm3, xmm8
    vpblendw     xmm8, xmm0, [rsp + 64], 240
    vshufps      xmm12, xmm0, [rsp + 64], 78
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm12, xmm3, xmm8
    vpxor        xmm13, xmm1, xmm0
    vmovdqu      xmm14, [rsp + 128]                         // reload
    vpxor        xmm15, xmm14, [rsp + 64]
    vmovdqu      [rsp], xmm6                                // spill
    vpclmulqdq   xmm6, xmm1, xmm14, 0
    vpclmulqdq   xmm1, xmm1, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm1, xmm6, xmm1
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm6, xmm0, [rsp + 64], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 64], 17
    vpxor        xmm8, xmm6, xmm8
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm6, xmm0
    vpclmulqdq   xmm6, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpblendw     xmm13, xmm4, xmm5, 240
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm2, xmm10, 240
    vshufps      xmm15, xmm2, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 16], xmm6                           // spill
    vpxor        xmm6, xmm4, xmm2
    vmovdqu      [rsp + 32], xmm11                          // spill
    vpxor        xmm11, xmm5, xmm10
    vmovdqu      [rsp + 64], xmm12                          // spill
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm1, xmm1, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpclmulqdq   xmm5, xmm2, xmm10, 0
    vpclmulqdq   xmm2, xmm2, xmm10, 17
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm8, xmm15, xmm15, 16
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm7, xmm9, 240
    vpclmulqdq   xmm5, xmm6, xmm11, 0
    vpclmulqdq   xmm6, xmm6, xmm11, 17
    vpxor        xmm8, xmm5, xmm8
    vpxor        xmm8, xmm8, [rsp + 64]
    vpunpcklqdq  xmm10, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vshufps      xmm4, xmm7, xmm9, 78
    vpxor        xmm1, xmm1, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsp]                                // reload
    vpblendw     xmm10, xmm4, [rsp + 32], 240
    vshufps      xmm11, xmm4, [rsp + 32], 78
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm7, xmm4
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm3, xmm10
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm5, [rsp + 16]
    vpxor        xmm12, xmm9, [rsp + 32]
    vpunpcklqdq  xmm13, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm5, xmm13, xmm5
    // 17: store r
    vpunpcklqdq  xmm8, xmm7, xmm4
    vpxor        xmm0, xmm0, xmm5                           // 16
    vpaddq       xmm5, xmm1, xmm1                           // 16
    vpsrlq       xmm1, xmm1, 63                             // 16
    vmovdqu      [rdi], xmm8
    vpunpckhqdq  xmm8, xmm7, xmm4
    vpxor        xmm2, xmm2, xmm5                           // 16
    vpxor        xmm0, xmm0, xmm1                           // 16
    vpunpcklqdq  xmm1, xmm9, [rsp + 32]
    vpunpckhqdq  xmm5, xmm9, [rsp + 32]
    vmovdqu      [rdi + 16], xmm8
    vpunpcklqdq  xmm8, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm7, xmm9, 0                        // 16
    vmovdqu      [rdi + 32], xmm8
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm5
    // 16: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm0, xmm7, xmm9, 17
    vpxor        xmm1, xmm2, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 32], 0
    vpxor        xmm0, xmm2, xmm0
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm4, [rsp + 32], 17
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpxor        xmm1, xmm3, xmm1
    vpclmulqdq   xmm5, xmm11, xmm12, 0
    vpxor        xmm3, xmm3, xmm4
    vpunpcklqdq  xmm4, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 17
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm1, xmm0
    // 17: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 208]
    vmovaps      xmm7, [rsp + 224]
    vmovaps      xmm8, [rsp + 240]
    vmovaps      xmm9, [rsp + 256]
    vmovaps      xmm10, [rsp + 272]
    vmovaps      xmm11, [rsp + 288]
    vmovaps      xmm12, [rsp + 304]
    vmovaps      xmm13, [rsp + 320]
    vmovaps      xmm14, [rsp + 336]
    vmovaps      xmm15, [rsp + 352]
    add          rsp, 376
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 200
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_fold, %function
    .size gharial_ivybridge_gls254_fold, . - gharial_ivybridge_gls254_fold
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
.Livybridge_gls254_fold_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_fold_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_fold_c1:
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
