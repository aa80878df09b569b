// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_decode of string[i].
//
// inverses[i] holds the inverses of gls254_swift_divisors.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_swift_divisors(r, string, count):
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// void gharial_haswell_gls254_swift_point(gls254_point r[], const gls254_string string[],
//     const gls254_divisors inverses[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
// typedef uint8_t gls254_string[64];
//     Two gls254_chunk, t and w. A t in GF(4) means t0.
// typedef uint8_t gls254_divisors[64];
//     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = string, rdx = inverses, rcx = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     560 instructions (46 vpclmulqdq) with loops counted once, 16 vector registers, 104
//          bytes of stack, 2352 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_swift_point _gharial_haswell_gls254_swift_point
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_swift_point
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_swift_point
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_swift_point
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_swift_point; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_swift_point:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_swift_point
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 264
    .seh_stackalloc 264
    vmovaps      [rsp + 96], xmm6
    .seh_savexmm xmm6, 96
    vmovaps      [rsp + 112], xmm7
    .seh_savexmm xmm7, 112
    vmovaps      [rsp + 128], xmm8
    .seh_savexmm xmm8, 128
    vmovaps      [rsp + 144], xmm9
    .seh_savexmm xmm9, 144
    vmovaps      [rsp + 160], xmm10
    .seh_savexmm xmm10, 160
    vmovaps      [rsp + 176], xmm11
    .seh_savexmm xmm11, 176
    vmovaps      [rsp + 192], xmm12
    .seh_savexmm xmm12, 192
    vmovaps      [rsp + 208], xmm13
    .seh_savexmm xmm13, 208
    vmovaps      [rsp + 224], xmm14
    .seh_savexmm xmm14, 224
    vmovaps      [rsp + 240], xmm15
    .seh_savexmm xmm15, 240
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 104
    .cfi_def_cfa_offset 112
.endif
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpshufd      xmm0, [rip + .Lhaswell_gls254_swift_point_c8], 78
    vpxor        xmm0, xmm0, [rip + .Lhaswell_gls254_swift_point_c8]
    vmovdqu      [rsp], xmm0                                // spill
