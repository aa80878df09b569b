; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i] + q[i].
;
; void gharial_icelake_gls254_add_extended(gls254_extended r[], const gls254_extended p[], const
;     gls254_extended q[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = count; any alignment; r may be an operand of
;          the same type; count is 1 to 4
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
; Cost     484 instructions (72 vpclmulqdq), 31 vector registers, no stack, 256 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gls254_add_extended:function (..@end - gharial_icelake_gls254_add_extended)
gharial_icelake_gls254_add_extended:
    endbr64
    imul         rax, rcx, 1
    imul         r10, rcx, 2
    imul         r11, rcx, 3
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
    vmovdqu      xmm8, [rdx]
    vinserti128  ymm8, ymm8, [rdx + rax], 1
    vmovdqu      xmm9, [rdx + 16]
    vinserti128  ymm9, ymm9, [rdx + rax + 16], 1
    vmovdqu      xmm10, [rdx + 32]
    vinserti128  ymm10, ymm10, [rdx + rax + 32], 1
    vmovdqu      xmm11, [rdx + 48]
    vinserti128  ymm11, ymm11, [rdx + rax + 48], 1
    vinserti32x4 zmm8, zmm8, [rdx + r10], 2
    vinserti32x4 zmm9, zmm9, [rdx + r10 + 16], 2
    vinserti32x4 zmm8, zmm8, [rdx + r11], 3
    vinserti32x4 zmm9, zmm9, [rdx + r11 + 16], 3
    vinserti32x4 zmm10, zmm10, [rdx + r10 + 32], 2
    vinserti32x4 zmm11, zmm11, [rdx + r10 + 48], 2
    vinserti32x4 zmm10, zmm10, [rdx + r11 + 32], 3
    vinserti32x4 zmm11, zmm11, [rdx + r11 + 48], 3
    vmovdqu      xmm12, [rdx + 64]
    vinserti128  ymm12, ymm12, [rdx + rax + 64], 1
    vmovdqu      xmm13, [rdx + 80]
    vinserti128  ymm13, ymm13, [rdx + rax + 80], 1
    vmovdqu      xmm14, [rdx + 96]
    vinserti128  ymm14, ymm14, [rdx + rax + 96], 1
    vmovdqu      xmm15, [rdx + 112]
    vinserti128  ymm15, ymm15, [rdx + rax + 112], 1
    vinserti32x4 zmm12, zmm12, [rdx + r10 + 64], 2
    vinserti32x4 zmm13, zmm13, [rdx + r10 + 80], 2
    vinserti32x4 zmm12, zmm12, [rdx + r11 + 64], 3
    vinserti32x4 zmm13, zmm13, [rdx + r11 + 80], 3
    vinserti32x4 zmm14, zmm14, [rdx + r10 + 96], 2
    vinserti32x4 zmm15, zmm15, [rdx + r10 + 112], 2
    vinserti32x4 zmm14, zmm14, [rdx + r11 + 96], 3
    vinserti32x4 zmm15, zmm15, [rdx + r11 + 112], 3
    vpunpcklqdq  zmm16, zmm0, zmm1                          ; mul 1
    vpunpckhqdq  zmm17, zmm0, zmm1                          ; mul 1
    vpxorq       zmm18, zmm0, zmm1                          ; mul 1
    vpxorq       zmm16, zmm16, zmm17                        ; mul 1
    vpshufd      zmm17, zmm18, 78                           ; mul 1
    vpunpcklqdq  zmm19, zmm8, zmm9                          ; mul 1
    vpxorq       zmm17, zmm18, zmm17                        ; mul 1
    vpunpckhqdq  zmm20, zmm8, zmm9                          ; mul 1
    vpxorq       zmm21, zmm8, zmm9                          ; mul 1
    vpxorq       zmm19, zmm19, zmm20                        ; mul 1
    vpshufd      zmm20, zmm21, 78                           ; mul 1
    vpclmulqdq   zmm22, zmm0, zmm8, 0                       ; mul 1
    vpxorq       zmm20, zmm21, zmm20                        ; mul 1
    vpunpcklqdq  zmm23, zmm4, zmm5                          ; mul 2
    vpclmulqdq   zmm24, zmm1, zmm9, 0                       ; mul 1
    vpunpckhqdq  zmm25, zmm4, zmm5                          ; mul 2
    vpxorq       zmm26, zmm4, zmm5                          ; mul 2
    vpclmulqdq   zmm27, zmm18, zmm21, 0                     ; mul 1
    vpxorq       zmm23, zmm23, zmm25                        ; mul 2
    vpshufd      zmm25, zmm26, 78                           ; mul 2
    vpclmulqdq   zmm0, zmm0, zmm8, 17                       ; mul 1
    vpxorq       zmm8, zmm22, zmm24                         ; mul 1
    vpxorq       zmm24, zmm26, zmm25                        ; mul 2
    vpclmulqdq   zmm1, zmm1, zmm9, 17                       ; mul 1
    vpxorq       zmm9, zmm22, zmm27                         ; mul 1
    vpunpcklqdq  zmm22, zmm12, zmm13                        ; mul 2
    vpclmulqdq   zmm18, zmm18, zmm21, 17                    ; mul 1
    vpunpcklqdq  zmm21, zmm8, zmm9                          ; mul 1
    vpunpckhqdq  zmm8, zmm8, zmm9                           ; mul 1
    vpclmulqdq   zmm9, zmm16, zmm19, 0                      ; mul 1
    vpxorq       zmm1, zmm0, zmm1                           ; mul 1
    vpunpckhqdq  zmm25, zmm12, zmm13                        ; mul 2
    vpclmulqdq   zmm16, zmm16, zmm19, 17                    ; mul 1
    vpxorq       zmm0, zmm0, zmm18                          ; mul 1
    vpxorq       zmm18, zmm22, zmm25                        ; mul 2
    vpclmulqdq   zmm17, zmm17, zmm20, 0                     ; mul 1
    vpunpcklqdq  zmm19, zmm1, zmm0                          ; mul 1
    vpunpckhqdq  zmm0, zmm1, zmm0                           ; mul 1
    vpxorq       zmm1, zmm12, zmm13                         ; mul 2
    vpaddq       zmm0, zmm0, zmm0                           ; mul 1
    vpxorq       zmm16, zmm9, zmm16                         ; mul 1
    vpshufd      zmm20, zmm1, 78                            ; mul 2
    vpclmulqdq   zmm22, zmm4, zmm12, 0                      ; mul 2
    vpxorq       zmm9, zmm9, zmm17                          ; mul 1
    vpxorq       zmm17, zmm1, zmm20                         ; mul 2
    vpunpcklqdq  zmm20, zmm16, zmm9                         ; mul 1
    vpunpckhqdq  zmm9, zmm16, zmm9                          ; mul 1
    vpclmulqdq   zmm16, zmm5, zmm13, 0                      ; mul 2
    vpternlogq   zmm8, zmm19, zmm9, 150                     ; mul 1
    vpxorq       zmm9, zmm20, zmm9                          ; mul 1
    vpaddq       zmm19, zmm8, zmm8                          ; mul 1
    vpternlogq   zmm9, zmm0, zmm21, 150                     ; mul 1
    vpsrlq       zmm0, zmm8, 63                             ; mul 1
    vpclmulqdq   zmm8, zmm26, zmm1, 0                       ; mul 2
    vpxorq       zmm0, zmm9, zmm0                           ; mul 1
    vpxorq       zmm9, zmm22, zmm16                         ; mul 2
    vpclmulqdq   zmm4, zmm4, zmm12, 17                      ; mul 2
    vpsrlq       zmm12, zmm0, 32                            ; sqr 1
    vpclmulqdq   zmm5, zmm5, zmm13, 17                      ; mul 2
    vpxorq       zmm8, zmm22, zmm8                          ; mul 2
    vpxorq       zmm0, zmm0, zmm12                          ; sqr 1
    vpclmulqdq   zmm1, zmm26, zmm1, 17                      ; mul 2
    vpunpcklqdq  zmm12, zmm9, zmm8                          ; mul 2
    vpunpckhqdq  zmm8, zmm9, zmm8                           ; mul 2
    vpclmulqdq   zmm9, zmm23, zmm18, 0                      ; mul 2
    vpxorq       zmm5, zmm4, zmm5                           ; mul 2
    vpsllq       zmm13, zmm0, 32                            ; sqr 1
    vpclmulqdq   zmm16, zmm23, zmm18, 17                    ; mul 2
    vpxorq       zmm1, zmm4, zmm1                           ; mul 2
    vpternlogq   zmm13, zmm21, zmm19, 150                   ; sqr 1
    vpclmulqdq   zmm4, zmm24, zmm17, 0                      ; mul 2
    vpunpcklqdq  zmm17, zmm5, zmm1                          ; mul 2
    vpunpckhqdq  zmm1, zmm5, zmm1                           ; mul 2
    vgf2p8affineqb zmm5, zmm13, [rel ..@c0], 0              ; sqr 1
    vpaddq       zmm1, zmm1, zmm1                           ; mul 2
    vpxorq       zmm16, zmm9, zmm16                         ; mul 2
    vgf2p8affineqb zmm13, zmm13, [rel ..@c1], 0             ; sqr 1
    vgf2p8affineqb zmm18, zmm0, [rel ..@c2], 0              ; sqr 1
    vgf2p8affineqb zmm0, zmm0, [rel ..@c3], 0               ; sqr 1
    vpxorq       zmm4, zmm9, zmm4                           ; mul 2
    vpxorq       zmm9, zmm2, zmm6
    vpunpcklqdq  zmm19, zmm16, zmm4                         ; mul 2
    vpunpckhqdq  zmm4, zmm16, zmm4                          ; mul 2
    vpxorq       zmm5, zmm5, zmm18                          ; sqr 1
    vpternlogq   zmm8, zmm17, zmm4, 150                     ; mul 2
    vpxorq       zmm4, zmm19, zmm4                          ; mul 2
    vpaddq       zmm16, zmm8, zmm8                          ; mul 2
    vpternlogq   zmm4, zmm1, zmm12, 150                     ; mul 2
    vpsrlq       zmm1, zmm8, 63                             ; mul 2
    vpxorq       zmm0, zmm13, zmm0                          ; sqr 1
    vpxorq       zmm1, zmm4, zmm1                           ; mul 2
    vpunpcklbw   zmm4, zmm5, zmm0                           ; sqr 1
    vpunpckhbw   zmm0, zmm5, zmm0                           ; sqr 1
    vpsrlq       zmm5, zmm1, 32                             ; sqr 2
    vpxorq       zmm4, zmm4, zmm0                           ; sqr 1
    vpxorq       zmm1, zmm1, zmm5                           ; sqr 2
    vpunpcklqdq  zmm5, zmm4, zmm0                           ; mul by 1 + z^n 1
    vpunpckhqdq  zmm0, zmm4, zmm0                           ; mul by 1 + z^n 1
    vpsllq       zmm4, zmm5, 27                             ; mul by 1 + z^n 1
    vpsrlq       zmm8, zmm0, 37                             ; mul by 1 + z^n 1
    vpsllq       zmm13, zmm0, 27                            ; mul by 1 + z^n 1
    vpaddq       zmm17, zmm8, zmm8                          ; mul by 1 + z^n 1
    vpsrlq       zmm18, zmm5, 37                            ; mul by 1 + z^n 1
    vpternlogq   zmm17, zmm5, zmm4, 150                     ; mul by 1 + z^n 1
    vpxorq       zmm4, zmm18, zmm8                          ; mul by 1 + z^n 1
    vpsllq       zmm5, zmm1, 32                             ; sqr 2
    vpternlogq   zmm4, zmm0, zmm13, 150                     ; mul by 1 + z^n 1
    vpternlogq   zmm5, zmm12, zmm16, 150                    ; sqr 2
    vgf2p8affineqb zmm0, zmm1, [rel ..@c2], 0               ; sqr 2
    vgf2p8affineqb zmm8, zmm5, [rel ..@c0], 0               ; sqr 2
    vgf2p8affineqb zmm5, zmm5, [rel ..@c1], 0               ; sqr 2
    vgf2p8affineqb zmm1, zmm1, [rel ..@c3], 0               ; sqr 2
    vpxorq       zmm12, zmm3, zmm7
    vpxorq       zmm13, zmm10, zmm14
    vpxorq       zmm16, zmm11, zmm15
    vpxorq       zmm0, zmm8, zmm0                           ; sqr 2
    vpunpcklqdq  zmm8, zmm2, zmm3                           ; mul 3
    vpxorq       zmm1, zmm5, zmm1                           ; sqr 2
    vpunpckhqdq  zmm5, zmm2, zmm3                           ; mul 3
    vpunpcklbw   zmm18, zmm0, zmm1                          ; sqr 2
    vpunpckhbw   zmm0, zmm0, zmm1                           ; sqr 2
    vpxorq       zmm1, zmm8, zmm5                           ; mul 3
    vpxorq       zmm5, zmm18, zmm0                          ; sqr 2
    vpxorq       zmm8, zmm2, zmm3                           ; mul 3
    vpunpcklqdq  zmm18, zmm5, zmm0                          ; mul by 1 + z^n 2
    vpunpckhqdq  zmm0, zmm5, zmm0                           ; mul by 1 + z^n 2
    vpsllq       zmm5, zmm18, 27                            ; mul by 1 + z^n 2
    vpsrlq       zmm19, zmm0, 37                            ; mul by 1 + z^n 2
    vpsllq       zmm20, zmm0, 27                            ; mul by 1 + z^n 2
    vpaddq       zmm21, zmm19, zmm19                        ; mul by 1 + z^n 2
    vpsrlq       zmm22, zmm18, 37                           ; mul by 1 + z^n 2
    vpternlogq   zmm21, zmm18, zmm5, 150                    ; mul by 1 + z^n 2
    vpxorq       zmm5, zmm22, zmm19                         ; mul by 1 + z^n 2
    vpshufd      zmm18, zmm8, 78                            ; mul 3
    vpternlogq   zmm5, zmm0, zmm20, 150                     ; mul by 1 + z^n 2
    vpxorq       zmm0, zmm8, zmm18                          ; mul 3
    vpunpcklqdq  zmm18, zmm10, zmm11                        ; mul 3
    vpunpckhqdq  zmm19, zmm10, zmm11                        ; mul 3
    vpxorq       zmm20, zmm10, zmm11                        ; mul 3
    vpxorq       zmm18, zmm18, zmm19                        ; mul 3
    vpshufd      zmm19, zmm20, 78                           ; mul 3
    vpclmulqdq   zmm22, zmm2, zmm10, 0                      ; mul 3
    vpxorq       zmm19, zmm20, zmm19                        ; mul 3
    vpunpcklqdq  zmm23, zmm9, zmm12                         ; mul 4
    vpclmulqdq   zmm24, zmm3, zmm11, 0                      ; mul 3
    vpunpckhqdq  zmm25, zmm9, zmm12                         ; mul 4
    vpxorq       zmm26, zmm9, zmm12                         ; mul 4
    vpclmulqdq   zmm27, zmm8, zmm20, 0                      ; mul 3
    vpxorq       zmm23, zmm23, zmm25                        ; mul 4
    vpshufd      zmm25, zmm26, 78                           ; mul 4
    vpclmulqdq   zmm2, zmm2, zmm10, 17                      ; mul 3
    vpxorq       zmm10, zmm22, zmm24                        ; mul 3
    vpxorq       zmm24, zmm26, zmm25                        ; mul 4
    vpclmulqdq   zmm3, zmm3, zmm11, 17                      ; mul 3
    vpxorq       zmm11, zmm22, zmm27                        ; mul 3
    vpunpcklqdq  zmm22, zmm13, zmm16                        ; mul 4
    vpclmulqdq   zmm8, zmm8, zmm20, 17                      ; mul 3
    vpunpcklqdq  zmm20, zmm10, zmm11                        ; mul 3
    vpunpckhqdq  zmm10, zmm10, zmm11                        ; mul 3
    vpclmulqdq   zmm11, zmm1, zmm18, 0                      ; mul 3
    vpxorq       zmm3, zmm2, zmm3                           ; mul 3
    vpunpckhqdq  zmm25, zmm13, zmm16                        ; mul 4
    vpclmulqdq   zmm1, zmm1, zmm18, 17                      ; mul 3
    vpxorq       zmm2, zmm2, zmm8                           ; mul 3
    vpxorq       zmm8, zmm22, zmm25                         ; mul 4
    vpclmulqdq   zmm0, zmm0, zmm19, 0                       ; mul 3
    vpunpcklqdq  zmm18, zmm3, zmm2                          ; mul 3
    vpunpckhqdq  zmm2, zmm3, zmm2                           ; mul 3
    vpxorq       zmm3, zmm13, zmm16                         ; mul 4
    vpaddq       zmm2, zmm2, zmm2                           ; mul 3
    vpxorq       zmm1, zmm11, zmm1                          ; mul 3
    vpshufd      zmm19, zmm3, 78                            ; mul 4
    vpclmulqdq   zmm22, zmm9, zmm13, 0                      ; mul 4
    vpxorq       zmm0, zmm11, zmm0                          ; mul 3
    vpxorq       zmm11, zmm3, zmm19                         ; mul 4
    vpunpcklqdq  zmm19, zmm1, zmm0                          ; mul 3
    vpunpckhqdq  zmm0, zmm1, zmm0                           ; mul 3
    vpclmulqdq   zmm1, zmm12, zmm16, 0                      ; mul 4
    vpternlogq   zmm10, zmm18, zmm0, 150                    ; mul 3
    vpxorq       zmm0, zmm19, zmm0                          ; mul 3
    vpaddq       zmm18, zmm10, zmm10                        ; mul 3
    vpternlogq   zmm0, zmm2, zmm20, 150                     ; mul 3
    vpxorq       zmm2, zmm20, zmm18                         ; mul 3
    vpsrlq       zmm10, zmm10, 63                           ; mul 3
    vpclmulqdq   zmm18, zmm26, zmm3, 0                      ; mul 4
    vpxorq       zmm0, zmm0, zmm10                          ; mul 3
    vpxorq       zmm1, zmm22, zmm1                          ; mul 4
    vpclmulqdq   zmm9, zmm9, zmm13, 17                      ; mul 4
    vpunpcklqdq  zmm10, zmm6, zmm7                          ; mul 5
    vpunpckhqdq  zmm13, zmm6, zmm7                          ; mul 5
    vpclmulqdq   zmm12, zmm12, zmm16, 17                    ; mul 4
    vpxorq       zmm16, zmm22, zmm18                        ; mul 4
    vpxorq       zmm10, zmm10, zmm13                        ; mul 5
    vpclmulqdq   zmm3, zmm26, zmm3, 17                      ; mul 4
    vpunpcklqdq  zmm13, zmm1, zmm16                         ; mul 4
    vpunpckhqdq  zmm1, zmm1, zmm16                          ; mul 4
    vpclmulqdq   zmm16, zmm23, zmm8, 0                      ; mul 4
    vpxorq       zmm12, zmm9, zmm12                         ; mul 4
    vpxorq       zmm18, zmm6, zmm7                          ; mul 5
    vpclmulqdq   zmm8, zmm23, zmm8, 17                      ; mul 4
    vpxorq       zmm3, zmm9, zmm3                           ; mul 4
    vpshufd      zmm9, zmm18, 78                            ; mul 5
    vpclmulqdq   zmm11, zmm24, zmm11, 0                     ; mul 4
    vpunpcklqdq  zmm19, zmm12, zmm3                         ; mul 4
    vpunpckhqdq  zmm3, zmm12, zmm3                          ; mul 4
    vpxorq       zmm9, zmm18, zmm9                          ; mul 5
    vpaddq       zmm3, zmm3, zmm3                           ; mul 4
    vpxorq       zmm8, zmm16, zmm8                          ; mul 4
    vpunpcklqdq  zmm12, zmm14, zmm15                        ; mul 5
    vpunpckhqdq  zmm20, zmm14, zmm15                        ; mul 5
    vpxorq       zmm22, zmm14, zmm15                        ; mul 5
    vpxorq       zmm11, zmm16, zmm11                        ; mul 4
    vpxorq       zmm12, zmm12, zmm20                        ; mul 5
    vpunpcklqdq  zmm16, zmm8, zmm11                         ; mul 4
    vpunpckhqdq  zmm8, zmm8, zmm11                          ; mul 4
    vpshufd      zmm11, zmm22, 78                           ; mul 5
    vpternlogq   zmm1, zmm19, zmm8, 150                     ; mul 4
    vpxorq       zmm8, zmm16, zmm8                          ; mul 4
    vpaddq       zmm16, zmm1, zmm1                          ; mul 4
    vpternlogq   zmm8, zmm3, zmm13, 150                     ; mul 4
    vpxorq       zmm3, zmm13, zmm16                         ; mul 4
    vpsrlq       zmm1, zmm1, 63                             ; mul 4
    vpxorq       zmm11, zmm22, zmm11                        ; mul 5
    vpxorq       zmm1, zmm8, zmm1                           ; mul 4
    vpclmulqdq   zmm8, zmm6, zmm14, 0                       ; mul 5
    vpxorq       zmm13, zmm3, zmm2
    vpxorq       zmm16, zmm1, zmm0
    vpclmulqdq   zmm19, zmm7, zmm15, 0                      ; mul 5
    vpxorq       zmm20, zmm17, zmm21
    vpxorq       zmm23, zmm4, zmm5
    vpclmulqdq   zmm24, zmm18, zmm22, 0                     ; mul 5
    vpunpcklqdq  zmm25, zmm21, zmm5                         ; mul 6
    vpunpckhqdq  zmm26, zmm21, zmm5                         ; mul 6
    vpclmulqdq   zmm6, zmm6, zmm14, 17                      ; mul 5
    vpxorq       zmm14, zmm8, zmm19                         ; mul 5
    vpxorq       zmm19, zmm21, zmm5                         ; mul 6
    vpclmulqdq   zmm7, zmm7, zmm15, 17                      ; mul 5
    vpxorq       zmm8, zmm8, zmm24                          ; mul 5
    vpxorq       zmm15, zmm25, zmm26                        ; mul 6
    vpclmulqdq   zmm18, zmm18, zmm22, 17                    ; mul 5
    vpunpcklqdq  zmm22, zmm14, zmm8                         ; mul 5
    vpunpckhqdq  zmm8, zmm14, zmm8                          ; mul 5
    vpclmulqdq   zmm14, zmm10, zmm12, 0                     ; mul 5
    vpxorq       zmm7, zmm6, zmm7                           ; mul 5
    vpshufd      zmm24, zmm19, 78                           ; mul 6
    vpclmulqdq   zmm10, zmm10, zmm12, 17                    ; mul 5
    vpxorq       zmm6, zmm6, zmm18                          ; mul 5
    vpxorq       zmm12, zmm19, zmm24                        ; mul 6
    vpclmulqdq   zmm9, zmm9, zmm11, 0                       ; mul 5
    vpunpcklqdq  zmm11, zmm7, zmm6                          ; mul 5
    vpunpckhqdq  zmm6, zmm7, zmm6                           ; mul 5
    vpunpcklqdq  zmm7, zmm17, zmm4                          ; mul 7
    vpaddq       zmm6, zmm6, zmm6                           ; mul 5
    vpxorq       zmm10, zmm14, zmm10                        ; mul 5
    vpunpckhqdq  zmm18, zmm17, zmm4                         ; mul 7
    vpxorq       zmm24, zmm17, zmm4                         ; mul 7
    vpxorq       zmm7, zmm7, zmm18                          ; mul 7
    vpxorq       zmm9, zmm14, zmm9                          ; mul 5
    vpshufd      zmm14, zmm24, 78                           ; mul 7
    vpunpcklqdq  zmm18, zmm10, zmm9                         ; mul 5
    vpunpckhqdq  zmm9, zmm10, zmm9                          ; mul 5
    vpxorq       zmm10, zmm24, zmm14                        ; mul 7
    vpternlogq   zmm8, zmm11, zmm9, 150                     ; mul 5
    vpxorq       zmm9, zmm18, zmm9                          ; mul 5
    vpaddq       zmm11, zmm8, zmm8                          ; mul 5
    vpternlogq   zmm9, zmm6, zmm22, 150                     ; mul 5
    vpxorq       zmm6, zmm22, zmm11                         ; mul 5
    vpsrlq       zmm8, zmm8, 63                             ; mul 5
    vpxorq       zmm8, zmm9, zmm8                           ; mul 5
    vpunpcklqdq  zmm9, zmm6, zmm8
    vpunpckhqdq  zmm6, zmm6, zmm8
    vpunpcklqdq  zmm8, zmm13, zmm16                         ; mul 8
    vpxorq       zmm6, zmm9, zmm6
    vpunpckhqdq  zmm11, zmm13, zmm16                        ; mul 8
    vpunpcklqdq  zmm14, zmm6, zmm9
    vpunpckhqdq  zmm6, zmm6, zmm9
    vpxorq       zmm2, zmm2, zmm14
    vpxorq       zmm0, zmm0, zmm6
    vpxorq       zmm3, zmm3, zmm14
    vpxorq       zmm1, zmm1, zmm6
    vpunpcklqdq  zmm6, zmm2, zmm0                           ; mul 6
    vpunpckhqdq  zmm9, zmm2, zmm0                           ; mul 6
    vpxorq       zmm14, zmm2, zmm0                          ; mul 6
    vpxorq       zmm6, zmm6, zmm9                           ; mul 6
    vpshufd      zmm9, zmm14, 78                            ; mul 6
    vpclmulqdq   zmm18, zmm2, zmm21, 0                      ; mul 6
    vpxorq       zmm9, zmm14, zmm9                          ; mul 6
    vpunpcklqdq  zmm22, zmm3, zmm1                          ; mul 7
    vpclmulqdq   zmm2, zmm2, zmm21, 17                      ; mul 6
    vpunpckhqdq  zmm21, zmm3, zmm1                          ; mul 7
    vpxorq       zmm25, zmm3, zmm1                          ; mul 7
    vpclmulqdq   zmm26, zmm6, zmm15, 0                      ; mul 6
    vpxorq       zmm21, zmm22, zmm21                        ; mul 7
    vpshufd      zmm22, zmm25, 78                           ; mul 7
    vpclmulqdq   zmm27, zmm0, zmm5, 0                       ; mul 6
    vpxorq       zmm22, zmm25, zmm22                        ; mul 7
    vpxorq       zmm28, zmm13, zmm16                        ; mul 8
    vpclmulqdq   zmm0, zmm0, zmm5, 17                       ; mul 6
    vpxorq       zmm5, zmm8, zmm11                          ; mul 8
    vpshufd      zmm29, zmm28, 78                           ; mul 8
    vpclmulqdq   zmm6, zmm6, zmm15, 17                      ; mul 6
    vpxorq       zmm15, zmm28, zmm29                        ; mul 8
    vpunpcklqdq  zmm29, zmm20, zmm23                        ; mul 8
    vpclmulqdq   zmm30, zmm14, zmm19, 0                     ; mul 6
    vpclmulqdq   zmm14, zmm14, zmm19, 17                    ; mul 6
    vpclmulqdq   zmm9, zmm9, zmm12, 0                       ; mul 6
    vpunpckhqdq  zmm12, zmm20, zmm23                        ; mul 8
    vpclmulqdq   zmm19, zmm3, zmm17, 0                      ; mul 7
    vpclmulqdq   zmm3, zmm3, zmm17, 17                      ; mul 7
    vpclmulqdq   zmm17, zmm21, zmm7, 0                      ; mul 7
    vpclmulqdq   zmm7, zmm21, zmm7, 17                      ; mul 7
    vpxorq       zmm3, zmm19, zmm3                          ; mul 7
    vpclmulqdq   zmm10, zmm22, zmm10, 0                     ; mul 7
    vpxorq       zmm17, zmm19, zmm17                        ; mul 7
    vpternlogq   zmm3, zmm2, zmm18, 150
    vpclmulqdq   zmm2, zmm1, zmm4, 0                        ; mul 7
    vpternlogq   zmm17, zmm18, zmm26, 150
    vpxorq       zmm18, zmm20, zmm23                        ; mul 8
    vpclmulqdq   zmm1, zmm1, zmm4, 17                       ; mul 7
    vpunpcklqdq  zmm4, zmm3, zmm17
    vpunpckhqdq  zmm3, zmm3, zmm17
    vpclmulqdq   zmm17, zmm25, zmm24, 0                     ; mul 7
    vpxorq       zmm7, zmm2, zmm7                           ; mul 7
    vpxorq       zmm19, zmm29, zmm12                        ; mul 8
    vpclmulqdq   zmm21, zmm25, zmm24, 17                    ; mul 7
    vpxorq       zmm1, zmm2, zmm1                           ; mul 7
    vpternlogq   zmm7, zmm6, zmm27, 150
    vpternlogq   zmm1, zmm27, zmm0, 150
    vpshufd      zmm0, zmm18, 78                            ; mul 8
    vpxorq       zmm2, zmm17, zmm10                         ; mul 7
    vpunpcklqdq  zmm6, zmm1, zmm7
    vpternlogq   zmm2, zmm9, zmm30, 150
    vpunpckhqdq  zmm1, zmm1, zmm7
    vpxorq       zmm7, zmm17, zmm21                         ; mul 7
    vpaddq       zmm1, zmm1, zmm1
    vpternlogq   zmm7, zmm30, zmm14, 150
    vpxorq       zmm0, zmm18, zmm0                          ; mul 8
    vpunpcklqdq  zmm9, zmm7, zmm2
    vpunpckhqdq  zmm2, zmm7, zmm2
    vpclmulqdq   zmm7, zmm13, zmm20, 0                      ; mul 8
    vpternlogq   zmm3, zmm6, zmm2, 150
    vpxorq       zmm2, zmm9, zmm2
    vpaddq       zmm6, zmm3, zmm3
    vpternlogq   zmm2, zmm1, zmm4, 150
    vpxorq       zmm1, zmm4, zmm6
    vpsrlq       zmm3, zmm3, 63
    vpclmulqdq   zmm4, zmm13, zmm20, 17                     ; mul 8
    vpxorq       zmm2, zmm2, zmm3
    vmovdqu      [rdi], xmm8
    vpclmulqdq   zmm3, zmm5, zmm19, 0                       ; mul 8
    vpunpcklqdq  zmm6, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpclmulqdq   zmm2, zmm16, zmm23, 0                      ; mul 8
    vpxorq       zmm4, zmm7, zmm4                           ; mul 8
    vextracti32x4 [rdi + rax], zmm8, 1
    vpclmulqdq   zmm9, zmm16, zmm23, 17                     ; mul 8
    vpxorq       zmm3, zmm7, zmm3                           ; mul 8
    vpclmulqdq   zmm5, zmm5, zmm19, 17                      ; mul 8
    vpunpcklqdq  zmm7, zmm4, zmm3
    vpunpckhqdq  zmm3, zmm4, zmm3
    vpclmulqdq   zmm4, zmm28, zmm18, 0                      ; mul 8
    vpxorq       zmm9, zmm2, zmm9                           ; mul 8
    vextracti32x4 [rdi + r10], zmm8, 2
    vpclmulqdq   zmm10, zmm28, zmm18, 17                    ; mul 8
    vpxorq       zmm2, zmm2, zmm5                           ; mul 8
    vpclmulqdq   zmm0, zmm15, zmm0, 0                       ; mul 8
    vpunpcklqdq  zmm5, zmm9, zmm2
    vpunpckhqdq  zmm2, zmm9, zmm2
    vextracti32x4 [rdi + r11], zmm8, 3
    vpaddq       zmm2, zmm2, zmm2
    vpxorq       zmm8, zmm4, zmm10                          ; mul 8
    vpxorq       zmm0, zmm4, zmm0                           ; mul 8
    vmovdqu      [rdi + 16], xmm11
    vpunpcklqdq  zmm4, zmm8, zmm0
    vpunpckhqdq  zmm0, zmm8, zmm0
    vextracti32x4 [rdi + rax + 16], zmm11, 1
    vpternlogq   zmm3, zmm5, zmm0, 150
    vpxorq       zmm0, zmm4, zmm0
    vpaddq       zmm4, zmm3, zmm3
    vpternlogq   zmm0, zmm2, zmm7, 150
    vpxorq       zmm2, zmm7, zmm4
    vpsrlq       zmm3, zmm3, 63
    vextracti32x4 [rdi + r10 + 16], zmm11, 2
    vpxorq       zmm0, zmm0, zmm3
    vpunpcklqdq  zmm3, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vextracti32x4 [rdi + r11 + 16], zmm11, 3
    vmovdqu      [rdi + 32], xmm6
    vextracti32x4 [rdi + rax + 32], zmm6, 1
    vextracti32x4 [rdi + r10 + 32], zmm6, 2
    vextracti32x4 [rdi + r11 + 32], zmm6, 3
    vmovdqu      [rdi + 48], xmm1
    vextracti32x4 [rdi + rax + 48], zmm1, 1
    vextracti32x4 [rdi + r10 + 48], zmm1, 2
    vextracti32x4 [rdi + r11 + 48], zmm1, 3
    vmovdqu64    [rdi + 64], xmm29
    vextracti32x4 [rdi + rax + 64], zmm29, 1
    vextracti32x4 [rdi + r10 + 64], zmm29, 2
    vextracti32x4 [rdi + r11 + 64], zmm29, 3
    vmovdqu      [rdi + 80], xmm12
    vextracti32x4 [rdi + rax + 80], zmm12, 1
    vextracti32x4 [rdi + r10 + 80], zmm12, 2
    vextracti32x4 [rdi + r11 + 80], zmm12, 3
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

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_gls254_add_extended - $
    dd ..@end - gharial_icelake_gls254_add_extended
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
