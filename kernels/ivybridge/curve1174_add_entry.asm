; SPDX-License-Identifier: 0BSD
;
; r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
;
; void gharial_ivybridge_curve1174_add_entry(edwards_point r, const edwards_point p, const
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
; Needs    x86-64
; Cost     1147 instructions (160 mul), no vector registers, 280 bytes of stack, 32 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_curve1174_add_entry:function (..@end - gharial_ivybridge_curve1174_add_entry)
gharial_ivybridge_curve1174_add_entry:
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
    mov          r10d, 0
    sub          r10, [rdx]                                 ; sub 1
    mov          r11d, 0
    sbb          r11, [rdx + 8]                             ; sub 1
    mov          r9d, 0
    sbb          r9, [rdx + 16]                             ; sub 1
    mov          r8d, 0
    sbb          r8, [rdx + 24]                             ; sub 1
    mov          ebx, 0
    cmovc        rbx, [rel ..@c0]                           ; sub 1
    sub          r10, rbx                                   ; sub 1
    sbb          r11, 0                                     ; sub 1
    sbb          r9, 0                                      ; sub 1
    sbb          r8, 0                                      ; sub 1
    mov          ebx, 0
    cmovc        rbx, [rel ..@c0]                           ; sub 1
    sub          r10, rbx                                   ; sub 1
    mov          rbx, rcx
    btr          rbx, 0
    mov          rbx, [rdx]
    cmovc        rbx, r10
    mov          r10, [rdx + 8]
    cmovc        r10, r11
    mov          r11, [rdx + 16]
    cmovc        r11, r9
    mov          r9, [rdx + 24]
    cmovc        r9, r8
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 32]                           ; mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword [rsi + 40]                           ; mul 1
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r15, rdx
    mov          [rsp], rcx                                 ; spill
    mov          rcx, rax
    mov          rax, [rsi]
    mul          qword [rsi + 56]                           ; mul 1
    add          rbp, r14                                   ; mul 1
    adc          rcx, r13                                   ; mul 1
    adc          r15, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r14, rdx
    mov          [rsp + 8], rdi                             ; spill
    mov          rdi, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 40]                           ; mul 1
    mov          [rsp + 16], r8                             ; spill
    mov          r8, rdx
    mov          [rsp + 24], r9                             ; spill
    mov          r9, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 48]                           ; mul 1
    mov          [rsp + 32], r11                            ; spill
    mov          r11, rdx
    mov          [rsp + 40], r10                            ; spill
    mov          r10, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 56]                           ; mul 1
    add          r14, r9                                    ; mul 1
    adc          r10, r8                                    ; mul 1
    adc          r11, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          rdi, rbp                                   ; mul 1
    adc          r14, rcx                                   ; mul 1
    adc          r10, r15                                   ; mul 1
    adc          r11, r13                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 40]                           ; mul 1
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r15, rdx
    mov          [rsp + 48], rbx                            ; spill
    mov          rbx, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 56]                           ; mul 1
    add          r8, r13                                    ; mul 1
    adc          rbx, rbp                                   ; mul 1
    adc          r15, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          rcx, r14                                   ; mul 1
    adc          r8, r10                                    ; mul 1
    adc          rbx, r11                                   ; mul 1
    adc          r15, r9                                    ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 32]                           ; mul 1
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 40]                           ; mul 1
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 48]                           ; mul 1
    mov          r14, rdx
    mov          [rsp + 56], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 56]                           ; mul 1
    add          r11, r13                                   ; mul 1
    adc          rcx, rbp                                   ; mul 1
    adc          r14, rax                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    add          r9, r8                                     ; mul 1
    adc          r11, rbx                                   ; mul 1
    adc          rcx, r15                                   ; mul 1
    adc          r14, r10                                   ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 1
    add          r9, rax                                    ; mul 1
    adc          rdx, 0                                     ; mul 1
    mov          r10, r9
    shr          r10, 59                                    ; mul 1
    shl          rdx, 5                                     ; mul 1
    add          r10, rdx                                   ; mul 1
    and          r9, [rel ..@c1]                            ; mul 1
    imul         r10, r10, 9                                ; mul 1
    mov          eax, 288
    mul          r11                                        ; mul 1
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        ; mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r14                                        ; mul 1
    add          r12, r8                                    ; mul 1
    adc          rdi, r11                                   ; mul 1
    adc          rax, [rsp + 56]                            ; mul 1
    adc          r9, rdx                                    ; mul 1
    add          r12, r10                                   ; mul 1
    adc          rdi, rbx                                   ; mul 1
    adc          rax, rcx                                   ; mul 1
    adc          r9, 0                                      ; mul 1
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 112]                          ; mul 2
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 120]                          ; mul 2
    add          r11, rbx                                   ; mul 2
    adc          r13, rcx                                   ; mul 2
    adc          rbp, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 96]                           ; mul 2
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 104]                          ; mul 2
    mov          r15, rdx
    mov          [rsp + 56], r9                             ; spill
    mov          r9, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 112]                          ; mul 2
    mov          [rsp + 64], r10                            ; spill
    mov          r10, rdx
    mov          [rsp + 72], rdi                            ; spill
    mov          rdi, rax
    mov          rax, [rsi + 72]
    mul          qword [rsi + 120]                          ; mul 2
    add          rbx, r9                                    ; mul 2
    adc          rdi, r15                                   ; mul 2
    adc          r10, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          r14, r11                                   ; mul 2
    adc          rbx, r13                                   ; mul 2
    adc          rdi, rbp                                   ; mul 2
    adc          r10, rcx                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 112]                          ; mul 2
    mov          r15, rdx
    mov          [rsp + 80], r12                            ; spill
    mov          r12, rax
    mov          rax, [rsi + 80]
    mul          qword [rsi + 120]                          ; mul 2
    add          r9, r13                                    ; mul 2
    adc          r12, rbp                                   ; mul 2
    adc          r15, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          rcx, rbx                                   ; mul 2
    adc          r9, rdi                                    ; mul 2
    adc          r12, r10                                   ; mul 2
    adc          r15, r11                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 96]                           ; mul 2
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 104]                          ; mul 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 112]                          ; mul 2
    mov          r13, rdx
    mov          [rsp + 88], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsi + 88]
    mul          qword [rsi + 120]                          ; mul 2
    add          r11, rbp                                   ; mul 2
    adc          rcx, rbx                                   ; mul 2
    adc          r13, rax                                   ; mul 2
    adc          rdx, 0                                     ; mul 2
    add          rdi, r9                                    ; mul 2
    adc          r11, r12                                   ; mul 2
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
    and          rdi, [rel ..@c1]                           ; mul 2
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
    adc          rax, [rsp + 88]                            ; mul 2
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
    mov          [rsp + 88], rdi                            ; spill
    mov          rdi, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 112]                          ; mul 3
    mov          [rsp + 96], r10                            ; spill
    mov          r10, rdx
    mov          [rsp + 104], r14                           ; spill
    mov          r14, rax
    mov          rax, [rsi + 8]
    mul          qword [rsi + 120]                          ; mul 3
    add          rbx, rdi                                   ; mul 3
    adc          r14, r15                                   ; mul 3
    adc          r10, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          r13, r11                                   ; mul 3
    adc          rbx, r12                                   ; mul 3
    adc          r14, rbp                                   ; mul 3
    adc          r10, rcx                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 96]                           ; mul 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 104]                          ; mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 112]                          ; mul 3
    mov          r15, rdx
    mov          [rsp + 112], r8                            ; spill
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword [rsi + 120]                          ; mul 3
    add          rcx, r12                                   ; mul 3
    adc          r8, rbp                                    ; mul 3
    adc          r15, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          rdi, rbx                                   ; mul 3
    adc          rcx, r14                                   ; mul 3
    adc          r8, r10                                    ; mul 3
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
    mov          [rsp + 120], rdi                           ; spill
    mov          rdi, rax
    mov          rax, [rsi + 24]
    mul          qword [rsi + 120]                          ; mul 3
    add          r11, r12                                   ; mul 3
    adc          rdi, rbp                                   ; mul 3
    adc          r14, rax                                   ; mul 3
    adc          rdx, 0                                     ; mul 3
    add          rbx, rcx                                   ; mul 3
    adc          r11, r8                                    ; mul 3
    adc          rdi, r15                                   ; mul 3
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
    and          rbx, [rel ..@c1]                           ; mul 3
    imul         r10, r10, 9                                ; mul 3
    mov          eax, 288
    mul          r11                                        ; mul 3
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rdi                                        ; mul 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        ; mul 3
    add          r9, r8                                     ; mul 3
    adc          r13, r11                                   ; mul 3
    adc          rax, [rsp + 120]                           ; mul 3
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
    mov          [rsp + 120], rbx                           ; spill
    mov          rbx, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 80]                           ; mul 4
    mov          [rsp + 128], r10                           ; spill
    mov          r10, rdx
    mov          [rsp + 136], r13                           ; spill
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword [rsi + 88]                           ; mul 4
    add          rdi, rbx                                   ; mul 4
    adc          r13, r15                                   ; mul 4
    adc          r10, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          r14, r11                                   ; mul 4
    adc          rdi, r12                                   ; mul 4
    adc          r13, rbp                                   ; mul 4
    adc          r10, rcx                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 64]                           ; mul 4
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 72]                           ; mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 80]                           ; mul 4
    mov          r15, rdx
    mov          [rsp + 144], r9                            ; spill
    mov          r9, rax
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]                           ; mul 4
    add          rcx, r12                                   ; mul 4
    adc          r9, rbp                                    ; mul 4
    adc          r15, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          rbx, rdi                                   ; mul 4
    adc          rcx, r13                                   ; mul 4
    adc          r9, r10                                    ; mul 4
    adc          r15, r11                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 64]                           ; mul 4
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 72]                           ; mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]                           ; mul 4
    mov          r13, rdx
    mov          [rsp + 152], rbx                           ; spill
    mov          rbx, rax
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]                           ; mul 4
    add          r11, r12                                   ; mul 4
    adc          rbx, rbp                                   ; mul 4
    adc          r13, rax                                   ; mul 4
    adc          rdx, 0                                     ; mul 4
    add          rdi, rcx                                   ; mul 4
    adc          r11, r9                                    ; mul 4
    adc          rbx, r15                                   ; mul 4
    adc          r13, r10                                   ; mul 4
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
    and          rdi, [rel ..@c1]                           ; mul 4
    imul         r10, r10, 9                                ; mul 4
    mov          eax, 288
    mul          r11                                        ; mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rbx                                        ; mul 4
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 288
    mul          r13                                        ; mul 4
    add          r8, r9                                     ; mul 4
    adc          r14, r11                                   ; mul 4
    adc          rax, [rsp + 152]                           ; mul 4
    adc          rdi, rdx                                   ; mul 4
    add          r8, r10                                    ; mul 4
    adc          r14, rsi                                   ; mul 4
    adc          rax, rcx                                   ; mul 4
    adc          rdi, 0                                     ; mul 4
    mov          r10, rax
    mov          rax, [rsp + 80]
    mul          qword [rsp + 48]                           ; mul 5
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsp + 80]
    mul          qword [rsp + 40]                           ; mul 5
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 80]
    mul          qword [rsp + 32]                           ; mul 5
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 80]
    mul          qword [rsp + 24]                           ; mul 5
    add          r11, rsi                                   ; mul 5
    adc          rbp, rcx                                   ; mul 5
    adc          rbx, rax                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    mov          rcx, rdx
    mov          rax, [rsp + 72]
    mul          qword [rsp + 48]                           ; mul 5
    mov          rsi, rdx
    mov          r12, rax
    mov          rax, [rsp + 72]
    mul          qword [rsp + 40]                           ; mul 5
    mov          r13, rdx
    mov          r15, rax
    mov          rax, [rsp + 72]
    mul          qword [rsp + 32]                           ; mul 5
    mov          [rsp + 152], rdi                           ; spill
    mov          rdi, rdx
    mov          [rsp + 160], r10                           ; spill
    mov          r10, rax
    mov          rax, [rsp + 72]
    mul          qword [rsp + 24]                           ; mul 5
    add          rsi, r15                                   ; mul 5
    adc          r10, r13                                   ; mul 5
    adc          rdi, rax                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    add          r12, r11                                   ; mul 5
    adc          rsi, rbp                                   ; mul 5
    adc          r10, rbx                                   ; mul 5
    adc          rdi, rcx                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    mov          r11, rdx
    mov          rax, [rsp + 64]
    mul          qword [rsp + 48]                           ; mul 5
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsp + 64]
    mul          qword [rsp + 40]                           ; mul 5
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 64]
    mul          qword [rsp + 32]                           ; mul 5
    mov          r15, rdx
    mov          [rsp + 168], r14                           ; spill
    mov          r14, rax
    mov          rax, [rsp + 64]
    mul          qword [rsp + 24]                           ; mul 5
    add          rcx, r13                                   ; mul 5
    adc          r14, rbp                                   ; mul 5
    adc          r15, rax                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    add          rbx, rsi                                   ; mul 5
    adc          rcx, r10                                   ; mul 5
    adc          r14, rdi                                   ; mul 5
    adc          r15, r11                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    mov          r10, rdx
    mov          rax, [rsp + 56]
    mul          qword [rsp + 48]                           ; mul 5
    mov          r11, rdx
    mov          rsi, rax
    mov          rax, [rsp + 56]
    mul          qword [rsp + 40]                           ; mul 5
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, [rsp + 56]
    mul          qword [rsp + 32]                           ; mul 5
    mov          r13, rdx
    mov          [rsp + 176], r8                            ; spill
    mov          r8, rax
    mov          rax, [rsp + 56]
    mul          qword [rsp + 24]                           ; mul 5
    add          r11, rbp                                   ; mul 5
    adc          r8, rdi                                    ; mul 5
    adc          r13, rax                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    add          rsi, rcx                                   ; mul 5
    adc          r11, r14                                   ; mul 5
    adc          r8, r15                                    ; mul 5
    adc          r13, r10                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 5
    add          rsi, rax                                   ; mul 5
    adc          rdx, 0                                     ; mul 5
    mov          r10, rsi
    shr          r10, 59                                    ; mul 5
    shl          rdx, 5                                     ; mul 5
    add          r10, rdx                                   ; mul 5
    and          rsi, [rel ..@c1]                           ; mul 5
    imul         r10, r10, 9                                ; mul 5
    mov          eax, 288
    mul          r11                                        ; mul 5
    mov          r11, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r8                                         ; mul 5
    mov          r8, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r13                                        ; mul 5
    add          r9, rcx                                    ; mul 5
    adc          r12, r11                                   ; mul 5
    adc          rbx, rax                                   ; mul 5
    adc          rsi, rdx                                   ; mul 5
    add          r9, r10                                    ; mul 5
    adc          r12, rdi                                   ; mul 5
    adc          rbx, r8                                    ; mul 5
    adc          rsi, 0                                     ; mul 5
    mov          r10, [rsp + 16]                            ; reload
    mov          rax, [rsp + 112]
    mul          qword [r10 + 32]                           ; mul 6
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsp + 112]
    mul          qword [r10 + 40]                           ; mul 6
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsp + 112]
    mul          qword [r10 + 48]                           ; mul 6
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 112]
    mul          qword [r10 + 56]                           ; mul 6
    add          r11, rdi                                   ; mul 6
    adc          r13, rcx                                   ; mul 6
    adc          rbp, rax                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    mov          rcx, rdx
    mov          rax, [rsp + 104]
    mul          qword [r10 + 32]                           ; mul 6
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsp + 104]
    mul          qword [r10 + 40]                           ; mul 6
    mov          r15, rdx
    mov          [rsp + 184], rsi                           ; spill
    mov          rsi, rax
    mov          rax, [rsp + 104]
    mul          qword [r10 + 48]                           ; mul 6
    mov          [rsp + 192], rbx                           ; spill
    mov          rbx, rdx
    mov          [rsp + 200], r12                           ; spill
    mov          r12, rax
    mov          rax, [rsp + 104]
    mul          qword [r10 + 56]                           ; mul 6
    add          rdi, rsi                                   ; mul 6
    adc          r12, r15                                   ; mul 6
    adc          rbx, rax                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    add          r14, r11                                   ; mul 6
    adc          rdi, r13                                   ; mul 6
    adc          r12, rbp                                   ; mul 6
    adc          rbx, rcx                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    mov          r11, rdx
    mov          rax, [rsp + 96]
    mul          qword [r10 + 32]                           ; mul 6
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 96]
    mul          qword [r10 + 40]                           ; mul 6
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 96]
    mul          qword [r10 + 48]                           ; mul 6
    mov          r15, rdx
    mov          [rsp + 208], r9                            ; spill
    mov          r9, rax
    mov          rax, [rsp + 96]
    mul          qword [r10 + 56]                           ; mul 6
    add          rcx, r13                                   ; mul 6
    adc          r9, rbp                                    ; mul 6
    adc          r15, rax                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    add          rsi, rdi                                   ; mul 6
    adc          rcx, r12                                   ; mul 6
    adc          r9, rbx                                    ; mul 6
    adc          r15, r11                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    mov          r11, rdx
    mov          rax, [rsp + 88]
    mul          qword [r10 + 32]                           ; mul 6
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 88]
    mul          qword [r10 + 40]                           ; mul 6
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 88]
    mul          qword [r10 + 48]                           ; mul 6
    mov          r13, rdx
    mov          [rsp + 216], rsi                           ; spill
    mov          rsi, rax
    mov          rax, [rsp + 88]
    mul          qword [r10 + 56]                           ; mul 6
    add          rdi, r12                                   ; mul 6
    adc          rsi, rbp                                   ; mul 6
    adc          r13, rax                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    add          rbx, rcx                                   ; mul 6
    adc          rdi, r9                                    ; mul 6
    adc          rsi, r15                                   ; mul 6
    adc          r13, r11                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    mov          r11, rdx
    mov          eax, 288
    mul          r11                                        ; mul 6
    add          rbx, rax                                   ; mul 6
    adc          rdx, 0                                     ; mul 6
    mov          r11, rbx
    shr          r11, 59                                    ; mul 6
    shl          rdx, 5                                     ; mul 6
    add          r11, rdx                                   ; mul 6
    and          rbx, [rel ..@c1]                           ; mul 6
    imul         r11, r11, 9                                ; mul 6
    mov          eax, 288
    mul          rdi                                        ; mul 6
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          rsi                                        ; mul 6
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r13                                        ; mul 6
    add          r8, rcx                                    ; mul 6
    adc          r14, r9                                    ; mul 6
    adc          rax, [rsp + 216]                           ; mul 6
    adc          rbx, rdx                                   ; mul 6
    add          r8, r11                                    ; mul 6
    adc          r14, rdi                                   ; mul 6
    adc          rax, rsi                                   ; mul 6
    adc          rbx, 0                                     ; mul 6
    mov          r11, [rsp + 80]
    add          r11, [rsp + 112]                           ; add 1
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 104]                            ; add 1
    mov          rcx, [rsp + 64]
    adc          rcx, [rsp + 96]                            ; add 1
    mov          rsi, [rsp + 56]
    adc          rsi, [rsp + 88]                            ; add 1
    mov          rdi, [rsp + 48]
    add          rdi, [r10 + 32]                            ; add 2
    mov          rbp, [rsp + 40]
    adc          rbp, [r10 + 40]                            ; add 2
    mov          r12, [rsp + 32]
    adc          r12, [r10 + 48]                            ; add 2
    mov          r13, [rsp + 24]
    adc          r13, [r10 + 56]                            ; add 2
    mov          r15d, 0
    cmovc        r15, [rel ..@c0]                           ; add 2
    add          rdi, r15                                   ; add 2
    adc          rbp, 0                                     ; add 2
    adc          r12, 0                                     ; add 2
    adc          r13, 0                                     ; add 2
    mov          r15d, 0
    cmovc        r15, [rel ..@c0]                           ; add 2
    add          rdi, r15                                   ; add 2
    mov          r15, rax
    mov          rax, r11
    mul          rdi                                        ; mul 7
    mov          r10, rdx
    mov          [rsp + 24], rbx                            ; spill
    mov          rbx, rax
    mov          rax, r11
    mul          rbp                                        ; mul 7
    mov          [rsp + 32], r15                            ; spill
    mov          r15, rdx
    mov          [rsp + 40], r14                            ; spill
    mov          r14, rax
    mov          rax, r11
    mul          r12                                        ; mul 7
    mov          [rsp + 48], r8                             ; spill
    mov          r8, rdx
    mov          [rsp + 56], rbx                            ; spill
    mov          rbx, rax
    mov          rax, r11
    mul          r13                                        ; mul 7
    add          r10, r14                                   ; mul 7
    adc          rbx, r15                                   ; mul 7
    adc          r8, rax                                    ; mul 7
    adc          rdx, 0                                     ; mul 7
    mov          r11, rdx
    mov          rax, r9
    mul          rdi                                        ; mul 7
    mov          r14, rdx
    mov          r15, rax
    mov          rax, r9
    mul          rbp                                        ; mul 7
    mov          [rsp + 64], rsi                            ; spill
    mov          rsi, rdx
    mov          [rsp + 72], rbp                            ; spill
    mov          rbp, rax
    mov          rax, r9
    mul          r12                                        ; mul 7
    mov          [rsp + 80], r12                            ; spill
    mov          r12, rdx
    mov          [rsp + 88], rcx                            ; spill
    mov          rcx, rax
    mov          rax, r9
    mul          r13                                        ; mul 7
    add          r14, rbp                                   ; mul 7
    adc          rcx, rsi                                   ; mul 7
    adc          r12, rax                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    add          r15, r10                                   ; mul 7
    adc          r14, rbx                                   ; mul 7
    adc          rcx, r8                                    ; mul 7
    adc          r12, r11                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    mov          r10, rdx
    mov          rax, [rsp + 88]
    mul          rdi                                        ; mul 7
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsp + 88]
    mul          qword [rsp + 72]                           ; mul 7
    mov          r8, rdx
    mov          rsi, rax
    mov          rax, [rsp + 88]
    mul          qword [rsp + 80]                           ; mul 7
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 88]
    mul          r13                                        ; mul 7
    add          r11, rsi                                   ; mul 7
    adc          rbp, r8                                    ; mul 7
    adc          rbx, rax                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    add          r9, r14                                    ; mul 7
    adc          r11, rcx                                   ; mul 7
    adc          rbp, r12                                   ; mul 7
    adc          rbx, r10                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    mov          r10, rdx
    mov          rax, [rsp + 64]
    mul          rdi                                        ; mul 7
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 64]
    mul          qword [rsp + 72]                           ; mul 7
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 64]
    mul          qword [rsp + 80]                           ; mul 7
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsp + 64]
    mul          r13                                        ; mul 7
    add          r8, rdi                                    ; mul 7
    adc          r14, rsi                                   ; mul 7
    adc          r12, rax                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    add          rcx, r11                                   ; mul 7
    adc          r8, rbp                                    ; mul 7
    adc          r14, rbx                                   ; mul 7
    adc          r12, r10                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 7
    add          rcx, rax                                   ; mul 7
    adc          rdx, 0                                     ; mul 7
    mov          r10, rcx
    shr          r10, 59                                    ; mul 7
    shl          rdx, 5                                     ; mul 7
    add          r10, rdx                                   ; mul 7
    and          rcx, [rel ..@c1]                           ; mul 7
    imul         r10, r10, 9                                ; mul 7
    mov          eax, 288
    mul          r8                                         ; mul 7
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          r14                                        ; mul 7
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r12                                        ; mul 7
    add          r8, [rsp + 56]                             ; mul 7
    adc          r15, r11                                   ; mul 7
    adc          r9, rax                                    ; mul 7
    adc          rcx, rdx                                   ; mul 7
    add          r8, r10                                    ; mul 7
    adc          r15, rdi                                   ; mul 7
    adc          r9, rsi                                    ; mul 7
    adc          rcx, 0                                     ; mul 7
    mov          r10, [rsp + 208]
    add          r10, [rsp + 48]                            ; add 3
    mov          r11, [rsp + 200]
    adc          r11, [rsp + 40]                            ; add 3
    mov          rsi, [rsp + 192]
    adc          rsi, [rsp + 32]                            ; add 3
    mov          rdi, [rsp + 184]
    adc          rdi, [rsp + 24]                            ; add 3
    mov          rbx, -27
    sub          rbx, r10                                   ; sub 2
    mov          r10, -1
    sbb          r10, r11                                   ; sub 2
    mov          r11, -1
    sbb          r11, rsi                                   ; sub 2
    mov          rsi, [rel ..@c2]
    sbb          rsi, rdi                                   ; sub 2
    add          r8, rbx                                    ; sub 2
    adc          r15, r10                                   ; sub 2
    adc          r9, r11                                    ; sub 2
    adc          rcx, rsi                                   ; sub 2
    mov          r10, -18
    sub          r10, [rsp + 208]                           ; sub 3
    mov          r11, -1
    sbb          r11, [rsp + 200]                           ; sub 3
    mov          rsi, -1
    sbb          rsi, [rsp + 192]                           ; sub 3
    mov          rdi, [rel ..@c3]
    sbb          rdi, [rsp + 184]                           ; sub 3
    add          r10, [rsp + 48]                            ; sub 3
    adc          r11, [rsp + 40]                            ; sub 3
    adc          rsi, [rsp + 32]                            ; sub 3
    adc          rdi, [rsp + 24]                            ; sub 3
    mov          rbx, [rsp + 16]                            ; reload
    mov          rax, [rsp + 144]
    mul          qword [rbx + 64]                           ; mul 8
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 144]
    mul          qword [rbx + 72]                           ; mul 8
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsp + 144]
    mul          qword [rbx + 80]                           ; mul 8
    mov          [rsp + 24], r12                            ; spill
    mov          r12, rdx
    mov          [rsp + 32], r8                             ; spill
    mov          r8, rax
    mov          rax, [rsp + 144]
    mul          qword [rbx + 88]                           ; mul 8
    add          rbp, r14                                   ; mul 8
    adc          r8, r13                                    ; mul 8
    adc          r12, rax                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    mov          r13, rdx
    mov          rax, [rsp + 136]
    mul          qword [rbx + 64]                           ; mul 8
    mov          r14, rdx
    mov          [rsp + 40], r15                            ; spill
    mov          r15, rax
    mov          rax, [rsp + 136]
    mul          qword [rbx + 72]                           ; mul 8
    mov          [rsp + 48], r9                             ; spill
    mov          r9, rdx
    mov          [rsp + 56], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsp + 136]
    mul          qword [rbx + 80]                           ; mul 8
    mov          [rsp + 64], r10                            ; spill
    mov          r10, rdx
    mov          [rsp + 72], r11                            ; spill
    mov          r11, rax
    mov          rax, [rsp + 136]
    mul          qword [rbx + 88]                           ; mul 8
    add          r14, rcx                                   ; mul 8
    adc          r11, r9                                    ; mul 8
    adc          r10, rax                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    add          r15, rbp                                   ; mul 8
    adc          r14, r8                                    ; mul 8
    adc          r11, r12                                   ; mul 8
    adc          r10, r13                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    mov          r9, rdx
    mov          rax, [rsp + 128]
    mul          qword [rbx + 64]                           ; mul 8
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 128]
    mul          qword [rbx + 72]                           ; mul 8
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 128]
    mul          qword [rbx + 80]                           ; mul 8
    mov          r13, rdx
    mov          [rsp + 80], r15                            ; spill
    mov          r15, rax
    mov          rax, [rsp + 128]
    mul          qword [rbx + 88]                           ; mul 8
    add          r8, r12                                    ; mul 8
    adc          r15, rbp                                   ; mul 8
    adc          r13, rax                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    add          rcx, r14                                   ; mul 8
    adc          r8, r11                                    ; mul 8
    adc          r15, r10                                   ; mul 8
    adc          r13, r9                                    ; mul 8
    adc          rdx, 0                                     ; mul 8
    mov          r10, rdx
    mov          rax, [rsp + 120]
    mul          qword [rbx + 64]                           ; mul 8
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsp + 120]
    mul          qword [rbx + 72]                           ; mul 8
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 120]
    mul          qword [rbx + 80]                           ; mul 8
    mov          r14, rdx
    mov          [rsp + 88], rcx                            ; spill
    mov          rcx, rax
    mov          rax, [rsp + 120]
    mul          qword [rbx + 88]                           ; mul 8
    mov          rbx, [rsp + 8]                             ; reload
    mov          [rbx + 120], rdi
    mov          [rbx + 112], rsi
    mov          rsi, [rsp + 72]                            ; reload
    mov          [rbx + 104], rsi
    mov          rsi, [rsp + 64]                            ; reload
    mov          [rbx + 96], rsi
    mov          rsi, [rsp + 56]                            ; reload
    mov          [rbx + 24], rsi
    mov          rsi, [rsp + 48]                            ; reload
    mov          [rbx + 16], rsi
    mov          rsi, [rsp + 40]                            ; reload
    mov          [rbx + 8], rsi
    mov          rsi, [rsp + 32]                            ; reload
    mov          [rbx], rsi
    add          r11, r12                                   ; mul 8
    adc          rcx, rbp                                   ; mul 8
    adc          r14, rax                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    add          r9, r8                                     ; mul 8
    adc          r11, r15                                   ; mul 8
    adc          rcx, r13                                   ; mul 8
    adc          r14, r10                                   ; mul 8
    adc          rdx, 0                                     ; mul 8
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        ; mul 8
    add          r9, rax                                    ; mul 8
    adc          rdx, 0                                     ; mul 8
    mov          r10, r9
    shr          r10, 59                                    ; mul 8
    shl          rdx, 5                                     ; mul 8
    add          r10, rdx                                   ; mul 8
    and          r9, [rel ..@c1]                            ; mul 8
    imul         r10, r10, 9                                ; mul 8
    mov          eax, 288
    mul          r11                                        ; mul 8
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        ; mul 8
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 288
    mul          r14                                        ; mul 8
    add          r8, [rsp + 24]                             ; mul 8
    adc          r11, [rsp + 80]                            ; mul 8
    adc          rax, [rsp + 88]                            ; mul 8
    adc          r9, rdx                                    ; mul 8
    add          r8, r10                                    ; mul 8
    adc          r11, rsi                                   ; mul 8
    adc          rax, rcx                                   ; mul 8
    adc          r9, 0                                      ; mul 8
    mov          r10, -18
    sub          r10, r8                                    ; sub 4
    mov          rcx, -1
    sbb          rcx, r11                                   ; sub 4
    mov          rsi, -1
    sbb          rsi, rax                                   ; sub 4
    mov          rdi, [rel ..@c3]
    sbb          rdi, r9                                    ; sub 4
    mov          rbp, [rsp]
    btr          rbp, 0
    cmovc        r8, r10
    cmovc        r11, rcx
    cmovc        rax, rsi
    cmovc        r9, rdi
    mov          r10, -18
    sub          r10, r8                                    ; sub 5
    mov          rcx, -1
    sbb          rcx, r11                                   ; sub 5
    mov          rsi, -1
    sbb          rsi, rax                                   ; sub 5
    mov          rdi, [rel ..@c3]
    sbb          rdi, r9                                    ; sub 5
    add          r10, [rsp + 176]                           ; sub 5
    mov          [rbx + 32], r10
    adc          rcx, [rsp + 168]                           ; sub 5
    mov          [rbx + 40], rcx
    adc          rsi, [rsp + 160]                           ; sub 5
    mov          [rbx + 48], rsi
    adc          rdi, [rsp + 152]                           ; sub 5
    mov          [rbx + 56], rdi
    add          r8, [rsp + 176]                            ; add 4
    mov          [rbx + 64], r8
    adc          r11, [rsp + 168]                           ; add 4
    mov          [rbx + 72], r11
    adc          rax, [rsp + 160]                           ; add 4
    mov          [rbx + 80], rax
    adc          r9, [rsp + 152]                            ; add 4
    mov          [rbx + 88], r9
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
    dd gharial_ivybridge_curve1174_add_entry - $
    dd ..@end - gharial_ivybridge_curve1174_add_entry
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
