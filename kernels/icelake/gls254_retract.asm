; SPDX-License-Identifier: 0BSD
;
; r = p, fully reduced, given 1/T; all zeros for the identity.
;
; void gharial_icelake_gls254_retract(gls254_point r, const gls254_extended p, const gf254
;     t_inverse);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = t_inverse; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
; Cost     243 instructions (8 vpclmulqdq), 12 vector registers, no stack, 256 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gls254_retract:function (..@end - gharial_icelake_gls254_retract)
gharial_icelake_gls254_retract:
    endbr64
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rsi + 80]
    vpunpcklqdq  xmm2, xmm0, xmm1                           ; sqr 1
    vpunpckhqdq  xmm0, xmm0, xmm1                           ; sqr 1
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm4, xmm1, xmm3                           ; mul 1
    vinserti128  ymm1, ymm1, xmm3, 1                        ; mul 1
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm5, [rsi + 48]
    vpxor        xmm6, xmm3, xmm5                           ; mul 2
    vpsrlq       xmm7, xmm0, 32                             ; sqr 1
    vinserti128  ymm3, ymm3, xmm5, 1                        ; mul 2
    vinserti32x4 zmm1, zmm1, xmm4, 2                        ; mul 1
    vpxor        xmm0, xmm0, xmm7                           ; sqr 1
    vinserti32x4 zmm3, zmm3, xmm6, 2                        ; mul 2
    vmovdqu      xmm4, [rsi + 96]
    vpsrad       xmm5, xmm4, 31                             ; reduce fully 1
    vpsllq       xmm6, xmm0, 32                             ; sqr 1
    vgf2p8affineqb xmm7, xmm0, [rel ..@c2], 0               ; sqr 1
    vgf2p8affineqb xmm0, xmm0, [rel ..@c3], 0               ; sqr 1
    vpclmulqdq   zmm8, zmm3, zmm1, 16                       ; mul 2
    vpxor        xmm2, xmm2, xmm6                           ; sqr 1
    vpshufd      xmm5, xmm5, 255                            ; reduce fully 1
    vmovdqu      xmm6, [rsi + 112]
    vpsrad       xmm9, xmm6, 31                             ; reduce fully 1
    vgf2p8affineqb xmm10, xmm2, [rel ..@c0], 0              ; sqr 1
    vgf2p8affineqb xmm2, xmm2, [rel ..@c1], 0               ; sqr 1
    vpclmulqdq   zmm11, zmm3, zmm1, 1                       ; mul 2
    vpternlogq   xmm4, xmm5, [rel ..@c6], 120               ; reduce fully 1
    vpshufd      xmm5, xmm9, 255                            ; reduce fully 1
    vpclmulqdq   zmm9, zmm3, zmm1, 17                       ; mul 2
    vpxor        xmm7, xmm10, xmm7                          ; sqr 1
    vpxor        xmm0, xmm2, xmm0                           ; sqr 1
    vpternlogq   xmm6, xmm5, [rel ..@c6], 120               ; reduce fully 1
    vpclmulqdq   zmm2, zmm3, zmm1, 0                        ; mul 2
    vpunpcklbw   xmm3, xmm7, xmm0                           ; sqr 1
    vpunpckhbw   xmm0, xmm7, xmm0                           ; sqr 1
    vpxorq       zmm5, zmm8, zmm11                          ; mul 2
    vpor         xmm4, xmm4, xmm6
    vpxor        xmm3, xmm3, xmm0                           ; sqr 1
    vpxorq       zmm6, zmm9, zmm5                           ; mul 2
    vpunpcklqdq  xmm7, xmm3, xmm0                           ; mul by 1 + z^n 1
    vpunpckhqdq  xmm0, xmm3, xmm0                           ; mul by 1 + z^n 1
    vpunpckhqdq  zmm3, zmm6, [rel ..@c4]                    ; mul 2
    vpsllq       xmm6, xmm7, 27                             ; mul by 1 + z^n 1
    vpsrlq       xmm8, xmm0, 37                             ; mul by 1 + z^n 1
    vpsllq       xmm10, xmm0, 27                            ; mul by 1 + z^n 1
    vpsrlq       xmm11, xmm7, 37                            ; mul by 1 + z^n 1
    vpxorq       zmm3, zmm9, zmm3                           ; mul 2
    vpaddq       xmm9, xmm8, xmm8                           ; mul by 1 + z^n 1
    vpxor        xmm8, xmm11, xmm8                          ; mul by 1 + z^n 1
    vpaddq       zmm11, zmm3, zmm3                          ; mul 2
    vpternlogq   xmm9, xmm7, xmm6, 150                      ; mul by 1 + z^n 1
    vpternlogq   xmm8, xmm0, xmm10, 150                     ; mul by 1 + z^n 1
    vpsrlq       zmm0, zmm3, 63                             ; mul 2
    vpshufd      xmm6, xmm4, 78
    vpunpcklqdq  xmm7, xmm9, xmm8                           ; mul 1
    vpunpckhqdq  xmm8, xmm9, xmm8                           ; mul 1
    vpternlogq   zmm0, zmm5, zmm3, 150                      ; mul 2
    vpor         xmm3, xmm4, xmm6
    vpxor        xmm4, xmm7, xmm8                           ; mul 1
    vinserti128  ymm5, ymm7, xmm8, 1                        ; mul 1
    vmovdqu64    zmm6, [rel ..@c4]
    vpunpcklqdq  zmm0, zmm6, zmm0                           ; mul 2
    vpaddq       xmm7, xmm3, [rel ..@c7]
    vinserti32x4 zmm4, zmm5, xmm4, 2                        ; mul 1
    vpternlogq   zmm0, zmm2, zmm11, 150                     ; mul 2
    vpclmulqdq   zmm2, zmm4, zmm1, 16                       ; mul 1
    vextracti32x4 xmm5, zmm0, 1                             ; mul 2
    vextracti32x4 xmm8, zmm0, 2                             ; mul 2
    vpclmulqdq   zmm9, zmm4, zmm1, 1                        ; mul 1
    vpandn       xmm3, xmm3, xmm7
    vpclmulqdq   zmm7, zmm4, zmm1, 17                       ; mul 1
    vpternlogq   xmm5, xmm0, [rel ..@c5], 150
    vpternlogq   xmm0, xmm8, [rel ..@c5], 150
    vpsrad       xmm3, xmm3, 31
    vpclmulqdq   zmm1, zmm4, zmm1, 0                        ; mul 1
    vpxorq       zmm2, zmm2, zmm9                           ; mul 1
    vpshufd      xmm3, xmm3, 85
    vpxor        xmm3, xmm3, [rel ..@c7]
    vpxorq       zmm4, zmm7, zmm2                           ; mul 1
    vpand        xmm5, xmm5, xmm3
    vpand        xmm0, xmm0, xmm3
    vpunpckhqdq  zmm3, zmm4, [rel ..@c4]                    ; mul 1
    vpxorq       zmm3, zmm7, zmm3                           ; mul 1
    vpaddq       zmm4, zmm3, zmm3                           ; mul 1
    vpsrlq       zmm7, zmm3, 63                             ; mul 1
    vpternlogq   zmm7, zmm2, zmm3, 150                      ; mul 1
    vpunpcklqdq  zmm2, zmm6, zmm7                           ; mul 1
    vpternlogq   zmm2, zmm1, zmm4, 150                      ; mul 1
    vextracti32x4 xmm1, zmm2, 1                             ; mul 1
    vextracti32x4 xmm3, zmm2, 2                             ; mul 1
    vpxor        xmm1, xmm2, xmm1                           ; mul 1
    vpxor        xmm2, xmm2, xmm3                           ; mul 1
    vpsrlq       xmm3, xmm1, 1                              ; fourth root 1
    vpsrlq       xmm4, xmm2, 1                              ; fourth root 1
    vpsrlq       xmm6, xmm5, 1                              ; fourth root 2
    vpternlogq   xmm3, xmm1, [rel ..@c8], 40                ; fourth root 1
    vpternlogq   xmm4, xmm2, [rel ..@c8], 40                ; fourth root 1
    vpternlogq   xmm6, xmm5, [rel ..@c8], 40                ; fourth root 2
    vpaddq       xmm7, xmm3, xmm3                           ; fourth root 1
    vpaddq       xmm8, xmm4, xmm4                           ; fourth root 1
    vpaddq       xmm9, xmm6, xmm6                           ; fourth root 2
    vpternlogq   xmm7, xmm1, xmm3, 150                      ; fourth root 1
    vpternlogq   xmm8, xmm2, xmm4, 150                      ; fourth root 1
    vpternlogq   xmm9, xmm5, xmm6, 150                      ; fourth root 2
    vpsrlq       xmm1, xmm7, 2                              ; fourth root 1
    vpsrlq       xmm2, xmm8, 2                              ; fourth root 1
    vpsrlq       xmm3, xmm9, 2                              ; fourth root 2
    vpternlogq   xmm1, xmm7, [rel ..@c9], 40                ; fourth root 1
    vpsrlq       xmm4, xmm0, 1                              ; fourth root 2
    vpternlogq   xmm2, xmm8, [rel ..@c9], 40                ; fourth root 1
    vpternlogq   xmm3, xmm9, [rel ..@c9], 40                ; fourth root 2
    vpsllq       xmm5, xmm1, 2                              ; fourth root 1
    vpternlogq   xmm4, xmm0, [rel ..@c8], 40                ; fourth root 2
    vpsllq       xmm6, xmm2, 2                              ; fourth root 1
    vpsllq       xmm10, xmm3, 2                             ; fourth root 2
    vpternlogq   xmm5, xmm7, xmm1, 150                      ; fourth root 1
    vpaddq       xmm1, xmm4, xmm4                           ; fourth root 2
    vpternlogq   xmm6, xmm8, xmm2, 150                      ; fourth root 1
    vpternlogq   xmm10, xmm9, xmm3, 150                     ; fourth root 2
    vpsrlq       xmm2, xmm5, 4                              ; fourth root 1
    vpternlogq   xmm1, xmm0, xmm4, 150                      ; fourth root 2
    vpsrlq       xmm0, xmm6, 4                              ; fourth root 1
    vpsrlq       xmm3, xmm10, 4                             ; fourth root 2
    vpternlogq   xmm2, xmm5, [rel ..@c10], 40               ; fourth root 1
    vpsrlq       xmm4, xmm1, 2                              ; fourth root 2
    vpternlogq   xmm0, xmm6, [rel ..@c10], 40               ; fourth root 1
    vpternlogq   xmm3, xmm10, [rel ..@c10], 40              ; fourth root 2
    vpsllq       xmm7, xmm2, 4                              ; fourth root 1
    vpternlogq   xmm4, xmm1, [rel ..@c9], 40                ; fourth root 2
    vpsllq       xmm8, xmm0, 4                              ; fourth root 1
    vpsllq       xmm9, xmm3, 4                              ; fourth root 2
    vpternlogq   xmm7, xmm5, xmm2, 150                      ; fourth root 1
    vpsllq       xmm2, xmm4, 2                              ; fourth root 2
    vpternlogq   xmm8, xmm6, xmm0, 150                      ; fourth root 1
    vpternlogq   xmm9, xmm10, xmm3, 150                     ; fourth root 2
    vpshufb      xmm0, xmm7, [rel ..@c11]                   ; fourth root 1
    vpternlogq   xmm2, xmm1, xmm4, 150                      ; fourth root 2
    vpshufb      xmm1, xmm8, [rel ..@c11]                   ; fourth root 1
    vpshufb      xmm3, xmm9, [rel ..@c11]                   ; fourth root 2
    vpsrlq       xmm4, xmm2, 4                              ; fourth root 2
    vpternlogq   xmm4, xmm2, [rel ..@c10], 40               ; fourth root 2
    vpunpcklqdq  xmm5, xmm0, xmm1                           ; fourth root 1
    vpunpckhqdq  xmm0, xmm0, xmm1                           ; fourth root 1
    vpsllq       xmm1, xmm4, 4                              ; fourth root 2
    vpsllq       xmm6, xmm0, 32                             ; fourth root 1
    vpsrlq       xmm7, xmm0, 32                             ; fourth root 1
    vpternlogq   xmm1, xmm2, xmm4, 150                      ; fourth root 2
    vpxor        xmm2, xmm5, xmm6                           ; fourth root 1
    vpxor        xmm0, xmm0, xmm7                           ; fourth root 1
    vpshufb      xmm1, xmm1, [rel ..@c11]                   ; fourth root 2
    vpunpcklqdq  xmm4, xmm2, xmm0                           ; fourth root 1
    vpunpckhqdq  xmm0, xmm2, xmm0                           ; fourth root 1
    vpsrlq       xmm2, xmm4, 1                              ; fourth root 1
    vpsrlq       xmm5, xmm0, 1                              ; fourth root 1
    vpunpcklqdq  xmm6, xmm3, xmm1                           ; fourth root 2
    vpunpckhqdq  xmm1, xmm3, xmm1                           ; fourth root 2
    vpternlogq   xmm2, xmm4, [rel ..@c8], 40                ; fourth root 1
    vpternlogq   xmm5, xmm0, [rel ..@c8], 40                ; fourth root 1
    vpsllq       xmm3, xmm1, 32                             ; fourth root 2
    vpaddq       xmm7, xmm2, xmm2                           ; fourth root 1
    vpaddq       xmm8, xmm5, xmm5                           ; fourth root 1
    vpsrlq       xmm9, xmm1, 32                             ; fourth root 2
    vpxor        xmm3, xmm6, xmm3                           ; fourth root 2
    vpternlogq   xmm7, xmm4, xmm2, 150                      ; fourth root 1
    vpternlogq   xmm8, xmm0, xmm5, 150                      ; fourth root 1
    vpxor        xmm0, xmm1, xmm9                           ; fourth root 2
    vpsrlq       xmm1, xmm7, 2                              ; fourth root 1
    vpsrlq       xmm2, xmm8, 2                              ; fourth root 1
    vpunpcklqdq  xmm4, xmm3, xmm0                           ; fourth root 2
    vpunpckhqdq  xmm0, xmm3, xmm0                           ; fourth root 2
    vpternlogq   xmm1, xmm7, [rel ..@c9], 40                ; fourth root 1
    vpternlogq   xmm2, xmm8, [rel ..@c9], 40                ; fourth root 1
    vpsrlq       xmm3, xmm4, 1                              ; fourth root 2
    vpsrlq       xmm5, xmm0, 1                              ; fourth root 2
    vpsllq       xmm6, xmm1, 2                              ; fourth root 1
    vpsllq       xmm9, xmm2, 2                              ; fourth root 1
    vpternlogq   xmm3, xmm4, [rel ..@c8], 40                ; fourth root 2
    vpternlogq   xmm5, xmm0, [rel ..@c8], 40                ; fourth root 2
    vpternlogq   xmm6, xmm7, xmm1, 150                      ; fourth root 1
    vpternlogq   xmm9, xmm8, xmm2, 150                      ; fourth root 1
    vpaddq       xmm1, xmm3, xmm3                           ; fourth root 2
    vpaddq       xmm2, xmm5, xmm5                           ; fourth root 2
    vpsrlq       xmm7, xmm6, 4                              ; fourth root 1
    vpsrlq       xmm8, xmm9, 4                              ; fourth root 1
    vpternlogq   xmm1, xmm4, xmm3, 150                      ; fourth root 2
    vpternlogq   xmm2, xmm0, xmm5, 150                      ; fourth root 2
    vpternlogq   xmm7, xmm6, [rel ..@c10], 40               ; fourth root 1
    vpternlogq   xmm8, xmm9, [rel ..@c10], 40               ; fourth root 1
    vpsrlq       xmm0, xmm1, 2                              ; fourth root 2
    vpsrlq       xmm3, xmm2, 2                              ; fourth root 2
    vpsllq       xmm4, xmm7, 4                              ; fourth root 1
    vpsllq       xmm5, xmm8, 4                              ; fourth root 1
    vpternlogq   xmm0, xmm1, [rel ..@c9], 40                ; fourth root 2
    vpternlogq   xmm3, xmm2, [rel ..@c9], 40                ; fourth root 2
    vpternlogq   xmm4, xmm6, xmm7, 150                      ; fourth root 1
    vpternlogq   xmm5, xmm9, xmm8, 150                      ; fourth root 1
    vpsllq       xmm6, xmm0, 2                              ; fourth root 2
    vpsllq       xmm7, xmm3, 2                              ; fourth root 2
    vpshufb      xmm4, xmm4, [rel ..@c11]                   ; fourth root 1
    vpshufb      xmm5, xmm5, [rel ..@c11]                   ; fourth root 1
    vpternlogq   xmm6, xmm1, xmm0, 150                      ; fourth root 2
    vpternlogq   xmm7, xmm2, xmm3, 150                      ; fourth root 2
    vpsrlq       xmm0, xmm6, 4                              ; fourth root 2
    vpsrlq       xmm1, xmm7, 4                              ; fourth root 2
    vpunpcklqdq  xmm2, xmm4, xmm5                           ; fourth root 1
    vpunpckhqdq  xmm3, xmm4, xmm5                           ; fourth root 1
    vpternlogq   xmm0, xmm6, [rel ..@c10], 40               ; fourth root 2
    vpternlogq   xmm1, xmm7, [rel ..@c10], 40               ; fourth root 2
    vpsllq       xmm4, xmm3, 32                             ; fourth root 1
    vpsrlq       xmm5, xmm3, 32                             ; fourth root 1
    vpsllq       xmm8, xmm0, 4                              ; fourth root 2
    vpsllq       xmm9, xmm1, 4                              ; fourth root 2
    vpxor        xmm3, xmm3, xmm5                           ; fourth root 1
    vpternlogq   xmm8, xmm6, xmm0, 150                      ; fourth root 2
    vpternlogq   xmm9, xmm7, xmm1, 150                      ; fourth root 2
    vpand        xmm0, xmm3, [rel ..@c12]                   ; reduce fully 2
    vpshufb      xmm1, xmm8, [rel ..@c11]                   ; fourth root 2
    vpshufb      xmm5, xmm9, [rel ..@c11]                   ; fourth root 2
    vpsrlq       xmm6, xmm3, 63                             ; reduce fully 2
    vpternlogq   xmm2, xmm4, xmm0, 150                      ; reduce fully 2
    vpxor        xmm0, xmm3, xmm0                           ; reduce fully 2
    vpxor        xmm2, xmm2, xmm6                           ; reduce fully 2
    vpunpcklqdq  xmm3, xmm1, xmm5                           ; fourth root 2
    vpunpckhqdq  xmm1, xmm1, xmm5                           ; fourth root 2
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsllq       xmm2, xmm1, 32                             ; fourth root 2
    vpsrlq       xmm5, xmm1, 32                             ; fourth root 2
    vmovdqu      [rdi], xmm4
    vpxor        xmm1, xmm1, xmm5                           ; fourth root 2
    vmovdqu      [rdi + 16], xmm0
    vpand        xmm0, xmm1, [rel ..@c12]                   ; reduce fully 3
    vpsrlq       xmm4, xmm1, 63                             ; reduce fully 3
    vpternlogq   xmm3, xmm2, xmm0, 150                      ; reduce fully 3
    vpxor        xmm0, xmm1, xmm0                           ; reduce fully 3
    vpxor        xmm1, xmm3, xmm4                           ; reduce fully 3
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 64, db 0
..@c4:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c2:
    dq 0x0001000200040008, 0x0001000200040008
    align 16, db 0
..@c3:
    dq 0x0010002000400080, 0x0010002000400080
    align 16, db 0
..@c0:
    dq 0x0100020004000800, 0x0100020004000800
    align 16, db 0
..@c1:
    dq 0x1000200040008000, 0x1000200040008000
    align 16, db 0
..@c6:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@c7:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c5:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@c8:
    dq 0x2222222222222222, 0x2222222222222222
    align 16, db 0
..@c9:
    dq 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    align 16, db 0
..@c10:
    dq 0x00f000f000f000f0, 0x00f000f000f000f0
    align 16, db 0
..@c11:
    dq 0x0e0c0a0806040200, 0x0f0d0b0907050301
    align 16, db 0
..@c12:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_icelake_gls254_retract - $
    dd ..@end - gharial_icelake_gls254_retract
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
