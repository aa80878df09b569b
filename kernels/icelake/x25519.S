// SPDX-License-Identifier: 0BSD
//
// r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
//
// A point of small order gives 0, which is for the caller to refuse.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_x25519(residue r, const x25519_scalar k, const residue point);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t x25519_scalar[32];
//     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k, rdx = point; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, BMI2, ADX, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Assumes  a sum that carries twice is too small to carry again
//          a difference that borrows twice is too large to borrow again
//          for x below 2p, x or x - p is below p
//          no entry of the matrix of 60 divsteps passes 2^60 in size
// Cost     1535 instructions (49 mulx) with loops counted once, 24 vector registers, 664 bytes of
//          stack, 1240 bytes of constants
//
// Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_x25519 _gharial_icelake_x25519
#define gharial_inner_icelake_x25519 _gharial_inner_icelake_x25519
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_x25519
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_x25519
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_x25519
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_x25519
.endif
gharial_inner_icelake_x25519:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_x25519; .scl 2; .type 32; .endef
.endif
gharial_icelake_x25519:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_x25519
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
    sub          rsp, 776
    .seh_stackalloc 776
    vmovaps      [rsp + 608], xmm6
    .seh_savexmm xmm6, 608
    vmovaps      [rsp + 624], xmm7
    .seh_savexmm xmm7, 624
    vmovaps      [rsp + 640], xmm8
    .seh_savexmm xmm8, 640
    vmovaps      [rsp + 656], xmm9
    .seh_savexmm xmm9, 656
    vmovaps      [rsp + 672], xmm10
    .seh_savexmm xmm10, 672
    vmovaps      [rsp + 688], xmm11
    .seh_savexmm xmm11, 688
    vmovaps      [rsp + 704], xmm12
    .seh_savexmm xmm12, 704
    vmovaps      [rsp + 720], xmm13
    .seh_savexmm xmm13, 720
    vmovaps      [rsp + 736], xmm14
    .seh_savexmm xmm14, 736
    vmovaps      [rsp + 752], xmm15
    .seh_savexmm xmm15, 752
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
    sub          rsp, 616
    .cfi_def_cfa_offset 672
.endif
    // 1: clear the top bit
    mov          rax, [rdx + 24]
    btr          rax, 63
    // 2: start from the identity and the point: (1, 1, u + 1, u - 1)
    mov          r10, [rdx]
    mov          r11, [rdx + 8]
    mov          r9, [rdx + 16]
    mov          [rsp + 24], rax                            // spill
    mov          [rsp + 16], r9                             // spill
    mov          [rsp + 8], r11                             // spill
    mov          [rsp], r10                                 // spill
    mov          rax, [rsp]                                 // reload
    add          rax, [rip + .Licelake_x25519_c0]
    mov          r10, [rsp + 8]                             // reload
    adc          r10, [rip + .Licelake_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            // reload
    adc          r11, [rip + .Licelake_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             // reload
    adc          r9, [rip + .Licelake_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rip + .Licelake_x25519_c24]
    add          rax, r8
    adc          r10, 0
    mov          [rsp + 136], r10
    adc          r11, 0
    mov          [rsp + 144], r11
    adc          r9, 0
    mov          [rsp + 152], r9
    mov          r10d, 0
    cmovc        r10, [rip + .Licelake_x25519_c24]
    add          rax, r10
    mov          [rsp + 128], rax
    mov          rax, [rsp]                                 // reload
    sub          rax, [rip + .Licelake_x25519_c0]
    mov          r10, [rsp + 8]                             // reload
    sbb          r10, [rip + .Licelake_x25519_c0 + 8]
    mov          r11, [rsp + 16]                            // reload
    sbb          r11, [rip + .Licelake_x25519_c0 + 16]
    mov          r9, [rsp + 24]                             // reload
    sbb          r9, [rip + .Licelake_x25519_c0 + 24]
    mov          r8d, 0
    cmovc        r8, [rip + .Licelake_x25519_c24]
    sub          rax, r8
    sbb          r10, 0
    mov          [rsp + 168], r10
    sbb          r11, 0
    mov          [rsp + 176], r11
    sbb          r9, 0
    mov          [rsp + 184], r9
    mov          r10d, 0
    cmovc        r10, [rip + .Licelake_x25519_c24]
    sub          rax, r10
    mov          [rsp + 160], rax
    mov          rax, [rip + .Licelake_x25519_c0]
    mov          [rsp + 64], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 8]
    mov          [rsp + 72], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 16]
    mov          [rsp + 80], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 24]
    mov          [rsp + 88], rax
    mov          rax, [rip + .Licelake_x25519_c0]
    mov          [rsp + 96], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 8]
    mov          [rsp + 104], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 16]
    mov          [rsp + 112], rax
    mov          rax, [rip + .Licelake_x25519_c0 + 24]
    mov          [rsp + 120], rax
    // 3: clamp k; swaps = k xor (k >> 1)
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
    // 4: store the bits that are left
    mov          [rsp + 192], rax
    // 3: clamp k; swaps = k xor (k >> 1)
    mov          rax, r10
    shr          rax, 1
    xor          r10, rax
    mov          rax, r11
    shl          rax, 63
    xor          r10, rax
    mov          [rsp + 200], r10                           // 4
    mov          rax, r11
    shr          rax, 1
    xor          r11, rax
    mov          rax, r9
    shl          rax, 63
    xor          r11, rax
    mov          [rsp + 208], r11                           // 4
    mov          rax, r9
    shr          rax, 1
    xor          r9, rax
    mov          [rsp + 216], r9                            // 4
    mov          eax, 4
    mov          r10, rax
