// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_icelake_gls254_squared_slot(gls254_slot r[], const gls254_point p,
//     const gls254_point mapped[], const gf254 inverse[], const gls254_chunk v1[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = mapped, rcx = inverse, r8 =
//          v1, r9 = count; any alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     383 instructions (45 vpclmulqdq) with loops counted once, 27 vector registers, 48 bytes
//          of stack, 960 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_slot _gharial_icelake_gls254_squared_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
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
    mov          r8, [rsp + 272]
    mov          r9, [rsp + 280]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
.endif
    // 1: copy each shared operand to every lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, xmm3, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vinserti64x4 zmm1, zmm1, ymm1, 1
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vinserti64x4 zmm3, zmm3, ymm3, 1
    // 2: fraction.x = p.x*d_lambda*m
    mov          rax, r9
    add          rax, 3
    vpxorq       zmm4, zmm0, zmm1
    // 3: fraction.offset = p.lam + 1
    vpxorq       zmm5, zmm2, [rip + .Licelake_gls254_squared_slot_c0]
    // 4: point.lam = slope^2*inverse + offset
    shr          rax, 2
    vpunpcklqdq  zmm6, zmm5, zmm3
    vpunpckhqdq  zmm5, zmm5, zmm3
21:
    // 5: the place of each lane's item
    mov          r10, r9
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          rsi, r11
    sar          rsi, 63
    and          r11, rsi
    add          r11, 1
    mov          rsi, r10
    add          rsi, -2
    add          r10, -3
    mov          rbx, rsi
    sar          rbx, 63
    and          rsi, rbx
    add          rsi, 2
    mov          rbx, r10
    sar          rbx, 63
    and          r10, rbx
    add          r10, 3
    imul         rbx, r11, 80
    imul         rbp, rsi, 80
    imul         r12, r10, 80
    // 6: the place of each lane's item
    imul         r13, r11, 64
    imul         r14, rsi, 64
    imul         r15, r10, 64
    // 7: the place of each lane's item
    imul         r11, r11, 32
    imul         rsi, rsi, 32
    imul         r10, r10, 32
    // 8: load an item into each lane
    vmovdqu      xmm7, [rdx]
    vinserti128  ymm7, ymm7, [rdx + r13], 1
    vmovdqu      xmm8, [rdx + 16]
    vinserti128  ymm8, ymm8, [rdx + r13 + 16], 1
    vmovdqu      xmm9, [rdx + 32]
    vinserti128  ymm9, ymm9, [rdx + r13 + 32], 1
    vmovdqu      xmm10, [rdx + 48]
    vinserti128  ymm10, ymm10, [rdx + r13 + 48], 1
    vinserti32x4 zmm7, zmm7, [rdx + r14], 2
    vinserti32x4 zmm8, zmm8, [rdx + r14 + 16], 2
    vinserti32x4 zmm7, zmm7, [rdx + r15], 3
    vinserti32x4 zmm8, zmm8, [rdx + r15 + 16], 3
    vinserti32x4 zmm9, zmm9, [rdx + r14 + 32], 2
    vinserti32x4 zmm10, zmm10, [rdx + r14 + 48], 2
    vinserti32x4 zmm9, zmm9, [rdx + r15 + 32], 3
    vinserti32x4 zmm10, zmm10, [rdx + r15 + 48], 3
    vmovdqu      xmm11, [rcx]
    vinserti128  ymm11, ymm11, [rcx + r11], 1
    vmovdqu      xmm12, [rcx + 16]
    vinserti128  ymm12, ymm12, [rcx + r11 + 16], 1
    vmovdqu      xmm13, [r8 + 16]
    vinserti128  ymm13, ymm13, [r8 + r11 + 16], 1
    // 9: dx_squared = (p.x + q.x)^2
    vpxorq       zmm14, zmm0, zmm7
    // 8: load an item into each lane
    vinserti32x4 zmm11, zmm11, [rcx + rsi], 2
    vinserti32x4 zmm12, zmm12, [rcx + rsi + 16], 2
    vinserti32x4 zmm11, zmm11, [rcx + r10], 3
    vinserti32x4 zmm12, zmm12, [rcx + r10 + 16], 3
    vinserti32x4 zmm13, zmm13, [r8 + rsi + 16], 2
    vpxorq       zmm15, zmm1, zmm8                          // 9
    vinserti32x4 zmm13, zmm13, [r8 + r10 + 16], 3
    vpunpcklqdq  zmm16, zmm14, zmm15                        // 9
    vpunpckhqdq  zmm14, zmm14, zmm15                        // 9
    // 10: d_lambda = p.lam + q.lam
    vpternlogq   zmm9, zmm2, [rip + .Licelake_gls254_squared_slot_c0], 150
    vpsrlq       zmm15, zmm14, 32                           // 9
    vpxorq       zmm10, zmm3, zmm10
    vpxorq       zmm14, zmm14, zmm15                        // 9
    // 11: denominator = dx_squared*d_lambda
    vpxorq       zmm15, zmm9, zmm10
    // 9: dx_squared = (p.x + q.x)^2
    vpsllq       zmm17, zmm14, 32
    vgf2p8affineqb zmm18, zmm14, [rip + .Licelake_gls254_squared_slot_c3], 0
    vpxorq       zmm16, zmm16, zmm17
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_squared_slot_c4], 0
    vgf2p8affineqb zmm17, zmm16, [rip + .Licelake_gls254_squared_slot_c1], 0
    vgf2p8affineqb zmm16, zmm16, [rip + .Licelake_gls254_squared_slot_c2], 0
    // 12: m = q.x*d_lambda
    vpunpcklqdq  zmm19, zmm7, zmm9
    vpunpckhqdq  zmm20, zmm7, zmm9
    vpunpcklqdq  zmm21, zmm8, zmm10
    vpxorq       zmm19, zmm19, zmm20
    vpxorq       zmm17, zmm17, zmm18                        // 9
    vpxorq       zmm14, zmm16, zmm14                        // 9
    vpunpckhqdq  zmm16, zmm8, zmm10
    vpunpcklbw   zmm18, zmm17, zmm14                        // 9
    vpunpckhbw   zmm14, zmm17, zmm14                        // 9
    vpxorq       zmm16, zmm21, zmm16
    vpxorq       zmm17, zmm7, zmm8
    vpxorq       zmm20, zmm19, zmm16
    vpclmulqdq   zmm21, zmm7, zmm9, 0
    vpunpcklqdq  zmm22, zmm0, zmm9                          // 2
    vpunpckhqdq  zmm23, zmm0, zmm9                          // 2
    vpclmulqdq   zmm24, zmm8, zmm10, 0
    vpxorq       zmm22, zmm22, zmm23                        // 2
    vpunpcklqdq  zmm23, zmm1, zmm10                         // 2
    vpclmulqdq   zmm25, zmm17, zmm15, 0
    vpunpckhqdq  zmm26, zmm1, zmm10                         // 2
    vpclmulqdq   zmm7, zmm7, zmm9, 17
    vpxorq       zmm24, zmm21, zmm24
    vpxorq       zmm23, zmm23, zmm26                        // 2
    vpclmulqdq   zmm8, zmm8, zmm10, 17
    vpxorq       zmm21, zmm21, zmm25
    vpxorq       zmm25, zmm22, zmm23                        // 2
    vpclmulqdq   zmm17, zmm17, zmm15, 17
    vpunpcklqdq  zmm26, zmm24, zmm21
    vpunpckhqdq  zmm21, zmm24, zmm21
    vpclmulqdq   zmm19, zmm19, zmm19, 16
    vpxorq       zmm8, zmm7, zmm8
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpxorq       zmm7, zmm7, zmm17
    vpclmulqdq   zmm17, zmm20, zmm20, 16
    vpunpcklqdq  zmm20, zmm8, zmm7
    vpunpckhqdq  zmm7, zmm8, zmm7
    vpclmulqdq   zmm8, zmm0, zmm9, 0                        // 2
    vpxorq       zmm16, zmm19, zmm16
    vpaddq       zmm7, zmm7, zmm7
    vpclmulqdq   zmm24, zmm1, zmm10, 0                      // 2
    vpxorq       zmm17, zmm19, zmm17
    vpunpcklqdq  zmm19, zmm16, zmm17
    vpunpckhqdq  zmm16, zmm16, zmm17
    vpclmulqdq   zmm17, zmm4, zmm15, 0                      // 2
    vpternlogq   zmm21, zmm16, zmm20, 150
    vpxorq       zmm16, zmm19, zmm16
    vpaddq       zmm19, zmm21, zmm21
    vpternlogq   zmm16, zmm26, zmm7, 150
    vpxorq       zmm7, zmm26, zmm19
    vpsrlq       zmm19, zmm21, 63
    vpxorq       zmm20, zmm8, zmm24                         // 2
    vpxorq       zmm16, zmm16, zmm19
    // 2: fraction.x = p.x*d_lambda*m
    vpxorq       zmm8, zmm8, zmm17
    vpclmulqdq   zmm9, zmm0, zmm9, 17
    vpunpcklqdq  zmm17, zmm20, zmm8
    vpunpckhqdq  zmm8, zmm20, zmm8
    vpclmulqdq   zmm10, zmm1, zmm10, 17
    vpxorq       zmm19, zmm7, zmm16
    // 13: fraction.slope = dx_squared + m
    vpunpcklqdq  zmm20, zmm7, zmm16
    vpclmulqdq   zmm15, zmm4, zmm15, 17                     // 2
    vpunpckhqdq  zmm21, zmm7, zmm16
    vpternlogq   zmm20, zmm18, zmm14, 150
    vpclmulqdq   zmm18, zmm22, zmm22, 16                    // 2
    vpxorq       zmm10, zmm9, zmm10                         // 2
    vpxorq       zmm14, zmm14, zmm21
    vpclmulqdq   zmm21, zmm23, zmm23, 16                    // 2
    vpxorq       zmm9, zmm9, zmm15                          // 2
    // 14: point.x = x*inverse
    vpxorq       zmm15, zmm11, zmm12
    // 2: fraction.x = p.x*d_lambda*m
    vpclmulqdq   zmm22, zmm25, zmm25, 16
    vpunpcklqdq  zmm23, zmm10, zmm9
    vpunpckhqdq  zmm9, zmm10, zmm9
    vpaddq       zmm9, zmm9, zmm9
    vpxorq       zmm10, zmm18, zmm21
    vpxorq       zmm18, zmm18, zmm22
    vpunpcklqdq  zmm21, zmm10, zmm18
    vpunpckhqdq  zmm10, zmm10, zmm18
    vpternlogq   zmm8, zmm10, zmm23, 150
    vpxorq       zmm10, zmm21, zmm10
    vpaddq       zmm18, zmm8, zmm8
    vpternlogq   zmm10, zmm17, zmm9, 150
    vpxorq       zmm9, zmm17, zmm18
    vpsrlq       zmm8, zmm8, 63
    vpunpcklqdq  zmm17, zmm9, zmm7
    vpxorq       zmm8, zmm10, zmm8
    vpunpckhqdq  zmm10, zmm9, zmm7
    vpunpcklqdq  zmm18, zmm8, zmm16
    vpxorq       zmm10, zmm17, zmm10
    vpunpckhqdq  zmm17, zmm8, zmm16
    vpxorq       zmm21, zmm9, zmm8
    vpxorq       zmm17, zmm18, zmm17
    vpclmulqdq   zmm18, zmm9, zmm7, 0
    vpxorq       zmm22, zmm10, zmm17
    vpclmulqdq   zmm7, zmm9, zmm7, 17
    vpclmulqdq   zmm9, zmm10, zmm10, 16
    vpunpcklqdq  zmm10, zmm20, zmm14                        // 4
    vpunpckhqdq  zmm14, zmm20, zmm14                        // 4
    vpclmulqdq   zmm20, zmm8, zmm16, 0
    vpxorq       zmm7, zmm18, zmm7
    vpsrlq       zmm23, zmm14, 32                           // 4
    vpclmulqdq   zmm8, zmm8, zmm16, 17
    vpxorq       zmm9, zmm18, zmm9
    vpxorq       zmm14, zmm14, zmm23                        // 4
    vpclmulqdq   zmm16, zmm17, zmm17, 16
    vpunpcklqdq  zmm17, zmm7, zmm9
    vpunpckhqdq  zmm7, zmm7, zmm9
    vpclmulqdq   zmm9, zmm21, zmm19, 0
    vpxorq       zmm8, zmm20, zmm8
    vpsllq       zmm18, zmm14, 32                           // 4
    vpclmulqdq   zmm19, zmm21, zmm19, 17
    vpxorq       zmm16, zmm20, zmm16
    vpxorq       zmm10, zmm10, zmm18                        // 4
    vpclmulqdq   zmm18, zmm22, zmm22, 16
    vpunpcklqdq  zmm20, zmm8, zmm16
    vpunpckhqdq  zmm8, zmm8, zmm16
    vgf2p8affineqb zmm16, zmm10, [rip + .Licelake_gls254_squared_slot_c1], 0 // 4
    vpaddq       zmm8, zmm8, zmm8
    vpxorq       zmm19, zmm9, zmm19
    vgf2p8affineqb zmm10, zmm10, [rip + .Licelake_gls254_squared_slot_c2], 0 // 4
    vgf2p8affineqb zmm21, zmm14, [rip + .Licelake_gls254_squared_slot_c3], 0 // 4
    vgf2p8affineqb zmm14, zmm14, [rip + .Licelake_gls254_squared_slot_c4], 0 // 4
    vpxorq       zmm9, zmm9, zmm18
    vpunpcklqdq  zmm18, zmm19, zmm9
    vpunpckhqdq  zmm9, zmm19, zmm9
    vpxorq       zmm16, zmm16, zmm21                        // 4
    vpternlogq   zmm7, zmm9, zmm20, 150
    vpxorq       zmm9, zmm18, zmm9
    vpaddq       zmm18, zmm7, zmm7
    vpternlogq   zmm9, zmm17, zmm8, 150
    vpxorq       zmm8, zmm17, zmm18
    vpsrlq       zmm7, zmm7, 63
    vpunpcklqdq  zmm17, zmm8, zmm11                         // 14
    vpxorq       zmm7, zmm9, zmm7
    // 14: point.x = x*inverse
    vpunpckhqdq  zmm9, zmm8, zmm11
    vpunpcklqdq  zmm18, zmm7, zmm12
    vpxorq       zmm9, zmm17, zmm9
    vpunpckhqdq  zmm17, zmm7, zmm12
    vpxorq       zmm19, zmm8, zmm7
    vpxorq       zmm17, zmm18, zmm17
    vpclmulqdq   zmm18, zmm8, zmm11, 0
    vpxorq       zmm20, zmm9, zmm17
    vpxorq       zmm10, zmm10, zmm14                        // 4
    vpclmulqdq   zmm8, zmm8, zmm12, 1
    vpunpcklbw   zmm14, zmm16, zmm10                        // 4
    vpunpckhbw   zmm10, zmm16, zmm10                        // 4
    vpclmulqdq   zmm16, zmm9, zmm15, 0
    vpxorq       zmm14, zmm14, zmm10                        // 4
    vpunpcklqdq  zmm21, zmm10, zmm12                        // 4
    vpclmulqdq   zmm22, zmm7, zmm11, 16
    vpxorq       zmm8, zmm18, zmm8
    vpunpcklqdq  zmm23, zmm14, zmm11                        // 4
    vpclmulqdq   zmm7, zmm7, zmm12, 17
    vpxorq       zmm16, zmm18, zmm16
    vpunpckhqdq  zmm18, zmm14, zmm11                        // 4
    vpclmulqdq   zmm24, zmm17, zmm15, 16
    vpunpcklqdq  zmm25, zmm8, zmm16
    vpunpckhqdq  zmm8, zmm8, zmm16
    vpclmulqdq   zmm9, zmm19, zmm9, 16
    vpxorq       zmm7, zmm22, zmm7
    vpxorq       zmm16, zmm23, zmm18                        // 4
    vpclmulqdq   zmm17, zmm19, zmm17, 17
    vpxorq       zmm18, zmm22, zmm24
    vpunpckhqdq  zmm19, zmm10, zmm12                        // 4
    vpclmulqdq   zmm20, zmm20, zmm20, 16
    vpunpcklqdq  zmm22, zmm7, zmm18
    vpunpckhqdq  zmm7, zmm7, zmm18
    vpxorq       zmm18, zmm21, zmm19                        // 4
    vpaddq       zmm7, zmm7, zmm7
    vpxorq       zmm17, zmm9, zmm17
    vpxorq       zmm19, zmm16, zmm18                        // 4
    vpxorq       zmm21, zmm14, zmm10                        // 4
    vpclmulqdq   zmm23, zmm14, zmm11, 0                     // 4
    vpxorq       zmm9, zmm9, zmm20
    // 15: a mask from the spare bit on top of a half
    vpsrad       zmm13, zmm13, 31
    vpunpcklqdq  zmm20, zmm17, zmm9                         // 14
    vpunpckhqdq  zmm9, zmm17, zmm9                          // 14
    vpclmulqdq   zmm17, zmm10, zmm12, 0                     // 4
    // 14: point.x = x*inverse
    vpternlogq   zmm8, zmm9, zmm22, 150
    vpxorq       zmm9, zmm20, zmm9
    vpaddq       zmm20, zmm8, zmm8
    vpternlogq   zmm9, zmm25, zmm7, 150
    vpxorq       zmm7, zmm25, zmm20
    vpsrlq       zmm8, zmm8, 63
    vpclmulqdq   zmm20, zmm21, zmm15, 0                     // 4
    vpxorq       zmm8, zmm9, zmm8
    vpxorq       zmm9, zmm23, zmm17                         // 4
    vpclmulqdq   zmm11, zmm14, zmm11, 17                    // 4
    // 16: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  zmm14, zmm7, zmm8
    vpunpckhqdq  zmm17, zmm7, zmm8
    vpclmulqdq   zmm10, zmm10, zmm12, 17                    // 4
    vpxorq       zmm12, zmm23, zmm20                        // 4
    vpandq       zmm20, zmm17, [rip + .Licelake_gls254_squared_slot_c5]
    // 4: point.lam = slope^2*inverse + offset
    vpclmulqdq   zmm15, zmm21, zmm15, 17
    vpunpcklqdq  zmm21, zmm9, zmm12
    vpunpckhqdq  zmm9, zmm9, zmm12
    vpclmulqdq   zmm12, zmm16, zmm16, 16
    vpxorq       zmm10, zmm11, zmm10
    vpandq       zmm16, zmm17, [rip + .Licelake_gls254_squared_slot_c6] // 16
    vpclmulqdq   zmm18, zmm18, zmm18, 16
    vpxorq       zmm11, zmm11, zmm15
    vpshufd      zmm13, zmm13, 255                          // 15
    vpclmulqdq   zmm15, zmm19, zmm19, 16
    vpunpcklqdq  zmm19, zmm10, zmm11
    vpunpckhqdq  zmm10, zmm10, zmm11
    // 17: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   zmm11, zmm20, zmm16
    vpaddq       zmm10, zmm10, zmm10                        // 4
    vpxorq       zmm18, zmm12, zmm18                        // 4
    vpunpckhdq   zmm16, zmm20, zmm16
    vpxorq       zmm11, zmm11, zmm16
    // 4: point.lam = slope^2*inverse + offset
    vpxorq       zmm12, zmm12, zmm15
    vpunpcklqdq  zmm15, zmm18, zmm12
    vpunpckhqdq  zmm12, zmm18, zmm12
    vpternlogq   zmm9, zmm12, zmm19, 150
    vpxorq       zmm12, zmm15, zmm12
    vpaddq       zmm15, zmm9, zmm9
    vpternlogq   zmm12, zmm21, zmm10, 150
    vpsrlq       zmm9, zmm9, 63
    vpternlogq   zmm21, zmm6, zmm15, 150
    vpternlogq   zmm12, zmm5, zmm9, 150
    // 18: y_over_x = q.lam + q.x
    vpxorq       zmm7, zmm21, zmm7
    vpxorq       zmm8, zmm12, zmm8
    vpunpcklqdq  zmm9, zmm7, zmm8                           // 16
    vpunpckhqdq  zmm7, zmm7, zmm8                           // 16
    // 19: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  zmm8, zmm9, [rip + .Licelake_gls254_squared_slot_c14]
    // 16: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpandq       zmm10, zmm7, [rip + .Licelake_gls254_squared_slot_c8]
    vpandq       zmm7, zmm7, [rip + .Licelake_gls254_squared_slot_c10]
    vpternlogq   zmm10, zmm17, [rip + .Licelake_gls254_squared_slot_c7], 120
    vpternlogq   zmm7, zmm17, [rip + .Licelake_gls254_squared_slot_c9], 120
    vpsrlq       zmm8, zmm8, 63                             // 19
    vpxorq       zmm7, zmm7, [rip + .Licelake_gls254_squared_slot_c0]
    vpternlogq   zmm9, zmm8, [rip + .Licelake_gls254_squared_slot_c0], 40 // 19
    vpunpckldq   zmm8, zmm10, zmm7                          // 17
    vpunpckhdq   zmm7, zmm10, zmm7                          // 17
    vpslld       zmm9, zmm9, 31                             // 19
    vpxorq       zmm7, zmm8, zmm7                           // 17
    vpsrad       zmm8, zmm9, 31                             // 19
    vpunpcklqdq  zmm9, zmm11, zmm7                          // 17
    vpunpckhqdq  zmm7, zmm11, zmm7                          // 17
    vpshufd      zmm8, zmm8, 0                              // 19
    vpxorq       zmm7, zmm9, zmm7                           // 17
    // 20: move to the next items
    add          rdx, 256
    add          rcx, 128
    vpslld       zmm9, zmm7, 16                             // 17
    add          r8, 128
    add          r9, -4
    // 17: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 8
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 4
    vpxorq       zmm7, zmm7, zmm9
    vpslld       zmm9, zmm7, 2
    vpxorq       zmm7, zmm7, zmm9
    vpaddd       zmm9, zmm7, zmm7
    vpxorq       zmm7, zmm7, zmm9
    vpsrad       zmm7, zmm7, 31
    vpshufd      zmm9, zmm7, 0
    vpshufd      zmm10, zmm7, 85
    vpshufd      zmm11, zmm7, 170
    vpshufd      zmm7, zmm7, 255
    vpandq       zmm11, zmm10, zmm11
    vpternlogq   zmm7, zmm9, zmm10, 96
    vpandnq      zmm10, zmm13, zmm9
    vpxorq       zmm9, zmm13, zmm9
    vpandnq      zmm12, zmm9, zmm11
    vpternlogq   zmm7, zmm9, zmm11, 144
    // 21: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       zmm9, zmm7, [rip + .Licelake_gls254_squared_slot_c13]
    vpternlogq   zmm7, zmm10, zmm12, 150                    // 19
    vpternlogq   zmm9, zmm12, [rip + .Licelake_gls254_squared_slot_c12], 120
    vpandnq      zmm7, zmm8, zmm7                           // 19
    vpternlogq   zmm9, zmm10, [rip + .Licelake_gls254_squared_slot_c11], 120
    // 22: store r
    vmovdqu      [rdi], xmm7
    vextracti32x4 [rdi + rbx], zmm7, 1
    vextracti32x4 [rdi + rbp], zmm7, 2
    vextracti32x4 [rdi + r12], zmm7, 3
    vmovdqu      [rdi + 16], xmm14
    vextracti32x4 [rdi + rbx + 16], zmm14, 1
    vextracti32x4 [rdi + rbp + 16], zmm14, 2
    vextracti32x4 [rdi + r12 + 16], zmm14, 3
    vmovdqu64    [rdi + 32], xmm17
    vextracti32x4 [rdi + rbx + 32], zmm17, 1
    vextracti32x4 [rdi + rbp + 32], zmm17, 2
    vextracti32x4 [rdi + r12 + 32], zmm17, 3
    vmovdqu      [rdi + 48], xmm9
    vextracti32x4 [rdi + rbx + 48], zmm9, 1
    vextracti32x4 [rdi + rbp + 48], zmm9, 2
    vextracti32x4 [rdi + r12 + 48], zmm9, 3
    vmovdqu64    zmm7, [rip + .Licelake_gls254_squared_slot_c14]
    vmovdqu      [rdi + 64], xmm7
    vextracti32x4 [rdi + rbx + 64], zmm7, 1
    vextracti32x4 [rdi + rbp + 64], zmm7, 2
    mov          r10, rdi                                   // 20
    add          r10, 320                                   // 20
    vextracti32x4 [rdi + r12 + 64], zmm7, 3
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
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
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
    .type gharial_icelake_gls254_squared_slot, %function
    .size gharial_icelake_gls254_squared_slot, . - gharial_icelake_gls254_squared_slot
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
.Licelake_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_slot_c3:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_squared_slot_c4:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_squared_slot_c1:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_squared_slot_c2:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_squared_slot_c5:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 64
.Licelake_gls254_squared_slot_c6:
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .balign 64
.Licelake_gls254_squared_slot_c14:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_slot_c8:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 64
.Licelake_gls254_squared_slot_c10:
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .balign 64
.Licelake_gls254_squared_slot_c7:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 64
.Licelake_gls254_squared_slot_c9:
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .balign 64
.Licelake_gls254_squared_slot_c13:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00, 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00, 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 64
.Licelake_gls254_squared_slot_c12:
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .balign 64
.Licelake_gls254_squared_slot_c11:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00, 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00, 0x3fa00ff7fc01fefe, 0x401feff803fdff00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
