// SPDX-License-Identifier: 0BSD
//
// r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i].
//
// void gharial_armv8_gls254_walk(gls254_extended r[], const gls254_multiples multiples[],
//     const gls254_halves halves[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_multiples[512];
//     P to 8P, each a gls254_entry.
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
//
// Calling  AAPCS64: x0 = r, x1 = multiples, x2 = halves, x3 = count; any alignment; r may be an
//          operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     2100 instructions (172 pmull) (146 pmull2) with loops counted once, 32 vector
//          registers, 624 bytes of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/multiply.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_walk _gharial_armv8_gls254_walk
#endif

    .arch armv8-a+crypto
    .text
    .balign 64
    .globl gharial_armv8_gls254_walk
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_walk
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_walk
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_walk; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_walk:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_walk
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
    sub          sp, sp, #560
    .seh_stackalloc 560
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
    sub          sp, sp, #560
    .cfi_def_cfa_offset 624
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_walk_c0@PAGE
    add          x17, x17, .Larmv8_gls254_walk_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_walk_c0
    add          x17, x17, :lo12:.Larmv8_gls254_walk_c0
.endif
1:
    // 1: copy the table to the stack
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
    ldr          q18, [x1, #160]
    ldr          q19, [x1, #176]
    ldr          q20, [x1, #192]
    ldr          q21, [x1, #208]
    ldr          q22, [x1, #224]
    ldr          q23, [x1, #240]
    ldr          q24, [x1, #256]
    ldr          q25, [x1, #272]
    ldr          q26, [x1, #288]
    ldr          q27, [x1, #304]
    ldr          q28, [x1, #320]
    ldr          q29, [x1, #336]
    ldr          q30, [x1, #352]
    ldr          q31, [x1, #368]
    ldr          q8, [x1, #384]
    ldr          q9, [x1, #400]
    ldr          q10, [x1, #416]
    ldr          q11, [x1, #432]
    ldr          q12, [x1, #448]
    ldr          q13, [x1, #464]
    ldr          q14, [x1, #480]
    ldr          q15, [x1, #496]
    str          q15, [sp, #512]                            // spill
    ldr          q15, [x2]
    str          q14, [sp, #528]                            // spill
    ldr          q14, [x2, #16]
    str          q0, [sp]
    str          q1, [sp, #16]
    str          q2, [sp, #32]
    str          q3, [sp, #48]
    str          q4, [sp, #64]
    // 2: the top digit
    dup          v0.4s, v15.s[3]
    str          q5, [sp, #80]                              // 1
    // 3: the top digit
    dup          v1.4s, v14.s[3]
    str          q6, [sp, #96]                              // 1
    ldr          q2, [x17]                                  // 2
    eor          v0.16b, v0.16b, v2.16b                     // 2
    eor          v1.16b, v1.16b, v2.16b
    sshr         v0.4s, v0.4s, #28                          // 2
    sshr         v1.4s, v1.4s, #28
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    abs          v2.4s, v0.4s
    str          q7, [sp, #112]                             // 1
    abs          v3.4s, v1.4s
    ldr          q4, [x17, #16]
    add          v2.4s, v2.4s, v4.4s
    add          v3.4s, v3.4s, v4.4s
    str          q16, [sp, #128]                            // 1
    str          q17, [sp, #144]                            // 1
    ldr          q4, [x17, #32]
    cmeq         v5.4s, v2.4s, v4.4s
    cmeq         v4.4s, v3.4s, v4.4s
    // 1: copy the table to the stack
    str          q18, [sp, #160]
    str          q19, [sp, #176]
    str          q20, [sp, #192]
    str          q21, [sp, #208]
    str          q22, [sp, #224]
    ldr          q6, [x17, #48]                             // 4
    cmeq         v7.4s, v2.4s, v6.4s                        // 4
    cmeq         v6.4s, v3.4s, v6.4s                        // 4
    str          q23, [sp, #240]
    str          q24, [sp, #256]
    str          q25, [sp, #272]
    str          q26, [sp, #288]
    str          q27, [sp, #304]
    str          q28, [sp, #320]
    str          q29, [sp, #336]
    str          q30, [sp, #352]
    str          q31, [sp, #368]
    str          q8, [sp, #384]
    str          q9, [sp, #400]
    str          q10, [sp, #416]
    ldr          q16, [x17, #64]                            // 4
    cmeq         v17.4s, v2.4s, v16.4s                      // 4
    cmeq         v16.4s, v3.4s, v16.4s                      // 4
    str          q11, [sp, #432]
    str          q12, [sp, #448]
    str          q13, [sp, #464]
    ldr          q18, [sp, #528]                            // reload
    str          q18, [sp, #480]
    ldr          q18, [sp, #512]                            // reload
    str          q18, [sp, #496]
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q18, [sp]
    ldr          q19, [sp, #16]
    ldr          q20, [sp, #32]
    ldr          q21, [sp, #48]
    ldr          q22, [sp, #64]
    ldr          q23, [sp, #80]
    ldr          q24, [sp, #96]
    ldr          q25, [sp, #112]
    ldr          q26, [sp, #128]
    ldr          q27, [sp, #144]
    ldr          q28, [sp, #160]
    ldr          q29, [sp, #176]
    ldr          q30, [sp, #192]
    ldr          q31, [sp, #208]
    ldr          q8, [sp, #224]
    and          v9.16b, v18.16b, v5.16b
    and          v18.16b, v18.16b, v4.16b
    and          v10.16b, v19.16b, v5.16b
    and          v19.16b, v19.16b, v4.16b
    and          v11.16b, v20.16b, v5.16b
    and          v20.16b, v20.16b, v4.16b
    and          v5.16b, v21.16b, v5.16b
    and          v4.16b, v21.16b, v4.16b
    ldr          q21, [x17, #80]
    cmeq         v12.4s, v2.4s, v21.4s
    cmeq         v21.4s, v3.4s, v21.4s
    bit          v9.16b, v22.16b, v7.16b
    bit          v18.16b, v22.16b, v6.16b
    bit          v10.16b, v23.16b, v7.16b
    bit          v19.16b, v23.16b, v6.16b
    bit          v11.16b, v24.16b, v7.16b
    bit          v20.16b, v24.16b, v6.16b
    bsl          v7.16b, v25.16b, v5.16b
    bsl          v6.16b, v25.16b, v4.16b
    bit          v9.16b, v26.16b, v17.16b
    bit          v18.16b, v26.16b, v16.16b
    bit          v10.16b, v27.16b, v17.16b
    bit          v19.16b, v27.16b, v16.16b
    bit          v11.16b, v28.16b, v17.16b
    bit          v20.16b, v28.16b, v16.16b
    bsl          v17.16b, v29.16b, v7.16b
    bsl          v16.16b, v29.16b, v6.16b
    bit          v9.16b, v30.16b, v12.16b
    bit          v18.16b, v30.16b, v21.16b
    bit          v10.16b, v31.16b, v12.16b
    bit          v19.16b, v31.16b, v21.16b
    bit          v11.16b, v8.16b, v12.16b
    bit          v20.16b, v8.16b, v21.16b
    ldr          q4, [sp, #240]
    ldr          q5, [sp, #256]
    ldr          q6, [sp, #272]
    ldr          q7, [sp, #288]
    ldr          q22, [sp, #304]
    ldr          q23, [sp, #320]
    ldr          q24, [sp, #336]
    ldr          q25, [sp, #352]
    ldr          q26, [sp, #368]
    ldr          q27, [sp, #384]
    ldr          q28, [sp, #400]
    ldr          q29, [sp, #416]
    ldr          q30, [sp, #432]
    ldr          q31, [x17, #96]
    cmeq         v8.4s, v2.4s, v31.4s
    cmeq         v31.4s, v3.4s, v31.4s
    bsl          v12.16b, v4.16b, v17.16b
    bsl          v21.16b, v4.16b, v16.16b
    bit          v9.16b, v5.16b, v8.16b
    bit          v18.16b, v5.16b, v31.16b
    bit          v10.16b, v6.16b, v8.16b
    bit          v19.16b, v6.16b, v31.16b
    bit          v11.16b, v7.16b, v8.16b
    bit          v20.16b, v7.16b, v31.16b
    bsl          v8.16b, v22.16b, v12.16b
    bsl          v31.16b, v22.16b, v21.16b
    ldr          q4, [sp, #448]
    ldr          q5, [sp, #464]
    ldr          q6, [sp, #480]
    ldr          q7, [sp, #496]
    ldr          q16, [x17, #112]
    cmeq         v17.4s, v2.4s, v16.4s
    cmeq         v16.4s, v3.4s, v16.4s
    ldr          q21, [x17, #128]
    cmeq         v22.4s, v2.4s, v21.4s
    cmeq         v21.4s, v3.4s, v21.4s
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v0.4s, v0.4s, #31
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v9.16b, v23.16b, v17.16b
    bit          v18.16b, v23.16b, v16.16b
    bit          v10.16b, v24.16b, v17.16b
    bit          v19.16b, v24.16b, v16.16b
    bit          v11.16b, v25.16b, v17.16b
    bit          v20.16b, v25.16b, v16.16b
    bsl          v17.16b, v26.16b, v8.16b
    bsl          v16.16b, v26.16b, v31.16b
    bit          v9.16b, v27.16b, v22.16b
    bit          v18.16b, v27.16b, v21.16b
    bit          v10.16b, v28.16b, v22.16b
    bit          v19.16b, v28.16b, v21.16b
    bit          v11.16b, v29.16b, v22.16b
    bit          v20.16b, v29.16b, v21.16b
    bsl          v22.16b, v30.16b, v17.16b
    bsl          v21.16b, v30.16b, v16.16b
    ldr          q16, [x17, #144]
    cmeq         v17.4s, v2.4s, v16.4s
    cmeq         v16.4s, v3.4s, v16.4s
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v2.4s, v2.4s, #31
    sshr         v3.4s, v3.4s, #31
    ldr          q23, [x17, #160]
    and          v2.16b, v2.16b, v23.16b
    and          v3.16b, v3.16b, v23.16b
    sshr         v1.4s, v1.4s, #31
    // 4: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v9.16b, v4.16b, v17.16b
    bit          v18.16b, v4.16b, v16.16b
    bit          v10.16b, v5.16b, v17.16b
    bit          v19.16b, v5.16b, v16.16b
    bit          v11.16b, v6.16b, v17.16b
    bit          v20.16b, v6.16b, v16.16b
    bsl          v17.16b, v7.16b, v22.16b
    bsl          v16.16b, v7.16b, v21.16b
    // 6: xx = p.x*q.x
    zip1         v4.2d, v9.2d, v10.2d
    zip2         v5.2d, v9.2d, v10.2d
    pmull        v6.1q, v10.1d, v19.1d
    pmull2       v7.1q, v10.2d, v19.2d
    // 5: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    eor          v2.16b, v11.16b, v2.16b
    and          v21.16b, v9.16b, v0.16b
    and          v0.16b, v10.16b, v0.16b
    eor          v2.16b, v2.16b, v21.16b
    eor          v0.16b, v17.16b, v0.16b
    eor          v3.16b, v20.16b, v3.16b
    and          v17.16b, v18.16b, v1.16b
    and          v1.16b, v19.16b, v1.16b
    eor          v3.16b, v3.16b, v17.16b
    eor          v1.16b, v16.16b, v1.16b
    // 7: x = conj(p.x)
    eor          v16.16b, v18.16b, v19.16b
    // 8: entry.s = conj(p.s) + (u + 1)*x
    eor          v3.16b, v3.16b, v1.16b
    eor          v17.16b, v16.16b, v19.16b
    eor          v3.16b, v3.16b, v17.16b
    eor          v1.16b, v1.16b, v16.16b
    // 6: xx = p.x*q.x
    eor          v4.16b, v4.16b, v5.16b
    eor          v5.16b, v9.16b, v10.16b
    ext          v18.16b, v4.16b, v4.16b, #8
    zip1         v20.2d, v16.2d, v19.2d
    zip2         v21.2d, v16.2d, v19.2d
    pmull        v22.1q, v9.1d, v16.1d
    pmull        v24.1q, v5.1d, v17.1d
    pmull2       v25.1q, v9.2d, v16.2d
    pmull2       v5.1q, v5.2d, v17.2d
    // 9: ss = p.s*q.s
    zip1         v17.2d, v2.2d, v0.2d
    zip2         v26.2d, v2.2d, v0.2d
    // 6: xx = p.x*q.x
    eor          v18.16b, v4.16b, v18.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v6.16b, v22.16b, v6.16b
    eor          v21.16b, v22.16b, v24.16b
    eor          v7.16b, v25.16b, v7.16b
    eor          v5.16b, v25.16b, v5.16b
    eor          v17.16b, v17.16b, v26.16b                  // 9
    eor          v22.16b, v2.16b, v0.16b                    // 9
    eor          v24.16b, v3.16b, v1.16b                    // 9
    ext          v25.16b, v20.16b, v20.16b, #8
    pmull        v26.1q, v4.1d, v20.1d
    pmull2       v4.1q, v4.2d, v20.2d
    zip1         v27.2d, v6.2d, v21.2d
    zip2         v6.2d, v6.2d, v21.2d
    zip1         v21.2d, v7.2d, v5.2d
    zip2         v5.2d, v7.2d, v5.2d
    // 9: ss = p.s*q.s
    ext          v7.16b, v17.16b, v17.16b, #8
    zip1         v28.2d, v3.2d, v1.2d
    zip2         v29.2d, v3.2d, v1.2d
    pmull        v30.1q, v2.1d, v3.1d
    pmull        v31.1q, v0.1d, v1.1d
    pmull        v8.1q, v22.1d, v24.1d
    pmull2       v11.1q, v2.2d, v3.2d
    pmull2       v12.1q, v0.2d, v1.2d
    pmull2       v22.1q, v22.2d, v24.2d
    // 6: xx = p.x*q.x
    add          v5.2d, v5.2d, v5.2d
    eor          v20.16b, v20.16b, v25.16b
    eor          v4.16b, v26.16b, v4.16b
    eor          v6.16b, v6.16b, v21.16b
    eor          v5.16b, v27.16b, v5.16b
    // 9: ss = p.s*q.s
    eor          v7.16b, v17.16b, v7.16b
    eor          v21.16b, v28.16b, v29.16b
    eor          v24.16b, v30.16b, v31.16b
    eor          v25.16b, v30.16b, v8.16b
    eor          v28.16b, v11.16b, v12.16b
    eor          v22.16b, v11.16b, v22.16b
    pmull        v18.1q, v18.1d, v20.1d                     // 6
    ext          v20.16b, v21.16b, v21.16b, #8
    pmull        v29.1q, v17.1d, v21.1d
    pmull2       v17.1q, v17.2d, v21.2d
    zip1         v30.2d, v24.2d, v25.2d
    zip2         v24.2d, v24.2d, v25.2d
    zip1         v25.2d, v28.2d, v22.2d
    zip2         v22.2d, v28.2d, v22.2d
    eor          v18.16b, v26.16b, v18.16b                  // 6
    eor          v20.16b, v21.16b, v20.16b
    eor          v17.16b, v29.16b, v17.16b
    eor          v21.16b, v24.16b, v25.16b
    add          v22.2d, v22.2d, v22.2d
    zip1         v24.2d, v4.2d, v18.2d                      // 6
    zip2         v4.2d, v4.2d, v18.2d                       // 6
    pmull        v7.1q, v7.1d, v20.1d
    eor          v6.16b, v6.16b, v4.16b                     // 6
    eor          v4.16b, v24.16b, v4.16b                    // 6
    eor          v4.16b, v5.16b, v4.16b                     // 6
    eor          v5.16b, v29.16b, v7.16b
    eor          v7.16b, v30.16b, v22.16b
    // 6: xx = p.x*q.x
    add          v18.2d, v6.2d, v6.2d
    ushr         v6.2d, v6.2d, #63
    eor          v18.16b, v27.16b, v18.16b
    eor          v4.16b, v4.16b, v6.16b
    // 10: f = B*xx^2
    ushr         v6.2d, v4.2d, #32
    zip1         v20.2d, v17.2d, v5.2d                      // 9
    zip2         v5.2d, v17.2d, v5.2d                       // 9
    // 11: e = (u + 1)*xx
    zip1         v17.2d, v18.2d, v4.2d
    zip2         v22.2d, v18.2d, v4.2d
    eor          v21.16b, v21.16b, v5.16b                   // 9
    eor          v5.16b, v20.16b, v5.16b                    // 9
    eor          v5.16b, v7.16b, v5.16b                     // 9
    eor          v4.16b, v4.16b, v6.16b                     // 10
    eor          v6.16b, v17.16b, v22.16b
    // 12: d = (p.s + p.x)*(q.s + q.x)
    eor          v2.16b, v2.16b, v9.16b
    eor          v0.16b, v0.16b, v10.16b
    eor          v3.16b, v3.16b, v16.16b
    eor          v1.16b, v1.16b, v19.16b
    add          v7.2d, v21.2d, v21.2d                      // 9
    eor          v16.16b, v2.16b, v0.16b
    eor          v7.16b, v30.16b, v7.16b                    // 9
    ushr         v19.2d, v21.2d, #63                        // 9
    shl          v20.2d, v4.2d, #32                         // 10
    eor          v5.16b, v5.16b, v19.16b                    // 9
    eor          v18.16b, v18.16b, v20.16b                  // 10
    eor          v19.16b, v3.16b, v1.16b
    // 10: f = B*xx^2
    pmull        v20.1q, v18.1d, v18.1d
    pmull        v21.1q, v4.1d, v4.1d
    pmull2       v18.1q, v18.2d, v18.2d
    pmull2       v4.1q, v4.2d, v4.2d
    // 12: d = (p.s + p.x)*(q.s + q.x)
    zip1         v22.2d, v2.2d, v0.2d
    zip2         v24.2d, v2.2d, v0.2d
    zip1         v25.2d, v3.2d, v1.2d
    zip2         v26.2d, v3.2d, v1.2d
    pmull        v27.1q, v2.1d, v3.1d
    pmull        v28.1q, v0.1d, v1.1d
    pmull        v29.1q, v16.1d, v19.1d
    pmull2       v2.1q, v2.2d, v3.2d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull2       v1.1q, v16.2d, v19.2d
    add          v3.2d, v21.2d, v21.2d                      // 10
    eor          v16.16b, v22.16b, v24.16b
    eor          v3.16b, v20.16b, v3.16b                    // 10
    eor          v19.16b, v25.16b, v26.16b
    eor          v20.16b, v27.16b, v28.16b
    eor          v21.16b, v27.16b, v29.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v1.16b, v2.16b, v1.16b
    add          v2.2d, v4.2d, v4.2d                        // 10
    ext          v4.16b, v16.16b, v16.16b, #8
    ext          v22.16b, v19.16b, v19.16b, #8
    pmull        v24.1q, v16.1d, v19.1d
    pmull2       v25.1q, v16.2d, v19.2d
    zip1         v26.2d, v20.2d, v21.2d
    zip2         v20.2d, v20.2d, v21.2d
    zip1         v21.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    eor          v1.16b, v18.16b, v2.16b                    // 10
    eor          v2.16b, v3.16b, v1.16b                     // 10
    eor          v3.16b, v16.16b, v4.16b
    eor          v4.16b, v19.16b, v22.16b
    eor          v16.16b, v24.16b, v25.16b
    eor          v18.16b, v20.16b, v21.16b
    add          v0.2d, v0.2d, v0.2d
    zip1         v19.2d, v2.2d, v1.2d                       // 10
    zip2         v1.2d, v2.2d, v1.2d                        // 10
    pmull        v2.1q, v3.1d, v4.1d
    // 13: extended.s = (d + e)*f + B*(ss + e)
    zip1         v3.2d, v6.2d, v17.2d
    zip2         v4.2d, v6.2d, v17.2d
    ushr         v6.2d, v1.2d, #37                          // 10
    eor          v2.16b, v24.16b, v2.16b                    // 12
    eor          v0.16b, v26.16b, v0.16b                    // 12
    // 10: f = B*xx^2
    shl          v17.2d, v19.2d, #27
    add          v20.2d, v6.2d, v6.2d
    eor          v17.16b, v19.16b, v17.16b
    eor          v17.16b, v17.16b, v20.16b
    // 14: z = f + B
    eor          v20.16b, v17.16b, v23.16b
    // 10: f = B*xx^2
    shl          v21.2d, v1.2d, #27
    ushr         v19.2d, v19.2d, #37
    eor          v1.16b, v1.16b, v21.16b
    eor          v6.16b, v19.16b, v6.16b
    eor          v1.16b, v1.16b, v6.16b
    eor          v6.16b, v17.16b, v1.16b                    // 13
    zip1         v19.2d, v16.2d, v2.2d                      // 12
    zip2         v2.2d, v16.2d, v2.2d                       // 12
    zip1         v16.2d, v17.2d, v1.2d                      // 13
    zip2         v21.2d, v17.2d, v1.2d                      // 13
    eor          v18.16b, v18.16b, v2.16b                   // 12
    eor          v2.16b, v19.16b, v2.16b                    // 12
    eor          v0.16b, v0.16b, v2.16b                     // 12
    eor          v2.16b, v16.16b, v21.16b                   // 13
    // 12: d = (p.s + p.x)*(q.s + q.x)
    add          v16.2d, v18.2d, v18.2d
    ushr         v18.2d, v18.2d, #63
    eor          v16.16b, v26.16b, v16.16b
    eor          v0.16b, v0.16b, v18.16b
    // 15: x = d + ss
    eor          v18.16b, v16.16b, v7.16b
    eor          v19.16b, v0.16b, v5.16b
    // 13: extended.s = (d + e)*f + B*(ss + e)
    eor          v16.16b, v16.16b, v3.16b
    eor          v0.16b, v0.16b, v4.16b
    eor          v21.16b, v16.16b, v0.16b
    zip1         v22.2d, v16.2d, v0.2d
    zip2         v23.2d, v16.2d, v0.2d
    ext          v24.16b, v2.16b, v2.16b, #8
    pmull        v25.1q, v16.1d, v17.1d
    pmull2       v16.1q, v16.2d, v17.2d
    pmull        v17.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull        v26.1q, v21.1d, v6.1d
    pmull2       v6.1q, v21.2d, v6.2d
    eor          v21.16b, v22.16b, v23.16b
    eor          v22.16b, v2.16b, v24.16b
    eor          v16.16b, v25.16b, v16.16b
    eor          v0.16b, v17.16b, v0.16b
    eor          v6.16b, v26.16b, v6.16b
    eor          v3.16b, v7.16b, v3.16b
    eor          v4.16b, v5.16b, v4.16b
    ushr         v5.2d, v4.2d, #37
    shl          v7.2d, v3.2d, #27
    add          v23.2d, v5.2d, v5.2d
    eor          v7.16b, v3.16b, v7.16b
    eor          v7.16b, v7.16b, v23.16b
    shl          v23.2d, v4.2d, #27
    ushr         v3.2d, v3.2d, #37
    eor          v4.16b, v4.16b, v23.16b
    eor          v3.16b, v3.16b, v5.16b
    eor          v3.16b, v4.16b, v3.16b
    // 16: extended.t = x*z
    eor          v4.16b, v18.16b, v19.16b
    ext          v5.16b, v21.16b, v21.16b, #8               // 13
    pmull        v23.1q, v21.1d, v2.1d                      // 13
    pmull2       v2.1q, v21.2d, v2.2d                       // 13
    zip1         v24.2d, v18.2d, v19.2d
    zip2         v27.2d, v18.2d, v19.2d
    zip1         v28.2d, v20.2d, v1.2d
    zip2         v29.2d, v20.2d, v1.2d
    pmull        v30.1q, v18.1d, v20.1d
    pmull2       v18.1q, v18.2d, v20.2d
    eor          v5.16b, v21.16b, v5.16b                    // 13
    eor          v21.16b, v25.16b, v23.16b                  // 13
    eor          v2.16b, v17.16b, v2.16b                    // 13
    eor          v17.16b, v24.16b, v27.16b
    eor          v23.16b, v28.16b, v29.16b
    eor          v20.16b, v20.16b, v1.16b
    eor          v18.16b, v30.16b, v18.16b
    // 13: extended.s = (d + e)*f + B*(ss + e)
    pmull        v5.1q, v5.1d, v22.1d
    zip1         v22.2d, v16.2d, v21.2d
    zip2         v16.2d, v16.2d, v21.2d
    zip1         v21.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    // 16: extended.t = x*z
    ext          v2.16b, v17.16b, v17.16b, #8
    ext          v25.16b, v23.16b, v23.16b, #8
    pmull        v31.1q, v17.1d, v23.1d
    pmull        v8.1q, v19.1d, v1.1d
    pmull2       v1.1q, v19.2d, v1.2d
    pmull2       v19.1q, v17.2d, v23.2d
    pmull        v9.1q, v4.1d, v20.1d
    pmull2       v4.1q, v4.2d, v20.2d
    // 13: extended.s = (d + e)*f + B*(ss + e)
    add          v0.2d, v0.2d, v0.2d
    eor          v5.16b, v26.16b, v5.16b
    eor          v16.16b, v16.16b, v21.16b
    eor          v0.16b, v22.16b, v0.16b
    // 16: extended.t = x*z
    eor          v2.16b, v17.16b, v2.16b
    eor          v17.16b, v23.16b, v25.16b
    eor          v20.16b, v30.16b, v31.16b
    eor          v1.16b, v8.16b, v1.16b
    eor          v19.16b, v8.16b, v19.16b
    eor          v4.16b, v9.16b, v4.16b
    zip1         v21.2d, v6.2d, v5.2d                       // 13
    zip2         v5.2d, v6.2d, v5.2d                        // 13
    pmull        v2.1q, v2.1d, v17.1d
    zip1         v6.2d, v18.2d, v20.2d
    zip2         v17.2d, v18.2d, v20.2d
    zip1         v18.2d, v1.2d, v19.2d
    zip2         v1.2d, v1.2d, v19.2d
    eor          v16.16b, v16.16b, v5.16b                   // 13
    eor          v5.16b, v21.16b, v5.16b                    // 13
    eor          v0.16b, v0.16b, v5.16b                     // 13
    eor          v2.16b, v9.16b, v2.16b
    eor          v5.16b, v17.16b, v18.16b
    // 13: extended.s = (d + e)*f + B*(ss + e)
    mov          x8, #31
    add          v17.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v17.16b, v22.16b, v17.16b
    eor          v0.16b, v0.16b, v16.16b
    eor          v7.16b, v17.16b, v7.16b
    eor          v0.16b, v0.16b, v3.16b
    // 16: extended.t = x*z
    add          v1.2d, v1.2d, v1.2d
    zip1         v3.2d, v4.2d, v2.2d
    zip2         v2.2d, v4.2d, v2.2d
    zip1         v4.2d, v7.2d, v0.2d
    zip2         v0.2d, v7.2d, v0.2d
    eor          v5.16b, v5.16b, v2.16b
    eor          v1.16b, v6.16b, v1.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v1.16b, v1.16b, v2.16b
    add          v2.2d, v5.2d, v5.2d
    ushr         v3.2d, v5.2d, #63
    eor          v2.16b, v6.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    zip1         v3.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
2:
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    eor          v2.16b, v24.16b, v28.16b
    eor          v5.16b, v27.16b, v29.16b
    // 18: move the other digits up
    shl          v6.2d, v15.2d, #4
    ushr         v7.2d, v15.2d, #60
    // 19: move the other digits up
    shl          v16.2d, v14.2d, #4
    ushr         v17.2d, v14.2d, #60
    ldr          q18, [x17, #32]                            // 18
    zip1         v7.2d, v18.2d, v7.2d                       // 18
    zip1         v17.2d, v18.2d, v17.2d
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    zip1         v19.2d, v2.2d, v5.2d
    zip2         v2.2d, v2.2d, v5.2d
    zip1         v5.2d, v24.2d, v27.2d
    zip2         v20.2d, v24.2d, v27.2d
    ushr         v21.2d, v2.2d, #32
    orr          v15.16b, v6.16b, v7.16b                    // 18
    orr          v14.16b, v16.16b, v17.16b                  // 19
    eor          v2.16b, v2.16b, v21.16b
    shl          v6.2d, v2.2d, #32
    ushr         v7.2d, v20.2d, #32
    eor          v6.16b, v19.16b, v6.16b
    eor          v7.16b, v20.16b, v7.16b
    shl          v16.2d, v7.2d, #32
    pmull        v17.1q, v6.1d, v6.1d
    pmull        v19.1q, v2.1d, v2.1d
    pmull2       v6.1q, v6.2d, v6.2d
    pmull2       v2.1q, v2.2d, v2.2d
    pmull        v20.1q, v7.1d, v7.1d
    pmull2       v7.1q, v7.2d, v7.2d
    add          v19.2d, v19.2d, v19.2d
    eor          v5.16b, v5.16b, v16.16b
    eor          v16.16b, v17.16b, v19.16b
    add          v2.2d, v2.2d, v2.2d
    add          v17.2d, v20.2d, v20.2d
    eor          v2.16b, v6.16b, v2.16b
    eor          v6.16b, v16.16b, v2.16b
    // 20: y = b_x2 + (p.s + u*p.t)
    eor          v16.16b, v3.16b, v1.16b
    eor          v4.16b, v4.16b, v1.16b
    eor          v0.16b, v0.16b, v16.16b
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    add          v7.2d, v7.2d, v7.2d
    zip1         v16.2d, v6.2d, v2.2d
    zip2         v2.2d, v6.2d, v2.2d
    pmull        v6.1q, v5.1d, v5.1d
    pmull2       v5.1q, v5.2d, v5.2d
    zip1         v19.2d, v4.2d, v0.2d                       // 20
    zip2         v0.2d, v4.2d, v0.2d                        // 20
    // 21: z, x = p.t^2, d^2
    zip1         v4.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    ushr         v3.2d, v2.2d, #37
    eor          v6.16b, v6.16b, v17.16b
    eor          v5.16b, v5.16b, v7.16b
    eor          v6.16b, v6.16b, v5.16b
    shl          v7.2d, v16.2d, #27
    add          v17.2d, v3.2d, v3.2d
    eor          v7.16b, v16.16b, v7.16b
    eor          v7.16b, v7.16b, v17.16b
    shl          v17.2d, v2.2d, #27
    ushr         v16.2d, v16.2d, #37
    eor          v2.16b, v2.16b, v17.16b
    eor          v3.16b, v16.16b, v3.16b
    eor          v2.16b, v2.16b, v3.16b
    // 21: z, x = p.t^2, d^2
    ushr         v3.2d, v1.2d, #32
    ushr         v16.2d, v2.2d, #32
    eor          v3.16b, v1.16b, v3.16b
    eor          v16.16b, v2.16b, v16.16b
    shl          v17.2d, v3.2d, #32
    shl          v20.2d, v16.2d, #32
    eor          v17.16b, v4.16b, v17.16b
    eor          v20.16b, v7.16b, v20.16b
    zip1         v21.2d, v6.2d, v5.2d                       // 17
    zip2         v5.2d, v6.2d, v5.2d                        // 17
    pmull        v6.1q, v17.1d, v17.1d
    pmull        v22.1q, v3.1d, v3.1d
    pmull2       v17.1q, v17.2d, v17.2d
    pmull2       v3.1q, v3.2d, v3.2d
    pmull        v23.1q, v20.1d, v20.1d
    pmull        v24.1q, v16.1d, v16.1d
    pmull2       v20.1q, v20.2d, v20.2d
    pmull2       v16.1q, v16.2d, v16.2d
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    ushr         v25.2d, v5.2d, #37
    shl          v26.2d, v21.2d, #27
    add          v27.2d, v25.2d, v25.2d
    eor          v26.16b, v21.16b, v26.16b
    eor          v26.16b, v26.16b, v27.16b
    eor          v19.16b, v26.16b, v19.16b                  // 20
    // 22: pair y with x, and y + d + T with z
    eor          v7.16b, v19.16b, v7.16b
    eor          v4.16b, v7.16b, v4.16b
    // 17: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    shl          v7.2d, v5.2d, #27
    ushr         v21.2d, v21.2d, #37
    eor          v5.16b, v5.16b, v7.16b
    eor          v7.16b, v21.16b, v25.16b
    eor          v5.16b, v5.16b, v7.16b
    eor          v0.16b, v5.16b, v0.16b                     // 20
    eor          v2.16b, v0.16b, v2.16b                     // 22
    eor          v1.16b, v2.16b, v1.16b                     // 22
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v2.16b, v19.16b, v0.16b
    eor          v5.16b, v4.16b, v1.16b
    // 21: z, x = p.t^2, d^2
    add          v7.2d, v22.2d, v22.2d
    add          v3.2d, v3.2d, v3.2d
    eor          v6.16b, v6.16b, v7.16b
    eor          v3.16b, v17.16b, v3.16b
    eor          v6.16b, v6.16b, v3.16b
    add          v7.2d, v24.2d, v24.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v7.16b, v23.16b, v7.16b
    eor          v16.16b, v20.16b, v16.16b
    eor          v7.16b, v7.16b, v16.16b
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v17.2d, v19.2d, v0.2d
    zip2         v20.2d, v19.2d, v0.2d
    zip1         v21.2d, v4.2d, v1.2d
    zip2         v22.2d, v4.2d, v1.2d
    pmull        v23.1q, v19.1d, v4.1d
    pmull2       v4.1q, v19.2d, v4.2d
    pmull        v19.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull        v1.1q, v2.1d, v5.1d
    pmull2       v2.1q, v2.2d, v5.2d
    zip1         v5.2d, v7.2d, v16.2d
    zip2         v24.2d, v7.2d, v16.2d
    eor          v17.16b, v17.16b, v20.16b
    eor          v20.16b, v21.16b, v22.16b
    eor          v4.16b, v23.16b, v4.16b
    eor          v0.16b, v19.16b, v0.16b
    eor          v2.16b, v1.16b, v2.16b
    eor          v21.16b, v5.16b, v24.16b
    eor          v22.16b, v7.16b, v16.16b
    ext          v25.16b, v17.16b, v17.16b, #8
    ext          v26.16b, v20.16b, v20.16b, #8
    pmull        v27.1q, v17.1d, v20.1d
    pmull2       v28.1q, v17.2d, v20.2d
    ext          v29.16b, v21.16b, v21.16b, #8
    zip1         v30.2d, v6.2d, v3.2d
    zip2         v31.2d, v6.2d, v3.2d
    pmull        v8.1q, v7.1d, v6.1d
    pmull        v9.1q, v16.1d, v3.1d
    pmull2       v7.1q, v7.2d, v6.2d
    pmull2       v16.1q, v16.2d, v3.2d
    eor          v17.16b, v17.16b, v25.16b
    eor          v20.16b, v20.16b, v26.16b
    eor          v23.16b, v23.16b, v27.16b
    eor          v19.16b, v19.16b, v28.16b
    eor          v25.16b, v21.16b, v29.16b
    eor          v26.16b, v30.16b, v31.16b
    eor          v6.16b, v6.16b, v3.16b
    eor          v27.16b, v8.16b, v9.16b
    eor          v16.16b, v7.16b, v16.16b
    pmull        v17.1q, v17.1d, v20.1d
    zip1         v20.2d, v4.2d, v23.2d
    zip2         v4.2d, v4.2d, v23.2d
    zip1         v23.2d, v0.2d, v19.2d
    zip2         v0.2d, v0.2d, v19.2d
    ext          v19.16b, v26.16b, v26.16b, #8
    pmull        v28.1q, v22.1d, v6.1d
    pmull2       v22.1q, v22.2d, v6.2d
    pmull        v29.1q, v21.1d, v26.1d
    pmull2       v21.1q, v21.2d, v26.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v1.16b, v1.16b, v17.16b
    eor          v4.16b, v4.16b, v23.16b
    eor          v0.16b, v20.16b, v0.16b
    eor          v17.16b, v26.16b, v19.16b
    eor          v19.16b, v8.16b, v28.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v21.16b, v29.16b, v21.16b
    ushr         v22.2d, v31.2d, #10
    shl          v23.2d, v30.2d, #54
    add          v26.2d, v22.2d, v22.2d
    eor          v23.16b, v30.16b, v23.16b
    eor          v23.16b, v23.16b, v26.16b
    shl          v26.2d, v31.2d, #54
    ushr         v28.2d, v30.2d, #10
    eor          v26.16b, v31.16b, v26.16b
    eor          v22.16b, v28.16b, v22.16b
    eor          v22.16b, v26.16b, v22.16b
    zip1         v26.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    pmull        v2.1q, v25.1d, v17.1d
    zip1         v17.2d, v27.2d, v19.2d
    zip2         v19.2d, v27.2d, v19.2d
    zip1         v25.2d, v16.2d, v7.2d
    zip2         v7.2d, v16.2d, v7.2d
    zip1         v16.2d, v3.2d, v6.2d
    zip2         v3.2d, v3.2d, v6.2d
    add          v6.2d, v7.2d, v7.2d
    eor          v4.16b, v4.16b, v1.16b
    eor          v1.16b, v26.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v29.16b, v2.16b
    eor          v2.16b, v19.16b, v25.16b
    eor          v6.16b, v17.16b, v6.16b
    eor          v7.16b, v23.16b, v16.16b
    eor          v3.16b, v22.16b, v3.16b
    add          v16.2d, v4.2d, v4.2d
    ushr         v4.2d, v4.2d, #63
    eor          v16.16b, v20.16b, v16.16b
    eor          v0.16b, v0.16b, v4.16b
    eor          v4.16b, v16.16b, v7.16b
    eor          v0.16b, v0.16b, v3.16b
    // 24: d = (B*z + x)^2
    ushr         v3.2d, v31.2d, #37
    shl          v7.2d, v30.2d, #27
    add          v16.2d, v3.2d, v3.2d
    eor          v7.16b, v30.16b, v7.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v5.16b, v7.16b, v5.16b
    shl          v7.2d, v31.2d, #27
    ushr         v16.2d, v30.2d, #37
    eor          v7.16b, v31.16b, v7.16b
    eor          v3.16b, v16.16b, v3.16b
    eor          v3.16b, v7.16b, v3.16b
    eor          v3.16b, v3.16b, v24.16b
    ushr         v7.2d, v3.2d, #32
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v16.2d, v0.2d, #32
    eor          v3.16b, v3.16b, v7.16b                     // 24
    eor          v0.16b, v0.16b, v16.16b
    shl          v7.2d, v3.2d, #32                          // 24
    shl          v16.2d, v0.2d, #32
    eor          v5.16b, v5.16b, v7.16b                     // 24
    eor          v4.16b, v4.16b, v16.16b
    zip1         v7.2d, v21.2d, v1.2d                       // 23
    zip2         v1.2d, v21.2d, v1.2d                       // 23
    // 24: d = (B*z + x)^2
    pmull        v16.1q, v5.1d, v5.1d
    pmull        v19.1q, v3.1d, v3.1d
    pmull2       v5.1q, v5.2d, v5.2d
    pmull2       v3.1q, v3.2d, v3.2d
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    pmull        v20.1q, v4.1d, v4.1d
    pmull        v21.1q, v0.1d, v0.1d
    pmull2       v4.1q, v4.2d, v4.2d
    pmull2       v0.1q, v0.2d, v0.2d
    add          v19.2d, v19.2d, v19.2d                     // 24
    eor          v2.16b, v2.16b, v1.16b                     // 23
    eor          v1.16b, v7.16b, v1.16b                     // 23
    eor          v1.16b, v6.16b, v1.16b                     // 23
    eor          v6.16b, v16.16b, v19.16b                   // 24
    // 23: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v7.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v7.16b, v17.16b, v7.16b
    eor          v1.16b, v1.16b, v2.16b
    add          v2.2d, v3.2d, v3.2d                        // 24
    add          v3.2d, v21.2d, v21.2d                      // 25
    eor          v2.16b, v5.16b, v2.16b                     // 24
    eor          v5.16b, v6.16b, v2.16b                     // 24
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v3.16b, v20.16b, v3.16b
    add          v0.2d, v0.2d, v0.2d
    ushr         v6.2d, v1.2d, #32
    eor          v0.16b, v4.16b, v0.16b
    eor          v3.16b, v3.16b, v0.16b
    eor          v4.16b, v1.16b, v6.16b
    shl          v6.2d, v4.2d, #32
    pmull        v16.1q, v4.1d, v4.1d
    pmull2       v4.1q, v4.2d, v4.2d
    zip1         v17.2d, v7.2d, v1.2d
    zip2         v1.2d, v7.2d, v1.2d
    zip1         v19.2d, v5.2d, v2.2d
    zip2         v20.2d, v5.2d, v2.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v6.16b, v7.16b, v6.16b
    eor          v7.16b, v17.16b, v1.16b
    eor          v21.16b, v3.16b, v7.16b
    eor          v17.16b, v0.16b, v17.16b
    eor          v1.16b, v1.16b, v5.16b
    eor          v2.16b, v7.16b, v2.16b
    eor          v1.16b, v3.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v2.16b, v21.16b, v17.16b
    eor          v3.16b, v1.16b, v0.16b
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    add          v4.2d, v4.2d, v4.2d
    ushr         v5.2d, v20.2d, #32
    pmull        v7.1q, v6.1d, v6.1d
    pmull2       v6.1q, v6.2d, v6.2d
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v22.2d, v21.2d, v17.2d
    zip2         v23.2d, v21.2d, v17.2d
    zip1         v24.2d, v1.2d, v0.2d
    zip2         v25.2d, v1.2d, v0.2d
    pmull        v26.1q, v21.1d, v1.1d
    pmull        v27.1q, v17.1d, v0.1d
    pmull        v28.1q, v2.1d, v3.1d
    pmull2       v1.1q, v21.2d, v1.2d
    pmull2       v0.1q, v17.2d, v0.2d
    pmull2       v2.1q, v2.2d, v3.2d
    // 25: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v3.16b, v7.16b, v16.16b
    eor          v4.16b, v6.16b, v4.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v5.16b, v20.16b, v5.16b
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v6.16b, v22.16b, v23.16b
    eor          v7.16b, v24.16b, v25.16b
    eor          v16.16b, v26.16b, v27.16b
    eor          v17.16b, v26.16b, v28.16b
    eor          v0.16b, v1.16b, v0.16b
    eor          v1.16b, v1.16b, v2.16b
    shl          v2.2d, v5.2d, #32                          // 25
    pmull        v20.1q, v5.1d, v5.1d                       // 25
    pmull2       v5.1q, v5.2d, v5.2d                        // 25
    ext          v21.16b, v6.16b, v6.16b, #8
    ext          v22.16b, v7.16b, v7.16b, #8
    pmull        v23.1q, v6.1d, v7.1d
    pmull2       v24.1q, v6.2d, v7.2d
    zip1         v25.2d, v16.2d, v17.2d
    zip2         v16.2d, v16.2d, v17.2d
    zip1         v17.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip1         v1.2d, v3.2d, v4.2d
    zip2         v26.2d, v3.2d, v4.2d
    add          v20.2d, v20.2d, v20.2d                     // 25
    eor          v2.16b, v19.16b, v2.16b                    // 25
    eor          v6.16b, v6.16b, v21.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v19.16b, v23.16b, v24.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v17.16b, v1.16b, v26.16b
    eor          v21.16b, v3.16b, v4.16b
    add          v5.2d, v5.2d, v5.2d                        // 25
    add          v0.2d, v0.2d, v0.2d
    pmull        v22.1q, v2.1d, v2.1d                       // 25
    pmull2       v2.1q, v2.2d, v2.2d                        // 25
    pmull        v6.1q, v6.1d, v7.1d
    ext          v7.16b, v17.16b, v17.16b, #8
    eor          v20.16b, v22.16b, v20.16b                  // 25
    eor          v2.16b, v2.16b, v5.16b                     // 25
    eor          v5.16b, v20.16b, v2.16b                    // 25
    eor          v6.16b, v23.16b, v6.16b
    eor          v0.16b, v25.16b, v0.16b
    eor          v20.16b, v5.16b, v2.16b
    eor          v7.16b, v17.16b, v7.16b
    zip1         v22.2d, v19.2d, v6.2d
    zip2         v6.2d, v19.2d, v6.2d
    zip1         v19.2d, v5.2d, v2.2d
    zip2         v23.2d, v5.2d, v2.2d
    pmull        v24.1q, v5.1d, v3.1d
    pmull        v27.1q, v2.1d, v4.1d
    pmull        v28.1q, v20.1d, v21.1d
    pmull2       v3.1q, v5.2d, v3.2d
    pmull2       v2.1q, v2.2d, v4.2d
    pmull2       v5.1q, v20.2d, v21.2d
    eor          v16.16b, v16.16b, v6.16b
    eor          v6.16b, v22.16b, v6.16b
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v19.16b, v23.16b
    eor          v20.16b, v24.16b, v27.16b
    eor          v22.16b, v24.16b, v28.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v3.16b, v3.16b, v5.16b
    add          v5.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v5.16b, v25.16b, v5.16b
    eor          v0.16b, v0.16b, v16.16b
    ushr         v16.2d, v26.2d, #10
    shl          v24.2d, v1.2d, #54
    add          v25.2d, v16.2d, v16.2d
    eor          v24.16b, v1.16b, v24.16b
    eor          v24.16b, v24.16b, v25.16b
    shl          v25.2d, v26.2d, #54
    ushr         v27.2d, v1.2d, #10
    eor          v25.16b, v26.16b, v25.16b
    eor          v16.16b, v27.16b, v16.16b
    eor          v16.16b, v25.16b, v16.16b
    // 27: d = (B*z + x)^2
    ushr         v25.2d, v26.2d, #37
    shl          v27.2d, v1.2d, #27
    add          v28.2d, v25.2d, v25.2d
    eor          v27.16b, v1.16b, v27.16b
    eor          v27.16b, v27.16b, v28.16b
    shl          v28.2d, v26.2d, #27
    ushr         v1.2d, v1.2d, #37
    eor          v26.16b, v26.16b, v28.16b
    eor          v1.16b, v1.16b, v25.16b
    eor          v1.16b, v26.16b, v1.16b
    eor          v19.16b, v27.16b, v19.16b
    eor          v1.16b, v1.16b, v23.16b
    ushr         v23.2d, v1.2d, #32
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v25.16b, v6.16b, v6.16b, #8
    pmull        v26.1q, v6.1d, v17.1d
    pmull2       v17.1q, v6.2d, v17.2d
    zip1         v27.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    zip1         v22.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    zip1         v3.2d, v4.2d, v21.2d
    zip2         v4.2d, v4.2d, v21.2d
    add          v2.2d, v2.2d, v2.2d
    eor          v6.16b, v6.16b, v25.16b
    eor          v17.16b, v26.16b, v17.16b
    eor          v20.16b, v20.16b, v22.16b
    eor          v2.16b, v27.16b, v2.16b
    eor          v3.16b, v24.16b, v3.16b
    eor          v4.16b, v16.16b, v4.16b
    eor          v3.16b, v5.16b, v3.16b
    eor          v0.16b, v0.16b, v4.16b
    eor          v1.16b, v1.16b, v23.16b                    // 27
    shl          v4.2d, v1.2d, #32                          // 27
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v5.2d, v0.2d, #32
    eor          v4.16b, v19.16b, v4.16b                    // 27
    eor          v0.16b, v0.16b, v5.16b
    shl          v5.2d, v0.2d, #32
    pmull        v6.1q, v6.1d, v7.1d                        // 26
    // 27: d = (B*z + x)^2
    pmull        v7.1q, v4.1d, v4.1d
    pmull        v16.1q, v1.1d, v1.1d
    pmull2       v4.1q, v4.2d, v4.2d
    pmull2       v1.1q, v1.2d, v1.2d
    pmull        v19.1q, v0.1d, v0.1d                       // 28
    pmull2       v0.1q, v0.2d, v0.2d                        // 28
    add          v16.2d, v16.2d, v16.2d
    eor          v6.16b, v26.16b, v6.16b                    // 26
    eor          v7.16b, v7.16b, v16.16b
    eor          v3.16b, v3.16b, v5.16b                     // 28
    add          v1.2d, v1.2d, v1.2d
    add          v5.2d, v19.2d, v19.2d                      // 28
    eor          v1.16b, v4.16b, v1.16b
    eor          v4.16b, v7.16b, v1.16b
    add          v0.2d, v0.2d, v0.2d                        // 28
    zip1         v7.2d, v17.2d, v6.2d                       // 26
    zip2         v6.2d, v17.2d, v6.2d                       // 26
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    pmull        v16.1q, v3.1d, v3.1d
    pmull2       v3.1q, v3.2d, v3.2d
    zip1         v17.2d, v4.2d, v1.2d
    zip2         v19.2d, v4.2d, v1.2d
    eor          v20.16b, v20.16b, v6.16b                   // 26
    eor          v6.16b, v7.16b, v6.16b                     // 26
    eor          v2.16b, v2.16b, v6.16b                     // 26
    eor          v5.16b, v16.16b, v5.16b
    eor          v0.16b, v3.16b, v0.16b
    eor          v3.16b, v5.16b, v0.16b
    // 26: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v5.2d, v20.2d, v20.2d
    ushr         v6.2d, v20.2d, #63
    eor          v5.16b, v27.16b, v5.16b
    eor          v2.16b, v2.16b, v6.16b
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v6.2d, v2.2d, #32
    ushr         v7.2d, v19.2d, #32
    eor          v6.16b, v2.16b, v6.16b
    eor          v7.16b, v19.16b, v7.16b
    shl          v16.2d, v6.2d, #32
    shl          v19.2d, v7.2d, #32
    eor          v16.16b, v5.16b, v16.16b
    eor          v17.16b, v17.16b, v19.16b
    pmull        v19.1q, v16.1d, v16.1d
    pmull        v20.1q, v6.1d, v6.1d
    pmull2       v16.1q, v16.2d, v16.2d
    pmull2       v6.1q, v6.2d, v6.2d
    zip1         v21.2d, v5.2d, v2.2d
    zip2         v2.2d, v5.2d, v2.2d
    pmull        v5.1q, v17.1d, v17.1d
    pmull        v22.1q, v7.1d, v7.1d
    pmull2       v17.1q, v17.2d, v17.2d
    pmull2       v7.1q, v7.2d, v7.2d
    add          v20.2d, v20.2d, v20.2d
    eor          v23.16b, v21.16b, v2.16b
    eor          v19.16b, v19.16b, v20.16b
    eor          v20.16b, v3.16b, v23.16b
    eor          v21.16b, v0.16b, v21.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v1.16b, v23.16b, v1.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v0.16b, v0.16b, v1.16b
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v1.16b, v20.16b, v21.16b
    eor          v3.16b, v2.16b, v0.16b
    // 28: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    add          v4.2d, v6.2d, v6.2d
    add          v6.2d, v22.2d, v22.2d
    eor          v4.16b, v16.16b, v4.16b
    eor          v16.16b, v19.16b, v4.16b
    eor          v5.16b, v5.16b, v6.16b
    add          v6.2d, v7.2d, v7.2d
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v7.2d, v20.2d, v21.2d
    zip2         v19.2d, v20.2d, v21.2d
    zip1         v22.2d, v2.2d, v0.2d
    zip2         v23.2d, v2.2d, v0.2d
    pmull        v24.1q, v20.1d, v2.1d
    pmull        v25.1q, v21.1d, v0.1d
    pmull        v26.1q, v1.1d, v3.1d
    pmull2       v2.1q, v20.2d, v2.2d
    pmull2       v0.1q, v21.2d, v0.2d
    pmull2       v1.1q, v1.2d, v3.2d
    eor          v3.16b, v17.16b, v6.16b                    // 28
    eor          v5.16b, v5.16b, v3.16b                     // 28
    eor          v6.16b, v7.16b, v19.16b
    eor          v7.16b, v22.16b, v23.16b
    eor          v17.16b, v24.16b, v25.16b
    eor          v19.16b, v24.16b, v26.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v1.16b, v2.16b, v1.16b
    eor          v2.16b, v5.16b, v3.16b
    ext          v20.16b, v6.16b, v6.16b, #8
    ext          v21.16b, v7.16b, v7.16b, #8
    pmull        v22.1q, v6.1d, v7.1d
    pmull2       v23.1q, v6.2d, v7.2d
    zip1         v24.2d, v17.2d, v19.2d
    zip2         v17.2d, v17.2d, v19.2d
    zip1         v19.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip1         v1.2d, v5.2d, v3.2d
    zip2         v25.2d, v5.2d, v3.2d
    zip1         v26.2d, v16.2d, v4.2d
    zip2         v27.2d, v16.2d, v4.2d
    pmull        v28.1q, v5.1d, v16.1d
    pmull        v29.1q, v3.1d, v4.1d
    pmull2       v5.1q, v5.2d, v16.2d
    pmull2       v3.1q, v3.2d, v4.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v6.16b, v6.16b, v20.16b
    eor          v7.16b, v7.16b, v21.16b
    eor          v20.16b, v22.16b, v23.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v0.16b, v24.16b, v0.16b
    eor          v19.16b, v1.16b, v25.16b
    eor          v21.16b, v26.16b, v27.16b
    eor          v16.16b, v16.16b, v4.16b
    eor          v23.16b, v28.16b, v29.16b
    eor          v3.16b, v5.16b, v3.16b
    pmull        v6.1q, v6.1d, v7.1d
    ext          v7.16b, v19.16b, v19.16b, #8
    ext          v29.16b, v21.16b, v21.16b, #8
    pmull        v30.1q, v2.1d, v16.1d
    pmull2       v2.1q, v2.2d, v16.2d
    pmull        v31.1q, v19.1d, v21.1d
    pmull2       v8.1q, v19.2d, v21.2d
    eor          v6.16b, v22.16b, v6.16b
    eor          v7.16b, v19.16b, v7.16b
    eor          v19.16b, v21.16b, v29.16b
    eor          v21.16b, v28.16b, v30.16b
    eor          v2.16b, v5.16b, v2.16b
    eor          v5.16b, v31.16b, v8.16b
    ushr         v22.2d, v27.2d, #10
    shl          v28.2d, v26.2d, #54
    add          v29.2d, v22.2d, v22.2d
    eor          v28.16b, v26.16b, v28.16b
    eor          v28.16b, v28.16b, v29.16b
    shl          v29.2d, v27.2d, #54
    ushr         v30.2d, v26.2d, #10
    eor          v29.16b, v27.16b, v29.16b
    eor          v22.16b, v30.16b, v22.16b
    eor          v22.16b, v29.16b, v22.16b
    zip1         v29.2d, v20.2d, v6.2d
    zip2         v6.2d, v20.2d, v6.2d
    pmull        v7.1q, v7.1d, v19.1d
    zip1         v19.2d, v23.2d, v21.2d
    zip2         v20.2d, v23.2d, v21.2d
    zip1         v21.2d, v3.2d, v2.2d
    zip2         v2.2d, v3.2d, v2.2d
    zip1         v3.2d, v4.2d, v16.2d
    zip2         v4.2d, v4.2d, v16.2d
    add          v2.2d, v2.2d, v2.2d
    eor          v16.16b, v17.16b, v6.16b
    eor          v6.16b, v29.16b, v6.16b
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v31.16b, v7.16b
    eor          v7.16b, v20.16b, v21.16b
    eor          v2.16b, v19.16b, v2.16b
    eor          v3.16b, v28.16b, v3.16b
    eor          v4.16b, v22.16b, v4.16b
    add          v17.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v17.16b, v24.16b, v17.16b
    eor          v0.16b, v0.16b, v16.16b
    eor          v3.16b, v17.16b, v3.16b
    eor          v0.16b, v0.16b, v4.16b
    // 30: d = (B*z + x)^2
    ushr         v4.2d, v27.2d, #37
    shl          v16.2d, v26.2d, #27
    add          v17.2d, v4.2d, v4.2d
    eor          v16.16b, v26.16b, v16.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v1.16b, v16.16b, v1.16b
    shl          v16.2d, v27.2d, #27
    ushr         v17.2d, v26.2d, #37
    eor          v16.16b, v27.16b, v16.16b
    eor          v4.16b, v17.16b, v4.16b
    eor          v4.16b, v16.16b, v4.16b
    eor          v4.16b, v4.16b, v25.16b
    ushr         v16.2d, v4.2d, #32
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v17.2d, v0.2d, #32
    eor          v4.16b, v4.16b, v16.16b                    // 30
    eor          v0.16b, v0.16b, v17.16b
    shl          v16.2d, v4.2d, #32                         // 30
    shl          v17.2d, v0.2d, #32
    eor          v1.16b, v1.16b, v16.16b                    // 30
    eor          v3.16b, v3.16b, v17.16b
    zip1         v16.2d, v5.2d, v6.2d                       // 29
    zip2         v5.2d, v5.2d, v6.2d                        // 29
    // 30: d = (B*z + x)^2
    pmull        v6.1q, v1.1d, v1.1d
    pmull        v17.1q, v4.1d, v4.1d
    pmull2       v1.1q, v1.2d, v1.2d
    pmull2       v4.1q, v4.2d, v4.2d
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    pmull        v20.1q, v3.1d, v3.1d
    pmull        v21.1q, v0.1d, v0.1d
    pmull2       v3.1q, v3.2d, v3.2d
    pmull2       v0.1q, v0.2d, v0.2d
    add          v17.2d, v17.2d, v17.2d                     // 30
    eor          v7.16b, v7.16b, v5.16b                     // 29
    eor          v5.16b, v16.16b, v5.16b                    // 29
    eor          v2.16b, v2.16b, v5.16b                     // 29
    eor          v5.16b, v6.16b, v17.16b                    // 30
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v6.2d, v7.2d, v7.2d
    ushr         v7.2d, v7.2d, #63
    eor          v6.16b, v19.16b, v6.16b
    eor          v2.16b, v2.16b, v7.16b
    add          v4.2d, v4.2d, v4.2d                        // 30
    add          v7.2d, v21.2d, v21.2d                      // 31
    eor          v1.16b, v1.16b, v4.16b                     // 30
    eor          v4.16b, v5.16b, v1.16b                     // 30
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v5.16b, v20.16b, v7.16b
    add          v0.2d, v0.2d, v0.2d
    ushr         v7.2d, v2.2d, #32
    eor          v0.16b, v3.16b, v0.16b
    eor          v3.16b, v5.16b, v0.16b
    eor          v5.16b, v2.16b, v7.16b
    shl          v7.2d, v5.2d, #32
    pmull        v16.1q, v5.1d, v5.1d
    pmull2       v5.1q, v5.2d, v5.2d
    zip1         v17.2d, v6.2d, v2.2d
    zip2         v2.2d, v6.2d, v2.2d
    zip1         v19.2d, v4.2d, v1.2d
    zip2         v20.2d, v4.2d, v1.2d
    add          v16.2d, v16.2d, v16.2d
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v17.16b, v2.16b
    eor          v21.16b, v3.16b, v7.16b
    eor          v17.16b, v0.16b, v17.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v1.16b, v7.16b, v1.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v5.2d, v5.2d
    ushr         v3.2d, v20.2d, #32
    pmull        v4.1q, v6.1d, v6.1d
    pmull2       v5.1q, v6.2d, v6.2d
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v6.2d, v21.2d, v17.2d
    zip2         v7.2d, v21.2d, v17.2d
    zip1         v22.2d, v2.2d, v0.2d
    zip2         v23.2d, v2.2d, v0.2d
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v4.16b, v4.16b, v16.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v4.16b, v4.16b, v1.16b
    eor          v3.16b, v20.16b, v3.16b
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v5.16b, v6.16b, v7.16b
    eor          v6.16b, v21.16b, v17.16b
    eor          v7.16b, v22.16b, v23.16b
    eor          v16.16b, v2.16b, v0.16b
    shl          v20.2d, v3.2d, #32                         // 31
    pmull        v22.1q, v3.1d, v3.1d                       // 31
    pmull2       v3.1q, v3.2d, v3.2d                        // 31
    // 33: bz = B*z
    zip1         v23.2d, v4.2d, v1.2d
    zip2         v24.2d, v4.2d, v1.2d
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v25.16b, v5.16b, v5.16b, #8
    ext          v26.16b, v7.16b, v7.16b, #8
    pmull        v27.1q, v21.1d, v2.1d
    pmull        v28.1q, v17.1d, v0.1d
    pmull        v29.1q, v6.1d, v16.1d
    pmull2       v2.1q, v21.2d, v2.2d
    pmull2       v0.1q, v17.2d, v0.2d
    pmull2       v6.1q, v6.2d, v16.2d
    pmull        v16.1q, v5.1d, v7.1d
    pmull2       v17.1q, v5.2d, v7.2d
    add          v21.2d, v22.2d, v22.2d                     // 31
    eor          v19.16b, v19.16b, v20.16b                  // 31
    eor          v5.16b, v5.16b, v25.16b
    eor          v7.16b, v7.16b, v26.16b
    eor          v20.16b, v27.16b, v28.16b
    eor          v22.16b, v27.16b, v29.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v2.16b, v2.16b, v6.16b
    eor          v6.16b, v16.16b, v17.16b
    add          v3.2d, v3.2d, v3.2d                        // 31
    // 33: bz = B*z
    ushr         v17.2d, v24.2d, #37
    shl          v25.2d, v23.2d, #27
    add          v26.2d, v17.2d, v17.2d
    eor          v25.16b, v23.16b, v25.16b
    eor          v25.16b, v25.16b, v26.16b
    shl          v26.2d, v24.2d, #27
    ushr         v27.2d, v23.2d, #37
    eor          v26.16b, v24.16b, v26.16b
    eor          v17.16b, v27.16b, v17.16b
    eor          v17.16b, v26.16b, v17.16b
    eor          v26.16b, v25.16b, v17.16b                  // 32
    pmull        v27.1q, v19.1d, v19.1d                     // 31
    pmull2       v19.1q, v19.2d, v19.2d                     // 31
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    pmull        v5.1q, v5.1d, v7.1d
    zip1         v7.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    zip1         v22.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    zip1         v2.2d, v25.2d, v17.2d
    zip2         v28.2d, v25.2d, v17.2d
    ext          v29.16b, v26.16b, v26.16b, #8
    add          v0.2d, v0.2d, v0.2d
    eor          v21.16b, v27.16b, v21.16b                  // 31
    eor          v3.16b, v19.16b, v3.16b                    // 31
    eor          v19.16b, v21.16b, v3.16b                   // 31
    eor          v5.16b, v16.16b, v5.16b
    eor          v16.16b, v20.16b, v22.16b
    eor          v0.16b, v7.16b, v0.16b
    eor          v20.16b, v19.16b, v3.16b
    eor          v21.16b, v26.16b, v29.16b
    eor          v22.16b, v2.16b, v28.16b
    zip1         v27.2d, v6.2d, v5.2d
    zip2         v5.2d, v6.2d, v5.2d
    zip1         v6.2d, v19.2d, v3.2d
    zip2         v29.2d, v19.2d, v3.2d
    pmull        v30.1q, v19.1d, v2.1d
    pmull        v31.1q, v3.1d, v28.1d
    pmull        v8.1q, v20.1d, v22.1d
    pmull2       v2.1q, v19.2d, v2.2d
    pmull2       v28.1q, v3.2d, v28.2d
    pmull2       v9.1q, v20.2d, v22.2d
    eor          v16.16b, v16.16b, v5.16b
    eor          v5.16b, v27.16b, v5.16b
    eor          v0.16b, v0.16b, v5.16b
    eor          v5.16b, v6.16b, v29.16b
    eor          v27.16b, v30.16b, v31.16b
    eor          v30.16b, v30.16b, v8.16b
    eor          v28.16b, v2.16b, v28.16b
    eor          v2.16b, v2.16b, v9.16b
    add          v31.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v7.16b, v7.16b, v31.16b
    eor          v0.16b, v0.16b, v16.16b
    ushr         v16.2d, v24.2d, #10
    shl          v31.2d, v23.2d, #54
    eor          v4.16b, v4.16b, v1.16b
    eor          v31.16b, v23.16b, v31.16b
    add          v8.2d, v16.2d, v16.2d
    shl          v9.2d, v24.2d, #54
    eor          v31.16b, v31.16b, v8.16b
    eor          v24.16b, v24.16b, v9.16b
    ushr         v23.2d, v23.2d, #10
    ext          v8.16b, v5.16b, v5.16b, #8
    pmull        v9.1q, v5.1d, v26.1d
    pmull2       v10.1q, v5.2d, v26.2d
    zip1         v11.2d, v27.2d, v30.2d
    zip2         v27.2d, v27.2d, v30.2d
    zip1         v30.2d, v28.2d, v2.2d
    zip2         v2.2d, v28.2d, v2.2d
    zip1         v28.2d, v1.2d, v4.2d
    zip2         v1.2d, v1.2d, v4.2d
    add          v2.2d, v2.2d, v2.2d
    eor          v4.16b, v5.16b, v8.16b
    eor          v8.16b, v9.16b, v10.16b
    eor          v27.16b, v27.16b, v30.16b
    eor          v2.16b, v11.16b, v2.16b
    eor          v16.16b, v23.16b, v16.16b
    eor          v16.16b, v24.16b, v16.16b
    eor          v23.16b, v31.16b, v28.16b
    eor          v1.16b, v16.16b, v1.16b
    eor          v7.16b, v7.16b, v23.16b
    eor          v0.16b, v0.16b, v1.16b
    // 34: extended.s = B*(w + x)^2
    eor          v1.16b, v7.16b, v6.16b
    eor          v0.16b, v0.16b, v29.16b
    ushr         v6.2d, v0.2d, #32
    pmull        v7.1q, v4.1d, v21.1d                       // 32
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v9.16b, v7.16b                     // 32
    shl          v7.2d, v0.2d, #32
    zip1         v16.2d, v8.2d, v6.2d                       // 32
    zip2         v6.2d, v8.2d, v6.2d                        // 32
    pmull        v21.1q, v0.1d, v0.1d
    pmull2       v0.1q, v0.2d, v0.2d
    // 35: the top digit
    dup          v23.4s, v15.s[3]
    // 36: the top digit
    dup          v24.4s, v14.s[3]
    add          v21.2d, v21.2d, v21.2d                     // 34
    eor          v27.16b, v27.16b, v6.16b                   // 32
    eor          v6.16b, v16.16b, v6.16b                    // 32
    eor          v2.16b, v2.16b, v6.16b                     // 32
    eor          v1.16b, v1.16b, v7.16b                     // 34
    ldr          q6, [x17]                                  // 35
    eor          v7.16b, v23.16b, v6.16b                    // 35
    eor          v6.16b, v24.16b, v6.16b
    // 32: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v16.2d, v27.2d, v27.2d
    ushr         v23.2d, v27.2d, #63
    eor          v16.16b, v11.16b, v16.16b
    eor          v2.16b, v2.16b, v23.16b
    add          v0.2d, v0.2d, v0.2d                        // 34
    sshr         v7.4s, v7.4s, #28                          // 35
    sshr         v6.4s, v6.4s, #28                          // 36
    // 37: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    abs          v23.4s, v7.4s
    abs          v24.4s, v6.4s
    pmull        v27.1q, v1.1d, v1.1d                       // 34
    pmull2       v1.1q, v1.2d, v1.2d                        // 34
    ldr          q28, [sp]
    ldr          q29, [sp, #16]
    ldr          q30, [sp, #32]
    ldr          q31, [sp, #48]
    ldr          q8, [sp, #64]
    ldr          q9, [sp, #80]
    eor          v21.16b, v27.16b, v21.16b                  // 34
    eor          v0.16b, v1.16b, v0.16b                     // 34
    eor          v1.16b, v21.16b, v0.16b                    // 34
    ldr          q21, [x17, #16]
    add          v23.4s, v23.4s, v21.4s
    add          v21.4s, v24.4s, v21.4s
    ldr          q24, [x17, #32]
    cmeq         v27.4s, v23.4s, v24.4s
    cmeq         v24.4s, v21.4s, v24.4s
    and          v10.16b, v28.16b, v27.16b
    and          v28.16b, v28.16b, v24.16b
    and          v11.16b, v29.16b, v27.16b
    and          v29.16b, v29.16b, v24.16b
    and          v12.16b, v30.16b, v27.16b
    and          v30.16b, v30.16b, v24.16b
    and          v27.16b, v31.16b, v27.16b
    and          v24.16b, v31.16b, v24.16b
    ldr          q31, [x17, #48]
    cmeq         v13.4s, v23.4s, v31.4s
    cmeq         v31.4s, v21.4s, v31.4s
    zip1         v18.2d, v1.2d, v0.2d                       // 34
    zip2         v0.2d, v1.2d, v0.2d                        // 34
    bit          v10.16b, v8.16b, v13.16b
    bit          v28.16b, v8.16b, v31.16b
    bit          v11.16b, v9.16b, v13.16b
    bit          v29.16b, v9.16b, v31.16b
    ldr          q1, [sp, #96]
    ushr         v8.2d, v0.2d, #37                          // 34
    shl          v9.2d, v18.2d, #27                         // 34
    bit          v12.16b, v1.16b, v13.16b
    bit          v30.16b, v1.16b, v31.16b
    // 34: extended.s = B*(w + x)^2
    eor          v1.16b, v18.16b, v9.16b
    add          v9.2d, v8.2d, v8.2d
    ushr         v18.2d, v18.2d, #37
    eor          v1.16b, v1.16b, v9.16b
    eor          v18.16b, v18.16b, v8.16b
    shl          v8.2d, v0.2d, #27
    eor          v0.16b, v0.16b, v8.16b
    eor          v0.16b, v0.16b, v18.16b
    // 37: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q18, [sp, #112]
    bsl          v13.16b, v18.16b, v27.16b
    bsl          v31.16b, v18.16b, v24.16b
    ldr          q18, [sp, #128]
    ldr          q24, [sp, #144]
    ldr          q27, [sp, #160]
    ldr          q8, [x17, #64]
    cmeq         v9.4s, v23.4s, v8.4s
    cmeq         v8.4s, v21.4s, v8.4s
    bit          v10.16b, v18.16b, v9.16b
    bit          v28.16b, v18.16b, v8.16b
    bit          v11.16b, v24.16b, v9.16b
    bit          v29.16b, v24.16b, v8.16b
    bit          v12.16b, v27.16b, v9.16b
    bit          v30.16b, v27.16b, v8.16b
    ldr          q18, [sp, #176]
    bsl          v9.16b, v18.16b, v13.16b
    bsl          v8.16b, v18.16b, v31.16b
    ldr          q18, [sp, #192]
    ldr          q24, [sp, #208]
    ldr          q27, [sp, #224]
    ldr          q31, [x17, #80]
    cmeq         v13.4s, v23.4s, v31.4s
    cmeq         v31.4s, v21.4s, v31.4s
    bit          v10.16b, v18.16b, v13.16b
    bit          v28.16b, v18.16b, v31.16b
    bit          v11.16b, v24.16b, v13.16b
    bit          v29.16b, v24.16b, v31.16b
    bit          v12.16b, v27.16b, v13.16b
    bit          v30.16b, v27.16b, v31.16b
    ldr          q18, [sp, #240]
    bsl          v13.16b, v18.16b, v9.16b
    bsl          v31.16b, v18.16b, v8.16b
    ldr          q18, [sp, #256]
    ldr          q24, [sp, #272]
    ldr          q27, [sp, #288]
    ldr          q8, [x17, #96]
    cmeq         v9.4s, v23.4s, v8.4s
    cmeq         v8.4s, v21.4s, v8.4s
    bit          v10.16b, v18.16b, v9.16b
    bit          v28.16b, v18.16b, v8.16b
    bit          v11.16b, v24.16b, v9.16b
    bit          v29.16b, v24.16b, v8.16b
    bit          v12.16b, v27.16b, v9.16b
    bit          v30.16b, v27.16b, v8.16b
    ldr          q18, [sp, #304]
    bsl          v9.16b, v18.16b, v13.16b
    bsl          v8.16b, v18.16b, v31.16b
    ldr          q18, [sp, #320]
    ldr          q24, [sp, #336]
    ldr          q27, [sp, #352]
    ldr          q31, [x17, #112]
    cmeq         v13.4s, v23.4s, v31.4s
    cmeq         v31.4s, v21.4s, v31.4s
    bit          v10.16b, v18.16b, v13.16b
    bit          v28.16b, v18.16b, v31.16b
    bit          v11.16b, v24.16b, v13.16b
    bit          v29.16b, v24.16b, v31.16b
    bit          v12.16b, v27.16b, v13.16b
    bit          v30.16b, v27.16b, v31.16b
    ldr          q18, [sp, #368]
    bsl          v13.16b, v18.16b, v9.16b
    bsl          v31.16b, v18.16b, v8.16b
    ldr          q18, [sp, #384]
    ldr          q24, [sp, #400]
    ldr          q27, [sp, #416]
    // 38: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v7.4s, v7.4s, #31
    // 37: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q8, [x17, #128]
    cmeq         v9.4s, v23.4s, v8.4s
    cmeq         v8.4s, v21.4s, v8.4s
    bit          v10.16b, v18.16b, v9.16b
    bit          v28.16b, v18.16b, v8.16b
    bit          v11.16b, v24.16b, v9.16b
    bit          v29.16b, v24.16b, v8.16b
    bit          v12.16b, v27.16b, v9.16b
    bit          v30.16b, v27.16b, v8.16b
    ldr          q18, [sp, #432]
    sshr         v6.4s, v6.4s, #31                          // 38
    bsl          v9.16b, v18.16b, v13.16b
    bsl          v8.16b, v18.16b, v31.16b
    ldr          q18, [sp, #448]
    ldr          q24, [sp, #464]
    ldr          q27, [sp, #480]
    ldr          q31, [x17, #144]
    cmeq         v13.4s, v23.4s, v31.4s
    cmeq         v31.4s, v21.4s, v31.4s
    sshr         v23.4s, v23.4s, #31                        // 38
    sshr         v21.4s, v21.4s, #31                        // 38
    bit          v10.16b, v18.16b, v13.16b
    bit          v28.16b, v18.16b, v31.16b
    bit          v11.16b, v24.16b, v13.16b
    bit          v29.16b, v24.16b, v31.16b
    bit          v12.16b, v27.16b, v13.16b
    bit          v30.16b, v27.16b, v31.16b
    ldr          q18, [sp, #496]
    bsl          v13.16b, v18.16b, v9.16b
    bsl          v31.16b, v18.16b, v8.16b
    // 39: xx = p.x*q.x
    zip1         v18.2d, v10.2d, v11.2d
    zip2         v24.2d, v10.2d, v11.2d
    pmull        v27.1q, v11.1d, v29.1d
    // 38: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    ldr          q8, [x17, #160]
    and          v23.16b, v23.16b, v8.16b
    eor          v23.16b, v12.16b, v23.16b
    and          v9.16b, v10.16b, v7.16b
    and          v7.16b, v11.16b, v7.16b
    eor          v23.16b, v23.16b, v9.16b
    eor          v7.16b, v13.16b, v7.16b
    and          v21.16b, v21.16b, v8.16b
    eor          v21.16b, v30.16b, v21.16b
    and          v30.16b, v28.16b, v6.16b
    and          v6.16b, v29.16b, v6.16b
    eor          v21.16b, v21.16b, v30.16b
    eor          v6.16b, v31.16b, v6.16b
    // 40: x = conj(p.x)
    eor          v28.16b, v28.16b, v29.16b
    // 41: entry.s = conj(p.s) + (u + 1)*x
    eor          v21.16b, v21.16b, v6.16b
    eor          v30.16b, v28.16b, v29.16b
    eor          v21.16b, v21.16b, v30.16b
    eor          v6.16b, v6.16b, v28.16b
    // 39: xx = p.x*q.x
    eor          v18.16b, v18.16b, v24.16b
    eor          v24.16b, v10.16b, v11.16b
    ext          v31.16b, v18.16b, v18.16b, #8
    zip1         v9.2d, v28.2d, v29.2d
    zip2         v12.2d, v28.2d, v29.2d
    eor          v31.16b, v18.16b, v31.16b
    eor          v9.16b, v9.16b, v12.16b
    ext          v12.16b, v9.16b, v9.16b, #8
    eor          v12.16b, v9.16b, v12.16b
    pmull        v13.1q, v10.1d, v28.1d
    str          q15, [sp, #512]                            // spill
    pmull        v15.1q, v24.1d, v30.1d
    pmull2       v24.1q, v24.2d, v30.2d
    pmull        v30.1q, v31.1d, v12.1d
    eor          v27.16b, v13.16b, v27.16b
    eor          v31.16b, v13.16b, v15.16b
    // 42: ss = p.s*q.s
    eor          v12.16b, v23.16b, v7.16b
    // 39: xx = p.x*q.x
    pmull2       v13.1q, v10.2d, v28.2d
    pmull2       v15.1q, v11.2d, v29.2d
    eor          v24.16b, v13.16b, v24.16b
    eor          v13.16b, v13.16b, v15.16b
    pmull        v15.1q, v18.1d, v9.1d
    pmull2       v18.1q, v18.2d, v9.2d
    eor          v30.16b, v15.16b, v30.16b
    eor          v18.16b, v15.16b, v18.16b
    zip1         v9.2d, v27.2d, v31.2d
    zip2         v27.2d, v27.2d, v31.2d
    zip1         v31.2d, v13.2d, v24.2d
    zip2         v24.2d, v13.2d, v24.2d
    zip1         v13.2d, v18.2d, v30.2d
    zip2         v18.2d, v18.2d, v30.2d
    add          v24.2d, v24.2d, v24.2d
    eor          v27.16b, v27.16b, v31.16b
    eor          v27.16b, v27.16b, v18.16b
    eor          v24.16b, v9.16b, v24.16b
    eor          v18.16b, v13.16b, v18.16b
    eor          v18.16b, v24.16b, v18.16b
    eor          v24.16b, v21.16b, v6.16b                   // 42
    add          v30.2d, v27.2d, v27.2d
    ushr         v27.2d, v27.2d, #63
    eor          v30.16b, v9.16b, v30.16b
    eor          v18.16b, v18.16b, v27.16b
    // 42: ss = p.s*q.s
    zip1         v27.2d, v23.2d, v7.2d
    zip2         v31.2d, v23.2d, v7.2d
    zip1         v9.2d, v21.2d, v6.2d
    eor          v27.16b, v27.16b, v31.16b
    ext          v31.16b, v27.16b, v27.16b, #8
    eor          v31.16b, v27.16b, v31.16b
    zip2         v13.2d, v21.2d, v6.2d
    eor          v9.16b, v9.16b, v13.16b
    ext          v13.16b, v9.16b, v9.16b, #8
    eor          v13.16b, v9.16b, v13.16b
    pmull        v15.1q, v23.1d, v21.1d
    str          q14, [sp, #528]                            // spill
    pmull        v14.1q, v7.1d, v6.1d
    str          q2, [sp, #544]                             // spill
    pmull        v2.1q, v12.1d, v24.1d
    pmull2       v24.1q, v12.2d, v24.2d
    pmull        v31.1q, v31.1d, v13.1d
    eor          v12.16b, v15.16b, v14.16b
    eor          v2.16b, v15.16b, v2.16b
    pmull2       v13.1q, v23.2d, v21.2d
    pmull2       v14.1q, v7.2d, v6.2d
    eor          v24.16b, v13.16b, v24.16b
    eor          v13.16b, v13.16b, v14.16b
    pmull        v14.1q, v27.1d, v9.1d
    pmull2       v27.1q, v27.2d, v9.2d
    eor          v31.16b, v14.16b, v31.16b
    eor          v27.16b, v14.16b, v27.16b
    zip1         v9.2d, v12.2d, v2.2d
    zip2         v2.2d, v12.2d, v2.2d
    zip1         v12.2d, v13.2d, v24.2d
    zip2         v24.2d, v13.2d, v24.2d
    zip1         v13.2d, v27.2d, v31.2d
    zip2         v27.2d, v27.2d, v31.2d
    add          v24.2d, v24.2d, v24.2d
    eor          v2.16b, v2.16b, v12.16b
    eor          v2.16b, v2.16b, v27.16b
    eor          v24.16b, v9.16b, v24.16b
    eor          v27.16b, v13.16b, v27.16b
    eor          v24.16b, v24.16b, v27.16b
    add          v27.2d, v2.2d, v2.2d
    // 43: d = (p.s + p.x)*(q.s + q.x)
    eor          v23.16b, v23.16b, v10.16b
    eor          v27.16b, v9.16b, v27.16b                   // 42
    eor          v7.16b, v7.16b, v11.16b
    eor          v21.16b, v21.16b, v28.16b
    eor          v6.16b, v6.16b, v29.16b
    ushr         v2.2d, v2.2d, #63                          // 42
    // 44: f = B*xx^2
    ushr         v28.2d, v18.2d, #32
    eor          v2.16b, v24.16b, v2.16b                    // 42
    eor          v24.16b, v18.16b, v28.16b
    eor          v28.16b, v23.16b, v7.16b                   // 43
    shl          v29.2d, v24.2d, #32
    pmull        v31.1q, v24.1d, v24.1d
    pmull2       v24.1q, v24.2d, v24.2d
    // 45: e = (u + 1)*xx
    zip1         v9.2d, v30.2d, v18.2d
    zip2         v18.2d, v30.2d, v18.2d
    zip1         v10.2d, v23.2d, v7.2d                      // 43
    zip2         v11.2d, v23.2d, v7.2d                      // 43
    add          v31.2d, v31.2d, v31.2d                     // 44
    eor          v29.16b, v30.16b, v29.16b                  // 44
    eor          v18.16b, v9.16b, v18.16b
    eor          v30.16b, v10.16b, v11.16b                  // 43
    eor          v10.16b, v21.16b, v6.16b                   // 43
    // 44: f = B*xx^2
    add          v24.2d, v24.2d, v24.2d
    pmull        v11.1q, v29.1d, v29.1d
    pmull2       v29.1q, v29.2d, v29.2d
    eor          v31.16b, v11.16b, v31.16b
    eor          v24.16b, v29.16b, v24.16b
    eor          v29.16b, v31.16b, v24.16b
    zip1         v31.2d, v29.2d, v24.2d
    zip2         v24.2d, v29.2d, v24.2d
    ext          v29.16b, v30.16b, v30.16b, #8              // 43
    zip1         v11.2d, v21.2d, v6.2d                      // 43
    ushr         v12.2d, v24.2d, #37
    eor          v29.16b, v30.16b, v29.16b                  // 43
    shl          v13.2d, v31.2d, #27
    eor          v13.16b, v31.16b, v13.16b
    add          v14.2d, v12.2d, v12.2d
    ushr         v31.2d, v31.2d, #37
    eor          v13.16b, v13.16b, v14.16b
    eor          v31.16b, v31.16b, v12.16b
    shl          v12.2d, v24.2d, #27
    eor          v24.16b, v24.16b, v12.16b
    eor          v24.16b, v24.16b, v31.16b
    // 43: d = (p.s + p.x)*(q.s + q.x)
    zip2         v31.2d, v21.2d, v6.2d
    eor          v31.16b, v11.16b, v31.16b
    ext          v11.16b, v31.16b, v31.16b, #8
    eor          v11.16b, v31.16b, v11.16b
    pmull        v12.1q, v23.1d, v21.1d
    pmull        v14.1q, v7.1d, v6.1d
    pmull        v15.1q, v28.1d, v10.1d
    pmull2       v21.1q, v23.2d, v21.2d
    pmull2       v6.1q, v7.2d, v6.2d
    pmull2       v7.1q, v28.2d, v10.2d
    pmull        v23.1q, v29.1d, v11.1d
    eor          v28.16b, v12.16b, v14.16b
    eor          v29.16b, v12.16b, v15.16b
    eor          v6.16b, v21.16b, v6.16b
    eor          v7.16b, v21.16b, v7.16b
    // 46: z = f + B
    eor          v21.16b, v13.16b, v8.16b
    // 43: d = (p.s + p.x)*(q.s + q.x)
    pmull        v8.1q, v30.1d, v31.1d
    pmull2       v30.1q, v30.2d, v31.2d
    zip1         v31.2d, v28.2d, v29.2d
    zip2         v28.2d, v28.2d, v29.2d
    zip1         v29.2d, v6.2d, v7.2d
    zip2         v6.2d, v6.2d, v7.2d
    // 47: extended.s = (d + e)*f + B*(ss + e)
    zip1         v7.2d, v18.2d, v9.2d
    zip2         v18.2d, v18.2d, v9.2d
    zip1         v9.2d, v13.2d, v24.2d
    // 43: d = (p.s + p.x)*(q.s + q.x)
    add          v6.2d, v6.2d, v6.2d
    eor          v30.16b, v8.16b, v30.16b
    eor          v23.16b, v8.16b, v23.16b
    eor          v28.16b, v28.16b, v29.16b
    eor          v6.16b, v31.16b, v6.16b
    eor          v29.16b, v13.16b, v24.16b                  // 47
    zip1         v8.2d, v30.2d, v23.2d
    zip2         v23.2d, v30.2d, v23.2d
    zip2         v30.2d, v13.2d, v24.2d                     // 47
    eor          v28.16b, v28.16b, v23.16b
    eor          v23.16b, v8.16b, v23.16b
    eor          v6.16b, v6.16b, v23.16b
    eor          v23.16b, v9.16b, v30.16b                   // 47
    add          v30.2d, v28.2d, v28.2d
    ushr         v28.2d, v28.2d, #63
    eor          v30.16b, v31.16b, v30.16b
    eor          v6.16b, v6.16b, v28.16b
    // 48: x = d + ss
    eor          v28.16b, v30.16b, v27.16b
    eor          v31.16b, v6.16b, v2.16b
    // 47: extended.s = (d + e)*f + B*(ss + e)
    eor          v30.16b, v30.16b, v7.16b
    eor          v6.16b, v6.16b, v18.16b
    eor          v8.16b, v30.16b, v6.16b
    zip1         v9.2d, v30.2d, v6.2d
    zip2         v10.2d, v30.2d, v6.2d
    eor          v9.16b, v9.16b, v10.16b
    ext          v10.16b, v9.16b, v9.16b, #8
    eor          v10.16b, v9.16b, v10.16b
    ext          v11.16b, v23.16b, v23.16b, #8
    eor          v11.16b, v23.16b, v11.16b
    eor          v7.16b, v27.16b, v7.16b
    eor          v2.16b, v2.16b, v18.16b
    pmull        v18.1q, v30.1d, v13.1d
    pmull2       v27.1q, v30.2d, v13.2d
    pmull        v30.1q, v9.1d, v23.1d
    pmull2       v23.1q, v9.2d, v23.2d
    pmull        v9.1q, v10.1d, v11.1d
    pmull        v10.1q, v6.1d, v24.1d
    pmull2       v6.1q, v6.2d, v24.2d
    eor          v27.16b, v18.16b, v27.16b
    eor          v18.16b, v18.16b, v30.16b
    eor          v6.16b, v10.16b, v6.16b
    eor          v23.16b, v10.16b, v23.16b
    ushr         v30.2d, v2.2d, #37
    shl          v10.2d, v7.2d, #27
    pmull        v11.1q, v8.1d, v29.1d
    pmull2       v29.1q, v8.2d, v29.2d
    eor          v8.16b, v11.16b, v9.16b
    eor          v29.16b, v11.16b, v29.16b
    eor          v9.16b, v7.16b, v10.16b
    // 49: extended.t = x*z
    eor          v10.16b, v28.16b, v31.16b
    // 47: extended.s = (d + e)*f + B*(ss + e)
    ushr         v7.2d, v7.2d, #37
    zip1         v11.2d, v27.2d, v18.2d
    zip2         v18.2d, v27.2d, v18.2d
    zip1         v27.2d, v6.2d, v23.2d
    zip2         v6.2d, v6.2d, v23.2d
    zip1         v23.2d, v29.2d, v8.2d
    zip2         v29.2d, v29.2d, v8.2d
    add          v6.2d, v6.2d, v6.2d
    eor          v18.16b, v18.16b, v27.16b
    eor          v18.16b, v18.16b, v29.16b
    eor          v6.16b, v11.16b, v6.16b
    eor          v23.16b, v23.16b, v29.16b
    eor          v6.16b, v6.16b, v23.16b
    eor          v7.16b, v7.16b, v30.16b
    eor          v23.16b, v21.16b, v24.16b                  // 49
    add          v27.2d, v18.2d, v18.2d
    ushr         v18.2d, v18.2d, #63
    eor          v27.16b, v11.16b, v27.16b
    eor          v6.16b, v6.16b, v18.16b
    add          v18.2d, v30.2d, v30.2d
    shl          v29.2d, v2.2d, #27
    eor          v18.16b, v9.16b, v18.16b
    eor          v2.16b, v2.16b, v29.16b
    eor          v2.16b, v2.16b, v7.16b
    eor          v7.16b, v27.16b, v18.16b
    eor          v2.16b, v6.16b, v2.16b
    // 49: extended.t = x*z
    zip1         v6.2d, v28.2d, v31.2d
    zip2         v18.2d, v28.2d, v31.2d
    zip1         v27.2d, v21.2d, v24.2d
    zip2         v29.2d, v21.2d, v24.2d
    pmull        v30.1q, v28.1d, v21.1d
    pmull2       v21.1q, v28.2d, v21.2d
    pmull        v8.1q, v31.1d, v24.1d
    pmull2       v24.1q, v31.2d, v24.2d
    pmull        v9.1q, v10.1d, v23.1d
    eor          v6.16b, v6.16b, v18.16b
    eor          v18.16b, v27.16b, v29.16b
    eor          v21.16b, v30.16b, v21.16b
    eor          v24.16b, v8.16b, v24.16b
    ext          v11.16b, v6.16b, v6.16b, #8
    eor          v11.16b, v6.16b, v11.16b
    ext          v12.16b, v18.16b, v18.16b, #8
    eor          v12.16b, v18.16b, v12.16b
    pmull        v13.1q, v6.1d, v18.1d
    pmull        v12.1q, v11.1d, v12.1d
    eor          v30.16b, v30.16b, v13.16b
    eor          v12.16b, v9.16b, v12.16b
    pmull2       v13.1q, v6.2d, v18.2d
    eor          v8.16b, v8.16b, v13.16b
    pmull2       v13.1q, v10.2d, v23.2d
    eor          v9.16b, v9.16b, v13.16b
    zip1         v13.2d, v21.2d, v30.2d
    zip2         v21.2d, v21.2d, v30.2d
    zip1         v30.2d, v24.2d, v8.2d
    zip2         v24.2d, v24.2d, v8.2d
    zip1         v8.2d, v9.2d, v12.2d
    zip2         v9.2d, v9.2d, v12.2d
    add          v24.2d, v24.2d, v24.2d
    eor          v21.16b, v21.16b, v30.16b
    eor          v21.16b, v21.16b, v9.16b
    eor          v24.16b, v13.16b, v24.16b
    eor          v30.16b, v8.16b, v9.16b
    eor          v24.16b, v24.16b, v30.16b
    add          v30.2d, v21.2d, v21.2d
    ushr         v21.2d, v21.2d, #63
    eor          v30.16b, v13.16b, v30.16b
    eor          v21.16b, v24.16b, v21.16b
    // 50: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    ext          v24.16b, v22.16b, v22.16b, #8
    pmull        v8.1q, v25.1d, v28.1d
    pmull2       v25.1q, v25.2d, v28.2d
    pmull        v28.1q, v22.1d, v6.1d
    pmull2       v6.1q, v22.2d, v6.2d
    eor          v22.16b, v22.16b, v24.16b
    eor          v24.16b, v8.16b, v25.16b
    eor          v25.16b, v8.16b, v28.16b
    pmull        v28.1q, v17.1d, v31.1d
    pmull2       v17.1q, v17.2d, v31.2d
    pmull        v31.1q, v26.1d, v10.1d
    pmull2       v26.1q, v26.2d, v10.2d
    pmull        v22.1q, v22.1d, v11.1d
    zip1         v8.2d, v24.2d, v25.2d
    zip2         v24.2d, v24.2d, v25.2d
    ext          v25.16b, v23.16b, v23.16b, #8
    pmull        v9.1q, v19.1d, v27.1d
    pmull        v10.1q, v3.1d, v29.1d
    pmull2       v19.1q, v19.2d, v27.2d
    pmull        v27.1q, v20.1d, v18.1d
    pmull2       v3.1q, v3.2d, v29.2d
    pmull2       v18.1q, v20.2d, v18.2d
    pmull        v20.1q, v5.1d, v23.1d
    pmull2       v5.1q, v5.2d, v23.2d
    eor          v17.16b, v28.16b, v17.16b
    eor          v6.16b, v28.16b, v6.16b
    eor          v26.16b, v31.16b, v26.16b
    eor          v22.16b, v31.16b, v22.16b
    eor          v23.16b, v23.16b, v25.16b
    eor          v25.16b, v9.16b, v10.16b
    eor          v27.16b, v9.16b, v27.16b
    eor          v3.16b, v19.16b, v3.16b
    eor          v18.16b, v19.16b, v18.16b
    eor          v5.16b, v20.16b, v5.16b
    zip1         v19.2d, v17.2d, v6.2d
    zip2         v6.2d, v17.2d, v6.2d
    zip1         v17.2d, v26.2d, v22.2d
    zip2         v22.2d, v26.2d, v22.2d
    pmull        v4.1q, v4.1d, v23.1d
    zip1         v23.2d, v25.2d, v27.2d
    zip2         v25.2d, v25.2d, v27.2d
    zip1         v26.2d, v3.2d, v18.2d
    zip2         v3.2d, v3.2d, v18.2d
    add          v6.2d, v6.2d, v6.2d
    eor          v18.16b, v24.16b, v19.16b
    eor          v18.16b, v18.16b, v22.16b
    eor          v6.16b, v8.16b, v6.16b
    eor          v17.16b, v17.16b, v22.16b
    eor          v6.16b, v6.16b, v17.16b
    eor          v4.16b, v20.16b, v4.16b
    eor          v17.16b, v25.16b, v26.16b
    add          v19.2d, v18.2d, v18.2d
    ushr         v18.2d, v18.2d, #63
    eor          v19.16b, v8.16b, v19.16b
    eor          v6.16b, v6.16b, v18.16b
    add          v3.2d, v3.2d, v3.2d
    ushr         v18.2d, v6.2d, #32
    eor          v3.16b, v23.16b, v3.16b
    eor          v6.16b, v6.16b, v18.16b
    shl          v18.2d, v6.2d, #32
    zip1         v20.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    pmull        v5.1q, v6.1d, v6.1d
    pmull2       v6.1q, v6.2d, v6.2d
    eor          v17.16b, v17.16b, v4.16b
    eor          v4.16b, v20.16b, v4.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v4.16b, v19.16b, v18.16b
    add          v18.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v18.16b, v23.16b, v18.16b
    eor          v3.16b, v3.16b, v17.16b
    add          v5.2d, v5.2d, v5.2d
    add          v6.2d, v6.2d, v6.2d
    ushr         v17.2d, v3.2d, #32
    pmull        v19.1q, v4.1d, v4.1d
    pmull2       v4.1q, v4.2d, v4.2d
    eor          v5.16b, v19.16b, v5.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v5.16b, v5.16b, v4.16b
    eor          v3.16b, v3.16b, v17.16b
    shl          v6.2d, v3.2d, #32
    zip1         v17.2d, v5.2d, v4.2d
    zip2         v4.2d, v5.2d, v4.2d
    pmull        v5.1q, v3.1d, v3.1d
    pmull2       v3.1q, v3.2d, v3.2d
    ushr         v19.2d, v4.2d, #37
    eor          v6.16b, v18.16b, v6.16b
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    eor          v18.16b, v1.16b, v16.16b
    ldr          q20, [sp, #544]                            // reload
    eor          v22.16b, v0.16b, v20.16b
    eor          v23.16b, v7.16b, v30.16b
    eor          v24.16b, v2.16b, v21.16b
    // 50: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    shl          v25.2d, v17.2d, #27
    add          v26.2d, v19.2d, v19.2d
    eor          v25.16b, v17.16b, v25.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v26.16b, v1.16b, v0.16b                    // 51
    shl          v27.2d, v4.2d, #27
    ushr         v17.2d, v17.2d, #37
    eor          v4.16b, v4.16b, v27.16b
    eor          v17.16b, v17.16b, v19.16b
    eor          v4.16b, v4.16b, v17.16b
    eor          v17.16b, v7.16b, v2.16b                    // 51
    add          v5.2d, v5.2d, v5.2d
    add          v3.2d, v3.2d, v3.2d
    pmull        v19.1q, v6.1d, v6.1d
    pmull2       v6.1q, v6.2d, v6.2d
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    zip1         v27.2d, v1.2d, v0.2d
    zip2         v28.2d, v1.2d, v0.2d
    zip1         v29.2d, v7.2d, v2.2d
    zip2         v31.2d, v7.2d, v2.2d
    pmull        v8.1q, v1.1d, v7.1d
    pmull2       v1.1q, v1.2d, v7.2d
    pmull        v7.1q, v0.1d, v2.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull        v2.1q, v26.1d, v17.1d
    pmull2       v17.1q, v26.2d, v17.2d
    eor          v5.16b, v19.16b, v5.16b                    // 50
    eor          v3.16b, v6.16b, v3.16b                     // 50
    eor          v5.16b, v5.16b, v3.16b                     // 50
    eor          v6.16b, v27.16b, v28.16b
    eor          v19.16b, v29.16b, v31.16b
    eor          v1.16b, v8.16b, v1.16b
    eor          v0.16b, v7.16b, v0.16b
    eor          v17.16b, v2.16b, v17.16b
    zip1         v26.2d, v5.2d, v3.2d                       // 50
    zip2         v3.2d, v5.2d, v3.2d                        // 50
    ext          v5.16b, v6.16b, v6.16b, #8
    ext          v27.16b, v19.16b, v19.16b, #8
    pmull        v28.1q, v6.1d, v19.1d
    pmull2       v29.1q, v6.2d, v19.2d
    ushr         v31.2d, v3.2d, #37                         // 50
    eor          v5.16b, v6.16b, v5.16b
    eor          v6.16b, v19.16b, v27.16b
    eor          v19.16b, v8.16b, v28.16b
    eor          v7.16b, v7.16b, v29.16b
    shl          v27.2d, v26.2d, #27                        // 50
    eor          v28.16b, v18.16b, v22.16b
    // 50: f, g = B*(p.x*q.x)^2, B*(p.z*q.z)^2
    eor          v27.16b, v26.16b, v27.16b
    add          v29.2d, v31.2d, v31.2d
    shl          v8.2d, v3.2d, #27
    eor          v27.16b, v27.16b, v29.16b
    eor          v3.16b, v3.16b, v8.16b
    eor          v29.16b, v23.16b, v24.16b                  // 51
    ushr         v26.2d, v26.2d, #37
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    pmull        v5.1q, v5.1d, v6.1d
    zip1         v6.2d, v1.2d, v19.2d
    zip2         v1.2d, v1.2d, v19.2d
    zip1         v19.2d, v0.2d, v7.2d
    zip2         v0.2d, v0.2d, v7.2d
    zip1         v7.2d, v18.2d, v22.2d
    zip2         v8.2d, v18.2d, v22.2d
    zip1         v9.2d, v23.2d, v24.2d
    zip2         v10.2d, v23.2d, v24.2d
    pmull        v11.1q, v18.1d, v23.1d
    pmull2       v18.1q, v18.2d, v23.2d
    pmull        v23.1q, v22.1d, v24.1d
    pmull2       v22.1q, v22.2d, v24.2d
    pmull        v24.1q, v28.1d, v29.1d
    pmull2       v28.1q, v28.2d, v29.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v26.16b, v26.16b, v31.16b                  // 50
    eor          v3.16b, v3.16b, v26.16b                    // 50
    eor          v2.16b, v2.16b, v5.16b
    eor          v1.16b, v1.16b, v19.16b
    eor          v0.16b, v6.16b, v0.16b
    eor          v5.16b, v7.16b, v8.16b
    eor          v7.16b, v9.16b, v10.16b
    eor          v18.16b, v11.16b, v18.16b
    eor          v19.16b, v23.16b, v22.16b
    eor          v22.16b, v24.16b, v28.16b
    zip1         v26.2d, v17.2d, v2.2d
    zip2         v2.2d, v17.2d, v2.2d
    ext          v17.16b, v5.16b, v5.16b, #8
    ext          v28.16b, v7.16b, v7.16b, #8
    pmull        v29.1q, v5.1d, v7.1d
    pmull2       v31.1q, v5.2d, v7.2d
    zip1         v8.2d, v16.2d, v20.2d
    zip2         v9.2d, v16.2d, v20.2d
    eor          v1.16b, v1.16b, v2.16b
    eor          v2.16b, v26.16b, v2.16b
    eor          v0.16b, v0.16b, v2.16b
    eor          v2.16b, v5.16b, v17.16b
    eor          v5.16b, v7.16b, v28.16b
    eor          v7.16b, v11.16b, v29.16b
    eor          v17.16b, v23.16b, v31.16b
    eor          v23.16b, v8.16b, v9.16b
    eor          v26.16b, v16.16b, v20.16b
    eor          v28.16b, v30.16b, v21.16b
    add          v29.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v6.16b, v6.16b, v29.16b
    eor          v0.16b, v0.16b, v1.16b
    pmull        v1.1q, v2.1d, v5.1d
    zip1         v2.2d, v18.2d, v7.2d
    zip2         v5.2d, v18.2d, v7.2d
    zip1         v7.2d, v19.2d, v17.2d
    zip2         v17.2d, v19.2d, v17.2d
    ext          v18.16b, v23.16b, v23.16b, #8
    zip1         v19.2d, v30.2d, v21.2d
    zip2         v29.2d, v30.2d, v21.2d
    pmull        v31.1q, v16.1d, v30.1d
    pmull2       v16.1q, v16.2d, v30.2d
    pmull        v30.1q, v20.1d, v21.1d
    pmull2       v20.1q, v20.2d, v21.2d
    pmull        v21.1q, v26.1d, v28.1d
    pmull2       v26.1q, v26.2d, v28.2d
    add          v17.2d, v17.2d, v17.2d
    eor          v1.16b, v24.16b, v1.16b
    eor          v5.16b, v5.16b, v7.16b
    eor          v7.16b, v2.16b, v17.16b
    eor          v17.16b, v23.16b, v18.16b
    eor          v18.16b, v19.16b, v29.16b
    eor          v16.16b, v31.16b, v16.16b
    eor          v19.16b, v30.16b, v20.16b
    eor          v20.16b, v21.16b, v26.16b
    zip1         v24.2d, v22.2d, v1.2d
    zip2         v1.2d, v22.2d, v1.2d
    ext          v22.16b, v18.16b, v18.16b, #8
    pmull        v26.1q, v23.1d, v18.1d
    pmull2       v23.1q, v23.2d, v18.2d
    eor          v5.16b, v5.16b, v1.16b
    eor          v1.16b, v24.16b, v1.16b
    eor          v1.16b, v7.16b, v1.16b
    eor          v7.16b, v18.16b, v22.16b
    eor          v18.16b, v31.16b, v26.16b
    eor          v22.16b, v30.16b, v23.16b
    // 52: z = f + g
    eor          v23.16b, v25.16b, v27.16b
    eor          v24.16b, v4.16b, v3.16b
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v26.2d, v5.2d, v5.2d
    ushr         v5.2d, v5.2d, #63
    eor          v2.16b, v2.16b, v26.16b
    eor          v1.16b, v1.16b, v5.16b
    // 53: x = d + ss
    eor          v5.16b, v2.16b, v6.16b
    eor          v26.16b, v1.16b, v0.16b
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    pmull        v7.1q, v17.1d, v7.1d
    zip1         v17.2d, v16.2d, v18.2d
    zip2         v16.2d, v16.2d, v18.2d
    zip1         v18.2d, v19.2d, v22.2d
    zip2         v19.2d, v19.2d, v22.2d
    // 54: s, t = (ss + e)*g + (d + e)*f, x*z
    zip1         v22.2d, v27.2d, v3.2d
    zip2         v28.2d, v27.2d, v3.2d
    // 51: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v19.2d, v19.2d, v19.2d
    eor          v7.16b, v21.16b, v7.16b
    eor          v16.16b, v16.16b, v18.16b
    eor          v18.16b, v17.16b, v19.16b
    eor          v19.16b, v22.16b, v28.16b                  // 54
    eor          v21.16b, v27.16b, v3.16b                   // 54
    zip1         v22.2d, v20.2d, v7.2d
    zip2         v7.2d, v20.2d, v7.2d
    ext          v20.16b, v19.16b, v19.16b, #8              // 54
    eor          v16.16b, v16.16b, v7.16b
    eor          v7.16b, v22.16b, v7.16b
    eor          v7.16b, v18.16b, v7.16b
    eor          v18.16b, v19.16b, v20.16b                  // 54
    add          v20.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v17.16b, v17.16b, v20.16b
    eor          v7.16b, v7.16b, v16.16b
    // 55: e = (u + 1)*tt
    zip1         v16.2d, v17.2d, v7.2d
    zip2         v7.2d, v17.2d, v7.2d
    eor          v7.16b, v16.16b, v7.16b
    // 54: s, t = (ss + e)*g + (d + e)*f, x*z
    zip1         v17.2d, v7.2d, v16.2d
    zip2         v7.2d, v7.2d, v16.2d
    zip1         v16.2d, v25.2d, v4.2d
    zip2         v20.2d, v25.2d, v4.2d
    eor          v6.16b, v6.16b, v17.16b
    eor          v0.16b, v0.16b, v7.16b
    eor          v2.16b, v2.16b, v17.16b
    eor          v1.16b, v1.16b, v7.16b
    eor          v7.16b, v6.16b, v0.16b
    eor          v17.16b, v2.16b, v1.16b
    eor          v16.16b, v16.16b, v20.16b
    eor          v20.16b, v25.16b, v4.16b
    zip1         v22.2d, v6.2d, v0.2d
    zip2         v28.2d, v6.2d, v0.2d
    pmull        v29.1q, v6.1d, v27.1d
    pmull2       v6.1q, v6.2d, v27.2d
    pmull        v27.1q, v0.1d, v3.1d
    pmull2       v0.1q, v0.2d, v3.2d
    pmull        v3.1q, v7.1d, v21.1d
    pmull2       v7.1q, v7.2d, v21.2d
    zip1         v21.2d, v2.2d, v1.2d
    zip2         v30.2d, v2.2d, v1.2d
    ext          v31.16b, v16.16b, v16.16b, #8
    pmull        v8.1q, v2.1d, v25.1d
    pmull2       v2.1q, v2.2d, v25.2d
    pmull        v25.1q, v1.1d, v4.1d
    pmull2       v1.1q, v1.2d, v4.2d
    pmull        v4.1q, v17.1d, v20.1d
    pmull2       v17.1q, v17.2d, v20.2d
    eor          v20.16b, v22.16b, v28.16b
    eor          v6.16b, v29.16b, v6.16b
    eor          v0.16b, v27.16b, v0.16b
    eor          v7.16b, v3.16b, v7.16b
    eor          v21.16b, v21.16b, v30.16b
    eor          v22.16b, v16.16b, v31.16b
    eor          v2.16b, v8.16b, v2.16b
    eor          v1.16b, v25.16b, v1.16b
    eor          v17.16b, v4.16b, v17.16b
    eor          v2.16b, v6.16b, v2.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v7.16b, v17.16b
    ext          v6.16b, v20.16b, v20.16b, #8
    pmull        v7.1q, v20.1d, v19.1d
    pmull2       v17.1q, v20.2d, v19.2d
    ext          v19.16b, v21.16b, v21.16b, #8
    pmull        v28.1q, v21.1d, v16.1d
    pmull2       v16.1q, v21.2d, v16.2d
    zip1         v30.2d, v5.2d, v26.2d
    zip2         v31.2d, v5.2d, v26.2d
    eor          v6.16b, v20.16b, v6.16b
    eor          v7.16b, v29.16b, v7.16b
    eor          v17.16b, v27.16b, v17.16b
    eor          v19.16b, v21.16b, v19.16b
    eor          v20.16b, v8.16b, v28.16b
    eor          v16.16b, v25.16b, v16.16b
    eor          v7.16b, v7.16b, v20.16b
    eor          v16.16b, v17.16b, v16.16b
    eor          v17.16b, v30.16b, v31.16b
    eor          v20.16b, v5.16b, v26.16b
    eor          v21.16b, v23.16b, v24.16b
    pmull        v6.1q, v6.1d, v18.1d
    pmull        v18.1q, v19.1d, v22.1d
    zip1         v19.2d, v2.2d, v7.2d
    zip2         v2.2d, v2.2d, v7.2d
    zip1         v7.2d, v0.2d, v16.2d
    zip2         v0.2d, v0.2d, v16.2d
    ext          v16.16b, v17.16b, v17.16b, #8
    zip1         v28.2d, v23.2d, v24.2d
    zip2         v29.2d, v23.2d, v24.2d
    pmull        v22.1q, v5.1d, v23.1d
    pmull2       v5.1q, v5.2d, v23.2d
    pmull        v23.1q, v26.1d, v24.1d
    pmull2       v24.1q, v26.2d, v24.2d
    pmull        v25.1q, v20.1d, v21.1d
    pmull2       v20.1q, v20.2d, v21.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v3.16b, v3.16b, v6.16b
    eor          v4.16b, v4.16b, v18.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v2.16b, v2.16b, v7.16b
    eor          v0.16b, v19.16b, v0.16b
    eor          v4.16b, v17.16b, v16.16b
    eor          v6.16b, v28.16b, v29.16b
    eor          v5.16b, v22.16b, v5.16b
    eor          v7.16b, v23.16b, v24.16b
    eor          v16.16b, v25.16b, v20.16b
    zip1         v18.2d, v1.2d, v3.2d
    zip2         v1.2d, v1.2d, v3.2d
    ext          v3.16b, v6.16b, v6.16b, #8
    pmull        v20.1q, v17.1d, v6.1d
    pmull2       v17.1q, v17.2d, v6.2d
    eor          v2.16b, v2.16b, v1.16b
    eor          v1.16b, v18.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v6.16b, v3.16b
    eor          v3.16b, v22.16b, v20.16b
    eor          v6.16b, v23.16b, v17.16b
    add          v17.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v17.16b, v19.16b, v17.16b
    eor          v0.16b, v0.16b, v2.16b
    pmull        v1.1q, v4.1d, v1.1d
    zip1         v2.2d, v5.2d, v3.2d
    zip2         v3.2d, v5.2d, v3.2d
    zip1         v4.2d, v7.2d, v6.2d
    zip2         v5.2d, v7.2d, v6.2d
    zip1         v6.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    add          v5.2d, v5.2d, v5.2d
    eor          v1.16b, v25.16b, v1.16b
    eor          v3.16b, v3.16b, v4.16b
    eor          v4.16b, v2.16b, v5.16b
    zip1         v5.2d, v16.2d, v1.2d
    zip2         v1.2d, v16.2d, v1.2d
    eor          v3.16b, v3.16b, v1.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    add          v4.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v2.16b, v2.16b, v4.16b
    eor          v1.16b, v1.16b, v3.16b
    zip1         v3.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    mov          v24.16b, v30.16b
    mov          v27.16b, v31.16b
    mov          v4.16b, v6.16b
    ldr          q15, [sp, #512]                            // reload
    ldr          q14, [sp, #528]                            // reload
    sub          x8, x8, #1
    cbnz         x8, 2b
    // 56: move to the next items
    add          x8, x0, #128
    add          x1, x1, #512
    add          x2, x2, #32
    // 57: store r
    str          q24, [x0]
    str          q27, [x0, #16]
    str          q4, [x0, #32]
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
    add          sp, sp, #560
    .seh_stackalloc 560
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
    add          sp, sp, #560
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
    .type gharial_armv8_gls254_walk, %function
    .size gharial_armv8_gls254_walk, . - gharial_armv8_gls254_walk
// The code marks its branch targets, and saves no return address that would need signing.
.ifndef .Lbti_note
    .set .Lbti_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000000, 4, 3, 0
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
.Larmv8_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Larmv8_gls254_walk_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_walk_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_walk_c3:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_gls254_walk_c4:
    .quad 0x0000000200000002, 0x0000000200000002
    .balign 16
.Larmv8_gls254_walk_c5:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Larmv8_gls254_walk_c6:
    .quad 0x0000000400000004, 0x0000000400000004
    .balign 16
.Larmv8_gls254_walk_c7:
    .quad 0x0000000500000005, 0x0000000500000005
    .balign 16
.Larmv8_gls254_walk_c8:
    .quad 0x0000000600000006, 0x0000000600000006
    .balign 16
.Larmv8_gls254_walk_c9:
    .quad 0x0000000700000007, 0x0000000700000007
    .balign 16
.Larmv8_gls254_walk_c10:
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
