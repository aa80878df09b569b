; SPDX-License-Identifier: 0BSD
;
; r[0] = k on the group.
;
; void gharial_ivybridge_gls254_scalar_signs(gls254_signs r[], const integer_bytes k);
;
; typedef uint8_t gls254_signs[32];
;     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
;     
;     Bit i stands for 2^i if it is set, and otherwise for -2^i.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r overlaps no operand; r has length 1
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     296 instructions (44 mul), no vector registers, 72 bytes of stack, 8 bytes of constants
;
; Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_scalar_signs:function hidden (..@ivybridge_gls254_scalar_signs_end - gharial_ivybridge_gls254_scalar_signs)
%else
global gharial_ivybridge_gls254_scalar_signs:function (..@ivybridge_gls254_scalar_signs_end - gharial_ivybridge_gls254_scalar_signs)
%endif

gharial_ivybridge_gls254_scalar_signs:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_gls254_scalar_signs_at1 equ $ - gharial_ivybridge_gls254_scalar_signs
    push         rbp
..@ivybridge_gls254_scalar_signs_at2 equ $ - gharial_ivybridge_gls254_scalar_signs
    push         r12
..@ivybridge_gls254_scalar_signs_at3 equ $ - gharial_ivybridge_gls254_scalar_signs
    push         r13
..@ivybridge_gls254_scalar_signs_at4 equ $ - gharial_ivybridge_gls254_scalar_signs
    push         r14
..@ivybridge_gls254_scalar_signs_at5 equ $ - gharial_ivybridge_gls254_scalar_signs
    push         r15
..@ivybridge_gls254_scalar_signs_at6 equ $ - gharial_ivybridge_gls254_scalar_signs
    sub          rsp, 24
