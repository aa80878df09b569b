; SPDX-License-Identifier: 0BSD
;
; r = a*b modulo 2^251 - 9.
;
; void gharial_haswell_p1174_mul(residue r, const residue a, const residue b);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     81 instructions (20 mulx), no vector registers, 72 bytes of stack, 8 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p1174_mul:function hidden (..@haswell_p1174_mul_end - gharial_haswell_p1174_mul)
%else
global gharial_haswell_p1174_mul:function (..@haswell_p1174_mul_end - gharial_haswell_p1174_mul)
%endif

gharial_haswell_p1174_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p1174_mul_at1 equ $ - gharial_haswell_p1174_mul
    push         rbp
..@haswell_p1174_mul_at2 equ $ - gharial_haswell_p1174_mul
    push         r12
..@haswell_p1174_mul_at3 equ $ - gharial_haswell_p1174_mul
    push         r13
..@haswell_p1174_mul_at4 equ $ - gharial_haswell_p1174_mul
    push         r14
..@haswell_p1174_mul_at5 equ $ - gharial_haswell_p1174_mul
    push         r15
..@haswell_p1174_mul_at6 equ $ - gharial_haswell_p1174_mul
    sub          rsp, 24
..@haswell_p1174_mul_at7 equ $ - gharial_haswell_p1174_mul
    ; 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbx, rcx, [rax + 16]
    mulx         r12, rbp, [rax + 24]
    add          r11, r9
    adc          rcx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    mulx         r14, r13, [rax + 8]
    adc          rbx, rbp
    mulx         r15, rbp, [rax + 16]
    adc          r12, 0
    mov          [rsp], rdi                                 ; spill
    mov          [rsp + 8], r10                             ; spill
    mulx         r10, rdi, [rax + 24]
    add          r8, r13
    adc          rbp, r14
    adc          r15, rdi
    adc          r10, 0
    add          r9, r11
    adc          r8, rcx
    adc          rbp, rbx
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rax]
    mulx         rbx, rdi, [rax + 8]
    adc          r15, r12
    mulx         r13, r12, [rax + 16]
    adc          r10, 0
    mov          [rsp + 16], r9                             ; spill
    mulx         r9, r14, [rax + 24]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, r14
    adc          r9, 0
    add          r11, r8
    adc          rcx, rbp
    adc          r12, r15
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          r13, r10
    mulx         r14, r10, [rax + 16]
    adc          r9, 0
    mulx         rsi, rax, [rax + 24]
    add          rdi, rbx
    adc          r10, rbp
    adc          r14, rax
    adc          rsi, 0
    add          r8, rcx
    adc          rdi, r12
    adc          r10, r13
    adc          r14, r9
    adc          rsi, 0
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 288
    mulx         r9, rax, rsi
    add          r8, rax
    adc          r9, 0
    mov          rax, r8
    shr          rax, 59
    shl          r9, 5
    add          rax, r9
    mulx         rcx, r9, rdi
    and          r8, [rel ..@haswell_p1174_mul_c0]
    imul         rax, rax, 9
    mulx         rsi, r10, r10
    mulx         rbx, rdi, r14
    add          r9, [rsp + 8]
    adc          rcx, [rsp + 16]
    adc          r11, rdi
    adc          r8, rbx
    add          r9, rax
    ; 3: store r
    mov          rax, [rsp]                                 ; reload
    mov          [rax], r9
    adc          rcx, r10                                   ; 2
    mov          [rax + 8], rcx
    adc          r11, rsi                                   ; 2
    mov          [rax + 16], r11
    adc          r8, 0                                      ; 2
    mov          [rax + 24], r8
    add          rsp, 24
..@haswell_p1174_mul_at8 equ $ - gharial_haswell_p1174_mul
    pop          r15
..@haswell_p1174_mul_at9 equ $ - gharial_haswell_p1174_mul
    pop          r14
..@haswell_p1174_mul_at10 equ $ - gharial_haswell_p1174_mul
    pop          r13
..@haswell_p1174_mul_at11 equ $ - gharial_haswell_p1174_mul
    pop          r12
..@haswell_p1174_mul_at12 equ $ - gharial_haswell_p1174_mul
    pop          rbp
..@haswell_p1174_mul_at13 equ $ - gharial_haswell_p1174_mul
    pop          rbx
..@haswell_p1174_mul_at14 equ $ - gharial_haswell_p1174_mul
    ret
..@haswell_p1174_mul_end:

section .rodata align=64
    align 8, db 0
..@haswell_p1174_mul_c0:
    dq 0x07ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p1174_mul_cie:
    dd ..@haswell_p1174_mul_fde - ..@haswell_p1174_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p1174_mul_fde:
    dd ..@haswell_p1174_mul_fde_end - ..@haswell_p1174_mul_fde - 4, ..@haswell_p1174_mul_fde + 4 - ..@haswell_p1174_mul_cie
    dd gharial_haswell_p1174_mul - $
    dd ..@haswell_p1174_mul_end - gharial_haswell_p1174_mul
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p1174_mul_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at2 - ..@haswell_p1174_mul_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at3 - ..@haswell_p1174_mul_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at4 - ..@haswell_p1174_mul_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at5 - ..@haswell_p1174_mul_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at6 - ..@haswell_p1174_mul_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_p1174_mul_at7 - ..@haswell_p1174_mul_at6
    db 0x0e, 80
    db 0x04
    dd ..@haswell_p1174_mul_at8 - ..@haswell_p1174_mul_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p1174_mul_at9 - ..@haswell_p1174_mul_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_p1174_mul_at10 - ..@haswell_p1174_mul_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p1174_mul_at11 - ..@haswell_p1174_mul_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p1174_mul_at12 - ..@haswell_p1174_mul_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p1174_mul_at13 - ..@haswell_p1174_mul_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p1174_mul_at14 - ..@haswell_p1174_mul_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_p1174_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
