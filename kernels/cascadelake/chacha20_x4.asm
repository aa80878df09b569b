; SPDX-License-Identifier: 0BSD
;
; r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_cascadelake_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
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
; Cost     111 instructions with loops counted once, 13 vector registers, no stack, 96 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_cascadelake_chacha20_x4:function (..@cascadelake_chacha20_x4_end - gharial_cascadelake_chacha20_x4)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_chacha20_x4:function hidden
gharial_inner_cascadelake_chacha20_x4:
%endif

gharial_cascadelake_chacha20_x4:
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
    vpaddd       ymm1, ymm0, [rel ..@cascadelake_chacha20_x4_c0]
    vpaddd       ymm0, ymm0, [rel ..@cascadelake_chacha20_x4_c2]
    vmovdqu      ymm4, [rel ..@cascadelake_chacha20_x4_c1]
    vmovdqu      ymm5, ymm4
    vmovdqu      ymm6, ymm2
    vmovdqu      ymm7, ymm3
    vmovdqu      ymm8, ymm1
    vmovdqu      ymm9, ymm2
    vmovdqu      ymm10, ymm3
    vmovdqu      ymm11, ymm0
..@cascadelake_chacha20_x4_loop1:
    ; 3: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 4: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 5: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    ; 6: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vprold       ymm8, ymm8, 16                             ; 5
    vprold       ymm11, ymm11, 16
    ; 7: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    ; 8: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    ; 9: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    ; 10: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 12                             ; 9
    vprold       ymm9, ymm9, 12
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
    vprold       ymm8, ymm8, 8                              ; 13
    vprold       ymm11, ymm11, 8                            ; 15
    ; 17: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    vpshufd      ymm8, ymm8, 78                             ; 14
    ; 18: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    ; 19: b = rotl(b xor c, 7)
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm7, 57                             ; 14
    ; 20: b = rotl(b xor c, 7)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 7                              ; 19
    vpshufd      ymm10, ymm10, 57                           ; 16
    vprold       ymm9, ymm9, 7
    vpshufd      ymm11, ymm11, 78                           ; 16
    ; 21: a = a + b
    vpaddd       ymm5, ymm5, ymm6
    ; 22: a = a + b
    vpaddd       ymm4, ymm4, ymm9
    ; 23: d = rotl(d xor a, 16)
    vpxor        ymm8, ymm8, ymm5
    ; 24: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm4
    vprold       ymm8, ymm8, 16                             ; 23
    vprold       ymm11, ymm11, 16
    ; 25: c = c + d
    vpaddd       ymm7, ymm7, ymm8
    ; 26: c = c + d
    vpaddd       ymm10, ymm10, ymm11
    ; 27: b = rotl(b xor c, 12)
    vpxor        ymm6, ymm6, ymm7
    ; 28: b = rotl(b xor c, 12)
    vpxor        ymm9, ymm9, ymm10
    vprold       ymm6, ymm6, 12                             ; 27
    vprold       ymm9, ymm9, 12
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
    vprold       ymm8, ymm8, 8                              ; 31
    vprold       ymm11, ymm11, 8                            ; 33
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
    vprold       ymm6, ymm6, 7                              ; 37
    vprold       ymm9, ymm9, 7
    dec          rax
    jnz          ..@cascadelake_chacha20_x4_loop1
    ; 39: add the initial state
    vpaddd       ymm5, ymm5, [rel ..@cascadelake_chacha20_x4_c1]
    vpaddd       ymm6, ymm6, ymm2
    vpaddd       ymm7, ymm7, ymm3
    vpaddd       ymm1, ymm8, ymm1
    ; 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    vextracti128 xmm5, ymm5, 1
    vextracti128 xmm8, ymm6, 1
    vmovdqu      [rdi + 16], xmm6
    vextracti128 xmm6, ymm7, 1
    vextracti128 xmm12, ymm1, 1
    vmovdqu      [rdi + 32], xmm7
    ; 41: add the initial state
    vpaddd       ymm4, ymm4, [rel ..@cascadelake_chacha20_x4_c1]
    vpaddd       ymm2, ymm9, ymm2
    vpaddd       ymm3, ymm10, ymm3
    vmovdqu      [rdi + 48], xmm1                           ; 40
    vpaddd       ymm0, ymm11, ymm0
    ; 42: store chacha20_block 1
    vextracti128 xmm1, ymm4, 1
    vextracti128 xmm7, ymm2, 1
    vmovdqu      [rdi + 64], xmm5
    vextracti128 xmm5, ymm3, 1
    vextracti128 xmm9, ymm0, 1
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm12
    ; 43: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm4
    vmovdqu      [rdi + 144], xmm2
    vmovdqu      [rdi + 160], xmm3
    vmovdqu      [rdi + 176], xmm0
    ; 44: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm1
    vmovdqu      [rdi + 208], xmm7
    vmovdqu      [rdi + 224], xmm5
    vmovdqu      [rdi + 240], xmm9
    vzeroupper
    ret
..@cascadelake_chacha20_x4_end:

section .rodata align=64
    align 32, db 0
..@cascadelake_chacha20_x4_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    align 32, db 0
..@cascadelake_chacha20_x4_c2:
    dq 0x0000000000000002, 0x0000000000000000, 0x0000000000000003, 0x0000000000000000
    align 32, db 0
..@cascadelake_chacha20_x4_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_chacha20_x4_cie:
    dd ..@cascadelake_chacha20_x4_fde - ..@cascadelake_chacha20_x4_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_chacha20_x4_fde:
    dd ..@cascadelake_chacha20_x4_fde_end - ..@cascadelake_chacha20_x4_fde - 4, ..@cascadelake_chacha20_x4_fde + 4 - ..@cascadelake_chacha20_x4_cie
    dd gharial_cascadelake_chacha20_x4 - $
    dd ..@cascadelake_chacha20_x4_end - gharial_cascadelake_chacha20_x4
    db 0
    align 8, db 0
..@cascadelake_chacha20_x4_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
