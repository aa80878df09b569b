// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of the candidate v1[i] for the point p.
//
// mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
// of 0 gives x = 0, which has no slots.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_armv8_gls254_squared_slot(gls254_slot r[], const gls254_point p,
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
//          r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     350 instructions (29 pmull) (24 pmull2) with loops counted once, 32 vector registers,
//          96 bytes of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_squared_slot _gharial_armv8_gls254_squared_slot
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_squared_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_squared_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_squared_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_squared_slot; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_squared_slot:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_squared_slot
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #64
    .seh_stackalloc 64
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    stp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    stp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    stp          d14, d15, [sp, #48]
    .seh_save_fregp d14, 48
    sub          sp, sp, #32
    .seh_stackalloc 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #64
    .cfi_def_cfa_offset 64
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -64
    .cfi_offset d9, -56
    stp          d10, d11, [sp, #16]
    .cfi_offset d10, -48
    .cfi_offset d11, -40
    stp          d12, d13, [sp, #32]
    .cfi_offset d12, -32
    .cfi_offset d13, -24
    stp          d14, d15, [sp, #48]
    .cfi_offset d14, -16
    .cfi_offset d15, -8
    sub          sp, sp, #32
    .cfi_def_cfa_offset 96
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_squared_slot_c0@PAGE
    add          x17, x17, .Larmv8_gls254_squared_slot_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_squared_slot_c0
    add          x17, x17, :lo12:.Larmv8_gls254_squared_slot_c0
.endif
    // 1: fraction.x = p.x*d_lambda*m
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    eor          v4.16b, v0.16b, v1.16b
    // 2: fraction.offset = p.lam + 1
    ldr          q5, [x17]
    eor          v5.16b, v2.16b, v5.16b
    zip1         v6.2d, v0.2d, v1.2d                        // 1
    zip2         v7.2d, v0.2d, v1.2d                        // 1
    // 3: point.lam = slope^2*inverse + offset
    zip1         v16.2d, v5.2d, v3.2d
    zip2         v5.2d, v5.2d, v3.2d
    eor          v6.16b, v6.16b, v7.16b                     // 1
    ext          v7.16b, v6.16b, v6.16b, #8                 // 1
    eor          v7.16b, v6.16b, v7.16b                     // 1
    str          q0, [sp]                                   // spill
    str          q1, [sp, #16]                              // spill
1:
    // 4: point.lam = lam + 1
    ldr          q0, [x2]
    ldr          q1, [x2, #16]
    ldr          q17, [x2, #32]
    ldr          q18, [x2, #48]
    ldr          q19, [x3]
    ldr          q20, [x3, #16]
    ldr          q21, [x4, #16]
    ldr          q22, [x17]
    eor          v17.16b, v17.16b, v22.16b
    // 5: dx_squared = (p.x + q.x)^2
    ldr          q23, [sp]                                  // reload
    eor          v24.16b, v23.16b, v0.16b
    ldr          q25, [sp, #16]                             // reload
    eor          v26.16b, v25.16b, v1.16b
    // 6: d_lambda = p.lam + q.lam
    eor          v17.16b, v2.16b, v17.16b
    eor          v18.16b, v3.16b, v18.16b
    // 7: denominator = dx_squared*d_lambda
    eor          v27.16b, v17.16b, v18.16b
    // 8: m = q.x*d_lambda
    eor          v28.16b, v0.16b, v1.16b
    zip1         v29.2d, v24.2d, v26.2d                     // 5
    zip2         v24.2d, v24.2d, v26.2d                     // 5
    zip1         v26.2d, v17.2d, v18.2d                     // 7
    zip2         v30.2d, v17.2d, v18.2d                     // 7
    zip1         v31.2d, v0.2d, v1.2d
    zip2         v8.2d, v0.2d, v1.2d
    pmull        v9.1q, v0.1d, v17.1d
    pmull        v10.1q, v1.1d, v18.1d
    pmull        v11.1q, v28.1d, v27.1d
    pmull2       v0.1q, v0.2d, v17.2d
    pmull2       v1.1q, v1.2d, v18.2d
    pmull2       v28.1q, v28.2d, v27.2d
    ushr         v12.2d, v24.2d, #32                        // 5
    eor          v26.16b, v26.16b, v30.16b                  // 7
    eor          v24.16b, v24.16b, v12.16b                  // 5
    eor          v30.16b, v31.16b, v8.16b
    eor          v31.16b, v9.16b, v10.16b
    eor          v8.16b, v9.16b, v11.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v28.16b
    shl          v28.2d, v24.2d, #32                        // 5
    pmull        v9.1q, v24.1d, v24.1d                      // 5
    pmull2       v24.1q, v24.2d, v24.2d                     // 5
    ext          v10.16b, v26.16b, v26.16b, #8              // 7
    ext          v11.16b, v30.16b, v30.16b, #8
    pmull        v12.1q, v30.1d, v26.1d
    pmull2       v13.1q, v30.2d, v26.2d
    zip1         v14.2d, v31.2d, v8.2d
    zip2         v31.2d, v31.2d, v8.2d
    zip1         v8.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    // 1: fraction.x = p.x*d_lambda*m
    pmull        v1.1q, v23.1d, v17.1d
    pmull        v15.1q, v25.1d, v18.1d
    pmull2       v17.1q, v23.2d, v17.2d
    pmull        v23.1q, v4.1d, v27.1d
    pmull2       v18.1q, v25.2d, v18.2d
    pmull2       v27.1q, v4.2d, v27.2d
    pmull        v25.1q, v6.1d, v26.1d
    pmull2       v22.1q, v6.2d, v26.2d
    add          v9.2d, v9.2d, v9.2d                        // 5
    eor          v28.16b, v29.16b, v28.16b                  // 5
    eor          v26.16b, v26.16b, v10.16b                  // 7
    eor          v29.16b, v30.16b, v11.16b                  // 8
    eor          v30.16b, v12.16b, v13.16b                  // 8
    eor          v31.16b, v31.16b, v8.16b                   // 8
    eor          v8.16b, v1.16b, v15.16b
    eor          v1.16b, v1.16b, v23.16b
    eor          v18.16b, v17.16b, v18.16b
    eor          v17.16b, v17.16b, v27.16b
    eor          v22.16b, v25.16b, v22.16b
    add          v23.2d, v24.2d, v24.2d                     // 5
    add          v0.2d, v0.2d, v0.2d                        // 8
    pmull        v24.1q, v28.1d, v28.1d                     // 5
    pmull2       v27.1q, v28.2d, v28.2d                     // 5
    pmull        v28.1q, v29.1d, v26.1d                     // 8
    pmull        v26.1q, v7.1d, v26.1d
    zip1         v29.2d, v8.2d, v1.2d
    zip2         v1.2d, v8.2d, v1.2d
    zip1         v8.2d, v18.2d, v17.2d
    zip2         v17.2d, v18.2d, v17.2d
    eor          v18.16b, v24.16b, v9.16b                   // 5
    eor          v23.16b, v27.16b, v23.16b                  // 5
    eor          v18.16b, v18.16b, v23.16b                  // 5
    eor          v24.16b, v12.16b, v28.16b                  // 8
    eor          v0.16b, v14.16b, v0.16b                    // 8
    eor          v25.16b, v25.16b, v26.16b
    eor          v1.16b, v1.16b, v8.16b
    add          v17.2d, v17.2d, v17.2d
    zip1         v26.2d, v30.2d, v24.2d                     // 8
    zip2         v24.2d, v30.2d, v24.2d                     // 8
    zip1         v27.2d, v22.2d, v25.2d
    zip2         v22.2d, v22.2d, v25.2d
    eor          v25.16b, v31.16b, v24.16b                  // 8
    eor          v24.16b, v26.16b, v24.16b                  // 8
    eor          v0.16b, v0.16b, v24.16b                    // 8
    eor          v1.16b, v1.16b, v22.16b
    eor          v17.16b, v29.16b, v17.16b
    eor          v22.16b, v27.16b, v22.16b
    eor          v17.16b, v17.16b, v22.16b
    // 8: m = q.x*d_lambda
    add          v22.2d, v25.2d, v25.2d
    ushr         v24.2d, v25.2d, #63
    eor          v22.16b, v14.16b, v22.16b
    eor          v0.16b, v0.16b, v24.16b
    // 1: fraction.x = p.x*d_lambda*m
    eor          v24.16b, v22.16b, v0.16b
    add          v25.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v25.16b, v29.16b, v25.16b
    eor          v1.16b, v17.16b, v1.16b
    eor          v17.16b, v25.16b, v1.16b
    zip1         v26.2d, v25.2d, v1.2d
    zip2         v27.2d, v25.2d, v1.2d
    zip1         v28.2d, v22.2d, v0.2d
    zip2         v29.2d, v22.2d, v0.2d
    pmull        v30.1q, v25.1d, v22.1d
    pmull2       v22.1q, v25.2d, v22.2d
    pmull        v25.1q, v1.1d, v0.1d
    pmull2       v0.1q, v1.2d, v0.2d
    pmull        v1.1q, v17.1d, v24.1d
    pmull2       v17.1q, v17.2d, v24.2d
    eor          v24.16b, v26.16b, v27.16b
    eor          v26.16b, v28.16b, v29.16b
    eor          v22.16b, v30.16b, v22.16b
    eor          v0.16b, v25.16b, v0.16b
    eor          v17.16b, v1.16b, v17.16b
    // 9: fraction.slope = dx_squared + m
    eor          v18.16b, v18.16b, v28.16b
    eor          v23.16b, v23.16b, v29.16b
    // 1: fraction.x = p.x*d_lambda*m
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v28.16b, v26.16b, v26.16b, #8
    pmull        v29.1q, v24.1d, v26.1d
    pmull2       v31.1q, v24.2d, v26.2d
    // 10: point.x = x*inverse
    zip1         v8.2d, v19.2d, v20.2d
    zip2         v9.2d, v19.2d, v20.2d
    // 1: fraction.x = p.x*d_lambda*m
    eor          v24.16b, v24.16b, v27.16b
    eor          v26.16b, v26.16b, v28.16b
    eor          v27.16b, v30.16b, v29.16b
    eor          v25.16b, v25.16b, v31.16b
    eor          v28.16b, v19.16b, v20.16b                  // 10
    eor          v29.16b, v8.16b, v9.16b                    // 10
    pmull        v24.1q, v24.1d, v26.1d
    zip1         v26.2d, v22.2d, v27.2d
    zip2         v22.2d, v22.2d, v27.2d
    zip1         v27.2d, v0.2d, v25.2d
    zip2         v0.2d, v0.2d, v25.2d
    ext          v25.16b, v28.16b, v28.16b, #8              // 10
    eor          v1.16b, v1.16b, v24.16b
    eor          v22.16b, v22.16b, v27.16b
    eor          v24.16b, v28.16b, v25.16b                  // 10
    add          v0.2d, v0.2d, v0.2d
    zip1         v25.2d, v17.2d, v1.2d
    zip2         v1.2d, v17.2d, v1.2d
    eor          v0.16b, v26.16b, v0.16b
    eor          v17.16b, v22.16b, v1.16b
    eor          v1.16b, v25.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v1.16b, v26.16b, v1.16b
    eor          v0.16b, v0.16b, v17.16b
    // 10: point.x = x*inverse
    eor          v17.16b, v1.16b, v0.16b
    zip1         v22.2d, v1.2d, v0.2d
    zip2         v25.2d, v1.2d, v0.2d
    pmull        v26.1q, v1.1d, v8.1d
    pmull2       v1.1q, v1.2d, v8.2d
    pmull        v27.1q, v0.1d, v9.1d
    pmull2       v0.1q, v0.2d, v9.2d
    pmull        v30.1q, v17.1d, v29.1d
    pmull2       v17.1q, v17.2d, v29.2d
    zip1         v31.2d, v18.2d, v23.2d                     // 3
    zip2         v18.2d, v18.2d, v23.2d                     // 3
    eor          v22.16b, v22.16b, v25.16b
    eor          v1.16b, v26.16b, v1.16b
    eor          v0.16b, v27.16b, v0.16b
    eor          v17.16b, v30.16b, v17.16b
    ushr         v23.2d, v18.2d, #32                        // 3
    ext          v25.16b, v22.16b, v22.16b, #8
    pmull        v8.1q, v22.1d, v28.1d
    pmull2       v9.1q, v22.2d, v28.2d
    eor          v22.16b, v22.16b, v25.16b
    eor          v25.16b, v26.16b, v8.16b
    eor          v26.16b, v27.16b, v9.16b
    eor          v18.16b, v18.16b, v23.16b                  // 3
    shl          v23.2d, v18.2d, #32                        // 3
    pmull        v22.1q, v22.1d, v24.1d
    zip1         v24.2d, v1.2d, v25.2d
    zip2         v1.2d, v1.2d, v25.2d
    zip1         v25.2d, v0.2d, v26.2d
    zip2         v0.2d, v0.2d, v26.2d
    pmull        v26.1q, v18.1d, v18.1d                     // 3
    pmull2       v18.1q, v18.2d, v18.2d                     // 3
    ext          v27.16b, v29.16b, v29.16b, #8              // 3
    add          v0.2d, v0.2d, v0.2d
    eor          v22.16b, v30.16b, v22.16b
    eor          v1.16b, v1.16b, v25.16b
    eor          v0.16b, v24.16b, v0.16b
    // 3: point.lam = slope^2*inverse + offset
    eor          v23.16b, v31.16b, v23.16b
    eor          v25.16b, v29.16b, v27.16b
    add          v26.2d, v26.2d, v26.2d
    add          v18.2d, v18.2d, v18.2d
    zip1         v27.2d, v17.2d, v22.2d                     // 10
    zip2         v17.2d, v17.2d, v22.2d                     // 10
    pmull        v22.1q, v23.1d, v23.1d
    pmull2       v23.1q, v23.2d, v23.2d
    eor          v1.16b, v1.16b, v17.16b                    // 10
    eor          v17.16b, v27.16b, v17.16b                  // 10
    eor          v0.16b, v0.16b, v17.16b                    // 10
    eor          v17.16b, v22.16b, v26.16b
    eor          v18.16b, v23.16b, v18.16b
    eor          v17.16b, v17.16b, v18.16b
    eor          v22.16b, v17.16b, v18.16b
    // 10: point.x = x*inverse
    add          v23.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v23.16b, v24.16b, v23.16b
    eor          v0.16b, v0.16b, v1.16b
    // 3: point.lam = slope^2*inverse + offset
    zip1         v1.2d, v17.2d, v18.2d
    zip2         v24.2d, v17.2d, v18.2d
    pmull        v26.1q, v17.1d, v19.1d
    pmull        v27.1q, v18.1d, v20.1d
    pmull        v30.1q, v22.1d, v28.1d
    pmull2       v17.1q, v17.2d, v19.2d
    pmull2       v18.1q, v18.2d, v20.2d
    pmull2       v19.1q, v22.2d, v28.2d
    eor          v1.16b, v1.16b, v24.16b
    eor          v20.16b, v26.16b, v27.16b
    eor          v22.16b, v26.16b, v30.16b
    eor          v18.16b, v17.16b, v18.16b
    eor          v17.16b, v17.16b, v19.16b
    ext          v19.16b, v1.16b, v1.16b, #8
    pmull        v24.1q, v1.1d, v29.1d
    pmull2       v26.1q, v1.2d, v29.2d
    zip1         v27.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    zip1         v22.2d, v18.2d, v17.2d
    zip2         v17.2d, v18.2d, v17.2d
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    zip1         v18.2d, v23.2d, v0.2d
    zip2         v28.2d, v23.2d, v0.2d
    // 3: point.lam = slope^2*inverse + offset
    add          v17.2d, v17.2d, v17.2d
    eor          v1.16b, v1.16b, v19.16b
    eor          v19.16b, v24.16b, v26.16b
    eor          v20.16b, v20.16b, v22.16b
    eor          v17.16b, v27.16b, v17.16b
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    ldr          q22, [x17, #16]
    and          v22.16b, v28.16b, v22.16b
    ldr          q26, [x17, #32]
    and          v26.16b, v28.16b, v26.16b
    ldr          q29, [x17, #48]
    and          v29.16b, v28.16b, v29.16b
    ldr          q30, [x17, #64]
    and          v30.16b, v28.16b, v30.16b
    // 12: a mask from the spare bit on top of a half
    sshr         v21.4s, v21.4s, #31
    pmull        v1.1q, v1.1d, v25.1d                       // 3
    dup          v21.4s, v21.s[3]
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v25.4s, v22.4s, v26.4s
    zip2         v22.4s, v22.4s, v26.4s
    eor          v1.16b, v24.16b, v1.16b                    // 3
    eor          v22.16b, v25.16b, v22.16b
    // 3: point.lam = slope^2*inverse + offset
    zip1         v24.2d, v19.2d, v1.2d
    zip2         v1.2d, v19.2d, v1.2d
    eor          v19.16b, v20.16b, v1.16b
    eor          v1.16b, v24.16b, v1.16b
    eor          v1.16b, v17.16b, v1.16b
    add          v17.2d, v19.2d, v19.2d
    ushr         v19.2d, v19.2d, #63
    eor          v17.16b, v27.16b, v17.16b
    eor          v1.16b, v1.16b, v19.16b
    eor          v17.16b, v17.16b, v16.16b
    eor          v1.16b, v1.16b, v5.16b
    // 14: y_over_x = q.lam + q.x
    eor          v17.16b, v17.16b, v23.16b
    eor          v0.16b, v1.16b, v0.16b
    // 11: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    zip1         v1.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    ldr          q17, [x17, #80]
    and          v17.16b, v0.16b, v17.16b
    eor          v17.16b, v29.16b, v17.16b
    ldr          q19, [x17, #96]
    and          v0.16b, v0.16b, v19.16b
    eor          v0.16b, v30.16b, v0.16b
    ldr          q19, [x17]
    eor          v0.16b, v0.16b, v19.16b
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v20.4s, v17.4s, v0.4s
    zip2         v0.4s, v17.4s, v0.4s
    eor          v0.16b, v20.16b, v0.16b
    zip1         v17.2d, v22.2d, v0.2d
    zip2         v0.2d, v22.2d, v0.2d
    eor          v0.16b, v17.16b, v0.16b
    shl          v17.4s, v0.4s, #16
    // 15: r.accepted = (first xor (second xor third)) & ~sgn(y_over_x)
    ldr          q20, [x17, #112]
    zip2         v20.2d, v1.2d, v20.2d
    eor          v0.16b, v0.16b, v17.16b                    // 13
    shl          v17.4s, v0.4s, #8                          // 13
    ushr         v20.2d, v20.2d, #63
    eor          v0.16b, v0.16b, v17.16b                    // 13
    eor          v1.16b, v1.16b, v20.16b
    and          v1.16b, v1.16b, v19.16b
    shl          v17.4s, v0.4s, #4                          // 13
    shl          v1.4s, v1.4s, #31
    eor          v0.16b, v0.16b, v17.16b                    // 13
    shl          v17.4s, v0.4s, #2                          // 13
    // 16: move to the next items
    add          x8, x0, #80
    eor          v0.16b, v0.16b, v17.16b                    // 13
    add          x2, x2, #64
    add          x3, x3, #32
    add          x4, x4, #32
    add          v17.4s, v0.4s, v0.4s                       // 13
    sshr         v1.4s, v1.4s, #31                          // 15
    eor          v0.16b, v0.16b, v17.16b                    // 13
    sshr         v0.4s, v0.4s, #31                          // 13
    dup          v1.4s, v1.s[0]                             // 15
    // 13: masks for j = 1, 2, 3: whether j gives the slot at this index
    dup          v17.4s, v0.s[0]
    dup          v19.4s, v0.s[1]
    dup          v20.4s, v0.s[2]
    dup          v0.4s, v0.s[3]
    and          v20.16b, v19.16b, v20.16b
    eor          v19.16b, v17.16b, v19.16b
    and          v0.16b, v19.16b, v0.16b
    bic          v19.16b, v17.16b, v21.16b
    eor          v17.16b, v21.16b, v17.16b
    bic          v21.16b, v20.16b, v17.16b
    eor          v17.16b, v17.16b, v20.16b
    bic          v0.16b, v0.16b, v17.16b
    // 17: the constant of GF(2^127) whose mask is set, or 0 if none is
    ldr          q17, [x17, #128]
    and          v17.16b, v19.16b, v17.16b
    ldr          q20, [x17, #144]
    and          v20.16b, v21.16b, v20.16b
    ldr          q22, [x17, #160]
    and          v22.16b, v0.16b, v22.16b
    eor          v20.16b, v20.16b, v22.16b
    eor          v17.16b, v17.16b, v20.16b
    eor          v0.16b, v21.16b, v0.16b                    // 15
    eor          v0.16b, v19.16b, v0.16b                    // 15
    bic          v0.16b, v0.16b, v1.16b                     // 15
    // 18: store r
    str          q0, [x0]
    str          q18, [x0, #16]
    str          q28, [x0, #32]
    str          q17, [x0, #48]
    ldr          q0, [x17, #112]
    str          q0, [x0, #64]
    mov          x0, x8
    sub          x5, x5, #1
    cbnz         x5, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #32
    .seh_stackalloc 32
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    ldp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    ldp          d12, d13, [sp, #32]
    .seh_save_fregp d12, 32
    ldp          d14, d15, [sp, #48]
    .seh_save_fregp d14, 48
    add          sp, sp, #64
    .seh_stackalloc 64
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #32
    .cfi_def_cfa_offset 64
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    ldp          d10, d11, [sp, #16]
    .cfi_restore d10
    .cfi_restore d11
    ldp          d12, d13, [sp, #32]
    .cfi_restore d12
    .cfi_restore d13
    ldp          d14, d15, [sp, #48]
    .cfi_restore d14
    .cfi_restore d15
    add          sp, sp, #64
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_squared_slot, %function
    .size gharial_armv8_gls254_squared_slot, . - gharial_armv8_gls254_squared_slot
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
.Larmv8_gls254_squared_slot_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_slot_c1:
    .quad 0x00ffbfc01ff7f802, 0x7f803ffff007fdfe
    .balign 16
.Larmv8_gls254_squared_slot_c2:
    .quad 0x0000000008000001, 0x8000001000000000
    .balign 16
.Larmv8_gls254_squared_slot_c3:
    .quad 0xab55ff957d480aac, 0x80aad57fe55d5202
    .balign 16
.Larmv8_gls254_squared_slot_c5:
    .quad 0x0000000008000000, 0x0000000000000200
    .balign 16
.Larmv8_gls254_squared_slot_c4:
    .quad 0xabaa40556abff2ae, 0xff2aea90155aaffc
    .balign 16
.Larmv8_gls254_squared_slot_c6:
    .quad 0x0000000000000000, 0x0000001000000200
    .balign 16
.Larmv8_gls254_squared_slot_c10:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_slot_c7:
    .quad 0x3fa00ff7fc01fefe, 0x401feff803fdff00
    .balign 16
.Larmv8_gls254_squared_slot_c8:
    .quad 0x0000001008000001, 0x0000001000000000
    .balign 16
.Larmv8_gls254_squared_slot_c9:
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
