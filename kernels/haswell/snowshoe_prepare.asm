; SPDX-License-Identifier: 0BSD
;
; r = p, ready to be added.
;
; void gharial_haswell_snowshoe_prepare(snowshoe_addend r, const edwards_point p);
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
; Needs    BMI2
; Cost     392 instructions (52 mulx), no vector registers, 184 bytes of stack, 16 bytes of
;          constants
;
; Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_snowshoe_prepare:function (..@end - gharial_haswell_snowshoe_prepare)
gharial_haswell_snowshoe_prepare:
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
    sub          rsp, 136
..@at7 equ $ - $$
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]                       ; mul 1
    mulx         r9, r11, [rsi + 40]                        ; mul 1
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 32]                        ; mul 1
    add          r11, r8                                    ; mul 1
    mulx         rbx, r8, [rsi + 40]                        ; mul 1
    adc          r9, rcx                                    ; mul 1
    add          r10, r11                                   ; mul 1
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rsi + 48]                       ; mul 1
    mulx         r12, rbp, [rsi + 56]                       ; mul 1
    mov          rdx, [rsi + 24]
    mulx         r14, r13, [rsi + 48]                       ; mul 1
    adc          r8, r9                                     ; mul 1
    adc          rbx, 0                                     ; mul 1
    add          rbp, r13                                   ; mul 1
    mulx         r13, r9, [rsi + 56]                        ; mul 1
    adc          r12, r14                                   ; mul 1
    add          rcx, rbp                                   ; mul 1
    adc          r9, r12                                    ; mul 1
    adc          r13, 0                                     ; mul 1
    mov          rbp, rax
    add          rbp, r11                                   ; mul 1
    mov          r12, r10
    adc          r12, rcx                                   ; mul 1
    mov          r14, r8
    adc          r14, r9                                    ; mul 1
    mov          r15, rbx
    adc          r15, r13                                   ; mul 1
    add          r10, [rel ..@c0]                           ; mul 1
    adc          r8, -1                                     ; mul 1
    adc          rbx, [rel ..@c1]                           ; mul 1
    sub          rax, r11                                   ; mul 1
    sbb          r10, rcx                                   ; mul 1
    sbb          r8, r9                                     ; mul 1
    sbb          rbx, r13                                   ; mul 1
    btr          r10, 63                                    ; mul 1
    adc          r8, r8                                     ; mul 1
    adc          rbx, rbx                                   ; mul 1
    btr          rbx, 63                                    ; mul 1
    adc          rax, r8                                    ; mul 1
    adc          r10, rbx                                   ; mul 1
    btr          r10, 63                                    ; mul 1
    adc          rax, 0                                     ; mul 1
    adc          r10, 0                                     ; mul 1
    mov          r11, [rsi]
    add          r11, [rsi + 16]                            ; mul 1
    mov          r9, [rsi + 8]
    adc          r9, rdx                                    ; mul 1
    mov          r8, [rsi + 32]
    add          r8, [rsi + 48]                             ; mul 1
    mov          rdx, r11
    mulx         rbx, rcx, r8                               ; mul 1
    mov          r13, [rsi + 40]
    adc          r13, [rsi + 56]                            ; mul 1
    mov          [rsp], rax                                 ; spill
    mov          [rsp + 8], r10                             ; spill
    mulx         r10, rax, r13                              ; mul 1
    mov          rdx, r9
    mov          [rsp + 16], rdi                            ; spill
    mov          [rsp + 24], r11                            ; spill
    mulx         r11, rdi, r8                               ; mul 1
    add          rax, rdi                                   ; mul 1
    adc          r10, r11                                   ; mul 1
    mulx         rdi, r11, r13                              ; mul 1
    mov          [rsp + 32], r13                            ; spill
    mov          r13d, 0
    adc          r13, 0                                     ; mul 1
    add          rbx, rax                                   ; mul 1
    adc          r11, r10                                   ; mul 1
    adc          rdi, r13                                   ; mul 1
    sub          rcx, rbp                                   ; mul 1
    sbb          rbx, r12                                   ; mul 1
    sbb          r11, r14                                   ; mul 1
    sbb          rdi, r15                                   ; mul 1
    btr          rbx, 63                                    ; mul 1
    adc          r11, r11                                   ; mul 1
    adc          rdi, rdi                                   ; mul 1
    btr          rdi, 63                                    ; mul 1
    adc          rcx, r11                                   ; mul 1
    adc          rbx, rdi                                   ; mul 1
    btr          rbx, 63                                    ; mul 1
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       ; mul 2
    mulx         rdi, r11, [rsi + 104]                      ; mul 2
    mov          rdx, [rsi + 72]
    mulx         r12, rbp, [rsi + 96]                       ; mul 2
    adc          rcx, 0                                     ; mul 1
    adc          rbx, 0                                     ; mul 1
    add          r11, rbp                                   ; mul 2
    mulx         r13, rbp, [rsi + 104]                      ; mul 2
    adc          rdi, r12                                   ; mul 2
    add          r10, r11                                   ; mul 2
    mov          rdx, [rsi + 80]
    mulx         r12, r11, [rsi + 112]                      ; mul 2
    mulx         r15, r14, [rsi + 120]                      ; mul 2
    mov          rdx, [rsi + 88]
    mov          [rsp + 40], r8                             ; spill
    mov          [rsp + 48], rcx                            ; spill
    mulx         rcx, r8, [rsi + 112]                       ; mul 2
    adc          rbp, rdi                                   ; mul 2
    adc          r13, 0                                     ; mul 2
    add          r14, r8                                    ; mul 2
    mulx         rdi, r8, [rsi + 120]                       ; mul 2
    adc          r15, rcx                                   ; mul 2
    add          r12, r14                                   ; mul 2
    adc          r8, r15                                    ; mul 2
    adc          rdi, 0                                     ; mul 2
    mov          rcx, rax
    add          rcx, r11                                   ; mul 2
    mov          r14, r10
    adc          r14, r12                                   ; mul 2
    mov          r15, rbp
    adc          r15, r8                                    ; mul 2
    mov          [rsp + 56], rbx                            ; spill
    mov          rbx, r13
    adc          rbx, rdi                                   ; mul 2
    add          r10, [rel ..@c0]                           ; mul 2
    adc          rbp, -1                                    ; mul 2
    adc          r13, [rel ..@c1]                           ; mul 2
    sub          rax, r11                                   ; mul 2
    sbb          r10, r12                                   ; mul 2
    sbb          rbp, r8                                    ; mul 2
    sbb          r13, rdi                                   ; mul 2
    btr          r10, 63                                    ; mul 2
    adc          rbp, rbp                                   ; mul 2
    adc          r13, r13                                   ; mul 2
    btr          r13, 63                                    ; mul 2
    adc          rax, rbp                                   ; mul 2
    adc          r10, r13                                   ; mul 2
    btr          r10, 63                                    ; mul 2
    adc          rax, 0                                     ; mul 2
    adc          r10, 0                                     ; mul 2
    mov          r11, [rsi + 64]
    add          r11, [rsi + 80]                            ; mul 2
    mov          r8, [rsi + 72]
    adc          r8, rdx                                    ; mul 2
    mov          rdi, [rsi + 96]
    add          rdi, [rsi + 112]                           ; mul 2
    mov          rdx, r11
    mulx         r12, rbp, rdi                              ; mul 2
    mov          r13, [rsi + 104]
    adc          r13, [rsi + 120]                           ; mul 2
    mov          [rsp + 64], rax                            ; spill
    mov          [rsp + 72], r10                            ; spill
    mulx         r10, rax, r13                              ; mul 2
    mov          rdx, r8
    mov          [rsp + 80], r11                            ; spill
    mov          [rsp + 88], r9                             ; spill
    mulx         r9, r11, rdi                               ; mul 2
    add          rax, r11                                   ; mul 2
    adc          r10, r9                                    ; mul 2
    mulx         r9, r11, r13                               ; mul 2
    mov          [rsp + 96], r8                             ; spill
    mov          r8d, 0
    adc          r8, 0                                      ; mul 2
    add          r12, rax                                   ; mul 2
    adc          r11, r10                                   ; mul 2
    adc          r9, r8                                     ; mul 2
    sub          rbp, rcx                                   ; mul 2
    sbb          r12, r14                                   ; mul 2
    sbb          r11, r15                                   ; mul 2
    sbb          r9, rbx                                    ; mul 2
    btr          r12, 63                                    ; mul 2
    adc          r11, r11                                   ; mul 2
    adc          r9, r9                                     ; mul 2
    btr          r9, 63                                     ; mul 2
    adc          rbp, r11                                   ; mul 2
    adc          r12, r9                                    ; mul 2
    btr          r12, 63                                    ; mul 2
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 96]                       ; mul 3
    mulx         r9, r11, [rsi + 104]                       ; mul 3
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 96]                        ; mul 3
    adc          rbp, 0                                     ; mul 2
    adc          r12, 0                                     ; mul 2
    add          r11, r8                                    ; mul 3
    mulx         rbx, r8, [rsi + 104]                       ; mul 3
    adc          r9, rcx                                    ; mul 3
    add          r10, r11                                   ; mul 3
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rsi + 112]                      ; mul 3
    mulx         r15, r14, [rsi + 120]                      ; mul 3
    mov          rdx, [rsi + 24]
    mov          [rsp + 104], rbp                           ; spill
    mov          [rsp + 112], r12                           ; spill
    mulx         r12, rbp, [rsi + 112]                      ; mul 3
    adc          r8, r9                                     ; mul 3
    adc          rbx, 0                                     ; mul 3
    add          r14, rbp                                   ; mul 3
    mulx         rbp, r9, [rsi + 120]                       ; mul 3
    adc          r15, r12                                   ; mul 3
    add          rcx, r14                                   ; mul 3
    adc          r9, r15                                    ; mul 3
    adc          rbp, 0                                     ; mul 3
    mov          r12, rax
    add          r12, r11                                   ; mul 3
    mov          r14, r10
    adc          r14, rcx                                   ; mul 3
    mov          r15, r8
    adc          r15, r9                                    ; mul 3
    mov          [rsp + 120], rsi                           ; spill
    mov          rsi, rbx
    adc          rsi, rbp                                   ; mul 3
    add          r10, [rel ..@c0]                           ; mul 3
    adc          r8, -1                                     ; mul 3
    adc          rbx, [rel ..@c1]                           ; mul 3
    sub          rax, r11                                   ; mul 3
    sbb          r10, rcx                                   ; mul 3
    sbb          r8, r9                                     ; mul 3
    sbb          rbx, rbp                                   ; mul 3
    btr          r10, 63                                    ; mul 3
    adc          r8, r8                                     ; mul 3
    adc          rbx, rbx                                   ; mul 3
    btr          rbx, 63                                    ; mul 3
    adc          rax, r8                                    ; mul 3
    adc          r10, rbx                                   ; mul 3
    btr          r10, 63                                    ; mul 3
    mov          rdx, [rsp + 24]
    mulx         r9, r11, rdi                               ; mul 3
    mulx         rcx, r8, r13                               ; mul 3
    mov          rdx, [rsp + 88]
    mulx         rbx, rdi, rdi                              ; mul 3
    adc          rax, 0                                     ; mul 3
    adc          r10, 0                                     ; mul 3
    add          r8, rdi                                    ; mul 3
    adc          rcx, rbx                                   ; mul 3
    mulx         rbx, rdi, r13                              ; mul 3
    mov          ebp, 0
    adc          rbp, 0                                     ; mul 3
    add          r9, r8                                     ; mul 3
    adc          rdi, rcx                                   ; mul 3
    adc          rbx, rbp                                   ; mul 3
    sub          r11, r12                                   ; mul 3
    sbb          r9, r14                                    ; mul 3
    sbb          rdi, r15                                   ; mul 3
    sbb          rbx, rsi                                   ; mul 3
    btr          r9, 63                                     ; mul 3
    adc          rdi, rdi                                   ; mul 3
    adc          rbx, rbx                                   ; mul 3
    btr          rbx, 63                                    ; mul 3
    adc          r11, rdi                                   ; mul 3
    adc          r9, rbx                                    ; mul 3
    btr          r9, 63                                     ; mul 3
    mov          r8, [rsp + 120]                            ; reload
    mov          rdx, [r8 + 32]
    mulx         rsi, rcx, [r8 + 64]                        ; mul 4
    mulx         rbx, rdi, [r8 + 72]                        ; mul 4
    mov          rdx, [r8 + 40]
    mulx         r12, rbp, [r8 + 64]                        ; mul 4
    adc          r11, 0                                     ; mul 3
    adc          r9, 0                                      ; mul 3
    add          rdi, rbp                                   ; mul 4
    mulx         r13, rbp, [r8 + 72]                        ; mul 4
    adc          rbx, r12                                   ; mul 4
    add          rsi, rdi                                   ; mul 4
    mov          rdx, [r8 + 48]
    mulx         r12, rdi, [r8 + 80]                        ; mul 4
    mulx         r15, r14, [r8 + 88]                        ; mul 4
    mov          rdx, [r8 + 56]
    mov          [rsp + 24], r9                             ; spill
    mov          [rsp + 88], r11                            ; spill
    mulx         r11, r9, [r8 + 80]                         ; mul 4
    adc          rbp, rbx                                   ; mul 4
    adc          r13, 0                                     ; mul 4
    add          r14, r9                                    ; mul 4
    mulx         r8, r9, [r8 + 88]                          ; mul 4
    mov          rbx, [rsp + 16]                            ; reload
    mov          [rsp + 120], r10                           ; spill
    mov          r10, [rsp + 112]                           ; reload
    mov          [rbx + 56], r10
    mov          r10, [rsp + 104]                           ; reload
    mov          [rbx + 48], r10
    mov          r10, [rsp + 72]                            ; reload
    mov          [rbx + 40], r10
    mov          r10, [rsp + 64]                            ; reload
    mov          [rbx + 32], r10
    mov          r10, [rsp + 56]                            ; reload
    mov          [rbx + 24], r10
    mov          r10, [rsp + 48]                            ; reload
    mov          [rbx + 16], r10
    mov          r10, [rsp + 8]                             ; reload
    mov          [rbx + 8], r10
    mov          r10, [rsp]                                 ; reload
    mov          [rbx], r10
    adc          r15, r11                                   ; mul 4
    add          r12, r14                                   ; mul 4
    adc          r9, r15                                    ; mul 4
    adc          r8, 0                                      ; mul 4
    mov          r10, rcx
    add          r10, rdi                                   ; mul 4
    mov          r11, rsi
    adc          r11, r12                                   ; mul 4
    mov          r14, rbp
    adc          r14, r9                                    ; mul 4
    mov          r15, r13
    adc          r15, r8                                    ; mul 4
    add          rsi, [rel ..@c0]                           ; mul 4
    adc          rbp, -1                                    ; mul 4
    adc          r13, [rel ..@c1]                           ; mul 4
    sub          rcx, rdi                                   ; mul 4
    sbb          rsi, r12                                   ; mul 4
    sbb          rbp, r9                                    ; mul 4
    sbb          r13, r8                                    ; mul 4
    btr          rsi, 63                                    ; mul 4
    adc          rbp, rbp                                   ; mul 4
    adc          r13, r13                                   ; mul 4
    btr          r13, 63                                    ; mul 4
    adc          rcx, rbp                                   ; mul 4
    adc          rsi, r13                                   ; mul 4
    btr          rsi, 63                                    ; mul 4
    mov          rdx, [rsp + 40]
    mulx         r8, r9, [rsp + 80]                         ; mul 4
    mulx         rbp, rdi, [rsp + 96]                       ; mul 4
    mov          rdx, [rsp + 32]
    mulx         r13, r12, [rsp + 80]                       ; mul 4
    adc          rcx, 0                                     ; mul 4
    mov          [rbx + 96], rcx
    adc          rsi, 0                                     ; mul 4
    mov          [rbx + 104], rsi
    add          rdi, r12                                   ; mul 4
    adc          rbp, r13                                   ; mul 4
    mulx         rsi, rcx, [rsp + 96]                       ; mul 4
    mov          r12d, 0
    adc          r12, 0                                     ; mul 4
    add          r8, rdi                                    ; mul 4
    adc          rcx, rbp                                   ; mul 4
    adc          rsi, r12                                   ; mul 4
    sub          r9, r10                                    ; mul 4
    sbb          r8, r11                                    ; mul 4
    sbb          rcx, r14                                   ; mul 4
    sbb          rsi, r15                                   ; mul 4
    btr          r8, 63                                     ; mul 4
    adc          rcx, rcx                                   ; mul 4
    adc          rsi, rsi                                   ; mul 4
    btr          rsi, 63                                    ; mul 4
    adc          r9, rcx                                    ; mul 4
    adc          r8, rsi                                    ; mul 4
    btr          r8, 63                                     ; mul 4
    mov          edx, 109
    mulx         r10, rax, rax                              ; scale 1
    mulx         rcx, r11, [rsp + 120]                      ; scale 1
    adc          r9, 0                                      ; mul 4
    mov          [rbx + 112], r9
    adc          r8, 0                                      ; mul 4
    mov          [rbx + 120], r8
    add          r10, r11                                   ; scale 1
    adc          rcx, 0                                     ; scale 1
    btr          r10, 63                                    ; scale 1
    adc          rcx, rcx                                   ; scale 1
    add          rax, rcx                                   ; scale 1
    adc          r10, 0                                     ; scale 1
    mulx         r9, r11, [rsp + 88]                        ; scale 1
    mulx         rcx, r8, [rsp + 24]                        ; scale 1
    btr          r10, 63                                    ; scale 1
    adc          rax, 0                                     ; scale 1
    add          r9, r8                                     ; scale 1
    adc          rcx, 0                                     ; scale 1
    btr          r9, 63                                     ; scale 1
    adc          rcx, rcx                                   ; scale 1
    add          r11, rcx                                   ; scale 1
    adc          r9, 0                                      ; scale 1
    btr          r9, 63                                     ; scale 1
    adc          r11, 0                                     ; scale 1
    mov          r8, rax
    add          r8, rax                                    ; times u 1
    mov          rcx, r10
    adc          rcx, r10                                   ; times u 1
    btr          rcx, 63                                    ; times u 1
    adc          r8, 0                                      ; times u 1
    mov          rsi, r11
    add          rsi, r11                                   ; times u 1
    mov          rdi, r9
    adc          rdi, r9                                    ; times u 1
    btr          rdi, 63                                    ; times u 1
    adc          rsi, 0                                     ; times u 1
    sub          r8, r11                                    ; times u 1
    sbb          rcx, r9                                    ; times u 1
    btr          rcx, 63                                    ; times u 1
    sbb          r8, 0                                      ; times u 1
    mov          [rbx + 64], r8
    sbb          rcx, 0                                     ; times u 1
    mov          [rbx + 72], rcx
    add          rsi, rax                                   ; times u 1
    adc          rdi, r10                                   ; times u 1
    btr          rdi, 63                                    ; times u 1
    adc          rsi, 0                                     ; times u 1
    mov          [rbx + 80], rsi
    adc          rdi, 0                                     ; times u 1
    mov          [rbx + 88], rdi
    add          rsp, 136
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
    dd gharial_haswell_snowshoe_prepare - $
    dd ..@end - gharial_haswell_snowshoe_prepare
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
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7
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
