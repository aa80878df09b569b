// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_slot of item i of each operand.
//
// gls254_squared_slot(r, p, mapped, inverse, v1, count):
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_icelake_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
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
//          v1, r9 = count; any alignment; r may be an operand whose items have the same size;
//          count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     388 instructions (45 vpclmulqdq) with loops counted once, 25 vector registers, 56 bytes
//          of stack, 960 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_squared_slot_each _gharial_icelake_gls254_squared_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_squared_slot_each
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
    sub          rsp, 184
    .seh_stackalloc 184
    vmovaps      [rsp + 16], xmm6
    .seh_savexmm xmm6, 16
    vmovaps      [rsp + 32], xmm7
    .seh_savexmm xmm7, 32
    vmovaps      [rsp + 48], xmm8
    .seh_savexmm xmm8, 48
    vmovaps      [rsp + 64], xmm9
    .seh_savexmm xmm9, 64
    vmovaps      [rsp + 80], xmm10
    .seh_savexmm xmm10, 80
    vmovaps      [rsp + 96], xmm11
    .seh_savexmm xmm11, 96
    vmovaps      [rsp + 112], xmm12
    .seh_savexmm xmm12, 112
    vmovaps      [rsp + 128], xmm13
    .seh_savexmm xmm13, 128
    vmovaps      [rsp + 144], xmm14
    .seh_savexmm xmm14, 144
    vmovaps      [rsp + 160], xmm15
    .seh_savexmm xmm15, 160
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 288]
    mov          r9, [rsp + 296]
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
    sub          rsp, 8
    .cfi_def_cfa_offset 64