21:
    // 5: take the top word of the bits
    mov          r11, [rsp + 216]
    // 6: load a residue into each lane, as five limbs of 51 bits
    vmovdqu      xmm0, [rsp + 64]
    vinserti128  ymm0, ymm0, [rsp + 128], 1
    vmovdqu      xmm1, [rsp + 96]
    vinserti128  ymm1, ymm1, [rsp + 160], 1
    vmovdqu      xmm2, [rsp + 80]
    vinserti128  ymm2, ymm2, [rsp + 144], 1
    vmovdqu      xmm3, [rsp + 112]
    vinserti128  ymm3, ymm3, [rsp + 176], 1
    vinserti32x4 zmm0, zmm0, [rsp + 128], 2
    vinserti32x4 zmm1, zmm1, [rsp + 160], 2
    vinserti32x4 zmm0, zmm0, [rsp + 128], 3
    vinserti32x4 zmm1, zmm1, [rsp + 160], 3
    vinserti32x4 zmm2, zmm2, [rsp + 144], 2
    vpunpcklqdq  zmm4, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vinserti32x4 zmm1, zmm2, [rsp + 144], 3
    vinserti32x4 zmm2, zmm3, [rsp + 176], 2
    vpsrlq       zmm3, zmm4, 51
    vinserti32x4 zmm2, zmm2, [rsp + 176], 3
    vpsllq       zmm5, zmm0, 13
    vpunpcklqdq  zmm6, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm2, zmm6, 26
    vpsrlq       zmm6, zmm6, 25
    vpsllq       zmm7, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm4, zmm4, [rip + .Licelake_x25519_c1]
    vpternlogq   zmm3, zmm5, [rip + .Licelake_x25519_c1], 168
    vpternlogq   zmm0, zmm2, [rip + .Licelake_x25519_c1], 168
    vpternlogq   zmm6, zmm7, [rip + .Licelake_x25519_c1], 168
    // 7: (a, b, c, d, u*c, u*d)
    vmovdqu      xmm2, [rsp]
    vinserti128  ymm2, ymm2, [rsp], 1
    vmovdqu      xmm5, [rsp + 16]
    vinserti128  ymm5, ymm5, [rsp + 16], 1
    vinserti32x4 zmm2, zmm2, [rsp], 2
    vinserti32x4 zmm5, zmm5, [rsp + 16], 2
    vinserti32x4 zmm2, zmm2, [rsp], 3
    vinserti32x4 zmm5, zmm5, [rsp + 16], 3
    vpunpcklqdq  zmm7, zmm2, zmm2
    vpunpckhqdq  zmm2, zmm2, zmm2
    vpunpcklqdq  zmm8, zmm5, zmm5
    vpunpckhqdq  zmm5, zmm5, zmm5
    vpsrlq       zmm9, zmm7, 51
    vpsllq       zmm10, zmm2, 13
    vpsrlq       zmm2, zmm2, 38
    vpsllq       zmm11, zmm8, 26
    vpsrlq       zmm8, zmm8, 25
    vpsllq       zmm12, zmm5, 39
    vpsrlq       zmm5, zmm5, 12
    vpandq       zmm7, zmm7, [rip + .Licelake_x25519_c1]
    vpternlogq   zmm9, zmm10, [rip + .Licelake_x25519_c1], 168
    vpternlogq   zmm2, zmm11, [rip + .Licelake_x25519_c1], 168
    vpternlogq   zmm8, zmm12, [rip + .Licelake_x25519_c1], 168
    vmovdqu64    zmm10, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm10, zmm4, zmm7
    vmovdqu64    zmm11, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm11, zmm4, zmm9
    vmovdqu64    zmm12, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm12, zmm4, zmm7
    vmovdqu64    zmm13, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm13, zmm4, zmm2
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm14, zmm4, zmm9
    vmovdqu64    zmm15, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm15, zmm4, zmm8
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm16, zmm4, zmm2
    vmovdqu64    zmm17, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm17, zmm4, zmm5
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm18, zmm4, zmm8
    vpmadd52luq  zmm11, zmm3, zmm7
    vpaddq       zmm12, zmm12, zmm12
    vpmadd52luq  zmm13, zmm3, zmm9
    vpmadd52huq  zmm14, zmm3, zmm7
    vpmadd52luq  zmm15, zmm3, zmm2
    vpmadd52huq  zmm16, zmm3, zmm9
    vpmadd52luq  zmm17, zmm3, zmm8
    vpmadd52huq  zmm18, zmm3, zmm2
    vpaddq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm12, zmm3, zmm5
    vpmadd52luq  zmm13, zmm0, zmm7
    vpaddq       zmm14, zmm14, zmm14
    vpmadd52luq  zmm15, zmm0, zmm9
    vpmadd52huq  zmm16, zmm0, zmm7
    vpmadd52luq  zmm17, zmm0, zmm2
    vpmadd52huq  zmm18, zmm0, zmm9
    vmovdqu64    zmm19, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm19, zmm4, zmm5
    vpmadd52luq  zmm12, zmm0, zmm8
    vpaddq       zmm13, zmm13, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm14, zmm0, zmm5
    vpmadd52luq  zmm15, zmm6, zmm7
    vpaddq       zmm16, zmm16, zmm16
    vpmadd52luq  zmm17, zmm6, zmm9
    vpmadd52huq  zmm18, zmm6, zmm7
    vpmadd52huq  zmm19, zmm3, zmm8
    vpmadd52luq  zmm12, zmm6, zmm2
    vmovdqu64    zmm20, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm20, zmm3, zmm5
    vpmadd52luq  zmm14, zmm6, zmm8
    vpaddq       zmm15, zmm15, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm16, zmm6, zmm5
    vpmadd52luq  zmm17, zmm1, zmm7
    vpaddq       zmm18, zmm18, zmm18
    vpmadd52huq  zmm19, zmm0, zmm2
    vpmadd52luq  zmm12, zmm1, zmm9
    vpmadd52huq  zmm20, zmm0, zmm8
    vpmadd52luq  zmm14, zmm1, zmm2
    vmovdqu64    zmm21, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm21, zmm0, zmm5
    vpmadd52luq  zmm16, zmm1, zmm8
    vpaddq       zmm17, zmm17, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm18, zmm1, zmm5
    vpmadd52huq  zmm19, zmm6, zmm9
    vmovdqu64    zmm22, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm22, zmm6, zmm5
    vpmadd52huq  zmm20, zmm6, zmm2
    vmovdqu64    zmm23, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm23, zmm1, zmm5
    vpmadd52huq  zmm21, zmm6, zmm8
    // 8: copy the secret bits to every word
    vmovq        xmm5, r11
    // 7: (a, b, c, d, u*c, u*d)
    mov          r11d, 64
    vpmadd52huq  zmm19, zmm1, zmm7
    vpmadd52huq  zmm22, zmm1, zmm8
    vpmadd52huq  zmm20, zmm1, zmm9
    vpaddq       zmm7, zmm23, zmm23
    vpmadd52huq  zmm21, zmm1, zmm2
    vpaddq       zmm2, zmm7, zmm7
    vpsllq       zmm8, zmm7, 4
    vpaddq       zmm2, zmm7, zmm2
    vpaddq       zmm7, zmm19, zmm19
    vpaddq       zmm9, zmm22, zmm22
    vpaddq       zmm7, zmm12, zmm7
    vpaddq       zmm12, zmm20, zmm20
    vpaddq       zmm19, zmm21, zmm21
    vpaddq       zmm12, zmm14, zmm12
    vpaddq       zmm14, zmm16, zmm19
    vpaddq       zmm9, zmm18, zmm9
    vpaddq       zmm16, zmm7, zmm7
    vpsllq       zmm18, zmm7, 4
    vpaddq       zmm7, zmm7, zmm16
    vpaddq       zmm16, zmm12, zmm12
    vpaddq       zmm7, zmm7, zmm18
    vpaddq       zmm16, zmm12, zmm16
    vpaddq       zmm7, zmm7, zmm10
    vpsllq       zmm10, zmm12, 4
    vpaddq       zmm12, zmm14, zmm14
    vpaddq       zmm10, zmm16, zmm10
    vpaddq       zmm12, zmm14, zmm12
    vpaddq       zmm10, zmm10, zmm11
    vpsllq       zmm11, zmm14, 4
    vpaddq       zmm14, zmm9, zmm9
    vpaddq       zmm11, zmm12, zmm11
    vpaddq       zmm12, zmm9, zmm14
    vpaddq       zmm11, zmm11, zmm13
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm2, zmm2, zmm8
    vpaddq       zmm8, zmm12, zmm9
    vpaddq       zmm2, zmm2, zmm17
    vpaddq       zmm8, zmm8, zmm15
    vpternlogq   zmm4, zmm7, [rip + .Licelake_x25519_c3], 216
    vpternlogq   zmm3, zmm10, [rip + .Licelake_x25519_c3], 216
    vpternlogq   zmm0, zmm11, [rip + .Licelake_x25519_c3], 216
    vpternlogq   zmm6, zmm8, [rip + .Licelake_x25519_c3], 216
    vpternlogq   zmm1, zmm2, [rip + .Licelake_x25519_c3], 216
    vpshufd      xmm2, xmm5, 68                             // 8
    // 9: move all five carries at once, which leaves limbs of at most 52 bits
    vpandq       zmm5, zmm4, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm4, zmm4, 51
    vinserti128  ymm2, ymm2, xmm2, 1                        // 8
    vpandq       zmm7, zmm3, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm3, zmm3, 51
    vinserti64x4 zmm2, zmm2, ymm2, 1                        // 8
    vpandq       zmm8, zmm0, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm9, zmm6, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm10, zmm1, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm1, zmm1, 51
    vpaddq       zmm4, zmm7, zmm4
    vpmadd52luq  zmm5, zmm1, [rip + .Licelake_x25519_c4]
    vpaddq       zmm1, zmm8, zmm3
    vpaddq       zmm0, zmm9, zmm0
    vpaddq       zmm3, zmm10, zmm6
