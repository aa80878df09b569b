// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_fold of item i of each operand.
//
// gls254_fold(r, p, q):
// r = 2*p + q.
//
// void gharial_haswell_gls254_fold_each(gls254_extended r[], const gls254_extended p[],
//     const gls254_extended q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     654 instructions (90 vpclmulqdq) with loops counted once, 16 vector registers, 168
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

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
    sub          rsp, 344
    .seh_stackalloc 344
    vmovaps      [rsp + 176], xmm6
    .seh_savexmm xmm6, 176
    vmovaps      [rsp + 192], xmm7
    .seh_savexmm xmm7, 192
    vmovaps      [rsp + 208], xmm8
    .seh_savexmm xmm8, 208
    vmovaps      [rsp + 224], xmm9
    .seh_savexmm xmm9, 224
    vmovaps      [rsp + 240], xmm10
    .seh_savexmm xmm10, 240
    vmovaps      [rsp + 256], xmm11
    .seh_savexmm xmm11, 256
    vmovaps      [rsp + 272], xmm12
    .seh_savexmm xmm12, 272
    vmovaps      [rsp + 288], xmm13
    .seh_savexmm xmm13, 288
    vmovaps      [rsp + 304], xmm14
    .seh_savexmm xmm14, 304
    vmovaps      [rsp + 320], xmm15
    .seh_savexmm xmm15, 320
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 168
    .cfi_def_cfa_offset 176
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r10, [rsp + 24]
    and          r10, -32
