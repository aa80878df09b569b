; SPDX-License-Identifier: 0BSD
;
; r = state[0] after one more block.
;
; void gharial_ivybridge_sha512_compress(sha512_state r, const sha512_state state[],
;     const sha512_chunk block);
;
; typedef uint8_t sha512_state[64];
;     The eight words of SHA-512's state, each little-endian.
; typedef uint8_t sha512_chunk[128];
;     128 bytes of a padded message.
;
; Calling  System V: rdi = r, rsi = state, rdx = block; any alignment; r overlaps no operand;
;          state has length 1
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     397 instructions with loops counted once, 15 vector registers, 184 bytes of stack, 656
;          bytes of constants
;
; Generated from generator/symmetric/sha512.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_sha512_rounds
%endif

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_sha512_compress:function hidden (..@ivybridge_sha512_compress_end - gharial_ivybridge_sha512_compress)
%else
global gharial_ivybridge_sha512_compress:function (..@ivybridge_sha512_compress_end - gharial_ivybridge_sha512_compress)
%endif

gharial_ivybridge_sha512_compress:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_sha512_compress_at1 equ $ - gharial_ivybridge_sha512_compress
    push         rbp
..@ivybridge_sha512_compress_at2 equ $ - gharial_ivybridge_sha512_compress
    push         r12
..@ivybridge_sha512_compress_at3 equ $ - gharial_ivybridge_sha512_compress
    push         r13
..@ivybridge_sha512_compress_at4 equ $ - gharial_ivybridge_sha512_compress
    push         r14
..@ivybridge_sha512_compress_at5 equ $ - gharial_ivybridge_sha512_compress
    push         r15
..@ivybridge_sha512_compress_at6 equ $ - gharial_ivybridge_sha512_compress
    sub          rsp, 136
..@ivybridge_sha512_compress_at7 equ $ - gharial_ivybridge_sha512_compress
    ; 1: w = the block, as big-endian words
    vmovdqu      xmm0, [rdx]
    vpshufb      xmm0, xmm0, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm1, [rdx + 16]
    vpshufb      xmm1, xmm1, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm2, [rdx + 32]
    vpshufb      xmm2, xmm2, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm3, [rdx + 48]
    vpshufb      xmm3, xmm3, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm4, [rdx + 64]
    vpshufb      xmm4, xmm4, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm5, [rdx + 80]
    vpshufb      xmm5, xmm5, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm6, [rdx + 96]
    vpshufb      xmm6, xmm6, [rel ..@ivybridge_sha512_compress_c0]
    vmovdqu      xmm7, [rdx + 112]
    vpshufb      xmm7, xmm7, [rel ..@ivybridge_sha512_compress_c0]
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          r8, [rsi + 32]
    mov          rcx, [rsi + 40]
    mov          rdx, [rsi + 48]
    mov          rbx, [rsi + 56]
    mov          rbp, r10
    xor          rbp, r11
    lea          r12, [rel gharial_table_sha512_rounds]
    mov          r13d, 10
