// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_ivybridge_gls254_add_extended(gls254_extended r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ
// Cost     447 instructions (72 vpclmulqdq) with loops counted once, 16 vector registers, 136
//          bytes of stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_add_extended _gharial_ivybridge_gls254_add_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_add_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_add_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_add_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_add_extended; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_add_extended:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_add_extended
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 136
    .cfi_def_cfa_offset 144
.endif
21:
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vmovdqu      xmm10, [rsi + 64]
    vmovdqu      xmm11, [rdx + 64]
    vpblendw     xmm12, xmm10, xmm11, 240
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpxor        xmm13, xmm7, xmm13
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm14
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpunpcklqdq  xmm5, xmm13, xmm1
    vpunpckhqdq  xmm1, xmm13, xmm1
    vshufps      xmm7, xmm10, xmm11, 78
    vpxor        xmm7, xmm12, xmm7
    vmovdqu      xmm8, [rsi + 80]
    vmovdqu      xmm12, [rdx + 80]
    vpblendw     xmm13, xmm8, xmm12, 240
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm3
    vpclmulqdq   xmm3, xmm6, xmm6, 16
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vshufps      xmm3, xmm8, xmm12, 78
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm2, xmm13, xmm3
    vpxor        xmm3, xmm10, xmm8
    vpaddq       xmm6, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm7, xmm2
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm11, xmm12
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm1, xmm10, xmm11, 0
    vpclmulqdq   xmm9, xmm8, xmm12, 0
    vpclmulqdq   xmm13, xmm3, xmm6, 0
    vpxor        xmm9, xmm1, xmm9
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm1, xmm1, xmm13
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpunpcklqdq  xmm11, xmm9, xmm1
    vpunpckhqdq  xmm1, xmm9, xmm1
    vpsrlq       xmm9, xmm0, 32
    vpxor        xmm0, xmm0, xmm9
    vpsllq       xmm9, xmm0, 32
    vpxor        xmm5, xmm5, xmm9
    vpand        xmm9, xmm0, [rip + .Livybridge_gls254_add_extended_c0]
    vpsrlq       xmm0, xmm0, 4
    vmovdqu      xmm12, [rip + .Livybridge_gls254_add_extended_c2]
    vpshufb      xmm9, xmm12, xmm9
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_add_extended_c0]
    vpshufb      xmm0, xmm12, xmm0
    vpclmulqdq   xmm3, xmm3, xmm6, 17
    vpand        xmm6, xmm5, [rip + .Livybridge_gls254_add_extended_c0]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm13, [rip + .Livybridge_gls254_add_extended_c1]
    vpshufb      xmm6, xmm13, xmm6
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_add_extended_c0]
    vpshufb      xmm5, xmm13, xmm5
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm5, xmm10, xmm8
    vpunpcklbw   xmm8, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpxor        xmm6, xmm8, xmm0
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm8, [rsi + 32]
    vmovdqu      xmm9, [rsi + 96]
    vpxor        xmm14, xmm8, xmm9
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm3, xmm10, xmm3
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpunpcklqdq  xmm5, xmm6, xmm0
    vpunpcklqdq  xmm10, xmm2, xmm4
    vpunpckhqdq  xmm2, xmm2, xmm4
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm3, xmm3, xmm3
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpxor        xmm4, xmm10, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm11, xmm3
    vpsrlq       xmm3, xmm0, 37
    vpsllq       xmm6, xmm5, 27
    vpaddq       xmm7, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm4
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm4, xmm5, xmm6
    vpxor        xmm6, xmm11, xmm7
    vpaddq       xmm7, xmm3, xmm3
    vpxor        xmm1, xmm2, xmm1
    vpsllq       xmm2, xmm0, 27
    vpsrlq       xmm5, xmm5, 37
    vpxor        xmm4, xmm4, xmm7
    vpsrlq       xmm7, xmm1, 32
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm5, xmm3
    vmovdqu      xmm3, [rsi + 48]                           // 2
    vmovdqu      xmm5, [rsi + 112]                          // 2
    vpxor        xmm10, xmm3, xmm5                          // 2
    vpxor        xmm1, xmm1, xmm7
    vmovdqu      xmm7, [rdx + 32]                           // 2
    vmovdqu      xmm11, [rdx + 96]                          // 2
    vpxor        xmm15, xmm7, xmm11                         // 2
    vpxor        xmm0, xmm0, xmm2
    vpsllq       xmm2, xmm1, 32
    vpxor        xmm2, xmm6, xmm2
    vpand        xmm6, xmm2, [rip + .Livybridge_gls254_add_extended_c0]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm6, xmm13, xmm6
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_add_extended_c0]
    vpshufb      xmm2, xmm13, xmm2
    vpand        xmm13, xmm1, [rip + .Livybridge_gls254_add_extended_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm13, xmm12, xmm13
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_add_extended_c0]
    vpshufb      xmm1, xmm12, xmm1
    vpxor        xmm6, xmm6, xmm13
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rdx + 48]                           // 2
    vmovdqu      xmm13, [rdx + 112]                         // 2
    vpxor        xmm12, xmm2, xmm13                         // 2
    vmovdqu      [rsp], xmm0                                // spill
    vpunpcklbw   xmm0, xmm6, xmm1
    vpunpckhbw   xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm0, 37
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpsllq       xmm4, xmm6, 27
    vpxor        xmm4, xmm6, xmm4
    vmovdqu      [rsp + 32], xmm5                           // spill
    vpaddq       xmm5, xmm1, xmm1
    vpsrlq       xmm6, xmm6, 37
    vpxor        xmm4, xmm4, xmm5
    vpsllq       xmm5, xmm0, 27
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm0, xmm0, xmm1
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpblendw     xmm1, xmm8, xmm7, 240
    vshufps      xmm5, xmm8, xmm7, 78
    vpxor        xmm1, xmm1, xmm5
    vpblendw     xmm5, xmm3, xmm2, 240
    vshufps      xmm6, xmm3, xmm2, 78
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm6, xmm1, xmm5
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpxor        xmm0, xmm8, xmm3
    vmovdqu      [rsp + 64], xmm4                           // spill
    vpxor        xmm4, xmm7, xmm2
    vmovdqu      [rsp + 80], xmm13                          // spill
    vpclmulqdq   xmm13, xmm8, xmm7, 0
    vmovdqu      [rsp + 96], xmm9                           // spill
    vpclmulqdq   xmm9, xmm3, xmm2, 0
    vmovdqu      [rsp + 112], xmm11                         // spill
    vpclmulqdq   xmm11, xmm0, xmm4, 0
    vpxor        xmm9, xmm13, xmm9
    vpclmulqdq   xmm7, xmm8, xmm7, 17
    vpxor        xmm8, xmm13, xmm11
    vpclmulqdq   xmm2, xmm3, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm2, xmm7, xmm2
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm3, xmm5, xmm5, 16
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm9, xmm8
    vpunpckhqdq  xmm5, xmm9, xmm8
    vpunpcklqdq  xmm6, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpunpcklqdq  xmm2, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm5, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpblendw     xmm1, xmm14, xmm15, 240
    vshufps      xmm3, xmm14, xmm15, 78
    vpxor        xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm10, xmm12, 240
    vshufps      xmm4, xmm10, xmm12, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm1, xmm3
    vpxor        xmm5, xmm14, xmm10
    vpxor        xmm6, xmm15, xmm12
    vpclmulqdq   xmm7, xmm14, xmm15, 0
    vpclmulqdq   xmm8, xmm10, xmm12, 0
    vpclmulqdq   xmm9, xmm5, xmm6, 0
    vpxor        xmm8, xmm7, xmm8
    vpclmulqdq   xmm11, xmm14, xmm15, 17
    vpxor        xmm7, xmm7, xmm9
    vpclmulqdq   xmm9, xmm10, xmm12, 17
    vpclmulqdq   xmm5, xmm5, xmm6, 17
    vpxor        xmm6, xmm11, xmm9
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxor        xmm5, xmm11, xmm5
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm3, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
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
    vmovdqu      xmm3, [rsp + 96]                           // reload
    vpblendw     xmm5, xmm3, [rsp + 112], 240
    vshufps      xmm6, xmm3, [rsp + 112], 78
    vpxor        xmm5, xmm5, xmm6
    vmovdqu      xmm6, [rsp + 32]                           // reload
    vpblendw     xmm7, xmm6, [rsp + 80], 240
    vshufps      xmm8, xmm6, [rsp + 80], 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm5, xmm7
    vpxor        xmm9, xmm3, xmm6
    vmovdqu      xmm10, [rsp + 112]                         // reload
    vpxor        xmm11, xmm10, [rsp + 80]
    vpclmulqdq   xmm12, xmm3, xmm10, 0
    vpclmulqdq   xmm13, xmm6, [rsp + 80], 0
    vpclmulqdq   xmm14, xmm9, xmm11, 0
    vpxor        xmm13, xmm12, xmm13
    vpclmulqdq   xmm3, xmm3, xmm10, 17
    vpxor        xmm10, xmm12, xmm14
    vpclmulqdq   xmm6, xmm6, [rsp + 80], 17
    vpclmulqdq   xmm9, xmm9, xmm11, 17
    vpxor        xmm6, xmm3, xmm6
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxor        xmm3, xmm3, xmm9
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpxor        xmm7, xmm5, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpunpcklqdq  xmm8, xmm13, xmm10
    vpunpckhqdq  xmm9, xmm13, xmm10
    vpunpcklqdq  xmm10, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpunpcklqdq  xmm6, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpxor        xmm7, xmm9, xmm10
    vpaddq       xmm3, xmm3, xmm3
    // 3: x = d + ss
    vpxor        xmm9, xmm4, xmm2
    vpxor        xmm6, xmm6, xmm5                           // 2
    vpxor        xmm5, xmm7, xmm5                           // 2
    vpxor        xmm3, xmm8, xmm3                           // 2
    vpxor        xmm7, xmm1, xmm0
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm6, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm5
    // 4: z = f + g
    vmovdqu      xmm5, [rsp + 16]                           // reload
    vpxor        xmm8, xmm5, [rsp + 64]
    vmovdqu      xmm10, [rsp]                               // reload
    vpxor        xmm11, xmm10, [rsp + 48]
    // 5: e = (u + 1)*tt
    vpunpcklqdq  xmm12, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpxor        xmm3, xmm12, xmm3
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm6, xmm3, xmm12
    vpunpckhqdq  xmm3, xmm3, xmm12
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm1, xmm1, xmm3
    vpblendw     xmm3, xmm2, [rsp + 64], 240
    vshufps      xmm6, xmm2, [rsp + 64], 78
    vpxor        xmm3, xmm3, xmm6
    vpblendw     xmm6, xmm0, [rsp + 48], 240
    vshufps      xmm12, xmm0, [rsp + 48], 78
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm12, xmm3, xmm6
    vpxor        xmm13, xmm2, xmm0
    vmovdqu      xmm14, [rsp + 64]                          // reload
    vpxor        xmm15, xmm14, [rsp + 48]
    vmovdqu      [rsp + 32], xmm7                           // spill
    vpclmulqdq   xmm7, xmm2, xmm14, 0
    vpclmulqdq   xmm2, xmm2, xmm14, 17
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm2, xmm7, xmm2
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm3, xmm7, xmm3
    vpclmulqdq   xmm7, xmm0, [rsp + 48], 0
    vpclmulqdq   xmm0, xmm0, [rsp + 48], 17
    vpxor        xmm6, xmm7, xmm6
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm0, xmm7, xmm0
    vpclmulqdq   xmm7, xmm13, xmm15, 0
    vpclmulqdq   xmm13, xmm13, xmm15, 17
    vpxor        xmm12, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm13
    vpblendw     xmm13, xmm4, xmm5, 240
    vshufps      xmm14, xmm4, xmm5, 78
    vpxor        xmm13, xmm13, xmm14
    vpblendw     xmm14, xmm1, xmm10, 240
    vshufps      xmm15, xmm1, xmm10, 78
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm13, xmm14
    vmovdqu      [rsp + 48], xmm7                           // spill
    vpxor        xmm7, xmm4, xmm1
    vmovdqu      [rsp + 64], xmm11                          // spill
    vpxor        xmm11, xmm5, xmm10
    vmovdqu      [rsp + 80], xmm12                          // spill
    vpclmulqdq   xmm12, xmm4, xmm5, 0
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm5, xmm13, xmm13, 16
    vpxor        xmm4, xmm12, xmm4
    vpxor        xmm2, xmm2, xmm4
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpclmulqdq   xmm5, xmm1, xmm10, 0
    vpclmulqdq   xmm1, xmm1, xmm10, 17
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm4, xmm6, xmm4
    vpclmulqdq   xmm6, xmm15, xmm15, 16
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpblendw     xmm3, xmm9, xmm8, 240
    vpclmulqdq   xmm5, xmm7, xmm11, 0
    vpclmulqdq   xmm7, xmm7, xmm11, 17
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm6, xmm6, [rsp + 80]
    vpunpcklqdq  xmm10, xmm0, xmm4
    vpunpckhqdq  xmm0, xmm0, xmm4
    vshufps      xmm4, xmm9, xmm8, 78
    vpxor        xmm2, xmm2, xmm10
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsp + 32]                           // reload
    vpblendw     xmm10, xmm4, [rsp + 64], 240
    vshufps      xmm11, xmm4, [rsp + 64], 78
    vpxor        xmm0, xmm1, xmm0
    // 7: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    vpxor        xmm10, xmm10, xmm11                        // 6
    vpxor        xmm11, xmm9, xmm4                          // 6
    add          rdx, 128
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm3, xmm10
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm5, xmm5, [rsp + 48]
    vpxor        xmm12, xmm8, [rsp + 64]
    vpunpcklqdq  xmm13, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm13, xmm5
    // 8: store r
    vpunpcklqdq  xmm6, xmm9, xmm4
    vpxor        xmm0, xmm0, xmm5                           // 6
    vpaddq       xmm5, xmm2, xmm2                           // 6
    vpsrlq       xmm2, xmm2, 63                             // 6
    vmovdqu      [rdi], xmm6
    vpunpckhqdq  xmm6, xmm9, xmm4
    vpxor        xmm1, xmm1, xmm5                           // 6
    vpxor        xmm0, xmm0, xmm2                           // 6
    vpunpcklqdq  xmm2, xmm8, [rsp + 64]
    vpunpckhqdq  xmm5, xmm8, [rsp + 64]
    vmovdqu      [rdi + 16], xmm6
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm9, xmm8, 0                        // 6
    vmovdqu      [rdi + 32], xmm6
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm2
    vmovdqu      [rdi + 80], xmm5
    // 6: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   xmm0, xmm9, xmm8, 17
    vpxor        xmm2, xmm1, xmm3
    vpclmulqdq   xmm3, xmm4, [rsp + 64], 0
    vpxor        xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpclmulqdq   xmm2, xmm4, [rsp + 64], 17
    vpclmulqdq   xmm4, xmm10, xmm10, 16
    vpxor        xmm2, xmm3, xmm2
    vpclmulqdq   xmm5, xmm11, xmm12, 0
    vpxor        xmm3, xmm3, xmm4
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpclmulqdq   xmm3, xmm11, xmm12, 17
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm2, xmm1, xmm2
    vpclmulqdq   xmm4, xmm7, xmm7, 16
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm0, xmm2, xmm0
    // 8: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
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
    add          rsp, 136
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_add_extended, %function
    .size gharial_ivybridge_gls254_add_extended, . - gharial_ivybridge_gls254_add_extended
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
.Livybridge_gls254_add_extended_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_add_extended_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_add_extended_c1:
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
