; SPDX-License-Identifier: 0BSD
;
; r[0] = the point with that X, Y, Z and T.
;
; void gharial_haswell_snowshoe_lanes_leave(edwards_point r[], const gaussian_lanes p);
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
; Needs    AVX, AVX2
; Cost     71 instructions, 8 vector registers, no stack, 64 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_lanes_leave:function hidden (..@haswell_snowshoe_lanes_leave_end - gharial_haswell_snowshoe_lanes_leave)
%else
global gharial_haswell_snowshoe_lanes_leave:function (..@haswell_snowshoe_lanes_leave_end - gharial_haswell_snowshoe_lanes_leave)
%endif

gharial_haswell_snowshoe_lanes_leave:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: carry and join the limbs, and store four elements
    vmovdqu      ymm0, [rsi]
    vpermq       ymm0, ymm0, 104
    vmovdqu      ymm1, [rsi + 32]
    vpermq       ymm1, ymm1, 104
    vmovdqu      ymm2, [rsi + 64]
    vpermq       ymm2, ymm2, 104
    vmovdqu      ymm3, [rsi + 96]
    vpermq       ymm3, ymm3, 104
    vmovdqu      ymm4, [rsi + 128]
    vpermq       ymm4, ymm4, 104
    vpsrad       ymm5, ymm0, 26
    vpand        ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm1, ymm1, ymm5
    vpsrad       ymm5, ymm1, 25
    vpand        ymm1, ymm1, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm2, ymm2, ymm5
    vpsrad       ymm5, ymm2, 26
    vpand        ymm2, ymm2, [rel ..@haswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm3, ymm3, ymm5
    vpsrad       ymm5, ymm3, 25
    vpand        ymm3, ymm3, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm4, ymm4, ymm5
    vpsrad       ymm5, ymm4, 25
    vpand        ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm0, ymm0, ymm5
    vpsrad       ymm5, ymm0, 26
    vpand        ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm1, ymm1, ymm5
    vpsrad       ymm5, ymm1, 25
    vpand        ymm1, ymm1, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpaddd       ymm2, ymm2, ymm5
    vpslld       ymm5, ymm1, 26
    vpsrld       ymm1, ymm1, 6
    vpsrad       ymm6, ymm2, 26
    vpand        ymm2, ymm2, [rel ..@haswell_snowshoe_lanes_leave_c0]
    vpaddd       ymm3, ymm3, ymm6
    vpslld       ymm6, ymm2, 19
    vpsrld       ymm2, ymm2, 13
    vpsrad       ymm7, ymm3, 25
    vpand        ymm3, ymm3, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpor         ymm1, ymm1, ymm6
    vpaddd       ymm4, ymm4, ymm7
    vpslld       ymm6, ymm3, 13
    vpsrld       ymm3, ymm3, 19
    vpsrad       ymm7, ymm4, 25
    vpand        ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_leave_c1]
    vpor         ymm2, ymm2, ymm6
    vpaddd       ymm0, ymm0, ymm7
    vpslld       ymm4, ymm4, 6
    vpor         ymm0, ymm0, ymm5
    vpor         ymm3, ymm3, ymm4
    vpunpckldq   ymm4, ymm0, ymm1
    vpunpckldq   ymm5, ymm2, ymm3
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckhdq   ymm1, ymm2, ymm3
    vpunpcklqdq  ymm2, ymm4, ymm5
    vpunpckhqdq  ymm3, ymm4, ymm5
    vpunpcklqdq  ymm4, ymm0, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vmovdqu      [rdi], xmm2
    vextracti128 xmm1, ymm2, 1
    vextracti128 xmm2, ymm3, 1
    vextracti128 xmm5, ymm4, 1
    vextracti128 xmm6, ymm0, 1
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 96], xmm5
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 112], xmm6
    vzeroupper
    ret
..@haswell_snowshoe_lanes_leave_end:

section .rodata align=64
    align 32, db 0
..@haswell_snowshoe_lanes_leave_c0:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@haswell_snowshoe_lanes_leave_c1:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_lanes_leave_cie:
    dd ..@haswell_snowshoe_lanes_leave_fde - ..@haswell_snowshoe_lanes_leave_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_lanes_leave_fde:
    dd ..@haswell_snowshoe_lanes_leave_fde_end - ..@haswell_snowshoe_lanes_leave_fde - 4, ..@haswell_snowshoe_lanes_leave_fde + 4 - ..@haswell_snowshoe_lanes_leave_cie
    dd gharial_haswell_snowshoe_lanes_leave - $
    dd ..@haswell_snowshoe_lanes_leave_end - gharial_haswell_snowshoe_lanes_leave
    db 0
    align 8, db 0
..@haswell_snowshoe_lanes_leave_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
