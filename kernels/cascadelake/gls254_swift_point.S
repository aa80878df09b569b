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
// void gharial_cascadelake_gls254_swift_point(gls254_point r[], const gls254_string string[],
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
// Cost     457 instructions (46 vpclmulqdq) with loops counted once, 32 vector registers, 136
//          bytes of stack, 2352 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_swift_point _gharial_cascadelake_gls254_swift_point
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_swift_point
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_swift_point
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_swift_point
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_swift_point; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_swift_point:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_swift_point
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
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpshufd      xmm16, [rip + .Lcascadelake_gls254_swift_point_c8], 78
    vpxorq       xmm0, xmm16, [rip + .Lcascadelake_gls254_swift_point_c8]
    vmovdqu      [rsp], xmm0                                // spill
21:
    // 2: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lcascadelake_gls254_swift_point_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm1, xmm16, [rip + .Lcascadelake_gls254_swift_point_c0]
    vmovdqu64    xmm16, [rsi + 32]
    vpandq       xmm2, xmm16, [rip + .Lcascadelake_gls254_swift_point_c0]
    vmovdqu64    xmm16, [rsi + 48]
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_swift_point_c0]
    vmovdqu      xmm3, xmm0
    vpternlogq   xmm3, xmm1, [rip + .Lcascadelake_gls254_swift_point_c1], 168
    // 3: c_over_d = c*over_d
    vmovdqu      xmm4, [rdx]
    vmovdqu      xmm5, [rdx + 16]
    vpxor        xmm6, xmm4, xmm5
    // 4: c = w^2 + w + A
    vpunpcklqdq  xmm17, xmm2, xmm16
    vpcmpeqq     xmm3, xmm3, [rip + .Lcascadelake_gls254_swift_point_c2] // 2
    vpunpckhqdq  xmm18, xmm2, xmm16
    vpshufd      xmm19, xmm3, 78                            // 2
    vpsrlq       xmm20, xmm18, 32
    vpandq       xmm19, xmm3, xmm19                         // 2
    vpxorq       xmm18, xmm18, xmm20
    vpternlogq   xmm0, xmm19, [rip + .Lcascadelake_gls254_swift_point_c3], 184 // 2
    vpternlogq   xmm1, xmm19, [rip + .Lcascadelake_gls254_swift_point_c2], 184 // 2
    vpsllq       xmm19, xmm18, 32
    vpandq       xmm20, xmm18, [rip + .Lcascadelake_gls254_swift_point_c4]
    vpsrlq       xmm18, xmm18, 4
    // 5: e = t^2 + t
    vpunpcklqdq  xmm21, xmm0, xmm1
    vpunpckhqdq  xmm22, xmm0, xmm1
    vpxorq       xmm17, xmm17, xmm19                        // 4
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_swift_point_c4] // 4
    vpsrlq       xmm19, xmm22, 32
    vpandq       xmm23, xmm17, [rip + .Lcascadelake_gls254_swift_point_c4] // 4
    vpsrlq       xmm17, xmm17, 4                            // 4
    vpxorq       xmm19, xmm22, xmm19
    vmovdqu64    xmm22, [rip + .Lcascadelake_gls254_swift_point_c5] // 4
    vpshufb      xmm23, xmm22, xmm23                        // 4
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_swift_point_c4] // 4
    vpsllq       xmm24, xmm19, 32
    vpandq       xmm25, xmm19, [rip + .Lcascadelake_gls254_swift_point_c4]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm21, xmm21, xmm24
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_swift_point_c6]
    vpshufb      xmm25, xmm24, xmm25
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_swift_point_c4]
    vpandq       xmm26, xmm21, [rip + .Lcascadelake_gls254_swift_point_c4]
    vpsrlq       xmm21, xmm21, 4
    vpshufb      xmm19, xmm24, xmm19
    vpshufb      xmm26, xmm22, xmm26
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_swift_point_c4]
    vpshufb      xmm17, xmm22, xmm17                        // 4
    vpshufb      xmm20, xmm24, xmm20                        // 4
    vpshufb      xmm21, xmm22, xmm21
    vpshufb      xmm18, xmm24, xmm18                        // 4
    vpxorq       xmm25, xmm26, xmm25
    vpxorq       xmm20, xmm23, xmm20                        // 4
    vpxorq       xmm19, xmm21, xmm19
    vpxorq       xmm17, xmm17, xmm18                        // 4
    vpunpcklbw   xmm18, xmm25, xmm19
    vpunpckhbw   xmm19, xmm25, xmm19
    vpunpcklbw   xmm21, xmm20, xmm17                        // 4
    vpunpckhbw   xmm3, xmm20, xmm17                         // 4
    vpternlogq   xmm18, xmm0, xmm19, 150
    vpxorq       xmm7, xmm19, xmm1
    vmovdqu      xmm8, xmm2                                 // 4
    vpternlogq   xmm8, xmm21, xmm3, 150                     // 4
    vpternlogq   xmm3, xmm16, [rip + .Lcascadelake_gls254_swift_point_c7], 150 // 4
    vpxorq       xmm9, xmm18, [rip + .Lcascadelake_gls254_swift_point_c7] // 1
    vpclmulqdq   xmm10, xmm7, [rip + .Lcascadelake_gls254_swift_point_c8], 0 // 1
    // 3: c_over_d = c*over_d
    vpblendd     xmm11, xmm8, xmm4, 204
    vshufps      xmm16, xmm8, xmm4, 78
    vpblendd     xmm12, xmm3, xmm5, 204
    vshufps      xmm17, xmm3, xmm5, 78
    vpxor        xmm13, xmm8, xmm3
    vpxorq       xmm11, xmm11, xmm16
    vpclmulqdq   xmm14, xmm8, xmm4, 0
    vpxorq       xmm12, xmm12, xmm17
    vpblendd     xmm15, xmm9, xmm7, 204                     // 1
    vshufps      xmm16, xmm9, xmm7, 78                      // 1
    vmovdqu      [rsp + 16], xmm2                           // spill
    vpclmulqdq   xmm2, xmm3, xmm5, 0
    vmovdqu      [rsp + 32], xmm0                           // spill
    vpxor        xmm0, xmm11, xmm12
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vmovdqu      [rsp + 48], xmm1                           // spill
    vmovdqu      xmm1, [rdx + 32]
    vmovdqu      [rsp + 64], xmm10                          // spill
    vmovdqu      xmm10, [rdx + 48]
    vmovdqu      [rsp + 80], xmm7                           // spill
    vpxor        xmm7, xmm1, xmm10
    vpxorq       xmm15, xmm15, xmm16
    // 3: c_over_d = c*over_d
    vmovdqu      [rsp + 96], xmm7                           // spill
    vpclmulqdq   xmm7, xmm13, xmm6, 0
    vpclmulqdq   xmm4, xmm8, xmm4, 17
    vpclmulqdq   xmm5, xmm3, xmm5, 17
    vpclmulqdq   xmm6, xmm13, xmm6, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxorq       xmm16, xmm14, xmm2
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxorq       xmm17, xmm14, xmm7
    vpclmulqdq   xmm2, xmm9, [rip + .Lcascadelake_gls254_swift_point_c8], 0 // 1
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm7, xmm9, [rip + .Lcascadelake_gls254_swift_point_c8], 17 // 1
    vpxorq       xmm17, xmm4, xmm5
    vpclmulqdq   xmm5, xmm15, [rsp], 0                      // 1
    vpxorq       xmm19, xmm4, xmm6
    vmovdqu      xmm4, [rsp + 80]                           // reload
    vpclmulqdq   xmm4, xmm4, [rip + .Lcascadelake_gls254_swift_point_c8], 17 // 1
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm6, xmm15, [rsp], 1                      // 1
    vpxorq       xmm19, xmm11, xmm12
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm11, xmm0
    vpunpcklqdq  xmm23, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpunpcklqdq  xmm21, xmm2, [rsp + 64]                    // 1
    vpunpckhqdq  xmm25, xmm2, [rsp + 64]                    // 1
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm23, xmm19
    // 6: x1 = t*c_over_d
    vmovdqu      xmm0, [rsp + 32]                           // reload
    vpxor        xmm2, xmm0, [rsp + 48]
    // 3: c_over_d = c*over_d
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm9, xmm18, xmm20
    vpunpcklqdq  xmm17, xmm7, xmm4                          // 1
    vpxorq       xmm11, xmm19, xmm16
    // 1: twin3 = (e + 1)*SQRT_B.x0*over_ec
    vpunpckhqdq  xmm16, xmm7, xmm4
    vpunpcklqdq  xmm18, xmm5, xmm6
    vpunpckhqdq  xmm19, xmm5, xmm6
    vpaddq       xmm16, xmm16, xmm16
    vpblendd     xmm4, xmm0, xmm9, 204                      // 6
    vpternlogq   xmm25, xmm19, xmm17, 150
    vpxorq       xmm17, xmm18, xmm19
    vshufps      xmm18, xmm0, xmm9, 78                      // 6
    vpaddq       xmm19, xmm25, xmm25
    vpternlogq   xmm17, xmm21, xmm16, 150
    vpsrlq       xmm16, xmm25, 63
    vpxorq       xmm5, xmm21, xmm19
    vpxorq       xmm4, xmm4, xmm18                          // 6
    vpxorq       xmm6, xmm17, xmm16
    vpblendd     xmm7, xmm5, xmm1, 204
    vshufps      xmm16, xmm5, xmm1, 78
    vpblendd     xmm12, xmm6, xmm10, 204
    vshufps      xmm17, xmm6, xmm10, 78
    vpxorq       xmm7, xmm7, xmm16
    vpxor        xmm13, xmm5, xmm6
    vpxorq       xmm12, xmm12, xmm17
    vpclmulqdq   xmm14, xmm5, xmm1, 0
    vmovdqu      xmm15, [rsp + 48]                          // reload
    vmovdqu      [rsp + 64], xmm3                           // spill
    vpblendd     xmm3, xmm15, xmm11, 204                    // 6
    vmovdqu      [rsp + 80], xmm8                           // spill
    vpxor        xmm8, xmm7, xmm12
    vpclmulqdq   xmm5, xmm5, xmm10, 1
    vshufps      xmm16, xmm15, xmm11, 78                    // 6
    vpxor        xmm15, xmm9, xmm11                         // 6
    vmovdqu      [rsp + 112], xmm15                         // spill
    vpclmulqdq   xmm15, xmm7, [rsp + 96], 0
    vpxorq       xmm3, xmm3, xmm16                          // 6
    vpclmulqdq   xmm1, xmm6, xmm1, 16
    vpxor        xmm0, xmm4, xmm3                           // 6
    vpclmulqdq   xmm6, xmm6, xmm10, 17
    vpclmulqdq   xmm10, xmm12, [rsp + 96], 16
    vpclmulqdq   xmm7, xmm13, xmm7, 16
    vpclmulqdq   xmm12, xmm13, xmm12, 17
    vpxorq       xmm16, xmm14, xmm5
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpxorq       xmm17, xmm14, xmm15
    vpclmulqdq   xmm8, xmm9, [rsp + 32], 0                  // 6
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm13, xmm9, [rsp + 48], 1                 // 6
    vpxorq       xmm17, xmm1, xmm6
    vpclmulqdq   xmm6, xmm2, xmm4, 16                       // 6
    vpxorq       xmm19, xmm1, xmm10
    vpclmulqdq   xmm1, xmm11, [rsp + 32], 16                // 6
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm10, xmm11, [rsp + 48], 17               // 6
    vpxorq       xmm19, xmm7, xmm12
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm12, xmm2, xmm3, 17                      // 6
    vpxorq       xmm21, xmm7, xmm5
    vpclmulqdq   xmm4, xmm4, [rsp + 112], 0                 // 6
    vpunpcklqdq  xmm23, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpclmulqdq   xmm3, xmm3, [rsp + 112], 16                // 6
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm23, xmm19
    vpxorq       xmm20, xmm8, xmm13                         // 6
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 6
    vpaddq       xmm21, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm8, xmm6                          // 6
    vpxorq       xmm5, xmm18, xmm21
    // 7: x3 = c + c_over_d
    vpunpcklqdq  xmm18, xmm9, xmm11
    vpxorq       xmm6, xmm19, xmm16                         // 1
    // 6: x1 = t*c_over_d
    vpxorq       xmm16, xmm1, xmm10
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm21, xmm1, xmm12
    vpunpckhqdq  xmm17, xmm20, xmm17
    // 8: twin2 = t*twin3
    vmovdqu      xmm1, [rsp + 32]                           // reload
    vpblendd     xmm7, xmm1, xmm5, 204
    vshufps      xmm20, xmm1, xmm5, 78
    vpunpcklqdq  xmm23, xmm16, xmm21                        // 6
    vpunpckhqdq  xmm16, xmm16, xmm21                        // 6
    vmovdqu      xmm8, [rsp + 48]                           // reload
    vpblendd     xmm10, xmm8, xmm6, 204
    vpxorq       xmm21, xmm4, xmm3                          // 6
    vpxorq       xmm3, xmm7, xmm20
    vpaddq       xmm16, xmm16, xmm16                        // 6
    vshufps      xmm20, xmm8, xmm6, 78
    vpxor        xmm7, xmm5, xmm6
    vpxorq       xmm25, xmm4, xmm0                          // 6
    vpclmulqdq   xmm0, xmm1, xmm5, 0
    vpxorq       xmm4, xmm10, xmm20
    vpunpckhqdq  xmm20, xmm9, xmm11                         // 7
    vpunpcklqdq  xmm26, xmm21, xmm25                        // 6
    vpunpckhqdq  xmm21, xmm21, xmm25                        // 6
    vpxor        xmm10, xmm3, xmm4
    vpclmulqdq   xmm12, xmm8, xmm5, 16
    vpxorq       xmm18, xmm18, [rsp + 80]                   // 7
    vpternlogq   xmm17, xmm21, xmm23, 150                   // 6
    vpxorq       xmm21, xmm26, xmm21                        // 6
    vpclmulqdq   xmm13, xmm2, xmm3, 16
    vpxorq       xmm20, xmm20, [rsp + 64]                   // 7
    vpaddq       xmm23, xmm17, xmm17                        // 6
    vpternlogq   xmm21, xmm19, xmm16, 150                   // 6
    vpsrlq       xmm16, xmm17, 63                           // 6
    vpclmulqdq   xmm1, xmm1, xmm6, 1
    vpxorq       xmm17, xmm19, xmm23                        // 6
    vpxorq       xmm16, xmm21, xmm16                        // 6
    vpclmulqdq   xmm8, xmm8, xmm6, 17
    // 9: x2 = x1 + c_over_d
    vpxorq       xmm19, xmm17, xmm9
    vpxorq       xmm21, xmm16, xmm11
    vpclmulqdq   xmm2, xmm2, xmm4, 17                       // 8
    // 10: x = x1 if fits1 else x2 if fits2 else x3
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpckhqdq  xmm25, xmm17, xmm16
    vpunpcklqdq  xmm26, xmm19, xmm21
    vpclmulqdq   xmm3, xmm3, xmm7, 0                        // 8
    vpunpckhqdq  xmm27, xmm19, xmm21
    // 8: twin2 = t*twin3
    vpxorq       xmm28, xmm0, xmm12
    vpclmulqdq   xmm4, xmm4, xmm7, 16
    vpxorq       xmm29, xmm0, xmm13
    vpclmulqdq   xmm0, xmm10, xmm10, 16
    vpunpcklqdq  xmm30, xmm28, xmm29
    vpunpckhqdq  xmm28, xmm28, xmm29
    vpxorq       xmm29, xmm1, xmm8
    vpxorq       xmm31, xmm1, xmm2
    vpunpcklqdq  xmm1, xmm29, xmm31
    vpunpckhqdq  xmm29, xmm29, xmm31
    vpaddq       xmm29, xmm29, xmm29
    vpxorq       xmm31, xmm3, xmm4
    vpxor        xmm0, xmm3, xmm0
    vpunpcklqdq  xmm2, xmm31, xmm0
    vpunpckhqdq  xmm31, xmm31, xmm0
    vpternlogq   xmm28, xmm31, xmm1, 150
    vpxorq       xmm31, xmm2, xmm31
    vpaddq       xmm0, xmm28, xmm28
    vpternlogq   xmm31, xmm30, xmm29, 150
    vpsrlq       xmm28, xmm28, 63
    vpxorq       xmm29, xmm30, xmm0
    vpxorq       xmm28, xmm31, xmm28
    // 11: twin1 = twin2 + twin3
    vpxorq       xmm30, xmm29, xmm5
    // 12: fits2 = Tr(x2 + twin2)
    vpxorq       xmm19, xmm19, xmm29
    vpxorq       xmm29, xmm28, xmm6                         // 11
    vpxorq       xmm21, xmm21, xmm28
    // 13: fits1 = Tr(x1 + twin1)
    vpxorq       xmm17, xmm17, xmm30
    vpxorq       xmm16, xmm16, xmm29
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 12
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpckhqdq  xmm17, xmm19, [rip + .Lcascadelake_gls254_swift_point_c2] // 12
    vpunpckhqdq  xmm21, xmm16, [rip + .Lcascadelake_gls254_swift_point_c2]
    vpsrlq       xmm17, xmm17, 63                           // 12
    vpsrlq       xmm21, xmm21, 63
    vpternlogq   xmm19, xmm17, [rip + .Lcascadelake_gls254_swift_point_c7], 40 // 12
    vpternlogq   xmm16, xmm21, [rip + .Lcascadelake_gls254_swift_point_c7], 40
    vpslld       xmm17, xmm19, 31                           // 12
    vpslld       xmm16, xmm16, 31
    vpsrad       xmm17, xmm17, 31                           // 12
    vpsrad       xmm16, xmm16, 31
    vpshufd      xmm17, xmm17, 0                            // 12
    vpshufd      xmm16, xmm16, 0
    vpternlogq   xmm18, xmm17, xmm26, 184                   // 10
    vpternlogq   xmm20, xmm17, xmm27, 184                   // 10
    // 14: twin = twin1 if fits1 else twin2 if fits2 else twin3
    vpternlogq   xmm5, xmm17, xmm30, 120
    vpternlogq   xmm6, xmm17, xmm29, 120
    vpternlogq   xmm18, xmm16, xmm23, 184                   // 10
    vpternlogq   xmm20, xmm16, xmm25, 184                   // 10
    vpternlogq   xmm5, xmm16, xmm30, 184
    vpternlogq   xmm6, xmm16, xmm29, 184
    // 15: both = x + twin_x
    vpunpcklqdq  xmm16, xmm5, xmm6
    vpunpckhqdq  xmm17, xmm5, xmm6
    vpxorq       xmm19, xmm18, xmm16
    vpxorq       xmm17, xmm20, xmm17
    // 16: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm0, xmm19, xmm17
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm21, xmm1, [rip + .Lcascadelake_gls254_swift_point_c2]
    vpxorq       xmm21, xmm1, xmm21
    vpaddq       xmm23, xmm21, xmm21
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_swift_point_c2]
    vpunpcklqdq  xmm21, xmm25, xmm21
    vpternlogq   xmm21, xmm2, xmm23, 150
    vpxorq       xmm21, xmm21, xmm19
    vinserti32x4 ymm21, ymm21, xmm21, 1
    vpandq       ymm1, ymm21, [rip + .Lcascadelake_gls254_swift_point_c9]
    vpandq       ymm2, ymm21, [rip + .Lcascadelake_gls254_swift_point_c10]
    vpandq       ymm3, ymm21, [rip + .Lcascadelake_gls254_swift_point_c11]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_point_c9]
    vpcmpeqb     ymm2, ymm2, [rip + .Lcascadelake_gls254_swift_point_c10]
    vpcmpeqb     ymm3, ymm3, [rip + .Lcascadelake_gls254_swift_point_c11]
    vpshufd      ymm23, ymm1, 57
    vpshufd      ymm26, ymm1, 78
    vpshufd      ymm27, ymm1, 147
    vpandq       ymm28, ymm23, [rip + gharial_table_quartic_root_masks + 128]
    vpandq       ymm29, ymm23, [rip + gharial_table_quartic_root_masks + 160]
    vpandq       ymm30, ymm23, [rip + gharial_table_quartic_root_masks + 192]
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_quartic_root_masks + 32], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_quartic_root_masks + 64], 120
    vpandq       ymm23, ymm23, [rip + gharial_table_quartic_root_masks + 224]
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 256], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 288], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_quartic_root_masks + 96], 120
    vpternlogq   ymm30, ymm26, [rip + gharial_table_quartic_root_masks + 320], 120
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 384], 120
    vpternlogq   ymm23, ymm26, [rip + gharial_table_quartic_root_masks + 352], 120
    vpternlogq   ymm29, ymm27, [rip + gharial_table_quartic_root_masks + 416], 120
    vpternlogq   ymm30, ymm27, [rip + gharial_table_quartic_root_masks + 448], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_quartic_root_masks + 480], 120
    vpternlogq   ymm28, ymm2, [rip + gharial_table_quartic_root_masks + 512], 120
    vpternlogq   ymm29, ymm2, [rip + gharial_table_quartic_root_masks + 544], 120
    vpternlogq   ymm30, ymm2, [rip + gharial_table_quartic_root_masks + 576], 120
    vpternlogq   ymm23, ymm2, [rip + gharial_table_quartic_root_masks + 608], 120
    vpshufd      ymm26, ymm2, 57
    vpshufd      ymm27, ymm2, 78
    vpshufd      ymm31, ymm2, 147
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 640], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 672], 120
    vpternlogq   ymm30, ymm26, [rip + gharial_table_quartic_root_masks + 704], 120
    vpternlogq   ymm23, ymm26, [rip + gharial_table_quartic_root_masks + 736], 120
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 768], 120
    vpternlogq   ymm29, ymm27, [rip + gharial_table_quartic_root_masks + 800], 120
    vpternlogq   ymm30, ymm27, [rip + gharial_table_quartic_root_masks + 832], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_quartic_root_masks + 864], 120
    vpternlogq   ymm28, ymm31, [rip + gharial_table_quartic_root_masks + 896], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_quartic_root_masks + 928], 120
    vpternlogq   ymm30, ymm31, [rip + gharial_table_quartic_root_masks + 960], 120
    vpternlogq   ymm23, ymm31, [rip + gharial_table_quartic_root_masks + 992], 120
    vpternlogq   ymm28, ymm3, [rip + gharial_table_quartic_root_masks + 1024], 120
    vpternlogq   ymm29, ymm3, [rip + gharial_table_quartic_root_masks + 1056], 120
    vpternlogq   ymm30, ymm3, [rip + gharial_table_quartic_root_masks + 1088], 120
    vpternlogq   ymm23, ymm3, [rip + gharial_table_quartic_root_masks + 1120], 120
    vpshufd      ymm26, ymm3, 57
    vpshufd      ymm27, ymm3, 78
    vpshufd      ymm31, ymm3, 147
    vpternlogq   ymm28, ymm26, [rip + gharial_table_quartic_root_masks + 1152], 120
    vpternlogq   ymm29, ymm26, [rip + gharial_table_quartic_root_masks + 1184], 120
    vpternlogq   ymm30, ymm26, [rip + gharial_table_quartic_root_masks + 1216], 120
    vpternlogq   ymm23, ymm26, [rip + gharial_table_quartic_root_masks + 1248], 120
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 1280], 120
    vpternlogq   ymm29, ymm27, [rip + gharial_table_quartic_root_masks + 1312], 120
    vpternlogq   ymm30, ymm27, [rip + gharial_table_quartic_root_masks + 1344], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_quartic_root_masks + 1376], 120
    vpternlogq   ymm28, ymm31, [rip + gharial_table_quartic_root_masks + 1408], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_quartic_root_masks + 1440], 120
    vpternlogq   ymm30, ymm31, [rip + gharial_table_quartic_root_masks + 1472], 120
    vpternlogq   ymm23, ymm31, [rip + gharial_table_quartic_root_masks + 1504], 120
    vpandq       ymm1, ymm21, [rip + .Lcascadelake_gls254_swift_point_c12]
    vpunpckhqdq  xmm21, xmm17, [rip + .Lcascadelake_gls254_swift_point_c2]
    vpunpckhqdq  xmm26, xmm16, [rip + .Lcascadelake_gls254_swift_point_c2]
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_swift_point_c12]
    vpsrlq       xmm21, xmm21, 63
    vpsrlq       xmm26, xmm26, 63
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 1536], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_quartic_root_masks + 1568], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_quartic_root_masks + 1600], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_quartic_root_masks + 1632], 120
    vpshufd      ymm27, ymm1, 57
    vpshufd      ymm31, ymm1, 78
    vpshufd      ymm1, ymm1, 147
    vpternlogq   ymm28, ymm27, [rip + gharial_table_quartic_root_masks + 1664], 120
    vpternlogq   ymm29, ymm27, [rip + gharial_table_quartic_root_masks + 1696], 120
    vpternlogq   ymm30, ymm27, [rip + gharial_table_quartic_root_masks + 1728], 120
    vpternlogq   ymm23, ymm27, [rip + gharial_table_quartic_root_masks + 1760], 120
    vpternlogq   ymm28, ymm31, [rip + gharial_table_quartic_root_masks + 1792], 120
    vpternlogq   ymm29, ymm31, [rip + gharial_table_quartic_root_masks + 1824], 120
    vpternlogq   ymm30, ymm31, [rip + gharial_table_quartic_root_masks + 1856], 120
    vpternlogq   ymm23, ymm31, [rip + gharial_table_quartic_root_masks + 1888], 120
    vpternlogq   ymm28, ymm1, [rip + gharial_table_quartic_root_masks + 1920], 120
    vpternlogq   ymm29, ymm1, [rip + gharial_table_quartic_root_masks + 1952], 120
    vpternlogq   ymm30, ymm1, [rip + gharial_table_quartic_root_masks + 1984], 120
    vpternlogq   ymm23, ymm1, [rip + gharial_table_quartic_root_masks + 2016], 120
    vpalignr     ymm27, ymm29, ymm29, 1
    vpalignr     ymm29, ymm30, ymm30, 2
    vpalignr     ymm23, ymm23, ymm23, 3
    vpternlogq   xmm21, xmm17, [rip + .Lcascadelake_gls254_swift_point_c7], 40
    vpternlogq   xmm16, xmm26, [rip + .Lcascadelake_gls254_swift_point_c7], 40
    // 17: Tr(point.x)
    vpunpckhqdq  xmm26, xmm20, [rip + .Lcascadelake_gls254_swift_point_c2]
    // 18: a mask: whether sgn is 1
    vmovdqu      xmm1, [rsp + 16]                           // reload
    vpunpckhqdq  xmm30, xmm1, [rip + .Lcascadelake_gls254_swift_point_c2]
    // 19: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxorq       ymm23, ymm29, ymm23                        // 16
    vpsrlq       xmm26, xmm26, 63                           // 17
    vpsrlq       xmm29, xmm30, 63                           // 18
    vpternlogq   ymm23, ymm28, ymm27, 150                   // 16
    vpternlogq   xmm26, xmm20, [rip + .Lcascadelake_gls254_swift_point_c7], 40 // 17
    vpternlogq   xmm1, xmm29, [rip + .Lcascadelake_gls254_swift_point_c7], 40 // 18
    vextracti32x4 xmm27, ymm23, 1                           // 16
    vpslld       xmm26, xmm26, 31                           // 17
    vpslld       xmm28, xmm1, 31                            // 18
    add          rsi, 64
    vpsrad       xmm26, xmm26, 31                           // 17
    vpsrad       xmm28, xmm28, 31                           // 18
    add          rdx, 64
    vpshufd      xmm26, xmm26, 0                            // 17
    vpshufd      xmm28, xmm28, 0                            // 18
    // 16: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm1, xmm23, xmm27
    vpxorq       xmm23, xmm26, [rip + .Lcascadelake_gls254_swift_point_c13]
    vpternlogq   xmm0, xmm1, xmm21, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpternlogq   xmm16, xmm1, xmm19, 150
    // 20: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm18, xmm23, xmm19, 120
    vpclmulqdq   xmm1, xmm1, xmm1, 0                        // 16
    vpternlogq   xmm20, xmm23, xmm17, 120
    vpternlogq   xmm16, xmm23, [rip + .Lcascadelake_gls254_swift_point_c7], 120
    // 21: point.x = reduced(x)
    vpsrad       xmm19, xmm18, 31
    vpsrad       xmm21, xmm20, 31
    // 22: add a constant where the mask is set
    vpternlogq   xmm16, xmm28, [rip + .Lcascadelake_gls254_swift_point_c7], 120
    vpshufd      xmm19, xmm19, 255                          // 21
    vpshufd      xmm21, xmm21, 255                          // 21
    // 23: point.lam = reduced(lam)
    vpsrad       xmm23, xmm16, 31
    vpternlogq   xmm18, xmm19, [rip + .Lcascadelake_gls254_swift_point_c14], 120 // 21
    vpternlogq   xmm20, xmm21, [rip + .Lcascadelake_gls254_swift_point_c14], 120 // 21
    vpshufd      xmm19, xmm23, 255
    // 24: store r
    vmovdqu64    [rdi], xmm18
    vpternlogq   xmm16, xmm19, [rip + .Lcascadelake_gls254_swift_point_c14], 120 // 23
    vmovdqu64    [rdi + 16], xmm20
    vpunpckhqdq  xmm18, xmm2, [rip + .Lcascadelake_gls254_swift_point_c2] // 16
    vmovdqu64    [rdi + 32], xmm16
    // 16: lam = QS(both) + both + sgn(twin_x)
    vpxorq       xmm16, xmm2, xmm18
    vpaddq       xmm18, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm25, xmm16
    vpternlogq   xmm16, xmm1, xmm18, 150
    vpternlogq   xmm17, xmm0, xmm16, 150
    vpsrad       xmm16, xmm17, 31                           // 23
    vpshufd      xmm16, xmm16, 255                          // 23
    vpternlogq   xmm17, xmm16, [rip + .Lcascadelake_gls254_swift_point_c14], 120 // 23
    vmovdqu64    [rdi + 48], xmm17                          // 24
    mov          rdi, rax
    dec          rcx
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
    add          rsp, 136
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_swift_point, %function
    .size gharial_cascadelake_gls254_swift_point, . - gharial_cascadelake_gls254_swift_point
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
.Lcascadelake_gls254_swift_point_c9:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lcascadelake_gls254_swift_point_c10:
    .quad 0x0404040404040404, 0x0404040404040404, 0x0808080808080808, 0x0808080808080808
    .balign 32
.Lcascadelake_gls254_swift_point_c11:
    .quad 0x1010101010101010, 0x1010101010101010, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_swift_point_c12:
    .quad 0x4040404040404040, 0x4040404040404040, 0x8080808080808080, 0x8080808080808080
    .balign 16
.Lcascadelake_gls254_swift_point_c8:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lcascadelake_gls254_swift_point_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_point_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_point_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_point_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_point_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_swift_point_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_swift_point_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_swift_point_c7:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_swift_point_c13:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_swift_point_c14:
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
