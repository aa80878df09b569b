// SPDX-License-Identifier: 0BSD
//
// r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.
//
// The two words are the 32-bit counter of the first block and then the nonce, little-endian.
// The counter wraps around without changing the nonce.
//
// void gharial_ivybridge_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
//     uint64_t high);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = key, rdx = low, rcx = high; any
//          alignment; r overlaps no operand; r has length 2
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     108 instructions with loops counted once, 14 vector registers, no stack, 80 bytes of
//          constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_chacha20_x2 _gharial_ivybridge_chacha20_x2
#define gharial_inner_ivybridge_chacha20_x2 _gharial_inner_ivybridge_chacha20_x2
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_chacha20_x2
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_ivybridge_chacha20_x2
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_ivybridge_chacha20_x2
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_ivybridge_chacha20_x2
.endif
gharial_inner_ivybridge_chacha20_x2:
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_chacha20_x2; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_chacha20_x2:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_chacha20_x2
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
    mov          eax, 10
    vpunpcklqdq  xmm0, xmm0, xmm1
    // 2: the initial state: the constant, the key, the counter and the nonce
    vpaddd       xmm1, xmm0, [rip + .Livybridge_chacha20_x2_c0]
    vpaddd       xmm0, xmm0, [rip + .Livybridge_chacha20_x2_c2]
    vmovdqu      xmm2, [rsi]
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rip + .Livybridge_chacha20_x2_c1]
    vmovdqu      xmm5, xmm4
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm8, xmm1
    vmovdqu      xmm9, xmm2
    vmovdqu      xmm10, xmm3
    vmovdqu      xmm11, xmm0
21:
    // 3: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    // 4: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    // 5: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm5
    // 6: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm4
    vpshufb      xmm8, xmm8, [rip + .Livybridge_chacha20_x2_c3] // 5
    vpshufb      xmm11, xmm11, [rip + .Livybridge_chacha20_x2_c3]
    // 7: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    // 8: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    // 9: b = rotl(b xor c, 12)
    vpxor        xmm6, xmm6, xmm7
    // 10: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm6, 12                            // 9
    vpsrld       xmm6, xmm6, 20                             // 9
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm6, xmm12, xmm6                          // 9
    vpor         xmm9, xmm13, xmm9
    // 11: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    // 12: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    // 13: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm5
    // 14: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 147
    // 15: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm4
    // 16: line up the diagonals as columns, or undo that
    vpshufd      xmm4, xmm4, 147
    vpshufb      xmm8, xmm8, [rip + .Livybridge_chacha20_x2_c4] // 13
    vpshufb      xmm11, xmm11, [rip + .Livybridge_chacha20_x2_c4] // 15
    // 17: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78                             // 14
    // 18: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           // 16
    // 19: b = rotl(b xor c, 7)
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 57                             // 14
    // 20: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 57                           // 16
    vpslld       xmm12, xmm6, 7                             // 19
    vpsrld       xmm6, xmm6, 25                             // 19
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm6, xmm12, xmm6                          // 19
    vpor         xmm9, xmm13, xmm9
    // 21: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    // 22: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    // 23: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm5
    // 24: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm4
    vpshufb      xmm8, xmm8, [rip + .Livybridge_chacha20_x2_c3] // 23
    vpshufb      xmm11, xmm11, [rip + .Livybridge_chacha20_x2_c3]
    // 25: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    // 26: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    // 27: b = rotl(b xor c, 12)
    vpxor        xmm6, xmm6, xmm7
    // 28: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm6, 12                            // 27
    vpsrld       xmm6, xmm6, 20                             // 27
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm6, xmm12, xmm6                          // 27
    vpor         xmm9, xmm13, xmm9
    // 29: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    // 30: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    // 31: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm5
    // 32: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 57
    // 33: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm4
    // 34: line up the diagonals as columns, or undo that
    vpshufd      xmm4, xmm4, 57
    vpshufb      xmm8, xmm8, [rip + .Livybridge_chacha20_x2_c4] // 31
    vpshufb      xmm11, xmm11, [rip + .Livybridge_chacha20_x2_c4] // 33
    // 35: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78                             // 32
    // 36: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           // 34
    // 37: b = rotl(b xor c, 7)
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 147                            // 32
    // 38: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 147                          // 34
    vpslld       xmm12, xmm6, 7                             // 37
    vpsrld       xmm6, xmm6, 25                             // 37
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm6, xmm12, xmm6                          // 37
    vpor         xmm9, xmm13, xmm9
    dec          rax
    jnz          21b
    // 39: add the initial state
    vpaddd       xmm5, xmm5, [rip + .Livybridge_chacha20_x2_c1]
    vpaddd       xmm6, xmm6, xmm2
    vpaddd       xmm7, xmm7, xmm3
    vpaddd       xmm1, xmm8, xmm1
    // 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    // 41: add the initial state
    vpaddd       xmm4, xmm4, [rip + .Livybridge_chacha20_x2_c1]
    vpaddd       xmm2, xmm9, xmm2
    vpaddd       xmm3, xmm10, xmm3
    vmovdqu      [rdi + 16], xmm6                           // 40
    vpaddd       xmm0, xmm11, xmm0
    vmovdqu      [rdi + 32], xmm7                           // 40
    vmovdqu      [rdi + 48], xmm1                           // 40
    // 42: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm0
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
    .type gharial_ivybridge_chacha20_x2, %function
    .size gharial_ivybridge_chacha20_x2, . - gharial_ivybridge_chacha20_x2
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
.Livybridge_chacha20_x2_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_chacha20_x2_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_chacha20_x2_c1:
    .quad 0x3320646e61707865, 0x6b20657479622d32
    .balign 16
.Livybridge_chacha20_x2_c3:
    .quad 0x0504070601000302, 0x0d0c0f0e09080b0a
    .balign 16
.Livybridge_chacha20_x2_c4:
    .quad 0x0605040702010003, 0x0e0d0c0f0a09080b
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
