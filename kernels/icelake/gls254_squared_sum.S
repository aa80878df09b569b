// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_icelake_gls254_squared_sum(gls254_fraction r[], const gls254_summands summands[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_summands[192];
//     Two gls254_twins.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = summands, rdx = count; any alignment;
//          r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     370 instructions (36 vpclmulqdq) with loops counted once, 31 vector registers, 8 bytes
//          of stack, 512 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_sum _gharial_icelake_gls254_squared_sum
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_sum
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 160
    .seh_stackalloc 160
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
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 128
    // 2: the place of each lane's item
    imul         r11, r11, 192
    add          r10, 3                                     // 1
    imul         rcx, r9, 128                               // 1
    imul         r9, r9, 192
    imul         rbx, r10, 128                              // 1
    imul         r10, r10, 192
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
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + r11 + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + r11 + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + r11 + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + r11 + 112], 1
    vinserti32x4 zmm4, zmm4, [rsi + r9 + 64], 2
    vinserti32x4 zmm5, zmm5, [rsi + r9 + 80], 2
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 64], 3
    vinserti32x4 zmm5, zmm5, [rsi + r10 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r9 + 96], 2
    vinserti32x4 zmm7, zmm7, [rsi + r9 + 112], 2
    vinserti32x4 zmm6, zmm6, [rsi + r10 + 96], 3
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 112], 3
    vmovdqu      xmm8, [rsi + 128]
    vinserti128  ymm8, ymm8, [rsi + r11 + 128], 1
    vmovdqu      xmm9, [rsi + 144]
    vinserti128  ymm9, ymm9, [rsi + r11 + 144], 1
    // 4: add T to p if exactly one of p and q lies in the group
    vpunpckhqdq  zmm10, zmm1, [rip + .Licelake_gls254_squared_sum_c0]
    // 3: load an item into each lane
    vinserti32x4 zmm8, zmm8, [rsi + r9 + 128], 2
    vinserti32x4 zmm9, zmm9, [rsi + r9 + 144], 2
    vinserti32x4 zmm8, zmm8, [rsi + r10 + 128], 3
    vinserti32x4 zmm9, zmm9, [rsi + r10 + 144], 3
    // 4: add T to p if exactly one of p and q lies in the group
    vpsrlq       zmm10, zmm10, 63
    vpunpckhqdq  zmm11, zmm7, [rip + .Licelake_gls254_squared_sum_c0]
    vpternlogq   zmm10, zmm1, [rip + .Licelake_gls254_squared_sum_c1], 40
    vpsrlq       zmm11, zmm11, 63
    vpslld       zmm10, zmm10, 31
    vpternlogq   zmm11, zmm7, [rip + .Licelake_gls254_squared_sum_c1], 40
    vpsrad       zmm10, zmm10, 31
    vpslld       zmm11, zmm11, 31
    vpshufd      zmm10, zmm10, 0
    vpsrad       zmm11, zmm11, 31
    // 5: d_lambda = p.lam + q.lam
    vpxorq       zmm9, zmm3, zmm9
    vpshufd      zmm11, zmm11, 0                            // 4
    // 6: m = q.x*d_lambda
    vpunpcklqdq  zmm12, zmm7, zmm9
    vpxorq       zmm10, zmm10, zmm11                        // 4
    vpunpckhqdq  zmm11, zmm7, zmm9
    vpternlogq   zmm0, zmm10, zmm4, 184                     // 4
    vpternlogq   zmm1, zmm10, zmm5, 184                     // 4
    vpternlogq   zmm2, zmm10, [rip + .Licelake_gls254_squared_sum_c1], 120 // 4
    // 7: dx_squared = (p.x + q.x)^2
    vpxorq       zmm4, zmm0, zmm6
    vpxorq       zmm5, zmm1, zmm7
    vpxorq       zmm8, zmm2, zmm8                           // 5
    vpunpcklqdq  zmm10, zmm4, zmm5
    vpunpckhqdq  zmm13, zmm4, zmm5
    // 8: denominator = dx_squared*d_lambda
    vpxorq       zmm14, zmm8, zmm9
    vpsrlq       zmm15, zmm13, 32                           // 7
    vpunpcklqdq  zmm16, zmm6, zmm8                          // 6
    vpxorq       zmm13, zmm13, zmm15                        // 7
    vpunpckhqdq  zmm15, zmm6, zmm8                          // 6
    // 7: dx_squared = (p.x + q.x)^2
    vpsllq       zmm17, zmm13, 32
    vgf2p8affineqb zmm18, zmm13, [rip + .Licelake_gls254_squared_sum_c4], 0
    vpxorq       zmm10, zmm10, zmm17
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_squared_sum_c5], 0
    vgf2p8affineqb zmm17, zmm10, [rip + .Licelake_gls254_squared_sum_c2], 0
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_squared_sum_c3], 0
    // 6: m = q.x*d_lambda
    vpxorq       zmm15, zmm16, zmm15
    vpxorq       zmm11, zmm12, zmm11
    vpxorq       zmm12, zmm6, zmm7
    vpxorq       zmm16, zmm15, zmm11
    vpxorq       zmm17, zmm17, zmm18                        // 7
    vpxorq       zmm10, zmm10, zmm13                        // 7
    vpclmulqdq   zmm13, zmm6, zmm8, 0
    vpunpcklbw   zmm18, zmm17, zmm10                        // 7
    vpunpckhbw   zmm10, zmm17, zmm10                        // 7
    vpclmulqdq   zmm17, zmm7, zmm9, 0
    vpxorq       zmm18, zmm18, zmm10                        // 7
    // 8: denominator = dx_squared*d_lambda
    vpunpcklqdq  zmm19, zmm10, zmm9
    vpunpcklqdq  zmm20, zmm18, zmm8
    vpunpckhqdq  zmm21, zmm18, zmm8
    vpunpckhqdq  zmm22, zmm10, zmm9
    vpxorq       zmm20, zmm20, zmm21
    vpxorq       zmm19, zmm19, zmm22
    vpxorq       zmm21, zmm18, zmm10
    vpxorq       zmm22, zmm20, zmm19
    vpclmulqdq   zmm23, zmm18, zmm8, 0
    vpxorq       zmm17, zmm13, zmm17                        // 6
    // 9: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  zmm24, zmm0, zmm8
    vpclmulqdq   zmm25, zmm10, zmm9, 0                      // 8
    vpunpckhqdq  zmm26, zmm0, zmm8
    vpunpcklqdq  zmm27, zmm1, zmm9
    vpclmulqdq   zmm28, zmm21, zmm14, 0                     // 8
    vpxorq       zmm24, zmm24, zmm26
    vpunpckhqdq  zmm26, zmm1, zmm9
    vpclmulqdq   zmm29, zmm18, zmm8, 17                     // 8
    vpxorq       zmm25, zmm23, zmm25                        // 8
    vpxorq       zmm26, zmm27, zmm26
    vpclmulqdq   zmm27, zmm10, zmm9, 17                     // 8
    vpxorq       zmm23, zmm23, zmm28                        // 8
    vpxorq       zmm28, zmm24, zmm26
    // 8: denominator = dx_squared*d_lambda
    vpclmulqdq   zmm21, zmm21, zmm14, 17
    vpclmulqdq   zmm20, zmm20, zmm20, 16
    vpxorq       zmm27, zmm29, zmm27
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm21, zmm29, zmm21
    vpunpcklqdq  zmm29, zmm25, zmm23
    vpclmulqdq   zmm22, zmm22, zmm22, 16
    vpunpckhqdq  zmm23, zmm25, zmm23
    vpunpcklqdq  zmm25, zmm27, zmm21
    vpunpckhqdq  zmm21, zmm27, zmm21
    vpclmulqdq   zmm27, zmm12, zmm14, 0                     // 6
    vpxorq       zmm19, zmm20, zmm19
    vpaddq       zmm21, zmm21, zmm21
    vpclmulqdq   zmm6, zmm6, zmm8, 17                       // 6
    vpxorq       zmm20, zmm20, zmm22
    vpxorq       zmm22, zmm0, zmm1                          // 9
    vpunpcklqdq  zmm30, zmm19, zmm20
    vpunpckhqdq  zmm19, zmm19, zmm20
    vpxorq       zmm13, zmm13, zmm27                        // 6
    vpternlogq   zmm23, zmm19, zmm25, 150
    vpxorq       zmm19, zmm30, zmm19
    vpaddq       zmm20, zmm23, zmm23
    vpternlogq   zmm19, zmm29, zmm21, 150
    vpxorq       zmm20, zmm29, zmm20
    vpsrlq       zmm21, zmm23, 63
    vpclmulqdq   zmm7, zmm7, zmm9, 17                       // 6
    vpxorq       zmm19, zmm19, zmm21
    // 6: m = q.x*d_lambda
    vpunpcklqdq  zmm21, zmm17, zmm13
    vpclmulqdq   zmm12, zmm12, zmm14, 17
    vpunpckhqdq  zmm13, zmm17, zmm13
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpxorq       zmm7, zmm6, zmm7
    vpclmulqdq   zmm11, zmm11, zmm11, 16
    vpxorq       zmm6, zmm6, zmm12
    vpclmulqdq   zmm12, zmm16, zmm16, 16
    vpunpcklqdq  zmm16, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpclmulqdq   zmm7, zmm0, zmm8, 0                        // 9
    vpxorq       zmm11, zmm15, zmm11
    vpaddq       zmm6, zmm6, zmm6
    vpclmulqdq   zmm17, zmm1, zmm9, 0                       // 9
    vpxorq       zmm12, zmm15, zmm12
    vpunpcklqdq  zmm15, zmm11, zmm12
    vpunpckhqdq  zmm11, zmm11, zmm12
    vpclmulqdq   zmm12, zmm22, zmm14, 0                     // 9
    vpternlogq   zmm13, zmm11, zmm16, 150
    vpxorq       zmm11, zmm15, zmm11
    vpaddq       zmm15, zmm13, zmm13
    vpternlogq   zmm11, zmm21, zmm6, 150
    vpxorq       zmm6, zmm21, zmm15
    vpsrlq       zmm13, zmm13, 63
    vpxorq       zmm15, zmm7, zmm17                         // 9
    vpxorq       zmm11, zmm11, zmm13
    // 9: fraction.x = p.x*d_lambda*m
    vpxorq       zmm7, zmm7, zmm12
    vpclmulqdq   zmm12, zmm0, zmm8, 17
    vpunpcklqdq  zmm13, zmm15, zmm7
    vpunpckhqdq  zmm7, zmm15, zmm7
    vpclmulqdq   zmm15, zmm1, zmm9, 17
    vpxorq       zmm16, zmm6, zmm11
    // 10: fraction.slope = dx_squared + m
    vpunpcklqdq  zmm17, zmm6, zmm11
    vpclmulqdq   zmm14, zmm22, zmm14, 17                    // 9
    vpunpckhqdq  zmm21, zmm6, zmm11
    vpxorq       zmm17, zmm18, zmm17
    vpclmulqdq   zmm18, zmm24, zmm24, 16                    // 9
    vpxorq       zmm15, zmm12, zmm15                        // 9
    vpxorq       zmm10, zmm10, zmm21
    vpclmulqdq   zmm21, zmm26, zmm26, 16                    // 9
    vpxorq       zmm12, zmm12, zmm14                        // 9
    // 11: same_x = is_zero(p.x + q.x)
    vpsrad       zmm14, zmm4, 31
    vpclmulqdq   zmm22, zmm28, zmm28, 16                    // 9
    vpunpcklqdq  zmm23, zmm15, zmm12                        // 9
    vpunpckhqdq  zmm12, zmm15, zmm12                        // 9
    vpshufd      zmm14, zmm14, 255
    vpaddq       zmm12, zmm12, zmm12                        // 9
    vpxorq       zmm15, zmm18, zmm21                        // 9
    vpternlogq   zmm4, zmm14, [rip + .Licelake_gls254_squared_sum_c6], 120
    vpsrad       zmm14, zmm5, 31
    // 12: doubling = same_x & is_zero(p.lam + q.lam)
    vpsrad       zmm21, zmm8, 31
    vpxorq       zmm18, zmm18, zmm22                        // 9
    vpshufd      zmm14, zmm14, 255                          // 11
    vpunpcklqdq  zmm22, zmm15, zmm18                        // 9
    vpunpckhqdq  zmm15, zmm15, zmm18                        // 9
    vpternlogq   zmm5, zmm14, [rip + .Licelake_gls254_squared_sum_c6], 120 // 11
    // 9: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm7, zmm15, zmm23, 150
    vpxorq       zmm14, zmm22, zmm15
    vpaddq       zmm15, zmm7, zmm7
    vpternlogq   zmm14, zmm13, zmm12, 150
    vpxorq       zmm12, zmm13, zmm15
    vpsrlq       zmm7, zmm7, 63
    vpunpcklqdq  zmm13, zmm12, zmm6
    vpxorq       zmm7, zmm14, zmm7
    vpunpckhqdq  zmm14, zmm12, zmm6
    vpunpcklqdq  zmm15, zmm7, zmm11
    vpxorq       zmm13, zmm13, zmm14
    vpunpckhqdq  zmm14, zmm7, zmm11
    vpxorq       zmm18, zmm12, zmm7
    vpxorq       zmm14, zmm15, zmm14
    vpclmulqdq   zmm15, zmm12, zmm6, 0
    vpxorq       zmm22, zmm13, zmm14
    vporq        zmm4, zmm4, zmm5                           // 11
    vpclmulqdq   zmm5, zmm12, zmm6, 17
    vpshufd      zmm6, zmm4, 78                             // 11
    vpshufd      zmm12, zmm21, 255                          // 12
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vporq        zmm4, zmm4, zmm6                           // 11
    vpternlogq   zmm8, zmm12, [rip + .Licelake_gls254_squared_sum_c6], 120 // 12
    vpclmulqdq   zmm6, zmm7, zmm11, 0
    vpxorq       zmm5, zmm15, zmm5
    vpaddq       zmm12, zmm4, [rip + .Licelake_gls254_squared_sum_c7] // 11
    vpclmulqdq   zmm7, zmm7, zmm11, 17
    vpxorq       zmm11, zmm15, zmm13
    vpandnq      zmm4, zmm4, zmm12                          // 11
    vpclmulqdq   zmm12, zmm14, zmm14, 16
    vpunpcklqdq  zmm13, zmm5, zmm11
    vpunpckhqdq  zmm5, zmm5, zmm11
    vpclmulqdq   zmm11, zmm18, zmm16, 0
    vpxorq       zmm7, zmm6, zmm7
    vpsrad       zmm4, zmm4, 31                             // 11
    vpclmulqdq   zmm14, zmm18, zmm16, 17
    vpxorq       zmm6, zmm6, zmm12
    vpshufd      zmm4, zmm4, 85                             // 11
    vpclmulqdq   zmm12, zmm22, zmm22, 16
    vpunpcklqdq  zmm15, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpsrad       zmm7, zmm9, 31                             // 12
    vpaddq       zmm6, zmm6, zmm6
    vpxorq       zmm14, zmm11, zmm14
    vpshufd      zmm7, zmm7, 255                            // 12
    // 13: doubled_x = p.lam^2 + p.lam + A
    vpunpcklqdq  zmm16, zmm2, zmm3
    vpternlogq   zmm9, zmm7, [rip + .Licelake_gls254_squared_sum_c6], 120 // 12
    vpxorq       zmm7, zmm11, zmm12                         // 9
    vporq        zmm8, zmm8, zmm9                           // 12
    vpunpcklqdq  zmm9, zmm14, zmm7                          // 9
    vpunpckhqdq  zmm7, zmm14, zmm7                          // 9
    vpshufd      zmm11, zmm8, 78                            // 12
    // 9: fraction.x = p.x*d_lambda*m
    vpternlogq   zmm5, zmm7, zmm15, 150
    vpxorq       zmm7, zmm9, zmm7
    vpaddq       zmm9, zmm5, zmm5
    vpternlogq   zmm7, zmm13, zmm6, 150
    vpxorq       zmm6, zmm13, zmm9
    vpsrlq       zmm5, zmm5, 63
    vporq        zmm8, zmm8, zmm11                          // 12
    vpxorq       zmm5, zmm7, zmm5
    vpaddq       zmm7, zmm8, [rip + .Licelake_gls254_squared_sum_c7] // 12
    vpunpckhqdq  zmm9, zmm2, zmm3                           // 13
    vpandnq      zmm7, zmm8, zmm7                           // 12
    vpsrlq       zmm8, zmm9, 32                             // 13
    vpsrad       zmm7, zmm7, 31                             // 12
    vpxorq       zmm8, zmm9, zmm8                           // 13
    vpshufd      zmm7, zmm7, 85                             // 12
    vpsllq       zmm9, zmm8, 32                             // 13
    vpandq       zmm7, zmm4, zmm7                           // 12
    // 13: doubled_x = p.lam^2 + p.lam + A
    vpxorq       zmm9, zmm16, zmm9
    vgf2p8affineqb zmm11, zmm8, [rip + .Licelake_gls254_squared_sum_c4], 0
    vgf2p8affineqb zmm12, zmm9, [rip + .Licelake_gls254_squared_sum_c2], 0
    vgf2p8affineqb zmm9, zmm9, [rip + .Licelake_gls254_squared_sum_c3], 0
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_squared_sum_c5], 0
    // 14: fraction.offset = general.offset & (doubling | ~same_x)
    vpternlogq   zmm4, zmm7, [rip + .Licelake_gls254_squared_sum_c7], 222
    vmovdqu64    zmm13, zmm4
    vpternlogq   zmm13, zmm2, [rip + .Licelake_gls254_squared_sum_c1], 96
    vpxorq       zmm11, zmm12, zmm11                        // 13
    vpandq       zmm4, zmm3, zmm4
    vpxorq       zmm8, zmm9, zmm8                           // 13
    vpunpcklbw   zmm9, zmm11, zmm8                          // 13
    vpunpckhbw   zmm8, zmm11, zmm8                          // 13
    // 15: move to the next items
    mov          r10, rdi
    add          r10, 512
    add          rsi, 768
    vpternlogq   zmm2, zmm9, zmm8, 150                      // 13
    vpternlogq   zmm8, zmm3, [rip + .Licelake_gls254_squared_sum_c1], 150 // 13
    // 16: fraction.slope = doubled_x + p.x if doubling else general.slope
    vpternlogq   zmm0, zmm17, zmm2, 150
    // 17: fraction.denominator = doubled_x if doubling else general.denominator
    vpunpcklqdq  zmm3, zmm2, zmm8
    vpunpckhqdq  zmm2, zmm2, zmm8
    vpternlogq   zmm20, zmm7, zmm3, 184
    vpternlogq   zmm19, zmm7, zmm2, 184
    // 18: fraction.x = doubled_x^2 if doubling else general.x
    vpsrlq       zmm9, zmm2, 32
    vpternlogq   zmm17, zmm7, zmm0, 120                     // 16
    vpxorq       zmm0, zmm2, zmm9
    vpternlogq   zmm8, zmm10, zmm1, 150                     // 16
    vpsllq       zmm1, zmm0, 32
    vgf2p8affineqb zmm2, zmm0, [rip + .Licelake_gls254_squared_sum_c4], 0
    vpxorq       zmm1, zmm3, zmm1
    vgf2p8affineqb zmm0, zmm0, [rip + .Licelake_gls254_squared_sum_c5], 0
    vgf2p8affineqb zmm3, zmm1, [rip + .Licelake_gls254_squared_sum_c2], 0
    vgf2p8affineqb zmm1, zmm1, [rip + .Licelake_gls254_squared_sum_c3], 0
    vpternlogq   zmm10, zmm7, zmm8, 120                     // 16
    // 19: store r
    vpunpcklqdq  zmm8, zmm20, zmm19
    vpunpckhqdq  zmm9, zmm20, zmm19
    vmovdqu      [rdi], xmm8
    add          rdx, -4                                    // 15
    vpxorq       zmm2, zmm3, zmm2                           // 18
    vpxorq       zmm0, zmm1, zmm0                           // 18
    vextracti32x4 [rdi + r8], zmm8, 1
    // 18: fraction.x = doubled_x^2 if doubling else general.x
    vpunpcklbw   zmm1, zmm2, zmm0
    vpunpckhbw   zmm0, zmm2, zmm0
    vpxorq       zmm1, zmm1, zmm0
    vpunpcklqdq  zmm2, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpternlogq   zmm6, zmm7, zmm2, 184
    vpternlogq   zmm5, zmm7, zmm0, 184
    // 19: store r
    vextracti32x4 [rdi + rcx], zmm8, 2
    vpunpcklqdq  zmm0, zmm6, zmm5
    vpunpckhqdq  zmm1, zmm6, zmm5
    vextracti32x4 [rdi + rbx], zmm8, 3
    vmovdqu      [rdi + 16], xmm9
    vextracti32x4 [rdi + r8 + 16], zmm9, 1
    vextracti32x4 [rdi + rcx + 16], zmm9, 2
    vextracti32x4 [rdi + rbx + 16], zmm9, 3
    vmovdqu      [rdi + 32], xmm0
    vextracti32x4 [rdi + r8 + 32], zmm0, 1
    vextracti32x4 [rdi + rcx + 32], zmm0, 2
    vextracti32x4 [rdi + rbx + 32], zmm0, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + r8 + 48], zmm1, 1
    vextracti32x4 [rdi + rcx + 48], zmm1, 2
    vextracti32x4 [rdi + rbx + 48], zmm1, 3
    vmovdqu64    [rdi + 64], xmm17
    vextracti32x4 [rdi + r8 + 64], zmm17, 1
    vextracti32x4 [rdi + rcx + 64], zmm17, 2
    vextracti32x4 [rdi + rbx + 64], zmm17, 3
    vmovdqu      [rdi + 80], xmm10
    vextracti32x4 [rdi + r8 + 80], zmm10, 1
    vextracti32x4 [rdi + rcx + 80], zmm10, 2
    vextracti32x4 [rdi + rbx + 80], zmm10, 3
    vmovdqu      [rdi + 96], xmm13
    vextracti32x4 [rdi + r8 + 96], zmm13, 1
    vextracti32x4 [rdi + rcx + 96], zmm13, 2
    vextracti32x4 [rdi + rbx + 96], zmm13, 3
    vmovdqu      [rdi + 112], xmm4
    vextracti32x4 [rdi + r8 + 112], zmm4, 1
    vextracti32x4 [rdi + rcx + 112], zmm4, 2
    vextracti32x4 [rdi + rbx + 112], zmm4, 3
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
    add          rsp, 160
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_squared_sum, %function
    .size gharial_icelake_gls254_squared_sum, . - gharial_icelake_gls254_squared_sum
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
.Licelake_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_sum_c4:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_squared_sum_c5:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_squared_sum_c2:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_squared_sum_c3:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_squared_sum_c6:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 64
.Licelake_gls254_squared_sum_c7:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
