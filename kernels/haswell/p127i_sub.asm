; SPDX-License-Identifier: 0BSD
;
; r = a - b in GF(p)[i].
;
; void gharial_haswell_p127i_sub(gaussian r, const gaussian a, const gaussian b);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  a - b + p is not negative
; Cost     18 instructions, no vector registers, no stack, no constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p127i_sub:function hidden (..@haswell_p127i_sub_end - gharial_haswell_p127i_sub)
%else
global gharial_haswell_p127i_sub:function (..@haswell_p127i_sub_end - gharial_haswell_p127i_sub)
%endif

gharial_haswell_p127i_sub:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a - b
    mov          rax, [rsi]
    sub          rax, [rdx]
    mov          r10, [rsi + 8]
    sbb          r10, [rdx + 8]
    btr          r10, 63
    sbb          rax, 0
    sbb          r10, 0
    mov          r11, [rsi + 16]
    sub          r11, [rdx + 16]
    mov          r9, [rsi + 24]
    sbb          r9, [rdx + 24]
    ; 2: store r
    mov          [rdi + 8], r10
    mov          [rdi], rax
    btr          r9, 63                                     ; 1
    sbb          r11, 0                                     ; 1
    mov          [rdi + 16], r11
    sbb          r9, 0                                      ; 1
    mov          [rdi + 24], r9
    ret
..@haswell_p127i_sub_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p127i_sub_cie:
    dd ..@haswell_p127i_sub_fde - ..@haswell_p127i_sub_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p127i_sub_fde:
    dd ..@haswell_p127i_sub_fde_end - ..@haswell_p127i_sub_fde - 4, ..@haswell_p127i_sub_fde + 4 - ..@haswell_p127i_sub_cie
    dd gharial_haswell_p127i_sub - $
    dd ..@haswell_p127i_sub_end - gharial_haswell_p127i_sub
    db 0
    align 8, db 0
..@haswell_p127i_sub_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
