; SPDX-License-Identifier: 0BSD
;
; r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
;
; A point of small order gives 0, which is for the caller to refuse.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_broadwell_x25519(residue r, const x25519_scalar k, const residue point);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t x25519_scalar[32];
;     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
;
; Calling  System V: rdi = r, rsi = k, rdx = point; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2, ADX
; Assumes  a sum that carries twice is too small to carry again
;          a difference that borrows twice is too large to borrow again
;          for x below 2p, x or x - p is below p
;          no entry of the matrix of 60 divsteps passes 2^60 in size
; Cost     1744 instructions (209 mulx) with loops counted once, no vector registers, 664 bytes of
;          stack, 88 bytes of constants
;
; Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_x25519:function (..@broadwell_x25519_end - gharial_broadwell_x25519)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_broadwell_x25519:function hidden
gharial_inner_broadwell_x25519:
%endif

gharial_broadwell_x25519:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@broadwell_x25519_at1 equ $ - gharial_broadwell_x25519
    push         rbp
..@broadwell_x25519_at2 equ $ - gharial_broadwell_x25519
    push         r12
..@broadwell_x25519_at3 equ $ - gharial_broadwell_x25519
    push         r13
..@broadwell_x25519_at4 equ $ - gharial_broadwell_x25519
    push         r14
..@broadwell_x25519_at5 equ $ - gharial_broadwell_x25519
    push         r15
..@broadwell_x25519_at6 equ $ - gharial_broadwell_x25519
    sub          rsp, 616
..@broadwell_x25519_at7 equ $ - gharial_broadwell_x25519
    ; 1: clear the top bit
    mov          rax, [rdx + 24]
    btr          rax, 63
    ; 2: start from the identity and the point: (1, 1, u + 1, u - 1)
    mov          r10, [rdx]
    mov          r11, [rdx + 8]
    mov          r9, [rdx + 16]
    mov          [rsp + 24], rax                            ; spill
    mov          [rsp + 16], r9                             ; spill
    mov          [rsp + 8], r11                             ; spill
    mov          [rsp], r10                                 ; spill
    mov          rax, [rsp]                                 ; reload
    add          rax, [rel ..@broadwell_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    adc          r10, [rel ..@broadwell_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    adc          r11, [rel ..@broadwell_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    adc          r9, [rel ..@broadwell_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 104], r10
    adc          r11, 0
    mov          [rsp + 112], r11
    adc          r9, 0
    mov          [rsp + 120], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@broadwell_x25519_c1]
    add          rax, r10
    mov          [rsp + 96], rax
    mov          rax, [rsp]                                 ; reload
    sub          rax, [rel ..@broadwell_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    sbb          r10, [rel ..@broadwell_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    sbb          r11, [rel ..@broadwell_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    sbb          r9, [rel ..@broadwell_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    sub          rax, r8
    sbb          r10, 0
    mov          [rsp + 136], r10
    sbb          r11, 0
    mov          [rsp + 144], r11
    sbb          r9, 0
    mov          [rsp + 152], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@broadwell_x25519_c1]
    sub          rax, r10
    mov          [rsp + 128], rax
    mov          rax, [rel ..@broadwell_x25519_c0]
    mov          [rsp + 32], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 8]
    mov          [rsp + 40], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 16]
    mov          [rsp + 48], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 24]
    mov          [rsp + 56], rax
    mov          rax, [rel ..@broadwell_x25519_c0]
    mov          [rsp + 64], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 8]
    mov          [rsp + 72], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 16]
    mov          [rsp + 80], rax
    mov          rax, [rel ..@broadwell_x25519_c0 + 24]
    mov          [rsp + 88], rax
    ; 3: clamp k; swaps = k xor (k >> 1)
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    and          rax, -8
    shl          r9, 2
    shr          r9, 2
    mov          r8, 4611686018427387904
    xor          r9, r8
    mov          r8, rax
    shr          r8, 1
    xor          rax, r8
    mov          r8, r10
    shl          r8, 63
    xor          rax, r8
    ; 4: store the bits that are left
    mov          [rsp + 160], rax
    ; 3: clamp k; swaps = k xor (k >> 1)
    mov          rax, r10
    shr          rax, 1
    xor          r10, rax
    mov          rax, r11
    shl          rax, 63
    xor          r10, rax
    mov          [rsp + 168], r10                           ; 4
    mov          rax, r11
    shr          rax, 1
    xor          r11, rax
    mov          rax, r9
    shl          rax, 63
    xor          r11, rax
    mov          [rsp + 176], r11                           ; 4
    mov          rax, r9
    shr          rax, 1
    xor          r9, rax
    mov          [rsp + 184], r9                            ; 4
    mov          eax, 4
    mov          r10, rax
    mov          [rsp + 384], rdi                           ; spill
    mov          [rsp + 392], rax                           ; spill
..@broadwell_x25519_loop1:
    ; 5: take the top word of the bits
    mov          rax, [rsp + 184]
    mov          r11, [rsp]                                 ; reload
    mov          r9, [rsp + 8]                              ; reload
    mov          r8, [rsp + 16]                             ; reload
    mov          rcx, [rsp + 24]                            ; reload
    mov          esi, 64
    mov          [rsp + 400], r10                           ; spill
    mov          [rsp + 408], r11                           ; spill
    mov          [rsp + 416], r9                            ; spill
    mov          [rsp + 424], r8                            ; spill
    mov          [rsp + 432], rcx                           ; spill
