// SPDX-License-Identifier: 0BSD
//
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_armv8_gls254_z_product(gf254 r[], const gls254_extended p[],
//     const gls254_extended q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     55 instructions (5 pmull) (4 pmull2) with loops counted once, 13 vector registers, no
//          stack, no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_z_product _gharial_armv8_gls254_z_product
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_z_product
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_z_product
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_z_product
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_z_product; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_z_product:
    .cfi_startproc
    hint         #34                                        // bti c
1:
    // 1: t = the product, unreduced, by Karatsuba's method
    ldr          q0, [x1, #64]
    ldr          q1, [x1, #80]
    ldr          q2, [x2, #64]
    ldr          q3, [x2, #80]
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
    // 2: move to the next items
    add          x8, x0, #32
    add          x1, x1, #128
    add          x2, x2, #128
    // 1: t = the product, unreduced, by Karatsuba's method
    ext          v2.16b, v3.16b, v3.16b, #8
    ext          v7.16b, v4.16b, v4.16b, #8
    pmull        v16.1q, v3.1d, v4.1d
    pmull2       v17.1q, v3.2d, v4.2d
    // 3: r = t mod (z^128 + z^64 + z)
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
    // 4: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0]
    str          q0, [x0, #16]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_z_product, %function
    .size gharial_armv8_gls254_z_product, . - gharial_armv8_gls254_z_product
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
