; SPDX-License-Identifier: 0BSD
;
; r = the first fault of the point (x, lam), given its gls254_equation, or 0.
;
; 1: a half has its top bit set. 2: it is all zeros, which is the identity. 3: the equation is not
; 0. 4: the trace of x is 0. The identity has no fault if bit 0 of may_be_zero is set.
;
; gls254_equation(r, p):
; r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_gls254_point_fault(verdict r, const integer_bytes x,
;     const integer_bytes lam, const integer_bytes equation, uint64_t may_be_zero);
;
; typedef uint8_t verdict[8];
;     A small number in 8 bytes, little-endian.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = x, rdx = lam, rcx = equation, r8 = may_be_zero; any alignment;
;          r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     47 instructions, no vector registers, 16 bytes of stack, 16 bytes of constants
;
; Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_point_fault:function hidden (..@haswell_gls254_point_fault_end - gharial_haswell_gls254_point_fault)
%else
global gharial_haswell_gls254_point_fault:function (..@haswell_gls254_point_fault_end - gharial_haswell_gls254_point_fault)
%endif

gharial_haswell_gls254_point_fault:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_gls254_point_fault_at1 equ $ - gharial_haswell_gls254_point_fault
    push         rbp
..@haswell_gls254_point_fault_at2 equ $ - gharial_haswell_gls254_point_fault
    ; 1: load the words
    mov          rax, [rsi + 8]
    mov          r10, [rsi + 16]
    mov          r11, [rsi + 24]
    ; 2: load the words
    mov          r9, [rdx + 8]
    mov          rbx, [rdx + 24]
    ; 3: each test overrides those before it
    btr          r8, 0
    mov          r8d, 2
    cmovc        r8, [rel ..@haswell_gls254_point_fault_c0]
    btr          r10, 0
    mov          r10d, 4
    cmovc        r10, [rel ..@haswell_gls254_point_fault_c0]
    ; 4: carry if it is 0, since only then does taking 1 from it borrow
    mov          rbp, [rcx]
    sub          rbp, 1
    mov          rbp, [rcx + 8]
    sbb          rbp, 0
    mov          rbp, [rcx + 16]
    sbb          rbp, 0
    mov          rbp, [rcx + 24]
    sbb          rbp, 0
    mov          ecx, 3                                     ; 3
    cmovc        rcx, r10                                   ; 3
    ; 5: carry if it is 0, since only then does taking 1 from it borrow
    mov          r10, [rsi]
    sub          r10, 1
    mov          r10, [rsi + 8]
    sbb          r10, 0
    mov          r10, [rsi + 16]
    sbb          r10, 0
    mov          r10, [rsi + 24]
    sbb          r10, 0
    mov          r10, [rdx]
    sbb          r10, 0
    mov          r10, [rdx + 8]
    sbb          r10, 0
    mov          r10, [rdx + 16]
    sbb          r10, 0
    mov          r10, [rdx + 24]
    sbb          r10, 0
    ; 3: each test overrides those before it
    cmovc        rcx, r8
    btr          rax, 63
    cmovc        rcx, [rel ..@haswell_gls254_point_fault_c1]
    btr          r11, 63
    cmovc        rcx, [rel ..@haswell_gls254_point_fault_c1]
    btr          r9, 63
    cmovc        rcx, [rel ..@haswell_gls254_point_fault_c1]
    btr          rbx, 63
    cmovc        rcx, [rel ..@haswell_gls254_point_fault_c1]
    ; 6: store r
    mov          [rdi], rcx
    pop          rbp
..@haswell_gls254_point_fault_at3 equ $ - gharial_haswell_gls254_point_fault
    pop          rbx
..@haswell_gls254_point_fault_at4 equ $ - gharial_haswell_gls254_point_fault
    ret
..@haswell_gls254_point_fault_end:

section .rodata align=64
    align 8, db 0
..@haswell_gls254_point_fault_c0:
    dq 0x0000000000000000
    align 8, db 0
..@haswell_gls254_point_fault_c1:
    dq 0x0000000000000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_point_fault_cie:
    dd ..@haswell_gls254_point_fault_fde - ..@haswell_gls254_point_fault_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_point_fault_fde:
    dd ..@haswell_gls254_point_fault_fde_end - ..@haswell_gls254_point_fault_fde - 4, ..@haswell_gls254_point_fault_fde + 4 - ..@haswell_gls254_point_fault_cie
    dd gharial_haswell_gls254_point_fault - $
    dd ..@haswell_gls254_point_fault_end - gharial_haswell_gls254_point_fault
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_point_fault_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_gls254_point_fault_at2 - ..@haswell_gls254_point_fault_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_gls254_point_fault_at3 - ..@haswell_gls254_point_fault_at2
    db 0x0e, 16
    db 0x04
    dd ..@haswell_gls254_point_fault_at4 - ..@haswell_gls254_point_fault_at3
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_point_fault_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