..@broadwell_x25519_loop2:
    ; 6: swap = the top bit; the others move up
    add          rax, rax
    ; 7: a = second_sum if swap else first_sum
    mov          r10, [rsp + 32]                            ; reload
    cmovc        r10, [rsp + 96]
    mov          r11, [rsp + 40]                            ; reload
    cmovc        r11, [rsp + 104]
    mov          r9, [rsp + 48]                             ; reload
    cmovc        r9, [rsp + 112]
    mov          r8, [rsp + 56]                             ; reload
    cmovc        r8, [rsp + 120]
    ; 8: b = second_difference if swap else first_difference
    mov          rcx, [rsp + 64]                            ; reload
    cmovc        rcx, [rsp + 128]
    mov          rdi, [rsp + 72]                            ; reload
    cmovc        rdi, [rsp + 136]
    ; 9: da = second_difference*first_sum
    mov          rdx, [rsp + 128]                           ; reload
    mulx         rbp, rbx, [rsp + 32]
    mulx         r13, r12, [rsp + 40]
    mov          r14, [rsp + 80]                            ; reload
    cmovc        r14, [rsp + 144]                           ; 8
    mov          [rsp + 440], rsi                           ; spill
    mulx         rsi, r15, [rsp + 48]
    mov          [rsp + 448], rax                           ; spill
    mov          rax, [rsp + 88]                            ; reload
    cmovc        rax, [rsp + 152]                           ; 8
    mov          [rsp + 456], rdi                           ; spill
    mov          [rsp + 464], r14                           ; spill
    mulx         r14, rdi, [rsp + 56]
    add          rbp, r12
    adc          r15, r13
    adc          rsi, rdi
    mov          rdx, [rsp + 136]                           ; reload
    mulx         r12, rdi, [rsp + 32]
    adc          r14, 0
    xor          r13d, r13d
    mov          [rsp + 472], rcx                           ; spill
    mov          [rsp + 480], rax                           ; spill
    mulx         rax, rcx, [rsp + 40]
    adcx         rbp, rdi
    mov          [rsp + 488], r11                           ; spill
    mulx         r11, rdi, [rsp + 48]
    adcx         r15, r12
    adox         r15, rcx
    adcx         rsi, rdi
    mulx         rdi, rcx, [rsp + 56]
    adox         rsi, rax
    adcx         r14, r11
    adox         r14, rcx
    adcx         rdi, r13
    mov          rdx, [rsp + 144]                           ; reload
    mulx         r11, rax, [rsp + 32]
    adox         rdi, r13
    xor          ecx, ecx
    mulx         r13, r12, [rsp + 40]
    adcx         r15, rax
    mov          [rsp + 496], r9                            ; spill
    mulx         r9, rax, [rsp + 48]
    adcx         rsi, r11
    adox         rsi, r12
    adcx         r14, rax
    mulx         r11, rax, [rsp + 56]
    adox         r14, r13
    adcx         rdi, r9
    adox         rdi, rax
    adcx         r11, rcx
    mov          rdx, [rsp + 152]                           ; reload
    mulx         r9, rax, [rsp + 32]
    adox         r11, rcx
    xor          ecx, ecx
    mulx         r13, r12, [rsp + 40]
    adcx         rsi, rax
    mov          [rsp + 504], r10                           ; spill
    mulx         r10, rax, [rsp + 48]
    adcx         r14, r9
    adox         r14, r12
    adcx         rdi, rax
    mulx         r9, rax, [rsp + 56]
    adox         rdi, r13
    adcx         r11, r10
    adox         r11, rax
    adcx         r9, rcx
    adox         r9, rcx
    mov          edx, 38
    mulx         r10, rax, r9
    add          rsi, rax
    adc          r10, 0
    btr          rsi, 63
    adc          r10, r10
    mulx         r9, rax, r14
    imul         r10, r10, 19
    xor          ecx, ecx
    adcx         rbx, rax
    mulx         rdi, rax, rdi
    adox         rbx, r10
    mulx         r11, r10, r11
    adcx         rbp, r9
    adox         rbp, rax
    adcx         r15, r10
    adox         r15, rdi
    ; 10: cb = second_sum*first_difference
    mov          rdx, [rsp + 96]                            ; reload
    mulx         r10, rax, [rsp + 64]
    mulx         rdi, r9, [rsp + 72]
    adcx         rsi, r11                                   ; 9
    mulx         r12, r11, [rsp + 80]
    adox         rsi, rcx                                   ; 9
    mulx         r13, rcx, [rsp + 88]
    add          r10, r9
    adc          r11, rdi
    adc          r12, rcx
    mov          rdx, [rsp + 104]                           ; reload
    mulx         rcx, r9, [rsp + 64]
    adc          r13, 0
    xor          edi, edi
    mov          [rsp + 512], rsi                           ; spill
    mulx         rsi, r14, [rsp + 72]
    adcx         r10, r9
    mov          [rsp + 520], r15                           ; spill
    mulx         r15, r9, [rsp + 80]
    adcx         r11, rcx
    adox         r11, r14
    adcx         r12, r9
    mulx         rcx, r9, [rsp + 88]
    adox         r12, rsi
    adcx         r13, r15
    adox         r13, r9
    adcx         rcx, rdi
    mov          rdx, [rsp + 112]                           ; reload
    mulx         rsi, r9, [rsp + 64]
    adox         rcx, rdi
    xor          edi, edi
    mulx         r15, r14, [rsp + 72]
    adcx         r11, r9
    mov          [rsp + 528], rbp                           ; spill
    mulx         rbp, r9, [rsp + 80]
    adcx         r12, rsi
    adox         r12, r14
    adcx         r13, r9
    mulx         rsi, r9, [rsp + 88]
    adox         r13, r15
    adcx         rcx, rbp
    adox         rcx, r9
    adcx         rsi, rdi
    mov          rdx, [rsp + 120]                           ; reload
    mulx         rbp, r9, [rsp + 64]
    adox         rsi, rdi
    xor          edi, edi
    mulx         r15, r14, [rsp + 72]
    adcx         r12, r9
    mov          [rsp + 536], rbx                           ; spill
    mulx         rbx, r9, [rsp + 80]
    adcx         r13, rbp
    adox         r13, r14
    adcx         rcx, r9
    mulx         rbp, r9, [rsp + 88]
    adox         rcx, r15
    adcx         rsi, rbx
    adox         rsi, r9
    adcx         rbp, rdi
    adox         rbp, rdi
    mov          edx, 38
    mulx         rdi, r9, rbp
    add          r12, r9
    adc          rdi, 0
    btr          r12, 63
    adc          rdi, rdi
    mulx         rbx, r9, r13
    imul         rdi, rdi, 19
    xor          ebp, ebp
    adcx         rax, r9
    mulx         rcx, r9, rcx
    adox         rax, rdi
    mulx         rdi, rsi, rsi
    adcx         r10, rbx
    adox         r10, r9
    adcx         r11, rsi
    adox         r11, rcx
    ; 11: aa = a^2
    mov          rdx, [rsp + 504]                           ; reload
    mulx         rcx, r9, r8
    mulx         rbx, rsi, [rsp + 496]
    adcx         r12, rdi                                   ; 10
    mov          rdx, [rsp + 488]                           ; reload
    mulx         r13, rdi, r8
    adox         r12, rbp                                   ; 10
    add          r9, rbx
    mulx         rbp, rbx, [rsp + 504]
    adc          rcx, rdi
    mulx         r14, rdi, [rsp + 496]
    adc          r13, 0
    add          rsi, rbp
    mov          rdx, [rsp + 496]                           ; reload
    mulx         r15, rbp, r8
    adc          r9, rdi
    adc          rcx, r14
    adc          r13, rbp
    adc          r15, 0
    mov          rdx, [rsp + 504]                           ; reload
    mulx         rbp, rdi, rdx
    xor          r14d, r14d
    adcx         rbx, rbx
    mov          rdx, [rsp + 488]                           ; reload
    mov          [rsp + 504], r12                           ; spill
    mov          [rsp + 544], r11                           ; spill
    mulx         r11, r12, rdx
    adox         rbx, rbp
    adcx         rsi, rsi
    adox         rsi, r12
    adcx         r9, r9
    mov          rdx, [rsp + 496]                           ; reload
    mulx         r12, rbp, rdx
    adox         r9, r11
    adcx         rcx, rcx
    adox         rcx, rbp
    adcx         r13, r13
    mov          rdx, r8
    mulx         r8, r11, rdx
    adox         r13, r12
    adcx         r15, r15
    adox         r15, r11
    adcx         r8, r14
    adox         r8, r14
    mov          edx, 38
    mulx         r8, r11, r8
    add          r9, r11
    adc          r8, 0
    btr          r9, 63
    adc          r8, r8
    mulx         rcx, r11, rcx
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         rdi, r11
    mulx         r12, r11, r13
    adox         rdi, r8
    mulx         r13, r8, r15
    adcx         rbx, rcx
    adox         rbx, r11
    adcx         rsi, r8
    adox         rsi, r12
    ; 12: bb = b^2
    mov          rdx, [rsp + 472]                           ; reload
    mulx         r8, r11, [rsp + 480]
    mulx         r12, rcx, [rsp + 464]
    adcx         r9, r13                                    ; 11
    mov          rdx, [rsp + 456]                           ; reload
    mulx         r14, r13, [rsp + 480]
    adox         r9, rbp                                    ; 11
    add          r11, r12
    mulx         r12, rbp, [rsp + 472]
    adc          r8, r13
    mulx         r15, r13, [rsp + 464]
    adc          r14, 0
    add          rcx, r12
    mov          rdx, [rsp + 464]                           ; reload
    mov          [rsp + 488], r9                            ; spill
    mulx         r9, r12, [rsp + 480]
    adc          r11, r13
    adc          r8, r15
    adc          r14, r12
    adc          r9, 0
    mov          rdx, [rsp + 472]                           ; reload
    mulx         r13, r12, rdx
    xor          r15d, r15d
    adcx         rbp, rbp
    mov          rdx, [rsp + 456]                           ; reload
    mov          [rsp + 472], rsi                           ; spill
    mov          [rsp + 496], rbx                           ; spill
    mulx         rbx, rsi, rdx
    adox         rbp, r13
    adcx         rcx, rcx
    adox         rcx, rsi
    adcx         r11, r11
    mov          rdx, [rsp + 464]                           ; reload
    mulx         r13, rsi, rdx
    adox         r11, rbx
    adcx         r8, r8
    adox         r8, rsi
    adcx         r14, r14
    mov          rdx, [rsp + 480]                           ; reload
    mulx         rbx, rsi, rdx
    adox         r14, r13
    adcx         r9, r9
    adox         r9, rsi
    adcx         rbx, r15
    adox         rbx, r15
    mov          edx, 38
    mulx         rbx, rsi, rbx
    add          r11, rsi
    adc          rbx, 0
    btr          r11, 63
    adc          rbx, rbx
    mulx         rsi, r8, r8
    imul         rbx, rbx, 19
    xor          r13d, r13d
    adcx         r12, r8
    mulx         r14, r8, r14
    adox         r12, rbx
    mulx         rbx, r9, r9
    adcx         rbp, rsi
    adox         rbp, r8
    adcx         rcx, r9
    adox         rcx, r14
    adcx         r11, rbx
    adox         r11, r13
    ; 13: plus = da + cb
    mov          r9, [rsp + 536]                            ; reload
    add          r9, rax
    mov          r8, [rsp + 528]                            ; reload
    adc          r8, r10
    mov          rsi, [rsp + 520]                           ; reload
    adc          rsi, [rsp + 544]
    mov          rbx, [rsp + 512]                           ; reload
    adc          rbx, [rsp + 504]
    mov          r13d, 0
    cmovc        r13, [rel ..@broadwell_x25519_c1]
    add          r9, r13
    adc          r8, 0
    adc          rsi, 0
    adc          rbx, 0
    ; 14: minus = da - cb
    mov          r13, [rsp + 536]                           ; reload
    sub          r13, rax
    mov          rax, [rsp + 528]                           ; reload
    sbb          rax, r10
    mov          r10, [rsp + 520]                           ; reload
    sbb          r10, [rsp + 544]
    mov          r14, [rsp + 512]                           ; reload
    sbb          r14, [rsp + 504]
    mov          r15d, 0
    cmovc        r15, [rel ..@broadwell_x25519_c1]
    sub          r13, r15
    sbb          rax, 0
    sbb          r10, 0
    sbb          r14, 0
    ; 15: e = aa - bb
    mov          r15, rdi
    sub          r15, r12
    mov          [rsp + 456], r12                           ; spill
    mov          r12, [rsp + 496]                           ; reload
    sbb          r12, rbp
    mov          [rsp + 464], rbp                           ; spill
    mov          rbp, [rsp + 472]                           ; reload
    sbb          rbp, rcx
    mov          [rsp + 480], rcx                           ; spill
    mov          rcx, [rsp + 488]                           ; reload
    sbb          rcx, r11
    mov          [rsp + 504], r11                           ; spill
    mov          r11d, 0
    cmovc        r11, [rel ..@broadwell_x25519_c1]
    sub          r15, r11
    sbb          r12, 0
    ; 16: w = minus^2
    mov          rdx, r13
    mov          [rsp + 512], r8                            ; spill
    mulx         r8, r11, r14
    mov          [rsp + 520], rsi                           ; spill
    mov          [rsp + 528], r9                            ; spill
    mulx         r9, rsi, r10
    sbb          rbp, 0                                     ; 15
    mov          rdx, rax
    mov          [rsp + 536], rbx                           ; spill
    mov          [rsp + 544], rbp                           ; spill
    mulx         rbp, rbx, r14
    sbb          rcx, 0                                     ; 15
    add          r11, r9
    mov          [rsp + 552], r12                           ; spill
    mulx         r12, r9, r13
    adc          r8, rbx
    mov          [rsp + 560], rdi                           ; spill
    mulx         rdi, rbx, r10
    adc          rbp, 0
    add          rsi, r12
    mov          rdx, r10
    mov          [rsp + 568], r15                           ; spill
    mulx         r15, r12, r14
    adc          r11, rbx
    adc          r8, rdi
    adc          rbp, r12
    adc          r15, 0
    mov          rdx, r13
    mulx         rbx, rdi, rdx
    xor          r12d, r12d
    adcx         r9, r9
    mov          rdx, rax
    mulx         r13, rax, rdx
    adox         r9, rbx
    adcx         rsi, rsi
    adox         rsi, rax
    adcx         r11, r11
    mov          rdx, r10
    mulx         r10, rax, rdx
    adox         r11, r13
    adcx         r8, r8
    adox         r8, rax
    adcx         rbp, rbp
    mov          rdx, r14
    mulx         rbx, rax, rdx
    adox         rbp, r10
    adcx         r15, r15
    adox         r15, rax
    adcx         rbx, r12
    adox         rbx, r12
    mov          edx, 38
    mulx         r10, rax, rbx
    add          r11, rax
    adc          r10, 0
    btr          r11, 63
    adc          r10, r10
    mulx         r8, rax, r8
    imul         r10, r10, 19
    xor          ebx, ebx
    adcx         rdi, rax
    mulx         rbp, rax, rbp
    adox         rdi, r10
    mulx         r12, r10, r15
    adcx         r9, r8
    adox         r9, rax
    adcx         rsi, r10
    adox         rsi, rbp
    ; 17: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r10, rax, rcx
    adcx         r11, r12                                   ; 16
    adox         r11, rbx                                   ; 16
    add          rax, [rsp + 488]
    adc          r10, 0
    btr          rax, 63
    adc          r10, r10
    mulx         rbx, r8, [rsp + 568]
    imul         r10, r10, 19
    xor          ebp, ebp
    adcx         r8, [rsp + 560]
    mulx         r13, r12, [rsp + 552]
    adox         r8, r10
    mulx         r14, r10, [rsp + 544]
    adcx         rbx, [rsp + 496]
    adox         rbx, r12
    adcx         r10, [rsp + 472]
    adox         r10, r13
    ; 18: x3 = plus^2
    mov          rdx, [rsp + 528]                           ; reload
    mulx         r13, r12, [rsp + 536]
    mov          [rsp + 576], rcx                           ; spill
    mulx         rcx, r15, [rsp + 520]
    adcx         rax, r14                                   ; 17
    mov          rdx, [rsp + 512]                           ; reload
    mov          [rsp + 584], r10                           ; spill
    mulx         r10, r14, [rsp + 536]
    adox         rax, rbp                                   ; 17
    add          r12, rcx
    mulx         rbp, rcx, [rsp + 528]
    adc          r13, r14
    mov          [rsp + 592], rax                           ; spill
    mulx         rax, r14, [rsp + 520]
    adc          r10, 0
    add          r15, rbp
    mov          rdx, [rsp + 520]                           ; reload
    mov          [rsp + 600], rbx                           ; spill
    mulx         rbx, rbp, [rsp + 536]
    adc          r12, r14
    adc          r13, rax
    adc          r10, rbp
    adc          rbx, 0
    mov          rdx, [rsp + 528]                           ; reload
    mulx         rbp, rax, rdx
    xor          r14d, r14d
    adcx         rcx, rcx
    mov          rdx, [rsp + 512]                           ; reload
    mov          [rsp + 528], r8                            ; spill
    mov          [rsp + 608], r11                           ; spill
    mulx         r11, r8, rdx
    adox         rcx, rbp
    adcx         r15, r15
    adox         r15, r8
    adcx         r12, r12
    mov          rdx, [rsp + 520]                           ; reload
    mulx         rbp, r8, rdx
    adox         r12, r11
    adcx         r13, r13
    adox         r13, r8
    adcx         r10, r10
    mov          rdx, [rsp + 536]                           ; reload
    mulx         r8, r11, rdx
    adox         r10, rbp
    adcx         rbx, rbx
    adox         rbx, r11
    adcx         r8, r14
    adox         r8, r14
    mov          edx, 38
    mulx         r8, r11, r8
    add          r12, r11
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         rbp, r11, r13
    imul         r8, r8, 19
    xor          r13d, r13d
    adcx         rax, r11
    mulx         r11, r10, r10
    adox         rax, r8
    mulx         rbx, r8, rbx
    adcx         rcx, rbp
    adox         rcx, r10
    adcx         r15, r8
    adox         r15, r11
    ; 19: x2 = aa*bb
    mov          rdx, [rsp + 560]                           ; reload
    mulx         r11, r10, [rsp + 456]
    mulx         rbp, r8, [rsp + 464]
    adcx         r12, rbx                                   ; 18
    mulx         r14, rbx, [rsp + 480]
    adox         r12, r13                                   ; 18
    mov          [rsp + 512], r12                           ; spill
    mulx         r12, r13, [rsp + 504]
    add          r11, r8
    adc          rbx, rbp
    adc          r14, r13
    mov          rdx, [rsp + 496]                           ; reload
    mulx         rbp, r8, [rsp + 456]
    adc          r12, 0
    xor          r13d, r13d
    mov          [rsp + 520], r15                           ; spill
    mov          [rsp + 536], rcx                           ; spill
    mulx         rcx, r15, [rsp + 464]
    adcx         r11, r8
    mov          [rsp + 560], rax                           ; spill
    mulx         rax, r8, [rsp + 480]
    adcx         rbx, rbp
    adox         rbx, r15
    adcx         r14, r8
    mulx         rbp, r8, [rsp + 504]
    adox         r14, rcx
    adcx         r12, rax
    adox         r12, r8
    adcx         rbp, r13
    mov          rdx, [rsp + 472]                           ; reload
    mulx         r8, rax, [rsp + 456]
    adox         rbp, r13
    xor          ecx, ecx
    mulx         r15, r13, [rsp + 464]
    adcx         rbx, rax
    mov          [rsp + 496], rsi                           ; spill
    mulx         rsi, rax, [rsp + 480]
    adcx         r14, r8
    adox         r14, r13
    adcx         r12, rax
    mulx         r8, rax, [rsp + 504]
    adox         r12, r15
    adcx         rbp, rsi
    adox         rbp, rax
    adcx         r8, rcx
    mov          rdx, [rsp + 488]                           ; reload
    mulx         rsi, rax, [rsp + 456]
    adox         r8, rcx
    xor          ecx, ecx
    mulx         r15, r13, [rsp + 464]
    adcx         r14, rax
    mov          [rsp + 456], r9                            ; spill
    mulx         r9, rax, [rsp + 480]
    adcx         r12, rsi
    adox         r12, r13
    adcx         rbp, rax
    mulx         rsi, rax, [rsp + 504]
    adox         rbp, r15
    adcx         r8, r9
    adox         r8, rax
    adcx         rsi, rcx
    adox         rsi, rcx
    mov          edx, 38
    mulx         r9, rax, rsi
    add          r14, rax
    adc          r9, 0
    btr          r14, 63
    adc          r9, r9
    mulx         rcx, rax, r12
    imul         r9, r9, 19
    xor          esi, esi
    adcx         r10, rax
    mulx         rbp, rax, rbp
    adox         r10, r9
    mulx         r8, r9, r8
    adcx         r11, rcx
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, rbp
    ; 20: z3 = u*w
    mov          rdx, [rsp + 408]                           ; reload
    mulx         r9, rax, rdi
    mulx         rbp, rcx, [rsp + 456]
    adcx         r14, r8                                    ; 19
    mulx         r12, r8, [rsp + 496]
    adox         r14, rsi                                   ; 19
    mulx         r13, rsi, [rsp + 608]
    add          r9, rcx
    adc          r8, rbp
    adc          r12, rsi
    mov          rdx, [rsp + 416]                           ; reload
    mulx         rsi, rcx, rdi
    adc          r13, 0
    xor          ebp, ebp
    mov          [rsp + 464], r14                           ; spill
    mulx         r14, r15, [rsp + 456]
    adcx         r9, rcx
    mov          [rsp + 472], rbx                           ; spill
    mulx         rbx, rcx, [rsp + 496]
    adcx         r8, rsi
    adox         r8, r15
    adcx         r12, rcx
    mulx         rsi, rcx, [rsp + 608]
    adox         r12, r14
    adcx         r13, rbx
    adox         r13, rcx
    adcx         rsi, rbp
    mov          rdx, [rsp + 424]                           ; reload
    mulx         rbx, rcx, rdi
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 456]
    adcx         r8, rcx
    mov          [rsp + 480], r11                           ; spill
    mulx         r11, rcx, [rsp + 496]
    adcx         r12, rbx
    adox         r12, r14
    adcx         r13, rcx
    mulx         rbx, rcx, [rsp + 608]
    adox         r13, r15
    adcx         rsi, r11
    adox         rsi, rcx
    adcx         rbx, rbp
    mov          rdx, [rsp + 432]                           ; reload
    mulx         rcx, r11, rdi
    adox         rbx, rbp
    xor          edi, edi
    mulx         r14, rbp, [rsp + 456]
    adcx         r12, r11
    mulx         r15, r11, [rsp + 496]
    adcx         r13, rcx
    adox         r13, rbp
    adcx         rsi, r11
    mulx         rcx, r11, [rsp + 608]
    adox         rsi, r14
    adcx         rbx, r15
    adox         rbx, r11
    adcx         rcx, rdi
    adox         rcx, rdi
    mov          edx, 38
    mulx         rcx, r11, rcx
    add          r12, r11
    adc          rcx, 0
    btr          r12, 63
    adc          rcx, rcx
    mulx         rdi, r11, r13
    imul         rcx, rcx, 19
    xor          ebp, ebp
    adcx         rax, r11
    mulx         rsi, r11, rsi
    adox         rax, rcx
    mulx         rbx, rcx, rbx
    adcx         r9, rdi
    adox         r9, r11
    adcx         r8, rcx
    adox         r8, rsi
    ; 21: z2 = e*scaled
    mov          rdx, [rsp + 568]                           ; reload
    mulx         rcx, r11, [rsp + 528]
    mulx         rdi, rsi, [rsp + 600]
    adcx         r12, rbx                                   ; 20
    mulx         r13, rbx, [rsp + 584]
    adox         r12, rbp                                   ; 20
    mulx         r14, rbp, [rsp + 592]
    add          rcx, rsi
    adc          rbx, rdi
    adc          r13, rbp
    mov          rdx, [rsp + 552]                           ; reload
    mulx         rdi, rsi, [rsp + 528]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 456], r10                           ; spill
    mulx         r10, r15, [rsp + 600]
    adcx         rcx, rsi
    mov          [rsp + 488], r12                           ; spill
    mulx         r12, rsi, [rsp + 584]
    adcx         rbx, rdi
    adox         rbx, r15
    adcx         r13, rsi
    mulx         rdi, rsi, [rsp + 592]
    adox         r13, r10
    adcx         r14, r12
    adox         r14, rsi
    adcx         rdi, rbp
    mov          rdx, [rsp + 544]                           ; reload
    mulx         rsi, r10, [rsp + 528]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 600]
    adcx         rbx, r10
    mov          [rsp + 496], r8                            ; spill
    mulx         r8, r10, [rsp + 584]
    adcx         r13, rsi
    adox         r13, r12
    adcx         r14, r10
    mulx         rsi, r10, [rsp + 592]
    adox         r14, r15
    adcx         rdi, r8
    adox         rdi, r10
    adcx         rsi, rbp
    mov          rdx, [rsp + 576]                           ; reload
    mulx         r8, r10, [rsp + 528]
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 600]
    adcx         r13, r10
    mov          [rsp + 504], r9                            ; spill
    mulx         r9, r10, [rsp + 584]
    adcx         r14, r8
    adox         r14, r12
    adcx         rdi, r10
    mulx         r8, r10, [rsp + 592]
    adox         rdi, r15
    adcx         rsi, r9
    adox         rsi, r10
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 38
    mulx         r9, r10, r8
    add          r13, r10
    adc          r9, 0
    btr          r13, 63
    adc          r9, r9
    mulx         r8, r10, r14
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r11, r10
    mulx         rdi, r10, rdi
    adox         r11, r9
    mulx         rsi, r9, rsi
    adcx         rcx, r8
    adox         rcx, r10
    adcx         rbx, r9
    adox         rbx, rdi
    adcx         r13, rsi
    adox         r13, rbp
    ; 22: second_sum = x3 + z3
    mov          r10, [rsp + 560]                           ; reload
    add          r10, rax
    mov          r9, [rsp + 536]                            ; reload
    adc          r9, [rsp + 504]
    mov          r8, [rsp + 520]                            ; reload
    adc          r8, [rsp + 496]
    mov          rsi, [rsp + 512]                           ; reload
    adc          rsi, [rsp + 488]
    mov          edi, 0
    cmovc        rdi, [rel ..@broadwell_x25519_c1]
    add          r10, rdi
    ; 23: store curve25519_rungs 0
    mov          [rsp + 96], r10
    adc          r9, 0                                      ; 22
    mov          [rsp + 104], r9
    adc          r8, 0                                      ; 22
    mov          [rsp + 112], r8
    adc          rsi, 0                                     ; 22
    mov          [rsp + 120], rsi
    ; 24: second_difference = x3 - z3
    mov          r10, [rsp + 560]                           ; reload
    sub          r10, rax
    mov          rax, [rsp + 536]                           ; reload
    sbb          rax, [rsp + 504]
    mov          r9, [rsp + 520]                            ; reload
    sbb          r9, [rsp + 496]
    mov          r8, [rsp + 512]                            ; reload
    sbb          r8, [rsp + 488]
    mov          esi, 0
    cmovc        rsi, [rel ..@broadwell_x25519_c1]
    sub          r10, rsi
    mov          [rsp + 128], r10                           ; 23
    sbb          rax, 0
    mov          [rsp + 136], rax                           ; 23
    sbb          r9, 0
    mov          [rsp + 144], r9                            ; 23
    sbb          r8, 0
    mov          [rsp + 152], r8                            ; 23
    ; 25: first_sum = x2 + z2
    mov          rax, [rsp + 456]                           ; reload
    add          rax, r11
    mov          r10, [rsp + 480]                           ; reload
    adc          r10, rcx
    mov          r9, [rsp + 472]                            ; reload
    adc          r9, rbx
    mov          r8, [rsp + 464]                            ; reload
    adc          r8, r13
    mov          esi, 0
    cmovc        rsi, [rel ..@broadwell_x25519_c1]
    add          rax, rsi
    mov          [rsp + 32], rax                            ; 23
    adc          r10, 0
    mov          [rsp + 40], r10                            ; 23
    adc          r9, 0
    mov          [rsp + 48], r9                             ; 23
    adc          r8, 0
    mov          [rsp + 56], r8                             ; 23
    ; 26: first_difference = x2 - z2
    mov          rax, [rsp + 456]                           ; reload
    sub          rax, r11
    mov          r10, [rsp + 480]                           ; reload
    sbb          r10, rcx
    mov          r11, [rsp + 472]                           ; reload
    sbb          r11, rbx
    mov          r9, [rsp + 464]                            ; reload
    sbb          r9, r13
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    sub          rax, r8
    mov          [rsp + 64], rax                            ; 23
    sbb          r10, 0
    mov          [rsp + 72], r10                            ; 23
    sbb          r11, 0
    mov          [rsp + 80], r11                            ; 23
    sbb          r9, 0
    mov          [rsp + 88], r9                             ; 23
    mov          rsi, [rsp + 440]                           ; reload
    mov          rax, [rsp + 448]                           ; reload
    dec          rsi
    jnz          ..@broadwell_x25519_loop2
    ; 27: move the next word to the top
    mov          rax, [rsp + 160]
    mov          r10, [rsp + 168]
    ; 28: store the bits that are left
    mov          [rsp + 168], rax
    mov          rax, [rsp + 176]                           ; 27
    mov          [rsp + 184], rax
    mov          [rsp + 176], r10
    mov          eax, 0
    mov          [rsp + 160], rax
    mov          r10, [rsp + 400]                           ; reload
    dec          r10
    jnz          ..@broadwell_x25519_loop1
    ; 29: x, z = the sum and the difference of the first rung
    mov          rax, [rsp + 32]                            ; reload
    add          rax, [rsp + 64]
    mov          r10, [rsp + 40]                            ; reload
    adc          r10, [rsp + 72]
    mov          r11, [rsp + 48]                            ; reload
    adc          r11, [rsp + 80]
    mov          r9, [rsp + 56]                             ; reload
    adc          r9, [rsp + 88]
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 200], r10
    adc          r11, 0
    mov          [rsp + 208], r11
    adc          r9, 0
    mov          [rsp + 216], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@broadwell_x25519_c1]
    add          rax, r10
    mov          [rsp + 192], rax
    mov          rax, [rsp + 32]                            ; reload
    sub          rax, [rsp + 64]
    mov          r10, [rsp + 40]                            ; reload
    sbb          r10, [rsp + 72]
    mov          r11, [rsp + 48]                            ; reload
    sbb          r11, [rsp + 80]
    mov          r9, [rsp + 56]                             ; reload
    sbb          r9, [rsp + 88]
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rel ..@broadwell_x25519_c1]
    sub          rax, r8
    ; 30: the inverse and the quadratic character, by divsteps
    btr          r9, 63
    mov          r8d, 0
    adc          r8, 0
    imul         r8, r8, 19
    add          rax, r8
    adc          r10, 0
    adc          r11, 0
    adc          r9, 0
    mov          r8, rax
    sub          r8, -19
    mov          rcx, r10
    sbb          rcx, -1
    mov          rsi, r11
    sbb          rsi, -1
    mov          rdi, r9
    sbb          rdi, [rel ..@broadwell_x25519_c7]
    cmovc        r8, rax
    mov          [rsp + 264], r8
    cmovc        rcx, r10
    mov          [rsp + 272], rcx
    cmovc        rsi, r11
    mov          [rsp + 280], rsi
    cmovc        rdi, r9
    mov          [rsp + 288], rdi
    mov          eax, 0
    mov          [rsp + 296], rax
    mov          rax, -19
    mov          [rsp + 224], rax
    mov          rax, -1
    mov          [rsp + 232], rax
    mov          rax, -1
    mov          [rsp + 240], rax
    mov          rax, 9223372036854775807
    mov          [rsp + 248], rax
    mov          eax, 0
    mov          [rsp + 256], rax
    mov          eax, 0
    mov          [rsp + 304], rax
    mov          eax, 0
    mov          [rsp + 312], rax
    mov          eax, 0
    mov          [rsp + 320], rax
    mov          eax, 0
    mov          [rsp + 328], rax
    mov          eax, 0
    mov          [rsp + 336], rax
    mov          rax, 7307159009807384702
    mov          [rsp + 344], rax
    mov          rax, -8022545206571744055
    mov          [rsp + 352], rax
    mov          rax, -8837440009632912620
    mov          [rsp + 360], rax
    mov          rax, 4929710145372446145
    mov          [rsp + 368], rax
    mov          eax, 0
    mov          [rsp + 376], rax
    mov          rax, -1
    mov          r10d, 0
    mov          r11d, 10
