// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_retract of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_retract(r, p, t_inverse):
// r = p, given 1/T; all zeros for the identity.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_gls254_retract_each(gls254_point r[], const gls254_extended p[],
//     const gf254 t_inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = t_inverse, x3 = count; any alignment; r may be an operand
//          whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     351 instructions (12 pmull) (10 pmull2) with loops counted once, 26 vector registers,
//          16 bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_retract_each _gharial_armv8_gls254_retract_each
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_retract_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_retract_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_retract_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_retract_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_retract_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_retract_each
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #16
    .seh_stackalloc 16
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #16
    .cfi_def_cfa_offset 16
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -16
    .cfi_offset d9, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_retract_each_c1@PAGE
    add          x17, x17, .Larmv8_gls254_retract_each_c1@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_retract_each_c1
    add          x17, x17, :lo12:.Larmv8_gls254_retract_each_c1
.endif
1:
    // 1: x = B*p.z^2*t_inverse
    ldr          q0, [x1, #32]
    ldr          q1, [x1, #48]
    ldr          q2, [x1, #64]
    ldr          q3, [x1, #80]
    ldr          q4, [x1, #96]
    ldr          q5, [x1, #112]
    ldr          q6, [x2]
    ldr          q7, [x2, #16]
    zip1         v16.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    zip1         v3.2d, v6.2d, v7.2d
    zip2         v17.2d, v6.2d, v7.2d
    ushr         v18.2d, v2.2d, #32
    eor          v19.16b, v6.16b, v7.16b
    eor          v2.16b, v2.16b, v18.16b
    eor          v18.16b, v3.16b, v17.16b
    shl          v20.2d, v2.2d, #32
    pmull        v21.1q, v2.1d, v2.1d
    pmull2       v2.1q, v2.2d, v2.2d
    ext          v22.16b, v19.16b, v19.16b, #8
    add          v21.2d, v21.2d, v21.2d
    eor          v16.16b, v16.16b, v20.16b
    eor          v20.16b, v19.16b, v22.16b
    add          v2.2d, v2.2d, v2.2d
    pmull        v22.1q, v16.1d, v16.1d
    pmull2       v16.1q, v16.2d, v16.2d
    eor          v21.16b, v22.16b, v21.16b
    eor          v2.16b, v16.16b, v2.16b
    eor          v16.16b, v21.16b, v2.16b
    zip1         v21.2d, v16.2d, v2.2d
    zip2         v2.2d, v16.2d, v2.2d
    shl          v16.2d, v21.2d, #27
    ushr         v22.2d, v2.2d, #37
    eor          v16.16b, v21.16b, v16.16b
    add          v23.2d, v22.2d, v22.2d
    shl          v24.2d, v2.2d, #27
    eor          v16.16b, v16.16b, v23.16b
    eor          v2.16b, v2.16b, v24.16b
    ushr         v21.2d, v21.2d, #37
    pmull        v23.1q, v16.1d, v3.1d
    pmull2       v3.1q, v16.2d, v3.2d
    eor          v21.16b, v21.16b, v22.16b
    eor          v2.16b, v2.16b, v21.16b
    eor          v21.16b, v16.16b, v2.16b
    eor          v3.16b, v23.16b, v3.16b
    zip1         v22.2d, v16.2d, v2.2d
    zip2         v16.2d, v16.2d, v2.2d
    pmull        v24.1q, v2.1d, v17.1d
    pmull2       v2.1q, v2.2d, v17.2d
    pmull        v17.1q, v21.1d, v18.1d
    pmull2       v21.1q, v21.2d, v18.2d
    // 2: lam = p.s*t_inverse + (A + 1)
    zip1         v25.2d, v0.2d, v1.2d
    zip2         v26.2d, v0.2d, v1.2d
    ext          v27.16b, v18.16b, v18.16b, #8
    eor          v16.16b, v22.16b, v16.16b                  // 1
    eor          v2.16b, v24.16b, v2.16b                    // 1
    eor          v21.16b, v17.16b, v21.16b                  // 1
    eor          v22.16b, v25.16b, v26.16b
    eor          v25.16b, v0.16b, v1.16b
    eor          v26.16b, v18.16b, v27.16b
    ext          v27.16b, v16.16b, v16.16b, #8              // 1
    pmull        v28.1q, v16.1d, v19.1d                     // 1
    pmull2       v29.1q, v16.2d, v19.2d                     // 1
    ext          v30.16b, v22.16b, v22.16b, #8
    pmull        v31.1q, v0.1d, v6.1d
    pmull        v8.1q, v1.1d, v7.1d
    pmull        v9.1q, v25.1d, v19.1d
    pmull2       v0.1q, v0.2d, v6.2d
    pmull2       v1.1q, v1.2d, v7.2d
    pmull2       v6.1q, v25.2d, v19.2d
    pmull        v7.1q, v22.1d, v18.1d
    pmull2       v18.1q, v22.2d, v18.2d
    eor          v16.16b, v16.16b, v27.16b                  // 1
    eor          v19.16b, v23.16b, v28.16b                  // 1
    eor          v23.16b, v24.16b, v29.16b                  // 1
    eor          v22.16b, v22.16b, v30.16b
    eor          v24.16b, v31.16b, v8.16b
    eor          v25.16b, v31.16b, v9.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v7.16b, v18.16b
    // 1: x = B*p.z^2*t_inverse
    pmull        v16.1q, v16.1d, v20.1d
    zip1         v18.2d, v3.2d, v19.2d
    zip2         v3.2d, v3.2d, v19.2d
    zip1         v19.2d, v2.2d, v23.2d
    zip2         v2.2d, v2.2d, v23.2d
    // 2: lam = p.s*t_inverse + (A + 1)
    pmull        v20.1q, v22.1d, v26.1d
    zip1         v22.2d, v24.2d, v25.2d
    zip2         v23.2d, v24.2d, v25.2d
    zip1         v24.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    // 1: x = B*p.z^2*t_inverse
    add          v1.2d, v2.2d, v2.2d
    eor          v2.16b, v17.16b, v16.16b
    eor          v3.16b, v3.16b, v19.16b
    eor          v1.16b, v18.16b, v1.16b
    eor          v7.16b, v7.16b, v20.16b                    // 2
    eor          v16.16b, v23.16b, v24.16b                  // 2
    add          v0.2d, v0.2d, v0.2d                        // 2
    // 3: lam = lam & ~is_zero(p.t)
    sshr         v17.4s, v4.4s, #31
    eor          v0.16b, v22.16b, v0.16b                    // 2
    sshr         v19.4s, v5.4s, #31
    zip1         v20.2d, v21.2d, v2.2d                      // 1
    zip2         v2.2d, v21.2d, v2.2d                       // 1
    zip1         v21.2d, v6.2d, v7.2d                       // 2
    zip2         v6.2d, v6.2d, v7.2d                        // 2
    dup          v7.4s, v17.s[3]
    dup          v17.4s, v19.s[3]
    eor          v3.16b, v3.16b, v2.16b                     // 1
    eor          v2.16b, v20.16b, v2.16b                    // 1
    eor          v1.16b, v1.16b, v2.16b                     // 1
    eor          v2.16b, v16.16b, v6.16b                    // 2
    eor          v6.16b, v21.16b, v6.16b                    // 2
    eor          v0.16b, v0.16b, v6.16b                     // 2
    ldr          q6, [x17]
    and          v7.16b, v7.16b, v6.16b
    eor          v4.16b, v4.16b, v7.16b
    and          v6.16b, v17.16b, v6.16b
    eor          v5.16b, v5.16b, v6.16b
    orr          v4.16b, v4.16b, v5.16b
    // 1: x = B*p.z^2*t_inverse
    add          v5.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v5.16b, v18.16b, v5.16b
    eor          v1.16b, v1.16b, v3.16b
    // 2: lam = p.s*t_inverse + (A + 1)
    add          v3.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v3.16b, v22.16b, v3.16b
    eor          v0.16b, v0.16b, v2.16b
    ldr          q2, [x17, #16]
    eor          v2.16b, v3.16b, v2.16b
    ldr          q3, [x17, #32]                             // 3
    cmeq         v3.2d, v4.2d, v3.2d                        // 3
    // 4: a fourth root in GF(2^254)
    zip1         v4.2d, v5.2d, v1.2d
    ext          v6.16b, v3.16b, v3.16b, #8                 // 3
    zip2         v1.2d, v5.2d, v1.2d
    ushr         v5.2d, v4.2d, #1
    // 3: lam = lam & ~is_zero(p.t)
    and          v3.16b, v3.16b, v6.16b
    ldr          q6, [x17, #48]
    eor          v3.16b, v3.16b, v6.16b
    and          v2.16b, v2.16b, v3.16b
    and          v0.16b, v0.16b, v3.16b
    // 4: a fourth root in GF(2^254)
    eor          v3.16b, v4.16b, v5.16b
    ldr          q6, [x17, #64]
    and          v3.16b, v3.16b, v6.16b
    add          v3.2d, v3.2d, v3.2d
    ushr         v7.2d, v1.2d, #1
    bit          v4.16b, v5.16b, v6.16b
    mov          v5.16b, v6.16b
    bsl          v5.16b, v7.16b, v1.16b
    eor          v3.16b, v4.16b, v3.16b
    eor          v1.16b, v1.16b, v7.16b
    and          v1.16b, v1.16b, v6.16b
    ushr         v4.2d, v3.2d, #2
    add          v1.2d, v1.2d, v1.2d
    eor          v7.16b, v3.16b, v4.16b
    ldr          q16, [x17, #80]
    and          v7.16b, v7.16b, v16.16b
    eor          v1.16b, v5.16b, v1.16b
    shl          v5.2d, v7.2d, #2
    ushr         v7.2d, v1.2d, #2
    bit          v3.16b, v4.16b, v16.16b
    mov          v4.16b, v16.16b
    bsl          v4.16b, v7.16b, v1.16b
    eor          v3.16b, v3.16b, v5.16b
    eor          v1.16b, v1.16b, v7.16b
    and          v1.16b, v1.16b, v16.16b
    ushr         v5.2d, v3.2d, #4
    shl          v1.2d, v1.2d, #2
    eor          v7.16b, v3.16b, v5.16b
    ldr          q17, [x17, #96]
    and          v7.16b, v7.16b, v17.16b
    eor          v1.16b, v4.16b, v1.16b
    shl          v4.2d, v7.2d, #4
    ushr         v7.2d, v1.2d, #4
    bit          v3.16b, v5.16b, v17.16b
    mov          v5.16b, v17.16b
    bsl          v5.16b, v7.16b, v1.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v1.16b, v1.16b, v7.16b
    and          v1.16b, v1.16b, v17.16b
    shl          v1.2d, v1.2d, #4
    ldr          q4, [x17, #112]
    tbl          v3.16b, {v3.16b}, v4.16b
    eor          v1.16b, v5.16b, v1.16b
    tbl          v1.16b, {v1.16b}, v4.16b
    zip1         v5.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    shl          v3.2d, v1.2d, #32
    ushr         v7.2d, v1.2d, #32
    eor          v3.16b, v5.16b, v3.16b
    eor          v1.16b, v1.16b, v7.16b
    zip1         v5.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    ushr         v3.2d, v5.2d, #1
    ushr         v7.2d, v1.2d, #1
    eor          v18.16b, v5.16b, v3.16b
    and          v18.16b, v18.16b, v6.16b
    eor          v19.16b, v1.16b, v7.16b
    and          v19.16b, v19.16b, v6.16b
    add          v18.2d, v18.2d, v18.2d
    add          v19.2d, v19.2d, v19.2d
    bit          v5.16b, v3.16b, v6.16b
    bit          v1.16b, v7.16b, v6.16b
    eor          v3.16b, v5.16b, v18.16b
    eor          v1.16b, v1.16b, v19.16b
    ushr         v5.2d, v3.2d, #2
    ushr         v7.2d, v1.2d, #2
    eor          v18.16b, v3.16b, v5.16b
    and          v18.16b, v18.16b, v16.16b
    eor          v19.16b, v1.16b, v7.16b
    and          v19.16b, v19.16b, v16.16b
    shl          v18.2d, v18.2d, #2
    shl          v19.2d, v19.2d, #2
    bit          v3.16b, v5.16b, v16.16b
    bit          v1.16b, v7.16b, v16.16b
    // 5: a fourth root in GF(2^254)
    zip1         v5.2d, v2.2d, v0.2d
    zip2         v0.2d, v2.2d, v0.2d
    // 4: a fourth root in GF(2^254)
    eor          v2.16b, v3.16b, v18.16b
    eor          v1.16b, v1.16b, v19.16b
    ushr         v3.2d, v2.2d, #4
    ushr         v7.2d, v1.2d, #4
    eor          v18.16b, v2.16b, v3.16b
    and          v18.16b, v18.16b, v17.16b
    eor          v19.16b, v1.16b, v7.16b
    and          v19.16b, v19.16b, v17.16b
    shl          v18.2d, v18.2d, #4
    shl          v19.2d, v19.2d, #4
    // 5: a fourth root in GF(2^254)
    ushr         v20.2d, v5.2d, #1
    ushr         v21.2d, v0.2d, #1
    eor          v22.16b, v5.16b, v20.16b
    and          v22.16b, v22.16b, v6.16b
    eor          v23.16b, v0.16b, v21.16b
    and          v23.16b, v23.16b, v6.16b
    add          v22.2d, v22.2d, v22.2d
    add          v23.2d, v23.2d, v23.2d
    bit          v2.16b, v3.16b, v17.16b                    // 4
    bit          v1.16b, v7.16b, v17.16b                    // 4
    bit          v5.16b, v20.16b, v6.16b
    bit          v0.16b, v21.16b, v6.16b
    eor          v2.16b, v2.16b, v18.16b                    // 4
    eor          v1.16b, v1.16b, v19.16b                    // 4
    eor          v3.16b, v5.16b, v22.16b
    eor          v0.16b, v0.16b, v23.16b
    ushr         v5.2d, v3.2d, #2
    ushr         v7.2d, v0.2d, #2
    eor          v18.16b, v3.16b, v5.16b
    and          v18.16b, v18.16b, v16.16b
    eor          v19.16b, v0.16b, v7.16b
    and          v19.16b, v19.16b, v16.16b
    shl          v18.2d, v18.2d, #2
    shl          v19.2d, v19.2d, #2
    tbl          v2.16b, {v2.16b}, v4.16b                   // 4
    tbl          v1.16b, {v1.16b}, v4.16b                   // 4
    bit          v3.16b, v5.16b, v16.16b
    bit          v0.16b, v7.16b, v16.16b
    zip1         v5.2d, v2.2d, v1.2d                        // 4
    zip2         v1.2d, v2.2d, v1.2d                        // 4
    eor          v2.16b, v3.16b, v18.16b
    eor          v0.16b, v0.16b, v19.16b
    // 4: a fourth root in GF(2^254)
    shl          v3.2d, v1.2d, #32
    ushr         v7.2d, v1.2d, #32
    eor          v3.16b, v5.16b, v3.16b
    eor          v1.16b, v1.16b, v7.16b
    // 5: a fourth root in GF(2^254)
    ushr         v5.2d, v2.2d, #4
    ushr         v7.2d, v0.2d, #4
    eor          v18.16b, v2.16b, v5.16b
    and          v18.16b, v18.16b, v17.16b
    eor          v19.16b, v0.16b, v7.16b
    and          v19.16b, v19.16b, v17.16b
    shl          v18.2d, v18.2d, #4
    shl          v19.2d, v19.2d, #4
    bit          v2.16b, v5.16b, v17.16b
    bit          v0.16b, v7.16b, v17.16b
    eor          v2.16b, v2.16b, v18.16b
    eor          v0.16b, v0.16b, v19.16b
    tbl          v2.16b, {v2.16b}, v4.16b
    tbl          v0.16b, {v0.16b}, v4.16b
    zip1         v5.2d, v2.2d, v0.2d
    zip2         v0.2d, v2.2d, v0.2d
    shl          v2.2d, v0.2d, #32
    ushr         v7.2d, v0.2d, #32
    eor          v2.16b, v5.16b, v2.16b
    eor          v0.16b, v0.16b, v7.16b
    zip1         v5.2d, v2.2d, v0.2d
    zip2         v0.2d, v2.2d, v0.2d
    ushr         v2.2d, v5.2d, #1
    ushr         v7.2d, v0.2d, #1
    eor          v18.16b, v5.16b, v2.16b
    and          v18.16b, v18.16b, v6.16b
    eor          v19.16b, v0.16b, v7.16b
    and          v19.16b, v19.16b, v6.16b
    add          v18.2d, v18.2d, v18.2d
    add          v19.2d, v19.2d, v19.2d
    bit          v5.16b, v2.16b, v6.16b
    bsl          v6.16b, v7.16b, v0.16b
    eor          v0.16b, v5.16b, v18.16b
    eor          v2.16b, v6.16b, v19.16b
    ushr         v5.2d, v0.2d, #2
    ushr         v6.2d, v2.2d, #2
    eor          v7.16b, v0.16b, v5.16b
    and          v7.16b, v7.16b, v16.16b
    eor          v18.16b, v2.16b, v6.16b
    and          v18.16b, v18.16b, v16.16b
    shl          v7.2d, v7.2d, #2
    shl          v18.2d, v18.2d, #2
    // 6: point.x = reduced(x)
    ushr         v19.2d, v1.2d, #63
    // 5: a fourth root in GF(2^254)
    bit          v0.16b, v5.16b, v16.16b
    bsl          v16.16b, v6.16b, v2.16b
    eor          v0.16b, v0.16b, v7.16b
    eor          v2.16b, v16.16b, v18.16b
    // 6: point.x = reduced(x)
    ldr          q5, [x17, #128]
    and          v6.16b, v1.16b, v5.16b
    eor          v3.16b, v3.16b, v6.16b
    eor          v3.16b, v3.16b, v19.16b
    eor          v1.16b, v1.16b, v6.16b
    // 5: a fourth root in GF(2^254)
    ushr         v6.2d, v0.2d, #4
    ushr         v7.2d, v2.2d, #4
    eor          v16.16b, v0.16b, v6.16b
    and          v16.16b, v16.16b, v17.16b
    eor          v18.16b, v2.16b, v7.16b
    and          v18.16b, v18.16b, v17.16b
    // 7: move to the next items
    add          x8, x0, #64
    add          x1, x1, #128
    add          x2, x2, #32
    // 5: a fourth root in GF(2^254)
    shl          v16.2d, v16.2d, #4
    shl          v18.2d, v18.2d, #4
    bit          v0.16b, v6.16b, v17.16b
    bsl          v17.16b, v7.16b, v2.16b
    // 8: store r
    zip1         v2.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    // 5: a fourth root in GF(2^254)
    eor          v0.16b, v0.16b, v16.16b
    eor          v3.16b, v17.16b, v18.16b
    tbl          v0.16b, {v0.16b}, v4.16b
    tbl          v3.16b, {v3.16b}, v4.16b
    str          q2, [x0]                                   // 8
    zip1         v2.2d, v0.2d, v3.2d
    zip2         v0.2d, v0.2d, v3.2d
    str          q1, [x0, #16]                              // 8
    shl          v1.2d, v0.2d, #32
    ushr         v3.2d, v0.2d, #32
    eor          v1.16b, v2.16b, v1.16b
    eor          v0.16b, v0.16b, v3.16b
    // 9: point.lam = reduced(lam)
    and          v2.16b, v0.16b, v5.16b
    eor          v1.16b, v1.16b, v2.16b
    eor          v2.16b, v0.16b, v2.16b
    ushr         v0.2d, v0.2d, #63
    eor          v0.16b, v1.16b, v0.16b
    // 8: store r
    zip1         v1.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    str          q1, [x0, #32]
    str          q0, [x0, #48]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    add          sp, sp, #16
    .seh_stackalloc 16
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    add          sp, sp, #16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_retract_each, %function
    .size gharial_armv8_gls254_retract_each, . - gharial_armv8_gls254_retract_each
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
.Larmv8_gls254_retract_each_c1:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Larmv8_gls254_retract_each_c0:
    .quad 0x0000000000000001, 0x0000000000000001
    .balign 16
.Larmv8_gls254_retract_each_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_retract_each_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_retract_each_c4:
    .quad 0x2222222222222222, 0x2222222222222222
    .balign 16
.Larmv8_gls254_retract_each_c5:
    .quad 0x0c0c0c0c0c0c0c0c, 0x0c0c0c0c0c0c0c0c
    .balign 16
.Larmv8_gls254_retract_each_c6:
    .quad 0x00f000f000f000f0, 0x00f000f000f000f0
    .balign 16
.Larmv8_gls254_retract_each_c7:
    .quad 0x0e0c0a0806040200, 0x0f0d0b0907050301
    .balign 16
.Larmv8_gls254_retract_each_c8:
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
