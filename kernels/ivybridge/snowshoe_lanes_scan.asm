; SPDX-License-Identifier: 0BSD
;
; r[0] = table[index].
;
; index must be from 0 to 7.
;
; void gharial_ivybridge_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
;     uint64_t index);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
;
; Calling  System V: rdi = r, rsi = table, rdx = index; any alignment; r overlaps no operand; r
;          has length 1; table has length 8
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     170 instructions, 15 vector registers, no stack, 128 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_snowshoe_lanes_scan:function hidden (..@ivybridge_snowshoe_lanes_scan_end - gharial_ivybridge_snowshoe_lanes_scan)
%else
global gharial_ivybridge_snowshoe_lanes_scan:function (..@ivybridge_snowshoe_lanes_scan_end - gharial_ivybridge_snowshoe_lanes_scan)
%endif

gharial_ivybridge_snowshoe_lanes_scan:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpcmpeqd     xmm1, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c0]
    vpcmpeqd     xmm2, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c1]
    vpcmpeqd     xmm3, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c2]
    vpcmpeqd     xmm4, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c3]
    vpand        xmm5, xmm1, [rsi]
    vpand        xmm6, xmm1, [rsi + 16]
    vpand        xmm7, xmm1, [rsi + 32]
    vpand        xmm8, xmm1, [rsi + 48]
    vpand        xmm9, xmm1, [rsi + 64]
    vpand        xmm10, xmm1, [rsi + 80]
    vpand        xmm11, xmm1, [rsi + 96]
    vpand        xmm12, xmm1, [rsi + 112]
    vpand        xmm13, xmm1, [rsi + 128]
    vpand        xmm1, xmm1, [rsi + 144]
    vpand        xmm14, xmm2, [rsi + 160]
    vpxor        xmm5, xmm5, xmm14
    vpand        xmm14, xmm2, [rsi + 176]
    vpxor        xmm6, xmm6, xmm14
    vpand        xmm14, xmm2, [rsi + 192]
    vpxor        xmm7, xmm7, xmm14
    vpand        xmm14, xmm2, [rsi + 208]
    vpxor        xmm8, xmm8, xmm14
    vpand        xmm14, xmm2, [rsi + 224]
    vpxor        xmm9, xmm9, xmm14
    vpand        xmm14, xmm2, [rsi + 240]
    vpxor        xmm10, xmm10, xmm14
    vpand        xmm14, xmm2, [rsi + 256]
    vpxor        xmm11, xmm11, xmm14
    vpand        xmm14, xmm2, [rsi + 272]
    vpxor        xmm12, xmm12, xmm14
    vpand        xmm14, xmm2, [rsi + 288]
    vpand        xmm2, xmm2, [rsi + 304]
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm1, xmm1, xmm2
    vpand        xmm2, xmm3, [rsi + 320]
    vpxor        xmm2, xmm5, xmm2
    vpand        xmm5, xmm3, [rsi + 336]
    vpxor        xmm5, xmm6, xmm5
    vpand        xmm6, xmm3, [rsi + 352]
    vpxor        xmm6, xmm7, xmm6
    vpand        xmm7, xmm3, [rsi + 368]
    vpxor        xmm7, xmm8, xmm7
    vpand        xmm8, xmm3, [rsi + 384]
    vpxor        xmm8, xmm9, xmm8
    vpand        xmm9, xmm3, [rsi + 400]
    vpxor        xmm9, xmm10, xmm9
    vpand        xmm10, xmm3, [rsi + 416]
    vpxor        xmm10, xmm11, xmm10
    vpand        xmm11, xmm3, [rsi + 432]
    vpxor        xmm11, xmm12, xmm11
    vpand        xmm12, xmm3, [rsi + 448]
    vpand        xmm3, xmm3, [rsi + 464]
    vpxor        xmm12, xmm13, xmm12
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, [rsi + 480]
    vpand        xmm13, xmm4, [rsi + 496]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm13
    vpand        xmm5, xmm4, [rsi + 512]
    vpand        xmm13, xmm4, [rsi + 528]
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm6, xmm7, xmm13
    vpand        xmm7, xmm4, [rsi + 544]
    vpand        xmm13, xmm4, [rsi + 560]
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm8, xmm9, xmm13
    vpand        xmm9, xmm4, [rsi + 576]
    vpand        xmm13, xmm4, [rsi + 592]
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm10, xmm11, xmm13
    vpand        xmm11, xmm4, [rsi + 608]
    vpand        xmm4, xmm4, [rsi + 624]
    vpcmpeqd     xmm13, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c4]
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm1, xmm1, xmm4
    vpand        xmm4, xmm13, [rsi + 640]
    vpand        xmm12, xmm13, [rsi + 656]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm4, xmm13, [rsi + 672]
    vpand        xmm12, xmm13, [rsi + 688]
    vpxor        xmm4, xmm5, xmm4
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm13, [rsi + 704]
    vpand        xmm12, xmm13, [rsi + 720]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm8, xmm12
    vpand        xmm8, xmm13, [rsi + 736]
    vpand        xmm12, xmm13, [rsi + 752]
    vpxor        xmm8, xmm9, xmm8
    vpxor        xmm9, xmm10, xmm12
    vpand        xmm10, xmm13, [rsi + 768]
    vpand        xmm12, xmm13, [rsi + 784]
    vpcmpeqd     xmm13, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c5]
    vpxor        xmm10, xmm11, xmm10
    vpxor        xmm1, xmm1, xmm12
    vpand        xmm11, xmm13, [rsi + 800]
    vpand        xmm12, xmm13, [rsi + 816]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm11, xmm13, [rsi + 832]
    vpand        xmm12, xmm13, [rsi + 848]
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm11, xmm13, [rsi + 864]
    vpand        xmm12, xmm13, [rsi + 880]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpand        xmm11, xmm13, [rsi + 896]
    vpand        xmm12, xmm13, [rsi + 912]
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm11, xmm13, [rsi + 928]
    vpand        xmm12, xmm13, [rsi + 944]
    vpcmpeqd     xmm13, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c6]
    vpcmpeqd     xmm0, xmm0, [rel ..@ivybridge_snowshoe_lanes_scan_c7]
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpand        xmm11, xmm13, [rsi + 960]
    vpand        xmm12, xmm13, [rsi + 976]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm11, xmm13, [rsi + 992]
    vpand        xmm12, xmm13, [rsi + 1008]
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm11, xmm13, [rsi + 1024]
    vpand        xmm12, xmm13, [rsi + 1040]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpand        xmm11, xmm13, [rsi + 1056]
    vpand        xmm12, xmm13, [rsi + 1072]
    vpxor        xmm8, xmm8, xmm11
    vpxor        xmm9, xmm9, xmm12
    vpand        xmm11, xmm13, [rsi + 1088]
    vpand        xmm12, xmm13, [rsi + 1104]
    vpand        xmm13, xmm0, [rsi + 1120]
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm1, xmm1, xmm12
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm11, xmm0, [rsi + 1136]
    vpand        xmm12, xmm0, [rsi + 1152]
    vpand        xmm13, xmm0, [rsi + 1168]
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm5, xmm5, xmm13
    vpand        xmm11, xmm0, [rsi + 1184]
    vpand        xmm12, xmm0, [rsi + 1200]
    vpand        xmm13, xmm0, [rsi + 1216]
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm11, xmm0, [rsi + 1232]
    vpand        xmm12, xmm0, [rsi + 1248]
    vpand        xmm0, xmm0, [rsi + 1264]
    vpxor        xmm9, xmm9, xmm11
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm7
    vmovdqu      [rdi + 96], xmm8
    vmovdqu      [rdi + 112], xmm9
    vmovdqu      [rdi + 128], xmm10
    vmovdqu      [rdi + 144], xmm0
    ret