21:
    // 2: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_swift_point_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_swift_point_c0]
    vmovdqu      xmm2, [rsi + 32]
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_swift_point_c0]
    vmovdqu      xmm3, [rsi + 48]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_point_c0]
    vpxor        xmm4, xmm0, [rip + .Lhaswell_gls254_swift_point_c3]
    vpor         xmm5, xmm0, xmm1
    vpxor        xmm6, xmm1, [rip + .Lhaswell_gls254_swift_point_c2]
    // 3: c = w^2 + w + A
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm8, xmm2, xmm3
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_point_c1] // 2
    // 4: c_over_d = c*over_d
    vmovdqu      xmm9, [rdx]
    vmovdqu      xmm10, [rdx + 16]
    vpxor        xmm11, xmm9, xmm10
    // 2: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpcmpeqq     xmm5, xmm5, [rip + .Lhaswell_gls254_swift_point_c2]
    vpshufd      xmm12, xmm5, 78
    vpand        xmm5, xmm5, xmm12
    vpand        xmm4, xmm5, xmm4
    vpand        xmm5, xmm5, xmm6
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm1, xmm1, xmm5
    vpsrlq       xmm4, xmm8, 32                             // 3
    // 5: e = t^2 + t
    vpunpcklqdq  xmm5, xmm0, xmm1
    vpunpckhqdq  xmm6, xmm0, xmm1
    vpxor        xmm4, xmm8, xmm4                           // 3
    vpsrlq       xmm8, xmm6, 32
    vpxor        xmm6, xmm6, xmm8
    vpsllq       xmm8, xmm6, 32
    vpxor        xmm5, xmm5, xmm8
    vpand        xmm8, xmm5, [rip + .Lhaswell_gls254_swift_point_c4]
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_swift_point_c5]
    vpshufb      xmm8, xmm12, xmm8
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_point_c4]
    vpshufb      xmm5, xmm12, xmm5
    vpand        xmm13, xmm6, [rip + .Lhaswell_gls254_swift_point_c4]
    vpsrlq       xmm6, xmm6, 4
    vmovdqu      xmm14, [rip + .Lhaswell_gls254_swift_point_c6]
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_point_c4]
    vpshufb      xmm6, xmm14, xmm6
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm5, xmm5, xmm6
    vpunpcklbw   xmm6, xmm8, xmm5
    vpunpckhbw   xmm5, xmm8, xmm5
    vpxor        xmm6, xmm6, xmm5
    vpxor        xmm5, xmm5, xmm1
    vpxor        xmm6, xmm6, xmm0
    vpsllq       xmm8, xmm4, 32                             // 3
    vpxor        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_point_c7] // 1
    // 3: c = w^2 + w + A
    vpxor        xmm7, xmm7, xmm8
    vpand        xmm8, xmm7, [rip + .Lhaswell_gls254_swift_point_c4]
    vpsrlq       xmm7, xmm7, 4
    vpshufb      xmm8, xmm12, xmm8
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c4]
    vpshufb      xmm7, xmm12, xmm7
    vpand        xmm13, xmm4, [rip + .Lhaswell_gls254_swift_point_c4]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm13, xmm14, xmm13
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_point_c4]
    vpshufb      xmm4, xmm14, xmm4
    vpxor        xmm8, xmm8, xmm13
    vpxor        xmm4, xmm7, xmm4
    vpblendd     xmm7, xmm6, xmm5, 204                      // 1
    vpunpcklbw   xmm13, xmm8, xmm4
    vpunpckhbw   xmm4, xmm8, xmm4
    vpxor        xmm8, xmm13, xmm4
    vpxor        xmm3, xmm4, xmm3
    vshufps      xmm4, xmm6, xmm5, 78                       // 1
    vpxor        xmm8, xmm8, xmm2
    vpxor        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_point_c7]
    vpxor        xmm4, xmm7, xmm4                           // 1
    vpclmulqdq   xmm7, xmm6, [rip + .Lhaswell_gls254_swift_point_c8], 0 // 1
    vpblendd     xmm13, xmm8, xmm9, 204                     // 4
    vshufps      xmm15, xmm8, xmm9, 78                      // 4
    vpclmulqdq   xmm6, xmm6, [rip + .Lhaswell_gls254_swift_point_c8], 17 // 1
    // 4: c_over_d = c*over_d
    vpxor        xmm13, xmm13, xmm15
    vpblendd     xmm15, xmm3, xmm10, 204
    vshufps      xmm12, xmm3, xmm10, 78
    vpxor        xmm12, xmm15, xmm12
    vpxor        xmm15, xmm13, xmm12
    vpxor        xmm14, xmm8, xmm3
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpclmulqdq   xmm2, xmm8, xmm9, 0
    vmovdqu      [rsp + 32], xmm1                           // spill
    vpclmulqdq   xmm1, xmm3, xmm10, 0
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpclmulqdq   xmm0, xmm14, xmm11, 0
    vpclmulqdq   xmm9, xmm8, xmm9, 17
    vpclmulqdq   xmm10, xmm3, xmm10, 17
    vpxor        xmm1, xmm2, xmm1
    vpclmulqdq   xmm11, xmm14, xmm11, 17
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm2, xmm13, xmm13, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm10, xmm9, xmm10
    vpclmulqdq   xmm13, xmm15, xmm15, 16
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm11, xmm2, xmm12
    vpxor        xmm2, xmm2, xmm13
    vpunpcklqdq  xmm12, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm10, xmm9
    vpunpckhqdq  xmm9, xmm10, xmm9
    vpunpcklqdq  xmm10, xmm11, xmm2
    vpunpckhqdq  xmm2, xmm11, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpaddq       xmm1, xmm9, xmm9
    vpxor        xmm9, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm1, xmm1, xmm9
    vpaddq       xmm2, xmm0, xmm0
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm2, xmm12, xmm2
    vpxor        xmm0, xmm1, xmm0
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpclmulqdq   xmm1, xmm4, [rsp], 0
    vpclmulqdq   xmm9, xmm5, [rip + .Lhaswell_gls254_swift_point_c8], 0
    vpclmulqdq   xmm5, xmm5, [rip + .Lhaswell_gls254_swift_point_c8], 17
    vpclmulqdq   xmm4, xmm4, [rsp], 1
    vpunpcklqdq  xmm10, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpunpcklqdq  xmm9, xmm6, xmm5
    vpunpckhqdq  xmm5, xmm6, xmm5
    vpxor        xmm6, xmm7, xmm9
    vpaddq       xmm5, xmm5, xmm5
    vmovdqu      xmm7, [rdx + 32]
    vmovdqu      xmm9, [rdx + 48]
    vpxor        xmm11, xmm7, xmm9
    vpunpcklqdq  xmm12, xmm1, xmm4
    vpunpckhqdq  xmm1, xmm1, xmm4
    vpxor        xmm4, xmm10, xmm5
    vpxor        xmm5, xmm6, xmm1
    vpxor        xmm1, xmm12, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm4, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm4, xmm10, xmm4
    vpxor        xmm1, xmm1, xmm5
    // 6: x1 = t*c_over_d
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpblendd     xmm6, xmm5, xmm2, 204
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpblendd     xmm10, xmm4, xmm7, 204
    vshufps      xmm12, xmm4, xmm7, 78
    vpxor        xmm10, xmm10, xmm12
    vpblendd     xmm12, xmm1, xmm9, 204
    vshufps      xmm13, xmm1, xmm9, 78
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm13, xmm10, xmm12
    vpxor        xmm14, xmm4, xmm1
    vpclmulqdq   xmm15, xmm4, xmm7, 0
    vpclmulqdq   xmm4, xmm4, xmm9, 1
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpclmulqdq   xmm3, xmm10, xmm11, 0
    vpclmulqdq   xmm7, xmm1, xmm7, 16
    vpclmulqdq   xmm1, xmm1, xmm9, 17
    vpxor        xmm4, xmm15, xmm4
    vpclmulqdq   xmm9, xmm12, xmm11, 16
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm10, xmm14, xmm10, 16
    vpclmulqdq   xmm11, xmm14, xmm12, 17
    vpxor        xmm1, xmm7, xmm1
    vpclmulqdq   xmm12, xmm13, xmm13, 16
    vpxor        xmm7, xmm7, xmm9
    vpxor        xmm9, xmm10, xmm11
    vpxor        xmm10, xmm10, xmm12
    vpunpcklqdq  xmm11, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpunpcklqdq  xmm4, xmm1, xmm7
    vpunpckhqdq  xmm1, xmm1, xmm7
    vpunpcklqdq  xmm7, xmm9, xmm10
    vpunpckhqdq  xmm9, xmm9, xmm10
    vpxor        xmm3, xmm3, xmm4
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm4, xmm7, xmm9
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm1, xmm11, xmm1
    vshufps      xmm7, xmm5, xmm2, 78                       // 6
    vpxor        xmm1, xmm1, xmm4
    vpaddq       xmm4, xmm3, xmm3
    vpsrlq       xmm3, xmm3, 63
    vpxor        xmm6, xmm6, xmm7                           // 6
    vmovdqu      xmm7, [rsp + 32]                           // reload
    vpblendd     xmm9, xmm7, xmm0, 204                      // 6
    vpxor        xmm4, xmm11, xmm4
    vpxor        xmm1, xmm1, xmm3
    // 6: x1 = t*c_over_d
    vshufps      xmm3, xmm7, xmm0, 78
    vpxor        xmm10, xmm5, xmm7
    vpxor        xmm3, xmm9, xmm3
    vpxor        xmm9, xmm2, xmm0
    vpxor        xmm11, xmm6, xmm3
    vpclmulqdq   xmm12, xmm5, xmm2, 0
    vpclmulqdq   xmm13, xmm7, xmm2, 16
    vpclmulqdq   xmm14, xmm10, xmm6, 16
    vpclmulqdq   xmm6, xmm6, xmm9, 0
    vpclmulqdq   xmm9, xmm3, xmm9, 16
    vpxor        xmm13, xmm12, xmm13
    vpclmulqdq   xmm3, xmm10, xmm3, 17
    vpxor        xmm12, xmm12, xmm14
    vpclmulqdq   xmm14, xmm5, xmm0, 1
    vpclmulqdq   xmm15, xmm7, xmm0, 17
    vpxor        xmm9, xmm6, xmm9
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm3, xmm14, xmm3
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm6, xmm6, xmm11
    vpunpcklqdq  xmm11, xmm13, xmm12
    vpunpckhqdq  xmm12, xmm13, xmm12
    vpunpcklqdq  xmm13, xmm14, xmm3
    vpunpckhqdq  xmm3, xmm14, xmm3
    vpunpcklqdq  xmm14, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpxor        xmm9, xmm12, xmm13
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm12, xmm14, xmm6
    vpxor        xmm6, xmm9, xmm6
    vpxor        xmm3, xmm11, xmm3
    vpxor        xmm3, xmm3, xmm12
    vpaddq       xmm9, xmm6, xmm6
    vpsrlq       xmm6, xmm6, 63
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm3, xmm3, xmm6
    // 7: twin2 = t*twin3
    vpblendd     xmm6, xmm5, xmm4, 204
    vshufps      xmm11, xmm5, xmm4, 78
    vpxor        xmm6, xmm6, xmm11
    vpblendd     xmm11, xmm7, xmm1, 204
    vshufps      xmm12, xmm7, xmm1, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm6, xmm11
    vpxor        xmm13, xmm4, xmm1
    vpclmulqdq   xmm14, xmm5, xmm4, 0
    vpclmulqdq   xmm15, xmm7, xmm4, 16
    vmovdqu      [rsp + 80], xmm4                           // spill
    vpclmulqdq   xmm4, xmm10, xmm6, 16
    vpclmulqdq   xmm5, xmm5, xmm1, 1
    vpclmulqdq   xmm7, xmm7, xmm1, 17
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm4, xmm14, xmm4
    vpclmulqdq   xmm6, xmm6, xmm13, 0
    vpclmulqdq   xmm11, xmm11, xmm13, 16
    vpxor        xmm7, xmm5, xmm7
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm10, xmm6, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpunpcklqdq  xmm11, xmm15, xmm4
    vpunpckhqdq  xmm4, xmm15, xmm4
    vpunpcklqdq  xmm12, xmm7, xmm5
    vpunpckhqdq  xmm5, xmm7, xmm5
    vpunpcklqdq  xmm7, xmm10, xmm6
    vpunpckhqdq  xmm6, xmm10, xmm6
    vpxor        xmm4, xmm4, xmm12
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm7, xmm7, xmm6
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm5, xmm11, xmm5
    vpxor        xmm5, xmm5, xmm7
    vpaddq       xmm6, xmm4, xmm4
    vpsrlq       xmm4, xmm4, 63
    vpxor        xmm6, xmm11, xmm6
    vpxor        xmm4, xmm5, xmm4
    // 8: x2 = x1 + c_over_d
    vpxor        xmm5, xmm9, xmm2
    vpxor        xmm7, xmm3, xmm0
    // 9: x3 = c + c_over_d
    vpunpcklqdq  xmm10, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm8, xmm10
    vpxor        xmm0, xmm0, [rsp + 64]
    // 10: twin1 = twin2 + twin3
    vpxor        xmm8, xmm6, [rsp + 80]
    vpxor        xmm10, xmm4, xmm1
    // 11: fits2 = Tr(x2 + twin2)
    vpxor        xmm6, xmm5, xmm6
    vpxor        xmm4, xmm7, xmm4
    // 12: fits1 = Tr(x1 + twin1)
    vpxor        xmm11, xmm9, xmm8
    vpxor        xmm12, xmm3, xmm10
    vpunpckhqdq  xmm4, xmm6, xmm4                           // 11
    vpunpckhqdq  xmm6, xmm11, xmm12
    vpunpckhqdq  xmm11, xmm6, [rip + .Lhaswell_gls254_swift_point_c2]
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm6, xmm6, xmm11
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_point_c7]
    vpslld       xmm6, xmm6, 31
    vpsrad       xmm6, xmm6, 31
    vpshufd      xmm6, xmm6, 0
    // 11: fits2 = Tr(x2 + twin2)
    vpunpckhqdq  xmm11, xmm4, [rip + .Lhaswell_gls254_swift_point_c2]
    vpsrlq       xmm11, xmm11, 63
    vpxor        xmm4, xmm4, xmm11
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_point_c7]
    vpslld       xmm4, xmm4, 31
    vpsrad       xmm4, xmm4, 31
    vpshufd      xmm4, xmm4, 0
    // 13: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm11, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm7, xmm11, xmm2
    vpxor        xmm5, xmm5, xmm0
    vpand        xmm7, xmm4, xmm7
    vpand        xmm5, xmm4, xmm5
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm0, xmm0, xmm5
    vpunpcklqdq  xmm5, xmm9, xmm3
    vpunpckhqdq  xmm3, xmm9, xmm3
    // 14: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpand        xmm7, xmm4, xmm8
    vpand        xmm4, xmm4, xmm10
    vpxor        xmm5, xmm5, xmm2                           // 13
    vpxor        xmm3, xmm3, xmm0                           // 13
    vpxor        xmm7, xmm7, [rsp + 80]
    vpxor        xmm1, xmm1, xmm4
    vpand        xmm4, xmm6, xmm5                           // 13
    vpand        xmm3, xmm6, xmm3                           // 13
    vpxor        xmm5, xmm8, xmm7
    vpxor        xmm8, xmm10, xmm1
    vpxor        xmm2, xmm2, xmm4                           // 13
    vpxor        xmm0, xmm0, xmm3                           // 13
    vpand        xmm3, xmm6, xmm5
    vpand        xmm4, xmm6, xmm8
    vpxor        xmm3, xmm7, xmm3
    vpxor        xmm1, xmm1, xmm4
    // 15: both = x + twin_x
    vpunpcklqdq  xmm4, xmm3, xmm1
    vpunpckhqdq  xmm1, xmm3, xmm1
    vpxor        xmm3, xmm2, xmm4
    vpxor        xmm1, xmm0, xmm1
    // 16: lam = QS(both) + both + sgn(twin_x)
    vpxor        xmm5, xmm3, xmm1
    vpclmulqdq   xmm6, xmm5, xmm5, 17
    vpclmulqdq   xmm7, xmm5, xmm5, 0
    vpunpckhqdq  xmm8, xmm6, [rip + .Lhaswell_gls254_swift_point_c2]
    vpxor        xmm6, xmm6, xmm8
    vpaddq       xmm8, xmm6, xmm6
    vmovdqu      xmm9, [rip + .Lhaswell_gls254_swift_point_c2]
    vpunpcklqdq  xmm6, xmm9, xmm6
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm6, xmm6, xmm3
    vinserti128  ymm6, ymm6, xmm6, 1
    vpand        ymm7, ymm6, [rip + .Lhaswell_gls254_swift_point_c9]
    vpand        ymm8, ymm6, [rip + .Lhaswell_gls254_swift_point_c10]
    vpcmpeqb     ymm7, ymm7, [rip + .Lhaswell_gls254_swift_point_c9]
    vpcmpeqb     ymm8, ymm8, [rip + .Lhaswell_gls254_swift_point_c10]
    vpand        ymm10, ymm7, [rip + gharial_table_quartic_root_masks]
    vpand        ymm11, ymm7, [rip + gharial_table_quartic_root_masks + 32]
    vpand        ymm12, ymm7, [rip + gharial_table_quartic_root_masks + 64]
    vpand        ymm13, ymm7, [rip + gharial_table_quartic_root_masks + 96]
    vpshufd      ymm14, ymm7, 57
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 128]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 160]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 192]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 224]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpshufd      ymm14, ymm7, 78
    vpshufd      ymm7, ymm7, 147
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 256]
    vpxor        ymm10, ymm10, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 288]
    vpxor        ymm11, ymm11, ymm15
    vpand        ymm15, ymm14, [rip + gharial_table_quartic_root_masks + 320]
    vpand        ymm14, ymm14, [rip + gharial_table_quartic_root_masks + 352]
    vpxor        ymm12, ymm12, ymm15
    vpxor        ymm13, ymm13, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 384]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 416]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm7, [rip + gharial_table_quartic_root_masks + 448]
    vpand        ymm7, ymm7, [rip + gharial_table_quartic_root_masks + 480]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm13, ymm7
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 512]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 544]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 576]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 608]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 640]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 672]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 704]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 736]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 768]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 800]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 832]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 864]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 896]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 928]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 960]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 992]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + .Lhaswell_gls254_swift_point_c11]
    vpand        ymm6, ymm6, [rip + .Lhaswell_gls254_swift_point_c12]
    vpcmpeqb     ymm8, ymm8, [rip + .Lhaswell_gls254_swift_point_c11]
    vpcmpeqb     ymm6, ymm6, [rip + .Lhaswell_gls254_swift_point_c12]
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1024]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1056]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1088]
    vpxor        ymm12, ymm12, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1120]
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 57
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1152]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1184]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1216]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1248]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpshufd      ymm13, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1280]
    vpxor        ymm10, ymm10, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1312]
    vpxor        ymm11, ymm11, ymm14
    vpand        ymm14, ymm13, [rip + gharial_table_quartic_root_masks + 1344]
    vpand        ymm13, ymm13, [rip + gharial_table_quartic_root_masks + 1376]
    vpxor        ymm12, ymm12, ymm14
    vpxor        ymm7, ymm7, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1408]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1440]
    vpxor        ymm11, ymm11, ymm13
    vpand        ymm13, ymm8, [rip + gharial_table_quartic_root_masks + 1472]
    vpand        ymm8, ymm8, [rip + gharial_table_quartic_root_masks + 1504]
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm7, ymm7, ymm8
    vpand        ymm8, ymm6, [rip + gharial_table_quartic_root_masks + 1536]
    vpxor        ymm8, ymm10, ymm8
    vpand        ymm10, ymm6, [rip + gharial_table_quartic_root_masks + 1568]
    vpxor        ymm10, ymm11, ymm10
    vpand        ymm11, ymm6, [rip + gharial_table_quartic_root_masks + 1600]
    vpxor        ymm11, ymm12, ymm11
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1632]
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 57
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1664]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1696]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1728]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1760]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpshufd      ymm12, ymm6, 78
    vpshufd      ymm6, ymm6, 147
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1792]
    vpxor        ymm8, ymm8, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1824]
    vpxor        ymm10, ymm10, ymm13
    vpand        ymm13, ymm12, [rip + gharial_table_quartic_root_masks + 1856]
    vpand        ymm12, ymm12, [rip + gharial_table_quartic_root_masks + 1888]
    vpxor        ymm11, ymm11, ymm13
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1920]
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1952]
    vpxor        ymm10, ymm10, ymm12
    vpand        ymm12, ymm6, [rip + gharial_table_quartic_root_masks + 1984]
    vpand        ymm6, ymm6, [rip + gharial_table_quartic_root_masks + 2016]
    vpalignr     ymm10, ymm10, ymm10, 1
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm6, ymm7, ymm6
    vpunpckhqdq  xmm7, xmm1, [rip + .Lhaswell_gls254_swift_point_c2]
    vpunpckhqdq  xmm12, xmm4, [rip + .Lhaswell_gls254_swift_point_c2]
    vpalignr     ymm11, ymm11, ymm11, 2
    vpalignr     ymm6, ymm6, ymm6, 3
    vpsrlq       xmm7, xmm7, 63
    vpxor        ymm8, ymm8, ymm10
    vpsrlq       xmm10, xmm12, 63
    // 17: Tr(point.x)
    vpunpckhqdq  xmm12, xmm0, [rip + .Lhaswell_gls254_swift_point_c2]
    vpxor        xmm7, xmm1, xmm7                           // 16
    // 18: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm4, xmm4, xmm10                          // 16
    vpxor        ymm6, ymm11, ymm6                          // 16
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c7] // 16
    vpsrlq       xmm10, xmm12, 63                           // 17
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_point_c7] // 16
    vpxor        ymm6, ymm8, ymm6                           // 16
    vpxor        xmm5, xmm5, xmm7                           // 16
    vpxor        xmm7, xmm0, xmm10                          // 17
    vpxor        xmm4, xmm3, xmm4                           // 16
    vextracti128 xmm8, ymm6, 1                              // 16
    // 19: a mask: whether sgn is 1
    vmovdqu      xmm10, [rsp + 16]                          // reload
    vpunpckhqdq  xmm11, xmm10, [rip + .Lhaswell_gls254_swift_point_c2]
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c7] // 17
    add          rsi, 64                                    // 18
    add          rdx, 64                                    // 18
    vpsrlq       xmm11, xmm11, 63
    vpslld       xmm7, xmm7, 31                             // 17
    vpxor        xmm10, xmm10, xmm11
    vpsrad       xmm7, xmm7, 31                             // 17
    vpxor        xmm6, xmm6, xmm8                           // 16
    vpand        xmm8, xmm10, [rip + .Lhaswell_gls254_swift_point_c7]
    vpshufd      xmm7, xmm7, 0                              // 17
    vpxor        xmm5, xmm5, xmm6                           // 16
    vpclmulqdq   xmm10, xmm6, xmm6, 17                      // 16
    vpxor        xmm4, xmm6, xmm4                           // 16
    vpxor        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c13]
    vpslld       xmm8, xmm8, 31
    vpclmulqdq   xmm6, xmm6, xmm6, 0                        // 16
    // 20: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpand        xmm3, xmm7, xmm3
    vpand        xmm11, xmm7, xmm1
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c7]
    vpsrad       xmm8, xmm8, 31                             // 19
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm0, xmm0, xmm11
    vpxor        xmm3, xmm4, xmm7
    vpshufd      xmm4, xmm8, 0                              // 19
    // 21: point.x = reduced(x)
    vpsrad       xmm7, xmm2, 31
    vpsrad       xmm8, xmm0, 31
    // 22: add a constant where the mask is set
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_point_c7]
    vpshufd      xmm7, xmm7, 255                            // 21
    vpshufd      xmm8, xmm8, 255                            // 21
    vpxor        xmm3, xmm3, xmm4
    vpunpckhqdq  xmm4, xmm10, [rip + .Lhaswell_gls254_swift_point_c2] // 16
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_point_c14] // 21
    vpand        xmm8, xmm8, [rip + .Lhaswell_gls254_swift_point_c14] // 21
    // 23: point.lam = reduced(lam)
    vpsrad       xmm11, xmm3, 31
    vpxor        xmm4, xmm10, xmm4                          // 16
    vpxor        xmm2, xmm2, xmm7                           // 21
    vpxor        xmm0, xmm0, xmm8                           // 21
    vpshufd      xmm7, xmm11, 255
    vpaddq       xmm8, xmm4, xmm4                           // 16
    vpunpcklqdq  xmm4, xmm9, xmm4                           // 16
    // 24: store r
    vmovdqu      [rdi], xmm2
    vpand        xmm2, xmm7, [rip + .Lhaswell_gls254_swift_point_c14] // 23
    vpxor        xmm6, xmm6, xmm8                           // 16
    vmovdqu      [rdi + 16], xmm0
    vpxor        xmm0, xmm3, xmm2                           // 23
    vpxor        xmm2, xmm6, xmm4                           // 16
    vmovdqu      [rdi + 32], xmm0
    vpxor        xmm0, xmm5, xmm2                           // 16
    vpxor        xmm0, xmm0, xmm1                           // 16
    // 23: point.lam = reduced(lam)
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_swift_point_c14]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm0                           // 24
    mov          rdi, rax
    dec          rcx
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 96]
    vmovaps      xmm7, [rsp + 112]
    vmovaps      xmm8, [rsp + 128]
    vmovaps      xmm9, [rsp + 144]
    vmovaps      xmm10, [rsp + 160]
    vmovaps      xmm11, [rsp + 176]
    vmovaps      xmm12, [rsp + 192]
    vmovaps      xmm13, [rsp + 208]
    vmovaps      xmm14, [rsp + 224]
    vmovaps      xmm15, [rsp + 240]
    add          rsp, 264
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 104
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_swift_point, %function
    .size gharial_haswell_gls254_swift_point, . - gharial_haswell_gls254_swift_point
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_quartic_root_masks
    .balign 64
