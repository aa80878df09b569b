; SPDX-License-Identifier: 0BSD
;
; r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
;
; A point of small order gives 0, which is for the caller to refuse.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_icelake_x25519(residue r, const x25519_scalar k, const residue point);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
; typedef uint8_t x25519_scalar[32];
;     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
;
; Calling  System V: rdi = r, rsi = k, rdx = point; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, BMI2, ADX, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
; Assumes  a sum that carries twice is too small to carry again
;          a difference that borrows twice is too large to borrow again
;          for x below 2p, x or x - p is below p
;          no entry of the matrix of 60 divsteps passes 2^60 in size
; Cost     1507 instructions (49 mulx) with loops counted once, 32 vector registers, 648 bytes of
;          stack, 632 bytes of constants
;
; Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_x25519:function (..@icelake_x25519_end - gharial_icelake_x25519)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_icelake_x25519:function hidden
gharial_inner_icelake_x25519:
%endif

gharial_icelake_x25519:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    push         rbx
..@icelake_x25519_at1 equ $ - gharial_icelake_x25519
    push         rbp
..@icelake_x25519_at2 equ $ - gharial_icelake_x25519
    push         r12
..@icelake_x25519_at3 equ $ - gharial_icelake_x25519
    push         r13
..@icelake_x25519_at4 equ $ - gharial_icelake_x25519
    push         r14
..@icelake_x25519_at5 equ $ - gharial_icelake_x25519
    push         r15
..@icelake_x25519_at6 equ $ - gharial_icelake_x25519
    sub          rsp, 600
..@icelake_x25519_at7 equ $ - gharial_icelake_x25519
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
    add          rax, [rel ..@icelake_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    adc          r10, [rel ..@icelake_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    adc          r11, [rel ..@icelake_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    adc          r9, [rel ..@icelake_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@icelake_x25519_c23]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 104], r10
    adc          r11, 0
    mov          [rsp + 112], r11
    adc          r9, 0
    mov          [rsp + 120], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@icelake_x25519_c23]
    add          rax, r10
    mov          [rsp + 96], rax
    mov          rax, [rsp]                                 ; reload
    sub          rax, [rel ..@icelake_x25519_c0]
    mov          r10, [rsp + 8]                             ; reload
    sbb          r10, [rel ..@icelake_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            ; reload
    sbb          r11, [rel ..@icelake_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             ; reload
    sbb          r9, [rel ..@icelake_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@icelake_x25519_c23]
    sub          rax, r8
    sbb          r10, 0
    mov          [rsp + 136], r10
    sbb          r11, 0
    mov          [rsp + 144], r11
    sbb          r9, 0
    mov          [rsp + 152], r9
    mov          r10d, 0
    cmovc        r10, [rel ..@icelake_x25519_c23]
    sub          rax, r10
    mov          [rsp + 128], rax
    mov          rax, [rel ..@icelake_x25519_c0]
    mov          [rsp + 32], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 8]
    mov          [rsp + 40], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 16]
    mov          [rsp + 48], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 24]
    mov          [rsp + 56], rax
    mov          rax, [rel ..@icelake_x25519_c0]
    mov          [rsp + 64], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 8]
    mov          [rsp + 72], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 16]
    mov          [rsp + 80], rax
    mov          rax, [rel ..@icelake_x25519_c0 + 24]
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
..@icelake_x25519_loop1:
    ; 5: take the top word of the bits
    mov          r11, [rsp + 184]
    ; 6: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm0, [rsp]
    vinserti128  ymm0, ymm0, [rsp], 1
    vmovdqu      xmm1, [rsp + 16]
    vinserti128  ymm1, ymm1, [rsp + 16], 1
    ; 7: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm2, [rsp + 32]
    vinserti128  ymm2, ymm2, [rsp + 96], 1
    ; 8: copy the secret bits to every word
    vmovq        xmm3, r11
    ; 6: load a residue into each lane, as five limbs of 51 bits
    vpunpcklqdq  ymm4, ymm0, ymm0
    vpunpckhqdq  ymm0, ymm0, ymm0
    vpunpcklqdq  ymm5, ymm1, ymm1
    vpunpckhqdq  ymm1, ymm1, ymm1
    vpsrlq       ymm6, ymm4, 51
    vpsllq       ymm7, ymm0, 13
    vpsrlq       ymm0, ymm0, 38
    vpsllq       ymm8, ymm5, 26
    vpsrlq       ymm5, ymm5, 25
    vpsllq       ymm9, ymm1, 39
    vpsrlq       ymm1, ymm1, 12
    vpand        ymm4, ymm4, [rel ..@icelake_x25519_c1]
    vpternlogq   ymm6, ymm7, [rel ..@icelake_x25519_c1], 168
    vpternlogq   ymm0, ymm8, [rel ..@icelake_x25519_c1], 168
    vpternlogq   ymm5, ymm9, [rel ..@icelake_x25519_c1], 168
    ; 9: choose between two residues in each lane
    vmovdqu      ymm7, [rel ..@icelake_x25519_c2]
    vpternlogq   ymm4, ymm7, [rel ..@icelake_x25519_c4], 216
    vmovdqu      ymm8, [rel ..@icelake_x25519_c3]
    vpternlogq   ymm6, ymm8, [rel ..@icelake_x25519_c4], 216
    vpternlogq   ymm0, ymm8, [rel ..@icelake_x25519_c4], 216
    vpternlogq   ymm5, ymm8, [rel ..@icelake_x25519_c4], 216
    vpternlogq   ymm1, ymm8, [rel ..@icelake_x25519_c4], 216
    vpshufd      xmm3, xmm3, 68                             ; 8
    ; 7: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm9, [rsp + 64]
    vinserti128  ymm9, ymm9, [rsp + 128], 1
    vmovdqu      xmm10, [rsp + 48]
    vinserti128  ymm10, ymm10, [rsp + 112], 1
    vmovdqu      xmm11, [rsp + 80]
    vinserti128  ymm11, ymm11, [rsp + 144], 1
    vinserti128  ymm3, ymm3, xmm3, 1                        ; 8
    vpunpcklqdq  ymm12, ymm2, ymm9
    vpunpckhqdq  ymm2, ymm2, ymm9
    vpunpcklqdq  ymm9, ymm10, ymm11
    vpunpckhqdq  ymm10, ymm10, ymm11
    vpsrlq       ymm11, ymm12, 51
    vpsllq       ymm13, ymm2, 13
    vpsrlq       ymm2, ymm2, 38
    vpsllq       ymm14, ymm9, 26
    vpsrlq       ymm9, ymm9, 25
    vpsllq       ymm15, ymm10, 39
    vpsrlq       ymm10, ymm10, 12
    vpand        ymm12, ymm12, [rel ..@icelake_x25519_c1]
    vpternlogq   ymm11, ymm13, [rel ..@icelake_x25519_c1], 168
    vpternlogq   ymm2, ymm14, [rel ..@icelake_x25519_c1], 168
    vpternlogq   ymm9, ymm15, [rel ..@icelake_x25519_c1], 168
    mov          r11d, 64
    vmovdqu      [rsp + 384], ymm4                          ; spill
    vmovdqu      [rsp + 416], ymm6                          ; spill
    vmovdqu      [rsp + 448], ymm0                          ; spill
    vmovdqu      [rsp + 480], ymm5                          ; spill
    vmovdqu      [rsp + 512], ymm1                          ; spill
