; SPDX-License-Identifier: 0BSD
;
; r = a^2 in GF(p)[i].
;
; void gharial_ivybridge_p127i_sqr(gaussian r, const gaussian a);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  a - b + p is not negative
;          x >> 127 is at most its bound >> 127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
; Cost     79 instructions (8 mul), no vector registers, 32 bytes of stack, no constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_p127i_sqr:function hidden (..@ivybridge_p127i_sqr_end - gharial_ivybridge_p127i_sqr)
%else
global gharial_ivybridge_p127i_sqr:function (..@ivybridge_p127i_sqr_end - gharial_ivybridge_p127i_sqr)
%endif

gharial_ivybridge_p127i_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p127i_sqr_at1 equ $ - gharial_ivybridge_p127i_sqr
    push         rbp
..@ivybridge_p127i_sqr_at2 equ $ - gharial_ivybridge_p127i_sqr
    push         r12
..@ivybridge_p127i_sqr_at3 equ $ - gharial_ivybridge_p127i_sqr
    push         r13
..@ivybridge_p127i_sqr_at4 equ $ - gharial_ivybridge_p127i_sqr
    ; 1: r = a^2
    mov          r10, [rsi]
    add          r10, [rsi + 16]
    mov          r11, [rsi + 8]
    adc          r11, [rsi + 24]
    mov          r9, [rsi]
    sub          r9, [rsi + 16]
    mov          r8, [rsi + 8]
    sbb          r8, [rsi + 24]
    btr          r8, 63
    sbb          r9, 0
    sbb          r8, 0
    mov          rax, r10
    mul          r9
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, r10
    mul          r8
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r9
    mov          r9, rax
    mov          r12, rdx
    mov          rax, r11
    mul          r8
    add          r10, r9
    adc          rbp, r12
    mov          r11d, 0
    adc          r11, 0
    add          rbx, r10
    adc          rax, rbp
    adc          rdx, r11
    ; 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rbx, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rcx, rax
    adc          rbx, rdx
    btr          rbx, 63
    adc          rcx, 0
    adc          rbx, 0
    ; 1: r = a^2
    mov          r10, [rsi]
    add          r10, [rsi]
    mov          r11, [rsi + 8]
    adc          r11, [rsi + 8]
    mov          rax, r10
    mul          qword [rsi + 16]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, r10
    mul          qword [rsi + 24]
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          qword [rsi + 16]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r11
    mul          qword [rsi + 24]
    ; 3: store r
    mov          [rdi + 8], rbx
    mov          [rdi], rcx
    ; 1: r = a^2
    add          r10, r12
    adc          rbp, r13
    mov          r11d, 0
    adc          r11, 0
    add          r8, r10
    adc          rax, rbp
    adc          rdx, r11
    ; 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r8, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r9, rax
    adc          r8, rdx
    btr          r8, 63
    adc          r9, 0
    mov          [rdi + 16], r9                             ; 3
    adc          r8, 0
    mov          [rdi + 24], r8                             ; 3
    pop          r13
..@ivybridge_p127i_sqr_at5 equ $ - gharial_ivybridge_p127i_sqr
    pop          r12
..@ivybridge_p127i_sqr_at6 equ $ - gharial_ivybridge_p127i_sqr
    pop          rbp
..@ivybridge_p127i_sqr_at7 equ $ - gharial_ivybridge_p127i_sqr
    pop          rbx
..@ivybridge_p127i_sqr_at8 equ $ - gharial_ivybridge_p127i_sqr
    ret
..@ivybridge_p127i_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p127i_sqr_cie:
    dd ..@ivybridge_p127i_sqr_fde - ..@ivybridge_p127i_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p127i_sqr_fde:
    dd ..@ivybridge_p127i_sqr_fde_end - ..@ivybridge_p127i_sqr_fde - 4, ..@ivybridge_p127i_sqr_fde + 4 - ..@ivybridge_p127i_sqr_cie
    dd gharial_ivybridge_p127i_sqr - $
    dd ..@ivybridge_p127i_sqr_end - gharial_ivybridge_p127i_sqr
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p127i_sqr_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_sqr_at2 - ..@ivybridge_p127i_sqr_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_sqr_at3 - ..@ivybridge_p127i_sqr_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_sqr_at4 - ..@ivybridge_p127i_sqr_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p127i_sqr_at5 - ..@ivybridge_p127i_sqr_at4
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p127i_sqr_at6 - ..@ivybridge_p127i_sqr_at5
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p127i_sqr_at7 - ..@ivybridge_p127i_sqr_at6
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p127i_sqr_at8 - ..@ivybridge_p127i_sqr_at7
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p127i_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
