; SPDX-License-Identifier: 0BSD
;
; r = k modulo the order of the group.
;
; void gharial_haswell_gls254_scalar_reduce(integer_bytes r, const integer_bytes k);
;
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     37 instructions (2 mulx), no vector registers, 8 bytes of stack, 32 bytes of constants
;
; Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_scalar_reduce:function hidden (..@haswell_gls254_scalar_reduce_end - gharial_haswell_gls254_scalar_reduce)
%else
global gharial_haswell_gls254_scalar_reduce:function (..@haswell_gls254_scalar_reduce_end - gharial_haswell_gls254_scalar_reduce)
%endif

gharial_haswell_gls254_scalar_reduce:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_gls254_scalar_reduce_at1 equ $ - gharial_haswell_gls254_scalar_reduce
    ; 1: the order is just above 2^253: replace that by minus the difference
    mov          rax, [rsi + 24]
    shr          rax, 61
    mov          rdx, rax
    mulx         r11, r10, [rel ..@haswell_gls254_scalar_reduce_c1]
    mulx         r9, rax, [rel ..@haswell_gls254_scalar_reduce_c2]
    mov          r8, [rsi + 24]
    and          r8, [rel ..@haswell_gls254_scalar_reduce_c0]
    add          r11, rax
    adc          r9, 0
    mov          rax, [rel ..@haswell_gls254_scalar_reduce_c1]
    sub          rax, r10
    mov          r10, [rel ..@haswell_gls254_scalar_reduce_c2]
    sbb          r10, r11
    mov          r11d, 0
    sbb          r11, r9
    mov          r9, [rel ..@haswell_gls254_scalar_reduce_c3]
    sbb          r9, 0
    add          rax, [rsi]
    adc          r10, [rsi + 8]
    adc          r11, [rsi + 16]
    adc          r8, r9
    ; 2: the remainder of an integer that is below twice the modulus
    mov          r9, rax
    sub          r9, [rel ..@haswell_gls254_scalar_reduce_c1]
    mov          rcx, r10
    sbb          rcx, [rel ..@haswell_gls254_scalar_reduce_c2]
    mov          rsi, r11
    sbb          rsi, 0
    mov          rbx, r8
    sbb          rbx, [rel ..@haswell_gls254_scalar_reduce_c3]
    cmovc        r9, rax
    ; 3: store r
    mov          [rdi], r9
    cmovc        rcx, r10                                   ; 2
    mov          [rdi + 8], rcx
    cmovc        rsi, r11                                   ; 2
    mov          [rdi + 16], rsi
    cmovc        rbx, r8                                    ; 2
    mov          [rdi + 24], rbx
    pop          rbx
..@haswell_gls254_scalar_reduce_at2 equ $ - gharial_haswell_gls254_scalar_reduce
    ret
..@haswell_gls254_scalar_reduce_end:

section .rodata align=64
    align 8, db 0
..@haswell_gls254_scalar_reduce_c1:
    dq 0x3cbde37cf43a8cf5
    align 8, db 0
..@haswell_gls254_scalar_reduce_c2:
    dq 0x3f1a47dedc1a1dad
    align 8, db 0
..@haswell_gls254_scalar_reduce_c0:
    dq 0x1fffffffffffffff
    align 8, db 0
..@haswell_gls254_scalar_reduce_c3:
    dq 0x2000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_scalar_reduce_cie:
    dd ..@haswell_gls254_scalar_reduce_fde - ..@haswell_gls254_scalar_reduce_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_scalar_reduce_fde:
    dd ..@haswell_gls254_scalar_reduce_fde_end - ..@haswell_gls254_scalar_reduce_fde - 4, ..@haswell_gls254_scalar_reduce_fde + 4 - ..@haswell_gls254_scalar_reduce_cie
    dd gharial_haswell_gls254_scalar_reduce - $
    dd ..@haswell_gls254_scalar_reduce_end - gharial_haswell_gls254_scalar_reduce
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_scalar_reduce_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_reduce_at2 - ..@haswell_gls254_scalar_reduce_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_scalar_reduce_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
