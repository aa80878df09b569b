// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// gls254_z_product(r, p, q, count):
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_armv8_gls254_normalize(gls254_entry r[], const gls254_extended p[],
//     const gls254_extended q[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = inverse, x4 = count; any alignment; r may be an
//          operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     163 instructions (17 pmull) (14 pmull2) with loops counted once, 17 vector registers,
//          no stack, no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_normalize _gharial_armv8_gls254_normalize
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_normalize
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_normalize
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_normalize
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_normalize; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_normalize:
    .cfi_startproc
    hint         #34                                        // bti c
1:
    // 1: over_z = q.z*inverse
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x2, #64]
    ldr          q5, [x2, #80]
    ldr          q6, [x3]
    ldr          q7, [x3, #16]
    eor          v16.16b, v4.16b, v5.16b
    eor          v17.16b, v6.16b, v7.16b
    zip1         v18.2d, v4.2d, v5.2d
    zip2         v19.2d, v4.2d, v5.2d
    zip1         v20.2d, v6.2d, v7.2d
    zip2         v21.2d, v6.2d, v7.2d
    pmull        v22.1q, v4.1d, v6.1d
    pmull        v23.1q, v5.1d, v7.1d
    pmull        v24.1q, v16.1d, v17.1d
    pmull2       v4.1q, v4.2d, v6.2d
    pmull2       v5.1q, v5.2d, v7.2d
    pmull2       v6.1q, v16.2d, v17.2d
    eor          v7.16b, v18.16b, v19.16b
    eor          v16.16b, v20.16b, v21.16b
    eor          v17.16b, v22.16b, v23.16b
    eor          v18.16b, v22.16b, v24.16b
    eor          v5.16b, v4.16b, v5.16b
    eor          v4.16b, v4.16b, v6.16b
    ext          v6.16b, v7.16b, v7.16b, #8
    ext          v19.16b, v16.16b, v16.16b, #8
    pmull        v20.1q, v7.1d, v16.1d
    pmull2       v21.1q, v7.2d, v16.2d
    zip1         v22.2d, v17.2d, v18.2d
    zip2         v17.2d, v17.2d, v18.2d
    zip1         v18.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    // 2: r.x = p.x*over_z
    zip1         v5.2d, v0.2d, v1.2d
    zip2         v23.2d, v0.2d, v1.2d
    // 1: over_z = q.z*inverse
    add          v4.2d, v4.2d, v4.2d
    eor          v6.16b, v7.16b, v6.16b
    eor          v7.16b, v16.16b, v19.16b
    eor          v16.16b, v20.16b, v21.16b
    eor          v17.16b, v17.16b, v18.16b
    eor          v4.16b, v22.16b, v4.16b
    eor          v5.16b, v5.16b, v23.16b                    // 2
    eor          v18.16b, v0.16b, v1.16b                    // 2
    pmull        v6.1q, v6.1d, v7.1d
    ext          v7.16b, v5.16b, v5.16b, #8                 // 2
    eor          v6.16b, v20.16b, v6.16b
    eor          v7.16b, v5.16b, v7.16b                     // 2
    zip1         v19.2d, v16.2d, v6.2d
    zip2         v6.2d, v16.2d, v6.2d
    eor          v16.16b, v17.16b, v6.16b
    eor          v6.16b, v19.16b, v6.16b
    eor          v4.16b, v4.16b, v6.16b
    add          v6.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v6.16b, v22.16b, v6.16b
    eor          v4.16b, v4.16b, v16.16b
    // 2: r.x = p.x*over_z
    eor          v16.16b, v6.16b, v4.16b
    zip1         v17.2d, v6.2d, v4.2d
    zip2         v19.2d, v6.2d, v4.2d
    ext          v20.16b, v16.16b, v16.16b, #8
    pmull        v21.1q, v5.1d, v16.1d
    pmull        v22.1q, v0.1d, v17.1d
    pmull        v23.1q, v1.1d, v19.1d
    pmull2       v0.1q, v0.2d, v17.2d
    pmull2       v1.1q, v1.2d, v19.2d
    pmull2       v5.1q, v5.2d, v16.2d
    // 3: r.s = p.s*over_z^2
    ushr         v24.2d, v4.2d, #32
    // 2: r.x = p.x*over_z
    eor          v16.16b, v16.16b, v20.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v19.16b, v22.16b, v23.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v5.16b, v21.16b, v5.16b
    eor          v4.16b, v4.16b, v24.16b                    // 3
    shl          v20.2d, v4.2d, #32                         // 3
    pmull        v23.1q, v18.1d, v17.1d
    pmull2       v17.1q, v18.2d, v17.2d
    pmull        v7.1q, v7.1d, v16.1d
    // 3: r.s = p.s*over_z^2
    pmull        v16.1q, v4.1d, v4.1d
    pmull2       v4.1q, v4.2d, v4.2d
    zip1         v18.2d, v2.2d, v3.2d
    zip2         v24.2d, v2.2d, v3.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v22.16b, v22.16b, v23.16b                  // 2
    eor          v0.16b, v0.16b, v17.16b                    // 2
    eor          v7.16b, v21.16b, v7.16b                    // 2
    eor          v6.16b, v6.16b, v20.16b
    eor          v17.16b, v18.16b, v24.16b
    eor          v18.16b, v2.16b, v3.16b
    add          v4.2d, v4.2d, v4.2d
    // 2: r.x = p.x*over_z
    zip1         v20.2d, v19.2d, v22.2d
    zip2         v19.2d, v19.2d, v22.2d
    zip1         v21.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    zip1         v1.2d, v5.2d, v7.2d
    zip2         v5.2d, v5.2d, v7.2d
    pmull        v7.1q, v6.1d, v6.1d                        // 3
    pmull2       v6.1q, v6.2d, v6.2d                        // 3
    ext          v22.16b, v17.16b, v17.16b, #8              // 3
    add          v0.2d, v0.2d, v0.2d
    eor          v19.16b, v19.16b, v21.16b
    eor          v19.16b, v19.16b, v5.16b
    eor          v0.16b, v20.16b, v0.16b
    eor          v1.16b, v1.16b, v5.16b
    eor          v0.16b, v0.16b, v1.16b
    // 3: r.s = p.s*over_z^2
    eor          v1.16b, v7.16b, v16.16b
    eor          v4.16b, v6.16b, v4.16b
    eor          v1.16b, v1.16b, v4.16b
    eor          v5.16b, v17.16b, v22.16b
    eor          v6.16b, v1.16b, v4.16b
    // 2: r.x = p.x*over_z
    add          v7.2d, v19.2d, v19.2d
    ushr         v16.2d, v19.2d, #63
    eor          v7.16b, v20.16b, v7.16b
    eor          v0.16b, v0.16b, v16.16b
    // 3: r.s = p.s*over_z^2
    zip1         v16.2d, v1.2d, v4.2d
    zip2         v19.2d, v1.2d, v4.2d
    pmull        v20.1q, v2.1d, v1.1d
    pmull        v21.1q, v3.1d, v4.1d
    pmull        v22.1q, v18.1d, v6.1d
    pmull2       v1.1q, v2.2d, v1.2d
    pmull2       v2.1q, v3.2d, v4.2d
    pmull2       v3.1q, v18.2d, v6.2d
    // 4: store r
    zip1         v4.2d, v7.2d, v0.2d
    zip2         v0.2d, v7.2d, v0.2d
    // 3: r.s = p.s*over_z^2
    eor          v6.16b, v16.16b, v19.16b
    eor          v7.16b, v20.16b, v21.16b
    eor          v16.16b, v20.16b, v22.16b
    eor          v2.16b, v1.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    // 5: move to the next items
    add          x8, x0, #64
    add          x1, x1, #128
    add          x2, x2, #128
    add          x3, x3, #32
    // 3: r.s = p.s*over_z^2
    ext          v3.16b, v6.16b, v6.16b, #8
    pmull        v18.1q, v17.1d, v6.1d
    pmull2       v17.1q, v17.2d, v6.2d
    zip1         v19.2d, v7.2d, v16.2d
    zip2         v7.2d, v7.2d, v16.2d
    zip1         v16.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    str          q4, [x0]                                   // 4
    eor          v2.16b, v6.16b, v3.16b
    eor          v3.16b, v18.16b, v17.16b
    eor          v4.16b, v7.16b, v16.16b
    add          v1.2d, v1.2d, v1.2d
    pmull        v2.1q, v5.1d, v2.1d
    str          q0, [x0, #16]                              // 4
    eor          v0.16b, v18.16b, v2.16b
    eor          v1.16b, v19.16b, v1.16b
    zip1         v2.2d, v3.2d, v0.2d
    zip2         v0.2d, v3.2d, v0.2d
    eor          v3.16b, v4.16b, v0.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v0.16b, v1.16b, v0.16b
    add          v1.2d, v3.2d, v3.2d
    ushr         v2.2d, v3.2d, #63
    eor          v1.16b, v19.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 4: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0, #32]
    str          q0, [x0, #48]
    mov          x0, x8
    sub          x4, x4, #1
    cbnz         x4, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_normalize, %function
    .size gharial_armv8_gls254_normalize, . - gharial_armv8_gls254_normalize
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
