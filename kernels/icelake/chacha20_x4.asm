; SPDX-License-Identifier: 0BSD
;
; r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_icelake_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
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
; Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     79 instructions with loops counted once, 12 vector registers, no stack, 128 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_chacha20_x4:function (..@icelake_chacha20_x4_end - gharial_icelake_chacha20_x4)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_chacha20_x4:function hidden
gharial_inner_icelake_chacha20_x4:
%endif

gharial_icelake_chacha20_x4:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    ; 2: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, xmm3, 1
    mov          eax, 10
    vinserti64x4 zmm2, zmm2, ymm2, 1
    vinserti64x4 zmm3, zmm3, ymm3, 1
    vpunpcklqdq  xmm0, xmm0, xmm1                           ; 1
    vinserti128  ymm0, ymm0, xmm0, 1
    vinserti64x4 zmm0, zmm0, ymm0, 1
    vpaddd       zmm0, zmm0, [rel ..@icelake_chacha20_x4_c0]
    vmovdqu64    zmm1, [rel ..@icelake_chacha20_x4_c1]
    vmovdqu64    zmm4, zmm2
    vmovdqu64    zmm5, zmm3
    vmovdqu64    zmm6, zmm0
..@icelake_chacha20_x4_loop1:
    ; 3: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    ; 4: d = rotl(d xor a, 16)
    vpxorq       zmm6, zmm6, zmm1
    vprold       zmm6, zmm6, 16
    ; 5: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    ; 6: b = rotl(b xor c, 12)
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    ; 7: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    ; 8: d = rotl(d xor a, 8)
    vpxorq       zmm6, zmm6, zmm1
    ; 9: line up the diagonals as columns, or undo that
    vpshufd      zmm1, zmm1, 147
    vprold       zmm6, zmm6, 8                              ; 8
    ; 10: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78                             ; 9
    ; 11: b = rotl(b xor c, 7)
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 57                             ; 9
    vprold       zmm4, zmm4, 7
    ; 12: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    ; 13: d = rotl(d xor a, 16)
    vpxorq       zmm6, zmm6, zmm1
    vprold       zmm6, zmm6, 16
    ; 14: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    ; 15: b = rotl(b xor c, 12)
    vpxorq       zmm4, zmm4, zmm5
    vprold       zmm4, zmm4, 12
    ; 16: a = a + b
    vpaddd       zmm1, zmm1, zmm4
    ; 17: d = rotl(d xor a, 8)
    vpxorq       zmm6, zmm6, zmm1
    ; 18: line up the diagonals as columns, or undo that
    vpshufd      zmm1, zmm1, 57
    vprold       zmm6, zmm6, 8                              ; 17
    ; 19: c = c + d
    vpaddd       zmm5, zmm5, zmm6
    vpshufd      zmm6, zmm6, 78                             ; 18
    ; 20: b = rotl(b xor c, 7)
    vpxorq       zmm4, zmm4, zmm5
    vpshufd      zmm5, zmm5, 147                            ; 18
    vprold       zmm4, zmm4, 7
    dec          rax
    jnz          ..@icelake_chacha20_x4_loop1
    ; 21: add the initial state
    vpaddd       zmm1, zmm1, [rel ..@icelake_chacha20_x4_c1]
    vpaddd       zmm2, zmm4, zmm2
    vpaddd       zmm3, zmm5, zmm3
    vpaddd       zmm0, zmm6, zmm0
    ; 22: store chacha20_block 0
    vmovdqu      [rdi], xmm1
    vextracti32x4 xmm4, zmm1, 1
    vextracti32x4 xmm5, zmm2, 1
    vmovdqu      [rdi + 16], xmm2
    vextracti32x4 xmm6, zmm3, 1
    vextracti32x4 xmm7, zmm0, 1
    vmovdqu      [rdi + 32], xmm3
    vextracti32x4 xmm8, zmm1, 2
    vextracti32x4 xmm9, zmm2, 2
    vmovdqu      [rdi + 48], xmm0
    ; 23: store chacha20_block 1
    vextracti32x4 xmm10, zmm3, 2
    vextracti32x4 xmm11, zmm0, 2
    vmovdqu      [rdi + 64], xmm4
    vextracti32x4 xmm1, zmm1, 3
    vextracti32x4 xmm2, zmm2, 3
    vmovdqu      [rdi + 80], xmm5
    vextracti32x4 xmm3, zmm3, 3
    vextracti32x4 xmm0, zmm0, 3
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm7
    ; 24: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm8
    vmovdqu      [rdi + 144], xmm9
    vmovdqu      [rdi + 160], xmm10
    vmovdqu      [rdi + 176], xmm11
    ; 25: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm1
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm3
    vmovdqu      [rdi + 240], xmm0
    vzeroupper
    ret
..@icelake_chacha20_x4_end:

section .rodata align=64
    align 64, db 0
..@icelake_chacha20_x4_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    dq 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    align 64, db 0
..@icelake_chacha20_x4_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_chacha20_x4_cie:
    dd ..@icelake_chacha20_x4_fde - ..@icelake_chacha20_x4_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_chacha20_x4_fde:
    dd ..@icelake_chacha20_x4_fde_end - ..@icelake_chacha20_x4_fde - 4, ..@icelake_chacha20_x4_fde + 4 - ..@icelake_chacha20_x4_cie
    dd gharial_icelake_chacha20_x4 - $
    dd ..@icelake_chacha20_x4_end - gharial_icelake_chacha20_x4
    db 0
    align 8, db 0
..@icelake_chacha20_x4_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
