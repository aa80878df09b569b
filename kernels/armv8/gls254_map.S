// SPDX-License-Identifier: 0BSD
//
// r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_map_denominator(r, w, count):
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_armv8_gls254_map(gls254_point r[], const gf254 c[], const gf254 c_inverse[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = c, x2 = c_inverse, x3 = count; any alignment; r may be an operand
//          whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     609 instructions (8 pmull) (8 pmull2) with loops counted once, 32 vector registers, 64
//          bytes of stack, 2400 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_map _gharial_armv8_gls254_map
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_map
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_map
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_map
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_map; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_map:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_map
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
    adrp         x17, .Larmv8_gls254_map_c6@PAGE
    add          x17, x17, .Larmv8_gls254_map_c6@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_map_c6
    add          x17, x17, :lo12:.Larmv8_gls254_map_c6
.endif
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    ldr          q0, [x17]
    ldr          q1, [x17, #16]
    eor          v0.16b, v0.16b, v1.16b
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    ldr          q1, [x17, #32]
    ldr          q2, [x17, #48]
    eor          v1.16b, v1.16b, v2.16b
1:
    // 3: masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x
    ldr          q2, [x1]
    ldr          q3, [x1, #16]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x17, #64]
    and          v6.16b, v3.16b, v6.16b
    ldr          q7, [x17, #80]
    and          v7.16b, v5.16b, v7.16b
    eor          v6.16b, v6.16b, v7.16b
    ldr          q7, [x17, #96]
    eor          v6.16b, v6.16b, v7.16b
    ldr          q16, [x17, #112]
    and          v16.16b, v3.16b, v16.16b
    ldr          q17, [x17, #128]
    and          v17.16b, v5.16b, v17.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v16.16b, v16.16b, v7.16b
    zip1         v17.4s, v6.4s, v16.4s
    zip2         v6.4s, v6.4s, v16.4s
    zip1         v16.2d, v2.2d, v3.2d                       // 1
    zip2         v18.2d, v2.2d, v3.2d                       // 1
    eor          v6.16b, v17.16b, v6.16b
    eor          v16.16b, v16.16b, v18.16b                  // 1
    zip1         v17.2d, v6.2d, v6.2d
    zip2         v6.2d, v6.2d, v6.2d
    eor          v6.16b, v17.16b, v6.16b
    shl          v17.4s, v6.4s, #16
    eor          v6.16b, v6.16b, v17.16b
    shl          v17.4s, v6.4s, #8
    eor          v6.16b, v6.16b, v17.16b
    shl          v17.4s, v6.4s, #4
    eor          v6.16b, v6.16b, v17.16b
    shl          v17.4s, v6.4s, #2
    eor          v6.16b, v6.16b, v17.16b
    add          v17.4s, v6.4s, v6.4s
    eor          v6.16b, v6.16b, v17.16b
    sshr         v6.4s, v6.4s, #31
    dup          v17.4s, v6.s[0]
    dup          v6.4s, v6.s[1]
    zip1         v18.2d, v4.2d, v5.2d                       // 2
    zip2         v19.2d, v4.2d, v5.2d                       // 2
    and          v20.16b, v6.16b, v0.16b                    // 1
    ldr          q21, [x17]                                 // 1
    eor          v20.16b, v20.16b, v21.16b                  // 1
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    and          v6.16b, v6.16b, v1.16b
    ldr          q21, [x17, #32]
    eor          v6.16b, v6.16b, v21.16b
    eor          v18.16b, v18.16b, v19.16b
    ldr          q19, [x17, #144]                           // 1
    bit          v19.16b, v20.16b, v17.16b                  // 1
    ldr          q20, [x17, #160]
    bsl          v17.16b, v6.16b, v20.16b
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    ext          v6.16b, v19.16b, v19.16b, #8
    pmull        v20.1q, v2.1d, v19.1d
    pmull2       v2.1q, v2.2d, v19.2d
    pmull        v21.1q, v3.1d, v19.1d
    pmull2       v3.1q, v3.2d, v19.2d
    ext          v22.16b, v17.16b, v17.16b, #8              // 2
    pmull        v23.1q, v4.1d, v17.1d                      // 2
    zip1         v24.2d, v20.2d, v21.2d
    zip2         v20.2d, v20.2d, v21.2d
    zip1         v21.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    pmull2       v3.1q, v4.2d, v17.2d                       // 2
    pmull        v4.1q, v5.1d, v17.1d                       // 2
    pmull2       v5.1q, v5.2d, v17.2d                       // 2
    add          v2.2d, v2.2d, v2.2d
    eor          v6.16b, v19.16b, v6.16b
    eor          v19.16b, v20.16b, v21.16b
    eor          v2.16b, v24.16b, v2.16b
    eor          v17.16b, v17.16b, v22.16b                  // 2
    pmull        v20.1q, v16.1d, v6.1d
    ext          v6.16b, v6.16b, v6.16b, #8
    pmull        v21.1q, v18.1d, v17.1d                     // 2
    ext          v17.16b, v17.16b, v17.16b, #8              // 2
    zip1         v22.2d, v23.2d, v4.2d                      // 2
    pmull2       v6.1q, v16.2d, v6.2d
    zip2         v4.2d, v23.2d, v4.2d                       // 2
    pmull2       v16.1q, v18.2d, v17.2d                     // 2
    zip1         v17.2d, v3.2d, v5.2d                       // 2
    zip1         v18.2d, v20.2d, v6.2d
    zip2         v6.2d, v20.2d, v6.2d
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    zip2         v3.2d, v3.2d, v5.2d
    zip1         v5.2d, v21.2d, v16.2d
    zip2         v16.2d, v21.2d, v16.2d
    add          v3.2d, v3.2d, v3.2d
    eor          v19.16b, v19.16b, v6.16b                   // 1
    eor          v6.16b, v18.16b, v6.16b                    // 1
    eor          v2.16b, v2.16b, v6.16b                     // 1
    eor          v4.16b, v4.16b, v17.16b
    eor          v4.16b, v4.16b, v16.16b
    eor          v3.16b, v22.16b, v3.16b
    eor          v5.16b, v5.16b, v16.16b
    eor          v3.16b, v3.16b, v5.16b
    // 1: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    add          v5.2d, v19.2d, v19.2d
    ushr         v6.2d, v19.2d, #63
    eor          v5.16b, v24.16b, v5.16b
    eor          v2.16b, v2.16b, v6.16b
    // 2: x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point
    add          v6.2d, v4.2d, v4.2d
    ushr         v4.2d, v4.2d, #63
    eor          v6.16b, v22.16b, v6.16b
    eor          v3.16b, v3.16b, v4.16b
    // 4: both = x + twin_x
    eor          v4.16b, v5.16b, v6.16b
    eor          v16.16b, v2.16b, v3.16b
    // 5: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
.ifc __APPLE__, 1
    adrp         x8, gharial_table_quartic_root_masks@PAGE
    add          x8, x8, gharial_table_quartic_root_masks@PAGEOFF
.else
    adrp         x8, gharial_table_quartic_root_masks
    add          x8, x8, :lo12:gharial_table_quartic_root_masks
.endif
    // 6: lam = QS(both) + both + sgn(twin_x)
    zip1         v17.2d, v4.2d, v16.2d
    zip2         v4.2d, v4.2d, v16.2d
    // 5: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    ldr          q16, [x8]
    ldr          q18, [x8, #32]
    ldr          q19, [x8, #64]
    ldr          q20, [x8, #96]
    ldr          q21, [x8, #128]
    ldr          q22, [x8, #160]
    ldr          q23, [x8, #192]
    ldr          q24, [x8, #224]
    ldr          q25, [x8, #256]
    ldr          q26, [x8, #288]
    ldr          q27, [x8, #320]
    eor          v28.16b, v17.16b, v4.16b                   // 6
    pmull2       v29.1q, v28.2d, v28.2d
    pmull        v30.1q, v28.1d, v28.1d
    ldr          q31, [x8, #352]
    ldr          q8, [x17, #176]
    zip2         v9.2d, v29.2d, v8.2d
    ldr          q10, [x8, #384]
    eor          v29.16b, v29.16b, v9.16b
    add          v9.2d, v29.2d, v29.2d
    ldr          q11, [x17, #176]
    zip1         v29.2d, v11.2d, v29.2d
    ldr          q12, [x8, #416]
    eor          v30.16b, v30.16b, v9.16b
    eor          v29.16b, v30.16b, v29.16b
    eor          v29.16b, v29.16b, v17.16b
    ldr          q30, [x17, #192]
    and          v9.16b, v29.16b, v30.16b
    cmeq         v30.16b, v9.16b, v30.16b
    ldr          q9, [x8, #448]
    ldr          q13, [x8, #480]
    ext          v14.16b, v30.16b, v30.16b, #4
    ext          v15.16b, v30.16b, v30.16b, #8
    ext          v11.16b, v30.16b, v30.16b, #12
    ldr          q7, [x8, #16]
    and          v16.16b, v30.16b, v16.16b
    and          v18.16b, v30.16b, v18.16b
    and          v19.16b, v30.16b, v19.16b
    and          v20.16b, v30.16b, v20.16b
    and          v21.16b, v14.16b, v21.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v14.16b, v22.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v21.16b, v14.16b, v23.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v14.16b, v24.16b
    eor          v20.16b, v20.16b, v21.16b
    and          v21.16b, v15.16b, v25.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v15.16b, v26.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v21.16b, v15.16b, v27.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v15.16b, v31.16b
    eor          v20.16b, v20.16b, v21.16b
    and          v21.16b, v11.16b, v10.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v11.16b, v12.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v21.16b, v11.16b, v9.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v11.16b, v13.16b
    eor          v20.16b, v20.16b, v21.16b
    ldr          q21, [x17, #208]
    and          v22.16b, v29.16b, v21.16b
    cmeq         v21.16b, v22.16b, v21.16b
    ldr          q22, [x8, #48]
    ldr          q23, [x8, #80]
    ldr          q24, [x8, #112]
    ldr          q25, [x8, #144]
    ldr          q26, [x8, #176]
    ldr          q27, [x8, #208]
    ldr          q30, [x8, #240]
    ldr          q31, [x8, #272]
    ldr          q9, [x8, #304]
    ldr          q10, [x8, #336]
    ldr          q11, [x8, #368]
    ldr          q12, [x8, #400]
    ldr          q13, [x8, #432]
    ldr          q14, [x8, #464]
    ext          v15.16b, v21.16b, v21.16b, #4
    and          v7.16b, v21.16b, v7.16b
    eor          v7.16b, v16.16b, v7.16b
    and          v16.16b, v21.16b, v22.16b
    eor          v16.16b, v18.16b, v16.16b
    and          v18.16b, v21.16b, v23.16b
    eor          v18.16b, v19.16b, v18.16b
    and          v19.16b, v21.16b, v24.16b
    eor          v19.16b, v20.16b, v19.16b
    and          v20.16b, v15.16b, v25.16b
    eor          v7.16b, v7.16b, v20.16b
    and          v20.16b, v15.16b, v26.16b
    eor          v16.16b, v16.16b, v20.16b
    and          v20.16b, v15.16b, v27.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v15.16b, v30.16b
    eor          v19.16b, v19.16b, v20.16b
    ext          v20.16b, v21.16b, v21.16b, #8
    ext          v21.16b, v21.16b, v21.16b, #12
    ldr          q22, [x8, #496]
    ldr          q23, [x8, #512]
    ldr          q24, [x8, #544]
    ldr          q25, [x8, #576]
    ldr          q26, [x8, #608]
    ldr          q27, [x8, #640]
    ldr          q30, [x8, #672]
    ldr          q15, [x8, #704]
    and          v31.16b, v20.16b, v31.16b
    eor          v7.16b, v7.16b, v31.16b
    and          v31.16b, v20.16b, v9.16b
    eor          v16.16b, v16.16b, v31.16b
    and          v31.16b, v20.16b, v10.16b
    eor          v18.16b, v18.16b, v31.16b
    and          v20.16b, v20.16b, v11.16b
    eor          v19.16b, v19.16b, v20.16b
    and          v20.16b, v21.16b, v12.16b
    eor          v7.16b, v7.16b, v20.16b
    and          v20.16b, v21.16b, v13.16b
    eor          v16.16b, v16.16b, v20.16b
    and          v20.16b, v21.16b, v14.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v21.16b, v22.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #224]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #736]
    ldr          q22, [x8, #768]
    ldr          q31, [x8, #800]
    ldr          q9, [x8, #832]
    ldr          q10, [x8, #864]
    ldr          q11, [x8, #896]
    ldr          q12, [x8, #928]
    ldr          q13, [x8, #960]
    ext          v14.16b, v20.16b, v20.16b, #4
    and          v23.16b, v20.16b, v23.16b
    eor          v7.16b, v7.16b, v23.16b
    and          v23.16b, v20.16b, v24.16b
    eor          v16.16b, v16.16b, v23.16b
    and          v23.16b, v20.16b, v25.16b
    eor          v18.16b, v18.16b, v23.16b
    and          v23.16b, v20.16b, v26.16b
    eor          v19.16b, v19.16b, v23.16b
    and          v23.16b, v14.16b, v27.16b
    eor          v7.16b, v7.16b, v23.16b
    and          v23.16b, v14.16b, v30.16b
    eor          v16.16b, v16.16b, v23.16b
    and          v23.16b, v14.16b, v15.16b
    eor          v18.16b, v18.16b, v23.16b
    and          v21.16b, v14.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v21.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q23, [x8, #992]
    ldr          q24, [x8, #528]
    ldr          q25, [x8, #560]
    ldr          q26, [x8, #592]
    ldr          q27, [x8, #624]
    ldr          q30, [x8, #656]
    ldr          q14, [x8, #688]
    ldr          q15, [x8, #720]
    and          v22.16b, v21.16b, v22.16b
    eor          v7.16b, v7.16b, v22.16b
    and          v22.16b, v21.16b, v31.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v21.16b, v9.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v21.16b, v21.16b, v10.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v11.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v20.16b, v12.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v20.16b, v13.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v20.16b, v20.16b, v23.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #240]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #752]
    ldr          q22, [x8, #784]
    ldr          q23, [x8, #816]
    ldr          q31, [x8, #848]
    ldr          q9, [x8, #880]
    ldr          q10, [x8, #912]
    ldr          q11, [x8, #944]
    ldr          q12, [x8, #976]
    ext          v13.16b, v20.16b, v20.16b, #4
    and          v24.16b, v20.16b, v24.16b
    eor          v7.16b, v7.16b, v24.16b
    and          v24.16b, v20.16b, v25.16b
    eor          v16.16b, v16.16b, v24.16b
    and          v24.16b, v20.16b, v26.16b
    eor          v18.16b, v18.16b, v24.16b
    and          v24.16b, v20.16b, v27.16b
    eor          v19.16b, v19.16b, v24.16b
    and          v24.16b, v13.16b, v30.16b
    eor          v7.16b, v7.16b, v24.16b
    and          v24.16b, v13.16b, v14.16b
    eor          v16.16b, v16.16b, v24.16b
    and          v24.16b, v13.16b, v15.16b
    eor          v18.16b, v18.16b, v24.16b
    and          v21.16b, v13.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v21.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q24, [x8, #1008]
    ldr          q25, [x8, #1024]
    ldr          q26, [x8, #1056]
    ldr          q27, [x8, #1088]
    ldr          q30, [x8, #1120]
    ldr          q13, [x8, #1152]
    ldr          q14, [x8, #1184]
    ldr          q15, [x8, #1216]
    and          v22.16b, v21.16b, v22.16b
    eor          v7.16b, v7.16b, v22.16b
    and          v22.16b, v21.16b, v23.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v21.16b, v31.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v21.16b, v21.16b, v9.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v10.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v20.16b, v11.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v20.16b, v12.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v20.16b, v20.16b, v24.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #256]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #1248]
    ldr          q22, [x8, #1280]
    ldr          q23, [x8, #1312]
    ldr          q24, [x8, #1344]
    ldr          q31, [x8, #1376]
    ldr          q9, [x8, #1408]
    ldr          q10, [x8, #1440]
    ldr          q11, [x8, #1472]
    ext          v12.16b, v20.16b, v20.16b, #4
    and          v25.16b, v20.16b, v25.16b
    eor          v7.16b, v7.16b, v25.16b
    and          v25.16b, v20.16b, v26.16b
    eor          v16.16b, v16.16b, v25.16b
    and          v25.16b, v20.16b, v27.16b
    eor          v18.16b, v18.16b, v25.16b
    and          v25.16b, v20.16b, v30.16b
    eor          v19.16b, v19.16b, v25.16b
    and          v25.16b, v12.16b, v13.16b
    eor          v7.16b, v7.16b, v25.16b
    and          v25.16b, v12.16b, v14.16b
    eor          v16.16b, v16.16b, v25.16b
    and          v25.16b, v12.16b, v15.16b
    eor          v18.16b, v18.16b, v25.16b
    and          v21.16b, v12.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v21.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q25, [x8, #1504]
    ldr          q26, [x8, #1040]
    ldr          q27, [x8, #1072]
    ldr          q30, [x8, #1104]
    ldr          q12, [x8, #1136]
    ldr          q13, [x8, #1168]
    ldr          q14, [x8, #1200]
    ldr          q15, [x8, #1232]
    and          v22.16b, v21.16b, v22.16b
    eor          v7.16b, v7.16b, v22.16b
    and          v22.16b, v21.16b, v23.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v21.16b, v24.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v21.16b, v21.16b, v31.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v9.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v20.16b, v10.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v20.16b, v11.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v20.16b, v20.16b, v25.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #272]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #1264]
    ldr          q22, [x8, #1296]
    ldr          q23, [x8, #1328]
    ldr          q24, [x8, #1360]
    ldr          q25, [x8, #1392]
    ldr          q31, [x8, #1424]
    ldr          q9, [x8, #1456]
    ldr          q10, [x8, #1488]
    ext          v11.16b, v20.16b, v20.16b, #4
    and          v26.16b, v20.16b, v26.16b
    eor          v7.16b, v7.16b, v26.16b
    and          v26.16b, v20.16b, v27.16b
    eor          v16.16b, v16.16b, v26.16b
    and          v26.16b, v20.16b, v30.16b
    eor          v18.16b, v18.16b, v26.16b
    and          v26.16b, v20.16b, v12.16b
    eor          v19.16b, v19.16b, v26.16b
    and          v26.16b, v11.16b, v13.16b
    eor          v7.16b, v7.16b, v26.16b
    and          v26.16b, v11.16b, v14.16b
    eor          v16.16b, v16.16b, v26.16b
    and          v26.16b, v11.16b, v15.16b
    eor          v18.16b, v18.16b, v26.16b
    and          v21.16b, v11.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v21.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q26, [x8, #1520]
    ldr          q27, [x8, #1536]
    ldr          q30, [x8, #1568]
    ldr          q11, [x8, #1600]
    ldr          q12, [x8, #1632]
    ldr          q13, [x8, #1664]
    ldr          q14, [x8, #1696]
    ldr          q15, [x8, #1728]
    and          v22.16b, v21.16b, v22.16b
    eor          v7.16b, v7.16b, v22.16b
    and          v22.16b, v21.16b, v23.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v21.16b, v24.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v21.16b, v21.16b, v25.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v31.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v20.16b, v9.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v20.16b, v10.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v20.16b, v20.16b, v26.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #288]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #1760]
    ldr          q22, [x8, #1792]
    ldr          q23, [x8, #1824]
    ldr          q24, [x8, #1856]
    ldr          q25, [x8, #1888]
    ldr          q26, [x8, #1920]
    ldr          q31, [x8, #1952]
    ldr          q9, [x8, #1984]
    ext          v10.16b, v20.16b, v20.16b, #4
    and          v27.16b, v20.16b, v27.16b
    eor          v7.16b, v7.16b, v27.16b
    and          v27.16b, v20.16b, v30.16b
    eor          v16.16b, v16.16b, v27.16b
    and          v27.16b, v20.16b, v11.16b
    eor          v18.16b, v18.16b, v27.16b
    and          v27.16b, v20.16b, v12.16b
    eor          v19.16b, v19.16b, v27.16b
    and          v27.16b, v10.16b, v13.16b
    eor          v7.16b, v7.16b, v27.16b
    and          v27.16b, v10.16b, v14.16b
    eor          v16.16b, v16.16b, v27.16b
    and          v27.16b, v10.16b, v15.16b
    eor          v18.16b, v18.16b, v27.16b
    and          v21.16b, v10.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v21.16b, v20.16b, v20.16b, #8
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q27, [x8, #2016]
    ldr          q30, [x8, #1552]
    ldr          q10, [x8, #1584]
    ldr          q11, [x8, #1616]
    ldr          q12, [x8, #1648]
    ldr          q13, [x8, #1680]
    ldr          q14, [x8, #1712]
    ldr          q15, [x8, #1744]
    and          v22.16b, v21.16b, v22.16b
    eor          v7.16b, v7.16b, v22.16b
    and          v22.16b, v21.16b, v23.16b
    eor          v16.16b, v16.16b, v22.16b
    and          v22.16b, v21.16b, v24.16b
    eor          v18.16b, v18.16b, v22.16b
    and          v21.16b, v21.16b, v25.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v20.16b, v26.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v20.16b, v31.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v20.16b, v9.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v20.16b, v20.16b, v27.16b
    eor          v19.16b, v19.16b, v20.16b
    ldr          q20, [x17, #304]
    and          v21.16b, v29.16b, v20.16b
    cmeq         v20.16b, v21.16b, v20.16b
    ldr          q21, [x8, #1776]
    ldr          q22, [x8, #1808]
    ldr          q23, [x8, #1840]
    ldr          q24, [x8, #1872]
    ldr          q25, [x8, #1904]
    ldr          q26, [x8, #1936]
    ldr          q27, [x8, #1968]
    ldr          q29, [x8, #2000]
    ext          v31.16b, v20.16b, v20.16b, #4
    ext          v9.16b, v20.16b, v20.16b, #8
    and          v30.16b, v20.16b, v30.16b
    eor          v7.16b, v7.16b, v30.16b
    and          v30.16b, v20.16b, v10.16b
    eor          v16.16b, v16.16b, v30.16b
    and          v30.16b, v20.16b, v11.16b
    eor          v18.16b, v18.16b, v30.16b
    and          v30.16b, v20.16b, v12.16b
    eor          v19.16b, v19.16b, v30.16b
    and          v30.16b, v31.16b, v13.16b
    eor          v7.16b, v7.16b, v30.16b
    and          v30.16b, v31.16b, v14.16b
    eor          v16.16b, v16.16b, v30.16b
    and          v30.16b, v31.16b, v15.16b
    eor          v18.16b, v18.16b, v30.16b
    and          v21.16b, v31.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    and          v21.16b, v9.16b, v22.16b
    eor          v7.16b, v7.16b, v21.16b
    and          v21.16b, v9.16b, v23.16b
    eor          v16.16b, v16.16b, v21.16b
    and          v21.16b, v9.16b, v24.16b
    eor          v18.16b, v18.16b, v21.16b
    and          v21.16b, v9.16b, v25.16b
    eor          v19.16b, v19.16b, v21.16b
    ext          v20.16b, v20.16b, v20.16b, #12
    ldr          q21, [x8, #2032]
    // 7: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    zip2         v22.2d, v4.2d, v8.2d
    zip1         v3.2d, v6.2d, v3.2d                        // 6
    // 5: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    and          v6.16b, v20.16b, v26.16b
    eor          v6.16b, v7.16b, v6.16b
    and          v7.16b, v20.16b, v27.16b
    eor          v7.16b, v16.16b, v7.16b
    and          v16.16b, v20.16b, v29.16b
    eor          v16.16b, v18.16b, v16.16b
    and          v18.16b, v20.16b, v21.16b
    eor          v18.16b, v19.16b, v18.16b
    ushr         v19.2d, v22.2d, #63                        // 7
    // 8: point.x = reduced(x)
    ushr         v20.2d, v2.2d, #63
    // 7: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    eor          v19.16b, v4.16b, v19.16b
    ldr          q21, [x17, #96]
    and          v19.16b, v19.16b, v21.16b
    eor          v19.16b, v28.16b, v19.16b
    ext          v7.16b, v7.16b, v7.16b, #1                 // 5
    ext          v16.16b, v16.16b, v16.16b, #2              // 5
    ext          v18.16b, v18.16b, v18.16b, #3              // 5
    zip2         v22.2d, v3.2d, v8.2d                       // 6
    eor          v6.16b, v6.16b, v7.16b                     // 5
    eor          v7.16b, v16.16b, v18.16b                   // 5
    eor          v6.16b, v6.16b, v7.16b                     // 5
    eor          v7.16b, v19.16b, v6.16b
    // 8: point.x = reduced(x)
    ldr          q16, [x17, #320]
    and          v16.16b, v2.16b, v16.16b
    eor          v5.16b, v5.16b, v16.16b
    eor          v5.16b, v5.16b, v20.16b
    eor          v2.16b, v2.16b, v16.16b
    // 9: move to the next items
    add          x8, x0, #64
    add          x1, x1, #32
    add          x2, x2, #32
    ushr         v16.2d, v22.2d, #63                        // 6
    pmull2       v18.1q, v6.2d, v6.2d                       // 7
    pmull        v19.1q, v6.1d, v6.1d                       // 7
    // 10: store r
    zip1         v20.2d, v5.2d, v2.2d
    zip2         v2.2d, v5.2d, v2.2d
    zip2         v5.2d, v18.2d, v8.2d                       // 7
    str          q20, [x0]
    eor          v5.16b, v18.16b, v5.16b                    // 7
    // 6: lam = QS(both) + both + sgn(twin_x)
    eor          v3.16b, v3.16b, v16.16b
    and          v3.16b, v3.16b, v21.16b
    eor          v3.16b, v17.16b, v3.16b
    eor          v3.16b, v6.16b, v3.16b
    add          v6.2d, v5.2d, v5.2d                        // 7
    // 11: point.lam = reduced(lam)
    sshr         v16.4s, v3.4s, #31
    eor          v6.16b, v19.16b, v6.16b                    // 7
    ldr          q17, [x17, #176]                           // 7
    zip1         v5.2d, v17.2d, v5.2d                       // 7
    dup          v16.4s, v16.s[3]
    str          q2, [x0, #16]                              // 10
    eor          v2.16b, v6.16b, v5.16b                     // 7
    eor          v2.16b, v7.16b, v2.16b                     // 7
    eor          v2.16b, v2.16b, v4.16b                     // 6
    ldr          q4, [x17, #336]
    and          v5.16b, v16.16b, v4.16b
    eor          v3.16b, v3.16b, v5.16b
    sshr         v5.4s, v2.4s, #31
    str          q3, [x0, #32]                              // 10
    dup          v3.4s, v5.s[3]
    and          v3.16b, v3.16b, v4.16b
    eor          v2.16b, v2.16b, v3.16b
    str          q2, [x0, #48]                              // 10
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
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
    .type gharial_armv8_gls254_map, %function
    .size gharial_armv8_gls254_map, . - gharial_armv8_gls254_map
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
.ifndef gharial_table_quartic_root_masks
    .balign 64
gharial_table_quartic_root_masks:
    .quad 0x0101000101010100, 0x0000010000010101, 0x1606061011150416, 0x0015111103071314
    .quad 0x1101060012011200, 0x1001020004011000, 0x5a1152015e155200, 0x660342014a154e00
    .quad 0x0404010102040000, 0x0714010011000000, 0x66191315727e0000, 0x46561306335e0100
    .quad 0x6f00070020000000, 0x650002014e000100, 0xb3177e06e8000000, 0x7010680780010401
    .quad 0x0101000104060412, 0x0000000000071300, 0x11071004426a7272, 0x00000000786c4366
    .quad 0x040017004a045200, 0x000000004a020000, 0x44056b00414fe800, 0x01000000c47ae000
    .quad 0x1017000031000000, 0x0000000077560000, 0x2c1a1407a3c40000, 0x000100001e480611
    .quad 0x0b0014010c000000, 0x0000000066001600, 0x52073f0416000100, 0x1200010080051c05
    .quad 0x0612001616121304, 0x0000000000000000, 0x0e5502696d0b4912, 0x0101000000000001
    .quad 0x45107a001f132c00, 0x0000000000000000, 0x26635a05e856b600, 0x0701120006011600
    .quad 0x3a6e1312492c0000, 0x0100000001010000, 0x5abe694dc25a0000, 0x1317000106160000
    .quad 0x99052002b6000000, 0x1100010000000000, 0x90395a3540000100, 0x0f00060028000000
    .quad 0x00000000292b2220, 0x0000000001010100, 0x010101017604225e, 0x0101010002050616
    .quad 0x000001008928c000, 0x0100010007011600, 0x110102006c766000, 0x1201170002112800
    .quad 0x000100001b520000, 0x0101000006140000, 0x040501010ac80000, 0x051000017f780100
    .quad 0x160001005e000000, 0x1700010070000000, 0x7201070180001201, 0x6a010401ae011101
    .quad 0x0301021117100016, 0x0613140603000414, 0x6157040955656f08, 0x70136e716a040056
    .quad 0x1b11280120135200, 0x13113d0028160000, 0xea66000141399600, 0x9b6bc0002872c800
    .quad 0x047e0013222c0000, 0x7a7f150324480001, 0x20e30061815e0000, 0x3260604d08661013
    .quad 0x72155e17c0000000, 0x92024417e6010001, 0x08360049d6000100, 0x12216075c8171f10
    .quad 0x11050413692c507e, 0x00000000724e723e, 0x325b106e78890056, 0x01000000b24a0038
    .quad 0x51150000045e2800, 0x000000000c012e01, 0xdf3e2a0580310000, 0x070103000c530007
    .quad 0x387e001472c80000, 0x0101000056ae1615, 0xb6bb6b2b409e0001, 0x12150001d6c82e56
    .quad 0x2b15001748000100, 0x02000100c8104a14, 0x6a34c83880000000, 0x4d000201c82bc02a
    .quad 0x290e3c646a2c002c, 0x0001010101010100, 0x5fcdeeffa745b85a, 0x1114040501061314
    .quad 0xdb105912895e0000, 0x1301100002011600, 0x53ea402ce8fb4800, 0x6a12000160112e00
    .quad 0xee230355f9c80000, 0x1016010013100000, 0x2698cca2b89e0101, 0x602700006c660101
    .quad 0x326c8d781e000000, 0x5200040100000000, 0xb278206348011701, 0x08030004ae001401
    .quad 0x00010001a5a58bba, 0x0101000112041506, 0x14151104e5e80004, 0x071010144828002e
    .quad 0x1600060024895600, 0x120100006c122800, 0x4c10770024520001, 0x17166a00806c0001
    .quad 0x0017010172160101, 0x0416000156480101, 0x66091206f2880211, 0x3e1f0207c0660002
    .quad 0x7a00070148010100, 0x6f000000c8010701, 0xc907411448140006, 0xaa13480280040014
    .quad 0x1417110215021414, 0x0401121202161116, 0x4e056a201500700c, 0x5d7e641d3264686e
    .quad 0x410477012b130000, 0x13164d0020036600, 0x3160c9002c0e0800, 0x6a4408028c1a4801
    .quad 0x62081207282c0000, 0x7a1a010668000001, 0x06735d2092c00000, 0xa8574804d6e60504
    .quad 0xc906410652000000, 0x12126006c8001501, 0xba684100c8000100, 0x087b8079c8025d10
    .quad 0x140210052b0c6752, 0x0000000032046c28, 0x5925720b1d6d8100, 0x0100010148ecc086
    .quad 0x4f11090145509600, 0x000000000c76ae01, 0xf360e216a413d600, 0x0100100080fa8015
    .quad 0x7276071711080000, 0x0101000056481411, 0xee73377f321e0100, 0x16060101c0e6694b
    .quad 0xea136d155e000100, 0x14000100c8164c04, 0x3268e849c8000700, 0x1a010601807aea62
    .quad 0x2b4966724720397e, 0x0001000000010101, 0xad7d2ce1854d78b6, 0x1106160012161500
    .quad 0xdb2ac913e00e5e00, 0x1401030007011400, 0xea4c0851a413c800, 0x79004d0004034800
    .quad 0xeeba5d5e98c00000, 0x0310000102000000, 0x6873783ff21e0001, 0x5257010076000101
    .quad 0xb235417248000000, 0x5501020056000100, 0x084080d148001501, 0x1a13600048001700
    .quad 0x00010101652c81e8, 0x0100010110061316, 0x1602041778e540fe, 0x160612177a646c00
    .quad 0x120004002492d600, 0x070015006e152e00, 0x4911080080b38001, 0x3b0022008c1aae00
    .quad 0x1017000172c80101, 0x1206000069480100, 0x2a760602401e1106, 0x7a57020496e61400
    .quad 0x6e00060148010700, 0x2a01060166011401, 0xba130c1380106a13, 0x9213281148024c00
    .quad 0x5e111c39695f7160, 0x20425e6548201e26, 0x487568d0e56091d2, 0x482e7a4f00a85666
    .quad 0x39382a0789490c00, 0x8028a20380000000, 0x00b6085224985e00, 0x0084126a0088c804
    .quad 0x062b6b411bb60000, 0x00882a4840001303, 0x806278cc72480000, 0x80b0b2e200c83b43
    .quad 0xba6ac83b5e000000, 0x0068a84c80000414, 0x00d7800a48011401, 0x00100c7f006cd362
    .quad 0x370058031da9b85e, 0x000101008000c82e, 0xe817eec900684080, 0x0407031400a4d6ae
    .quad 0xe2005810a4f94800, 0x1001110000404805, 0x805eb23b00f88000, 0x13125500009ec818
    .quad 0xe8000261b21e0100, 0x0717010000805b1e, 0x80ea654500c81506, 0x7a2a10070080537a
    .quad 0x8800cc19c8011701, 0x650007010037354a, 0x006f241100166a04, 0x12026e0200985364
    .quad 0x20c296e1b820ca9e, 0x0112140500040600, 0x48ae6ef380e8f2de, 0x483d283032206956
    .quad 0x80e8622f80000000, 0x71046a004a117000, 0x00d8b26600384800, 0x007e08100c686600
    .quad 0x0088dfa9c0000100, 0x526f0202774e0100, 0x80d0e5e100481416, 0x80a2482456c81412
    .quad 0x0098686180000400, 0x1a03481766011100, 0x00b224a300111b03, 0x0022801ec8144110
    .quad 0x060404168000f856, 0x070004077a480866, 0x2b4f626e004cf216, 0x685f7a5500a8c080
    .quad 0x45106f0100c0c800, 0x620038018c24c800, 0xdb72c915008a4803, 0x8056121000c88002
    .quad 0x3a0b041200801615, 0x2800100016e61015, 0xeeea2b2b00807c67, 0x802a326e00486506
    .quad 0x99164a0200077d16, 0x8800240448111f14, 0xb2474528007a9b51, 0x006a0c69005bea58
.endif
.endif
    .balign 16
.Larmv8_gls254_map_c6:
    .quad 0x4e6d50523dd1277e, 0x07b2d38b54148d74
    .balign 16
.Larmv8_gls254_map_c7:
    .quad 0xdf83d969cdaa0a46, 0x5d1277e0f65a716a
    .balign 16
.Larmv8_gls254_map_c9:
    .quad 0x0004201008040001, 0x0000011000002100
    .balign 16
.Larmv8_gls254_map_c10:
    .quad 0xfb85ff1f703be1ef, 0x03fe1ee07fc3fe0f
    .balign 16
.Larmv8_gls254_map_c0:
    .quad 0x783f7245d625055b, 0xe48bac4a0ab472d3
    .balign 16
.Larmv8_gls254_map_c1:
    .quad 0xf0fbc3fe0ff87fc0, 0x877c3fe0ff03fe1f
    .balign 16
.Larmv8_gls254_map_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_map_c3:
    .quad 0x2eb1282ad1cb4de0, 0x5055a3969bc1fb92
    .balign 16
.Larmv8_gls254_map_c4:
    .quad 0x0084000008800001, 0x8084201000842000
    .balign 16
.Larmv8_gls254_map_c5:
    .quad 0x91ee893bf07b2d39, 0x5aa0a46ba24efc1e
    .balign 16
.Larmv8_gls254_map_c8:
    .quad 0xfb81df0f783fe1ee, 0x03fe1ff07fc3df0f
    .balign 16
.Larmv8_gls254_map_c11:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_map_c12:
    .quad 0x0101010101010101, 0x0101010101010101
    .balign 16
.Larmv8_gls254_map_c13:
    .quad 0x0202020202020202, 0x0202020202020202
    .balign 16
.Larmv8_gls254_map_c14:
    .quad 0x0404040404040404, 0x0404040404040404
    .balign 16
.Larmv8_gls254_map_c15:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Larmv8_gls254_map_c16:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Larmv8_gls254_map_c17:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Larmv8_gls254_map_c18:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Larmv8_gls254_map_c19:
    .quad 0x8080808080808080, 0x8080808080808080
    .balign 16
.Larmv8_gls254_map_c20:
    .quad 0x8000000000000000, 0x8000000000000000
    .balign 16
.Larmv8_gls254_map_c21:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