.endif
    mov          rax, r9
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, r9
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          rbx, r11
    sar          rbx, 63
    and          r11, rbx
    add          r11, 1
    mov          rbx, r10
    add          rbx, -2
    add          r10, -3
    mov          rbp, rbx
    sar          rbp, 63
    and          rbx, rbp
    add          rbx, 2
    mov          rbp, r10
    sar          rbp, 63
    and          r10, rbp
    add          r10, 3
    imul         rbp, r11, 80
    imul         r12, rbx, 80
    imul         r13, r10, 80
    // 2: the place of each lane's item
    imul         r14, r11, 64
    imul         r15, rbx, 64
    mov          [rsp], rax                                 // spill
    imul         rax, r10, 64
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         rbx, rbx, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r14], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r14 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r14 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r14 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r15], 2
    vinserti32x4 zmm1, zmm1, [rsi + r15 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + rax], 3
    vinserti32x4 zmm1, zmm1, [rsi + rax + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r15 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r15 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + rax + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + rax + 48], 3
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r14], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r14 + 16], 1
    vmovdqu      xmm6, [rdx + 32]
    vinserti128  ymm6, ymm6, [rdx + r14 + 32], 1
    vmovdqu      xmm7, [rdx + 48]
    vinserti128  ymm7, ymm7, [rdx + r14 + 48], 1
    vinserti32x4 zmm4, zmm4, [rdx + r15], 2
    vinserti32x4 zmm5, zmm5, [rdx + r15 + 16], 2
    vinserti32x4 zmm4, zmm4, [rdx + rax], 3
    vinserti32x4 zmm5, zmm5, [rdx + rax + 16], 3
    vinserti32x4 zmm6, zmm6, [rdx + r15 + 32], 2
    vinserti32x4 zmm7, zmm7, [rdx + r15 + 48], 2
    vinserti32x4 zmm6, zmm6, [rdx + rax + 32], 3
    vinserti32x4 zmm7, zmm7, [rdx + rax + 48], 3
    vmovdqu      xmm8, [rcx]
    vinserti128  ymm8, ymm8, [rcx + r11], 1
    vmovdqu      xmm9, [rcx + 16]
    vinserti128  ymm9, ymm9, [rcx + r11 + 16], 1
    vmovdqu      xmm10, [r8 + 16]
    vinserti128  ymm10, ymm10, [r8 + r11 + 16], 1
    // 5: dx_squared = (p.x + q.x)^2
    vpxorq       zmm11, zmm0, zmm4
    // 4: load an item into each lane
    vinserti32x4 zmm8, zmm8, [rcx + rbx], 2
    vinserti32x4 zmm9, zmm9, [rcx + rbx + 16], 2
    vinserti32x4 zmm8, zmm8, [rcx + r10], 3
    vinserti32x4 zmm9, zmm9, [rcx + r10 + 16], 3
    vinserti32x4 zmm10, zmm10, [r8 + rbx + 16], 2
    vpxorq       zmm12, zmm1, zmm5                          // 5
    vinserti32x4 zmm10, zmm10, [r8 + r10 + 16], 3
    vpunpcklqdq  zmm13, zmm11, zmm12                        // 5
    vpunpckhqdq  zmm11, zmm11, zmm12                        // 5
    // 6: d_lambda = p.lam + q.lam
    vpternlogq   zmm6, zmm2, [rip + .Licelake_gls254_squared_slot_each_c0], 150
    vpsrlq       zmm12, zmm11, 32                           // 5
    vpxorq       zmm7, zmm3, zmm7
    vpxorq       zmm11, zmm11, zmm12                        // 5
    // 7: denominator = dx_squared*d_lambda
    vpxorq       zmm12, zmm6, zmm7
    // 5: dx_squared = (p.x + q.x)^2
    vpsllq       zmm14, zmm11, 32
    vgf2p8affineqb zmm15, zmm11, [rip + .Licelake_gls254_squared_slot_each_c3], 0
    vpxorq       zmm13, zmm13, zmm14
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_squared_slot_each_c4], 0
    vgf2p8affineqb zmm14, zmm13, [rip + .Licelake_gls254_squared_slot_each_c1], 0
    vgf2p8affineqb zmm13, zmm13, [rip + .Licelake_gls254_squared_slot_each_c2], 0
    // 8: m = q.x*d_lambda
    vpunpcklqdq  zmm16, zmm4, zmm6
    vpunpckhqdq  zmm17, zmm4, zmm6
    vpunpcklqdq  zmm18, zmm5, zmm7
    vpxorq       zmm16, zmm16, zmm17
    vpxorq       zmm14, zmm14, zmm15                        // 5
    vpxorq       zmm11, zmm13, zmm11                        // 5
    vpunpckhqdq  zmm13, zmm5, zmm7
    vpunpcklbw   zmm15, zmm14, zmm11                        // 5
    vpunpckhbw   zmm11, zmm14, zmm11                        // 5
    vpxorq       zmm13, zmm18, zmm13
    vpxorq       zmm14, zmm4, zmm5
    vpxorq       zmm17, zmm16, zmm13
    vpclmulqdq   zmm18, zmm4, zmm6, 0
    // 9: fraction.x = p.x*d_lambda*m
    vpunpcklqdq  zmm19, zmm0, zmm6
    vpunpckhqdq  zmm20, zmm0, zmm6
    vpclmulqdq   zmm21, zmm5, zmm7, 0                       // 8
    vpxorq       zmm19, zmm19, zmm20
    vpunpcklqdq  zmm20, zmm1, zmm7
    vpclmulqdq   zmm22, zmm14, zmm12, 0                     // 8
    vpunpckhqdq  zmm23, zmm1, zmm7
    vpxorq       zmm24, zmm0, zmm1
    vpclmulqdq   zmm4, zmm4, zmm6, 17                       // 8
    vpxorq       zmm21, zmm18, zmm21                        // 8
    vpxorq       zmm20, zmm20, zmm23
    vpclmulqdq   zmm5, zmm5, zmm7, 17                       // 8
    vpxorq       zmm18, zmm18, zmm22                        // 8
    vpxorq       zmm22, zmm19, zmm20
    // 8: m = q.x*d_lambda
    vpclmulqdq   zmm14, zmm14, zmm12, 17
    vpunpcklqdq  zmm23, zmm21, zmm18
    vpunpckhqdq  zmm18, zmm21, zmm18
    vpclmulqdq   zmm16, zmm16, zmm16, 16
    vpxorq       zmm5, zmm4, zmm5
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpxorq       zmm4, zmm4, zmm14
    vpclmulqdq   zmm14, zmm17, zmm17, 16
    vpunpcklqdq  zmm17, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vpclmulqdq   zmm5, zmm0, zmm6, 0                        // 9
    vpxorq       zmm13, zmm16, zmm13
    vpaddq       zmm4, zmm4, zmm4
    vpclmulqdq   zmm21, zmm1, zmm7, 0                       // 9
    vpxorq       zmm14, zmm16, zmm14
    vpunpcklqdq  zmm16, zmm13, zmm14
    vpunpckhqdq  zmm13, zmm13, zmm14
    vpclmulqdq   zmm14, zmm24, zmm12, 0                     // 9
    vpternlogq   zmm18, zmm13, zmm17, 150
    vpxorq       zmm13, zmm16, zmm13
    vpaddq       zmm16, zmm18, zmm18
    vpternlogq   zmm13, zmm23, zmm4, 150
    vpxorq       zmm4, zmm23, zmm16
    vpsrlq       zmm16, zmm18, 63
    vpxorq       zmm17, zmm5, zmm21                         // 9
    vpxorq       zmm13, zmm13, zmm16
    // 9: fraction.x = p.x*d_lambda*m
    vpxorq       zmm5, zmm5, zmm14
    vpclmulqdq   zmm0, zmm0, zmm6, 17
    vpunpcklqdq  zmm6, zmm17, zmm5
    vpunpckhqdq  zmm5, zmm17, zmm5
    vpclmulqdq   zmm1, zmm1, zmm7, 17
    vpxorq       zmm7, zmm4, zmm13
    // 10: fraction.slope = dx_squared + m
    vpunpcklqdq  zmm14, zmm4, zmm13
    vpclmulqdq   zmm12, zmm24, zmm12, 17                    // 9
    vpunpckhqdq  zmm16, zmm4, zmm13
    vpternlogq   zmm14, zmm15, zmm11, 150
    vpclmulqdq   zmm15, zmm19, zmm19, 16                    // 9
    vpxorq       zmm1, zmm0, zmm1                           // 9
    vpxorq       zmm11, zmm11, zmm16
    vpclmulqdq   zmm16, zmm20, zmm20, 16                    // 9
    vpxorq       zmm0, zmm0, zmm12                          // 9
    // 11: fraction.offset = p.lam + 1
    vpxorq       zmm2, zmm2, [rip + .Licelake_gls254_squared_slot_each_c0]
    vpclmulqdq   zmm12, zmm22, zmm22, 16                    // 9
    vpunpcklqdq  zmm17, zmm1, zmm0                          // 9
    vpunpckhqdq  zmm0, zmm1, zmm0                           // 9
    // 12: point.x = x*inverse
    vpxorq       zmm1, zmm8, zmm9
    // 9: fraction.x = p.x*d_lambda*m
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm16, zmm15, zmm16
    vpxorq       zmm12, zmm15, zmm12
    vpunpcklqdq  zmm15, zmm16, zmm12
    vpunpckhqdq  zmm12, zmm16, zmm12
    vpternlogq   zmm5, zmm12, zmm17, 150
    vpxorq       zmm12, zmm15, zmm12
    vpaddq       zmm15, zmm5, zmm5
    vpternlogq   zmm12, zmm6, zmm0, 150
    vpxorq       zmm0, zmm6, zmm15
    vpsrlq       zmm5, zmm5, 63
    vpunpcklqdq  zmm6, zmm0, zmm4
    vpxorq       zmm5, zmm12, zmm5
    vpunpckhqdq  zmm12, zmm0, zmm4
    vpunpcklqdq  zmm15, zmm5, zmm13
    vpxorq       zmm6, zmm6, zmm12
    vpunpckhqdq  zmm12, zmm5, zmm13
    vpxorq       zmm16, zmm0, zmm5
    vpxorq       zmm12, zmm15, zmm12
    vpclmulqdq   zmm15, zmm0, zmm4, 0
    vpxorq       zmm17, zmm6, zmm12
    vpclmulqdq   zmm0, zmm0, zmm4, 17
    vpclmulqdq   zmm4, zmm6, zmm6, 16
    // 13: point.lam = slope^2*inverse + offset
    vpunpcklqdq  zmm6, zmm14, zmm11
    vpunpckhqdq  zmm11, zmm14, zmm11
    vpclmulqdq   zmm14, zmm5, zmm13, 0                      // 9
    vpxorq       zmm0, zmm15, zmm0                          // 9
    vpsrlq       zmm18, zmm11, 32
    vpclmulqdq   zmm5, zmm5, zmm13, 17                      // 9
    vpxorq       zmm4, zmm15, zmm4                          // 9
    vpxorq       zmm11, zmm11, zmm18
    // 9: fraction.x = p.x*d_lambda*m
    vpclmulqdq   zmm12, zmm12, zmm12, 16
    vpunpcklqdq  zmm13, zmm0, zmm4
    vpunpckhqdq  zmm0, zmm0, zmm4
    vpclmulqdq   zmm4, zmm16, zmm7, 0
    vpxorq       zmm5, zmm14, zmm5
    vpsllq       zmm15, zmm11, 32                           // 13
    vpclmulqdq   zmm7, zmm16, zmm7, 17
    vpxorq       zmm12, zmm14, zmm12
    vpxorq       zmm6, zmm6, zmm15                          // 13
    vpclmulqdq   zmm14, zmm17, zmm17, 16
    vpunpcklqdq  zmm15, zmm5, zmm12
    vpunpckhqdq  zmm5, zmm5, zmm12
    vgf2p8affineqb zmm12, zmm6, [rip + .Licelake_gls254_squared_slot_each_c1], 0 // 13
    vpaddq       zmm5, zmm5, zmm5
    vpxorq       zmm7, zmm4, zmm7
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_squared_slot_each_c2], 0 // 13
    vgf2p8affineqb zmm16, zmm11, [rip + .Licelake_gls254_squared_slot_each_c3], 0 // 13
    vgf2p8affineqb zmm11, zmm11, [rip + .Licelake_gls254_squared_slot_each_c4], 0 // 13
    vpxorq       zmm4, zmm4, zmm14
    vpunpcklqdq  zmm14, zmm7, zmm4
    vpunpckhqdq  zmm4, zmm7, zmm4
    vpxorq       zmm7, zmm12, zmm16                         // 13
    vpternlogq   zmm0, zmm4, zmm15, 150
    vpxorq       zmm4, zmm14, zmm4
    vpaddq       zmm12, zmm0, zmm0
    vpternlogq   zmm4, zmm13, zmm5, 150
    vpxorq       zmm5, zmm13, zmm12
    vpsrlq       zmm0, zmm0, 63
    vpunpcklqdq  zmm12, zmm5, zmm8                          // 12
    vpxorq       zmm0, zmm4, zmm0
    // 12: point.x = x*inverse
    vpunpckhqdq  zmm4, zmm5, zmm8
    vpunpcklqdq  zmm13, zmm0, zmm9
    vpxorq       zmm4, zmm12, zmm4
    vpunpckhqdq  zmm12, zmm0, zmm9
    vpxorq       zmm14, zmm5, zmm0
    vpxorq       zmm12, zmm13, zmm12
    vpclmulqdq   zmm13, zmm5, zmm8, 0
    vpxorq       zmm15, zmm4, zmm12
    vpxorq       zmm6, zmm6, zmm11                          // 13
    vpclmulqdq   zmm5, zmm5, zmm9, 1
    vpunpcklbw   zmm11, zmm7, zmm6                          // 13
    vpunpckhbw   zmm6, zmm7, zmm6                           // 13
    vpclmulqdq   zmm7, zmm4, zmm1, 0
    vpxorq       zmm11, zmm11, zmm6                         // 13
    vpunpcklqdq  zmm16, zmm6, zmm9                          // 13
    vpclmulqdq   zmm17, zmm0, zmm8, 16
    vpxorq       zmm5, zmm13, zmm5
    vpunpcklqdq  zmm18, zmm11, zmm8                         // 13
    vpclmulqdq   zmm0, zmm0, zmm9, 17
    vpxorq       zmm7, zmm13, zmm7
    vpunpckhqdq  zmm13, zmm11, zmm8                         // 13
    vpclmulqdq   zmm19, zmm12, zmm1, 16
    vpunpcklqdq  zmm20, zmm5, zmm7
    vpunpckhqdq  zmm5, zmm5, zmm7
    vpclmulqdq   zmm4, zmm14, zmm4, 16
    vpxorq       zmm0, zmm17, zmm0
    vpxorq       zmm7, zmm18, zmm13                         // 13
    vpclmulqdq   zmm12, zmm14, zmm12, 17
    vpxorq       zmm13, zmm17, zmm19
    vpunpckhqdq  zmm14, zmm6, zmm9                          // 13
    vpclmulqdq   zmm15, zmm15, zmm15, 16
    vpunpcklqdq  zmm17, zmm0, zmm13
    vpunpckhqdq  zmm0, zmm0, zmm13
    vpxorq       zmm13, zmm16, zmm14                        // 13
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm12, zmm4, zmm12
    vpxorq       zmm14, zmm7, zmm13                         // 13
    vpxorq       zmm16, zmm11, zmm6                         // 13
    vpclmulqdq   zmm18, zmm11, zmm8, 0                      // 13
    vpxorq       zmm4, zmm4, zmm15
    vpunpcklqdq  zmm15, zmm2, zmm3                          // 13
    vpunpcklqdq  zmm19, zmm12, zmm4
    vpunpckhqdq  zmm4, zmm12, zmm4
    vpclmulqdq   zmm12, zmm6, zmm9, 0                       // 13
    vpternlogq   zmm5, zmm4, zmm17, 150
    vpxorq       zmm4, zmm19, zmm4
    vpaddq       zmm17, zmm5, zmm5
    vpternlogq   zmm4, zmm20, zmm0, 150
    vpxorq       zmm0, zmm20, zmm17
    vpsrlq       zmm5, zmm5, 63
    vpclmulqdq   zmm17, zmm16, zmm1, 0                      // 13
    vpxorq       zmm4, zmm4, zmm5
    vpxorq       zmm5, zmm18, zmm12                         // 13
    vpclmulqdq   zmm8, zmm11, zmm8, 17                      // 13
    vpunpckhqdq  zmm2, zmm2, zmm3                           // 13
    // 14: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  zmm3, zmm0, zmm4
    vpclmulqdq   zmm6, zmm6, zmm9, 17                       // 13
    vpxorq       zmm9, zmm18, zmm17                         // 13
    vpunpckhqdq  zmm11, zmm0, zmm4
    // 13: point.lam = slope^2*inverse + offset
    vpclmulqdq   zmm1, zmm16, zmm1, 17
    vpunpcklqdq  zmm12, zmm5, zmm9
    vpunpckhqdq  zmm5, zmm5, zmm9
    vpclmulqdq   zmm7, zmm7, zmm7, 16
    vpxorq       zmm6, zmm8, zmm6
    vpandq       zmm9, zmm11, [rip + .Licelake_gls254_squared_slot_each_c5] // 14
    vpclmulqdq   zmm13, zmm13, zmm13, 16
    vpxorq       zmm1, zmm8, zmm1
    vpandq       zmm8, zmm11, [rip + .Licelake_gls254_squared_slot_each_c6] // 14
    vpclmulqdq   zmm14, zmm14, zmm14, 16
    vpunpcklqdq  zmm16, zmm6, zmm1
    vpunpckhqdq  zmm1, zmm6, zmm1
    // 15: a mask from the spare bit on top of a half
    vpsrad       zmm6, zmm10, 31
    vpaddq       zmm1, zmm1, zmm1                           // 13
    vpxorq       zmm10, zmm7, zmm13                         // 13
    vpshufd      zmm6, zmm6, 255
    // 16: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   zmm13, zmm9, zmm8
    vpunpckhdq   zmm8, zmm9, zmm8
    vpxorq       zmm7, zmm7, zmm14                          // 13
    vpxorq       zmm8, zmm13, zmm8
    // 13: point.lam = slope^2*inverse + offset
    vpunpcklqdq  zmm9, zmm10, zmm7
    vpunpckhqdq  zmm7, zmm10, zmm7
    vpternlogq   zmm5, zmm7, zmm16, 150
    vpxorq       zmm7, zmm9, zmm7
    vpaddq       zmm9, zmm5, zmm5
    vpternlogq   zmm7, zmm12, zmm1, 150
    vpsrlq       zmm1, zmm5, 63
    vpternlogq   zmm15, zmm12, zmm9, 150
    vpternlogq   zmm2, zmm7, zmm1, 150
    // 17: y_over_x = q.lam + q.x
    vpxorq       zmm0, zmm15, zmm0
    vpxorq       zmm1, zmm2, zmm4
    vpunpcklqdq  zmm2, zmm0, zmm1                           // 14
    vpunpckhqdq  zmm0, zmm0, zmm1                           // 14
    // 18: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    vpunpckhqdq  zmm1, zmm2, [rip + .Licelake_gls254_squared_slot_each_c14]
    // 14: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpandq       zmm4, zmm0, [rip + .Licelake_gls254_squared_slot_each_c8]
    vpandq       zmm0, zmm0, [rip + .Licelake_gls254_squared_slot_each_c10]
    vpternlogq   zmm4, zmm11, [rip + .Licelake_gls254_squared_slot_each_c7], 120
    vpternlogq   zmm0, zmm11, [rip + .Licelake_gls254_squared_slot_each_c9], 120
    vpsrlq       zmm1, zmm1, 63                             // 18
    vpxorq       zmm0, zmm0, [rip + .Licelake_gls254_squared_slot_each_c0]
    vpternlogq   zmm2, zmm1, [rip + .Licelake_gls254_squared_slot_each_c0], 40 // 18
    vpunpckldq   zmm1, zmm4, zmm0                           // 16
    vpunpckhdq   zmm0, zmm4, zmm0                           // 16
    vpslld       zmm2, zmm2, 31                             // 18
    vpxorq       zmm0, zmm1, zmm0                           // 16
    vpsrad       zmm1, zmm2, 31                             // 18
    vpunpcklqdq  zmm2, zmm8, zmm0                           // 16
    vpunpckhqdq  zmm0, zmm8, zmm0                           // 16
    vpshufd      zmm1, zmm1, 0                              // 18
    vpxorq       zmm0, zmm2, zmm0                           // 16
    // 19: move to the next items
    add          rsi, 256
    add          rdx, 256
    vpslld       zmm2, zmm0, 16                             // 16
    add          rcx, 128
    add          r8, 128
    vpxorq       zmm0, zmm0, zmm2                           // 16
    add          r9, -4
    // 16: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpslld       zmm2, zmm0, 8
    vpxorq       zmm0, zmm0, zmm2
    vpslld       zmm2, zmm0, 4
    vpxorq       zmm0, zmm0, zmm2
    vpslld       zmm2, zmm0, 2
    vpxorq       zmm0, zmm0, zmm2
    vpaddd       zmm2, zmm0, zmm0
    vpxorq       zmm0, zmm0, zmm2
    vpsrad       zmm0, zmm0, 31
    vpshufd      zmm2, zmm0, 0
    vpshufd      zmm4, zmm0, 85
    vpshufd      zmm5, zmm0, 170
    vpshufd      zmm0, zmm0, 255
    vpandq       zmm5, zmm4, zmm5
    vpternlogq   zmm0, zmm2, zmm4, 96
    vpandnq      zmm4, zmm6, zmm2
    vpxorq       zmm2, zmm6, zmm2
    vpandnq      zmm6, zmm2, zmm5
    vpternlogq   zmm0, zmm2, zmm5, 144
    // 20: the constant of GF(2^127) whose mask is set, or 0 if none is
    vpandq       zmm2, zmm0, [rip + .Licelake_gls254_squared_slot_each_c13]
    vpternlogq   zmm0, zmm4, zmm6, 150                      // 18
    vpternlogq   zmm2, zmm6, [rip + .Licelake_gls254_squared_slot_each_c12], 120
    vpandnq      zmm0, zmm1, zmm0                           // 18
    vpternlogq   zmm2, zmm4, [rip + .Licelake_gls254_squared_slot_each_c11], 120
    // 21: store r
    vmovdqu      [rdi], xmm0
    vextracti32x4 [rdi + rbp], zmm0, 1
    vextracti32x4 [rdi + r12], zmm0, 2
    vextracti32x4 [rdi + r13], zmm0, 3
    vmovdqu      [rdi + 16], xmm3
    vextracti32x4 [rdi + rbp + 16], zmm3, 1
    vextracti32x4 [rdi + r12 + 16], zmm3, 2
    vextracti32x4 [rdi + r13 + 16], zmm3, 3
    vmovdqu      [rdi + 32], xmm11
    vextracti32x4 [rdi + rbp + 32], zmm11, 1
    vextracti32x4 [rdi + r12 + 32], zmm11, 2
    vextracti32x4 [rdi + r13 + 32], zmm11, 3
    vmovdqu      [rdi + 48], xmm2
    vextracti32x4 [rdi + rbp + 48], zmm2, 1
    vextracti32x4 [rdi + r12 + 48], zmm2, 2
    vextracti32x4 [rdi + r13 + 48], zmm2, 3
    vmovdqu64    zmm0, [rip + .Licelake_gls254_squared_slot_each_c14]
    vmovdqu      [rdi + 64], xmm0
    vextracti32x4 [rdi + rbp + 64], zmm0, 1
    vextracti32x4 [rdi + r12 + 64], zmm0, 2
    vextracti32x4 [rdi + r13 + 64], zmm0, 3
    add          rdi, 320                                   // 19
    mov          rax, [rsp]                                 // reload
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 16]
    vmovaps      xmm7, [rsp + 32]
    vmovaps      xmm8, [rsp + 48]
    vmovaps      xmm9, [rsp + 64]
    vmovaps      xmm10, [rsp + 80]
    vmovaps      xmm11, [rsp + 96]
    vmovaps      xmm12, [rsp + 112]
    vmovaps      xmm13, [rsp + 128]
    vmovaps      xmm14, [rsp + 144]
    vmovaps      xmm15, [rsp + 160]
    add          rsp, 184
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
    add          rsp, 8
    .cfi_def_cfa_offset 56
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
    .type gharial_icelake_gls254_squared_slot_each, %function
    .size gharial_icelake_gls254_squared_slot_each, . - gharial_icelake_gls254_squared_slot_each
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
.Licelake_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_slot_each_c3:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_squared_slot_each_c4:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_squared_slot_each_c1:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_squared_slot_each_c2:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_squared_slot_each_c5:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe, 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 64
.Licelake_gls254_squared_slot_each_c6:
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .quad 0x0000000008000001, 0x8000001000000000, 0x0000000008000001, 0x8000001000000000
    .balign 64
.Licelake_gls254_squared_slot_each_c14:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_squared_slot_each_c8:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc, 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 64
.Licelake_gls254_squared_slot_each_c10:
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .quad 0x0000000000000000, 0x0000001000000200, 0x0000000000000000, 0x0000001000000200
    .balign 64
.Licelake_gls254_squared_slot_each_c7:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202, 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 64
.Licelake_gls254_squared_slot_each_c9:
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .quad 0x0000000008000000, 0x0000000000000200, 0x0000000008000000, 0x0000000000000200
    .balign 64
.Licelake_gls254_squared_slot_each_c13:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00, 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00, 0x3fa00fe7f401feff, 0x401fefe803fdff00
    .balign 64
.Licelake_gls254_squared_slot_each_c12:
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .quad 0x0000001008000001, 0x0000001000000000, 0x0000001008000001, 0x0000001000000000
    .balign 64
.Licelake_gls254_squared_slot_each_c11:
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
