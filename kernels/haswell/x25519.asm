; SPDX-License-Identifier: 0BSD
;
; r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
;
; A point of small order gives 0, which is for the caller to refuse.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_x25519(residue r, const x25519_scalar k, const residue point);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t x25519_scalar[32];
;     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
;
; Calling  System V: rdi = r, rsi = k, rdx = point; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    BMI2
; Assumes  a sum that carries twice is too small to carry again
;          a difference that borrows twice is too large to borrow again
;          for x below 2p, x or x - p is below p
;          no entry of the matrix of 60 divsteps passes 2^60 in size
; Cost     1721 instructions (209 mulx) with loops counted once, no vector registers, 680 bytes of
;          stack, 88 bytes of constants
;
; Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_x25519:function (..@haswell_x25519_end - gharial_haswell_x25519)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_haswell_x25519:function hidden
gharial_inner_haswell_x25519:
%endif

gharial_haswell_x25519:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@haswell_x25519_at1 equ $ - gharial_haswell_x25519
    push         rbp
..@haswell_x25519_at2 equ $ - gharial_haswell_x25519
    push         r12
..@haswell_x25519_at3 equ $ - gharial_haswell_x25519
    push         r13
..@haswell_x25519_at4 equ $ - gharial_haswell_x25519
    push         r14
..@haswell_x25519_at5 equ $ - gharial_haswell_x25519
    push         r15
..@haswell_x25519_at6 equ $ - gharial_haswell_x25519
    sub          rsp, 632
