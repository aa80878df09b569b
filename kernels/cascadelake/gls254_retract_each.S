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
// void gharial_cascadelake_gls254_retract_each(gls254_point r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     285 instructions (18 vpclmulqdq) with loops counted once, 30 vector registers, 24 bytes
//          of stack, 192 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_retract_each _gharial_cascadelake_gls254_retract_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_retract_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_retract_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_retract_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_retract_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_retract_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_retract_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 184
    .seh_stackalloc 184
    vmovaps      [rsp + 16], xmm6
    .seh_savexmm xmm6, 16
    vmovaps      [rsp + 32], xmm7
    .seh_savexmm xmm7, 32
    vmovaps      [rsp + 48], xmm8
    .seh_savexmm xmm8, 48
    vmovaps      [rsp + 64], xmm9
    .seh_savexmm xmm9, 64
    vmovaps      [rsp + 80], xmm10
    .seh_savexmm xmm10, 80
    vmovaps      [rsp + 96], xmm11
    .seh_savexmm xmm11, 96
    vmovaps      [rsp + 112], xmm12
    .seh_savexmm xmm12, 112
    vmovaps      [rsp + 128], xmm13
    .seh_savexmm xmm13, 128
    vmovaps      [rsp + 144], xmm14
    .seh_savexmm xmm14, 144
    vmovaps      [rsp + 160], xmm15
    .seh_savexmm xmm15, 160
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 24
    .cfi_def_cfa_offset 32
