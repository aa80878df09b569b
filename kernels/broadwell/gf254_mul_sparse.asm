; SPDX-License-Identifier: 0BSD
;
; r = a * b for b in the subfield, not fully reduced.
;
; void gharial_broadwell_gf254_mul_sparse(gf254 r, const gf254 a, const gf127 b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     34 instructions (6 vpclmulqdq), 8 vector registers, no stack, no constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_gf254_mul_sparse:function (..@broadwell_gf254_mul_sparse_end - gharial_broadwell_gf254_mul_sparse)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_broadwell_gf254_mul_sparse:function hidden
gharial_inner_broadwell_gf254_mul_sparse:
%endif

gharial_broadwell_gf254_mul_sparse:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rdx]
    vpshufd      xmm5, xmm4, 78
    vpclmulqdq   xmm6, xmm0, xmm4, 0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, xmm5
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm5, xmm2, xmm3, 0
    vpclmulqdq   xmm7, xmm1, xmm4, 0
    vpclmulqdq   xmm1, xmm1, xmm4, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 1
    ; 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm3, xmm6, xmm7
    vpunpckhqdq  xmm4, xmm6, xmm7
    vpunpcklqdq  xmm6, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpxor        xmm1, xmm4, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm4, xmm5, xmm2
    vpunpckhqdq  xmm2, xmm5, xmm2
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm4, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm3, xmm4
    vpxor        xmm0, xmm0, xmm1
    ; 3: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    ret
..@broadwell_gf254_mul_sparse_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@broadwell_gf254_mul_sparse_cie:
    dd ..@broadwell_gf254_mul_sparse_fde - ..@broadwell_gf254_mul_sparse_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@broadwell_gf254_mul_sparse_fde:
    dd ..@broadwell_gf254_mul_sparse_fde_end - ..@broadwell_gf254_mul_sparse_fde - 4, ..@broadwell_gf254_mul_sparse_fde + 4 - ..@broadwell_gf254_mul_sparse_cie
    dd gharial_broadwell_gf254_mul_sparse - $
    dd ..@broadwell_gf254_mul_sparse_end - gharial_broadwell_gf254_mul_sparse
    db 0
    align 8, db 0
..@broadwell_gf254_mul_sparse_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
