; SPDX-License-Identifier: 0BSD
;
; r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
;
; void gharial_haswell_curve25519_add_entry(edwards_point r, const edwards_point p, const
;     edwards_entry q, uint64_t subtract);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
; typedef uint8_t edwards_entry[96];
;     An affine point, ready to be added: x, y and d*x*y.
;     
;     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
;          operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     660 instructions (140 mulx), no vector registers, 280 bytes of stack, 8 bytes of
;          constants
;
; Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_curve25519_add_entry:function (..@end - gharial_haswell_curve25519_add_entry)
gharial_haswell_curve25519_add_entry:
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
    sub          rsp, 232
..@at7 equ $ - $$
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]                       ; mul 1
    mulx         r8, r9, [rsi + 40]                         ; mul 1
    mulx         rbp, rbx, [rsi + 48]                       ; mul 1
    mulx         r13, r12, [rsi + 56]                       ; mul 1
    add          r11, r9                                    ; mul 1
    adc          rbx, r8                                    ; mul 1
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rsi + 32]                         ; mul 1
    mulx         r15, r14, [rsi + 40]                       ; mul 1
    adc          rbp, r12                                   ; mul 1
    mov          [rsp], rdi                                 ; spill
    mulx         rdi, r12, [rsi + 48]                       ; mul 1
    adc          r13, 0                                     ; mul 1
    mov          [rsp + 8], rax                             ; spill
    mov          [rsp + 16], rcx                            ; spill
    mulx         rcx, rax, [rsi + 56]                       ; mul 1
    add          r8, r14                                    ; mul 1
    adc          r12, r15                                   ; mul 1
    adc          rdi, rax                                   ; mul 1
    adc          rcx, 0                                     ; mul 1
    add          r9, r11                                    ; mul 1
    adc          r8, rbx                                    ; mul 1
    adc          r12, rbp                                   ; mul 1
    mov          rdx, [rsi + 16]
    mulx         r11, rax, [rsi + 32]                       ; mul 1
    mulx         rbp, rbx, [rsi + 40]                       ; mul 1
    adc          rdi, r13                                   ; mul 1
    mulx         r14, r13, [rsi + 48]                       ; mul 1
    adc          rcx, 0                                     ; mul 1
    mov          [rsp + 24], r9                             ; spill
    mulx         r9, r15, [rsi + 56]                        ; mul 1
    add          r11, rbx                                   ; mul 1
    adc          r13, rbp                                   ; mul 1
    adc          r14, r15                                   ; mul 1
    adc          r9, 0                                      ; mul 1
    add          rax, r8                                    ; mul 1
    adc          r11, r12                                   ; mul 1
    adc          r13, rdi                                   ; mul 1
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 32]                        ; mul 1
    mulx         rbp, rbx, [rsi + 40]                       ; mul 1
    adc          r14, rcx                                   ; mul 1
    mulx         r12, rcx, [rsi + 48]                       ; mul 1
    adc          r9, 0                                      ; mul 1
    mov          [rsp + 32], rax                            ; spill
    mulx         rax, r15, [rsi + 56]                       ; mul 1
    add          rdi, rbx                                   ; mul 1
    adc          rcx, rbp                                   ; mul 1
    adc          r12, r15                                   ; mul 1
    adc          rax, 0                                     ; mul 1
    add          r8, r11                                    ; mul 1
    adc          rdi, r13                                   ; mul 1
    adc          rcx, r14                                   ; mul 1
    adc          r12, r9                                    ; mul 1
    adc          rax, 0                                     ; mul 1
    mov          edx, 38
    mulx         r11, rax, rax                              ; mul 1
    add          r8, rax                                    ; mul 1
    adc          r11, 0                                     ; mul 1
    btr          r8, 63                                     ; mul 1
    mulx         r9, rax, rdi                               ; mul 1
    adc          r11, r11                                   ; mul 1
    imul         r11, r11, 19                               ; mul 1
    mulx         rdi, rcx, rcx                              ; mul 1
    mulx         rbp, rbx, r12                              ; mul 1
    add          r10, rax                                   ; mul 1
    adc          r9, [rsp + 24]                             ; mul 1
    adc          rbx, [rsp + 32]                            ; mul 1
    adc          r8, rbp                                    ; mul 1
    add          r10, r11                                   ; mul 1
    adc          r9, rcx                                    ; mul 1
    mov          rdx, [rsi + 64]
    mulx         r11, rax, [rsi + 96]                       ; mul 2
    mulx         rbp, rcx, [rsi + 104]                      ; mul 2
    adc          rbx, rdi                                   ; mul 1
    mulx         r12, rdi, [rsi + 112]                      ; mul 2
    adc          r8, 0                                      ; mul 1
    mulx         r14, r13, [rsi + 120]                      ; mul 2
    add          r11, rcx                                   ; mul 2
    adc          rdi, rbp                                   ; mul 2
    mov          rdx, [rsi + 72]
    mulx         rbp, rcx, [rsi + 96]                       ; mul 2
    mov          [rsp + 24], r8                             ; spill
    mulx         r8, r15, [rsi + 104]                       ; mul 2
    adc          r12, r13                                   ; mul 2
    mov          [rsp + 32], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]                      ; mul 2
    adc          r14, 0                                     ; mul 2
    mov          [rsp + 40], r9                             ; spill
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, r9, [rsi + 120]                       ; mul 2
    add          rbp, r15                                   ; mul 2
    adc          r13, r8                                    ; mul 2
    adc          rbx, r9                                    ; mul 2
    adc          r10, 0                                     ; mul 2
    add          rcx, r11                                   ; mul 2
    adc          rbp, rdi                                   ; mul 2
    adc          r13, r12                                   ; mul 2
    mov          rdx, [rsi + 80]
    mulx         r9, r11, [rsi + 96]                        ; mul 2
    mulx         rdi, r8, [rsi + 104]                       ; mul 2
    adc          rbx, r14                                   ; mul 2
    mulx         r14, r12, [rsi + 112]                      ; mul 2
    adc          r10, 0                                     ; mul 2
    mov          [rsp + 56], rcx                            ; spill
    mulx         rcx, r15, [rsi + 120]                      ; mul 2
    add          r9, r8                                     ; mul 2
    adc          r12, rdi                                   ; mul 2
    adc          r14, r15                                   ; mul 2
    adc          rcx, 0                                     ; mul 2
    add          r11, rbp                                   ; mul 2
    adc          r9, r13                                    ; mul 2
    adc          r12, rbx                                   ; mul 2
    mov          rdx, [rsi + 88]
    mulx         rdi, r8, [rsi + 96]                        ; mul 2
    mulx         rbp, rbx, [rsi + 104]                      ; mul 2
    adc          r14, r10                                   ; mul 2
    mulx         r13, r10, [rsi + 112]                      ; mul 2
    adc          rcx, 0                                     ; mul 2
    mov          [rsp + 64], r11                            ; spill
    mulx         r11, r15, [rsi + 120]                      ; mul 2
    add          rdi, rbx                                   ; mul 2
    adc          r10, rbp                                   ; mul 2
    adc          r13, r15                                   ; mul 2
    adc          r11, 0                                     ; mul 2
    add          r8, r9                                     ; mul 2
    adc          rdi, r12                                   ; mul 2
    adc          r10, r14                                   ; mul 2
    adc          r13, rcx                                   ; mul 2
    adc          r11, 0                                     ; mul 2
    mov          edx, 38
    mulx         r9, r11, r11                               ; mul 2
    add          r8, r11                                    ; mul 2
    adc          r9, 0                                      ; mul 2
    btr          r8, 63                                     ; mul 2
    mulx         rcx, r11, rdi                              ; mul 2
    adc          r9, r9                                     ; mul 2
    imul         r9, r9, 19                                 ; mul 2
    mulx         rdi, r10, r10                              ; mul 2
    mulx         rbp, rbx, r13                              ; mul 2
    add          rax, r11                                   ; mul 2
    adc          rcx, [rsp + 56]                            ; mul 2
    adc          rbx, [rsp + 64]                            ; mul 2
    adc          r8, rbp                                    ; mul 2
    add          rax, r9                                    ; mul 2
    adc          rcx, r10                                   ; mul 2
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]                       ; mul 3
    mulx         rbp, r9, [rsi + 104]                       ; mul 3
    adc          rbx, rdi                                   ; mul 2
    mulx         r12, rdi, [rsi + 112]                      ; mul 3
    adc          r8, 0                                      ; mul 2
    mulx         r14, r13, [rsi + 120]                      ; mul 3
    add          r11, r9                                    ; mul 3
    adc          rdi, rbp                                   ; mul 3
    mov          rdx, [rsi + 8]
    mulx         rbp, r9, [rsi + 96]                        ; mul 3
    mov          [rsp + 56], r8                             ; spill
    mulx         r8, r15, [rsi + 104]                       ; mul 3
    adc          r12, r13                                   ; mul 3
    mov          [rsp + 64], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]                      ; mul 3
    adc          r14, 0                                     ; mul 3
    mov          [rsp + 72], rcx                            ; spill
    mov          [rsp + 80], rax                            ; spill
    mulx         rax, rcx, [rsi + 120]                      ; mul 3
    add          rbp, r15                                   ; mul 3
    adc          r13, r8                                    ; mul 3
    adc          rbx, rcx                                   ; mul 3
    adc          rax, 0                                     ; mul 3
    add          r9, r11                                    ; mul 3
    adc          rbp, rdi                                   ; mul 3
    adc          r13, r12                                   ; mul 3
    mov          rdx, [rsi + 16]
    mulx         r8, r11, [rsi + 96]                        ; mul 3
    mulx         rdi, rcx, [rsi + 104]                      ; mul 3
    adc          rbx, r14                                   ; mul 3
    mulx         r14, r12, [rsi + 112]                      ; mul 3
    adc          rax, 0                                     ; mul 3
    mov          [rsp + 88], r9                             ; spill
    mulx         r9, r15, [rsi + 120]                       ; mul 3
    add          r8, rcx                                    ; mul 3
    adc          r12, rdi                                   ; mul 3
    adc          r14, r15                                   ; mul 3
    adc          r9, 0                                      ; mul 3
    add          r11, rbp                                   ; mul 3
    adc          r8, r13                                    ; mul 3
    adc          r12, rbx                                   ; mul 3
    mov          rdx, [rsi + 24]
    mulx         rdi, rcx, [rsi + 96]                       ; mul 3
    mulx         rbp, rbx, [rsi + 104]                      ; mul 3
    adc          r14, rax                                   ; mul 3
    mulx         r13, rax, [rsi + 112]                      ; mul 3
    adc          r9, 0                                      ; mul 3
    mov          [rsp + 96], r11                            ; spill
    mulx         r11, r15, [rsi + 120]                      ; mul 3
    add          rdi, rbx                                   ; mul 3
    adc          rax, rbp                                   ; mul 3
    adc          r13, r15                                   ; mul 3
    adc          r11, 0                                     ; mul 3
    add          rcx, r8                                    ; mul 3
    adc          rdi, r12                                   ; mul 3
    adc          rax, r14                                   ; mul 3
    adc          r13, r9                                    ; mul 3
    adc          r11, 0                                     ; mul 3
    mov          edx, 38
    mulx         r9, r11, r11                               ; mul 3
    add          rcx, r11                                   ; mul 3
    adc          r9, 0                                      ; mul 3
    btr          rcx, 63                                    ; mul 3
    mulx         r8, r11, rdi                               ; mul 3
    adc          r9, r9                                     ; mul 3
    imul         r9, r9, 19                                 ; mul 3
    mulx         rdi, rax, rax                              ; mul 3
    mulx         rbp, rbx, r13                              ; mul 3
    add          r10, r11                                   ; mul 3
    adc          r8, [rsp + 88]                             ; mul 3
    adc          rbx, [rsp + 96]                            ; mul 3
    adc          rcx, rbp                                   ; mul 3
    add          r10, r9                                    ; mul 3
    adc          r8, rax                                    ; mul 3
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]                       ; mul 4
    mulx         rbp, r9, [rsi + 72]                        ; mul 4
    adc          rbx, rdi                                   ; mul 3
    mulx         r12, rdi, [rsi + 80]                       ; mul 4
    adc          rcx, 0                                     ; mul 3
    mulx         r14, r13, [rsi + 88]                       ; mul 4
    add          r11, r9                                    ; mul 4
    adc          rdi, rbp                                   ; mul 4
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]                        ; mul 4
    mov          [rsp + 88], rcx                            ; spill
    mulx         rcx, r15, [rsi + 72]                       ; mul 4
    adc          r12, r13                                   ; mul 4
    mov          [rsp + 96], rbx                            ; spill
    mulx         rbx, r13, [rsi + 80]                       ; mul 4
    adc          r14, 0                                     ; mul 4
    mov          [rsp + 104], r8                            ; spill
    mov          [rsp + 112], r10                           ; spill
    mulx         r10, r8, [rsi + 88]                        ; mul 4
    add          rbp, r15                                   ; mul 4
    adc          r13, rcx                                   ; mul 4
    adc          rbx, r8                                    ; mul 4
    adc          r10, 0                                     ; mul 4
    add          r9, r11                                    ; mul 4
    adc          rbp, rdi                                   ; mul 4
    adc          r13, r12                                   ; mul 4
    mov          rdx, [rsi + 48]
    mulx         r8, r11, [rsi + 64]                        ; mul 4
    mulx         rdi, rcx, [rsi + 72]                       ; mul 4
    adc          rbx, r14                                   ; mul 4
    mulx         r14, r12, [rsi + 80]                       ; mul 4
    adc          r10, 0                                     ; mul 4
    mov          [rsp + 120], r9                            ; spill
    mulx         r9, r15, [rsi + 88]                        ; mul 4
    add          r8, rcx                                    ; mul 4
    adc          r12, rdi                                   ; mul 4
    adc          r14, r15                                   ; mul 4
    adc          r9, 0                                      ; mul 4
    add          r11, rbp                                   ; mul 4
    adc          r8, r13                                    ; mul 4
    adc          r12, rbx                                   ; mul 4
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]                       ; mul 4
    mulx         rbp, rbx, [rsi + 72]                       ; mul 4
    adc          r14, r10                                   ; mul 4
    mulx         r13, r10, [rsi + 80]                       ; mul 4
    adc          r9, 0                                      ; mul 4
    mulx         r15, rsi, [rsi + 88]                       ; mul 4
    add          rdi, rbx                                   ; mul 4
    adc          r10, rbp                                   ; mul 4
    adc          r13, rsi                                   ; mul 4
    adc          r15, 0                                     ; mul 4
    add          rcx, r8                                    ; mul 4
    adc          rdi, r12                                   ; mul 4
    adc          r10, r14                                   ; mul 4
    adc          r13, r9                                    ; mul 4
    adc          r15, 0                                     ; mul 4
    mov          edx, 38
    mulx         r8, r9, r15                                ; mul 4
    add          rcx, r9                                    ; mul 4
    adc          r8, 0                                      ; mul 4
    btr          rcx, 63                                    ; mul 4
    mulx         rsi, r9, rdi                               ; mul 4
    adc          r8, r8                                     ; mul 4
    imul         r8, r8, 19                                 ; mul 4
    mulx         rdi, r10, r10                              ; mul 4
    mulx         rbp, rbx, r13                              ; mul 4
    add          rax, r9                                    ; mul 4
    adc          rsi, [rsp + 120]                           ; mul 4
    adc          r11, rbx                                   ; mul 4
    adc          rcx, rbp                                   ; mul 4
    add          rax, r8                                    ; mul 4
    adc          rsi, r10                                   ; mul 4
    adc          r11, rdi                                   ; mul 4
    adc          rcx, 0                                     ; mul 4
    mov          r10, [rsp + 16]
    btr          r10, 0
    mov          r10, [rsp + 8]                             ; reload
    mov          r9, [r10]
    cmovc        r9, [r10 + 32]
    mov          r8, [r10 + 8]
    cmovc        r8, [r10 + 40]
    mov          rdi, [r10 + 16]
    cmovc        rdi, [r10 + 48]
    mov          rbx, [r10 + 24]
    cmovc        rbx, [r10 + 56]
    mov          rbp, [r10 + 32]
    cmovc        rbp, [r10]
    mov          r12, [r10 + 40]
    cmovc        r12, [r10 + 8]
    mov          r13, [r10 + 48]
    cmovc        r13, [r10 + 16]
    mov          r14, [r10 + 56]
    cmovc        r14, [r10 + 24]
    mov          r15, [rsp + 80]
    sub          r15, [rsp + 48]                            ; sub 1
    mov          r10, [rsp + 72]
    sbb          r10, [rsp + 40]                            ; sub 1
    mov          [rsp + 120], rcx                           ; spill
    mov          rcx, [rsp + 64]
    sbb          rcx, [rsp + 32]                            ; sub 1
    mov          [rsp + 128], r11                           ; spill
    mov          r11, [rsp + 56]
    sbb          r11, [rsp + 24]                            ; sub 1
    mov          [rsp + 136], rsi                           ; spill
    mov          esi, 0
    cmovc        rsi, [rel ..@c0]                           ; sub 1
    sub          r15, rsi                                   ; sub 1
    sbb          r10, 0                                     ; sub 1
    mov          rdx, r15
    mov          [rsp + 144], rax                           ; spill
    mulx         rax, rsi, r9                               ; mul 5
    mov          [rsp + 152], r14                           ; spill
    mov          [rsp + 160], r13                           ; spill
    mulx         r13, r14, r8                               ; mul 5
    sbb          rcx, 0                                     ; sub 1
    mov          [rsp + 168], r12                           ; spill
    mov          [rsp + 176], rbp                           ; spill
    mulx         rbp, r12, rdi                              ; mul 5
    sbb          r11, 0                                     ; sub 1
    mov          [rsp + 184], rsi                           ; spill
    mulx         rsi, r15, rbx                              ; mul 5
    add          rax, r14                                   ; mul 5
    adc          r12, r13                                   ; mul 5
    mov          rdx, r10
    mulx         r14, r13, r9                               ; mul 5
    mov          [rsp + 192], r11                           ; spill
    mov          [rsp + 200], r9                            ; spill
    mulx         r9, r11, r8                                ; mul 5
    adc          rbp, r15                                   ; mul 5
    mov          [rsp + 208], r8                            ; spill
    mulx         r8, r15, rdi                               ; mul 5
    adc          rsi, 0                                     ; mul 5
    mov          [rsp + 216], rdi                           ; spill
    mulx         rdi, r10, rbx                              ; mul 5
    add          r14, r11                                   ; mul 5
    adc          r15, r9                                    ; mul 5
    adc          r8, r10                                    ; mul 5
    adc          rdi, 0                                     ; mul 5
    add          r13, rax                                   ; mul 5
    adc          r14, r12                                   ; mul 5
    adc          r15, rbp                                   ; mul 5
    mov          rdx, rcx
    mulx         r10, rax, [rsp + 200]                      ; mul 5
    mulx         r9, r11, [rsp + 208]                       ; mul 5
    adc          r8, rsi                                    ; mul 5
    mulx         rbp, rsi, [rsp + 216]                      ; mul 5
    adc          rdi, 0                                     ; mul 5
    mulx         r12, rcx, rbx                              ; mul 5
    add          r10, r11                                   ; mul 5
    adc          rsi, r9                                    ; mul 5
    adc          rbp, rcx                                   ; mul 5
    adc          r12, 0                                     ; mul 5
    add          rax, r14                                   ; mul 5
    adc          r10, r15                                   ; mul 5
    adc          rsi, r8                                    ; mul 5
    mov          rdx, [rsp + 192]
    mulx         r9, r11, [rsp + 200]                       ; mul 5
    mulx         rcx, r8, [rsp + 208]                       ; mul 5
    adc          rbp, rdi                                   ; mul 5
    mulx         r14, rdi, [rsp + 216]                      ; mul 5
    adc          r12, 0                                     ; mul 5
    mulx         r15, rbx, rbx                              ; mul 5
    add          r9, r8                                     ; mul 5
    adc          rdi, rcx                                   ; mul 5
    adc          r14, rbx                                   ; mul 5
    adc          r15, 0                                     ; mul 5
    add          r11, r10                                   ; mul 5
    adc          r9, rsi                                    ; mul 5
    adc          rdi, rbp                                   ; mul 5
    adc          r14, r12                                   ; mul 5
    adc          r15, 0                                     ; mul 5
    mov          edx, 38
    mulx         r8, r10, r15                               ; mul 5
    add          r11, r10                                   ; mul 5
    adc          r8, 0                                      ; mul 5
    btr          r11, 63                                    ; mul 5
    mulx         r9, r10, r9                                ; mul 5
    adc          r8, r8                                     ; mul 5
    imul         r8, r8, 19                                 ; mul 5
    mulx         rsi, rcx, rdi                              ; mul 5
    mulx         rbx, rdi, r14                              ; mul 5
    add          r10, [rsp + 184]                           ; mul 5
    adc          r13, r9                                    ; mul 5
    adc          rax, rdi                                   ; mul 5
    adc          r11, rbx                                   ; mul 5
    add          r10, r8                                    ; mul 5
    adc          r13, rcx                                   ; mul 5
    adc          rax, rsi                                   ; mul 5
    adc          r11, 0                                     ; mul 5
    mov          r9, [rsp + 80]
    add          r9, [rsp + 48]                             ; add 1
    mov          r8, [rsp + 72]
    adc          r8, [rsp + 40]                             ; add 1
    mov          rcx, [rsp + 64]
    adc          rcx, [rsp + 32]                            ; add 1
    mov          rsi, [rsp + 56]
    adc          rsi, [rsp + 24]                            ; add 1
    mov          edi, 0
    cmovc        rdi, [rel ..@c0]                           ; add 1
    add          r9, rdi                                    ; add 1
    adc          r8, 0                                      ; add 1
    mov          rdx, r9
    mulx         rbx, rdi, [rsp + 176]                      ; mul 6
    mulx         r12, rbp, [rsp + 168]                      ; mul 6
    adc          rcx, 0                                     ; add 1
    mulx         r15, r14, [rsp + 160]                      ; mul 6
    adc          rsi, 0                                     ; add 1
    mov          [rsp + 24], r11                            ; spill
    mulx         r11, r9, [rsp + 152]                       ; mul 6
    add          rbx, rbp                                   ; mul 6
    adc          r14, r12                                   ; mul 6
    mov          rdx, r8
    mulx         r12, rbp, [rsp + 176]                      ; mul 6
    mov          [rsp + 32], rax                            ; spill
    mov          [rsp + 40], r13                            ; spill
    mulx         r13, rax, [rsp + 168]                      ; mul 6
    adc          r15, r9                                    ; mul 6
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, r9, [rsp + 160]                       ; mul 6
    adc          r11, 0                                     ; mul 6
    mov          [rsp + 56], rdi                            ; spill
    mulx         rdi, r8, [rsp + 152]                       ; mul 6
    add          r12, rax                                   ; mul 6
    adc          r9, r13                                    ; mul 6
    adc          r10, r8                                    ; mul 6
    adc          rdi, 0                                     ; mul 6
    add          rbp, rbx                                   ; mul 6
    adc          r12, r14                                   ; mul 6
    adc          r9, r15                                    ; mul 6
    mov          rdx, rcx
    mulx         r8, rax, [rsp + 176]                       ; mul 6
    mulx         r13, rbx, [rsp + 168]                      ; mul 6
    adc          r10, r11                                   ; mul 6
    mulx         r14, r11, [rsp + 160]                      ; mul 6
    adc          rdi, 0                                     ; mul 6
    mulx         r15, rcx, [rsp + 152]                      ; mul 6
    add          r8, rbx                                    ; mul 6
    adc          r11, r13                                   ; mul 6
    adc          r14, rcx                                   ; mul 6
    adc          r15, 0                                     ; mul 6
    add          rax, r12                                   ; mul 6
    adc          r8, r9                                     ; mul 6
    adc          r11, r10                                   ; mul 6
    mov          rdx, rsi
    mulx         r9, r10, [rsp + 176]                       ; mul 6
    mulx         rbx, rcx, [rsp + 168]                      ; mul 6
    adc          r14, rdi                                   ; mul 6
    mulx         r12, rdi, [rsp + 160]                      ; mul 6
    adc          r15, 0                                     ; mul 6
    mulx         r13, rsi, [rsp + 152]                      ; mul 6
    add          r9, rcx                                    ; mul 6
    adc          rdi, rbx                                   ; mul 6
    adc          r12, rsi                                   ; mul 6
    adc          r13, 0                                     ; mul 6
    add          r10, r8                                    ; mul 6
    adc          r9, r11                                    ; mul 6
    adc          rdi, r14                                   ; mul 6
    adc          r12, r15                                   ; mul 6
    adc          r13, 0                                     ; mul 6
    mov          edx, 38
    mulx         r8, r11, r13                               ; mul 6
    add          r10, r11                                   ; mul 6
    adc          r8, 0                                      ; mul 6
    btr          r10, 63                                    ; mul 6
    mulx         r9, r11, r9                                ; mul 6
    adc          r8, r8                                     ; mul 6
    imul         r8, r8, 19                                 ; mul 6
    mulx         rsi, rcx, rdi                              ; mul 6
    mulx         rbx, rdi, r12                              ; mul 6
    add          r11, [rsp + 56]                            ; mul 6
    adc          rbp, r9                                    ; mul 6
    adc          rax, rdi                                   ; mul 6
    adc          r10, rbx                                   ; mul 6
    add          r11, r8                                    ; mul 6
    adc          rbp, rcx                                   ; mul 6
    mov          r9, [rsp + 8]                              ; reload
    mov          rdx, [rsp + 112]
    mulx         rcx, r8, [r9 + 64]                         ; mul 7
    mulx         rbx, rdi, [r9 + 72]                        ; mul 7
    adc          rax, rsi                                   ; mul 6
    mulx         r12, rsi, [r9 + 80]                        ; mul 7
    adc          r10, 0                                     ; mul 6
    mulx         r14, r13, [r9 + 88]                        ; mul 7
    add          rcx, rdi                                   ; mul 7
    adc          rsi, rbx                                   ; mul 7
    mov          rdx, [rsp + 104]
    mulx         rbx, rdi, [r9 + 64]                        ; mul 7
    mov          [rsp + 56], r10                            ; spill
    mulx         r10, r15, [r9 + 72]                        ; mul 7
    adc          r12, r13                                   ; mul 7
    mov          [rsp + 64], rax                            ; spill
    mulx         rax, r13, [r9 + 80]                        ; mul 7
    adc          r14, 0                                     ; mul 7
    mov          [rsp + 72], rbp                            ; spill
    mov          [rsp + 80], r11                            ; spill
    mulx         r11, rbp, [r9 + 88]                        ; mul 7
    add          rbx, r15                                   ; mul 7
    adc          r13, r10                                   ; mul 7
    adc          rax, rbp                                   ; mul 7
    adc          r11, 0                                     ; mul 7
    add          rdi, rcx                                   ; mul 7
    adc          rbx, rsi                                   ; mul 7
    adc          r13, r12                                   ; mul 7
    mov          rdx, [rsp + 96]
    mulx         rcx, r10, [r9 + 64]                        ; mul 7
    mulx         rbp, rsi, [r9 + 72]                        ; mul 7
    adc          rax, r14                                   ; mul 7
    mulx         r14, r12, [r9 + 80]                        ; mul 7
    adc          r11, 0                                     ; mul 7
    mov          [rsp + 104], rdi                           ; spill
    mulx         rdi, r15, [r9 + 88]                        ; mul 7
    add          rcx, rsi                                   ; mul 7
    adc          r12, rbp                                   ; mul 7
    adc          r14, r15                                   ; mul 7
    adc          rdi, 0                                     ; mul 7
    add          r10, rbx                                   ; mul 7
    adc          rcx, r13                                   ; mul 7
    adc          r12, rax                                   ; mul 7
    mov          rdx, [rsp + 88]
    mulx         rsi, rax, [r9 + 64]                        ; mul 7
    mulx         rbp, rbx, [r9 + 72]                        ; mul 7
    adc          r14, r11                                   ; mul 7
    mulx         r13, r11, [r9 + 80]                        ; mul 7
    adc          rdi, 0                                     ; mul 7
    mulx         r15, r9, [r9 + 88]                         ; mul 7
    add          rsi, rbx                                   ; mul 7
    adc          r11, rbp                                   ; mul 7
    adc          r13, r9                                    ; mul 7
    adc          r15, 0                                     ; mul 7
    add          rax, rcx                                   ; mul 7
    adc          rsi, r12                                   ; mul 7
    adc          r11, r14                                   ; mul 7
    adc          r13, rdi                                   ; mul 7
    adc          r15, 0                                     ; mul 7
    mov          edx, 38
    mulx         rcx, r9, r15                               ; mul 7
    add          rax, r9                                    ; mul 7
    adc          rcx, 0                                     ; mul 7
    btr          rax, 63                                    ; mul 7
    mulx         rsi, r9, rsi                               ; mul 7
    adc          rcx, rcx                                   ; mul 7
    imul         rcx, rcx, 19                               ; mul 7
    mulx         rdi, r11, r11                              ; mul 7
    mulx         rbp, rbx, r13                              ; mul 7
    add          r8, r9                                     ; mul 7
    adc          rsi, [rsp + 104]                           ; mul 7
    adc          r10, rbx                                   ; mul 7
    adc          rax, rbp                                   ; mul 7
    add          r8, rcx                                    ; mul 7
    adc          rsi, r11                                   ; mul 7
    adc          r10, rdi                                   ; mul 7
    adc          rax, 0                                     ; mul 7
    mov          r11, [rsp + 80]
    sub          r11, [rsp + 48]                            ; sub 2
    mov          r9, [rsp + 72]
    sbb          r9, [rsp + 40]                             ; sub 2
    mov          rcx, [rsp + 64]
    sbb          rcx, [rsp + 32]                            ; sub 2
    mov          rdi, [rsp + 56]
    sbb          rdi, [rsp + 24]                            ; sub 2
    mov          ebx, 0
    cmovc        rbx, [rel ..@c0]                           ; sub 2
    sub          r11, rbx                                   ; sub 2
    mov          rbx, [rsp]                                 ; reload
    mov          [rbx], r11
    sbb          r9, 0                                      ; sub 2
    mov          [rbx + 8], r9
    sbb          rcx, 0                                     ; sub 2
    mov          [rbx + 16], rcx
    sbb          rdi, 0                                     ; sub 2
    mov          [rbx + 24], rdi
    mov          r11, [rsp + 80]
    add          r11, [rsp + 48]                            ; add 2
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 40]                             ; add 2
    mov          rcx, [rsp + 64]
    adc          rcx, [rsp + 32]                            ; add 2
    mov          rdi, [rsp + 56]
    adc          rdi, [rsp + 24]                            ; add 2
    mov          ebp, 0
    cmovc        rbp, [rel ..@c0]                           ; add 2
    add          r11, rbp                                   ; add 2
    mov          [rbx + 96], r11
    adc          r9, 0                                      ; add 2
    mov          [rbx + 104], r9
    adc          rcx, 0                                     ; add 2
    mov          [rbx + 112], rcx
    adc          rdi, 0                                     ; add 2
    mov          [rbx + 120], rdi
    mov          r11, [rsp + 144]
    sub          r11, r8                                    ; sub 3
    mov          r9, [rsp + 136]
    sbb          r9, rsi                                    ; sub 3
    mov          rcx, [rsp + 128]
    sbb          rcx, r10                                   ; sub 3
    mov          rdi, [rsp + 120]
    sbb          rdi, rax                                   ; sub 3
    mov          ebp, 0
    cmovc        rbp, [rel ..@c0]                           ; sub 3
    sub          r11, rbp                                   ; sub 3
    sbb          r9, 0                                      ; sub 3
    sbb          rcx, 0                                     ; sub 3
    sbb          rdi, 0                                     ; sub 3
    add          r8, [rsp + 144]                            ; add 3
    adc          rsi, [rsp + 136]                           ; add 3
    adc          r10, [rsp + 128]                           ; add 3
    adc          rax, [rsp + 120]                           ; add 3
    mov          ebp, 0
    cmovc        rbp, [rel ..@c0]                           ; add 3
    add          r8, rbp                                    ; add 3
    adc          rsi, 0                                     ; add 3
    adc          r10, 0                                     ; add 3
    adc          rax, 0                                     ; add 3
    mov          rbp, [rsp + 16]
    btr          rbp, 0
    mov          rbp, r11
    cmovc        rbp, r8
    mov          [rbx + 32], rbp
    mov          rbp, r9
    cmovc        rbp, rsi
    mov          [rbx + 40], rbp
    mov          rbp, rcx
    cmovc        rbp, r10
    mov          [rbx + 48], rbp
    mov          rbp, rdi
    cmovc        rbp, rax
    mov          [rbx + 56], rbp
    cmovc        r8, r11
    mov          [rbx + 64], r8
    cmovc        rsi, r9
    mov          [rbx + 72], rsi
    cmovc        r10, rcx
    mov          [rbx + 80], r10
    cmovc        rax, rdi
    mov          [rbx + 88], rax
    add          rsp, 232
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
    dq 0x0000000000000026

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_curve25519_add_entry - $
    dd ..@end - gharial_haswell_curve25519_add_entry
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
    db 0x0e, 288 & 0x7f | 0x80, 288 >> 7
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