.endif
21:
    // 1: x = B*p.z^2*t_inverse
    vmovdqu64    xmm16, [rsi + 64]
    vmovdqu64    xmm17, [rsi + 80]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vpxor        xmm2, xmm0, xmm1
    vpsrlq       xmm17, xmm16, 32
    vpxorq       xmm16, xmm16, xmm17
    vpsllq       xmm17, xmm16, 32
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_retract_each_c0]
    vpsrlq       xmm16, xmm16, 4
    vpxorq       xmm17, xmm18, xmm17
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_retract_each_c2]
    vpshufb      xmm19, xmm18, xmm19
    // 2: lam = p.s*t_inverse + (A + 1)
    vmovdqu      xmm3, [rsi + 32]
    vpblendd     xmm4, xmm3, xmm0, 204
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_retract_each_c0] // 1
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_retract_each_c0] // 1
    vpsrlq       xmm17, xmm17, 4                            // 1
    vshufps      xmm21, xmm3, xmm0, 78
    // 1: x = B*p.z^2*t_inverse
    vpshufb      xmm16, xmm18, xmm16
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_retract_each_c1]
    vpshufb      xmm20, xmm22, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_retract_each_c0]
    vpxorq       xmm4, xmm4, xmm21                          // 2
    vmovdqu      xmm5, [rsi + 48]                           // 2
    vpblendd     xmm6, xmm5, xmm1, 204                      // 2
    vpshufb      xmm17, xmm22, xmm17
    vshufps      xmm21, xmm5, xmm1, 78                      // 2
    vpxorq       xmm19, xmm20, xmm19
    vpxor        xmm7, xmm3, xmm5                           // 2
    vpxorq       xmm6, xmm6, xmm21                          // 2
    vpclmulqdq   xmm8, xmm3, xmm0, 0                        // 2
    vpxorq       xmm16, xmm17, xmm16
    vpxor        xmm9, xmm4, xmm6                           // 2
    vpclmulqdq   xmm10, xmm5, xmm1, 0                       // 2
    vpunpcklbw   xmm17, xmm19, xmm16
    vpunpckhbw   xmm16, xmm19, xmm16
    vpclmulqdq   xmm11, xmm7, xmm2, 0                       // 2
    vpxorq       xmm17, xmm17, xmm16
    vpclmulqdq   xmm3, xmm3, xmm0, 17                       // 2
    vpunpcklqdq  xmm19, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpclmulqdq   xmm5, xmm5, xmm1, 17                       // 2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm20, xmm16, 37
    vpsllq       xmm21, xmm16, 27
    vpsrlq       xmm23, xmm19, 37
    vpaddq       xmm12, xmm20, xmm20
    vpclmulqdq   xmm7, xmm7, xmm2, 17                       // 2
    vpxorq       xmm13, xmm23, xmm20
    // 3: lam = lam & ~is_zero(p.t)
    vmovdqu64    xmm20, [rsi + 96]
    vpsrad       xmm23, xmm20, 31
    vpternlogq   xmm12, xmm19, xmm17, 150                   // 1
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 2
    vpternlogq   xmm13, xmm16, xmm21, 150                   // 1
    vpxorq       xmm16, xmm8, xmm10                         // 2
    // 1: x = B*p.z^2*t_inverse
    vpblendd     xmm10, xmm12, xmm0, 204
    vshufps      xmm17, xmm12, xmm0, 78
    vpblendd     xmm14, xmm13, xmm1, 204
    vshufps      xmm19, xmm13, xmm1, 78
    vpxor        xmm15, xmm12, xmm13
    vpxorq       xmm10, xmm10, xmm17
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm12, xmm0, 0
    vpxorq       xmm14, xmm14, xmm19
    vpxorq       xmm17, xmm8, xmm11                         // 2
    vpxorq       xmm19, xmm3, xmm5                          // 2
    vpclmulqdq   xmm5, xmm12, xmm1, 1
    vpxor        xmm8, xmm10, xmm14
    vpunpcklqdq  xmm21, xmm16, xmm17                        // 2
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 2
    vpclmulqdq   xmm11, xmm10, xmm2, 0
    vpxorq       xmm17, xmm3, xmm7                          // 2
    vpshufd      xmm23, xmm23, 255                          // 3
    vmovdqu64    xmm24, [rsi + 112]                         // 3
    vpsrad       xmm25, xmm24, 31                           // 3
    vpclmulqdq   xmm0, xmm13, xmm0, 16
    vpunpcklqdq  xmm26, xmm19, xmm17                        // 2
    vpunpckhqdq  xmm17, xmm19, xmm17                        // 2
    vpternlogq   xmm20, xmm23, [rip + .Lcascadelake_gls254_retract_each_c4], 120 // 3
    vpclmulqdq   xmm1, xmm13, xmm1, 17
    vpshufd      xmm19, xmm25, 255                          // 3
    vpaddq       xmm17, xmm17, xmm17                        // 2
    vpclmulqdq   xmm2, xmm14, xmm2, 16
    vpternlogq   xmm24, xmm19, [rip + .Lcascadelake_gls254_retract_each_c4], 120 // 3
    vpclmulqdq   xmm3, xmm15, xmm10, 16
    vporq        xmm7, xmm20, xmm24                         // 3
    vpclmulqdq   xmm10, xmm15, xmm14, 17
    vpxorq       xmm19, xmm4, xmm5
    vpcmpeqq     xmm5, xmm7, [rip + .Lcascadelake_gls254_retract_each_c5] // 3
    vpclmulqdq   xmm7, xmm8, xmm8, 16
    vpxorq       xmm20, xmm4, xmm11
    vpshufd      xmm23, xmm5, 78                            // 3
    vpclmulqdq   xmm4, xmm6, xmm6, 16                       // 2
    vpunpcklqdq  xmm24, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpclmulqdq   xmm6, xmm9, xmm9, 16                       // 2
    vpternlogq   xmm5, xmm23, [rip + .Lcascadelake_gls254_retract_each_c6], 106 // 3
    vpxorq       xmm20, xmm0, xmm1
    vpxorq       xmm23, xmm0, xmm2
    vpunpcklqdq  xmm25, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm3, xmm10
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm27, xmm3, xmm7
    vpunpcklqdq  xmm28, xmm23, xmm27
    vpunpckhqdq  xmm23, xmm23, xmm27
    vpxorq       xmm27, xmm4, [rsp]                         // 2
    vpxorq       xmm29, xmm6, [rsp]                         // 2
    vpternlogq   xmm19, xmm23, xmm25, 150
    vpxorq       xmm23, xmm28, xmm23
    vpunpcklqdq  xmm25, xmm27, xmm29                        // 2
    vpaddq       xmm28, xmm19, xmm19
    vpternlogq   xmm23, xmm24, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm20, xmm24, xmm28
    vpunpckhqdq  xmm24, xmm27, xmm29                        // 2
    vpxorq       xmm19, xmm23, xmm19
    vpternlogq   xmm16, xmm24, xmm26, 150                   // 2
    vpxorq       xmm23, xmm25, xmm24                        // 2
    // 4: a fourth root in GF(2^254)
    vpunpcklqdq  xmm24, xmm20, xmm19
    // 2: lam = p.s*t_inverse + (A + 1)
    vpaddq       xmm25, xmm16, xmm16
    vpternlogq   xmm23, xmm21, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpternlogq   xmm21, xmm25, [rip + .Lcascadelake_gls254_retract_each_c3], 150
    vpunpckhqdq  xmm17, xmm20, xmm19                        // 4
    vpternlogq   xmm23, xmm5, xmm16, 72                     // 3
    vpandq       xmm16, xmm21, xmm5                         // 3
    vpsrlq       xmm19, xmm24, 1                            // 4
    vpsrlq       xmm20, xmm17, 1                            // 4
    // 5: a fourth root in GF(2^254)
    vpunpcklqdq  xmm21, xmm16, xmm23
    vpternlogq   xmm19, xmm24, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 4
    vpternlogq   xmm20, xmm17, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 4
    vpunpckhqdq  xmm16, xmm16, xmm23
    vpaddq       xmm23, xmm19, xmm19                        // 4
    vpaddq       xmm25, xmm20, xmm20                        // 4
    vpsrlq       xmm26, xmm21, 1
    vpternlogq   xmm23, xmm24, xmm19, 150                   // 4
    vpternlogq   xmm25, xmm17, xmm20, 150                   // 4
    vpternlogq   xmm26, xmm21, [rip + .Lcascadelake_gls254_retract_each_c7], 40
    vpsrlq       xmm17, xmm23, 2                            // 4
    vpsrlq       xmm19, xmm25, 2                            // 4
    vpaddq       xmm20, xmm26, xmm26
    vpternlogq   xmm17, xmm23, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 4
    vpternlogq   xmm19, xmm25, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 4
    vpternlogq   xmm20, xmm21, xmm26, 150
    vpsllq       xmm21, xmm17, 2                            // 4
    vpsllq       xmm24, xmm19, 2                            // 4
    vpsrlq       xmm26, xmm20, 2
    vpternlogq   xmm21, xmm23, xmm17, 150                   // 4
    vpternlogq   xmm24, xmm25, xmm19, 150                   // 4
    vpternlogq   xmm26, xmm20, [rip + .Lcascadelake_gls254_retract_each_c8], 40
    vpsrlq       xmm17, xmm21, 4                            // 4
    vpsrlq       xmm19, xmm24, 4                            // 4
    vpsllq       xmm23, xmm26, 2
    vpternlogq   xmm17, xmm21, [rip + .Lcascadelake_gls254_retract_each_c9], 40 // 4
    vpternlogq   xmm19, xmm24, [rip + .Lcascadelake_gls254_retract_each_c9], 40 // 4
    vpternlogq   xmm23, xmm20, xmm26, 150
    vpsllq       xmm20, xmm17, 4                            // 4
    vpsllq       xmm25, xmm19, 4                            // 4
    vpsrlq       xmm26, xmm23, 4
    vpternlogq   xmm20, xmm21, xmm17, 150                   // 4
    vpternlogq   xmm25, xmm24, xmm19, 150                   // 4
    vpternlogq   xmm26, xmm23, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpshufb      xmm17, xmm20, [rip + .Lcascadelake_gls254_retract_each_c10] // 4
    vpshufb      xmm19, xmm25, [rip + .Lcascadelake_gls254_retract_each_c10] // 4
    vpsllq       xmm20, xmm26, 4
    vpsrlq       xmm21, xmm16, 1
    vpternlogq   xmm20, xmm23, xmm26, 150
    vpternlogq   xmm21, xmm16, [rip + .Lcascadelake_gls254_retract_each_c7], 40
    vpunpcklqdq  xmm23, xmm17, xmm19                        // 4
    vpunpckhqdq  xmm17, xmm17, xmm19                        // 4
    vpshufb      xmm19, xmm20, [rip + .Lcascadelake_gls254_retract_each_c10]
    vpaddq       xmm20, xmm21, xmm21
    vpsllq       xmm24, xmm17, 32                           // 4
    vpsrlq       xmm25, xmm17, 32                           // 4
    vpternlogq   xmm20, xmm16, xmm21, 150
    vpxorq       xmm16, xmm23, xmm24                        // 4
    vpxorq       xmm17, xmm17, xmm25                        // 4
    vpsrlq       xmm21, xmm20, 2
    vpunpcklqdq  xmm23, xmm16, xmm17                        // 4
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 4
    vpternlogq   xmm21, xmm20, [rip + .Lcascadelake_gls254_retract_each_c8], 40
    vpsrlq       xmm17, xmm23, 1                            // 4
    vpsrlq       xmm24, xmm16, 1                            // 4
    vpsllq       xmm25, xmm21, 2
    vpternlogq   xmm17, xmm23, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 4
    vpternlogq   xmm24, xmm16, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 4
    vpternlogq   xmm25, xmm20, xmm21, 150
    vpaddq       xmm20, xmm17, xmm17                        // 4
    vpaddq       xmm21, xmm24, xmm24                        // 4
    vpsrlq       xmm26, xmm25, 4
    vpternlogq   xmm20, xmm23, xmm17, 150                   // 4
    vpternlogq   xmm21, xmm16, xmm24, 150                   // 4
    vpternlogq   xmm26, xmm25, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpsrlq       xmm16, xmm20, 2                            // 4
    vpsrlq       xmm17, xmm21, 2                            // 4
    vpsllq       xmm23, xmm26, 4
    vpternlogq   xmm16, xmm20, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 4
    vpternlogq   xmm17, xmm21, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 4
    vpternlogq   xmm23, xmm25, xmm26, 150
    vpsllq       xmm24, xmm16, 2                            // 4
    vpsllq       xmm25, xmm17, 2                            // 4
    vpshufb      xmm23, xmm23, [rip + .Lcascadelake_gls254_retract_each_c10]
    // 4: a fourth root in GF(2^254)
    vpternlogq   xmm24, xmm20, xmm16, 150
    vpternlogq   xmm25, xmm21, xmm17, 150
    vpsrlq       xmm16, xmm24, 4
    vpsrlq       xmm17, xmm25, 4
    vpunpcklqdq  xmm20, xmm19, xmm23                        // 5
    vpunpckhqdq  xmm19, xmm19, xmm23                        // 5
    vpternlogq   xmm16, xmm24, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpternlogq   xmm17, xmm25, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpsllq       xmm21, xmm19, 32                           // 5
    vpsllq       xmm23, xmm16, 4
    vpsllq       xmm26, xmm17, 4
    vpsrlq       xmm27, xmm19, 32                           // 5
    vpxorq       xmm20, xmm20, xmm21                        // 5
    vpternlogq   xmm23, xmm24, xmm16, 150
    vpternlogq   xmm26, xmm25, xmm17, 150
    vpxorq       xmm16, xmm19, xmm27                        // 5
    // 6: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpshufb      xmm17, xmm23, [rip + .Lcascadelake_gls254_retract_each_c10] // 4
    vpshufb      xmm19, xmm26, [rip + .Lcascadelake_gls254_retract_each_c10] // 4
    vpunpcklqdq  xmm21, xmm20, xmm16                        // 5
    vpunpckhqdq  xmm16, xmm20, xmm16                        // 5
    add          rsi, 128
    add          rdx, 32
    vpsrlq       xmm20, xmm21, 1                            // 5
    vpsrlq       xmm23, xmm16, 1                            // 5
    vpunpcklqdq  xmm24, xmm17, xmm19                        // 4
    vpunpckhqdq  xmm17, xmm17, xmm19                        // 4
    vpternlogq   xmm20, xmm21, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 5
    vpternlogq   xmm23, xmm16, [rip + .Lcascadelake_gls254_retract_each_c7], 40 // 5
    vpsllq       xmm19, xmm17, 32                           // 4
    vpsrlq       xmm25, xmm17, 32                           // 4
    vpaddq       xmm26, xmm20, xmm20                        // 5
    vpaddq       xmm27, xmm23, xmm23                        // 5
    vpxorq       xmm17, xmm17, xmm25                        // 4
    vpternlogq   xmm26, xmm21, xmm20, 150                   // 5
    vpternlogq   xmm27, xmm16, xmm23, 150                   // 5
    // 7: point.x = reduced(x)
    vpandq       xmm16, xmm17, [rip + .Lcascadelake_gls254_retract_each_c11]
    vpsrlq       xmm20, xmm26, 2                            // 5
    vpsrlq       xmm21, xmm27, 2                            // 5
    vpsrlq       xmm23, xmm17, 63
    vpternlogq   xmm24, xmm16, xmm19, 150
    vpternlogq   xmm20, xmm26, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 5
    vpternlogq   xmm21, xmm27, [rip + .Lcascadelake_gls254_retract_each_c8], 40 // 5
    vpxorq       xmm16, xmm17, xmm16
    vpxorq       xmm17, xmm24, xmm23
    vpsllq       xmm19, xmm20, 2                            // 5
    vpsllq       xmm23, xmm21, 2                            // 5
    // 8: store r
    vpunpcklqdq  xmm24, xmm17, xmm16
    vpternlogq   xmm19, xmm26, xmm20, 150                   // 5
    vpternlogq   xmm23, xmm27, xmm21, 150                   // 5
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi], xmm24
    vpsrlq       xmm17, xmm19, 4                            // 5
    vpsrlq       xmm20, xmm23, 4                            // 5
    vmovdqu64    [rdi + 16], xmm16
    // 5: a fourth root in GF(2^254)
    vpternlogq   xmm17, xmm19, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpternlogq   xmm20, xmm23, [rip + .Lcascadelake_gls254_retract_each_c9], 40
    vpsllq       xmm16, xmm17, 4
    vpsllq       xmm21, xmm20, 4
    vpternlogq   xmm16, xmm19, xmm17, 150
    vpternlogq   xmm21, xmm23, xmm20, 150
    vpshufb      xmm16, xmm16, [rip + .Lcascadelake_gls254_retract_each_c10]
    vpshufb      xmm17, xmm21, [rip + .Lcascadelake_gls254_retract_each_c10]
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpsllq       xmm17, xmm16, 32
    vpsrlq       xmm20, xmm16, 32
    vpxorq       xmm16, xmm16, xmm20
    // 9: point.lam = reduced(lam)
    vpandq       xmm20, xmm16, [rip + .Lcascadelake_gls254_retract_each_c11]
    vpsrlq       xmm21, xmm16, 63
    vpternlogq   xmm19, xmm20, xmm17, 150
    vpxorq       xmm16, xmm16, xmm20
    vpxorq       xmm17, xmm19, xmm21
    // 8: store r
    vpunpcklqdq  xmm19, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 32], xmm19
    vmovdqu64    [rdi + 48], xmm16
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 16]
    vmovaps      xmm7, [rsp + 32]
    vmovaps      xmm8, [rsp + 48]
    vmovaps      xmm9, [rsp + 64]
    vmovaps      xmm10, [rsp + 80]
    vmovaps      xmm11, [rsp + 96]
    vmovaps      xmm12, [rsp + 112]
    vmovaps      xmm13, [rsp + 128]
    vmovaps      xmm14, [rsp + 144]
    vmovaps      xmm15, [rsp + 160]
    add          rsp, 184
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 24
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_retract_each, %function
    .size gharial_cascadelake_gls254_retract_each, . - gharial_cascadelake_gls254_retract_each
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
.Lcascadelake_gls254_retract_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_retract_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_retract_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_retract_each_c4:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lcascadelake_gls254_retract_each_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_retract_each_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_retract_each_c3:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Lcascadelake_gls254_retract_each_c7:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Lcascadelake_gls254_retract_each_c8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Lcascadelake_gls254_retract_each_c9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Lcascadelake_gls254_retract_each_c10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Lcascadelake_gls254_retract_each_c11:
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
