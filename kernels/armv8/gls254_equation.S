// SPDX-License-Identifier: 0BSD
//
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_gls254_equation(gf254 r, const gls254_point p);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     95 instructions (9 pmull) (8 pmull2), 13 vector registers, no stack, 48 bytes of
//          constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_equation _gharial_armv8_gls254_equation
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_equation
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_equation
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_equation
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_equation; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_equation:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_equation_c0@PAGE
    add          x17, x17, .Larmv8_gls254_equation_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_equation_c0
    add          x17, x17, :lo12:.Larmv8_gls254_equation_c0
.endif
    // 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    eor          v4.16b, v2.16b, v0.16b
    eor          v5.16b, v3.16b, v1.16b
    zip1         v6.2d, v4.2d, v5.2d
    zip2         v4.2d, v4.2d, v5.2d
    zip1         v5.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    ushr         v1.2d, v4.2d, #32
    eor          v1.16b, v4.16b, v1.16b
    shl          v4.2d, v1.2d, #32
    ushr         v7.2d, v0.2d, #32
    eor          v4.16b, v6.16b, v4.16b
    eor          v0.16b, v0.16b, v7.16b
    shl          v6.2d, v0.2d, #32
    pmull        v7.1q, v4.1d, v4.1d
    pmull        v16.1q, v1.1d, v1.1d
    pmull2       v4.1q, v4.2d, v4.2d
    pmull2       v1.1q, v1.2d, v1.2d
    pmull        v17.1q, v0.1d, v0.1d
    pmull2       v0.1q, v0.2d, v0.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v5.16b, v5.16b, v6.16b
    eor          v6.16b, v7.16b, v16.16b
    add          v1.2d, v1.2d, v1.2d
    add          v7.2d, v17.2d, v17.2d
    eor          v1.16b, v4.16b, v1.16b
    eor          v4.16b, v6.16b, v1.16b
    eor          v2.16b, v4.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    ldr          q3, [x17]
    eor          v1.16b, v1.16b, v3.16b
    eor          v3.16b, v2.16b, v1.16b
    add          v0.2d, v0.2d, v0.2d
    pmull        v4.1q, v5.1d, v5.1d
    pmull2       v5.1q, v5.2d, v5.2d
    zip1         v6.2d, v2.2d, v1.2d
    zip2         v16.2d, v2.2d, v1.2d
    eor          v4.16b, v4.16b, v7.16b
    eor          v0.16b, v5.16b, v0.16b
    eor          v4.16b, v4.16b, v0.16b
    eor          v5.16b, v6.16b, v16.16b
    eor          v6.16b, v4.16b, v0.16b
    ext          v7.16b, v5.16b, v5.16b, #8
    zip1         v16.2d, v4.2d, v0.2d
    zip2         v17.2d, v4.2d, v0.2d
    pmull        v18.1q, v2.1d, v4.1d
    pmull        v19.1q, v1.1d, v0.1d
    pmull        v20.1q, v3.1d, v6.1d
    pmull2       v2.1q, v2.2d, v4.2d
    pmull2       v0.1q, v1.2d, v0.2d
    pmull2       v1.1q, v3.2d, v6.2d
    eor          v3.16b, v5.16b, v7.16b
    eor          v4.16b, v16.16b, v17.16b
    eor          v6.16b, v18.16b, v19.16b
    eor          v7.16b, v18.16b, v20.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v1.16b, v2.16b, v1.16b
    ext          v2.16b, v4.16b, v4.16b, #8
    pmull        v16.1q, v5.1d, v4.1d
    pmull2       v5.1q, v5.2d, v4.2d
    zip1         v17.2d, v6.2d, v7.2d
    zip2         v6.2d, v6.2d, v7.2d
    zip1         v7.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    eor          v1.16b, v4.16b, v2.16b
    eor          v2.16b, v16.16b, v5.16b
    eor          v4.16b, v6.16b, v7.16b
    add          v0.2d, v0.2d, v0.2d
    pmull        v1.1q, v3.1d, v1.1d
    eor          v0.16b, v17.16b, v0.16b
    eor          v1.16b, v16.16b, v1.16b
    zip1         v3.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    eor          v2.16b, v4.16b, v1.16b
    eor          v1.16b, v3.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v1.16b, v17.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    ldr          q2, [x17, #16]
    eor          v1.16b, v1.16b, v2.16b
    ldr          q2, [x17, #32]
    and          v2.16b, v0.16b, v2.16b
    eor          v1.16b, v1.16b, v2.16b
    eor          v2.16b, v0.16b, v2.16b
    ushr         v0.2d, v0.2d, #63
    eor          v0.16b, v1.16b, v0.16b
    // 2: store r
    zip1         v1.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    str          q1, [x0]
    str          q0, [x0, #16]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_equation, %function
    .size gharial_armv8_gls254_equation, . - gharial_armv8_gls254_equation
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
.Larmv8_gls254_equation_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_equation_c1:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_equation_c2:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
