; SPDX-License-Identifier: 0BSD
;
; r = the inverse and the character of a, modulo 2^255 - 19.
;
; void gharial_zen3_p25519_inv(residue_inverse r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t residue_inverse[64];
;     1/a, or 0 if a is 0; then 1 if a is a non-square, or else 0. Each is a residue.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Assumes  for x below 2p, x or x - p is below p
;          no entry of the matrix of 60 divsteps passes 2^60 in size
; Cost     697 instructions (29 mulx) with loops counted once, no vector registers, 384 bytes of
;          stack, 56 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_zen3_p25519_inv:function (..@zen3_p25519_inv_end - gharial_zen3_p25519_inv)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_zen3_p25519_inv:function hidden
gharial_inner_zen3_p25519_inv:
%endif

gharial_zen3_p25519_inv:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@zen3_p25519_inv_at1 equ $ - gharial_zen3_p25519_inv
    push         rbp
..@zen3_p25519_inv_at2 equ $ - gharial_zen3_p25519_inv
    push         r12
..@zen3_p25519_inv_at3 equ $ - gharial_zen3_p25519_inv
    push         r13
..@zen3_p25519_inv_at4 equ $ - gharial_zen3_p25519_inv
    push         r14
..@zen3_p25519_inv_at5 equ $ - gharial_zen3_p25519_inv
    push         r15
..@zen3_p25519_inv_at6 equ $ - gharial_zen3_p25519_inv
    sub          rsp, 336
..@zen3_p25519_inv_at7 equ $ - gharial_zen3_p25519_inv
    ; 1: the inverse and the quadratic character, by divsteps
    mov          rax, [rsi + 24]
    btr          rax, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    add          r10, [rsi]
    mov          r11, [rsi + 8]
    adc          r11, 0
    mov          r9, [rsi + 16]
    adc          r9, 0
    adc          rax, 0
    mov          r8, r10
    sub          r8, -19
    mov          rcx, r11
    sbb          rcx, -1
    mov          rsi, r9
    sbb          rsi, -1
    mov          rbx, rax
    sbb          rbx, [rel ..@zen3_p25519_inv_c5]
    cmovc        r8, r10
    mov          [rsp + 40], r8
    cmovc        rcx, r11
    mov          [rsp + 48], rcx
    cmovc        rsi, r9
    mov          [rsp + 56], rsi
    cmovc        rbx, rax
    mov          [rsp + 64], rbx
    mov          eax, 0
    mov          [rsp + 72], rax
    mov          rax, -19
    mov          [rsp], rax
    mov          rax, -1
    mov          [rsp + 8], rax
    mov          rax, -1
    mov          [rsp + 16], rax
    mov          rax, 9223372036854775807
    mov          [rsp + 24], rax
    mov          eax, 0
    mov          [rsp + 32], rax
    mov          eax, 0
    mov          [rsp + 80], rax
    mov          eax, 0
    mov          [rsp + 88], rax
    mov          eax, 0
    mov          [rsp + 96], rax
    mov          eax, 0
    mov          [rsp + 104], rax
    mov          eax, 0
    mov          [rsp + 112], rax
    mov          rax, 7307159009807384702
    mov          [rsp + 120], rax
    mov          rax, -8022545206571744055
    mov          [rsp + 128], rax
    mov          rax, -8837440009632912620
    mov          [rsp + 136], rax
    mov          rax, 4929710145372446145
    mov          [rsp + 144], rax
    mov          eax, 0
    mov          [rsp + 152], rax
    mov          rax, -1
    mov          r10d, 0
    mov          r11d, 10
    mov          [rsp + 160], rdi                           ; spill
..@zen3_p25519_inv_loop1:
    ; 1: the inverse and the quadratic character, by divsteps
    mov          r9, [rsp]
    mov          r8, [rsp + 40]
    mov          ecx, 1
    mov          esi, 0
    mov          edi, 0
    mov          ebx, 1
    mov          ebp, 4
    mov          [rsp + 168], r11                           ; spill
..@zen3_p25519_inv_loop2:
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r11, r9
    and          r11, 131071
    sar          r11, 1
    add          r11, [rel ..@zen3_p25519_inv_c0]
    mov          r12, r8
    and          r12, 131071
    add          r12, [rel ..@zen3_p25519_inv_c1]
    mov          r13d, 0
    ; 3: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r12, r13
    xor          r12, r14
    and          r11, r14
    xor          r11, r13
    ; 4: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 176], rbp                           ; spill
    mov          rbp, rax
    sar          rbp, 63
    mov          [rsp + 184], r10                           ; spill
    mov          r10, r14
    xor          r10, rbp
    sar          r15, 1
    cmovnc       r10, r13
    cmovnc       rbp, r13
    adc          r10, r15
    xor          rax, rbp
    add          rax, -1
    add          rbp, rbp
    mov          rbp, r14
    cmovc        rbp, r15
    xor          r12, rbp                                   ; 2
    and          r14, rbp                                   ; 2
    xor          r11, r14                                   ; 2
    ; 5: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, rbp
    xor          r15, r14
    sar          r10, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r10
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, rbp
    cmovc        r14, r10
    xor          r12, r14                                   ; 2
    and          rbp, r14                                   ; 2
    xor          r11, rbp                                   ; 2
    ; 6: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 7: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, rbp
    xor          r12, r14                                   ; 2
    and          r10, r14                                   ; 2
    xor          r11, r10                                   ; 2
    ; 8: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 9: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, rbp
    xor          r12, r14                                   ; 2
    and          r10, r14                                   ; 2
    xor          r11, r10                                   ; 2
    ; 10: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 11: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, rbp
    xor          r12, r14                                   ; 2
    and          r10, r14                                   ; 2
    xor          r11, r10                                   ; 2
    ; 12: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 13: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, rbp
    xor          r12, r14                                   ; 2
    and          r10, r14                                   ; 2
    xor          r11, r10                                   ; 2
    ; 14: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 15: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, rbp
    xor          r12, r14                                   ; 2
    and          r10, r14                                   ; 2
    xor          r11, r10                                   ; 2
    ; 16: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          rbp, r14
    xor          rbp, r10
    sar          r15, 1
    cmovnc       rbp, r13
    cmovnc       r10, r13
    adc          rbp, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          r12, r10                                   ; 2
    and          r14, r10                                   ; 2
    xor          r11, r14                                   ; 2
    ; 17: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r13, r10
    cmovc        r13, rbp
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    xor          r12, r13
    and          r10, r13
    xor          r11, r10
    mov          r10, r12
    xor          r10, r11
    shl          r12, 62
    xor          r10, r12
    shl          r11, 63
    xor          r10, r11
    mov          r11, r13
    add          r11, 262144
    add          r13, [rel ..@zen3_p25519_inv_c2]
    shl          r11, 25
    sar          r11, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rel ..@zen3_p25519_inv_c3]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    ; 18: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r12, r11
    imul         r12, r9
    mov          r14, r13
    imul         r14, r8
    add          r12, r14
    imul         r9, rbp
    imul         r8, r15
    add          r9, r8
    sar          r12, 15                                    ; 1
    sar          r9, 15                                     ; 1
    ; 19: the matrix of the batch so far, after this run
    mov          r8, r11
    imul         r8, rcx
    mov          r14, r13
    imul         r14, rdi
    add          r8, r14
    mov          r14, rbp
    imul         r14, rcx
    imul         rdi, r15
    add          r14, rdi
    mov          rdi, r11
    imul         rdi, rsi
    mov          [rsp + 192], rax                           ; spill
    mov          rax, r13
    imul         rax, rbx
    add          rdi, rax
    imul         rbp, rsi
    imul         r15, rbx
    add          rbp, r15
    ; 1: the inverse and the quadratic character, by divsteps
    sar          rcx, 63
    add          rsi, rcx
    mov          rax, r8
    sar          rax, 63
    add          rax, rdi
    sar          r11, 63
    add          r13, r11
    ; 20: correct the count of flips of the Jacobi symbol
    xor          rsi, rax
    xor          rax, r13
    and          rsi, rax
    xor          r10, [rsp + 184]                           ; 1
    xor          r10, rsi                                   ; 1
    mov          rax, [rsp + 192]                           ; reload
    mov          rcx, r8
    mov          r8, r9
    mov          r9, r12
    mov          rsi, rdi
    mov          rdi, r14
    mov          rbx, rbp
    mov          rbp, [rsp + 176]                           ; reload
    dec          rbp
    jnz          ..@zen3_p25519_inv_loop2
    mov          r11, [rsp + 32]                            ; 1
    ; 21: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    mov          r9, [rsp]                                  ; reload
    add          r9, [rsp + 40]
    mov          r8, [rsp + 8]                              ; reload
    adc          r8, [rsp + 48]
    mov          rbp, [rsp + 16]                            ; reload
    adc          rbp, [rsp + 56]
    mov          r12, [rsp + 24]                            ; reload
    adc          r12, [rsp + 64]
    mov          r13, [rsp + 32]                            ; reload
    adc          r13, [rsp + 72]
    mov          r14, rcx
    add          r14, [rel ..@zen3_p25519_inv_c4]
    mov          rdx, r14
    mov          [rsp + 176], rax                           ; spill
    mulx         rax, r15, [rsp]
    mov          [rsp + 184], r10                           ; spill
    mov          [rsp + 192], r11                           ; spill
    mulx         r11, r10, [rsp + 8]
    mov          [rsp + 200], rcx                           ; spill
    mov          [rsp + 208], rbx                           ; spill
    mulx         rbx, rcx, [rsp + 16]
    mov          [rsp + 216], rdi                           ; spill
    mov          rdi, rsi
    add          rdi, [rel ..@zen3_p25519_inv_c4]
    mov          [rsp + 224], rsi                           ; spill
    mov          [rsp + 232], r13                           ; spill
    mulx         r13, rsi, [rsp + 24]
    add          rax, r10
    mulx         r14, r10, [rsp + 32]
    adc          rcx, r11
    adc          rbx, rsi
    mov          rdx, rdi
    mulx         rsi, r11, [rsp + 40]
    adc          r10, r13
    xor          r13d, r13d
    mulx         r14, r13, [rsp + 48]
    adcx         r15, r11
    mov          [rsp + 240], r12                           ; spill
    mulx         r12, r11, [rsp + 56]
    adcx         rax, rsi
    adox         rax, r13
    adcx         rcx, r11
    mulx         rsi, r11, [rsp + 64]
    adox         rcx, r14
    mulx         r13, rdi, [rsp + 72]
    adcx         rbx, r12
    adox         rbx, r11
    adcx         r10, rdi
    adox         r10, rsi
    shr          r15, 60
    mov          r11, rax
    shl          r11, 4
    xor          r15, r11
    shr          rax, 60
    mov          r11, rcx
    shl          r11, 4
    xor          rax, r11
    shr          rcx, 60
    mov          r11, rbx
    shl          r11, 4
    xor          rcx, r11
    shr          rbx, 60
    mov          r11, r10
    shl          r11, 4
    xor          rbx, r11
    sar          r10, 60
    sub          r15, r9
    sbb          rax, r8
    sbb          rcx, rbp
    sbb          rbx, [rsp + 240]
    sbb          r10, [rsp + 232]
    mov          r11, [rsp + 216]                           ; reload
    add          r11, [rel ..@zen3_p25519_inv_c4]
    mov          rdx, r11
    mulx         rdi, rsi, [rsp]
    mov          [rsp], r15
    mulx         r13, r12, [rsp + 8]
    mov          [rsp + 8], rax
    mulx         r14, rax, [rsp + 16]
    mov          [rsp + 16], rcx
    mov          rcx, [rsp + 208]                           ; reload
    add          rcx, [rel ..@zen3_p25519_inv_c4]
    mov          [rsp + 248], rbp                           ; spill
    mulx         rbp, r15, [rsp + 24]
    mov          [rsp + 24], rbx
    add          rdi, r12
    mulx         rbx, r11, [rsp + 32]
    mov          [rsp + 32], r10
    adc          rax, r13
    adc          r14, r15
    mov          rdx, rcx
    mulx         rbx, r10, [rsp + 40]
    adc          r11, rbp
    xor          ebp, ebp
    mulx         r12, rbp, [rsp + 48]
    adcx         rsi, r10
    mulx         r13, r10, [rsp + 56]
    adcx         rdi, rbx
    adox         rdi, rbp
    adcx         rax, r10
    mulx         rbx, r10, [rsp + 64]
    adox         rax, r12
    mulx         rbp, rcx, [rsp + 72]
    adcx         r14, r13
    adox         r14, r10
    adcx         r11, rcx
    adox         r11, rbx
    shr          rsi, 60
    mov          r10, rdi
    shl          r10, 4
    xor          rsi, r10
    shr          rdi, 60
    mov          r10, rax
    shl          r10, 4
    xor          rdi, r10
    shr          rax, 60
    mov          r10, r14
    shl          r10, 4
    xor          rax, r10
    shr          r14, 60
    mov          r10, r11
    shl          r10, 4
    xor          r14, r10
    sar          r11, 60
    sub          rsi, r9
    mov          [rsp + 40], rsi
    sbb          rdi, r8
    mov          [rsp + 48], rdi
    sbb          rax, [rsp + 248]
    mov          [rsp + 56], rax
    sbb          r14, [rsp + 240]
    mov          [rsp + 64], r14
    sbb          r11, [rsp + 232]
    mov          [rsp + 72], r11
    ; 1: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 32]
    mov          r10, [rsp + 200]                           ; reload
    sar          r10, 63
    add          r10, [rsp + 224]
    ; 22: correct the count of flips of the Jacobi symbol
    mov          r11, [rsp + 192]                           ; reload
    xor          r11, rax
    xor          rax, r10
    and          r11, rax
    xor          r11, [rsp + 184]                           ; 1
    ; 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          rax, [rsp + 80]
    mov          r10, [rsp + 88]
    mov          r9, [rsp + 96]
    mov          r8, [rsp + 104]
    mov          rcx, -38
    sub          rcx, [rsp + 80]
    mov          rsi, -1
    sbb          rsi, [rsp + 88]
    mov          rdi, -1
    sbb          rdi, [rsp + 96]
    mov          rbx, -1
    sbb          rbx, [rsp + 104]
    mov          rbp, [rsp + 120]
    mov          r12, [rsp + 128]
    mov          r13, [rsp + 136]
    mov          r14, [rsp + 144]
    mov          r15, -38
    sub          r15, [rsp + 120]
    mov          [rsp + 184], r11                           ; spill
    mov          r11, -1
    sbb          r11, [rsp + 128]
    mov          [rsp + 192], rax                           ; spill
    mov          rax, -1
    sbb          rax, [rsp + 136]
    mov          [rsp + 232], r10                           ; spill
    mov          r10, -1
    sbb          r10, [rsp + 144]
    mov          [rsp + 240], r9                            ; spill
    mov          r9d, 2
    mov          [rsp + 248], r14                           ; spill
    mov          r14, [rsp + 200]                           ; reload
    mov          [rsp + 200], r10                           ; spill
    mov          r10, [rsp + 224]                           ; reload
    mov          [rsp + 224], r13                           ; spill
    mov          r13, [rsp + 216]                           ; reload
    mov          [rsp + 216], rax                           ; spill
    mov          rax, [rsp + 208]                           ; reload
    mov          [rsp + 208], r8                            ; spill
    mov          [rsp + 256], rcx                           ; spill
    mov          [rsp + 264], rsi                           ; spill
    mov          [rsp + 272], rdi                           ; spill
    mov          [rsp + 280], rbx                           ; spill
    mov          [rsp + 288], rbp                           ; spill
    mov          [rsp + 296], r12                           ; spill
    mov          [rsp + 304], r15                           ; spill
    mov          [rsp + 312], r11                           ; spill
