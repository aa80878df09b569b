// SPDX-License-Identifier: 0BSD
//
// r = a * b, not fully reduced.
//
// void gharial_ivybridge_gf254_mul(gf254 r, const gf254 a, const gf254 b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ
// Cost     48 instructions (9 vpclmulqdq), 12 vector registers, no stack, no constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gf254_mul _gharial_ivybridge_gf254_mul
#define gharial_inner_ivybridge_gf254_mul _gharial_inner_ivybridge_gf254_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gf254_mul
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_ivybridge_gf254_mul
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_ivybridge_gf254_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_ivybridge_gf254_mul
.endif
gharial_inner_ivybridge_gf254_mul:
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gf254_mul; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gf254_mul:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gf254_mul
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: t = the product, unreduced, by Karatsuba's method
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendw     xmm2, xmm0, xmm1, 240
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendw     xmm6, xmm4, xmm5, 240
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpxor        xmm10, xmm7, xmm10
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm11
    // 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm7, xmm10, xmm1
    vpunpckhqdq  xmm1, xmm10, xmm1
    // 1: t = the product, unreduced, by Karatsuba's method
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm0                           // 2
    vpunpckhqdq  xmm0, xmm4, xmm0                           // 2
    vpclmulqdq   xmm4, xmm6, xmm6, 16
    vpxor        xmm1, xmm1, xmm3                           // 2
    vpaddq       xmm0, xmm0, xmm0                           // 2
    vpxor        xmm0, xmm7, xmm0                           // 2
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpxor        xmm4, xmm2, xmm4
    vpxor        xmm2, xmm2, xmm3
    // 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm3, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 3: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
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
    .type gharial_ivybridge_gf254_mul, %function
    .size gharial_ivybridge_gf254_mul, . - gharial_ivybridge_gf254_mul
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