..@icelake_x25519_loop2:
    ; 10: move the next bit to the top
    vpaddq       ymm0, ymm3, ymm3
    ; 11: (aa, bb, da, cb): the squares of the chosen point, and the cross products
    vpsrlq       ymm1, ymm3, 62
    vpand        ymm1, ymm1, [rel ..@icelake_x25519_c5]
    vpxor        ymm3, ymm1, [rel ..@icelake_x25519_c6]
    vpxor        ymm1, ymm1, [rel ..@icelake_x25519_c7]
    vpermq       ymm4, ymm3, ymm12
    vpermq       ymm5, ymm3, ymm11
    vpermq       ymm6, ymm3, ymm2
    vpermq       ymm7, ymm3, ymm9
    vpermq       ymm3, ymm3, ymm10
    vpermq       ymm12, ymm1, ymm12
    vpermq       ymm11, ymm1, ymm11
    vpermq       ymm2, ymm1, ymm2
    vpermq       ymm9, ymm1, ymm9
    vpermq       ymm1, ymm1, ymm10
    vmovdqu      ymm10, ymm8
    vpmadd52luq  ymm10, ymm4, ymm12
    vmovdqu      ymm13, ymm8
    vpmadd52luq  ymm13, ymm4, ymm11
    vmovdqu      ymm14, ymm8
    vpmadd52huq  ymm14, ymm4, ymm12
    vmovdqu      ymm15, ymm8
    vpmadd52luq  ymm15, ymm4, ymm2
    vmovdqu64    ymm16, ymm8
    vpmadd52huq  ymm16, ymm4, ymm11
    vmovdqu64    ymm17, ymm8
    vpmadd52luq  ymm17, ymm4, ymm9
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm4, ymm2
    vmovdqu64    ymm19, ymm8
    vpmadd52luq  ymm19, ymm4, ymm1
    vmovdqu64    ymm20, ymm8
    vpmadd52huq  ymm20, ymm4, ymm9
    vmovdqu64    ymm21, ymm8
    vpmadd52luq  ymm21, ymm5, ymm1
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm4, ymm1
    vmovdqu      ymm4, ymm8
    vpmadd52luq  ymm4, ymm6, ymm1
    vmovdqu64    ymm23, ymm8
    vpmadd52huq  ymm23, ymm5, ymm1
    vpmadd52luq  ymm13, ymm5, ymm12
    vpaddq       ymm14, ymm14, ymm14
    vpmadd52luq  ymm15, ymm5, ymm11
    vpmadd52huq  ymm16, ymm5, ymm12
    vpmadd52luq  ymm17, ymm5, ymm2
    vpmadd52huq  ymm18, ymm5, ymm11
    vpmadd52luq  ymm19, ymm5, ymm9
    vpmadd52huq  ymm20, ymm5, ymm2
    vpmadd52luq  ymm21, ymm6, ymm9
    vpmadd52huq  ymm22, ymm5, ymm9
    vpmadd52luq  ymm4, ymm7, ymm9
    vpmadd52huq  ymm23, ymm6, ymm9
    vmovdqu      ymm5, ymm8
    vpmadd52luq  ymm5, ymm7, ymm1
    vpaddq       ymm13, ymm13, ymm14
    vmovdqu      ymm14, ymm8
    vpmadd52huq  ymm14, ymm6, ymm1
    vpmadd52luq  ymm15, ymm6, ymm12
    vpaddq       ymm16, ymm16, ymm16
    vpmadd52luq  ymm17, ymm6, ymm11
    vpmadd52huq  ymm18, ymm6, ymm12
    vpmadd52luq  ymm19, ymm6, ymm2
    vpmadd52huq  ymm20, ymm6, ymm11
    vpmadd52luq  ymm21, ymm7, ymm2
    vpmadd52huq  ymm22, ymm6, ymm2
    vpmadd52luq  ymm4, ymm3, ymm2
    vpmadd52huq  ymm23, ymm7, ymm2
    vpmadd52luq  ymm5, ymm3, ymm9
    vmovdqu      ymm6, ymm8
    vpmadd52luq  ymm6, ymm3, ymm1
    vpmadd52huq  ymm14, ymm7, ymm9
    vpaddq       ymm15, ymm15, ymm16
    vmovdqu64    ymm16, ymm8
    vpmadd52huq  ymm16, ymm7, ymm1
    vpmadd52luq  ymm17, ymm7, ymm12
    vpaddq       ymm18, ymm18, ymm18
    vpmadd52luq  ymm19, ymm7, ymm11
    vpmadd52huq  ymm20, ymm7, ymm12
    vpmadd52luq  ymm21, ymm3, ymm11
    vpmadd52huq  ymm22, ymm7, ymm11
    vmovdqu      ymm7, ymm8
    vpmadd52huq  ymm7, ymm3, ymm1
    vpmadd52huq  ymm23, ymm3, ymm11
    vpmadd52huq  ymm14, ymm3, ymm2
    vpmadd52huq  ymm16, ymm3, ymm9
    vpaddq       ymm1, ymm17, ymm18
    vpmadd52luq  ymm19, ymm3, ymm12
    vpaddq       ymm2, ymm20, ymm20
    vpmadd52huq  ymm22, ymm3, ymm12
    vpaddq       ymm3, ymm7, ymm7
    vpaddq       ymm7, ymm23, ymm23
    vpaddq       ymm9, ymm3, ymm3
    vpaddq       ymm4, ymm4, ymm7
    vpsllq       ymm7, ymm3, 4
    vpaddq       ymm11, ymm14, ymm14
    vpaddq       ymm3, ymm3, ymm9
    vpaddq       ymm9, ymm16, ymm16
    vpaddq       ymm12, ymm4, ymm4
    vpaddq       ymm5, ymm5, ymm11
    vpaddq       ymm2, ymm19, ymm2
    vpaddq       ymm6, ymm6, ymm9
    vpaddq       ymm9, ymm4, ymm12
    vpaddq       ymm11, ymm22, ymm22
    vpsllq       ymm4, ymm4, 4
    vpaddq       ymm12, ymm5, ymm5
    vpsllq       ymm14, ymm5, 4
    vpaddq       ymm11, ymm21, ymm11
    vpaddq       ymm4, ymm9, ymm4
    vpaddq       ymm5, ymm5, ymm12
    vpaddq       ymm9, ymm6, ymm6
    vpaddq       ymm12, ymm11, ymm11
    vpsllq       ymm16, ymm11, 4
    vpaddq       ymm4, ymm4, ymm13
    vpaddq       ymm5, ymm5, ymm14
    vpaddq       ymm11, ymm11, ymm12
    vpaddq       ymm9, ymm6, ymm9
    vpsllq       ymm6, ymm6, 4
    vpaddq       ymm5, ymm5, ymm15
    vpaddq       ymm11, ymm11, ymm16
    vpaddq       ymm3, ymm3, ymm7
    vpaddq       ymm6, ymm9, ymm6
    ; 12: (aa, e, plus, minus) = (aa, aa - bb, da + cb, da - cb)
    vpxor        ymm7, ymm4, [rel ..@icelake_x25519_c8]
    vpaddq       ymm9, ymm11, ymm10                         ; 11
    vpaddq       ymm2, ymm3, ymm2                           ; 11
    vpaddq       ymm1, ymm6, ymm1                           ; 11
    vpaddq       ymm3, ymm7, [rel ..@icelake_x25519_c10]
    vpxor        ymm6, ymm9, [rel ..@icelake_x25519_c8]
    vpshufd      ymm7, ymm9, 78
    vpshufd      ymm10, ymm4, 78
    vpxor        ymm11, ymm5, [rel ..@icelake_x25519_c8]
    vpaddq       ymm6, ymm6, [rel ..@icelake_x25519_c9]
    vpshufd      ymm12, ymm5, 78
    vpaddq       ymm3, ymm3, ymm10
    vpaddq       ymm11, ymm11, [rel ..@icelake_x25519_c10]
    vpaddq       ymm6, ymm6, ymm7
    vpxor        ymm13, ymm1, [rel ..@icelake_x25519_c8]
    vpshufd      ymm14, ymm1, 78
    vpaddq       ymm11, ymm11, ymm12
    vpxor        ymm15, ymm2, [rel ..@icelake_x25519_c8]
    vpaddq       ymm13, ymm13, [rel ..@icelake_x25519_c10]
    vpshufd      ymm16, ymm2, 78
    vpternlogq   ymm6, ymm9, [rel ..@icelake_x25519_c11], 216
    vpaddq       ymm9, ymm15, [rel ..@icelake_x25519_c10]
    vpaddq       ymm13, ymm13, ymm14
    vpternlogq   ymm3, ymm4, [rel ..@icelake_x25519_c11], 216
    vpternlogq   ymm11, ymm5, [rel ..@icelake_x25519_c11], 216
    vpaddq       ymm4, ymm9, ymm16
    vpternlogq   ymm13, ymm1, [rel ..@icelake_x25519_c11], 216
    vpand        ymm1, ymm6, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm5, ymm6, 51
    vpternlogq   ymm4, ymm2, [rel ..@icelake_x25519_c11], 216
    vpand        ymm2, ymm3, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm3, ymm3, 51
    vpand        ymm6, ymm11, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm9, ymm11, 51
    vpand        ymm11, ymm13, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm13, ymm13, 51
    vpand        ymm15, ymm4, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm4, ymm4, 51
    vpaddq       ymm2, ymm2, ymm5
    vpaddq       ymm3, ymm6, ymm3
    vpaddq       ymm5, ymm11, ymm9
    vpmadd52luq  ymm1, ymm4, [rel ..@icelake_x25519_c12]
    vpaddq       ymm4, ymm15, ymm13
    ; 13: (bb, scaled, x3, w) = (bb, aa + 121665*e, plus^2, minus^2)
    vmovdqu      ymm6, ymm2
    vpternlogq   ymm6, ymm8, [rel ..@icelake_x25519_c14], 216
    vmovdqu      ymm9, ymm3
    vpternlogq   ymm9, ymm8, [rel ..@icelake_x25519_c14], 216
    vmovdqu      ymm11, ymm5
    vpternlogq   ymm11, ymm8, [rel ..@icelake_x25519_c14], 216
    vmovdqu      ymm13, ymm4
    vpternlogq   ymm13, ymm8, [rel ..@icelake_x25519_c14], 216
    vmovdqu      ymm15, ymm8
    vpmadd52luq  ymm15, ymm2, ymm13
    vmovdqu64    ymm17, ymm8
    vpmadd52luq  ymm17, ymm3, ymm13
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm2, ymm13
    vmovdqu64    ymm19, ymm8
    vpmadd52luq  ymm19, ymm5, ymm13
    vmovdqu64    ymm20, ymm8
    vpmadd52huq  ymm20, ymm3, ymm13
    vmovdqu64    ymm21, ymm8
    vpmadd52luq  ymm21, ymm4, ymm13
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm5, ymm13
    vmovdqu64    ymm23, [rel ..@icelake_x25519_c13]
    vpternlogq   ymm23, ymm1, [rel ..@icelake_x25519_c14], 228
    vmovdqu64    ymm24, ymm8
    vpmadd52luq  ymm24, ymm1, ymm6
    vmovdqu64    ymm25, ymm8
    vpmadd52luq  ymm25, ymm1, ymm23
    vpmadd52luq  ymm15, ymm3, ymm11
    vpmadd52luq  ymm17, ymm5, ymm11
    vpmadd52huq  ymm18, ymm3, ymm11
    vpmadd52luq  ymm19, ymm4, ymm11
    vpmadd52huq  ymm20, ymm5, ymm11
    vpmadd52huq  ymm22, ymm4, ymm11
    vpmadd52luq  ymm24, ymm2, ymm23
    vmovdqu64    ymm26, ymm8
    vpmadd52huq  ymm26, ymm1, ymm23
    vpmadd52luq  ymm15, ymm5, ymm9
    vpmadd52luq  ymm17, ymm4, ymm9
    vpmadd52huq  ymm18, ymm5, ymm9
    vpmadd52huq  ymm20, ymm4, ymm9
    vpaddq       ymm22, ymm22, ymm22
    vpaddq       ymm26, ymm26, ymm26
    vpaddq       ymm21, ymm21, ymm22
    vpaddq       ymm22, ymm24, ymm26
    vmovdqu64    ymm24, ymm8
    vpmadd52luq  ymm24, ymm1, ymm9
    vpmadd52luq  ymm15, ymm4, ymm6
    vpmadd52huq  ymm18, ymm4, ymm6
    vpaddq       ymm20, ymm20, ymm20
    vpand        ymm7, ymm7, [rel ..@icelake_x25519_c14]
    vpand        ymm10, ymm10, [rel ..@icelake_x25519_c14]
    vpand        ymm12, ymm12, [rel ..@icelake_x25519_c14]
    vpaddq       ymm19, ymm19, ymm20
    vpand        ymm14, ymm14, [rel ..@icelake_x25519_c14]
    vpandq       ymm16, ymm16, [rel ..@icelake_x25519_c14]
    vpmadd52luq  ymm24, ymm2, ymm6
    vpaddq       ymm18, ymm18, ymm18
    vpaddq       ymm17, ymm17, ymm18
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm1, ymm6
    vpmadd52luq  ymm24, ymm3, ymm23
    vpmadd52huq  ymm18, ymm2, ymm23
    vpaddq       ymm18, ymm18, ymm18
    vpaddq       ymm18, ymm24, ymm18
    vmovdqu64    ymm20, ymm8
    vpmadd52luq  ymm20, ymm1, ymm11
    vpmadd52luq  ymm20, ymm2, ymm9
    vpmadd52luq  ymm20, ymm3, ymm6
    vpmadd52luq  ymm20, ymm5, ymm23
    vmovdqu64    ymm24, ymm8
    vpmadd52huq  ymm24, ymm1, ymm9
    vpmadd52huq  ymm24, ymm2, ymm6
    vpmadd52huq  ymm24, ymm3, ymm23
    vpaddq       ymm24, ymm24, ymm24
    vpaddq       ymm20, ymm20, ymm24
    vmovdqu64    ymm24, ymm8
    vpmadd52luq  ymm24, ymm1, ymm13
    vpmadd52luq  ymm24, ymm2, ymm11
    ; 14: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vmovdqu64    ymm26, [rsp + 384]                         ; reload
    vpternlogq   ymm26, ymm1, [rel ..@icelake_x25519_c15], 228
    vmovdqu64    ymm27, [rsp + 416]                         ; reload
    vpternlogq   ymm27, ymm2, [rel ..@icelake_x25519_c15], 228
    vmovdqu64    ymm28, [rsp + 448]                         ; reload
    vpternlogq   ymm28, ymm3, [rel ..@icelake_x25519_c15], 228
    vmovdqu64    ymm29, [rsp + 480]                         ; reload
    vpternlogq   ymm29, ymm5, [rel ..@icelake_x25519_c15], 228
    vmovdqu64    ymm30, [rsp + 512]                         ; reload
    vpternlogq   ymm30, ymm4, [rel ..@icelake_x25519_c15], 228
    ; 13: (bb, scaled, x3, w) = (bb, aa + 121665*e, plus^2, minus^2)
    vpmadd52luq  ymm24, ymm3, ymm9
    vpmadd52luq  ymm24, ymm5, ymm6
    vpmadd52luq  ymm24, ymm4, ymm23
    vmovdqu64    ymm31, ymm8
    vpmadd52huq  ymm31, ymm1, ymm11
    vmovdqu      [rsp + 544], ymm0                          ; spill
    vmovdqu      ymm0, ymm8
    vpmadd52huq  ymm0, ymm1, ymm13
    vmovdqu      ymm1, ymm8
    vpmadd52huq  ymm1, ymm4, ymm13
    vpmadd52huq  ymm31, ymm2, ymm9
    vpmadd52huq  ymm0, ymm2, ymm11
    vpaddq       ymm1, ymm1, ymm1
    vpmadd52huq  ymm31, ymm3, ymm6
    vpmadd52huq  ymm0, ymm3, ymm9
    vpaddq       ymm2, ymm17, ymm17
    vpsllq       ymm3, ymm17, 4
    vpaddq       ymm2, ymm17, ymm2
    vpaddq       ymm9, ymm19, ymm19
    vpaddq       ymm2, ymm2, ymm3
    vpaddq       ymm3, ymm19, ymm9
    vpsllq       ymm9, ymm19, 4
    vpaddq       ymm11, ymm21, ymm21
    vpaddq       ymm2, ymm2, ymm22
    vpsllq       ymm13, ymm21, 4
    vpmadd52huq  ymm31, ymm5, ymm23
    vpmadd52huq  ymm0, ymm5, ymm6
    vpaddq       ymm3, ymm3, ymm9
    vpaddq       ymm5, ymm21, ymm11
    vpaddq       ymm6, ymm1, ymm1
    vpsllq       ymm9, ymm1, 4
    vpaddq       ymm3, ymm3, ymm18
    vpaddq       ymm5, ymm5, ymm13
    vpaddq       ymm1, ymm1, ymm6
    vpaddq       ymm2, ymm2, ymm10
    vpaddq       ymm3, ymm3, ymm12
    vpaddq       ymm5, ymm5, ymm20
    vpaddq       ymm1, ymm1, ymm9
    vpand        ymm6, ymm2, [rel ..@icelake_x25519_c1]     ; 14
    vpsrlq       ymm2, ymm2, 51                             ; 14
    vpaddq       ymm5, ymm5, ymm14
    vpaddq       ymm9, ymm31, ymm31
    vpmadd52huq  ymm0, ymm4, ymm23
    vpand        ymm4, ymm3, [rel ..@icelake_x25519_c1]     ; 14
    vpsrlq       ymm3, ymm3, 51                             ; 14
    vpaddq       ymm9, ymm24, ymm9
    vpand        ymm10, ymm5, [rel ..@icelake_x25519_c1]    ; 14
    vpsrlq       ymm5, ymm5, 51                             ; 14
    vpaddq       ymm2, ymm4, ymm2                           ; 14
    vpaddq       ymm1, ymm1, ymm9
    vpaddq       ymm3, ymm10, ymm3                          ; 14
    vmovdqu      ymm4, ymm8                                 ; 14
    vpmadd52luq  ymm4, ymm2, ymm30                          ; 14
    vpaddq       ymm1, ymm1, ymm16
    vpand        ymm9, ymm1, [rel ..@icelake_x25519_c1]     ; 14
    vpaddq       ymm0, ymm0, ymm0
    vpsrlq       ymm1, ymm1, 51                             ; 14
    vpaddq       ymm5, ymm9, ymm5                           ; 14
    vpaddq       ymm0, ymm15, ymm0
    ; 14: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vmovdqu      ymm9, ymm8
    vpmadd52luq  ymm9, ymm3, ymm30
    vmovdqu      ymm10, ymm8
    vpmadd52huq  ymm10, ymm2, ymm30
    vpaddq       ymm11, ymm0, ymm0                          ; 13
    vpsllq       ymm12, ymm0, 4                             ; 13
    vpmadd52luq  ymm4, ymm3, ymm29
    vpaddq       ymm0, ymm0, ymm11                          ; 13
    vmovdqu      ymm11, ymm8
    vpmadd52luq  ymm11, ymm5, ymm30
    vmovdqu      ymm13, ymm8
    vpmadd52huq  ymm13, ymm3, ymm30
    vpaddq       ymm0, ymm0, ymm12                          ; 13
    vpaddq       ymm0, ymm0, ymm25                          ; 13
    vpmadd52luq  ymm9, ymm5, ymm29
    vpmadd52huq  ymm10, ymm3, ymm29
    vmovdqu      ymm12, ymm8
    vpmadd52huq  ymm12, ymm5, ymm30
    vpaddq       ymm0, ymm0, ymm7                           ; 13
    vpmadd52luq  ymm4, ymm5, ymm28
    vpand        ymm7, ymm0, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm0, ymm0, 51
    vpmadd52huq  ymm13, ymm5, ymm29
    vpmadd52luq  ymm7, ymm1, [rel ..@icelake_x25519_c12]
    vpaddq       ymm0, ymm6, ymm0
    vmovdqu      ymm1, ymm8
    vpmadd52luq  ymm1, ymm0, ymm30
    vmovdqu      ymm6, ymm8
    vpmadd52huq  ymm6, ymm0, ymm30
    vpmadd52huq  ymm10, ymm5, ymm28
    vpaddq       ymm12, ymm12, ymm12
    vpaddq       ymm13, ymm13, ymm13
    vmovdqu      ymm14, ymm8
    vpmadd52luq  ymm14, ymm7, ymm26
    vmovdqu      ymm15, ymm8
    vpmadd52luq  ymm15, ymm7, ymm27
    vmovdqu64    ymm16, ymm8
    vpmadd52huq  ymm16, ymm7, ymm26
    vmovdqu64    ymm17, ymm8
    vpmadd52luq  ymm17, ymm7, ymm28
    vmovdqu64    ymm18, ymm8
    vpmadd52huq  ymm18, ymm7, ymm27
    vmovdqu64    ymm19, ymm8
    vpmadd52luq  ymm19, ymm7, ymm29
    vmovdqu64    ymm20, ymm8
    vpmadd52huq  ymm20, ymm7, ymm28
    vmovdqu64    ymm21, ymm8
    vpmadd52luq  ymm21, ymm7, ymm30
    vmovdqu64    ymm22, ymm8
    vpmadd52huq  ymm22, ymm7, ymm29
    vpmadd52luq  ymm1, ymm2, ymm29
    vmovdqu64    ymm23, ymm8
    vpmadd52huq  ymm23, ymm7, ymm30
    vpmadd52huq  ymm6, ymm2, ymm29
    vpaddq       ymm7, ymm10, ymm10
    vpaddq       ymm10, ymm11, ymm13
    vpaddq       ymm11, ymm12, ymm12
    vpsllq       ymm13, ymm12, 4
    vpaddq       ymm7, ymm9, ymm7
    vpmadd52luq  ymm15, ymm0, ymm26
    vpaddq       ymm9, ymm16, ymm16
    vpmadd52luq  ymm17, ymm0, ymm27
    vpmadd52huq  ymm18, ymm0, ymm26
    vpmadd52luq  ymm19, ymm0, ymm28
    vpmadd52huq  ymm20, ymm0, ymm27
    vpmadd52luq  ymm21, ymm0, ymm29
    vpmadd52huq  ymm22, ymm0, ymm28
    vpmadd52luq  ymm1, ymm3, ymm28
    vpmadd52huq  ymm23, ymm0, ymm29
    vpmadd52huq  ymm6, ymm3, ymm28
    vpaddq       ymm0, ymm7, ymm7
    vpsllq       ymm16, ymm7, 4
    vpaddq       ymm24, ymm10, ymm10
    vpsllq       ymm25, ymm10, 4
    vpaddq       ymm0, ymm7, ymm0
    vpaddq       ymm7, ymm15, ymm9
    vpaddq       ymm9, ymm10, ymm24
    vpmadd52luq  ymm17, ymm2, ymm26
    vpaddq       ymm10, ymm18, ymm18
    vpmadd52luq  ymm19, ymm2, ymm27
    vpmadd52huq  ymm20, ymm2, ymm26
    vpmadd52luq  ymm21, ymm2, ymm28
    vpmadd52huq  ymm22, ymm2, ymm27
    vpmadd52luq  ymm1, ymm5, ymm27
    vpmadd52huq  ymm23, ymm2, ymm28
    vpmadd52huq  ymm6, ymm5, ymm27
    vpaddq       ymm0, ymm0, ymm16
    vpaddq       ymm2, ymm9, ymm25
    vpaddq       ymm9, ymm12, ymm11
    vpaddq       ymm9, ymm9, ymm13
    vpaddq       ymm10, ymm17, ymm10
    vpmadd52luq  ymm19, ymm3, ymm26
    vpaddq       ymm11, ymm20, ymm20
    vpmadd52luq  ymm21, ymm3, ymm27
    vpmadd52huq  ymm22, ymm3, ymm26
    vpaddq       ymm0, ymm0, ymm10
    vpmadd52huq  ymm23, ymm3, ymm27
    vpaddq       ymm3, ymm6, ymm6
    ; 15: the next rungs are (x2 + z2, x2 - z2, x3 + z3, x3 - z3)
    vpxor        ymm6, ymm0, [rel ..@icelake_x25519_c8]
    vpshufd      ymm0, ymm0, 78
    vpaddq       ymm3, ymm4, ymm3                           ; 14
    vpaddq       ymm4, ymm6, [rel ..@icelake_x25519_c17]
    vpaddq       ymm6, ymm3, ymm3                           ; 14
    vpsllq       ymm10, ymm3, 4                             ; 14
    vpaddq       ymm11, ymm19, ymm11                        ; 14
    vpaddq       ymm0, ymm4, ymm0
    ; 14: (x2, z2, x3, z3) = (aa*bb, e*scaled, x3, u*w)
    vpmadd52luq  ymm21, ymm5, ymm26
    vpaddq       ymm4, ymm22, ymm22
    vpaddq       ymm3, ymm3, ymm6
    vpmadd52huq  ymm23, ymm5, ymm26
    vpaddq       ymm2, ymm2, ymm11
    vpand        ymm5, ymm0, [rel ..@icelake_x25519_c1]     ; 15
    vpaddq       ymm3, ymm3, ymm10
    vpsrlq       ymm0, ymm0, 51                             ; 15
    vpxor        ymm6, ymm2, [rel ..@icelake_x25519_c8]     ; 15
    vpshufd      ymm2, ymm2, 78                             ; 15
    vpaddq       ymm3, ymm3, ymm7
    vpaddq       ymm6, ymm6, [rel ..@icelake_x25519_c17]    ; 15
    vpxor        ymm7, ymm3, [rel ..@icelake_x25519_c8]     ; 15
    vpshufd      ymm3, ymm3, 78                             ; 15
    vpaddq       ymm4, ymm21, ymm4
    vpaddq       ymm2, ymm6, ymm2                           ; 15
    vpaddq       ymm6, ymm7, [rel ..@icelake_x25519_c17]    ; 15
    vpaddq       ymm7, ymm23, ymm23
    vpaddq       ymm4, ymm9, ymm4
    vpand        ymm9, ymm2, [rel ..@icelake_x25519_c1]     ; 15
    vpaddq       ymm3, ymm6, ymm3                           ; 15
    vpaddq       ymm1, ymm1, ymm7
    vpxor        ymm6, ymm4, [rel ..@icelake_x25519_c8]     ; 15
    vpshufd      ymm4, ymm4, 78                             ; 15
    vpand        ymm7, ymm3, [rel ..@icelake_x25519_c1]     ; 15
    vpaddq       ymm10, ymm1, ymm1
    vpsllq       ymm11, ymm1, 4
    vpaddq       ymm6, ymm6, [rel ..@icelake_x25519_c17]    ; 15
    vpsrlq       ymm3, ymm3, 51                             ; 15
    vpaddq       ymm1, ymm1, ymm10
    vpsrlq       ymm2, ymm2, 51                             ; 15
    vpaddq       ymm4, ymm6, ymm4                           ; 15
    vpaddq       ymm3, ymm5, ymm3                           ; 15
    vpaddq       ymm1, ymm1, ymm11
    vpaddq       ymm9, ymm9, ymm0                           ; 15
    vpand        ymm0, ymm4, [rel ..@icelake_x25519_c1]     ; 15
    vpsrlq       ymm4, ymm4, 51                             ; 15
    vpaddq       ymm1, ymm1, ymm14
    ; 15: the next rungs are (x2 + z2, x2 - z2, x3 + z3, x3 - z3)
    vpaddq       ymm10, ymm0, ymm2
    vpxor        ymm0, ymm1, [rel ..@icelake_x25519_c8]
    vpshufd      ymm1, ymm1, 78
    vpaddq       ymm0, ymm0, [rel ..@icelake_x25519_c16]
    vpaddq       ymm0, ymm0, ymm1
    vpand        ymm1, ymm0, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm0, ymm0, 51
    vpmadd52luq  ymm1, ymm4, [rel ..@icelake_x25519_c12]
    vpaddq       ymm11, ymm7, ymm0
    vmovdqu      ymm12, ymm1
    vmovdqu      ymm2, ymm3
    vmovdqu      ymm3, [rsp + 544]                          ; reload
    dec          r11
    jnz          ..@icelake_x25519_loop2
    ; 16: store the residue of each lane, as four words
    vpand        ymm0, ymm12, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm1, ymm12, 51
    vpand        ymm3, ymm11, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm4, ymm11, 51
    vpand        ymm5, ymm2, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm2, ymm2, 51
    vpand        ymm6, ymm9, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm7, ymm9, 51
    vpand        ymm9, ymm10, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm10, ymm10, 51
    vpaddq       ymm1, ymm3, ymm1
    vpaddq       ymm3, ymm5, ymm4
    vpaddq       ymm2, ymm6, ymm2
    vpmadd52luq  ymm0, ymm10, [rel ..@icelake_x25519_c12]
    vpaddq       ymm4, ymm9, ymm7
    ; 17: store the bits that are left
    mov          r11d, 0
    ; 16: store the residue of each lane, as four words
    vpsrlq       ymm5, ymm0, 51
    vpaddq       ymm1, ymm1, ymm5
    vpand        ymm5, ymm1, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm6, ymm5, 51
    vpaddq       ymm1, ymm3, ymm1
    vpsrlq       ymm3, ymm5, 13
    vpternlogq   ymm6, ymm0, [rel ..@icelake_x25519_c1], 248
    vpand        ymm0, ymm1, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm1, ymm1, 51
    vpsllq       ymm5, ymm0, 38
    vpaddq       ymm1, ymm2, ymm1
    vpsrlq       ymm0, ymm0, 26
    vpor         ymm2, ymm3, ymm5
    vpand        ymm3, ymm1, [rel ..@icelake_x25519_c1]
    vpsrlq       ymm1, ymm1, 51
    vpunpcklqdq  ymm5, ymm6, ymm2
    vpsllq       ymm7, ymm3, 25
    vpaddq       ymm1, ymm4, ymm1
    vpsrlq       ymm3, ymm3, 39
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpor         ymm0, ymm0, ymm7
    vpsllq       ymm1, ymm1, 12
    vmovdqu      [rsp + 32], xmm5
    vpor         ymm1, ymm3, ymm1
    vmovdqu      [rsp + 64], xmm2
    vpunpcklqdq  ymm3, ymm0, ymm1
    vextracti128 [rsp + 96], ymm5, 1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vextracti128 [rsp + 128], ymm2, 1
    vmovdqu      [rsp + 48], xmm3
    vmovdqu      [rsp + 80], xmm0
    vextracti128 [rsp + 112], ymm3, 1
    vextracti128 [rsp + 144], ymm0, 1
    ; 18: move the next word to the top
    mov          r9, [rsp + 160]
    mov          [rsp + 160], r11                           ; 17
    mov          r11, [rsp + 168]
    mov          [rsp + 168], r9                            ; 17
    mov          r9, [rsp + 176]
    mov          [rsp + 184], r9                            ; 17
    mov          [rsp + 176], r11                           ; 17
    dec          r10
    jnz          ..@icelake_x25519_loop1
    ; 19: x, z = the sum and the difference of the first rung
    mov          r10, [rsp + 32]                            ; reload
    add          r10, [rsp + 64]
    mov          r11, [rsp + 40]                            ; reload
    adc          r11, [rsp + 72]
    mov          r9, [rsp + 48]                             ; reload
    adc          r9, [rsp + 80]
    mov          r8, [rsp + 56]                             ; reload
    adc          r8, [rsp + 88]
    mov          ecx, 0
    cmovc        rcx, [rel ..@icelake_x25519_c23]
    add          r10, rcx
    adc          r11, 0
    mov          [rsp + 200], r11
    adc          r9, 0
    mov          [rsp + 208], r9
    adc          r8, 0
    mov          [rsp + 216], r8
    mov          r11d, 0
    cmovc        r11, [rel ..@icelake_x25519_c23]
    add          r10, r11
    mov          [rsp + 192], r10
    mov          r10, [rsp + 32]                            ; reload
    sub          r10, [rsp + 64]
    mov          r11, [rsp + 40]                            ; reload
    sbb          r11, [rsp + 72]
    mov          r9, [rsp + 48]                             ; reload
    sbb          r9, [rsp + 80]
    mov          r8, [rsp + 56]                             ; reload
    sbb          r8, [rsp + 88]
    mov          ecx, 0
    cmovc        rcx, [rel ..@icelake_x25519_c23]
    sub          r10, rcx
    sbb          r11, 0
    sbb          r9, 0
    sbb          r8, 0
    mov          ecx, 0
    cmovc        rcx, [rel ..@icelake_x25519_c23]
    sub          r10, rcx
    ; 20: the inverse and the quadratic character, by divsteps
    btr          r8, 63
    mov          ecx, 0
    adc          rcx, 0
    imul         rcx, rcx, 19
    add          r10, rcx
    adc          r11, 0
    adc          r9, 0
    adc          r8, 0
    mov          rcx, r10
    sub          rcx, -19
    mov          rsi, r11
    sbb          rsi, -1
    mov          rbx, r9
    sbb          rbx, -1
    mov          rbp, r8
    sbb          rbp, [rel ..@icelake_x25519_c24]
    cmovc        rcx, r10
    mov          [rsp + 264], rcx
    cmovc        rsi, r11
    mov          [rsp + 272], rsi
    cmovc        rbx, r9
    mov          [rsp + 280], rbx
    cmovc        rbp, r8
    mov          [rsp + 288], rbp
    mov          r10d, 0
    mov          [rsp + 296], r10
    mov          r10, -19
    mov          [rsp + 224], r10
    mov          r10, -1
    mov          [rsp + 232], r10
    mov          r10, -1
    mov          [rsp + 240], r10
    mov          r10, 9223372036854775807
    mov          [rsp + 248], r10
    mov          r10d, 0
    mov          [rsp + 256], r10
    mov          r10d, 0
    mov          [rsp + 304], r10
    mov          r10d, 0
    mov          [rsp + 312], r10
    mov          r10d, 0
    mov          [rsp + 320], r10
    mov          r10d, 0
    mov          [rsp + 328], r10
    mov          r10d, 0
    mov          [rsp + 336], r10
    mov          r10, 7307159009807384702
    mov          [rsp + 344], r10
    mov          r10, -8022545206571744055
    mov          [rsp + 352], r10
    mov          r10, -8837440009632912620
    mov          [rsp + 360], r10
    mov          r10, 4929710145372446145
    mov          [rsp + 368], r10
    mov          r10d, 0
    mov          [rsp + 376], r10
    mov          r10, -1
    mov          r11d, 0
    mov          r9d, 10
    mov          [rsp + 384], rdi                           ; spill
    mov          [rsp + 392], rax                           ; spill