..@broadwell_x25519_loop3:
    ; 30: the inverse and the quadratic character, by divsteps
    mov          r9, [rsp + 224]
    mov          r8, [rsp + 264]
    mov          ecx, 1
    mov          esi, 0
    mov          edi, 0
    mov          ebx, 1
    mov          rbp, [rsp + 392]                           ; reload
    mov          r12, rbp
    mov          [rsp + 400], r11                           ; spill
..@broadwell_x25519_loop4:
    ; 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r11, r9
    and          r11, 131071
    sar          r11, 1
    add          r11, [rel ..@broadwell_x25519_c2]
    mov          rbp, r8
    and          rbp, 131071
    add          rbp, [rel ..@broadwell_x25519_c3]
    mov          r13d, 0
    ; 32: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, rbp
    ; 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          rbp, r13
    xor          rbp, r14
    and          r11, r14
    xor          r11, r13
    ; 33: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 408], r12                           ; spill
    mov          r12, rax
    sar          r12, 63
    mov          [rsp + 416], r10                           ; spill
    mov          r10, r14
    xor          r10, r12
    sar          r15, 1
    cmovnc       r10, r13
    cmovnc       r12, r13
    adc          r10, r15
    xor          rax, r12
    add          rax, -1
    add          r12, r12
    mov          r12, r14
    cmovc        r12, r15
    xor          rbp, r12                                   ; 31
    and          r14, r12                                   ; 31
    xor          r11, r14                                   ; 31
    ; 34: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r12
    xor          r15, r14
    sar          r10, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r10
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r12
    cmovc        r14, r10
    xor          rbp, r14                                   ; 31
    and          r12, r14                                   ; 31
    xor          r11, r12                                   ; 31
    ; 35: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 36: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, r12
    xor          rbp, r14                                   ; 31
    and          r10, r14                                   ; 31
    xor          r11, r10                                   ; 31
    ; 37: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 38: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, r12
    xor          rbp, r14                                   ; 31
    and          r10, r14                                   ; 31
    xor          r11, r10                                   ; 31
    ; 39: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 40: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, r12
    xor          rbp, r14                                   ; 31
    and          r10, r14                                   ; 31
    xor          r11, r10                                   ; 31
    ; 41: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 42: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, r12
    xor          rbp, r14                                   ; 31
    and          r10, r14                                   ; 31
    xor          r11, r10                                   ; 31
    ; 43: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 44: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r14, r10
    cmovc        r14, r12
    xor          rbp, r14                                   ; 31
    and          r10, r14                                   ; 31
    xor          r11, r10                                   ; 31
    ; 45: a divstep, on f and g packed with their rows of the matrix
    mov          r10, rax
    sar          r10, 63
    mov          r12, r14
    xor          r12, r10
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r10, r13
    adc          r12, r15
    xor          rax, r10
    add          rax, -1
    add          r10, r10
    mov          r10, r14
    cmovc        r10, r15
    xor          rbp, r10                                   ; 31
    and          r14, r10                                   ; 31
    xor          r11, r14                                   ; 31
    ; 46: a divstep, on f and g packed with their rows of the matrix
    mov          r14, rax
    sar          r14, 63
    mov          r15, r10
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          rax, r14
    add          rax, -1
    add          r14, r14
    mov          r13, r10
    cmovc        r13, r12
    ; 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    xor          rbp, r13
    and          r10, r13
    xor          r11, r10
    mov          r10, rbp
    xor          r10, r11
    shl          rbp, 62
    xor          r10, rbp
    shl          r11, 63
    xor          r10, r11
    mov          r11, r13
    add          r11, 262144
    add          r13, [rel ..@broadwell_x25519_c4]
    shl          r11, 25
    sar          r11, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rel ..@broadwell_x25519_c5]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    ; 47: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r12, r11
    imul         r12, r9
    mov          r14, r13
    imul         r14, r8
    add          r12, r14
    imul         r9, rbp
    imul         r8, r15
    add          r9, r8
    sar          r12, 15                                    ; 30
    sar          r9, 15                                     ; 30
    ; 48: the matrix of the batch so far, after this run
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
    mov          [rsp + 424], rax                           ; spill
    mov          rax, r13
    imul         rax, rbx
    add          rdi, rax
    imul         rbp, rsi
    imul         r15, rbx
    add          rbp, r15
    ; 30: the inverse and the quadratic character, by divsteps
    sar          rcx, 63
    add          rsi, rcx
    mov          rax, r8
    sar          rax, 63
    add          rax, rdi
    sar          r11, 63
    add          r13, r11
    ; 49: correct the count of flips of the Jacobi symbol
    xor          rsi, rax
    xor          rax, r13
    and          rsi, rax
    xor          r10, [rsp + 416]                           ; 30
    xor          r10, rsi                                   ; 30
    mov          rax, [rsp + 424]                           ; reload
    mov          rcx, r8
    mov          r8, r9
    mov          r9, r12
    mov          r12, [rsp + 408]                           ; reload
    mov          rsi, rdi
    mov          rdi, r14
    mov          rbx, rbp
    dec          r12
    jnz          ..@broadwell_x25519_loop4
    mov          r11, [rsp + 256]                           ; 30
    ; 50: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    mov          r9, [rsp + 224]                            ; reload
    add          r9, [rsp + 264]
    mov          r8, [rsp + 232]                            ; reload
    adc          r8, [rsp + 272]
    mov          rbp, [rsp + 240]                           ; reload
    adc          rbp, [rsp + 280]
    mov          r12, [rsp + 248]                           ; reload
    adc          r12, [rsp + 288]
    mov          r13, [rsp + 256]                           ; reload
    adc          r13, [rsp + 296]
    mov          r14, rcx
    add          r14, [rel ..@broadwell_x25519_c6]
    mov          rdx, r14
    mov          [rsp + 408], rax                           ; spill
    mulx         rax, r15, [rsp + 224]
    mov          [rsp + 416], r10                           ; spill
    mov          [rsp + 424], r11                           ; spill
    mulx         r11, r10, [rsp + 232]
    mov          [rsp + 432], rcx                           ; spill
    mov          [rsp + 440], rbx                           ; spill
    mulx         rbx, rcx, [rsp + 240]
    mov          [rsp + 448], rdi                           ; spill
    mov          rdi, rsi
    add          rdi, [rel ..@broadwell_x25519_c6]
    mov          [rsp + 456], rsi                           ; spill
    mov          [rsp + 464], r13                           ; spill
    mulx         r13, rsi, [rsp + 248]
    add          rax, r10
    mulx         r14, r10, [rsp + 256]
    adc          rcx, r11
    adc          rbx, rsi
    mov          rdx, rdi
    mulx         rsi, r11, [rsp + 264]
    adc          r10, r13
    xor          r13d, r13d
    mulx         r14, r13, [rsp + 272]
    adcx         r15, r11
    mov          [rsp + 472], r12                           ; spill
    mulx         r12, r11, [rsp + 280]
    adcx         rax, rsi
    adox         rax, r13
    adcx         rcx, r11
    mulx         rsi, r11, [rsp + 288]
    adox         rcx, r14
    mulx         r13, rdi, [rsp + 296]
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
    sbb          rbx, [rsp + 472]
    sbb          r10, [rsp + 464]
    mov          r11, [rsp + 448]                           ; reload
    add          r11, [rel ..@broadwell_x25519_c6]
    mov          rdx, r11
    mulx         rdi, rsi, [rsp + 224]
    mov          [rsp + 224], r15
    mulx         r13, r12, [rsp + 232]
    mov          [rsp + 232], rax
    mulx         r14, rax, [rsp + 240]
    mov          [rsp + 240], rcx
    mov          rcx, [rsp + 440]                           ; reload
    add          rcx, [rel ..@broadwell_x25519_c6]
    mov          [rsp + 480], rbp                           ; spill
    mulx         rbp, r15, [rsp + 248]
    mov          [rsp + 248], rbx
    add          rdi, r12
    mulx         rbx, r11, [rsp + 256]
    mov          [rsp + 256], r10
    adc          rax, r13
    adc          r14, r15
    mov          rdx, rcx
    mulx         rbx, r10, [rsp + 264]
    adc          r11, rbp
    xor          ebp, ebp
    mulx         r12, rbp, [rsp + 272]
    adcx         rsi, r10
    mulx         r13, r10, [rsp + 280]
    adcx         rdi, rbx
    adox         rdi, rbp
    adcx         rax, r10
    mulx         rbx, r10, [rsp + 288]
    adox         rax, r12
    mulx         rbp, rcx, [rsp + 296]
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
    mov          [rsp + 264], rsi
    sbb          rdi, r8
    mov          [rsp + 272], rdi
    sbb          rax, [rsp + 480]
    mov          [rsp + 280], rax
    sbb          r14, [rsp + 472]
    mov          [rsp + 288], r14
    sbb          r11, [rsp + 464]
    mov          [rsp + 296], r11
    ; 30: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 256]
    mov          r10, [rsp + 432]                           ; reload
    sar          r10, 63
    add          r10, [rsp + 456]
    ; 51: correct the count of flips of the Jacobi symbol
    mov          r11, [rsp + 424]                           ; reload
    xor          r11, rax
    xor          rax, r10
    and          r11, rax
    xor          r11, [rsp + 416]                           ; 30
    ; 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          rax, [rsp + 304]
    mov          r10, [rsp + 312]
    mov          r9, [rsp + 320]
    mov          r8, [rsp + 328]
    mov          rcx, -38
    sub          rcx, [rsp + 304]
    mov          rsi, -1
    sbb          rsi, [rsp + 312]
    mov          rdi, -1
    sbb          rdi, [rsp + 320]
    mov          rbx, -1
    sbb          rbx, [rsp + 328]
    mov          rbp, [rsp + 344]
    mov          r12, [rsp + 352]
    mov          r13, [rsp + 360]
    mov          r14, [rsp + 368]
    mov          r15, -38
    sub          r15, [rsp + 344]
    mov          [rsp + 416], r11                           ; spill
    mov          r11, -1
    sbb          r11, [rsp + 352]
    mov          [rsp + 424], rax                           ; spill
    mov          rax, -1
    sbb          rax, [rsp + 360]
    mov          [rsp + 464], r10                           ; spill
    mov          r10, -1
    sbb          r10, [rsp + 368]
    mov          [rsp + 472], r9                            ; spill
    mov          r9d, 2
    mov          [rsp + 480], r14                           ; spill
    mov          r14, [rsp + 432]                           ; reload
    mov          [rsp + 432], r10                           ; spill
    mov          r10, [rsp + 456]                           ; reload
    mov          [rsp + 456], r13                           ; spill
    mov          r13, [rsp + 448]                           ; reload
    mov          [rsp + 448], rax                           ; spill
    mov          rax, [rsp + 440]                           ; reload
    mov          [rsp + 440], r8                            ; spill
    mov          [rsp + 488], rcx                           ; spill
    mov          [rsp + 496], rsi                           ; spill
    mov          [rsp + 504], rdi                           ; spill
    mov          [rsp + 512], rbx                           ; spill
    mov          [rsp + 520], rbp                           ; spill
    mov          [rsp + 528], r12                           ; spill
    mov          [rsp + 536], r15                           ; spill
    mov          [rsp + 544], r11                           ; spill
