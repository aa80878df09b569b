; SPDX-License-Identifier: 0BSD
;
; r = a * b for b in the subfield, not fully reduced.
;
; void gharial_skylake_gf254_mul_sparse(gf254 r, const gf254 a, const gf127 b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     32 instructions (6 vpclmulqdq), 14 vector registers, no stack, no constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_skylake_gf254_mul_sparse:function (..@skylake_gf254_mul_sparse_end - gharial_skylake_gf254_mul_sparse)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_skylake_gf254_mul_sparse:function hidden
gharial_inner_skylake_gf254_mul_sparse:
%endif

gharial_skylake_gf254_mul_sparse:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rdx]
    vpshufd      xmm17, xmm3, 78
    vpclmulqdq   xmm4, xmm0, xmm3, 0
    vpxorq       xmm2, xmm2, xmm16
    vpxorq       xmm5, xmm3, xmm17
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm6, xmm2, xmm5, 0
    vpclmulqdq   xmm7, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm5, 1
    ; 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm16, xmm4, xmm7
    vpunpckhqdq  xmm17, xmm4, xmm7
    vpunpcklqdq  xmm18, xmm0, xmm1
    vpunpckhqdq  xmm19, xmm0, xmm1
    vpunpcklqdq  xmm20, xmm6, xmm2
    vpunpckhqdq  xmm21, xmm6, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm18, 150
    vpxorq       xmm18, xmm20, xmm21
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm20
    vpxorq       xmm17, xmm18, xmm17
    ; 3: store r
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu64    [rdi], xmm18
    vmovdqu64    [rdi + 16], xmm16
    ret
..@skylake_gf254_mul_sparse_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@skylake_gf254_mul_sparse_cie:
    dd ..@skylake_gf254_mul_sparse_fde - ..@skylake_gf254_mul_sparse_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@skylake_gf254_mul_sparse_fde:
    dd ..@skylake_gf254_mul_sparse_fde_end - ..@skylake_gf254_mul_sparse_fde - 4, ..@skylake_gf254_mul_sparse_fde + 4 - ..@skylake_gf254_mul_sparse_cie
    dd gharial_skylake_gf254_mul_sparse - $
    dd ..@skylake_gf254_mul_sparse_end - gharial_skylake_gf254_mul_sparse
    db 0
    align 8, db 0
..@skylake_gf254_mul_sparse_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
