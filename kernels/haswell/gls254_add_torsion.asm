; SPDX-License-Identifier: 0BSD
;
; r = p + T if bit 0 of `bit` is set, else p.
;
; r is fully reduced if p is: each element is below its modulus.
;
; void gharial_haswell_gls254_add_torsion(gls254_twins r, const gls254_point p,
;     const gf254 x_inverse, uint64_t bit);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_twins[96];
;     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
;
; Calling  System V: rdi = r, rsi = p, rdx = x_inverse, rcx = bit; any alignment; r may overlap
;          any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     68 instructions (6 vpclmulqdq), 13 vector registers, no stack, 48 bytes of constants
;
; Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_add_torsion:function hidden (..@haswell_gls254_add_torsion_end - gharial_haswell_gls254_add_torsion)
%else
global gharial_haswell_gls254_add_torsion:function (..@haswell_gls254_add_torsion_end - gharial_haswell_gls254_add_torsion)
%endif

gharial_haswell_gls254_add_torsion:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vpshufd      xmm4, [rel ..@haswell_gls254_add_torsion_c0], 78
    vpclmulqdq   xmm5, xmm0, [rel ..@haswell_gls254_add_torsion_c0], 0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, [rel ..@haswell_gls254_add_torsion_c0]
    ; 2: a mask from bit 0
    vmovq        xmm4, rcx
    ; 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu      xmm6, [rsi]
    vmovdqu      xmm7, [rsi + 16]
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpclmulqdq   xmm0, xmm0, [rel ..@haswell_gls254_add_torsion_c0], 17 ; 1
    vpunpckhqdq  xmm9, xmm6, xmm7
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       ; 1
    vpslld       xmm4, xmm4, 31                             ; 2
    vpclmulqdq   xmm11, xmm1, [rel ..@haswell_gls254_add_torsion_c0], 0 ; 1
    vpsrad       xmm4, xmm4, 31                             ; 2
    vpclmulqdq   xmm1, xmm1, [rel ..@haswell_gls254_add_torsion_c0], 17 ; 1
    vpshufd      xmm4, xmm4, 0                              ; 2
    vpclmulqdq   xmm2, xmm2, xmm3, 1                        ; 1
    vpand        xmm3, xmm4, [rel ..@haswell_gls254_add_torsion_c2]
    vmovdqu      xmm12, [rsi + 32]
    vpxor        xmm3, xmm12, xmm3
    ; 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpunpcklqdq  xmm12, xmm5, xmm11
    vpunpckhqdq  xmm5, xmm5, xmm11
    vpunpcklqdq  xmm11, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpxor        xmm1, xmm5, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm5, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpxor        xmm0, xmm12, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm5, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm12, xmm5
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm0, [rel ..@haswell_gls254_add_torsion_c1]
    vpsrlq       xmm5, xmm0, 63
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm5
    ; 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpxor        xmm2, xmm9, xmm0
    vpunpcklqdq  xmm5, xmm1, xmm0
    vpunpckhqdq  xmm9, xmm1, xmm0
    vpxor        xmm8, xmm8, xmm1
    vpand        xmm2, xmm4, xmm2
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm9, xmm9, xmm7
    vpand        xmm8, xmm4, xmm8
    vpxor        xmm0, xmm0, xmm2
    vpand        xmm2, xmm4, xmm5
    vpand        xmm4, xmm4, xmm9
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm4, xmm7, xmm4
    ; 4: store r
    vpunpcklqdq  xmm5, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      xmm1, [rsi + 48]
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm4
    vmovdqu      [rdi + 32], xmm3
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm0
    ret
..@haswell_gls254_add_torsion_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_add_torsion_c0:
    dq 0x0000200000000001, 0x0000000000002000
    align 16, db 0
..@haswell_gls254_add_torsion_c2:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_add_torsion_c1:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_add_torsion_cie:
    dd ..@haswell_gls254_add_torsion_fde - ..@haswell_gls254_add_torsion_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_add_torsion_fde:
    dd ..@haswell_gls254_add_torsion_fde_end - ..@haswell_gls254_add_torsion_fde - 4, ..@haswell_gls254_add_torsion_fde + 4 - ..@haswell_gls254_add_torsion_cie
    dd gharial_haswell_gls254_add_torsion - $
    dd ..@haswell_gls254_add_torsion_end - gharial_haswell_gls254_add_torsion
    db 0
    align 8, db 0
..@haswell_gls254_add_torsion_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