..@haswell_x25519_at7 equ $ - gharial_haswell_x25519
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
    add          rax, [rel ..@haswell_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    adc          r10, [rel ..@haswell_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    adc          r11, [rel ..@haswell_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    adc          r9, [rel ..@haswell_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_x25519_c1]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 104], r10
    adc          r11, 0
    mov          [rsp + 112], r11
    adc          r9, 0
    mov          [rsp + 120], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@haswell_x25519_c1]
    add          rax, r10
    mov          [rsp + 96], rax
    mov          rax, [rsp]                                 ; reload
    sub          rax, [rel ..@haswell_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    sbb          r10, [rel ..@haswell_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    sbb          r11, [rel ..@haswell_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    sbb          r9, [rel ..@haswell_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_x25519_c1]
    sub          rax, r8
    sbb          r10, 0
    mov          [rsp + 136], r10
    sbb          r11, 0
    mov          [rsp + 144], r11
    sbb          r9, 0
    mov          [rsp + 152], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@haswell_x25519_c1]
    sub          rax, r10
    mov          [rsp + 128], rax
    mov          rax, [rel ..@haswell_x25519_c0]
    mov          [rsp + 32], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 8]
    mov          [rsp + 40], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 16]
    mov          [rsp + 48], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 24]
    mov          [rsp + 56], rax
    mov          rax, [rel ..@haswell_x25519_c0]
    mov          [rsp + 64], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 8]
    mov          [rsp + 72], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 16]
    mov          [rsp + 80], rax
    mov          rax, [rel ..@haswell_x25519_c0 + 24]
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
..@haswell_x25519_loop1:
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
..@haswell_x25519_loop2:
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
    mov          rdx, [rsp + 136]                           ; reload
    mulx         r13, r12, [rsp + 32]
    mov          [rsp + 472], rcx                           ; spill
    mov          [rsp + 480], rax                           ; spill
    mulx         rax, rcx, [rsp + 40]
    adc          rsi, rdi
    mov          [rsp + 488], r11                           ; spill
    mulx         r11, rdi, [rsp + 48]
    adc          r14, 0
    mov          [rsp + 496], r9                            ; spill
    mov          [rsp + 504], r10                           ; spill
    mulx         r10, r9, [rsp + 56]
    add          r13, rcx
    adc          rdi, rax
    adc          r11, r9
    adc          r10, 0
    add          r12, rbp
    adc          r13, r15
    adc          rdi, rsi
    mov          rdx, [rsp + 144]                           ; reload
    mulx         r9, rax, [rsp + 32]
    mulx         rsi, rcx, [rsp + 40]
    adc          r11, r14
    mulx         r14, rbp, [rsp + 48]
    adc          r10, 0
    mov          [rsp + 512], r8                            ; spill
    mulx         r8, r15, [rsp + 56]
    add          r9, rcx
    adc          rbp, rsi
    adc          r14, r15
    adc          r8, 0
    add          rax, r13
    adc          r9, rdi
    adc          rbp, r11
    mov          rdx, [rsp + 152]                           ; reload
    mulx         rcx, r11, [rsp + 32]
    mulx         rdi, rsi, [rsp + 40]
    adc          r14, r10
    mulx         r13, r10, [rsp + 48]
    adc          r8, 0
    mov          [rsp + 520], rax                           ; spill
    mulx         rax, r15, [rsp + 56]
    add          rcx, rsi
    adc          r10, rdi
    adc          r13, r15
    adc          rax, 0
    add          r11, r9
    adc          rcx, rbp
    adc          r10, r14
    adc          r13, r8
    adc          rax, 0
    mov          edx, 38
    mulx         r9, rax, rax
    add          r11, rax
    adc          r9, 0
    btr          r11, 63
    mulx         r8, rax, rcx
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rcx, r10, r10
    mulx         rdi, rsi, r13
    add          rbx, rax
    adc          r12, r8
    adc          rsi, [rsp + 520]
    adc          r11, rdi
    add          rbx, r9
    adc          r12, r10
    ; 10: cb = second_sum*first_difference
    mov          rdx, [rsp + 96]                            ; reload
    mulx         r10, rax, [rsp + 64]
    mulx         r8, r9, [rsp + 72]
    adc          rsi, rcx                                   ; 9
    mulx         rdi, rcx, [rsp + 80]
    adc          r11, 0                                     ; 9
    mulx         r13, rbp, [rsp + 88]
    add          r10, r9
    adc          rcx, r8
    mov          rdx, [rsp + 104]                           ; reload
    mulx         r8, r9, [rsp + 64]
    mulx         r15, r14, [rsp + 72]
    adc          rdi, rbp
    mov          [rsp + 520], r11                           ; spill
    mulx         r11, rbp, [rsp + 80]
    adc          r13, 0
    mov          [rsp + 528], rsi                           ; spill
    mov          [rsp + 536], r12                           ; spill
    mulx         r12, rsi, [rsp + 88]
    add          r8, r14
    adc          rbp, r15
    adc          r11, rsi
    adc          r12, 0
    add          r9, r10
    adc          r8, rcx
    adc          rbp, rdi
    mov          rdx, [rsp + 112]                           ; reload
    mulx         rcx, r10, [rsp + 64]
    mulx         rdi, rsi, [rsp + 72]
    adc          r11, r13
    mulx         r14, r13, [rsp + 80]
    adc          r12, 0
    mov          [rsp + 544], rbx                           ; spill
    mulx         rbx, r15, [rsp + 88]
    add          rcx, rsi
    adc          r13, rdi
    adc          r14, r15
    adc          rbx, 0
    add          r10, r8
    adc          rcx, rbp
    adc          r13, r11
    mov          rdx, [rsp + 120]                           ; reload
    mulx         r8, r11, [rsp + 64]
    mulx         rdi, rsi, [rsp + 72]
    adc          r14, r12
    mulx         r12, rbp, [rsp + 80]
    adc          rbx, 0
    mov          [rsp + 552], r10                           ; spill
    mulx         r10, r15, [rsp + 88]
    add          r8, rsi
    adc          rbp, rdi
    adc          r12, r15
    adc          r10, 0
    add          r11, rcx
    adc          r8, r13
    adc          rbp, r14
    adc          r12, rbx
    adc          r10, 0
    mov          edx, 38
    mulx         rcx, r10, r10
    add          r11, r10
    adc          rcx, 0
    btr          r11, 63
    mulx         r8, r10, r8
    adc          rcx, rcx
    imul         rcx, rcx, 19
    mulx         rdi, rsi, rbp
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r9, r8
    adc          rbx, [rsp + 552]
    adc          r11, rbp
    add          rax, rcx
    adc          r9, rsi
    ; 11: aa = a^2
    mov          rdx, [rsp + 504]                           ; reload
    mulx         r8, r10, [rsp + 512]
    mulx         rsi, rcx, [rsp + 496]
    adc          rbx, rdi                                   ; 10
    mov          rdx, [rsp + 488]                           ; reload
    mulx         rbp, rdi, [rsp + 512]
    adc          r11, 0                                     ; 10
    add          r10, rsi
    mulx         r12, rsi, [rsp + 504]
    adc          r8, rdi
    mulx         r13, rdi, [rsp + 496]
    adc          rbp, 0
    add          rcx, r12
    mov          rdx, [rsp + 496]                           ; reload
    mulx         r14, r12, [rsp + 512]
    adc          r10, rdi
    adc          r8, r13
    mov          rdx, [rsp + 504]                           ; reload
    mulx         r13, rdi, rdx
    adc          rbp, r12
    mov          rdx, [rsp + 488]                           ; reload
    mulx         r15, r12, rdx
    adc          r14, 0
    add          r13, rsi
    mov          rdx, [rsp + 496]                           ; reload
    mov          [rsp + 488], r11                           ; spill
    mov          [rsp + 504], rbx                           ; spill
    mulx         rbx, r11, rdx
    adc          r12, rcx
    adc          r15, r10
    mov          rdx, [rsp + 512]                           ; reload
    mov          [rsp + 496], r9                            ; spill
    mov          [rsp + 552], rax                           ; spill
    mulx         rax, r9, rdx
    adc          r11, r8
    adc          rbx, rbp
    adc          r9, r14
    adc          rax, 0
    add          r13, rsi
    adc          r12, rcx
    adc          r15, r10
    adc          r11, r8
    adc          rbx, rbp
    adc          r9, r14
    adc          rax, 0
    mov          edx, 38
    mulx         r10, rax, rax
    add          r15, rax
    adc          r10, 0
    btr          r15, 63
    mulx         r11, rax, r11
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r8, rbx
    mulx         rsi, r9, r9
    add          rdi, rax
    adc          r13, r11
    adc          r12, r9
    adc          r15, rsi
    add          rdi, r10
    adc          r13, r8
    ; 12: bb = b^2
    mov          rdx, [rsp + 472]                           ; reload
    mulx         r10, rax, [rsp + 480]
    mulx         r9, r11, [rsp + 464]
    adc          r12, rcx                                   ; 11
    mov          rdx, [rsp + 456]                           ; reload
    mulx         rcx, r8, [rsp + 480]
    adc          r15, 0                                     ; 11
    add          rax, r9
    mulx         rsi, r9, [rsp + 472]
    adc          r10, r8
    mulx         rbx, r8, [rsp + 464]
    adc          rcx, 0
    add          r11, rsi
    mov          rdx, [rsp + 464]                           ; reload
    mulx         rbp, rsi, [rsp + 480]
    adc          rax, r8
    adc          r10, rbx
    mov          rdx, [rsp + 472]                           ; reload
    mulx         rbx, r8, rdx
    adc          rcx, rsi
    mov          rdx, [rsp + 456]                           ; reload
    mulx         r14, rsi, rdx
    adc          rbp, 0
    add          rbx, r9
    mov          rdx, [rsp + 464]                           ; reload
    mov          [rsp + 456], r15                           ; spill
    mov          [rsp + 472], r12                           ; spill
    mulx         r12, r15, rdx
    adc          rsi, r11
    adc          r14, rax
    mov          rdx, [rsp + 480]                           ; reload
    mov          [rsp + 464], r13                           ; spill
    mov          [rsp + 512], rdi                           ; spill
    mulx         rdi, r13, rdx
    adc          r15, r10
    adc          r12, rcx
    adc          r13, rbp
    adc          rdi, 0
    add          rbx, r9
    adc          rsi, r11
    adc          r14, rax
    adc          r15, r10
    adc          r12, rcx
    adc          r13, rbp
    adc          rdi, 0
    mov          edx, 38
    mulx         r10, rax, rdi
    add          r14, rax
    adc          r10, 0
    btr          r14, 63
    mulx         r11, rax, r15
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r12
    mulx         rbp, rdi, r13
    add          r8, rax
    adc          rbx, r11
    adc          rsi, rdi
    adc          r14, rbp
    add          r8, r10
    adc          rbx, r9
    adc          rsi, rcx
    adc          r14, 0
    ; 13: plus = da + cb
    mov          rax, [rsp + 544]                           ; reload
    add          rax, [rsp + 552]
    mov          r10, [rsp + 536]                           ; reload
    adc          r10, [rsp + 496]
    mov          r11, [rsp + 528]                           ; reload
    adc          r11, [rsp + 504]
    mov          r9, [rsp + 520]                            ; reload
    adc          r9, [rsp + 488]
    mov          ecx, 0
    cmovc        rcx, [rel ..@haswell_x25519_c1]
    add          rax, rcx
    adc          r10, 0
    adc          r11, 0
    adc          r9, 0
    ; 14: minus = da - cb
    mov          rcx, [rsp + 544]                           ; reload
    sub          rcx, [rsp + 552]
    mov          rdi, [rsp + 536]                           ; reload
    sbb          rdi, [rsp + 496]
    mov          rbp, [rsp + 528]                           ; reload
    sbb          rbp, [rsp + 504]
    mov          r12, [rsp + 520]                           ; reload
    sbb          r12, [rsp + 488]
    mov          r13d, 0
    cmovc        r13, [rel ..@haswell_x25519_c1]
    sub          rcx, r13
    sbb          rdi, 0
    sbb          rbp, 0
    sbb          r12, 0
    ; 15: e = aa - bb
    mov          r13, [rsp + 512]                           ; reload
    sub          r13, r8
    mov          r15, [rsp + 464]                           ; reload
    sbb          r15, rbx
    mov          [rsp + 480], rbx                           ; spill
    mov          rbx, [rsp + 472]                           ; reload
    sbb          rbx, rsi
    mov          [rsp + 488], rsi                           ; spill
    mov          rsi, [rsp + 456]                           ; reload
    sbb          rsi, r14
    mov          [rsp + 496], r14                           ; spill
    mov          r14d, 0
    cmovc        r14, [rel ..@haswell_x25519_c1]
    sub          r13, r14
    sbb          r15, 0
    ; 16: w = minus^2
    mov          rdx, rcx
    mov          [rsp + 504], r8                            ; spill
    mulx         r8, r14, r12
    mov          [rsp + 520], r10                           ; spill
    mov          [rsp + 528], r11                           ; spill
    mulx         r11, r10, rbp
    sbb          rbx, 0                                     ; 15
    mov          rdx, rdi
    mov          [rsp + 536], rax                           ; spill
    mov          [rsp + 544], r9                            ; spill
    mulx         r9, rax, r12
    sbb          rsi, 0                                     ; 15
    add          r14, r11
    mov          [rsp + 552], rbx                           ; spill
    mulx         rbx, r11, rcx
    adc          r8, rax
    mov          [rsp + 560], r15                           ; spill
    mulx         r15, rax, rbp
    adc          r9, 0
    add          r10, rbx
    mov          rdx, rbp
    mov          [rsp + 568], r13                           ; spill
    mulx         r13, rbx, r12
    adc          r14, rax
    adc          r8, r15
    mov          rdx, rcx
    mulx         rcx, rax, rdx
    adc          r9, rbx
    mov          rdx, rdi
    mulx         rbx, rdi, rdx
    adc          r13, 0
    add          rcx, r11
    mov          rdx, rbp
    mulx         r15, rbp, rdx
    adc          rdi, r10
    adc          rbx, r14
    mov          rdx, r12
    mov          [rsp + 576], rsi                           ; spill
    mulx         rsi, r12, rdx
    adc          rbp, r8
    adc          r15, r9
    adc          r12, r13
    adc          rsi, 0
    add          rcx, r11
    adc          rdi, r10
    adc          rbx, r14
    adc          rbp, r8
    adc          r15, r9
    adc          r12, r13
    adc          rsi, 0
    mov          edx, 38
    mulx         r11, r10, rsi
    add          rbx, r10
    adc          r11, 0
    btr          rbx, 63
    mulx         r9, r10, rbp
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rsi, r8, r15
    mulx         r12, rbp, r12
    add          rax, r10
    adc          rcx, r9
    adc          rdi, rbp
    adc          rbx, r12
    add          rax, r11
    adc          rcx, r8
    ; 17: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r11, r10, [rsp + 576]
    adc          rdi, rsi                                   ; 16
    adc          rbx, 0                                     ; 16
    add          r10, [rsp + 456]
    adc          r11, 0
    btr          r10, 63
    mulx         r8, r9, [rsp + 568]
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rbp, rsi, [rsp + 560]
    mulx         r13, r12, [rsp + 552]
    add          r9, [rsp + 512]
    adc          r8, [rsp + 464]
    adc          r12, [rsp + 472]
    adc          r10, r13
    add          r9, r11
    adc          r8, rsi
    ; 18: x3 = plus^2
    mov          rdx, [rsp + 536]                           ; reload
    mulx         rsi, r11, [rsp + 544]
    mulx         r14, r13, [rsp + 528]
    adc          r12, rbp                                   ; 17
    mov          rdx, [rsp + 520]                           ; reload
    mulx         r15, rbp, [rsp + 544]
    adc          r10, 0                                     ; 17
    add          r11, r14
    mov          [rsp + 584], r10                           ; spill
    mulx         r10, r14, [rsp + 536]
    adc          rsi, rbp
    mov          [rsp + 592], r12                           ; spill
    mulx         r12, rbp, [rsp + 528]
    adc          r15, 0
    add          r13, r10
    mov          rdx, [rsp + 528]                           ; reload
    mov          [rsp + 600], r8                            ; spill
    mulx         r8, r10, [rsp + 544]
    adc          r11, rbp
    adc          rsi, r12
    mov          rdx, [rsp + 536]                           ; reload
    mulx         r12, rbp, rdx
    adc          r15, r10
    mov          rdx, [rsp + 520]                           ; reload
    mov          [rsp + 536], r9                            ; spill
    mulx         r9, r10, rdx
    adc          r8, 0
    add          r12, r14
    mov          rdx, [rsp + 528]                           ; reload
    mov          [rsp + 520], rbx                           ; spill
    mov          [rsp + 608], rdi                           ; spill
    mulx         rdi, rbx, rdx
    adc          r10, r13
    adc          r9, r11
    mov          rdx, [rsp + 544]                           ; reload
    mov          [rsp + 528], rcx                           ; spill
    mov          [rsp + 616], rax                           ; spill
    mulx         rax, rcx, rdx
    adc          rbx, rsi
    adc          rdi, r15
    adc          rcx, r8
    adc          rax, 0
    add          r12, r14
    adc          r10, r13
    adc          r9, r11
    adc          rbx, rsi
    adc          rdi, r15
    adc          rcx, r8
    adc          rax, 0
    mov          edx, 38
    mulx         r11, rax, rax
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         r8, rax, rbx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rdi
    mulx         rbx, rcx, rcx
    add          rbp, rax
    adc          r12, r8
    adc          r10, rcx
    adc          r9, rbx
    add          rbp, r11
    adc          r12, rsi
    ; 19: x2 = aa*bb
    mov          rdx, [rsp + 512]                           ; reload
    mulx         r11, rax, [rsp + 504]
    mulx         rcx, r8, [rsp + 480]
    adc          r10, rdi                                   ; 18
    mulx         rdi, rsi, [rsp + 488]
    adc          r9, 0                                      ; 18
    mulx         r13, rbx, [rsp + 496]
    add          r11, r8
    adc          rsi, rcx
    mov          rdx, [rsp + 464]                           ; reload
    mulx         rcx, r8, [rsp + 504]
    mulx         r15, r14, [rsp + 480]
    adc          rdi, rbx
    mov          [rsp + 512], r9                            ; spill
    mulx         r9, rbx, [rsp + 488]
    adc          r13, 0
    mov          [rsp + 544], r10                           ; spill
    mov          [rsp + 624], r12                           ; spill
    mulx         r12, r10, [rsp + 496]
    add          rcx, r14
    adc          rbx, r15
    adc          r9, r10
    adc          r12, 0
    add          r8, r11
    adc          rcx, rsi
    adc          rbx, rdi
    mov          rdx, [rsp + 472]                           ; reload
    mulx         r11, r10, [rsp + 504]
    mulx         rdi, rsi, [rsp + 480]
    adc          r9, r13
    mulx         r14, r13, [rsp + 488]
    adc          r12, 0
    mov          [rsp + 464], rbp                           ; spill
    mulx         rbp, r15, [rsp + 496]
    add          r11, rsi
    adc          r13, rdi
    adc          r14, r15
    adc          rbp, 0
    add          r10, rcx
    adc          r11, rbx
    adc          r13, r9
    mov          rdx, [rsp + 456]                           ; reload
    mulx         rcx, r9, [rsp + 504]
    mulx         rdi, rsi, [rsp + 480]
    adc          r14, r12
    mulx         r12, rbx, [rsp + 488]
    adc          rbp, 0
    mov          [rsp + 472], r10                           ; spill
    mulx         r10, r15, [rsp + 496]
    add          rcx, rsi
    adc          rbx, rdi
    adc          r12, r15
    adc          r10, 0
    add          r9, r11
    adc          rcx, r13
    adc          rbx, r14
    adc          r12, rbp
    adc          r10, 0
    mov          edx, 38
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rcx, r10, rcx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rbx
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rcx
    adc          rbx, [rsp + 472]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rsi
    ; 20: z3 = u*w
    mov          rdx, [rsp + 408]                           ; reload
    mulx         r11, r10, [rsp + 616]
    mulx         rsi, rcx, [rsp + 528]
    adc          rbx, rdi                                   ; 19
    mulx         rbp, rdi, [rsp + 608]
    adc          r9, 0                                      ; 19
    mulx         r13, r12, [rsp + 520]
    add          r11, rcx
    adc          rdi, rsi
    mov          rdx, [rsp + 416]                           ; reload
    mulx         rsi, rcx, [rsp + 616]
    mulx         r15, r14, [rsp + 528]
    adc          rbp, r12
    mov          [rsp + 456], r9                            ; spill
    mulx         r9, r12, [rsp + 608]
    adc          r13, 0
    mov          [rsp + 472], rbx                           ; spill
    mov          [rsp + 480], r8                            ; spill
    mulx         r8, rbx, [rsp + 520]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          r8, 0
    add          rcx, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 424]                           ; reload
    mulx         rdi, r11, [rsp + 616]
    mulx         rbp, rbx, [rsp + 528]
    adc          r9, r13
    mulx         r14, r13, [rsp + 608]
    adc          r8, 0
    mov          [rsp + 488], rax                           ; spill
    mulx         rax, r15, [rsp + 520]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          rax, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 432]                           ; reload
    mulx         rsi, r9, [rsp + 616]
    mulx         rbp, rbx, [rsp + 528]
    adc          r14, r8
    mulx         r12, r8, [rsp + 608]
    adc          rax, 0
    mov          [rsp + 496], r11                           ; spill
    mulx         r11, r15, [rsp + 520]
    add          rsi, rbx
    adc          r8, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          r8, r14
    adc          r12, rax
    adc          r11, 0
    mov          edx, 38
    mulx         r11, rax, r11
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, rax, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r12
    add          r10, rax
    adc          rcx, rsi
    adc          rbx, [rsp + 496]
    adc          r9, rbp
    add          r10, r11
    adc          rcx, r8
    ; 21: z2 = e*scaled
    mov          rdx, [rsp + 568]                           ; reload
    mulx         r11, rax, [rsp + 536]
    mulx         rsi, r8, [rsp + 600]
    adc          rbx, rdi                                   ; 20
    mulx         rbp, rdi, [rsp + 592]
    adc          r9, 0                                      ; 20
    mulx         r13, r12, [rsp + 584]
    add          r11, r8
    adc          rdi, rsi
    mov          rdx, [rsp + 560]                           ; reload
    mulx         rsi, r8, [rsp + 536]
    mulx         r15, r14, [rsp + 600]
    adc          rbp, r12
    mov          [rsp + 496], r9                            ; spill
    mulx         r9, r12, [rsp + 592]
    adc          r13, 0
    mov          [rsp + 504], rbx                           ; spill
    mov          [rsp + 520], rcx                           ; spill
    mulx         rcx, rbx, [rsp + 584]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          rcx, 0
    add          r8, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 552]                           ; reload
    mulx         rdi, r11, [rsp + 536]
    mulx         rbp, rbx, [rsp + 600]
    adc          r9, r13
    mulx         r14, r13, [rsp + 592]
    adc          rcx, 0
    mov          [rsp + 528], r10                           ; spill
    mulx         r10, r15, [rsp + 584]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r10, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 576]                           ; reload
    mulx         rsi, r9, [rsp + 536]
    mulx         rbp, rbx, [rsp + 600]
    adc          r14, rcx
    mulx         r12, rcx, [rsp + 592]
    adc          r10, 0
    mov          [rsp + 536], r11                           ; spill
    mulx         r11, r15, [rsp + 584]
    add          rsi, rbx
    adc          rcx, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          rcx, r14
    adc          r12, r10
    adc          r11, 0
    mov          edx, 38
    mulx         r11, r10, r11
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, r10, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rcx, rcx
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rsi
    adc          rbx, [rsp + 536]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rcx
    adc          rbx, rdi
    adc          r9, 0
    ; 22: second_sum = x3 + z3
    mov          r10, [rsp + 464]                           ; reload
    add          r10, [rsp + 528]
    mov          r11, [rsp + 624]                           ; reload
    adc          r11, [rsp + 520]
    mov          rcx, [rsp + 544]                           ; reload
    adc          rcx, [rsp + 504]
    mov          rsi, [rsp + 512]                           ; reload
    adc          rsi, [rsp + 496]
    mov          edi, 0
    cmovc        rdi, [rel ..@haswell_x25519_c1]
    add          r10, rdi
    ; 23: store curve25519_rungs 0
    mov          [rsp + 96], r10
    adc          r11, 0                                     ; 22
    mov          [rsp + 104], r11
    adc          rcx, 0                                     ; 22
    mov          [rsp + 112], rcx
    adc          rsi, 0                                     ; 22
    mov          [rsp + 120], rsi
    ; 24: second_difference = x3 - z3
    mov          r10, [rsp + 464]                           ; reload
    sub          r10, [rsp + 528]
    mov          r11, [rsp + 624]                           ; reload
    sbb          r11, [rsp + 520]
    mov          rcx, [rsp + 544]                           ; reload
    sbb          rcx, [rsp + 504]
    mov          rsi, [rsp + 512]                           ; reload
    sbb          rsi, [rsp + 496]
    mov          edi, 0
    cmovc        rdi, [rel ..@haswell_x25519_c1]
    sub          r10, rdi
    mov          [rsp + 128], r10                           ; 23
    sbb          r11, 0
    mov          [rsp + 136], r11                           ; 23
    sbb          rcx, 0
    mov          [rsp + 144], rcx                           ; 23
    sbb          rsi, 0
    mov          [rsp + 152], rsi                           ; 23
    ; 25: first_sum = x2 + z2
    mov          r10, [rsp + 488]                           ; reload
    add          r10, rax
    mov          r11, [rsp + 480]                           ; reload
    adc          r11, r8
    mov          rcx, [rsp + 472]                           ; reload
    adc          rcx, rbx
    mov          rsi, [rsp + 456]                           ; reload
    adc          rsi, r9
    mov          edi, 0
    cmovc        rdi, [rel ..@haswell_x25519_c1]
    add          r10, rdi
    mov          [rsp + 32], r10                            ; 23
    adc          r11, 0
    mov          [rsp + 40], r11                            ; 23
    adc          rcx, 0
    mov          [rsp + 48], rcx                            ; 23
    adc          rsi, 0
    mov          [rsp + 56], rsi                            ; 23
    ; 26: first_difference = x2 - z2
    mov          r10, [rsp + 488]                           ; reload
    sub          r10, rax
    mov          rax, [rsp + 480]                           ; reload
    sbb          rax, r8
    mov          r11, [rsp + 472]                           ; reload
    sbb          r11, rbx
    mov          r8, [rsp + 456]                            ; reload
    sbb          r8, r9
    mov          r9d, 0
    cmovc        r9, [rel ..@haswell_x25519_c1]
    sub          r10, r9
    mov          [rsp + 64], r10                            ; 23
    sbb          rax, 0
    mov          [rsp + 72], rax                            ; 23
    sbb          r11, 0
    mov          [rsp + 80], r11                            ; 23
    sbb          r8, 0
    mov          [rsp + 88], r8                             ; 23
    mov          rsi, [rsp + 440]                           ; reload
    mov          rax, [rsp + 448]                           ; reload
    dec          rsi
    jnz          ..@haswell_x25519_loop2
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
    jnz          ..@haswell_x25519_loop1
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
    cmovc        r8, [rel ..@haswell_x25519_c1]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 200], r10
    adc          r11, 0
    mov          [rsp + 208], r11
    adc          r9, 0
    mov          [rsp + 216], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@haswell_x25519_c1]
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
    cmovc        r8, [rel ..@haswell_x25519_c1]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rel ..@haswell_x25519_c1]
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
    sbb          rdi, [rel ..@haswell_x25519_c7]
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
..@haswell_x25519_loop3:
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
..@haswell_x25519_loop4:
    ; 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r11, r9
    and          r11, 131071
    sar          r11, 1
    add          r11, [rel ..@haswell_x25519_c2]
    mov          rbp, r8
    and          rbp, 131071
    add          rbp, [rel ..@haswell_x25519_c3]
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
    add          r13, [rel ..@haswell_x25519_c4]
    shl          r11, 25
    sar          r11, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rel ..@haswell_x25519_c5]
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
    jnz          ..@haswell_x25519_loop4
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
    add          r14, [rel ..@haswell_x25519_c6]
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
    add          rdi, [rel ..@haswell_x25519_c6]
    mov          [rsp + 456], rsi                           ; spill
    mov          [rsp + 464], r13                           ; spill
    mulx         r13, rsi, [rsp + 248]
    add          rax, r10
    mulx         r14, r10, [rsp + 256]
    adc          rcx, r11
    mov          rdx, rdi
    mulx         r14, r11, [rsp + 264]
    adc          rbx, rsi
    adc          r10, r13
    mulx         r13, rsi, [rsp + 272]
    mov          [rsp + 472], r12                           ; spill
    mov          [rsp + 480], rbp                           ; spill
    mulx         rbp, r12, [rsp + 280]
    add          r15, r11
    adc          rax, r14
    mulx         r14, r11, [rsp + 288]
    mov          [rsp + 488], r8                            ; spill
    mulx         r8, rdi, [rsp + 296]
    adc          rcx, r12
    adc          rbx, rbp
    adc          r10, rdi
    add          rax, rsi
    adc          rcx, r13
    adc          rbx, r11
    adc          r10, r14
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
    sbb          rax, [rsp + 488]
    sbb          rcx, [rsp + 480]
    sbb          rbx, [rsp + 472]
    sbb          r10, [rsp + 464]
    mov          r11, [rsp + 448]                           ; reload
    add          r11, [rel ..@haswell_x25519_c6]
    mov          rdx, r11
    mulx         rsi, r8, [rsp + 224]
    mov          [rsp + 224], r15
    mulx         rbp, rdi, [rsp + 232]
    mov          [rsp + 232], rax
    mulx         r12, rax, [rsp + 240]
    mov          [rsp + 240], rcx
    mov          rcx, [rsp + 440]                           ; reload
    add          rcx, [rel ..@haswell_x25519_c6]
    mulx         r14, r13, [rsp + 248]
    mov          [rsp + 248], rbx
    add          rsi, rdi
    mulx         rdi, r11, [rsp + 256]
    mov          [rsp + 256], r10
    adc          rax, rbp
    mov          rdx, rcx
    mulx         rdi, r10, [rsp + 264]
    adc          r12, r13
    adc          r11, r14
    mulx         rbp, rbx, [rsp + 272]
    mulx         r14, r13, [rsp + 280]
    add          r8, r10
    adc          rsi, rdi
    mulx         rdi, r10, [rsp + 288]
    mulx         r15, rcx, [rsp + 296]
    adc          rax, r13
    adc          r12, r14
    adc          r11, rcx
    add          rsi, rbx
    adc          rax, rbp
    adc          r12, r10
    adc          r11, rdi
    shr          r8, 60
    mov          r10, rsi
    shl          r10, 4
    xor          r8, r10
    shr          rsi, 60
    mov          r10, rax
    shl          r10, 4
    xor          rsi, r10
    shr          rax, 60
    mov          r10, r12
    shl          r10, 4
    xor          rax, r10
    shr          r12, 60
    mov          r10, r11
    shl          r10, 4
    xor          r12, r10
    sar          r11, 60
    sub          r8, r9
    mov          [rsp + 264], r8
    sbb          rsi, [rsp + 488]
    mov          [rsp + 272], rsi
    sbb          rax, [rsp + 480]
    mov          [rsp + 280], rax
    sbb          r12, [rsp + 472]
    mov          [rsp + 288], r12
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
..@haswell_x25519_loop5:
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
    mov          rdx, r10
    mulx         rbp, r8, r8
    mulx         r14, rsi, rsi
    mov          r15, [rsp + 456]                           ; reload
    cmovc        r15, [rsp + 448]
    mov          [rsp + 552], r9                            ; spill
    mulx         r9, r15, r15
    mov          [rsp + 560], r13                           ; spill
    mov          r13, [rsp + 480]                           ; reload
    cmovc        r13, [rsp + 432]
    mulx         r13, r10, r13
    add          rbp, rsi
    adc          r15, r14
    adc          r9, r10
    adc          r13, 0
    add          r8, r11
    adc          rbp, rcx
    adc          r15, rdi
    adc          r9, rbx
    adc          r13, r12
    btr          r9, 63
    mov          edx, 38
    mulx         r11, r10, r13
    mov          ecx, 0
    adc          rcx, 0
    imul         rcx, rcx, 19
    add          r8, r10
    adc          rbp, r11
    adc          r15, 0
    adc          r9, 0
    add          r8, rcx
    adc          rbp, 0
    adc          r15, 0
    adc          r9, 0
    mov          r10, [rsp + 344]
    mov          [rsp + 344], r8
    mov          [rsp + 304], r10
    mov          r10, [rsp + 352]
    mov          [rsp + 352], rbp
    mov          [rsp + 312], r10
    mov          r10, [rsp + 360]
    mov          [rsp + 360], r15
    mov          [rsp + 320], r10
    mov          r10, [rsp + 368]
    mov          [rsp + 368], r9
    mov          [rsp + 328], r10
    mov          r9, [rsp + 552]                            ; reload
    mov          r14, [rsp + 560]                           ; reload
    mov          r10, rax
    mov          r13, [rsp + 560]                           ; reload
    dec          r9
    jnz          ..@haswell_x25519_loop5
    mov          r11, [rsp + 400]                           ; reload
    mov          rax, [rsp + 408]                           ; reload
    mov          r10, [rsp + 416]                           ; reload
    dec          r11
    jnz          ..@haswell_x25519_loop3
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
    mov          rdx, [rsp + 200]                           ; reload
    mulx         rdi, rsi, r8
    mulx         r15, r14, rax
    adc          rbp, r9
    mov          [rsp + 392], r10                           ; spill
    mulx         r10, r9, rbx
    adc          r13, 0
    mov          [rsp + 400], rbx                           ; spill
    mov          [rsp + 408], r13                           ; spill
    mulx         r13, rbx, r12
    add          rdi, r14
    adc          r9, r15
    adc          r10, rbx
    adc          r13, 0
    add          rsi, rcx
    adc          rdi, r11
    adc          r9, rbp
    mov          rdx, [rsp + 208]                           ; reload
    mulx         rcx, r11, r8
    mulx         rbp, rbx, rax
    adc          r10, [rsp + 408]
    mulx         r15, r14, [rsp + 400]
    adc          r13, 0
    mov          [rsp + 408], rsi                           ; spill
    mov          [rsp + 416], r13                           ; spill
    mulx         r13, rsi, r12
    add          rcx, rbx
    adc          r14, rbp
    adc          r15, rsi
    adc          r13, 0
    add          r11, rdi
    adc          rcx, r9
    adc          r14, r10
    mov          rdx, [rsp + 216]                           ; reload
    mulx         r9, r10, r8
    mulx         r8, rax, rax
    adc          r15, [rsp + 416]
    mulx         rdi, rsi, [rsp + 400]
    adc          r13, 0
    mulx         rbp, rbx, r12
    add          r9, rax
    adc          rsi, r8
    adc          rdi, rbx
    adc          rbp, 0
    add          r10, rcx
    adc          r9, r14
    adc          rsi, r15
    adc          rdi, r13
    adc          rbp, 0
    mov          edx, 38
    mulx         r8, rax, rbp
    add          r10, rax
    adc          r8, 0
    btr          r10, 63
    mulx         r9, rax, r9
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rsi, rcx, rsi
    mulx         rbx, rdi, rdi
    add          rax, [rsp + 392]
    adc          r9, [rsp + 408]
    adc          r11, rdi
    adc          r10, rbx
    add          rax, r8
    adc          r9, rcx
    adc          r11, rsi
    adc          r10, 0
    btr          r10, 63
    mov          r8d, 0
    adc          r8, 0
    imul         r8, r8, 19
    add          rax, r8
    adc          r9, 0
    adc          r11, 0
    adc          r10, 0
    mov          r8, rax
    sub          r8, -19
    mov          rcx, r9
    sbb          rcx, -1
    mov          rsi, r11
    sbb          rsi, -1
    mov          rdi, r10
    sbb          rdi, [rel ..@haswell_x25519_c7]
    cmovc        r8, rax
    ; 54: store r
    mov          rax, [rsp + 384]                           ; reload
    mov          [rax], r8
    cmovc        rcx, r9                                    ; 53
    mov          [rax + 8], rcx
    cmovc        rsi, r11                                   ; 53
    mov          [rax + 16], rsi
    cmovc        rdi, r10                                   ; 53
    mov          [rax + 24], rdi
    add          rsp, 632
