; SPDX-License-Identifier: 0BSD
;
; r = a^2 modulo 2^255 - 19.
;
; void gharial_haswell_p25519_sqr(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Cost     63 instructions (14 mulx), no vector registers, 56 bytes of stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_p25519_sqr:function (..@haswell_p25519_sqr_end - gharial_haswell_p25519_sqr)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_haswell_p25519_sqr:function hidden
gharial_inner_haswell_p25519_sqr:
%endif

gharial_haswell_p25519_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p25519_sqr_at1 equ $ - gharial_haswell_p25519_sqr
    push         rbp
..@haswell_p25519_sqr_at2 equ $ - gharial_haswell_p25519_sqr
    push         r12
..@haswell_p25519_sqr_at3 equ $ - gharial_haswell_p25519_sqr
    push         r13
..@haswell_p25519_sqr_at4 equ $ - gharial_haswell_p25519_sqr
    push         r14
..@haswell_p25519_sqr_at5 equ $ - gharial_haswell_p25519_sqr
    push         r15
..@haswell_p25519_sqr_at6 equ $ - gharial_haswell_p25519_sqr
    sub          rsp, 8
..@haswell_p25519_sqr_at7 equ $ - gharial_haswell_p25519_sqr
    ; 1: r = a^2
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 24]
    mulx         r9, r11, [rsi + 16]
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 24]
    add          rax, r9
    mulx         rbx, r9, [rsi]
    adc          r10, r8
    mulx         rbp, r8, [rsi + 16]
    adc          rcx, 0
    add          r11, rbx
    mov          rdx, [rsi + 16]
    mulx         r12, rbx, [rsi + 24]
    adc          rax, r8
    adc          r10, rbp
    mov          rdx, [rsi]
    mulx         rbp, r8, rdx
    adc          rcx, rbx
    mov          rdx, [rsi + 8]
    mulx         r13, rbx, rdx
    adc          r12, 0
    add          rbp, r9
    mov          rdx, [rsi + 16]
    mulx         r15, r14, rdx
    adc          rbx, r11
    adc          r13, rax
    mov          rdx, [rsi + 24]
    mov          [rsp], rdi                                 ; spill
    mulx         rdi, rsi, rdx
    adc          r14, r10
    adc          r15, rcx
    adc          rsi, r12
    adc          rdi, 0
    add          rbp, r9
    adc          rbx, r11
    adc          r13, rax
    adc          r14, r10
    adc          r15, rcx
    adc          rsi, r12
    adc          rdi, 0
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         r10, rax, rdi
    add          r13, rax
    adc          r10, 0
    btr          r13, 63
    mulx         r11, rax, r14
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r15
    mulx         rdi, rsi, rsi
    add          r8, rax
    adc          rbp, r11
    adc          rbx, rsi
    adc          r13, rdi
    add          r8, r10
    ; 3: store r
    mov          rax, [rsp]                                 ; reload
    mov          [rax], r8
    adc          rbp, r9                                    ; 2
    mov          [rax + 8], rbp
    adc          rbx, rcx                                   ; 2
    mov          [rax + 16], rbx
    adc          r13, 0                                     ; 2
    mov          [rax + 24], r13
    add          rsp, 8
..@haswell_p25519_sqr_at8 equ $ - gharial_haswell_p25519_sqr
    pop          r15
..@haswell_p25519_sqr_at9 equ $ - gharial_haswell_p25519_sqr
    pop          r14
..@haswell_p25519_sqr_at10 equ $ - gharial_haswell_p25519_sqr
    pop          r13
..@haswell_p25519_sqr_at11 equ $ - gharial_haswell_p25519_sqr
    pop          r12
..@haswell_p25519_sqr_at12 equ $ - gharial_haswell_p25519_sqr
    pop          rbp
..@haswell_p25519_sqr_at13 equ $ - gharial_haswell_p25519_sqr
    pop          rbx
..@haswell_p25519_sqr_at14 equ $ - gharial_haswell_p25519_sqr
    ret
..@haswell_p25519_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p25519_sqr_cie:
    dd ..@haswell_p25519_sqr_fde - ..@haswell_p25519_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p25519_sqr_fde:
    dd ..@haswell_p25519_sqr_fde_end - ..@haswell_p25519_sqr_fde - 4, ..@haswell_p25519_sqr_fde + 4 - ..@haswell_p25519_sqr_cie
    dd gharial_haswell_p25519_sqr - $
    dd ..@haswell_p25519_sqr_end - gharial_haswell_p25519_sqr
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p25519_sqr_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at2 - ..@haswell_p25519_sqr_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at3 - ..@haswell_p25519_sqr_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at4 - ..@haswell_p25519_sqr_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at5 - ..@haswell_p25519_sqr_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at6 - ..@haswell_p25519_sqr_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_p25519_sqr_at7 - ..@haswell_p25519_sqr_at6
    db 0x0e, 64
    db 0x04
    dd ..@haswell_p25519_sqr_at8 - ..@haswell_p25519_sqr_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p25519_sqr_at9 - ..@haswell_p25519_sqr_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_p25519_sqr_at10 - ..@haswell_p25519_sqr_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p25519_sqr_at11 - ..@haswell_p25519_sqr_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p25519_sqr_at12 - ..@haswell_p25519_sqr_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p25519_sqr_at13 - ..@haswell_p25519_sqr_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p25519_sqr_at14 - ..@haswell_p25519_sqr_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_p25519_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
