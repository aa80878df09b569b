// SPDX-License-Identifier: 0BSD
//
// r = a^2, not fully reduced.
//
// void gharial_zen3_gf254_sqr(gf254 r, const gf254 a);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX
// Cost     27 instructions, 5 vector registers, no stack, 48 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gf254_sqr _gharial_zen3_gf254_sqr
#define gharial_inner_zen3_gf254_sqr _gharial_inner_zen3_gf254_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gf254_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_zen3_gf254_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_zen3_gf254_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_zen3_gf254_sqr
.endif
gharial_inner_zen3_gf254_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gf254_sqr; .scl 2; .type 32; .endef
.endif
gharial_zen3_gf254_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gf254_sqr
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
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm0, 32
    vpxor        xmm0, xmm0, xmm1
    vpsllq       xmm1, xmm0, 32
    vpand        xmm3, xmm0, [rip + .Lzen3_gf254_sqr_c0]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm1, xmm2, xmm1
    vmovdqu      xmm2, [rip + .Lzen3_gf254_sqr_c2]
    vpshufb      xmm3, xmm2, xmm3
    vpand        xmm0, xmm0, [rip + .Lzen3_gf254_sqr_c0]
    vpand        xmm4, xmm1, [rip + .Lzen3_gf254_sqr_c0]
    vpsrlq       xmm1, xmm1, 4
    vpshufb      xmm0, xmm2, xmm0
    vmovdqu      xmm2, [rip + .Lzen3_gf254_sqr_c1]
    vpshufb      xmm4, xmm2, xmm4
    vpand        xmm1, xmm1, [rip + .Lzen3_gf254_sqr_c0]
    vpshufb      xmm1, xmm2, xmm1
    vpxor        xmm2, xmm4, xmm3
    vpxor        xmm0, xmm1, xmm0
    vpunpcklbw   xmm1, xmm2, xmm0
    vpunpckhbw   xmm0, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm0
    // 2: store r
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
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
    .type gharial_zen3_gf254_sqr, %function
    .size gharial_zen3_gf254_sqr, . - gharial_zen3_gf254_sqr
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
    .balign 16
.Lzen3_gf254_sqr_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lzen3_gf254_sqr_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lzen3_gf254_sqr_c1:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
