; SPDX-License-Identifier: 0BSD
;
; r = k0 and k1 with k0 + k1*psi = k on the group.
;
; void gharial_ivybridge_snowshoe_scalar_halves(snowshoe_halves r, const integer_bytes k);
;
; typedef uint8_t snowshoe_halves[32];
;     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
;     
;     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     237 instructions (38 mul), no vector registers, 56 bytes of stack, 8 bytes of constants
;
; Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_snowshoe_scalar_halves:function hidden (..@ivybridge_snowshoe_scalar_halves_end - gharial_ivybridge_snowshoe_scalar_halves)
%else
global gharial_ivybridge_snowshoe_scalar_halves:function (..@ivybridge_snowshoe_scalar_halves_end - gharial_ivybridge_snowshoe_scalar_halves)
%endif

gharial_ivybridge_snowshoe_scalar_halves:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_snowshoe_scalar_halves_at1 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    push         rbp
..@ivybridge_snowshoe_scalar_halves_at2 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    push         r12
..@ivybridge_snowshoe_scalar_halves_at3 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    push         r13
..@ivybridge_snowshoe_scalar_halves_at4 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    push         r14
..@ivybridge_snowshoe_scalar_halves_at5 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    push         r15
..@ivybridge_snowshoe_scalar_halves_at6 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    sub          rsp, 8
..@ivybridge_snowshoe_scalar_halves_at7 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    ; 1: c, d = k*e/order and k*f/order, rounded
    mov          rax, 8537411813969365772
    mul          qword [rsi]
    mov          r10, rdx
    mov          rax, 8537411813969365772
    mul          qword [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, 8537411813969365772
    mul          qword [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, 8537411813969365772
    mul          qword [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 6
    mul          qword [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          eax, 6
    mul          qword [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 6
    mul          qword [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 6
    mul          qword [rsi + 24]
    add          rbx, rbp
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    add          r9, r10
    adc          rbx, r8
    adc          r13, rcx
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 0
    mul          qword [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 0
    mul          qword [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 0
    mul          qword [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 0
    mul          qword [rsi + 24]
    add          r9, r8
    adc          rbp, rcx
    adc          r12, rax
    adc          rdx, 0
    add          r11, rbx
    adc          r9, r13
    adc          rbp, r14
    adc          r12, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 4
    mul          qword [rsi]
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 4
    mul          qword [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 4
    mul          qword [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 4
    mul          qword [rsi + 24]
    add          r8, rcx
    adc          r13, rbx
    adc          r14, rax
    add          r11, r9
    adc          r8, rbp
    adc          r13, r12
    adc          r14, r10
    add          r8, [rel ..@ivybridge_snowshoe_scalar_halves_c0]
    adc          r13, 0
    adc          r14, 0
    mov          eax, 34
    mul          qword [rsi]
    mov          r10, rdx
    mov          eax, 34
    mul          qword [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 34
    mul          qword [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 34
    mul          qword [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, 3255240557101470304
    mul          qword [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, 3255240557101470304
    mul          qword [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, 3255240557101470304
    mul          qword [rsi + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rdx
    mov          rax, 3255240557101470304
    mul          qword [rsi + 24]
    add          rbx, rbp
    adc          r15, r12
    adc          rdi, rax
    adc          rdx, 0
    add          r9, r10
    adc          rbx, r8
    adc          r15, rcx
    adc          rdi, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 6
    mul          qword [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 6
    mul          qword [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 6
    mul          qword [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 6
    mul          qword [rsi + 24]
    add          r9, r8
    adc          rbp, rcx
    adc          r12, rax
    adc          rdx, 0
    add          r11, rbx
    adc          r9, r15
    adc          rbp, rdi
    adc          r12, r10
    adc          rdx, 0
    add          rbp, [rel ..@ivybridge_snowshoe_scalar_halves_c0]
    adc          r12, 0
    adc          rdx, 0
    ; 2: add 1 to a quotient if a half would be even
    mov          r10, [rsi]
    add          r10, r13
    add          r10, 1
    and          r10, 1
    add          r13, r10
    adc          r14, 0
    ; 3: add 1 to a quotient if a half would be even
    mov          r10, r12
    add          r10, 1
    and          r10, 1
    add          r12, r10
    adc          rdx, 0
    ; 4: a sum of multiples, whose upper words cancel
    mov          r10, [rel ..@ivybridge_snowshoe_scalar_halves_c0]
    add          r10, [rsi + 8]
    mov          r11, rdx
    mov          rax, -1
    mul          r13
    mov          r9, rax
    mov          r8, rdx
    mov          rax, -1
    mul          r14
    add          r8, rax
    mov          rax, 4611686018427387903
    mul          r13
    add          rax, r8
    mov          r8, [rsi]
    sub          r8, r9
    sbb          r10, rax
    mov          rax, 7120981562459923750
    mul          r12
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, 7120981562459923750
    mul          r11
    add          rcx, rax
    sub          r8, r9
    sbb          r10, rcx
    ; 5: a sum of multiples, whose upper words cancel
    mov          rax, -1
    mul          r12
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, -1
    mul          r11
    add          rcx, rax
    mov          rax, 4611686018427387903
    mul          r12
    add          rax, rcx
    add          rax, [rel ..@ivybridge_snowshoe_scalar_halves_c0]
    mov          r11, rax
    mov          rax, 7120981562459923750
    mul          r13
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, 7120981562459923750
    mul          r14
    add          rsi, rax
    sub          r9, rcx
    sbb          r11, rsi
    ; 6: halve it, rounding down
    shr          r8, 1
    mov          rcx, r10
    shl          rcx, 63
    xor          r8, rcx
    ; 7: store r
    mov          rcx, [rsp]                                 ; reload
    mov          [rcx], r8
    ; 6: halve it, rounding down
    mov          r8d, 0
    shr          r10, 1
    shl          r8, 63
    xor          r10, r8
    mov          [rcx + 8], r10                             ; 7
    ; 8: halve it, rounding down
    shr          r9, 1
    mov          r10, r11
    shl          r10, 63
    xor          r9, r10
    mov          [rcx + 16], r9                             ; 7
    mov          r10d, 0
    shr          r11, 1
    shl          r10, 63
    xor          r11, r10
    mov          [rcx + 24], r11                            ; 7
    add          rsp, 8
..@ivybridge_snowshoe_scalar_halves_at8 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          r15
..@ivybridge_snowshoe_scalar_halves_at9 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          r14
..@ivybridge_snowshoe_scalar_halves_at10 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          r13
..@ivybridge_snowshoe_scalar_halves_at11 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          r12
..@ivybridge_snowshoe_scalar_halves_at12 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          rbp
..@ivybridge_snowshoe_scalar_halves_at13 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    pop          rbx
..@ivybridge_snowshoe_scalar_halves_at14 equ $ - gharial_ivybridge_snowshoe_scalar_halves
    ret
..@ivybridge_snowshoe_scalar_halves_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_snowshoe_scalar_halves_c0:
    dq 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_snowshoe_scalar_halves_cie:
    dd ..@ivybridge_snowshoe_scalar_halves_fde - ..@ivybridge_snowshoe_scalar_halves_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_snowshoe_scalar_halves_fde:
    dd ..@ivybridge_snowshoe_scalar_halves_fde_end - ..@ivybridge_snowshoe_scalar_halves_fde - 4, ..@ivybridge_snowshoe_scalar_halves_fde + 4 - ..@ivybridge_snowshoe_scalar_halves_cie
    dd gharial_ivybridge_snowshoe_scalar_halves - $
    dd ..@ivybridge_snowshoe_scalar_halves_end - gharial_ivybridge_snowshoe_scalar_halves
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_snowshoe_scalar_halves_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at2 - ..@ivybridge_snowshoe_scalar_halves_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at3 - ..@ivybridge_snowshoe_scalar_halves_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at4 - ..@ivybridge_snowshoe_scalar_halves_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at5 - ..@ivybridge_snowshoe_scalar_halves_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at6 - ..@ivybridge_snowshoe_scalar_halves_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at7 - ..@ivybridge_snowshoe_scalar_halves_at6
    db 0x0e, 64
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at8 - ..@ivybridge_snowshoe_scalar_halves_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at9 - ..@ivybridge_snowshoe_scalar_halves_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at10 - ..@ivybridge_snowshoe_scalar_halves_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at11 - ..@ivybridge_snowshoe_scalar_halves_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at12 - ..@ivybridge_snowshoe_scalar_halves_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at13 - ..@ivybridge_snowshoe_scalar_halves_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_snowshoe_scalar_halves_at14 - ..@ivybridge_snowshoe_scalar_halves_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_snowshoe_scalar_halves_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
