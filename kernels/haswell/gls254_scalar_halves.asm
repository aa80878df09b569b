; SPDX-License-Identifier: 0BSD
;
; r[0] = k0 and k1 with k0 + k1*psi = k on the group.
;
; void gharial_haswell_gls254_scalar_halves(gls254_halves r[], const integer_bytes k);
;
; typedef uint8_t signed_nibbles[16];
;     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
; typedef uint8_t gls254_halves[32];
;     k0 and k1, each as signed_nibbles.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r overlaps no operand; r has length 1
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     143 instructions (40 mulx), no vector registers, 64 bytes of stack, 16 bytes of
;          constants
;
; Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_scalar_halves:function hidden (..@haswell_gls254_scalar_halves_end - gharial_haswell_gls254_scalar_halves)
%else
global gharial_haswell_gls254_scalar_halves:function (..@haswell_gls254_scalar_halves_end - gharial_haswell_gls254_scalar_halves)
%endif

gharial_haswell_gls254_scalar_halves:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_gls254_scalar_halves_at1 equ $ - gharial_haswell_gls254_scalar_halves
    push         rbp
..@haswell_gls254_scalar_halves_at2 equ $ - gharial_haswell_gls254_scalar_halves
    push         r12
..@haswell_gls254_scalar_halves_at3 equ $ - gharial_haswell_gls254_scalar_halves
    push         r13
..@haswell_gls254_scalar_halves_at4 equ $ - gharial_haswell_gls254_scalar_halves
    push         r14
..@haswell_gls254_scalar_halves_at5 equ $ - gharial_haswell_gls254_scalar_halves
    push         r15
..@haswell_gls254_scalar_halves_at6 equ $ - gharial_haswell_gls254_scalar_halves
    sub          rsp, 16
..@haswell_gls254_scalar_halves_at7 equ $ - gharial_haswell_gls254_scalar_halves
    ; 1: c, d = k*e/order and k*f/order, rounded
    mov          rdx, 1034563554279040290
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    mulx         r8, r9, [rsi + 16]
    mulx         rbx, rcx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, -2074926300109943996
    mulx         r11, rax, [rsi]
    mulx         r12, rbp, [rsi + 8]
    adc          r8, rcx
    mulx         r13, rcx, [rsi + 16]
    adc          rbx, 0
    mulx         r15, r14, [rsi + 24]
    add          r11, rbp
    adc          rcx, r12
    adc          r13, r14
    adc          r15, 0
    add          rax, r10
    adc          r11, r9
    adc          rcx, r8
    mov          edx, 4
    mulx         r10, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          r13, rbx
    mulx         rbp, rbx, [rsi + 16]
    adc          r15, 0
    mulx         r14, r12, [rsi + 24]
    add          r10, r9
    adc          rbx, r8
    adc          rbp, r12
    adc          r14, 0
    add          rax, r11
    adc          r10, rcx
    adc          rbx, r13
    mov          edx, 2
    mulx         r11, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          rbp, r15
    mulx         r12, rcx, [rsi + 16]
    adc          r14, 0
    mulx         r15, r13, [rsi + 24]
    add          r11, r9
    adc          rcx, r8
    adc          r12, r13
    add          rax, r10
    adc          r11, rbx
    adc          rcx, rbp
    adc          r12, r14
    add          r11, [rel ..@haswell_gls254_scalar_halves_c0]
    mov          rdx, 1034563554279040309
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    adc          rcx, 0
    mulx         r8, r9, [rsi + 16]
    adc          r12, 0
    mulx         rbp, rbx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, 2074926300109943980
    mulx         r11, rax, [rsi]
    mulx         r14, r13, [rsi + 8]
    adc          r8, rbx
    mulx         r15, rbx, [rsi + 16]
    adc          rbp, 0
    mov          [rsp], rdi                                 ; spill
    mov          [rsp + 8], r12                             ; spill
    mulx         r12, rdi, [rsi + 24]
    add          r11, r13
    adc          rbx, r14
    adc          r15, rdi
    adc          r12, 0
    add          rax, r10
    adc          r11, r9
    adc          rbx, r8
    mov          rdx, -5
    mulx         r10, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          r15, rbp
    mulx         rbp, rdi, [rsi + 16]
    adc          r12, 0
    mulx         r14, r13, [rsi + 24]
    add          r10, r9
    adc          rdi, r8
    adc          rbp, r13
    adc          r14, 0
    add          rax, r11
    adc          r10, rbx
    adc          rdi, r15
    adc          rbp, r12
    adc          r14, 0
    add          r10, [rsi]
    adc          rdi, [rsi + 8]
    adc          rbp, [rsi + 16]
    adc          r14, [rsi + 24]
    add          rdi, [rel ..@haswell_gls254_scalar_halves_c0]
    adc          rbp, 0
    adc          r14, 0
    ; 2: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         r10, rax, rcx
    mulx         r9, r11, [rsp + 8]
    mov          r9, [rel ..@haswell_gls254_scalar_halves_c1]
    add          r9, [rsi]
    mov          rdx, 4611686018427387904
    mulx         rdi, r8, rcx
    mov          rdi, [rel ..@haswell_gls254_scalar_halves_c1]
    adc          rdi, [rsi + 8]
    add          r10, r11
    add          r8, r10
    mov          rdx, 7176894815154824854
    mulx         r11, r10, rbp
    mulx         rbx, rsi, r14
    sub          r9, rax
    mov          rdx, 4611686018427387903
    mulx         rbx, rax, rbp
    sbb          rdi, r8
    add          r11, rsi
    add          rax, r11
    ; 3: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         r8, r11, rbp
    mulx         rbx, rsi, r14
    sub          r9, r10                                    ; 2
    ; 4: store the two halves
    mov          r10, [rsp]                                 ; reload
    mov          [r10], r9
    mov          rdx, 4611686018427387904                   ; 3
    mulx         rbx, r9, rbp                               ; 3
    sbb          rdi, rax                                   ; 2
    mov          [r10 + 8], rdi
    ; 3: a sum of multiples, whose upper words cancel
    add          r8, rsi
    add          r9, r8
    mov          rdx, 7176894815154824854
    mulx         r8, rax, rcx
    mulx         rdi, rsi, [rsp + 8]
    add          r11, [rel ..@haswell_gls254_scalar_halves_c1]
    mov          rdx, 4611686018427387903
    mulx         rdi, rcx, rcx
    adc          r9, [rel ..@haswell_gls254_scalar_halves_c1]
    add          r8, rsi
    add          rcx, r8
    sub          r11, rax
    mov          [r10 + 16], r11                            ; 4
    sbb          r9, rcx
    mov          [r10 + 24], r9                             ; 4
    add          rsp, 16
