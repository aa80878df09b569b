; SPDX-License-Identifier: 0BSD
;
; r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
;
; void gharial_haswell_curve25519_add_entry(edwards_point r, const edwards_point p,
;     const edwards_entry q, uint64_t subtract);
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
; Cost     660 instructions (140 mulx), no vector registers, 272 bytes of stack, 8 bytes of
;          constants
;
; Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_curve25519_add_entry:function hidden (..@haswell_curve25519_add_entry_end - gharial_haswell_curve25519_add_entry)
%else
global gharial_haswell_curve25519_add_entry:function (..@haswell_curve25519_add_entry_end - gharial_haswell_curve25519_add_entry)
%endif

gharial_haswell_curve25519_add_entry:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_curve25519_add_entry_at1 equ $ - gharial_haswell_curve25519_add_entry
    push         rbp
..@haswell_curve25519_add_entry_at2 equ $ - gharial_haswell_curve25519_add_entry
    push         r12
..@haswell_curve25519_add_entry_at3 equ $ - gharial_haswell_curve25519_add_entry
    push         r13
..@haswell_curve25519_add_entry_at4 equ $ - gharial_haswell_curve25519_add_entry
    push         r14
..@haswell_curve25519_add_entry_at5 equ $ - gharial_haswell_curve25519_add_entry
    push         r15
..@haswell_curve25519_add_entry_at6 equ $ - gharial_haswell_curve25519_add_entry
    sub          rsp, 224
