; SPDX-License-Identifier: 0BSD
;
; r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
;
; void gharial_haswell_curve1174_add(edwards_point r, const edwards_point p,
;     const edwards_extended q, uint64_t subtract);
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
; Needs    BMI2
; Assumes  a difference that borrows twice is too large to borrow again
;          a sum that carries twice is too small to carry again
; Cost     865 instructions (184 mulx), no vector registers, 272 bytes of stack, 32 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_curve1174_add:function hidden (..@haswell_curve1174_add_end - gharial_haswell_curve1174_add)
%else
global gharial_haswell_curve1174_add:function (..@haswell_curve1174_add_end - gharial_haswell_curve1174_add)
%endif

gharial_haswell_curve1174_add:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_curve1174_add_at1 equ $ - gharial_haswell_curve1174_add
    push         rbp
..@haswell_curve1174_add_at2 equ $ - gharial_haswell_curve1174_add
    push         r12
..@haswell_curve1174_add_at3 equ $ - gharial_haswell_curve1174_add
    push         r13
..@haswell_curve1174_add_at4 equ $ - gharial_haswell_curve1174_add
    push         r14
..@haswell_curve1174_add_at5 equ $ - gharial_haswell_curve1174_add
    push         r15
..@haswell_curve1174_add_at6 equ $ - gharial_haswell_curve1174_add
    sub          rsp, 224
