; SPDX-License-Identifier: 0BSD
;
; r = p, ready to be added.
;
; void gharial_ivybridge_snowshoe_prepare(snowshoe_addend r, const edwards_point p);
;
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
; typedef uint8_t snowshoe_addend[128];
;     X, Y, d*T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     500 instructions (52 mul), no vector registers, 168 bytes of stack, 16 bytes of
;          constants
;
; Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_snowshoe_prepare:function (..@end - gharial_ivybridge_snowshoe_prepare)
gharial_ivybridge_snowshoe_prepare:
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
    mov          rax, [rsi + 8]
    mul          qword [rsi + 32]                           ; mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 40]                           ; mul 1
    add          r8, rbx                                    ; mul 1
    adc          r9, rcx                                    ; mul 1
    add          r10, r8                                    ; mul 1
    adc          rax, r9                                    ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 48]                           ; mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 56]                           ; mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 56]                           ; mul 1
    add          r12, r14                                   ; mul 1
    adc          rbp, r13                                   ; mul 1
    add          rcx, r12                                   ; mul 1
    adc          rax, rbp                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          rbp, r11
    add          rbp, rbx                                   ; mul 1
    mov          r12, r10
    adc          r12, rcx                                   ; mul 1
    mov          r13, r8
    adc          r13, rax                                   ; mul 1
    mov          r14, r9
    adc          r14, rdx                                   ; mul 1
    add          r10, [rel ..@c0]                           ; mul 1
    adc          r8, -1                                     ; mul 1
    adc          r9, [rel ..@c1]                            ; mul 1
    sub          r11, rbx                                   ; mul 1
    sbb          r10, rcx                                   ; mul 1
    sbb          r8, rax                                    ; mul 1
    sbb          r9, rdx                                    ; mul 1
    btr          r10, 63                                    ; mul 1
    adc          r8, r8                                     ; mul 1
    adc          r9, r9                                     ; mul 1
    btr          r9, 63                                     ; mul 1
    adc          r11, r8                                    ; mul 1
    adc          r10, r9                                    ; mul 1
    btr          r10, 63                                    ; mul 1
    adc          r11, 0                                     ; mul 1
    adc          r10, 0                                     ; mul 1
    mov          r9, [rsi]
    add          r9, [rsi + 16]                             ; mul 1
    mov          r8, [rsi + 8]
    adc          r8, [rsi + 24]                             ; mul 1
    mov          rcx, [rsi + 32]
    add          rcx, [rsi + 48]                            ; mul 1
    mov          rbx, [rsi + 40]
    adc          rbx, [rsi + 56]                            ; mul 1
    mov          rax, r9
    mul          rcx                                        ; mul 1
    mov          r15, rdx
    mov          [rsp], r11                                 ; spill
    mov          r11, rax
    mov          rax, r9
    mul          rbx                                        ; mul 1
    mov          [rsp + 8], r10                             ; spill
    mov          r10, rdx
    mov          [rsp + 16], rdi                            ; spill
    mov          rdi, rax
    mov          rax, r8
    mul          rcx                                        ; mul 1
    mov          [rsp + 24], rcx                            ; spill
    mov          rcx, rdx
    mov          [rsp + 32], r9                             ; spill
    mov          r9, rax
    mov          rax, r8
    mul          rbx                                        ; mul 1
    add          rdi, r9                                    ; mul 1
    adc          r10, rcx                                   ; mul 1
    mov          r9d, 0
    adc          r9, 0                                      ; mul 1
    add          r15, rdi                                   ; mul 1
    adc          rax, r10                                   ; mul 1
    adc          rdx, r9                                    ; mul 1
    sub          r11, rbp                                   ; mul 1
    sbb          r15, r12                                   ; mul 1
    sbb          rax, r13                                   ; mul 1
    sbb          rdx, r14                                   ; mul 1
    btr          r15, 63                                    ; mul 1
    adc          rax, rax                                   ; mul 1
    adc          rdx, rdx                                   ; mul 1
    btr          rdx, 63                                    ; mul 1
    adc          r11, rax                                   ; mul 1
    adc          r15, rdx                                   ; mul 1
    btr          r15, 63                                    ; mul 1
    adc          r11, 0                                     ; mul 1
    adc          r15, 0                                     ; mul 1
    mov          rax, [rsi + 64]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r10, rdx
    mov          r9, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 96]                           ; mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 104]                          ; mul 2
    add          rdi, r12                                   ; mul 2
    adc          rcx, rbp                                   ; mul 2
    add          r10, rdi                                   ; mul 2
    adc          rax, rcx                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 112]                          ; mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 120]                          ; mul 2
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 112]                          ; mul 2
    mov          [rsp + 40], rbx                            ; spill
    mov          rbx, rdx
    mov          [rsp + 48], r11                            ; spill
    mov          r11, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 120]                          ; mul 2
    add          r14, r11                                   ; mul 2
    adc          r13, rbx                                   ; mul 2
    add          rbp, r14                                   ; mul 2
    adc          rax, r13                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r11, r9
    add          r11, r12                                   ; mul 2
    mov          rbx, r10
    adc          rbx, rbp                                   ; mul 2
    mov          r13, rdi
    adc          r13, rax                                   ; mul 2
    mov          r14, rcx
    adc          r14, rdx                                   ; mul 2
    add          r10, [rel ..@c0]                           ; mul 2
    adc          rdi, -1                                    ; mul 2
    adc          rcx, [rel ..@c1]                           ; mul 2
    sub          r9, r12                                    ; mul 2
    sbb          r10, rbp                                   ; mul 2
    sbb          rdi, rax                                   ; mul 2
    sbb          rcx, rdx                                   ; mul 2
    btr          r10, 63                                    ; mul 2
    adc          rdi, rdi                                   ; mul 2
    adc          rcx, rcx                                   ; mul 2
    btr          rcx, 63                                    ; mul 2
    adc          r9, rdi                                    ; mul 2
    adc          r10, rcx                                   ; mul 2
    btr          r10, 63                                    ; mul 2
    adc          r9, 0                                      ; mul 2
    adc          r10, 0                                     ; mul 2
    mov          rcx, [rsi + 64]
    add          rcx, [rsi + 80]                            ; mul 2
    mov          rdi, [rsi + 72]
    adc          rdi, [rsi + 88]                            ; mul 2
    mov          rbp, [rsi + 96]
    add          rbp, [rsi + 112]                           ; mul 2
    mov          r12, [rsi + 104]
    adc          r12, [rsi + 120]                           ; mul 2
    mov          rax, rcx
    mul          rbp                                        ; mul 2
    mov          [rsp + 56], r15                            ; spill
    mov          r15, rdx
    mov          [rsp + 64], r9                             ; spill
    mov          r9, rax
    mov          rax, rcx
    mul          r12                                        ; mul 2
    mov          [rsp + 72], rcx                            ; spill
    mov          rcx, rdx
    mov          [rsp + 80], r10                            ; spill
    mov          r10, rax
    mov          rax, rdi
    mul          rbp                                        ; mul 2
    mov          [rsp + 88], r8                             ; spill
    mov          r8, rdx
    mov          [rsp + 96], rbp                            ; spill
    mov          rbp, rax
    mov          rax, rdi
    mul          r12                                        ; mul 2
    add          r10, rbp                                   ; mul 2
    adc          rcx, r8                                    ; mul 2
    mov          r8d, 0
    adc          r8, 0                                      ; mul 2
    add          r15, r10                                   ; mul 2
    adc          rax, rcx                                   ; mul 2
    adc          rdx, r8                                    ; mul 2
    sub          r9, r11                                    ; mul 2
    sbb          r15, rbx                                   ; mul 2
    sbb          rax, r13                                   ; mul 2
    sbb          rdx, r14                                   ; mul 2
    btr          r15, 63                                    ; mul 2
    adc          rax, rax                                   ; mul 2
    adc          rdx, rdx                                   ; mul 2
    btr          rdx, 63                                    ; mul 2
    adc          r9, rax                                    ; mul 2
    adc          r15, rdx                                   ; mul 2
    btr          r15, 63                                    ; mul 2
    adc          r9, 0                                      ; mul 2
    adc          r15, 0                                     ; mul 2
    mov          rax, [rsi]
    mul          qword [rsi + 96]                           ; mul 3
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi]
    mul          qword [rsi + 104]                          ; mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 96]                           ; mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 104]                          ; mul 3
    add          rcx, rbp                                   ; mul 3
    adc          r8, rbx                                    ; mul 3
    add          r10, rcx                                   ; mul 3
    adc          rax, r8                                    ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 112]                          ; mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 120]                          ; mul 3
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 112]                          ; mul 3
    mov          [rsp + 104], rdi                           ; spill
    mov          rdi, rdx
    mov          [rsp + 112], r9                            ; spill
    mov          r9, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 120]                          ; mul 3
    add          r14, r9                                    ; mul 3
    adc          r13, rdi                                   ; mul 3
    add          rbx, r14                                   ; mul 3
    adc          rax, r13                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r9, r11
    add          r9, rbp                                    ; mul 3
    mov          rdi, r10
    adc          rdi, rbx                                   ; mul 3
    mov          r13, rcx
    adc          r13, rax                                   ; mul 3
    mov          r14, r8
    adc          r14, rdx                                   ; mul 3
    add          r10, [rel ..@c0]                           ; mul 3
    adc          rcx, -1                                    ; mul 3
    adc          r8, [rel ..@c1]                            ; mul 3
    sub          r11, rbp                                   ; mul 3
    sbb          r10, rbx                                   ; mul 3
    sbb          rcx, rax                                   ; mul 3
    sbb          r8, rdx                                    ; mul 3
    btr          r10, 63                                    ; mul 3
    adc          rcx, rcx                                   ; mul 3
    adc          r8, r8                                     ; mul 3
    btr          r8, 63                                     ; mul 3
    adc          r11, rcx                                   ; mul 3
    adc          r10, r8                                    ; mul 3
    btr          r10, 63                                    ; mul 3
    adc          r11, 0                                     ; mul 3
    adc          r10, 0                                     ; mul 3
    mov          rax, [rsp + 32]
    mul          qword [rsp + 96]                           ; mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 32]
    mul          r12                                        ; mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 88]
    mul          qword [rsp + 96]                           ; mul 3
    mov          [rsp + 32], r10                            ; spill
    mov          r10, rdx
    mov          [rsp + 96], r11                            ; spill
    mov          r11, rax
    mov          rax, [rsp + 88]
    mul          r12                                        ; mul 3
    add          rbp, r11                                   ; mul 3
    adc          rbx, r10                                   ; mul 3
    mov          r10d, 0
    adc          r10, 0                                     ; mul 3
    add          r8, rbp                                    ; mul 3
    adc          rax, rbx                                   ; mul 3
    adc          rdx, r10                                   ; mul 3
    sub          rcx, r9                                    ; mul 3
    sbb          r8, rdi                                    ; mul 3
    sbb          rax, r13                                   ; mul 3
    sbb          rdx, r14                                   ; mul 3
    btr          r8, 63                                     ; mul 3
    adc          rax, rax                                   ; mul 3
    adc          rdx, rdx                                   ; mul 3
    btr          rdx, 63                                    ; mul 3
    adc          rcx, rax                                   ; mul 3
    adc          r8, rdx                                    ; mul 3
    btr          r8, 63                                     ; mul 3
    adc          rcx, 0                                     ; mul 3
    adc          r8, 0                                      ; mul 3
    mov          rax, [rsi + 32]
    mul          qword [rsi + 64]                           ; mul 4
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 72]                           ; mul 4
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 64]                           ; mul 4
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 72]                           ; mul 4
    add          rdi, rbp                                   ; mul 4
    adc          r9, rbx                                    ; mul 4
    add          r10, rdi                                   ; mul 4
    adc          rax, r9                                    ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 80]                           ; mul 4
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]                           ; mul 4
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]                           ; mul 4
    mov          r14, rdx
    mov          [rsp + 88], r8                             ; spill
    mov          r8, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]                           ; mul 4
    mov          rsi, [rsp + 16]                            ; reload
    mov          [rsi + 56], r15
    mov          r15, [rsp + 112]                           ; reload
    mov          [rsi + 48], r15
    mov          r15, [rsp + 80]                            ; reload
    mov          [rsi + 40], r15
    mov          r15, [rsp + 64]                            ; reload
    mov          [rsi + 32], r15
    mov          r15, [rsp + 56]                            ; reload
    mov          [rsi + 24], r15
    mov          r15, [rsp + 48]                            ; reload
    mov          [rsi + 16], r15
    mov          r15, [rsp + 8]                             ; reload
    mov          [rsi + 8], r15
    mov          r15, [rsp]                                 ; reload
    mov          [rsi], r15
    add          r13, r8                                    ; mul 4
    adc          r12, r14                                   ; mul 4
    add          rbx, r13                                   ; mul 4
    adc          rax, r12                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r8, r11
    add          r8, rbp                                    ; mul 4
    mov          r12, r10
    adc          r12, rbx                                   ; mul 4
    mov          r13, rdi
    adc          r13, rax                                   ; mul 4
    mov          r14, r9
    adc          r14, rdx                                   ; mul 4
    add          r10, [rel ..@c0]                           ; mul 4
    adc          rdi, -1                                    ; mul 4
    adc          r9, [rel ..@c1]                            ; mul 4
    sub          r11, rbp                                   ; mul 4
    sbb          r10, rbx                                   ; mul 4
    sbb          rdi, rax                                   ; mul 4
    sbb          r9, rdx                                    ; mul 4
    btr          r10, 63                                    ; mul 4
    adc          rdi, rdi                                   ; mul 4
    adc          r9, r9                                     ; mul 4
    btr          r9, 63                                     ; mul 4
    adc          r11, rdi                                   ; mul 4
    adc          r10, r9                                    ; mul 4
    btr          r10, 63                                    ; mul 4
    adc          r11, 0                                     ; mul 4
    mov          [rsi + 96], r11
    adc          r10, 0                                     ; mul 4
    mov          [rsi + 104], r10
    mov          rax, [rsp + 24]
    mul          qword [rsp + 72]                           ; mul 4
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsp + 24]
    mul          qword [rsp + 104]                          ; mul 4
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsp + 40]
    mul          qword [rsp + 72]                           ; mul 4
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 40]
    mul          qword [rsp + 104]                          ; mul 4
    add          rdi, rbp                                   ; mul 4
    adc          r9, rbx                                    ; mul 4
    mov          ebx, 0
    adc          rbx, 0                                     ; mul 4
    add          r10, rdi                                   ; mul 4
    adc          rax, r9                                    ; mul 4
    adc          rdx, rbx                                   ; mul 4
    sub          r11, r8                                    ; mul 4
    sbb          r10, r12                                   ; mul 4
    sbb          rax, r13                                   ; mul 4
    sbb          rdx, r14                                   ; mul 4
    btr          r10, 63                                    ; mul 4
    adc          rax, rax                                   ; mul 4
    adc          rdx, rdx                                   ; mul 4
    btr          rdx, 63                                    ; mul 4
    adc          r11, rax                                   ; mul 4
    adc          r10, rdx                                   ; mul 4
    btr          r10, 63                                    ; mul 4
    adc          r11, 0                                     ; mul 4
    mov          [rsi + 112], r11
    adc          r10, 0                                     ; mul 4
    mov          [rsi + 120], r10
    mov          eax, 109
    mul          qword [rsp + 96]                           ; scale 1
    mov          r10, rdx
    mov          r11, rax
    mov          eax, 109
    mul          qword [rsp + 32]                           ; scale 1
    add          r10, rax                                   ; scale 1
    adc          rdx, 0                                     ; scale 1
    btr          r10, 63                                    ; scale 1
    adc          rdx, rdx                                   ; scale 1
    add          r11, rdx                                   ; scale 1
    adc          r10, 0                                     ; scale 1
    btr          r10, 63                                    ; scale 1
    adc          r11, 0                                     ; scale 1
    mov          eax, 109
    mul          rcx                                        ; scale 1
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 109
    mul          qword [rsp + 88]                           ; scale 1
    add          r9, rax                                    ; scale 1
    adc          rdx, 0                                     ; scale 1
    btr          r9, 63                                     ; scale 1
    adc          rdx, rdx                                   ; scale 1
    add          r8, rdx                                    ; scale 1
    adc          r9, 0                                      ; scale 1
    btr          r9, 63                                     ; scale 1
    adc          r8, 0                                      ; scale 1
    mov          rcx, r11
    add          rcx, r11                                   ; times u 1
    mov          rdi, r10
    adc          rdi, r10                                   ; times u 1
    btr          rdi, 63                                    ; times u 1
    adc          rcx, 0                                     ; times u 1
    mov          rbx, r8
    add          rbx, r8                                    ; times u 1
    mov          rbp, r9
    adc          rbp, r9                                    ; times u 1
    btr          rbp, 63                                    ; times u 1
    adc          rbx, 0                                     ; times u 1
    sub          rcx, r8                                    ; times u 1
    sbb          rdi, r9                                    ; times u 1
    btr          rdi, 63                                    ; times u 1
    sbb          rcx, 0                                     ; times u 1
    mov          [rsi + 64], rcx
    sbb          rdi, 0                                     ; times u 1
    mov          [rsi + 72], rdi
    add          rbx, r11                                   ; times u 1
    adc          rbp, r10                                   ; times u 1
    btr          rbp, 63                                    ; times u 1
    adc          rbx, 0                                     ; times u 1
    mov          [rsi + 80], rbx
    adc          rbp, 0                                     ; times u 1
    mov          [rsi + 88], rbp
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
    dq 0x8000000000000000
    align 8, db 0
..@c1:
    dq 0x3fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_ivybridge_snowshoe_prepare - $
    dd ..@end - gharial_ivybridge_snowshoe_prepare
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
