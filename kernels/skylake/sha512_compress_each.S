// SPDX-License-Identifier: 0BSD
//
// r[i] = state[i] after block[i].
//
// void gharial_skylake_sha512_compress_each(sha512_state r[], const sha512_state state[],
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
// Cost     691 instructions with loops counted once, 24 vector registers, 408 bytes of stack, 1296
//          bytes of constants
//
// Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_sha512_compress_each _gharial_skylake_sha512_compress_each
#define gharial_table_sha512_rounds16 _gharial_table_sha512_rounds16
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_sha512_compress_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_sha512_compress_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_sha512_compress_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_sha512_compress_each; .scl 2; .type 32; .endef
.endif
gharial_skylake_sha512_compress_each:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_sha512_compress_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 568
    .seh_stackalloc 568
    vmovaps      [rsp + 400], xmm6
    .seh_savexmm xmm6, 400
    vmovaps      [rsp + 416], xmm7
    .seh_savexmm xmm7, 416
    vmovaps      [rsp + 432], xmm8
    .seh_savexmm xmm8, 432
    vmovaps      [rsp + 448], xmm9
    .seh_savexmm xmm9, 448
    vmovaps      [rsp + 464], xmm10
    .seh_savexmm xmm10, 464
    vmovaps      [rsp + 480], xmm11
    .seh_savexmm xmm11, 480
    vmovaps      [rsp + 496], xmm12
    .seh_savexmm xmm12, 496
    vmovaps      [rsp + 512], xmm13
    .seh_savexmm xmm13, 512
    vmovaps      [rsp + 528], xmm14
    .seh_savexmm xmm14, 528
    vmovaps      [rsp + 544], xmm15
    .seh_savexmm xmm15, 544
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
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 64
    // 2: the place of each lane's item
    imul         r10, r10, 128
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vpunpcklqdq  xmm1, xmm0, [rsi + r11]
    vpunpckhqdq  xmm0, xmm0, [rsi + r11]
    vmovdqu      xmm2, [rsi + 16]
    vpunpcklqdq  xmm3, xmm2, [rsi + r11 + 16]
    vpunpckhqdq  xmm2, xmm2, [rsi + r11 + 16]
    vmovdqu      xmm4, [rsi + 32]
    vpunpcklqdq  xmm5, xmm4, [rsi + r11 + 32]
    vpunpckhqdq  xmm4, xmm4, [rsi + r11 + 32]
    vmovdqu      xmm6, [rsi + 48]
    vpunpcklqdq  xmm7, xmm6, [rsi + r11 + 48]
    vpunpckhqdq  xmm6, xmm6, [rsi + r11 + 48]
    vmovdqu      xmm8, [rdx]
    vpunpcklqdq  xmm9, xmm8, [rdx + r10]
    vpunpckhqdq  xmm8, xmm8, [rdx + r10]
    vmovdqu      xmm10, [rdx + 16]
    vpunpcklqdq  xmm11, xmm10, [rdx + r10 + 16]
    vpunpckhqdq  xmm10, xmm10, [rdx + r10 + 16]
    vmovdqu      xmm12, [rdx + 32]
    vpunpcklqdq  xmm13, xmm12, [rdx + r10 + 32]
    vpunpckhqdq  xmm12, xmm12, [rdx + r10 + 32]
    vmovdqu      xmm14, [rdx + 48]
    vpunpcklqdq  xmm15, xmm14, [rdx + r10 + 48]
    vpunpckhqdq  xmm14, xmm14, [rdx + r10 + 48]
    vmovdqu64    xmm16, [rdx + 64]
    vpunpcklqdq  xmm17, xmm16, [rdx + r10 + 64]
    vpunpckhqdq  xmm16, xmm16, [rdx + r10 + 64]
    vmovdqu64    xmm18, [rdx + 80]
    vpunpcklqdq  xmm19, xmm18, [rdx + r10 + 80]
    vpunpckhqdq  xmm18, xmm18, [rdx + r10 + 80]
    vmovdqu64    xmm20, [rdx + 96]
    vpunpcklqdq  xmm21, xmm20, [rdx + r10 + 96]
    vpunpckhqdq  xmm20, xmm20, [rdx + r10 + 96]
    vmovdqu64    xmm22, [rdx + 112]
    vpunpcklqdq  xmm23, xmm22, [rdx + r10 + 112]
    vpunpckhqdq  xmm22, xmm22, [rdx + r10 + 112]
    // 4: keep the state, and w = the block as big-endian words
    vpshufb      xmm9, xmm9, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm8, xmm8, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm11, xmm11, [rip + .Lskylake_sha512_compress_each_c0]
    vmovdqu      [rsp], xmm1
    vpshufb      xmm10, xmm10, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm13, xmm13, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm12, xmm12, [rip + .Lskylake_sha512_compress_each_c0]
    vmovdqu      [rsp + 16], xmm0
    vpshufb      xmm15, xmm15, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm14, xmm14, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm17, xmm17, [rip + .Lskylake_sha512_compress_each_c0]
    vmovdqu      [rsp + 32], xmm3
    vpshufb      xmm16, xmm16, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm19, xmm19, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm18, xmm18, [rip + .Lskylake_sha512_compress_each_c0]
    vmovdqu      [rsp + 48], xmm2
    vpshufb      xmm21, xmm21, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm20, xmm20, [rip + .Lskylake_sha512_compress_each_c0]
    vpshufb      xmm23, xmm23, [rip + .Lskylake_sha512_compress_each_c0]
    vmovdqu      [rsp + 64], xmm5
    vpshufb      xmm22, xmm22, [rip + .Lskylake_sha512_compress_each_c0]
    lea          r10, [rip + gharial_table_sha512_rounds16]
    mov          r9d, 5
    vmovdqu      [rsp + 80], xmm4
    vmovdqu      [rsp + 96], xmm7
    vmovdqu      [rsp + 112], xmm6
    vmovdqu      [rsp + 128], xmm9
    vmovdqu      [rsp + 144], xmm8
    vmovdqu      [rsp + 160], xmm11
    vmovdqu      [rsp + 176], xmm10
    vmovdqu      [rsp + 192], xmm13
    vmovdqu      [rsp + 208], xmm12
    vmovdqu      [rsp + 224], xmm15
    vmovdqu      [rsp + 240], xmm14
    vmovdqu64    [rsp + 256], xmm17
    vmovdqu64    [rsp + 272], xmm16
    vmovdqu64    [rsp + 288], xmm19
    vmovdqu64    [rsp + 304], xmm18
    vmovdqu64    [rsp + 320], xmm21
    vmovdqu64    [rsp + 336], xmm20
    vmovdqu64    [rsp + 352], xmm23
    vmovdqu64    [rsp + 368], xmm22
