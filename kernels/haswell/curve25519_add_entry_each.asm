; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set.
;
; void gharial_haswell_curve25519_add_entry_each(edwards_point r[], const edwards_point p[],
;     const edwards_entry q[], const conditions subtract[], size_t count);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
; typedef uint8_t edwards_entry[96];
;     An affine point, ready to be added: x, y and d*x*y.
;     
;     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
; typedef uint8_t conditions[32];
;     256 bits, little-endian. They are taken from the top.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract, r8 = count; any alignment; r may
;          be an operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    BMI2
; Cost     683 instructions (140 mulx) with loops counted once, no vector registers, 288 bytes of
;          stack, 8 bytes of constants
;
; Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_curve25519_add_entry_each:function hidden (..@haswell_curve25519_add_entry_each_end - gharial_haswell_curve25519_add_entry_each)
%else
global gharial_haswell_curve25519_add_entry_each:function (..@haswell_curve25519_add_entry_each_end - gharial_haswell_curve25519_add_entry_each)
%endif

gharial_haswell_curve25519_add_entry_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_curve25519_add_entry_each_at1 equ $ - gharial_haswell_curve25519_add_entry_each
    push         rbp
..@haswell_curve25519_add_entry_each_at2 equ $ - gharial_haswell_curve25519_add_entry_each
    push         r12
..@haswell_curve25519_add_entry_each_at3 equ $ - gharial_haswell_curve25519_add_entry_each
    push         r13
..@haswell_curve25519_add_entry_each_at4 equ $ - gharial_haswell_curve25519_add_entry_each
    push         r14
..@haswell_curve25519_add_entry_each_at5 equ $ - gharial_haswell_curve25519_add_entry_each
    push         r15
..@haswell_curve25519_add_entry_each_at6 equ $ - gharial_haswell_curve25519_add_entry_each
    sub          rsp, 240
..@haswell_curve25519_add_entry_each_at7 equ $ - gharial_haswell_curve25519_add_entry_each
    mov          rax, rdx
