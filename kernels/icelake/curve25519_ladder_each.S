// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].
//
// Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
// is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_icelake_curve25519_ladder_each(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], const conditions swaps[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Cost     1755 instructions with loops counted once, 32 vector registers, 2472 bytes of stack,
//          704 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_curve25519_ladder_each _gharial_icelake_curve25519_ladder_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_ladder_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_curve25519_ladder_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_curve25519_ladder_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_curve25519_ladder_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_curve25519_ladder_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_curve25519_ladder_each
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
    sub          rsp, 2600
    .seh_stackalloc 2600
    vmovaps      [rsp + 2432], xmm6
    .seh_savexmm xmm6, 2432
    vmovaps      [rsp + 2448], xmm7
    .seh_savexmm xmm7, 2448
    vmovaps      [rsp + 2464], xmm8
    .seh_savexmm xmm8, 2464
    vmovaps      [rsp + 2480], xmm9
    .seh_savexmm xmm9, 2480
    vmovaps      [rsp + 2496], xmm10
    .seh_savexmm xmm10, 2496
    vmovaps      [rsp + 2512], xmm11
    .seh_savexmm xmm11, 2512
    vmovaps      [rsp + 2528], xmm12
    .seh_savexmm xmm12, 2528
    vmovaps      [rsp + 2544], xmm13
    .seh_savexmm xmm13, 2544
    vmovaps      [rsp + 2560], xmm14
    .seh_savexmm xmm14, 2560
    vmovaps      [rsp + 2576], xmm15
    .seh_savexmm xmm15, 2576
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 2704]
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
    sub          rsp, 2424
    .cfi_def_cfa_offset 2480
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
    mov          r9, r10
    add          r9, -2
    mov          rbx, r11
    sar          rbx, 63
    and          r11, rbx
    add          r11, 1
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
    mov          [r15 + 1856], rax                          // spill
    imul         rax, r9, 128
    mov          [r15 + 1864], r8                           // spill
    imul         r8, rbx, 128
    mov          [r15 + 1872], rdi                          // spill
    imul         rdi, rbp, 128
    mov          [r15 + 1880], rcx                          // spill
    imul         rcx, r12, 128
    mov          [r15 + 1888], rdx                          // spill
    imul         rdx, r13, 128
    mov          [r15 + 1896], rcx                          // spill
    imul         rcx, r10, 128
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         rbx, rbx, 32
    imul         rbp, rbp, 32
    imul         r12, r12, 32
    imul         r13, r13, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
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
    mov          [r15 + 1904], r10                          // spill
    mov          r10, [r15 + 1896]                          // reload
    vinserti32x4 zmm1, zmm1, [rsi + r10], 2
    vinserti32x4 zmm2, zmm2, [rsi + rdx + 16], 3
    vinserti32x4 zmm1, zmm1, [rsi + rcx], 3
    vinserti128  ymm3, ymm3, [rsi + r8 + 16], 1
    vmovdqu      xmm4, [rsi + 32]
    vinserti128  ymm4, ymm4, [rsi + rax + 32], 1
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vinserti32x4 zmm1, zmm3, [rsi + r10 + 16], 2
    vpsrlq       zmm3, zmm5, 51
    vinserti32x4 zmm1, zmm1, [rsi + rcx + 16], 3
    vpsllq       zmm6, zmm0, 13
    vpunpcklqdq  zmm7, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm2, zmm7, 26
    vpsrlq       zmm7, zmm7, 25
    vpsllq       zmm8, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm5, zmm5, [rip + .Licelake_curve25519_ladder_each_c0]
    vpternlogq   zmm3, zmm6, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm0, zmm2, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm7, zmm8, [rip + .Licelake_curve25519_ladder_each_c0], 168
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
    vinserti32x4 zmm4, zmm4, [rsi + rcx + 32], 3
    vinserti128  ymm8, ymm8, [rsi + r8 + 48], 1
    vmovdqu      xmm9, [rsi + 64]
    vinserti128  ymm9, ymm9, [rsi + rax + 64], 1
    vpunpcklqdq  zmm10, zmm2, zmm4
    vpunpckhqdq  zmm2, zmm2, zmm4
    vinserti32x4 zmm4, zmm8, [rsi + r10 + 48], 2
    vpsrlq       zmm8, zmm10, 51
    vinserti32x4 zmm4, zmm4, [rsi + rcx + 48], 3
    vpsllq       zmm11, zmm2, 13
    vpunpcklqdq  zmm12, zmm6, zmm4
    vpunpckhqdq  zmm4, zmm6, zmm4
    vpsrlq       zmm2, zmm2, 38
    vpsllq       zmm6, zmm12, 26
    vpsrlq       zmm12, zmm12, 25
    vpsllq       zmm13, zmm4, 39
    vpsrlq       zmm4, zmm4, 12
    vpandq       zmm10, zmm10, [rip + .Licelake_curve25519_ladder_each_c0]
    vpternlogq   zmm8, zmm11, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm2, zmm6, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm12, zmm13, [rip + .Licelake_curve25519_ladder_each_c0], 168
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
    vinserti32x4 zmm9, zmm9, [rsi + rcx + 64], 3
    vinserti128  ymm13, ymm13, [rsi + r8 + 80], 1
    vmovdqu      xmm14, [rsi + 96]
    vinserti128  ymm14, ymm14, [rsi + rax + 96], 1
    vpunpcklqdq  zmm15, zmm6, zmm9
    vpunpckhqdq  zmm6, zmm6, zmm9
    vinserti32x4 zmm9, zmm13, [rsi + r10 + 80], 2
    vpsrlq       zmm13, zmm15, 51
    vinserti32x4 zmm9, zmm9, [rsi + rcx + 80], 3
    vpsllq       zmm16, zmm6, 13
    vpunpcklqdq  zmm17, zmm11, zmm9
    vpunpckhqdq  zmm9, zmm11, zmm9
    vpsrlq       zmm6, zmm6, 38
    vpsllq       zmm11, zmm17, 26
    vpsrlq       zmm17, zmm17, 25
    vpsllq       zmm18, zmm9, 39
    vpsrlq       zmm9, zmm9, 12
    vpandq       zmm15, zmm15, [rip + .Licelake_curve25519_ladder_each_c0]
    vpternlogq   zmm13, zmm16, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm6, zmm11, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm17, zmm18, [rip + .Licelake_curve25519_ladder_each_c0], 168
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
    vinserti32x4 zmm14, zmm14, [rsi + rcx + 96], 3
    vinserti32x4 ymm18, ymm18, [rsi + r8 + 112], 1
    mov          [r15 + 1912], rdx                          // spill
    mov          rdx, [r15 + 1888]                          // reload
    vmovdqu64    xmm19, [rdx]
    vinserti32x4 ymm19, ymm19, [rdx + r9], 1
    vpunpcklqdq  zmm20, zmm11, zmm14
    vpunpckhqdq  zmm11, zmm11, zmm14
    vinserti32x4 zmm14, zmm18, [rsi + r10 + 112], 2
    vpsrlq       zmm18, zmm20, 51
    vinserti32x4 zmm14, zmm14, [rsi + rcx + 112], 3
    vpsllq       zmm21, zmm11, 13
    vpunpcklqdq  zmm22, zmm16, zmm14
    vpunpckhqdq  zmm14, zmm16, zmm14
    vpsrlq       zmm11, zmm11, 38
    vpsllq       zmm16, zmm22, 26
    vpsrlq       zmm22, zmm22, 25
    vpsllq       zmm23, zmm14, 39
    vpsrlq       zmm14, zmm14, 12
    vpandq       zmm20, zmm20, [rip + .Licelake_curve25519_ladder_each_c0]
    vpternlogq   zmm18, zmm21, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm11, zmm16, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm22, zmm23, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vinserti32x4 zmm16, zmm19, [rdx + rbp], 2
    vmovdqu64    xmm19, [rdx + r11]
    vmovdqu64    xmm21, [rdx + 16]
    vinserti32x4 ymm21, ymm21, [rdx + r9 + 16], 1
    vinserti32x4 zmm16, zmm16, [rdx + r13], 3
    vinserti32x4 ymm19, ymm19, [rdx + rbx], 1
    vinserti32x4 zmm21, zmm21, [rdx + rbp + 16], 2
    vmovdqu64    xmm23, [rdx + r11 + 16]
    vinserti32x4 zmm19, zmm19, [rdx + r12], 2
    vinserti32x4 zmm21, zmm21, [rdx + r13 + 16], 3
    mov          r10, [r15 + 1904]                          // reload
    vinserti32x4 zmm19, zmm19, [rdx + r10], 3
    vinserti32x4 ymm23, ymm23, [rdx + rbx + 16], 1
    mov          [r15 + 1920], rsi                          // spill
    mov          rsi, [r15 + 1880]                          // reload
    vmovdqu64    xmm24, [rsi]
    vinserti32x4 ymm24, ymm24, [rsi + r9], 1
    vpunpcklqdq  zmm25, zmm16, zmm19
    vpunpckhqdq  zmm16, zmm16, zmm19
    vinserti32x4 zmm19, zmm23, [rdx + r12 + 16], 2
    vpsrlq       zmm23, zmm25, 51
    vinserti32x4 zmm19, zmm19, [rdx + r10 + 16], 3
    vpsllq       zmm26, zmm16, 13
    vpunpcklqdq  zmm27, zmm21, zmm19
    vpunpckhqdq  zmm19, zmm21, zmm19
    vpsrlq       zmm16, zmm16, 38
    vpsllq       zmm21, zmm27, 26
    vpsrlq       zmm27, zmm27, 25
    vpsllq       zmm28, zmm19, 39
    vpsrlq       zmm19, zmm19, 12
    vpandq       zmm25, zmm25, [rip + .Licelake_curve25519_ladder_each_c0]
    vpternlogq   zmm23, zmm26, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm16, zmm21, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vpternlogq   zmm27, zmm28, [rip + .Licelake_curve25519_ladder_each_c0], 168
    vinserti32x4 zmm21, zmm24, [rsi + rbp], 2
    vmovdqu64    xmm24, [rsi + r11]
    vmovdqu64    xmm26, [rsi + 16]
    vinserti32x4 ymm26, ymm26, [rsi + r9 + 16], 1
    vinserti32x4 zmm21, zmm21, [rsi + r13], 3
    vinserti32x4 ymm24, ymm24, [rsi + rbx], 1
    vinserti32x4 zmm26, zmm26, [rsi + rbp + 16], 2
    vmovdqu64    xmm28, [rsi + r11 + 16]
    vinserti32x4 zmm24, zmm24, [rsi + r12], 2
    vinserti32x4 zmm26, zmm26, [rsi + r13 + 16], 3
    vinserti32x4 zmm24, zmm24, [rsi + r10], 3
    vinserti32x4 ymm28, ymm28, [rsi + rbx + 16], 1
    vpunpcklqdq  zmm29, zmm21, zmm24
    vpunpckhqdq  zmm21, zmm21, zmm24
    vinserti32x4 zmm24, zmm28, [rsi + r12 + 16], 2
    vinserti32x4 zmm24, zmm24, [rsi + r10 + 16], 3
    vpunpcklqdq  zmm28, zmm26, zmm24
    vpunpckhqdq  zmm24, zmm26, zmm24
    // 5: store the bits that are left
    vmovdqu64    [r15], zmm5                                // spill
    vmovdqu64    [r15 + 64], zmm3                           // spill
    vmovdqu64    [r15 + 128], zmm0                          // spill
    vmovdqu64    [r15 + 192], zmm7                          // spill
    vmovdqu64    [r15 + 256], zmm1                          // spill
    vmovdqu64    [r15 + 320], zmm10                         // spill
    vmovdqu64    [r15 + 384], zmm8                          // spill
    vmovdqu64    [r15 + 448], zmm2                          // spill
    vmovdqu64    [r15 + 512], zmm12                         // spill
    vmovdqu64    [r15 + 576], zmm4                          // spill
    vmovdqu64    [r15 + 640], zmm15                         // spill
    vmovdqu64    [r15 + 704], zmm13                         // spill
    vmovdqu64    [r15 + 768], zmm6                          // spill
    vmovdqu64    [r15 + 832], zmm17                         // spill
    vmovdqu64    [r15 + 896], zmm9                          // spill
    vmovdqu64    [r15 + 960], zmm20                         // spill
    vmovdqu64    [r15 + 1024], zmm18                        // spill
    vmovdqu64    [r15 + 1088], zmm11                        // spill
    vmovdqu64    [r15 + 1152], zmm22                        // spill
    vmovdqu64    [r15 + 1216], zmm14                        // spill
    vmovdqu64    [r15 + 1280], zmm29
    vmovdqu64    [r15 + 1344], zmm21
    vmovdqu64    [r15 + 1408], zmm28
    vmovdqu64    [r15 + 1472], zmm24
    vmovdqu64    [r15 + 1536], zmm25                        // spill
    vmovdqu64    [r15 + 1600], zmm23                        // spill
    vmovdqu64    [r15 + 1664], zmm16                        // spill
    vmovdqu64    [r15 + 1728], zmm27                        // spill
    vmovdqu64    [r15 + 1792], zmm19                        // spill
    mov          r10d, 255
