; SPDX-License-Identifier: 0BSD
;
; r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
;
; Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
; the second if that bit is set, or else twice itself. The second becomes the sum of both.
;
; void gharial_haswell_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[],
;     const residue u[], uint64_t swaps, size_t steps);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t curve25519_rungs[128];
;     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
;
; Calling  System V: rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = steps; any alignment; r overlaps
;          no operand; steps is 1 to 64; r has length 1; p has length 1; u has length 1
; Timing   no branch or address depends on the value of an operand, except on steps
; Needs    BMI2
; Cost     827 instructions (160 mulx) with loops counted once, no vector registers, 280 bytes of
;          stack, 8 bytes of constants
;
; Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_curve25519_ladder:function hidden (..@haswell_curve25519_ladder_end - gharial_haswell_curve25519_ladder)
%else
global gharial_haswell_curve25519_ladder:function (..@haswell_curve25519_ladder_end - gharial_haswell_curve25519_ladder)
%endif

gharial_haswell_curve25519_ladder:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_curve25519_ladder_at1 equ $ - gharial_haswell_curve25519_ladder
    push         rbp
..@haswell_curve25519_ladder_at2 equ $ - gharial_haswell_curve25519_ladder
    push         r12
..@haswell_curve25519_ladder_at3 equ $ - gharial_haswell_curve25519_ladder
    push         r13
..@haswell_curve25519_ladder_at4 equ $ - gharial_haswell_curve25519_ladder
    push         r14
..@haswell_curve25519_ladder_at5 equ $ - gharial_haswell_curve25519_ladder
    push         r15
..@haswell_curve25519_ladder_at6 equ $ - gharial_haswell_curve25519_ladder
    sub          rsp, 232
..@haswell_curve25519_ladder_at7 equ $ - gharial_haswell_curve25519_ladder
    ; 1: store curve25519_rungs 0
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
    mov          rax, [rsi + 32]
    mov          r10, [rsi + 40]
    mov          r11, [rsi + 48]
    mov          r9, [rsi + 56]
    mov          [rdi + 56], r9
    mov          [rdi + 48], r11
    mov          [rdi + 40], r10
    mov          [rdi + 32], rax
    mov          rax, [rsi + 64]
    mov          r10, [rsi + 72]
    mov          r11, [rsi + 80]
    mov          r9, [rsi + 88]
    mov          [rdi + 88], r9
    mov          [rdi + 80], r11
    mov          [rdi + 72], r10
    mov          [rdi + 64], rax
    mov          rax, [rsi + 96]
    mov          r10, [rsi + 104]
    mov          r11, [rsi + 112]
    mov          r9, [rsi + 120]
    mov          [rdi + 120], r9
    mov          [rdi + 112], r11
    mov          [rdi + 104], r10
    mov          [rdi + 96], rax
    mov          rax, [rdx]
    mov          r10, [rdx + 8]
    mov          r11, [rdx + 16]
    mov          r9, [rdx + 24]
    mov          [rsp], rax                                 ; spill
    mov          [rsp + 8], r10                             ; spill
    mov          [rsp + 16], r11                            ; spill
    mov          [rsp + 24], r9                             ; spill
