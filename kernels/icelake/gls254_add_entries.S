// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_icelake_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     343 instructions (45 vpclmulqdq) with loops counted once, 22 vector registers, 16 bytes
//          of stack, 320 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_add_entries _gharial_icelake_gls254_add_entries
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_add_entries
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    sub          rsp, 168
    .seh_stackalloc 168
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
.endif
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 3
    imul         r8, r11, 128
    imul         rbx, r9, 128
    // 2: the place of each lane's item
    imul         r11, r11, 64
    imul         rbp, r10, 128                              // 1
    imul         r9, r9, 64
    imul         r10, r10, 64
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r11], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r11 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r11 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r11 + 48], 1
    vinserti32x4 zmm4, zmm4, [rdx + r9], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9 + 16], 2
    vinserti32x4 zmm4, zmm4, [rdx + r10], 3
    vinserti32x4 zmm5, zmm5, [rdx + r10 + 16], 3
    vinserti32x4 zmm6, zmm6, [rdx + r9 + 32], 2
    vinserti32x4 zmm7, zmm7, [rdx + r9 + 48], 2
    vinserti32x4 zmm6, zmm6, [rdx + r10 + 32], 3
    vinserti32x4 zmm7, zmm7, [rdx + r10 + 48], 3
    // 4: xx = p.x*q.x
    vpunpcklqdq  zmm8, zmm0, zmm4
    vpunpckhqdq  zmm9, zmm0, zmm4
    vpunpcklqdq  zmm10, zmm1, zmm5
    vpxorq       zmm8, zmm8, zmm9
    vpunpckhqdq  zmm9, zmm1, zmm5
    vpxorq       zmm11, zmm0, zmm1
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm4, zmm5
    vpxorq       zmm12, zmm8, zmm9
    vpclmulqdq   zmm13, zmm0, zmm4, 0
    // 5: ss = p.s*q.s
    vpunpcklqdq  zmm14, zmm2, zmm6
    vpunpckhqdq  zmm15, zmm2, zmm6
    vpclmulqdq   zmm16, zmm1, zmm5, 0                       // 4
    vpxorq       zmm14, zmm14, zmm15
    vpunpcklqdq  zmm15, zmm3, zmm7
    vpclmulqdq   zmm17, zmm11, zmm10, 0                     // 4
    vpunpckhqdq  zmm18, zmm3, zmm7
    vpxorq       zmm19, zmm2, zmm3
    vpclmulqdq   zmm20, zmm0, zmm4, 17                      // 4
    vpxorq       zmm16, zmm13, zmm16                        // 4
    vpxorq       zmm15, zmm15, zmm18
    vpclmulqdq   zmm18, zmm1, zmm5, 17                      // 4
    vpxorq       zmm13, zmm13, zmm17                        // 4
    vpxorq       zmm17, zmm14, zmm15
    // 4: xx = p.x*q.x
    vpclmulqdq   zmm10, zmm11, zmm10, 17
    vpunpcklqdq  zmm11, zmm16, zmm13
    vpunpckhqdq  zmm13, zmm16, zmm13
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpxorq       zmm16, zmm20, zmm18
    vpxorq       zmm18, zmm6, zmm7                          // 5
    vpclmulqdq   zmm9, zmm9, zmm9, 16
    vpxorq       zmm10, zmm20, zmm10
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm20, zmm16, zmm10
    vpunpckhqdq  zmm10, zmm16, zmm10
    vpclmulqdq   zmm16, zmm2, zmm6, 0                       // 5
    vpxorq       zmm9, zmm8, zmm9
    vpaddq       zmm10, zmm10, zmm10
    vpclmulqdq   zmm21, zmm3, zmm7, 0                       // 5
    vpxorq       zmm8, zmm8, zmm12
    // 6: d = (p.s + p.x)*(q.s + q.x)
    vpxorq       zmm0, zmm2, zmm0
    vpunpcklqdq  zmm12, zmm9, zmm8                          // 4
    vpunpckhqdq  zmm8, zmm9, zmm8                           // 4
    vpclmulqdq   zmm9, zmm19, zmm18, 0                      // 5
    // 4: xx = p.x*q.x
    vpternlogq   zmm13, zmm8, zmm20, 150
    vpxorq       zmm8, zmm12, zmm8
    vpaddq       zmm12, zmm13, zmm13
    vpternlogq   zmm8, zmm11, zmm10, 150
    vpxorq       zmm10, zmm11, zmm12
    vpsrlq       zmm11, zmm13, 63
    vpxorq       zmm12, zmm16, zmm21                        // 5
    vpxorq       zmm8, zmm8, zmm11
    // 5: ss = p.s*q.s
    vpxorq       zmm9, zmm16, zmm9
    vpclmulqdq   zmm2, zmm2, zmm6, 17
    vpunpcklqdq  zmm11, zmm12, zmm9
    vpunpckhqdq  zmm9, zmm12, zmm9
    vpclmulqdq   zmm12, zmm3, zmm7, 17
    // 7: f = B*xx^2
    vpsrlq       zmm13, zmm8, 32
    // 8: e = (u + 1)*xx
    vpunpcklqdq  zmm16, zmm10, zmm8
    vpclmulqdq   zmm18, zmm19, zmm18, 17                    // 5
    vpxorq       zmm13, zmm8, zmm13                         // 7
    vpunpckhqdq  zmm8, zmm10, zmm8
    vpclmulqdq   zmm14, zmm14, zmm14, 16                    // 5
    vpxorq       zmm12, zmm2, zmm12                         // 5
    vpsllq       zmm19, zmm13, 32                           // 7
    vpclmulqdq   zmm15, zmm15, zmm15, 16                    // 5
    vpxorq       zmm2, zmm2, zmm18                          // 5
    vpxorq       zmm10, zmm10, zmm19                        // 7
    vpclmulqdq   zmm17, zmm17, zmm17, 16                    // 5
    vpunpcklqdq  zmm18, zmm12, zmm2                         // 5
    vpunpckhqdq  zmm2, zmm12, zmm2                          // 5
    vgf2p8affineqb zmm12, zmm10, [rip + .Licelake_gls254_add_entries_c0], 0 // 7
    vpaddq       zmm2, zmm2, zmm2                           // 5
    vpxorq       zmm15, zmm14, zmm15                        // 5
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_add_entries_c1], 0 // 7
    vgf2p8affineqb zmm19, zmm13, [rip + .Licelake_gls254_add_entries_c2], 0 // 7
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_add_entries_c3], 0 // 7
    vpxorq       zmm14, zmm14, zmm17                        // 5
    vpxorq       zmm8, zmm16, zmm8
    vpunpcklqdq  zmm17, zmm15, zmm14                        // 5
    vpunpckhqdq  zmm14, zmm15, zmm14                        // 5
    vpxorq       zmm12, zmm12, zmm19                        // 7
    // 5: ss = p.s*q.s
    vpternlogq   zmm9, zmm14, zmm18, 150
    vpxorq       zmm14, zmm17, zmm14
    vpaddq       zmm15, zmm9, zmm9
    vpternlogq   zmm14, zmm11, zmm2, 150
    vpxorq       zmm2, zmm11, zmm15
    vpsrlq       zmm9, zmm9, 63
    vpxorq       zmm10, zmm10, zmm13                        // 7
    vpxorq       zmm9, zmm14, zmm9
    vpunpcklbw   zmm11, zmm12, zmm10                        // 7
    vpunpckhbw   zmm10, zmm12, zmm10                        // 7
    vpxorq       zmm1, zmm3, zmm1                           // 6
    vpxorq       zmm3, zmm11, zmm10                         // 7
    vpxorq       zmm4, zmm6, zmm4                           // 6
    // 7: f = B*xx^2
    vpunpcklqdq  zmm6, zmm3, zmm10
    vpunpckhqdq  zmm3, zmm3, zmm10
    vpsllq       zmm10, zmm6, 27
    vpsrlq       zmm11, zmm3, 37
    vpsllq       zmm12, zmm3, 27
    vpaddq       zmm13, zmm11, zmm11
    vpsrlq       zmm14, zmm6, 37
    vpternlogq   zmm13, zmm6, zmm10, 150
    vpxorq       zmm6, zmm14, zmm11
    vpxorq       zmm5, zmm7, zmm5                           // 6
    vpternlogq   zmm6, zmm3, zmm12, 150
    // 6: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  zmm3, zmm0, zmm4
    vpunpckhqdq  zmm7, zmm0, zmm4
    vpunpcklqdq  zmm10, zmm1, zmm5
    vpxorq       zmm3, zmm3, zmm7
    vpunpckhqdq  zmm7, zmm1, zmm5
    vpxorq       zmm11, zmm0, zmm1
    vpxorq       zmm7, zmm10, zmm7
    vpxorq       zmm10, zmm4, zmm5
    vpxorq       zmm12, zmm3, zmm7
    vpclmulqdq   zmm14, zmm0, zmm4, 0
    // 9: z = f + B
    vpxorq       zmm15, zmm13, [rip + .Licelake_gls254_add_entries_c4]
    // 10: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  zmm17, zmm8, zmm16
    vpclmulqdq   zmm18, zmm1, zmm5, 0                       // 6
    vpunpckhqdq  zmm8, zmm8, zmm16
    vpxorq       zmm16, zmm13, zmm6
    vpclmulqdq   zmm19, zmm11, zmm10, 0                     // 6
    vpclmulqdq   zmm0, zmm0, zmm4, 17                       // 6
    vpxorq       zmm4, zmm14, zmm18                         // 6
    vpxorq       zmm18, zmm2, zmm17
    vpclmulqdq   zmm1, zmm1, zmm5, 17                       // 6
    vpxorq       zmm5, zmm14, zmm19                         // 6
    vpxorq       zmm14, zmm9, zmm8
    // 6: d = (p.s + p.x)*(q.s + q.x)
    vpclmulqdq   zmm10, zmm11, zmm10, 17
    vpunpcklqdq  zmm11, zmm4, zmm5
    vpunpckhqdq  zmm4, zmm4, zmm5
    vpclmulqdq   zmm3, zmm3, zmm3, 16
    vpxorq       zmm1, zmm0, zmm1
    vpsrlq       zmm5, zmm14, 37                            // 10
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpxorq       zmm0, zmm0, zmm10
    vpsllq       zmm10, zmm18, 27                           // 10
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm19, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpaddq       zmm1, zmm5, zmm5                           // 10
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm7, zmm3, zmm7
    vpternlogq   zmm1, zmm18, zmm10, 150                    // 10
    vpsllq       zmm10, zmm14, 27                           // 10
    vpsrlq       zmm18, zmm18, 37                           // 10
    vpxorq       zmm3, zmm3, zmm12
    vpxorq       zmm5, zmm18, zmm5                          // 10
    vpunpcklqdq  zmm12, zmm7, zmm3
    vpunpckhqdq  zmm3, zmm7, zmm3
    vpternlogq   zmm5, zmm14, zmm10, 150                    // 10
    vpternlogq   zmm4, zmm3, zmm19, 150
    vpxorq       zmm3, zmm12, zmm3
    vpaddq       zmm7, zmm4, zmm4
    vpternlogq   zmm3, zmm11, zmm0, 150
    vpxorq       zmm0, zmm11, zmm7
    vpsrlq       zmm4, zmm4, 63
    // 11: x = d + ss
    vpxorq       zmm2, zmm0, zmm2
    vpxorq       zmm3, zmm3, zmm4                           // 6
    vpxorq       zmm0, zmm0, zmm17                          // 10
    vpxorq       zmm4, zmm3, zmm9
    // 10: extended.s = (d + e)*f + B*(ss + e)
    vpxorq       zmm3, zmm3, zmm8
    vpunpcklqdq  zmm7, zmm0, zmm13
    vpunpckhqdq  zmm8, zmm0, zmm13
    vpunpcklqdq  zmm9, zmm3, zmm6
    vpxorq       zmm7, zmm7, zmm8
    vpunpckhqdq  zmm8, zmm3, zmm6
    vpxorq       zmm10, zmm0, zmm3
    vpxorq       zmm8, zmm9, zmm8
    vpclmulqdq   zmm9, zmm0, zmm13, 0
    vpxorq       zmm11, zmm7, zmm8
    // 12: extended.t = x*z
    vpunpcklqdq  zmm12, zmm2, zmm15
    vpclmulqdq   zmm0, zmm0, zmm13, 17                      // 10
    vpunpckhqdq  zmm13, zmm2, zmm15
    vpunpcklqdq  zmm14, zmm4, zmm6
    vpclmulqdq   zmm7, zmm7, zmm7, 16                       // 10
    vpxorq       zmm12, zmm12, zmm13
    vpunpckhqdq  zmm13, zmm4, zmm6
    vpclmulqdq   zmm17, zmm3, zmm6, 0                       // 10
    vpxorq       zmm0, zmm9, zmm0                           // 10
    vpxorq       zmm13, zmm14, zmm13
    vpclmulqdq   zmm3, zmm3, zmm6, 17                       // 10
    vpxorq       zmm7, zmm9, zmm7                           // 10
    vpxorq       zmm9, zmm12, zmm13
    // 10: extended.s = (d + e)*f + B*(ss + e)
    vpclmulqdq   zmm8, zmm8, zmm8, 16
    vpunpcklqdq  zmm14, zmm0, zmm7
    vpunpckhqdq  zmm0, zmm0, zmm7
    vpclmulqdq   zmm7, zmm10, zmm16, 0
    vpxorq       zmm3, zmm17, zmm3
    vpxorq       zmm18, zmm2, zmm4                          // 12
    vpclmulqdq   zmm10, zmm10, zmm16, 17
    vpxorq       zmm8, zmm17, zmm8
    vpxorq       zmm16, zmm15, zmm6                         // 12
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpunpcklqdq  zmm17, zmm3, zmm8
    vpunpckhqdq  zmm3, zmm3, zmm8
    vpclmulqdq   zmm8, zmm2, zmm15, 0                       // 12
    vpxorq       zmm10, zmm7, zmm10
    vpaddq       zmm3, zmm3, zmm3
    vpclmulqdq   zmm19, zmm2, zmm15, 17                     // 12
    vpxorq       zmm7, zmm7, zmm11
    // 13: store r
    vpunpcklqdq  zmm11, zmm2, zmm4
    vpunpcklqdq  zmm20, zmm10, zmm7                         // 10
    vpunpckhqdq  zmm7, zmm10, zmm7                          // 10
    vpclmulqdq   zmm10, zmm12, zmm12, 16                    // 12
    // 10: extended.s = (d + e)*f + B*(ss + e)
    vpternlogq   zmm0, zmm7, zmm17, 150
    vpxorq       zmm7, zmm20, zmm7
    vpaddq       zmm12, zmm0, zmm0
    vpternlogq   zmm7, zmm14, zmm3, 150
    vpsrlq       zmm0, zmm0, 63
    vpternlogq   zmm1, zmm14, zmm12, 150
    vpternlogq   zmm5, zmm7, zmm0, 150
    // 12: extended.t = x*z
    vpxorq       zmm0, zmm8, zmm19
    vpxorq       zmm3, zmm8, zmm10
    vpclmulqdq   zmm7, zmm4, zmm6, 0
    vpunpcklqdq  zmm8, zmm0, zmm3
    vpunpckhqdq  zmm0, zmm0, zmm3
    vpclmulqdq   zmm3, zmm4, zmm6, 17
    vpunpckhqdq  zmm2, zmm2, zmm4                           // 13
    vpunpcklqdq  zmm4, zmm1, zmm5                           // 13
    vpclmulqdq   zmm10, zmm13, zmm13, 16
    vpunpckhqdq  zmm1, zmm1, zmm5                           // 13
    vpunpcklqdq  zmm5, zmm15, zmm6                          // 13
    vpclmulqdq   zmm12, zmm18, zmm16, 0
    vpxorq       zmm3, zmm7, zmm3
    vpunpckhqdq  zmm6, zmm15, zmm6                          // 13
    vpclmulqdq   zmm13, zmm18, zmm16, 17
    vpxorq       zmm7, zmm7, zmm10
    vmovdqu      [rdi], xmm11                               // 13
    // 14: move to the next items
    add          rsi, 256
    vpclmulqdq   zmm9, zmm9, zmm9, 16                       // 12
    vpunpcklqdq  zmm10, zmm3, zmm7                          // 12
    vpunpckhqdq  zmm3, zmm3, zmm7                           // 12
    vextracti32x4 [rdi + r8], zmm11, 1                      // 13
    vpaddq       zmm3, zmm3, zmm3                           // 12
    vpxorq       zmm7, zmm12, zmm13                         // 12
    add          rdx, 256
    add          rcx, -4
    vpxorq       zmm9, zmm12, zmm9                          // 12
    vextracti32x4 [rdi + rbx], zmm11, 2                     // 13
    // 12: extended.t = x*z
    vpunpcklqdq  zmm12, zmm7, zmm9
    vpunpckhqdq  zmm7, zmm7, zmm9
    vpternlogq   zmm0, zmm7, zmm10, 150
    vpxorq       zmm7, zmm12, zmm7
    vpaddq       zmm9, zmm0, zmm0
    vpternlogq   zmm7, zmm8, zmm3, 150
    vpxorq       zmm3, zmm8, zmm9
    vpsrlq       zmm0, zmm0, 63
    vextracti32x4 [rdi + rbp], zmm11, 3                     // 13
    vpxorq       zmm0, zmm7, zmm0
    // 13: store r
    vpunpcklqdq  zmm7, zmm3, zmm0
    vpunpckhqdq  zmm0, zmm3, zmm0
    vmovdqu      [rdi + 16], xmm2
    vextracti32x4 [rdi + r8 + 16], zmm2, 1
    vextracti32x4 [rdi + rbx + 16], zmm2, 2
    vextracti32x4 [rdi + rbp + 16], zmm2, 3
    vmovdqu      [rdi + 32], xmm4
    vextracti32x4 [rdi + r8 + 32], zmm4, 1
    vextracti32x4 [rdi + rbx + 32], zmm4, 2
    vextracti32x4 [rdi + rbp + 32], zmm4, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + r8 + 48], zmm1, 1
    vextracti32x4 [rdi + rbx + 48], zmm1, 2
    vextracti32x4 [rdi + rbp + 48], zmm1, 3
    vmovdqu      [rdi + 64], xmm5
    vextracti32x4 [rdi + r8 + 64], zmm5, 1
    vextracti32x4 [rdi + rbx + 64], zmm5, 2
    vextracti32x4 [rdi + rbp + 64], zmm5, 3
    vmovdqu      [rdi + 80], xmm6
    vextracti32x4 [rdi + r8 + 80], zmm6, 1
    vextracti32x4 [rdi + rbx + 80], zmm6, 2
    vextracti32x4 [rdi + rbp + 80], zmm6, 3
    vmovdqu      [rdi + 96], xmm7
    vextracti32x4 [rdi + r8 + 96], zmm7, 1
    vextracti32x4 [rdi + rbx + 96], zmm7, 2
    vextracti32x4 [rdi + rbp + 96], zmm7, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + r8 + 112], zmm0, 1
    mov          r10, rdi                                   // 14
    add          r10, 512                                   // 14
    vextracti32x4 [rdi + rbx + 112], zmm0, 2
    vextracti32x4 [rdi + rbp + 112], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_add_entries, %function
    .size gharial_icelake_gls254_add_entries, . - gharial_icelake_gls254_add_entries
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
    .balign 64
.Licelake_gls254_add_entries_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_add_entries_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_add_entries_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_add_entries_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_add_entries_c4:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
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
