; SPDX-License-Identifier: 0BSD
;
; r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_skylake_chacha20_x2(chacha20_block r[], const chacha20_key key, uint64_t low,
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
; Needs    AVX, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     92 instructions with loops counted once, 12 vector registers, no stack, 48 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_skylake_chacha20_x2:function (..@skylake_chacha20_x2_end - gharial_skylake_chacha20_x2)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_skylake_chacha20_x2:function hidden
gharial_inner_skylake_chacha20_x2:
%endif

gharial_skylake_chacha20_x2:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    mov          eax, 10
    vpunpcklqdq  xmm0, xmm0, xmm1
    ; 2: the initial state: the constant, the key, the counter and the nonce
    vpaddd       xmm1, xmm0, [rel ..@skylake_chacha20_x2_c0]
    vpaddd       xmm0, xmm0, [rel ..@skylake_chacha20_x2_c2]
    vmovdqu      xmm2, [rsi]
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rel ..@skylake_chacha20_x2_c1]
    vmovdqu      xmm5, xmm4
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm8, xmm1
    vmovdqu      xmm9, xmm2
    vmovdqu      xmm10, xmm3
    vmovdqu      xmm11, xmm0
..@skylake_chacha20_x2_loop1:
    ; 3: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    ; 4: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    ; 5: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm5
    ; 6: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm4
    vprold       xmm8, xmm8, 16                             ; 5
    vprold       xmm11, xmm11, 16
    ; 7: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    ; 8: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    ; 9: b = rotl(b xor c, 12)
    vpxor        xmm6, xmm6, xmm7
    ; 10: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vprold       xmm6, xmm6, 12                             ; 9
    vprold       xmm9, xmm9, 12
    ; 11: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    ; 12: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    ; 13: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm5
    ; 14: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 147
    ; 15: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm4
    ; 16: line up the diagonals as columns, or undo that
    vpshufd      xmm4, xmm4, 147
    vprold       xmm8, xmm8, 8                              ; 13
    vprold       xmm11, xmm11, 8                            ; 15
    ; 17: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78                             ; 14
    ; 18: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           ; 16
    ; 19: b = rotl(b xor c, 7)
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 57                             ; 14
    ; 20: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 57                           ; 16
    vprold       xmm6, xmm6, 7                              ; 19
    vprold       xmm9, xmm9, 7
    ; 21: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    ; 22: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    ; 23: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm5
    ; 24: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm4
    vprold       xmm8, xmm8, 16                             ; 23
    vprold       xmm11, xmm11, 16
    ; 25: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    ; 26: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    ; 27: b = rotl(b xor c, 12)
    vpxor        xmm6, xmm6, xmm7
    ; 28: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vprold       xmm6, xmm6, 12                             ; 27
    vprold       xmm9, xmm9, 12
    ; 29: a = a + b
    vpaddd       xmm5, xmm5, xmm6
    ; 30: a = a + b
    vpaddd       xmm4, xmm4, xmm9
    ; 31: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm5
    ; 32: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 57
    ; 33: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm4
    ; 34: line up the diagonals as columns, or undo that
    vpshufd      xmm4, xmm4, 57
    vprold       xmm8, xmm8, 8                              ; 31
    vprold       xmm11, xmm11, 8                            ; 33
    ; 35: c = c + d
    vpaddd       xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 78                             ; 32
    ; 36: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           ; 34
    ; 37: b = rotl(b xor c, 7)
    vpxor        xmm6, xmm6, xmm7
    vpshufd      xmm7, xmm7, 147                            ; 32
    ; 38: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 147                          ; 34
    vprold       xmm6, xmm6, 7                              ; 37
    vprold       xmm9, xmm9, 7
    dec          rax
    jnz          ..@skylake_chacha20_x2_loop1
    ; 39: add the initial state
    vpaddd       xmm5, xmm5, [rel ..@skylake_chacha20_x2_c1]
    vpaddd       xmm6, xmm6, xmm2
    vpaddd       xmm7, xmm7, xmm3
    vpaddd       xmm1, xmm8, xmm1
    ; 40: store chacha20_block 0
    vmovdqu      [rdi], xmm5
    ; 41: add the initial state
    vpaddd       xmm4, xmm4, [rel ..@skylake_chacha20_x2_c1]
    vpaddd       xmm2, xmm9, xmm2
    vpaddd       xmm3, xmm10, xmm3
    vmovdqu      [rdi + 16], xmm6                           ; 40
    vpaddd       xmm0, xmm11, xmm0
    vmovdqu      [rdi + 32], xmm7                           ; 40
    vmovdqu      [rdi + 48], xmm1                           ; 40
    ; 42: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm0
    ret
..@skylake_chacha20_x2_end:

section .rodata align=64
    align 16, db 0
..@skylake_chacha20_x2_c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@skylake_chacha20_x2_c2:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@skylake_chacha20_x2_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@skylake_chacha20_x2_cie:
    dd ..@skylake_chacha20_x2_fde - ..@skylake_chacha20_x2_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@skylake_chacha20_x2_fde:
    dd ..@skylake_chacha20_x2_fde_end - ..@skylake_chacha20_x2_fde - 4, ..@skylake_chacha20_x2_fde + 4 - ..@skylake_chacha20_x2_cie
    dd gharial_skylake_chacha20_x2 - $
    dd ..@skylake_chacha20_x2_end - gharial_skylake_chacha20_x2
    db 0
    align 8, db 0
..@skylake_chacha20_x2_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
