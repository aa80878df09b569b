// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_skylake_gls254_sum(gls254_extended r, const gls254_extended p,
//     const gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     408 instructions (80 vpclmulqdq), 27 vector registers, 168 bytes of stack, no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_sum _gharial_skylake_gls254_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_sum; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_sum:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 328
    .seh_stackalloc 328
    vmovaps      [rsp + 160], xmm6
    .seh_savexmm xmm6, 160
    vmovaps      [rsp + 176], xmm7
    .seh_savexmm xmm7, 176
    vmovaps      [rsp + 192], xmm8
    .seh_savexmm xmm8, 192
    vmovaps      [rsp + 208], xmm9
    .seh_savexmm xmm9, 208
    vmovaps      [rsp + 224], xmm10
    .seh_savexmm xmm10, 224
    vmovaps      [rsp + 240], xmm11
    .seh_savexmm xmm11, 240
    vmovaps      [rsp + 256], xmm12
    .seh_savexmm xmm12, 256
    vmovaps      [rsp + 272], xmm13
    .seh_savexmm xmm13, 272
    vmovaps      [rsp + 288], xmm14
    .seh_savexmm xmm14, 288
    vmovaps      [rsp + 304], xmm15
    .seh_savexmm xmm15, 304
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    sub          rsp, 168
    .cfi_def_cfa_offset 176