..@icelake_x25519_loop3:
    ; 20: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 224]
    mov          r8, [rsp + 264]
    mov          ecx, 1
    mov          esi, 0
    mov          edi, 0
    mov          ebx, 1
    mov          rbp, [rsp + 392]                           ; reload
    mov          r12, rbp
    mov          [rsp + 400], r9                            ; spill
..@icelake_x25519_loop4:
    ; 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r9, rax
    and          r9, 131071
    sar          r9, 1
    add          r9, [rel ..@icelake_x25519_c18]
    mov          rbp, r8
    and          rbp, 131071
    add          rbp, [rel ..@icelake_x25519_c19]
    mov          r13d, 0
    ; 22: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r9
    xor          r15, r14
    sar          rbp, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, rbp
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r9
    cmovc        r14, rbp
    ; 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          rbp, r13
    xor          rbp, r14
    and          r9, r14
    xor          r9, r13
    ; 23: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 408], r12                           ; spill
    mov          r12, r10
    sar          r12, 63
    mov          [rsp + 416], r11                           ; spill
    mov          r11, r14
    xor          r11, r12
    sar          r15, 1
    cmovnc       r11, r13
    cmovnc       r12, r13
    adc          r11, r15
    xor          r10, r12
    add          r10, -1
    add          r12, r12
    mov          r12, r14
    cmovc        r12, r15
    xor          rbp, r12                                   ; 21
    and          r14, r12                                   ; 21
    xor          r9, r14                                    ; 21
    ; 24: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r12
    xor          r15, r14
    sar          r11, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r11
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r12
    cmovc        r14, r11
    xor          rbp, r14                                   ; 21
    and          r12, r14                                   ; 21
    xor          r9, r12                                    ; 21
    ; 25: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 26: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    xor          rbp, r14                                   ; 21
    and          r11, r14                                   ; 21
    xor          r9, r11                                    ; 21
    ; 27: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 28: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    xor          rbp, r14                                   ; 21
    and          r11, r14                                   ; 21
    xor          r9, r11                                    ; 21
    ; 29: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 30: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    xor          rbp, r14                                   ; 21
    and          r11, r14                                   ; 21
    xor          r9, r11                                    ; 21
    ; 31: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 32: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    xor          rbp, r14                                   ; 21
    and          r11, r14                                   ; 21
    xor          r9, r11                                    ; 21
    ; 33: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 34: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r14, r11
    cmovc        r14, r12
    xor          rbp, r14                                   ; 21
    and          r11, r14                                   ; 21
    xor          r9, r11                                    ; 21
    ; 35: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          r12, r14
    xor          r12, r11
    sar          r15, 1
    cmovnc       r12, r13
    cmovnc       r11, r13
    adc          r12, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r14
    cmovc        r11, r15
    xor          rbp, r11                                   ; 21
    and          r14, r11                                   ; 21
    xor          r9, r14                                    ; 21
    ; 36: a divstep, on f and g packed with their rows of the matrix
    mov          r14, r10
    sar          r14, 63
    mov          r15, r11
    xor          r15, r14
    sar          r12, 1
    cmovnc       r15, r13
    cmovnc       r14, r13
    adc          r15, r12
    xor          r10, r14
    add          r10, -1
    add          r14, r14
    mov          r13, r11
    cmovc        r13, r12
    ; 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    xor          rbp, r13
    and          r11, r13
    xor          r9, r11
    mov          r11, rbp
    xor          r11, r9
    shl          rbp, 62
    xor          r11, rbp
    shl          r9, 63
    xor          r11, r9
    mov          r9, r13
    add          r9, 262144
    add          r13, [rel ..@icelake_x25519_c20]
    shl          r9, 25
    sar          r9, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rel ..@icelake_x25519_c21]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    ; 37: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r12, r9
    imul         r12, rax
    mov          r14, r13
    imul         r14, r8
    add          r12, r14
    imul         rax, rbp
    imul         r8, r15
    add          rax, r8
    sar          r12, 15                                    ; 20
    sar          rax, 15                                    ; 20
    ; 38: the matrix of the batch so far, after this run
    mov          r8, r9
    imul         r8, rcx
    mov          r14, r13
    imul         r14, rdi
    add          r8, r14
    mov          r14, rbp
    imul         r14, rcx
    imul         rdi, r15
    add          r14, rdi
    mov          rdi, r9
    imul         rdi, rsi
    mov          [rsp + 424], r10                           ; spill
    mov          r10, r13
    imul         r10, rbx
    add          rdi, r10
    imul         rbp, rsi
    imul         r15, rbx
    add          rbp, r15
    ; 20: the inverse and the quadratic character, by divsteps
    sar          rcx, 63
    add          rsi, rcx
    mov          r10, r8
    sar          r10, 63
    add          r10, rdi
    sar          r9, 63
    add          r13, r9
    ; 39: correct the count of flips of the Jacobi symbol
    xor          rsi, r10
    xor          r10, r13
    and          rsi, r10
    xor          r11, [rsp + 416]                           ; 20
    xor          r11, rsi                                   ; 20
    mov          r10, [rsp + 424]                           ; reload
    mov          rcx, r8
    mov          r8, rax
    mov          rax, r12
    mov          r12, [rsp + 408]                           ; reload
    mov          rsi, rdi
    mov          rdi, r14
    mov          rbx, rbp
    dec          r12
    jnz          ..@icelake_x25519_loop4
    mov          rax, [rsp + 256]                           ; 20
    ; 40: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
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
    add          r14, [rel ..@icelake_x25519_c22]
    mov          rdx, r14
    mov          [rsp + 408], r10                           ; spill
    mulx         r10, r15, [rsp + 224]
    mov          [rsp + 416], r11                           ; spill
    mov          [rsp + 424], rax                           ; spill
    mulx         rax, r11, [rsp + 232]
    mov          [rsp + 432], rcx                           ; spill
    mov          [rsp + 440], rbx                           ; spill
    mulx         rbx, rcx, [rsp + 240]
    mov          [rsp + 448], rdi                           ; spill
    mov          rdi, rsi
    add          rdi, [rel ..@icelake_x25519_c22]
    mov          [rsp + 456], rsi                           ; spill
    mov          [rsp + 464], r13                           ; spill
    mulx         r13, rsi, [rsp + 248]
    add          r10, r11
    mulx         r14, r11, [rsp + 256]
    adc          rcx, rax
    adc          rbx, rsi
    mov          rdx, rdi
    mulx         rsi, rax, [rsp + 264]
    adc          r11, r13
    xor          r13d, r13d
    mulx         r14, r13, [rsp + 272]
    adcx         r15, rax
    mov          [rsp + 472], r12                           ; spill
    mulx         r12, rax, [rsp + 280]
    adcx         r10, rsi
    adox         r10, r13
    adcx         rcx, rax
    mulx         rsi, rax, [rsp + 288]
    adox         rcx, r14
    mulx         r13, rdi, [rsp + 296]
    adcx         rbx, r12
    adox         rbx, rax
    adcx         r11, rdi
    adox         r11, rsi
    shr          r15, 60
    mov          rax, r10
    shl          rax, 4
    xor          r15, rax
    shr          r10, 60
    mov          rax, rcx
    shl          rax, 4
    xor          r10, rax
    shr          rcx, 60
    mov          rax, rbx
    shl          rax, 4
    xor          rcx, rax
    shr          rbx, 60
    mov          rax, r11
    shl          rax, 4
    xor          rbx, rax
    sar          r11, 60
    sub          r15, r9
    sbb          r10, r8
    sbb          rcx, rbp
    sbb          rbx, [rsp + 472]
    sbb          r11, [rsp + 464]
    mov          rax, [rsp + 448]                           ; reload
    add          rax, [rel ..@icelake_x25519_c22]
    mov          rdx, rax
    mulx         rdi, rsi, [rsp + 224]
    mov          [rsp + 224], r15
    mulx         r13, r12, [rsp + 232]
    mov          [rsp + 232], r10
    mulx         r14, r10, [rsp + 240]
    mov          [rsp + 240], rcx
    mov          rcx, [rsp + 440]                           ; reload
    add          rcx, [rel ..@icelake_x25519_c22]
    mov          [rsp + 480], rbp                           ; spill
    mulx         rbp, r15, [rsp + 248]
    mov          [rsp + 248], rbx
    add          rdi, r12
    mulx         rbx, rax, [rsp + 256]
    mov          [rsp + 256], r11
    adc          r10, r13
    adc          r14, r15
    mov          rdx, rcx
    mulx         rbx, r11, [rsp + 264]
    adc          rax, rbp
    xor          ebp, ebp
    mulx         r12, rbp, [rsp + 272]
    adcx         rsi, r11
    mulx         r13, r11, [rsp + 280]
    adcx         rdi, rbx
    adox         rdi, rbp
    adcx         r10, r11
    mulx         rbx, r11, [rsp + 288]
    adox         r10, r12
    mulx         rbp, rcx, [rsp + 296]
    adcx         r14, r13
    adox         r14, r11
    adcx         rax, rcx
    adox         rax, rbx
    shr          rsi, 60
    mov          r11, rdi
    shl          r11, 4
    xor          rsi, r11
    shr          rdi, 60
    mov          r11, r10
    shl          r11, 4
    xor          rdi, r11
    shr          r10, 60
    mov          r11, r14
    shl          r11, 4
    xor          r10, r11
    shr          r14, 60
    mov          r11, rax
    shl          r11, 4
    xor          r14, r11
    sar          rax, 60
    sub          rsi, r9
    mov          [rsp + 264], rsi
    sbb          rdi, r8
    mov          [rsp + 272], rdi
    sbb          r10, [rsp + 480]
    mov          [rsp + 280], r10
    sbb          r14, [rsp + 472]
    mov          [rsp + 288], r14
    sbb          rax, [rsp + 464]
    mov          [rsp + 296], rax
    ; 20: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 256]
    mov          r10, [rsp + 432]                           ; reload
    sar          r10, 63
    add          r10, [rsp + 456]
    ; 41: correct the count of flips of the Jacobi symbol
    mov          r11, [rsp + 424]                           ; reload
    xor          r11, rax
    xor          rax, r10
    and          r11, rax
    xor          r11, [rsp + 416]                           ; 20
    ; 42: d, e = u*d + v*e, q*d + r*e modulo the prime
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
..@icelake_x25519_loop5:
    ; 42: d, e = u*d + v*e, q*d + r*e modulo the prime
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
    jnz          ..@icelake_x25519_loop5
    mov          r9, [rsp + 400]                            ; reload
    mov          r10, [rsp + 408]                           ; reload
    mov          r11, [rsp + 416]                           ; reload
    dec          r9
    jnz          ..@icelake_x25519_loop3
    ; 20: the inverse and the quadratic character, by divsteps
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
    ; 43: r = reduced(x[0]*over_z)
    mov          rdx, [rsp + 192]                           ; reload
    mulx         rcx, r10, r8
    mulx         rdi, rsi, rax
    mov          rbx, [rsp + 320]                           ; reload
    cmovc        rbx, r11                                   ; 20
    mulx         rbp, r11, rbx
    mov          r12, [rsp + 328]                           ; reload
    cmovc        r12, r9                                    ; 20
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
    sbb          rsi, [rel ..@icelake_x25519_c24]
    cmovc        rax, r10
    ; 44: store r
    mov          r10, [rsp + 384]                           ; reload
    mov          [r10], rax
    cmovc        r8, r9                                     ; 43
    mov          [r10 + 8], r8
    cmovc        rcx, r11                                   ; 43
    mov          [r10 + 16], rcx
    cmovc        rsi, rbp                                   ; 43
    mov          [r10 + 24], rsi
    vzeroupper
    add          rsp, 600
