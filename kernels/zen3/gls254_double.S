// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_zen3_gls254_double(gls254_extended r[], const gls254_extended p[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     329 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 120
//          bytes of stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_double _gharial_zen3_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_double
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
.else
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r10, r10, 128
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r10 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r10 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r10 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r10 + 112], 1
    // 4: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        ymm4, ymm0, ymm4
    vpxor        ymm5, ymm1, ymm5
    vpunpcklqdq  ymm8, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vpsrlq       ymm5, ymm0, 32
    // 5: y = b_x2 + (p.s + u*p.t)
    vpxor        ymm9, ymm6, ymm7
    vpxor        ymm2, ymm2, ymm7
    vpsrlq       ymm10, ymm4, 32                            // 4
    vpxor        ymm0, ymm0, ymm5                           // 4
    vpxor        ymm3, ymm3, ymm9
    // 6: z, x = p.t^2, d^2
    vpunpcklqdq  ymm5, ymm6, ymm7
    // 4: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxor        ymm4, ymm4, ymm10
    vpsllq       ymm9, ymm0, 32
    vpand        ymm10, ymm0, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       ymm11, ymm4, 32
    vpxor        ymm8, ymm8, ymm9
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm4, ymm4, 4
    vpxor        ymm1, ymm1, ymm11
    vpand        ymm11, ymm8, [rip + .Lzen3_gls254_double_c0]
    vmovdqu      ymm12, [rip + .Lzen3_gls254_double_c2]
    vpshufb      ymm9, ymm12, ymm9
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_double_c0]
    vpand        ymm13, ymm1, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm1, ymm1, 4
    vpsrlq       ymm8, ymm8, 4
    vpshufb      ymm4, ymm12, ymm4
    vmovdqu      ymm14, [rip + .Lzen3_gls254_double_c1]
    vpshufb      ymm13, ymm14, ymm13
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_double_c0]
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_double_c0]
    vpshufb      ymm11, ymm14, ymm11
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_double_c0]
    vpshufb      ymm1, ymm14, ymm1
    vpshufb      ymm8, ymm14, ymm8
    vpshufb      ymm10, ymm12, ymm10
    vpxor        ymm9, ymm13, ymm9
    vpshufb      ymm0, ymm12, ymm0
    vpunpckhqdq  ymm6, ymm6, ymm7                           // 6
    vpunpcklqdq  ymm7, ymm2, ymm3                           // 5
    vpunpckhqdq  ymm2, ymm2, ymm3                           // 5
    vpxor        ymm1, ymm1, ymm4
    vpsrlq       ymm3, ymm6, 32                             // 6
    vpxor        ymm4, ymm11, ymm10
    vpunpcklbw   ymm10, ymm9, ymm1
    vpunpckhbw   ymm1, ymm9, ymm1
    vpxor        ymm0, ymm8, ymm0
    vpxor        ymm3, ymm6, ymm3                           // 6
    vpxor        ymm8, ymm10, ymm1
    vpunpcklbw   ymm9, ymm4, ymm0
    vpunpckhbw   ymm0, ymm4, ymm0
    vpsllq       ymm4, ymm3, 32                             // 6
    vpunpcklqdq  ymm10, ymm8, ymm1
    vpunpckhqdq  ymm1, ymm8, ymm1
    vpxor        ymm8, ymm9, ymm0
    vpxor        ymm4, ymm5, ymm4                           // 6
    vpsllq       ymm9, ymm10, 27
    vpsrlq       ymm11, ymm1, 37
    vpxor        ymm9, ymm10, ymm9
    vpaddq       ymm13, ymm11, ymm11
    vpsrlq       ymm10, ymm10, 37
    vpxor        ymm9, ymm9, ymm13
    vpsllq       ymm13, ymm1, 27
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm1, ymm1, ymm13
    vpunpcklqdq  ymm11, ymm8, ymm0
    vpunpckhqdq  ymm0, ymm8, ymm0
    vpand        ymm8, ymm4, [rip + .Lzen3_gls254_double_c0] // 6
    vpxor        ymm1, ymm1, ymm10
    vpsllq       ymm10, ymm11, 27
    vpsrlq       ymm13, ymm0, 37
    vpsrlq       ymm4, ymm4, 4                              // 6
    vpshufb      ymm8, ymm14, ymm8                          // 6
    vpxor        ymm10, ymm11, ymm10
    vpaddq       ymm15, ymm13, ymm13
    vpsrlq       ymm11, ymm11, 37
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_double_c0] // 6
    vpxor        ymm10, ymm10, ymm15
    vpsllq       ymm15, ymm0, 27
    vpxor        ymm11, ymm11, ymm13
    vpshufb      ymm4, ymm14, ymm4                          // 6
    vpxor        ymm7, ymm10, ymm7                          // 5
    vpxor        ymm0, ymm0, ymm15
    vpand        ymm10, ymm3, [rip + .Lzen3_gls254_double_c0] // 6
    vpsrlq       ymm3, ymm3, 4                              // 6
    vpxor        ymm0, ymm0, ymm11
    vpshufb      ymm10, ymm12, ymm10                        // 6
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_double_c0] // 6
    vpsrlq       ymm11, ymm1, 32                            // 6
    vpxor        ymm0, ymm0, ymm2                           // 5
    // 7: pair y with x, and y + d + T with z
    vpxor        ymm2, ymm7, ymm9
    vpshufb      ymm3, ymm12, ymm3                          // 6
    vpxor        ymm11, ymm1, ymm11                         // 6
    vpxor        ymm1, ymm0, ymm1
    vpxor        ymm8, ymm8, ymm10                          // 6
    vpxor        ymm2, ymm2, ymm5
    // 6: z, x = p.t^2, d^2
    vpsllq       ymm5, ymm11, 32
    vpand        ymm10, ymm11, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm11, ymm11, 4
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm9, ymm5
    vpshufb      ymm5, ymm12, ymm10
    vpand        ymm9, ymm11, [rip + .Lzen3_gls254_double_c0]
    vpunpcklbw   ymm10, ymm8, ymm3
    vpunpckhbw   ymm3, ymm8, ymm3
    vpand        ymm8, ymm4, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm4, ymm4, 4
    vpshufb      ymm9, ymm12, ymm9
    vpxor        ymm10, ymm10, ymm3
    vpshufb      ymm8, ymm14, ymm8
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_double_c0]
    vpxor        ymm1, ymm1, ymm6                           // 7
    // 8: bz = B*z
    vpunpcklqdq  ymm6, ymm10, ymm3
    vpunpckhqdq  ymm11, ymm10, ymm3
    vpshufb      ymm4, ymm14, ymm4                          // 6
    vpxor        ymm5, ymm8, ymm5                           // 6
    vpsrlq       ymm8, ymm11, 37
    vpxor        ymm4, ymm4, ymm9                           // 6
    vpsllq       ymm9, ymm6, 27
    vpunpcklbw   ymm13, ymm5, ymm4                          // 6
    vpunpckhbw   ymm4, ymm5, ymm4                           // 6
    vpxor        ymm5, ymm6, ymm9
    vpxor        ymm9, ymm13, ymm4                          // 6
    vpaddq       ymm13, ymm8, ymm8
    vpxor        ymm5, ymm5, ymm13
    vpsllq       ymm13, ymm11, 27
    vpxor        ymm13, ymm11, ymm13
    vpsrlq       ymm15, ymm6, 37
    vpxor        ymm8, ymm15, ymm8
    vpxor        ymm8, ymm13, ymm8
    // 9: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     ymm13, ymm7, ymm2, 204
    vshufps      ymm15, ymm7, ymm2, 78
    vpxor        ymm13, ymm13, ymm15
    vpblendd     ymm15, ymm0, ymm1, 204
    vshufps      ymm14, ymm0, ymm1, 78
    vpxor        ymm14, ymm15, ymm14
    vpxor        ymm15, ymm13, ymm14
    vpxor        ymm12, ymm7, ymm0
    vmovdqu      [r9], ymm6                                 // spill
    vpxor        ymm6, ymm2, ymm1
    vmovdqu      [r9 + 32], ymm11                           // spill
    vpclmulqdq   ymm11, ymm7, ymm2, 0
    vpclmulqdq   ymm2, ymm7, ymm2, 17
    vpclmulqdq   ymm7, ymm13, ymm13, 16
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm2, ymm11, ymm2
    vpclmulqdq   ymm14, ymm15, ymm15, 16
    vpxor        ymm7, ymm11, ymm7
    vpclmulqdq   ymm11, ymm0, ymm1, 0
    vpclmulqdq   ymm0, ymm0, ymm1, 17
    vpxor        ymm1, ymm11, ymm13
    vpxor        ymm0, ymm11, ymm0
    vpclmulqdq   ymm11, ymm12, ymm6, 0
    vpclmulqdq   ymm6, ymm12, ymm6, 17
    vpxor        ymm12, ymm11, ymm14
    vpxor        ymm6, ymm11, ymm6
    vpunpcklqdq  ymm11, ymm2, ymm7
    vpunpckhqdq  ymm2, ymm2, ymm7
    vpunpcklqdq  ymm7, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm6, ymm12
    vpunpckhqdq  ymm6, ymm6, ymm12
    vpxor        ymm2, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm7, ymm10, ymm3
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm0, ymm11, ymm0
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm1, ymm11, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpblendd     ymm2, ymm9, ymm5, 204
    vshufps      ymm6, ymm9, ymm5, 78
    vpxor        ymm2, ymm2, ymm6
    vpblendd     ymm6, ymm4, ymm8, 204
    vshufps      ymm10, ymm4, ymm8, 78
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm10, ymm2, ymm6
    vpxor        ymm11, ymm9, ymm4
    vpxor        ymm12, ymm5, ymm8
    vpclmulqdq   ymm13, ymm9, ymm5, 0
    vpclmulqdq   ymm14, ymm4, ymm5, 16
    vpclmulqdq   ymm15, ymm11, ymm2, 16
    vpclmulqdq   ymm11, ymm11, ymm6, 17
    vpxor        ymm14, ymm13, ymm14
    vpclmulqdq   ymm2, ymm2, ymm12, 0
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm15, ymm9, ymm8, 1
    vmovdqu      [r9 + 64], ymm5                            // spill
    vpclmulqdq   ymm5, ymm4, ymm8, 17
    vpclmulqdq   ymm6, ymm6, ymm12, 16
    vpxor        ymm11, ymm15, ymm11
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm5, ymm15, ymm5
    vpxor        ymm6, ymm2, ymm6
    vpxor        ymm2, ymm2, ymm10
    vpunpcklqdq  ymm10, ymm14, ymm13
    vpunpckhqdq  ymm12, ymm14, ymm13
    vpunpcklqdq  ymm13, ymm5, ymm11
    vpunpckhqdq  ymm5, ymm5, ymm11
    vpunpcklqdq  ymm11, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpxor        ymm6, ymm12, ymm13
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm11, ymm11, ymm2
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm5, ymm10, ymm5
    vpxor        ymm5, ymm5, ymm11
    vpaddq       ymm6, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm2, ymm5, ymm2
    vmovdqu      ymm5, [r9 + 32]                            // reload
    vpsrlq       ymm10, ymm5, 10
    vmovdqu      ymm11, [r9]                                // reload
    vpsllq       ymm12, ymm11, 54
    vpxor        ymm12, ymm11, ymm12
    vpaddq       ymm13, ymm10, ymm10
    vpsrlq       ymm11, ymm11, 10
    vpxor        ymm12, ymm12, ymm13
    vpsllq       ymm13, ymm5, 54
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm5, ymm5, ymm10
    vpunpcklqdq  ymm10, ymm3, ymm7
    vpunpckhqdq  ymm3, ymm3, ymm7
    // 10: move to the next items
    mov          r11, rdi
    add          r11, 256
    add          rsi, 256
    vpxor        ymm7, ymm12, ymm10                         // 9
    vpxor        ymm3, ymm5, ymm3                           // 9
    // 11: extended.s = B*(w + x)^2
    vpunpcklqdq  ymm5, ymm9, ymm4
    vpunpckhqdq  ymm10, ymm9, ymm4
    vpxor        ymm1, ymm1, ymm7                           // 9
    vpxor        ymm0, ymm0, ymm3                           // 9
    // 12: store r
    vmovdqu      ymm3, [r9 + 64]                            // reload
    vpunpcklqdq  ymm7, ymm3, ymm8
    vpunpckhqdq  ymm3, ymm3, ymm8
    vpxor        ymm1, ymm1, ymm5                           // 11
    vpxor        ymm0, ymm0, ymm10                          // 11
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vmovdqu      [rdi], xmm7
    vpsrlq       ymm6, ymm0, 32                             // 11
    add          rdx, -2                                    // 10
    vextracti128 [rdi + r10], ymm7, 1
    // 11: extended.s = B*(w + x)^2
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm1, ymm1, ymm6
    vmovdqu      ymm6, [rip + .Lzen3_gls254_double_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_double_c0]
    vmovdqu      [rdi + 16], xmm3                           // 12
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_double_c0]
    vpsrlq       ymm1, ymm1, 4
    vpshufb      ymm0, ymm6, ymm0
    vextracti128 [rdi + r10 + 16], ymm3, 1                  // 12
    vmovdqu      ymm3, [rip + .Lzen3_gls254_double_c1]
    vpshufb      ymm8, ymm3, ymm8
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_double_c0]
    vpshufb      ymm1, ymm3, ymm1
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm1, ymm0
    vpunpcklbw   ymm1, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm1, ymm1, ymm0
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpsllq       ymm1, ymm7, 27
    vpsrlq       ymm8, ymm0, 37
    vpsllq       ymm10, ymm0, 27
    vpsrlq       ymm11, ymm7, 37
    vpxor        ymm1, ymm7, ymm1
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm0, ymm0, ymm8
    // 12: store r
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vmovdqu      [rdi + 32], xmm7
    vextracti128 [rdi + r10 + 32], ymm7, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r10 + 48], ymm0, 1
    vmovdqu      [rdi + 64], xmm9
    vextracti128 [rdi + r10 + 64], ymm9, 1
    vmovdqu      [rdi + 80], xmm4
    vextracti128 [rdi + r10 + 80], ymm4, 1
    vmovdqu      [rdi + 96], xmm5
    vextracti128 [rdi + r10 + 96], ymm5, 1
    vmovdqu      [rdi + 112], xmm2
    vextracti128 [rdi + r10 + 112], ymm2, 1
    mov          rdi, r11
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
    .type gharial_zen3_gls254_double, %function
    .size gharial_zen3_gls254_double, . - gharial_zen3_gls254_double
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
.Lzen3_gls254_double_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_double_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_double_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