.endif
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rdx + 16]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxor        xmm6, xmm0, xmm3
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm5
    vpclmulqdq   xmm10, xmm3, xmm4, 0
    vpclmulqdq   xmm11, xmm6, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm10
    vpclmulqdq   xmm5, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm11
    vmovdqu      xmm6, [rsi + 64]
    vmovdqu      xmm7, [rdx + 64]
    vpblendd     xmm8, xmm6, xmm7, 204
    vshufps      xmm18, xmm6, xmm7, 78
    vmovdqu      xmm9, [rsi + 80]
    vmovdqu      xmm10, [rdx + 80]
    vpblendd     xmm11, xmm9, xmm10, 204
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm8, xmm8, xmm18
    vpxorq       xmm17, xmm0, xmm1
    vshufps      xmm18, xmm9, xmm10, 78
    vpxor        xmm1, xmm6, xmm9
    vpxor        xmm12, xmm7, xmm10
    vpxorq       xmm20, xmm0, xmm3
    vpxorq       xmm0, xmm11, xmm18
    vpclmulqdq   xmm3, xmm6, xmm7, 0
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm20, xmm2, xmm4
    vpxor        xmm4, xmm8, xmm0
    vpclmulqdq   xmm11, xmm9, xmm10, 0
    vpxorq       xmm21, xmm2, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm2, xmm1, xmm12, 0
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpunpckhqdq  xmm20, xmm20, xmm21
    vpclmulqdq   xmm5, xmm6, xmm7, 17
    vpternlogq   xmm16, xmm20, xmm18, 150
    vpxorq       xmm18, xmm22, xmm20
    vpclmulqdq   xmm6, xmm9, xmm10, 17
    vpternlogq   xmm18, xmm19, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm1, xmm12, 17
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm3, xmm11
    vpclmulqdq   xmm7, xmm8, xmm8, 16
    vpxorq       xmm20, xmm3, xmm2
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpclmulqdq   xmm2, xmm4, xmm4, 16
    vpunpcklqdq  xmm21, xmm18, xmm20
    vpunpckhqdq  xmm18, xmm18, xmm20
    vpxorq       xmm20, xmm5, xmm6
    vpsrlq       xmm22, xmm16, 32
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm4, [rsi + 96]
    vpxor        xmm6, xmm3, xmm4
    vmovdqu      xmm8, [rsi + 48]
    vmovdqu      xmm9, [rsi + 112]
    vpxor        xmm10, xmm8, xmm9
    vmovdqu      xmm11, [rdx + 32]
    vmovdqu      xmm12, [rdx + 96]
    vpxor        xmm13, xmm11, xmm12
    vpxorq       xmm14, xmm16, xmm22                        // 1
    vmovdqu      xmm15, [rdx + 48]
    vmovdqu      [rsp], xmm9                                // spill
    vmovdqu      xmm9, [rdx + 112]
    vmovdqu      [rsp + 16], xmm4                           // spill
    vpxor        xmm4, xmm15, xmm9
    vpxorq       xmm16, xmm5, xmm1                          // 1
    vpblendd     xmm1, xmm3, xmm11, 204
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsllq       xmm5, xmm14, 32
    vmovdqu      [rsp + 32], xmm9                           // spill
    vpclmulqdq   xmm9, xmm14, xmm14, 0
    vpunpcklqdq  xmm22, xmm20, xmm16
    vpunpckhqdq  xmm16, xmm20, xmm16
    vpternlogq   xmm5, xmm19, xmm17, 150
    vpclmulqdq   xmm14, xmm14, xmm14, 17
    vpxorq       xmm17, xmm7, xmm0
    vpxorq       xmm19, xmm7, xmm2
    vpaddq       xmm16, xmm16, xmm16
    vpclmulqdq   xmm0, xmm5, xmm5, 0
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm2, xmm5, xmm5, 17
    vpternlogq   xmm18, xmm17, xmm22, 150
    vpxorq       xmm17, xmm20, xmm17
    vshufps      xmm19, xmm3, xmm11, 78                     // 2
    vpblendd     xmm5, xmm8, xmm15, 204                     // 2
    vpaddq       xmm20, xmm18, xmm18
    vpternlogq   xmm17, xmm21, xmm16, 150
    vpsrlq       xmm16, xmm18, 63
    vpaddq       xmm18, xmm9, xmm9
    vpxorq       xmm1, xmm1, xmm19                          // 2
    vshufps      xmm19, xmm8, xmm15, 78                     // 2
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm14, xmm14
    vpxor        xmm7, xmm3, xmm8                           // 2
    vpxorq       xmm5, xmm5, xmm19                          // 2
    vpsrlq       xmm19, xmm16, 32
    vpxor        xmm9, xmm11, xmm15                         // 2
    vpclmulqdq   xmm14, xmm3, xmm11, 0                      // 2
    vmovdqu      [rsp + 48], xmm12                          // spill
    vpxorq       xmm12, xmm16, xmm19
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      [rsp + 64], xmm10                          // spill
    vpxor        xmm10, xmm1, xmm5
    vmovdqu      [rsp + 80], xmm4                           // spill
    vpclmulqdq   xmm4, xmm8, xmm15, 0
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpxorq       xmm16, xmm2, xmm17
    vpsllq       xmm2, xmm12, 32
    vmovdqu      [rsp + 96], xmm6                           // spill
    vpclmulqdq   xmm6, xmm12, xmm12, 0
    vpternlogq   xmm0, xmm16, xmm18, 150
    vpternlogq   xmm2, xmm21, xmm20, 150
    vpclmulqdq   xmm12, xmm12, xmm12, 17
    vpunpcklqdq  xmm17, xmm0, xmm16
    vpunpckhqdq  xmm16, xmm0, xmm16
    vpclmulqdq   xmm0, xmm2, xmm2, 0
    vpsrlq       xmm18, xmm16, 37
    vpsllq       xmm19, xmm17, 27
    vpsllq       xmm20, xmm16, 27
    vpsrlq       xmm21, xmm17, 37
    vmovdqu      [rsp + 112], xmm13                         // spill
    vpaddq       xmm13, xmm18, xmm18
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpternlogq   xmm13, xmm17, xmm19, 150
    vmovdqu      [rsp + 128], xmm13                         // spill
    vpxorq       xmm13, xmm21, xmm18
    vmovdqu      [rsp + 144], xmm10                         // spill
    vpclmulqdq   xmm10, xmm7, xmm9, 0                       // 2
    vpternlogq   xmm13, xmm16, xmm20, 150
    vpaddq       xmm16, xmm6, xmm6
    vpxorq       xmm17, xmm14, xmm4                         // 2
    vpaddq       xmm18, xmm12, xmm12
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpclmulqdq   xmm3, xmm3, xmm11, 17
    vpclmulqdq   xmm4, xmm8, xmm15, 17
    vpclmulqdq   xmm6, xmm7, xmm9, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm18, xmm2, xmm18                         // 1
    vpclmulqdq   xmm2, xmm5, xmm5, 16
    vpternlogq   xmm0, xmm18, xmm16, 150                    // 1
    vpxorq       xmm16, xmm14, xmm10
    vmovdqu      xmm5, [rsp + 144]                          // reload
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpunpcklqdq  xmm19, xmm0, xmm18                         // 1
    vpunpckhqdq  xmm18, xmm0, xmm18                         // 1
    vpunpcklqdq  xmm20, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpsllq       xmm17, xmm19, 27
    vpsrlq       xmm21, xmm18, 37
    vpsllq       xmm22, xmm18, 27
    vpsrlq       xmm23, xmm19, 37
    vpxorq       xmm24, xmm3, xmm4                          // 2
    vpaddq       xmm0, xmm21, xmm21
    vpxorq       xmm25, xmm3, xmm6                          // 2
    vpxorq       xmm3, xmm23, xmm21
    vmovdqu      xmm4, [rsp + 96]                           // reload
    vpblendd     xmm6, xmm4, [rsp + 112], 204               // 2
    vpternlogq   xmm0, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm24, xmm25                        // 2
    vpternlogq   xmm3, xmm18, xmm22, 150
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpckhqdq  xmm18, xmm24, xmm25
    vshufps      xmm19, xmm4, [rsp + 112], 78
    vpxorq       xmm21, xmm1, xmm2
    vmovdqu      xmm2, [rsp + 64]                           // reload
    vpblendd     xmm7, xmm2, [rsp + 80], 204
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm6, xmm6, xmm19
    vshufps      xmm19, xmm2, [rsp + 80], 78
    vpxor        xmm8, xmm4, xmm2
    vpxorq       xmm22, xmm1, xmm5
    vmovdqu      xmm1, [rsp + 112]                          // reload
    vpxor        xmm5, xmm1, [rsp + 80]
    vpxorq       xmm7, xmm7, xmm19
    vpclmulqdq   xmm9, xmm4, xmm1, 0
    vpunpcklqdq  xmm19, xmm21, xmm22
    vpunpckhqdq  xmm21, xmm21, xmm22
    vpxor        xmm10, xmm6, xmm7
    vpclmulqdq   xmm11, xmm2, [rsp + 80], 0
    vpternlogq   xmm16, xmm21, xmm17, 150
    vpxorq       xmm17, xmm19, xmm21
    vpclmulqdq   xmm12, xmm8, xmm5, 0
    vpternlogq   xmm17, xmm20, xmm18, 150
    vpaddq       xmm18, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpxorq       xmm18, xmm20, xmm18
    vpxorq       xmm16, xmm17, xmm16
    vpclmulqdq   xmm2, xmm2, [rsp + 80], 17
    vpclmulqdq   xmm4, xmm8, xmm5, 17
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxorq       xmm17, xmm9, xmm11
    vpclmulqdq   xmm6, xmm7, xmm7, 16
    vpxorq       xmm19, xmm9, xmm12
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu      xmm8, [rsp + 16]                           // reload
    vpblendd     xmm9, xmm8, [rsp + 48], 204
    vshufps      xmm19, xmm8, [rsp + 48], 78
    vmovdqu      xmm10, [rsp]                               // reload
    vpblendd     xmm11, xmm10, [rsp + 32], 204
    vshufps      xmm21, xmm10, [rsp + 32], 78
    vpxorq       xmm22, xmm1, xmm2
    vpxorq       xmm2, xmm9, xmm19
    vpxor        xmm9, xmm8, xmm10
    vpxorq       xmm11, xmm11, xmm21
    vpxorq       xmm19, xmm1, xmm4
    vmovdqu      xmm1, [rsp + 48]                           // reload
    vpxor        xmm4, xmm1, [rsp + 32]
    vpclmulqdq   xmm12, xmm8, xmm1, 0
    vpunpcklqdq  xmm21, xmm22, xmm19
    vpunpckhqdq  xmm19, xmm22, xmm19
    vpxor        xmm14, xmm2, xmm11
    vpxorq       xmm22, xmm5, xmm6
    vpclmulqdq   xmm6, xmm10, [rsp + 32], 0
    vpxorq       xmm23, xmm5, xmm7
    vpaddq       xmm19, xmm19, xmm19
    vpclmulqdq   xmm5, xmm9, xmm4, 0
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm22, xmm22, xmm23
    vpclmulqdq   xmm1, xmm8, xmm1, 17
    vpternlogq   xmm17, xmm22, xmm21, 150
    vpxorq       xmm21, xmm24, xmm22
    vpclmulqdq   xmm7, xmm10, [rsp + 32], 17
    vpternlogq   xmm21, xmm20, xmm19, 150
    vpaddq       xmm19, xmm17, xmm17
    vpsrlq       xmm17, xmm17, 63
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm20, xmm12, xmm6
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm21, xmm12, xmm5
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpunpcklqdq  xmm22, xmm20, xmm21
    vpxorq       xmm23, xmm1, xmm7
    vpunpckhqdq  xmm20, xmm20, xmm21
    // 3: x = d + ss
    vpxorq       xmm7, xmm19, xmm18
    vpxorq       xmm8, xmm17, xmm16
    // 4: z = f + g
    vpxor        xmm9, xmm0, [rsp + 128]
    vpxor        xmm10, xmm13, xmm3
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        xmm11, xmm0, xmm3
    vpxorq       xmm21, xmm1, xmm4                          // 2
    vpxor        xmm1, xmm13, [rsp + 128]
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpunpcklqdq  xmm24, xmm23, xmm21
    vpunpckhqdq  xmm21, xmm23, xmm21
    vpaddq       xmm21, xmm21, xmm21
    vpxorq       xmm23, xmm2, xmm5
    vpxorq       xmm25, xmm2, xmm6
    vpunpcklqdq  xmm26, xmm23, xmm25
    vpunpckhqdq  xmm23, xmm23, xmm25
    vpternlogq   xmm20, xmm23, xmm24, 150
    vpxorq       xmm23, xmm26, xmm23
    vpaddq       xmm24, xmm20, xmm20
    vpternlogq   xmm23, xmm22, xmm21, 150
    vpsrlq       xmm20, xmm20, 63
    vpxorq       xmm21, xmm22, xmm24
    vpxorq       xmm20, xmm23, xmm20
    // 6: e = (u + 1)*tt
    vpunpcklqdq  xmm22, xmm21, xmm20
    vpunpckhqdq  xmm20, xmm21, xmm20
    vpxorq       xmm20, xmm22, xmm20
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  xmm21, xmm20, xmm22
    vpunpckhqdq  xmm20, xmm20, xmm22
    vpxorq       xmm2, xmm18, xmm21
    vpxorq       xmm4, xmm16, xmm20
    vpxorq       xmm5, xmm19, xmm21
    vpxorq       xmm6, xmm17, xmm20
    vpblendd     xmm12, xmm2, xmm0, 204
    vshufps      xmm16, xmm2, xmm0, 78
    vpblendd     xmm14, xmm4, xmm3, 204
    vshufps      xmm17, xmm4, xmm3, 78
    vpxor        xmm15, xmm2, xmm4
    vpxorq       xmm12, xmm12, xmm16
    vmovdqu      [rsp], xmm8                                // spill
    vpclmulqdq   xmm8, xmm2, xmm0, 0
    vpxorq       xmm14, xmm14, xmm17
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm12, xmm14
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vmovdqu      [rsp + 16], xmm10                          // spill
    vpclmulqdq   xmm10, xmm4, xmm3, 0
    vpclmulqdq   xmm3, xmm4, xmm3, 17
    vpclmulqdq   xmm4, xmm14, xmm14, 16
    vpclmulqdq   xmm14, xmm15, xmm11, 0
    vpclmulqdq   xmm11, xmm15, xmm11, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpblendd     xmm15, xmm5, [rsp + 128], 204
    vshufps      xmm16, xmm5, [rsp + 128], 78
    vmovdqu      [rsp + 32], xmm2                           // spill
    vpblendd     xmm2, xmm6, xmm13, 204
    vshufps      xmm17, xmm6, xmm13, 78
    vmovdqu      [rsp + 48], xmm14                          // spill
    vpxor        xmm14, xmm5, xmm6
    vpxorq       xmm15, xmm15, xmm16
    vmovdqu      [rsp + 64], xmm11                          // spill
    vpclmulqdq   xmm11, xmm5, [rsp + 128], 0
    vpxorq       xmm2, xmm2, xmm17
    vpclmulqdq   xmm5, xmm5, [rsp + 128], 17
    vmovdqu      [rsp + 80], xmm4                           // spill
    vpxor        xmm4, xmm15, xmm2
    vpclmulqdq   xmm15, xmm15, xmm15, 16
    vmovdqu      [rsp + 96], xmm10                          // spill
    vpclmulqdq   xmm10, xmm6, xmm13, 0
    vpclmulqdq   xmm6, xmm6, xmm13, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm13, xmm14, xmm1, 0
    vpclmulqdq   xmm1, xmm14, xmm1, 17
    vpxorq       xmm16, xmm11, xmm5
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm17, xmm11, xmm15
    vpternlogq   xmm16, xmm8, xmm0, 150
    vpblendd     xmm0, xmm7, xmm9, 204
    vshufps      xmm18, xmm7, xmm9, 78
    vpternlogq   xmm17, xmm8, xmm12, 150
    vmovdqu      xmm5, [rsp]                                // reload
    vpblendd     xmm8, xmm5, [rsp + 16], 204
    vshufps      xmm19, xmm5, [rsp + 16], 78
    vpxorq       xmm20, xmm10, xmm6
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm0, xmm0, xmm18
    vpxorq       xmm17, xmm10, xmm2
    vpternlogq   xmm20, xmm3, [rsp + 96], 150
    vpxorq       xmm2, xmm8, xmm19
    vpxor        xmm3, xmm7, xmm5
    vmovdqu      xmm6, [rsp + 96]                           // reload
    vpternlogq   xmm17, xmm6, [rsp + 80], 150
    vpxor        xmm6, xmm9, [rsp + 16]
    vpxor        xmm8, xmm0, xmm2
    vpclmulqdq   xmm10, xmm7, xmm9, 0
    vpxorq       xmm18, xmm13, xmm1
    vpunpcklqdq  xmm19, xmm20, xmm17
    vpxorq       xmm22, xmm13, xmm4
    vpunpckhqdq  xmm17, xmm20, xmm17
    vmovdqu      xmm1, [rsp + 48]                           // reload
    vpternlogq   xmm18, xmm1, [rsp + 64], 150
    vpclmulqdq   xmm4, xmm7, xmm9, 17
    vpternlogq   xmm22, xmm1, [rsp + 32], 150
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpunpcklqdq  xmm20, xmm18, xmm22
    vpunpckhqdq  xmm18, xmm18, xmm22
    vpclmulqdq   xmm1, xmm5, [rsp + 16], 0
    vpternlogq   xmm16, xmm18, xmm19, 150
    vpxorq       xmm18, xmm20, xmm18
    vpclmulqdq   xmm11, xmm5, [rsp + 16], 17
    vpternlogq   xmm18, xmm21, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxorq       xmm17, xmm21, xmm17
    vpxorq       xmm16, xmm18, xmm16
    vpxorq       xmm18, xmm10, xmm4
    vpclmulqdq   xmm4, xmm3, xmm6, 0
    vpxorq       xmm19, xmm10, xmm0
    vpclmulqdq   xmm0, xmm3, xmm6, 17
    vpclmulqdq   xmm3, xmm8, xmm8, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm1, xmm11
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 7: store r
    vpunpcklqdq  xmm19, xmm7, xmm5
    vpunpckhqdq  xmm22, xmm7, xmm5
    vpunpcklqdq  xmm23, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpunpcklqdq  xmm17, xmm9, [rsp + 16]
    vpxorq       xmm24, xmm1, xmm2                          // 5
    vpunpckhqdq  xmm25, xmm9, [rsp + 16]
    vmovdqu64    [rdi], xmm19
    vpunpcklqdq  xmm19, xmm21, xmm24                        // 5
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 5
    vmovdqu64    [rdi + 16], xmm22
    vpaddq       xmm21, xmm21, xmm21                        // 5
    vmovdqu64    [rdi + 32], xmm23
    vpxorq       xmm22, xmm4, xmm0                          // 5
    vmovdqu64    [rdi + 48], xmm16
    vpxorq       xmm16, xmm4, xmm3                          // 5
    vmovdqu64    [rdi + 64], xmm17
    vpunpcklqdq  xmm17, xmm22, xmm16                        // 5
    vpunpckhqdq  xmm16, xmm22, xmm16                        // 5
    vmovdqu64    [rdi + 80], xmm25
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpxorq       xmm16, xmm17, xmm16
    vpaddq       xmm17, xmm18, xmm18
    vpternlogq   xmm16, xmm20, xmm21, 150
    vpsrlq       xmm18, xmm18, 63
    vpxorq       xmm17, xmm20, xmm17
    vpxorq       xmm16, xmm16, xmm18
    // 7: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 160]
    vmovaps      xmm7, [rsp + 176]
    vmovaps      xmm8, [rsp + 192]
    vmovaps      xmm9, [rsp + 208]
    vmovaps      xmm10, [rsp + 224]
    vmovaps      xmm11, [rsp + 240]
    vmovaps      xmm12, [rsp + 256]
    vmovaps      xmm13, [rsp + 272]
    vmovaps      xmm14, [rsp + 288]
    vmovaps      xmm15, [rsp + 304]
    add          rsp, 328
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 168
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_sum, %function
    .size gharial_skylake_gls254_sum, . - gharial_skylake_gls254_sum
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