..@broadwell_x25519_loop5:
    ; 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r11, r14
    sar          r11, 63
    add          r14, r11
    xor          r14, r11
    add          r11, r11
    mov          r11, [rsp + 424]                           ; reload
    cmovc        r11, [rsp + 488]
    mov          r8, [rsp + 464]                            ; reload
    cmovc        r8, [rsp + 496]
    mov          rdx, r14
    mulx         rcx, r11, r11
    mulx         rsi, r8, r8
    mov          rdi, [rsp + 472]                           ; reload
    cmovc        rdi, [rsp + 504]
    mulx         rbx, rdi, rdi
    mov          rbp, [rsp + 440]                           ; reload
    cmovc        rbp, [rsp + 512]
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
    mov          r8, [rsp + 520]                            ; reload
    cmovc        r8, [rsp + 536]
    mov          rsi, [rsp + 528]                           ; reload
    cmovc        rsi, [rsp + 544]
    mov          rbp, [rsp + 456]                           ; reload
    cmovc        rbp, [rsp + 448]
    mov          rdx, r10
    mulx         r14, r8, r8
    mov          r15, [rsp + 480]                           ; reload
    cmovc        r15, [rsp + 432]
    mov          [rsp + 552], r9                            ; spill
    xor          r9d, r9d
    mov          [rsp + 560], r13                           ; spill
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
    mov          r10, [rsp + 344]
    mov          [rsp + 344], r11
    mov          [rsp + 304], r10
    mov          r10, [rsp + 352]
    mov          [rsp + 352], rcx
    mov          [rsp + 312], r10
    mov          r10, [rsp + 360]
    mov          [rsp + 360], rdi
    mov          [rsp + 320], r10
    mov          r10, [rsp + 368]
    mov          [rsp + 368], rbx
    mov          [rsp + 328], r10
    mov          r9, [rsp + 552]                            ; reload
    mov          r14, [rsp + 560]                           ; reload
    mov          r10, rax
    mov          r13, [rsp + 560]                           ; reload
    dec          r9
    jnz          ..@broadwell_x25519_loop5
    mov          r11, [rsp + 400]                           ; reload
    mov          rax, [rsp + 408]                           ; reload
    mov          r10, [rsp + 416]                           ; reload
    dec          r11
    jnz          ..@broadwell_x25519_loop3
    ; 30: the inverse and the quadratic character, by divsteps
    mov          rax, -38
    sub          rax, [rsp + 304]
    mov          r10, -1
    sbb          r10, [rsp + 312]
    mov          r11, -1
    sbb          r11, [rsp + 320]
    mov          r9, -1
    sbb          r9, [rsp + 328]
    mov          r8, [rsp + 256]
    add          r8, r8
    mov          r8, [rsp + 304]                            ; reload
    cmovc        r8, rax
    mov          rax, [rsp + 312]                           ; reload
    cmovc        rax, r10
    ; 53: r = reduced(x[0]*over_z)
    mov          rdx, [rsp + 192]                           ; reload
    mulx         rcx, r10, r8
    mulx         rdi, rsi, rax
    mov          rbx, [rsp + 320]                           ; reload
    cmovc        rbx, r11                                   ; 30
    mulx         rbp, r11, rbx
    mov          r12, [rsp + 328]                           ; reload
    cmovc        r12, r9                                    ; 30
    mulx         r13, r9, r12
    add          rcx, rsi
    adc          r11, rdi
    adc          rbp, r9
    mov          rdx, [rsp + 200]                           ; reload
    mulx         rsi, r9, r8
    adc          r13, 0
    xor          edi, edi
    mulx         r15, r14, rax
    adcx         rcx, r9
    mov          [rsp + 392], rcx                           ; spill
    mulx         rcx, r9, rbx
    adcx         r11, rsi
    adox         r11, r14
    adcx         rbp, r9
    mulx         rsi, r9, r12
    adox         rbp, r15
    adcx         r13, rcx
    adox         r13, r9
    adcx         rsi, rdi
    mov          rdx, [rsp + 208]                           ; reload
    mulx         rcx, r9, r8
    adox         rsi, rdi
    xor          edi, edi
    mulx         r15, r14, rax
    adcx         r11, r9
    mov          [rsp + 400], r11                           ; spill
    mulx         r11, r9, rbx
    adcx         rbp, rcx
    adox         rbp, r14
    adcx         r13, r9
    mulx         rcx, r9, r12
    adox         r13, r15
    adcx         rsi, r11
    adox         rsi, r9
    adcx         rcx, rdi
    mov          rdx, [rsp + 216]                           ; reload
    mulx         r9, r11, r8
    adox         rcx, rdi
    xor          r8d, r8d
    mulx         rdi, rax, rax
    adcx         rbp, r11
    mulx         rbx, r11, rbx
    adcx         r13, r9
    adox         r13, rax
    adcx         rsi, r11
    mulx         r11, rax, r12
    adox         rsi, rdi
    adcx         rcx, rbx
    adox         rcx, rax
    adcx         r11, r8
    adox         r11, r8
    mov          edx, 38
    mulx         r11, rax, r11
    add          rbp, rax
    adc          r11, 0
    btr          rbp, 63
    adc          r11, r11
    mulx         r9, rax, r13
    imul         r11, r11, 19
    xor          r8d, r8d
    adcx         r10, rax
    mulx         rsi, rax, rsi
    adox         r10, r11
    mulx         rcx, r11, rcx
    adcx         r9, [rsp + 392]
    adox         r9, rax
    adcx         r11, [rsp + 400]
    adox         r11, rsi
    adcx         rbp, rcx
    adox         rbp, r8
    btr          rbp, 63
    mov          eax, 0
    adc          rax, 0
    imul         rax, rax, 19
    add          r10, rax
    adc          r9, 0
    adc          r11, 0
    adc          rbp, 0
    mov          rax, r10
    sub          rax, -19
    mov          r8, r9
    sbb          r8, -1
    mov          rcx, r11
    sbb          rcx, -1
    mov          rsi, rbp
    sbb          rsi, [rel ..@broadwell_x25519_c7]
    cmovc        rax, r10
    ; 54: store r
    mov          r10, [rsp + 384]                           ; reload
    mov          [r10], rax
    cmovc        r8, r9                                     ; 53
    mov          [r10 + 8], r8
    cmovc        rcx, r11                                   ; 53
    mov          [r10 + 16], rcx
    cmovc        rsi, rbp                                   ; 53
    mov          [r10 + 24], rsi
    add          rsp, 616