..@haswell_curve25519_add_entry_each_loop1:
    ; 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]
    mulx         rbx, r9, [rsi + 40]
    mulx         r12, rbp, [rsi + 48]
    mulx         r14, r13, [rsi + 56]
    add          r11, r9
    adc          rbp, rbx
    mov          rdx, [rsi + 8]
    mulx         rbx, r9, [rsi + 32]
    mov          [rsp], r8                                  ; spill
    mulx         r8, r15, [rsi + 40]
    adc          r12, r13
    mov          [rsp + 8], rdi                             ; spill
    mulx         rdi, r13, [rsi + 48]
    adc          r14, 0
    mov          [rsp + 16], rax                            ; spill
    mov          [rsp + 24], rcx                            ; spill
    mulx         rcx, rax, [rsi + 56]
    add          rbx, r15
    adc          r13, r8
    adc          rdi, rax
    adc          rcx, 0
    add          r9, r11
    adc          rbx, rbp
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r11, rax, [rsi + 32]
    mulx         rbp, r8, [rsi + 40]
    adc          rdi, r14
    mulx         r14, r12, [rsi + 48]
    adc          rcx, 0
    mov          [rsp + 32], r9                             ; spill
    mulx         r9, r15, [rsi + 56]
    add          r11, r8
    adc          r12, rbp
    adc          r14, r15
    adc          r9, 0
    add          rax, rbx
    adc          r11, r13
    adc          r12, rdi
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 32]
    mulx         rbp, rbx, [rsi + 40]
    adc          r14, rcx
    mulx         r13, rcx, [rsi + 48]
    adc          r9, 0
    mov          [rsp + 40], rax                            ; spill
    mulx         rax, r15, [rsi + 56]
    add          rdi, rbx
    adc          rcx, rbp
    adc          r13, r15
    adc          rax, 0
    add          r8, r11
    adc          rdi, r12
    adc          rcx, r14
    adc          r13, r9
    adc          rax, 0
    mov          edx, 38
    mulx         r11, rax, rax
    add          r8, rax
    adc          r11, 0
    btr          r8, 63
    mulx         r9, rax, rdi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rcx, rcx
    mulx         rbp, rbx, r13
    add          r10, rax
    adc          r9, [rsp + 32]
    adc          rbx, [rsp + 40]
    adc          r8, rbp
    add          r10, r11
    adc          r9, rcx
    ; 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r11, rax, [rsi + 96]
    mulx         rbp, rcx, [rsi + 104]
    adc          rbx, rdi                                   ; 1
    mulx         r12, rdi, [rsi + 112]
    adc          r8, 0                                      ; 1
    mulx         r14, r13, [rsi + 120]
    add          r11, rcx
    adc          rdi, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, rcx, [rsi + 96]
    mov          [rsp + 32], r8                             ; spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 40], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 48], r9                             ; spill
    mov          [rsp + 56], r10                            ; spill
    mulx         r10, r9, [rsi + 120]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, r9
    adc          r10, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r9, r11, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          r10, 0
    mov          [rsp + 64], rcx                            ; spill
    mulx         rcx, r15, [rsi + 120]
    add          r9, r8
    adc          r12, rdi
    adc          r14, r15
    adc          rcx, 0
    add          r11, rbp
    adc          r9, r13
    adc          r12, rbx
    mov          rdx, [rsi + 88]
    mulx         rdi, r8, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, r10
    mulx         r13, r10, [rsi + 112]
    adc          rcx, 0
    mov          [rsp + 72], r11                            ; spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r11, 0
    add          r8, r9
    adc          rdi, r12
    adc          r10, r14
    adc          r13, rcx
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          r8, r11
    adc          r9, 0
    btr          r8, 63
    mulx         rcx, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          rcx, [rsp + 64]
    adc          rbx, [rsp + 72]
    adc          r8, rbp
    add          rax, r9
    adc          rcx, r10
    ; 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, r9, [rsi + 104]
    adc          rbx, rdi                                   ; 2
    mulx         r12, rdi, [rsi + 112]
    adc          r8, 0                                      ; 2
    mulx         r14, r13, [rsi + 120]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 8]
    mulx         rbp, r9, [rsi + 96]
    mov          [rsp + 64], r8                             ; spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 72], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 80], rcx                            ; spill
    mov          [rsp + 88], rax                            ; spill
    mulx         rax, rcx, [rsi + 120]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, rcx
    adc          rax, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r8, r11, [rsi + 96]
    mulx         rdi, rcx, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          rax, 0
    mov          [rsp + 96], r9                             ; spill
    mulx         r9, r15, [rsi + 120]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 24]
    mulx         rdi, rcx, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, rax
    mulx         r13, rax, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 104], r11                           ; spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          rax, rbp
    adc          r13, r15
    adc          r11, 0
    add          rcx, r8
    adc          rdi, r12
    adc          rax, r14
    adc          r13, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          rcx, r11
    adc          r9, 0
    btr          rcx, 63
    mulx         r8, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r10, r11
    adc          r8, [rsp + 96]
    adc          rbx, [rsp + 104]
    adc          rcx, rbp
    add          r10, r9
    adc          r8, rax
    ; 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]
    mulx         rbp, r9, [rsi + 72]
    adc          rbx, rdi                                   ; 3
    mulx         r12, rdi, [rsi + 80]
    adc          rcx, 0                                     ; 3
    mulx         r14, r13, [rsi + 88]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]
    mov          [rsp + 96], rcx                            ; spill
    mulx         rcx, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 104], rbx                           ; spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 112], r8                            ; spill
    mov          [rsp + 120], r10                           ; spill
    mulx         r10, r8, [rsi + 88]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, r8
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
    mov          [rsp + 128], r9                            ; spill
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
    mov          [rsp + 136], r11                           ; spill
    mulx         r11, r15, [rsi + 88]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r11, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          rcx, r11
    adc          r9, 0
    btr          rcx, 63
    mulx         r8, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r8, [rsp + 128]
    adc          rbx, [rsp + 136]
    adc          rcx, rbp
    add          rax, r9
    adc          r8, r10
    adc          rbx, rdi
    adc          rcx, 0
    ; 5: take the top bit
    mov          r10, [rsp + 24]                            ; reload
    mov          r11, [r10 + 24]
    btr          r11, 63
    ; 6: exchange two elements if the secret bit is set
    mov          r11, [rsp + 16]                            ; reload
    mov          r9, [r11]
    cmovc        r9, [r11 + 32]
    mov          rdi, [r11 + 8]
    cmovc        rdi, [r11 + 40]
    mov          rbp, [r11 + 16]
    cmovc        rbp, [r11 + 48]
    mov          r12, [r11 + 24]
    cmovc        r12, [r11 + 56]
    mov          r13, [r11 + 32]
    cmovc        r13, [r11]
    mov          r14, [r11 + 40]
    cmovc        r14, [r11 + 8]
    mov          r15, [r11 + 48]
    cmovc        r15, [r11 + 16]
    mov          r10, [r11 + 56]
    cmovc        r10, [r11 + 24]
    ; 7: minus = (a.y - a.x)*qx
    mov          r11, [rsp + 88]                            ; reload
    sub          r11, [rsp + 56]
    mov          [rsp + 128], rsi                           ; spill
    mov          rsi, [rsp + 80]                            ; reload
    sbb          rsi, [rsp + 48]
    mov          [rsp + 136], rcx                           ; spill
    mov          rcx, [rsp + 72]                            ; reload
    sbb          rcx, [rsp + 40]
    mov          [rsp + 144], rbx                           ; spill
    mov          rbx, [rsp + 64]                            ; reload
    sbb          rbx, [rsp + 32]
    mov          [rsp + 152], r8                            ; spill
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_curve25519_add_entry_each_c0]
    sub          r11, r8
    sbb          rsi, 0
    mov          rdx, r11
    mov          [rsp + 160], rax                           ; spill
    mulx         rax, r8, r9
    mov          [rsp + 168], r10                           ; spill
    mov          [rsp + 176], r15                           ; spill
    mulx         r15, r10, rdi
    sbb          rcx, 0
    mov          [rsp + 184], r14                           ; spill
    mov          [rsp + 192], r13                           ; spill
    mulx         r13, r14, rbp
    sbb          rbx, 0
    mov          [rsp + 200], r8                            ; spill
    mulx         r8, r11, r12
    add          rax, r10
    adc          r14, r15
    mov          rdx, rsi
    mulx         r15, r10, r9
    mov          [rsp + 208], rbx                           ; spill
    mov          [rsp + 216], r9                            ; spill
    mulx         r9, rbx, rdi
    adc          r13, r11
    mov          [rsp + 224], rdi                           ; spill
    mulx         rdi, r11, rbp
    adc          r8, 0
    mov          [rsp + 232], rbp                           ; spill
    mulx         rbp, rsi, r12
    add          r15, rbx
    adc          r11, r9
    adc          rdi, rsi
    adc          rbp, 0
    add          r10, rax
    adc          r15, r14
    adc          r11, r13
    mov          rdx, rcx
    mulx         r9, rax, [rsp + 216]
    mulx         rbx, rsi, [rsp + 224]
    adc          rdi, r8
    mulx         r13, r8, [rsp + 232]
    adc          rbp, 0
    mulx         r14, rcx, r12
    add          r9, rsi
    adc          r8, rbx
    adc          r13, rcx
    adc          r14, 0
    add          rax, r15
    adc          r9, r11
    adc          r8, rdi
    mov          rdx, [rsp + 208]                           ; reload
    mulx         rcx, r11, [rsp + 216]
    mulx         rdi, rsi, [rsp + 224]
    adc          r13, rbp
    mulx         rbp, rbx, [rsp + 232]
    adc          r14, 0
    mulx         r15, r12, r12
    add          rcx, rsi
    adc          rbx, rdi
    adc          rbp, r12
    adc          r15, 0
    add          r11, r9
    adc          rcx, r8
    adc          rbx, r13
    adc          rbp, r14
    adc          r15, 0
    mov          edx, 38
    mulx         r8, r9, r15
    add          r11, r9
    adc          r8, 0
    btr          r11, 63
    mulx         rcx, r9, rcx
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, rsi, rbx
    mulx         rbp, rbx, rbp
    add          r9, [rsp + 200]
    adc          r10, rcx
    adc          rax, rbx
    adc          r11, rbp
    add          r9, r8
    adc          r10, rsi
    adc          rax, rdi
    adc          r11, 0
    ; 8: plus = (a.y + a.x)*qy
    mov          r8, [rsp + 88]                             ; reload
    add          r8, [rsp + 56]
    mov          rcx, [rsp + 80]                            ; reload
    adc          rcx, [rsp + 48]
    mov          rsi, [rsp + 72]                            ; reload
    adc          rsi, [rsp + 40]
    mov          rdi, [rsp + 64]                            ; reload
    adc          rdi, [rsp + 32]
    mov          ebx, 0
    cmovc        rbx, [rel ..@haswell_curve25519_add_entry_each_c0]
    add          r8, rbx
    adc          rcx, 0
    mov          rdx, r8
    mulx         rbp, rbx, [rsp + 192]
    mulx         r13, r12, [rsp + 184]
    adc          rsi, 0
    mulx         r15, r14, [rsp + 176]
    adc          rdi, 0
    mov          [rsp + 32], r11                            ; spill
    mulx         r11, r8, [rsp + 168]
    add          rbp, r12
    adc          r14, r13
    mov          rdx, rcx
    mulx         r13, r12, [rsp + 192]
    mov          [rsp + 40], rax                            ; spill
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, rax, [rsp + 184]
    adc          r15, r8
    mov          [rsp + 56], r9                             ; spill
    mulx         r9, r8, [rsp + 176]
    adc          r11, 0
    mov          [rsp + 64], rbx                            ; spill
    mulx         rbx, rcx, [rsp + 168]
    add          r13, rax
    adc          r8, r10
    adc          r9, rcx
    adc          rbx, 0
    add          r12, rbp
    adc          r13, r14
    adc          r8, r15
    mov          rdx, rsi
    mulx         r10, rax, [rsp + 192]
    mulx         rbp, rcx, [rsp + 184]
    adc          r9, r11
    mulx         r14, r11, [rsp + 176]
    adc          rbx, 0
    mulx         r15, rsi, [rsp + 168]
    add          r10, rcx
    adc          r11, rbp
    adc          r14, rsi
    adc          r15, 0
    add          rax, r13
    adc          r10, r8
    adc          r11, r9
    mov          rdx, rdi
    mulx         r8, r9, [rsp + 192]
    mulx         rsi, rcx, [rsp + 184]
    adc          r14, rbx
    mulx         rbp, rbx, [rsp + 176]
    adc          r15, 0
    mulx         r13, rdi, [rsp + 168]
    add          r8, rcx
    adc          rbx, rsi
    adc          rbp, rdi
    adc          r13, 0
    add          r9, r10
    adc          r8, r11
    adc          rbx, r14
    adc          rbp, r15
    adc          r13, 0
    mov          edx, 38
    mulx         r11, r10, r13
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         r8, r10, r8
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rsi, rcx, rbx
    mulx         rbx, rdi, rbp
    add          r10, [rsp + 64]
    adc          r12, r8
    adc          rax, rdi
    adc          r9, rbx
    add          r10, r11
    adc          r12, rcx
    ; 9: dtt = a.t*q.dxy
    mov          r11, [rsp + 16]                            ; reload
    mov          rdx, [rsp + 120]                           ; reload
    mulx         rcx, r8, [r11 + 64]
    mulx         rbx, rdi, [r11 + 72]
    adc          rax, rsi                                   ; 8
    mulx         rbp, rsi, [r11 + 80]
    adc          r9, 0                                      ; 8
    mulx         r14, r13, [r11 + 88]
    add          rcx, rdi
    adc          rsi, rbx
    mov          rdx, [rsp + 112]                           ; reload
    mulx         rbx, rdi, [r11 + 64]
    mov          [rsp + 64], r9                             ; spill
    mulx         r9, r15, [r11 + 72]
    adc          rbp, r13
    mov          [rsp + 72], rax                            ; spill
    mulx         rax, r13, [r11 + 80]
    adc          r14, 0
    mov          [rsp + 80], r12                            ; spill
    mov          [rsp + 88], r10                            ; spill
    mulx         r10, r12, [r11 + 88]
    add          rbx, r15
    adc          r13, r9
    adc          rax, r12
    adc          r10, 0
    add          rdi, rcx
    adc          rbx, rsi
    adc          r13, rbp
    mov          rdx, [rsp + 104]                           ; reload
    mulx         rcx, r9, [r11 + 64]
    mulx         rbp, rsi, [r11 + 72]
    adc          rax, r14
    mulx         r14, r12, [r11 + 80]
    adc          r10, 0
    mov          [rsp + 112], rdi                           ; spill
    mulx         rdi, r15, [r11 + 88]
    add          rcx, rsi
    adc          r12, rbp
    adc          r14, r15
    adc          rdi, 0
    add          r9, rbx
    adc          rcx, r13
    adc          r12, rax
    mov          rdx, [rsp + 96]                            ; reload
    mulx         rsi, rax, [r11 + 64]
    mulx         rbp, rbx, [r11 + 72]
    adc          r14, r10
    mulx         r13, r10, [r11 + 80]
    adc          rdi, 0
    mov          [rsp + 104], r9                            ; spill
    mulx         r9, r15, [r11 + 88]
    add          rsi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r9, 0
    add          rax, rcx
    adc          rsi, r12
    adc          r10, r14
    adc          r13, rdi
    adc          r9, 0
    mov          edx, 38
    mulx         rcx, r9, r9
    add          rax, r9
    adc          rcx, 0
    btr          rax, 63
    mulx         rsi, r9, rsi
    adc          rcx, rcx
    imul         rcx, rcx, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          r8, r9
    adc          rsi, [rsp + 112]
    adc          rbx, [rsp + 104]
    adc          rax, rbp
    add          r8, rcx
    adc          rsi, r10
    adc          rbx, rdi
    adc          rax, 0
    ; 10: e = plus - minus
    mov          r10, [rsp + 88]                            ; reload
    sub          r10, [rsp + 56]
    mov          r9, [rsp + 80]                             ; reload
    sbb          r9, [rsp + 48]
    mov          rcx, [rsp + 72]                            ; reload
    sbb          rcx, [rsp + 40]
    mov          rdi, [rsp + 64]                            ; reload
    sbb          rdi, [rsp + 32]
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_add_entry_each_c0]
    sub          r10, rbp
    sbb          r9, 0
    sbb          rcx, 0
    sbb          rdi, 0
    ; 11: h = plus + minus
    mov          rbp, [rsp + 88]                            ; reload
    add          rbp, [rsp + 56]
    mov          r12, [rsp + 80]                            ; reload
    adc          r12, [rsp + 48]
    mov          r13, [rsp + 72]                            ; reload
    adc          r13, [rsp + 40]
    mov          r14, [rsp + 64]                            ; reload
    adc          r14, [rsp + 32]
    mov          r15d, 0
    cmovc        r15, [rel ..@haswell_curve25519_add_entry_each_c0]
    add          rbp, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    ; 12: f = a.z - dtt
    mov          r15, [rsp + 160]                           ; reload
    sub          r15, r8
    mov          r11, [rsp + 152]                           ; reload
    sbb          r11, rsi
    mov          [rsp + 32], r10                            ; spill
    mov          r10, [rsp + 144]                           ; reload
    sbb          r10, rbx
    mov          [rsp + 40], r9                             ; spill
    mov          r9, [rsp + 136]                            ; reload
    sbb          r9, rax
    mov          [rsp + 48], rcx                            ; spill
    mov          ecx, 0
    cmovc        rcx, [rel ..@haswell_curve25519_add_entry_each_c0]
    sub          r15, rcx
    sbb          r11, 0
    sbb          r10, 0
    sbb          r9, 0
    ; 13: g = a.z + dtt
    add          r8, [rsp + 160]
    adc          rsi, [rsp + 152]
    adc          rbx, [rsp + 144]
    adc          rax, [rsp + 136]
    mov          ecx, 0
    cmovc        rcx, [rel ..@haswell_curve25519_add_entry_each_c0]
    add          r8, rcx
    adc          rsi, 0
    adc          rbx, 0
    adc          rax, 0
    ; 14: take the top bit
    mov          rcx, [rsp + 24]                            ; reload
    mov          [rsp + 56], r9                             ; spill
    mov          r9, [rcx + 24]
    ; 15: store r
    mov          rcx, [rsp + 8]                             ; reload
    mov          [rcx + 120], r14
    mov          [rcx + 112], r13
    mov          [rcx + 104], r12
    mov          [rcx + 96], rbp
    mov          [rcx + 24], rdi
    mov          rdi, [rsp + 48]                            ; reload
    mov          [rcx + 16], rdi
    mov          rdi, [rsp + 40]                            ; reload
    mov          [rcx + 8], rdi
    mov          rdi, [rsp + 32]                            ; reload
    mov          [rcx], rdi
    btr          r9, 63                                     ; 14
    ; 16: exchange two elements if the secret bit is set
    mov          r9, r15
    cmovc        r9, r8
    mov          [rcx + 32], r9                             ; 15
    mov          r9, r11
    cmovc        r9, rsi
    mov          [rcx + 40], r9                             ; 15
    mov          r9, r10
    cmovc        r9, rbx
    mov          [rcx + 48], r9                             ; 15
    mov          r9, [rsp + 56]                             ; reload
    cmovc        r9, rax
    mov          [rcx + 56], r9                             ; 15
    cmovc        r8, r15
    mov          [rcx + 64], r8                             ; 15
    cmovc        rsi, r11
    mov          [rcx + 72], rsi                            ; 15
    cmovc        rbx, r10
    mov          [rcx + 80], rbx                            ; 15
    cmovc        rax, [rsp + 56]
    mov          [rcx + 88], rax                            ; 15
    ; 17: move to the next items
    add          rcx, 128
    mov          rsi, [rsp + 128]                           ; reload
    add          rsi, 128
    mov          rax, [rsp + 16]                            ; reload
    add          rax, 96
    mov          r10, [rsp + 24]                            ; reload
    add          r10, 32
    mov          r8, [rsp]                                  ; reload
    mov          rdi, rcx
    mov          rcx, r10
    dec          r8
    jnz          ..@haswell_curve25519_add_entry_each_loop1
    add          rsp, 240
