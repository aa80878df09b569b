; SPDX-License-Identifier: 0BSD
;
; r = a * b for b in the subfield, not fully reduced.
;
; void gharial_icelake_gf254_mul_sparse(gf254 r, const gf254 a, const gf127 b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
; Cost     22 instructions (4 vpclmulqdq), 5 vector registers, no stack, 64 bytes of constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gf254_mul_sparse:function (..@icelake_gf254_mul_sparse_end - gharial_icelake_gf254_mul_sparse)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_gf254_mul_sparse:function hidden
gharial_inner_icelake_gf254_mul_sparse:
%endif

gharial_icelake_gf254_mul_sparse:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a*b
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rdx]
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    vpclmulqdq   ymm3, ymm0, ymm1, 1
    vpclmulqdq   ymm4, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    ; 2: r = t mod (z^128 + z^64 + z)
    vpternlogq   ymm2, ymm4, ymm3, 150
    vpsrlq       ymm1, ymm4, 63
    vpunpckhqdq  ymm3, ymm2, [rel ..@icelake_gf254_mul_sparse_c0]
    vpxor        ymm1, ymm2, ymm1
    vpxor        ymm3, ymm4, ymm3
    vpternlogq   ymm0, ymm2, [rel ..@icelake_gf254_mul_sparse_c1], 120
    vmovdqu      ymm2, [rel ..@icelake_gf254_mul_sparse_c0]
    vpunpcklqdq  ymm1, ymm2, ymm1
    vpaddq       ymm2, ymm3, ymm3
    vpternlogq   ymm2, ymm0, ymm1, 150
    vextracti128 xmm0, ymm2, 1                              ; 1
    ; 3: store r
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm0
    vzeroupper
    ret
..@icelake_gf254_mul_sparse_end:

section .rodata align=64
    align 32, db 0
..@icelake_gf254_mul_sparse_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_gf254_mul_sparse_c1:
    dq 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_gf254_mul_sparse_cie:
    dd ..@icelake_gf254_mul_sparse_fde - ..@icelake_gf254_mul_sparse_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_gf254_mul_sparse_fde:
    dd ..@icelake_gf254_mul_sparse_fde_end - ..@icelake_gf254_mul_sparse_fde - 4, ..@icelake_gf254_mul_sparse_fde + 4 - ..@icelake_gf254_mul_sparse_cie
    dd gharial_icelake_gf254_mul_sparse - $
    dd ..@icelake_gf254_mul_sparse_end - gharial_icelake_gf254_mul_sparse
    db 0
    align 8, db 0
..@icelake_gf254_mul_sparse_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
