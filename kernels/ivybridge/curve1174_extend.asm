; SPDX-License-Identifier: 0BSD
;
; r = p, on Curve1174.
;
; void gharial_ivybridge_curve1174_extend(edwards_extended r, const edwards_point p);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_extended[128];
;     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     523 instructions (80 mul), no vector registers, 168 bytes of stack, 8 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_curve1174_extend:function (..@end - gharial_ivybridge_curve1174_extend)
gharial_ivybridge_curve1174_extend:
    endbr64
    push         rbx
..@at1 equ $ - $$
    push         rbp
..@at2 equ $ - $$
    push         r12
..@at3 equ $ - $$
    push         r13
..@at4 equ $ - $$
    push         r14
..@at5 equ $ - $$
    push         r15
..@at6 equ $ - $$
    sub          rsp, 120
..@at7 equ $ - $$
    mov          rax, [rsi]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi]
    mul          qword [rsi + 40]                           ; mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi]
    mul          qword [rsi + 48]                           ; mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword [rsi + 56]                           ; mul 1
    add          r10, r8                                    ; mul 1
    adc          rbx, r9                                    ; mul 1
    adc          rcx, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r8, rdx
    mov          rbp, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 40]                           ; mul 1
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 56]                           ; mul 1
    add          r8, r13                                    ; mul 1
    adc          r15, r12                                   ; mul 1
    adc          r14, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          rbp, r10                                   ; mul 1
    adc          r8, rbx                                    ; mul 1
    adc          r15, rcx                                   ; mul 1
    adc          r14, r9                                    ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 40]                           ; mul 1
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r13, rdx
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 56]                           ; mul 1
    add          r9, r12                                    ; mul 1
    adc          rdi, rbx                                   ; mul 1
    adc          r13, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          rcx, r8                                    ; mul 1
    adc          r9, r15                                    ; mul 1
    adc          rdi, r14                                   ; mul 1
    adc          r13, r10                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 40]                           ; mul 1
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r15, rdx
    mov          [rsp + 8], rcx                             ; spill
    mov          rcx, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 56]                           ; mul 1
    add          r8, r14                                    ; mul 1
    adc          rcx, r12                                   ; mul 1
    adc          r15, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          rbx, r9                                    ; mul 1
    adc          r8, rdi                                    ; mul 1
    adc          rcx, r13                                   ; mul 1
    adc          r15, r10                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 1
    add          rbx, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rbx
    shr          r10, 59                                    ; mul 1
    shl          rdx, 5                                     ; mul 1
    add          r10, rdx                                   ; mul 1
    and          rbx, [rel ..@c0]                           ; mul 1
    imul         r10, r10, 9                                ; mul 1
    mov          eax, 288
    mul          r8                                         ; mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        ; mul 1
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r15                                        ; mul 1
    add          r11, r8                                    ; mul 1
    adc          rbp, r9                                    ; mul 1
    adc          rax, [rsp + 8]                             ; mul 1
    adc          rbx, rdx                                   ; mul 1
    add          r11, r10                                   ; mul 1
    adc          rbp, rdi                                   ; mul 1
    adc          rax, rcx                                   ; mul 1
    adc          rbx, 0                                     ; mul 1
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 112]                          ; mul 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 120]                          ; mul 2
    add          r9, rdi                                    ; mul 2
    adc          r13, rcx                                   ; mul 2
    adc          r12, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 96]                           ; mul 2
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 104]                          ; mul 2
    mov          r15, rdx
    mov          [rsp + 8], r11                             ; spill
    mov          r11, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 112]                          ; mul 2
    mov          [rsp + 16], rbp                            ; spill
    mov          rbp, rdx
    mov          [rsp + 24], r10                            ; spill
    mov          r10, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 120]                          ; mul 2
    add          rdi, r11                                   ; mul 2
    adc          r10, r15                                   ; mul 2
    adc          rbp, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          r14, r9                                    ; mul 2
    adc          rdi, r13                                   ; mul 2
    adc          r10, r12                                   ; mul 2
    adc          rbp, rcx                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 104]                          ; mul 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 112]                          ; mul 2
    mov          r15, rdx
    mov          [rsp + 32], rbx                            ; spill
    mov          rbx, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 120]                          ; mul 2
    add          r9, r13                                    ; mul 2
    adc          rbx, r12                                   ; mul 2
    adc          r15, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          rcx, rdi                                   ; mul 2
    adc          r9, r10                                    ; mul 2
    adc          rbx, rbp                                   ; mul 2
    adc          r15, r11                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 112]                          ; mul 2
    mov          r13, rdx
    mov          [rsp + 40], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 120]                          ; mul 2
    add          r11, r12                                   ; mul 2
    adc          rcx, rbp                                   ; mul 2
    adc          r13, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          rdi, r9                                    ; mul 2
    adc          r11, rbx                                   ; mul 2
    adc          rcx, r15                                   ; mul 2
    adc          r13, r10                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 2
    add          rdi, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r10, rdi
    shr          r10, 59                                    ; mul 2
    shl          rdx, 5                                     ; mul 2
    add          r10, rdx                                   ; mul 2
    and          rdi, [rel ..@c0]                           ; mul 2
    imul         r10, r10, 9                                ; mul 2
    mov          eax, 288
    mul          r11                                        ; mul 2
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rcx                                        ; mul 2
    mov          rcx, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        ; mul 2
    add          r8, r9                                     ; mul 2
    adc          r14, r11                                   ; mul 2
    adc          rax, [rsp + 40]                            ; mul 2
    adc          rdi, rdx                                   ; mul 2
    add          r8, r10                                    ; mul 2
    adc          r14, rbx                                   ; mul 2
    adc          rax, rcx                                   ; mul 2
    adc          rdi, 0                                     ; mul 2
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword [rsi + 96]                           ; mul 3
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi]
    mul          qword [rsi + 104]                          ; mul 3
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword [rsi + 112]                          ; mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword [rsi + 120]                          ; mul 3
    add          r11, rbx                                   ; mul 3
    adc          r12, rcx                                   ; mul 3
    adc          rbp, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 96]                           ; mul 3
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 104]                          ; mul 3
    mov          r15, rdx
    mov          [rsp + 40], r8                             ; spill
    mov          r8, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 112]                          ; mul 3
    mov          [rsp + 48], r14                            ; spill
    mov          r14, rdx
    mov          [rsp + 56], r10                            ; spill
    mov          r10, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 120]                          ; mul 3
    add          rbx, r8                                    ; mul 3
    adc          r10, r15                                   ; mul 3
    adc          r14, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          r13, r11                                   ; mul 3
    adc          rbx, r12                                   ; mul 3
    adc          r10, rbp                                   ; mul 3
    adc          r14, rcx                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 96]                           ; mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 104]                          ; mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 112]                          ; mul 3
    mov          r15, rdx
    mov          [rsp + 64], rdi                            ; spill
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 120]                          ; mul 3
    add          r8, r12                                    ; mul 3
    adc          rdi, rbp                                   ; mul 3
    adc          r15, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          rcx, rbx                                   ; mul 3
    adc          r8, r10                                    ; mul 3
    adc          rdi, r14                                   ; mul 3
    adc          r15, r11                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 96]                           ; mul 3
    mov          r11, rdx
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 104]                          ; mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 112]                          ; mul 3
    mov          r14, rdx
    mov          [rsp + 72], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 120]                          ; mul 3
    add          r11, r12                                   ; mul 3
    adc          rcx, rbp                                   ; mul 3
    adc          r14, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          rbx, r8                                    ; mul 3
    adc          r11, rdi                                   ; mul 3
    adc          rcx, r15                                   ; mul 3
    adc          r14, r10                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 3
    add          rbx, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r10, rbx
    shr          r10, 59                                    ; mul 3
    shl          rdx, 5                                     ; mul 3
    add          r10, rdx                                   ; mul 3
    and          rbx, [rel ..@c0]                           ; mul 3
    imul         r10, r10, 9                                ; mul 3
    mov          eax, 288
    mul          r11                                        ; mul 3
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        ; mul 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        ; mul 3
    add          r9, r8                                     ; mul 3
    adc          r13, r11                                   ; mul 3
    adc          rax, [rsp + 72]                            ; mul 3
    adc          rbx, rdx                                   ; mul 3
    add          r9, r10                                    ; mul 3
    adc          r13, rdi                                   ; mul 3
    adc          rax, rcx                                   ; mul 3
    adc          rbx, 0                                     ; mul 3
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 64]                           ; mul 4
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 72]                           ; mul 4
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 80]                           ; mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 88]                           ; mul 4
    add          r11, rdi                                   ; mul 4
    adc          r12, rcx                                   ; mul 4
    adc          rbp, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          rcx, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 64]                           ; mul 4
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 72]                           ; mul 4
    mov          r15, rdx
    mov          [rsp + 72], r8                             ; spill
    mov          r8, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 80]                           ; mul 4
    mov          [rsp + 80], r9                             ; spill
    mov          r9, rdx
    mov          [rsp + 88], r13                            ; spill
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 88]                           ; mul 4
    add          rdi, r8                                    ; mul 4
    adc          r13, r15                                   ; mul 4
    adc          r9, rax                                    ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          r14, r11                                   ; mul 4
    adc          rdi, r12                                   ; mul 4
    adc          r13, rbp                                   ; mul 4
    adc          r9, rcx                                    ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 64]                           ; mul 4
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 72]                           ; mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 80]                           ; mul 4
    mov          r15, rdx
    mov          [rsp + 96], r14                            ; spill
    mov          r14, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]                           ; mul 4
    add          r8, r12                                    ; mul 4
    adc          r14, rbp                                   ; mul 4
    adc          r15, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          rcx, rdi                                   ; mul 4
    adc          r8, r13                                    ; mul 4
    adc          r14, r9                                    ; mul 4
    adc          r15, r11                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r11, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 64]                           ; mul 4
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 72]                           ; mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]                           ; mul 4
    mov          r13, rdx
    mov          [rsp + 104], rcx                           ; spill
    mov          rcx, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]                           ; mul 4
    mov          rsi, [rsp]                                 ; reload
    mov          [rsi + 88], rbx
    mov          [rsi + 80], r10
    mov          r10, [rsp + 88]                            ; reload
    mov          [rsi + 72], r10
    mov          r10, [rsp + 80]                            ; reload
    mov          [rsi + 64], r10
    mov          r10, [rsp + 64]                            ; reload
    mov          [rsi + 56], r10
    mov          r10, [rsp + 56]                            ; reload
    mov          [rsi + 48], r10
    mov          r10, [rsp + 48]                            ; reload
    mov          [rsi + 40], r10
    mov          r10, [rsp + 40]                            ; reload
    mov          [rsi + 32], r10
    mov          r10, [rsp + 32]                            ; reload
    mov          [rsi + 24], r10
    mov          r10, [rsp + 24]                            ; reload
    mov          [rsi + 16], r10
    mov          r10, [rsp + 16]                            ; reload
    mov          [rsi + 8], r10
    mov          r10, [rsp + 8]                             ; reload
    mov          [rsi], r10
    add          r9, r12                                    ; mul 4
    adc          rcx, rbp                                   ; mul 4
    adc          r13, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          rdi, r8                                    ; mul 4
    adc          r9, r14                                    ; mul 4
    adc          rcx, r15                                   ; mul 4
    adc          r13, r11                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 4
    add          rdi, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r10, rdi
    shr          r10, 59                                    ; mul 4
    shl          rdx, 5                                     ; mul 4
    add          r10, rdx                                   ; mul 4
    and          rdi, [rel ..@c0]                           ; mul 4
    imul         r10, r10, 9                                ; mul 4
    mov          eax, 288
    mul          r9                                         ; mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rcx                                        ; mul 4
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r13                                        ; mul 4
    add          r9, [rsp + 72]                             ; mul 4
    adc          r11, [rsp + 96]                            ; mul 4
    adc          rax, [rsp + 104]                           ; mul 4
    adc          rdi, rdx                                   ; mul 4
    add          r9, r10                                    ; mul 4
    mov          [rsi + 96], r9
    adc          r11, rcx                                   ; mul 4
    mov          [rsi + 104], r11
    adc          rax, r8                                    ; mul 4
    mov          [rsi + 112], rax
    adc          rdi, 0                                     ; mul 4
    mov          [rsi + 120], rdi
    add          rsp, 120
