// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_slot of item i of each operand.
//
// gls254_squared_slot(r, p, mapped, inverse, v1, count):
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_armv8_gls254_squared_slot_each(gls254_slot r[], const gls254_point p[],
//     const gls254_point mapped[], const gf254 inverse[], const gls254_chunk v1[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = mapped, x3 = inverse, x4 = v1, x5 = count; any alignment;
//          r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     345 instructions (29 pmull) (24 pmull2) with loops counted once, 29 vector registers,
//          48 bytes of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_squared_slot_each _gharial_armv8_gls254_squared_slot_each
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_squared_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_squared_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_squared_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_squared_slot_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_squared_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_squared_slot_each
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #48
    .seh_stackalloc 48
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    stp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    stp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #48
    .cfi_def_cfa_offset 48
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -48
    .cfi_offset d9, -40
    stp          d10, d11, [sp, #16]
    .cfi_offset d10, -32
    .cfi_offset d11, -24
    stp          d12, d13, [sp, #32]
    .cfi_offset d12, -16
    .cfi_offset d13, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_squared_slot_each_c0@PAGE
    add          x17, x17, .Larmv8_gls254_squared_slot_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_squared_slot_each_c0
    add          x17, x17, :lo12:.Larmv8_gls254_squared_slot_each_c0
.endif
1:
    // 1: point.lam = lam + 1
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x2, #32]
    ldr          q7, [x2, #48]
    ldr          q16, [x3]
    ldr          q17, [x3, #16]
    ldr          q18, [x4, #16]
    ldr          q19, [x17]
    eor          v6.16b, v6.16b, v19.16b
    // 2: dx_squared = (p.x + q.x)^2
    eor          v20.16b, v0.16b, v4.16b
    eor          v21.16b, v1.16b, v5.16b
    // 3: d_lambda = p.lam + q.lam
    eor          v6.16b, v2.16b, v6.16b
    eor          v7.16b, v3.16b, v7.16b
    // 4: denominator = dx_squared*d_lambda
    eor          v22.16b, v6.16b, v7.16b
    // 5: m = q.x*d_lambda
    eor          v23.16b, v4.16b, v5.16b
    zip1         v24.2d, v20.2d, v21.2d                     // 2
    zip2         v20.2d, v20.2d, v21.2d                     // 2
    zip1         v21.2d, v6.2d, v7.2d                       // 4
    zip2         v25.2d, v6.2d, v7.2d                       // 4
    zip1         v26.2d, v4.2d, v5.2d
    zip2         v27.2d, v4.2d, v5.2d
    pmull        v28.1q, v4.1d, v6.1d
    pmull        v29.1q, v5.1d, v7.1d
    pmull        v30.1q, v23.1d, v22.1d
    pmull2       v4.1q, v4.2d, v6.2d
    pmull2       v5.1q, v5.2d, v7.2d
    pmull2       v23.1q, v23.2d, v22.2d
    ushr         v31.2d, v20.2d, #32                        // 2
    eor          v21.16b, v21.16b, v25.16b                  // 4
    eor          v20.16b, v20.16b, v31.16b                  // 2
    eor          v25.16b, v26.16b, v27.16b
    eor          v26.16b, v28.16b, v29.16b
    eor          v27.16b, v28.16b, v30.16b
    eor          v5.16b, v4.16b, v5.16b
    eor          v4.16b, v4.16b, v23.16b
    shl          v23.2d, v20.2d, #32                        // 2
    pmull        v28.1q, v20.1d, v20.1d                     // 2
    pmull2       v20.1q, v20.2d, v20.2d                     // 2
    ext          v29.16b, v21.16b, v21.16b, #8              // 4
    ext          v30.16b, v25.16b, v25.16b, #8
    pmull        v31.1q, v25.1d, v21.1d
    pmull2       v8.1q, v25.2d, v21.2d
    zip1         v9.2d, v26.2d, v27.2d
    zip2         v26.2d, v26.2d, v27.2d
    zip1         v27.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    // 6: fraction.x = p.x*d_lambda*m
    zip1         v5.2d, v0.2d, v1.2d
    zip2         v10.2d, v0.2d, v1.2d
    pmull        v11.1q, v0.1d, v6.1d
    pmull        v12.1q, v1.1d, v7.1d
    add          v28.2d, v28.2d, v28.2d                     // 2
    eor          v23.16b, v24.16b, v23.16b                  // 2
    eor          v24.16b, v21.16b, v29.16b                  // 4
    eor          v25.16b, v25.16b, v30.16b                  // 5
    eor          v29.16b, v31.16b, v8.16b                   // 5
    eor          v26.16b, v26.16b, v27.16b                  // 5
    eor          v5.16b, v5.16b, v10.16b
    eor          v27.16b, v0.16b, v1.16b
    eor          v30.16b, v11.16b, v12.16b
    add          v20.2d, v20.2d, v20.2d                     // 2
    add          v4.2d, v4.2d, v4.2d                        // 5
    pmull        v8.1q, v23.1d, v23.1d                      // 2
    pmull2       v23.1q, v23.2d, v23.2d                     // 2
    pmull        v25.1q, v25.1d, v24.1d                     // 5
    ext          v10.16b, v5.16b, v5.16b, #8
    pmull        v12.1q, v27.1d, v22.1d
    pmull2       v0.1q, v0.2d, v6.2d
    pmull2       v1.1q, v1.2d, v7.2d
    pmull2       v6.1q, v27.2d, v22.2d
    pmull        v7.1q, v5.1d, v21.1d
    pmull2       v21.1q, v5.2d, v21.2d
    eor          v22.16b, v8.16b, v28.16b                   // 2
    eor          v20.16b, v23.16b, v20.16b                  // 2
    eor          v22.16b, v22.16b, v20.16b                  // 2
    eor          v23.16b, v31.16b, v25.16b                  // 5
    eor          v4.16b, v9.16b, v4.16b                     // 5
    eor          v5.16b, v5.16b, v10.16b
    eor          v25.16b, v11.16b, v12.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v7.16b, v21.16b
    zip1         v21.2d, v29.2d, v23.2d                     // 5
    zip2         v23.2d, v29.2d, v23.2d                     // 5
    pmull        v5.1q, v5.1d, v24.1d
    zip1         v24.2d, v30.2d, v25.2d
    zip2         v25.2d, v30.2d, v25.2d
    zip1         v27.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    eor          v1.16b, v26.16b, v23.16b                   // 5
    eor          v21.16b, v21.16b, v23.16b                  // 5
    eor          v4.16b, v4.16b, v21.16b                    // 5
    eor          v5.16b, v7.16b, v5.16b
    eor          v7.16b, v25.16b, v27.16b
    // 5: m = q.x*d_lambda
    add          v21.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v21.16b, v9.16b, v21.16b
    eor          v1.16b, v4.16b, v1.16b
    // 6: fraction.x = p.x*d_lambda*m
    eor          v4.16b, v21.16b, v1.16b
    add          v0.2d, v0.2d, v0.2d
    zip1         v23.2d, v6.2d, v5.2d
    zip2         v5.2d, v6.2d, v5.2d
    zip1         v6.2d, v21.2d, v1.2d
    zip2         v25.2d, v21.2d, v1.2d
    eor          v7.16b, v7.16b, v5.16b
    eor          v0.16b, v24.16b, v0.16b
    eor          v5.16b, v23.16b, v5.16b
    eor          v0.16b, v0.16b, v5.16b
    eor          v5.16b, v6.16b, v25.16b
    add          v23.2d, v7.2d, v7.2d
    ushr         v7.2d, v7.2d, #63
    eor          v23.16b, v24.16b, v23.16b
    eor          v0.16b, v0.16b, v7.16b
    eor          v7.16b, v23.16b, v0.16b
    zip1         v24.2d, v23.2d, v0.2d
    zip2         v26.2d, v23.2d, v0.2d
    ext          v27.16b, v5.16b, v5.16b, #8
    pmull        v28.1q, v23.1d, v21.1d
    pmull2       v21.1q, v23.2d, v21.2d
    pmull        v23.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull        v1.1q, v7.1d, v4.1d
    pmull2       v4.1q, v7.2d, v4.2d
    eor          v7.16b, v24.16b, v26.16b
    eor          v24.16b, v5.16b, v27.16b
    eor          v21.16b, v28.16b, v21.16b
    eor          v0.16b, v23.16b, v0.16b
    eor          v4.16b, v1.16b, v4.16b
    // 7: fraction.slope = dx_squared + m
    eor          v6.16b, v22.16b, v6.16b
    eor          v20.16b, v20.16b, v25.16b
    // 8: fraction.offset = p.lam + 1
    eor          v2.16b, v2.16b, v19.16b
    ext          v22.16b, v7.16b, v7.16b, #8                // 6
    pmull        v25.1q, v7.1d, v5.1d                       // 6
    pmull2       v5.1q, v7.2d, v5.2d                        // 6
    // 9: point.x = x*inverse
    zip1         v26.2d, v16.2d, v17.2d
    zip2         v27.2d, v16.2d, v17.2d
    eor          v7.16b, v7.16b, v22.16b                    // 6
    eor          v22.16b, v28.16b, v25.16b                  // 6
    eor          v5.16b, v23.16b, v5.16b                    // 6
    eor          v23.16b, v16.16b, v17.16b
    eor          v25.16b, v26.16b, v27.16b
    // 6: fraction.x = p.x*d_lambda*m
    pmull        v7.1q, v7.1d, v24.1d
    zip1         v24.2d, v21.2d, v22.2d
    zip2         v21.2d, v21.2d, v22.2d
    zip1         v22.2d, v0.2d, v5.2d
    zip2         v0.2d, v0.2d, v5.2d
    ext          v5.16b, v23.16b, v23.16b, #8               // 9
    eor          v1.16b, v1.16b, v7.16b
    eor          v7.16b, v21.16b, v22.16b
    eor          v5.16b, v23.16b, v5.16b                    // 9
    add          v0.2d, v0.2d, v0.2d
    zip1         v21.2d, v4.2d, v1.2d
    zip2         v1.2d, v4.2d, v1.2d
    eor          v0.16b, v24.16b, v0.16b
    eor          v4.16b, v7.16b, v1.16b
    eor          v1.16b, v21.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v4.2d, v4.2d
    ushr         v4.2d, v4.2d, #63
    eor          v1.16b, v24.16b, v1.16b
    eor          v0.16b, v0.16b, v4.16b
    // 9: point.x = x*inverse
    eor          v4.16b, v1.16b, v0.16b
    zip1         v7.2d, v1.2d, v0.2d
    zip2         v21.2d, v1.2d, v0.2d
    pmull        v22.1q, v1.1d, v26.1d
    pmull2       v1.1q, v1.2d, v26.2d
    pmull        v24.1q, v0.1d, v27.1d
    pmull2       v0.1q, v0.2d, v27.2d
    pmull        v26.1q, v4.1d, v25.1d
    pmull2       v4.1q, v4.2d, v25.2d
    // 10: point.lam = slope^2*inverse + offset
    zip1         v27.2d, v6.2d, v20.2d
    zip2         v6.2d, v6.2d, v20.2d
    // 9: point.x = x*inverse
    eor          v7.16b, v7.16b, v21.16b
    eor          v1.16b, v22.16b, v1.16b
    eor          v0.16b, v24.16b, v0.16b
    eor          v4.16b, v26.16b, v4.16b
    ushr         v20.2d, v6.2d, #32                         // 10
    ext          v21.16b, v7.16b, v7.16b, #8
    pmull        v28.1q, v7.1d, v23.1d
    pmull2       v29.1q, v7.2d, v23.2d
    eor          v7.16b, v7.16b, v21.16b
    eor          v21.16b, v22.16b, v28.16b
    eor          v22.16b, v24.16b, v29.16b
    eor          v6.16b, v6.16b, v20.16b                    // 10
    shl          v20.2d, v6.2d, #32                         // 10
    pmull        v5.1q, v7.1d, v5.1d
    zip1         v7.2d, v1.2d, v21.2d
    zip2         v1.2d, v1.2d, v21.2d
    zip1         v21.2d, v0.2d, v22.2d
    zip2         v0.2d, v0.2d, v22.2d
    pmull        v22.1q, v6.1d, v6.1d                       // 10
    pmull2       v6.1q, v6.2d, v6.2d                        // 10
    ext          v24.16b, v25.16b, v25.16b, #8              // 10
    add          v0.2d, v0.2d, v0.2d
    eor          v5.16b, v26.16b, v5.16b
    eor          v1.16b, v1.16b, v21.16b
    eor          v0.16b, v7.16b, v0.16b
    // 10: point.lam = slope^2*inverse + offset
    eor          v20.16b, v27.16b, v20.16b
    eor          v21.16b, v25.16b, v24.16b
    add          v22.2d, v22.2d, v22.2d
    add          v6.2d, v6.2d, v6.2d
    zip1         v24.2d, v4.2d, v5.2d                       // 9
    zip2         v4.2d, v4.2d, v5.2d                        // 9
    pmull        v5.1q, v20.1d, v20.1d
    pmull2       v20.1q, v20.2d, v20.2d
    eor          v1.16b, v1.16b, v4.16b                     // 9
    eor          v4.16b, v24.16b, v4.16b                    // 9
    eor          v0.16b, v0.16b, v4.16b                     // 9
    eor          v4.16b, v5.16b, v22.16b
    eor          v5.16b, v20.16b, v6.16b
    eor          v4.16b, v4.16b, v5.16b
    eor          v6.16b, v4.16b, v5.16b
    // 9: point.x = x*inverse
    add          v20.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v7.16b, v7.16b, v20.16b
    eor          v0.16b, v0.16b, v1.16b
    // 10: point.lam = slope^2*inverse + offset
    zip1         v1.2d, v4.2d, v5.2d
    zip2         v20.2d, v4.2d, v5.2d
    pmull        v22.1q, v4.1d, v16.1d
    pmull        v24.1q, v5.1d, v17.1d
    pmull        v26.1q, v6.1d, v23.1d
    pmull2       v4.1q, v4.2d, v16.2d
    pmull2       v5.1q, v5.2d, v17.2d
    pmull2       v6.1q, v6.2d, v23.2d
    zip1         v16.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    eor          v1.16b, v1.16b, v20.16b
    eor          v3.16b, v22.16b, v24.16b
    eor          v17.16b, v22.16b, v26.16b
    eor          v5.16b, v4.16b, v5.16b
    eor          v4.16b, v4.16b, v6.16b
    ext          v6.16b, v1.16b, v1.16b, #8
    pmull        v20.1q, v1.1d, v25.1d
    pmull2       v22.1q, v1.2d, v25.2d
    zip1         v23.2d, v3.2d, v17.2d
    zip2         v3.2d, v3.2d, v17.2d
    zip1         v17.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    zip1         v5.2d, v7.2d, v0.2d
    zip2         v24.2d, v7.2d, v0.2d
    // 10: point.lam = slope^2*inverse + offset
    add          v4.2d, v4.2d, v4.2d
    eor          v1.16b, v1.16b, v6.16b
    eor          v6.16b, v20.16b, v22.16b
    eor          v3.16b, v3.16b, v17.16b
    eor          v4.16b, v23.16b, v4.16b
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    ldr          q17, [x17, #16]
    and          v17.16b, v24.16b, v17.16b
    ldr          q22, [x17, #32]
    and          v22.16b, v24.16b, v22.16b
    ldr          q25, [x17, #48]
    and          v25.16b, v24.16b, v25.16b
    ldr          q26, [x17, #64]
    and          v26.16b, v24.16b, v26.16b
    // 12: a mask from the spare bit on top of a half
    sshr         v18.4s, v18.4s, #31
    pmull        v1.1q, v1.1d, v21.1d                       // 10
    dup          v18.4s, v18.s[3]
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v21.4s, v17.4s, v22.4s
    zip2         v17.4s, v17.4s, v22.4s
    eor          v1.16b, v20.16b, v1.16b                    // 10
    eor          v17.16b, v21.16b, v17.16b
    // 10: point.lam = slope^2*inverse + offset
    zip1         v20.2d, v6.2d, v1.2d
    zip2         v1.2d, v6.2d, v1.2d
    eor          v3.16b, v3.16b, v1.16b
    eor          v1.16b, v20.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    add          v4.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v4.16b, v23.16b, v4.16b
    eor          v1.16b, v1.16b, v3.16b
    eor          v3.16b, v4.16b, v16.16b
    eor          v1.16b, v1.16b, v2.16b
    // 14: y_over_x = q.lam + q.x
    eor          v2.16b, v3.16b, v7.16b
    eor          v0.16b, v1.16b, v0.16b
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    zip1         v1.2d, v2.2d, v0.2d
    zip2         v0.2d, v2.2d, v0.2d
    ldr          q2, [x17, #80]
    and          v2.16b, v0.16b, v2.16b
    eor          v2.16b, v25.16b, v2.16b
    ldr          q3, [x17, #96]
    and          v0.16b, v0.16b, v3.16b
    eor          v0.16b, v26.16b, v0.16b
    eor          v0.16b, v0.16b, v19.16b
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v3.4s, v2.4s, v0.4s
    zip2         v0.4s, v2.4s, v0.4s
    eor          v0.16b, v3.16b, v0.16b
    zip1         v2.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    eor          v0.16b, v2.16b, v0.16b
    shl          v2.4s, v0.4s, #16
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    ldr          q3, [x17, #112]
    zip2         v3.2d, v1.2d, v3.2d
    eor          v0.16b, v0.16b, v2.16b                     // 13
    shl          v2.4s, v0.4s, #8                           // 13
    ushr         v3.2d, v3.2d, #63
    eor          v0.16b, v0.16b, v2.16b                     // 13
    eor          v1.16b, v1.16b, v3.16b
    and          v1.16b, v1.16b, v19.16b
    shl          v2.4s, v0.4s, #4                           // 13
    shl          v1.4s, v1.4s, #31
    eor          v0.16b, v0.16b, v2.16b                     // 13
    shl          v2.4s, v0.4s, #2                           // 13
    // 16: move to the next items
    add          x8, x0, #80
    eor          v0.16b, v0.16b, v2.16b                     // 13
    add          x1, x1, #64
    add          x2, x2, #64
    add          x3, x3, #32
    add          x4, x4, #32
    add          v2.4s, v0.4s, v0.4s                        // 13
    sshr         v1.4s, v1.4s, #31                          // 15
    eor          v0.16b, v0.16b, v2.16b                     // 13
    sshr         v0.4s, v0.4s, #31                          // 13
    dup          v1.4s, v1.s[0]                             // 15
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    dup          v2.4s, v0.s[0]
    dup          v3.4s, v0.s[1]
    dup          v4.4s, v0.s[2]
    dup          v0.4s, v0.s[3]
    and          v4.16b, v3.16b, v4.16b
    eor          v3.16b, v2.16b, v3.16b
    and          v0.16b, v3.16b, v0.16b
    bic          v3.16b, v2.16b, v18.16b
    eor          v2.16b, v18.16b, v2.16b
    bic          v6.16b, v4.16b, v2.16b
    eor          v2.16b, v2.16b, v4.16b
    bic          v0.16b, v0.16b, v2.16b
    // 17: the constant of GF(2^127) whose mask is set, or 0 if none is
    ldr          q2, [x17, #128]
    and          v2.16b, v3.16b, v2.16b
    ldr          q4, [x17, #144]
    and          v4.16b, v6.16b, v4.16b
    ldr          q7, [x17, #160]
    and          v7.16b, v0.16b, v7.16b
    eor          v4.16b, v4.16b, v7.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v0.16b, v6.16b, v0.16b                     // 15
    eor          v0.16b, v3.16b, v0.16b                     // 15
    bic          v0.16b, v0.16b, v1.16b                     // 15
    // 18: store r
    str          q0, [x0]
    str          q5, [x0, #16]
    str          q24, [x0, #32]
    str          q2, [x0, #48]
    ldr          q0, [x17, #112]
    str          q0, [x0, #64]
    mov          x0, x8
    sub          x5, x5, #1
    cbnz         x5, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    ldp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    ldp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    add          sp, sp, #48
    .seh_stackalloc 48
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    ldp          d10, d11, [sp, #16]
    .cfi_restore d10
    .cfi_restore d11
    ldp          d12, d13, [sp, #32]
    .cfi_restore d12
    .cfi_restore d13
    add          sp, sp, #48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_squared_slot_each, %function
    .size gharial_armv8_gls254_squared_slot_each, . - gharial_armv8_gls254_squared_slot_each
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
.Larmv8_gls254_squared_slot_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_slot_each_c1:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Larmv8_gls254_squared_slot_each_c2:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Larmv8_gls254_squared_slot_each_c3:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Larmv8_gls254_squared_slot_each_c5:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Larmv8_gls254_squared_slot_each_c4:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Larmv8_gls254_squared_slot_each_c6:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Larmv8_gls254_squared_slot_each_c10:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_slot_each_c7:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 16
.Larmv8_gls254_squared_slot_each_c8:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Larmv8_gls254_squared_slot_each_c9:
    .quad 0x3fa00fe7f401feff, 0x401fefe803fdff00
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
