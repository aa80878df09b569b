; SPDX-License-Identifier: 0BSD
;
; r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it.
;
; void gharial_ivybridge_p127_pow(mersenne r, const mersenne a);
;
; typedef uint8_t mersenne[16];
;     An integer from 0 to p = 2^127 - 1, little-endian.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  x >> 127 is at most its bound >> 127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
; Cost     75 instructions (7 mul) with loops counted once, no vector registers, 56 bytes of
;          stack, no constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_p127_pow:function hidden (..@ivybridge_p127_pow_end - gharial_ivybridge_p127_pow)
%else
global gharial_ivybridge_p127_pow:function (..@ivybridge_p127_pow_end - gharial_ivybridge_p127_pow)
%endif

gharial_ivybridge_p127_pow:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p127_pow_at1 equ $ - gharial_ivybridge_p127_pow
    push         rbp
..@ivybridge_p127_pow_at2 equ $ - gharial_ivybridge_p127_pow
    push         r12
..@ivybridge_p127_pow_at3 equ $ - gharial_ivybridge_p127_pow
    push         r13
..@ivybridge_p127_pow_at4 equ $ - gharial_ivybridge_p127_pow
    push         r14
..@ivybridge_p127_pow_at5 equ $ - gharial_ivybridge_p127_pow
    sub          rsp, 16
..@ivybridge_p127_pow_at6 equ $ - gharial_ivybridge_p127_pow
    ; 1: an addition chain, from y = x
    mov          r10, 76280848281960705
    mov          r11d, 81439
    mov          r9d, 11
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
..@ivybridge_p127_pow_loop1:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rbx, r10
    and          rbx, 255
    mov          rbp, rbx
    sub          rbp, 3
    mov          rbp, r8
    cmovc        rbp, [rsi]
    mov          r12, rcx
    cmovc        r12, [rsi + 8]
    mov          [rsp + 8], r12
    mov          [rsp], rbp
..@ivybridge_p127_pow_loop2:
    ; 3: y = y^(2^n)
    mov          rbp, rcx
    add          rbp, rcx
    mov          rax, r8
    mul          rbp
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, r8
    mul          r8
    mov          r8, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          rcx
    add          r13, rbp
    adc          rax, r12
    adc          rdx, 0
    btr          r13, 63
    adc          rax, rax
    adc          rdx, rdx
    add          r8, rax
    adc          r13, rdx
    btr          r13, 63
    adc          r8, 0
    adc          r13, 0
    mov          rcx, r13
    dec          rbx
    jnz          ..@ivybridge_p127_pow_loop2
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rax, r8
    mul          qword [rsp]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r8
    mul          qword [rsp + 8]
    mov          r8, rax
    mov          r12, rdx
    mov          rax, rcx
    mul          qword [rsp]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          qword [rsp + 8]
    add          r8, r13
    adc          r12, r14
    add          rbp, r8
    adc          rax, r12
    adc          rdx, 0
    btr          rbp, 63
    adc          rax, rax
    adc          rdx, rdx
    add          rbx, rax
    adc          rbp, rdx
    btr          rbp, 63
    adc          rbx, 0
    adc          rbp, 0
    shr          r10, 8
    mov          r8, r11
    shl          r8, 56
    xor          r10, r8
    shr          r11, 8
    mov          r8, rbx
    mov          rcx, rbp
    dec          r9
    jnz          ..@ivybridge_p127_pow_loop1
    ; 5: store r
    mov          [rdi + 8], rcx
    mov          [rdi], r8
    add          rsp, 16
..@ivybridge_p127_pow_at7 equ $ - gharial_ivybridge_p127_pow
    pop          r14
..@ivybridge_p127_pow_at8 equ $ - gharial_ivybridge_p127_pow
    pop          r13
..@ivybridge_p127_pow_at9 equ $ - gharial_ivybridge_p127_pow
    pop          r12
..@ivybridge_p127_pow_at10 equ $ - gharial_ivybridge_p127_pow
    pop          rbp
..@ivybridge_p127_pow_at11 equ $ - gharial_ivybridge_p127_pow
    pop          rbx
..@ivybridge_p127_pow_at12 equ $ - gharial_ivybridge_p127_pow
    ret
..@ivybridge_p127_pow_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p127_pow_cie:
    dd ..@ivybridge_p127_pow_fde - ..@ivybridge_p127_pow_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p127_pow_fde:
    dd ..@ivybridge_p127_pow_fde_end - ..@ivybridge_p127_pow_fde - 4, ..@ivybridge_p127_pow_fde + 4 - ..@ivybridge_p127_pow_cie
    dd gharial_ivybridge_p127_pow - $
    dd ..@ivybridge_p127_pow_end - gharial_ivybridge_p127_pow
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p127_pow_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p127_pow_at2 - ..@ivybridge_p127_pow_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p127_pow_at3 - ..@ivybridge_p127_pow_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p127_pow_at4 - ..@ivybridge_p127_pow_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p127_pow_at5 - ..@ivybridge_p127_pow_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p127_pow_at6 - ..@ivybridge_p127_pow_at5
    db 0x0e, 64
    db 0x04
    dd ..@ivybridge_p127_pow_at7 - ..@ivybridge_p127_pow_at6
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p127_pow_at8 - ..@ivybridge_p127_pow_at7
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p127_pow_at9 - ..@ivybridge_p127_pow_at8
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p127_pow_at10 - ..@ivybridge_p127_pow_at9
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p127_pow_at11 - ..@ivybridge_p127_pow_at10
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p127_pow_at12 - ..@ivybridge_p127_pow_at11
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p127_pow_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