22:
    // 6: take the top bit in each lane
    vmovdqu64    zmm0, [r15 + 1472]                         // reload
    vpsrad       zmm1, zmm0, 31
    // 7: b = second_difference if swap else first_difference
    vmovdqu64    zmm2, [r15 + 960]
    // 8: da = second_difference*first_sum
    vmovdqu64    zmm3, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm3, zmm2, [r15]
    vpshufd      zmm1, zmm1, 245                            // 6
    vmovdqu64    zmm4, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm4, zmm2, [r15 + 64]
    // 9: a = second_sum if swap else first_sum
    vmovdqu64    zmm5, [r15 + 640]
    vmovdqu64    zmm6, zmm1
    vpternlogq   zmm6, zmm5, [r15], 202
    vmovdqu64    zmm7, [r15 + 704]
    vmovdqu64    zmm8, zmm1
    vpternlogq   zmm8, zmm7, [r15 + 64], 202
    vmovdqu64    zmm9, [r15 + 768]
    vmovdqu64    zmm10, zmm1
    vpternlogq   zmm10, zmm9, [r15 + 128], 202
    vmovdqu64    zmm11, [r15 + 832]
    vmovdqu64    zmm12, zmm1
    vpternlogq   zmm12, zmm11, [r15 + 192], 202
    vmovdqu64    zmm13, [r15 + 896]
    vmovdqu64    zmm14, zmm1
    vpternlogq   zmm14, zmm13, [r15 + 256], 202
    // 7: b = second_difference if swap else first_difference
    vmovdqu64    zmm15, zmm1
    vpternlogq   zmm15, zmm2, [r15 + 320], 202
    vmovdqu64    zmm16, [r15 + 1024]
    vmovdqu64    zmm17, zmm1
    vpternlogq   zmm17, zmm16, [r15 + 384], 202
    vmovdqu64    zmm18, [r15 + 1088]
    vmovdqu64    zmm19, zmm1
    vpternlogq   zmm19, zmm18, [r15 + 448], 202
    vmovdqu64    zmm20, [r15 + 1152]
    vmovdqu64    zmm21, zmm1
    vpternlogq   zmm21, zmm20, [r15 + 512], 202
    vmovdqu64    zmm22, [r15 + 1216]
    vpternlogq   zmm1, zmm22, [r15 + 576], 202
    // 8: da = second_difference*first_sum
    vpmadd52luq  zmm4, zmm16, [r15]
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm2, [r15]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm2, [r15 + 128]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm2, [r15 + 64]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm26, zmm2, [r15 + 192]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm2, [r15 + 128]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm28, zmm2, [r15 + 256]
    vpaddq       zmm23, zmm23, zmm23
    vpmadd52luq  zmm24, zmm16, [r15 + 64]
    vpaddq       zmm4, zmm4, zmm23
    vpmadd52huq  zmm25, zmm16, [r15]
    vpmadd52luq  zmm26, zmm16, [r15 + 128]
    vpmadd52huq  zmm27, zmm16, [r15 + 64]
    vpmadd52luq  zmm28, zmm16, [r15 + 192]
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm2, [r15 + 192]
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm29, zmm2, [r15 + 256]
    vpmadd52luq  zmm24, zmm18, [r15]
    vpaddq       zmm2, zmm25, zmm25
    vpmadd52luq  zmm26, zmm18, [r15 + 64]
    vpmadd52huq  zmm27, zmm18, [r15]
    vpmadd52luq  zmm28, zmm18, [r15 + 128]
    vpmadd52huq  zmm23, zmm16, [r15 + 128]
    vpmadd52huq  zmm29, zmm16, [r15 + 192]
    vpaddq       zmm2, zmm24, zmm2
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm16, [r15 + 256]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm16, [r15 + 256]
    vpmadd52luq  zmm26, zmm20, [r15]
    vpaddq       zmm16, zmm27, zmm27
    vpmadd52luq  zmm28, zmm20, [r15 + 64]
    vpmadd52huq  zmm23, zmm18, [r15 + 64]
    vpmadd52huq  zmm29, zmm18, [r15 + 128]
    vpmadd52luq  zmm24, zmm18, [r15 + 192]
    vpmadd52huq  zmm25, zmm18, [r15 + 192]
    vpaddq       zmm16, zmm26, zmm16
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm26, zmm18, [r15 + 256]
    vpmadd52luq  zmm28, zmm22, [r15]
    vpmadd52huq  zmm23, zmm20, [r15]
    vpmadd52huq  zmm29, zmm20, [r15 + 64]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm18, [r15 + 256]
    vpmadd52luq  zmm24, zmm20, [r15 + 128]
    vpmadd52huq  zmm25, zmm20, [r15 + 128]
    vpmadd52luq  zmm26, zmm20, [r15 + 192]
    vpaddq       zmm18, zmm23, zmm23
    vpmadd52huq  zmm29, zmm22, [r15]
    vpaddq       zmm18, zmm28, zmm18
    vpmadd52luq  zmm24, zmm22, [r15 + 64]
    vpmadd52huq  zmm25, zmm22, [r15 + 64]
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm23, zmm20, [r15 + 256]
    vpmadd52luq  zmm26, zmm22, [r15 + 128]
    vpmadd52huq  zmm27, zmm20, [r15 + 192]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm28, zmm20, [r15 + 256]
    vpaddq       zmm20, zmm29, zmm29
    vpaddq       zmm20, zmm24, zmm20
    vpaddq       zmm24, zmm25, zmm25
    vpmadd52luq  zmm23, zmm22, [r15 + 192]
    vpaddq       zmm24, zmm26, zmm24
    vpmadd52huq  zmm27, zmm22, [r15 + 128]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm25, zmm22, [r15 + 256]
    vpmadd52huq  zmm28, zmm22, [r15 + 192]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm22, [r15 + 256]
    vpaddq       zmm22, zmm20, zmm20
    vpaddq       zmm22, zmm20, zmm22
    vpsllq       zmm20, zmm20, 4
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm20, zmm22, zmm20
    vpaddq       zmm22, zmm23, zmm27
    vpaddq       zmm23, zmm28, zmm28
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm23, zmm25, zmm23
    vpaddq       zmm3, zmm20, zmm3
    vpaddq       zmm20, zmm24, zmm24
    vpsllq       zmm25, zmm24, 4
    vpaddq       zmm20, zmm24, zmm20
    vpaddq       zmm24, zmm22, zmm22
    vpaddq       zmm20, zmm20, zmm25
    vpaddq       zmm24, zmm22, zmm24
    vpaddq       zmm4, zmm20, zmm4
    vpsllq       zmm20, zmm22, 4
    vpaddq       zmm22, zmm23, zmm23
    vpaddq       zmm20, zmm24, zmm20
    vpaddq       zmm22, zmm23, zmm22
    vpaddq       zmm2, zmm20, zmm2
    vpsllq       zmm20, zmm23, 4
    vpaddq       zmm23, zmm26, zmm26
    vpaddq       zmm20, zmm22, zmm20
    vpaddq       zmm22, zmm26, zmm23
    vpaddq       zmm16, zmm20, zmm16
    vpsllq       zmm20, zmm26, 4
    // 10: cb = second_sum*first_difference
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm23, zmm5, [r15 + 320]
    vpaddq       zmm20, zmm22, zmm20                        // 8
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm22, zmm5, [r15 + 384]
    vpaddq       zmm18, zmm20, zmm18                        // 8
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm20, zmm5, [r15 + 320]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm5, [r15 + 448]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm5, [r15 + 384]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm26, zmm5, [r15 + 512]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm5, [r15 + 448]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm28, zmm5, [r15 + 576]
    vpmadd52luq  zmm22, zmm7, [r15 + 320]
    vpaddq       zmm20, zmm20, zmm20
    vpmadd52luq  zmm24, zmm7, [r15 + 384]
    vpmadd52huq  zmm25, zmm7, [r15 + 320]
    vpmadd52luq  zmm26, zmm7, [r15 + 448]
    vpmadd52huq  zmm27, zmm7, [r15 + 384]
    vpmadd52luq  zmm28, zmm7, [r15 + 512]
    vpaddq       zmm20, zmm22, zmm20
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm22, zmm5, [r15 + 512]
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm29, zmm5, [r15 + 576]
    vpmadd52luq  zmm24, zmm9, [r15 + 320]
    vpaddq       zmm5, zmm25, zmm25
    vpmadd52luq  zmm26, zmm9, [r15 + 384]
    vpmadd52huq  zmm27, zmm9, [r15 + 320]
    vpmadd52luq  zmm28, zmm9, [r15 + 448]
    vpmadd52huq  zmm22, zmm7, [r15 + 448]
    vpmadd52huq  zmm29, zmm7, [r15 + 512]
    vpaddq       zmm5, zmm24, zmm5
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm7, [r15 + 576]
    vpmadd52luq  zmm26, zmm11, [r15 + 320]
    vpaddq       zmm25, zmm27, zmm27
    vpmadd52luq  zmm28, zmm11, [r15 + 384]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm7, [r15 + 576]
    vpmadd52huq  zmm22, zmm9, [r15 + 384]
    vpmadd52huq  zmm29, zmm9, [r15 + 448]
    vpmadd52luq  zmm24, zmm9, [r15 + 512]
    vpaddq       zmm7, zmm26, zmm25
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm25, zmm9, [r15 + 576]
    vpmadd52luq  zmm28, zmm13, [r15 + 320]
    vpmadd52huq  zmm27, zmm9, [r15 + 512]
    vpmadd52huq  zmm22, zmm11, [r15 + 320]
    vpmadd52huq  zmm29, zmm11, [r15 + 384]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm9, [r15 + 576]
    vpmadd52luq  zmm24, zmm11, [r15 + 448]
    vpmadd52luq  zmm25, zmm11, [r15 + 512]
    vpmadd52huq  zmm27, zmm11, [r15 + 448]
    vpaddq       zmm9, zmm22, zmm22
    vpmadd52huq  zmm29, zmm13, [r15 + 320]
    vpaddq       zmm9, zmm28, zmm9
    vpmadd52luq  zmm24, zmm13, [r15 + 384]
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm22, zmm11, [r15 + 576]
    vpmadd52luq  zmm25, zmm13, [r15 + 448]
    vpmadd52huq  zmm26, zmm11, [r15 + 512]
    vpmadd52huq  zmm27, zmm13, [r15 + 384]
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm28, zmm11, [r15 + 576]
    vpaddq       zmm11, zmm29, zmm29
    vpaddq       zmm11, zmm24, zmm11
    vpmadd52luq  zmm22, zmm13, [r15 + 512]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm13, [r15 + 576]
    vpmadd52huq  zmm26, zmm13, [r15 + 448]
    vpaddq       zmm27, zmm27, zmm27
    vpmadd52huq  zmm28, zmm13, [r15 + 512]
    vpaddq       zmm25, zmm25, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm13, [r15 + 576]
    vpaddq       zmm13, zmm11, zmm11
    vpaddq       zmm13, zmm11, zmm13
    vpaddq       zmm26, zmm26, zmm26
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm22, zmm22, zmm26
    vpaddq       zmm26, zmm28, zmm28
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm24, zmm24, zmm26
    vpaddq       zmm11, zmm13, zmm11
    vpaddq       zmm13, zmm25, zmm25
    vpaddq       zmm11, zmm11, zmm23
    vpaddq       zmm13, zmm25, zmm13
    vpsllq       zmm23, zmm25, 4
    vpaddq       zmm25, zmm22, zmm22
    vpaddq       zmm13, zmm13, zmm23
    vpaddq       zmm23, zmm22, zmm25
    vpaddq       zmm13, zmm13, zmm20
    vpsllq       zmm20, zmm22, 4
    vpaddq       zmm22, zmm24, zmm24
    vpaddq       zmm20, zmm23, zmm20
    vpaddq       zmm22, zmm24, zmm22
    vpaddq       zmm5, zmm20, zmm5
    vpsllq       zmm20, zmm24, 4
    vpaddq       zmm23, zmm27, zmm27
    vpaddq       zmm20, zmm22, zmm20
    vpaddq       zmm22, zmm27, zmm23
    vpaddq       zmm7, zmm20, zmm7
    vpsllq       zmm20, zmm27, 4
    // 11: aa = a^2
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm23, zmm6, zmm6
    vpaddq       zmm20, zmm22, zmm20                        // 10
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm22, zmm6, zmm6
    vpaddq       zmm9, zmm20, zmm9                          // 10
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm20, zmm6, zmm8
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm6, zmm10
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm6, zmm12
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm6, zmm14
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm8, zmm14
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm28, zmm10, zmm14
    vpmadd52luq  zmm22, zmm6, zmm8
    vpaddq       zmm20, zmm20, zmm20
    vpaddq       zmm24, zmm24, zmm24
    vpmadd52luq  zmm20, zmm6, zmm10
    vpmadd52huq  zmm24, zmm8, zmm8
    vpmadd52huq  zmm25, zmm8, zmm10
    vpmadd52huq  zmm26, zmm8, zmm12
    vpaddq       zmm22, zmm22, zmm22
    vpmadd52huq  zmm27, zmm10, zmm12
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm20, zmm20, zmm20
    vpmadd52luq  zmm24, zmm6, zmm12
    vpmadd52luq  zmm20, zmm8, zmm8
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm26, zmm26, zmm26
    vpmadd52luq  zmm25, zmm6, zmm14
    vpmadd52huq  zmm26, zmm10, zmm10
    vpaddq       zmm6, zmm27, zmm27
    vpmadd52huq  zmm28, zmm12, zmm12
    vpmadd52luq  zmm24, zmm8, zmm10
    vpmadd52luq  zmm6, zmm10, zmm14
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm12, zmm14
    vpmadd52luq  zmm25, zmm8, zmm12
    vpmadd52luq  zmm26, zmm8, zmm14
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm8, zmm14, zmm14
    vpmadd52luq  zmm28, zmm12, zmm14
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm6, zmm6, zmm6
    vpaddq       zmm27, zmm27, zmm27
    vpmadd52luq  zmm6, zmm12, zmm12
    vpaddq       zmm25, zmm25, zmm25
    vpmadd52luq  zmm26, zmm10, zmm12
    vpmadd52luq  zmm25, zmm10, zmm10
    vpaddq       zmm10, zmm28, zmm28
    vpaddq       zmm12, zmm27, zmm27
    vpaddq       zmm8, zmm8, zmm8
    vpmadd52luq  zmm12, zmm14, zmm14
    vpaddq       zmm14, zmm6, zmm6
    vpsllq       zmm27, zmm6, 4
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm6, zmm6, zmm14
    vpaddq       zmm14, zmm26, zmm26
    vpsllq       zmm28, zmm26, 4
    vpaddq       zmm14, zmm26, zmm14
    vpaddq       zmm6, zmm6, zmm27
    vpaddq       zmm14, zmm14, zmm28
    vpaddq       zmm6, zmm6, zmm22
    vpaddq       zmm14, zmm14, zmm23
    vpaddq       zmm22, zmm10, zmm10
    vpsllq       zmm23, zmm10, 4
    vpaddq       zmm10, zmm10, zmm22
    vpaddq       zmm22, zmm12, zmm12
    vpaddq       zmm10, zmm10, zmm23
    vpaddq       zmm22, zmm12, zmm22
    vpaddq       zmm10, zmm10, zmm20
    vpsllq       zmm12, zmm12, 4
    vpaddq       zmm20, zmm8, zmm8
    vpaddq       zmm12, zmm22, zmm12
    vpaddq       zmm20, zmm8, zmm20
    vpaddq       zmm12, zmm12, zmm24
    vpsllq       zmm8, zmm8, 4
    // 12: bb = b^2
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm22, zmm15, zmm15
    vpaddq       zmm8, zmm20, zmm8                          // 11
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm20, zmm15, zmm15
    vpaddq       zmm8, zmm8, zmm25                          // 11
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm15, zmm17
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm15, zmm19
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm15, zmm21
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm15, zmm1
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm17, zmm1
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm28, zmm19, zmm1
    vpmadd52luq  zmm20, zmm15, zmm17
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm24, zmm24, zmm24
    vpmadd52luq  zmm23, zmm15, zmm19
    vpmadd52huq  zmm24, zmm17, zmm17
    vpmadd52huq  zmm25, zmm17, zmm19
    vpmadd52huq  zmm26, zmm17, zmm21
    vpaddq       zmm20, zmm20, zmm20
    vpmadd52huq  zmm27, zmm19, zmm21
    vpaddq       zmm28, zmm28, zmm28
    vpaddq       zmm23, zmm23, zmm23
    vpmadd52luq  zmm24, zmm15, zmm21
    vpmadd52luq  zmm23, zmm17, zmm17
    vpaddq       zmm25, zmm25, zmm25
    vpaddq       zmm26, zmm26, zmm26
    vpmadd52luq  zmm25, zmm15, zmm1
    vpmadd52huq  zmm26, zmm19, zmm19
    vpaddq       zmm15, zmm27, zmm27
    vpmadd52huq  zmm28, zmm21, zmm21
    vpmadd52luq  zmm24, zmm17, zmm19
    vpmadd52luq  zmm15, zmm19, zmm1
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm21, zmm1
    vpmadd52luq  zmm25, zmm17, zmm21
    vpmadd52luq  zmm26, zmm17, zmm1
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm17, zmm1, zmm1
    vpmadd52luq  zmm28, zmm21, zmm1
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm15, zmm15, zmm15
    vpaddq       zmm27, zmm27, zmm27
    vpmadd52luq  zmm15, zmm21, zmm21
    vpaddq       zmm25, zmm25, zmm25
    vpmadd52luq  zmm26, zmm19, zmm21
    vpmadd52luq  zmm25, zmm19, zmm19
    vpaddq       zmm19, zmm28, zmm28
    vpaddq       zmm21, zmm27, zmm27
    vpaddq       zmm17, zmm17, zmm17
    vpmadd52luq  zmm21, zmm1, zmm1
    vpaddq       zmm1, zmm15, zmm15
    vpsllq       zmm27, zmm15, 4
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm1, zmm15, zmm1
    vpaddq       zmm15, zmm26, zmm26
    vpsllq       zmm28, zmm26, 4
    vpaddq       zmm15, zmm26, zmm15
    vpaddq       zmm1, zmm1, zmm27
    vpaddq       zmm15, zmm15, zmm28
    vpaddq       zmm1, zmm1, zmm20
    vpaddq       zmm15, zmm15, zmm22
    vpaddq       zmm20, zmm19, zmm19
    vpsllq       zmm22, zmm19, 4
    vpaddq       zmm19, zmm19, zmm20
    vpaddq       zmm20, zmm21, zmm21
    vpaddq       zmm19, zmm19, zmm22
    vpaddq       zmm20, zmm21, zmm20
    vpaddq       zmm19, zmm19, zmm23
    vpsllq       zmm21, zmm21, 4
    vpaddq       zmm22, zmm17, zmm17
    vpaddq       zmm20, zmm20, zmm21
    vpaddq       zmm21, zmm17, zmm22
    vpaddq       zmm20, zmm20, zmm24
    vpsllq       zmm17, zmm17, 4
    // 13: plus = da + cb
    vpaddq       zmm22, zmm3, zmm11
    vpaddq       zmm17, zmm21, zmm17                        // 12
    vpaddq       zmm21, zmm4, zmm13
    vpaddq       zmm17, zmm17, zmm25                        // 12
    vpaddq       zmm23, zmm2, zmm5
    vpaddq       zmm24, zmm16, zmm7
    vpaddq       zmm25, zmm18, zmm9
    // 14: minus = da - cb
    vpaddq       zmm3, zmm3, [rip + .Licelake_curve25519_ladder_each_c2]
    vpaddq       zmm4, zmm4, [rip + .Licelake_curve25519_ladder_each_c3]
    vpsubq       zmm3, zmm3, zmm11
    vpsubq       zmm4, zmm4, zmm13
    vpaddq       zmm2, zmm2, [rip + .Licelake_curve25519_ladder_each_c3]
    vpaddq       zmm11, zmm16, [rip + .Licelake_curve25519_ladder_each_c3]
    vpsubq       zmm2, zmm2, zmm5
    vpsubq       zmm5, zmm11, zmm7
    vpaddq       zmm7, zmm18, [rip + .Licelake_curve25519_ladder_each_c3]
    // 15: e = aa - bb
    vpaddq       zmm11, zmm14, [rip + .Licelake_curve25519_ladder_each_c2]
    vpsubq       zmm7, zmm7, zmm9                           // 14
    vpsubq       zmm9, zmm11, zmm15
    vpaddq       zmm11, zmm6, [rip + .Licelake_curve25519_ladder_each_c3]
    vpaddq       zmm13, zmm10, [rip + .Licelake_curve25519_ladder_each_c3]
    vpsubq       zmm11, zmm11, zmm1
    vpsubq       zmm13, zmm13, zmm19
    vpaddq       zmm16, zmm12, [rip + .Licelake_curve25519_ladder_each_c3]
    vpaddq       zmm18, zmm8, [rip + .Licelake_curve25519_ladder_each_c3]
    vpsubq       zmm16, zmm16, zmm20
    vpsubq       zmm18, zmm18, zmm17
    // 16: w = minus^2
    vpandq       zmm26, zmm3, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm27, zmm4, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm28, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm29, zmm5, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm30, zmm7, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpaddq       zmm3, zmm27, zmm3
    vpmadd52luq  zmm26, zmm7, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm4, zmm28, zmm4
    vpaddq       zmm2, zmm29, zmm2
    vpaddq       zmm5, zmm30, zmm5
    vmovdqu64    zmm7, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm7, zmm3, zmm5
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm4, zmm5
    vmovdqu64    zmm28, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm28, zmm2, zmm5
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm29, zmm26, zmm26
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm30, zmm26, zmm26
    vpmadd52huq  zmm7, zmm4, zmm2
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm28, zmm28, zmm28
    vpmadd52huq  zmm27, zmm2, zmm2
    vpmadd52luq  zmm30, zmm26, zmm3
    vpaddq       zmm28, zmm28, zmm28
    vpmadd52luq  zmm28, zmm5, zmm5
    vpaddq       zmm7, zmm7, zmm7
    vpmadd52luq  zmm7, zmm4, zmm5
    vpmadd52luq  zmm27, zmm2, zmm5
    vpaddq       zmm30, zmm30, zmm30
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm26, zmm3
    vpaddq       zmm7, zmm7, zmm7
    vpaddq       zmm27, zmm27, zmm27
    vpmadd52luq  zmm7, zmm2, zmm2
    vpaddq       zmm31, zmm31, zmm31
    vpmadd52luq  zmm31, zmm26, zmm4
    vpaddq       zmm31, zmm31, zmm31
    vpmadd52luq  zmm31, zmm3, zmm3
    vmovdqu64    [r15 + 1984], zmm0                         // spill
    vmovdqu64    zmm0, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm0, zmm26, zmm4
    vpaddq       zmm0, zmm0, zmm0
    vpmadd52huq  zmm0, zmm3, zmm3
    vpmadd52luq  zmm0, zmm26, zmm2
    vpmadd52luq  zmm0, zmm3, zmm4
    vpaddq       zmm0, zmm0, zmm0
    vmovdqu64    [r15 + 2048], zmm17                        // spill
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm17, zmm26, zmm2
    vpmadd52huq  zmm17, zmm3, zmm4
    vpaddq       zmm17, zmm17, zmm17
    vpmadd52luq  zmm17, zmm26, zmm5
    vmovdqu64    [r15 + 2112], zmm20                        // spill
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm20, zmm26, zmm5
    vpmadd52luq  zmm17, zmm3, zmm2
    vpmadd52huq  zmm20, zmm3, zmm2
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm20, zmm20, zmm20
    vpmadd52luq  zmm17, zmm4, zmm4
    vpmadd52huq  zmm20, zmm4, zmm4
    vpmadd52luq  zmm20, zmm3, zmm5
    vmovdqu64    zmm3, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm3, zmm5, zmm5
    vpmadd52luq  zmm20, zmm4, zmm2
    vpaddq       zmm2, zmm3, zmm3
    vpaddq       zmm3, zmm20, zmm20
    vpaddq       zmm4, zmm3, zmm3
    vpaddq       zmm4, zmm3, zmm4
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm3, zmm4, zmm3
    vpaddq       zmm3, zmm3, zmm29
    vpaddq       zmm4, zmm7, zmm7
    vpaddq       zmm4, zmm7, zmm4
    vpsllq       zmm5, zmm7, 4
    vpaddq       zmm4, zmm4, zmm5
    vpaddq       zmm4, zmm4, zmm30
    vpaddq       zmm5, zmm27, zmm27
    vpaddq       zmm5, zmm27, zmm5
    vpsllq       zmm7, zmm27, 4
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm5, zmm5, zmm31
    vpaddq       zmm7, zmm28, zmm28
    vpaddq       zmm7, zmm28, zmm7
    vpsllq       zmm20, zmm28, 4
    vpaddq       zmm7, zmm7, zmm20
    vpaddq       zmm20, zmm2, zmm2
    vpaddq       zmm0, zmm7, zmm0
    vpaddq       zmm7, zmm2, zmm20
    vpsllq       zmm2, zmm2, 4
    // 17: scaled = aa + A24*e
    vpandq       zmm20, zmm9, [rip + .Licelake_curve25519_ladder_each_c0]
    vpaddq       zmm2, zmm7, zmm2                           // 16
    vpsrlq       zmm7, zmm9, 51
    vpaddq       zmm2, zmm2, zmm17                          // 16
    vpandq       zmm9, zmm11, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm11, zmm11, 51
    vpandq       zmm17, zmm13, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm13, zmm13, 51
    vpandq       zmm26, zmm16, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm16, zmm16, 51
    vpandq       zmm27, zmm18, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm18, zmm18, 51
    vpaddq       zmm7, zmm9, zmm7
    vpmadd52luq  zmm20, zmm18, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm9, zmm17, zmm11
    vpaddq       zmm11, zmm26, zmm13
    vpaddq       zmm13, zmm27, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm16, zmm7, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm17, zmm9, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm18, zmm11, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm20, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm13, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm28, zmm14
    vpmadd52luq  zmm28, zmm20, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm29, zmm6
    vpmadd52luq  zmm29, zmm7, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm30, zmm10
    vpmadd52luq  zmm30, zmm9, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    zmm31, zmm12
    vpmadd52luq  zmm31, zmm11, [rip + .Licelake_curve25519_ladder_each_c5]
    vmovdqu64    [r15 + 2176], zmm11                        // spill
    vmovdqu64    zmm11, zmm8
    vpmadd52luq  zmm11, zmm13, [rip + .Licelake_curve25519_ladder_each_c5]
    vpaddq       zmm16, zmm16, zmm16
    vpaddq       zmm26, zmm26, zmm26
    vpaddq       zmm17, zmm17, zmm17
    vpmadd52luq  zmm28, zmm27, [rip + .Licelake_curve25519_ladder_each_c6]
    vpaddq       zmm26, zmm29, zmm26
    vpaddq       zmm16, zmm30, zmm16
    vpaddq       zmm17, zmm31, zmm17
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm11, zmm11, zmm18
    // 18: x3 = plus^2
    vpandq       zmm18, zmm22, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm22, zmm22, 51
    vpandq       zmm27, zmm21, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm21, zmm21, 51
    vpandq       zmm29, zmm23, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm23, zmm23, 51
    vpandq       zmm30, zmm24, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm24, zmm24, 51
    vpandq       zmm31, zmm25, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm25, zmm25, 51
    vpaddq       zmm22, zmm27, zmm22
    vpmadd52luq  zmm18, zmm25, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm21, zmm29, zmm21
    vpaddq       zmm23, zmm30, zmm23
    vpaddq       zmm24, zmm31, zmm24
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm25, zmm18, zmm18
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm18, zmm18
    vpmadd52luq  zmm27, zmm18, zmm22
    vpaddq       zmm27, zmm27, zmm27
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm29, zmm18, zmm22
    vpaddq       zmm29, zmm29, zmm29
    vpmadd52luq  zmm29, zmm18, zmm21
    vpaddq       zmm29, zmm29, zmm29
    vpmadd52luq  zmm29, zmm22, zmm22
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm30, zmm18, zmm21
    vpaddq       zmm30, zmm30, zmm30
    vpmadd52huq  zmm30, zmm22, zmm22
    vpmadd52luq  zmm30, zmm18, zmm23
    vpmadd52luq  zmm30, zmm22, zmm21
    vpaddq       zmm30, zmm30, zmm30
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm18, zmm23
    vpmadd52huq  zmm31, zmm22, zmm21
    vpaddq       zmm31, zmm31, zmm31
    vpmadd52luq  zmm31, zmm18, zmm24
    vmovdqu64    [r15 + 2240], zmm13                        // spill
    vmovdqu64    zmm13, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm13, zmm18, zmm24
    vpmadd52luq  zmm31, zmm22, zmm23
    vpmadd52huq  zmm13, zmm22, zmm23
    vpaddq       zmm18, zmm31, zmm31
    vpaddq       zmm13, zmm13, zmm13
    vpmadd52luq  zmm18, zmm21, zmm21
    vpmadd52huq  zmm13, zmm21, zmm21
    vpmadd52luq  zmm13, zmm22, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm22, zmm24
    vpmadd52luq  zmm13, zmm21, zmm23
    vpmadd52huq  zmm31, zmm21, zmm23
    vpaddq       zmm13, zmm13, zmm13
    vpaddq       zmm22, zmm31, zmm31
    vpmadd52luq  zmm22, zmm21, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm21, zmm24
    vpaddq       zmm21, zmm22, zmm22
    vpaddq       zmm22, zmm31, zmm31
    vpmadd52luq  zmm21, zmm23, zmm23
    vpmadd52huq  zmm22, zmm23, zmm23
    vpmadd52luq  zmm22, zmm23, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm23, zmm24
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm23, zmm31, zmm31
    vpaddq       zmm23, zmm23, zmm23
    vpmadd52luq  zmm23, zmm24, zmm24
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm24, zmm24
    vpaddq       zmm24, zmm31, zmm31
    vpaddq       zmm31, zmm13, zmm13
    vpaddq       zmm31, zmm13, zmm31
    vpsllq       zmm13, zmm13, 4
    vpaddq       zmm13, zmm31, zmm13
    vpaddq       zmm13, zmm13, zmm25
    vpaddq       zmm25, zmm21, zmm21
    vpaddq       zmm25, zmm21, zmm25
    vpsllq       zmm21, zmm21, 4
    vpaddq       zmm21, zmm25, zmm21
    vpaddq       zmm21, zmm21, zmm27
    vpaddq       zmm25, zmm22, zmm22
    vpaddq       zmm25, zmm22, zmm25
    vpsllq       zmm22, zmm22, 4
    vpaddq       zmm22, zmm25, zmm22
    vpaddq       zmm22, zmm22, zmm29
    vpaddq       zmm25, zmm23, zmm23
    vpaddq       zmm25, zmm23, zmm25
    vpsllq       zmm23, zmm23, 4
    vpaddq       zmm23, zmm25, zmm23
    vpaddq       zmm23, zmm23, zmm30
    vpaddq       zmm25, zmm24, zmm24
    vpaddq       zmm25, zmm24, zmm25
    vpsllq       zmm24, zmm24, 4
    vpaddq       zmm24, zmm25, zmm24
    vpaddq       zmm18, zmm24, zmm18
    // 19: x2 = aa*bb
    vpandq       zmm24, zmm14, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm14, zmm14, 51
    vpandq       zmm25, zmm6, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm27, zmm10, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm10, zmm10, 51
    vpandq       zmm29, zmm12, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm12, zmm12, 51
    vpandq       zmm30, zmm8, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm8, zmm8, 51
    vpaddq       zmm14, zmm25, zmm14
    vpmadd52luq  zmm24, zmm8, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm6, zmm27, zmm6
    vpaddq       zmm8, zmm29, zmm10
    vpaddq       zmm10, zmm30, zmm12
    vpandq       zmm12, zmm15, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm15, zmm15, 51
    vpandq       zmm25, zmm1, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm27, zmm19, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm19, zmm19, 51
    vmovdqu64    zmm29, [r15 + 2112]                        // reload
    vpandq       zmm30, zmm29, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm29, zmm29, 51
    vmovdqu64    zmm31, [r15 + 2048]                        // reload
    vmovdqu64    [r15 + 2112], zmm18                        // spill
    vpandq       zmm18, zmm31, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm31, zmm31, 51
    vpaddq       zmm15, zmm25, zmm15
    vpmadd52luq  zmm12, zmm31, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm1, zmm27, zmm1
    vpaddq       zmm19, zmm30, zmm19
    vpaddq       zmm18, zmm18, zmm29
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm25, zmm24, zmm12
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm27, zmm24, zmm15
    vpmadd52luq  zmm27, zmm14, zmm12
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm29, zmm24, zmm12
    vpaddq       zmm29, zmm29, zmm29
    vpaddq       zmm27, zmm27, zmm29
    vmovdqu64    zmm29, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm29, zmm24, zmm1
    vpmadd52luq  zmm29, zmm14, zmm15
    vpmadd52luq  zmm29, zmm6, zmm12
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm30, zmm24, zmm15
    vpmadd52huq  zmm30, zmm14, zmm12
    vpaddq       zmm30, zmm30, zmm30
    vpaddq       zmm29, zmm29, zmm30
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm30, zmm24, zmm19
    vpmadd52luq  zmm30, zmm14, zmm1
    vpmadd52luq  zmm30, zmm6, zmm15
    vpmadd52luq  zmm30, zmm8, zmm12
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm24, zmm1
    vpmadd52huq  zmm31, zmm14, zmm15
    vpmadd52huq  zmm31, zmm6, zmm12
    vpaddq       zmm31, zmm31, zmm31
    vpaddq       zmm30, zmm30, zmm31
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm31, zmm24, zmm18
    vpmadd52luq  zmm31, zmm14, zmm19
    vpmadd52luq  zmm31, zmm6, zmm1
    vpmadd52luq  zmm31, zmm8, zmm15
    vpmadd52luq  zmm31, zmm10, zmm12
    vmovdqu64    [r15 + 2048], zmm23                        // spill
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm24, zmm19
    vmovdqu64    [r15 + 2304], zmm22                        // spill
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm22, zmm24, zmm18
    vpmadd52huq  zmm23, zmm14, zmm1
    vpmadd52huq  zmm22, zmm14, zmm19
    vpmadd52huq  zmm23, zmm6, zmm15
    vpmadd52huq  zmm22, zmm6, zmm1
    vpmadd52huq  zmm23, zmm8, zmm12
    vpmadd52huq  zmm22, zmm8, zmm15
    vpaddq       zmm23, zmm23, zmm23
    vpmadd52huq  zmm22, zmm10, zmm12
    vpaddq       zmm12, zmm31, zmm23
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm23, zmm14, zmm18
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm14, zmm18
    vpaddq       zmm14, zmm22, zmm22
    vpmadd52luq  zmm23, zmm6, zmm19
    vpmadd52huq  zmm24, zmm6, zmm19
    vpmadd52luq  zmm23, zmm8, zmm1
    vpmadd52huq  zmm24, zmm8, zmm1
    vpmadd52luq  zmm23, zmm10, zmm15
    vpmadd52huq  zmm24, zmm10, zmm15
    vpaddq       zmm14, zmm23, zmm14
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm15, zmm6, zmm18
    vpaddq       zmm22, zmm24, zmm24
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm6, zmm18
    vpmadd52luq  zmm15, zmm8, zmm19
    vpmadd52huq  zmm23, zmm8, zmm19
    vpmadd52luq  zmm15, zmm10, zmm1
    vpmadd52huq  zmm23, zmm10, zmm1
    vpaddq       zmm1, zmm15, zmm22
    vmovdqu64    zmm6, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm6, zmm8, zmm18
    vpaddq       zmm15, zmm23, zmm23
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm22, zmm8, zmm18
    vpmadd52luq  zmm6, zmm10, zmm19
    vpmadd52huq  zmm22, zmm10, zmm19
    vpaddq       zmm6, zmm6, zmm15
    vmovdqu64    zmm8, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm8, zmm10, zmm18
    vpaddq       zmm15, zmm22, zmm22
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm19, zmm10, zmm18
    vpaddq       zmm8, zmm8, zmm15
    vpaddq       zmm10, zmm19, zmm19
    vpaddq       zmm15, zmm14, zmm14
    vpaddq       zmm15, zmm14, zmm15
    vpsllq       zmm14, zmm14, 4
    vpaddq       zmm14, zmm15, zmm14
    vpaddq       zmm14, zmm14, zmm25
    vpaddq       zmm15, zmm1, zmm1
    vpaddq       zmm15, zmm1, zmm15
    vpsllq       zmm1, zmm1, 4
    vpaddq       zmm1, zmm15, zmm1
    vpaddq       zmm1, zmm1, zmm27
    vpaddq       zmm15, zmm6, zmm6
    vpaddq       zmm15, zmm6, zmm15
    vpsllq       zmm6, zmm6, 4
    vpaddq       zmm6, zmm15, zmm6
    vpaddq       zmm6, zmm6, zmm29
    vpaddq       zmm15, zmm8, zmm8
    vpaddq       zmm15, zmm8, zmm15
    vpsllq       zmm8, zmm8, 4
    vpaddq       zmm8, zmm15, zmm8
    vpaddq       zmm15, zmm10, zmm10
    vpaddq       zmm8, zmm8, zmm30
    vpaddq       zmm15, zmm10, zmm15
    vpsllq       zmm10, zmm10, 4
    // 20: z3 = u*w
    vpandq       zmm18, zmm3, [rip + .Licelake_curve25519_ladder_each_c0]
    vpaddq       zmm10, zmm15, zmm10                        // 19
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm10, zmm10, zmm12                        // 19
    vpandq       zmm12, zmm4, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm15, zmm5, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm19, zmm0, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm22, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpaddq       zmm3, zmm12, zmm3
    vpmadd52luq  zmm18, zmm2, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm2, zmm15, zmm4
    vpaddq       zmm4, zmm19, zmm5
    vpaddq       zmm0, zmm22, zmm0
    vmovdqu64    zmm5, [r15 + 1536]
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm12, zmm5, zmm3
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm15, zmm5, zmm2
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm19, zmm5, zmm18
    vmovdqu64    zmm22, [r15 + 1600]
    vpmadd52luq  zmm12, zmm22, zmm18
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm5, zmm18
    vpmadd52luq  zmm15, zmm22, zmm3
    vpaddq       zmm23, zmm23, zmm23
    vpaddq       zmm12, zmm12, zmm23
    vmovdqu64    zmm23, [r15 + 1664]
    vpmadd52luq  zmm15, zmm23, zmm18
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm5, zmm3
    vpmadd52huq  zmm24, zmm22, zmm18
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm15, zmm15, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm5, zmm4
    vpmadd52luq  zmm24, zmm22, zmm2
    vpmadd52luq  zmm24, zmm23, zmm3
    vmovdqu64    zmm25, [r15 + 1728]
    vpmadd52luq  zmm24, zmm25, zmm18
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm5, zmm2
    vpmadd52huq  zmm27, zmm22, zmm3
    vpmadd52huq  zmm27, zmm23, zmm18
    vpaddq       zmm27, zmm27, zmm27
    vpaddq       zmm24, zmm24, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm27, zmm5, zmm0
    vpmadd52luq  zmm27, zmm22, zmm4
    vpmadd52luq  zmm27, zmm23, zmm2
    vpmadd52luq  zmm27, zmm25, zmm3
    vmovdqu64    zmm29, [r15 + 1792]
    vpmadd52luq  zmm27, zmm29, zmm18
    vmovdqu64    zmm30, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm30, zmm5, zmm4
    vmovdqu64    zmm31, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm31, zmm5, zmm0
    vpmadd52huq  zmm30, zmm22, zmm2
    vpmadd52huq  zmm31, zmm22, zmm4
    vpmadd52huq  zmm30, zmm23, zmm3
    vpmadd52huq  zmm31, zmm23, zmm2
    vpmadd52huq  zmm30, zmm25, zmm18
    vpmadd52huq  zmm31, zmm25, zmm3
    vpaddq       zmm5, zmm30, zmm30
    vpmadd52huq  zmm31, zmm29, zmm18
    vpaddq       zmm5, zmm27, zmm5
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm18, zmm22, zmm0
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm22, zmm0
    vpaddq       zmm22, zmm31, zmm31
    vpmadd52luq  zmm18, zmm23, zmm4
    vpmadd52huq  zmm27, zmm23, zmm4
    vpmadd52luq  zmm18, zmm25, zmm2
    vpmadd52huq  zmm27, zmm25, zmm2
    vpmadd52luq  zmm18, zmm29, zmm3
    vpmadd52huq  zmm27, zmm29, zmm3
    vpaddq       zmm3, zmm18, zmm22
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm18, zmm23, zmm0
    vpaddq       zmm22, zmm27, zmm27
    vmovdqu64    zmm27, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm27, zmm23, zmm0
    vpmadd52luq  zmm18, zmm25, zmm4
    vpmadd52huq  zmm27, zmm25, zmm4
    vpmadd52luq  zmm18, zmm29, zmm2
    vpmadd52huq  zmm27, zmm29, zmm2
    vpaddq       zmm2, zmm18, zmm22
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm18, zmm25, zmm0
    vpaddq       zmm22, zmm27, zmm27
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm25, zmm0
    vpmadd52luq  zmm18, zmm29, zmm4
    vpmadd52huq  zmm23, zmm29, zmm4
    vpaddq       zmm4, zmm18, zmm22
    vmovdqu64    zmm18, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm18, zmm29, zmm0
    vpaddq       zmm22, zmm23, zmm23
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm23, zmm29, zmm0
    vpaddq       zmm0, zmm18, zmm22
    vpaddq       zmm18, zmm23, zmm23
    vpaddq       zmm22, zmm3, zmm3
    vpaddq       zmm22, zmm3, zmm22
    vpsllq       zmm3, zmm3, 4
    vpaddq       zmm3, zmm22, zmm3
    vpaddq       zmm3, zmm3, zmm19
    vpaddq       zmm19, zmm2, zmm2
    vpaddq       zmm19, zmm2, zmm19
    vpsllq       zmm2, zmm2, 4
    vpaddq       zmm2, zmm19, zmm2
    vpaddq       zmm2, zmm2, zmm12
    vpaddq       zmm12, zmm4, zmm4
    vpaddq       zmm12, zmm4, zmm12
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm4, zmm12, zmm4
    vpaddq       zmm4, zmm4, zmm15
    vpaddq       zmm12, zmm0, zmm0
    vpaddq       zmm12, zmm0, zmm12
    vpsllq       zmm0, zmm0, 4
    vpaddq       zmm0, zmm12, zmm0
    vpaddq       zmm12, zmm18, zmm18
    vpaddq       zmm0, zmm0, zmm24
    vpaddq       zmm12, zmm18, zmm12
    vpsllq       zmm15, zmm18, 4
    // 21: z2 = e*scaled
    vpandq       zmm18, zmm28, [rip + .Licelake_curve25519_ladder_each_c0]
    vpaddq       zmm12, zmm12, zmm15                        // 20
    vpsrlq       zmm15, zmm28, 51
    vpaddq       zmm5, zmm12, zmm5                          // 20
    vpandq       zmm12, zmm26, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm19, zmm26, 51
    vpandq       zmm22, zmm16, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm16, zmm16, 51
    vpandq       zmm23, zmm17, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm17, zmm17, 51
    vpandq       zmm24, zmm11, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm11, zmm11, 51
    vpaddq       zmm12, zmm12, zmm15
    vpmadd52luq  zmm18, zmm11, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm11, zmm22, zmm19
    vpaddq       zmm15, zmm23, zmm16
    vpaddq       zmm16, zmm24, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm17, zmm20, zmm12
    vmovdqu64    zmm19, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm19, zmm20, zmm11
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm22, zmm20, zmm12
    vmovdqu64    zmm23, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm23, zmm20, zmm18
    vpmadd52luq  zmm17, zmm7, zmm18
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm20, zmm18
    vpmadd52luq  zmm19, zmm7, zmm12
    vpmadd52huq  zmm22, zmm7, zmm18
    vpaddq       zmm24, zmm24, zmm24
    vpmadd52luq  zmm19, zmm9, zmm18
    vpaddq       zmm17, zmm17, zmm24
    vpaddq       zmm22, zmm22, zmm22
    vpaddq       zmm19, zmm19, zmm22
    vmovdqu64    zmm22, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm22, zmm20, zmm15
    vpmadd52luq  zmm22, zmm7, zmm11
    vpmadd52luq  zmm22, zmm9, zmm12
    vpmadd52luq  zmm22, zmm18, [r15 + 2176]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm20, zmm11
    vpmadd52huq  zmm24, zmm7, zmm12
    vpmadd52huq  zmm24, zmm9, zmm18
    vpaddq       zmm24, zmm24, zmm24
    vpaddq       zmm22, zmm22, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm24, zmm20, zmm16
    vpmadd52luq  zmm24, zmm7, zmm15
    vpmadd52luq  zmm24, zmm9, zmm11
    vpmadd52luq  zmm24, zmm12, [r15 + 2176]
    vpmadd52luq  zmm24, zmm18, [r15 + 2240]
    vmovdqu64    zmm25, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm25, zmm20, zmm15
    vmovdqu64    zmm26, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm26, zmm20, zmm16
    vpmadd52huq  zmm25, zmm7, zmm11
    vpmadd52huq  zmm26, zmm7, zmm15
    vpmadd52huq  zmm25, zmm9, zmm12
    vpmadd52huq  zmm26, zmm9, zmm11
    vpmadd52huq  zmm25, zmm18, [r15 + 2176]
    vpmadd52huq  zmm26, zmm12, [r15 + 2176]
    vpaddq       zmm20, zmm25, zmm25
    vpmadd52huq  zmm26, zmm18, [r15 + 2240]
    vpaddq       zmm18, zmm24, zmm20
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm20, zmm7, zmm16
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm7, zmm16
    vpaddq       zmm7, zmm26, zmm26
    vpmadd52luq  zmm20, zmm9, zmm15
    vpmadd52huq  zmm24, zmm9, zmm15
    vpmadd52luq  zmm20, zmm11, [r15 + 2176]
    vpmadd52huq  zmm24, zmm11, [r15 + 2176]
    vpmadd52luq  zmm20, zmm12, [r15 + 2240]
    vpmadd52huq  zmm24, zmm12, [r15 + 2240]
    vpaddq       zmm7, zmm20, zmm7
    vmovdqu64    zmm12, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm12, zmm9, zmm16
    vpaddq       zmm20, zmm24, zmm24
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm9, zmm16
    vpmadd52luq  zmm12, zmm15, [r15 + 2176]
    vpmadd52huq  zmm24, zmm15, [r15 + 2176]
    vpmadd52luq  zmm12, zmm11, [r15 + 2240]
    vpmadd52huq  zmm24, zmm11, [r15 + 2240]
    vpaddq       zmm9, zmm12, zmm20
    vmovdqu64    zmm11, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm11, zmm16, [r15 + 2176]
    vpaddq       zmm12, zmm24, zmm24
    vmovdqu64    zmm20, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm20, zmm16, [r15 + 2176]
    vpmadd52luq  zmm11, zmm15, [r15 + 2240]
    vpmadd52huq  zmm20, zmm15, [r15 + 2240]
    vmovdqu64    zmm15, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52luq  zmm15, zmm16, [r15 + 2240]
    vmovdqu64    zmm24, [rip + .Licelake_curve25519_ladder_each_c1]
    vpmadd52huq  zmm24, zmm16, [r15 + 2240]
    vpaddq       zmm16, zmm7, zmm7
    vpsllq       zmm25, zmm7, 4
    vpaddq       zmm7, zmm7, zmm16
    vpaddq       zmm11, zmm11, zmm12
    vpaddq       zmm7, zmm7, zmm25
    vpaddq       zmm12, zmm20, zmm20
    vpaddq       zmm7, zmm7, zmm23
    vpaddq       zmm12, zmm15, zmm12
    vpaddq       zmm15, zmm24, zmm24
    vpaddq       zmm16, zmm9, zmm9
    vpsllq       zmm20, zmm9, 4
    vpaddq       zmm9, zmm9, zmm16
    vpaddq       zmm16, zmm11, zmm11
    vpaddq       zmm9, zmm9, zmm20
    vpaddq       zmm16, zmm11, zmm16
    vpaddq       zmm9, zmm9, zmm17
    vpsllq       zmm11, zmm11, 4
    vpaddq       zmm17, zmm12, zmm12
    vpaddq       zmm11, zmm16, zmm11
    vpaddq       zmm16, zmm12, zmm17
    vpaddq       zmm11, zmm11, zmm19
    vpsllq       zmm12, zmm12, 4
    vpaddq       zmm17, zmm15, zmm15
    vpaddq       zmm12, zmm16, zmm12
    vpaddq       zmm16, zmm15, zmm17
    vpaddq       zmm12, zmm12, zmm22
    vpsllq       zmm15, zmm15, 4
    // 22: second_sum = x3 + z3
    vpaddq       zmm17, zmm13, zmm3
    vpaddq       zmm15, zmm16, zmm15                        // 21
    vpaddq       zmm16, zmm21, zmm2
    vpaddq       zmm15, zmm15, zmm18                        // 21
    vpaddq       zmm18, zmm4, [r15 + 2304]
    vpaddq       zmm19, zmm0, [r15 + 2048]
    vpaddq       zmm20, zmm5, [r15 + 2112]
    // 23: second_difference = x3 - z3
    vpaddq       zmm13, zmm13, [rip + .Licelake_curve25519_ladder_each_c7]
    vpaddq       zmm21, zmm21, [rip + .Licelake_curve25519_ladder_each_c8]
    vpsubq       zmm3, zmm13, zmm3
    vpsubq       zmm2, zmm21, zmm2
    vmovdqu64    zmm13, [r15 + 2304]                        // reload
    vpaddq       zmm13, zmm13, [rip + .Licelake_curve25519_ladder_each_c8]
    vmovdqu64    zmm21, [r15 + 2048]                        // reload
    vpaddq       zmm21, zmm21, [rip + .Licelake_curve25519_ladder_each_c8]
    vpsubq       zmm4, zmm13, zmm4
    vpsubq       zmm0, zmm21, zmm0
    vmovdqu64    zmm13, [r15 + 2112]                        // reload
    vpaddq       zmm13, zmm13, [rip + .Licelake_curve25519_ladder_each_c8]
    // 24: first_sum = x2 + z2
    vpaddq       zmm21, zmm14, zmm7
    vpsubq       zmm5, zmm13, zmm5                          // 23
    vpaddq       zmm13, zmm1, zmm9
    vpaddq       zmm22, zmm6, zmm11
    vpaddq       zmm23, zmm8, zmm12
    vpaddq       zmm24, zmm10, zmm15
    // 25: first_difference = x2 - z2
    vpaddq       zmm14, zmm14, [rip + .Licelake_curve25519_ladder_each_c9]
    vpaddq       zmm1, zmm1, [rip + .Licelake_curve25519_ladder_each_c10]
    vpsubq       zmm7, zmm14, zmm7
    vpsubq       zmm1, zmm1, zmm9
    vpaddq       zmm6, zmm6, [rip + .Licelake_curve25519_ladder_each_c10]
    vpaddq       zmm8, zmm8, [rip + .Licelake_curve25519_ladder_each_c10]
    vpsubq       zmm6, zmm6, zmm11
    vpsubq       zmm8, zmm8, zmm12
    vpaddq       zmm9, zmm10, [rip + .Licelake_curve25519_ladder_each_c10]
    // 26: move the next bit to the top
    vmovdqu64    zmm10, [r15 + 1280]                        // reload
    vpaddq       zmm11, zmm10, zmm10
    vpsubq       zmm9, zmm9, zmm15                          // 25
    vmovdqu64    zmm12, [r15 + 1344]                        // reload
    vpaddq       zmm14, zmm12, zmm12
    vmovdqu64    zmm15, [r15 + 1408]                        // reload
    vpaddq       zmm25, zmm15, zmm15
    vmovdqu64    zmm26, [r15 + 1984]                        // reload
    vpaddq       zmm26, zmm26, zmm26
    vpsrlq       zmm10, zmm10, 63
    vpsrlq       zmm12, zmm12, 63
    vporq        zmm10, zmm14, zmm10
    vporq        zmm12, zmm25, zmm12
    vpsrlq       zmm14, zmm15, 63
    // 27: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm15, zmm21, [rip + .Licelake_curve25519_ladder_each_c0]
    vporq        zmm14, zmm26, zmm14                        // 26
    vpsrlq       zmm21, zmm21, 51
    vpandq       zmm25, zmm13, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm13, zmm13, 51
    vpandq       zmm26, zmm22, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm22, zmm22, 51
    vpandq       zmm27, zmm23, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm23, zmm23, 51
    vpandq       zmm28, zmm24, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm24, zmm24, 51
    vpaddq       zmm21, zmm25, zmm21
    vpmadd52luq  zmm15, zmm24, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm13, zmm26, zmm13
    vpaddq       zmm22, zmm27, zmm22
    vpaddq       zmm23, zmm28, zmm23
    // 28: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm24, zmm7, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpandq       zmm25, zmm1, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vmovdqu64    [r15], zmm15                               // spill
    vpandq       zmm15, zmm6, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 64], zmm21                          // spill
    vpsrlq       zmm6, zmm6, 51
    vmovdqu64    [r15 + 128], zmm13                         // spill
    vpandq       zmm13, zmm8, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 192], zmm22                         // spill
    vpsrlq       zmm8, zmm8, 51
    vmovdqu64    [r15 + 256], zmm23                         // spill
    vpandq       zmm21, zmm9, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm9, zmm9, 51
    vpaddq       zmm7, zmm25, zmm7
    vpmadd52luq  zmm24, zmm9, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm1, zmm15, zmm1
    vpaddq       zmm6, zmm13, zmm6
    vpaddq       zmm8, zmm21, zmm8
    // 29: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm9, zmm17, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm13, zmm17, 51
    vpandq       zmm15, zmm16, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm16, zmm16, 51
    vmovdqu64    [r15 + 320], zmm24                         // spill
    vpandq       zmm17, zmm18, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 384], zmm7                          // spill
    vpsrlq       zmm7, zmm18, 51
    vmovdqu64    [r15 + 448], zmm1                          // spill
    vpandq       zmm1, zmm19, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 512], zmm6                          // spill
    vpsrlq       zmm6, zmm19, 51
    vmovdqu64    [r15 + 576], zmm8                          // spill
    vpandq       zmm8, zmm20, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm18, zmm20, 51
    vpaddq       zmm13, zmm15, zmm13
    vpmadd52luq  zmm9, zmm18, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm15, zmm17, zmm16
    vpaddq       zmm1, zmm1, zmm7
    vpaddq       zmm6, zmm8, zmm6
    // 30: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm7, zmm3, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm8, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vmovdqu64    [r15 + 640], zmm9                          // spill
    vpandq       zmm9, zmm4, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 704], zmm13                         // spill
    vpsrlq       zmm4, zmm4, 51
    vmovdqu64    [r15 + 768], zmm15                         // spill
    vpandq       zmm13, zmm0, [rip + .Licelake_curve25519_ladder_each_c0]
    vmovdqu64    [r15 + 832], zmm1                          // spill
    vpsrlq       zmm0, zmm0, 51
    vmovdqu64    [r15 + 896], zmm6                          // spill
    vpandq       zmm1, zmm5, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpaddq       zmm3, zmm8, zmm3
    vpmadd52luq  zmm7, zmm5, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm2, zmm9, zmm2
    vpaddq       zmm4, zmm13, zmm4
    vpaddq       zmm0, zmm1, zmm0
    // 31: store the bits that are left
    vmovdqu64    [r15 + 960], zmm7                          // spill
    vmovdqu64    [r15 + 1024], zmm3                         // spill
    vmovdqu64    [r15 + 1088], zmm2                         // spill
    vmovdqu64    [r15 + 1152], zmm4                         // spill
    vmovdqu64    [r15 + 1216], zmm0                         // spill
    vmovdqu64    [r15 + 1280], zmm11
    vmovdqu64    [r15 + 1344], zmm10
    vmovdqu64    [r15 + 1408], zmm12
    vmovdqu64    [r15 + 1472], zmm14
    dec          r10
    jnz          22b
    // 32: store r
    vmovdqu64    zmm0, [rip + .Licelake_curve25519_ladder_each_c0]
    vpandq       zmm1, zmm0, [r15]
    vmovdqu64    zmm2, [r15]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm3, zmm0, [r15 + 64]
    vmovdqu64    zmm4, [r15 + 64]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm5, zmm0, [r15 + 128]
    vmovdqu64    zmm6, [r15 + 128]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm7, zmm0, [r15 + 192]
    vmovdqu64    zmm8, [r15 + 192]
    vpsrlq       zmm8, zmm8, 51
    vpandq       zmm9, zmm0, [r15 + 256]
    vmovdqu64    zmm10, [r15 + 256]
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm2, zmm3, zmm2
    vpmadd52luq  zmm1, zmm10, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm3, zmm5, zmm4
    vpaddq       zmm4, zmm7, zmm6
    vpaddq       zmm5, zmm9, zmm8
    vpsrlq       zmm6, zmm1, 51
    vpaddq       zmm2, zmm2, zmm6
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsllq       zmm7, zmm6, 51
    vpaddq       zmm2, zmm3, zmm2
    vpternlogq   zmm7, zmm1, [rip + .Licelake_curve25519_ladder_each_c0], 248
    vpandq       zmm1, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsrlq       zmm3, zmm6, 13
    vpaddq       zmm2, zmm4, zmm2
    vpsllq       zmm4, zmm1, 38
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vporq        zmm3, zmm3, zmm4
    vpaddq       zmm2, zmm5, zmm2
    vpsrlq       zmm1, zmm1, 26
    vpsllq       zmm4, zmm6, 25
    vpsrlq       zmm5, zmm6, 39
    vporq        zmm1, zmm1, zmm4
    vpsllq       zmm2, zmm2, 12
    vpunpcklqdq  zmm4, zmm7, zmm3
    vporq        zmm2, zmm5, zmm2
    vpunpckhqdq  zmm3, zmm7, zmm3
    mov          r10, [r15 + 1872]                          // reload
    vmovdqu      [r10], xmm4
    vpunpcklqdq  zmm5, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vmovdqu      [r10 + r14], xmm3
    vextracti32x4 [r10 + rax], zmm4, 1
    vextracti32x4 [r10 + r8], zmm3, 1
    vextracti32x4 [r10 + rdi], zmm4, 2
    mov          r11, [r15 + 1896]                          // reload
    vextracti32x4 [r10 + r11], zmm3, 2
    mov          r9, [r15 + 1912]                           // reload
    vextracti32x4 [r10 + r9], zmm4, 3
    vextracti32x4 [r10 + rcx], zmm3, 3
    vmovdqu      [r10 + 16], xmm5
    vmovdqu      [r10 + r14 + 16], xmm1
    vextracti32x4 [r10 + rax + 16], zmm5, 1
    vextracti32x4 [r10 + r8 + 16], zmm1, 1
    vextracti32x4 [r10 + rdi + 16], zmm5, 2
    vextracti32x4 [r10 + r11 + 16], zmm1, 2
    vextracti32x4 [r10 + r9 + 16], zmm5, 3
    vextracti32x4 [r10 + rcx + 16], zmm1, 3
    vpandq       zmm1, zmm0, [r15 + 320]
    vmovdqu64    zmm2, [r15 + 320]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm3, zmm0, [r15 + 384]
    vmovdqu64    zmm4, [r15 + 384]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm5, zmm0, [r15 + 448]
    vmovdqu64    zmm6, [r15 + 448]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm7, zmm0, [r15 + 512]
    vmovdqu64    zmm8, [r15 + 512]
    vpsrlq       zmm8, zmm8, 51
    vpandq       zmm9, zmm0, [r15 + 576]
    vmovdqu64    zmm10, [r15 + 576]
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm2, zmm3, zmm2
    vpmadd52luq  zmm1, zmm10, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm3, zmm5, zmm4
    vpaddq       zmm4, zmm7, zmm6
    vpaddq       zmm5, zmm9, zmm8
    vpsrlq       zmm6, zmm1, 51
    vpaddq       zmm2, zmm2, zmm6
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsllq       zmm7, zmm6, 51
    vpaddq       zmm2, zmm3, zmm2
    vpternlogq   zmm7, zmm1, [rip + .Licelake_curve25519_ladder_each_c0], 248
    vpandq       zmm1, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsrlq       zmm3, zmm6, 13
    vpaddq       zmm2, zmm4, zmm2
    vpsllq       zmm4, zmm1, 38
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vporq        zmm3, zmm3, zmm4
    vpaddq       zmm2, zmm5, zmm2
    vpsrlq       zmm1, zmm1, 26
    vpsllq       zmm4, zmm6, 25
    vpsrlq       zmm5, zmm6, 39
    vporq        zmm1, zmm1, zmm4
    vpsllq       zmm2, zmm2, 12
    vpunpcklqdq  zmm4, zmm7, zmm3
    vporq        zmm2, zmm5, zmm2
    vpunpckhqdq  zmm3, zmm7, zmm3
    vmovdqu      [r10 + 32], xmm4
    vpunpcklqdq  zmm5, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vmovdqu      [r10 + r14 + 32], xmm3
    vextracti32x4 [r10 + rax + 32], zmm4, 1
    vextracti32x4 [r10 + r8 + 32], zmm3, 1
    vextracti32x4 [r10 + rdi + 32], zmm4, 2
    vextracti32x4 [r10 + r11 + 32], zmm3, 2
    vextracti32x4 [r10 + r9 + 32], zmm4, 3
    vextracti32x4 [r10 + rcx + 32], zmm3, 3
    vmovdqu      [r10 + 48], xmm5
    vmovdqu      [r10 + r14 + 48], xmm1
    vextracti32x4 [r10 + rax + 48], zmm5, 1
    vextracti32x4 [r10 + r8 + 48], zmm1, 1
    vextracti32x4 [r10 + rdi + 48], zmm5, 2
    vextracti32x4 [r10 + r11 + 48], zmm1, 2
    vextracti32x4 [r10 + r9 + 48], zmm5, 3
    vextracti32x4 [r10 + rcx + 48], zmm1, 3
    vpandq       zmm1, zmm0, [r15 + 640]
    vmovdqu64    zmm2, [r15 + 640]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm3, zmm0, [r15 + 704]
    vmovdqu64    zmm4, [r15 + 704]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm5, zmm0, [r15 + 768]
    vmovdqu64    zmm6, [r15 + 768]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm7, zmm0, [r15 + 832]
    vmovdqu64    zmm8, [r15 + 832]
    vpsrlq       zmm8, zmm8, 51
    vpandq       zmm9, zmm0, [r15 + 896]
    vmovdqu64    zmm10, [r15 + 896]
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm2, zmm3, zmm2
    vpmadd52luq  zmm1, zmm10, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm3, zmm5, zmm4
    vpaddq       zmm4, zmm7, zmm6
    vpaddq       zmm5, zmm9, zmm8
    vpsrlq       zmm6, zmm1, 51
    vpaddq       zmm2, zmm2, zmm6
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsllq       zmm7, zmm6, 51
    vpaddq       zmm2, zmm3, zmm2
    vpternlogq   zmm7, zmm1, [rip + .Licelake_curve25519_ladder_each_c0], 248
    vpandq       zmm1, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsrlq       zmm3, zmm6, 13
    vpaddq       zmm2, zmm4, zmm2
    vpsllq       zmm4, zmm1, 38
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vporq        zmm3, zmm3, zmm4
    vpaddq       zmm2, zmm5, zmm2
    vpsrlq       zmm1, zmm1, 26
    vpsllq       zmm4, zmm6, 25
    vpsrlq       zmm5, zmm6, 39
    vporq        zmm1, zmm1, zmm4
    vpsllq       zmm2, zmm2, 12
    vpunpcklqdq  zmm4, zmm7, zmm3
    vporq        zmm2, zmm5, zmm2
    vpunpckhqdq  zmm3, zmm7, zmm3
    vmovdqu      [r10 + 64], xmm4
    vpunpcklqdq  zmm5, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vmovdqu      [r10 + r14 + 64], xmm3
    vextracti32x4 [r10 + rax + 64], zmm4, 1
    vextracti32x4 [r10 + r8 + 64], zmm3, 1
    vextracti32x4 [r10 + rdi + 64], zmm4, 2
    vextracti32x4 [r10 + r11 + 64], zmm3, 2
    vextracti32x4 [r10 + r9 + 64], zmm4, 3
    vextracti32x4 [r10 + rcx + 64], zmm3, 3
    vmovdqu      [r10 + 80], xmm5
    vmovdqu      [r10 + r14 + 80], xmm1
    vextracti32x4 [r10 + rax + 80], zmm5, 1
    // 33: move to the next items
    mov          rbx, [r15 + 1920]                          // reload
    add          rbx, 1024
    add          rdx, 256
    add          rsi, 256
    mov          rbp, [r15 + 1864]                          // reload
    add          rbp, -8
    // 32: store r
    vextracti32x4 [r10 + r8 + 80], zmm1, 1
    vextracti32x4 [r10 + rdi + 80], zmm5, 2
    vextracti32x4 [r10 + r11 + 80], zmm1, 2
    vextracti32x4 [r10 + r9 + 80], zmm5, 3
    vextracti32x4 [r10 + rcx + 80], zmm1, 3
    vpandq       zmm1, zmm0, [r15 + 960]
    vmovdqu64    zmm2, [r15 + 960]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm3, zmm0, [r15 + 1024]
    vmovdqu64    zmm4, [r15 + 1024]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm5, zmm0, [r15 + 1088]
    vmovdqu64    zmm6, [r15 + 1088]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm7, zmm0, [r15 + 1152]
    vmovdqu64    zmm8, [r15 + 1152]
    vpsrlq       zmm8, zmm8, 51
    vpandq       zmm9, zmm0, [r15 + 1216]
    vmovdqu64    zmm10, [r15 + 1216]
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm2, zmm3, zmm2
    vpmadd52luq  zmm1, zmm10, [rip + .Licelake_curve25519_ladder_each_c4]
    vpaddq       zmm3, zmm5, zmm4
    vpaddq       zmm4, zmm7, zmm6
    vpaddq       zmm5, zmm9, zmm8
    vpsrlq       zmm6, zmm1, 51
    vpaddq       zmm2, zmm2, zmm6
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsllq       zmm7, zmm6, 51
    vpaddq       zmm2, zmm3, zmm2
    vpternlogq   zmm7, zmm1, [rip + .Licelake_curve25519_ladder_each_c0], 248
    vpandq       zmm1, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vpsrlq       zmm3, zmm6, 13
    vpaddq       zmm2, zmm4, zmm2
    vpsllq       zmm4, zmm1, 38
    vpandq       zmm6, zmm2, [rip + .Licelake_curve25519_ladder_each_c0]
    vpsrlq       zmm2, zmm2, 51
    vporq        zmm3, zmm3, zmm4
    vpaddq       zmm2, zmm5, zmm2
    vpsrlq       zmm1, zmm1, 26
    vpsllq       zmm4, zmm6, 25
    vpsrlq       zmm5, zmm6, 39
    vporq        zmm1, zmm1, zmm4
    vpsllq       zmm2, zmm2, 12
    vpunpcklqdq  zmm4, zmm7, zmm3
    vporq        zmm2, zmm5, zmm2
    vpunpckhqdq  zmm3, zmm7, zmm3
    vmovdqu      [r10 + 96], xmm4
    vpunpcklqdq  zmm5, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vmovdqu      [r10 + r14 + 96], xmm3
    vextracti32x4 [r10 + rax + 96], zmm4, 1
    vextracti32x4 [r10 + r8 + 96], zmm3, 1
    vextracti32x4 [r10 + rdi + 96], zmm4, 2
    vextracti32x4 [r10 + r11 + 96], zmm3, 2
    vextracti32x4 [r10 + r9 + 96], zmm4, 3
    vextracti32x4 [r10 + rcx + 96], zmm3, 3
    vmovdqu      [r10 + 112], xmm5
    vmovdqu      [r10 + r14 + 112], xmm1
    vextracti32x4 [r10 + rax + 112], zmm5, 1
    vextracti32x4 [r10 + r8 + 112], zmm1, 1
    vextracti32x4 [r10 + rdi + 112], zmm5, 2
    vextracti32x4 [r10 + r11 + 112], zmm1, 2
    vextracti32x4 [r10 + r9 + 112], zmm5, 3
    mov          rdi, r10                                   // 33
    add          rdi, 1024                                  // 33
    vextracti32x4 [r10 + rcx + 112], zmm1, 3
    mov          rax, [r15 + 1856]                          // reload
    mov          rcx, rsi
    mov          rsi, rbx
    mov          r8, rbp
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 2432]
    vmovaps      xmm7, [rsp + 2448]
    vmovaps      xmm8, [rsp + 2464]
    vmovaps      xmm9, [rsp + 2480]
    vmovaps      xmm10, [rsp + 2496]
    vmovaps      xmm11, [rsp + 2512]
    vmovaps      xmm12, [rsp + 2528]
    vmovaps      xmm13, [rsp + 2544]
    vmovaps      xmm14, [rsp + 2560]
    vmovaps      xmm15, [rsp + 2576]
    add          rsp, 2600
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
    add          rsp, 2424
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
    .type gharial_icelake_curve25519_ladder_each, %function
    .size gharial_icelake_curve25519_ladder_each, . - gharial_icelake_curve25519_ladder_each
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
.Licelake_curve25519_ladder_each_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_curve25519_ladder_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_curve25519_ladder_each_c2:
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .quad 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800, 0x3fffffffffff6800
    .balign 64
.Licelake_curve25519_ladder_each_c3:
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .quad 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800, 0x3ffffffffffff800
    .balign 64
.Licelake_curve25519_ladder_each_c4:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 64
.Licelake_curve25519_ladder_each_c5:
    .quad 0x000000000001db41, 0x000000000001db41, 0x000000000001db41, 0x000000000001db41
    .quad 0x000000000001db41, 0x000000000001db41, 0x000000000001db41, 0x000000000001db41
    .balign 64
.Licelake_curve25519_ladder_each_c6:
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .balign 64
.Licelake_curve25519_ladder_each_c7:
    .quad 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400
    .quad 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400, 0x1fffffffffffb400
    .balign 64
.Licelake_curve25519_ladder_each_c8:
    .quad 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00
    .quad 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00, 0x1ffffffffffffc00
    .balign 64
.Licelake_curve25519_ladder_each_c9:
    .quad 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00
    .quad 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00, 0x0fffffffffffda00
    .balign 64
.Licelake_curve25519_ladder_each_c10:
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
