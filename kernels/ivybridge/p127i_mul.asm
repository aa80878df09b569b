; SPDX-License-Identifier: 0BSD
;
; r = a*b in GF(p)[i].
;
; void gharial_ivybridge_p127i_mul(gaussian r, const gaussian a, const gaussian b);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  a product of parts is below p*2^127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
;          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
;          x >> 127 is at most its bound >> 127
; Cost     111 instructions (12 mul), no vector registers, 48 bytes of stack, 16 bytes of
;          constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_p127i_mul:function hidden (..@ivybridge_p127i_mul_end - gharial_ivybridge_p127i_mul)
%else
global gharial_ivybridge_p127i_mul:function (..@ivybridge_p127i_mul_end - gharial_ivybridge_p127i_mul)
%endif

gharial_ivybridge_p127i_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p127i_mul_at1 equ $ - gharial_ivybridge_p127i_mul
    push         rbp
..@ivybridge_p127i_mul_at2 equ $ - gharial_ivybridge_p127i_mul
    push         r12
..@ivybridge_p127i_mul_at3 equ $ - gharial_ivybridge_p127i_mul
    push         r13
..@ivybridge_p127i_mul_at4 equ $ - gharial_ivybridge_p127i_mul
    push         r14
..@ivybridge_p127i_mul_at5 equ $ - gharial_ivybridge_p127i_mul
    push         r15
..@ivybridge_p127i_mul_at6 equ $ - gharial_ivybridge_p127i_mul
    ; 1: r = a*b
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword [r10]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 8]
    add          r8, rbx
    adc          rcx, rbp
    add          r9, r8
    adc          rax, rcx
    adc          rdx, 0
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 16]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 24]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 16]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 24]
    add          r12, r14
    adc          r13, r15
    add          rbp, r12
    adc          rax, r13
    adc          rdx, 0
    mov          r12, r11
    add          r12, rbx
    mov          r13, r9
    adc          r13, rbp
    mov          r14, r8
    adc          r14, rax
    mov          r15, rcx
    adc          r15, rdx
    add          r9, [rel ..@ivybridge_p127i_mul_c0]
    adc          r8, -1
    adc          rcx, [rel ..@ivybridge_p127i_mul_c1]
    sub          r11, rbx
    sbb          r9, rbp
    sbb          r8, rax
    sbb          rcx, rdx
    ; 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r9, 63
    adc          r8, r8
    adc          rcx, rcx
    btr          rcx, 63
    adc          r11, r8
    adc          r9, rcx
    btr          r9, 63
    adc          r11, 0
    adc          r9, 0
    ; 1: r = a*b
    mov          r8, [rsi]
    add          r8, [rsi + 16]
    mov          rcx, [rsi + 8]
    adc          rcx, [rsi + 24]
    mov          rsi, [r10]
    add          rsi, [r10 + 16]
    mov          rbx, [r10 + 8]
    adc          rbx, [r10 + 24]
    ; 3: store r
    mov          [rdi + 8], r9
    mov          [rdi], r11
    ; 1: r = a*b
    mov          rax, r8
    mul          rsi
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          rbx
    mov          r9, rax
    mov          r8, rdx
    mov          rax, rcx
    mul          rsi
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, rcx
    mul          rbx
    add          r9, rsi
    adc          r8, rbp
    mov          ecx, 0
    adc          rcx, 0
    add          r11, r9
    adc          rax, r8
    adc          rdx, rcx
    sub          r10, r12
    sbb          r11, r13
    sbb          rax, r14
    sbb          rdx, r15
    ; 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r10, rax
    adc          r11, rdx
    btr          r11, 63
    adc          r10, 0
    mov          [rdi + 16], r10                            ; 3
    adc          r11, 0
    mov          [rdi + 24], r11                            ; 3
    pop          r15
..@ivybridge_p127i_mul_at7 equ $ - gharial_ivybridge_p127i_mul
    pop          r14
..@ivybridge_p127i_mul_at8 equ $ - gharial_ivybridge_p127i_mul
    pop          r13
..@ivybridge_p127i_mul_at9 equ $ - gharial_ivybridge_p127i_mul
    pop          r12
..@ivybridge_p127i_mul_at10 equ $ - gharial_ivybridge_p127i_mul
    pop          rbp
..@ivybridge_p127i_mul_at11 equ $ - gharial_ivybridge_p127i_mul
    pop          rbx
..@ivybridge_p127i_mul_at12 equ $ - gharial_ivybridge_p127i_mul
    ret
..@ivybridge_p127i_mul_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_p127i_mul_c0:
    dq 0x8000000000000000
    align 8, db 0
..@ivybridge_p127i_mul_c1:
    dq 0x3fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p127i_mul_cie:
    dd ..@ivybridge_p127i_mul_fde - ..@ivybridge_p127i_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p127i_mul_fde:
    dd ..@ivybridge_p127i_mul_fde_end - ..@ivybridge_p127i_mul_fde - 4, ..@ivybridge_p127i_mul_fde + 4 - ..@ivybridge_p127i_mul_cie
    dd gharial_ivybridge_p127i_mul - $
    dd ..@ivybridge_p127i_mul_end - gharial_ivybridge_p127i_mul
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p127i_mul_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at2 - ..@ivybridge_p127i_mul_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at3 - ..@ivybridge_p127i_mul_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at4 - ..@ivybridge_p127i_mul_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at5 - ..@ivybridge_p127i_mul_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at6 - ..@ivybridge_p127i_mul_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_mul_at7 - ..@ivybridge_p127i_mul_at6
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p127i_mul_at8 - ..@ivybridge_p127i_mul_at7
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p127i_mul_at9 - ..@ivybridge_p127i_mul_at8
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p127i_mul_at10 - ..@ivybridge_p127i_mul_at9
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p127i_mul_at11 - ..@ivybridge_p127i_mul_at10
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p127i_mul_at12 - ..@ivybridge_p127i_mul_at11
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p127i_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
