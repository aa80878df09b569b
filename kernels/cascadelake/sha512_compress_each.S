// SPDX-License-Identifier: 0BSD
//
// r[i] = state[i] after block[i].
//
// void gharial_cascadelake_sha512_compress_each(sha512_state r[], const sha512_state state[],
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
// Cost     751 instructions with loops counted once, 25 vector registers, 848 bytes of stack, 2592
//          bytes of constants
//
// Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_sha512_compress_each _gharial_cascadelake_sha512_compress_each
#define gharial_table_sha512_rounds32 _gharial_table_sha512_rounds32
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_sha512_compress_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_sha512_compress_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_sha512_compress_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_sha512_compress_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_sha512_compress_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_sha512_compress_each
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
    sub          rsp, 992
    .seh_stackalloc 992
    vmovaps      [rsp + 832], xmm6
    .seh_savexmm xmm6, 832
    vmovaps      [rsp + 848], xmm7
    .seh_savexmm xmm7, 848
    vmovaps      [rsp + 864], xmm8
    .seh_savexmm xmm8, 864
    vmovaps      [rsp + 880], xmm9
    .seh_savexmm xmm9, 880
    vmovaps      [rsp + 896], xmm10
    .seh_savexmm xmm10, 896
    vmovaps      [rsp + 912], xmm11
    .seh_savexmm xmm11, 912
    vmovaps      [rsp + 928], xmm12
    .seh_savexmm xmm12, 928
    vmovaps      [rsp + 944], xmm13
    .seh_savexmm xmm13, 944
    vmovaps      [rsp + 960], xmm14
    .seh_savexmm xmm14, 960
    vmovaps      [rsp + 976], xmm15
    .seh_savexmm xmm15, 976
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
    sub          rsp, 824
    .cfi_def_cfa_offset 856
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r12, [rsp + 24]
    and          r12, -32
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 2: the place of each lane's item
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
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 64
    // 3: the place of each lane's item
    imul         r11, r11, 128
    add          r10, 3                                     // 2
    imul         rbx, r9, 64                                // 2
    imul         r9, r9, 128
    imul         rbp, r10, 64                               // 2
    imul         r10, r10, 128
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + r8]
    vmovdqu      xmm1, [rsi + r8 + 16]
    vmovdqu      xmm2, [rsi + r8 + 32]
    vmovdqu      xmm3, [rsi]
    vinserti128  ymm3, ymm3, [rsi + rbx], 1
    vmovdqu      xmm4, [rsi + 16]
    vinserti128  ymm4, ymm4, [rsi + rbx + 16], 1
    vinserti128  ymm0, ymm0, [rsi + rbp], 1
    vinserti128  ymm1, ymm1, [rsi + rbp + 16], 1
    vmovdqu      xmm5, [rsi + 32]
    vinserti128  ymm5, ymm5, [rsi + rbx + 32], 1
    vpunpcklqdq  ymm6, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vinserti128  ymm2, ymm2, [rsi + rbp + 32], 1
    vmovdqu      xmm4, [rsi + 48]
    vinserti128  ymm4, ymm4, [rsi + rbx + 48], 1
    vmovdqu      xmm7, [rsi + r8 + 48]
    vpunpcklqdq  ymm8, ymm5, ymm2
    vpunpckhqdq  ymm2, ymm5, ymm2
    vinserti128  ymm5, ymm7, [rsi + rbp + 48], 1
    vmovdqu      xmm7, [rdx]
    vinserti128  ymm7, ymm7, [rdx + r9], 1
    vmovdqu      xmm9, [rdx + r11]
    vpunpcklqdq  ymm10, ymm4, ymm5
    vpunpckhqdq  ymm4, ymm4, ymm5
    vinserti128  ymm5, ymm9, [rdx + r10], 1
    vmovdqu      xmm9, [rdx + 16]
    vinserti128  ymm9, ymm9, [rdx + r9 + 16], 1
    vmovdqu      xmm11, [rdx + r11 + 16]
    vmovdqu      xmm12, [rdx + 32]
    vinserti128  ymm12, ymm12, [rdx + r9 + 32], 1
    vpunpcklqdq  ymm13, ymm7, ymm5
    vpunpckhqdq  ymm5, ymm7, ymm5
    vinserti128  ymm7, ymm11, [rdx + r10 + 16], 1
    vmovdqu      xmm11, [rdx + r11 + 32]
    vmovdqu      xmm14, [rdx + 48]
    vinserti128  ymm14, ymm14, [rdx + r9 + 48], 1
    vmovdqu      xmm15, [rdx + r11 + 48]
    vpunpcklqdq  ymm16, ymm9, ymm7
    vpunpckhqdq  ymm7, ymm9, ymm7
    vinserti128  ymm9, ymm11, [rdx + r10 + 32], 1
    vinserti128  ymm11, ymm15, [rdx + r10 + 48], 1
    vmovdqu      xmm15, [rdx + 64]
    vinserti128  ymm15, ymm15, [rdx + r9 + 64], 1
    vmovdqu64    xmm17, [rdx + r11 + 64]
    vpunpcklqdq  ymm18, ymm12, ymm9
    vpunpckhqdq  ymm9, ymm12, ymm9
    vpunpcklqdq  ymm12, ymm14, ymm11
    vpunpckhqdq  ymm11, ymm14, ymm11
    vinserti32x4 ymm14, ymm17, [rdx + r10 + 64], 1
    vmovdqu64    xmm17, [rdx + 80]
    vinserti32x4 ymm17, ymm17, [rdx + r9 + 80], 1
    vmovdqu64    xmm19, [rdx + r11 + 80]
    vmovdqu64    xmm20, [rdx + 96]
    vinserti32x4 ymm20, ymm20, [rdx + r9 + 96], 1
    vpunpcklqdq  ymm21, ymm15, ymm14
    vpunpckhqdq  ymm14, ymm15, ymm14
    vinserti32x4 ymm15, ymm19, [rdx + r10 + 80], 1
    vmovdqu64    xmm19, [rdx + r11 + 96]
    vmovdqu64    xmm22, [rdx + 112]
    vinserti32x4 ymm22, ymm22, [rdx + r9 + 112], 1
    vmovdqu64    xmm23, [rdx + r11 + 112]
    vpunpcklqdq  ymm24, ymm17, ymm15
    vpunpckhqdq  ymm15, ymm17, ymm15
    vinserti32x4 ymm17, ymm19, [rdx + r10 + 96], 1
    vinserti32x4 ymm19, ymm23, [rdx + r10 + 112], 1
    // 5: keep the state, and w = the block as big-endian words
    vpshufb      ymm13, ymm13, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm5, ymm5, [rip + .Lcascadelake_sha512_compress_each_c0]
    // 4: load an item into each lane
    vpunpcklqdq  ymm23, ymm20, ymm17
    vpunpckhqdq  ymm17, ymm20, ymm17
    vpunpcklqdq  ymm20, ymm22, ymm19
    vpunpckhqdq  ymm19, ymm22, ymm19
    // 5: keep the state, and w = the block as big-endian words
    vmovdqu      [r12], ymm6
    vpshufb      ymm16, ymm16, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm7, ymm7, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm18, ymm18, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 32], ymm0
    vpshufb      ymm9, ymm9, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm12, ymm12, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm11, ymm11, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 64], ymm3
    vpshufb      ymm21, ymm21, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm14, ymm14, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 96], ymm1
    vpshufb      ymm22, ymm24, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm15, ymm15, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 128], ymm8
    vpshufb      ymm23, ymm23, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm17, ymm17, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 160], ymm2
    vpshufb      ymm20, ymm20, [rip + .Lcascadelake_sha512_compress_each_c0]
    vpshufb      ymm19, ymm19, [rip + .Lcascadelake_sha512_compress_each_c0]
    vmovdqu      [r12 + 192], ymm10
    lea          r10, [rip + gharial_table_sha512_rounds32]
    vmovdqu      [r12 + 224], ymm4
    vmovdqu      [r12 + 256], ymm13
    vmovdqu      [r12 + 288], ymm5
    vmovdqu64    [r12 + 320], ymm16
    vmovdqu      [r12 + 352], ymm7
    vmovdqu64    [r12 + 384], ymm18
    vmovdqu      [r12 + 416], ymm9
    vmovdqu      [r12 + 448], ymm12
    vmovdqu      [r12 + 480], ymm11
    vmovdqu64    [r12 + 512], ymm21
    vmovdqu      [r12 + 544], ymm14
    vmovdqu64    [r12 + 576], ymm22
    vmovdqu      [r12 + 608], ymm15
    vmovdqu64    [r12 + 640], ymm23
    vmovdqu64    [r12 + 672], ymm17
    vmovdqu64    [r12 + 704], ymm20
    vmovdqu64    [r12 + 736], ymm19
    mov          r11d, 5