21:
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
    vinserti128  ymm8, ymm3, xmm5, 1                        // 4
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       // 4
    vpxor        xmm1, xmm7, xmm1                           // 3
    vpsrlq       ymm7, ymm11, 32                            // 4
    vpxor        xmm2, xmm10, xmm2                          // 3
    // 5: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm11, ymm7                          // 4
    vpxor        xmm0, xmm2, xmm0
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm10, xmm1, xmm2
    vpxor        xmm3, xmm5, xmm3                           // 5
    vpsllq       ymm5, ymm7, 32                             // 4
    vpand        ymm11, ymm7, [rip + .Lhaswell_gls254_fold_each_c0] // 4
    vpsrlq       ymm7, ymm7, 4                              // 4
    vpxor        xmm0, xmm0, xmm4                           // 5
    vpxor        ymm4, ymm8, ymm5                           // 4
    vpshufb      ymm5, ymm6, ymm11                          // 4
    vpand        ymm7, ymm7, [rip + .Lhaswell_gls254_fold_each_c0] // 4
    vpblendd     xmm8, xmm1, xmm3, 204
    // 4: z, x = p.t^2, d^2
    vpand        ymm11, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm7, ymm6, ymm7
    vpshufb      ymm11, ymm9, ymm11
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm4, ymm9, ymm4
    vpxor        ymm5, ymm11, ymm5
    vshufps      xmm11, xmm1, xmm3, 78                      // 6
    vpxor        ymm4, ymm4, ymm7
    vpxor        xmm7, xmm8, xmm11                          // 6
    vpblendd     xmm8, xmm2, xmm0, 204                      // 6
    vshufps      xmm11, xmm2, xmm0, 78                      // 6
    vpunpcklbw   ymm12, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        xmm5, xmm8, xmm11                          // 6
    vpxor        xmm8, xmm3, xmm0                           // 6
    vpxor        ymm11, ymm12, ymm4
    vextracti128 xmm12, ymm11, 1
    vextracti128 xmm13, ymm4, 1
    // 7: bz = B*z
    vpunpcklqdq  xmm14, xmm11, xmm4
    vpunpckhqdq  xmm15, xmm11, xmm4
    vpsrlq       xmm6, xmm15, 37
    vpsllq       xmm9, xmm14, 27
    vpxor        xmm9, xmm14, xmm9
    vmovdqu      [r10], xmm13                               // spill
    vpaddq       xmm13, xmm6, xmm6
    vpxor        xmm9, xmm9, xmm13
    vpsllq       xmm13, xmm15, 27
    vpxor        xmm13, xmm15, xmm13
    vmovdqu      [r10 + 16], xmm15                          // spill
    vpsrlq       xmm15, xmm14, 37
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm6, xmm13, xmm6
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm13, xmm7, xmm5
    vpclmulqdq   xmm15, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm7, xmm13, xmm13, 16
    vpxor        xmm1, xmm15, xmm1
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm13, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm13, xmm5
    vpxor        xmm0, xmm13, xmm0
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
    vpxor        xmm3, xmm11, xmm4
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm12, xmm9, 204
    vshufps      xmm5, xmm12, xmm9, 78
    vpxor        xmm1, xmm1, xmm5
    vmovdqu      xmm5, [r10]                                // reload
    vpblendd     xmm7, xmm5, xmm6, 204
    vshufps      xmm8, xmm5, xmm6, 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm1, xmm7
    vpxor        xmm10, xmm12, xmm5
    vpxor        xmm11, xmm9, xmm6
    vpclmulqdq   xmm13, xmm12, xmm9, 0
    vpclmulqdq   xmm15, xmm5, xmm9, 16
    vmovdqu      [r10 + 32], xmm9                           // spill
    vpclmulqdq   xmm9, xmm10, xmm1, 16
    vpclmulqdq   xmm1, xmm1, xmm11, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm15, xmm13, xmm15
    vpxor        xmm9, xmm13, xmm9
    vpclmulqdq   xmm13, xmm12, xmm6, 1
    vmovdqu      [r10 + 48], xmm12                          // spill
    vpclmulqdq   xmm12, xmm5, xmm6, 17
    vpxor        xmm8, xmm1, xmm8
    vmovdqu      [r10 + 64], xmm6                           // spill
    vpclmulqdq   xmm6, xmm10, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm11, 16
    vpxor        xmm12, xmm13, xmm12
    vpxor        xmm6, xmm13, xmm6
    vpxor        xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm15, xmm9
    vpunpckhqdq  xmm9, xmm15, xmm9
    vpunpcklqdq  xmm13, xmm12, xmm6
    vpunpckhqdq  xmm6, xmm12, xmm6
    vpunpcklqdq  xmm12, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpxor        xmm8, xmm9, xmm13
    vpaddq       xmm6, xmm6, xmm6
    vpxor        xmm9, xmm12, xmm1
    vpxor        xmm1, xmm8, xmm1
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm6, xmm6, xmm9
    vpaddq       xmm8, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm1, xmm6, xmm1
    vmovdqu      xmm6, [r10 + 16]                           // reload
    vpsrlq       xmm8, xmm6, 10
    vpsllq       xmm9, xmm14, 54
    vpxor        xmm9, xmm14, xmm9
    vpaddq       xmm12, xmm8, xmm8
    vpsrlq       xmm13, xmm14, 10
    vpxor        xmm9, xmm9, xmm12
    vpsllq       xmm12, xmm6, 54
    vpxor        xmm8, xmm13, xmm8
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm6, xmm6, xmm8
    vpunpcklqdq  xmm8, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpxor        xmm4, xmm9, xmm8
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm0, xmm3
    // 8: extended.s = B*(w + x)^2
    vmovdqu      xmm3, [r10 + 48]                           // reload
    vpunpcklqdq  xmm4, xmm3, xmm5
    vpunpckhqdq  xmm6, xmm3, xmm5
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm0, xmm6
    vpsrlq       xmm4, xmm0, 32
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm4, xmm0, 32
    vpxor        xmm2, xmm2, xmm4
    vpand        xmm4, xmm2, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm2, xmm2, 4
    vmovdqu      xmm6, [rip + .Lhaswell_gls254_fold_each_c4]
    vpshufb      xmm4, xmm6, xmm4
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm2, xmm6, xmm2
    vpand        xmm8, xmm0, [rip + .Lhaswell_gls254_fold_each_c3]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_fold_each_c5]
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_fold_each_c3]
    vpshufb      xmm0, xmm9, xmm0
    vpxor        xmm4, xmm4, xmm8
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm8, [rdx]
    vmovdqu      xmm12, [r10 + 32]                          // reload
    vpblendd     xmm13, xmm12, xmm8, 204
    // 8: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm2, xmm0
    vpunpcklbw   xmm2, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm0, 37
    vpsllq       xmm14, xmm4, 27
    vpxor        xmm14, xmm4, xmm14
    vpaddq       xmm15, xmm2, xmm2
    vpsrlq       xmm4, xmm4, 37
    vpxor        xmm14, xmm14, xmm15
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm15
    vpxor        xmm0, xmm0, xmm2
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vshufps      xmm2, xmm12, xmm8, 78
    vpxor        xmm2, xmm13, xmm2
    vmovdqu      xmm4, [rdx + 16]
    vmovdqu      xmm13, [r10 + 64]                          // reload
    vpblendd     xmm15, xmm13, xmm4, 204
    vshufps      xmm6, xmm13, xmm4, 78
    vpxor        xmm6, xmm15, xmm6
    vpxor        xmm15, xmm2, xmm6
    vpxor        xmm9, xmm8, xmm4
    vpclmulqdq   xmm5, xmm12, xmm8, 0
    vpclmulqdq   xmm12, xmm12, xmm4, 1
    vmovdqu      [r10 + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm2, xmm9, 0
    vpclmulqdq   xmm8, xmm13, xmm8, 16
    vpclmulqdq   xmm4, xmm13, xmm4, 17
    vpxor        xmm12, xmm5, xmm12
    vpclmulqdq   xmm9, xmm6, xmm9, 16
    vpxor        xmm1, xmm5, xmm1
    vpclmulqdq   xmm2, xmm11, xmm2, 16
    vpclmulqdq   xmm5, xmm11, xmm6, 17
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm6, xmm15, xmm15, 16
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm5, xmm2, xmm5
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm12, xmm1
    vpunpckhqdq  xmm1, xmm12, xmm1
    vpunpcklqdq  xmm9, xmm4, xmm8
    vpunpckhqdq  xmm4, xmm4, xmm8
    vpunpcklqdq  xmm8, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm5, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm6, xmm4
    vmovdqu      xmm4, [rdx + 64]
    vpblendd     xmm8, xmm3, xmm4, 204
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm1, xmm2, xmm1
    vshufps      xmm2, xmm3, xmm4, 78
    vpxor        xmm2, xmm8, xmm2
    vmovdqu      xmm6, [rdx + 80]
    vmovdqu      xmm8, [r10]                                // reload
    vpblendd     xmm9, xmm8, xmm6, 204
    vshufps      xmm11, xmm8, xmm6, 78
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm11, xmm2, xmm9
    vpxor        xmm12, xmm4, xmm6
    vpclmulqdq   xmm13, xmm3, xmm4, 0
    vpclmulqdq   xmm15, xmm8, xmm6, 0
    vmovdqu      [r10 + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm10, xmm12, 0
    vpclmulqdq   xmm3, xmm3, xmm4, 17
    vpclmulqdq   xmm4, xmm8, xmm6, 17
    vpxor        xmm6, xmm13, xmm15
    vpclmulqdq   xmm8, xmm10, xmm12, 17
    vpxor        xmm1, xmm13, xmm1
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm4, xmm3, xmm4
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm8, xmm2, xmm9
    vpxor        xmm2, xmm2, xmm10
    vpunpcklqdq  xmm9, xmm6, xmm1
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpunpcklqdq  xmm4, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm3, xmm3, xmm3
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm6, xmm14, xmm7
    vpxor        xmm4, xmm4, xmm2                           // 9
    vpxor        xmm1, xmm1, xmm2                           // 9
    vpxor        xmm2, xmm9, xmm3                           // 9
    vpxor        xmm3, xmm0, [r10 + 16]
    // 9: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxor        xmm2, xmm2, xmm4
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm9, xmm4
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rdx + 32]                           // 10
    vmovdqu      xmm8, [rdx + 96]                           // 10
    vpxor        xmm9, xmm2, xmm8                           // 10
    vinserti128  ymm4, ymm5, xmm4, 1
    vmovdqu      xmm5, [r10 + 32]                           // reload
    vinserti128  ymm1, ymm5, xmm1, 1
    vmovdqu      xmm5, [rdx + 48]                           // 10
    vmovdqu      xmm10, [rdx + 112]                         // 10
    vpxor        xmm11, xmm5, xmm10                         // 10
    vpsrlq       ymm12, ymm1, 32
    vpxor        ymm1, ymm1, ymm12
    vpsllq       ymm12, ymm1, 32
    vpxor        ymm4, ymm4, ymm12
    vpand        ymm12, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_each_c1]
    vpshufb      ymm12, ymm13, ymm12
    vpand        ymm4, ymm4, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm4, ymm13, ymm4
    vpand        ymm15, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm13, [rip + .Lhaswell_gls254_fold_each_c2]
    vpshufb      ymm15, ymm13, ymm15
    vpand        ymm1, ymm1, [rip + .Lhaswell_gls254_fold_each_c0]
    vpshufb      ymm1, ymm13, ymm1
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
    vpaddq       ymm13, ymm4, ymm4
    vpsrlq       ymm12, ymm12, 37
    vpxor        ymm13, ymm15, ymm13
    vpsllq       ymm15, ymm1, 27
    vpxor        ymm4, ymm12, ymm4
    vpxor        ymm1, ymm1, ymm15
    vpxor        ymm1, ymm1, ymm4
    vextracti128 xmm4, ymm13, 1
    vextracti128 xmm12, ymm1, 1
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendd     xmm15, xmm14, xmm2, 204
    vmovdqu      [r10 + 32], ymm1                           // spill
    vshufps      xmm1, xmm14, xmm2, 78
    vpxor        xmm1, xmm15, xmm1
    vpblendd     xmm15, xmm0, xmm5, 204
    vmovdqu      [r10], xmm12                               // spill
    vshufps      xmm12, xmm0, xmm5, 78
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm15, xmm1, xmm12
    vmovdqu      [r10 + 64], ymm13                          // spill
    vpxor        xmm13, xmm14, xmm0
    vmovdqu      [r10 + 96], xmm4                           // spill
    vpxor        xmm4, xmm2, xmm5
    vmovdqu      [r10 + 112], xmm10                         // spill
    vpclmulqdq   xmm10, xmm14, xmm2, 0
    vpclmulqdq   xmm14, xmm14, xmm5, 1
    vmovdqu      [r10 + 128], xmm7                          // spill
    vpclmulqdq   xmm7, xmm1, xmm4, 0
    vpclmulqdq   xmm2, xmm0, xmm2, 16
    vpclmulqdq   xmm0, xmm0, xmm5, 17
    vpxor        xmm5, xmm10, xmm14
    vpclmulqdq   xmm4, xmm12, xmm4, 16
    vpxor        xmm7, xmm10, xmm7
    vpclmulqdq   xmm1, xmm13, xmm1, 16
    vpclmulqdq   xmm10, xmm13, xmm12, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm12, xmm15, xmm15, 16
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm1, xmm10
    vpxor        xmm1, xmm1, xmm12
    vpunpcklqdq  xmm10, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpunpcklqdq  xmm7, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm5, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm6, xmm9, 204
    vshufps      xmm4, xmm6, xmm9, 78
    vpxor        xmm1, xmm1, xmm4
    vpblendd     xmm4, xmm3, xmm11, 204
    vshufps      xmm5, xmm3, xmm11, 78
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm1, xmm4
    vpxor        xmm7, xmm6, xmm3
    vpxor        xmm10, xmm9, xmm11
    vpclmulqdq   xmm12, xmm6, xmm9, 0
    vpclmulqdq   xmm6, xmm6, xmm11, 1
    vpclmulqdq   xmm13, xmm1, xmm10, 0
    vpclmulqdq   xmm9, xmm3, xmm9, 16
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpxor        xmm6, xmm12, xmm6
    vpclmulqdq   xmm10, xmm4, xmm10, 16
    vpxor        xmm11, xmm12, xmm13
    vpclmulqdq   xmm1, xmm7, xmm1, 16
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpxor        xmm3, xmm9, xmm3
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm7, xmm9, xmm10
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm1, xmm1, xmm5
    vpunpcklqdq  xmm5, xmm6, xmm11
    vpunpckhqdq  xmm6, xmm6, xmm11
    vpunpcklqdq  xmm9, xmm3, xmm7
    vpunpckhqdq  xmm3, xmm3, xmm7
    vpunpcklqdq  xmm7, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm6, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm6, xmm7, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm4, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm1, xmm3, xmm1
    vmovdqu      xmm3, [r10 + 128]                          // reload
    vpblendd     xmm5, xmm3, xmm8, 204
    vshufps      xmm6, xmm3, xmm8, 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [r10 + 16]                           // reload
    vpblendd     xmm7, xmm6, [r10 + 112], 204
    vshufps      xmm9, xmm6, [r10 + 112], 78
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm9, xmm5, xmm7
    vpxor        xmm10, xmm3, xmm6
    vpxor        xmm11, xmm8, [r10 + 112]
    vpclmulqdq   xmm12, xmm3, xmm8, 0
    vpclmulqdq   xmm3, xmm3, [r10 + 112], 1
    vpclmulqdq   xmm13, xmm5, xmm11, 0
    vpclmulqdq   xmm8, xmm6, xmm8, 16
    vpclmulqdq   xmm6, xmm6, [r10 + 112], 17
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
    // 11: x = d + ss
    vpxor        xmm7, xmm4, xmm2
    vpxor        xmm8, xmm8, xmm5                           // 10
    vpxor        xmm3, xmm3, xmm5                           // 10
    vpxor        xmm5, xmm9, xmm6                           // 10
    vpxor        xmm6, xmm1, xmm0
    // 10: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm5, xmm5, xmm8
    vpaddq       xmm8, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm3, xmm5, xmm3
    // 12: z = f + g
    vmovdqu      ymm5, [r10 + 64]                           // reload
    vpxor        xmm9, xmm5, [r10 + 96]
    vmovdqu      ymm10, [r10 + 32]                          // reload
    vpxor        xmm11, xmm10, [r10]
    // 13: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm8, xmm3
    vpunpckhqdq  xmm3, xmm8, xmm3
    vpxor        xmm3, xmm12, xmm3
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm8, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm3
    vpblendd     xmm3, xmm2, [r10 + 96], 204
    vshufps      xmm8, xmm2, [r10 + 96], 78
    vpxor        xmm3, xmm3, xmm8
    vpblendd     xmm8, xmm0, [r10], 204
    vshufps      xmm12, xmm0, [r10], 78
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm12, xmm3, xmm8
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [r10 + 96]                          // reload
    vpxor        xmm15, xmm14, [r10]
    vmovdqu      [r10 + 16], xmm6                           // spill
    vpclmulqdq   xmm6, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm3, xmm6, xmm3
    vpclmulqdq   xmm6, xmm0, [r10], 0
    vpclmulqdq   xmm0, xmm0, [r10], 17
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
    vmovdqu      [r10], xmm6                                // spill
    vpxor        xmm6, xmm4, xmm1
    vmovdqu      [r10 + 96], xmm12                          // spill
    vpxor        xmm12, xmm5, xmm10
    vmovdqu      [r10 + 112], xmm11                         // spill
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
    vmovdqu      xmm4, [r10 + 16]                           // reload
    vpblendd     xmm8, xmm4, [r10 + 112], 204
    vpxor        xmm10, xmm5, xmm14
    vpxor        xmm10, xmm10, [r10 + 96]
    vshufps      xmm11, xmm4, [r10 + 112], 78
    // 15: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm5, xmm8, xmm11
    vpxor        xmm8, xmm7, xmm4
    vpxor        xmm11, xmm9, [r10 + 112]
    vpxor        xmm1, xmm1, [r10]
    vpxor        xmm12, xmm3, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpunpcklqdq  xmm13, xmm1, xmm10
    vpunpckhqdq  xmm1, xmm1, xmm10
    add          rdx, 128                                   // 15
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm13, xmm1
    // 16: store r
    vpunpcklqdq  xmm10, xmm7, xmm4
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vmovdqu      [rdi], xmm10                               // 16
    vpclmulqdq   xmm10, xmm7, xmm9, 0
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm4                           // 16
    vpunpcklqdq  xmm6, xmm9, [r10 + 112]                    // 16
    vpclmulqdq   xmm7, xmm7, xmm9, 17
    // 16: store r
    vpunpckhqdq  xmm9, xmm9, [r10 + 112]
    vmovdqu      [rdi + 16], xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, [r10 + 112], 0                 // 14
    vmovdqu      [rdi + 32], xmm2
    vpclmulqdq   xmm2, xmm4, [r10 + 112], 17                // 14
    vpxor        xmm3, xmm10, xmm3                          // 14
    vmovdqu      [rdi + 48], xmm0
    vpclmulqdq   xmm0, xmm8, xmm11, 0                       // 14
    vpxor        xmm4, xmm10, xmm7                          // 14
    vmovdqu      [rdi + 64], xmm6
    // 14: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm6, xmm8, xmm11, 17
    vpxor        xmm5, xmm1, xmm5
    vpunpcklqdq  xmm7, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vmovdqu      [rdi + 80], xmm9                           // 16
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
    // 16: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 176]
    vmovaps      xmm7, [rsp + 192]
    vmovaps      xmm8, [rsp + 208]
    vmovaps      xmm9, [rsp + 224]
    vmovaps      xmm10, [rsp + 240]
    vmovaps      xmm11, [rsp + 256]
    vmovaps      xmm12, [rsp + 272]
    vmovaps      xmm13, [rsp + 288]
    vmovaps      xmm14, [rsp + 304]
    vmovaps      xmm15, [rsp + 320]
    add          rsp, 344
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
.Lhaswell_gls254_fold_each_c4:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_fold_each_c5:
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
