// r[0] to r[3] = four blocks of key stream, from this position on.
//
// void gharial_icelake_chacha20_x4(chacha20_block r[], const chacha20_key key, const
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
// Needs    AVX, AVX2, AVX512
// Cost     77 instructions (0 vpclmulqdq) with loops counted once, 12 vector registers, no stack,
//          128 bytes of constants
//
// Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_chacha20_x4
    .type gharial_icelake_chacha20_x4, @function
gharial_icelake_chacha20_x4:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rdx]
    vinserti128  ymm2, ymm2, xmm2, 1
    mov          eax, 10
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vinserti64x4 zmm1, zmm1, ymm1, 1
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vpaddd       zmm2, zmm2, [rip + .Lc1]
    vmovdqu64    zmm3, [rip + .Lc0]
    vmovdqu64    zmm4, zmm0
    vmovdqu64    zmm5, zmm1
    vmovdqu64    zmm6, zmm2
.Lloop1:
    vpaddd       zmm3, zmm3, zmm4
    vpxorq       zmm6, zmm6, zmm3
    vprold       zmm6, zmm6, 16
    vpaddd       zmm5, zmm5, zmm6
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    vpaddd       zmm3, zmm3, zmm4
    vpxorq       zmm6, zmm6, zmm3
    vpshufd      zmm3, zmm3, 147
    vprold       zmm6, zmm6, 8
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 57
    vprold       zmm4, zmm4, 7
    vpaddd       zmm3, zmm3, zmm4
    vpxorq       zmm6, zmm6, zmm3
    vprold       zmm6, zmm6, 16
    vpaddd       zmm5, zmm5, zmm6
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    vpaddd       zmm3, zmm3, zmm4
    vpxorq       zmm6, zmm6, zmm3
    vpshufd      zmm3, zmm3, 57
    vprold       zmm6, zmm6, 8
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 147
    vprold       zmm4, zmm4, 7
    dec          rax
    jnz          .Lloop1
    vpaddd       zmm3, zmm3, [rip + .Lc0]
    vpaddd       zmm0, zmm4, zmm0
    vpaddd       zmm1, zmm5, zmm1
    vpaddd       zmm2, zmm6, zmm2
    vmovdqu      [rdi], xmm3
    vextracti32x4 xmm4, zmm3, 1
    vextracti32x4 xmm5, zmm0, 1
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 xmm6, zmm1, 1
    vextracti32x4 xmm7, zmm2, 1
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 xmm8, zmm3, 2
    vextracti32x4 xmm9, zmm0, 2
    vmovdqu      [rdi + 48], xmm2
    vextracti32x4 xmm10, zmm1, 2
    vextracti32x4 xmm11, zmm2, 2
    vmovdqu      [rdi + 64], xmm4
    vextracti32x4 xmm3, zmm3, 3
    vextracti32x4 xmm0, zmm0, 3
    vmovdqu      [rdi + 80], xmm5
    vextracti32x4 xmm1, zmm1, 3
    vextracti32x4 xmm2, zmm2, 3
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm7
    vmovdqu      [rdi + 128], xmm8
    vmovdqu      [rdi + 144], xmm9
    vmovdqu      [rdi + 160], xmm10
    vmovdqu      [rdi + 176], xmm11
    vmovdqu      [rdi + 192], xmm3
    vmovdqu      [rdi + 208], xmm0
    vmovdqu      [rdi + 224], xmm1
    vmovdqu      [rdi + 240], xmm2
    vzeroupper
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_chacha20_x4, .Lend - gharial_icelake_chacha20_x4

    .section .rodata
    .balign 64
.Lc1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    .balign 64
.Lc0:
    .quad 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    .quad 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
