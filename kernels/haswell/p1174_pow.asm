; SPDX-License-Identifier: 0BSD
;
; r = a^((p - 3)/4) modulo p = 2^251 - 9. Roots come from it.
;
; void gharial_haswell_p1174_pow(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     188 instructions (34 mulx) with loops counted once, no vector registers, 136 bytes of
;          stack, 8 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p1174_pow:function hidden (..@haswell_p1174_pow_end - gharial_haswell_p1174_pow)
%else
global gharial_haswell_p1174_pow:function (..@haswell_p1174_pow_end - gharial_haswell_p1174_pow)
%endif

gharial_haswell_p1174_pow:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p1174_pow_at1 equ $ - gharial_haswell_p1174_pow
    push         rbp
..@haswell_p1174_pow_at2 equ $ - gharial_haswell_p1174_pow
    push         r12
..@haswell_p1174_pow_at3 equ $ - gharial_haswell_p1174_pow
    push         r13
..@haswell_p1174_pow_at4 equ $ - gharial_haswell_p1174_pow
    push         r14
..@haswell_p1174_pow_at5 equ $ - gharial_haswell_p1174_pow
    push         r15
..@haswell_p1174_pow_at6 equ $ - gharial_haswell_p1174_pow
    sub          rsp, 88
..@haswell_p1174_pow_at7 equ $ - gharial_haswell_p1174_pow
    ; 1: an addition chain, from y = x
    mov          rax, 2165951075381870849
    mov          r10, 2205381901569
    mov          r11d, 14
    mov          r9, [rsi]
    mov          r8, [rsi + 8]
    mov          rcx, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rsp + 32], rdi                            ; spill
    mov          [rsp + 40], rsi                            ; spill
..@haswell_p1174_pow_loop1:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rsi, rax
    and          rsi, 255
    mov          rdi, rsi
    sub          rdi, 3
    mov          rdi, [rsp + 40]                            ; reload
    mov          rbp, r9
    cmovc        rbp, [rdi]
    mov          r12, r8
    cmovc        r12, [rdi + 8]
    mov          r13, rcx
    cmovc        r13, [rdi + 16]
    mov          r14, rbx
    cmovc        r14, [rdi + 24]
    mov          [rsp + 24], r14
    mov          [rsp + 16], r13
    mov          [rsp + 8], r12
    mov          [rsp], rbp
    mov          [rsp + 48], r11                            ; spill
    mov          [rsp + 56], rax                            ; spill
    mov          [rsp + 64], r10                            ; spill
