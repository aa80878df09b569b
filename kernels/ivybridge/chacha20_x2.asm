; SPDX-License-Identifier: 0BSD
;
; r[0] and r[1] = two blocks of key stream.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; From memory, where the caller has just pieced them together, they would stall the load.
;
; void gharial_ivybridge_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
;     uint64_t high);
;
; typedef uint8_t chacha20_block[64];
;     One block of key stream.
; typedef uint8_t chacha20_key[32];
;     A ChaCha20 key.
;
; Calling  System V: rdi = r, rsi = key, rdx = low, rcx = high; any alignment; r overlaps no
;          operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     108 instructions with loops counted once, 14 vector registers, no stack, 80 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_chacha20_x2:function (..@end - gharial_ivybridge_chacha20_x2)
gharial_ivybridge_chacha20_x2:
    endbr64
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    mov          eax, 10
    vpunpcklqdq  xmm0, xmm0, xmm1
    vpaddd       xmm1, xmm0, [rel ..@c1]
    vpaddd       xmm0, xmm0, [rel ..@c2]
    vmovdqu      xmm2, [rsi]
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rel ..@c0]
    vmovdqu      xmm5, xmm4
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm8, xmm1
    vmovdqu      xmm9, xmm2
    vmovdqu      xmm10, xmm3
    vmovdqu      xmm11, xmm0
..@loop1:
    vpaddd       xmm5, xmm5, xmm6
    vpaddd       xmm4, xmm4, xmm9
    vpxor        xmm8, xmm8, xmm5
    vpxor        xmm11, xmm11, xmm4
    vpshufb      xmm8, xmm8, [rel ..@c3]
    vpshufb      xmm11, xmm11, [rel ..@c3]
    vpaddd       xmm7, xmm7, xmm8
    vpaddd       xmm10, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm6, 12
    vpsrld       xmm6, xmm6, 20
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm6, xmm12, xmm6
    vpor         xmm9, xmm13, xmm9
    vpaddd       xmm5, xmm5, xmm6
    vpaddd       xmm4, xmm4, xmm9
    vpxor        xmm8, xmm8, xmm5
    vpshufd      xmm5, xmm5, 147
    vpxor        xmm11, xmm11, xmm4
    vpshufd      xmm4, xmm4, 147
    vpshufb      xmm8, xmm8, [rel ..@c4]
    vpshufb      xmm11, xmm11, [rel ..@c4]
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 57
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 57
    vpslld       xmm12, xmm6, 7
    vpsrld       xmm6, xmm6, 25
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm6, xmm12, xmm6
    vpor         xmm9, xmm13, xmm9
    vpaddd       xmm5, xmm5, xmm6
    vpaddd       xmm4, xmm4, xmm9
    vpxor        xmm8, xmm8, xmm5
    vpxor        xmm11, xmm11, xmm4
    vpshufb      xmm8, xmm8, [rel ..@c3]
    vpshufb      xmm11, xmm11, [rel ..@c3]
    vpaddd       xmm7, xmm7, xmm8
    vpaddd       xmm10, xmm10, xmm11
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm6, 12
    vpsrld       xmm6, xmm6, 20
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm6, xmm12, xmm6
    vpor         xmm9, xmm13, xmm9
    vpaddd       xmm5, xmm5, xmm6
    vpaddd       xmm4, xmm4, xmm9
    vpxor        xmm8, xmm8, xmm5
    vpshufd      xmm5, xmm5, 57
    vpxor        xmm11, xmm11, xmm4
    vpshufd      xmm4, xmm4, 57
    vpshufb      xmm8, xmm8, [rel ..@c4]
    vpshufb      xmm11, xmm11, [rel ..@c4]
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 147
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 147
    vpslld       xmm12, xmm6, 7
    vpsrld       xmm6, xmm6, 25
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm6, xmm12, xmm6
    vpor         xmm9, xmm13, xmm9
    dec          rax
    jnz          ..@loop1
    vpaddd       xmm5, xmm5, [rel ..@c0]
    vpaddd       xmm6, xmm6, xmm2
    vpaddd       xmm7, xmm7, xmm3
    vpaddd       xmm1, xmm8, xmm1
    vmovdqu      [rdi], xmm5
    vpaddd       xmm4, xmm4, [rel ..@c0]
    vpaddd       xmm2, xmm9, xmm2
    vpaddd       xmm3, xmm10, xmm3
    vmovdqu      [rdi + 16], xmm6
    vpaddd       xmm0, xmm11, xmm0
    vmovdqu      [rdi + 32], xmm7
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm0
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c1:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c2:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@c0:
    dq 0x3320646e61707865, 0x6b20657479622d32
    align 16, db 0
..@c3:
    dq 0x0504070601000302, 0x0d0c0f0e09080b0a
    align 16, db 0
..@c4:
    dq 0x0605040702010003, 0x0e0d0c0f0a09080b

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_ivybridge_chacha20_x2 - $
    dd ..@end - gharial_ivybridge_chacha20_x2
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
