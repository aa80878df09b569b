; SPDX-License-Identifier: 0BSD
;
; r = a*b in GF(p)[i].
;
; void gharial_haswell_p127i_mul(gaussian r, const gaussian a, const gaussian b);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Assumes  a product of parts is below p*2^127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
;          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
;          x >> 127 is at most its bound >> 127
; Cost     86 instructions (12 mulx), no vector registers, 56 bytes of stack, 16 bytes of
;          constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p127i_mul:function hidden (..@haswell_p127i_mul_end - gharial_haswell_p127i_mul)
%else
global gharial_haswell_p127i_mul:function (..@haswell_p127i_mul_end - gharial_haswell_p127i_mul)
%endif

gharial_haswell_p127i_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p127i_mul_at1 equ $ - gharial_haswell_p127i_mul
    push         rbp
..@haswell_p127i_mul_at2 equ $ - gharial_haswell_p127i_mul
    push         r12
..@haswell_p127i_mul_at3 equ $ - gharial_haswell_p127i_mul
    push         r13
..@haswell_p127i_mul_at4 equ $ - gharial_haswell_p127i_mul
    push         r14
..@haswell_p127i_mul_at5 equ $ - gharial_haswell_p127i_mul
    push         r15
..@haswell_p127i_mul_at6 equ $ - gharial_haswell_p127i_mul
    sub          rsp, 8
..@haswell_p127i_mul_at7 equ $ - gharial_haswell_p127i_mul
    ; 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mov          rdx, [rsi + 8]
    mulx         rbx, rcx, [rax]
    add          r9, rcx
    mulx         rbp, rcx, [rax + 8]
    adc          r8, rbx
    add          r11, r9
    mov          rdx, [rsi + 16]
    mulx         rbx, r9, [rax + 16]
    mulx         r13, r12, [rax + 24]
    mov          rdx, [rsi + 24]
    mulx         r15, r14, [rax + 16]
    adc          rcx, r8
    adc          rbp, 0
    add          r12, r14
    mulx         r14, r8, [rax + 24]
    adc          r13, r15
    add          rbx, r12
    adc          r8, r13
    adc          r14, 0
    mov          r12, r10
    add          r12, r9
    mov          r13, r11
    adc          r13, rbx
    mov          r15, rcx
    adc          r15, r8
    mov          [rsp], r15                                 ; spill
    mov          r15, rbp
    adc          r15, r14
    add          r11, [rel ..@haswell_p127i_mul_c0]
    adc          rcx, -1
    adc          rbp, [rel ..@haswell_p127i_mul_c1]
    sub          r10, r9
    sbb          r11, rbx
    sbb          rcx, r8
    sbb          rbp, r14
    ; 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rcx, rcx
    adc          rbp, rbp
    btr          rbp, 63
    adc          r10, rcx
    adc          r11, rbp
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    ; 1: r = a*b
    mov          r9, [rsi]
    add          r9, [rsi + 16]
    mov          r8, [rsi + 8]
    adc          r8, rdx
    mov          rcx, [rax]
    add          rcx, [rax + 16]
    mov          rdx, r9
    mulx         rbx, rsi, rcx
    mov          rbp, [rax + 8]
    adc          rbp, [rax + 24]
    ; 3: store r
    mov          [rdi + 8], r11
    mov          [rdi], r10
    ; 1: r = a*b
    mulx         r10, rax, rbp
    mov          rdx, r8
    mulx         r9, r11, rcx
    add          rax, r11
    adc          r10, r9
    mulx         r9, r11, rbp
    mov          r8d, 0
    adc          r8, 0
    add          rbx, rax
    adc          r11, r10
    adc          r9, r8
    sub          rsi, r12
    sbb          rbx, r13
    sbb          r11, [rsp]
    sbb          r9, r15
    ; 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rbx, 63
    adc          r11, r11
    adc          r9, r9
    btr          r9, 63
    adc          rsi, r11
    adc          rbx, r9
    btr          rbx, 63
    adc          rsi, 0
    mov          [rdi + 16], rsi                            ; 3
    adc          rbx, 0
    mov          [rdi + 24], rbx                            ; 3
    add          rsp, 8
..@haswell_p127i_mul_at8 equ $ - gharial_haswell_p127i_mul
    pop          r15
..@haswell_p127i_mul_at9 equ $ - gharial_haswell_p127i_mul
    pop          r14
..@haswell_p127i_mul_at10 equ $ - gharial_haswell_p127i_mul
    pop          r13
..@haswell_p127i_mul_at11 equ $ - gharial_haswell_p127i_mul
    pop          r12
..@haswell_p127i_mul_at12 equ $ - gharial_haswell_p127i_mul
    pop          rbp
..@haswell_p127i_mul_at13 equ $ - gharial_haswell_p127i_mul
    pop          rbx
..@haswell_p127i_mul_at14 equ $ - gharial_haswell_p127i_mul
    ret
..@haswell_p127i_mul_end:

section .rodata align=64
    align 8, db 0
..@haswell_p127i_mul_c0:
    dq 0x8000000000000000
    align 8, db 0
..@haswell_p127i_mul_c1:
    dq 0x3fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p127i_mul_cie:
    dd ..@haswell_p127i_mul_fde - ..@haswell_p127i_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p127i_mul_fde:
    dd ..@haswell_p127i_mul_fde_end - ..@haswell_p127i_mul_fde - 4, ..@haswell_p127i_mul_fde + 4 - ..@haswell_p127i_mul_cie
    dd gharial_haswell_p127i_mul - $
    dd ..@haswell_p127i_mul_end - gharial_haswell_p127i_mul
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p127i_mul_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at2 - ..@haswell_p127i_mul_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at3 - ..@haswell_p127i_mul_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at4 - ..@haswell_p127i_mul_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at5 - ..@haswell_p127i_mul_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at6 - ..@haswell_p127i_mul_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_p127i_mul_at7 - ..@haswell_p127i_mul_at6
    db 0x0e, 64
    db 0x04
    dd ..@haswell_p127i_mul_at8 - ..@haswell_p127i_mul_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p127i_mul_at9 - ..@haswell_p127i_mul_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_p127i_mul_at10 - ..@haswell_p127i_mul_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p127i_mul_at11 - ..@haswell_p127i_mul_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p127i_mul_at12 - ..@haswell_p127i_mul_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p127i_mul_at13 - ..@haswell_p127i_mul_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p127i_mul_at14 - ..@haswell_p127i_mul_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_p127i_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
