// SPDX-License-Identifier: 0BSD
//
// r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_haswell_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = key, rdx = low, rcx = high; any
//          alignment; r overlaps no operand; r has length 4
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2
// Cost     127 instructions with loops counted once, 14 vector registers, no stack, 160 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_chacha20_x4 _gharial_haswell_chacha20_x4
#define gharial_inner_haswell_chacha20_x4 _gharial_inner_haswell_chacha20_x4
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_chacha20_x4
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_haswell_chacha20_x4
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_haswell_chacha20_x4
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_haswell_chacha20_x4
.endif
gharial_inner_haswell_chacha20_x4:
.endif
.ifc _WIN32, 1
    .def gharial_haswell_chacha20_x4; .scl 2; .type 32; .endef
.endif
gharial_haswell_chacha20_x4:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_chacha20_x4
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    // 2: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10                                    // 1
    vpunpcklqdq  xmm0, xmm0, xmm1                           // 1
    vinserti128  ymm0, ymm0, xmm0, 1
    vpaddd       ymm1, ymm0, [rip + .Lhaswell_chacha20_x4_c0]
    vpaddd       ymm0, ymm0, [rip + .Lhaswell_chacha20_x4_c2]
    vmovdqu      ymm4, [rip + .Lhaswell_chacha20_x4_c1]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm2
    vmovdqu      ymm7, ymm3
    vmovdqu      ymm8, ymm1
    vmovdqu      ymm9, ymm2
    vmovdqu      ymm10, ymm3
    vmovdqu      ymm11, ymm0
21:
    // 3: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 4: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 5: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    // 6: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rip + .Lhaswell_chacha20_x4_c3] // 5
    vpshufb      ymm11, ymm11, [rip + .Lhaswell_chacha20_x4_c3]
    // 7: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    // 8: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    // 9: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    // 10: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12                            // 9
    vpsrld       ymm6, ymm6, 20                             // 9
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6                          // 9
    vpor         ymm9, ymm13, ymm9
    // 11: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 12: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 13: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    // 14: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 147
    // 15: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    // 16: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 147
    vpshufb      ymm8, ymm8, [rip + .Lhaswell_chacha20_x4_c4] // 13
    vpshufb      ymm11, ymm11, [rip + .Lhaswell_chacha20_x4_c4] // 15
    // 17: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             // 14
    // 18: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78                           // 16
    // 19: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 57                             // 14
    // 20: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 57                           // 16
    vpslld       ymm12, ymm6, 7                             // 19
    vpsrld       ymm6, ymm6, 25                             // 19
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6                          // 19
    vpor         ymm9, ymm13, ymm9
    // 21: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 22: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 23: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    // 24: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rip + .Lhaswell_chacha20_x4_c3] // 23
    vpshufb      ymm11, ymm11, [rip + .Lhaswell_chacha20_x4_c3]
    // 25: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    // 26: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    // 27: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    // 28: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12                            // 27
    vpsrld       ymm6, ymm6, 20                             // 27
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6                          // 27
    vpor         ymm9, ymm13, ymm9
    // 29: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    // 30: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    // 31: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    // 32: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 57
    // 33: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    // 34: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 57
    vpshufb      ymm8, ymm8, [rip + .Lhaswell_chacha20_x4_c4] // 31
    vpshufb      ymm11, ymm11, [rip + .Lhaswell_chacha20_x4_c4] // 33
    // 35: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             // 32
    // 36: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78                           // 34
    // 37: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 147                            // 32
    // 38: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 147                          // 34
    vpslld       ymm12, ymm6, 7                             // 37
    vpsrld       ymm6, ymm6, 25                             // 37
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6                          // 37
    vpor         ymm9, ymm13, ymm9
    dec          rax
    jnz          21b
    // 39: add the initial state
    vpaddd       ymm5, ymm5, [rip + .Lhaswell_chacha20_x4_c1]
    vpaddd       ymm6, ymm6, ymm2
    vpaddd       ymm7, ymm7, ymm3
    vpaddd       ymm1, ymm8, ymm1
    // 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    vextracti128 xmm5, ymm5, 1
    vextracti128 xmm8, ymm6, 1
    vextracti128 xmm12, ymm7, 1
    vmovdqu      [rdi + 16], xmm6
    // 41: add the initial state
    vextracti128 xmm6, ymm1, 1
    vpaddd       ymm4, ymm4, [rip + .Lhaswell_chacha20_x4_c1]
    vpaddd       ymm2, ymm9, ymm2
    vmovdqu      [rdi + 32], xmm7                           // 40
    vpaddd       ymm3, ymm10, ymm3
    vpaddd       ymm0, ymm11, ymm0
    vextracti128 xmm7, ymm4, 1                              // 40
    vmovdqu      [rdi + 48], xmm1                           // 40
    // 42: store chacha20_block 1
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm9, ymm3, 1
    vextracti128 xmm10, ymm0, 1
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm12
    vmovdqu      [rdi + 112], xmm6
    // 43: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm2
    vmovdqu      [rdi + 160], xmm3
    vmovdqu      [rdi + 176], xmm0
    // 44: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm7
    vmovdqu      [rdi + 208], xmm1
    vmovdqu      [rdi + 224], xmm9
    vmovdqu      [rdi + 240], xmm10
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_chacha20_x4, %function
    .size gharial_haswell_chacha20_x4, . - gharial_haswell_chacha20_x4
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
.Lhaswell_chacha20_x4_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lhaswell_chacha20_x4_c2:
    .quad 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    .balign 32
.Lhaswell_chacha20_x4_c1:
    .quad 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    .balign 32
.Lhaswell_chacha20_x4_c3:
    .quad 0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a
    .balign 32
.Lhaswell_chacha20_x4_c4:
    .quad 0x0605040702010003, 0x0e0d0c0f0a09080b, 0x0605040702010003, 0x0e0d0c0f0a09080b
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