..@haswell_p1174_pow_loop2:
    ; 3: y = y^(2^n)
    mov          rdx, r9
    mulx         r10, rax, rbx
    mulx         rdi, r11, rcx
    mov          rdx, r8
    mulx         r12, rbp, rbx
    add          rax, rdi
    mulx         r13, rdi, r9
    adc          r10, rbp
    mulx         r14, rbp, rcx
    adc          r12, 0
    add          r11, r13
    mov          rdx, rcx
    mulx         r15, r13, rbx
    adc          rax, rbp
    adc          r10, r14
    mov          rdx, r9
    mulx         rbp, r9, rdx
    adc          r12, r13
    mov          rdx, r8
    mulx         r13, r8, rdx
    adc          r15, 0
    add          rbp, rdi
    mov          rdx, rcx
    mulx         r14, rcx, rdx
    adc          r8, r11
    adc          r13, rax
    mov          rdx, rbx
    mov          [rsp + 72], rsi                            ; spill
    mulx         rsi, rbx, rdx
    adc          rcx, r10
    adc          r14, r12
    adc          rbx, r15
    mov          [rsp + 80], r9                             ; spill
    mov          r9d, 0
    adc          r9, 0
    add          rbp, rdi
    adc          r8, r11
    adc          r13, rax
    adc          rcx, r10
    adc          r14, r12
    mov          edx, 288
    mulx         r10, rax, rsi
    adc          rbx, r15
    adc          r9, 0
    add          r13, rax
    adc          r10, 0
    mov          rax, r13
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r13, [rel ..@haswell_p1174_pow_c0]
    mulx         r11, r10, rcx
    imul         rax, rax, 9
    mulx         rsi, rcx, r14
    imul         r9, r9, 288
    mulx         rbx, rdi, rbx
    add          r10, rax
    adc          r11, rcx
    adc          rdi, rsi
    adc          rbx, r9
    add          r10, [rsp + 80]
    adc          r11, rbp
    adc          rdi, r8
    adc          rbx, r13
    mov          rsi, [rsp + 72]                            ; reload
    mov          r9, r10
    mov          r8, r11
    mov          rcx, rdi
    dec          rsi
    jnz          ..@haswell_p1174_pow_loop2
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r9
    mulx         r10, rax, [rsp]
    mulx         rsi, r11, [rsp + 8]
    mulx         rbp, rdi, [rsp + 16]
    mulx         r12, r9, [rsp + 24]
    add          r10, r11
    adc          rdi, rsi
    mov          rdx, r8
    mulx         rsi, r11, [rsp]
    mulx         r14, r13, [rsp + 8]
    adc          rbp, r9
    mulx         r15, r9, [rsp + 16]
    adc          r12, 0
    mov          [rsp + 72], rax                            ; spill
    mulx         rax, r8, [rsp + 24]
    add          rsi, r13
    adc          r9, r14
    adc          r15, r8
    adc          rax, 0
    add          r11, r10
    adc          rsi, rdi
    adc          r9, rbp
    mov          rdx, rcx
    mulx         r8, r10, [rsp]
    mulx         rbp, rdi, [rsp + 8]
    adc          r15, r12
    mulx         r13, r12, [rsp + 16]
    adc          rax, 0
    mulx         r14, rcx, [rsp + 24]
    add          r8, rdi
    adc          r12, rbp
    adc          r13, rcx
    adc          r14, 0
    add          r10, rsi
    adc          r8, r9
    adc          r12, r15
    mov          rdx, rbx
    mulx         rcx, r9, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r13, rax
    mulx         rbp, rax, [rsp + 16]
    adc          r14, 0
    mulx         r15, rbx, [rsp + 24]
    add          rcx, rsi
    adc          rax, rdi
    adc          rbp, rbx
    adc          r15, 0
    add          r9, r8
    adc          rcx, r12
    adc          rax, r13
    adc          rbp, r14
    adc          r15, 0
    mov          edx, 288
    mulx         rsi, r8, r15
    add          r9, r8
    adc          rsi, 0
    mov          r8, r9
    shr          r8, 59
    shl          rsi, 5
    add          r8, rsi
    mulx         rsi, rcx, rcx
    and          r9, [rel ..@haswell_p1174_pow_c0]
    imul         r8, r8, 9
    mulx         rdi, rax, rax
    mulx         rbp, rbx, rbp
    add          rcx, [rsp + 72]
    adc          r11, rsi
    adc          r10, rbx
    adc          r9, rbp
    add          rcx, r8
    adc          r11, rax
    adc          r10, rdi
    adc          r9, 0
    mov          rax, [rsp + 56]                            ; reload
    shr          rax, 8
    mov          r8, [rsp + 64]                             ; reload
    shl          r8, 56
    xor          rax, r8
    mov          r8, [rsp + 64]                             ; reload
    shr          r8, 8
    mov          rbx, r9
    mov          r9, rcx
    mov          rcx, r10
    mov          r10, r8
    mov          r8, r11
    mov          r11, [rsp + 48]                            ; reload
    dec          r11
    jnz          ..@haswell_p1174_pow_loop1
    ; 5: store r
    mov          rax, [rsp + 32]                            ; reload
    mov          [rax + 24], rbx
    mov          [rax + 16], rcx
    mov          [rax + 8], r8
    mov          [rax], r9
    add          rsp, 88
..@haswell_p1174_pow_at8 equ $ - gharial_haswell_p1174_pow
    pop          r15
..@haswell_p1174_pow_at9 equ $ - gharial_haswell_p1174_pow
    pop          r14
..@haswell_p1174_pow_at10 equ $ - gharial_haswell_p1174_pow
    pop          r13
..@haswell_p1174_pow_at11 equ $ - gharial_haswell_p1174_pow
    pop          r12
..@haswell_p1174_pow_at12 equ $ - gharial_haswell_p1174_pow
    pop          rbp
..@haswell_p1174_pow_at13 equ $ - gharial_haswell_p1174_pow
    pop          rbx
..@haswell_p1174_pow_at14 equ $ - gharial_haswell_p1174_pow
    ret
..@haswell_p1174_pow_end:

section .rodata align=64
    align 8, db 0
..@haswell_p1174_pow_c0:
    dq 0x07ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p1174_pow_cie:
    dd ..@haswell_p1174_pow_fde - ..@haswell_p1174_pow_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p1174_pow_fde:
    dd ..@haswell_p1174_pow_fde_end - ..@haswell_p1174_pow_fde - 4, ..@haswell_p1174_pow_fde + 4 - ..@haswell_p1174_pow_cie
    dd gharial_haswell_p1174_pow - $
    dd ..@haswell_p1174_pow_end - gharial_haswell_p1174_pow
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p1174_pow_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at2 - ..@haswell_p1174_pow_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at3 - ..@haswell_p1174_pow_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at4 - ..@haswell_p1174_pow_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at5 - ..@haswell_p1174_pow_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at6 - ..@haswell_p1174_pow_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_p1174_pow_at7 - ..@haswell_p1174_pow_at6
    db 0x0e, 144 & 0x7f | 0x80, 144 >> 7
    db 0x04
    dd ..@haswell_p1174_pow_at8 - ..@haswell_p1174_pow_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p1174_pow_at9 - ..@haswell_p1174_pow_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_p1174_pow_at10 - ..@haswell_p1174_pow_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p1174_pow_at11 - ..@haswell_p1174_pow_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p1174_pow_at12 - ..@haswell_p1174_pow_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p1174_pow_at13 - ..@haswell_p1174_pow_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p1174_pow_at14 - ..@haswell_p1174_pow_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_p1174_pow_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
