; SPDX-License-Identifier: 0BSD
;
; r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
;
; void gharial_ivybridge_curve1174_add_entry(edwards_point r, const edwards_point p,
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
; Needs    x86-64
; Assumes  a difference that borrows twice is too large to borrow again
;          a sum that carries twice is too small to carry again
; Cost     1147 instructions (160 mul), no vector registers, 272 bytes of stack, 32 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_curve1174_add_entry:function hidden (..@ivybridge_curve1174_add_entry_end - gharial_ivybridge_curve1174_add_entry)
%else
global gharial_ivybridge_curve1174_add_entry:function (..@ivybridge_curve1174_add_entry_end - gharial_ivybridge_curve1174_add_entry)
%endif

gharial_ivybridge_curve1174_add_entry:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_curve1174_add_entry_at1 equ $ - gharial_ivybridge_curve1174_add_entry
    push         rbp
..@ivybridge_curve1174_add_entry_at2 equ $ - gharial_ivybridge_curve1174_add_entry
    push         r12
..@ivybridge_curve1174_add_entry_at3 equ $ - gharial_ivybridge_curve1174_add_entry
    push         r13
..@ivybridge_curve1174_add_entry_at4 equ $ - gharial_ivybridge_curve1174_add_entry
    push         r14
..@ivybridge_curve1174_add_entry_at5 equ $ - gharial_ivybridge_curve1174_add_entry
    push         r15
..@ivybridge_curve1174_add_entry_at6 equ $ - gharial_ivybridge_curve1174_add_entry
    sub          rsp, 224
..@ivybridge_curve1174_add_entry_at7 equ $ - gharial_ivybridge_curve1174_add_entry
    ; 1: x = -q.x if subtract else q.x
    mov          r10d, 0
    sub          r10, [rdx]
    mov          r11d, 0
    sbb          r11, [rdx + 8]
    mov          r9d, 0
    sbb          r9, [rdx + 16]
    mov          r8d, 0
    sbb          r8, [rdx + 24]
    mov          ebx, 0
    cmovc        rbx, [rel ..@ivybridge_curve1174_add_entry_c0]
    sub          r10, rbx
    sbb          r11, 0
    sbb          r9, 0
    sbb          r8, 0
    mov          ebx, 0
    cmovc        rbx, [rel ..@ivybridge_curve1174_add_entry_c0]
    sub          r10, rbx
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
    ; 2: extended.x = e*f
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 32]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 40]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 48]
    mov          r15, rax
    mov          [rsp], rcx                                 ; spill
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 56]
    add          r12, r13
    adc          r15, r14
    adc          rcx, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 32]
    mov          r14, rax
    mov          [rsp + 8], rdi                             ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 40]
    mov          [rsp + 16], r8                             ; spill
    mov          r8, rax
    mov          [rsp + 24], r9                             ; spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 48]
    mov          [rsp + 32], r11                            ; spill
    mov          r11, rax
    mov          [rsp + 40], r10                            ; spill
    mov          r10, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 56]
    add          rdi, r8
    adc          r11, r9
    adc          r10, rax
    adc          rdx, 0
    add          r14, r12
    adc          rdi, r15
    adc          r11, rcx
    adc          r10, r13
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 32]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 48]
    mov          r15, rax
    mov          [rsp + 48], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 56]
    add          rcx, r12
    adc          r15, r13
    adc          rbx, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rcx, r11
    adc          r15, r10
    adc          rbx, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 32]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 40]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 48]
    mov          r13, rax
    mov          [rsp + 56], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 56]
    add          r9, rdi
    adc          r13, r12
    adc          r8, rax
    adc          rdx, 0
    add          r11, rcx
    adc          r9, r15
    adc          r13, rbx
    adc          r8, r10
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          r9
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r8
    add          rbp, r9
    adc          r14, rcx
    adc          rax, [rsp + 56]
    adc          r11, rdx
    add          rbp, r10
    adc          r14, rdi
    adc          rax, rbx
    adc          r11, 0
    ; 3: extended.y = g*h
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword [rsi + 96]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 104]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 112]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 64]
    mul          qword [rsi + 120]
    add          r8, rcx
    adc          rbx, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 96]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 104]
    mov          r15, rax
    mov          [rsp + 56], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 112]
    mov          [rsp + 64], r10                            ; spill
    mov          r10, rax
    mov          [rsp + 72], r14                            ; spill
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 120]
    add          r13, r15
    adc          r10, r11
    adc          r14, rax
    adc          rdx, 0
    add          rdi, r8
    adc          r13, rbx
    adc          r10, r12
    adc          r14, rcx
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 104]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 112]
    mov          r15, rax
    mov          [rsp + 80], rbp                            ; spill
    mov          rbp, rdx
    mov          rax, [rsi + 80]
    mul          qword [rsi + 120]
    add          rcx, rbx
    adc          r15, r12
    adc          rbp, rax
    adc          rdx, 0
    add          r8, r13
    adc          rcx, r10
    adc          r15, r14
    adc          rbp, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 96]
    mov          r11, rax
    mov          rbx, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 112]
    mov          r14, rax
    mov          [rsp + 88], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsi + 88]
    mul          qword [rsi + 120]
    add          rbx, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          r11, rcx
    adc          rbx, r15
    adc          r14, rbp
    adc          r8, r10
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r8
    add          r9, rcx
    adc          rdi, rbx
    adc          rax, [rsp + 88]
    adc          r11, rdx
    add          r9, r10
    adc          rdi, rbp
    adc          rax, r12
    adc          r11, 0
    ; 4: extended.t = e*h
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 104]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 120]
    add          rcx, rbx
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 104]
    mov          r15, rax
    mov          [rsp + 88], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 112]
    mov          [rsp + 96], r10                            ; spill
    mov          r10, rax
    mov          [rsp + 104], rdi                           ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 120]
    add          r14, r15
    adc          r10, r11
    adc          rdi, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rdi, rbx
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 96]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 112]
    mov          r15, rax
    mov          [rsp + 112], r9                            ; spill
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 120]
    add          rbx, r12
    adc          r15, r13
    adc          r9, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rbx, r10
    adc          r15, rdi
    adc          r9, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 96]
    mov          r11, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 112]
    mov          r14, rax
    mov          [rsp + 120], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 120]
    add          rdi, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r11, rbx
    adc          rdi, r15
    adc          r14, r9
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rdi
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rcx
    add          r8, r9
    adc          rbp, rdi
    adc          rax, [rsp + 120]
    adc          r11, rdx
    add          r8, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r11, 0
    ; 5: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 64]
    mov          r9, rax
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
    mov          [rsp + 120], r11                           ; spill
    mov          r11, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 80]
    mov          [rsp + 128], r10                           ; spill
    mov          r10, rax
    mov          [rsp + 136], rbp                           ; spill
    mov          rbp, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 88]
    add          r14, r15
    adc          r10, r11
    adc          rbp, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbp, rdi
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 64]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 80]
    mov          r15, rax
    mov          [rsp + 144], r8                            ; spill
    mov          r8, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r8, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 64]
    mov          r11, rax
    mov          rbp, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]
    mov          r14, rax
    mov          [rsp + 152], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r11, rdi
    adc          rbp, r15
    adc          r14, r8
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r14
    mov          rdi, rax
    mov          rbp, rdx
    mov          eax, 288
    mul          rcx
    add          r9, r8
    adc          rbx, rsi
    adc          rax, [rsp + 152]
    adc          r11, rdx
    add          r9, r10
    adc          rbx, rdi
    adc          rax, rbp
    adc          r11, 0
    ; 6: xx = x1*x2
    mov          r10, rax
    mov          rax, [rsp + 80]                            ; reload
    mul          qword [rsp + 48]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 80]                            ; reload
    mul          qword [rsp + 40]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 80]                            ; reload
    mul          qword [rsp + 32]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 80]                            ; reload
    mul          qword [rsp + 24]
    add          rcx, rsi
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 48]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 40]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 32]
    mov          [rsp + 152], r11                           ; spill
    mov          r11, rax
    mov          [rsp + 160], r10                           ; spill
    mov          r10, rdx
    mov          rax, [rsp + 72]                            ; reload
    mul          qword [rsp + 24]
    add          r13, r14
    adc          r11, r15
    adc          r10, rax
    adc          rdx, 0
    add          rdi, rcx
    adc          r13, rbp
    adc          r11, r12
    adc          r10, rsi
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 48]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 40]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 32]
    mov          r15, rax
    mov          [rsp + 168], rbx                           ; spill
    mov          rbx, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 24]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r11
    adc          r15, r10
    adc          rbx, rcx
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 48]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 32]
    mov          r14, rax
    mov          [rsp + 176], r9                            ; spill
    mov          r9, rdx
    mov          rax, [rsp + 56]                            ; reload
    mul          qword [rsp + 24]
    add          rcx, r12
    adc          r14, r13
    adc          r9, rax
    adc          rdx, 0
    add          r11, rbp
    adc          rcx, r15
    adc          r14, rbx
    adc          r9, r10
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r9
    add          r8, rcx
    adc          rdi, rbx
    adc          rsi, rax
    adc          r11, rdx
    add          r8, r10
    adc          rdi, rbp
    adc          rsi, r12
    adc          r11, 0
    ; 7: yy = y1*y2
    mov          r10, [rsp + 16]                            ; reload
    mov          rax, [rsp + 112]                           ; reload
    mul          qword [r10 + 32]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsp + 112]                           ; reload
    mul          qword [r10 + 40]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 112]                           ; reload
    mul          qword [r10 + 48]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 112]                           ; reload
    mul          qword [r10 + 56]
    add          rcx, rbx
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsp + 104]                           ; reload
    mul          qword [r10 + 32]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsp + 104]                           ; reload
    mul          qword [r10 + 40]
    mov          r15, rax
    mov          [rsp + 184], r11                           ; spill
    mov          r11, rdx
    mov          rax, [rsp + 104]                           ; reload
    mul          qword [r10 + 48]
    mov          [rsp + 192], rsi                           ; spill
    mov          rsi, rax
    mov          [rsp + 200], rdi                           ; spill
    mov          rdi, rdx
    mov          rax, [rsp + 104]                           ; reload
    mul          qword [r10 + 56]
    add          r14, r15
    adc          rsi, r11
    adc          rdi, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          rsi, r13
    adc          rdi, rbx
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 96]                            ; reload
    mul          qword [r10 + 32]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsp + 96]                            ; reload
    mul          qword [r10 + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 96]                            ; reload
    mul          qword [r10 + 48]
    mov          r15, rax
    mov          [rsp + 208], r8                            ; spill
    mov          r8, rdx
    mov          rax, [rsp + 96]                            ; reload
    mul          qword [r10 + 56]
    add          rbx, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rbx, rsi
    adc          r15, rdi
    adc          r8, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [r10 + 32]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [r10 + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [r10 + 48]
    mov          r14, rax
    mov          [rsp + 216], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [r10 + 56]
    add          rdi, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          rsi, rbx
    adc          rdi, r15
    adc          r14, r8
    adc          rcx, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          rsi, rax
    adc          rdx, 0
    mov          r11, rsi
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          rsi, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rdi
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
    adc          rax, [rsp + 216]
    adc          rsi, rdx
    add          r9, r11
    adc          rbp, rbx
    adc          rax, r12
    adc          rsi, 0
    ; 8: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r11, [rsp + 80]                            ; reload
    add          r11, [rsp + 112]
    mov          r8, [rsp + 72]                             ; reload
    adc          r8, [rsp + 104]
    mov          rcx, [rsp + 64]                            ; reload
    adc          rcx, [rsp + 96]
    mov          rdi, [rsp + 56]                            ; reload
    adc          rdi, [rsp + 88]
    mov          rbx, [rsp + 48]                            ; reload
    add          rbx, [r10 + 32]
    mov          r12, [rsp + 40]                            ; reload
    adc          r12, [r10 + 40]
    mov          r13, [rsp + 32]                            ; reload
    adc          r13, [r10 + 48]
    mov          r14, [rsp + 24]                            ; reload
    adc          r14, [r10 + 56]
    mov          r15d, 0
    cmovc        r15, [rel ..@ivybridge_curve1174_add_entry_c0]
    add          rbx, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    mov          r15d, 0
    cmovc        r15, [rel ..@ivybridge_curve1174_add_entry_c0]
    add          rbx, r15
    mov          r15, rax
    mov          rax, r11
    mul          rbx
    mov          r10, rax
    mov          [rsp + 24], rsi                            ; spill
    mov          rsi, rdx
    mov          rax, r11
    mul          r12
    mov          [rsp + 32], r15                            ; spill
    mov          r15, rax
    mov          [rsp + 40], rbp                            ; spill
    mov          rbp, rdx
    mov          rax, r11
    mul          r13
    mov          [rsp + 48], r9                             ; spill
    mov          r9, rax
    mov          [rsp + 56], r10                            ; spill
    mov          r10, rdx
    mov          rax, r11
    mul          r14
    add          rsi, r15
    adc          r9, rbp
    adc          r10, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, r8
    mul          rbx
    mov          rbp, rax
    mov          r15, rdx
    mov          rax, r8
    mul          r12
    mov          [rsp + 64], rdi                            ; spill
    mov          rdi, rax
    mov          [rsp + 72], r12                            ; spill
    mov          r12, rdx
    mov          rax, r8
    mul          r13
    mov          [rsp + 80], r13                            ; spill
    mov          r13, rax
    mov          [rsp + 88], rcx                            ; spill
    mov          rcx, rdx
    mov          rax, r8
    mul          r14
    add          r15, rdi
    adc          r13, r12
    adc          rcx, rax
    adc          rdx, 0
    add          rbp, rsi
    adc          r15, r9
    adc          r13, r10
    adc          rcx, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          rbx
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [rsp + 72]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          qword [rsp + 80]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, [rsp + 88]                            ; reload
    mul          r14
    add          r9, r8
    adc          rdi, rsi
    adc          r12, rax
    adc          rdx, 0
    add          r11, r15
    adc          r9, r13
    adc          rdi, rcx
    adc          r12, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          rbx
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 72]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          qword [rsp + 80]
    mov          r13, rax
    mov          r15, rdx
    mov          rax, [rsp + 64]                            ; reload
    mul          r14
    add          rcx, rsi
    adc          r13, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r8, r9
    adc          rcx, rdi
    adc          r13, r12
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r8, rax
    adc          rdx, 0
    mov          r10, r8
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r8, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r15
    add          r9, [rsp + 56]
    adc          rbp, rcx
    adc          r11, rax
    adc          r8, rdx
    add          r9, r10
    adc          rbp, rsi
    adc          r11, rdi
    adc          r8, 0
    mov          r10, [rsp + 208]                           ; reload
    add          r10, [rsp + 48]
    mov          rcx, [rsp + 200]                           ; reload
    adc          rcx, [rsp + 40]
    mov          rsi, [rsp + 192]                           ; reload
    adc          rsi, [rsp + 32]
    mov          rdi, [rsp + 184]                           ; reload
    adc          rdi, [rsp + 24]
    mov          rbx, -27
    sub          rbx, r10
    mov          r10, -1
    sbb          r10, rcx
    mov          rcx, -1
    sbb          rcx, rsi
    mov          rsi, [rel ..@ivybridge_curve1174_add_entry_c2]
    sbb          rsi, rdi
    add          r9, rbx
    adc          rbp, r10
    adc          r11, rcx
    adc          r8, rsi
    mov          r10, -18
    sub          r10, [rsp + 208]
    mov          rcx, -1
    sbb          rcx, [rsp + 200]
    mov          rsi, -1
    sbb          rsi, [rsp + 192]
    mov          rdi, [rel ..@ivybridge_curve1174_add_entry_c3]
    sbb          rdi, [rsp + 184]
    add          r10, [rsp + 48]
    adc          rcx, [rsp + 40]
    adc          rsi, [rsp + 32]
    adc          rdi, [rsp + 24]
    ; 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    mov          rbx, [rsp + 16]                            ; reload
    mov          rax, [rsp + 144]                           ; reload
    mul          qword [rbx + 64]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 144]                           ; reload
    mul          qword [rbx + 72]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 144]                           ; reload
    mul          qword [rbx + 80]
    mov          [rsp + 24], r12                            ; spill
    mov          r12, rax
    mov          [rsp + 32], r9                             ; spill
    mov          r9, rdx
    mov          rax, [rsp + 144]                           ; reload
    mul          qword [rbx + 88]
    add          r13, r14
    adc          r12, r15
    adc          r9, rax
    adc          rdx, 0
    mov          r14, rdx
    mov          rax, [rsp + 136]                           ; reload
    mul          qword [rbx + 64]
    mov          r15, rax
    mov          [rsp + 40], rbp                            ; spill
    mov          rbp, rdx
    mov          rax, [rsp + 136]                           ; reload
    mul          qword [rbx + 72]
    mov          [rsp + 48], r11                            ; spill
    mov          r11, rax
    mov          [rsp + 56], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsp + 136]                           ; reload
    mul          qword [rbx + 80]
    mov          [rsp + 64], r10                            ; spill
    mov          r10, rax
    mov          [rsp + 72], rcx                            ; spill
    mov          rcx, rdx
    mov          rax, [rsp + 136]                           ; reload
    mul          qword [rbx + 88]
    add          rbp, r11
    adc          r10, r8
    adc          rcx, rax
    adc          rdx, 0
    add          r15, r13
    adc          rbp, r12
    adc          r10, r9
    adc          rcx, r14
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 128]                           ; reload
    mul          qword [rbx + 64]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsp + 128]                           ; reload
    mul          qword [rbx + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 128]                           ; reload
    mul          qword [rbx + 80]
    mov          r14, rax
    mov          [rsp + 80], r15                            ; spill
    mov          r15, rdx
    mov          rax, [rsp + 128]                           ; reload
    mul          qword [rbx + 88]
    add          r8, r12
    adc          r14, r13
    adc          r15, rax
    adc          rdx, 0
    add          r9, rbp
    adc          r8, r10
    adc          r14, rcx
    adc          r15, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 120]                           ; reload
    mul          qword [rbx + 64]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 120]                           ; reload
    mul          qword [rbx + 72]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 120]                           ; reload
    mul          qword [rbx + 80]
    mov          r13, rax
    mov          [rsp + 88], r9                             ; spill
    mov          r9, rdx
    mov          rax, [rsp + 120]                           ; reload
    mul          qword [rbx + 88]
    ; 10: store r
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
    ; 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    add          rcx, rbp
    adc          r13, r12
    adc          r9, rax
    adc          rdx, 0
    add          r11, r8
    adc          rcx, r14
    adc          r13, r15
    adc          r9, r10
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
    and          r11, [rel ..@ivybridge_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r9
    add          r8, [rsp + 24]
    adc          rcx, [rsp + 80]
    adc          rax, [rsp + 88]
    adc          r11, rdx
    add          r8, r10
    adc          rcx, rsi
    adc          rax, rdi
    adc          r11, 0
    mov          r10, -18
    sub          r10, r8
    mov          r9, -1
    sbb          r9, rcx
    mov          rsi, -1
    sbb          rsi, rax
    mov          rdi, [rel ..@ivybridge_curve1174_add_entry_c3]
    sbb          rdi, r11
    mov          rbp, [rsp]                                 ; reload
    btr          rbp, 0
    cmovc        r8, r10
    cmovc        rcx, r9
    cmovc        rax, rsi
    cmovc        r11, rdi
    ; 11: r.f = a.z - dtt
    mov          r10, -18
    sub          r10, r8
    mov          r9, -1
    sbb          r9, rcx
    mov          rsi, -1
    sbb          rsi, rax
    mov          rdi, [rel ..@ivybridge_curve1174_add_entry_c3]
    sbb          rdi, r11
    add          r10, [rsp + 176]
    mov          [rbx + 32], r10                            ; 10
    adc          r9, [rsp + 168]
    mov          [rbx + 40], r9                             ; 10
    adc          rsi, [rsp + 160]
    mov          [rbx + 48], rsi                            ; 10
    adc          rdi, [rsp + 152]
    mov          [rbx + 56], rdi                            ; 10
    ; 12: r.g = a.z + dtt
    add          r8, [rsp + 176]
    mov          [rbx + 64], r8                             ; 10
    adc          rcx, [rsp + 168]
    mov          [rbx + 72], rcx                            ; 10
    adc          rax, [rsp + 160]
    mov          [rbx + 80], rax                            ; 10
    adc          r11, [rsp + 152]
    mov          [rbx + 88], r11                            ; 10
    add          rsp, 224
..@ivybridge_curve1174_add_entry_at8 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          r15
..@ivybridge_curve1174_add_entry_at9 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          r14
..@ivybridge_curve1174_add_entry_at10 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          r13
..@ivybridge_curve1174_add_entry_at11 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          r12
..@ivybridge_curve1174_add_entry_at12 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          rbp
..@ivybridge_curve1174_add_entry_at13 equ $ - gharial_ivybridge_curve1174_add_entry
    pop          rbx
..@ivybridge_curve1174_add_entry_at14 equ $ - gharial_ivybridge_curve1174_add_entry
    ret
..@ivybridge_curve1174_add_entry_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_curve1174_add_entry_c0:
    dq 0x0000000000000120
    align 8, db 0
..@ivybridge_curve1174_add_entry_c1:
    dq 0x07ffffffffffffff
    align 8, db 0
..@ivybridge_curve1174_add_entry_c2:
    dq 0x17ffffffffffffff
    align 8, db 0
..@ivybridge_curve1174_add_entry_c3:
    dq 0x0fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_curve1174_add_entry_cie:
    dd ..@ivybridge_curve1174_add_entry_fde - ..@ivybridge_curve1174_add_entry_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_curve1174_add_entry_fde:
    dd ..@ivybridge_curve1174_add_entry_fde_end - ..@ivybridge_curve1174_add_entry_fde - 4, ..@ivybridge_curve1174_add_entry_fde + 4 - ..@ivybridge_curve1174_add_entry_cie
    dd gharial_ivybridge_curve1174_add_entry - $
    dd ..@ivybridge_curve1174_add_entry_end - gharial_ivybridge_curve1174_add_entry
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_curve1174_add_entry_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at2 - ..@ivybridge_curve1174_add_entry_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at3 - ..@ivybridge_curve1174_add_entry_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at4 - ..@ivybridge_curve1174_add_entry_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at5 - ..@ivybridge_curve1174_add_entry_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at6 - ..@ivybridge_curve1174_add_entry_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at7 - ..@ivybridge_curve1174_add_entry_at6
    db 0x0e, 280 & 0x7f | 0x80, 280 >> 7
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at8 - ..@ivybridge_curve1174_add_entry_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at9 - ..@ivybridge_curve1174_add_entry_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at10 - ..@ivybridge_curve1174_add_entry_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at11 - ..@ivybridge_curve1174_add_entry_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at12 - ..@ivybridge_curve1174_add_entry_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at13 - ..@ivybridge_curve1174_add_entry_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_curve1174_add_entry_at14 - ..@ivybridge_curve1174_add_entry_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_curve1174_add_entry_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
