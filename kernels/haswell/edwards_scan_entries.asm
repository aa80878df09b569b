; SPDX-License-Identifier: 0BSD
;
; r[0] = table[index].
;
; index must be from 0 to 15.
;
; void gharial_haswell_edwards_scan_entries(edwards_entry r[], const edwards_entry table[],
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
; Needs    AVX, AVX2
; Cost     115 instructions, 10 vector registers, no stack, 512 bytes of constants
;
; Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_edwards_scan_entries:function hidden (..@haswell_edwards_scan_entries_end - gharial_haswell_edwards_scan_entries)
%else
global gharial_haswell_edwards_scan_entries:function (..@haswell_edwards_scan_entries_end - gharial_haswell_edwards_scan_entries)
%endif

gharial_haswell_edwards_scan_entries:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vinserti128  ymm0, ymm0, xmm0, 1
    vpcmpeqd     ymm1, ymm0, [rel ..@haswell_edwards_scan_entries_c0]
    vpcmpeqd     ymm2, ymm0, [rel ..@haswell_edwards_scan_entries_c1]
    vpcmpeqd     ymm3, ymm0, [rel ..@haswell_edwards_scan_entries_c2]
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_entries_c3]
    vpand        ymm5, ymm1, [rsi]
    vpand        ymm6, ymm1, [rsi + 32]
    vpand        ymm1, ymm1, [rsi + 64]
    vpand        ymm7, ymm2, [rsi + 96]
    vpand        ymm8, ymm2, [rsi + 128]
    vpand        ymm2, ymm2, [rsi + 160]
    vpand        ymm9, ymm3, [rsi + 192]
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm6, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm2
    vpand        ymm2, ymm3, [rsi + 224]
    vpxor        ymm5, ymm5, ymm9
    vpand        ymm3, ymm3, [rsi + 256]
    vpand        ymm7, ymm4, [rsi + 288]
    vpxor        ymm2, ymm6, ymm2
    vpand        ymm6, ymm4, [rsi + 320]
    vpxor        ymm1, ymm1, ymm3
    vpxor        ymm3, ymm5, ymm7
    vpand        ymm4, ymm4, [rsi + 352]
    vpxor        ymm2, ymm2, ymm6
    vpcmpeqd     ymm5, ymm0, [rel ..@haswell_edwards_scan_entries_c4]
    vpcmpeqd     ymm6, ymm0, [rel ..@haswell_edwards_scan_entries_c5]
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_entries_c6]
    vpand        ymm7, ymm5, [rsi + 384]
    vpand        ymm8, ymm5, [rsi + 416]
    vpand        ymm5, ymm5, [rsi + 448]
    vpand        ymm9, ymm6, [rsi + 480]
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm1, ymm1, ymm5
    vpand        ymm5, ymm6, [rsi + 512]
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm6, ymm6, [rsi + 544]
    vpand        ymm7, ymm4, [rsi + 576]
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm4, [rsi + 608]
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm3, ymm3, ymm7
    vpand        ymm4, ymm4, [rsi + 640]
    vpxor        ymm2, ymm2, ymm5
    vpcmpeqd     ymm5, ymm0, [rel ..@haswell_edwards_scan_entries_c7]
    vpcmpeqd     ymm6, ymm0, [rel ..@haswell_edwards_scan_entries_c8]
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_entries_c9]
    vpand        ymm7, ymm5, [rsi + 672]
    vpand        ymm8, ymm5, [rsi + 704]
    vpand        ymm5, ymm5, [rsi + 736]
    vpand        ymm9, ymm6, [rsi + 768]
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm1, ymm1, ymm5
    vpand        ymm5, ymm6, [rsi + 800]
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm6, ymm6, [rsi + 832]
    vpand        ymm7, ymm4, [rsi + 864]
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm4, [rsi + 896]
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm3, ymm3, ymm7
    vpand        ymm4, ymm4, [rsi + 928]
    vpxor        ymm2, ymm2, ymm5
    vpcmpeqd     ymm5, ymm0, [rel ..@haswell_edwards_scan_entries_c10]
    vpcmpeqd     ymm6, ymm0, [rel ..@haswell_edwards_scan_entries_c11]
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_entries_c12]
    vpand        ymm7, ymm5, [rsi + 960]
    vpand        ymm8, ymm5, [rsi + 992]
    vpand        ymm5, ymm5, [rsi + 1024]
    vpand        ymm9, ymm6, [rsi + 1056]
    vpxor        ymm3, ymm3, ymm7
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm1, ymm1, ymm5
    vpand        ymm5, ymm6, [rsi + 1088]
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm6, ymm6, [rsi + 1120]
    vpand        ymm7, ymm4, [rsi + 1152]
    vpxor        ymm2, ymm2, ymm5
    vpand        ymm5, ymm4, [rsi + 1184]
    vpxor        ymm1, ymm1, ymm6
    vpxor        ymm3, ymm3, ymm7
    vpand        ymm4, ymm4, [rsi + 1216]
    vpxor        ymm2, ymm2, ymm5
    vpcmpeqd     ymm5, ymm0, [rel ..@haswell_edwards_scan_entries_c13]
    vpcmpeqd     ymm6, ymm0, [rel ..@haswell_edwards_scan_entries_c14]
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm0, ymm0, [rel ..@haswell_edwards_scan_entries_c15]
    vpand        ymm4, ymm5, [rsi + 1248]
    vpand        ymm7, ymm5, [rsi + 1280]
    vpand        ymm5, ymm5, [rsi + 1312]
    vpand        ymm8, ymm6, [rsi + 1344]
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm1, ymm1, ymm5
    vpand        ymm4, ymm6, [rsi + 1376]
    vpxor        ymm3, ymm3, ymm8
    vpand        ymm5, ymm6, [rsi + 1408]
    vpand        ymm6, ymm0, [rsi + 1440]
    vpxor        ymm2, ymm2, ymm4
    vpand        ymm4, ymm0, [rsi + 1472]
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpand        ymm0, ymm0, [rsi + 1504]
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm2
    vmovdqu      [rdi + 64], ymm0
    vzeroupper
    ret