..@zen3_p25519_inv_loop3:
    ; 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r11, r14
    sar          r11, 63
    add          r14, r11
    xor          r14, r11
    add          r11, r11
    mov          r11, [rsp + 192]                           ; reload
    cmovc        r11, [rsp + 256]
    mov          r8, [rsp + 232]                            ; reload
    cmovc        r8, [rsp + 264]
    mov          rdx, r14
    mulx         rcx, r11, r11
    mulx         rsi, r8, r8
    mov          rdi, [rsp + 240]                           ; reload
    cmovc        rdi, [rsp + 272]
    mulx         rbx, rdi, rdi
    mov          rbp, [rsp + 208]                           ; reload
    cmovc        rbp, [rsp + 280]
    mulx         r12, rbp, rbp
    add          rcx, r8
    adc          rdi, rsi
    adc          rbx, rbp
    adc          r12, 0
    mov          r8, r10
    sar          r8, 63
    add          r10, r8
    xor          r10, r8
    add          r8, r8
    mov          r8, [rsp + 288]                            ; reload
    cmovc        r8, [rsp + 304]
    mov          rsi, [rsp + 296]                           ; reload
    cmovc        rsi, [rsp + 312]
    mov          rbp, [rsp + 224]                           ; reload
    cmovc        rbp, [rsp + 216]
    mov          rdx, r10
    mulx         r14, r8, r8
    mov          r15, [rsp + 248]                           ; reload
    cmovc        r15, [rsp + 200]
    mov          [rsp + 320], r9                            ; spill
    xor          r9d, r9d
    mov          [rsp + 328], r13                           ; spill
    mulx         r13, rsi, rsi
    adcx         r11, r8
    mulx         rbp, r8, rbp
    adcx         rcx, r14
    adox         rcx, rsi
    adcx         rdi, r8
    mulx         r8, r10, r15
    adox         rdi, r13
    adcx         rbx, rbp
    adox         rbx, r10
    adcx         r12, r8
    adox         r12, r9
    btr          rbx, 63
    mov          r10d, 0
    adc          r10, 0
    mov          edx, 38
    mulx         r8, r9, r12
    imul         r10, r10, 19
    xor          esi, esi
    adcx         r11, r9
    adox         r11, r10
    adcx         rcx, r8
    adox         rcx, rsi
    adcx         rdi, rsi
    adox         rdi, rsi
    adcx         rbx, rsi
    adox         rbx, rsi
    mov          r10, [rsp + 120]
    mov          [rsp + 120], r11
    mov          [rsp + 80], r10
    mov          r10, [rsp + 128]
    mov          [rsp + 128], rcx
    mov          [rsp + 88], r10
    mov          r10, [rsp + 136]
    mov          [rsp + 136], rdi
    mov          [rsp + 96], r10
    mov          r10, [rsp + 144]
    mov          [rsp + 144], rbx
    mov          [rsp + 104], r10
    mov          r9, [rsp + 320]                            ; reload
    mov          r14, [rsp + 328]                           ; reload
    mov          r10, rax
    mov          r13, [rsp + 328]                           ; reload
    dec          r9
    jnz          ..@zen3_p25519_inv_loop3
    mov          r11, [rsp + 168]                           ; reload
    mov          rax, [rsp + 176]                           ; reload
    mov          r10, [rsp + 184]                           ; reload
    dec          r11
    jnz          ..@zen3_p25519_inv_loop1
    ; 1: the inverse and the quadratic character, by divsteps
    mov          rax, -38
    sub          rax, [rsp + 80]
    mov          r11, -1
    sbb          r11, [rsp + 88]
    mov          r9, -1
    sbb          r9, [rsp + 96]
    mov          r8, -1
    sbb          r8, [rsp + 104]
    mov          rcx, [rsp + 32]
    add          rcx, rcx
    mov          rcx, [rsp + 80]                            ; reload
    cmovc        rcx, rax
    mov          rax, [rsp + 88]                            ; reload
    cmovc        rax, r11
    mov          r11, [rsp + 96]                            ; reload
    cmovc        r11, r9
    mov          r9, [rsp + 104]                            ; reload
    cmovc        r9, r8
    ; 24: store r
    mov          r8, [rsp + 160]                            ; reload
    mov          [r8 + 24], r9
    mov          [r8 + 16], r11
    mov          [r8 + 8], rax
    mov          [r8], rcx
    add          r10, r10                                   ; 1
    mov          eax, 0                                     ; 1
    cmovc        rax, [rel ..@zen3_p25519_inv_c6]           ; 1
    mov          [r8 + 32], rax
    mov          eax, 0
    mov          [r8 + 40], rax
    mov          eax, 0
    mov          [r8 + 48], rax
    mov          eax, 0
    mov          [r8 + 56], rax
    add          rsp, 336
