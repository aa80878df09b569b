// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set.
//
// void gharial_icelake_curve25519_add_entry_each(edwards_point r[], const edwards_point p[],
//     const edwards_entry q[], const conditions subtract[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract, r8 =
//          count; any alignment; r may be an operand whose items have the same size; count is 1 to
//          64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Cost     1510 instructions with loops counted once, 32 vector registers, 1640 bytes of stack,
//          448 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_curve25519_add_entry_each _gharial_icelake_curve25519_add_entry_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_add_entry_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_curve25519_add_entry_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_curve25519_add_entry_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_curve25519_add_entry_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_curve25519_add_entry_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_curve25519_add_entry_each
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
    sub          rsp, 1768
    .seh_stackalloc 1768
    vmovaps      [rsp + 1600], xmm6
    .seh_savexmm xmm6, 1600
    vmovaps      [rsp + 1616], xmm7
    .seh_savexmm xmm7, 1616
    vmovaps      [rsp + 1632], xmm8
    .seh_savexmm xmm8, 1632
    vmovaps      [rsp + 1648], xmm9
    .seh_savexmm xmm9, 1648
    vmovaps      [rsp + 1664], xmm10
    .seh_savexmm xmm10, 1664
    vmovaps      [rsp + 1680], xmm11
    .seh_savexmm xmm11, 1680
    vmovaps      [rsp + 1696], xmm12
    .seh_savexmm xmm12, 1696
    vmovaps      [rsp + 1712], xmm13
    .seh_savexmm xmm13, 1712
    vmovaps      [rsp + 1728], xmm14
    .seh_savexmm xmm14, 1728
    vmovaps      [rsp + 1744], xmm15
    .seh_savexmm xmm15, 1744
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 1872]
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
    sub          rsp, 1592
    .cfi_def_cfa_offset 1648
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r15, [rsp + 56]
    and          r15, -64
    mov          rax, r8
    add          rax, 7
    shr          rax, 3
