// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_retract of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_retract(r, p, t_inverse):
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_haswell_gls254_retract_each(gls254_point r[], const gls254_extended p[],
//     const gf254 t_inverse[], size_t count);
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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = t_inverse, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     351 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 40 bytes
//          of stack, 192 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_retract_each _gharial_haswell_gls254_retract_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_retract_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_retract_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_retract_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_retract_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_retract_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_retract_each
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 40
    .cfi_def_cfa_offset 48
.endif
21:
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
    vpand        xmm6, xmm0, [rip + .Lhaswell_gls254_retract_each_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm2, xmm2, xmm5
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_retract_each_c2]
    vpshufb      xmm6, xmm5, xmm6
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_retract_each_c0]
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu      xmm7, [rsi + 32]
    vpblendd     xmm8, xmm7, xmm1, 204
    vpand        xmm9, xmm2, [rip + .Lhaswell_gls254_retract_each_c0] // 1
    vpsrlq       xmm2, xmm2, 4                              // 1
    vpshufb      xmm0, xmm5, xmm0                           // 1
    vshufps      xmm10, xmm7, xmm1, 78
    vmovdqu      xmm11, [rip + .Lhaswell_gls254_retract_each_c1] // 1
    vpshufb      xmm9, xmm11, xmm9                          // 1
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c0] // 1
    vmovdqu      xmm12, [rsi + 48]
    vpblendd     xmm13, xmm12, xmm3, 204
    vpxor        xmm8, xmm8, xmm10
    vshufps      xmm10, xmm12, xmm3, 78
    vpshufb      xmm2, xmm11, xmm2                          // 1
    vpxor        xmm14, xmm7, xmm12
    vpclmulqdq   xmm15, xmm7, xmm1, 0
    vpxor        xmm6, xmm9, xmm6                           // 1
    vpxor        xmm9, xmm13, xmm10
    vpxor        xmm0, xmm2, xmm0                           // 1
    vpclmulqdq   xmm2, xmm12, xmm3, 0
    vpunpcklbw   xmm10, xmm6, xmm0                          // 1
    vpunpckhbw   xmm0, xmm6, xmm0                           // 1
    vpxor        xmm6, xmm8, xmm9
    vpclmulqdq   xmm13, xmm14, xmm4, 0
    vpxor        xmm10, xmm10, xmm0                         // 1
    vpunpcklqdq  xmm5, xmm10, xmm0                          // 1
    vpunpckhqdq  xmm0, xmm10, xmm0                          // 1
    vpclmulqdq   xmm7, xmm7, xmm1, 17
    vpsrlq       xmm10, xmm0, 37                            // 1
    vpsllq       xmm11, xmm5, 27                            // 1
    vpclmulqdq   xmm12, xmm12, xmm3, 17
    // 1: x = B*p.z^2*t_inverse
    vpxor        xmm11, xmm5, xmm11
    vmovdqu      [rsp], xmm6                                // spill
    vpaddq       xmm6, xmm10, xmm10
    vpsrlq       xmm5, xmm5, 37
    vpxor        xmm2, xmm15, xmm2                          // 2
    vpclmulqdq   xmm14, xmm14, xmm4, 17                     // 2
    vpxor        xmm6, xmm11, xmm6
    vpsllq       xmm11, xmm0, 27
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm10, xmm15, xmm13                        // 2
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 2
    vpxor        xmm0, xmm0, xmm11
    vpxor        xmm0, xmm0, xmm5
    vpblendd     xmm5, xmm6, xmm1, 204
    vshufps      xmm11, xmm6, xmm1, 78
    vpclmulqdq   xmm9, xmm9, xmm9, 16                       // 2
    vpxor        xmm5, xmm5, xmm11
    vpblendd     xmm11, xmm0, xmm3, 204
    vshufps      xmm13, xmm0, xmm3, 78
    vpxor        xmm12, xmm7, xmm12                         // 2
    vmovdqu      xmm15, [rsp]                               // reload
    vpclmulqdq   xmm15, xmm15, xmm15, 16                    // 2
    vpxor        xmm11, xmm11, xmm13
    vpxor        xmm7, xmm7, xmm14                          // 2
    vpxor        xmm13, xmm5, xmm11
    vpxor        xmm14, xmm6, xmm0
    vmovdqu      [rsp], xmm12                               // spill
    vpclmulqdq   xmm12, xmm6, xmm1, 0
    vpclmulqdq   xmm6, xmm6, xmm3, 1
    vpxor        xmm9, xmm8, xmm9                           // 2
    vmovdqu      [rsp + 16], xmm9                           // spill
    vpclmulqdq   xmm9, xmm5, xmm4, 0
    vpxor        xmm8, xmm8, xmm15                          // 2
    vpclmulqdq   xmm1, xmm0, xmm1, 16
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpxor        xmm3, xmm12, xmm6
    vpclmulqdq   xmm4, xmm11, xmm4, 16
    vpxor        xmm6, xmm12, xmm9
    vpclmulqdq   xmm5, xmm14, xmm5, 16
    vpclmulqdq   xmm9, xmm14, xmm11, 17
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpxor        xmm1, xmm1, xmm4
    vpunpcklqdq  xmm4, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpunpcklqdq  xmm6, xmm2, xmm10                          // 2
    vpunpckhqdq  xmm2, xmm2, xmm10                          // 2
    vpunpcklqdq  xmm10, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp]                                // reload
    vpunpcklqdq  xmm12, xmm1, xmm7                          // 2
    vpunpckhqdq  xmm1, xmm1, xmm7                           // 2
    vpxor        xmm3, xmm3, xmm10
    vpaddq       xmm0, xmm0, xmm0
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu      xmm7, [rsp + 16]                           // reload
    vpunpcklqdq  xmm10, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm0, xmm4, xmm0                           // 1
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm8, xmm5, xmm9                           // 1
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm1, xmm6, xmm1
    // 3: lam = lam & ~is_zero(p.t)
    vmovdqu      xmm9, [rsi + 96]
    vpsrad       xmm10, xmm9, 31
    vpaddq       xmm12, xmm2, xmm2                          // 2
    vpsrlq       xmm2, xmm2, 63                             // 2
    vpxor        xmm1, xmm1, xmm7                           // 2
    vpxor        xmm5, xmm5, xmm11                          // 1
    vpxor        xmm6, xmm6, xmm12                          // 2
    vpshufd      xmm7, xmm10, 255
    vpxor        xmm1, xmm1, xmm2                           // 2
    vpunpcklqdq  xmm2, xmm8, xmm5                           // 1
    vpunpckhqdq  xmm5, xmm8, xmm5                           // 1
    vpxor        xmm6, xmm6, [rip + .Lhaswell_gls254_retract_each_c3] // 2
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_retract_each_c4]
    vmovdqu      xmm8, [rsi + 112]
    vpsrad       xmm10, xmm8, 31
    vpxor        xmm3, xmm3, xmm5                           // 1
    vpxor        xmm2, xmm2, xmm5                           // 1
    vpxor        xmm5, xmm9, xmm7
    vpshufd      xmm7, xmm10, 255
    vpaddq       xmm9, xmm3, xmm3                           // 1
    vpxor        xmm0, xmm0, xmm2                           // 1
    vpsrlq       xmm2, xmm3, 63                             // 1
    vpand        xmm3, xmm7, [rip + .Lhaswell_gls254_retract_each_c4]
    vpxor        xmm4, xmm4, xmm9                           // 1
    vpxor        xmm0, xmm0, xmm2                           // 1
    vpxor        xmm2, xmm8, xmm3
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm3, xmm4, xmm0
    vpor         xmm2, xmm5, xmm2                           // 3
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpsrlq       xmm4, xmm3, 1
    vpcmpeqq     xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c5] // 3
    vpsrlq       xmm5, xmm0, 1
    vpxor        xmm4, xmm3, xmm4
    vpshufd      xmm7, xmm2, 78                             // 3
    vpxor        xmm5, xmm0, xmm5
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c7]
    vpand        xmm2, xmm2, xmm7                           // 3
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_retract_each_c7]
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c6] // 3
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpaddq       xmm5, xmm5, xmm5
    vpand        xmm6, xmm6, xmm2                           // 3
    vpand        xmm1, xmm1, xmm2                           // 3
    vpxor        xmm2, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm3, xmm2, 2
    vpsrlq       xmm4, xmm0, 2
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm4, xmm0, xmm4
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c8]
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c8]
    vpxor        xmm2, xmm2, xmm3
    vpsllq       xmm3, xmm3, 2
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm4, xmm4, 2
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm0, xmm4
    vpsrlq       xmm3, xmm2, 4
    vpsrlq       xmm4, xmm0, 4
    vpxor        xmm3, xmm2, xmm3
    // 5: a fourth root in GF(2^254)
    vpunpcklqdq  xmm5, xmm6, xmm1
    vpxor        xmm4, xmm0, xmm4                           // 4
    vpunpckhqdq  xmm1, xmm6, xmm1
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c9] // 4
    vpsrlq       xmm6, xmm5, 1
    // 4: a fourth root in GF(2^254)
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c9]
    vpxor        xmm2, xmm2, xmm3
    vpsllq       xmm3, xmm3, 4
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm4, xmm4, 4
    vpxor        xmm6, xmm5, xmm6                           // 5
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm3, xmm6, [rip + .Lhaswell_gls254_retract_each_c7] // 5
    vpshufb      xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c10]
    vpshufb      xmm0, xmm0, [rip + .Lhaswell_gls254_retract_each_c10]
    vpxor        xmm4, xmm5, xmm3                           // 5
    vpaddq       xmm3, xmm3, xmm3                           // 5
    vpxor        xmm3, xmm4, xmm3                           // 5
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsrlq       xmm2, xmm3, 2                              // 5
    vpsrlq       xmm5, xmm1, 1                              // 5
    vpsllq       xmm6, xmm0, 32
    vpsrlq       xmm7, xmm0, 32
    vpxor        xmm2, xmm3, xmm2                           // 5
    vpxor        xmm5, xmm1, xmm5                           // 5
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm0, xmm0, xmm7
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c8] // 5
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_retract_each_c7] // 5
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm3, xmm3, xmm2                           // 5
    vpsllq       xmm2, xmm2, 2                              // 5
    vpsrlq       xmm4, xmm6, 1
    vpsrlq       xmm7, xmm0, 1
    vpxor        xmm1, xmm1, xmm5                           // 5
    vpxor        xmm2, xmm3, xmm2                           // 5
    vpxor        xmm3, xmm6, xmm4
    vpxor        xmm4, xmm0, xmm7
    vpaddq       xmm5, xmm5, xmm5                           // 5
    vpsrlq       xmm7, xmm2, 4                              // 5
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c7]
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c7]
    vpxor        xmm1, xmm1, xmm5                           // 5
    vpxor        xmm5, xmm2, xmm7                           // 5
    vpxor        xmm6, xmm6, xmm3
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm4
    vpaddq       xmm4, xmm4, xmm4
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_retract_each_c9] // 5
    vpxor        xmm3, xmm6, xmm3
    vpsrlq       xmm6, xmm1, 2                              // 5
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm5                           // 5
    vpsrlq       xmm4, xmm3, 2
    vpsllq       xmm5, xmm5, 4                              // 5
    vpsrlq       xmm7, xmm0, 2
    vpxor        xmm6, xmm1, xmm6                           // 5
    vpxor        xmm4, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm5                           // 5
    vpxor        xmm5, xmm0, xmm7
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_retract_each_c8] // 5
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c8]
    vpshufb      xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c10] // 5
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_retract_each_c8]
    vpxor        xmm1, xmm1, xmm6                           // 5
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm4, 2
    vpxor        xmm0, xmm0, xmm5
    vpsllq       xmm5, xmm5, 2
    vpsllq       xmm6, xmm6, 2                              // 5
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm1, xmm1, xmm6                           // 5
    vpsrlq       xmm4, xmm3, 4
    vpsrlq       xmm5, xmm0, 4
    vpsrlq       xmm6, xmm1, 4                              // 5
    vpxor        xmm4, xmm3, xmm4
    vpxor        xmm5, xmm0, xmm5
    vpxor        xmm6, xmm1, xmm6                           // 5
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_retract_each_c9]
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_retract_each_c9]
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_retract_each_c9] // 5
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm4, 4
    vpxor        xmm0, xmm0, xmm5
    vpsllq       xmm5, xmm5, 4
    vpxor        xmm1, xmm1, xmm6                           // 5
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm6, 4                              // 5
    vpxor        xmm0, xmm0, xmm5
    vpshufb      xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c10]
    vpxor        xmm1, xmm1, xmm4                           // 5
    vpshufb      xmm0, xmm0, [rip + .Lhaswell_gls254_retract_each_c10]
    vpshufb      xmm1, xmm1, [rip + .Lhaswell_gls254_retract_each_c10] // 5
    vpunpcklqdq  xmm4, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpunpcklqdq  xmm3, xmm2, xmm1                           // 5
    vpunpckhqdq  xmm1, xmm2, xmm1                           // 5
    vpsllq       xmm2, xmm0, 32
    vpsrlq       xmm5, xmm0, 32
    vpsllq       xmm6, xmm1, 32                             // 5
    vpxor        xmm2, xmm4, xmm2
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm4, xmm1, 32                             // 5
    vpxor        xmm3, xmm3, xmm6                           // 5
    // 6: point.x = reduced(x)
    vpand        xmm5, xmm0, [rip + .Lhaswell_gls254_retract_each_c11]
    vpxor        xmm1, xmm1, xmm4                           // 5
    vpsrlq       xmm4, xmm0, 63
    // 7: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm2, xmm2, xmm5                           // 6
    vpunpcklqdq  xmm6, xmm3, xmm1                           // 5
    vpunpckhqdq  xmm1, xmm3, xmm1                           // 5
    vpxor        xmm0, xmm0, xmm5                           // 6
    vpxor        xmm2, xmm2, xmm4                           // 6
    vpsrlq       xmm3, xmm6, 1                              // 5
    vpsrlq       xmm4, xmm1, 1                              // 5
    add          rsi, 128
    // 8: store r
    vpunpcklqdq  xmm5, xmm2, xmm0
    vpxor        xmm3, xmm6, xmm3                           // 5
    vpxor        xmm4, xmm1, xmm4                           // 5
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm5
    vpand        xmm2, xmm3, [rip + .Lhaswell_gls254_retract_each_c7] // 5
    vpand        xmm3, xmm4, [rip + .Lhaswell_gls254_retract_each_c7] // 5
    add          rdx, 32                                    // 7
    vmovdqu      [rdi + 16], xmm0
    // 5: a fourth root in GF(2^254)
    vpxor        xmm0, xmm6, xmm2
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm2, xmm0, 2
    vpsrlq       xmm3, xmm1, 2
    vpxor        xmm2, xmm0, xmm2
    vpxor        xmm3, xmm1, xmm3
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c8]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c8]
    vpxor        xmm0, xmm0, xmm2
    vpsllq       xmm2, xmm2, 2
    vpxor        xmm1, xmm1, xmm3
    vpsllq       xmm3, xmm3, 2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm2, xmm0, 4
    vpsrlq       xmm3, xmm1, 4
    vpxor        xmm2, xmm0, xmm2
    vpxor        xmm3, xmm1, xmm3
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_retract_each_c9]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_retract_each_c9]
    vpxor        xmm0, xmm0, xmm2
    vpsllq       xmm2, xmm2, 4
    vpxor        xmm1, xmm1, xmm3
    vpsllq       xmm3, xmm3, 4
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpshufb      xmm0, xmm0, [rip + .Lhaswell_gls254_retract_each_c10]
    vpshufb      xmm1, xmm1, [rip + .Lhaswell_gls254_retract_each_c10]
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpsllq       xmm1, xmm0, 32
    vpsrlq       xmm3, xmm0, 32
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm3
    // 9: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rip + .Lhaswell_gls254_retract_each_c11]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    // 8: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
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
    .type gharial_haswell_gls254_retract_each, %function
    .size gharial_haswell_gls254_retract_each, . - gharial_haswell_gls254_retract_each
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
.Lhaswell_gls254_retract_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_retract_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_retract_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_retract_each_c3:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Lhaswell_gls254_retract_each_c4:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lhaswell_gls254_retract_each_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_retract_each_c7:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Lhaswell_gls254_retract_each_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_retract_each_c8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Lhaswell_gls254_retract_each_c9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Lhaswell_gls254_retract_each_c10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Lhaswell_gls254_retract_each_c11:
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
