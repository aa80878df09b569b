// SPDX-License-Identifier: 0BSD
//
// r[i] = state[i] after block[i].
//
// void gharial_ivybridge_sha512_compress_each(sha512_state r[], const sha512_state state[],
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
// Needs    AVX
// Cost     1128 instructions with loops counted once, 16 vector registers, 536 bytes of stack,
//          1296 bytes of constants
//
// Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_sha512_compress_each _gharial_ivybridge_sha512_compress_each
#define gharial_table_sha512_rounds16 _gharial_table_sha512_rounds16
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_sha512_compress_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_sha512_compress_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_sha512_compress_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_sha512_compress_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_sha512_compress_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_sha512_compress_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 696
    .seh_stackalloc 696
    vmovaps      [rsp + 528], xmm6
    .seh_savexmm xmm6, 528
    vmovaps      [rsp + 544], xmm7
    .seh_savexmm xmm7, 544
    vmovaps      [rsp + 560], xmm8
    .seh_savexmm xmm8, 560
    vmovaps      [rsp + 576], xmm9
    .seh_savexmm xmm9, 576
    vmovaps      [rsp + 592], xmm10
    .seh_savexmm xmm10, 592
    vmovaps      [rsp + 608], xmm11
    .seh_savexmm xmm11, 608
    vmovaps      [rsp + 624], xmm12
    .seh_savexmm xmm12, 624
    vmovaps      [rsp + 640], xmm13
    .seh_savexmm xmm13, 640
    vmovaps      [rsp + 656], xmm14
    .seh_savexmm xmm14, 656
    vmovaps      [rsp + 672], xmm15
    .seh_savexmm xmm15, 672
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 536
    .cfi_def_cfa_offset 544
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
    vmovdqu      [rsp + 384], xmm6                          // spill
    vmovdqu      xmm6, [rdx + 64]
    vmovdqu      [rsp + 400], xmm7                          // spill
    vpunpcklqdq  xmm7, xmm6, [rdx + r10 + 64]
    vpunpckhqdq  xmm6, xmm6, [rdx + r10 + 64]
    vmovdqu      [rsp + 416], xmm4                          // spill
    vmovdqu      xmm4, [rdx + 80]
    vmovdqu      [rsp + 432], xmm5                          // spill
    vpunpcklqdq  xmm5, xmm4, [rdx + r10 + 80]
    vpunpckhqdq  xmm4, xmm4, [rdx + r10 + 80]
    vmovdqu      [rsp + 448], xmm2                          // spill
    vmovdqu      xmm2, [rdx + 96]
    vmovdqu      [rsp + 464], xmm4                          // spill
    vpunpcklqdq  xmm4, xmm2, [rdx + r10 + 96]
    vpunpckhqdq  xmm2, xmm2, [rdx + r10 + 96]
    vmovdqu      [rsp + 480], xmm2                          // spill
    vmovdqu      xmm2, [rdx + 112]
    vmovdqu      [rsp + 496], xmm4                          // spill
    vpunpcklqdq  xmm4, xmm2, [rdx + r10 + 112]
    vpunpckhqdq  xmm2, xmm2, [rdx + r10 + 112]
    // 4: keep the state, and w = the block as big-endian words
    vpshufb      xmm9, xmm9, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm8, xmm8, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm11, xmm11, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp], xmm1
    vpshufb      xmm10, xmm10, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm13, xmm13, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm12, xmm12, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 16], xmm0
    vpshufb      xmm15, xmm15, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm14, xmm14, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm7, xmm7, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 32], xmm3
    vpshufb      xmm6, xmm6, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm5, xmm5, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 512], xmm1                          // spill
    vmovdqu      xmm1, [rsp + 464]                          // reload
    vpshufb      xmm1, xmm1, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 464], xmm0                          // spill
    vmovdqu      xmm0, [rsp + 448]                          // reload
    vmovdqu      [rsp + 48], xmm0
    vmovdqu      xmm0, [rsp + 496]                          // reload
    vpshufb      xmm0, xmm0, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 496], xmm3                          // spill
    vmovdqu      xmm3, [rsp + 480]                          // reload
    vpshufb      xmm3, xmm3, [rip + .Livybridge_sha512_compress_each_c0]
    vpshufb      xmm4, xmm4, [rip + .Livybridge_sha512_compress_each_c0]
    vmovdqu      [rsp + 480], xmm4                          // spill
    vmovdqu      xmm4, [rsp + 432]                          // reload
    vmovdqu      [rsp + 64], xmm4
    vpshufb      xmm2, xmm2, [rip + .Livybridge_sha512_compress_each_c0]
    lea          r10, [rip + gharial_table_sha512_rounds16]
    mov          r9d, 5
    vmovdqu      xmm4, [rsp + 416]                          // reload
    vmovdqu      [rsp + 80], xmm4
    vmovdqu      xmm4, [rsp + 400]                          // reload
    vmovdqu      [rsp + 96], xmm4
    vmovdqu      xmm4, [rsp + 384]                          // reload
    vmovdqu      [rsp + 112], xmm4
    vmovdqu      [rsp + 128], xmm9
    vmovdqu      [rsp + 144], xmm8
    vmovdqu      [rsp + 160], xmm11
    vmovdqu      [rsp + 176], xmm10
    vmovdqu      [rsp + 192], xmm13
    vmovdqu      [rsp + 208], xmm12
    vmovdqu      [rsp + 224], xmm15
    vmovdqu      [rsp + 240], xmm14
    vmovdqu      [rsp + 256], xmm7
    vmovdqu      [rsp + 272], xmm6
    vmovdqu      [rsp + 288], xmm5
    vmovdqu      [rsp + 304], xmm1
    vmovdqu      [rsp + 320], xmm0
    vmovdqu      [rsp + 336], xmm3
    vmovdqu      xmm0, [rsp + 480]                          // reload
    vmovdqu      [rsp + 352], xmm0
    vmovdqu      [rsp + 368], xmm2
    vmovdqu      xmm0, [rsp + 512]                          // reload
    vmovdqu      xmm1, [rsp + 464]                          // reload
    vmovdqu      xmm2, [rsp + 496]                          // reload
    vmovdqu      xmm3, [rsp + 448]                          // reload
    vmovdqu      xmm5, [rsp + 432]                          // reload
    vmovdqu      xmm6, [rsp + 416]                          // reload
    vmovdqu      xmm7, [rsp + 400]                          // reload
