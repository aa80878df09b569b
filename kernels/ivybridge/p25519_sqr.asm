; SPDX-License-Identifier: 0BSD
;
; r = a^2 modulo 2^255 - 19.
;
; void gharial_ivybridge_p25519_sqr(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     91 instructions (14 mul), no vector registers, 56 bytes of stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_p25519_sqr:function (..@ivybridge_p25519_sqr_end - gharial_ivybridge_p25519_sqr)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_ivybridge_p25519_sqr:function hidden
gharial_inner_ivybridge_p25519_sqr:
%endif

gharial_ivybridge_p25519_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p25519_sqr_at1 equ $ - gharial_ivybridge_p25519_sqr
    push         rbp
..@ivybridge_p25519_sqr_at2 equ $ - gharial_ivybridge_p25519_sqr
    push         r12
..@ivybridge_p25519_sqr_at3 equ $ - gharial_ivybridge_p25519_sqr
    push         r13
..@ivybridge_p25519_sqr_at4 equ $ - gharial_ivybridge_p25519_sqr
    push         r14
..@ivybridge_p25519_sqr_at5 equ $ - gharial_ivybridge_p25519_sqr
    push         r15
..@ivybridge_p25519_sqr_at6 equ $ - gharial_ivybridge_p25519_sqr
    sub          rsp, 8
..@ivybridge_p25519_sqr_at7 equ $ - gharial_ivybridge_p25519_sqr
    ; 1: r = a^2
    mov          rax, [rsi]
    mul          qword [rsi + 24]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 16]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 24]
    add          r10, r8
    adc          r11, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 24]
    add          r9, rbx
    adc          r10, rbp
    adc          r11, r12
    adc          r8, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword [rsi]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi + 8]
    mul          qword [rsi + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword [rsi + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 ; spill
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword [rsi + 24]
    add          r12, rcx
    adc          r13, r9
    adc          r14, r10
    adc          r15, r11
    adc          rdi, r8
    adc          rax, rbx
    adc          rdx, 0
    add          r12, rcx
    adc          r13, r9
    adc          r14, r10
    adc          r15, r11
    adc          rdi, r8
    adc          rax, rbx
    adc          rdx, 0
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          r10, rax
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          r15
    mov          r9, rax
    mov          r8, rdx
    mov          eax, 38
    mul          rdi
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r10
    add          rbp, r9
    adc          r12, r8
    adc          r13, rax
    adc          r14, rdx
    add          rbp, r11
    ; 3: store r
    mov          r10, [rsp]                                 ; reload
    mov          [r10], rbp
    adc          r12, rcx                                   ; 2
    mov          [r10 + 8], r12
    adc          r13, rsi                                   ; 2
    mov          [r10 + 16], r13
    adc          r14, 0                                     ; 2
    mov          [r10 + 24], r14
    add          rsp, 8
..@ivybridge_p25519_sqr_at8 equ $ - gharial_ivybridge_p25519_sqr
    pop          r15
..@ivybridge_p25519_sqr_at9 equ $ - gharial_ivybridge_p25519_sqr
    pop          r14
..@ivybridge_p25519_sqr_at10 equ $ - gharial_ivybridge_p25519_sqr
    pop          r13
..@ivybridge_p25519_sqr_at11 equ $ - gharial_ivybridge_p25519_sqr
    pop          r12
..@ivybridge_p25519_sqr_at12 equ $ - gharial_ivybridge_p25519_sqr
    pop          rbp
..@ivybridge_p25519_sqr_at13 equ $ - gharial_ivybridge_p25519_sqr
    pop          rbx
..@ivybridge_p25519_sqr_at14 equ $ - gharial_ivybridge_p25519_sqr
    ret
..@ivybridge_p25519_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p25519_sqr_cie:
    dd ..@ivybridge_p25519_sqr_fde - ..@ivybridge_p25519_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p25519_sqr_fde:
    dd ..@ivybridge_p25519_sqr_fde_end - ..@ivybridge_p25519_sqr_fde - 4, ..@ivybridge_p25519_sqr_fde + 4 - ..@ivybridge_p25519_sqr_cie
    dd gharial_ivybridge_p25519_sqr - $
    dd ..@ivybridge_p25519_sqr_end - gharial_ivybridge_p25519_sqr
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p25519_sqr_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at2 - ..@ivybridge_p25519_sqr_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at3 - ..@ivybridge_p25519_sqr_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at4 - ..@ivybridge_p25519_sqr_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at5 - ..@ivybridge_p25519_sqr_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at6 - ..@ivybridge_p25519_sqr_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_sqr_at7 - ..@ivybridge_p25519_sqr_at6
    db 0x0e, 64
    db 0x04
    dd ..@ivybridge_p25519_sqr_at8 - ..@ivybridge_p25519_sqr_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_p25519_sqr_at9 - ..@ivybridge_p25519_sqr_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p25519_sqr_at10 - ..@ivybridge_p25519_sqr_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p25519_sqr_at11 - ..@ivybridge_p25519_sqr_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p25519_sqr_at12 - ..@ivybridge_p25519_sqr_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p25519_sqr_at13 - ..@ivybridge_p25519_sqr_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p25519_sqr_at14 - ..@ivybridge_p25519_sqr_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p25519_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
