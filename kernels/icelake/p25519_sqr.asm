; SPDX-License-Identifier: 0BSD
;
; r = a^2 modulo 2^255 - 19.
;
; void gharial_icelake_p25519_sqr(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Cost     63 instructions (14 mulx), no vector registers, 40 bytes of stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_p25519_sqr:function (..@icelake_p25519_sqr_end - gharial_icelake_p25519_sqr)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_p25519_sqr:function hidden
gharial_inner_icelake_p25519_sqr:
%endif

gharial_icelake_p25519_sqr:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@icelake_p25519_sqr_at1 equ $ - gharial_icelake_p25519_sqr
    push         rbp
..@icelake_p25519_sqr_at2 equ $ - gharial_icelake_p25519_sqr
    push         r12
..@icelake_p25519_sqr_at3 equ $ - gharial_icelake_p25519_sqr
    push         r13
..@icelake_p25519_sqr_at4 equ $ - gharial_icelake_p25519_sqr
    push         r14
..@icelake_p25519_sqr_at5 equ $ - gharial_icelake_p25519_sqr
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
    adc          rcx, rbx
    adc          r12, 0
    mov          rdx, [rsi]
    mulx         rbx, r8, rdx
    xor          ebp, ebp
    adcx         r9, r9
    mov          rdx, [rsi + 8]
    mulx         r14, r13, rdx
    adox         r9, rbx
    adcx         r11, r11
    adox         r11, r13
    adcx         rax, rax
    mov          rdx, [rsi + 16]
    mulx         r13, rbx, rdx
    adox         rax, r14
    adcx         r10, r10
    adox         r10, rbx
    adcx         rcx, rcx
    mov          rdx, [rsi + 24]
    mulx         rbx, rsi, rdx
    adox         rcx, r13
    adcx         r12, r12
    adox         r12, rsi
    adcx         rbx, rbp
    adox         rbx, rbp
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         rbx, rsi, rbx
    add          rax, rsi
    adc          rbx, 0
    btr          rax, 63
    adc          rbx, rbx
    mulx         rsi, r10, r10
    imul         rbx, rbx, 19
    xor          ebp, ebp
    adcx         r8, r10
    mulx         rcx, r10, rcx
    adox         r8, rbx
    ; 3: store r
    mov          [rdi], r8
    mulx         rbx, r8, r12                               ; 2
    adcx         r9, rsi                                    ; 2
    adox         r9, r10                                    ; 2
    mov          [rdi + 8], r9
    adcx         r11, r8                                    ; 2
    adox         r11, rcx                                   ; 2
    mov          [rdi + 16], r11
    adcx         rax, rbx                                   ; 2
    adox         rax, rbp                                   ; 2
    mov          [rdi + 24], rax
    pop          r14
..@icelake_p25519_sqr_at6 equ $ - gharial_icelake_p25519_sqr
    pop          r13
..@icelake_p25519_sqr_at7 equ $ - gharial_icelake_p25519_sqr
    pop          r12
..@icelake_p25519_sqr_at8 equ $ - gharial_icelake_p25519_sqr
    pop          rbp
..@icelake_p25519_sqr_at9 equ $ - gharial_icelake_p25519_sqr
    pop          rbx
..@icelake_p25519_sqr_at10 equ $ - gharial_icelake_p25519_sqr
    ret
..@icelake_p25519_sqr_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_p25519_sqr_cie:
    dd ..@icelake_p25519_sqr_fde - ..@icelake_p25519_sqr_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_p25519_sqr_fde:
    dd ..@icelake_p25519_sqr_fde_end - ..@icelake_p25519_sqr_fde - 4, ..@icelake_p25519_sqr_fde + 4 - ..@icelake_p25519_sqr_cie
    dd gharial_icelake_p25519_sqr - $
    dd ..@icelake_p25519_sqr_end - gharial_icelake_p25519_sqr
    db 0
    db 0x04                                                 ; from here on,
    dd ..@icelake_p25519_sqr_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@icelake_p25519_sqr_at2 - ..@icelake_p25519_sqr_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@icelake_p25519_sqr_at3 - ..@icelake_p25519_sqr_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@icelake_p25519_sqr_at4 - ..@icelake_p25519_sqr_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@icelake_p25519_sqr_at5 - ..@icelake_p25519_sqr_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@icelake_p25519_sqr_at6 - ..@icelake_p25519_sqr_at5
    db 0x0e, 40
    db 0x04
    dd ..@icelake_p25519_sqr_at7 - ..@icelake_p25519_sqr_at6
    db 0x0e, 32
    db 0x04
    dd ..@icelake_p25519_sqr_at8 - ..@icelake_p25519_sqr_at7
    db 0x0e, 24
    db 0x04
    dd ..@icelake_p25519_sqr_at9 - ..@icelake_p25519_sqr_at8
    db 0x0e, 16
    db 0x04
    dd ..@icelake_p25519_sqr_at10 - ..@icelake_p25519_sqr_at9
    db 0x0e, 8
    align 8, db 0
..@icelake_p25519_sqr_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
