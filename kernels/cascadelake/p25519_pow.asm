; SPDX-License-Identifier: 0BSD
;
; r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
;
; void gharial_cascadelake_p25519_pow(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Cost     185 instructions (34 mulx) with loops counted once, no vector registers, 120 bytes of
;          stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_cascadelake_p25519_pow:function (..@cascadelake_p25519_pow_end - gharial_cascadelake_p25519_pow)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_p25519_pow:function hidden
gharial_inner_cascadelake_p25519_pow:
%endif

gharial_cascadelake_p25519_pow:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@cascadelake_p25519_pow_at1 equ $ - gharial_cascadelake_p25519_pow
    push         rbp
..@cascadelake_p25519_pow_at2 equ $ - gharial_cascadelake_p25519_pow
    push         r12
..@cascadelake_p25519_pow_at3 equ $ - gharial_cascadelake_p25519_pow
    push         r13
..@cascadelake_p25519_pow_at4 equ $ - gharial_cascadelake_p25519_pow
    push         r14
..@cascadelake_p25519_pow_at5 equ $ - gharial_cascadelake_p25519_pow
    push         r15
..@cascadelake_p25519_pow_at6 equ $ - gharial_cascadelake_p25519_pow
    sub          rsp, 72
..@cascadelake_p25519_pow_at7 equ $ - gharial_cascadelake_p25519_pow
    ; 1: an addition chain, from y = x
    mov          rax, 76280848281960705
    mov          r10, 10687168031
    mov          r11d, 13
    mov          r9, [rsi]
    mov          r8, [rsi + 8]
    mov          rcx, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rsp + 32], rdi                            ; spill
    mov          [rsp + 40], rsi                            ; spill
..@cascadelake_p25519_pow_loop1:
    ; 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rsi, rax
    and          rsi, 255
    mov          rdi, rsi
    sub          rdi, 3
    mov          rdi, [rsp + 40]                            ; reload
    mov          rbp, r9
    cmovc        rbp, [rdi]
    mov          r12, r8
    cmovc        r12, [rdi + 8]
    mov          r13, rcx
    cmovc        r13, [rdi + 16]
    mov          r14, rbx
    cmovc        r14, [rdi + 24]
    mov          [rsp + 24], r14
    mov          [rsp + 16], r13
    mov          [rsp + 8], r12
    mov          [rsp], rbp
    mov          [rsp + 48], r11                            ; spill
    mov          [rsp + 56], rax                            ; spill
    mov          [rsp + 64], r10                            ; spill
..@cascadelake_p25519_pow_loop2:
    ; 3: y = y^(2^n)
    mov          rdx, r9
    mulx         r10, rax, rbx
    mulx         rdi, r11, rcx
    mov          rdx, r8
    mulx         r12, rbp, rbx
    add          rax, rdi
    mulx         r13, rdi, r9
    adc          r10, rbp
    mulx         r14, rbp, rcx
    adc          r12, 0
    add          r11, r13
    mov          rdx, rcx
    mulx         r15, r13, rbx
    adc          rax, rbp
    adc          r10, r14
    adc          r12, r13
    adc          r15, 0
    mov          rdx, r9
    mulx         rbp, r9, rdx
    xor          r13d, r13d
    adcx         rdi, rdi
    mov          rdx, r8
    mulx         r14, r8, rdx
    adox         rdi, rbp
    adcx         r11, r11
    adox         r11, r8
    adcx         rax, rax
    mov          rdx, rcx
    mulx         rcx, r8, rdx
    adox         rax, r14
    adcx         r10, r10
    adox         r10, r8
    adcx         r12, r12
    mov          rdx, rbx
    mulx         rbx, r8, rdx
    adox         r12, rcx
    adcx         r15, r15
    adox         r15, r8
    mov          edx, 38
    mulx         rcx, r8, rbx
    mov          rbx, r13
    adcx         rbx, r13
    adox         rbx, r13
    add          rax, r8
    adc          rcx, 0
    btr          rax, 63
    adc          rcx, rcx
    imul         r8, rcx, 19
    mulx         rcx, r10, r10
    imul         rbx, rbx, 38
    xor          ebp, ebp
    adcx         r9, r10
    mulx         rbp, r10, r12
    adox         r9, r8
    mulx         r12, r8, r15
    adcx         rdi, rcx
    adox         rdi, r10
    adcx         r11, r8
    adox         r11, rbp
    adcx         rax, r12
    adox         rax, rbx
    mov          r8, rdi
    mov          rcx, r11
    mov          rbx, rax
    dec          rsi
    jnz          ..@cascadelake_p25519_pow_loop2
    ; 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r9
    mulx         r10, rax, [rsp]
    mulx         rsi, r11, [rsp + 8]
    mulx         rbp, rdi, [rsp + 16]
    mulx         r12, r9, [rsp + 24]
    add          r10, r11
    adc          rdi, rsi
    adc          rbp, r9
    mov          rdx, r8
    mulx         r9, r11, [rsp]
    adc          r12, 0
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         r10, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rdi, r9
    adox         rdi, r13
    adcx         rbp, r11
    mulx         r9, r11, [rsp + 24]
    adox         rbp, r14
    adcx         r12, r15
    adox         r12, r11
    adcx         r9, rsi
    mov          rdx, rcx
    mulx         r8, r11, [rsp]
    adox         r9, rsi
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         rdi, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rbp, r8
    adox         rbp, r13
    adcx         r12, r11
    mulx         r8, r11, [rsp + 24]
    adox         r12, r14
    adcx         r9, r15
    adox         r9, r11
    adcx         r8, rsi
    mov          rdx, rbx
    mulx         rcx, r11, [rsp]
    adox         r8, rsi
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         rbp, r11
    mulx         r15, r11, [rsp + 16]
    adcx         r12, rcx
    adox         r12, r13
    adcx         r9, r11
    mulx         rcx, r11, [rsp + 24]
    adox         r9, r14
    adcx         r8, r15
    adox         r8, r11
    adcx         rcx, rsi
    adox         rcx, rsi
    mov          edx, 38
    mulx         rcx, r11, rcx
    add          rbp, r11
    adc          rcx, 0
    btr          rbp, 63
    adc          rcx, rcx
    mulx         rsi, r11, r12
    imul         rcx, rcx, 19
    xor          ebx, ebx
    adcx         rax, r11
    mulx         r9, r11, r9
    adox         rax, rcx
    mulx         rcx, r8, r8
    adcx         r10, rsi
    adox         r10, r11
    adcx         rdi, r8
    adox         rdi, r9
    adcx         rbp, rcx
    adox         rbp, rbx
    mov          r11, [rsp + 56]                            ; reload
    shr          r11, 8
    mov          r9, [rsp + 64]                             ; reload
    shl          r9, 56
    xor          r11, r9
    mov          r9, [rsp + 64]                             ; reload
    shr          r9, 8
    mov          r8, r10
    mov          rcx, rdi
    mov          rbx, rbp
    mov          r10, r9
    mov          r9, rax
    mov          rax, r11
    mov          r11, [rsp + 48]                            ; reload
    dec          r11
    jnz          ..@cascadelake_p25519_pow_loop1
    ; 5: store r
    mov          rax, [rsp + 32]                            ; reload
    mov          [rax + 24], rbx
    mov          [rax + 16], rcx
    mov          [rax + 8], r8
    mov          [rax], r9
    add          rsp, 72
