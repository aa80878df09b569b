; SPDX-License-Identifier: 0BSD
;
; r = a * b, not fully reduced.
;
; void gharial_icelake_gf254_mul(gf254 r, const gf254 a, const gf254 b);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
; Cost     30 instructions (4 vpclmulqdq), 6 vector registers, no stack, 128 bytes of constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_gf254_mul:function (..@icelake_gf254_mul_end - gharial_icelake_gf254_mul)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_gf254_mul:function hidden
gharial_inner_icelake_gf254_mul:
%endif

gharial_icelake_gf254_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a*b
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpxor        xmm2, xmm0, xmm1
    vmovdqu      xmm3, [rdx]
    vmovdqu      xmm4, [rdx + 16]
    vpxor        xmm5, xmm3, xmm4
    vinserti128  ymm0, ymm0, xmm1, 1
    vinserti128  ymm1, ymm3, xmm4, 1
    vinserti32x4 zmm0, zmm0, xmm2, 2
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm2, zmm0, zmm1, 16
    vpclmulqdq   zmm3, zmm0, zmm1, 1
    vpclmulqdq   zmm4, zmm0, zmm1, 17
    vpclmulqdq   zmm0, zmm0, zmm1, 0
    ; 2: r = t mod (z^128 + z^64 + z)
    vpternlogq   zmm2, zmm4, zmm3, 150
    vpsrlq       zmm1, zmm4, 63
    vpunpckhqdq  zmm3, zmm2, [rel ..@icelake_gf254_mul_c0]
    vpxorq       zmm1, zmm2, zmm1
    vpxorq       zmm3, zmm4, zmm3
    vpternlogq   zmm0, zmm2, [rel ..@icelake_gf254_mul_c1], 120
    vmovdqu64    zmm2, [rel ..@icelake_gf254_mul_c0]
    vpunpcklqdq  zmm1, zmm2, zmm1
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
    ; 1: r = a*b
    vextracti32x4 xmm0, zmm2, 1
    vextracti32x4 xmm1, zmm2, 2
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm2, xmm1
    ; 3: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm1
    vzeroupper
    ret
..@icelake_gf254_mul_end:

section .rodata align=64
    align 64, db 0
..@icelake_gf254_mul_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 64, db 0
..@icelake_gf254_mul_c1:
    dq 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    dq 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_gf254_mul_cie:
    dd ..@icelake_gf254_mul_fde - ..@icelake_gf254_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_gf254_mul_fde:
    dd ..@icelake_gf254_mul_fde_end - ..@icelake_gf254_mul_fde - 4, ..@icelake_gf254_mul_fde + 4 - ..@icelake_gf254_mul_cie
    dd gharial_icelake_gf254_mul - $
    dd ..@icelake_gf254_mul_end - gharial_icelake_gf254_mul
    db 0
    align 8, db 0
..@icelake_gf254_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
