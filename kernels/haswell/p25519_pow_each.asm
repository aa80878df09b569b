; SPDX-License-Identifier: 0BSD
;
; r[i] = p25519_pow of item i of each operand.
;
; p25519_pow(r, a):
; r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
;
; void gharial_haswell_p25519_pow_each(residue r[], const residue a[], size_t count);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = count; any alignment; r may be an operand whose items
;          have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    BMI2
; Cost     189 instructions (34 mulx) with loops counted once, no vector registers, 144 bytes of
;          stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_p25519_pow_each:function hidden (..@haswell_p25519_pow_each_end - gharial_haswell_p25519_pow_each)
%else
global gharial_haswell_p25519_pow_each:function (..@haswell_p25519_pow_each_end - gharial_haswell_p25519_pow_each)
%endif

gharial_haswell_p25519_pow_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_p25519_pow_each_at1 equ $ - gharial_haswell_p25519_pow_each
    push         rbp
..@haswell_p25519_pow_each_at2 equ $ - gharial_haswell_p25519_pow_each
    push         r12
..@haswell_p25519_pow_each_at3 equ $ - gharial_haswell_p25519_pow_each
    push         r13
..@haswell_p25519_pow_each_at4 equ $ - gharial_haswell_p25519_pow_each
    push         r14
..@haswell_p25519_pow_each_at5 equ $ - gharial_haswell_p25519_pow_each
    push         r15
..@haswell_p25519_pow_each_at6 equ $ - gharial_haswell_p25519_pow_each
    sub          rsp, 96
..@haswell_p25519_pow_each_at7 equ $ - gharial_haswell_p25519_pow_each
    mov          rax, rdx
..@haswell_p25519_pow_each_loop1:
    ; 1: an addition chain, from y = x
    mov          r10, 76280848281960705
    mov          r11, 10687168031
    mov          r9d, 13
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
    mov          rbx, [rsi + 16]
    mov          rbp, [rsi + 24]
    mov          [rsp + 32], rax                            ; spill
    mov          [rsp + 40], rdi                            ; spill
    mov          [rsp + 48], rsi                            ; spill
..@haswell_p25519_pow_each_loop2:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rax, r10
    and          rax, 255
    mov          rsi, rax
    sub          rsi, 3
    mov          rsi, [rsp + 48]                            ; reload
    mov          rdi, r8
    cmovc        rdi, [rsi]
    mov          r12, rcx
    cmovc        r12, [rsi + 8]
    mov          r13, rbx
    cmovc        r13, [rsi + 16]
    mov          r14, rbp
    cmovc        r14, [rsi + 24]
    mov          [rsp + 24], r14
    mov          [rsp + 16], r13
    mov          [rsp + 8], r12
    mov          [rsp], rdi
    mov          [rsp + 56], r9                             ; spill
    mov          [rsp + 64], r10                            ; spill
    mov          [rsp + 72], r11                            ; spill
