; SPDX-License-Identifier: 0BSD
;
; r = a^2, not fully reduced.
;
; void gharial_skylake_gf254_sqr(gf254 r, const gf254 a);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     18 instructions (4 vpclmulqdq), 7 vector registers, no stack, no constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_skylake_gf254_sqr:function (..@skylake_gf254_sqr_end - gharial_skylake_gf254_sqr)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_skylake_gf254_sqr:function hidden
gharial_inner_skylake_gf254_sqr:
%endif

gharial_skylake_gf254_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpsrlq       xmm17, xmm16, 32
    vpxorq       xmm0, xmm16, xmm17
    vpsllq       xmm16, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm2, xmm18, xmm16
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm16, xmm1, xmm1
    vpaddq       xmm17, xmm0, xmm0
    vpxorq       xmm17, xmm2, xmm17
    vpternlogq   xmm3, xmm17, xmm16, 150
    ; 2: store r
    vmovdqu      [rdi], xmm3
    vmovdqu64    [rdi + 16], xmm17
    ret
..@skylake_gf254_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@skylake_gf254_sqr_cie:
    dd ..@skylake_gf254_sqr_fde - ..@skylake_gf254_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@skylake_gf254_sqr_fde:
    dd ..@skylake_gf254_sqr_fde_end - ..@skylake_gf254_sqr_fde - 4, ..@skylake_gf254_sqr_fde + 4 - ..@skylake_gf254_sqr_cie
    dd gharial_skylake_gf254_sqr - $
    dd ..@skylake_gf254_sqr_end - gharial_skylake_gf254_sqr
    db 0
    align 8, db 0
..@skylake_gf254_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
