; SPDX-License-Identifier: 0BSD
;
; r[i] = the block of ChaCha20's key stream that inputs[i] names, as in RFC 8439.
;
; void gharial_haswell_chacha20_x8(chacha20_block r[], const chacha20_input inputs[]);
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
; Needs    AVX, AVX2
; Cost     261 instructions with loops counted once, 16 vector registers, no stack, 96 bytes of
;          constants
;
; Generated from generator/symmetric/chacha20.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_chacha20_x8:function (..@haswell_chacha20_x8_end - gharial_haswell_chacha20_x8)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_haswell_chacha20_x8:function hidden
gharial_inner_haswell_chacha20_x8:
%endif

gharial_haswell_chacha20_x8:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + 48], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + 64], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + 80], 1
    vmovdqu      xmm3, [rsi + 96]
    vinserti128  ymm3, ymm3, [rsi + 144], 1
    vmovdqu      xmm4, [rsi + 112]
    vinserti128  ymm4, ymm4, [rsi + 160], 1
    vmovdqu      xmm5, [rsi + 128]
    vinserti128  ymm5, ymm5, [rsi + 176], 1
    mov          eax, 10
    mov          r10, rax
    vmovdqu      ymm6, [rel ..@haswell_chacha20_x8_c0]
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm8, ymm0
    vmovdqu      ymm9, ymm1
    vmovdqu      ymm10, ymm2
    vmovdqu      ymm11, ymm6
    vmovdqu      ymm12, ymm3
    vmovdqu      ymm13, ymm4
    vmovdqu      ymm14, ymm5
