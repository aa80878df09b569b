; SPDX-License-Identifier: 0BSD
;
; r[0] = table[index].
;
; index must be from 0 to 15.
;
; void gharial_ivybridge_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
;     uint64_t index);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_entry[96];
;     An affine point, ready to be added: x, y and d*x*y.
;     
;     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
;
; Calling  System V: rdi = r, rsi = table, rdx = index; any alignment; r overlaps no operand; r
;          has length 1; table has length 16
; Timing   no branch or address depends on the value of an operand
; Needs    AVX
; Cost     210 instructions, 14 vector registers, no stack, 256 bytes of constants
;
; Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_edwards_scan_entries:function hidden (..@ivybridge_edwards_scan_entries_end - gharial_ivybridge_edwards_scan_entries)
%else
global gharial_ivybridge_edwards_scan_entries:function (..@ivybridge_edwards_scan_entries_end - gharial_ivybridge_edwards_scan_entries)
%endif

gharial_ivybridge_edwards_scan_entries:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vpcmpeqd     xmm1, xmm0, [rel ..@ivybridge_edwards_scan_entries_c0]
    vpcmpeqd     xmm2, xmm0, [rel ..@ivybridge_edwards_scan_entries_c1]
    vpcmpeqd     xmm3, xmm0, [rel ..@ivybridge_edwards_scan_entries_c2]
    vpcmpeqd     xmm4, xmm0, [rel ..@ivybridge_edwards_scan_entries_c3]
    vpand        xmm5, xmm1, [rsi]
    vpand        xmm6, xmm1, [rsi + 16]
    vpand        xmm7, xmm1, [rsi + 32]
    vpand        xmm8, xmm1, [rsi + 48]
    vpand        xmm9, xmm1, [rsi + 64]
    vpand        xmm1, xmm1, [rsi + 80]
    vpand        xmm10, xmm2, [rsi + 96]
    vpand        xmm11, xmm2, [rsi + 112]
    vpand        xmm12, xmm2, [rsi + 128]
    vpand        xmm13, xmm2, [rsi + 144]
    vpxor        xmm5, xmm5, xmm10
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm8, xmm8, xmm13
    vpand        xmm10, xmm2, [rsi + 160]
    vpand        xmm2, xmm2, [rsi + 176]
    vpand        xmm11, xmm3, [rsi + 192]
    vpand        xmm12, xmm3, [rsi + 208]
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm11
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm3, [rsi + 224]
    vpand        xmm10, xmm3, [rsi + 240]
    vpand        xmm11, xmm3, [rsi + 256]
    vpand        xmm3, xmm3, [rsi + 272]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm7, xmm8, xmm10
    vpxor        xmm8, xmm9, xmm11
    vpxor        xmm1, xmm1, xmm3
    vpand        xmm3, xmm4, [rsi + 288]
    vpand        xmm9, xmm4, [rsi + 304]
    vpand        xmm10, xmm4, [rsi + 320]
    vpand        xmm11, xmm4, [rsi + 336]
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm9
    vpxor        xmm5, xmm6, xmm10
    vpxor        xmm6, xmm7, xmm11
    vpand        xmm7, xmm4, [rsi + 352]
    vpand        xmm4, xmm4, [rsi + 368]
    vpcmpeqd     xmm9, xmm0, [rel ..@ivybridge_edwards_scan_entries_c4]
    vpcmpeqd     xmm10, xmm0, [rel ..@ivybridge_edwards_scan_entries_c5]
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm1, xmm1, xmm4
    vpand        xmm4, xmm9, [rsi + 384]
    vpand        xmm8, xmm9, [rsi + 400]
    vpand        xmm11, xmm9, [rsi + 416]
    vpand        xmm12, xmm9, [rsi + 432]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm5, xmm11
    vpxor        xmm5, xmm6, xmm12
    vpand        xmm6, xmm9, [rsi + 448]
    vpand        xmm8, xmm9, [rsi + 464]
    vpand        xmm9, xmm10, [rsi + 480]
    vpand        xmm11, xmm10, [rsi + 496]
    vpxor        xmm6, xmm7, xmm6
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm7, xmm10, [rsi + 512]
    vpand        xmm8, xmm10, [rsi + 528]
    vpand        xmm9, xmm10, [rsi + 544]
    vpand        xmm10, xmm10, [rsi + 560]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm1, xmm1, xmm10
    vpcmpeqd     xmm7, xmm0, [rel ..@ivybridge_edwards_scan_entries_c6]
    vpcmpeqd     xmm8, xmm0, [rel ..@ivybridge_edwards_scan_entries_c7]
    vpcmpeqd     xmm9, xmm0, [rel ..@ivybridge_edwards_scan_entries_c8]
    vpcmpeqd     xmm10, xmm0, [rel ..@ivybridge_edwards_scan_entries_c9]
    vpand        xmm11, xmm7, [rsi + 576]
    vpand        xmm12, xmm7, [rsi + 592]
    vpand        xmm13, xmm7, [rsi + 608]
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpxor        xmm4, xmm4, xmm13
    vpand        xmm11, xmm7, [rsi + 624]
    vpand        xmm12, xmm7, [rsi + 640]
    vpand        xmm7, xmm7, [rsi + 656]
    vpand        xmm13, xmm8, [rsi + 672]
    vpxor        xmm5, xmm5, xmm11
    vpxor        xmm6, xmm6, xmm12
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm2, xmm2, xmm13
    vpand        xmm7, xmm8, [rsi + 688]
    vpand        xmm11, xmm8, [rsi + 704]
    vpand        xmm12, xmm8, [rsi + 720]
    vpand        xmm13, xmm8, [rsi + 736]
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpxor        xmm6, xmm6, xmm13
    vpand        xmm7, xmm8, [rsi + 752]
    vpand        xmm8, xmm9, [rsi + 768]
    vpand        xmm11, xmm9, [rsi + 784]
    vpand        xmm12, xmm9, [rsi + 800]
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpand        xmm7, xmm9, [rsi + 816]
    vpand        xmm8, xmm9, [rsi + 832]
    vpand        xmm9, xmm9, [rsi + 848]
    vpand        xmm11, xmm10, [rsi + 864]
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm1, xmm1, xmm9
    vpxor        xmm2, xmm2, xmm11
    vpand        xmm7, xmm10, [rsi + 880]
    vpand        xmm8, xmm10, [rsi + 896]
    vpand        xmm9, xmm10, [rsi + 912]
    vpand        xmm11, xmm10, [rsi + 928]
    vpxor        xmm3, xmm3, xmm7
    vpxor        xmm4, xmm4, xmm8
    vpxor        xmm5, xmm5, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpand        xmm7, xmm10, [rsi + 944]
    vpcmpeqd     xmm8, xmm0, [rel ..@ivybridge_edwards_scan_entries_c10]
    vpcmpeqd     xmm9, xmm0, [rel ..@ivybridge_edwards_scan_entries_c11]
    vpcmpeqd     xmm10, xmm0, [rel ..@ivybridge_edwards_scan_entries_c12]
    vpxor        xmm1, xmm1, xmm7
    vpand        xmm7, xmm8, [rsi + 960]
    vpand        xmm11, xmm8, [rsi + 976]
    vpand        xmm12, xmm8, [rsi + 992]
    vpand        xmm13, xmm8, [rsi + 1008]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm4, xmm4, xmm12
    vpxor        xmm5, xmm5, xmm13
    vpand        xmm7, xmm8, [rsi + 1024]
    vpand        xmm8, xmm8, [rsi + 1040]
    vpand        xmm11, xmm9, [rsi + 1056]
    vpand        xmm12, xmm9, [rsi + 1072]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm11
    vpxor        xmm3, xmm3, xmm12
    vpand        xmm7, xmm9, [rsi + 1088]
    vpand        xmm8, xmm9, [rsi + 1104]
    vpand        xmm11, xmm9, [rsi + 1120]
    vpand        xmm9, xmm9, [rsi + 1136]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm1, xmm1, xmm9
    vpand        xmm7, xmm10, [rsi + 1152]
    vpand        xmm8, xmm10, [rsi + 1168]
    vpand        xmm9, xmm10, [rsi + 1184]
    vpand        xmm11, xmm10, [rsi + 1200]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm5, xmm5, xmm11
    vpand        xmm7, xmm10, [rsi + 1216]
    vpand        xmm8, xmm10, [rsi + 1232]
    vpcmpeqd     xmm9, xmm0, [rel ..@ivybridge_edwards_scan_entries_c13]
    vpcmpeqd     xmm10, xmm0, [rel ..@ivybridge_edwards_scan_entries_c14]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpand        xmm7, xmm9, [rsi + 1248]
    vpand        xmm8, xmm9, [rsi + 1264]
    vpand        xmm11, xmm9, [rsi + 1280]
    vpand        xmm12, xmm9, [rsi + 1296]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm11
    vpxor        xmm5, xmm5, xmm12
    vpand        xmm7, xmm9, [rsi + 1312]
    vpand        xmm8, xmm9, [rsi + 1328]
    vpand        xmm9, xmm10, [rsi + 1344]
    vpand        xmm11, xmm10, [rsi + 1360]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm9
    vpxor        xmm3, xmm3, xmm11
    vpand        xmm7, xmm10, [rsi + 1376]
    vpand        xmm8, xmm10, [rsi + 1392]
    vpand        xmm9, xmm10, [rsi + 1408]
    vpand        xmm10, xmm10, [rsi + 1424]
    vpxor        xmm4, xmm4, xmm7
    vpxor        xmm5, xmm5, xmm8
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm1, xmm1, xmm10
    vpcmpeqd     xmm0, xmm0, [rel ..@ivybridge_edwards_scan_entries_c15]
    vpand        xmm7, xmm0, [rsi + 1440]
    vpand        xmm8, xmm0, [rsi + 1456]
    vpand        xmm9, xmm0, [rsi + 1472]
    vpand        xmm10, xmm0, [rsi + 1488]
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm3, xmm3, xmm8
    vpxor        xmm4, xmm4, xmm9
    vpxor        xmm5, xmm5, xmm10
    vpand        xmm7, xmm0, [rsi + 1504]
    vpand        xmm0, xmm0, [rsi + 1520]
    vpxor        xmm6, xmm6, xmm7
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm6
    vmovdqu      [rdi + 80], xmm0
    ret
