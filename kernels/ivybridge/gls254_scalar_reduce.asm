; SPDX-License-Identifier: 0BSD
;
; r = k modulo the order of the group.
;
; void gharial_ivybridge_gls254_scalar_reduce(integer_bytes r, const integer_bytes k);
;
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     40 instructions (2 mul), no vector registers, 16 bytes of stack, 32 bytes of constants
;
; Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_scalar_reduce:function hidden (..@ivybridge_gls254_scalar_reduce_end - gharial_ivybridge_gls254_scalar_reduce)
%else
global gharial_ivybridge_gls254_scalar_reduce:function (..@ivybridge_gls254_scalar_reduce_end - gharial_ivybridge_gls254_scalar_reduce)
%endif

gharial_ivybridge_gls254_scalar_reduce:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_gls254_scalar_reduce_at1 equ $ - gharial_ivybridge_gls254_scalar_reduce
    push         rbp
..@ivybridge_gls254_scalar_reduce_at2 equ $ - gharial_ivybridge_gls254_scalar_reduce
    ; 1: the order is just above 2^253: replace that by minus the difference
    mov          r10, [rsi + 24]
    shr          r10, 61
    mov          r11, [rsi + 24]
    and          r11, [rel ..@ivybridge_gls254_scalar_reduce_c0]
    mov          rax, r10
    mul          qword [rel ..@ivybridge_gls254_scalar_reduce_c1]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_gls254_scalar_reduce_c2]
    add          r8, rax
    adc          rdx, 0
    mov          r10, [rel ..@ivybridge_gls254_scalar_reduce_c1]
    sub          r10, r9
    mov          r9, [rel ..@ivybridge_gls254_scalar_reduce_c2]
    sbb          r9, r8
    mov          r8d, 0
    sbb          r8, rdx
    mov          rcx, [rel ..@ivybridge_gls254_scalar_reduce_c3]
    sbb          rcx, 0
    add          r10, [rsi]
    adc          r9, [rsi + 8]
    adc          r8, [rsi + 16]
    adc          r11, rcx
    ; 2: the remainder of an integer that is below twice the modulus
    mov          rcx, r10
    sub          rcx, [rel ..@ivybridge_gls254_scalar_reduce_c1]
    mov          rsi, r9
    sbb          rsi, [rel ..@ivybridge_gls254_scalar_reduce_c2]
    mov          rbx, r8
    sbb          rbx, 0
    mov          rbp, r11
    sbb          rbp, [rel ..@ivybridge_gls254_scalar_reduce_c3]
    cmovc        rcx, r10
    ; 3: store r
    mov          [rdi], rcx
    cmovc        rsi, r9                                    ; 2
    mov          [rdi + 8], rsi
    cmovc        rbx, r8                                    ; 2
    mov          [rdi + 16], rbx
    cmovc        rbp, r11                                   ; 2
    mov          [rdi + 24], rbp
    pop          rbp
..@ivybridge_gls254_scalar_reduce_at3 equ $ - gharial_ivybridge_gls254_scalar_reduce
    pop          rbx
..@ivybridge_gls254_scalar_reduce_at4 equ $ - gharial_ivybridge_gls254_scalar_reduce
    ret
..@ivybridge_gls254_scalar_reduce_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_c0:
    dq 0x1fffffffffffffff
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_c1:
    dq 0x3cbde37cf43a8cf5
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_c2:
    dq 0x3f1a47dedc1a1dad
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_c3:
    dq 0x2000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_scalar_reduce_cie:
    dd ..@ivybridge_gls254_scalar_reduce_fde - ..@ivybridge_gls254_scalar_reduce_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_fde:
    dd ..@ivybridge_gls254_scalar_reduce_fde_end - ..@ivybridge_gls254_scalar_reduce_fde - 4, ..@ivybridge_gls254_scalar_reduce_fde + 4 - ..@ivybridge_gls254_scalar_reduce_cie
    dd gharial_ivybridge_gls254_scalar_reduce - $
    dd ..@ivybridge_gls254_scalar_reduce_end - gharial_ivybridge_gls254_scalar_reduce
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_scalar_reduce_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_reduce_at2 - ..@ivybridge_gls254_scalar_reduce_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_reduce_at3 - ..@ivybridge_gls254_scalar_reduce_at2
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_gls254_scalar_reduce_at4 - ..@ivybridge_gls254_scalar_reduce_at3
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_scalar_reduce_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
