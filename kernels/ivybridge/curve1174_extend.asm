; SPDX-License-Identifier: 0BSD
;
; r = p, on Curve1174.
;
; void gharial_ivybridge_curve1174_extend(edwards_extended r, const edwards_point p);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t edwards_extended[128];
;     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     523 instructions (80 mul), no vector registers, 160 bytes of stack, 8 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_curve1174_extend:function hidden (..@ivybridge_curve1174_extend_end - gharial_ivybridge_curve1174_extend)
%else
global gharial_ivybridge_curve1174_extend:function (..@ivybridge_curve1174_extend_end - gharial_ivybridge_curve1174_extend)
%endif

gharial_ivybridge_curve1174_extend:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_curve1174_extend_at1 equ $ - gharial_ivybridge_curve1174_extend
    push         rbp
..@ivybridge_curve1174_extend_at2 equ $ - gharial_ivybridge_curve1174_extend
    push         r12
..@ivybridge_curve1174_extend_at3 equ $ - gharial_ivybridge_curve1174_extend
    push         r13
..@ivybridge_curve1174_extend_at4 equ $ - gharial_ivybridge_curve1174_extend
    push         r14
..@ivybridge_curve1174_extend_at5 equ $ - gharial_ivybridge_curve1174_extend
    push         r15
..@ivybridge_curve1174_extend_at6 equ $ - gharial_ivybridge_curve1174_extend
    sub          rsp, 112
