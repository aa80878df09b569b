; SPDX-License-Identifier: 0BSD
;
; r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it.
;
; void gharial_haswell_p127_pow(mersenne r, const mersenne a);
;
; typedef uint8_t mersenne[16];
;     An integer from 0 to p = 2^127 - 1, little-endian.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Assumes  x >> 127 is at most its bound >> 127
;          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
; Cost     62 instructions (7 mulx) with loops counted once, no vector registers, 48 bytes of
;          stack, no constants
;
; Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p127_pow:function hidden (..@haswell_p127_pow_end - gharial_haswell_p127_pow)
%else
global gharial_haswell_p127_pow:function (..@haswell_p127_pow_end - gharial_haswell_p127_pow)
%endif

gharial_haswell_p127_pow:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p127_pow_at1 equ $ - gharial_haswell_p127_pow
    push         rbp
..@haswell_p127_pow_at2 equ $ - gharial_haswell_p127_pow
    push         r12
..@haswell_p127_pow_at3 equ $ - gharial_haswell_p127_pow
    push         r13
..@haswell_p127_pow_at4 equ $ - gharial_haswell_p127_pow
    sub          rsp, 16
..@haswell_p127_pow_at5 equ $ - gharial_haswell_p127_pow
    ; 1: an addition chain, from y = x
    mov          rax, 76280848281960705
    mov          r10d, 81439
    mov          r11d, 11
    mov          r9, [rsi]
    mov          r8, [rsi + 8]
..@haswell_p127_pow_loop1:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rcx, rax
    and          rcx, 255
    mov          rbx, rcx
    sub          rbx, 3
    mov          rbx, r9
    cmovc        rbx, [rsi]
    mov          rbp, r8
    cmovc        rbp, [rsi + 8]
    mov          [rsp + 8], rbp
    mov          [rsp], rbx
..@haswell_p127_pow_loop2:
    ; 3: y = y^(2^n)
    mov          rbx, r8
    add          rbx, r8
    mov          rdx, r9
    mulx         rbp, rbx, rbx
    mulx         r12, r9, rdx
    mov          rdx, r8
    mulx         r13, r8, rdx
    add          r12, rbx
    adc          r8, rbp
    adc          r13, 0
    btr          r12, 63
    adc          r8, r8
    adc          r13, r13
    add          r9, r8
    adc          r12, r13
    btr          r12, 63
    adc          r9, 0
    adc          r12, 0
    mov          r8, r12
    dec          rcx
    jnz          ..@haswell_p127_pow_loop2
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r9
    mulx         rbx, rcx, [rsp]
    mulx         rbp, r9, [rsp + 8]
    mov          rdx, r8
    mulx         r13, r12, [rsp]
    add          r9, r12
    mulx         r12, r8, [rsp + 8]
    adc          rbp, r13
    add          rbx, r9
    adc          r8, rbp
    adc          r12, 0
    btr          rbx, 63
    adc          r8, r8
    adc          r12, r12
    add          rcx, r8
    adc          rbx, r12
    btr          rbx, 63
    adc          rcx, 0
    adc          rbx, 0
    shr          rax, 8
    mov          r9, r10
    shl          r9, 56
    xor          rax, r9
    shr          r10, 8
    mov          r9, rcx
    mov          r8, rbx
    dec          r11
    jnz          ..@haswell_p127_pow_loop1
    ; 5: store r
    mov          [rdi + 8], r8
    mov          [rdi], r9
    add          rsp, 16
..@haswell_p127_pow_at6 equ $ - gharial_haswell_p127_pow
    pop          r13
..@haswell_p127_pow_at7 equ $ - gharial_haswell_p127_pow
    pop          r12
..@haswell_p127_pow_at8 equ $ - gharial_haswell_p127_pow
    pop          rbp
..@haswell_p127_pow_at9 equ $ - gharial_haswell_p127_pow
    pop          rbx
..@haswell_p127_pow_at10 equ $ - gharial_haswell_p127_pow
    ret
..@haswell_p127_pow_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p127_pow_cie:
    dd ..@haswell_p127_pow_fde - ..@haswell_p127_pow_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p127_pow_fde:
    dd ..@haswell_p127_pow_fde_end - ..@haswell_p127_pow_fde - 4, ..@haswell_p127_pow_fde + 4 - ..@haswell_p127_pow_cie
    dd gharial_haswell_p127_pow - $
    dd ..@haswell_p127_pow_end - gharial_haswell_p127_pow
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p127_pow_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p127_pow_at2 - ..@haswell_p127_pow_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p127_pow_at3 - ..@haswell_p127_pow_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p127_pow_at4 - ..@haswell_p127_pow_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p127_pow_at5 - ..@haswell_p127_pow_at4
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p127_pow_at6 - ..@haswell_p127_pow_at5
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p127_pow_at7 - ..@haswell_p127_pow_at6
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p127_pow_at8 - ..@haswell_p127_pow_at7
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p127_pow_at9 - ..@haswell_p127_pow_at8
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p127_pow_at10 - ..@haswell_p127_pow_at9
    db 0x0e, 8
    align 8, db 0
..@haswell_p127_pow_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