..@icelake_x25519_at8 equ $ - gharial_icelake_x25519
    pop          r15
..@icelake_x25519_at9 equ $ - gharial_icelake_x25519
    pop          r14
..@icelake_x25519_at10 equ $ - gharial_icelake_x25519
    pop          r13
..@icelake_x25519_at11 equ $ - gharial_icelake_x25519
    pop          r12
..@icelake_x25519_at12 equ $ - gharial_icelake_x25519
    pop          rbp
..@icelake_x25519_at13 equ $ - gharial_icelake_x25519
    pop          rbx
..@icelake_x25519_at14 equ $ - gharial_icelake_x25519
    ret
..@icelake_x25519_end:

section .rodata align=64
    align 32, db 0
..@icelake_x25519_c0:
    dq 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c1:
    dq 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    align 32, db 0
..@icelake_x25519_c2:
    dq 0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
    align 32, db 0
..@icelake_x25519_c4:
    dq 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c3:
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c5:
    dq 0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c6:
    dq 0x0000000000000000, 0x0000000000000001, 0x0000000000000003, 0x0000000000000002
    align 32, db 0
..@icelake_x25519_c7:
    dq 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    align 32, db 0
..@icelake_x25519_c8:
    dq 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    align 32, db 0
..@icelake_x25519_c10:
    dq 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    align 32, db 0