..@at8 equ $ - $$
    pop          r15
..@at9 equ $ - $$
    pop          r14
..@at10 equ $ - $$
    pop          r13
..@at11 equ $ - $$
    pop          r12
..@at12 equ $ - $$
    pop          rbp
..@at13 equ $ - $$
    pop          rbx
..@at14 equ $ - $$
    ret
..@end:

section .rodata align=64
    align 8, db 0
..@c0:
    dq 0x07ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_ivybridge_curve1174_extend - $
    dd ..@end - gharial_ivybridge_curve1174_extend
    db 0
    db 0x04                                                 ; from here on,
    dd ..@at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@at2 - ..@at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@at3 - ..@at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@at4 - ..@at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@at5 - ..@at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@at6 - ..@at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@at7 - ..@at6
    db 0x0e, 176 & 0x7f | 0x80, 176 >> 7
    db 0x04
    dd ..@at8 - ..@at7
    db 0x0e, 56
    db 0x04
    dd ..@at9 - ..@at8
    db 0x0e, 48
    db 0x04
    dd ..@at10 - ..@at9
    db 0x0e, 40
    db 0x04
    dd ..@at11 - ..@at10
    db 0x0e, 32
    db 0x04
    dd ..@at12 - ..@at11
    db 0x0e, 24
    db 0x04
    dd ..@at13 - ..@at12
    db 0x0e, 16
    db 0x04
    dd ..@at14 - ..@at13
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
