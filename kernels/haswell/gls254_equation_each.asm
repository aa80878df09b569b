; SPDX-License-Identifier: 0BSD
;
; r[i] = gls254_equation of item i of each operand.
;
; r is fully reduced: each element is below its modulus.
;
; gls254_equation(r, p):
; r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_gls254_equation_each(gf254 r[], const gls254_point p[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = count; any alignment; r may be an operand whose items
;          have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     107 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
;          96 bytes of constants
;
; Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_equation_each:function hidden (..@haswell_gls254_equation_each_end - gharial_haswell_gls254_equation_each)
%else
global gharial_haswell_gls254_equation_each:function (..@haswell_gls254_equation_each_end - gharial_haswell_gls254_equation_each)
%endif

gharial_haswell_gls254_equation_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_equation_each_loop1:
    ; 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 32]
    vpxor        xmm2, xmm1, xmm0
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm4, [rsi + 48]
    vpxor        xmm5, xmm4, xmm3
    vpunpcklqdq  xmm6, xmm0, xmm3
    vpunpckhqdq  xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpsrlq       xmm5, xmm0, 32
    vpsrlq       xmm7, xmm2, 32
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm7
    vpsllq       xmm5, xmm0, 32
    vpand        xmm7, xmm0, [rel ..@haswell_gls254_equation_each_c0]
    vpsrlq       xmm0, xmm0, 4
    vpsllq       xmm8, xmm2, 32
    vpand        xmm9, xmm2, [rel ..@haswell_gls254_equation_each_c0]
    vpsrlq       xmm2, xmm2, 4
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm3, xmm3, xmm8
    vmovdqu      xmm6, [rel ..@haswell_gls254_equation_each_c2]
    vpshufb      xmm8, xmm6, xmm9
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_equation_each_c0]
    vpand        xmm9, xmm5, [rel ..@haswell_gls254_equation_each_c0]
    vpand        xmm10, xmm3, [rel ..@haswell_gls254_equation_each_c0]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm2, xmm6, xmm2
    vpsrlq       xmm5, xmm5, 4
    vmovdqu      xmm11, [rel ..@haswell_gls254_equation_each_c1]
    vpshufb      xmm10, xmm11, xmm10
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_equation_each_c0]
    vpshufb      xmm9, xmm11, xmm9
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_equation_each_c0]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_equation_each_c0]
    vpshufb      xmm3, xmm11, xmm3
    vpshufb      xmm7, xmm6, xmm7
    vpshufb      xmm5, xmm11, xmm5
    vpxor        xmm8, xmm10, xmm8
    vpshufb      xmm0, xmm6, xmm0
    ; 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 64
    ; 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpxor        xmm2, xmm3, xmm2
    vpxor        xmm3, xmm9, xmm7
    vpunpcklbw   xmm7, xmm8, xmm2
    vpunpckhbw   xmm2, xmm8, xmm2
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm5, xmm7, xmm2
    vpxor        xmm2, xmm2, xmm4
    vpunpcklbw   xmm4, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    vpxor        xmm1, xmm5, xmm1
    vpxor        xmm2, xmm2, [rel ..@haswell_gls254_equation_each_c3]
    vpxor        xmm3, xmm4, xmm0
    vpblendd     xmm4, xmm2, xmm0, 204
    vshufps      xmm5, xmm2, xmm0, 78
    vpblendd     xmm7, xmm1, xmm3, 204
    vshufps      xmm8, xmm1, xmm3, 78
    vpxor        xmm9, xmm1, xmm2
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm3, xmm0
    vpxor        xmm7, xmm7, xmm8
    vpclmulqdq   xmm8, xmm1, xmm3, 0
    vpxor        xmm10, xmm7, xmm4
    vpclmulqdq   xmm12, xmm2, xmm0, 0
    vpclmulqdq   xmm13, xmm9, xmm5, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm8, xmm12
    vpclmulqdq   xmm3, xmm9, xmm5, 17
    vpxor        xmm5, xmm8, xmm13
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpunpcklqdq  xmm8, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm0, xmm1, xmm0
    vpclmulqdq   xmm5, xmm10, xmm10, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm3, xmm7, xmm5
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm8, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, [rel ..@haswell_gls254_equation_each_c4]
    vpand        xmm2, xmm0, [rel ..@haswell_gls254_equation_each_c5]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    ; 3: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rdx
    jnz          ..@haswell_gls254_equation_each_loop1
    ret
..@haswell_gls254_equation_each_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_equation_each_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_equation_each_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_equation_each_c1:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_equation_each_c3:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_equation_each_c4:
    dq 0x0000000008000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_equation_each_c5:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_equation_each_cie:
    dd ..@haswell_gls254_equation_each_fde - ..@haswell_gls254_equation_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_equation_each_fde:
    dd ..@haswell_gls254_equation_each_fde_end - ..@haswell_gls254_equation_each_fde - 4, ..@haswell_gls254_equation_each_fde + 4 - ..@haswell_gls254_equation_each_cie
    dd gharial_haswell_gls254_equation_each - $
    dd ..@haswell_gls254_equation_each_end - gharial_haswell_gls254_equation_each
    db 0
    align 8, db 0
..@haswell_gls254_equation_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