..@haswell_curve25519_add_entry_each_at8 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          r15
..@haswell_curve25519_add_entry_each_at9 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          r14
..@haswell_curve25519_add_entry_each_at10 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          r13
..@haswell_curve25519_add_entry_each_at11 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          r12
..@haswell_curve25519_add_entry_each_at12 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          rbp
..@haswell_curve25519_add_entry_each_at13 equ $ - gharial_haswell_curve25519_add_entry_each
    pop          rbx
..@haswell_curve25519_add_entry_each_at14 equ $ - gharial_haswell_curve25519_add_entry_each
    ret
..@haswell_curve25519_add_entry_each_end:

section .rodata align=64
    align 8, db 0
..@haswell_curve25519_add_entry_each_c0:
    dq 0x0000000000000026

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_curve25519_add_entry_each_cie:
    dd ..@haswell_curve25519_add_entry_each_fde - ..@haswell_curve25519_add_entry_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_curve25519_add_entry_each_fde:
    dd ..@haswell_curve25519_add_entry_each_fde_end - ..@haswell_curve25519_add_entry_each_fde - 4, ..@haswell_curve25519_add_entry_each_fde + 4 - ..@haswell_curve25519_add_entry_each_cie
    dd gharial_haswell_curve25519_add_entry_each - $
    dd ..@haswell_curve25519_add_entry_each_end - gharial_haswell_curve25519_add_entry_each
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_curve25519_add_entry_each_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at2 - ..@haswell_curve25519_add_entry_each_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at3 - ..@haswell_curve25519_add_entry_each_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at4 - ..@haswell_curve25519_add_entry_each_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at5 - ..@haswell_curve25519_add_entry_each_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at6 - ..@haswell_curve25519_add_entry_each_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at7 - ..@haswell_curve25519_add_entry_each_at6
    db 0x0e, 296 & 0x7f | 0x80, 296 >> 7
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at8 - ..@haswell_curve25519_add_entry_each_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at9 - ..@haswell_curve25519_add_entry_each_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at10 - ..@haswell_curve25519_add_entry_each_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at11 - ..@haswell_curve25519_add_entry_each_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at12 - ..@haswell_curve25519_add_entry_each_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at13 - ..@haswell_curve25519_add_entry_each_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_curve25519_add_entry_each_at14 - ..@haswell_curve25519_add_entry_each_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_curve25519_add_entry_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
