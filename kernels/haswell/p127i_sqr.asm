; SPDX-License-Identifier: 0BSD
;
; r = a^2 in GF(p)[i].
;
; void gharial_haswell_p127i_sqr(gaussian r, const gaussian a);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Assumes  a - b + p is not negative
;          x >> 127 is at most its bound >> 127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
; Cost     63 instructions (8 mulx), no vector registers, 24 bytes of stack, no constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p127i_sqr:function hidden (..@haswell_p127i_sqr_end - gharial_haswell_p127i_sqr)
%else
global gharial_haswell_p127i_sqr:function (..@haswell_p127i_sqr_end - gharial_haswell_p127i_sqr)
%endif

gharial_haswell_p127i_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p127i_sqr_at1 equ $ - gharial_haswell_p127i_sqr
    push         rbp
..@haswell_p127i_sqr_at2 equ $ - gharial_haswell_p127i_sqr
    push         r12
..@haswell_p127i_sqr_at3 equ $ - gharial_haswell_p127i_sqr
    ; 1: r = a^2
    mov          rax, [rsi]
    add          rax, [rsi + 16]
    mov          r10, [rsi + 8]
    adc          r10, [rsi + 24]
    mov          r11, [rsi]
    sub          r11, [rsi + 16]
    mov          r9, [rsi + 8]
    sbb          r9, [rsi + 24]
    btr          r9, 63
    sbb          r11, 0
    mov          rdx, rax
    mulx         rcx, r8, r11
    sbb          r9, 0
    mulx         rbx, rax, r9
    mov          rdx, r10
    mulx         rbp, r11, r11
    add          rax, r11
    adc          rbx, rbp
    mulx         r11, r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          rcx, rax
    adc          r10, rbx
    adc          r11, r9
    ; 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rcx, 63
    adc          r10, r10
    adc          r11, r11
    btr          r11, 63
    adc          r8, r10
    adc          rcx, r11
    btr          rcx, 63
    adc          r8, 0
    adc          rcx, 0
    ; 1: r = a^2
    mov          rax, [rsi]
    add          rax, [rsi]
    mov          rdx, rax
    mulx         r11, r10, [rsi + 16]
    mulx         r9, rax, [rsi + 24]
    mov          rbx, [rsi + 8]
    adc          rbx, [rsi + 8]
    mov          rdx, rbx
    mulx         r12, rbp, [rsi + 16]
    add          rax, rbp
    adc          r9, r12
    mulx         rbx, rsi, [rsi + 24]
    ; 3: store r
    mov          [rdi + 8], rcx
    mov          [rdi], r8
    ; 1: r = a^2
    mov          r8d, 0
    adc          r8, 0
    add          r11, rax
    adc          rsi, r9
    adc          rbx, r8
    ; 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rsi, rsi
    adc          rbx, rbx
    btr          rbx, 63
    adc          r10, rsi
    adc          r11, rbx
    btr          r11, 63
    adc          r10, 0
    mov          [rdi + 16], r10                            ; 3
    adc          r11, 0
    mov          [rdi + 24], r11                            ; 3
    pop          r12
..@haswell_p127i_sqr_at4 equ $ - gharial_haswell_p127i_sqr
    pop          rbp
..@haswell_p127i_sqr_at5 equ $ - gharial_haswell_p127i_sqr
    pop          rbx
..@haswell_p127i_sqr_at6 equ $ - gharial_haswell_p127i_sqr
    ret
..@haswell_p127i_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p127i_sqr_cie:
    dd ..@haswell_p127i_sqr_fde - ..@haswell_p127i_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p127i_sqr_fde:
    dd ..@haswell_p127i_sqr_fde_end - ..@haswell_p127i_sqr_fde - 4, ..@haswell_p127i_sqr_fde + 4 - ..@haswell_p127i_sqr_cie
    dd gharial_haswell_p127i_sqr - $
    dd ..@haswell_p127i_sqr_end - gharial_haswell_p127i_sqr
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p127i_sqr_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p127i_sqr_at2 - ..@haswell_p127i_sqr_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p127i_sqr_at3 - ..@haswell_p127i_sqr_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p127i_sqr_at4 - ..@haswell_p127i_sqr_at3
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p127i_sqr_at5 - ..@haswell_p127i_sqr_at4
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p127i_sqr_at6 - ..@haswell_p127i_sqr_at5
    db 0x0e, 8
    align 8, db 0
..@haswell_p127i_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
