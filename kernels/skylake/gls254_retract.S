// SPDX-License-Identifier: 0BSD
//
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_retract(gls254_point r, const gls254_extended p,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     270 instructions (22 vpclmulqdq), 30 vector registers, no stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_retract _gharial_skylake_gls254_retract
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_retract
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_retract
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_retract
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_retract; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_retract:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_retract
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 168
    .seh_stackalloc 168
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: x = B*p.z^2*t_inverse
    vmovdqu64    xmm16, [rsi + 64]
    vmovdqu64    xmm17, [rsi + 80]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vpxor        xmm2, xmm0, xmm1
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu      xmm3, [rsi + 32]
    vpblendd     xmm4, xmm3, xmm0, 204
    vshufps      xmm17, xmm3, xmm0, 78
    vpsrlq       xmm19, xmm16, 32                           // 1
    vmovdqu      xmm5, [rsi + 48]
    vpblendd     xmm6, xmm5, xmm1, 204
    vshufps      xmm20, xmm5, xmm1, 78
    vpxorq       xmm4, xmm4, xmm17
    vpxorq       xmm7, xmm16, xmm19                         // 1
    vpxor        xmm8, xmm3, xmm5
    vpxorq       xmm6, xmm6, xmm20
    vpclmulqdq   xmm9, xmm3, xmm0, 0
    // 1: x = B*p.z^2*t_inverse
    vpsllq       xmm16, xmm7, 32
    vpclmulqdq   xmm10, xmm7, xmm7, 0
    vpxorq       xmm11, xmm18, xmm16
    vpclmulqdq   xmm7, xmm7, xmm7, 17
    vpclmulqdq   xmm12, xmm11, xmm11, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    // 2: lam = p.s*t_inverse + (A + 1)
    vpxor        xmm13, xmm4, xmm6
    vpclmulqdq   xmm14, xmm5, xmm1, 0
    vpclmulqdq   xmm15, xmm8, xmm2, 0
    vpclmulqdq   xmm3, xmm3, xmm0, 17
    vpaddq       xmm16, xmm10, xmm10                        // 1
    vpclmulqdq   xmm5, xmm5, xmm1, 17
    vpaddq       xmm17, xmm7, xmm7                          // 1
    vpclmulqdq   xmm7, xmm8, xmm2, 17
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm17, xmm11, xmm17                        // 1
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpternlogq   xmm12, xmm17, xmm16, 150                   // 1
    vpxorq       xmm16, xmm9, xmm14
    vpxorq       xmm18, xmm9, xmm15
    vpclmulqdq   xmm8, xmm13, xmm13, 16
    vpunpcklqdq  xmm19, xmm12, xmm17                        // 1
    vpunpckhqdq  xmm17, xmm12, xmm17                        // 1
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpxorq       xmm21, xmm3, xmm5
    // 1: x = B*p.z^2*t_inverse
    vpsllq       xmm22, xmm19, 27
    vpsrlq       xmm23, xmm17, 37
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm25, xmm19, 37
    vpxorq       xmm26, xmm3, xmm7                          // 2
    vpaddq       xmm3, xmm23, xmm23
    vpunpckhqdq  xmm16, xmm16, xmm18                        // 2
    vpxorq       xmm5, xmm25, xmm23
    vpunpcklqdq  xmm18, xmm21, xmm26                        // 2
    vpternlogq   xmm3, xmm19, xmm22, 150
    vpunpckhqdq  xmm19, xmm21, xmm26                        // 2
    vpternlogq   xmm5, xmm17, xmm24, 150
    // 3: lam = lam & ~is_zero(p.t)
    vmovdqu64    xmm17, [rsi + 96]
    vpsrad       xmm21, xmm17, 31
    // 1: x = B*p.z^2*t_inverse
    vpblendd     xmm7, xmm3, xmm0, 204
    vshufps      xmm22, xmm3, xmm0, 78
    vpblendd     xmm9, xmm5, xmm1, 204
    vshufps      xmm23, xmm5, xmm1, 78
    vpxor        xmm10, xmm3, xmm5
    vpxorq       xmm7, xmm7, xmm22
    vpclmulqdq   xmm11, xmm3, xmm0, 0
    vpxorq       xmm9, xmm9, xmm23
    vpclmulqdq   xmm3, xmm3, xmm1, 1
    vpxor        xmm12, xmm7, xmm9
    vpclmulqdq   xmm13, xmm7, xmm2, 0
    vpclmulqdq   xmm0, xmm5, xmm0, 16
    vpclmulqdq   xmm1, xmm5, xmm1, 17
    vpclmulqdq   xmm2, xmm9, xmm2, 16
    vpclmulqdq   xmm5, xmm10, xmm7, 16
    vpclmulqdq   xmm7, xmm10, xmm9, 17
    vpxorq       xmm22, xmm11, xmm3
    vpclmulqdq   xmm3, xmm12, xmm12, 16
    vpxorq       xmm23, xmm11, xmm13
    vpxorq       xmm24, xmm4, xmm6                          // 2
    vpxorq       xmm25, xmm4, xmm8                          // 2
    vpaddq       xmm19, xmm19, xmm19                        // 2
    vpunpcklqdq  xmm26, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpunpcklqdq  xmm23, xmm24, xmm25                        // 2
    vpxorq       xmm27, xmm0, xmm1
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 2
    vpshufd      xmm21, xmm21, 255                          // 3
    vmovdqu64    xmm25, [rsi + 112]                         // 3
    vpsrad       xmm28, xmm25, 31                           // 3
    vpxorq       xmm29, xmm0, xmm2
    vpternlogq   xmm16, xmm24, xmm18, 150                   // 2
    vpxorq       xmm18, xmm23, xmm24                        // 2
    vpternlogq   xmm17, xmm21, [rip + .Lskylake_gls254_retract_c1], 120 // 3
    vpunpcklqdq  xmm21, xmm27, xmm29
    vpunpckhqdq  xmm23, xmm27, xmm29
    vpternlogq   xmm18, xmm20, xmm19, 150                   // 2
    vpaddq       xmm19, xmm16, xmm16                        // 2
    vpxorq       xmm24, xmm5, xmm7
    vpaddq       xmm23, xmm23, xmm23
    vpsrlq       xmm16, xmm16, 63                           // 2
    vpternlogq   xmm20, xmm19, [rip + .Lskylake_gls254_retract_c0], 150 // 2
    vpshufd      xmm19, xmm28, 255                          // 3
    vpxorq       xmm27, xmm5, xmm3
    vpternlogq   xmm25, xmm19, [rip + .Lskylake_gls254_retract_c1], 120 // 3
    vpunpcklqdq  xmm19, xmm24, xmm27
    vpunpckhqdq  xmm24, xmm24, xmm27
    vporq        xmm0, xmm17, xmm25                         // 3
    vpternlogq   xmm22, xmm24, xmm21, 150
    vpxorq       xmm17, xmm19, xmm24
    vpcmpeqq     xmm0, xmm0, [rip + .Lskylake_gls254_retract_c2] // 3
    vpaddq       xmm19, xmm22, xmm22
    vpternlogq   xmm17, xmm26, xmm23, 150
    vpsrlq       xmm21, xmm22, 63
    vpshufd      xmm22, xmm0, 78                            // 3
    vpxorq       xmm19, xmm26, xmm19
    vpxorq       xmm17, xmm17, xmm21
    vpternlogq   xmm0, xmm22, [rip + .Lskylake_gls254_retract_c3], 106 // 3
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm21, xmm19, xmm17
    vpandq       xmm20, xmm20, xmm0                         // 3
    vpternlogq   xmm0, xmm18, xmm16, 96                     // 3
    vpunpckhqdq  xmm16, xmm19, xmm17
    vpsrlq       xmm17, xmm21, 1
    vpsrlq       xmm18, xmm16, 1
    vpternlogq   xmm17, xmm21, [rip + .Lskylake_gls254_retract_c4], 40
    // 5: a fourth root in GF(2^254)
    vpunpcklqdq  xmm19, xmm20, xmm0
    vpunpckhqdq  xmm20, xmm20, xmm0
    vpternlogq   xmm18, xmm16, [rip + .Lskylake_gls254_retract_c4], 40 // 4
    vpaddq       xmm22, xmm17, xmm17                        // 4
    vpsrlq       xmm23, xmm19, 1
    vpaddq       xmm24, xmm18, xmm18                        // 4
    vpternlogq   xmm22, xmm21, xmm17, 150                   // 4
    vpternlogq   xmm23, xmm19, [rip + .Lskylake_gls254_retract_c4], 40
    vpternlogq   xmm24, xmm16, xmm18, 150                   // 4
    vpsrlq       xmm16, xmm22, 2                            // 4
    vpaddq       xmm17, xmm23, xmm23
    vpsrlq       xmm18, xmm24, 2                            // 4
    vpternlogq   xmm16, xmm22, [rip + .Lskylake_gls254_retract_c5], 40 // 4
    vpternlogq   xmm17, xmm19, xmm23, 150
    vpsrlq       xmm19, xmm20, 1
    vpternlogq   xmm18, xmm24, [rip + .Lskylake_gls254_retract_c5], 40 // 4
    vpsllq       xmm21, xmm16, 2                            // 4
    vpsrlq       xmm23, xmm17, 2
    vpternlogq   xmm19, xmm20, [rip + .Lskylake_gls254_retract_c4], 40
    vpsllq       xmm25, xmm18, 2                            // 4
    vpternlogq   xmm21, xmm22, xmm16, 150                   // 4
    vpternlogq   xmm23, xmm17, [rip + .Lskylake_gls254_retract_c5], 40
    vpaddq       xmm16, xmm19, xmm19
    vpternlogq   xmm25, xmm24, xmm18, 150                   // 4
    vpsrlq       xmm18, xmm21, 4                            // 4
    vpsllq       xmm22, xmm23, 2
    vpternlogq   xmm16, xmm20, xmm19, 150
    vpsrlq       xmm19, xmm25, 4                            // 4
    vpternlogq   xmm18, xmm21, [rip + .Lskylake_gls254_retract_c6], 40 // 4
    vpternlogq   xmm22, xmm17, xmm23, 150
    vpsrlq       xmm17, xmm16, 2
    vpternlogq   xmm19, xmm25, [rip + .Lskylake_gls254_retract_c6], 40 // 4
    vpsllq       xmm20, xmm18, 4                            // 4
    vpsrlq       xmm23, xmm22, 4
    vpternlogq   xmm17, xmm16, [rip + .Lskylake_gls254_retract_c5], 40
    vpsllq       xmm24, xmm19, 4                            // 4
    vpternlogq   xmm20, xmm21, xmm18, 150                   // 4
    vpternlogq   xmm23, xmm22, [rip + .Lskylake_gls254_retract_c6], 40
    vpsllq       xmm18, xmm17, 2
    vpternlogq   xmm24, xmm25, xmm19, 150                   // 4
    vpshufb      xmm19, xmm20, [rip + .Lskylake_gls254_retract_c7] // 4
    vpsllq       xmm20, xmm23, 4
    vpternlogq   xmm18, xmm16, xmm17, 150
    vpshufb      xmm16, xmm24, [rip + .Lskylake_gls254_retract_c7] // 4
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpsrlq       xmm17, xmm18, 4
    vpshufb      xmm20, xmm20, [rip + .Lskylake_gls254_retract_c7]
    vpternlogq   xmm17, xmm18, [rip + .Lskylake_gls254_retract_c6], 40
    vpunpcklqdq  xmm21, xmm19, xmm16                        // 4
    vpunpckhqdq  xmm16, xmm19, xmm16                        // 4
    vpsllq       xmm19, xmm17, 4
    vpsllq       xmm22, xmm16, 32                           // 4
    vpsrlq       xmm23, xmm16, 32                           // 4
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpxorq       xmm17, xmm21, xmm22                        // 4
    vpxorq       xmm16, xmm16, xmm23                        // 4
    vpshufb      xmm18, xmm19, [rip + .Lskylake_gls254_retract_c7]
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm19, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpsrlq       xmm17, xmm19, 1
    vpsrlq       xmm21, xmm16, 1
    vpunpcklqdq  xmm22, xmm20, xmm18                        // 5
    vpunpckhqdq  xmm18, xmm20, xmm18                        // 5
    vpternlogq   xmm17, xmm19, [rip + .Lskylake_gls254_retract_c4], 40
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_retract_c4], 40
    vpsllq       xmm20, xmm18, 32                           // 5
    vpaddq       xmm23, xmm17, xmm17
    vpaddq       xmm24, xmm21, xmm21
    vpsrlq       xmm25, xmm18, 32                           // 5
    vpxorq       xmm20, xmm22, xmm20                        // 5
    vpternlogq   xmm23, xmm19, xmm17, 150
    vpternlogq   xmm24, xmm16, xmm21, 150
    vpxorq       xmm16, xmm18, xmm25                        // 5
    vpsrlq       xmm17, xmm23, 2
    vpsrlq       xmm18, xmm24, 2
    vpunpcklqdq  xmm19, xmm20, xmm16                        // 5
    vpunpckhqdq  xmm16, xmm20, xmm16                        // 5
    vpternlogq   xmm17, xmm23, [rip + .Lskylake_gls254_retract_c5], 40
    vpternlogq   xmm18, xmm24, [rip + .Lskylake_gls254_retract_c5], 40
    vpsrlq       xmm20, xmm19, 1                            // 5
    vpsrlq       xmm21, xmm16, 1                            // 5
    vpsllq       xmm22, xmm17, 2
    vpsllq       xmm25, xmm18, 2
    vpternlogq   xmm20, xmm19, [rip + .Lskylake_gls254_retract_c4], 40 // 5
    vpternlogq   xmm21, xmm16, [rip + .Lskylake_gls254_retract_c4], 40 // 5
    vpternlogq   xmm22, xmm23, xmm17, 150
    vpternlogq   xmm25, xmm24, xmm18, 150
    vpaddq       xmm17, xmm20, xmm20                        // 5
    vpaddq       xmm18, xmm21, xmm21                        // 5
    vpsrlq       xmm23, xmm22, 4
    vpsrlq       xmm24, xmm25, 4
    vpternlogq   xmm17, xmm19, xmm20, 150                   // 5
    vpternlogq   xmm18, xmm16, xmm21, 150                   // 5
    vpternlogq   xmm23, xmm22, [rip + .Lskylake_gls254_retract_c6], 40
    vpternlogq   xmm24, xmm25, [rip + .Lskylake_gls254_retract_c6], 40
    vpsrlq       xmm16, xmm17, 2                            // 5
    vpsrlq       xmm19, xmm18, 2                            // 5
    vpsllq       xmm20, xmm23, 4
    vpsllq       xmm21, xmm24, 4
    vpternlogq   xmm16, xmm17, [rip + .Lskylake_gls254_retract_c5], 40 // 5
    vpternlogq   xmm19, xmm18, [rip + .Lskylake_gls254_retract_c5], 40 // 5
    vpternlogq   xmm20, xmm22, xmm23, 150
    vpternlogq   xmm21, xmm25, xmm24, 150
    vpsllq       xmm22, xmm16, 2                            // 5
    vpsllq       xmm23, xmm19, 2                            // 5
    vpshufb      xmm20, xmm20, [rip + .Lskylake_gls254_retract_c7]
    vpshufb      xmm21, xmm21, [rip + .Lskylake_gls254_retract_c7]
    // 5: a fourth root in GF(2^254)
    vpternlogq   xmm22, xmm17, xmm16, 150
    vpternlogq   xmm23, xmm18, xmm19, 150
    vpsrlq       xmm16, xmm22, 4
    vpsrlq       xmm17, xmm23, 4
    vpunpcklqdq  xmm18, xmm20, xmm21                        // 4
    vpunpckhqdq  xmm19, xmm20, xmm21                        // 4
    vpternlogq   xmm16, xmm22, [rip + .Lskylake_gls254_retract_c6], 40
    vpternlogq   xmm17, xmm23, [rip + .Lskylake_gls254_retract_c6], 40
    vpsllq       xmm20, xmm19, 32                           // 4
    vpsrlq       xmm21, xmm19, 32                           // 4
    vpsllq       xmm24, xmm16, 4
    vpsllq       xmm25, xmm17, 4
    vpxorq       xmm19, xmm19, xmm21                        // 4
    vpternlogq   xmm24, xmm22, xmm16, 150
    vpternlogq   xmm25, xmm23, xmm17, 150
    // 6: point.x = reduced(x)
    vpandq       xmm16, xmm19, [rip + .Lskylake_gls254_retract_c8]
    vpshufb      xmm17, xmm24, [rip + .Lskylake_gls254_retract_c7] // 5
    vpshufb      xmm21, xmm25, [rip + .Lskylake_gls254_retract_c7] // 5
    vpsrlq       xmm22, xmm19, 63
    vpternlogq   xmm18, xmm16, xmm20, 150
    vpxorq       xmm16, xmm19, xmm16
    vpxorq       xmm18, xmm18, xmm22
    vpunpcklqdq  xmm19, xmm17, xmm21                        // 5
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 5
    // 7: store r
    vpunpcklqdq  xmm20, xmm18, xmm16
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpsllq       xmm18, xmm17, 32                           // 5
    vpsrlq       xmm21, xmm17, 32                           // 5
    vmovdqu64    [rdi], xmm20
    vpxorq       xmm17, xmm17, xmm21                        // 5
    vmovdqu64    [rdi + 16], xmm16
    // 8: point.lam = reduced(lam)
    vpandq       xmm16, xmm17, [rip + .Lskylake_gls254_retract_c8]
    vpsrlq       xmm20, xmm17, 63
    vpternlogq   xmm19, xmm16, xmm18, 150
    vpxorq       xmm16, xmm17, xmm16
    vpxorq       xmm17, xmm19, xmm20
    // 7: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 32], xmm18
    vmovdqu64    [rdi + 48], xmm16
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_retract, %function
    .size gharial_skylake_gls254_retract, . - gharial_skylake_gls254_retract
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
.Lskylake_gls254_retract_c1:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_retract_c0:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Lskylake_gls254_retract_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_retract_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_retract_c4:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Lskylake_gls254_retract_c5:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Lskylake_gls254_retract_c6:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Lskylake_gls254_retract_c7:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Lskylake_gls254_retract_c8:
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
