// SPDX-License-Identifier: 0BSD
//
// r = a * b for b in the subfield, not fully reduced.
//
// void gharial_cascadelake_gf254_mul_sparse(gf254 r, const gf254 a, const gf127 b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     32 instructions (6 vpclmulqdq), 14 vector registers, no stack, no constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gf254_mul_sparse _gharial_cascadelake_gf254_mul_sparse
#define gharial_inner_cascadelake_gf254_mul_sparse _gharial_inner_cascadelake_gf254_mul_sparse
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gf254_mul_sparse
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_cascadelake_gf254_mul_sparse
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_cascadelake_gf254_mul_sparse
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_cascadelake_gf254_mul_sparse
.endif
gharial_inner_cascadelake_gf254_mul_sparse:
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gf254_mul_sparse; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gf254_mul_sparse:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gf254_mul_sparse
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 40
    .seh_stackalloc 40
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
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
    vmovdqu      xmm1, [rsi + 16]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rdx]
    vpshufd      xmm17, xmm3, 78
    vpclmulqdq   xmm4, xmm0, xmm3, 0
    vpxorq       xmm2, xmm2, xmm16
    vpxorq       xmm5, xmm3, xmm17
    vpclmulqdq   xmm0, xmm0, xmm3, 17
    vpclmulqdq   xmm6, xmm2, xmm5, 0
    vpclmulqdq   xmm7, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm5, 1
    // 2: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm16, xmm4, xmm7
    vpunpckhqdq  xmm17, xmm4, xmm7
    vpunpcklqdq  xmm18, xmm0, xmm1
    vpunpckhqdq  xmm19, xmm0, xmm1
    vpunpcklqdq  xmm20, xmm6, xmm2
    vpunpckhqdq  xmm21, xmm6, xmm2
    vpaddq       xmm19, xmm19, xmm19
    vpternlogq   xmm17, xmm21, xmm18, 150
    vpxorq       xmm18, xmm20, xmm21
    vpaddq       xmm20, xmm17, xmm17
    vpternlogq   xmm18, xmm16, xmm19, 150
    vpsrlq       xmm17, xmm17, 63
    vpxorq       xmm16, xmm16, xmm20
    vpxorq       xmm17, xmm18, xmm17
    // 3: store r
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vmovdqu64    [rdi], xmm18
    vmovdqu64    [rdi + 16], xmm16
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    add          rsp, 40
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
    .type gharial_cascadelake_gf254_mul_sparse, %function
    .size gharial_cascadelake_gf254_mul_sparse, . - gharial_cascadelake_gf254_mul_sparse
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