..@zen3_p25519_inv_at8 equ $ - gharial_zen3_p25519_inv
    pop          r15
..@zen3_p25519_inv_at9 equ $ - gharial_zen3_p25519_inv
    pop          r14
..@zen3_p25519_inv_at10 equ $ - gharial_zen3_p25519_inv
    pop          r13
..@zen3_p25519_inv_at11 equ $ - gharial_zen3_p25519_inv
    pop          r12
..@zen3_p25519_inv_at12 equ $ - gharial_zen3_p25519_inv
    pop          rbp
..@zen3_p25519_inv_at13 equ $ - gharial_zen3_p25519_inv
    pop          rbx
..@zen3_p25519_inv_at14 equ $ - gharial_zen3_p25519_inv
    ret
..@zen3_p25519_inv_end:

section .rodata align=64
    align 8, db 0
..@zen3_p25519_inv_c5:
    dq 0x7fffffffffffffff
    align 8, db 0
..@zen3_p25519_inv_c0:
    dq 0x0000000400000000
    align 8, db 0
..@zen3_p25519_inv_c1:
    dq 0x0080000000000000
    align 8, db 0
..@zen3_p25519_inv_c2:
    dq 0x0000004000000000
    align 8, db 0
..@zen3_p25519_inv_c3:
    dq 0x0000008000000000
    align 8, db 0