22:
    // 10: move the next bit to the top
    vpaddq       zmm6, zmm2, zmm2
    // 11: (aa, bb, da, cb, u*da, u*cb, aa, bb), with the chosen point's squares
    vpsrlq       zmm2, zmm2, 62
    vpandq       zmm2, zmm2, [rip + .Licelake_x25519_c5]
    vpxorq       zmm7, zmm2, [rip + .Licelake_x25519_c6]
    vpxorq       zmm2, zmm2, [rip + .Licelake_x25519_c7]
    vpermq       zmm8, zmm7, zmm5
    vpermq       zmm9, zmm7, zmm4
    vpermq       zmm10, zmm7, zmm1
    vpermq       zmm11, zmm7, zmm0
    vpermq       zmm7, zmm7, zmm3
    vpermq       zmm5, zmm2, zmm5
    vpermq       zmm4, zmm2, zmm4
    vpermq       zmm1, zmm2, zmm1
    vpermq       zmm0, zmm2, zmm0
    vpermq       zmm2, zmm2, zmm3
    vmovdqu64    zmm3, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm3, zmm8, zmm5
    vmovdqu64    zmm12, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm12, zmm8, zmm4
    vmovdqu64    zmm13, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm13, zmm8, zmm5
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm14, zmm8, zmm1
    vmovdqu64    zmm15, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm15, zmm8, zmm4
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm16, zmm8, zmm0
    vmovdqu64    zmm17, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm17, zmm8, zmm1
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm18, zmm8, zmm2
    vmovdqu64    zmm19, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm19, zmm8, zmm0
    vpmadd52luq  zmm12, zmm9, zmm5
    vpaddq       zmm13, zmm13, zmm13
    vpmadd52luq  zmm14, zmm9, zmm4
    vpmadd52huq  zmm15, zmm9, zmm5
    vpmadd52luq  zmm16, zmm9, zmm1
    vpmadd52huq  zmm17, zmm9, zmm4
    vpmadd52luq  zmm18, zmm9, zmm0
    vpmadd52huq  zmm19, zmm9, zmm1
    vpaddq       zmm12, zmm12, zmm13
    vmovdqu64    zmm13, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm13, zmm9, zmm2
    vpmadd52luq  zmm14, zmm10, zmm5
    vpaddq       zmm15, zmm15, zmm15
    vpmadd52luq  zmm16, zmm10, zmm4
    vpmadd52huq  zmm17, zmm10, zmm5
    vpmadd52luq  zmm18, zmm10, zmm1
    vpmadd52huq  zmm19, zmm10, zmm4
    vmovdqu64    zmm20, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm20, zmm8, zmm2
    vpmadd52luq  zmm13, zmm10, zmm0
    vpaddq       zmm8, zmm14, zmm15
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm14, zmm10, zmm2
    vpmadd52luq  zmm16, zmm11, zmm5
    vpaddq       zmm15, zmm17, zmm17
    vpmadd52luq  zmm18, zmm11, zmm4
    vpmadd52huq  zmm19, zmm11, zmm5
    vpmadd52huq  zmm20, zmm9, zmm0
    vpmadd52luq  zmm13, zmm11, zmm1
    vmovdqu64    zmm17, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm17, zmm9, zmm2
    vpmadd52luq  zmm14, zmm11, zmm0
    vpaddq       zmm9, zmm16, zmm15
    vmovdqu64    zmm15, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm15, zmm11, zmm2
    vpmadd52luq  zmm18, zmm7, zmm5
    vpaddq       zmm16, zmm19, zmm19
    vpmadd52huq  zmm20, zmm10, zmm1
    vpmadd52luq  zmm13, zmm7, zmm4
    vpmadd52huq  zmm17, zmm10, zmm0
    vpmadd52luq  zmm14, zmm7, zmm1
    vmovdqu64    zmm19, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm19, zmm10, zmm2
    vpmadd52luq  zmm15, zmm7, zmm0
    vpaddq       zmm10, zmm18, zmm16
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm16, zmm7, zmm2
    vpmadd52huq  zmm20, zmm11, zmm4
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm18, zmm11, zmm2
    vpmadd52huq  zmm17, zmm11, zmm1
    vmovdqu64    zmm21, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm21, zmm7, zmm2
    vpmadd52huq  zmm19, zmm11, zmm0
    vpmadd52huq  zmm20, zmm7, zmm5
    vpmadd52huq  zmm18, zmm7, zmm0
    vpmadd52huq  zmm17, zmm7, zmm4
    vpaddq       zmm0, zmm21, zmm21
    vpmadd52huq  zmm19, zmm7, zmm1
    vpaddq       zmm1, zmm0, zmm0
    vpsllq       zmm2, zmm0, 4
    vpaddq       zmm0, zmm0, zmm1
    vpaddq       zmm1, zmm20, zmm20
    vpaddq       zmm4, zmm18, zmm18
    vpaddq       zmm1, zmm13, zmm1
    vpaddq       zmm5, zmm17, zmm17
    vpaddq       zmm7, zmm19, zmm19
    vpaddq       zmm5, zmm14, zmm5
    vpaddq       zmm7, zmm15, zmm7
    vpaddq       zmm4, zmm16, zmm4
    vpaddq       zmm11, zmm1, zmm1
    vpsllq       zmm13, zmm1, 4
    vpaddq       zmm1, zmm1, zmm11
    vpaddq       zmm11, zmm5, zmm5
    vpaddq       zmm1, zmm1, zmm13
    vpaddq       zmm11, zmm5, zmm11
    vpaddq       zmm1, zmm1, zmm3
    vpsllq       zmm3, zmm5, 4
    vpaddq       zmm5, zmm7, zmm7
    vpaddq       zmm3, zmm11, zmm3
    vpaddq       zmm5, zmm7, zmm5
    vpaddq       zmm3, zmm3, zmm12
    vpsllq       zmm7, zmm7, 4
    vpaddq       zmm11, zmm4, zmm4
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm4, zmm11
    vpaddq       zmm5, zmm5, zmm8
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm0, zmm0, zmm2
    vpaddq       zmm2, zmm7, zmm4
    vpaddq       zmm0, zmm0, zmm10
    vpaddq       zmm2, zmm2, zmm9
    // 12: (aa, e, p, m, u*p, u*m, bb, aa): e = aa - bb, p = da + cb, m = da - cb
    vpxorq       zmm4, zmm1, [rip + .Licelake_x25519_c8]
    vpshufd      zmm7, zmm1, 78
    vpaddq       zmm4, zmm4, [rip + .Licelake_x25519_c9]
    vpxorq       zmm8, zmm3, [rip + .Licelake_x25519_c8]
    vpaddq       zmm4, zmm4, zmm7
    vpaddq       zmm8, zmm8, [rip + .Licelake_x25519_c10]
    vpshufd      zmm9, zmm3, 78
    vpxorq       zmm10, zmm5, [rip + .Licelake_x25519_c8]
    vpaddq       zmm8, zmm8, zmm9
    vpaddq       zmm10, zmm10, [rip + .Licelake_x25519_c10]
    vpshufd      zmm11, zmm5, 78
    vpxorq       zmm12, zmm2, [rip + .Licelake_x25519_c8]
    vpaddq       zmm10, zmm10, zmm11
    vpaddq       zmm12, zmm12, [rip + .Licelake_x25519_c10]
    vpshufd      zmm13, zmm2, 78
    vpxorq       zmm14, zmm0, [rip + .Licelake_x25519_c8]
    vpaddq       zmm12, zmm12, zmm13
    vpaddq       zmm14, zmm14, [rip + .Licelake_x25519_c10]
    vpshufd      zmm15, zmm0, 78
    vpternlogq   zmm1, zmm7, [rip + .Licelake_x25519_c11], 216
    vpaddq       zmm7, zmm14, zmm15
    vpternlogq   zmm3, zmm9, [rip + .Licelake_x25519_c11], 216
    vpternlogq   zmm5, zmm11, [rip + .Licelake_x25519_c11], 216
    vpternlogq   zmm2, zmm13, [rip + .Licelake_x25519_c11], 216
    vpternlogq   zmm0, zmm15, [rip + .Licelake_x25519_c11], 216
    vpternlogq   zmm1, zmm4, [rip + .Licelake_x25519_c12], 228
    vpternlogq   zmm3, zmm8, [rip + .Licelake_x25519_c12], 228
    vpternlogq   zmm5, zmm10, [rip + .Licelake_x25519_c12], 228
    vpternlogq   zmm2, zmm12, [rip + .Licelake_x25519_c12], 228
    vpternlogq   zmm0, zmm7, [rip + .Licelake_x25519_c12], 228
    // 13: the last lane becomes aa + 121665*e
    vpsrlq       zmm9, zmm4, 52
    vpmadd52luq  zmm1, zmm4, [rip + .Licelake_x25519_c13]
    vmovdqu64    zmm11, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm11, zmm4, [rip + .Licelake_x25519_c13]
    vpsrlq       zmm4, zmm8, 52
    vpmadd52luq  zmm3, zmm8, [rip + .Licelake_x25519_c13]
    vmovdqu64    zmm13, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm13, zmm8, [rip + .Licelake_x25519_c13]
    vpsrlq       zmm8, zmm10, 52
    vpmadd52luq  zmm5, zmm10, [rip + .Licelake_x25519_c13]
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm14, zmm10, [rip + .Licelake_x25519_c13]
    vpsrlq       zmm10, zmm12, 52
    vpmadd52luq  zmm11, zmm9, [rip + .Licelake_x25519_c13]
    vpmadd52luq  zmm2, zmm12, [rip + .Licelake_x25519_c13]
    vmovdqu64    zmm9, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm9, zmm12, [rip + .Licelake_x25519_c13]
    vpmadd52luq  zmm13, zmm4, [rip + .Licelake_x25519_c13]
    vpsrlq       zmm4, zmm7, 52
    vpmadd52luq  zmm0, zmm7, [rip + .Licelake_x25519_c13]
    vpmadd52luq  zmm14, zmm8, [rip + .Licelake_x25519_c13]
    vmovdqu64    zmm8, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm8, zmm7, [rip + .Licelake_x25519_c13]
    vpaddq       zmm7, zmm11, zmm11
    vpmadd52luq  zmm9, zmm10, [rip + .Licelake_x25519_c13]
    vpaddq       zmm3, zmm3, zmm7
    vpaddq       zmm7, zmm13, zmm13
    vpandq       zmm10, zmm3, [rip + .Licelake_x25519_c1]
    vpaddq       zmm5, zmm5, zmm7
    vpmadd52luq  zmm8, zmm4, [rip + .Licelake_x25519_c13]
    vpaddq       zmm4, zmm14, zmm14
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm2, zmm2, zmm4
    vpaddq       zmm4, zmm9, zmm9
    vpandq       zmm7, zmm5, [rip + .Licelake_x25519_c1]
    vpaddq       zmm0, zmm0, zmm4
    vpsrlq       zmm4, zmm5, 51
    vpmadd52luq  zmm1, zmm8, [rip + .Licelake_x25519_c15]
    vpandq       zmm5, zmm2, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm8, zmm0, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm0, zmm0, 51
    vpaddq       zmm3, zmm7, zmm3
    vpaddq       zmm4, zmm5, zmm4
    vpaddq       zmm2, zmm8, zmm2
    vpandq       zmm5, zmm1, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm1, zmm1, 51
    vpmadd52luq  zmm5, zmm0, [rip + .Licelake_x25519_c4]
    vpaddq       zmm0, zmm10, zmm1
    // 14: (x2, z2, x3, z3, u*x3, u*z3), of which the last four are products of p, m, u*p and u*m
    vmovdqu64    zmm1, [rip + .Licelake_x25519_c16]
    vpermq       zmm7, zmm1, zmm3
    vpermq       zmm8, zmm1, zmm0
    vpermq       zmm9, zmm1, zmm4
    vpermq       zmm10, zmm1, zmm2
    vmovdqu64    zmm11, [rip + .Licelake_x25519_c17]
    vpermq       zmm0, zmm11, zmm0
    vpermq       zmm3, zmm11, zmm3
    vpermq       zmm12, zmm1, zmm5
    vpermq       zmm5, zmm11, zmm5
    vpermq       zmm4, zmm11, zmm4
    vpermq       zmm2, zmm11, zmm2
    vmovdqu64    zmm13, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm13, zmm12, zmm0
    vmovdqu64    zmm14, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm14, zmm12, zmm5
    vmovdqu64    zmm15, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm15, zmm12, zmm5
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm16, zmm12, zmm3
    vmovdqu64    zmm17, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm17, zmm12, zmm0
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm18, zmm12, zmm4
    vmovdqu64    zmm19, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm19, zmm12, zmm3
    vmovdqu64    zmm20, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm20, zmm12, zmm2
    vpmadd52luq  zmm13, zmm8, zmm5
    vmovdqu64    zmm21, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm21, zmm12, zmm4
    vpaddq       zmm15, zmm15, zmm15
    vpmadd52luq  zmm16, zmm8, zmm0
    vpmadd52huq  zmm17, zmm8, zmm5
    vpmadd52luq  zmm18, zmm8, zmm3
    vpmadd52huq  zmm19, zmm8, zmm0
    vpmadd52luq  zmm20, zmm8, zmm4
    vpaddq       zmm13, zmm13, zmm15
    vpmadd52huq  zmm21, zmm8, zmm3
    vmovdqu64    zmm15, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm15, zmm8, zmm2
    vpmadd52luq  zmm16, zmm7, zmm5
    vpaddq       zmm17, zmm17, zmm17
    vpmadd52luq  zmm18, zmm7, zmm0
    vpmadd52huq  zmm19, zmm7, zmm5
    vpmadd52luq  zmm20, zmm7, zmm3
    vmovdqu64    zmm22, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm22, zmm12, zmm2
    vpmadd52huq  zmm21, zmm7, zmm0
    vpmadd52luq  zmm15, zmm7, zmm4
    vpaddq       zmm12, zmm16, zmm17
    vmovdqu64    zmm16, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm16, zmm7, zmm2
    vpmadd52luq  zmm18, zmm9, zmm5
    vpaddq       zmm17, zmm19, zmm19
    vpmadd52luq  zmm20, zmm9, zmm0
    vpmadd52huq  zmm22, zmm8, zmm4
    vpmadd52huq  zmm21, zmm9, zmm5
    vpmadd52luq  zmm15, zmm9, zmm3
    vmovdqu64    zmm19, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm19, zmm8, zmm2
    vpmadd52luq  zmm16, zmm9, zmm4
    vpaddq       zmm8, zmm18, zmm17
    vmovdqu64    zmm17, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm17, zmm9, zmm2
    vpmadd52luq  zmm20, zmm10, zmm5
    vpmadd52huq  zmm22, zmm7, zmm3
    vpaddq       zmm18, zmm21, zmm21
    vpmadd52luq  zmm15, zmm10, zmm0
    vpmadd52huq  zmm19, zmm7, zmm4
    vpmadd52luq  zmm16, zmm10, zmm3
    vmovdqu64    zmm21, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm21, zmm7, zmm2
    vpmadd52luq  zmm17, zmm10, zmm4
    vpaddq       zmm7, zmm20, zmm18
    vpmadd52huq  zmm22, zmm9, zmm0
    vmovdqu64    zmm18, [rip + .Licelake_x25519_c2]
    vpmadd52luq  zmm18, zmm10, zmm2
    vmovdqu64    zmm20, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm20, zmm9, zmm2
    vpmadd52huq  zmm19, zmm9, zmm3
    vmovdqu64    zmm23, [rip + .Licelake_x25519_c2]
    vpmadd52huq  zmm23, zmm10, zmm2
    vpmadd52huq  zmm21, zmm9, zmm4
    vpmadd52huq  zmm22, zmm10, zmm5
    vpmadd52huq  zmm20, zmm10, zmm4
    vpmadd52huq  zmm19, zmm10, zmm0
    vpaddq       zmm0, zmm23, zmm23
    vpmadd52huq  zmm21, zmm10, zmm3
    vpaddq       zmm2, zmm0, zmm0
    vpsllq       zmm3, zmm0, 4
    vpaddq       zmm4, zmm22, zmm22
    vpaddq       zmm0, zmm0, zmm2
    vpaddq       zmm2, zmm15, zmm4
    vpaddq       zmm4, zmm19, zmm19
    vpaddq       zmm5, zmm20, zmm20
    vpaddq       zmm4, zmm16, zmm4
    vpaddq       zmm9, zmm21, zmm21
    vpaddq       zmm5, zmm18, zmm5
    vpaddq       zmm9, zmm17, zmm9
    vpaddq       zmm10, zmm2, zmm2
    vpsllq       zmm15, zmm2, 4
    vpaddq       zmm2, zmm2, zmm10
    vpaddq       zmm10, zmm4, zmm4
    vpaddq       zmm2, zmm2, zmm15
    vpaddq       zmm10, zmm4, zmm10
    vpaddq       zmm2, zmm2, zmm14
    vpsllq       zmm4, zmm4, 4
    vpaddq       zmm14, zmm9, zmm9
    vpaddq       zmm4, zmm10, zmm4
    vpaddq       zmm10, zmm9, zmm14
    vpaddq       zmm4, zmm4, zmm13
    vpsllq       zmm9, zmm9, 4
    vpaddq       zmm13, zmm5, zmm5
    vpaddq       zmm9, zmm10, zmm9
    vpaddq       zmm10, zmm5, zmm13
    vpaddq       zmm9, zmm9, zmm12
    vpsllq       zmm5, zmm5, 4
    vpaddq       zmm0, zmm0, zmm3
    vpaddq       zmm3, zmm10, zmm5
    vpaddq       zmm0, zmm0, zmm7
    vpaddq       zmm3, zmm3, zmm8
    // 15: the next rungs are the sum and the difference of each x and its z
    vpxorq       zmm5, zmm2, [rip + .Licelake_x25519_c8]
    vpshufd      zmm2, zmm2, 78
    vpaddq       zmm5, zmm5, [rip + .Licelake_x25519_c18]
    vpxorq       zmm7, zmm4, [rip + .Licelake_x25519_c8]
    vpaddq       zmm2, zmm5, zmm2
    vpaddq       zmm5, zmm7, [rip + .Licelake_x25519_c19]
    vpshufd      zmm4, zmm4, 78
    vpxorq       zmm7, zmm9, [rip + .Licelake_x25519_c8]
    vpaddq       zmm4, zmm5, zmm4
    vpaddq       zmm5, zmm7, [rip + .Licelake_x25519_c19]
    vpshufd      zmm7, zmm9, 78
    vpxorq       zmm8, zmm3, [rip + .Licelake_x25519_c8]
    vpaddq       zmm5, zmm5, zmm7
    vpaddq       zmm7, zmm8, [rip + .Licelake_x25519_c19]
    vpshufd      zmm3, zmm3, 78
    vpxorq       zmm8, zmm0, [rip + .Licelake_x25519_c8]
    vpaddq       zmm3, zmm7, zmm3
    vpaddq       zmm7, zmm8, [rip + .Licelake_x25519_c19]
    vpshufd      zmm0, zmm0, 78
    vpandq       zmm8, zmm2, [rip + .Licelake_x25519_c1]
    vpaddq       zmm0, zmm7, zmm0
    vpsrlq       zmm2, zmm2, 51
    vpandq       zmm7, zmm4, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm9, zmm5, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm10, zmm3, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm3, zmm3, 51
    vpandq       zmm12, zmm0, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm0, zmm0, 51
    vpaddq       zmm2, zmm7, zmm2
    vpmadd52luq  zmm8, zmm0, [rip + .Licelake_x25519_c4]
    vpaddq       zmm0, zmm9, zmm4
    vpaddq       zmm4, zmm10, zmm5
    vpaddq       zmm3, zmm12, zmm3
    vmovdqu64    zmm5, zmm8
    vmovdqu64    zmm1, zmm0
    vmovdqu64    zmm0, zmm4
    vmovdqu64    zmm4, zmm2
    vmovdqu64    zmm2, zmm6
    dec          r11
    jnz          22b
    // 16: store the residue of each lane, as four words
    vpandq       zmm2, zmm5, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm6, zmm4, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm4, zmm4, 51
    vpandq       zmm7, zmm1, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm1, zmm1, 51
    vpandq       zmm8, zmm0, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm0, zmm0, 51
    vpandq       zmm9, zmm3, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm3, zmm3, 51
    vpaddq       zmm5, zmm6, zmm5
    vpmadd52luq  zmm2, zmm3, [rip + .Licelake_x25519_c4]
    vpaddq       zmm3, zmm7, zmm4
    vpaddq       zmm1, zmm8, zmm1
    vpaddq       zmm0, zmm9, zmm0
    // 17: store the bits that are left
    mov          r11d, 0
    // 16: store the residue of each lane, as four words
    vpsrlq       zmm4, zmm2, 51
    vpaddq       zmm4, zmm5, zmm4
    vpandq       zmm5, zmm4, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm4, zmm4, 51
    vpsllq       zmm6, zmm5, 51
    vpaddq       zmm3, zmm3, zmm4
    vpternlogq   zmm6, zmm2, [rip + .Licelake_x25519_c1], 248
    vpandq       zmm2, zmm3, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm3, zmm3, 51
    vpsrlq       zmm4, zmm5, 13
    vpaddq       zmm1, zmm1, zmm3
    vpsllq       zmm3, zmm2, 38
    vpandq       zmm5, zmm1, [rip + .Licelake_x25519_c1]
    vpsrlq       zmm1, zmm1, 51
    vporq        zmm3, zmm4, zmm3
    vpaddq       zmm0, zmm0, zmm1
    vpsrlq       zmm1, zmm2, 26
    vpsllq       zmm2, zmm5, 25
    vpsrlq       zmm4, zmm5, 39
    vporq        zmm1, zmm1, zmm2
    vpsllq       zmm0, zmm0, 12
    vpunpcklqdq  zmm2, zmm6, zmm3
    vporq        zmm0, zmm4, zmm0
    vpunpckhqdq  zmm3, zmm6, zmm3
    vmovdqu      [rsp + 64], xmm2
    vpunpcklqdq  zmm4, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vmovdqu      [rsp + 96], xmm3
    vextracti32x4 [rsp + 128], zmm2, 1
    vextracti32x4 [rsp + 160], zmm3, 1
    vmovdqu      [rsp + 80], xmm4
    vmovdqu      [rsp + 112], xmm0
    vextracti32x4 [rsp + 144], zmm4, 1
    vextracti32x4 [rsp + 176], zmm0, 1
    // 18: move the next word to the top
    mov          r9, [rsp + 192]
    mov          [rsp + 192], r11                           // 17
    mov          r11, [rsp + 200]
    mov          [rsp + 200], r9                            // 17
    mov          r9, [rsp + 208]
    mov          [rsp + 216], r9                            // 17
    mov          [rsp + 208], r11                           // 17
    dec          r10
    jnz          21b
    // 19: x, z = the sum and the difference of the first rung
    mov          r10, [rsp + 64]                            // reload
    add          r10, [rsp + 96]
    mov          r11, [rsp + 72]                            // reload
    adc          r11, [rsp + 104]
    mov          r9, [rsp + 80]                             // reload
    adc          r9, [rsp + 112]
    mov          r8, [rsp + 88]                             // reload
    adc          r8, [rsp + 120]
    mov          ecx, 0
    cmovc        rcx, [rip + .Licelake_x25519_c24]
    add          r10, rcx
    adc          r11, 0
    mov          [rsp + 232], r11
    adc          r9, 0
    mov          [rsp + 240], r9
    adc          r8, 0
    mov          [rsp + 248], r8
    mov          r11d, 0
    cmovc        r11, [rip + .Licelake_x25519_c24]
    add          r10, r11
    mov          [rsp + 224], r10
    mov          r10, [rsp + 64]                            // reload
    sub          r10, [rsp + 96]
    mov          r11, [rsp + 72]                            // reload
    sbb          r11, [rsp + 104]
    mov          r9, [rsp + 80]                             // reload
    sbb          r9, [rsp + 112]
    mov          r8, [rsp + 88]                             // reload
    sbb          r8, [rsp + 120]
    mov          ecx, 0
    cmovc        rcx, [rip + .Licelake_x25519_c24]
    sub          r10, rcx
    sbb          r11, 0
    sbb          r9, 0
    sbb          r8, 0
    mov          ecx, 0
    cmovc        rcx, [rip + .Licelake_x25519_c24]
    sub          r10, rcx
    // 20: the inverse and the quadratic character, by divsteps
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
    sbb          rbp, [rip + .Licelake_x25519_c25]
    cmovc        rcx, r10
    mov          [rsp + 296], rcx
    cmovc        rsi, r11
    mov          [rsp + 304], rsi
    cmovc        rbx, r9
    mov          [rsp + 312], rbx
    cmovc        rbp, r8
    mov          [rsp + 320], rbp
    mov          r10d, 0
    mov          [rsp + 328], r10
    mov          r10, -19
    mov          [rsp + 256], r10
    mov          r10, -1
    mov          [rsp + 264], r10
    mov          r10, -1
    mov          [rsp + 272], r10
    mov          r10, 9223372036854775807
    mov          [rsp + 280], r10
    mov          r10d, 0
    mov          [rsp + 288], r10
    mov          r10d, 0
    mov          [rsp + 336], r10
    mov          r10d, 0
    mov          [rsp + 344], r10
    mov          r10d, 0
    mov          [rsp + 352], r10
    mov          r10d, 0
    mov          [rsp + 360], r10
    mov          r10d, 0
    mov          [rsp + 368], r10
    mov          r10, 7307159009807384702
    mov          [rsp + 376], r10
    mov          r10, -8022545206571744055
    mov          [rsp + 384], r10
    mov          r10, -8837440009632912620
    mov          [rsp + 392], r10
    mov          r10, 4929710145372446145
    mov          [rsp + 400], r10
    mov          r10d, 0
    mov          [rsp + 408], r10
    mov          r10, -1
    mov          r11d, 0
    mov          r9d, 10
    mov          [rsp + 416], rdi                           // spill
    mov          [rsp + 424], rax                           // spill
