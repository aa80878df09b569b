; SPDX-License-Identifier: 0BSD
;
; r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
;
; void gharial_haswell_curve1174_add_entry(edwards_point r, const edwards_point p, const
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
; Cost     774 instructions (160 mulx), no vector registers, 280 bytes of stack, 32 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_curve1174_add_entry:function (..@end - gharial_haswell_curve1174_add_entry)
gharial_haswell_curve1174_add_entry:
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
    mov          eax, 0
    sub          rax, [rdx]                                 ; sub 1
    mov          r10d, 0
    sbb          r10, [rdx + 8]                             ; sub 1
    mov          r11d, 0
    sbb          r11, [rdx + 16]                            ; sub 1
    mov          r9d, 0
    sbb          r9, [rdx + 24]                             ; sub 1
    mov          r8d, 0
    cmovc        r8, [rel ..@c0]                            ; sub 1
    sub          rax, r8                                    ; sub 1
    sbb          r10, 0                                     ; sub 1
    sbb          r11, 0                                     ; sub 1
    sbb          r9, 0                                      ; sub 1
    mov          r8d, 0
    cmovc        r8, [rel ..@c0]                            ; sub 1
    sub          rax, r8                                    ; sub 1
    mov          r8, rcx
    btr          r8, 0
    mov          r8, [rdx]
    cmovc        r8, rax
    mov          rax, [rdx + 8]
    cmovc        rax, r10
    mov          r10, rdx
    mov          rdx, [rsi]
    mulx         rbp, rbx, [rsi + 32]                       ; mul 1
    mulx         r13, r12, [rsi + 40]                       ; mul 1
    mov          r14, [r10 + 16]
    cmovc        r14, r11
    mulx         r15, r11, [rsi + 48]                       ; mul 1
    mov          [rsp], rcx                                 ; spill
    mov          rcx, [r10 + 24]
    cmovc        rcx, r9
    mov          [rsp + 8], rdi                             ; spill
    mulx         rdi, r9, [rsi + 56]                        ; mul 1
    add          rbp, r12                                   ; mul 1
    adc          r11, r13                                   ; mul 1
    mov          rdx, [rsi + 8]
    mulx         r13, r12, [rsi + 32]                       ; mul 1
    mov          [rsp + 16], r10                            ; spill
    mov          [rsp + 24], rcx                            ; spill
    mulx         rcx, r10, [rsi + 40]                       ; mul 1
    adc          r15, r9                                    ; mul 1
    mov          [rsp + 32], r14                            ; spill
    mulx         r14, r9, [rsi + 48]                        ; mul 1
    adc          rdi, 0                                     ; mul 1
    mov          [rsp + 40], rax                            ; spill
    mov          [rsp + 48], r8                             ; spill
    mulx         r8, rax, [rsi + 56]                        ; mul 1
    add          r13, r10                                   ; mul 1
    adc          r9, rcx                                    ; mul 1
    adc          r14, rax                                   ; mul 1
    adc          r8, 0                                      ; mul 1
    add          r12, rbp                                   ; mul 1
    adc          r13, r11                                   ; mul 1
    adc          r9, r15                                    ; mul 1
    mov          rdx, [rsi + 16]
    mulx         r10, rax, [rsi + 32]                       ; mul 1
    mulx         rcx, r11, [rsi + 40]                       ; mul 1
    adc          r14, rdi                                   ; mul 1
    mulx         rbp, rdi, [rsi + 48]                       ; mul 1
    adc          r8, 0                                      ; mul 1
    mov          [rsp + 56], r12                            ; spill
    mulx         r12, r15, [rsi + 56]                       ; mul 1
    add          r10, r11                                   ; mul 1
    adc          rdi, rcx                                   ; mul 1
    adc          rbp, r15                                   ; mul 1
    adc          r12, 0                                     ; mul 1
    add          rax, r13                                   ; mul 1
    adc          r10, r9                                    ; mul 1
    adc          rdi, r14                                   ; mul 1
    mov          rdx, [rsi + 24]
    mulx         r9, r11, [rsi + 32]                        ; mul 1
    mulx         r13, rcx, [rsi + 40]                       ; mul 1
    adc          rbp, r8                                    ; mul 1
    mulx         r14, r8, [rsi + 48]                        ; mul 1
    adc          r12, 0                                     ; mul 1
    mov          [rsp + 64], rax                            ; spill
    mulx         rax, r15, [rsi + 56]                       ; mul 1
    add          r9, rcx                                    ; mul 1
    adc          r8, r13                                    ; mul 1
    adc          r14, r15                                   ; mul 1
    adc          rax, 0                                     ; mul 1
    add          r11, r10                                   ; mul 1
    adc          r9, rdi                                    ; mul 1
    adc          r8, rbp                                    ; mul 1
    adc          r14, r12                                   ; mul 1
    adc          rax, 0                                     ; mul 1
    mov          edx, 288
    mulx         r10, rax, rax                              ; mul 1
    add          r11, rax                                   ; mul 1
    adc          r10, 0                                     ; mul 1
    mov          rax, r11
    shr          rax, 59                                    ; mul 1
    shl          r10, 5                                     ; mul 1
    add          rax, r10                                   ; mul 1
    mulx         r9, r10, r9                                ; mul 1
    and          r11, [rel ..@c1]                           ; mul 1
    imul         rax, rax, 9                                ; mul 1
    mulx         rcx, r8, r8                                ; mul 1
    mulx         rbp, rdi, r14                              ; mul 1
    add          rbx, r10                                   ; mul 1
    adc          r9, [rsp + 56]                             ; mul 1
    adc          rdi, [rsp + 64]                            ; mul 1
    adc          r11, rbp                                   ; mul 1
    add          rbx, rax                                   ; mul 1
    adc          r9, r8                                     ; mul 1
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       ; mul 2
    mulx         rbp, r8, [rsi + 104]                       ; mul 2
    adc          rdi, rcx                                   ; mul 1
    mulx         r12, rcx, [rsi + 112]                      ; mul 2
    adc          r11, 0                                     ; mul 1
    mulx         r14, r13, [rsi + 120]                      ; mul 2
    add          r10, r8                                    ; mul 2
    adc          rcx, rbp                                   ; mul 2
    mov          rdx, [rsi + 72]
    mulx         rbp, r8, [rsi + 96]                        ; mul 2
    mov          [rsp + 56], r11                            ; spill
    mulx         r11, r15, [rsi + 104]                      ; mul 2
    adc          r12, r13                                   ; mul 2
    mov          [rsp + 64], rdi                            ; spill
    mulx         rdi, r13, [rsi + 112]                      ; mul 2
    adc          r14, 0                                     ; mul 2
    mov          [rsp + 72], r9                             ; spill
    mov          [rsp + 80], rbx                            ; spill
    mulx         rbx, r9, [rsi + 120]                       ; mul 2
    add          rbp, r15                                   ; mul 2
    adc          r13, r11                                   ; mul 2
    adc          rdi, r9                                    ; mul 2
    adc          rbx, 0                                     ; mul 2
    add          r8, r10                                    ; mul 2
    adc          rbp, rcx                                   ; mul 2
    adc          r13, r12                                   ; mul 2
    mov          rdx, [rsi + 80]
    mulx         r11, r10, [rsi + 96]                       ; mul 2
    mulx         rcx, r9, [rsi + 104]                       ; mul 2
    adc          rdi, r14                                   ; mul 2
    mulx         r14, r12, [rsi + 112]                      ; mul 2
    adc          rbx, 0                                     ; mul 2
    mov          [rsp + 88], r8                             ; spill
    mulx         r8, r15, [rsi + 120]                       ; mul 2
    add          r11, r9                                    ; mul 2
    adc          r12, rcx                                   ; mul 2
    adc          r14, r15                                   ; mul 2
    adc          r8, 0                                      ; mul 2
    add          r10, rbp                                   ; mul 2
    adc          r11, r13                                   ; mul 2
    adc          r12, rdi                                   ; mul 2
    mov          rdx, [rsi + 88]
    mulx         rcx, r9, [rsi + 96]                        ; mul 2
    mulx         rbp, rdi, [rsi + 104]                      ; mul 2
    adc          r14, rbx                                   ; mul 2
    mulx         r13, rbx, [rsi + 112]                      ; mul 2
    adc          r8, 0                                      ; mul 2
    mov          [rsp + 96], r10                            ; spill
    mulx         r10, r15, [rsi + 120]                      ; mul 2
    add          rcx, rdi                                   ; mul 2
    adc          rbx, rbp                                   ; mul 2
    adc          r13, r15                                   ; mul 2
    adc          r10, 0                                     ; mul 2
    add          r9, r11                                    ; mul 2
    adc          rcx, r12                                   ; mul 2
    adc          rbx, r14                                   ; mul 2
    adc          r13, r8                                    ; mul 2
    adc          r10, 0                                     ; mul 2
    mov          edx, 288
    mulx         r11, r10, r10                              ; mul 2
    add          r9, r10                                    ; mul 2
    adc          r11, 0                                     ; mul 2
    mov          r10, r9
    shr          r10, 59                                    ; mul 2
    shl          r11, 5                                     ; mul 2
    add          r10, r11                                   ; mul 2
    mulx         r8, r11, rcx                               ; mul 2
    and          r9, [rel ..@c1]                            ; mul 2
    imul         r10, r10, 9                                ; mul 2
    mulx         rdi, rcx, rbx                              ; mul 2
    mulx         rbp, rbx, r13                              ; mul 2
    add          rax, r11                                   ; mul 2
    adc          r8, [rsp + 88]                             ; mul 2
    adc          rbx, [rsp + 96]                            ; mul 2
    adc          r9, rbp                                    ; mul 2
    add          rax, r10                                   ; mul 2
    adc          r8, rcx                                    ; mul 2
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]                       ; mul 3
    mulx         rbp, rcx, [rsi + 104]                      ; mul 3
    adc          rbx, rdi                                   ; mul 2
    mulx         r12, rdi, [rsi + 112]                      ; mul 3
    adc          r9, 0                                      ; mul 2
    mulx         r14, r13, [rsi + 120]                      ; mul 3
    add          r11, rcx                                   ; mul 3
    adc          rdi, rbp                                   ; mul 3
    mov          rdx, [rsi + 8]
    mulx         rbp, rcx, [rsi + 96]                       ; mul 3
    mov          [rsp + 88], r9                             ; spill
    mulx         r9, r15, [rsi + 104]                       ; mul 3
    adc          r12, r13                                   ; mul 3
    mov          [rsp + 96], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]                      ; mul 3
    adc          r14, 0                                     ; mul 3
    mov          [rsp + 104], r8                            ; spill
    mov          [rsp + 112], rax                           ; spill
    mulx         rax, r8, [rsi + 120]                       ; mul 3
    add          rbp, r15                                   ; mul 3
    adc          r13, r9                                    ; mul 3
    adc          rbx, r8                                    ; mul 3
    adc          rax, 0                                     ; mul 3
    add          rcx, r11                                   ; mul 3
    adc          rbp, rdi                                   ; mul 3
    adc          r13, r12                                   ; mul 3
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]                        ; mul 3
    mulx         rdi, r8, [rsi + 104]                       ; mul 3
    adc          rbx, r14                                   ; mul 3
    mulx         r14, r12, [rsi + 112]                      ; mul 3
    adc          rax, 0                                     ; mul 3
    mov          [rsp + 120], rcx                           ; spill
    mulx         rcx, r15, [rsi + 120]                      ; mul 3
    add          r9, r8                                     ; mul 3
    adc          r12, rdi                                   ; mul 3
    adc          r14, r15                                   ; mul 3
    adc          rcx, 0                                     ; mul 3
    add          r11, rbp                                   ; mul 3
    adc          r9, r13                                    ; mul 3
    adc          r12, rbx                                   ; mul 3
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 96]                        ; mul 3
    mulx         rbp, rbx, [rsi + 104]                      ; mul 3
    adc          r14, rax                                   ; mul 3
    mulx         r13, rax, [rsi + 112]                      ; mul 3
    adc          rcx, 0                                     ; mul 3
    mov          [rsp + 128], r11                           ; spill
    mulx         r11, r15, [rsi + 120]                      ; mul 3
    add          rdi, rbx                                   ; mul 3
    adc          rax, rbp                                   ; mul 3
    adc          r13, r15                                   ; mul 3
    adc          r11, 0                                     ; mul 3
    add          r8, r9                                     ; mul 3
    adc          rdi, r12                                   ; mul 3
    adc          rax, r14                                   ; mul 3
    adc          r13, rcx                                   ; mul 3
    adc          r11, 0                                     ; mul 3
    mov          edx, 288
    mulx         r9, r11, r11                               ; mul 3
    add          r8, r11                                    ; mul 3
    adc          r9, 0                                      ; mul 3
    mov          r11, r8
    shr          r11, 59                                    ; mul 3
    shl          r9, 5                                      ; mul 3
    add          r11, r9                                    ; mul 3
    mulx         rcx, r9, rdi                               ; mul 3
    and          r8, [rel ..@c1]                            ; mul 3
    imul         r11, r11, 9                                ; mul 3
    mulx         rdi, rax, rax                              ; mul 3
    mulx         rbp, rbx, r13                              ; mul 3
    add          r10, r9                                    ; mul 3
    adc          rcx, [rsp + 120]                           ; mul 3
    adc          rbx, [rsp + 128]                           ; mul 3
    adc          r8, rbp                                    ; mul 3
    add          r10, r11                                   ; mul 3
    adc          rcx, rax                                   ; mul 3
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]                       ; mul 4
    mulx         rbp, r9, [rsi + 72]                        ; mul 4
    adc          rbx, rdi                                   ; mul 3
    mulx         r12, rdi, [rsi + 80]                       ; mul 4
    adc          r8, 0                                      ; mul 3
    mulx         r14, r13, [rsi + 88]                       ; mul 4
    add          r11, r9                                    ; mul 4
    adc          rdi, rbp                                   ; mul 4
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]                        ; mul 4
    mov          [rsp + 120], r8                            ; spill
    mulx         r8, r15, [rsi + 72]                        ; mul 4
    adc          r12, r13                                   ; mul 4
    mov          [rsp + 128], rbx                           ; spill
    mulx         rbx, r13, [rsi + 80]                       ; mul 4
    adc          r14, 0                                     ; mul 4
    mov          [rsp + 136], rcx                           ; spill
    mov          [rsp + 144], r10                           ; spill
    mulx         r10, rcx, [rsi + 88]                       ; mul 4
    add          rbp, r15                                   ; mul 4
    adc          r13, r8                                    ; mul 4
    adc          rbx, rcx                                   ; mul 4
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
    mov          [rsp + 152], r9                            ; spill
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
    mov          edx, 288
    mulx         r8, r9, r15                                ; mul 4
    add          rcx, r9                                    ; mul 4
    adc          r8, 0                                      ; mul 4
    mov          r9, rcx
    shr          r9, 59                                     ; mul 4
    shl          r8, 5                                      ; mul 4
    add          r9, r8                                     ; mul 4
    mulx         rsi, r8, rdi                               ; mul 4
    and          rcx, [rel ..@c1]                           ; mul 4
    imul         r9, r9, 9                                  ; mul 4
    mulx         rdi, r10, r10                              ; mul 4
    mulx         rbp, rbx, r13                              ; mul 4
    add          rax, r8                                    ; mul 4
    adc          rsi, [rsp + 152]                           ; mul 4
    adc          r11, rbx                                   ; mul 4
    adc          rcx, rbp                                   ; mul 4
    add          rax, r9                                    ; mul 4
    adc          rsi, r10                                   ; mul 4
    mov          rdx, [rsp + 80]
    mulx         r9, r10, [rsp + 48]                        ; mul 5
    mulx         rbx, r8, [rsp + 40]                        ; mul 5
    adc          r11, rdi                                   ; mul 4
    mulx         rbp, rdi, [rsp + 32]                       ; mul 5
    adc          rcx, 0                                     ; mul 4
    mulx         r13, r12, [rsp + 24]                       ; mul 5
    add          r9, r8                                     ; mul 5
    adc          rdi, rbx                                   ; mul 5
    mov          rdx, [rsp + 72]
    mulx         rbx, r8, [rsp + 48]                        ; mul 5
    mulx         r15, r14, [rsp + 40]                       ; mul 5
    adc          rbp, r12                                   ; mul 5
    mov          [rsp + 152], rcx                           ; spill
    mulx         rcx, r12, [rsp + 32]                       ; mul 5
    adc          r13, 0                                     ; mul 5
    mov          [rsp + 160], r11                           ; spill
    mov          [rsp + 168], rsi                           ; spill
    mulx         rsi, r11, [rsp + 24]                       ; mul 5
    add          rbx, r14                                   ; mul 5
    adc          r12, r15                                   ; mul 5
    adc          rcx, r11                                   ; mul 5
    adc          rsi, 0                                     ; mul 5
    add          r8, r9                                     ; mul 5
    adc          rbx, rdi                                   ; mul 5
    adc          r12, rbp                                   ; mul 5
    mov          rdx, [rsp + 64]
    mulx         r9, r11, [rsp + 48]                        ; mul 5
    mulx         rbp, rdi, [rsp + 40]                       ; mul 5
    adc          rcx, r13                                   ; mul 5
    mulx         r14, r13, [rsp + 32]                       ; mul 5
    adc          rsi, 0                                     ; mul 5
    mov          [rsp + 176], rax                           ; spill
    mulx         rax, r15, [rsp + 24]                       ; mul 5
    add          r9, rdi                                    ; mul 5
    adc          r13, rbp                                   ; mul 5
    adc          r14, r15                                   ; mul 5
    adc          rax, 0                                     ; mul 5
    add          r11, rbx                                   ; mul 5
    adc          r9, r12                                    ; mul 5
    adc          r13, rcx                                   ; mul 5
    mov          rdx, [rsp + 56]
    mulx         rdi, rcx, [rsp + 48]                       ; mul 5
    mulx         rbp, rbx, [rsp + 40]                       ; mul 5
    adc          r14, rsi                                   ; mul 5
    mulx         r12, rsi, [rsp + 32]                       ; mul 5
    adc          rax, 0                                     ; mul 5
    mov          [rsp + 184], r11                           ; spill
    mulx         r11, r15, [rsp + 24]                       ; mul 5
    add          rdi, rbx                                   ; mul 5
    adc          rsi, rbp                                   ; mul 5
    adc          r12, r15                                   ; mul 5
    adc          r11, 0                                     ; mul 5
    add          rcx, r9                                    ; mul 5
    adc          rdi, r13                                   ; mul 5
    adc          rsi, r14                                   ; mul 5
    adc          r12, rax                                   ; mul 5
    adc          r11, 0                                     ; mul 5
    mov          edx, 288
    mulx         r11, rax, r11                              ; mul 5
    add          rcx, rax                                   ; mul 5
    adc          r11, 0                                     ; mul 5
    mov          rax, rcx
    shr          rax, 59                                    ; mul 5
    shl          r11, 5                                     ; mul 5
    add          rax, r11                                   ; mul 5
    mulx         r9, r11, rdi                               ; mul 5
    and          rcx, [rel ..@c1]                           ; mul 5
    imul         rax, rax, 9                                ; mul 5
    mulx         rdi, rsi, rsi                              ; mul 5
    mulx         rbp, rbx, r12                              ; mul 5
    add          r10, r11                                   ; mul 5
    adc          r8, r9                                     ; mul 5
    adc          rbx, [rsp + 184]                           ; mul 5
    adc          rcx, rbp                                   ; mul 5
    add          r10, rax                                   ; mul 5
    adc          r8, rsi                                    ; mul 5
    mov          rax, [rsp + 16]                            ; reload
    mov          rdx, [rsp + 112]
    mulx         r9, r11, [rax + 32]                        ; mul 6
    mulx         rbp, rsi, [rax + 40]                       ; mul 6
    adc          rbx, rdi                                   ; mul 5
    mulx         r12, rdi, [rax + 48]                       ; mul 6
    adc          rcx, 0                                     ; mul 5
    mulx         r14, r13, [rax + 56]                       ; mul 6
    add          r9, rsi                                    ; mul 6
    adc          rdi, rbp                                   ; mul 6
    mov          rdx, [rsp + 104]
    mulx         rbp, rsi, [rax + 32]                       ; mul 6
    mov          [rsp + 184], rcx                           ; spill
    mulx         rcx, r15, [rax + 40]                       ; mul 6
    adc          r12, r13                                   ; mul 6
    mov          [rsp + 192], rbx                           ; spill
    mulx         rbx, r13, [rax + 48]                       ; mul 6
    adc          r14, 0                                     ; mul 6
    mov          [rsp + 200], r8                            ; spill
    mov          [rsp + 208], r10                           ; spill
    mulx         r10, r8, [rax + 56]                        ; mul 6
    add          rbp, r15                                   ; mul 6
    adc          r13, rcx                                   ; mul 6
    adc          rbx, r8                                    ; mul 6
    adc          r10, 0                                     ; mul 6
    add          rsi, r9                                    ; mul 6
    adc          rbp, rdi                                   ; mul 6
    adc          r13, r12                                   ; mul 6
    mov          rdx, [rsp + 96]
    mulx         r8, r9, [rax + 32]                         ; mul 6
    mulx         rdi, rcx, [rax + 40]                       ; mul 6
    adc          rbx, r14                                   ; mul 6
    mulx         r14, r12, [rax + 48]                       ; mul 6
    adc          r10, 0                                     ; mul 6
    mov          [rsp + 216], rsi                           ; spill
    mulx         rsi, r15, [rax + 56]                       ; mul 6
    add          r8, rcx                                    ; mul 6
    adc          r12, rdi                                   ; mul 6
    adc          r14, r15                                   ; mul 6
    adc          rsi, 0                                     ; mul 6
    add          r9, rbp                                    ; mul 6
    adc          r8, r13                                    ; mul 6
    adc          r12, rbx                                   ; mul 6
    mov          rdx, [rsp + 88]
    mulx         rdi, rcx, [rax + 32]                       ; mul 6
    mulx         rbp, rbx, [rax + 40]                       ; mul 6
    adc          r14, r10                                   ; mul 6
    mulx         r13, r10, [rax + 48]                       ; mul 6
    adc          rsi, 0                                     ; mul 6
    mov          [rsp + 224], r9                            ; spill
    mulx         r9, r15, [rax + 56]                        ; mul 6
    add          rdi, rbx                                   ; mul 6
    adc          r10, rbp                                   ; mul 6
    adc          r13, r15                                   ; mul 6
    adc          r9, 0                                      ; mul 6
    add          rcx, r8                                    ; mul 6
    adc          rdi, r12                                   ; mul 6
    adc          r10, r14                                   ; mul 6
    adc          r13, rsi                                   ; mul 6
    adc          r9, 0                                      ; mul 6
    mov          edx, 288
    mulx         r8, r9, r9                                 ; mul 6
    add          rcx, r9                                    ; mul 6
    adc          r8, 0                                      ; mul 6
    mov          r9, rcx
    shr          r9, 59                                     ; mul 6
    shl          r8, 5                                      ; mul 6
    add          r9, r8                                     ; mul 6
    mulx         rsi, r8, rdi                               ; mul 6
    and          rcx, [rel ..@c1]                           ; mul 6
    imul         r9, r9, 9                                  ; mul 6
    mulx         rdi, r10, r10                              ; mul 6
    mulx         rbp, rbx, r13                              ; mul 6
    add          r11, r8                                    ; mul 6
    adc          rsi, [rsp + 216]                           ; mul 6
    adc          rbx, [rsp + 224]                           ; mul 6
    adc          rcx, rbp                                   ; mul 6
    add          r11, r9                                    ; mul 6
    adc          rsi, r10                                   ; mul 6
    adc          rbx, rdi                                   ; mul 6
    adc          rcx, 0                                     ; mul 6
    mov          r10, [rsp + 80]
    add          r10, [rsp + 112]                           ; add 1
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 104]                            ; add 1
    mov          r8, [rsp + 64]
    adc          r8, [rsp + 96]                             ; add 1
    mov          rdi, [rsp + 56]
    adc          rdi, [rsp + 88]                            ; add 1
    mov          rbp, [rsp + 48]
    add          rbp, [rax + 32]                            ; add 2
    mov          r12, [rsp + 40]
    adc          r12, [rax + 40]                            ; add 2
    mov          r13, [rsp + 32]
    adc          r13, [rax + 48]                            ; add 2
    mov          r14, [rsp + 24]
    adc          r14, [rax + 56]                            ; add 2
    mov          r15d, 0
    cmovc        r15, [rel ..@c0]                           ; add 2
    add          rbp, r15                                   ; add 2
    adc          r12, 0                                     ; add 2
    adc          r13, 0                                     ; add 2
    adc          r14, 0                                     ; add 2
    mov          r15d, 0
    cmovc        r15, [rel ..@c0]                           ; add 2
    add          rbp, r15                                   ; add 2
    mov          rdx, r10
    mulx         rax, r15, rbp                              ; mul 7
    mov          [rsp + 24], rcx                            ; spill
    mov          [rsp + 32], rbx                            ; spill
    mulx         rbx, rcx, r12                              ; mul 7
    mov          [rsp + 40], rsi                            ; spill
    mov          [rsp + 48], r11                            ; spill
    mulx         r11, rsi, r13                              ; mul 7
    mov          [rsp + 56], r15                            ; spill
    mulx         r15, r10, r14                              ; mul 7
    add          rax, rcx                                   ; mul 7
    adc          rsi, rbx                                   ; mul 7
    mov          rdx, r9
    mulx         rbx, rcx, rbp                              ; mul 7
    mov          [rsp + 64], rdi                            ; spill
    mov          [rsp + 72], r8                             ; spill
    mulx         r8, rdi, r12                               ; mul 7
    adc          r11, r10                                   ; mul 7
    mov          [rsp + 80], r12                            ; spill
    mulx         r12, r10, r13                              ; mul 7
    adc          r15, 0                                     ; mul 7
    mov          [rsp + 88], r13                            ; spill
    mulx         r13, r9, r14                               ; mul 7
    add          rbx, rdi                                   ; mul 7
    adc          r10, r8                                    ; mul 7
    adc          r12, r9                                    ; mul 7
    adc          r13, 0                                     ; mul 7
    add          rcx, rax                                   ; mul 7
    adc          rbx, rsi                                   ; mul 7
    adc          r10, r11                                   ; mul 7
    mov          rdx, [rsp + 72]
    mulx         r11, rax, rbp                              ; mul 7
    mulx         r8, r9, [rsp + 80]                         ; mul 7
    adc          r12, r15                                   ; mul 7
    mulx         rdi, rsi, [rsp + 88]                       ; mul 7
    adc          r13, 0                                     ; mul 7
    mov          [rsp + 96], rcx                            ; spill
    mulx         rcx, r15, r14                              ; mul 7
    add          r11, r9                                    ; mul 7
    adc          rsi, r8                                    ; mul 7
    adc          rdi, r15                                   ; mul 7
    adc          rcx, 0                                     ; mul 7
    add          rax, rbx                                   ; mul 7
    adc          r11, r10                                   ; mul 7
    adc          rsi, r12                                   ; mul 7
    mov          rdx, [rsp + 64]
    mulx         r9, r10, rbp                               ; mul 7
    mulx         rbx, r8, [rsp + 80]                        ; mul 7
    adc          rdi, r13                                   ; mul 7
    mulx         r12, rbp, [rsp + 88]                       ; mul 7
    adc          rcx, 0                                     ; mul 7
    mulx         r14, r13, r14                              ; mul 7
    add          r9, r8                                     ; mul 7
    adc          rbp, rbx                                   ; mul 7
    adc          r12, r13                                   ; mul 7
    adc          r14, 0                                     ; mul 7
    add          r10, r11                                   ; mul 7
    adc          r9, rsi                                    ; mul 7
    adc          rbp, rdi                                   ; mul 7
    adc          r12, rcx                                   ; mul 7
    adc          r14, 0                                     ; mul 7
    mov          edx, 288
    mulx         r8, r11, r14                               ; mul 7
    add          r10, r11                                   ; mul 7
    adc          r8, 0                                      ; mul 7
    mov          r11, r10
    shr          r11, 59                                    ; mul 7
    shl          r8, 5                                      ; mul 7
    add          r11, r8                                    ; mul 7
    mulx         r8, r9, r9                                 ; mul 7
    and          r10, [rel ..@c1]                           ; mul 7
    imul         r11, r11, 9                                ; mul 7
    mulx         rsi, rcx, rbp                              ; mul 7
    mulx         rbx, rdi, r12                              ; mul 7
    add          r9, [rsp + 56]                             ; mul 7
    adc          r8, [rsp + 96]                             ; mul 7
    adc          rax, rdi                                   ; mul 7
    adc          r10, rbx                                   ; mul 7
    add          r9, r11                                    ; mul 7
    adc          r8, rcx                                    ; mul 7
    adc          rax, rsi                                   ; mul 7
    adc          r10, 0                                     ; mul 7
    mov          r11, [rsp + 208]
    add          r11, [rsp + 48]                            ; add 3
    mov          rcx, [rsp + 200]
    adc          rcx, [rsp + 40]                            ; add 3
    mov          rsi, [rsp + 192]
    adc          rsi, [rsp + 32]                            ; add 3
    mov          rdi, [rsp + 184]
    adc          rdi, [rsp + 24]                            ; add 3
    mov          rbx, -27
    sub          rbx, r11                                   ; sub 2
    mov          r11, -1
    sbb          r11, rcx                                   ; sub 2
    mov          rcx, -1
    sbb          rcx, rsi                                   ; sub 2
    mov          rsi, [rel ..@c2]
    sbb          rsi, rdi                                   ; sub 2
    add          r9, rbx                                    ; sub 2
    adc          r8, r11                                    ; sub 2
    adc          rax, rcx                                   ; sub 2
    adc          r10, rsi                                   ; sub 2
    mov          r11, -18
    sub          r11, [rsp + 208]                           ; sub 3
    mov          rcx, -1
    sbb          rcx, [rsp + 200]                           ; sub 3
    mov          rsi, -1
    sbb          rsi, [rsp + 192]                           ; sub 3
    mov          rdi, [rel ..@c3]
    sbb          rdi, [rsp + 184]                           ; sub 3
    add          r11, [rsp + 48]                            ; sub 3
    adc          rcx, [rsp + 40]                            ; sub 3
    mov          rbx, [rsp + 16]                            ; reload
    mov          rdx, [rsp + 144]
    mulx         r12, rbp, [rbx + 64]                       ; mul 8
    mulx         r14, r13, [rbx + 72]                       ; mul 8
    adc          rsi, [rsp + 32]                            ; sub 3
    mov          [rsp + 32], rbp                            ; spill
    mulx         rbp, r15, [rbx + 80]                       ; mul 8
    adc          rdi, [rsp + 24]                            ; sub 3
    mov          [rsp + 24], r9                             ; spill
    mov          [rsp + 40], r8                             ; spill
    mulx         r8, r9, [rbx + 88]                         ; mul 8
    add          r12, r13                                   ; mul 8
    adc          r15, r14                                   ; mul 8
    mov          rdx, [rsp + 136]
    mulx         r14, r13, [rbx + 64]                       ; mul 8
    mov          [rsp + 48], rax                            ; spill
    mov          [rsp + 56], r10                            ; spill
    mulx         r10, rax, [rbx + 72]                       ; mul 8
    adc          rbp, r9                                    ; mul 8
    mov          [rsp + 64], r11                            ; spill
    mulx         r11, r9, [rbx + 80]                        ; mul 8
    adc          r8, 0                                      ; mul 8
    mov          [rsp + 72], rcx                            ; spill
    mov          [rsp + 80], rsi                            ; spill
    mulx         rsi, rcx, [rbx + 88]                       ; mul 8
    add          r14, rax                                   ; mul 8
    adc          r9, r10                                    ; mul 8
    adc          r11, rcx                                   ; mul 8
    adc          rsi, 0                                     ; mul 8
    add          r13, r12                                   ; mul 8
    adc          r14, r15                                   ; mul 8
    adc          r9, rbp                                    ; mul 8
    mov          rdx, [rsp + 128]
    mulx         r10, rax, [rbx + 64]                       ; mul 8
    mulx         rbp, rcx, [rbx + 72]                       ; mul 8
    adc          r11, r8                                    ; mul 8
    mulx         r12, r8, [rbx + 80]                        ; mul 8
    adc          rsi, 0                                     ; mul 8
    mov          [rsp + 88], r13                            ; spill
    mulx         r13, r15, [rbx + 88]                       ; mul 8
    add          r10, rcx                                   ; mul 8
    adc          r8, rbp                                    ; mul 8
    adc          r12, r15                                   ; mul 8
    adc          r13, 0                                     ; mul 8
    add          rax, r14                                   ; mul 8
    adc          r10, r9                                    ; mul 8
    adc          r8, r11                                    ; mul 8
    mov          rdx, [rsp + 120]
    mulx         r9, r11, [rbx + 64]                        ; mul 8
    mulx         rbp, rcx, [rbx + 72]                       ; mul 8
    adc          r12, rsi                                   ; mul 8
    mulx         r14, rsi, [rbx + 80]                       ; mul 8
    adc          r13, 0                                     ; mul 8
    mulx         r15, rbx, [rbx + 88]                       ; mul 8
    mov          [rsp + 16], rax                            ; spill
    mov          rax, [rsp + 8]                             ; reload
    mov          [rax + 120], rdi
    mov          rdi, [rsp + 80]                            ; reload
    mov          [rax + 112], rdi
    mov          rdi, [rsp + 72]                            ; reload
    mov          [rax + 104], rdi
    mov          rdi, [rsp + 64]                            ; reload
    mov          [rax + 96], rdi
    mov          rdi, [rsp + 56]                            ; reload
    mov          [rax + 24], rdi
    mov          rdi, [rsp + 48]                            ; reload
    mov          [rax + 16], rdi
    mov          rdi, [rsp + 40]                            ; reload
    mov          [rax + 8], rdi
    mov          rdi, [rsp + 24]                            ; reload
    mov          [rax], rdi
    add          r9, rcx                                    ; mul 8
    adc          rsi, rbp                                   ; mul 8
    adc          r14, rbx                                   ; mul 8
    adc          r15, 0                                     ; mul 8
    add          r11, r10                                   ; mul 8
    adc          r9, r8                                     ; mul 8
    adc          rsi, r12                                   ; mul 8
    adc          r14, r13                                   ; mul 8
    adc          r15, 0                                     ; mul 8
    mov          edx, 288
    mulx         r8, r10, r15                               ; mul 8
    add          r11, r10                                   ; mul 8
    adc          r8, 0                                      ; mul 8
    mov          r10, r11
    shr          r10, 59                                    ; mul 8
    shl          r8, 5                                      ; mul 8
    add          r10, r8                                    ; mul 8
    mulx         r8, r9, r9                                 ; mul 8
    and          r11, [rel ..@c1]                           ; mul 8
    imul         r10, r10, 9                                ; mul 8
    mulx         rsi, rcx, rsi                              ; mul 8
    mulx         rbx, rdi, r14                              ; mul 8
    add          r9, [rsp + 32]                             ; mul 8
    adc          r8, [rsp + 88]                             ; mul 8
    adc          rdi, [rsp + 16]                            ; mul 8
    adc          r11, rbx                                   ; mul 8
    add          r9, r10                                    ; mul 8
    adc          r8, rcx                                    ; mul 8
    adc          rdi, rsi                                   ; mul 8
    adc          r11, 0                                     ; mul 8
    mov          r10, -18
    sub          r10, r9                                    ; sub 4
    mov          rcx, -1
    sbb          rcx, r8                                    ; sub 4
    mov          rsi, -1
    sbb          rsi, rdi                                   ; sub 4
    mov          rbx, [rel ..@c3]
    sbb          rbx, r11                                   ; sub 4
    mov          rbp, [rsp]
    btr          rbp, 0
    cmovc        r9, r10
    cmovc        r8, rcx
    cmovc        rdi, rsi
    cmovc        r11, rbx
    mov          r10, -18
    sub          r10, r9                                    ; sub 5
    mov          rcx, -1
    sbb          rcx, r8                                    ; sub 5
    mov          rsi, -1
    sbb          rsi, rdi                                   ; sub 5
    mov          rbx, [rel ..@c3]
    sbb          rbx, r11                                   ; sub 5
    add          r10, [rsp + 176]                           ; sub 5
    mov          [rax + 32], r10
    adc          rcx, [rsp + 168]                           ; sub 5
    mov          [rax + 40], rcx
    adc          rsi, [rsp + 160]                           ; sub 5
    mov          [rax + 48], rsi
    adc          rbx, [rsp + 152]                           ; sub 5
    mov          [rax + 56], rbx
    add          r9, [rsp + 176]                            ; add 4
    mov          [rax + 64], r9
    adc          r8, [rsp + 168]                            ; add 4
    mov          [rax + 72], r8
    adc          rdi, [rsp + 160]                           ; add 4
    mov          [rax + 80], rdi
    adc          r11, [rsp + 152]                           ; add 4
    mov          [rax + 88], r11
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
    dq 0x0000000000000120
    align 8, db 0
..@c1:
    dq 0x07ffffffffffffff
    align 8, db 0
..@c2:
    dq 0x17ffffffffffffff
    align 8, db 0
..@c3:
    dq 0x0fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_curve1174_add_entry - $
    dd ..@end - gharial_haswell_curve1174_add_entry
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