..@zen3_p25519_inv_c4:
    dq 0x1000000000000000
    align 8, db 0
..@zen3_p25519_inv_c6:
    dq 0x0000000000000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@zen3_p25519_inv_cie:
    dd ..@zen3_p25519_inv_fde - ..@zen3_p25519_inv_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@zen3_p25519_inv_fde:
    dd ..@zen3_p25519_inv_fde_end - ..@zen3_p25519_inv_fde - 4, ..@zen3_p25519_inv_fde + 4 - ..@zen3_p25519_inv_cie
    dd gharial_zen3_p25519_inv - $
    dd ..@zen3_p25519_inv_end - gharial_zen3_p25519_inv
    db 0
    db 0x04                                                 ; from here on,
    dd ..@zen3_p25519_inv_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at2 - ..@zen3_p25519_inv_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at3 - ..@zen3_p25519_inv_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at4 - ..@zen3_p25519_inv_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at5 - ..@zen3_p25519_inv_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at6 - ..@zen3_p25519_inv_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@zen3_p25519_inv_at7 - ..@zen3_p25519_inv_at6
    db 0x0e, 392 & 0x7f | 0x80, 392 >> 7
    db 0x04
    dd ..@zen3_p25519_inv_at8 - ..@zen3_p25519_inv_at7
    db 0x0e, 56
    db 0x04
    dd ..@zen3_p25519_inv_at9 - ..@zen3_p25519_inv_at8
    db 0x0e, 48
    db 0x04
    dd ..@zen3_p25519_inv_at10 - ..@zen3_p25519_inv_at9
    db 0x0e, 40
    db 0x04
    dd ..@zen3_p25519_inv_at11 - ..@zen3_p25519_inv_at10
    db 0x0e, 32
    db 0x04
    dd ..@zen3_p25519_inv_at12 - ..@zen3_p25519_inv_at11
    db 0x0e, 24
    db 0x04
    dd ..@zen3_p25519_inv_at13 - ..@zen3_p25519_inv_at12
    db 0x0e, 16
    db 0x04
    dd ..@zen3_p25519_inv_at14 - ..@zen3_p25519_inv_at13
    db 0x0e, 8
    align 8, db 0
..@zen3_p25519_inv_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
