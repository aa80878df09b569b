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
// void gharial_zen3_gls254_retract_each(gls254_point r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     377 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 120
//          bytes of stack, 384 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_retract_each _gharial_zen3_gls254_retract_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_retract_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_retract_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_retract_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_retract_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_retract_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_retract_each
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
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r8, [rsp + 24]
    and          r8, -32
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 64
    // 3: the place of each lane's item
    imul         r9, r10, 128
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm0, [rsi + 32]
    vinserti128  ymm0, ymm0, [rsi + r9 + 32], 1
    vmovdqu      xmm1, [rsi + 48]
    vinserti128  ymm1, ymm1, [rsi + r9 + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r9 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r9 + 80], 1
    vmovdqu      xmm4, [rsi + 96]
    vinserti128  ymm4, ymm4, [rsi + r9 + 96], 1
    vmovdqu      xmm5, [rsi + 112]
    vinserti128  ymm5, ymm5, [rsi + r9 + 112], 1
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r10], 1
    vmovdqu      xmm7, [rdx + 16]
    vinserti128  ymm7, ymm7, [rdx + r10 + 16], 1
    // 6: x = B*p.z^2*t_inverse
    vpunpcklqdq  ymm8, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm3, ymm6, ymm7
    vpsrlq       ymm9, ymm2, 32
    vpxor        ymm2, ymm2, ymm9
    vpsllq       ymm9, ymm2, 32
    vpand        ymm10, ymm2, [rip + .Lzen3_gls254_retract_each_c0]
    vpsrlq       ymm2, ymm2, 4
    vpxor        ymm8, ymm8, ymm9
    vmovdqu      ymm9, [rip + .Lzen3_gls254_retract_each_c2]
    vpshufb      ymm10, ymm9, ymm10
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_retract_each_c0]
    // 7: lam = p.s*t_inverse + (A + 1)
    vpblendd     ymm11, ymm0, ymm6, 204
    vpand        ymm12, ymm8, [rip + .Lzen3_gls254_retract_each_c0] // 6
    vpsrlq       ymm8, ymm8, 4                              // 6
    vpshufb      ymm2, ymm9, ymm2                           // 6
    vshufps      ymm13, ymm0, ymm6, 78
    vmovdqu      ymm14, [rip + .Lzen3_gls254_retract_each_c1] // 6
    vpshufb      ymm12, ymm14, ymm12                        // 6
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_retract_each_c0] // 6
    vpxor        ymm11, ymm11, ymm13
    vpblendd     ymm13, ymm1, ymm7, 204
    vpshufb      ymm8, ymm14, ymm8                          // 6
    vshufps      ymm15, ymm1, ymm7, 78
    vpxor        ymm10, ymm12, ymm10                        // 6
    vpxor        ymm12, ymm0, ymm1
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm15, ymm0, ymm6, 0
    vpxor        ymm2, ymm8, ymm2                           // 6
    vpxor        ymm8, ymm11, ymm13
    vpunpcklbw   ymm9, ymm10, ymm2                          // 6
    vpunpckhbw   ymm2, ymm10, ymm2                          // 6
    vpclmulqdq   ymm0, ymm0, ymm6, 17
    vpxor        ymm9, ymm9, ymm2                           // 6
    vpunpcklqdq  ymm10, ymm9, ymm2                          // 6
    vpunpckhqdq  ymm2, ymm9, ymm2                           // 6
    vpclmulqdq   ymm9, ymm11, ymm11, 16
    vpsrlq       ymm11, ymm2, 37                            // 6
    vpsllq       ymm14, ymm10, 27                           // 6
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    // 6: x = B*p.z^2*t_inverse
    vpxor        ymm14, ymm10, ymm14
    vmovdqu      [r8], ymm0                                 // spill
    vpaddq       ymm0, ymm11, ymm11
    vpsrlq       ymm10, ymm10, 37
    vpclmulqdq   ymm8, ymm8, ymm8, 16                       // 7
    vpxor        ymm0, ymm14, ymm0
    vpsllq       ymm14, ymm2, 27
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm2, ymm2, ymm14
    vpxor        ymm11, ymm9, ymm13                         // 7
    vpxor        ymm2, ymm2, ymm10
    vpblendd     ymm10, ymm0, ymm6, 204
    vshufps      ymm13, ymm0, ymm6, 78
    vpxor        ymm10, ymm10, ymm13
    vpblendd     ymm13, ymm2, ymm7, 204
    vshufps      ymm14, ymm2, ymm7, 78
    vpxor        ymm8, ymm9, ymm8                           // 7
    vpxor        ymm9, ymm13, ymm14
    vpxor        ymm13, ymm10, ymm9
    vpxor        ymm14, ymm0, ymm2
    vmovdqu      [r8 + 32], ymm5                            // spill
    vpclmulqdq   ymm5, ymm0, ymm6, 0
    vpclmulqdq   ymm0, ymm0, ymm7, 1
    vmovdqu      [r8 + 64], ymm15                           // spill
    vpclmulqdq   ymm15, ymm10, ymm3, 0
    vpclmulqdq   ymm6, ymm2, ymm6, 16
    vpxor        ymm0, ymm5, ymm0
    vpclmulqdq   ymm2, ymm2, ymm7, 17
    vpxor        ymm5, ymm5, ymm15
    vpclmulqdq   ymm15, ymm9, ymm3, 16
    vpclmulqdq   ymm10, ymm14, ymm10, 16
    vpxor        ymm2, ymm6, ymm2
    vpclmulqdq   ymm9, ymm14, ymm9, 17
    vpxor        ymm6, ymm6, ymm15
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm10, ymm10, ymm13
    vpunpcklqdq  ymm13, ymm0, ymm5
    vpunpckhqdq  ymm0, ymm0, ymm5
    vpunpcklqdq  ymm5, ymm2, ymm6
    vpunpckhqdq  ymm2, ymm2, ymm6
    vpunpcklqdq  ymm6, ymm9, ymm10
    vpunpckhqdq  ymm9, ymm9, ymm10
    vpxor        ymm0, ymm0, ymm5
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm5, ymm6, ymm9
    vpxor        ymm0, ymm0, ymm9
    vpxor        ymm2, ymm13, ymm2
    vpxor        ymm2, ymm2, ymm5
    vpaddq       ymm5, ymm0, ymm0
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm0, ymm2, ymm0
    vpclmulqdq   ymm2, ymm1, ymm7, 0                        // 7
    vpunpcklqdq  ymm6, ymm11, ymm8                          // 7
    vpunpckhqdq  ymm8, ymm11, ymm8                          // 7
    // 8: lam = lam & ~is_zero(p.t)
    vpsrad       ymm9, ymm4, 31
    vpclmulqdq   ymm10, ymm12, ymm3, 0                      // 7
    vpxor        ymm6, ymm6, ymm8                           // 7
    vpshufd      ymm9, ymm9, 255
    vpclmulqdq   ymm1, ymm1, ymm7, 17                       // 7
    vpxor        ymm2, ymm2, [r8 + 64]                      // 7
    vpand        ymm7, ymm9, [rip + .Lzen3_gls254_retract_each_c4]
    vpclmulqdq   ymm3, ymm12, ymm3, 17                      // 7
    vpxor        ymm9, ymm10, [r8 + 64]                     // 7
    vpxor        ymm4, ymm4, ymm7
    vmovdqu      ymm7, [r8 + 32]                            // reload
    vpsrad       ymm10, ymm7, 31
    // 9: a fourth root in GF(2^254)
    vpunpcklqdq  ymm11, ymm5, ymm0
    vpunpcklqdq  ymm12, ymm2, ymm9                          // 7
    vpunpckhqdq  ymm2, ymm2, ymm9                           // 7
    vpshufd      ymm9, ymm10, 255                           // 8
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpxor        ymm1, ymm1, [r8]                           // 7
    vpsrlq       ymm5, ymm11, 1
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_retract_each_c4] // 8
    vpsrlq       ymm10, ymm0, 1
    vpxor        ymm5, ymm11, ymm5
    vpxor        ymm7, ymm7, ymm9                           // 8
    vpxor        ymm9, ymm0, ymm10
    vpxor        ymm3, ymm3, [r8]                           // 7
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c7]
    vpor         ymm4, ymm4, ymm7                           // 8
    vpand        ymm7, ymm9, [rip + .Lzen3_gls254_retract_each_c7]
    vpunpcklqdq  ymm9, ymm1, ymm3                           // 7
    vpunpckhqdq  ymm1, ymm1, ymm3                           // 7
    vpcmpeqq     ymm3, ymm4, [rip + .Lzen3_gls254_retract_each_c5] // 8
    vpxor        ymm4, ymm11, ymm5
    vpxor        ymm2, ymm2, ymm9                           // 7
    vpaddq       ymm1, ymm1, ymm1                           // 7
    vpshufd      ymm9, ymm3, 78                             // 8
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm2, ymm2, ymm8                           // 7
    vpxor        ymm1, ymm12, ymm1                          // 7
    vpand        ymm3, ymm3, ymm9                           // 8
    vpxor        ymm4, ymm4, ymm5
    vpaddq       ymm5, ymm2, ymm2                           // 7
    vpxor        ymm1, ymm1, ymm6                           // 7
    vpsrlq       ymm2, ymm2, 63                             // 7
    vpxor        ymm3, ymm3, [rip + .Lzen3_gls254_retract_each_c6] // 8
    vpxor        ymm5, ymm12, ymm5                          // 7
    vpsrlq       ymm6, ymm4, 2
    vpxor        ymm1, ymm1, ymm2                           // 7
    vpxor        ymm0, ymm0, ymm7
    vpxor        ymm2, ymm5, [rip + .Lzen3_gls254_retract_each_c3] // 7
    vpxor        ymm5, ymm4, ymm6
    vpand        ymm1, ymm1, ymm3                           // 8
    vpaddq       ymm6, ymm7, ymm7
    vpand        ymm2, ymm2, ymm3                           // 8
    vpand        ymm3, ymm5, [rip + .Lzen3_gls254_retract_each_c8]
    vpxor        ymm0, ymm0, ymm6
    vpxor        ymm4, ymm4, ymm3
    vpsllq       ymm3, ymm3, 2
    vpsrlq       ymm5, ymm0, 2
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm0, ymm5
    vpsrlq       ymm5, ymm3, 4
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_retract_each_c8]
    vpxor        ymm5, ymm3, ymm5
    vpxor        ymm0, ymm0, ymm4
    vpsllq       ymm4, ymm4, 2
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c9]
    vpxor        ymm0, ymm0, ymm4
    // 10: a fourth root in GF(2^254)
    vpunpcklqdq  ymm4, ymm2, ymm1
    vpxor        ymm3, ymm3, ymm5                           // 9
    vpsllq       ymm5, ymm5, 4                              // 9
    vpsrlq       ymm6, ymm0, 4                              // 9
    vpunpckhqdq  ymm1, ymm2, ymm1
    vpsrlq       ymm2, ymm4, 1
    vpxor        ymm3, ymm3, ymm5                           // 9
    vpxor        ymm5, ymm0, ymm6                           // 9
    vpxor        ymm2, ymm4, ymm2
    vpshufb      ymm3, ymm3, [rip + .Lzen3_gls254_retract_each_c10] // 9
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c9] // 9
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_retract_each_c7]
    vpxor        ymm0, ymm0, ymm5                           // 9
    vpsllq       ymm5, ymm5, 4                              // 9
    vpxor        ymm4, ymm4, ymm2
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm5                           // 9
    vpxor        ymm2, ymm4, ymm2
    vpshufb      ymm0, ymm0, [rip + .Lzen3_gls254_retract_each_c10] // 9
    vpsrlq       ymm4, ymm2, 2
    vpxor        ymm4, ymm2, ymm4
    vpsrlq       ymm5, ymm1, 1
    vpunpcklqdq  ymm6, ymm3, ymm0                           // 9
    vpunpckhqdq  ymm0, ymm3, ymm0                           // 9
    vpand        ymm3, ymm4, [rip + .Lzen3_gls254_retract_each_c8]
    vpxor        ymm4, ymm1, ymm5
    vpsllq       ymm5, ymm0, 32                             // 9
    vpsrlq       ymm7, ymm0, 32                             // 9
    vpxor        ymm2, ymm2, ymm3
    vpsllq       ymm3, ymm3, 2
    vpxor        ymm5, ymm6, ymm5                           // 9
    vpxor        ymm0, ymm0, ymm7                           // 9
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_retract_each_c7]
    vpxor        ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm5, ymm0                           // 9
    vpunpckhqdq  ymm0, ymm5, ymm0                           // 9
    vpsrlq       ymm5, ymm2, 4
    vpxor        ymm1, ymm1, ymm4
    vpsrlq       ymm6, ymm3, 1                              // 9
    vpsrlq       ymm7, ymm0, 1                              // 9
    vpxor        ymm5, ymm2, ymm5
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm6, ymm3, ymm6                           // 9
    vpxor        ymm7, ymm0, ymm7                           // 9
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c9]
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm4, ymm6, [rip + .Lzen3_gls254_retract_each_c7] // 9
    vpand        ymm6, ymm7, [rip + .Lzen3_gls254_retract_each_c7] // 9
    vpxor        ymm2, ymm2, ymm5
    vpsllq       ymm5, ymm5, 4
    // 9: a fourth root in GF(2^254)
    vpxor        ymm3, ymm3, ymm4
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm0, ymm0, ymm6
    vpaddq       ymm6, ymm6, ymm6
    vpxor        ymm2, ymm2, ymm5                           // 10
    vpxor        ymm3, ymm3, ymm4
    vpsrlq       ymm4, ymm1, 2                              // 10
    vpxor        ymm0, ymm0, ymm6
    vpshufb      ymm2, ymm2, [rip + .Lzen3_gls254_retract_each_c10] // 10
    vpsrlq       ymm5, ymm3, 2
    vpxor        ymm4, ymm1, ymm4                           // 10
    vpsrlq       ymm6, ymm0, 2
    vpxor        ymm5, ymm3, ymm5
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_retract_each_c8] // 10
    vpxor        ymm6, ymm0, ymm6
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c8]
    vpxor        ymm1, ymm1, ymm4                           // 10
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_retract_each_c8]
    vpsllq       ymm4, ymm4, 2                              // 10
    vpxor        ymm3, ymm3, ymm5
    vpsllq       ymm5, ymm5, 2
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm6, 2
    vpxor        ymm1, ymm1, ymm4                           // 10
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm0, ymm6
    vpsrlq       ymm4, ymm1, 4                              // 10
    vpsrlq       ymm5, ymm3, 4
    vpsrlq       ymm6, ymm0, 4
    vpxor        ymm4, ymm1, ymm4                           // 10
    vpxor        ymm5, ymm3, ymm5
    vpxor        ymm6, ymm0, ymm6
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_retract_each_c9] // 10
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_retract_each_c9]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_retract_each_c9]
    vpxor        ymm1, ymm1, ymm4                           // 10
    vpxor        ymm3, ymm3, ymm5
    vpsllq       ymm5, ymm5, 4
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm6, 4
    vpsllq       ymm4, ymm4, 4                              // 10
    vpxor        ymm3, ymm3, ymm5
    vpxor        ymm0, ymm0, ymm6
    vpxor        ymm1, ymm1, ymm4                           // 10
    vpshufb      ymm3, ymm3, [rip + .Lzen3_gls254_retract_each_c10]
    vpshufb      ymm0, ymm0, [rip + .Lzen3_gls254_retract_each_c10]
    vpshufb      ymm1, ymm1, [rip + .Lzen3_gls254_retract_each_c10] // 10
    vpunpcklqdq  ymm4, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpunpcklqdq  ymm3, ymm2, ymm1                           // 10
    vpunpckhqdq  ymm1, ymm2, ymm1                           // 10
    vpsllq       ymm2, ymm0, 32
    vpsrlq       ymm5, ymm0, 32
    vpsllq       ymm6, ymm1, 32                             // 10
    vpsrlq       ymm7, ymm1, 32                             // 10
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm0, ymm0, ymm5
    vpxor        ymm3, ymm3, ymm6                           // 10
    vpxor        ymm1, ymm1, ymm7                           // 10
    // 11: point.x = reduced(x)
    vpand        ymm4, ymm0, [rip + .Lzen3_gls254_retract_each_c11]
    vpsrlq       ymm5, ymm0, 63
    vpunpcklqdq  ymm6, ymm3, ymm1                           // 10
    vpunpckhqdq  ymm1, ymm3, ymm1                           // 10
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm0, ymm4
    vpsrlq       ymm3, ymm6, 1                              // 10
    vpsrlq       ymm4, ymm1, 1                              // 10
    vpxor        ymm2, ymm2, ymm5
    // 12: move to the next items
    mov          r10, rdi
    add          r10, 128
    vpxor        ymm3, ymm6, ymm3                           // 10
    vpxor        ymm4, ymm1, ymm4                           // 10
    // 13: store r
    vpunpcklqdq  ymm5, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpand        ymm2, ymm3, [rip + .Lzen3_gls254_retract_each_c7] // 10
    vpand        ymm3, ymm4, [rip + .Lzen3_gls254_retract_each_c7] // 10
    vmovdqu      [rdi], xmm5
    add          rsi, 256                                   // 12
    // 10: a fourth root in GF(2^254)
    vpxor        ymm4, ymm6, ymm2
    vpaddq       ymm2, ymm2, ymm2
    vpxor        ymm1, ymm1, ymm3
    vpaddq       ymm3, ymm3, ymm3
    vextracti128 [rdi + r11], ymm5, 1                       // 13
    vpxor        ymm2, ymm4, ymm2
    add          rdx, 64                                    // 12
    vpxor        ymm1, ymm1, ymm3
    add          rcx, -2                                    // 12
    vpsrlq       ymm3, ymm2, 2
    vpsrlq       ymm4, ymm1, 2
    vpxor        ymm3, ymm2, ymm3
    vpxor        ymm4, ymm1, ymm4
    vmovdqu      [rdi + 16], xmm0                           // 13
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_retract_each_c8]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_retract_each_c8]
    vextracti128 [rdi + r11 + 16], ymm0, 1                  // 13
    vpxor        ymm0, ymm2, ymm3
    vpsllq       ymm2, ymm3, 2
    vpxor        ymm1, ymm1, ymm4
    vpsllq       ymm3, ymm4, 2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm3
    vpsrlq       ymm2, ymm0, 4
    vpsrlq       ymm3, ymm1, 4
    vpxor        ymm2, ymm0, ymm2
    vpxor        ymm3, ymm1, ymm3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_retract_each_c9]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_retract_each_c9]
    vpxor        ymm0, ymm0, ymm2
    vpsllq       ymm2, ymm2, 4
    vpxor        ymm1, ymm1, ymm3
    vpsllq       ymm3, ymm3, 4
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm3
    vpshufb      ymm0, ymm0, [rip + .Lzen3_gls254_retract_each_c10]
    vpshufb      ymm1, ymm1, [rip + .Lzen3_gls254_retract_each_c10]
    vpunpcklqdq  ymm2, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpsllq       ymm1, ymm0, 32
    vpsrlq       ymm3, ymm0, 32
    vpxor        ymm1, ymm2, ymm1
    vpxor        ymm0, ymm0, ymm3
    // 14: point.lam = reduced(lam)
    vpand        ymm2, ymm0, [rip + .Lzen3_gls254_retract_each_c11]
    vpsrlq       ymm3, ymm0, 63
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm3
    // 13: store r
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vmovdqu      [rdi + 32], xmm2
    vextracti128 [rdi + r11 + 32], ymm2, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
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
    .type gharial_zen3_gls254_retract_each, %function
    .size gharial_zen3_gls254_retract_each, . - gharial_zen3_gls254_retract_each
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
.Lzen3_gls254_retract_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_retract_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_retract_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_retract_each_c4:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gls254_retract_each_c7:
    .quad 0x2222222222222222, 0x2222222222222222, 0x2222222222222222, 0x2222222222222222
    .balign 32
.Lzen3_gls254_retract_each_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_retract_each_c6:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_retract_each_c3:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    .balign 32
.Lzen3_gls254_retract_each_c8:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 32
.Lzen3_gls254_retract_each_c9:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 32
.Lzen3_gls254_retract_each_c10:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301, 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 32
.Lzen3_gls254_retract_each_c11:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
