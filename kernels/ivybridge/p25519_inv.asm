; SPDX-License-Identifier: 0BSD
;
; r = the inverse and the character of a, modulo 2^255 - 19.
;
; void gharial_ivybridge_p25519_inv(residue_inverse r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t residue_inverse[64];
;     1/a, or 0 if a is 0; then 1 if a is a non-square, or else 0. Each is a residue.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  for x below 2p, x or x - p is below p
;          no entry of the matrix of 60 divsteps passes 2^60 in size
; Cost     769 instructions (29 mul) with loops counted once, no vector registers, 392 bytes of
;          stack, 56 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_ivybridge_p25519_inv:function (..@ivybridge_p25519_inv_end - gharial_ivybridge_p25519_inv)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_ivybridge_p25519_inv:function hidden
gharial_inner_ivybridge_p25519_inv:
%endif

gharial_ivybridge_p25519_inv:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@ivybridge_p25519_inv_at1 equ $ - gharial_ivybridge_p25519_inv
    push         rbp
..@ivybridge_p25519_inv_at2 equ $ - gharial_ivybridge_p25519_inv
    push         r12
..@ivybridge_p25519_inv_at3 equ $ - gharial_ivybridge_p25519_inv
    push         r13
..@ivybridge_p25519_inv_at4 equ $ - gharial_ivybridge_p25519_inv
    push         r14
..@ivybridge_p25519_inv_at5 equ $ - gharial_ivybridge_p25519_inv
    push         r15
..@ivybridge_p25519_inv_at6 equ $ - gharial_ivybridge_p25519_inv
    sub          rsp, 344
..@ivybridge_p25519_inv_at7 equ $ - gharial_ivybridge_p25519_inv
    ; 1: the inverse and the quadratic character, by divsteps
    mov          r10, [rsi + 24]
    btr          r10, 63
    mov          r11d, 0
    adc          r11, 0
    imul         r11, r11, 19
    add          r11, [rsi]
    mov          r9, [rsi + 8]
    adc          r9, 0
    mov          r8, [rsi + 16]
    adc          r8, 0
    adc          r10, 0
    mov          rcx, r11
    sub          rcx, -19
    mov          rsi, r9
    sbb          rsi, -1
    mov          rbx, r8
    sbb          rbx, -1
    mov          rbp, r10
    sbb          rbp, [rel ..@ivybridge_p25519_inv_c5]
    cmovc        rcx, r11
    mov          [rsp + 40], rcx
    cmovc        rsi, r9
    mov          [rsp + 48], rsi
    cmovc        rbx, r8
    mov          [rsp + 56], rbx
    cmovc        rbp, r10
    mov          [rsp + 64], rbp
    mov          r10d, 0
    mov          [rsp + 72], r10
    mov          r10, -19
    mov          [rsp], r10
    mov          r10, -1
    mov          [rsp + 8], r10
    mov          r10, -1
    mov          [rsp + 16], r10
    mov          r10, 9223372036854775807
    mov          [rsp + 24], r10
    mov          r10d, 0
    mov          [rsp + 32], r10
    mov          r10d, 0
    mov          [rsp + 80], r10
    mov          r10d, 0
    mov          [rsp + 88], r10
    mov          r10d, 0
    mov          [rsp + 96], r10
    mov          r10d, 0
    mov          [rsp + 104], r10
    mov          r10d, 0
    mov          [rsp + 112], r10
    mov          r10, 7307159009807384702
    mov          [rsp + 120], r10
    mov          r10, -8022545206571744055
    mov          [rsp + 128], r10
    mov          r10, -8837440009632912620
    mov          [rsp + 136], r10
    mov          r10, 4929710145372446145
    mov          [rsp + 144], r10
    mov          r10d, 0
    mov          [rsp + 152], r10
    mov          r10, -1
    mov          r11d, 0
    mov          r9d, 10
    mov          [rsp + 160], rdi                           ; spill
..@ivybridge_p25519_inv_loop1:
    ; 1: the inverse and the quadratic character, by divsteps
    mov          r8, [rsp]
    mov          rcx, [rsp + 40]
    mov          esi, 1
    mov          edi, 0
    mov          ebx, 0
    mov          ebp, 1
    mov          r12d, 4
    mov          [rsp + 168], r9                            ; spill
..@ivybridge_p25519_inv_loop2:
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r9, r8
    and          r9, 131071
    sar          r9, 1
    add          r9, [rel ..@ivybridge_p25519_inv_c0]
    mov          r13, rcx
    and          r13, 131071
    add          r13, [rel ..@ivybridge_p25519_inv_c1]
    mov          r14d, 0
    ; 3: a divstep, on f and g packed with their rows of the matrix
    mov          r15, r10
    sar          r15, 63
    mov          [rsp + 176], r12                           ; spill
    mov          r12, r9
    xor          r12, r15
    sar          r13, 1
    cmovnc       r12, r14
    cmovnc       r15, r14
    adc          r12, r13
    xor          r10, r15
    add          r10, -1
    add          r15, r15
    mov          r15, r9
    cmovc        r15, r13
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r13, r14
    xor          r13, r15
    and          r9, r15
    xor          r9, r14
    ; 4: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 184], r11                           ; spill
    mov          r11, r10
    sar          r11, 63
    mov          [rsp + 192], rbp                           ; spill
    mov          rbp, r15
    xor          rbp, r11
    sar          r12, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r12
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r15
    cmovc        r11, r12
    xor          r13, r11                                   ; 2
    and          r15, r11                                   ; 2
    xor          r9, r15                                    ; 2
    ; 5: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 6: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 7: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 8: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 9: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 10: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 11: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 12: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 13: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 14: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 15: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    xor          r13, r12                                   ; 2
    and          r11, r12                                   ; 2
    xor          r9, r11                                    ; 2
    ; 16: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r12
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r12
    cmovc        r11, r15
    xor          r13, r11                                   ; 2
    and          r12, r11                                   ; 2
    xor          r9, r12                                    ; 2
    ; 17: a divstep, on f and g packed with their rows of the matrix
    mov          r12, r10
    sar          r12, 63
    mov          r15, r11
    xor          r15, r12
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r12, r14
    adc          r15, rbp
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r11
    cmovc        r12, rbp
    ; 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    xor          r13, r12
    and          r11, r12
    xor          r9, r11
    mov          r11, r13
    xor          r11, r9
    shl          r13, 62
    xor          r11, r13
    shl          r9, 63
    xor          r11, r9
    mov          r9, r12
    add          r9, 262144
    add          r12, [rel ..@ivybridge_p25519_inv_c2]
    shl          r9, 25
    sar          r9, 44
    sar          r12, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rel ..@ivybridge_p25519_inv_c3]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    ; 18: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r13, r9
    imul         r13, r8
    mov          r14, r12
    imul         r14, rcx
    add          r13, r14
    imul         r8, rbp
    imul         rcx, r15
    add          r8, rcx
    sar          r13, 15                                    ; 1
    sar          r8, 15                                     ; 1
    ; 19: the matrix of the batch so far, after this run
    mov          rcx, r9
    imul         rcx, rsi
    mov          r14, r12
    imul         r14, rbx
    add          rcx, r14
    mov          r14, rbp
    imul         r14, rsi
    imul         rbx, r15
    add          r14, rbx
    mov          rbx, r9
    imul         rbx, rdi
    mov          [rsp + 200], r10                           ; spill
    mov          r10, r12
    imul         r10, [rsp + 192]
    add          rbx, r10
    imul         rbp, rdi
    imul         r15, [rsp + 192]
    add          rbp, r15
    ; 1: the inverse and the quadratic character, by divsteps
    sar          rsi, 63
    add          rdi, rsi
    mov          r10, rcx
    sar          r10, 63
    add          r10, rbx
    sar          r9, 63
    add          r12, r9
    ; 20: correct the count of flips of the Jacobi symbol
    xor          rdi, r10
    xor          r10, r12
    and          rdi, r10
    xor          r11, [rsp + 184]                           ; 1
    xor          r11, rdi                                   ; 1
    mov          r12, [rsp + 176]                           ; reload
    mov          r10, [rsp + 200]                           ; reload
    mov          rsi, rcx
    mov          rcx, r8
    mov          r8, r13
    mov          rdi, rbx
    mov          rbx, r14
    dec          r12
    jnz          ..@ivybridge_p25519_inv_loop2
    mov          r9, [rsp + 32]                             ; 1
    ; 21: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    mov          r8, [rsp]                                  ; reload
    add          r8, [rsp + 40]
    mov          rcx, [rsp + 8]                             ; reload
    adc          rcx, [rsp + 48]
    mov          r12, [rsp + 16]                            ; reload
    adc          r12, [rsp + 56]
    mov          r13, [rsp + 24]                            ; reload
    adc          r13, [rsp + 64]
    mov          r14, [rsp + 32]                            ; reload
    adc          r14, [rsp + 72]
    mov          r15, rsi
    add          r15, [rel ..@ivybridge_p25519_inv_c4]
    mov          [rsp + 176], r10                           ; spill
    mov          r10, rdi
    add          r10, [rel ..@ivybridge_p25519_inv_c4]
    mov          rax, r15
    mul          qword [rsp]
    mov          [rsp + 184], r11                           ; spill
    mov          r11, rax
    mov          [rsp + 192], r9                            ; spill
    mov          r9, rdx
    mov          rax, r15
    mul          qword [rsp + 8]
    mov          [rsp + 200], rdi                           ; spill
    mov          rdi, rax
    mov          [rsp + 208], rsi                           ; spill
    mov          rsi, rdx
    mov          rax, r15
    mul          qword [rsp + 16]
    mov          [rsp + 216], rbp                           ; spill
    mov          rbp, rax
    mov          [rsp + 224], rbx                           ; spill
    mov          rbx, rdx
    mov          rax, r15
    mul          qword [rsp + 24]
    mov          [rsp + 232], r14                           ; spill
    mov          r14, rax
    mov          [rsp + 240], r13                           ; spill
    mov          r13, rdx
    mov          rax, r15
    mul          qword [rsp + 32]
    add          r9, rdi
    adc          rbp, rsi
    adc          rbx, r14
    adc          rax, r13
    mov          rsi, rax
    mov          rax, r10
    mul          qword [rsp + 40]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword [rsp + 48]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword [rsp + 56]
    mov          [rsp + 248], r12                           ; spill
    mov          r12, rax
    mov          [rsp + 256], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, r10
    mul          qword [rsp + 64]
    mov          [rsp + 264], r8                            ; spill
    mov          r8, rax
    mov          [rsp + 272], r8                            ; spill
    mov          r8, rdx
    mov          rax, r10
    mul          qword [rsp + 72]
    add          r11, rdi
    adc          r9, r13
    adc          rbp, r12
    adc          rbx, rcx
    adc          rsi, rax
    add          r9, r14
    adc          rbp, r15
    adc          rbx, [rsp + 272]
    adc          rsi, r8
    shr          r11, 60
    mov          r10, r9
    shl          r10, 4
    xor          r11, r10
    shr          r9, 60
    mov          r10, rbp
    shl          r10, 4
    xor          r9, r10
    shr          rbp, 60
    mov          r10, rbx
    shl          r10, 4
    xor          rbp, r10
    shr          rbx, 60
    mov          r10, rsi
    shl          r10, 4
    xor          rbx, r10
    sar          rsi, 60
    sub          r11, [rsp + 264]
    sbb          r9, [rsp + 256]
    sbb          rbp, [rsp + 248]
    sbb          rbx, [rsp + 240]
    sbb          rsi, [rsp + 232]
    mov          r10, [rsp + 224]                           ; reload
    add          r10, [rel ..@ivybridge_p25519_inv_c4]
    mov          r8, [rsp + 216]                            ; reload
    add          r8, [rel ..@ivybridge_p25519_inv_c4]
    mov          rax, r10
    mul          qword [rsp]
    mov          [rsp], r11
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, r10
    mul          qword [rsp + 8]
    mov          [rsp + 8], r9
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, r10
    mul          qword [rsp + 16]
    mov          [rsp + 16], rbp
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, r10
    mul          qword [rsp + 24]
    mov          [rsp + 24], rbx
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword [rsp + 32]
    mov          [rsp + 32], rsi
    add          rcx, r9
    adc          rbp, rdi
    adc          r12, rbx
    adc          rax, r13
    mov          r10, rax
    mov          rax, r8
    mul          qword [rsp + 40]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, r8
    mul          qword [rsp + 48]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, r8
    mul          qword [rsp + 56]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, r8
    mul          qword [rsp + 64]
    mov          r15, rax
    mov          [rsp + 272], r15                           ; spill
    mov          r15, rdx
    mov          rax, r8
    mul          qword [rsp + 72]
    add          r11, r9
    adc          rcx, rsi
    adc          rbp, r13
    adc          r12, r14
    adc          r10, rax
    add          rcx, rdi
    adc          rbp, rbx
    adc          r12, [rsp + 272]
    adc          r10, r15
    shr          r11, 60
    mov          r9, rcx
    shl          r9, 4
    xor          r11, r9
    shr          rcx, 60
    mov          r9, rbp
    shl          r9, 4
    xor          rcx, r9
    shr          rbp, 60
    mov          r9, r12
    shl          r9, 4
    xor          rbp, r9
    shr          r12, 60
    mov          r9, r10
    shl          r9, 4
    xor          r12, r9
    sar          r10, 60
    sub          r11, [rsp + 264]
    mov          [rsp + 40], r11
    sbb          rcx, [rsp + 256]
    mov          [rsp + 48], rcx
    sbb          rbp, [rsp + 248]
    mov          [rsp + 56], rbp
    sbb          r12, [rsp + 240]
    mov          [rsp + 64], r12
    sbb          r10, [rsp + 232]
    mov          [rsp + 72], r10
    ; 1: the inverse and the quadratic character, by divsteps
    mov          r10, [rsp + 32]
    mov          r11, [rsp + 208]                           ; reload
    sar          r11, 63
    add          r11, [rsp + 200]
    ; 22: correct the count of flips of the Jacobi symbol
    mov          r9, [rsp + 192]                            ; reload
    xor          r9, r10
    xor          r10, r11
    and          r9, r10
    xor          r9, [rsp + 184]                            ; 1
    ; 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r10, [rsp + 80]
    mov          r11, [rsp + 88]
    mov          r8, [rsp + 96]
    mov          rcx, [rsp + 104]
    mov          rsi, -38
    sub          rsi, [rsp + 80]
    mov          rdi, -1
    sbb          rdi, [rsp + 88]
    mov          rbx, -1
    sbb          rbx, [rsp + 96]
    mov          rbp, -1
    sbb          rbp, [rsp + 104]
    mov          r12, [rsp + 120]
    mov          r13, [rsp + 128]
    mov          r14, [rsp + 136]
    mov          r15, [rsp + 144]
    mov          [rsp + 184], r9                            ; spill
    mov          r9, -38
    sub          r9, [rsp + 120]
    mov          [rsp + 192], r10                           ; spill
    mov          r10, -1
    sbb          r10, [rsp + 128]
    mov          [rsp + 232], r11                           ; spill
    mov          r11, -1
    sbb          r11, [rsp + 136]
    mov          [rsp + 240], r8                            ; spill
    mov          r8, -1
    sbb          r8, [rsp + 144]
    mov          [rsp + 248], rcx                           ; spill
    mov          ecx, 2
    mov          [rsp + 256], r15                           ; spill
    mov          r15, [rsp + 208]                           ; reload
    mov          [rsp + 208], r8                            ; spill
    mov          r8, [rsp + 200]                            ; reload
    mov          [rsp + 200], r14                           ; spill
    mov          r14, [rsp + 224]                           ; reload
    mov          [rsp + 224], r11                           ; spill
    mov          r11, [rsp + 216]                           ; reload
    mov          [rsp + 216], rsi                           ; spill
    mov          [rsp + 264], rdi                           ; spill
    mov          [rsp + 272], rbx                           ; spill
    mov          [rsp + 280], rbp                           ; spill
    mov          [rsp + 288], r12                           ; spill
    mov          [rsp + 296], r13                           ; spill
    mov          [rsp + 304], r9                            ; spill
    mov          [rsp + 312], r10                           ; spill
