// r[0] to r[3] = four blocks of key stream, from this position on.
//
// void gharial_ivybridge_chacha20_x4(chacha20_block r[], const chacha20_key key, const
//     chacha20_position position);
//
// typedef uint8_t chacha20_block[64];
//     One block of key stream.
// typedef uint8_t chacha20_key[32];
//     A ChaCha20 key.
// typedef uint8_t chacha20_position[16];
//     A 32-bit block counter, little-endian, then a 12-byte nonce.
//
// Calling  System V: rdi = r, rsi = key, rdx = position; any alignment; r overlaps no operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     239 instructions (0 vpclmulqdq) with loops counted once, 16 vector registers, 120 bytes
//          of stack, 112 bytes of constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_chacha20_x4
    .type gharial_ivybridge_chacha20_x4, @function
gharial_ivybridge_chacha20_x4:
    .cfi_startproc
    endbr64
    sub          rsp, 120
    .cfi_def_cfa_offset 128
    vmovdqu      xmm0, [rdx]
    vpaddd       xmm1, xmm0, [rip + .Lc1]
    vpaddd       xmm2, xmm0, [rip + .Lc2]
    mov          eax, 10
    vmovdqu      xmm3, [rsi]
    vmovdqu      xmm4, [rsi + 16]
    mov          r10, rax
    vmovdqu      xmm5, [rip + .Lc0]
    vmovdqu      xmm6, xmm5
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm8, xmm4
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm5
    vmovdqu      xmm11, xmm3
    vmovdqu      xmm12, xmm4
    vmovdqu      xmm13, xmm2
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      [rsp + 32], xmm2                           // spill
.Lloop1:
    vpaddd       xmm0, xmm6, xmm7
    vpaddd       xmm1, xmm10, xmm11
    vpxor        xmm2, xmm9, xmm0
    vpxor        xmm5, xmm13, xmm1
    vpshufb      xmm2, xmm2, [rip + .Lc3]
    vpshufb      xmm5, xmm5, [rip + .Lc3]
    vpaddd       xmm14, xmm8, xmm2
    vpaddd       xmm15, xmm12, xmm5
    vmovdqu      [rsp + 48], xmm13                          // spill
    vpxor        xmm13, xmm7, xmm14
    vmovdqu      [rsp + 64], xmm12                          // spill
    vpxor        xmm12, xmm11, xmm15
    vmovdqu      [rsp + 80], xmm11                          // spill
    vpslld       xmm11, xmm13, 12
    vpsrld       xmm13, xmm13, 20
    vmovdqu      [rsp + 96], xmm10                          // spill
    vpslld       xmm10, xmm12, 12
    vpsrld       xmm12, xmm12, 20
    vpor         xmm11, xmm11, xmm13
    vpor         xmm10, xmm10, xmm12
    vpaddd       xmm0, xmm0, xmm11
    vpaddd       xmm1, xmm1, xmm10
    vpxor        xmm2, xmm2, xmm0
    vpshufd      xmm0, xmm0, 147
    vpxor        xmm5, xmm5, xmm1
    vpshufd      xmm1, xmm1, 147
    vpshufb      xmm2, xmm2, [rip + .Lc4]
    vpshufb      xmm5, xmm5, [rip + .Lc4]
    vpaddd       xmm12, xmm14, xmm2
    vpshufd      xmm2, xmm2, 78
    vpaddd       xmm13, xmm15, xmm5
    vpshufd      xmm5, xmm5, 78
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 57
    vpxor        xmm10, xmm10, xmm13
    vpshufd      xmm13, xmm13, 57
    vpslld       xmm14, xmm11, 7
    vpsrld       xmm11, xmm11, 25
    vpslld       xmm15, xmm10, 7
    vpsrld       xmm10, xmm10, 25
    vpor         xmm11, xmm14, xmm11
    vpor         xmm10, xmm15, xmm10
    vpaddd       xmm0, xmm0, xmm11
    vpaddd       xmm1, xmm1, xmm10
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm5, xmm5, xmm1
    vpshufb      xmm2, xmm2, [rip + .Lc3]
    vpshufb      xmm5, xmm5, [rip + .Lc3]
    vpaddd       xmm12, xmm12, xmm2
    vpaddd       xmm13, xmm13, xmm5
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm10, xmm10, xmm13
    vpslld       xmm14, xmm11, 12
    vpsrld       xmm11, xmm11, 20
    vpslld       xmm15, xmm10, 12
    vpsrld       xmm10, xmm10, 20
    vpor         xmm11, xmm14, xmm11
    vpor         xmm10, xmm15, xmm10
    vpaddd       xmm0, xmm0, xmm11
    vpaddd       xmm1, xmm1, xmm10
    vpxor        xmm2, xmm2, xmm0
    vpshufd      xmm0, xmm0, 57
    vpxor        xmm5, xmm5, xmm1
    vpshufd      xmm1, xmm1, 57
    vpshufb      xmm2, xmm2, [rip + .Lc4]
    vpshufb      xmm5, xmm5, [rip + .Lc4]
    vpaddd       xmm12, xmm12, xmm2
    vpshufd      xmm2, xmm2, 78
    vpaddd       xmm13, xmm13, xmm5
    vpshufd      xmm5, xmm5, 78
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 147
    vpxor        xmm10, xmm10, xmm13
    vpshufd      xmm13, xmm13, 147
    vpslld       xmm14, xmm11, 7
    vpsrld       xmm11, xmm11, 25
    vpslld       xmm15, xmm10, 7
    vpsrld       xmm10, xmm10, 25
    vpor         xmm11, xmm14, xmm11
    vpor         xmm10, xmm15, xmm10
    vmovdqu      xmm6, xmm0
    vmovdqu      xmm7, xmm11
    vmovdqu      xmm8, xmm12
    vmovdqu      xmm9, xmm2
    vmovdqu      xmm11, xmm10
    vmovdqu      xmm10, xmm1
    vmovdqu      xmm12, xmm13
    vmovdqu      xmm13, xmm5
    dec          r10
    jnz          .Lloop1
    vpaddd       xmm0, xmm6, [rip + .Lc0]
    vpaddd       xmm1, xmm7, xmm3
    vpaddd       xmm2, xmm8, xmm4
    vpaddd       xmm5, xmm9, [rsp + 16]
    vmovdqu      [rdi], xmm0
    vpaddd       xmm0, xmm10, [rip + .Lc0]
    vpaddd       xmm6, xmm11, xmm3
    vpaddd       xmm7, xmm12, xmm4
    vmovdqu      [rdi + 16], xmm1
    vpaddd       xmm1, xmm13, [rsp + 32]
    vmovdqu      xmm8, [rsp]                                // reload
    vpaddd       xmm9, xmm8, [rip + .Lc5]
    vpaddd       xmm8, xmm8, [rip + .Lc6]
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    vmovdqu      [rdi + 80], xmm6
    vmovdqu      [rdi + 96], xmm7
    vmovdqu      [rdi + 112], xmm1
    vmovdqu      xmm0, [rip + .Lc0]
    vmovdqu      xmm1, xmm0
    vmovdqu      xmm2, xmm3
    vmovdqu      xmm5, xmm4
    vmovdqu      xmm6, xmm9
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm10, xmm4
    vmovdqu      xmm11, xmm8
    vmovdqu      [rsp], xmm9                                // spill
    vmovdqu      [rsp + 16], xmm8                           // spill
