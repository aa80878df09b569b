; SPDX-License-Identifier: 0BSD
;
; r = x*y + z modulo q.
;
; void gharial_ivybridge_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
;     const integer_bytes y, const integer_bytes z);
;
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = x, rdx = y, rcx = z; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     273 instructions (39 mul), no vector registers, 80 bytes of stack, 64 bytes of
;          constants
;
; Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_snowshoe_scalar_mul_add:function hidden (..@ivybridge_snowshoe_scalar_mul_add_end - gharial_ivybridge_snowshoe_scalar_mul_add)
%else
global gharial_ivybridge_snowshoe_scalar_mul_add:function (..@ivybridge_snowshoe_scalar_mul_add_end - gharial_ivybridge_snowshoe_scalar_mul_add)
%endif

gharial_ivybridge_snowshoe_scalar_mul_add:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_snowshoe_scalar_mul_add_at1 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    push         rbp
..@ivybridge_snowshoe_scalar_mul_add_at2 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    push         r12
..@ivybridge_snowshoe_scalar_mul_add_at3 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    push         r13
..@ivybridge_snowshoe_scalar_mul_add_at4 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    push         r14
..@ivybridge_snowshoe_scalar_mul_add_at5 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    push         r15
..@ivybridge_snowshoe_scalar_mul_add_at6 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    sub          rsp, 32
..@ivybridge_snowshoe_scalar_mul_add_at7 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    ; 1: x*y + z
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword [r10]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 8]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 24]
    add          r9, r8
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 8]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 16]
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rax
    mov          [rsp + 8], rcx                             ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 24]
    add          r13, r14
    adc          rdi, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          rdi, r12
    adc          rcx, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 8]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 16]
    mov          r15, rax
    mov          [rsp + 16], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 24]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          r8, r13
    adc          rbp, rdi
    adc          r15, rcx
    adc          rbx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 8]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 16]
    mov          r14, rax
    mov          [rsp + 24], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 24]
    add          rdi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, rbp
    adc          rdi, r15
    adc          r14, rbx
    adc          r8, r9
    adc          rdx, 0
    mov          r10, [rsp + 8]                             ; reload
    add          r11, [r10]
    mov          r9, [rsp + 16]                             ; reload
    adc          r9, [r10 + 8]
    mov          rsi, [rsp + 24]                            ; reload
    adc          rsi, [r10 + 16]
    adc          rcx, [r10 + 24]
    adc          rdi, 0
    adc          r14, 0
    adc          r8, 0
    adc          rdx, 0
    ; 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    mov          r10, rdx
    mov          rax, rdi
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, rdi
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, rdi
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          rbp, r12
    adc          rax, r13
    adc          rdx, 0
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r14
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          r13, rax
    mov          r15, rdx
    mov          rax, r14
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 8], rcx                             ; spill
    mov          rcx, rax
    mov          [rsp + 16], rsi                            ; spill
    mov          rsi, rdx
    mov          rax, r14
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          rbp, r13
    adc          rdi, r15
    adc          r12, rax
    adc          rdx, 0
    add          rdi, rcx
    adc          r12, rsi
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          r13, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          rdi, rsi
    adc          r12, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r12, r14
    adc          rcx, r15
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          r12, rsi
    adc          rcx, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          r8, r15
    adc          rdx, 0
    add          r11, rbx
    adc          r9, rbp
    adc          rdi, [rsp + 16]
    adc          r12, [rsp + 8]
    adc          rcx, 0
    adc          r8, 0
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, rcx
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          rbx, rbp
    adc          rax, r13
    adc          rdx, 0
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          r15, rax
    mov          [rsp + 8], r12                             ; spill
    mov          r12, rdx
    mov          rax, r8
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          rbx, r13
    adc          rcx, r14
    adc          rbp, rax
    adc          rdx, 0
    add          rcx, r15
    adc          rbp, r12
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c0]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c2]
    add          r13, r14
    adc          rax, r15
    add          r12, rcx
    adc          r13, rbp
    adc          rax, r8
    add          r11, rsi
    adc          r9, rbx
    adc          rdi, r12
    adc          r13, [rsp + 8]
    adc          rax, 0
    ; 3: replace 2^252 by its remainder
    mov          r10, r13
    shr          r10, 60
    shl          rax, 4
    add          r10, rax
    and          r13, [rel ..@ivybridge_snowshoe_scalar_mul_add_c3]
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c4]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, r10
    mul          qword [rel ..@ivybridge_snowshoe_scalar_mul_add_c5]
    add          rcx, rax
    adc          rdx, 0
    add          r11, r8
    adc          r9, rcx
    adc          rdi, rdx
    adc          r13, 0
    ; 4: the remainder of an integer that is below twice the modulus
    mov          r10, r11
    sub          r10, [rel ..@ivybridge_snowshoe_scalar_mul_add_c6]
    mov          r8, r9
    sbb          r8, [rel ..@ivybridge_snowshoe_scalar_mul_add_c7]
    mov          rcx, rdi
    sbb          rcx, -1
    mov          rsi, r13
    sbb          rsi, [rel ..@ivybridge_snowshoe_scalar_mul_add_c3]
    cmovc        r10, r11
    ; 5: store r
    mov          r11, [rsp]                                 ; reload
    mov          [r11], r10
    cmovc        r8, r9                                     ; 4
    mov          [r11 + 8], r8
    cmovc        rcx, rdi                                   ; 4
    mov          [r11 + 16], rcx
    cmovc        rsi, r13                                   ; 4
    mov          [r11 + 24], rsi
    add          rsp, 32
