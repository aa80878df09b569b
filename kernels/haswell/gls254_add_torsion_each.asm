; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i] + T if bit 4 of header[i] is set, else p[i].
;
; r is fully reduced if p is: each element is below its modulus.
;
; void gharial_haswell_gls254_add_torsion_each(gls254_twins r[], const gls254_point p[],
;     const gf254 x_inverse[], const gls254_chunk header[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_twins[96];
;     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
;
; Calling  System V: rdi = r, rsi = p, rdx = x_inverse, rcx = header, r8 = count; any alignment; r
;          may be an operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     76 instructions (6 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
;          48 bytes of constants
;
; Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_add_torsion_each:function hidden (..@haswell_gls254_add_torsion_each_end - gharial_haswell_gls254_add_torsion_each)
%else
global gharial_haswell_gls254_add_torsion_each:function (..@haswell_gls254_add_torsion_each_end - gharial_haswell_gls254_add_torsion_each)
%endif

gharial_haswell_gls254_add_torsion_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpshufd      xmm0, [rel ..@haswell_gls254_add_torsion_each_c0], 78
    vpxor        xmm0, xmm0, [rel ..@haswell_gls254_add_torsion_each_c0]
..@haswell_gls254_add_torsion_each_loop1:
    ; 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vmovdqu      xmm1, [rdx]
    vmovdqu      xmm2, [rdx + 16]
    vpblendd     xmm3, xmm1, xmm2, 204
    vshufps      xmm4, xmm1, xmm2, 78
    vpclmulqdq   xmm5, xmm1, [rel ..@haswell_gls254_add_torsion_each_c0], 0
    vpxor        xmm3, xmm3, xmm4
    ; 2: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu      xmm4, [rcx]
    vpslld       xmm4, xmm4, 27
    vmovdqu      xmm6, [rsi]
    vmovdqu      xmm7, [rsi + 16]
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpunpckhqdq  xmm9, xmm6, xmm7
    vpclmulqdq   xmm1, xmm1, [rel ..@haswell_gls254_add_torsion_each_c0], 17 ; 1
    ; 3: move to the next items
    vpsrad       xmm4, xmm4, 31
    mov          rax, rdi
    add          rax, 96
    mov          r10, rsi
    add          r10, 64
    add          rdx, 32
    vpclmulqdq   xmm10, xmm3, xmm0, 0                       ; 1
    vpshufd      xmm4, xmm4, 0
    add          rcx, 32
    vpclmulqdq   xmm11, xmm2, [rel ..@haswell_gls254_add_torsion_each_c0], 0 ; 1
    vpand        xmm12, xmm4, [rel ..@haswell_gls254_add_torsion_each_c2] ; 2
    vpclmulqdq   xmm2, xmm2, [rel ..@haswell_gls254_add_torsion_each_c0], 17 ; 1
    vmovdqu      xmm13, [rsi + 32]                          ; 2
    vpxor        xmm12, xmm13, xmm12                        ; 2
    ; 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpclmulqdq   xmm3, xmm3, xmm0, 1
    vpunpcklqdq  xmm13, xmm5, xmm11
    vpunpckhqdq  xmm5, xmm5, xmm11
    vpunpcklqdq  xmm11, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm11
    vpaddq       xmm1, xmm1, xmm1
    vpunpcklqdq  xmm5, xmm10, xmm3
    vpunpckhqdq  xmm3, xmm10, xmm3
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm5, xmm2, xmm2
    vpxor        xmm1, xmm1, xmm3
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm13, xmm5
    vpxor        xmm1, xmm1, xmm2
    vpand        xmm2, xmm1, [rel ..@haswell_gls254_add_torsion_each_c1]
    vpsrlq       xmm5, xmm1, 63
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm5
    ; 2: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpxor        xmm3, xmm9, xmm1
    vpunpcklqdq  xmm5, xmm2, xmm1
    vpunpckhqdq  xmm9, xmm2, xmm1
    vpxor        xmm8, xmm8, xmm2
    vpand        xmm3, xmm4, xmm3
    vpxor        xmm5, xmm5, xmm6
    vpxor        xmm9, xmm9, xmm7
    vpand        xmm8, xmm4, xmm8
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, xmm5
    vpand        xmm4, xmm4, xmm9
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm4, xmm7, xmm4
    ; 4: store r
    vpunpcklqdq  xmm5, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rsi + 48]
    vmovdqu      [rdi], xmm3
    vmovdqu      [rdi + 16], xmm4
    vmovdqu      [rdi + 32], xmm12
    vmovdqu      [rdi + 48], xmm2
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm1
    mov          rdi, rax
    mov          rsi, r10
    dec          r8
    jnz          ..@haswell_gls254_add_torsion_each_loop1
    ret
..@haswell_gls254_add_torsion_each_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_add_torsion_each_c0:
    dq 0x0000200000000001, 0x0000000000002000
    align 16, db 0
..@haswell_gls254_add_torsion_each_c2:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_add_torsion_each_c1:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_add_torsion_each_cie:
    dd ..@haswell_gls254_add_torsion_each_fde - ..@haswell_gls254_add_torsion_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_add_torsion_each_fde:
    dd ..@haswell_gls254_add_torsion_each_fde_end - ..@haswell_gls254_add_torsion_each_fde - 4, ..@haswell_gls254_add_torsion_each_fde + 4 - ..@haswell_gls254_add_torsion_each_cie
    dd gharial_haswell_gls254_add_torsion_each - $
    dd ..@haswell_gls254_add_torsion_each_end - gharial_haswell_gls254_add_torsion_each
    db 0
    align 8, db 0
..@haswell_gls254_add_torsion_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
