// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_ivybridge_gls254_double(gls254_extended r[], const gls254_extended p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     299 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 56 bytes
//          of stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_double _gharial_ivybridge_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_double
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 216
    .seh_stackalloc 216
    vmovaps      [rsp + 48], xmm6
    .seh_savexmm xmm6, 48
    vmovaps      [rsp + 64], xmm7
    .seh_savexmm xmm7, 64
    vmovaps      [rsp + 80], xmm8
    .seh_savexmm xmm8, 80
    vmovaps      [rsp + 96], xmm9
    .seh_savexmm xmm9, 96
    vmovaps      [rsp + 112], xmm10
    .seh_savexmm xmm10, 112
    vmovaps      [rsp + 128], xmm11
    .seh_savexmm xmm11, 128
    vmovaps      [rsp + 144], xmm12
    .seh_savexmm xmm12, 144
    vmovaps      [rsp + 160], xmm13
    .seh_savexmm xmm13, 160
    vmovaps      [rsp + 176], xmm14
    .seh_savexmm xmm14, 176
    vmovaps      [rsp + 192], xmm15
    .seh_savexmm xmm15, 192
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 56
    .cfi_def_cfa_offset 64
.endif
21:
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpsrlq       xmm3, xmm0, 32
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm5, [rsi + 96]
    vmovdqu      xmm6, [rsi + 112]
    vpxor        xmm7, xmm5, xmm6
    vmovdqu      xmm8, [rsi + 32]
    vpxor        xmm8, xmm8, xmm6
    vpsrlq       xmm9, xmm1, 32                             // 1
    vpxor        xmm0, xmm0, xmm3                           // 1
    vmovdqu      xmm3, [rsi + 48]
    vpxor        xmm3, xmm3, xmm7
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm7, xmm5, xmm6
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        xmm1, xmm1, xmm9
    vpsllq       xmm9, xmm0, 32
    vpand        xmm10, xmm0, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm0, xmm0, 4
    vpsllq       xmm11, xmm1, 32
    vpxor        xmm4, xmm4, xmm9
    vpand        xmm9, xmm1, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm2, xmm2, xmm11
    vpand        xmm11, xmm4, [rip + .Livybridge_gls254_double_c0]
    vmovdqu      xmm12, [rip + .Livybridge_gls254_double_c2]
    vpshufb      xmm9, xmm12, xmm9
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_double_c0]
    vpand        xmm13, xmm2, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm2, xmm2, 4
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm1, xmm12, xmm1
    vmovdqu      xmm14, [rip + .Livybridge_gls254_double_c1]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_double_c0]
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_double_c0]
    vpshufb      xmm11, xmm14, xmm11
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_double_c0]
    vpshufb      xmm2, xmm14, xmm2
    vpshufb      xmm4, xmm14, xmm4
    vpshufb      xmm10, xmm12, xmm10
    vpxor        xmm9, xmm13, xmm9
    vpshufb      xmm0, xmm12, xmm0
    vpunpckhqdq  xmm5, xmm5, xmm6                           // 3
    vpunpcklqdq  xmm6, xmm8, xmm3                           // 2
    vpunpckhqdq  xmm3, xmm8, xmm3                           // 2
    vpxor        xmm1, xmm2, xmm1
    vpsrlq       xmm2, xmm5, 32                             // 3
    vpxor        xmm8, xmm11, xmm10
    vpunpcklbw   xmm10, xmm9, xmm1
    vpunpckhbw   xmm1, xmm9, xmm1
    vpxor        xmm0, xmm4, xmm0
    vpxor        xmm2, xmm5, xmm2                           // 3
    vpxor        xmm4, xmm10, xmm1
    vpunpcklbw   xmm9, xmm8, xmm0
    vpunpckhbw   xmm0, xmm8, xmm0
    vpsllq       xmm8, xmm2, 32                             // 3
    vpunpcklqdq  xmm10, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm4, xmm9, xmm0
    vpxor        xmm8, xmm7, xmm8                           // 3
    vpsllq       xmm9, xmm10, 27
    vpsrlq       xmm11, xmm1, 37
    vpxor        xmm9, xmm10, xmm9
    vpaddq       xmm13, xmm11, xmm11
    vpsrlq       xmm10, xmm10, 37
    vpxor        xmm9, xmm9, xmm13
    vpsllq       xmm13, xmm1, 27
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm1, xmm1, xmm13
    vpunpcklqdq  xmm11, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpand        xmm4, xmm8, [rip + .Livybridge_gls254_double_c0] // 3
    vpxor        xmm1, xmm1, xmm10
    vpsllq       xmm10, xmm11, 27
    vpsrlq       xmm13, xmm0, 37
    vpsrlq       xmm8, xmm8, 4                              // 3
    vpshufb      xmm4, xmm14, xmm4                          // 3
    vpxor        xmm10, xmm11, xmm10
    vpaddq       xmm15, xmm13, xmm13
    vpsrlq       xmm11, xmm11, 37
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_double_c0] // 3
    vpxor        xmm10, xmm10, xmm15
    vpsllq       xmm15, xmm0, 27
    vpxor        xmm11, xmm11, xmm13
    vpshufb      xmm8, xmm14, xmm8                          // 3
    vpxor        xmm6, xmm10, xmm6                          // 2
    vpxor        xmm0, xmm0, xmm15
    vpand        xmm10, xmm2, [rip + .Livybridge_gls254_double_c0] // 3
    vpsrlq       xmm2, xmm2, 4                              // 3
    vpxor        xmm0, xmm0, xmm11
    vpshufb      xmm10, xmm12, xmm10                        // 3
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_double_c0] // 3
    vpsrlq       xmm11, xmm1, 32                            // 3
    vpxor        xmm0, xmm0, xmm3                           // 2
    // 4: pair y with x, and y + d + T with z
    vpxor        xmm3, xmm6, xmm9
    vpshufb      xmm2, xmm12, xmm2                          // 3
    vpxor        xmm11, xmm1, xmm11                         // 3
    vpxor        xmm1, xmm0, xmm1
    vpxor        xmm4, xmm4, xmm10                          // 3
    vpxor        xmm3, xmm3, xmm7
    // 3: z, x = p.t^2, d^2
    vpsllq       xmm7, xmm11, 32
    vpand        xmm10, xmm11, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm11, xmm11, 4
    vpxor        xmm2, xmm8, xmm2
    vpxor        xmm7, xmm9, xmm7
    vpshufb      xmm8, xmm12, xmm10
    vpand        xmm9, xmm11, [rip + .Livybridge_gls254_double_c0]
    vpunpcklbw   xmm10, xmm4, xmm2
    vpunpckhbw   xmm2, xmm4, xmm2
    vpand        xmm4, xmm7, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm7, xmm7, 4
    vpshufb      xmm9, xmm12, xmm9
    vpxor        xmm10, xmm10, xmm2
    vpshufb      xmm4, xmm14, xmm4
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_double_c0]
    vpxor        xmm1, xmm1, xmm5                           // 4
    // 5: bz = B*z
    vpunpcklqdq  xmm5, xmm10, xmm2
    vpunpckhqdq  xmm11, xmm10, xmm2
    vpshufb      xmm7, xmm14, xmm7                          // 3
    vpxor        xmm4, xmm4, xmm8                           // 3
    vpsrlq       xmm8, xmm11, 37
    vpxor        xmm7, xmm7, xmm9                           // 3
    vpsllq       xmm9, xmm5, 27
    vpunpcklbw   xmm13, xmm4, xmm7                          // 3
    vpunpckhbw   xmm4, xmm4, xmm7                           // 3
    vpxor        xmm7, xmm5, xmm9
    vpxor        xmm9, xmm13, xmm4                          // 3
    vpaddq       xmm13, xmm8, xmm8
    vpxor        xmm7, xmm7, xmm13
    vpsllq       xmm13, xmm11, 27
    vpxor        xmm13, xmm11, xmm13
    vpsrlq       xmm15, xmm5, 37
    vpxor        xmm8, xmm15, xmm8
    vpxor        xmm8, xmm13, xmm8
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendw     xmm13, xmm6, xmm3, 240
    vshufps      xmm15, xmm6, xmm3, 78
    vpxor        xmm13, xmm13, xmm15
    vpblendw     xmm15, xmm0, xmm1, 240
    vshufps      xmm14, xmm0, xmm1, 78
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm13, xmm14
    vpxor        xmm12, xmm6, xmm0
    vmovdqu      [rsp], xmm5                                // spill
    vpxor        xmm5, xmm3, xmm1
    vmovdqu      [rsp + 16], xmm11                          // spill
    vpclmulqdq   xmm11, xmm6, xmm3, 0
    vpclmulqdq   xmm3, xmm6, xmm3, 17
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpxor        xmm3, xmm11, xmm3
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpxor        xmm6, xmm11, xmm6
    vpclmulqdq   xmm11, xmm0, xmm1, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm11, xmm13
    vpclmulqdq   xmm13, xmm15, xmm15, 16
    vpxor        xmm0, xmm11, xmm0
    vpclmulqdq   xmm11, xmm12, xmm5, 0
    vpclmulqdq   xmm5, xmm12, xmm5, 17
    vpxor        xmm12, xmm11, xmm13
    vpxor        xmm5, xmm11, xmm5
    vpunpcklqdq  xmm11, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm5, xmm12
    vpunpckhqdq  xmm5, xmm5, xmm12
    vpxor        xmm3, xmm3, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm6, xmm10, xmm2
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm3, xmm3, xmm5
    vpxor        xmm0, xmm11, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpblendw     xmm3, xmm9, xmm7, 240
    vshufps      xmm5, xmm9, xmm7, 78
    vpxor        xmm3, xmm3, xmm5
    vpblendw     xmm5, xmm4, xmm8, 240
    vshufps      xmm10, xmm4, xmm8, 78
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm10, xmm3, xmm5
    vpxor        xmm11, xmm9, xmm4
    vpxor        xmm12, xmm7, xmm8
    vpclmulqdq   xmm13, xmm9, xmm7, 0
    vpclmulqdq   xmm14, xmm4, xmm7, 16
    vpclmulqdq   xmm15, xmm11, xmm3, 16
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm11, xmm11, xmm5, 17
    vpxor        xmm13, xmm13, xmm15
    vpclmulqdq   xmm15, xmm9, xmm8, 1
    vmovdqu      [rsp + 32], xmm7                           // spill
    vpclmulqdq   xmm7, xmm4, xmm8, 17
    vpxor        xmm11, xmm15, xmm11
    vpclmulqdq   xmm3, xmm3, xmm12, 0
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm5, xmm5, xmm12, 16
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm5, xmm3, xmm5
    vpxor        xmm3, xmm3, xmm10
    vpunpcklqdq  xmm10, xmm14, xmm13
    vpunpckhqdq  xmm12, xmm14, xmm13
    vpunpcklqdq  xmm13, xmm7, xmm11
    vpunpckhqdq  xmm7, xmm7, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm3
    vpunpckhqdq  xmm3, xmm5, xmm3
    vpxor        xmm5, xmm12, xmm13
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm11, xmm11, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpxor        xmm5, xmm10, xmm7
    vpxor        xmm5, xmm5, xmm11
    vpaddq       xmm7, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm3, xmm5, xmm3
    vmovdqu      xmm5, [rsp + 16]                           // reload
    vpsrlq       xmm10, xmm5, 10
    vmovdqu      xmm11, [rsp]                               // reload
    vpsllq       xmm12, xmm11, 54
    // 7: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm12, xmm11, xmm12
    vpaddq       xmm13, xmm10, xmm10
    vpsrlq       xmm11, xmm11, 10
    vpxor        xmm12, xmm12, xmm13
    vpsllq       xmm13, xmm5, 54
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm5, xmm13
    vpxor        xmm5, xmm5, xmm10
    vpunpcklqdq  xmm10, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpxor        xmm6, xmm12, xmm10
    vpxor        xmm2, xmm5, xmm2
    // 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm5, xmm9, xmm4
    vpunpckhqdq  xmm10, xmm9, xmm4
    vpxor        xmm1, xmm1, xmm6                           // 6
    vpxor        xmm0, xmm0, xmm2                           // 6
    // 9: store r
    vmovdqu      xmm2, [rsp + 32]                           // reload
    vpunpcklqdq  xmm6, xmm2, xmm8
    vpunpckhqdq  xmm2, xmm2, xmm8
    vpxor        xmm1, xmm1, xmm5                           // 8
    vpxor        xmm0, xmm0, xmm10                          // 8
    vpunpcklqdq  xmm5, xmm7, xmm3
    vpunpckhqdq  xmm3, xmm7, xmm3
    vmovdqu      [rdi], xmm6
    vpsrlq       xmm6, xmm0, 32                             // 8
    vmovdqu      [rdi + 16], xmm2
    // 8: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm6
    vpsllq       xmm2, xmm0, 32
    vpand        xmm6, xmm0, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rip + .Livybridge_gls254_double_c2]
    vpshufb      xmm6, xmm2, xmm6
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_double_c0]
    vpand        xmm7, xmm1, [rip + .Livybridge_gls254_double_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm0, xmm2, xmm0
    vmovdqu      xmm8, [rip + .Livybridge_gls254_double_c1]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_double_c0]
    vpshufb      xmm1, xmm8, xmm1
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpxor        xmm1, xmm1, xmm0
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsllq       xmm1, xmm6, 27
    vpsrlq       xmm7, xmm0, 37
    vpsllq       xmm10, xmm0, 27
    vpsrlq       xmm11, xmm6, 37
    vpxor        xmm1, xmm6, xmm1
    vpaddq       xmm6, xmm7, xmm7
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm0, xmm0, xmm7
    // 9: store r
    vpunpcklqdq  xmm6, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm6
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm9
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 112], xmm3
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 48]
    vmovaps      xmm7, [rsp + 64]
    vmovaps      xmm8, [rsp + 80]
    vmovaps      xmm9, [rsp + 96]
    vmovaps      xmm10, [rsp + 112]
    vmovaps      xmm11, [rsp + 128]
    vmovaps      xmm12, [rsp + 144]
    vmovaps      xmm13, [rsp + 160]
    vmovaps      xmm14, [rsp + 176]
    vmovaps      xmm15, [rsp + 192]
    add          rsp, 216
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_double, %function
    .size gharial_ivybridge_gls254_double, . - gharial_ivybridge_gls254_double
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
.Livybridge_gls254_double_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_double_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_double_c1:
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
