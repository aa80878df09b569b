; SPDX-License-Identifier: 0BSD
;
; r[i] = state[i] after block[i].
;
; void gharial_haswell_sha512_compress_each(sha512_state r[], const sha512_state state[],
;     const sha512_chunk block[], size_t count);
;
; typedef uint8_t sha512_state[64];
;     The eight words of SHA-512's state, each little-endian.
; typedef uint8_t sha512_chunk[128];
;     128 bytes of a padded message.
;
; Calling  System V: rdi = r, rsi = state, rdx = block, rcx = count; any alignment; r may be an
;          operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, AVX2
; Cost     1181 instructions with loops counted once, 16 vector registers, 1104 bytes of stack,
;          2592 bytes of constants
;
; Generated from generator/symmetric/sha512_lanes.py. Edit that file and run `make generate`.

; The library keeps one copy of these tables for all kernels. Alone, this file has its own.
%ifdef GHARIAL_IN_LIBRARY
extern gharial_table_sha512_rounds32
%endif

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_sha512_compress_each:function hidden (..@haswell_sha512_compress_each_end - gharial_haswell_sha512_compress_each)
%else
global gharial_haswell_sha512_compress_each:function (..@haswell_sha512_compress_each_end - gharial_haswell_sha512_compress_each)
%endif

gharial_haswell_sha512_compress_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_sha512_compress_each_at1 equ $ - gharial_haswell_sha512_compress_each
    push         rbp
..@haswell_sha512_compress_each_at2 equ $ - gharial_haswell_sha512_compress_each
    push         r12
..@haswell_sha512_compress_each_at3 equ $ - gharial_haswell_sha512_compress_each
    sub          rsp, 1080
..@haswell_sha512_compress_each_at4 equ $ - gharial_haswell_sha512_compress_each
    ; 1: the frame, aligned to 32 bytes
    lea          r12, [rsp + 24]
    and          r12, -32
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
..@haswell_sha512_compress_each_loop1:
    ; 2: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    add          r9, 2
    and          r10, r8
    imul         r8, r11, 64
    ; 3: the place of each lane's item
    imul         r11, r11, 128
    add          r10, 3                                     ; 2
    imul         rbx, r9, 64                                ; 2
    imul         r9, r9, 128
    imul         rbp, r10, 64                               ; 2
    imul         r10, r10, 128
    ; 4: load an item into each lane
    vmovdqu      xmm0, [rsi + r8]
    vmovdqu      xmm1, [rsi + r8 + 16]
    vmovdqu      xmm2, [rsi + r8 + 32]
    vmovdqu      xmm3, [rsi + r8 + 48]
    vmovdqu      xmm4, [rsi]
    vinserti128  ymm4, ymm4, [rsi + rbx], 1
    vmovdqu      xmm5, [rsi + 16]
    vinserti128  ymm5, ymm5, [rsi + rbx + 16], 1
    vmovdqu      xmm6, [rsi + 32]
    vinserti128  ymm6, ymm6, [rsi + rbx + 32], 1
    vinserti128  ymm0, ymm0, [rsi + rbp], 1
    vinserti128  ymm1, ymm1, [rsi + rbp + 16], 1
    vinserti128  ymm2, ymm2, [rsi + rbp + 32], 1
    vmovdqu      xmm7, [rsi + 48]
    vinserti128  ymm7, ymm7, [rsi + rbx + 48], 1
    vpunpcklqdq  ymm8, ymm4, ymm0
    vpunpckhqdq  ymm0, ymm4, ymm0
    vpunpcklqdq  ymm4, ymm5, ymm1
    vpunpckhqdq  ymm1, ymm5, ymm1
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vinserti128  ymm3, ymm3, [rsi + rbp + 48], 1
    vmovdqu      xmm6, [rdx]
    vinserti128  ymm6, ymm6, [rdx + r9], 1
    vmovdqu      xmm9, [rdx + r11]
    vmovdqu      xmm10, [rdx + 16]
    vinserti128  ymm10, ymm10, [rdx + r9 + 16], 1
    vpunpcklqdq  ymm11, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vinserti128  ymm7, ymm9, [rdx + r10], 1
    vmovdqu      xmm9, [rdx + r11 + 16]
    vmovdqu      xmm12, [rdx + 32]
    vinserti128  ymm12, ymm12, [rdx + r9 + 32], 1
    vmovdqu      xmm13, [rdx + r11 + 32]
    vpunpcklqdq  ymm14, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vinserti128  ymm7, ymm9, [rdx + r10 + 16], 1
    vinserti128  ymm9, ymm13, [rdx + r10 + 32], 1
    ; 5: keep the state, and w = the block as big-endian words
    vpshufb      ymm13, ymm14, [rel ..@haswell_sha512_compress_each_c0]
    vpshufb      ymm6, ymm6, [rel ..@haswell_sha512_compress_each_c0]
    ; 4: load an item into each lane
    vpunpcklqdq  ymm14, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpunpcklqdq  ymm10, ymm12, ymm9
    vpunpckhqdq  ymm9, ymm12, ymm9
    vmovdqu      xmm12, [rdx + 48]
    vinserti128  ymm12, ymm12, [rdx + r9 + 48], 1
    vmovdqu      xmm15, [rdx + r11 + 48]
    vpshufb      ymm14, ymm14, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm7, ymm7, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm10, ymm10, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vinserti128  ymm15, ymm15, [rdx + r10 + 48], 1
    vpshufb      ymm9, ymm9, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vmovdqu      [r12 + 768], ymm9                          ; spill
    vpunpcklqdq  ymm9, ymm12, ymm15
    vpunpckhqdq  ymm12, ymm12, ymm15
    vmovdqu      xmm15, [rdx + 64]
    vinserti128  ymm15, ymm15, [rdx + r9 + 64], 1
    vmovdqu      [r12 + 800], ymm10                         ; spill
    vmovdqu      xmm10, [rdx + r11 + 64]
    vpshufb      ymm9, ymm9, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm12, ymm12, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vinserti128  ymm10, ymm10, [rdx + r10 + 64], 1
    vmovdqu      [r12 + 832], ymm12                         ; spill
    vpunpcklqdq  ymm12, ymm15, ymm10
    vpunpckhqdq  ymm10, ymm15, ymm10
    vmovdqu      xmm15, [rdx + 80]
    vinserti128  ymm15, ymm15, [rdx + r9 + 80], 1
    vmovdqu      [r12 + 864], ymm9                          ; spill
    vmovdqu      xmm9, [rdx + r11 + 80]
    vpshufb      ymm12, ymm12, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm10, ymm10, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vinserti128  ymm9, ymm9, [rdx + r10 + 80], 1
    vmovdqu      [r12 + 896], ymm10                         ; spill
    vpunpcklqdq  ymm10, ymm15, ymm9
    vpunpckhqdq  ymm9, ymm15, ymm9
    vmovdqu      xmm15, [rdx + 96]
    vinserti128  ymm15, ymm15, [rdx + r9 + 96], 1
    vmovdqu      [r12 + 928], ymm12                         ; spill
    vmovdqu      xmm12, [rdx + r11 + 96]
    vpshufb      ymm10, ymm10, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm9, ymm9, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vinserti128  ymm12, ymm12, [rdx + r10 + 96], 1
    vmovdqu      [r12 + 960], ymm9                          ; spill
    vpunpcklqdq  ymm9, ymm15, ymm12
    vpunpckhqdq  ymm12, ymm15, ymm12
    vmovdqu      xmm15, [rdx + 112]
    vinserti128  ymm15, ymm15, [rdx + r9 + 112], 1
    vmovdqu      [r12 + 992], ymm10                         ; spill
    vmovdqu      xmm10, [rdx + r11 + 112]
    vpshufb      ymm9, ymm9, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vpshufb      ymm12, ymm12, [rel ..@haswell_sha512_compress_each_c0] ; 5
    vinserti128  ymm10, ymm10, [rdx + r10 + 112], 1
    lea          r10, [rel gharial_table_sha512_rounds32]
    vmovdqu      [r12 + 1024], ymm12                        ; spill
    vpunpcklqdq  ymm12, ymm15, ymm10
    vpunpckhqdq  ymm10, ymm15, ymm10
    ; 5: keep the state, and w = the block as big-endian words
    vmovdqu      [r12], ymm8
    vpshufb      ymm12, ymm12, [rel ..@haswell_sha512_compress_each_c0]
    vpshufb      ymm10, ymm10, [rel ..@haswell_sha512_compress_each_c0]
    vmovdqu      [r12 + 32], ymm0
    vmovdqu      [r12 + 64], ymm4
    vmovdqu      [r12 + 96], ymm1
    vmovdqu      [r12 + 128], ymm5
    vmovdqu      [r12 + 160], ymm2
    vmovdqu      [r12 + 192], ymm11
    vmovdqu      [r12 + 224], ymm3
    vmovdqu      [r12 + 256], ymm13
    vmovdqu      [r12 + 288], ymm6
    vmovdqu      [r12 + 320], ymm14
    vmovdqu      [r12 + 352], ymm7
    vmovdqu      ymm6, [r12 + 800]                          ; reload
    vmovdqu      [r12 + 384], ymm6
    vmovdqu      ymm6, [r12 + 768]                          ; reload
    vmovdqu      [r12 + 416], ymm6
    vmovdqu      ymm6, [r12 + 864]                          ; reload
    vmovdqu      [r12 + 448], ymm6
    vmovdqu      ymm6, [r12 + 832]                          ; reload
    vmovdqu      [r12 + 480], ymm6
    vmovdqu      ymm6, [r12 + 928]                          ; reload
    vmovdqu      [r12 + 512], ymm6
    vmovdqu      ymm6, [r12 + 896]                          ; reload
    vmovdqu      [r12 + 544], ymm6
    vmovdqu      ymm6, [r12 + 992]                          ; reload
    vmovdqu      [r12 + 576], ymm6
    vmovdqu      ymm6, [r12 + 960]                          ; reload
    vmovdqu      [r12 + 608], ymm6
    vmovdqu      [r12 + 640], ymm9
    vmovdqu      ymm6, [r12 + 1024]                         ; reload
    vmovdqu      [r12 + 672], ymm6
    vmovdqu      [r12 + 704], ymm12
    vmovdqu      [r12 + 736], ymm10
    mov          r11d, 5
