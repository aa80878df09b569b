// SPDX-License-Identifier: 0BSD
//
// r = a^2, not fully reduced.
//
// void gharial_armv8_gf254_sqr(gf254 r, const gf254 a);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     19 instructions (2 pmull) (2 pmull2), 4 vector registers, no stack, no constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gf254_sqr _gharial_armv8_gf254_sqr
#define gharial_inner_armv8_gf254_sqr _gharial_inner_armv8_gf254_sqr
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gf254_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_gf254_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_gf254_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_gf254_sqr
.endif
gharial_inner_armv8_gf254_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gf254_sqr; .scl 2; .type 32; .endef
.endif
gharial_armv8_gf254_sqr:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a^2
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    zip1         v2.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    ushr         v1.2d, v0.2d, #32
    eor          v0.16b, v0.16b, v1.16b
    shl          v1.2d, v0.2d, #32
    pmull        v3.1q, v0.1d, v0.1d
    pmull2       v0.1q, v0.2d, v0.2d
    eor          v1.16b, v2.16b, v1.16b
    add          v2.2d, v3.2d, v3.2d
    add          v0.2d, v0.2d, v0.2d
    pmull        v3.1q, v1.1d, v1.1d
    pmull2       v1.1q, v1.2d, v1.2d
    eor          v2.16b, v3.16b, v2.16b
    eor          v0.16b, v1.16b, v0.16b
    eor          v1.16b, v2.16b, v0.16b
    // 2: store r
    str          q1, [x0]
    str          q0, [x0, #16]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gf254_sqr, %function
    .size gharial_armv8_gf254_sqr, . - gharial_armv8_gf254_sqr
// BTI, PAC and GCS: the code marks its branch targets, saves no return address, and returns by ret.
.ifndef .Lbti_note
    .set .Lbti_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000000, 4, 7, 0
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