..@ivybridge_sha512_compress_loop1:
    ; 2: k + w for the rounds of this pass
    vpaddq       xmm8, xmm0, [r12]
    ; 3: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm9, xmm0, xmm1, 78
    vshufps      xmm10, xmm4, xmm5, 78
    vpsrlq       xmm11, xmm7, 19
    vmovdqu      [rsp], xmm8                                ; 2
    vpsrlq       xmm8, xmm9, 1
    vpaddq       xmm0, xmm0, xmm10
    vpsllq       xmm10, xmm9, 63
    vpaddq       xmm12, xmm1, [r12 + 16]                    ; 2
    vpsrlq       xmm13, xmm9, 8
    vpxor        xmm8, xmm8, xmm10
    vmovdqu      [rsp + 16], xmm12                          ; 2
    vpsllq       xmm10, xmm9, 56
    vpsrlq       xmm9, xmm9, 7
    vpsllq       xmm12, xmm7, 45
    vpaddq       xmm14, xmm2, [r12 + 32]                    ; 2
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm11, xmm11, xmm12
    vmovdqu      [rsp + 32], xmm14                          ; 2
    vpxor        xmm8, xmm8, xmm10
    vpsrlq       xmm10, xmm7, 61
    vpsllq       xmm12, xmm7, 3
    vpaddq       xmm13, xmm3, [r12 + 48]                    ; 2
    vpxor        xmm8, xmm8, xmm9
    vpsrlq       xmm9, xmm7, 6
    vpxor        xmm10, xmm10, xmm12
    vmovdqu      [rsp + 48], xmm13                          ; 2
    ; 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, rcx
    xor          r14, rdx
    vpaddq       xmm0, xmm0, xmm8                           ; 3
    vpxor        xmm8, xmm11, xmm10                         ; 3
    add          rbx, [rsp]
    and          r14, r8
    vpxor        xmm8, xmm8, xmm9                           ; 3
    xor          r14, rdx
    ; 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rdx, [rsp + 8]
    vpaddq       xmm0, xmm0, xmm8                           ; 3
    ; 4: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rbx, r14
    mov          r14, r8
    ror          r14, 14
    mov          r15, r8
    ror          r15, 18
    xor          r14, r15
    mov          r15, r8
    ror          r15, 41
    xor          r14, r15
    add          rbx, r14
    add          r9, rbx
    mov          r14, rax
    xor          r14, r10
    and          rbp, r14
    xor          rbp, r10
    add          rbx, rbp
    mov          rbp, rax
    ror          rbp, 28
    mov          r15, rax
    ror          r15, 34
    xor          rbp, r15
    mov          r15, rax
    ror          r15, 39
    xor          rbp, r15
    add          rbx, rbp
    mov          rbp, r8                                    ; 5
    xor          rbp, rcx                                   ; 5
    and          rbp, r9                                    ; 5
    ; 6: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm1, xmm2, 78
    vshufps      xmm9, xmm5, xmm6, 78
    xor          rbp, rcx                                   ; 5
    ; 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rcx, [rsp + 16]
    vpaddq       xmm1, xmm1, xmm9                           ; 6
    vpsrlq       xmm9, xmm8, 1                              ; 6
    ; 5: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rdx, rbp
    mov          rbp, r9
    ror          rbp, 14
    mov          r15, r9
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            ; 6
    vpsrlq       xmm11, xmm8, 8                             ; 6
    vpsllq       xmm12, xmm8, 56                            ; 6
    xor          rbp, r15
    mov          r15, r9
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          ; 6
    vpxor        xmm10, xmm11, xmm12                        ; 6
    vpsrlq       xmm8, xmm8, 7                              ; 6
    xor          rbp, r15
    vpsrlq       xmm11, xmm0, 19                            ; 6
    vpxor        xmm9, xmm9, xmm10                          ; 6
    vpsllq       xmm10, xmm0, 45                            ; 6
    add          rdx, rbp
    vpsrlq       xmm12, xmm0, 61                            ; 6
    vpxor        xmm8, xmm9, xmm8                           ; 6
    vpxor        xmm9, xmm11, xmm10                         ; 6
    add          r11, rdx
    mov          rbp, rbx
    xor          rbp, rax
    vpaddq       xmm1, xmm1, xmm8                           ; 6
    vpsllq       xmm8, xmm0, 3                              ; 6
    vpsrlq       xmm10, xmm0, 6                             ; 6
    and          r14, rbp
    vpxor        xmm8, xmm12, xmm8                          ; 6
    xor          r14, rax
    vpxor        xmm8, xmm9, xmm8                           ; 6
    add          rdx, r14
    mov          r14, rbx
    ror          r14, 28
    mov          r15, rbx
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          ; 6
    xor          r14, r15
    mov          r15, rbx
    ror          r15, 39
    vpaddq       xmm1, xmm1, xmm8                           ; 6
    xor          r14, r15
    add          rdx, r14
    ; 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, r9
    xor          r14, r8
    and          r14, r11
    xor          r14, r8
    ; 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r8, [rsp + 24]
    ; 7: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rcx, r14
    mov          r14, r11
    ror          r14, 14
    mov          r15, r11
    ror          r15, 18
    xor          r14, r15
    mov          r15, r11
    ror          r15, 41
    xor          r14, r15
    add          rcx, r14
    add          r10, rcx
    mov          r14, rdx
    xor          r14, rbx
    and          rbp, r14
    xor          rbp, rbx
    add          rcx, rbp
    mov          rbp, rdx
    ror          rbp, 28
    mov          r15, rdx
    ror          r15, 34
    xor          rbp, r15
    mov          r15, rdx
    ror          r15, 39
    xor          rbp, r15
    add          rcx, rbp
    mov          rbp, r11                                   ; 8
    xor          rbp, r9                                    ; 8
    and          rbp, r10                                   ; 8
    ; 9: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm2, xmm3, 78
    vshufps      xmm9, xmm6, xmm7, 78
    xor          rbp, r9                                    ; 8
    ; 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r9, [rsp + 32]
    vpaddq       xmm2, xmm2, xmm9                           ; 9
    vpsrlq       xmm9, xmm8, 1                              ; 9
    ; 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r8, rbp
    mov          rbp, r10
    ror          rbp, 14
    mov          r15, r10
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            ; 9
    vpsrlq       xmm11, xmm8, 8                             ; 9
    vpsllq       xmm12, xmm8, 56                            ; 9
    xor          rbp, r15
    mov          r15, r10
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          ; 9
    vpxor        xmm10, xmm11, xmm12                        ; 9
    vpsrlq       xmm8, xmm8, 7                              ; 9
    xor          rbp, r15
    vpsrlq       xmm11, xmm1, 19                            ; 9
    vpxor        xmm9, xmm9, xmm10                          ; 9
    vpsllq       xmm10, xmm1, 45                            ; 9
    add          r8, rbp
    vpsrlq       xmm12, xmm1, 61                            ; 9
    vpxor        xmm8, xmm9, xmm8                           ; 9
    vpxor        xmm9, xmm11, xmm10                         ; 9
    add          rax, r8
    mov          rbp, rcx
    xor          rbp, rdx
    vpaddq       xmm2, xmm2, xmm8                           ; 9
    vpsllq       xmm8, xmm1, 3                              ; 9
    vpsrlq       xmm10, xmm1, 6                             ; 9
    and          r14, rbp
    vpxor        xmm8, xmm12, xmm8                          ; 9
    xor          r14, rdx
    vpxor        xmm8, xmm9, xmm8                           ; 9
    add          r8, r14
    mov          r14, rcx
    ror          r14, 28
    mov          r15, rcx
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          ; 9
    xor          r14, r15
    mov          r15, rcx
    ror          r15, 39
    vpaddq       xmm2, xmm2, xmm8                           ; 9
    xor          r14, r15
    add          r8, r14
    ; 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, r10
    xor          r14, r11
    and          r14, rax
    xor          r14, r11
    ; 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r11, [rsp + 40]
    ; 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r9, r14
    mov          r14, rax
    ror          r14, 14
    mov          r15, rax
    ror          r15, 18
    xor          r14, r15
    mov          r15, rax
    ror          r15, 41
    xor          r14, r15
    add          r9, r14
    add          rbx, r9
    mov          r14, r8
    xor          r14, rcx
    and          rbp, r14
    xor          rbp, rcx
    add          r9, rbp
    mov          rbp, r8
    ror          rbp, 28
    mov          r15, r8
    ror          r15, 34
    xor          rbp, r15
    mov          r15, r8
    ror          r15, 39
    xor          rbp, r15
    add          r9, rbp
    mov          rbp, rax                                   ; 11
    xor          rbp, r10                                   ; 11
    and          rbp, rbx                                   ; 11
    ; 12: two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vshufps      xmm8, xmm3, xmm4, 78
    vshufps      xmm9, xmm7, xmm0, 78
    xor          rbp, r10                                   ; 11
    ; 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r10, [rsp + 48]
    vpaddq       xmm3, xmm3, xmm9                           ; 12
    vpsrlq       xmm9, xmm8, 1                              ; 12
    ; 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r11, rbp
    mov          rbp, rbx
    ror          rbp, 14
    mov          r15, rbx
    ror          r15, 18
    vpsllq       xmm10, xmm8, 63                            ; 12
    vpsrlq       xmm11, xmm8, 8                             ; 12
    vpsllq       xmm12, xmm8, 56                            ; 12
    xor          rbp, r15
    mov          r15, rbx
    ror          r15, 41
    vpxor        xmm9, xmm9, xmm10                          ; 12
    vpxor        xmm10, xmm11, xmm12                        ; 12
    vpsrlq       xmm8, xmm8, 7                              ; 12
    xor          rbp, r15
    vpsrlq       xmm11, xmm2, 19                            ; 12
    vpxor        xmm9, xmm9, xmm10                          ; 12
    vpsllq       xmm10, xmm2, 45                            ; 12
    add          r11, rbp
    vpsrlq       xmm12, xmm2, 61                            ; 12
    vpxor        xmm8, xmm9, xmm8                           ; 12
    vpxor        xmm9, xmm11, xmm10                         ; 12
    add          rdx, r11
    mov          rbp, r9
    xor          rbp, r8
    vpaddq       xmm3, xmm3, xmm8                           ; 12
    vpsllq       xmm8, xmm2, 3                              ; 12
    vpsrlq       xmm10, xmm2, 6                             ; 12
    and          r14, rbp
    ; 14: constants = constants + 1
    add          r12, 64
    vpxor        xmm8, xmm12, xmm8                          ; 12
    xor          r14, r8                                    ; 11
    vpxor        xmm8, xmm9, xmm8                           ; 12
    ; 11: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r11, r14
    mov          r14, r9
    ror          r14, 28
    mov          r15, r9
    ror          r15, 34
    vpxor        xmm8, xmm8, xmm10                          ; 12
    xor          r14, r15
    mov          r15, r9
    ror          r15, 39
    vpaddq       xmm3, xmm3, xmm8                           ; 12
    xor          r14, r15
    add          r11, r14
    ; 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          r14, rbx
    xor          r14, rax
    and          r14, rdx
    xor          r14, rax
    ; 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          rax, [rsp + 56]
    ; 13: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    add          r10, r14
    mov          r14, rdx
    ror          r14, 14
    mov          r15, rdx
    ror          r15, 18
    xor          r14, r15
    mov          r15, rdx
    ror          r15, 41
    xor          r14, r15
    add          r10, r14
    add          rcx, r10
    mov          r14, r11
    xor          r14, r9
    and          rbp, r14
    xor          rbp, r9
    add          r10, rbp
    mov          rbp, r11
    ror          rbp, 28
    mov          r15, r11
    ror          r15, 34
    xor          rbp, r15
    mov          r15, r11
    ror          r15, 39
    xor          rbp, r15
    add          r10, rbp
    ; 15: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    mov          rbp, rdx
    xor          rbp, rbx
    and          rbp, rcx
    xor          rbp, rbx
    add          rax, rbp
    mov          rbp, rcx
    ror          rbp, 14
    mov          r15, rcx
    ror          r15, 18
    xor          rbp, r15
    mov          r15, rcx
    ror          r15, 41
    xor          rbp, r15
    add          rax, rbp
    add          r8, rax
    mov          rbp, r10
    xor          rbp, r11
    and          r14, rbp
    xor          r14, r11
    add          rax, r14
    mov          r14, r10
    ror          r14, 28
    mov          r15, r10
    ror          r15, 34
    xor          r14, r15
    mov          r15, r10
    ror          r15, 39
    xor          r14, r15
    add          rax, r14
    vmovdqu      [rsp + 64], xmm4                           ; spill
    vmovdqu      xmm4, xmm0
    vmovdqu      xmm0, [rsp + 64]                           ; reload
    vmovdqu      [rsp + 80], xmm5                           ; spill
    vmovdqu      xmm5, xmm1
    vmovdqu      xmm1, [rsp + 80]                           ; reload
    vmovdqu      [rsp + 96], xmm6                           ; spill
    vmovdqu      xmm6, xmm2
    vmovdqu      xmm2, [rsp + 96]                           ; reload
    vmovdqu      [rsp + 112], xmm7                          ; spill
    vmovdqu      xmm7, xmm3
    vmovdqu      xmm3, [rsp + 112]                          ; reload
    dec          r13
    jnz          ..@ivybridge_sha512_compress_loop1
    ; 16: add the state that it began with
    add          rax, [rsi]
    add          r10, [rsi + 8]
    add          r11, [rsi + 16]
    add          r9, [rsi + 24]
    add          r8, [rsi + 32]
    add          rcx, [rsi + 40]
    add          rdx, [rsi + 48]
    add          rbx, [rsi + 56]
    ; 17: store r
    mov          [rdi + 56], rbx
    mov          [rdi + 48], rdx
    mov          [rdi + 40], rcx
    mov          [rdi + 32], r8
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
    add          rsp, 136
