// SPDX-License-Identifier: 0BSD
//
// r = 1/a, or 0 if a is 0; not fully reduced.
//
// void gharial_armv8_gf254_inv_vartime(gf254 r, const gf254 a);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    NEON, PMULL
// Cost     967 instructions (37 pmull2) (37 pmull), 24 vector registers, no stack, 32816 bytes of
//          constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gf254_inv_vartime _gharial_armv8_gf254_inv_vartime
#define gharial_inner_armv8_gf254_inv_vartime _gharial_inner_armv8_gf254_inv_vartime
#define gharial_table_frobenius8_nibbles _gharial_table_frobenius8_nibbles
#define gharial_table_frobenius16_nibbles _gharial_table_frobenius16_nibbles
#define gharial_table_frobenius32_nibbles _gharial_table_frobenius32_nibbles
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gf254_inv_vartime
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_gf254_inv_vartime
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_gf254_inv_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_gf254_inv_vartime
.endif
gharial_inner_armv8_gf254_inv_vartime:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gf254_inv_vartime; .scl 2; .type 32; .endef
.endif
gharial_armv8_gf254_inv_vartime:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gf254_inv_vartime_c1@PAGE
    add          x17, x17, .Larmv8_gf254_inv_vartime_c1@PAGEOFF
.else
    adrp         x17, .Larmv8_gf254_inv_vartime_c1
    add          x17, x17, :lo12:.Larmv8_gf254_inv_vartime_c1
