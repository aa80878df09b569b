; SPDX-License-Identifier: 0BSD
;
; r[0] = table[index].
;
; index must be from 0 to 7.
;
; void gharial_haswell_snowshoe_lanes_scan(gaussian_lanes r[], const gaussian_lanes table[],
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
; Needs    AVX, AVX2
; Cost     91 instructions, 13 vector registers, no stack, 256 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_lanes_scan:function hidden (..@haswell_snowshoe_lanes_scan_end - gharial_haswell_snowshoe_lanes_scan)
%else
global gharial_haswell_snowshoe_lanes_scan:function (..@haswell_snowshoe_lanes_scan_end - gharial_haswell_snowshoe_lanes_scan)
%endif

gharial_haswell_snowshoe_lanes_scan:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vinserti128  ymm0, ymm0, xmm0, 1
    vpcmpeqd     ymm1, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c0]
    vpcmpeqd     ymm2, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c1]
    vpcmpeqd     ymm3, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c2]
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c3]
    vpand        ymm5, ymm1, [rsi]
    vpand        ymm6, ymm1, [rsi + 32]
    vpand        ymm7, ymm1, [rsi + 64]
    vpand        ymm8, ymm1, [rsi + 96]
    vpand        ymm1, ymm1, [rsi + 128]
    vpand        ymm9, ymm2, [rsi + 160]
    vpand        ymm10, ymm2, [rsi + 192]
    vpand        ymm11, ymm2, [rsi + 224]
    vpand        ymm12, ymm2, [rsi + 256]
    vpxor        ymm5, ymm5, ymm9
    vpxor        ymm6, ymm6, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm8, ymm8, ymm12
    vpand        ymm2, ymm2, [rsi + 288]
    vpand        ymm9, ymm3, [rsi + 320]
    vpand        ymm10, ymm3, [rsi + 352]
    vpand        ymm11, ymm3, [rsi + 384]
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm5, ymm9
    vpxor        ymm5, ymm6, ymm10
    vpxor        ymm6, ymm7, ymm11
    vpand        ymm7, ymm3, [rsi + 416]
    vpand        ymm3, ymm3, [rsi + 448]
    vpand        ymm9, ymm4, [rsi + 480]
    vpand        ymm10, ymm4, [rsi + 512]
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm2, ymm2, ymm9
    vpxor        ymm3, ymm5, ymm10
    vpand        ymm5, ymm4, [rsi + 544]
    vpand        ymm8, ymm4, [rsi + 576]
    vpand        ymm4, ymm4, [rsi + 608]
    vpcmpeqd     ymm9, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c4]
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm6, ymm7, ymm8
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm4, ymm9, [rsi + 640]
    vpand        ymm7, ymm9, [rsi + 672]
    vpand        ymm8, ymm9, [rsi + 704]
    vpand        ymm10, ymm9, [rsi + 736]
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm4, ymm5, ymm8
    vpxor        ymm5, ymm6, ymm10
    vpand        ymm6, ymm9, [rsi + 768]
    vpcmpeqd     ymm7, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c5]
    vpcmpeqd     ymm8, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c6]
    vpcmpeqd     ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_scan_c7]
    vpxor        ymm1, ymm1, ymm6
    vpand        ymm6, ymm7, [rsi + 800]
    vpand        ymm9, ymm7, [rsi + 832]
    vpand        ymm10, ymm7, [rsi + 864]
    vpand        ymm11, ymm7, [rsi + 896]
    vpxor        ymm2, ymm2, ymm6
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpand        ymm6, ymm7, [rsi + 928]
    vpand        ymm7, ymm8, [rsi + 960]
    vpand        ymm9, ymm8, [rsi + 992]
    vpand        ymm10, ymm8, [rsi + 1024]
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm4, ymm4, ymm10
    vpand        ymm6, ymm8, [rsi + 1056]
    vpand        ymm7, ymm8, [rsi + 1088]
    vpand        ymm8, ymm0, [rsi + 1120]
    vpand        ymm9, ymm0, [rsi + 1152]
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm1, ymm1, ymm7
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm6, ymm0, [rsi + 1184]
    vpand        ymm7, ymm0, [rsi + 1216]
    vpand        ymm0, ymm0, [rsi + 1248]
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm3
    vmovdqu      [rdi + 64], ymm4
    vmovdqu      [rdi + 96], ymm5
    vmovdqu      [rdi + 128], ymm0
    vzeroupper
    ret
..@haswell_snowshoe_lanes_scan_end:

section .rodata align=64
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c1:
    dq 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c2:
    dq 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c3:
    dq 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c4:
    dq 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c5:
    dq 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c6:
    dq 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    align 32, db 0
..@haswell_snowshoe_lanes_scan_c7:
    dq 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_lanes_scan_cie:
    dd ..@haswell_snowshoe_lanes_scan_fde - ..@haswell_snowshoe_lanes_scan_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_lanes_scan_fde:
    dd ..@haswell_snowshoe_lanes_scan_fde_end - ..@haswell_snowshoe_lanes_scan_fde - 4, ..@haswell_snowshoe_lanes_scan_fde + 4 - ..@haswell_snowshoe_lanes_scan_cie
    dd gharial_haswell_snowshoe_lanes_scan - $
    dd ..@haswell_snowshoe_lanes_scan_end - gharial_haswell_snowshoe_lanes_scan
    db 0
    align 8, db 0
..@haswell_snowshoe_lanes_scan_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
