// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_cascadelake_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
//     const gls254_entry q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     290 instructions (45 vpclmulqdq) with loops counted once, 31 vector registers, 120
//          bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_add_entries _gharial_cascadelake_gls254_add_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_add_entries
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 280
    .seh_stackalloc 280
    vmovaps      [rsp + 112], xmm6
    .seh_savexmm xmm6, 112
    vmovaps      [rsp + 128], xmm7
    .seh_savexmm xmm7, 128
    vmovaps      [rsp + 144], xmm8
    .seh_savexmm xmm8, 144
    vmovaps      [rsp + 160], xmm9
    .seh_savexmm xmm9, 160
    vmovaps      [rsp + 176], xmm10
    .seh_savexmm xmm10, 176
    vmovaps      [rsp + 192], xmm11
    .seh_savexmm xmm11, 192
    vmovaps      [rsp + 208], xmm12
    .seh_savexmm xmm12, 208
    vmovaps      [rsp + 224], xmm13
    .seh_savexmm xmm13, 224
    vmovaps      [rsp + 240], xmm14
    .seh_savexmm xmm14, 240
    vmovaps      [rsp + 256], xmm15
    .seh_savexmm xmm15, 256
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
21:
    // 1: xx = p.x*q.x
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rdx + 16]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm6, xmm0, xmm3
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    // 2: ss = p.s*q.s
    vmovdqu      xmm9, [rsi + 32]
    vmovdqu      xmm10, [rdx + 32]
    vpblendd     xmm11, xmm9, xmm10, 204
    vpxor        xmm12, xmm2, xmm5                          // 1
    vpclmulqdq   xmm13, xmm3, xmm4, 0                       // 1
    vshufps      xmm16, xmm9, xmm10, 78
    vmovdqu      xmm14, [rsi + 48]
    vmovdqu      xmm15, [rdx + 48]
    vmovdqu      [rsp], xmm12                               // spill
    vpblendd     xmm12, xmm14, xmm15, 204
    vshufps      xmm17, xmm14, xmm15, 78
    vmovdqu      [rsp + 16], xmm8                           // spill
    vpclmulqdq   xmm8, xmm6, xmm7, 0                        // 1
    vpxorq       xmm11, xmm11, xmm16
    vmovdqu      [rsp + 32], xmm8                           // spill
    vpxor        xmm8, xmm9, xmm14
    vpxorq       xmm12, xmm12, xmm17
    vmovdqu      [rsp + 48], xmm8                           // spill
    vpclmulqdq   xmm8, xmm0, xmm1, 17                       // 1
    vmovdqu      [rsp + 64], xmm1                           // spill
    vpxor        xmm1, xmm10, xmm15
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpxor        xmm0, xmm11, xmm12
    // 1: xx = p.x*q.x
    vmovdqu      [rsp + 96], xmm0                           // spill
    vpclmulqdq   xmm0, xmm3, xmm4, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm13, [rsp + 16]
    vmovdqu      xmm7, [rsp]                                // reload
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vmovdqu      xmm13, [rsp + 16]                          // reload
    vpxorq       xmm17, xmm13, [rsp + 32]
    vpclmulqdq   xmm13, xmm9, xmm10, 0                      // 2
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm14, xmm15, 0                      // 2
    vpxorq       xmm17, xmm8, xmm0
    vpclmulqdq   xmm0, xmm1, [rsp + 48], 0                  // 2
    vpxorq       xmm19, xmm8, xmm6
    vpclmulqdq   xmm6, xmm9, xmm10, 17                      // 2
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpclmulqdq   xmm8, xmm14, xmm15, 17                     // 2
    vpxorq       xmm19, xmm2, xmm5
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm1, xmm1, [rsp + 48], 17                 // 2
    vpxorq       xmm21, xmm2, xmm7
    vpclmulqdq   xmm2, xmm11, xmm11, 16                     // 2
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm5, xmm9, [rsp + 80]
    vpunpcklqdq  xmm22, xmm19, xmm21                        // 1
    vpunpckhqdq  xmm19, xmm19, xmm21                        // 1
    vpclmulqdq   xmm7, xmm12, xmm12, 16                     // 2
    vpxor        xmm3, xmm14, xmm3
    vpxorq       xmm21, xmm13, xmm4                         // 2
    vpternlogq   xmm16, xmm19, xmm20, 150                   // 1
    vpxorq       xmm19, xmm22, xmm19                        // 1
    vpxorq       xmm20, xmm13, xmm0                         // 2
    vmovdqu      xmm0, [rsp + 96]                           // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 2
    vpaddq       xmm22, xmm16, xmm16                        // 1
    vpternlogq   xmm19, xmm18, xmm17, 150                   // 1
    vpsrlq       xmm16, xmm16, 63                           // 1
    vpunpcklqdq  xmm17, xmm21, xmm20                        // 2
    vpxorq       xmm18, xmm18, xmm22                        // 1
    vpxorq       xmm22, xmm6, xmm8                          // 2
    vpxorq       xmm16, xmm19, xmm16                        // 1
    vpunpckhqdq  xmm19, xmm21, xmm20                        // 2
    vpxorq       xmm20, xmm6, xmm1                          // 2
    vpxor        xmm1, xmm10, [rsp + 64]
    // 4: f = B*xx^2
    vpsrlq       xmm21, xmm16, 32
    // 5: e = (u + 1)*xx
    vpunpcklqdq  xmm23, xmm18, xmm16
    vpunpcklqdq  xmm24, xmm22, xmm20                        // 2
    vpunpckhqdq  xmm20, xmm22, xmm20                        // 2
    vpxorq       xmm21, xmm16, xmm21                        // 4
    vpxorq       xmm22, xmm2, xmm7                          // 2
    vpunpckhqdq  xmm16, xmm18, xmm16
    vpaddq       xmm20, xmm20, xmm20                        // 2
    vpsllq       xmm25, xmm21, 32                           // 4
    vpandq       xmm26, xmm21, [rip + .Lcascadelake_gls254_add_entries_c0] // 4
    vpsrlq       xmm21, xmm21, 4                            // 4
    vpxorq       xmm27, xmm2, xmm0                          // 2
    // 4: f = B*xx^2
    vpxorq       xmm18, xmm18, xmm25
    vmovdqu64    xmm25, [rip + .Lcascadelake_gls254_add_entries_c2]
    vpshufb      xmm26, xmm25, xmm26
    vpandq       xmm21, xmm21, [rip + .Lcascadelake_gls254_add_entries_c0]
    vpunpcklqdq  xmm28, xmm22, xmm27                        // 2
    vpunpckhqdq  xmm22, xmm22, xmm27                        // 2
    vpandq       xmm27, xmm18, [rip + .Lcascadelake_gls254_add_entries_c0]
    vpsrlq       xmm18, xmm18, 4
    vpternlogq   xmm19, xmm22, xmm24, 150                   // 2
    vpxorq       xmm22, xmm28, xmm22                        // 2
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_add_entries_c0]
    // 2: ss = p.s*q.s
    vpaddq       xmm24, xmm19, xmm19
    vpternlogq   xmm22, xmm17, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm17, xmm24
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_add_entries_c1] // 4
    vpshufb      xmm24, xmm20, xmm27                        // 4
    vpxorq       xmm19, xmm22, xmm19
    vpshufb      xmm18, xmm20, xmm18                        // 4
    vpshufb      xmm21, xmm25, xmm21                        // 4
    vpxorq       xmm16, xmm23, xmm16                        // 5
    vpxor        xmm0, xmm15, [rsp]                         // 3
    vpxorq       xmm22, xmm24, xmm26                        // 4
    vpblendd     xmm2, xmm5, xmm1, 204                      // 3
    vshufps      xmm24, xmm5, xmm1, 78                      // 3
    vpxorq       xmm18, xmm18, xmm21                        // 4
    vpblendd     xmm4, xmm3, xmm0, 204                      // 3
    vpxorq       xmm2, xmm2, xmm24                          // 3
    vpunpcklbw   xmm21, xmm22, xmm18                        // 4
    vpunpckhbw   xmm18, xmm22, xmm18                        // 4
    vshufps      xmm22, xmm3, xmm0, 78                      // 3
    vpxor        xmm6, xmm5, xmm3                           // 3
    vpxorq       xmm21, xmm21, xmm18                        // 4
    vpxorq       xmm4, xmm4, xmm22                          // 3
    vpxor        xmm7, xmm1, xmm0                           // 3
    vpunpcklqdq  xmm22, xmm21, xmm18                        // 4
    vpunpckhqdq  xmm18, xmm21, xmm18                        // 4
    vpxor        xmm8, xmm2, xmm4                           // 3
    // 4: f = B*xx^2
    vpsllq       xmm21, xmm22, 27
    vpsrlq       xmm24, xmm18, 37
    vpsllq       xmm26, xmm18, 27
    vpsrlq       xmm27, xmm22, 37
    vpaddq       xmm9, xmm24, xmm24
    vpclmulqdq   xmm10, xmm5, xmm1, 0                       // 3
    vpxorq       xmm11, xmm27, xmm24
    vpternlogq   xmm9, xmm22, xmm21, 150
    vpclmulqdq   xmm12, xmm3, xmm0, 0                       // 3
    vpternlogq   xmm11, xmm18, xmm26, 150
    // 6: z = f + B
    vpxor        xmm13, xmm9, [rip + .Lcascadelake_gls254_add_entries_c3]
    vpclmulqdq   xmm14, xmm6, xmm7, 0                       // 3
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm18, xmm16, xmm23
    vpunpckhqdq  xmm16, xmm16, xmm23
    vpclmulqdq   xmm1, xmm5, xmm1, 17                       // 3
    vpxor        xmm5, xmm9, xmm11
    vpclmulqdq   xmm0, xmm3, xmm0, 17                       // 3
    vpxorq       xmm21, xmm17, xmm18
    vpxorq       xmm22, xmm19, xmm16
    vpclmulqdq   xmm3, xmm6, xmm7, 17                       // 3
    vpsllq       xmm23, xmm21, 27
    vpsrlq       xmm24, xmm22, 37
    vpclmulqdq   xmm2, xmm2, xmm2, 16                       // 3
    vpsllq       xmm26, xmm22, 27
    vpaddq       xmm27, xmm24, xmm24
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 3
    vpsrlq       xmm28, xmm21, 37
    vpternlogq   xmm27, xmm21, xmm23, 150
    vpxorq       xmm21, xmm10, xmm12                        // 3
    vpclmulqdq   xmm6, xmm8, xmm8, 16                       // 3
    vpxorq       xmm23, xmm28, xmm24
    vpxorq       xmm24, xmm10, xmm14                        // 3
    vpternlogq   xmm23, xmm22, xmm26, 150
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm22, xmm21, xmm24
    vpunpckhqdq  xmm21, xmm21, xmm24
    vpxorq       xmm24, xmm1, xmm0
    vpxorq       xmm26, xmm1, xmm3
    // 8: extended.t = x*z
    vpxor        xmm0, xmm13, xmm11
    // 3: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm28, xmm24, xmm26
    vpunpckhqdq  xmm24, xmm24, xmm26
    vpxorq       xmm26, xmm2, xmm4
    vpaddq       xmm24, xmm24, xmm24
    vpxorq       xmm29, xmm2, xmm6
    vpunpcklqdq  xmm30, xmm26, xmm29
    vpunpckhqdq  xmm26, xmm26, xmm29
    vpternlogq   xmm21, xmm26, xmm28, 150
    vpxorq       xmm26, xmm30, xmm26
    vpaddq       xmm28, xmm21, xmm21
    vpternlogq   xmm26, xmm22, xmm24, 150
    vpsrlq       xmm21, xmm21, 63
    vpxorq       xmm22, xmm22, xmm28
    vpxorq       xmm21, xmm26, xmm21
    // 9: x = d + ss
    vpxorq       xmm1, xmm22, xmm17
    vpxorq       xmm2, xmm22, xmm18                         // 7
    vpxorq       xmm3, xmm21, xmm19
    vpxorq       xmm4, xmm21, xmm16                         // 7
    vpblendd     xmm6, xmm1, xmm13, 204                     // 8
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm7, xmm2, xmm9, 204
    vshufps      xmm16, xmm2, xmm9, 78
    vpblendd     xmm8, xmm4, xmm11, 204
    vshufps      xmm17, xmm4, xmm11, 78
    vpxor        xmm10, xmm2, xmm4
    vpxorq       xmm7, xmm7, xmm16
    vpclmulqdq   xmm12, xmm2, xmm9, 0
    vpxorq       xmm8, xmm8, xmm17
    vshufps      xmm16, xmm1, xmm13, 78                     // 8
    vpblendd     xmm14, xmm3, xmm11, 204                    // 8
    vpclmulqdq   xmm2, xmm2, xmm9, 17
    vpxor        xmm9, xmm7, xmm8
    vpxorq       xmm6, xmm6, xmm16                          // 8
    vshufps      xmm16, xmm3, xmm11, 78                     // 8
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm15, xmm1, xmm3                          // 8
    // 10: store r
    vpunpcklqdq  xmm17, xmm1, xmm3
    vpxorq       xmm14, xmm14, xmm16                        // 8
    vmovdqu      [rsp], xmm0                                // spill
    vpclmulqdq   xmm0, xmm4, xmm11, 0                       // 7
    vpunpckhqdq  xmm16, xmm1, xmm3
    vpunpcklqdq  xmm18, xmm13, xmm11
    vmovdqu      [rsp + 16], xmm15                          // spill
    vpxor        xmm15, xmm6, xmm14                         // 8
    vpclmulqdq   xmm4, xmm4, xmm11, 17                      // 7
    vpunpckhqdq  xmm19, xmm13, xmm11
    vmovdqu64    [rdi], xmm17
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       // 7
    // 11: move to the next items
    mov          rax, rdi
    add          rax, 128
    vmovdqu64    [rdi + 16], xmm16                          // 10
    add          rsi, 64
    vmovdqu      [rsp + 32], xmm15                          // spill
    vpclmulqdq   xmm15, xmm10, xmm5, 0                      // 7
    add          rdx, 64
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       xmm16, xmm12, xmm2
    vpclmulqdq   xmm2, xmm10, xmm5, 17
    vpxorq       xmm17, xmm12, xmm7
    vpclmulqdq   xmm5, xmm9, xmm9, 16
    vpunpcklqdq  xmm21, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpclmulqdq   xmm7, xmm1, xmm13, 0                       // 8
    vpxorq       xmm17, xmm0, xmm4
    vpclmulqdq   xmm1, xmm1, xmm13, 17                      // 8
    vpxorq       xmm22, xmm0, xmm8
    vpclmulqdq   xmm0, xmm6, xmm6, 16                       // 8
    vpunpcklqdq  xmm24, xmm17, xmm22
    vpunpckhqdq  xmm17, xmm17, xmm22
    vpclmulqdq   xmm4, xmm3, xmm11, 0                       // 8
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm22, xmm15, xmm2
    vpclmulqdq   xmm2, xmm3, xmm11, 17                      // 8
    vpxorq       xmm26, xmm15, xmm5
    vpclmulqdq   xmm3, xmm14, xmm14, 16                     // 8
    vpunpcklqdq  xmm28, xmm22, xmm26
    vpunpckhqdq  xmm22, xmm22, xmm26
    vmovdqu      xmm5, [rsp + 16]                           // reload
    vpclmulqdq   xmm6, xmm5, [rsp], 0                       // 8
    vpternlogq   xmm16, xmm22, xmm24, 150
    vpxorq       xmm22, xmm28, xmm22
    vpxorq       xmm24, xmm7, xmm1                          // 8
    vpclmulqdq   xmm1, xmm5, [rsp], 17                      // 8
    vpaddq       xmm26, xmm16, xmm16
    vpternlogq   xmm22, xmm21, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm7, xmm0                          // 8
    vpternlogq   xmm27, xmm21, xmm26, 150
    vmovdqu      xmm0, [rsp + 32]                           // reload
    vpclmulqdq   xmm0, xmm0, xmm0, 16                       // 8
    vpternlogq   xmm23, xmm22, xmm16, 150
    vpunpcklqdq  xmm16, xmm24, xmm17                        // 8
    vpunpckhqdq  xmm17, xmm24, xmm17                        // 8
    vpxorq       xmm21, xmm4, xmm2                          // 8
    vpunpcklqdq  xmm22, xmm27, xmm23                        // 10
    vpunpckhqdq  xmm23, xmm27, xmm23                        // 10
    vpxorq       xmm24, xmm4, xmm3                          // 8
    vmovdqu64    [rdi + 32], xmm22                          // 10
    vpunpcklqdq  xmm22, xmm21, xmm24                        // 8
    vpunpckhqdq  xmm21, xmm21, xmm24                        // 8
    vmovdqu64    [rdi + 48], xmm23                          // 10
    vpaddq       xmm21, xmm21, xmm21                        // 8
    vmovdqu64    [rdi + 64], xmm18                          // 10
    vpxorq       xmm18, xmm6, xmm1                          // 8
    vmovdqu64    [rdi + 80], xmm19                          // 10
    // 8: extended.t = x*z
    vpxorq       xmm19, xmm6, xmm0
    vpunpcklqdq  xmm23, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpternlogq   xmm17, xmm18, xmm22, 150
    vpxorq       xmm18, xmm23, xmm18
    vpaddq       xmm19, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm21, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm19
    vpxorq       xmm17, xmm18, xmm17
    // 10: store r
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 112]
    vmovaps      xmm7, [rsp + 128]
    vmovaps      xmm8, [rsp + 144]
    vmovaps      xmm9, [rsp + 160]
    vmovaps      xmm10, [rsp + 176]
    vmovaps      xmm11, [rsp + 192]
    vmovaps      xmm12, [rsp + 208]
    vmovaps      xmm13, [rsp + 224]
    vmovaps      xmm14, [rsp + 240]
    vmovaps      xmm15, [rsp + 256]
    add          rsp, 280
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
    .type gharial_cascadelake_gls254_add_entries, %function
    .size gharial_cascadelake_gls254_add_entries, . - gharial_cascadelake_gls254_add_entries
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
.Lcascadelake_gls254_add_entries_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_add_entries_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_add_entries_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_add_entries_c3:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
