// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_zen3_gls254_add_extended(gls254_extended r[], const gls254_extended p[],
//     const gls254_extended q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     493 instructions (72 vpclmulqdq) with loops counted once, 16 vector registers, 408
//          bytes of stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_add_extended _gharial_zen3_gls254_add_extended
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_add_extended
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_add_extended
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_add_extended
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_add_extended; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_add_extended:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_add_extended
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 584
    .seh_stackalloc 584
    vmovaps      [rsp + 416], xmm6
    .seh_savexmm xmm6, 416
    vmovaps      [rsp + 432], xmm7
    .seh_savexmm xmm7, 432
    vmovaps      [rsp + 448], xmm8
    .seh_savexmm xmm8, 448
    vmovaps      [rsp + 464], xmm9
    .seh_savexmm xmm9, 464
    vmovaps      [rsp + 480], xmm10
    .seh_savexmm xmm10, 480
    vmovaps      [rsp + 496], xmm11
    .seh_savexmm xmm11, 496
    vmovaps      [rsp + 512], xmm12
    .seh_savexmm xmm12, 512
    vmovaps      [rsp + 528], xmm13
    .seh_savexmm xmm13, 528
    vmovaps      [rsp + 544], xmm14
    .seh_savexmm xmm14, 544
    vmovaps      [rsp + 560], xmm15
    .seh_savexmm xmm15, 560
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 408
    .cfi_def_cfa_offset 416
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
    vmovdqu      xmm8, [rdx]
    vinserti128  ymm8, ymm8, [rdx + r10], 1
    vmovdqu      xmm9, [rdx + 16]
    vinserti128  ymm9, ymm9, [rdx + r10 + 16], 1
    vmovdqu      xmm10, [rdx + 32]
    vinserti128  ymm10, ymm10, [rdx + r10 + 32], 1
    vmovdqu      xmm11, [rdx + 48]
    vinserti128  ymm11, ymm11, [rdx + r10 + 48], 1
    vmovdqu      xmm12, [rdx + 64]
    vinserti128  ymm12, ymm12, [rdx + r10 + 64], 1
    vmovdqu      xmm13, [rdx + 80]
    vinserti128  ymm13, ymm13, [rdx + r10 + 80], 1
    vmovdqu      xmm14, [rdx + 96]
    vinserti128  ymm14, ymm14, [rdx + r10 + 96], 1
    vmovdqu      xmm15, [rdx + 112]
    vinserti128  ymm15, ymm15, [rdx + r10 + 112], 1
    // 4: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vmovdqu      [r9], ymm11                                // spill
    vpblendd     ymm11, ymm0, ymm8, 204
    vmovdqu      [r9 + 32], ymm15                           // spill
    vshufps      ymm15, ymm0, ymm8, 78
    vpxor        ymm11, ymm11, ymm15
    vpblendd     ymm15, ymm1, ymm9, 204
    vmovdqu      [r9 + 64], ymm10                           // spill
    vshufps      ymm10, ymm1, ymm9, 78
    vpxor        ymm10, ymm15, ymm10
    vpxor        ymm15, ymm11, ymm10
    vmovdqu      [r9 + 96], ymm14                           // spill
    vpxor        ymm14, ymm0, ymm1
    vmovdqu      [r9 + 128], ymm3                           // spill
    vpxor        ymm3, ymm8, ymm9
    vmovdqu      [r9 + 160], ymm7                           // spill
    vpclmulqdq   ymm7, ymm0, ymm8, 0
    vmovdqu      [r9 + 192], ymm2                           // spill
    vpclmulqdq   ymm2, ymm1, ymm9, 0
    vmovdqu      [r9 + 224], ymm6                           // spill
    vpclmulqdq   ymm6, ymm14, ymm3, 0
    vpclmulqdq   ymm0, ymm0, ymm8, 17
    vpxor        ymm2, ymm7, ymm2
    vpclmulqdq   ymm1, ymm1, ymm9, 17
    vpxor        ymm6, ymm7, ymm6
    vpclmulqdq   ymm3, ymm14, ymm3, 17
    vpclmulqdq   ymm7, ymm11, ymm11, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm8, ymm10, ymm10, 16
    vpxor        ymm0, ymm0, ymm3
    vpclmulqdq   ymm3, ymm15, ymm15, 16
    vpxor        ymm8, ymm7, ymm8
    vpxor        ymm3, ymm7, ymm3
    vpunpcklqdq  ymm7, ymm2, ymm6
    vpunpckhqdq  ymm2, ymm2, ymm6
    vpunpcklqdq  ymm6, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, ymm3
    vpunpckhqdq  ymm3, ymm8, ymm3
    vpxor        ymm2, ymm2, ymm6
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm1, ymm7, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpblendd     ymm2, ymm4, ymm12, 204
    vshufps      ymm3, ymm4, ymm12, 78
    vpxor        ymm2, ymm2, ymm3
    vpblendd     ymm3, ymm5, ymm13, 204
    vshufps      ymm6, ymm5, ymm13, 78
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm6, ymm2, ymm3
    vpxor        ymm7, ymm4, ymm5
    vpxor        ymm8, ymm12, ymm13
    vpclmulqdq   ymm9, ymm4, ymm12, 0
    vpclmulqdq   ymm10, ymm5, ymm13, 0
    vpclmulqdq   ymm11, ymm7, ymm8, 0
    vpclmulqdq   ymm4, ymm4, ymm12, 17
    vpxor        ymm10, ymm9, ymm10
    vpclmulqdq   ymm5, ymm5, ymm13, 17
    vpxor        ymm9, ymm9, ymm11
    vpclmulqdq   ymm7, ymm7, ymm8, 17
    vpclmulqdq   ymm2, ymm2, ymm2, 16
    vpxor        ymm5, ymm4, ymm5
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm3, ymm2, ymm3
    vpxor        ymm2, ymm2, ymm6
    vpunpcklqdq  ymm6, ymm10, ymm9
    vpunpckhqdq  ymm7, ymm10, ymm9
    vpunpcklqdq  ymm8, ymm5, ymm4
    vpunpckhqdq  ymm4, ymm5, ymm4
    vpunpcklqdq  ymm5, ymm3, ymm2
    vpunpckhqdq  ymm2, ymm3, ymm2
    vpxor        ymm3, ymm7, ymm8
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm5, ymm5, ymm2
    vpxor        ymm2, ymm3, ymm2
    vpxor        ymm3, ymm6, ymm4
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm4, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm4, ymm6, ymm4
    vpxor        ymm2, ymm3, ymm2
    vpsrlq       ymm3, ymm0, 32
    vpxor        ymm0, ymm0, ymm3
    vpsllq       ymm3, ymm0, 32
    vpxor        ymm1, ymm1, ymm3
    vpand        ymm3, ymm1, [rip + .Lzen3_gls254_add_extended_c0]
    vpsrlq       ymm1, ymm1, 4
    vmovdqu      ymm5, [rip + .Lzen3_gls254_add_extended_c1]
    vpshufb      ymm3, ymm5, ymm3
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_add_extended_c0]
    vpshufb      ymm1, ymm5, ymm1
    vpand        ymm6, ymm0, [rip + .Lzen3_gls254_add_extended_c0]
    vpsrlq       ymm0, ymm0, 4
    vmovdqu      ymm7, [rip + .Lzen3_gls254_add_extended_c2]
    vpshufb      ymm6, ymm7, ymm6
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_add_extended_c0]
    vpshufb      ymm0, ymm7, ymm0
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm0, ymm1, ymm0
    vpunpcklbw   ymm1, ymm3, ymm0
    vpunpckhbw   ymm0, ymm3, ymm0
    vpxor        ymm1, ymm1, ymm0
    vpunpcklqdq  ymm3, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm0, 37
    vpsllq       ymm6, ymm3, 27
    vpxor        ymm6, ymm3, ymm6
    vpaddq       ymm8, ymm1, ymm1
    vpsrlq       ymm3, ymm3, 37
    vpxor        ymm6, ymm6, ymm8
    vpsllq       ymm8, ymm0, 27
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm0, ymm0, ymm8
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm2, 32
    vpxor        ymm1, ymm2, ymm1
    vpsllq       ymm2, ymm1, 32
    vpxor        ymm2, ymm4, ymm2
    vpand        ymm3, ymm2, [rip + .Lzen3_gls254_add_extended_c0]
    vpsrlq       ymm2, ymm2, 4
    vpshufb      ymm3, ymm5, ymm3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_add_extended_c0]
    vpshufb      ymm2, ymm5, ymm2
    vpand        ymm4, ymm1, [rip + .Lzen3_gls254_add_extended_c0]
    vpsrlq       ymm1, ymm1, 4
    vpshufb      ymm4, ymm7, ymm4
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_add_extended_c0]
    vpshufb      ymm1, ymm7, ymm1
    vpxor        ymm3, ymm3, ymm4
    // 5: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm4, [r9 + 192]                           // reload
    vpxor        ymm8, ymm4, [r9 + 224]
    vpxor        ymm1, ymm2, ymm1                           // 4
    vmovdqu      ymm2, [r9 + 128]                           // reload
    vpxor        ymm9, ymm2, [r9 + 160]
    // 4: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    vpunpcklbw   ymm10, ymm3, ymm1
    vpunpckhbw   ymm1, ymm3, ymm1
    vpxor        ymm3, ymm10, ymm1
    vpunpcklqdq  ymm10, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm1, 37
    vpsllq       ymm11, ymm10, 27
    vpxor        ymm11, ymm10, ymm11
    vpaddq       ymm12, ymm3, ymm3
    vpsrlq       ymm10, ymm10, 37
    vpxor        ymm11, ymm11, ymm12
    vpsllq       ymm12, ymm1, 27
    vpxor        ymm3, ymm10, ymm3
    vpxor        ymm1, ymm1, ymm12
    vpxor        ymm1, ymm1, ymm3
    // 5: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vmovdqu      ymm3, [r9 + 64]                            // reload
    vpxor        ymm10, ymm3, [r9 + 96]
    vmovdqu      ymm12, [r9]                                // reload
    vpxor        ymm13, ymm12, [r9 + 32]
    vpblendd     ymm14, ymm4, ymm3, 204
    vshufps      ymm15, ymm4, ymm3, 78
    vpxor        ymm14, ymm14, ymm15
    vpblendd     ymm15, ymm2, ymm12, 204
    vshufps      ymm5, ymm2, ymm12, 78
    vpxor        ymm5, ymm15, ymm5
    vpxor        ymm15, ymm14, ymm5
    vpxor        ymm7, ymm4, ymm2
    vmovdqu      [r9 + 256], ymm0                           // spill
    vpxor        ymm0, ymm3, ymm12
    vmovdqu      [r9 + 288], ymm1                           // spill
    vpclmulqdq   ymm1, ymm4, ymm3, 0
    vmovdqu      [r9 + 320], ymm6                           // spill
    vpclmulqdq   ymm6, ymm2, ymm12, 0
    vmovdqu      [r9 + 352], ymm11                          // spill
    vpclmulqdq   ymm11, ymm7, ymm0, 0
    vpclmulqdq   ymm3, ymm4, ymm3, 17
    vpxor        ymm4, ymm1, ymm6
    vpclmulqdq   ymm2, ymm2, ymm12, 17
    vpxor        ymm1, ymm1, ymm11
    vpclmulqdq   ymm0, ymm7, ymm0, 17
    vpclmulqdq   ymm6, ymm14, ymm14, 16
    vpxor        ymm2, ymm3, ymm2
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm0, ymm3, ymm0
    vpclmulqdq   ymm3, ymm15, ymm15, 16
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm3, ymm6, ymm3
    vpunpcklqdq  ymm6, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpunpcklqdq  ymm4, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpunpcklqdq  ymm2, ymm5, ymm3
    vpunpckhqdq  ymm3, ymm5, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm0, ymm0, ymm2
    vpaddq       ymm2, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm6, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpblendd     ymm1, ymm8, ymm10, 204
    vshufps      ymm3, ymm8, ymm10, 78
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm9, ymm13, 204
    vshufps      ymm4, ymm9, ymm13, 78
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm4, ymm1, ymm3
    vpxor        ymm5, ymm8, ymm9
    vpxor        ymm6, ymm10, ymm13
    vpclmulqdq   ymm7, ymm8, ymm10, 0
    vpclmulqdq   ymm11, ymm9, ymm13, 0
    vpclmulqdq   ymm12, ymm5, ymm6, 0
    vpclmulqdq   ymm8, ymm8, ymm10, 17
    vpxor        ymm10, ymm7, ymm11
    vpclmulqdq   ymm9, ymm9, ymm13, 17
    vpxor        ymm7, ymm7, ymm12
    vpclmulqdq   ymm5, ymm5, ymm6, 17
    vpclmulqdq   ymm1, ymm1, ymm1, 16
    vpxor        ymm6, ymm8, ymm9
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpxor        ymm5, ymm8, ymm5
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm3, ymm1, ymm3
    vpxor        ymm1, ymm1, ymm4
    vpunpcklqdq  ymm4, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpunpcklqdq  ymm8, ymm6, ymm5
    vpunpckhqdq  ymm5, ymm6, ymm5
    vpunpcklqdq  ymm6, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpxor        ymm3, ymm7, ymm8
    vpaddq       ymm5, ymm5, ymm5
    vpxor        ymm6, ymm6, ymm1
    vpxor        ymm1, ymm3, ymm1
    vpxor        ymm3, ymm4, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm5, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm1, ymm3, ymm1
    vmovdqu      ymm3, [r9 + 224]                           // reload
    vpblendd     ymm5, ymm3, [r9 + 96], 204
    vshufps      ymm6, ymm3, [r9 + 96], 78
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [r9 + 160]                           // reload
    vpblendd     ymm7, ymm6, [r9 + 32], 204
    vshufps      ymm8, ymm6, [r9 + 32], 78
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm5, ymm7
    vpxor        ymm9, ymm3, ymm6
    vmovdqu      ymm10, [r9 + 96]                           // reload
    vpxor        ymm11, ymm10, [r9 + 32]
    vpclmulqdq   ymm12, ymm3, ymm10, 0
    vpclmulqdq   ymm13, ymm6, [r9 + 32], 0
    vpclmulqdq   ymm14, ymm9, ymm11, 0
    vpclmulqdq   ymm3, ymm3, ymm10, 17
    vpxor        ymm10, ymm12, ymm13
    vpclmulqdq   ymm6, ymm6, [r9 + 32], 17
    vpxor        ymm12, ymm12, ymm14
    vpclmulqdq   ymm9, ymm9, ymm11, 17
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm6, ymm3, ymm6
    vpclmulqdq   ymm7, ymm7, ymm7, 16
    vpxor        ymm3, ymm3, ymm9
    vpclmulqdq   ymm8, ymm8, ymm8, 16
    vpxor        ymm7, ymm5, ymm7
    vpxor        ymm5, ymm5, ymm8
    vpunpcklqdq  ymm8, ymm10, ymm12
    vpunpckhqdq  ymm9, ymm10, ymm12
    vpunpcklqdq  ymm10, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpunpcklqdq  ymm6, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vpxor        ymm7, ymm9, ymm10
    vpaddq       ymm3, ymm3, ymm3
    // 6: x = d + ss
    vpxor        ymm9, ymm4, ymm2
    vpxor        ymm6, ymm6, ymm5                           // 5
    vpxor        ymm5, ymm7, ymm5                           // 5
    vpxor        ymm3, ymm8, ymm3                           // 5
    vpxor        ymm7, ymm1, ymm0
    // 5: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    vpxor        ymm3, ymm3, ymm6
    vpaddq       ymm6, ymm5, ymm5
    vpsrlq       ymm5, ymm5, 63
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm3, ymm3, ymm5
    // 7: z = f + g
    vmovdqu      ymm5, [r9 + 320]                           // reload
    vpxor        ymm8, ymm5, [r9 + 352]
    vmovdqu      ymm10, [r9 + 256]                          // reload
    vpxor        ymm11, ymm10, [r9 + 288]
    // 8: e = (u + 1)*tt
    vpunpcklqdq  ymm12, ymm6, ymm3
    vpunpckhqdq  ymm3, ymm6, ymm3
    vpxor        ymm3, ymm12, ymm3
    // 9: s, t = (ss + e)*g + (d + e)*f, x*z
    vpunpcklqdq  ymm6, ymm3, ymm12
    vpunpckhqdq  ymm3, ymm3, ymm12
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm0, ymm0, ymm3
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm3
    vpblendd     ymm3, ymm2, [r9 + 352], 204
    vshufps      ymm6, ymm2, [r9 + 352], 78
    vpxor        ymm3, ymm3, ymm6
    vpblendd     ymm6, ymm0, [r9 + 288], 204
    vshufps      ymm12, ymm0, [r9 + 288], 78
    vpxor        ymm6, ymm6, ymm12
    vpxor        ymm12, ymm3, ymm6
    vpxor        ymm13, ymm2, ymm0
    vmovdqu      ymm14, [r9 + 352]                          // reload
    vpxor        ymm15, ymm14, [r9 + 288]
    vmovdqu      [r9], ymm7                                 // spill
    vpclmulqdq   ymm7, ymm2, ymm14, 0
    vpclmulqdq   ymm2, ymm2, ymm14, 17
    vpclmulqdq   ymm3, ymm3, ymm3, 16
    vpclmulqdq   ymm6, ymm6, ymm6, 16
    vpxor        ymm2, ymm7, ymm2
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm3, ymm7, ymm3
    vpclmulqdq   ymm7, ymm0, [r9 + 288], 0
    vpclmulqdq   ymm0, ymm0, [r9 + 288], 17
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm0, ymm7, ymm0
    vpclmulqdq   ymm7, ymm13, ymm15, 0
    vpclmulqdq   ymm13, ymm13, ymm15, 17
    vpxor        ymm12, ymm7, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpblendd     ymm13, ymm4, ymm5, 204
    vshufps      ymm14, ymm4, ymm5, 78
    vpxor        ymm13, ymm13, ymm14
    vpblendd     ymm14, ymm1, ymm10, 204
    vshufps      ymm15, ymm1, ymm10, 78
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm15, ymm13, ymm14
    vmovdqu      [r9 + 32], ymm7                            // spill
    vpxor        ymm7, ymm4, ymm1
    vmovdqu      [r9 + 64], ymm11                           // spill
    vpxor        ymm11, ymm5, ymm10
    vmovdqu      [r9 + 96], ymm12                           // spill
    vpclmulqdq   ymm12, ymm4, ymm5, 0
    vpclmulqdq   ymm4, ymm4, ymm5, 17
    vpclmulqdq   ymm5, ymm13, ymm13, 16
    vpclmulqdq   ymm13, ymm14, ymm14, 16
    vpxor        ymm4, ymm12, ymm4
    vpclmulqdq   ymm14, ymm15, ymm15, 16
    vpxor        ymm5, ymm12, ymm5
    vpxor        ymm2, ymm2, ymm4
    vpclmulqdq   ymm4, ymm1, ymm10, 0
    vpxor        ymm3, ymm3, ymm5
    vpclmulqdq   ymm1, ymm1, ymm10, 17
    vpxor        ymm5, ymm4, ymm13
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm1, ymm4, ymm1
    vpclmulqdq   ymm4, ymm7, ymm11, 0
    vpxor        ymm0, ymm0, ymm1
    vpclmulqdq   ymm1, ymm7, ymm11, 17
    vpunpcklqdq  ymm6, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm0, ymm5
    vpunpckhqdq  ymm0, ymm0, ymm5
    vpblendd     ymm5, ymm9, ymm8, 204
    vpxor        ymm2, ymm2, ymm3
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm3, ymm4, ymm14
    vshufps      ymm7, ymm9, ymm8, 78
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm3, ymm3, [r9 + 96]
    vpxor        ymm5, ymm5, ymm7
    vmovdqu      ymm7, [r9]                                 // reload
    vpblendd     ymm10, ymm7, [r9 + 64], 204
    vshufps      ymm11, ymm7, [r9 + 64], 78
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm4, ymm9, ymm7
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm1, ymm1, [r9 + 32]
    vpxor        ymm11, ymm8, [r9 + 64]
    vpclmulqdq   ymm12, ymm9, ymm8, 0
    vpunpcklqdq  ymm13, ymm1, ymm3
    vpunpckhqdq  ymm1, ymm1, ymm3
    // 10: move to the next items
    mov          r11, rdi
    add          r11, 256
    add          rsi, 256
    add          rdx, 256
    // 9: s, t = (ss + e)*g + (d + e)*f, x*z
    vpxor        ymm2, ymm2, ymm1
    vpxor        ymm1, ymm13, ymm1
    vpxor        ymm3, ymm5, ymm10
    vpclmulqdq   ymm5, ymm5, ymm5, 16
    vpxor        ymm0, ymm0, ymm1
    vpaddq       ymm1, ymm2, ymm2
    vpsrlq       ymm2, ymm2, 63
    add          rcx, -2                                    // 10
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm1, ymm6, ymm1
    vpxor        ymm0, ymm0, ymm2
    // 11: store r
    vpunpcklqdq  ymm2, ymm9, ymm7
    vpunpckhqdq  ymm6, ymm9, ymm7
    vpclmulqdq   ymm9, ymm9, ymm8, 17                       // 9
    vpxor        ymm5, ymm12, ymm5                          // 9
    vmovdqu      [rdi], xmm2
    vpclmulqdq   ymm3, ymm3, ymm3, 16                       // 9
    vextracti128 [rdi + r10], ymm2, 1
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpunpcklqdq  ymm1, ymm8, [r9 + 64]
    vpunpckhqdq  ymm8, ymm8, [r9 + 64]
    vpxor        ymm9, ymm12, ymm9                          // 9
    vpclmulqdq   ymm12, ymm7, [r9 + 64], 0                  // 9
    vmovdqu      [rdi + 16], xmm6
    vpclmulqdq   ymm7, ymm7, [r9 + 64], 17                  // 9
    vpunpcklqdq  ymm13, ymm9, ymm5                          // 9
    vpunpckhqdq  ymm5, ymm9, ymm5                           // 9
    vextracti128 [rdi + r10 + 16], ymm6, 1
    // 9: s, t = (ss + e)*g + (d + e)*f, x*z
    vpclmulqdq   ymm6, ymm4, ymm11, 0
    vpxor        ymm9, ymm12, ymm10
    vpclmulqdq   ymm4, ymm4, ymm11, 17
    vpxor        ymm7, ymm12, ymm7
    vmovdqu      [rdi + 32], xmm2                           // 11
    vpunpcklqdq  ymm10, ymm7, ymm9
    vpunpckhqdq  ymm7, ymm7, ymm9
    vextracti128 [rdi + r10 + 32], ymm2, 1                  // 11
    vpxor        ymm2, ymm6, ymm3
    vpxor        ymm3, ymm5, ymm10
    vpaddq       ymm5, ymm7, ymm7
    vpxor        ymm5, ymm13, ymm5
    vpxor        ymm4, ymm6, ymm4
    vmovdqu      [rdi + 48], xmm0                           // 11
    vpunpcklqdq  ymm6, ymm4, ymm2
    vpunpckhqdq  ymm2, ymm4, ymm2
    vextracti128 [rdi + r10 + 48], ymm0, 1                  // 11
    vpxor        ymm0, ymm3, ymm2
    vpxor        ymm2, ymm6, ymm2
    vpaddq       ymm3, ymm0, ymm0
    vpxor        ymm2, ymm5, ymm2
    vpsrlq       ymm0, ymm0, 63
    vpxor        ymm3, ymm13, ymm3
    vmovdqu      [rdi + 64], xmm1                           // 11
    vpxor        ymm0, ymm2, ymm0
    // 11: store r
    vextracti128 [rdi + r10 + 64], ymm1, 1
    vpunpcklqdq  ymm1, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vmovdqu      [rdi + 80], xmm8
    vextracti128 [rdi + r10 + 80], ymm8, 1
    vmovdqu      [rdi + 96], xmm1
    vextracti128 [rdi + r10 + 96], ymm1, 1
    vmovdqu      [rdi + 112], xmm0
    vextracti128 [rdi + r10 + 112], ymm0, 1
    mov          rdi, r11
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 416]
    vmovaps      xmm7, [rsp + 432]
    vmovaps      xmm8, [rsp + 448]
    vmovaps      xmm9, [rsp + 464]
    vmovaps      xmm10, [rsp + 480]
    vmovaps      xmm11, [rsp + 496]
    vmovaps      xmm12, [rsp + 512]
    vmovaps      xmm13, [rsp + 528]
    vmovaps      xmm14, [rsp + 544]
    vmovaps      xmm15, [rsp + 560]
    add          rsp, 584
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 408
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_add_extended, %function
    .size gharial_zen3_gls254_add_extended, . - gharial_zen3_gls254_add_extended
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
.Lzen3_gls254_add_extended_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_add_extended_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_add_extended_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
