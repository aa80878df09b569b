// SPDX-License-Identifier: 0BSD
//
// r = a^2, not fully reduced.
//
// void gharial_skylake_gf254_sqr(gf254 r, const gf254 a);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     18 instructions (4 vpclmulqdq), 7 vector registers, no stack, no constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gf254_sqr _gharial_skylake_gf254_sqr
#define gharial_inner_skylake_gf254_sqr _gharial_inner_skylake_gf254_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gf254_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_skylake_gf254_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_skylake_gf254_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_skylake_gf254_sqr
.endif
gharial_inner_skylake_gf254_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gf254_sqr; .scl 2; .type 32; .endef
.endif
gharial_skylake_gf254_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gf254_sqr
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = a^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpsrlq       xmm17, xmm16, 32
    vpxorq       xmm0, xmm16, xmm17
    vpsllq       xmm16, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm2, xmm18, xmm16
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm16, xmm1, xmm1
    vpaddq       xmm17, xmm0, xmm0
    vpxorq       xmm17, xmm2, xmm17
    vpternlogq   xmm3, xmm17, xmm16, 150
    // 2: store r
    vmovdqu      [rdi], xmm3
    vmovdqu64    [rdi + 16], xmm17
.ifc _WIN32, 1
    add          rsp, 8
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
    .type gharial_skylake_gf254_sqr, %function
    .size gharial_skylake_gf254_sqr, . - gharial_skylake_gf254_sqr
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