..@haswell_curve25519_ladder_loop1:
    ; 2: swap = the top bit; the others move up
    add          rcx, rcx
    ; 3: a = second_sum if swap else first_sum
    mov          rax, [rdi]
    cmovc        rax, [rdi + 64]
    mov          r10, [rdi + 8]
    cmovc        r10, [rdi + 72]
    mov          r11, [rdi + 16]
    cmovc        r11, [rdi + 80]
    mov          r9, [rdi + 24]
    cmovc        r9, [rdi + 88]
    ; 4: b = second_difference if swap else first_difference
    mov          rsi, [rdi + 32]
    cmovc        rsi, [rdi + 96]
    mov          rbx, [rdi + 40]
    cmovc        rbx, [rdi + 104]
    ; 5: da = second_difference*first_sum
    mov          rdx, [rdi + 96]
    mulx         r12, rbp, [rdi]
    mulx         r14, r13, [rdi + 8]
    mov          r15, [rdi + 48]                            ; 4
    cmovc        r15, [rdi + 112]                           ; 4
    mov          [rsp + 32], r8                             ; spill
    mov          [rsp + 40], rcx                            ; spill
    mulx         rcx, r8, [rdi + 16]
    mov          [rsp + 48], rbx                            ; spill
    mov          rbx, [rdi + 56]                            ; 4
    cmovc        rbx, [rdi + 120]                           ; 4
    mov          [rsp + 56], r15                            ; spill
    mov          [rsp + 64], rsi                            ; spill
    mulx         rsi, r15, [rdi + 24]
    add          r12, r13
    adc          r8, r14
    mov          rdx, [rdi + 104]
    mulx         r14, r13, [rdi]
    mov          [rsp + 72], rbx                            ; spill
    mov          [rsp + 80], r10                            ; spill
    mulx         r10, rbx, [rdi + 8]
    adc          rcx, r15
    mov          [rsp + 88], r11                            ; spill
    mulx         r11, r15, [rdi + 16]
    adc          rsi, 0
    mov          [rsp + 96], rax                            ; spill
    mov          [rsp + 104], r9                            ; spill
    mulx         r9, rax, [rdi + 24]
    add          r14, rbx
    adc          r15, r10
    adc          r11, rax
    adc          r9, 0
    add          r13, r12
    adc          r14, r8
    adc          r15, rcx
    mov          rdx, [rdi + 112]
    mulx         r10, rax, [rdi]
    mulx         rcx, r8, [rdi + 8]
    adc          r11, rsi
    mulx         rbx, rsi, [rdi + 16]
    adc          r9, 0
    mov          [rsp + 112], r13                           ; spill
    mulx         r13, r12, [rdi + 24]
    add          r10, r8
    adc          rsi, rcx
    adc          rbx, r12
    adc          r13, 0
    add          rax, r14
    adc          r10, r15
    adc          rsi, r11
    mov          rdx, [rdi + 120]
    mulx         r8, r11, [rdi]
    mulx         r12, rcx, [rdi + 8]
    adc          rbx, r9
    mulx         r14, r9, [rdi + 16]
    adc          r13, 0
    mov          [rsp + 120], rax                           ; spill
    mulx         rax, r15, [rdi + 24]
    add          r8, rcx
    adc          r9, r12
    adc          r14, r15
    adc          rax, 0
    add          r11, r10
    adc          r8, rsi
    adc          r9, rbx
    adc          r14, r13
    adc          rax, 0
    mov          edx, 38
    mulx         r10, rax, rax
    add          r11, rax
    adc          r10, 0
    btr          r11, 63
    mulx         r8, rax, r8
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r9
    mulx         rbx, rsi, r14
    add          rbp, rax
    adc          r8, [rsp + 112]
    adc          rsi, [rsp + 120]
    adc          r11, rbx
    add          rbp, r10
    adc          r8, r9
    ; 6: cb = second_sum*first_difference
    mov          rdx, [rdi + 64]
    mulx         r10, rax, [rdi + 32]
    mulx         rbx, r9, [rdi + 40]
    adc          rsi, rcx                                   ; 5
    mulx         r12, rcx, [rdi + 48]
    adc          r11, 0                                     ; 5
    mulx         r14, r13, [rdi + 56]
    add          r10, r9
    adc          rcx, rbx
    mov          rdx, [rdi + 72]
    mulx         rbx, r9, [rdi + 32]
    mov          [rsp + 112], r11                           ; spill
    mulx         r11, r15, [rdi + 40]
    adc          r12, r13
    mov          [rsp + 120], rsi                           ; spill
    mulx         rsi, r13, [rdi + 48]
    adc          r14, 0
    mov          [rsp + 128], r8                            ; spill
    mov          [rsp + 136], rbp                           ; spill
    mulx         rbp, r8, [rdi + 56]
    add          rbx, r15
    adc          r13, r11
    adc          rsi, r8
    adc          rbp, 0
    add          r9, r10
    adc          rbx, rcx
    adc          r13, r12
    mov          rdx, [rdi + 80]
    mulx         r11, r10, [rdi + 32]
    mulx         rcx, r8, [rdi + 40]
    adc          rsi, r14
    mulx         r14, r12, [rdi + 48]
    adc          rbp, 0
    mov          [rsp + 144], r9                            ; spill
    mulx         r9, r15, [rdi + 56]
    add          r11, r8
    adc          r12, rcx
    adc          r14, r15
    adc          r9, 0
    add          r10, rbx
    adc          r11, r13
    adc          r12, rsi
    mov          rdx, [rdi + 88]
    mulx         rcx, r8, [rdi + 32]
    mulx         rbx, rsi, [rdi + 40]
    adc          r14, rbp
    mulx         r13, rbp, [rdi + 48]
    adc          r9, 0
    mov          [rsp + 152], r10                           ; spill
    mulx         r10, r15, [rdi + 56]
    add          rcx, rsi
    adc          rbp, rbx
    adc          r13, r15
    adc          r10, 0
    add          r8, r11
    adc          rcx, r12
    adc          rbp, r14
    adc          r13, r9
    adc          r10, 0
    mov          edx, 38
    mulx         r11, r10, r10
    add          r8, r10
    adc          r11, 0
    btr          r8, 63
    mulx         r9, r10, rcx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rsi, rcx, rbp
    mulx         rbp, rbx, r13
    add          rax, r10
    adc          r9, [rsp + 144]
    adc          rbx, [rsp + 152]
    adc          r8, rbp
    add          rax, r11
    adc          r9, rcx
    ; 7: aa = a^2
    mov          rdx, [rsp + 96]                            ; reload
    mulx         r11, r10, [rsp + 104]
    mulx         rbp, rcx, [rsp + 88]
    adc          rbx, rsi                                   ; 6
    mov          rdx, [rsp + 80]                            ; reload
    mulx         r12, rsi, [rsp + 104]
    adc          r8, 0                                      ; 6
    add          r10, rbp
    mulx         r13, rbp, [rsp + 96]
    adc          r11, rsi
    mulx         r14, rsi, [rsp + 88]
    adc          r12, 0
    add          rcx, r13
    mov          rdx, [rsp + 88]                            ; reload
    mulx         r15, r13, [rsp + 104]
    adc          r10, rsi
    adc          r11, r14
    mov          rdx, [rsp + 96]                            ; reload
    mulx         r14, rsi, rdx
    adc          r12, r13
    mov          rdx, [rsp + 80]                            ; reload
    mov          [rsp + 96], rdi                            ; spill
    mulx         rdi, r13, rdx
    adc          r15, 0
    add          r14, rbp
    mov          rdx, [rsp + 88]                            ; reload
    mov          [rsp + 80], r8                             ; spill
    mov          [rsp + 144], rbx                           ; spill
    mulx         rbx, r8, rdx
    adc          r13, rcx
    adc          rdi, r10
    mov          rdx, [rsp + 104]                           ; reload
    mov          [rsp + 88], r9                             ; spill
    mov          [rsp + 152], rax                           ; spill
    mulx         rax, r9, rdx
    adc          r8, r11
    adc          rbx, r12
    adc          r9, r15
    adc          rax, 0
    add          r14, rbp
    adc          r13, rcx
    adc          rdi, r10
    adc          r8, r11
    adc          rbx, r12
    adc          r9, r15
    adc          rax, 0
    mov          edx, 38
    mulx         r10, rax, rax
    add          rdi, rax
    adc          r10, 0
    btr          rdi, 63
    mulx         r11, rax, r8
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r8, rbx
    mulx         rbx, r9, r9
    add          rsi, rax
    adc          r14, r11
    adc          r13, r9
    adc          rdi, rbx
    add          rsi, r10
    adc          r14, r8
    ; 8: bb = b^2
    mov          rdx, [rsp + 64]                            ; reload
    mulx         r10, rax, [rsp + 72]
    mulx         r9, r11, [rsp + 56]
    adc          r13, rcx                                   ; 7
    mov          rdx, [rsp + 48]                            ; reload
    mulx         rcx, r8, [rsp + 72]
    adc          rdi, 0                                     ; 7
    add          rax, r9
    mulx         rbx, r9, [rsp + 64]
    adc          r10, r8
    mulx         rbp, r8, [rsp + 56]
    adc          rcx, 0
    add          r11, rbx
    mov          rdx, [rsp + 56]                            ; reload
    mulx         r12, rbx, [rsp + 72]
    adc          rax, r8
    adc          r10, rbp
    mov          rdx, [rsp + 64]                            ; reload
    mulx         rbp, r8, rdx
    adc          rcx, rbx
    mov          rdx, [rsp + 48]                            ; reload
    mulx         r15, rbx, rdx
    adc          r12, 0
    add          rbp, r9
    mov          rdx, [rsp + 56]                            ; reload
    mov          [rsp + 48], rdi                            ; spill
    mov          [rsp + 64], r13                            ; spill
    mulx         r13, rdi, rdx
    adc          rbx, r11
    adc          r15, rax
    mov          rdx, [rsp + 72]                            ; reload
    mov          [rsp + 56], r14                            ; spill
    mov          [rsp + 104], rsi                           ; spill
    mulx         rsi, r14, rdx
    adc          rdi, r10
    adc          r13, rcx
    adc          r14, r12
    adc          rsi, 0
    add          rbp, r9
    adc          rbx, r11
    adc          r15, rax
    adc          rdi, r10
    adc          r13, rcx
    adc          r14, r12
    adc          rsi, 0
    mov          edx, 38
    mulx         r10, rax, rsi
    add          r15, rax
    adc          r10, 0
    btr          r15, 63
    mulx         r11, rax, rdi
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r13
    mulx         rdi, rsi, r14
    add          r8, rax
    adc          rbp, r11
    adc          rbx, rsi
    adc          r15, rdi
    add          r8, r10
    adc          rbp, r9
    adc          rbx, rcx
    adc          r15, 0
    ; 9: plus = da + cb
    mov          rax, [rsp + 136]                           ; reload
    add          rax, [rsp + 152]
    mov          r10, [rsp + 128]                           ; reload
    adc          r10, [rsp + 88]
    mov          r11, [rsp + 120]                           ; reload
    adc          r11, [rsp + 144]
    mov          r9, [rsp + 112]                            ; reload
    adc          r9, [rsp + 80]
    mov          ecx, 0
    cmovc        rcx, [rel ..@haswell_curve25519_ladder_c0]
    add          rax, rcx
    adc          r10, 0
    adc          r11, 0
    adc          r9, 0
    ; 10: minus = da - cb
    mov          rcx, [rsp + 136]                           ; reload
    sub          rcx, [rsp + 152]
    mov          rsi, [rsp + 128]                           ; reload
    sbb          rsi, [rsp + 88]
    mov          rdi, [rsp + 120]                           ; reload
    sbb          rdi, [rsp + 144]
    mov          r12, [rsp + 112]                           ; reload
    sbb          r12, [rsp + 80]
    mov          r13d, 0
    cmovc        r13, [rel ..@haswell_curve25519_ladder_c0]
    sub          rcx, r13
    sbb          rsi, 0
    sbb          rdi, 0
    sbb          r12, 0
    ; 11: e = aa - bb
    mov          r13, [rsp + 104]                           ; reload
    sub          r13, r8
    mov          r14, [rsp + 56]                            ; reload
    sbb          r14, rbp
    mov          [rsp + 72], rbp                            ; spill
    mov          rbp, [rsp + 64]                            ; reload
    sbb          rbp, rbx
    mov          [rsp + 80], rbx                            ; spill
    mov          rbx, [rsp + 48]                            ; reload
    sbb          rbx, r15
    mov          [rsp + 88], r15                            ; spill
    mov          r15d, 0
    cmovc        r15, [rel ..@haswell_curve25519_ladder_c0]
    sub          r13, r15
    sbb          r14, 0
    ; 12: w = minus^2
    mov          rdx, rcx
    mov          [rsp + 112], r8                            ; spill
    mulx         r8, r15, r12
    mov          [rsp + 120], r10                           ; spill
    mov          [rsp + 128], r11                           ; spill
    mulx         r11, r10, rdi
    sbb          rbp, 0                                     ; 11
    mov          rdx, rsi
    mov          [rsp + 136], rax                           ; spill
    mov          [rsp + 144], r9                            ; spill
    mulx         r9, rax, r12
    sbb          rbx, 0                                     ; 11
    add          r15, r11
    mov          [rsp + 152], rbp                           ; spill
    mulx         rbp, r11, rcx
    adc          r8, rax
    mov          [rsp + 160], r14                           ; spill
    mulx         r14, rax, rdi
    adc          r9, 0
    add          r10, rbp
    mov          rdx, rdi
    mov          [rsp + 168], r13                           ; spill
    mulx         r13, rbp, r12
    adc          r15, rax
    adc          r8, r14
    mov          rdx, rcx
    mulx         rcx, rax, rdx
    adc          r9, rbp
    mov          rdx, rsi
    mulx         rbp, rsi, rdx
    adc          r13, 0
    add          rcx, r11
    mov          rdx, rdi
    mulx         r14, rdi, rdx
    adc          rsi, r10
    adc          rbp, r15
    mov          rdx, r12
    mov          [rsp + 176], rbx                           ; spill
    mulx         rbx, r12, rdx
    adc          rdi, r8
    adc          r14, r9
    adc          r12, r13
    adc          rbx, 0
    add          rcx, r11
    adc          rsi, r10
    adc          rbp, r15
    adc          rdi, r8
    adc          r14, r9
    adc          r12, r13
    adc          rbx, 0
    mov          edx, 38
    mulx         r11, r10, rbx
    add          rbp, r10
    adc          r11, 0
    btr          rbp, 63
    mulx         r9, r10, rdi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, r8, r14
    mulx         r12, rbx, r12
    add          rax, r10
    adc          rcx, r9
    adc          rsi, rbx
    adc          rbp, r12
    add          rax, r11
    adc          rcx, r8
    ; 13: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r11, r10, [rsp + 176]
    adc          rsi, rdi                                   ; 12
    adc          rbp, 0                                     ; 12
    add          r10, [rsp + 48]
    adc          r11, 0
    btr          r10, 63
    mulx         r8, r9, [rsp + 168]
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rbx, rdi, [rsp + 160]
    mulx         r13, r12, [rsp + 152]
    add          r9, [rsp + 104]
    adc          r8, [rsp + 56]
    adc          r12, [rsp + 64]
    adc          r10, r13
    add          r9, r11
    adc          r8, rdi
    ; 14: x3 = plus^2
    mov          rdx, [rsp + 136]                           ; reload
    mulx         rdi, r11, [rsp + 144]
    mulx         r14, r13, [rsp + 128]
    adc          r12, rbx                                   ; 13
    mov          rdx, [rsp + 120]                           ; reload
    mulx         r15, rbx, [rsp + 144]
    adc          r10, 0                                     ; 13
    add          r11, r14
    mov          [rsp + 184], r10                           ; spill
    mulx         r10, r14, [rsp + 136]
    adc          rdi, rbx
    mov          [rsp + 192], r12                           ; spill
    mulx         r12, rbx, [rsp + 128]
    adc          r15, 0
    add          r13, r10
    mov          rdx, [rsp + 128]                           ; reload
    mov          [rsp + 200], r8                            ; spill
    mulx         r8, r10, [rsp + 144]
    adc          r11, rbx
    adc          rdi, r12
    mov          rdx, [rsp + 136]                           ; reload
    mulx         r12, rbx, rdx
    adc          r15, r10
    mov          rdx, [rsp + 120]                           ; reload
    mov          [rsp + 136], r9                            ; spill
    mulx         r9, r10, rdx
    adc          r8, 0
    add          r12, r14
    mov          rdx, [rsp + 128]                           ; reload
    mov          [rsp + 120], rbp                           ; spill
    mov          [rsp + 208], rsi                           ; spill
    mulx         rsi, rbp, rdx
    adc          r10, r13
    adc          r9, r11
    mov          rdx, [rsp + 144]                           ; reload
    mov          [rsp + 128], rcx                           ; spill
    mov          [rsp + 216], rax                           ; spill
    mulx         rax, rcx, rdx
    adc          rbp, rdi
    adc          rsi, r15
    adc          rcx, r8
    adc          rax, 0
    add          r12, r14
    adc          r10, r13
    adc          r9, r11
    adc          rbp, rdi
    adc          rsi, r15
    adc          rcx, r8
    adc          rax, 0
    mov          edx, 38
    mulx         r11, rax, rax
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         r8, rax, rbp
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rsi
    mulx         rbp, rcx, rcx
    add          rbx, rax
    adc          r12, r8
    adc          r10, rcx
    adc          r9, rbp
    add          rbx, r11
    adc          r12, rsi
    ; 15: x2 = aa*bb
    mov          rdx, [rsp + 104]                           ; reload
    mulx         r11, rax, [rsp + 112]
    mulx         rcx, r8, [rsp + 72]
    adc          r10, rdi                                   ; 14
    mulx         rdi, rsi, [rsp + 80]
    adc          r9, 0                                      ; 14
    mulx         r13, rbp, [rsp + 88]
    add          r11, r8
    adc          rsi, rcx
    mov          rdx, [rsp + 56]                            ; reload
    mulx         rcx, r8, [rsp + 112]
    mulx         r15, r14, [rsp + 72]
    adc          rdi, rbp
    mov          [rsp + 104], r9                            ; spill
    mulx         r9, rbp, [rsp + 80]
    adc          r13, 0
    mov          [rsp + 144], r10                           ; spill
    mov          [rsp + 224], r12                           ; spill
    mulx         r12, r10, [rsp + 88]
    add          rcx, r14
    adc          rbp, r15
    adc          r9, r10
    adc          r12, 0
    add          r8, r11
    adc          rcx, rsi
    adc          rbp, rdi
    mov          rdx, [rsp + 64]                            ; reload
    mulx         r11, r10, [rsp + 112]
    mulx         rdi, rsi, [rsp + 72]
    adc          r9, r13
    mulx         r14, r13, [rsp + 80]
    adc          r12, 0
    mov          [rsp + 56], rbx                            ; spill
    mulx         rbx, r15, [rsp + 88]
    add          r11, rsi
    adc          r13, rdi
    adc          r14, r15
    adc          rbx, 0
    add          r10, rcx
    adc          r11, rbp
    adc          r13, r9
    mov          rdx, [rsp + 48]                            ; reload
    mulx         rcx, r9, [rsp + 112]
    mulx         rdi, rsi, [rsp + 72]
    adc          r14, r12
    mulx         r12, rbp, [rsp + 80]
    adc          rbx, 0
    mov          [rsp + 64], r10                            ; spill
    mulx         r10, r15, [rsp + 88]
    add          rcx, rsi
    adc          rbp, rdi
    adc          r12, r15
    adc          r10, 0
    add          r9, r11
    adc          rcx, r13
    adc          rbp, r14
    adc          r12, rbx
    adc          r10, 0
    mov          edx, 38
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rcx, r10, rcx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rbp
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rcx
    adc          rbx, [rsp + 64]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rsi
    ; 16: z3 = u*w
    mov          rdx, [rsp]                                 ; reload
    mulx         r11, r10, [rsp + 216]
    mulx         rsi, rcx, [rsp + 128]
    adc          rbx, rdi                                   ; 15
    mulx         rbp, rdi, [rsp + 208]
    adc          r9, 0                                      ; 15
    mulx         r13, r12, [rsp + 120]
    add          r11, rcx
    adc          rdi, rsi
    mov          rdx, [rsp + 8]                             ; reload
    mulx         rsi, rcx, [rsp + 216]
    mulx         r15, r14, [rsp + 128]
    adc          rbp, r12
    mov          [rsp + 48], r9                             ; spill
    mulx         r9, r12, [rsp + 208]
    adc          r13, 0
    mov          [rsp + 64], rbx                            ; spill
    mov          [rsp + 72], r8                             ; spill
    mulx         r8, rbx, [rsp + 120]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          r8, 0
    add          rcx, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 16]                            ; reload
    mulx         rdi, r11, [rsp + 216]
    mulx         rbp, rbx, [rsp + 128]
    adc          r9, r13
    mulx         r14, r13, [rsp + 208]
    adc          r8, 0
    mov          [rsp + 80], rax                            ; spill
    mulx         rax, r15, [rsp + 120]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          rax, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 24]                            ; reload
    mulx         rsi, r9, [rsp + 216]
    mulx         rbp, rbx, [rsp + 128]
    adc          r14, r8
    mulx         r12, r8, [rsp + 208]
    adc          rax, 0
    mov          [rsp + 88], r11                            ; spill
    mulx         r11, r15, [rsp + 120]
    add          rsi, rbx
    adc          r8, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          r8, r14
    adc          r12, rax
    adc          r11, 0
    mov          edx, 38
    mulx         r11, rax, r11
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, rax, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r12
    add          r10, rax
    adc          rcx, rsi
    adc          rbx, [rsp + 88]
    adc          r9, rbp
    add          r10, r11
    adc          rcx, r8
    ; 17: z2 = e*scaled
    mov          rdx, [rsp + 168]                           ; reload
    mulx         r11, rax, [rsp + 136]
    mulx         rsi, r8, [rsp + 200]
    adc          rbx, rdi                                   ; 16
    mulx         rbp, rdi, [rsp + 192]
    adc          r9, 0                                      ; 16
    mulx         r13, r12, [rsp + 184]
    add          r11, r8
    adc          rdi, rsi
    mov          rdx, [rsp + 160]                           ; reload
    mulx         rsi, r8, [rsp + 136]
    mulx         r15, r14, [rsp + 200]
    adc          rbp, r12
    mov          [rsp + 88], r9                             ; spill
    mulx         r9, r12, [rsp + 192]
    adc          r13, 0
    mov          [rsp + 112], rbx                           ; spill
    mov          [rsp + 120], rcx                           ; spill
    mulx         rcx, rbx, [rsp + 184]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          rcx, 0
    add          r8, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 152]                           ; reload
    mulx         rdi, r11, [rsp + 136]
    mulx         rbp, rbx, [rsp + 200]
    adc          r9, r13
    mulx         r14, r13, [rsp + 192]
    adc          rcx, 0
    mov          [rsp + 128], r10                           ; spill
    mulx         r10, r15, [rsp + 184]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r10, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 176]                           ; reload
    mulx         rsi, r9, [rsp + 136]
    mulx         rbp, rbx, [rsp + 200]
    adc          r14, rcx
    mulx         r12, rcx, [rsp + 192]
    adc          r10, 0
    mov          [rsp + 136], r11                           ; spill
    mulx         r11, r15, [rsp + 184]
    add          rsi, rbx
    adc          rcx, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          rcx, r14
    adc          r12, r10
    adc          r11, 0
    mov          edx, 38
    mulx         r11, r10, r11
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, r10, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rcx, rcx
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rsi
    adc          rbx, [rsp + 136]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rcx
    adc          rbx, rdi
    adc          r9, 0
    ; 18: second_sum = x3 + z3
    mov          r10, [rsp + 56]                            ; reload
    add          r10, [rsp + 128]
    mov          r11, [rsp + 224]                           ; reload
    adc          r11, [rsp + 120]
    mov          rcx, [rsp + 144]                           ; reload
    adc          rcx, [rsp + 112]
    mov          rsi, [rsp + 104]                           ; reload
    adc          rsi, [rsp + 88]
    mov          edi, 0
    cmovc        rdi, [rel ..@haswell_curve25519_ladder_c0]
    add          r10, rdi
    ; 19: store curve25519_rungs 0
    mov          rdi, [rsp + 96]                            ; reload
    mov          [rdi + 64], r10
    adc          r11, 0                                     ; 18
    mov          [rdi + 72], r11
    adc          rcx, 0                                     ; 18
    mov          [rdi + 80], rcx
    adc          rsi, 0                                     ; 18
    mov          [rdi + 88], rsi
    ; 20: second_difference = x3 - z3
    mov          r10, [rsp + 56]                            ; reload
    sub          r10, [rsp + 128]
    mov          r11, [rsp + 224]                           ; reload
    sbb          r11, [rsp + 120]
    mov          rcx, [rsp + 144]                           ; reload
    sbb          rcx, [rsp + 112]
    mov          rsi, [rsp + 104]                           ; reload
    sbb          rsi, [rsp + 88]
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_ladder_c0]
    sub          r10, rbp
    mov          [rdi + 96], r10                            ; 19
    sbb          r11, 0
    mov          [rdi + 104], r11                           ; 19
    sbb          rcx, 0
    mov          [rdi + 112], rcx                           ; 19
    sbb          rsi, 0
    mov          [rdi + 120], rsi                           ; 19
    ; 21: first_sum = x2 + z2
    mov          r10, [rsp + 80]                            ; reload
    add          r10, rax
    mov          r11, [rsp + 72]                            ; reload
    adc          r11, r8
    mov          rcx, [rsp + 64]                            ; reload
    adc          rcx, rbx
    mov          rsi, [rsp + 48]                            ; reload
    adc          rsi, r9
    mov          ebp, 0
    cmovc        rbp, [rel ..@haswell_curve25519_ladder_c0]
    add          r10, rbp
    mov          [rdi], r10                                 ; 19
    adc          r11, 0
    mov          [rdi + 8], r11                             ; 19
    adc          rcx, 0
    mov          [rdi + 16], rcx                            ; 19
    adc          rsi, 0
    mov          [rdi + 24], rsi                            ; 19
    ; 22: first_difference = x2 - z2
    mov          r10, [rsp + 80]                            ; reload
    sub          r10, rax
    mov          rax, [rsp + 72]                            ; reload
    sbb          rax, r8
    mov          r11, [rsp + 64]                            ; reload
    sbb          r11, rbx
    mov          r8, [rsp + 48]                             ; reload
    sbb          r8, r9
    mov          r9d, 0
    cmovc        r9, [rel ..@haswell_curve25519_ladder_c0]
    sub          r10, r9
    mov          [rdi + 32], r10                            ; 19
    sbb          rax, 0
    mov          [rdi + 40], rax                            ; 19
    sbb          r11, 0
    mov          [rdi + 48], r11                            ; 19
    sbb          r8, 0
    mov          [rdi + 56], r8                             ; 19
    mov          r8, [rsp + 32]                             ; reload
    mov          rcx, [rsp + 40]                            ; reload
    dec          r8
    jnz          ..@haswell_curve25519_ladder_loop1
    add          rsp, 232
