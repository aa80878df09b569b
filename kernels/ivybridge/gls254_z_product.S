// SPDX-License-Identifier: 0BSD
//
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_ivybridge_gls254_z_product(gf254 r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ
// Cost     53 instructions (9 vpclmulqdq) with loops counted once, 12 vector registers, no stack,
//          no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_z_product _gharial_ivybridge_gls254_z_product
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_z_product
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_z_product
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_z_product
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_z_product; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_z_product:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_z_product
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
21:
    // 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi + 64]
    vmovdqu      xmm1, [rdx + 64]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 80]
    vmovdqu      xmm5, [rdx + 80]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    // 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 128
    add          rdx, 128
    // 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpxor        xmm10, xmm7, xmm10
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm11
    // 3: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm7, xmm10, xmm1
    vpunpckhqdq  xmm1, xmm10, xmm1
    // 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm0                           // 3
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 3
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm1, xmm1, xmm3                           // 3
    vpaddq       xmm0, xmm0, xmm0                           // 3
    vpxor        xmm0, xmm7, xmm0                           // 3
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpxor        xmm4, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm3
    // 3: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm3, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 4: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          21b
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
    .type gharial_ivybridge_gls254_z_product, %function
    .size gharial_ivybridge_gls254_z_product, . - gharial_ivybridge_gls254_z_product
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