..@haswell_curve25519_add_entry_at7 equ $ - gharial_haswell_curve25519_add_entry
    ; 1: extended.x = e*f
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]
    mulx         r8, r9, [rsi + 40]
    mulx         rbp, rbx, [rsi + 48]
    mulx         r13, r12, [rsi + 56]
    add          r11, r9
    adc          rbx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rsi + 32]
    mulx         r15, r14, [rsi + 40]
    adc          rbp, r12
    mov          [rsp], rdi                                 ; spill
    mulx         rdi, r12, [rsi + 48]
    adc          r13, 0
    mov          [rsp + 8], rax                             ; spill
    mov          [rsp + 16], rcx                            ; spill
    mulx         rcx, rax, [rsi + 56]
    add          r8, r14
    adc          r12, r15
    adc          rdi, rax
    adc          rcx, 0
    add          r9, r11
    adc          r8, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 16]
    mulx         r11, rax, [rsi + 32]
    mulx         rbp, rbx, [rsi + 40]
    adc          rdi, r13
    mulx         r14, r13, [rsi + 48]
    adc          rcx, 0
    mov          [rsp + 24], r9                             ; spill
    mulx         r9, r15, [rsi + 56]
    add          r11, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r9, 0
    add          rax, r8
    adc          r11, r12
    adc          r13, rdi
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 32]
    mulx         rbp, rbx, [rsi + 40]
    adc          r14, rcx
    mulx         r12, rcx, [rsi + 48]
    adc          r9, 0
    mov          [rsp + 32], rax                            ; spill
    mulx         rax, r15, [rsi + 56]
    add          rdi, rbx
    adc          rcx, rbp
    adc          r12, r15
    adc          rax, 0
    add          r8, r11
    adc          rdi, r13
    adc          rcx, r14
    adc          r12, r9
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
    mulx         rbp, rbx, r12
    add          r10, rax
    adc          r9, [rsp + 24]
    adc          rbx, [rsp + 32]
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
    mov          [rsp + 24], r8                             ; spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 32], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 40], r9                             ; spill
    mov          [rsp + 48], r10                            ; spill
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
    mov          [rsp + 56], rcx                            ; spill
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
    mov          [rsp + 64], r11                            ; spill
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
    adc          rcx, [rsp + 56]
    adc          rbx, [rsp + 64]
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
    mov          [rsp + 56], r8                             ; spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 64], rbx                            ; spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 72], rcx                            ; spill
    mov          [rsp + 80], rax                            ; spill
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
    mov          [rsp + 88], r9                             ; spill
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
    mov          [rsp + 96], r11                            ; spill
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
    adc          r8, [rsp + 88]
    adc          rbx, [rsp + 96]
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
    mov          [rsp + 88], rcx                            ; spill
    mulx         rcx, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 96], rbx                            ; spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 104], r8                            ; spill
    mov          [rsp + 112], r10                           ; spill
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
    mov          [rsp + 120], r9                            ; spill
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
    mov          edx, 38
    mulx         r8, r9, r15
    add          rcx, r9
    adc          r8, 0
    btr          rcx, 63
    mulx         rsi, r9, rdi
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r9
    adc          rsi, [rsp + 120]
    adc          r11, rbx
    adc          rcx, rbp
    add          rax, r8
    adc          rsi, r10
    adc          r11, rdi
    adc          rcx, 0
    ; 5: exchange two elements if the secret bit is set
    mov          r10, [rsp + 16]                            ; reload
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
    ; 6: minus = (a.y - a.x)*qx
    mov          r15, [rsp + 80]                            ; reload
    sub          r15, [rsp + 48]
    mov          r10, [rsp + 72]                            ; reload
    sbb          r10, [rsp + 40]
    mov          [rsp + 120], rcx                           ; spill
    mov          rcx, [rsp + 64]                            ; reload
    sbb          rcx, [rsp + 32]
    mov          [rsp + 128], r11                           ; spill
    mov          r11, [rsp + 56]                            ; reload
    sbb          r11, [rsp + 24]
    mov          [rsp + 136], rsi                           ; spill
    mov          esi, 0
    cmovc        rsi, [rel ..@haswell_curve25519_add_entry_c0]
    sub          r15, rsi
    sbb          r10, 0
    mov          rdx, r15
    mov          [rsp + 144], rax                           ; spill
    mulx         rax, rsi, r9
    mov          [rsp + 152], r14                           ; spill
    mov          [rsp + 160], r13                           ; spill
    mulx         r13, r14, r8
    sbb          rcx, 0
    mov          [rsp + 168], r12                           ; spill
    mov          [rsp + 176], rbp                           ; spill
    mulx         rbp, r12, rdi
    sbb          r11, 0
    mov          [rsp + 184], rsi                           ; spill
    mulx         rsi, r15, rbx
    add          rax, r14
    adc          r12, r13
    mov          rdx, r10
    mulx         r14, r13, r9
    mov          [rsp + 192], r11                           ; spill
    mov          [rsp + 200], r9                            ; spill
    mulx         r9, r11, r8
    adc          rbp, r15
    mov          [rsp + 208], r8                            ; spill
    mulx         r8, r15, rdi
    adc          rsi, 0
    mov          [rsp + 216], rdi                           ; spill
    mulx         rdi, r10, rbx
    add          r14, r11
    adc          r15, r9
    adc          r8, r10
    adc          rdi, 0
    add          r13, rax
    adc          r14, r12
    adc          r15, rbp
    mov          rdx, rcx
    mulx         r10, rax, [rsp + 200]
    mulx         r9, r11, [rsp + 208]
    adc          r8, rsi
    mulx         rbp, rsi, [rsp + 216]
    adc          rdi, 0
    mulx         r12, rcx, rbx
    add          r10, r11
    adc          rsi, r9
    adc          rbp, rcx
    adc          r12, 0
    add          rax, r14
    adc          r10, r15
    adc          rsi, r8
    mov          rdx, [rsp + 192]                           ; reload
    mulx         r9, r11, [rsp + 200]
    mulx         rcx, r8, [rsp + 208]
    adc          rbp, rdi
    mulx         r14, rdi, [rsp + 216]
    adc          r12, 0
    mulx         r15, rbx, rbx
    add          r9, r8
    adc          rdi, rcx
    adc          r14, rbx
    adc          r15, 0
    add          r11, r10
    adc          r9, rsi
    adc          rdi, rbp
    adc          r14, r12
    adc          r15, 0
    mov          edx, 38
    mulx         r8, r10, r15
    add          r11, r10
    adc          r8, 0
    btr          r11, 63
    mulx         r9, r10, r9
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rsi, rcx, rdi
    mulx         rbx, rdi, r14
    add          r10, [rsp + 184]
    adc          r13, r9
    adc          rax, rdi
    adc          r11, rbx
    add          r10, r8
    adc          r13, rcx
    adc          rax, rsi
    adc          r11, 0
    ; 7: plus = (a.y + a.x)*qy
    mov          r9, [rsp + 80]                             ; reload
    add          r9, [rsp + 48]
    mov          r8, [rsp + 72]                             ; reload
    adc          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            ; reload
    adc          rcx, [rsp + 32]
    mov          rsi, [rsp + 56]                            ; reload
    adc          rsi, [rsp + 24]
    mov          edi, 0
    cmovc        rdi, [rel ..@haswell_curve25519_add_entry_c0]
    add          r9, rdi
    adc          r8, 0
    mov          rdx, r9
    mulx         rbx, rdi, [rsp + 176]
    mulx         r12, rbp, [rsp + 168]
    adc          rcx, 0
    mulx         r15, r14, [rsp + 160]
    adc          rsi, 0
    mov          [rsp + 24], r11                            ; spill
    mulx         r11, r9, [rsp + 152]
    add          rbx, rbp
    adc          r14, r12
    mov          rdx, r8
    mulx         r12, rbp, [rsp + 176]
    mov          [rsp + 32], rax                            ; spill
    mov          [rsp + 40], r13                            ; spill
    mulx         r13, rax, [rsp + 168]
    adc          r15, r9
    mov          [rsp + 48], r10                            ; spill
    mulx         r10, r9, [rsp + 160]
    adc          r11, 0
    mov          [rsp + 56], rdi                            ; spill
    mulx         rdi, r8, [rsp + 152]
    add          r12, rax
    adc          r9, r13
    adc          r10, r8
    adc          rdi, 0
    add          rbp, rbx
    adc          r12, r14
    adc          r9, r15
    mov          rdx, rcx
    mulx         r8, rax, [rsp + 176]
    mulx         r13, rbx, [rsp + 168]
    adc          r10, r11
    mulx         r14, r11, [rsp + 160]
    adc          rdi, 0
    mulx         r15, rcx, [rsp + 152]
    add          r8, rbx
    adc          r11, r13
    adc          r14, rcx
    adc          r15, 0
    add          rax, r12
    adc          r8, r9
    adc          r11, r10
    mov          rdx, rsi
    mulx         r9, r10, [rsp + 176]
    mulx         rbx, rcx, [rsp + 168]
    adc          r14, rdi
    mulx         r12, rdi, [rsp + 160]
    adc          r15, 0
    mulx         r13, rsi, [rsp + 152]
    add          r9, rcx
    adc          rdi, rbx
    adc          r12, rsi
    adc          r13, 0
    add          r10, r8
    adc          r9, r11
    adc          rdi, r14
    adc          r12, r15
    adc          r13, 0
    mov          edx, 38
    mulx         r8, r11, r13
    add          r10, r11
    adc          r8, 0
    btr          r10, 63
    mulx         r9, r11, r9
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rsi, rcx, rdi
    mulx         rbx, rdi, r12
    add          r11, [rsp + 56]
    adc          rbp, r9
    adc          rax, rdi
    adc          r10, rbx
    add          r11, r8
    adc          rbp, rcx
    ; 8: dtt = a.t*q.dxy
    mov          r9, [rsp + 8]                              ; reload
    mov          rdx, [rsp + 112]                           ; reload
    mulx         rcx, r8, [r9 + 64]
    mulx         rbx, rdi, [r9 + 72]
    adc          rax, rsi                                   ; 7
    mulx         r12, rsi, [r9 + 80]
    adc          r10, 0                                     ; 7
    mulx         r14, r13, [r9 + 88]
    add          rcx, rdi
    adc          rsi, rbx
    mov          rdx, [rsp + 104]                           ; reload
    mulx         rbx, rdi, [r9 + 64]
    mov          [rsp + 56], r10                            ; spill
    mulx         r10, r15, [r9 + 72]
    adc          r12, r13
    mov          [rsp + 64], rax                            ; spill
    mulx         rax, r13, [r9 + 80]
    adc          r14, 0
    mov          [rsp + 72], rbp                            ; spill
    mov          [rsp + 80], r11                            ; spill
    mulx         r11, rbp, [r9 + 88]
    add          rbx, r15
    adc          r13, r10
    adc          rax, rbp
    adc          r11, 0
    add          rdi, rcx
    adc          rbx, rsi
    adc          r13, r12
    mov          rdx, [rsp + 96]                            ; reload
    mulx         rcx, r10, [r9 + 64]
    mulx         rbp, rsi, [r9 + 72]
    adc          rax, r14
    mulx         r14, r12, [r9 + 80]
    adc          r11, 0
    mov          [rsp + 104], rdi                           ; spill
    mulx         rdi, r15, [r9 + 88]
    add          rcx, rsi
    adc          r12, rbp
    adc          r14, r15
    adc          rdi, 0
    add          r10, rbx
    adc          rcx, r13
    adc          r12, rax
    mov          rdx, [rsp + 88]                            ; reload
    mulx         rsi, rax, [r9 + 64]
    mulx         rbp, rbx, [r9 + 72]
    adc          r14, r11
    mulx         r13, r11, [r9 + 80]
    adc          rdi, 0
    mulx         r15, r9, [r9 + 88]
    add          rsi, rbx
    adc          r11, rbp
    adc          r13, r9
    adc          r15, 0
    add          rax, rcx
    adc          rsi, r12
    adc          r11, r14
    adc          r13, rdi
    adc          r15, 0
    mov          edx, 38
    mulx         rcx, r9, r15
    add          rax, r9
    adc          rcx, 0
    btr          rax, 63
    mulx         rsi, r9, rsi
    adc          rcx, rcx
    imul         rcx, rcx, 19
    mulx         rdi, r11, r11
    mulx         rbp, rbx, r13
    add          r8, r9
    adc          rsi, [rsp + 104]
    adc          r10, rbx
    adc          rax, rbp
    add          r8, rcx
    adc          rsi, r11
    adc          r10, rdi
    adc          rax, 0
    ; 9: e = plus - minus
    mov          r11, [rsp + 80]                            ; reload
    sub          r11, [rsp + 48]
    mov          r9, [rsp + 72]                             ; reload
    sbb          r9, [rsp + 40]
    mov          rcx, [rsp + 64]                            ; reload
    sbb          rcx, [rsp + 32]
    mov          rdi, [rsp + 56]                            ; reload
    sbb          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rel ..@haswell_curve25519_add_entry_c0]
    sub          r11, rbx
    ; 10: store r
    mov          rbx, [rsp]                                 ; reload
    mov          [rbx], r11
    sbb          r9, 0                                      ; 9
    mov          [rbx + 8], r9
    sbb          rcx, 0                                     ; 9
    mov          [rbx + 16], rcx
    sbb          rdi, 0                                     ; 9
    mov          [rbx + 24], rdi
    ; 11: h = plus + minus
    mov          r11, [rsp + 80]                            ; reload
    add          r11, [rsp + 48]
    mov          r9, [rsp + 72]                             ; reload
    adc          r9, [rsp + 40]
    mov          rcx, [rsp + 64]                            ; reload
    adc          rcx, [rsp + 32]
    mov          rdi, [rsp + 56]                            ; reload
    adc          rdi, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_add_entry_c0]
    add          r11, rbp
    mov          [rbx + 96], r11                            ; 10
    adc          r9, 0
    mov          [rbx + 104], r9                            ; 10
    adc          rcx, 0
    mov          [rbx + 112], rcx                           ; 10
    adc          rdi, 0
    mov          [rbx + 120], rdi                           ; 10
    ; 12: f = a.z - dtt
    mov          r11, [rsp + 144]                           ; reload
    sub          r11, r8
    mov          r9, [rsp + 136]                            ; reload
    sbb          r9, rsi
    mov          rcx, [rsp + 128]                           ; reload
    sbb          rcx, r10
    mov          rdi, [rsp + 120]                           ; reload
    sbb          rdi, rax
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_add_entry_c0]
    sub          r11, rbp
    sbb          r9, 0
    sbb          rcx, 0
    sbb          rdi, 0
    ; 13: g = a.z + dtt
    add          r8, [rsp + 144]
    adc          rsi, [rsp + 136]
    adc          r10, [rsp + 128]
    adc          rax, [rsp + 120]
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_add_entry_c0]
    add          r8, rbp
    adc          rsi, 0
    adc          r10, 0
    adc          rax, 0
    ; 14: exchange two elements if the secret bit is set
    mov          rbp, [rsp + 16]                            ; reload
    btr          rbp, 0
    mov          rbp, r11
    cmovc        rbp, r8
    mov          [rbx + 32], rbp                            ; 10
    mov          rbp, r9
    cmovc        rbp, rsi
    mov          [rbx + 40], rbp                            ; 10
    mov          rbp, rcx
    cmovc        rbp, r10
    mov          [rbx + 48], rbp                            ; 10
    mov          rbp, rdi
    cmovc        rbp, rax
    mov          [rbx + 56], rbp                            ; 10
    cmovc        r8, r11
    mov          [rbx + 64], r8                             ; 10
    cmovc        rsi, r9
    mov          [rbx + 72], rsi                            ; 10
    cmovc        r10, rcx
    mov          [rbx + 80], r10                            ; 10
    cmovc        rax, rdi
    mov          [rbx + 88], rax                            ; 10
    add          rsp, 224