..@ivybridge_edwards_scan_entries_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_edwards_scan_entries_c0:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_edwards_scan_entries_c1:
    dq 0x0000000100000001, 0x0000000100000001
    align 16, db 0
..@ivybridge_edwards_scan_entries_c2:
    dq 0x0000000200000002, 0x0000000200000002
    align 16, db 0
..@ivybridge_edwards_scan_entries_c3:
    dq 0x0000000300000003, 0x0000000300000003
    align 16, db 0
..@ivybridge_edwards_scan_entries_c4:
    dq 0x0000000400000004, 0x0000000400000004
    align 16, db 0
..@ivybridge_edwards_scan_entries_c5:
    dq 0x0000000500000005, 0x0000000500000005
    align 16, db 0
..@ivybridge_edwards_scan_entries_c6:
    dq 0x0000000600000006, 0x0000000600000006
    align 16, db 0
..@ivybridge_edwards_scan_entries_c7:
    dq 0x0000000700000007, 0x0000000700000007
    align 16, db 0
..@ivybridge_edwards_scan_entries_c8:
    dq 0x0000000800000008, 0x0000000800000008
    align 16, db 0
..@ivybridge_edwards_scan_entries_c9:
    dq 0x0000000900000009, 0x0000000900000009
    align 16, db 0
