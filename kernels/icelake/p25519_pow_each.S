// SPDX-License-Identifier: 0BSD
//
// r[i] = p25519_pow of item i of each operand.
//
// p25519_pow(r, a):
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_icelake_p25519_pow_each(residue r[], const residue a[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512_IFMA
// Cost     424 instructions with loops counted once, 21 vector registers, 616 bytes of stack, 192
//          bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_p25519_pow_each _gharial_icelake_p25519_pow_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_p25519_pow_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_p25519_pow_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_p25519_pow_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_p25519_pow_each; .scl 2; .type 32; .endef
.endif
gharial_icelake_p25519_pow_each:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_p25519_pow_each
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
    sub          rsp, 744
    .seh_stackalloc 744
    vmovaps      [rsp + 576], xmm6
    .seh_savexmm xmm6, 576
    vmovaps      [rsp + 592], xmm7
    .seh_savexmm xmm7, 592
    vmovaps      [rsp + 608], xmm8
    .seh_savexmm xmm8, 608
    vmovaps      [rsp + 624], xmm9
    .seh_savexmm xmm9, 624
    vmovaps      [rsp + 640], xmm10
    .seh_savexmm xmm10, 640
    vmovaps      [rsp + 656], xmm11
    .seh_savexmm xmm11, 656
    vmovaps      [rsp + 672], xmm12
    .seh_savexmm xmm12, 672
    vmovaps      [rsp + 688], xmm13
    .seh_savexmm xmm13, 688
    vmovaps      [rsp + 704], xmm14
    .seh_savexmm xmm14, 704
    vmovaps      [rsp + 720], xmm15
    .seh_savexmm xmm15, 720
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
    sub          rsp, 568
    .cfi_def_cfa_offset 624
.endif
    // 1: the frame, aligned to 64 bytes
    lea          r15, [rsp + 56]
    and          r15, -64
    mov          rax, rdx
    add          rax, 7
    shr          rax, 3
21:
    // 2: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    mov          r8, r10
    add          r8, -3
    mov          rcx, r10
    add          rcx, -4
    mov          rbx, r11
    sar          rbx, 63
    and          r11, rbx
    add          r11, 1
    mov          rbx, r9
    sar          rbx, 63
    imul         r11, r11, 32
    and          r9, rbx
    add          r9, 2
    mov          rbx, r8
    sar          rbx, 63
    imul         r9, r9, 32
    and          r8, rbx
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi + r11]
    vmovdqu      xmm1, [rsi + r11 + 16]
    // 2: the place of each lane's item
    add          r8, 3
    mov          rbx, rcx
    sar          rbx, 63
    imul         r8, r8, 32
    and          rcx, rbx
    // 3: load an item into each lane
    vmovdqu      xmm2, [rsi]
    vinserti128  ymm2, ymm2, [rsi + r9], 1
    vmovdqu      xmm3, [rsi + 16]
    vinserti128  ymm3, ymm3, [rsi + r9 + 16], 1
    // 2: the place of each lane's item
    add          rcx, 4
    mov          rbx, r10
    add          rbx, -5
    imul         rcx, rcx, 32
    mov          rbp, rbx
    sar          rbp, 63
    vinserti128  ymm0, ymm0, [rsi + r8], 1                  // 3
    vinserti128  ymm1, ymm1, [rsi + r8 + 16], 1             // 3
    and          rbx, rbp
    add          rbx, 5
    mov          rbp, r10
    add          rbp, -6
    add          r10, -7
    vinserti32x4 zmm2, zmm2, [rsi + rcx], 2                 // 3
    mov          r12, rbp
    sar          r12, 63
    imul         rbx, rbx, 32
    vinserti32x4 zmm3, zmm3, [rsi + rcx + 16], 2            // 3
    and          rbp, r12
    add          rbp, 6
    mov          r12, r10
    sar          r12, 63
    imul         rbp, rbp, 32
    and          r10, r12
    vinserti32x4 zmm0, zmm0, [rsi + rbx], 2                 // 3
    vinserti32x4 zmm1, zmm1, [rsi + rbx + 16], 2            // 3
    add          r10, 7
    imul         r10, r10, 32
    // 3: load an item into each lane
    vinserti32x4 zmm2, zmm2, [rsi + rbp], 3
    vinserti32x4 zmm3, zmm3, [rsi + rbp + 16], 3
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vpunpcklqdq  zmm4, zmm2, zmm0
    vpunpckhqdq  zmm0, zmm2, zmm0
    vpunpcklqdq  zmm2, zmm3, zmm1
    vpunpckhqdq  zmm1, zmm3, zmm1
    vpsrlq       zmm3, zmm4, 51
    vpsllq       zmm5, zmm0, 13
    vpsrlq       zmm0, zmm0, 38
    vpsllq       zmm6, zmm2, 26
    vpsrlq       zmm2, zmm2, 25
    vpsllq       zmm7, zmm1, 39
    vpsrlq       zmm1, zmm1, 12
    vpandq       zmm4, zmm4, [rip + .Licelake_p25519_pow_each_c0]
    vpternlogq   zmm3, zmm5, [rip + .Licelake_p25519_pow_each_c0], 168
    vpternlogq   zmm0, zmm6, [rip + .Licelake_p25519_pow_each_c0], 168
    vpternlogq   zmm2, zmm7, [rip + .Licelake_p25519_pow_each_c0], 168
    // 4: an addition chain, from y = x
    mov          r12, 76280848281960705
    mov          r13, 10687168031
    mov          r14d, 13
    vmovdqu64    zmm5, zmm4
    vmovdqu64    zmm6, zmm3
    vmovdqu64    zmm7, zmm0
    vmovdqu64    zmm8, zmm2
    vmovdqu64    zmm9, zmm1
    mov          [r15 + 320], rax                           // spill
    mov          [r15 + 328], rbp                           // spill
    mov          [r15 + 336], r10                           // spill
22:
    // 5: n = the next count of squarings; factor = x if n < 3 else y
    mov          rax, r12
    and          rax, 255
    mov          r10, rax
    sub          r10, 3
    mov          r10d, 0
    mov          rbp, -1
    cmovc        r10, rbp
    vmovq        xmm10, r10
    vpshufd      xmm10, xmm10, 0
    vinserti128  ymm10, ymm10, xmm10, 1
    vinserti64x4 zmm10, zmm10, ymm10, 1
    vmovdqu64    zmm11, zmm5
    vpternlogq   zmm11, zmm10, zmm4, 184
    vmovdqu64    zmm12, zmm6
    vpternlogq   zmm12, zmm10, zmm3, 184
    vmovdqu64    zmm13, zmm7
    vpternlogq   zmm13, zmm10, zmm0, 184
    vmovdqu64    zmm14, zmm8
    vpternlogq   zmm14, zmm10, zmm2, 184
    vpternlogq   zmm10, zmm9, zmm1, 172
    vmovdqu64    [r15], zmm11
    vmovdqu64    [r15 + 64], zmm12
    vmovdqu64    [r15 + 128], zmm13
    vmovdqu64    [r15 + 192], zmm14
    vmovdqu64    [r15 + 256], zmm10
23:
    // 6: y = y^(2^n)
    vmovdqu64    zmm10, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm10, zmm5, zmm5
    vmovdqu64    zmm11, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm11, zmm5, zmm5
    vmovdqu64    zmm12, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm12, zmm5, zmm6
    vmovdqu64    zmm13, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm13, zmm5, zmm7
    vmovdqu64    zmm14, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm14, zmm5, zmm8
    vmovdqu64    zmm15, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm15, zmm5, zmm9
    vmovdqu64    zmm16, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm16, zmm6, zmm9
    vmovdqu64    zmm17, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm17, zmm7, zmm9
    vmovdqu64    zmm18, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm18, zmm8, zmm9
    vpmadd52luq  zmm11, zmm5, zmm6
    vpaddq       zmm12, zmm12, zmm12
    vpaddq       zmm13, zmm13, zmm13
    vpmadd52luq  zmm12, zmm5, zmm7
    vpmadd52huq  zmm13, zmm6, zmm6
    vpmadd52huq  zmm14, zmm6, zmm7
    vpmadd52huq  zmm15, zmm6, zmm8
    vpmadd52huq  zmm16, zmm7, zmm8
    vpaddq       zmm11, zmm11, zmm11
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm18, zmm18, zmm18
    vpaddq       zmm12, zmm12, zmm12
    vpmadd52luq  zmm13, zmm5, zmm8
    vpmadd52luq  zmm12, zmm6, zmm6
    vpaddq       zmm14, zmm14, zmm14
    vpaddq       zmm15, zmm15, zmm15
    vpmadd52luq  zmm14, zmm5, zmm9
    vpmadd52huq  zmm15, zmm7, zmm7
    vpaddq       zmm5, zmm16, zmm16
    vpmadd52huq  zmm17, zmm8, zmm8
    vpmadd52luq  zmm13, zmm6, zmm7
    vpmadd52luq  zmm5, zmm7, zmm9
    vpaddq       zmm16, zmm18, zmm18
    vmovdqu64    zmm18, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm18, zmm9, zmm9
    vpmadd52luq  zmm14, zmm6, zmm8
    vpmadd52luq  zmm15, zmm6, zmm9
    vpmadd52luq  zmm16, zmm9, zmm9
    vpmadd52luq  zmm17, zmm8, zmm9
    vpaddq       zmm6, zmm13, zmm13
    vpaddq       zmm5, zmm5, zmm5
    vpmadd52luq  zmm5, zmm8, zmm8
    vpaddq       zmm9, zmm14, zmm14
    vpmadd52luq  zmm15, zmm7, zmm8
    vpmadd52luq  zmm9, zmm7, zmm7
    vpaddq       zmm7, zmm17, zmm17
    vpaddq       zmm8, zmm18, zmm18
    vpaddq       zmm13, zmm7, zmm7
    vpsllq       zmm14, zmm7, 4
    vpaddq       zmm17, zmm5, zmm5
    vpsllq       zmm18, zmm5, 4
    vpaddq       zmm15, zmm15, zmm15
    vpaddq       zmm5, zmm5, zmm17
    vpaddq       zmm17, zmm15, zmm15
    vpsllq       zmm19, zmm15, 4
    vpaddq       zmm15, zmm15, zmm17
    vpaddq       zmm5, zmm5, zmm18
    vpaddq       zmm15, zmm15, zmm19
    vpaddq       zmm5, zmm5, zmm11
    vpaddq       zmm10, zmm15, zmm10
    vpaddq       zmm7, zmm7, zmm13
    vpaddq       zmm11, zmm16, zmm16
    vpaddq       zmm7, zmm7, zmm14
    vpaddq       zmm11, zmm16, zmm11
    vpaddq       zmm7, zmm7, zmm12
    vpsllq       zmm12, zmm16, 4
    vpaddq       zmm13, zmm8, zmm8
    vpaddq       zmm11, zmm11, zmm12
    vpaddq       zmm12, zmm8, zmm13
    vpaddq       zmm6, zmm11, zmm6
    vpsllq       zmm8, zmm8, 4
    vpandq       zmm11, zmm10, [rip + .Licelake_p25519_pow_each_c0]
    vpaddq       zmm8, zmm12, zmm8
    vpsrlq       zmm10, zmm10, 51
    vpaddq       zmm8, zmm8, zmm9
    vpandq       zmm9, zmm5, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm12, zmm7, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpandq       zmm13, zmm6, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm14, zmm8, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm8, zmm8, 51
    vpaddq       zmm9, zmm9, zmm10
    vpmadd52luq  zmm11, zmm8, [rip + .Licelake_p25519_pow_each_c2]
    vpaddq       zmm5, zmm12, zmm5
    vpaddq       zmm8, zmm13, zmm7
    vpaddq       zmm6, zmm14, zmm6
    vmovdqu64    zmm7, zmm5
    vmovdqu64    zmm5, zmm11
    vmovdqu64    [r15 + 384], zmm9                          // spill
    vmovdqu64    zmm9, zmm6
    vmovdqu64    zmm6, [r15 + 384]                          // reload
    dec          rax
    jnz          23b
    // 7: y = y*factor, and the queue of counts moves on
    vmovdqu64    zmm10, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm10, zmm5, [r15]
    vmovdqu64    zmm11, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm11, zmm5, [r15 + 64]
    vmovdqu64    zmm12, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm12, zmm5, [r15]
    vmovdqu64    zmm13, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm13, zmm5, [r15 + 128]
    vmovdqu64    zmm14, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm14, zmm5, [r15 + 64]
    vmovdqu64    zmm15, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm15, zmm5, [r15 + 192]
    vmovdqu64    zmm16, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm16, zmm5, [r15 + 128]
    vmovdqu64    zmm17, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm17, zmm5, [r15 + 256]
    vmovdqu64    zmm18, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm18, zmm5, [r15 + 192]
    vpmadd52luq  zmm11, zmm6, [r15]
    vpaddq       zmm12, zmm12, zmm12
    vpmadd52luq  zmm13, zmm6, [r15 + 64]
    vpmadd52huq  zmm14, zmm6, [r15]
    vpmadd52luq  zmm15, zmm6, [r15 + 128]
    vpmadd52huq  zmm16, zmm6, [r15 + 64]
    vpmadd52luq  zmm17, zmm6, [r15 + 192]
    vpmadd52huq  zmm18, zmm6, [r15 + 128]
    vpaddq       zmm11, zmm11, zmm12
    vmovdqu64    zmm12, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm12, zmm6, [r15 + 256]
    vpmadd52luq  zmm13, zmm7, [r15]
    vpaddq       zmm14, zmm14, zmm14
    vpmadd52luq  zmm15, zmm7, [r15 + 64]
    vpmadd52huq  zmm16, zmm7, [r15]
    vpmadd52luq  zmm17, zmm7, [r15 + 128]
    vpmadd52huq  zmm18, zmm7, [r15 + 64]
    vmovdqu64    zmm19, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm19, zmm5, [r15 + 256]
    vpmadd52luq  zmm12, zmm7, [r15 + 192]
    vpaddq       zmm5, zmm13, zmm14
    vmovdqu64    zmm13, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm13, zmm7, [r15 + 256]
    vpmadd52luq  zmm15, zmm8, [r15]
    vpaddq       zmm14, zmm16, zmm16
    vpmadd52luq  zmm17, zmm8, [r15 + 64]
    vpmadd52huq  zmm18, zmm8, [r15]
    vpmadd52huq  zmm19, zmm6, [r15 + 192]
    vpmadd52luq  zmm12, zmm8, [r15 + 128]
    vmovdqu64    zmm16, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm16, zmm6, [r15 + 256]
    vpmadd52luq  zmm13, zmm8, [r15 + 192]
    vpaddq       zmm6, zmm15, zmm14
    vmovdqu64    zmm14, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm14, zmm8, [r15 + 256]
    vpmadd52luq  zmm17, zmm9, [r15]
    vpaddq       zmm15, zmm18, zmm18
    vpmadd52huq  zmm19, zmm7, [r15 + 128]
    vpmadd52luq  zmm12, zmm9, [r15 + 64]
    vpmadd52huq  zmm16, zmm7, [r15 + 192]
    vpmadd52luq  zmm13, zmm9, [r15 + 128]
    vmovdqu64    zmm18, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm18, zmm7, [r15 + 256]
    vpmadd52luq  zmm14, zmm9, [r15 + 192]
    vpaddq       zmm7, zmm17, zmm15
    vmovdqu64    zmm15, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52luq  zmm15, zmm9, [r15 + 256]
    vpmadd52huq  zmm19, zmm8, [r15 + 64]
    vmovdqu64    zmm17, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm17, zmm8, [r15 + 256]
    vpmadd52huq  zmm16, zmm8, [r15 + 128]
    vmovdqu64    zmm20, [rip + .Licelake_p25519_pow_each_c1]
    vpmadd52huq  zmm20, zmm9, [r15 + 256]
    vpmadd52huq  zmm18, zmm8, [r15 + 192]
    shr          r12, 8
    mov          rax, r13
    shl          rax, 56
    shr          r13, 8
    xor          r12, rax
    vpmadd52huq  zmm19, zmm9, [r15]
    vpmadd52huq  zmm17, zmm9, [r15 + 192]
    vpmadd52huq  zmm16, zmm9, [r15 + 64]
    vpaddq       zmm8, zmm20, zmm20
    vpmadd52huq  zmm18, zmm9, [r15 + 128]
    vpaddq       zmm9, zmm8, zmm8
    vpsllq       zmm20, zmm8, 4
    vpaddq       zmm8, zmm8, zmm9
    vpaddq       zmm9, zmm19, zmm19
    vpaddq       zmm17, zmm17, zmm17
    vpaddq       zmm9, zmm12, zmm9
    vpaddq       zmm12, zmm16, zmm16
    vpaddq       zmm16, zmm18, zmm18
    vpaddq       zmm12, zmm13, zmm12
    vpaddq       zmm13, zmm14, zmm16
    vpaddq       zmm14, zmm15, zmm17
    vpaddq       zmm15, zmm9, zmm9
    vpsllq       zmm16, zmm9, 4
    vpaddq       zmm9, zmm9, zmm15
    vpaddq       zmm15, zmm12, zmm12
    vpaddq       zmm9, zmm9, zmm16
    vpaddq       zmm15, zmm12, zmm15
    vpaddq       zmm9, zmm9, zmm10
    vpsllq       zmm10, zmm12, 4
    vpaddq       zmm12, zmm13, zmm13
    vpaddq       zmm10, zmm15, zmm10
    vpaddq       zmm12, zmm13, zmm12
    vpaddq       zmm10, zmm10, zmm11
    vpsllq       zmm11, zmm13, 4
    vpaddq       zmm13, zmm14, zmm14
    vpaddq       zmm11, zmm12, zmm11
    vpaddq       zmm12, zmm14, zmm13
    vpaddq       zmm5, zmm11, zmm5
    vpsllq       zmm11, zmm14, 4
    vpaddq       zmm8, zmm8, zmm20
    vpaddq       zmm11, zmm12, zmm11
    vpaddq       zmm7, zmm8, zmm7
    vpaddq       zmm6, zmm11, zmm6
    // 4: an addition chain, from y = x
    vpandq       zmm8, zmm9, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm9, zmm9, 51
    vpandq       zmm11, zmm10, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm10, zmm10, 51
    vpandq       zmm12, zmm5, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm5, zmm5, 51
    vpandq       zmm13, zmm6, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm6, zmm6, 51
    vpandq       zmm14, zmm7, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm7, zmm7, 51
    vpaddq       zmm9, zmm11, zmm9
    vpmadd52luq  zmm8, zmm7, [rip + .Licelake_p25519_pow_each_c2]
    vpaddq       zmm7, zmm12, zmm10
    vpaddq       zmm5, zmm13, zmm5
    vpaddq       zmm6, zmm14, zmm6
    vmovdqu64    [r15 + 384], zmm8                          // spill
    vmovdqu64    zmm8, zmm5
    vmovdqu64    zmm5, [r15 + 384]                          // reload
    vmovdqu64    [r15 + 448], zmm9                          // spill
    vmovdqu64    zmm9, zmm6
    vmovdqu64    zmm6, [r15 + 448]                          // reload
    dec          r14
    jnz          22b
    // 8: store r
    vpandq       zmm0, zmm5, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm1, zmm5, 51
    vpandq       zmm2, zmm6, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm3, zmm6, 51
    vpandq       zmm4, zmm7, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm5, zmm7, 51
    vpandq       zmm6, zmm8, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm7, zmm8, 51
    vpandq       zmm8, zmm9, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm9, zmm9, 51
    vpaddq       zmm1, zmm2, zmm1
    vpmadd52luq  zmm0, zmm9, [rip + .Licelake_p25519_pow_each_c2]
    vpaddq       zmm2, zmm4, zmm3
    vpaddq       zmm3, zmm6, zmm5
    vpaddq       zmm4, zmm8, zmm7
    // 9: move to the next items
    add          rsi, 256
    add          rdx, -8
    // 8: store r
    vpsrlq       zmm5, zmm0, 51
    vpaddq       zmm1, zmm1, zmm5
    vpandq       zmm5, zmm1, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpsllq       zmm6, zmm5, 51
    vpaddq       zmm1, zmm2, zmm1
    vpternlogq   zmm6, zmm0, [rip + .Licelake_p25519_pow_each_c0], 248
    vpandq       zmm0, zmm1, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vpsrlq       zmm2, zmm5, 13
    vpaddq       zmm1, zmm3, zmm1
    vpsllq       zmm3, zmm0, 38
    vpandq       zmm5, zmm1, [rip + .Licelake_p25519_pow_each_c0]
    vpsrlq       zmm1, zmm1, 51
    vporq        zmm2, zmm2, zmm3
    vpaddq       zmm1, zmm4, zmm1
    vpsrlq       zmm0, zmm0, 26
    vpsllq       zmm3, zmm5, 25
    vpsrlq       zmm4, zmm5, 39
    vporq        zmm0, zmm0, zmm3
    vpsllq       zmm1, zmm1, 12
    vpunpcklqdq  zmm3, zmm6, zmm2
    vporq        zmm1, zmm4, zmm1
    vpunpckhqdq  zmm2, zmm6, zmm2
    vmovdqu      [rdi], xmm3
    vpunpcklqdq  zmm4, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vmovdqu      [rdi + r11], xmm2
    vextracti32x4 [rdi + r9], zmm3, 1
    vextracti32x4 [rdi + r8], zmm2, 1
    vextracti32x4 [rdi + rcx], zmm3, 2
    vextracti32x4 [rdi + rbx], zmm2, 2
    mov          rax, [r15 + 328]                           // reload
    vextracti32x4 [rdi + rax], zmm3, 3
    mov          r10, [r15 + 336]                           // reload
    vextracti32x4 [rdi + r10], zmm2, 3
    vmovdqu      [rdi + 16], xmm4
    vmovdqu      [rdi + r11 + 16], xmm0
    vextracti32x4 [rdi + r9 + 16], zmm4, 1
    vextracti32x4 [rdi + r8 + 16], zmm0, 1
    vextracti32x4 [rdi + rcx + 16], zmm4, 2
    mov          r11, rdi                                   // 9
    add          r11, 256                                   // 9
    vextracti32x4 [rdi + rbx + 16], zmm0, 2
    vextracti32x4 [rdi + rax + 16], zmm4, 3
    vextracti32x4 [rdi + r10 + 16], zmm0, 3
    mov          rax, [r15 + 320]                           // reload
    mov          rdi, r11
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 576]
    vmovaps      xmm7, [rsp + 592]
    vmovaps      xmm8, [rsp + 608]
    vmovaps      xmm9, [rsp + 624]
    vmovaps      xmm10, [rsp + 640]
    vmovaps      xmm11, [rsp + 656]
    vmovaps      xmm12, [rsp + 672]
    vmovaps      xmm13, [rsp + 688]
    vmovaps      xmm14, [rsp + 704]
    vmovaps      xmm15, [rsp + 720]
    add          rsp, 744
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
    add          rsp, 568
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
    .type gharial_icelake_p25519_pow_each, %function
    .size gharial_icelake_p25519_pow_each, . - gharial_icelake_p25519_pow_each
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
.Licelake_p25519_pow_each_c0:
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .quad 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff
    .balign 64
.Licelake_p25519_pow_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_p25519_pow_each_c2:
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
    .quad 0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
