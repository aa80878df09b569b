// SPDX-License-Identifier: 0BSD
//
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_icelake_gls254_z_product(gf254 r[], const gls254_extended p[],
//     const gls254_extended q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
// Cost     98 instructions (9 vpclmulqdq) with loops counted once, 12 vector registers, 16 bytes
//          of stack, no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_z_product _gharial_icelake_gls254_z_product
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_z_product
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_z_product
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_z_product
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_z_product; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_z_product:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_z_product
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    sub          rsp, 104
    .seh_stackalloc 104
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
.endif
    mov          rax, rcx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    add          r11, 1
    mov          r8, r9
    sar          r8, 63
    and          r9, r8
    add          r9, 2
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 3
    imul         r8, r11, 32
    imul         rbx, r9, 32
    // 2: the place of each lane's item
    imul         r11, r11, 128
    imul         rbp, r10, 32                               // 1
    imul         r9, r9, 128
    imul         r10, r10, 128
    // 3: move to the next items
    add          rcx, -4
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 64]
    vinserti128  ymm0, ymm0, [rsi + r11 + 64], 1
    vmovdqu      xmm1, [rsi + 80]
    vinserti128  ymm1, ymm1, [rsi + r11 + 80], 1
    vmovdqu      xmm2, [rdx + 64]
    vinserti128  ymm2, ymm2, [rdx + r11 + 64], 1
    vmovdqu      xmm3, [rdx + 80]
    vinserti128  ymm3, ymm3, [rdx + r11 + 80], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9 + 64], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 80], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10 + 64], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 80], 3
    vinserti32x4 zmm2, zmm2, [rdx + r9 + 64], 2
    vinserti32x4 zmm3, zmm3, [rdx + r9 + 80], 2
    vinserti32x4 zmm2, zmm2, [rdx + r10 + 64], 3
    vinserti32x4 zmm3, zmm3, [rdx + r10 + 80], 3
    // 5: r = p.z*q.z
    vpunpcklqdq  zmm4, zmm0, zmm2
    vpunpckhqdq  zmm5, zmm0, zmm2
    vpunpcklqdq  zmm6, zmm1, zmm3
    vpxorq       zmm4, zmm4, zmm5
    vpunpckhqdq  zmm5, zmm1, zmm3
    vpxorq       zmm7, zmm0, zmm1
    vpxorq       zmm5, zmm6, zmm5
    vpxorq       zmm6, zmm2, zmm3
    vpxorq       zmm8, zmm4, zmm5
    vpclmulqdq   zmm9, zmm0, zmm2, 0
    add          rsi, 512                                   // 3
    add          rdx, 512                                   // 3
    vpclmulqdq   zmm10, zmm1, zmm3, 0
    vpclmulqdq   zmm11, zmm7, zmm6, 0
    vpclmulqdq   zmm0, zmm0, zmm2, 17
    vpxorq       zmm2, zmm9, zmm10
    vpclmulqdq   zmm1, zmm1, zmm3, 17
    vpxorq       zmm3, zmm9, zmm11
    vpclmulqdq   zmm6, zmm7, zmm6, 17
    vpunpcklqdq  zmm7, zmm2, zmm3
    vpunpckhqdq  zmm2, zmm2, zmm3
    vpclmulqdq   zmm3, zmm4, zmm4, 16
    vpxorq       zmm1, zmm0, zmm1
    vpclmulqdq   zmm4, zmm5, zmm5, 16
    vpxorq       zmm0, zmm0, zmm6
    vpclmulqdq   zmm5, zmm8, zmm8, 16
    vpunpcklqdq  zmm6, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm1, zmm3, zmm4
    vpxorq       zmm3, zmm3, zmm5
    vpunpcklqdq  zmm4, zmm1, zmm3
    vpunpckhqdq  zmm1, zmm1, zmm3
    vpternlogq   zmm2, zmm1, zmm6, 150
    vpxorq       zmm1, zmm4, zmm1
    vpaddq       zmm3, zmm2, zmm2
    vpternlogq   zmm1, zmm7, zmm0, 150
    vpxorq       zmm0, zmm7, zmm3
    vpsrlq       zmm2, zmm2, 63
    vpxorq       zmm1, zmm1, zmm2
    // 6: store r
    vpunpcklqdq  zmm2, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vmovdqu      [rdi], xmm2
    vextracti32x4 [rdi + r8], zmm2, 1
    vextracti32x4 [rdi + rbx], zmm2, 2
    vextracti32x4 [rdi + rbp], zmm2, 3
    vmovdqu      [rdi + 16], xmm0
    vextracti32x4 [rdi + r8 + 16], zmm0, 1
    mov          r10, rdi                                   // 3
    add          r10, 128                                   // 3
    vextracti32x4 [rdi + rbx + 16], zmm0, 2
    vextracti32x4 [rdi + rbp + 16], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    add          rsp, 104
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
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
    .type gharial_icelake_gls254_z_product, %function
    .size gharial_icelake_gls254_z_product, . - gharial_icelake_gls254_z_product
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