..@ivybridge_edwards_scan_entries_c10:
    dq 0x0000000a0000000a, 0x0000000a0000000a
    align 16, db 0
..@ivybridge_edwards_scan_entries_c11:
    dq 0x0000000b0000000b, 0x0000000b0000000b
    align 16, db 0
..@ivybridge_edwards_scan_entries_c12:
    dq 0x0000000c0000000c, 0x0000000c0000000c
    align 16, db 0
..@ivybridge_edwards_scan_entries_c13:
    dq 0x0000000d0000000d, 0x0000000d0000000d
    align 16, db 0
..@ivybridge_edwards_scan_entries_c14:
    dq 0x0000000e0000000e, 0x0000000e0000000e
    align 16, db 0
..@ivybridge_edwards_scan_entries_c15:
    dq 0x0000000f0000000f, 0x0000000f0000000f

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_edwards_scan_entries_cie:
    dd ..@ivybridge_edwards_scan_entries_fde - ..@ivybridge_edwards_scan_entries_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_edwards_scan_entries_fde:
    dd ..@ivybridge_edwards_scan_entries_fde_end - ..@ivybridge_edwards_scan_entries_fde - 4, ..@ivybridge_edwards_scan_entries_fde + 4 - ..@ivybridge_edwards_scan_entries_cie
    dd gharial_ivybridge_edwards_scan_entries - $
    dd ..@ivybridge_edwards_scan_entries_end - gharial_ivybridge_edwards_scan_entries
    db 0
    align 8, db 0
..@ivybridge_edwards_scan_entries_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
