; r[0] to r[3] = four blocks of key stream, from this position on.
;
; void gharial_haswell_chacha20_x4(chacha20_block r[], const chacha20_key key, const
;     chacha20_position position);
;
; typedef uint8_t chacha20_block[64];
;     One block of key stream.
; typedef uint8_t chacha20_key[32];
;     A ChaCha20 key.
; typedef uint8_t chacha20_position[16];
;     A 32-bit block counter, little-endian, then a 12-byte nonce.
;
; Calling  System V: rdi = r, rsi = key, rdx = position; any alignment; r overlaps no operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2
; Cost     138 instructions (0 vpclmulqdq) with loops counted once, 16 vector registers, 200 bytes
;          of stack, 160 bytes of constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_chacha20_x4:function (..@end - gharial_haswell_chacha20_x4)
gharial_haswell_chacha20_x4:
    endbr64
    sub          rsp, 200
..@framed:
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rdx]
    vinserti128  ymm2, ymm2, xmm2, 1
    mov          eax, 10
    vpaddd       ymm3, ymm2, [rel ..@c1]
    vpaddd       ymm2, ymm2, [rel ..@c2]
    vmovdqu      ymm4, [rel ..@c0]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm0
    vmovdqu      ymm7, ymm1
    vmovdqu      ymm8, ymm3
    vmovdqu      ymm9, ymm0
    vmovdqu      ymm10, ymm1
    vmovdqu      ymm11, ymm2
    vmovdqu      [rsp], ymm3                                ; spill
    vmovdqu      [rsp + 32], ymm2                           ; spill