..@ivybridge_p25519_inv_loop3:
    ; 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r10, r15
    sar          r10, 63
    add          r15, r10
    xor          r15, r10
    add          r10, r10
    mov          r10, [rsp + 192]                           ; reload
    cmovc        r10, [rsp + 216]
    mov          r9, [rsp + 232]                            ; reload
    cmovc        r9, [rsp + 264]
    mov          rsi, [rsp + 240]                           ; reload
    cmovc        rsi, [rsp + 272]
    mov          rdi, [rsp + 248]                           ; reload
    cmovc        rdi, [rsp + 280]
    mov          rax, r15
    mul          r10
    mov          r10, rax
    mov          rbx, rdx
    mov          rax, r15
    mul          r9
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, r15
    mul          rsi
    mov          rsi, rax
    mov          r12, rdx
    mov          rax, r15
    mul          rdi
    add          rbx, r9
    adc          rsi, rbp
    adc          r12, rax
    adc          rdx, 0
    mov          r9, r8
    sar          r9, 63
    add          r8, r9
    xor          r8, r9
    add          r9, r9
    mov          r9, [rsp + 288]                            ; reload
    cmovc        r9, [rsp + 304]
    mov          rdi, [rsp + 296]                           ; reload
    cmovc        rdi, [rsp + 312]
    mov          rbp, [rsp + 200]                           ; reload
    cmovc        rbp, [rsp + 224]
    mov          r13, [rsp + 256]                           ; reload
    cmovc        r13, [rsp + 208]
    mov          r15, rdx
    mov          rax, r8
    mul          r9
    mov          r9, rax
    mov          [rsp + 320], rcx                           ; spill
    mov          rcx, rdx
    mov          rax, r8
    mul          rdi
    mov          rdi, rax
    mov          [rsp + 328], r14                           ; spill
    mov          r14, rdx
    mov          rax, r8
    mul          rbp
    mov          rbp, rax
    mov          [rsp + 336], r11                           ; spill
    mov          r11, rdx
    mov          rax, r8
    mul          r13
    add          rcx, rdi
    adc          rbp, r14
    adc          r11, rax
    adc          rdx, 0
    add          r9, r10
    adc          rcx, rbx
    adc          rbp, rsi
    adc          r11, r12
    adc          rdx, r15
    btr          r11, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r9, rax
    adc          rcx, rdx
    adc          rbp, 0
    adc          r11, 0
    add          r9, r10
    adc          rcx, 0
    adc          rbp, 0
    adc          r11, 0
    mov          r10, [rsp + 120]
    mov          [rsp + 120], r9
    mov          [rsp + 80], r10
    mov          r10, [rsp + 128]
    mov          [rsp + 128], rcx
    mov          [rsp + 88], r10
    mov          r10, [rsp + 136]
    mov          [rsp + 136], rbp
    mov          [rsp + 96], r10
    mov          r10, [rsp + 144]
    mov          [rsp + 144], r11
    mov          [rsp + 104], r10
    mov          rcx, [rsp + 320]                           ; reload
    mov          r15, [rsp + 328]                           ; reload
    mov          r8, [rsp + 336]                            ; reload
    mov          r14, [rsp + 328]                           ; reload
    mov          r11, [rsp + 336]                           ; reload
    dec          rcx
    jnz          ..@ivybridge_p25519_inv_loop3
    mov          r9, [rsp + 168]                            ; reload
    mov          r10, [rsp + 176]                           ; reload
    mov          r11, [rsp + 184]                           ; reload
    dec          r9
    jnz          ..@ivybridge_p25519_inv_loop1
    ; 1: the inverse and the quadratic character, by divsteps
    mov          r10, -38
    sub          r10, [rsp + 80]
    mov          r9, -1
    sbb          r9, [rsp + 88]
    mov          r8, -1
    sbb          r8, [rsp + 96]
    mov          rcx, -1
    sbb          rcx, [rsp + 104]
    mov          rsi, [rsp + 32]
    add          rsi, rsi
    mov          rsi, [rsp + 80]                            ; reload
    cmovc        rsi, r10
    mov          r10, [rsp + 88]                            ; reload
    cmovc        r10, r9
    mov          r9, [rsp + 96]                             ; reload
    cmovc        r9, r8
    mov          r8, [rsp + 104]                            ; reload
    cmovc        r8, rcx
    ; 24: store r
    mov          rcx, [rsp + 160]                           ; reload
    mov          [rcx + 24], r8
    mov          [rcx + 16], r9
    mov          [rcx + 8], r10
    mov          [rcx], rsi
    add          r11, r11                                   ; 1
    mov          r10d, 0                                    ; 1
    cmovc        r10, [rel ..@ivybridge_p25519_inv_c6]      ; 1
    mov          [rcx + 32], r10
    mov          r10d, 0
    mov          [rcx + 40], r10
    mov          r10d, 0
    mov          [rcx + 48], r10
    mov          r10d, 0
    mov          [rcx + 56], r10
    add          rsp, 344