..@haswell_curve1174_add_at7 equ $ - gharial_haswell_curve1174_add
    ; 1: x = -q.x if subtract else q.x
    mov          eax, 0
    sub          rax, [rdx]
    mov          r10d, 0
    sbb          r10, [rdx + 8]
    mov          r11d, 0
    sbb          r11, [rdx + 16]
    mov          r9d, 0
    sbb          r9, [rdx + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_curve1174_add_c0]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_curve1174_add_c0]
    sub          rax, r8
    mov          r8, rcx
    btr          r8, 0
    mov          r8, [rdx]
    cmovc        r8, rax
    mov          rax, [rdx + 8]
    cmovc        rax, r10
    ; 2: extended.x = e*f
    mov          r10, rdx
    mov          rdx, [rsi]
    mulx         rbp, rbx, [rsi + 32]
    mulx         r13, r12, [rsi + 40]
    mov          r14, [r10 + 16]                            ; 1
    cmovc        r14, r11                                   ; 1
    mulx         r15, r11, [rsi + 48]
    mov          [rsp], rdi                                 ; spill
    mov          rdi, [r10 + 24]                            ; 1
    cmovc        rdi, r9                                    ; 1
    mov          [rsp + 8], rdi                             ; spill
    mulx         rdi, r9, [rsi + 56]
    add          rbp, r12
    adc          r11, r13
    mov          rdx, [rsi + 8]
    mulx         r13, r12, [rsi + 32]
    mov          [rsp + 16], r14                            ; spill
    mov          [rsp + 24], rax                            ; spill
    mulx         rax, r14, [rsi + 40]
    adc          r15, r9
    mov          [rsp + 32], r8                             ; spill
    mulx         r8, r9, [rsi + 48]
    adc          rdi, 0
    mov          [rsp + 40], rcx                            ; spill
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, rcx, [rsi + 56]
    add          r13, r14
    adc          r9, rax
    adc          r8, rcx
    adc          r10, 0
    add          r12, rbp
    adc          r13, r11
    adc          r9, r15
    mov          rdx, [rsi + 16]
    mulx         r11, rax, [rsi + 32]
    mulx         rbp, rcx, [rsi + 40]
    adc          r8, rdi
    mulx         r14, rdi, [rsi + 48]
    adc          r10, 0
    mov          [rsp + 56], r12                            ; spill
    mulx         r12, r15, [rsi + 56]
    add          r11, rcx
    adc          rdi, rbp
    adc          r14, r15
    adc          r12, 0
    add          rax, r13
    adc          r11, r9
    adc          rdi, r8
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 32]
    mulx         rbp, rcx, [rsi + 40]
    adc          r14, r10
    mulx         r13, r10, [rsi + 48]
    adc          r12, 0
    mov          [rsp + 64], rax                            ; spill
    mulx         rax, r15, [rsi + 56]
    add          r8, rcx
    adc          r10, rbp
    adc          r13, r15
    adc          rax, 0
    add          r9, r11
    adc          r8, rdi
    adc          r10, r14
    adc          r13, r12
    adc          rax, 0
    mov          edx, 288
    mulx         r11, rax, rax
    add          r9, rax
    adc          r11, 0
    mov          rax, r9
    shr          rax, 59
    shl          r11, 5
    add          rax, r11
    mulx         r8, r11, r8
    and          r9, [rel ..@haswell_curve1174_add_c1]
    imul         rax, rax, 9
    mulx         rcx, r10, r10
    mulx         rbp, rdi, r13
    add          rbx, r11
    adc          r8, [rsp + 56]
    adc          rdi, [rsp + 64]
    adc          r9, rbp
    add          rbx, rax
    adc          r8, r10
    ; 3: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]
    mulx         rbp, r11, [rsi + 104]
    adc          rdi, rcx                                   ; 2
    mulx         r12, rcx, [rsi + 112]
    adc          r9, 0                                      ; 2
    mulx         r14, r13, [rsi + 120]
    add          r10, r11
    adc          rcx, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, r11, [rsi + 96]
    mov          [rsp + 56], r9                             ; spill
    mulx         r9, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 64], rdi                            ; spill
    mulx         rdi, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 72], r8                             ; spill
    mov          [rsp + 80], rbx                            ; spill
    mulx         rbx, r8, [rsi + 120]
    add          rbp, r15
    adc          r13, r9
    adc          rdi, r8
    adc          rbx, 0
    add          r11, r10
    adc          rbp, rcx
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r9, r10, [rsi + 96]
    mulx         rcx, r8, [rsi + 104]
    adc          rdi, r14
    mulx         r14, r12, [rsi + 112]
    adc          rbx, 0
    mov          [rsp + 88], r11                            ; spill
    mulx         r11, r15, [rsi + 120]
    add          r9, r8
    adc          r12, rcx
    adc          r14, r15
    adc          r11, 0
    add          r10, rbp
    adc          r9, r13
    adc          r12, rdi
    mov          rdx, [rsi + 88]
    mulx         rcx, r8, [rsi + 96]
    mulx         rbp, rdi, [rsi + 104]
    adc          r14, rbx
    mulx         r13, rbx, [rsi + 112]
    adc          r11, 0
    mov          [rsp + 96], r10                            ; spill
    mulx         r10, r15, [rsi + 120]
    add          rcx, rdi
    adc          rbx, rbp
    adc          r13, r15
    adc          r10, 0
    add          r8, r9
    adc          rcx, r12
    adc          rbx, r14
    adc          r13, r11
    adc          r10, 0
    mov          edx, 288
    mulx         r11, r10, r10
    add          r8, r10
    adc          r11, 0
    mov          r10, r8
    shr          r10, 59
    shl          r11, 5
    add          r10, r11
    mulx         r9, r11, rcx
    and          r8, [rel ..@haswell_curve1174_add_c1]
    imul         r10, r10, 9
    mulx         rdi, rcx, rbx
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r9, [rsp + 88]
    adc          rbx, [rsp + 96]
    adc          r8, rbp
    add          rax, r10
    adc          r9, rcx
    ; 4: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, rcx, [rsi + 104]
    adc          rbx, rdi                                   ; 3
    mulx         r12, rdi, [rsi + 112]
    adc          r8, 0                                      ; 3
    mulx         r14, r13, [rsi + 120]
    add          r11, rcx
    adc          rdi, rbp
    mov          rdx, [rsi + 8]
    mulx         rbp, rcx, [rsi + 96]
    mov          [rsp + 88], r8                             ; spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 96], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 104], r9                            ; spill
    mov          [rsp + 112], rax                           ; spill
    mulx         rax, r9, [rsi + 120]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, r9
    adc          rax, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          rax, 0
    mov          [rsp + 120], rcx                           ; spill
    mulx         rcx, r15, [rsi + 120]
    add          r9, r8
    adc          r12, rdi
    adc          r14, r15
    adc          rcx, 0
    add          r11, rbp
    adc          r9, r13
    adc          r12, rbx
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, rax
    mulx         r13, rax, [rsi + 112]
    adc          rcx, 0
    mov          [rsp + 128], r11                           ; spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          rax, rbp
    adc          r13, r15
    adc          r11, 0
    add          r8, r9
    adc          rdi, r12
    adc          rax, r14
    adc          r13, rcx
    adc          r11, 0
    mov          edx, 288
    mulx         r9, r11, r11
    add          r8, r11
    adc          r9, 0
    mov          r11, r8
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    mulx         rcx, r9, rdi
    and          r8, [rel ..@haswell_curve1174_add_c1]
    imul         r11, r11, 9
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r10, r9
    adc          rcx, [rsp + 120]
    adc          rbx, [rsp + 128]
    adc          r8, rbp
    add          r10, r11
    adc          rcx, rax
    ; 5: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]
    mulx         rbp, r9, [rsi + 72]
    adc          rbx, rdi                                   ; 4
    mulx         r12, rdi, [rsi + 80]
    adc          r8, 0                                      ; 4
    mulx         r14, r13, [rsi + 88]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]
    mov          [rsp + 120], r8                            ; spill
    mulx         r8, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 128], rbx                           ; spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 136], rcx                           ; spill
    mov          [rsp + 144], r10                           ; spill
    mulx         r10, rcx, [rsi + 88]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, rcx
    adc          r10, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 48]
    mulx         r8, r11, [rsi + 64]
    mulx         rdi, rcx, [rsi + 72]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 80]
    adc          r10, 0
    mov          [rsp + 152], r9                            ; spill
    mulx         r9, r15, [rsi + 88]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]
    mulx         rbp, rbx, [rsi + 72]
    adc          r14, r10
    mulx         r13, r10, [rsi + 80]
    adc          r9, 0
    mulx         r15, rsi, [rsi + 88]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, rsi
    adc          r15, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, r9
    adc          r15, 0
    mov          edx, 288
    mulx         r8, r9, r15
    add          rcx, r9
    adc          r8, 0
    mov          r9, rcx
    shr          r9, 59
    shl          r8, 5
    add          r9, r8
    mulx         rsi, r8, rdi
    and          rcx, [rel ..@haswell_curve1174_add_c1]
    imul         r9, r9, 9
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r8
    adc          rsi, [rsp + 152]
    adc          r11, rbx
    adc          rcx, rbp
    add          rax, r9
    adc          rsi, r10
    ; 6: tt = -(a.t*q.t) if subtract else a.t*q.t
    mov          r10, [rsp + 48]                            ; reload
    mov          rdx, [rsp + 144]                           ; reload
    mulx         r8, r9, [r10 + 64]
    mulx         rbp, rbx, [r10 + 72]
    adc          r11, rdi                                   ; 5
    mulx         r12, rdi, [r10 + 80]
    adc          rcx, 0                                     ; 5
    mulx         r14, r13, [r10 + 88]
    add          r8, rbx
    adc          rdi, rbp
    mov          rdx, [rsp + 136]                           ; reload
    mulx         rbp, rbx, [r10 + 64]
    mov          [rsp + 144], rcx                           ; spill
    mulx         rcx, r15, [r10 + 72]
    adc          r12, r13
    mov          [rsp + 152], r11                           ; spill
    mulx         r11, r13, [r10 + 80]
    adc          r14, 0
    mov          [rsp + 160], rsi                           ; spill
    mov          [rsp + 168], rax                           ; spill
    mulx         rax, rsi, [r10 + 88]
    add          rbp, r15
    adc          r13, rcx
    adc          r11, rsi
    adc          rax, 0
    add          rbx, r8
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsp + 128]                           ; reload
    mulx         rcx, r8, [r10 + 64]
    mulx         rdi, rsi, [r10 + 72]
    adc          r11, r14
    mulx         r14, r12, [r10 + 80]
    adc          rax, 0
    mov          [rsp + 136], rbx                           ; spill
    mulx         rbx, r15, [r10 + 88]
    add          rcx, rsi
    adc          r12, rdi
    adc          r14, r15
    adc          rbx, 0
    add          r8, rbp
    adc          rcx, r13
    adc          r12, r11
    mov          rdx, [rsp + 120]                           ; reload
    mulx         rsi, r11, [r10 + 64]
    mulx         rbp, rdi, [r10 + 72]
    adc          r14, rax
    mulx         r13, rax, [r10 + 80]
    adc          rbx, 0
    mov          [rsp + 128], r8                            ; spill
    mulx         r8, r15, [r10 + 88]
    add          rsi, rdi
    adc          rax, rbp
    adc          r13, r15
    adc          r8, 0
    add          r11, rcx
    adc          rsi, r12
    adc          rax, r14
    adc          r13, rbx
    adc          r8, 0
    mov          edx, 288
    mulx         rcx, r8, r8
    add          r11, r8
    adc          rcx, 0
    mov          r8, r11
    shr          r8, 59
    shl          rcx, 5
    add          r8, rcx
    mulx         rsi, rcx, rsi
    and          r11, [rel ..@haswell_curve1174_add_c1]
    imul         r8, r8, 9
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r9, rcx
    adc          rsi, [rsp + 136]
    adc          rbx, [rsp + 128]
    adc          r11, rbp
    add          r9, r8
    adc          rsi, rax
    adc          rbx, rdi
    adc          r11, 0
    mov          rax, -18
    sub          rax, r9
    mov          r8, -1
    sbb          r8, rsi
    mov          rcx, -1
    sbb          rcx, rbx
    mov          rdi, [rel ..@haswell_curve1174_add_c2]
    sbb          rdi, r11
    mov          rbp, [rsp + 40]                            ; reload
    btr          rbp, 0
    cmovc        r9, rax
    cmovc        rsi, r8
    ; 7: zz = a.z*q.z
    mov          rdx, [rsp + 168]                           ; reload
    mulx         r8, rax, [r10 + 96]
    mulx         r12, rbp, [r10 + 104]
    cmovc        rbx, rcx                                   ; 6
    mulx         r13, rcx, [r10 + 112]
    cmovc        r11, rdi                                   ; 6
    mulx         r14, rdi, [r10 + 120]
    add          r8, rbp
    adc          rcx, r12
    mov          rdx, [rsp + 160]                           ; reload
    mulx         r12, rbp, [r10 + 96]
    mov          [rsp + 40], rbx                            ; spill
    mulx         rbx, r15, [r10 + 104]
    adc          r13, rdi
    mov          [rsp + 120], rsi                           ; spill
    mulx         rsi, rdi, [r10 + 112]
    adc          r14, 0
    mov          [rsp + 128], r9                            ; spill
    mov          [rsp + 136], r11                           ; spill
    mulx         r11, r9, [r10 + 120]
    add          r12, r15
    adc          rdi, rbx
    adc          rsi, r9
    adc          r11, 0
    add          rbp, r8
    adc          r12, rcx
    adc          rdi, r13
    mov          rdx, [rsp + 152]                           ; reload
    mulx         r8, r9, [r10 + 96]
    mulx         rbx, rcx, [r10 + 104]
    adc          rsi, r14
    mulx         r14, r13, [r10 + 112]
    adc          r11, 0
    mov          [rsp + 160], rbp                           ; spill
    mulx         rbp, r15, [r10 + 120]
    add          r8, rcx
    adc          r13, rbx
    adc          r14, r15
    adc          rbp, 0
    add          r9, r12
    adc          r8, rdi
    adc          r13, rsi
    mov          rdx, [rsp + 144]                           ; reload
    mulx         rsi, rcx, [r10 + 96]
    mulx         rbx, rdi, [r10 + 104]
    adc          r14, r11
    mulx         r12, r11, [r10 + 112]
    adc          rbp, 0
    mov          [rsp + 152], r9                            ; spill
    mulx         r9, r15, [r10 + 120]
    add          rsi, rdi
    adc          r11, rbx
    adc          r12, r15
    adc          r9, 0
    add          rcx, r8
    adc          rsi, r13
    adc          r11, r14
    adc          r12, rbp
    adc          r9, 0
    mov          edx, 288
    mulx         r8, r9, r9
    add          rcx, r9
    adc          r8, 0
    mov          r9, rcx
    shr          r9, 59
    shl          r8, 5
    add          r9, r8
    mulx         rsi, r8, rsi
    and          rcx, [rel ..@haswell_curve1174_add_c1]
    imul         r9, r9, 9
    mulx         rdi, r11, r11
    mulx         rbp, rbx, r12
    add          rax, r8
    adc          rsi, [rsp + 160]
    adc          rbx, [rsp + 152]
    adc          rcx, rbp
    add          rax, r9
    adc          rsi, r11
    ; 8: minus_dtt = 1174*tt
    mov          edx, 1174
    mulx         r9, r11, [rsp + 136]
    adc          rbx, rdi                                   ; 7
    adc          rcx, 0                                     ; 7
    mov          r8, r11
    shr          r8, 59
    shl          r9, 5
    add          r8, r9
    mulx         rdi, r9, [rsp + 128]
    mulx         r12, rbp, [rsp + 120]
    mulx         r14, r13, [rsp + 40]
    and          r11, [rel ..@haswell_curve1174_add_c1]
    imul         r8, r8, 9
    add          r11, r14
    add          r9, r8
    adc          rdi, rbp
    ; 9: xx = x1*x2
    mov          rdx, [rsp + 80]                            ; reload
    mulx         rbp, r8, [rsp + 32]
    mulx         r15, r14, [rsp + 24]
    adc          r13, r12                                   ; 8
    mov          [rsp + 40], rcx                            ; spill
    mulx         rcx, r12, [rsp + 16]
    adc          r11, 0                                     ; 8
    mov          [rsp + 120], r11                           ; spill
    mov          [rsp + 128], rbx                           ; spill
    mulx         rbx, r11, [rsp + 8]
    add          rbp, r14
    adc          r12, r15
    mov          rdx, [rsp + 72]                            ; reload
    mulx         r15, r14, [rsp + 32]
    mov          [rsp + 136], r13                           ; spill
    mov          [rsp + 144], rsi                           ; spill
    mulx         rsi, r13, [rsp + 24]
    adc          rcx, r11
    mov          [rsp + 152], rdi                           ; spill
    mulx         rdi, r11, [rsp + 16]
    adc          rbx, 0
    mov          [rsp + 160], rax                           ; spill
    mov          [rsp + 168], r9                            ; spill
    mulx         r9, rax, [rsp + 8]
    add          r15, r13
    adc          r11, rsi
    adc          rdi, rax
    adc          r9, 0
    add          r14, rbp
    adc          r15, r12
    adc          r11, rcx
    mov          rdx, [rsp + 64]                            ; reload
    mulx         rcx, rax, [rsp + 32]
    mulx         rbp, rsi, [rsp + 24]
    adc          rdi, rbx
    mulx         r12, rbx, [rsp + 16]
    adc          r9, 0
    mulx         r10, r13, [rsp + 8]
    add          rcx, rsi
    adc          rbx, rbp
    adc          r12, r13
    adc          r10, 0
    add          rax, r15
    adc          rcx, r11
    adc          rbx, rdi
    mov          rdx, [rsp + 56]                            ; reload
    mulx         rsi, r11, [rsp + 32]
    mulx         rbp, rdi, [rsp + 24]
    adc          r12, r9
    mulx         r13, r9, [rsp + 16]
    adc          r10, 0
    mov          [rsp + 176], rax                           ; spill
    mulx         rax, r15, [rsp + 8]
    add          rsi, rdi
    adc          r9, rbp
    adc          r13, r15
    adc          rax, 0
    add          r11, rcx
    adc          rsi, rbx
    adc          r9, r12
    adc          r13, r10
    adc          rax, 0
    mov          edx, 288
    mulx         r10, rax, rax
    add          r11, rax
    adc          r10, 0
    mov          rax, r11
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    mulx         rcx, r10, rsi
    and          r11, [rel ..@haswell_curve1174_add_c1]
    imul         rax, rax, 9
    mulx         rsi, r9, r9
    mulx         rbx, rdi, r13
    add          r8, r10
    adc          r14, rcx
    adc          rdi, [rsp + 176]
    adc          r11, rbx
    add          r8, rax
    adc          r14, r9
    ; 10: yy = y1*y2
    mov          rax, [rsp + 48]                            ; reload
    mov          rdx, [rsp + 112]                           ; reload
    mulx         r9, r10, [rax + 32]
    mulx         rbx, rcx, [rax + 40]
    adc          rdi, rsi                                   ; 9
    mulx         rbp, rsi, [rax + 48]
    adc          r11, 0                                     ; 9
    mulx         r13, r12, [rax + 56]
    add          r9, rcx
    adc          rsi, rbx
    mov          rdx, [rsp + 104]                           ; reload
    mulx         rbx, rcx, [rax + 32]
    mov          [rsp + 176], r11                           ; spill
    mulx         r11, r15, [rax + 40]
    adc          rbp, r12
    mov          [rsp + 184], rdi                           ; spill
    mulx         rdi, r12, [rax + 48]
    adc          r13, 0
    mov          [rsp + 192], r14                           ; spill
    mov          [rsp + 200], r8                            ; spill
    mulx         r8, r14, [rax + 56]
    add          rbx, r15
    adc          r12, r11
    adc          rdi, r14
    adc          r8, 0
    add          rcx, r9
    adc          rbx, rsi
    adc          r12, rbp
    mov          rdx, [rsp + 96]                            ; reload
    mulx         r9, r11, [rax + 32]
    mulx         rbp, rsi, [rax + 40]
    adc          rdi, r13
    mulx         r14, r13, [rax + 48]
    adc          r8, 0
    mov          [rsp + 208], rcx                           ; spill
    mulx         rcx, r15, [rax + 56]
    add          r9, rsi
    adc          r13, rbp
    adc          r14, r15
    adc          rcx, 0
    add          r11, rbx
    adc          r9, r12
    adc          r13, rdi
    mov          rdx, [rsp + 88]                            ; reload
    mulx         rdi, rsi, [rax + 32]
    mulx         rbp, rbx, [rax + 40]
    adc          r14, r8
    mulx         r12, r8, [rax + 48]
    adc          rcx, 0
    mov          [rsp + 216], r11                           ; spill
    mulx         r11, r15, [rax + 56]
    add          rdi, rbx
    adc          r8, rbp
    adc          r12, r15
    adc          r11, 0
    add          rsi, r9
    adc          rdi, r13
    adc          r8, r14
    adc          r12, rcx
    adc          r11, 0
    mov          edx, 288
    mulx         r9, r11, r11
    add          rsi, r11
    adc          r9, 0
    mov          r11, rsi
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    mulx         rcx, r9, rdi
    and          rsi, [rel ..@haswell_curve1174_add_c1]
    imul         r11, r11, 9
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r12
    add          r10, r9
    adc          rcx, [rsp + 208]
    adc          rbx, [rsp + 216]
    adc          rsi, rbp
    add          r10, r11
    adc          rcx, r8
    adc          rbx, rdi
    adc          rsi, 0
    ; 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r11, [rsp + 80]                            ; reload
    add          r11, [rsp + 112]
    mov          r9, [rsp + 72]                             ; reload
    adc          r9, [rsp + 104]
    mov          r8, [rsp + 64]                             ; reload
    adc          r8, [rsp + 96]
    mov          rdi, [rsp + 56]                            ; reload
    adc          rdi, [rsp + 88]
    mov          rbp, [rsp + 32]                            ; reload
    add          rbp, [rax + 32]
    mov          r12, [rsp + 24]                            ; reload
    adc          r12, [rax + 40]
    mov          r13, [rsp + 16]                            ; reload
    adc          r13, [rax + 48]
    mov          r14, [rsp + 8]                             ; reload
    adc          r14, [rax + 56]
    mov          eax, 0
    cmovc        rax, [rel ..@haswell_curve1174_add_c0]
    add          rbp, rax
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    mov          eax, 0
    cmovc        rax, [rel ..@haswell_curve1174_add_c0]
    add          rbp, rax
    mov          rdx, r11
    mulx         r15, rax, rbp
    mov          [rsp + 8], rsi                             ; spill
    mov          [rsp + 16], rbx                            ; spill
    mulx         rbx, rsi, r12
    mov          [rsp + 24], rcx                            ; spill
    mov          [rsp + 32], r10                            ; spill
    mulx         r10, rcx, r13
    mov          [rsp + 48], rax                            ; spill
    mulx         rax, r11, r14
    add          r15, rsi
    adc          rcx, rbx
    mov          rdx, r9
    mulx         rbx, rsi, rbp
    mov          [rsp + 56], rdi                            ; spill
    mov          [rsp + 64], r8                             ; spill
    mulx         r8, rdi, r12
    adc          r10, r11
    mov          [rsp + 72], r12                            ; spill
    mulx         r12, r11, r13
    adc          rax, 0
    mov          [rsp + 80], r13                            ; spill
    mulx         r13, r9, r14
    add          rbx, rdi
    adc          r11, r8
    adc          r12, r9
    adc          r13, 0
    add          rsi, r15
    adc          rbx, rcx
    adc          r11, r10
    mov          rdx, [rsp + 64]                            ; reload
    mulx         r9, r10, rbp
    mulx         rcx, r8, [rsp + 72]
    adc          r12, rax
    mulx         rdi, rax, [rsp + 80]
    adc          r13, 0
    mov          [rsp + 88], rsi                            ; spill
    mulx         rsi, r15, r14
    add          r9, r8
    adc          rax, rcx
    adc          rdi, r15
    adc          rsi, 0
    add          r10, rbx
    adc          r9, r11
    adc          rax, r12
    mov          rdx, [rsp + 56]                            ; reload
    mulx         r8, r11, rbp
    mulx         rbx, rcx, [rsp + 72]
    adc          rdi, r13
    mulx         r12, rbp, [rsp + 80]
    adc          rsi, 0
    mulx         r14, r13, r14
    add          r8, rcx
    adc          rbp, rbx
    adc          r12, r13
    adc          r14, 0
    add          r11, r9
    adc          r8, rax
    adc          rbp, rdi
    adc          r12, rsi
    adc          r14, 0
    mov          edx, 288
    mulx         r9, rax, r14
    add          r11, rax
    adc          r9, 0
    mov          rax, r11
    shr          rax, 59
    shl          r9, 5
    add          rax, r9
    mulx         r8, r9, r8
    and          r11, [rel ..@haswell_curve1174_add_c1]
    imul         rax, rax, 9
    mulx         rsi, rcx, rbp
    mulx         rbx, rdi, r12
    add          r9, [rsp + 48]
    adc          r8, [rsp + 88]
    adc          r10, rdi
    adc          r11, rbx
    add          r9, rax
    adc          r8, rcx
    adc          r10, rsi
    adc          r11, 0
    mov          rax, [rsp + 200]                           ; reload
    add          rax, [rsp + 32]
    mov          rcx, [rsp + 192]                           ; reload
    adc          rcx, [rsp + 24]
    mov          rsi, [rsp + 184]                           ; reload
    adc          rsi, [rsp + 16]
    mov          rdi, [rsp + 176]                           ; reload
    adc          rdi, [rsp + 8]
    mov          rbx, -27
    sub          rbx, rax
    mov          rax, -1
    sbb          rax, rcx
    mov          rcx, -1
    sbb          rcx, rsi
    mov          rsi, [rel ..@haswell_curve1174_add_c3]
    sbb          rsi, rdi
    add          r9, rbx
    ; 12: store r
    mov          rdi, [rsp]                                 ; reload
    mov          [rdi], r9
    adc          r8, rax                                    ; 11
    mov          [rdi + 8], r8
    adc          r10, rcx                                   ; 11
    mov          [rdi + 16], r10
    adc          r11, rsi                                   ; 11
    mov          [rdi + 24], r11
    ; 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          rax, -18
    sub          rax, [rsp + 200]
    mov          r10, -1
    sbb          r10, [rsp + 192]
    mov          r11, -1
    sbb          r11, [rsp + 184]
    mov          r9, [rel ..@haswell_curve1174_add_c2]
    sbb          r9, [rsp + 176]
    add          rax, [rsp + 32]
    mov          [rdi + 96], rax                            ; 12
    adc          r10, [rsp + 24]
    mov          [rdi + 104], r10                           ; 12
    adc          r11, [rsp + 16]
    mov          [rdi + 112], r11                           ; 12
    adc          r9, [rsp + 8]
    mov          [rdi + 120], r9                            ; 12
    ; 13: r.f = zz + minus_dtt
    mov          rax, [rsp + 160]                           ; reload
    add          rax, [rsp + 168]
    mov          [rdi + 32], rax                            ; 12
    mov          rax, [rsp + 144]                           ; reload
    adc          rax, [rsp + 152]
    mov          [rdi + 40], rax                            ; 12
    mov          rax, [rsp + 128]                           ; reload
    adc          rax, [rsp + 136]
    mov          [rdi + 48], rax                            ; 12
    mov          rax, [rsp + 40]                            ; reload
    adc          rax, [rsp + 120]
    mov          [rdi + 56], rax                            ; 12
    ; 14: r.g = zz - minus_dtt
    mov          rax, -18
    sub          rax, [rsp + 168]
    mov          r10, -1
    sbb          r10, [rsp + 152]
    mov          r11, -1
    sbb          r11, [rsp + 136]
    mov          r9, [rel ..@haswell_curve1174_add_c2]
    sbb          r9, [rsp + 120]
    add          rax, [rsp + 160]
    mov          [rdi + 64], rax                            ; 12
    adc          r10, [rsp + 144]
    mov          [rdi + 72], r10                            ; 12
    adc          r11, [rsp + 128]
    mov          [rdi + 80], r11                            ; 12
    adc          r9, [rsp + 40]
    mov          [rdi + 88], r9                             ; 12
    add          rsp, 224
