; SPDX-License-Identifier: 0BSD
;
; r[i] = p25519_pow of item i of each operand.
;
; p25519_pow(r, a):
; r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
;
; void gharial_ivybridge_p25519_pow_each(residue r[], const residue a[], size_t count);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = count; any alignment; r may be an operand whose items
;          have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    x86-64
; Cost     264 instructions (34 mul) with loops counted once, no vector registers, 136 bytes of
;          stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_p25519_pow_each:function hidden (..@ivybridge_p25519_pow_each_end - gharial_ivybridge_p25519_pow_each)
%else
global gharial_ivybridge_p25519_pow_each:function (..@ivybridge_p25519_pow_each_end - gharial_ivybridge_p25519_pow_each)
%endif

gharial_ivybridge_p25519_pow_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p25519_pow_each_at1 equ $ - gharial_ivybridge_p25519_pow_each
    push         rbp
..@ivybridge_p25519_pow_each_at2 equ $ - gharial_ivybridge_p25519_pow_each
    push         r12
..@ivybridge_p25519_pow_each_at3 equ $ - gharial_ivybridge_p25519_pow_each
    push         r13
..@ivybridge_p25519_pow_each_at4 equ $ - gharial_ivybridge_p25519_pow_each
    push         r14
..@ivybridge_p25519_pow_each_at5 equ $ - gharial_ivybridge_p25519_pow_each
    push         r15
..@ivybridge_p25519_pow_each_at6 equ $ - gharial_ivybridge_p25519_pow_each
    sub          rsp, 88
..@ivybridge_p25519_pow_each_at7 equ $ - gharial_ivybridge_p25519_pow_each
    mov          r10, rdx
..@ivybridge_p25519_pow_each_loop1:
    ; 1: an addition chain, from y = x
    mov          r11, 76280848281960705
    mov          r9, 10687168031
    mov          r8d, 13
    mov          rcx, [rsi]
    mov          rbx, [rsi + 8]
    mov          rbp, [rsi + 16]
    mov          r12, [rsi + 24]
    mov          [rsp + 32], r10                            ; spill
    mov          [rsp + 40], rdi                            ; spill
    mov          [rsp + 48], rsi                            ; spill
..@ivybridge_p25519_pow_each_loop2:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          r10, r11
    and          r10, 255
    mov          rsi, r10
    sub          rsi, 3
    mov          rsi, [rsp + 48]                            ; reload
    mov          rdi, rcx
    cmovc        rdi, [rsi]
    mov          r13, rbx
    cmovc        r13, [rsi + 8]
    mov          r14, rbp
    cmovc        r14, [rsi + 16]
    mov          r15, r12
    cmovc        r15, [rsi + 24]
    mov          [rsp + 24], r15
    mov          [rsp + 16], r14
    mov          [rsp + 8], r13
    mov          [rsp], rdi
    mov          [rsp + 56], r8                             ; spill
    mov          [rsp + 64], r11                            ; spill
    mov          [rsp + 72], r9                             ; spill
