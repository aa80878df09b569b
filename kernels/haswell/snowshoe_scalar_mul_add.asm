; SPDX-License-Identifier: 0BSD
;
; r = x*y + z modulo q.
;
; void gharial_haswell_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
;     const integer_bytes y, const integer_bytes z);
;
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = x, rdx = y, rcx = z; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     180 instructions (39 mulx), no vector registers, 80 bytes of stack, 64 bytes of
;          constants
;
; Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_scalar_mul_add:function hidden (..@haswell_snowshoe_scalar_mul_add_end - gharial_haswell_snowshoe_scalar_mul_add)
%else
global gharial_haswell_snowshoe_scalar_mul_add:function (..@haswell_snowshoe_scalar_mul_add_end - gharial_haswell_snowshoe_scalar_mul_add)
%endif

gharial_haswell_snowshoe_scalar_mul_add:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_snowshoe_scalar_mul_add_at1 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    push         rbp
..@haswell_snowshoe_scalar_mul_add_at2 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    push         r12
..@haswell_snowshoe_scalar_mul_add_at3 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    push         r13
..@haswell_snowshoe_scalar_mul_add_at4 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    push         r14
..@haswell_snowshoe_scalar_mul_add_at5 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    push         r15
..@haswell_snowshoe_scalar_mul_add_at6 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    sub          rsp, 32
..@haswell_snowshoe_scalar_mul_add_at7 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    ; 1: x*y + z
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbp, rbx, [rax + 16]
    mulx         r13, r12, [rax + 24]
    add          r11, r9
    adc          rbx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    mulx         r15, r14, [rax + 8]
    adc          rbp, r12
    mov          [rsp], rdi                                 ; spill
    mulx         rdi, r12, [rax + 16]
    adc          r13, 0
    mov          [rsp + 8], rcx                             ; spill
    mov          [rsp + 16], r10                            ; spill
    mulx         r10, rcx, [rax + 24]
    add          r8, r14
    adc          r12, r15
    adc          rdi, rcx
    adc          r10, 0
    add          r9, r11
    adc          r8, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          rdi, r13
    mulx         r14, r13, [rax + 16]
    adc          r10, 0
    mov          [rsp + 24], r9                             ; spill
    mulx         r9, r15, [rax + 24]
    add          rcx, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r9, 0
    add          r11, r8
    adc          rcx, r12
    adc          r13, rdi
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          r14, r10
    mulx         r12, r10, [rax + 16]
    adc          r9, 0
    mulx         rsi, rax, [rax + 24]
    add          rdi, rbx
    adc          r10, rbp
    adc          r12, rax
    adc          rsi, 0
    add          r8, rcx
    adc          rdi, r13
    adc          r10, r14
    adc          r12, r9
    adc          rsi, 0
    mov          rax, [rsp + 8]                             ; reload
    mov          r9, [rsp + 16]                             ; reload
    add          r9, [rax]
    mov          rcx, [rsp + 24]                            ; reload
    adc          rcx, [rax + 8]
    adc          r11, [rax + 16]
    adc          r8, [rax + 24]
    adc          rdi, 0
    adc          r10, 0
    ; 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    mov          rdx, rdi
    mulx         rbx, rax, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    mulx         r13, rbp, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    adc          r12, 0                                     ; 1
    mulx         r14, rdi, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    adc          rsi, 0                                     ; 1
    add          rbx, rbp
    mov          rdx, r10
    mulx         r15, rbp, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    adc          rdi, r13
    adc          r14, 0
    mov          [rsp + 8], r8                              ; spill
    mulx         r8, r13, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 16], r11                            ; spill
    mulx         r11, r10, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    add          rbx, rbp
    adc          rdi, r15
    adc          r14, r10
    adc          r11, 0
    add          rdi, r13
    mov          rdx, r12
    mulx         rbp, r10, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    adc          r14, r8
    adc          r11, 0
    mulx         r13, r8, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    mulx         r15, r12, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    add          rdi, r10
    adc          r14, rbp
    adc          r11, r12
    adc          r15, 0
    add          r14, r8
    mov          rdx, rsi
    mulx         r8, r10, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    adc          r11, r13
    adc          r15, 0
    mulx         r12, rbp, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    mulx         r13, rsi, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    add          r14, r10
    adc          r11, r8
    adc          r15, rsi
    adc          r13, 0
    add          r11, rbp
    adc          r15, r12
    adc          r13, 0
    add          r9, rax
    adc          rcx, rbx
    adc          rdi, [rsp + 16]
    adc          r14, [rsp + 8]
    adc          r11, 0
    mov          rdx, r11
    mulx         r10, rax, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    mulx         rsi, r8, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    adc          r15, 0
    mulx         rbx, r11, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    adc          r13, 0
    add          r10, r8
    mov          rdx, r15
    mulx         rbp, r8, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    adc          r11, rsi
    adc          rbx, 0
    mulx         r12, rsi, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 8], r14                             ; spill
    mulx         r14, r15, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    add          r10, r8
    adc          r11, rbp
    adc          rbx, r15
    adc          r14, 0
    add          r11, rsi
    mov          rdx, r13
    mulx         rsi, r8, [rel ..@haswell_snowshoe_scalar_mul_add_c0]
    mulx         r15, rbp, [rel ..@haswell_snowshoe_scalar_mul_add_c1]
    adc          rbx, r12
    mulx         r13, r12, [rel ..@haswell_snowshoe_scalar_mul_add_c2]
    adc          r14, 0
    add          rsi, rbp
    adc          r12, r15
    add          r8, r11
    adc          rsi, rbx
    adc          r12, r14
    add          r9, rax
    adc          rcx, r10
    adc          rdi, r8
    adc          rsi, [rsp + 8]
    adc          r12, 0
    ; 3: replace 2^252 by its remainder
    mov          rax, rsi
    shr          rax, 60
    shl          r12, 4
    add          rax, r12
    mov          rdx, rax
    mulx         r11, r10, [rel ..@haswell_snowshoe_scalar_mul_add_c4]
    mulx         r8, rax, [rel ..@haswell_snowshoe_scalar_mul_add_c5]
    and          rsi, [rel ..@haswell_snowshoe_scalar_mul_add_c3]
    add          r11, rax
    adc          r8, 0
    add          r9, r10
    adc          rcx, r11
    adc          rdi, r8
    adc          rsi, 0
    ; 4: the remainder of an integer that is below twice the modulus
    mov          rax, r9
    sub          rax, [rel ..@haswell_snowshoe_scalar_mul_add_c6]
    mov          r10, rcx
    sbb          r10, [rel ..@haswell_snowshoe_scalar_mul_add_c7]
    mov          r11, rdi
    sbb          r11, -1
    mov          r8, rsi
    sbb          r8, [rel ..@haswell_snowshoe_scalar_mul_add_c3]
    cmovc        rax, r9
    ; 5: store r
    mov          r9, [rsp]                                  ; reload
    mov          [r9], rax
    cmovc        r10, rcx                                   ; 4
    mov          [r9 + 8], r10
    cmovc        r11, rdi                                   ; 4
    mov          [r9 + 16], r11
    cmovc        r8, rsi                                    ; 4
    mov          [r9 + 24], r8
    add          rsp, 32
