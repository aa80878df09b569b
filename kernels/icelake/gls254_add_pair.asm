; SPDX-License-Identifier: 0BSD
;
; r[i] = the sum of the two points of pair[i].
;
; void gharial_icelake_gls254_add_pair(gls254_extended r[], const gls254_pair pair[], size_t
;     count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
; typedef uint8_t gls254_pair[128];
;     Two gls254_entry.
;
; Calling  System V: rdi = r, rsi = pair, rdx = count; any alignment; r may be an operand of the
;          same type; count is 1 to 4
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
; Cost     329 instructions (45 vpclmulqdq), 23 vector registers, no stack, 320 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gls254_add_pair:function (..@end - gharial_icelake_gls254_add_pair)
gharial_icelake_gls254_add_pair:
    endbr64
    imul         rax, rdx, 1
    imul         r10, rdx, 2
    imul         r11, rdx, 3
    shr          rax, 2
    shr          r10, 2
    shr          r11, 2
    imul         rax, rax, 128
    imul         r10, r10, 128
    imul         r11, r11, 128
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + rax], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + rax + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + rax + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + rax + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r10], 2
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r11], 3
    vinserti32x4 zmm1, zmm1, [rsi + r11 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r11 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r11 + 48], 3
    vmovdqu      xmm4, [rsi + 64]
    vinserti128  ymm4, ymm4, [rsi + rax + 64], 1
    vmovdqu      xmm5, [rsi + 80]
    vinserti128  ymm5, ymm5, [rsi + rax + 80], 1
    vmovdqu      xmm6, [rsi + 96]
    vinserti128  ymm6, ymm6, [rsi + rax + 96], 1
    vmovdqu      xmm7, [rsi + 112]
    vinserti128  ymm7, ymm7, [rsi + rax + 112], 1
    vinserti32x4 zmm4, zmm4, [rsi + r10 + 64], 2
    vinserti32x4 zmm5, zmm5, [rsi + r10 + 80], 2
    vinserti32x4 zmm4, zmm4, [rsi + r11 + 64], 3
    vinserti32x4 zmm5, zmm5, [rsi + r11 + 80], 3
    vinserti32x4 zmm6, zmm6, [rsi + r10 + 96], 2
    vinserti32x4 zmm7, zmm7, [rsi + r10 + 112], 2
    vinserti32x4 zmm6, zmm6, [rsi + r11 + 96], 3
    vinserti32x4 zmm7, zmm7, [rsi + r11 + 112], 3
    vpunpcklqdq  zmm8, zmm0, zmm1                           ; mul 1
    vpunpckhqdq  zmm9, zmm0, zmm1                           ; mul 1
    vpxorq       zmm10, zmm0, zmm1                          ; mul 1
    vpxorq       zmm8, zmm8, zmm9                           ; mul 1
    vpshufd      zmm9, zmm10, 78                            ; mul 1
    vpunpcklqdq  zmm11, zmm4, zmm5                          ; mul 1
    vpxorq       zmm9, zmm10, zmm9                          ; mul 1
    vpunpckhqdq  zmm12, zmm4, zmm5                          ; mul 1
    vpxorq       zmm13, zmm4, zmm5                          ; mul 1
    vpxorq       zmm11, zmm11, zmm12                        ; mul 1
    vpshufd      zmm12, zmm13, 78                           ; mul 1
    vpclmulqdq   zmm14, zmm0, zmm4, 0                       ; mul 1
    vpxorq       zmm12, zmm13, zmm12                        ; mul 1
    vpunpcklqdq  zmm15, zmm2, zmm3                          ; mul 2
    vpclmulqdq   zmm16, zmm1, zmm5, 0                       ; mul 1
    vpunpckhqdq  zmm17, zmm2, zmm3                          ; mul 2
    vpxorq       zmm18, zmm2, zmm3                          ; mul 2
    vpclmulqdq   zmm19, zmm10, zmm13, 0                     ; mul 1
    vpxorq       zmm15, zmm15, zmm17                        ; mul 2
    vpshufd      zmm17, zmm18, 78                           ; mul 2
    vpclmulqdq   zmm20, zmm0, zmm4, 17                      ; mul 1
    vpxorq       zmm16, zmm14, zmm16                        ; mul 1
    vpxorq       zmm17, zmm18, zmm17                        ; mul 2
    vpclmulqdq   zmm21, zmm1, zmm5, 17                      ; mul 1
    vpxorq       zmm14, zmm14, zmm19                        ; mul 1
    vpunpcklqdq  zmm19, zmm6, zmm7                          ; mul 2
    vpclmulqdq   zmm10, zmm10, zmm13, 17                    ; mul 1
    vpunpcklqdq  zmm13, zmm16, zmm14                        ; mul 1
    vpunpckhqdq  zmm14, zmm16, zmm14                        ; mul 1
    vpclmulqdq   zmm16, zmm8, zmm11, 0                      ; mul 1
    vpxorq       zmm21, zmm20, zmm21                        ; mul 1
    vpunpckhqdq  zmm22, zmm6, zmm7                          ; mul 2
    vpclmulqdq   zmm8, zmm8, zmm11, 17                      ; mul 1
    vpxorq       zmm10, zmm20, zmm10                        ; mul 1
    vpxorq       zmm11, zmm19, zmm22                        ; mul 2
    vpclmulqdq   zmm9, zmm9, zmm12, 0                       ; mul 1
    vpunpcklqdq  zmm12, zmm21, zmm10                        ; mul 1
    vpunpckhqdq  zmm10, zmm21, zmm10                        ; mul 1
    vpxorq       zmm19, zmm6, zmm7                          ; mul 2
    vpaddq       zmm10, zmm10, zmm10                        ; mul 1
    vpxorq       zmm8, zmm16, zmm8                          ; mul 1
    vpshufd      zmm20, zmm19, 78                           ; mul 2
    vpclmulqdq   zmm21, zmm2, zmm6, 0                       ; mul 2
    vpxorq       zmm9, zmm16, zmm9                          ; mul 1
    vpxorq       zmm16, zmm19, zmm20                        ; mul 2
    vpunpcklqdq  zmm20, zmm8, zmm9                          ; mul 1
    vpunpckhqdq  zmm8, zmm8, zmm9                           ; mul 1
    vpclmulqdq   zmm9, zmm3, zmm7, 0                        ; mul 2
    vpternlogq   zmm14, zmm12, zmm8, 150                    ; mul 1
    vpxorq       zmm8, zmm20, zmm8                          ; mul 1
    vpaddq       zmm12, zmm14, zmm14                        ; mul 1
    vpternlogq   zmm8, zmm10, zmm13, 150                    ; mul 1
    vpxorq       zmm10, zmm13, zmm12                        ; mul 1
    vpsrlq       zmm12, zmm14, 63                           ; mul 1
    vpclmulqdq   zmm13, zmm18, zmm19, 0                     ; mul 2
    vpxorq       zmm8, zmm8, zmm12                          ; mul 1
    vpxorq       zmm9, zmm21, zmm9                          ; mul 2
    vpclmulqdq   zmm12, zmm2, zmm6, 17                      ; mul 2
    vpsrlq       zmm14, zmm8, 32                            ; sqr 1
    vpunpcklqdq  zmm20, zmm10, zmm8
    vpclmulqdq   zmm22, zmm3, zmm7, 17                      ; mul 2
    vpxorq       zmm13, zmm21, zmm13                        ; mul 2
    vpxorq       zmm14, zmm8, zmm14                         ; sqr 1
    vpclmulqdq   zmm18, zmm18, zmm19, 17                    ; mul 2
    vpunpcklqdq  zmm19, zmm9, zmm13                         ; mul 2
    vpunpckhqdq  zmm9, zmm9, zmm13                          ; mul 2
    vpclmulqdq   zmm13, zmm15, zmm11, 0                     ; mul 2
    vpxorq       zmm21, zmm12, zmm22                        ; mul 2
    vpsllq       zmm22, zmm14, 32                           ; sqr 1
    vpclmulqdq   zmm11, zmm15, zmm11, 17                    ; mul 2
    vpxorq       zmm12, zmm12, zmm18                        ; mul 2
    vpxorq       zmm15, zmm10, zmm22                        ; sqr 1
    vpclmulqdq   zmm16, zmm17, zmm16, 0                     ; mul 2
    vpunpcklqdq  zmm17, zmm21, zmm12                        ; mul 2
    vpunpckhqdq  zmm12, zmm21, zmm12                        ; mul 2
    vgf2p8affineqb zmm18, zmm15, [rel ..@c0], 0             ; sqr 1
    vpaddq       zmm12, zmm12, zmm12                        ; mul 2
    vpxorq       zmm11, zmm13, zmm11                        ; mul 2
    vgf2p8affineqb zmm15, zmm15, [rel ..@c1], 0             ; sqr 1
    vgf2p8affineqb zmm21, zmm14, [rel ..@c2], 0             ; sqr 1
    vgf2p8affineqb zmm14, zmm14, [rel ..@c3], 0             ; sqr 1
    vpxorq       zmm13, zmm13, zmm16                        ; mul 2
    vpunpckhqdq  zmm8, zmm10, zmm8
    vpunpcklqdq  zmm10, zmm11, zmm13                        ; mul 2
    vpunpckhqdq  zmm11, zmm11, zmm13                        ; mul 2
    vpxorq       zmm13, zmm18, zmm21                        ; sqr 1
    vpternlogq   zmm9, zmm17, zmm11, 150                    ; mul 2
    vpxorq       zmm10, zmm10, zmm11                        ; mul 2
    vpaddq       zmm11, zmm9, zmm9                          ; mul 2
    vpternlogq   zmm10, zmm12, zmm19, 150                   ; mul 2
    vpxorq       zmm11, zmm19, zmm11                        ; mul 2
    vpsrlq       zmm9, zmm9, 63                             ; mul 2
    vpxorq       zmm12, zmm15, zmm14                        ; sqr 1
    vpxorq       zmm9, zmm10, zmm9                          ; mul 2
    vpunpcklbw   zmm10, zmm13, zmm12                        ; sqr 1
    vpunpckhbw   zmm12, zmm13, zmm12                        ; sqr 1
    vpxorq       zmm8, zmm20, zmm8
    vpxorq       zmm10, zmm10, zmm12                        ; sqr 1
    vpxorq       zmm0, zmm2, zmm0
    vpunpcklqdq  zmm2, zmm10, zmm12                         ; mul by 1 + z^n 1
    vpunpckhqdq  zmm10, zmm10, zmm12                        ; mul by 1 + z^n 1
    vpsllq       zmm12, zmm2, 27                            ; mul by 1 + z^n 1
    vpsrlq       zmm13, zmm10, 37                           ; mul by 1 + z^n 1
    vpsllq       zmm14, zmm10, 27                           ; mul by 1 + z^n 1
    vpaddq       zmm15, zmm13, zmm13                        ; mul by 1 + z^n 1
    vpsrlq       zmm16, zmm2, 37                            ; mul by 1 + z^n 1
    vpternlogq   zmm15, zmm2, zmm12, 150                    ; mul by 1 + z^n 1
    vpxorq       zmm2, zmm16, zmm13                         ; mul by 1 + z^n 1
    vpxorq       zmm1, zmm3, zmm1
    vpternlogq   zmm2, zmm10, zmm14, 150                    ; mul by 1 + z^n 1
    vpxorq       zmm3, zmm6, zmm4
    vpxorq       zmm4, zmm7, zmm5
    vpunpcklqdq  zmm5, zmm0, zmm1                           ; mul 3
    vpunpckhqdq  zmm6, zmm0, zmm1                           ; mul 3
    vpxorq       zmm7, zmm0, zmm1                           ; mul 3
    vpxorq       zmm5, zmm5, zmm6                           ; mul 3
    vpshufd      zmm6, zmm7, 78                             ; mul 3
    vpunpcklqdq  zmm10, zmm3, zmm4                          ; mul 3
    vpxorq       zmm6, zmm7, zmm6                           ; mul 3
    vpunpckhqdq  zmm12, zmm3, zmm4                          ; mul 3
    vpxorq       zmm13, zmm3, zmm4                          ; mul 3
    vpxorq       zmm10, zmm10, zmm12                        ; mul 3
    vpshufd      zmm12, zmm13, 78                           ; mul 3
    vpclmulqdq   zmm14, zmm0, zmm3, 0                       ; mul 3
    vpxorq       zmm12, zmm13, zmm12                        ; mul 3
    vpxorq       zmm16, zmm15, [rel ..@c4]
    vpclmulqdq   zmm17, zmm1, zmm4, 0                       ; mul 3
    vpunpcklqdq  zmm18, zmm8, zmm20
    vpunpckhqdq  zmm8, zmm8, zmm20
    vpclmulqdq   zmm19, zmm7, zmm13, 0                      ; mul 3
    vpunpcklqdq  zmm20, zmm15, zmm2                         ; mul 4
    vpunpckhqdq  zmm21, zmm15, zmm2                         ; mul 4
    vpclmulqdq   zmm0, zmm0, zmm3, 17                       ; mul 3
    vpxorq       zmm3, zmm14, zmm17                         ; mul 3
    vpxorq       zmm17, zmm15, zmm2                         ; mul 4
    vpclmulqdq   zmm1, zmm1, zmm4, 17                       ; mul 3
    vpxorq       zmm4, zmm14, zmm19                         ; mul 3
    vpxorq       zmm14, zmm20, zmm21                        ; mul 4
    vpclmulqdq   zmm7, zmm7, zmm13, 17                      ; mul 3
    vpunpcklqdq  zmm13, zmm3, zmm4                          ; mul 3
    vpunpckhqdq  zmm3, zmm3, zmm4                           ; mul 3
    vpclmulqdq   zmm4, zmm5, zmm10, 0                       ; mul 3
    vpxorq       zmm1, zmm0, zmm1                           ; mul 3
    vpshufd      zmm19, zmm17, 78                           ; mul 4
    vpclmulqdq   zmm5, zmm5, zmm10, 17                      ; mul 3
    vpxorq       zmm0, zmm0, zmm7                           ; mul 3
    vpxorq       zmm7, zmm17, zmm19                         ; mul 4
    vpclmulqdq   zmm6, zmm6, zmm12, 0                       ; mul 3
    vpunpcklqdq  zmm10, zmm1, zmm0                          ; mul 3
    vpunpckhqdq  zmm0, zmm1, zmm0                           ; mul 3
    vpxorq       zmm1, zmm11, zmm18
    vpaddq       zmm0, zmm0, zmm0                           ; mul 3
    vpxorq       zmm5, zmm4, zmm5                           ; mul 3
    vpxorq       zmm12, zmm9, zmm8
    vpsllq       zmm19, zmm1, 27                            ; mul by 1 + z^n 2
    vpsrlq       zmm20, zmm12, 37                           ; mul by 1 + z^n 2
    vpxorq       zmm4, zmm4, zmm6                           ; mul 3
    vpaddq       zmm6, zmm20, zmm20                         ; mul by 1 + z^n 2
    vpunpcklqdq  zmm21, zmm5, zmm4                          ; mul 3
    vpunpckhqdq  zmm4, zmm5, zmm4                           ; mul 3
    vpternlogq   zmm6, zmm19, zmm1, 150                     ; mul by 1 + z^n 2
    vpternlogq   zmm3, zmm10, zmm4, 150                     ; mul 3
    vpxorq       zmm4, zmm21, zmm4                          ; mul 3
    vpaddq       zmm5, zmm3, zmm3                           ; mul 3
    vpternlogq   zmm4, zmm0, zmm13, 150                     ; mul 3
    vpxorq       zmm0, zmm13, zmm5                          ; mul 3
    vpsrlq       zmm3, zmm3, 63                             ; mul 3
    vpxorq       zmm5, zmm0, zmm11
    vpxorq       zmm3, zmm4, zmm3                           ; mul 3
    vpxorq       zmm0, zmm0, zmm18
    vpxorq       zmm4, zmm3, zmm9
    vpxorq       zmm3, zmm3, zmm8
    vpclmulqdq   zmm8, zmm0, zmm15, 0                       ; mul 4
    vpunpcklqdq  zmm9, zmm0, zmm3                           ; mul 4
    vpunpckhqdq  zmm10, zmm0, zmm3                          ; mul 4
    vpxorq       zmm11, zmm0, zmm3                          ; mul 4
    vpxorq       zmm9, zmm9, zmm10                          ; mul 4
    vpshufd      zmm10, zmm11, 78                           ; mul 4
    vpclmulqdq   zmm0, zmm0, zmm15, 17                      ; mul 4
    vpxorq       zmm10, zmm11, zmm10                        ; mul 4
    vpsllq       zmm13, zmm12, 27                           ; mul by 1 + z^n 2
    vpclmulqdq   zmm15, zmm9, zmm14, 0                      ; mul 4
    vpsrlq       zmm1, zmm1, 37                             ; mul by 1 + z^n 2
    vpunpcklqdq  zmm18, zmm5, zmm4                          ; mul 5
    vpclmulqdq   zmm19, zmm3, zmm2, 0                       ; mul 4
    vpxorq       zmm0, zmm8, zmm0                           ; mul 4
    vpxorq       zmm1, zmm1, zmm20                          ; mul by 1 + z^n 2
    vpclmulqdq   zmm3, zmm3, zmm2, 17                       ; mul 4
    vpxorq       zmm8, zmm8, zmm15                          ; mul 4
    vpternlogq   zmm1, zmm12, zmm13, 150                    ; mul by 1 + z^n 2
    vpclmulqdq   zmm9, zmm9, zmm14, 17                      ; mul 4
    vpunpcklqdq  zmm12, zmm0, zmm8                          ; mul 4
    vpunpckhqdq  zmm0, zmm0, zmm8                           ; mul 4
    vpclmulqdq   zmm8, zmm11, zmm17, 0                      ; mul 4
    vpxorq       zmm3, zmm19, zmm3                          ; mul 4
    vpunpckhqdq  zmm13, zmm5, zmm4                          ; mul 5
    vpclmulqdq   zmm11, zmm11, zmm17, 17                    ; mul 4
    vpxorq       zmm9, zmm19, zmm9                          ; mul 4
    vpxorq       zmm14, zmm5, zmm4                          ; mul 5
    vpclmulqdq   zmm7, zmm10, zmm7, 0                       ; mul 4
    vpunpcklqdq  zmm10, zmm3, zmm9                          ; mul 4
    vpunpckhqdq  zmm3, zmm3, zmm9                           ; mul 4
    vpxorq       zmm9, zmm18, zmm13                         ; mul 5
    vpaddq       zmm3, zmm3, zmm3                           ; mul 4
    vpxorq       zmm11, zmm8, zmm11                         ; mul 4
    vpshufd      zmm15, zmm14, 78                           ; mul 5
    vpunpcklqdq  zmm17, zmm16, zmm2                         ; mul 5
    vpxorq       zmm15, zmm14, zmm15                        ; mul 5
    vpxorq       zmm7, zmm8, zmm7                           ; mul 4
    vpunpckhqdq  zmm8, zmm16, zmm2                          ; mul 5
    vpunpcklqdq  zmm19, zmm11, zmm7                         ; mul 4
    vpunpckhqdq  zmm7, zmm11, zmm7                          ; mul 4
    vpxorq       zmm11, zmm16, zmm2                         ; mul 5
    vpternlogq   zmm0, zmm10, zmm7, 150                     ; mul 4
    vpxorq       zmm7, zmm19, zmm7                          ; mul 4
    vpaddq       zmm10, zmm0, zmm0                          ; mul 4
    vpternlogq   zmm7, zmm3, zmm12, 150                     ; mul 4
    vpsrlq       zmm0, zmm0, 63                             ; mul 4
    vpternlogq   zmm6, zmm12, zmm10, 150
    vpternlogq   zmm1, zmm7, zmm0, 150
    vpxorq       zmm0, zmm17, zmm8                          ; mul 5
    vpshufd      zmm3, zmm11, 78                            ; mul 5
    vpclmulqdq   zmm7, zmm5, zmm16, 0                       ; mul 5
    vpxorq       zmm3, zmm11, zmm3                          ; mul 5
    vpunpcklqdq  zmm10, zmm6, zmm1
    vpclmulqdq   zmm5, zmm5, zmm16, 17                      ; mul 5
    vpunpckhqdq  zmm1, zmm6, zmm1
    vmovdqu64    [rdi], xmm18
    vpclmulqdq   zmm6, zmm9, zmm0, 0                        ; mul 5
    vextracti32x4 [rdi + rax], zmm18, 1
    vpclmulqdq   zmm12, zmm4, zmm2, 0                       ; mul 5
    vpxorq       zmm5, zmm7, zmm5                           ; mul 5
    vpclmulqdq   zmm2, zmm4, zmm2, 17                       ; mul 5
    vpxorq       zmm4, zmm7, zmm6                           ; mul 5
    vextracti32x4 [rdi + r10], zmm18, 2
    vpclmulqdq   zmm0, zmm9, zmm0, 17                       ; mul 5
    vpunpcklqdq  zmm6, zmm5, zmm4                           ; mul 5
    vpunpckhqdq  zmm4, zmm5, zmm4                           ; mul 5
    vpclmulqdq   zmm5, zmm14, zmm11, 0                      ; mul 5
    vpxorq       zmm2, zmm12, zmm2                          ; mul 5
    vextracti32x4 [rdi + r11], zmm18, 3
    vpclmulqdq   zmm7, zmm14, zmm11, 17                     ; mul 5
    vpxorq       zmm0, zmm12, zmm0                          ; mul 5
    vpclmulqdq   zmm3, zmm15, zmm3, 0                       ; mul 5
    vpunpcklqdq  zmm9, zmm2, zmm0                           ; mul 5
    vpunpckhqdq  zmm0, zmm2, zmm0                           ; mul 5
    vmovdqu      [rdi + 16], xmm13
    vpaddq       zmm0, zmm0, zmm0                           ; mul 5
    vpxorq       zmm2, zmm5, zmm7                           ; mul 5
    vextracti32x4 [rdi + rax + 16], zmm13, 1
    vpxorq       zmm3, zmm5, zmm3                           ; mul 5
    vpunpcklqdq  zmm5, zmm2, zmm3                           ; mul 5
    vpunpckhqdq  zmm2, zmm2, zmm3                           ; mul 5
    vextracti32x4 [rdi + r10 + 16], zmm13, 2
    vpternlogq   zmm4, zmm9, zmm2, 150                      ; mul 5
    vpxorq       zmm2, zmm5, zmm2                           ; mul 5
    vpaddq       zmm3, zmm4, zmm4                           ; mul 5
    vpternlogq   zmm2, zmm0, zmm6, 150                      ; mul 5
    vpxorq       zmm0, zmm6, zmm3                           ; mul 5
    vpsrlq       zmm3, zmm4, 63                             ; mul 5
    vextracti32x4 [rdi + r11 + 16], zmm13, 3
    vpxorq       zmm2, zmm2, zmm3                           ; mul 5
    vpunpcklqdq  zmm3, zmm0, zmm2
    vpunpckhqdq  zmm0, zmm0, zmm2
    vmovdqu      [rdi + 32], xmm10
    vextracti32x4 [rdi + rax + 32], zmm10, 1
    vextracti32x4 [rdi + r10 + 32], zmm10, 2
    vextracti32x4 [rdi + r11 + 32], zmm10, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + rax + 48], zmm1, 1
    vextracti32x4 [rdi + r10 + 48], zmm1, 2
    vextracti32x4 [rdi + r11 + 48], zmm1, 3
    vmovdqu64    [rdi + 64], xmm17
    vextracti32x4 [rdi + rax + 64], zmm17, 1
    vextracti32x4 [rdi + r10 + 64], zmm17, 2
    vextracti32x4 [rdi + r11 + 64], zmm17, 3
    vmovdqu      [rdi + 80], xmm8
    vextracti32x4 [rdi + rax + 80], zmm8, 1
    vextracti32x4 [rdi + r10 + 80], zmm8, 2
    vextracti32x4 [rdi + r11 + 80], zmm8, 3
    vmovdqu      [rdi + 96], xmm3
    vextracti32x4 [rdi + rax + 96], zmm3, 1
    vextracti32x4 [rdi + r10 + 96], zmm3, 2
    vextracti32x4 [rdi + r11 + 96], zmm3, 3
    vmovdqu      [rdi + 112], xmm0
    vextracti32x4 [rdi + rax + 112], zmm0, 1
    vextracti32x4 [rdi + r10 + 112], zmm0, 2
    vextracti32x4 [rdi + r11 + 112], zmm0, 3
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 64, db 0
..@c0:
    dq 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    dq 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    align 64, db 0
..@c1:
    dq 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    dq 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    align 64, db 0
..@c2:
    dq 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    dq 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    align 64, db 0
..@c3:
    dq 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    dq 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    align 64, db 0
..@c4:
    dq 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    dq 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_gls254_add_pair - $
    dd ..@end - gharial_icelake_gls254_add_pair
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