..@ivybridge_curve1174_extend_at7 equ $ - gharial_ivybridge_curve1174_extend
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
    and          rbx, [rel ..@ivybridge_curve1174_extend_c0]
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
    mov          [rsp + 8], r10                             ; spill
    mov          r10, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 112]
    mov          [rsp + 16], r8                             ; spill
    mov          r8, rax
    mov          [rsp + 24], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 72]
    mul          qword [rsi + 120]
    add          r14, r15
    adc          r8, r10
    adc          r11, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r8, r13
    adc          r11, rdi
    adc          rdx, 0
    mov          r10, rdx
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
    adc          rdi, r8
    adc          r15, r11
    adc          rbx, r10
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
    and          r11, [rel ..@ivybridge_curve1174_extend_c0]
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
    ; 3: extended.t = e*h
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 104]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 120]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 104]
    mov          r15, rax
    mov          [rsp + 40], r9                             ; spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 112]
    mov          [rsp + 48], rbp                            ; spill
    mov          rbp, rax
    mov          [rsp + 56], r10                            ; spill
    mov          r10, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 120]
    add          r14, r15
    adc          rbp, r9
    adc          r10, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          rbp, r13
    adc          r10, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 112]
    mov          r15, rax
    mov          [rsp + 64], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, rbp
    adc          r15, r10
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 96]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 112]
    mov          r14, rax
    mov          [rsp + 72], rcx                            ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
    adc          r14, r11
    adc          rcx, r10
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
    and          r9, [rel ..@ivybridge_curve1174_extend_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbp
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rcx
    add          r8, r11
    adc          rbx, rdi
    adc          rax, [rsp + 72]
    adc          r9, rdx
    add          r8, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          r9, 0
    ; 4: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword [rsi + 64]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 72]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword [rsi + 88]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 64]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 72]
    mov          r15, rax
    mov          [rsp + 72], r11                            ; spill
    mov          r11, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 80]
    mov          [rsp + 80], r8                             ; spill
    mov          r8, rax
    mov          [rsp + 88], rbx                            ; spill
    mov          rbx, rdx
    mov          rax, [rsi + 40]
    mul          qword [rsi + 88]
    add          r14, r15
    adc          r8, r11
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r8, r13
    adc          rbx, rdi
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
    mov          [rsp + 96], rbp                            ; spill
    mov          rbp, rdx
    mov          rax, [rsi + 48]
    mul          qword [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          rbp, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r8
    adc          r15, rbx
    adc          rbp, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 64]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 80]
    mov          r14, rax
    mov          [rsp + 104], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword [rsi + 88]
    ; 5: store r
    mov          rsi, [rsp]                                 ; reload
    mov          [rsi + 88], r9
    mov          [rsi + 80], r10
    mov          r10, [rsp + 88]                            ; reload
    mov          [rsi + 72], r10
    mov          r10, [rsp + 80]                            ; reload
    mov          [rsi + 64], r10
    mov          r10, [rsp + 64]                            ; reload
    mov          [rsi + 56], r10
    mov          r10, [rsp + 56]                            ; reload
    mov          [rsi + 48], r10
    mov          r10, [rsp + 48]                            ; reload
    mov          [rsi + 40], r10
    mov          r10, [rsp + 40]                            ; reload
    mov          [rsi + 32], r10
    mov          r10, [rsp + 32]                            ; reload
    mov          [rsi + 24], r10
    mov          r10, [rsp + 24]                            ; reload
    mov          [rsi + 16], r10
    mov          r10, [rsp + 16]                            ; reload
    mov          [rsi + 8], r10
    mov          r10, [rsp + 8]                             ; reload
    mov          [rsi], r10
    ; 4: extended.z = f*g
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r15
    adc          r14, rbp
    adc          rcx, r11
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
    and          r8, [rel ..@ivybridge_curve1174_extend_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbx
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 288
    mul          r14
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          rcx
    add          r11, [rsp + 72]
    adc          r9, [rsp + 96]
    adc          rax, [rsp + 104]
    adc          r8, rdx
    add          r11, r10
    mov          [rsi + 96], r11                            ; 5
    adc          r9, rdi
    mov          [rsi + 104], r9                            ; 5
    adc          rax, rbx
    mov          [rsi + 112], rax                           ; 5
    adc          r8, 0
    mov          [rsi + 120], r8                            ; 5
    add          rsp, 112
..@ivybridge_curve1174_extend_at8 equ $ - gharial_ivybridge_curve1174_extend
    pop          r15
..@ivybridge_curve1174_extend_at9 equ $ - gharial_ivybridge_curve1174_extend
    pop          r14
..@ivybridge_curve1174_extend_at10 equ $ - gharial_ivybridge_curve1174_extend
    pop          r13
..@ivybridge_curve1174_extend_at11 equ $ - gharial_ivybridge_curve1174_extend
    pop          r12
..@ivybridge_curve1174_extend_at12 equ $ - gharial_ivybridge_curve1174_extend
    pop          rbp
..@ivybridge_curve1174_extend_at13 equ $ - gharial_ivybridge_curve1174_extend
    pop          rbx
..@ivybridge_curve1174_extend_at14 equ $ - gharial_ivybridge_curve1174_extend
    ret
..@ivybridge_curve1174_extend_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_curve1174_extend_c0:
    dq 0x07ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_curve1174_extend_cie:
    dd ..@ivybridge_curve1174_extend_fde - ..@ivybridge_curve1174_extend_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_curve1174_extend_fde:
    dd ..@ivybridge_curve1174_extend_fde_end - ..@ivybridge_curve1174_extend_fde - 4, ..@ivybridge_curve1174_extend_fde + 4 - ..@ivybridge_curve1174_extend_cie
    dd gharial_ivybridge_curve1174_extend - $
    dd ..@ivybridge_curve1174_extend_end - gharial_ivybridge_curve1174_extend
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_curve1174_extend_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at2 - ..@ivybridge_curve1174_extend_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at3 - ..@ivybridge_curve1174_extend_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at4 - ..@ivybridge_curve1174_extend_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at5 - ..@ivybridge_curve1174_extend_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at6 - ..@ivybridge_curve1174_extend_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_curve1174_extend_at7 - ..@ivybridge_curve1174_extend_at6
    db 0x0e, 168 & 0x7f | 0x80, 168 >> 7
    db 0x04
    dd ..@ivybridge_curve1174_extend_at8 - ..@ivybridge_curve1174_extend_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_curve1174_extend_at9 - ..@ivybridge_curve1174_extend_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_curve1174_extend_at10 - ..@ivybridge_curve1174_extend_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_curve1174_extend_at11 - ..@ivybridge_curve1174_extend_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_curve1174_extend_at12 - ..@ivybridge_curve1174_extend_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_curve1174_extend_at13 - ..@ivybridge_curve1174_extend_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_curve1174_extend_at14 - ..@ivybridge_curve1174_extend_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_curve1174_extend_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
