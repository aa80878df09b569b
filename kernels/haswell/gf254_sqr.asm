; SPDX-License-Identifier: 0BSD
;
; r = a^2, not fully reduced.
;
; void gharial_haswell_gf254_sqr(gf254 r, const gf254 a);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     27 instructions, 5 vector registers, no stack, 48 bytes of constants
;
; Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_gf254_sqr:function (..@haswell_gf254_sqr_end - gharial_haswell_gf254_sqr)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_haswell_gf254_sqr:function hidden
gharial_inner_haswell_gf254_sqr:
%endif

gharial_haswell_gf254_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm0, 32
    vpxor        xmm0, xmm0, xmm1
    vpsllq       xmm1, xmm0, 32
    vpand        xmm3, xmm0, [rel ..@haswell_gf254_sqr_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rel ..@haswell_gf254_sqr_c2]
    vpshufb      xmm3, xmm2, xmm3
    vpand        xmm0, xmm0, [rel ..@haswell_gf254_sqr_c0]
    vpand        xmm4, xmm1, [rel ..@haswell_gf254_sqr_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rel ..@haswell_gf254_sqr_c1]
    vpshufb      xmm4, xmm2, xmm4
    vpand        xmm1, xmm1, [rel ..@haswell_gf254_sqr_c0]
    vpshufb      xmm1, xmm2, xmm1
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm2, xmm0
    vpunpckhbw   xmm0, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm0
    ; 2: store r
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    ret
..@haswell_gf254_sqr_end:

section .rodata align=64
    align 16, db 0
..@haswell_gf254_sqr_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gf254_sqr_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gf254_sqr_c1:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gf254_sqr_cie:
    dd ..@haswell_gf254_sqr_fde - ..@haswell_gf254_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gf254_sqr_fde:
    dd ..@haswell_gf254_sqr_fde_end - ..@haswell_gf254_sqr_fde - 4, ..@haswell_gf254_sqr_fde + 4 - ..@haswell_gf254_sqr_cie
    dd gharial_haswell_gf254_sqr - $
    dd ..@haswell_gf254_sqr_end - gharial_haswell_gf254_sqr
    db 0
    align 8, db 0
..@haswell_gf254_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
