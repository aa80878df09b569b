; SPDX-License-Identifier: 0BSD
;
; r[i] = the product of the Z of p[i] and of q[i].
;
; void gharial_haswell_gls254_z_product(gf254 r[], const gls254_extended p[],
;     const gls254_extended q[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = count; any alignment; r may be an operand
;          whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     53 instructions (9 vpclmulqdq) with loops counted once, 12 vector registers, no stack,
;          no constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_z_product:function hidden (..@haswell_gls254_z_product_end - gharial_haswell_gls254_z_product)
%else
global gharial_haswell_gls254_z_product:function (..@haswell_gls254_z_product_end - gharial_haswell_gls254_z_product)
%endif

gharial_haswell_gls254_z_product:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_z_product_loop1:
    ; 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rdx + 64]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 80]
    vmovdqu      xmm5, [rdx + 80]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    ; 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 128
    add          rdx, 128
    ; 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm10
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm7, xmm11
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    ; 3: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    ; 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    ; 3: r = t mod (z^128 + z^64 + z)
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
    ; 4: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@haswell_gls254_z_product_loop1
    ret
..@haswell_gls254_z_product_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_z_product_cie:
    dd ..@haswell_gls254_z_product_fde - ..@haswell_gls254_z_product_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_z_product_fde:
    dd ..@haswell_gls254_z_product_fde_end - ..@haswell_gls254_z_product_fde - 4, ..@haswell_gls254_z_product_fde + 4 - ..@haswell_gls254_z_product_cie
    dd gharial_haswell_gls254_z_product - $
    dd ..@haswell_gls254_z_product_end - gharial_haswell_gls254_z_product
    db 0
    align 8, db 0
..@haswell_gls254_z_product_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