..@haswell_chacha20_x8_loop1:
    ; 2: a = a + b
    vpaddd       ymm6, ymm7, ymm8
    ; 3: a = a + b
    vpaddd       ymm7, ymm11, ymm12
    ; 4: d = rotl(d xor a, 16)
    vpxor        ymm10, ymm10, ymm6
    ; 5: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm14, ymm7
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c1] ; 4
    vpshufb      ymm11, ymm11, [rel ..@haswell_chacha20_x8_c1]
    ; 6: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    ; 7: c = c + d
    vpaddd       ymm13, ymm13, ymm11
    ; 8: b = rotl(b xor c, 12)
    vpxor        ymm8, ymm8, ymm9
    ; 9: b = rotl(b xor c, 12)
    vpxor        ymm12, ymm12, ymm13
    vpslld       ymm14, ymm8, 12                            ; 8
    vpsrld       ymm8, ymm8, 20                             ; 8
    vpslld       ymm15, ymm12, 12
    vpsrld       ymm12, ymm12, 20
    vpor         ymm8, ymm14, ymm8                          ; 8
    vpor         ymm12, ymm15, ymm12
    ; 10: a = a + b
    vpaddd       ymm6, ymm6, ymm8
    ; 11: a = a + b
    vpaddd       ymm7, ymm7, ymm12
    ; 12: d = rotl(d xor a, 8)
    vpxor        ymm10, ymm10, ymm6
    ; 13: line up the diagonals as columns, or undo that
    vpshufd      ymm6, ymm6, 147
    ; 14: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm7
    ; 15: line up the diagonals as columns, or undo that
    vpshufd      ymm7, ymm7, 147
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c2] ; 12
    vpshufb      ymm11, ymm11, [rel ..@haswell_chacha20_x8_c2] ; 14
    ; 16: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 78                           ; 13
    ; 17: c = c + d
    vpaddd       ymm13, ymm13, ymm11
    vpshufd      ymm11, ymm11, 78                           ; 15
    ; 18: b = rotl(b xor c, 7)
    vpxor        ymm8, ymm8, ymm9
    vpshufd      ymm9, ymm9, 57                             ; 13
    ; 19: b = rotl(b xor c, 7)
    vpxor        ymm12, ymm12, ymm13
    vpshufd      ymm13, ymm13, 57                           ; 15
    vpslld       ymm14, ymm8, 7                             ; 18
    vpsrld       ymm8, ymm8, 25                             ; 18
    vpslld       ymm15, ymm12, 7
    vpsrld       ymm12, ymm12, 25
    vpor         ymm8, ymm14, ymm8                          ; 18
    vpor         ymm12, ymm15, ymm12
    ; 20: a = a + b
    vpaddd       ymm6, ymm6, ymm8
    ; 21: a = a + b
    vpaddd       ymm7, ymm7, ymm12
    ; 22: d = rotl(d xor a, 16)
    vpxor        ymm10, ymm10, ymm6
    ; 23: d = rotl(d xor a, 16)
    vpxor        ymm11, ymm11, ymm7
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c1] ; 22
    vpshufb      ymm11, ymm11, [rel ..@haswell_chacha20_x8_c1]
    ; 24: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    ; 25: c = c + d
    vpaddd       ymm13, ymm13, ymm11
    ; 26: b = rotl(b xor c, 12)
    vpxor        ymm8, ymm8, ymm9
    ; 27: b = rotl(b xor c, 12)
    vpxor        ymm12, ymm12, ymm13
    vpslld       ymm14, ymm8, 12                            ; 26
    vpsrld       ymm8, ymm8, 20                             ; 26
    vpslld       ymm15, ymm12, 12
    vpsrld       ymm12, ymm12, 20
    vpor         ymm8, ymm14, ymm8                          ; 26
    vpor         ymm12, ymm15, ymm12
    ; 28: a = a + b
    vpaddd       ymm6, ymm6, ymm8
    ; 29: a = a + b
    vpaddd       ymm7, ymm7, ymm12
    ; 30: d = rotl(d xor a, 8)
    vpxor        ymm10, ymm10, ymm6
    ; 31: line up the diagonals as columns, or undo that
    vpshufd      ymm6, ymm6, 57
    ; 32: d = rotl(d xor a, 8)
    vpxor        ymm11, ymm11, ymm7
    ; 33: line up the diagonals as columns, or undo that
    vpshufd      ymm7, ymm7, 57
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c2] ; 30
    vpshufb      ymm11, ymm11, [rel ..@haswell_chacha20_x8_c2] ; 32
    ; 34: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 78                           ; 31
    ; 35: c = c + d
    vpaddd       ymm13, ymm13, ymm11
    vpshufd      ymm14, ymm11, 78                           ; 33
    ; 36: b = rotl(b xor c, 7)
    vpxor        ymm8, ymm8, ymm9
    vpshufd      ymm9, ymm9, 147                            ; 31
    ; 37: b = rotl(b xor c, 7)
    vpxor        ymm11, ymm12, ymm13
    vpshufd      ymm13, ymm13, 147                          ; 33
    vpslld       ymm12, ymm8, 7                             ; 36
    vpsrld       ymm8, ymm8, 25                             ; 36
    vpslld       ymm15, ymm11, 7
    vpsrld       ymm11, ymm11, 25
    vpor         ymm8, ymm12, ymm8                          ; 36
    vpor         ymm12, ymm15, ymm11
    vmovdqu      ymm11, ymm7
    vmovdqu      ymm7, ymm6
    dec          r10
    jnz          ..@haswell_chacha20_x8_loop1
    ; 38: add the initial state
    vpaddd       ymm6, ymm7, [rel ..@haswell_chacha20_x8_c0]
    vpaddd       ymm0, ymm8, ymm0
    vpaddd       ymm1, ymm9, ymm1
    vpaddd       ymm2, ymm10, ymm2
    ; 39: store chacha20_block 0
    vmovdqu      [rdi], xmm6
    vextracti128 xmm6, ymm6, 1
    vextracti128 xmm7, ymm0, 1
    vextracti128 xmm8, ymm1, 1
    vmovdqu      [rdi + 16], xmm0
    ; 40: add the initial state
    vextracti128 xmm0, ymm2, 1
    vpaddd       ymm9, ymm11, [rel ..@haswell_chacha20_x8_c0]
    vpaddd       ymm3, ymm12, ymm3
    vmovdqu      [rdi + 32], xmm1                           ; 39
    vpaddd       ymm1, ymm13, ymm4
    vpaddd       ymm4, ymm14, ymm5
    vextracti128 xmm5, ymm9, 1                              ; 39
    vmovdqu      [rdi + 48], xmm2                           ; 39
    ; 41: store chacha20_block 1
    vextracti128 xmm2, ymm3, 1
    vextracti128 xmm10, ymm1, 1
    vextracti128 xmm11, ymm4, 1
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm0
    ; 42: store chacha20_block 2
    vmovdqu      [rdi + 128], xmm9
    vmovdqu      [rdi + 144], xmm3
    vmovdqu      [rdi + 160], xmm1
    vmovdqu      [rdi + 176], xmm4
    ; 43: store chacha20_block 3
    vmovdqu      [rdi + 192], xmm5
    vmovdqu      [rdi + 208], xmm2
    vmovdqu      [rdi + 224], xmm10
    vmovdqu      [rdi + 240], xmm11
    ; 44: the initial state: the constant, the key, the counter and the nonce
    vmovdqu      xmm0, [rsi + 192]
    vinserti128  ymm0, ymm0, [rsi + 240], 1
    vmovdqu      xmm1, [rsi + 208]
    vinserti128  ymm1, ymm1, [rsi + 256], 1
    vmovdqu      xmm2, [rsi + 224]
    vinserti128  ymm2, ymm2, [rsi + 272], 1
    vmovdqu      xmm3, [rsi + 288]
    vinserti128  ymm3, ymm3, [rsi + 336], 1
    vmovdqu      xmm4, [rsi + 304]
    vinserti128  ymm4, ymm4, [rsi + 352], 1
    vmovdqu      xmm5, [rsi + 320]
    vinserti128  ymm5, ymm5, [rsi + 368], 1
    vmovdqu      ymm6, [rel ..@haswell_chacha20_x8_c0]
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm8, ymm0
    vmovdqu      ymm9, ymm1
    vmovdqu      ymm10, ymm2
    vmovdqu      ymm11, ymm3
    vmovdqu      ymm12, ymm4
    vmovdqu      ymm13, ymm5