gharial_table_quartic_root_masks:
    .quad 0x0101000101010100, 0x0000010000010101, 0x1606061011150416, 0x0015111103071314
    .quad 0x1101060012011200, 0x1001020004011000, 0x5a1152015e155200, 0x660342014a154e00
    .quad 0x0404010102040000, 0x0714010011000000, 0x66191315727e0000, 0x46561306335e0100
    .quad 0x6f00070020000000, 0x650002014e000100, 0xb3177e06e8000000, 0x7010680780010401
    .quad 0x0101000104060412, 0x0000000000071300, 0x11071004426a7272, 0x00000000786c4366
    .quad 0x040017004a045200, 0x000000004a020000, 0x44056b00414fe800, 0x01000000c47ae000
    .quad 0x1017000031000000, 0x0000000077560000, 0x2c1a1407a3c40000, 0x000100001e480611
    .quad 0x0b0014010c000000, 0x0000000066001600, 0x52073f0416000100, 0x1200010080051c05
    .quad 0x0612001616121304, 0x0000000000000000, 0x0e5502696d0b4912, 0x0101000000000001
    .quad 0x45107a001f132c00, 0x0000000000000000, 0x26635a05e856b600, 0x0701120006011600
    .quad 0x3a6e1312492c0000, 0x0100000001010000, 0x5abe694dc25a0000, 0x1317000106160000
    .quad 0x99052002b6000000, 0x1100010000000000, 0x90395a3540000100, 0x0f00060028000000
    .quad 0x00000000292b2220, 0x0000000001010100, 0x010101017604225e, 0x0101010002050616
    .quad 0x000001008928c000, 0x0100010007011600, 0x110102006c766000, 0x1201170002112800
    .quad 0x000100001b520000, 0x0101000006140000, 0x040501010ac80000, 0x051000017f780100
    .quad 0x160001005e000000, 0x1700010070000000, 0x7201070180001201, 0x6a010401ae011101
    .quad 0x0301021117100016, 0x0613140603000414, 0x6157040955656f08, 0x70136e716a040056
    .quad 0x1b11280120135200, 0x13113d0028160000, 0xea66000141399600, 0x9b6bc0002872c800
    .quad 0x047e0013222c0000, 0x7a7f150324480001, 0x20e30061815e0000, 0x3260604d08661013
    .quad 0x72155e17c0000000, 0x92024417e6010001, 0x08360049d6000100, 0x12216075c8171f10
    .quad 0x11050413692c507e, 0x00000000724e723e, 0x325b106e78890056, 0x01000000b24a0038
    .quad 0x51150000045e2800, 0x000000000c012e01, 0xdf3e2a0580310000, 0x070103000c530007
    .quad 0x387e001472c80000, 0x0101000056ae1615, 0xb6bb6b2b409e0001, 0x12150001d6c82e56
    .quad 0x2b15001748000100, 0x02000100c8104a14, 0x6a34c83880000000, 0x4d000201c82bc02a
    .quad 0x290e3c646a2c002c, 0x0001010101010100, 0x5fcdeeffa745b85a, 0x1114040501061314
    .quad 0xdb105912895e0000, 0x1301100002011600, 0x53ea402ce8fb4800, 0x6a12000160112e00
    .quad 0xee230355f9c80000, 0x1016010013100000, 0x2698cca2b89e0101, 0x602700006c660101
    .quad 0x326c8d781e000000, 0x5200040100000000, 0xb278206348011701, 0x08030004ae001401
    .quad 0x00010001a5a58bba, 0x0101000112041506, 0x14151104e5e80004, 0x071010144828002e
    .quad 0x1600060024895600, 0x120100006c122800, 0x4c10770024520001, 0x17166a00806c0001
    .quad 0x0017010172160101, 0x0416000156480101, 0x66091206f2880211, 0x3e1f0207c0660002
    .quad 0x7a00070148010100, 0x6f000000c8010701, 0xc907411448140006, 0xaa13480280040014
    .quad 0x1417110215021414, 0x0401121202161116, 0x4e056a201500700c, 0x5d7e641d3264686e
    .quad 0x410477012b130000, 0x13164d0020036600, 0x3160c9002c0e0800, 0x6a4408028c1a4801
    .quad 0x62081207282c0000, 0x7a1a010668000001, 0x06735d2092c00000, 0xa8574804d6e60504
    .quad 0xc906410652000000, 0x12126006c8001501, 0xba684100c8000100, 0x087b8079c8025d10
    .quad 0x140210052b0c6752, 0x0000000032046c28, 0x5925720b1d6d8100, 0x0100010148ecc086
    .quad 0x4f11090145509600, 0x000000000c76ae01, 0xf360e216a413d600, 0x0100100080fa8015
    .quad 0x7276071711080000, 0x0101000056481411, 0xee73377f321e0100, 0x16060101c0e6694b
    .quad 0xea136d155e000100, 0x14000100c8164c04, 0x3268e849c8000700, 0x1a010601807aea62
    .quad 0x2b4966724720397e, 0x0001000000010101, 0xad7d2ce1854d78b6, 0x1106160012161500
    .quad 0xdb2ac913e00e5e00, 0x1401030007011400, 0xea4c0851a413c800, 0x79004d0004034800
    .quad 0xeeba5d5e98c00000, 0x0310000102000000, 0x6873783ff21e0001, 0x5257010076000101
    .quad 0xb235417248000000, 0x5501020056000100, 0x084080d148001501, 0x1a13600048001700
    .quad 0x00010101652c81e8, 0x0100010110061316, 0x1602041778e540fe, 0x160612177a646c00
    .quad 0x120004002492d600, 0x070015006e152e00, 0x4911080080b38001, 0x3b0022008c1aae00
    .quad 0x1017000172c80101, 0x1206000069480100, 0x2a760602401e1106, 0x7a57020496e61400
    .quad 0x6e00060148010700, 0x2a01060166011401, 0xba130c1380106a13, 0x9213281148024c00
    .quad 0x5e111c39695f7160, 0x20425e6548201e26, 0x487568d0e56091d2, 0x482e7a4f00a85666
    .quad 0x39382a0789490c00, 0x8028a20380000000, 0x00b6085224985e00, 0x0084126a0088c804
    .quad 0x062b6b411bb60000, 0x00882a4840001303, 0x806278cc72480000, 0x80b0b2e200c83b43
    .quad 0xba6ac83b5e000000, 0x0068a84c80000414, 0x00d7800a48011401, 0x00100c7f006cd362
    .quad 0x370058031da9b85e, 0x000101008000c82e, 0xe817eec900684080, 0x0407031400a4d6ae
    .quad 0xe2005810a4f94800, 0x1001110000404805, 0x805eb23b00f88000, 0x13125500009ec818
    .quad 0xe8000261b21e0100, 0x0717010000805b1e, 0x80ea654500c81506, 0x7a2a10070080537a
    .quad 0x8800cc19c8011701, 0x650007010037354a, 0x006f241100166a04, 0x12026e0200985364
    .quad 0x20c296e1b820ca9e, 0x0112140500040600, 0x48ae6ef380e8f2de, 0x483d283032206956
    .quad 0x80e8622f80000000, 0x71046a004a117000, 0x00d8b26600384800, 0x007e08100c686600
    .quad 0x0088dfa9c0000100, 0x526f0202774e0100, 0x80d0e5e100481416, 0x80a2482456c81412
    .quad 0x0098686180000400, 0x1a03481766011100, 0x00b224a300111b03, 0x0022801ec8144110
    .quad 0x060404168000f856, 0x070004077a480866, 0x2b4f626e004cf216, 0x685f7a5500a8c080
    .quad 0x45106f0100c0c800, 0x620038018c24c800, 0xdb72c915008a4803, 0x8056121000c88002
    .quad 0x3a0b041200801615, 0x2800100016e61015, 0xeeea2b2b00807c67, 0x802a326e00486506
    .quad 0x99164a0200077d16, 0x8800240448111f14, 0xb2474528007a9b51, 0x006a0c69005bea58
.endif
.endif
    .balign 32
.Lhaswell_gls254_swift_point_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lhaswell_gls254_swift_point_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lhaswell_gls254_swift_point_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lhaswell_gls254_swift_point_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lhaswell_gls254_swift_point_c8:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lhaswell_gls254_swift_point_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_point_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_point_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_point_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_point_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_swift_point_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_swift_point_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_swift_point_c7:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_point_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_point_c14:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
