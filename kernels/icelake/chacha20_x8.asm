; SPDX-License-Identifier: 0BSD
;
; r[i] = the block of ChaCha20's key stream that inputs[i] names, as in RFC 8439.
;
; void gharial_icelake_chacha20_x8(chacha20_block r[], const chacha20_input inputs[]);
;
; typedef uint8_t chacha20_block[64];
;     One block of key stream.
; typedef uint8_t chacha20_key[32];
;     A ChaCha20 key.
; typedef uint8_t chacha20_input[48];
;     A chacha20_key, then the 32-bit counter of a block and the nonce.
;
; Calling  System V: rdi = r, rsi = inputs; any alignment; r overlaps no operand; r has length 8;
;          inputs has length 8
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     157 instructions with loops counted once, 19 vector registers, no stack, 64 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_chacha20_x8:function (..@icelake_chacha20_x8_end - gharial_icelake_chacha20_x8)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_chacha20_x8:function hidden
gharial_inner_icelake_chacha20_x8:
%endif

gharial_icelake_chacha20_x8:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + 48], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + 64], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + 80], 1
    vmovdqu      xmm3, [rsi + 192]
    vinserti128  ymm3, ymm3, [rsi + 240], 1
    vinserti32x4 zmm0, zmm0, [rsi + 96], 2
    vinserti32x4 zmm1, zmm1, [rsi + 112], 2
    vinserti32x4 zmm0, zmm0, [rsi + 144], 3
    vinserti32x4 zmm1, zmm1, [rsi + 160], 3
    vinserti32x4 zmm2, zmm2, [rsi + 128], 2
    vinserti32x4 zmm3, zmm3, [rsi + 288], 2
    vinserti32x4 zmm2, zmm2, [rsi + 176], 3
    vinserti32x4 zmm3, zmm3, [rsi + 336], 3
    vmovdqu      xmm4, [rsi + 208]
    vinserti128  ymm4, ymm4, [rsi + 256], 1
    vmovdqu      xmm5, [rsi + 224]
    vinserti128  ymm5, ymm5, [rsi + 272], 1
    mov          eax, 10
    vinserti32x4 zmm4, zmm4, [rsi + 304], 2
    vinserti32x4 zmm5, zmm5, [rsi + 320], 2
    vinserti32x4 zmm4, zmm4, [rsi + 352], 3
    vinserti32x4 zmm5, zmm5, [rsi + 368], 3
    vmovdqu64    zmm6, [rel ..@icelake_chacha20_x8_c0]
    vmovdqu64    zmm7, zmm6
    vmovdqu64    zmm8, zmm0
    vmovdqu64    zmm9, zmm1
    vmovdqu64    zmm10, zmm2
    vmovdqu64    zmm11, zmm3
    vmovdqu64    zmm12, zmm4
    vmovdqu64    zmm13, zmm5
