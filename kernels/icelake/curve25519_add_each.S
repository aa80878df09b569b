// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519. It is complete.
//
// void gharial_icelake_curve25519_add_each(edwards_point r[], const edwards_point p[],
//     const edwards_point q[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Cost     2243 instructions with loops counted once, 32 vector registers, 2336 bytes of stack,
//          768 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_curve25519_add_each _gharial_icelake_curve25519_add_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_add_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_curve25519_add_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_curve25519_add_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_curve25519_add_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_curve25519_add_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_curve25519_add_each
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
    sub          rsp, 2464
    .seh_stackalloc 2464
    vmovaps      [rsp + 2304], xmm6
    .seh_savexmm xmm6, 2304
    vmovaps      [rsp + 2320], xmm7
    .seh_savexmm xmm7, 2320
    vmovaps      [rsp + 2336], xmm8
    .seh_savexmm xmm8, 2336
    vmovaps      [rsp + 2352], xmm9
    .seh_savexmm xmm9, 2352
    vmovaps      [rsp + 2368], xmm10
    .seh_savexmm xmm10, 2368
    vmovaps      [rsp + 2384], xmm11
    .seh_savexmm xmm11, 2384
    vmovaps      [rsp + 2400], xmm12
    .seh_savexmm xmm12, 2400
    vmovaps      [rsp + 2416], xmm13
    .seh_savexmm xmm13, 2416
    vmovaps      [rsp + 2432], xmm14
    .seh_savexmm xmm14, 2432
    vmovaps      [rsp + 2448], xmm15
    .seh_savexmm xmm15, 2448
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
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    sub          rsp, 2296
    .cfi_def_cfa_offset 2344
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r14, [rsp + 56]
    and          r14, -64
    mov          rax, rcx
    add          rax, 7
    shr          rax, 3
