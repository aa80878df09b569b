; SPDX-License-Identifier: 0BSD
;
; r[0] = the point with that X, Y, Z and T.
;
; void gharial_ivybridge_snowshoe_lanes_leave(edwards_point r[], const gaussian_lanes p);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r overlaps no operand; r has length 1
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     126 instructions, 15 vector registers, no stack, 32 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_snowshoe_lanes_leave:function hidden (..@ivybridge_snowshoe_lanes_leave_end - gharial_ivybridge_snowshoe_lanes_leave)
%else
global gharial_ivybridge_snowshoe_lanes_leave:function (..@ivybridge_snowshoe_lanes_leave_end - gharial_ivybridge_snowshoe_lanes_leave)
%endif

gharial_ivybridge_snowshoe_lanes_leave:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: carry and join the limbs, and store four elements
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vshufps      xmm2, xmm0, xmm1, 68
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm4, [rsi + 48]
    vshufps      xmm5, xmm3, xmm4, 68
    vmovdqu      xmm6, [rsi + 64]
    vmovdqu      xmm7, [rsi + 80]
    vshufps      xmm8, xmm6, xmm7, 68
    vmovdqu      xmm9, [rsi + 96]
    vmovdqu      xmm10, [rsi + 112]
    vshufps      xmm11, xmm9, xmm10, 68
    vmovdqu      xmm12, [rsi + 128]
    vmovdqu      xmm13, [rsi + 144]
    vshufps      xmm14, xmm12, xmm13, 68
    vshufps      xmm0, xmm1, xmm0, 228
    vshufps      xmm1, xmm4, xmm3, 228
    vshufps      xmm3, xmm7, xmm6, 228
    vshufps      xmm4, xmm10, xmm9, 228
    vshufps      xmm6, xmm13, xmm12, 228
    vpsrad       xmm7, xmm2, 26
    vpand        xmm2, xmm2, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm9, xmm0, 26
    vpand        xmm0, xmm0, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm5, xmm5, xmm7
    vpaddd       xmm1, xmm1, xmm9
    vpsrad       xmm7, xmm5, 25
    vpand        xmm5, xmm5, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm9, xmm1, 25
    vpand        xmm1, xmm1, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm7, xmm8, xmm7
    vpaddd       xmm3, xmm3, xmm9
    vpsrad       xmm8, xmm7, 26
    vpand        xmm7, xmm7, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm9, xmm3, 26
    vpand        xmm3, xmm3, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm8, xmm11, xmm8
    vpaddd       xmm4, xmm4, xmm9
    vpsrad       xmm9, xmm8, 25
    vpand        xmm8, xmm8, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm10, xmm4, 25
    vpand        xmm4, xmm4, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm9, xmm14, xmm9
    vpaddd       xmm6, xmm6, xmm10
    vpsrad       xmm10, xmm9, 25
    vpand        xmm9, xmm9, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm11, xmm6, 25
    vpand        xmm6, xmm6, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm2, xmm2, xmm10
    vpaddd       xmm0, xmm0, xmm11
    vpsrad       xmm10, xmm2, 26
    vpand        xmm2, xmm2, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm11, xmm0, 26
    vpand        xmm0, xmm0, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpaddd       xmm5, xmm5, xmm10
    vpaddd       xmm1, xmm1, xmm11
    vpsrad       xmm10, xmm5, 25
    vpand        xmm5, xmm5, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpsrad       xmm11, xmm1, 25
    vpand        xmm1, xmm1, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm7, xmm7, xmm10
    vpslld       xmm10, xmm5, 26
    vpsrld       xmm5, xmm5, 6
    vpaddd       xmm3, xmm3, xmm11
    vpsrad       xmm11, xmm7, 26
    vpand        xmm7, xmm7, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpslld       xmm12, xmm1, 26
    vpsrad       xmm13, xmm3, 26
    vpaddd       xmm8, xmm8, xmm11
    vpslld       xmm11, xmm7, 19
    vpsrld       xmm7, xmm7, 13
    vpand        xmm3, xmm3, [rel ..@ivybridge_snowshoe_lanes_leave_c0]
    vpsrad       xmm14, xmm8, 25
    vpand        xmm8, xmm8, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpor         xmm5, xmm5, xmm11
    vpaddd       xmm4, xmm4, xmm13
    vpaddd       xmm9, xmm9, xmm14
    vpslld       xmm11, xmm8, 13
    vpsrld       xmm8, xmm8, 19
    vpsrad       xmm13, xmm4, 25
    vpsrad       xmm14, xmm9, 25
    vpand        xmm9, xmm9, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpor         xmm7, xmm7, xmm11
    vpand        xmm4, xmm4, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpaddd       xmm2, xmm2, xmm14
    vpslld       xmm9, xmm9, 6
    vpaddd       xmm6, xmm6, xmm13
    vpsrld       xmm1, xmm1, 6
    vpor         xmm2, xmm2, xmm10
    vpor         xmm8, xmm8, xmm9
    vpsrad       xmm9, xmm6, 25
    vpand        xmm6, xmm6, [rel ..@ivybridge_snowshoe_lanes_leave_c1]
    vpunpckldq   xmm10, xmm2, xmm5
    vpunpckldq   xmm11, xmm7, xmm8
    vpunpckhdq   xmm2, xmm2, xmm5
    vpunpckhdq   xmm5, xmm7, xmm8
    vpaddd       xmm0, xmm0, xmm9
    vpunpcklqdq  xmm7, xmm10, xmm11
    vpunpckhqdq  xmm8, xmm10, xmm11
    vpunpcklqdq  xmm9, xmm2, xmm5
    vpunpckhqdq  xmm2, xmm2, xmm5
    vmovdqu      [rdi], xmm7
    vpor         xmm0, xmm0, xmm12
    vpslld       xmm5, xmm3, 19
    vpsrld       xmm3, xmm3, 13
    vmovdqu      [rdi + 16], xmm8
    vpslld       xmm7, xmm4, 13
    vpor         xmm1, xmm1, xmm5
    vpsrld       xmm4, xmm4, 19
    vmovdqu      [rdi + 32], xmm9
    vpor         xmm3, xmm3, xmm7
    vpslld       xmm5, xmm6, 6
    vpunpckldq   xmm6, xmm0, xmm1
    vmovdqu      [rdi + 48], xmm2
    vpunpckhdq   xmm0, xmm0, xmm1
    vpor         xmm1, xmm4, xmm5
    vpunpckldq   xmm2, xmm3, xmm1
    vpunpckhdq   xmm1, xmm3, xmm1
    vpunpcklqdq  xmm3, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpunpcklqdq  xmm4, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vmovdqu      [rdi + 64], xmm3
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm4
    vmovdqu      [rdi + 112], xmm0
    ret
..@ivybridge_snowshoe_lanes_leave_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_snowshoe_lanes_leave_c0:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 16, db 0
..@ivybridge_snowshoe_lanes_leave_c1:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_snowshoe_lanes_leave_cie:
    dd ..@ivybridge_snowshoe_lanes_leave_fde - ..@ivybridge_snowshoe_lanes_leave_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_snowshoe_lanes_leave_fde:
    dd ..@ivybridge_snowshoe_lanes_leave_fde_end - ..@ivybridge_snowshoe_lanes_leave_fde - 4, ..@ivybridge_snowshoe_lanes_leave_fde + 4 - ..@ivybridge_snowshoe_lanes_leave_cie
    dd gharial_ivybridge_snowshoe_lanes_leave - $
    dd ..@ivybridge_snowshoe_lanes_leave_end - gharial_ivybridge_snowshoe_lanes_leave
    db 0
    align 8, db 0
..@ivybridge_snowshoe_lanes_leave_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
