// SPDX-License-Identifier: 0BSD
//
// r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros.
//
// void gharial_armv8_gls254_squared_sum(gls254_fraction r[], const gls254_summands summands[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_summands[192];
//     Two gls254_twins.
//
// Calling  AAPCS64: x0 = r, x1 = summands, x2 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     302 instructions (26 pmull) (22 pmull2) with loops counted once, 32 vector registers,
//          64 bytes of stack, 64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_squared_sum _gharial_armv8_gls254_squared_sum
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_squared_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_squared_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_squared_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_squared_sum; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_squared_sum:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_squared_sum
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
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_squared_sum_c0@PAGE
    add          x17, x17, .Larmv8_gls254_squared_sum_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_squared_sum_c0
    add          x17, x17, :lo12:.Larmv8_gls254_squared_sum_c0
.endif
1:
    // 1: add T to p if exactly one of p and q lies in the group
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x1, #64]
    ldr          q5, [x1, #80]
    ldr          q6, [x1, #96]
    ldr          q7, [x1, #112]
    ldr          q16, [x1, #128]
    ldr          q17, [x1, #144]
    ldr          q18, [x17]
    zip2         v19.2d, v1.2d, v18.2d
    zip2         v20.2d, v7.2d, v18.2d
    ushr         v19.2d, v19.2d, #63
    ushr         v20.2d, v20.2d, #63
    eor          v19.16b, v1.16b, v19.16b
    ldr          q21, [x17, #16]
    and          v19.16b, v19.16b, v21.16b
    eor          v20.16b, v7.16b, v20.16b
    and          v20.16b, v20.16b, v21.16b
    // 2: d_lambda = p.lam + q.lam
    eor          v17.16b, v3.16b, v17.16b
    // 1: add T to p if exactly one of p and q lies in the group
    shl          v19.4s, v19.4s, #31
    shl          v20.4s, v20.4s, #31
    sshr         v19.4s, v19.4s, #31
    sshr         v20.4s, v20.4s, #31
    dup          v19.4s, v19.s[0]
    dup          v20.4s, v20.s[0]
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v19.16b, v21.16b
    eor          v2.16b, v2.16b, v20.16b
    eor          v16.16b, v2.16b, v16.16b                   // 2
    // 3: denominator = dx_squared*d_lambda
    eor          v20.16b, v16.16b, v17.16b
    bit          v0.16b, v4.16b, v19.16b                    // 1
    bsl          v19.16b, v5.16b, v1.16b                    // 1
    zip1         v1.2d, v16.2d, v17.2d
    zip2         v4.2d, v16.2d, v17.2d
    // 4: dx_squared = (p.x + q.x)^2
    eor          v5.16b, v0.16b, v6.16b
    eor          v22.16b, v19.16b, v7.16b
    eor          v1.16b, v1.16b, v4.16b                     // 3
    zip1         v4.2d, v5.2d, v22.2d
    zip2         v23.2d, v5.2d, v22.2d
    ext          v24.16b, v1.16b, v1.16b, #8                // 3
    ushr         v25.2d, v23.2d, #32
    eor          v24.16b, v1.16b, v24.16b                   // 3
    eor          v23.16b, v23.16b, v25.16b
    shl          v25.2d, v23.2d, #32
    pmull        v26.1q, v23.1d, v23.1d
    pmull2       v23.1q, v23.2d, v23.2d
    eor          v4.16b, v4.16b, v25.16b
    add          v25.2d, v26.2d, v26.2d
    add          v23.2d, v23.2d, v23.2d
    pmull        v26.1q, v4.1d, v4.1d
    pmull2       v4.1q, v4.2d, v4.2d
    eor          v25.16b, v26.16b, v25.16b
    eor          v4.16b, v4.16b, v23.16b
    eor          v23.16b, v25.16b, v4.16b
    // 3: denominator = dx_squared*d_lambda
    eor          v25.16b, v23.16b, v4.16b
    zip1         v26.2d, v23.2d, v4.2d
    zip2         v27.2d, v23.2d, v4.2d
    pmull        v28.1q, v23.1d, v16.1d
    pmull        v29.1q, v4.1d, v17.1d
    pmull        v30.1q, v25.1d, v20.1d
    pmull2       v31.1q, v23.2d, v16.2d
    pmull2       v8.1q, v4.2d, v17.2d
    pmull2       v25.1q, v25.2d, v20.2d
    // 5: m = q.x*d_lambda
    zip1         v9.2d, v6.2d, v7.2d
    zip2         v10.2d, v6.2d, v7.2d
    // 3: denominator = dx_squared*d_lambda
    eor          v26.16b, v26.16b, v27.16b
    eor          v27.16b, v28.16b, v29.16b
    eor          v28.16b, v28.16b, v30.16b
    eor          v29.16b, v31.16b, v8.16b
    eor          v25.16b, v31.16b, v25.16b
    eor          v30.16b, v9.16b, v10.16b                   // 5
    eor          v31.16b, v6.16b, v7.16b                    // 5
    ext          v8.16b, v26.16b, v26.16b, #8
    pmull        v9.1q, v26.1d, v1.1d
    pmull2       v10.1q, v26.2d, v1.2d
    zip1         v11.2d, v27.2d, v28.2d
    zip2         v27.2d, v27.2d, v28.2d
    zip1         v28.2d, v29.2d, v25.2d
    zip2         v25.2d, v29.2d, v25.2d
    // 5: m = q.x*d_lambda
    ext          v29.16b, v30.16b, v30.16b, #8
    pmull        v12.1q, v6.1d, v16.1d
    pmull        v13.1q, v7.1d, v17.1d
    pmull        v14.1q, v31.1d, v20.1d
    pmull2       v6.1q, v6.2d, v16.2d
    pmull2       v7.1q, v7.2d, v17.2d
    pmull2       v31.1q, v31.2d, v20.2d
    pmull        v15.1q, v30.1d, v1.1d
    // 3: denominator = dx_squared*d_lambda
    add          v25.2d, v25.2d, v25.2d
    eor          v26.16b, v26.16b, v8.16b
    eor          v8.16b, v9.16b, v10.16b
    eor          v27.16b, v27.16b, v28.16b
    eor          v25.16b, v11.16b, v25.16b
    // 5: m = q.x*d_lambda
    eor          v28.16b, v30.16b, v29.16b
    eor          v29.16b, v12.16b, v13.16b
    eor          v10.16b, v12.16b, v14.16b
    eor          v7.16b, v6.16b, v7.16b
    eor          v6.16b, v6.16b, v31.16b
    pmull        v26.1q, v26.1d, v24.1d                     // 3
    pmull2       v30.1q, v30.2d, v1.2d
    pmull        v28.1q, v28.1d, v24.1d
    zip1         v31.2d, v29.2d, v10.2d
    zip2         v29.2d, v29.2d, v10.2d
    zip1         v10.2d, v7.2d, v6.2d
    zip2         v6.2d, v7.2d, v6.2d
    // 6: fraction.x = p.x*d_lambda*m
    zip1         v7.2d, v0.2d, v19.2d
    zip2         v12.2d, v0.2d, v19.2d
    pmull        v13.1q, v0.1d, v16.1d
    pmull        v14.1q, v19.1d, v17.1d
    add          v6.2d, v6.2d, v6.2d                        // 5
    eor          v26.16b, v9.16b, v26.16b                   // 3
    // 5: m = q.x*d_lambda
    eor          v30.16b, v15.16b, v30.16b
    eor          v28.16b, v15.16b, v28.16b
    eor          v29.16b, v29.16b, v10.16b
    eor          v6.16b, v31.16b, v6.16b
    eor          v7.16b, v7.16b, v12.16b                    // 6
    eor          v9.16b, v0.16b, v19.16b                    // 6
    eor          v10.16b, v13.16b, v14.16b                  // 6
    zip1         v12.2d, v8.2d, v26.2d                      // 3
    zip2         v26.2d, v8.2d, v26.2d                      // 3
    zip1         v8.2d, v30.2d, v28.2d
    zip2         v28.2d, v30.2d, v28.2d
    // 6: fraction.x = p.x*d_lambda*m
    ext          v30.16b, v7.16b, v7.16b, #8
    pmull        v14.1q, v9.1d, v20.1d
    pmull2       v15.1q, v0.2d, v16.2d
    pmull2       v20.1q, v9.2d, v20.2d
    pmull2       v9.1q, v19.2d, v17.2d
    eor          v27.16b, v27.16b, v26.16b                  // 3
    eor          v26.16b, v12.16b, v26.16b                  // 3
    eor          v25.16b, v25.16b, v26.16b                  // 3
    eor          v26.16b, v29.16b, v28.16b                  // 5
    eor          v28.16b, v8.16b, v28.16b                   // 5
    eor          v6.16b, v6.16b, v28.16b                    // 5
    eor          v28.16b, v7.16b, v30.16b
    eor          v29.16b, v13.16b, v14.16b
    eor          v30.16b, v15.16b, v9.16b
    eor          v20.16b, v15.16b, v20.16b
    // 3: denominator = dx_squared*d_lambda
    add          v8.2d, v27.2d, v27.2d
    ushr         v27.2d, v27.2d, #63
    eor          v8.16b, v11.16b, v8.16b
    eor          v25.16b, v25.16b, v27.16b
    // 5: m = q.x*d_lambda
    add          v27.2d, v26.2d, v26.2d
    ushr         v26.2d, v26.2d, #63
    eor          v27.16b, v31.16b, v27.16b
    eor          v6.16b, v6.16b, v26.16b
    // 6: fraction.x = p.x*d_lambda*m
    pmull        v26.1q, v7.1d, v1.1d
    pmull2       v1.1q, v7.2d, v1.2d
    pmull        v7.1q, v28.1d, v24.1d
    zip1         v24.2d, v10.2d, v29.2d
    zip2         v28.2d, v10.2d, v29.2d
    zip1         v29.2d, v30.2d, v20.2d
    zip2         v20.2d, v30.2d, v20.2d
    zip1         v30.2d, v27.2d, v6.2d
    zip2         v31.2d, v27.2d, v6.2d
    add          v20.2d, v20.2d, v20.2d
    eor          v1.16b, v26.16b, v1.16b
    eor          v7.16b, v26.16b, v7.16b
    eor          v26.16b, v28.16b, v29.16b
    eor          v20.16b, v24.16b, v20.16b
    eor          v28.16b, v30.16b, v31.16b
    eor          v29.16b, v27.16b, v6.16b
    zip1         v9.2d, v1.2d, v7.2d
    zip2         v1.2d, v1.2d, v7.2d
    ext          v7.16b, v28.16b, v28.16b, #8
    eor          v26.16b, v26.16b, v1.16b
    eor          v1.16b, v9.16b, v1.16b
    eor          v1.16b, v20.16b, v1.16b
    eor          v7.16b, v28.16b, v7.16b
    add          v20.2d, v26.2d, v26.2d
    ushr         v26.2d, v26.2d, #63
    eor          v20.16b, v24.16b, v20.16b
    eor          v1.16b, v1.16b, v26.16b
    eor          v24.16b, v20.16b, v1.16b
    zip1         v26.2d, v20.2d, v1.2d
    zip2         v9.2d, v20.2d, v1.2d
    pmull        v10.1q, v20.1d, v27.1d
    pmull2       v20.1q, v20.2d, v27.2d
    pmull        v27.1q, v1.1d, v6.1d
    pmull2       v1.1q, v1.2d, v6.2d
    pmull        v6.1q, v24.1d, v29.1d
    pmull2       v24.1q, v24.2d, v29.2d
    // 7: same_x = is_zero(p.x + q.x)
    sshr         v29.4s, v5.4s, #31
    // 6: fraction.x = p.x*d_lambda*m
    eor          v26.16b, v26.16b, v9.16b
    eor          v20.16b, v10.16b, v20.16b
    eor          v1.16b, v27.16b, v1.16b
    eor          v24.16b, v6.16b, v24.16b
    // 8: fraction.slope = dx_squared + m
    eor          v23.16b, v23.16b, v30.16b
    eor          v4.16b, v4.16b, v31.16b
    // 9: fraction.offset = p.lam + 1
    eor          v30.16b, v2.16b, v21.16b
    sshr         v31.4s, v22.4s, #31                        // 7
    ext          v9.16b, v26.16b, v26.16b, #8               // 6
    pmull        v11.1q, v26.1d, v28.1d                     // 6
    pmull2       v28.1q, v26.2d, v28.2d                     // 6
    dup          v29.4s, v29.s[3]                           // 7
    dup          v31.4s, v31.s[3]                           // 7
    // 10: doubling = same_x & is_zero(p.lam + q.lam)
    sshr         v12.4s, v16.4s, #31
    eor          v26.16b, v26.16b, v9.16b                   // 6
    eor          v9.16b, v10.16b, v11.16b                   // 6
    eor          v27.16b, v27.16b, v28.16b                  // 6
    // 7: same_x = is_zero(p.x + q.x)
    ldr          q28, [x17, #32]
    and          v29.16b, v29.16b, v28.16b
    eor          v5.16b, v5.16b, v29.16b
    and          v29.16b, v31.16b, v28.16b
    eor          v22.16b, v22.16b, v29.16b
    orr          v5.16b, v5.16b, v22.16b
    cmeq         v5.2d, v5.2d, v18.2d
    sshr         v22.4s, v17.4s, #31                        // 10
    // 6: fraction.x = p.x*d_lambda*m
    pmull        v7.1q, v26.1d, v7.1d
    zip1         v26.2d, v20.2d, v9.2d
    zip2         v20.2d, v20.2d, v9.2d
    zip1         v29.2d, v1.2d, v27.2d
    zip2         v1.2d, v1.2d, v27.2d
    ext          v27.16b, v5.16b, v5.16b, #8                // 7
    dup          v31.4s, v12.s[3]                           // 10
    dup          v22.4s, v22.s[3]                           // 10
    // 11: doubled_x = p.lam^2 + p.lam + A
    zip1         v9.2d, v2.2d, v3.2d
    zip2         v10.2d, v2.2d, v3.2d
    // 6: fraction.x = p.x*d_lambda*m
    add          v1.2d, v1.2d, v1.2d
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v20.16b, v29.16b
    eor          v1.16b, v26.16b, v1.16b
    and          v5.16b, v5.16b, v27.16b                    // 7
    // 10: doubling = same_x & is_zero(p.lam + q.lam)
    and          v20.16b, v31.16b, v28.16b
    eor          v16.16b, v16.16b, v20.16b
    and          v20.16b, v22.16b, v28.16b
    eor          v17.16b, v17.16b, v20.16b
    orr          v16.16b, v16.16b, v17.16b
    cmeq         v16.2d, v16.2d, v18.2d
    ushr         v17.2d, v10.2d, #32                        // 11
    zip1         v18.2d, v24.2d, v6.2d                      // 6
    zip2         v6.2d, v24.2d, v6.2d                       // 6
    ext          v20.16b, v16.16b, v16.16b, #8
    eor          v7.16b, v7.16b, v6.16b                     // 6
    eor          v6.16b, v18.16b, v6.16b                    // 6
    eor          v1.16b, v1.16b, v6.16b                     // 6
    and          v6.16b, v16.16b, v20.16b
    and          v6.16b, v5.16b, v6.16b
    eor          v16.16b, v10.16b, v17.16b                  // 11
    // 6: fraction.x = p.x*d_lambda*m
    add          v17.2d, v7.2d, v7.2d
    ushr         v7.2d, v7.2d, #63
    eor          v17.16b, v26.16b, v17.16b
    eor          v1.16b, v1.16b, v7.16b
    // 11: doubled_x = p.lam^2 + p.lam + A
    shl          v7.2d, v16.2d, #32
    pmull        v18.1q, v16.1d, v16.1d
    pmull2       v16.1q, v16.2d, v16.2d
    eor          v7.16b, v9.16b, v7.16b
    add          v18.2d, v18.2d, v18.2d
    add          v16.2d, v16.2d, v16.2d
    pmull        v20.1q, v7.1d, v7.1d
    pmull2       v7.1q, v7.2d, v7.2d
    eor          v18.16b, v20.16b, v18.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v16.16b, v18.16b, v7.16b
    eor          v2.16b, v16.16b, v2.16b
    eor          v7.16b, v7.16b, v3.16b
    eor          v7.16b, v7.16b, v21.16b
    // 12: fraction.slope = doubled_x + p.x if doubling else general.slope
    eor          v0.16b, v2.16b, v0.16b
    eor          v16.16b, v7.16b, v19.16b
    // 13: fraction.offset = general.offset & (doubling | ~same_x)
    ldr          q18, [x17, #48]
    eor          v5.16b, v5.16b, v18.16b
    orr          v5.16b, v6.16b, v5.16b
    and          v18.16b, v30.16b, v5.16b
    and          v3.16b, v3.16b, v5.16b
    // 14: fraction.denominator = doubled_x if doubling else general.denominator
    zip1         v5.2d, v2.2d, v7.2d
    zip2         v2.2d, v2.2d, v7.2d
    bit          v23.16b, v0.16b, v6.16b                    // 12
    bit          v4.16b, v16.16b, v6.16b                    // 12
    bit          v8.16b, v5.16b, v6.16b
    bit          v25.16b, v2.16b, v6.16b
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    ushr         v0.2d, v2.2d, #32
    // 16: move to the next items
    add          x8, x0, #128
    eor          v0.16b, v2.16b, v0.16b                     // 15
    add          x1, x1, #192
    shl          v2.2d, v0.2d, #32                          // 15
    pmull        v7.1q, v0.1d, v0.1d                        // 15
    pmull2       v0.1q, v0.2d, v0.2d                        // 15
    // 17: store r
    zip1         v16.2d, v8.2d, v25.2d
    zip2         v19.2d, v8.2d, v25.2d
    // 15: fraction.x = doubled_x^2 if doubling else general.x
    add          v7.2d, v7.2d, v7.2d
    eor          v2.16b, v5.16b, v2.16b
    add          v0.2d, v0.2d, v0.2d
    pmull        v5.1q, v2.1d, v2.1d
    pmull2       v2.1q, v2.2d, v2.2d
    str          q16, [x0]                                  // 17
    eor          v5.16b, v5.16b, v7.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v2.16b, v5.16b, v0.16b
    zip1         v5.2d, v2.2d, v0.2d
    zip2         v0.2d, v2.2d, v0.2d
    str          q19, [x0, #16]                             // 17
    bit          v17.16b, v5.16b, v6.16b
    bsl          v6.16b, v0.16b, v1.16b
    // 17: store r
    zip1         v0.2d, v17.2d, v6.2d
    zip2         v1.2d, v17.2d, v6.2d
    str          q0, [x0, #32]
    str          q1, [x0, #48]
    str          q23, [x0, #64]
    str          q4, [x0, #80]
    str          q18, [x0, #96]
    str          q3, [x0, #112]
    mov          x0, x8
    sub          x2, x2, #1
    cbnz         x2, 1b
.ifc _WIN32, 1
    .seh_startepilogue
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
    .type gharial_armv8_gls254_squared_sum, %function
    .size gharial_armv8_gls254_squared_sum, . - gharial_armv8_gls254_squared_sum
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
.Larmv8_gls254_squared_sum_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_sum_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_squared_sum_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Larmv8_gls254_squared_sum_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