21:
    // 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    imul         r11, r11, 128
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    add          r8, -3
    imul         r9, r9, 128
    mov          rbx, r8
    sar          rbx, 63
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi + r11]
    vmovdqu      xmm1, [rsi + r11 + 16]
    and          r8, rbx                                    // 2
    vmovdqu      xmm2, [rsi + r11 + 32]
    vmovdqu      xmm3, [rsi + r11 + 48]
    add          r8, 3                                      // 2
    mov          rbx, r10                                   // 2
    add          rbx, -4                                    // 2
    vmovdqu      xmm4, [rsi]
    vinserti128  ymm4, ymm4, [rsi + r9], 1
    imul         r8, r8, 128                                // 2
    mov          rbp, rbx                                   // 2
    sar          rbp, 63                                    // 2
    vmovdqu      xmm5, [rsi + 16]
    vinserti128  ymm5, ymm5, [rsi + r9 + 16], 1
    vmovdqu      xmm6, [rsi + 32]
    vinserti128  ymm6, ymm6, [rsi + r9 + 32], 1
    vmovdqu      xmm7, [rsi + 48]
    vinserti128  ymm7, ymm7, [rsi + r9 + 48], 1
    // 2: the place of each lane's item
    and          rbx, rbp
    add          rbx, 4
    mov          rbp, r10
    add          rbp, -5
    vinserti128  ymm0, ymm0, [rsi + r8], 1                  // 3
    imul         rbx, rbx, 128
    mov          r12, rbp
    sar          r12, 63
    vinserti128  ymm1, ymm1, [rsi + r8 + 16], 1             // 3
    vinserti128  ymm2, ymm2, [rsi + r8 + 32], 1             // 3
    vinserti128  ymm3, ymm3, [rsi + r8 + 48], 1             // 3
    and          rbp, r12
    vmovdqu      xmm8, [rsi + 64]                           // 3
    vinserti128  ymm8, ymm8, [rsi + r9 + 64], 1             // 3
    vmovdqu      xmm9, [rsi + r11 + 64]                     // 3
    add          rbp, 5
    mov          r12, r10
    add          r12, -6
    add          r10, -7
    vinserti32x4 zmm4, zmm4, [rsi + rbx], 2                 // 3
    mov          r13, r12
    sar          r13, 63
    imul         rbp, rbp, 128
    vinserti32x4 zmm5, zmm5, [rsi + rbx + 16], 2            // 3
    and          r12, r13
    vinserti32x4 zmm6, zmm6, [rsi + rbx + 32], 2            // 3
    vinserti32x4 zmm7, zmm7, [rsi + rbx + 48], 2            // 3
    add          r12, 6
    mov          r13, r10
    sar          r13, 63
    vinserti32x4 zmm8, zmm8, [rsi + rbx + 64], 2            // 3
    imul         r12, r12, 128
    and          r10, r13
    vinserti32x4 zmm0, zmm0, [rsi + rbp], 2                 // 3
    vinserti32x4 zmm1, zmm1, [rsi + rbp + 16], 2            // 3
    add          r10, 7
    vinserti32x4 zmm2, zmm2, [rsi + rbp + 32], 2            // 3
    vinserti32x4 zmm3, zmm3, [rsi + rbp + 48], 2            // 3
    imul         r10, r10, 128
    // 3: load an item into each lane
    vinserti32x4 zmm4, zmm4, [rsi + r12], 3
    vinserti32x4 zmm5, zmm5, [rsi + r12 + 16], 3
    vinserti32x4 zmm6, zmm6, [rsi + r12 + 32], 3
    vinserti32x4 zmm7, zmm7, [rsi + r12 + 48], 3
    vinserti32x4 zmm8, zmm8, [rsi + r12 + 64], 3
    vinserti128  ymm9, ymm9, [rsi + r8 + 64], 1
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vpunpcklqdq  zmm10, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vpunpcklqdq  zmm4, zmm5, zmm1
    vpunpckhqdq  zmm1, zmm5, zmm1
    vpsrlq       zmm5, zmm10, 51
    vpsllq       zmm11, zmm0, 13
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm12, zmm4, 26
    vpsrlq       zmm4, zmm4, 25
    vpsllq       zmm13, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm10, zmm10, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm5, zmm11, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm0, zmm12, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm4, zmm13, [rip + .Licelake_curve25519_add_each_c0], 168
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3
    vpunpcklqdq  zmm11, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    vpunpcklqdq  zmm6, zmm7, zmm3
    vpunpckhqdq  zmm3, zmm7, zmm3
    vpsrlq       zmm7, zmm11, 51
    vpsllq       zmm12, zmm2, 13
    vpsrlq       zmm2, zmm2, 38
    vpsllq       zmm13, zmm6, 26
    vpsrlq       zmm6, zmm6, 25
    vpsllq       zmm14, zmm3, 39
    vpsrlq       zmm3, zmm3, 12
    vpandq       zmm11, zmm11, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm7, zmm12, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm2, zmm13, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm6, zmm14, [rip + .Licelake_curve25519_add_each_c0], 168
    vinserti32x4 zmm9, zmm9, [rsi + rbp + 64], 2
    vmovdqu      xmm12, [rsi + 80]
    vinserti128  ymm12, ymm12, [rsi + r9 + 80], 1
    vmovdqu      xmm13, [rsi + r11 + 80]
    vinserti32x4 zmm9, zmm9, [rsi + r10 + 64], 3
    vinserti32x4 zmm12, zmm12, [rsi + rbx + 80], 2
    vpunpcklqdq  zmm14, zmm8, zmm9
    vpunpckhqdq  zmm8, zmm8, zmm9
    vinserti32x4 zmm9, zmm12, [rsi + r12 + 80], 3
    vinserti128  ymm12, ymm13, [rsi + r8 + 80], 1
    vpsrlq       zmm13, zmm14, 51
    vpsllq       zmm15, zmm8, 13
    vinserti32x4 zmm12, zmm12, [rsi + rbp + 80], 2
    vpsrlq       zmm8, zmm8, 38
    vinserti32x4 zmm12, zmm12, [rsi + r10 + 80], 3
    vpandq       zmm14, zmm14, [rip + .Licelake_curve25519_add_each_c0]
    vpunpcklqdq  zmm16, zmm9, zmm12
    vpunpckhqdq  zmm9, zmm9, zmm12
    vpsllq       zmm12, zmm16, 26
    vpsrlq       zmm16, zmm16, 25
    vpsllq       zmm17, zmm9, 39
    vpsrlq       zmm9, zmm9, 12
    vpternlogq   zmm13, zmm15, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm8, zmm12, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm16, zmm17, [rip + .Licelake_curve25519_add_each_c0], 168
    vmovdqu      xmm12, [rsi + 96]
    vinserti128  ymm12, ymm12, [rsi + r9 + 96], 1
    vmovdqu      xmm15, [rsi + r11 + 96]
    vmovdqu64    xmm17, [rsi + 112]
    vinserti32x4 ymm17, ymm17, [rsi + r9 + 112], 1
    vmovdqu64    xmm18, [rsi + r11 + 112]
    vinserti32x4 zmm12, zmm12, [rsi + rbx + 96], 2
    vinserti128  ymm15, ymm15, [rsi + r8 + 96], 1
    vinserti32x4 zmm17, zmm17, [rsi + rbx + 112], 2
    vinserti32x4 zmm12, zmm12, [rsi + r12 + 96], 3
    vinserti32x4 zmm15, zmm15, [rsi + rbp + 96], 2
    vinserti32x4 zmm17, zmm17, [rsi + r12 + 112], 3
    vinserti32x4 zmm15, zmm15, [rsi + r10 + 96], 3
    vinserti32x4 ymm18, ymm18, [rsi + r8 + 112], 1
    vmovdqu64    xmm19, [rdx]
    vinserti32x4 ymm19, ymm19, [rdx + r9], 1
    vpunpcklqdq  zmm20, zmm12, zmm15
    vpunpckhqdq  zmm12, zmm12, zmm15
    vinserti32x4 zmm15, zmm18, [rsi + rbp + 112], 2
    vpsrlq       zmm18, zmm20, 51
    vinserti32x4 zmm15, zmm15, [rsi + r10 + 112], 3
    vpsllq       zmm21, zmm12, 13
    vpunpcklqdq  zmm22, zmm17, zmm15
    vpunpckhqdq  zmm15, zmm17, zmm15
    vpsrlq       zmm12, zmm12, 38
    vpsllq       zmm17, zmm22, 26
    vpsrlq       zmm22, zmm22, 25
    vpsllq       zmm23, zmm15, 39
    vpsrlq       zmm15, zmm15, 12
    vpandq       zmm20, zmm20, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm18, zmm21, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm12, zmm17, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm22, zmm23, [rip + .Licelake_curve25519_add_each_c0], 168
    vinserti32x4 zmm17, zmm19, [rdx + rbx], 2
    vmovdqu64    xmm19, [rdx + r11]
    vmovdqu64    xmm21, [rdx + 16]
    vinserti32x4 ymm21, ymm21, [rdx + r9 + 16], 1
    vinserti32x4 zmm17, zmm17, [rdx + r12], 3
    vinserti32x4 ymm19, ymm19, [rdx + r8], 1
    vinserti32x4 zmm21, zmm21, [rdx + rbx + 16], 2
    vmovdqu64    xmm23, [rdx + r11 + 16]
    vinserti32x4 zmm19, zmm19, [rdx + rbp], 2
    vinserti32x4 zmm21, zmm21, [rdx + r12 + 16], 3
    vinserti32x4 zmm19, zmm19, [rdx + r10], 3
    vinserti32x4 ymm23, ymm23, [rdx + r8 + 16], 1
    vmovdqu64    xmm24, [rdx + 32]
    vinserti32x4 ymm24, ymm24, [rdx + r9 + 32], 1
    vpunpcklqdq  zmm25, zmm17, zmm19
    vpunpckhqdq  zmm17, zmm17, zmm19
    vinserti32x4 zmm19, zmm23, [rdx + rbp + 16], 2
    vpsrlq       zmm23, zmm25, 51
    vinserti32x4 zmm19, zmm19, [rdx + r10 + 16], 3
    vpsllq       zmm26, zmm17, 13
    vpunpcklqdq  zmm27, zmm21, zmm19
    vpunpckhqdq  zmm19, zmm21, zmm19
    vpsrlq       zmm17, zmm17, 38
    vpsllq       zmm21, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vpsllq       zmm28, zmm19, 39
    vpsrlq       zmm19, zmm19, 12
    vpandq       zmm25, zmm25, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm23, zmm26, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm17, zmm21, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm27, zmm28, [rip + .Licelake_curve25519_add_each_c0], 168
    vinserti32x4 zmm21, zmm24, [rdx + rbx + 32], 2
    vmovdqu64    xmm24, [rdx + r11 + 32]
    vmovdqu64    xmm26, [rdx + 48]
    vinserti32x4 ymm26, ymm26, [rdx + r9 + 48], 1
    vinserti32x4 zmm21, zmm21, [rdx + r12 + 32], 3
    vinserti32x4 ymm24, ymm24, [rdx + r8 + 32], 1
    vinserti32x4 zmm26, zmm26, [rdx + rbx + 48], 2
    vmovdqu64    xmm28, [rdx + r11 + 48]
    vinserti32x4 zmm24, zmm24, [rdx + rbp + 32], 2
    vinserti32x4 zmm26, zmm26, [rdx + r12 + 48], 3
    vinserti32x4 zmm24, zmm24, [rdx + r10 + 32], 3
    vinserti32x4 ymm28, ymm28, [rdx + r8 + 48], 1
    vpunpcklqdq  zmm29, zmm21, zmm24
    vpunpckhqdq  zmm21, zmm21, zmm24
    vinserti32x4 zmm24, zmm28, [rdx + rbp + 48], 2
    vinserti32x4 zmm24, zmm24, [rdx + r10 + 48], 3
    vpunpcklqdq  zmm28, zmm26, zmm24
    vpunpckhqdq  zmm24, zmm26, zmm24
    vpsrlq       zmm26, zmm29, 51
    vpsllq       zmm30, zmm21, 13
    vpsrlq       zmm21, zmm21, 38
    vpsllq       zmm31, zmm28, 26
    vpsrlq       zmm28, zmm28, 25
    vmovdqu64    [r14], zmm19                               // spill
    vpsllq       zmm19, zmm24, 39
    vpsrlq       zmm24, zmm24, 12
    vpandq       zmm29, zmm29, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm26, zmm30, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm21, zmm31, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm28, zmm19, [rip + .Licelake_curve25519_add_each_c0], 168
    vmovdqu64    xmm19, [rdx + 64]
    vinserti32x4 ymm19, ymm19, [rdx + r9 + 64], 1
    vinserti32x4 zmm19, zmm19, [rdx + rbx + 64], 2
    vinserti32x4 zmm19, zmm19, [rdx + r12 + 64], 3
    vmovdqu64    xmm30, [rdx + r11 + 64]
    vinserti32x4 ymm30, ymm30, [rdx + r8 + 64], 1
    vinserti32x4 zmm30, zmm30, [rdx + rbp + 64], 2
    vinserti32x4 zmm30, zmm30, [rdx + r10 + 64], 3
    vpunpcklqdq  zmm31, zmm19, zmm30
    vpunpckhqdq  zmm19, zmm19, zmm30
    vmovdqu64    xmm30, [rdx + 80]
    vinserti32x4 ymm30, ymm30, [rdx + r9 + 80], 1
    vinserti32x4 zmm30, zmm30, [rdx + rbx + 80], 2
    vinserti32x4 zmm30, zmm30, [rdx + r12 + 80], 3
    vmovdqu64    [r14 + 64], zmm24                          // spill
    vmovdqu64    xmm24, [rdx + r11 + 80]
    vinserti32x4 ymm24, ymm24, [rdx + r8 + 80], 1
    vinserti32x4 zmm24, zmm24, [rdx + rbp + 80], 2
    vinserti32x4 zmm24, zmm24, [rdx + r10 + 80], 3
    vmovdqu64    [r14 + 128], zmm27                         // spill
    vpunpcklqdq  zmm27, zmm30, zmm24
    vpunpckhqdq  zmm24, zmm30, zmm24
    vpsrlq       zmm30, zmm31, 51
    vmovdqu64    [r14 + 192], zmm28                         // spill
    vpsllq       zmm28, zmm19, 13
    vpsrlq       zmm19, zmm19, 38
    vmovdqu64    [r14 + 256], zmm17                         // spill
    vpsllq       zmm17, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vmovdqu64    [r14 + 320], zmm21                         // spill
    vpsllq       zmm21, zmm24, 39
    vpsrlq       zmm24, zmm24, 12
    vpandq       zmm31, zmm31, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm30, zmm28, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm19, zmm17, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm27, zmm21, [rip + .Licelake_curve25519_add_each_c0], 168
    vmovdqu64    xmm17, [rdx + 96]
    vinserti32x4 ymm17, ymm17, [rdx + r9 + 96], 1
    vinserti32x4 zmm17, zmm17, [rdx + rbx + 96], 2
    vinserti32x4 zmm17, zmm17, [rdx + r12 + 96], 3
    vmovdqu64    xmm21, [rdx + r11 + 96]
    vinserti32x4 ymm21, ymm21, [rdx + r8 + 96], 1
    vinserti32x4 zmm21, zmm21, [rdx + rbp + 96], 2
    vinserti32x4 zmm21, zmm21, [rdx + r10 + 96], 3
    vpunpcklqdq  zmm28, zmm17, zmm21
    vpunpckhqdq  zmm17, zmm17, zmm21
    vmovdqu64    xmm21, [rdx + 112]
    vinserti32x4 ymm21, ymm21, [rdx + r9 + 112], 1
    vinserti32x4 zmm21, zmm21, [rdx + rbx + 112], 2
    vinserti32x4 zmm21, zmm21, [rdx + r12 + 112], 3
    vmovdqu64    [r14 + 384], zmm24                         // spill
    vmovdqu64    xmm24, [rdx + r11 + 112]
    vinserti32x4 ymm24, ymm24, [rdx + r8 + 112], 1
    vinserti32x4 zmm24, zmm24, [rdx + rbp + 112], 2
    vinserti32x4 zmm24, zmm24, [rdx + r10 + 112], 3
    vmovdqu64    [r14 + 448], zmm27                         // spill
    vpunpcklqdq  zmm27, zmm21, zmm24
    vpunpckhqdq  zmm21, zmm21, zmm24
    vpsrlq       zmm24, zmm28, 51
    vmovdqu64    [r14 + 512], zmm19                         // spill
    vpsllq       zmm19, zmm17, 13
    vpsrlq       zmm17, zmm17, 38
    vmovdqu64    [r14 + 576], zmm30                         // spill
    vpsllq       zmm30, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vmovdqu64    [r14 + 640], zmm31                         // spill
    vpsllq       zmm31, zmm21, 39
    vpsrlq       zmm21, zmm21, 12
    vpandq       zmm28, zmm28, [rip + .Licelake_curve25519_add_each_c0]
    vpternlogq   zmm24, zmm19, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm17, zmm30, [rip + .Licelake_curve25519_add_each_c0], 168
    vpternlogq   zmm27, zmm31, [rip + .Licelake_curve25519_add_each_c0], 168
    // 4: extended.x = e*f
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm19, zmm10, zmm11
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm30, zmm10, zmm7
    vpmadd52luq  zmm30, zmm5, zmm11
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm10, zmm11
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm10, zmm2
    vpmadd52luq  zmm31, zmm5, zmm7
    vpmadd52luq  zmm31, zmm0, zmm11
    vmovdqu64    [r14 + 704], zmm21                         // spill
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm21, zmm10, zmm7
    vpmadd52huq  zmm21, zmm5, zmm11
    vpaddq       zmm21, zmm21, zmm21
    vpaddq       zmm21, zmm31, zmm21
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm10, zmm6
    vpmadd52luq  zmm31, zmm5, zmm2
    vpmadd52luq  zmm31, zmm0, zmm7
    vpmadd52luq  zmm31, zmm4, zmm11
    vmovdqu64    [r14 + 768], zmm27                         // spill
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm10, zmm2
    vpmadd52huq  zmm27, zmm5, zmm7
    vpmadd52huq  zmm27, zmm0, zmm11
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm27, zmm31, zmm27
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm10, zmm3
    vpmadd52luq  zmm31, zmm5, zmm6
    vpmadd52luq  zmm31, zmm0, zmm2
    vpmadd52luq  zmm31, zmm4, zmm7
    vpmadd52luq  zmm31, zmm1, zmm11
    vmovdqu64    [r14 + 832], zmm17                         // spill
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm17, zmm10, zmm6
    vpmadd52huq  zmm17, zmm5, zmm2
    vpmadd52huq  zmm17, zmm0, zmm7
    vpmadd52huq  zmm17, zmm4, zmm11
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm17, zmm31, zmm17
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm5, zmm3
    vpmadd52luq  zmm31, zmm0, zmm6
    vpmadd52luq  zmm31, zmm4, zmm2
    vpmadd52luq  zmm31, zmm1, zmm7
    vmovdqu64    [r14 + 896], zmm24                         // spill
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm10, zmm3
    vpmadd52huq  zmm24, zmm5, zmm6
    vpmadd52huq  zmm24, zmm0, zmm2
    vpmadd52huq  zmm24, zmm4, zmm7
    vpmadd52huq  zmm24, zmm1, zmm11
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm24, zmm31, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm0, zmm3
    vpmadd52luq  zmm31, zmm4, zmm6
    vpmadd52luq  zmm31, zmm1, zmm2
    vmovdqu64    [r14 + 960], zmm28                         // spill
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm5, zmm3
    vpmadd52huq  zmm28, zmm0, zmm6
    vpmadd52huq  zmm28, zmm4, zmm2
    vpmadd52huq  zmm28, zmm1, zmm7
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm28, zmm31, zmm28
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm4, zmm3
    vpmadd52luq  zmm31, zmm1, zmm6
    vmovdqu64    [r14 + 1024], zmm23                        // spill
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm23, zmm0, zmm3
    vpmadd52huq  zmm23, zmm4, zmm6
    vpmadd52huq  zmm23, zmm1, zmm2
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm23, zmm31, zmm23
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm1, zmm3
    vmovdqu64    [r14 + 1088], zmm26                        // spill
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm26, zmm4, zmm3
    vpmadd52huq  zmm26, zmm1, zmm6
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm26, zmm31, zmm26
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm1, zmm3
    vpaddq       zmm31, zmm31, zmm31
    vmovdqu64    [r14 + 1152], zmm25                        // spill
    vpaddq       zmm25, zmm24, zmm24
    vpaddq       zmm25, zmm24, zmm25
    vpsllq       zmm24, zmm24, 4
    vpaddq       zmm24, zmm25, zmm24
    vpaddq       zmm19, zmm24, zmm19
    vpaddq       zmm24, zmm28, zmm28
    vpaddq       zmm24, zmm28, zmm24
    vpsllq       zmm25, zmm28, 4
    vpaddq       zmm24, zmm24, zmm25
    vpaddq       zmm24, zmm24, zmm30
    vpaddq       zmm25, zmm23, zmm23
    vpaddq       zmm25, zmm23, zmm25
    vpsllq       zmm23, zmm23, 4
    vpaddq       zmm23, zmm25, zmm23
    vpaddq       zmm21, zmm23, zmm21
    vpaddq       zmm23, zmm26, zmm26
    vpaddq       zmm23, zmm26, zmm23
    vpsllq       zmm25, zmm26, 4
    vpaddq       zmm23, zmm23, zmm25
    vpaddq       zmm23, zmm23, zmm27
    vpaddq       zmm25, zmm31, zmm31
    vpaddq       zmm25, zmm31, zmm25
    vpsllq       zmm26, zmm31, 4
    vpaddq       zmm25, zmm25, zmm26
    vpaddq       zmm17, zmm25, zmm17
    // 5: extended.y = g*h
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm14, zmm20
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm14, zmm18
    vpmadd52luq  zmm26, zmm13, zmm20
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm14, zmm20
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm26, zmm26, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm14, zmm12
    vpmadd52luq  zmm27, zmm13, zmm18
    vpmadd52luq  zmm27, zmm8, zmm20
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm14, zmm18
    vpmadd52huq  zmm28, zmm13, zmm20
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm14, zmm22
    vpmadd52luq  zmm28, zmm13, zmm12
    vpmadd52luq  zmm28, zmm8, zmm18
    vpmadd52luq  zmm28, zmm16, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm14, zmm12
    vpmadd52huq  zmm30, zmm13, zmm18
    vpmadd52huq  zmm30, zmm8, zmm20
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm28, zmm28, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm30, zmm14, zmm15
    vpmadd52luq  zmm30, zmm13, zmm22
    vpmadd52luq  zmm30, zmm8, zmm12
    vpmadd52luq  zmm30, zmm16, zmm18
    vpmadd52luq  zmm30, zmm9, zmm20
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm14, zmm22
    vpmadd52huq  zmm31, zmm13, zmm12
    vpmadd52huq  zmm31, zmm8, zmm18
    vpmadd52huq  zmm31, zmm16, zmm20
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm13, zmm15
    vpmadd52luq  zmm31, zmm8, zmm22
    vpmadd52luq  zmm31, zmm16, zmm12
    vpmadd52luq  zmm31, zmm9, zmm18
    vmovdqu64    [r14 + 1216], zmm17                        // spill
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm17, zmm14, zmm15
    vpmadd52huq  zmm17, zmm13, zmm22
    vpmadd52huq  zmm17, zmm8, zmm12
    vpmadd52huq  zmm17, zmm16, zmm18
    vpmadd52huq  zmm17, zmm9, zmm20
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm17, zmm31, zmm17
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm8, zmm15
    vpmadd52luq  zmm31, zmm16, zmm22
    vpmadd52luq  zmm31, zmm9, zmm12
    vmovdqu64    [r14 + 1280], zmm23                        // spill
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm23, zmm13, zmm15
    vpmadd52huq  zmm23, zmm8, zmm22
    vpmadd52huq  zmm23, zmm16, zmm12
    vpmadd52huq  zmm23, zmm9, zmm18
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm23, zmm31, zmm23
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm16, zmm15
    vpmadd52luq  zmm31, zmm9, zmm22
    vmovdqu64    [r14 + 1344], zmm21                        // spill
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm21, zmm8, zmm15
    vpmadd52huq  zmm21, zmm16, zmm22
    vpmadd52huq  zmm21, zmm9, zmm12
    vpaddq       zmm21, zmm21, zmm21
    vpaddq       zmm21, zmm31, zmm21
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm9, zmm15
    vmovdqu64    [r14 + 1408], zmm24                        // spill
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm16, zmm15
    vpmadd52huq  zmm24, zmm9, zmm22
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm24, zmm31, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm9, zmm15
    vpaddq       zmm31, zmm31, zmm31
    vmovdqu64    [r14 + 1472], zmm19                        // spill
    vpaddq       zmm19, zmm17, zmm17
    vpaddq       zmm19, zmm17, zmm19
    vpsllq       zmm17, zmm17, 4
    vpaddq       zmm17, zmm19, zmm17
    vpaddq       zmm17, zmm17, zmm25
    vpaddq       zmm19, zmm23, zmm23
    vpaddq       zmm19, zmm23, zmm19
    vpsllq       zmm23, zmm23, 4
    vpaddq       zmm19, zmm19, zmm23
    vpaddq       zmm19, zmm19, zmm26
    vpaddq       zmm23, zmm21, zmm21
    vpaddq       zmm23, zmm21, zmm23
    vpsllq       zmm21, zmm21, 4
    vpaddq       zmm21, zmm23, zmm21
    vpaddq       zmm21, zmm21, zmm27
    vpaddq       zmm23, zmm24, zmm24
    vpaddq       zmm23, zmm24, zmm23
    vpsllq       zmm24, zmm24, 4
    vpaddq       zmm23, zmm23, zmm24
    vpaddq       zmm23, zmm23, zmm28
    vpaddq       zmm24, zmm31, zmm31
    vpaddq       zmm24, zmm31, zmm24
    vpsllq       zmm25, zmm31, 4
    vpaddq       zmm24, zmm24, zmm25
    vpaddq       zmm24, zmm24, zmm30
    // 6: extended.t = e*h
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm10, zmm20
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm10, zmm18
    vpmadd52luq  zmm26, zmm5, zmm20
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm10, zmm20
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm26, zmm26, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm10, zmm12
    vpmadd52luq  zmm27, zmm5, zmm18
    vpmadd52luq  zmm27, zmm0, zmm20
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm10, zmm18
    vpmadd52huq  zmm28, zmm5, zmm20
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm10, zmm22
    vpmadd52luq  zmm28, zmm5, zmm12
    vpmadd52luq  zmm28, zmm0, zmm18
    vpmadd52luq  zmm28, zmm4, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm10, zmm12
    vpmadd52huq  zmm30, zmm5, zmm18
    vpmadd52huq  zmm30, zmm0, zmm20
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm28, zmm28, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm30, zmm10, zmm15
    vpmadd52luq  zmm30, zmm5, zmm22
    vpmadd52luq  zmm30, zmm0, zmm12
    vpmadd52luq  zmm30, zmm4, zmm18
    vpmadd52luq  zmm30, zmm1, zmm20
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm10, zmm22
    vmovdqu64    [r14 + 1536], zmm24                        // spill
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm10, zmm15
    vpmadd52huq  zmm31, zmm5, zmm12
    vpmadd52huq  zmm24, zmm5, zmm22
    vpmadd52huq  zmm31, zmm0, zmm18
    vpmadd52huq  zmm24, zmm0, zmm12
    vpmadd52huq  zmm31, zmm4, zmm20
    vpmadd52huq  zmm24, zmm4, zmm18
    vpaddq       zmm10, zmm31, zmm31
    vpmadd52huq  zmm24, zmm1, zmm20
    vpaddq       zmm10, zmm30, zmm10
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm5, zmm15
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm5, zmm15
    vpaddq       zmm5, zmm24, zmm24
    vpmadd52luq  zmm20, zmm0, zmm22
    vpmadd52huq  zmm30, zmm0, zmm22
    vpmadd52luq  zmm20, zmm4, zmm12
    vpmadd52huq  zmm30, zmm4, zmm12
    vpmadd52luq  zmm20, zmm1, zmm18
    vpmadd52huq  zmm30, zmm1, zmm18
    vpaddq       zmm5, zmm20, zmm5
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm18, zmm0, zmm15
    vpaddq       zmm20, zmm30, zmm30
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm0, zmm15
    vpmadd52luq  zmm18, zmm4, zmm22
    vpmadd52huq  zmm24, zmm4, zmm22
    vpmadd52luq  zmm18, zmm1, zmm12
    vpmadd52huq  zmm24, zmm1, zmm12
    vpaddq       zmm0, zmm18, zmm20
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm12, zmm4, zmm15
    vpaddq       zmm18, zmm24, zmm24
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm20, zmm4, zmm15
    vpmadd52luq  zmm12, zmm1, zmm22
    vpmadd52huq  zmm20, zmm1, zmm22
    vpaddq       zmm4, zmm12, zmm18
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm12, zmm1, zmm15
    vpaddq       zmm18, zmm20, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm20, zmm1, zmm15
    vpaddq       zmm1, zmm12, zmm18
    vpaddq       zmm12, zmm20, zmm20
    vpaddq       zmm15, zmm5, zmm5
    vpaddq       zmm15, zmm5, zmm15
    vpsllq       zmm5, zmm5, 4
    vpaddq       zmm5, zmm15, zmm5
    vpaddq       zmm5, zmm5, zmm25
    vpaddq       zmm15, zmm0, zmm0
    vpaddq       zmm15, zmm0, zmm15
    vpsllq       zmm0, zmm0, 4
    vpaddq       zmm0, zmm15, zmm0
    vpaddq       zmm0, zmm0, zmm26
    vpaddq       zmm15, zmm4, zmm4
    vpaddq       zmm15, zmm4, zmm15
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm15, zmm4
    vpaddq       zmm4, zmm4, zmm27
    vpaddq       zmm15, zmm1, zmm1
    vpaddq       zmm15, zmm1, zmm15
    vpsllq       zmm1, zmm1, 4
    vpaddq       zmm1, zmm15, zmm1
    vpaddq       zmm1, zmm1, zmm28
    vpaddq       zmm15, zmm12, zmm12
    vpaddq       zmm15, zmm12, zmm15
    vpsllq       zmm12, zmm12, 4
    vpaddq       zmm12, zmm15, zmm12
    vpaddq       zmm10, zmm12, zmm10
    // 7: extended.z = f*g
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm12, zmm11, zmm14
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm11, zmm13
    vpmadd52luq  zmm15, zmm7, zmm14
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm18, zmm11, zmm14
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm15, zmm15, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm18, zmm11, zmm8
    vpmadd52luq  zmm18, zmm7, zmm13
    vpmadd52luq  zmm18, zmm2, zmm14
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm20, zmm11, zmm13
    vpmadd52huq  zmm20, zmm7, zmm14
    vpaddq       zmm20, zmm20, zmm20
    vpaddq       zmm18, zmm18, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm11, zmm16
    vpmadd52luq  zmm20, zmm7, zmm8
    vpmadd52luq  zmm20, zmm2, zmm13
    vpmadd52luq  zmm20, zmm6, zmm14
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm11, zmm8
    vpmadd52huq  zmm22, zmm7, zmm13
    vpmadd52huq  zmm22, zmm2, zmm14
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm20, zmm20, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm22, zmm11, zmm9
    vpmadd52luq  zmm22, zmm7, zmm16
    vpmadd52luq  zmm22, zmm2, zmm8
    vpmadd52luq  zmm22, zmm6, zmm13
    vpmadd52luq  zmm22, zmm3, zmm14
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm11, zmm16
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm25, zmm11, zmm9
    vpmadd52huq  zmm24, zmm7, zmm8
    vpmadd52huq  zmm25, zmm7, zmm16
    vpmadd52huq  zmm24, zmm2, zmm13
    vpmadd52huq  zmm25, zmm2, zmm8
    vpmadd52huq  zmm24, zmm6, zmm14
    vpmadd52huq  zmm25, zmm6, zmm13
    vpaddq       zmm11, zmm24, zmm24
    vpmadd52huq  zmm25, zmm3, zmm14
    vpaddq       zmm11, zmm22, zmm11
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm14, zmm7, zmm9
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm7, zmm9
    vpaddq       zmm7, zmm25, zmm25
    vpmadd52luq  zmm14, zmm2, zmm16
    vpmadd52huq  zmm22, zmm2, zmm16
    vpmadd52luq  zmm14, zmm6, zmm8
    vpmadd52huq  zmm22, zmm6, zmm8
    vpmadd52luq  zmm14, zmm3, zmm13
    vpmadd52huq  zmm22, zmm3, zmm13
    vpaddq       zmm7, zmm14, zmm7
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm13, zmm2, zmm9
    vpaddq       zmm14, zmm22, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm2, zmm9
    vpmadd52luq  zmm13, zmm6, zmm16
    vpmadd52huq  zmm22, zmm6, zmm16
    vpmadd52luq  zmm13, zmm3, zmm8
    vpmadd52huq  zmm22, zmm3, zmm8
    vpaddq       zmm2, zmm13, zmm14
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm8, zmm6, zmm9
    vpaddq       zmm13, zmm22, zmm22
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm14, zmm6, zmm9
    vpmadd52luq  zmm8, zmm3, zmm16
    vpmadd52huq  zmm14, zmm3, zmm16
    vpaddq       zmm6, zmm8, zmm13
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm8, zmm3, zmm9
    vpaddq       zmm13, zmm14, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm14, zmm3, zmm9
    vpaddq       zmm3, zmm8, zmm13
    vpaddq       zmm8, zmm14, zmm14
    vpaddq       zmm9, zmm7, zmm7
    vpaddq       zmm9, zmm7, zmm9
    vpsllq       zmm7, zmm7, 4
    vpaddq       zmm7, zmm9, zmm7
    vpaddq       zmm7, zmm7, zmm12
    vpaddq       zmm9, zmm2, zmm2
    vpaddq       zmm9, zmm2, zmm9
    vpsllq       zmm2, zmm2, 4
    vpaddq       zmm2, zmm9, zmm2
    vpaddq       zmm2, zmm2, zmm15
    vpaddq       zmm9, zmm6, zmm6
    vpaddq       zmm9, zmm6, zmm9
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm9, zmm6
    vpaddq       zmm6, zmm6, zmm18
    vpaddq       zmm9, zmm3, zmm3
    vpaddq       zmm9, zmm3, zmm9
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm3, zmm9, zmm3
    vpaddq       zmm3, zmm3, zmm20
    vpaddq       zmm9, zmm8, zmm8
    vpaddq       zmm9, zmm8, zmm9
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm9, zmm8
    vpaddq       zmm8, zmm8, zmm11
    // 8: extended.x = e*f
    vmovdqu64    zmm9, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm9, zmm29, [r14 + 1152]
    vmovdqu64    zmm11, [r14 + 1152]                        // reload
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm12, zmm11, [r14 + 1088]
    vpmadd52luq  zmm12, zmm29, [r14 + 1024]
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm13, zmm11, zmm29
    vpaddq       zmm13, zmm13, zmm13
    vpaddq       zmm12, zmm12, zmm13
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm13, zmm11, [r14 + 320]
    vmovdqu64    zmm14, [r14 + 1024]                        // reload
    vpmadd52luq  zmm13, zmm14, [r14 + 1088]
    vpmadd52luq  zmm13, zmm29, [r14 + 256]
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm15, zmm11, [r14 + 1088]
    vpmadd52huq  zmm15, zmm14, zmm29
    vpaddq       zmm15, zmm15, zmm15
    vpaddq       zmm13, zmm13, zmm15
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm11, [r14 + 192]
    vpmadd52luq  zmm15, zmm14, [r14 + 320]
    vmovdqu64    zmm16, [r14 + 256]                         // reload
    vpmadd52luq  zmm15, zmm16, [r14 + 1088]
    vpmadd52luq  zmm15, zmm29, [r14 + 128]
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm18, zmm11, [r14 + 320]
    vpmadd52huq  zmm18, zmm14, [r14 + 1088]
    vpmadd52huq  zmm18, zmm16, zmm29
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm15, zmm15, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm18, zmm11, [r14 + 64]
    vpmadd52luq  zmm18, zmm14, [r14 + 192]
    vpmadd52luq  zmm18, zmm16, [r14 + 320]
    vmovdqu64    zmm20, [r14 + 128]                         // reload
    vpmadd52luq  zmm18, zmm20, [r14 + 1088]
    vpmadd52luq  zmm18, zmm29, [r14]
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm11, [r14 + 192]
    vpmadd52huq  zmm22, zmm14, [r14 + 320]
    vpmadd52huq  zmm22, zmm16, [r14 + 1088]
    vpmadd52huq  zmm22, zmm20, zmm29
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm18, zmm18, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm22, zmm14, [r14 + 64]
    vpmadd52luq  zmm22, zmm16, [r14 + 192]
    vpmadd52luq  zmm22, zmm20, [r14 + 320]
    vmovdqu64    zmm24, [r14]                               // reload
    vpmadd52luq  zmm22, zmm24, [r14 + 1088]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm25, zmm11, [r14 + 64]
    vpmadd52huq  zmm25, zmm14, [r14 + 192]
    vpmadd52huq  zmm25, zmm16, [r14 + 320]
    vpmadd52huq  zmm25, zmm20, [r14 + 1088]
    vpmadd52huq  zmm25, zmm24, zmm29
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm22, zmm22, zmm25
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm16, [r14 + 64]
    vpmadd52luq  zmm25, zmm20, [r14 + 192]
    vpmadd52luq  zmm25, zmm24, [r14 + 320]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm26, zmm14, [r14 + 64]
    vpmadd52huq  zmm26, zmm16, [r14 + 192]
    vpmadd52huq  zmm26, zmm20, [r14 + 320]
    vpmadd52huq  zmm26, zmm24, [r14 + 1088]
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm25, zmm25, zmm26
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm20, [r14 + 64]
    vpmadd52luq  zmm26, zmm24, [r14 + 192]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm16, [r14 + 64]
    vpmadd52huq  zmm27, zmm20, [r14 + 192]
    vpmadd52huq  zmm27, zmm24, [r14 + 320]
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm26, zmm26, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm24, [r14 + 64]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm20, [r14 + 64]
    vpmadd52huq  zmm28, zmm24, [r14 + 192]
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm24, [r14 + 64]
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm30, zmm22, zmm22
    vpaddq       zmm30, zmm22, zmm30
    vpsllq       zmm22, zmm22, 4
    vpaddq       zmm22, zmm30, zmm22
    vpaddq       zmm9, zmm22, zmm9
    vpaddq       zmm22, zmm25, zmm25
    vpaddq       zmm22, zmm25, zmm22
    vpsllq       zmm25, zmm25, 4
    vpaddq       zmm22, zmm22, zmm25
    vpaddq       zmm12, zmm22, zmm12
    vpaddq       zmm22, zmm26, zmm26
    vpaddq       zmm22, zmm26, zmm22
    vpsllq       zmm25, zmm26, 4
    vpaddq       zmm22, zmm22, zmm25
    vpaddq       zmm13, zmm22, zmm13
    vpaddq       zmm22, zmm27, zmm27
    vpaddq       zmm22, zmm27, zmm22
    vpsllq       zmm25, zmm27, 4
    vpaddq       zmm22, zmm22, zmm25
    vpaddq       zmm15, zmm22, zmm15
    vpaddq       zmm22, zmm28, zmm28
    vpaddq       zmm22, zmm28, zmm22
    vpsllq       zmm25, zmm28, 4
    vpaddq       zmm22, zmm22, zmm25
    vpaddq       zmm18, zmm22, zmm18
    // 9: extended.y = g*h
    vmovdqu64    zmm22, [r14 + 640]                         // reload
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm22, [r14 + 960]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm22, [r14 + 896]
    vmovdqu64    zmm27, [r14 + 576]                         // reload
    vpmadd52luq  zmm26, zmm27, [r14 + 960]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm22, [r14 + 960]
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm26, zmm26, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm22, [r14 + 832]
    vpmadd52luq  zmm28, zmm27, [r14 + 896]
    vmovdqu64    zmm30, [r14 + 512]                         // reload
    vpmadd52luq  zmm28, zmm30, [r14 + 960]
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm22, [r14 + 896]
    vpmadd52huq  zmm31, zmm27, [r14 + 960]
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm28, zmm28, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm22, [r14 + 768]
    vpmadd52luq  zmm31, zmm27, [r14 + 832]
    vpmadd52luq  zmm31, zmm30, [r14 + 896]
    vmovdqu64    [r14 + 1600], zmm8                         // spill
    vmovdqu64    zmm8, [r14 + 448]                          // reload
    vpmadd52luq  zmm31, zmm8, [r14 + 960]
    vmovdqu64    [r14 + 1664], zmm3                         // spill
    vmovdqu64    zmm3, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm3, zmm22, [r14 + 832]
    vpmadd52huq  zmm3, zmm27, [r14 + 896]
    vpmadd52huq  zmm3, zmm30, [r14 + 960]
    vpaddq       zmm3, zmm3, zmm3
    vpaddq       zmm3, zmm31, zmm3
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm22, [r14 + 704]
    vpmadd52luq  zmm31, zmm27, [r14 + 768]
    vpmadd52luq  zmm31, zmm30, [r14 + 832]
    vpmadd52luq  zmm31, zmm8, [r14 + 896]
    vmovdqu64    [r14 + 1728], zmm6                         // spill
    vmovdqu64    zmm6, [r14 + 384]                          // reload
    vpmadd52luq  zmm31, zmm6, [r14 + 960]
    vmovdqu64    [r14 + 1792], zmm2                         // spill
    vmovdqu64    zmm2, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm2, zmm22, [r14 + 768]
    vpmadd52huq  zmm2, zmm27, [r14 + 832]
    vpmadd52huq  zmm2, zmm30, [r14 + 896]
    vpmadd52huq  zmm2, zmm8, [r14 + 960]
    vpaddq       zmm2, zmm2, zmm2
    vpaddq       zmm2, zmm31, zmm2
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm27, [r14 + 704]
    vpmadd52luq  zmm31, zmm30, [r14 + 768]
    vpmadd52luq  zmm31, zmm8, [r14 + 832]
    vpmadd52luq  zmm31, zmm6, [r14 + 896]
    vmovdqu64    [r14 + 1856], zmm7                         // spill
    vmovdqu64    zmm7, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm7, zmm22, [r14 + 704]
    vpmadd52huq  zmm7, zmm27, [r14 + 768]
    vpmadd52huq  zmm7, zmm30, [r14 + 832]
    vpmadd52huq  zmm7, zmm8, [r14 + 896]
    vpmadd52huq  zmm7, zmm6, [r14 + 960]
    vpaddq       zmm7, zmm7, zmm7
    vpaddq       zmm7, zmm31, zmm7
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm30, [r14 + 704]
    vpmadd52luq  zmm31, zmm8, [r14 + 768]
    vpmadd52luq  zmm31, zmm6, [r14 + 832]
    vmovdqu64    [r14 + 1920], zmm10                        // spill
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm10, zmm27, [r14 + 704]
    vpmadd52huq  zmm10, zmm30, [r14 + 768]
    vpmadd52huq  zmm10, zmm8, [r14 + 832]
    vpmadd52huq  zmm10, zmm6, [r14 + 896]
    vpaddq       zmm10, zmm10, zmm10
    vpaddq       zmm10, zmm31, zmm10
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm8, [r14 + 704]
    vpmadd52luq  zmm31, zmm6, [r14 + 768]
    vmovdqu64    [r14 + 1984], zmm1                         // spill
    vmovdqu64    zmm1, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm1, zmm30, [r14 + 704]
    vpmadd52huq  zmm1, zmm8, [r14 + 768]
    vpmadd52huq  zmm1, zmm6, [r14 + 832]
    vpaddq       zmm1, zmm1, zmm1
    vpaddq       zmm1, zmm31, zmm1
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm6, [r14 + 704]
    vmovdqu64    [r14 + 2048], zmm4                         // spill
    vmovdqu64    zmm4, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm4, zmm8, [r14 + 704]
    vpmadd52huq  zmm4, zmm6, [r14 + 768]
    vpaddq       zmm4, zmm4, zmm4
    vpaddq       zmm4, zmm31, zmm4
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm6, [r14 + 704]
    vpaddq       zmm31, zmm31, zmm31
    vmovdqu64    [r14 + 2112], zmm0                         // spill
    vpaddq       zmm0, zmm7, zmm7
    vpaddq       zmm0, zmm7, zmm0
    vpsllq       zmm7, zmm7, 4
    vpaddq       zmm0, zmm0, zmm7
    vpaddq       zmm0, zmm0, zmm25
    vpaddq       zmm7, zmm10, zmm10
    vpaddq       zmm7, zmm10, zmm7
    vpsllq       zmm10, zmm10, 4
    vpaddq       zmm7, zmm7, zmm10
    vpaddq       zmm7, zmm7, zmm26
    vpaddq       zmm10, zmm1, zmm1
    vpaddq       zmm10, zmm1, zmm10
    vpsllq       zmm1, zmm1, 4
    vpaddq       zmm1, zmm10, zmm1
    vpaddq       zmm1, zmm1, zmm28
    vpaddq       zmm10, zmm4, zmm4
    vpaddq       zmm10, zmm4, zmm10
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm10, zmm4
    vpaddq       zmm3, zmm4, zmm3
    vpaddq       zmm4, zmm31, zmm31
    vpaddq       zmm4, zmm31, zmm4
    vpsllq       zmm10, zmm31, 4
    vpaddq       zmm4, zmm4, zmm10
    vpaddq       zmm2, zmm4, zmm2
    // 10: extended.t = e*h
    vmovdqu64    zmm4, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm4, zmm11, [r14 + 960]
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm10, zmm11, [r14 + 896]
    vpmadd52luq  zmm10, zmm14, [r14 + 960]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm25, zmm11, [r14 + 960]
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm10, zmm10, zmm25
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm11, [r14 + 832]
    vpmadd52luq  zmm25, zmm14, [r14 + 896]
    vpmadd52luq  zmm25, zmm16, [r14 + 960]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm26, zmm11, [r14 + 896]
    vpmadd52huq  zmm26, zmm14, [r14 + 960]
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm25, zmm25, zmm26
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm11, [r14 + 768]
    vpmadd52luq  zmm26, zmm14, [r14 + 832]
    vpmadd52luq  zmm26, zmm16, [r14 + 896]
    vpmadd52luq  zmm26, zmm20, [r14 + 960]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm11, [r14 + 832]
    vpmadd52huq  zmm28, zmm14, [r14 + 896]
    vpmadd52huq  zmm28, zmm16, [r14 + 960]
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm26, zmm26, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm11, [r14 + 704]
    vpmadd52luq  zmm28, zmm14, [r14 + 768]
    vpmadd52luq  zmm28, zmm16, [r14 + 832]
    vpmadd52luq  zmm28, zmm20, [r14 + 896]
    vpmadd52luq  zmm28, zmm24, [r14 + 960]
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm11, [r14 + 768]
    vmovdqu64    [r14 + 2176], zmm5                         // spill
    vmovdqu64    zmm5, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm5, zmm11, [r14 + 704]
    vpmadd52huq  zmm31, zmm14, [r14 + 832]
    vpmadd52huq  zmm5, zmm14, [r14 + 768]
    vpmadd52huq  zmm31, zmm16, [r14 + 896]
    vpmadd52huq  zmm5, zmm16, [r14 + 832]
    vpmadd52huq  zmm31, zmm20, [r14 + 960]
    vpmadd52huq  zmm5, zmm20, [r14 + 896]
    vpaddq       zmm11, zmm31, zmm31
    vpmadd52huq  zmm5, zmm24, [r14 + 960]
    vpaddq       zmm11, zmm28, zmm11
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm14, [r14 + 704]
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm14, [r14 + 704]
    vpaddq       zmm5, zmm5, zmm5
    vpmadd52luq  zmm28, zmm16, [r14 + 768]
    vpmadd52huq  zmm31, zmm16, [r14 + 768]
    vpmadd52luq  zmm28, zmm20, [r14 + 832]
    vpmadd52huq  zmm31, zmm20, [r14 + 832]
    vpmadd52luq  zmm28, zmm24, [r14 + 896]
    vpmadd52huq  zmm31, zmm24, [r14 + 896]
    vpaddq       zmm5, zmm28, zmm5
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm14, zmm16, [r14 + 704]
    vpaddq       zmm28, zmm31, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm16, [r14 + 704]
    vpmadd52luq  zmm14, zmm20, [r14 + 768]
    vpmadd52huq  zmm31, zmm20, [r14 + 768]
    vpmadd52luq  zmm14, zmm24, [r14 + 832]
    vpmadd52huq  zmm31, zmm24, [r14 + 832]
    vpaddq       zmm14, zmm14, zmm28
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm16, zmm20, [r14 + 704]
    vpaddq       zmm28, zmm31, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm20, [r14 + 704]
    vpmadd52luq  zmm16, zmm24, [r14 + 768]
    vpmadd52huq  zmm31, zmm24, [r14 + 768]
    vpaddq       zmm16, zmm16, zmm28
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm24, [r14 + 704]
    vpaddq       zmm28, zmm31, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm24, [r14 + 704]
    vpaddq       zmm20, zmm20, zmm28
    vpaddq       zmm24, zmm31, zmm31
    vpaddq       zmm28, zmm5, zmm5
    vpaddq       zmm28, zmm5, zmm28
    vpsllq       zmm5, zmm5, 4
    vpaddq       zmm5, zmm28, zmm5
    vpaddq       zmm4, zmm5, zmm4
    vpaddq       zmm5, zmm14, zmm14
    vpaddq       zmm5, zmm14, zmm5
    vpsllq       zmm14, zmm14, 4
    vpaddq       zmm5, zmm5, zmm14
    vpaddq       zmm5, zmm5, zmm10
    vpaddq       zmm10, zmm16, zmm16
    vpaddq       zmm10, zmm16, zmm10
    vpsllq       zmm14, zmm16, 4
    vpaddq       zmm10, zmm10, zmm14
    vpaddq       zmm10, zmm10, zmm25
    vpaddq       zmm14, zmm20, zmm20
    vpaddq       zmm14, zmm20, zmm14
    vpsllq       zmm16, zmm20, 4
    vpaddq       zmm14, zmm14, zmm16
    vpaddq       zmm14, zmm14, zmm26
    vpaddq       zmm16, zmm24, zmm24
    vpaddq       zmm16, zmm24, zmm16
    vpsllq       zmm20, zmm24, 4
    vpaddq       zmm16, zmm16, zmm20
    vpaddq       zmm11, zmm16, zmm11
    // 11: extended.z = f*g
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm16, zmm29, zmm22
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm29, zmm27
    vpmadd52luq  zmm20, zmm22, [r14 + 1088]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm29, zmm22
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm20, zmm20, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm24, zmm29, zmm30
    vpmadd52luq  zmm24, zmm27, [r14 + 1088]
    vpmadd52luq  zmm24, zmm22, [r14 + 320]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm25, zmm29, zmm27
    vpmadd52huq  zmm25, zmm22, [r14 + 1088]
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm24, zmm24, zmm25
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm29, zmm8
    vpmadd52luq  zmm25, zmm30, [r14 + 1088]
    vpmadd52luq  zmm25, zmm27, [r14 + 320]
    vpmadd52luq  zmm25, zmm22, [r14 + 192]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm26, zmm29, zmm30
    vpmadd52huq  zmm26, zmm27, [r14 + 1088]
    vpmadd52huq  zmm26, zmm22, [r14 + 320]
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm25, zmm25, zmm26
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm29, zmm6
    vpmadd52luq  zmm26, zmm8, [r14 + 1088]
    vpmadd52luq  zmm26, zmm30, [r14 + 320]
    vpmadd52luq  zmm26, zmm27, [r14 + 192]
    vpmadd52luq  zmm26, zmm22, [r14 + 64]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm29, zmm8
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm29, zmm6
    vpmadd52huq  zmm28, zmm30, [r14 + 1088]
    vpmadd52huq  zmm31, zmm8, [r14 + 1088]
    vpmadd52huq  zmm28, zmm27, [r14 + 320]
    vpmadd52huq  zmm31, zmm30, [r14 + 320]
    vpmadd52huq  zmm28, zmm22, [r14 + 192]
    vpmadd52huq  zmm31, zmm27, [r14 + 192]
    vpaddq       zmm28, zmm28, zmm28
    vpmadd52huq  zmm31, zmm22, [r14 + 64]
    vpaddq       zmm22, zmm26, zmm28
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm6, [r14 + 1088]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm6, [r14 + 1088]
    vpaddq       zmm29, zmm31, zmm31
    vpmadd52luq  zmm26, zmm8, [r14 + 320]
    vpmadd52huq  zmm28, zmm8, [r14 + 320]
    vpmadd52luq  zmm26, zmm30, [r14 + 192]
    vpmadd52huq  zmm28, zmm30, [r14 + 192]
    vpmadd52luq  zmm26, zmm27, [r14 + 64]
    vpmadd52huq  zmm28, zmm27, [r14 + 64]
    vpaddq       zmm26, zmm26, zmm29
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm6, [r14 + 320]
    vpaddq       zmm28, zmm28, zmm28
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm29, zmm6, [r14 + 320]
    vpmadd52luq  zmm27, zmm8, [r14 + 192]
    vpmadd52huq  zmm29, zmm8, [r14 + 192]
    vpmadd52luq  zmm27, zmm30, [r14 + 64]
    vpmadd52huq  zmm29, zmm30, [r14 + 64]
    vpaddq       zmm27, zmm27, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm6, [r14 + 192]
    vpaddq       zmm29, zmm29, zmm29
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm6, [r14 + 192]
    vpmadd52luq  zmm28, zmm8, [r14 + 64]
    vpmadd52huq  zmm30, zmm8, [r14 + 64]
    vpaddq       zmm8, zmm28, zmm29
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm6, [r14 + 64]
    vpaddq       zmm29, zmm30, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm6, [r14 + 64]
    vpaddq       zmm6, zmm28, zmm29
    vpaddq       zmm28, zmm30, zmm30
    vpaddq       zmm29, zmm26, zmm26
    vpaddq       zmm29, zmm26, zmm29
    vpsllq       zmm26, zmm26, 4
    vpaddq       zmm26, zmm29, zmm26
    vpaddq       zmm16, zmm26, zmm16
    vpaddq       zmm26, zmm27, zmm27
    vpaddq       zmm26, zmm27, zmm26
    vpsllq       zmm27, zmm27, 4
    vpaddq       zmm26, zmm26, zmm27
    vpaddq       zmm20, zmm26, zmm20
    vpaddq       zmm26, zmm8, zmm8
    vpaddq       zmm26, zmm8, zmm26
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm26, zmm8
    vpaddq       zmm8, zmm8, zmm24
    vpaddq       zmm24, zmm6, zmm6
    vpaddq       zmm24, zmm6, zmm24
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm24, zmm6
    vpaddq       zmm6, zmm6, zmm25
    vpaddq       zmm24, zmm28, zmm28
    vpaddq       zmm24, zmm28, zmm24
    vpsllq       zmm25, zmm28, 4
    vpaddq       zmm24, zmm24, zmm25
    vpaddq       zmm22, zmm24, zmm22
    // 12: minus = (a.y - a.x)*(b.y - b.x)
    vpaddq       zmm24, zmm17, [rip + .Licelake_curve25519_add_each_c2]
    vpsubq       zmm24, zmm24, [r14 + 1472]
    vpaddq       zmm25, zmm19, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm25, zmm25, [r14 + 1408]
    vpaddq       zmm26, zmm21, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm26, zmm26, [r14 + 1344]
    vpaddq       zmm27, zmm23, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm27, zmm27, [r14 + 1280]
    vmovdqu64    zmm28, [r14 + 1536]                        // reload
    vpaddq       zmm29, zmm28, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm29, zmm29, [r14 + 1216]
    vpaddq       zmm30, zmm0, [rip + .Licelake_curve25519_add_each_c2]
    vpsubq       zmm30, zmm30, zmm9
    vpaddq       zmm31, zmm7, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm31, zmm31, zmm12
    vmovdqu64    [r14], zmm22                               // spill
    vpaddq       zmm22, zmm1, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm22, zmm22, zmm13
    vmovdqu64    [r14 + 64], zmm6                           // spill
    vpaddq       zmm6, zmm3, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm6, zmm6, zmm15
    vmovdqu64    [r14 + 128], zmm8                          // spill
    vpaddq       zmm8, zmm2, [rip + .Licelake_curve25519_add_each_c3]
    vpsubq       zmm8, zmm8, zmm18
    vmovdqu64    [r14 + 192], zmm20                         // spill
    vpandq       zmm20, zmm24, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm24, zmm24, 51
    vmovdqu64    [r14 + 256], zmm16                         // spill
    vpandq       zmm16, zmm25, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm25, zmm25, 51
    vmovdqu64    [r14 + 320], zmm11                         // spill
    vpandq       zmm11, zmm26, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm26, zmm26, 51
    vmovdqu64    [r14 + 384], zmm14                         // spill
    vpandq       zmm14, zmm27, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm27, zmm27, 51
    vmovdqu64    [r14 + 448], zmm10                         // spill
    vpandq       zmm10, zmm29, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm29, zmm29, 51
    vpaddq       zmm16, zmm16, zmm24
    vpmadd52luq  zmm20, zmm29, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm11, zmm11, zmm25
    vpaddq       zmm14, zmm14, zmm26
    vpaddq       zmm10, zmm10, zmm27
    vpandq       zmm24, zmm30, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm25, zmm30, 51
    vpandq       zmm26, zmm31, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm27, zmm31, 51
    vpandq       zmm29, zmm22, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm22, zmm22, 51
    vpandq       zmm30, zmm6, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm31, zmm8, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm8, zmm8, 51
    vpaddq       zmm25, zmm26, zmm25
    vpmadd52luq  zmm24, zmm8, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm8, zmm29, zmm27
    vpaddq       zmm22, zmm30, zmm22
    vpaddq       zmm6, zmm31, zmm6
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm20, zmm24
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm20, zmm25
    vpmadd52luq  zmm27, zmm16, zmm24
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm29, zmm20, zmm24
    vpaddq       zmm29, zmm29, zmm29
    vpaddq       zmm27, zmm27, zmm29
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm29, zmm20, zmm8
    vpmadd52luq  zmm29, zmm16, zmm25
    vpmadd52luq  zmm29, zmm11, zmm24
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm20, zmm25
    vpmadd52huq  zmm30, zmm16, zmm24
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm29, zmm29, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm30, zmm20, zmm22
    vpmadd52luq  zmm30, zmm16, zmm8
    vpmadd52luq  zmm30, zmm11, zmm25
    vpmadd52luq  zmm30, zmm14, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm20, zmm8
    vpmadd52huq  zmm31, zmm16, zmm25
    vpmadd52huq  zmm31, zmm11, zmm24
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm31, zmm20, zmm6
    vpmadd52luq  zmm31, zmm16, zmm22
    vpmadd52luq  zmm31, zmm11, zmm8
    vpmadd52luq  zmm31, zmm14, zmm25
    vpmadd52luq  zmm31, zmm10, zmm24
    vmovdqu64    [r14 + 512], zmm5                          // spill
    vmovdqu64    zmm5, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm5, zmm20, zmm22
    vmovdqu64    [r14 + 576], zmm4                          // spill
    vmovdqu64    zmm4, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm4, zmm20, zmm6
    // 13: plus = (a.y + a.x)*(b.y + b.x)
    vpaddq       zmm17, zmm17, [r14 + 1472]
    vpaddq       zmm19, zmm19, [r14 + 1408]
    vpaddq       zmm20, zmm21, [r14 + 1344]
    vpaddq       zmm21, zmm23, [r14 + 1280]
    vpaddq       zmm23, zmm28, [r14 + 1216]
    vpaddq       zmm0, zmm0, zmm9
    vpmadd52huq  zmm5, zmm16, zmm8                          // 12
    vpmadd52huq  zmm4, zmm16, zmm22                         // 12
    vpaddq       zmm7, zmm7, zmm12
    vpaddq       zmm1, zmm1, zmm13
    vpaddq       zmm3, zmm3, zmm15
    vpaddq       zmm2, zmm2, zmm18
    // 12: minus = (a.y - a.x)*(b.y - b.x)
    vpmadd52huq  zmm5, zmm11, zmm25
    vpmadd52huq  zmm4, zmm11, zmm8
    vpmadd52huq  zmm5, zmm14, zmm24
    vpmadd52huq  zmm4, zmm14, zmm25
    vpaddq       zmm5, zmm5, zmm5
    vpmadd52huq  zmm4, zmm10, zmm24
    vpaddq       zmm5, zmm31, zmm5
    vmovdqu64    zmm9, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm9, zmm16, zmm6
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm12, zmm16, zmm6
    vpaddq       zmm4, zmm4, zmm4
    vpmadd52luq  zmm9, zmm11, zmm22
    vpmadd52huq  zmm12, zmm11, zmm22
    vpmadd52luq  zmm9, zmm14, zmm8
    vpmadd52huq  zmm12, zmm14, zmm8
    vpmadd52luq  zmm9, zmm10, zmm25
    vpmadd52huq  zmm12, zmm10, zmm25
    vpaddq       zmm4, zmm9, zmm4
    vmovdqu64    zmm9, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm9, zmm11, zmm6
    vpaddq       zmm12, zmm12, zmm12
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm13, zmm11, zmm6
    vpmadd52luq  zmm9, zmm14, zmm22
    vpmadd52huq  zmm13, zmm14, zmm22
    vpmadd52luq  zmm9, zmm10, zmm8
    vpmadd52huq  zmm13, zmm10, zmm8
    vpaddq       zmm8, zmm9, zmm12
    vmovdqu64    zmm9, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm9, zmm14, zmm6
    vpaddq       zmm11, zmm13, zmm13
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm12, zmm14, zmm6
    vpmadd52luq  zmm9, zmm10, zmm22
    vpmadd52huq  zmm12, zmm10, zmm22
    vpaddq       zmm9, zmm9, zmm11
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm11, zmm10, zmm6
    vpaddq       zmm12, zmm12, zmm12
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm13, zmm10, zmm6
    vpaddq       zmm6, zmm11, zmm12
    vpaddq       zmm10, zmm13, zmm13
    vpaddq       zmm11, zmm4, zmm4
    vpaddq       zmm11, zmm4, zmm11
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm11, zmm4
    vpaddq       zmm4, zmm4, zmm26
    vpaddq       zmm11, zmm8, zmm8
    vpaddq       zmm11, zmm8, zmm11
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm11, zmm8
    vpaddq       zmm8, zmm8, zmm27
    vpaddq       zmm11, zmm9, zmm9
    vpaddq       zmm11, zmm9, zmm11
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm9, zmm11, zmm9
    vpaddq       zmm9, zmm9, zmm29
    vpaddq       zmm11, zmm6, zmm6
    vpaddq       zmm11, zmm6, zmm11
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm11, zmm6
    vpaddq       zmm6, zmm6, zmm30
    vpaddq       zmm11, zmm10, zmm10
    vpaddq       zmm11, zmm10, zmm11
    vpsllq       zmm10, zmm10, 4
    vpaddq       zmm10, zmm11, zmm10
    vpaddq       zmm5, zmm10, zmm5
    // 13: plus = (a.y + a.x)*(b.y + b.x)
    vpandq       zmm10, zmm17, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm11, zmm17, 51
    vpandq       zmm12, zmm19, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm13, zmm19, 51
    vpandq       zmm14, zmm20, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm15, zmm20, 51
    vpandq       zmm16, zmm21, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm17, zmm21, 51
    vpandq       zmm18, zmm23, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm19, zmm23, 51
    vpaddq       zmm11, zmm12, zmm11
    vpmadd52luq  zmm10, zmm19, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm12, zmm14, zmm13
    vpaddq       zmm13, zmm16, zmm15
    vpaddq       zmm14, zmm18, zmm17
    vpandq       zmm15, zmm0, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm16, zmm7, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpandq       zmm17, zmm1, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm18, zmm3, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm19, zmm2, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpaddq       zmm0, zmm16, zmm0
    vpmadd52luq  zmm15, zmm2, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm2, zmm17, zmm7
    vpaddq       zmm1, zmm18, zmm1
    vpaddq       zmm3, zmm19, zmm3
    vmovdqu64    zmm7, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm7, zmm10, zmm15
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm16, zmm10, zmm0
    vpmadd52luq  zmm16, zmm11, zmm15
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm17, zmm10, zmm15
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm16, zmm16, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm17, zmm10, zmm2
    vpmadd52luq  zmm17, zmm11, zmm0
    vpmadd52luq  zmm17, zmm12, zmm15
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm18, zmm10, zmm0
    vpmadd52huq  zmm18, zmm11, zmm15
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm17, zmm17, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm18, zmm10, zmm1
    vpmadd52luq  zmm18, zmm11, zmm2
    vpmadd52luq  zmm18, zmm12, zmm0
    vpmadd52luq  zmm18, zmm13, zmm15
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm19, zmm10, zmm2
    vpmadd52huq  zmm19, zmm11, zmm0
    vpmadd52huq  zmm19, zmm12, zmm15
    vpaddq       zmm19, zmm19, zmm19
    vpaddq       zmm18, zmm18, zmm19
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm19, zmm10, zmm3
    vpmadd52luq  zmm19, zmm11, zmm1
    vpmadd52luq  zmm19, zmm12, zmm2
    vpmadd52luq  zmm19, zmm13, zmm0
    vpmadd52luq  zmm19, zmm14, zmm15
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm20, zmm10, zmm1
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm21, zmm10, zmm3
    vpmadd52huq  zmm20, zmm11, zmm2
    vpmadd52huq  zmm21, zmm11, zmm1
    vpmadd52huq  zmm20, zmm12, zmm0
    vpmadd52huq  zmm21, zmm12, zmm2
    vpmadd52huq  zmm20, zmm13, zmm15
    vpmadd52huq  zmm21, zmm13, zmm0
    vpaddq       zmm10, zmm20, zmm20
    vpmadd52huq  zmm21, zmm14, zmm15
    vpaddq       zmm10, zmm19, zmm10
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm11, zmm3
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm19, zmm11, zmm3
    vpaddq       zmm11, zmm21, zmm21
    vpmadd52luq  zmm15, zmm12, zmm1
    vpmadd52huq  zmm19, zmm12, zmm1
    vpmadd52luq  zmm15, zmm13, zmm2
    vpmadd52huq  zmm19, zmm13, zmm2
    vpmadd52luq  zmm15, zmm14, zmm0
    vpmadd52huq  zmm19, zmm14, zmm0
    vpaddq       zmm0, zmm15, zmm11
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm11, zmm12, zmm3
    vpaddq       zmm15, zmm19, zmm19
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm19, zmm12, zmm3
    vpmadd52luq  zmm11, zmm13, zmm1
    vpmadd52huq  zmm19, zmm13, zmm1
    vpmadd52luq  zmm11, zmm14, zmm2
    vpmadd52huq  zmm19, zmm14, zmm2
    vpaddq       zmm2, zmm11, zmm15
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm11, zmm13, zmm3
    vpaddq       zmm12, zmm19, zmm19
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm15, zmm13, zmm3
    vpmadd52luq  zmm11, zmm14, zmm1
    vpmadd52huq  zmm15, zmm14, zmm1
    vpaddq       zmm1, zmm11, zmm12
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm11, zmm14, zmm3
    vpaddq       zmm12, zmm15, zmm15
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm13, zmm14, zmm3
    vpaddq       zmm3, zmm11, zmm12
    vpaddq       zmm11, zmm13, zmm13
    vpaddq       zmm12, zmm0, zmm0
    vpaddq       zmm12, zmm0, zmm12
    vpsllq       zmm0, zmm0, 4
    vpaddq       zmm0, zmm12, zmm0
    vpaddq       zmm0, zmm0, zmm7
    vpaddq       zmm7, zmm2, zmm2
    vpaddq       zmm7, zmm2, zmm7
    vpsllq       zmm2, zmm2, 4
    vpaddq       zmm2, zmm7, zmm2
    vpaddq       zmm2, zmm2, zmm16
    vpaddq       zmm7, zmm1, zmm1
    vpaddq       zmm7, zmm1, zmm7
    vpsllq       zmm1, zmm1, 4
    vpaddq       zmm1, zmm7, zmm1
    vpaddq       zmm1, zmm1, zmm17
    vpaddq       zmm7, zmm3, zmm3
    vpaddq       zmm7, zmm3, zmm7
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm3, zmm7, zmm3
    vpaddq       zmm3, zmm3, zmm18
    vpaddq       zmm7, zmm11, zmm11
    vpaddq       zmm7, zmm11, zmm7
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm7, zmm7, zmm11
    vpaddq       zmm7, zmm7, zmm10
    // 14: dtt = a.t*b.t*TWO_D
    vmovdqu64    zmm10, [r14 + 2176]                        // reload
    vpandq       zmm11, zmm10, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm10, zmm10, 51
    vmovdqu64    zmm12, [r14 + 2112]                        // reload
    vpandq       zmm13, zmm12, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm12, zmm12, 51
    vmovdqu64    zmm14, [r14 + 2048]                        // reload
    vpandq       zmm15, zmm14, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm14, zmm14, 51
    vmovdqu64    zmm16, [r14 + 1984]                        // reload
    vpandq       zmm17, zmm16, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm16, zmm16, 51
    vmovdqu64    zmm18, [r14 + 1920]                        // reload
    vpandq       zmm19, zmm18, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm18, zmm18, 51
    vpaddq       zmm10, zmm13, zmm10
    vpmadd52luq  zmm11, zmm18, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm12, zmm15, zmm12
    vpaddq       zmm13, zmm17, zmm14
    vpaddq       zmm14, zmm19, zmm16
    vmovdqu64    zmm15, [r14 + 576]                         // reload
    vpandq       zmm16, zmm15, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm15, zmm15, 51
    vmovdqu64    zmm17, [r14 + 512]                         // reload
    vpandq       zmm18, zmm17, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm17, zmm17, 51
    vmovdqu64    zmm19, [r14 + 448]                         // reload
    vpandq       zmm20, zmm19, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm19, zmm19, 51
    vmovdqu64    zmm21, [r14 + 384]                         // reload
    vpandq       zmm22, zmm21, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm21, zmm21, 51
    vmovdqu64    zmm23, [r14 + 320]                         // reload
    vpandq       zmm24, zmm23, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm23, zmm23, 51
    vpaddq       zmm15, zmm18, zmm15
    vpmadd52luq  zmm16, zmm23, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm17, zmm20, zmm17
    vpaddq       zmm18, zmm22, zmm19
    vpaddq       zmm19, zmm24, zmm21
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm11, zmm16
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm21, zmm11, zmm15
    vpmadd52luq  zmm21, zmm10, zmm16
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm11, zmm16
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm21, zmm21, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm22, zmm11, zmm17
    vpmadd52luq  zmm22, zmm10, zmm15
    vpmadd52luq  zmm22, zmm12, zmm16
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm23, zmm11, zmm15
    vpmadd52huq  zmm23, zmm10, zmm16
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm22, zmm22, zmm23
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm23, zmm11, zmm18
    vpmadd52luq  zmm23, zmm10, zmm17
    vpmadd52luq  zmm23, zmm12, zmm15
    vpmadd52luq  zmm23, zmm13, zmm16
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm11, zmm17
    vpmadd52huq  zmm24, zmm10, zmm15
    vpmadd52huq  zmm24, zmm12, zmm16
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm23, zmm23, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm24, zmm11, zmm19
    vpmadd52luq  zmm24, zmm10, zmm18
    vpmadd52luq  zmm24, zmm12, zmm17
    vpmadd52luq  zmm24, zmm13, zmm15
    vpmadd52luq  zmm24, zmm14, zmm16
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm25, zmm11, zmm18
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm26, zmm11, zmm19
    vpmadd52huq  zmm25, zmm10, zmm17
    vpmadd52huq  zmm26, zmm10, zmm18
    vpmadd52huq  zmm25, zmm12, zmm15
    vpmadd52huq  zmm26, zmm12, zmm17
    vpmadd52huq  zmm25, zmm13, zmm16
    vpmadd52huq  zmm26, zmm13, zmm15
    vpaddq       zmm11, zmm25, zmm25
    vpmadd52huq  zmm26, zmm14, zmm16
    vpaddq       zmm11, zmm24, zmm11
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm16, zmm10, zmm19
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm10, zmm19
    vpaddq       zmm10, zmm26, zmm26
    vpmadd52luq  zmm16, zmm12, zmm18
    vpmadd52huq  zmm24, zmm12, zmm18
    vpmadd52luq  zmm16, zmm13, zmm17
    vpmadd52huq  zmm24, zmm13, zmm17
    vpmadd52luq  zmm16, zmm14, zmm15
    vpmadd52huq  zmm24, zmm14, zmm15
    vpaddq       zmm10, zmm16, zmm10
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm12, zmm19
    vpaddq       zmm16, zmm24, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm24, zmm12, zmm19
    vpmadd52luq  zmm15, zmm13, zmm18
    vpmadd52huq  zmm24, zmm13, zmm18
    vpmadd52luq  zmm15, zmm14, zmm17
    vpmadd52huq  zmm24, zmm14, zmm17
    vpaddq       zmm12, zmm15, zmm16
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm13, zmm19
    vpaddq       zmm16, zmm24, zmm24
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm17, zmm13, zmm19
    vpmadd52luq  zmm15, zmm14, zmm18
    vpmadd52huq  zmm17, zmm14, zmm18
    vpaddq       zmm13, zmm15, zmm16
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm14, zmm19
    vpaddq       zmm16, zmm17, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm17, zmm14, zmm19
    vpaddq       zmm14, zmm15, zmm16
    vpaddq       zmm15, zmm17, zmm17
    vpaddq       zmm16, zmm10, zmm10
    vpaddq       zmm16, zmm10, zmm16
    vpsllq       zmm10, zmm10, 4
    vpaddq       zmm10, zmm16, zmm10
    vpaddq       zmm10, zmm10, zmm20
    vpaddq       zmm16, zmm12, zmm12
    vpaddq       zmm16, zmm12, zmm16
    vpsllq       zmm12, zmm12, 4
    vpaddq       zmm12, zmm16, zmm12
    vpaddq       zmm12, zmm12, zmm21
    vpaddq       zmm16, zmm13, zmm13
    vpaddq       zmm16, zmm13, zmm16
    vpsllq       zmm13, zmm13, 4
    vpaddq       zmm13, zmm16, zmm13
    vpaddq       zmm16, zmm14, zmm14
    vpaddq       zmm13, zmm13, zmm22
    vpaddq       zmm16, zmm14, zmm16
    vpsllq       zmm14, zmm14, 4
    vpaddq       zmm17, zmm15, zmm15
    vpaddq       zmm14, zmm16, zmm14
    vpaddq       zmm16, zmm15, zmm17
    vpaddq       zmm14, zmm14, zmm23
    vpsllq       zmm15, zmm15, 4
    vpandq       zmm17, zmm10, [rip + .Licelake_curve25519_add_each_c0]
    vpaddq       zmm15, zmm16, zmm15
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm11, zmm15, zmm11
    vpandq       zmm15, zmm12, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm12, zmm12, 51
    vpandq       zmm16, zmm13, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm13, zmm13, 51
    vpandq       zmm18, zmm14, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm14, zmm14, 51
    vpandq       zmm19, zmm11, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm11, zmm11, 51
    vpaddq       zmm10, zmm15, zmm10
    vpmadd52luq  zmm17, zmm11, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm11, zmm16, zmm12
    vpaddq       zmm12, zmm18, zmm13
    vpaddq       zmm13, zmm19, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm14, zmm10, [rip + .Licelake_curve25519_add_each_c9]
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm15, zmm11, [rip + .Licelake_curve25519_add_each_c9]
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm16, zmm10, [rip + .Licelake_curve25519_add_each_c9]
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm18, zmm12, [rip + .Licelake_curve25519_add_each_c9]
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm19, zmm17, [rip + .Licelake_curve25519_add_each_c5]
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm17, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52luq  zmm14, zmm11, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52luq  zmm15, zmm12, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52huq  zmm16, zmm11, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52luq  zmm18, zmm13, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52luq  zmm20, zmm10, [rip + .Licelake_curve25519_add_each_c5]
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm21, zmm17, [rip + .Licelake_curve25519_add_each_c5]
    vpmadd52luq  zmm14, zmm12, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52luq  zmm15, zmm13, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52huq  zmm16, zmm12, [rip + .Licelake_curve25519_add_each_c7]
    vpaddq       zmm21, zmm21, zmm21
    vpaddq       zmm20, zmm20, zmm21
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm21, zmm17, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52luq  zmm14, zmm13, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52huq  zmm16, zmm13, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52luq  zmm21, zmm10, [rip + .Licelake_curve25519_add_each_c6]
    vpaddq       zmm16, zmm16, zmm16
    vpaddq       zmm15, zmm15, zmm16
    vpmadd52luq  zmm21, zmm11, [rip + .Licelake_curve25519_add_each_c5]
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm16, zmm17, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52huq  zmm16, zmm10, [rip + .Licelake_curve25519_add_each_c5]
    vpaddq       zmm16, zmm16, zmm16
    vpaddq       zmm16, zmm21, zmm16
    vmovdqu64    zmm21, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm21, zmm17, [rip + .Licelake_curve25519_add_each_c8]
    // 15: zz = a.z*(b.z + b.z)
    vmovdqu64    zmm22, [r14 + 256]                         // reload
    vpaddq       zmm22, zmm22, zmm22
    vmovdqu64    zmm23, [r14 + 192]                         // reload
    vpaddq       zmm23, zmm23, zmm23
    vmovdqu64    zmm24, [r14 + 128]                         // reload
    vpaddq       zmm24, zmm24, zmm24
    vmovdqu64    zmm25, [r14 + 64]                          // reload
    vpaddq       zmm25, zmm25, zmm25
    vmovdqu64    zmm26, [r14]                               // reload
    vpaddq       zmm26, zmm26, zmm26
    // 14: dtt = a.t*b.t*TWO_D
    vpmadd52luq  zmm21, zmm10, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52luq  zmm21, zmm11, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52luq  zmm21, zmm12, [rip + .Licelake_curve25519_add_each_c5]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm17, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52huq  zmm27, zmm10, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52huq  zmm27, zmm11, [rip + .Licelake_curve25519_add_each_c5]
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm21, zmm21, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm27, zmm17, [rip + .Licelake_curve25519_add_each_c9]
    vpmadd52luq  zmm27, zmm10, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52luq  zmm27, zmm11, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52luq  zmm27, zmm12, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52luq  zmm27, zmm13, [rip + .Licelake_curve25519_add_each_c5]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm17, [rip + .Licelake_curve25519_add_each_c8]
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm29, zmm17, [rip + .Licelake_curve25519_add_each_c9]
    vpmadd52huq  zmm28, zmm10, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52huq  zmm29, zmm10, [rip + .Licelake_curve25519_add_each_c8]
    vpmadd52huq  zmm28, zmm11, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52huq  zmm29, zmm11, [rip + .Licelake_curve25519_add_each_c7]
    vmovdqu64    zmm10, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm10, zmm11, [rip + .Licelake_curve25519_add_each_c9]
    vpmadd52huq  zmm28, zmm12, [rip + .Licelake_curve25519_add_each_c5]
    vpmadd52huq  zmm29, zmm12, [rip + .Licelake_curve25519_add_each_c6]
    vpmadd52huq  zmm10, zmm12, [rip + .Licelake_curve25519_add_each_c8]
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm11, zmm12, [rip + .Licelake_curve25519_add_each_c9]
    vpaddq       zmm12, zmm28, zmm28
    vpmadd52huq  zmm29, zmm13, [rip + .Licelake_curve25519_add_each_c5]
    vpaddq       zmm12, zmm27, zmm12
    vpmadd52huq  zmm10, zmm13, [rip + .Licelake_curve25519_add_each_c7]
    vpmadd52huq  zmm11, zmm13, [rip + .Licelake_curve25519_add_each_c8]
    vpaddq       zmm17, zmm29, zmm29
    vpaddq       zmm14, zmm14, zmm17
    vpaddq       zmm10, zmm10, zmm10
    vpaddq       zmm11, zmm11, zmm11
    vpaddq       zmm10, zmm18, zmm10
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm17, zmm13, [rip + .Licelake_curve25519_add_each_c9]
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm18, zmm13, [rip + .Licelake_curve25519_add_each_c9]
    vpaddq       zmm11, zmm17, zmm11
    vpaddq       zmm13, zmm18, zmm18
    vpaddq       zmm17, zmm14, zmm14
    vpaddq       zmm17, zmm14, zmm17
    vpsllq       zmm14, zmm14, 4
    vpaddq       zmm14, zmm17, zmm14
    vpaddq       zmm14, zmm14, zmm19
    vpaddq       zmm17, zmm15, zmm15
    vpaddq       zmm17, zmm15, zmm17
    vpsllq       zmm15, zmm15, 4
    vpaddq       zmm15, zmm17, zmm15
    vpaddq       zmm15, zmm15, zmm20
    vpaddq       zmm17, zmm10, zmm10
    vpaddq       zmm17, zmm10, zmm17
    vpsllq       zmm10, zmm10, 4
    vpaddq       zmm10, zmm17, zmm10
    vpaddq       zmm17, zmm11, zmm11
    vpaddq       zmm10, zmm10, zmm16
    vpaddq       zmm16, zmm11, zmm17
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm17, zmm13, zmm13
    vpaddq       zmm11, zmm16, zmm11
    vpaddq       zmm16, zmm13, zmm17
    vpaddq       zmm11, zmm11, zmm21
    vpsllq       zmm13, zmm13, 4
    vmovdqu64    zmm17, [r14 + 1856]                        // reload
    vpandq       zmm18, zmm17, [rip + .Licelake_curve25519_add_each_c0] // 15
    vpaddq       zmm13, zmm16, zmm13
    vpsrlq       zmm16, zmm17, 51                           // 15
    vpaddq       zmm12, zmm13, zmm12
    // 15: zz = a.z*(b.z + b.z)
    vmovdqu64    zmm13, [r14 + 1792]                        // reload
    vpandq       zmm17, zmm13, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm13, zmm13, 51
    vmovdqu64    zmm19, [r14 + 1728]                        // reload
    vpandq       zmm20, zmm19, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm19, zmm19, 51
    vmovdqu64    zmm21, [r14 + 1664]                        // reload
    vpandq       zmm27, zmm21, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm21, zmm21, 51
    vmovdqu64    zmm28, [r14 + 1600]                        // reload
    vpandq       zmm29, zmm28, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm28, zmm28, 51
    vpaddq       zmm16, zmm17, zmm16
    vpmadd52luq  zmm18, zmm28, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm13, zmm20, zmm13
    vpaddq       zmm17, zmm27, zmm19
    vpaddq       zmm19, zmm29, zmm21
    vpandq       zmm20, zmm22, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm21, zmm22, 51
    vpandq       zmm22, zmm23, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm23, zmm23, 51
    vpandq       zmm27, zmm24, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm24, zmm24, 51
    vpandq       zmm28, zmm25, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm25, zmm25, 51
    vpandq       zmm29, zmm26, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm26, zmm26, 51
    vpaddq       zmm21, zmm22, zmm21
    vpmadd52luq  zmm20, zmm26, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm22, zmm27, zmm23
    vpaddq       zmm23, zmm28, zmm24
    vpaddq       zmm24, zmm29, zmm25
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm25, zmm18, zmm21
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm26, zmm18, zmm22
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm18, zmm21
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm18, zmm23
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm29, zmm18, zmm20
    vpmadd52luq  zmm25, zmm16, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm18, zmm20
    vpmadd52luq  zmm26, zmm16, zmm21
    vpmadd52huq  zmm27, zmm16, zmm20
    vpmadd52luq  zmm28, zmm16, zmm22
    vpaddq       zmm30, zmm30, zmm30
    vpmadd52luq  zmm26, zmm13, zmm20
    vpaddq       zmm25, zmm25, zmm30
    vpaddq       zmm27, zmm27, zmm27
    vpmadd52luq  zmm28, zmm13, zmm21
    vpaddq       zmm26, zmm26, zmm27
    vpmadd52luq  zmm28, zmm17, zmm20
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm27, zmm18, zmm22
    vpmadd52huq  zmm27, zmm16, zmm21
    vpmadd52huq  zmm27, zmm13, zmm20
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm27, zmm28, zmm27
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm28, zmm18, zmm24
    vpmadd52luq  zmm28, zmm16, zmm23
    vpmadd52luq  zmm28, zmm13, zmm22
    vpmadd52luq  zmm28, zmm17, zmm21
    vpmadd52luq  zmm28, zmm19, zmm20
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm30, zmm18, zmm23
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm31, zmm18, zmm24
    vpmadd52huq  zmm30, zmm16, zmm22
    vpmadd52huq  zmm31, zmm16, zmm23
    vpmadd52huq  zmm30, zmm13, zmm21
    vpmadd52huq  zmm31, zmm13, zmm22
    vpmadd52huq  zmm30, zmm17, zmm20
    vpmadd52huq  zmm31, zmm17, zmm21
    vpaddq       zmm18, zmm30, zmm30
    vpmadd52huq  zmm31, zmm19, zmm20
    vpaddq       zmm18, zmm28, zmm18
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm16, zmm24
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm16, zmm24
    vpaddq       zmm16, zmm31, zmm31
    vpmadd52luq  zmm20, zmm13, zmm23
    vpmadd52huq  zmm28, zmm13, zmm23
    vpmadd52luq  zmm20, zmm17, zmm22
    vpmadd52huq  zmm28, zmm17, zmm22
    vpmadd52luq  zmm20, zmm19, zmm21
    vpmadd52huq  zmm28, zmm19, zmm21
    vpaddq       zmm16, zmm20, zmm16
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm13, zmm24
    vpaddq       zmm21, zmm28, zmm28
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm28, zmm13, zmm24
    vpmadd52luq  zmm20, zmm17, zmm23
    vpmadd52huq  zmm28, zmm17, zmm23
    vpmadd52luq  zmm20, zmm19, zmm22
    vpmadd52huq  zmm28, zmm19, zmm22
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm13, zmm17, zmm24
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm22, zmm17, zmm24
    vpaddq       zmm17, zmm20, zmm21
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52luq  zmm20, zmm19, zmm24
    vpaddq       zmm21, zmm28, zmm28
    vpmadd52luq  zmm13, zmm19, zmm23
    vpmadd52huq  zmm22, zmm19, zmm23
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_add_each_c1]
    vpmadd52huq  zmm23, zmm19, zmm24
    vpaddq       zmm19, zmm16, zmm16
    vpsllq       zmm24, zmm16, 4
    vpaddq       zmm16, zmm16, zmm19
    vpaddq       zmm19, zmm17, zmm17
    vpaddq       zmm16, zmm16, zmm24
    vpaddq       zmm13, zmm13, zmm21
    vpaddq       zmm21, zmm22, zmm22
    vpaddq       zmm22, zmm23, zmm23
    vpaddq       zmm20, zmm20, zmm21
    vpaddq       zmm16, zmm16, zmm29
    vpaddq       zmm19, zmm17, zmm19
    vpsllq       zmm17, zmm17, 4
    vpaddq       zmm21, zmm13, zmm13
    vpaddq       zmm17, zmm19, zmm17
    vpaddq       zmm19, zmm13, zmm21
    vpaddq       zmm17, zmm17, zmm25
    vpsllq       zmm13, zmm13, 4
    vpaddq       zmm21, zmm20, zmm20
    vpaddq       zmm13, zmm19, zmm13
    vpaddq       zmm19, zmm20, zmm21
    vpaddq       zmm13, zmm13, zmm26
    vpsllq       zmm20, zmm20, 4
    vpaddq       zmm21, zmm22, zmm22
    vpaddq       zmm19, zmm19, zmm20
    vpaddq       zmm20, zmm22, zmm21
    vpaddq       zmm19, zmm19, zmm27
    vpsllq       zmm21, zmm22, 4
    // 16: r.e = plus - minus
    vpaddq       zmm22, zmm0, [rip + .Licelake_curve25519_add_each_c10]
    vpaddq       zmm20, zmm20, zmm21                        // 15
    vpsubq       zmm21, zmm22, zmm4
    vpaddq       zmm18, zmm20, zmm18                        // 15
    vpaddq       zmm20, zmm2, [rip + .Licelake_curve25519_add_each_c11]
    vpaddq       zmm22, zmm1, [rip + .Licelake_curve25519_add_each_c11]
    vpsubq       zmm20, zmm20, zmm8
    vpsubq       zmm22, zmm22, zmm9
    vpaddq       zmm23, zmm3, [rip + .Licelake_curve25519_add_each_c11]
    vpaddq       zmm24, zmm7, [rip + .Licelake_curve25519_add_each_c11]
    vpsubq       zmm23, zmm23, zmm6
    vpsubq       zmm24, zmm24, zmm5
    // 17: r.f = zz - dtt
    vpaddq       zmm25, zmm16, [rip + .Licelake_curve25519_add_each_c10]
    vpaddq       zmm26, zmm17, [rip + .Licelake_curve25519_add_each_c11]
    vpsubq       zmm25, zmm25, zmm14
    vpsubq       zmm26, zmm26, zmm15
    vpaddq       zmm27, zmm13, [rip + .Licelake_curve25519_add_each_c11]
    vpaddq       zmm28, zmm19, [rip + .Licelake_curve25519_add_each_c11]
    vpsubq       zmm27, zmm27, zmm10
    vpsubq       zmm28, zmm28, zmm11
    vpaddq       zmm29, zmm18, [rip + .Licelake_curve25519_add_each_c11]
    // 18: r.g = zz + dtt
    vpaddq       zmm14, zmm16, zmm14
    vpsubq       zmm16, zmm29, zmm12                        // 17
    vpaddq       zmm15, zmm17, zmm15
    vpaddq       zmm10, zmm13, zmm10
    vpaddq       zmm11, zmm19, zmm11
    vpaddq       zmm12, zmm18, zmm12
    // 19: r.h = plus + minus
    vpaddq       zmm0, zmm0, zmm4
    vpaddq       zmm2, zmm2, zmm8
    vpaddq       zmm1, zmm1, zmm9
    vpaddq       zmm3, zmm3, zmm6
    vpaddq       zmm4, zmm7, zmm5
    // 20: store r
    vpandq       zmm5, zmm21, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm6, zmm21, 51
    vpandq       zmm7, zmm20, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm8, zmm20, 51
    vpandq       zmm9, zmm22, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm13, zmm22, 51
    vpandq       zmm17, zmm23, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm18, zmm23, 51
    vpandq       zmm19, zmm24, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm20, zmm24, 51
    vpaddq       zmm6, zmm7, zmm6
    vpmadd52luq  zmm5, zmm20, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm7, zmm9, zmm8
    vpaddq       zmm8, zmm17, zmm13
    vpaddq       zmm9, zmm19, zmm18
    vpandq       zmm13, zmm25, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm17, zmm25, 51
    vpandq       zmm18, zmm26, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm19, zmm26, 51
    vpsrlq       zmm20, zmm5, 51
    vpandq       zmm21, zmm27, [rip + .Licelake_curve25519_add_each_c0]
    vpaddq       zmm6, zmm6, zmm20
    vpsrlq       zmm20, zmm27, 51
    vpandq       zmm22, zmm6, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpsllq       zmm23, zmm22, 51
    vpaddq       zmm6, zmm7, zmm6
    vpternlogq   zmm23, zmm5, [rip + .Licelake_curve25519_add_each_c0], 248
    vpandq       zmm5, zmm6, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpsrlq       zmm7, zmm22, 13
    vpaddq       zmm6, zmm8, zmm6
    vpsllq       zmm8, zmm5, 38
    vpandq       zmm22, zmm6, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vporq        zmm7, zmm7, zmm8
    vpaddq       zmm6, zmm9, zmm6
    vpsrlq       zmm5, zmm5, 26
    vpsllq       zmm8, zmm22, 25
    vpsrlq       zmm9, zmm22, 39
    vporq        zmm5, zmm5, zmm8
    vpsllq       zmm6, zmm6, 12
    vpunpcklqdq  zmm8, zmm23, zmm7
    vporq        zmm6, zmm9, zmm6
    vpunpckhqdq  zmm7, zmm23, zmm7
    vmovdqu      [rdi], xmm8
    vpunpcklqdq  zmm9, zmm5, zmm6
    vpunpckhqdq  zmm5, zmm5, zmm6
    vmovdqu      [rdi + r11], xmm7
    vpandq       zmm6, zmm28, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm22, zmm28, 51
    vextracti32x4 [rdi + r9], zmm8, 1
    vpandq       zmm23, zmm16, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm16, zmm16, 51
    vpaddq       zmm17, zmm18, zmm17
    vpmadd52luq  zmm13, zmm16, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm16, zmm21, zmm19
    vextracti32x4 [rdi + r8], zmm7, 1
    vpaddq       zmm6, zmm6, zmm20
    vpaddq       zmm18, zmm23, zmm22
    vpandq       zmm19, zmm14, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm14, zmm14, 51
    vpandq       zmm20, zmm15, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + rbx], zmm8, 2
    vpsrlq       zmm21, zmm13, 51
    vpsrlq       zmm15, zmm15, 51
    vpaddq       zmm17, zmm17, zmm21
    vpandq       zmm21, zmm10, [rip + .Licelake_curve25519_add_each_c0]
    vpandq       zmm22, zmm17, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + rbp], zmm7, 2
    vpsrlq       zmm17, zmm17, 51
    vpsllq       zmm23, zmm22, 51
    vpaddq       zmm16, zmm16, zmm17
    vpternlogq   zmm23, zmm13, [rip + .Licelake_curve25519_add_each_c0], 248
    vpandq       zmm13, zmm16, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + r12], zmm8, 3
    vpsrlq       zmm8, zmm16, 51
    vpsrlq       zmm16, zmm22, 13
    vpaddq       zmm6, zmm6, zmm8
    vpsllq       zmm8, zmm13, 38
    vpandq       zmm17, zmm6, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + r10], zmm7, 3
    vpsrlq       zmm6, zmm6, 51
    vporq        zmm7, zmm16, zmm8
    vpaddq       zmm6, zmm18, zmm6
    vpsrlq       zmm8, zmm13, 26
    vpsllq       zmm13, zmm17, 25
    vmovdqu      [rdi + 16], xmm9
    vpsrlq       zmm16, zmm17, 39
    vporq        zmm8, zmm8, zmm13
    vmovdqu      [rdi + r11 + 16], xmm5
    vpsllq       zmm6, zmm6, 12
    vpunpcklqdq  zmm13, zmm23, zmm7
    vextracti32x4 [rdi + r9 + 16], zmm9, 1
    vporq        zmm6, zmm16, zmm6
    vpunpckhqdq  zmm7, zmm23, zmm7
    vpunpcklqdq  zmm16, zmm8, zmm6
    vpunpckhqdq  zmm6, zmm8, zmm6
    vpsrlq       zmm8, zmm10, 51
    vextracti32x4 [rdi + r8 + 16], zmm5, 1
    vpandq       zmm10, zmm11, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm11, zmm11, 51
    vpandq       zmm17, zmm12, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm12, zmm12, 51
    vpaddq       zmm14, zmm20, zmm14
    vextracti32x4 [rdi + rbx + 16], zmm9, 2
    vpmadd52luq  zmm19, zmm12, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm12, zmm21, zmm15
    vpaddq       zmm8, zmm10, zmm8
    vpaddq       zmm10, zmm17, zmm11
    vpandq       zmm11, zmm0, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + rbp + 16], zmm5, 2
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm15, zmm2, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm17, zmm19, 51
    vpsrlq       zmm2, zmm2, 51
    vpaddq       zmm14, zmm14, zmm17
    vextracti32x4 [rdi + r12 + 16], zmm9, 3
    vpandq       zmm9, zmm14, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm14, zmm14, 51
    vpsllq       zmm17, zmm9, 51
    vpaddq       zmm12, zmm12, zmm14
    vpternlogq   zmm17, zmm19, [rip + .Licelake_curve25519_add_each_c0], 248
    vextracti32x4 [rdi + r10 + 16], zmm5, 3
    vpandq       zmm5, zmm12, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm12, zmm12, 51
    vpsrlq       zmm9, zmm9, 13
    vpaddq       zmm8, zmm8, zmm12
    vpsllq       zmm12, zmm5, 38
    vmovdqu      [rdi + 32], xmm13
    vpandq       zmm14, zmm8, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm8, zmm8, 51
    vmovdqu      [rdi + r11 + 32], xmm7
    vporq        zmm9, zmm9, zmm12
    vpaddq       zmm8, zmm10, zmm8
    vextracti32x4 [rdi + r9 + 32], zmm13, 1
    vpsrlq       zmm5, zmm5, 26
    vpsllq       zmm10, zmm14, 25
    vpsrlq       zmm12, zmm14, 39
    vporq        zmm5, zmm5, zmm10
    vpsllq       zmm8, zmm8, 12
    vextracti32x4 [rdi + r8 + 32], zmm7, 1
    vporq        zmm8, zmm12, zmm8
    vpunpcklqdq  zmm10, zmm17, zmm9
    vpunpckhqdq  zmm9, zmm17, zmm9
    vpunpcklqdq  zmm12, zmm5, zmm8
    vpunpckhqdq  zmm5, zmm5, zmm8
    vextracti32x4 [rdi + rbx + 32], zmm13, 2
    vpandq       zmm8, zmm1, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm14, zmm3, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm17, zmm4, [rip + .Licelake_curve25519_add_each_c0]
    vextracti32x4 [rdi + rbp + 32], zmm7, 2
    vpsrlq       zmm4, zmm4, 51
    vpaddq       zmm0, zmm15, zmm0
    vpmadd52luq  zmm11, zmm4, [rip + .Licelake_curve25519_add_each_c4]
    vpaddq       zmm2, zmm8, zmm2
    vpaddq       zmm1, zmm14, zmm1
    vextracti32x4 [rdi + r12 + 32], zmm13, 3
    vpaddq       zmm3, zmm17, zmm3
    vpsrlq       zmm4, zmm11, 51
    vextracti32x4 [rdi + r10 + 32], zmm7, 3
    vpaddq       zmm0, zmm0, zmm4
    vpandq       zmm4, zmm0, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpsllq       zmm7, zmm4, 51
    vmovdqu64    [rdi + 48], xmm16
    vpaddq       zmm0, zmm2, zmm0
    vpternlogq   zmm7, zmm11, [rip + .Licelake_curve25519_add_each_c0], 248
    vmovdqu      [rdi + r11 + 48], xmm6
    vpandq       zmm2, zmm0, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vextracti32x4 [rdi + r9 + 48], zmm16, 1
    vpaddq       zmm0, zmm1, zmm0
    vpsrlq       zmm1, zmm4, 13
    vpandq       zmm4, zmm0, [rip + .Licelake_curve25519_add_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpsllq       zmm8, zmm2, 38
    vextracti32x4 [rdi + r8 + 48], zmm6, 1
    vpaddq       zmm0, zmm3, zmm0
    vporq        zmm1, zmm1, zmm8
    vpsrlq       zmm2, zmm2, 26
    vpsllq       zmm3, zmm4, 25
    vpsrlq       zmm4, zmm4, 39
    vextracti32x4 [rdi + rbx + 48], zmm16, 2
    vporq        zmm2, zmm2, zmm3
    vpsllq       zmm0, zmm0, 12
    vpunpcklqdq  zmm3, zmm7, zmm1
    vporq        zmm0, zmm4, zmm0
    vpunpckhqdq  zmm1, zmm7, zmm1
    vextracti32x4 [rdi + rbp + 48], zmm6, 2
    vpunpcklqdq  zmm4, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    // 21: move to the next items
    add          rsi, 1024
    add          rdx, 1024
    add          rcx, -8
    // 20: store r
    vextracti32x4 [rdi + r12 + 48], zmm16, 3
    vextracti32x4 [rdi + r10 + 48], zmm6, 3
    vmovdqu      [rdi + 64], xmm10
    vmovdqu      [rdi + r11 + 64], xmm9
    vextracti32x4 [rdi + r9 + 64], zmm10, 1
    vextracti32x4 [rdi + r8 + 64], zmm9, 1
    vextracti32x4 [rdi + rbx + 64], zmm10, 2
    vextracti32x4 [rdi + rbp + 64], zmm9, 2
    vextracti32x4 [rdi + r12 + 64], zmm10, 3
    vextracti32x4 [rdi + r10 + 64], zmm9, 3
    vmovdqu      [rdi + 80], xmm12
    vmovdqu      [rdi + r11 + 80], xmm5
    vextracti32x4 [rdi + r9 + 80], zmm12, 1
    vextracti32x4 [rdi + r8 + 80], zmm5, 1
    vextracti32x4 [rdi + rbx + 80], zmm12, 2
    vextracti32x4 [rdi + rbp + 80], zmm5, 2
    vextracti32x4 [rdi + r12 + 80], zmm12, 3
    vextracti32x4 [rdi + r10 + 80], zmm5, 3
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + r11 + 96], xmm1
    vextracti32x4 [rdi + r9 + 96], zmm3, 1
    vextracti32x4 [rdi + r8 + 96], zmm1, 1
    vextracti32x4 [rdi + rbx + 96], zmm3, 2
    vextracti32x4 [rdi + rbp + 96], zmm1, 2
    vextracti32x4 [rdi + r12 + 96], zmm3, 3
    vextracti32x4 [rdi + r10 + 96], zmm1, 3
    vmovdqu      [rdi + 112], xmm4
    vmovdqu      [rdi + r11 + 112], xmm0
    vextracti32x4 [rdi + r9 + 112], zmm4, 1
    vextracti32x4 [rdi + r8 + 112], zmm0, 1
    vextracti32x4 [rdi + rbx + 112], zmm4, 2
    vextracti32x4 [rdi + rbp + 112], zmm0, 2
    mov          r11, rdi                                   // 21
    add          r11, 1024                                  // 21
    vextracti32x4 [rdi + r12 + 112], zmm4, 3
    vextracti32x4 [rdi + r10 + 112], zmm0, 3
    mov          rdi, r11
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 2304]
    vmovaps      xmm7, [rsp + 2320]
    vmovaps      xmm8, [rsp + 2336]
    vmovaps      xmm9, [rsp + 2352]
    vmovaps      xmm10, [rsp + 2368]
    vmovaps      xmm11, [rsp + 2384]
    vmovaps      xmm12, [rsp + 2400]
    vmovaps      xmm13, [rsp + 2416]
    vmovaps      xmm14, [rsp + 2432]
    vmovaps      xmm15, [rsp + 2448]
    add          rsp, 2464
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
    add          rsp, 2296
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
    .type gharial_icelake_curve25519_add_each, %function
    .size gharial_icelake_curve25519_add_each, . - gharial_icelake_curve25519_add_each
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
.Licelake_curve25519_add_each_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_curve25519_add_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_add_each_c2:
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .balign 64
.Licelake_curve25519_add_each_c3:
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .balign 64
.Licelake_curve25519_add_each_c4:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 64
.Licelake_curve25519_add_each_c9:
    .quad 0x0002406d9dc56dff, 0x0002406d9dc56dff, 0x0002406d9dc56dff, 0x0002406d9dc56dff
    .quad 0x0002406d9dc56dff, 0x0002406d9dc56dff, 0x0002406d9dc56dff, 0x0002406d9dc56dff
    .balign 64
