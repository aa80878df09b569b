; SPDX-License-Identifier: 0BSD
;
; r[0] = table[index].
;
; index must be from 0 to 7.
;
; void gharial_haswell_edwards_scan_extended(edwards_extended r[], const edwards_extended table[],
;     uint64_t index);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_extended[128];
;     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
;
; Calling  System V: rdi = r, rsi = table, rdx = index; any alignment; r overlaps no operand; r
;          has length 1; table has length 8
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2
; Cost     75 instructions, 11 vector registers, no stack, 256 bytes of constants
;
; Generated from generator/curves/edwards_tables.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_edwards_scan_extended:function hidden (..@haswell_edwards_scan_extended_end - gharial_haswell_edwards_scan_extended)
%else
global gharial_haswell_edwards_scan_extended:function (..@haswell_edwards_scan_extended_end - gharial_haswell_edwards_scan_extended)
%endif

gharial_haswell_edwards_scan_extended:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: read every entry of the table, and keep the one at the index
    vmovq        xmm0, rdx
    vpshufd      xmm0, xmm0, 0
    vinserti128  ymm0, ymm0, xmm0, 1
    vpcmpeqd     ymm1, ymm0, [rel ..@haswell_edwards_scan_extended_c0]
    vpcmpeqd     ymm2, ymm0, [rel ..@haswell_edwards_scan_extended_c1]
    vpcmpeqd     ymm3, ymm0, [rel ..@haswell_edwards_scan_extended_c2]
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_extended_c3]
    vpand        ymm5, ymm1, [rsi]
    vpand        ymm6, ymm1, [rsi + 32]
    vpand        ymm7, ymm1, [rsi + 64]
    vpand        ymm1, ymm1, [rsi + 96]
    vpand        ymm8, ymm2, [rsi + 128]
    vpand        ymm9, ymm2, [rsi + 160]
    vpand        ymm10, ymm2, [rsi + 192]
    vpand        ymm2, ymm2, [rsi + 224]
    vpxor        ymm5, ymm5, ymm8
    vpxor        ymm6, ymm6, ymm9
    vpxor        ymm7, ymm7, ymm10
    vpxor        ymm1, ymm1, ymm2
    vpand        ymm2, ymm3, [rsi + 256]
    vpand        ymm8, ymm3, [rsi + 288]
    vpand        ymm9, ymm3, [rsi + 320]
    vpand        ymm3, ymm3, [rsi + 352]
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm5, ymm6, ymm8
    vpxor        ymm6, ymm7, ymm9
    vpxor        ymm1, ymm1, ymm3
    vpand        ymm3, ymm4, [rsi + 384]
    vpand        ymm7, ymm4, [rsi + 416]
    vpand        ymm8, ymm4, [rsi + 448]
    vpand        ymm4, ymm4, [rsi + 480]
    vpxor        ymm2, ymm2, ymm3
    vpxor        ymm3, ymm5, ymm7
    vpxor        ymm5, ymm6, ymm8
    vpxor        ymm1, ymm1, ymm4
    vpcmpeqd     ymm4, ymm0, [rel ..@haswell_edwards_scan_extended_c4]
    vpcmpeqd     ymm6, ymm0, [rel ..@haswell_edwards_scan_extended_c5]
    vpcmpeqd     ymm7, ymm0, [rel ..@haswell_edwards_scan_extended_c6]
    vpcmpeqd     ymm0, ymm0, [rel ..@haswell_edwards_scan_extended_c7]
    vpand        ymm8, ymm4, [rsi + 512]
    vpand        ymm9, ymm4, [rsi + 544]
    vpand        ymm10, ymm4, [rsi + 576]
    vpand        ymm4, ymm4, [rsi + 608]
    vpxor        ymm2, ymm2, ymm8
    vpxor        ymm3, ymm3, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm4, ymm6, [rsi + 640]
    vpand        ymm8, ymm6, [rsi + 672]
    vpand        ymm9, ymm6, [rsi + 704]
    vpand        ymm6, ymm6, [rsi + 736]
    vpxor        ymm2, ymm2, ymm4
    vpxor        ymm3, ymm3, ymm8
    vpxor        ymm4, ymm5, ymm9
    vpxor        ymm1, ymm1, ymm6
    vpand        ymm5, ymm7, [rsi + 768]
    vpand        ymm6, ymm7, [rsi + 800]
    vpand        ymm8, ymm7, [rsi + 832]
    vpand        ymm7, ymm7, [rsi + 864]
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm8
    vpxor        ymm1, ymm1, ymm7
    vpand        ymm5, ymm0, [rsi + 896]
    vpand        ymm6, ymm0, [rsi + 928]
    vpand        ymm7, ymm0, [rsi + 960]
    vpand        ymm0, ymm0, [rsi + 992]
    vpxor        ymm2, ymm2, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm0, ymm1, ymm0
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm3
    vmovdqu      [rdi + 64], ymm4
    vmovdqu      [rdi + 96], ymm0
    vzeroupper
    ret
..@haswell_edwards_scan_extended_end:

section .rodata align=64
    align 32, db 0
..@haswell_edwards_scan_extended_c0:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@haswell_edwards_scan_extended_c1:
    dq 0x0000000100000001, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@haswell_edwards_scan_extended_c2:
    dq 0x0000000200000002, 0x0000000200000002, 0x0000000200000002, 0x0000000200000002
    align 32, db 0
..@haswell_edwards_scan_extended_c3:
    dq 0x0000000300000003, 0x0000000300000003, 0x0000000300000003, 0x0000000300000003
    align 32, db 0
..@haswell_edwards_scan_extended_c4:
    dq 0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
    align 32, db 0
..@haswell_edwards_scan_extended_c5:
    dq 0x0000000500000005, 0x0000000500000005, 0x0000000500000005, 0x0000000500000005
    align 32, db 0
..@haswell_edwards_scan_extended_c6:
    dq 0x0000000600000006, 0x0000000600000006, 0x0000000600000006, 0x0000000600000006
    align 32, db 0
..@haswell_edwards_scan_extended_c7:
    dq 0x0000000700000007, 0x0000000700000007, 0x0000000700000007, 0x0000000700000007

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_edwards_scan_extended_cie:
    dd ..@haswell_edwards_scan_extended_fde - ..@haswell_edwards_scan_extended_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_edwards_scan_extended_fde:
    dd ..@haswell_edwards_scan_extended_fde_end - ..@haswell_edwards_scan_extended_fde - 4, ..@haswell_edwards_scan_extended_fde + 4 - ..@haswell_edwards_scan_extended_cie
    dd gharial_haswell_edwards_scan_extended - $
    dd ..@haswell_edwards_scan_extended_end - gharial_haswell_edwards_scan_extended
    db 0
    align 8, db 0
..@haswell_edwards_scan_extended_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
