; SPDX-License-Identifier: 0BSD
;
; r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.
;
; The two words are the 32-bit counter of the first block and then the nonce, little-endian.
; The counter wraps around without changing the nonce.
;
; void gharial_ivybridge_chacha20_x4(chacha20_block r[], const chacha20_key key, uint64_t low,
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
; Needs    AVX
; Cost     211 instructions with loops counted once, 16 vector registers, no stack, 112 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_chacha20_x4:function (..@ivybridge_chacha20_x4_end - gharial_ivybridge_chacha20_x4)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_ivybridge_chacha20_x4:function hidden
gharial_inner_ivybridge_chacha20_x4:
%endif

gharial_ivybridge_chacha20_x4:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: join the counter and the nonce
    vmovq        xmm0, rdx
    vmovq        xmm1, rcx
    mov          eax, 10
    vpunpcklqdq  xmm0, xmm0, xmm1
    ; 2: the initial state: the constant, the key, the counter and the nonce
    vpaddd       xmm1, xmm0, [rel ..@ivybridge_chacha20_x4_c0]
    vpaddd       xmm2, xmm0, [rel ..@ivybridge_chacha20_x4_c2]
    vmovdqu      xmm3, [rsi]
    vmovdqu      xmm4, [rsi + 16]
    mov          r10, rax
    vmovdqu      xmm5, [rel ..@ivybridge_chacha20_x4_c1]
    vmovdqu      xmm6, xmm5
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm8, xmm4
    vmovdqu      xmm9, xmm1
    vmovdqu      xmm10, xmm5
    vmovdqu      xmm11, xmm3
    vmovdqu      xmm12, xmm4
    vmovdqu      xmm13, xmm2
..@ivybridge_chacha20_x4_loop1:
    ; 3: a = a + b
    vpaddd       xmm6, xmm6, xmm7
    ; 4: a = a + b
    vpaddd       xmm10, xmm10, xmm11
    ; 5: d = rotl(d xor a, 16)
    vpxor        xmm9, xmm9, xmm6
    ; 6: d = rotl(d xor a, 16)
    vpxor        xmm13, xmm13, xmm10
    vpshufb      xmm9, xmm9, [rel ..@ivybridge_chacha20_x4_c3] ; 5
    vpshufb      xmm13, xmm13, [rel ..@ivybridge_chacha20_x4_c3]
    ; 7: c = c + d
    vpaddd       xmm8, xmm8, xmm9
    ; 8: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    ; 9: b = rotl(b xor c, 12)
    vpxor        xmm7, xmm7, xmm8
    ; 10: b = rotl(b xor c, 12)
    vpxor        xmm11, xmm11, xmm12
    vpslld       xmm14, xmm7, 12                            ; 9
    vpsrld       xmm7, xmm7, 20                             ; 9
    vpslld       xmm15, xmm11, 12
    vpsrld       xmm11, xmm11, 20
    vpor         xmm7, xmm14, xmm7                          ; 9
    vpor         xmm11, xmm15, xmm11
    ; 11: a = a + b
    vpaddd       xmm6, xmm6, xmm7
    ; 12: a = a + b
    vpaddd       xmm10, xmm10, xmm11
    ; 13: d = rotl(d xor a, 8)
    vpxor        xmm9, xmm9, xmm6
    ; 14: line up the diagonals as columns, or undo that
    vpshufd      xmm6, xmm6, 147
    ; 15: d = rotl(d xor a, 8)
    vpxor        xmm13, xmm13, xmm10
    ; 16: line up the diagonals as columns, or undo that
    vpshufd      xmm10, xmm10, 147
    vpshufb      xmm9, xmm9, [rel ..@ivybridge_chacha20_x4_c4] ; 13
    vpshufb      xmm13, xmm13, [rel ..@ivybridge_chacha20_x4_c4] ; 15
    ; 17: c = c + d
    vpaddd       xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 78                             ; 14
    ; 18: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 78                           ; 16
    ; 19: b = rotl(b xor c, 7)
    vpxor        xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 57                             ; 14
    ; 20: b = rotl(b xor c, 7)
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 57                           ; 16
    vpslld       xmm14, xmm7, 7                             ; 19
    vpsrld       xmm7, xmm7, 25                             ; 19
    vpslld       xmm15, xmm11, 7
    vpsrld       xmm11, xmm11, 25
    vpor         xmm7, xmm14, xmm7                          ; 19
    vpor         xmm11, xmm15, xmm11
    ; 21: a = a + b
    vpaddd       xmm6, xmm6, xmm7
    ; 22: a = a + b
    vpaddd       xmm10, xmm10, xmm11
    ; 23: d = rotl(d xor a, 16)
    vpxor        xmm9, xmm9, xmm6
    ; 24: d = rotl(d xor a, 16)
    vpxor        xmm13, xmm13, xmm10
    vpshufb      xmm9, xmm9, [rel ..@ivybridge_chacha20_x4_c3] ; 23
    vpshufb      xmm13, xmm13, [rel ..@ivybridge_chacha20_x4_c3]
    ; 25: c = c + d
    vpaddd       xmm8, xmm8, xmm9
    ; 26: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    ; 27: b = rotl(b xor c, 12)
    vpxor        xmm7, xmm7, xmm8
    ; 28: b = rotl(b xor c, 12)
    vpxor        xmm11, xmm11, xmm12
    vpslld       xmm14, xmm7, 12                            ; 27
    vpsrld       xmm7, xmm7, 20                             ; 27
    vpslld       xmm15, xmm11, 12
    vpsrld       xmm11, xmm11, 20
    vpor         xmm7, xmm14, xmm7                          ; 27
    vpor         xmm11, xmm15, xmm11
    ; 29: a = a + b
    vpaddd       xmm6, xmm6, xmm7
    ; 30: a = a + b
    vpaddd       xmm10, xmm10, xmm11
    ; 31: d = rotl(d xor a, 8)
    vpxor        xmm9, xmm9, xmm6
    ; 32: line up the diagonals as columns, or undo that
    vpshufd      xmm6, xmm6, 57
    ; 33: d = rotl(d xor a, 8)
    vpxor        xmm13, xmm13, xmm10
    ; 34: line up the diagonals as columns, or undo that
    vpshufd      xmm10, xmm10, 57
    vpshufb      xmm9, xmm9, [rel ..@ivybridge_chacha20_x4_c4] ; 31
    vpshufb      xmm13, xmm13, [rel ..@ivybridge_chacha20_x4_c4] ; 33
    ; 35: c = c + d
    vpaddd       xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm9, 78                             ; 32
    ; 36: c = c + d
    vpaddd       xmm12, xmm12, xmm13
    vpshufd      xmm13, xmm13, 78                           ; 34
    ; 37: b = rotl(b xor c, 7)
    vpxor        xmm7, xmm7, xmm8
    vpshufd      xmm8, xmm8, 147                            ; 32
    ; 38: b = rotl(b xor c, 7)
    vpxor        xmm11, xmm11, xmm12
    vpshufd      xmm12, xmm12, 147                          ; 34
    vpslld       xmm14, xmm7, 7                             ; 37
    vpsrld       xmm7, xmm7, 25                             ; 37
    vpslld       xmm15, xmm11, 7
    vpsrld       xmm11, xmm11, 25
    vpor         xmm7, xmm14, xmm7                          ; 37
    vpor         xmm11, xmm15, xmm11
    dec          r10
    jnz          ..@ivybridge_chacha20_x4_loop1
    ; 39: add the initial state
    vpaddd       xmm6, xmm6, [rel ..@ivybridge_chacha20_x4_c1]
    vpaddd       xmm7, xmm7, xmm3
    vpaddd       xmm8, xmm8, xmm4
    vpaddd       xmm1, xmm9, xmm1
    ; 40: store chacha20_block 0
    vmovdqu      [rdi], xmm6
    ; 41: add the initial state
    vpaddd       xmm6, xmm10, [rel ..@ivybridge_chacha20_x4_c1]
    vpaddd       xmm9, xmm11, xmm3
    vpaddd       xmm10, xmm12, xmm4
    vmovdqu      [rdi + 16], xmm7                           ; 40
    vpaddd       xmm2, xmm13, xmm2
    ; 42: the initial state: the constant, the key, the counter and the nonce
    vpaddd       xmm7, xmm0, [rel ..@ivybridge_chacha20_x4_c5]
    vpaddd       xmm0, xmm0, [rel ..@ivybridge_chacha20_x4_c6]
    vmovdqu      [rdi + 32], xmm8                           ; 40
    vmovdqu      [rdi + 48], xmm1                           ; 40
    ; 43: store chacha20_block 1
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm9
    vmovdqu      [rdi + 96], xmm10
    vmovdqu      [rdi + 112], xmm2
    vmovdqu      xmm1, xmm5
    vmovdqu      xmm2, xmm3
    vmovdqu      xmm6, xmm4
    vmovdqu      xmm8, xmm7
    vmovdqu      xmm9, xmm3
    vmovdqu      xmm10, xmm4
    vmovdqu      xmm11, xmm0
..@ivybridge_chacha20_x4_loop2:
    ; 44: a = a + b
    vpaddd       xmm1, xmm1, xmm2
    ; 45: a = a + b
    vpaddd       xmm5, xmm5, xmm9
    ; 46: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm1
    ; 47: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm5
    vpshufb      xmm8, xmm8, [rel ..@ivybridge_chacha20_x4_c3] ; 46
    vpshufb      xmm11, xmm11, [rel ..@ivybridge_chacha20_x4_c3]
    ; 48: c = c + d
    vpaddd       xmm6, xmm6, xmm8
    ; 49: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    ; 50: b = rotl(b xor c, 12)
    vpxor        xmm2, xmm2, xmm6
    ; 51: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm2, 12                            ; 50
    vpsrld       xmm2, xmm2, 20                             ; 50
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm2, xmm12, xmm2                          ; 50
    vpor         xmm9, xmm13, xmm9
    ; 52: a = a + b
    vpaddd       xmm1, xmm1, xmm2
    ; 53: a = a + b
    vpaddd       xmm5, xmm5, xmm9
    ; 54: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm1
    ; 55: line up the diagonals as columns, or undo that
    vpshufd      xmm1, xmm1, 147
    ; 56: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm5
    ; 57: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 147
    vpshufb      xmm8, xmm8, [rel ..@ivybridge_chacha20_x4_c4] ; 54
    vpshufb      xmm11, xmm11, [rel ..@ivybridge_chacha20_x4_c4] ; 56
    ; 58: c = c + d
    vpaddd       xmm6, xmm6, xmm8
    vpshufd      xmm8, xmm8, 78                             ; 55
    ; 59: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           ; 57
    ; 60: b = rotl(b xor c, 7)
    vpxor        xmm2, xmm2, xmm6
    vpshufd      xmm6, xmm6, 57                             ; 55
    ; 61: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 57                           ; 57
    vpslld       xmm12, xmm2, 7                             ; 60
    vpsrld       xmm2, xmm2, 25                             ; 60
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm2, xmm12, xmm2                          ; 60
    vpor         xmm9, xmm13, xmm9
    ; 62: a = a + b
    vpaddd       xmm1, xmm1, xmm2
    ; 63: a = a + b
    vpaddd       xmm5, xmm5, xmm9
    ; 64: d = rotl(d xor a, 16)
    vpxor        xmm8, xmm8, xmm1
    ; 65: d = rotl(d xor a, 16)
    vpxor        xmm11, xmm11, xmm5
    vpshufb      xmm8, xmm8, [rel ..@ivybridge_chacha20_x4_c3] ; 64
    vpshufb      xmm11, xmm11, [rel ..@ivybridge_chacha20_x4_c3]
    ; 66: c = c + d
    vpaddd       xmm6, xmm6, xmm8
    ; 67: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    ; 68: b = rotl(b xor c, 12)
    vpxor        xmm2, xmm2, xmm6
    ; 69: b = rotl(b xor c, 12)
    vpxor        xmm9, xmm9, xmm10
    vpslld       xmm12, xmm2, 12                            ; 68
    vpsrld       xmm2, xmm2, 20                             ; 68
    vpslld       xmm13, xmm9, 12
    vpsrld       xmm9, xmm9, 20
    vpor         xmm2, xmm12, xmm2                          ; 68
    vpor         xmm9, xmm13, xmm9
    ; 70: a = a + b
    vpaddd       xmm1, xmm1, xmm2
    ; 71: a = a + b
    vpaddd       xmm5, xmm5, xmm9
    ; 72: d = rotl(d xor a, 8)
    vpxor        xmm8, xmm8, xmm1
    ; 73: line up the diagonals as columns, or undo that
    vpshufd      xmm1, xmm1, 57
    ; 74: d = rotl(d xor a, 8)
    vpxor        xmm11, xmm11, xmm5
    ; 75: line up the diagonals as columns, or undo that
    vpshufd      xmm5, xmm5, 57
    vpshufb      xmm8, xmm8, [rel ..@ivybridge_chacha20_x4_c4] ; 72
    vpshufb      xmm11, xmm11, [rel ..@ivybridge_chacha20_x4_c4] ; 74
    ; 76: c = c + d
    vpaddd       xmm6, xmm6, xmm8
    vpshufd      xmm8, xmm8, 78                             ; 73
    ; 77: c = c + d
    vpaddd       xmm10, xmm10, xmm11
    vpshufd      xmm11, xmm11, 78                           ; 75
    ; 78: b = rotl(b xor c, 7)
    vpxor        xmm2, xmm2, xmm6
    vpshufd      xmm6, xmm6, 147                            ; 73
    ; 79: b = rotl(b xor c, 7)
    vpxor        xmm9, xmm9, xmm10
    vpshufd      xmm10, xmm10, 147                          ; 75
    vpslld       xmm12, xmm2, 7                             ; 78
    vpsrld       xmm2, xmm2, 25                             ; 78
    vpslld       xmm13, xmm9, 7
    vpsrld       xmm9, xmm9, 25
    vpor         xmm2, xmm12, xmm2                          ; 78
    vpor         xmm9, xmm13, xmm9
    dec          rax
    jnz          ..@ivybridge_chacha20_x4_loop2
    ; 80: add the initial state
    vpaddd       xmm1, xmm1, [rel ..@ivybridge_chacha20_x4_c1]
    vpaddd       xmm2, xmm2, xmm3
    vpaddd       xmm6, xmm6, xmm4
    vpaddd       xmm7, xmm8, xmm7
    ; 81: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm1
    ; 82: add the initial state
    vpaddd       xmm1, xmm5, [rel ..@ivybridge_chacha20_x4_c1]
    vpaddd       xmm3, xmm9, xmm3
    vpaddd       xmm4, xmm10, xmm4
    vmovdqu      [rdi + 144], xmm2                          ; 81
    vpaddd       xmm0, xmm11, xmm0
    vmovdqu      [rdi + 160], xmm6                          ; 81
    vmovdqu      [rdi + 176], xmm7                          ; 81
    ; 83: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm1
    vmovdqu      [rdi + 208], xmm3
    vmovdqu      [rdi + 224], xmm4
    vmovdqu      [rdi + 240], xmm0
    ret
..@ivybridge_chacha20_x4_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_chacha20_x4_c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_chacha20_x4_c2:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@ivybridge_chacha20_x4_c1:
    dq 0x3320646e61707865, 0x6b20657479622d32
    align 16, db 0
..@ivybridge_chacha20_x4_c3:
    dq 0x0504070601000302, 0x0d0c0f0e09080b0a
    align 16, db 0
..@ivybridge_chacha20_x4_c4:
    dq 0x0605040702010003, 0x0e0d0c0f0a09080b
    align 16, db 0
..@ivybridge_chacha20_x4_c5:
    dq 0x0000000000000002, 0x0000000000000000
    align 16, db 0
..@ivybridge_chacha20_x4_c6:
    dq 0x0000000000000003, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_chacha20_x4_cie:
    dd ..@ivybridge_chacha20_x4_fde - ..@ivybridge_chacha20_x4_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_chacha20_x4_fde:
    dd ..@ivybridge_chacha20_x4_fde_end - ..@ivybridge_chacha20_x4_fde - 4, ..@ivybridge_chacha20_x4_fde + 4 - ..@ivybridge_chacha20_x4_cie
    dd gharial_ivybridge_chacha20_x4 - $
    dd ..@ivybridge_chacha20_x4_end - gharial_ivybridge_chacha20_x4
    db 0
    align 8, db 0
..@ivybridge_chacha20_x4_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