22:
    // 6: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      ymm5, [r10]
    vpaddq       ymm5, ymm5, [r12 + 256]
    vmovdqu      ymm7, ymm10
    vpternlogq   ymm7, ymm8, ymm2, 184
    vprolq       ymm9, ymm8, 50
    vpaddq       ymm4, ymm4, ymm5
    vprolq       ymm5, ymm8, 46
    vprolq       ymm11, ymm8, 23
    vpxor        ymm12, ymm6, ymm0
    vpaddq       ymm4, ymm4, ymm7
    vpternlogq   ymm11, ymm9, ymm5, 150
    vmovdqu      ymm5, ymm0
    vpternlogq   ymm5, ymm12, ymm3, 184
    vprolq       ymm7, ymm6, 36
    vpaddq       ymm4, ymm4, ymm11
    vprolq       ymm9, ymm6, 30
    vprolq       ymm11, ymm6, 25
    // 7: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm13, [r12 + 544]
    vpaddq       ymm13, ymm13, [r12 + 256]
    vpaddq       ymm1, ymm1, ymm4                           // 6
    vmovdqu      ymm14, [r12 + 288]
    vprolq       ymm15, ymm14, 63
    vpternlogq   ymm11, ymm7, ymm9, 150                     // 6
    vprolq       ymm7, ymm14, 56
    vpsrlq       ymm9, ymm14, 7
    vmovdqu      ymm14, [r12 + 704]
    vprolq       ymm16, ymm14, 45
    vpaddq       ymm5, ymm5, ymm11                          // 6
    vprolq       ymm11, ymm14, 3
    vpternlogq   ymm9, ymm15, ymm7, 150
    vpsrlq       ymm7, ymm14, 6
    vpaddq       ymm4, ymm4, ymm5                           // 6
    vpaddq       ymm5, ymm13, ymm9
    vpternlogq   ymm7, ymm16, ymm11, 150
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      ymm9, ymm2
    vpternlogq   ymm9, ymm1, ymm8, 184
    vprolq       ymm11, ymm1, 50
    vpaddq       ymm5, ymm5, ymm7                           // 7
    vprolq       ymm7, ymm1, 46
    vprolq       ymm13, ymm1, 23
    vmovdqu      [r12 + 256], ymm5                          // 7
    vpxor        ymm5, ymm4, ymm6
    vpternlogq   ymm13, ymm11, ymm7, 150
    vmovdqu      ymm7, [r10 + 32]
    vpaddq       ymm7, ymm7, [r12 + 288]
    vpternlogq   ymm12, ymm6, ymm5, 108
    vprolq       ymm11, ymm4, 36
    vpaddq       ymm7, ymm10, ymm7
    vprolq       ymm10, ymm4, 30
    vprolq       ymm14, ymm4, 25
    vpaddq       ymm7, ymm7, ymm9
    // 9: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm9, [r12 + 576]
    vpaddq       ymm9, ymm9, [r12 + 288]
    vpternlogq   ymm14, ymm11, ymm10, 150                   // 8
    vpaddq       ymm7, ymm7, ymm13                          // 8
    vmovdqu      ymm10, [r12 + 320]
    vprolq       ymm11, ymm10, 63
    vpaddq       ymm12, ymm12, ymm14                        // 8
    vpaddq       ymm3, ymm3, ymm7                           // 8
    vprolq       ymm13, ymm10, 56
    vpsrlq       ymm10, ymm10, 7
    vpaddq       ymm7, ymm7, ymm12                          // 8
    vmovdqu      ymm12, [r12 + 736]
    vprolq       ymm14, ymm12, 45
    vprolq       ymm15, ymm12, 3
    vpternlogq   ymm10, ymm11, ymm13, 150
    vpsrlq       ymm11, ymm12, 6
    // 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm12, ymm8
    vpternlogq   ymm12, ymm3, ymm1, 184
    vprolq       ymm13, ymm3, 50
    vpaddq       ymm9, ymm9, ymm10                          // 9
    vpternlogq   ymm11, ymm14, ymm15, 150                   // 9
    vprolq       ymm10, ymm3, 46
    vprolq       ymm14, ymm3, 23
    vpxor        ymm15, ymm7, ymm4
    vpaddq       ymm9, ymm9, ymm11                          // 9
    vprolq       ymm11, ymm7, 36
    vpternlogq   ymm14, ymm13, ymm10, 150
    vpternlogq   ymm5, ymm4, ymm15, 108
    vmovdqu      [r12 + 288], ymm9                          // 9
    vprolq       ymm9, ymm7, 30
    vprolq       ymm10, ymm7, 25
    vmovdqu      ymm13, [r10 + 64]
    vpaddq       ymm13, ymm13, [r12 + 320]
    // 11: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 608]
    vpaddq       ymm16, ymm16, [r12 + 320]
    vpternlogq   ymm10, ymm11, ymm9, 150                    // 10
    vmovdqu      ymm9, [r12 + 352]
    vprolq       ymm11, ymm9, 63
    vpaddq       ymm2, ymm2, ymm13                          // 10
    vprolq       ymm13, ymm9, 56
    vpaddq       ymm5, ymm5, ymm10                          // 10
    vpsrlq       ymm9, ymm9, 7
    vpaddq       ymm2, ymm2, ymm12                          // 10
    vmovdqu      ymm10, [r12 + 256]
    vprolq       ymm12, ymm10, 45
    vprolq       ymm17, ymm10, 3
    vpternlogq   ymm9, ymm11, ymm13, 150
    vpaddq       ymm2, ymm2, ymm14                          // 10
    vpsrlq       ymm10, ymm10, 6
    vpaddq       ymm9, ymm16, ymm9
    vpaddq       ymm5, ymm2, ymm5                           // 10
    vpaddq       ymm0, ymm0, ymm2                           // 10
    vpternlogq   ymm10, ymm12, ymm17, 150
    // 12: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm2, ymm5, ymm7
    vmovdqu      ymm11, ymm1
    vpternlogq   ymm11, ymm0, ymm3, 184
    vpaddq       ymm9, ymm9, ymm10                          // 11
    vprolq       ymm10, ymm0, 50
    vprolq       ymm12, ymm0, 46
    vprolq       ymm13, ymm0, 23
    vmovdqu      [r12 + 320], ymm9                          // 11
    vpternlogq   ymm15, ymm7, ymm2, 108
    vprolq       ymm9, ymm5, 36
    vmovdqu      ymm14, [r10 + 96]
    vpaddq       ymm14, ymm14, [r12 + 352]
    vpternlogq   ymm13, ymm10, ymm12, 150
    vprolq       ymm10, ymm5, 30
    vpaddq       ymm8, ymm8, ymm14
    vprolq       ymm12, ymm5, 25
    // 13: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm14, [r12 + 640]
    vpaddq       ymm14, ymm14, [r12 + 352]
    vpaddq       ymm8, ymm8, ymm11                          // 12
    vpternlogq   ymm12, ymm9, ymm10, 150                    // 12
    vmovdqu      ymm9, [r12 + 384]
    vprolq       ymm10, ymm9, 63
    vpaddq       ymm8, ymm8, ymm13                          // 12
    vpaddq       ymm11, ymm15, ymm12                        // 12
    vprolq       ymm12, ymm9, 56
    vpaddq       ymm6, ymm6, ymm8                           // 12
    vpaddq       ymm8, ymm8, ymm11                          // 12
    vpsrlq       ymm9, ymm9, 7
    vmovdqu      ymm11, [r12 + 288]
    vprolq       ymm13, ymm11, 45
    vprolq       ymm15, ymm11, 3
    vpternlogq   ymm9, ymm10, ymm12, 150
    vpsrlq       ymm10, ymm11, 6
    // 14: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm11, ymm3
    vpternlogq   ymm11, ymm6, ymm0, 184
    vpaddq       ymm9, ymm14, ymm9                          // 13
    vpternlogq   ymm10, ymm13, ymm15, 150                   // 13
    vprolq       ymm12, ymm6, 50
    vprolq       ymm13, ymm6, 46
    vpaddq       ymm9, ymm9, ymm10                          // 13
    vprolq       ymm10, ymm6, 23
    vpxor        ymm14, ymm8, ymm5
    vmovdqu      [r12 + 352], ymm9                          // 13
    vpternlogq   ymm10, ymm12, ymm13, 150
    vpternlogq   ymm2, ymm5, ymm14, 108
    vmovdqu      ymm9, [r10 + 128]
    vpaddq       ymm9, ymm9, [r12 + 384]
    vprolq       ymm12, ymm8, 36
    vprolq       ymm13, ymm8, 30
    vpaddq       ymm1, ymm1, ymm9
    vprolq       ymm9, ymm8, 25
    // 15: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm15, [r12 + 672]
    vpaddq       ymm15, ymm15, [r12 + 384]
    vpaddq       ymm1, ymm1, ymm11                          // 14
    vpternlogq   ymm9, ymm12, ymm13, 150                    // 14
    vmovdqu      ymm11, [r12 + 416]
    vprolq       ymm12, ymm11, 63
    vpaddq       ymm1, ymm1, ymm10                          // 14
    vpaddq       ymm2, ymm2, ymm9                           // 14
    vprolq       ymm9, ymm11, 56
    vpaddq       ymm4, ymm4, ymm1                           // 14
    vpaddq       ymm1, ymm1, ymm2                           // 14
    vpsrlq       ymm2, ymm11, 7
    vmovdqu      ymm10, [r12 + 320]
    vprolq       ymm11, ymm10, 45
    vprolq       ymm13, ymm10, 3
    vpternlogq   ymm2, ymm12, ymm9, 150
    vpsrlq       ymm9, ymm10, 6
    // 16: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm10, ymm0
    vpternlogq   ymm10, ymm4, ymm6, 184
    vpaddq       ymm2, ymm15, ymm2                          // 15
    vpternlogq   ymm9, ymm11, ymm13, 150                    // 15
    vprolq       ymm11, ymm4, 50
    vprolq       ymm12, ymm4, 46
    vpaddq       ymm2, ymm2, ymm9                           // 15
    vprolq       ymm9, ymm4, 23
    vpxor        ymm13, ymm1, ymm8
    vmovdqu      [r12 + 384], ymm2                          // 15
    vpternlogq   ymm9, ymm11, ymm12, 150
    vpternlogq   ymm14, ymm8, ymm13, 108
    vmovdqu      ymm2, [r10 + 160]
    vpaddq       ymm2, ymm2, [r12 + 416]
    vprolq       ymm11, ymm1, 36
    vprolq       ymm12, ymm1, 30
    vpaddq       ymm2, ymm3, ymm2
    vprolq       ymm3, ymm1, 25
    // 17: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm15, [r12 + 704]
    vpaddq       ymm15, ymm15, [r12 + 416]
    vpaddq       ymm2, ymm2, ymm10                          // 16
    vpternlogq   ymm3, ymm11, ymm12, 150                    // 16
    vmovdqu      ymm10, [r12 + 448]
    vprolq       ymm11, ymm10, 63
    vpaddq       ymm2, ymm2, ymm9                           // 16
    vpaddq       ymm3, ymm14, ymm3                          // 16
    vprolq       ymm9, ymm10, 56
    vpaddq       ymm7, ymm7, ymm2                           // 16
    vpaddq       ymm2, ymm2, ymm3                           // 16
    vpsrlq       ymm3, ymm10, 7
    vmovdqu      ymm10, [r12 + 352]
    vprolq       ymm12, ymm10, 45
    vprolq       ymm14, ymm10, 3
    vpternlogq   ymm3, ymm11, ymm9, 150
    vpsrlq       ymm9, ymm10, 6
    // 18: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm10, ymm6
    vpternlogq   ymm10, ymm7, ymm4, 184
    vpaddq       ymm3, ymm15, ymm3                          // 17
    vpternlogq   ymm9, ymm12, ymm14, 150                    // 17
    vprolq       ymm11, ymm7, 50
    vprolq       ymm12, ymm7, 46
    vpaddq       ymm3, ymm3, ymm9                           // 17
    vprolq       ymm9, ymm7, 23
    vpxor        ymm14, ymm2, ymm1
    vmovdqu      [r12 + 416], ymm3                          // 17
    vpternlogq   ymm9, ymm11, ymm12, 150
    vpternlogq   ymm13, ymm1, ymm14, 108
    vmovdqu      ymm3, [r10 + 192]
    vpaddq       ymm3, ymm3, [r12 + 448]
    vprolq       ymm11, ymm2, 36
    vprolq       ymm12, ymm2, 30
    vpaddq       ymm0, ymm0, ymm3
    vprolq       ymm3, ymm2, 25
    // 19: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm15, [r12 + 736]
    vpaddq       ymm15, ymm15, [r12 + 448]
    vpaddq       ymm0, ymm0, ymm10                          // 18
    vmovdqu      ymm10, [r12 + 480]
    vprolq       ymm16, ymm10, 63
    vpternlogq   ymm3, ymm11, ymm12, 150                    // 18
    vprolq       ymm11, ymm10, 56
    vpaddq       ymm0, ymm0, ymm9                           // 18
    vpsrlq       ymm9, ymm10, 7
    vpaddq       ymm3, ymm13, ymm3                          // 18
    vmovdqu      ymm10, [r12 + 384]
    vprolq       ymm12, ymm10, 45
    vpaddq       ymm5, ymm5, ymm0                           // 18
    vpternlogq   ymm9, ymm16, ymm11, 150
    vpaddq       ymm0, ymm0, ymm3                           // 18
    vprolq       ymm3, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpaddq       ymm9, ymm15, ymm9
    // 20: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm11, ymm4
    vpternlogq   ymm11, ymm5, ymm7, 184
    vprolq       ymm13, ymm5, 50
    vpternlogq   ymm10, ymm12, ymm3, 150                    // 19
    vprolq       ymm3, ymm5, 46
    vprolq       ymm12, ymm5, 23
    vpxor        ymm15, ymm0, ymm2
    vpaddq       ymm9, ymm9, ymm10                          // 19
    vprolq       ymm10, ymm0, 36
    vpternlogq   ymm12, ymm13, ymm3, 150
    vpternlogq   ymm14, ymm2, ymm15, 108
    vmovdqu      [r12 + 448], ymm9                          // 19
    vprolq       ymm3, ymm0, 30
    vprolq       ymm9, ymm0, 25
    vmovdqu      ymm13, [r10 + 224]
    vpaddq       ymm13, ymm13, [r12 + 480]
    // 21: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 256]
    vpaddq       ymm16, ymm16, [r12 + 480]
    vpternlogq   ymm9, ymm10, ymm3, 150                     // 20
    vmovdqu      ymm3, [r12 + 512]
    vprolq       ymm10, ymm3, 63
    vpaddq       ymm6, ymm6, ymm13                          // 20
    vprolq       ymm13, ymm3, 56
    vpaddq       ymm9, ymm14, ymm9                          // 20
    vpsrlq       ymm3, ymm3, 7
    vpaddq       ymm6, ymm6, ymm11                          // 20
    vmovdqu      ymm11, [r12 + 416]
    vprolq       ymm14, ymm11, 45
    vprolq       ymm17, ymm11, 3
    vpternlogq   ymm3, ymm10, ymm13, 150
    vpaddq       ymm6, ymm6, ymm12                          // 20
    vpsrlq       ymm10, ymm11, 6
    vpaddq       ymm3, ymm16, ymm3
    vpaddq       ymm9, ymm6, ymm9                           // 20
    vpaddq       ymm6, ymm8, ymm6                           // 20
    vpternlogq   ymm10, ymm14, ymm17, 150
    // 22: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm8, ymm9, ymm0
    vmovdqu      ymm11, ymm7
    vpternlogq   ymm11, ymm6, ymm5, 184
    vpaddq       ymm3, ymm3, ymm10                          // 21
    vprolq       ymm10, ymm6, 50
    vprolq       ymm12, ymm6, 46
    vprolq       ymm13, ymm6, 23
    vmovdqu      [r12 + 480], ymm3                          // 21
    vpternlogq   ymm15, ymm0, ymm8, 108
    vprolq       ymm3, ymm9, 36
    vpternlogq   ymm13, ymm10, ymm12, 150
    vmovdqu      ymm10, [r10 + 256]
    vpaddq       ymm10, ymm10, [r12 + 512]
    vprolq       ymm12, ymm9, 30
    vprolq       ymm14, ymm9, 25
    // 23: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 288]
    vpaddq       ymm16, ymm16, [r12 + 512]
    vpaddq       ymm4, ymm4, ymm10                          // 22
    vmovdqu      ymm10, [r12 + 544]
    vprolq       ymm17, ymm10, 63
    vpternlogq   ymm14, ymm3, ymm12, 150                    // 22
    vprolq       ymm3, ymm10, 56
    vpaddq       ymm4, ymm4, ymm11                          // 22
    vpsrlq       ymm10, ymm10, 7
    vpaddq       ymm11, ymm15, ymm14                        // 22
    vmovdqu      ymm12, [r12 + 448]
    vprolq       ymm14, ymm12, 45
    vpaddq       ymm4, ymm4, ymm13                          // 22
    vpternlogq   ymm10, ymm17, ymm3, 150
    vprolq       ymm3, ymm12, 3
    vpsrlq       ymm12, ymm12, 6
    vpaddq       ymm11, ymm4, ymm11                         // 22
    vpaddq       ymm1, ymm1, ymm4                           // 22
    vpaddq       ymm4, ymm16, ymm10
    vpternlogq   ymm12, ymm14, ymm3, 150
    // 24: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm3, ymm11, ymm9
    vmovdqu      ymm10, ymm5
    vpternlogq   ymm10, ymm1, ymm6, 184
    vprolq       ymm13, ymm1, 50
    vpaddq       ymm4, ymm4, ymm12                          // 23
    vprolq       ymm12, ymm1, 46
    vprolq       ymm14, ymm1, 23
    vpternlogq   ymm8, ymm9, ymm3, 108
    vmovdqu      [r12 + 512], ymm4                          // 23
    vprolq       ymm4, ymm11, 36
    vpternlogq   ymm14, ymm13, ymm12, 150
    vprolq       ymm12, ymm11, 30
    vmovdqu      ymm13, [r10 + 288]
    vpaddq       ymm13, ymm13, [r12 + 544]
    vprolq       ymm15, ymm11, 25
    // 25: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 320]
    vpaddq       ymm16, ymm16, [r12 + 544]
    vmovdqu64    ymm17, [r12 + 576]
    vprolq       ymm18, ymm17, 63
    vpaddq       ymm7, ymm7, ymm13                          // 24
    vpternlogq   ymm15, ymm4, ymm12, 150                    // 24
    vprolq       ymm4, ymm17, 56
    vpsrlq       ymm12, ymm17, 7
    vpaddq       ymm7, ymm7, ymm10                          // 24
    vpaddq       ymm8, ymm8, ymm15                          // 24
    vmovdqu      ymm10, [r12 + 480]
    vprolq       ymm13, ymm10, 45
    vpternlogq   ymm12, ymm18, ymm4, 150
    vpaddq       ymm4, ymm7, ymm14                          // 24
    vprolq       ymm7, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpaddq       ymm12, ymm16, ymm12
    vpaddq       ymm8, ymm4, ymm8                           // 24
    vpaddq       ymm2, ymm2, ymm4                           // 24
    vpternlogq   ymm10, ymm13, ymm7, 150
    // 26: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm4, ymm8, ymm11
    vmovdqu      ymm7, ymm6
    vpternlogq   ymm7, ymm2, ymm1, 184
    vpaddq       ymm10, ymm12, ymm10                        // 25
    vprolq       ymm12, ymm2, 50
    vprolq       ymm13, ymm2, 46
    vprolq       ymm14, ymm2, 23
    vmovdqu      [r12 + 544], ymm10                         // 25
    vpternlogq   ymm3, ymm11, ymm4, 108
    vprolq       ymm10, ymm8, 36
    vpternlogq   ymm14, ymm12, ymm13, 150
    vmovdqu      ymm12, [r10 + 320]
    vpaddq       ymm12, ymm12, [r12 + 576]
    vprolq       ymm13, ymm8, 30
    vprolq       ymm15, ymm8, 25
    // 27: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 352]
    vpaddq       ymm16, ymm16, [r12 + 576]
    vpaddq       ymm5, ymm5, ymm12                          // 26
    vmovdqu      ymm12, [r12 + 608]
    vprolq       ymm17, ymm12, 63
    vpternlogq   ymm15, ymm10, ymm13, 150                   // 26
    vprolq       ymm10, ymm12, 56
    vpaddq       ymm5, ymm5, ymm7                           // 26
    vpsrlq       ymm7, ymm12, 7
    vpaddq       ymm3, ymm3, ymm15                          // 26
    vmovdqu      ymm12, [r12 + 512]
    vprolq       ymm13, ymm12, 45
    vpaddq       ymm5, ymm5, ymm14                          // 26
    vpternlogq   ymm7, ymm17, ymm10, 150
    vprolq       ymm10, ymm12, 3
    vpsrlq       ymm12, ymm12, 6
    vpaddq       ymm3, ymm5, ymm3                           // 26
    vpaddq       ymm0, ymm0, ymm5                           // 26
    vpaddq       ymm5, ymm16, ymm7
    vpternlogq   ymm12, ymm13, ymm10, 150
    // 28: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm7, ymm3, ymm8
    vmovdqu      ymm10, ymm1
    vpternlogq   ymm10, ymm0, ymm2, 184
    vprolq       ymm13, ymm0, 50
    vpaddq       ymm5, ymm5, ymm12                          // 27
    vprolq       ymm12, ymm0, 46
    vprolq       ymm14, ymm0, 23
    vpternlogq   ymm4, ymm8, ymm7, 108
    vmovdqu      [r12 + 576], ymm5                          // 27
    vprolq       ymm5, ymm3, 36
    vpternlogq   ymm14, ymm13, ymm12, 150
    vprolq       ymm12, ymm3, 30
    vmovdqu      ymm13, [r10 + 352]
    vpaddq       ymm13, ymm13, [r12 + 608]
    vprolq       ymm15, ymm3, 25
    // 29: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 384]
    vpaddq       ymm16, ymm16, [r12 + 608]
    vmovdqu64    ymm17, [r12 + 640]
    vprolq       ymm18, ymm17, 63
    vpaddq       ymm6, ymm6, ymm13                          // 28
    vpternlogq   ymm15, ymm5, ymm12, 150                    // 28
    vprolq       ymm5, ymm17, 56
    vpsrlq       ymm12, ymm17, 7
    vpaddq       ymm6, ymm6, ymm10                          // 28
    vpaddq       ymm4, ymm4, ymm15                          // 28
    vmovdqu      ymm10, [r12 + 544]
    vprolq       ymm13, ymm10, 45
    vpternlogq   ymm12, ymm18, ymm5, 150
    vpaddq       ymm5, ymm6, ymm14                          // 28
    vprolq       ymm6, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpaddq       ymm12, ymm16, ymm12
    vpaddq       ymm4, ymm5, ymm4                           // 28
    vpaddq       ymm5, ymm9, ymm5                           // 28
    vpternlogq   ymm10, ymm13, ymm6, 150
    // 30: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        ymm6, ymm4, ymm3
    vmovdqu      ymm9, ymm2
    vpternlogq   ymm9, ymm5, ymm0, 184
    vpaddq       ymm10, ymm12, ymm10                        // 29
    vprolq       ymm12, ymm5, 50
    vprolq       ymm13, ymm5, 46
    vprolq       ymm14, ymm5, 23
    vmovdqu      [r12 + 608], ymm10                         // 29
    vpternlogq   ymm7, ymm3, ymm6, 108
    vprolq       ymm10, ymm4, 36
    vpternlogq   ymm14, ymm12, ymm13, 150
    vmovdqu      ymm12, [r10 + 384]
    vpaddq       ymm12, ymm12, [r12 + 640]
    vprolq       ymm13, ymm4, 30
    vprolq       ymm15, ymm4, 25
    // 31: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    ymm16, [r12 + 416]
    vpaddq       ymm16, ymm16, [r12 + 640]
    vpaddq       ymm1, ymm1, ymm12                          // 30
    vmovdqu      ymm12, [r12 + 672]
    vprolq       ymm17, ymm12, 63
    vpternlogq   ymm15, ymm10, ymm13, 150                   // 30
    vprolq       ymm10, ymm12, 56
    vpaddq       ymm1, ymm1, ymm9                           // 30
    vpsrlq       ymm9, ymm12, 7
    vpaddq       ymm7, ymm7, ymm15                          // 30
    vmovdqu      ymm12, [r12 + 576]
    vprolq       ymm13, ymm12, 45
    vpaddq       ymm1, ymm1, ymm14                          // 30
    vpternlogq   ymm9, ymm17, ymm10, 150
    vprolq       ymm10, ymm12, 3
    vpsrlq       ymm12, ymm12, 6
    vpaddq       ymm7, ymm1, ymm7                           // 30
    vpaddq       ymm1, ymm11, ymm1                          // 30
    vpaddq       ymm9, ymm16, ymm9
    vpternlogq   ymm12, ymm13, ymm10, 150
    // 32: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm10, ymm0
    vpternlogq   ymm10, ymm1, ymm5, 184
    vprolq       ymm11, ymm1, 50
    vpaddq       ymm9, ymm9, ymm12                          // 31
    vprolq       ymm12, ymm1, 46
    vprolq       ymm13, ymm1, 23
    vmovdqu      [r12 + 640], ymm9                          // 31
    vpxor        ymm9, ymm7, ymm4
    vpternlogq   ymm13, ymm11, ymm12, 150
    vmovdqu      ymm11, [r10 + 416]
    vpaddq       ymm11, ymm11, [r12 + 672]
    vpternlogq   ymm6, ymm4, ymm9, 108
    vprolq       ymm12, ymm7, 36
    vpaddq       ymm2, ymm2, ymm11
    vprolq       ymm11, ymm7, 30
    vprolq       ymm14, ymm7, 25
    vpaddq       ymm2, ymm2, ymm10
    // 33: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm10, [r12 + 448]
    vpaddq       ymm10, ymm10, [r12 + 672]
    vpternlogq   ymm14, ymm12, ymm11, 150                   // 32
    vpaddq       ymm2, ymm2, ymm13                          // 32
    vmovdqu      ymm11, [r12 + 704]
    vprolq       ymm12, ymm11, 63
    vpaddq       ymm6, ymm6, ymm14                          // 32
    vpaddq       ymm8, ymm8, ymm2                           // 32
    vprolq       ymm13, ymm11, 56
    vpaddq       ymm2, ymm2, ymm6                           // 32
    vpsrlq       ymm6, ymm11, 7
    vmovdqu      ymm11, [r12 + 608]
    vprolq       ymm14, ymm11, 45
    vprolq       ymm15, ymm11, 3
    vpternlogq   ymm6, ymm12, ymm13, 150
    vpsrlq       ymm11, ymm11, 6
    // 34: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm12, ymm5
    vpternlogq   ymm12, ymm8, ymm1, 184
    vpaddq       ymm6, ymm10, ymm6                          // 33
    vpternlogq   ymm11, ymm14, ymm15, 150                   // 33
    vprolq       ymm10, ymm8, 50
    vprolq       ymm13, ymm8, 46
    vpaddq       ymm6, ymm6, ymm11                          // 33
    vprolq       ymm11, ymm8, 23
    vpxor        ymm14, ymm2, ymm7
    vmovdqu      [r12 + 672], ymm6                          // 33
    vpternlogq   ymm11, ymm10, ymm13, 150
    vpternlogq   ymm9, ymm7, ymm14, 108
    vmovdqu      ymm6, [r10 + 448]
    vpaddq       ymm6, ymm6, [r12 + 704]
    vprolq       ymm10, ymm2, 36
    vprolq       ymm13, ymm2, 30
    vpaddq       ymm0, ymm0, ymm6
    vprolq       ymm6, ymm2, 25
    // 35: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm15, [r12 + 480]
    vpaddq       ymm15, ymm15, [r12 + 704]
    vpaddq       ymm0, ymm0, ymm12                          // 34
    vpternlogq   ymm6, ymm10, ymm13, 150                    // 34
    vmovdqu      ymm10, [r12 + 736]
    vprolq       ymm12, ymm10, 63
    vpaddq       ymm0, ymm0, ymm11                          // 34
    vpaddq       ymm6, ymm9, ymm6                           // 34
    vprolq       ymm9, ymm10, 56
    vpaddq       ymm3, ymm3, ymm0                           // 34
    vpaddq       ymm0, ymm0, ymm6                           // 34
    vpsrlq       ymm6, ymm10, 7
    vmovdqu      ymm10, [r12 + 640]
    vprolq       ymm11, ymm10, 45
    vprolq       ymm13, ymm10, 3
    vpternlogq   ymm6, ymm12, ymm9, 150
    vpsrlq       ymm9, ymm10, 6
    // 36: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vmovdqu      ymm10, ymm1
    vpternlogq   ymm10, ymm3, ymm8, 184
    vpaddq       ymm6, ymm15, ymm6                          // 35
    vpternlogq   ymm9, ymm11, ymm13, 150                    // 35
    vprolq       ymm11, ymm3, 50
    vprolq       ymm12, ymm3, 46
    vpaddq       ymm6, ymm6, ymm9                           // 35
    vprolq       ymm9, ymm3, 23
    vpternlogq   ymm14, ymm2, ymm0, 172
    vmovdqu      [r12 + 704], ymm6                          // 35
    vpternlogq   ymm9, ymm11, ymm12, 150
    vprolq       ymm6, ymm0, 36
    vmovdqu      ymm11, [r10 + 480]
    vpaddq       ymm11, ymm11, [r12 + 736]
    vprolq       ymm12, ymm0, 30
    vprolq       ymm13, ymm0, 25
    vpaddq       ymm5, ymm5, ymm11
    // 37: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 512]
    vpaddq       ymm11, ymm11, [r12 + 736]
    vpternlogq   ymm13, ymm6, ymm12, 150                    // 36
    vpaddq       ymm5, ymm5, ymm10                          // 36
    vmovdqu      ymm6, [r12 + 256]
    vprolq       ymm10, ymm6, 63
    vpaddq       ymm12, ymm14, ymm13                        // 36
    vpaddq       ymm5, ymm5, ymm9                           // 36
    vprolq       ymm9, ymm6, 56
    vpsrlq       ymm6, ymm6, 7
    vpaddq       ymm12, ymm5, ymm12                         // 36
    vpaddq       ymm4, ymm4, ymm5                           // 36
    vpternlogq   ymm6, ymm10, ymm9, 150
    vmovdqu      ymm5, [r12 + 672]
    vprolq       ymm9, ymm5, 45
    vprolq       ymm10, ymm5, 3
    vpaddq       ymm6, ymm11, ymm6
    vpsrlq       ymm5, ymm5, 6
    add          r10, 512
    vpternlogq   ymm5, ymm9, ymm10, 150
    vpaddq       ymm5, ymm6, ymm5
    vmovdqu      [r12 + 736], ymm5
    vmovdqu      ymm6, ymm12
    vmovdqu      ymm10, ymm8
    vmovdqu      ymm8, ymm4
    vmovdqu      ymm4, ymm1
    vmovdqu      ymm1, ymm7
    vmovdqu      [r12 + 768], ymm2                          // spill
    vmovdqu      ymm2, ymm3
    vmovdqu      ymm3, [r12 + 768]                          // reload
    dec          r11
    jnz          22b
    // 38: add the state that it began with
    vpaddq       ymm5, ymm6, [r12]
    vpaddq       ymm0, ymm0, [r12 + 32]
    vpaddq       ymm3, ymm3, [r12 + 64]
    vpaddq       ymm1, ymm1, [r12 + 96]
    vpaddq       ymm6, ymm8, [r12 + 128]
    vpaddq       ymm2, ymm2, [r12 + 160]
    vpaddq       ymm7, ymm10, [r12 + 192]
    vpaddq       ymm4, ymm4, [r12 + 224]
    // 39: store r
    vpunpcklqdq  ymm8, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpunpcklqdq  ymm5, ymm3, ymm1
    vmovdqu      [rdi], xmm8
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpunpcklqdq  ymm3, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vmovdqu      [rdi + r8], xmm0
    vpunpcklqdq  ymm6, ymm7, ymm4
    vpunpckhqdq  ymm4, ymm7, ymm4
    // 40: move to the next items
    add          rsi, 256
    vextracti128 [rdi + rbx], ymm8, 1                       // 39
    add          rdx, 512
    add          rcx, -4
    // 39: store r
    vextracti128 [rdi + rbp], ymm0, 1
    vmovdqu      [rdi + 16], xmm5
    vmovdqu      [rdi + r8 + 16], xmm1
    vextracti128 [rdi + rbx + 16], ymm5, 1
    vextracti128 [rdi + rbp + 16], ymm1, 1
    vmovdqu      [rdi + 32], xmm3
    vmovdqu      [rdi + r8 + 32], xmm2
    vextracti128 [rdi + rbx + 32], ymm3, 1
    vextracti128 [rdi + rbp + 32], ymm2, 1
    vmovdqu      [rdi + 48], xmm6
    vmovdqu      [rdi + r8 + 48], xmm4
    mov          r10, rdi                                   // 40
    add          r10, 256                                   // 40
    vextracti128 [rdi + rbx + 48], ymm6, 1
    vextracti128 [rdi + rbp + 48], ymm4, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 832]
    vmovaps      xmm7, [rsp + 848]
    vmovaps      xmm8, [rsp + 864]
    vmovaps      xmm9, [rsp + 880]
    vmovaps      xmm10, [rsp + 896]
    vmovaps      xmm11, [rsp + 912]
    vmovaps      xmm12, [rsp + 928]
    vmovaps      xmm13, [rsp + 944]
    vmovaps      xmm14, [rsp + 960]
    vmovaps      xmm15, [rsp + 976]
    add          rsp, 992
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 824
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
    .type gharial_cascadelake_sha512_compress_each, %function
    .size gharial_cascadelake_sha512_compress_each, . - gharial_cascadelake_sha512_compress_each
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
.Lcascadelake_sha512_compress_each_c0:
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
