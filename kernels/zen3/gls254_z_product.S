// SPDX-License-Identifier: 0BSD
//
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_zen3_gls254_z_product(gf254 r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     74 instructions (9 vpclmulqdq) with loops counted once, 12 vector registers, no stack,
//          no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_z_product _gharial_zen3_gls254_z_product
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_z_product
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_z_product
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_z_product
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_z_product; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_z_product:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_z_product
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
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
.endif
    mov          rax, rcx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rcx
    add          r10, -1
    // 2: move to the next items
    mov          r11, rdi
    add          r11, 64
    mov          r9, rsi
    add          r9, 256
    add          rcx, -2
    // 1: the place of each lane's item
    add          r10, -1
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 1
    imul         r8, r10, 32
    // 3: the place of each lane's item
    imul         r10, r10, 128
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 64]
    vinserti128  ymm0, ymm0, [rsi + r10 + 64], 1
    vmovdqu      xmm1, [rsi + 80]
    vinserti128  ymm1, ymm1, [rsi + r10 + 80], 1
    vmovdqu      xmm2, [rdx + 64]
    vinserti128  ymm2, ymm2, [rdx + r10 + 64], 1
    vmovdqu      xmm3, [rdx + 80]
    vinserti128  ymm3, ymm3, [rdx + r10 + 80], 1
    add          rdx, 256                                   // 2
    // 5: t = the product, unreduced, by Karatsuba's method
    vpxor        ymm4, ymm0, ymm1
    vpblendd     ymm5, ymm0, ymm2, 204
    vshufps      ymm6, ymm0, ymm2, 78
    vpblendd     ymm7, ymm1, ymm3, 204
    vshufps      ymm8, ymm1, ymm3, 78
    vpxor        ymm9, ymm2, ymm3
    vpxor        ymm5, ymm5, ymm6
    vpclmulqdq   ymm6, ymm0, ymm2, 0
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm5, ymm7
    vpclmulqdq   ymm10, ymm1, ymm3, 0
    vpclmulqdq   ymm11, ymm4, ymm9, 0
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxor        ymm2, ymm6, ymm10
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm6, ymm11
    vpclmulqdq   ymm4, ymm4, ymm9, 17
    // 6: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  ymm6, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    // 5: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   ymm3, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm5, ymm7, ymm7, 16
    vpxor        ymm0, ymm0, ymm4
    vpclmulqdq   ymm4, ymm8, ymm8, 16
    // 6: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm1, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm3, ymm5                           // 5
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm3, ymm3, ymm4                           // 5
    vpunpcklqdq  ymm4, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm4, ymm2
    vpaddq       ymm3, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm6, ymm3
    vpxor        ymm0, ymm0, ymm1
    // 7: store r
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi], xmm1
    vextracti128 [rdi + r8], ymm1, 1
    vmovdqu      [rdi + 16], xmm0
    vextracti128 [rdi + r8 + 16], ymm0, 1
    mov          rdi, r11
    mov          rsi, r9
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
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_z_product, %function
    .size gharial_zen3_gls254_z_product, . - gharial_zen3_gls254_z_product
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
