; SPDX-License-Identifier: 0BSD
;
; r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
;
; void gharial_ivybridge_p25519_pow(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     258 instructions (34 mul) with loops counted once, no vector registers, 128 bytes of
;          stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_p25519_pow:function (..@ivybridge_p25519_pow_end - gharial_ivybridge_p25519_pow)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_ivybridge_p25519_pow:function hidden
gharial_inner_ivybridge_p25519_pow:
%endif

gharial_ivybridge_p25519_pow:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p25519_pow_at1 equ $ - gharial_ivybridge_p25519_pow
    push         rbp
..@ivybridge_p25519_pow_at2 equ $ - gharial_ivybridge_p25519_pow
    push         r12
..@ivybridge_p25519_pow_at3 equ $ - gharial_ivybridge_p25519_pow
    push         r13
..@ivybridge_p25519_pow_at4 equ $ - gharial_ivybridge_p25519_pow
    push         r14
..@ivybridge_p25519_pow_at5 equ $ - gharial_ivybridge_p25519_pow
    push         r15
..@ivybridge_p25519_pow_at6 equ $ - gharial_ivybridge_p25519_pow
    sub          rsp, 80
..@ivybridge_p25519_pow_at7 equ $ - gharial_ivybridge_p25519_pow
    ; 1: an addition chain, from y = x
    mov          r10, 76280848281960705
    mov          r11, 10687168031
    mov          r9d, 13
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
    mov          rbx, [rsi + 16]
    mov          rbp, [rsi + 24]
    mov          [rsp + 32], rdi                            ; spill
    mov          [rsp + 40], rsi                            ; spill
..@ivybridge_p25519_pow_loop1:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rsi, r10
    and          rsi, 255
    mov          rdi, rsi
    sub          rdi, 3
    mov          rdi, [rsp + 40]                            ; reload
    mov          r12, r8
    cmovc        r12, [rdi]
    mov          r13, rcx
    cmovc        r13, [rdi + 8]
    mov          r14, rbx
    cmovc        r14, [rdi + 16]
    mov          r15, rbp
    cmovc        r15, [rdi + 24]
    mov          [rsp + 24], r15
    mov          [rsp + 16], r14
    mov          [rsp + 8], r13
    mov          [rsp], r12
    mov          [rsp + 48], r9                             ; spill
    mov          [rsp + 56], r10                            ; spill
    mov          [rsp + 64], r11                            ; spill
..@ivybridge_p25519_pow_loop2:
    ; 3: y = y^(2^n)
    mov          rax, r8
    mul          rbp
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, rcx
    mul          rbp
    add          r10, rdi
    adc          r11, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, r8
    mul          rcx
    mov          r12, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          rbx
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rbx
    mul          rbp
    add          r9, r13
    adc          r10, r14
    adc          r11, r15
    adc          rdi, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, r8
    mul          r8
    mov          r8, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          rcx
    mov          rcx, rax
    mov          r15, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          [rsp + 72], rsi                            ; spill
    mov          rsi, rdx
    mov          rax, rbp
    mul          rbp
    add          r14, r12
    adc          rcx, r9
    adc          r15, r10
    adc          rbx, r11
    adc          rsi, rdi
    adc          rax, r13
    mov          ebp, 0
    adc          rbp, 0
    add          r14, r12
    adc          rcx, r9
    adc          r15, r10
    adc          rbx, r11
    adc          rsi, rdi
    adc          rax, r13
    adc          rbp, 0
    mov          r10, rax
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          rsi
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r10
    imul         r10, rbp, 38
    add          r9, r11
    adc          rdi, rsi
    adc          rax, rbx
    adc          rdx, r10
    add          r9, r8
    adc          rdi, r14
    adc          rax, rcx
    adc          rdx, r15
    mov          rsi, [rsp + 72]                            ; reload
    mov          r8, r9
    mov          rcx, rdi
    mov          rbx, rax
    mov          rbp, rdx
    dec          rsi
    jnz          ..@ivybridge_p25519_pow_loop2
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rax, r8
    mul          qword [rsp]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          qword [rsp + 8]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, r8
    mul          qword [rsp + 16]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r8
    mul          qword [rsp + 24]
    add          r11, r9
    adc          rdi, rsi
    adc          r12, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, rcx
    mul          qword [rsp]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, rcx
    mul          qword [rsp + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          qword [rsp + 16]
    mov          r15, rax
    mov          [rsp + 72], r10                            ; spill
    mov          r10, rdx
    mov          rax, rcx
    mul          qword [rsp + 24]
    add          rsi, r13
    adc          r15, r14
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rsi, rdi
    adc          r15, r12
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rbx
    mul          qword [rsp]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, rbx
    mul          qword [rsp + 8]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, rbx
    mul          qword [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          qword [rsp + 24]
    add          rcx, rdi
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    add          r9, rsi
    adc          rcx, r15
    adc          r13, r10
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rbp
    mul          qword [rsp]
    mov          r11, rax
    mov          rsi, rdx
    mov          rax, rbp
    mul          qword [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, rbp
    mul          qword [rsp + 16]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          qword [rsp + 24]
    add          rsi, rdi
    adc          r12, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rcx
    adc          rsi, r13
    adc          r12, r14
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r11, rax
    adc          rdx, 0
    btr          r11, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r12
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r15
    add          rcx, [rsp + 72]
    adc          r8, rsi
    adc          r9, rax
    adc          r11, rdx
    add          rcx, r10
    adc          r8, rdi
    adc          r9, rbx
    adc          r11, 0
    mov          r10, [rsp + 56]                            ; reload
    shr          r10, 8
    mov          rsi, [rsp + 64]                            ; reload
    shl          rsi, 56
    xor          r10, rsi
    mov          rsi, [rsp + 64]                            ; reload
    shr          rsi, 8
    mov          rbx, r9
    mov          r9, [rsp + 48]                             ; reload
    mov          rbp, r11
    mov          r11, rsi
    mov          [rsp + 56], rcx                            ; spill
    mov          rcx, r8
    mov          r8, [rsp + 56]                             ; reload
    dec          r9
    jnz          ..@ivybridge_p25519_pow_loop1
    ; 5: store r
    mov          r10, [rsp + 32]                            ; reload
    mov          [r10 + 24], rbp
    mov          [r10 + 16], rbx
    mov          [r10 + 8], rcx
    mov          [r10], r8
    add          rsp, 80
..@ivybridge_p25519_pow_at8 equ $ - gharial_ivybridge_p25519_pow
    pop          r15
..@ivybridge_p25519_pow_at9 equ $ - gharial_ivybridge_p25519_pow
    pop          r14
..@ivybridge_p25519_pow_at10 equ $ - gharial_ivybridge_p25519_pow
    pop          r13
..@ivybridge_p25519_pow_at11 equ $ - gharial_ivybridge_p25519_pow
    pop          r12
..@ivybridge_p25519_pow_at12 equ $ - gharial_ivybridge_p25519_pow
    pop          rbp
..@ivybridge_p25519_pow_at13 equ $ - gharial_ivybridge_p25519_pow
    pop          rbx
..@ivybridge_p25519_pow_at14 equ $ - gharial_ivybridge_p25519_pow
    ret
..@ivybridge_p25519_pow_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p25519_pow_cie:
    dd ..@ivybridge_p25519_pow_fde - ..@ivybridge_p25519_pow_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p25519_pow_fde:
    dd ..@ivybridge_p25519_pow_fde_end - ..@ivybridge_p25519_pow_fde - 4, ..@ivybridge_p25519_pow_fde + 4 - ..@ivybridge_p25519_pow_cie
    dd gharial_ivybridge_p25519_pow - $
    dd ..@ivybridge_p25519_pow_end - gharial_ivybridge_p25519_pow
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p25519_pow_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at2 - ..@ivybridge_p25519_pow_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at3 - ..@ivybridge_p25519_pow_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at4 - ..@ivybridge_p25519_pow_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at5 - ..@ivybridge_p25519_pow_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at6 - ..@ivybridge_p25519_pow_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_at7 - ..@ivybridge_p25519_pow_at6
    db 0x0e, 136 & 0x7f | 0x80, 136 >> 7
    db 0x04
    dd ..@ivybridge_p25519_pow_at8 - ..@ivybridge_p25519_pow_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_p25519_pow_at9 - ..@ivybridge_p25519_pow_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p25519_pow_at10 - ..@ivybridge_p25519_pow_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p25519_pow_at11 - ..@ivybridge_p25519_pow_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p25519_pow_at12 - ..@ivybridge_p25519_pow_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p25519_pow_at13 - ..@ivybridge_p25519_pow_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p25519_pow_at14 - ..@ivybridge_p25519_pow_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p25519_pow_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
