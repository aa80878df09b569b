; SPDX-License-Identifier: 0BSD
;
; r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
;
; void gharial_ivybridge_gls254_squared_denominator(gf254 r[], const gls254_point p,
;     const gls254_point mapped[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = mapped, rcx = count; any alignment; r overlaps no
;          operand; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     84 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, no stack,
;          64 bytes of constants
;
; Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_squared_denominator:function hidden (..@ivybridge_gls254_squared_denominator_end - gharial_ivybridge_gls254_squared_denominator)
%else
global gharial_ivybridge_gls254_squared_denominator:function (..@ivybridge_gls254_squared_denominator_end - gharial_ivybridge_gls254_squared_denominator)
%endif

gharial_ivybridge_gls254_squared_denominator:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vmovdqu      xmm2, [rsi + 32]
    vmovdqu      xmm3, [rsi + 48]
..@ivybridge_gls254_squared_denominator_loop1:
    ; 1: point.lam = lam + 1
    vmovdqu      xmm4, [rdx + 32]
    vpxor        xmm4, xmm4, [rel ..@ivybridge_gls254_squared_denominator_c0]
    ; 2: dx_squared = (p.x + q.x)^2
    vmovdqu      xmm5, [rdx]
    vpxor        xmm5, xmm0, xmm5
    vmovdqu      xmm6, [rdx + 16]
    vpxor        xmm6, xmm1, xmm6
    ; 3: d_lambda = p.lam + q.lam
    vmovdqu      xmm7, [rdx + 48]
    vpxor        xmm7, xmm3, xmm7
    vpxor        xmm4, xmm2, xmm4
    vpunpcklqdq  xmm8, xmm5, xmm6                           ; 2
    vpunpckhqdq  xmm5, xmm5, xmm6                           ; 2
    ; 4: denominator = dx_squared*d_lambda
    vpxor        xmm6, xmm4, xmm7
    ; 5: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rdx, 64
    ; 2: dx_squared = (p.x + q.x)^2
    vpsrlq       xmm9, xmm5, 32
    vpxor        xmm5, xmm5, xmm9
    vpsllq       xmm9, xmm5, 32
    vpand        xmm10, xmm5, [rel ..@ivybridge_gls254_squared_denominator_c1]
    vpsrlq       xmm5, xmm5, 4
    vpxor        xmm8, xmm8, xmm9
    vmovdqu      xmm9, [rel ..@ivybridge_gls254_squared_denominator_c3]
    vpshufb      xmm10, xmm9, xmm10
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_squared_denominator_c1]
    vpand        xmm11, xmm8, [rel ..@ivybridge_gls254_squared_denominator_c1]
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm5, xmm9, xmm5
    vmovdqu      xmm12, [rel ..@ivybridge_gls254_squared_denominator_c2]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm8, xmm8, [rel ..@ivybridge_gls254_squared_denominator_c1]
    vpshufb      xmm8, xmm12, xmm8
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm5, xmm8, xmm5
    vpunpcklbw   xmm8, xmm10, xmm5
    vpunpckhbw   xmm5, xmm10, xmm5
    vpxor        xmm8, xmm8, xmm5
    ; 4: denominator = dx_squared*d_lambda
    vpblendw     xmm10, xmm5, xmm7, 240
    vshufps      xmm11, xmm5, xmm7, 78
    vpclmulqdq   xmm13, xmm5, xmm7, 0
    vpblendw     xmm14, xmm8, xmm4, 240
    vshufps      xmm15, xmm8, xmm4, 78
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm11, xmm8, xmm5
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm14, xmm10
    vpclmulqdq   xmm9, xmm8, xmm4, 0
    vpclmulqdq   xmm12, xmm11, xmm6, 0
    vpxor        xmm13, xmm9, xmm13
    vpclmulqdq   xmm4, xmm8, xmm4, 17
    vpxor        xmm8, xmm9, xmm12
    vpunpcklqdq  xmm9, xmm13, xmm8
    vpunpckhqdq  xmm8, xmm13, xmm8
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpclmulqdq   xmm6, xmm11, xmm6, 17
    vpxor        xmm5, xmm4, xmm5
    vpclmulqdq   xmm7, xmm14, xmm14, 16
    vpxor        xmm4, xmm4, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    vpclmulqdq   xmm5, xmm10, xmm10, 16
    vpxor        xmm6, xmm8, xmm6
    vpaddq       xmm4, xmm4, xmm4
    vpxor        xmm4, xmm9, xmm4
    vpclmulqdq   xmm8, xmm15, xmm15, 16
    vpxor        xmm5, xmm7, xmm5
    vpxor        xmm7, xmm7, xmm8
    vpunpcklqdq  xmm8, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm6, xmm6, xmm5
    vpxor        xmm5, xmm8, xmm5
    vpaddq       xmm7, xmm6, xmm6
    vpxor        xmm4, xmm4, xmm5
    vpsrlq       xmm5, xmm6, 63
    vpxor        xmm6, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm5
    ; 6: store r
    vpunpcklqdq  xmm5, xmm6, xmm4
    vpunpckhqdq  xmm4, xmm6, xmm4
    vmovdqu      [rdi], xmm5
    vmovdqu      [rdi + 16], xmm4
    mov          rdi, rax
    dec          rcx
    jnz          ..@ivybridge_gls254_squared_denominator_loop1
    ret
..@ivybridge_gls254_squared_denominator_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_squared_denominator_c0:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_squared_denominator_c1:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_squared_denominator_c3:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@ivybridge_gls254_squared_denominator_c2:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_squared_denominator_cie:
    dd ..@ivybridge_gls254_squared_denominator_fde - ..@ivybridge_gls254_squared_denominator_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_squared_denominator_fde:
    dd ..@ivybridge_gls254_squared_denominator_fde_end - ..@ivybridge_gls254_squared_denominator_fde - 4, ..@ivybridge_gls254_squared_denominator_fde + 4 - ..@ivybridge_gls254_squared_denominator_cie
    dd gharial_ivybridge_gls254_squared_denominator - $
    dd ..@ivybridge_gls254_squared_denominator_end - gharial_ivybridge_gls254_squared_denominator
    db 0
    align 8, db 0
..@ivybridge_gls254_squared_denominator_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
