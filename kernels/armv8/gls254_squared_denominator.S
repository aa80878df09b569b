// SPDX-License-Identifier: 0BSD
//
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_armv8_gls254_squared_denominator(gf254 r[], const gls254_point p,
//     const gls254_point mapped[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = mapped, x3 = count; any alignment; r overlaps no operand;
//          count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     79 instructions (7 pmull) (6 pmull2) with loops counted once, 17 vector registers, no
//          stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_squared_denominator _gharial_armv8_gls254_squared_denominator
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_squared_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_squared_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_squared_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_squared_denominator; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_squared_denominator:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_squared_denominator_c0@PAGE
    add          x17, x17, .Larmv8_gls254_squared_denominator_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_squared_denominator_c0
    add          x17, x17, :lo12:.Larmv8_gls254_squared_denominator_c0
.endif
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
1:
    // 1: point.lam = lam + 1
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x2, #32]
    ldr          q7, [x2, #48]
    ldr          q16, [x17]
    eor          v6.16b, v6.16b, v16.16b
    // 2: dx_squared = (p.x + q.x)^2
    eor          v4.16b, v0.16b, v4.16b
    eor          v5.16b, v1.16b, v5.16b
    // 3: d_lambda = p.lam + q.lam
    eor          v6.16b, v2.16b, v6.16b
    eor          v7.16b, v3.16b, v7.16b
    // 4: t = the product, unreduced, by Karatsuba's method
    eor          v16.16b, v6.16b, v7.16b
    zip1         v17.2d, v4.2d, v5.2d                       // 2
    zip2         v4.2d, v4.2d, v5.2d                        // 2
    zip1         v5.2d, v6.2d, v7.2d
    zip2         v18.2d, v6.2d, v7.2d
    ushr         v19.2d, v4.2d, #32                         // 2
    eor          v4.16b, v4.16b, v19.16b                    // 2
    eor          v5.16b, v5.16b, v18.16b
    shl          v18.2d, v4.2d, #32                         // 2
    pmull        v19.1q, v4.1d, v4.1d                       // 2
    pmull2       v4.1q, v4.2d, v4.2d                        // 2
    ext          v20.16b, v5.16b, v5.16b, #8
    add          v19.2d, v19.2d, v19.2d                     // 2
    eor          v17.16b, v17.16b, v18.16b                  // 2
    eor          v18.16b, v5.16b, v20.16b
    // 2: dx_squared = (p.x + q.x)^2
    add          v4.2d, v4.2d, v4.2d
    pmull        v20.1q, v17.1d, v17.1d
    pmull2       v17.1q, v17.2d, v17.2d
    eor          v19.16b, v20.16b, v19.16b
    eor          v4.16b, v17.16b, v4.16b
    eor          v17.16b, v19.16b, v4.16b
    // 4: t = the product, unreduced, by Karatsuba's method
    eor          v19.16b, v17.16b, v4.16b
    zip1         v20.2d, v17.2d, v4.2d
    zip2         v21.2d, v17.2d, v4.2d
    pmull        v22.1q, v17.1d, v6.1d
    pmull        v23.1q, v4.1d, v7.1d
    pmull        v24.1q, v19.1d, v16.1d
    pmull2       v6.1q, v17.2d, v6.2d
    pmull2       v4.1q, v4.2d, v7.2d
    pmull2       v7.1q, v19.2d, v16.2d
    eor          v16.16b, v20.16b, v21.16b
    eor          v17.16b, v22.16b, v23.16b
    eor          v19.16b, v22.16b, v24.16b
    eor          v4.16b, v6.16b, v4.16b
    eor          v6.16b, v6.16b, v7.16b
    // 5: move to the next items
    add          x8, x0, #32
    add          x2, x2, #64
    ext          v7.16b, v16.16b, v16.16b, #8               // 4
    pmull        v20.1q, v16.1d, v5.1d                      // 4
    pmull2       v5.1q, v16.2d, v5.2d                       // 4
    // 6: r = t mod (z^128 + z^64 + z)
    zip1         v21.2d, v17.2d, v19.2d
    zip2         v17.2d, v17.2d, v19.2d
    zip1         v19.2d, v4.2d, v6.2d
    zip2         v4.2d, v4.2d, v6.2d
    eor          v6.16b, v16.16b, v7.16b                    // 4
    eor          v5.16b, v20.16b, v5.16b                    // 4
    eor          v7.16b, v17.16b, v19.16b
    add          v4.2d, v4.2d, v4.2d
    pmull        v6.1q, v6.1d, v18.1d                       // 4
    eor          v4.16b, v21.16b, v4.16b
    eor          v6.16b, v20.16b, v6.16b                    // 4
    zip1         v16.2d, v5.2d, v6.2d
    zip2         v5.2d, v5.2d, v6.2d
    eor          v6.16b, v7.16b, v5.16b
    eor          v5.16b, v16.16b, v5.16b
    eor          v4.16b, v4.16b, v5.16b
    add          v5.2d, v6.2d, v6.2d
    ushr         v6.2d, v6.2d, #63
    eor          v5.16b, v21.16b, v5.16b
    eor          v4.16b, v4.16b, v6.16b
    // 7: store r
    zip1         v6.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    str          q6, [x0]
    str          q4, [x0, #16]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_squared_denominator, %function
    .size gharial_armv8_gls254_squared_denominator, . - gharial_armv8_gls254_squared_denominator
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
.Larmv8_gls254_squared_denominator_c0:
    .quad 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
