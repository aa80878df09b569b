; SPDX-License-Identifier: 0BSD
;
; r = p, on Curve1174.
;
; void gharial_haswell_curve1174_extend(edwards_extended r, const edwards_point p);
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
; Needs    BMI2
; Cost     337 instructions (80 mulx), no vector registers, 168 bytes of stack, 8 bytes of
;          constants
;
; Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_curve1174_extend:function hidden (..@haswell_curve1174_extend_end - gharial_haswell_curve1174_extend)
%else
global gharial_haswell_curve1174_extend:function (..@haswell_curve1174_extend_end - gharial_haswell_curve1174_extend)
%endif

gharial_haswell_curve1174_extend:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_curve1174_extend_at1 equ $ - gharial_haswell_curve1174_extend
    push         rbp
..@haswell_curve1174_extend_at2 equ $ - gharial_haswell_curve1174_extend
    push         r12
..@haswell_curve1174_extend_at3 equ $ - gharial_haswell_curve1174_extend
    push         r13
..@haswell_curve1174_extend_at4 equ $ - gharial_haswell_curve1174_extend
    push         r14
..@haswell_curve1174_extend_at5 equ $ - gharial_haswell_curve1174_extend
    push         r15
..@haswell_curve1174_extend_at6 equ $ - gharial_haswell_curve1174_extend
    sub          rsp, 120