21:
    // 2: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r11
    sar          r9, 63
    and          r11, r9
    add          r11, 1
    mov          r9, r10
    add          r9, -2
    mov          rbx, r9
    sar          rbx, 63
    and          r9, rbx
    add          r9, 2
    mov          rbx, r10
    add          rbx, -3
    mov          rbp, rbx
    sar          rbp, 63
    and          rbx, rbp
    add          rbx, 3
    mov          rbp, r10
    add          rbp, -4
    mov          r12, rbp
    sar          r12, 63
    and          rbp, r12
    add          rbp, 4
    mov          r12, r10
    add          r12, -5
    mov          r13, r12
    sar          r13, 63
    and          r12, r13
    add          r12, 5
    mov          r13, r10
    add          r13, -6
    add          r10, -7
    mov          r14, r13
    sar          r14, 63
    and          r13, r14
    add          r13, 6
    mov          r14, r10
    sar          r14, 63
    and          r10, r14
    add          r10, 7
    imul         r14, r11, 128
    mov          [r15], rax                                 // spill
    imul         rax, r9, 128
    mov          [r15 + 8], r8                              // spill
    imul         r8, rbx, 128
    mov          [r15 + 16], rdi                            // spill
    imul         rdi, rbp, 128
    mov          [r15 + 24], rcx                            // spill
    imul         rcx, r12, 128
    mov          [r15 + 32], rdx                            // spill
    imul         rdx, r13, 128
    mov          [r15 + 40], rcx                            // spill
    imul         rcx, r10, 128
    // 3: the place of each lane's item
    mov          [r15 + 48], rcx                            // spill
    imul         rcx, r11, 96
    mov          [r15 + 56], rcx                            // spill
    imul         rcx, r9, 96
    mov          [r15 + 64], rcx                            // spill
    imul         rcx, rbx, 96
    mov          [r15 + 72], rcx                            // spill
    imul         rcx, rbp, 96
    mov          [r15 + 80], rcx                            // spill
    imul         rcx, r12, 96
    mov          [r15 + 88], rcx                            // spill
    imul         rcx, r13, 96
    mov          [r15 + 96], rcx                            // spill
    imul         rcx, r10, 96
    // 4: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         rbx, rbx, 32
    imul         rbp, rbp, 32
    imul         r12, r12, 32
    imul         r13, r13, 32
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + rax], 1
    vmovdqu      xmm1, [rsi + r14]
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + rax + 16], 1
    vmovdqu      xmm3, [rsi + r14 + 16]
    vinserti32x4 zmm0, zmm0, [rsi + rdi], 2
    vinserti128  ymm1, ymm1, [rsi + r8], 1
    vinserti32x4 zmm2, zmm2, [rsi + rdi + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + rdx], 3
    mov          [r15 + 104], r10                           // spill
    mov          r10, [r15 + 40]                            // reload
    vinserti32x4 zmm1, zmm1, [rsi + r10], 2
    vinserti32x4 zmm2, zmm2, [rsi + rdx + 16], 3
    mov          [r15 + 112], r12                           // spill
    mov          r12, [r15 + 48]                            // reload
    vinserti32x4 zmm1, zmm1, [rsi + r12], 3
    vinserti128  ymm3, ymm3, [rsi + r8 + 16], 1
    vmovdqu      xmm4, [rsi + 32]
    vinserti128  ymm4, ymm4, [rsi + rax + 32], 1
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vinserti32x4 zmm1, zmm3, [rsi + r10 + 16], 2
    vpsrlq       zmm3, zmm5, 51
    vinserti32x4 zmm1, zmm1, [rsi + r12 + 16], 3
    vpsllq       zmm6, zmm0, 13
    vpunpcklqdq  zmm7, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm2, zmm7, 26
    vpsrlq       zmm7, zmm7, 25
    vpsllq       zmm8, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm5, zmm5, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm3, zmm6, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm0, zmm2, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm7, zmm8, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vinserti32x4 zmm2, zmm4, [rsi + rdi + 32], 2
    vmovdqu      xmm4, [rsi + r14 + 32]
    vmovdqu      xmm6, [rsi + 48]
    vinserti128  ymm6, ymm6, [rsi + rax + 48], 1
    vinserti32x4 zmm2, zmm2, [rsi + rdx + 32], 3
    vinserti128  ymm4, ymm4, [rsi + r8 + 32], 1
    vinserti32x4 zmm6, zmm6, [rsi + rdi + 48], 2
    vmovdqu      xmm8, [rsi + r14 + 48]
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 32], 2
    vinserti32x4 zmm6, zmm6, [rsi + rdx + 48], 3
    vinserti32x4 zmm4, zmm4, [rsi + r12 + 32], 3
    vinserti128  ymm8, ymm8, [rsi + r8 + 48], 1
    vmovdqu      xmm9, [rsi + 64]
    vinserti128  ymm9, ymm9, [rsi + rax + 64], 1
    vpunpcklqdq  zmm10, zmm2, zmm4
    vpunpckhqdq  zmm2, zmm2, zmm4
    vinserti32x4 zmm4, zmm8, [rsi + r10 + 48], 2
    vpsrlq       zmm8, zmm10, 51
    vinserti32x4 zmm4, zmm4, [rsi + r12 + 48], 3
    vpsllq       zmm11, zmm2, 13
    vpunpcklqdq  zmm12, zmm6, zmm4
    vpunpckhqdq  zmm4, zmm6, zmm4
    vpsrlq       zmm2, zmm2, 38
    vpsllq       zmm6, zmm12, 26
    vpsrlq       zmm12, zmm12, 25
    vpsllq       zmm13, zmm4, 39
    vpsrlq       zmm4, zmm4, 12
    vpandq       zmm10, zmm10, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm8, zmm11, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm2, zmm6, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm12, zmm13, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vinserti32x4 zmm6, zmm9, [rsi + rdi + 64], 2
    vmovdqu      xmm9, [rsi + r14 + 64]
    vmovdqu      xmm11, [rsi + 80]
    vinserti128  ymm11, ymm11, [rsi + rax + 80], 1
    vinserti32x4 zmm6, zmm6, [rsi + rdx + 64], 3
    vinserti128  ymm9, ymm9, [rsi + r8 + 64], 1
    vinserti32x4 zmm11, zmm11, [rsi + rdi + 80], 2
    vmovdqu      xmm13, [rsi + r14 + 80]
    vinserti32x4 zmm9, zmm9, [rsi + r10 + 64], 2
    vinserti32x4 zmm11, zmm11, [rsi + rdx + 80], 3
    vinserti32x4 zmm9, zmm9, [rsi + r12 + 64], 3
    vinserti128  ymm13, ymm13, [rsi + r8 + 80], 1
    vmovdqu      xmm14, [rsi + 96]
    vinserti128  ymm14, ymm14, [rsi + rax + 96], 1
    vpunpcklqdq  zmm15, zmm6, zmm9
    vpunpckhqdq  zmm6, zmm6, zmm9
    vinserti32x4 zmm9, zmm13, [rsi + r10 + 80], 2
    vpsrlq       zmm13, zmm15, 51
    vinserti32x4 zmm9, zmm9, [rsi + r12 + 80], 3
    vpsllq       zmm16, zmm6, 13
    vpunpcklqdq  zmm17, zmm11, zmm9
    vpunpckhqdq  zmm9, zmm11, zmm9
    vpsrlq       zmm6, zmm6, 38
    vpsllq       zmm11, zmm17, 26
    vpsrlq       zmm17, zmm17, 25
    vpsllq       zmm18, zmm9, 39
    vpsrlq       zmm9, zmm9, 12
    vpandq       zmm15, zmm15, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm13, zmm16, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm6, zmm11, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm17, zmm18, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vinserti32x4 zmm11, zmm14, [rsi + rdi + 96], 2
    vmovdqu      xmm14, [rsi + r14 + 96]
    vmovdqu64    xmm16, [rsi + 112]
    vinserti32x4 ymm16, ymm16, [rsi + rax + 112], 1
    vinserti32x4 zmm11, zmm11, [rsi + rdx + 96], 3
    vinserti128  ymm14, ymm14, [rsi + r8 + 96], 1
    vinserti32x4 zmm16, zmm16, [rsi + rdi + 112], 2
    vmovdqu64    xmm18, [rsi + r14 + 112]
    vinserti32x4 zmm14, zmm14, [rsi + r10 + 96], 2
    vinserti32x4 zmm16, zmm16, [rsi + rdx + 112], 3
    vinserti32x4 zmm14, zmm14, [rsi + r12 + 96], 3
    vinserti32x4 ymm18, ymm18, [rsi + r8 + 112], 1
    mov          [r15 + 120], rdx                           // spill
    mov          rdx, [r15 + 32]                            // reload
    vmovdqu64    xmm19, [rdx]
    mov          [r15 + 128], rdi                           // spill
    mov          rdi, [r15 + 64]                            // reload
    vinserti32x4 ymm19, ymm19, [rdx + rdi], 1
    vpunpcklqdq  zmm20, zmm11, zmm14
    vpunpckhqdq  zmm11, zmm11, zmm14
    vinserti32x4 zmm14, zmm18, [rsi + r10 + 112], 2
    vpsrlq       zmm18, zmm20, 51
    vinserti32x4 zmm14, zmm14, [rsi + r12 + 112], 3
    vpsllq       zmm21, zmm11, 13
    vpunpcklqdq  zmm22, zmm16, zmm14
    vpunpckhqdq  zmm14, zmm16, zmm14
    vpsrlq       zmm11, zmm11, 38
    vpsllq       zmm16, zmm22, 26
    vpsrlq       zmm22, zmm22, 25
    vpsllq       zmm23, zmm14, 39
    vpsrlq       zmm14, zmm14, 12
    vpandq       zmm20, zmm20, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm18, zmm21, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm11, zmm16, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm22, zmm23, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    mov          r12, [r15 + 80]                            // reload
    vinserti32x4 zmm16, zmm19, [rdx + r12], 2
    mov          r10, [r15 + 56]                            // reload
    vmovdqu64    xmm19, [rdx + r10]
    vmovdqu64    xmm21, [rdx + 16]
    vinserti32x4 ymm21, ymm21, [rdx + rdi + 16], 1
    mov          [r15 + 136], rsi                           // spill
    mov          rsi, [r15 + 96]                            // reload
    vinserti32x4 zmm16, zmm16, [rdx + rsi], 3
    mov          [r15 + 144], r8                            // spill
    mov          r8, [r15 + 72]                             // reload
    vinserti32x4 ymm19, ymm19, [rdx + r8], 1
    vinserti32x4 zmm21, zmm21, [rdx + r12 + 16], 2
    vmovdqu64    xmm23, [rdx + r10 + 16]
    mov          [r15 + 152], rax                           // spill
    mov          rax, [r15 + 88]                            // reload
    vinserti32x4 zmm19, zmm19, [rdx + rax], 2
    vinserti32x4 zmm21, zmm21, [rdx + rsi + 16], 3
    vinserti32x4 zmm19, zmm19, [rdx + rcx], 3
    vinserti32x4 ymm23, ymm23, [rdx + r8 + 16], 1
    vmovdqu64    xmm24, [rdx + 32]
    vinserti32x4 ymm24, ymm24, [rdx + rdi + 32], 1
    vpunpcklqdq  zmm25, zmm16, zmm19
    vpunpckhqdq  zmm16, zmm16, zmm19
    vinserti32x4 zmm19, zmm23, [rdx + rax + 16], 2
    vpsrlq       zmm23, zmm25, 51
    vinserti32x4 zmm19, zmm19, [rdx + rcx + 16], 3
    vpsllq       zmm26, zmm16, 13
    vpunpcklqdq  zmm27, zmm21, zmm19
    vpunpckhqdq  zmm19, zmm21, zmm19
    vpsrlq       zmm16, zmm16, 38
    vpsllq       zmm21, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vpsllq       zmm28, zmm19, 39
    vpsrlq       zmm19, zmm19, 12
    vpandq       zmm25, zmm25, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm23, zmm26, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm16, zmm21, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm27, zmm28, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vinserti32x4 zmm21, zmm24, [rdx + r12 + 32], 2
    vmovdqu64    xmm24, [rdx + r10 + 32]
    vmovdqu64    xmm26, [rdx + 48]
    vinserti32x4 ymm26, ymm26, [rdx + rdi + 48], 1
    vinserti32x4 zmm21, zmm21, [rdx + rsi + 32], 3
    vinserti32x4 ymm24, ymm24, [rdx + r8 + 32], 1
    vinserti32x4 zmm26, zmm26, [rdx + r12 + 48], 2
    vmovdqu64    xmm28, [rdx + r10 + 48]
    vinserti32x4 zmm24, zmm24, [rdx + rax + 32], 2
    vinserti32x4 zmm26, zmm26, [rdx + rsi + 48], 3
    vinserti32x4 zmm24, zmm24, [rdx + rcx + 32], 3
    vinserti32x4 ymm28, ymm28, [rdx + r8 + 48], 1
    vpunpcklqdq  zmm29, zmm21, zmm24
    vpunpckhqdq  zmm21, zmm21, zmm24
    vinserti32x4 zmm24, zmm28, [rdx + rax + 48], 2
    vinserti32x4 zmm24, zmm24, [rdx + rcx + 48], 3
    vpunpcklqdq  zmm28, zmm26, zmm24
    vpunpckhqdq  zmm24, zmm26, zmm24
    vpsrlq       zmm26, zmm29, 51
    vpsllq       zmm30, zmm21, 13
    vpsrlq       zmm21, zmm21, 38
    vpsllq       zmm31, zmm28, 26
    vpsrlq       zmm28, zmm28, 25
    vmovdqu64    [r15 + 192], zmm19                         // spill
    vpsllq       zmm19, zmm24, 39
    vpsrlq       zmm24, zmm24, 12
    vpandq       zmm29, zmm29, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm26, zmm30, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm21, zmm31, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm28, zmm19, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vmovdqu64    xmm19, [rdx + 64]
    vinserti32x4 ymm19, ymm19, [rdx + rdi + 64], 1
    vinserti32x4 zmm19, zmm19, [rdx + r12 + 64], 2
    vinserti32x4 zmm19, zmm19, [rdx + rsi + 64], 3
    vmovdqu64    xmm30, [rdx + r10 + 64]
    vinserti32x4 ymm30, ymm30, [rdx + r8 + 64], 1
    vinserti32x4 zmm30, zmm30, [rdx + rax + 64], 2
    vinserti32x4 zmm30, zmm30, [rdx + rcx + 64], 3
    vpunpcklqdq  zmm31, zmm19, zmm30
    vpunpckhqdq  zmm19, zmm19, zmm30
    vmovdqu64    xmm30, [rdx + 80]
    vinserti32x4 ymm30, ymm30, [rdx + rdi + 80], 1
    vinserti32x4 zmm30, zmm30, [rdx + r12 + 80], 2
    vinserti32x4 zmm30, zmm30, [rdx + rsi + 80], 3
    vmovdqu64    [r15 + 256], zmm24                         // spill
    vmovdqu64    xmm24, [rdx + r10 + 80]
    vinserti32x4 ymm24, ymm24, [rdx + r8 + 80], 1
    vinserti32x4 zmm24, zmm24, [rdx + rax + 80], 2
    vinserti32x4 zmm24, zmm24, [rdx + rcx + 80], 3
    vmovdqu64    [r15 + 320], zmm27                         // spill
    vpunpcklqdq  zmm27, zmm30, zmm24
    vpunpckhqdq  zmm24, zmm30, zmm24
    vpsrlq       zmm30, zmm31, 51
    vmovdqu64    [r15 + 384], zmm28                         // spill
    vpsllq       zmm28, zmm19, 13
    vpsrlq       zmm19, zmm19, 38
    vmovdqu64    [r15 + 448], zmm16                         // spill
    vpsllq       zmm16, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vmovdqu64    [r15 + 512], zmm21                         // spill
    vpsllq       zmm21, zmm24, 39
    vpsrlq       zmm24, zmm24, 12
    vpandq       zmm31, zmm31, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpternlogq   zmm30, zmm28, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm19, zmm16, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    vpternlogq   zmm27, zmm21, [rip + .Licelake_curve25519_add_entry_each_c0], 168
    // 6: transpose the words of the items into vectors
    mov          rax, [r15 + 24]                            // reload
    vmovdqu64    xmm16, [rax + 16]
    vinserti32x4 ymm16, ymm16, [rax + r9 + 16], 1
    vinserti32x4 zmm16, zmm16, [rax + rbp + 16], 2
    vinserti32x4 zmm16, zmm16, [rax + r13 + 16], 3
    vmovdqu64    xmm21, [rax + r11 + 16]
    vinserti32x4 ymm21, ymm21, [rax + rbx + 16], 1
    mov          r10, [r15 + 112]                           // reload
    vinserti32x4 zmm21, zmm21, [rax + r10 + 16], 2
    mov          r10, [r15 + 104]                           // reload
    vinserti32x4 zmm21, zmm21, [rax + r10 + 16], 3
    vpunpckhqdq  zmm16, zmm16, zmm21
    // 7: extended.x = e*f
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm21, zmm5, zmm10
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm5, zmm8
    vpmadd52luq  zmm28, zmm3, zmm10
    vmovdqu64    [r15 + 576], zmm19                         // spill
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm19, zmm5, zmm10
    vpaddq       zmm19, zmm19, zmm19
    vpaddq       zmm19, zmm28, zmm19
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm5, zmm2
    vpmadd52luq  zmm28, zmm3, zmm8
    vpmadd52luq  zmm28, zmm0, zmm10
    vmovdqu64    [r15 + 640], zmm27                         // spill
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm27, zmm5, zmm8
    vpmadd52huq  zmm27, zmm3, zmm10
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm27, zmm28, zmm27
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm5, zmm12
    vpmadd52luq  zmm28, zmm3, zmm2
    vpmadd52luq  zmm28, zmm0, zmm8
    vpmadd52luq  zmm28, zmm7, zmm10
    vmovdqu64    [r15 + 704], zmm30                         // spill
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm5, zmm2
    vpmadd52huq  zmm30, zmm3, zmm8
    vpmadd52huq  zmm30, zmm0, zmm10
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm28, zmm28, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm30, zmm5, zmm4
    vpmadd52luq  zmm30, zmm3, zmm12
    vpmadd52luq  zmm30, zmm0, zmm2
    vpmadd52luq  zmm30, zmm7, zmm8
    vpmadd52luq  zmm30, zmm1, zmm10
    vmovdqu64    [r15 + 768], zmm31                         // spill
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm31, zmm5, zmm12
    vpmadd52huq  zmm31, zmm3, zmm2
    vpmadd52huq  zmm31, zmm0, zmm8
    vpmadd52huq  zmm31, zmm7, zmm10
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm3, zmm4
    vpmadd52luq  zmm31, zmm0, zmm12
    vpmadd52luq  zmm31, zmm7, zmm2
    vpmadd52luq  zmm31, zmm1, zmm8
    vmovdqu64    [r15 + 832], zmm24                         // spill
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm24, zmm5, zmm4
    vpmadd52huq  zmm24, zmm3, zmm12
    vpmadd52huq  zmm24, zmm0, zmm2
    vpmadd52huq  zmm24, zmm7, zmm8
    vpmadd52huq  zmm24, zmm1, zmm10
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm24, zmm31, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm0, zmm4
    vpmadd52luq  zmm31, zmm7, zmm12
    vpmadd52luq  zmm31, zmm1, zmm2
    vmovdqu64    [r15 + 896], zmm23                         // spill
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm23, zmm3, zmm4
    vpmadd52huq  zmm23, zmm0, zmm12
    vpmadd52huq  zmm23, zmm7, zmm2
    vpmadd52huq  zmm23, zmm1, zmm8
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm23, zmm31, zmm23
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm7, zmm4
    vpmadd52luq  zmm31, zmm1, zmm12
    vmovdqu64    [r15 + 960], zmm26                         // spill
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm26, zmm0, zmm4
    vpmadd52huq  zmm26, zmm7, zmm12
    vpmadd52huq  zmm26, zmm1, zmm2
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm26, zmm31, zmm26
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm1, zmm4
    vmovdqu64    [r15 + 1024], zmm25                        // spill
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm7, zmm4
    vpmadd52huq  zmm25, zmm1, zmm12
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm25, zmm31, zmm25
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm31, zmm1, zmm4
    vpaddq       zmm31, zmm31, zmm31
    vmovdqu64    [r15 + 1088], zmm29                        // spill
    vpaddq       zmm29, zmm24, zmm24
    vpaddq       zmm29, zmm24, zmm29
    vpsllq       zmm24, zmm24, 4
    vpaddq       zmm24, zmm29, zmm24
    vpaddq       zmm21, zmm24, zmm21
    vpaddq       zmm24, zmm23, zmm23
    vpaddq       zmm24, zmm23, zmm24
    vpsllq       zmm23, zmm23, 4
    vpaddq       zmm23, zmm24, zmm23
    vpaddq       zmm19, zmm23, zmm19
    vpaddq       zmm23, zmm26, zmm26
    vpaddq       zmm23, zmm26, zmm23
    vpsllq       zmm24, zmm26, 4
    vpaddq       zmm23, zmm23, zmm24
    vpaddq       zmm23, zmm23, zmm27
    vpaddq       zmm24, zmm25, zmm25
    vpaddq       zmm24, zmm25, zmm24
    vpsllq       zmm25, zmm25, 4
    vpaddq       zmm24, zmm24, zmm25
    vpaddq       zmm24, zmm24, zmm28
    vpaddq       zmm25, zmm31, zmm31
    vpaddq       zmm25, zmm31, zmm25
    vpsllq       zmm26, zmm31, 4
    vpaddq       zmm25, zmm25, zmm26
    vpaddq       zmm25, zmm25, zmm30
    // 8: extended.y = g*h
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm26, zmm15, zmm20
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm27, zmm15, zmm18
    vpmadd52luq  zmm27, zmm13, zmm20
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm28, zmm15, zmm20
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm15, zmm11
    vpmadd52luq  zmm28, zmm13, zmm18
    vpmadd52luq  zmm28, zmm6, zmm20
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm29, zmm15, zmm18
    vpmadd52huq  zmm29, zmm13, zmm20
    vpaddq       zmm29, zmm29, zmm29
    vpaddq       zmm28, zmm28, zmm29
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm29, zmm15, zmm22
    vpmadd52luq  zmm29, zmm13, zmm11
    vpmadd52luq  zmm29, zmm6, zmm18
    vpmadd52luq  zmm29, zmm17, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm15, zmm11
    vpmadd52huq  zmm30, zmm13, zmm18
    vpmadd52huq  zmm30, zmm6, zmm20
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm29, zmm29, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm30, zmm15, zmm14
    vpmadd52luq  zmm30, zmm13, zmm22
    vpmadd52luq  zmm30, zmm6, zmm11
    vpmadd52luq  zmm30, zmm17, zmm18
    vpmadd52luq  zmm30, zmm9, zmm20
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm31, zmm15, zmm22
    vpmadd52huq  zmm31, zmm13, zmm11
    vpmadd52huq  zmm31, zmm6, zmm18
    vpmadd52huq  zmm31, zmm17, zmm20
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm13, zmm14
    vpmadd52luq  zmm31, zmm6, zmm22
    vpmadd52luq  zmm31, zmm17, zmm11
    vpmadd52luq  zmm31, zmm9, zmm18
    vmovdqu64    [r15 + 1152], zmm25                        // spill
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm15, zmm14
    vpmadd52huq  zmm25, zmm13, zmm22
    vpmadd52huq  zmm25, zmm6, zmm11
    vpmadd52huq  zmm25, zmm17, zmm18
    vpmadd52huq  zmm25, zmm9, zmm20
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm25, zmm31, zmm25
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm6, zmm14
    vpmadd52luq  zmm31, zmm17, zmm22
    vpmadd52luq  zmm31, zmm9, zmm11
    vmovdqu64    [r15 + 1216], zmm24                        // spill
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm24, zmm13, zmm14
    vpmadd52huq  zmm24, zmm6, zmm22
    vpmadd52huq  zmm24, zmm17, zmm11
    vpmadd52huq  zmm24, zmm9, zmm18
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm24, zmm31, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm17, zmm14
    vpmadd52luq  zmm31, zmm9, zmm22
    vmovdqu64    [r15 + 1280], zmm23                        // spill
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm23, zmm6, zmm14
    vpmadd52huq  zmm23, zmm17, zmm22
    vpmadd52huq  zmm23, zmm9, zmm11
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm23, zmm31, zmm23
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm31, zmm9, zmm14
    vmovdqu64    [r15 + 1344], zmm19                        // spill
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm19, zmm17, zmm14
    vpmadd52huq  zmm19, zmm9, zmm22
    vpaddq       zmm19, zmm19, zmm19
    vpaddq       zmm19, zmm31, zmm19
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm31, zmm9, zmm14
    vpaddq       zmm31, zmm31, zmm31
    vmovdqu64    [r15 + 1408], zmm21                        // spill
    vpaddq       zmm21, zmm25, zmm25
    vpaddq       zmm21, zmm25, zmm21
    vpsllq       zmm25, zmm25, 4
    vpaddq       zmm21, zmm21, zmm25
    vpaddq       zmm21, zmm21, zmm26
    vpaddq       zmm25, zmm24, zmm24
    vpaddq       zmm25, zmm24, zmm25
    vpsllq       zmm24, zmm24, 4
    vpaddq       zmm24, zmm25, zmm24
    vpaddq       zmm24, zmm24, zmm27
    vpaddq       zmm25, zmm23, zmm23
    vpaddq       zmm25, zmm23, zmm25
    vpsllq       zmm23, zmm23, 4
    vpaddq       zmm23, zmm25, zmm23
    vpaddq       zmm23, zmm23, zmm28
    vpaddq       zmm25, zmm19, zmm19
    vpaddq       zmm25, zmm19, zmm25
    vpsllq       zmm19, zmm19, 4
    vpaddq       zmm19, zmm25, zmm19
    vpaddq       zmm19, zmm19, zmm29
    vpaddq       zmm25, zmm31, zmm31
    vpaddq       zmm25, zmm31, zmm25
    vpsllq       zmm26, zmm31, 4
    vpaddq       zmm25, zmm25, zmm26
    vpaddq       zmm25, zmm25, zmm30
    // 9: extended.t = e*h
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm26, zmm5, zmm20
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm27, zmm5, zmm18
    vpmadd52luq  zmm27, zmm3, zmm20
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm28, zmm5, zmm20
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm5, zmm11
    vpmadd52luq  zmm28, zmm3, zmm18
    vpmadd52luq  zmm28, zmm0, zmm20
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm29, zmm5, zmm18
    vpmadd52huq  zmm29, zmm3, zmm20
    vpaddq       zmm29, zmm29, zmm29
    vpaddq       zmm28, zmm28, zmm29
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm29, zmm5, zmm22
    vpmadd52luq  zmm29, zmm3, zmm11
    vpmadd52luq  zmm29, zmm0, zmm18
    vpmadd52luq  zmm29, zmm7, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm5, zmm11
    vpmadd52huq  zmm30, zmm3, zmm18
    vpmadd52huq  zmm30, zmm0, zmm20
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm29, zmm29, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm30, zmm5, zmm14
    vpmadd52luq  zmm30, zmm3, zmm22
    vpmadd52luq  zmm30, zmm0, zmm11
    vpmadd52luq  zmm30, zmm7, zmm18
    vpmadd52luq  zmm30, zmm1, zmm20
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm31, zmm5, zmm22
    vmovdqu64    [r15 + 1472], zmm25                        // spill
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm5, zmm14
    vpmadd52huq  zmm31, zmm3, zmm11
    vpmadd52huq  zmm25, zmm3, zmm22
    vpmadd52huq  zmm31, zmm0, zmm18
    vpmadd52huq  zmm25, zmm0, zmm11
    vpmadd52huq  zmm31, zmm7, zmm20
    vpmadd52huq  zmm25, zmm7, zmm18
    vpaddq       zmm5, zmm31, zmm31
    vpmadd52huq  zmm25, zmm1, zmm20
    vpaddq       zmm5, zmm30, zmm5
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm20, zmm3, zmm14
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm3, zmm14
    vpaddq       zmm3, zmm25, zmm25
    vpmadd52luq  zmm20, zmm0, zmm22
    vpmadd52huq  zmm30, zmm0, zmm22
    vpmadd52luq  zmm20, zmm7, zmm11
    vpmadd52huq  zmm30, zmm7, zmm11
    vpmadd52luq  zmm20, zmm1, zmm18
    vpmadd52huq  zmm30, zmm1, zmm18
    vpaddq       zmm3, zmm20, zmm3
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm18, zmm0, zmm14
    vpaddq       zmm20, zmm30, zmm30
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm0, zmm14
    vpmadd52luq  zmm18, zmm7, zmm22
    vpmadd52huq  zmm25, zmm7, zmm22
    vpmadd52luq  zmm18, zmm1, zmm11
    vpmadd52huq  zmm25, zmm1, zmm11
    vpaddq       zmm0, zmm18, zmm20
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm11, zmm7, zmm14
    vpaddq       zmm18, zmm25, zmm25
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm20, zmm7, zmm14
    vpmadd52luq  zmm11, zmm1, zmm22
    vpmadd52huq  zmm20, zmm1, zmm22
    vpaddq       zmm7, zmm11, zmm18
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm11, zmm1, zmm14
    vpaddq       zmm18, zmm20, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm20, zmm1, zmm14
    vpaddq       zmm1, zmm11, zmm18
    vpaddq       zmm11, zmm20, zmm20
    vpaddq       zmm14, zmm3, zmm3
    vpaddq       zmm14, zmm3, zmm14
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm3, zmm14, zmm3
    vpaddq       zmm3, zmm3, zmm26
    vpaddq       zmm14, zmm0, zmm0
    vpaddq       zmm14, zmm0, zmm14
    vpsllq       zmm0, zmm0, 4
    vpaddq       zmm0, zmm14, zmm0
    vpaddq       zmm0, zmm0, zmm27
    vpaddq       zmm14, zmm7, zmm7
    vpaddq       zmm14, zmm7, zmm14
    vpsllq       zmm7, zmm7, 4
    vpaddq       zmm7, zmm14, zmm7
    vpaddq       zmm7, zmm7, zmm28
    vpaddq       zmm14, zmm1, zmm1
    vpaddq       zmm14, zmm1, zmm14
    vpsllq       zmm1, zmm1, 4
    vpaddq       zmm1, zmm14, zmm1
    vpaddq       zmm1, zmm1, zmm29
    vpaddq       zmm14, zmm11, zmm11
    vpaddq       zmm14, zmm11, zmm14
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm11, zmm14, zmm11
    vpaddq       zmm5, zmm11, zmm5
    // 10: extended.z = f*g
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm11, zmm10, zmm15
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm14, zmm10, zmm13
    vpmadd52luq  zmm14, zmm8, zmm15
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm18, zmm10, zmm15
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm14, zmm14, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm18, zmm10, zmm6
    vpmadd52luq  zmm18, zmm8, zmm13
    vpmadd52luq  zmm18, zmm2, zmm15
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm20, zmm10, zmm13
    vpmadd52huq  zmm20, zmm8, zmm15
    vpaddq       zmm20, zmm20, zmm20
    vpaddq       zmm18, zmm18, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm20, zmm10, zmm17
    vpmadd52luq  zmm20, zmm8, zmm6
    vpmadd52luq  zmm20, zmm2, zmm13
    vpmadd52luq  zmm20, zmm12, zmm15
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm10, zmm6
    vpmadd52huq  zmm22, zmm8, zmm13
    vpmadd52huq  zmm22, zmm2, zmm15
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm20, zmm20, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm22, zmm10, zmm9
    vpmadd52luq  zmm22, zmm8, zmm17
    vpmadd52luq  zmm22, zmm2, zmm6
    vpmadd52luq  zmm22, zmm12, zmm13
    vpmadd52luq  zmm22, zmm4, zmm15
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm10, zmm17
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm26, zmm10, zmm9
    // 11: take the top bit in each lane
    vpsrad       zmm10, zmm16, 31
    vpshufd      zmm10, zmm10, 245
    // 10: extended.z = f*g
    vpmadd52huq  zmm25, zmm8, zmm6
    vpmadd52huq  zmm26, zmm8, zmm17
    vpmadd52huq  zmm25, zmm2, zmm13
    vpmadd52huq  zmm26, zmm2, zmm6
    vpmadd52huq  zmm25, zmm12, zmm15
    vpmadd52huq  zmm26, zmm12, zmm13
    vpaddq       zmm16, zmm25, zmm25
    vpmadd52huq  zmm26, zmm4, zmm15
    vpaddq       zmm15, zmm22, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm16, zmm8, zmm9
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm8, zmm9
    vpaddq       zmm8, zmm26, zmm26
    vpmadd52luq  zmm16, zmm2, zmm17
    vpmadd52huq  zmm22, zmm2, zmm17
    vpmadd52luq  zmm16, zmm12, zmm6
    vpmadd52huq  zmm22, zmm12, zmm6
    vpmadd52luq  zmm16, zmm4, zmm13
    vpmadd52huq  zmm22, zmm4, zmm13
    vpaddq       zmm8, zmm16, zmm8
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm13, zmm2, zmm9
    vpaddq       zmm16, zmm22, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm2, zmm9
    vpmadd52luq  zmm13, zmm12, zmm17
    vpmadd52huq  zmm22, zmm12, zmm17
    vpmadd52luq  zmm13, zmm4, zmm6
    vpmadd52huq  zmm22, zmm4, zmm6
    vpaddq       zmm2, zmm13, zmm16
    vmovdqu64    zmm6, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm6, zmm12, zmm9
    vpaddq       zmm13, zmm22, zmm22
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm16, zmm12, zmm9
    vpmadd52luq  zmm6, zmm4, zmm17
    vpmadd52huq  zmm16, zmm4, zmm17
    vpaddq       zmm6, zmm6, zmm13
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm12, zmm4, zmm9
    vpaddq       zmm13, zmm16, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm16, zmm4, zmm9
    vpaddq       zmm4, zmm12, zmm13
    vpaddq       zmm9, zmm16, zmm16
    vpaddq       zmm12, zmm8, zmm8
    vpaddq       zmm12, zmm8, zmm12
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm12, zmm8
    vpaddq       zmm8, zmm8, zmm11
    vpaddq       zmm11, zmm2, zmm2
    vpaddq       zmm11, zmm2, zmm11
    vpsllq       zmm2, zmm2, 4
    vpaddq       zmm2, zmm11, zmm2
    vpaddq       zmm2, zmm2, zmm14
    vpaddq       zmm11, zmm6, zmm6
    vpaddq       zmm11, zmm6, zmm11
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm11, zmm6
    vpaddq       zmm6, zmm6, zmm18
    vpaddq       zmm11, zmm4, zmm4
    vpaddq       zmm11, zmm4, zmm11
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm11, zmm4
    vpaddq       zmm4, zmm4, zmm20
    vpaddq       zmm11, zmm9, zmm9
    vpaddq       zmm11, zmm9, zmm11
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm9, zmm11, zmm9
    vpaddq       zmm9, zmm9, zmm15
    // 12: exchange two elements if the secret bit is set
    vmovdqu64    zmm11, [r15 + 1088]                        // reload
    vpternlogq   zmm11, zmm10, [r15 + 1024], 72
    vpxorq       zmm12, zmm11, [r15 + 1024]
    vmovdqu64    zmm13, [r15 + 960]                         // reload
    vpternlogq   zmm13, zmm10, [r15 + 896], 72
    vpxorq       zmm11, zmm11, [r15 + 1088]
    vpxorq       zmm14, zmm13, [r15 + 896]
    vmovdqu64    zmm15, [r15 + 512]                         // reload
    vpternlogq   zmm15, zmm10, [r15 + 448], 72
    vpxorq       zmm13, zmm13, [r15 + 960]
    vpxorq       zmm16, zmm15, [r15 + 448]
    vmovdqu64    zmm17, [r15 + 384]                         // reload
    vpternlogq   zmm17, zmm10, [r15 + 320], 72
    vpxorq       zmm15, zmm15, [r15 + 512]
    vpxorq       zmm18, zmm17, [r15 + 320]
    vmovdqu64    zmm20, [r15 + 256]                         // reload
    vpternlogq   zmm20, zmm10, [r15 + 192], 72
    vpxorq       zmm17, zmm17, [r15 + 384]
    vpxorq       zmm22, zmm20, [r15 + 192]
    vpxorq       zmm20, zmm20, [r15 + 256]
    // 13: minus = (a.y - a.x)*qx
    vpaddq       zmm25, zmm21, [rip + .Licelake_curve25519_add_entry_each_c2]
    vpsubq       zmm25, zmm25, [r15 + 1408]
    vpaddq       zmm26, zmm24, [rip + .Licelake_curve25519_add_entry_each_c3]
    vpsubq       zmm26, zmm26, [r15 + 1344]
    vpaddq       zmm27, zmm23, [rip + .Licelake_curve25519_add_entry_each_c3]
    vpsubq       zmm27, zmm27, [r15 + 1280]
    vpaddq       zmm28, zmm19, [rip + .Licelake_curve25519_add_entry_each_c3]
    vpsubq       zmm28, zmm28, [r15 + 1216]
    vmovdqu64    zmm29, [r15 + 1472]                        // reload
    vpaddq       zmm30, zmm29, [rip + .Licelake_curve25519_add_entry_each_c3]
    vpsubq       zmm30, zmm30, [r15 + 1152]
    vpandq       zmm31, zmm25, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm25, zmm25, 51
    vmovdqu64    [r15 + 192], zmm10                         // spill
    vpandq       zmm10, zmm26, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm26, zmm26, 51
    vmovdqu64    [r15 + 256], zmm9                          // spill
    vpandq       zmm9, zmm27, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm27, zmm27, 51
    vmovdqu64    [r15 + 320], zmm4                          // spill
    vpandq       zmm4, zmm28, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm28, zmm28, 51
    vmovdqu64    [r15 + 384], zmm6                          // spill
    vpandq       zmm6, zmm30, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm30, zmm30, 51
    vpaddq       zmm10, zmm10, zmm25
    vpmadd52luq  zmm31, zmm30, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm9, zmm9, zmm26
    vpaddq       zmm4, zmm4, zmm27
    vpaddq       zmm6, zmm6, zmm28
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm25, zmm31, zmm12
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm26, zmm31, zmm14
    vpmadd52luq  zmm26, zmm10, zmm12
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm27, zmm31, zmm12
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm26, zmm26, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm27, zmm31, zmm16
    vpmadd52luq  zmm27, zmm10, zmm14
    vpmadd52luq  zmm27, zmm9, zmm12
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm28, zmm31, zmm14
    vpmadd52huq  zmm28, zmm10, zmm12
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm28, zmm31, zmm18
    vpmadd52luq  zmm28, zmm10, zmm16
    vpmadd52luq  zmm28, zmm9, zmm14
    vpmadd52luq  zmm28, zmm4, zmm12
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm31, zmm16
    vpmadd52huq  zmm30, zmm10, zmm14
    vpmadd52huq  zmm30, zmm9, zmm12
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm28, zmm28, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm30, zmm31, zmm22
    vpmadd52luq  zmm30, zmm10, zmm18
    vpmadd52luq  zmm30, zmm9, zmm16
    vpmadd52luq  zmm30, zmm4, zmm14
    vpmadd52luq  zmm30, zmm6, zmm12
    vmovdqu64    [r15 + 448], zmm2                          // spill
    vmovdqu64    zmm2, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm2, zmm31, zmm18
    vmovdqu64    [r15 + 512], zmm8                          // spill
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm8, zmm31, zmm22
    // 14: plus = (a.y + a.x)*qy
    vpaddq       zmm21, zmm21, [r15 + 1408]
    vpaddq       zmm24, zmm24, [r15 + 1344]
    vpaddq       zmm23, zmm23, [r15 + 1280]
    vpaddq       zmm19, zmm19, [r15 + 1216]
    vpaddq       zmm29, zmm29, [r15 + 1152]
    // 13: minus = (a.y - a.x)*qx
    vpmadd52huq  zmm2, zmm10, zmm16
    vpmadd52huq  zmm8, zmm10, zmm18
    vpmadd52huq  zmm2, zmm9, zmm14
    vpmadd52huq  zmm8, zmm9, zmm16
    vpmadd52huq  zmm2, zmm4, zmm12
    vpmadd52huq  zmm8, zmm4, zmm14
    vpaddq       zmm2, zmm2, zmm2
    vpmadd52huq  zmm8, zmm6, zmm12
    vpaddq       zmm2, zmm30, zmm2
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm12, zmm10, zmm22
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm30, zmm10, zmm22
    vpaddq       zmm8, zmm8, zmm8
    vpmadd52luq  zmm12, zmm9, zmm18
    vpmadd52huq  zmm30, zmm9, zmm18
    vpmadd52luq  zmm12, zmm4, zmm16
    vpmadd52huq  zmm30, zmm4, zmm16
    vpmadd52luq  zmm12, zmm6, zmm14
    vpmadd52huq  zmm30, zmm6, zmm14
    vpaddq       zmm8, zmm12, zmm8
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm10, zmm9, zmm22
    vpaddq       zmm12, zmm30, zmm30
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm14, zmm9, zmm22
    vpmadd52luq  zmm10, zmm4, zmm18
    vpmadd52huq  zmm14, zmm4, zmm18
    vpmadd52luq  zmm10, zmm6, zmm16
    vpmadd52huq  zmm14, zmm6, zmm16
    vpaddq       zmm9, zmm10, zmm12
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm10, zmm4, zmm22
    vpaddq       zmm12, zmm14, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm14, zmm4, zmm22
    vpmadd52luq  zmm10, zmm6, zmm18
    vpmadd52huq  zmm14, zmm6, zmm18
    vpaddq       zmm4, zmm10, zmm12
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm10, zmm6, zmm22
    vpaddq       zmm12, zmm14, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm14, zmm6, zmm22
    vpaddq       zmm6, zmm10, zmm12
    vpaddq       zmm10, zmm14, zmm14
    vpaddq       zmm12, zmm8, zmm8
    vpaddq       zmm12, zmm8, zmm12
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm12, zmm8
    vpaddq       zmm8, zmm8, zmm25
    vpaddq       zmm12, zmm9, zmm9
    vpaddq       zmm12, zmm9, zmm12
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm9, zmm12, zmm9
    vpaddq       zmm9, zmm9, zmm26
    vpaddq       zmm12, zmm4, zmm4
    vpaddq       zmm12, zmm4, zmm12
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm12, zmm4
    vpaddq       zmm4, zmm4, zmm27
    vpaddq       zmm12, zmm6, zmm6
    vpaddq       zmm12, zmm6, zmm12
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm12, zmm6
    vpaddq       zmm6, zmm6, zmm28
    vpaddq       zmm12, zmm10, zmm10
    vpaddq       zmm12, zmm10, zmm12
    vpsllq       zmm10, zmm10, 4
    vpaddq       zmm10, zmm12, zmm10
    vpaddq       zmm2, zmm10, zmm2
    // 14: plus = (a.y + a.x)*qy
    vpandq       zmm10, zmm21, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm12, zmm21, 51
    vpandq       zmm14, zmm24, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm16, zmm24, 51
    vpandq       zmm18, zmm23, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm21, zmm23, 51
    vpandq       zmm22, zmm19, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm19, zmm19, 51
    vpandq       zmm23, zmm29, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm24, zmm29, 51
    vpaddq       zmm12, zmm14, zmm12
    vpmadd52luq  zmm10, zmm24, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm14, zmm18, zmm16
    vpaddq       zmm16, zmm22, zmm21
    vpaddq       zmm18, zmm23, zmm19
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm19, zmm10, zmm11
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm21, zmm10, zmm13
    vpmadd52luq  zmm21, zmm12, zmm11
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm10, zmm11
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm21, zmm21, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm22, zmm10, zmm15
    vpmadd52luq  zmm22, zmm12, zmm13
    vpmadd52luq  zmm22, zmm14, zmm11
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm23, zmm10, zmm13
    vpmadd52huq  zmm23, zmm12, zmm11
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm22, zmm22, zmm23
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm23, zmm10, zmm17
    vpmadd52luq  zmm23, zmm12, zmm15
    vpmadd52luq  zmm23, zmm14, zmm13
    vpmadd52luq  zmm23, zmm16, zmm11
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm24, zmm10, zmm15
    vpmadd52huq  zmm24, zmm12, zmm13
    vpmadd52huq  zmm24, zmm14, zmm11
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm23, zmm23, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm24, zmm10, zmm20
    vpmadd52luq  zmm24, zmm12, zmm17
    vpmadd52luq  zmm24, zmm14, zmm15
    vpmadd52luq  zmm24, zmm16, zmm13
    vpmadd52luq  zmm24, zmm18, zmm11
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm25, zmm10, zmm17
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm26, zmm10, zmm20
    vpmadd52huq  zmm25, zmm12, zmm15
    vpmadd52huq  zmm26, zmm12, zmm17
    vpmadd52huq  zmm25, zmm14, zmm13
    vpmadd52huq  zmm26, zmm14, zmm15
    vpmadd52huq  zmm25, zmm16, zmm11
    vpmadd52huq  zmm26, zmm16, zmm13
    vpaddq       zmm10, zmm25, zmm25
    vpmadd52huq  zmm26, zmm18, zmm11
    vpaddq       zmm10, zmm24, zmm10
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm11, zmm12, zmm20
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm24, zmm12, zmm20
    vpaddq       zmm12, zmm26, zmm26
    vpmadd52luq  zmm11, zmm14, zmm17
    vpmadd52huq  zmm24, zmm14, zmm17
    vpmadd52luq  zmm11, zmm16, zmm15
    vpmadd52huq  zmm24, zmm16, zmm15
    vpmadd52luq  zmm11, zmm18, zmm13
    vpmadd52huq  zmm24, zmm18, zmm13
    vpaddq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm12, zmm14, zmm20
    vpaddq       zmm13, zmm24, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm24, zmm14, zmm20
    vpmadd52luq  zmm12, zmm16, zmm17
    vpmadd52huq  zmm24, zmm16, zmm17
    vpmadd52luq  zmm12, zmm18, zmm15
    vpmadd52huq  zmm24, zmm18, zmm15
    vpaddq       zmm12, zmm12, zmm13
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm13, zmm16, zmm20
    vpaddq       zmm14, zmm24, zmm24
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm15, zmm16, zmm20
    vpmadd52luq  zmm13, zmm18, zmm17
    vpmadd52huq  zmm15, zmm18, zmm17
    vpaddq       zmm13, zmm13, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm14, zmm18, zmm20
    vpaddq       zmm15, zmm15, zmm15
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm16, zmm18, zmm20
    vpaddq       zmm14, zmm14, zmm15
    vpaddq       zmm15, zmm16, zmm16
    vpaddq       zmm16, zmm11, zmm11
    vpaddq       zmm16, zmm11, zmm16
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm11, zmm16, zmm11
    vpaddq       zmm11, zmm11, zmm19
    vpaddq       zmm16, zmm12, zmm12
    vpaddq       zmm16, zmm12, zmm16
    vpsllq       zmm12, zmm12, 4
    vpaddq       zmm12, zmm16, zmm12
    vpaddq       zmm12, zmm12, zmm21
    vpaddq       zmm16, zmm13, zmm13
    vpaddq       zmm16, zmm13, zmm16
    vpsllq       zmm13, zmm13, 4
    vpaddq       zmm13, zmm16, zmm13
    vpaddq       zmm13, zmm13, zmm22
    vpaddq       zmm16, zmm14, zmm14
    vpaddq       zmm16, zmm14, zmm16
    vpsllq       zmm14, zmm14, 4
    vpaddq       zmm14, zmm16, zmm14
    vpaddq       zmm16, zmm15, zmm15
    vpaddq       zmm14, zmm14, zmm23
    vpaddq       zmm16, zmm15, zmm16
    vpsllq       zmm15, zmm15, 4
    // 15: dtt = a.t*q.dxy
    vpandq       zmm17, zmm3, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpaddq       zmm15, zmm16, zmm15                        // 14
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm10, zmm15, zmm10                        // 14
    vpandq       zmm15, zmm0, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm16, zmm7, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpandq       zmm18, zmm1, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm19, zmm5, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpaddq       zmm3, zmm15, zmm3
    vpmadd52luq  zmm17, zmm5, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm0, zmm16, zmm0
    vpaddq       zmm5, zmm18, zmm7
    vpaddq       zmm1, zmm19, zmm1
    vmovdqu64    zmm7, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm7, zmm3, [r15 + 832]
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm15, zmm0, [r15 + 832]
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm16, zmm3, [r15 + 832]
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm18, zmm17, [r15 + 768]
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm19, zmm17, [r15 + 704]
    vpmadd52luq  zmm7, zmm0, [r15 + 640]
    vpmadd52luq  zmm15, zmm5, [r15 + 640]
    vpmadd52huq  zmm16, zmm0, [r15 + 640]
    vpmadd52luq  zmm19, zmm3, [r15 + 768]
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm20, zmm17, [r15 + 768]
    vpmadd52luq  zmm7, zmm5, [r15 + 576]
    vpmadd52luq  zmm15, zmm1, [r15 + 576]
    vpmadd52huq  zmm16, zmm5, [r15 + 576]
    vpaddq       zmm20, zmm20, zmm20
    vpaddq       zmm19, zmm19, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm20, zmm17, [r15 + 576]
    vpmadd52luq  zmm7, zmm1, [r15 + 704]
    vpmadd52huq  zmm16, zmm1, [r15 + 704]
    vpmadd52luq  zmm20, zmm3, [r15 + 704]
    vpaddq       zmm16, zmm16, zmm16
    vpaddq       zmm15, zmm15, zmm16
    vpmadd52luq  zmm20, zmm0, [r15 + 768]
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm16, zmm17, [r15 + 704]
    vpmadd52huq  zmm16, zmm3, [r15 + 768]
    vpaddq       zmm16, zmm16, zmm16
    vpaddq       zmm16, zmm20, zmm16
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm20, zmm17, [r15 + 640]
    vpmadd52luq  zmm20, zmm3, [r15 + 576]
    vpmadd52luq  zmm20, zmm0, [r15 + 704]
    vpmadd52luq  zmm20, zmm5, [r15 + 768]
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm21, zmm17, [r15 + 576]
    vpmadd52huq  zmm21, zmm3, [r15 + 704]
    vpmadd52huq  zmm21, zmm0, [r15 + 768]
    vpaddq       zmm21, zmm21, zmm21
    vpaddq       zmm20, zmm20, zmm21
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm21, zmm17, [r15 + 832]
    vpmadd52luq  zmm21, zmm3, [r15 + 640]
    vpmadd52luq  zmm21, zmm0, [r15 + 576]
    vpmadd52luq  zmm21, zmm5, [r15 + 704]
    vpmadd52luq  zmm21, zmm1, [r15 + 768]
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm17, [r15 + 640]
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm23, zmm17, [r15 + 832]
    vpmadd52huq  zmm22, zmm3, [r15 + 576]
    vpmadd52huq  zmm23, zmm3, [r15 + 640]
    vpmadd52huq  zmm22, zmm0, [r15 + 704]
    vpmadd52huq  zmm23, zmm0, [r15 + 576]
    vmovdqu64    zmm3, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm3, zmm0, [r15 + 832]
    vpmadd52huq  zmm22, zmm5, [r15 + 768]
    vpmadd52huq  zmm23, zmm5, [r15 + 704]
    vpmadd52huq  zmm3, zmm5, [r15 + 640]
    vpaddq       zmm0, zmm22, zmm22
    vpmadd52huq  zmm23, zmm1, [r15 + 768]
    vpaddq       zmm0, zmm21, zmm0
    vpmadd52huq  zmm3, zmm1, [r15 + 576]
    vpaddq       zmm17, zmm23, zmm23
    vpaddq       zmm7, zmm7, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm17, zmm5, [r15 + 832]
    vpaddq       zmm3, zmm3, zmm3
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm21, zmm5, [r15 + 832]
    vpmadd52luq  zmm17, zmm1, [r15 + 640]
    vpmadd52huq  zmm21, zmm1, [r15 + 640]
    vmovdqu64    zmm5, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52luq  zmm5, zmm1, [r15 + 832]
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_entry_each_c1]
    vpmadd52huq  zmm22, zmm1, [r15 + 832]
    vpaddq       zmm1, zmm7, zmm7
    vpsllq       zmm23, zmm7, 4
    vpaddq       zmm1, zmm7, zmm1
    vpaddq       zmm3, zmm17, zmm3
    vpaddq       zmm1, zmm1, zmm23
    vpaddq       zmm7, zmm21, zmm21
    vpaddq       zmm1, zmm1, zmm18
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm22, zmm22
    vpaddq       zmm17, zmm15, zmm15
    vpsllq       zmm18, zmm15, 4
    vpaddq       zmm15, zmm15, zmm17
    vpaddq       zmm17, zmm3, zmm3
    vpaddq       zmm15, zmm15, zmm18
    vpaddq       zmm17, zmm3, zmm17
    vpaddq       zmm15, zmm15, zmm19
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm18, zmm5, zmm5
    vpaddq       zmm3, zmm17, zmm3
    vpaddq       zmm17, zmm5, zmm18
    vpaddq       zmm3, zmm3, zmm16
    vpsllq       zmm5, zmm5, 4
    vpaddq       zmm16, zmm7, zmm7
    vpaddq       zmm5, zmm17, zmm5
    vpaddq       zmm16, zmm7, zmm16
    vpaddq       zmm5, zmm5, zmm20
    vpsllq       zmm7, zmm7, 4
    // 16: e = plus - minus
    vpaddq       zmm17, zmm11, [rip + .Licelake_curve25519_add_entry_each_c5]
    vpaddq       zmm7, zmm16, zmm7                          // 15
    vpsubq       zmm16, zmm17, zmm8
    vpaddq       zmm0, zmm7, zmm0                           // 15
    vpaddq       zmm7, zmm12, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpaddq       zmm17, zmm13, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpsubq       zmm7, zmm7, zmm9
    vpsubq       zmm17, zmm17, zmm4
    vpaddq       zmm18, zmm14, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpaddq       zmm19, zmm10, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpsubq       zmm18, zmm18, zmm6
    vpsubq       zmm19, zmm19, zmm2
    // 17: h = plus + minus
    vpaddq       zmm8, zmm11, zmm8
    vpaddq       zmm9, zmm12, zmm9
    vpaddq       zmm4, zmm13, zmm4
    vpaddq       zmm6, zmm14, zmm6
    vpaddq       zmm2, zmm10, zmm2
    // 18: f = a.z - dtt
    vmovdqu64    zmm10, [r15 + 512]                         // reload
    vpaddq       zmm11, zmm10, [rip + .Licelake_curve25519_add_entry_each_c5]
    vmovdqu64    zmm12, [r15 + 448]                         // reload
    vpaddq       zmm13, zmm12, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpsubq       zmm11, zmm11, zmm1
    vpsubq       zmm13, zmm13, zmm15
    vmovdqu64    zmm14, [r15 + 384]                         // reload
    vpaddq       zmm20, zmm14, [rip + .Licelake_curve25519_add_entry_each_c6]
    vmovdqu64    zmm21, [r15 + 320]                         // reload
    vpaddq       zmm22, zmm21, [rip + .Licelake_curve25519_add_entry_each_c6]
    vpsubq       zmm20, zmm20, zmm3
    vpsubq       zmm22, zmm22, zmm5
    vmovdqu64    zmm23, [r15 + 256]                         // reload
    vpaddq       zmm24, zmm23, [rip + .Licelake_curve25519_add_entry_each_c6]
    // 19: g = a.z + dtt
    vpaddq       zmm1, zmm10, zmm1
    vpsubq       zmm10, zmm24, zmm0                         // 18
    vpaddq       zmm12, zmm12, zmm15
    vpaddq       zmm3, zmm14, zmm3
    vpaddq       zmm5, zmm21, zmm5
    vpaddq       zmm0, zmm23, zmm0
    // 20: exchange two elements if the secret bit is set
    vmovdqu64    zmm14, [r15 + 192]                         // reload
    vpternlogq   zmm14, zmm1, zmm11, 96
    vmovdqu64    zmm15, [r15 + 192]                         // reload
    vpternlogq   zmm15, zmm12, zmm13, 96
    vpxorq       zmm11, zmm11, zmm14
    vpxorq       zmm13, zmm13, zmm15
    vmovdqu64    zmm21, [r15 + 192]                         // reload
    vpternlogq   zmm21, zmm3, zmm20, 96
    vmovdqu64    zmm23, [r15 + 192]                         // reload
    vpternlogq   zmm23, zmm5, zmm22, 96
    vpxorq       zmm20, zmm20, zmm21
    vpxorq       zmm22, zmm22, zmm23
    vmovdqu64    zmm24, [r15 + 192]                         // reload
    vpternlogq   zmm24, zmm0, zmm10, 96
    vpxorq       zmm1, zmm1, zmm14
    vpxorq       zmm10, zmm10, zmm24
    vpxorq       zmm12, zmm12, zmm15
    vpxorq       zmm3, zmm3, zmm21
    vpxorq       zmm5, zmm5, zmm23
    vpxorq       zmm0, zmm0, zmm24
    // 21: store r
    vpandq       zmm14, zmm16, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm15, zmm16, 51
    vpandq       zmm16, zmm7, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpandq       zmm21, zmm17, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm17, zmm17, 51
    vpandq       zmm23, zmm18, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm18, zmm18, 51
    vpandq       zmm24, zmm19, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm19, zmm19, 51
    vpaddq       zmm15, zmm16, zmm15
    vpmadd52luq  zmm14, zmm19, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm7, zmm21, zmm7
    vpaddq       zmm16, zmm23, zmm17
    vpaddq       zmm17, zmm24, zmm18
    vpandq       zmm18, zmm11, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm11, zmm11, 51
    vpandq       zmm19, zmm13, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm13, zmm13, 51
    vpsrlq       zmm21, zmm14, 51
    vpandq       zmm23, zmm20, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpaddq       zmm15, zmm15, zmm21
    vpsrlq       zmm20, zmm20, 51
    vpandq       zmm21, zmm15, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm15, zmm15, 51
    vpsllq       zmm24, zmm21, 51
    vpaddq       zmm7, zmm7, zmm15
    vpternlogq   zmm24, zmm14, [rip + .Licelake_curve25519_add_entry_each_c0], 248
    vpandq       zmm14, zmm7, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpsrlq       zmm15, zmm21, 13
    vpaddq       zmm7, zmm16, zmm7
    vpsllq       zmm16, zmm14, 38
    vpandq       zmm21, zmm7, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vporq        zmm15, zmm15, zmm16
    vpaddq       zmm7, zmm17, zmm7
    vpsrlq       zmm14, zmm14, 26
    vpsllq       zmm16, zmm21, 25
    vpsrlq       zmm17, zmm21, 39
    vporq        zmm14, zmm14, zmm16
    vpsllq       zmm7, zmm7, 12
    vpunpcklqdq  zmm16, zmm24, zmm15
    vporq        zmm7, zmm17, zmm7
    vpunpckhqdq  zmm15, zmm24, zmm15
    mov          r10, [r15 + 16]                            // reload
    vmovdqu64    [r10], xmm16
    vpunpcklqdq  zmm17, zmm14, zmm7
    vpunpckhqdq  zmm7, zmm14, zmm7
    vmovdqu      [r10 + r14], xmm15
    vpandq       zmm14, zmm22, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm21, zmm22, 51
    mov          r11, [r15 + 152]                           // reload
    vextracti32x4 [r10 + r11], zmm16, 1
    vpandq       zmm22, zmm10, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm11, zmm19, zmm11
    vpmadd52luq  zmm18, zmm10, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm10, zmm23, zmm13
    mov          r9, [r15 + 144]                            // reload
    vextracti32x4 [r10 + r9], zmm15, 1
    vpaddq       zmm13, zmm14, zmm20
    vpaddq       zmm14, zmm22, zmm21
    vpandq       zmm19, zmm1, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm20, zmm12, [rip + .Licelake_curve25519_add_entry_each_c0]
    mov          r8, [r15 + 128]                            // reload
    vextracti32x4 [r10 + r8], zmm16, 2
    vpsrlq       zmm21, zmm18, 51
    vpsrlq       zmm12, zmm12, 51
    vpaddq       zmm11, zmm11, zmm21
    vpandq       zmm21, zmm3, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpandq       zmm22, zmm11, [rip + .Licelake_curve25519_add_entry_each_c0]
    mov          rcx, [r15 + 40]                            // reload
    vextracti32x4 [r10 + rcx], zmm15, 2
    vpsrlq       zmm11, zmm11, 51
    vpsllq       zmm23, zmm22, 51
    vpaddq       zmm10, zmm10, zmm11
    vpternlogq   zmm23, zmm18, [rip + .Licelake_curve25519_add_entry_each_c0], 248
    vpandq       zmm11, zmm10, [rip + .Licelake_curve25519_add_entry_each_c0]
    mov          rsi, [r15 + 120]                           // reload
    vextracti32x4 [r10 + rsi], zmm16, 3
    vpsrlq       zmm10, zmm10, 51
    vpsrlq       zmm16, zmm22, 13
    vpaddq       zmm10, zmm13, zmm10
    vpsllq       zmm13, zmm11, 38
    vpandq       zmm18, zmm10, [rip + .Licelake_curve25519_add_entry_each_c0]
    mov          rdi, [r15 + 48]                            // reload
    vextracti32x4 [r10 + rdi], zmm15, 3
    vpsrlq       zmm10, zmm10, 51
    vporq        zmm13, zmm16, zmm13
    vpaddq       zmm10, zmm14, zmm10
    vpsrlq       zmm11, zmm11, 26
    vpsllq       zmm14, zmm18, 25
    vmovdqu64    [r10 + 16], xmm17
    vpsrlq       zmm15, zmm18, 39
    vporq        zmm11, zmm11, zmm14
    vmovdqu      [r10 + r14 + 16], xmm7
    vpsllq       zmm10, zmm10, 12
    vpunpcklqdq  zmm14, zmm23, zmm13
    vextracti32x4 [r10 + r11 + 16], zmm17, 1
    vporq        zmm10, zmm15, zmm10
    vpunpckhqdq  zmm13, zmm23, zmm13
    vpunpcklqdq  zmm15, zmm11, zmm10
    vpunpckhqdq  zmm10, zmm11, zmm10
    vpsrlq       zmm3, zmm3, 51
    vextracti32x4 [r10 + r9 + 16], zmm7, 1
    vpandq       zmm11, zmm5, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm16, zmm0, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpaddq       zmm1, zmm20, zmm1
    vextracti32x4 [r10 + r8 + 16], zmm17, 2
    vpmadd52luq  zmm19, zmm0, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm0, zmm21, zmm12
    vpaddq       zmm3, zmm11, zmm3
    vpaddq       zmm5, zmm16, zmm5
    vpandq       zmm11, zmm8, [rip + .Licelake_curve25519_add_entry_each_c0]
    vextracti32x4 [r10 + rcx + 16], zmm7, 2
    vpsrlq       zmm8, zmm8, 51
    vpandq       zmm12, zmm9, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm16, zmm19, 51
    vpsrlq       zmm9, zmm9, 51
    vpaddq       zmm1, zmm1, zmm16
    vextracti32x4 [r10 + rsi + 16], zmm17, 3
    vpandq       zmm16, zmm1, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpsllq       zmm17, zmm16, 51
    vpaddq       zmm0, zmm0, zmm1
    vpternlogq   zmm17, zmm19, [rip + .Licelake_curve25519_add_entry_each_c0], 248
    vextracti32x4 [r10 + rdi + 16], zmm7, 3
    vpandq       zmm1, zmm0, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpsrlq       zmm7, zmm16, 13
    vpaddq       zmm0, zmm3, zmm0
    vpsllq       zmm3, zmm1, 38
    vmovdqu      [r10 + 32], xmm14
    vpandq       zmm16, zmm0, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vmovdqu      [r10 + r14 + 32], xmm13
    vporq        zmm3, zmm7, zmm3
    vpaddq       zmm0, zmm5, zmm0
    vextracti32x4 [r10 + r11 + 32], zmm14, 1
    vpsrlq       zmm1, zmm1, 26
    vpsllq       zmm5, zmm16, 25
    vpsrlq       zmm7, zmm16, 39
    vporq        zmm1, zmm1, zmm5
    vpsllq       zmm0, zmm0, 12
    vextracti32x4 [r10 + r9 + 32], zmm13, 1
    vporq        zmm0, zmm7, zmm0
    vpunpcklqdq  zmm5, zmm17, zmm3
    vpunpckhqdq  zmm3, zmm17, zmm3
    vpunpcklqdq  zmm7, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vextracti32x4 [r10 + r8 + 32], zmm14, 2
    vpandq       zmm1, zmm4, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm16, zmm6, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm17, zmm2, [rip + .Licelake_curve25519_add_entry_each_c0]
    vextracti32x4 [r10 + rcx + 32], zmm13, 2
    vpsrlq       zmm2, zmm2, 51
    vpaddq       zmm8, zmm12, zmm8
    vpmadd52luq  zmm11, zmm2, [rip + .Licelake_curve25519_add_entry_each_c4]
    vpaddq       zmm1, zmm1, zmm9
    vpaddq       zmm2, zmm16, zmm4
    vextracti32x4 [r10 + rsi + 32], zmm14, 3
    vpaddq       zmm4, zmm17, zmm6
    vpsrlq       zmm6, zmm11, 51
    vextracti32x4 [r10 + rdi + 32], zmm13, 3
    vpaddq       zmm6, zmm8, zmm6
    vpandq       zmm8, zmm6, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpsllq       zmm9, zmm8, 51
    vmovdqu      [r10 + 48], xmm15
    vpaddq       zmm1, zmm1, zmm6
    vpternlogq   zmm9, zmm11, [rip + .Licelake_curve25519_add_entry_each_c0], 248
    vmovdqu      [r10 + r14 + 48], xmm10
    vpandq       zmm6, zmm1, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vextracti32x4 [r10 + r11 + 48], zmm15, 1
    vpaddq       zmm1, zmm2, zmm1
    vpsrlq       zmm2, zmm8, 13
    vpandq       zmm8, zmm1, [rip + .Licelake_curve25519_add_entry_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpsllq       zmm11, zmm6, 38
    vextracti32x4 [r10 + r9 + 48], zmm10, 1
    vpaddq       zmm1, zmm4, zmm1
    vporq        zmm2, zmm2, zmm11
    vpsrlq       zmm4, zmm6, 26
    vpsllq       zmm6, zmm8, 25
    vpsrlq       zmm8, zmm8, 39
    vextracti32x4 [r10 + r8 + 48], zmm15, 2
    vporq        zmm4, zmm4, zmm6
    vpsllq       zmm1, zmm1, 12
    vpunpcklqdq  zmm6, zmm9, zmm2
    vporq        zmm1, zmm8, zmm1
    vpunpckhqdq  zmm2, zmm9, zmm2
    vextracti32x4 [r10 + rcx + 48], zmm10, 2
    vpunpcklqdq  zmm8, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    // 22: move to the next items
    mov          rbx, [r15 + 136]                           // reload
    add          rbx, 1024
    add          rdx, 768
    add          rax, 256
    mov          rbp, [r15 + 8]                             // reload
    add          rbp, -8
    // 21: store r
    vextracti32x4 [r10 + rsi + 48], zmm15, 3
    vextracti32x4 [r10 + rdi + 48], zmm10, 3
    vmovdqu      [r10 + 64], xmm5
    vmovdqu      [r10 + r14 + 64], xmm3
    vextracti32x4 [r10 + r11 + 64], zmm5, 1
    vextracti32x4 [r10 + r9 + 64], zmm3, 1
    vextracti32x4 [r10 + r8 + 64], zmm5, 2
    vextracti32x4 [r10 + rcx + 64], zmm3, 2
    vextracti32x4 [r10 + rsi + 64], zmm5, 3
    vextracti32x4 [r10 + rdi + 64], zmm3, 3
    vmovdqu      [r10 + 80], xmm7
    vmovdqu      [r10 + r14 + 80], xmm0
    vextracti32x4 [r10 + r11 + 80], zmm7, 1
    vextracti32x4 [r10 + r9 + 80], zmm0, 1
    vextracti32x4 [r10 + r8 + 80], zmm7, 2
    vextracti32x4 [r10 + rcx + 80], zmm0, 2
    vextracti32x4 [r10 + rsi + 80], zmm7, 3
    vextracti32x4 [r10 + rdi + 80], zmm0, 3
    vmovdqu      [r10 + 96], xmm6
    vmovdqu      [r10 + r14 + 96], xmm2
    vextracti32x4 [r10 + r11 + 96], zmm6, 1
    vextracti32x4 [r10 + r9 + 96], zmm2, 1
    vextracti32x4 [r10 + r8 + 96], zmm6, 2
    vextracti32x4 [r10 + rcx + 96], zmm2, 2
    vextracti32x4 [r10 + rsi + 96], zmm6, 3
    vextracti32x4 [r10 + rdi + 96], zmm2, 3
    vmovdqu      [r10 + 112], xmm8
    vmovdqu      [r10 + r14 + 112], xmm1
    vextracti32x4 [r10 + r11 + 112], zmm8, 1
    vextracti32x4 [r10 + r9 + 112], zmm1, 1
    vextracti32x4 [r10 + r8 + 112], zmm8, 2
    vextracti32x4 [r10 + rcx + 112], zmm1, 2
    vextracti32x4 [r10 + rsi + 112], zmm8, 3
    mov          r11, r10                                   // 22
    add          r11, 1024                                  // 22
    vextracti32x4 [r10 + rdi + 112], zmm1, 3
    mov          rdi, r11
    mov          rsi, rbx
    mov          rcx, rax
    mov          rax, [r15]                                 // reload
    mov          r8, rbp
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 1600]
    vmovaps      xmm7, [rsp + 1616]
    vmovaps      xmm8, [rsp + 1632]
    vmovaps      xmm9, [rsp + 1648]
    vmovaps      xmm10, [rsp + 1664]
    vmovaps      xmm11, [rsp + 1680]
    vmovaps      xmm12, [rsp + 1696]
    vmovaps      xmm13, [rsp + 1712]
    vmovaps      xmm14, [rsp + 1728]
    vmovaps      xmm15, [rsp + 1744]
    add          rsp, 1768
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
    add          rsp, 1592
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
    .type gharial_icelake_curve25519_add_entry_each, %function
    .size gharial_icelake_curve25519_add_entry_each, . - gharial_icelake_curve25519_add_entry_each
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
.Licelake_curve25519_add_entry_each_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_curve25519_add_entry_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_add_entry_each_c2:
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .balign 64
.Licelake_curve25519_add_entry_each_c3:
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .balign 64
.Licelake_curve25519_add_entry_each_c4:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 64
.Licelake_curve25519_add_entry_each_c5:
    .quad 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400
    .quad 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400
    .balign 64
.Licelake_curve25519_add_entry_each_c6:
    .quad 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00
    .quad 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
