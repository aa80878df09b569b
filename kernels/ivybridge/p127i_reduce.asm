; SPDX-License-Identifier: 0BSD
;
; r = a in GF(p)[i].
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_ivybridge_p127i_reduce(gaussian r, const gaussian a);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     22 instructions, no vector registers, no stack, 8 bytes of constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_p127i_reduce:function hidden (..@ivybridge_p127i_reduce_end - gharial_ivybridge_p127i_reduce)
%else
global gharial_ivybridge_p127i_reduce:function (..@ivybridge_p127i_reduce_end - gharial_ivybridge_p127i_reduce)
%endif

gharial_ivybridge_p127i_reduce:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = reduced(a)
    mov          rax, [rsi]
    add          rax, 1
    mov          rax, [rsi + 8]
    adc          rax, 0
    btr          rax, 63
    mov          rax, [rsi]
    cmovc        rax, [rel ..@ivybridge_p127i_reduce_c0]
    mov          r10, [rsi + 8]
    cmovc        r10, [rel ..@ivybridge_p127i_reduce_c0]
    mov          r11, [rsi + 16]
    add          r11, 1
    mov          r11, [rsi + 24]
    adc          r11, 0
    btr          r11, 63
    mov          r11, [rsi + 16]
    cmovc        r11, [rel ..@ivybridge_p127i_reduce_c0]
    mov          r9, [rsi + 24]
    cmovc        r9, [rel ..@ivybridge_p127i_reduce_c0]
    ; 2: store r
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
    ret
..@ivybridge_p127i_reduce_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_p127i_reduce_c0:
    dq 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p127i_reduce_cie:
    dd ..@ivybridge_p127i_reduce_fde - ..@ivybridge_p127i_reduce_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p127i_reduce_fde:
    dd ..@ivybridge_p127i_reduce_fde_end - ..@ivybridge_p127i_reduce_fde - 4, ..@ivybridge_p127i_reduce_fde + 4 - ..@ivybridge_p127i_reduce_cie
    dd gharial_ivybridge_p127i_reduce - $
    dd ..@ivybridge_p127i_reduce_end - gharial_ivybridge_p127i_reduce
    db 0
    align 8, db 0
..@ivybridge_p127i_reduce_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
