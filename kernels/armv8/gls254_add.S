// SPDX-License-Identifier: 0BSD
//
// r = p + q, not fully reduced. They must differ in x, and their sum must not be T.
//
// void gharial_armv8_gls254_add(gls254_point r, const gls254_point p, const gls254_point q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     2342 instructions (71 pmull) (65 pmull2), 32 vector registers, 192 bytes of stack, 8368
//          bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_add _gharial_armv8_gls254_add
#define gharial_inner_armv8_gls254_add _gharial_inner_armv8_gls254_add
#define gharial_table_frobenius8_masks _gharial_table_frobenius8_masks
#define gharial_table_frobenius16_masks _gharial_table_frobenius16_masks
#define gharial_table_frobenius32_masks _gharial_table_frobenius32_masks
#define gharial_table_frobenius64_masks _gharial_table_frobenius64_masks
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_add
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_gls254_add
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_gls254_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_gls254_add
.endif
gharial_inner_armv8_gls254_add:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_add; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_add:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_add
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
    sub          sp, sp, #128
    .seh_stackalloc 128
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
    sub          sp, sp, #128
    .cfi_def_cfa_offset 192
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_add_c0@PAGE
    add          x17, x17, .Larmv8_gls254_add_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_add_c0
    add          x17, x17, :lo12:.Larmv8_gls254_add_c0
