// SPDX-License-Identifier: 0BSD
//
// r = a * b, not fully reduced.
//
// void gharial_armv8_gf254_mul(gf254 r, const gf254 a, const gf254 b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     51 instructions (5 pmull) (4 pmull2), 13 vector registers, no stack, no constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gf254_mul _gharial_armv8_gf254_mul
#define gharial_inner_armv8_gf254_mul _gharial_inner_armv8_gf254_mul
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gf254_mul
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_gf254_mul
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_gf254_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_gf254_mul
.endif
gharial_inner_armv8_gf254_mul:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gf254_mul; .scl 2; .type 32; .endef
.endif
gharial_armv8_gf254_mul:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: t = the product, unreduced, by Karatsuba's method
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x2]
    ldr          q3, [x2, #16]
    eor          v4.16b, v0.16b, v1.16b
    eor          v5.16b, v2.16b, v3.16b
    zip1         v6.2d, v0.2d, v1.2d
    zip2         v7.2d, v0.2d, v1.2d
    zip1         v16.2d, v2.2d, v3.2d
    zip2         v17.2d, v2.2d, v3.2d
    pmull        v18.1q, v0.1d, v2.1d
    pmull        v19.1q, v1.1d, v3.1d
    pmull        v20.1q, v4.1d, v5.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull2       v1.1q, v1.2d, v3.2d
    pmull2       v2.1q, v4.2d, v5.2d
    eor          v3.16b, v6.16b, v7.16b
    eor          v4.16b, v16.16b, v17.16b
    eor          v5.16b, v18.16b, v19.16b
    eor          v6.16b, v18.16b, v20.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    ext          v2.16b, v3.16b, v3.16b, #8
    ext          v7.16b, v4.16b, v4.16b, #8
    pmull        v16.1q, v3.1d, v4.1d
    pmull2       v17.1q, v3.2d, v4.2d
    // 2: r = t mod (z^128 + z^64 + z)
    zip1         v18.2d, v5.2d, v6.2d
    zip2         v5.2d, v5.2d, v6.2d
    zip1         v6.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    eor          v1.16b, v3.16b, v2.16b                     // 1
    eor          v2.16b, v4.16b, v7.16b                     // 1
    eor          v3.16b, v16.16b, v17.16b                   // 1
    eor          v4.16b, v5.16b, v6.16b
    add          v0.2d, v0.2d, v0.2d
    pmull        v1.1q, v1.1d, v2.1d                        // 1
    eor          v0.16b, v18.16b, v0.16b
    eor          v1.16b, v16.16b, v1.16b                    // 1
    zip1         v2.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    eor          v3.16b, v4.16b, v1.16b
    eor          v1.16b, v2.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v3.2d, v3.2d
    ushr         v2.2d, v3.2d, #63
    eor          v1.16b, v18.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 3: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0]
    str          q0, [x0, #16]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gf254_mul, %function
    .size gharial_armv8_gf254_mul, . - gharial_armv8_gf254_mul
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