..@haswell_sha512_compress_each_loop2:
    ; 6: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vmovdqu      ymm6, [r10]
    vpaddq       ymm6, ymm6, [r12 + 256]
    vpxor        ymm7, ymm2, ymm11
    vpsrlq       ymm9, ymm5, 14
    vpsllq       ymm10, ymm5, 50
    vpaddq       ymm3, ymm3, ymm6
    vpand        ymm6, ymm5, ymm7
    vpsrlq       ymm7, ymm5, 18
    vpxor        ymm9, ymm9, ymm10
    vpsllq       ymm10, ymm5, 46
    vpxor        ymm6, ymm11, ymm6
    vpsrlq       ymm12, ymm5, 41
    vpsllq       ymm13, ymm5, 23
    vpxor        ymm7, ymm7, ymm10
    vpaddq       ymm3, ymm3, ymm6
    vpxor        ymm6, ymm8, ymm0
    vpxor        ymm10, ymm12, ymm13
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm0, ymm4
    vpsrlq       ymm12, ymm8, 28
    vpsllq       ymm13, ymm8, 36
    vpxor        ymm7, ymm7, ymm10
    vpand        ymm9, ymm6, ymm9
    vpsrlq       ymm10, ymm8, 34
    vpxor        ymm12, ymm12, ymm13
    vpaddq       ymm3, ymm3, ymm7
    vpxor        ymm7, ymm9, ymm0
    vpsllq       ymm9, ymm8, 30
    vpsrlq       ymm13, ymm8, 39
    vpaddq       ymm1, ymm1, ymm3
    vpxor        ymm9, ymm10, ymm9
    vpsllq       ymm10, ymm8, 25
    vpxor        ymm9, ymm12, ymm9
    vpxor        ymm10, ymm13, ymm10
    ; 7: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm12, [r12 + 544]
    vpaddq       ymm12, ymm12, [r12 + 256]
    vmovdqu      ymm13, [r12 + 288]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm9, ymm9, ymm10                          ; 6
    vpaddq       ymm7, ymm7, ymm9                           ; 6
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm3, ymm3, ymm7                           ; 6
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 704]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm12, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm12, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm12, ymm12, ymm13
    ; 8: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm5, ymm2
    vpxor        ymm9, ymm9, ymm12                          ; 7
    vpand        ymm12, ymm1, ymm13
    vpsrlq       ymm13, ymm1, 14
    vpxor        ymm9, ymm9, ymm10                          ; 7
    vpxor        ymm10, ymm2, ymm12
    vpsllq       ymm12, ymm1, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 7
    vpsrlq       ymm9, ymm1, 18
    vpxor        ymm12, ymm13, ymm12
    vpsllq       ymm13, ymm1, 46
    vmovdqu      [r12 + 256], ymm7                          ; 7
    vpsrlq       ymm7, ymm1, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 32]
    vpaddq       ymm13, ymm13, [r12 + 288]
    vpxor        ymm9, ymm12, ymm9
    vpaddq       ymm11, ymm11, ymm13
    vpsllq       ymm12, ymm1, 23
    vpxor        ymm13, ymm3, ymm8
    vpaddq       ymm10, ymm11, ymm10
    vpxor        ymm7, ymm7, ymm12
    vpand        ymm6, ymm13, ymm6
    vpsrlq       ymm11, ymm3, 28
    vpsllq       ymm12, ymm3, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm6, ymm6, ymm8
    vpsrlq       ymm9, ymm3, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm3, 30
    vpsrlq       ymm12, ymm3, 39
    vpaddq       ymm4, ymm4, ymm7
    vpxor        ymm9, ymm9, ymm10
    vpsllq       ymm10, ymm3, 25
    vpxor        ymm9, ymm11, ymm9
    vpxor        ymm10, ymm12, ymm10
    ; 9: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 576]
    vpaddq       ymm11, ymm11, [r12 + 288]
    vmovdqu      ymm12, [r12 + 320]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm9, ymm9, ymm10                          ; 8
    vpaddq       ymm6, ymm6, ymm9                           ; 8
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm6, ymm7, ymm6                           ; 8
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 736]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 10: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm1, ymm5
    vpxor        ymm9, ymm9, ymm11                          ; 9
    vpand        ymm11, ymm4, ymm12
    vpsrlq       ymm12, ymm4, 14
    vpxor        ymm9, ymm9, ymm10                          ; 9
    vpxor        ymm10, ymm5, ymm11
    vpsllq       ymm11, ymm4, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 9
    vpsrlq       ymm9, ymm4, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm4, 46
    vmovdqu      [r12 + 288], ymm7                          ; 9
    vpsrlq       ymm7, ymm4, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 64]
    vpaddq       ymm12, ymm12, [r12 + 320]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm2, ymm2, ymm12
    vpsllq       ymm11, ymm4, 23
    vpxor        ymm12, ymm6, ymm3
    vpaddq       ymm2, ymm2, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm6, 28
    vpsllq       ymm13, ymm6, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm3
    vpsrlq       ymm10, ymm6, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm2, ymm2, ymm7
    vpsllq       ymm7, ymm6, 30
    vpsrlq       ymm13, ymm6, 39
    vpaddq       ymm0, ymm0, ymm2
    vpxor        ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm6, 25
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm10, ymm13, ymm10
    ; 11: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 608]
    vpaddq       ymm11, ymm11, [r12 + 320]
    vmovdqu      ymm13, [r12 + 352]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm7, ymm7, ymm10                          ; 10
    vpaddq       ymm7, ymm9, ymm7                           ; 10
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm2, ymm2, ymm7                           ; 10
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 256]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 12: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm4, ymm1
    vpxor        ymm9, ymm9, ymm11                          ; 11
    vpand        ymm11, ymm0, ymm13
    vpsrlq       ymm13, ymm0, 14
    vpxor        ymm9, ymm9, ymm10                          ; 11
    vpxor        ymm10, ymm1, ymm11
    vpsllq       ymm11, ymm0, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 11
    vpsrlq       ymm9, ymm0, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm0, 46
    vmovdqu      [r12 + 320], ymm7                          ; 11
    vpsrlq       ymm7, ymm0, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 96]
    vpaddq       ymm13, ymm13, [r12 + 352]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm5, ymm5, ymm13
    vpsllq       ymm11, ymm0, 23
    vpxor        ymm13, ymm2, ymm6
    vpaddq       ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm2, 28
    vpsllq       ymm12, ymm2, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm6
    vpsrlq       ymm10, ymm2, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm5, ymm5, ymm7
    vpsllq       ymm7, ymm2, 30
    vpsrlq       ymm12, ymm2, 39
    vpaddq       ymm8, ymm8, ymm5
    vpxor        ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm2, 25
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm10, ymm12, ymm10
    ; 13: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 640]
    vpaddq       ymm11, ymm11, [r12 + 352]
    vmovdqu      ymm12, [r12 + 384]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm7, ymm7, ymm10                          ; 12
    vpaddq       ymm7, ymm9, ymm7                           ; 12
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm5, ymm5, ymm7                           ; 12
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 288]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 14: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm0, ymm4
    vpxor        ymm9, ymm9, ymm11                          ; 13
    vpand        ymm11, ymm8, ymm12
    vpsrlq       ymm12, ymm8, 14
    vpxor        ymm9, ymm9, ymm10                          ; 13
    vpxor        ymm10, ymm4, ymm11
    vpsllq       ymm11, ymm8, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 13
    vpsrlq       ymm9, ymm8, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm8, 46
    vmovdqu      [r12 + 352], ymm7                          ; 13
    vpsrlq       ymm7, ymm8, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 128]
    vpaddq       ymm12, ymm12, [r12 + 384]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm1, ymm1, ymm12
    vpsllq       ymm11, ymm8, 23
    vpxor        ymm12, ymm5, ymm2
    vpaddq       ymm1, ymm1, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm5, 28
    vpsllq       ymm13, ymm5, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm2
    vpsrlq       ymm10, ymm5, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm1, ymm1, ymm7
    vpsllq       ymm7, ymm5, 30
    vpsrlq       ymm13, ymm5, 39
    vpaddq       ymm3, ymm3, ymm1
    vpxor        ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm5, 25
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm10, ymm13, ymm10
    ; 15: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 672]
    vpaddq       ymm11, ymm11, [r12 + 384]
    vmovdqu      ymm13, [r12 + 416]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm7, ymm7, ymm10                          ; 14
    vpaddq       ymm7, ymm9, ymm7                           ; 14
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm1, ymm1, ymm7                           ; 14
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 320]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 16: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm8, ymm0
    vpxor        ymm9, ymm9, ymm11                          ; 15
    vpand        ymm11, ymm3, ymm13
    vpsrlq       ymm13, ymm3, 14
    vpxor        ymm9, ymm9, ymm10                          ; 15
    vpxor        ymm10, ymm0, ymm11
    vpsllq       ymm11, ymm3, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 15
    vpsrlq       ymm9, ymm3, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm3, 46
    vmovdqu      [r12 + 384], ymm7                          ; 15
    vpsrlq       ymm7, ymm3, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 160]
    vpaddq       ymm13, ymm13, [r12 + 416]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm4, ymm4, ymm13
    vpsllq       ymm11, ymm3, 23
    vpxor        ymm13, ymm1, ymm5
    vpaddq       ymm4, ymm4, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm1, 28
    vpsllq       ymm12, ymm1, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm5
    vpsrlq       ymm10, ymm1, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm4, ymm4, ymm7
    vpsllq       ymm7, ymm1, 30
    vpsrlq       ymm12, ymm1, 39
    vpaddq       ymm6, ymm6, ymm4
    vpxor        ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm1, 25
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm10, ymm12, ymm10
    ; 17: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 704]
    vpaddq       ymm11, ymm11, [r12 + 416]
    vmovdqu      ymm12, [r12 + 448]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm7, ymm7, ymm10                          ; 16
    vpaddq       ymm7, ymm9, ymm7                           ; 16
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm4, ymm4, ymm7                           ; 16
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 352]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 18: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm3, ymm8
    vpxor        ymm9, ymm9, ymm11                          ; 17
    vpand        ymm11, ymm6, ymm12
    vpsrlq       ymm12, ymm6, 14
    vpxor        ymm9, ymm9, ymm10                          ; 17
    vpxor        ymm10, ymm8, ymm11
    vpsllq       ymm11, ymm6, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 17
    vpsrlq       ymm9, ymm6, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm6, 46
    vmovdqu      [r12 + 416], ymm7                          ; 17
    vpsrlq       ymm7, ymm6, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 192]
    vpaddq       ymm12, ymm12, [r12 + 448]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm0, ymm0, ymm12
    vpsllq       ymm11, ymm6, 23
    vpxor        ymm12, ymm4, ymm1
    vpaddq       ymm0, ymm0, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm4, 28
    vpsllq       ymm13, ymm4, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm1
    vpsrlq       ymm10, ymm4, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm0, ymm0, ymm7
    vpsllq       ymm7, ymm4, 30
    vpsrlq       ymm13, ymm4, 39
    vpaddq       ymm2, ymm2, ymm0
    vpxor        ymm7, ymm10, ymm7
    vpsllq       ymm10, ymm4, 25
    vpxor        ymm7, ymm11, ymm7
    vpxor        ymm10, ymm13, ymm10
    ; 19: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 736]
    vpaddq       ymm11, ymm11, [r12 + 448]
    vmovdqu      ymm13, [r12 + 480]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm7, ymm7, ymm10                          ; 18
    vpaddq       ymm7, ymm9, ymm7                           ; 18
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm0, ymm0, ymm7                           ; 18
    vpxor        ymm7, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 384]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm7, ymm7, ymm9
    vpxor        ymm7, ymm7, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm7, ymm11, ymm7
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 20: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm6, ymm3
    vpxor        ymm9, ymm9, ymm11                          ; 19
    vpand        ymm11, ymm2, ymm13
    vpsrlq       ymm13, ymm2, 14
    vpxor        ymm9, ymm9, ymm10                          ; 19
    vpxor        ymm10, ymm3, ymm11
    vpsllq       ymm11, ymm2, 50
    vpaddq       ymm7, ymm7, ymm9                           ; 19
    vpsrlq       ymm9, ymm2, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm2, 46
    vmovdqu      [r12 + 448], ymm7                          ; 19
    vpsrlq       ymm7, ymm2, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 224]
    vpaddq       ymm13, ymm13, [r12 + 480]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm8, ymm8, ymm13
    vpsllq       ymm11, ymm2, 23
    vpxor        ymm13, ymm0, ymm4
    vpaddq       ymm8, ymm8, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm0, 28
    vpsllq       ymm12, ymm0, 36
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm10, ymm4
    vpsrlq       ymm10, ymm0, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm7, ymm8, ymm7
    vpsllq       ymm8, ymm0, 30
    vpsrlq       ymm12, ymm0, 39
    vpaddq       ymm5, ymm5, ymm7
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm0, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm12, ymm10
    ; 21: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 256]
    vpaddq       ymm11, ymm11, [r12 + 480]
    vmovdqu      ymm12, [r12 + 512]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm8, ymm8, ymm10                          ; 20
    vpaddq       ymm8, ymm9, ymm8                           ; 20
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm7, ymm7, ymm8                           ; 20
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 416]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 22: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm2, ymm6
    vpxor        ymm9, ymm9, ymm11                          ; 21
    vpand        ymm11, ymm5, ymm12
    vpsrlq       ymm12, ymm5, 14
    vpxor        ymm9, ymm9, ymm10                          ; 21
    vpxor        ymm10, ymm6, ymm11
    vpsllq       ymm11, ymm5, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 21
    vpsrlq       ymm9, ymm5, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm5, 46
    vmovdqu      [r12 + 480], ymm8                          ; 21
    vpsrlq       ymm8, ymm5, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 256]
    vpaddq       ymm12, ymm12, [r12 + 512]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm3, ymm3, ymm12
    vpsllq       ymm11, ymm5, 23
    vpxor        ymm12, ymm7, ymm0
    vpaddq       ymm3, ymm3, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm7, 28
    vpsllq       ymm13, ymm7, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm0
    vpsrlq       ymm10, ymm7, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm3, ymm3, ymm8
    vpsllq       ymm8, ymm7, 30
    vpsrlq       ymm13, ymm7, 39
    vpaddq       ymm1, ymm1, ymm3
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm7, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm13, ymm10
    ; 23: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 288]
    vpaddq       ymm11, ymm11, [r12 + 512]
    vmovdqu      ymm13, [r12 + 544]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm8, ymm8, ymm10                          ; 22
    vpaddq       ymm8, ymm9, ymm8                           ; 22
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm3, ymm3, ymm8                           ; 22
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 448]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 24: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm5, ymm2
    vpxor        ymm9, ymm9, ymm11                          ; 23
    vpand        ymm11, ymm1, ymm13
    vpsrlq       ymm13, ymm1, 14
    vpxor        ymm9, ymm9, ymm10                          ; 23
    vpxor        ymm10, ymm2, ymm11
    vpsllq       ymm11, ymm1, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 23
    vpsrlq       ymm9, ymm1, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm1, 46
    vmovdqu      [r12 + 512], ymm8                          ; 23
    vpsrlq       ymm8, ymm1, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 288]
    vpaddq       ymm13, ymm13, [r12 + 544]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm6, ymm6, ymm13
    vpsllq       ymm11, ymm1, 23
    vpxor        ymm13, ymm3, ymm7
    vpaddq       ymm6, ymm6, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm3, 28
    vpsllq       ymm12, ymm3, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm7
    vpsrlq       ymm10, ymm3, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm6, ymm6, ymm8
    vpsllq       ymm8, ymm3, 30
    vpsrlq       ymm12, ymm3, 39
    vpaddq       ymm4, ymm4, ymm6
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm3, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm12, ymm10
    ; 25: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 320]
    vpaddq       ymm11, ymm11, [r12 + 544]
    vmovdqu      ymm12, [r12 + 576]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm8, ymm8, ymm10                          ; 24
    vpaddq       ymm8, ymm9, ymm8                           ; 24
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm6, ymm6, ymm8                           ; 24
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 480]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 26: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm1, ymm5
    vpxor        ymm9, ymm9, ymm11                          ; 25
    vpand        ymm11, ymm4, ymm12
    vpsrlq       ymm12, ymm4, 14
    vpxor        ymm9, ymm9, ymm10                          ; 25
    vpxor        ymm10, ymm5, ymm11
    vpsllq       ymm11, ymm4, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 25
    vpsrlq       ymm9, ymm4, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm4, 46
    vmovdqu      [r12 + 544], ymm8                          ; 25
    vpsrlq       ymm8, ymm4, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 320]
    vpaddq       ymm12, ymm12, [r12 + 576]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm2, ymm2, ymm12
    vpsllq       ymm11, ymm4, 23
    vpxor        ymm12, ymm6, ymm3
    vpaddq       ymm2, ymm2, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm6, 28
    vpsllq       ymm13, ymm6, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm3
    vpsrlq       ymm10, ymm6, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm2, ymm2, ymm8
    vpsllq       ymm8, ymm6, 30
    vpsrlq       ymm13, ymm6, 39
    vpaddq       ymm0, ymm0, ymm2
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm6, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm13, ymm10
    ; 27: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 352]
    vpaddq       ymm11, ymm11, [r12 + 576]
    vmovdqu      ymm13, [r12 + 608]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm8, ymm8, ymm10                          ; 26
    vpaddq       ymm8, ymm9, ymm8                           ; 26
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm2, ymm2, ymm8                           ; 26
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 512]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 28: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm4, ymm1
    vpxor        ymm9, ymm9, ymm11                          ; 27
    vpand        ymm11, ymm0, ymm13
    vpsrlq       ymm13, ymm0, 14
    vpxor        ymm9, ymm9, ymm10                          ; 27
    vpxor        ymm10, ymm1, ymm11
    vpsllq       ymm11, ymm0, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 27
    vpsrlq       ymm9, ymm0, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm0, 46
    vmovdqu      [r12 + 576], ymm8                          ; 27
    vpsrlq       ymm8, ymm0, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 352]
    vpaddq       ymm13, ymm13, [r12 + 608]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm5, ymm5, ymm13
    vpsllq       ymm11, ymm0, 23
    vpxor        ymm13, ymm2, ymm6
    vpaddq       ymm5, ymm5, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm2, 28
    vpsllq       ymm12, ymm2, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm6
    vpsrlq       ymm10, ymm2, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm5, ymm5, ymm8
    vpsllq       ymm8, ymm2, 30
    vpsrlq       ymm12, ymm2, 39
    vpaddq       ymm7, ymm7, ymm5
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm2, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm12, ymm10
    ; 29: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 384]
    vpaddq       ymm11, ymm11, [r12 + 608]
    vmovdqu      ymm12, [r12 + 640]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm8, ymm8, ymm10                          ; 28
    vpaddq       ymm8, ymm9, ymm8                           ; 28
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm5, ymm5, ymm8                           ; 28
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 544]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 30: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm0, ymm4
    vpxor        ymm9, ymm9, ymm11                          ; 29
    vpand        ymm11, ymm7, ymm12
    vpsrlq       ymm12, ymm7, 14
    vpxor        ymm9, ymm9, ymm10                          ; 29
    vpxor        ymm10, ymm4, ymm11
    vpsllq       ymm11, ymm7, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 29
    vpsrlq       ymm9, ymm7, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm7, 46
    vmovdqu      [r12 + 608], ymm8                          ; 29
    vpsrlq       ymm8, ymm7, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 384]
    vpaddq       ymm12, ymm12, [r12 + 640]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm1, ymm1, ymm12
    vpsllq       ymm11, ymm7, 23
    vpxor        ymm12, ymm5, ymm2
    vpaddq       ymm1, ymm1, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm5, 28
    vpsllq       ymm13, ymm5, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm2
    vpsrlq       ymm10, ymm5, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm1, ymm1, ymm8
    vpsllq       ymm8, ymm5, 30
    vpsrlq       ymm13, ymm5, 39
    vpaddq       ymm3, ymm3, ymm1
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm5, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm13, ymm10
    ; 31: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 416]
    vpaddq       ymm11, ymm11, [r12 + 640]
    vmovdqu      ymm13, [r12 + 672]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm8, ymm8, ymm10                          ; 30
    vpaddq       ymm8, ymm9, ymm8                           ; 30
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm1, ymm1, ymm8                           ; 30
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 576]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm13
    ; 32: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm7, ymm0
    vpxor        ymm9, ymm9, ymm11                          ; 31
    vpand        ymm11, ymm3, ymm13
    vpsrlq       ymm13, ymm3, 14
    vpxor        ymm9, ymm9, ymm10                          ; 31
    vpxor        ymm10, ymm0, ymm11
    vpsllq       ymm11, ymm3, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 31
    vpsrlq       ymm9, ymm3, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm3, 46
    vmovdqu      [r12 + 640], ymm8                          ; 31
    vpsrlq       ymm8, ymm3, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 416]
    vpaddq       ymm13, ymm13, [r12 + 672]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm4, ymm4, ymm13
    vpsllq       ymm11, ymm3, 23
    vpxor        ymm13, ymm1, ymm5
    vpaddq       ymm4, ymm4, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm1, 28
    vpsllq       ymm12, ymm1, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm5
    vpsrlq       ymm10, ymm1, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm4, ymm4, ymm8
    vpsllq       ymm8, ymm1, 30
    vpsrlq       ymm12, ymm1, 39
    vpaddq       ymm6, ymm6, ymm4
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm1, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm12, ymm10
    ; 33: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 448]
    vpaddq       ymm11, ymm11, [r12 + 672]
    vmovdqu      ymm12, [r12 + 704]
    vpsrlq       ymm14, ymm12, 1
    vpxor        ymm8, ymm8, ymm10                          ; 32
    vpaddq       ymm8, ymm9, ymm8                           ; 32
    vpsllq       ymm9, ymm12, 63
    vpaddq       ymm4, ymm4, ymm8                           ; 32
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm12, 8
    vpsllq       ymm10, ymm12, 56
    vpsrlq       ymm12, ymm12, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 608]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm12
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm12, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    vpxor        ymm11, ymm11, ymm12
    ; 34: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm12, ymm3, ymm7
    vpxor        ymm9, ymm9, ymm11                          ; 33
    vpand        ymm11, ymm6, ymm12
    vpsrlq       ymm12, ymm6, 14
    vpxor        ymm9, ymm9, ymm10                          ; 33
    vpxor        ymm10, ymm7, ymm11
    vpsllq       ymm11, ymm6, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 33
    vpsrlq       ymm9, ymm6, 18
    vpxor        ymm11, ymm12, ymm11
    vpsllq       ymm12, ymm6, 46
    vmovdqu      [r12 + 672], ymm8                          ; 33
    vpsrlq       ymm8, ymm6, 41
    vpxor        ymm9, ymm9, ymm12
    vmovdqu      ymm12, [r10 + 448]
    vpaddq       ymm12, ymm12, [r12 + 704]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm0, ymm0, ymm12
    vpsllq       ymm11, ymm6, 23
    vpxor        ymm12, ymm4, ymm1
    vpaddq       ymm0, ymm0, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm12, ymm13
    vpsrlq       ymm11, ymm4, 28
    vpsllq       ymm13, ymm4, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm1
    vpsrlq       ymm10, ymm4, 34
    vpxor        ymm11, ymm11, ymm13
    vpaddq       ymm0, ymm0, ymm8
    vpsllq       ymm8, ymm4, 30
    vpsrlq       ymm13, ymm4, 39
    vpaddq       ymm2, ymm2, ymm0
    vpxor        ymm8, ymm10, ymm8
    vpsllq       ymm10, ymm4, 25
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm10, ymm13, ymm10
    ; 35: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm11, [r12 + 480]
    vpaddq       ymm11, ymm11, [r12 + 704]
    vmovdqu      ymm13, [r12 + 736]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm8, ymm8, ymm10                          ; 34
    vpaddq       ymm8, ymm9, ymm8                           ; 34
    vpsllq       ymm9, ymm13, 63
    vpaddq       ymm0, ymm0, ymm8                           ; 34
    vpxor        ymm8, ymm14, ymm9
    vpsrlq       ymm9, ymm13, 8
    vpsllq       ymm10, ymm13, 56
    vpsrlq       ymm13, ymm13, 7
    vpxor        ymm9, ymm9, ymm10
    vmovdqu      ymm10, [r12 + 640]
    vpsrlq       ymm14, ymm10, 19
    vpxor        ymm8, ymm8, ymm9
    vpxor        ymm8, ymm8, ymm13
    vpsllq       ymm9, ymm10, 45
    vpaddq       ymm8, ymm11, ymm8
    vpxor        ymm9, ymm14, ymm9
    vpsrlq       ymm11, ymm10, 61
    vpsllq       ymm13, ymm10, 3
    vpsrlq       ymm10, ymm10, 6
    mov          r9, r10
    add          r9, 512
    vpxor        ymm11, ymm11, ymm13
    ; 36: a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)
    vpxor        ymm13, ymm6, ymm3
    vpxor        ymm9, ymm9, ymm11                          ; 35
    vpand        ymm11, ymm2, ymm13
    vpsrlq       ymm13, ymm2, 14
    vpxor        ymm9, ymm9, ymm10                          ; 35
    vpxor        ymm10, ymm3, ymm11
    vpsllq       ymm11, ymm2, 50
    vpaddq       ymm8, ymm8, ymm9                           ; 35
    vpsrlq       ymm9, ymm2, 18
    vpxor        ymm11, ymm13, ymm11
    vpsllq       ymm13, ymm2, 46
    vmovdqu      [r12 + 704], ymm8                          ; 35
    vpsrlq       ymm8, ymm2, 41
    vpxor        ymm9, ymm9, ymm13
    vmovdqu      ymm13, [r10 + 480]
    vpaddq       ymm13, ymm13, [r12 + 736]
    vpxor        ymm9, ymm11, ymm9
    vpaddq       ymm7, ymm7, ymm13
    vpsllq       ymm11, ymm2, 23
    vpxor        ymm13, ymm0, ymm4
    vpaddq       ymm7, ymm7, ymm10
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm13, ymm12
    vpsrlq       ymm11, ymm0, 28
    vpsllq       ymm12, ymm0, 36
    vpxor        ymm8, ymm9, ymm8
    vpxor        ymm9, ymm10, ymm4
    vpsrlq       ymm10, ymm0, 34
    vpxor        ymm11, ymm11, ymm12
    vpaddq       ymm7, ymm7, ymm8
    vpsllq       ymm8, ymm0, 30
    vpsrlq       ymm12, ymm0, 39
    vpsllq       ymm13, ymm0, 25
    vpaddq       ymm5, ymm5, ymm7
    vpxor        ymm8, ymm10, ymm8
    ; 37: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])
    vmovdqu      ymm10, [r12 + 512]
    vpaddq       ymm10, ymm10, [r12 + 736]
    vpxor        ymm12, ymm12, ymm13                        ; 36
    vmovdqu      ymm13, [r12 + 256]
    vpsrlq       ymm14, ymm13, 1
    vpxor        ymm8, ymm11, ymm8                          ; 36
    vpxor        ymm8, ymm8, ymm12                          ; 36
    vpsllq       ymm11, ymm13, 63
    vpaddq       ymm8, ymm9, ymm8                           ; 36
    vpxor        ymm9, ymm14, ymm11
    vpsrlq       ymm11, ymm13, 8
    vpsllq       ymm12, ymm13, 56
    vpaddq       ymm8, ymm7, ymm8                           ; 36
    vpsrlq       ymm7, ymm13, 7
    vmovdqu      ymm13, [r12 + 672]
    vpsrlq       ymm14, ymm13, 19
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm9, ymm9, ymm11
    vpsllq       ymm11, ymm13, 45
    vpxor        ymm7, ymm9, ymm7
    vpxor        ymm9, ymm14, ymm11
    vpsrlq       ymm11, ymm13, 61
    vpsllq       ymm12, ymm13, 3
    vpaddq       ymm7, ymm10, ymm7
    vpsrlq       ymm10, ymm13, 6
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm9, ymm9, ymm11
    vpxor        ymm9, ymm9, ymm10
    vpaddq       ymm7, ymm7, ymm9
    vmovdqu      [r12 + 736], ymm7
    vmovdqu      ymm11, ymm6
    mov          r10, r9
    dec          r11
    jnz          ..@haswell_sha512_compress_each_loop2
    ; 38: add the state that it began with
    vpaddq       ymm6, ymm8, [r12]
    vpaddq       ymm0, ymm0, [r12 + 32]
    vpaddq       ymm4, ymm4, [r12 + 64]
    vpaddq       ymm1, ymm1, [r12 + 96]
    vpaddq       ymm5, ymm5, [r12 + 128]
    vpaddq       ymm2, ymm2, [r12 + 160]
    vpaddq       ymm7, ymm11, [r12 + 192]
    vpaddq       ymm3, ymm3, [r12 + 224]
    ; 39: store r
    vpunpcklqdq  ymm8, ymm6, ymm0
    vpunpckhqdq  ymm0, ymm6, ymm0
    vpunpcklqdq  ymm6, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vmovdqu      [rdi], xmm8
    vpunpcklqdq  ymm4, ymm5, ymm2
    vpunpckhqdq  ymm2, ymm5, ymm2
    vpunpcklqdq  ymm5, ymm7, ymm3
    vmovdqu      [rdi + r8], xmm0
    vpunpckhqdq  ymm3, ymm7, ymm3
    ; 40: move to the next items
    add          rsi, 256
    add          rdx, 512
    vextracti128 [rdi + rbx], ymm8, 1                       ; 39
    add          rcx, -4
    ; 39: store r
    vextracti128 [rdi + rbp], ymm0, 1
    vmovdqu      [rdi + 16], xmm6
    vmovdqu      [rdi + r8 + 16], xmm1
    vextracti128 [rdi + rbx + 16], ymm6, 1
    vextracti128 [rdi + rbp + 16], ymm1, 1
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + r8 + 32], xmm2
    vextracti128 [rdi + rbx + 32], ymm4, 1
    vextracti128 [rdi + rbp + 32], ymm2, 1
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + r8 + 48], xmm3
    mov          r10, rdi                                   ; 40
    add          r10, 256                                   ; 40
    vextracti128 [rdi + rbx + 48], ymm5, 1
    vextracti128 [rdi + rbp + 48], ymm3, 1
    mov          rdi, r10
    dec          rax
    jnz          ..@haswell_sha512_compress_each_loop1
    vzeroupper
    add          rsp, 1080
