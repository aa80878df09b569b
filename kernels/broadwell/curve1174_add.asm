; SPDX-License-Identifier: 0BSD
;
; r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
;
; void gharial_broadwell_curve1174_add(edwards_point r, const edwards_point p, const
;     edwards_extended q, uint64_t subtract);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
; typedef uint8_t edwards_extended[128];
;     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
;          operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Cost     884 instructions (184 mulx), no vector registers, 264 bytes of stack, 32 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_curve1174_add:function (..@end - gharial_broadwell_curve1174_add)
gharial_broadwell_curve1174_add:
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
    sub          rsp, 216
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
    mov          [rsp], rdi                                 ; spill
    mov          rdi, [r10 + 24]
    cmovc        rdi, r9
    mov          [rsp + 8], rdi                             ; spill
    mulx         rdi, r9, [rsi + 56]                        ; mul 1
    add          rbp, r12                                   ; mul 1
    adc          r11, r13                                   ; mul 1
    adc          r15, r9                                    ; mul 1
    mov          rdx, [rsi + 8]
    mulx         r12, r9, [rsi + 32]                        ; mul 1
    adc          rdi, 0                                     ; mul 1
    xor          r13d, r13d                                 ; mul 1
    mov          [rsp + 16], r14                            ; spill
    mov          [rsp + 24], rax                            ; spill
    mulx         rax, r14, [rsi + 40]                       ; mul 1
    adcx         rbp, r9                                    ; mul 1
    mov          [rsp + 32], r8                             ; spill
    mulx         r8, r9, [rsi + 48]                         ; mul 1
    adcx         r11, r12                                   ; mul 1
    adox         r11, r14                                   ; mul 1
    adcx         r15, r9                                    ; mul 1
    mulx         r12, r9, [rsi + 56]                        ; mul 1
    adox         r15, rax                                   ; mul 1
    adcx         rdi, r8                                    ; mul 1
    adox         rdi, r9                                    ; mul 1
    adcx         r12, r13                                   ; mul 1
    mov          rdx, [rsi + 16]
    mulx         r9, rax, [rsi + 32]                        ; mul 1
    adox         r12, r13                                   ; mul 1
    xor          r8d, r8d                                   ; mul 1
    mulx         r14, r13, [rsi + 40]                       ; mul 1
    adcx         r11, rax                                   ; mul 1
    mov          [rsp + 40], rcx                            ; spill
    mulx         rcx, rax, [rsi + 48]                       ; mul 1
    adcx         r15, r9                                    ; mul 1
    adox         r15, r13                                   ; mul 1
    adcx         rdi, rax                                   ; mul 1
    mulx         r9, rax, [rsi + 56]                        ; mul 1
    adox         rdi, r14                                   ; mul 1
    adcx         r12, rcx                                   ; mul 1
    adox         r12, rax                                   ; mul 1
    adcx         r9, r8                                     ; mul 1
    mov          rdx, [rsi + 24]
    mulx         rcx, rax, [rsi + 32]                       ; mul 1
    adox         r9, r8                                     ; mul 1
    xor          r8d, r8d                                   ; mul 1
    mulx         r14, r13, [rsi + 40]                       ; mul 1
    adcx         r15, rax                                   ; mul 1
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, rax, [rsi + 48]                       ; mul 1
    adcx         rdi, rcx                                   ; mul 1
    adox         rdi, r13                                   ; mul 1
    adcx         r12, rax                                   ; mul 1
    mulx         rcx, rax, [rsi + 56]                       ; mul 1
    adox         r12, r14                                   ; mul 1
    adcx         r9, r10                                    ; mul 1
    adox         r9, rax                                    ; mul 1
    adcx         rcx, r8                                    ; mul 1
    adox         rcx, r8                                    ; mul 1
    mov          edx, 288
    mulx         r10, rax, rcx                              ; mul 1
    add          r15, rax                                   ; mul 1
    adc          r10, 0                                     ; mul 1
    mov          rax, r15
    shr          rax, 59                                    ; mul 1
    shl          r10, 5                                     ; mul 1
    add          rax, r10                                   ; mul 1
    and          r15, [rel ..@c1]                           ; mul 1
    mulx         r8, r10, rdi                               ; mul 1
    imul         rax, rax, 9                                ; mul 1
    xor          ecx, ecx                                   ; mul 1
    adcx         rbx, r10                                   ; mul 1
    mulx         rdi, r10, r12                              ; mul 1
    adox         rbx, rax                                   ; mul 1
    mulx         r9, rax, r9                                ; mul 1
    adcx         rbp, r8                                    ; mul 1
    adox         rbp, r10                                   ; mul 1
    adcx         r11, rax                                   ; mul 1
    adox         r11, rdi                                   ; mul 1
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       ; mul 2
    mulx         rdi, r8, [rsi + 104]                       ; mul 2
    adcx         r15, r9                                    ; mul 1
    mulx         r12, r9, [rsi + 112]                       ; mul 2
    adox         r15, rcx                                   ; mul 1
    mulx         r13, rcx, [rsi + 120]                      ; mul 2
    add          r10, r8                                    ; mul 2
    adc          r9, rdi                                    ; mul 2
    adc          r12, rcx                                   ; mul 2
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]                        ; mul 2
    adc          r13, 0                                     ; mul 2
    xor          edi, edi                                   ; mul 2
    mov          [rsp + 56], r15                            ; spill
    mulx         r15, r14, [rsi + 104]                      ; mul 2
    adcx         r10, r8                                    ; mul 2
    mov          [rsp + 64], r11                            ; spill
    mulx         r11, r8, [rsi + 112]                       ; mul 2
    adcx         r9, rcx                                    ; mul 2
    adox         r9, r14                                    ; mul 2
    adcx         r12, r8                                    ; mul 2
    mulx         rcx, r8, [rsi + 120]                       ; mul 2
    adox         r12, r15                                   ; mul 2
    adcx         r13, r11                                   ; mul 2
    adox         r13, r8                                    ; mul 2
    adcx         rcx, rdi                                   ; mul 2
    mov          rdx, [rsi + 80]
    mulx         r8, r11, [rsi + 96]                        ; mul 2
    adox         rcx, rdi                                   ; mul 2
    xor          edi, edi                                   ; mul 2
    mulx         r15, r14, [rsi + 104]                      ; mul 2
    adcx         r9, r11                                    ; mul 2
    mov          [rsp + 72], rbp                            ; spill
    mulx         rbp, r11, [rsi + 112]                      ; mul 2
    adcx         r12, r8                                    ; mul 2
    adox         r12, r14                                   ; mul 2
    adcx         r13, r11                                   ; mul 2
    mulx         r8, r11, [rsi + 120]                       ; mul 2
    adox         r13, r15                                   ; mul 2
    adcx         rcx, rbp                                   ; mul 2
    adox         rcx, r11                                   ; mul 2
    adcx         r8, rdi                                    ; mul 2
    mov          rdx, [rsi + 88]
    mulx         rbp, r11, [rsi + 96]                       ; mul 2
    adox         r8, rdi                                    ; mul 2
    xor          edi, edi                                   ; mul 2
    mulx         r15, r14, [rsi + 104]                      ; mul 2
    adcx         r12, r11                                   ; mul 2
    mov          [rsp + 80], rbx                            ; spill
    mulx         rbx, r11, [rsi + 112]                      ; mul 2
    adcx         r13, rbp                                   ; mul 2
    adox         r13, r14                                   ; mul 2
    adcx         rcx, r11                                   ; mul 2
    mulx         rbp, r11, [rsi + 120]                      ; mul 2
    adox         rcx, r15                                   ; mul 2
    adcx         r8, rbx                                    ; mul 2
    adox         r8, r11                                    ; mul 2
    adcx         rbp, rdi                                   ; mul 2
    adox         rbp, rdi                                   ; mul 2
    mov          edx, 288
    mulx         rdi, r11, rbp                              ; mul 2
    add          r12, r11                                   ; mul 2
    adc          rdi, 0                                     ; mul 2
    mov          r11, r12
    shr          r11, 59                                    ; mul 2
    shl          rdi, 5                                     ; mul 2
    add          r11, rdi                                   ; mul 2
    and          r12, [rel ..@c1]                           ; mul 2
    mulx         rbx, rdi, r13                              ; mul 2
    imul         r11, r11, 9                                ; mul 2
    xor          ebp, ebp                                   ; mul 2
    adcx         rax, rdi                                   ; mul 2
    mulx         rdi, rcx, rcx                              ; mul 2
    adox         rax, r11                                   ; mul 2
    mulx         r8, r11, r8                                ; mul 2
    adcx         r10, rbx                                   ; mul 2
    adox         r10, rcx                                   ; mul 2
    adcx         r9, r11                                    ; mul 2
    adox         r9, rdi                                    ; mul 2
    mov          rdx, [rsi]
    mulx         rcx, r11, [rsi + 96]                       ; mul 3
    mulx         rbx, rdi, [rsi + 104]                      ; mul 3
    adcx         r12, r8                                    ; mul 2
    mulx         r13, r8, [rsi + 112]                       ; mul 3
    adox         r12, rbp                                   ; mul 2
    mulx         r14, rbp, [rsi + 120]                      ; mul 3
    add          rcx, rdi                                   ; mul 3
    adc          r8, rbx                                    ; mul 3
    adc          r13, rbp                                   ; mul 3
    mov          rdx, [rsi + 8]
    mulx         rbx, rdi, [rsi + 96]                       ; mul 3
    adc          r14, 0                                     ; mul 3
    xor          ebp, ebp                                   ; mul 3
    mov          [rsp + 88], r12                            ; spill
    mulx         r12, r15, [rsi + 104]                      ; mul 3
    adcx         rcx, rdi                                   ; mul 3
    mov          [rsp + 96], r9                             ; spill
    mulx         r9, rdi, [rsi + 112]                       ; mul 3
    adcx         r8, rbx                                    ; mul 3
    adox         r8, r15                                    ; mul 3
    adcx         r13, rdi                                   ; mul 3
    mulx         rbx, rdi, [rsi + 120]                      ; mul 3
    adox         r13, r12                                   ; mul 3
    adcx         r14, r9                                    ; mul 3
    adox         r14, rdi                                   ; mul 3
    adcx         rbx, rbp                                   ; mul 3
    mov          rdx, [rsi + 16]
    mulx         rdi, r9, [rsi + 96]                        ; mul 3
    adox         rbx, rbp                                   ; mul 3
    xor          ebp, ebp                                   ; mul 3
    mulx         r15, r12, [rsi + 104]                      ; mul 3
    adcx         r8, r9                                     ; mul 3
    mov          [rsp + 104], r10                           ; spill
    mulx         r10, r9, [rsi + 112]                       ; mul 3
    adcx         r13, rdi                                   ; mul 3
    adox         r13, r12                                   ; mul 3
    adcx         r14, r9                                    ; mul 3
    mulx         rdi, r9, [rsi + 120]                       ; mul 3
    adox         r14, r15                                   ; mul 3
    adcx         rbx, r10                                   ; mul 3
    adox         rbx, r9                                    ; mul 3
    adcx         rdi, rbp                                   ; mul 3
    mov          rdx, [rsi + 24]
    mulx         r9, r10, [rsi + 96]                        ; mul 3
    adox         rdi, rbp                                   ; mul 3
    xor          ebp, ebp                                   ; mul 3
    mulx         r15, r12, [rsi + 104]                      ; mul 3
    adcx         r13, r10                                   ; mul 3
    mov          [rsp + 112], rax                           ; spill
    mulx         rax, r10, [rsi + 112]                      ; mul 3
    adcx         r14, r9                                    ; mul 3
    adox         r14, r12                                   ; mul 3
    adcx         rbx, r10                                   ; mul 3
    mulx         r9, r10, [rsi + 120]                       ; mul 3
    adox         rbx, r15                                   ; mul 3
    adcx         rdi, rax                                   ; mul 3
    adox         rdi, r10                                   ; mul 3
    adcx         r9, rbp                                    ; mul 3
    adox         r9, rbp                                    ; mul 3
    mov          edx, 288
    mulx         r10, rax, r9                               ; mul 3
    add          r13, rax                                   ; mul 3
    adc          r10, 0                                     ; mul 3
    mov          rax, r13
    shr          rax, 59                                    ; mul 3
    shl          r10, 5                                     ; mul 3
    add          rax, r10                                   ; mul 3
    and          r13, [rel ..@c1]                           ; mul 3
    mulx         r9, r10, r14                               ; mul 3
    imul         rax, rax, 9                                ; mul 3
    xor          ebp, ebp                                   ; mul 3
    adcx         r11, r10                                   ; mul 3
    mulx         rbx, r10, rbx                              ; mul 3
    adox         r11, rax                                   ; mul 3
    mulx         rdi, rax, rdi                              ; mul 3
    adcx         rcx, r9                                    ; mul 3
    adox         rcx, r10                                   ; mul 3
    adcx         r8, rax                                    ; mul 3
    adox         r8, rbx                                    ; mul 3
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]                       ; mul 4
    mulx         rbx, r9, [rsi + 72]                        ; mul 4
    adcx         r13, rdi                                   ; mul 3
    mulx         r12, rdi, [rsi + 80]                       ; mul 4
    adox         r13, rbp                                   ; mul 3
    mulx         r14, rbp, [rsi + 88]                       ; mul 4
    add          r10, r9                                    ; mul 4
    adc          rdi, rbx                                   ; mul 4
    adc          r12, rbp                                   ; mul 4
    mov          rdx, [rsi + 40]
    mulx         rbx, r9, [rsi + 64]                        ; mul 4
    adc          r14, 0                                     ; mul 4
    xor          ebp, ebp                                   ; mul 4
    mov          [rsp + 120], r13                           ; spill
    mulx         r13, r15, [rsi + 72]                       ; mul 4
    adcx         r10, r9                                    ; mul 4
    mov          [rsp + 128], r8                            ; spill
    mulx         r8, r9, [rsi + 80]                         ; mul 4
    adcx         rdi, rbx                                   ; mul 4
    adox         rdi, r15                                   ; mul 4
    adcx         r12, r9                                    ; mul 4
    mulx         rbx, r9, [rsi + 88]                        ; mul 4
    adox         r12, r13                                   ; mul 4
    adcx         r14, r8                                    ; mul 4
    adox         r14, r9                                    ; mul 4
    adcx         rbx, rbp                                   ; mul 4
    mov          rdx, [rsi + 48]
    mulx         r8, r9, [rsi + 64]                         ; mul 4
    adox         rbx, rbp                                   ; mul 4
    xor          ebp, ebp                                   ; mul 4
    mulx         r15, r13, [rsi + 72]                       ; mul 4
    adcx         rdi, r9                                    ; mul 4
    mov          [rsp + 136], rcx                           ; spill
    mulx         rcx, r9, [rsi + 80]                        ; mul 4
    adcx         r12, r8                                    ; mul 4
    adox         r12, r13                                   ; mul 4
    adcx         r14, r9                                    ; mul 4
    mulx         r8, r9, [rsi + 88]                         ; mul 4
    adox         r14, r15                                   ; mul 4
    adcx         rbx, rcx                                   ; mul 4
    adox         rbx, r9                                    ; mul 4
    adcx         r8, rbp                                    ; mul 4
    mov          rdx, [rsi + 56]
    mulx         rcx, r9, [rsi + 64]                        ; mul 4
    adox         r8, rbp                                    ; mul 4
    xor          ebp, ebp                                   ; mul 4
    mulx         r15, r13, [rsi + 72]                       ; mul 4
    adcx         r12, r9                                    ; mul 4
    mov          [rsp + 144], r11                           ; spill
    mulx         r11, r9, [rsi + 80]                        ; mul 4
    adcx         r14, rcx                                   ; mul 4
    adox         r14, r13                                   ; mul 4
    adcx         rbx, r9                                    ; mul 4
    mulx         rcx, r9, [rsi + 88]                        ; mul 4
    adox         rbx, r15                                   ; mul 4
    adcx         r8, r11                                    ; mul 4
    adox         r8, r9                                     ; mul 4
    adcx         rcx, rbp                                   ; mul 4
    adox         rcx, rbp                                   ; mul 4
    mov          edx, 288
    mulx         r9, r11, rcx                               ; mul 4
    add          r12, r11                                   ; mul 4
    adc          r9, 0                                      ; mul 4
    mov          r11, r12
    shr          r11, 59                                    ; mul 4
    shl          r9, 5                                      ; mul 4
    add          r11, r9                                    ; mul 4
    and          r12, [rel ..@c1]                           ; mul 4
    mulx         rcx, r9, r14                               ; mul 4
    imul         r11, r11, 9                                ; mul 4
    xor          esi, esi                                   ; mul 4
    adcx         rax, r9                                    ; mul 4
    mulx         rbx, r9, rbx                               ; mul 4
    adox         rax, r11                                   ; mul 4
    mulx         r8, r11, r8                                ; mul 4
    adcx         r10, rcx                                   ; mul 4
    adox         r10, r9                                    ; mul 4
    adcx         rdi, r11                                   ; mul 4
    adox         rdi, rbx                                   ; mul 4
    mov          r11, [rsp + 48]                            ; reload
    mov          rdx, [rsp + 144]
    mulx         rcx, r9, [r11 + 64]                        ; mul 5
    mulx         rbp, rbx, [r11 + 72]                       ; mul 5
    adcx         r12, r8                                    ; mul 4
    mulx         r13, r8, [r11 + 80]                        ; mul 5
    adox         r12, rsi                                   ; mul 4
    mulx         r14, rsi, [r11 + 88]                       ; mul 5
    add          rcx, rbx                                   ; mul 5
    adc          r8, rbp                                    ; mul 5
    adc          r13, rsi                                   ; mul 5
    mov          rdx, [rsp + 136]
    mulx         rbx, rsi, [r11 + 64]                       ; mul 5
    adc          r14, 0                                     ; mul 5
    xor          ebp, ebp                                   ; mul 5
    mov          [rsp + 144], r12                           ; spill
    mulx         r12, r15, [r11 + 72]                       ; mul 5
    adcx         rcx, rsi                                   ; mul 5
    mov          [rsp + 152], rdi                           ; spill
    mulx         rdi, rsi, [r11 + 80]                       ; mul 5
    adcx         r8, rbx                                    ; mul 5
    adox         r8, r15                                    ; mul 5
    adcx         r13, rsi                                   ; mul 5
    mulx         rbx, rsi, [r11 + 88]                       ; mul 5
    adox         r13, r12                                   ; mul 5
    adcx         r14, rdi                                   ; mul 5
    adox         r14, rsi                                   ; mul 5
    adcx         rbx, rbp                                   ; mul 5
    mov          rdx, [rsp + 128]
    mulx         rdi, rsi, [r11 + 64]                       ; mul 5
    adox         rbx, rbp                                   ; mul 5
    xor          ebp, ebp                                   ; mul 5
    mulx         r15, r12, [r11 + 72]                       ; mul 5
    adcx         r8, rsi                                    ; mul 5
    mov          [rsp + 136], r10                           ; spill
    mulx         r10, rsi, [r11 + 80]                       ; mul 5
    adcx         r13, rdi                                   ; mul 5
    adox         r13, r12                                   ; mul 5
    adcx         r14, rsi                                   ; mul 5
    mulx         rdi, rsi, [r11 + 88]                       ; mul 5
    adox         r14, r15                                   ; mul 5
    adcx         rbx, r10                                   ; mul 5
    adox         rbx, rsi                                   ; mul 5
    adcx         rdi, rbp                                   ; mul 5
    mov          rdx, [rsp + 120]
    mulx         rsi, r10, [r11 + 64]                       ; mul 5
    adox         rdi, rbp                                   ; mul 5
    xor          ebp, ebp                                   ; mul 5
    mulx         r15, r12, [r11 + 72]                       ; mul 5
    adcx         r13, r10                                   ; mul 5
    mov          [rsp + 128], rax                           ; spill
    mulx         rax, r10, [r11 + 80]                       ; mul 5
    adcx         r14, rsi                                   ; mul 5
    adox         r14, r12                                   ; mul 5
    adcx         rbx, r10                                   ; mul 5
    mulx         rsi, r10, [r11 + 88]                       ; mul 5
    adox         rbx, r15                                   ; mul 5
    adcx         rdi, rax                                   ; mul 5
    adox         rdi, r10                                   ; mul 5
    adcx         rsi, rbp                                   ; mul 5
    adox         rsi, rbp                                   ; mul 5
    mov          edx, 288
    mulx         r10, rax, rsi                              ; mul 5
    add          r13, rax                                   ; mul 5
    adc          r10, 0                                     ; mul 5
    mov          rax, r13
    shr          rax, 59                                    ; mul 5
    shl          r10, 5                                     ; mul 5
    add          rax, r10                                   ; mul 5
    and          r13, [rel ..@c1]                           ; mul 5
    mulx         rsi, r10, r14                              ; mul 5
    imul         rax, rax, 9                                ; mul 5
    xor          ebp, ebp                                   ; mul 5
    adcx         r9, r10                                    ; mul 5
    mulx         rbx, r10, rbx                              ; mul 5
    adox         r9, rax                                    ; mul 5
    mulx         rdi, rax, rdi                              ; mul 5
    adcx         rcx, rsi                                   ; mul 5
    adox         rcx, r10                                   ; mul 5
    adcx         r8, rax                                    ; mul 5
    adox         r8, rbx                                    ; mul 5
    adcx         r13, rdi                                   ; mul 5
    adox         r13, rbp                                   ; mul 5
    mov          rax, -18
    sub          rax, r9                                    ; sub 2
    mov          r10, -1
    sbb          r10, rcx                                   ; sub 2
    mov          rsi, -1
    sbb          rsi, r8                                    ; sub 2
    mov          rdi, [rel ..@c2]
    sbb          rdi, r13                                   ; sub 2
    mov          rbx, [rsp + 40]
    btr          rbx, 0
    cmovc        r9, rax
    cmovc        rcx, r10
    mov          rdx, [rsp + 128]
    mulx         r10, rax, [r11 + 96]                       ; mul 6
    mulx         rbp, rbx, [r11 + 104]                      ; mul 6
    cmovc        r8, rsi
    mulx         r12, rsi, [r11 + 112]                      ; mul 6
    cmovc        r13, rdi
    mulx         r14, rdi, [r11 + 120]                      ; mul 6
    add          r10, rbx                                   ; mul 6
    adc          rsi, rbp                                   ; mul 6
    adc          r12, rdi                                   ; mul 6
    mov          rdx, [rsp + 136]
    mulx         rbx, rdi, [r11 + 96]                       ; mul 6
    adc          r14, 0                                     ; mul 6
    xor          ebp, ebp                                   ; mul 6
    mov          [rsp + 40], r8                             ; spill
    mulx         r8, r15, [r11 + 104]                       ; mul 6
    adcx         r10, rdi                                   ; mul 6
    mov          [rsp + 120], rcx                           ; spill
    mulx         rcx, rdi, [r11 + 112]                      ; mul 6
    adcx         rsi, rbx                                   ; mul 6
    adox         rsi, r15                                   ; mul 6
    adcx         r12, rdi                                   ; mul 6
    mulx         rbx, rdi, [r11 + 120]                      ; mul 6
    adox         r12, r8                                    ; mul 6
    adcx         r14, rcx                                   ; mul 6
    adox         r14, rdi                                   ; mul 6
    adcx         rbx, rbp                                   ; mul 6
    mov          rdx, [rsp + 152]
    mulx         rcx, r8, [r11 + 96]                        ; mul 6
    adox         rbx, rbp                                   ; mul 6
    xor          edi, edi                                   ; mul 6
    mulx         r15, rbp, [r11 + 104]                      ; mul 6
    adcx         rsi, r8                                    ; mul 6
    mov          [rsp + 128], r9                            ; spill
    mulx         r9, r8, [r11 + 112]                        ; mul 6
    adcx         r12, rcx                                   ; mul 6
    adox         r12, rbp                                   ; mul 6
    adcx         r14, r8                                    ; mul 6
    mulx         rcx, r8, [r11 + 120]                       ; mul 6
    adox         r14, r15                                   ; mul 6
    adcx         rbx, r9                                    ; mul 6
    adox         rbx, r8                                    ; mul 6
    adcx         rcx, rdi                                   ; mul 6
    mov          rdx, [rsp + 144]
    mulx         r8, r9, [r11 + 96]                         ; mul 6
    adox         rcx, rdi                                   ; mul 6
    xor          edi, edi                                   ; mul 6
    mulx         r15, rbp, [r11 + 104]                      ; mul 6
    adcx         r12, r9                                    ; mul 6
    mov          [rsp + 136], r13                           ; spill
    mulx         r13, r9, [r11 + 112]                       ; mul 6
    adcx         r14, r8                                    ; mul 6
    adox         r14, rbp                                   ; mul 6
    adcx         rbx, r9                                    ; mul 6
    mulx         r8, r9, [r11 + 120]                        ; mul 6
    adox         rbx, r15                                   ; mul 6
    adcx         rcx, r13                                   ; mul 6
    adox         rcx, r9                                    ; mul 6
    adcx         r8, rdi                                    ; mul 6
    adox         r8, rdi                                    ; mul 6
    mov          edx, 288
    mulx         r8, r9, r8                                 ; mul 6
    add          r12, r9                                    ; mul 6
    adc          r8, 0                                      ; mul 6
    mov          r9, r12
    shr          r9, 59                                     ; mul 6
    shl          r8, 5                                      ; mul 6
    add          r9, r8                                     ; mul 6
    and          r12, [rel ..@c1]                           ; mul 6
    mulx         rdi, r8, r14                               ; mul 6
    imul         r9, r9, 9                                  ; mul 6
    xor          ebp, ebp                                   ; mul 6
    adcx         rax, r8                                    ; mul 6
    mulx         rbx, r8, rbx                               ; mul 6
    adox         rax, r9                                    ; mul 6
    mulx         rcx, r9, rcx                               ; mul 6
    adcx         r10, rdi                                   ; mul 6
    adox         r10, r8                                    ; mul 6
    adcx         rsi, r9                                    ; mul 6
    adox         rsi, rbx                                   ; mul 6
    mov          edx, 1174
    mulx         r8, r9, [rsp + 136]                        ; scale 1
    adcx         r12, rcx                                   ; mul 6
    adox         r12, rbp                                   ; mul 6
    mov          rcx, r9
    shr          rcx, 59                                    ; scale 1
    shl          r8, 5                                      ; scale 1
    add          rcx, r8                                    ; scale 1
    mulx         rdi, r8, [rsp + 128]                       ; scale 1
    mulx         rbp, rbx, [rsp + 120]                      ; scale 1
    mulx         r14, r13, [rsp + 40]                       ; scale 1
    and          r9, [rel ..@c1]                            ; scale 1
    imul         rcx, rcx, 9                                ; scale 1
    add          r9, r14                                    ; scale 1
    add          r8, rcx                                    ; scale 1
    adc          rdi, rbx                                   ; scale 1
    mov          rdx, [rsp + 80]
    mulx         rbx, rcx, [rsp + 32]                       ; mul 7
    mulx         r15, r14, [rsp + 24]                       ; mul 7
    adc          r13, rbp                                   ; scale 1
    mov          [rsp + 40], r12                            ; spill
    mulx         r12, rbp, [rsp + 16]                       ; mul 7
    adc          r9, 0                                      ; scale 1
    mov          [rsp + 120], r9                            ; spill
    mov          [rsp + 128], rsi                           ; spill
    mulx         rsi, r9, [rsp + 8]                         ; mul 7
    add          rbx, r14                                   ; mul 7
    adc          rbp, r15                                   ; mul 7
    adc          r12, r9                                    ; mul 7
    mov          rdx, [rsp + 72]
    mulx         r14, r9, [rsp + 32]                        ; mul 7
    adc          rsi, 0                                     ; mul 7
    xor          r15d, r15d                                 ; mul 7
    mov          [rsp + 136], r13                           ; spill
    mov          [rsp + 144], r10                           ; spill
    mulx         r10, r13, [rsp + 24]                       ; mul 7
    adcx         rbx, r9                                    ; mul 7
    mov          [rsp + 152], rdi                           ; spill
    mulx         rdi, r9, [rsp + 16]                        ; mul 7
    adcx         rbp, r14                                   ; mul 7
    adox         rbp, r13                                   ; mul 7
    adcx         r12, r9                                    ; mul 7
    mulx         r13, r9, [rsp + 8]                         ; mul 7
    adox         r12, r10                                   ; mul 7
    adcx         rsi, rdi                                   ; mul 7
    adox         rsi, r9                                    ; mul 7
    adcx         r13, r15                                   ; mul 7
    mov          rdx, [rsp + 64]
    mulx         r9, r10, [rsp + 32]                        ; mul 7
    adox         r13, r15                                   ; mul 7
    xor          edi, edi                                   ; mul 7
    mulx         r15, r14, [rsp + 24]                       ; mul 7
    adcx         rbp, r10                                   ; mul 7
    mov          [rsp + 160], rax                           ; spill
    mulx         rax, r10, [rsp + 16]                       ; mul 7
    adcx         r12, r9                                    ; mul 7
    adox         r12, r14                                   ; mul 7
    adcx         rsi, r10                                   ; mul 7
    mulx         r9, r10, [rsp + 8]                         ; mul 7
    adox         rsi, r15                                   ; mul 7
    adcx         r13, rax                                   ; mul 7
    adox         r13, r10                                   ; mul 7
    adcx         r9, rdi                                    ; mul 7
    mov          rdx, [rsp + 56]
    mulx         r10, rax, [rsp + 32]                       ; mul 7
    adox         r9, rdi                                    ; mul 7
    xor          edi, edi                                   ; mul 7
    mulx         r15, r14, [rsp + 24]                       ; mul 7
    adcx         r12, rax                                   ; mul 7
    mov          [rsp + 168], r8                            ; spill
    mulx         r8, rax, [rsp + 16]                        ; mul 7
    adcx         rsi, r10                                   ; mul 7
    adox         rsi, r14                                   ; mul 7
    adcx         r13, rax                                   ; mul 7
    mulx         r10, rax, [rsp + 8]                        ; mul 7
    adox         r13, r15                                   ; mul 7
    adcx         r9, r8                                     ; mul 7
    adox         r9, rax                                    ; mul 7
    adcx         r10, rdi                                   ; mul 7
    adox         r10, rdi                                   ; mul 7
    mov          edx, 288
    mulx         r10, rax, r10                              ; mul 7
    add          r12, rax                                   ; mul 7
    adc          r10, 0                                     ; mul 7
    mov          rax, r12
    shr          rax, 59                                    ; mul 7
    shl          r10, 5                                     ; mul 7
    add          rax, r10                                   ; mul 7
    and          r12, [rel ..@c1]                           ; mul 7
    mulx         r8, r10, rsi                               ; mul 7
    imul         rax, rax, 9                                ; mul 7
    xor          esi, esi                                   ; mul 7
    adcx         rcx, r10                                   ; mul 7
    mulx         rdi, r10, r13                              ; mul 7
    adox         rcx, rax                                   ; mul 7
    mulx         r9, rax, r9                                ; mul 7
    adcx         rbx, r8                                    ; mul 7
    adox         rbx, r10                                   ; mul 7
    adcx         rbp, rax                                   ; mul 7
    adox         rbp, rdi                                   ; mul 7
    mov          rdx, [rsp + 112]
    mulx         r10, rax, [r11 + 32]                       ; mul 8
    mulx         rdi, r8, [r11 + 40]                        ; mul 8
    adcx         r12, r9                                    ; mul 7
    mulx         r13, r9, [r11 + 48]                        ; mul 8
    adox         r12, rsi                                   ; mul 7
    mulx         r14, rsi, [r11 + 56]                       ; mul 8
    add          r10, r8                                    ; mul 8
    adc          r9, rdi                                    ; mul 8
    adc          r13, rsi                                   ; mul 8
    mov          rdx, [rsp + 104]
    mulx         rsi, r8, [r11 + 32]                        ; mul 8
    adc          r14, 0                                     ; mul 8
    xor          edi, edi                                   ; mul 8
    mov          [rsp + 176], r12                           ; spill
    mulx         r12, r15, [r11 + 40]                       ; mul 8
    adcx         r10, r8                                    ; mul 8
    mov          [rsp + 184], rbp                           ; spill
    mulx         rbp, r8, [r11 + 48]                        ; mul 8
    adcx         r9, rsi                                    ; mul 8
    adox         r9, r15                                    ; mul 8
    adcx         r13, r8                                    ; mul 8
    mulx         rsi, r8, [r11 + 56]                        ; mul 8
    adox         r13, r12                                   ; mul 8
    adcx         r14, rbp                                   ; mul 8
    adox         r14, r8                                    ; mul 8
    adcx         rsi, rdi                                   ; mul 8
    mov          rdx, [rsp + 96]
    mulx         rbp, r8, [r11 + 32]                        ; mul 8
    adox         rsi, rdi                                   ; mul 8
    xor          edi, edi                                   ; mul 8
    mulx         r15, r12, [r11 + 40]                       ; mul 8
    adcx         r9, r8                                     ; mul 8
    mov          [rsp + 192], rbx                           ; spill
    mulx         rbx, r8, [r11 + 48]                        ; mul 8
    adcx         r13, rbp                                   ; mul 8
    adox         r13, r12                                   ; mul 8
    adcx         r14, r8                                    ; mul 8
    mulx         rbp, r8, [r11 + 56]                        ; mul 8
    adox         r14, r15                                   ; mul 8
    adcx         rsi, rbx                                   ; mul 8
    adox         rsi, r8                                    ; mul 8
    adcx         rbp, rdi                                   ; mul 8
    mov          rdx, [rsp + 88]
    mulx         rbx, r8, [r11 + 32]                        ; mul 8
    adox         rbp, rdi                                   ; mul 8
    xor          edi, edi                                   ; mul 8
    mulx         r15, r12, [r11 + 40]                       ; mul 8
    adcx         r13, r8                                    ; mul 8
    mov          [rsp + 200], rcx                           ; spill
    mulx         rcx, r8, [r11 + 48]                        ; mul 8
    adcx         r14, rbx                                   ; mul 8
    adox         r14, r12                                   ; mul 8
    adcx         rsi, r8                                    ; mul 8
    mulx         rbx, r8, [r11 + 56]                        ; mul 8
    adox         rsi, r15                                   ; mul 8
    adcx         rbp, rcx                                   ; mul 8
    adox         rbp, r8                                    ; mul 8
    adcx         rbx, rdi                                   ; mul 8
    adox         rbx, rdi                                   ; mul 8
    mov          edx, 288
    mulx         rcx, r8, rbx                               ; mul 8
    add          r13, r8                                    ; mul 8
    adc          rcx, 0                                     ; mul 8
    mov          r8, r13
    shr          r8, 59                                     ; mul 8
    shl          rcx, 5                                     ; mul 8
    add          r8, rcx                                    ; mul 8
    and          r13, [rel ..@c1]                           ; mul 8
    mulx         rdi, rcx, r14                              ; mul 8
    imul         r8, r8, 9                                  ; mul 8
    xor          ebx, ebx                                   ; mul 8
    adcx         rax, rcx                                   ; mul 8
    mulx         rsi, rcx, rsi                              ; mul 8
    adox         rax, r8                                    ; mul 8
    mulx         rbp, r8, rbp                               ; mul 8
    adcx         r10, rdi                                   ; mul 8
    adox         r10, rcx                                   ; mul 8
    adcx         r9, r8                                     ; mul 8
    adox         r9, rsi                                    ; mul 8
    adcx         r13, rbp                                   ; mul 8
    adox         r13, rbx                                   ; mul 8
    mov          r8, [rsp + 80]
    add          r8, [rsp + 112]                            ; add 1
    mov          rcx, [rsp + 72]
    adc          rcx, [rsp + 104]                           ; add 1
    mov          rsi, [rsp + 64]
    adc          rsi, [rsp + 96]                            ; add 1
    mov          rdi, [rsp + 56]
    adc          rdi, [rsp + 88]                            ; add 1
    mov          rbx, [rsp + 32]
    add          rbx, [r11 + 32]                            ; add 2
    mov          rbp, [rsp + 24]
    adc          rbp, [r11 + 40]                            ; add 2
    mov          r12, [rsp + 16]
    adc          r12, [r11 + 48]                            ; add 2
    mov          r14, [rsp + 8]
    adc          r14, [r11 + 56]                            ; add 2
    mov          r11d, 0
    cmovc        r11, [rel ..@c0]                           ; add 2
    add          rbx, r11                                   ; add 2
    adc          rbp, 0                                     ; add 2
    adc          r12, 0                                     ; add 2
    adc          r14, 0                                     ; add 2
    mov          r11d, 0
    cmovc        r11, [rel ..@c0]                           ; add 2
    add          rbx, r11                                   ; add 2
    mov          rdx, r8
    mulx         r15, r11, rbx                              ; mul 9
    mov          [rsp + 8], r13                             ; spill
    mov          [rsp + 16], r9                             ; spill
    mulx         r9, r13, rbp                               ; mul 9
    mov          [rsp + 24], r10                            ; spill
    mov          [rsp + 32], rax                            ; spill
    mulx         rax, r10, r12                              ; mul 9
    mov          [rsp + 48], r11                            ; spill
    mulx         r11, r8, r14                               ; mul 9
    add          r15, r13                                   ; mul 9
    adc          r10, r9                                    ; mul 9
    adc          rax, r8                                    ; mul 9
    mov          rdx, rcx
    mulx         r8, r9, rbx                                ; mul 9
    adc          r11, 0                                     ; mul 9
    xor          r13d, r13d                                 ; mul 9
    mov          [rsp + 56], rdi                            ; spill
    mov          [rsp + 64], rsi                            ; spill
    mulx         rsi, rdi, rbp                              ; mul 9
    adcx         r15, r9                                    ; mul 9
    mov          [rsp + 72], r15                            ; spill
    mulx         r15, r9, r12                               ; mul 9
    adcx         r10, r8                                    ; mul 9
    adox         r10, rdi                                   ; mul 9
    adcx         rax, r9                                    ; mul 9
    mulx         r8, r9, r14                                ; mul 9
    adox         rax, rsi                                   ; mul 9
    adcx         r11, r15                                   ; mul 9
    adox         r11, r9                                    ; mul 9
    adcx         r8, r13                                    ; mul 9
    mov          rdx, [rsp + 64]
    mulx         rcx, r9, rbx                               ; mul 9
    adox         r8, r13                                    ; mul 9
    xor          esi, esi                                   ; mul 9
    mulx         r13, rdi, rbp                              ; mul 9
    adcx         r10, r9                                    ; mul 9
    mulx         r15, r9, r12                               ; mul 9
    adcx         rax, rcx                                   ; mul 9
    adox         rax, rdi                                   ; mul 9
    adcx         r11, r9                                    ; mul 9
    mulx         rcx, r9, r14                               ; mul 9
    adox         r11, r13                                   ; mul 9
    adcx         r8, r15                                    ; mul 9
    adox         r8, r9                                     ; mul 9
    adcx         rcx, rsi                                   ; mul 9
    mov          rdx, [rsp + 56]
    mulx         rdi, r9, rbx                               ; mul 9
    adox         rcx, rsi                                   ; mul 9
    xor          esi, esi                                   ; mul 9
    mulx         rbp, rbx, rbp                              ; mul 9
    adcx         rax, r9                                    ; mul 9
    mulx         r12, r9, r12                               ; mul 9
    adcx         r11, rdi                                   ; mul 9
    adox         r11, rbx                                   ; mul 9
    adcx         r8, r9                                     ; mul 9
    mulx         rdi, r9, r14                               ; mul 9
    adox         r8, rbp                                    ; mul 9
    adcx         rcx, r12                                   ; mul 9
    adox         rcx, r9                                    ; mul 9
    adcx         rdi, rsi                                   ; mul 9
    adox         rdi, rsi                                   ; mul 9
    mov          edx, 288
    mulx         rsi, r9, rdi                               ; mul 9
    add          rax, r9                                    ; mul 9
    adc          rsi, 0                                     ; mul 9
    mov          r9, rax
    shr          r9, 59                                     ; mul 9
    shl          rsi, 5                                     ; mul 9
    add          r9, rsi                                    ; mul 9
    and          rax, [rel ..@c1]                           ; mul 9
    mulx         rsi, r11, r11                              ; mul 9
    imul         r9, r9, 9                                  ; mul 9
    xor          edi, edi                                   ; mul 9
    adcx         r11, [rsp + 48]                            ; mul 9
    mulx         rbx, r8, r8                                ; mul 9
    adox         r11, r9                                    ; mul 9
    mulx         rcx, r9, rcx                               ; mul 9
    adcx         rsi, [rsp + 72]                            ; mul 9
    adox         rsi, r8                                    ; mul 9
    adcx         r10, r9                                    ; mul 9
    adox         r10, rbx                                   ; mul 9
    adcx         rax, rcx                                   ; mul 9
    adox         rax, rdi                                   ; mul 9
    mov          r9, [rsp + 200]
    add          r9, [rsp + 32]                             ; add 3
    mov          r8, [rsp + 192]
    adc          r8, [rsp + 24]                             ; add 3
    mov          rcx, [rsp + 184]
    adc          rcx, [rsp + 16]                            ; add 3
    mov          rdi, [rsp + 176]
    adc          rdi, [rsp + 8]                             ; add 3
    mov          rbx, -27
    sub          rbx, r9                                    ; sub 3
    mov          r9, -1
    sbb          r9, r8                                     ; sub 3
    mov          r8, -1
    sbb          r8, rcx                                    ; sub 3
    mov          rcx, [rel ..@c3]
    sbb          rcx, rdi                                   ; sub 3
    add          r11, rbx                                   ; sub 3
    mov          rdi, [rsp]                                 ; reload
    mov          [rdi], r11
    adc          rsi, r9                                    ; sub 3
    mov          [rdi + 8], rsi
    adc          r10, r8                                    ; sub 3
    mov          [rdi + 16], r10
    adc          rax, rcx                                   ; sub 3
    mov          [rdi + 24], rax
    mov          rax, -18
    sub          rax, [rsp + 200]                           ; sub 4
    mov          r10, -1
    sbb          r10, [rsp + 192]                           ; sub 4
    mov          r11, -1
    sbb          r11, [rsp + 184]                           ; sub 4
    mov          r9, [rel ..@c2]
    sbb          r9, [rsp + 176]                            ; sub 4
    add          rax, [rsp + 32]                            ; sub 4
    mov          [rdi + 96], rax
    adc          r10, [rsp + 24]                            ; sub 4
    mov          [rdi + 104], r10
    adc          r11, [rsp + 16]                            ; sub 4
    mov          [rdi + 112], r11
    adc          r9, [rsp + 8]                              ; sub 4
    mov          [rdi + 120], r9
    mov          rax, [rsp + 160]
    add          rax, [rsp + 168]                           ; add 4
    mov          [rdi + 32], rax
    mov          rax, [rsp + 144]
    adc          rax, [rsp + 152]                           ; add 4
    mov          [rdi + 40], rax
    mov          rax, [rsp + 128]
    adc          rax, [rsp + 136]                           ; add 4
    mov          [rdi + 48], rax
    mov          rax, [rsp + 40]
    adc          rax, [rsp + 120]                           ; add 4
    mov          [rdi + 56], rax
    mov          rax, -18
    sub          rax, [rsp + 168]                           ; sub 5
    mov          r10, -1
    sbb          r10, [rsp + 152]                           ; sub 5
    mov          r11, -1
    sbb          r11, [rsp + 136]                           ; sub 5
    mov          r9, [rel ..@c2]
    sbb          r9, [rsp + 120]                            ; sub 5
    add          rax, [rsp + 160]                           ; sub 5
    mov          [rdi + 64], rax
    adc          r10, [rsp + 144]                           ; sub 5
    mov          [rdi + 72], r10
    adc          r11, [rsp + 128]                           ; sub 5
    mov          [rdi + 80], r11
    adc          r9, [rsp + 40]                             ; sub 5
    mov          [rdi + 88], r9
    add          rsp, 216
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
    dq 0x0fffffffffffffff
    align 8, db 0
..@c3:
    dq 0x17ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_broadwell_curve1174_add - $
    dd ..@end - gharial_broadwell_curve1174_add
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
    db 0x0e, 272 & 0x7f | 0x80, 272 >> 7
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
