; SPDX-License-Identifier: 0BSD
;
; r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_cascadelake_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
;     uint64_t high);
;
; typedef uint8_t chacha20_block[64];
;     One block of key stream.
; typedef uint8_t chacha20_key[32];
;     A ChaCha20 key.
;
; Calling  System V: rdi = r, rsi = key, rdx = low, rcx = high; any alignment; r overlaps no
;          operand; r has length 2
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     60 instructions with loops counted once, 7 vector registers, no stack, 64 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_cascadelake_chacha20_x2:function (..@cascadelake_chacha20_x2_end - gharial_cascadelake_chacha20_x2)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_chacha20_x2:function hidden
gharial_inner_cascadelake_chacha20_x2:
%endif

gharial_cascadelake_chacha20_x2:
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
    vpaddd       ymm0, ymm0, [rel ..@cascadelake_chacha20_x2_c0]
    vmovdqu      ymm1, [rel ..@cascadelake_chacha20_x2_c1]
    vmovdqu      ymm4, ymm2
    vmovdqu      ymm5, ymm3
    vmovdqu      ymm6, ymm0
..@cascadelake_chacha20_x2_loop1:
    ; 3: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    ; 4: d = rotl(d xor a, 16)
    vpxor        ymm6, ymm6, ymm1
    vprold       ymm6, ymm6, 16
    ; 5: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    ; 6: b = rotl(b xor c, 12)
    vpxor        ymm4, ymm4, ymm5
    vprold       ymm4, ymm4, 12
    ; 7: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    ; 8: d = rotl(d xor a, 8)
    vpxor        ymm6, ymm6, ymm1
    ; 9: line up the diagonals as columns, or undo that
    vpshufd      ymm1, ymm1, 147
    vprold       ymm6, ymm6, 8                              ; 8
    ; 10: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    vpshufd      ymm6, ymm6, 78                             ; 9
    ; 11: b = rotl(b xor c, 7)
    vpxor        ymm4, ymm4, ymm5
    vpshufd      ymm5, ymm5, 57                             ; 9
    vprold       ymm4, ymm4, 7
    ; 12: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    ; 13: d = rotl(d xor a, 16)
    vpxor        ymm6, ymm6, ymm1
    vprold       ymm6, ymm6, 16
    ; 14: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    ; 15: b = rotl(b xor c, 12)
    vpxor        ymm4, ymm4, ymm5
    vprold       ymm4, ymm4, 12
    ; 16: a = a + b
    vpaddd       ymm1, ymm1, ymm4
    ; 17: d = rotl(d xor a, 8)
    vpxor        ymm6, ymm6, ymm1
    ; 18: line up the diagonals as columns, or undo that
    vpshufd      ymm1, ymm1, 57
    vprold       ymm6, ymm6, 8                              ; 17
    ; 19: c = c + d
    vpaddd       ymm5, ymm5, ymm6
    vpshufd      ymm6, ymm6, 78                             ; 18
    ; 20: b = rotl(b xor c, 7)
    vpxor        ymm4, ymm4, ymm5
    vpshufd      ymm5, ymm5, 147                            ; 18
    vprold       ymm4, ymm4, 7
    dec          rax
    jnz          ..@cascadelake_chacha20_x2_loop1
    ; 21: add the initial state
    vpaddd       ymm1, ymm1, [rel ..@cascadelake_chacha20_x2_c1]
    vpaddd       ymm2, ymm4, ymm2
    vpaddd       ymm3, ymm5, ymm3
    vpaddd       ymm0, ymm6, ymm0
    ; 22: store chacha20_block 0
    vmovdqu      [rdi], xmm1
    vextracti128 xmm1, ymm1, 1
    vextracti128 xmm4, ymm2, 1
    vmovdqu      [rdi + 16], xmm2
    vextracti128 xmm2, ymm3, 1
    vextracti128 xmm5, ymm0, 1
    vmovdqu      [rdi + 32], xmm3
    vmovdqu      [rdi + 48], xmm0
    ; 23: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm2
    vmovdqu      [rdi + 112], xmm5
    vzeroupper
    ret
..@cascadelake_chacha20_x2_end:

section .rodata align=64
    align 32, db 0
..@cascadelake_chacha20_x2_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    align 32, db 0
..@cascadelake_chacha20_x2_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_chacha20_x2_cie:
    dd ..@cascadelake_chacha20_x2_fde - ..@cascadelake_chacha20_x2_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_chacha20_x2_fde:
    dd ..@cascadelake_chacha20_x2_fde_end - ..@cascadelake_chacha20_x2_fde - 4, ..@cascadelake_chacha20_x2_fde + 4 - ..@cascadelake_chacha20_x2_cie
    dd gharial_cascadelake_chacha20_x2 - $
    dd ..@cascadelake_chacha20_x2_end - gharial_cascadelake_chacha20_x2
    db 0
    align 8, db 0
..@cascadelake_chacha20_x2_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