..@haswell_sha512_compress_each_at5 equ $ - gharial_haswell_sha512_compress_each
    pop          r12
..@haswell_sha512_compress_each_at6 equ $ - gharial_haswell_sha512_compress_each
    pop          rbp
..@haswell_sha512_compress_each_at7 equ $ - gharial_haswell_sha512_compress_each
    pop          rbx
..@haswell_sha512_compress_each_at8 equ $ - gharial_haswell_sha512_compress_each
    ret
..@haswell_sha512_compress_each_end:

section .rodata align=64
%ifdef GHARIAL_IN_LIBRARY
%elifndef HAVE_gharial_table_sha512_rounds32
%define HAVE_gharial_table_sha512_rounds32
    align 64, db 0
gharial_table_sha512_rounds32:
    dq 0x428a2f98d728ae22, 0x428a2f98d728ae22, 0x428a2f98d728ae22, 0x428a2f98d728ae22
    dq 0x7137449123ef65cd, 0x7137449123ef65cd, 0x7137449123ef65cd, 0x7137449123ef65cd
    dq 0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f
    dq 0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc
    dq 0x3956c25bf348b538, 0x3956c25bf348b538, 0x3956c25bf348b538, 0x3956c25bf348b538
    dq 0x59f111f1b605d019, 0x59f111f1b605d019, 0x59f111f1b605d019, 0x59f111f1b605d019
    dq 0x923f82a4af194f9b, 0x923f82a4af194f9b, 0x923f82a4af194f9b, 0x923f82a4af194f9b
    dq 0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118
    dq 0xd807aa98a3030242, 0xd807aa98a3030242, 0xd807aa98a3030242, 0xd807aa98a3030242
    dq 0x12835b0145706fbe, 0x12835b0145706fbe, 0x12835b0145706fbe, 0x12835b0145706fbe
    dq 0x243185be4ee4b28c, 0x243185be4ee4b28c, 0x243185be4ee4b28c, 0x243185be4ee4b28c
    dq 0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2
    dq 0x72be5d74f27b896f, 0x72be5d74f27b896f, 0x72be5d74f27b896f, 0x72be5d74f27b896f
    dq 0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1
    dq 0x9bdc06a725c71235, 0x9bdc06a725c71235, 0x9bdc06a725c71235, 0x9bdc06a725c71235
    dq 0xc19bf174cf692694, 0xc19bf174cf692694, 0xc19bf174cf692694, 0xc19bf174cf692694
    dq 0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2
    dq 0xefbe4786384f25e3, 0xefbe4786384f25e3, 0xefbe4786384f25e3, 0xefbe4786384f25e3
    dq 0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5
    dq 0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65
    dq 0x2de92c6f592b0275, 0x2de92c6f592b0275, 0x2de92c6f592b0275, 0x2de92c6f592b0275
    dq 0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483
    dq 0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4
    dq 0x76f988da831153b5, 0x76f988da831153b5, 0x76f988da831153b5, 0x76f988da831153b5
    dq 0x983e5152ee66dfab, 0x983e5152ee66dfab, 0x983e5152ee66dfab, 0x983e5152ee66dfab
    dq 0xa831c66d2db43210, 0xa831c66d2db43210, 0xa831c66d2db43210, 0xa831c66d2db43210
    dq 0xb00327c898fb213f, 0xb00327c898fb213f, 0xb00327c898fb213f, 0xb00327c898fb213f
    dq 0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4
    dq 0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2
    dq 0xd5a79147930aa725, 0xd5a79147930aa725, 0xd5a79147930aa725, 0xd5a79147930aa725
    dq 0x06ca6351e003826f, 0x06ca6351e003826f, 0x06ca6351e003826f, 0x06ca6351e003826f
    dq 0x142929670a0e6e70, 0x142929670a0e6e70, 0x142929670a0e6e70, 0x142929670a0e6e70
    dq 0x27b70a8546d22ffc, 0x27b70a8546d22ffc, 0x27b70a8546d22ffc, 0x27b70a8546d22ffc
    dq 0x2e1b21385c26c926, 0x2e1b21385c26c926, 0x2e1b21385c26c926, 0x2e1b21385c26c926
    dq 0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed
    dq 0x53380d139d95b3df, 0x53380d139d95b3df, 0x53380d139d95b3df, 0x53380d139d95b3df
    dq 0x650a73548baf63de, 0x650a73548baf63de, 0x650a73548baf63de, 0x650a73548baf63de
    dq 0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8
    dq 0x81c2c92e47edaee6, 0x81c2c92e47edaee6, 0x81c2c92e47edaee6, 0x81c2c92e47edaee6
    dq 0x92722c851482353b, 0x92722c851482353b, 0x92722c851482353b, 0x92722c851482353b
    dq 0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364
    dq 0xa81a664bbc423001, 0xa81a664bbc423001, 0xa81a664bbc423001, 0xa81a664bbc423001
    dq 0xc24b8b70d0f89791, 0xc24b8b70d0f89791, 0xc24b8b70d0f89791, 0xc24b8b70d0f89791
    dq 0xc76c51a30654be30, 0xc76c51a30654be30, 0xc76c51a30654be30, 0xc76c51a30654be30
    dq 0xd192e819d6ef5218, 0xd192e819d6ef5218, 0xd192e819d6ef5218, 0xd192e819d6ef5218
    dq 0xd69906245565a910, 0xd69906245565a910, 0xd69906245565a910, 0xd69906245565a910
    dq 0xf40e35855771202a, 0xf40e35855771202a, 0xf40e35855771202a, 0xf40e35855771202a
    dq 0x106aa07032bbd1b8, 0x106aa07032bbd1b8, 0x106aa07032bbd1b8, 0x106aa07032bbd1b8
    dq 0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8
    dq 0x1e376c085141ab53, 0x1e376c085141ab53, 0x1e376c085141ab53, 0x1e376c085141ab53
    dq 0x2748774cdf8eeb99, 0x2748774cdf8eeb99, 0x2748774cdf8eeb99, 0x2748774cdf8eeb99
    dq 0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8
    dq 0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63
    dq 0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb
    dq 0x5b9cca4f7763e373, 0x5b9cca4f7763e373, 0x5b9cca4f7763e373, 0x5b9cca4f7763e373
    dq 0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3
    dq 0x748f82ee5defb2fc, 0x748f82ee5defb2fc, 0x748f82ee5defb2fc, 0x748f82ee5defb2fc
    dq 0x78a5636f43172f60, 0x78a5636f43172f60, 0x78a5636f43172f60, 0x78a5636f43172f60
    dq 0x84c87814a1f0ab72, 0x84c87814a1f0ab72, 0x84c87814a1f0ab72, 0x84c87814a1f0ab72
    dq 0x8cc702081a6439ec, 0x8cc702081a6439ec, 0x8cc702081a6439ec, 0x8cc702081a6439ec
    dq 0x90befffa23631e28, 0x90befffa23631e28, 0x90befffa23631e28, 0x90befffa23631e28
    dq 0xa4506cebde82bde9, 0xa4506cebde82bde9, 0xa4506cebde82bde9, 0xa4506cebde82bde9
    dq 0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915
    dq 0xc67178f2e372532b, 0xc67178f2e372532b, 0xc67178f2e372532b, 0xc67178f2e372532b
    dq 0xca273eceea26619c, 0xca273eceea26619c, 0xca273eceea26619c, 0xca273eceea26619c
    dq 0xd186b8c721c0c207, 0xd186b8c721c0c207, 0xd186b8c721c0c207, 0xd186b8c721c0c207
    dq 0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e
    dq 0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178
    dq 0x06f067aa72176fba, 0x06f067aa72176fba, 0x06f067aa72176fba, 0x06f067aa72176fba
    dq 0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6
    dq 0x113f9804bef90dae, 0x113f9804bef90dae, 0x113f9804bef90dae, 0x113f9804bef90dae
    dq 0x1b710b35131c471b, 0x1b710b35131c471b, 0x1b710b35131c471b, 0x1b710b35131c471b
    dq 0x28db77f523047d84, 0x28db77f523047d84, 0x28db77f523047d84, 0x28db77f523047d84
    dq 0x32caab7b40c72493, 0x32caab7b40c72493, 0x32caab7b40c72493, 0x32caab7b40c72493
    dq 0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc
    dq 0x431d67c49c100d4c, 0x431d67c49c100d4c, 0x431d67c49c100d4c, 0x431d67c49c100d4c
    dq 0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6
    dq 0x597f299cfc657e2a, 0x597f299cfc657e2a, 0x597f299cfc657e2a, 0x597f299cfc657e2a
    dq 0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec
    dq 0x6c44198c4a475817, 0x6c44198c4a475817, 0x6c44198c4a475817, 0x6c44198c4a475817