.endif
    // 1: dx_squared = (p.x + q.x)^2
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x2, #32]
    ldr          q7, [x2, #48]
    eor          v16.16b, v0.16b, v4.16b
    eor          v17.16b, v1.16b, v5.16b
    // 2: d_lambda = p.lam + q.lam
    eor          v6.16b, v2.16b, v6.16b
    eor          v7.16b, v3.16b, v7.16b
    // 3: denominator = dx_squared*d_lambda
    eor          v18.16b, v6.16b, v7.16b
    zip1         v19.2d, v16.2d, v17.2d                     // 1
    zip2         v16.2d, v16.2d, v17.2d                     // 1
    zip1         v17.2d, v6.2d, v7.2d
    zip2         v20.2d, v6.2d, v7.2d
    ushr         v21.2d, v16.2d, #32                        // 1
    eor          v16.16b, v16.16b, v21.16b                  // 1
    eor          v17.16b, v17.16b, v20.16b
    shl          v20.2d, v16.2d, #32                        // 1
    pmull        v21.1q, v16.1d, v16.1d                     // 1
    pmull2       v16.1q, v16.2d, v16.2d                     // 1
    ext          v22.16b, v17.16b, v17.16b, #8
    add          v21.2d, v21.2d, v21.2d                     // 1
    eor          v19.16b, v19.16b, v20.16b                  // 1
    eor          v20.16b, v17.16b, v22.16b
    // 1: dx_squared = (p.x + q.x)^2
    add          v16.2d, v16.2d, v16.2d
    pmull        v22.1q, v19.1d, v19.1d
    pmull2       v19.1q, v19.2d, v19.2d
    eor          v21.16b, v22.16b, v21.16b
    eor          v16.16b, v19.16b, v16.16b
    eor          v19.16b, v21.16b, v16.16b
    // 3: denominator = dx_squared*d_lambda
    eor          v21.16b, v19.16b, v16.16b
    zip1         v22.2d, v19.2d, v16.2d
    zip2         v23.2d, v19.2d, v16.2d
    pmull        v24.1q, v19.1d, v6.1d
    pmull        v25.1q, v16.1d, v7.1d
    pmull        v26.1q, v21.1d, v18.1d
    pmull2       v27.1q, v19.2d, v6.2d
    pmull2       v28.1q, v16.2d, v7.2d
    pmull2       v21.1q, v21.2d, v18.2d
    // 4: m = q.x*d_lambda
    zip1         v29.2d, v4.2d, v5.2d
    zip2         v30.2d, v4.2d, v5.2d
    // 3: denominator = dx_squared*d_lambda
    eor          v22.16b, v22.16b, v23.16b
    eor          v23.16b, v24.16b, v25.16b
    eor          v24.16b, v24.16b, v26.16b
    eor          v25.16b, v27.16b, v28.16b
    eor          v21.16b, v27.16b, v21.16b
    eor          v26.16b, v29.16b, v30.16b                  // 4
    eor          v27.16b, v4.16b, v5.16b                    // 4
    ext          v28.16b, v22.16b, v22.16b, #8
    pmull        v29.1q, v22.1d, v17.1d
    pmull2       v30.1q, v22.2d, v17.2d
    zip1         v31.2d, v23.2d, v24.2d
    zip2         v23.2d, v23.2d, v24.2d
    zip1         v24.2d, v25.2d, v21.2d
    zip2         v21.2d, v25.2d, v21.2d
    // 4: m = q.x*d_lambda
    ext          v25.16b, v26.16b, v26.16b, #8
    pmull        v8.1q, v4.1d, v6.1d
    pmull        v9.1q, v5.1d, v7.1d
    pmull        v10.1q, v27.1d, v18.1d
    pmull2       v4.1q, v4.2d, v6.2d
    pmull2       v5.1q, v5.2d, v7.2d
    pmull2       v27.1q, v27.2d, v18.2d
    pmull        v11.1q, v26.1d, v17.1d
    pmull2       v12.1q, v26.2d, v17.2d
    // 3: denominator = dx_squared*d_lambda
    add          v21.2d, v21.2d, v21.2d
    eor          v22.16b, v22.16b, v28.16b
    eor          v28.16b, v29.16b, v30.16b
    eor          v23.16b, v23.16b, v24.16b
    eor          v21.16b, v31.16b, v21.16b
    // 4: m = q.x*d_lambda
    eor          v24.16b, v26.16b, v25.16b
    eor          v25.16b, v8.16b, v9.16b
    eor          v26.16b, v8.16b, v10.16b
    eor          v5.16b, v4.16b, v5.16b
    eor          v4.16b, v4.16b, v27.16b
    eor          v27.16b, v11.16b, v12.16b
    pmull        v22.1q, v22.1d, v20.1d                     // 3
    pmull        v24.1q, v24.1d, v20.1d
    zip1         v30.2d, v25.2d, v26.2d
    zip2         v25.2d, v25.2d, v26.2d
    zip1         v26.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    // 5: fraction.x = p.x*d_lambda*m
    zip1         v5.2d, v0.2d, v1.2d
    zip2         v8.2d, v0.2d, v1.2d
    pmull        v9.1q, v0.1d, v6.1d
    pmull        v10.1q, v1.1d, v7.1d
    pmull2       v6.1q, v0.2d, v6.2d
    pmull2       v7.1q, v1.2d, v7.2d
    add          v4.2d, v4.2d, v4.2d                        // 4
    eor          v22.16b, v29.16b, v22.16b                  // 3
    eor          v24.16b, v11.16b, v24.16b                  // 4
    eor          v25.16b, v25.16b, v26.16b                  // 4
    eor          v4.16b, v30.16b, v4.16b                    // 4
    eor          v5.16b, v5.16b, v8.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v9.16b, v10.16b
    eor          v7.16b, v6.16b, v7.16b
    zip1         v26.2d, v28.2d, v22.2d                     // 3
    zip2         v22.2d, v28.2d, v22.2d                     // 3
    zip1         v28.2d, v27.2d, v24.2d                     // 4
    zip2         v24.2d, v27.2d, v24.2d                     // 4
    ext          v27.16b, v5.16b, v5.16b, #8
    pmull        v29.1q, v0.1d, v18.1d
    pmull2       v0.1q, v0.2d, v18.2d
    pmull        v18.1q, v5.1d, v17.1d
    pmull2       v17.1q, v5.2d, v17.2d
    eor          v23.16b, v23.16b, v22.16b                  // 3
    eor          v22.16b, v26.16b, v22.16b                  // 3
    eor          v21.16b, v21.16b, v22.16b                  // 3
    eor          v22.16b, v25.16b, v24.16b                  // 4
    eor          v24.16b, v28.16b, v24.16b                  // 4
    eor          v4.16b, v4.16b, v24.16b                    // 4
    eor          v5.16b, v5.16b, v27.16b
    eor          v24.16b, v9.16b, v29.16b
    eor          v0.16b, v6.16b, v0.16b
    eor          v6.16b, v18.16b, v17.16b
    // 3: denominator = dx_squared*d_lambda
    add          v17.2d, v23.2d, v23.2d
    ushr         v23.2d, v23.2d, #63
    eor          v17.16b, v31.16b, v17.16b
    eor          v21.16b, v21.16b, v23.16b
    // 4: m = q.x*d_lambda
    add          v23.2d, v22.2d, v22.2d
    ushr         v22.2d, v22.2d, #63
    eor          v23.16b, v30.16b, v23.16b
    eor          v4.16b, v4.16b, v22.16b
    // 5: fraction.x = p.x*d_lambda*m
    eor          v22.16b, v23.16b, v4.16b
    pmull        v5.1q, v5.1d, v20.1d
    zip1         v20.2d, v1.2d, v24.2d
    zip2         v1.2d, v1.2d, v24.2d
    zip1         v24.2d, v7.2d, v0.2d
    zip2         v0.2d, v7.2d, v0.2d
    zip1         v7.2d, v23.2d, v4.2d
    zip2         v25.2d, v23.2d, v4.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v5.16b, v18.16b, v5.16b
    eor          v1.16b, v1.16b, v24.16b
    eor          v0.16b, v20.16b, v0.16b
    eor          v18.16b, v7.16b, v25.16b
    zip1         v24.2d, v6.2d, v5.2d
    zip2         v5.2d, v6.2d, v5.2d
    ext          v6.16b, v18.16b, v18.16b, #8
    eor          v1.16b, v1.16b, v5.16b
    eor          v5.16b, v24.16b, v5.16b
    eor          v0.16b, v0.16b, v5.16b
    eor          v5.16b, v18.16b, v6.16b
    add          v6.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v6.16b, v20.16b, v6.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v6.16b, v0.16b
    zip1         v20.2d, v6.2d, v0.2d
    zip2         v24.2d, v6.2d, v0.2d
    pmull        v26.1q, v6.1d, v23.1d
    pmull2       v6.1q, v6.2d, v23.2d
    pmull        v23.1q, v0.1d, v4.1d
    pmull2       v0.1q, v0.2d, v4.2d
    pmull        v4.1q, v1.1d, v22.1d
    pmull2       v1.1q, v1.2d, v22.2d
    // 6: conjugate = conj(a)
    zip1         v22.2d, v17.2d, v21.2d
    zip2         v17.2d, v17.2d, v21.2d
    // 5: fraction.x = p.x*d_lambda*m
    eor          v20.16b, v20.16b, v24.16b
    eor          v6.16b, v26.16b, v6.16b
    eor          v0.16b, v23.16b, v0.16b
    eor          v1.16b, v4.16b, v1.16b
    // 7: fraction.slope = dx_squared + m
    eor          v7.16b, v19.16b, v7.16b
    eor          v16.16b, v16.16b, v25.16b
    // 8: fraction.offset = p.lam + 1
    ldr          q19, [x17]
    eor          v2.16b, v2.16b, v19.16b
    eor          v19.16b, v22.16b, v17.16b                  // 6
    ext          v21.16b, v20.16b, v20.16b, #8              // 5
    pmull        v24.1q, v20.1d, v18.1d                     // 5
    pmull2       v18.1q, v20.2d, v18.2d                     // 5
    // 9: x = norm(a)
    ext          v25.16b, v17.16b, v17.16b, #8
    pmull2       v27.1q, v22.2d, v17.2d
    pmull        v28.1q, v22.1d, v17.1d
    pmull2       v29.1q, v19.2d, v19.2d
    pmull        v30.1q, v22.1d, v25.1d
    pmull2       v22.1q, v22.2d, v25.2d
    pmull        v25.1q, v19.1d, v19.1d
    eor          v20.16b, v20.16b, v21.16b                  // 5
    eor          v21.16b, v26.16b, v24.16b                  // 5
    eor          v18.16b, v23.16b, v18.16b                  // 5
    eor          v22.16b, v30.16b, v22.16b
    eor          v23.16b, v28.16b, v25.16b
    eor          v24.16b, v27.16b, v29.16b
    eor          v22.16b, v24.16b, v22.16b
    ldr          q25, [x17, #16]
    and          v26.16b, v22.16b, v25.16b
    eor          v23.16b, v23.16b, v26.16b
    ushr         v26.2d, v24.2d, #63
    // 5: fraction.x = p.x*d_lambda*m
    pmull        v5.1q, v20.1d, v5.1d
    zip1         v20.2d, v6.2d, v21.2d
    zip2         v6.2d, v6.2d, v21.2d
    zip1         v21.2d, v0.2d, v18.2d
    zip2         v0.2d, v0.2d, v18.2d
    ldr          q18, [x17, #32]                            // 9
    zip2         v18.2d, v22.2d, v18.2d                     // 9
    eor          v4.16b, v4.16b, v5.16b
    eor          v5.16b, v6.16b, v21.16b
    eor          v6.16b, v24.16b, v18.16b                   // 9
    eor          v18.16b, v22.16b, v26.16b                  // 9
    add          v0.2d, v0.2d, v0.2d
    add          v6.2d, v6.2d, v6.2d                        // 9
    eor          v0.16b, v20.16b, v0.16b
    zip1         v21.2d, v1.2d, v4.2d
    zip2         v1.2d, v1.2d, v4.2d
    ldr          q4, [x17, #32]                             // 9
    zip1         v18.2d, v4.2d, v18.2d                      // 9
    eor          v5.16b, v5.16b, v1.16b
    eor          v1.16b, v21.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v23.16b, v18.16b                   // 9
    eor          v1.16b, v1.16b, v6.16b                     // 9
    add          v6.2d, v5.2d, v5.2d
    ushr         v5.2d, v5.2d, #63
    eor          v6.16b, v20.16b, v6.16b
    eor          v0.16b, v0.16b, v5.16b
    // 10: chain = x*x^2
    pmull2       v5.1q, v1.2d, v1.2d
    pmull        v18.1q, v1.1d, v1.1d
    zip2         v20.2d, v5.2d, v4.2d
    eor          v5.16b, v5.16b, v20.16b
    add          v20.2d, v5.2d, v5.2d
    zip1         v5.2d, v4.2d, v5.2d
    eor          v18.16b, v18.16b, v20.16b
    eor          v5.16b, v18.16b, v5.16b
    ext          v18.16b, v5.16b, v5.16b, #8
    pmull2       v20.1q, v1.2d, v5.2d
    pmull        v5.1q, v1.1d, v5.1d
    pmull        v21.1q, v1.1d, v18.1d
    pmull2       v18.1q, v1.2d, v18.2d
    ushr         v22.2d, v20.2d, #63
    eor          v18.16b, v21.16b, v18.16b
    eor          v18.16b, v20.16b, v18.16b
    and          v21.16b, v18.16b, v25.16b
    eor          v5.16b, v5.16b, v21.16b
    eor          v21.16b, v18.16b, v22.16b
    zip2         v18.2d, v18.2d, v4.2d
    zip1         v21.2d, v4.2d, v21.2d
    eor          v18.16b, v20.16b, v18.16b
    eor          v5.16b, v5.16b, v21.16b
    add          v18.2d, v18.2d, v18.2d
    eor          v5.16b, v5.16b, v18.16b
    // 11: power = chain^(2^run)
    pmull2       v18.1q, v5.2d, v5.2d
    pmull        v20.1q, v5.1d, v5.1d
    zip2         v21.2d, v18.2d, v4.2d
    eor          v18.16b, v18.16b, v21.16b
    add          v21.2d, v18.2d, v18.2d
    zip1         v18.2d, v4.2d, v18.2d
    eor          v20.16b, v20.16b, v21.16b
    eor          v18.16b, v20.16b, v18.16b
    pmull2       v20.1q, v18.2d, v18.2d
    pmull        v18.1q, v18.1d, v18.1d
    zip2         v21.2d, v20.2d, v4.2d
    eor          v20.16b, v20.16b, v21.16b
    add          v21.2d, v20.2d, v20.2d
    zip1         v20.2d, v4.2d, v20.2d
    eor          v18.16b, v18.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    // 12: chain, product = chain*power, product*power
    ext          v20.16b, v18.16b, v18.16b, #8
    pmull2       v21.1q, v5.2d, v18.2d
    pmull        v22.1q, v5.1d, v18.1d
    pmull2       v23.1q, v1.2d, v18.2d
    pmull        v24.1q, v5.1d, v20.1d
    pmull2       v5.1q, v5.2d, v20.2d
    pmull        v26.1q, v1.1d, v20.1d
    pmull2       v20.1q, v1.2d, v20.2d
    pmull        v1.1q, v1.1d, v18.1d
    ushr         v18.2d, v21.2d, #63
    eor          v5.16b, v24.16b, v5.16b
    eor          v5.16b, v21.16b, v5.16b
    and          v24.16b, v5.16b, v25.16b
    eor          v22.16b, v22.16b, v24.16b
    eor          v18.16b, v5.16b, v18.16b
    eor          v20.16b, v26.16b, v20.16b
    eor          v20.16b, v23.16b, v20.16b
    and          v24.16b, v20.16b, v25.16b
    eor          v1.16b, v1.16b, v24.16b
    ushr         v24.2d, v23.2d, #63
    zip2         v5.2d, v5.2d, v4.2d
    zip1         v18.2d, v4.2d, v18.2d
    zip2         v26.2d, v20.2d, v4.2d
    eor          v5.16b, v21.16b, v5.16b
    eor          v18.16b, v22.16b, v18.16b
    eor          v21.16b, v23.16b, v26.16b
    eor          v20.16b, v20.16b, v24.16b
    add          v5.2d, v5.2d, v5.2d
    add          v21.2d, v21.2d, v21.2d
    eor          v5.16b, v18.16b, v5.16b
    zip1         v18.2d, v4.2d, v20.2d
    // 13: power = chain^(2^run)
    pmull2       v20.1q, v5.2d, v5.2d
    pmull        v22.1q, v5.1d, v5.1d
    eor          v1.16b, v1.16b, v18.16b                    // 12
    eor          v1.16b, v1.16b, v21.16b                    // 12
    zip2         v18.2d, v20.2d, v4.2d
    eor          v18.16b, v20.16b, v18.16b
    add          v20.2d, v18.2d, v18.2d
    zip1         v18.2d, v4.2d, v18.2d
    eor          v20.16b, v22.16b, v20.16b
    eor          v18.16b, v20.16b, v18.16b
    pmull2       v20.1q, v18.2d, v18.2d
    pmull        v18.1q, v18.1d, v18.1d
    zip2         v21.2d, v20.2d, v4.2d
    eor          v20.16b, v20.16b, v21.16b
    add          v21.2d, v20.2d, v20.2d
    zip1         v20.2d, v4.2d, v20.2d
    eor          v18.16b, v18.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    pmull2       v20.1q, v18.2d, v18.2d
    pmull        v18.1q, v18.1d, v18.1d
    zip2         v21.2d, v20.2d, v4.2d
    eor          v20.16b, v20.16b, v21.16b
    add          v21.2d, v20.2d, v20.2d
    zip1         v20.2d, v4.2d, v20.2d
    eor          v18.16b, v18.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    pmull2       v20.1q, v18.2d, v18.2d
    pmull        v18.1q, v18.1d, v18.1d
    zip2         v21.2d, v20.2d, v4.2d
    eor          v20.16b, v20.16b, v21.16b
    add          v21.2d, v20.2d, v20.2d
    zip1         v20.2d, v4.2d, v20.2d
    eor          v18.16b, v18.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    // 14: chain, product = chain*power, product*power
    ext          v20.16b, v18.16b, v18.16b, #8
    pmull2       v21.1q, v5.2d, v18.2d
    pmull        v22.1q, v5.1d, v18.1d
    pmull2       v23.1q, v1.2d, v18.2d
    pmull        v24.1q, v5.1d, v20.1d
    pmull2       v5.1q, v5.2d, v20.2d
    pmull        v26.1q, v1.1d, v20.1d
    pmull2       v20.1q, v1.2d, v20.2d
    pmull        v1.1q, v1.1d, v18.1d
    ushr         v18.2d, v21.2d, #63
    eor          v5.16b, v24.16b, v5.16b
    eor          v5.16b, v21.16b, v5.16b
    and          v24.16b, v5.16b, v25.16b
    eor          v22.16b, v22.16b, v24.16b
    eor          v18.16b, v5.16b, v18.16b
    eor          v20.16b, v26.16b, v20.16b
    eor          v20.16b, v23.16b, v20.16b
    and          v24.16b, v20.16b, v25.16b
    eor          v1.16b, v1.16b, v24.16b
    ushr         v24.2d, v23.2d, #63
    // 15: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius8_masks@PAGE
    add          x8, x8, gharial_table_frobenius8_masks@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius8_masks
    add          x8, x8, :lo12:gharial_table_frobenius8_masks
.endif
    // 14: chain, product = chain*power, product*power
    eor          v24.16b, v20.16b, v24.16b
    zip2         v5.2d, v5.2d, v4.2d
    zip1         v18.2d, v4.2d, v18.2d
    zip2         v20.2d, v20.2d, v4.2d
    zip1         v24.2d, v4.2d, v24.2d
    // 15: power = chain^(2^run)
    ldr          q26, [x8]
    ldr          q27, [x8, #32]
    ldr          q28, [x8, #64]
    ldr          q29, [x8, #96]
    ldr          q30, [x8, #128]
    ldr          q31, [x8, #160]
    ldr          q8, [x8, #192]
    ldr          q9, [x8, #224]
    ldr          q10, [x8, #256]
    ldr          q11, [x8, #288]
    ldr          q12, [x8, #320]
    ldr          q13, [x8, #352]
    // 14: chain, product = chain*power, product*power
    eor          v5.16b, v21.16b, v5.16b
    eor          v18.16b, v22.16b, v18.16b
    eor          v20.16b, v23.16b, v20.16b
    eor          v1.16b, v1.16b, v24.16b
    add          v5.2d, v5.2d, v5.2d
    add          v20.2d, v20.2d, v20.2d
    eor          v5.16b, v18.16b, v5.16b
    eor          v1.16b, v1.16b, v20.16b
    // 15: power = chain^(2^run)
    ldr          q18, [x17, #48]
    and          v20.16b, v5.16b, v18.16b
    cmeq         v20.16b, v20.16b, v18.16b
    ldr          q21, [x8, #384]
    ldr          q22, [x8, #416]
    ldr          q23, [x8, #448]
    ldr          q24, [x8, #480]
    ext          v14.16b, v20.16b, v20.16b, #4
    ext          v15.16b, v20.16b, v20.16b, #8
    str          q3, [sp]                                   // spill
    ext          v3.16b, v20.16b, v20.16b, #12
    and          v26.16b, v20.16b, v26.16b
    and          v27.16b, v20.16b, v27.16b
    and          v28.16b, v20.16b, v28.16b
    and          v20.16b, v20.16b, v29.16b
    and          v29.16b, v14.16b, v30.16b
    eor          v26.16b, v26.16b, v29.16b
    and          v29.16b, v14.16b, v31.16b
    eor          v27.16b, v27.16b, v29.16b
    and          v29.16b, v14.16b, v8.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v29.16b, v14.16b, v9.16b
    eor          v20.16b, v20.16b, v29.16b
    and          v29.16b, v15.16b, v10.16b
    eor          v26.16b, v26.16b, v29.16b
    and          v29.16b, v15.16b, v11.16b
    eor          v27.16b, v27.16b, v29.16b
    and          v29.16b, v15.16b, v12.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v29.16b, v15.16b, v13.16b
    eor          v20.16b, v20.16b, v29.16b
    and          v21.16b, v3.16b, v21.16b
    eor          v21.16b, v26.16b, v21.16b
    and          v22.16b, v3.16b, v22.16b
    eor          v22.16b, v27.16b, v22.16b
    and          v23.16b, v3.16b, v23.16b
    eor          v23.16b, v28.16b, v23.16b
    and          v3.16b, v3.16b, v24.16b
    eor          v3.16b, v20.16b, v3.16b
    ldr          q20, [x17, #64]
    and          v24.16b, v5.16b, v20.16b
    cmeq         v24.16b, v24.16b, v20.16b
    ldr          q26, [x8, #16]
    ldr          q27, [x8, #48]
    ldr          q28, [x8, #80]
    ldr          q29, [x8, #112]
    ldr          q30, [x8, #144]
    ldr          q31, [x8, #176]
    ldr          q8, [x8, #208]
    ldr          q9, [x8, #240]
    ldr          q10, [x8, #272]
    ldr          q11, [x8, #304]
    ldr          q12, [x8, #336]
    ldr          q13, [x8, #368]
    ldr          q14, [x8, #400]
    ldr          q15, [x8, #432]
    str          q2, [sp, #16]                              // spill
    ldr          q2, [x8, #464]
    and          v26.16b, v24.16b, v26.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v23.16b, v23.16b, v26.16b
    and          v26.16b, v24.16b, v29.16b
    eor          v3.16b, v3.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #496]
    ldr          q29, [x8, #512]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v23.16b, v23.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v23.16b, v23.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v2.16b, v24.16b, v2.16b
    eor          v2.16b, v23.16b, v2.16b
    and          v23.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v23.16b
    ldr          q23, [x17, #80]
    and          v24.16b, v5.16b, v23.16b
    cmeq         v24.16b, v24.16b, v23.16b
    ldr          q26, [x8, #544]
    ldr          q27, [x8, #576]
    ldr          q28, [x8, #608]
    ldr          q30, [x8, #640]
    ldr          q31, [x8, #672]
    ldr          q8, [x8, #704]
    ldr          q9, [x8, #736]
    ldr          q10, [x8, #768]
    ldr          q11, [x8, #800]
    ldr          q12, [x8, #832]
    ldr          q13, [x8, #864]
    ldr          q14, [x8, #896]
    ldr          q15, [x8, #928]
    str          q7, [sp, #32]                              // spill
    ldr          q7, [x8, #960]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #992]
    ldr          q29, [x8, #528]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v7.16b, v24.16b, v7.16b
    eor          v2.16b, v2.16b, v7.16b
    and          v7.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v7.16b
    ldr          q7, [x17, #96]
    and          v24.16b, v5.16b, v7.16b
    cmeq         v24.16b, v24.16b, v7.16b
    ldr          q26, [x8, #560]
    ldr          q27, [x8, #592]
    ldr          q28, [x8, #624]
    ldr          q30, [x8, #656]
    ldr          q31, [x8, #688]
    ldr          q8, [x8, #720]
    ldr          q9, [x8, #752]
    ldr          q10, [x8, #784]
    ldr          q11, [x8, #816]
    ldr          q12, [x8, #848]
    ldr          q13, [x8, #880]
    ldr          q14, [x8, #912]
    ldr          q15, [x8, #944]
    str          q16, [sp, #48]                             // spill
    ldr          q16, [x8, #976]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #1008]
    ldr          q29, [x8, #1024]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v16.16b, v24.16b, v16.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v16.16b
    ldr          q16, [x17, #112]
    and          v24.16b, v5.16b, v16.16b
    cmeq         v24.16b, v24.16b, v16.16b
    ldr          q26, [x8, #1056]
    ldr          q27, [x8, #1088]
    ldr          q28, [x8, #1120]
    ldr          q30, [x8, #1152]
    ldr          q31, [x8, #1184]
    ldr          q8, [x8, #1216]
    ldr          q9, [x8, #1248]
    ldr          q10, [x8, #1280]
    ldr          q11, [x8, #1312]
    ldr          q12, [x8, #1344]
    ldr          q13, [x8, #1376]
    ldr          q14, [x8, #1408]
    ldr          q15, [x8, #1440]
    str          q6, [sp, #64]                              // spill
    ldr          q6, [x8, #1472]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #1504]
    ldr          q29, [x8, #1040]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v6.16b, v24.16b, v6.16b
    eor          v2.16b, v2.16b, v6.16b
    and          v6.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v6.16b
    ldr          q6, [x17, #128]
    and          v24.16b, v5.16b, v6.16b
    cmeq         v24.16b, v24.16b, v6.16b
    ldr          q26, [x8, #1072]
    ldr          q27, [x8, #1104]
    ldr          q28, [x8, #1136]
    ldr          q30, [x8, #1168]
    ldr          q31, [x8, #1200]
    ldr          q8, [x8, #1232]
    ldr          q9, [x8, #1264]
    ldr          q10, [x8, #1296]
    ldr          q11, [x8, #1328]
    ldr          q12, [x8, #1360]
    ldr          q13, [x8, #1392]
    ldr          q14, [x8, #1424]
    ldr          q15, [x8, #1456]
    str          q0, [sp, #80]                              // spill
    ldr          q0, [x8, #1488]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v3.16b, v3.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #1520]
    ldr          q29, [x8, #1536]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v3.16b, v3.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v0.16b, v24.16b, v0.16b
    eor          v0.16b, v2.16b, v0.16b
    and          v2.16b, v24.16b, v28.16b
    eor          v2.16b, v3.16b, v2.16b
    ldr          q3, [x17, #144]
    and          v24.16b, v5.16b, v3.16b
    cmeq         v24.16b, v24.16b, v3.16b
    ldr          q26, [x8, #1568]
    ldr          q27, [x8, #1600]
    ldr          q28, [x8, #1632]
    ldr          q30, [x8, #1664]
    ldr          q31, [x8, #1696]
    ldr          q8, [x8, #1728]
    ldr          q9, [x8, #1760]
    ldr          q10, [x8, #1792]
    ldr          q11, [x8, #1824]
    ldr          q12, [x8, #1856]
    ldr          q13, [x8, #1888]
    ldr          q14, [x8, #1920]
    ldr          q15, [x8, #1952]
    str          q17, [sp, #96]                             // spill
    ldr          q17, [x8, #1984]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v0.16b, v0.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #2016]
    ldr          q29, [x8, #1552]
    and          v30.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v30.16b
    and          v30.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v30.16b
    and          v30.16b, v26.16b, v8.16b
    eor          v0.16b, v0.16b, v30.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v0.16b, v0.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v17.16b, v24.16b, v17.16b
    eor          v0.16b, v0.16b, v17.16b
    and          v17.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v17.16b
    ldr          q17, [x17, #160]
    and          v24.16b, v5.16b, v17.16b
    cmeq         v24.16b, v24.16b, v17.16b
    ldr          q26, [x8, #1584]
    ldr          q27, [x8, #1616]
    ldr          q28, [x8, #1648]
    ldr          q30, [x8, #1680]
    ldr          q31, [x8, #1712]
    ldr          q8, [x8, #1744]
    ldr          q9, [x8, #1776]
    ldr          q10, [x8, #1808]
    ldr          q11, [x8, #1840]
    ldr          q12, [x8, #1872]
    ldr          q13, [x8, #1904]
    ldr          q14, [x8, #1936]
    ldr          q15, [x8, #1968]
    str          q19, [sp, #112]                            // spill
    ldr          q19, [x8, #2000]
    and          v29.16b, v24.16b, v29.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v24.16b, v26.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v24.16b, v27.16b
    eor          v0.16b, v0.16b, v26.16b
    and          v26.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v26.16b
    ext          v26.16b, v24.16b, v24.16b, #4
    ext          v27.16b, v24.16b, v24.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #12
    ldr          q28, [x8, #2032]
    and          v29.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v29.16b, v26.16b, v31.16b
    eor          v22.16b, v22.16b, v29.16b
    and          v29.16b, v26.16b, v8.16b
    eor          v0.16b, v0.16b, v29.16b
    and          v26.16b, v26.16b, v9.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v0.16b, v0.16b, v26.16b
    and          v26.16b, v27.16b, v13.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v24.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v24.16b, v15.16b
    eor          v22.16b, v22.16b, v26.16b
    and          v19.16b, v24.16b, v19.16b
    eor          v0.16b, v0.16b, v19.16b
    and          v19.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v19.16b
    ext          v19.16b, v22.16b, v22.16b, #1
    ext          v0.16b, v0.16b, v0.16b, #2
    ext          v2.16b, v2.16b, v2.16b, #3
    eor          v19.16b, v21.16b, v19.16b
    eor          v0.16b, v0.16b, v2.16b
    eor          v0.16b, v19.16b, v0.16b
    // 16: chain, product = chain*power, product*power
    ext          v2.16b, v0.16b, v0.16b, #8
    pmull2       v19.1q, v5.2d, v0.2d
    pmull        v21.1q, v5.1d, v0.1d
    pmull2       v22.1q, v1.2d, v0.2d
    pmull        v24.1q, v5.1d, v2.1d
    pmull2       v5.1q, v5.2d, v2.2d
    pmull        v26.1q, v1.1d, v2.1d
    pmull2       v2.1q, v1.2d, v2.2d
    pmull        v0.1q, v1.1d, v0.1d
    ushr         v1.2d, v19.2d, #63
    eor          v5.16b, v24.16b, v5.16b
    eor          v5.16b, v19.16b, v5.16b
    and          v24.16b, v5.16b, v25.16b
    eor          v21.16b, v21.16b, v24.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v2.16b, v26.16b, v2.16b
    eor          v2.16b, v22.16b, v2.16b
    and          v24.16b, v2.16b, v25.16b
    eor          v0.16b, v0.16b, v24.16b
    ushr         v24.2d, v22.2d, #63
    // 17: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius16_masks@PAGE
    add          x8, x8, gharial_table_frobenius16_masks@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius16_masks
    add          x8, x8, :lo12:gharial_table_frobenius16_masks
.endif
    // 16: chain, product = chain*power, product*power
    eor          v24.16b, v2.16b, v24.16b
    zip2         v5.2d, v5.2d, v4.2d
    zip1         v1.2d, v4.2d, v1.2d
    zip2         v2.2d, v2.2d, v4.2d
    zip1         v24.2d, v4.2d, v24.2d
    // 17: power = chain^(2^run)
    ldr          q26, [x8]
    ldr          q27, [x8, #32]
    ldr          q28, [x8, #64]
    ldr          q29, [x8, #96]
    ldr          q30, [x8, #128]
    ldr          q31, [x8, #160]
    ldr          q8, [x8, #192]
    ldr          q9, [x8, #224]
    ldr          q10, [x8, #256]
    ldr          q11, [x8, #288]
    ldr          q12, [x8, #320]
    ldr          q13, [x8, #352]
    // 16: chain, product = chain*power, product*power
    eor          v5.16b, v19.16b, v5.16b
    eor          v1.16b, v21.16b, v1.16b
    eor          v2.16b, v22.16b, v2.16b
    eor          v0.16b, v0.16b, v24.16b
    add          v5.2d, v5.2d, v5.2d
    add          v2.2d, v2.2d, v2.2d
    eor          v1.16b, v1.16b, v5.16b
    eor          v0.16b, v0.16b, v2.16b
    // 17: power = chain^(2^run)
    and          v2.16b, v1.16b, v18.16b
    cmeq         v2.16b, v2.16b, v18.16b
    ldr          q5, [x8, #384]
    ldr          q19, [x8, #416]
    ldr          q21, [x8, #448]
    ldr          q22, [x8, #480]
    ext          v24.16b, v2.16b, v2.16b, #4
    ext          v14.16b, v2.16b, v2.16b, #8
    ext          v15.16b, v2.16b, v2.16b, #12
    and          v26.16b, v2.16b, v26.16b
    and          v27.16b, v2.16b, v27.16b
    and          v28.16b, v2.16b, v28.16b
    and          v2.16b, v2.16b, v29.16b
    and          v29.16b, v24.16b, v30.16b
    eor          v26.16b, v26.16b, v29.16b
    and          v29.16b, v24.16b, v31.16b
    eor          v27.16b, v27.16b, v29.16b
    and          v29.16b, v24.16b, v8.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v24.16b, v24.16b, v9.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v14.16b, v10.16b
    eor          v24.16b, v26.16b, v24.16b
    and          v26.16b, v14.16b, v11.16b
    eor          v26.16b, v27.16b, v26.16b
    and          v27.16b, v14.16b, v12.16b
    eor          v27.16b, v28.16b, v27.16b
    and          v28.16b, v14.16b, v13.16b
    eor          v2.16b, v2.16b, v28.16b
    and          v5.16b, v15.16b, v5.16b
    eor          v5.16b, v24.16b, v5.16b
    and          v19.16b, v15.16b, v19.16b
    eor          v19.16b, v26.16b, v19.16b
    and          v21.16b, v15.16b, v21.16b
    eor          v21.16b, v27.16b, v21.16b
    and          v22.16b, v15.16b, v22.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v20.16b
    cmeq         v22.16b, v22.16b, v20.16b
    ldr          q24, [x8, #16]
    ldr          q26, [x8, #48]
    ldr          q27, [x8, #80]
    ldr          q28, [x8, #112]
    ldr          q29, [x8, #144]
    ldr          q30, [x8, #176]
    ldr          q31, [x8, #208]
    ldr          q8, [x8, #240]
    ldr          q9, [x8, #272]
    ldr          q10, [x8, #304]
    ldr          q11, [x8, #336]
    ldr          q12, [x8, #368]
    ldr          q13, [x8, #400]
    ldr          q14, [x8, #432]
    ldr          q15, [x8, #464]
    and          v24.16b, v22.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v1.16b, v23.16b
    cmeq         v24.16b, v24.16b, v23.16b
    ext          v26.16b, v22.16b, v22.16b, #4
    ext          v27.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q28, [x8, #496]
    and          v29.16b, v26.16b, v29.16b
    eor          v5.16b, v5.16b, v29.16b
    and          v29.16b, v26.16b, v30.16b
    eor          v19.16b, v19.16b, v29.16b
    and          v29.16b, v26.16b, v31.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v9.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v22.16b, v13.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v22.16b, v14.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v22.16b, v15.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v22.16b, v22.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    ldr          q22, [x8, #512]
    ldr          q26, [x8, #544]
    ldr          q27, [x8, #576]
    ldr          q28, [x8, #608]
    ext          v29.16b, v24.16b, v24.16b, #4
    ldr          q30, [x8, #640]
    ldr          q31, [x8, #672]
    ldr          q8, [x8, #704]
    ldr          q9, [x8, #736]
    ext          v10.16b, v24.16b, v24.16b, #8
    ldr          q11, [x8, #768]
    ldr          q12, [x8, #800]
    ldr          q13, [x8, #832]
    ldr          q14, [x8, #864]
    ext          v15.16b, v24.16b, v24.16b, #12
    and          v22.16b, v24.16b, v22.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v24.16b, v26.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v24.16b, v27.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v29.16b, v30.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v29.16b, v31.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v29.16b, v8.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v29.16b, v9.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v10.16b, v11.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v10.16b, v12.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v10.16b, v13.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v10.16b, v14.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v7.16b
    cmeq         v22.16b, v22.16b, v7.16b
    ldr          q24, [x8, #896]
    ldr          q26, [x8, #928]
    ldr          q27, [x8, #960]
    ldr          q28, [x8, #992]
    ldr          q29, [x8, #528]
    ldr          q30, [x8, #560]
    ldr          q31, [x8, #592]
    ldr          q8, [x8, #624]
    ldr          q9, [x8, #656]
    ldr          q10, [x8, #688]
    ldr          q11, [x8, #720]
    ldr          q12, [x8, #752]
    ldr          q13, [x8, #784]
    ldr          q14, [x8, #816]
    and          v24.16b, v15.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v15.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v15.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v15.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ldr          q27, [x8, #848]
    ldr          q28, [x8, #880]
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q29, [x8, #912]
    ldr          q30, [x8, #944]
    ldr          q31, [x8, #976]
    ldr          q8, [x8, #1008]
    ldr          q15, [x8, #1024]
    and          v9.16b, v24.16b, v9.16b
    eor          v5.16b, v5.16b, v9.16b
    and          v9.16b, v24.16b, v10.16b
    eor          v19.16b, v19.16b, v9.16b
    and          v9.16b, v24.16b, v11.16b
    eor          v21.16b, v21.16b, v9.16b
    and          v24.16b, v24.16b, v12.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v13.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v14.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v16.16b
    cmeq         v22.16b, v22.16b, v16.16b
    ldr          q24, [x8, #1056]
    ldr          q26, [x8, #1088]
    ldr          q27, [x8, #1120]
    ldr          q28, [x8, #1152]
    ldr          q29, [x8, #1184]
    ldr          q30, [x8, #1216]
    ldr          q31, [x8, #1248]
    ldr          q8, [x8, #1280]
    ldr          q9, [x8, #1312]
    ldr          q10, [x8, #1344]
    ldr          q11, [x8, #1376]
    ldr          q12, [x8, #1408]
    ldr          q13, [x8, #1440]
    ldr          q14, [x8, #1472]
    and          v15.16b, v22.16b, v15.16b
    eor          v5.16b, v5.16b, v15.16b
    and          v24.16b, v22.16b, v24.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v1.16b, v6.16b
    cmeq         v24.16b, v24.16b, v6.16b
    ext          v26.16b, v22.16b, v22.16b, #4
    ext          v27.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q15, [x8, #1504]
    and          v28.16b, v26.16b, v28.16b
    eor          v5.16b, v5.16b, v28.16b
    and          v28.16b, v26.16b, v29.16b
    eor          v19.16b, v19.16b, v28.16b
    and          v28.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v28.16b
    and          v26.16b, v26.16b, v31.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v8.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v27.16b, v9.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v22.16b, v12.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v22.16b, v13.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v22.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v22.16b, v22.16b, v15.16b
    eor          v2.16b, v2.16b, v22.16b
    ldr          q22, [x8, #1040]
    ldr          q26, [x8, #1072]
    ldr          q27, [x8, #1104]
    ldr          q28, [x8, #1136]
    ext          v29.16b, v24.16b, v24.16b, #4
    ldr          q30, [x8, #1168]
    ldr          q31, [x8, #1200]
    ldr          q8, [x8, #1232]
    ldr          q9, [x8, #1264]
    ext          v10.16b, v24.16b, v24.16b, #8
    ldr          q11, [x8, #1296]
    ldr          q12, [x8, #1328]
    ldr          q13, [x8, #1360]
    ldr          q14, [x8, #1392]
    ext          v15.16b, v24.16b, v24.16b, #12
    and          v22.16b, v24.16b, v22.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v24.16b, v26.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v24.16b, v27.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v29.16b, v30.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v29.16b, v31.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v29.16b, v8.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v29.16b, v9.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v10.16b, v11.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v10.16b, v12.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v10.16b, v13.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v10.16b, v14.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v3.16b
    cmeq         v22.16b, v22.16b, v3.16b
    ldr          q24, [x8, #1424]
    ldr          q26, [x8, #1456]
    ldr          q27, [x8, #1488]
    ldr          q28, [x8, #1520]
    ldr          q29, [x8, #1536]
    ldr          q30, [x8, #1568]
    ldr          q31, [x8, #1600]
    ldr          q8, [x8, #1632]
    ldr          q9, [x8, #1664]
    ldr          q10, [x8, #1696]
    ldr          q11, [x8, #1728]
    ldr          q12, [x8, #1760]
    ldr          q13, [x8, #1792]
    ldr          q14, [x8, #1824]
    and          v24.16b, v15.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v15.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v15.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v15.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ldr          q27, [x8, #1856]
    ldr          q28, [x8, #1888]
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q29, [x8, #1920]
    ldr          q30, [x8, #1952]
    ldr          q31, [x8, #1984]
    ldr          q8, [x8, #2016]
    ldr          q15, [x8, #1552]
    and          v9.16b, v24.16b, v9.16b
    eor          v5.16b, v5.16b, v9.16b
    and          v9.16b, v24.16b, v10.16b
    eor          v19.16b, v19.16b, v9.16b
    and          v9.16b, v24.16b, v11.16b
    eor          v21.16b, v21.16b, v9.16b
    and          v24.16b, v24.16b, v12.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v13.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v14.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v17.16b
    cmeq         v22.16b, v22.16b, v17.16b
    ldr          q24, [x8, #1584]
    ldr          q26, [x8, #1616]
    ldr          q27, [x8, #1648]
    ldr          q28, [x8, #1680]
    ldr          q29, [x8, #1712]
    ldr          q30, [x8, #1744]
    ldr          q31, [x8, #1776]
    ldr          q8, [x8, #1808]
    ldr          q9, [x8, #1840]
    ldr          q10, [x8, #1872]
    ldr          q11, [x8, #1904]
    ldr          q12, [x8, #1936]
    ldr          q13, [x8, #1968]
    ldr          q14, [x8, #2000]
    and          v15.16b, v22.16b, v15.16b
    eor          v5.16b, v5.16b, v15.16b
    and          v24.16b, v22.16b, v24.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q27, [x8, #2032]
    and          v28.16b, v24.16b, v28.16b
    eor          v5.16b, v5.16b, v28.16b
    and          v28.16b, v24.16b, v29.16b
    eor          v19.16b, v19.16b, v28.16b
    and          v28.16b, v24.16b, v30.16b
    eor          v21.16b, v21.16b, v28.16b
    and          v24.16b, v24.16b, v31.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v8.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v9.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v10.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v11.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v12.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v13.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v14.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v22.16b
    ext          v19.16b, v19.16b, v19.16b, #1
    ext          v21.16b, v21.16b, v21.16b, #2
    ext          v2.16b, v2.16b, v2.16b, #3
    eor          v5.16b, v5.16b, v19.16b
    eor          v2.16b, v21.16b, v2.16b
    eor          v2.16b, v5.16b, v2.16b
    // 18: chain, product = chain*power, product*power
    ext          v5.16b, v2.16b, v2.16b, #8
    pmull2       v19.1q, v1.2d, v2.2d
    pmull        v21.1q, v1.1d, v2.1d
    pmull2       v22.1q, v0.2d, v2.2d
    pmull        v24.1q, v1.1d, v5.1d
    pmull2       v1.1q, v1.2d, v5.2d
    pmull        v26.1q, v0.1d, v5.1d
    pmull2       v5.1q, v0.2d, v5.2d
    pmull        v0.1q, v0.1d, v2.1d
    ushr         v2.2d, v19.2d, #63
    eor          v1.16b, v24.16b, v1.16b
    eor          v1.16b, v19.16b, v1.16b
    and          v24.16b, v1.16b, v25.16b
    eor          v21.16b, v21.16b, v24.16b
    eor          v2.16b, v1.16b, v2.16b
    eor          v5.16b, v26.16b, v5.16b
    eor          v5.16b, v22.16b, v5.16b
    and          v24.16b, v5.16b, v25.16b
    eor          v0.16b, v0.16b, v24.16b
    ushr         v24.2d, v22.2d, #63
    // 19: power = chain^(2^run)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius32_masks@PAGE
    add          x8, x8, gharial_table_frobenius32_masks@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius32_masks
    add          x8, x8, :lo12:gharial_table_frobenius32_masks
.endif
    // 18: chain, product = chain*power, product*power
    eor          v24.16b, v5.16b, v24.16b
    zip2         v1.2d, v1.2d, v4.2d
    zip1         v2.2d, v4.2d, v2.2d
    zip2         v5.2d, v5.2d, v4.2d
    zip1         v24.2d, v4.2d, v24.2d
    // 19: power = chain^(2^run)
    ldr          q26, [x8]
    ldr          q27, [x8, #32]
    ldr          q28, [x8, #64]
    ldr          q29, [x8, #96]
    ldr          q30, [x8, #128]
    ldr          q31, [x8, #160]
    ldr          q8, [x8, #192]
    ldr          q9, [x8, #224]
    ldr          q10, [x8, #256]
    ldr          q11, [x8, #288]
    ldr          q12, [x8, #320]
    ldr          q13, [x8, #352]
    // 18: chain, product = chain*power, product*power
    eor          v1.16b, v19.16b, v1.16b
    eor          v2.16b, v21.16b, v2.16b
    eor          v5.16b, v22.16b, v5.16b
    eor          v0.16b, v0.16b, v24.16b
    add          v1.2d, v1.2d, v1.2d
    add          v5.2d, v5.2d, v5.2d
    eor          v1.16b, v2.16b, v1.16b
    eor          v0.16b, v0.16b, v5.16b
    // 19: power = chain^(2^run)
    and          v2.16b, v1.16b, v18.16b
    cmeq         v2.16b, v2.16b, v18.16b
    ldr          q5, [x8, #384]
    ldr          q19, [x8, #416]
    ldr          q21, [x8, #448]
    ldr          q22, [x8, #480]
    ext          v24.16b, v2.16b, v2.16b, #4
    ext          v14.16b, v2.16b, v2.16b, #8
    ext          v15.16b, v2.16b, v2.16b, #12
    and          v26.16b, v2.16b, v26.16b
    and          v27.16b, v2.16b, v27.16b
    and          v28.16b, v2.16b, v28.16b
    and          v2.16b, v2.16b, v29.16b
    and          v29.16b, v24.16b, v30.16b
    eor          v26.16b, v26.16b, v29.16b
    and          v29.16b, v24.16b, v31.16b
    eor          v27.16b, v27.16b, v29.16b
    and          v29.16b, v24.16b, v8.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v24.16b, v24.16b, v9.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v14.16b, v10.16b
    eor          v24.16b, v26.16b, v24.16b
    and          v26.16b, v14.16b, v11.16b
    eor          v26.16b, v27.16b, v26.16b
    and          v27.16b, v14.16b, v12.16b
    eor          v27.16b, v28.16b, v27.16b
    and          v28.16b, v14.16b, v13.16b
    eor          v2.16b, v2.16b, v28.16b
    and          v5.16b, v15.16b, v5.16b
    eor          v5.16b, v24.16b, v5.16b
    and          v19.16b, v15.16b, v19.16b
    eor          v19.16b, v26.16b, v19.16b
    and          v21.16b, v15.16b, v21.16b
    eor          v21.16b, v27.16b, v21.16b
    and          v22.16b, v15.16b, v22.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v20.16b
    cmeq         v22.16b, v22.16b, v20.16b
    ldr          q24, [x8, #16]
    ldr          q26, [x8, #48]
    ldr          q27, [x8, #80]
    ldr          q28, [x8, #112]
    ldr          q29, [x8, #144]
    ldr          q30, [x8, #176]
    ldr          q31, [x8, #208]
    ldr          q8, [x8, #240]
    ldr          q9, [x8, #272]
    ldr          q10, [x8, #304]
    ldr          q11, [x8, #336]
    ldr          q12, [x8, #368]
    ldr          q13, [x8, #400]
    ldr          q14, [x8, #432]
    ldr          q15, [x8, #464]
    and          v24.16b, v22.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v1.16b, v23.16b
    cmeq         v24.16b, v24.16b, v23.16b
    ext          v26.16b, v22.16b, v22.16b, #4
    ext          v27.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q28, [x8, #496]
    and          v29.16b, v26.16b, v29.16b
    eor          v5.16b, v5.16b, v29.16b
    and          v29.16b, v26.16b, v30.16b
    eor          v19.16b, v19.16b, v29.16b
    and          v29.16b, v26.16b, v31.16b
    eor          v21.16b, v21.16b, v29.16b
    and          v26.16b, v26.16b, v8.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v9.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v12.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v22.16b, v13.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v22.16b, v14.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v22.16b, v15.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v22.16b, v22.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    ldr          q22, [x8, #512]
    ldr          q26, [x8, #544]
    ldr          q27, [x8, #576]
    ldr          q28, [x8, #608]
    ext          v29.16b, v24.16b, v24.16b, #4
    ldr          q30, [x8, #640]
    ldr          q31, [x8, #672]
    ldr          q8, [x8, #704]
    ldr          q9, [x8, #736]
    ext          v10.16b, v24.16b, v24.16b, #8
    ldr          q11, [x8, #768]
    ldr          q12, [x8, #800]
    ldr          q13, [x8, #832]
    ldr          q14, [x8, #864]
    ext          v15.16b, v24.16b, v24.16b, #12
    and          v22.16b, v24.16b, v22.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v24.16b, v26.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v24.16b, v27.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v29.16b, v30.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v29.16b, v31.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v29.16b, v8.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v29.16b, v9.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v10.16b, v11.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v10.16b, v12.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v10.16b, v13.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v10.16b, v14.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v7.16b
    cmeq         v22.16b, v22.16b, v7.16b
    ldr          q24, [x8, #896]
    ldr          q26, [x8, #928]
    ldr          q27, [x8, #960]
    ldr          q28, [x8, #992]
    ldr          q29, [x8, #528]
    ldr          q30, [x8, #560]
    ldr          q31, [x8, #592]
    ldr          q8, [x8, #624]
    ldr          q9, [x8, #656]
    ldr          q10, [x8, #688]
    ldr          q11, [x8, #720]
    ldr          q12, [x8, #752]
    ldr          q13, [x8, #784]
    ldr          q14, [x8, #816]
    and          v24.16b, v15.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v15.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v15.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v15.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ldr          q27, [x8, #848]
    ldr          q28, [x8, #880]
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q29, [x8, #912]
    ldr          q30, [x8, #944]
    ldr          q31, [x8, #976]
    ldr          q8, [x8, #1008]
    ldr          q15, [x8, #1024]
    and          v9.16b, v24.16b, v9.16b
    eor          v5.16b, v5.16b, v9.16b
    and          v9.16b, v24.16b, v10.16b
    eor          v19.16b, v19.16b, v9.16b
    and          v9.16b, v24.16b, v11.16b
    eor          v21.16b, v21.16b, v9.16b
    and          v24.16b, v24.16b, v12.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v13.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v14.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v16.16b
    cmeq         v22.16b, v22.16b, v16.16b
    ldr          q24, [x8, #1056]
    ldr          q26, [x8, #1088]
    ldr          q27, [x8, #1120]
    ldr          q28, [x8, #1152]
    ldr          q29, [x8, #1184]
    ldr          q30, [x8, #1216]
    ldr          q31, [x8, #1248]
    ldr          q8, [x8, #1280]
    ldr          q9, [x8, #1312]
    ldr          q10, [x8, #1344]
    ldr          q11, [x8, #1376]
    ldr          q12, [x8, #1408]
    ldr          q13, [x8, #1440]
    ldr          q14, [x8, #1472]
    and          v15.16b, v22.16b, v15.16b
    eor          v5.16b, v5.16b, v15.16b
    and          v24.16b, v22.16b, v24.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v1.16b, v6.16b
    cmeq         v24.16b, v24.16b, v6.16b
    ext          v26.16b, v22.16b, v22.16b, #4
    ext          v27.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q15, [x8, #1504]
    and          v28.16b, v26.16b, v28.16b
    eor          v5.16b, v5.16b, v28.16b
    and          v28.16b, v26.16b, v29.16b
    eor          v19.16b, v19.16b, v28.16b
    and          v28.16b, v26.16b, v30.16b
    eor          v21.16b, v21.16b, v28.16b
    and          v26.16b, v26.16b, v31.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v27.16b, v8.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v27.16b, v9.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v27.16b, v10.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v26.16b, v27.16b, v11.16b
    eor          v2.16b, v2.16b, v26.16b
    and          v26.16b, v22.16b, v12.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v22.16b, v13.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v22.16b, v14.16b
    eor          v21.16b, v21.16b, v26.16b
    and          v22.16b, v22.16b, v15.16b
    eor          v2.16b, v2.16b, v22.16b
    ldr          q22, [x8, #1040]
    ldr          q26, [x8, #1072]
    ldr          q27, [x8, #1104]
    ldr          q28, [x8, #1136]
    ext          v29.16b, v24.16b, v24.16b, #4
    ldr          q30, [x8, #1168]
    ldr          q31, [x8, #1200]
    ldr          q8, [x8, #1232]
    ldr          q9, [x8, #1264]
    ext          v10.16b, v24.16b, v24.16b, #8
    ldr          q11, [x8, #1296]
    ldr          q12, [x8, #1328]
    ldr          q13, [x8, #1360]
    ldr          q14, [x8, #1392]
    ext          v15.16b, v24.16b, v24.16b, #12
    and          v22.16b, v24.16b, v22.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v24.16b, v26.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v24.16b, v27.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v24.16b, v28.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v29.16b, v30.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v29.16b, v31.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v29.16b, v8.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v29.16b, v9.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v10.16b, v11.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v10.16b, v12.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v10.16b, v13.16b
    eor          v21.16b, v21.16b, v22.16b
    and          v22.16b, v10.16b, v14.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v3.16b
    cmeq         v22.16b, v22.16b, v3.16b
    ldr          q24, [x8, #1424]
    ldr          q26, [x8, #1456]
    ldr          q27, [x8, #1488]
    ldr          q28, [x8, #1520]
    ldr          q29, [x8, #1536]
    ldr          q30, [x8, #1568]
    ldr          q31, [x8, #1600]
    ldr          q8, [x8, #1632]
    ldr          q9, [x8, #1664]
    ldr          q10, [x8, #1696]
    ldr          q11, [x8, #1728]
    ldr          q12, [x8, #1760]
    ldr          q13, [x8, #1792]
    ldr          q14, [x8, #1824]
    and          v24.16b, v15.16b, v24.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v15.16b, v26.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v15.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v15.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ldr          q27, [x8, #1856]
    ldr          q28, [x8, #1888]
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q29, [x8, #1920]
    ldr          q30, [x8, #1952]
    ldr          q31, [x8, #1984]
    ldr          q8, [x8, #2016]
    ldr          q15, [x8, #1552]
    and          v9.16b, v24.16b, v9.16b
    eor          v5.16b, v5.16b, v9.16b
    and          v9.16b, v24.16b, v10.16b
    eor          v19.16b, v19.16b, v9.16b
    and          v9.16b, v24.16b, v11.16b
    eor          v21.16b, v21.16b, v9.16b
    and          v24.16b, v24.16b, v12.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v13.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v14.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v27.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v28.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v29.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v30.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v31.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v8.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v1.16b, v17.16b
    cmeq         v22.16b, v22.16b, v17.16b
    ldr          q24, [x8, #1584]
    ldr          q26, [x8, #1616]
    ldr          q27, [x8, #1648]
    ldr          q28, [x8, #1680]
    ldr          q29, [x8, #1712]
    ldr          q30, [x8, #1744]
    ldr          q31, [x8, #1776]
    ldr          q8, [x8, #1808]
    ldr          q9, [x8, #1840]
    ldr          q10, [x8, #1872]
    ldr          q11, [x8, #1904]
    ldr          q12, [x8, #1936]
    ldr          q13, [x8, #1968]
    ldr          q14, [x8, #2000]
    and          v15.16b, v22.16b, v15.16b
    eor          v5.16b, v5.16b, v15.16b
    and          v24.16b, v22.16b, v24.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v26.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v24.16b
    ext          v24.16b, v22.16b, v22.16b, #4
    ext          v26.16b, v22.16b, v22.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #12
    ldr          q27, [x8, #2032]
    and          v28.16b, v24.16b, v28.16b
    eor          v5.16b, v5.16b, v28.16b
    and          v28.16b, v24.16b, v29.16b
    eor          v19.16b, v19.16b, v28.16b
    and          v28.16b, v24.16b, v30.16b
    eor          v21.16b, v21.16b, v28.16b
    and          v24.16b, v24.16b, v31.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v26.16b, v8.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v26.16b, v9.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v26.16b, v10.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v24.16b, v26.16b, v11.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v24.16b, v22.16b, v12.16b
    eor          v5.16b, v5.16b, v24.16b
    and          v24.16b, v22.16b, v13.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v22.16b, v14.16b
    eor          v21.16b, v21.16b, v24.16b
    and          v22.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v22.16b
    ext          v19.16b, v19.16b, v19.16b, #1
    ext          v21.16b, v21.16b, v21.16b, #2
    ext          v2.16b, v2.16b, v2.16b, #3
    eor          v5.16b, v5.16b, v19.16b
    eor          v2.16b, v21.16b, v2.16b
    eor          v2.16b, v5.16b, v2.16b
    // 20: chain, product = chain*power, product*power
    ext          v5.16b, v2.16b, v2.16b, #8
    pmull2       v19.1q, v1.2d, v2.2d
    pmull        v21.1q, v1.1d, v2.1d
    pmull2       v22.1q, v0.2d, v2.2d
    pmull        v24.1q, v1.1d, v5.1d
    pmull2       v1.1q, v1.2d, v5.2d
    pmull        v26.1q, v0.1d, v5.1d
    pmull2       v5.1q, v0.2d, v5.2d
    pmull        v0.1q, v0.1d, v2.1d
    ushr         v2.2d, v19.2d, #63
    eor          v1.16b, v24.16b, v1.16b
    eor          v1.16b, v19.16b, v1.16b
    and          v24.16b, v1.16b, v25.16b
    eor          v21.16b, v21.16b, v24.16b
    eor          v2.16b, v1.16b, v2.16b
    eor          v5.16b, v26.16b, v5.16b
    eor          v5.16b, v22.16b, v5.16b
    and          v24.16b, v5.16b, v25.16b
    eor          v0.16b, v0.16b, v24.16b
    ushr         v24.2d, v22.2d, #63
    // 21: product*chain^(2^last)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_frobenius64_masks@PAGE
    add          x8, x8, gharial_table_frobenius64_masks@PAGEOFF
.else
    adrp         x8, gharial_table_frobenius64_masks
    add          x8, x8, :lo12:gharial_table_frobenius64_masks
.endif
    // 20: chain, product = chain*power, product*power
    eor          v24.16b, v5.16b, v24.16b
    zip2         v1.2d, v1.2d, v4.2d
    zip1         v2.2d, v4.2d, v2.2d
    zip2         v5.2d, v5.2d, v4.2d
    zip1         v24.2d, v4.2d, v24.2d
    // 21: product*chain^(2^last)
    ldr          q26, [x8]
    ldr          q27, [x8, #32]
    ldr          q28, [x8, #64]
    ldr          q29, [x8, #96]
    ldr          q30, [x8, #128]
    ldr          q31, [x8, #160]
    ldr          q8, [x8, #192]
    ldr          q9, [x8, #224]
    ldr          q10, [x8, #256]
    ldr          q11, [x8, #288]
    ldr          q12, [x8, #320]
    ldr          q13, [x8, #352]
    // 20: chain, product = chain*power, product*power
    eor          v1.16b, v19.16b, v1.16b
    eor          v2.16b, v21.16b, v2.16b
    eor          v5.16b, v22.16b, v5.16b
    eor          v0.16b, v0.16b, v24.16b
    add          v1.2d, v1.2d, v1.2d
    add          v5.2d, v5.2d, v5.2d
    eor          v1.16b, v2.16b, v1.16b
    eor          v0.16b, v0.16b, v5.16b
    // 21: product*chain^(2^last)
    and          v2.16b, v1.16b, v18.16b
    cmeq         v2.16b, v2.16b, v18.16b
    ldr          q5, [x8, #384]
    ldr          q18, [x8, #416]
    ldr          q19, [x8, #448]
    ldr          q21, [x8, #480]
    ext          v22.16b, v2.16b, v2.16b, #4
    ext          v24.16b, v2.16b, v2.16b, #8
    ext          v14.16b, v2.16b, v2.16b, #12
    and          v26.16b, v2.16b, v26.16b
    and          v27.16b, v2.16b, v27.16b
    and          v28.16b, v2.16b, v28.16b
    and          v2.16b, v2.16b, v29.16b
    and          v29.16b, v22.16b, v30.16b
    eor          v26.16b, v26.16b, v29.16b
    and          v29.16b, v22.16b, v31.16b
    eor          v27.16b, v27.16b, v29.16b
    and          v29.16b, v22.16b, v8.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v22.16b, v22.16b, v9.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v24.16b, v10.16b
    eor          v22.16b, v26.16b, v22.16b
    and          v26.16b, v24.16b, v11.16b
    eor          v26.16b, v27.16b, v26.16b
    and          v27.16b, v24.16b, v12.16b
    eor          v27.16b, v28.16b, v27.16b
    and          v24.16b, v24.16b, v13.16b
    eor          v2.16b, v2.16b, v24.16b
    and          v5.16b, v14.16b, v5.16b
    eor          v5.16b, v22.16b, v5.16b
    and          v18.16b, v14.16b, v18.16b
    eor          v18.16b, v26.16b, v18.16b
    and          v19.16b, v14.16b, v19.16b
    eor          v19.16b, v27.16b, v19.16b
    and          v21.16b, v14.16b, v21.16b
    eor          v2.16b, v2.16b, v21.16b
    and          v21.16b, v1.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #16]
    ldr          q22, [x8, #48]
    ldr          q24, [x8, #80]
    ldr          q26, [x8, #112]
    ldr          q27, [x8, #144]
    ldr          q28, [x8, #176]
    ldr          q29, [x8, #208]
    ldr          q30, [x8, #240]
    ldr          q31, [x8, #272]
    ldr          q8, [x8, #304]
    ldr          q9, [x8, #336]
    ldr          q10, [x8, #368]
    ldr          q11, [x8, #400]
    ldr          q12, [x8, #432]
    ldr          q13, [x8, #464]
    and          v21.16b, v20.16b, v21.16b
    eor          v5.16b, v5.16b, v21.16b
    and          v21.16b, v20.16b, v22.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v21.16b, v20.16b, v24.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v26.16b
    eor          v2.16b, v2.16b, v21.16b
    and          v21.16b, v1.16b, v23.16b
    cmeq         v21.16b, v21.16b, v23.16b
    ext          v22.16b, v20.16b, v20.16b, #4
    ext          v23.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q24, [x8, #496]
    and          v26.16b, v22.16b, v27.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v22.16b, v28.16b
    eor          v18.16b, v18.16b, v26.16b
    and          v26.16b, v22.16b, v29.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v22.16b, v22.16b, v30.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v23.16b, v31.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v23.16b, v8.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v22.16b, v23.16b, v9.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v22.16b, v23.16b, v10.16b
    eor          v2.16b, v2.16b, v22.16b
    and          v22.16b, v20.16b, v11.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v20.16b, v12.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v22.16b, v20.16b, v13.16b
    eor          v19.16b, v19.16b, v22.16b
    and          v20.16b, v20.16b, v24.16b
    eor          v2.16b, v2.16b, v20.16b
    ldr          q20, [x8, #512]
    ldr          q22, [x8, #544]
    ldr          q23, [x8, #576]
    ldr          q24, [x8, #608]
    ext          v26.16b, v21.16b, v21.16b, #4
    ldr          q27, [x8, #640]
    ldr          q28, [x8, #672]
    ldr          q29, [x8, #704]
    ldr          q30, [x8, #736]
    ext          v31.16b, v21.16b, v21.16b, #8
    ldr          q8, [x8, #768]
    ldr          q9, [x8, #800]
    ldr          q10, [x8, #832]
    ldr          q11, [x8, #864]
    ext          v12.16b, v21.16b, v21.16b, #12
    and          v20.16b, v21.16b, v20.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v21.16b, v22.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v21.16b, v23.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v21.16b, v24.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v26.16b, v27.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v26.16b, v28.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v26.16b, v29.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v26.16b, v30.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v31.16b, v8.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v31.16b, v9.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v31.16b, v10.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v31.16b, v11.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v1.16b, v7.16b
    cmeq         v7.16b, v20.16b, v7.16b
    ldr          q20, [x8, #896]
    ldr          q21, [x8, #928]
    ldr          q22, [x8, #960]
    ldr          q23, [x8, #992]
    ldr          q24, [x8, #528]
    ldr          q26, [x8, #560]
    ldr          q27, [x8, #592]
    ldr          q28, [x8, #624]
    ldr          q29, [x8, #656]
    ldr          q30, [x8, #688]
    ldr          q31, [x8, #720]
    ldr          q8, [x8, #752]
    ldr          q9, [x8, #784]
    ldr          q10, [x8, #816]
    and          v20.16b, v12.16b, v20.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v12.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v12.16b, v22.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v12.16b, v23.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v7.16b, v24.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v7.16b, v26.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v7.16b, v27.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v7.16b, v28.16b
    eor          v2.16b, v2.16b, v20.16b
    ext          v20.16b, v7.16b, v7.16b, #4
    ext          v21.16b, v7.16b, v7.16b, #8
    ldr          q22, [x8, #848]
    ldr          q23, [x8, #880]
    ext          v7.16b, v7.16b, v7.16b, #12
    ldr          q24, [x8, #912]
    ldr          q26, [x8, #944]
    ldr          q27, [x8, #976]
    ldr          q28, [x8, #1008]
    ldr          q11, [x8, #1024]
    and          v29.16b, v20.16b, v29.16b
    eor          v5.16b, v5.16b, v29.16b
    and          v29.16b, v20.16b, v30.16b
    eor          v18.16b, v18.16b, v29.16b
    and          v29.16b, v20.16b, v31.16b
    eor          v19.16b, v19.16b, v29.16b
    and          v20.16b, v20.16b, v8.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v21.16b, v9.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v21.16b, v10.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v21.16b, v22.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v21.16b, v23.16b
    eor          v2.16b, v2.16b, v20.16b
    and          v20.16b, v7.16b, v24.16b
    eor          v5.16b, v5.16b, v20.16b
    and          v20.16b, v7.16b, v26.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v7.16b, v27.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v7.16b, v7.16b, v28.16b
    eor          v2.16b, v2.16b, v7.16b
    and          v7.16b, v1.16b, v16.16b
    cmeq         v7.16b, v7.16b, v16.16b
    ldr          q16, [x8, #1056]
    ldr          q20, [x8, #1088]
    ldr          q21, [x8, #1120]
    ldr          q22, [x8, #1152]
    ldr          q23, [x8, #1184]
    ldr          q24, [x8, #1216]
    ldr          q26, [x8, #1248]
    ldr          q27, [x8, #1280]
    ldr          q28, [x8, #1312]
    ldr          q29, [x8, #1344]
    ldr          q30, [x8, #1376]
    ldr          q31, [x8, #1408]
    ldr          q8, [x8, #1440]
    ldr          q9, [x8, #1472]
    and          v10.16b, v7.16b, v11.16b
    eor          v5.16b, v5.16b, v10.16b
    and          v16.16b, v7.16b, v16.16b
    eor          v16.16b, v18.16b, v16.16b
    and          v18.16b, v7.16b, v20.16b
    eor          v18.16b, v19.16b, v18.16b
    and          v19.16b, v7.16b, v21.16b
    eor          v2.16b, v2.16b, v19.16b
    and          v19.16b, v1.16b, v6.16b
    cmeq         v6.16b, v19.16b, v6.16b
    ext          v19.16b, v7.16b, v7.16b, #4
    ext          v20.16b, v7.16b, v7.16b, #8
    ext          v7.16b, v7.16b, v7.16b, #12
    ldr          q21, [x8, #1504]
    and          v22.16b, v19.16b, v22.16b
    eor          v5.16b, v5.16b, v22.16b
    and          v22.16b, v19.16b, v23.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v19.16b, v24.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v19.16b, v19.16b, v26.16b
    eor          v2.16b, v2.16b, v19.16b
    and          v19.16b, v20.16b, v27.16b
    eor          v5.16b, v5.16b, v19.16b
    and          v19.16b, v20.16b, v28.16b
    eor          v16.16b, v16.16b, v19.16b
    and          v19.16b, v20.16b, v29.16b
    eor          v18.16b, v18.16b, v19.16b
    and          v19.16b, v20.16b, v30.16b
    eor          v2.16b, v2.16b, v19.16b
    and          v19.16b, v7.16b, v31.16b
    eor          v5.16b, v5.16b, v19.16b
    and          v19.16b, v7.16b, v8.16b
    eor          v16.16b, v16.16b, v19.16b
    and          v19.16b, v7.16b, v9.16b
    eor          v18.16b, v18.16b, v19.16b
    and          v7.16b, v7.16b, v21.16b
    eor          v2.16b, v2.16b, v7.16b
    ldr          q7, [x8, #1040]
    ldr          q19, [x8, #1072]
    ldr          q20, [x8, #1104]
    ldr          q21, [x8, #1136]
    ext          v22.16b, v6.16b, v6.16b, #4
    ldr          q23, [x8, #1168]
    ldr          q24, [x8, #1200]
    ldr          q26, [x8, #1232]
    ldr          q27, [x8, #1264]
    ext          v28.16b, v6.16b, v6.16b, #8
    ldr          q29, [x8, #1296]
    ldr          q30, [x8, #1328]
    ldr          q31, [x8, #1360]
    ldr          q8, [x8, #1392]
    ext          v9.16b, v6.16b, v6.16b, #12
    and          v7.16b, v6.16b, v7.16b
    eor          v5.16b, v5.16b, v7.16b
    and          v7.16b, v6.16b, v19.16b
    eor          v7.16b, v16.16b, v7.16b
    and          v16.16b, v6.16b, v20.16b
    eor          v16.16b, v18.16b, v16.16b
    and          v6.16b, v6.16b, v21.16b
    eor          v2.16b, v2.16b, v6.16b
    and          v6.16b, v22.16b, v23.16b
    eor          v5.16b, v5.16b, v6.16b
    and          v6.16b, v22.16b, v24.16b
    eor          v6.16b, v7.16b, v6.16b
    and          v7.16b, v22.16b, v26.16b
    eor          v7.16b, v16.16b, v7.16b
    and          v16.16b, v22.16b, v27.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v28.16b, v29.16b
    eor          v5.16b, v5.16b, v16.16b
    and          v16.16b, v28.16b, v30.16b
    eor          v6.16b, v6.16b, v16.16b
    and          v16.16b, v28.16b, v31.16b
    eor          v7.16b, v7.16b, v16.16b
    and          v16.16b, v28.16b, v8.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v1.16b, v3.16b
    cmeq         v3.16b, v16.16b, v3.16b
    ldr          q16, [x8, #1424]
    ldr          q18, [x8, #1456]
    ldr          q19, [x8, #1488]
    ldr          q20, [x8, #1520]
    ldr          q21, [x8, #1536]
    ldr          q22, [x8, #1568]
    ldr          q23, [x8, #1600]
    ldr          q24, [x8, #1632]
    ldr          q26, [x8, #1664]
    ldr          q27, [x8, #1696]
    ldr          q28, [x8, #1728]
    ldr          q29, [x8, #1760]
    ldr          q30, [x8, #1792]
    ldr          q31, [x8, #1824]
    and          v16.16b, v9.16b, v16.16b
    eor          v5.16b, v5.16b, v16.16b
    and          v16.16b, v9.16b, v18.16b
    eor          v6.16b, v6.16b, v16.16b
    and          v16.16b, v9.16b, v19.16b
    eor          v7.16b, v7.16b, v16.16b
    and          v16.16b, v9.16b, v20.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v3.16b, v21.16b
    eor          v5.16b, v5.16b, v16.16b
    and          v16.16b, v3.16b, v22.16b
    eor          v6.16b, v6.16b, v16.16b
    and          v16.16b, v3.16b, v23.16b
    eor          v7.16b, v7.16b, v16.16b
    and          v16.16b, v3.16b, v24.16b
    eor          v2.16b, v2.16b, v16.16b
    ext          v16.16b, v3.16b, v3.16b, #4
    ext          v18.16b, v3.16b, v3.16b, #8
    ldr          q19, [x8, #1856]
    ldr          q20, [x8, #1888]
    ext          v3.16b, v3.16b, v3.16b, #12
    ldr          q21, [x8, #1920]
    ldr          q22, [x8, #1952]
    ldr          q23, [x8, #1984]
    ldr          q24, [x8, #2016]
    ldr          q8, [x8, #1552]
    and          v26.16b, v16.16b, v26.16b
    eor          v5.16b, v5.16b, v26.16b
    and          v26.16b, v16.16b, v27.16b
    eor          v6.16b, v6.16b, v26.16b
    and          v26.16b, v16.16b, v28.16b
    eor          v7.16b, v7.16b, v26.16b
    and          v16.16b, v16.16b, v29.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v18.16b, v30.16b
    eor          v5.16b, v5.16b, v16.16b
    and          v16.16b, v18.16b, v31.16b
    eor          v6.16b, v6.16b, v16.16b
    and          v16.16b, v18.16b, v19.16b
    eor          v7.16b, v7.16b, v16.16b
    and          v16.16b, v18.16b, v20.16b
    eor          v2.16b, v2.16b, v16.16b
    and          v16.16b, v3.16b, v21.16b
    eor          v5.16b, v5.16b, v16.16b
    and          v16.16b, v3.16b, v22.16b
    eor          v6.16b, v6.16b, v16.16b
    and          v16.16b, v3.16b, v23.16b
    eor          v7.16b, v7.16b, v16.16b
    and          v3.16b, v3.16b, v24.16b
    eor          v2.16b, v2.16b, v3.16b
    and          v1.16b, v1.16b, v17.16b
    cmeq         v1.16b, v1.16b, v17.16b
    ldr          q3, [x8, #1584]
    ldr          q16, [x8, #1616]
    ldr          q17, [x8, #1648]
    ldr          q18, [x8, #1680]
    ldr          q19, [x8, #1712]
    ldr          q20, [x8, #1744]
    ldr          q21, [x8, #1776]
    ldr          q22, [x8, #1808]
    ldr          q23, [x8, #1840]
    ldr          q24, [x8, #1872]
    ldr          q26, [x8, #1904]
    ldr          q27, [x8, #1936]
    ldr          q28, [x8, #1968]
    ldr          q29, [x8, #2000]
    ext          v30.16b, v1.16b, v1.16b, #4
    and          v31.16b, v1.16b, v8.16b
    eor          v5.16b, v5.16b, v31.16b
    and          v3.16b, v1.16b, v3.16b
    eor          v3.16b, v6.16b, v3.16b
    and          v6.16b, v1.16b, v16.16b
    eor          v6.16b, v7.16b, v6.16b
    and          v7.16b, v1.16b, v17.16b
    eor          v2.16b, v2.16b, v7.16b
    and          v7.16b, v30.16b, v18.16b
    eor          v5.16b, v5.16b, v7.16b
    and          v7.16b, v30.16b, v19.16b
    eor          v3.16b, v3.16b, v7.16b
    and          v7.16b, v30.16b, v20.16b
    eor          v6.16b, v6.16b, v7.16b
    and          v7.16b, v30.16b, v21.16b
    eor          v2.16b, v2.16b, v7.16b
    ext          v7.16b, v1.16b, v1.16b, #8
    ext          v1.16b, v1.16b, v1.16b, #12
    ldr          q16, [x8, #2032]
    and          v17.16b, v7.16b, v22.16b
    eor          v5.16b, v5.16b, v17.16b
    and          v17.16b, v7.16b, v23.16b
    eor          v3.16b, v3.16b, v17.16b
    and          v17.16b, v7.16b, v24.16b
    eor          v6.16b, v6.16b, v17.16b
    and          v7.16b, v7.16b, v26.16b
    eor          v2.16b, v2.16b, v7.16b
    and          v7.16b, v1.16b, v27.16b
    eor          v5.16b, v5.16b, v7.16b
    and          v7.16b, v1.16b, v28.16b
    eor          v3.16b, v3.16b, v7.16b
    and          v7.16b, v1.16b, v29.16b
    eor          v6.16b, v6.16b, v7.16b
    and          v1.16b, v1.16b, v16.16b
    eor          v1.16b, v2.16b, v1.16b
    ext          v2.16b, v3.16b, v3.16b, #1
    ext          v3.16b, v6.16b, v6.16b, #2
    ext          v1.16b, v1.16b, v1.16b, #3
    // 22: conjugate*(1/x)
    ldr          q6, [sp, #112]                             // reload
    ldr          q7, [sp, #96]                              // reload
    zip1         v16.2d, v6.2d, v7.2d
    zip2         v17.2d, v6.2d, v7.2d
    eor          v2.16b, v5.16b, v2.16b                     // 21
    eor          v1.16b, v3.16b, v1.16b                     // 21
    eor          v1.16b, v2.16b, v1.16b                     // 21
    eor          v2.16b, v16.16b, v17.16b
    // 21: product*chain^(2^last)
    ext          v3.16b, v1.16b, v1.16b, #8
    pmull2       v5.1q, v0.2d, v1.2d
    pmull        v1.1q, v0.1d, v1.1d
    pmull        v16.1q, v0.1d, v3.1d
    pmull2       v0.1q, v0.2d, v3.2d
    ushr         v3.2d, v5.2d, #63
    eor          v0.16b, v16.16b, v0.16b
    eor          v0.16b, v5.16b, v0.16b
    and          v16.16b, v0.16b, v25.16b
    eor          v1.16b, v1.16b, v16.16b
    eor          v3.16b, v0.16b, v3.16b
    zip2         v0.2d, v0.2d, v4.2d
    zip1         v3.2d, v4.2d, v3.2d
    // 23: point.x = x*inverse
    ldr          q4, [sp, #64]                              // reload
    ldr          q16, [sp, #80]                             // reload
    zip1         v17.2d, v4.2d, v16.2d
    zip2         v18.2d, v4.2d, v16.2d
    eor          v0.16b, v5.16b, v0.16b                     // 21
    eor          v1.16b, v1.16b, v3.16b                     // 21
    eor          v3.16b, v17.16b, v18.16b
    eor          v5.16b, v4.16b, v16.16b
    add          v0.2d, v0.2d, v0.2d                        // 21
    ext          v17.16b, v3.16b, v3.16b, #8
    eor          v0.16b, v1.16b, v0.16b                     // 21
    eor          v1.16b, v3.16b, v17.16b
    // 22: conjugate*(1/x)
    ext          v17.16b, v0.16b, v0.16b, #8
    pmull        v18.1q, v6.1d, v0.1d
    pmull2       v6.1q, v6.2d, v0.2d
    pmull        v19.1q, v7.1d, v0.1d
    pmull2       v7.1q, v7.2d, v0.2d
    eor          v0.16b, v0.16b, v17.16b
    pmull        v17.1q, v2.1d, v0.1d
    ext          v0.16b, v0.16b, v0.16b, #8
    zip1         v20.2d, v18.2d, v19.2d
    zip2         v18.2d, v18.2d, v19.2d
    zip1         v19.2d, v6.2d, v7.2d
    pmull2       v0.1q, v2.2d, v0.2d
    zip2         v2.2d, v6.2d, v7.2d
    eor          v6.16b, v18.16b, v19.16b
    add          v2.2d, v2.2d, v2.2d
    zip1         v7.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    eor          v2.16b, v20.16b, v2.16b
    eor          v6.16b, v6.16b, v0.16b
    eor          v0.16b, v7.16b, v0.16b
    eor          v0.16b, v2.16b, v0.16b
    add          v2.2d, v6.2d, v6.2d
    ushr         v6.2d, v6.2d, #63
    eor          v2.16b, v20.16b, v2.16b
    eor          v0.16b, v0.16b, v6.16b
    // 23: point.x = x*inverse
    eor          v6.16b, v2.16b, v0.16b
    zip1         v7.2d, v2.2d, v0.2d
    zip2         v17.2d, v2.2d, v0.2d
    pmull        v18.1q, v4.1d, v2.1d
    pmull2       v2.1q, v4.2d, v2.2d
    pmull        v4.1q, v16.1d, v0.1d
    pmull2       v0.1q, v16.2d, v0.2d
    pmull        v16.1q, v5.1d, v6.1d
    pmull2       v5.1q, v5.2d, v6.2d
    // 24: point.lam = slope^2*inverse + offset
    ldr          q19, [sp, #32]                             // reload
    ldr          q20, [sp, #48]                             // reload
    zip1         v21.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    // 23: point.x = x*inverse
    eor          v20.16b, v7.16b, v17.16b
    eor          v2.16b, v18.16b, v2.16b
    eor          v0.16b, v4.16b, v0.16b
    eor          v5.16b, v16.16b, v5.16b
    ushr         v22.2d, v19.2d, #32                        // 24
    ext          v23.16b, v20.16b, v20.16b, #8
    pmull        v24.1q, v3.1d, v20.1d
    pmull2       v3.1q, v3.2d, v20.2d
    eor          v23.16b, v20.16b, v23.16b
    eor          v18.16b, v18.16b, v24.16b
    eor          v3.16b, v4.16b, v3.16b
    eor          v4.16b, v19.16b, v22.16b                   // 24
    shl          v19.2d, v4.2d, #32                         // 24
    pmull        v1.1q, v1.1d, v23.1d
    zip1         v22.2d, v2.2d, v18.2d
    zip2         v2.2d, v2.2d, v18.2d
    zip1         v18.2d, v0.2d, v3.2d
    zip2         v0.2d, v0.2d, v3.2d
    pmull        v3.1q, v4.1d, v4.1d                        // 24
    pmull2       v4.1q, v4.2d, v4.2d                        // 24
    ext          v23.16b, v6.16b, v6.16b, #8                // 24
    add          v0.2d, v0.2d, v0.2d
    eor          v1.16b, v16.16b, v1.16b
    eor          v2.16b, v2.16b, v18.16b
    eor          v0.16b, v22.16b, v0.16b
    // 24: point.lam = slope^2*inverse + offset
    eor          v16.16b, v21.16b, v19.16b
    eor          v18.16b, v6.16b, v23.16b
    add          v3.2d, v3.2d, v3.2d
    add          v4.2d, v4.2d, v4.2d
    zip1         v19.2d, v5.2d, v1.2d                       // 23
    zip2         v1.2d, v5.2d, v1.2d                        // 23
    pmull        v5.1q, v16.1d, v16.1d
    pmull2       v16.1q, v16.2d, v16.2d
    eor          v2.16b, v2.16b, v1.16b                     // 23
    eor          v1.16b, v19.16b, v1.16b                    // 23
    eor          v0.16b, v0.16b, v1.16b                     // 23
    eor          v1.16b, v5.16b, v3.16b
    eor          v3.16b, v16.16b, v4.16b
    eor          v1.16b, v1.16b, v3.16b
    eor          v4.16b, v1.16b, v3.16b
    // 23: point.x = x*inverse
    add          v5.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v5.16b, v22.16b, v5.16b
    eor          v0.16b, v0.16b, v2.16b
    // 24: point.lam = slope^2*inverse + offset
    zip1         v2.2d, v1.2d, v3.2d
    zip2         v16.2d, v1.2d, v3.2d
    pmull        v19.1q, v1.1d, v7.1d
    pmull        v21.1q, v3.1d, v17.1d
    pmull        v22.1q, v4.1d, v20.1d
    pmull2       v1.1q, v1.2d, v7.2d
    pmull2       v3.1q, v3.2d, v17.2d
    pmull2       v4.1q, v4.2d, v20.2d
    ldr          q7, [sp, #16]                              // reload
    ldr          q17, [sp]                                  // reload
    zip1         v20.2d, v7.2d, v17.2d
    zip2         v7.2d, v7.2d, v17.2d
    // 25: store r
    zip1         v17.2d, v5.2d, v0.2d
    zip2         v0.2d, v5.2d, v0.2d
    // 24: point.lam = slope^2*inverse + offset
    eor          v2.16b, v2.16b, v16.16b
    eor          v5.16b, v19.16b, v21.16b
    eor          v16.16b, v19.16b, v22.16b
    eor          v3.16b, v1.16b, v3.16b
    eor          v1.16b, v1.16b, v4.16b
    ext          v4.16b, v2.16b, v2.16b, #8
    pmull        v19.1q, v2.1d, v6.1d
    pmull2       v6.1q, v2.2d, v6.2d
    zip1         v21.2d, v5.2d, v16.2d
    zip2         v5.2d, v5.2d, v16.2d
    zip1         v16.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    str          q17, [x0]                                  // 25
    eor          v2.16b, v2.16b, v4.16b
    eor          v3.16b, v19.16b, v6.16b
    eor          v4.16b, v5.16b, v16.16b
    add          v1.2d, v1.2d, v1.2d
    pmull        v2.1q, v2.1d, v18.1d
    str          q0, [x0, #16]                              // 25
    eor          v0.16b, v19.16b, v2.16b
    eor          v1.16b, v21.16b, v1.16b
    zip1         v2.2d, v3.2d, v0.2d
    zip2         v0.2d, v3.2d, v0.2d
    eor          v3.16b, v4.16b, v0.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v0.16b, v1.16b, v0.16b
    add          v1.2d, v3.2d, v3.2d
    ushr         v2.2d, v3.2d, #63
    eor          v1.16b, v21.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    eor          v1.16b, v1.16b, v20.16b
    eor          v0.16b, v0.16b, v7.16b
    // 25: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0, #32]
    str          q0, [x0, #48]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #128
    .seh_stackalloc 128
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
    add          sp, sp, #128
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
    .type gharial_armv8_gls254_add, %function
    .size gharial_armv8_gls254_add, . - gharial_armv8_gls254_add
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
.ifndef gharial_table_frobenius8_masks
    .balign 64
gharial_table_frobenius8_masks:
    .quad 0x0000010100010101, 0x0000010100000001, 0x0000060600060606, 0x0000040400030313
    .quad 0x0100170001011600, 0x0200150001000300, 0x0400700006067600, 0x0d00500004033300
    .quad 0x0101000101160000, 0x0202000101020000, 0x0404000606760000, 0x0d0d000404340000
    .quad 0x1500010116000000, 0x2f00020114000100, 0x5000040676000000, 0xf0000d0454000600
    .quad 0x0000010100010116, 0x0000000000020217, 0x0000060600040474, 0x00000000000d0d5d
    .quad 0x0300170001011400, 0x0000000000022d00, 0x0a00700006045400, 0x01000000010dfd00
    .quad 0x0303000101140000, 0x00000000002f0000, 0x0a0a000606560000, 0x0101000001f10000
    .quad 0x3900030116000000, 0x0100000001000300, 0x90000a0676000100, 0x1000010011000800
    .quad 0x0000030300030314, 0x0000000000000000, 0x00000808000a0a7a, 0x0000010100010101
    .quad 0x03003b0003033a00, 0x0100010000000100, 0x0e00b000080a9a00, 0x0600100001011100
    .quad 0x03030003033a0000, 0x0101000000010000, 0x0e0e000808980000, 0x0606000101110000
    .quad 0x3d00030338000000, 0x1700010001000000, 0xd0000e08b8000100, 0x7000060111000000
    .quad 0x0000000000030338, 0x0000000000010100, 0x00000000000e0ebe, 0x0000010100060616
    .quad 0x0100000001033e00, 0x0000010000011600, 0x06000000060ede00, 0x0300100001067600
    .quad 0x01010000013c0000, 0x0000000000170000, 0x0606000006d60000, 0x0303000101710000
    .quad 0x1700010016000100, 0x0300000001000100, 0x7000060076000400, 0x3000030111000600
    .quad 0x0000171600161716, 0x0000151400030303, 0x0000707600767076, 0x0000505400333033
    .quad 0x1400000016171600, 0x2d00000014030300, 0x5400000076707600, 0xfd00000054303300
    .quad 0x1514001617160000, 0x2f2d001415140000, 0x5054007670760000, 0xf0fd005450540000
    .quad 0x0000141716000000, 0x00002d1514001600, 0x0000547076000000, 0x0000fd5054007600
    .quad 0x0000171600141514, 0x00000000002d2f2d, 0x0000707600545054, 0x0000000000fdf0fd
    .quad 0x3a00000016151400, 0x01000000012f2d00, 0x9a00000076505400, 0x1100000011f0fd00
    .quad 0x393a001617160000, 0x0101000001010000, 0x909a007670760000, 0x1011000010110000
    .quad 0x00003a1716000100, 0x0000010001003800, 0x00009a7076001100, 0x000011001100b800
    .quad 0x00003b38003a393a, 0x0000010100010101, 0x0000b0b8009a909a, 0x0000101100111011
    .quad 0x3e00000038393a00, 0x1600000001010100, 0xde000000b8909a00, 0x7600000011101100
    .quad 0x3d3e00383b380000, 0x1716000101010000, 0xd0de00b8b0b80000, 0x7076001110110000
    .quad 0x00003e3b38000100, 0x0000160101000000, 0x0000deb0b8001100, 0x0000761011000000
    .quad 0x00000000003e3d3e, 0x0000010100161716, 0x0000000000ded0de, 0x0000101100767076
    .quad 0x16000000163d3e00, 0x0300000001171600, 0x7600000076d0de00, 0x3300000011707600
    .quad 0x1716000017160000, 0x0303000101010000, 0x7076000070760000, 0x3033001110110000
    .quad 0x0000160016001400, 0x0000030101001600, 0x0000760076005400, 0x0000331011007600
    .quad 0x0100001601170116, 0x0200001401030003, 0x0400007606700676, 0x0d00005404300333
    .quad 0x1501000117011600, 0x2f02000115010300, 0x5004000670067600, 0xf00d000450043300
    .quad 0x0014011701160000, 0x002d021501140100, 0x0054047006760000, 0x00fd0d5004540600
    .quad 0x0001150116000000, 0x00022f0214001701, 0x0004500476000000, 0x000df00d54007006
    .quad 0x0300001601150114, 0x00000000002f022d, 0x0a00007606500454, 0x0100000001f00dfd
    .quad 0x3903000117011400, 0x0100000001002d00, 0x900a000670065400, 0x100100001001fd00
    .quad 0x003a031701160000, 0x0001000000010300, 0x009a0a7006760100, 0x0011010001110800
    .quad 0x0003390316000100, 0x0000010001003b03, 0x000a900a76001001, 0x000110011100b008
    .quad 0x030000380339033a, 0x0100000100010001, 0x0e0000b808900a9a, 0x0600001101100111
    .quad 0x3d0300033b033a00, 0x1701000001000100, 0xd00e0008b0089a00, 0x7006000110011100
    .quad 0x003e033b03380000, 0x0016010100010000, 0x00de0eb008b80100, 0x0076061001110000
    .quad 0x00033d0338000100, 0x0001170101000000, 0x000ed00eb8001001, 0x0006700611000000
    .quad 0x01000000013d033e, 0x0000000100170116, 0x0600000006d00ede, 0x0300001101700676
    .quad 0x1701000017013e00, 0x0300000001001600, 0x700600007006de00, 0x3003000110017600
    .quad 0x0016010001160100, 0x0003000100010100, 0x0076060006760400, 0x0033031001110600
    .quad 0x0001170116001501, 0x0000030001001701, 0x0006700676005004, 0x0003300311007006
    .quad 0x1500001617001716, 0x2f00001415000303, 0x5000007670007076, 0x7000005450003033
    .quad 0x0015001700171600, 0x002f001500150300, 0x0050007000707600, 0x00f0005000503300
    .quad 0x0014150017160000, 0x002d2f0015141700, 0x0054500070760000, 0x00fdf00050547000
    .quad 0x0015001516000000, 0x002f002f14000017, 0x0050005076000000, 0x00f000f054000070
    .quad 0x3900001617001514, 0x0100000001002f2d, 0x9000007670005054, 0x100000001000f0fd
    .quad 0x0039001700171400, 0x0001000000012d00, 0x0090007000705400, 0x001000000010fd00
    .quad 0x003a390017160100, 0x0001010001013b00, 0x009a900070761000, 0x001110001011b000
    .quad 0x0039003916000001, 0x000100010100003b, 0x0090009076000010, 0x00100010110000b0
    .quad 0x3d0000383b00393a, 0x1700000101000101, 0x500000b8b000909a, 0x7000001110001011
    .quad 0x003d003b003b3a00, 0x0017000100010100, 0x00d000b000b09a00, 0x0070001000101100
    .quad 0x003e3d003b380100, 0x0016170001010000, 0x00ded000b0b81000, 0x0076700010110000
    .quad 0x003d003d38000001, 0x0017001701000000, 0x00d000d0b8000010, 0x0070007011000000
    .quad 0x1700000017003d3e, 0x0300000101001716, 0x700000007000d0de, 0x3000001110007076
    .quad 0x0017000000173e00, 0x0003000100011600, 0x007000000070de00, 0x0030001000107600
    .quad 0x0016170017161500, 0x0003030001011700, 0x0076700070765000, 0x0033300010117000
    .quad 0x0017001716000015, 0x0003000301000017, 0x0070007077000050, 0x0030003011000070
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius16_masks
    .balign 64
gharial_table_frobenius16_masks:
    .quad 0x0001000001000001, 0x0001000101000001, 0x0010001112051204, 0x0010010714050006
    .quad 0x0200010004011200, 0x0500130005011200, 0x270126014a004800, 0x50016a0144066d00
    .quad 0x0010000112040000, 0x0017010112050000, 0x0207031401100000, 0x057015146d1e0001
    .quad 0x2401020048000000, 0x5a0101015a000100, 0x3f102b1020000000, 0xa0100506da001400
    .quad 0x0000000102040110, 0x0000000005041313, 0x0007010627402442, 0x0000000051416a6d
    .quad 0x0600120009102000, 0x0000000014171700, 0x6d006f018a03a400, 0x0100000045751d00
    .quad 0x0006010024400000, 0x000000005b5d0001, 0x06131403360a0000, 0x00010000b6d00016
    .quad 0x6d00020180000000, 0x000000006d000200, 0x1c073c06b4000100, 0x12000100d1002f01
    .quad 0x0006001006011202, 0x0000000000000000, 0x006102636c0a6c0a, 0x0000000101000001
    .quad 0x0f0022011a062400, 0x0100000000000000, 0xe406cf169d12b400, 0x1100120005011200
    .quad 0x006302026c080000, 0x0001000000000000, 0x0f362f3806280000, 0x0111010012050000
    .quad 0xee06071090000000, 0x1200010000000000, 0x89605a60d2000000, 0x320015015b000100
    .quad 0x000000000f182222, 0x0000000001000001, 0x00010001e783cbac, 0x0001000011001315
    .quad 0x010000003c626400, 0x0100000004011200, 0x120013008a2e9a00, 0x1400010045117b00
    .quad 0x00010000ed8a0000, 0x0001000012040000, 0x01000101b6be0001, 0x0106000136440001
    .quad 0x12000100b6000100, 0x1200010049000000, 0x05011601bc001500, 0x69011400d8000300
    .quad 0x0206011100040112, 0x0501130000050113, 0x27672564014a0048, 0x51116b070142076b
    .quad 0x0910300001120400, 0x1417000106121700, 0x8b01a30316011000, 0x45706d156d6d7001
    .quad 0x2464010200480000, 0x5b070100015d0101, 0x3635102b10220000, 0xb670101201cf1417
    .quad 0x8102040110000000, 0x6d0507136c000201, 0xb227422466000100, 0xd1517b6b18073b07
    .quad 0x0607121000091020, 0x0000000000131706, 0x6c676c65018a03a6, 0x0101000100347679
    .quad 0x1b06220102244000, 0x000000000a5b6c01, 0x8b14a71421362e00, 0x05011300b5b17516
    .quad 0x6c65000201820000, 0x0000000000190200, 0x0734073c04960101, 0x121700010a972f17
    .quad 0x8006011226000100, 0x00000000b4060110, 0xb16c0a6c6e001501, 0x5a0101002f603b62
    .quad 0x0f172200011a0624, 0x0101000100000000, 0xe767cd63169f12b4, 0x1111130700040113
    .quad 0x3c620702006c0800, 0x0401130001000000, 0x8b21ac2f10062a00, 0x45106a0113121600
    .quad 0xed64060710920000, 0x1216000100010000, 0xb637605862de0001, 0x36760014005a0100
    .quad 0xb60f1a2206000100, 0x4901000013000100, 0xbbe7a9cb7e011500, 0xd811021302011701
    .quad 0x01010001003e6266, 0x0101000100050112, 0x1217121701aa2c94, 0x141100070055116b
    .quad 0x040113000bedac00, 0x0501130003120500, 0x4b014801a2b46a01, 0x45076b0037377001
    .quad 0x1216000100980100, 0x1217000100580001, 0x011501160d5c1501, 0x6d77011503ce0317
    .quad 0x48010000b2010001, 0x5b01010037010300, 0x3112051258101507, 0xdd1411000b103b10
    .quad 0x0000001000011204, 0x0007000606000006, 0x0001020501140112, 0x007106146d1b0112
    .quad 0x0300240102004800, 0x0a006b001e066c00, 0x36001b1021120400, 0xb4070507dc120300
    .quad 0x0003020401100000, 0x007406076d1e0000, 0x0324254000480000, 0x0a466b6d015b0007
    .quad 0x36000b1020000000, 0xb4071206dd000600, 0x0b01a00112000000, 0x28701a1315006d00
    .quad 0x0001000603002442, 0x000000000a1c6a6c, 0x0014061336031020, 0x00010000b6c31711
    .quad 0x00006d000a03a400, 0x0100000028751e00, 0x07011e07b6244200, 0x12000100db5b5600
    .quad 0x00120601360a0000, 0x00010000b6d70006, 0x006f6c0801820001, 0x0100000100680063
    .quad 0x06011806b6000100, 0x12000100db000d00, 0x1d14b51204001300, 0x050112000000ce06
    .quad 0x0002006100026c0a, 0x0001000101000001, 0x00210d3807320624, 0x0010010112050000
    .quad 0x0a00c8060d12b400, 0x0300130005011200, 0xb5025d62d26c0800, 0x360106015a000100
    .quad 0x002e0d1a06280000, 0x0011010112050000, 0x0ae7cdab10900000, 0x0316131400000001
    .quad 0xb5023e60d0000000, 0x360107015a000100, 0x3c2180222e000000, 0x0c107b0000001200
    .quad 0x000000010a09cbac, 0x0000000003041315, 0x00010100b6806264, 0x0007000036410113
    .quad 0x000012003c2e9800, 0x060000000c117b00, 0x01000501b7ed8600, 0x6c000700db120700
    .quad 0x00000100b6bc0000, 0x0006000036450001, 0x0013120500b80007, 0x0612000700480010
    .quad 0x01000401b6000600, 0x6c000600db000200, 0x0201480012006a00, 0x1f076c0001002501
    .quad 0x0303246601020048, 0x0a166a07001f066a, 0x3635103b10231204, 0x3677101407cf1410
    .quad 0x0a03a70206011000, 0x28756a06016d7300, 0xb127662564004a00, 0xdb51106b06004207
    .quad 0x363c000b10220000, 0xb663071406c90607, 0x018901a203120001, 0x0040707e15686c65
    .quad 0xb003022466000100, 0xdb0a176a06011906, 0x173625102a011300, 0x01b667111314a114
    .quad 0x00026c67000803a6, 0x01010001002d7579, 0x0735073a07962640, 0x12170001008b507a
    .quad 0x0b12a60607362c00, 0x0501130001b67406, 0xb16c676c64038e01, 0x5b01010007053062
    .quad 0x062e011806940100, 0x1217000100810d17, 0x168d14b514281307, 0x0005011300a1cd65
    .quad 0xb100026c66010601, 0x5b01010007023c60, 0x160732063c106b01, 0x011217001521a12f
    .quad 0x0a03cb64060d12b4, 0x0307130600050113, 0x3635603962dc6c08, 0x36770015015a0101
    .quad 0x3d2eb60d16062800, 0x0c116a0100121700, 0xb1e761cd73109e00, 0xdb11111307000401
    .quad 0xb609023e60dc0000, 0x36730106015b0101, 0x0184218e2e0a0007, 0x0044106a01131217
    .quad 0xb00a05cb74000600, 0xdb03071306000401, 0x17b654625a076b00, 0x0136770014014901
    .quad 0x0001121601322e94, 0x06060006000d116a, 0x011501170755e1ae, 0x6d77011500ca1103
    .quad 0x0300480110b66a00, 0x1e066a0000367201, 0x31121712640eb207, 0xdb14110007015510
    .quad 0x01110004075e0601, 0x6d72000600c90206, 0x014a0148149e6b07, 0x0144076b00332565
    .quad 0x3000011270071506, 0xdb06060006000b10, 0x170114013d706b15, 0x016d76011501a103
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius32_masks
    .balign 64
gharial_table_frobenius32_masks:
    .quad 0x0101000101010101, 0x0100000100000101, 0x0606071407061616, 0x0416071415141616
    .quad 0x1501060014000400, 0x1701060014000400, 0x7d067f0179015800, 0x58027a017c015d00
    .quad 0x0712010010100000, 0x0617010015150000, 0x136e100265600000, 0x182d10032f2b0101
    .quad 0x6b01030140000000, 0x7300020151000100, 0x7106321682000000, 0xc2142316b1001300
    .quad 0x0101000016020602, 0x0000000015010602, 0x06070505770d742c, 0x00000000512f7528
    .quad 0x1500050038100800, 0x0000000029150c00, 0x7e005e009762b000, 0x00000000ba29f601
    .quad 0x0505010160200000, 0x000000007f2e0001, 0x1c1812124bc20000, 0x01010000f04d0310
    .quad 0x4200000082000000, 0x01000000f0010200, 0xb501100020000000, 0x12000000e3063305
    .quad 0x0316010414140404, 0x0000000000000000, 0x08740d527a7a5958, 0x0101000001010000
    .quad 0x3d051b0112001000, 0x0100000001000000, 0xa11dcc1241056200, 0x1201010013000100
    .quad 0x0b48020243420000, 0x0001000001010000, 0x349f3424b8ae0000, 0x0715000017170000
    .quad 0x9a1404040a000000, 0x0700000005000000, 0xac787958bc000000, 0x7f0100005a000000
    .quad 0x000000003a281808, 0x0000000001000000, 0x00000101b7f3d2b2, 0x0101010111020001
    .quad 0x0000010065422200, 0x0100010003010100, 0x010013001da5e200, 0x1300130030171100
    .quad 0x010100008e860000, 0x0101000006030000, 0x06070101c95a0101, 0x0203010173280101
    .quad 0x1500010036000100, 0x110001001e000100, 0x7a0012001c011201, 0x33001300dc001301
    .quad 0x1617001601141014, 0x1516011300151511, 0x7671613d117b6438, 0x51776f7f16792a72
    .quad 0x3917710003115000, 0x2913680116144000, 0x8571af163073e200, 0xba3119054d39d701
    .quad 0x604b170107420000, 0x7f5d150203570001, 0x4eb6713f60ac0000, 0xf18e471d7d821406
    .quad 0x87163a1608000000, 0xf1142b135d011400, 0x7b779a16b8000000, 0xf056b45858066905
    .quad 0x1400010401397028, 0x00000000023f6b27, 0x7814451e10872972, 0x010101010dd9d3fd
    .quad 0x110557010360a200, 0x010001002b7bc300, 0x621ccf132649e000, 0x13011200eaef1817
    .quad 0x4204141404840000, 0x010000000cae0016, 0xb0497b6a57520101, 0x170501013b463a63
    .quad 0x151506041a000100, 0x05000100ed172f00, 0x22683b5cc4001301, 0x5b0112002170ac48
    .quad 0x3a15165b03104352, 0x0101000100010101, 0xb653fbe12467bfce, 0x1110061500131617
    .quad 0x6449f01604474a00, 0x0301070000010500, 0x0e91d14c7be03400, 0x30107b0101175e00
    .quad 0x8f1d2e2c1e000000, 0x0604010001040000, 0xccf2cd888e080000, 0x72561103075d0101
    .quad 0x213a4f5a08000000, 0x1f01020115000100, 0x56b5ca7536010101, 0xce11211678001301
    .quad 0x010100010265cca6, 0x0001000101020703, 0x060610021b236290, 0x140614060636632d
    .quad 0x150110003c8cbc00, 0x1501140015071b00, 0x6b062501a7ccb201, 0x6f026d017d748a00
    .quad 0x100401001e0a0001, 0x15050001060c0000, 0x630e0714790a1507, 0x290c140602b11617
    .quad 0x47011501bc011500, 0x5600150169001700, 0xe9067f17fa106d13, 0xdf147b1745004917
    .quad 0x0101071217021612, 0x0216071200151612, 0x0504166b650d114c, 0x0d63136a2e42154d
    .quad 0x16006e0139114800, 0x2b046f012d144900, 0x49022d0683743000, 0xeb1f6607a43b7801
    .quad 0x0507170364200000, 0x0d5f16032f7b0100, 0x1737651f11c00000, 0x2eb0740912e00517
    .quad 0x4900381080000000, 0xeb142e10a7011700, 0x1503876224000000, 0x4a6cf26718074d05
    .quad 0x0317040117156424, 0x000000002e286025, 0x096613484a6c1298, 0x01010000f2c840c0
    .quad 0x3d055b0114029000, 0x010000004a57db01, 0xb4185f13312b6000, 0x13010000c98caf06
    .quad 0x084e16164b400000, 0x01000000f2ab0316, 0x3dcb4c5c06a60000, 0x00130000002f0b77
    .quad 0xa315140426000000, 0x13000000c8003e05, 0x066a1e5d66000100, 0x160101000302971f
    .quad 0x03010a4b382a5948, 0x0101000000010000, 0x0e2b3fb3a9ff4630, 0x0606010017050100
    .quad 0x3b02801449462000, 0x1501000016010000, 0xc905167a9cffe400, 0x7c0712005a161200
    .quad 0x0e2d3828bca40000, 0x0612000017120000, 0x384284e744be0101, 0x17790001015e0101
    .quad 0xc8007340b6000100, 0x7c0101005a000100, 0x38285e889c011201, 0x2e07110115001201
    .quad 0x0101010039109090, 0x0001010017020100, 0x07070113cb226b46, 0x02110113721a1113
    .quad 0x140113002b2b6600, 0x020113002e111300, 0x6e0705013247c200, 0x27030401c8742000
    .quad 0x07130001cb6c0101, 0x0212000172370101, 0x16781704173a0607, 0x0122160401d70707
    .quad 0x6f01170120011401, 0x26001701c9001401, 0x2a074b1740077906, 0x3e145c1710006e06
    .quad 0x1603614d163a7568, 0x2e03691514383e33, 0x4e320782619e65f0, 0x7322711678da3bc3
    .quad 0x0307de173974a000, 0x4b5a6f03123b9401, 0x6b394266be71e400, 0xdba3551e686ea311
    .quad 0x4f08172d76a40000, 0xf34038117ade1416, 0x10fb49eb709a0101, 0x0176934a1b314277
    .quad 0x7c16016692000100, 0xdb2f48337b173e05, 0x71595f39d4001301, 0x07f6efd55765cc56
    .quad 0x3a01545d150049d0, 0x00000100015ca829, 0xa43c63a453612fc6, 0x171600131484a059
    .quad 0x614bcd03284d6600, 0x1600130007f58c17, 0x7cdd2926ba55e400, 0x5b1617016d0c5c73
    .quad 0xb34c2d3e514a0101, 0x1701000115a83b17, 0x640bc1e335a40606, 0x0048170502ae885b
    .quad 0x7d2c611f90001501, 0x5a0016016a034948, 0x39d147bb88016b07, 0x07174d160e27bcb2
    .quad 0x392a9c3d2c63f884, 0x1717061201171712, 0x4efd5612fa59b97c, 0x73670178065d165f
    .quad 0x2f2483385ffe3400, 0x2f177d0114165b00, 0x6b7bb8acf7ca2a01, 0xdb6277076d064e00
    .quad 0xcfb63b61d4020001, 0x734b170207490101, 0x1058ef72e19e1507, 0x01ea720c066d1011
    .quad 0x6c3b13b9ba001401, 0xda1738116f000201, 0x71d7e220f8166a15, 0x0773bd630f002211
    .quad 0x161710120515ee2e, 0x01161513002f6436, 0x6264003153bd762c, 0x2862176b14ce629c
    .quad 0x2c1734011bd09201, 0x38177d0015729000, 0xea646210ba72b606, 0xda3c64036d13f801
    .quad 0x625d1615409a1501, 0x294f010214ce1616, 0x0181624635787e13, 0x07b43e0802136075
    .quad 0xfc163b07c2161313, 0xda002e026e012f17, 0x62638e6589617a6b, 0x142fb92a0e07ca76
.endif
.endif
// The library keeps one copy for all kernels. Alone, this file has its own.
.ifnc GHARIAL_IN_LIBRARY, 1
.ifndef gharial_table_frobenius64_masks
    .balign 64
gharial_table_frobenius64_masks:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0406000204060002, 0x0406000204060002
    .quad 0x0200020002000200, 0x0200020002000200, 0x0804040008040400, 0x0804040008040400
    .quad 0x0404000004040000, 0x0404000004040000, 0x1018101000080000, 0x1018101000080000
    .quad 0x0800000008000000, 0x0800000008000000, 0x2010301010000000, 0x2010301010000000
    .quad 0x0000000010101010, 0x0000000010101010, 0x0000000040600020, 0x0000000040600020
    .quad 0x0000000020002000, 0x0000000020002000, 0x0101010180404000, 0x0000000081414101
    .quad 0x0000000040400000, 0x0000000040400000, 0x0301030101800000, 0x0000000003800301
    .quad 0x0101010180000000, 0x0000000081010101, 0x0406000200000000, 0x0000000007060002
    .quad 0x0200020002000200, 0x0000000000000000, 0x0804040008040400, 0x0000000000000000
    .quad 0x0404000004040000, 0x0000000000000000, 0x1018101000080000, 0x0000000000000000
    .quad 0x0800000008000000, 0x0000000000000000, 0x2010301010000000, 0x0000000000000000
    .quad 0x1010101000000000, 0x0000000000000000, 0x4060002000000000, 0x0000000000000000
    .quad 0x0000000020002000, 0x0000000000000000, 0x0000000080404000, 0x0000000000000000
    .quad 0x0000000040400000, 0x0000000000000000, 0x0000000001800000, 0x0000000000000000
    .quad 0x0000000080000000, 0x0000000000000000, 0x0101010102020101, 0x0101010101010101
    .quad 0x0000000000000000, 0x0000000000000000, 0x0301030106010301, 0x0301030103010301
    .quad 0x1010141400000404, 0x1010141400000404, 0x4060103810100008, 0x4060103810100008
    .quad 0x2000280000000800, 0x2000280000000800, 0x8040601030101000, 0x8141611131111101
    .quad 0x4040101010100000, 0x4040101010100000, 0x0180406000200000, 0x0380426002200301
    .quad 0x8000200020000000, 0x8101210121010101, 0x0101804040000000, 0x0707824246070103
    .quad 0x0200020000004040, 0x0000000003014341, 0x0b05070103010180, 0x000000000d030782
    .quad 0x0505010101018000, 0x0000000006048301, 0x000a040600020000, 0x000000001b1d1316
    .quad 0x0a00020002000000, 0x000000000d050200, 0x1400080404000000, 0x00000000300a3814
    .quad 0x0000040400000000, 0x000000001a101414, 0x1010000800000000, 0x0000000064601038
    .quad 0x2000280000000800, 0x0000000000000000, 0x8040601030101000, 0x0000000000000000
    .quad 0x4040101010100000, 0x0000000000000000, 0x0180406000200000, 0x0000000000000000
    .quad 0x8000200020000000, 0x0000000000000000, 0x0303824242020101, 0x0101010101010101
    .quad 0x0000404000000000, 0x0000000000000000, 0x0503078206010301, 0x0301030103010301
    .quad 0x0101010103038202, 0x0101010101010101, 0x050701030a0c0206, 0x0507010305070103
    .quad 0x0200020006000400, 0x0200020002000200, 0x0b050701120a0e01, 0x0b0507010b050701
    .quad 0x050501010a0a0101, 0x0505010105050101, 0x000a040620341416, 0x000a0406101a1416
    .quad 0x0a00020014000200, 0x0a0002000a000200, 0x1400080448103814, 0x1400080424103814
    .quad 0x0000000010101010, 0x0301030113111311, 0x0000000040600020, 0x0c0204024c620422
    .quad 0x0000000020002000, 0x0604020026042200, 0x0101010180404000, 0x181c1410894d4501
    .quad 0x0000000040400000, 0x0c0400004c440000, 0x0301030101800000, 0x3109210113880301
    .quad 0x0101010180000000, 0x1810101089010101, 0x0406000200000000, 0x6371333117060002
    .quad 0x0200020002000200, 0x0000000031113111, 0x0804040008040400, 0x00000000c4264022
    .quad 0x0404000004040000, 0x0000000062402200, 0x1018101000080000, 0x0000000088c54500
    .quad 0x0800000008000000, 0x00000000c4440000, 0x2212321212020101, 0x01010101018a0202
    .quad 0x1010101000000000, 0x0000000089000000, 0x4662062206010301, 0x0301030111020602
    .quad 0x0202020222022202, 0x0101010101010101, 0x090d0105884c4004, 0x0406000204060002
    .quad 0x0400040044400400, 0x0200020002000200, 0x13090b0111880800, 0x0804040008040400
    .quad 0x0909010188080000, 0x0404000004040000, 0x2634222002120101, 0x1119111101090101
    .quad 0x1200020010000000, 0x0800000008000000, 0x4e26622226010301, 0x2311331113010301
    .quad 0x0101010126262222, 0x0101010111111111, 0x0406000289c40044, 0x0406000244660022
    .quad 0x020002004c004400, 0x0200020022002200, 0x08040400028b8a01, 0x0905050188444400
    .quad 0x0404000089880000, 0x0404000044440000, 0x1018101006100200, 0x1218121000890000
    .quad 0x0800000012010101, 0x0901010188000000, 0x201030102e070303, 0x2717331313000000
    .quad 0x0200020000004040, 0x31113d1503014f45, 0x0b05070103010180, 0x4527712b2d03178a
    .quad 0x0505010101018000, 0x62403a1016148b01, 0x000a040600020000, 0x8bc426702a2c0216
    .quad 0x0a00020002000000, 0xc54531113d150200, 0x16020a0606020101, 0x0089c42470283a16
    .quad 0x0000040400000000, 0x8b0163413b101414, 0x1612060a06010301, 0x16048dc42462163a
    .quad 0x22022a0202020a02, 0x010101010002c547, 0x8a4e62163a1e1206, 0x05070103161e048d
    .quad 0x4440141014100400, 0x0200020000048f00, 0x178a4e62162a0e01, 0x0b0507013a060e03
    .quad 0x8a0a22022a0a0101, 0x05050101161e0303, 0x03178a4e62361517, 0x010b0507161a2b2d
    .quad 0x1400444014000200, 0x0a0002002c000600, 0x2d03178a4e113b15, 0x17010b056227712b
    .quad 0x27272b2b03038a0a, 0x1111151501010505, 0x0bc426702a2c0216, 0x4567113b1517010b
    .quad 0x4e00560006001400, 0x22002a0002000a00, 0x0089c42470282c00, 0x8b4567113b151701
    .quad 0x8b8a26262a2a0101, 0x4545111115150101, 0x16048dc424741616, 0x008b4567113b1416
    .quad 0x16024e0256010301, 0x8a0022002a000200, 0x161e048dc4163a16, 0x16008b4567103814
    .quad 0x1010141416128f8a, 0x1311171501014545, 0x406010383a060e14, 0x4e62163a1616008b
    .quad 0x200028002c081601, 0x27052b0103018a00, 0x80406010161a0617, 0x8a4e62163a161601
    .quad 0x404010103a2a0301, 0x4f45131117150000, 0x0180406062562d03, 0x178a4e62163a0301
    .quad 0x8000200074101614, 0x8b0127052b010101, 0x010180404f712b2d, 0x03178a4e62070103
.endif
.endif
    .balign 16
.Larmv8_gls254_add_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_add_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_add_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_add_c3:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Larmv8_gls254_add_c4:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Larmv8_gls254_add_c5:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Larmv8_gls254_add_c6:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Larmv8_gls254_add_c7:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Larmv8_gls254_add_c8:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Larmv8_gls254_add_c9:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Larmv8_gls254_add_c10:
    .quad 0x8080808080808080, 0x8080808080808080
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