..@cascadelake_p25519_pow_at8 equ $ - gharial_cascadelake_p25519_pow
    pop          r15
..@cascadelake_p25519_pow_at9 equ $ - gharial_cascadelake_p25519_pow
    pop          r14
..@cascadelake_p25519_pow_at10 equ $ - gharial_cascadelake_p25519_pow
    pop          r13
..@cascadelake_p25519_pow_at11 equ $ - gharial_cascadelake_p25519_pow
    pop          r12
..@cascadelake_p25519_pow_at12 equ $ - gharial_cascadelake_p25519_pow
    pop          rbp
..@cascadelake_p25519_pow_at13 equ $ - gharial_cascadelake_p25519_pow
    pop          rbx
..@cascadelake_p25519_pow_at14 equ $ - gharial_cascadelake_p25519_pow
    ret
..@cascadelake_p25519_pow_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_p25519_pow_cie:
    dd ..@cascadelake_p25519_pow_fde - ..@cascadelake_p25519_pow_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_p25519_pow_fde:
    dd ..@cascadelake_p25519_pow_fde_end - ..@cascadelake_p25519_pow_fde - 4, ..@cascadelake_p25519_pow_fde + 4 - ..@cascadelake_p25519_pow_cie
    dd gharial_cascadelake_p25519_pow - $
    dd ..@cascadelake_p25519_pow_end - gharial_cascadelake_p25519_pow
    db 0
    db 0x04                                                 ; from here on,
    dd ..@cascadelake_p25519_pow_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at2 - ..@cascadelake_p25519_pow_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at3 - ..@cascadelake_p25519_pow_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at4 - ..@cascadelake_p25519_pow_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at5 - ..@cascadelake_p25519_pow_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at6 - ..@cascadelake_p25519_pow_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_pow_at7 - ..@cascadelake_p25519_pow_at6
    db 0x0e, 128 & 0x7f | 0x80, 128 >> 7
    db 0x04
    dd ..@cascadelake_p25519_pow_at8 - ..@cascadelake_p25519_pow_at7
    db 0x0e, 56
    db 0x04
    dd ..@cascadelake_p25519_pow_at9 - ..@cascadelake_p25519_pow_at8
    db 0x0e, 48
    db 0x04
    dd ..@cascadelake_p25519_pow_at10 - ..@cascadelake_p25519_pow_at9
    db 0x0e, 40
    db 0x04
    dd ..@cascadelake_p25519_pow_at11 - ..@cascadelake_p25519_pow_at10
    db 0x0e, 32
    db 0x04
    dd ..@cascadelake_p25519_pow_at12 - ..@cascadelake_p25519_pow_at11
    db 0x0e, 24
    db 0x04
    dd ..@cascadelake_p25519_pow_at13 - ..@cascadelake_p25519_pow_at12
    db 0x0e, 16
    db 0x04
    dd ..@cascadelake_p25519_pow_at14 - ..@cascadelake_p25519_pow_at13
    db 0x0e, 8
    align 8, db 0
..@cascadelake_p25519_pow_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