..@broadwell_x25519_at8 equ $ - gharial_broadwell_x25519
    pop          r15
..@broadwell_x25519_at9 equ $ - gharial_broadwell_x25519
    pop          r14
..@broadwell_x25519_at10 equ $ - gharial_broadwell_x25519
    pop          r13
..@broadwell_x25519_at11 equ $ - gharial_broadwell_x25519
    pop          r12
..@broadwell_x25519_at12 equ $ - gharial_broadwell_x25519
    pop          rbp
..@broadwell_x25519_at13 equ $ - gharial_broadwell_x25519
    pop          rbx
..@broadwell_x25519_at14 equ $ - gharial_broadwell_x25519
    ret
..@broadwell_x25519_end:

section .rodata align=64
    align 32, db 0
..@broadwell_x25519_c0:
    dq 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 8, db 0
..@broadwell_x25519_c1:
    dq 0x0000000000000026
    align 8, db 0
..@broadwell_x25519_c7:
    dq 0x7fffffffffffffff
    align 8, db 0
..@broadwell_x25519_c2:
    dq 0x0000000400000000
    align 8, db 0
..@broadwell_x25519_c3:
    dq 0x0080000000000000
    align 8, db 0
..@broadwell_x25519_c4:
    dq 0x0000004000000000
    align 8, db 0