..@ivybridge_snowshoe_lanes_scan_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c1:
    dq 0x0000000100000001, 0x0000000100000001
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c2:
    dq 0x0000000200000002, 0x0000000200000002
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c3:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c4:
    dq 0x0000000400000004, 0x0000000400000004
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c5:
    dq 0x0000000500000005, 0x0000000500000005
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c6:
    dq 0x0000000600000006, 0x0000000600000006
    align 16, db 0
..@ivybridge_snowshoe_lanes_scan_c7:
    dq 0x0000000700000007, 0x0000000700000007

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_snowshoe_lanes_scan_cie:
    dd ..@ivybridge_snowshoe_lanes_scan_fde - ..@ivybridge_snowshoe_lanes_scan_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_snowshoe_lanes_scan_fde:
    dd ..@ivybridge_snowshoe_lanes_scan_fde_end - ..@ivybridge_snowshoe_lanes_scan_fde - 4, ..@ivybridge_snowshoe_lanes_scan_fde + 4 - ..@ivybridge_snowshoe_lanes_scan_cie
    dd gharial_ivybridge_snowshoe_lanes_scan - $
    dd ..@ivybridge_snowshoe_lanes_scan_end - gharial_ivybridge_snowshoe_lanes_scan
    db 0
    align 8, db 0
..@ivybridge_snowshoe_lanes_scan_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
