; r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
;
; void gharial_haswell_gls254_squared_denominator(gf254 r[], const gls254_point p, const
;     gls254_point mapped[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = mapped, rcx = count; any alignment; r overlaps no
;          operand; count is at least 1
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     87 instructions (9 vpclmulqdq) with loops counted once, 13 vector registers, no stack,
;          64 bytes of constants
;
; Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_gls254_squared_denominator:function (..@end - gharial_haswell_gls254_squared_denominator)
gharial_haswell_gls254_squared_denominator:
    endbr64
..@loop1:
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rel ..@c0]
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rdx]
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rdx + 48]
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsi + 32]
    vpxor        xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm2                           ; sqr 1
    vpunpckhqdq  xmm1, xmm1, xmm2                           ; sqr 1
    vpunpcklqdq  xmm2, xmm0, xmm3                           ; mul 1
    vpunpckhqdq  xmm5, xmm0, xmm3                           ; mul 1
    vpxor        xmm6, xmm0, xmm3                           ; mul 1
    vpsrlq       xmm7, xmm1, 32                             ; sqr 1
    mov          rax, rdi
    add          rax, 32
    vpxor        xmm2, xmm2, xmm5                           ; mul 1
    vpshufd      xmm5, xmm6, 78                             ; mul 1
    vpxor        xmm1, xmm1, xmm7                           ; sqr 1
    add          rdx, 64
    vpxor        xmm5, xmm6, xmm5                           ; mul 1
    vpsllq       xmm7, xmm1, 32                             ; sqr 1
    vpand        xmm8, xmm1, [rel ..@c1]                    ; sqr 1
    vpsrlq       xmm1, xmm1, 4                              ; sqr 1
    vpxor        xmm4, xmm4, xmm7                           ; sqr 1
    vmovdqu      xmm7, [rel ..@c3]
    vpshufb      xmm8, xmm7, xmm8                           ; sqr 1
    vpand        xmm1, xmm1, [rel ..@c1]                    ; sqr 1
    vpand        xmm9, xmm4, [rel ..@c1]                    ; sqr 1
    vpsrlq       xmm4, xmm4, 4                              ; sqr 1
    vpshufb      xmm1, xmm7, xmm1                           ; sqr 1
    vmovdqu      xmm7, [rel ..@c2]
    vpshufb      xmm9, xmm7, xmm9                           ; sqr 1
    vpand        xmm4, xmm4, [rel ..@c1]                    ; sqr 1
    vpshufb      xmm4, xmm7, xmm4                           ; sqr 1
    vpor         xmm7, xmm9, xmm8                           ; sqr 1
    vpor         xmm1, xmm4, xmm1                           ; sqr 1
    vpunpcklbw   xmm4, xmm7, xmm1                           ; sqr 1
    vpunpckhbw   xmm1, xmm7, xmm1                           ; sqr 1
    vpxor        xmm4, xmm4, xmm1                           ; sqr 1
    vpclmulqdq   xmm7, xmm1, xmm3, 0                        ; mul 1
    vpunpcklqdq  xmm8, xmm4, xmm1                           ; mul 1
    vpunpckhqdq  xmm9, xmm4, xmm1                           ; mul 1
    vpxor        xmm10, xmm4, xmm1                          ; mul 1
    vpclmulqdq   xmm11, xmm4, xmm0, 0                       ; mul 1
    vpxor        xmm8, xmm8, xmm9                           ; mul 1
    vpshufd      xmm9, xmm10, 78                            ; mul 1
    vpclmulqdq   xmm12, xmm10, xmm6, 0                      ; mul 1
    vpxor        xmm9, xmm10, xmm9                          ; mul 1
    vpclmulqdq   xmm0, xmm4, xmm0, 17                       ; mul 1
    vpxor        xmm4, xmm11, xmm7                          ; mul 1
    vpclmulqdq   xmm1, xmm1, xmm3, 17                       ; mul 1
    vpxor        xmm3, xmm11, xmm12                         ; mul 1
    vpclmulqdq   xmm6, xmm10, xmm6, 17                      ; mul 1
    vpunpcklqdq  xmm7, xmm4, xmm3                           ; mul 1
    vpunpckhqdq  xmm3, xmm4, xmm3                           ; mul 1
    vpclmulqdq   xmm4, xmm8, xmm2, 0                        ; mul 1
    vpxor        xmm1, xmm0, xmm1                           ; mul 1
    vpclmulqdq   xmm2, xmm8, xmm2, 17                       ; mul 1
    vpxor        xmm0, xmm0, xmm6                           ; mul 1
    vpclmulqdq   xmm5, xmm9, xmm5, 0                        ; mul 1
    vpunpcklqdq  xmm6, xmm1, xmm0                           ; mul 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           ; mul 1
    vpxor        xmm1, xmm3, xmm6                           ; mul 1
    vpaddq       xmm0, xmm0, xmm0                           ; mul 1
    vpxor        xmm0, xmm7, xmm0                           ; mul 1
    vpxor        xmm2, xmm4, xmm2                           ; mul 1
    vpxor        xmm3, xmm4, xmm5                           ; mul 1
    vpunpcklqdq  xmm4, xmm2, xmm3                           ; mul 1
    vpunpckhqdq  xmm2, xmm2, xmm3                           ; mul 1
    vpxor        xmm1, xmm1, xmm2                           ; mul 1
    vpxor        xmm2, xmm4, xmm2                           ; mul 1
    vpaddq       xmm3, xmm1, xmm1                           ; mul 1
    vpxor        xmm0, xmm0, xmm2                           ; mul 1
    vpsrlq       xmm1, xmm1, 63                             ; mul 1
    vpxor        xmm2, xmm7, xmm3                           ; mul 1
    vpxor        xmm0, xmm0, xmm1                           ; mul 1
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@loop1
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c0:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@c1:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@c3:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@c2:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_gls254_squared_denominator - $
    dd ..@end - gharial_haswell_gls254_squared_denominator
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