23:
    // 20: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 256]
    mov          r8, [rsp + 296]
    mov          ecx, 1
    mov          esi, 0
    mov          edi, 0
    mov          ebx, 1
    mov          rbp, [rsp + 424]                           // reload
    mov          r12, rbp
    mov          [rsp + 432], r9                            // spill
24:
    // 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r9, rax
    and          r9, 131071
    sar          r9, 1
    add          r9, [rip + .Licelake_x25519_c14]
    mov          rbp, r8
    and          rbp, 131071
    add          rbp, [rip + .Licelake_x25519_c20]
    mov          r13d, 0
    // 22: a divstep, on f and g packed with their rows of the matrix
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
    // 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          rbp, r13
    xor          rbp, r14
    and          r9, r14
    xor          r9, r13
    // 23: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 440], r12                           // spill
    mov          r12, r10
    sar          r12, 63
    mov          [rsp + 448], r11                           // spill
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
    xor          rbp, r12                                   // 21
    and          r14, r12                                   // 21
    xor          r9, r14                                    // 21
    // 24: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r12, r14                                   // 21
    xor          r9, r12                                    // 21
    // 25: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 26: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r11, r14                                   // 21
    xor          r9, r11                                    // 21
    // 27: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 28: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r11, r14                                   // 21
    xor          r9, r11                                    // 21
    // 29: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 30: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r11, r14                                   // 21
    xor          r9, r11                                    // 21
    // 31: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 32: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r11, r14                                   // 21
    xor          r9, r11                                    // 21
    // 33: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 34: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r14                                   // 21
    and          r11, r14                                   // 21
    xor          r9, r11                                    // 21
    // 35: a divstep, on f and g packed with their rows of the matrix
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
    xor          rbp, r11                                   // 21
    and          r14, r11                                   // 21
    xor          r9, r14                                    // 21
    // 36: a divstep, on f and g packed with their rows of the matrix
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
    // 21: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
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
    add          r13, [rip + .Licelake_x25519_c21]
    shl          r9, 25
    sar          r9, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rip + .Licelake_x25519_c22]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    // 37: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r12, r9
    imul         r12, rax
    mov          r14, r13
    imul         r14, r8
    add          r12, r14
    imul         rax, rbp
    imul         r8, r15
    add          rax, r8
    sar          r12, 15                                    // 20
    sar          rax, 15                                    // 20
    // 38: the matrix of the batch so far, after this run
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
    mov          [rsp + 456], r10                           // spill
    mov          r10, r13
    imul         r10, rbx
    add          rdi, r10
    imul         rbp, rsi
    imul         r15, rbx
    add          rbp, r15
    // 20: the inverse and the quadratic character, by divsteps
    sar          rcx, 63
    add          rsi, rcx
    mov          r10, r8
    sar          r10, 63
    add          r10, rdi
    sar          r9, 63
    add          r13, r9
    // 39: correct the count of flips of the Jacobi symbol
    xor          rsi, r10
    xor          r10, r13
    and          rsi, r10
    xor          r11, [rsp + 448]                           // 20
    xor          r11, rsi                                   // 20
    mov          r10, [rsp + 456]                           // reload
    mov          rcx, r8
    mov          r8, rax
    mov          rax, r12
    mov          r12, [rsp + 440]                           // reload
    mov          rsi, rdi
    mov          rdi, r14
    mov          rbx, rbp
    dec          r12
    jnz          24b
    mov          rax, [rsp + 288]                           // 20
    // 40: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    mov          r9, [rsp + 256]                            // reload
    add          r9, [rsp + 296]
    mov          r8, [rsp + 264]                            // reload
    adc          r8, [rsp + 304]
    mov          rbp, [rsp + 272]                           // reload
    adc          rbp, [rsp + 312]
    mov          r12, [rsp + 280]                           // reload
    adc          r12, [rsp + 320]
    mov          r13, [rsp + 288]                           // reload
    adc          r13, [rsp + 328]
    mov          r14, rcx
    add          r14, [rip + .Licelake_x25519_c23]
    mov          rdx, r14
    mov          [rsp + 440], r10                           // spill
    mulx         r10, r15, [rsp + 256]
    mov          [rsp + 448], r11                           // spill
    mov          [rsp + 456], rax                           // spill
    mulx         rax, r11, [rsp + 264]
    mov          [rsp + 464], rcx                           // spill
    mov          [rsp + 472], rbx                           // spill
    mulx         rbx, rcx, [rsp + 272]
    mov          [rsp + 480], rdi                           // spill
    mov          rdi, rsi
    add          rdi, [rip + .Licelake_x25519_c23]
    mov          [rsp + 488], rsi                           // spill
    mov          [rsp + 496], r13                           // spill
    mulx         r13, rsi, [rsp + 280]
    add          r10, r11
    mulx         r14, r11, [rsp + 288]
    adc          rcx, rax
    adc          rbx, rsi
    mov          rdx, rdi
    mulx         rsi, rax, [rsp + 296]
    adc          r11, r13
    xor          r13d, r13d
    mulx         r14, r13, [rsp + 304]
    adcx         r15, rax
    mov          [rsp + 504], r12                           // spill
    mulx         r12, rax, [rsp + 312]
    adcx         r10, rsi
    adox         r10, r13
    adcx         rcx, rax
    mulx         rsi, rax, [rsp + 320]
    adox         rcx, r14
    mulx         r13, rdi, [rsp + 328]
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
    sbb          rbx, [rsp + 504]
    sbb          r11, [rsp + 496]
    mov          rax, [rsp + 480]                           // reload
    add          rax, [rip + .Licelake_x25519_c23]
    mov          rdx, rax
    mulx         rdi, rsi, [rsp + 256]
    mov          [rsp + 256], r15
    mulx         r13, r12, [rsp + 264]
    mov          [rsp + 264], r10
    mulx         r14, r10, [rsp + 272]
    mov          [rsp + 272], rcx
    mov          rcx, [rsp + 472]                           // reload
    add          rcx, [rip + .Licelake_x25519_c23]
    mov          [rsp + 512], rbp                           // spill
    mulx         rbp, r15, [rsp + 280]
    mov          [rsp + 280], rbx
    add          rdi, r12
    mulx         rbx, rax, [rsp + 288]
    mov          [rsp + 288], r11
    adc          r10, r13
    adc          r14, r15
    mov          rdx, rcx
    mulx         rbx, r11, [rsp + 296]
    adc          rax, rbp
    xor          ebp, ebp
    mulx         r12, rbp, [rsp + 304]
    adcx         rsi, r11
    mulx         r13, r11, [rsp + 312]
    adcx         rdi, rbx
    adox         rdi, rbp
    adcx         r10, r11
    mulx         rbx, r11, [rsp + 320]
    adox         r10, r12
    mulx         rbp, rcx, [rsp + 328]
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
    mov          [rsp + 296], rsi
    sbb          rdi, r8
    mov          [rsp + 304], rdi
    sbb          r10, [rsp + 512]
    mov          [rsp + 312], r10
    sbb          r14, [rsp + 504]
    mov          [rsp + 320], r14
    sbb          rax, [rsp + 496]
    mov          [rsp + 328], rax
    // 20: the inverse and the quadratic character, by divsteps
    mov          rax, [rsp + 288]
    mov          r10, [rsp + 464]                           // reload
    sar          r10, 63
    add          r10, [rsp + 488]
    // 41: correct the count of flips of the Jacobi symbol
    mov          r11, [rsp + 456]                           // reload
    xor          r11, rax
    xor          rax, r10
    and          r11, rax
    xor          r11, [rsp + 448]                           // 20
    // 42: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          rax, [rsp + 336]
    mov          r10, [rsp + 344]
    mov          r9, [rsp + 352]
    mov          r8, [rsp + 360]
    mov          rcx, -38
    sub          rcx, [rsp + 336]
    mov          rsi, -1
    sbb          rsi, [rsp + 344]
    mov          rdi, -1
    sbb          rdi, [rsp + 352]
    mov          rbx, -1
    sbb          rbx, [rsp + 360]
    mov          rbp, [rsp + 376]
    mov          r12, [rsp + 384]
    mov          r13, [rsp + 392]
    mov          r14, [rsp + 400]
    mov          r15, -38
    sub          r15, [rsp + 376]
    mov          [rsp + 448], r11                           // spill
    mov          r11, -1
    sbb          r11, [rsp + 384]
    mov          [rsp + 456], rax                           // spill
    mov          rax, -1
    sbb          rax, [rsp + 392]
    mov          [rsp + 496], r10                           // spill
    mov          r10, -1
    sbb          r10, [rsp + 400]
    mov          [rsp + 504], r9                            // spill
    mov          r9d, 2
    mov          [rsp + 512], r14                           // spill
    mov          r14, [rsp + 464]                           // reload
    mov          [rsp + 464], r10                           // spill
    mov          r10, [rsp + 488]                           // reload
    mov          [rsp + 488], r13                           // spill
    mov          r13, [rsp + 480]                           // reload
    mov          [rsp + 480], rax                           // spill
    mov          rax, [rsp + 472]                           // reload
    mov          [rsp + 472], r8                            // spill
    mov          [rsp + 520], rcx                           // spill
    mov          [rsp + 528], rsi                           // spill
    mov          [rsp + 536], rdi                           // spill
    mov          [rsp + 544], rbx                           // spill
    mov          [rsp + 552], rbp                           // spill
    mov          [rsp + 560], r12                           // spill
    mov          [rsp + 568], r15                           // spill
    mov          [rsp + 576], r11                           // spill