22:
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      xmm8, [r10]
    vpaddq       xmm8, xmm8, [rsp + 128]
    vpxor        xmm9, xmm6, xmm7
    vpsrlq       xmm10, xmm5, 14
    vpsllq       xmm11, xmm5, 50
    vpaddq       xmm4, xmm4, xmm8
    vpand        xmm8, xmm5, xmm9
    vpsrlq       xmm9, xmm5, 18
    vpxor        xmm10, xmm10, xmm11
    vpsllq       xmm11, xmm5, 46
    vpxor        xmm8, xmm7, xmm8
    vpsrlq       xmm12, xmm5, 41
    vpsllq       xmm13, xmm5, 23
    vpxor        xmm9, xmm9, xmm11
    vpaddq       xmm4, xmm4, xmm8
    vpxor        xmm8, xmm0, xmm1
    vpxor        xmm11, xmm12, xmm13
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm1, xmm2
    vpsrlq       xmm12, xmm0, 28
    vpsllq       xmm13, xmm0, 36
    vpxor        xmm9, xmm9, xmm11
    vpand        xmm10, xmm8, xmm10
    vpsrlq       xmm11, xmm0, 34
    vpxor        xmm12, xmm12, xmm13
    vpaddq       xmm4, xmm4, xmm9
    vpxor        xmm9, xmm10, xmm1
    vpsllq       xmm10, xmm0, 30
    vpsrlq       xmm13, xmm0, 39
    vpaddq       xmm3, xmm3, xmm4
    vpxor        xmm10, xmm11, xmm10
    vpsllq       xmm11, xmm0, 25
    vpxor        xmm10, xmm12, xmm10
    vpxor        xmm11, xmm13, xmm11
    // 6: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm12, [rsp + 272]
    vpaddq       xmm12, xmm12, [rsp + 128]
    vmovdqu      xmm13, [rsp + 144]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm10, xmm10, xmm11                        // 5
    vpaddq       xmm9, xmm9, xmm10                          // 5
    vpsllq       xmm10, xmm13, 63
    vpaddq       xmm4, xmm4, xmm9                           // 5
    vpxor        xmm9, xmm14, xmm10
    vpsrlq       xmm10, xmm13, 8
    vpsllq       xmm11, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm10, xmm10, xmm11
    vmovdqu      xmm11, [rsp + 352]
    vpsrlq       xmm14, xmm11, 19
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm9, xmm9, xmm13
    vpsllq       xmm10, xmm11, 45
    vpaddq       xmm9, xmm12, xmm9
    vpxor        xmm10, xmm14, xmm10
    vpsrlq       xmm12, xmm11, 61
    vpsllq       xmm13, xmm11, 3
    vpsrlq       xmm11, xmm11, 6
    vpxor        xmm12, xmm12, xmm13
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        xmm13, xmm5, xmm6
    vpxor        xmm10, xmm10, xmm12                        // 6
    vpand        xmm12, xmm3, xmm13
    vpsrlq       xmm13, xmm3, 14
    vpxor        xmm10, xmm10, xmm11                        // 6
    vpxor        xmm11, xmm6, xmm12
    vpsllq       xmm12, xmm3, 50
    vpaddq       xmm9, xmm9, xmm10                          // 6
    vpsrlq       xmm10, xmm3, 18
    vpxor        xmm12, xmm13, xmm12
    vpsllq       xmm13, xmm3, 46
    vmovdqu      [rsp + 128], xmm9                          // 6
    vpsrlq       xmm9, xmm3, 41
    vpxor        xmm10, xmm10, xmm13
    vmovdqu      xmm13, [r10 + 16]
    vpaddq       xmm13, xmm13, [rsp + 144]
    vpxor        xmm10, xmm12, xmm10
    vpaddq       xmm7, xmm7, xmm13
    vpsllq       xmm12, xmm3, 23
    vpxor        xmm13, xmm4, xmm0
    vpaddq       xmm7, xmm7, xmm11
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm8, xmm13, xmm8
    vpsrlq       xmm11, xmm4, 28
    vpsllq       xmm12, xmm4, 36
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm8, xmm8, xmm0
    vpsrlq       xmm10, xmm4, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm7, xmm7, xmm9
    vpsllq       xmm9, xmm4, 30
    vpsrlq       xmm12, xmm4, 39
    vpaddq       xmm2, xmm2, xmm7
    vpxor        xmm9, xmm10, xmm9
    vpsllq       xmm10, xmm4, 25
    vpxor        xmm9, xmm11, xmm9
    vpxor        xmm10, xmm12, xmm10
    // 8: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 288]
    vpaddq       xmm11, xmm11, [rsp + 144]
    vmovdqu      xmm12, [rsp + 160]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm9, xmm9, xmm10                          // 7
    vpaddq       xmm8, xmm8, xmm9                           // 7
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm7, xmm7, xmm8                           // 7
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 368]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 9: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        xmm12, xmm3, xmm5
    vpxor        xmm9, xmm9, xmm11                          // 8
    vpand        xmm11, xmm2, xmm12
    vpsrlq       xmm12, xmm2, 14
    vpxor        xmm9, xmm9, xmm10                          // 8
    vpxor        xmm10, xmm5, xmm11
    vpsllq       xmm11, xmm2, 50
    vpaddq       xmm8, xmm8, xmm9                           // 8
    vpsrlq       xmm9, xmm2, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm2, 46
    vmovdqu      [rsp + 144], xmm8                          // 8
    vpsrlq       xmm8, xmm2, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 32]
    vpaddq       xmm12, xmm12, [rsp + 160]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm6, xmm6, xmm12
    vpsllq       xmm11, xmm2, 23
    vpxor        xmm12, xmm7, xmm4
    vpaddq       xmm6, xmm6, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm7, 28
    vpsllq       xmm13, xmm7, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm4
    vpsrlq       xmm10, xmm7, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm6, xmm6, xmm8
    vpsllq       xmm8, xmm7, 30
    vpsrlq       xmm13, xmm7, 39
    vpaddq       xmm1, xmm1, xmm6
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm7, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 10: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 304]
    vpaddq       xmm11, xmm11, [rsp + 160]
    vmovdqu      xmm13, [rsp + 176]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 9
    vpaddq       xmm8, xmm9, xmm8                           // 9
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm6, xmm6, xmm8                           // 9
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 128]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm2, xmm3
    vpxor        xmm9, xmm9, xmm11                          // 10
    vpand        xmm11, xmm1, xmm13
    vpsrlq       xmm13, xmm1, 14
    vpxor        xmm9, xmm9, xmm10                          // 10
    vpxor        xmm10, xmm3, xmm11
    vpsllq       xmm11, xmm1, 50
    vpaddq       xmm8, xmm8, xmm9                           // 10
    vpsrlq       xmm9, xmm1, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm1, 46
    vmovdqu      [rsp + 160], xmm8                          // 10
    vpsrlq       xmm8, xmm1, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 48]
    vpaddq       xmm13, xmm13, [rsp + 176]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm5, xmm5, xmm13
    vpsllq       xmm11, xmm1, 23
    vpxor        xmm13, xmm6, xmm7
    vpaddq       xmm5, xmm5, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm6, 28
    vpsllq       xmm12, xmm6, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm7
    vpsrlq       xmm10, xmm6, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm5, xmm5, xmm8
    vpsllq       xmm8, xmm6, 30
    vpsrlq       xmm12, xmm6, 39
    vpaddq       xmm0, xmm0, xmm5
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm6, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 12: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 320]
    vpaddq       xmm11, xmm11, [rsp + 176]
    vmovdqu      xmm12, [rsp + 192]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 11
    vpaddq       xmm8, xmm9, xmm8                           // 11
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm5, xmm5, xmm8                           // 11
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 144]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm1, xmm2
    vpxor        xmm9, xmm9, xmm11                          // 12
    vpand        xmm11, xmm0, xmm12
    vpsrlq       xmm12, xmm0, 14
    vpxor        xmm9, xmm9, xmm10                          // 12
    vpxor        xmm10, xmm2, xmm11
    vpsllq       xmm11, xmm0, 50
    vpaddq       xmm8, xmm8, xmm9                           // 12
    vpsrlq       xmm9, xmm0, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm0, 46
    vmovdqu      [rsp + 176], xmm8                          // 12
    vpsrlq       xmm8, xmm0, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 64]
    vpaddq       xmm12, xmm12, [rsp + 192]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm3, xmm3, xmm12
    vpsllq       xmm11, xmm0, 23
    vpxor        xmm12, xmm5, xmm6
    vpaddq       xmm3, xmm3, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm5, 28
    vpsllq       xmm13, xmm5, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm6
    vpsrlq       xmm10, xmm5, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm3, xmm3, xmm8
    vpsllq       xmm8, xmm5, 30
    vpsrlq       xmm13, xmm5, 39
    vpaddq       xmm4, xmm4, xmm3
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm5, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 14: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 336]
    vpaddq       xmm11, xmm11, [rsp + 192]
    vmovdqu      xmm13, [rsp + 208]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 13
    vpaddq       xmm8, xmm9, xmm8                           // 13
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm3, xmm3, xmm8                           // 13
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 160]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm0, xmm1
    vpxor        xmm9, xmm9, xmm11                          // 14
    vpand        xmm11, xmm4, xmm13
    vpsrlq       xmm13, xmm4, 14
    vpxor        xmm9, xmm9, xmm10                          // 14
    vpxor        xmm10, xmm1, xmm11
    vpsllq       xmm11, xmm4, 50
    vpaddq       xmm8, xmm8, xmm9                           // 14
    vpsrlq       xmm9, xmm4, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm4, 46
    vmovdqu      [rsp + 192], xmm8                          // 14
    vpsrlq       xmm8, xmm4, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 80]
    vpaddq       xmm13, xmm13, [rsp + 208]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm2, xmm2, xmm13
    vpsllq       xmm11, xmm4, 23
    vpxor        xmm13, xmm3, xmm5
    vpaddq       xmm2, xmm2, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm3, 28
    vpsllq       xmm12, xmm3, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm5
    vpsrlq       xmm10, xmm3, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm2, xmm2, xmm8
    vpsllq       xmm8, xmm3, 30
    vpsrlq       xmm12, xmm3, 39
    vpaddq       xmm7, xmm7, xmm2
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm3, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 16: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 352]
    vpaddq       xmm11, xmm11, [rsp + 208]
    vmovdqu      xmm12, [rsp + 224]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 15
    vpaddq       xmm8, xmm9, xmm8                           // 15
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm2, xmm2, xmm8                           // 15
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 176]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 17: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm4, xmm0
    vpxor        xmm9, xmm9, xmm11                          // 16
    vpand        xmm11, xmm7, xmm12
    vpsrlq       xmm12, xmm7, 14
    vpxor        xmm9, xmm9, xmm10                          // 16
    vpxor        xmm10, xmm0, xmm11
    vpsllq       xmm11, xmm7, 50
    vpaddq       xmm8, xmm8, xmm9                           // 16
    vpsrlq       xmm9, xmm7, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm7, 46
    vmovdqu      [rsp + 208], xmm8                          // 16
    vpsrlq       xmm8, xmm7, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 96]
    vpaddq       xmm12, xmm12, [rsp + 224]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm1, xmm1, xmm12
    vpsllq       xmm11, xmm7, 23
    vpxor        xmm12, xmm2, xmm3
    vpaddq       xmm1, xmm1, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm2, 28
    vpsllq       xmm13, xmm2, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm3
    vpsrlq       xmm10, xmm2, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm1, xmm1, xmm8
    vpsllq       xmm8, xmm2, 30
    vpsrlq       xmm13, xmm2, 39
    vpaddq       xmm6, xmm6, xmm1
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm2, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 18: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 368]
    vpaddq       xmm11, xmm11, [rsp + 224]
    vmovdqu      xmm13, [rsp + 240]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 17
    vpaddq       xmm8, xmm9, xmm8                           // 17
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm1, xmm1, xmm8                           // 17
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 192]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 19: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm7, xmm4
    vpxor        xmm9, xmm9, xmm11                          // 18
    vpand        xmm11, xmm6, xmm13
    vpsrlq       xmm13, xmm6, 14
    vpxor        xmm9, xmm9, xmm10                          // 18
    vpxor        xmm10, xmm4, xmm11
    vpsllq       xmm11, xmm6, 50
    vpaddq       xmm8, xmm8, xmm9                           // 18
    vpsrlq       xmm9, xmm6, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm6, 46
    vmovdqu      [rsp + 224], xmm8                          // 18
    vpsrlq       xmm8, xmm6, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 112]
    vpaddq       xmm13, xmm13, [rsp + 240]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm0, xmm0, xmm13
    vpsllq       xmm11, xmm6, 23
    vpxor        xmm13, xmm1, xmm2
    vpaddq       xmm0, xmm0, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm1, 28
    vpsllq       xmm12, xmm1, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm2
    vpsrlq       xmm10, xmm1, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm0, xmm0, xmm8
    vpsllq       xmm8, xmm1, 30
    vpsrlq       xmm12, xmm1, 39
    vpaddq       xmm5, xmm5, xmm0
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm1, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 20: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 128]
    vpaddq       xmm11, xmm11, [rsp + 240]
    vmovdqu      xmm12, [rsp + 256]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 19
    vpaddq       xmm8, xmm9, xmm8                           // 19
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm0, xmm0, xmm8                           // 19
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 208]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 21: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm6, xmm7
    vpxor        xmm9, xmm9, xmm11                          // 20
    vpand        xmm11, xmm5, xmm12
    vpsrlq       xmm12, xmm5, 14
    vpxor        xmm9, xmm9, xmm10                          // 20
    vpxor        xmm10, xmm7, xmm11
    vpsllq       xmm11, xmm5, 50
    vpaddq       xmm8, xmm8, xmm9                           // 20
    vpsrlq       xmm9, xmm5, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm5, 46
    vmovdqu      [rsp + 240], xmm8                          // 20
    vpsrlq       xmm8, xmm5, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 128]
    vpaddq       xmm12, xmm12, [rsp + 256]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm4, xmm4, xmm12
    vpsllq       xmm11, xmm5, 23
    vpxor        xmm12, xmm0, xmm1
    vpaddq       xmm4, xmm4, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm0, 28
    vpsllq       xmm13, xmm0, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm1
    vpsrlq       xmm10, xmm0, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm4, xmm4, xmm8
    vpsllq       xmm8, xmm0, 30
    vpsrlq       xmm13, xmm0, 39
    vpaddq       xmm3, xmm3, xmm4
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm0, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 22: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 144]
    vpaddq       xmm11, xmm11, [rsp + 256]
    vmovdqu      xmm13, [rsp + 272]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 21
    vpaddq       xmm8, xmm9, xmm8                           // 21
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm4, xmm4, xmm8                           // 21
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 224]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 23: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm5, xmm6
    vpxor        xmm9, xmm9, xmm11                          // 22
    vpand        xmm11, xmm3, xmm13
    vpsrlq       xmm13, xmm3, 14
    vpxor        xmm9, xmm9, xmm10                          // 22
    vpxor        xmm10, xmm6, xmm11
    vpsllq       xmm11, xmm3, 50
    vpaddq       xmm8, xmm8, xmm9                           // 22
    vpsrlq       xmm9, xmm3, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm3, 46
    vmovdqu      [rsp + 256], xmm8                          // 22
    vpsrlq       xmm8, xmm3, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 144]
    vpaddq       xmm13, xmm13, [rsp + 272]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm7, xmm7, xmm13
    vpsllq       xmm11, xmm3, 23
    vpxor        xmm13, xmm4, xmm0
    vpaddq       xmm7, xmm7, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm4, 28
    vpsllq       xmm12, xmm4, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm0
    vpsrlq       xmm10, xmm4, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm7, xmm7, xmm8
    vpsllq       xmm8, xmm4, 30
    vpsrlq       xmm12, xmm4, 39
    vpaddq       xmm2, xmm2, xmm7
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm4, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 24: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 160]
    vpaddq       xmm11, xmm11, [rsp + 272]
    vmovdqu      xmm12, [rsp + 288]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 23
    vpaddq       xmm8, xmm9, xmm8                           // 23
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm7, xmm7, xmm8                           // 23
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 240]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 25: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm3, xmm5
    vpxor        xmm9, xmm9, xmm11                          // 24
    vpand        xmm11, xmm2, xmm12
    vpsrlq       xmm12, xmm2, 14
    vpxor        xmm9, xmm9, xmm10                          // 24
    vpxor        xmm10, xmm5, xmm11
    vpsllq       xmm11, xmm2, 50
    vpaddq       xmm8, xmm8, xmm9                           // 24
    vpsrlq       xmm9, xmm2, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm2, 46
    vmovdqu      [rsp + 272], xmm8                          // 24
    vpsrlq       xmm8, xmm2, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 160]
    vpaddq       xmm12, xmm12, [rsp + 288]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm6, xmm6, xmm12
    vpsllq       xmm11, xmm2, 23
    vpxor        xmm12, xmm7, xmm4
    vpaddq       xmm6, xmm6, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm7, 28
    vpsllq       xmm13, xmm7, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm4
    vpsrlq       xmm10, xmm7, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm6, xmm6, xmm8
    vpsllq       xmm8, xmm7, 30
    vpsrlq       xmm13, xmm7, 39
    vpaddq       xmm1, xmm1, xmm6
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm7, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 26: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 176]
    vpaddq       xmm11, xmm11, [rsp + 288]
    vmovdqu      xmm13, [rsp + 304]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 25
    vpaddq       xmm8, xmm9, xmm8                           // 25
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm6, xmm6, xmm8                           // 25
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 256]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 27: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm2, xmm3
    vpxor        xmm9, xmm9, xmm11                          // 26
    vpand        xmm11, xmm1, xmm13
    vpsrlq       xmm13, xmm1, 14
    vpxor        xmm9, xmm9, xmm10                          // 26
    vpxor        xmm10, xmm3, xmm11
    vpsllq       xmm11, xmm1, 50
    vpaddq       xmm8, xmm8, xmm9                           // 26
    vpsrlq       xmm9, xmm1, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm1, 46
    vmovdqu      [rsp + 288], xmm8                          // 26
    vpsrlq       xmm8, xmm1, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 176]
    vpaddq       xmm13, xmm13, [rsp + 304]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm5, xmm5, xmm13
    vpsllq       xmm11, xmm1, 23
    vpxor        xmm13, xmm6, xmm7
    vpaddq       xmm5, xmm5, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm6, 28
    vpsllq       xmm12, xmm6, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm7
    vpsrlq       xmm10, xmm6, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm5, xmm5, xmm8
    vpsllq       xmm8, xmm6, 30
    vpsrlq       xmm12, xmm6, 39
    vpaddq       xmm0, xmm0, xmm5
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm6, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 28: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 192]
    vpaddq       xmm11, xmm11, [rsp + 304]
    vmovdqu      xmm12, [rsp + 320]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 27
    vpaddq       xmm8, xmm9, xmm8                           // 27
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm5, xmm5, xmm8                           // 27
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 272]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 29: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm1, xmm2
    vpxor        xmm9, xmm9, xmm11                          // 28
    vpand        xmm11, xmm0, xmm12
    vpsrlq       xmm12, xmm0, 14
    vpxor        xmm9, xmm9, xmm10                          // 28
    vpxor        xmm10, xmm2, xmm11
    vpsllq       xmm11, xmm0, 50
    vpaddq       xmm8, xmm8, xmm9                           // 28
    vpsrlq       xmm9, xmm0, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm0, 46
    vmovdqu      [rsp + 304], xmm8                          // 28
    vpsrlq       xmm8, xmm0, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 192]
    vpaddq       xmm12, xmm12, [rsp + 320]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm3, xmm3, xmm12
    vpsllq       xmm11, xmm0, 23
    vpxor        xmm12, xmm5, xmm6
    vpaddq       xmm3, xmm3, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm5, 28
    vpsllq       xmm13, xmm5, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm6
    vpsrlq       xmm10, xmm5, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm3, xmm3, xmm8
    vpsllq       xmm8, xmm5, 30
    vpsrlq       xmm13, xmm5, 39
    vpaddq       xmm4, xmm4, xmm3
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm5, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 30: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 208]
    vpaddq       xmm11, xmm11, [rsp + 320]
    vmovdqu      xmm13, [rsp + 336]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 29
    vpaddq       xmm8, xmm9, xmm8                           // 29
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm3, xmm3, xmm8                           // 29
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 288]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm13
    // 31: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm0, xmm1
    vpxor        xmm9, xmm9, xmm11                          // 30
    vpand        xmm11, xmm4, xmm13
    vpsrlq       xmm13, xmm4, 14
    vpxor        xmm9, xmm9, xmm10                          // 30
    vpxor        xmm10, xmm1, xmm11
    vpsllq       xmm11, xmm4, 50
    vpaddq       xmm8, xmm8, xmm9                           // 30
    vpsrlq       xmm9, xmm4, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm4, 46
    vmovdqu      [rsp + 320], xmm8                          // 30
    vpsrlq       xmm8, xmm4, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 208]
    vpaddq       xmm13, xmm13, [rsp + 336]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm2, xmm2, xmm13
    vpsllq       xmm11, xmm4, 23
    vpxor        xmm13, xmm3, xmm5
    vpaddq       xmm2, xmm2, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm3, 28
    vpsllq       xmm12, xmm3, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm5
    vpsrlq       xmm10, xmm3, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm2, xmm2, xmm8
    vpsllq       xmm8, xmm3, 30
    vpsrlq       xmm12, xmm3, 39
    vpaddq       xmm7, xmm7, xmm2
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm3, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm12, xmm10
    // 32: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 224]
    vpaddq       xmm11, xmm11, [rsp + 336]
    vmovdqu      xmm12, [rsp + 352]
    vpsrlq       xmm14, xmm12, 1
    vpxor        xmm8, xmm8, xmm10                          // 31
    vpaddq       xmm8, xmm9, xmm8                           // 31
    vpsllq       xmm9, xmm12, 63
    vpaddq       xmm2, xmm2, xmm8                           // 31
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm12, 8
    vpsllq       xmm10, xmm12, 56
    vpsrlq       xmm12, xmm12, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 304]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm12
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm12, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    vpxor        xmm11, xmm11, xmm12
    // 33: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm12, xmm4, xmm0
    vpxor        xmm9, xmm9, xmm11                          // 32
    vpand        xmm11, xmm7, xmm12
    vpsrlq       xmm12, xmm7, 14
    vpxor        xmm9, xmm9, xmm10                          // 32
    vpxor        xmm10, xmm0, xmm11
    vpsllq       xmm11, xmm7, 50
    vpaddq       xmm8, xmm8, xmm9                           // 32
    vpsrlq       xmm9, xmm7, 18
    vpxor        xmm11, xmm12, xmm11
    vpsllq       xmm12, xmm7, 46
    vmovdqu      [rsp + 336], xmm8                          // 32
    vpsrlq       xmm8, xmm7, 41
    vpxor        xmm9, xmm9, xmm12
    vmovdqu      xmm12, [r10 + 224]
    vpaddq       xmm12, xmm12, [rsp + 352]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm1, xmm1, xmm12
    vpsllq       xmm11, xmm7, 23
    vpxor        xmm12, xmm2, xmm3
    vpaddq       xmm1, xmm1, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm12, xmm13
    vpsrlq       xmm11, xmm2, 28
    vpsllq       xmm13, xmm2, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm3
    vpsrlq       xmm10, xmm2, 34
    vpxor        xmm11, xmm11, xmm13
    vpaddq       xmm1, xmm1, xmm8
    vpsllq       xmm8, xmm2, 30
    vpsrlq       xmm13, xmm2, 39
    vpaddq       xmm6, xmm6, xmm1
    vpxor        xmm8, xmm10, xmm8
    vpsllq       xmm10, xmm2, 25
    vpxor        xmm8, xmm11, xmm8
    vpxor        xmm10, xmm13, xmm10
    // 34: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm11, [rsp + 240]
    vpaddq       xmm11, xmm11, [rsp + 352]
    vmovdqu      xmm13, [rsp + 368]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm8, xmm10                          // 33
    vpaddq       xmm8, xmm9, xmm8                           // 33
    vpsllq       xmm9, xmm13, 63
    vpaddq       xmm1, xmm1, xmm8                           // 33
    vpxor        xmm8, xmm14, xmm9
    vpsrlq       xmm9, xmm13, 8
    vpsllq       xmm10, xmm13, 56
    vpsrlq       xmm13, xmm13, 7
    vpxor        xmm9, xmm9, xmm10
    vmovdqu      xmm10, [rsp + 320]
    vpsrlq       xmm14, xmm10, 19
    vpxor        xmm8, xmm8, xmm9
    vpxor        xmm8, xmm8, xmm13
    vpsllq       xmm9, xmm10, 45
    vpaddq       xmm8, xmm11, xmm8
    vpxor        xmm9, xmm14, xmm9
    vpsrlq       xmm11, xmm10, 61
    vpsllq       xmm13, xmm10, 3
    vpsrlq       xmm10, xmm10, 6
    mov          r8, r10
    add          r8, 256
    vpxor        xmm11, xmm11, xmm13
    // 35: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    vpxor        xmm13, xmm7, xmm4
    vpxor        xmm9, xmm9, xmm11                          // 34
    vpand        xmm11, xmm6, xmm13
    vpsrlq       xmm13, xmm6, 14
    vpxor        xmm9, xmm9, xmm10                          // 34
    vpxor        xmm10, xmm4, xmm11
    vpsllq       xmm11, xmm6, 50
    vpaddq       xmm8, xmm8, xmm9                           // 34
    vpsrlq       xmm9, xmm6, 18
    vpxor        xmm11, xmm13, xmm11
    vpsllq       xmm13, xmm6, 46
    vmovdqu      [rsp + 352], xmm8                          // 34
    vpsrlq       xmm8, xmm6, 41
    vpxor        xmm9, xmm9, xmm13
    vmovdqu      xmm13, [r10 + 240]
    vpaddq       xmm13, xmm13, [rsp + 368]
    vpxor        xmm9, xmm11, xmm9
    vpaddq       xmm0, xmm0, xmm13
    vpsllq       xmm11, xmm6, 23
    vpxor        xmm13, xmm1, xmm2
    vpaddq       xmm0, xmm0, xmm10
    vpxor        xmm8, xmm8, xmm11
    vpand        xmm10, xmm13, xmm12
    vpsrlq       xmm11, xmm1, 28
    vpsllq       xmm12, xmm1, 36
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm2
    vpsrlq       xmm10, xmm1, 34
    vpxor        xmm11, xmm11, xmm12
    vpaddq       xmm0, xmm0, xmm8
    vpsllq       xmm8, xmm1, 30
    vpsrlq       xmm12, xmm1, 39
    vpsllq       xmm13, xmm1, 25
    vpaddq       xmm5, xmm5, xmm0
    vpxor        xmm8, xmm10, xmm8
    // 36: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      xmm10, [rsp + 256]
    vpaddq       xmm10, xmm10, [rsp + 368]
    vpxor        xmm12, xmm12, xmm13                        // 35
    vmovdqu      xmm13, [rsp + 128]
    vpsrlq       xmm14, xmm13, 1
    vpxor        xmm8, xmm11, xmm8                          // 35
    vpxor        xmm8, xmm8, xmm12                          // 35
    vpsllq       xmm11, xmm13, 63
    vpaddq       xmm8, xmm9, xmm8                           // 35
    vpxor        xmm9, xmm14, xmm11
    vpsrlq       xmm11, xmm13, 8
    vpsllq       xmm12, xmm13, 56
    vpaddq       xmm0, xmm0, xmm8                           // 35
    vpsrlq       xmm8, xmm13, 7
    vmovdqu      xmm13, [rsp + 336]
    vpsrlq       xmm14, xmm13, 19
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm11
    vpsllq       xmm11, xmm13, 45
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm14, xmm11
    vpsrlq       xmm11, xmm13, 61
    vpsllq       xmm12, xmm13, 3
    vpaddq       xmm8, xmm10, xmm8
    vpsrlq       xmm10, xmm13, 6
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm9, xmm9, xmm10
    vpaddq       xmm8, xmm8, xmm9
    vmovdqu      [rsp + 368], xmm8
    mov          r10, r8
    dec          r9
    jnz          22b
    // 37: add the state that it began with
    vpaddq       xmm0, xmm0, [rsp]
    vpaddq       xmm1, xmm1, [rsp + 16]
    vpaddq       xmm2, xmm2, [rsp + 32]
    vpaddq       xmm3, xmm3, [rsp + 48]
    vpaddq       xmm5, xmm5, [rsp + 64]
    vpaddq       xmm6, xmm6, [rsp + 80]
    vpaddq       xmm7, xmm7, [rsp + 96]
    vpaddq       xmm4, xmm4, [rsp + 112]
    // 38: store r
    vpunpcklqdq  xmm8, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vmovdqu      [rdi], xmm8
    vpunpcklqdq  xmm3, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpunpcklqdq  xmm6, xmm7, xmm4
    vmovdqu      [rdi + r11], xmm0
    vpunpckhqdq  xmm0, xmm7, xmm4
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
    vmovdqu      [rdi + r11 + 32], xmm5
    vmovdqu      [rdi + 48], xmm6
    vmovdqu      [rdi + r11 + 48], xmm0
    mov          rdi, r10
    dec          rax
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 528]
    vmovaps      xmm7, [rsp + 544]
    vmovaps      xmm8, [rsp + 560]
    vmovaps      xmm9, [rsp + 576]
    vmovaps      xmm10, [rsp + 592]
    vmovaps      xmm11, [rsp + 608]
    vmovaps      xmm12, [rsp + 624]
    vmovaps      xmm13, [rsp + 640]
    vmovaps      xmm14, [rsp + 656]
    vmovaps      xmm15, [rsp + 672]
    add          rsp, 696
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 536
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_sha512_compress_each, %function
    .size gharial_ivybridge_sha512_compress_each, . - gharial_ivybridge_sha512_compress_each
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_sha512_rounds16
    .balign 64
