// SPDX-License-Identifier: 0BSD
//
// r[i] = state[i] after block[i].
//
// void gharial_icelake_sha512_compress_each(sha512_state r[], const sha512_state state[],
//     const sha512_chunk block[], size_t count);
//
// typedef uint8_t sha512_state[64];
//     The eight words of SHA-512's state, each little-endian.
// typedef uint8_t sha512_chunk[128];
//     128 bytes of a padded message.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = state, rdx = block, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     858 instructions with loops counted once, 25 vector registers, 1696 bytes of stack,
//          5184 bytes of constants
//
// Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_sha512_compress_each _gharial_icelake_sha512_compress_each
#define gharial_table_sha512_rounds64 _gharial_table_sha512_rounds64
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_sha512_compress_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_sha512_compress_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_sha512_compress_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_sha512_compress_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_sha512_compress_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_sha512_compress_each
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
    sub          rsp, 1816
    .seh_stackalloc 1816
    vmovaps      [rsp + 1648], xmm6
    .seh_savexmm xmm6, 1648
    vmovaps      [rsp + 1664], xmm7
    .seh_savexmm xmm7, 1664
    vmovaps      [rsp + 1680], xmm8
    .seh_savexmm xmm8, 1680
    vmovaps      [rsp + 1696], xmm9
    .seh_savexmm xmm9, 1696
    vmovaps      [rsp + 1712], xmm10
    .seh_savexmm xmm10, 1712
    vmovaps      [rsp + 1728], xmm11
    .seh_savexmm xmm11, 1728
    vmovaps      [rsp + 1744], xmm12
    .seh_savexmm xmm12, 1744
    vmovaps      [rsp + 1760], xmm13
    .seh_savexmm xmm13, 1760
    vmovaps      [rsp + 1776], xmm14
    .seh_savexmm xmm14, 1776
    vmovaps      [rsp + 1792], xmm15
    .seh_savexmm xmm15, 1792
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
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
    sub          rsp, 1648
    .cfi_def_cfa_offset 1704
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r15, [rsp + 56]
    and          r15, -64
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
    mov          r8, r10
    add          r8, -3
    mov          rbx, r11
    sar          rbx, 63
    and          r11, rbx
    add          r11, 1
    mov          rbx, r9
    sar          rbx, 63
    and          r9, rbx
    add          r9, 2
    mov          rbx, r8
    sar          rbx, 63
    and          r8, rbx
    add          r8, 3
    mov          rbx, r10
    add          rbx, -4
    mov          rbp, rbx
    sar          rbp, 63
    and          rbx, rbp
    add          rbx, 4
    mov          rbp, r10
    add          rbp, -5
    mov          r12, rbp
    sar          r12, 63
    and          rbp, r12
    add          rbp, 5
    mov          r12, r10
    add          r12, -6
    add          r10, -7
    mov          r13, r12
    sar          r13, 63
    and          r12, r13
    add          r12, 6
    mov          r13, r10
    sar          r13, 63
    and          r10, r13
    add          r10, 7
    imul         r13, r11, 64
    imul         r14, r9, 64
    mov          [r15 + 1536], rax                          // spill
    imul         rax, r8, 64
    mov          [r15 + 1544], rcx                          // spill
    imul         rcx, rbx, 64
    mov          [r15 + 1552], rdi                          // spill
    imul         rdi, rbp, 64
    mov          [r15 + 1560], rdx                          // spill
    imul         rdx, r12, 64
    mov          [r15 + 1568], rdi                          // spill
    imul         rdi, r10, 64
    // 3: the place of each lane's item
    imul         r11, r11, 128
    imul         r9, r9, 128
    imul         r8, r8, 128
    imul         rbx, rbx, 128
    imul         rbp, rbp, 128
    imul         r12, r12, 128
    imul         r10, r10, 128
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r14], 1
    vmovdqu      xmm1, [rsi + r13]
    vmovdqu      xmm2, [rsi + 16]
    vinserti128  ymm2, ymm2, [rsi + r14 + 16], 1
    vmovdqu      xmm3, [rsi + r13 + 16]
    vinserti32x4 zmm0, zmm0, [rsi + rcx], 2
    vinserti128  ymm1, ymm1, [rsi + rax], 1
    vinserti32x4 zmm2, zmm2, [rsi + rcx + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + rdx], 3
    mov          [r15 + 1576], r10                          // spill
    mov          r10, [r15 + 1568]                          // reload
    vinserti32x4 zmm1, zmm1, [rsi + r10], 2
    vinserti32x4 zmm2, zmm2, [rsi + rdx + 16], 3
    vinserti32x4 zmm1, zmm1, [rsi + rdi], 3
    vinserti128  ymm3, ymm3, [rsi + rax + 16], 1
    vmovdqu      xmm4, [rsi + 32]
    vinserti128  ymm4, ymm4, [rsi + r14 + 32], 1
    vpunpcklqdq  zmm5, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vinserti32x4 zmm1, zmm3, [rsi + r10 + 16], 2
    vinserti32x4 zmm3, zmm4, [rsi + rcx + 32], 2
    vinserti32x4 zmm1, zmm1, [rsi + rdi + 16], 3
    vinserti32x4 zmm3, zmm3, [rsi + rdx + 32], 3
    vpunpcklqdq  zmm4, zmm2, zmm1
    vpunpckhqdq  zmm1, zmm2, zmm1
    vmovdqu      xmm2, [rsi + r13 + 32]
    vmovdqu      xmm6, [rsi + 48]
    vinserti128  ymm6, ymm6, [rsi + r14 + 48], 1
    vmovdqu      xmm7, [rsi + r13 + 48]
    mov          [r15 + 1584], r14                          // spill
    mov          r14, [r15 + 1560]                          // reload
    vmovdqu      xmm8, [r14]
    vinserti128  ymm8, ymm8, [r14 + r9], 1
    vinserti128  ymm2, ymm2, [rsi + rax + 32], 1
    vinserti32x4 zmm6, zmm6, [rsi + rcx + 48], 2
    vinserti128  ymm7, ymm7, [rsi + rax + 48], 1
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 2
    vinserti32x4 zmm6, zmm6, [rsi + rdx + 48], 3
    vinserti32x4 zmm2, zmm2, [rsi + rdi + 32], 3
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 48], 2
    vpunpcklqdq  zmm9, zmm3, zmm2
    vpunpckhqdq  zmm2, zmm3, zmm2
    vinserti32x4 zmm3, zmm7, [rsi + rdi + 48], 3
    vinserti32x4 zmm7, zmm8, [r14 + rbx], 2
    vpunpcklqdq  zmm8, zmm6, zmm3
    vpunpckhqdq  zmm3, zmm6, zmm3
    vinserti32x4 zmm6, zmm7, [r14 + r12], 3
    vmovdqu      xmm7, [r14 + r11]
    vmovdqu      xmm10, [r14 + 16]
    vinserti128  ymm10, ymm10, [r14 + r9 + 16], 1
    vmovdqu      xmm11, [r14 + r11 + 16]
    vmovdqu      xmm12, [r14 + 32]
    vinserti128  ymm12, ymm12, [r14 + r9 + 32], 1
    vinserti128  ymm7, ymm7, [r14 + r8], 1
    vinserti32x4 zmm10, zmm10, [r14 + rbx + 16], 2
    vinserti128  ymm11, ymm11, [r14 + r8 + 16], 1
    vinserti32x4 zmm7, zmm7, [r14 + rbp], 2
    vinserti32x4 zmm10, zmm10, [r14 + r12 + 16], 3
    mov          r10, [r15 + 1576]                          // reload
    vinserti32x4 zmm7, zmm7, [r14 + r10], 3
    vinserti32x4 zmm11, zmm11, [r14 + rbp + 16], 2
    vpunpcklqdq  zmm13, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vinserti32x4 zmm7, zmm11, [r14 + r10 + 16], 3
    vinserti32x4 zmm11, zmm12, [r14 + rbx + 32], 2
    vpunpcklqdq  zmm12, zmm10, zmm7
    vpunpckhqdq  zmm7, zmm10, zmm7
    vinserti32x4 zmm10, zmm11, [r14 + r12 + 32], 3
    vmovdqu      xmm11, [r14 + r11 + 32]
    vmovdqu      xmm14, [r14 + 48]
    vinserti128  ymm14, ymm14, [r14 + r9 + 48], 1
    vmovdqu      xmm15, [r14 + r11 + 48]
    vmovdqu64    xmm16, [r14 + 64]
    vinserti32x4 ymm16, ymm16, [r14 + r9 + 64], 1
    vinserti128  ymm11, ymm11, [r14 + r8 + 32], 1
    vinserti32x4 zmm14, zmm14, [r14 + rbx + 48], 2
    vinserti128  ymm15, ymm15, [r14 + r8 + 48], 1
    vinserti32x4 zmm11, zmm11, [r14 + rbp + 32], 2
    vinserti32x4 zmm14, zmm14, [r14 + r12 + 48], 3
    vinserti32x4 zmm11, zmm11, [r14 + r10 + 32], 3
    vinserti32x4 zmm15, zmm15, [r14 + rbp + 48], 2
    vpunpcklqdq  zmm17, zmm10, zmm11
    vpunpckhqdq  zmm10, zmm10, zmm11
    vinserti32x4 zmm11, zmm15, [r14 + r10 + 48], 3
    vinserti32x4 zmm15, zmm16, [r14 + rbx + 64], 2
    vpunpcklqdq  zmm16, zmm14, zmm11
    vpunpckhqdq  zmm11, zmm14, zmm11
    vinserti32x4 zmm14, zmm15, [r14 + r12 + 64], 3
    vmovdqu      xmm15, [r14 + r11 + 64]
    vmovdqu64    xmm18, [r14 + 80]
    vinserti32x4 ymm18, ymm18, [r14 + r9 + 80], 1
    vmovdqu64    xmm19, [r14 + r11 + 80]
    vmovdqu64    xmm20, [r14 + 96]
    vinserti32x4 ymm20, ymm20, [r14 + r9 + 96], 1
    vinserti128  ymm15, ymm15, [r14 + r8 + 64], 1
    vinserti32x4 zmm18, zmm18, [r14 + rbx + 80], 2
    vinserti32x4 ymm19, ymm19, [r14 + r8 + 80], 1
    vinserti32x4 zmm15, zmm15, [r14 + rbp + 64], 2
    vinserti32x4 zmm18, zmm18, [r14 + r12 + 80], 3
    vinserti32x4 zmm15, zmm15, [r14 + r10 + 64], 3
    vinserti32x4 zmm19, zmm19, [r14 + rbp + 80], 2
    vpunpcklqdq  zmm21, zmm14, zmm15
    vpunpckhqdq  zmm14, zmm14, zmm15
    vinserti32x4 zmm15, zmm19, [r14 + r10 + 80], 3
    vinserti32x4 zmm19, zmm20, [r14 + rbx + 96], 2
    vpunpcklqdq  zmm20, zmm18, zmm15
    vpunpckhqdq  zmm15, zmm18, zmm15
    vinserti32x4 zmm18, zmm19, [r14 + r12 + 96], 3
    vmovdqu64    xmm19, [r14 + r11 + 96]
    vmovdqu64    xmm22, [r14 + 112]
    vinserti32x4 ymm22, ymm22, [r14 + r9 + 112], 1
    vmovdqu64    xmm23, [r14 + r11 + 112]
    // 5: keep the state, and w = the block as big-endian words
    vpshufb      zmm13, zmm13, [rip + .Licelake_sha512_compress_each_c0]
    // 4: load an item into each lane
    vinserti32x4 ymm19, ymm19, [r14 + r8 + 96], 1
    vinserti32x4 zmm22, zmm22, [r14 + rbx + 112], 2
    vinserti32x4 ymm23, ymm23, [r14 + r8 + 112], 1
    vinserti32x4 zmm19, zmm19, [r14 + rbp + 96], 2
    vinserti32x4 zmm22, zmm22, [r14 + r12 + 112], 3
    vinserti32x4 zmm19, zmm19, [r14 + r10 + 96], 3
    vinserti32x4 zmm23, zmm23, [r14 + rbp + 112], 2
    vpunpcklqdq  zmm24, zmm18, zmm19
    vpunpckhqdq  zmm18, zmm18, zmm19
    vinserti32x4 zmm19, zmm23, [r14 + r10 + 112], 3
    vpshufb      zmm6, zmm6, [rip + .Licelake_sha512_compress_each_c0] // 5
    vpunpcklqdq  zmm23, zmm22, zmm19
    vpunpckhqdq  zmm19, zmm22, zmm19
    // 5: keep the state, and w = the block as big-endian words
    vmovdqu64    [r15], zmm5
    vpshufb      zmm12, zmm12, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 64], zmm0
    vpshufb      zmm7, zmm7, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 128], zmm4
    vpshufb      zmm17, zmm17, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 192], zmm1
    vpshufb      zmm10, zmm10, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 256], zmm9
    vpshufb      zmm16, zmm16, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 320], zmm2
    vpshufb      zmm11, zmm11, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 384], zmm8
    vpshufb      zmm21, zmm21, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 448], zmm3
    vpshufb      zmm14, zmm14, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm20, zmm20, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm15, zmm15, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm22, zmm24, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm18, zmm18, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm23, zmm23, [rip + .Licelake_sha512_compress_each_c0]
    vpshufb      zmm19, zmm19, [rip + .Licelake_sha512_compress_each_c0]
    vmovdqu64    [r15 + 512], zmm13
    vmovdqu64    [r15 + 576], zmm6
    vmovdqu64    [r15 + 640], zmm12
    vmovdqu64    [r15 + 704], zmm7
    vmovdqu64    [r15 + 768], zmm17
    vmovdqu64    [r15 + 832], zmm10
    vmovdqu64    [r15 + 896], zmm16
    vmovdqu64    [r15 + 960], zmm11
    vmovdqu64    [r15 + 1024], zmm21
    vmovdqu64    [r15 + 1088], zmm14
    vmovdqu64    [r15 + 1152], zmm20
    vmovdqu64    [r15 + 1216], zmm15
    vmovdqu64    [r15 + 1280], zmm22
    vmovdqu64    [r15 + 1344], zmm18
    vmovdqu64    [r15 + 1408], zmm23
    vmovdqu64    [r15 + 1472], zmm19
    lea          r10, [rip + gharial_table_sha512_rounds64]
    mov          r11d, 5
