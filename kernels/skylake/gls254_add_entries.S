// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_skylake_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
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
// Cost     267 instructions (49 vpclmulqdq) with loops counted once, 32 vector registers, 40 bytes
//          of stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_add_entries _gharial_skylake_gls254_add_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_add_entries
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
    // 1: xx = p.x*q.x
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
    vpclmulqdq   xmm12, xmm0, xmm1, 17
    vpclmulqdq   xmm13, xmm3, xmm4, 17
    vpclmulqdq   xmm6, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm10
    vpclmulqdq   xmm7, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm11
    // 2: ss = p.s*q.s
    vmovdqu      xmm8, [rsi + 32]
    vmovdqu      xmm9, [rdx + 32]
    vpblendd     xmm10, xmm8, xmm9, 204
    vshufps      xmm18, xmm8, xmm9, 78
    vmovdqu      xmm11, [rsi + 48]
    vmovdqu      xmm14, [rdx + 48]
    vpblendd     xmm15, xmm11, xmm14, 204
    vpunpcklqdq  xmm19, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    vpxorq       xmm10, xmm10, xmm18
    vpxorq       xmm17, xmm12, xmm13                        // 1
    vshufps      xmm18, xmm11, xmm14, 78
    vpxor        xmm13, xmm8, xmm11
    vmovdqu      [rsp], xmm4                                // spill
    vpxor        xmm4, xmm9, xmm14
    vpxorq       xmm20, xmm12, xmm6                         // 1
    vpxorq       xmm6, xmm15, xmm18
    vpclmulqdq   xmm12, xmm8, xmm9, 0
    vpunpcklqdq  xmm18, xmm17, xmm20                        // 1
    vpunpckhqdq  xmm17, xmm17, xmm20                        // 1
    vpxorq       xmm20, xmm2, xmm5                          // 1
    vpxor        xmm5, xmm10, xmm6
    vpclmulqdq   xmm15, xmm11, xmm14, 0
    vpxorq       xmm21, xmm2, xmm7                          // 1
    vpaddq       xmm17, xmm17, xmm17                        // 1
    vpclmulqdq   xmm2, xmm13, xmm4, 0
    vpunpcklqdq  xmm22, xmm20, xmm21                        // 1
    vpunpckhqdq  xmm20, xmm20, xmm21                        // 1
    vpclmulqdq   xmm7, xmm8, xmm9, 17
    vpternlogq   xmm16, xmm20, xmm18, 150                   // 1
    vpxorq       xmm18, xmm22, xmm20                        // 1
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpclmulqdq   xmm1, xmm11, xmm14, 17
    vpternlogq   xmm18, xmm19, xmm17, 150                   // 1
    vpaddq       xmm17, xmm16, xmm16                        // 1
    vpsrlq       xmm16, xmm16, 63                           // 1
    vpclmulqdq   xmm4, xmm13, xmm4, 17
    vpxorq       xmm17, xmm19, xmm17                        // 1
    vpxorq       xmm16, xmm18, xmm16                        // 1
    vpxorq       xmm18, xmm12, xmm15
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxorq       xmm19, xmm12, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpxorq       xmm21, xmm7, xmm1
    vpunpckhqdq  xmm18, xmm18, xmm19
    // 3: f = B*xx^2
    vpsrlq       xmm19, xmm16, 32
    // 4: e = (u + 1)*xx
    vpunpcklqdq  xmm22, xmm17, xmm16
    vpunpckhqdq  xmm23, xmm17, xmm16
    // 5: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm8, xmm0
    vpxorq       xmm1, xmm16, xmm19                         // 3
    vpxorq       xmm16, xmm7, xmm4                          // 2
    vpxorq       xmm19, xmm22, xmm23                        // 4
    vpxor        xmm3, xmm11, xmm3
    vpsllq       xmm23, xmm1, 32                            // 3
    vpunpcklqdq  xmm24, xmm21, xmm16                        // 2
    vpunpckhqdq  xmm16, xmm21, xmm16                        // 2
    vpclmulqdq   xmm4, xmm1, xmm1, 0                        // 3
    vpaddq       xmm16, xmm16, xmm16                        // 2
    vpxorq       xmm6, xmm17, xmm23                         // 3
    vpxorq       xmm17, xmm10, xmm2                         // 2
    vpclmulqdq   xmm1, xmm1, xmm1, 17                       // 3
    vpxorq       xmm21, xmm10, xmm5                         // 2
    vpclmulqdq   xmm2, xmm6, xmm6, 0                        // 3
    vpunpcklqdq  xmm23, xmm17, xmm21                        // 2
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 2
    vpclmulqdq   xmm5, xmm6, xmm6, 17                       // 3
    vpternlogq   xmm18, xmm17, xmm24, 150                   // 2
    vpxorq       xmm17, xmm23, xmm17                        // 2
    vpxor        xmm6, xmm9, [rsp + 16]
    vpxor        xmm7, xmm14, [rsp]
    vpaddq       xmm21, xmm18, xmm18                        // 2
    vpternlogq   xmm17, xmm20, xmm16, 150                   // 2
    vpsrlq       xmm16, xmm18, 63                           // 2
    vpaddq       xmm18, xmm4, xmm4                          // 3
    vpxorq       xmm20, xmm20, xmm21                        // 2
    vpblendd     xmm4, xmm0, xmm6, 204
    vpxorq       xmm16, xmm17, xmm16                        // 2
    vshufps      xmm17, xmm0, xmm6, 78
    vpblendd     xmm8, xmm3, xmm7, 204
    vpaddq       xmm21, xmm1, xmm1                          // 3
    vshufps      xmm23, xmm3, xmm7, 78
    vpxorq       xmm1, xmm4, xmm17
    vpxor        xmm4, xmm0, xmm3
    vpxor        xmm9, xmm6, xmm7
    vpxorq       xmm8, xmm8, xmm23
    vpclmulqdq   xmm10, xmm0, xmm6, 0
    vpxor        xmm11, xmm1, xmm8
    vpxorq       xmm17, xmm5, xmm21                         // 3
    vpclmulqdq   xmm5, xmm3, xmm7, 0
    vpternlogq   xmm2, xmm17, xmm18, 150                    // 3
    vpclmulqdq   xmm12, xmm4, xmm9, 0
    vpunpcklqdq  xmm18, xmm2, xmm17                         // 3
    vpunpckhqdq  xmm17, xmm2, xmm17                         // 3
    vpclmulqdq   xmm0, xmm0, xmm6, 17
    // 3: f = B*xx^2
    vpsrlq       xmm21, xmm17, 37
    vpsllq       xmm23, xmm18, 27
    vpsllq       xmm24, xmm17, 27
    vpsrlq       xmm25, xmm18, 37
    vpaddq       xmm2, xmm21, xmm21
    vpclmulqdq   xmm3, xmm3, xmm7, 17                       // 5
    vpternlogq   xmm2, xmm18, xmm23, 150
    vpxorq       xmm6, xmm25, xmm21
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // 5
    vpternlogq   xmm6, xmm17, xmm24, 150
    // 5: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       xmm17, xmm10, xmm5
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpxorq       xmm18, xmm10, xmm12
    vpclmulqdq   xmm5, xmm8, xmm8, 16
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    // 6: z = f + B
    vpxor        xmm8, xmm2, [rip + .Lskylake_gls254_add_entries_c0]
    vpxorq       xmm18, xmm0, xmm3                          // 5
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpxor        xmm3, xmm2, xmm6
    vpxorq       xmm22, xmm20, xmm23
    vpxorq       xmm24, xmm0, xmm4                          // 5
    vpxorq       xmm25, xmm16, xmm19
    vpsllq       xmm26, xmm22, 27
    vpunpcklqdq  xmm27, xmm18, xmm24                        // 5
    vpunpckhqdq  xmm18, xmm18, xmm24                        // 5
    vpsrlq       xmm24, xmm25, 37
    vpsllq       xmm28, xmm25, 27
    vpsrlq       xmm29, xmm22, 37
    vpaddq       xmm18, xmm18, xmm18                        // 5
    vpaddq       xmm30, xmm24, xmm24
    vpxorq       xmm31, xmm1, xmm5                          // 5
    vpxorq       xmm24, xmm29, xmm24
    // 8: extended.t = x*z
    vpxor        xmm0, xmm8, xmm6
    vpternlogq   xmm30, xmm22, xmm26, 150                   // 7
    vpxorq       xmm22, xmm1, xmm7                          // 5
    vpternlogq   xmm24, xmm25, xmm28, 150                   // 7
    // 5: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm25, xmm31, xmm22
    vpunpckhqdq  xmm22, xmm31, xmm22
    vpternlogq   xmm17, xmm22, xmm27, 150
    vpxorq       xmm22, xmm25, xmm22
    vpaddq       xmm25, xmm17, xmm17
    vpternlogq   xmm22, xmm21, xmm18, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm18, xmm21, xmm25
    vpxorq       xmm17, xmm22, xmm17
    // 9: x = d + ss
    vpxorq       xmm1, xmm18, xmm20
    vpxorq       xmm4, xmm18, xmm23                         // 7
    vpxorq       xmm5, xmm17, xmm16
    vpxorq       xmm7, xmm17, xmm19                         // 7
    vpblendd     xmm9, xmm1, xmm8, 204                      // 8
    // 7: extended.s = (d + e)*f + B*(ss + e)
    vpblendd     xmm10, xmm4, xmm2, 204
    vshufps      xmm16, xmm4, xmm2, 78
    vpblendd     xmm11, xmm7, xmm6, 204
    vshufps      xmm17, xmm7, xmm6, 78
    vpxor        xmm12, xmm4, xmm7
    vpxorq       xmm10, xmm10, xmm16
    vpclmulqdq   xmm13, xmm4, xmm2, 0
    vpxorq       xmm11, xmm11, xmm17
    vpclmulqdq   xmm2, xmm4, xmm2, 17
    vpxor        xmm4, xmm10, xmm11
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpclmulqdq   xmm14, xmm7, xmm6, 0
    vpclmulqdq   xmm7, xmm7, xmm6, 17
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpclmulqdq   xmm15, xmm12, xmm3, 0
    vpclmulqdq   xmm3, xmm12, xmm3, 17
    vpxorq       xmm16, xmm13, xmm2
    vpclmulqdq   xmm2, xmm4, xmm4, 16
    vpxorq       xmm17, xmm13, xmm10
    vshufps      xmm18, xmm1, xmm8, 78                      // 8
    vpblendd     xmm4, xmm5, xmm6, 204                      // 8
    vshufps      xmm19, xmm5, xmm6, 78                      // 8
    vpunpcklqdq  xmm20, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm9, xmm9, xmm18                          // 8
    vpxorq       xmm17, xmm14, xmm7
    vpxorq       xmm4, xmm4, xmm19                          // 8
    vpxor        xmm7, xmm1, xmm5                           // 8
    vpclmulqdq   xmm10, xmm1, xmm8, 0                       // 8
    vpxorq       xmm18, xmm14, xmm11
    vpxor        xmm11, xmm9, xmm4                          // 8
    vpclmulqdq   xmm12, xmm1, xmm8, 17                      // 8
    vpxorq       xmm19, xmm15, xmm3
    vpunpcklqdq  xmm21, xmm17, xmm18
    vpunpckhqdq  xmm17, xmm17, xmm18
    vpclmulqdq   xmm3, xmm9, xmm9, 16                       // 8
    vpxorq       xmm18, xmm15, xmm2
    vpaddq       xmm17, xmm17, xmm17
    vpclmulqdq   xmm2, xmm5, xmm6, 0                        // 8
    vpunpcklqdq  xmm22, xmm19, xmm18
    vpunpckhqdq  xmm18, xmm19, xmm18
    vpclmulqdq   xmm9, xmm5, xmm6, 17                       // 8
    vpternlogq   xmm16, xmm18, xmm21, 150
    vpxorq       xmm18, xmm22, xmm18
    vpclmulqdq   xmm4, xmm4, xmm4, 16                       // 8
    vpternlogq   xmm18, xmm20, xmm17, 150
    vpaddq       xmm17, xmm16, xmm16
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm19, xmm10, xmm12                        // 8
    vpclmulqdq   xmm12, xmm7, xmm0, 0                       // 8
    vpternlogq   xmm30, xmm20, xmm17, 150
    vpternlogq   xmm24, xmm18, xmm16, 150
    // 8: extended.t = x*z
    vpxorq       xmm16, xmm10, xmm3
    vpclmulqdq   xmm0, xmm7, xmm0, 17
    vpclmulqdq   xmm3, xmm11, xmm11, 16
    vpxorq       xmm17, xmm2, xmm9
    vpunpcklqdq  xmm18, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    // 10: store r
    vpunpcklqdq  xmm19, xmm1, xmm5
    vpunpckhqdq  xmm20, xmm1, xmm5
    vpxorq       xmm21, xmm2, xmm4                          // 8
    vpunpcklqdq  xmm22, xmm30, xmm24
    vpunpckhqdq  xmm23, xmm30, xmm24
    vpunpcklqdq  xmm24, xmm8, xmm6
    vpunpcklqdq  xmm25, xmm17, xmm21                        // 8
    vpunpckhqdq  xmm17, xmm17, xmm21                        // 8
    vpunpckhqdq  xmm21, xmm8, xmm6
    vmovdqu64    [rdi], xmm19
    // 11: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpaddq       xmm17, xmm17, xmm17                        // 8
    add          rsi, 64
    vmovdqu64    [rdi + 16], xmm20                          // 10
    add          rdx, 64
    vpxorq       xmm19, xmm12, xmm0                         // 8
    vmovdqu64    [rdi + 32], xmm22                          // 10
    vpxorq       xmm20, xmm12, xmm3                         // 8
    vmovdqu64    [rdi + 48], xmm23                          // 10
    vpunpcklqdq  xmm22, xmm19, xmm20                        // 8
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 8
    vmovdqu64    [rdi + 64], xmm24                          // 10
    vpternlogq   xmm16, xmm19, xmm25, 150                   // 8
    vpxorq       xmm19, xmm22, xmm19                        // 8
    vmovdqu64    [rdi + 80], xmm21                          // 10
    // 8: extended.t = x*z
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm20
    vpxorq       xmm16, xmm19, xmm16
    // 10: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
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
    .type gharial_skylake_gls254_add_entries, %function
    .size gharial_skylake_gls254_add_entries, . - gharial_skylake_gls254_add_entries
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
.Lskylake_gls254_add_entries_c0:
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