..@haswell_curve1174_extend_at7 equ $ - gharial_haswell_curve1174_extend
    ; 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]
    mulx         r9, r11, [rsi + 40]
    mulx         rcx, r8, [rsi + 48]
    mulx         rbp, rbx, [rsi + 56]
    add          r10, r11
    adc          r8, r9
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]
    mulx         r13, r12, [rsi + 40]
    adc          rcx, rbx
    mulx         r14, rbx, [rsi + 48]
    adc          rbp, 0
    mov          [rsp], rdi                                 ; spill
    mulx         rdi, r15, [rsi + 56]
    add          r9, r12
    adc          rbx, r13
    adc          r14, r15
    adc          rdi, 0
    add          r11, r10
    adc          r9, r8
    adc          rbx, rcx
    mov          rdx, [rsi + 16]
    mulx         r8, r10, [rsi + 32]
    mulx         r12, rcx, [rsi + 40]
    adc          r14, rbp
    mulx         r13, rbp, [rsi + 48]
    adc          rdi, 0
    mov          [rsp + 8], r11                             ; spill
    mulx         r11, r15, [rsi + 56]
    add          r8, rcx
    adc          rbp, r12
    adc          r13, r15
    adc          r11, 0
    add          r10, r9
    adc          r8, rbx
    adc          rbp, r14
    mov          rdx, [rsi + 24]
    mulx         rcx, r9, [rsi + 32]
    mulx         r12, rbx, [rsi + 40]
    adc          r13, rdi
    mulx         r14, rdi, [rsi + 48]
    adc          r11, 0
    mov          [rsp + 16], r10                            ; spill
    mulx         r10, r15, [rsi + 56]
    add          rcx, rbx
    adc          rdi, r12
    adc          r14, r15
    adc          r10, 0
    add          r9, r8
    adc          rcx, rbp
    adc          rdi, r13
    adc          r14, r11
    adc          r10, 0
    mov          edx, 288
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    mov          r10, r9
    shr          r10, 59
    shl          r11, 5
    add          r10, r11
    mulx         r8, r11, rcx
    and          r9, [rel ..@haswell_curve1174_extend_c0]
    imul         r10, r10, 9
    mulx         rdi, rcx, rdi
    mulx         rbp, rbx, r14
    add          rax, r11
    adc          r8, [rsp + 8]
    adc          rbx, [rsp + 16]
    adc          r9, rbp
    add          rax, r10
    adc          r8, rcx
    ; 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, rcx, [rsi + 104]
    adc          rbx, rdi                                   ; 1
    mulx         r12, rdi, [rsi + 112]
    adc          r9, 0                                      ; 1
    mulx         r14, r13, [rsi + 120]
    add          r11, rcx
    adc          rdi, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, rcx, [rsi + 96]
    mov          [rsp + 8], rax                             ; spill
    mulx         rax, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 16], r8                             ; spill
    mulx         r8, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 24], rbx                            ; spill
    mov          [rsp + 32], r9                             ; spill
    mulx         r9, rbx, [rsi + 120]
    add          rbp, r15
    adc          r13, rax
    adc          r8, rbx
    adc          r9, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r11, rax, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adc          r8, r14
    mulx         r14, r12, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 40], rcx                            ; spill
    mulx         rcx, r15, [rsi + 120]
    add          r11, rdi
    adc          r12, rbx
    adc          r14, r15
    adc          rcx, 0
    add          rax, rbp
    adc          r11, r13
    adc          r12, r8
    mov          rdx, [rsi + 88]
    mulx         rdi, r8, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, r9
    mulx         r13, r9, [rsi + 112]
    adc          rcx, 0
    mov          [rsp + 48], rax                            ; spill
    mulx         rax, r15, [rsi + 120]
    add          rdi, rbx
    adc          r9, rbp
    adc          r13, r15
    adc          rax, 0
    add          r8, r11
    adc          rdi, r12
    adc          r9, r14
    adc          r13, rcx
    adc          rax, 0
    mov          edx, 288
    mulx         r11, rax, rax
    add          r8, rax
    adc          r11, 0
    mov          rax, r8
    shr          rax, 59
    shl          r11, 5
    add          rax, r11
    mulx         rcx, r11, rdi
    and          r8, [rel ..@haswell_curve1174_extend_c0]
    imul         rax, rax, 9
    mulx         rdi, r9, r9
    mulx         rbp, rbx, r13
    add          r10, r11
    adc          rcx, [rsp + 40]
    adc          rbx, [rsp + 48]
    adc          r8, rbp
    add          r10, rax
    adc          rcx, r9
    ; 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, rax, [rsi + 96]
    mulx         rbp, r9, [rsi + 104]
    adc          rbx, rdi                                   ; 2
    mulx         r12, rdi, [rsi + 112]
    adc          r8, 0                                      ; 2
    mulx         r14, r13, [rsi + 120]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 8]
    mulx         rbp, r9, [rsi + 96]
    mov          [rsp + 40], r10                            ; spill
    mulx         r10, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 48], rcx                            ; spill
    mulx         rcx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 56], rbx                            ; spill
    mov          [rsp + 64], r8                             ; spill
    mulx         r8, rbx, [rsi + 120]
    add          rbp, r15
    adc          r13, r10
    adc          rcx, rbx
    adc          r8, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r11, r10, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adc          rcx, r14
    mulx         r14, r12, [rsi + 112]
    adc          r8, 0
    mov          [rsp + 72], r9                             ; spill
    mulx         r9, r15, [rsi + 120]
    add          r11, rdi
    adc          r12, rbx
    adc          r14, r15
    adc          r9, 0
    add          r10, rbp
    adc          r11, r13
    adc          r12, rcx
    mov          rdx, [rsi + 24]
    mulx         rdi, rcx, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, r8
    mulx         r13, r8, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 80], r10                            ; spill
    mulx         r10, r15, [rsi + 120]
    add          rdi, rbx
    adc          r8, rbp
    adc          r13, r15
    adc          r10, 0
    add          rcx, r11
    adc          rdi, r12
    adc          r8, r14
    adc          r13, r9
    adc          r10, 0
    mov          edx, 288
    mulx         r11, r10, r10
    add          rcx, r10
    adc          r11, 0
    mov          r10, rcx
    shr          r10, 59
    shl          r11, 5
    add          r10, r11
    mulx         r9, r11, rdi
    and          rcx, [rel ..@haswell_curve1174_extend_c0]
    imul         r10, r10, 9
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r9, [rsp + 72]
    adc          rbx, [rsp + 80]
    adc          rcx, rbp
    add          rax, r10
    adc          r9, r8
    ; 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, r10, [rsi + 64]
    mulx         rbp, r8, [rsi + 72]
    adc          rbx, rdi                                   ; 3
    mulx         r12, rdi, [rsi + 80]
    adc          rcx, 0                                     ; 3
    mulx         r14, r13, [rsi + 88]
    add          r11, r8
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r8, [rsi + 64]
    mov          [rsp + 72], r10                            ; spill
    mulx         r10, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 80], rax                            ; spill
    mulx         rax, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 88], r9                             ; spill
    mov          [rsp + 96], rbx                            ; spill
    mulx         rbx, r9, [rsi + 88]
    add          rbp, r15
    adc          r13, r10
    adc          rax, r9
    adc          rbx, 0
    add          r8, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 48]
    mulx         r11, r10, [rsi + 64]
    mulx         rdi, r9, [rsi + 72]
    adc          rax, r14
    mulx         r14, r12, [rsi + 80]
    adc          rbx, 0
    mov          [rsp + 104], r8                            ; spill
    mulx         r8, r15, [rsi + 88]
    add          r11, r9
    adc          r12, rdi
    adc          r14, r15
    adc          r8, 0
    add          r10, rbp
    adc          r11, r13
    adc          r12, rax
    mov          rdx, [rsi + 56]
    mulx         r9, rax, [rsi + 64]
    mulx         rbp, rdi, [rsi + 72]
    adc          r14, rbx
    mulx         r13, rbx, [rsi + 80]
    adc          r8, 0
    mulx         r15, rsi, [rsi + 88]
    ; 5: store r
    mov          [rsp + 112], r10                           ; spill
    mov          r10, [rsp]                                 ; reload
    mov          [r10 + 88], rcx
    mov          rcx, [rsp + 96]                            ; reload
    mov          [r10 + 80], rcx
    mov          rcx, [rsp + 88]                            ; reload
    mov          [r10 + 72], rcx
    mov          rcx, [rsp + 80]                            ; reload
    mov          [r10 + 64], rcx
    mov          rcx, [rsp + 64]                            ; reload
    mov          [r10 + 56], rcx
    mov          rcx, [rsp + 56]                            ; reload
    mov          [r10 + 48], rcx
    mov          rcx, [rsp + 48]                            ; reload
    mov          [r10 + 40], rcx
    mov          rcx, [rsp + 40]                            ; reload
    mov          [r10 + 32], rcx
    mov          rcx, [rsp + 32]                            ; reload
    mov          [r10 + 24], rcx
    mov          rcx, [rsp + 24]                            ; reload
    mov          [r10 + 16], rcx
    mov          rcx, [rsp + 16]                            ; reload
    mov          [r10 + 8], rcx
    mov          rcx, [rsp + 8]                             ; reload
    mov          [r10], rcx
    ; 4: extended.z = f*g
    add          r9, rdi
    adc          rbx, rbp
    adc          r13, rsi
    adc          r15, 0
    add          rax, r11
    adc          r9, r12
    adc          rbx, r14
    adc          r13, r8
    adc          r15, 0
    mov          edx, 288
    mulx         r8, r11, r15
    add          rax, r11
    adc          r8, 0
    mov          r11, rax
    shr          r11, 59
    shl          r8, 5
    add          r11, r8
    mulx         r8, r9, r9
    and          rax, [rel ..@haswell_curve1174_extend_c0]
    imul         r11, r11, 9
    mulx         rsi, rcx, rbx
    mulx         rbx, rdi, r13
    add          r9, [rsp + 72]
    adc          r8, [rsp + 104]
    adc          rdi, [rsp + 112]
    adc          rax, rbx
    add          r9, r11
    mov          [r10 + 96], r9                             ; 5
    adc          r8, rcx
    mov          [r10 + 104], r8                            ; 5
    adc          rdi, rsi
    mov          [r10 + 112], rdi                           ; 5
    adc          rax, 0
    mov          [r10 + 120], rax                           ; 5
    add          rsp, 120