22:
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      xmm8, [r10]
    vpaddq       xmm8, xmm8, [rsp + 128]
    vmovdqu      xmm9, xmm7
    vpternlogq   xmm9, xmm5, xmm4, 184
    vprolq       xmm10, xmm5, 50
    vprolq       xmm11, xmm5, 46
    vpaddq       xmm6, xmm6, xmm8
    vprolq       xmm8, xmm5, 23
    vpxor        xmm12, xmm1, xmm0
    vprolq       xmm13, xmm1, 36
    vpaddq       xmm6, xmm6, xmm9
    vpternlogq   xmm8, xmm10, xmm11, 150
    vmovdqu      xmm9, xmm0
    vpternlogq   xmm9, xmm12, xmm3, 184
    vprolq       xmm10, xmm1, 30
    vprolq       xmm11, xmm1, 25
    vpaddq       xmm6, xmm6, xmm8
    // 6: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm8, [rsp + 272]
    vpaddq       xmm8, xmm8, [rsp + 128]
    vmovdqu      xmm14, [rsp + 144]
    vprolq       xmm15, xmm14, 63
    vpternlogq   xmm11, xmm13, xmm10, 150                   // 5
    vpaddq       xmm2, xmm2, xmm6                           // 5
    vprolq       xmm10, xmm14, 56
    vpsrlq       xmm13, xmm14, 7
    vpaddq       xmm9, xmm9, xmm11                          // 5
    vmovdqu      xmm11, [rsp + 352]
    vprolq       xmm14, xmm11, 45
    vprolq       xmm16, xmm11, 3
    vpternlogq   xmm13, xmm15, xmm10, 150
    vpaddq       xmm6, xmm6, xmm9                           // 5
    vpsrlq       xmm9, xmm11, 6
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      xmm10, xmm4
    vpternlogq   xmm10, xmm2, xmm5, 184
    vpaddq       xmm8, xmm8, xmm13                          // 6
    vprolq       xmm11, xmm2, 50
    vpternlogq   xmm9, xmm14, xmm16, 150                    // 6
    vprolq       xmm13, xmm2, 46
    vprolq       xmm14, xmm2, 23
    vpxor        xmm15, xmm6, xmm1
    vpaddq       xmm8, xmm8, xmm9                           // 6
    vprolq       xmm9, xmm6, 36
    vpternlogq   xmm14, xmm11, xmm13, 150
    vpternlogq   xmm12, xmm1, xmm15, 108
    vmovdqu      [rsp + 128], xmm8                          // 6
    vprolq       xmm8, xmm6, 30
    vprolq       xmm11, xmm6, 25
    vmovdqu      xmm13, [r10 + 16]
    vpaddq       xmm13, xmm13, [rsp + 144]
    // 8: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 288]
    vpaddq       xmm16, xmm16, [rsp + 144]
    vpternlogq   xmm11, xmm9, xmm8, 150                     // 7
    vmovdqu      xmm8, [rsp + 160]
    vprolq       xmm9, xmm8, 63
    vpaddq       xmm7, xmm7, xmm13                          // 7
    vprolq       xmm13, xmm8, 56
    vpaddq       xmm11, xmm12, xmm11                        // 7
    vpsrlq       xmm8, xmm8, 7
    vpaddq       xmm7, xmm7, xmm10                          // 7
    vmovdqu      xmm10, [rsp + 368]
    vprolq       xmm12, xmm10, 45
    vprolq       xmm17, xmm10, 3
    vpternlogq   xmm8, xmm9, xmm13, 150
    vpaddq       xmm7, xmm7, xmm14                          // 7
    vpsrlq       xmm9, xmm10, 6
    vpaddq       xmm8, xmm16, xmm8
    vpaddq       xmm10, xmm7, xmm11                         // 7
    vpaddq       xmm3, xmm3, xmm7                           // 7
    vpternlogq   xmm9, xmm12, xmm17, 150
    // 9: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        xmm7, xmm10, xmm6
    vmovdqu      xmm11, xmm5
    vpternlogq   xmm11, xmm3, xmm2, 184
    vpaddq       xmm8, xmm8, xmm9                           // 8
    vprolq       xmm9, xmm3, 50
    vprolq       xmm12, xmm3, 46
    vprolq       xmm13, xmm3, 23
    vmovdqu      [rsp + 144], xmm8                          // 8
    vpternlogq   xmm15, xmm6, xmm7, 108
    vprolq       xmm8, xmm10, 36
    vpternlogq   xmm13, xmm9, xmm12, 150
    vmovdqu      xmm9, [r10 + 32]
    vpaddq       xmm9, xmm9, [rsp + 160]
    vprolq       xmm12, xmm10, 30
    vprolq       xmm14, xmm10, 25
    // 10: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 304]
    vpaddq       xmm16, xmm16, [rsp + 160]
    vpaddq       xmm4, xmm4, xmm9                           // 9
    vmovdqu      xmm9, [rsp + 176]
    vprolq       xmm17, xmm9, 63
    vpternlogq   xmm14, xmm8, xmm12, 150                    // 9
    vprolq       xmm8, xmm9, 56
    vpaddq       xmm4, xmm4, xmm11                          // 9
    vpsrlq       xmm9, xmm9, 7
    vpaddq       xmm11, xmm15, xmm14                        // 9
    vmovdqu      xmm12, [rsp + 128]
    vprolq       xmm14, xmm12, 45
    vpaddq       xmm4, xmm4, xmm13                          // 9
    vpternlogq   xmm9, xmm17, xmm8, 150
    vprolq       xmm8, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm11, xmm4, xmm11                         // 9
    vpaddq       xmm0, xmm0, xmm4                           // 9
    vpaddq       xmm4, xmm16, xmm9
    vpternlogq   xmm12, xmm14, xmm8, 150
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm8, xmm11, xmm10
    vmovdqu      xmm9, xmm2
    vpternlogq   xmm9, xmm0, xmm3, 184
    vprolq       xmm13, xmm0, 50
    vpaddq       xmm4, xmm4, xmm12                          // 10
    vprolq       xmm12, xmm0, 46
    vprolq       xmm14, xmm0, 23
    vpternlogq   xmm7, xmm10, xmm8, 108
    vmovdqu      [rsp + 160], xmm4                          // 10
    vprolq       xmm4, xmm11, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm11, 30
    vmovdqu      xmm13, [r10 + 48]
    vpaddq       xmm13, xmm13, [rsp + 176]
    vprolq       xmm15, xmm11, 25
    // 12: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 320]
    vpaddq       xmm16, xmm16, [rsp + 176]
    vmovdqu64    xmm17, [rsp + 192]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm5, xmm5, xmm13                          // 11
    vpternlogq   xmm15, xmm4, xmm12, 150                    // 11
    vprolq       xmm4, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm5, xmm5, xmm9                           // 11
    vpaddq       xmm7, xmm7, xmm15                          // 11
    vmovdqu      xmm9, [rsp + 144]
    vprolq       xmm13, xmm9, 45
    vpternlogq   xmm12, xmm18, xmm4, 150
    vpaddq       xmm4, xmm5, xmm14                          // 11
    vprolq       xmm5, xmm9, 3
    vpsrlq       xmm9, xmm9, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm7, xmm4, xmm7                           // 11
    vpaddq       xmm1, xmm1, xmm4                           // 11
    vpternlogq   xmm9, xmm13, xmm5, 150
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm4, xmm7, xmm11
    vmovdqu      xmm5, xmm3
    vpternlogq   xmm5, xmm1, xmm0, 184
    vpaddq       xmm9, xmm12, xmm9                          // 12
    vprolq       xmm12, xmm1, 50
    vprolq       xmm13, xmm1, 46
    vprolq       xmm14, xmm1, 23
    vmovdqu      [rsp + 176], xmm9                          // 12
    vpternlogq   xmm8, xmm11, xmm4, 108
    vprolq       xmm9, xmm7, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 64]
    vpaddq       xmm12, xmm12, [rsp + 192]
    vprolq       xmm13, xmm7, 30
    vprolq       xmm15, xmm7, 25
    // 14: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 336]
    vpaddq       xmm16, xmm16, [rsp + 192]
    vpaddq       xmm2, xmm2, xmm12                          // 13
    vmovdqu      xmm12, [rsp + 208]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm9, xmm13, 150                    // 13
    vprolq       xmm9, xmm12, 56
    vpaddq       xmm2, xmm2, xmm5                           // 13
    vpsrlq       xmm5, xmm12, 7
    vpaddq       xmm8, xmm8, xmm15                          // 13
    vmovdqu      xmm12, [rsp + 160]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm2, xmm2, xmm14                          // 13
    vpternlogq   xmm5, xmm17, xmm9, 150
    vprolq       xmm9, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm8, xmm2, xmm8                           // 13
    vpaddq       xmm2, xmm6, xmm2                           // 13
    vpaddq       xmm5, xmm16, xmm5
    vpternlogq   xmm12, xmm13, xmm9, 150
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm6, xmm8, xmm7
    vmovdqu      xmm9, xmm0
    vpternlogq   xmm9, xmm2, xmm1, 184
    vprolq       xmm13, xmm2, 50
    vpaddq       xmm5, xmm5, xmm12                          // 14
    vprolq       xmm12, xmm2, 46
    vprolq       xmm14, xmm2, 23
    vpternlogq   xmm4, xmm7, xmm6, 108
    vmovdqu      [rsp + 192], xmm5                          // 14
    vprolq       xmm5, xmm8, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm8, 30
    vmovdqu      xmm13, [r10 + 80]
    vpaddq       xmm13, xmm13, [rsp + 208]
    vprolq       xmm15, xmm8, 25
    // 16: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 352]
    vpaddq       xmm16, xmm16, [rsp + 208]
    vmovdqu64    xmm17, [rsp + 224]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm3, xmm3, xmm13                          // 15
    vpternlogq   xmm15, xmm5, xmm12, 150                    // 15
    vprolq       xmm5, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm3, xmm3, xmm9                           // 15
    vpaddq       xmm4, xmm4, xmm15                          // 15
    vmovdqu      xmm9, [rsp + 176]
    vprolq       xmm13, xmm9, 45
    vpternlogq   xmm12, xmm18, xmm5, 150
    vpaddq       xmm3, xmm3, xmm14                          // 15
    vprolq       xmm5, xmm9, 3
    vpsrlq       xmm9, xmm9, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm4, xmm3, xmm4                           // 15
    vpaddq       xmm3, xmm10, xmm3                          // 15
    vpternlogq   xmm9, xmm13, xmm5, 150
    // 17: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm5, xmm4, xmm8
    vmovdqu      xmm10, xmm1
    vpternlogq   xmm10, xmm3, xmm2, 184
    vpaddq       xmm9, xmm12, xmm9                          // 16
    vprolq       xmm12, xmm3, 50
    vprolq       xmm13, xmm3, 46
    vprolq       xmm14, xmm3, 23
    vmovdqu      [rsp + 208], xmm9                          // 16
    vpternlogq   xmm6, xmm8, xmm5, 108
    vprolq       xmm9, xmm4, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 96]
    vpaddq       xmm12, xmm12, [rsp + 224]
    vprolq       xmm13, xmm4, 30
    vprolq       xmm15, xmm4, 25
    // 18: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 368]
    vpaddq       xmm16, xmm16, [rsp + 224]
    vpaddq       xmm0, xmm0, xmm12                          // 17
    vmovdqu      xmm12, [rsp + 240]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm9, xmm13, 150                    // 17
    vprolq       xmm9, xmm12, 56
    vpaddq       xmm0, xmm0, xmm10                          // 17
    vpsrlq       xmm10, xmm12, 7
    vpaddq       xmm6, xmm6, xmm15                          // 17
    vmovdqu      xmm12, [rsp + 192]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm0, xmm0, xmm14                          // 17
    vpternlogq   xmm10, xmm17, xmm9, 150
    vprolq       xmm9, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm6, xmm0, xmm6                           // 17
    vpaddq       xmm0, xmm11, xmm0                          // 17
    vpaddq       xmm10, xmm16, xmm10
    vpternlogq   xmm12, xmm13, xmm9, 150
    // 19: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm9, xmm6, xmm4
    vmovdqu      xmm11, xmm2
    vpternlogq   xmm11, xmm0, xmm3, 184
    vprolq       xmm13, xmm0, 50
    vpaddq       xmm10, xmm10, xmm12                        // 18
    vprolq       xmm12, xmm0, 46
    vprolq       xmm14, xmm0, 23
    vpternlogq   xmm5, xmm4, xmm9, 108
    vmovdqu      [rsp + 224], xmm10                         // 18
    vprolq       xmm10, xmm6, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm6, 30
    vmovdqu      xmm13, [r10 + 112]
    vpaddq       xmm13, xmm13, [rsp + 240]
    vprolq       xmm15, xmm6, 25
    // 20: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 128]
    vpaddq       xmm16, xmm16, [rsp + 240]
    vmovdqu64    xmm17, [rsp + 256]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm1, xmm1, xmm13                          // 19
    vpternlogq   xmm15, xmm10, xmm12, 150                   // 19
    vprolq       xmm10, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm1, xmm1, xmm11                          // 19
    vpaddq       xmm5, xmm5, xmm15                          // 19
    vmovdqu      xmm11, [rsp + 208]
    vprolq       xmm13, xmm11, 45
    vpternlogq   xmm12, xmm18, xmm10, 150
    vpaddq       xmm1, xmm1, xmm14                          // 19
    vprolq       xmm10, xmm11, 3
    vpsrlq       xmm11, xmm11, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm5, xmm1, xmm5                           // 19
    vpaddq       xmm1, xmm7, xmm1                           // 19
    vpternlogq   xmm11, xmm13, xmm10, 150
    // 21: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm7, xmm5, xmm6
    vmovdqu      xmm10, xmm3
    vpternlogq   xmm10, xmm1, xmm0, 184
    vpaddq       xmm11, xmm12, xmm11                        // 20
    vprolq       xmm12, xmm1, 50
    vprolq       xmm13, xmm1, 46
    vprolq       xmm14, xmm1, 23
    vmovdqu      [rsp + 240], xmm11                         // 20
    vpternlogq   xmm9, xmm6, xmm7, 108
    vprolq       xmm11, xmm5, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 128]
    vpaddq       xmm12, xmm12, [rsp + 256]
    vprolq       xmm13, xmm5, 30
    vprolq       xmm15, xmm5, 25
    // 22: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 144]
    vpaddq       xmm16, xmm16, [rsp + 256]
    vpaddq       xmm2, xmm2, xmm12                          // 21
    vmovdqu      xmm12, [rsp + 272]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm11, xmm13, 150                   // 21
    vprolq       xmm11, xmm12, 56
    vpaddq       xmm2, xmm2, xmm10                          // 21
    vpsrlq       xmm10, xmm12, 7
    vpaddq       xmm9, xmm9, xmm15                          // 21
    vmovdqu      xmm12, [rsp + 224]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm2, xmm2, xmm14                          // 21
    vpternlogq   xmm10, xmm17, xmm11, 150
    vprolq       xmm11, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm9, xmm2, xmm9                           // 21
    vpaddq       xmm2, xmm8, xmm2                           // 21
    vpaddq       xmm8, xmm16, xmm10
    vpternlogq   xmm12, xmm13, xmm11, 150
    // 23: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm10, xmm9, xmm5
    vmovdqu      xmm11, xmm0
    vpternlogq   xmm11, xmm2, xmm1, 184
    vprolq       xmm13, xmm2, 50
    vpaddq       xmm8, xmm8, xmm12                          // 22
    vprolq       xmm12, xmm2, 46
    vprolq       xmm14, xmm2, 23
    vpternlogq   xmm7, xmm5, xmm10, 108
    vmovdqu      [rsp + 256], xmm8                          // 22
    vprolq       xmm8, xmm9, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm9, 30
    vmovdqu      xmm13, [r10 + 144]
    vpaddq       xmm13, xmm13, [rsp + 272]
    vprolq       xmm15, xmm9, 25
    // 24: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 160]
    vpaddq       xmm16, xmm16, [rsp + 272]
    vmovdqu64    xmm17, [rsp + 288]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm3, xmm3, xmm13                          // 23
    vpternlogq   xmm15, xmm8, xmm12, 150                    // 23
    vprolq       xmm8, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm3, xmm3, xmm11                          // 23
    vpaddq       xmm7, xmm7, xmm15                          // 23
    vmovdqu      xmm11, [rsp + 240]
    vprolq       xmm13, xmm11, 45
    vpternlogq   xmm12, xmm18, xmm8, 150
    vpaddq       xmm3, xmm3, xmm14                          // 23
    vprolq       xmm8, xmm11, 3
    vpsrlq       xmm11, xmm11, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm7, xmm3, xmm7                           // 23
    vpaddq       xmm3, xmm4, xmm3                           // 23
    vpternlogq   xmm11, xmm13, xmm8, 150
    // 25: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm4, xmm7, xmm9
    vmovdqu      xmm8, xmm1
    vpternlogq   xmm8, xmm3, xmm2, 184
    vpaddq       xmm11, xmm12, xmm11                        // 24
    vprolq       xmm12, xmm3, 50
    vprolq       xmm13, xmm3, 46
    vprolq       xmm14, xmm3, 23
    vmovdqu      [rsp + 272], xmm11                         // 24
    vpternlogq   xmm10, xmm9, xmm4, 108
    vprolq       xmm11, xmm7, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 160]
    vpaddq       xmm12, xmm12, [rsp + 288]
    vprolq       xmm13, xmm7, 30
    vprolq       xmm15, xmm7, 25
    // 26: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 176]
    vpaddq       xmm16, xmm16, [rsp + 288]
    vpaddq       xmm0, xmm0, xmm12                          // 25
    vmovdqu      xmm12, [rsp + 304]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm11, xmm13, 150                   // 25
    vprolq       xmm11, xmm12, 56
    vpaddq       xmm0, xmm0, xmm8                           // 25
    vpsrlq       xmm8, xmm12, 7
    vpaddq       xmm10, xmm10, xmm15                        // 25
    vmovdqu      xmm12, [rsp + 256]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm0, xmm0, xmm14                          // 25
    vpternlogq   xmm8, xmm17, xmm11, 150
    vprolq       xmm11, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm10, xmm0, xmm10                         // 25
    vpaddq       xmm0, xmm6, xmm0                           // 25
    vpaddq       xmm6, xmm16, xmm8
    vpternlogq   xmm12, xmm13, xmm11, 150
    // 27: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm8, xmm10, xmm7
    vmovdqu      xmm11, xmm2
    vpternlogq   xmm11, xmm0, xmm3, 184
    vprolq       xmm13, xmm0, 50
    vpaddq       xmm6, xmm6, xmm12                          // 26
    vprolq       xmm12, xmm0, 46
    vprolq       xmm14, xmm0, 23
    vpternlogq   xmm4, xmm7, xmm8, 108
    vmovdqu      [rsp + 288], xmm6                          // 26
    vprolq       xmm6, xmm10, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm10, 30
    vmovdqu      xmm13, [r10 + 176]
    vpaddq       xmm13, xmm13, [rsp + 304]
    vprolq       xmm15, xmm10, 25
    // 28: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 192]
    vpaddq       xmm16, xmm16, [rsp + 304]
    vmovdqu64    xmm17, [rsp + 320]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm1, xmm1, xmm13                          // 27
    vpternlogq   xmm15, xmm6, xmm12, 150                    // 27
    vprolq       xmm6, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm1, xmm1, xmm11                          // 27
    vpaddq       xmm4, xmm4, xmm15                          // 27
    vmovdqu      xmm11, [rsp + 272]
    vprolq       xmm13, xmm11, 45
    vpternlogq   xmm12, xmm18, xmm6, 150
    vpaddq       xmm1, xmm1, xmm14                          // 27
    vprolq       xmm6, xmm11, 3
    vpsrlq       xmm11, xmm11, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm4, xmm1, xmm4                           // 27
    vpaddq       xmm1, xmm5, xmm1                           // 27
    vpternlogq   xmm11, xmm13, xmm6, 150
    // 29: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm5, xmm4, xmm10
    vmovdqu      xmm6, xmm3
    vpternlogq   xmm6, xmm1, xmm0, 184
    vpaddq       xmm11, xmm12, xmm11                        // 28
    vprolq       xmm12, xmm1, 50
    vprolq       xmm13, xmm1, 46
    vprolq       xmm14, xmm1, 23
    vmovdqu      [rsp + 304], xmm11                         // 28
    vpternlogq   xmm8, xmm10, xmm5, 108
    vprolq       xmm11, xmm4, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 192]
    vpaddq       xmm12, xmm12, [rsp + 320]
    vprolq       xmm13, xmm4, 30
    vprolq       xmm15, xmm4, 25
    // 30: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 208]
    vpaddq       xmm16, xmm16, [rsp + 320]
    vpaddq       xmm2, xmm2, xmm12                          // 29
    vmovdqu      xmm12, [rsp + 336]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm11, xmm13, 150                   // 29
    vprolq       xmm11, xmm12, 56
    vpaddq       xmm2, xmm2, xmm6                           // 29
    vpsrlq       xmm6, xmm12, 7
    vpaddq       xmm8, xmm8, xmm15                          // 29
    vmovdqu      xmm12, [rsp + 288]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm2, xmm2, xmm14                          // 29
    vpternlogq   xmm6, xmm17, xmm11, 150
    vprolq       xmm11, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm8, xmm2, xmm8                           // 29
    vpaddq       xmm2, xmm9, xmm2                           // 29
    vpaddq       xmm6, xmm16, xmm6
    vpternlogq   xmm12, xmm13, xmm11, 150
    // 31: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm9, xmm8, xmm4
    vmovdqu      xmm11, xmm0
    vpternlogq   xmm11, xmm2, xmm1, 184
    vprolq       xmm13, xmm2, 50
    vpaddq       xmm6, xmm6, xmm12                          // 30
    vprolq       xmm12, xmm2, 46
    vprolq       xmm14, xmm2, 23
    vpternlogq   xmm5, xmm4, xmm9, 108
    vmovdqu      [rsp + 320], xmm6                          // 30
    vprolq       xmm6, xmm8, 36
    vpternlogq   xmm14, xmm13, xmm12, 150
    vprolq       xmm12, xmm8, 30
    vmovdqu      xmm13, [r10 + 208]
    vpaddq       xmm13, xmm13, [rsp + 336]
    vprolq       xmm15, xmm8, 25
    // 32: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 224]
    vpaddq       xmm16, xmm16, [rsp + 336]
    vmovdqu64    xmm17, [rsp + 352]
    vprolq       xmm18, xmm17, 63
    vpaddq       xmm3, xmm3, xmm13                          // 31
    vpternlogq   xmm15, xmm6, xmm12, 150                    // 31
    vprolq       xmm6, xmm17, 56
    vpsrlq       xmm12, xmm17, 7
    vpaddq       xmm3, xmm3, xmm11                          // 31
    vpaddq       xmm5, xmm5, xmm15                          // 31
    vmovdqu      xmm11, [rsp + 304]
    vprolq       xmm13, xmm11, 45
    vpternlogq   xmm12, xmm18, xmm6, 150
    vpaddq       xmm3, xmm3, xmm14                          // 31
    vprolq       xmm6, xmm11, 3
    vpsrlq       xmm11, xmm11, 6
    vpaddq       xmm12, xmm16, xmm12
    vpaddq       xmm5, xmm3, xmm5                           // 31
    vpaddq       xmm7, xmm7, xmm3                           // 31
    vpternlogq   xmm11, xmm13, xmm6, 150
    // 33: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    mov          r8, r10
    add          r8, 256
    vpxor        xmm3, xmm5, xmm8
    vmovdqu      xmm6, xmm1
    vpternlogq   xmm6, xmm7, xmm2, 184
    vpaddq       xmm11, xmm12, xmm11                        // 32
    vprolq       xmm12, xmm7, 50
    vprolq       xmm13, xmm7, 46
    vprolq       xmm14, xmm7, 23
    vmovdqu      [rsp + 336], xmm11                         // 32
    vpternlogq   xmm9, xmm8, xmm3, 108
    vprolq       xmm11, xmm5, 36
    vpternlogq   xmm14, xmm12, xmm13, 150
    vmovdqu      xmm12, [r10 + 224]
    vpaddq       xmm12, xmm12, [rsp + 352]
    vprolq       xmm13, xmm5, 30
    vprolq       xmm15, xmm5, 25
    // 34: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu64    xmm16, [rsp + 240]
    vpaddq       xmm16, xmm16, [rsp + 352]
    vpaddq       xmm0, xmm0, xmm12                          // 33
    vmovdqu      xmm12, [rsp + 368]
    vprolq       xmm17, xmm12, 63
    vpternlogq   xmm15, xmm11, xmm13, 150                   // 33
    vprolq       xmm11, xmm12, 56
    vpaddq       xmm0, xmm0, xmm6                           // 33
    vpsrlq       xmm6, xmm12, 7
    vpaddq       xmm9, xmm9, xmm15                          // 33
    vmovdqu      xmm12, [rsp + 320]
    vprolq       xmm13, xmm12, 45
    vpaddq       xmm0, xmm0, xmm14                          // 33
    vpternlogq   xmm6, xmm17, xmm11, 150
    vprolq       xmm11, xmm12, 3
    vpsrlq       xmm12, xmm12, 6
    vpaddq       xmm9, xmm0, xmm9                           // 33
    vpaddq       xmm0, xmm10, xmm0                          // 33
    vpaddq       xmm6, xmm16, xmm6
    vpternlogq   xmm12, xmm13, xmm11, 150
    // 35: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpternlogq   xmm3, xmm5, xmm9, 172
    vmovdqu      xmm10, xmm2
    vpternlogq   xmm10, xmm0, xmm7, 184
    vprolq       xmm11, xmm0, 50
    vpaddq       xmm6, xmm6, xmm12                          // 34
    vprolq       xmm12, xmm0, 46
    vprolq       xmm13, xmm0, 23
    vprolq       xmm14, xmm9, 36
    vmovdqu      [rsp + 352], xmm6                          // 34
    vprolq       xmm6, xmm9, 30
    vpternlogq   xmm13, xmm11, xmm12, 150
    vprolq       xmm11, xmm9, 25
    vmovdqu      xmm12, [r10 + 240]
    vpaddq       xmm12, xmm12, [rsp + 368]
    // 36: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm15, [rsp + 256]
    vpaddq       xmm15, xmm15, [rsp + 368]
    vmovdqu64    xmm16, [rsp + 128]
    vprolq       xmm17, xmm16, 63
    vpternlogq   xmm11, xmm14, xmm6, 150                    // 35
    vpaddq       xmm1, xmm1, xmm12                          // 35
    vprolq       xmm6, xmm16, 56
    vpsrlq       xmm12, xmm16, 7
    vpaddq       xmm3, xmm3, xmm11                          // 35
    vpaddq       xmm1, xmm1, xmm10                          // 35
    vmovdqu      xmm10, [rsp + 336]
    vprolq       xmm11, xmm10, 45
    vpternlogq   xmm12, xmm17, xmm6, 150
    vprolq       xmm6, xmm10, 3
    vpaddq       xmm1, xmm1, xmm13                          // 35
    vpsrlq       xmm10, xmm10, 6
    vpaddq       xmm12, xmm15, xmm12
    vpaddq       xmm3, xmm1, xmm3                           // 35
    vpaddq       xmm1, xmm4, xmm1                           // 35
    vpternlogq   xmm10, xmm11, xmm6, 150
    vpaddq       xmm4, xmm12, xmm10
    vmovdqu      [rsp + 368], xmm4
    vmovdqu      xmm4, xmm0
    vmovdqu      xmm0, xmm9
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm2, xmm8
    mov          r10, r8
    vmovdqu      [rsp + 384], xmm3                          // spill
    vmovdqu      xmm3, xmm5
    vmovdqu      xmm5, xmm1
    vmovdqu      xmm1, [rsp + 384]                          // reload
    dec          r9
    jnz          22b
    // 37: add the state that it began with
    vpaddq       xmm1, xmm1, [rsp]
    vpaddq       xmm0, xmm0, [rsp + 16]
    vpaddq       xmm3, xmm3, [rsp + 32]
    vpaddq       xmm2, xmm2, [rsp + 48]
    vpaddq       xmm5, xmm5, [rsp + 64]
    vpaddq       xmm4, xmm4, [rsp + 80]
    vpaddq       xmm7, xmm7, [rsp + 96]
    vpaddq       xmm6, xmm6, [rsp + 112]
    // 38: store r
    vpunpcklqdq  xmm8, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpunpcklqdq  xmm1, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vmovdqu      [rdi], xmm8
    vpunpcklqdq  xmm3, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpunpcklqdq  xmm5, xmm7, xmm6
    vmovdqu      [rdi + r11], xmm0
    vpunpckhqdq  xmm0, xmm7, xmm6
    // 39: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rsi, 128
    vmovdqu      [rdi + 16], xmm1                           // 38
    add          rdx, 256
    add          rcx, -2
    // 38: store r
    vmovdqu      [rdi + r11 + 16], xmm2
    vmovdqu      [rdi + 32], xmm3
    vmovdqu      [rdi + r11 + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + r11 + 48], xmm0
    mov          rdi, r10
    dec          rax
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 400]
    vmovaps      xmm7, [rsp + 416]
    vmovaps      xmm8, [rsp + 432]
    vmovaps      xmm9, [rsp + 448]
    vmovaps      xmm10, [rsp + 464]
    vmovaps      xmm11, [rsp + 480]
    vmovaps      xmm12, [rsp + 496]
    vmovaps      xmm13, [rsp + 512]
    vmovaps      xmm14, [rsp + 528]
    vmovaps      xmm15, [rsp + 544]
    add          rsp, 568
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
    .type gharial_skylake_sha512_compress_each, %function
    .size gharial_skylake_sha512_compress_each, . - gharial_skylake_sha512_compress_each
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
    .balign 16
.Lskylake_sha512_compress_each_c0:
    .quad 0x0001020304050607, 0x08090a0b0c0d0e0f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