..@icelake_chacha20_x8_loop1:
    ; 2: a = a + b
    vpaddd       zmm7, zmm7, zmm8
    ; 3: a = a + b
    vpaddd       zmm6, zmm6, zmm11
    ; 4: d = rotl(d xor a, 16)
    vpxorq       zmm10, zmm10, zmm7
    ; 5: d = rotl(d xor a, 16)
    vpxorq       zmm13, zmm13, zmm6
    vprold       zmm10, zmm10, 16                           ; 4
    vprold       zmm13, zmm13, 16
    ; 6: c = c + d
    vpaddd       zmm9, zmm9, zmm10
    ; 7: c = c + d
    vpaddd       zmm12, zmm12, zmm13
    ; 8: b = rotl(b xor c, 12)
    vpxorq       zmm8, zmm8, zmm9
    ; 9: b = rotl(b xor c, 12)
    vpxorq       zmm11, zmm11, zmm12
    vprold       zmm8, zmm8, 12                             ; 8
    vprold       zmm11, zmm11, 12
    ; 10: a = a + b
    vpaddd       zmm7, zmm7, zmm8
    ; 11: a = a + b
    vpaddd       zmm6, zmm6, zmm11
    ; 12: d = rotl(d xor a, 8)
    vpxorq       zmm10, zmm10, zmm7
    ; 13: line up the diagonals as columns, or undo that
    vpshufd      zmm7, zmm7, 147
    vprold       zmm10, zmm10, 8                            ; 12
    ; 14: d = rotl(d xor a, 8)
    vpxorq       zmm13, zmm13, zmm6
    ; 15: c = c + d
    vpaddd       zmm9, zmm9, zmm10
    vpshufd      zmm10, zmm10, 78                           ; 13
    ; 16: b = rotl(b xor c, 7)
    vpxorq       zmm8, zmm8, zmm9
    vpshufd      zmm9, zmm9, 57                             ; 13
    vprold       zmm8, zmm8, 7
    vprold       zmm13, zmm13, 8                            ; 14
    ; 17: line up the diagonals as columns, or undo that
    vpshufd      zmm6, zmm6, 147
    ; 18: c = c + d
    vpaddd       zmm12, zmm12, zmm13
    vpshufd      zmm13, zmm13, 78                           ; 17
    ; 19: b = rotl(b xor c, 7)
    vpxorq       zmm11, zmm11, zmm12
    vpshufd      zmm12, zmm12, 57                           ; 17
    vprold       zmm11, zmm11, 7
    ; 20: a = a + b
    vpaddd       zmm7, zmm7, zmm8
    ; 21: a = a + b
    vpaddd       zmm6, zmm6, zmm11
    ; 22: d = rotl(d xor a, 16)
    vpxorq       zmm10, zmm10, zmm7
    ; 23: d = rotl(d xor a, 16)
    vpxorq       zmm13, zmm13, zmm6
    vprold       zmm10, zmm10, 16                           ; 22
    vprold       zmm13, zmm13, 16
    ; 24: c = c + d
    vpaddd       zmm9, zmm9, zmm10
    ; 25: c = c + d
    vpaddd       zmm12, zmm12, zmm13
    ; 26: b = rotl(b xor c, 12)
    vpxorq       zmm8, zmm8, zmm9
    ; 27: b = rotl(b xor c, 12)
    vpxorq       zmm11, zmm11, zmm12
    vprold       zmm8, zmm8, 12                             ; 26
    vprold       zmm11, zmm11, 12
    ; 28: a = a + b
    vpaddd       zmm7, zmm7, zmm8
    ; 29: a = a + b
    vpaddd       zmm6, zmm6, zmm11
    ; 30: d = rotl(d xor a, 8)
    vpxorq       zmm10, zmm10, zmm7
    ; 31: line up the diagonals as columns, or undo that
    vpshufd      zmm7, zmm7, 57
    vprold       zmm10, zmm10, 8                            ; 30
    ; 32: d = rotl(d xor a, 8)
    vpxorq       zmm13, zmm13, zmm6
    ; 33: c = c + d
    vpaddd       zmm9, zmm9, zmm10
    vpshufd      zmm10, zmm10, 78                           ; 31
    ; 34: b = rotl(b xor c, 7)
    vpxorq       zmm8, zmm8, zmm9
    vpshufd      zmm9, zmm9, 147                            ; 31
    vprold       zmm8, zmm8, 7
    vprold       zmm13, zmm13, 8                            ; 32
    ; 35: line up the diagonals as columns, or undo that
    vpshufd      zmm6, zmm6, 57
    ; 36: c = c + d
    vpaddd       zmm12, zmm12, zmm13
    vpshufd      zmm13, zmm13, 78                           ; 35
    ; 37: b = rotl(b xor c, 7)
    vpxorq       zmm11, zmm11, zmm12
    vpshufd      zmm12, zmm12, 147                          ; 35
    vprold       zmm11, zmm11, 7
    dec          rax
    jnz          ..@icelake_chacha20_x8_loop1
    ; 38: add the initial state
    vpaddd       zmm7, zmm7, [rel ..@icelake_chacha20_x8_c0]
    vpaddd       zmm0, zmm8, zmm0
    vpaddd       zmm1, zmm9, zmm1
    vpaddd       zmm2, zmm10, zmm2
    ; 39: store chacha20_block 0
    vmovdqu      [rdi], xmm7
    vextracti32x4 xmm8, zmm7, 1
    vextracti32x4 xmm9, zmm0, 1
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 xmm10, zmm1, 1
    vextracti32x4 xmm14, zmm2, 1
    vmovdqu      [rdi + 32], xmm1
    vextracti32x4 xmm15, zmm7, 2
    vextracti32x4 xmm16, zmm0, 2
    vmovdqu      [rdi + 48], xmm2
    ; 40: store chacha20_block 1
    vextracti32x4 xmm17, zmm1, 2
    vextracti32x4 xmm18, zmm2, 2
    vmovdqu      [rdi + 64], xmm8
    vextracti32x4 xmm7, zmm7, 3
    vextracti32x4 xmm0, zmm0, 3
    vmovdqu      [rdi + 80], xmm9
    vextracti32x4 xmm1, zmm1, 3
    vextracti32x4 xmm2, zmm2, 3
    vmovdqu      [rdi + 96], xmm10
    ; 41: add the initial state
    vpaddd       zmm6, zmm6, [rel ..@icelake_chacha20_x8_c0]
    vpaddd       zmm3, zmm11, zmm3
    vmovdqu      [rdi + 112], xmm14                         ; 40
    vpaddd       zmm4, zmm12, zmm4
    vpaddd       zmm5, zmm13, zmm5
    ; 42: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm15
    vextracti32x4 xmm8, zmm6, 1
    vextracti32x4 xmm9, zmm3, 1
    vmovdqu64    [rdi + 144], xmm16
    vextracti32x4 xmm10, zmm4, 1
    vextracti32x4 xmm11, zmm5, 1
    vmovdqu64    [rdi + 160], xmm17
    vextracti32x4 xmm12, zmm6, 2
    vextracti32x4 xmm13, zmm3, 2
    vmovdqu64    [rdi + 176], xmm18
    ; 43: store chacha20_block 3
    vextracti32x4 xmm14, zmm4, 2
    vextracti32x4 xmm15, zmm5, 2
    vmovdqu      [rdi + 192], xmm7
    vextracti32x4 xmm7, zmm6, 3
    vextracti32x4 xmm16, zmm3, 3
    vmovdqu      [rdi + 208], xmm0
    vextracti32x4 xmm0, zmm4, 3
    vextracti32x4 xmm17, zmm5, 3
    vmovdqu      [rdi + 224], xmm1
    vmovdqu      [rdi + 240], xmm2
    ; 44: store chacha20_block 4
    vmovdqu      [rdi + 256], xmm6
    vmovdqu      [rdi + 272], xmm3
    vmovdqu      [rdi + 288], xmm4
    vmovdqu      [rdi + 304], xmm5
    ; 45: store chacha20_block 5
    vmovdqu      [rdi + 320], xmm8
    vmovdqu      [rdi + 336], xmm9
    vmovdqu      [rdi + 352], xmm10
    vmovdqu      [rdi + 368], xmm11
    ; 46: store chacha20_block 6
    vmovdqu      [rdi + 384], xmm12
    vmovdqu      [rdi + 400], xmm13
    vmovdqu      [rdi + 416], xmm14
    vmovdqu      [rdi + 432], xmm15
    ; 47: store chacha20_block 7
    vmovdqu      [rdi + 448], xmm7
    vmovdqu64    [rdi + 464], xmm16
    vmovdqu      [rdi + 480], xmm0
    vmovdqu64    [rdi + 496], xmm17
    vzeroupper
    ret
..@icelake_chacha20_x8_end:

section .rodata align=64
    align 64, db 0
..@icelake_chacha20_x8_c0:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_chacha20_x8_cie:
    dd ..@icelake_chacha20_x8_fde - ..@icelake_chacha20_x8_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_chacha20_x8_fde:
    dd ..@icelake_chacha20_x8_fde_end - ..@icelake_chacha20_x8_fde - 4, ..@icelake_chacha20_x8_fde + 4 - ..@icelake_chacha20_x8_cie
    dd gharial_icelake_chacha20_x8 - $
    dd ..@icelake_chacha20_x8_end - gharial_icelake_chacha20_x8
    db 0
    align 8, db 0
..@icelake_chacha20_x8_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