..@haswell_curve1174_extend_at8 equ $ - gharial_haswell_curve1174_extend
    pop          r15
..@haswell_curve1174_extend_at9 equ $ - gharial_haswell_curve1174_extend
    pop          r14
..@haswell_curve1174_extend_at10 equ $ - gharial_haswell_curve1174_extend
    pop          r13
..@haswell_curve1174_extend_at11 equ $ - gharial_haswell_curve1174_extend
    pop          r12
..@haswell_curve1174_extend_at12 equ $ - gharial_haswell_curve1174_extend
    pop          rbp
..@haswell_curve1174_extend_at13 equ $ - gharial_haswell_curve1174_extend
    pop          rbx
..@haswell_curve1174_extend_at14 equ $ - gharial_haswell_curve1174_extend
    ret
..@haswell_curve1174_extend_end:

section .rodata align=64
    align 8, db 0
..@haswell_curve1174_extend_c0:
    dq 0x07ffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_curve1174_extend_cie:
    dd ..@haswell_curve1174_extend_fde - ..@haswell_curve1174_extend_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_curve1174_extend_fde:
    dd ..@haswell_curve1174_extend_fde_end - ..@haswell_curve1174_extend_fde - 4, ..@haswell_curve1174_extend_fde + 4 - ..@haswell_curve1174_extend_cie
    dd gharial_haswell_curve1174_extend - $
    dd ..@haswell_curve1174_extend_end - gharial_haswell_curve1174_extend
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_curve1174_extend_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at2 - ..@haswell_curve1174_extend_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at3 - ..@haswell_curve1174_extend_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at4 - ..@haswell_curve1174_extend_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at5 - ..@haswell_curve1174_extend_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at6 - ..@haswell_curve1174_extend_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_curve1174_extend_at7 - ..@haswell_curve1174_extend_at6
    db 0x0e, 176 & 0x7f | 0x80, 176 >> 7
    db 0x04
    dd ..@haswell_curve1174_extend_at8 - ..@haswell_curve1174_extend_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_curve1174_extend_at9 - ..@haswell_curve1174_extend_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_curve1174_extend_at10 - ..@haswell_curve1174_extend_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_curve1174_extend_at11 - ..@haswell_curve1174_extend_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_curve1174_extend_at12 - ..@haswell_curve1174_extend_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_curve1174_extend_at13 - ..@haswell_curve1174_extend_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_curve1174_extend_at14 - ..@haswell_curve1174_extend_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_curve1174_extend_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