%endif
    align 32, db 0
..@haswell_sha512_compress_each_c0:
    dq 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_sha512_compress_each_cie:
    dd ..@haswell_sha512_compress_each_fde - ..@haswell_sha512_compress_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_sha512_compress_each_fde:
    dd ..@haswell_sha512_compress_each_fde_end - ..@haswell_sha512_compress_each_fde - 4, ..@haswell_sha512_compress_each_fde + 4 - ..@haswell_sha512_compress_each_cie
    dd gharial_haswell_sha512_compress_each - $
    dd ..@haswell_sha512_compress_each_end - gharial_haswell_sha512_compress_each
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_sha512_compress_each_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_sha512_compress_each_at2 - ..@haswell_sha512_compress_each_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_sha512_compress_each_at3 - ..@haswell_sha512_compress_each_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_sha512_compress_each_at4 - ..@haswell_sha512_compress_each_at3
    db 0x0e, 1112 & 0x7f | 0x80, 1112 >> 7
    db 0x04
    dd ..@haswell_sha512_compress_each_at5 - ..@haswell_sha512_compress_each_at4
    db 0x0e, 32
    db 0x04
    dd ..@haswell_sha512_compress_each_at6 - ..@haswell_sha512_compress_each_at5
    db 0x0e, 24
    db 0x04
    dd ..@haswell_sha512_compress_each_at7 - ..@haswell_sha512_compress_each_at6
    db 0x0e, 16
    db 0x04
    dd ..@haswell_sha512_compress_each_at8 - ..@haswell_sha512_compress_each_at7
    db 0x0e, 8
    align 8, db 0
..@haswell_sha512_compress_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
