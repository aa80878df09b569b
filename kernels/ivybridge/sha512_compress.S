// SPDX-License-Identifier: 0BSD
//
// r = state[0] after one more block.
//
// void gharial_ivybridge_sha512_compress(sha512_state r, const sha512_state state[],
//     const sha512_chunk block);
//
// typedef uint8_t sha512_state[64];
//     The eight words of SHA-512's state, each little-endian.
// typedef uint8_t sha512_chunk[128];
//     128 bytes of a padded message.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = state, rdx = block; any alignment; r
//          overlaps no operand; state has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     397 instructions with loops counted once, 15 vector registers, 184 bytes of stack, 656
//          bytes of constants
//
// Generated from generator/symmetric/sha512.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_sha512_compress _gharial_ivybridge_sha512_compress
#define gharial_table_sha512_rounds _gharial_table_sha512_rounds
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_sha512_compress
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_sha512_compress
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_sha512_compress
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_sha512_compress; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_sha512_compress:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_sha512_compress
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
    sub          rsp, 280
    .seh_stackalloc 280
    vmovaps      [rsp + 128], xmm6
    .seh_savexmm xmm6, 128
    vmovaps      [rsp + 144], xmm7
    .seh_savexmm xmm7, 144
    vmovaps      [rsp + 160], xmm8
    .seh_savexmm xmm8, 160
    vmovaps      [rsp + 176], xmm9
    .seh_savexmm xmm9, 176
    vmovaps      [rsp + 192], xmm10
    .seh_savexmm xmm10, 192
    vmovaps      [rsp + 208], xmm11
    .seh_savexmm xmm11, 208
    vmovaps      [rsp + 224], xmm12
    .seh_savexmm xmm12, 224
    vmovaps      [rsp + 240], xmm13
    .seh_savexmm xmm13, 240
    vmovaps      [rsp + 256], xmm14
    .seh_savexmm xmm14, 256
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
    sub          rsp, 136
    .cfi_def_cfa_offset 192
.endif
    // 1: w = the block, as big-endian words
    vmovdqu      xmm0, [rdx]
    vpshufb      xmm0, xmm0, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm1, [rdx + 16]
    vpshufb      xmm1, xmm1, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm2, [rdx + 32]
    vpshufb      xmm2, xmm2, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm3, [rdx + 48]
    vpshufb      xmm3, xmm3, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm4, [rdx + 64]
    vpshufb      xmm4, xmm4, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm5, [rdx + 80]
    vpshufb      xmm5, xmm5, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm6, [rdx + 96]
    vpshufb      xmm6, xmm6, [rip + .Livybridge_sha512_compress_c0]
    vmovdqu      xmm7, [rdx + 112]
    vpshufb      xmm7, xmm7, [rip + .Livybridge_sha512_compress_c0]
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          r8, [rsi + 32]
    mov          rcx, [rsi + 40]
    mov          rdx, [rsi + 48]
    mov          rbx, [rsi + 56]
    mov          rbp, r10
    xor          rbp, r11
    lea          r12, [rip + gharial_table_sha512_rounds]
    mov          r13d, 10
