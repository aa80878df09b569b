; SPDX-License-Identifier: 0BSD
;
; r = a * b, not fully reduced.
;
; void gharial_broadwell_gf254_mul(gf254 r, const gf254 a, const gf254 b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     48 instructions (9 vpclmulqdq), 12 vector registers, no stack, no constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_gf254_mul:function (..@broadwell_gf254_mul_end - gharial_broadwell_gf254_mul)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_broadwell_gf254_mul:function hidden
gharial_inner_broadwell_gf254_mul:
%endif

gharial_broadwell_gf254_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm10
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm7, xmm11
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    ; 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    ; 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    ; 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm4, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm3, xmm2, xmm5                           ; 1
    vpxor        xmm2, xmm2, xmm6                           ; 1
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 3: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    ret
..@broadwell_gf254_mul_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@broadwell_gf254_mul_cie:
    dd ..@broadwell_gf254_mul_fde - ..@broadwell_gf254_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@broadwell_gf254_mul_fde:
    dd ..@broadwell_gf254_mul_fde_end - ..@broadwell_gf254_mul_fde - 4, ..@broadwell_gf254_mul_fde + 4 - ..@broadwell_gf254_mul_cie
    dd gharial_broadwell_gf254_mul - $
    dd ..@broadwell_gf254_mul_end - gharial_broadwell_gf254_mul
    db 0
    align 8, db 0
..@broadwell_gf254_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