..@haswell_curve1174_add_at8 equ $ - gharial_haswell_curve1174_add
    pop          r15
..@haswell_curve1174_add_at9 equ $ - gharial_haswell_curve1174_add
    pop          r14
..@haswell_curve1174_add_at10 equ $ - gharial_haswell_curve1174_add
    pop          r13
..@haswell_curve1174_add_at11 equ $ - gharial_haswell_curve1174_add
    pop          r12
..@haswell_curve1174_add_at12 equ $ - gharial_haswell_curve1174_add
    pop          rbp
..@haswell_curve1174_add_at13 equ $ - gharial_haswell_curve1174_add
    pop          rbx
..@haswell_curve1174_add_at14 equ $ - gharial_haswell_curve1174_add
    ret
..@haswell_curve1174_add_end:

section .rodata align=64
    align 8, db 0
..@haswell_curve1174_add_c0:
    dq 0x0000000000000120
    align 8, db 0
..@haswell_curve1174_add_c1:
    dq 0x07ffffffffffffff
    align 8, db 0
..@haswell_curve1174_add_c2:
    dq 0x0fffffffffffffff
    align 8, db 0
..@haswell_curve1174_add_c3:
    dq 0x17ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_curve1174_add_cie:
    dd ..@haswell_curve1174_add_fde - ..@haswell_curve1174_add_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_curve1174_add_fde:
    dd ..@haswell_curve1174_add_fde_end - ..@haswell_curve1174_add_fde - 4, ..@haswell_curve1174_add_fde + 4 - ..@haswell_curve1174_add_cie
    dd gharial_haswell_curve1174_add - $
    dd ..@haswell_curve1174_add_end - gharial_haswell_curve1174_add
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_curve1174_add_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at2 - ..@haswell_curve1174_add_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at3 - ..@haswell_curve1174_add_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at4 - ..@haswell_curve1174_add_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at5 - ..@haswell_curve1174_add_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at6 - ..@haswell_curve1174_add_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_add_at7 - ..@haswell_curve1174_add_at6
    db 0x0e, 280 & 0x7f | 0x80, 280 >> 7
    db 0x04
    dd ..@haswell_curve1174_add_at8 - ..@haswell_curve1174_add_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_curve1174_add_at9 - ..@haswell_curve1174_add_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_curve1174_add_at10 - ..@haswell_curve1174_add_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_curve1174_add_at11 - ..@haswell_curve1174_add_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_curve1174_add_at12 - ..@haswell_curve1174_add_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_curve1174_add_at13 - ..@haswell_curve1174_add_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_curve1174_add_at14 - ..@haswell_curve1174_add_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_curve1174_add_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
