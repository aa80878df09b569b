; SPDX-License-Identifier: 0BSD
;
; r = a*b modulo 2^255 - 19.
;
; void gharial_ivybridge_p25519_mul(residue r, const residue a, const residue b);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     125 instructions (20 mul), no vector registers, 72 bytes of stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_p25519_mul:function (..@ivybridge_p25519_mul_end - gharial_ivybridge_p25519_mul)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_ivybridge_p25519_mul:function hidden
gharial_inner_ivybridge_p25519_mul:
%endif

gharial_ivybridge_p25519_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p25519_mul_at1 equ $ - gharial_ivybridge_p25519_mul
    push         rbp
..@ivybridge_p25519_mul_at2 equ $ - gharial_ivybridge_p25519_mul
    push         r12
..@ivybridge_p25519_mul_at3 equ $ - gharial_ivybridge_p25519_mul
    push         r13
..@ivybridge_p25519_mul_at4 equ $ - gharial_ivybridge_p25519_mul
    push         r14
..@ivybridge_p25519_mul_at5 equ $ - gharial_ivybridge_p25519_mul
    push         r15
..@ivybridge_p25519_mul_at6 equ $ - gharial_ivybridge_p25519_mul
    sub          rsp, 24
..@ivybridge_p25519_mul_at7 equ $ - gharial_ivybridge_p25519_mul
    ; 1: r = a*b
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword [r10]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 16]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword [r10 + 24]
    add          r9, r8
    adc          rbx, rcx
    adc          rbp, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10]
    mov          rcx, rax
    mov          r12, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword [r10 + 24]
    add          r12, r13
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    add          rcx, r9
    adc          r12, rbx
    adc          r15, rbp
    adc          rdi, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 8]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 16]
    mov          r14, rax
    mov          [rsp + 8], rcx                             ; spill
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword [r10 + 24]
    add          rbx, rbp
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, r12
    adc          rbx, r15
    adc          r14, rdi
    adc          rcx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 8]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 16]
    mov          r15, rax
    mov          [rsp + 16], r8                             ; spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword [r10 + 24]
    add          rbp, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rdi, rbx
    adc          rbp, r14
    adc          r15, rcx
    adc          r8, r9
    adc          rdx, 0
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          rdi, rax
    adc          rdx, 0
    btr          rdi, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          r15
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r8
    add          r11, r9
    adc          rcx, [rsp + 8]
    adc          rax, [rsp + 16]
    adc          rdi, rdx
    add          r11, r10
    ; 3: store r
    mov          r10, [rsp]                                 ; reload
    mov          [r10], r11
    adc          rcx, rsi                                   ; 2
    mov          [r10 + 8], rcx
    adc          rax, rbx                                   ; 2
    mov          [r10 + 16], rax
    adc          rdi, 0                                     ; 2
    mov          [r10 + 24], rdi
    add          rsp, 24
..@ivybridge_p25519_mul_at8 equ $ - gharial_ivybridge_p25519_mul
    pop          r15
..@ivybridge_p25519_mul_at9 equ $ - gharial_ivybridge_p25519_mul
    pop          r14
..@ivybridge_p25519_mul_at10 equ $ - gharial_ivybridge_p25519_mul
    pop          r13
..@ivybridge_p25519_mul_at11 equ $ - gharial_ivybridge_p25519_mul
    pop          r12
..@ivybridge_p25519_mul_at12 equ $ - gharial_ivybridge_p25519_mul
    pop          rbp
..@ivybridge_p25519_mul_at13 equ $ - gharial_ivybridge_p25519_mul
    pop          rbx
..@ivybridge_p25519_mul_at14 equ $ - gharial_ivybridge_p25519_mul
    ret
..@ivybridge_p25519_mul_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p25519_mul_cie:
    dd ..@ivybridge_p25519_mul_fde - ..@ivybridge_p25519_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p25519_mul_fde:
    dd ..@ivybridge_p25519_mul_fde_end - ..@ivybridge_p25519_mul_fde - 4, ..@ivybridge_p25519_mul_fde + 4 - ..@ivybridge_p25519_mul_cie
    dd gharial_ivybridge_p25519_mul - $
    dd ..@ivybridge_p25519_mul_end - gharial_ivybridge_p25519_mul
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p25519_mul_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at2 - ..@ivybridge_p25519_mul_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at3 - ..@ivybridge_p25519_mul_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at4 - ..@ivybridge_p25519_mul_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at5 - ..@ivybridge_p25519_mul_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at6 - ..@ivybridge_p25519_mul_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_mul_at7 - ..@ivybridge_p25519_mul_at6
    db 0x0e, 80
    db 0x04
    dd ..@ivybridge_p25519_mul_at8 - ..@ivybridge_p25519_mul_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_p25519_mul_at9 - ..@ivybridge_p25519_mul_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p25519_mul_at10 - ..@ivybridge_p25519_mul_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p25519_mul_at11 - ..@ivybridge_p25519_mul_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p25519_mul_at12 - ..@ivybridge_p25519_mul_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p25519_mul_at13 - ..@ivybridge_p25519_mul_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p25519_mul_at14 - ..@ivybridge_p25519_mul_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p25519_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