..@ivybridge_snowshoe_scalar_mul_add_at8 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          r15
..@ivybridge_snowshoe_scalar_mul_add_at9 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          r14
..@ivybridge_snowshoe_scalar_mul_add_at10 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          r13
..@ivybridge_snowshoe_scalar_mul_add_at11 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          r12
..@ivybridge_snowshoe_scalar_mul_add_at12 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          rbp
..@ivybridge_snowshoe_scalar_mul_add_at13 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    pop          rbx
..@ivybridge_snowshoe_scalar_mul_add_at14 equ $ - gharial_ivybridge_snowshoe_scalar_mul_add
    ret
..@ivybridge_snowshoe_scalar_mul_add_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c0:
    dq 0x164971c4f61fe5b0
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c1:
    dq 0x9d9ebeb3f23782c3
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c2:
    dq 0x0000000000000005
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c3:
    dq 0x0fffffffffffffff
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c4:
    dq 0x3164971c4f61fe5b
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c5:
    dq 0x59d9ebeb3f23782c
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c6:
    dq 0xce9b68e3b09e01a5
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_c7:
    dq 0xa6261414c0dc87d3

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_snowshoe_scalar_mul_add_cie:
    dd ..@ivybridge_snowshoe_scalar_mul_add_fde - ..@ivybridge_snowshoe_scalar_mul_add_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_fde:
    dd ..@ivybridge_snowshoe_scalar_mul_add_fde_end - ..@ivybridge_snowshoe_scalar_mul_add_fde - 4, ..@ivybridge_snowshoe_scalar_mul_add_fde + 4 - ..@ivybridge_snowshoe_scalar_mul_add_cie
    dd gharial_ivybridge_snowshoe_scalar_mul_add - $
    dd ..@ivybridge_snowshoe_scalar_mul_add_end - gharial_ivybridge_snowshoe_scalar_mul_add
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_snowshoe_scalar_mul_add_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at2 - ..@ivybridge_snowshoe_scalar_mul_add_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at3 - ..@ivybridge_snowshoe_scalar_mul_add_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at4 - ..@ivybridge_snowshoe_scalar_mul_add_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at5 - ..@ivybridge_snowshoe_scalar_mul_add_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at6 - ..@ivybridge_snowshoe_scalar_mul_add_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at7 - ..@ivybridge_snowshoe_scalar_mul_add_at6
    db 0x0e, 88
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at8 - ..@ivybridge_snowshoe_scalar_mul_add_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at9 - ..@ivybridge_snowshoe_scalar_mul_add_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at10 - ..@ivybridge_snowshoe_scalar_mul_add_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at11 - ..@ivybridge_snowshoe_scalar_mul_add_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at12 - ..@ivybridge_snowshoe_scalar_mul_add_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at13 - ..@ivybridge_snowshoe_scalar_mul_add_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_mul_add_at14 - ..@ivybridge_snowshoe_scalar_mul_add_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_snowshoe_scalar_mul_add_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