22:
    // 6: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu64    zmm6, [r10]
    vpaddq       zmm6, zmm6, [r15 + 512]
    vmovdqu64    zmm7, zmm8
    vpternlogq   zmm7, zmm9, zmm2, 184
    vpaddq       zmm3, zmm3, zmm6
    vprolq       zmm6, zmm9, 50
    vpaddq       zmm3, zmm3, zmm7
    vprolq       zmm7, zmm9, 46
    vprolq       zmm10, zmm9, 23
    vpxorq       zmm11, zmm5, zmm0
    vpternlogq   zmm10, zmm6, zmm7, 150
    vmovdqu64    zmm6, zmm0
    vpternlogq   zmm6, zmm11, zmm4, 184
    vpaddq       zmm3, zmm3, zmm10
    vprolq       zmm7, zmm5, 36
    vprolq       zmm10, zmm5, 30
    vprolq       zmm12, zmm5, 25
    vpaddq       zmm1, zmm1, zmm3
    vpternlogq   zmm12, zmm7, zmm10, 150
    // 7: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm7, [r15 + 1088]
    vpaddq       zmm7, zmm7, [r15 + 512]
    vpaddq       zmm6, zmm6, zmm12                          // 6
    vmovdqu64    zmm10, [r15 + 576]
    vprolq       zmm12, zmm10, 63
    vpaddq       zmm3, zmm3, zmm6                           // 6
    vprolq       zmm6, zmm10, 56
    vpsrlq       zmm10, zmm10, 7
    vmovdqu64    zmm13, [r15 + 1408]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm10, zmm12, zmm6, 150
    vprolq       zmm6, zmm13, 3
    vpaddq       zmm7, zmm7, zmm10
    vpsrlq       zmm10, zmm13, 6
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu64    zmm12, zmm2
    vpternlogq   zmm12, zmm1, zmm9, 184
    vpternlogq   zmm10, zmm14, zmm6, 150                    // 7
    vprolq       zmm6, zmm1, 50
    vpaddq       zmm7, zmm7, zmm10                          // 7
    vprolq       zmm10, zmm1, 46
    vmovdqu64    [r15 + 512], zmm7                          // 7
    vprolq       zmm7, zmm1, 23
    vmovdqu64    zmm13, [r10 + 64]
    vpaddq       zmm13, zmm13, [r15 + 576]
    vpternlogq   zmm7, zmm6, zmm10, 150
    vpaddq       zmm6, zmm8, zmm13
    vpxorq       zmm8, zmm3, zmm5
    vpaddq       zmm6, zmm6, zmm12
    vpternlogq   zmm11, zmm5, zmm8, 108
    vpaddq       zmm6, zmm6, zmm7
    vprolq       zmm7, zmm3, 36
    vprolq       zmm10, zmm3, 30
    vprolq       zmm12, zmm3, 25
    vpaddq       zmm4, zmm4, zmm6
    vpternlogq   zmm12, zmm7, zmm10, 150
    // 9: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm7, [r15 + 1152]
    vpaddq       zmm7, zmm7, [r15 + 576]
    vpaddq       zmm10, zmm11, zmm12                        // 8
    vmovdqu64    zmm11, [r15 + 640]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm6, zmm6, zmm10                          // 8
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1472]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm7, zmm7, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm9
    vpternlogq   zmm12, zmm4, zmm1, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 9
    vprolq       zmm10, zmm4, 50
    vpaddq       zmm7, zmm7, zmm11                          // 9
    vprolq       zmm11, zmm4, 46
    vmovdqu64    [r15 + 576], zmm7                          // 9
    vprolq       zmm7, zmm4, 23
    vmovdqu64    zmm13, [r10 + 128]
    vpaddq       zmm13, zmm13, [r15 + 640]
    vpternlogq   zmm7, zmm10, zmm11, 150
    vpaddq       zmm2, zmm2, zmm13
    vpxorq       zmm10, zmm6, zmm3
    vpaddq       zmm2, zmm2, zmm12
    vpternlogq   zmm8, zmm3, zmm10, 108
    vpaddq       zmm2, zmm2, zmm7
    vprolq       zmm7, zmm6, 36
    vprolq       zmm11, zmm6, 30
    vprolq       zmm12, zmm6, 25
    vpaddq       zmm0, zmm0, zmm2
    vpternlogq   zmm12, zmm7, zmm11, 150
    // 11: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm7, [r15 + 1216]
    vpaddq       zmm7, zmm7, [r15 + 640]
    vpaddq       zmm8, zmm8, zmm12                          // 10
    vmovdqu64    zmm11, [r15 + 704]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm2, zmm2, zmm8                           // 10
    vprolq       zmm8, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 512]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm8, 150
    vprolq       zmm8, zmm13, 3
    vpaddq       zmm7, zmm7, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 12: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm1
    vpternlogq   zmm12, zmm0, zmm4, 184
    vpternlogq   zmm11, zmm14, zmm8, 150                    // 11
    vprolq       zmm8, zmm0, 50
    vpaddq       zmm7, zmm7, zmm11                          // 11
    vprolq       zmm11, zmm0, 46
    vmovdqu64    [r15 + 640], zmm7                          // 11
    vprolq       zmm7, zmm0, 23
    vmovdqu64    zmm13, [r10 + 192]
    vpaddq       zmm13, zmm13, [r15 + 704]
    vpternlogq   zmm7, zmm8, zmm11, 150
    vpaddq       zmm8, zmm9, zmm13
    vpxorq       zmm9, zmm2, zmm6
    vpaddq       zmm8, zmm8, zmm12
    vpternlogq   zmm10, zmm6, zmm9, 108
    vpaddq       zmm7, zmm8, zmm7
    vprolq       zmm8, zmm2, 36
    vprolq       zmm11, zmm2, 30
    vprolq       zmm12, zmm2, 25
    vpaddq       zmm5, zmm5, zmm7
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 13: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 1280]
    vpaddq       zmm8, zmm8, [r15 + 704]
    vpaddq       zmm10, zmm10, zmm12                        // 12
    vmovdqu64    zmm11, [r15 + 768]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm7, zmm7, zmm10                          // 12
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 576]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 14: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm4
    vpternlogq   zmm12, zmm5, zmm0, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 13
    vprolq       zmm10, zmm5, 50
    vpaddq       zmm8, zmm8, zmm11                          // 13
    vprolq       zmm11, zmm5, 46
    vmovdqu64    [r15 + 704], zmm8                          // 13
    vprolq       zmm8, zmm5, 23
    vmovdqu64    zmm13, [r10 + 256]
    vpaddq       zmm13, zmm13, [r15 + 768]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm1, zmm1, zmm13
    vpxorq       zmm10, zmm7, zmm2
    vpaddq       zmm1, zmm1, zmm12
    vpternlogq   zmm9, zmm2, zmm10, 108
    vpaddq       zmm1, zmm1, zmm8
    vprolq       zmm8, zmm7, 36
    vprolq       zmm11, zmm7, 30
    vprolq       zmm12, zmm7, 25
    vpaddq       zmm3, zmm3, zmm1
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 15: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 1344]
    vpaddq       zmm8, zmm8, [r15 + 768]
    vpaddq       zmm9, zmm9, zmm12                          // 14
    vmovdqu64    zmm11, [r15 + 832]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm1, zmm1, zmm9                           // 14
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 640]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 16: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm0
    vpternlogq   zmm12, zmm3, zmm5, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 15
    vprolq       zmm9, zmm3, 50
    vpaddq       zmm8, zmm8, zmm11                          // 15
    vprolq       zmm11, zmm3, 46
    vmovdqu64    [r15 + 768], zmm8                          // 15
    vprolq       zmm8, zmm3, 23
    vmovdqu64    zmm13, [r10 + 320]
    vpaddq       zmm13, zmm13, [r15 + 832]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm4, zmm4, zmm13
    vpxorq       zmm9, zmm1, zmm7
    vpaddq       zmm4, zmm4, zmm12
    vpternlogq   zmm10, zmm7, zmm9, 108
    vpaddq       zmm4, zmm4, zmm8
    vprolq       zmm8, zmm1, 36
    vprolq       zmm11, zmm1, 30
    vprolq       zmm12, zmm1, 25
    vpaddq       zmm6, zmm6, zmm4
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 17: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 1408]
    vpaddq       zmm8, zmm8, [r15 + 832]
    vpaddq       zmm10, zmm10, zmm12                        // 16
    vmovdqu64    zmm11, [r15 + 896]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm4, zmm4, zmm10                          // 16
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 704]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 18: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm5
    vpternlogq   zmm12, zmm6, zmm3, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 17
    vprolq       zmm10, zmm6, 50
    vpaddq       zmm8, zmm8, zmm11                          // 17
    vprolq       zmm11, zmm6, 46
    vmovdqu64    [r15 + 832], zmm8                          // 17
    vprolq       zmm8, zmm6, 23
    vmovdqu64    zmm13, [r10 + 384]
    vpaddq       zmm13, zmm13, [r15 + 896]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm0, zmm0, zmm13
    vpxorq       zmm10, zmm4, zmm1
    vpaddq       zmm0, zmm0, zmm12
    vpternlogq   zmm9, zmm1, zmm10, 108
    vpaddq       zmm0, zmm0, zmm8
    vprolq       zmm8, zmm4, 36
    vprolq       zmm11, zmm4, 30
    vprolq       zmm12, zmm4, 25
    vpaddq       zmm2, zmm2, zmm0
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 19: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 1472]
    vpaddq       zmm8, zmm8, [r15 + 896]
    vpaddq       zmm9, zmm9, zmm12                          // 18
    vmovdqu64    zmm11, [r15 + 960]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm0, zmm0, zmm9                           // 18
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 768]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 20: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm3
    vpternlogq   zmm12, zmm2, zmm6, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 19
    vprolq       zmm9, zmm2, 50
    vpaddq       zmm8, zmm8, zmm11                          // 19
    vprolq       zmm11, zmm2, 46
    vmovdqu64    [r15 + 896], zmm8                          // 19
    vprolq       zmm8, zmm2, 23
    vmovdqu64    zmm13, [r10 + 448]
    vpaddq       zmm13, zmm13, [r15 + 960]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm5, zmm5, zmm13
    vpxorq       zmm9, zmm0, zmm4
    vpaddq       zmm5, zmm5, zmm12
    vpternlogq   zmm10, zmm4, zmm9, 108
    vpaddq       zmm5, zmm5, zmm8
    vprolq       zmm8, zmm0, 36
    vprolq       zmm11, zmm0, 30
    vprolq       zmm12, zmm0, 25
    vpaddq       zmm7, zmm7, zmm5
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 21: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 512]
    vpaddq       zmm8, zmm8, [r15 + 960]
    vpaddq       zmm10, zmm10, zmm12                        // 20
    vmovdqu64    zmm11, [r15 + 1024]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm5, zmm5, zmm10                          // 20
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 832]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 22: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm6
    vpternlogq   zmm12, zmm7, zmm2, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 21
    vprolq       zmm10, zmm7, 50
    vpaddq       zmm8, zmm8, zmm11                          // 21
    vprolq       zmm11, zmm7, 46
    vmovdqu64    [r15 + 960], zmm8                          // 21
    vprolq       zmm8, zmm7, 23
    vmovdqu64    zmm13, [r10 + 512]
    vpaddq       zmm13, zmm13, [r15 + 1024]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm3, zmm3, zmm13
    vpxorq       zmm10, zmm5, zmm0
    vpaddq       zmm3, zmm3, zmm12
    vpternlogq   zmm9, zmm0, zmm10, 108
    vpaddq       zmm3, zmm3, zmm8
    vprolq       zmm8, zmm5, 36
    vprolq       zmm11, zmm5, 30
    vprolq       zmm12, zmm5, 25
    vpaddq       zmm1, zmm1, zmm3
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 23: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 576]
    vpaddq       zmm8, zmm8, [r15 + 1024]
    vpaddq       zmm9, zmm9, zmm12                          // 22
    vmovdqu64    zmm11, [r15 + 1088]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm3, zmm3, zmm9                           // 22
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 896]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 24: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm2
    vpternlogq   zmm12, zmm1, zmm7, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 23
    vprolq       zmm9, zmm1, 50
    vpaddq       zmm8, zmm8, zmm11                          // 23
    vprolq       zmm11, zmm1, 46
    vmovdqu64    [r15 + 1024], zmm8                         // 23
    vprolq       zmm8, zmm1, 23
    vmovdqu64    zmm13, [r10 + 576]
    vpaddq       zmm13, zmm13, [r15 + 1088]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm6, zmm6, zmm13
    vpxorq       zmm9, zmm3, zmm5
    vpaddq       zmm6, zmm6, zmm12
    vpternlogq   zmm10, zmm5, zmm9, 108
    vpaddq       zmm6, zmm6, zmm8
    vprolq       zmm8, zmm3, 36
    vprolq       zmm11, zmm3, 30
    vprolq       zmm12, zmm3, 25
    vpaddq       zmm4, zmm4, zmm6
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 25: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 640]
    vpaddq       zmm8, zmm8, [r15 + 1088]
    vpaddq       zmm10, zmm10, zmm12                        // 24
    vmovdqu64    zmm11, [r15 + 1152]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm6, zmm6, zmm10                          // 24
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 960]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 26: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm7
    vpternlogq   zmm12, zmm4, zmm1, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 25
    vprolq       zmm10, zmm4, 50
    vpaddq       zmm8, zmm8, zmm11                          // 25
    vprolq       zmm11, zmm4, 46
    vmovdqu64    [r15 + 1088], zmm8                         // 25
    vprolq       zmm8, zmm4, 23
    vmovdqu64    zmm13, [r10 + 640]
    vpaddq       zmm13, zmm13, [r15 + 1152]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm2, zmm2, zmm13
    vpxorq       zmm10, zmm6, zmm3
    vpaddq       zmm2, zmm2, zmm12
    vpternlogq   zmm9, zmm3, zmm10, 108
    vpaddq       zmm2, zmm2, zmm8
    vprolq       zmm8, zmm6, 36
    vprolq       zmm11, zmm6, 30
    vprolq       zmm12, zmm6, 25
    vpaddq       zmm0, zmm0, zmm2
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 27: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 704]
    vpaddq       zmm8, zmm8, [r15 + 1152]
    vpaddq       zmm9, zmm9, zmm12                          // 26
    vmovdqu64    zmm11, [r15 + 1216]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm2, zmm2, zmm9                           // 26
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1024]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 28: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm1
    vpternlogq   zmm12, zmm0, zmm4, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 27
    vprolq       zmm9, zmm0, 50
    vpaddq       zmm8, zmm8, zmm11                          // 27
    vprolq       zmm11, zmm0, 46
    vmovdqu64    [r15 + 1152], zmm8                         // 27
    vprolq       zmm8, zmm0, 23
    vmovdqu64    zmm13, [r10 + 704]
    vpaddq       zmm13, zmm13, [r15 + 1216]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm7, zmm7, zmm13
    vpxorq       zmm9, zmm2, zmm6
    vpaddq       zmm7, zmm7, zmm12
    vpternlogq   zmm10, zmm6, zmm9, 108
    vpaddq       zmm7, zmm7, zmm8
    vprolq       zmm8, zmm2, 36
    vprolq       zmm11, zmm2, 30
    vprolq       zmm12, zmm2, 25
    vpaddq       zmm5, zmm5, zmm7
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 29: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 768]
    vpaddq       zmm8, zmm8, [r15 + 1216]
    vpaddq       zmm10, zmm10, zmm12                        // 28
    vmovdqu64    zmm11, [r15 + 1280]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm7, zmm7, zmm10                          // 28
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1088]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 30: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm4
    vpternlogq   zmm12, zmm5, zmm0, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 29
    vprolq       zmm10, zmm5, 50
    vpaddq       zmm8, zmm8, zmm11                          // 29
    vprolq       zmm11, zmm5, 46
    vmovdqu64    [r15 + 1216], zmm8                         // 29
    vprolq       zmm8, zmm5, 23
    vmovdqu64    zmm13, [r10 + 768]
    vpaddq       zmm13, zmm13, [r15 + 1280]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm1, zmm1, zmm13
    vpxorq       zmm10, zmm7, zmm2
    vpaddq       zmm1, zmm1, zmm12
    vpternlogq   zmm9, zmm2, zmm10, 108
    vpaddq       zmm1, zmm1, zmm8
    vprolq       zmm8, zmm7, 36
    vprolq       zmm11, zmm7, 30
    vprolq       zmm12, zmm7, 25
    vpaddq       zmm3, zmm3, zmm1
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 31: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 832]
    vpaddq       zmm8, zmm8, [r15 + 1280]
    vpaddq       zmm9, zmm9, zmm12                          // 30
    vmovdqu64    zmm11, [r15 + 1344]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm1, zmm1, zmm9                           // 30
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1152]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 32: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm0
    vpternlogq   zmm12, zmm3, zmm5, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 31
    vprolq       zmm9, zmm3, 50
    vpaddq       zmm8, zmm8, zmm11                          // 31
    vprolq       zmm11, zmm3, 46
    vmovdqu64    [r15 + 1280], zmm8                         // 31
    vprolq       zmm8, zmm3, 23
    vmovdqu64    zmm13, [r10 + 832]
    vpaddq       zmm13, zmm13, [r15 + 1344]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm4, zmm4, zmm13
    vpxorq       zmm9, zmm1, zmm7
    vpaddq       zmm4, zmm4, zmm12
    vpternlogq   zmm10, zmm7, zmm9, 108
    vpaddq       zmm4, zmm4, zmm8
    vprolq       zmm8, zmm1, 36
    vprolq       zmm11, zmm1, 30
    vprolq       zmm12, zmm1, 25
    vpaddq       zmm6, zmm6, zmm4
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 33: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 896]
    vpaddq       zmm8, zmm8, [r15 + 1344]
    vpaddq       zmm10, zmm10, zmm12                        // 32
    vmovdqu64    zmm11, [r15 + 1408]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm4, zmm4, zmm10                          // 32
    vprolq       zmm10, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1216]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm10, 150
    vprolq       zmm10, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 34: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm5
    vpternlogq   zmm12, zmm6, zmm3, 184
    vpternlogq   zmm11, zmm14, zmm10, 150                   // 33
    vprolq       zmm10, zmm6, 50
    vpaddq       zmm8, zmm8, zmm11                          // 33
    vprolq       zmm11, zmm6, 46
    vmovdqu64    [r15 + 1344], zmm8                         // 33
    vprolq       zmm8, zmm6, 23
    vmovdqu64    zmm13, [r10 + 896]
    vpaddq       zmm13, zmm13, [r15 + 1408]
    vpternlogq   zmm8, zmm10, zmm11, 150
    vpaddq       zmm0, zmm0, zmm13
    vpxorq       zmm10, zmm4, zmm1
    vpaddq       zmm0, zmm0, zmm12
    vpternlogq   zmm9, zmm1, zmm10, 108
    vpaddq       zmm0, zmm0, zmm8
    vprolq       zmm8, zmm4, 36
    vprolq       zmm11, zmm4, 30
    vprolq       zmm12, zmm4, 25
    vpaddq       zmm2, zmm2, zmm0
    vpternlogq   zmm12, zmm8, zmm11, 150
    // 35: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 960]
    vpaddq       zmm8, zmm8, [r15 + 1408]
    vpaddq       zmm9, zmm9, zmm12                          // 34
    vmovdqu64    zmm11, [r15 + 1472]
    vprolq       zmm12, zmm11, 63
    vpaddq       zmm0, zmm0, zmm9                           // 34
    vprolq       zmm9, zmm11, 56
    vpsrlq       zmm11, zmm11, 7
    vmovdqu64    zmm13, [r15 + 1280]
    vprolq       zmm14, zmm13, 45
    vpternlogq   zmm11, zmm12, zmm9, 150
    vprolq       zmm9, zmm13, 3
    vpaddq       zmm8, zmm8, zmm11
    vpsrlq       zmm11, zmm13, 6
    // 36: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu64    zmm12, zmm3
    vpternlogq   zmm12, zmm2, zmm6, 184
    vpternlogq   zmm11, zmm14, zmm9, 150                    // 35
    vprolq       zmm9, zmm2, 50
    vpaddq       zmm8, zmm8, zmm11                          // 35
    vprolq       zmm11, zmm2, 46
    vmovdqu64    [r15 + 1408], zmm8                         // 35
    vprolq       zmm8, zmm2, 23
    vmovdqu64    zmm13, [r10 + 960]
    vpaddq       zmm13, zmm13, [r15 + 1472]
    vpternlogq   zmm8, zmm9, zmm11, 150
    vpaddq       zmm5, zmm5, zmm13
    vpternlogq   zmm10, zmm4, zmm0, 172
    vpaddq       zmm5, zmm5, zmm12
    vprolq       zmm9, zmm0, 36
    vpaddq       zmm5, zmm5, zmm8
    vprolq       zmm8, zmm0, 30
    vprolq       zmm11, zmm0, 25
    vpaddq       zmm7, zmm7, zmm5
    vpternlogq   zmm11, zmm9, zmm8, 150
    // 37: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    zmm8, [r15 + 1024]
    vpaddq       zmm8, zmm8, [r15 + 1472]
    vpaddq       zmm9, zmm10, zmm11                         // 36
    vmovdqu64    zmm10, [r15 + 512]
    vprolq       zmm11, zmm10, 63
    vpaddq       zmm5, zmm5, zmm9                           // 36
    vprolq       zmm9, zmm10, 56
    vpsrlq       zmm10, zmm10, 7
    vmovdqu64    zmm12, [r15 + 1344]
    vprolq       zmm13, zmm12, 45
    vpternlogq   zmm10, zmm11, zmm9, 150
    vprolq       zmm9, zmm12, 3
    vpaddq       zmm8, zmm8, zmm10
    vpsrlq       zmm10, zmm12, 6
    add          r10, 1024
    vpternlogq   zmm10, zmm13, zmm9, 150
    vpaddq       zmm8, zmm8, zmm10
    vmovdqu64    [r15 + 1472], zmm8
    vmovdqu64    zmm9, zmm7
    vmovdqu64    zmm8, zmm6
    dec          r11
    jnz          22b
    // 38: add the state that it began with
    vpaddq       zmm5, zmm5, [r15]
    vpaddq       zmm0, zmm0, [r15 + 64]
    vpaddq       zmm4, zmm4, [r15 + 128]
    vpaddq       zmm1, zmm1, [r15 + 192]
    vpaddq       zmm6, zmm9, [r15 + 256]
    vpaddq       zmm2, zmm2, [r15 + 320]
    vpaddq       zmm7, zmm8, [r15 + 384]
    vpaddq       zmm3, zmm3, [r15 + 448]
    // 39: store r
    vpunpcklqdq  zmm8, zmm5, zmm0
    vpunpckhqdq  zmm0, zmm5, zmm0
    mov          r10, [r15 + 1552]                          // reload
    vmovdqu      [r10], xmm8
    vpunpcklqdq  zmm5, zmm4, zmm1
    vpunpckhqdq  zmm1, zmm4, zmm1
    vmovdqu      [r10 + r13], xmm0
    vpunpcklqdq  zmm4, zmm6, zmm2
    vpunpckhqdq  zmm2, zmm6, zmm2
    mov          r11, [r15 + 1584]                          // reload
    vextracti32x4 [r10 + r11], zmm8, 1
    vpunpcklqdq  zmm6, zmm7, zmm3
    vpunpckhqdq  zmm3, zmm7, zmm3
    // 40: move to the next items
    add          rsi, 512
    add          r14, 1024
    mov          r9, [r15 + 1544]                           // reload
    add          r9, -8
    // 39: store r
    vextracti32x4 [r10 + rax], zmm0, 1
    vextracti32x4 [r10 + rcx], zmm8, 2
    mov          r8, [r15 + 1568]                           // reload
    vextracti32x4 [r10 + r8], zmm0, 2
    vextracti32x4 [r10 + rdx], zmm8, 3
    vextracti32x4 [r10 + rdi], zmm0, 3
    vmovdqu      [r10 + 16], xmm5
    vmovdqu      [r10 + r13 + 16], xmm1
    vextracti32x4 [r10 + r11 + 16], zmm5, 1
    vextracti32x4 [r10 + rax + 16], zmm1, 1
    vextracti32x4 [r10 + rcx + 16], zmm5, 2
    vextracti32x4 [r10 + r8 + 16], zmm1, 2
    vextracti32x4 [r10 + rdx + 16], zmm5, 3
    vextracti32x4 [r10 + rdi + 16], zmm1, 3
    vmovdqu      [r10 + 32], xmm4
    vmovdqu      [r10 + r13 + 32], xmm2
    vextracti32x4 [r10 + r11 + 32], zmm4, 1
    vextracti32x4 [r10 + rax + 32], zmm2, 1
    vextracti32x4 [r10 + rcx + 32], zmm4, 2
    vextracti32x4 [r10 + r8 + 32], zmm2, 2
    vextracti32x4 [r10 + rdx + 32], zmm4, 3
    vextracti32x4 [r10 + rdi + 32], zmm2, 3
    vmovdqu      [r10 + 48], xmm6
    vmovdqu      [r10 + r13 + 48], xmm3
    vextracti32x4 [r10 + r11 + 48], zmm6, 1
    vextracti32x4 [r10 + rax + 48], zmm3, 1
    vextracti32x4 [r10 + rcx + 48], zmm6, 2
    vextracti32x4 [r10 + r8 + 48], zmm3, 2
    mov          rax, r10                                   // 40
    add          rax, 512                                   // 40
    vextracti32x4 [r10 + rdx + 48], zmm6, 3
    vextracti32x4 [r10 + rdi + 48], zmm3, 3
    mov          rdi, rax
    mov          rax, [r15 + 1536]                          // reload
    mov          rdx, r14
    mov          rcx, r9
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 1648]
    vmovaps      xmm7, [rsp + 1664]
    vmovaps      xmm8, [rsp + 1680]
    vmovaps      xmm9, [rsp + 1696]
    vmovaps      xmm10, [rsp + 1712]
    vmovaps      xmm11, [rsp + 1728]
    vmovaps      xmm12, [rsp + 1744]
    vmovaps      xmm13, [rsp + 1760]
    vmovaps      xmm14, [rsp + 1776]
    vmovaps      xmm15, [rsp + 1792]
    add          rsp, 1816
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
    add          rsp, 1648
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
    .type gharial_icelake_sha512_compress_each, %function
    .size gharial_icelake_sha512_compress_each, . - gharial_icelake_sha512_compress_each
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
.Licelake_sha512_compress_each_c0:
    .quad 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f
    .quad 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
