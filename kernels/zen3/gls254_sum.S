// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_zen3_gls254_sum(gls254_extended r, const gls254_extended p,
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
// Cost     315 instructions (45 vpclmulqdq), 16 vector registers, 136 bytes of stack, 96 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_sum _gharial_zen3_gls254_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_sum; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_sum:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 312
    .seh_stackalloc 312
    vmovaps      [rsp + 144], xmm6
    .seh_savexmm xmm6, 144
    vmovaps      [rsp + 160], xmm7
    .seh_savexmm xmm7, 160
    vmovaps      [rsp + 176], xmm8
    .seh_savexmm xmm8, 176
    vmovaps      [rsp + 192], xmm9
    .seh_savexmm xmm9, 192
    vmovaps      [rsp + 208], xmm10
    .seh_savexmm xmm10, 208
    vmovaps      [rsp + 224], xmm11
    .seh_savexmm xmm11, 224
    vmovaps      [rsp + 240], xmm12
    .seh_savexmm xmm12, 240
    vmovaps      [rsp + 256], xmm13
    .seh_savexmm xmm13, 256
    vmovaps      [rsp + 272], xmm14
    .seh_savexmm xmm14, 272
    vmovaps      [rsp + 288], xmm15
    .seh_savexmm xmm15, 288
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 136
    .cfi_def_cfa_offset 144
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    // 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 80]
    vinserti128  ymm1, ymm1, xmm2, 1
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm3, [rdx + 64]
    vinserti128  ymm2, ymm2, xmm3, 1
    vmovdqu      xmm3, [rdx + 16]
    vmovdqu      xmm4, [rdx + 80]
    vinserti128  ymm3, ymm3, xmm4, 1
    vpxor        ymm4, ymm0, ymm1
    vpblendd     ymm5, ymm0, ymm2, 204
    vshufps      ymm6, ymm0, ymm2, 78
    vpblendd     ymm7, ymm1, ymm3, 204
    vshufps      ymm8, ymm1, ymm3, 78
    vpxor        ymm9, ymm2, ymm3
    vpxor        ymm5, ymm5, ymm6
    vpclmulqdq   ymm6, ymm0, ymm2, 0
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm5, ymm7
    vpclmulqdq   ymm10, ymm1, ymm3, 0
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm11, [rsi + 32]
    vmovdqu      xmm12, [rsi + 96]
    vpxor        xmm13, xmm11, xmm12
    vpclmulqdq   ymm14, ymm4, ymm9, 0                       // 2
    vpclmulqdq   ymm0, ymm0, ymm2, 17                       // 2
    vpxor        ymm2, ymm6, ymm10                          // 2
    vinserti128  ymm10, ymm11, xmm13, 1
    vmovdqu      xmm11, [rsi + 48]
    vmovdqu      xmm13, [rsi + 112]
    vpxor        xmm15, xmm11, xmm13
    vpclmulqdq   ymm1, ymm1, ymm3, 17                       // 2
    vpxor        ymm3, ymm6, ymm14                          // 2
    vinserti128  ymm6, ymm11, xmm15, 1
    vmovdqu      xmm11, [rdx + 32]
    vmovdqu      xmm14, [rdx + 96]
    vpxor        xmm15, xmm11, xmm14
    vpclmulqdq   ymm4, ymm4, ymm9, 17                       // 2
    vinserti128  ymm9, ymm11, xmm15, 1
    // 2: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm0, ymm0, ymm4
    vpunpcklqdq  ymm4, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vmovdqu      xmm3, [rdx + 48]                           // 3
    vmovdqu      xmm11, [rdx + 112]                         // 3
    vpxor        xmm15, xmm3, xmm11                         // 3
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vinserti128  ymm3, ymm3, xmm15, 1                       // 3
    vpxor        ymm7, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    vpunpcklqdq  ymm8, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vpxor        ymm2, ymm2, ymm8
    vpaddq       ymm0, ymm0, ymm0
    vpblendd     ymm7, ymm10, ymm9, 204                     // 3
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm0, ymm4, ymm0
    vshufps      ymm5, ymm10, ymm9, 78                      // 3
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm5, ymm7, ymm5                           // 3
    vpblendd     ymm7, ymm6, ymm3, 204                      // 3
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm0, ymm0, ymm2
    vshufps      ymm2, ymm6, ymm3, 78                       // 3
    vpxor        ymm4, ymm10, ymm6                          // 3
    vpsrlq       ymm8, ymm0, 32
    vpxor        ymm2, ymm7, ymm2                           // 3
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm7, ymm5, ymm2                           // 3
    vpclmulqdq   ymm5, ymm5, ymm5, 16                       // 3
    vpsllq       ymm8, ymm0, 32
    vpxor        ymm1, ymm1, ymm8
    vpclmulqdq   ymm2, ymm2, ymm2, 16                       // 3
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_sum_c0]
    vpsrlq       ymm1, ymm1, 4
    vpclmulqdq   ymm7, ymm7, ymm7, 16                       // 3
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_sum_c0]
    vmovdqu      ymm15, [rip + .Lzen3_gls254_sum_c1]
    vpshufb      ymm8, ymm15, ymm8
    vpshufb      ymm1, ymm15, ymm1
    vpand        ymm15, ymm0, [rip + .Lzen3_gls254_sum_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm2, ymm5, ymm2                           // 3
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_sum_c0]
    vmovdqu      [rax], xmm13                               // spill
    vmovdqu      ymm13, [rip + .Lzen3_gls254_sum_c2]
    vpshufb      ymm15, ymm13, ymm15
    vpshufb      ymm0, ymm13, ymm0
    vpxor        ymm5, ymm5, ymm7                           // 3
    vpxor        ymm7, ymm8, ymm15
    vpxor        ymm0, ymm1, ymm0
    vpxor        ymm1, ymm9, ymm3                           // 3
    vpunpcklbw   ymm8, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm7, ymm8, ymm0
    vpunpcklqdq  ymm8, ymm7, ymm0
    vpunpckhqdq  ymm0, ymm7, ymm0
    vpsrlq       ymm7, ymm0, 37
    vpsllq       ymm13, ymm8, 27
    vpxor        ymm13, ymm8, ymm13
    vpaddq       ymm15, ymm7, ymm7
    vpsrlq       ymm8, ymm8, 37
    vpxor        ymm13, ymm13, ymm15
    vpsllq       ymm15, ymm0, 27
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm0, ymm15
    vpxor        ymm0, ymm0, ymm7
    vextracti128 xmm7, ymm13, 1
    vextracti128 xmm8, ymm0, 1
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   ymm15, ymm10, ymm9, 0
    vmovdqu      [rax + 32], ymm0                           // spill
    vpclmulqdq   ymm0, ymm6, ymm3, 0
    vmovdqu      [rax + 16], xmm8                           // spill
    vpclmulqdq   ymm8, ymm4, ymm1, 0
    vpclmulqdq   ymm9, ymm10, ymm9, 17
    vpxor        ymm0, ymm15, ymm0
    vpclmulqdq   ymm3, ymm6, ymm3, 17
    vpxor        ymm6, ymm15, ymm8
    vpclmulqdq   ymm1, ymm4, ymm1, 17
    vpxor        ymm3, ymm9, ymm3
    vpxor        ymm1, ymm9, ymm1
    vpunpcklqdq  ymm4, ymm0, ymm6
    vpunpckhqdq  ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpunpcklqdq  ymm3, ymm2, ymm5
    vpunpckhqdq  ymm2, ymm2, ymm5
    vpxor        ymm0, ymm0, ymm6
    vpaddq       ymm1, ymm1, ymm1
    vpblendd     xmm5, xmm12, xmm14, 204
    vpxor        ymm3, ymm3, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm4, ymm1
    vshufps      xmm2, xmm12, xmm14, 78
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        xmm2, xmm5, xmm2
    vmovdqu      xmm5, [rax]                                // reload
    vpblendd     xmm6, xmm5, xmm11, 204
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm0, ymm1, ymm0
    vshufps      xmm1, xmm5, xmm11, 78
    vpxor        xmm4, xmm12, xmm5
    vextracti128 xmm8, ymm3, 1
    vextracti128 xmm9, ymm0, 1
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm6, xmm2, xmm1
    vpxor        xmm10, xmm14, xmm11
    vpclmulqdq   xmm15, xmm12, xmm14, 0
    vmovdqu      [rax + 64], ymm13                          // spill
    vpclmulqdq   xmm13, xmm5, xmm11, 0
    vmovdqu      [rax + 96], xmm7                           // spill
    vpclmulqdq   xmm7, xmm4, xmm10, 0
    vpclmulqdq   xmm12, xmm12, xmm14, 17
    vpxor        xmm13, xmm15, xmm13
    vpclmulqdq   xmm5, xmm5, xmm11, 17
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm4, xmm4, xmm10, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm13, xmm7
    vpunpckhqdq  xmm7, xmm13, xmm7
    vpunpcklqdq  xmm10, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpxor        xmm2, xmm7, xmm10
    vpaddq       xmm4, xmm4, xmm4
    // 4: x = d + ss
    vpxor        xmm7, xmm8, xmm3
    vpxor        xmm5, xmm5, xmm1                           // 3
    vpxor        xmm1, xmm2, xmm1                           // 3
    vpxor        xmm2, xmm6, xmm4                           // 3
    vpxor        xmm4, xmm9, xmm0
    // 3: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm2, xmm2, xmm5
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm1, xmm2, xmm1
    // 5: z = f + g
    vmovdqu      ymm2, [rax + 64]                           // reload
    vpxor        xmm6, xmm2, [rax + 96]
    vmovdqu      ymm10, [rax + 32]                          // reload
    vpxor        xmm11, xmm10, [rax + 16]
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      xmm12, [rax + 96]                          // reload
    vinserti128  ymm2, ymm12, xmm2, 1
    // 7: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm5, xmm1
    vpunpckhqdq  xmm1, xmm5, xmm1
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vmovdqu      xmm5, [rax + 16]                           // reload
    vinserti128  ymm5, ymm5, xmm10, 1
    vpblendd     xmm10, xmm7, xmm6, 204
    vshufps      xmm13, xmm7, xmm6, 78
    vpxor        xmm1, xmm12, xmm1                          // 7
    vpxor        xmm10, xmm10, xmm13
    vpunpcklqdq  xmm13, xmm1, xmm12
    vpunpckhqdq  xmm1, xmm1, xmm12
    vpxor        ymm12, ymm2, ymm5
    vpxor        xmm3, xmm3, xmm13
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm1, xmm9, xmm1
    vpblendd     xmm9, xmm4, xmm11, 204
    vshufps      xmm13, xmm4, xmm11, 78
    vinserti128  ymm3, ymm3, xmm8, 1
    vinserti128  ymm0, ymm0, xmm1, 1
    vpxor        xmm1, xmm7, xmm4
    vpxor        xmm8, xmm9, xmm13
    vpblendd     ymm9, ymm3, ymm2, 204
    vshufps      ymm13, ymm3, ymm2, 78
    vpxor        ymm9, ymm9, ymm13
    vpblendd     ymm13, ymm0, ymm5, 204
    vshufps      ymm14, ymm0, ymm5, 78
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm14, ymm9, ymm13
    vpxor        ymm15, ymm3, ymm0
    vmovdqu      [rax], xmm1                                // spill
    vpclmulqdq   ymm1, ymm3, ymm2, 0
    vpclmulqdq   ymm2, ymm3, ymm2, 17
    vpclmulqdq   ymm3, ymm9, ymm9, 16
    vpclmulqdq   ymm9, ymm13, ymm13, 16
    vpxor        ymm2, ymm1, ymm2
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm1, ymm1, ymm3
    vpclmulqdq   ymm3, ymm0, ymm5, 0
    vpclmulqdq   ymm0, ymm0, ymm5, 17
    vpxor        ymm5, ymm3, ymm9
    vpxor        ymm0, ymm3, ymm0
    vpclmulqdq   ymm3, ymm15, ymm12, 0
    vpclmulqdq   ymm9, ymm15, ymm12, 17
    vpxor        ymm12, ymm3, ymm13
    vpxor        ymm3, ymm3, ymm9
    vpunpcklqdq  ymm9, ymm2, ymm1
    vpunpckhqdq  ymm1, ymm2, ymm1
    vpunpcklqdq  ymm2, ymm0, ymm5
    vpunpckhqdq  ymm0, ymm0, ymm5
    vpunpcklqdq  ymm5, ymm3, ymm12
    vpunpckhqdq  ymm3, ymm3, ymm12
    vpxor        ymm1, ymm1, ymm2
    vpaddq       ymm0, ymm0, ymm0
    vpxor        xmm2, xmm10, xmm8
    vpxor        ymm5, ymm5, ymm3
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm0, ymm9, ymm0
    vpxor        xmm3, xmm6, xmm11
    vpclmulqdq   xmm12, xmm7, xmm6, 0
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm5, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        ymm5, ymm9, ymm5
    vpxor        ymm0, ymm0, ymm1
    // 8: store r
    vpunpcklqdq  xmm1, xmm7, xmm4
    vpunpckhqdq  xmm9, xmm7, xmm4
    vextracti128 xmm13, ymm5, 1                             // 6
    vextracti128 xmm14, ymm0, 1                             // 6
    vpclmulqdq   xmm7, xmm7, xmm6, 17                       // 6
    vmovdqu      [rdi], xmm1
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm1, xmm8, xmm8, 16
    vpxor        xmm8, xmm12, xmm10
    vpxor        xmm5, xmm5, xmm13
    vpxor        xmm0, xmm0, xmm14
    vpunpcklqdq  xmm10, xmm6, xmm11                         // 8
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm7, xmm12, xmm7
    vpunpcklqdq  xmm12, xmm5, xmm0                          // 8
    vpunpckhqdq  xmm0, xmm5, xmm0                           // 8
    vpunpckhqdq  xmm5, xmm6, xmm11                          // 8
    vpclmulqdq   xmm6, xmm4, xmm11, 0
    vmovdqu      [rdi + 16], xmm9                           // 8
    vpunpcklqdq  xmm9, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpclmulqdq   xmm4, xmm4, xmm11, 17
    vmovdqu      [rdi + 32], xmm12                          // 8
    vpclmulqdq   xmm8, xmm3, [rax], 0
    vpxor        xmm1, xmm6, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 8
    vpclmulqdq   xmm0, xmm3, [rax], 17
    vpxor        xmm3, xmm6, xmm4
    vmovdqu      [rdi + 64], xmm10                          // 8
    vpunpcklqdq  xmm4, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vmovdqu      [rdi + 80], xmm5                           // 8
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm3, xmm7, xmm4
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 8: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 144]
    vmovaps      xmm7, [rsp + 160]
    vmovaps      xmm8, [rsp + 176]
    vmovaps      xmm9, [rsp + 192]
    vmovaps      xmm10, [rsp + 208]
    vmovaps      xmm11, [rsp + 224]
    vmovaps      xmm12, [rsp + 240]
    vmovaps      xmm13, [rsp + 256]
    vmovaps      xmm14, [rsp + 272]
    vmovaps      xmm15, [rsp + 288]
    add          rsp, 312
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 136
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_sum, %function
    .size gharial_zen3_gls254_sum, . - gharial_zen3_gls254_sum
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
.Lzen3_gls254_sum_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_sum_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_sum_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
