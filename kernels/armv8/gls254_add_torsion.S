// SPDX-License-Identifier: 0BSD
//
// r = p + T if bit 0 of `bit` is set, else p.
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_armv8_gls254_add_torsion(gls254_twins r, const gls254_point p,
//     const gf254 x_inverse, uint64_t bit);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = x_inverse, x3 = bit; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     64 instructions (3 pmull) (3 pmull2), 13 vector registers, no stack, 48 bytes of
//          constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_add_torsion _gharial_armv8_gls254_add_torsion
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_add_torsion
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_add_torsion
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_add_torsion
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_add_torsion; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_add_torsion:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_add_torsion_c0@PAGE
    add          x17, x17, .Larmv8_gls254_add_torsion_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_add_torsion_c0
    add          x17, x17, :lo12:.Larmv8_gls254_add_torsion_c0
.endif
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    zip1         v6.2d, v4.2d, v5.2d
    zip2         v7.2d, v4.2d, v5.2d
    // 2: a mask from bit 0
    dup          v16.2d, x3
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    ldr          q17, [x17]
    ext          v18.16b, v17.16b, v17.16b, #8
    pmull        v19.1q, v4.1d, v17.1d
    pmull2       v4.1q, v4.2d, v17.2d
    pmull        v20.1q, v5.1d, v17.1d
    pmull2       v5.1q, v5.2d, v17.2d
    shl          v16.4s, v16.4s, #31                        // 2
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v18.16b, v17.16b
    sshr         v16.4s, v16.4s, #31                        // 2
    pmull        v17.1q, v6.1d, v7.1d
    ext          v7.16b, v7.16b, v7.16b, #8
    zip1         v18.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    zip1         v20.2d, v4.2d, v5.2d
    pmull2       v6.1q, v6.2d, v7.2d
    zip2         v4.2d, v4.2d, v5.2d
    dup          v5.4s, v16.s[0]                            // 2
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    zip1         v7.2d, v0.2d, v1.2d
    zip1         v16.2d, v17.2d, v6.2d                      // 1
    zip2         v6.2d, v17.2d, v6.2d                       // 1
    zip2         v17.2d, v0.2d, v1.2d
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    add          v4.2d, v4.2d, v4.2d
    eor          v19.16b, v19.16b, v20.16b
    eor          v19.16b, v19.16b, v6.16b
    eor          v4.16b, v18.16b, v4.16b
    eor          v6.16b, v16.16b, v6.16b
    eor          v4.16b, v4.16b, v6.16b
    ldr          q6, [x17, #16]                             // 3
    and          v6.16b, v5.16b, v6.16b                     // 3
    eor          v2.16b, v2.16b, v6.16b                     // 3
    add          v6.2d, v19.2d, v19.2d
    ushr         v16.2d, v19.2d, #63
    eor          v6.16b, v18.16b, v6.16b
    eor          v4.16b, v4.16b, v16.16b
    ldr          q16, [x17, #32]
    and          v16.16b, v4.16b, v16.16b
    eor          v6.16b, v6.16b, v16.16b
    eor          v16.16b, v4.16b, v16.16b
    ushr         v4.2d, v4.2d, #63
    bif          v17.16b, v16.16b, v5.16b                   // 3
    eor          v4.16b, v6.16b, v4.16b
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    zip1         v6.2d, v4.2d, v16.2d
    zip2         v16.2d, v4.2d, v16.2d
    bit          v4.16b, v7.16b, v5.16b
    bit          v0.16b, v6.16b, v5.16b
    bsl          v5.16b, v16.16b, v1.16b
    // 4: store r
    zip1         v1.2d, v4.2d, v17.2d
    zip2         v4.2d, v4.2d, v17.2d
    str          q0, [x0]
    str          q5, [x0, #16]
    str          q2, [x0, #32]
    str          q3, [x0, #48]
    str          q1, [x0, #64]
    str          q4, [x0, #80]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_add_torsion, %function
    .size gharial_armv8_gls254_add_torsion, . - gharial_armv8_gls254_add_torsion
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
.Larmv8_gls254_add_torsion_c0:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Larmv8_gls254_add_torsion_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_add_torsion_c1:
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