..@broadwell_x25519_c5:
    dq 0x0000008000000000
    align 8, db 0
..@broadwell_x25519_c6:
    dq 0x1000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@broadwell_x25519_cie:
    dd ..@broadwell_x25519_fde - ..@broadwell_x25519_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@broadwell_x25519_fde:
    dd ..@broadwell_x25519_fde_end - ..@broadwell_x25519_fde - 4, ..@broadwell_x25519_fde + 4 - ..@broadwell_x25519_cie
    dd gharial_broadwell_x25519 - $
    dd ..@broadwell_x25519_end - gharial_broadwell_x25519
    db 0
    db 0x04                                                 ; from here on,
    dd ..@broadwell_x25519_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at2 - ..@broadwell_x25519_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at3 - ..@broadwell_x25519_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at4 - ..@broadwell_x25519_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at5 - ..@broadwell_x25519_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at6 - ..@broadwell_x25519_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@broadwell_x25519_at7 - ..@broadwell_x25519_at6
    db 0x0e, 672 & 0x7f | 0x80, 672 >> 7
    db 0x04
    dd ..@broadwell_x25519_at8 - ..@broadwell_x25519_at7
    db 0x0e, 56
    db 0x04
    dd ..@broadwell_x25519_at9 - ..@broadwell_x25519_at8
    db 0x0e, 48
    db 0x04
    dd ..@broadwell_x25519_at10 - ..@broadwell_x25519_at9
    db 0x0e, 40
    db 0x04
    dd ..@broadwell_x25519_at11 - ..@broadwell_x25519_at10
    db 0x0e, 32
    db 0x04
    dd ..@broadwell_x25519_at12 - ..@broadwell_x25519_at11
    db 0x0e, 24
    db 0x04
    dd ..@broadwell_x25519_at13 - ..@broadwell_x25519_at12
    db 0x0e, 16
    db 0x04
    dd ..@broadwell_x25519_at14 - ..@broadwell_x25519_at13
    db 0x0e, 8
    align 8, db 0
..@broadwell_x25519_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
