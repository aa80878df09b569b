; SPDX-License-Identifier: 0BSD
;
; r = 2p on Curve1174.
;
; void gharial_ivybridge_curve1174_double(edwards_point r, const edwards_point p);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     813 instructions (113 mul), no vector registers, 184 bytes of stack, 24 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_curve1174_double:function hidden (..@ivybridge_curve1174_double_end - gharial_ivybridge_curve1174_double)
%else
global gharial_ivybridge_curve1174_double:function (..@ivybridge_curve1174_double_end - gharial_ivybridge_curve1174_double)
%endif

gharial_ivybridge_curve1174_double:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_curve1174_double_at1 equ $ - gharial_ivybridge_curve1174_double
    push         rbp
..@ivybridge_curve1174_double_at2 equ $ - gharial_ivybridge_curve1174_double
    push         r12
..@ivybridge_curve1174_double_at3 equ $ - gharial_ivybridge_curve1174_double
    push         r13
..@ivybridge_curve1174_double_at4 equ $ - gharial_ivybridge_curve1174_double
    push         r14
..@ivybridge_curve1174_double_at5 equ $ - gharial_ivybridge_curve1174_double
    push         r15
..@ivybridge_curve1174_double_at6 equ $ - gharial_ivybridge_curve1174_double
    sub          rsp, 136