..@haswell_edwards_scan_entries_end:

section .rodata align=64
    align 32, db 0
..@haswell_edwards_scan_entries_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_edwards_scan_entries_c1:
    dq 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@haswell_edwards_scan_entries_c2:
    dq 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    align 32, db 0
..@haswell_edwards_scan_entries_c3:
    dq 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    align 32, db 0
..@haswell_edwards_scan_entries_c4:
    dq 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    align 32, db 0
..@haswell_edwards_scan_entries_c5:
    dq 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    align 32, db 0
..@haswell_edwards_scan_entries_c6:
    dq 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    align 32, db 0
..@haswell_edwards_scan_entries_c7:
    dq 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007
    align 32, db 0
..@haswell_edwards_scan_entries_c8:
    dq 0x0000000800000008, 0x0000000800000008, 0x0000000800000008, 0x0000000800000008
    align 32, db 0
..@haswell_edwards_scan_entries_c9:
    dq 0x0000000900000009, 0x0000000900000009, 0x0000000900000009, 0x0000000900000009
    align 32, db 0
..@haswell_edwards_scan_entries_c10:
    dq 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a, 0x0000000a0000000a
    align 32, db 0
..@haswell_edwards_scan_entries_c11:
    dq 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b, 0x0000000b0000000b
    align 32, db 0
..@haswell_edwards_scan_entries_c12:
    dq 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c, 0x0000000c0000000c
    align 32, db 0
..@haswell_edwards_scan_entries_c13:
    dq 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d, 0x0000000d0000000d
    align 32, db 0
..@haswell_edwards_scan_entries_c14:
    dq 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e, 0x0000000e0000000e
    align 32, db 0
..@haswell_edwards_scan_entries_c15:
    dq 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f, 0x0000000f0000000f

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_edwards_scan_entries_cie:
    dd ..@haswell_edwards_scan_entries_fde - ..@haswell_edwards_scan_entries_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_edwards_scan_entries_fde:
    dd ..@haswell_edwards_scan_entries_fde_end - ..@haswell_edwards_scan_entries_fde - 4, ..@haswell_edwards_scan_entries_fde + 4 - ..@haswell_edwards_scan_entries_cie
    dd gharial_haswell_edwards_scan_entries - $
    dd ..@haswell_edwards_scan_entries_end - gharial_haswell_edwards_scan_entries
    db 0
    align 8, db 0
..@haswell_edwards_scan_entries_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
