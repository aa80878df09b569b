// SPDX-License-Identifier: 0BSD
//
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_ivybridge_gls254_retract(gls254_point r, const gls254_extended p,
//     const gf254 t_inverse);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = t_inverse; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ
// Cost     343 instructions (18 vpclmulqdq), 16 vector registers, 40 bytes of stack, 192 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_retract _gharial_ivybridge_gls254_retract
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_retract
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_retract
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_retract
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_retract; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_retract:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_retract
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 200
    .seh_stackalloc 200
    vmovaps      [rsp + 32], xmm6
    .seh_savexmm xmm6, 32
    vmovaps      [rsp + 48], xmm7
    .seh_savexmm xmm7, 48
    vmovaps      [rsp + 64], xmm8
    .seh_savexmm xmm8, 64
    vmovaps      [rsp + 80], xmm9
    .seh_savexmm xmm9, 80
    vmovaps      [rsp + 96], xmm10
    .seh_savexmm xmm10, 96
    vmovaps      [rsp + 112], xmm11
    .seh_savexmm xmm11, 112
    vmovaps      [rsp + 128], xmm12
    .seh_savexmm xmm12, 128
    vmovaps      [rsp + 144], xmm13
    .seh_savexmm xmm13, 144
    vmovaps      [rsp + 160], xmm14
    .seh_savexmm xmm14, 160
    vmovaps      [rsp + 176], xmm15
    .seh_savexmm xmm15, 176
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 40
    .cfi_def_cfa_offset 48
.endif
    // 1: x = B*p.z^2*t_inverse
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rsi + 80]
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm4, xmm1, xmm3
    vpsrlq       xmm5, xmm0, 32
    vpxor        xmm0, xmm0, xmm5
    vpsllq       xmm5, xmm0, 32
    vpand        xmm6, xmm0, [rip + .Livybridge_gls254_retract_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm2, xmm2, xmm5
    vmovdqu      xmm5, [rip + .Livybridge_gls254_retract_c2]
    vpshufb      xmm6, xmm5, xmm6
    vpand        xmm0, xmm0, [rip + .Livybridge_gls254_retract_c0]
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu      xmm7, [rsi + 32]
    vpblendw     xmm8, xmm7, xmm1, 240
    vpand        xmm9, xmm2, [rip + .Livybridge_gls254_retract_c0] // 1
    vpsrlq       xmm2, xmm2, 4                              // 1
    vpshufb      xmm0, xmm5, xmm0                           // 1
    vshufps      xmm5, xmm7, xmm1, 78
    vmovdqu      xmm10, [rip + .Livybridge_gls254_retract_c1] // 1
    vpshufb      xmm9, xmm10, xmm9                          // 1
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_retract_c0] // 1
    vmovdqu      xmm11, [rsi + 48]
    vpblendw     xmm12, xmm11, xmm3, 240
    vpxor        xmm5, xmm8, xmm5
    vshufps      xmm8, xmm11, xmm3, 78
    vpshufb      xmm2, xmm10, xmm2                          // 1
    vpxor        xmm10, xmm7, xmm11
    vpclmulqdq   xmm13, xmm7, xmm1, 0
    vpxor        xmm6, xmm9, xmm6                           // 1
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm0, xmm2, xmm0                           // 1
    vpxor        xmm2, xmm5, xmm8
    // 1: x = B*p.z^2*t_inverse
    vpunpcklbw   xmm9, xmm6, xmm0
    vpunpckhbw   xmm0, xmm6, xmm0
    vpxor        xmm6, xmm9, xmm0
    vpunpcklqdq  xmm9, xmm6, xmm0
    vpunpckhqdq  xmm0, xmm6, xmm0
    vpsllq       xmm6, xmm9, 27
    vpsrlq       xmm12, xmm0, 37
    vpxor        xmm6, xmm9, xmm6
    vpaddq       xmm14, xmm12, xmm12
    vpsrlq       xmm9, xmm9, 37
    vpxor        xmm6, xmm6, xmm14
    vpsllq       xmm14, xmm0, 27
    vpxor        xmm9, xmm9, xmm12
    vpclmulqdq   xmm7, xmm7, xmm1, 17                       // 2
    vpxor        xmm0, xmm0, xmm14
    vpblendw     xmm12, xmm6, xmm1, 240
    vpxor        xmm0, xmm0, xmm9
    vshufps      xmm9, xmm6, xmm1, 78
    vpxor        xmm9, xmm12, xmm9
    vpblendw     xmm12, xmm0, xmm3, 240
    vshufps      xmm14, xmm0, xmm3, 78
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm9, xmm12
    vpxor        xmm15, xmm6, xmm0
    vmovdqu      [rsp], xmm2                                // spill
    vpclmulqdq   xmm2, xmm6, xmm1, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vmovdqu      [rsp + 16], xmm7                           // spill
    vpclmulqdq   xmm7, xmm9, xmm4, 0
    vpxor        xmm6, xmm2, xmm6
    vpclmulqdq   xmm1, xmm0, xmm1, 16
    vpxor        xmm2, xmm2, xmm7
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm7, xmm12, xmm4, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm9, xmm15, xmm9, 16
    vpxor        xmm1, xmm1, xmm7
    vpclmulqdq   xmm7, xmm15, xmm12, 17
    vpclmulqdq   xmm12, xmm14, xmm14, 16
    vpxor        xmm7, xmm9, xmm7
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       // 2
    vpxor        xmm9, xmm9, xmm12
    vpunpcklqdq  xmm12, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm2, xmm2, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpclmulqdq   xmm6, xmm8, xmm8, 16                       // 2
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm0, xmm12, xmm0
    vpxor        xmm1, xmm1, xmm7
    // 3: lam = lam & ~is_zero(p.t)
    vmovdqu      xmm7, [rsi + 96]
    vpsrad       xmm8, xmm7, 31
    vpxor        xmm0, xmm0, xmm1                           // 1
    vpaddq       xmm1, xmm2, xmm2                           // 1
    vpsrlq       xmm2, xmm2, 63                             // 1
    vpshufd      xmm8, xmm8, 255
    vpxor        xmm1, xmm12, xmm1                          // 1
    vpxor        xmm0, xmm0, xmm2                           // 1
    vpand        xmm2, xmm8, [rip + .Livybridge_gls254_retract_c4]
    vmovdqu      xmm8, [rsi + 112]
    vpsrad       xmm9, xmm8, 31
    vpxor        xmm2, xmm7, xmm2
    vpshufd      xmm7, xmm9, 255
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_retract_c4]
    vpxor        xmm7, xmm8, xmm7
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm8, xmm1, xmm0
    vpclmulqdq   xmm9, xmm11, xmm3, 0                       // 2
    vpor         xmm2, xmm2, xmm7                           // 3
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm8, 1
    vpcmpeqq     xmm2, xmm2, [rip + .Livybridge_gls254_retract_c5] // 3
    vpxor        xmm1, xmm8, xmm1
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_retract_c7]
    vpxor        xmm7, xmm8, xmm1
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpxor        xmm6, xmm5, xmm6                           // 2
    vpshufd      xmm7, xmm2, 78                             // 3
    vpand        xmm2, xmm2, xmm7                           // 3
    vpsrlq       xmm7, xmm1, 2
    vpclmulqdq   xmm8, xmm10, xmm4, 0                       // 2
    vpxor        xmm2, xmm2, [rip + .Livybridge_gls254_retract_c6] // 3
    vpxor        xmm7, xmm1, xmm7
    vpand        xmm7, xmm7, [rip + .Livybridge_gls254_retract_c8]
    vpxor        xmm1, xmm1, xmm7
    vpsllq       xmm7, xmm7, 2
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm7, xmm13, xmm9                          // 2
    vpclmulqdq   xmm3, xmm11, xmm3, 17                      // 2
    vpsrlq       xmm9, xmm1, 4
    vpxor        xmm9, xmm1, xmm9
    vpand        xmm9, xmm9, [rip + .Livybridge_gls254_retract_c9]
    vpxor        xmm1, xmm1, xmm9
    vpsllq       xmm9, xmm9, 4
    vpxor        xmm1, xmm1, xmm9
    vpsrlq       xmm9, xmm0, 1
    vpxor        xmm8, xmm13, xmm8                          // 2
    vpshufb      xmm1, xmm1, [rip + .Livybridge_gls254_retract_c10]
    vpxor        xmm9, xmm0, xmm9
    vpunpcklqdq  xmm11, xmm7, xmm8                          // 2
    vpunpckhqdq  xmm7, xmm7, xmm8                           // 2
    vpand        xmm8, xmm9, [rip + .Livybridge_gls254_retract_c7]
    vpclmulqdq   xmm4, xmm10, xmm4, 17                      // 2
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm8, xmm8, xmm8
    vpxor        xmm0, xmm0, xmm8
    vpsrlq       xmm8, xmm0, 2
    vpxor        xmm8, xmm0, xmm8
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_retract_c8]
    vpxor        xmm3, xmm3, [rsp + 16]                     // 2
    vpxor        xmm0, xmm0, xmm8
    vpsllq       xmm8, xmm8, 2
    vpxor        xmm0, xmm0, xmm8
    vmovdqu      xmm8, [rsp]                                // reload
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 2
    vpsrlq       xmm9, xmm0, 4
    vpxor        xmm9, xmm0, xmm9
    vpand        xmm9, xmm9, [rip + .Livybridge_gls254_retract_c9]
    vpxor        xmm0, xmm0, xmm9
    vpsllq       xmm9, xmm9, 4
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm4, xmm4, [rsp + 16]                     // 2
    vpshufb      xmm0, xmm0, [rip + .Livybridge_gls254_retract_c10]
    // 2: lam = p.s*t_inverse + (A + 1)
    vpunpcklqdq  xmm9, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm4, xmm7, xmm9
    vpaddq       xmm3, xmm3, xmm3
    vpunpcklqdq  xmm7, xmm1, xmm0                           // 4
    vpunpckhqdq  xmm0, xmm1, xmm0                           // 4
    vpxor        xmm1, xmm11, xmm3
    // 4: a fourth root in GF(2^254)
    vpsllq       xmm3, xmm0, 32
    vpsrlq       xmm9, xmm0, 32
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm9
    vpunpcklqdq  xmm7, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpsrlq       xmm3, xmm7, 1
    vpsrlq       xmm9, xmm0, 1
    vpxor        xmm5, xmm5, xmm8                           // 2
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm8, xmm0, xmm9
    vpunpcklqdq  xmm9, xmm6, xmm5                           // 2
    vpunpckhqdq  xmm5, xmm6, xmm5                           // 2
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_retract_c7]
    vpand        xmm6, xmm8, [rip + .Livybridge_gls254_retract_c7]
    vpxor        xmm4, xmm4, xmm5                           // 2
    vpxor        xmm5, xmm9, xmm5                           // 2
    vpxor        xmm7, xmm7, xmm3
    vpaddq       xmm3, xmm3, xmm3
    vpaddq       xmm8, xmm4, xmm4                           // 2
    vpxor        xmm1, xmm1, xmm5                           // 2
    vpsrlq       xmm4, xmm4, 63                             // 2
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm5, xmm11, xmm8                          // 2
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm1, xmm1, xmm4                           // 2
    vpsrlq       xmm4, xmm3, 2
    vpxor        xmm5, xmm5, [rip + .Livybridge_gls254_retract_c3] // 2
    vpaddq       xmm6, xmm6, xmm6
    vpand        xmm1, xmm1, xmm2                           // 3
    vpxor        xmm4, xmm3, xmm4
    vpand        xmm2, xmm5, xmm2                           // 3
    vpxor        xmm0, xmm0, xmm6
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_retract_c8]
    // 5: a fourth root in GF(2^254)
    vpunpcklqdq  xmm5, xmm2, xmm1
    vpsrlq       xmm6, xmm0, 2                              // 4
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpxor        xmm2, xmm3, xmm4                           // 4
    vpsllq       xmm3, xmm4, 2                              // 4
    vpxor        xmm4, xmm0, xmm6                           // 4
    vpsrlq       xmm6, xmm5, 1
    vpsrlq       xmm7, xmm1, 1
    vpxor        xmm2, xmm2, xmm3                           // 4
    vpand        xmm3, xmm4, [rip + .Livybridge_gls254_retract_c8] // 4
    vpxor        xmm4, xmm5, xmm6
    vpxor        xmm6, xmm1, xmm7
    vpsrlq       xmm7, xmm2, 4                              // 4
    vpxor        xmm0, xmm0, xmm3                           // 4
    vpsllq       xmm3, xmm3, 2                              // 4
    vpand        xmm4, xmm4, [rip + .Livybridge_gls254_retract_c7]
    vpxor        xmm7, xmm2, xmm7                           // 4
    vpand        xmm6, xmm6, [rip + .Livybridge_gls254_retract_c7]
    vpxor        xmm0, xmm0, xmm3                           // 4
    vpxor        xmm3, xmm5, xmm4
    vpand        xmm5, xmm7, [rip + .Livybridge_gls254_retract_c9] // 4
    vpaddq       xmm4, xmm4, xmm4
    vpsrlq       xmm7, xmm0, 4                              // 4
    vpxor        xmm1, xmm1, xmm6
    vpxor        xmm2, xmm2, xmm5                           // 4
    vpsllq       xmm5, xmm5, 4                              // 4
    vpxor        xmm7, xmm0, xmm7                           // 4
    vpxor        xmm3, xmm3, xmm4
    vpaddq       xmm4, xmm6, xmm6
    vpxor        xmm2, xmm2, xmm5                           // 4
    vpand        xmm5, xmm7, [rip + .Livybridge_gls254_retract_c9] // 4
    vpsrlq       xmm6, xmm3, 2
    vpxor        xmm1, xmm1, xmm4
    vpshufb      xmm2, xmm2, [rip + .Livybridge_gls254_retract_c10] // 4
    vpxor        xmm0, xmm0, xmm5                           // 4
    vpsllq       xmm4, xmm5, 4                              // 4
    vpxor        xmm5, xmm3, xmm6
    vpsrlq       xmm6, xmm1, 2
    vpxor        xmm0, xmm0, xmm4                           // 4
    vpand        xmm4, xmm5, [rip + .Livybridge_gls254_retract_c8]
    vpxor        xmm5, xmm1, xmm6
    vpshufb      xmm0, xmm0, [rip + .Livybridge_gls254_retract_c10] // 4
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm4, 2
    vpand        xmm5, xmm5, [rip + .Livybridge_gls254_retract_c8]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm1, xmm1, xmm5
    vpunpcklqdq  xmm4, xmm2, xmm0                           // 4
    vpunpckhqdq  xmm0, xmm2, xmm0                           // 4
    vpsrlq       xmm2, xmm3, 4
    vpsllq       xmm5, xmm5, 2
    vpsllq       xmm6, xmm0, 32                             // 4
    vpsrlq       xmm7, xmm0, 32                             // 4
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm4, xmm4, xmm6                           // 4
    vpxor        xmm0, xmm0, xmm7                           // 4
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_retract_c9]
    vpsrlq       xmm5, xmm1, 4
    // 6: point.x = reduced(x)
    vpand        xmm6, xmm0, [rip + .Livybridge_gls254_retract_c11]
    vpxor        xmm3, xmm3, xmm2                           // 5
    vpsllq       xmm2, xmm2, 4                              // 5
    vpxor        xmm5, xmm1, xmm5                           // 5
    vpxor        xmm4, xmm4, xmm6
    vpsrlq       xmm7, xmm0, 63
    vpxor        xmm2, xmm3, xmm2                           // 5
    vpand        xmm3, xmm5, [rip + .Livybridge_gls254_retract_c9] // 5
    vpxor        xmm0, xmm0, xmm6
    vpxor        xmm4, xmm4, xmm7
    vpshufb      xmm2, xmm2, [rip + .Livybridge_gls254_retract_c10] // 5
    vpxor        xmm1, xmm1, xmm3                           // 5
    vpsllq       xmm3, xmm3, 4                              // 5
    // 7: store r
    vpunpcklqdq  xmm5, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm3                           // 5
    vmovdqu      [rdi], xmm5
    vpshufb      xmm1, xmm1, [rip + .Livybridge_gls254_retract_c10] // 5
    vmovdqu      [rdi + 16], xmm0
    // 5: a fourth root in GF(2^254)
    vpunpcklqdq  xmm0, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpsllq       xmm2, xmm1, 32
    vpsrlq       xmm3, xmm1, 32
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 1
    vpsrlq       xmm3, xmm0, 1
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm3, xmm0, xmm3
    vpand        xmm1, xmm1, [rip + .Livybridge_gls254_retract_c7]
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_retract_c7]
    vpxor        xmm2, xmm2, xmm1
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm2, xmm1, 2
    vpsrlq       xmm3, xmm0, 2
    vpxor        xmm2, xmm1, xmm2
    vpxor        xmm3, xmm0, xmm3
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_retract_c8]
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_retract_c8]
    vpxor        xmm1, xmm1, xmm2
    vpsllq       xmm2, xmm2, 2
    vpxor        xmm0, xmm0, xmm3
    vpsllq       xmm3, xmm3, 2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm2, xmm1, 4
    vpsrlq       xmm3, xmm0, 4
    vpxor        xmm2, xmm1, xmm2
    vpxor        xmm3, xmm0, xmm3
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_retract_c9]
    vpand        xmm3, xmm3, [rip + .Livybridge_gls254_retract_c9]
    vpxor        xmm1, xmm1, xmm2
    vpsllq       xmm2, xmm2, 4
    vpxor        xmm0, xmm0, xmm3
    vpsllq       xmm3, xmm3, 4
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpshufb      xmm1, xmm1, [rip + .Livybridge_gls254_retract_c10]
    vpshufb      xmm0, xmm0, [rip + .Livybridge_gls254_retract_c10]
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpsllq       xmm1, xmm0, 32
    vpsrlq       xmm3, xmm0, 32
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm3
    // 8: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Livybridge_gls254_retract_c11]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 7: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 32]
    vmovaps      xmm7, [rsp + 48]
    vmovaps      xmm8, [rsp + 64]
    vmovaps      xmm9, [rsp + 80]
    vmovaps      xmm10, [rsp + 96]
    vmovaps      xmm11, [rsp + 112]
    vmovaps      xmm12, [rsp + 128]
    vmovaps      xmm13, [rsp + 144]
    vmovaps      xmm14, [rsp + 160]
    vmovaps      xmm15, [rsp + 176]
    add          rsp, 200
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 40
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_retract, %function
    .size gharial_ivybridge_gls254_retract, . - gharial_ivybridge_gls254_retract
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
.Livybridge_gls254_retract_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_retract_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Livybridge_gls254_retract_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Livybridge_gls254_retract_c4:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Livybridge_gls254_retract_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_retract_c7:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Livybridge_gls254_retract_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Livybridge_gls254_retract_c8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Livybridge_gls254_retract_c9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Livybridge_gls254_retract_c10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Livybridge_gls254_retract_c3:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Livybridge_gls254_retract_c11:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