..@ivybridge_curve1174_double_at7 equ $ - gharial_ivybridge_curve1174_double
    ; 1: extended.x = e*f
    mov          rax, [rsi]
    mul          qword [rsi + 32]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 40]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 48]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 56]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 32]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 48]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 56]
    add          rbp, r12
    adc          r14, r13
    adc          r15, rax
    adc          rdx, 0
    add          r8, r11
    adc          rbp, rcx
    adc          r14, rbx
    adc          r15, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 32]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 40]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 48]
    mov          r13, rax
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 56]
    add          rcx, rbx
    adc          r13, r12
    adc          rdi, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rcx, r14
    adc          r13, r15
    adc          rdi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 32]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 40]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 48]
    mov          r15, rax
    mov          [rsp + 8], r9                              ; spill
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 56]
    add          rbp, r12
    adc          r15, r14
    adc          r9, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          rbp, r13
    adc          r15, rdi
    adc          r9, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          rbx, rax
    adc          rdx, 0
    mov          r11, rbx
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          rbx, [rel ..@ivybridge_curve1174_double_c0]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rbp
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r15
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r9
    add          r10, rcx
    adc          r8, rdi
    adc          rax, [rsp + 8]
    adc          rbx, rdx
    add          r10, r11
    adc          r8, rbp
    adc          rax, r12
    adc          rbx, 0
    ; 2: extended.y = g*h
    mov          r11, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 96]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 104]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 120]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 104]
    mov          r15, rax
    mov          [rsp + 8], r8                              ; spill
    mov          r8, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 112]
    mov          [rsp + 16], r11                            ; spill
    mov          r11, rax
    mov          [rsp + 24], r10                            ; spill
    mov          r10, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 120]
    add          r14, r15
    adc          r11, r8
    adc          r10, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r11, r13
    adc          r10, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 112]
    mov          r15, rax
    mov          [rsp + 32], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          rbx, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r11
    adc          r15, r10
    adc          rbx, r8
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 96]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 112]
    mov          r14, rax
    mov          [rsp + 40], rcx                            ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 120]
    add          r8, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r11, rdi
    adc          r8, r15
    adc          r14, rbx
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r11, rax
    adc          rdx, 0
    mov          r10, r11
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r11, [rel ..@ivybridge_curve1174_double_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rcx
    add          r9, r8
    adc          rbp, rdi
    adc          rax, [rsp + 40]
    adc          r11, rdx
    add          r9, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r11, 0
    ; 3: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 64]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 88]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 72]
    mov          r15, rax
    mov          [rsp + 40], rbp                            ; spill
    mov          rbp, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 80]
    mov          [rsp + 48], r10                            ; spill
    mov          r10, rax
    mov          [rsp + 56], r9                             ; spill
    mov          r9, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 88]
    add          r14, r15
    adc          r10, rbp
    adc          r9, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          r9, rdi
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 64]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 80]
    mov          r15, rax
    mov          [rsp + 64], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]
    add          rbp, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rdi, r14
    adc          rbp, r10
    adc          r15, r9
    adc          r11, rcx
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 64]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]
    mov          r14, rax
    mov          [rsp + 72], rdi                            ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]
    add          rcx, r12
    adc          r14, r13
    adc          rdi, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rcx, r15
    adc          r14, r11
    adc          rdi, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r9, rax
    adc          rdx, 0
    mov          r10, r9
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r9, [rel ..@ivybridge_curve1174_double_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          r11, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r14
    mov          rsi, rax
    mov          rbp, rdx
    mov          eax, 288
    mul          rdi
    add          r8, r11
    adc          rbx, rcx
    adc          rax, [rsp + 72]
    adc          r9, rdx
    add          r8, r10
    adc          rbx, rsi
    adc          rax, rbp
    adc          r9, 0
    ; 4: xx = a.x^2
    mov          r10, rax
    mov          rax, [rsp + 24]                            ; reload
    mul          qword [rsp + 32]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 24]                            ; reload
    mul          qword [rsp + 16]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 8]                             ; reload
    mul          qword [rsp + 32]
    add          r11, rdi
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 24]                            ; reload
    mul          qword [rsp + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 8]                             ; reload
    mul          qword [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 16]                            ; reload
    mul          qword [rsp + 32]
    add          rsi, r12
    adc          r11, r13
    adc          rcx, r14
    adc          rdi, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, [rsp + 24]                            ; reload
    mul          qword [rsp + 24]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 8]                             ; reload
    mul          qword [rsp + 8]
    mov          r15, rax
    mov          [rsp + 72], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsp + 16]                            ; reload
    mul          qword [rsp + 16]
    mov          [rsp + 80], r10                            ; spill
    mov          r10, rax
    mov          [rsp + 88], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsp + 32]                            ; reload
    mul          qword [rsp + 32]
    add          r14, rbp
    adc          r15, rsi
    adc          rbx, r11
    adc          r10, rcx
    adc          r8, rdi
    adc          rax, r12
    adc          rdx, 0
    add          r14, rbp
    adc          r15, rsi
    adc          rbx, r11
    adc          r10, rcx
    adc          r8, rdi
    adc          rax, r12
    adc          rdx, 0
    imul         r11, rdx, 288
    add          rbx, r11
    mov          r11d, 0
    adc          r11, 0
    mov          rcx, rbx
    shr          rcx, 59
    shl          r11, 5
    add          rcx, r11
    and          rbx, [rel ..@ivybridge_curve1174_double_c0]
    imul         r11, rcx, 9
    mov          rcx, rax
    mov          eax, 288
    mul          r10
    mov          r10, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          rcx
    add          r13, r10
    adc          r14, rsi
    adc          r15, rax
    adc          rbx, rdx
    add          r13, r11
    adc          r14, r8
    adc          r15, rdi
    adc          rbx, 0
    ; 5: yy = a.y^2
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 64]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 48]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 40]                            ; reload
    mul          qword [rsp + 64]
    add          r10, rcx
    adc          r11, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 40]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 40]                            ; reload
    mul          qword [rsp + 48]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 48]                            ; reload
    mul          qword [rsp + 64]
    add          r8, rdi
    adc          r10, rbp
    adc          r11, r12
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 56]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 40]                            ; reload
    mul          qword [rsp + 40]
    mov          [rsp + 96], rbx                            ; spill
    mov          rbx, rax
    mov          [rsp + 104], r15                           ; spill
    mov          r15, rdx
    mov          rax, [rsp + 48]                            ; reload
    mul          qword [rsp + 48]
    mov          [rsp + 112], r14                           ; spill
    mov          r14, rax
    mov          [rsp + 120], r13                           ; spill
    mov          r13, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 64]
    add          r12, rsi
    adc          rbx, r8
    adc          r15, r10
    adc          r14, r11
    adc          r13, rcx
    adc          rax, rdi
    adc          rdx, 0
    add          r12, rsi
    adc          rbx, r8
    adc          r15, r10
    adc          r14, r11
    adc          r13, rcx
    adc          rax, rdi
    adc          rdx, 0
    imul         r10, rdx, 288
    add          r15, r10
    mov          r10d, 0
    adc          r10, 0
    mov          r11, r15
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          r15, [rel ..@ivybridge_curve1174_double_c0]
    imul         r10, r11, 9
    mov          r11, rax
    mov          eax, 288
    mul          r14
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r11
    add          rbp, r8
    adc          r12, rcx
    adc          rbx, rax
    adc          r15, rdx
    add          rbp, r10
    adc          r12, rsi
    adc          rbx, rdi
    adc          r15, 0
    ; 6: zz = a.z^2
    mov          rax, [rsp + 88]                            ; reload
    mul          r9
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [rsp + 80]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          r9
    add          r10, rcx
    adc          r11, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [rsp + 72]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 80]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 80]                            ; reload
    mul          r9
    add          r8, rdi
    adc          r10, r13
    adc          r11, r14
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [rsp + 88]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 72]
    mov          [rsp + 72], r15                            ; spill
    mov          r15, rax
    mov          [rsp + 88], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsp + 80]                            ; reload
    mul          qword [rsp + 80]
    mov          [rsp + 80], r12                            ; spill
    mov          r12, rax
    mov          [rsp + 128], rbp                           ; spill
    mov          rbp, rdx
    mov          rax, r9
    mul          r9
    add          r14, rsi
    adc          r15, r8
    adc          rbx, r10
    adc          r12, r11
    adc          rbp, rcx
    adc          rax, rdi
    adc          rdx, 0
    add          r14, rsi
    adc          r15, r8
    adc          rbx, r10
    adc          r12, r11
    adc          rbp, rcx
    adc          rax, rdi
    adc          rdx, 0
    imul         r10, rdx, 288
    add          rbx, r10
    mov          r10d, 0
    adc          r10, 0
    mov          r11, rbx
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          rbx, [rel ..@ivybridge_curve1174_double_c0]
    imul         r10, r11, 9
    mov          r11, rax
    mov          eax, 288
    mul          r12
    mov          r9, rax
    mov          r8, rdx
    mov          eax, 288
    mul          rbp
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r11
    add          r13, r9
    adc          r14, r8
    adc          r15, rax
    adc          rbx, rdx
    add          r13, r10
    adc          r14, rcx
    adc          r15, rsi
    adc          rbx, 0
    ; 7: both = (a.x + a.y)^2
    mov          r10, [rsp + 24]                            ; reload
    add          r10, [rsp + 56]
    mov          r11, [rsp + 8]                             ; reload
    adc          r11, [rsp + 40]
    mov          r9, [rsp + 16]                             ; reload
    adc          r9, [rsp + 48]
    mov          r8, [rsp + 32]                             ; reload
    adc          r8, [rsp + 64]
    mov          rax, r10
    mul          r8
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, r10
    mul          r9
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r8
    add          rcx, rbp
    adc          rsi, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, r10
    mul          r11
    mov          r12, rax
    mov          [rsp + 8], rbx                             ; spill
    mov          rbx, rdx
    mov          rax, r11
    mul          r9
    mov          [rsp + 16], r15                            ; spill
    mov          r15, rax
    mov          [rsp + 24], r14                            ; spill
    mov          r14, rdx
    mov          rax, r9
    mul          r8
    add          rdi, rbx
    adc          rcx, r15
    adc          rsi, r14
    adc          rbp, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, r10
    mul          r10
    mov          r10, rax
    mov          r14, rdx
    mov          rax, r11
    mul          r11
    mov          r11, rax
    mov          r15, rdx
    mov          rax, r9
    mul          r9
    mov          r9, rax
    mov          [rsp + 32], r13                            ; spill
    mov          r13, rdx
    mov          rax, r8
    mul          r8
    add          r14, r12
    adc          r11, rdi
    adc          r15, rcx
    adc          r9, rsi
    adc          r13, rbp
    adc          rax, rbx
    adc          rdx, 0
    add          r14, r12
    adc          r11, rdi
    adc          r15, rcx
    adc          r9, rsi
    adc          r13, rbp
    adc          rax, rbx
    adc          rdx, 0
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          rcx
    add          r15, rax
    adc          rdx, 0
    mov          rcx, r15
    shr          rcx, 59
    shl          rdx, 5
    add          rcx, rdx
    and          r15, [rel ..@ivybridge_curve1174_double_c0]
    imul         rcx, rcx, 9
    mov          eax, 288
    mul          r9
    mov          r9, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r8
    add          r10, r9
    adc          r14, rsi
    adc          r11, rax
    adc          r15, rdx
    add          r10, rcx
    adc          r14, rdi
    adc          r11, rbx
    adc          r15, 0
    ; 8: g = yy + xx
    mov          r9, [rsp + 128]                            ; reload
    add          r9, [rsp + 120]
    ; 9: store r
    mov          r8, [rsp]                                  ; reload
    mov          [r8 + 64], r9
    mov          rcx, [rsp + 80]                            ; reload
    adc          rcx, [rsp + 112]                           ; 8
    mov          [r8 + 72], rcx
    mov          rsi, [rsp + 88]                            ; reload
    adc          rsi, [rsp + 104]                           ; 8
    mov          [r8 + 80], rsi
    mov          rdi, [rsp + 72]                            ; reload
    adc          rdi, [rsp + 96]                            ; 8
    mov          [r8 + 88], rdi
    ; 10: r.e = both - g
    mov          rbx, -27
    sub          rbx, r9
    mov          rbp, -1
    sbb          rbp, rcx
    mov          r12, -1
    sbb          r12, rsi
    mov          r13, [rel ..@ivybridge_curve1174_double_c1]
    sbb          r13, rdi
    add          r10, rbx
    mov          [r8], r10                                  ; 9
    adc          r14, rbp
    mov          [r8 + 8], r14                              ; 9
    adc          r11, r12
    mov          [r8 + 16], r11                             ; 9
    adc          r15, r13
    mov          [r8 + 24], r15                             ; 9
    ; 11: r.f = zz + zz - g
    mov          r10, [rsp + 32]                            ; reload
    add          r10, [rsp + 32]
    mov          r11, [rsp + 24]                            ; reload
    adc          r11, [rsp + 24]
    mov          rbx, [rsp + 16]                            ; reload
    adc          rbx, [rsp + 16]
    mov          rbp, [rsp + 8]                             ; reload
    adc          rbp, [rsp + 8]
    mov          r12, -27
    sub          r12, r9
    mov          r9, -1
    sbb          r9, rcx
    mov          rcx, -1
    sbb          rcx, rsi
    mov          rsi, [rel ..@ivybridge_curve1174_double_c1]
    sbb          rsi, rdi
    add          r10, r12
    mov          [r8 + 32], r10                             ; 9
    adc          r11, r9
    mov          [r8 + 40], r11                             ; 9
    adc          rbx, rcx
    mov          [r8 + 48], rbx                             ; 9
    adc          rbp, rsi
    mov          [r8 + 56], rbp                             ; 9
    ; 12: r.h = yy - xx
    mov          r10, -18
    sub          r10, [rsp + 120]
    mov          r11, -1
    sbb          r11, [rsp + 112]
    mov          r9, -1
    sbb          r9, [rsp + 104]
    mov          rcx, [rel ..@ivybridge_curve1174_double_c2]
    sbb          rcx, [rsp + 96]
    add          r10, [rsp + 128]
    mov          [r8 + 96], r10                             ; 9
    adc          r11, [rsp + 80]
    mov          [r8 + 104], r11                            ; 9
    adc          r9, [rsp + 88]
    mov          [r8 + 112], r9                             ; 9
    adc          rcx, [rsp + 72]
    mov          [r8 + 120], rcx                            ; 9
    add          rsp, 136