..@loop1:
    vpaddd       ymm2, ymm5, ymm6
    vpaddd       ymm3, ymm4, ymm9
    vpxor        ymm12, ymm8, ymm2
    vpxor        ymm13, ymm11, ymm3
    vpshufb      ymm12, ymm12, [rel ..@c3]
    vpshufb      ymm13, ymm13, [rel ..@c3]
    vpaddd       ymm14, ymm7, ymm12
    vpaddd       ymm15, ymm10, ymm13
    vmovdqu      [rsp + 64], ymm11                          ; spill
    vpxor        ymm11, ymm6, ymm14
    vmovdqu      [rsp + 96], ymm10                          ; spill
    vpxor        ymm10, ymm9, ymm15
    vmovdqu      [rsp + 128], ymm9                          ; spill
    vpslld       ymm9, ymm11, 12
    vpsrld       ymm11, ymm11, 20
    vmovdqu      [rsp + 160], ymm4                          ; spill
    vpslld       ymm4, ymm10, 12
    vpsrld       ymm10, ymm10, 20
    vpor         ymm9, ymm9, ymm11
    vpor         ymm4, ymm4, ymm10
    vpaddd       ymm2, ymm2, ymm9
    vpaddd       ymm3, ymm3, ymm4
    vpxor        ymm10, ymm12, ymm2
    vpshufd      ymm2, ymm2, 147
    vpxor        ymm11, ymm13, ymm3
    vpshufd      ymm3, ymm3, 147
    vpshufb      ymm10, ymm10, [rel ..@c4]
    vpshufb      ymm11, ymm11, [rel ..@c4]
    vpaddd       ymm12, ymm14, ymm10
    vpshufd      ymm10, ymm10, 78
    vpaddd       ymm13, ymm15, ymm11
    vpshufd      ymm11, ymm11, 78
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm12, 57
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm13, 57
    vpslld       ymm14, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpslld       ymm15, ymm4, 7
    vpsrld       ymm4, ymm4, 25
    vpor         ymm9, ymm14, ymm9
    vpor         ymm4, ymm15, ymm4
    vpaddd       ymm2, ymm2, ymm9
    vpaddd       ymm3, ymm3, ymm4
    vpxor        ymm10, ymm10, ymm2
    vpxor        ymm11, ymm11, ymm3
    vpshufb      ymm10, ymm10, [rel ..@c3]
    vpshufb      ymm11, ymm11, [rel ..@c3]
    vpaddd       ymm12, ymm12, ymm10
    vpaddd       ymm13, ymm13, ymm11
    vpxor        ymm9, ymm9, ymm12
    vpxor        ymm4, ymm4, ymm13
    vpslld       ymm14, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpslld       ymm15, ymm4, 12
    vpsrld       ymm4, ymm4, 20
    vpor         ymm9, ymm14, ymm9
    vpor         ymm4, ymm15, ymm4
    vpaddd       ymm2, ymm2, ymm9
    vpaddd       ymm3, ymm3, ymm4
    vpxor        ymm10, ymm10, ymm2
    vpshufd      ymm2, ymm2, 57
    vpxor        ymm11, ymm11, ymm3
    vpshufd      ymm3, ymm3, 57
    vpshufb      ymm10, ymm10, [rel ..@c4]
    vpshufb      ymm11, ymm11, [rel ..@c4]
    vpaddd       ymm12, ymm12, ymm10
    vpshufd      ymm10, ymm10, 78
    vpaddd       ymm13, ymm13, ymm11
    vpshufd      ymm11, ymm11, 78
    vpxor        ymm9, ymm9, ymm12
    vpshufd      ymm12, ymm12, 147
    vpxor        ymm4, ymm4, ymm13
    vpshufd      ymm13, ymm13, 147
    vpslld       ymm14, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpslld       ymm15, ymm4, 7
    vpsrld       ymm4, ymm4, 25
    vpor         ymm9, ymm14, ymm9
    vpor         ymm4, ymm15, ymm4
    vmovdqu      ymm5, ymm2
    vmovdqu      ymm6, ymm9
    vmovdqu      ymm7, ymm12
    vmovdqu      ymm8, ymm10
    vmovdqu      ymm9, ymm4
    vmovdqu      ymm4, ymm3
    vmovdqu      ymm10, ymm13
    dec          rax
    jnz          ..@loop1
    vpaddd       ymm2, ymm5, [rel ..@c0]
    vpaddd       ymm3, ymm6, ymm0
    vpaddd       ymm5, ymm7, ymm1
    vpaddd       ymm6, ymm8, [rsp]
    vmovdqu      [rdi], xmm2
    vextracti128 xmm2, ymm2, 1
    vextracti128 xmm7, ymm3, 1
    vextracti128 xmm8, ymm5, 1
    vmovdqu      [rdi + 16], xmm3
    vextracti128 xmm3, ymm6, 1
    vpaddd       ymm4, ymm4, [rel ..@c0]
    vpaddd       ymm0, ymm9, ymm0
    vmovdqu      [rdi + 32], xmm5
    vpaddd       ymm1, ymm10, ymm1
    vpaddd       ymm5, ymm11, [rsp + 32]
    vextracti128 xmm9, ymm4, 1
    vmovdqu      [rdi + 48], xmm6
    vextracti128 xmm6, ymm0, 1
    vextracti128 xmm10, ymm1, 1
    vextracti128 xmm11, ymm5, 1
    vmovdqu      [rdi + 64], xmm2
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm3
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm0
    vmovdqu      [rdi + 160], xmm1
    vmovdqu      [rdi + 176], xmm5
    vmovdqu      [rdi + 192], xmm9
    vmovdqu      [rdi + 208], xmm6
    vmovdqu      [rdi + 224], xmm10
    vmovdqu      [rdi + 240], xmm11
    vzeroupper
    add          rsp, 200
..@unframed:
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
    dd gharial_haswell_chacha20_x4 - $
    dd ..@end - gharial_haswell_chacha20_x4
    db 0
    db 0x04                                                 ; from here on,
    dd ..@framed - gharial_haswell_chacha20_x4
    db 0x0e, 208 & 0x7f | 0x80, 208 >> 7 ; the frame has this size
    db 0x04
    dd ..@unframed - ..@framed
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
