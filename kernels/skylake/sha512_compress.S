// SPDX-License-Identifier: 0BSD
//
// r = state[0] after one more block.
//
// void gharial_skylake_sha512_compress(sha512_state r, const sha512_state state[],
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
// Needs    AVX, BMI2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     309 instructions with loops counted once, 15 vector registers, 184 bytes of stack, 656
//          bytes of constants
//
// Generated from generator/symmetric/sha512.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_sha512_compress _gharial_skylake_sha512_compress
#define gharial_table_sha512_rounds _gharial_table_sha512_rounds
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_sha512_compress
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_sha512_compress
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_sha512_compress
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_sha512_compress; .scl 2; .type 32; .endef
.endif
gharial_skylake_sha512_compress:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_sha512_compress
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
    vpshufb      xmm0, xmm0, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm1, [rdx + 16]
    vpshufb      xmm1, xmm1, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm2, [rdx + 32]
    vpshufb      xmm2, xmm2, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm3, [rdx + 48]
    vpshufb      xmm3, xmm3, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm4, [rdx + 64]
    vpshufb      xmm4, xmm4, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm5, [rdx + 80]
    vpshufb      xmm5, xmm5, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm6, [rdx + 96]
    vpshufb      xmm6, xmm6, [rip + .Lskylake_sha512_compress_c0]
    vmovdqu      xmm7, [rdx + 112]
    vpshufb      xmm7, xmm7, [rip + .Lskylake_sha512_compress_c0]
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
    vprolq       xmm11, xmm7, 45
    vmovdqu      [rsp], xmm8                                // 2
    vprolq       xmm8, xmm9, 63
    vpaddq       xmm0, xmm0, xmm10
    vprolq       xmm10, xmm9, 56
    vpaddq       xmm12, xmm1, [r12 + 16]                    // 2
    vpsrlq       xmm9, xmm9, 7
    vprolq       xmm13, xmm7, 3
    vpsrlq       xmm14, xmm7, 6
    vmovdqu      [rsp + 16], xmm12                          // 2
    vpternlogq   xmm9, xmm8, xmm10, 150
    vpternlogq   xmm14, xmm11, xmm13, 150
    vpaddq       xmm8, xmm2, [r12 + 32]                     // 2
    vpaddq       xmm0, xmm0, xmm9
    vmovdqu      [rsp + 32], xmm8                           // 2
    vpaddq       xmm0, xmm0, xmm14
    vpaddq       xmm8, xmm3, [r12 + 48]                     // 2
    vmovdqu      [rsp + 48], xmm8                           // 2
    // 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, rcx
    xor          r14, rdx
    add          rbx, [rsp]
    and          r14, r8
    xor          r14, rdx
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rdx, [rsp + 8]
    // 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rbx, r14
    rorx         r14, r8, 14
    rorx         r15, r8, 18
    xor          r14, r15
    rorx         r15, r8, 41
    xor          r14, r15
    add          rbx, r14
    add          r9, rbx
    mov          r14, rax
    xor          r14, r10
    and          rbp, r14
    xor          rbp, r10
    add          rbx, rbp
    rorx         rbp, rax, 28
    rorx         r15, rax, 34
    xor          rbp, r15
    rorx         r15, rax, 39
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
    vprolq       xmm9, xmm8, 63                             // 6
    add          rdx, rbp                                   // 5
    rorx         rbp, r9, 14                                // 5
    rorx         r15, r9, 18                                // 5
    vprolq       xmm10, xmm8, 56                            // 6
    vpsrlq       xmm8, xmm8, 7                              // 6
    vprolq       xmm11, xmm0, 45                            // 6
    xor          rbp, r15                                   // 5
    rorx         r15, r9, 41                                // 5
    vpternlogq   xmm8, xmm9, xmm10, 150                     // 6
    vprolq       xmm9, xmm0, 3                              // 6
    vpsrlq       xmm10, xmm0, 6                             // 6
    xor          rbp, r15                                   // 5
    vpaddq       xmm1, xmm1, xmm8                           // 6
    vpternlogq   xmm10, xmm11, xmm9, 150                    // 6
    add          rdx, rbp                                   // 5
    vpaddq       xmm1, xmm1, xmm10                          // 6
    // 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r11, rdx
    mov          rbp, rbx
    xor          rbp, rax
    and          r14, rbp
    xor          r14, rax
    add          rdx, r14
    rorx         r14, rbx, 28
    rorx         r15, rbx, 34
    xor          r14, r15
    rorx         r15, rbx, 39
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
    rorx         r14, r11, 14
    rorx         r15, r11, 18
    xor          r14, r15
    rorx         r15, r11, 41
    xor          r14, r15
    add          rcx, r14
    add          r10, rcx
    mov          r14, rdx
    xor          r14, rbx
    and          rbp, r14
    xor          rbp, rbx
    add          rcx, rbp
    rorx         rbp, rdx, 28
    rorx         r15, rdx, 34
    xor          rbp, r15
    rorx         r15, rdx, 39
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
    vprolq       xmm9, xmm8, 63                             // 9
    add          r8, rbp                                    // 8
    rorx         rbp, r10, 14                               // 8
    rorx         r15, r10, 18                               // 8
    vprolq       xmm10, xmm8, 56                            // 9
    vpsrlq       xmm8, xmm8, 7                              // 9
    vprolq       xmm11, xmm1, 45                            // 9
    xor          rbp, r15                                   // 8
    rorx         r15, r10, 41                               // 8
    vpternlogq   xmm8, xmm9, xmm10, 150                     // 9
    vprolq       xmm9, xmm1, 3                              // 9
    vpsrlq       xmm10, xmm1, 6                             // 9
    xor          rbp, r15                                   // 8
    vpaddq       xmm2, xmm2, xmm8                           // 9
    vpternlogq   xmm10, xmm11, xmm9, 150                    // 9
    add          r8, rbp                                    // 8
    vpaddq       xmm2, xmm2, xmm10                          // 9
    // 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rax, r8
    mov          rbp, rcx
    xor          rbp, rdx
    and          r14, rbp
    xor          r14, rdx
    add          r8, r14
    rorx         r14, rcx, 28
    rorx         r15, rcx, 34
    xor          r14, r15
    rorx         r15, rcx, 39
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
    rorx         r14, rax, 14
    rorx         r15, rax, 18
    xor          r14, r15
    rorx         r15, rax, 41
    xor          r14, r15
    add          r9, r14
    add          rbx, r9
    mov          r14, r8
    xor          r14, rcx
    and          rbp, r14
    xor          rbp, rcx
    add          r9, rbp
    rorx         rbp, r8, 28
    rorx         r15, r8, 34
    xor          rbp, r15
    rorx         r15, r8, 39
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
    vprolq       xmm9, xmm8, 63                             // 12
    add          r11, rbp                                   // 11
    rorx         rbp, rbx, 14                               // 11
    rorx         r15, rbx, 18                               // 11
    vprolq       xmm10, xmm8, 56                            // 12
    vpsrlq       xmm8, xmm8, 7                              // 12
    vprolq       xmm11, xmm2, 45                            // 12
    xor          rbp, r15                                   // 11
    rorx         r15, rbx, 41                               // 11
    vpternlogq   xmm8, xmm9, xmm10, 150                     // 12
    vprolq       xmm9, xmm2, 3                              // 12
    vpsrlq       xmm10, xmm2, 6                             // 12
    xor          rbp, r15                                   // 11
    vpaddq       xmm3, xmm3, xmm8                           // 12
    // 14: constants = constants + 1
    add          r12, 64
    vpternlogq   xmm10, xmm11, xmm9, 150                    // 12
    add          r11, rbp                                   // 11
    vpaddq       xmm3, xmm3, xmm10                          // 12
    // 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    add          rdx, r11
    mov          rbp, r9
    xor          rbp, r8
    and          r14, rbp
    xor          r14, r8
    add          r11, r14
    rorx         r14, r9, 28
    rorx         r15, r9, 34
    xor          r14, r15
    rorx         r15, r9, 39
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
    rorx         r14, rdx, 14
    rorx         r15, rdx, 18
    xor          r14, r15
    rorx         r15, rdx, 41
    xor          r14, r15
    add          r10, r14
    add          rcx, r10
    mov          r14, r11
    xor          r14, r9
    and          rbp, r14
    xor          rbp, r9
    add          r10, rbp
    rorx         rbp, r11, 28
    rorx         r15, r11, 34
    xor          rbp, r15
    rorx         r15, r11, 39
    xor          rbp, r15
    add          r10, rbp
    // 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b,
    //     c)
    mov          rbp, rdx
    xor          rbp, rbx
    and          rbp, rcx
    xor          rbp, rbx
    add          rax, rbp
    rorx         rbp, rcx, 14
    rorx         r15, rcx, 18
    xor          rbp, r15
    rorx         r15, rcx, 41
    xor          rbp, r15
    add          rax, rbp
    add          r8, rax
    mov          rbp, r10
    xor          rbp, r11
    and          r14, rbp
    xor          r14, r11
    add          rax, r14
    rorx         r14, r10, 28
    rorx         r15, r10, 34
    xor          r14, r15
    rorx         r15, r10, 39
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
    .type gharial_skylake_sha512_compress, %function
    .size gharial_skylake_sha512_compress, . - gharial_skylake_sha512_compress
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
.Lskylake_sha512_compress_c0:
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