.Lloop2:
    vpaddd       xmm8, xmm1, xmm2
    vpaddd       xmm9, xmm0, xmm7
    vpxor        xmm12, xmm6, xmm8
    vpxor        xmm13, xmm11, xmm9
    vpshufb      xmm12, xmm12, [rip + .Lc3]
    vpshufb      xmm13, xmm13, [rip + .Lc3]
    vpaddd       xmm14, xmm5, xmm12
    vpaddd       xmm15, xmm10, xmm13
    vmovdqu      [rsp + 32], xmm11                          // spill
    vpxor        xmm11, xmm2, xmm14
    vmovdqu      [rsp + 48], xmm10                          // spill
    vpxor        xmm10, xmm7, xmm15
    vmovdqu      [rsp + 64], xmm7                           // spill
    vpslld       xmm7, xmm11, 12
    vpsrld       xmm11, xmm11, 20
    vmovdqu      [rsp + 80], xmm0                           // spill
    vpslld       xmm0, xmm10, 12
    vpsrld       xmm10, xmm10, 20
    vpor         xmm7, xmm7, xmm11
    vpor         xmm0, xmm0, xmm10
    vpaddd       xmm8, xmm8, xmm7
    vpaddd       xmm9, xmm9, xmm0
    vpxor        xmm10, xmm12, xmm8
    vpshufd      xmm8, xmm8, 147
    vpxor        xmm11, xmm13, xmm9
    vpshufd      xmm9, xmm9, 147
    vpshufb      xmm10, xmm10, [rip + .Lc4]
    vpshufb      xmm11, xmm11, [rip + .Lc4]
    vpaddd       xmm12, xmm14, xmm10
    vpshufd      xmm10, xmm10, 78
    vpaddd       xmm13, xmm15, xmm11
    vpshufd      xmm11, xmm11, 78
    vpxor        xmm7, xmm7, xmm12
    vpshufd      xmm12, xmm12, 57
    vpxor        xmm0, xmm0, xmm13
    vpshufd      xmm13, xmm13, 57
    vpslld       xmm14, xmm7, 7
    vpsrld       xmm7, xmm7, 25
    vpslld       xmm15, xmm0, 7
    vpsrld       xmm0, xmm0, 25
    vpor         xmm7, xmm14, xmm7
    vpor         xmm0, xmm15, xmm0
    vpaddd       xmm8, xmm8, xmm7
    vpaddd       xmm9, xmm9, xmm0
    vpxor        xmm10, xmm10, xmm8
    vpxor        xmm11, xmm11, xmm9
    vpshufb      xmm10, xmm10, [rip + .Lc3]
    vpshufb      xmm11, xmm11, [rip + .Lc3]
    vpaddd       xmm12, xmm12, xmm10
    vpaddd       xmm13, xmm13, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm0, xmm0, xmm13
    vpslld       xmm14, xmm7, 12
    vpsrld       xmm7, xmm7, 20
    vpslld       xmm15, xmm0, 12
    vpsrld       xmm0, xmm0, 20
    vpor         xmm7, xmm14, xmm7
    vpor         xmm0, xmm15, xmm0
    vpaddd       xmm8, xmm8, xmm7
    vpaddd       xmm9, xmm9, xmm0
    vpxor        xmm10, xmm10, xmm8
    vpshufd      xmm8, xmm8, 57
    vpxor        xmm11, xmm11, xmm9
    vpshufd      xmm9, xmm9, 57
    vpshufb      xmm10, xmm10, [rip + .Lc4]
    vpshufb      xmm11, xmm11, [rip + .Lc4]
    vpaddd       xmm12, xmm12, xmm10
    vpshufd      xmm10, xmm10, 78
    vpaddd       xmm13, xmm13, xmm11
    vpshufd      xmm11, xmm11, 78
    vpxor        xmm7, xmm7, xmm12
    vpshufd      xmm12, xmm12, 147
    vpxor        xmm0, xmm0, xmm13
    vpshufd      xmm13, xmm13, 147
    vpslld       xmm14, xmm7, 7
    vpsrld       xmm7, xmm7, 25
    vpslld       xmm15, xmm0, 7
    vpsrld       xmm0, xmm0, 25
    vpor         xmm7, xmm14, xmm7
    vpor         xmm0, xmm15, xmm0
    vmovdqu      xmm1, xmm8
    vmovdqu      xmm2, xmm7
    vmovdqu      xmm5, xmm12
    vmovdqu      xmm6, xmm10
    vmovdqu      xmm7, xmm0
    vmovdqu      xmm0, xmm9
    vmovdqu      xmm10, xmm13
    dec          rax
    jnz          .Lloop2
    vpaddd       xmm1, xmm1, [rip + .Lc0]
    vpaddd       xmm2, xmm2, xmm3
    vpaddd       xmm5, xmm5, xmm4
    vpaddd       xmm6, xmm6, [rsp]
    vmovdqu      [rdi + 128], xmm1
    vpaddd       xmm0, xmm0, [rip + .Lc0]
    vpaddd       xmm1, xmm7, xmm3
    vpaddd       xmm3, xmm10, xmm4
    vmovdqu      [rdi + 144], xmm2
    vpaddd       xmm2, xmm11, [rsp + 16]
    vmovdqu      [rdi + 160], xmm5
    vmovdqu      [rdi + 176], xmm6
    vmovdqu      [rdi + 192], xmm0
    vmovdqu      [rdi + 208], xmm1
    vmovdqu      [rdi + 224], xmm3
    vmovdqu      [rdi + 240], xmm2
    add          rsp, 120
    .cfi_def_cfa_offset 8
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_chacha20_x4, .Lend - gharial_ivybridge_chacha20_x4

    .section .rodata
    .balign 16
.Lc1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lc2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lc0:
    .quad 0x3320646e61707865, 0x6b20657479622d32
    .balign 16
.Lc3:
    .quad 0x0504070601000302, 0x0d0c0f0e09080b0a
    .balign 16
.Lc4:
    .quad 0x0605040702010003, 0x0e0d0c0f0a09080b
    .balign 16
.Lc5:
    .quad 0x0000000000000002, 0x0000000000000000
    .balign 16
.Lc6:
    .quad 0x0000000000000003, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