..@haswell_chacha20_x8_loop2:
    ; 45: a = a + b
    vpaddd       ymm7, ymm7, ymm8
    ; 46: a = a + b
    vpaddd       ymm6, ymm6, ymm11
    ; 47: d = rotl(d xor a, 16)
    vpxor        ymm10, ymm10, ymm7
    ; 48: d = rotl(d xor a, 16)
    vpxor        ymm13, ymm13, ymm6
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c1] ; 47
    vpshufb      ymm13, ymm13, [rel ..@haswell_chacha20_x8_c1]
    ; 49: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    ; 50: c = c + d
    vpaddd       ymm12, ymm12, ymm13
    ; 51: b = rotl(b xor c, 12)
    vpxor        ymm8, ymm8, ymm9
    ; 52: b = rotl(b xor c, 12)
    vpxor        ymm11, ymm11, ymm12
    vpslld       ymm14, ymm8, 12                            ; 51
    vpsrld       ymm8, ymm8, 20                             ; 51
    vpslld       ymm15, ymm11, 12
    vpsrld       ymm11, ymm11, 20
    vpor         ymm8, ymm14, ymm8                          ; 51
    vpor         ymm11, ymm15, ymm11
    ; 53: a = a + b
    vpaddd       ymm7, ymm7, ymm8
    ; 54: a = a + b
    vpaddd       ymm6, ymm6, ymm11
    ; 55: d = rotl(d xor a, 8)
    vpxor        ymm10, ymm10, ymm7
    ; 56: line up the diagonals as columns, or undo that
    vpshufd      ymm7, ymm7, 147
    ; 57: d = rotl(d xor a, 8)
    vpxor        ymm13, ymm13, ymm6
    ; 58: line up the diagonals as columns, or undo that
    vpshufd      ymm6, ymm6, 147
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c2] ; 55
    vpshufb      ymm13, ymm13, [rel ..@haswell_chacha20_x8_c2] ; 57
    ; 59: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 78                           ; 56
    ; 60: c = c + d
    vpaddd       ymm12, ymm12, ymm13
    vpshufd      ymm13, ymm13, 78                           ; 58
    ; 61: b = rotl(b xor c, 7)
    vpxor        ymm8, ymm8, ymm9
    vpshufd      ymm9, ymm9, 57                             ; 56
    ; 62: b = rotl(b xor c, 7)
    vpxor        ymm11, ymm11, ymm12
    vpshufd      ymm12, ymm12, 57                           ; 58
    vpslld       ymm14, ymm8, 7                             ; 61
    vpsrld       ymm8, ymm8, 25                             ; 61
    vpslld       ymm15, ymm11, 7
    vpsrld       ymm11, ymm11, 25
    vpor         ymm8, ymm14, ymm8                          ; 61
    vpor         ymm11, ymm15, ymm11
    ; 63: a = a + b
    vpaddd       ymm7, ymm7, ymm8
    ; 64: a = a + b
    vpaddd       ymm6, ymm6, ymm11
    ; 65: d = rotl(d xor a, 16)
    vpxor        ymm10, ymm10, ymm7
    ; 66: d = rotl(d xor a, 16)
    vpxor        ymm13, ymm13, ymm6
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c1] ; 65
    vpshufb      ymm13, ymm13, [rel ..@haswell_chacha20_x8_c1]
    ; 67: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    ; 68: c = c + d
    vpaddd       ymm12, ymm12, ymm13
    ; 69: b = rotl(b xor c, 12)
    vpxor        ymm8, ymm8, ymm9
    ; 70: b = rotl(b xor c, 12)
    vpxor        ymm11, ymm11, ymm12
    vpslld       ymm14, ymm8, 12                            ; 69
    vpsrld       ymm8, ymm8, 20                             ; 69
    vpslld       ymm15, ymm11, 12
    vpsrld       ymm11, ymm11, 20
    vpor         ymm8, ymm14, ymm8                          ; 69
    vpor         ymm11, ymm15, ymm11
    ; 71: a = a + b
    vpaddd       ymm7, ymm7, ymm8
    ; 72: a = a + b
    vpaddd       ymm6, ymm6, ymm11
    ; 73: d = rotl(d xor a, 8)
    vpxor        ymm10, ymm10, ymm7
    ; 74: line up the diagonals as columns, or undo that
    vpshufd      ymm7, ymm7, 57
    ; 75: d = rotl(d xor a, 8)
    vpxor        ymm13, ymm13, ymm6
    ; 76: line up the diagonals as columns, or undo that
    vpshufd      ymm6, ymm6, 57
    vpshufb      ymm10, ymm10, [rel ..@haswell_chacha20_x8_c2] ; 73
    vpshufb      ymm13, ymm13, [rel ..@haswell_chacha20_x8_c2] ; 75
    ; 77: c = c + d
    vpaddd       ymm9, ymm9, ymm10
    vpshufd      ymm10, ymm10, 78                           ; 74
    ; 78: c = c + d
    vpaddd       ymm12, ymm12, ymm13
    vpshufd      ymm13, ymm13, 78                           ; 76
    ; 79: b = rotl(b xor c, 7)
    vpxor        ymm8, ymm8, ymm9
    vpshufd      ymm9, ymm9, 147                            ; 74
    ; 80: b = rotl(b xor c, 7)
    vpxor        ymm11, ymm11, ymm12
    vpshufd      ymm12, ymm12, 147                          ; 76
    vpslld       ymm14, ymm8, 7                             ; 79
    vpsrld       ymm8, ymm8, 25                             ; 79
    vpslld       ymm15, ymm11, 7
    vpsrld       ymm11, ymm11, 25
    vpor         ymm8, ymm14, ymm8                          ; 79
    vpor         ymm11, ymm15, ymm11
    dec          rax
    jnz          ..@haswell_chacha20_x8_loop2
    ; 81: add the initial state
    vpaddd       ymm7, ymm7, [rel ..@haswell_chacha20_x8_c0]
    vpaddd       ymm0, ymm8, ymm0
    vpaddd       ymm1, ymm9, ymm1
    vpaddd       ymm2, ymm10, ymm2
    ; 82: store chacha20_block 4
    vmovdqu      [rdi + 256], xmm7
    vextracti128 xmm7, ymm7, 1
    vextracti128 xmm8, ymm0, 1
    vextracti128 xmm9, ymm1, 1
    vmovdqu      [rdi + 272], xmm0
    ; 83: add the initial state
    vextracti128 xmm0, ymm2, 1
    vpaddd       ymm6, ymm6, [rel ..@haswell_chacha20_x8_c0]
    vpaddd       ymm3, ymm11, ymm3
    vmovdqu      [rdi + 288], xmm1                          ; 82
    vpaddd       ymm1, ymm12, ymm4
    vpaddd       ymm4, ymm13, ymm5
    vextracti128 xmm5, ymm6, 1                              ; 82
    vmovdqu      [rdi + 304], xmm2                          ; 82
    ; 84: store chacha20_block 5
    vextracti128 xmm2, ymm3, 1
    vextracti128 xmm10, ymm1, 1
    vextracti128 xmm11, ymm4, 1
    vmovdqu      [rdi + 320], xmm7
    vmovdqu      [rdi + 336], xmm8
    vmovdqu      [rdi + 352], xmm9
    vmovdqu      [rdi + 368], xmm0
    ; 85: store chacha20_block 6
    vmovdqu      [rdi + 384], xmm6
    vmovdqu      [rdi + 400], xmm3
    vmovdqu      [rdi + 416], xmm1
    vmovdqu      [rdi + 432], xmm4
    ; 86: store chacha20_block 7
    vmovdqu      [rdi + 448], xmm5
    vmovdqu      [rdi + 464], xmm2
    vmovdqu      [rdi + 480], xmm10
    vmovdqu      [rdi + 496], xmm11
    vzeroupper
    ret
..@haswell_chacha20_x8_end:

section .rodata align=64
    align 32, db 0
..@haswell_chacha20_x8_c0:
    dq 0x3320646e61707865, 0x6b20657479622d32, 0x3320646e61707865, 0x6b20657479622d32
    align 32, db 0
..@haswell_chacha20_x8_c1:
    dq 0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a
    align 32, db 0
..@haswell_chacha20_x8_c2:
    dq 0x0605040702010003, 0x0e0d0c0f0a09080b, 0x0605040702010003, 0x0e0d0c0f0a09080b

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_chacha20_x8_cie:
    dd ..@haswell_chacha20_x8_fde - ..@haswell_chacha20_x8_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_chacha20_x8_fde:
    dd ..@haswell_chacha20_x8_fde_end - ..@haswell_chacha20_x8_fde - 4, ..@haswell_chacha20_x8_fde + 4 - ..@haswell_chacha20_x8_cie
    dd gharial_haswell_chacha20_x8 - $
    dd ..@haswell_chacha20_x8_end - gharial_haswell_chacha20_x8
    db 0
    align 8, db 0
..@haswell_chacha20_x8_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