..@icelake_x25519_c9:
    dq 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    align 32, db 0
..@icelake_x25519_c11:
    dq 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c12:
    dq 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    align 32, db 0
..@icelake_x25519_c14:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c13:
    dq 0x0000000000000000, 0x000000000001db41, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@icelake_x25519_c15:
    dq 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@icelake_x25519_c17:
    dq 0x0000000000000000, 0x1ffffffffffffc01, 0x0000000000000000, 0x1ffffffffffffc01
    align 32, db 0
..@icelake_x25519_c16:
    dq 0x0000000000000000, 0x1fffffffffffb401, 0x0000000000000000, 0x1fffffffffffb401
    align 8, db 0
..@icelake_x25519_c23:
    dq 0x0000000000000026
    align 8, db 0
..@icelake_x25519_c24:
    dq 0x7fffffffffffffff
    align 8, db 0
..@icelake_x25519_c18:
    dq 0x0000000400000000
    align 8, db 0
..@icelake_x25519_c19:
    dq 0x0080000000000000
    align 8, db 0
..@icelake_x25519_c20:
    dq 0x0000004000000000
    align 8, db 0
..@icelake_x25519_c21:
    dq 0x0000008000000000
    align 8, db 0
..@icelake_x25519_c22:
    dq 0x1000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_x25519_cie:
    dd ..@icelake_x25519_fde - ..@icelake_x25519_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_x25519_fde:
    dd ..@icelake_x25519_fde_end - ..@icelake_x25519_fde - 4, ..@icelake_x25519_fde + 4 - ..@icelake_x25519_cie
    dd gharial_icelake_x25519 - $
    dd ..@icelake_x25519_end - gharial_icelake_x25519
    db 0
    db 0x04                                                 ; from here on,
    dd ..@icelake_x25519_at1
    db 0x0e, 16 ; the frame has this size
    db 0x80 | 3, 2 ; and rbx is at its bottom
    db 0x04
    dd ..@icelake_x25519_at2 - ..@icelake_x25519_at1
    db 0x0e, 24
    db 0x80 | 6, 3 ; and rbp is at its bottom
    db 0x04
    dd ..@icelake_x25519_at3 - ..@icelake_x25519_at2
    db 0x0e, 32
    db 0x80 | 12, 4 ; and r12 is at its bottom
    db 0x04
    dd ..@icelake_x25519_at4 - ..@icelake_x25519_at3
    db 0x0e, 40
    db 0x80 | 13, 5 ; and r13 is at its bottom
    db 0x04
    dd ..@icelake_x25519_at5 - ..@icelake_x25519_at4
    db 0x0e, 48
    db 0x80 | 14, 6 ; and r14 is at its bottom
    db 0x04
    dd ..@icelake_x25519_at6 - ..@icelake_x25519_at5
    db 0x0e, 56
    db 0x80 | 15, 7 ; and r15 is at its bottom
    db 0x04
    dd ..@icelake_x25519_at7 - ..@icelake_x25519_at6
    db 0x0e, 656 & 0x7f | 0x80, 656 >> 7
    db 0x04
    dd ..@icelake_x25519_at8 - ..@icelake_x25519_at7
    db 0x0e, 56
    db 0x04
    dd ..@icelake_x25519_at9 - ..@icelake_x25519_at8
    db 0x0e, 48
    db 0x04
    dd ..@icelake_x25519_at10 - ..@icelake_x25519_at9
    db 0x0e, 40
    db 0x04
    dd ..@icelake_x25519_at11 - ..@icelake_x25519_at10
    db 0x0e, 32
    db 0x04
    dd ..@icelake_x25519_at12 - ..@icelake_x25519_at11
    db 0x0e, 24
    db 0x04
    dd ..@icelake_x25519_at13 - ..@icelake_x25519_at12
    db 0x0e, 16
    db 0x04
    dd ..@icelake_x25519_at14 - ..@icelake_x25519_at13
    db 0x0e, 8
    align 8, db 0
..@icelake_x25519_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
