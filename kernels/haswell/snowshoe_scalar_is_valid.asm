; SPDX-License-Identifier: 0BSD
;
; r = 1 if k is from 1 to q - 1, and otherwise 0.
;
; void gharial_haswell_snowshoe_scalar_is_valid(verdict r, const integer_bytes k);
;
; typedef uint8_t verdict[8];
;     A small number in 8 bytes, little-endian.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     15 instructions, no vector registers, no stack, 32 bytes of constants
;
; Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_scalar_is_valid:function hidden (..@haswell_snowshoe_scalar_is_valid_end - gharial_haswell_snowshoe_scalar_is_valid)
%else
global gharial_haswell_snowshoe_scalar_is_valid:function (..@haswell_snowshoe_scalar_is_valid_end - gharial_haswell_snowshoe_scalar_is_valid)
%endif

gharial_haswell_snowshoe_scalar_is_valid:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: k - 1 wraps around if k is 0, and then is not below q - 1
    mov          rax, [rsi]
    sub          rax, 1
    mov          r10, [rsi + 8]
    sbb          r10, 0
    mov          r11, [rsi + 16]
    sbb          r11, 0
    mov          r9, [rsi + 24]
    sbb          r9, 0
    sub          rax, [rel ..@haswell_snowshoe_scalar_is_valid_c0]
    sbb          r10, [rel ..@haswell_snowshoe_scalar_is_valid_c1]
    sbb          r11, -1
    sbb          r9, [rel ..@haswell_snowshoe_scalar_is_valid_c2]
    mov          eax, 0
    cmovc        rax, [rel ..@haswell_snowshoe_scalar_is_valid_c3]
    ; 2: store r
    mov          [rdi], rax
    ret
..@haswell_snowshoe_scalar_is_valid_end:

section .rodata align=64
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_c0:
    dq 0xce9b68e3b09e01a4
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_c1:
    dq 0xa6261414c0dc87d3
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_c2:
    dq 0x0fffffffffffffff
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_c3:
    dq 0x0000000000000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_scalar_is_valid_cie:
    dd ..@haswell_snowshoe_scalar_is_valid_fde - ..@haswell_snowshoe_scalar_is_valid_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_fde:
    dd ..@haswell_snowshoe_scalar_is_valid_fde_end - ..@haswell_snowshoe_scalar_is_valid_fde - 4, ..@haswell_snowshoe_scalar_is_valid_fde + 4 - ..@haswell_snowshoe_scalar_is_valid_cie
    dd gharial_haswell_snowshoe_scalar_is_valid - $
    dd ..@haswell_snowshoe_scalar_is_valid_end - gharial_haswell_snowshoe_scalar_is_valid
    db 0
    align 8, db 0
..@haswell_snowshoe_scalar_is_valid_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
