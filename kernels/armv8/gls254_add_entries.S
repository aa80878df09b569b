// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i].
//
// void gharial_armv8_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
//     const gls254_entry q[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     293 instructions (27 pmull) (22 pmull2) with loops counted once, 27 vector registers,
//          32 bytes of stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_add_entries _gharial_armv8_gls254_add_entries
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_add_entries
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_add_entries
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_add_entries
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_add_entries; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_add_entries:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_add_entries
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #32
    .seh_stackalloc 32
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    stp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #32
    .cfi_def_cfa_offset 32
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -32
    .cfi_offset d9, -24
    stp          d10, d11, [sp, #16]
    .cfi_offset d10, -16
    .cfi_offset d11, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_add_entries_c0@PAGE
    add          x17, x17, .Larmv8_gls254_add_entries_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_add_entries_c0
    add          x17, x17, :lo12:.Larmv8_gls254_add_entries_c0
.endif
1:
    // 1: xx = p.x*q.x
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x2, #32]
    ldr          q7, [x2, #48]
    eor          v16.16b, v0.16b, v1.16b
    eor          v17.16b, v4.16b, v5.16b
    zip1         v18.2d, v0.2d, v1.2d
    zip2         v19.2d, v0.2d, v1.2d
    zip1         v20.2d, v4.2d, v5.2d
    zip2         v21.2d, v4.2d, v5.2d
    pmull        v22.1q, v0.1d, v4.1d
    pmull        v23.1q, v1.1d, v5.1d
    pmull        v24.1q, v16.1d, v17.1d
    pmull2       v25.1q, v0.2d, v4.2d
    pmull2       v26.1q, v1.2d, v5.2d
    pmull2       v16.1q, v16.2d, v17.2d
    // 2: ss = p.s*q.s
    zip1         v17.2d, v2.2d, v3.2d
    zip2         v27.2d, v2.2d, v3.2d
    // 1: xx = p.x*q.x
    eor          v18.16b, v18.16b, v19.16b
    eor          v19.16b, v20.16b, v21.16b
    eor          v20.16b, v22.16b, v23.16b
    eor          v21.16b, v22.16b, v24.16b
    eor          v22.16b, v25.16b, v26.16b
    eor          v16.16b, v25.16b, v16.16b
    eor          v17.16b, v17.16b, v27.16b                  // 2
    eor          v23.16b, v2.16b, v3.16b                    // 2
    ext          v24.16b, v18.16b, v18.16b, #8
    ext          v25.16b, v19.16b, v19.16b, #8
    pmull        v26.1q, v18.1d, v19.1d
    pmull2       v27.1q, v18.2d, v19.2d
    zip1         v28.2d, v20.2d, v21.2d
    zip2         v20.2d, v20.2d, v21.2d
    zip1         v21.2d, v22.2d, v16.2d
    zip2         v16.2d, v22.2d, v16.2d
    // 2: ss = p.s*q.s
    ext          v22.16b, v17.16b, v17.16b, #8
    zip1         v29.2d, v6.2d, v7.2d
    zip2         v30.2d, v6.2d, v7.2d
    pmull        v31.1q, v2.1d, v6.1d
    pmull        v8.1q, v3.1d, v7.1d
    pmull2       v9.1q, v2.2d, v6.2d
    pmull2       v10.1q, v3.2d, v7.2d
    // 1: xx = p.x*q.x
    add          v16.2d, v16.2d, v16.2d
    eor          v18.16b, v18.16b, v24.16b
    eor          v19.16b, v19.16b, v25.16b
    eor          v24.16b, v26.16b, v27.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v16.16b, v28.16b, v16.16b
    // 2: ss = p.s*q.s
    eor          v21.16b, v17.16b, v22.16b
    eor          v22.16b, v29.16b, v30.16b
    eor          v25.16b, v6.16b, v7.16b
    eor          v27.16b, v31.16b, v8.16b
    eor          v29.16b, v9.16b, v10.16b
    pmull        v18.1q, v18.1d, v19.1d                     // 1
    ext          v19.16b, v22.16b, v22.16b, #8
    pmull        v30.1q, v23.1d, v25.1d
    pmull2       v23.1q, v23.2d, v25.2d
    pmull        v25.1q, v17.1d, v22.1d
    pmull2       v17.1q, v17.2d, v22.2d
    eor          v18.16b, v26.16b, v18.16b                  // 1
    eor          v19.16b, v22.16b, v19.16b
    eor          v22.16b, v31.16b, v30.16b
    eor          v23.16b, v9.16b, v23.16b
    eor          v17.16b, v25.16b, v17.16b
    zip1         v26.2d, v24.2d, v18.2d                     // 1
    zip2         v18.2d, v24.2d, v18.2d                     // 1
    pmull        v19.1q, v21.1d, v19.1d
    zip1         v21.2d, v27.2d, v22.2d
    zip2         v22.2d, v27.2d, v22.2d
    zip1         v24.2d, v29.2d, v23.2d
    zip2         v23.2d, v29.2d, v23.2d
    eor          v20.16b, v20.16b, v18.16b                  // 1
    eor          v18.16b, v26.16b, v18.16b                  // 1
    eor          v16.16b, v16.16b, v18.16b                  // 1
    eor          v18.16b, v25.16b, v19.16b
    eor          v19.16b, v22.16b, v24.16b
    // 1: xx = p.x*q.x
    add          v22.2d, v20.2d, v20.2d
    ushr         v20.2d, v20.2d, #63
    eor          v22.16b, v28.16b, v22.16b
    eor          v16.16b, v16.16b, v20.16b
    add          v20.2d, v23.2d, v23.2d                     // 2
    // 3: f = B*xx^2
    ushr         v23.2d, v16.2d, #32
    eor          v20.16b, v21.16b, v20.16b                  // 2
    eor          v23.16b, v16.16b, v23.16b
    shl          v24.2d, v23.2d, #32
    zip1         v25.2d, v17.2d, v18.2d                     // 2
    zip2         v17.2d, v17.2d, v18.2d                     // 2
    pmull        v18.1q, v23.1d, v23.1d
    pmull2       v23.1q, v23.2d, v23.2d
    // 4: e = (u + 1)*xx
    zip1         v26.2d, v22.2d, v16.2d
    zip2         v16.2d, v22.2d, v16.2d
    add          v18.2d, v18.2d, v18.2d                     // 3
    eor          v19.16b, v19.16b, v17.16b                  // 2
    eor          v17.16b, v25.16b, v17.16b                  // 2
    eor          v17.16b, v20.16b, v17.16b                  // 2
    eor          v20.16b, v22.16b, v24.16b                  // 3
    eor          v16.16b, v26.16b, v16.16b
    // 5: d = (p.s + p.x)*(q.s + q.x)
    eor          v0.16b, v2.16b, v0.16b
    eor          v1.16b, v3.16b, v1.16b
    eor          v2.16b, v6.16b, v4.16b
    eor          v3.16b, v7.16b, v5.16b
    eor          v4.16b, v0.16b, v1.16b
    add          v5.2d, v19.2d, v19.2d                      // 2
    eor          v6.16b, v2.16b, v3.16b
    eor          v5.16b, v21.16b, v5.16b                    // 2
    ushr         v7.2d, v19.2d, #63                         // 2
    add          v19.2d, v23.2d, v23.2d                     // 3
    eor          v7.16b, v17.16b, v7.16b                    // 2
    pmull        v17.1q, v20.1d, v20.1d                     // 3
    pmull2       v20.1q, v20.2d, v20.2d                     // 3
    zip1         v21.2d, v0.2d, v1.2d
    zip2         v22.2d, v0.2d, v1.2d
    zip1         v23.2d, v2.2d, v3.2d
    zip2         v24.2d, v2.2d, v3.2d
    pmull        v25.1q, v0.1d, v2.1d
    pmull        v27.1q, v1.1d, v3.1d
    pmull        v28.1q, v4.1d, v6.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull2       v1.1q, v1.2d, v3.2d
    pmull2       v2.1q, v4.2d, v6.2d
    eor          v3.16b, v17.16b, v18.16b                   // 3
    eor          v4.16b, v20.16b, v19.16b                   // 3
    eor          v3.16b, v3.16b, v4.16b                     // 3
    eor          v6.16b, v21.16b, v22.16b
    eor          v17.16b, v23.16b, v24.16b
    eor          v18.16b, v25.16b, v27.16b
    eor          v19.16b, v25.16b, v28.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    zip1         v2.2d, v3.2d, v4.2d                        // 3
    zip2         v3.2d, v3.2d, v4.2d                        // 3
    ext          v4.16b, v6.16b, v6.16b, #8
    ext          v20.16b, v17.16b, v17.16b, #8
    pmull        v21.1q, v6.1d, v17.1d
    pmull2       v22.1q, v6.2d, v17.2d
    zip1         v23.2d, v18.2d, v19.2d
    zip2         v18.2d, v18.2d, v19.2d
    zip1         v19.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    // 6: extended.s = (d + e)*f + B*(ss + e)
    zip1         v1.2d, v16.2d, v26.2d
    zip2         v16.2d, v16.2d, v26.2d
    ushr         v24.2d, v3.2d, #37                         // 3
    // 5: d = (p.s + p.x)*(q.s + q.x)
    eor          v4.16b, v6.16b, v4.16b
    eor          v6.16b, v17.16b, v20.16b
    eor          v17.16b, v21.16b, v22.16b
    eor          v18.16b, v18.16b, v19.16b
    // 3: f = B*xx^2
    shl          v19.2d, v2.2d, #27
    add          v20.2d, v24.2d, v24.2d
    eor          v19.16b, v2.16b, v19.16b
    eor          v19.16b, v19.16b, v20.16b
    // 7: z = f + B
    ldr          q20, [x17]
    eor          v20.16b, v19.16b, v20.16b
    // 3: f = B*xx^2
    shl          v22.2d, v3.2d, #27
    ushr         v2.2d, v2.2d, #37
    eor          v3.16b, v3.16b, v22.16b
    eor          v2.16b, v2.16b, v24.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v3.16b, v19.16b, v2.16b                    // 6
    add          v0.2d, v0.2d, v0.2d                        // 5
    pmull        v4.1q, v4.1d, v6.1d                        // 5
    zip1         v6.2d, v19.2d, v2.2d                       // 6
    zip2         v22.2d, v19.2d, v2.2d                      // 6
    eor          v4.16b, v21.16b, v4.16b                    // 5
    eor          v0.16b, v23.16b, v0.16b                    // 5
    eor          v6.16b, v6.16b, v22.16b                    // 6
    zip1         v21.2d, v17.2d, v4.2d                      // 5
    zip2         v4.2d, v17.2d, v4.2d                       // 5
    ext          v17.16b, v6.16b, v6.16b, #8                // 6
    eor          v18.16b, v18.16b, v4.16b                   // 5
    eor          v4.16b, v21.16b, v4.16b                    // 5
    eor          v0.16b, v0.16b, v4.16b                     // 5
    eor          v4.16b, v6.16b, v17.16b                    // 6
    // 5: d = (p.s + p.x)*(q.s + q.x)
    add          v17.2d, v18.2d, v18.2d
    ushr         v18.2d, v18.2d, #63
    eor          v17.16b, v23.16b, v17.16b
    eor          v0.16b, v0.16b, v18.16b
    // 8: x = d + ss
    eor          v18.16b, v17.16b, v5.16b
    eor          v21.16b, v0.16b, v7.16b
    // 6: extended.s = (d + e)*f + B*(ss + e)
    eor          v17.16b, v17.16b, v1.16b
    eor          v0.16b, v0.16b, v16.16b
    eor          v22.16b, v17.16b, v0.16b
    zip1         v23.2d, v17.2d, v0.2d
    zip2         v24.2d, v17.2d, v0.2d
    pmull        v25.1q, v17.1d, v19.1d
    pmull2       v17.1q, v17.2d, v19.2d
    pmull        v19.1q, v0.1d, v2.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull        v26.1q, v22.1d, v3.1d
    pmull2       v3.1q, v22.2d, v3.2d
    eor          v22.16b, v23.16b, v24.16b
    eor          v17.16b, v25.16b, v17.16b
    eor          v0.16b, v19.16b, v0.16b
    eor          v3.16b, v26.16b, v3.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v5.16b, v7.16b, v16.16b
    ushr         v7.2d, v5.2d, #37
    shl          v16.2d, v1.2d, #27
    add          v23.2d, v7.2d, v7.2d
    eor          v16.16b, v1.16b, v16.16b
    eor          v16.16b, v16.16b, v23.16b
    shl          v23.2d, v5.2d, #27
    ushr         v1.2d, v1.2d, #37
    eor          v5.16b, v5.16b, v23.16b
    eor          v1.16b, v1.16b, v7.16b
    eor          v1.16b, v5.16b, v1.16b
    // 9: extended.t = x*z
    eor          v5.16b, v18.16b, v21.16b
    ext          v7.16b, v22.16b, v22.16b, #8               // 6
    pmull        v23.1q, v22.1d, v6.1d                      // 6
    pmull2       v6.1q, v22.2d, v6.2d                       // 6
    zip1         v24.2d, v18.2d, v21.2d
    zip2         v27.2d, v18.2d, v21.2d
    zip1         v28.2d, v20.2d, v2.2d
    zip2         v29.2d, v20.2d, v2.2d
    pmull        v30.1q, v18.1d, v20.1d
    pmull2       v18.1q, v18.2d, v20.2d
    eor          v7.16b, v22.16b, v7.16b                    // 6
    eor          v22.16b, v25.16b, v23.16b                  // 6
    eor          v6.16b, v19.16b, v6.16b                    // 6
    eor          v19.16b, v24.16b, v27.16b
    eor          v23.16b, v28.16b, v29.16b
    eor          v20.16b, v20.16b, v2.16b
    eor          v18.16b, v30.16b, v18.16b
    // 6: extended.s = (d + e)*f + B*(ss + e)
    pmull        v4.1q, v7.1d, v4.1d
    zip1         v7.2d, v17.2d, v22.2d
    zip2         v17.2d, v17.2d, v22.2d
    zip1         v22.2d, v0.2d, v6.2d
    zip2         v0.2d, v0.2d, v6.2d
    // 9: extended.t = x*z
    ext          v6.16b, v19.16b, v19.16b, #8
    ext          v25.16b, v23.16b, v23.16b, #8
    pmull        v31.1q, v19.1d, v23.1d
    pmull        v8.1q, v21.1d, v2.1d
    pmull2       v2.1q, v21.2d, v2.2d
    pmull2       v21.1q, v19.2d, v23.2d
    pmull        v9.1q, v5.1d, v20.1d
    pmull2       v5.1q, v5.2d, v20.2d
    // 6: extended.s = (d + e)*f + B*(ss + e)
    add          v0.2d, v0.2d, v0.2d
    eor          v4.16b, v26.16b, v4.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v0.16b, v7.16b, v0.16b
    // 9: extended.t = x*z
    eor          v6.16b, v19.16b, v6.16b
    eor          v19.16b, v23.16b, v25.16b
    eor          v20.16b, v30.16b, v31.16b
    eor          v2.16b, v8.16b, v2.16b
    eor          v21.16b, v8.16b, v21.16b
    eor          v5.16b, v9.16b, v5.16b
    zip1         v22.2d, v3.2d, v4.2d                       // 6
    zip2         v3.2d, v3.2d, v4.2d                        // 6
    pmull        v4.1q, v6.1d, v19.1d
    zip1         v6.2d, v18.2d, v20.2d
    zip2         v18.2d, v18.2d, v20.2d
    zip1         v19.2d, v2.2d, v21.2d
    zip2         v2.2d, v2.2d, v21.2d
    // 10: store r
    str          q24, [x0]
    eor          v17.16b, v17.16b, v3.16b                   // 6
    eor          v3.16b, v22.16b, v3.16b                    // 6
    eor          v0.16b, v0.16b, v3.16b                     // 6
    eor          v3.16b, v9.16b, v4.16b                     // 9
    eor          v4.16b, v18.16b, v19.16b                   // 9
    // 11: move to the next items
    add          x8, x0, #128
    add          x1, x1, #64
    add          x2, x2, #64
    // 6: extended.s = (d + e)*f + B*(ss + e)
    add          v18.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v7.16b, v7.16b, v18.16b
    eor          v0.16b, v0.16b, v17.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v2.2d, v2.2d                        // 9
    zip1         v2.2d, v5.2d, v3.2d                        // 9
    zip2         v3.2d, v5.2d, v3.2d                        // 9
    zip1         v5.2d, v7.2d, v0.2d                        // 10
    zip2         v0.2d, v7.2d, v0.2d                        // 10
    str          q27, [x0, #16]                             // 10
    // 9: extended.t = x*z
    eor          v4.16b, v4.16b, v3.16b
    eor          v1.16b, v6.16b, v1.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v1.16b, v1.16b, v2.16b
    add          v2.2d, v4.2d, v4.2d
    ushr         v3.2d, v4.2d, #63
    eor          v2.16b, v6.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    // 10: store r
    zip1         v3.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    str          q5, [x0, #32]
    str          q0, [x0, #48]
    str          q28, [x0, #64]
    str          q29, [x0, #80]
    str          q3, [x0, #96]
    str          q1, [x0, #112]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    ldp          d10, d11, [sp, #16]
    .seh_save_fregp d10, 16
    add          sp, sp, #32
    .seh_stackalloc 32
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
    add          sp, sp, #32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_add_entries, %function
    .size gharial_armv8_gls254_add_entries, . - gharial_armv8_gls254_add_entries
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
.Larmv8_gls254_add_entries_c0:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