.Licelake_curve25519_add_each_c5:
    .quad 0x00069b9426b2f159, 0x00069b9426b2f159, 0x00069b9426b2f159, 0x00069b9426b2f159
    .quad 0x00069b9426b2f159, 0x00069b9426b2f159, 0x00069b9426b2f159, 0x00069b9426b2f159
    .balign 64
.Licelake_curve25519_add_each_c6:
    .quad 0x00035050762add7a, 0x00035050762add7a, 0x00035050762add7a, 0x00035050762add7a
    .quad 0x00035050762add7a, 0x00035050762add7a, 0x00035050762add7a, 0x00035050762add7a
    .balign 64
.Licelake_curve25519_add_each_c8:
    .quad 0x0006738cc7407977, 0x0006738cc7407977, 0x0006738cc7407977, 0x0006738cc7407977
    .quad 0x0006738cc7407977, 0x0006738cc7407977, 0x0006738cc7407977, 0x0006738cc7407977
    .balign 64
.Licelake_curve25519_add_each_c7:
    .quad 0x0003cf44c0038052, 0x0003cf44c0038052, 0x0003cf44c0038052, 0x0003cf44c0038052
    .quad 0x0003cf44c0038052, 0x0003cf44c0038052, 0x0003cf44c0038052, 0x0003cf44c0038052
    .balign 64
.Licelake_curve25519_add_each_c10:
    .quad 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00
    .quad 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00
    .balign 64
.Licelake_curve25519_add_each_c11:
    .quad 0x0ffffffffffffe00, 0x0ffffffffffffe00, 0x0ffffffffffffe00, 0x0ffffffffffffe00
    .quad 0x0ffffffffffffe00, 0x0ffffffffffffe00, 0x0ffffffffffffe00, 0x0ffffffffffffe00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