..@haswell_x25519_at8 equ $ - gharial_haswell_x25519
    pop          r15
..@haswell_x25519_at9 equ $ - gharial_haswell_x25519
    pop          r14
..@haswell_x25519_at10 equ $ - gharial_haswell_x25519
    pop          r13
..@haswell_x25519_at11 equ $ - gharial_haswell_x25519
    pop          r12
..@haswell_x25519_at12 equ $ - gharial_haswell_x25519
    pop          rbp
..@haswell_x25519_at13 equ $ - gharial_haswell_x25519
    pop          rbx
..@haswell_x25519_at14 equ $ - gharial_haswell_x25519
    ret
..@haswell_x25519_end:

section .rodata align=64
    align 32, db 0
..@haswell_x25519_c0:
    dq 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 8, db 0
..@haswell_x25519_c1:
    dq 0x0000000000000026
    align 8, db 0
..@haswell_x25519_c7:
    dq 0x7fffffffffffffff
    align 8, db 0
..@haswell_x25519_c2:
    dq 0x0000000400000000
    align 8, db 0
..@haswell_x25519_c3:
    dq 0x0080000000000000
    align 8, db 0
..@haswell_x25519_c4:
    dq 0x0000004000000000
    align 8, db 0
..@haswell_x25519_c5:
    dq 0x0000008000000000
    align 8, db 0
