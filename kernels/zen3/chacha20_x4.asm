; SPDX-License-Identifier: 0BSD
;
; r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_zen3_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
;     uint64_t high);
;
; typedef uint8_t chacha20_block[64];
;     One block of key stream.
; typedef uint8_t chacha20_key[32];
;     A ChaCha20 key.
;
; Calling  System V: rdi = r, rsi = key, rdx = low, rcx = high; any alignment; r overlaps no
;          operand; r has length 4
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2
; Cost     127 instructions with loops counted once, 14 vector registers, no stack, 160 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_zen3_chacha20_x4:function (..@zen3_chacha20_x4_end - gharial_zen3_chacha20_x4)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_zen3_chacha20_x4:function hidden
gharial_inner_zen3_chacha20_x4:
%endif

gharial_zen3_chacha20_x4:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    ; 2: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10                                    ; 1
    vpunpcklqdq  xmm0, xmm0, xmm1                           ; 1
    vinserti128  ymm0, ymm0, xmm0, 1
    vpaddd       ymm1, ymm0, [rel ..@zen3_chacha20_x4_c0]
    vpaddd       ymm0, ymm0, [rel ..@zen3_chacha20_x4_c2]
    vmovdqu      ymm4, [rel ..@zen3_chacha20_x4_c1]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm2
    vmovdqu      ymm7, ymm3
    vmovdqu      ymm8, ymm1
    vmovdqu      ymm9, ymm2
    vmovdqu      ymm10, ymm3
    vmovdqu      ymm11, ymm0
..@zen3_chacha20_x4_loop1:
    ; 3: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 4: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 5: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    ; 6: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rel ..@zen3_chacha20_x4_c3]   ; 5
    vpshufb      ymm11, ymm11, [rel ..@zen3_chacha20_x4_c3]
    ; 7: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    ; 8: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    ; 9: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    ; 10: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12                            ; 9
    vpsrld       ymm6, ymm6, 20                             ; 9
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6                          ; 9
    vpor         ymm9, ymm13, ymm9
    ; 11: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 12: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 13: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    ; 14: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 147
    ; 15: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    ; 16: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 147
    vpshufb      ymm8, ymm8, [rel ..@zen3_chacha20_x4_c4]   ; 13
    vpshufb      ymm11, ymm11, [rel ..@zen3_chacha20_x4_c4] ; 15
    ; 17: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             ; 14
    ; 18: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78                           ; 16
    ; 19: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 57                             ; 14
    ; 20: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 57                           ; 16
    vpslld       ymm12, ymm6, 7                             ; 19
    vpsrld       ymm6, ymm6, 25                             ; 19
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6                          ; 19
    vpor         ymm9, ymm13, ymm9
    ; 21: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 22: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 23: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    ; 24: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vpshufb      ymm8, ymm8, [rel ..@zen3_chacha20_x4_c3]   ; 23
    vpshufb      ymm11, ymm11, [rel ..@zen3_chacha20_x4_c3]
    ; 25: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    ; 26: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    ; 27: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    ; 28: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vpslld       ymm12, ymm6, 12                            ; 27
    vpsrld       ymm6, ymm6, 20                             ; 27
    vpslld       ymm13, ymm9, 12
    vpsrld       ymm9, ymm9, 20
    vpor         ymm6, ymm12, ymm6                          ; 27
    vpor         ymm9, ymm13, ymm9
    ; 29: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 30: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 31: d = rotl(d xor a, 8)
    vpxor        ymm8, ymm8, ymm5
    ; 32: line up the diagonals as columns, or undo that
    vpshufd      ymm5, ymm5, 57
    ; 33: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm4
    ; 34: line up the diagonals as columns, or undo that
    vpshufd      ymm4, ymm4, 57
    vpshufb      ymm8, ymm8, [rel ..@zen3_chacha20_x4_c4]   ; 31
    vpshufb      ymm11, ymm11, [rel ..@zen3_chacha20_x4_c4] ; 33
    ; 35: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             ; 32
    ; 36: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    vpshufd      ymm11, ymm11, 78                           ; 34
    ; 37: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 147                            ; 32
    ; 38: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 147                          ; 34
    vpslld       ymm12, ymm6, 7                             ; 37
    vpsrld       ymm6, ymm6, 25                             ; 37
    vpslld       ymm13, ymm9, 7
    vpsrld       ymm9, ymm9, 25
    vpor         ymm6, ymm12, ymm6                          ; 37
    vpor         ymm9, ymm13, ymm9
    dec          rax
    jnz          ..@zen3_chacha20_x4_loop1
    ; 39: add the initial state
    vpaddd       ymm5, ymm5, [rel ..@zen3_chacha20_x4_c1]
    vpaddd       ymm6, ymm6, ymm2
    vpaddd       ymm7, ymm7, ymm3
    vpaddd       ymm1, ymm8, ymm1
    ; 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    vextracti128 xmm5, ymm5, 1
    vextracti128 xmm8, ymm6, 1
    vextracti128 xmm12, ymm7, 1
    vmovdqu      [rdi + 16], xmm6
    ; 41: add the initial state
    vextracti128 xmm6, ymm1, 1
    vpaddd       ymm4, ymm4, [rel ..@zen3_chacha20_x4_c1]
    vpaddd       ymm2, ymm9, ymm2
    vmovdqu      [rdi + 32], xmm7                           ; 40
    vpaddd       ymm3, ymm10, ymm3
    vpaddd       ymm0, ymm11, ymm0
    vextracti128 xmm7, ymm4, 1                              ; 40
    vmovdqu      [rdi + 48], xmm1                           ; 40
    ; 42: store chacha20_block 1
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm9, ymm3, 1
    vextracti128 xmm10, ymm0, 1
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm12
    vmovdqu      [rdi + 112], xmm6
    ; 43: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm2
    vmovdqu      [rdi + 160], xmm3
    vmovdqu      [rdi + 176], xmm0
    ; 44: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm7
    vmovdqu      [rdi + 208], xmm1
    vmovdqu      [rdi + 224], xmm9
    vmovdqu      [rdi + 240], xmm10
    vzeroupper
    ret
..@zen3_chacha20_x4_end:

section .rodata align=64
    align 32, db 0
..@zen3_chacha20_x4_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    align 32, db 0
..@zen3_chacha20_x4_c2:
    dq 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    align 32, db 0
..@zen3_chacha20_x4_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    align 32, db 0
..@zen3_chacha20_x4_c3:
    dq 0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a
    align 32, db 0
..@zen3_chacha20_x4_c4:
    dq 0x0605040702010003, 0x0e0d0c0f0a09080b, 0x0605040702010003, 0x0e0d0c0f0a09080b

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@zen3_chacha20_x4_cie:
    dd ..@zen3_chacha20_x4_fde - ..@zen3_chacha20_x4_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@zen3_chacha20_x4_fde:
    dd ..@zen3_chacha20_x4_fde_end - ..@zen3_chacha20_x4_fde - 4, ..@zen3_chacha20_x4_fde + 4 - ..@zen3_chacha20_x4_cie
    dd gharial_zen3_chacha20_x4 - $
    dd ..@zen3_chacha20_x4_end - gharial_zen3_chacha20_x4
    db 0
    align 8, db 0
..@zen3_chacha20_x4_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
