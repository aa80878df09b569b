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
// void gharial_skylake_gls254_swift_point(gls254_point r[], const gls254_string string[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     525 instructions (54 vpclmulqdq) with loops counted once, 32 vector registers, 216
//          bytes of stack, 2304 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_swift_point _gharial_skylake_gls254_swift_point
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_swift_point
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_swift_point
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_swift_point
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_swift_point; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_swift_point:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_swift_point
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 376
    .seh_stackalloc 376
    vmovaps      [rsp + 208], xmm6
    .seh_savexmm xmm6, 208
    vmovaps      [rsp + 224], xmm7
    .seh_savexmm xmm7, 224
    vmovaps      [rsp + 240], xmm8
    .seh_savexmm xmm8, 240
    vmovaps      [rsp + 256], xmm9
    .seh_savexmm xmm9, 256
    vmovaps      [rsp + 272], xmm10
    .seh_savexmm xmm10, 272
    vmovaps      [rsp + 288], xmm11
    .seh_savexmm xmm11, 288
    vmovaps      [rsp + 304], xmm12
    .seh_savexmm xmm12, 304
    vmovaps      [rsp + 320], xmm13
    .seh_savexmm xmm13, 320
    vmovaps      [rsp + 336], xmm14
    .seh_savexmm xmm14, 336
    vmovaps      [rsp + 352], xmm15
    .seh_savexmm xmm15, 352
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 216
    .cfi_def_cfa_offset 224
.endif
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpshufd      xmm16, [rip + .Lskylake_gls254_swift_point_c5], 78
    vpxorq       xmm0, xmm16, [rip + .Lskylake_gls254_swift_point_c5]
    vmovdqu      [rsp], xmm0                                // spill
