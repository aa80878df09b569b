// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_zen3_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     327 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 120
//          bytes of stack, 128 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_add_entries _gharial_zen3_gls254_add_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_add_entries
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
    lea          r9, [rsp + 24]
    and          r9, -32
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
    imul         r11, r10, 128
    // 3: the place of each lane's item
    imul         r10, r10, 64
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r10], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r10 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r10 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r10 + 48], 1
    // 5: xx = p.x*q.x
    vpblendd     ymm8, ymm0, ymm4, 204
    vshufps      ymm9, ymm0, ymm4, 78
    vpblendd     ymm10, ymm1, ymm5, 204
    vshufps      ymm11, ymm1, ymm5, 78
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm9, ymm0, ymm1
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm4, ymm5
    vpxor        ymm12, ymm8, ymm10
    vpclmulqdq   ymm13, ymm0, ymm4, 0
    vpclmulqdq   ymm14, ymm1, ymm5, 0
    vpclmulqdq   ymm15, ymm9, ymm11, 0
    vpclmulqdq   ymm9, ymm9, ymm11, 17
    vpxor        ymm11, ymm13, ymm14
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm0, ymm4, 17
    vpclmulqdq   ymm15, ymm1, ymm5, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm9, ymm14, ymm9
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm10, ymm8, ymm10
    vpxor        ymm8, ymm8, ymm12
    vpunpcklqdq  ymm12, ymm11, ymm13
    vpunpckhqdq  ymm11, ymm11, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm9
    vpunpckhqdq  ymm9, ymm14, ymm9
    vpunpcklqdq  ymm14, ymm10, ymm8
    vpunpckhqdq  ymm8, ymm10, ymm8
    vpxor        ymm10, ymm11, ymm13
    vpaddq       ymm9, ymm9, ymm9
    vpxor        ymm11, ymm14, ymm8
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm9, ymm12, ymm9
    vpxor        ymm9, ymm9, ymm11
    vpaddq       ymm10, ymm8, ymm8
    vpsrlq       ymm8, ymm8, 63
    vpxor        ymm10, ymm12, ymm10
    vpxor        ymm8, ymm9, ymm8
    // 6: ss = p.s*q.s
    vpblendd     ymm9, ymm2, ymm6, 204
    vshufps      ymm11, ymm2, ymm6, 78
    vpxor        ymm9, ymm9, ymm11
    vpblendd     ymm11, ymm3, ymm7, 204
    vshufps      ymm12, ymm3, ymm7, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm9, ymm11
    vpxor        ymm13, ymm2, ymm3
    vpxor        ymm14, ymm6, ymm7
    vpclmulqdq   ymm15, ymm2, ymm6, 0
    vmovdqu      [r9], ymm10                                // spill
    vpclmulqdq   ymm10, ymm3, ymm7, 0
    // 7: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm0, ymm2, ymm0
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm5, ymm7, ymm5
    // 6: ss = p.s*q.s
    vmovdqu      [r9 + 32], ymm1                            // spill
    vpclmulqdq   ymm1, ymm13, ymm14, 0
    vpclmulqdq   ymm2, ymm2, ymm6, 17
    vpxor        ymm6, ymm15, ymm10
    vpclmulqdq   ymm3, ymm3, ymm7, 17
    vpxor        ymm1, ymm15, ymm1
    vpclmulqdq   ymm7, ymm13, ymm14, 17
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm3, ymm2, ymm3
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm2, ymm2, ymm7
    vpclmulqdq   ymm7, ymm12, ymm12, 16
    vpxor        ymm10, ymm9, ymm10
    vpxor        ymm7, ymm9, ymm7
    vpunpcklqdq  ymm9, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vpunpcklqdq  ymm6, ymm3, ymm2
    vpunpckhqdq  ymm2, ymm3, ymm2
    vpunpcklqdq  ymm3, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpxor        ymm1, ymm1, ymm6
    vpaddq       ymm2, ymm2, ymm2
    // 8: f = B*xx^2
    vpsrlq       ymm6, ymm8, 32
    vpxor        ymm3, ymm3, ymm7                           // 6
    vpxor        ymm1, ymm1, ymm7                           // 6
    vpxor        ymm2, ymm9, ymm2                           // 6
    vpxor        ymm6, ymm8, ymm6
    // 9: e = (u + 1)*xx
    vmovdqu      ymm7, [r9]                                 // reload
    vpunpcklqdq  ymm10, ymm7, ymm8
    vpunpckhqdq  ymm8, ymm7, ymm8
    vpxor        ymm2, ymm2, ymm3                           // 6
    vpaddq       ymm3, ymm1, ymm1                           // 6
    vpsrlq       ymm1, ymm1, 63                             // 6
    vpxor        ymm8, ymm10, ymm8
    vpxor        ymm3, ymm9, ymm3                           // 6
    vpxor        ymm1, ymm2, ymm1                           // 6
    // 8: f = B*xx^2
    vpsllq       ymm2, ymm6, 32
    vpand        ymm9, ymm6, [rip + .Lzen3_gls254_add_entries_c0]
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm2, ymm7, ymm2
    vmovdqu      ymm7, [rip + .Lzen3_gls254_add_entries_c2]
    vpshufb      ymm9, ymm7, ymm9
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_add_entries_c0]
    vpblendd     ymm11, ymm0, ymm4, 204                     // 7
    vpand        ymm12, ymm2, [rip + .Lzen3_gls254_add_entries_c0]
    vpsrlq       ymm2, ymm2, 4
    vpshufb      ymm6, ymm7, ymm6
    vmovdqu      ymm13, [rip + .Lzen3_gls254_add_entries_c1]
    vpshufb      ymm12, ymm13, ymm12
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_add_entries_c0]
    vpshufb      ymm2, ymm13, ymm2
    vshufps      ymm14, ymm0, ymm4, 78                      // 7
    vpxor        ymm9, ymm12, ymm9
    // 7: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      ymm12, [r9 + 32]                           // reload
    vpblendd     ymm15, ymm12, ymm5, 204
    vpxor        ymm11, ymm11, ymm14
    vshufps      ymm14, ymm12, ymm5, 78
    vpxor        ymm2, ymm2, ymm6                           // 8
    vpxor        ymm6, ymm0, ymm12
    vpxor        ymm14, ymm15, ymm14
    vpxor        ymm15, ymm4, ymm5
    // 8: f = B*xx^2
    vpunpcklbw   ymm7, ymm9, ymm2
    vpunpckhbw   ymm2, ymm9, ymm2
    vpxor        ymm7, ymm7, ymm2
    vpunpcklqdq  ymm9, ymm7, ymm2
    vpunpckhqdq  ymm2, ymm7, ymm2
    vpsrlq       ymm7, ymm2, 37
    vpsllq       ymm13, ymm9, 27
    vpxor        ymm13, ymm9, ymm13
    vmovdqu      [r9], ymm1                                 // spill
    vpaddq       ymm1, ymm7, ymm7
    vpsrlq       ymm9, ymm9, 37
    vpxor        ymm1, ymm13, ymm1
    vpsllq       ymm13, ymm2, 27
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm2, ymm2, ymm13
    vpxor        ymm2, ymm2, ymm7
    // 7: d = (p.s + p.x)*(q.s + q.x)
    vpxor        ymm7, ymm11, ymm14
    vpclmulqdq   ymm9, ymm0, ymm4, 0
    vpclmulqdq   ymm13, ymm12, ymm5, 0
    vmovdqu      [r9 + 64], ymm3                            // spill
    vpclmulqdq   ymm3, ymm6, ymm15, 0
    vpclmulqdq   ymm0, ymm0, ymm4, 17
    vpxor        ymm4, ymm9, ymm13
    vpclmulqdq   ymm5, ymm12, ymm5, 17
    vpxor        ymm3, ymm9, ymm3
    vpclmulqdq   ymm6, ymm6, ymm15, 17
    vpclmulqdq   ymm9, ymm11, ymm11, 16
    vpxor        ymm5, ymm0, ymm5
    vpclmulqdq   ymm11, ymm14, ymm14, 16
    vpxor        ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm4, ymm3
    vpunpckhqdq  ymm3, ymm4, ymm3
    // 10: z = f + B
    vpxor        ymm4, ymm1, [rip + .Lzen3_gls254_add_entries_c3]
    // 7: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm11, ymm9, ymm11
    vpxor        ymm7, ymm9, ymm7
    vpunpcklqdq  ymm9, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    // 11: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  ymm5, ymm8, ymm10
    // 7: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  ymm12, ymm11, ymm7
    vpunpckhqdq  ymm7, ymm11, ymm7
    vpxor        ymm3, ymm3, ymm9
    vpaddq       ymm0, ymm0, ymm0
    vpunpckhqdq  ymm8, ymm8, ymm10                          // 11
    vpxor        ymm9, ymm12, ymm7
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm7, ymm1, ymm2                           // 11
    vpxor        ymm10, ymm5, [r9 + 64]                     // 11
    vpaddq       ymm11, ymm3, ymm3
    vpxor        ymm0, ymm0, ymm9
    vpsrlq       ymm3, ymm3, 63
    vpxor        ymm9, ymm8, [r9]                           // 11
    vpxor        ymm6, ymm6, ymm11
    vpsllq       ymm11, ymm10, 27                           // 11
    vpxor        ymm0, ymm0, ymm3
    vpsrlq       ymm3, ymm9, 37                             // 11
    // 12: x = d + ss
    vpxor        ymm12, ymm6, [r9 + 64]
    vpxor        ymm5, ymm6, ymm5                           // 11
    vpxor        ymm6, ymm0, [r9]
    // 11: extended.s = (d + e)*f + B*(ss + e)
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm8, ymm10, ymm11
    vpblendd     ymm11, ymm5, ymm1, 204
    vshufps      ymm13, ymm5, ymm1, 78
    vpsrlq       ymm10, ymm10, 37
    vpxor        ymm11, ymm11, ymm13
    vpblendd     ymm13, ymm0, ymm2, 204
    vshufps      ymm14, ymm0, ymm2, 78
    vpxor        ymm10, ymm10, ymm3
    vpaddq       ymm3, ymm3, ymm3
    vpxor        ymm13, ymm13, ymm14
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm8, ymm5, ymm0
    vpxor        ymm14, ymm11, ymm13
    vpclmulqdq   ymm15, ymm5, ymm1, 0
    vpclmulqdq   ymm1, ymm5, ymm1, 17
    vpclmulqdq   ymm5, ymm11, ymm11, 16
    vpclmulqdq   ymm11, ymm13, ymm13, 16
    vpxor        ymm1, ymm15, ymm1
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm5, ymm15, ymm5
    vpclmulqdq   ymm14, ymm0, ymm2, 0
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxor        ymm11, ymm14, ymm11
    vpxor        ymm0, ymm14, ymm0
    vpclmulqdq   ymm14, ymm8, ymm7, 0
    vpclmulqdq   ymm7, ymm8, ymm7, 17
    vpxor        ymm8, ymm14, ymm13
    vpxor        ymm7, ymm14, ymm7
    vpunpcklqdq  ymm13, ymm1, ymm5
    vpunpckhqdq  ymm1, ymm1, ymm5
    vpunpcklqdq  ymm5, ymm0, ymm11
    vpunpckhqdq  ymm0, ymm0, ymm11
    vpunpcklqdq  ymm11, ymm7, ymm8
    vpunpckhqdq  ymm7, ymm7, ymm8
    vpxor        ymm1, ymm1, ymm5
    vpaddq       ymm0, ymm0, ymm0
    vpsllq       ymm5, ymm9, 27
    vpxor        ymm8, ymm11, ymm7
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm0, ymm13, ymm0
    vpxor        ymm5, ymm9, ymm5
    // 13: extended.t = x*z
    vpblendd     ymm7, ymm12, ymm4, 204
    // 11: extended.s = (d + e)*f + B*(ss + e)
    vpaddq       ymm9, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm8
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm8, ymm13, ymm9
    vshufps      ymm9, ymm12, ymm4, 78                      // 13
    vpxor        ymm0, ymm0, ymm1
    vpblendd     ymm1, ymm6, ymm2, 204                      // 13
    vpxor        ymm3, ymm8, ymm3
    vpxor        ymm7, ymm7, ymm9                           // 13
    vpxor        ymm0, ymm0, ymm5
    // 13: extended.t = x*z
    vshufps      ymm5, ymm6, ymm2, 78
    vpxor        ymm8, ymm12, ymm6
    vpxor        ymm9, ymm4, ymm2
    vpclmulqdq   ymm10, ymm12, ymm4, 0
    vpxor        ymm1, ymm1, ymm5
    // 14: store r
    vpunpcklqdq  ymm5, ymm12, ymm6
    vpunpckhqdq  ymm11, ymm12, ymm6
    vpunpcklqdq  ymm13, ymm3, ymm0
    vpxor        ymm14, ymm7, ymm1                          // 13
    vpclmulqdq   ymm12, ymm12, ymm4, 17                     // 13
    vpunpckhqdq  ymm0, ymm3, ymm0
    vmovdqu      [rdi], xmm5
    // 15: move to the next items
    mov          r10, rdi
    add          r10, 256
    add          rsi, 128
    vpclmulqdq   ymm3, ymm7, ymm7, 16                       // 13
    vextracti128 [rdi + r11], ymm5, 1                       // 14
    vpunpcklqdq  ymm5, ymm4, ymm2                           // 14
    vpunpckhqdq  ymm4, ymm4, ymm2                           // 14
    add          rdx, 128
    vpclmulqdq   ymm1, ymm1, ymm1, 16                       // 13
    vpxor        ymm7, ymm10, ymm12                         // 13
    add          rcx, -2
    vpclmulqdq   ymm12, ymm14, ymm14, 16                    // 13
    vpxor        ymm3, ymm10, ymm3                          // 13
    vmovdqu      [rdi + 16], xmm11                          // 14
    vpclmulqdq   ymm10, ymm6, ymm2, 0                       // 13
    vextracti128 [rdi + r11 + 16], ymm11, 1                 // 14
    // 13: extended.t = x*z
    vpunpcklqdq  ymm11, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vpclmulqdq   ymm2, ymm6, ymm2, 17
    vpclmulqdq   ymm6, ymm8, ymm9, 0
    vpxor        ymm1, ymm10, ymm1
    vmovdqu      [rdi + 32], xmm13                          // 14
    vpclmulqdq   ymm7, ymm8, ymm9, 17
    vpxor        ymm2, ymm10, ymm2
    vextracti128 [rdi + r11 + 32], ymm13, 1                 // 14
    vpunpcklqdq  ymm8, ymm2, ymm1
    vpunpckhqdq  ymm1, ymm2, ymm1
    vpxor        ymm2, ymm6, ymm12
    vpxor        ymm3, ymm3, ymm8
    vpaddq       ymm1, ymm1, ymm1
    vmovdqu      [rdi + 48], xmm0                           // 14
    vpxor        ymm1, ymm11, ymm1
    vpxor        ymm6, ymm6, ymm7
    vextracti128 [rdi + r11 + 48], ymm0, 1                  // 14
    vpunpcklqdq  ymm0, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpxor        ymm3, ymm3, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm3, ymm3
    vpxor        ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm3, 63
    vmovdqu      [rdi + 64], xmm5                           // 14
    vpxor        ymm2, ymm11, ymm2
    vpxor        ymm0, ymm0, ymm1
    // 14: store r
    vextracti128 [rdi + r11 + 64], ymm5, 1
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + 80], xmm4
    vextracti128 [rdi + r11 + 80], ymm4, 1
    vmovdqu      [rdi + 96], xmm1
    vextracti128 [rdi + r11 + 96], ymm1, 1
    vmovdqu      [rdi + 112], xmm0
    vextracti128 [rdi + r11 + 112], ymm0, 1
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
    .type gharial_zen3_gls254_add_entries, %function
    .size gharial_zen3_gls254_add_entries, . - gharial_zen3_gls254_add_entries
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
.Lzen3_gls254_add_entries_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_add_entries_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_add_entries_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_add_entries_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