25:
    // 42: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r11, r14
    sar          r11, 63
    add          r14, r11
    xor          r14, r11
    add          r11, r11
    mov          r11, [rsp + 456]                           // reload
    cmovc        r11, [rsp + 520]
    mov          r8, [rsp + 496]                            // reload
    cmovc        r8, [rsp + 528]
    mov          rdx, r14
    mulx         rcx, r11, r11
    mulx         rsi, r8, r8
    mov          rdi, [rsp + 504]                           // reload
    cmovc        rdi, [rsp + 536]
    mulx         rbx, rdi, rdi
    mov          rbp, [rsp + 472]                           // reload
    cmovc        rbp, [rsp + 544]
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
    mov          r8, [rsp + 552]                            // reload
    cmovc        r8, [rsp + 568]
    mov          rsi, [rsp + 560]                           // reload
    cmovc        rsi, [rsp + 576]
    mov          rbp, [rsp + 488]                           // reload
    cmovc        rbp, [rsp + 480]
    mov          rdx, r10
    mulx         r14, r8, r8
    mov          r15, [rsp + 512]                           // reload
    cmovc        r15, [rsp + 464]
    mov          [rsp + 584], r9                            // spill
    xor          r9d, r9d
    mov          [rsp + 592], r13                           // spill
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
    mov          r10, [rsp + 376]
    mov          [rsp + 376], r11
    mov          [rsp + 336], r10
    mov          r10, [rsp + 384]
    mov          [rsp + 384], rcx
    mov          [rsp + 344], r10
    mov          r10, [rsp + 392]
    mov          [rsp + 392], rdi
    mov          [rsp + 352], r10
    mov          r10, [rsp + 400]
    mov          [rsp + 400], rbx
    mov          [rsp + 360], r10
    mov          r9, [rsp + 584]                            // reload
    mov          r14, [rsp + 592]                           // reload
    mov          r10, rax
    mov          r13, [rsp + 592]                           // reload
    dec          r9
    jnz          25b
    mov          r9, [rsp + 432]                            // reload
    mov          r10, [rsp + 440]                           // reload
    mov          r11, [rsp + 448]                           // reload
    dec          r9
    jnz          23b
    // 20: the inverse and the quadratic character, by divsteps
    mov          rax, -38
    sub          rax, [rsp + 336]
    mov          r10, -1
    sbb          r10, [rsp + 344]
    mov          r11, -1
    sbb          r11, [rsp + 352]
    mov          r9, -1
    sbb          r9, [rsp + 360]
    mov          r8, [rsp + 288]
    add          r8, r8
    mov          r8, [rsp + 336]                            // reload
    cmovc        r8, rax
    mov          rax, [rsp + 344]                           // reload
    cmovc        rax, r10
    // 43: r = reduced(x[0]*over_z)
    mov          rdx, [rsp + 224]                           // reload
    mulx         rcx, r10, r8
    mulx         rdi, rsi, rax
    mov          rbx, [rsp + 352]                           // reload
    cmovc        rbx, r11                                   // 20
    mulx         rbp, r11, rbx
    mov          r12, [rsp + 360]                           // reload
    cmovc        r12, r9                                    // 20
    mulx         r13, r9, r12
    add          rcx, rsi
    adc          r11, rdi
    adc          rbp, r9
    mov          rdx, [rsp + 232]                           // reload
    mulx         rsi, r9, r8
    adc          r13, 0
    xor          edi, edi
    mulx         r15, r14, rax
    adcx         rcx, r9
    mov          [rsp + 424], rcx                           // spill
    mulx         rcx, r9, rbx
    adcx         r11, rsi
    adox         r11, r14
    adcx         rbp, r9
    mulx         rsi, r9, r12
    adox         rbp, r15
    adcx         r13, rcx
    adox         r13, r9
    adcx         rsi, rdi
    mov          rdx, [rsp + 240]                           // reload
    mulx         rcx, r9, r8
    adox         rsi, rdi
    xor          edi, edi
    mulx         r15, r14, rax
    adcx         r11, r9
    mov          [rsp + 432], r11                           // spill
    mulx         r11, r9, rbx
    adcx         rbp, rcx
    adox         rbp, r14
    adcx         r13, r9
    mulx         rcx, r9, r12
    adox         r13, r15
    adcx         rsi, r11
    adox         rsi, r9
    adcx         rcx, rdi
    mov          rdx, [rsp + 248]                           // reload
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
    adcx         r9, [rsp + 424]
    adox         r9, rax
    adcx         r11, [rsp + 432]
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
    sbb          rsi, [rip + .Licelake_x25519_c25]
    cmovc        rax, r10
    // 44: store r
    mov          r10, [rsp + 416]                           // reload
    mov          [r10], rax
    cmovc        r8, r9                                     // 43
    mov          [r10 + 8], r8
    cmovc        rcx, r11                                   // 43
    mov          [r10 + 16], rcx
    cmovc        rsi, rbp                                   // 43
    mov          [r10 + 24], rsi
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 608]
    vmovaps      xmm7, [rsp + 624]
    vmovaps      xmm8, [rsp + 640]
    vmovaps      xmm9, [rsp + 656]
    vmovaps      xmm10, [rsp + 672]
    vmovaps      xmm11, [rsp + 688]
    vmovaps      xmm12, [rsp + 704]
    vmovaps      xmm13, [rsp + 720]
    vmovaps      xmm14, [rsp + 736]
    vmovaps      xmm15, [rsp + 752]
    add          rsp, 776
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 616
    .cfi_def_cfa_offset 56
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_x25519, %function
    .size gharial_icelake_x25519, . - gharial_icelake_x25519
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 64
.Licelake_x25519_c1:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_x25519_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_x25519_c3:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_x25519_c4:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .balign 64
.Licelake_x25519_c5:
    .quad 0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000002, 0x0000000000000002
    .balign 64