gharial_table_sha512_rounds16:
    .quad 0x428a2f98d728ae22, 0x428a2f98d728ae22, 0x7137449123ef65cd, 0x7137449123ef65cd
    .quad 0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc
    .quad 0x3956c25bf348b538, 0x3956c25bf348b538, 0x59f111f1b605d019, 0x59f111f1b605d019
    .quad 0x923f82a4af194f9b, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118
    .quad 0xd807aa98a3030242, 0xd807aa98a3030242, 0x12835b0145706fbe, 0x12835b0145706fbe
    .quad 0x243185be4ee4b28c, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2
    .quad 0x72be5d74f27b896f, 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1
    .quad 0x9bdc06a725c71235, 0x9bdc06a725c71235, 0xc19bf174cf692694, 0xc19bf174cf692694
    .quad 0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0xefbe4786384f25e3
    .quad 0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65
    .quad 0x2de92c6f592b0275, 0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483
    .quad 0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5, 0x76f988da831153b5
    .quad 0x983e5152ee66dfab, 0x983e5152ee66dfab, 0xa831c66d2db43210, 0xa831c66d2db43210
    .quad 0xb00327c898fb213f, 0xb00327c898fb213f, 0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4
    .quad 0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0xd5a79147930aa725
    .quad 0x06ca6351e003826f, 0x06ca6351e003826f, 0x142929670a0e6e70, 0x142929670a0e6e70
    .quad 0x27b70a8546d22ffc, 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x2e1b21385c26c926
    .quad 0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df, 0x53380d139d95b3df
    .quad 0x650a73548baf63de, 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8
    .quad 0x81c2c92e47edaee6, 0x81c2c92e47edaee6, 0x92722c851482353b, 0x92722c851482353b
    .quad 0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xa81a664bbc423001
    .quad 0xc24b8b70d0f89791, 0xc24b8b70d0f89791, 0xc76c51a30654be30, 0xc76c51a30654be30
    .quad 0xd192e819d6ef5218, 0xd192e819d6ef5218, 0xd69906245565a910, 0xd69906245565a910
    .quad 0xf40e35855771202a, 0xf40e35855771202a, 0x106aa07032bbd1b8, 0x106aa07032bbd1b8
    .quad 0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x1e376c085141ab53
    .quad 0x2748774cdf8eeb99, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8
    .quad 0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb
    .quad 0x5b9cca4f7763e373, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3
    .quad 0x748f82ee5defb2fc, 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x78a5636f43172f60
    .quad 0x84c87814a1f0ab72, 0x84c87814a1f0ab72, 0x8cc702081a6439ec, 0x8cc702081a6439ec
    .quad 0x90befffa23631e28, 0x90befffa23631e28, 0xa4506cebde82bde9, 0xa4506cebde82bde9
    .quad 0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915, 0xc67178f2e372532b, 0xc67178f2e372532b
    .quad 0xca273eceea26619c, 0xca273eceea26619c, 0xd186b8c721c0c207, 0xd186b8c721c0c207
    .quad 0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178
    .quad 0x06f067aa72176fba, 0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6
    .quad 0x113f9804bef90dae, 0x113f9804bef90dae, 0x1b710b35131c471b, 0x1b710b35131c471b
    .quad 0x28db77f523047d84, 0x28db77f523047d84, 0x32caab7b40c72493, 0x32caab7b40c72493
    .quad 0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c, 0x431d67c49c100d4c
    .quad 0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x597f299cfc657e2a
    .quad 0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817, 0x6c44198c4a475817
.endif
.endif
    .balign 16
.Livybridge_sha512_compress_each_c0:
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
