; SPDX-License-Identifier: 0BSD
;
; r = 1 if a and b are the same 32 bytes, and otherwise 0.
;
; void gharial_ivybridge_integers_equal(verdict r, const integer_bytes a, const integer_bytes b);
;
; typedef uint8_t verdict[8];
;     A small number in 8 bytes, little-endian.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     19 instructions, no vector registers, no stack, 8 bytes of constants
;
; Generated from generator/scalars/integer.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_integers_equal:function hidden (..@ivybridge_integers_equal_end - gharial_ivybridge_integers_equal)
%else
global gharial_ivybridge_integers_equal:function (..@ivybridge_integers_equal_end - gharial_ivybridge_integers_equal)
%endif

gharial_ivybridge_integers_equal:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: load the words
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    ; 2: load the words
    mov          r8, [rdx]
    mov          rcx, [rdx + 8]
    mov          rsi, [rdx + 16]
    mov          rdx, [rdx + 24]
    ; 3: the bits in which they differ
    xor          rax, r8
    xor          r10, rcx
    xor          r11, rsi
    xor          r9, rdx
    ; 4: 1 if there is none
    sub          rax, 1
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          eax, 0
    cmovc        rax, [rel ..@ivybridge_integers_equal_c0]
    ; 5: store r
    mov          [rdi], rax
    ret
..@ivybridge_integers_equal_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_integers_equal_c0:
    dq 0x0000000000000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_integers_equal_cie:
    dd ..@ivybridge_integers_equal_fde - ..@ivybridge_integers_equal_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_integers_equal_fde:
    dd ..@ivybridge_integers_equal_fde_end - ..@ivybridge_integers_equal_fde - 4, ..@ivybridge_integers_equal_fde + 4 - ..@ivybridge_integers_equal_cie
    dd gharial_ivybridge_integers_equal - $
    dd ..@ivybridge_integers_equal_end - gharial_ivybridge_integers_equal
    db 0
    align 8, db 0
..@ivybridge_integers_equal_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