..@ivybridge_p25519_inv_at8 equ $ - gharial_ivybridge_p25519_inv
    pop          r15
..@ivybridge_p25519_inv_at9 equ $ - gharial_ivybridge_p25519_inv
    pop          r14
..@ivybridge_p25519_inv_at10 equ $ - gharial_ivybridge_p25519_inv
    pop          r13
..@ivybridge_p25519_inv_at11 equ $ - gharial_ivybridge_p25519_inv
    pop          r12
..@ivybridge_p25519_inv_at12 equ $ - gharial_ivybridge_p25519_inv
    pop          rbp
..@ivybridge_p25519_inv_at13 equ $ - gharial_ivybridge_p25519_inv
    pop          rbx
..@ivybridge_p25519_inv_at14 equ $ - gharial_ivybridge_p25519_inv
    ret
..@ivybridge_p25519_inv_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_p25519_inv_c5:
    dq 0x7fffffffffffffff
    align 8, db 0
..@ivybridge_p25519_inv_c0:
    dq 0x0000000400000000
    align 8, db 0
..@ivybridge_p25519_inv_c1:
    dq 0x0080000000000000
    align 8, db 0
..@ivybridge_p25519_inv_c2:
    dq 0x0000004000000000
    align 8, db 0
..@ivybridge_p25519_inv_c3:
    dq 0x0000008000000000
    align 8, db 0