..@haswell_gls254_scalar_halves_at8 equ $ - gharial_haswell_gls254_scalar_halves
    pop          r15
..@haswell_gls254_scalar_halves_at9 equ $ - gharial_haswell_gls254_scalar_halves
    pop          r14
..@haswell_gls254_scalar_halves_at10 equ $ - gharial_haswell_gls254_scalar_halves
    pop          r13
..@haswell_gls254_scalar_halves_at11 equ $ - gharial_haswell_gls254_scalar_halves
    pop          r12
..@haswell_gls254_scalar_halves_at12 equ $ - gharial_haswell_gls254_scalar_halves
    pop          rbp
..@haswell_gls254_scalar_halves_at13 equ $ - gharial_haswell_gls254_scalar_halves
    pop          rbx
..@haswell_gls254_scalar_halves_at14 equ $ - gharial_haswell_gls254_scalar_halves
    ret
..@haswell_gls254_scalar_halves_end:

section .rodata align=64
    align 8, db 0
..@haswell_gls254_scalar_halves_c0:
    dq 0x8000000000000000
    align 8, db 0
..@haswell_gls254_scalar_halves_c1:
    dq 0x8888888888888888

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_scalar_halves_cie:
    dd ..@haswell_gls254_scalar_halves_fde - ..@haswell_gls254_scalar_halves_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_scalar_halves_fde:
    dd ..@haswell_gls254_scalar_halves_fde_end - ..@haswell_gls254_scalar_halves_fde - 4, ..@haswell_gls254_scalar_halves_fde + 4 - ..@haswell_gls254_scalar_halves_cie
    dd gharial_haswell_gls254_scalar_halves - $
    dd ..@haswell_gls254_scalar_halves_end - gharial_haswell_gls254_scalar_halves
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_scalar_halves_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at2 - ..@haswell_gls254_scalar_halves_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at3 - ..@haswell_gls254_scalar_halves_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at4 - ..@haswell_gls254_scalar_halves_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at5 - ..@haswell_gls254_scalar_halves_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at6 - ..@haswell_gls254_scalar_halves_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at7 - ..@haswell_gls254_scalar_halves_at6
    db 0x0e, 72
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at8 - ..@haswell_gls254_scalar_halves_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at9 - ..@haswell_gls254_scalar_halves_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at10 - ..@haswell_gls254_scalar_halves_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at11 - ..@haswell_gls254_scalar_halves_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at12 - ..@haswell_gls254_scalar_halves_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at13 - ..@haswell_gls254_scalar_halves_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_gls254_scalar_halves_at14 - ..@haswell_gls254_scalar_halves_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_scalar_halves_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