..@haswell_curve25519_ladder_at8 equ $ - gharial_haswell_curve25519_ladder
    pop          r15
..@haswell_curve25519_ladder_at9 equ $ - gharial_haswell_curve25519_ladder
    pop          r14
..@haswell_curve25519_ladder_at10 equ $ - gharial_haswell_curve25519_ladder
    pop          r13
..@haswell_curve25519_ladder_at11 equ $ - gharial_haswell_curve25519_ladder
    pop          r12
..@haswell_curve25519_ladder_at12 equ $ - gharial_haswell_curve25519_ladder
    pop          rbp
..@haswell_curve25519_ladder_at13 equ $ - gharial_haswell_curve25519_ladder
    pop          rbx
..@haswell_curve25519_ladder_at14 equ $ - gharial_haswell_curve25519_ladder
    ret
..@haswell_curve25519_ladder_end:

section .rodata align=64
    align 8, db 0
..@haswell_curve25519_ladder_c0:
    dq 0x0000000000000026

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_curve25519_ladder_cie:
    dd ..@haswell_curve25519_ladder_fde - ..@haswell_curve25519_ladder_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_curve25519_ladder_fde:
    dd ..@haswell_curve25519_ladder_fde_end - ..@haswell_curve25519_ladder_fde - 4, ..@haswell_curve25519_ladder_fde + 4 - ..@haswell_curve25519_ladder_cie
    dd gharial_haswell_curve25519_ladder - $
    dd ..@haswell_curve25519_ladder_end - gharial_haswell_curve25519_ladder
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_curve25519_ladder_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at2 - ..@haswell_curve25519_ladder_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at3 - ..@haswell_curve25519_ladder_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at4 - ..@haswell_curve25519_ladder_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at5 - ..@haswell_curve25519_ladder_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at6 - ..@haswell_curve25519_ladder_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_curve25519_ladder_at7 - ..@haswell_curve25519_ladder_at6
    db 0x0e, 288 & 0x7f | 0x80, 288 >> 7
    db 0x04
    dd ..@haswell_curve25519_ladder_at8 - ..@haswell_curve25519_ladder_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_curve25519_ladder_at9 - ..@haswell_curve25519_ladder_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_curve25519_ladder_at10 - ..@haswell_curve25519_ladder_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_curve25519_ladder_at11 - ..@haswell_curve25519_ladder_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_curve25519_ladder_at12 - ..@haswell_curve25519_ladder_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_curve25519_ladder_at13 - ..@haswell_curve25519_ladder_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_curve25519_ladder_at14 - ..@haswell_curve25519_ladder_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_curve25519_ladder_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
