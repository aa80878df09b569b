// SPDX-License-Identifier: 0BSD
//
// r = 2*p + q.
//
// void gharial_zen3_gls254_fold(gls254_extended r, const gls254_extended p,
//     const gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     513 instructions (54 vpclmulqdq), 16 vector registers, 120 bytes of stack, 160 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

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
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    // 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    // 3: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 32]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1                        // 2
    vinserti128  ymm1, ymm3, xmm2, 1                        // 2
    vmovdqu      xmm2, [rsi + 48]
    vpxor        xmm2, xmm2, xmm6
    // 4: z, x = p.t^2, d^2
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           // 2
    vpunpckhqdq  ymm0, ymm0, ymm1                           // 2
    vpunpcklqdq  xmm1, xmm7, xmm2                           // 3
    vpunpckhqdq  xmm2, xmm7, xmm2                           // 3
    // 2: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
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
    vinserti128  ymm8, ymm3, xmm5, 1                        // 4
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       // 4
    vpsrlq       ymm12, ymm11, 32                           // 4
    vpxor        ymm11, ymm11, ymm12                        // 4
    vpxor        xmm1, xmm7, xmm1                           // 3
    vpxor        xmm2, xmm10, xmm2                          // 3
    vpsllq       ymm7, ymm11, 32                            // 4
    vpand        ymm10, ymm11, [rip + .Lzen3_gls254_fold_c0] // 4
    vpsrlq       ymm11, ymm11, 4                            // 4
    // 5: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm8, ymm7                           // 4
    vpshufb      ymm8, ymm6, ymm10                          // 4
    vpand        ymm10, ymm11, [rip + .Lzen3_gls254_fold_c0] // 4
    vpxor        xmm0, xmm2, xmm0
    vpand        ymm11, ymm7, [rip + .Lzen3_gls254_fold_c0] // 4
    vpsrlq       ymm7, ymm7, 4                              // 4
    vpshufb      ymm10, ymm6, ymm10                         // 4
    vpxor        xmm3, xmm5, xmm3
    vpshufb      ymm5, ymm9, ymm11                          // 4
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_fold_c0]  // 4
    vpxor        xmm0, xmm0, xmm4
    // 4: z, x = p.t^2, d^2
    vpshufb      ymm4, ymm9, ymm7
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm4, ymm4, ymm10
    vpunpcklbw   ymm7, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        ymm5, ymm7, ymm4
    vextracti128 xmm7, ymm4, 1
    vextracti128 xmm8, ymm5, 1
    // 5: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm10, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vinserti128  ymm3, ymm3, xmm10, 1
    vinserti128  ymm0, ymm0, xmm4, 1
    // 6: take the second of two elements that lie side by side
    vextracti128 xmm4, ymm3, 1
    vextracti128 xmm5, ymm0, 1
    // 5: pair y with x, and y + d + T with z
    vpunpcklqdq  xmm10, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vinserti128  ymm1, ymm1, xmm10, 1
    vinserti128  ymm2, ymm2, xmm7, 1
    // 7: take the second of two elements that lie side by side
    vextracti128 xmm7, ymm1, 1
    vextracti128 xmm8, ymm2, 1
    // 8: bz = B*z
    vpsrlq       xmm10, xmm5, 37
    vpsllq       xmm11, xmm4, 27
    vpsllq       xmm12, xmm5, 27
    vpsrlq       xmm13, xmm4, 37
    vpaddq       xmm14, xmm10, xmm10
    vpxor        xmm11, xmm4, xmm11
    vpxor        xmm12, xmm5, xmm12
    vpxor        xmm10, xmm13, xmm10
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm13, ymm1, ymm2
    vpxor        xmm11, xmm11, xmm14                        // 8
    vpsrlq       xmm14, xmm5, 10
    vpxor        xmm10, xmm12, xmm10                        // 8
    vpsllq       xmm12, xmm4, 54
    vinserti128  ymm3, ymm3, xmm11, 1
    vpaddq       xmm15, xmm14, xmm14
    vinserti128  ymm0, ymm0, xmm10, 1
    vpxor        xmm12, xmm4, xmm12
    vpblendd     ymm6, ymm1, ymm3, 204
    vshufps      ymm9, ymm1, ymm3, 78
    vpxor        xmm12, xmm12, xmm15
    vpxor        ymm6, ymm6, ymm9
    vpblendd     ymm9, ymm2, ymm0, 204
    vshufps      ymm15, ymm2, ymm0, 78
    vpxor        ymm9, ymm9, ymm15
    vpxor        ymm15, ymm6, ymm9
    vmovdqu      [rax], xmm12                               // spill
    vpxor        ymm12, ymm3, ymm0
    vmovdqu      [rax + 16], xmm8                           // spill
    vpclmulqdq   ymm8, ymm1, ymm3, 0
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpclmulqdq   ymm3, ymm6, ymm6, 16
    vpclmulqdq   ymm6, ymm9, ymm9, 16
    vpxor        ymm1, ymm8, ymm1
    vpclmulqdq   ymm9, ymm15, ymm15, 16
    vpxor        ymm3, ymm8, ymm3
    vpclmulqdq   ymm8, ymm2, ymm0, 0
    vpclmulqdq   ymm0, ymm2, ymm0, 17
    vpxor        ymm2, ymm8, ymm6
    vpxor        ymm0, ymm8, ymm0
    vpclmulqdq   ymm6, ymm13, ymm12, 0
    vpclmulqdq   ymm8, ymm13, ymm12, 17
    vpxor        ymm9, ymm6, ymm9
    vpxor        ymm6, ymm6, ymm8
    vpunpcklqdq  ymm8, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpunpcklqdq  ymm2, ymm6, ymm9
    vpunpckhqdq  ymm6, ymm6, ymm9
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpsllq       xmm3, xmm5, 54
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm0, ymm8, ymm0
    vpxor        xmm3, xmm5, xmm3
    vpsrlq       xmm6, xmm4, 10
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vinserti128  ymm9, ymm11, xmm7, 1
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        xmm6, xmm6, xmm14
    vpunpcklqdq  xmm11, xmm4, xmm5
    vpxor        ymm2, ymm8, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpxor        xmm1, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm4, xmm5
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vinserti128  ymm4, ymm10, [rax + 16], 1
    vmovdqu      xmm5, [rdx]
    vmovdqu      xmm6, [rdx + 64]
    vinserti128  ymm5, ymm5, xmm6, 1
    vmovdqu      xmm6, [rdx + 16]
    vmovdqu      xmm8, [rdx + 80]
    vinserti128  ymm6, ymm6, xmm8, 1
    vpxor        xmm8, xmm11, xmm3                          // 9
    vpxor        ymm10, ymm9, ymm4
    vpblendd     ymm11, ymm9, ymm5, 204
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpunpcklqdq  xmm12, xmm3, xmm8
    vpunpckhqdq  xmm3, xmm3, xmm8
    vpxor        xmm8, xmm12, [rax]
    vpxor        xmm1, xmm1, xmm3
    vshufps      ymm3, ymm9, ymm5, 78                       // 10
    vpblendd     ymm12, ymm4, ymm6, 204                     // 10
    vinserti128  ymm8, ymm8, [rip + .Lzen3_gls254_fold_c3], 1
    vinserti128  ymm1, ymm1, [rip + .Lzen3_gls254_fold_c3], 1
    vpxor        ymm3, ymm11, ymm3                          // 10
    vshufps      ymm11, ymm4, ymm6, 78                      // 10
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm1, ymm5, ymm6                           // 10
    vpxor        ymm8, ymm12, ymm11                         // 10
    // 11: extended.s = B*(w + x)^2
    vpxor        xmm7, xmm2, xmm7
    vpxor        xmm11, xmm0, [rax + 16]
    // 12: take the second of two elements that lie side by side
    vextracti128 xmm2, ymm2, 1
    vextracti128 xmm0, ymm0, 1
    vpxor        ymm12, ymm3, ymm8                          // 10
    vpsrlq       xmm13, xmm11, 32                           // 11
    vpclmulqdq   ymm12, ymm12, ymm12, 16                    // 10
    // 11: extended.s = B*(w + x)^2
    vpxor        xmm11, xmm11, xmm13
    vpsllq       xmm13, xmm11, 32
    vpxor        xmm7, xmm7, xmm13
    vpand        xmm13, xmm11, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm11, xmm11, 4
    vpand        xmm14, xmm7, [rip + .Lzen3_gls254_fold_c4]
    vpsrlq       xmm7, xmm7, 4
    vpand        xmm11, xmm11, [rip + .Lzen3_gls254_fold_c4]
    vpand        xmm7, xmm7, [rip + .Lzen3_gls254_fold_c4]
    vmovdqu      xmm15, [rip + .Lzen3_gls254_fold_c5]
    vpshufb      xmm14, xmm15, xmm14
    vpshufb      xmm7, xmm15, xmm7
    vmovdqu      xmm15, [rip + .Lzen3_gls254_fold_c6]
    vpshufb      xmm13, xmm15, xmm13
    vpshufb      xmm11, xmm15, xmm11
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm7, xmm7, xmm11
    vpclmulqdq   ymm11, ymm9, ymm5, 0                       // 10
    vpunpcklbw   xmm14, xmm13, xmm7
    vpunpckhbw   xmm7, xmm13, xmm7
    vpclmulqdq   ymm9, ymm9, ymm6, 1                        // 10
    vpxor        xmm13, xmm14, xmm7
    vpunpcklqdq  xmm14, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpclmulqdq   ymm5, ymm4, ymm5, 16                       // 10
    vpsrlq       xmm13, xmm7, 37
    vpsllq       xmm15, xmm14, 27
    vpclmulqdq   ymm4, ymm4, ymm6, 17                       // 10
    vpxor        xmm6, xmm14, xmm15
    vpaddq       xmm15, xmm13, xmm13
    vpsrlq       xmm14, xmm14, 37
    vpxor        ymm9, ymm11, ymm9                          // 10
    vpxor        xmm6, xmm6, xmm15
    vpsllq       xmm15, xmm7, 27
    vpxor        xmm13, xmm14, xmm13
    vpxor        xmm7, xmm7, xmm15
    vpxor        xmm7, xmm7, xmm13
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   ymm13, ymm3, ymm1, 0
    vpxor        ymm4, ymm5, ymm4
    vpclmulqdq   ymm1, ymm8, ymm1, 16
    vpclmulqdq   ymm3, ymm10, ymm3, 16
    vpxor        ymm11, ymm11, ymm13
    // 13: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm13, xmm6, xmm2
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   ymm8, ymm10, ymm8, 17
    vpxor        ymm1, ymm5, ymm1
    vpunpcklqdq  ymm5, ymm9, ymm11
    vpunpckhqdq  ymm9, ymm9, ymm11
    vpxor        xmm10, xmm7, xmm0                          // 13
    vpunpcklqdq  ymm11, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    // 13: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm4, [rdx + 32]
    vmovdqu      xmm14, [rdx + 96]
    vpxor        xmm15, xmm4, xmm14
    vinserti128  ymm6, ymm6, xmm13, 1
    vpxor        ymm12, ymm3, ymm12                         // 10
    vpxor        ymm9, ymm9, ymm11                          // 10
    vpaddq       ymm1, ymm1, ymm1                           // 10
    vinserti128  ymm7, ymm7, xmm10, 1
    vmovdqu      xmm10, [rdx + 48]
    vmovdqu      xmm11, [rdx + 112]
    vpxor        xmm13, xmm10, xmm11
    vinserti128  ymm4, ymm4, xmm15, 1
    vpxor        ymm1, ymm5, ymm1                           // 10
    vpxor        ymm3, ymm3, ymm8                           // 10
    vinserti128  ymm8, ymm10, xmm13, 1
    vpblendd     ymm10, ymm6, ymm4, 204
    // 10: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklqdq  ymm13, ymm3, ymm12
    vpunpckhqdq  ymm3, ymm3, ymm12
    vpxor        ymm9, ymm9, ymm3
    vpxor        ymm3, ymm13, ymm3
    vshufps      ymm12, ymm6, ymm4, 78                      // 13
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm9, ymm9
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm10, ymm10, ymm12                        // 13
    vpblendd     ymm12, ymm7, ymm8, 204                     // 13
    vpxor        ymm3, ymm5, ymm3
    vpxor        ymm1, ymm1, ymm9
    vshufps      ymm5, ymm7, ymm8, 78                       // 13
    vpxor        ymm9, ymm6, ymm7                           // 13
    vpsrlq       ymm13, ymm1, 32
    vpxor        ymm5, ymm12, ymm5                          // 13
    vpxor        ymm1, ymm1, ymm13
    vpxor        ymm12, ymm10, ymm5                         // 13
    vpsllq       ymm13, ymm1, 32
    vpclmulqdq   ymm12, ymm12, ymm12, 16                    // 13
    vpxor        ymm3, ymm3, ymm13
    vpand        ymm13, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm3, ymm3, 4
    vmovdqu      ymm15, [rip + .Lzen3_gls254_fold_c1]
    vpshufb      ymm13, ymm15, ymm13
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_fold_c0]
    vpshufb      ymm3, ymm15, ymm3
    vpand        ymm15, ymm1, [rip + .Lzen3_gls254_fold_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      [rax], xmm0                                // spill
    vmovdqu      ymm0, [rip + .Lzen3_gls254_fold_c2]
    vpshufb      ymm15, ymm0, ymm15
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_fold_c0]
    vpshufb      ymm0, ymm0, ymm1
    vpxor        ymm1, ymm13, ymm15
    vpxor        ymm0, ymm3, ymm0
    vpunpcklbw   ymm3, ymm1, ymm0
    vpunpckhbw   ymm0, ymm1, ymm0
    vpxor        ymm1, ymm3, ymm0
    vpunpcklqdq  ymm3, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm0, 37
    vpsllq       ymm13, ymm3, 27
    vpxor        ymm13, ymm3, ymm13
    vpaddq       ymm15, ymm1, ymm1
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm13, ymm13, ymm15
    vpsllq       ymm15, ymm0, 27
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm0, ymm0, ymm15
    vpxor        ymm0, ymm0, ymm1
    vextracti128 xmm1, ymm13, 1
    vextracti128 xmm3, ymm0, 1
    // 13: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm15, ymm4, ymm8
    vmovdqu      [rax + 32], ymm0                           // spill
    vpclmulqdq   ymm0, ymm6, ymm4, 0
    vpclmulqdq   ymm6, ymm6, ymm8, 1
    vmovdqu      [rax + 16], xmm3                           // spill
    vpclmulqdq   ymm3, ymm10, ymm15, 0
    vpclmulqdq   ymm4, ymm7, ymm4, 16
    vpxor        ymm6, ymm0, ymm6
    vpclmulqdq   ymm7, ymm7, ymm8, 17
    vpxor        ymm0, ymm0, ymm3
    vpclmulqdq   ymm3, ymm5, ymm15, 16
    vpclmulqdq   ymm8, ymm9, ymm10, 16
    vpxor        ymm7, ymm4, ymm7
    vpclmulqdq   ymm5, ymm9, ymm5, 17
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm8, ymm12
    vpxor        ymm5, ymm8, ymm5
    vpunpcklqdq  ymm8, ymm6, ymm0
    vpunpckhqdq  ymm0, ymm6, ymm0
    vpunpcklqdq  ymm6, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm5, ymm4
    vpunpckhqdq  ymm4, ymm5, ymm4
    vpxor        ymm0, ymm0, ymm6
    vpaddq       ymm3, ymm3, ymm3
    vpblendd     xmm5, xmm2, xmm14, 204
    vpxor        ymm6, ymm7, ymm4
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm3, ymm8, ymm3
    vshufps      xmm4, xmm2, xmm14, 78
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm6, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        xmm4, xmm5, xmm4
    vmovdqu      xmm5, [rax]                                // reload
    vpblendd     xmm7, xmm5, xmm11, 204
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm0, ymm3, ymm0
    vshufps      xmm3, xmm5, xmm11, 78
    vpxor        xmm8, xmm2, xmm5
    vextracti128 xmm9, ymm6, 1
    vextracti128 xmm10, ymm0, 1
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm7, xmm4, xmm3
    vpxor        xmm12, xmm14, xmm11
    vpclmulqdq   xmm15, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm11, 1
    vmovdqu      [rax + 64], ymm13                          // spill
    vpclmulqdq   xmm13, xmm4, xmm12, 0
    vpclmulqdq   xmm14, xmm5, xmm14, 16
    vpxor        xmm2, xmm15, xmm2
    vpclmulqdq   xmm5, xmm5, xmm11, 17
    vpxor        xmm11, xmm15, xmm13
    vpclmulqdq   xmm12, xmm3, xmm12, 16
    vpclmulqdq   xmm4, xmm8, xmm4, 16
    vpxor        xmm5, xmm14, xmm5
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm8, xmm14, xmm12
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm4, xmm4, xmm7
    vpunpcklqdq  xmm7, xmm2, xmm11
    vpunpckhqdq  xmm2, xmm2, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm11
    vpaddq       xmm4, xmm5, xmm5
    // 14: x = d + ss
    vpxor        xmm5, xmm9, xmm6
    vpxor        xmm8, xmm8, xmm3                           // 13
    vpxor        xmm2, xmm2, xmm3                           // 13
    vpxor        xmm3, xmm7, xmm4                           // 13
    vpxor        xmm4, xmm10, xmm0
    // 13: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm3, xmm3, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm2, xmm3, xmm2
    // 15: z = f + g
    vpxor        xmm3, xmm1, [rax + 64]
    vmovdqu      ymm8, [rax + 32]                           // reload
    vpxor        xmm11, xmm8, [rax + 16]
    // 16: s, t = (ss + e)*g + (d + e)*f, x*z
    vinserti128  ymm1, ymm1, [rax + 64], 1
    // 17: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    // 16: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      xmm7, [rax + 16]                           // reload
    vinserti128  ymm7, ymm7, xmm8, 1
    vpblendd     xmm8, xmm5, xmm3, 204
    vshufps      xmm13, xmm5, xmm3, 78
    vpxor        xmm2, xmm12, xmm2                          // 17
    vpxor        xmm8, xmm8, xmm13
    vpunpcklqdq  xmm13, xmm2, xmm12
    vpunpckhqdq  xmm2, xmm2, xmm12
    vpxor        ymm12, ymm1, ymm7
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm2, xmm10, xmm2
    vpblendd     xmm10, xmm4, xmm11, 204
    vshufps      xmm13, xmm4, xmm11, 78
    vinserti128  ymm6, ymm6, xmm9, 1
    vinserti128  ymm0, ymm0, xmm2, 1
    vpxor        xmm2, xmm5, xmm4
    vpxor        xmm9, xmm10, xmm13
    vpblendd     ymm10, ymm6, ymm1, 204
    vshufps      ymm13, ymm6, ymm1, 78
    vpxor        ymm10, ymm10, ymm13
    vpblendd     ymm13, ymm0, ymm7, 204
    vshufps      ymm14, ymm0, ymm7, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm10, ymm13
    vpxor        ymm15, ymm6, ymm0
    vmovdqu      [rax], xmm2                                // spill
    vpclmulqdq   ymm2, ymm6, ymm1, 0
    vpclmulqdq   ymm1, ymm6, ymm1, 17
    vpclmulqdq   ymm6, ymm10, ymm10, 16
    vpclmulqdq   ymm10, ymm13, ymm13, 16
    vpxor        ymm1, ymm2, ymm1
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm2, ymm2, ymm6
    vpclmulqdq   ymm6, ymm0, ymm7, 0
    vpclmulqdq   ymm0, ymm0, ymm7, 17
    vpxor        ymm7, ymm6, ymm10
    vpxor        ymm0, ymm6, ymm0
    vpclmulqdq   ymm6, ymm15, ymm12, 0
    vpclmulqdq   ymm10, ymm15, ymm12, 17
    vpxor        ymm12, ymm6, ymm13
    vpxor        ymm6, ymm6, ymm10
    vpunpcklqdq  ymm10, ymm1, ymm2
    vpunpckhqdq  ymm1, ymm1, ymm2
    vpunpcklqdq  ymm2, ymm0, ymm7
    vpunpckhqdq  ymm0, ymm0, ymm7
    vpunpcklqdq  ymm7, ymm6, ymm12
    vpunpckhqdq  ymm6, ymm6, ymm12
    vpxor        ymm1, ymm1, ymm2
    vpaddq       ymm0, ymm0, ymm0
    vpxor        xmm2, xmm8, xmm9
    vpxor        ymm7, ymm7, ymm6
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm0, ymm10, ymm0
    vpxor        xmm6, xmm3, xmm11
    vpclmulqdq   xmm12, xmm5, xmm3, 0
    vpxor        ymm0, ymm0, ymm7
    vpaddq       ymm7, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm0, ymm0, ymm1
    // 18: store r
    vpunpcklqdq  xmm1, xmm5, xmm4
    vpunpckhqdq  xmm10, xmm5, xmm4
    vextracti128 xmm13, ymm7, 1                             // 16
    vextracti128 xmm14, ymm0, 1                             // 16
    vpclmulqdq   xmm5, xmm5, xmm3, 17                       // 16
    vmovdqu      [rdi], xmm1
    // 16: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm1, xmm9, xmm9, 16
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm7, xmm7, xmm13
    vpxor        xmm0, xmm0, xmm14
    vpunpcklqdq  xmm9, xmm3, xmm11                          // 18
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm5, xmm12, xmm5
    vpunpcklqdq  xmm12, xmm7, xmm0                          // 18
    vpunpckhqdq  xmm0, xmm7, xmm0                           // 18
    vpunpckhqdq  xmm3, xmm3, xmm11                          // 18
    vpclmulqdq   xmm7, xmm4, xmm11, 0
    vmovdqu      [rdi + 16], xmm10                          // 18
    vpunpcklqdq  xmm10, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    vpclmulqdq   xmm4, xmm4, xmm11, 17
    vmovdqu      [rdi + 32], xmm12                          // 18
    vpclmulqdq   xmm8, xmm6, [rax], 0
    vpxor        xmm1, xmm7, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 18
    vpclmulqdq   xmm0, xmm6, [rax], 17
    vpxor        xmm4, xmm7, xmm4
    vmovdqu      [rdi + 64], xmm9                           // 18
    vpunpcklqdq  xmm6, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vmovdqu      [rdi + 80], xmm3                           // 18
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm3, xmm5, xmm6
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm10, xmm1
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm10, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 18: store r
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
.Lzen3_gls254_fold_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lzen3_gls254_fold_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