..@haswell_p25519_pow_each_loop3:
    ; 3: y = y^(2^n)
    mov          rdx, r8
    mulx         r11, r10, rbp
    mulx         rsi, r9, rbx
    mov          rdx, rcx
    mulx         r12, rdi, rbp
    add          r10, rsi
    mulx         r13, rsi, r8
    adc          r11, rdi
    mulx         r14, rdi, rbx
    adc          r12, 0
    add          r9, r13
    mov          rdx, rbx
    mulx         r15, r13, rbp
    adc          r10, rdi
    adc          r11, r14
    mov          rdx, r8
    mulx         rdi, r8, rdx
    adc          r12, r13
    mov          rdx, rcx
    mulx         r13, rcx, rdx
    adc          r15, 0
    add          rdi, rsi
    mov          rdx, rbx
    mulx         r14, rbx, rdx
    adc          rcx, r9
    adc          r13, r10
    mov          rdx, rbp
    mov          [rsp + 80], rax                            ; spill
    mulx         rax, rbp, rdx
    adc          rbx, r11
    adc          r14, r12
    adc          rbp, r15
    mov          [rsp + 88], r8                             ; spill
    mov          r8d, 0
    adc          r8, 0
    add          rdi, rsi
    adc          rcx, r9
    adc          r13, r10
    adc          rbx, r11
    adc          r14, r12
    mov          edx, 38
    mulx         r10, rax, rax
    adc          rbp, r15
    adc          r8, 0
    add          r13, rax
    adc          r10, 0
    btr          r13, 63
    adc          r10, r10
    mulx         r11, rax, rbx
    imul         r10, r10, 19
    mulx         rsi, r9, r14
    imul         r8, r8, 38
    mulx         rbp, rbx, rbp
    add          rax, r10
    adc          r11, r9
    adc          rbx, rsi
    adc          rbp, r8
    add          rax, [rsp + 88]
    adc          r11, rdi
    adc          rbx, rcx
    adc          rbp, r13
    mov          r8, rax
    mov          rax, [rsp + 80]                            ; reload
    mov          rcx, r11
    dec          rax
    jnz          ..@haswell_p25519_pow_each_loop3
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r8
    mulx         r10, rax, [rsp]
    mulx         r9, r11, [rsp + 8]
    mulx         rdi, rsi, [rsp + 16]
    mulx         r12, r8, [rsp + 24]
    add          r10, r11
    adc          rsi, r9
    mov          rdx, rcx
    mulx         r9, r11, [rsp]
    mulx         r14, r13, [rsp + 8]
    adc          rdi, r8
    mulx         r15, r8, [rsp + 16]
    adc          r12, 0
    mov          [rsp + 80], rax                            ; spill
    mulx         rax, rcx, [rsp + 24]
    add          r9, r13
    adc          r8, r14
    adc          r15, rcx
    adc          rax, 0
    add          r11, r10
    adc          r9, rsi
    adc          r8, rdi
    mov          rdx, rbx
    mulx         rcx, r10, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r15, r12
    mulx         r13, r12, [rsp + 16]
    adc          rax, 0
    mulx         r14, rbx, [rsp + 24]
    add          rcx, rsi
    adc          r12, rdi
    adc          r13, rbx
    adc          r14, 0
    add          r10, r9
    adc          rcx, r8
    adc          r12, r15
    mov          rdx, rbp
    mulx         r8, r9, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r13, rax
    mulx         rbx, rax, [rsp + 16]
    adc          r14, 0
    mulx         r15, rbp, [rsp + 24]
    add          r8, rsi
    adc          rax, rdi
    adc          rbx, rbp
    adc          r15, 0
    add          r9, rcx
    adc          r8, r12
    adc          rax, r13
    adc          rbx, r14
    adc          r15, 0
    mov          edx, 38
    mulx         rsi, rcx, r15
    add          r9, rcx
    adc          rsi, 0
    btr          r9, 63
    mulx         rcx, r8, r8
    adc          rsi, rsi
    imul         rsi, rsi, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, rbx
    add          r8, [rsp + 80]
    adc          r11, rcx
    adc          r10, rbx
    adc          r9, rbp
    add          r8, rsi
    adc          r11, rax
    adc          r10, rdi
    adc          r9, 0
    mov          rax, [rsp + 64]                            ; reload
    shr          rax, 8
    mov          rcx, [rsp + 72]                            ; reload
    shl          rcx, 56
    xor          rax, rcx
    mov          rcx, [rsp + 72]                            ; reload
    shr          rcx, 8
    mov          rbx, r10
    mov          rbp, r9
    mov          r9, [rsp + 56]                             ; reload
    mov          r10, rax
    mov          [rsp + 64], r11                            ; spill
    mov          r11, rcx
    mov          rcx, [rsp + 64]                            ; reload
    dec          r9
    jnz          ..@haswell_p25519_pow_each_loop2
    ; 5: store r
    mov          rax, [rsp + 40]                            ; reload
    mov          [rax + 24], rbp
    mov          [rax + 16], rbx
    mov          [rax + 8], rcx
    mov          [rax], r8
    ; 6: move to the next items
    add          rax, 32
    mov          rsi, [rsp + 48]                            ; reload
    add          rsi, 32
    mov          rdi, rax
    mov          rax, [rsp + 32]                            ; reload
    dec          rax
    jnz          ..@haswell_p25519_pow_each_loop1
    add          rsp, 96
..@haswell_p25519_pow_each_at8 equ $ - gharial_haswell_p25519_pow_each
    pop          r15
..@haswell_p25519_pow_each_at9 equ $ - gharial_haswell_p25519_pow_each
    pop          r14
..@haswell_p25519_pow_each_at10 equ $ - gharial_haswell_p25519_pow_each
    pop          r13
..@haswell_p25519_pow_each_at11 equ $ - gharial_haswell_p25519_pow_each
    pop          r12
..@haswell_p25519_pow_each_at12 equ $ - gharial_haswell_p25519_pow_each
    pop          rbp
..@haswell_p25519_pow_each_at13 equ $ - gharial_haswell_p25519_pow_each
    pop          rbx
..@haswell_p25519_pow_each_at14 equ $ - gharial_haswell_p25519_pow_each
    ret
..@haswell_p25519_pow_each_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_p25519_pow_each_cie:
    dd ..@haswell_p25519_pow_each_fde - ..@haswell_p25519_pow_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_p25519_pow_each_fde:
    dd ..@haswell_p25519_pow_each_fde_end - ..@haswell_p25519_pow_each_fde - 4, ..@haswell_p25519_pow_each_fde + 4 - ..@haswell_p25519_pow_each_cie
    dd gharial_haswell_p25519_pow_each - $
    dd ..@haswell_p25519_pow_each_end - gharial_haswell_p25519_pow_each
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_p25519_pow_each_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at2 - ..@haswell_p25519_pow_each_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at3 - ..@haswell_p25519_pow_each_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at4 - ..@haswell_p25519_pow_each_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at5 - ..@haswell_p25519_pow_each_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at6 - ..@haswell_p25519_pow_each_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_p25519_pow_each_at7 - ..@haswell_p25519_pow_each_at6
    db 0x0e, 152 & 0x7f | 0x80, 152 >> 7
    db 0x04
    dd ..@haswell_p25519_pow_each_at8 - ..@haswell_p25519_pow_each_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_p25519_pow_each_at9 - ..@haswell_p25519_pow_each_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_p25519_pow_each_at10 - ..@haswell_p25519_pow_each_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_p25519_pow_each_at11 - ..@haswell_p25519_pow_each_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_p25519_pow_each_at12 - ..@haswell_p25519_pow_each_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_p25519_pow_each_at13 - ..@haswell_p25519_pow_each_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_p25519_pow_each_at14 - ..@haswell_p25519_pow_each_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_p25519_pow_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