..@ivybridge_p25519_inv_c4:
    dq 0x1000000000000000
    align 8, db 0
..@ivybridge_p25519_inv_c6:
    dq 0x0000000000000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_p25519_inv_cie:
    dd ..@ivybridge_p25519_inv_fde - ..@ivybridge_p25519_inv_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_p25519_inv_fde:
    dd ..@ivybridge_p25519_inv_fde_end - ..@ivybridge_p25519_inv_fde - 4, ..@ivybridge_p25519_inv_fde + 4 - ..@ivybridge_p25519_inv_cie
    dd gharial_ivybridge_p25519_inv - $
    dd ..@ivybridge_p25519_inv_end - gharial_ivybridge_p25519_inv
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_p25519_inv_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at2 - ..@ivybridge_p25519_inv_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at3 - ..@ivybridge_p25519_inv_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at4 - ..@ivybridge_p25519_inv_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at5 - ..@ivybridge_p25519_inv_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at6 - ..@ivybridge_p25519_inv_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@ivybridge_p25519_inv_at7 - ..@ivybridge_p25519_inv_at6
    db 0x0e, 400 & 0x7f | 0x80, 400 >> 7
    db 0x04
    dd ..@ivybridge_p25519_inv_at8 - ..@ivybridge_p25519_inv_at7
    db 0x0e, 56
    db 0x04
    dd ..@ivybridge_p25519_inv_at9 - ..@ivybridge_p25519_inv_at8
    db 0x0e, 48
    db 0x04
    dd ..@ivybridge_p25519_inv_at10 - ..@ivybridge_p25519_inv_at9
    db 0x0e, 40
    db 0x04
    dd ..@ivybridge_p25519_inv_at11 - ..@ivybridge_p25519_inv_at10
    db 0x0e, 32
    db 0x04
    dd ..@ivybridge_p25519_inv_at12 - ..@ivybridge_p25519_inv_at11
    db 0x0e, 24
    db 0x04
    dd ..@ivybridge_p25519_inv_at13 - ..@ivybridge_p25519_inv_at12
    db 0x0e, 16
    db 0x04
    dd ..@ivybridge_p25519_inv_at14 - ..@ivybridge_p25519_inv_at13
    db 0x0e, 8
    align 8, db 0
..@ivybridge_p25519_inv_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