..@haswell_snowshoe_scalar_mul_add_at8 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          r15
..@haswell_snowshoe_scalar_mul_add_at9 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          r14
..@haswell_snowshoe_scalar_mul_add_at10 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          r13
..@haswell_snowshoe_scalar_mul_add_at11 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          r12
..@haswell_snowshoe_scalar_mul_add_at12 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          rbp
..@haswell_snowshoe_scalar_mul_add_at13 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    pop          rbx
..@haswell_snowshoe_scalar_mul_add_at14 equ $ - gharial_haswell_snowshoe_scalar_mul_add
    ret
..@haswell_snowshoe_scalar_mul_add_end:

section .rodata align=64
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c0:
    dq 0x164971c4f61fe5b0
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c1:
    dq 0x9d9ebeb3f23782c3
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c2:
    dq 0x0000000000000005
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c4:
    dq 0x3164971c4f61fe5b
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c5:
    dq 0x59d9ebeb3f23782c
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c3:
    dq 0x0fffffffffffffff
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c6:
    dq 0xce9b68e3b09e01a5
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_c7:
    dq 0xa6261414c0dc87d3

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_scalar_mul_add_cie:
    dd ..@haswell_snowshoe_scalar_mul_add_fde - ..@haswell_snowshoe_scalar_mul_add_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_fde:
    dd ..@haswell_snowshoe_scalar_mul_add_fde_end - ..@haswell_snowshoe_scalar_mul_add_fde - 4, ..@haswell_snowshoe_scalar_mul_add_fde + 4 - ..@haswell_snowshoe_scalar_mul_add_cie
    dd gharial_haswell_snowshoe_scalar_mul_add - $
    dd ..@haswell_snowshoe_scalar_mul_add_end - gharial_haswell_snowshoe_scalar_mul_add
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_snowshoe_scalar_mul_add_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at2 - ..@haswell_snowshoe_scalar_mul_add_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at3 - ..@haswell_snowshoe_scalar_mul_add_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at4 - ..@haswell_snowshoe_scalar_mul_add_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at5 - ..@haswell_snowshoe_scalar_mul_add_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at6 - ..@haswell_snowshoe_scalar_mul_add_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at7 - ..@haswell_snowshoe_scalar_mul_add_at6
    db 0x0e, 88
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at8 - ..@haswell_snowshoe_scalar_mul_add_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at9 - ..@haswell_snowshoe_scalar_mul_add_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at10 - ..@haswell_snowshoe_scalar_mul_add_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at11 - ..@haswell_snowshoe_scalar_mul_add_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at12 - ..@haswell_snowshoe_scalar_mul_add_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at13 - ..@haswell_snowshoe_scalar_mul_add_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_snowshoe_scalar_mul_add_at14 - ..@haswell_snowshoe_scalar_mul_add_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_snowshoe_scalar_mul_add_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