.Licelake_x25519_c6:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000003, 0x0000000000000002
    .quad 0x0000000000000005, 0x0000000000000004, 0x0000000000000000, 0x0000000000000001
    .balign 64
.Licelake_x25519_c7:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
    .balign 64
.Licelake_x25519_c8:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 64
.Licelake_x25519_c9:
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .quad 0x0000000000000000, 0x3fffffffffff6801, 0x0000000000000000, 0x3fffffffffff6801
    .balign 64
.Licelake_x25519_c10:
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .quad 0x0000000000000000, 0x3ffffffffffff801, 0x0000000000000000, 0x3ffffffffffff801
    .balign 64
.Licelake_x25519_c11:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_x25519_c12:
    .quad 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_x25519_c13:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x000000000001db41
    .balign 64
.Licelake_x25519_c15:
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .quad 0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
    .balign 64
.Licelake_x25519_c16:
    .quad 0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
    .quad 0x0000000000000002, 0x0000000000000005, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_x25519_c17:
    .quad 0x0000000000000006, 0x0000000000000007, 0x0000000000000002, 0x0000000000000005
    .quad 0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_x25519_c18:
    .quad 0x0000000000000000, 0x0fffffffffffda01, 0x0000000000000000, 0x0fffffffffffda01
    .quad 0x0000000000000000, 0x0fffffffffffda01, 0x0000000000000000, 0x0fffffffffffda01
    .balign 64
.Licelake_x25519_c19:
    .quad 0x0000000000000000, 0x0ffffffffffffe01, 0x0000000000000000, 0x0ffffffffffffe01
    .quad 0x0000000000000000, 0x0ffffffffffffe01, 0x0000000000000000, 0x0ffffffffffffe01
    .balign 32
.Licelake_x25519_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 8
.Licelake_x25519_c24:
    .quad 0x0000000000000026
    .balign 8
.Licelake_x25519_c25:
    .quad 0x7fffffffffffffff
    .balign 8
.Licelake_x25519_c14:
    .quad 0x0000000400000000
    .balign 8
.Licelake_x25519_c20:
    .quad 0x0080000000000000
    .balign 8
.Licelake_x25519_c21:
    .quad 0x0000004000000000
    .balign 8
.Licelake_x25519_c22:
    .quad 0x0000008000000000
    .balign 8
.Licelake_x25519_c23:
    .quad 0x1000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