..@haswell_curve25519_add_entry_at8 equ $ - gharial_haswell_curve25519_add_entry
    pop          r15
..@haswell_curve25519_add_entry_at9 equ $ - gharial_haswell_curve25519_add_entry
    pop          r14
..@haswell_curve25519_add_entry_at10 equ $ - gharial_haswell_curve25519_add_entry
    pop          r13
..@haswell_curve25519_add_entry_at11 equ $ - gharial_haswell_curve25519_add_entry
    pop          r12
..@haswell_curve25519_add_entry_at12 equ $ - gharial_haswell_curve25519_add_entry
    pop          rbp
..@haswell_curve25519_add_entry_at13 equ $ - gharial_haswell_curve25519_add_entry
    pop          rbx
..@haswell_curve25519_add_entry_at14 equ $ - gharial_haswell_curve25519_add_entry
    ret
..@haswell_curve25519_add_entry_end:

section .rodata align=64
    align 8, db 0
..@haswell_curve25519_add_entry_c0:
    dq 0x0000000000000026

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_curve25519_add_entry_cie:
    dd ..@haswell_curve25519_add_entry_fde - ..@haswell_curve25519_add_entry_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_curve25519_add_entry_fde:
    dd ..@haswell_curve25519_add_entry_fde_end - ..@haswell_curve25519_add_entry_fde - 4, ..@haswell_curve25519_add_entry_fde + 4 - ..@haswell_curve25519_add_entry_cie
    dd gharial_haswell_curve25519_add_entry - $
    dd ..@haswell_curve25519_add_entry_end - gharial_haswell_curve25519_add_entry
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_curve25519_add_entry_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at2 - ..@haswell_curve25519_add_entry_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at3 - ..@haswell_curve25519_add_entry_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at4 - ..@haswell_curve25519_add_entry_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at5 - ..@haswell_curve25519_add_entry_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at6 - ..@haswell_curve25519_add_entry_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_add_entry_at7 - ..@haswell_curve25519_add_entry_at6
    db 0x0e, 280 & 0x7f | 0x80, 280 >> 7
    db 0x04
    dd ..@haswell_curve25519_add_entry_at8 - ..@haswell_curve25519_add_entry_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_curve25519_add_entry_at9 - ..@haswell_curve25519_add_entry_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_curve25519_add_entry_at10 - ..@haswell_curve25519_add_entry_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_curve25519_add_entry_at11 - ..@haswell_curve25519_add_entry_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_curve25519_add_entry_at12 - ..@haswell_curve25519_add_entry_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_curve25519_add_entry_at13 - ..@haswell_curve25519_add_entry_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_curve25519_add_entry_at14 - ..@haswell_curve25519_add_entry_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_curve25519_add_entry_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
