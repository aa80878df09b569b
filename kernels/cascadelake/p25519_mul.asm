; SPDX-License-Identifier: 0BSD
;
; r = a*b modulo 2^255 - 19.
;
; void gharial_cascadelake_p25519_mul(residue r, const residue a, const residue b);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Cost     80 instructions (20 mulx), no vector registers, 64 bytes of stack, no constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_cascadelake_p25519_mul:function (..@cascadelake_p25519_mul_end - gharial_cascadelake_p25519_mul)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_p25519_mul:function hidden
gharial_inner_cascadelake_p25519_mul:
%endif

gharial_cascadelake_p25519_mul:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@cascadelake_p25519_mul_at1 equ $ - gharial_cascadelake_p25519_mul
    push         rbp
..@cascadelake_p25519_mul_at2 equ $ - gharial_cascadelake_p25519_mul
    push         r12
..@cascadelake_p25519_mul_at3 equ $ - gharial_cascadelake_p25519_mul
    push         r13
..@cascadelake_p25519_mul_at4 equ $ - gharial_cascadelake_p25519_mul
    push         r14
..@cascadelake_p25519_mul_at5 equ $ - gharial_cascadelake_p25519_mul
    push         r15
..@cascadelake_p25519_mul_at6 equ $ - gharial_cascadelake_p25519_mul
    sub          rsp, 16
..@cascadelake_p25519_mul_at7 equ $ - gharial_cascadelake_p25519_mul
    ; 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbx, rcx, [rax + 16]
    mulx         r12, rbp, [rax + 24]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rbp
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    adc          r12, 0
    xor          ebp, ebp
    mulx         r14, r13, [rax + 8]
    adcx         r11, r9
    mulx         r15, r9, [rax + 16]
    adcx         rcx, r8
    adox         rcx, r13
    adcx         rbx, r9
    mulx         r8, r9, [rax + 24]
    adox         rbx, r14
    adcx         r12, r15
    adox         r12, r9
    adcx         r8, rbp
    mov          rdx, [rsi + 16]
    mulx         r13, r9, [rax]
    adox         r8, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rax + 8]
    adcx         rcx, r9
    mov          [rsp], rcx                                 ; spill
    mulx         rcx, r9, [rax + 16]
    adcx         rbx, r13
    adox         rbx, r14
    adcx         r12, r9
    mulx         r13, r9, [rax + 24]
    adox         r12, r15
    adcx         r8, rcx
    adox         r8, r9
    adcx         r13, rbp
    mov          rdx, [rsi + 24]
    mulx         rcx, r9, [rax]
    adox         r13, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rax + 8]
    adcx         rbx, r9
    mov          [rsp + 8], r11                             ; spill
    mulx         r11, r9, [rax + 16]
    adcx         r12, rcx
    adox         r12, r14
    adcx         r8, r9
    mulx         r9, rax, [rax + 24]
    adox         r8, r15
    adcx         r13, r11
    adox         r13, rax
    adcx         r9, rbp
    adox         r9, rbp
    ; 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         r11, rax, r9
    add          rbx, rax
    adc          r11, 0
    btr          rbx, 63
    adc          r11, r11
    mulx         r9, rax, r12
    imul         r11, r11, 19
    xor          ecx, ecx
    adcx         r10, rax
    mulx         r8, rax, r8
    adox         r10, r11
    ; 3: store r
    mov          [rdi], r10
    mulx         r11, r10, r13                              ; 2
    adcx         r9, [rsp + 8]                              ; 2
    adox         r9, rax                                    ; 2
    mov          [rdi + 8], r9
    adcx         r10, [rsp]                                 ; 2
    adox         r10, r8                                    ; 2
    mov          [rdi + 16], r10
    adcx         rbx, r11                                   ; 2
    adox         rbx, rcx                                   ; 2
    mov          [rdi + 24], rbx
    add          rsp, 16
..@cascadelake_p25519_mul_at8 equ $ - gharial_cascadelake_p25519_mul
    pop          r15
..@cascadelake_p25519_mul_at9 equ $ - gharial_cascadelake_p25519_mul
    pop          r14
..@cascadelake_p25519_mul_at10 equ $ - gharial_cascadelake_p25519_mul
    pop          r13
..@cascadelake_p25519_mul_at11 equ $ - gharial_cascadelake_p25519_mul
    pop          r12
..@cascadelake_p25519_mul_at12 equ $ - gharial_cascadelake_p25519_mul
    pop          rbp
..@cascadelake_p25519_mul_at13 equ $ - gharial_cascadelake_p25519_mul
    pop          rbx
..@cascadelake_p25519_mul_at14 equ $ - gharial_cascadelake_p25519_mul
    ret
..@cascadelake_p25519_mul_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_p25519_mul_cie:
    dd ..@cascadelake_p25519_mul_fde - ..@cascadelake_p25519_mul_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_p25519_mul_fde:
    dd ..@cascadelake_p25519_mul_fde_end - ..@cascadelake_p25519_mul_fde - 4, ..@cascadelake_p25519_mul_fde + 4 - ..@cascadelake_p25519_mul_cie
    dd gharial_cascadelake_p25519_mul - $
    dd ..@cascadelake_p25519_mul_end - gharial_cascadelake_p25519_mul
    db 0
    db 0x04                                                 ; from here on,
    dd ..@cascadelake_p25519_mul_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at2 - ..@cascadelake_p25519_mul_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at3 - ..@cascadelake_p25519_mul_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at4 - ..@cascadelake_p25519_mul_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at5 - ..@cascadelake_p25519_mul_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at6 - ..@cascadelake_p25519_mul_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@cascadelake_p25519_mul_at7 - ..@cascadelake_p25519_mul_at6
    db 0x0e, 72
    db 0x04
    dd ..@cascadelake_p25519_mul_at8 - ..@cascadelake_p25519_mul_at7
    db 0x0e, 56
    db 0x04
    dd ..@cascadelake_p25519_mul_at9 - ..@cascadelake_p25519_mul_at8
    db 0x0e, 48
    db 0x04
    dd ..@cascadelake_p25519_mul_at10 - ..@cascadelake_p25519_mul_at9
    db 0x0e, 40
    db 0x04
    dd ..@cascadelake_p25519_mul_at11 - ..@cascadelake_p25519_mul_at10
    db 0x0e, 32
    db 0x04
    dd ..@cascadelake_p25519_mul_at12 - ..@cascadelake_p25519_mul_at11
    db 0x0e, 24
    db 0x04
    dd ..@cascadelake_p25519_mul_at13 - ..@cascadelake_p25519_mul_at12
    db 0x0e, 16
    db 0x04
    dd ..@cascadelake_p25519_mul_at14 - ..@cascadelake_p25519_mul_at13
    db 0x0e, 8
    align 8, db 0
..@cascadelake_p25519_mul_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