.endif
    // 1: conjugate = conj(a)
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    eor          v2.16b, v0.16b, v1.16b
    // 2: x = norm(a)
    ext          v3.16b, v1.16b, v1.16b, #8
    pmull2       v4.1q, v0.2d, v1.2d
    pmull        v5.1q, v0.1d, v1.1d
    pmull2       v6.1q, v2.2d, v2.2d
    pmull        v7.1q, v0.1d, v3.1d
    pmull2       v0.1q, v0.2d, v3.2d
    pmull        v3.1q, v2.1d, v2.1d
    eor          v0.16b, v7.16b, v0.16b
    eor          v3.16b, v5.16b, v3.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v0.16b, v4.16b, v0.16b
    ldr          q5, [x17]
    and          v6.16b, v0.16b, v5.16b
    eor          v3.16b, v3.16b, v6.16b
    ushr         v6.2d, v4.2d, #63
    ldr          q7, [x17, #16]
    zip2         v7.2d, v0.2d, v7.2d
    eor          v0.16b, v0.16b, v6.16b
    eor          v4.16b, v4.16b, v7.16b
    add          v4.2d, v4.2d, v4.2d
    ldr          q6, [x17, #16]
    zip1         v0.2d, v6.2d, v0.2d
    eor          v0.16b, v3.16b, v0.16b
    eor          v0.16b, v0.16b, v4.16b
    // 3: chain = x*x^2
    pmull2       v3.1q, v0.2d, v0.2d
    pmull        v4.1q, v0.1d, v0.1d
    zip2         v7.2d, v3.2d, v6.2d
    eor          v3.16b, v3.16b, v7.16b
    add          v7.2d, v3.2d, v3.2d
    zip1         v3.2d, v6.2d, v3.2d
    eor          v4.16b, v4.16b, v7.16b
    eor          v3.16b, v4.16b, v3.16b
    ext          v4.16b, v3.16b, v3.16b, #8
    pmull2       v7.1q, v0.2d, v3.2d
    pmull        v3.1q, v0.1d, v3.1d
    pmull        v16.1q, v0.1d, v4.1d
    pmull2       v4.1q, v0.2d, v4.2d
    ushr         v17.2d, v7.2d, #63
    eor          v4.16b, v16.16b, v4.16b
    eor          v4.16b, v7.16b, v4.16b
    and          v16.16b, v4.16b, v5.16b
    eor          v3.16b, v3.16b, v16.16b
    eor          v16.16b, v4.16b, v17.16b
    zip2         v4.2d, v4.2d, v6.2d
    zip1         v16.2d, v6.2d, v16.2d
    eor          v4.16b, v7.16b, v4.16b
    eor          v3.16b, v3.16b, v16.16b
    add          v4.2d, v4.2d, v4.2d
    eor          v3.16b, v3.16b, v4.16b
    // 4: power = chain^(2^run)
    pmull2       v4.1q, v3.2d, v3.2d
    pmull        v7.1q, v3.1d, v3.1d
    zip2         v16.2d, v4.2d, v6.2d
    eor          v4.16b, v4.16b, v16.16b
    add          v16.2d, v4.2d, v4.2d
    zip1         v4.2d, v6.2d, v4.2d
    eor          v7.16b, v7.16b, v16.16b
    eor          v4.16b, v7.16b, v4.16b
    pmull2       v7.1q, v4.2d, v4.2d
    pmull        v4.1q, v4.1d, v4.1d
    zip2         v16.2d, v7.2d, v6.2d
    eor          v7.16b, v7.16b, v16.16b
    add          v16.2d, v7.2d, v7.2d
    zip1         v7.2d, v6.2d, v7.2d
    eor          v4.16b, v4.16b, v16.16b
    eor          v4.16b, v4.16b, v7.16b
    // 5: chain, product = chain*power, product*power
    ext          v7.16b, v4.16b, v4.16b, #8
    pmull2       v16.1q, v3.2d, v4.2d
    pmull        v17.1q, v3.1d, v4.1d
    pmull2       v18.1q, v0.2d, v4.2d
    pmull        v19.1q, v3.1d, v7.1d
    pmull2       v3.1q, v3.2d, v7.2d
    pmull        v20.1q, v0.1d, v7.1d
    pmull2       v7.1q, v0.2d, v7.2d
    pmull        v0.1q, v0.1d, v4.1d
    ushr         v4.2d, v16.2d, #63
    eor          v3.16b, v19.16b, v3.16b
    eor          v3.16b, v16.16b, v3.16b
    and          v19.16b, v3.16b, v5.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v4.16b, v3.16b, v4.16b
    eor          v7.16b, v20.16b, v7.16b
    eor          v7.16b, v18.16b, v7.16b
    and          v19.16b, v7.16b, v5.16b
    eor          v0.16b, v0.16b, v19.16b
    ushr         v19.2d, v18.2d, #63
    zip2         v3.2d, v3.2d, v6.2d
    zip1         v4.2d, v6.2d, v4.2d
    zip2         v20.2d, v7.2d, v6.2d
    eor          v3.16b, v16.16b, v3.16b
    eor          v4.16b, v17.16b, v4.16b
    eor          v16.16b, v18.16b, v20.16b
    eor          v7.16b, v7.16b, v19.16b
    add          v3.2d, v3.2d, v3.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v3.16b, v4.16b, v3.16b
    zip1         v4.2d, v6.2d, v7.2d
    // 6: power = chain^(2^run)
    pmull2       v7.1q, v3.2d, v3.2d
    pmull        v17.1q, v3.1d, v3.1d
    eor          v0.16b, v0.16b, v4.16b                     // 5
    eor          v0.16b, v0.16b, v16.16b                    // 5
    zip2         v4.2d, v7.2d, v6.2d
    eor          v4.16b, v7.16b, v4.16b
    add          v7.2d, v4.2d, v4.2d
    zip1         v4.2d, v6.2d, v4.2d
    eor          v7.16b, v17.16b, v7.16b
    eor          v4.16b, v7.16b, v4.16b
    pmull2       v7.1q, v4.2d, v4.2d
    pmull        v4.1q, v4.1d, v4.1d
    zip2         v16.2d, v7.2d, v6.2d
    eor          v7.16b, v7.16b, v16.16b
    add          v16.2d, v7.2d, v7.2d
    zip1         v7.2d, v6.2d, v7.2d
    eor          v4.16b, v4.16b, v16.16b
    eor          v4.16b, v4.16b, v7.16b
    pmull2       v7.1q, v4.2d, v4.2d
    pmull        v4.1q, v4.1d, v4.1d
    zip2         v16.2d, v7.2d, v6.2d
    eor          v7.16b, v7.16b, v16.16b
    add          v16.2d, v7.2d, v7.2d
    zip1         v7.2d, v6.2d, v7.2d
    eor          v4.16b, v4.16b, v16.16b
    eor          v4.16b, v4.16b, v7.16b
    pmull2       v7.1q, v4.2d, v4.2d
    pmull        v4.1q, v4.1d, v4.1d
    zip2         v16.2d, v7.2d, v6.2d
    eor          v7.16b, v7.16b, v16.16b
    add          v16.2d, v7.2d, v7.2d
    zip1         v7.2d, v6.2d, v7.2d
    eor          v4.16b, v4.16b, v16.16b
    eor          v4.16b, v4.16b, v7.16b
    // 7: chain, product = chain*power, product*power
    ext          v7.16b, v4.16b, v4.16b, #8
    pmull2       v16.1q, v3.2d, v4.2d
    pmull        v17.1q, v3.1d, v4.1d
    pmull2       v18.1q, v0.2d, v4.2d
    pmull        v19.1q, v3.1d, v7.1d
    pmull2       v3.1q, v3.2d, v7.2d
    pmull        v20.1q, v0.1d, v7.1d
    pmull2       v7.1q, v0.2d, v7.2d
    pmull        v0.1q, v0.1d, v4.1d
    ushr         v4.2d, v16.2d, #63
    eor          v3.16b, v19.16b, v3.16b
    eor          v3.16b, v16.16b, v3.16b
    and          v19.16b, v3.16b, v5.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v4.16b, v3.16b, v4.16b
    eor          v7.16b, v20.16b, v7.16b
    eor          v7.16b, v18.16b, v7.16b
    and          v19.16b, v7.16b, v5.16b
    eor          v0.16b, v0.16b, v19.16b
    ushr         v19.2d, v18.2d, #63
    // 8: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius8_nibbles@PAGE
    add          x8, x8, gharial_table_frobenius8_nibbles@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius8_nibbles
    add          x8, x8, :lo12:gharial_table_frobenius8_nibbles
.endif
    // 7: chain, product = chain*power, product*power
    eor          v19.16b, v7.16b, v19.16b
    zip2         v3.2d, v3.2d, v6.2d
    zip1         v4.2d, v6.2d, v4.2d
    zip2         v7.2d, v7.2d, v6.2d
    zip1         v19.2d, v6.2d, v19.2d
    eor          v3.16b, v16.16b, v3.16b
    eor          v4.16b, v17.16b, v4.16b
    eor          v7.16b, v18.16b, v7.16b
    eor          v0.16b, v0.16b, v19.16b
    add          v3.2d, v3.2d, v3.2d
    add          v7.2d, v7.2d, v7.2d
    eor          v3.16b, v4.16b, v3.16b
    eor          v0.16b, v0.16b, v7.16b
    // 8: power = chain^(2^run)
    ldr          q4, [x17, #32]
    and          v7.16b, v3.16b, v4.16b
    shl          v16.2d, v3.2d, #4
    umov         x9, v7.d[0]
    and          v16.16b, v16.16b, v4.16b
    and          x10, x9, #0xff
    add          x10, x8, x10
    lsr          x9, x9, #8
    and          x11, x9, #0xff
    add          x11, x8, x11
    lsr          x9, x9, #8
    umov         x12, v16.d[0]
    umov         x13, v16.d[1]
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x12, #0xff
    add          x16, x8, x16
    lsr          x12, x12, #8
    and          x7, x13, #0xff
    add          x7, x8, x7
    lsr          x13, x13, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x12, #0xff
    add          x3, x8, x3
    umov         x2, v7.d[1]
    lsr          x12, x12, #8
    ldr          q7, [x14]
    ldr          q16, [x15, #4096]
    ldr          q17, [x10, #256]
    ldr          q18, [x16, #512]
    ldr          q19, [x7, #4608]
    ldr          q20, [x11, #768]
    ldr          q21, [x6, #1024]
    ldr          q22, [x5, #5120]
    ldr          q23, [x4, #1280]
    ldr          q24, [x3, #1536]
    and          x10, x2, #0xff
    add          x10, x8, x10
    lsr          x11, x2, #8
    eor          v7.16b, v7.16b, v18.16b
    eor          v16.16b, v16.16b, v19.16b
    eor          v17.16b, v17.16b, v20.16b
    and          x14, x11, #0xff
    add          x14, x8, x14
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v21.16b
    eor          v16.16b, v16.16b, v22.16b
    eor          v17.16b, v17.16b, v23.16b
    and          x15, x11, #0xff
    add          x15, x8, x15
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v24.16b
    and          x16, x13, #0xff
    add          x16, x8, x16
    lsr          x13, x13, #8
    and          x7, x9, #0xff
    add          x7, x8, x7
    lsr          x9, x9, #8
    and          x6, x11, #0xff
    add          x6, x8, x6
    lsr          x11, x11, #8
    and          x5, x12, #0xff
    add          x5, x8, x5
    lsr          x12, x12, #8
    and          x4, x13, #0xff
    add          x4, x8, x4
    lsr          x13, x13, #8
    and          x3, x9, #0xff
    add          x3, x8, x3
    lsr          x9, x9, #8
    ldr          q18, [x10, #4352]
    ldr          q19, [x14, #4864]
    ldr          q20, [x15, #5376]
    ldr          q21, [x16, #5632]
    ldr          q22, [x7, #1792]
    ldr          q23, [x6, #5888]
    ldr          q24, [x5, #2048]
    ldr          q25, [x4, #6144]
    ldr          q26, [x3, #2304]
    and          x10, x11, #0xff
    eor          v18.16b, v18.16b, v19.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    add          x10, x8, x10
    lsr          x11, x11, #8
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x9, #0xff
    add          x16, x8, x16
    lsr          x9, x9, #8
    and          x7, x11, #0xff
    add          x7, x8, x7
    lsr          x11, x11, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x11, #0xff
    add          x3, x8, x3
    lsr          x11, x11, #8
    and          x12, x12, #0xff
    add          x12, x8, x12
    and          x13, x13, #0xff
    add          x13, x8, x13
    and          x9, x9, #0xff
    add          x9, x8, x9
    and          x11, x11, #0xff
    add          x8, x8, x11
    ldr          q19, [x10, #6400]
    ldr          q20, [x14, #2560]
    ldr          q21, [x15, #6656]
    ldr          q22, [x16, #2816]
    ldr          q23, [x7, #6912]
    ldr          q24, [x6, #3072]
    ldr          q25, [x5, #7168]
    ldr          q26, [x4, #3328]
    ldr          q27, [x3, #7424]
    ldr          q28, [x12, #3584]
    ldr          q29, [x13, #7680]
    ldr          q30, [x9, #3840]
    ldr          q31, [x8, #7936]
    eor          v18.16b, v18.16b, v19.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    eor          v18.16b, v18.16b, v27.16b
    eor          v7.16b, v7.16b, v28.16b
    eor          v16.16b, v16.16b, v29.16b
    eor          v17.16b, v17.16b, v30.16b
    eor          v18.16b, v18.16b, v31.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v16.16b, v17.16b, v18.16b
    eor          v7.16b, v7.16b, v16.16b
    // 9: chain, product = chain*power, product*power
    ext          v16.16b, v7.16b, v7.16b, #8
    pmull2       v17.1q, v3.2d, v7.2d
    pmull        v18.1q, v3.1d, v7.1d
    pmull2       v19.1q, v0.2d, v7.2d
    pmull        v20.1q, v3.1d, v16.1d
    pmull2       v3.1q, v3.2d, v16.2d
    pmull        v21.1q, v0.1d, v16.1d
    pmull2       v16.1q, v0.2d, v16.2d
    pmull        v0.1q, v0.1d, v7.1d
    ushr         v7.2d, v17.2d, #63
    eor          v3.16b, v20.16b, v3.16b
    eor          v3.16b, v17.16b, v3.16b
    and          v20.16b, v3.16b, v5.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v7.16b, v3.16b, v7.16b
    eor          v16.16b, v21.16b, v16.16b
    eor          v16.16b, v19.16b, v16.16b
    and          v20.16b, v16.16b, v5.16b
    eor          v0.16b, v0.16b, v20.16b
    ushr         v20.2d, v19.2d, #63
    // 10: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius16_nibbles@PAGE
    add          x8, x8, gharial_table_frobenius16_nibbles@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius16_nibbles
    add          x8, x8, :lo12:gharial_table_frobenius16_nibbles
.endif
    // 9: chain, product = chain*power, product*power
    eor          v20.16b, v16.16b, v20.16b
    zip2         v3.2d, v3.2d, v6.2d
    zip1         v7.2d, v6.2d, v7.2d
    zip2         v16.2d, v16.2d, v6.2d
    zip1         v20.2d, v6.2d, v20.2d
    eor          v3.16b, v17.16b, v3.16b
    eor          v7.16b, v18.16b, v7.16b
    eor          v16.16b, v19.16b, v16.16b
    eor          v0.16b, v0.16b, v20.16b
    add          v3.2d, v3.2d, v3.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v3.16b, v7.16b, v3.16b
    eor          v0.16b, v0.16b, v16.16b
    // 10: power = chain^(2^run)
    and          v7.16b, v3.16b, v4.16b
    shl          v16.2d, v3.2d, #4
    umov         x9, v7.d[0]
    and          v16.16b, v16.16b, v4.16b
    and          x10, x9, #0xff
    add          x10, x8, x10
    lsr          x9, x9, #8
    and          x11, x9, #0xff
    add          x11, x8, x11
    lsr          x9, x9, #8
    umov         x12, v16.d[0]
    umov         x13, v16.d[1]
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x12, #0xff
    add          x16, x8, x16
    lsr          x12, x12, #8
    and          x7, x13, #0xff
    add          x7, x8, x7
    lsr          x13, x13, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x12, #0xff
    add          x3, x8, x3
    umov         x2, v7.d[1]
    lsr          x12, x12, #8
    ldr          q7, [x14]
    ldr          q16, [x15, #4096]
    ldr          q17, [x10, #256]
    ldr          q18, [x16, #512]
    ldr          q19, [x7, #4608]
    ldr          q20, [x11, #768]
    ldr          q21, [x6, #1024]
    ldr          q22, [x5, #5120]
    ldr          q23, [x4, #1280]
    ldr          q24, [x3, #1536]
    and          x10, x2, #0xff
    add          x10, x8, x10
    lsr          x11, x2, #8
    eor          v7.16b, v7.16b, v18.16b
    eor          v16.16b, v16.16b, v19.16b
    eor          v17.16b, v17.16b, v20.16b
    and          x14, x11, #0xff
    add          x14, x8, x14
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v21.16b
    eor          v16.16b, v16.16b, v22.16b
    eor          v17.16b, v17.16b, v23.16b
    and          x15, x11, #0xff
    add          x15, x8, x15
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v24.16b
    and          x16, x13, #0xff
    add          x16, x8, x16
    lsr          x13, x13, #8
    and          x7, x9, #0xff
    add          x7, x8, x7
    lsr          x9, x9, #8
    and          x6, x11, #0xff
    add          x6, x8, x6
    lsr          x11, x11, #8
    and          x5, x12, #0xff
    add          x5, x8, x5
    lsr          x12, x12, #8
    and          x4, x13, #0xff
    add          x4, x8, x4
    lsr          x13, x13, #8
    and          x3, x9, #0xff
    add          x3, x8, x3
    lsr          x9, x9, #8
    ldr          q18, [x10, #4352]
    ldr          q19, [x14, #4864]
    ldr          q20, [x15, #5376]
    ldr          q21, [x16, #5632]
    ldr          q22, [x7, #1792]
    ldr          q23, [x6, #5888]
    ldr          q24, [x5, #2048]
    ldr          q25, [x4, #6144]
    ldr          q26, [x3, #2304]
    and          x10, x11, #0xff
    eor          v18.16b, v18.16b, v19.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    add          x10, x8, x10
    lsr          x11, x11, #8
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x9, #0xff
    add          x16, x8, x16
    lsr          x9, x9, #8
    and          x7, x11, #0xff
    add          x7, x8, x7
    lsr          x11, x11, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x11, #0xff
    add          x3, x8, x3
    lsr          x11, x11, #8
    and          x12, x12, #0xff
    add          x12, x8, x12
    and          x13, x13, #0xff
    add          x13, x8, x13
    and          x9, x9, #0xff
    add          x9, x8, x9
    and          x11, x11, #0xff
    add          x8, x8, x11
    ldr          q19, [x10, #6400]
    ldr          q20, [x14, #2560]
    ldr          q21, [x15, #6656]
    ldr          q22, [x16, #2816]
    ldr          q23, [x7, #6912]
    ldr          q24, [x6, #3072]
    ldr          q25, [x5, #7168]
    ldr          q26, [x4, #3328]
    ldr          q27, [x3, #7424]
    ldr          q28, [x12, #3584]
    ldr          q29, [x13, #7680]
    ldr          q30, [x9, #3840]
    ldr          q31, [x8, #7936]
    eor          v18.16b, v18.16b, v19.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    eor          v18.16b, v18.16b, v27.16b
    eor          v7.16b, v7.16b, v28.16b
    eor          v16.16b, v16.16b, v29.16b
    eor          v17.16b, v17.16b, v30.16b
    eor          v18.16b, v18.16b, v31.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v16.16b, v17.16b, v18.16b
    eor          v7.16b, v7.16b, v16.16b
    // 11: chain, product = chain*power, product*power
    ext          v16.16b, v7.16b, v7.16b, #8
    pmull2       v17.1q, v3.2d, v7.2d
    pmull        v18.1q, v3.1d, v7.1d
    pmull2       v19.1q, v0.2d, v7.2d
    pmull        v20.1q, v3.1d, v16.1d
    pmull2       v3.1q, v3.2d, v16.2d
    pmull        v21.1q, v0.1d, v16.1d
    pmull2       v16.1q, v0.2d, v16.2d
    pmull        v0.1q, v0.1d, v7.1d
    ushr         v7.2d, v17.2d, #63
    eor          v3.16b, v20.16b, v3.16b
    eor          v3.16b, v17.16b, v3.16b
    and          v20.16b, v3.16b, v5.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v7.16b, v3.16b, v7.16b
    eor          v16.16b, v21.16b, v16.16b
    eor          v16.16b, v19.16b, v16.16b
    and          v20.16b, v16.16b, v5.16b
    eor          v0.16b, v0.16b, v20.16b
    ushr         v20.2d, v19.2d, #63
    // 12: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius32_nibbles@PAGE
    add          x8, x8, gharial_table_frobenius32_nibbles@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius32_nibbles
    add          x8, x8, :lo12:gharial_table_frobenius32_nibbles
.endif
    // 11: chain, product = chain*power, product*power
    eor          v20.16b, v16.16b, v20.16b
    zip2         v3.2d, v3.2d, v6.2d
    zip1         v7.2d, v6.2d, v7.2d
    zip2         v16.2d, v16.2d, v6.2d
    zip1         v20.2d, v6.2d, v20.2d
    eor          v3.16b, v17.16b, v3.16b
    eor          v7.16b, v18.16b, v7.16b
    eor          v16.16b, v19.16b, v16.16b
    eor          v0.16b, v0.16b, v20.16b
    add          v3.2d, v3.2d, v3.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v3.16b, v7.16b, v3.16b
    eor          v0.16b, v0.16b, v16.16b
    // 12: power = chain^(2^run)
    and          v7.16b, v3.16b, v4.16b
    shl          v16.2d, v3.2d, #4
    umov         x9, v7.d[0]
    and          v16.16b, v16.16b, v4.16b
    and          x10, x9, #0xff
    add          x10, x8, x10
    lsr          x9, x9, #8
    and          x11, x9, #0xff
    add          x11, x8, x11
    lsr          x9, x9, #8
    umov         x12, v16.d[0]
    umov         x13, v16.d[1]
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x12, #0xff
    add          x16, x8, x16
    lsr          x12, x12, #8
    and          x7, x13, #0xff
    add          x7, x8, x7
    lsr          x13, x13, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x12, #0xff
    add          x3, x8, x3
    umov         x2, v7.d[1]
    lsr          x12, x12, #8
    ldr          q7, [x14]
    ldr          q16, [x15, #4096]
    ldr          q17, [x10, #256]
    ldr          q18, [x16, #512]
    ldr          q19, [x7, #4608]
    ldr          q20, [x11, #768]
    ldr          q21, [x6, #1024]
    ldr          q22, [x5, #5120]
    ldr          q23, [x4, #1280]
    ldr          q24, [x3, #1536]
    and          x10, x2, #0xff
    add          x10, x8, x10
    lsr          x11, x2, #8
    eor          v7.16b, v7.16b, v18.16b
    eor          v16.16b, v16.16b, v19.16b
    eor          v17.16b, v17.16b, v20.16b
    and          x14, x11, #0xff
    add          x14, x8, x14
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v21.16b
    eor          v16.16b, v16.16b, v22.16b
    eor          v17.16b, v17.16b, v23.16b
    and          x15, x11, #0xff
    add          x15, x8, x15
    lsr          x11, x11, #8
    eor          v7.16b, v7.16b, v24.16b
    and          x16, x13, #0xff
    add          x16, x8, x16
    lsr          x13, x13, #8
    and          x7, x9, #0xff
    add          x7, x8, x7
    lsr          x9, x9, #8
    and          x6, x11, #0xff
    add          x6, x8, x6
    lsr          x11, x11, #8
    and          x5, x12, #0xff
    add          x5, x8, x5
    lsr          x12, x12, #8
    and          x4, x13, #0xff
    add          x4, x8, x4
    lsr          x13, x13, #8
    and          x3, x9, #0xff
    add          x3, x8, x3
    lsr          x9, x9, #8
    ldr          q18, [x10, #4352]
    ldr          q19, [x14, #4864]
    ldr          q20, [x15, #5376]
    ldr          q21, [x16, #5632]
    ldr          q22, [x7, #1792]
    ldr          q23, [x6, #5888]
    ldr          q24, [x5, #2048]
    ldr          q25, [x4, #6144]
    ldr          q26, [x3, #2304]
    and          x10, x11, #0xff
    eor          v18.16b, v18.16b, v19.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    add          x10, x8, x10
    lsr          x11, x11, #8
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x9, #0xff
    add          x16, x8, x16
    lsr          x9, x9, #8
    and          x7, x11, #0xff
    add          x7, x8, x7
    lsr          x11, x11, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x11, #0xff
    add          x3, x8, x3
    lsr          x11, x11, #8
    and          x12, x12, #0xff
    add          x12, x8, x12
    and          x13, x13, #0xff
    add          x13, x8, x13
    and          x9, x9, #0xff
    add          x9, x8, x9
    and          x11, x11, #0xff
    add          x8, x8, x11
    ldr          q19, [x10, #6400]
    ldr          q20, [x14, #2560]
    ldr          q21, [x15, #6656]
    ldr          q22, [x16, #2816]
    ldr          q23, [x7, #6912]
    ldr          q24, [x6, #3072]
    ldr          q25, [x5, #7168]
    ldr          q26, [x4, #3328]
    ldr          q27, [x3, #7424]
    ldr          q28, [x12, #3584]
    ldr          q29, [x13, #7680]
    ldr          q30, [x9, #3840]
    ldr          q31, [x8, #7936]
    eor          v18.16b, v18.16b, v19.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v18.16b, v18.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v17.16b, v17.16b, v26.16b
    eor          v18.16b, v18.16b, v27.16b
    eor          v7.16b, v7.16b, v28.16b
    eor          v16.16b, v16.16b, v29.16b
    eor          v17.16b, v17.16b, v30.16b
    eor          v18.16b, v18.16b, v31.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v16.16b, v17.16b, v18.16b
    eor          v7.16b, v7.16b, v16.16b
    // 13: chain, product = chain*power, product*power
    ext          v16.16b, v7.16b, v7.16b, #8
    pmull2       v17.1q, v3.2d, v7.2d
    pmull        v18.1q, v3.1d, v7.1d
    pmull2       v19.1q, v0.2d, v7.2d
    pmull        v20.1q, v3.1d, v16.1d
    pmull2       v3.1q, v3.2d, v16.2d
    pmull        v21.1q, v0.1d, v16.1d
    pmull2       v16.1q, v0.2d, v16.2d
    pmull        v0.1q, v0.1d, v7.1d
    ushr         v7.2d, v17.2d, #63
    eor          v3.16b, v20.16b, v3.16b
    eor          v3.16b, v17.16b, v3.16b
    and          v20.16b, v3.16b, v5.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v7.16b, v3.16b, v7.16b
    eor          v16.16b, v21.16b, v16.16b
    eor          v16.16b, v19.16b, v16.16b
    and          v20.16b, v16.16b, v5.16b
    eor          v0.16b, v0.16b, v20.16b
    ushr         v20.2d, v19.2d, #63
    // 14: product*chain^(2^last)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius64_nibbles@PAGE
    add          x8, x8, gharial_table_frobenius64_nibbles@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius64_nibbles
    add          x8, x8, :lo12:gharial_table_frobenius64_nibbles
.endif
    // 13: chain, product = chain*power, product*power
    eor          v20.16b, v16.16b, v20.16b
    zip2         v3.2d, v3.2d, v6.2d
    zip1         v7.2d, v6.2d, v7.2d
    zip2         v16.2d, v16.2d, v6.2d
    zip1         v20.2d, v6.2d, v20.2d
    eor          v3.16b, v17.16b, v3.16b
    eor          v7.16b, v18.16b, v7.16b
    eor          v16.16b, v19.16b, v16.16b
    eor          v0.16b, v0.16b, v20.16b
    add          v3.2d, v3.2d, v3.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v3.16b, v7.16b, v3.16b
    eor          v0.16b, v0.16b, v16.16b
    // 14: product*chain^(2^last)
    and          v7.16b, v3.16b, v4.16b
    shl          v3.2d, v3.2d, #4
    umov         x9, v7.d[0]
    and          v3.16b, v3.16b, v4.16b
    and          x10, x9, #0xff
    add          x10, x8, x10
    lsr          x9, x9, #8
    and          x11, x9, #0xff
    add          x11, x8, x11
    lsr          x9, x9, #8
    umov         x12, v3.d[0]
    umov         x13, v3.d[1]
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x12, #0xff
    add          x16, x8, x16
    lsr          x12, x12, #8
    and          x7, x13, #0xff
    add          x7, x8, x7
    lsr          x13, x13, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x12, #0xff
    add          x3, x8, x3
    umov         x2, v7.d[1]
    lsr          x12, x12, #8
    ldr          q3, [x14]
    ldr          q4, [x15, #4096]
    ldr          q7, [x10, #256]
    ldr          q16, [x16, #512]
    ldr          q17, [x7, #4608]
    ldr          q18, [x11, #768]
    ldr          q19, [x6, #1024]
    ldr          q20, [x5, #5120]
    ldr          q21, [x4, #1280]
    ldr          q22, [x3, #1536]
    and          x10, x2, #0xff
    add          x10, x8, x10
    lsr          x11, x2, #8
    eor          v3.16b, v3.16b, v16.16b
    eor          v4.16b, v4.16b, v17.16b
    eor          v7.16b, v7.16b, v18.16b
    and          x14, x11, #0xff
    add          x14, x8, x14
    lsr          x11, x11, #8
    eor          v3.16b, v3.16b, v19.16b
    eor          v4.16b, v4.16b, v20.16b
    eor          v7.16b, v7.16b, v21.16b
    and          x15, x11, #0xff
    add          x15, x8, x15
    lsr          x11, x11, #8
    eor          v3.16b, v3.16b, v22.16b
    and          x16, x13, #0xff
    add          x16, x8, x16
    lsr          x13, x13, #8
    and          x7, x9, #0xff
    add          x7, x8, x7
    lsr          x9, x9, #8
    and          x6, x11, #0xff
    add          x6, x8, x6
    lsr          x11, x11, #8
    and          x5, x12, #0xff
    add          x5, x8, x5
    lsr          x12, x12, #8
    and          x4, x13, #0xff
    add          x4, x8, x4
    lsr          x13, x13, #8
    and          x3, x9, #0xff
    add          x3, x8, x3
    lsr          x9, x9, #8
    ldr          q16, [x10, #4352]
    ldr          q17, [x14, #4864]
    ldr          q18, [x15, #5376]
    ldr          q19, [x16, #5632]
    ldr          q20, [x7, #1792]
    ldr          q21, [x6, #5888]
    ldr          q22, [x5, #2048]
    ldr          q23, [x4, #6144]
    ldr          q24, [x3, #2304]
    and          x10, x11, #0xff
    eor          v16.16b, v16.16b, v17.16b
    eor          v16.16b, v16.16b, v18.16b
    eor          v4.16b, v4.16b, v19.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v3.16b, v3.16b, v22.16b
    eor          v4.16b, v4.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    add          x10, x8, x10
    lsr          x11, x11, #8
    and          x14, x12, #0xff
    add          x14, x8, x14
    lsr          x12, x12, #8
    and          x15, x13, #0xff
    add          x15, x8, x15
    lsr          x13, x13, #8
    and          x16, x9, #0xff
    add          x16, x8, x16
    lsr          x9, x9, #8
    and          x7, x11, #0xff
    add          x7, x8, x7
    lsr          x11, x11, #8
    and          x6, x12, #0xff
    add          x6, x8, x6
    lsr          x12, x12, #8
    and          x5, x13, #0xff
    add          x5, x8, x5
    lsr          x13, x13, #8
    and          x4, x9, #0xff
    add          x4, x8, x4
    lsr          x9, x9, #8
    and          x3, x11, #0xff
    add          x3, x8, x3
    lsr          x11, x11, #8
    and          x12, x12, #0xff
    add          x12, x8, x12
    and          x13, x13, #0xff
    add          x13, x8, x13
    and          x9, x9, #0xff
    add          x9, x8, x9
    and          x11, x11, #0xff
    add          x8, x8, x11
    ldr          q17, [x10, #6400]
    ldr          q18, [x14, #2560]
    ldr          q19, [x15, #6656]
    ldr          q20, [x16, #2816]
    ldr          q21, [x7, #6912]
    ldr          q22, [x6, #3072]
    ldr          q23, [x5, #7168]
    ldr          q24, [x4, #3328]
    ldr          q25, [x3, #7424]
    ldr          q26, [x12, #3584]
    ldr          q27, [x13, #7680]
    ldr          q28, [x9, #3840]
    ldr          q29, [x8, #7936]
    eor          v16.16b, v16.16b, v17.16b
    eor          v3.16b, v3.16b, v18.16b
    eor          v4.16b, v4.16b, v19.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v3.16b, v3.16b, v22.16b
    eor          v4.16b, v4.16b, v23.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v3.16b, v3.16b, v26.16b
    eor          v4.16b, v4.16b, v27.16b
    eor          v7.16b, v7.16b, v28.16b
    eor          v16.16b, v16.16b, v29.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v4.16b, v7.16b, v16.16b
    eor          v3.16b, v3.16b, v4.16b
    ext          v4.16b, v3.16b, v3.16b, #8
    pmull2       v7.1q, v0.2d, v3.2d
    pmull        v3.1q, v0.1d, v3.1d
    // 15: conjugate*(1/x)
    zip1         v16.2d, v2.2d, v1.2d
    pmull        v17.1q, v0.1d, v4.1d                       // 14
    pmull2       v0.1q, v0.2d, v4.2d                        // 14
    zip2         v4.2d, v2.2d, v1.2d
    // 14: product*chain^(2^last)
    ushr         v18.2d, v7.2d, #63
    eor          v0.16b, v17.16b, v0.16b
    eor          v0.16b, v7.16b, v0.16b
    and          v5.16b, v0.16b, v5.16b
    eor          v3.16b, v3.16b, v5.16b
    eor          v5.16b, v0.16b, v18.16b
    eor          v4.16b, v16.16b, v4.16b                    // 15
    zip2         v0.2d, v0.2d, v6.2d
    zip1         v5.2d, v6.2d, v5.2d
    eor          v0.16b, v7.16b, v0.16b
    eor          v3.16b, v3.16b, v5.16b
    add          v0.2d, v0.2d, v0.2d
    eor          v0.16b, v3.16b, v0.16b
    // 15: conjugate*(1/x)
    ext          v3.16b, v0.16b, v0.16b, #8
    pmull        v5.1q, v2.1d, v0.1d
    pmull2       v2.1q, v2.2d, v0.2d
    pmull        v6.1q, v1.1d, v0.1d
    pmull2       v1.1q, v1.2d, v0.2d
    eor          v0.16b, v0.16b, v3.16b
    pmull        v3.1q, v4.1d, v0.1d
    ext          v0.16b, v0.16b, v0.16b, #8
    zip1         v7.2d, v5.2d, v6.2d
    zip2         v5.2d, v5.2d, v6.2d
    zip1         v6.2d, v2.2d, v1.2d
    pmull2       v0.1q, v4.2d, v0.2d
    zip2         v1.2d, v2.2d, v1.2d
    eor          v2.16b, v5.16b, v6.16b
    add          v1.2d, v1.2d, v1.2d
    zip1         v4.2d, v3.2d, v0.2d
    zip2         v0.2d, v3.2d, v0.2d
    eor          v1.16b, v7.16b, v1.16b
    eor          v2.16b, v2.16b, v0.16b
    eor          v0.16b, v4.16b, v0.16b
    eor          v0.16b, v1.16b, v0.16b
    add          v1.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v1.16b, v7.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 16: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0]
    str          q0, [x0, #16]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gf254_inv_vartime, %function
    .size gharial_armv8_gf254_inv_vartime, . - gharial_armv8_gf254_inv_vartime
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
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius8_nibbles
    .balign 64
gharial_table_frobenius8_nibbles:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000000006, 0x0000000000000001, 0x0000000000000007, 0x0000000000000001
    .quad 0x0000000000000016, 0x0000000000000001, 0x0000000000000017, 0x0000000000000001
    .quad 0x0000000000000010, 0x0000000000000000, 0x0000000000000011, 0x0000000000000000
    .quad 0x0000000000000076, 0x0000000000000011, 0x0000000000000077, 0x0000000000000011
    .quad 0x0000000000000070, 0x0000000000000010, 0x0000000000000071, 0x0000000000000010
    .quad 0x0000000000000060, 0x0000000000000010, 0x0000000000000061, 0x0000000000000010
    .quad 0x0000000000000066, 0x0000000000000011, 0x0000000000000067, 0x0000000000000011
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000116, 0x0000000000000001
    .quad 0x0000000000000676, 0x0000000000000111, 0x0000000000000760, 0x0000000000000110
    .quad 0x0000000000001716, 0x0000000000000101, 0x0000000000001600, 0x0000000000000100
    .quad 0x0000000000001160, 0x0000000000000010, 0x0000000000001076, 0x0000000000000011
    .quad 0x0000000000007076, 0x0000000000001011, 0x0000000000007160, 0x0000000000001010
    .quad 0x0000000000007600, 0x0000000000001100, 0x0000000000007716, 0x0000000000001101
    .quad 0x0000000000006760, 0x0000000000001110, 0x0000000000006676, 0x0000000000001111
    .quad 0x0000000000006116, 0x0000000000001001, 0x0000000000006000, 0x0000000000001000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010116, 0x0000000000000001
    .quad 0x0000000000060676, 0x0000000000010111, 0x0000000000070760, 0x0000000000010110
    .quad 0x0000000000161716, 0x0000000000010101, 0x0000000000171600, 0x0000000000010100
    .quad 0x0000000000101160, 0x0000000000000010, 0x0000000000111076, 0x0000000000000011
    .quad 0x0000000000767076, 0x0000000000111011, 0x0000000000777160, 0x0000000000111010
    .quad 0x0000000000707600, 0x0000000000101100, 0x0000000000717716, 0x0000000000101101
    .quad 0x0000000000606760, 0x0000000000101110, 0x0000000000616676, 0x0000000000101111
    .quad 0x0000000000666116, 0x0000000000111001, 0x0000000000676000, 0x0000000000111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001170116, 0x0000000000010001
    .quad 0x0000000006700676, 0x0000000001100111, 0x0000000007670760, 0x0000000001110110
    .quad 0x0000000017001716, 0x0000000001000101, 0x0000000016171600, 0x0000000001010100
    .quad 0x0000000011701160, 0x0000000000100010, 0x0000000010671076, 0x0000000000110011
    .quad 0x0000000070007076, 0x0000000010001011, 0x0000000071177160, 0x0000000010011010
    .quad 0x0000000076707600, 0x0000000011101100, 0x0000000077677716, 0x0000000011111101
    .quad 0x0000000067006760, 0x0000000011001110, 0x0000000066176676, 0x0000000011011111
    .quad 0x0000000061706116, 0x0000000010101001, 0x0000000060676000, 0x0000000010111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010116, 0x0000000000000001
    .quad 0x0000000600060676, 0x0000000100010111, 0x0000000700070760, 0x0000000100010110
    .quad 0x0000001600161716, 0x0000000100010101, 0x0000001700171600, 0x0000000100010100
    .quad 0x0000001000101160, 0x0000000000000010, 0x0000001100111076, 0x0000000000000011
    .quad 0x0000007600767076, 0x0000001100111011, 0x0000007700777160, 0x0000001100111010
    .quad 0x0000007000707600, 0x0000001000101100, 0x0000007100717716, 0x0000001000101101
    .quad 0x0000006000606760, 0x0000001000101110, 0x0000006100616676, 0x0000001000101111
    .quad 0x0000006600666116, 0x0000001100111001, 0x0000006700676000, 0x0000001100111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000011601170116, 0x0000000100010001
    .quad 0x0000067606700676, 0x0000011101100111, 0x0000076007670760, 0x0000011001110110
    .quad 0x0000171617001716, 0x0000010101000101, 0x0000160016171600, 0x0000010001010100
    .quad 0x0000116011701160, 0x0000001000100010, 0x0000107610671076, 0x0000001100110011
    .quad 0x0000707670007076, 0x0000101110001011, 0x0000716071177160, 0x0000101010011010
    .quad 0x0000760076707600, 0x0000110011101100, 0x0000771677677716, 0x0000110111111101
    .quad 0x0000676067006760, 0x0000111011001110, 0x0000667666176676, 0x0000111111011111
    .quad 0x0000611661706116, 0x0000100110101001, 0x0000600060676000, 0x0000100010111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011700010116, 0x0000000100000001
    .quad 0x0006067000060676, 0x0001011000010111, 0x0007076700070760, 0x0001011100010110
    .quad 0x0016170000161716, 0x0001010000010101, 0x0017161700171600, 0x0001010100010100
    .quad 0x0010117000101160, 0x0000001000000010, 0x0011106700111076, 0x0000001100000011
    .quad 0x0076700000767076, 0x0011100000111011, 0x0077711700777160, 0x0011100100111010
    .quad 0x0070767000707600, 0x0010111000101100, 0x0071776700717716, 0x0010111100101101
    .quad 0x0060670000606760, 0x0010110000101110, 0x0061661700616676, 0x0010110100101111
    .quad 0x0066617000666116, 0x0011101000111001, 0x0067606700676000, 0x0011101100111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117000001170116, 0x0001000000010001
    .quad 0x0670000006700676, 0x0110000001100111, 0x0767000007670760, 0x0111000001110110
    .quad 0x1700000017001716, 0x0100000001000101, 0x1617000016171600, 0x0101000001010100
    .quad 0x1170000011701160, 0x0010000000100010, 0x1067000010671076, 0x0011000000110011
    .quad 0x7000000070007076, 0x1000000010001011, 0x7117000071177160, 0x1001000010011010
    .quad 0x7670000076707600, 0x1110000011101100, 0x7767000077677716, 0x1111000011111101
    .quad 0x6700000067006760, 0x1100000011001110, 0x6617000066176676, 0x1101000011011111
    .quad 0x6170000061706116, 0x1010000010101001, 0x6067000060676000, 0x1011000010111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010116, 0x0000000000000000
    .quad 0x0000000600060674, 0x0000000100010116, 0x0000000700070762, 0x0000000100010116
    .quad 0x0000001600161714, 0x0000000100010116, 0x0000001700171602, 0x0000000100010116
    .quad 0x0000001000101160, 0x0000000000000000, 0x0000001100111076, 0x0000000000000000
    .quad 0x0000007600767054, 0x0000001100111076, 0x0000007700777142, 0x0000001100111076
    .quad 0x0000007000707620, 0x0000001000101160, 0x0000007100717736, 0x0000001000101160
    .quad 0x0000006000606740, 0x0000001000101160, 0x0000006100616656, 0x0000001000101160
    .quad 0x0000006600666134, 0x0000001100111076, 0x0000006700676022, 0x0000001100111076
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000011601170114, 0x0000000100010116
    .quad 0x0000067606700454, 0x0000011101100676, 0x0000076007670540, 0x0000011001110760
    .quad 0x0000171617001514, 0x0000010101001716, 0x0000160016171400, 0x0000010001011600
    .quad 0x0000116011701140, 0x0000001000101160, 0x0000107610671054, 0x0000001100111076
    .quad 0x0000707670005054, 0x0000101110007076, 0x0000716071175140, 0x0000101010017160
    .quad 0x0000760076705400, 0x0000110011107600, 0x0000771677675514, 0x0000110111117716
    .quad 0x0000676067004540, 0x0000111011006760, 0x0000667666174454, 0x0000111111016676
    .quad 0x0000611661704114, 0x0000100110106116, 0x0000600060674000, 0x0000100010116000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011700010114, 0x0000000100010116
    .quad 0x0006067000040454, 0x0001011000060676, 0x0007076700050540, 0x0001011100070760
    .quad 0x0016170000141514, 0x0001010000161716, 0x0017161700151400, 0x0001010100171600
    .quad 0x0010117000101140, 0x0000001000101160, 0x0011106700111054, 0x0000001100111076
    .quad 0x0076700000545054, 0x0011100000767076, 0x0077711700555140, 0x0011100100777160
    .quad 0x0070767000505400, 0x0010111000707600, 0x0071776700515514, 0x0010111100717716
    .quad 0x0060670000404540, 0x0010110000606760, 0x0061661700414454, 0x0010110100616676
    .quad 0x0066617000444114, 0x0011101000666116, 0x0067606700454000, 0x0011101100676000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117000001150114, 0x0001000001170116
    .quad 0x0670000004500454, 0x0110000006700676, 0x0767000005450540, 0x0111000007670760
    .quad 0x1700000015001514, 0x0100000017001716, 0x1617000014151400, 0x0101000016171600
    .quad 0x1170000011501140, 0x0010000011701160, 0x1067000010451054, 0x0011000010671076
    .quad 0x7000000050005054, 0x1000000070007076, 0x7117000051155140, 0x1001000071177160
    .quad 0x7670000054505400, 0x1110000076707600, 0x7767000055455514, 0x1111000077677716
    .quad 0x6700000045004540, 0x1100000067006760, 0x6617000044154454, 0x1101000066176676
    .quad 0x6170000041504114, 0x1010000061706116, 0x6067000040454000, 0x1011000060676000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010114, 0x0000000100010117
    .quad 0x0000000400040456, 0x0000000600060671, 0x0000000500050542, 0x0000000700070766
    .quad 0x0000001400141516, 0x0000001600161701, 0x0000001500151402, 0x0000001700171616
    .quad 0x0000001000101140, 0x0000001000101170, 0x0000001100111054, 0x0000001100111067
    .quad 0x0000005400545076, 0x0000007600767011, 0x0000005500555162, 0x0000007700777106
    .quad 0x0000005000505420, 0x0000007000707660, 0x0000005100515534, 0x0000007100717777
    .quad 0x0000004000404560, 0x0000006000606710, 0x0000004100414474, 0x0000006100616607
    .quad 0x0000004400444136, 0x0000006600666161, 0x0000004500454022, 0x0000006700676076
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000011401150116, 0x0000011601170001
    .quad 0x0000045404500676, 0x0000067606700111, 0x0000054005450760, 0x0000076007670110
    .quad 0x0000151415001716, 0x0000171617000101, 0x0000140014151600, 0x0000160016170100
    .quad 0x0000114011501160, 0x0000116011700010, 0x0000105410451076, 0x0000107610670011
    .quad 0x0000505450007076, 0x0000707670001011, 0x0000514051157160, 0x0000716071171010
    .quad 0x0000540054507600, 0x0000760076701100, 0x0000551455457716, 0x0000771677671101
    .quad 0x0000454045006760, 0x0000676067001110, 0x0000445444156676, 0x0000667666171111
    .quad 0x0000411441506116, 0x0000611661701001, 0x0000400040456000, 0x0000600060671000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011500010116, 0x0001011700000001
    .quad 0x0004045000060676, 0x0006067000010111, 0x0005054500070760, 0x0007076700010110
    .quad 0x0014150000161716, 0x0016170000010101, 0x0015141500171600, 0x0017161700010100
    .quad 0x0010115000101160, 0x0010117000000010, 0x0011104500111076, 0x0011106700000011
    .quad 0x0054500000767076, 0x0076700000111011, 0x0055511500777160, 0x0077711700111010
    .quad 0x0050545000707600, 0x0070767000101100, 0x0051554500717716, 0x0071776700101101
    .quad 0x0040450000606760, 0x0060670000101110, 0x0041441500616676, 0x0061661700101111
    .quad 0x0044415000666116, 0x0066617000111001, 0x0045404500676000, 0x0067606700111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0115000001170116, 0x0117000000010001
    .quad 0x0450000006700676, 0x0670000001100111, 0x0545000007670760, 0x0767000001110110
    .quad 0x1500000017001716, 0x1700000001000101, 0x1415000016171600, 0x1617000001010100
    .quad 0x1150000011701160, 0x1170000000100010, 0x1045000010671076, 0x1067000000110011
    .quad 0x5000000070007076, 0x7000000010001011, 0x5115000071177160, 0x7117000010011010
    .quad 0x5450000076707600, 0x7670000011101100, 0x5545000077677716, 0x7767000011111101
    .quad 0x4500000067006760, 0x6700000011001110, 0x4415000066176676, 0x6617000011011111
    .quad 0x4150000061706116, 0x6170000010101001, 0x4045000060676000, 0x6067000010111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010114, 0x0000000000000001
    .quad 0x000000060006067a, 0x0000000100010113, 0x000000070007076e, 0x0000000100010112
    .quad 0x000000160016173a, 0x0000000100010103, 0x000000170017162e, 0x0000000100010102
    .quad 0x0000001000101140, 0x0000000000000010, 0x0000001100111054, 0x0000000000000011
    .quad 0x000000760076709a, 0x0000001100111033, 0x000000770077718e, 0x0000001100111032
    .quad 0x00000070007076e0, 0x0000001000101120, 0x00000071007177f4, 0x0000001000101121
    .quad 0x00000060006067a0, 0x0000001000101130, 0x00000061006166b4, 0x0000001000101131
    .quad 0x00000066006661da, 0x0000001100111023, 0x00000067006760ce, 0x0000001100111022
    .quad 0x0000000000000000, 0x0000000000000000, 0x000001160117033a, 0x0000000100010003
    .quad 0x0000067606700a9a, 0x0000011101100333, 0x00000760076709a0, 0x0000011001110330
    .quad 0x000017161700393a, 0x0000010101000303, 0x0000160016173a00, 0x0000010001010300
    .quad 0x00001160117033a0, 0x0000001000100030, 0x000010761067309a, 0x0000001100110033
    .quad 0x000070767000909a, 0x0000101110003033, 0x00007160711793a0, 0x0000101010013030
    .quad 0x0000760076709a00, 0x0000110011103300, 0x000077167767993a, 0x0000110111113303
    .quad 0x000067606700a9a0, 0x0000111011003330, 0x000066766617aa9a, 0x0000111111013333
    .quad 0x000061166170a33a, 0x0000100110103003, 0x000060006067a000, 0x0000100010113000
    .quad 0x0000000000000000, 0x0000000000000000, 0x000101170003033a, 0x0000000100000003
    .quad 0x00060670000a0a9a, 0x0001011000030333, 0x00070767000909a0, 0x0001011100030330
    .quad 0x00161700003a393a, 0x0001010000030303, 0x0017161700393a00, 0x0001010100030300
    .quad 0x00101170003033a0, 0x0000001000000030, 0x001110670033309a, 0x0000001100000033
    .quad 0x00767000009a909a, 0x0011100000333033, 0x00777117009993a0, 0x0011100100333030
    .quad 0x0070767000909a00, 0x0010111000303300, 0x007177670093993a, 0x0010111100303303
    .quad 0x0060670000a0a9a0, 0x0010110000303330, 0x0061661700a3aa9a, 0x0010110100303333
    .quad 0x0066617000aaa33a, 0x0011101000333003, 0x0067606700a9a000, 0x0011101100333000
    .quad 0x0000000000000000, 0x0000000000000000, 0x011700000339033a, 0x0001000000030003
    .quad 0x067000000a900a9a, 0x0110000003300333, 0x0767000009a909a0, 0x0111000003330330
    .quad 0x170000003900393a, 0x0100000003000303, 0x161700003a393a00, 0x0101000003030300
    .quad 0x11700000339033a0, 0x0010000000300030, 0x1067000030a9309a, 0x0011000000330033
    .quad 0x700000009000909a, 0x1000000030003033, 0x71170000933993a0, 0x1001000030033030
    .quad 0x767000009a909a00, 0x1110000033303300, 0x7767000099a9993a, 0x1111000033333303
    .quad 0x67000000a900a9a0, 0x1100000033003330, 0x66170000aa39aa9a, 0x1101000033033333
    .quad 0x61700000a390a33a, 0x1010000030303003, 0x60670000a0a9a000, 0x1011000030333000
    .quad 0x0000000000000000, 0x0000000000000000, 0x000000030003033a, 0x0000000000000002
    .quad 0x0000000a000a0a98, 0x0000000300030334, 0x00000009000909a2, 0x0000000300030336
    .quad 0x0000003a003a3938, 0x0000000300030314, 0x0000003900393a02, 0x0000000300030316
    .quad 0x00000030003033a0, 0x0000000000000020, 0x000000330033309a, 0x0000000000000022
    .quad 0x0000009a009a90b8, 0x0000003300333054, 0x0000009900999382, 0x0000003300333056
    .quad 0x0000009000909a20, 0x0000003000303360, 0x000000930093991a, 0x0000003000303362
    .quad 0x000000a000a0a980, 0x0000003000303340, 0x000000a300a3aaba, 0x0000003000303342
    .quad 0x000000aa00aaa318, 0x0000003300333074, 0x000000a900a9a022, 0x0000003300333076
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000033a03390338, 0x0000000300030114
    .quad 0x00000a9a0a9008b8, 0x0000033303300454, 0x000009a009a90b80, 0x0000033003330540
    .quad 0x0000393a39003b38, 0x0000030303001514, 0x00003a003a393800, 0x0000030003031400
    .quad 0x000033a033903380, 0x0000003000301140, 0x0000309a30a930b8, 0x0000003300331054
    .quad 0x0000909a9000b0b8, 0x0000303330005054, 0x000093a09339b380, 0x0000303030035140
    .quad 0x00009a009a90b800, 0x0000330033305400, 0x0000993a99a9bb38, 0x0000330333335514
    .quad 0x0000a9a0a9008b80, 0x0000333033004540, 0x0000aa9aaa3988b8, 0x0000333333034454
    .quad 0x0000a33aa3908338, 0x0000300330304114, 0x0000a000a0a98000, 0x0000300030334000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0003033900030338, 0x0000000300010114
    .quad 0x000a0a90000808b8, 0x0003033000040454, 0x000909a9000b0b80, 0x0003033300050540
    .quad 0x003a390000383b38, 0x0003030000141514, 0x00393a39003b3800, 0x0003030300151400
    .quad 0x0030339000303380, 0x0000003000101140, 0x003330a9003330b8, 0x0000003300111054
    .quad 0x009a900000b8b0b8, 0x0033300000545054, 0x0099933900bbb380, 0x0033300300555140
    .quad 0x00909a9000b0b800, 0x0030333000505400, 0x009399a900b3bb38, 0x0030333300515514
    .quad 0x00a0a90000808b80, 0x0030330000404540, 0x00a3aa39008388b8, 0x0030330300414454
    .quad 0x00aaa39000888338, 0x0033303000444114, 0x00a9a0a9008b8000, 0x0033303300454000
    .quad 0x0000000000000000, 0x0000000000000000, 0x03390000033b0338, 0x0003000001150114
    .quad 0x0a90000008b008b8, 0x0330000004500454, 0x09a900000b8b0b80, 0x0333000005450540
    .quad 0x390000003b003b38, 0x0300000015001514, 0x3a390000383b3800, 0x0303000014151400
    .quad 0x3390000033b03380, 0x0030000011501140, 0x30a90000308b30b8, 0x0033000010451054
    .quad 0x90000000b000b0b8, 0x3000000050005054, 0x93390000b33bb380, 0x3003000051155140
    .quad 0x9a900000b8b0b800, 0x3330000054505400, 0x99a90000bb8bbb38, 0x3333000055455514
    .quad 0xa90000008b008b80, 0x3300000045004540, 0xaa390000883b88b8, 0x3303000044154454
    .quad 0xa390000083b08338, 0x3030000041504114, 0xa0a90000808b8000, 0x3033000040454000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000300030338, 0x0000000100010117
    .quad 0x00000008000808be, 0x000000040004045d, 0x0000000b000b0b86, 0x000000050005054a
    .quad 0x0000003800383b3e, 0x000000140014152d, 0x0000003b003b3806, 0x000000150015143a
    .quad 0x0000003000303380, 0x0000001000101170, 0x00000033003330b8, 0x0000001100111067
    .quad 0x000000b800b8b0de, 0x00000054005450fd, 0x000000bb00bbb3e6, 0x00000055005551ea
    .quad 0x000000b000b0b860, 0x00000050005054a0, 0x000000b300b3bb58, 0x00000051005155b7
    .quad 0x0000008000808be0, 0x00000040004045d0, 0x00000083008388d8, 0x00000041004144c7
    .quad 0x000000880088835e, 0x000000440044418d, 0x0000008b008b8066, 0x000000450045409a
    .quad 0x0000000000000000, 0x0000000000000000, 0x00000338033b033e, 0x000001140115022d
    .quad 0x000008b808b00ede, 0x0000045404500dfd, 0x00000b800b8b0de0, 0x0000054005450fd0
    .quad 0x00003b383b003d3e, 0x0000151415002f2d, 0x00003800383b3e00, 0x0000140014152d00
    .quad 0x0000338033b033e0, 0x00001140115022d0, 0x000030b8308b30de, 0x00001054104520fd
    .quad 0x0000b0b8b000d0de, 0x000050545000f0fd, 0x0000b380b33bd3e0, 0x000051405115f2d0
    .quad 0x0000b800b8b0de00, 0x000054005450fd00, 0x0000bb38bb8bdd3e, 0x000055145545ff2d
    .quad 0x00008b808b00ede0, 0x000045404500dfd0, 0x000088b8883beede, 0x000044544415ddfd
    .quad 0x0000833883b0e33e, 0x000041144150d22d, 0x00008000808be000, 0x000040004045d000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0003033b0003033e, 0x000101150002022d
    .quad 0x000808b0000e0ede, 0x00040450000d0dfd, 0x000b0b8b000d0de0, 0x00050545000f0fd0
    .quad 0x00383b00003e3d3e, 0x00141500002d2f2d, 0x003b383b003d3e00, 0x00151415002f2d00
    .quad 0x003033b0003033e0, 0x00101150002022d0, 0x0033308b003330de, 0x00111045002220fd
    .quad 0x00b8b00000ded0de, 0x0054500000fdf0fd, 0x00bbb33b00ddd3e0, 0x0055511500fff2d0
    .quad 0x00b0b8b000d0de00, 0x0050545000f0fd00, 0x00b3bb8b00d3dd3e, 0x0051554500f2ff2d
    .quad 0x00808b0000e0ede0, 0x0040450000d0dfd0, 0x0083883b00e3eede, 0x0041441500d2ddfd
    .quad 0x008883b000eee33e, 0x0044415000ddd22d, 0x008b808b00ede000, 0x0045404500dfd000
    .quad 0x0000000000000000, 0x0000000000000000, 0x033b0000033d033e, 0x01150000022f022d
    .quad 0x08b000000ed00ede, 0x045000000df00dfd, 0x0b8b00000ded0de0, 0x054500000fdf0fd0
    .quad 0x3b0000003d003d3e, 0x150000002f002f2d, 0x383b00003e3d3e00, 0x141500002d2f2d00
    .quad 0x33b0000033d033e0, 0x1150000022f022d0, 0x308b000030ed30de, 0x1045000020df20fd
    .quad 0xb0000000d000d0de, 0x50000000f000f0fd, 0xb33b0000d33dd3e0, 0x51150000f22ff2d0
    .quad 0xb8b00000ded0de00, 0x54500000fdf0fd00, 0xbb8b0000ddeddd3e, 0x55450000ffdfff2d
    .quad 0x8b000000ed00ede0, 0x45000000df00dfd0, 0x883b0000ee3deede, 0x44150000dd2fddfd
    .quad 0x83b00000e3d0e33e, 0x41500000d2f0d22d, 0x808b0000e0ede000, 0x40450000d0dfd000
    .quad 0x0000000000000000, 0x0000000000000000, 0x000000030003033c, 0x000000020002022f
    .quad 0x0000000e000e0ed6, 0x0000000d000d0df1, 0x0000000d000d0dea, 0x0000000f000f0fde
    .quad 0x0000003e003e3d16, 0x0000002d002d2f01, 0x0000003d003d3e2a, 0x0000002f002f2d2e
    .quad 0x00000030003033c0, 0x00000020002022f0, 0x00000033003330fc, 0x00000022002220df
    .quad 0x000000de00ded076, 0x000000fd00fdf011, 0x000000dd00ddd34a, 0x000000ff00fff23e
    .quad 0x000000d000d0dea0, 0x000000f000f0fde0, 0x000000d300d3dd9c, 0x000000f200f2ffcf
    .quad 0x000000e000e0ed60, 0x000000d000d0df10, 0x000000e300e3ee5c, 0x000000d200d2dd3f
    .quad 0x000000ee00eee3b6, 0x000000dd00ddd2e1, 0x000000ed00ede08a, 0x000000df00dfd0ce
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000033e033d0116, 0x0000022d022f0001
    .quad 0x00000ede0ed00676, 0x00000dfd0df00111, 0x00000de00ded0760, 0x00000fd00fdf0110
    .quad 0x00003d3e3d001716, 0x00002f2d2f000101, 0x00003e003e3d1600, 0x00002d002d2f0100
    .quad 0x000033e033d01160, 0x000022d022f00010, 0x000030de30ed1076, 0x000020fd20df0011
    .quad 0x0000d0ded0007076, 0x0000f0fdf0001011, 0x0000d3e0d33d7160, 0x0000f2d0f22f1010
    .quad 0x0000de00ded07600, 0x0000fd00fdf01100, 0x0000dd3edded7716, 0x0000ff2dffdf1101
    .quad 0x0000ede0ed006760, 0x0000dfd0df001110, 0x0000eedeee3d6676, 0x0000ddfddd2f1111
    .quad 0x0000e33ee3d06116, 0x0000d22dd2f01001, 0x0000e000e0ed6000, 0x0000d000d0df1000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0003033d00010116, 0x0002022f00000001
    .quad 0x000e0ed000060676, 0x000d0df000010111, 0x000d0ded00070760, 0x000f0fdf00010110
    .quad 0x003e3d0000161716, 0x002d2f0000010101, 0x003d3e3d00171600, 0x002f2d2f00010100
    .quad 0x003033d000101160, 0x002022f000000010, 0x003330ed00111076, 0x002220df00000011
    .quad 0x00ded00000767076, 0x00fdf00000111011, 0x00ddd33d00777160, 0x00fff22f00111010
    .quad 0x00d0ded000707600, 0x00f0fdf000101100, 0x00d3dded00717716, 0x00f2ffdf00101101
    .quad 0x00e0ed0000606760, 0x00d0df0000101110, 0x00e3ee3d00616676, 0x00d2dd2f00101111
    .quad 0x00eee3d000666116, 0x00ddd2f000111001, 0x00ede0ed00676000, 0x00dfd0df00111000
    .quad 0x0000000000000000, 0x0000000000000000, 0x033d000001170116, 0x022f000000010001
    .quad 0x0ed0000006700676, 0x0df0000001100111, 0x0ded000007670760, 0x0fdf000001110110
    .quad 0x3d00000017001716, 0x2f00000001000101, 0x3e3d000016171600, 0x2d2f000001010100
    .quad 0x33d0000011701160, 0x22f0000000100010, 0x30ed000010671076, 0x20df000000110011
    .quad 0x5000000070007077, 0x7000000010001011, 0x533d000071177161, 0x722f000010011010
    .quad 0x5ed0000076707601, 0x7df0000011101100, 0x5ded000077677717, 0x7fdf000011111101
    .quad 0x6d00000067006761, 0x5f00000011001110, 0x6e3d000066176677, 0x5d2f000011011111
    .quad 0x63d0000061706117, 0x52f0000010101001, 0x60ed000060676001, 0x50df000010111000
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius16_nibbles
    .balign 64
gharial_table_frobenius16_nibbles:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000100010104, 0x0000000000000001, 0x0000000100010105, 0x0000000000000001
    .quad 0x0000000100010012, 0x0000000000000000, 0x0000000100010013, 0x0000000000000000
    .quad 0x0000000000000116, 0x0000000000000001, 0x0000000000000117, 0x0000000000000001
    .quad 0x0000011701161248, 0x0000000100010013, 0x0000011701161249, 0x0000000100010013
    .quad 0x000001160117134c, 0x0000000100010012, 0x000001160117134d, 0x0000000100010012
    .quad 0x000001160117125a, 0x0000000100010013, 0x000001160117125b, 0x0000000100010013
    .quad 0x000001170116135e, 0x0000000100010012, 0x000001170116135f, 0x0000000100010012
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000104, 0x0000000000000001
    .quad 0x0001000001050012, 0x0000000000010000, 0x0001000101050116, 0x0000000000010001
    .quad 0x0001011601041248, 0x0000000100010013, 0x000101170104134c, 0x0000000100010012
    .quad 0x000001160001125a, 0x0000000100000013, 0x000001170001135e, 0x0000000100000012
    .quad 0x0117011712480104, 0x0001000100130001, 0x0117011612480000, 0x0001000100130000
    .quad 0x01160117134d0116, 0x0001000100120001, 0x01160116134d0012, 0x0001000100120000
    .quad 0x01160001134c134c, 0x0001000000120012, 0x01160000134c1248, 0x0001000000120013
    .quad 0x011700011249135e, 0x0001000000130012, 0x011700001249125a, 0x0001000000130013
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010012, 0x0000000000000000
    .quad 0x0001001301161248, 0x0000000000010012, 0x000100130117125a, 0x0000000000010012
    .quad 0x0001001300000104, 0x0000000000000000, 0x0001001300010116, 0x0000000000000000
    .quad 0x000000000116134c, 0x0000000000010012, 0x000000000117135e, 0x0000000000010012
    .quad 0x0117124801050010, 0x0001001300010116, 0x0117124801040002, 0x0001001300010116
    .quad 0x0116125b00131258, 0x0001001300000104, 0x0116125b0012124a, 0x0001001300000104
    .quad 0x0116125b01050114, 0x0001001300010116, 0x0116125b01040106, 0x0001001300010116
    .quad 0x011712480013135c, 0x0001001300000104, 0x011712480012134e, 0x0001001300000104
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001201041248, 0x0000000000010012
    .quad 0x0012010512480104, 0x0000000100120001, 0x00130117134c134c, 0x0000000100130013
    .quad 0x0104124800010010, 0x0001001300010117, 0x0105125a01051258, 0x0001001300000105
    .quad 0x0116134d12490114, 0x0001001200130116, 0x0117135f134d135c, 0x0001001200120104
    .quad 0x124901170114124a, 0x0013000101170104, 0x1248010500100002, 0x0013000101160116
    .quad 0x125b0012135c134e, 0x0013000001050105, 0x125a000012580106, 0x0013000001040117
    .quad 0x134d135f0115125a, 0x0012001201160013, 0x134c134d00110012, 0x0012001201170001
    .quad 0x135f125a135d135e, 0x0012001301040012, 0x135e124812590116, 0x0012001301050000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000104, 0x0000000000000000
    .quad 0x0001000001050010, 0x0000000100000105, 0x0001000101050114, 0x0000000100000105
    .quad 0x0001011601041248, 0x0000000000000001, 0x000101170104134c, 0x0000000000000001
    .quad 0x0000011600011258, 0x0000000100000104, 0x000001170001135c, 0x0000000100000104
    .quad 0x01170115124a0122, 0x000101170104125a, 0x01170114124a0026, 0x000101170104125a
    .quad 0x01160115134f0132, 0x000101160104135f, 0x01160114134f0036, 0x000101160104135f
    .quad 0x01160003134e136a, 0x000101170104125b, 0x01160002134e126e, 0x000101170104125b
    .quad 0x01170003124b137a, 0x000101160104135e, 0x01170002124b127e, 0x000101160104135e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010010, 0x0000000100000105
    .quad 0x0001001301141248, 0x0001000001050000, 0x0001001301151258, 0x0001000101050105
    .quad 0x0001001100020122, 0x000101170105125b, 0x0001001100030132, 0x000101160105135e
    .quad 0x000000020116136a, 0x000001170000125b, 0x000000020117137a, 0x000001160000135e
    .quad 0x0115124a01230012, 0x01170105125a0013, 0x0115124a01220002, 0x01170104125a0116
    .quad 0x011412590037125a, 0x01160105135f0013, 0x011412590036124a, 0x01160104135f0116
    .quad 0x0114125b01210130, 0x01160012135f1248, 0x0114125b01200120, 0x01160013135f134d
    .quad 0x0115124800351378, 0x01170012125a1248, 0x0115124800341368, 0x01170013125a134d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001201041248, 0x0000000000000000
    .quad 0x00120105124a0120, 0x000100120105125b, 0x00130117134e1368, 0x000100120105125b
    .quad 0x0104124800010010, 0x0000000000010013, 0x0105125a01051258, 0x0000000000010013
    .quad 0x0116134d124b0130, 0x0001001201041248, 0x0117135f134f1378, 0x0001001201041248
    .quad 0x124b013101161066, 0x0105125a00130002, 0x124a01230012022e, 0x0105125a00130002
    .quad 0x12590034135c1146, 0x0104124801161259, 0x125800261258030e, 0x0104124801161259
    .quad 0x134f137901171076, 0x0105125a00120011, 0x134e136b0013023e, 0x0105125a00120011
    .quad 0x135d127c135d1156, 0x010412480117124a, 0x135c126e1259031e, 0x010412480117124a
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100020120, 0x000100120105125a
    .quad 0x0001000201210012, 0x00120105125a0000, 0x0001000301230132, 0x00130117135f125a
    .quad 0x0003013001061066, 0x0105125b00000106, 0x0003013101041146, 0x010412490105135c
    .quad 0x0002013200271074, 0x0117135e125a0106, 0x0002013300251154, 0x0116134c135f135c
    .quad 0x013101171064032a, 0x125b000101070114, 0x013101161066020a, 0x125a00130002134e
    .quad 0x0130011511450338, 0x12490104135d0114, 0x0130011411470218, 0x124801161258134e
    .quad 0x013200271162134c, 0x135e125a01070012, 0x013200261160126c, 0x135f124800021248
    .quad 0x013300251043135e, 0x134c135f135d0012, 0x013300241041127e, 0x134d134d12581248
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010010, 0x0000000000000001
    .quad 0x0001001101141042, 0x0000000100000115, 0x0001001101151052, 0x0000000100000114
    .quad 0x0001001100020120, 0x0000000100010012, 0x0001001100030130, 0x0000000100010013
    .quad 0x0000000001161162, 0x0000000000010107, 0x0000000001171172, 0x0000000000010106
    .quad 0x01171064032b24a6, 0x000101070114136b, 0x01171064032a24b6, 0x000101070114136a
    .quad 0x01161075023f34e4, 0x000101060114127e, 0x01161075023e34f4, 0x000101060114127f
    .quad 0x0116107503292586, 0x0001010601151379, 0x0116107503282596, 0x0001010601151378
    .quad 0x01171064023d35c4, 0x000101070115126c, 0x01171064023c35d4, 0x000101070115126d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001001041042, 0x0000000100010115
    .quad 0x0010010510400120, 0x0001000101140013, 0x0011011511441162, 0x0001000001150106
    .quad 0x01061066020b24a6, 0x000001060106136a, 0x01071076030f34e4, 0x000001070107127f
    .quad 0x01161163124b2586, 0x0001010700121379, 0x01171173134f35c4, 0x000101060013126c
    .quad 0x1065033b25a21040, 0x01070115136a0003, 0x1064032b24a60002, 0x01070114136b0116
    .quad 0x1075023e35e21160, 0x01060114127e0010, 0x1074022e34e60122, 0x01060115127f0105
    .quad 0x1163135d27a934e6, 0x01070013126c1369, 0x1162134d26ad24a4, 0x01070012126d127c
    .quad 0x1173125837e935c6, 0x010600121378137a, 0x1172124836ed2584, 0x010600131379126f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100020120, 0x0000000000010012
    .quad 0x00030026032b24a4, 0x000100120115137b, 0x0003002703292584, 0x0001001201141369
    .quad 0x0003013001041040, 0x0001001300000105, 0x0003013101061160, 0x0001001300010117
    .quad 0x00000116022f34e4, 0x000000010115127e, 0x00000117022d35c4, 0x000000010114126c
    .quad 0x033b25a31042032e, 0x0115136a00021170, 0x033b25a21040020e, 0x0115136a00031162
    .quad 0x033825851369278a, 0x011413780117020b, 0x03382584136b26aa, 0x0114137801160219
    .quad 0x033824931146136e, 0x0114137900021075, 0x033824921144124e, 0x0114137900031067
    .quad 0x033b24b5126d37ca, 0x0115136b0117030e, 0x033b24b4126f36ea, 0x0115136b0116031c
    .quad 0x0000000000000000, 0x0000000000000000, 0x00020024020b24a4, 0x000100130107137b
    .quad 0x0025021b25a01042, 0x00130106137b0107, 0x0027023f27ab34e6, 0x00120115127c127c
    .quad 0x020b24a70002032c, 0x0106136a01071172, 0x0209248302092788, 0x0107137900000209
    .quad 0x022e26bc25a2136e, 0x0115126c127c1075, 0x022c269827a937ca, 0x0114127f137b030e
    .quad 0x25a110660125268e, 0x136b001110771155, 0x25a31042032e022a, 0x136a00021170022e
    .quad 0x2584127d248536cc, 0x13780117030c1052, 0x25861259268e1268, 0x13790104020b0329
    .quad 0x27aa34c1012725a2, 0x126d137b11700027, 0x27a834e5032c0106, 0x126c13681077135c
    .quad 0x278f36da248735e0, 0x127e127d020b0120, 0x278d36fe268c1144, 0x127f126e030c125b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001001041040, 0x0000000100000104
    .quad 0x001001071040030a, 0x0000001100001144, 0x001101171144134a, 0x0000001000001040
    .quad 0x0106106402092482, 0x0001011601051258, 0x01071074030d34c2, 0x000101170105135c
    .quad 0x0116116312492788, 0x000101070105031c, 0x01171173134d37c8, 0x0001010601050218
    .quad 0x10670135278a3696, 0x00111076115537ce, 0x10660125268e26d6, 0x00111077115536ca
    .quad 0x1077003237ca359c, 0x001110671155268a, 0x1076002236ce25dc, 0x001110661155278e
    .quad 0x1161115125831214, 0x0010116010502596, 0x1160114124870254, 0x0010116110502492
    .quad 0x1171105635c3111e, 0x00101171105034d2, 0x1170104634c7015e, 0x00101170105035d6
    .quad 0x0000000000000000, 0x0000000000000000, 0x000000030000030a, 0x0001001101041145
    .quad 0x0001002401032482, 0x0010011610411248, 0x0001002701032788, 0x001101071145030d
    .quad 0x0003033c03083694, 0x01071173030d36c9, 0x0003033f0308359e, 0x010611620209278c
    .quad 0x00020318020b1216, 0x01171065134c2481, 0x0002031b020b111c, 0x01161074124835c4
    .quad 0x0135278936960328, 0x1077114436ca0133, 0x0135278a36960022, 0x1076115537ce1076
    .quad 0x013427ad379527aa, 0x10671052268b137b, 0x013427ae379524a0, 0x10661043278f023e
    .quad 0x013624b5359e35bc, 0x1170003735c737fa, 0x013624b6359e36b6, 0x1171002634c326bf
    .quad 0x01372491349d113e, 0x11600121258625b2, 0x01372492349d1234, 0x11610130248234f7
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002002402092480, 0x0001001201041249
    .quad 0x0027023f278a36b4, 0x00110132114536d8, 0x0025021b25831234, 0x0010012010412491
    .quad 0x0209248100020126, 0x0104124900030037, 0x020b24a5020b25a6, 0x0105125b0107127e
    .quad 0x022e26be27883792, 0x0115137b114636ef, 0x022c269a25811312, 0x01141369104224a6
    .quad 0x278b36b20121046e, 0x114536d80037030b, 0x27893696032820ee, 0x114436ca01331142
    .quad 0x27ac348d26ab32da, 0x115437ea117235d3, 0x27ae34a924a2165a, 0x115537f81076279a
    .quad 0x2582123301230548, 0x104124910034033c, 0x25801217032a21c8, 0x1040248301301175
    .quad 0x25a5100c26a933fc, 0x105025a3117135e4, 0x25a7102824a0177c, 0x105125b1107527ad
    .quad 0x0000000000000000, 0x0000000000000000, 0x00030036030a36b6, 0x00030036030c36db
    .quad 0x0036030b36b60104, 0x0036030c36db0001, 0x0035033d35bc37b2, 0x0035033a35d736da
    .quad 0x030a36b000070666, 0x030c36db00000006, 0x03093686030d30d0, 0x030f36ed030c36dd
    .quad 0x033c35bb36b10762, 0x033a35d736db0007, 0x033f358d35bb31d4, 0x033935e135d736dc
    .quad 0x36b101170764143c, 0x36db000100070015, 0x36b20121046e228a, 0x36d80037030b36ce
    .quad 0x3687021c31d21538, 0x36ed030d36dc0014, 0x3684022a32d8238e, 0x36ee033b35d036cf
    .quad 0x35bb37a70763125a, 0x35d736da00070013, 0x35b83791046924ec, 0x35d436ec030b36c8
    .quad 0x358d34ac31d5135e, 0x35e135d636dc0012, 0x358e349a32df25e8, 0x35e235e035d036c9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000102, 0x0000000000000001
    .quad 0x000100060103060a, 0x0000000000010006, 0x0001000701030708, 0x0000000000010007
    .quad 0x0001011001021224, 0x0000000100010013, 0x0001011101021326, 0x0000000100010012
    .quad 0x000001160001142e, 0x0000000100000015, 0x000001170001152c, 0x0000000100000014
    .quad 0x01170765143c6cb4, 0x000100070015006b, 0x01170764143c6db6, 0x000100070015006a
    .quad 0x01160763153f6abe, 0x000100070014006d, 0x01160762153f6bbc, 0x000100070014006c
    .quad 0x01160675153e7e90, 0x0001000600140078, 0x01160674153e7f92, 0x0001000600140079
    .quad 0x01170673143d789a, 0x000100060015007e, 0x01170672143d7998, 0x000100060015007f
    .quad 0x0000000000000000, 0x0000000000000000, 0x000000060001060a, 0x0000000000000006
    .quad 0x0007001307081224, 0x0000000000070012, 0x000700150709142e, 0x0000000000070014
    .quad 0x0007066706186cb4, 0x000000060006006a, 0x0007066106196abe, 0x000000060006006c
    .quad 0x0000067401107e90, 0x0000000600010078, 0x000006720111789a, 0x000000060001007e
    .quad 0x0765143a6cb50608, 0x00070015006b0110, 0x0765143c6cb40002, 0x00070015006b0116
    .quad 0x076214296bbd142c, 0x00070015006c0102, 0x0762142f6bbc1226, 0x00070015006c0104
    .quad 0x0762125d6aad6abc, 0x00070013006d017a, 0x0762125b6aac6cb6, 0x00070013006d017c
    .quad 0x0765124e6da57898, 0x00070013006a0168, 0x076512486da47e92, 0x00070013006a016e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001201021224, 0x0000000000010012
    .quad 0x0014016f143c6cb4, 0x000000010014006d, 0x0015017d153e7e90, 0x000000010015007f
    .quad 0x0102122200010608, 0x0001001300010117, 0x010312300103142c, 0x0001001300000105
    .quad 0x0116134d143d6abc, 0x000100120015017a, 0x0117135f153f7898, 0x0001001200140168
    .quad 0x143b6ca7070a122a, 0x0015006b01110770, 0x143a6cb50608000e, 0x0015006b01100762
    .quad 0x142f6dc813367e9e, 0x0015006a0105071d, 0x142e6dda12346cba, 0x0015006a0104070f
    .quad 0x15397e85070b1422, 0x0014007801100667, 0x15387e9706090606, 0x0014007801110675
    .quad 0x152d7fea13377896, 0x001400790104060a, 0x152c7ff812356ab2, 0x0014007901050618
    .quad 0x0000000000000000, 0x0000000000000000, 0x0006006d06186cb4, 0x000000000006006c
    .quad 0x006d061e6cb50608, 0x00000007006c0103, 0x006b06736aad6abc, 0x00000007006a016f
    .quad 0x06196ca601021228, 0x0006006a00060673, 0x061f6ccb071a7e9c, 0x0006006a0000061f
    .quad 0x06746ab86db71420, 0x0006006d006a0770, 0x06726ad56baf7894, 0x0006006d006c071c
    .quad 0x6ca1076714326c9e, 0x006b011107761442, 0x6ca7070a122a002a, 0x006b01110770142e
    .quad 0x6ccc017978876a96, 0x006b0116071a1541, 0x6cca01147e9f0622, 0x006b0116071c152d
    .quad 0x6ab86bc115307eb6, 0x006d017b07701231, 0x6abe6bac13281202, 0x006d017b0776125d
    .quad 0x6ad56ddf798578be, 0x006d017c071c1332, 0x6ad36db27f9d140a, 0x006d017c071a135e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000600010608, 0x0000000100000105
    .quad 0x00070013070a1228, 0x000100060105061e, 0x00070015070b1420, 0x000100070105071b
    .quad 0x00070665061a6c92, 0x000101170105125d, 0x00070663061b6a9a, 0x0001011601051358
    .quad 0x0000067601107eba, 0x0000011100001443, 0x00000670011178b2, 0x0000011000001546
    .quad 0x076714346c9f06de, 0x0111077714426dcf, 0x076714326c9e00d6, 0x0111077614426cca
    .quad 0x076014276b9514f6, 0x0110077115476bd1, 0x076014216b9412fe, 0x0110077015476ad4
    .quad 0x076012516a856a4c, 0x0110066015477f92, 0x076012576a846c44, 0x0110066115477e97
    .quad 0x076712426d8f7864, 0x011106661442798c, 0x076712446d8e7e6c, 0x0111066714427889
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001201021228, 0x000000060000061e
    .quad 0x0014016f14326c90, 0x00070012071b125b, 0x0015017d15307eb8, 0x00070014071b1445
    .quad 0x0102122e000d06dc, 0x00060672061f6dc9, 0x0103123c010f14f4, 0x00060674061f6bd7
    .quad 0x01161341143f6a4c, 0x0001066001047f92, 0x01171353153d7864, 0x000106660104798c
    .quad 0x14356c8d07dc100a, 0x077714446dcf0068, 0x14346c9f06de0222, 0x077714426dcf0676
    .quad 0x14216de213ee7c9a, 0x077014566ad41233, 0x14206df012ec6eb2, 0x077014506ad4142d
    .quad 0x15377ea307d116d6, 0x077112366bd06da1, 0x15367eb106d304fe, 0x077112306bd06bbf
    .quad 0x15237fcc13e37a46, 0x077612246ccb7ffa, 0x15227fde12e1686e, 0x077612226ccb79e4
    .quad 0x0000000000000000, 0x0000000000000000, 0x0006006d061a6c90, 0x000100120105125a
    .quad 0x006d061c6c9d06d2, 0x0014016914446dda, 0x006b06716a876a42, 0x0015017b15417f80
    .quad 0x061b6c8001001006, 0x0105125b0006016c, 0x061d6ced071a7c96, 0x0104124901031336
    .quad 0x06766a9c6d9d16d4, 0x0111133214426cb6, 0x06706af16b877a44, 0x0110132015477eec
    .quad 0x6c8b07b11610627e, 0x14456ddd016d0118, 0x6c8d07dc100a0eee, 0x14446dcf00681342
    .quad 0x6ce601ad7a8d64ac, 0x14516cb415296cc2, 0x6ce001c07c97083c, 0x14506ca6142c7e98
    .quad 0x6a906b3117107278, 0x15407f86016b0074, 0x6a966b5c110a1ee8, 0x15417f94006e122e
    .quad 0x6afd6d2d7b8d74aa, 0x15547eef152f6dae, 0x6afb6d407d97183a, 0x15557efd142a7ff4
    .quad 0x0000000000000000, 0x0000000000000000, 0x00000006000d06d0, 0x0006006c061e6ddd
    .quad 0x0007001d07d2102e, 0x006c061f6ddc0115, 0x0007001b07df16fe, 0x006a06736bc26cc8
    .quad 0x000b06b106166074, 0x061e6ddb00010606, 0x000b06b7061b66a4, 0x06186db7061f6bdb
    .quad 0x000c06ac01c4705a, 0x06726bc46ddd0713, 0x000c06aa01c9768a, 0x06746ba86bc36ace
    .quad 0x07b1161662732e5a, 0x6ddb010107061513, 0x07b11610627e288a, 0x6ddd016d011878ce
    .quad 0x07b6160b65a13e74, 0x6db7071e6ada1406, 0x07b6160d65ac38a4, 0x6db107726cc479db
    .quad 0x07ba10a764654e2e, 0x6bc56cda07071315, 0x07ba10a1646848fe, 0x6bc36cb601197ec8
    .quad 0x07bd10ba63b75e00, 0x6ba96ac56adb1200, 0x07bd10bc63ba58d0, 0x6baf6aa96cc57fdd
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001001001021022, 0x0000000100010113
    .quad 0x00160163163860ac, 0x000100070114066d, 0x00170173173a708e, 0x000100060115077e
    .quad 0x0100100002072266, 0x0000010001001306, 0x0101101003053244, 0x0000010101011215
    .quad 0x01161163143f42ca, 0x000101070014156b, 0x01171173153d52e8, 0x0001010600151478
    .quad 0x161762632f58cb94, 0x0101070715126b79, 0x161662732e5adbb6, 0x0101070615136a6a
    .quad 0x160163003960ab38, 0x0100070014066d14, 0x160063103862bb1a, 0x0100070114076c07
    .quad 0x171772632d5fe9f2, 0x010106071412787f, 0x171672732c5df9d0, 0x010106061413796c
    .quad 0x170173003b67895e, 0x0100060015067e12, 0x170073103a65997c, 0x0100060115077f01
    .quad 0x0000000000000000, 0x0000000000000000, 0x00060061061a60ac, 0x000000060007066c
    .quad 0x0063063862ab2264, 0x00070014076d1311, 0x0065065964b142c8, 0x00070012076a157d
    .quad 0x061760640d3ecb94, 0x0001060706146a79, 0x061160050b24ab38, 0x0001060106136c15
    .quad 0x0674665c6f95e9f0, 0x0006061301797968, 0x0672663d698f895c, 0x00060615017e7f04
    .quad 0x62652f39cd8e62ae, 0x070715146b7e117a, 0x62632f58cb940202, 0x070715126b791716
    .quad 0x62062901af2540ca, 0x070015006c13026b, 0x62002960a93f2066, 0x070015066c140407
    .quad 0x64724f5dc0b0a93a, 0x070613136d6a7b03, 0x64744f3cc6aac996, 0x070613156d6d7d6f
    .quad 0x64114965a21b8b5e, 0x070113076a076812, 0x64174904a401ebf2, 0x070113016a006e7e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002002202072264, 0x0001001301011317
    .quad 0x002f02cf2f5acb9a, 0x0015016a15056a1d, 0x002d02ed2d5de9fe, 0x001401791404790a
    .quad 0x02012207061a62ac, 0x010013000107176c, 0x02032225041d40c8, 0x010113130006047b
    .quad 0x022e20c82940a936, 0x0115126a14027d71, 0x022c20ea2b478b52, 0x0114127915036e66
    .quad 0x2f3bcdac60a92c6a, 0x15156b6d107b7675, 0x2f39cd8e62ae0e0e, 0x15146b7e117a6562
    .quad 0x2f14cf634ff3e7f0, 0x15006a07057e1c68, 0x2f16cf414df4c594, 0x15016a14047f0f7f
    .quad 0x2d3aefab66b34ec6, 0x1415786d117c6119, 0x2d38ef8964b46ca2, 0x1414787e107d720e
    .quad 0x2d15ed6449e9855c, 0x1400790704790b04, 0x2d17ed464beea738, 0x1401791405781813
    .quad 0x0000000000000000, 0x0000000000000000, 0x000d00c80d3ecb98, 0x0006006b06126a1e
    .quad 0x00ce0d5dcd806286, 0x006a06056b1a1756, 0x00c30d95c0bea91e, 0x006c066e6d087d48
    .quad 0x0d3ccbb602052e6a, 0x06156a6a07177574, 0x0d31cb7e0f3be5f2, 0x06136a0101051f6a
    .quad 0x0df2c6ebcf854cec, 0x067f6c6f6c0d6222, 0x0dffc623c2bb8774, 0x06796c046a1f083c
    .quad 0xcda160612154e1b2, 0x6b6b101070675030, 0xcdac60a92c6a2a2a, 0x6b6d107b76753a2e
    .quad 0xcd6f6d3cecd48334, 0x6b0116151b7d4766, 0xcd626df4e1ea48ac, 0x6b07167e1d6f2d78
    .quad 0xc09dabd72351cfd8, 0x6d7e7a7a77702544, 0xc090ab1f2e6f0440, 0x6d787a1171624f5a
    .quad 0xc053a68aeed1ad5e, 0x6d147c7f1c6a3212, 0xc05ea642e3ef66c6, 0x6d127c141a78580c
    .quad 0x0000000000000000, 0x0000000000000000, 0x000600630618628a, 0x000100170104175d
    .quad 0x0061063660832ebe, 0x00100170104175d0, 0x00670655669b4c34, 0x001101671145628d
    .quad 0x061762640f3eed98, 0x0101170705135b19, 0x0611620709268f12, 0x0100171004174c44
    .quad 0x067664526fbdc326, 0x0111167715522ec9, 0x0670643169a5a1ac, 0x0110166014563994
    .quad 0x60672137e7aab45c, 0x101170705134b197, 0x60612154e1b2d6d6, 0x101070675030a6ca
    .quad 0x6006270187299ae2, 0x100171004175c447, 0x600027628131f868, 0x100071174071d31a
    .quad 0x66704353e89459c4, 0x111067775427ea8e, 0x66764330ee8c3b4e, 0x111167605523fdd3
    .quad 0x661145658817777a, 0x1100660744669f5e, 0x661745068e0f15f0, 0x1101661045628803
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002002e02092ebc, 0x00070074071c75d7
    .quad 0x002102e72180edb8, 0x0071074670c35b68, 0x002302c92389c304, 0x0076073277df2ebf
    .quad 0x02032e090a32b65e, 0x071675630a2db681, 0x02012e27083b98e2, 0x071175170d31c356
    .quad 0x02222cee2bb25be6, 0x076772257aeeede9, 0x02202cc029bb755a, 0x076072517df2983e
    .quad 0x2135e784b6550e9e, 0x70775140b68b05a1, 0x2137e7aab45c2022, 0x70705134b1977076
    .quad 0x2114e56397d5e326, 0x70065606c6485ec9, 0x2116e54d95dccd9a, 0x70015672c1542b1e
    .quad 0x2336c98dbc67b8c0, 0x77612423bca6b320, 0x2334c9a3be6e967c, 0x77662457bbbac6f7
    .quad 0x2317cb6a9de75578, 0x77102365cc65e848, 0x2315cb449fee7bc4, 0x77172311cb799d9f
    .quad 0x0000000000000000, 0x0000000000000000, 0x000f00ee0f3cedb6, 0x0005005a05145b6d
    .quad 0x00e40f89e78ab6bc, 0x005005a05145b6d1, 0x00eb0f67e8b65b0a, 0x005505fa5451edbc
    .quad 0x0f3cedb6000b00b2, 0x05145b6d000a00b4, 0x0f33ed580f37ed04, 0x05115b37051e5bd9
    .quad 0x0fd8e23fe781b60e, 0x05445ecd514fb665, 0x0fd7e2d1e8bd5bb8, 0x05415e97545bed08
    .quad 0xe78bb6bb01a20d58, 0x5145b6d100b50a2f, 0xe784b6550e9ee0ee, 0x5140b68b05a15142
    .quad 0xe76fb932e628bbe4, 0x5115b37151f0bcfe, 0xe760b9dce9145652, 0x5110b32b54e4e793
    .quad 0xe8b75b0d01a90dea, 0x5451edbc00bf0a9b, 0xe8b85be30e95e05c, 0x5454ede605ab51f6
    .quad 0xe8535484e623bb56, 0x5401e81c51fabc4a, 0xe85c546ae91f56e0, 0x5404e84654eee727
    .quad 0x0000000000000000, 0x0000000000000000, 0x000a00b50a3cb6b6, 0x000a00b40a28b6db
    .quad 0x00b50a3cb6b70012, 0x00b40a28b6db0000, 0x00bf0a89bc8bb6a4, 0x00be0a9cbcf3b6db
    .quad 0x0a3db6b001100770, 0x0a28b6db00010007, 0x0a37b6050b2cb1c6, 0x0a22b66f0a29b6dc
    .quad 0x0a88bc8cb7a70762, 0x0a9cbcf3b6da0007, 0x0a82bc39bd9bb1d4, 0x0a96bc47bcf2b6dc
    .quad 0x36b101170764143d, 0x36db000100070015, 0x36bb01a20d58a28b, 0x36d100b50a2fb6ce
    .quad 0x36040b2bb1d3142f, 0x366f0a29b6dc0015, 0x360e0b9ebbefa299, 0x36650a9dbcf4b6ce
    .quad 0x3c8cb7a70674134d, 0x3cf3b6da00060012, 0x3c86b7120c48a5fb, 0x3cf9b66e0a2eb6c9
    .quad 0x3c39bd9bb0c3135f, 0x3c47bcf2b6dd0012, 0x3c33bd2ebaffa5e9, 0x3c4dbc46bcf5b6c9
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius32_nibbles
    .balign 64
gharial_table_frobenius32_nibbles:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000100010016, 0x0000000000000000, 0x0000000100010017, 0x0000000000000000
    .quad 0x0000000100000114, 0x0000000000000001, 0x0000000100000115, 0x0000000000000001
    .quad 0x0000000000010102, 0x0000000000000001, 0x0000000000010103, 0x0000000000000001
    .quad 0x0001010201141738, 0x0000000100010017, 0x0001010201141739, 0x0000000100010017
    .quad 0x000101030115172e, 0x0000000100010017, 0x000101030115172f, 0x0000000100010017
    .quad 0x000101030114162c, 0x0000000100010016, 0x000101030114162d, 0x0000000100010016
    .quad 0x000101020115163a, 0x0000000100010016, 0x000101020115163b, 0x0000000100010016
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010112, 0x0000000000000000
    .quad 0x000101130104174c, 0x0000000000000000, 0x000101130105165e, 0x0000000000000000
    .quad 0x0001011201150768, 0x0000000000010112, 0x000101120114067a, 0x0000000000010112
    .quad 0x0000000100111024, 0x0000000000010112, 0x0000000100101136, 0x0000000000010112
    .quad 0x00111131104665f0, 0x000101130105165f, 0x00111131104764e2, 0x000101130105165f
    .quad 0x00101022114272bc, 0x000101130105165f, 0x00101022114373ae, 0x000101130105165f
    .quad 0x0010102311536298, 0x000101130104174d, 0x001010231152638a, 0x000101130104174d
    .quad 0x00111130105775d4, 0x000101130104174d, 0x00111130105674c6, 0x000101130104174d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010104, 0x0000000000000000
    .quad 0x0000011301121658, 0x0000000000000001, 0x000001120113175c, 0x0000000000000001
    .quad 0x0001001001151050, 0x0000000100010105, 0x0001001101141154, 0x0000000100010105
    .quad 0x0001010300070608, 0x0000000100010104, 0x000101020006070c, 0x0000000100010104
    .quad 0x01131025077f64e2, 0x000001120112165e, 0x01131024077e65e6, 0x000001120112165e
    .quad 0x01131136066d72ba, 0x000001120112165f, 0x01131137066c73be, 0x000001120112165f
    .quad 0x01121035066a74b2, 0x000001130113175b, 0x01121034066b75b6, 0x000001130113175b
    .quad 0x01121126077862ea, 0x000001130113175a, 0x01121127077963ee, 0x000001130113175a
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011300171648, 0x0000000000000000
    .quad 0x01120105174b1130, 0x0000000000010112, 0x01130016175c0778, 0x0000000000010112
    .quad 0x01021034163b75a0, 0x000101130016175b, 0x01031127162c63e8, 0x000101130016175b
    .quad 0x0010113101706490, 0x0001011300171649, 0x00111022016772d8, 0x0001011300171649
    .quad 0x10220062628e65e4, 0x01130017174d164e, 0x10230171629973ac, 0x01130017174d164e
    .quad 0x1130016775c574d4, 0x01130017174c175c, 0x1131007475d2629c, 0x01130017174c175c
    .quad 0x1120105674b51044, 0x01120104175b0115, 0x1121114574a2060c, 0x01120104175b0115
    .quad 0x1032115363fe0174, 0x01120104175a0007, 0x1033104063e9173c, 0x01120104175a0007
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100010010, 0x0000000000000001
    .quad 0x0000000700060160, 0x0000000100010017, 0x0000000600070170, 0x0000000100010016
    .quad 0x0001010401141142, 0x0000000000010104, 0x0001010501151152, 0x0000000000010105
    .quad 0x0001010301121022, 0x0000000100000113, 0x0001010201131032, 0x0000000100000112
    .quad 0x0006060e067b73ac, 0x000101050113175d, 0x0006060f067a73bc, 0x000101050113175c
    .quad 0x00060609067d72cc, 0x000101040112174a, 0x00060608067c72dc, 0x000101040112174b
    .quad 0x0007070a076f62ee, 0x0001010501121659, 0x0007070b076e62fe, 0x0001010501121658
    .quad 0x0007070d0769638e, 0x000101040113164e, 0x0007070c0768639e, 0x000101040113164f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011301021120, 0x0000000000010112
    .quad 0x00070778070d74c0, 0x000101130105165e, 0x0006066b060f65e0, 0x000101130104174c
    .quad 0x0017175d163a74a4, 0x0000000100171649, 0x0016164e17386584, 0x000000010016175b
    .quad 0x0010102511370064, 0x0001011201120017, 0x0011113610351144, 0x0001011201130105
    .quad 0x00646481639e719a, 0x00161648175d066d, 0x00656592629c60ba, 0x00161648175c077f
    .quad 0x006363f96493055a, 0x0017175b16581033, 0x006262ea6591147a, 0x0017175b16591121
    .quad 0x007373dc75a4053e, 0x00161649174a1024, 0x007272cf74a6141e, 0x00161649174b1136
    .quad 0x007474a472a971fe, 0x0017175a164f067a, 0x007575b773ab60de, 0x0017175a164e0768
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000011501141040, 0x0000000100010105
    .quad 0x0001067a07796582, 0x000001120113175a, 0x0001076f066d75c2, 0x000001130112165f
    .quad 0x0115104701030708, 0x0001010500000115, 0x0115115200171748, 0x0001010400010010
    .quad 0x0114163d067a628a, 0x000100170113164f, 0x01141728076e72ca, 0x000100160112174a
    .quad 0x066b63e9113060b8, 0x0113175b00010778, 0x066b62fc102470f8, 0x0113175a0000067d
    .quad 0x066a65931649053a, 0x0113164901121022, 0x066a6486175d157a, 0x0113164801131127
    .quad 0x077e73ae103367b0, 0x0112165e0001066d, 0x077e72bb112777f0, 0x0112165f00000768
    .quad 0x077f75d4174a0232, 0x0112174c01121137, 0x077f74c1165e1272, 0x0112174d01131032
    .quad 0x0000000000000000, 0x0000000000000000, 0x0114076f17396480, 0x000101130016175a
    .quad 0x076e162a65831124, 0x01130016175a0115, 0x067a114572ba75a4, 0x01120105174c164f
    .quad 0x162c62fc16397692, 0x0016175a0114076f, 0x1738659301001212, 0x0017164901021035
    .quad 0x114274d673ba67b6, 0x0105174c164e067a, 0x105673b964830336, 0x0104165f16581120
    .quad 0x62ea016261be70d4, 0x175b0007066d060f, 0x63fe060d76871454, 0x175a0114067b1155
    .quad 0x65841748043d61f0, 0x164800111137071a, 0x6490102713040570, 0x1649010211211040
    .quad 0x74c6639e77870646, 0x174d175d07790160, 0x75d264f160be62c6, 0x174c164e076f163a
    .quad 0x73a875b412041762, 0x165e174b10230075, 0x72bc72db053d73e2, 0x165f16581035172f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000102, 0x0000000000000000
    .quad 0x000101140102162c, 0x0000000000000001, 0x000101150102172e, 0x0000000000000001
    .quad 0x0000001600011628, 0x0000000100000103, 0x000000170001172a, 0x0000000100000103
    .quad 0x0001010201030004, 0x0000000100000102, 0x0001010301030106, 0x0000000100000102
    .quad 0x0017173d163f1672, 0x000101150103162d, 0x0017173c163f1770, 0x000101150103162d
    .quad 0x00161629173d005e, 0x000101150103162c, 0x00161628173d015c, 0x000101150103162c
    .quad 0x0017172b163e005a, 0x000101140103172e, 0x0017172a163e0158, 0x000101140103172e
    .quad 0x0016163f173c1676, 0x000101140103172f, 0x0016163e173c1774, 0x000101140103172f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011201031024, 0x0000000000000000
    .quad 0x0007066b061f6298, 0x0000000000010113, 0x00060779071c72bc, 0x0000000000010113
    .quad 0x0016174d172d66d0, 0x0001011201021136, 0x0017165f162e76f4, 0x0001011201021136
    .quad 0x0011112611320448, 0x0001011201031025, 0x001010341031146c, 0x0001011201031025
    .quad 0x0175768266eb39c6, 0x00060778070c639c, 0x0174779067e829e2, 0x00060778070c639c
    .quad 0x017270e960f45b5e, 0x00060778070d628f, 0x017371fb61f74b7a, 0x00060778070d628f
    .quad 0x016361cf71c65f16, 0x0007066a060e72aa, 0x016260dd70c54f32, 0x0007066a060e72aa
    .quad 0x016467a477d93d8e, 0x0007066a060f73b9, 0x016566b676da2daa, 0x0007066a060f73b9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000601030608, 0x0000000000000001
    .quad 0x0113077f103274b0, 0x0000000100000011, 0x01120779113172b8, 0x0000000100000010
    .quad 0x00170071173a70a2, 0x000100070102071b, 0x00160077163976aa, 0x000100070102071a
    .quad 0x0104070e07080412, 0x000100060102070a, 0x01050708060b021a, 0x000100060102070b
    .quad 0x164961af719a29e0, 0x0113067b1121638a, 0x164861a970992fe8, 0x0113067b1121638b
    .quad 0x175a66d061a85d50, 0x0113067a1121639b, 0x175b66d660ab5b58, 0x0113067a1121639a
    .quad 0x165e61de66a05942, 0x0112067c10236491, 0x165f61d867a35f4a, 0x0112067c10236490
    .quad 0x174d66a176922df2, 0x0112067d10236480, 0x174c66a777912bfa, 0x0112067d10236481
    .quad 0x0000000000000000, 0x0000000000000000, 0x0114076e17386490, 0x0000000000010113
    .quad 0x076e162d65871260, 0x0001011200111120, 0x067a114372bf76f0, 0x0001011200101033
    .quad 0x162f61de17014966, 0x0115067d17386490, 0x173b66b000392df6, 0x0115067d17396583
    .quad 0x114177f372865b06, 0x0114076f172975b0, 0x1055709d65be3f96, 0x0114076f172874a3
    .quad 0x60ca0742495f2fe4, 0x066b017772bd62f8, 0x61de002c5e674b74, 0x066b017772bc63eb
    .quad 0x67a4116f2cd83d84, 0x066a006572ac73d8, 0x66b016013be05914, 0x066a006572ad72cb
    .quad 0x76e5669c5e5e6682, 0x077e070a65850668, 0x77f161f249660212, 0x077e070a6584077b
    .quad 0x718b70b13bd974e2, 0x077f061865941748, 0x709f77df2ce11072, 0x077f06186595165b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001011201021020, 0x0000000100000103
    .quad 0x0006066e060d62c2, 0x0001011501021728, 0x0007077c070f72e2, 0x000101140102162b
    .quad 0x0017174b16396084, 0x000101040102070c, 0x00161659173b70a4, 0x000101050102060f
    .quad 0x0011112510340246, 0x0000001100001024, 0x0010103711361266, 0x0000001000001127
    .quad 0x007171b677874952, 0x00101056113674b1, 0x007070a476855972, 0x00101057113675b2
    .quad 0x007777d8718a2b90, 0x0011114310346399, 0x007676ca70883bb0, 0x001111421034629a
    .quad 0x006666fd61be29d6, 0x00111152103473bd, 0x006767ef60bc39f6, 0x00111153103472be
    .quad 0x0060609367b34b14, 0x0010104711366495, 0x0061618166b15b34, 0x0010104611366596
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000700150240, 0x0001011201021137
    .quad 0x00040237036c2ba6, 0x00060779071a74d7, 0x00050230037929e6, 0x0007066b061865e0
    .quad 0x0103070816004d4a, 0x0017174b172f72ce, 0x0102070f16154f0a, 0x00161659162d63f9
    .quad 0x0107053f156c66ec, 0x0011103210350619, 0x01060538157964ac, 0x001011201137172e
    .quad 0x073239fb596155a4, 0x016762ea73ce1313, 0x073339fc597457e4, 0x016663f872cc0224
    .quad 0x07363bcc5a0d7e02, 0x0161659374d467c4, 0x07373bcb5a187c42, 0x0160648175d676f3
    .quad 0x06313ef34f6118ee, 0x017075a164e161dd, 0x06303ef44f741aae, 0x017174b365e370ea
    .quad 0x06353cc44c0d3348, 0x017672d863fb150a, 0x06343cc34c183108, 0x017773ca62f9043d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0115076b16386082, 0x000100070103061e
    .quad 0x067d137177974b20, 0x0112077f113073dc, 0x0768141a61af2ba2, 0x01130778103375c2
    .quad 0x163960870103041a, 0x0103061f01150669, 0x172c67ec173b6498, 0x0102061800160077
    .quad 0x104473f676944f3a, 0x00110160102575b5, 0x1151749d60ac2fb8, 0x00100167112673ab
    .quad 0x76854e7b102657c4, 0x113072ce067d0245, 0x77904910061e3746, 0x113172c9077e045b
    .quad 0x70f85d0a67b11ce4, 0x102275b1174d7199, 0x71ed5a6171897c66, 0x102375b6164e7787
    .quad 0x60bc2efc112553de, 0x103374d10768042c, 0x61a92997071d335c, 0x103274d6066b0232
    .quad 0x66c13d8d66b218fe, 0x112173ae165877f0, 0x67d43ae6708a787c, 0x112073a9175b71ee
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054917144b26, 0x0115067c172e72c9
    .quad 0x054917154a310666, 0x067c172e72c80110, 0x045f125c5d254d40, 0x0769115265e673d9
    .quad 0x16034f7c15285190, 0x172f73da0015146e, 0x17154a35023c1ab6, 0x163a75a6173b66a7
    .quad 0x134a58695f1957f6, 0x115364f472dd157e, 0x125c5d20480d1cd0, 0x1046628865f367b7
    .quad 0x4e6b107153ba3588, 0x73db0107146d020e, 0x4f7d153844ae7eae, 0x72ce077b034370c7
    .quad 0x4b220764198b33ee, 0x75a7162966a5031e, 0x4a34022d0e9f78c8, 0x74b21055718b71d7
    .quad 0x58685f0d46926418, 0x64f472dd14781660, 0x597e5a4451862f3e, 0x65e174a1035664a9
    .quad 0x5d2148180ca3627e, 0x628865f366b01770, 0x5c374d511bb72958, 0x639d638f719e65b9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000001
    .quad 0x0001000500120058, 0x0000000100010016, 0x000100050013005c, 0x0000000100010017
    .quad 0x0001000401140452, 0x0000000100010111, 0x0001000401150456, 0x0000000100010110
    .quad 0x000000010106040a, 0x0000000000000107, 0x000000010107040e, 0x0000000000000106
    .quad 0x0106051e136a5cce, 0x0000010601061772, 0x0106051e136b5cca, 0x0000010601061773
    .quad 0x0107051b13785c96, 0x0000010701071764, 0x0107051b13795c92, 0x0000010701071765
    .quad 0x0107051a127e589c, 0x0000010701071663, 0x0107051a127f5898, 0x0000010701071662
    .quad 0x0106051f126c58c4, 0x0000010601061675, 0x0106051f126d58c0, 0x0000010601061674
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000101160448, 0x0000000000010112
    .quad 0x01170548135c5d30, 0x000101130104174d, 0x01170549124a5978, 0x000101130105165f
    .quad 0x0116055d033e1f84, 0x0001011300020233, 0x0116055c02281bcc, 0x0001011300030321
    .quad 0x00010015106242b4, 0x000000000106157e, 0x00010014117446fc, 0x000000000107146c
    .quad 0x117756a426e3bb7c, 0x0107156b03082ac3, 0x117756a527f5bf34, 0x0107156b03092bd1
    .quad 0x106053ec35bfe64c, 0x01061478020c3d8e, 0x106053ed34a9e204, 0x01061478020d3c9c
    .quad 0x106153f925dda4f8, 0x01061478030a28f0, 0x106153f824cba0b0, 0x01061478030b29e2
    .quad 0x117656b13681f9c8, 0x0107156b020e3fbd, 0x117656b03797fd80, 0x0107156b020f3eaf
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000501000410, 0x0000000100010104
    .quad 0x0113055e12105962, 0x000001130113165d, 0x0112055b13105d72, 0x0000011201121759
    .quad 0x001401571406434a, 0x0000001400151540, 0x001501521506475a, 0x0000001500141444
    .quad 0x0107040906161a28, 0x000001070106031d, 0x0106040c07161e38, 0x0000010601070219
    .quad 0x146945cf7b3bbf34, 0x0001146d147b2ad7, 0x146845ca7a3bbb24, 0x0001146c147a2bd3
    .quad 0x157a4091692be656, 0x0001157e15683c8a, 0x157b4094682be246, 0x0001157f15693d8e
    .quad 0x147d44986f3dfc7e, 0x00011479146e3f97, 0x147c449d6e3df86e, 0x00011478146f3e93
    .quad 0x156e41c67d2da51c, 0x0001156a157d29ca, 0x156f41c37c2da10c, 0x0001156b157c28ce
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117045b16145920, 0x0001011300171649
    .quad 0x054d135f4c1e46e4, 0x01120104165c1578, 0x045a17045a0a1fc4, 0x01130017164b0331
    .quad 0x143e54cd2d61f834, 0x0014157d012e3e94, 0x152950963b75a114, 0x0015146e013928dd
    .quad 0x11734792617fbed0, 0x0106147917722bec, 0x106443c9776be7f0, 0x0107156a17653da5
    .quad 0x42cc6329c147b92a, 0x156a17643eb93ba3, 0x43db6772d753e00a, 0x156b16773eae2dea
    .quad 0x478170768d59ffce, 0x1478166028e52edb, 0x4696742d9b4da6ee, 0x1479177328f23892
    .quad 0x56f237e4ec26411e, 0x157e02193f970537, 0x57e533bffa32183e, 0x157f030a3f80137e
    .quad 0x53bf24bba03807fa, 0x146c031d29cb104f, 0x52a820e0b62c5eda, 0x146d020e29dc0606
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000500140042, 0x0000000100000015
    .quad 0x00070018017a05ae, 0x000100030014012b, 0x0006001d016e05ec, 0x000100020014013e
    .quad 0x0100050415104700, 0x0001010500151457, 0x0101050115044742, 0x0001010400151442
    .quad 0x0107051c146a42ae, 0x000001060001157c, 0x01060519147e42ec, 0x0000010700011569
    .quad 0x06141c496867e008, 0x0106020c14793982, 0x06151c4c6873e04a, 0x0106020d14793997
    .quad 0x06131c51691de5a6, 0x0107020f146d38a9, 0x06121c546909e5e4, 0x0107020e146d38bc
    .quad 0x0714194d7d77a708, 0x01070309146c2dd5, 0x071519487d63a74a, 0x01070308146c2dc0
    .quad 0x071319557c0da2a6, 0x0106030a14782cfe, 0x071219507c19a2e4, 0x0106030b14782ceb
    .quad 0x0000000000000000, 0x0000000000000000, 0x0117054e152a46a4, 0x000101120015147b
    .quad 0x076618cb6affffbe, 0x0111032214423be0, 0x06711d857fd5b91a, 0x0110023014572f9b
    .quad 0x17014b4c2c63fe02, 0x0016174f00383bde, 0x16164e023949b8a6, 0x0017165d002d2fa5
    .quad 0x10675387469c01bc, 0x0107146d147a003e, 0x117056c953b64718, 0x0106157f146f1445
    .quad 0x653cdd0bd159ca9e, 0x16623cb42fda6e31, 0x642bd845c4738c3a, 0x16633da62fcf7a4a
    .quad 0x625ac5c0bba63520, 0x17733f963b9855d1, 0x634dc08eae8c7384, 0x17723e843b8d41aa
    .quad 0x723d9647fd3a349c, 0x16742bfb2fe255ef, 0x732a9309e8107238, 0x16752ae92ff74194
    .quad 0x755b8e8c97c5cb22, 0x176528d93ba06e0f, 0x744c8bc282ef8d86, 0x176429cb3bb57a74
    .quad 0x0000000000000000, 0x0000000000000000, 0x011505421412430a, 0x0001011100141551
    .quad 0x067e1cb57a41b8bc, 0x01130233157c2fb1, 0x076b19f76e53fbb6, 0x0112032215683ae0
    .quad 0x1411421503041e08, 0x001515560016035d, 0x1504475717165d02, 0x001414470002160c
    .quad 0x126f5ea07945a6b4, 0x01061765156a2cec, 0x137a5be26d57e5be, 0x01071674157e39bd
    .quad 0x7862b022247b8e36, 0x146f29df164d7d58, 0x7977b5603069cd3c, 0x146e28ce16596809
    .quad 0x7e1cac975e3a368a, 0x157c2bec033152e9, 0x7f09a9d54a287580, 0x157d2afd032547b8
    .quad 0x6c73f237277f903e, 0x147a3c89165b7e05, 0x6d66f775336dd334, 0x147b3d98164f6b54
    .quad 0x6a0dee825d3e2882, 0x15693eba032751b4, 0x6b18ebc0492c6b88, 0x15683fab033344e5
    .quad 0x0000000000000000, 0x0000000000000000, 0x033d08a33849bcb6, 0x00020226002d2fa7
    .quad 0x09b43d06a99c449c, 0x0227013e2ea41218, 0x0a8935a591d5f82a, 0x022503182e893dbf
    .quad 0x3a61b37d2c5fd4ba, 0x013829da14127a7b, 0x395cbbde1416680c, 0x013a2bfc143f55dc
    .quad 0x33d58e7b85c39026, 0x031f28e43ab66863, 0x30e886d8bd8a2c90, 0x031d2ac23a9b47c4
    .quad 0xa47c6439faf7e1f8, 0x28da071478681b57, 0xa7416c9ac2be5d4e, 0x28d80532784534f0
    .quad 0xadc8593f536ba564, 0x2afd062a56cc094f, 0xaef5519c6b2219d2, 0x2aff040c56e126e8
    .quad 0x9e1dd744d6a83542, 0x29e22ece6c7a612c, 0x9d20dfe7eee189f4, 0x29e02ce86c574e8b
    .quad 0x97a9ea427f3471de, 0x2bc52ff042de7334, 0x9494e2e1477dcd68, 0x2bc72dd642f35c93
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000401020408, 0x0000000100000102
    .quad 0x01100552122458b2, 0x0001011401031628, 0x0111055613265cba, 0x000101150103172a
    .quad 0x0016005b162c5aa6, 0x0001001301021327, 0x0017005f172e5eae, 0x0001001201021225
    .quad 0x0106050904080214, 0x000001070001050f, 0x0107050d050a061c, 0x000001060001040d
    .quad 0x176348e14c887590, 0x0107137f051d58fd, 0x176248e54d8a7198, 0x0107137e051d59ff
    .quad 0x16734db35eac2d22, 0x0106126b041e4ed5, 0x16724db75fae292a, 0x0106126a041e4fd7
    .quad 0x177548ba5aa42f36, 0x0106136c041f4bda, 0x177448be5ba62b3e, 0x0106136d041f4ad8
    .quad 0x16654de848807784, 0x01071278051c5df2, 0x16644dec4982738c, 0x01071279051c5cf0
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054b14284090, 0x0001011201031025
    .quad 0x06771fb37ae78846, 0x0007066a070967c0, 0x07611af86ecfc8d6, 0x00060778060a77e5
    .quad 0x1717483d3861b92e, 0x0101131503113329, 0x16014d762c49f9be, 0x010012070212230c
    .quad 0x1160578e42863168, 0x0106157f041854e9, 0x107652c556ae71f8, 0x0107146d051b44cc
    .quad 0x735bb212ac72202c, 0x06136b161e4ad559, 0x724db759b85a60bc, 0x06126a041f49c57c
    .quad 0x752cada1d695a86a, 0x06146d7c1943b299, 0x743aa8eac2bde8fa, 0x06156c6e1840a2bc
    .quad 0x644cfa2f94139902, 0x071278031d5be670, 0x655aff64803bd992, 0x071379111c58f655
    .quad 0x623be59ceef41144, 0x07157e691a5281b0, 0x632de0d7fadc51d4, 0x07147f7b1b519195
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002011b02041822, 0x000100060102060c
    .quad 0x03330dcc3479d2e2, 0x0112077a102375f6, 0x03310cd7367dcac0, 0x0113077c112173fa
    .quad 0x002f16f02e4fccbc, 0x00150168152b6bc3, 0x002d17eb2c4bd49e, 0x0014016e14296dcf
    .quad 0x031c1b3c1a361e5e, 0x0107061205081e35, 0x031e1a271832067c, 0x01060614040a1839
    .quad 0x3aacfbd1cdca62b2, 0x156d6f1947b4d318, 0x3aaefacacfce7a90, 0x156c6f1f46b6d514
    .quad 0x399ff61df9b3b050, 0x147f68635797a6ee, 0x399df706fbb7a872, 0x147e68655695a0e2
    .quad 0x3a83ed21e385ae0e, 0x15786e71529fb8db, 0x3a81ec3ae181b62c, 0x15796e77539dbed7
    .quad 0x39b0e0edd7fc7cec, 0x146a690b42bccd2d, 0x39b2e1f6d5f864ce, 0x146b690d43becb21
    .quad 0x0000000000000000, 0x0000000000000000, 0x033e0a8038739066, 0x0114076f162e60db
    .quad 0x0b973f16845e6bc2, 0x0679136674f240af, 0x08a93596bc2dfba4, 0x076d140962dc2074
    .quad 0x3b499c833b13ee92, 0x1513696f3848a88c, 0x3877960303607ef4, 0x14076e002e66c857
    .quad 0x30dea395bf4d8550, 0x136a7a094cbae823, 0x33e0a915873e1536, 0x127e7d665a9488f8
    .quad 0x88bc56b8efe276b6, 0x7e7a715593efa05c, 0x8b825c38d791e6d0, 0x7f6e763a85c1c087
    .quad 0x832b69ae6bbc1d74, 0x78036233e71de0f3, 0x8015632e53cf8d12, 0x7917655cf1338028
    .quad 0xb3f5ca3bd4f19824, 0x6b69183aaba708d0, 0xb0cbc0bbec820842, 0x6a7d1f55bd89680b
    .quad 0xb862f52d50aff3e6, 0x6d100b5cdf55487f, 0xbb5cffad68dc6380, 0x6c040c33c97b28a4
    .quad 0x0000000000000000, 0x0000000000000000, 0x0116054814284286, 0x000001170001152e
    .quad 0x06741d9f78f3a55a, 0x0116022d142f294d, 0x076218d76cdbe7dc, 0x0116033a142e3c63
    .quad 0x1715491d3a658c0a, 0x0116135d143f7bae, 0x16034c552e4dce8c, 0x0116124a143e6e80
    .quad 0x1161548242962950, 0x00001170001052e3, 0x107751ca56be6bd6, 0x00001067001147cd
    .quad 0x705391f2b523cc0a, 0x1077318e56d9ef46, 0x714594baa10b8e8c, 0x1077309956d8fa68
    .quad 0x76278c6dcdd06950, 0x116133a342f6c60b, 0x77318925d9f82bd6, 0x116132b442f7d325
    .quad 0x6746d8ef8f464000, 0x116122d342e694e8, 0x6650dda79b6e0286, 0x116123c442e781c6
    .quad 0x6132c570f7b5e55a, 0x107720fe56c9bda5, 0x6024c038e39da7dc, 0x107721e956c8a88b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001022d00102b6c, 0x0116045f142857ab
    .quad 0x022b05422822473a, 0x07631fb06cc88c2f, 0x022a076f28326c56, 0x06751bef78e0db84
    .quad 0x032a24b63b15d09a, 0x16035a402f5cf5a8, 0x032b269b3b05fbf6, 0x17155e1f3b74a203
    .quad 0x010121f4133797a0, 0x116045f043947987, 0x010023d91327bccc, 0x107641af57bc2e2c
    .quad 0x27fd7b58d7bd7278, 0x6122a376f6840cae, 0x27fc7975d7ad5914, 0x6034a729e2ac5b05
    .quad 0x25d67e1aff9f3542, 0x6641bcc69a4c8081, 0x25d77c37ff8f1e2e, 0x6757b8998e64d72a
    .quad 0x24d75feeeca8a2e2, 0x7721f936d9d8f906, 0x24d65dc3ecb8898e, 0x7637fd69cdf0aead
    .quad 0x26fc5aacc48ae5d8, 0x7042e686b5107529, 0x26fd5881c49aceb4, 0x7154e2d9a1382282
    .quad 0x0000000000000000, 0x0000000000000000, 0x033d0b9a3a658e36, 0x0117067315297ff0
    .quad 0x08a134acb71dc91c, 0x045818c251baf0e3, 0x0b9c3f368d78472a, 0x054f1eb144938f13
    .quad 0x3a648f21023c1ebc, 0x15297ff1022b0ced, 0x395984bb3859908a, 0x143e79821702731d
    .quad 0x32c5bb8db521d7a0, 0x117167335391fc0e, 0x31f8b0178f445996, 0x1066614046b883fe
    .quad 0xb60ecc561ba779fa, 0x51baf1f00dea3b21, 0xb533c7cc21c2f7cc, 0x50adf78318c344d1
    .quad 0xbeaff8faacbab0e6, 0x55e2e9325c50cbc2, 0xbd92f36096df3ed0, 0x54f5ef414979b432
    .quad 0x8c6a4377199b6746, 0x44938e010fc137cc, 0x8f5748ed23fee970, 0x458488721ae8483c
    .quad 0x84cb77dbae86ae5a, 0x40cb96c35e7bc72f, 0x87f67c4194e3206c, 0x41dc90b04b52b8df
    .quad 0x0000000000000000, 0x0000000000000000, 0x033b0ec8392bcb20, 0x022b0deb2e4af2c8
    .quad 0x0ec93838cb321740, 0x0deb2e4af2c90003, 0x0df236f0f219dc60, 0x0fc023a1dc83f2cb
    .quad 0x392fcf6c051b40c2, 0x2e4bf3db0107156a, 0x3a14c1a43c308be2, 0x2c60fe302f4de7a2
    .quad 0x37e6f754ce295782, 0x23a0dd91f3ce1569, 0x34ddf99cf7029ca2, 0x218bd07add84e7a1
    .quad 0x4e6b107153ba3589, 0x73db0107146d020e, 0x4d501eb96a91fea9, 0x71f00cec3a27f0c6
    .quad 0x40a22849988822c9, 0x7e302f4de6a4020d, 0x43992681a1a3e9e9, 0x7c1b22a6c8eef0c5
    .quad 0x7744df1d56a1754b, 0x5d90f2dc156a1764, 0x747fd1d56f8abe6b, 0x5fbbff373b20e5ac
    .quad 0x798de7259d93620b, 0x507bdc96e7a31767, 0x7ab6e9eda4b8a92b, 0x5250d17dc9e9e5af
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius64_nibbles
    .balign 64
gharial_table_frobenius64_nibbles:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .quad 0x0000000000010102, 0x0000000000000000, 0x0000000000010103, 0x0000000000000000
    .quad 0x0000000100010004, 0x0000000000000000, 0x0000000100010005, 0x0000000000000000
    .quad 0x0000000100000106, 0x0000000000000000, 0x0000000100000107, 0x0000000000000000
    .quad 0x0001010301060408, 0x0000000000000000, 0x0001010301060409, 0x0000000000000000
    .quad 0x000101030107050a, 0x0000000000000000, 0x000101030107050b, 0x0000000000000000
    .quad 0x000101020107040c, 0x0000000000000000, 0x000101020107040d, 0x0000000000000000
    .quad 0x000101020106050e, 0x0000000000000000, 0x000101020106050f, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000001
    .quad 0x0001010200101020, 0x0000000000010102, 0x0001010300101030, 0x0000000000010103
    .quad 0x0001001400100040, 0x0000000100010005, 0x0001001500100050, 0x0000000100010004
    .quad 0x0000011600001060, 0x0000000100000107, 0x0000011700001070, 0x0000000100000106
    .quad 0x0116143810604080, 0x000101030107050b, 0x0116143910604090, 0x000101030107050a
    .quad 0x0117153a107050a0, 0x0001010301060409, 0x0117153b107050b0, 0x0001010301060408
    .quad 0x0117142c107040c0, 0x000101020106050e, 0x0117142d107040d0, 0x000101020106050f
    .quad 0x0116152e106050e0, 0x000101020107040c, 0x0116152f106050f0, 0x000101020107040d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000102, 0x0000000000000000
    .quad 0x0000000001030004, 0x0000000000000000, 0x0000000001030106, 0x0000000000000000
    .quad 0x0000010201020408, 0x0000000000000000, 0x000001020102050a, 0x0000000000000000
    .quad 0x000001020001040c, 0x0000000000000000, 0x000001020001050e, 0x0000000000000000
    .quad 0x0103010704080010, 0x0000000000000000, 0x0103010704080112, 0x0000000000000000
    .quad 0x01030107050b0014, 0x0000000000000000, 0x01030107050b0116, 0x0000000000000000
    .quad 0x01030005050a0418, 0x0000000000000000, 0x01030005050a051a, 0x0000000000000000
    .quad 0x010300050409041c, 0x0000000000000000, 0x010300050409051e, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000102
    .quad 0x0103000410300040, 0x0000000001030004, 0x0103010610301060, 0x0000000001030106
    .quad 0x0102142810204080, 0x000001020102050a, 0x0102152a102050a0, 0x0000010201020408
    .quad 0x0001142c001040c0, 0x000001020001050e, 0x0001152e001050e0, 0x000001020001040c
    .quad 0x1438106040800100, 0x01030107050b0117, 0x1438116240801120, 0x01030107050b0015
    .quad 0x153b106450b00140, 0x0103010704080113, 0x153b116650b01160, 0x0103010704080011
    .quad 0x153a044850a04180, 0x010300050409041d, 0x153a054a50a051a0, 0x010300050409051f
    .quad 0x1439044c409041c0, 0x01030005050a0419, 0x1439054e409051e0, 0x01030005050a051b
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010004, 0x0000000000000000
    .quad 0x0000000101060408, 0x0000000000000000, 0x000000010107040c, 0x0000000000000000
    .quad 0x0001000500000010, 0x0000000000000000, 0x0001000500010014, 0x0000000000000000
    .quad 0x0001000401060418, 0x0000000000000000, 0x000100040107041c, 0x0000000000000000
    .quad 0x0107050a00101020, 0x0000000000000001, 0x0107050a00111024, 0x0000000000000001
    .quad 0x0107050b01161428, 0x0000000000000001, 0x0107050b0117142c, 0x0000000000000001
    .quad 0x0106050f00101030, 0x0000000000000001, 0x0106050f00111034, 0x0000000000000001
    .quad 0x0106050e01161438, 0x0000000000000001, 0x0106050e0117143c, 0x0000000000000001
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000010004
    .quad 0x0106041810604080, 0x0000000101060409, 0x0107041c107040c0, 0x000000010107040d
    .quad 0x0010004000000100, 0x0001000500010015, 0x0011004400100140, 0x0001000500000011
    .quad 0x0116045810604180, 0x000100040107041c, 0x0117045c107041c0, 0x0001000401060418
    .quad 0x1060408001010202, 0x0107050b0117153b, 0x1061408401110242, 0x0107050b0116153f
    .quad 0x1166449811614282, 0x0107050a00111132, 0x1167449c117142c2, 0x0107050a00101136
    .quad 0x107040c001010302, 0x0106050e0116152e, 0x107140c401110342, 0x0106050e0117152a
    .quad 0x117644d811614382, 0x0106050f00101127, 0x117744dc117143c2, 0x0106050f00111123
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001020408, 0x0000000000000000
    .quad 0x0000010304080010, 0x0000000000000000, 0x00000103050a0418, 0x0000000000000000
    .quad 0x0102050a00001020, 0x0000000000000000, 0x0102050a01021428, 0x0000000000000000
    .quad 0x0102040904081030, 0x0000000000000000, 0x01020409050a1438, 0x0000000000000000
    .quad 0x050b001410300040, 0x0000000000000103, 0x050b001411320448, 0x0000000000000103
    .quad 0x050b011714380050, 0x0000000000000103, 0x050b0117153a0458, 0x0000000000000103
    .quad 0x0409051e10301060, 0x0000000000000103, 0x0409051e11321468, 0x0000000000000103
    .quad 0x0409041d14381070, 0x0000000000000103, 0x0409041d153a1478, 0x0000000000000103
    .quad 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000001020408
    .quad 0x0408102040800100, 0x0000010304080113, 0x050a142850a04180, 0x00000103050a051b
    .quad 0x1020408000010200, 0x0102050a0102152a, 0x1122448810214280, 0x0102050a00001122
    .quad 0x142850a040810300, 0x01020409050a1439, 0x152a54a850a14380, 0x0102040904081031
    .quad 0x4080010103000606, 0x050b0117153b1167, 0x4182050913204686, 0x050b01171439156f
    .quad 0x4488112143800706, 0x050b001411331074, 0x458a152953a04786, 0x050b00141031147c
    .quad 0x50a0418103010406, 0x0409041d1439044d, 0x51a2458913214486, 0x0409041d153b0045
    .quad 0x54a851a143810506, 0x0409051e1031055e, 0x55aa55a953a14586, 0x0409051e11330156
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000100000010, 0x0000000000000000
    .quad 0x0001010200101020, 0x0000000000000000, 0x0001010300101030, 0x0000000000000000
    .quad 0x0001001400100040, 0x0000000000000001, 0x0001001500100050, 0x0000000000000001
    .quad 0x0000011600001060, 0x0000000000000001, 0x0000011700001070, 0x0000000000000001
    .quad 0x0116143810604080, 0x0000000000010103, 0x0116143910604090, 0x0000000000010103
    .quad 0x0117153a107050a0, 0x0000000000010103, 0x0117153b107050b0, 0x0000000000010103
    .quad 0x0117142c107040c0, 0x0000000000010102, 0x0117142d107040d0, 0x0000000000010102
    .quad 0x0116152e106050e0, 0x0000000000010102, 0x0116152f106050f0, 0x0000000000010102
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000100000011
    .quad 0x0000000001010200, 0x0001010200111122, 0x0000000001010300, 0x0001010300111133
    .quad 0x0000010001000402, 0x0001001500110045, 0x0000010001000502, 0x0001001400110054
    .quad 0x0000010000010602, 0x0000011700001167, 0x0000010000010702, 0x0000011600001176
    .quad 0x0101030106060a06, 0x0117153b1167458b, 0x0101030106060b06, 0x0117153a1167459a
    .quad 0x0101030107070806, 0x01161439117654a9, 0x0101030107070906, 0x01161438117654b8
    .quad 0x0101020107060e04, 0x0116152e117645ce, 0x0101020107060f04, 0x0116152f117645df
    .quad 0x0101020106070c04, 0x0117142c116754ec, 0x0101020106070d04, 0x0117142d116754fd
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010200001020, 0x0000000000000000
    .quad 0x0103000410300040, 0x0000000000000000, 0x0103010610301060, 0x0000000000000000
    .quad 0x0102142810204080, 0x0000000000000102, 0x0102152a102050a0, 0x0000000000000102
    .quad 0x0001142c001040c0, 0x0000000000000102, 0x0001152e001050e0, 0x0000000000000102
    .quad 0x1438106040800100, 0x0000000001030107, 0x1438116240801120, 0x0000000001030107
    .quad 0x153b106450b00140, 0x0000000001030107, 0x153b116650b01160, 0x0000000001030107
    .quad 0x153a044850a04180, 0x0000000001030005, 0x153a054a50a051a0, 0x0000000001030005
    .quad 0x1439044c409041c0, 0x0000000001030005, 0x1439054e409051e0, 0x0000000001030005
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000010200001122
    .quad 0x0000000103000400, 0x0103000411330044, 0x0000000103010600, 0x0103010611331166
    .quad 0x0001020102040a04, 0x0102152a1122458a, 0x0001020102050804, 0x01021428112254a8
    .quad 0x0001020001040e04, 0x0001152e001145ce, 0x0001020001050c04, 0x0001142c001154ec
    .quad 0x030107040a06120e, 0x153b1167458b0016, 0x030107040a07100e, 0x153b1065458b1134
    .quad 0x030107050906160e, 0x1438116354b80052, 0x030107050907140e, 0x1438106154b81170
    .quad 0x030005050802180a, 0x1439044d54a9459c, 0x0300050508031a0a, 0x1439054f54a954be
    .quad 0x030005040b021c0a, 0x153a0449459a45d8, 0x030005040b031e0a, 0x153a054b459a54fa
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001000400100040, 0x0000000000000000
    .quad 0x0106041810604080, 0x0000000000000001, 0x0107041c107040c0, 0x0000000000000001
    .quad 0x0010004000000100, 0x0000000000010005, 0x0011004400100140, 0x0000000000010005
    .quad 0x0116045810604180, 0x0000000000010004, 0x0117045c107041c0, 0x0000000000010004
    .quad 0x1060408001010200, 0x000000010107051a, 0x1061408401110240, 0x000000010107051a
    .quad 0x1166449811614280, 0x000000010107051b, 0x1167449c117142c0, 0x000000010107051b
    .quad 0x107040c001010300, 0x000000010106051f, 0x107140c401110340, 0x000000010106051f
    .quad 0x117644d811614380, 0x000000010106051e, 0x117744dc117143c0, 0x000000010106051e
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0001000400110044
    .quad 0x0000010106040802, 0x0106041911664489, 0x0000010107040c02, 0x0107041d117744cd
    .quad 0x010005000002100a, 0x0011004500010115, 0x010005000102140a, 0x0010004100100151
    .quad 0x0100040106061808, 0x0117045c1167459c, 0x0100040107061c08, 0x01160458117645d8
    .quad 0x07050a02121e2a36, 0x1167458b0016163a, 0x07050a02131e2e36, 0x1166458f0007167e
    .quad 0x07050b03141a2234, 0x10614192117052b3, 0x07050b03151a2634, 0x10604196116152f7
    .quad 0x06050f02121c3a3c, 0x117645ce0017172f, 0x06050f02131c3e3c, 0x117745ca0006176b
    .quad 0x06050e031418323e, 0x107041d7117153a6, 0x06050e031518363e, 0x107141d3116053e2
    .quad 0x0000000000000000, 0x0000000000000000, 0x0102040810204080, 0x0000000000000000
    .quad 0x0408102040800100, 0x0000000000000103, 0x050a142850a04180, 0x0000000000000103
    .quad 0x1020408000010200, 0x000000000102050a, 0x1122448810214280, 0x000000000102050a
    .quad 0x142850a040810300, 0x0000000001020409, 0x152a54a850a14380, 0x0000000001020409
    .quad 0x4080010103000400, 0x00000103050b1024, 0x4182050913204480, 0x00000103050b1024
    .quad 0x4488112143800500, 0x00000103050b1127, 0x458a152953a04580, 0x00000103050b1127
    .quad 0x50a0418103010600, 0x000001030409152e, 0x51a2458913214680, 0x000001030409152e
    .quad 0x54a851a143810700, 0x000001030409142d, 0x55aa55a953a14780, 0x000001030409142d
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0102040811224488
    .quad 0x0001030408001206, 0x0408112344880013, 0x000103050a041a06, 0x050a152b55aa449b
    .quad 0x02050a0002142a14, 0x1122458a0103172b, 0x02050a0100102214, 0x10204182102153a3
    .quad 0x020409040a143812, 0x152a54a9458b1738, 0x0204090508103012, 0x142850a154a953b0
    .quad 0x0b0016163a16624e, 0x458b0016163a1662, 0x0b00161738126a4e, 0x4489041e071852ea
    .quad 0x0b01151232167048, 0x4183113552b21671, 0x0b01151330127848, 0x4081153d439052f9
    .quad 0x09051c163802485a, 0x54a9459c17390149, 0x09051c173a06405a, 0x55ab4194061b45c1
    .quad 0x09041f1230025a5c, 0x50a154bf53b1015a, 0x09041f133206525c, 0x51a350b7429345d2
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000100, 0x0000000000000001
    .quad 0x0000000001010200, 0x0000000000010102, 0x0000000001010300, 0x0000000000010103
    .quad 0x0000010001000400, 0x0000000100010004, 0x0000010001000500, 0x0000000100010005
    .quad 0x0000010000010600, 0x0000000100000106, 0x0000010000010700, 0x0000000100000107
    .quad 0x0101030106040800, 0x0001010301060408, 0x0101030106040900, 0x0001010301060409
    .quad 0x0101030107050a00, 0x000101030107050a, 0x0101030107050b00, 0x000101030107050b
    .quad 0x0101020107040c00, 0x000101020107040c, 0x0101020107040d00, 0x000101020107040d
    .quad 0x0101020106050e00, 0x000101020106050e, 0x0101020106050f00, 0x000101020106050f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010000001002, 0x0000000100000111
    .quad 0x0101020010122204, 0x0001010201101322, 0x0101030010123206, 0x0001010301101233
    .quad 0x010014021002400a, 0x0001011501110545, 0x0100150210025008, 0x0001011401110454
    .quad 0x000116020010620e, 0x0000001700011667, 0x000117020010720c, 0x0000001600011776
    .quad 0x16163a16624e8a16, 0x0016163a16624e8a, 0x16163b16624e9a14, 0x0016163b16624f9b
    .quad 0x17173816725ca812, 0x0017173817725da8, 0x17173916725cb810, 0x0017173917725cb9
    .quad 0x17162e14724cca1c, 0x0017172f17734bcf, 0x17162f14724cda1e, 0x0017172e17734ade
    .quad 0x16172c14625ee818, 0x0016162d166358ed, 0x16172d14625ef81a, 0x0016162c166359fc
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000010200, 0x0000000000000102
    .quad 0x0000000103000400, 0x0000000001030004, 0x0000000103010600, 0x0000000001030106
    .quad 0x0001020102040800, 0x0000010201020408, 0x0001020102050a00, 0x000001020102050a
    .quad 0x0001020001040c00, 0x000001020001040c, 0x0001020001050e00, 0x000001020001050e
    .quad 0x0301070408001000, 0x0103010704080011, 0x0301070408011200, 0x0103010704080113
    .quad 0x030107050b001400, 0x01030107050b0015, 0x030107050b011600, 0x01030107050b0117
    .quad 0x030005050a041800, 0x01030005050a0419, 0x030005050a051a00, 0x01030005050a051b
    .quad 0x0300050409041c00, 0x010300050409041d, 0x0300050409051e00, 0x010300050409051f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001020000102204, 0x0000010200011322
    .quad 0x0300041032064008, 0x0103000512330445, 0x030106103216620c, 0x0103010712321767
    .quad 0x02142a1422448a14, 0x0103172b13274f8b, 0x021528142254a810, 0x0103162913265ca9
    .quad 0x01142e041042ca1c, 0x0000172e01144bce, 0x01152c041052e818, 0x0000162c011558ec
    .quad 0x3a16624e8a17022c, 0x163a16624e8a1702, 0x3a17604e8a072028, 0x163a17604e8b0420
    .quad 0x3916665eb8114224, 0x173916675cb91347, 0x3917645eb8016020, 0x173917655cb80065
    .quad 0x3802485aa8538838, 0x173901495dad5889, 0x38034a5aa843aa3c, 0x1739004b5dac4bab
    .quad 0x3b024c4a9a55c830, 0x163a014c4f9e5ccc, 0x3b034e4a9a45ea34, 0x163a004e4f9f4fee
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000001000400, 0x0000000000010004
    .quad 0x0000010106040800, 0x0000000101060408, 0x0000010107040c00, 0x000000010107040c
    .quad 0x0100050000001000, 0x0001000500000010, 0x0100050001001400, 0x0001000500010014
    .quad 0x0100040106041800, 0x0001000401060418, 0x0100040107041c00, 0x000100040107041c
    .quad 0x07050a0010102002, 0x0107050a00101120, 0x07050a0011102402, 0x0107050a00111124
    .quad 0x07050b0116142802, 0x0107050b01161528, 0x07050b0117142c02, 0x0107050b0117152c
    .quad 0x06050f0010103002, 0x0106050f00101130, 0x06050f0011103402, 0x0106050f00111134
    .quad 0x06050e0116143802, 0x0106050e01161538, 0x06050e0117143c02, 0x0106050e0117153c
    .quad 0x0000000000000000, 0x0000000000000000, 0x0100040010024008, 0x0001000401110444
    .quad 0x06041812624c8812, 0x0106051817624d88, 0x07041c12724ec81a, 0x0107051c167349cc
    .quad 0x1002400a0003002a, 0x0111054501011415, 0x1102440a10014022, 0x0110054100101051
    .quad 0x16065818624f8838, 0x0017005d1663599d, 0x17065c18724dc830, 0x0016005917725dd9
    .quad 0x624e8a17032c2874, 0x16624e8a17032c28, 0x634e8e17132e687c, 0x16634e8e1612286c
    .quad 0x644a92056160a066, 0x17644b92006161a0, 0x654a96057162e06e, 0x17654b96017065e4
    .quad 0x724cca1d032f285e, 0x17734bcf1602383d, 0x734cce1d132d6856, 0x17724bcb17133c79
    .quad 0x7448d20f6163a04c, 0x16754ed7016075b5, 0x7548d60f7161e044, 0x16744ed3007171f1
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000102040800, 0x0000000001020408
    .quad 0x0001030408001000, 0x0000010304080010, 0x000103050a041800, 0x00000103050a0418
    .quad 0x02050a0000102000, 0x0102050a00001021, 0x02050a0102142800, 0x0102050a01021429
    .quad 0x0204090408103000, 0x0102040904081031, 0x020409050a143800, 0x01020409050a1439
    .quad 0x0b00141030004206, 0x050b001410310246, 0x0b00141132044a06, 0x050b00141133064e
    .quad 0x0b01171438005206, 0x050b011714390256, 0x0b0117153a045a06, 0x050b0117153b065e
    .quad 0x09051e1030106206, 0x0409051e10311267, 0x09051e1132146a06, 0x0409051e1133166f
    .quad 0x09041d1438107206, 0x0409041d14391277, 0x09041d153a147a06, 0x0409041d153b167f
    .quad 0x0000000000000000, 0x0000000000000000, 0x0204081022448810, 0x0102040913264c89
    .quad 0x0810224688110226, 0x040912274c891317, 0x0a142a56aa558a36, 0x050b162e5faf5f9e
    .quad 0x22448a1403062a56, 0x13274f8b03163d3b, 0x204082042142a246, 0x12254b82103071b2
    .quad 0x2a54a8528b172870, 0x172e5dac4f9f2e2c, 0x2850a042a953a060, 0x162c59a55cb962a5
    .quad 0x8a17032d2a7024c4, 0x4e8a17032d2a7024, 0x88130b3d0834acd4, 0x4f88130a3e0c3cad
    .quad 0x8207216ba26126e2, 0x4a83052461a36333, 0x8003297b8025aef2, 0x4b81012d72852fba
    .quad 0xa853893929760e92, 0x5dad58882e3c4d1f, 0xaa5781290b328682, 0x5caf5c813d1a0196
    .quad 0xa043ab7fa1670cb4, 0x59a44aaf62b55e08, 0xa247a36f832384a4, 0x58a64ea671931281
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000010000001000, 0x0000000100000010
    .quad 0x0101020010102000, 0x0001010200101020, 0x0101030010103000, 0x0001010300101030
    .quad 0x0100140010004002, 0x0001001400100141, 0x0100150010005002, 0x0001001500100151
    .quad 0x0001160000106002, 0x0000011600001161, 0x0001170000107002, 0x0000011700001171
    .quad 0x1614381060428206, 0x0116143811604282, 0x1614391060429206, 0x0116143911604292
    .quad 0x17153a107052a206, 0x0117153a117052a2, 0x17153b107052b206, 0x0117153b117052b2
    .quad 0x17142c107042c204, 0x0117142c117043c3, 0x17142d107042d204, 0x0117142d117043d3
    .quad 0x16152e106052e204, 0x0116152e116053e3, 0x16152f106052f204, 0x0116152f116053f3
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000200010022, 0x0000010100001011
    .quad 0x0002020501202244, 0x0100030210013122, 0x0002020701212266, 0x0100020310012133
    .quad 0x0003002b0026028a, 0x0101141510114147, 0x00030029002702a8, 0x0101151410115156
    .quad 0x0001022e010620ce, 0x0001171700107065, 0x0001022c010720ec, 0x0001161600106074
    .quad 0x032d2b7024c48d14, 0x17032d2b7024c48d, 0x032d2b7224c58d36, 0x17032c2a7024d49c
    .quad 0x032f297525e4af50, 0x16032e296025f5af, 0x032f297725e5af72, 0x16032f286025e5be
    .quad 0x032e2b5b24e28f9e, 0x1602393e603585ca, 0x032e2b5924e38fbc, 0x1602383f603595db
    .quad 0x032c295e25c2adda, 0x17023a3c7034b4e8, 0x032c295c25c3adf8, 0x17023b3d7034a4f9
    .quad 0x0000000000000000, 0x0000000000000000, 0x0001020000102000, 0x0000010200001020
    .quad 0x0300041030004000, 0x0103000410300041, 0x0301061030106000, 0x0103010610301061
    .quad 0x0214281020408204, 0x0102142810214383, 0x02152a102050a204, 0x0102152a102153a3
    .quad 0x01142c001040c204, 0x0001142c001143c2, 0x01152e001050e204, 0x0001152e001153e2
    .quad 0x381060408207020e, 0x1438106142820713, 0x381162408217220e, 0x1438116342821733
    .quad 0x3b106450b207420e, 0x153b106552b20752, 0x3b116650b217620e, 0x153b116752b21772
    .quad 0x3a044850a247800a, 0x153a044952a34490, 0x3a054a50a257a00a, 0x153a054b52a354b0
    .quad 0x39044c409247c00a, 0x1439044d429344d1, 0x39054e409257e00a, 0x1439054f429354f1
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000020401022244, 0x0001030200103122
    .quad 0x0206010b2262008a, 0x0203041421334045, 0x0206030f236022ce, 0x0202071621237167
    .quad 0x03062b56264e8f16, 0x03163d3a3163c58f, 0x03062952274cad52, 0x03173e383173f4ad
    .quad 0x01002a5d042c8f9c, 0x0115392e105085ca, 0x01002859052eadd8, 0x01143a2c1040b4e8
    .quad 0x2b7126c48d040e06, 0x2d2b7126c48d040e, 0x2b7124c08c062c42, 0x2d2a7224c49d352c
    .quad 0x297727cfaf660e8c, 0x2f287532e5be444b, 0x297725cbae642cc8, 0x2f297630e5ae7569
    .quad 0x28770d92ab4a8110, 0x2e3d4c1cf5eec181, 0x28770f96aa48a354, 0x2e3c4f1ef5fef0a3
    .quad 0x2a710c998928819a, 0x2c3e4808d4dd81c4, 0x2a710e9d882aa3de, 0x2c3f4b0ad4cdb0e6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0100040010004000, 0x0001000400100040
    .quad 0x0604181060408002, 0x0106041810604180, 0x07041c107040c002, 0x0107041c107041c0
    .quad 0x100040000003000a, 0x0010004001010405, 0x110044001003400a, 0x0011004401110445
    .quad 0x1604581060438008, 0x0116045811614585, 0x17045c107043c008, 0x0117045c117145c5
    .quad 0x60408003030c0a34, 0x1060418007031d0a, 0x61408403130c4a34, 0x1061418407131d4a
    .quad 0x66449813634c8a36, 0x1166459817635c8a, 0x67449c13734cca36, 0x1167459c17735cca
    .quad 0x7040c003030f0a3e, 0x107041c00602190f, 0x7140c403130f4a3e, 0x107141c40612194f
    .quad 0x7644d813634f8a3c, 0x117645d81662588f, 0x7744dc13734fca3c, 0x117745dc167258cf
    .quad 0x0000000000000000, 0x0000000000000000, 0x0002000900260088, 0x0101040410114044
    .quad 0x020d093426c48b10, 0x07021c097126c58a, 0x020f093d26e28b98, 0x0603180d613785ce
    .quad 0x0027008a0212082a, 0x101140450102041e, 0x00250083023408a2, 0x111044411113445a
    .quad 0x022a09be24d6833a, 0x17135c4c7024c194, 0x022809b724f083b2, 0x16125848603581d0
    .quad 0x27c489041e061a56, 0x7127c489041e061a, 0x27c6890d1e201ade, 0x7026c08d140f465e
    .quad 0x25c9803038c29146, 0x7625d8807538c390, 0x25cb803938e491ce, 0x7724dc84652983d4
    .quad 0x27e3898e1c14127c, 0x613684cc051c0204, 0x27e189871c3212f4, 0x603780c8150d4240
    .quad 0x25ee80ba3ad0996c, 0x663498c5743ac78e, 0x25ec80b33af699e4, 0x67359cc1642b87ca
    .quad 0x0000000000000000, 0x0000000000000000, 0x0204081020408000, 0x0102040810204081
    .quad 0x0810204080010206, 0x0408102040810307, 0x0a142850a0418206, 0x050a142850a14386
    .quad 0x2040800003060a14, 0x1020408103060d1a, 0x2244881023468a14, 0x1122448913264d9b
    .quad 0x2850a04083070812, 0x142850a143870e1d, 0x2a54a850a3478812, 0x152a54a953a74e9c
    .quad 0x800103050a122048, 0x408103070d1b3064, 0x82050b152a52a048, 0x4183070f1d3b70e5
    .quad 0x881123458a13224e, 0x448913274d9a3363, 0x8a152b55aa53a24e, 0x458b172f5dba73e2
    .quad 0xa041830509142a5c, 0x50a143860e1d3d7e, 0xa2458b152954aa5c, 0x51a3478e1e3d7dff
    .quad 0xa851a3458915285a, 0x54a953a64e9c3e79, 0xaa55ab55a955a85a, 0x55ab57ae5ebc7ef8
    .quad 0x0000000000000000, 0x0000000000000000, 0x02040912264c8912, 0x03060c183162c489
    .quad 0x0913264e8902062e, 0x0c183163c4880111, 0x0b172f5caf4e8f3c, 0x0f1e3d7bf5eac598
    .quad 0x274e8b16162c3a74, 0x3162c58b0000162c, 0x254a82043060b366, 0x3264c9933162d2a5
    .quad 0x2e5dad589f2e3c5a, 0x3d7af4e8c488173d, 0x2c59a44ab962b548, 0x3e7cf8f0f5ead3b4
    .quad 0x0b0016163a16624f, 0x458b0016163a1662, 0x09041f041c5aeb5d, 0x468d0c0e2758d2eb
    .quad 0x02133058b3146461, 0x49933175d2b21773, 0x0017394a9558ed73, 0x4a953d6de3d0d3fa
    .quad 0x2c4e9d002c3a583b, 0x74e9c59d163a004e, 0x2e4a94120a76d129, 0x77efc9852758c4c7
    .quad 0x255dbb4ea5385e15, 0x78f1f4fed2b2015f, 0x2759b25c8374d707, 0x7bf7f8e6e3d0c5d6
.endif
.endif
    .balign 16
.Larmv8_gf254_inv_vartime_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Larmv8_gf254_inv_vartime_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gf254_inv_vartime_c2:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