..@ivybridge_gls254_scalar_signs_at7 equ $ - gharial_ivybridge_gls254_scalar_signs
    ; 1: c, d = k*e/order and k*f/order, rounded
    mov          rax, 1034563554279040290
    mul          qword [rsi]
    mov          r10, rdx
    mov          rax, 1034563554279040290
    mul          qword [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, 1034563554279040290
    mul          qword [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, 1034563554279040290
    mul          qword [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, -2074926300109943996
    mul          qword [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, -2074926300109943996
    mul          qword [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, -2074926300109943996
    mul          qword [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, -2074926300109943996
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
    mov          eax, 4
    mul          qword [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 4
    mul          qword [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 4
    mul          qword [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 4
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
    mov          eax, 2
    mul          qword [rsi]
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 2
    mul          qword [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 2
    mul          qword [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 2
    mul          qword [rsi + 24]
    add          r8, rcx
    adc          r13, rbx
    adc          r14, rax
    adc          rdx, 0
    add          r11, r9
    adc          r8, rbp
    adc          r13, r12
    adc          r14, r10
    adc          rdx, 0
    add          r8, [rel ..@ivybridge_gls254_scalar_signs_c0]
    adc          r13, 0
    adc          r14, 0
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, 1034563554279040309
    mul          qword [rsi]
    mov          r11, rdx
    mov          rax, 1034563554279040309
    mul          qword [rsi + 8]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, 1034563554279040309
    mul          qword [rsi + 16]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, 1034563554279040309
    mul          qword [rsi + 24]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, 2074926300109943980
    mul          qword [rsi]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, 2074926300109943980
    mul          qword [rsi + 8]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, 2074926300109943980
    mul          qword [rsi + 16]
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rax
    mov          [rsp + 8], r10                             ; spill
    mov          r10, rdx
    mov          rax, 2074926300109943980
    mul          qword [rsi + 24]
    add          rbp, r12
    adc          rdi, r15
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rbp, rcx
    adc          rdi, rbx
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, -5
    mul          qword [rsi]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, -5
    mul          qword [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, -5
    mul          qword [rsi + 16]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, -5
    mul          qword [rsi + 24]
    add          r8, rcx
    adc          r12, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r9, rbp
    adc          r8, rdi
    adc          r12, r10
    adc          r15, r11
    adc          rdx, 0
    add          r8, [rsi]
    adc          r12, [rsi + 8]
    adc          r15, [rsi + 16]
    adc          rdx, [rsi + 24]
    mov          r10d, 0
    adc          r10, 0
    add          r12, [rel ..@ivybridge_gls254_scalar_signs_c0]
    adc          r15, 0
    adc          rdx, 0
    adc          r10, 0
    ; 2: add 1 to a quotient if a half would be even
    mov          r11, [rsi]
    add          r11, r13
    add          r11, r15
    add          r11, 1
    and          r11, 1
    add          r13, r11
    adc          r14, 0
    mov          r11, [rsp + 8]                             ; reload
    adc          r11, 0
    ; 3: a sum of multiples, whose upper words cancel
    mov          r9, [rsi + 16]
    add          r9, 1
    mov          r8, rdx
    mov          rax, 4092954443399901907
    mul          r13
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, 4092954443399901907
    mul          r14
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, 4092954443399901907
    mul          r11
    add          rdi, rbx
    adc          rax, rbp
    add          rdi, r13
    adc          rax, 0
    add          rax, r14
    mov          rbx, [rsi]
    sub          rbx, rcx
    mov          rcx, [rsi + 8]
    sbb          rcx, rdi
    sbb          r9, rax
    mov          rax, -1
    mul          r15
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, -1
    mul          r8
    mov          r12, rax
    mov          [rsp + 8], r11                             ; spill
    mov          r11, rdx
    mov          rax, -1
    mul          r10
    add          rbp, r12
    adc          rax, r11
    mov          r11, rax
    mov          rax, 9223372036854775807
    mul          r15
    mov          r12, rax
    mov          [rsp + 16], r10                            ; spill
    mov          r10, rdx
    mov          rax, 9223372036854775807
    mul          r8
    add          r10, rax
    add          r12, rbp
    adc          r10, r11
    sub          rbx, rdi
    sbb          rcx, r12
    sbb          r9, r10
    ; 4: a sum of multiples, whose upper words cancel
    mov          r10, [rsi + 16]
    add          r10, 1
    mov          rax, -1
    mul          r13
    mov          r11, rax
    mov          rdi, rdx
    mov          rax, -1
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, -1
    mul          qword [rsp + 8]
    add          rdi, rbp
    adc          rax, r12
    mov          rbp, rax
    mov          rax, 9223372036854775807
    mul          r13
    mov          r12, rax
    mov          r13, rdx
    mov          rax, 9223372036854775807
    mul          r14
    add          r13, rax
    add          r12, rdi
    adc          r13, rbp
    mov          rdi, [rsi]
    sub          rdi, r11
    mov          r11, [rsi + 8]
    sbb          r11, r12
    sbb          r10, r13
    mov          rax, 4092954443399901907
    mul          r15
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, 4092954443399901907
    mul          r8
    mov          r12, rax
    mov          r13, rdx
    mov          rax, 4092954443399901907
    mul          qword [rsp + 16]
    add          rbp, r12
    adc          rax, r13
    add          rbp, r15
    adc          rax, 0
    add          rax, r8
    add          rdi, rsi
    adc          r11, rbp
    adc          r10, rax
    ; 5: halve it, rounding down
    shr          rbx, 1
    mov          r8, rcx
    shl          r8, 63
    xor          rbx, r8
    ; 6: store the two halves
    mov          r8, [rsp]                                  ; reload
    mov          [r8], rbx
    shr          rcx, 1                                     ; 5
    shl          r9, 63                                     ; 5
    xor          rcx, r9                                    ; 5
    mov          [r8 + 8], rcx
    ; 7: halve it, rounding down
    shr          rdi, 1
    mov          r9, r11
    shl          r9, 63
    xor          rdi, r9
    mov          [r8 + 16], rdi                             ; 6
    shr          r11, 1
    shl          r10, 63
    xor          r11, r10
    mov          [r8 + 24], r11                             ; 6
    add          rsp, 24
..@ivybridge_gls254_scalar_signs_at8 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          r15
..@ivybridge_gls254_scalar_signs_at9 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          r14
..@ivybridge_gls254_scalar_signs_at10 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          r13
..@ivybridge_gls254_scalar_signs_at11 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          r12
..@ivybridge_gls254_scalar_signs_at12 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          rbp
..@ivybridge_gls254_scalar_signs_at13 equ $ - gharial_ivybridge_gls254_scalar_signs
    pop          rbx
..@ivybridge_gls254_scalar_signs_at14 equ $ - gharial_ivybridge_gls254_scalar_signs
    ret
..@ivybridge_gls254_scalar_signs_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_gls254_scalar_signs_c0:
    dq 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_scalar_signs_cie:
    dd ..@ivybridge_gls254_scalar_signs_fde - ..@ivybridge_gls254_scalar_signs_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_scalar_signs_fde:
    dd ..@ivybridge_gls254_scalar_signs_fde_end - ..@ivybridge_gls254_scalar_signs_fde - 4, ..@ivybridge_gls254_scalar_signs_fde + 4 - ..@ivybridge_gls254_scalar_signs_cie
    dd gharial_ivybridge_gls254_scalar_signs - $
    dd ..@ivybridge_gls254_scalar_signs_end - gharial_ivybridge_gls254_scalar_signs
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_scalar_signs_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at2 - ..@ivybridge_gls254_scalar_signs_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at3 - ..@ivybridge_gls254_scalar_signs_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at4 - ..@ivybridge_gls254_scalar_signs_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at5 - ..@ivybridge_gls254_scalar_signs_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at6 - ..@ivybridge_gls254_scalar_signs_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at7 - ..@ivybridge_gls254_scalar_signs_at6
    db 0x0e, 80
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at8 - ..@ivybridge_gls254_scalar_signs_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at9 - ..@ivybridge_gls254_scalar_signs_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at10 - ..@ivybridge_gls254_scalar_signs_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at11 - ..@ivybridge_gls254_scalar_signs_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at12 - ..@ivybridge_gls254_scalar_signs_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at13 - ..@ivybridge_gls254_scalar_signs_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_gls254_scalar_signs_at14 - ..@ivybridge_gls254_scalar_signs_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_scalar_signs_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