..@haswell_x25519_c6:
    dq 0x1000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_x25519_cie:
    dd ..@haswell_x25519_fde - ..@haswell_x25519_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_x25519_fde:
    dd ..@haswell_x25519_fde_end - ..@haswell_x25519_fde - 4, ..@haswell_x25519_fde + 4 - ..@haswell_x25519_cie
    dd gharial_haswell_x25519 - $
    dd ..@haswell_x25519_end - gharial_haswell_x25519
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_x25519_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@haswell_x25519_at2 - ..@haswell_x25519_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@haswell_x25519_at3 - ..@haswell_x25519_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@haswell_x25519_at4 - ..@haswell_x25519_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@haswell_x25519_at5 - ..@haswell_x25519_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@haswell_x25519_at6 - ..@haswell_x25519_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@haswell_x25519_at7 - ..@haswell_x25519_at6
    db 0x0e, 688 & 0x7f | 0x80, 688 >> 7
    db 0x04
    dd ..@haswell_x25519_at8 - ..@haswell_x25519_at7
    db 0x0e, 56
    db 0x04
    dd ..@haswell_x25519_at9 - ..@haswell_x25519_at8
    db 0x0e, 48
    db 0x04
    dd ..@haswell_x25519_at10 - ..@haswell_x25519_at9
    db 0x0e, 40
    db 0x04
    dd ..@haswell_x25519_at11 - ..@haswell_x25519_at10
    db 0x0e, 32
    db 0x04
    dd ..@haswell_x25519_at12 - ..@haswell_x25519_at11
    db 0x0e, 24
    db 0x04
    dd ..@haswell_x25519_at13 - ..@haswell_x25519_at12
    db 0x0e, 16
    db 0x04
    dd ..@haswell_x25519_at14 - ..@haswell_x25519_at13
    db 0x0e, 8
    align 8, db 0
..@haswell_x25519_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