..@ivybridge_p25519_pow_each_loop3:
    ; 3: y = y^(2^n)
    mov          rax, rcx
    mul          r12
    mov          r11, rax
    mov          r9, rdx
    mov          rax, rcx
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, rbx
    mul          r12
    add          r11, rsi
    adc          r9, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, rcx
    mul          rbx
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, rbx
    mul          rbp
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          r12
    add          r8, r13
    adc          r11, r14
    adc          r9, r15
    adc          rsi, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, rcx
    mul          rcx
    mov          rcx, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          rbp
    mov          rbp, rax
    mov          [rsp + 80], r10                            ; spill
    mov          r10, rdx
    mov          rax, r12
    mul          r12
    add          r14, rdi
    adc          rbx, r8
    adc          r15, r11
    adc          rbp, r9
    adc          r10, rsi
    adc          rax, r13
    mov          r12d, 0
    adc          r12, 0
    add          r14, rdi
    adc          rbx, r8
    adc          r15, r11
    adc          rbp, r9
    adc          r10, rsi
    adc          rax, r13
    adc          r12, 0
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r10
    mov          r10, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r11
    imul         r11, r12, 38
    add          r8, r9
    adc          rsi, r10
    adc          rax, rdi
    adc          rdx, r11
    add          r8, rcx
    adc          rsi, r14
    adc          rax, rbx
    adc          rdx, r15
    mov          r10, [rsp + 80]                            ; reload
    mov          rcx, r8
    mov          rbx, rsi
    mov          rbp, rax
    mov          r12, rdx
    dec          r10
    jnz          ..@ivybridge_p25519_pow_each_loop3
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rax, rcx
    mul          qword [rsp]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, rcx
    mul          qword [rsp + 8]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, rcx
    mul          qword [rsp + 16]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, rcx
    mul          qword [rsp + 24]
    add          r11, r9
    adc          rsi, r8
    adc          rdi, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, rbx
    mul          qword [rsp]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, rbx
    mul          qword [rsp + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          qword [rsp + 16]
    mov          r15, rax
    mov          [rsp + 80], r10                            ; spill
    mov          r10, rdx
    mov          rax, rbx
    mul          qword [rsp + 24]
    add          rcx, r13
    adc          r15, r14
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rcx, rsi
    adc          r15, rdi
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rbp
    mul          qword [rsp]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, rbp
    mul          qword [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, rbp
    mul          qword [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbp
    mul          qword [rsp + 24]
    add          rsi, rdi
    adc          r13, rbx
    adc          r14, rax
    adc          rdx, 0
    add          r9, rcx
    adc          rsi, r15
    adc          r13, r10
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, r12
    mul          qword [rsp]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, r12
    mul          qword [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, r12
    mul          qword [rsp + 16]
    mov          rbp, rax
    mov          r15, rdx
    mov          rax, r12
    mul          qword [rsp + 24]
    add          rcx, rdi
    adc          rbp, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rsi
    adc          rcx, r13
    adc          rbp, r14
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
    mul          rcx
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rbp
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r15
    add          rcx, [rsp + 80]
    adc          r8, rsi
    adc          r9, rax
    adc          r11, rdx
    add          rcx, r10
    adc          r8, rdi
    adc          r9, rbx
    adc          r11, 0
    mov          r10, [rsp + 64]                            ; reload
    shr          r10, 8
    mov          rsi, [rsp + 72]                            ; reload
    shl          rsi, 56
    xor          r10, rsi
    mov          rsi, [rsp + 72]                            ; reload
    shr          rsi, 8
    mov          rbx, r8
    mov          r8, [rsp + 56]                             ; reload
    mov          rbp, r9
    mov          r12, r11
    mov          r11, r10
    mov          r9, rsi
    dec          r8
    jnz          ..@ivybridge_p25519_pow_each_loop2
    ; 5: store r
    mov          r10, [rsp + 40]                            ; reload
    mov          [r10 + 24], r12
    mov          [r10 + 16], rbp
    mov          [r10 + 8], rbx
    mov          [r10], rcx
    ; 6: move to the next items
    add          r10, 32
    mov          rsi, [rsp + 48]                            ; reload
    add          rsi, 32
    mov          rdi, r10
    mov          r10, [rsp + 32]                            ; reload
    dec          r10
    jnz          ..@ivybridge_p25519_pow_each_loop1
    add          rsp, 88
..@ivybridge_p25519_pow_each_at8 equ $ - gharial_ivybridge_p25519_pow_each
    pop          r15
..@ivybridge_p25519_pow_each_at9 equ $ - gharial_ivybridge_p25519_pow_each
    pop          r14
..@ivybridge_p25519_pow_each_at10 equ $ - gharial_ivybridge_p25519_pow_each
    pop          r13
..@ivybridge_p25519_pow_each_at11 equ $ - gharial_ivybridge_p25519_pow_each
    pop          r12
..@ivybridge_p25519_pow_each_at12 equ $ - gharial_ivybridge_p25519_pow_each
    pop          rbp
..@ivybridge_p25519_pow_each_at13 equ $ - gharial_ivybridge_p25519_pow_each
    pop          rbx
..@ivybridge_p25519_pow_each_at14 equ $ - gharial_ivybridge_p25519_pow_each
    ret
..@ivybridge_p25519_pow_each_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p25519_pow_each_cie:
    dd ..@ivybridge_p25519_pow_each_fde - ..@ivybridge_p25519_pow_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p25519_pow_each_fde:
    dd ..@ivybridge_p25519_pow_each_fde_end - ..@ivybridge_p25519_pow_each_fde - 4, ..@ivybridge_p25519_pow_each_fde + 4 - ..@ivybridge_p25519_pow_each_cie
    dd gharial_ivybridge_p25519_pow_each - $
    dd ..@ivybridge_p25519_pow_each_end - gharial_ivybridge_p25519_pow_each
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p25519_pow_each_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at2 - ..@ivybridge_p25519_pow_each_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at3 - ..@ivybridge_p25519_pow_each_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at4 - ..@ivybridge_p25519_pow_each_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at5 - ..@ivybridge_p25519_pow_each_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at6 - ..@ivybridge_p25519_pow_each_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at7 - ..@ivybridge_p25519_pow_each_at6
    db 0x0e, 144 & 0x7f | 0x80, 144 >> 7
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at8 - ..@ivybridge_p25519_pow_each_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at9 - ..@ivybridge_p25519_pow_each_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at10 - ..@ivybridge_p25519_pow_each_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at11 - ..@ivybridge_p25519_pow_each_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at12 - ..@ivybridge_p25519_pow_each_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at13 - ..@ivybridge_p25519_pow_each_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p25519_pow_each_at14 - ..@ivybridge_p25519_pow_each_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p25519_pow_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