21:
    // 2: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lskylake_gls254_swift_point_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm1, xmm16, [rip + .Lskylake_gls254_swift_point_c0]
    vmovdqu64    xmm16, [rsi + 32]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_swift_point_c0]
    vmovdqu64    xmm17, [rsi + 48]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_swift_point_c0]
    // 3: c_over_d = c*over_d
    vmovdqu      xmm2, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm4, xmm2, xmm3
    vmovdqu      xmm5, xmm0                                 // 2
    vpternlogq   xmm5, xmm1, [rip + .Lskylake_gls254_swift_point_c1], 168 // 2
    // 4: c = w^2 + w + A
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm19, xmm16, xmm17
    vpcmpeqq     xmm5, xmm5, [rip + .Lskylake_gls254_swift_point_c2] // 2
    vpsrlq       xmm20, xmm19, 32
    vpshufd      xmm21, xmm5, 78                            // 2
    vpxorq       xmm6, xmm19, xmm20
    vpandq       xmm19, xmm5, xmm21                         // 2
    vpsllq       xmm20, xmm6, 32
    vpternlogq   xmm0, xmm19, [rip + .Lskylake_gls254_swift_point_c3], 184 // 2
    vpternlogq   xmm1, xmm19, [rip + .Lskylake_gls254_swift_point_c2], 184 // 2
    vpclmulqdq   xmm5, xmm6, xmm6, 0
    // 5: e = t^2 + t
    vpunpcklqdq  xmm19, xmm0, xmm1
    vpunpckhqdq  xmm21, xmm0, xmm1
    vpxorq       xmm7, xmm18, xmm20                         // 4
    vpclmulqdq   xmm6, xmm6, xmm6, 17                       // 4
    vpsrlq       xmm18, xmm21, 32
    vpclmulqdq   xmm8, xmm7, xmm7, 0                        // 4
    vpxorq       xmm9, xmm21, xmm18
    vpclmulqdq   xmm7, xmm7, xmm7, 17                       // 4
    vpsllq       xmm18, xmm9, 32
    vpclmulqdq   xmm10, xmm9, xmm9, 0
    vpxorq       xmm11, xmm19, xmm18
    vpclmulqdq   xmm9, xmm9, xmm9, 17
    vpclmulqdq   xmm12, xmm11, xmm11, 0
    vpclmulqdq   xmm11, xmm11, xmm11, 17
    // 4: c = w^2 + w + A
    vpaddq       xmm18, xmm5, xmm5
    vpaddq       xmm19, xmm6, xmm6
    vpxorq       xmm5, xmm7, xmm19
    vpternlogq   xmm8, xmm5, xmm18, 150
    vpaddq       xmm18, xmm10, xmm10                        // 5
    vpternlogq   xmm5, xmm17, [rip + .Lskylake_gls254_swift_point_c4], 150
    vpxorq       xmm6, xmm8, xmm16
    vpaddq       xmm17, xmm9, xmm9                          // 5
    // 3: c_over_d = c*over_d
    vpblendd     xmm7, xmm5, xmm3, 204
    vpblendd     xmm8, xmm6, xmm2, 204
    vshufps      xmm19, xmm6, xmm2, 78
    vshufps      xmm20, xmm5, xmm3, 78
    vpxor        xmm9, xmm6, xmm5
    vpclmulqdq   xmm10, xmm6, xmm2, 0
    vpxorq       xmm11, xmm11, xmm17                        // 5
    vpxorq       xmm8, xmm8, xmm19
    vpxorq       xmm7, xmm7, xmm20
    vpclmulqdq   xmm13, xmm5, xmm3, 0
    vpternlogq   xmm12, xmm11, xmm18, 150                   // 5
    vpxor        xmm11, xmm11, xmm1                         // 5
    vpxor        xmm14, xmm8, xmm7
    vpclmulqdq   xmm15, xmm9, xmm4, 0
    vpclmulqdq   xmm2, xmm6, xmm2, 17
    vpclmulqdq   xmm3, xmm5, xmm3, 17
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpclmulqdq   xmm8, xmm8, xmm8, 16
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxorq       xmm17, xmm10, xmm13
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxorq       xmm18, xmm10, xmm15
    vpternlogq   xmm12, xmm0, [rip + .Lskylake_gls254_swift_point_c4], 150 // 1
    vpclmulqdq   xmm10, xmm11, [rip + .Lskylake_gls254_swift_point_c5], 0 // 1
    vpunpcklqdq  xmm19, xmm17, xmm18
    vpxorq       xmm20, xmm2, xmm3
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpblendd     xmm3, xmm12, xmm11, 204                    // 1
    vshufps      xmm18, xmm12, xmm11, 78                    // 1
    vpxorq       xmm21, xmm2, xmm4
    vpclmulqdq   xmm2, xmm12, [rip + .Lskylake_gls254_swift_point_c5], 0 // 1
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpxorq       xmm3, xmm3, xmm18                          // 1
    vpxorq       xmm18, xmm8, xmm7
    vpclmulqdq   xmm4, xmm12, [rip + .Lskylake_gls254_swift_point_c5], 17 // 1
    vpxorq       xmm21, xmm8, xmm9
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm7, xmm3, [rsp], 0                       // 1
    vpunpcklqdq  xmm23, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpclmulqdq   xmm8, xmm11, [rip + .Lskylake_gls254_swift_point_c5], 17 // 1
    vpternlogq   xmm17, xmm18, xmm22, 150
    vpxorq       xmm18, xmm23, xmm18
    vpclmulqdq   xmm3, xmm3, [rsp], 1                       // 1
    vpternlogq   xmm18, xmm19, xmm20, 150
    vpaddq       xmm20, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpunpcklqdq  xmm21, xmm2, xmm10                         // 1
    vpunpckhqdq  xmm22, xmm2, xmm10                         // 1
    vpxorq       xmm2, xmm19, xmm20
    vpxorq       xmm9, xmm18, xmm17
    vmovdqu      xmm10, [rdx + 32]                          // 1
    vmovdqu      xmm11, [rdx + 48]                          // 1
    vpxor        xmm12, xmm10, xmm11                        // 1
    // 6: x1 = t*c_over_d
    vpxor        xmm13, xmm0, xmm1
    vpblendd     xmm14, xmm0, xmm2, 204
    vshufps      xmm17, xmm0, xmm2, 78
    vpblendd     xmm15, xmm1, xmm9, 204
    vshufps      xmm18, xmm1, xmm9, 78
    vmovdqu      [rsp + 16], xmm5                           // spill
    vpxor        xmm5, xmm2, xmm9
    vpxorq       xmm14, xmm14, xmm17
    vmovdqu      [rsp + 32], xmm6                           // spill
    vpclmulqdq   xmm6, xmm0, xmm2, 0
    vpunpcklqdq  xmm17, xmm4, xmm8                          // 1
    vpunpckhqdq  xmm19, xmm4, xmm8                          // 1
    vpxorq       xmm4, xmm15, xmm18
    vpclmulqdq   xmm8, xmm1, xmm2, 16
    vpunpcklqdq  xmm18, xmm7, xmm3                          // 1
    vpunpckhqdq  xmm20, xmm7, xmm3                          // 1
    vpaddq       xmm19, xmm19, xmm19                        // 1
    vpxor        xmm3, xmm14, xmm4
    vpclmulqdq   xmm7, xmm13, xmm14, 16
    vpternlogq   xmm22, xmm20, xmm17, 150                   // 1
    vpxorq       xmm17, xmm18, xmm20                        // 1
    vpclmulqdq   xmm15, xmm0, xmm9, 1
    vpternlogq   xmm17, xmm21, xmm19, 150                   // 1
    vpaddq       xmm18, xmm22, xmm22                        // 1
    vpsrlq       xmm19, xmm22, 63                           // 1
    vmovdqu      [rsp + 48], xmm0                           // spill
    vpclmulqdq   xmm0, xmm1, xmm9, 17
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpxorq       xmm1, xmm21, xmm18
    vmovdqu      [rsp + 80], xmm2                           // spill
    vpxorq       xmm2, xmm17, xmm19
    vmovdqu      [rsp + 96], xmm9                           // spill
    vpclmulqdq   xmm9, xmm13, xmm4, 17                      // 6
    vmovdqu      [rsp + 112], xmm13                         // spill
    vpblendd     xmm13, xmm1, xmm10, 204
    vshufps      xmm17, xmm1, xmm10, 78
    vmovdqu      [rsp + 128], xmm3                          // spill
    vpblendd     xmm3, xmm2, xmm11, 204
    vshufps      xmm18, xmm2, xmm11, 78
    vmovdqu      [rsp + 144], xmm4                          // spill
    vpxor        xmm4, xmm1, xmm2
    vpxorq       xmm13, xmm13, xmm17
    vmovdqu      [rsp + 160], xmm5                          // spill
    vpclmulqdq   xmm5, xmm1, xmm10, 0
    vpxorq       xmm3, xmm3, xmm18
    vpclmulqdq   xmm1, xmm1, xmm11, 1
    vmovdqu      [rsp + 176], xmm14                         // spill
    vpxor        xmm14, xmm13, xmm3
    vmovdqu      [rsp + 192], xmm9                          // spill
    vpclmulqdq   xmm9, xmm13, xmm12, 0
    vpclmulqdq   xmm10, xmm2, xmm10, 16
    vpclmulqdq   xmm2, xmm2, xmm11, 17
    vpclmulqdq   xmm11, xmm3, xmm12, 16
    vpclmulqdq   xmm12, xmm4, xmm13, 16
    vpclmulqdq   xmm3, xmm4, xmm3, 17
    vpxorq       xmm17, xmm5, xmm1
    vpclmulqdq   xmm1, xmm14, xmm14, 16
    vpxorq       xmm18, xmm5, xmm9
    vpxorq       xmm19, xmm6, xmm8                          // 6
    vpxorq       xmm20, xmm6, xmm7                          // 6
    vpxorq       xmm21, xmm15, xmm0                         // 6
    vpunpcklqdq  xmm22, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpxorq       xmm18, xmm15, [rsp + 192]                  // 6
    vpxorq       xmm23, xmm10, xmm2
    vmovdqu      xmm0, [rsp + 176]                          // reload
    vpclmulqdq   xmm0, xmm0, [rsp + 160], 0                 // 6
    vpxorq       xmm24, xmm10, xmm11
    vmovdqu      xmm2, [rsp + 144]                          // reload
    vpclmulqdq   xmm2, xmm2, [rsp + 160], 16                // 6
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpxorq       xmm24, xmm12, xmm3
    vmovdqu      xmm3, [rsp + 128]                          // reload
    vpclmulqdq   xmm3, xmm3, xmm3, 16                       // 6
    vpxorq       xmm26, xmm12, xmm1
    vpaddq       xmm23, xmm23, xmm23
    vpunpcklqdq  xmm27, xmm19, xmm20                        // 6
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 6
    vpunpcklqdq  xmm20, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpunpcklqdq  xmm26, xmm21, xmm18                        // 6
    vpunpckhqdq  xmm18, xmm21, xmm18                        // 6
    // 7: x3 = c + c_over_d
    vmovdqu      xmm1, [rsp + 80]                           // reload
    vpunpcklqdq  xmm21, xmm1, [rsp + 96]
    vpternlogq   xmm17, xmm24, xmm25, 150                   // 1
    vpxorq       xmm20, xmm20, xmm24                        // 1
    vpaddq       xmm18, xmm18, xmm18                        // 6
    vpunpckhqdq  xmm24, xmm1, [rsp + 96]
    vpaddq       xmm25, xmm17, xmm17                        // 1
    vpternlogq   xmm20, xmm22, xmm23, 150                   // 1
    vpsrlq       xmm17, xmm17, 63                           // 1
    vpxorq       xmm21, xmm21, [rsp + 32]
    vpxorq       xmm4, xmm22, xmm25                         // 1
    vpxorq       xmm22, xmm0, xmm2                          // 6
    vpxorq       xmm2, xmm20, xmm17                         // 1
    vpxorq       xmm17, xmm24, [rsp + 16]
    // 8: twin2 = t*twin3
    vmovdqu      xmm5, [rsp + 48]                           // reload
    vpblendd     xmm6, xmm5, xmm4, 204
    vshufps      xmm20, xmm5, xmm4, 78
    vmovdqu      xmm7, [rsp + 64]                           // reload
    vpblendd     xmm8, xmm7, xmm2, 204
    vpxorq       xmm23, xmm0, xmm3                          // 6
    vshufps      xmm24, xmm7, xmm2, 78
    vpxorq       xmm0, xmm6, xmm20
    vpxor        xmm3, xmm4, xmm2
    vpunpcklqdq  xmm20, xmm22, xmm23                        // 6
    vpunpckhqdq  xmm22, xmm22, xmm23                        // 6
    vpxorq       xmm6, xmm8, xmm24
    vpclmulqdq   xmm8, xmm5, xmm4, 0
    vpternlogq   xmm19, xmm22, xmm26, 150                   // 6
    vpxorq       xmm20, xmm20, xmm22                        // 6
    vpxor        xmm9, xmm0, xmm6
    vpclmulqdq   xmm10, xmm7, xmm4, 16
    vpternlogq   xmm20, xmm27, xmm18, 150                   // 6
    vpaddq       xmm18, xmm19, xmm19                        // 6
    vpsrlq       xmm19, xmm19, 63                           // 6
    vpclmulqdq   xmm11, xmm0, [rsp + 112], 1
    vpxorq       xmm18, xmm27, xmm18                        // 6
    vpxorq       xmm19, xmm20, xmm19                        // 6
    vpclmulqdq   xmm5, xmm5, xmm2, 1
    vpclmulqdq   xmm7, xmm7, xmm2, 17
    vpclmulqdq   xmm12, xmm6, [rsp + 112], 17
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpxorq       xmm20, xmm8, xmm10
    vpclmulqdq   xmm3, xmm6, xmm3, 16
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxorq       xmm22, xmm8, xmm11
    // 9: x2 = x1 + c_over_d
    vpxorq       xmm23, xmm18, xmm1
    vpxorq       xmm24, xmm19, [rsp + 96]
    // 10: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm25, xmm18, xmm19
    vpunpcklqdq  xmm26, xmm20, xmm22                        // 8
    vpunpckhqdq  xmm20, xmm20, xmm22                        // 8
    vpunpcklqdq  xmm22, xmm23, xmm24
    vpxorq       xmm27, xmm5, xmm7                          // 8
    vpunpckhqdq  xmm28, xmm23, xmm24
    vpunpckhqdq  xmm29, xmm18, xmm19
    // 8: twin2 = t*twin3
    vpxorq       xmm30, xmm5, xmm12
    vpunpcklqdq  xmm31, xmm27, xmm30
    vpunpckhqdq  xmm27, xmm27, xmm30
    vpxorq       xmm30, xmm0, xmm3
    vpaddq       xmm27, xmm27, xmm27
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm1, xmm30, xmm0
    vpunpckhqdq  xmm30, xmm30, xmm0
    vpternlogq   xmm20, xmm30, xmm31, 150
    vpxorq       xmm30, xmm1, xmm30
    vpaddq       xmm31, xmm20, xmm20
    vpternlogq   xmm30, xmm26, xmm27, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm26, xmm26, xmm31
    vpxorq       xmm20, xmm30, xmm20
    // 11: twin1 = twin2 + twin3
    vpxorq       xmm27, xmm26, xmm4
    // 12: fits2 = Tr(x2 + twin2)
    vpxorq       xmm23, xmm23, xmm26
    vpxorq       xmm26, xmm20, xmm2                         // 11
    vpxorq       xmm20, xmm24, xmm20
    // 13: fits1 = Tr(x1 + twin1)
    vpxorq       xmm18, xmm18, xmm27
    vpxorq       xmm19, xmm19, xmm26
    vpunpckhqdq  xmm20, xmm23, xmm20                        // 12
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpunpckhqdq  xmm19, xmm20, [rip + .Lskylake_gls254_swift_point_c2] // 12
    vpunpckhqdq  xmm23, xmm18, [rip + .Lskylake_gls254_swift_point_c2]
    vpsrlq       xmm19, xmm19, 63                           // 12
    vpsrlq       xmm23, xmm23, 63
    vpternlogq   xmm20, xmm19, [rip + .Lskylake_gls254_swift_point_c4], 40 // 12
    vpternlogq   xmm18, xmm23, [rip + .Lskylake_gls254_swift_point_c4], 40
    vpslld       xmm19, xmm20, 31                           // 12
    vpslld       xmm18, xmm18, 31
    vpsrad       xmm19, xmm19, 31                           // 12
    vpsrad       xmm18, xmm18, 31
    vpshufd      xmm19, xmm19, 0                            // 12
    vpshufd      xmm18, xmm18, 0
    vpternlogq   xmm21, xmm19, xmm22, 184                   // 10
    vpternlogq   xmm17, xmm19, xmm28, 184                   // 10
    // 14: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm4, xmm19, xmm27, 120
    vpternlogq   xmm2, xmm19, xmm26, 120
    vpternlogq   xmm21, xmm18, xmm25, 184                   // 10
    vpternlogq   xmm17, xmm18, xmm29, 184                   // 10
    vpternlogq   xmm4, xmm18, xmm27, 184
    vpternlogq   xmm2, xmm18, xmm26, 184
    // 15: both = x + twin_x
    vpunpcklqdq  xmm18, xmm4, xmm2
    vpunpckhqdq  xmm19, xmm4, xmm2
    vpxorq       xmm20, xmm21, xmm18
    vpxorq       xmm19, xmm17, xmm19
    // 16: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm20, xmm19
    // 17: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm22, xmm1, [rip + .Lskylake_gls254_swift_point_c2]
    vpxorq       xmm22, xmm1, xmm22
    vpaddq       xmm23, xmm22, xmm22
    vmovdqu64    xmm24, [rip + .Lskylake_gls254_swift_point_c2]
    vpunpcklqdq  xmm22, xmm24, xmm22
    vpternlogq   xmm22, xmm2, xmm23, 150
    vpxorq       xmm22, xmm22, xmm20
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_swift_point_c6]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_swift_point_c7]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_swift_point_c8]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_swift_point_c9]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_point_c6]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_swift_point_c7]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_point_c8]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_point_c9]
    vpshufd      xmm23, xmm1, 57
    vpshufd      xmm25, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpandq       xmm28, xmm23, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       xmm29, xmm23, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       xmm30, xmm23, [rip + gharial_table_quartic_root_masks + 192]
    vpandq       xmm23, xmm23, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 16], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 48], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 80], 120
    vpternlogq   xmm23, xmm2, [rip + gharial_table_quartic_root_masks + 112], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 144], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 176], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 208], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 240], 120
    vpshufd      xmm25, xmm2, 78
    vpshufd      xmm26, xmm2, 147
    vpshufd      xmm27, xmm3, 57
    vpshufd      xmm31, xmm3, 78
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 272], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 304], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 336], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 368], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 400], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 432], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 464], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 496], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_quartic_root_masks + 608], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   xmm23, xmm31, [rip + gharial_table_quartic_root_masks + 864], 120
    vpshufd      xmm25, xmm3, 147
    vpshufd      xmm26, xmm4, 57
    vpshufd      xmm27, xmm4, 78
    vpshufd      xmm31, xmm4, 147
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 528], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 560], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 592], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_quartic_root_masks + 624], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 656], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 688], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 720], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 752], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 784], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 816], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 848], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 880], 120
    vpternlogq   xmm28, xmm31, [rip + gharial_table_quartic_root_masks + 912], 120
    vpternlogq   xmm29, xmm31, [rip + gharial_table_quartic_root_masks + 944], 120
    vpternlogq   xmm30, xmm31, [rip + gharial_table_quartic_root_masks + 976], 120
    vpternlogq   xmm23, xmm31, [rip + gharial_table_quartic_root_masks + 1008], 120
    vpandq       xmm1, xmm22, [rip + .Lskylake_gls254_swift_point_c10]
    vpandq       xmm2, xmm22, [rip + .Lskylake_gls254_swift_point_c11]
    vpandq       xmm3, xmm22, [rip + .Lskylake_gls254_swift_point_c12]
    vpandq       xmm4, xmm22, [rip + .Lskylake_gls254_swift_point_c13]
    vpcmpeqb     xmm1, xmm1, [rip + .Lskylake_gls254_swift_point_c10]
    vpcmpeqb     xmm2, xmm2, [rip + .Lskylake_gls254_swift_point_c11]
    vpcmpeqb     xmm3, xmm3, [rip + .Lskylake_gls254_swift_point_c12]
    vpcmpeqb     xmm4, xmm4, [rip + .Lskylake_gls254_swift_point_c13]
    vpternlogq   xmm28, xmm1, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   xmm29, xmm1, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   xmm30, xmm1, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   xmm23, xmm1, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      xmm22, xmm1, 57
    vpshufd      xmm25, xmm1, 78
    vpshufd      xmm26, xmm1, 147
    vpshufd      xmm27, xmm2, 57
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpternlogq   xmm28, xmm2, [rip + gharial_table_quartic_root_masks + 1040], 120
    vpternlogq   xmm29, xmm2, [rip + gharial_table_quartic_root_masks + 1072], 120
    vpternlogq   xmm30, xmm2, [rip + gharial_table_quartic_root_masks + 1104], 120
    vpternlogq   xmm23, xmm2, [rip + gharial_table_quartic_root_masks + 1136], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1168], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1200], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1232], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 1264], 120
    vpshufd      xmm22, xmm2, 78
    vpshufd      xmm25, xmm2, 147
    vpshufd      xmm26, xmm3, 57
    vpshufd      xmm27, xmm3, 78
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1296], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1328], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1360], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 1392], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1424], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1456], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1488], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 1520], 120
    vpternlogq   xmm28, xmm3, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   xmm29, xmm3, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   xmm30, xmm3, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   xmm23, xmm3, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpshufd      xmm22, xmm3, 147
    vpshufd      xmm25, xmm4, 57
    vpshufd      xmm26, xmm4, 78
    vpshufd      xmm27, xmm4, 147
    vpternlogq   xmm28, xmm22, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   xmm29, xmm22, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   xmm30, xmm22, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   xmm23, xmm22, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpternlogq   xmm28, xmm4, [rip + gharial_table_quartic_root_masks + 1552], 120
    vpternlogq   xmm29, xmm4, [rip + gharial_table_quartic_root_masks + 1584], 120
    vpternlogq   xmm30, xmm4, [rip + gharial_table_quartic_root_masks + 1616], 120
    vpternlogq   xmm23, xmm4, [rip + gharial_table_quartic_root_masks + 1648], 120
    vpternlogq   xmm28, xmm25, [rip + gharial_table_quartic_root_masks + 1680], 120
    vpternlogq   xmm29, xmm25, [rip + gharial_table_quartic_root_masks + 1712], 120
    vpternlogq   xmm30, xmm25, [rip + gharial_table_quartic_root_masks + 1744], 120
    vpternlogq   xmm23, xmm25, [rip + gharial_table_quartic_root_masks + 1776], 120
    vpternlogq   xmm28, xmm26, [rip + gharial_table_quartic_root_masks + 1808], 120
    vpternlogq   xmm29, xmm26, [rip + gharial_table_quartic_root_masks + 1840], 120
    vpternlogq   xmm30, xmm26, [rip + gharial_table_quartic_root_masks + 1872], 120
    vpternlogq   xmm23, xmm26, [rip + gharial_table_quartic_root_masks + 1904], 120
    vpternlogq   xmm28, xmm27, [rip + gharial_table_quartic_root_masks + 1936], 120
    vpternlogq   xmm29, xmm27, [rip + gharial_table_quartic_root_masks + 1968], 120
    vpternlogq   xmm30, xmm27, [rip + gharial_table_quartic_root_masks + 2000], 120
    vpternlogq   xmm23, xmm27, [rip + gharial_table_quartic_root_masks + 2032], 120
    // 18: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm22, xmm19, [rip + .Lskylake_gls254_swift_point_c2]
    vpalignr     xmm25, xmm29, xmm29, 1                     // 17
    vpalignr     xmm26, xmm30, xmm30, 2                     // 17
    vpalignr     xmm23, xmm23, xmm23, 3                     // 17
    vpsrlq       xmm22, xmm22, 63
    vpunpckhqdq  xmm27, xmm18, [rip + .Lskylake_gls254_swift_point_c2] // 16
    // 19: Tr(point.x)
    vpunpckhqdq  xmm29, xmm17, [rip + .Lskylake_gls254_swift_point_c2]
    // 20: a mask: whether sgn is 1
    vpunpckhqdq  xmm30, xmm16, [rip + .Lskylake_gls254_swift_point_c2]
    vpternlogq   xmm22, xmm19, [rip + .Lskylake_gls254_swift_point_c4], 40 // 18
    vpsrlq       xmm27, xmm27, 63                           // 16
    vpsrlq       xmm29, xmm29, 63                           // 19
    vpxorq       xmm1, xmm26, xmm23                         // 17
    vpsrlq       xmm23, xmm30, 63
    vpternlogq   xmm18, xmm27, [rip + .Lskylake_gls254_swift_point_c4], 40 // 16
    vpternlogq   xmm29, xmm17, [rip + .Lskylake_gls254_swift_point_c4], 40 // 19
    vpternlogq   xmm1, xmm28, xmm25, 150                    // 17
    vpternlogq   xmm16, xmm23, [rip + .Lskylake_gls254_swift_point_c4], 40
    // 21: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpslld       xmm23, xmm29, 31                           // 19
    vpternlogq   xmm0, xmm1, xmm22, 150                     // 18
    vpclmulqdq   xmm2, xmm1, xmm1, 17                       // 18
    vpclmulqdq   xmm3, xmm1, xmm1, 0                        // 18
    vpternlogq   xmm1, xmm20, xmm18, 150                    // 16
    vpsrad       xmm18, xmm23, 31                           // 19
    vpslld       xmm16, xmm16, 31                           // 20
    add          rsi, 64
    add          rdx, 64
    vpshufd      xmm18, xmm18, 0                            // 19
    vpsrad       xmm16, xmm16, 31                           // 20
    vpxorq       xmm18, xmm18, [rip + .Lskylake_gls254_swift_point_c14] // 20
    vpshufd      xmm16, xmm16, 0                            // 20
    // 22: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm21, xmm18, xmm20, 120
    vpternlogq   xmm17, xmm18, xmm19, 120
    vpternlogq   xmm1, xmm18, [rip + .Lskylake_gls254_swift_point_c4], 120
    // 23: point.x = reduced(x)
    vpsrad       xmm18, xmm21, 31
    vpsrad       xmm20, xmm17, 31
    // 24: add a constant where the mask is set
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gls254_swift_point_c4], 120
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gls254_swift_point_c2] // 18
    vpshufd      xmm18, xmm18, 255                          // 23
    vpshufd      xmm20, xmm20, 255                          // 23
    // 25: point.lam = reduced(lam)
    vpsrad       xmm22, xmm1, 31
    vpxorq       xmm16, xmm2, xmm16                         // 18
    vpternlogq   xmm21, xmm18, [rip + .Lskylake_gls254_swift_point_c15], 120 // 23
    vpternlogq   xmm17, xmm20, [rip + .Lskylake_gls254_swift_point_c15], 120 // 23
    vpshufd      xmm18, xmm22, 255
    vpaddq       xmm20, xmm16, xmm16                        // 18
    vpunpcklqdq  xmm16, xmm24, xmm16                        // 18
    // 26: store r
    vmovdqu64    [rdi], xmm21
    vpternlogq   xmm1, xmm18, [rip + .Lskylake_gls254_swift_point_c15], 120 // 25
    vpternlogq   xmm16, xmm3, xmm20, 150                    // 18
    vmovdqu64    [rdi + 16], xmm17
    vpternlogq   xmm19, xmm0, xmm16, 150                    // 16
    vmovdqu      [rdi + 32], xmm1
    vpsrad       xmm16, xmm19, 31                           // 25
    vpshufd      xmm16, xmm16, 255                          // 25
    vpternlogq   xmm19, xmm16, [rip + .Lskylake_gls254_swift_point_c15], 120 // 25
    vmovdqu64    [rdi + 48], xmm19
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 208]
    vmovaps      xmm7, [rsp + 224]
    vmovaps      xmm8, [rsp + 240]
    vmovaps      xmm9, [rsp + 256]
    vmovaps      xmm10, [rsp + 272]
    vmovaps      xmm11, [rsp + 288]
    vmovaps      xmm12, [rsp + 304]
    vmovaps      xmm13, [rsp + 320]
    vmovaps      xmm14, [rsp + 336]
    vmovaps      xmm15, [rsp + 352]
    add          rsp, 376
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 216
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_swift_point, %function
    .size gharial_skylake_gls254_swift_point, . - gharial_skylake_gls254_swift_point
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
.Lskylake_gls254_swift_point_c5:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lskylake_gls254_swift_point_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_swift_point_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_point_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_point_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_point_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_point_c6:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Lskylake_gls254_swift_point_c7:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lskylake_gls254_swift_point_c8:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Lskylake_gls254_swift_point_c9:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Lskylake_gls254_swift_point_c10:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Lskylake_gls254_swift_point_c11:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Lskylake_gls254_swift_point_c12:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Lskylake_gls254_swift_point_c13:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lskylake_gls254_swift_point_c14:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_point_c15:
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
