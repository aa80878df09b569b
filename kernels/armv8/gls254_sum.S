// SPDX-License-Identifier: 0BSD
//
// r = p + q.
//
// void gharial_armv8_gls254_sum(gls254_extended r, const gls254_extended p,
//     const gls254_extended q);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON, PMULL
// Cost     429 instructions (44 pmull) (36 pmull2), 29 vector registers, 48 bytes of stack, no
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_sum _gharial_armv8_gls254_sum
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_sum
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_sum
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_sum
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_sum; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_sum:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_sum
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
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x1, #64]
    ldr          q5, [x1, #80]
    ldr          q6, [x1, #96]
    ldr          q7, [x1, #112]
    ldr          q16, [x2]
    ldr          q17, [x2, #16]
    ldr          q18, [x2, #32]
    ldr          q19, [x2, #48]
    ldr          q20, [x2, #64]
    ldr          q21, [x2, #80]
    ldr          q22, [x2, #96]
    ldr          q23, [x2, #112]
    eor          v24.16b, v0.16b, v1.16b
    eor          v25.16b, v16.16b, v17.16b
    zip1         v26.2d, v0.2d, v1.2d
    zip2         v27.2d, v0.2d, v1.2d
    zip1         v28.2d, v16.2d, v17.2d
    zip2         v29.2d, v16.2d, v17.2d
    pmull        v30.1q, v0.1d, v16.1d
    pmull        v31.1q, v1.1d, v17.1d
    pmull        v8.1q, v24.1d, v25.1d
    pmull2       v0.1q, v0.2d, v16.2d
    pmull2       v1.1q, v1.2d, v17.2d
    pmull2       v16.1q, v24.2d, v25.2d
    zip1         v17.2d, v4.2d, v5.2d
    zip2         v24.2d, v4.2d, v5.2d
    eor          v25.16b, v26.16b, v27.16b
    eor          v26.16b, v28.16b, v29.16b
    eor          v27.16b, v30.16b, v31.16b
    eor          v28.16b, v30.16b, v8.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v16.16b
    eor          v16.16b, v17.16b, v24.16b
    eor          v17.16b, v4.16b, v5.16b
    ext          v24.16b, v25.16b, v25.16b, #8
    ext          v29.16b, v26.16b, v26.16b, #8
    pmull        v30.1q, v25.1d, v26.1d
    pmull2       v31.1q, v25.2d, v26.2d
    zip1         v8.2d, v27.2d, v28.2d
    zip2         v27.2d, v27.2d, v28.2d
    zip1         v28.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    ext          v1.16b, v16.16b, v16.16b, #8
    zip1         v9.2d, v20.2d, v21.2d
    zip2         v10.2d, v20.2d, v21.2d
    pmull        v11.1q, v4.1d, v20.1d
    pmull        v12.1q, v5.1d, v21.1d
    pmull2       v4.1q, v4.2d, v20.2d
    pmull2       v5.1q, v5.2d, v21.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v24.16b, v25.16b, v24.16b
    eor          v25.16b, v26.16b, v29.16b
    eor          v26.16b, v30.16b, v31.16b
    eor          v27.16b, v27.16b, v28.16b
    eor          v0.16b, v8.16b, v0.16b
    eor          v1.16b, v16.16b, v1.16b
    eor          v28.16b, v9.16b, v10.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v21.16b, v11.16b, v12.16b
    eor          v5.16b, v4.16b, v5.16b
    pmull        v24.1q, v24.1d, v25.1d
    ext          v25.16b, v28.16b, v28.16b, #8
    pmull        v29.1q, v17.1d, v20.1d
    pmull2       v17.1q, v17.2d, v20.2d
    pmull        v20.1q, v16.1d, v28.1d
    pmull2       v16.1q, v16.2d, v28.2d
    eor          v24.16b, v30.16b, v24.16b
    eor          v25.16b, v28.16b, v25.16b
    eor          v28.16b, v11.16b, v29.16b
    eor          v4.16b, v4.16b, v17.16b
    eor          v16.16b, v20.16b, v16.16b
    zip1         v17.2d, v26.2d, v24.2d
    zip2         v24.2d, v26.2d, v24.2d
    pmull        v1.1q, v1.1d, v25.1d
    zip1         v25.2d, v21.2d, v28.2d
    zip2         v21.2d, v21.2d, v28.2d
    zip1         v26.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    eor          v5.16b, v27.16b, v24.16b
    eor          v17.16b, v17.16b, v24.16b
    eor          v0.16b, v0.16b, v17.16b
    eor          v1.16b, v20.16b, v1.16b
    eor          v17.16b, v21.16b, v26.16b
    add          v20.2d, v5.2d, v5.2d
    ushr         v5.2d, v5.2d, #63
    eor          v20.16b, v8.16b, v20.16b
    eor          v0.16b, v0.16b, v5.16b
    add          v4.2d, v4.2d, v4.2d
    ushr         v5.2d, v0.2d, #32
    eor          v4.16b, v25.16b, v4.16b
    eor          v0.16b, v0.16b, v5.16b
    shl          v5.2d, v0.2d, #32
    zip1         v21.2d, v16.2d, v1.2d
    zip2         v1.2d, v16.2d, v1.2d
    pmull        v16.1q, v0.1d, v0.1d
    pmull2       v0.1q, v0.2d, v0.2d
    eor          v17.16b, v17.16b, v1.16b
    eor          v1.16b, v21.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    eor          v4.16b, v20.16b, v5.16b
    add          v5.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v5.16b, v25.16b, v5.16b
    eor          v1.16b, v1.16b, v17.16b
    add          v16.2d, v16.2d, v16.2d
    add          v0.2d, v0.2d, v0.2d
    ushr         v17.2d, v1.2d, #32
    pmull        v20.1q, v4.1d, v4.1d
    pmull2       v4.1q, v4.2d, v4.2d
    eor          v16.16b, v20.16b, v16.16b
    eor          v0.16b, v4.16b, v0.16b
    eor          v4.16b, v16.16b, v0.16b
    eor          v1.16b, v1.16b, v17.16b
    shl          v16.2d, v1.2d, #32
    zip1         v17.2d, v4.2d, v0.2d
    zip2         v0.2d, v4.2d, v0.2d
    pmull        v4.1q, v1.1d, v1.1d
    pmull2       v1.1q, v1.2d, v1.2d
    ushr         v20.2d, v0.2d, #37
    eor          v5.16b, v5.16b, v16.16b
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    eor          v16.16b, v2.16b, v6.16b
    eor          v21.16b, v3.16b, v7.16b
    eor          v24.16b, v18.16b, v22.16b
    eor          v25.16b, v19.16b, v23.16b
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    shl          v26.2d, v17.2d, #27
    add          v27.2d, v20.2d, v20.2d
    eor          v26.16b, v17.16b, v26.16b
    eor          v26.16b, v26.16b, v27.16b
    eor          v27.16b, v2.16b, v3.16b                    // 2
    shl          v28.2d, v0.2d, #27
    ushr         v17.2d, v17.2d, #37
    eor          v0.16b, v0.16b, v28.16b
    eor          v17.16b, v17.16b, v20.16b
    eor          v0.16b, v0.16b, v17.16b
    eor          v17.16b, v18.16b, v19.16b                  // 2
    add          v4.2d, v4.2d, v4.2d
    add          v1.2d, v1.2d, v1.2d
    pmull        v20.1q, v5.1d, v5.1d
    pmull2       v5.1q, v5.2d, v5.2d
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    zip1         v28.2d, v2.2d, v3.2d
    zip2         v29.2d, v2.2d, v3.2d
    zip1         v30.2d, v18.2d, v19.2d
    zip2         v31.2d, v18.2d, v19.2d
    pmull        v8.1q, v2.1d, v18.1d
    pmull        v9.1q, v3.1d, v19.1d
    pmull        v10.1q, v27.1d, v17.1d
    pmull2       v2.1q, v2.2d, v18.2d
    pmull2       v3.1q, v3.2d, v19.2d
    pmull2       v17.1q, v27.2d, v17.2d
    eor          v4.16b, v20.16b, v4.16b                    // 1
    eor          v1.16b, v5.16b, v1.16b                     // 1
    eor          v4.16b, v4.16b, v1.16b                     // 1
    eor          v5.16b, v28.16b, v29.16b
    eor          v18.16b, v30.16b, v31.16b
    eor          v19.16b, v8.16b, v9.16b
    eor          v20.16b, v8.16b, v10.16b
    eor          v3.16b, v2.16b, v3.16b
    eor          v2.16b, v2.16b, v17.16b
    zip1         v17.2d, v4.2d, v1.2d                       // 1
    zip2         v1.2d, v4.2d, v1.2d                        // 1
    ext          v4.16b, v5.16b, v5.16b, #8
    ext          v27.16b, v18.16b, v18.16b, #8
    pmull        v28.1q, v5.1d, v18.1d
    pmull2       v29.1q, v5.2d, v18.2d
    zip1         v30.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    zip1         v20.2d, v3.2d, v2.2d
    zip2         v2.2d, v3.2d, v2.2d
    zip1         v3.2d, v16.2d, v21.2d
    zip2         v31.2d, v16.2d, v21.2d
    zip1         v8.2d, v24.2d, v25.2d
    zip2         v9.2d, v24.2d, v25.2d
    ushr         v10.2d, v1.2d, #37                         // 1
    eor          v4.16b, v5.16b, v4.16b
    eor          v5.16b, v18.16b, v27.16b
    eor          v18.16b, v28.16b, v29.16b
    eor          v19.16b, v19.16b, v20.16b
    eor          v3.16b, v3.16b, v31.16b
    eor          v20.16b, v16.16b, v21.16b
    eor          v27.16b, v8.16b, v9.16b
    eor          v29.16b, v24.16b, v25.16b
    // 1: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    shl          v31.2d, v17.2d, #27
    add          v8.2d, v10.2d, v10.2d
    eor          v31.16b, v17.16b, v31.16b
    eor          v31.16b, v31.16b, v8.16b
    shl          v8.2d, v1.2d, #27
    ushr         v17.2d, v17.2d, #37
    eor          v1.16b, v1.16b, v8.16b
    eor          v17.16b, v17.16b, v10.16b
    eor          v1.16b, v1.16b, v17.16b
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v2.2d, v2.2d, v2.2d
    pmull        v4.1q, v4.1d, v5.1d
    ext          v5.16b, v3.16b, v3.16b, #8
    ext          v17.16b, v27.16b, v27.16b, #8
    pmull        v8.1q, v16.1d, v24.1d
    pmull        v9.1q, v21.1d, v25.1d
    pmull        v10.1q, v20.1d, v29.1d
    pmull2       v16.1q, v16.2d, v24.2d
    pmull2       v21.1q, v21.2d, v25.2d
    pmull2       v20.1q, v20.2d, v29.2d
    pmull        v24.1q, v3.1d, v27.1d
    pmull2       v25.1q, v3.2d, v27.2d
    eor          v4.16b, v28.16b, v4.16b
    eor          v2.16b, v30.16b, v2.16b
    eor          v3.16b, v3.16b, v5.16b
    eor          v5.16b, v27.16b, v17.16b
    eor          v17.16b, v8.16b, v9.16b
    eor          v27.16b, v8.16b, v10.16b
    eor          v21.16b, v16.16b, v21.16b
    eor          v16.16b, v16.16b, v20.16b
    eor          v20.16b, v24.16b, v25.16b
    zip1         v25.2d, v18.2d, v4.2d
    zip2         v4.2d, v18.2d, v4.2d
    pmull        v3.1q, v3.1d, v5.1d
    zip1         v5.2d, v17.2d, v27.2d
    zip2         v17.2d, v17.2d, v27.2d
    zip1         v18.2d, v21.2d, v16.2d
    zip2         v16.2d, v21.2d, v16.2d
    zip1         v21.2d, v6.2d, v7.2d
    zip2         v27.2d, v6.2d, v7.2d
    zip1         v28.2d, v22.2d, v23.2d
    zip2         v29.2d, v22.2d, v23.2d
    pmull        v8.1q, v6.1d, v22.1d
    pmull        v9.1q, v7.1d, v23.1d
    pmull2       v10.1q, v6.2d, v22.2d
    pmull2       v11.1q, v7.2d, v23.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v19.16b, v19.16b, v4.16b
    eor          v4.16b, v25.16b, v4.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v3.16b, v24.16b, v3.16b
    eor          v4.16b, v17.16b, v18.16b
    eor          v16.16b, v5.16b, v16.16b
    eor          v17.16b, v21.16b, v27.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v28.16b, v29.16b
    eor          v18.16b, v22.16b, v23.16b
    eor          v21.16b, v8.16b, v9.16b
    eor          v22.16b, v10.16b, v11.16b
    add          v23.2d, v19.2d, v19.2d
    ushr         v19.2d, v19.2d, #63
    eor          v23.16b, v30.16b, v23.16b
    eor          v2.16b, v2.16b, v19.16b
    zip1         v19.2d, v20.2d, v3.2d
    zip2         v3.2d, v20.2d, v3.2d
    ext          v20.16b, v17.16b, v17.16b, #8
    ext          v24.16b, v7.16b, v7.16b, #8
    pmull        v25.1q, v6.1d, v18.1d
    pmull2       v6.1q, v6.2d, v18.2d
    pmull        v18.1q, v17.1d, v7.1d
    pmull2       v27.1q, v17.2d, v7.2d
    eor          v4.16b, v4.16b, v3.16b
    eor          v3.16b, v19.16b, v3.16b
    eor          v3.16b, v16.16b, v3.16b
    eor          v16.16b, v17.16b, v20.16b
    eor          v7.16b, v7.16b, v24.16b
    eor          v17.16b, v8.16b, v25.16b
    eor          v6.16b, v10.16b, v6.16b
    eor          v19.16b, v18.16b, v27.16b
    // 3: z = f + g
    eor          v20.16b, v26.16b, v31.16b
    eor          v24.16b, v0.16b, v1.16b
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v25.2d, v4.2d, v4.2d
    ushr         v4.2d, v4.2d, #63
    eor          v5.16b, v5.16b, v25.16b
    eor          v3.16b, v3.16b, v4.16b
    // 4: x = d + ss
    eor          v4.16b, v5.16b, v23.16b
    eor          v25.16b, v3.16b, v2.16b
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    pmull        v7.1q, v16.1d, v7.1d
    zip1         v16.2d, v21.2d, v17.2d
    zip2         v17.2d, v21.2d, v17.2d
    zip1         v21.2d, v22.2d, v6.2d
    zip2         v6.2d, v22.2d, v6.2d
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    zip1         v22.2d, v31.2d, v1.2d
    zip2         v27.2d, v31.2d, v1.2d
    // 2: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v6.2d, v6.2d, v6.2d
    eor          v7.16b, v18.16b, v7.16b
    eor          v17.16b, v17.16b, v21.16b
    eor          v6.16b, v16.16b, v6.16b
    eor          v18.16b, v22.16b, v27.16b                  // 5
    eor          v21.16b, v31.16b, v1.16b                   // 5
    zip1         v22.2d, v19.2d, v7.2d
    zip2         v7.2d, v19.2d, v7.2d
    ext          v19.16b, v18.16b, v18.16b, #8              // 5
    eor          v17.16b, v17.16b, v7.16b
    eor          v7.16b, v22.16b, v7.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v18.16b, v19.16b                   // 5
    add          v19.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v16.16b, v16.16b, v19.16b
    eor          v6.16b, v6.16b, v17.16b
    // 6: e = (u + 1)*tt
    zip1         v17.2d, v16.2d, v6.2d
    zip2         v6.2d, v16.2d, v6.2d
    eor          v6.16b, v17.16b, v6.16b
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    zip1         v16.2d, v6.2d, v17.2d
    zip2         v6.2d, v6.2d, v17.2d
    zip1         v17.2d, v26.2d, v0.2d
    zip2         v19.2d, v26.2d, v0.2d
    eor          v22.16b, v23.16b, v16.16b
    eor          v2.16b, v2.16b, v6.16b
    eor          v5.16b, v5.16b, v16.16b
    eor          v3.16b, v3.16b, v6.16b
    eor          v6.16b, v22.16b, v2.16b
    eor          v16.16b, v5.16b, v3.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v19.16b, v26.16b, v0.16b
    zip1         v23.2d, v22.2d, v2.2d
    zip2         v27.2d, v22.2d, v2.2d
    pmull        v28.1q, v22.1d, v31.1d
    pmull2       v22.1q, v22.2d, v31.2d
    pmull        v29.1q, v2.1d, v1.1d
    pmull2       v1.1q, v2.2d, v1.2d
    pmull        v2.1q, v6.1d, v21.1d
    pmull2       v6.1q, v6.2d, v21.2d
    zip1         v21.2d, v5.2d, v3.2d
    zip2         v30.2d, v5.2d, v3.2d
    ext          v31.16b, v17.16b, v17.16b, #8
    pmull        v8.1q, v5.1d, v26.1d
    pmull2       v5.1q, v5.2d, v26.2d
    pmull        v26.1q, v3.1d, v0.1d
    pmull2       v0.1q, v3.2d, v0.2d
    pmull        v3.1q, v16.1d, v19.1d
    pmull2       v16.1q, v16.2d, v19.2d
    eor          v19.16b, v23.16b, v27.16b
    eor          v22.16b, v28.16b, v22.16b
    eor          v1.16b, v29.16b, v1.16b
    eor          v6.16b, v2.16b, v6.16b
    eor          v21.16b, v21.16b, v30.16b
    eor          v23.16b, v17.16b, v31.16b
    eor          v5.16b, v8.16b, v5.16b
    eor          v0.16b, v26.16b, v0.16b
    eor          v16.16b, v3.16b, v16.16b
    eor          v5.16b, v22.16b, v5.16b
    eor          v0.16b, v1.16b, v0.16b
    eor          v1.16b, v6.16b, v16.16b
    ext          v6.16b, v19.16b, v19.16b, #8
    pmull        v16.1q, v19.1d, v18.1d
    pmull2       v18.1q, v19.2d, v18.2d
    ext          v22.16b, v21.16b, v21.16b, #8
    pmull        v27.1q, v21.1d, v17.1d
    pmull2       v17.1q, v21.2d, v17.2d
    zip1         v30.2d, v4.2d, v25.2d
    zip2         v31.2d, v4.2d, v25.2d
    eor          v6.16b, v19.16b, v6.16b
    eor          v16.16b, v28.16b, v16.16b
    eor          v18.16b, v29.16b, v18.16b
    eor          v19.16b, v21.16b, v22.16b
    eor          v21.16b, v8.16b, v27.16b
    eor          v17.16b, v26.16b, v17.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v17.16b, v18.16b, v17.16b
    eor          v18.16b, v30.16b, v31.16b
    eor          v21.16b, v4.16b, v25.16b
    eor          v22.16b, v20.16b, v24.16b
    pmull        v6.1q, v6.1d, v7.1d
    pmull        v7.1q, v19.1d, v23.1d
    zip1         v19.2d, v5.2d, v16.2d
    zip2         v5.2d, v5.2d, v16.2d
    zip1         v16.2d, v0.2d, v17.2d
    zip2         v0.2d, v0.2d, v17.2d
    ext          v17.16b, v18.16b, v18.16b, #8
    zip1         v23.2d, v20.2d, v24.2d
    zip2         v26.2d, v20.2d, v24.2d
    pmull        v27.1q, v4.1d, v20.1d
    pmull2       v4.1q, v4.2d, v20.2d
    pmull        v20.1q, v25.1d, v24.1d
    pmull2       v24.1q, v25.2d, v24.2d
    pmull        v25.1q, v21.1d, v22.1d
    pmull2       v21.1q, v21.2d, v22.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v2.16b, v2.16b, v6.16b
    eor          v3.16b, v3.16b, v7.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v3.16b, v5.16b, v16.16b
    eor          v0.16b, v19.16b, v0.16b
    eor          v5.16b, v18.16b, v17.16b
    eor          v6.16b, v23.16b, v26.16b
    eor          v4.16b, v27.16b, v4.16b
    eor          v7.16b, v20.16b, v24.16b
    eor          v16.16b, v25.16b, v21.16b
    zip1         v17.2d, v1.2d, v2.2d
    zip2         v1.2d, v1.2d, v2.2d
    ext          v2.16b, v6.16b, v6.16b, #8
    pmull        v21.1q, v18.1d, v6.1d
    pmull2       v18.1q, v18.2d, v6.2d
    eor          v3.16b, v3.16b, v1.16b
    eor          v1.16b, v17.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v6.16b, v2.16b
    eor          v2.16b, v27.16b, v21.16b
    eor          v6.16b, v20.16b, v18.16b
    add          v17.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v17.16b, v19.16b, v17.16b
    eor          v0.16b, v0.16b, v3.16b
    pmull        v1.1q, v5.1d, v1.1d
    zip1         v3.2d, v4.2d, v2.2d
    zip2         v2.2d, v4.2d, v2.2d
    zip1         v4.2d, v7.2d, v6.2d
    zip2         v5.2d, v7.2d, v6.2d
    // 7: store r
    zip1         v6.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    str          q30, [x0]
    // 5: s, t = (ss + e)*g + (d + e)*f, x*z
    add          v5.2d, v5.2d, v5.2d
    eor          v1.16b, v25.16b, v1.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v4.16b, v3.16b, v5.16b
    zip1         v5.2d, v16.2d, v1.2d
    zip2         v1.2d, v16.2d, v1.2d
    str          q31, [x0, #16]                             // 7
    eor          v2.16b, v2.16b, v1.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    add          v4.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v3.16b, v3.16b, v4.16b
    eor          v1.16b, v1.16b, v2.16b
    // 7: store r
    zip1         v2.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    str          q6, [x0, #32]
    str          q0, [x0, #48]
    str          q23, [x0, #64]
    str          q26, [x0, #80]
    str          q2, [x0, #96]
    str          q1, [x0, #112]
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
    .type gharial_armv8_gls254_sum, %function
    .size gharial_armv8_gls254_sum, . - gharial_armv8_gls254_sum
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