..@ivybridge_sha512_compress_at8 equ $ - gharial_ivybridge_sha512_compress
    pop          r15
..@ivybridge_sha512_compress_at9 equ $ - gharial_ivybridge_sha512_compress
    pop          r14
..@ivybridge_sha512_compress_at10 equ $ - gharial_ivybridge_sha512_compress
    pop          r13
..@ivybridge_sha512_compress_at11 equ $ - gharial_ivybridge_sha512_compress
    pop          r12
..@ivybridge_sha512_compress_at12 equ $ - gharial_ivybridge_sha512_compress
    pop          rbp
..@ivybridge_sha512_compress_at13 equ $ - gharial_ivybridge_sha512_compress
    pop          rbx
..@ivybridge_sha512_compress_at14 equ $ - gharial_ivybridge_sha512_compress
    ret
..@ivybridge_sha512_compress_end:

section .rodata align=64
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_sha512_rounds
%define HAVE_gharial_table_sha512_rounds
    align 64, db 0
gharial_table_sha512_rounds:
    dq 0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc
    dq 0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118
    dq 0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2
    dq 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694
    dq 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65
    dq 0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5
    dq 0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4
    dq 0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70
    dq 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df
    dq 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b
    dq 0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30
    dq 0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8
    dq 0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8
    dq 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3
    dq 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec
    dq 0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b
    dq 0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178
    dq 0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b
    dq 0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c
    dq 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817
