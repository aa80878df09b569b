; SPDX-License-Identifier: 0BSD
;
; r[i] = gls254_squared_denominator of item i of each operand.
;
; gls254_squared_denominator(r, p, mapped, count):
; r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
;
; void gharial_haswell_gls254_squared_denominator_each(gf254 r[], const gls254_point p[],
;     const gls254_point mapped[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = mapped, rcx = count; any alignment; r may be an
;          operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     85 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
;          64 bytes of constants
;
; Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_squared_denominator_each:function hidden (..@haswell_gls254_squared_denominator_each_end - gharial_haswell_gls254_squared_denominator_each)
%else
global gharial_haswell_gls254_squared_denominator_each:function (..@haswell_gls254_squared_denominator_each_end - gharial_haswell_gls254_squared_denominator_each)
%endif

gharial_haswell_gls254_squared_denominator_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_squared_denominator_each_loop1:
    ; 1: point.lam = lam + 1
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rel ..@haswell_gls254_squared_denominator_each_c0]
    ; 2: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rdx]
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm2, xmm2, xmm3
    ; 3: d_lambda = p.lam + q.lam
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rdx + 48]
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsi + 32]
    vpxor        xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm2                           ; 2
    vpunpckhqdq  xmm1, xmm1, xmm2                           ; 2
    ; 4: denominator = dx_squared*d_lambda
    vpxor        xmm2, xmm0, xmm3
    ; 5: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 64
    vpsrlq       xmm5, xmm1, 32                             ; 2
    add          rdx, 64
    ; 2: dx_squared = (p.x + q.x)^2
    vpxor        xmm1, xmm1, xmm5
    vpsllq       xmm5, xmm1, 32
    vpand        xmm6, xmm1, [rel ..@haswell_gls254_squared_denominator_each_c1]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm4, xmm4, xmm5
    vmovdqu      xmm5, [rel ..@haswell_gls254_squared_denominator_each_c3]
    vpshufb      xmm6, xmm5, xmm6
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_squared_denominator_each_c1]
    vpand        xmm7, xmm4, [rel ..@haswell_gls254_squared_denominator_each_c1]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm1, xmm5, xmm1
    vmovdqu      xmm8, [rel ..@haswell_gls254_squared_denominator_each_c2]
    vpshufb      xmm7, xmm8, xmm7
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_squared_denominator_each_c1]
    vpshufb      xmm4, xmm8, xmm4
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm1, xmm4, xmm1
    vpunpcklbw   xmm4, xmm6, xmm1
    vpunpckhbw   xmm1, xmm6, xmm1
    vpxor        xmm4, xmm4, xmm1
    ; 4: denominator = dx_squared*d_lambda
    vpblendd     xmm6, xmm1, xmm3, 204
    vshufps      xmm7, xmm1, xmm3, 78
    vpclmulqdq   xmm9, xmm1, xmm3, 0
    vpblendd     xmm10, xmm4, xmm0, 204
    vshufps      xmm11, xmm4, xmm0, 78
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm7, xmm4, xmm1
    vpclmulqdq   xmm12, xmm4, xmm0, 0
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm10, xmm6
    vpclmulqdq   xmm13, xmm7, xmm2, 0
    vpclmulqdq   xmm0, xmm4, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        xmm3, xmm12, xmm9
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpxor        xmm4, xmm12, xmm13
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpunpcklqdq  xmm9, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm11, xmm11, 16
    vpxor        xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm3, xmm2
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm3, xmm7, xmm6
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 6: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@haswell_gls254_squared_denominator_each_loop1
    ret
..@haswell_gls254_squared_denominator_each_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_squared_denominator_each_c0:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_squared_denominator_each_c1:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_squared_denominator_each_c3:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_squared_denominator_each_c2:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_squared_denominator_each_cie:
    dd ..@haswell_gls254_squared_denominator_each_fde - ..@haswell_gls254_squared_denominator_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_squared_denominator_each_fde:
    dd ..@haswell_gls254_squared_denominator_each_fde_end - ..@haswell_gls254_squared_denominator_each_fde - 4, ..@haswell_gls254_squared_denominator_each_fde + 4 - ..@haswell_gls254_squared_denominator_each_cie
    dd gharial_haswell_gls254_squared_denominator_each - $
    dd ..@haswell_gls254_squared_denominator_each_end - gharial_haswell_gls254_squared_denominator_each
    db 0
    align 8, db 0
..@haswell_gls254_squared_denominator_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