..@ivybridge_curve1174_double_at8 equ $ - gharial_ivybridge_curve1174_double
    pop          r15
..@ivybridge_curve1174_double_at9 equ $ - gharial_ivybridge_curve1174_double
    pop          r14
..@ivybridge_curve1174_double_at10 equ $ - gharial_ivybridge_curve1174_double
    pop          r13
..@ivybridge_curve1174_double_at11 equ $ - gharial_ivybridge_curve1174_double
    pop          r12
..@ivybridge_curve1174_double_at12 equ $ - gharial_ivybridge_curve1174_double
    pop          rbp
..@ivybridge_curve1174_double_at13 equ $ - gharial_ivybridge_curve1174_double
    pop          rbx
..@ivybridge_curve1174_double_at14 equ $ - gharial_ivybridge_curve1174_double
    ret
..@ivybridge_curve1174_double_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_curve1174_double_c0:
    dq 0x07ffffffffffffff
    align 8, db 0
..@ivybridge_curve1174_double_c1:
    dq 0x17ffffffffffffff
    align 8, db 0
..@ivybridge_curve1174_double_c2:
    dq 0x0fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_curve1174_double_cie:
    dd ..@ivybridge_curve1174_double_fde - ..@ivybridge_curve1174_double_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_curve1174_double_fde:
    dd ..@ivybridge_curve1174_double_fde_end - ..@ivybridge_curve1174_double_fde - 4, ..@ivybridge_curve1174_double_fde + 4 - ..@ivybridge_curve1174_double_cie
    dd gharial_ivybridge_curve1174_double - $
    dd ..@ivybridge_curve1174_double_end - gharial_ivybridge_curve1174_double
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_curve1174_double_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at2 - ..@ivybridge_curve1174_double_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at3 - ..@ivybridge_curve1174_double_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at4 - ..@ivybridge_curve1174_double_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at5 - ..@ivybridge_curve1174_double_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at6 - ..@ivybridge_curve1174_double_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_double_at7 - ..@ivybridge_curve1174_double_at6
    db 0x0e, 192 & 0x7f | 0x80, 192 >> 7
    db 0x04
    dd ..@ivybridge_curve1174_double_at8 - ..@ivybridge_curve1174_double_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_curve1174_double_at9 - ..@ivybridge_curve1174_double_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_curve1174_double_at10 - ..@ivybridge_curve1174_double_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_curve1174_double_at11 - ..@ivybridge_curve1174_double_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_curve1174_double_at12 - ..@ivybridge_curve1174_double_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_curve1174_double_at13 - ..@ivybridge_curve1174_double_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_curve1174_double_at14 - ..@ivybridge_curve1174_double_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_curve1174_double_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