%endif
    align 16, db 0
..@ivybridge_sha512_compress_c0:
    dq 0x0001020304050607, 0x08090a0b0c0d0e0f

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_sha512_compress_cie:
    dd ..@ivybridge_sha512_compress_fde - ..@ivybridge_sha512_compress_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_sha512_compress_fde:
    dd ..@ivybridge_sha512_compress_fde_end - ..@ivybridge_sha512_compress_fde - 4, ..@ivybridge_sha512_compress_fde + 4 - ..@ivybridge_sha512_compress_cie
    dd gharial_ivybridge_sha512_compress - $
    dd ..@ivybridge_sha512_compress_end - gharial_ivybridge_sha512_compress
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_sha512_compress_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at2 - ..@ivybridge_sha512_compress_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at3 - ..@ivybridge_sha512_compress_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at4 - ..@ivybridge_sha512_compress_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at5 - ..@ivybridge_sha512_compress_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at6 - ..@ivybridge_sha512_compress_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_sha512_compress_at7 - ..@ivybridge_sha512_compress_at6
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7
    db 0x04
    dd ..@ivybridge_sha512_compress_at8 - ..@ivybridge_sha512_compress_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_sha512_compress_at9 - ..@ivybridge_sha512_compress_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_sha512_compress_at10 - ..@ivybridge_sha512_compress_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_sha512_compress_at11 - ..@ivybridge_sha512_compress_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_sha512_compress_at12 - ..@ivybridge_sha512_compress_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_sha512_compress_at13 - ..@ivybridge_sha512_compress_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_sha512_compress_at14 - ..@ivybridge_sha512_compress_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_sha512_compress_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
