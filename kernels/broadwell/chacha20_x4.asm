; SPDX-License-Identifier: 0BSD
;
; As chacha20_x2, but four blocks.
;
; void gharial_broadwell_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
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
; Needs    AVX, AVX2
; Cost     127 instructions with loops counted once, 14 vector registers, no stack, 160 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_chacha20_x4:function (..@end - gharial_broadwell_chacha20_x4)
gharial_broadwell_chacha20_x4:
    endbr64
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10
    vpunpcklqdq  xmm0, xmm0, xmm1
    vinserti128  ymm0, ymm0, xmm0, 1
    vpaddd       ymm1, ymm0, [rel ..@c1]
    vpaddd       ymm0, ymm0, [rel ..@c2]
    vmovdqu      ymm4, [rel ..@c0]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm2
    vmovdqu      ymm7, ymm3
    vmovdqu      ymm8, ymm1
    vmovdqu      ymm9, ymm2
    vmovdqu      ymm10, ymm3
    vmovdqu      ymm11, ymm0
..@loop1:
    vpaddd       ymm5, ymm5, ymm6
    vpaddd       ymm4, ymm4, ymm9
    vpxor        ymm8, ymm8, ymm5
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rel ..@c3]
    vpshufb      ymm11, ymm11, [rel ..@c3]
    vpaddd       ymm7, ymm7, ymm8
    vpaddd       ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12
    vpsrld       ymm6, ymm6, 20
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6
    vpor         ymm9, ymm13, ymm9
    vpaddd       ymm5, ymm5, ymm6
    vpaddd       ymm4, ymm4, ymm9
    vpxor        ymm8, ymm8, ymm5
    vpshufd      ymm5, ymm5, 147
    vpxor        ymm11, ymm11, ymm4
    vpshufd      ymm4, ymm4, 147
    vpshufb      ymm8, ymm8, [rel ..@c4]
    vpshufb      ymm11, ymm11, [rel ..@c4]
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 57
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 57
    vpslld       ymm12, ymm6, 7
    vpsrld       ymm6, ymm6, 25
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6
    vpor         ymm9, ymm13, ymm9
    vpaddd       ymm5, ymm5, ymm6
    vpaddd       ymm4, ymm4, ymm9
    vpxor        ymm8, ymm8, ymm5
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rel ..@c3]
    vpshufb      ymm11, ymm11, [rel ..@c3]
    vpaddd       ymm7, ymm7, ymm8
    vpaddd       ymm10, ymm10, ymm11
    vpxor        ymm6, ymm6, ymm7
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12
    vpsrld       ymm6, ymm6, 20
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6
    vpor         ymm9, ymm13, ymm9
    vpaddd       ymm5, ymm5, ymm6
    vpaddd       ymm4, ymm4, ymm9
    vpxor        ymm8, ymm8, ymm5
    vpshufd      ymm5, ymm5, 57
    vpxor        ymm11, ymm11, ymm4
    vpshufd      ymm4, ymm4, 57
    vpshufb      ymm8, ymm8, [rel ..@c4]
    vpshufb      ymm11, ymm11, [rel ..@c4]
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 147
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 147
    vpslld       ymm12, ymm6, 7
    vpsrld       ymm6, ymm6, 25
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6
    vpor         ymm9, ymm13, ymm9
    dec          rax
    jnz          ..@loop1
    vpaddd       ymm5, ymm5, [rel ..@c0]
    vpaddd       ymm6, ymm6, ymm2
    vpaddd       ymm7, ymm7, ymm3
    vpaddd       ymm1, ymm8, ymm1
    vmovdqu      [rdi], xmm5
    vextracti128 xmm5, ymm5, 1
    vextracti128 xmm8, ymm6, 1
    vextracti128 xmm12, ymm7, 1
    vmovdqu      [rdi + 16], xmm6
    vextracti128 xmm6, ymm1, 1
    vpaddd       ymm4, ymm4, [rel ..@c0]
    vpaddd       ymm2, ymm9, ymm2
    vmovdqu      [rdi + 32], xmm7
    vpaddd       ymm3, ymm10, ymm3
    vpaddd       ymm0, ymm11, ymm0
    vextracti128 xmm7, ymm4, 1
    vmovdqu      [rdi + 48], xmm1
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm9, ymm3, 1
    vextracti128 xmm10, ymm0, 1
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm12
    vmovdqu      [rdi + 112], xmm6
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm2
    vmovdqu      [rdi + 160], xmm3
    vmovdqu      [rdi + 176], xmm0
    vmovdqu      [rdi + 192], xmm7
    vmovdqu      [rdi + 208], xmm1
    vmovdqu      [rdi + 224], xmm9
    vmovdqu      [rdi + 240], xmm10
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c1:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    align 32, db 0
..@c2:
    dq 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    align 32, db 0
..@c0:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    align 32, db 0
..@c3:
    dq 0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a
    align 32, db 0
..@c4:
    dq 0x0605040702010003, 0x0e0d0c0f0a09080b, 0x0605040702010003, 0x0e0d0c0f0a09080b

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_broadwell_chacha20_x4 - $
    dd ..@end - gharial_broadwell_chacha20_x4
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