21:
    // 2: k + w for the rounds of this pass
    vpaddq       xmm8, xmm0, [r12]
    // 3: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm9, xmm0, xmm1, 78
    vshufps      xmm10, xmm4, xmm5, 78
    vpsrlq       xmm11, xmm7, 19
    vmovdqu      [rsp], xmm8                                // 2
    vpsrlq       xmm8, xmm9, 1
    vpaddq       xmm0, xmm0, xmm10
    vpsllq       xmm10, xmm9, 63
    vpaddq       xmm12, xmm1, [r12 + 16]                    // 2
    vpsrlq       xmm13, xmm9, 8
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      [rsp + 16], xmm12                          // 2
    vpsllq       xmm10, xmm9, 56
    vpsrlq       xmm9, xmm9, 7
    vpsllq       xmm12, xmm7, 45
    vpaddq       xmm14, xmm2, [r12 + 32]                    // 2
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm11, xmm11, xmm12
    vmovdqu      [rsp + 32], xmm14                          // 2
    vpxor        xmm8, xmm8, xmm10
    vpsrlq       xmm10, xmm7, 61
    vpsllq       xmm12, xmm7, 3
    vpaddq       xmm13, xmm3, [r12 + 48]                    // 2
    vpxor        xmm8, xmm8, xmm9
    vpsrlq       xmm9, xmm7, 6
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      [rsp + 48], xmm13                          // 2
    // 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, rcx
    xor          r14, rdx
    vpaddq       xmm0, xmm0, xmm8                           // 3
    vpxor        xmm8, xmm11, xmm10                         // 3
    add          rbx, [rsp]
    and          r14, r8
    vpxor        xmm8, xmm8, xmm9                           // 3
    xor          r14, rdx
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rdx, [rsp + 8]
    vpaddq       xmm0, xmm0, xmm8                           // 3
    // 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rbx, r14
    mov          r14, r8
    ror          r14, 14
    mov          r15, r8
    ror          r15, 18
    xor          r14, r15
    mov          r15, r8
    ror          r15, 41
    xor          r14, r15
    add          rbx, r14
    add          r9, rbx
    mov          r14, rax
    xor          r14, r10
    and          rbp, r14
    xor          rbp, r10
    add          rbx, rbp
    mov          rbp, rax
    ror          rbp, 28
    mov          r15, rax
    ror          r15, 34
    xor          rbp, r15
    mov          r15, rax
    ror          r15, 39
    xor          rbp, r15
    add          rbx, rbp
    mov          rbp, r8                                    // 5
    xor          rbp, rcx                                   // 5
    and          rbp, r9                                    // 5
    // 6: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm1, xmm2, 78
    vshufps      xmm9, xmm5, xmm6, 78
    xor          rbp, rcx                                   // 5
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rcx, [rsp + 16]
    vpaddq       xmm1, xmm1, xmm9                           // 6
    vpsrlq       xmm9, xmm8, 1                              // 6
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rdx, rbp
    mov          rbp, r9
    ror          rbp, 14
    mov          r15, r9
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            // 6
    vpsrlq       xmm11, xmm8, 8                             // 6
    vpsllq       xmm12, xmm8, 56                            // 6
    xor          rbp, r15
    mov          r15, r9
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          // 6
    vpxor        xmm10, xmm11, xmm12                        // 6
    vpsrlq       xmm8, xmm8, 7                              // 6
    xor          rbp, r15
    vpsrlq       xmm11, xmm0, 19                            // 6
    vpxor        xmm9, xmm9, xmm10                          // 6
    vpsllq       xmm10, xmm0, 45                            // 6
    add          rdx, rbp
    vpsrlq       xmm12, xmm0, 61                            // 6
    vpxor        xmm8, xmm9, xmm8                           // 6
    vpxor        xmm9, xmm11, xmm10                         // 6
    add          r11, rdx
    mov          rbp, rbx
    xor          rbp, rax
    vpaddq       xmm1, xmm1, xmm8                           // 6
    vpsllq       xmm8, xmm0, 3                              // 6
    vpsrlq       xmm10, xmm0, 6                             // 6
    and          r14, rbp
    vpxor        xmm8, xmm12, xmm8                          // 6
    xor          r14, rax
    vpxor        xmm8, xmm9, xmm8                           // 6
    add          rdx, r14
    mov          r14, rbx
    ror          r14, 28
    mov          r15, rbx
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          // 6
    xor          r14, r15
    mov          r15, rbx
    ror          r15, 39
    vpaddq       xmm1, xmm1, xmm8                           // 6
    xor          r14, r15
    add          rdx, r14
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, r9
    xor          r14, r8
    and          r14, r11
    xor          r14, r8
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r8, [rsp + 24]
    // 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rcx, r14
    mov          r14, r11
    ror          r14, 14
    mov          r15, r11
    ror          r15, 18
    xor          r14, r15
    mov          r15, r11
    ror          r15, 41
    xor          r14, r15
    add          rcx, r14
    add          r10, rcx
    mov          r14, rdx
    xor          r14, rbx
    and          rbp, r14
    xor          rbp, rbx
    add          rcx, rbp
    mov          rbp, rdx
    ror          rbp, 28
    mov          r15, rdx
    ror          r15, 34
    xor          rbp, r15
    mov          r15, rdx
    ror          r15, 39
    xor          rbp, r15
    add          rcx, rbp
    mov          rbp, r11                                   // 8
    xor          rbp, r9                                    // 8
    and          rbp, r10                                   // 8
    // 9: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm2, xmm3, 78
    vshufps      xmm9, xmm6, xmm7, 78
    xor          rbp, r9                                    // 8
    // 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r9, [rsp + 32]
    vpaddq       xmm2, xmm2, xmm9                           // 9
    vpsrlq       xmm9, xmm8, 1                              // 9
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r8, rbp
    mov          rbp, r10
    ror          rbp, 14
    mov          r15, r10
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            // 9
    vpsrlq       xmm11, xmm8, 8                             // 9
    vpsllq       xmm12, xmm8, 56                            // 9
    xor          rbp, r15
    mov          r15, r10
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          // 9
    vpxor        xmm10, xmm11, xmm12                        // 9
    vpsrlq       xmm8, xmm8, 7                              // 9
    xor          rbp, r15
    vpsrlq       xmm11, xmm1, 19                            // 9
    vpxor        xmm9, xmm9, xmm10                          // 9
    vpsllq       xmm10, xmm1, 45                            // 9
    add          r8, rbp
    vpsrlq       xmm12, xmm1, 61                            // 9
    vpxor        xmm8, xmm9, xmm8                           // 9
    vpxor        xmm9, xmm11, xmm10                         // 9
    add          rax, r8
    mov          rbp, rcx
    xor          rbp, rdx
    vpaddq       xmm2, xmm2, xmm8                           // 9
    vpsllq       xmm8, xmm1, 3                              // 9
    vpsrlq       xmm10, xmm1, 6                             // 9
    and          r14, rbp
    vpxor        xmm8, xmm12, xmm8                          // 9
    xor          r14, rdx
    vpxor        xmm8, xmm9, xmm8                           // 9
    add          r8, r14
    mov          r14, rcx
    ror          r14, 28
    mov          r15, rcx
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          // 9
    xor          r14, r15
    mov          r15, rcx
    ror          r15, 39
    vpaddq       xmm2, xmm2, xmm8                           // 9
    xor          r14, r15
    add          r8, r14
    // 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    mov          r14, r10
    xor          r14, r11
    and          r14, rax
    xor          r14, r11
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r11, [rsp + 40]
    // 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r9, r14
    mov          r14, rax
    ror          r14, 14
    mov          r15, rax
    ror          r15, 18
    xor          r14, r15
    mov          r15, rax
    ror          r15, 41
    xor          r14, r15
    add          r9, r14
    add          rbx, r9
    mov          r14, r8
    xor          r14, rcx
    and          rbp, r14
    xor          rbp, rcx
    add          r9, rbp
    mov          rbp, r8
    ror          rbp, 28
    mov          r15, r8
    ror          r15, 34
    xor          rbp, r15
    mov          r15, r8
    ror          r15, 39
    xor          rbp, r15
    add          r9, rbp
    mov          rbp, rax                                   // 11
    xor          rbp, r10                                   // 11
    and          rbp, rbx                                   // 11
    // 12: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm3, xmm4, 78
    vshufps      xmm9, xmm7, xmm0, 78
    xor          rbp, r10                                   // 11
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r10, [rsp + 48]
    vpaddq       xmm3, xmm3, xmm9                           // 12
    vpsrlq       xmm9, xmm8, 1                              // 12
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r11, rbp
    mov          rbp, rbx
    ror          rbp, 14
    mov          r15, rbx
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            // 12
    vpsrlq       xmm11, xmm8, 8                             // 12
    vpsllq       xmm12, xmm8, 56                            // 12
    xor          rbp, r15
    mov          r15, rbx
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          // 12
    vpxor        xmm10, xmm11, xmm12                        // 12
    vpsrlq       xmm8, xmm8, 7                              // 12
    xor          rbp, r15
    vpsrlq       xmm11, xmm2, 19                            // 12
    vpxor        xmm9, xmm9, xmm10                          // 12
    vpsllq       xmm10, xmm2, 45                            // 12
    add          r11, rbp
    vpsrlq       xmm12, xmm2, 61                            // 12
    vpxor        xmm8, xmm9, xmm8                           // 12
    vpxor        xmm9, xmm11, xmm10                         // 12
    add          rdx, r11
    mov          rbp, r9
    xor          rbp, r8
    vpaddq       xmm3, xmm3, xmm8                           // 12
    vpsllq       xmm8, xmm2, 3                              // 12
    vpsrlq       xmm10, xmm2, 6                             // 12
    and          r14, rbp
    // 14: constants = constants + 1
    add          r12, 64
    vpxor        xmm8, xmm12, xmm8                          // 12
    xor          r14, r8                                    // 11
    vpxor        xmm8, xmm9, xmm8                           // 12
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r11, r14
    mov          r14, r9
    ror          r14, 28
    mov          r15, r9
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          // 12
    xor          r14, r15
    mov          r15, r9
    ror          r15, 39
    vpaddq       xmm3, xmm3, xmm8                           // 12
    xor          r14, r15
    add          r11, r14
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    mov          r14, rbx
    xor          r14, rax
    and          r14, rdx
    xor          r14, rax
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          rax, [rsp + 56]
    // 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          r10, r14
    mov          r14, rdx
    ror          r14, 14
    mov          r15, rdx
    ror          r15, 18
    xor          r14, r15
    mov          r15, rdx
    ror          r15, 41
    xor          r14, r15
    add          r10, r14
    add          rcx, r10
    mov          r14, r11
    xor          r14, r9
    and          rbp, r14
    xor          rbp, r9
    add          r10, rbp
    mov          rbp, r11
    ror          rbp, 28
    mov          r15, r11
    ror          r15, 34
    xor          rbp, r15
    mov          r15, r11
    ror          r15, 39
    xor          rbp, r15
    add          r10, rbp
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    mov          rbp, rdx
    xor          rbp, rbx
    and          rbp, rcx
    xor          rbp, rbx
    add          rax, rbp
    mov          rbp, rcx
    ror          rbp, 14
    mov          r15, rcx
    ror          r15, 18
    xor          rbp, r15
    mov          r15, rcx
    ror          r15, 41
    xor          rbp, r15
    add          rax, rbp
    add          r8, rax
    mov          rbp, r10
    xor          rbp, r11
    and          r14, rbp
    xor          r14, r11
    add          rax, r14
    mov          r14, r10
    ror          r14, 28
    mov          r15, r10
    ror          r15, 34
    xor          r14, r15
    mov          r15, r10
    ror          r15, 39
    xor          r14, r15
    add          rax, r14
    vmovdqu      [rsp + 64], xmm4                           // spill
    vmovdqu      xmm4, xmm0
    vmovdqu      xmm0, [rsp + 64]                           // reload
    vmovdqu      [rsp + 80], xmm5                           // spill
    vmovdqu      xmm5, xmm1
    vmovdqu      xmm1, [rsp + 80]                           // reload
    vmovdqu      [rsp + 96], xmm6                           // spill
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm2, [rsp + 96]                           // reload
    vmovdqu      [rsp + 112], xmm7                          // spill
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm3, [rsp + 112]                          // reload
    dec          r13
    jnz          21b
    // 16: add the state that it began with
    add          rax, [rsi]
    add          r10, [rsi + 8]
    add          r11, [rsi + 16]
    add          r9, [rsi + 24]
    add          r8, [rsi + 32]
    add          rcx, [rsi + 40]
    add          rdx, [rsi + 48]
    add          rbx, [rsi + 56]
    // 17: store r
    mov          [rdi + 56], rbx
    mov          [rdi + 48], rdx
    mov          [rdi + 40], rcx
    mov          [rdi + 32], r8
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 128]
    vmovaps      xmm7, [rsp + 144]
    vmovaps      xmm8, [rsp + 160]
    vmovaps      xmm9, [rsp + 176]
    vmovaps      xmm10, [rsp + 192]
    vmovaps      xmm11, [rsp + 208]
    vmovaps      xmm12, [rsp + 224]
    vmovaps      xmm13, [rsp + 240]
    vmovaps      xmm14, [rsp + 256]
    add          rsp, 280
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
    add          rsp, 136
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
    .type gharial_ivybridge_sha512_compress, %function
    .size gharial_ivybridge_sha512_compress, . - gharial_ivybridge_sha512_compress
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
.ifndef gharial_table_sha512_rounds
    .balign 64
gharial_table_sha512_rounds:
    .quad 0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc
    .quad 0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118
    .quad 0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2
    .quad 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694
    .quad 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65
    .quad 0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5
    .quad 0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4
    .quad 0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70
    .quad 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df
    .quad 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b
    .quad 0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30
    .quad 0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8
    .quad 0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8
    .quad 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3
    .quad 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec
    .quad 0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b
    .quad 0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178
    .quad 0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b
    .quad 0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c
    .quad 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817
.endif
.endif
    .balign 16
.Livybridge_sha512_compress_c0:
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
