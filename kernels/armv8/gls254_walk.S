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
// Cost     2174 instructions (172 pmull) (146 pmull2) with loops counted once, 32 vector
//          registers, 912 bytes of stack, 176 bytes of constants
//
// Generated from generator/curves/gls254/windows.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_walk _gharial_armv8_gls254_walk
#endif

    .arch_extension aes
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
    sub          sp, sp, #848
    .seh_stackalloc 848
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
    sub          sp, sp, #848
    .cfi_def_cfa_offset 912
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_walk_c1@PAGE
    add          x17, x17, .Larmv8_gls254_walk_c1@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_walk_c1
    add          x17, x17, :lo12:.Larmv8_gls254_walk_c1
.endif
1:
    // 1: copy the table and the digits to the stack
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
    str          q15, [sp, #544]                            // spill
    ldr          q15, [x2]
    str          q15, [sp, #560]                            // spill
    ldr          q15, [x2, #16]
    str          q0, [sp]
    str          q1, [sp, #16]
    str          q2, [sp, #32]
    str          q3, [sp, #48]
    str          q4, [sp, #64]
    str          q5, [sp, #80]
    str          q6, [sp, #96]
    str          q7, [sp, #112]
    str          q16, [sp, #128]
    str          q17, [sp, #144]
    str          q18, [sp, #160]
    str          q19, [sp, #176]
    str          q20, [sp, #192]
    str          q21, [sp, #208]
    str          q22, [sp, #224]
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
    str          q11, [sp, #432]
    str          q12, [sp, #448]
    str          q13, [sp, #464]
    str          q14, [sp, #480]
    ldr          q0, [sp, #544]                             // reload
    str          q0, [sp, #496]
    ldr          q0, [sp, #560]                             // reload
    str          q0, [sp, #512]
    str          q15, [sp, #528]
    // 2: the top digit
    ldr          q0, [sp, #512]
    // 3: the top digit
    ldr          q1, [sp, #528]
    // 4: move the other digits up
    ldr          q2, [sp, #512]
    // 5: move the other digits up
    ldr          q3, [sp, #528]
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q4, [sp]
    ldr          q5, [sp, #16]
    ldr          q6, [sp, #32]
    ldr          q7, [sp, #48]
    ldr          q16, [sp, #64]
    shl          v17.2d, v2.2d, #4                          // 4
    ushr         v2.2d, v2.2d, #60                          // 4
    shl          v18.2d, v3.2d, #4                          // 5
    ushr         v3.2d, v3.2d, #60                          // 5
    dup          v0.4s, v0.s[3]                             // 2
    dup          v1.4s, v1.s[3]                             // 3
    ldr          q19, [x17]                                 // 4
    zip1         v2.2d, v19.2d, v2.2d                       // 4
    zip1         v3.2d, v19.2d, v3.2d                       // 5
    ldr          q20, [sp, #80]
    ldr          q21, [sp, #96]
    ldr          q22, [sp, #112]
    ldr          q23, [sp, #128]
    ldr          q24, [x17, #16]                            // 2
    eor          v0.16b, v0.16b, v24.16b                    // 2
    eor          v1.16b, v1.16b, v24.16b                    // 3
    orr          v2.16b, v17.16b, v2.16b                    // 4
    orr          v3.16b, v18.16b, v3.16b                    // 5
    sshr         v0.4s, v0.4s, #28                          // 2
    sshr         v1.4s, v1.4s, #28                          // 3
    abs          v17.4s, v0.4s
    abs          v18.4s, v1.4s
    ldr          q24, [sp, #144]
    ldr          q25, [sp, #160]
    ldr          q26, [sp, #176]
    ldr          q27, [x17, #32]
    add          v17.4s, v17.4s, v27.4s
    add          v18.4s, v18.4s, v27.4s
    ldr          q27, [x17]
    cmeq         v28.4s, v17.4s, v27.4s
    cmeq         v27.4s, v18.4s, v27.4s
    and          v29.16b, v4.16b, v28.16b
    and          v4.16b, v4.16b, v27.16b
    and          v30.16b, v5.16b, v28.16b
    and          v5.16b, v5.16b, v27.16b
    and          v31.16b, v6.16b, v28.16b
    and          v6.16b, v6.16b, v27.16b
    and          v28.16b, v7.16b, v28.16b
    and          v7.16b, v7.16b, v27.16b
    ldr          q27, [x17, #48]
    cmeq         v8.4s, v17.4s, v27.4s
    cmeq         v27.4s, v18.4s, v27.4s
    ldr          q9, [x17, #64]
    cmeq         v10.4s, v17.4s, v9.4s
    cmeq         v9.4s, v18.4s, v9.4s
    bit          v29.16b, v16.16b, v8.16b
    bit          v4.16b, v16.16b, v27.16b
    bit          v30.16b, v20.16b, v8.16b
    bit          v5.16b, v20.16b, v27.16b
    bit          v31.16b, v21.16b, v8.16b
    bit          v6.16b, v21.16b, v27.16b
    bsl          v8.16b, v22.16b, v28.16b
    bsl          v27.16b, v22.16b, v7.16b
    bit          v29.16b, v23.16b, v10.16b
    bit          v4.16b, v23.16b, v9.16b
    bit          v30.16b, v24.16b, v10.16b
    bit          v5.16b, v24.16b, v9.16b
    bit          v31.16b, v25.16b, v10.16b
    bit          v6.16b, v25.16b, v9.16b
    bsl          v10.16b, v26.16b, v8.16b
    bsl          v9.16b, v26.16b, v27.16b
    ldr          q7, [sp, #192]
    ldr          q16, [sp, #208]
    ldr          q20, [sp, #224]
    ldr          q21, [sp, #240]
    ldr          q22, [sp, #256]
    ldr          q23, [sp, #272]
    ldr          q24, [sp, #288]
    ldr          q25, [sp, #304]
    ldr          q26, [sp, #320]
    ldr          q27, [sp, #336]
    ldr          q28, [sp, #352]
    ldr          q8, [sp, #368]
    ldr          q11, [sp, #384]
    ldr          q12, [x17, #80]
    cmeq         v13.4s, v17.4s, v12.4s
    cmeq         v12.4s, v18.4s, v12.4s
    bit          v29.16b, v7.16b, v13.16b
    bit          v4.16b, v7.16b, v12.16b
    bit          v30.16b, v16.16b, v13.16b
    bit          v5.16b, v16.16b, v12.16b
    bit          v31.16b, v20.16b, v13.16b
    bit          v6.16b, v20.16b, v12.16b
    bsl          v13.16b, v21.16b, v10.16b
    bsl          v12.16b, v21.16b, v9.16b
    ldr          q7, [sp, #400]
    ldr          q16, [sp, #416]
    ldr          q20, [sp, #432]
    ldr          q21, [sp, #448]
    ldr          q9, [x17, #96]
    cmeq         v10.4s, v17.4s, v9.4s
    cmeq         v9.4s, v18.4s, v9.4s
    bit          v29.16b, v22.16b, v10.16b
    bit          v4.16b, v22.16b, v9.16b
    bit          v30.16b, v23.16b, v10.16b
    bit          v5.16b, v23.16b, v9.16b
    bit          v31.16b, v24.16b, v10.16b
    bit          v6.16b, v24.16b, v9.16b
    bsl          v10.16b, v25.16b, v13.16b
    bsl          v9.16b, v25.16b, v12.16b
    ldr          q22, [sp, #464]
    ldr          q23, [sp, #480]
    ldr          q24, [sp, #496]
    ldr          q25, [x17, #112]
    cmeq         v12.4s, v17.4s, v25.4s
    cmeq         v25.4s, v18.4s, v25.4s
    ldr          q13, [x17, #128]
    cmeq         v14.4s, v17.4s, v13.4s
    cmeq         v13.4s, v18.4s, v13.4s
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v0.4s, v0.4s, #31
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v29.16b, v26.16b, v12.16b
    bit          v4.16b, v26.16b, v25.16b
    bit          v30.16b, v27.16b, v12.16b
    bit          v5.16b, v27.16b, v25.16b
    bit          v31.16b, v28.16b, v12.16b
    bit          v6.16b, v28.16b, v25.16b
    bsl          v12.16b, v8.16b, v10.16b
    bsl          v25.16b, v8.16b, v9.16b
    bit          v29.16b, v11.16b, v14.16b
    bit          v4.16b, v11.16b, v13.16b
    bit          v30.16b, v7.16b, v14.16b
    bit          v5.16b, v7.16b, v13.16b
    bit          v31.16b, v16.16b, v14.16b
    bit          v6.16b, v16.16b, v13.16b
    bsl          v14.16b, v20.16b, v12.16b
    bsl          v13.16b, v20.16b, v25.16b
    // 8: keep the other digits
    str          q2, [sp, #512]
    ldr          q2, [x17, #144]                            // 6
    cmeq         v7.4s, v17.4s, v2.4s                       // 6
    cmeq         v2.4s, v18.4s, v2.4s                       // 6
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v16.4s, v17.4s, #31
    sshr         v17.4s, v18.4s, #31
    ldr          q18, [x17, #160]
    and          v16.16b, v16.16b, v18.16b
    and          v17.16b, v17.16b, v18.16b
    sshr         v1.4s, v1.4s, #31
    // 6: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v29.16b, v21.16b, v7.16b
    bit          v4.16b, v21.16b, v2.16b
    bit          v30.16b, v22.16b, v7.16b
    bit          v5.16b, v22.16b, v2.16b
    bit          v31.16b, v23.16b, v7.16b
    bit          v6.16b, v23.16b, v2.16b
    bsl          v7.16b, v24.16b, v14.16b
    bsl          v2.16b, v24.16b, v13.16b
    str          q3, [sp, #528]                             // 8
    // 9: xx = p.x*q.x
    zip1         v3.2d, v29.2d, v30.2d
    zip2         v20.2d, v29.2d, v30.2d
    pmull        v21.1q, v30.1d, v5.1d
    pmull2       v22.1q, v30.2d, v5.2d
    // 7: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    eor          v16.16b, v31.16b, v16.16b
    and          v23.16b, v29.16b, v0.16b
    and          v0.16b, v30.16b, v0.16b
    eor          v16.16b, v16.16b, v23.16b
    eor          v0.16b, v7.16b, v0.16b
    eor          v6.16b, v6.16b, v17.16b
    and          v7.16b, v4.16b, v1.16b
    and          v1.16b, v5.16b, v1.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v1.16b, v2.16b, v1.16b
    // 10: x = conj(p.x)
    eor          v2.16b, v4.16b, v5.16b
    // 11: entry.s = conj(p.s) + (u + 1)*x
    eor          v4.16b, v6.16b, v1.16b
    eor          v6.16b, v2.16b, v5.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v1.16b, v1.16b, v2.16b
    // 9: xx = p.x*q.x
    eor          v3.16b, v3.16b, v20.16b
    eor          v7.16b, v29.16b, v30.16b
    ext          v17.16b, v3.16b, v3.16b, #8
    zip1         v20.2d, v2.2d, v5.2d
    zip2         v23.2d, v2.2d, v5.2d
    pmull        v24.1q, v29.1d, v2.1d
    pmull        v25.1q, v7.1d, v6.1d
    pmull2       v26.1q, v29.2d, v2.2d
    pmull2       v6.1q, v7.2d, v6.2d
    // 12: ss = p.s*q.s
    zip1         v7.2d, v16.2d, v0.2d
    zip2         v27.2d, v16.2d, v0.2d
    // 9: xx = p.x*q.x
    eor          v17.16b, v3.16b, v17.16b
    eor          v20.16b, v20.16b, v23.16b
    eor          v21.16b, v24.16b, v21.16b
    eor          v23.16b, v24.16b, v25.16b
    eor          v22.16b, v26.16b, v22.16b
    eor          v6.16b, v26.16b, v6.16b
    eor          v7.16b, v7.16b, v27.16b                    // 12
    eor          v24.16b, v16.16b, v0.16b                   // 12
    eor          v25.16b, v4.16b, v1.16b                    // 12
    ext          v26.16b, v20.16b, v20.16b, #8
    pmull        v27.1q, v3.1d, v20.1d
    pmull2       v3.1q, v3.2d, v20.2d
    zip1         v28.2d, v21.2d, v23.2d
    zip2         v21.2d, v21.2d, v23.2d
    zip1         v23.2d, v22.2d, v6.2d
    zip2         v6.2d, v22.2d, v6.2d
    // 12: ss = p.s*q.s
    ext          v22.16b, v7.16b, v7.16b, #8
    zip1         v31.2d, v4.2d, v1.2d
    zip2         v8.2d, v4.2d, v1.2d
    pmull        v9.1q, v16.1d, v4.1d
    pmull        v10.1q, v0.1d, v1.1d
    pmull        v11.1q, v24.1d, v25.1d
    pmull2       v12.1q, v16.2d, v4.2d
    pmull2       v13.1q, v0.2d, v1.2d
    pmull2       v24.1q, v24.2d, v25.2d
    // 9: xx = p.x*q.x
    add          v6.2d, v6.2d, v6.2d
    eor          v20.16b, v20.16b, v26.16b
    eor          v3.16b, v27.16b, v3.16b
    eor          v21.16b, v21.16b, v23.16b
    eor          v6.16b, v28.16b, v6.16b
    // 12: ss = p.s*q.s
    eor          v22.16b, v7.16b, v22.16b
    eor          v23.16b, v31.16b, v8.16b
    eor          v25.16b, v9.16b, v10.16b
    eor          v26.16b, v9.16b, v11.16b
    eor          v31.16b, v12.16b, v13.16b
    eor          v24.16b, v12.16b, v24.16b
    pmull        v17.1q, v17.1d, v20.1d                     // 9
    ext          v20.16b, v23.16b, v23.16b, #8
    pmull        v8.1q, v7.1d, v23.1d
    pmull2       v7.1q, v7.2d, v23.2d
    zip1         v9.2d, v25.2d, v26.2d
    zip2         v25.2d, v25.2d, v26.2d
    zip1         v26.2d, v31.2d, v24.2d
    zip2         v24.2d, v31.2d, v24.2d
    eor          v17.16b, v27.16b, v17.16b                  // 9
    eor          v20.16b, v23.16b, v20.16b
    eor          v7.16b, v8.16b, v7.16b
    eor          v23.16b, v25.16b, v26.16b
    add          v24.2d, v24.2d, v24.2d
    zip1         v25.2d, v3.2d, v17.2d                      // 9
    zip2         v3.2d, v3.2d, v17.2d                       // 9
    pmull        v17.1q, v22.1d, v20.1d
    eor          v20.16b, v21.16b, v3.16b                   // 9
    eor          v3.16b, v25.16b, v3.16b                    // 9
    eor          v3.16b, v6.16b, v3.16b                     // 9
    eor          v6.16b, v8.16b, v17.16b
    eor          v17.16b, v9.16b, v24.16b
    // 9: xx = p.x*q.x
    add          v21.2d, v20.2d, v20.2d
    ushr         v20.2d, v20.2d, #63
    eor          v21.16b, v28.16b, v21.16b
    eor          v3.16b, v3.16b, v20.16b
    // 13: f = B*xx^2
    ushr         v20.2d, v3.2d, #32
    zip1         v22.2d, v7.2d, v6.2d                       // 12
    zip2         v6.2d, v7.2d, v6.2d                        // 12
    // 14: e = (u + 1)*xx
    zip1         v7.2d, v21.2d, v3.2d
    zip2         v24.2d, v21.2d, v3.2d
    eor          v23.16b, v23.16b, v6.16b                   // 12
    eor          v6.16b, v22.16b, v6.16b                    // 12
    eor          v6.16b, v17.16b, v6.16b                    // 12
    eor          v3.16b, v3.16b, v20.16b                    // 13
    eor          v17.16b, v7.16b, v24.16b
    // 15: d = (p.s + p.x)*(q.s + q.x)
    eor          v16.16b, v16.16b, v29.16b
    eor          v0.16b, v0.16b, v30.16b
    eor          v2.16b, v4.16b, v2.16b
    eor          v1.16b, v1.16b, v5.16b
    add          v4.2d, v23.2d, v23.2d                      // 12
    eor          v5.16b, v16.16b, v0.16b
    eor          v4.16b, v9.16b, v4.16b                     // 12
    ushr         v20.2d, v23.2d, #63                        // 12
    shl          v22.2d, v3.2d, #32                         // 13
    eor          v6.16b, v6.16b, v20.16b                    // 12
    eor          v20.16b, v21.16b, v22.16b                  // 13
    eor          v21.16b, v2.16b, v1.16b
    // 13: f = B*xx^2
    pmull        v22.1q, v20.1d, v20.1d
    pmull        v23.1q, v3.1d, v3.1d
    pmull2       v20.1q, v20.2d, v20.2d
    pmull2       v3.1q, v3.2d, v3.2d
    // 15: d = (p.s + p.x)*(q.s + q.x)
    zip1         v24.2d, v16.2d, v0.2d
    zip2         v25.2d, v16.2d, v0.2d
    zip1         v26.2d, v2.2d, v1.2d
    zip2         v27.2d, v2.2d, v1.2d
    pmull        v28.1q, v16.1d, v2.1d
    pmull        v29.1q, v0.1d, v1.1d
    pmull        v30.1q, v5.1d, v21.1d
    pmull2       v2.1q, v16.2d, v2.2d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull2       v1.1q, v5.2d, v21.2d
    add          v5.2d, v23.2d, v23.2d                      // 13
    eor          v16.16b, v24.16b, v25.16b
    eor          v5.16b, v22.16b, v5.16b                    // 13
    eor          v21.16b, v26.16b, v27.16b
    eor          v22.16b, v28.16b, v29.16b
    eor          v23.16b, v28.16b, v30.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v1.16b, v2.16b, v1.16b
    add          v2.2d, v3.2d, v3.2d                        // 13
    ext          v3.16b, v16.16b, v16.16b, #8
    ext          v24.16b, v21.16b, v21.16b, #8
    pmull        v25.1q, v16.1d, v21.1d
    pmull2       v26.1q, v16.2d, v21.2d
    zip1         v27.2d, v22.2d, v23.2d
    zip2         v22.2d, v22.2d, v23.2d
    zip1         v23.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    eor          v1.16b, v20.16b, v2.16b                    // 13
    eor          v2.16b, v5.16b, v1.16b                     // 13
    eor          v3.16b, v16.16b, v3.16b
    eor          v5.16b, v21.16b, v24.16b
    eor          v16.16b, v25.16b, v26.16b
    eor          v20.16b, v22.16b, v23.16b
    add          v0.2d, v0.2d, v0.2d
    zip1         v21.2d, v2.2d, v1.2d                       // 13
    zip2         v1.2d, v2.2d, v1.2d                        // 13
    pmull        v2.1q, v3.1d, v5.1d
    // 16: extended.s = (d + e)*f + B*(ss + e)
    zip1         v3.2d, v17.2d, v7.2d
    zip2         v5.2d, v17.2d, v7.2d
    ushr         v7.2d, v1.2d, #37                          // 13
    eor          v2.16b, v25.16b, v2.16b                    // 15
    eor          v0.16b, v27.16b, v0.16b                    // 15
    // 13: f = B*xx^2
    shl          v17.2d, v21.2d, #27
    add          v22.2d, v7.2d, v7.2d
    eor          v17.16b, v21.16b, v17.16b
    eor          v17.16b, v17.16b, v22.16b
    // 17: z = f + B
    eor          v18.16b, v17.16b, v18.16b
    // 13: f = B*xx^2
    shl          v22.2d, v1.2d, #27
    ushr         v21.2d, v21.2d, #37
    eor          v1.16b, v1.16b, v22.16b
    eor          v7.16b, v21.16b, v7.16b
    eor          v1.16b, v1.16b, v7.16b
    eor          v7.16b, v17.16b, v1.16b                    // 16
    zip1         v21.2d, v16.2d, v2.2d                      // 15
    zip2         v2.2d, v16.2d, v2.2d                       // 15
    zip1         v16.2d, v17.2d, v1.2d                      // 16
    zip2         v22.2d, v17.2d, v1.2d                      // 16
    eor          v20.16b, v20.16b, v2.16b                   // 15
    eor          v2.16b, v21.16b, v2.16b                    // 15
    eor          v0.16b, v0.16b, v2.16b                     // 15
    eor          v2.16b, v16.16b, v22.16b                   // 16
    // 15: d = (p.s + p.x)*(q.s + q.x)
    add          v16.2d, v20.2d, v20.2d
    ushr         v20.2d, v20.2d, #63
    eor          v16.16b, v27.16b, v16.16b
    eor          v0.16b, v0.16b, v20.16b
    // 18: x = d + ss
    eor          v20.16b, v16.16b, v4.16b
    eor          v21.16b, v0.16b, v6.16b
    // 16: extended.s = (d + e)*f + B*(ss + e)
    eor          v16.16b, v16.16b, v3.16b
    eor          v0.16b, v0.16b, v5.16b
    eor          v22.16b, v16.16b, v0.16b
    zip1         v23.2d, v16.2d, v0.2d
    zip2         v24.2d, v16.2d, v0.2d
    ext          v25.16b, v2.16b, v2.16b, #8
    pmull        v26.1q, v16.1d, v17.1d
    pmull2       v16.1q, v16.2d, v17.2d
    pmull        v17.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    pmull        v27.1q, v22.1d, v7.1d
    pmull2       v7.1q, v22.2d, v7.2d
    eor          v22.16b, v23.16b, v24.16b
    eor          v23.16b, v2.16b, v25.16b
    eor          v16.16b, v26.16b, v16.16b
    eor          v0.16b, v17.16b, v0.16b
    eor          v7.16b, v27.16b, v7.16b
    eor          v3.16b, v4.16b, v3.16b
    eor          v4.16b, v6.16b, v5.16b
    ushr         v5.2d, v4.2d, #37
    shl          v6.2d, v3.2d, #27
    add          v24.2d, v5.2d, v5.2d
    eor          v6.16b, v3.16b, v6.16b
    eor          v6.16b, v6.16b, v24.16b
    shl          v24.2d, v4.2d, #27
    ushr         v3.2d, v3.2d, #37
    eor          v4.16b, v4.16b, v24.16b
    eor          v3.16b, v3.16b, v5.16b
    eor          v3.16b, v4.16b, v3.16b
    // 19: extended.t = x*z
    eor          v4.16b, v20.16b, v21.16b
    ext          v5.16b, v22.16b, v22.16b, #8               // 16
    pmull        v24.1q, v22.1d, v2.1d                      // 16
    pmull2       v2.1q, v22.2d, v2.2d                       // 16
    zip1         v25.2d, v20.2d, v21.2d
    zip2         v28.2d, v20.2d, v21.2d
    zip1         v29.2d, v18.2d, v1.2d
    zip2         v30.2d, v18.2d, v1.2d
    pmull        v31.1q, v20.1d, v18.1d
    pmull2       v20.1q, v20.2d, v18.2d
    eor          v5.16b, v22.16b, v5.16b                    // 16
    eor          v22.16b, v26.16b, v24.16b                  // 16
    eor          v2.16b, v17.16b, v2.16b                    // 16
    eor          v17.16b, v25.16b, v28.16b
    eor          v24.16b, v29.16b, v30.16b
    eor          v18.16b, v18.16b, v1.16b
    eor          v20.16b, v31.16b, v20.16b
    // 16: extended.s = (d + e)*f + B*(ss + e)
    pmull        v5.1q, v5.1d, v23.1d
    zip1         v23.2d, v16.2d, v22.2d
    zip2         v16.2d, v16.2d, v22.2d
    zip1         v22.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    // 19: extended.t = x*z
    ext          v2.16b, v17.16b, v17.16b, #8
    ext          v26.16b, v24.16b, v24.16b, #8
    pmull        v8.1q, v17.1d, v24.1d
    pmull        v9.1q, v21.1d, v1.1d
    pmull2       v1.1q, v21.2d, v1.2d
    pmull2       v21.1q, v17.2d, v24.2d
    pmull        v10.1q, v4.1d, v18.1d
    pmull2       v4.1q, v4.2d, v18.2d
    // 16: extended.s = (d + e)*f + B*(ss + e)
    add          v0.2d, v0.2d, v0.2d
    eor          v5.16b, v27.16b, v5.16b
    eor          v16.16b, v16.16b, v22.16b
    eor          v0.16b, v23.16b, v0.16b
    // 19: extended.t = x*z
    eor          v2.16b, v17.16b, v2.16b
    eor          v17.16b, v24.16b, v26.16b
    eor          v18.16b, v31.16b, v8.16b
    eor          v1.16b, v9.16b, v1.16b
    eor          v21.16b, v9.16b, v21.16b
    eor          v4.16b, v10.16b, v4.16b
    zip1         v22.2d, v7.2d, v5.2d                       // 16
    zip2         v5.2d, v7.2d, v5.2d                        // 16
    pmull        v2.1q, v2.1d, v17.1d
    zip1         v7.2d, v20.2d, v18.2d
    zip2         v17.2d, v20.2d, v18.2d
    zip1         v18.2d, v1.2d, v21.2d
    zip2         v1.2d, v1.2d, v21.2d
    eor          v16.16b, v16.16b, v5.16b                   // 16
    eor          v5.16b, v22.16b, v5.16b                    // 16
    eor          v0.16b, v0.16b, v5.16b                     // 16
    eor          v2.16b, v10.16b, v2.16b
    eor          v5.16b, v17.16b, v18.16b
    // 16: extended.s = (d + e)*f + B*(ss + e)
    mov          x8, #31
    add          v17.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v17.16b, v23.16b, v17.16b
    eor          v0.16b, v0.16b, v16.16b
    eor          v6.16b, v17.16b, v6.16b
    eor          v0.16b, v0.16b, v3.16b
    // 19: extended.t = x*z
    add          v1.2d, v1.2d, v1.2d
    zip1         v3.2d, v4.2d, v2.2d
    zip2         v2.2d, v4.2d, v2.2d
    zip1         v4.2d, v6.2d, v0.2d
    zip2         v0.2d, v6.2d, v0.2d
    eor          v5.16b, v5.16b, v2.16b
    eor          v1.16b, v7.16b, v1.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v1.16b, v1.16b, v2.16b
    add          v2.2d, v5.2d, v5.2d
    ushr         v3.2d, v5.2d, #63
    eor          v2.16b, v7.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    zip1         v3.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
2:
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    eor          v2.16b, v25.16b, v29.16b
    eor          v5.16b, v28.16b, v30.16b
    // 21: the top digit
    ldr          q6, [sp, #512]
    zip1         v7.2d, v2.2d, v5.2d                        // 20
    zip2         v2.2d, v2.2d, v5.2d                        // 20
    // 22: the top digit
    ldr          q5, [sp, #528]
    // 23: move the other digits up
    ldr          q16, [sp, #512]
    // 24: move the other digits up
    ldr          q17, [sp, #528]
    dup          v6.4s, v6.s[3]                             // 21
    ushr         v18.2d, v2.2d, #32                         // 20
    shl          v19.2d, v16.2d, #4                         // 23
    eor          v2.16b, v2.16b, v18.16b                    // 20
    ldr          q18, [x17, #16]                            // 21
    eor          v6.16b, v6.16b, v18.16b                    // 21
    shl          v20.2d, v2.2d, #32                         // 20
    sshr         v6.4s, v6.4s, #28                          // 21
    eor          v7.16b, v7.16b, v20.16b                    // 20
    ushr         v16.2d, v16.2d, #60                        // 23
    shl          v20.2d, v17.2d, #4
    ushr         v17.2d, v17.2d, #60
    pmull        v21.1q, v7.1d, v7.1d                       // 20
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    abs          v22.4s, v6.4s
    pmull        v23.1q, v2.1d, v2.1d                       // 20
    dup          v5.4s, v5.s[3]                             // 22
    pmull2       v7.1q, v7.2d, v7.2d                        // 20
    pmull2       v2.1q, v2.2d, v2.2d                        // 20
    ldr          q24, [x17]                                 // 23
    zip1         v16.2d, v24.2d, v16.2d                     // 23
    zip1         v26.2d, v25.2d, v28.2d                     // 20
    zip1         v17.2d, v24.2d, v17.2d                     // 24
    zip2         v25.2d, v25.2d, v28.2d                     // 20
    add          v23.2d, v23.2d, v23.2d                     // 20
    eor          v5.16b, v5.16b, v18.16b                    // 22
    eor          v18.16b, v21.16b, v23.16b                  // 20
    orr          v16.16b, v19.16b, v16.16b                  // 23
    orr          v17.16b, v20.16b, v17.16b                  // 24
    sshr         v5.4s, v5.4s, #28                          // 22
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    add          v2.2d, v2.2d, v2.2d
    ushr         v19.2d, v25.2d, #32
    eor          v2.16b, v7.16b, v2.16b
    eor          v7.16b, v18.16b, v2.16b
    eor          v18.16b, v25.16b, v19.16b
    shl          v19.2d, v18.2d, #32
    ldr          q20, [x17, #32]                            // 25
    add          v21.4s, v22.4s, v20.4s                     // 25
    eor          v19.16b, v26.16b, v19.16b
    abs          v22.4s, v5.4s                              // 25
    zip1         v23.2d, v7.2d, v2.2d
    zip2         v2.2d, v7.2d, v2.2d
    pmull        v7.1q, v19.1d, v19.1d
    pmull        v25.1q, v18.1d, v18.1d
    pmull2       v19.1q, v19.2d, v19.2d
    pmull2       v18.1q, v18.2d, v18.2d
    ldr          q26, [sp]                                  // 25
    ldr          q27, [sp, #16]                             // 25
    ushr         v28.2d, v2.2d, #37
    shl          v29.2d, v23.2d, #27
    add          v30.2d, v28.2d, v28.2d
    eor          v29.16b, v23.16b, v29.16b
    eor          v29.16b, v29.16b, v30.16b
    // 26: y = b_x2 + (p.s + u*p.t)
    eor          v30.16b, v3.16b, v1.16b
    eor          v4.16b, v4.16b, v1.16b
    eor          v0.16b, v0.16b, v30.16b
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    shl          v30.2d, v2.2d, #27
    ushr         v23.2d, v23.2d, #37
    eor          v2.16b, v2.16b, v30.16b
    eor          v23.16b, v23.16b, v28.16b
    eor          v2.16b, v2.16b, v23.16b
    add          v23.2d, v25.2d, v25.2d
    add          v20.4s, v22.4s, v20.4s                     // 25
    eor          v7.16b, v7.16b, v23.16b
    add          v18.2d, v18.2d, v18.2d
    ldr          q22, [x17]                                 // 25
    cmeq         v23.4s, v21.4s, v22.4s                     // 25
    eor          v18.16b, v19.16b, v18.16b
    eor          v7.16b, v7.16b, v18.16b
    and          v19.16b, v26.16b, v23.16b                  // 25
    and          v25.16b, v27.16b, v23.16b                  // 25
    cmeq         v22.4s, v20.4s, v22.4s                     // 25
    zip1         v28.2d, v7.2d, v18.2d
    zip2         v7.2d, v7.2d, v18.2d
    ldr          q18, [sp, #32]                             // 25
    zip1         v30.2d, v4.2d, v0.2d                       // 26
    zip2         v0.2d, v4.2d, v0.2d                        // 26
    ldr          q4, [sp, #48]                              // 25
    // 27: z, x = p.t^2, d^2
    zip1         v31.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    ldr          q3, [sp, #64]                              // 25
    ushr         v8.2d, v7.2d, #37                          // 20
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    and          v26.16b, v26.16b, v22.16b
    and          v27.16b, v27.16b, v22.16b
    and          v9.16b, v18.16b, v23.16b
    and          v18.16b, v18.16b, v22.16b
    and          v23.16b, v4.16b, v23.16b
    and          v4.16b, v4.16b, v22.16b
    // 20: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    shl          v22.2d, v28.2d, #27
    add          v10.2d, v8.2d, v8.2d
    eor          v22.16b, v28.16b, v22.16b
    eor          v22.16b, v22.16b, v10.16b
    eor          v22.16b, v22.16b, v30.16b                  // 26
    shl          v30.2d, v7.2d, #27
    ushr         v28.2d, v28.2d, #37
    eor          v7.16b, v7.16b, v30.16b
    eor          v28.16b, v28.16b, v8.16b
    eor          v7.16b, v7.16b, v28.16b
    eor          v0.16b, v7.16b, v0.16b                     // 26
    ushr         v7.2d, v1.2d, #32                          // 27
    ldr          q28, [x17, #48]                            // 25
    cmeq         v30.4s, v21.4s, v28.4s                     // 25
    eor          v7.16b, v1.16b, v7.16b                     // 27
    shl          v8.2d, v7.2d, #32                          // 27
    cmeq         v28.4s, v20.4s, v28.4s                     // 25
    eor          v8.16b, v31.16b, v8.16b                    // 27
    ushr         v10.2d, v2.2d, #32                         // 27
    // 28: pair y with x, and y + d + T with z
    eor          v11.16b, v22.16b, v29.16b
    eor          v10.16b, v2.16b, v10.16b                   // 27
    eor          v2.16b, v0.16b, v2.16b
    eor          v31.16b, v11.16b, v31.16b
    shl          v11.2d, v10.2d, #32                        // 27
    eor          v1.16b, v2.16b, v1.16b
    eor          v2.16b, v29.16b, v11.16b                   // 27
    pmull        v29.1q, v8.1d, v8.1d                       // 27
    pmull        v11.1q, v7.1d, v7.1d                       // 27
    bit          v19.16b, v3.16b, v30.16b                   // 25
    pmull2       v8.1q, v8.2d, v8.2d                        // 27
    pmull2       v7.1q, v7.2d, v7.2d                        // 27
    bit          v26.16b, v3.16b, v28.16b                   // 25
    ldr          q3, [sp, #80]                              // 25
    pmull        v12.1q, v2.1d, v2.1d                       // 27
    ldr          q13, [sp, #96]                             // 25
    pmull        v14.1q, v10.1d, v10.1d                     // 27
    pmull2       v2.1q, v2.2d, v2.2d                        // 27
    pmull2       v10.1q, v10.2d, v10.2d                     // 27
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v25.16b, v3.16b, v30.16b
    bit          v27.16b, v3.16b, v28.16b
    bit          v9.16b, v13.16b, v30.16b
    bit          v18.16b, v13.16b, v28.16b
    ldr          q3, [sp, #112]
    ldr          q13, [sp, #128]
    // 27: z, x = p.t^2, d^2
    add          v11.2d, v11.2d, v11.2d
    add          v7.2d, v7.2d, v7.2d
    eor          v29.16b, v29.16b, v11.16b
    eor          v7.16b, v8.16b, v7.16b
    eor          v29.16b, v29.16b, v7.16b
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v8.16b, v22.16b, v0.16b
    eor          v11.16b, v31.16b, v1.16b
    // 27: z, x = p.t^2, d^2
    add          v14.2d, v14.2d, v14.2d
    add          v10.2d, v10.2d, v10.2d
    eor          v12.16b, v12.16b, v14.16b
    eor          v2.16b, v2.16b, v10.16b
    eor          v10.16b, v12.16b, v2.16b
    bsl          v30.16b, v3.16b, v23.16b                   // 25
    bsl          v28.16b, v3.16b, v4.16b                    // 25
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v3.2d, v22.2d, v0.2d
    zip2         v4.2d, v22.2d, v0.2d
    zip1         v23.2d, v31.2d, v1.2d
    zip2         v12.2d, v31.2d, v1.2d
    ldr          q14, [sp, #144]                            // 25
    ldr          q15, [x17, #64]                            // 25
    cmeq         v24.4s, v21.4s, v15.4s                     // 25
    eor          v3.16b, v3.16b, v4.16b
    eor          v4.16b, v23.16b, v12.16b
    cmeq         v23.4s, v20.4s, v15.4s                     // 25
    ext          v12.16b, v3.16b, v3.16b, #8
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v19.16b, v13.16b, v24.16b
    bit          v26.16b, v13.16b, v23.16b
    bit          v25.16b, v14.16b, v24.16b
    bit          v27.16b, v14.16b, v23.16b
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v13.16b, v4.16b, v4.16b, #8
    eor          v12.16b, v3.16b, v12.16b
    eor          v13.16b, v4.16b, v13.16b
    pmull        v14.1q, v22.1d, v31.1d
    pmull2       v22.1q, v22.2d, v31.2d
    ldr          q31, [sp, #160]                            // 25
    pmull        v15.1q, v3.1d, v4.1d
    pmull2       v3.1q, v3.2d, v4.2d
    pmull        v4.1q, v12.1d, v13.1d
    bit          v9.16b, v31.16b, v24.16b                   // 25
    bit          v18.16b, v31.16b, v23.16b                  // 25
    pmull        v31.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    ldr          q1, [sp, #176]                             // 25
    eor          v22.16b, v14.16b, v22.16b
    eor          v12.16b, v14.16b, v15.16b
    eor          v0.16b, v31.16b, v0.16b
    eor          v3.16b, v31.16b, v3.16b
    bsl          v24.16b, v1.16b, v30.16b                   // 25
    pmull        v30.1q, v8.1d, v11.1d
    bsl          v23.16b, v1.16b, v28.16b                   // 25
    pmull2       v1.1q, v8.2d, v11.2d
    ldr          q28, [sp, #192]                            // 25
    zip1         v31.2d, v22.2d, v12.2d
    zip2         v22.2d, v22.2d, v12.2d
    zip1         v8.2d, v0.2d, v3.2d
    zip2         v0.2d, v0.2d, v3.2d
    ldr          q3, [sp, #208]                             // 25
    ldr          q11, [sp, #224]                            // 25
    zip1         v12.2d, v10.2d, v2.2d
    zip2         v13.2d, v10.2d, v2.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v1.16b, v30.16b, v1.16b
    eor          v4.16b, v30.16b, v4.16b
    eor          v22.16b, v22.16b, v8.16b
    eor          v0.16b, v31.16b, v0.16b
    eor          v30.16b, v12.16b, v13.16b
    eor          v8.16b, v10.16b, v2.16b
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q14, [x17, #80]
    cmeq         v15.4s, v21.4s, v14.4s
    cmeq         v14.4s, v20.4s, v14.4s
    bit          v19.16b, v28.16b, v15.16b
    str          q17, [sp, #544]                            // spill
    zip1         v17.2d, v1.2d, v4.2d                       // 29
    zip2         v1.2d, v1.2d, v4.2d                        // 29
    bit          v26.16b, v28.16b, v14.16b
    bit          v25.16b, v3.16b, v15.16b
    bit          v27.16b, v3.16b, v14.16b
    bit          v9.16b, v11.16b, v15.16b
    bit          v18.16b, v11.16b, v14.16b
    ldr          q3, [sp, #240]
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v4.16b, v22.16b, v1.16b
    eor          v1.16b, v17.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v29.16b, v7.16b
    add          v17.2d, v4.2d, v4.2d
    ushr         v4.2d, v4.2d, #63
    eor          v17.16b, v31.16b, v17.16b
    eor          v0.16b, v0.16b, v4.16b
    ext          v4.16b, v30.16b, v30.16b, #8
    bsl          v15.16b, v3.16b, v24.16b                   // 25
    bsl          v14.16b, v3.16b, v23.16b                   // 25
    zip1         v3.2d, v29.2d, v7.2d
    zip2         v22.2d, v29.2d, v7.2d
    ldr          q23, [sp, #256]                            // 25
    pmull        v24.1q, v10.1d, v29.1d
    pmull2       v28.1q, v10.2d, v29.2d
    pmull        v29.1q, v2.1d, v7.1d
    pmull2       v2.1q, v2.2d, v7.2d
    eor          v4.16b, v30.16b, v4.16b
    eor          v31.16b, v3.16b, v22.16b
    eor          v29.16b, v24.16b, v29.16b
    eor          v2.16b, v28.16b, v2.16b
    ext          v10.16b, v31.16b, v31.16b, #8
    eor          v10.16b, v31.16b, v10.16b
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    ldr          q11, [x17, #96]
    str          q16, [sp, #560]                            // spill
    cmeq         v16.4s, v21.4s, v11.4s
    cmeq         v11.4s, v20.4s, v11.4s
    bit          v19.16b, v23.16b, v16.16b
    str          q5, [sp, #576]                             // spill
    pmull        v5.1q, v8.1d, v1.1d                        // 29
    bit          v26.16b, v23.16b, v11.16b
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    pmull2       v23.1q, v8.2d, v1.2d
    pmull        v4.1q, v4.1d, v10.1d
    eor          v5.16b, v24.16b, v5.16b
    eor          v23.16b, v28.16b, v23.16b
    ldr          q24, [sp, #272]                            // 25
    bit          v25.16b, v24.16b, v16.16b                  // 25
    bit          v27.16b, v24.16b, v11.16b                  // 25
    pmull        v24.1q, v30.1d, v31.1d
    ldr          q28, [sp, #288]                            // 25
    pmull2       v30.1q, v30.2d, v31.2d
    eor          v4.16b, v24.16b, v4.16b
    eor          v24.16b, v24.16b, v30.16b
    bit          v9.16b, v28.16b, v16.16b                   // 25
    bit          v18.16b, v28.16b, v11.16b                  // 25
    zip1         v28.2d, v29.2d, v5.2d
    ldr          q30, [sp, #304]                            // 25
    zip2         v5.2d, v29.2d, v5.2d
    zip1         v29.2d, v2.2d, v23.2d
    zip2         v2.2d, v2.2d, v23.2d
    bsl          v16.16b, v30.16b, v15.16b                  // 25
    zip1         v23.2d, v24.2d, v4.2d
    bsl          v11.16b, v30.16b, v14.16b                  // 25
    zip2         v4.2d, v24.2d, v4.2d
    ldr          q24, [sp, #320]                            // 25
    ldr          q30, [sp, #336]                            // 25
    add          v2.2d, v2.2d, v2.2d
    eor          v5.16b, v5.16b, v29.16b
    eor          v5.16b, v5.16b, v4.16b
    eor          v2.16b, v28.16b, v2.16b
    eor          v4.16b, v23.16b, v4.16b
    eor          v2.16b, v2.16b, v4.16b
    ldr          q4, [x17, #112]                            // 25
    cmeq         v23.4s, v21.4s, v4.4s                      // 25
    add          v29.2d, v5.2d, v5.2d
    cmeq         v4.4s, v20.4s, v4.4s                       // 25
    eor          v28.16b, v28.16b, v29.16b
    ushr         v5.2d, v5.2d, #63
    ushr         v29.2d, v22.2d, #10
    eor          v2.16b, v2.16b, v5.16b
    shl          v5.2d, v3.2d, #54
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v19.16b, v24.16b, v23.16b
    bit          v26.16b, v24.16b, v4.16b
    bit          v25.16b, v30.16b, v23.16b
    bit          v27.16b, v30.16b, v4.16b
    ldr          q24, [sp, #352]
    zip1         v30.2d, v7.2d, v1.2d                       // 29
    zip2         v1.2d, v7.2d, v1.2d                        // 29
    ldr          q7, [sp, #368]
    bit          v9.16b, v24.16b, v23.16b
    bit          v18.16b, v24.16b, v4.16b
    bsl          v23.16b, v7.16b, v16.16b
    bsl          v4.16b, v7.16b, v11.16b
    ldr          q7, [sp, #384]
    ldr          q16, [sp, #400]
    // 29: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v24.2d, v29.2d, v29.2d
    eor          v5.16b, v3.16b, v5.16b
    eor          v5.16b, v5.16b, v24.16b
    eor          v5.16b, v5.16b, v30.16b
    eor          v5.16b, v17.16b, v5.16b
    shl          v17.2d, v22.2d, #54
    ushr         v24.2d, v3.2d, #10
    eor          v17.16b, v22.16b, v17.16b
    eor          v24.16b, v24.16b, v29.16b
    eor          v17.16b, v17.16b, v24.16b
    eor          v1.16b, v17.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    // 30: d = (B*z + x)^2
    ushr         v1.2d, v22.2d, #37
    shl          v17.2d, v3.2d, #27
    add          v24.2d, v1.2d, v1.2d
    eor          v17.16b, v3.16b, v17.16b
    eor          v17.16b, v17.16b, v24.16b
    eor          v17.16b, v17.16b, v12.16b
    ldr          q24, [x17, #128]                           // 25
    cmeq         v29.4s, v21.4s, v24.4s                     // 25
    shl          v30.2d, v22.2d, #27
    cmeq         v24.4s, v20.4s, v24.4s                     // 25
    eor          v22.16b, v22.16b, v30.16b
    ushr         v3.2d, v3.2d, #37
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v30.2d, v0.2d, #32
    eor          v1.16b, v3.16b, v1.16b                     // 30
    eor          v1.16b, v22.16b, v1.16b                    // 30
    eor          v1.16b, v1.16b, v13.16b                    // 30
    eor          v0.16b, v0.16b, v30.16b
    ushr         v3.2d, v1.2d, #32                          // 30
    shl          v22.2d, v0.2d, #32
    eor          v1.16b, v1.16b, v3.16b                     // 30
    eor          v3.16b, v5.16b, v22.16b
    shl          v5.2d, v1.2d, #32                          // 30
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v19.16b, v7.16b, v29.16b
    bit          v26.16b, v7.16b, v24.16b
    bit          v25.16b, v16.16b, v29.16b
    bit          v27.16b, v16.16b, v24.16b
    ldr          q7, [sp, #416]
    pmull        v16.1q, v1.1d, v1.1d                       // 30
    ldr          q22, [sp, #432]
    pmull2       v1.1q, v1.2d, v1.2d                        // 30
    ldr          q30, [sp, #448]
    pmull        v31.1q, v3.1d, v3.1d                       // 31
    pmull        v8.1q, v0.1d, v0.1d                        // 31
    bit          v9.16b, v7.16b, v29.16b
    bit          v18.16b, v7.16b, v24.16b
    bsl          v29.16b, v22.16b, v23.16b
    bsl          v24.16b, v22.16b, v4.16b
    pmull2       v3.1q, v3.2d, v3.2d                        // 31
    pmull2       v0.1q, v0.2d, v0.2d                        // 31
    ldr          q4, [sp, #464]
    ldr          q7, [sp, #480]
    ldr          q22, [sp, #496]
    add          v16.2d, v16.2d, v16.2d                     // 30
    eor          v5.16b, v17.16b, v5.16b                    // 30
    add          v1.2d, v1.2d, v1.2d                        // 30
    ldr          q17, [x17, #144]
    cmeq         v23.4s, v21.4s, v17.4s
    add          v8.2d, v8.2d, v8.2d                        // 31
    cmeq         v17.4s, v20.4s, v17.4s
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v31.16b, v31.16b, v8.16b
    add          v0.2d, v0.2d, v0.2d
    ushr         v8.2d, v2.2d, #32
    eor          v0.16b, v3.16b, v0.16b
    eor          v3.16b, v31.16b, v0.16b
    eor          v31.16b, v2.16b, v8.16b
    shl          v8.2d, v31.2d, #32
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v21.4s, v21.4s, #31
    eor          v8.16b, v28.16b, v8.16b                    // 31
    pmull        v10.1q, v5.1d, v5.1d                       // 30
    pmull2       v5.1q, v5.2d, v5.2d                        // 30
    // 25: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    bit          v19.16b, v30.16b, v23.16b
    bit          v26.16b, v30.16b, v17.16b
    bit          v25.16b, v4.16b, v23.16b
    bit          v27.16b, v4.16b, v17.16b
    pmull        v4.1q, v8.1d, v8.1d                        // 31
    pmull        v30.1q, v31.1d, v31.1d                     // 31
    bit          v9.16b, v7.16b, v23.16b
    bit          v18.16b, v7.16b, v17.16b
    pmull2       v7.1q, v8.2d, v8.2d                        // 31
    pmull2       v31.1q, v31.2d, v31.2d                     // 31
    bsl          v23.16b, v22.16b, v29.16b
    bsl          v17.16b, v22.16b, v24.16b
    zip1         v22.2d, v28.2d, v2.2d                      // 31
    zip2         v2.2d, v28.2d, v2.2d                       // 31
    add          v24.2d, v30.2d, v30.2d                     // 31
    eor          v16.16b, v10.16b, v16.16b                  // 30
    eor          v1.16b, v5.16b, v1.16b                     // 30
    eor          v5.16b, v16.16b, v1.16b                    // 30
    // 31: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    eor          v4.16b, v4.16b, v24.16b
    eor          v16.16b, v22.16b, v2.16b
    eor          v24.16b, v3.16b, v16.16b
    eor          v22.16b, v0.16b, v22.16b
    ldr          q28, [x17, #160]                           // 32
    and          v21.16b, v21.16b, v28.16b                  // 32
    eor          v21.16b, v9.16b, v21.16b                   // 32
    eor          v2.16b, v2.16b, v5.16b
    eor          v16.16b, v16.16b, v1.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v0.16b, v0.16b, v16.16b
    add          v3.2d, v31.2d, v31.2d
    sshr         v6.4s, v6.4s, #31                          // 32
    eor          v3.16b, v7.16b, v3.16b
    eor          v4.16b, v4.16b, v3.16b
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    and          v7.16b, v19.16b, v6.16b
    and          v6.16b, v25.16b, v6.16b
    eor          v7.16b, v21.16b, v7.16b
    eor          v6.16b, v23.16b, v6.16b
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v16.16b, v24.16b, v22.16b
    // 32: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v20.4s, v20.4s, #31
    ldr          q21, [sp, #576]                            // reload
    sshr         v21.4s, v21.4s, #31
    and          v20.16b, v20.16b, v28.16b
    eor          v18.16b, v18.16b, v20.16b
    and          v20.16b, v26.16b, v21.16b
    and          v21.16b, v27.16b, v21.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v17.16b, v17.16b, v21.16b
    // 34: x = conj(p.x)
    eor          v20.16b, v26.16b, v27.16b
    eor          v21.16b, v2.16b, v0.16b                    // 33
    // 35: entry.s = conj(p.s) + (u + 1)*x
    eor          v18.16b, v18.16b, v17.16b
    eor          v23.16b, v20.16b, v27.16b
    eor          v18.16b, v18.16b, v23.16b
    zip1         v26.2d, v5.2d, v1.2d                       // 31
    zip2         v1.2d, v5.2d, v1.2d                        // 31
    zip1         v5.2d, v24.2d, v22.2d                      // 33
    zip2         v29.2d, v24.2d, v22.2d                     // 33
    zip1         v30.2d, v2.2d, v0.2d                       // 33
    // 36: keep the other digits
    ldr          q31, [sp, #560]                            // reload
    str          q31, [sp, #512]
    zip2         v31.2d, v2.2d, v0.2d                       // 33
    pmull        v8.1q, v24.1d, v2.1d                       // 33
    pmull        v9.1q, v22.1d, v0.1d                       // 33
    ldr          q10, [sp, #544]                            // reload
    str          q10, [sp, #528]
    pmull        v10.1q, v16.1d, v21.1d                     // 33
    pmull2       v2.1q, v24.2d, v2.2d                       // 33
    pmull2       v0.1q, v22.2d, v0.2d                       // 33
    // 37: xx = p.x*q.x
    zip1         v22.2d, v19.2d, v25.2d
    pmull2       v16.1q, v16.2d, v21.2d                     // 33
    zip2         v21.2d, v19.2d, v25.2d
    ushr         v24.2d, v1.2d, #32                         // 31
    eor          v5.16b, v5.16b, v29.16b                    // 33
    eor          v1.16b, v1.16b, v24.16b                    // 31
    eor          v24.16b, v30.16b, v31.16b                  // 33
    eor          v29.16b, v8.16b, v9.16b                    // 33
    eor          v30.16b, v8.16b, v10.16b                   // 33
    eor          v17.16b, v17.16b, v20.16b                  // 35
    eor          v0.16b, v2.16b, v0.16b                     // 33
    eor          v2.16b, v2.16b, v16.16b                    // 33
    eor          v16.16b, v22.16b, v21.16b
    eor          v21.16b, v19.16b, v25.16b
    shl          v22.2d, v1.2d, #32                         // 31
    pmull        v31.1q, v1.1d, v1.1d                       // 31
    pmull2       v1.1q, v1.2d, v1.2d                        // 31
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v8.16b, v5.16b, v5.16b, #8
    ext          v9.16b, v24.16b, v24.16b, #8
    pmull        v10.1q, v5.1d, v24.1d
    pmull2       v11.1q, v5.2d, v24.2d
    ext          v12.16b, v16.16b, v16.16b, #8              // 37
    zip1         v13.2d, v29.2d, v30.2d
    zip2         v29.2d, v29.2d, v30.2d
    zip1         v30.2d, v20.2d, v27.2d                     // 37
    zip1         v14.2d, v0.2d, v2.2d
    zip2         v0.2d, v0.2d, v2.2d
    zip2         v2.2d, v20.2d, v27.2d                      // 37
    add          v31.2d, v31.2d, v31.2d                     // 31
    eor          v22.16b, v26.16b, v22.16b                  // 31
    eor          v5.16b, v5.16b, v8.16b
    eor          v24.16b, v24.16b, v9.16b
    eor          v26.16b, v10.16b, v11.16b
    eor          v8.16b, v16.16b, v12.16b                   // 37
    eor          v2.16b, v30.16b, v2.16b                    // 37
    eor          v29.16b, v29.16b, v14.16b
    add          v1.2d, v1.2d, v1.2d                        // 31
    add          v0.2d, v0.2d, v0.2d
    pmull        v30.1q, v22.1d, v22.1d                     // 31
    pmull2       v22.1q, v22.2d, v22.2d                     // 31
    pmull        v5.1q, v5.1d, v24.1d
    // 37: xx = p.x*q.x
    ext          v24.16b, v2.16b, v2.16b, #8
    pmull        v9.1q, v19.1d, v20.1d
    pmull        v11.1q, v25.1d, v27.1d
    pmull        v12.1q, v21.1d, v23.1d
    pmull2       v14.1q, v19.2d, v20.2d
    pmull2       v21.1q, v21.2d, v23.2d
    pmull2       v23.1q, v25.2d, v27.2d
    eor          v30.16b, v30.16b, v31.16b                  // 31
    eor          v1.16b, v22.16b, v1.16b                    // 31
    eor          v22.16b, v30.16b, v1.16b                   // 31
    eor          v5.16b, v10.16b, v5.16b                    // 33
    eor          v24.16b, v2.16b, v24.16b
    eor          v0.16b, v13.16b, v0.16b                    // 33
    eor          v30.16b, v9.16b, v11.16b
    eor          v31.16b, v9.16b, v12.16b
    eor          v9.16b, v22.16b, v1.16b                    // 33
    eor          v23.16b, v14.16b, v23.16b
    eor          v21.16b, v14.16b, v21.16b
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v10.16b, v4.16b, v3.16b
    zip1         v11.2d, v26.2d, v5.2d
    zip2         v5.2d, v26.2d, v5.2d
    zip1         v26.2d, v22.2d, v1.2d
    zip2         v12.2d, v22.2d, v1.2d
    zip1         v14.2d, v4.2d, v3.2d
    pmull        v24.1q, v8.1d, v24.1d                      // 37
    zip2         v8.2d, v4.2d, v3.2d
    eor          v29.16b, v29.16b, v5.16b
    eor          v5.16b, v11.16b, v5.16b
    eor          v0.16b, v0.16b, v5.16b
    eor          v5.16b, v26.16b, v12.16b
    eor          v11.16b, v14.16b, v8.16b
    add          v15.2d, v29.2d, v29.2d
    ushr         v29.2d, v29.2d, #63
    eor          v13.16b, v13.16b, v15.16b
    eor          v0.16b, v0.16b, v29.16b
    ext          v29.16b, v5.16b, v5.16b, #8
    eor          v29.16b, v5.16b, v29.16b
    ext          v15.16b, v11.16b, v11.16b, #8
    eor          v15.16b, v11.16b, v15.16b
    pmull        v28.1q, v16.1d, v2.1d                      // 37
    str          q27, [sp, #544]                            // spill
    pmull        v27.1q, v22.1d, v4.1d
    str          q20, [sp, #560]                            // spill
    pmull        v20.1q, v1.1d, v3.1d
    pmull2       v2.1q, v16.2d, v2.2d                       // 37
    pmull        v16.1q, v9.1d, v10.1d
    pmull2       v4.1q, v22.2d, v4.2d
    pmull2       v1.1q, v1.2d, v3.2d
    pmull2       v22.1q, v9.2d, v10.2d
    pmull        v29.1q, v29.1d, v15.1d
    eor          v20.16b, v27.16b, v20.16b
    eor          v16.16b, v27.16b, v16.16b
    eor          v2.16b, v28.16b, v2.16b                    // 37
    eor          v24.16b, v28.16b, v24.16b                  // 37
    eor          v1.16b, v4.16b, v1.16b
    eor          v4.16b, v4.16b, v22.16b
    zip1         v22.2d, v30.2d, v31.2d                     // 37
    pmull        v27.1q, v5.1d, v11.1d
    zip2         v28.2d, v30.2d, v31.2d                     // 37
    pmull2       v5.1q, v5.2d, v11.2d
    zip1         v30.2d, v23.2d, v21.2d                     // 37
    zip2         v21.2d, v23.2d, v21.2d                     // 37
    zip1         v23.2d, v20.2d, v16.2d
    zip2         v16.2d, v20.2d, v16.2d
    zip1         v20.2d, v2.2d, v24.2d                      // 37
    zip2         v2.2d, v2.2d, v24.2d                       // 37
    zip1         v24.2d, v1.2d, v4.2d
    zip2         v1.2d, v1.2d, v4.2d
    // 38: ss = p.s*q.s
    zip1         v4.2d, v7.2d, v6.2d
    add          v21.2d, v21.2d, v21.2d                     // 37
    eor          v5.16b, v27.16b, v5.16b                    // 33
    eor          v27.16b, v27.16b, v29.16b                  // 33
    eor          v28.16b, v28.16b, v30.16b                  // 37
    eor          v28.16b, v28.16b, v2.16b                   // 37
    eor          v16.16b, v16.16b, v24.16b                  // 33
    eor          v21.16b, v22.16b, v21.16b                  // 37
    eor          v2.16b, v20.16b, v2.16b                    // 37
    eor          v2.16b, v21.16b, v2.16b                    // 37
    add          v1.2d, v1.2d, v1.2d                        // 33
    add          v20.2d, v28.2d, v28.2d                     // 37
    eor          v1.16b, v23.16b, v1.16b                    // 33
    eor          v20.16b, v22.16b, v20.16b                  // 37
    eor          v21.16b, v7.16b, v6.16b
    ushr         v22.2d, v8.2d, #10                         // 33
    shl          v24.2d, v14.2d, #54                        // 33
    ushr         v28.2d, v28.2d, #63                        // 37
    eor          v24.16b, v14.16b, v24.16b                  // 33
    eor          v2.16b, v2.16b, v28.16b                    // 37
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    add          v28.2d, v22.2d, v22.2d
    shl          v29.2d, v8.2d, #54
    eor          v24.16b, v24.16b, v28.16b
    eor          v28.16b, v8.16b, v29.16b
    ushr         v29.2d, v14.2d, #10
    // 39: d = (B*z + x)^2
    ushr         v30.2d, v8.2d, #37
    eor          v22.16b, v29.16b, v22.16b                  // 33
    eor          v22.16b, v28.16b, v22.16b                  // 33
    shl          v28.2d, v14.2d, #27
    eor          v29.16b, v18.16b, v17.16b                  // 38
    eor          v28.16b, v14.16b, v28.16b
    ushr         v31.2d, v14.2d, #37
    zip1         v9.2d, v5.2d, v27.2d                       // 33
    zip2         v5.2d, v5.2d, v27.2d                       // 33
    eor          v27.16b, v31.16b, v30.16b
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v16.16b, v16.16b, v5.16b
    eor          v5.16b, v9.16b, v5.16b
    eor          v1.16b, v1.16b, v5.16b
    add          v5.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v5.16b, v23.16b, v5.16b
    eor          v1.16b, v1.16b, v16.16b
    // 39: d = (B*z + x)^2
    add          v16.2d, v30.2d, v30.2d
    shl          v23.2d, v8.2d, #27
    eor          v16.16b, v28.16b, v16.16b
    eor          v23.16b, v8.16b, v23.16b
    eor          v23.16b, v23.16b, v27.16b
    eor          v16.16b, v16.16b, v26.16b
    eor          v23.16b, v23.16b, v12.16b
    ushr         v26.2d, v23.2d, #32
    zip2         v27.2d, v7.2d, v6.2d                       // 38
    zip1         v28.2d, v3.2d, v10.2d                      // 33
    zip2         v3.2d, v3.2d, v10.2d                       // 33
    // 38: ss = p.s*q.s
    zip1         v30.2d, v18.2d, v17.2d
    zip2         v31.2d, v18.2d, v17.2d
    pmull        v8.1q, v7.1d, v18.1d
    pmull        v9.1q, v6.1d, v17.1d
    pmull        v10.1q, v21.1d, v29.1d
    pmull2       v21.1q, v21.2d, v29.2d
    pmull2       v29.1q, v7.2d, v18.2d
    eor          v4.16b, v4.16b, v27.16b
    // 33: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v24.16b, v24.16b, v28.16b
    eor          v3.16b, v22.16b, v3.16b
    eor          v22.16b, v13.16b, v24.16b
    eor          v0.16b, v0.16b, v3.16b
    eor          v3.16b, v30.16b, v31.16b                   // 38
    eor          v23.16b, v23.16b, v26.16b                  // 39
    eor          v24.16b, v8.16b, v9.16b                    // 38
    eor          v26.16b, v8.16b, v10.16b                   // 38
    eor          v21.16b, v29.16b, v21.16b                  // 38
    shl          v27.2d, v23.2d, #32                        // 39
    // 40: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v28.2d, v0.2d, #32
    eor          v16.16b, v16.16b, v27.16b                  // 39
    eor          v0.16b, v0.16b, v28.16b
    shl          v27.2d, v0.2d, #32
    ext          v28.16b, v4.16b, v4.16b, #8                // 38
    ext          v30.16b, v3.16b, v3.16b, #8                // 38
    pmull        v31.1q, v16.1d, v16.1d                     // 39
    pmull        v8.1q, v23.1d, v23.1d                      // 39
    pmull2       v16.1q, v16.2d, v16.2d                     // 39
    pmull2       v9.1q, v6.2d, v17.2d                       // 38
    pmull2       v23.1q, v23.2d, v23.2d                     // 39
    pmull        v10.1q, v4.1d, v3.1d                       // 38
    pmull2       v11.1q, v4.2d, v3.2d                       // 38
    add          v8.2d, v8.2d, v8.2d                        // 39
    eor          v4.16b, v4.16b, v28.16b                    // 38
    eor          v3.16b, v3.16b, v30.16b                    // 38
    eor          v28.16b, v31.16b, v8.16b                   // 39
    eor          v29.16b, v29.16b, v9.16b                   // 38
    eor          v22.16b, v22.16b, v27.16b
    eor          v27.16b, v10.16b, v11.16b                  // 38
    add          v23.2d, v23.2d, v23.2d                     // 39
    ushr         v30.2d, v1.2d, #32
    eor          v16.16b, v16.16b, v23.16b                  // 39
    eor          v23.16b, v28.16b, v16.16b                  // 39
    eor          v28.16b, v1.16b, v30.16b
    shl          v30.2d, v28.2d, #32
    pmull        v31.1q, v22.1d, v22.1d
    pmull        v8.1q, v0.1d, v0.1d
    pmull        v3.1q, v4.1d, v3.1d                        // 38
    pmull2       v4.1q, v22.2d, v22.2d
    pmull2       v0.1q, v0.2d, v0.2d
    // 38: ss = p.s*q.s
    zip1         v22.2d, v24.2d, v26.2d
    zip2         v24.2d, v24.2d, v26.2d
    zip1         v26.2d, v29.2d, v21.2d
    zip2         v21.2d, v29.2d, v21.2d
    // 40: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    pmull        v29.1q, v28.1d, v28.1d
    pmull2       v28.1q, v28.2d, v28.2d
    zip1         v9.2d, v5.2d, v1.2d
    zip2         v1.2d, v5.2d, v1.2d
    zip1         v11.2d, v23.2d, v16.2d
    add          v8.2d, v8.2d, v8.2d
    eor          v3.16b, v10.16b, v3.16b                    // 38
    eor          v31.16b, v31.16b, v8.16b
    eor          v5.16b, v5.16b, v30.16b
    eor          v24.16b, v24.16b, v26.16b                  // 38
    eor          v26.16b, v9.16b, v1.16b
    add          v0.2d, v0.2d, v0.2d
    add          v29.2d, v29.2d, v29.2d
    eor          v0.16b, v4.16b, v0.16b
    eor          v4.16b, v31.16b, v0.16b
    eor          v30.16b, v4.16b, v26.16b
    eor          v31.16b, v0.16b, v9.16b
    add          v28.2d, v28.2d, v28.2d
    add          v21.2d, v21.2d, v21.2d                     // 38
    // 41: f = B*xx^2
    ushr         v8.2d, v2.2d, #32
    eor          v21.16b, v22.16b, v21.16b                  // 38
    eor          v8.16b, v2.16b, v8.16b
    eor          v1.16b, v1.16b, v23.16b                    // 40
    shl          v9.2d, v8.2d, #32
    eor          v26.16b, v26.16b, v16.16b                  // 40
    eor          v9.16b, v20.16b, v9.16b
    eor          v1.16b, v4.16b, v1.16b                     // 40
    eor          v0.16b, v0.16b, v26.16b                    // 40
    pmull        v4.1q, v5.1d, v5.1d                        // 40
    zip1         v26.2d, v27.2d, v3.2d                      // 38
    zip2         v3.2d, v27.2d, v3.2d                       // 38
    pmull2       v5.1q, v5.2d, v5.2d                        // 40
    zip2         v16.2d, v23.2d, v16.2d                     // 40
    pmull        v23.1q, v9.1d, v9.1d
    pmull        v27.1q, v8.1d, v8.1d
    // 42: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v10.2d, v30.2d, v31.2d
    pmull2       v9.1q, v9.2d, v9.2d                        // 41
    pmull2       v8.1q, v8.2d, v8.2d                        // 41
    add          v27.2d, v27.2d, v27.2d                     // 41
    eor          v4.16b, v4.16b, v29.16b                    // 40
    eor          v24.16b, v24.16b, v3.16b                   // 38
    eor          v5.16b, v5.16b, v28.16b                    // 40
    eor          v4.16b, v4.16b, v5.16b                     // 40
    eor          v3.16b, v26.16b, v3.16b                    // 38
    eor          v3.16b, v21.16b, v3.16b                    // 38
    eor          v21.16b, v23.16b, v27.16b                  // 41
    eor          v23.16b, v30.16b, v31.16b
    eor          v26.16b, v1.16b, v0.16b
    add          v27.2d, v24.2d, v24.2d                     // 38
    ushr         v28.2d, v16.2d, #32                        // 40
    eor          v22.16b, v22.16b, v27.16b                  // 38
    eor          v16.16b, v16.16b, v28.16b                  // 40
    ushr         v24.2d, v24.2d, #63                        // 38
    shl          v27.2d, v16.2d, #32                        // 40
    eor          v3.16b, v3.16b, v24.16b                    // 38
    eor          v24.16b, v11.16b, v27.16b                  // 40
    add          v27.2d, v8.2d, v8.2d                       // 41
    // 40: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    pmull        v28.1q, v24.1d, v24.1d
    pmull        v29.1q, v16.1d, v16.1d
    pmull2       v24.1q, v24.2d, v24.2d
    pmull2       v16.1q, v16.2d, v16.2d
    zip2         v8.2d, v30.2d, v31.2d                      // 42
    zip1         v11.2d, v1.2d, v0.2d                       // 42
    add          v29.2d, v29.2d, v29.2d
    eor          v8.16b, v10.16b, v8.16b                    // 42
    eor          v28.16b, v28.16b, v29.16b
    eor          v27.16b, v9.16b, v27.16b                   // 41
    eor          v21.16b, v21.16b, v27.16b                  // 41
    add          v16.2d, v16.2d, v16.2d
    ext          v29.16b, v8.16b, v8.16b, #8                // 42
    zip2         v9.2d, v1.2d, v0.2d                        // 42
    zip1         v10.2d, v21.2d, v27.2d                     // 41
    zip2         v21.2d, v21.2d, v27.2d                     // 41
    // 42: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    pmull        v27.1q, v30.1d, v1.1d
    pmull2       v1.1q, v30.2d, v1.2d
    pmull        v30.1q, v31.1d, v0.1d
    pmull2       v0.1q, v31.2d, v0.2d
    pmull        v31.1q, v23.1d, v26.1d
    pmull2       v23.1q, v23.2d, v26.2d
    // 43: e = (u + 1)*xx
    zip1         v26.2d, v20.2d, v2.2d
    eor          v16.16b, v24.16b, v16.16b                  // 40
    eor          v24.16b, v28.16b, v16.16b                  // 40
    // 42: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    eor          v28.16b, v8.16b, v29.16b
    eor          v29.16b, v11.16b, v9.16b
    eor          v30.16b, v27.16b, v30.16b
    eor          v27.16b, v27.16b, v31.16b
    eor          v0.16b, v1.16b, v0.16b
    eor          v1.16b, v1.16b, v23.16b
    // 44: d = (p.s + p.x)*(q.s + q.x)
    eor          v7.16b, v7.16b, v19.16b
    eor          v6.16b, v6.16b, v25.16b
    ushr         v19.2d, v21.2d, #37                        // 41
    shl          v23.2d, v10.2d, #27                        // 41
    ldr          q25, [sp, #560]                            // reload
    eor          v18.16b, v18.16b, v25.16b
    eor          v23.16b, v10.16b, v23.16b                  // 41
    ldr          q25, [sp, #544]                            // reload
    eor          v17.16b, v17.16b, v25.16b
    // 41: f = B*xx^2
    add          v25.2d, v19.2d, v19.2d
    shl          v31.2d, v21.2d, #27
    eor          v23.16b, v23.16b, v25.16b
    eor          v21.16b, v21.16b, v31.16b
    ushr         v25.2d, v10.2d, #37
    // 42: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v31.16b, v29.16b, v29.16b, #8
    pmull        v9.1q, v8.1d, v29.1d
    pmull2       v8.1q, v8.2d, v29.2d
    zip1         v10.2d, v30.2d, v27.2d
    zip2         v27.2d, v30.2d, v27.2d
    zip1         v30.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip2         v1.2d, v20.2d, v2.2d                       // 43
    zip1         v2.2d, v24.2d, v16.2d
    zip1         v20.2d, v7.2d, v6.2d                       // 44
    zip2         v11.2d, v24.2d, v16.2d
    zip2         v12.2d, v7.2d, v6.2d                       // 44
    zip1         v13.2d, v4.2d, v5.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v29.16b, v29.16b, v31.16b
    eor          v31.16b, v9.16b, v8.16b
    eor          v19.16b, v25.16b, v19.16b                  // 41
    eor          v19.16b, v21.16b, v19.16b                  // 41
    eor          v21.16b, v27.16b, v30.16b
    eor          v1.16b, v26.16b, v1.16b                    // 43
    eor          v0.16b, v10.16b, v0.16b
    eor          v25.16b, v2.16b, v11.16b
    eor          v20.16b, v20.16b, v12.16b                  // 44
    eor          v27.16b, v24.16b, v16.16b
    eor          v30.16b, v7.16b, v6.16b                    // 44
    eor          v8.16b, v4.16b, v5.16b
    pmull        v28.1q, v28.1d, v29.1d
    ext          v29.16b, v25.16b, v25.16b, #8
    ext          v12.16b, v20.16b, v20.16b, #8              // 44
    eor          v28.16b, v9.16b, v28.16b
    eor          v29.16b, v25.16b, v29.16b
    eor          v9.16b, v20.16b, v12.16b                   // 44
    eor          v12.16b, v18.16b, v17.16b                  // 44
    zip1         v14.2d, v31.2d, v28.2d
    zip2         v28.2d, v31.2d, v28.2d
    eor          v21.16b, v21.16b, v28.16b
    eor          v28.16b, v14.16b, v28.16b
    eor          v0.16b, v0.16b, v28.16b
    add          v28.2d, v21.2d, v21.2d
    ushr         v21.2d, v21.2d, #63
    eor          v28.16b, v10.16b, v28.16b
    eor          v0.16b, v0.16b, v21.16b
    zip2         v21.2d, v4.2d, v5.2d
    zip1         v31.2d, v18.2d, v17.2d                     // 44
    pmull        v10.1q, v24.1d, v4.1d
    pmull2       v4.1q, v24.2d, v4.2d
    zip2         v24.2d, v18.2d, v17.2d                     // 44
    eor          v14.16b, v13.16b, v21.16b
    eor          v24.16b, v31.16b, v24.16b                  // 44
    ext          v31.16b, v14.16b, v14.16b, #8
    eor          v31.16b, v14.16b, v31.16b
    pmull        v15.1q, v16.1d, v5.1d
    str          q3, [sp, #544]                             // spill
    pmull        v3.1q, v27.1d, v8.1d
    pmull2       v16.1q, v16.2d, v5.2d
    pmull2       v27.1q, v27.2d, v8.2d
    pmull        v29.1q, v29.1d, v31.1d
    eor          v31.16b, v10.16b, v15.16b
    eor          v3.16b, v10.16b, v3.16b
    eor          v16.16b, v4.16b, v16.16b
    eor          v4.16b, v4.16b, v27.16b
    ext          v27.16b, v24.16b, v24.16b, #8              // 44
    eor          v27.16b, v24.16b, v27.16b                  // 44
    pmull        v10.1q, v7.1d, v18.1d                      // 44
    pmull        v15.1q, v25.1d, v14.1d
    pmull2       v25.1q, v25.2d, v14.2d
    // 44: d = (p.s + p.x)*(q.s + q.x)
    pmull        v14.1q, v6.1d, v17.1d
    str          q22, [sp, #560]                            // spill
    pmull        v22.1q, v30.1d, v12.1d
    pmull2       v7.1q, v7.2d, v18.2d
    pmull2       v6.1q, v6.2d, v17.2d
    pmull2       v17.1q, v30.2d, v12.2d
    pmull        v18.1q, v9.1d, v27.1d
    eor          v25.16b, v15.16b, v25.16b                  // 42
    eor          v27.16b, v15.16b, v29.16b                  // 42
    eor          v29.16b, v10.16b, v14.16b
    eor          v22.16b, v10.16b, v22.16b
    eor          v6.16b, v7.16b, v6.16b
    eor          v7.16b, v7.16b, v17.16b
    // 42: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ushr         v17.2d, v21.2d, #10
    shl          v30.2d, v13.2d, #54
    add          v9.2d, v17.2d, v17.2d
    eor          v30.16b, v13.16b, v30.16b
    eor          v30.16b, v30.16b, v9.16b
    shl          v9.2d, v21.2d, #54
    zip1         v10.2d, v31.2d, v3.2d
    zip2         v3.2d, v31.2d, v3.2d
    zip1         v31.2d, v16.2d, v4.2d
    zip2         v4.2d, v16.2d, v4.2d
    zip1         v16.2d, v25.2d, v27.2d
    zip2         v25.2d, v25.2d, v27.2d
    add          v4.2d, v4.2d, v4.2d
    eor          v3.16b, v3.16b, v31.16b
    eor          v3.16b, v3.16b, v25.16b
    eor          v4.16b, v10.16b, v4.16b
    eor          v16.16b, v16.16b, v25.16b
    eor          v4.16b, v4.16b, v16.16b
    eor          v16.16b, v21.16b, v9.16b
    add          v25.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v25.16b, v10.16b, v25.16b
    eor          v3.16b, v4.16b, v3.16b
    ushr         v4.2d, v13.2d, #10
    // 45: d = (B*z + x)^2
    ushr         v27.2d, v21.2d, #37
    eor          v4.16b, v4.16b, v17.16b                    // 42
    eor          v4.16b, v16.16b, v4.16b                    // 42
    shl          v16.2d, v13.2d, #27
    add          v17.2d, v27.2d, v27.2d
    eor          v16.16b, v13.16b, v16.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v2.16b, v16.16b, v2.16b
    shl          v16.2d, v21.2d, #27
    ushr         v17.2d, v13.2d, #37
    eor          v16.16b, v21.16b, v16.16b
    eor          v17.16b, v17.16b, v27.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v16.16b, v16.16b, v11.16b
    ushr         v17.2d, v16.2d, #32
    // 44: d = (p.s + p.x)*(q.s + q.x)
    pmull        v21.1q, v20.1d, v24.1d
    pmull2       v20.1q, v20.2d, v24.2d
    zip1         v24.2d, v29.2d, v22.2d
    zip2         v22.2d, v29.2d, v22.2d
    zip1         v27.2d, v6.2d, v7.2d
    zip2         v6.2d, v6.2d, v7.2d
    zip1         v7.2d, v5.2d, v8.2d                        // 42
    zip2         v5.2d, v5.2d, v8.2d                        // 42
    // 46: extended.s = (d + e)*f + B*(ss + e)
    zip1         v29.2d, v1.2d, v26.2d
    zip2         v1.2d, v1.2d, v26.2d
    add          v6.2d, v6.2d, v6.2d                        // 44
    eor          v20.16b, v21.16b, v20.16b                  // 44
    eor          v18.16b, v21.16b, v18.16b                  // 44
    eor          v7.16b, v30.16b, v7.16b                    // 42
    eor          v4.16b, v4.16b, v5.16b                     // 42
    eor          v5.16b, v28.16b, v7.16b                    // 42
    eor          v7.16b, v22.16b, v27.16b                   // 44
    eor          v0.16b, v0.16b, v4.16b                     // 42
    eor          v4.16b, v24.16b, v6.16b                    // 44
    eor          v6.16b, v16.16b, v17.16b                   // 45
    // 47: z = f + B
    ldr          q16, [x17, #160]
    eor          v16.16b, v23.16b, v16.16b
    shl          v17.2d, v6.2d, #32                         // 45
    // 48: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    ushr         v21.2d, v0.2d, #32
    eor          v2.16b, v2.16b, v17.16b                    // 45
    eor          v0.16b, v0.16b, v21.16b
    shl          v17.2d, v0.2d, #32
    zip1         v21.2d, v20.2d, v18.2d                     // 44
    zip2         v18.2d, v20.2d, v18.2d                     // 44
    // 45: d = (B*z + x)^2
    pmull        v20.1q, v2.1d, v2.1d
    pmull        v22.1q, v6.1d, v6.1d
    pmull2       v2.1q, v2.2d, v2.2d
    pmull2       v6.1q, v6.2d, v6.2d
    pmull        v26.1q, v0.1d, v0.1d                       // 48
    pmull2       v0.1q, v0.2d, v0.2d                        // 48
    zip1         v27.2d, v23.2d, v19.2d                     // 46
    add          v22.2d, v22.2d, v22.2d
    eor          v7.16b, v7.16b, v18.16b                    // 44
    eor          v18.16b, v21.16b, v18.16b                  // 44
    eor          v4.16b, v4.16b, v18.16b                    // 44
    eor          v18.16b, v20.16b, v22.16b
    eor          v5.16b, v5.16b, v17.16b                    // 48
    // 44: d = (p.s + p.x)*(q.s + q.x)
    add          v17.2d, v7.2d, v7.2d
    ushr         v7.2d, v7.2d, #63
    eor          v17.16b, v24.16b, v17.16b
    eor          v4.16b, v4.16b, v7.16b
    // 49: x = d + ss
    ldr          q7, [sp, #560]                             // reload
    eor          v20.16b, v17.16b, v7.16b
    ldr          q21, [sp, #544]                            // reload
    eor          v22.16b, v4.16b, v21.16b
    // 46: extended.s = (d + e)*f + B*(ss + e)
    eor          v17.16b, v17.16b, v29.16b
    eor          v4.16b, v4.16b, v1.16b
    eor          v24.16b, v17.16b, v4.16b
    eor          v28.16b, v23.16b, v19.16b
    add          v6.2d, v6.2d, v6.2d                        // 45
    add          v26.2d, v26.2d, v26.2d                     // 48
    eor          v2.16b, v2.16b, v6.16b                     // 45
    eor          v6.16b, v18.16b, v2.16b                    // 45
    add          v0.2d, v0.2d, v0.2d                        // 48
    ushr         v18.2d, v3.2d, #32                         // 48
    zip1         v30.2d, v17.2d, v4.2d
    pmull        v31.1q, v5.1d, v5.1d                       // 48
    zip2         v8.2d, v17.2d, v4.2d
    pmull2       v5.1q, v5.2d, v5.2d                        // 48
    zip2         v9.2d, v23.2d, v19.2d
    pmull        v10.1q, v17.1d, v23.1d
    pmull2       v17.1q, v17.2d, v23.2d
    // 48: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    zip1         v23.2d, v25.2d, v3.2d
    zip2         v11.2d, v25.2d, v3.2d
    zip1         v12.2d, v6.2d, v2.2d
    zip2         v13.2d, v6.2d, v2.2d
    eor          v30.16b, v30.16b, v8.16b                   // 46
    eor          v26.16b, v31.16b, v26.16b
    eor          v0.16b, v5.16b, v0.16b
    eor          v5.16b, v26.16b, v0.16b
    eor          v3.16b, v3.16b, v18.16b
    eor          v18.16b, v27.16b, v9.16b                   // 46
    eor          v26.16b, v23.16b, v11.16b
    eor          v27.16b, v5.16b, v26.16b
    eor          v17.16b, v10.16b, v17.16b                  // 46
    eor          v23.16b, v0.16b, v23.16b
    shl          v31.2d, v3.2d, #32
    ushr         v8.2d, v13.2d, #32
    eor          v25.16b, v25.16b, v31.16b
    eor          v31.16b, v13.16b, v8.16b
    shl          v8.2d, v31.2d, #32
    ext          v9.16b, v30.16b, v30.16b, #8               // 46
    pmull        v13.1q, v25.1d, v25.1d
    pmull2       v25.1q, v25.2d, v25.2d
    eor          v9.16b, v30.16b, v9.16b                    // 46
    eor          v8.16b, v12.16b, v8.16b
    eor          v6.16b, v11.16b, v6.16b
    eor          v2.16b, v26.16b, v2.16b
    eor          v5.16b, v5.16b, v6.16b
    eor          v0.16b, v0.16b, v2.16b
    pmull        v2.1q, v3.1d, v3.1d
    ext          v6.16b, v18.16b, v18.16b, #8               // 46
    pmull2       v3.1q, v3.2d, v3.2d
    // 46: extended.s = (d + e)*f + B*(ss + e)
    pmull        v26.1q, v30.1d, v18.1d
    pmull        v11.1q, v4.1d, v19.1d
    pmull2       v4.1q, v4.2d, v19.2d
    pmull2       v30.1q, v30.2d, v18.2d
    pmull        v12.1q, v8.1d, v8.1d                       // 48
    pmull2       v8.1q, v8.2d, v8.2d                        // 48
    add          v2.2d, v2.2d, v2.2d                        // 48
    eor          v6.16b, v18.16b, v6.16b
    eor          v2.16b, v13.16b, v2.16b                    // 48
    eor          v18.16b, v10.16b, v26.16b
    eor          v4.16b, v11.16b, v4.16b
    eor          v26.16b, v11.16b, v30.16b
    add          v3.2d, v3.2d, v3.2d                        // 48
    pmull        v30.1q, v31.1d, v31.1d                     // 48
    pmull        v10.1q, v24.1d, v28.1d
    pmull2       v31.1q, v31.2d, v31.2d                     // 48
    pmull2       v24.1q, v24.2d, v28.2d
    pmull        v6.1q, v9.1d, v6.1d
    zip1         v28.2d, v17.2d, v18.2d
    zip2         v17.2d, v17.2d, v18.2d
    zip1         v18.2d, v4.2d, v26.2d
    zip2         v4.2d, v4.2d, v26.2d
    // 50: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v26.2d, v27.2d, v23.2d
    zip2         v9.2d, v27.2d, v23.2d
    // 48: y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d
    add          v30.2d, v30.2d, v30.2d
    eor          v3.16b, v25.16b, v3.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v25.16b, v12.16b, v30.16b
    eor          v24.16b, v10.16b, v24.16b                  // 46
    eor          v6.16b, v10.16b, v6.16b                    // 46
    eor          v17.16b, v17.16b, v18.16b                  // 46
    eor          v18.16b, v26.16b, v9.16b                   // 50
    eor          v26.16b, v27.16b, v23.16b                  // 50
    eor          v30.16b, v5.16b, v0.16b                    // 50
    add          v31.2d, v31.2d, v31.2d
    add          v4.2d, v4.2d, v4.2d                        // 46
    eor          v31.16b, v8.16b, v31.16b
    eor          v25.16b, v25.16b, v31.16b
    eor          v4.16b, v28.16b, v4.16b                    // 46
    // 51: bz = B*z
    zip1         v8.2d, v2.2d, v3.2d
    zip2         v9.2d, v2.2d, v3.2d
    zip1         v10.2d, v24.2d, v6.2d                      // 46
    zip2         v6.2d, v24.2d, v6.2d                       // 46
    // 50: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v24.16b, v18.16b, v18.16b, #8
    zip1         v11.2d, v5.2d, v0.2d
    zip2         v12.2d, v5.2d, v0.2d
    pmull        v13.1q, v27.1d, v5.1d
    pmull2       v5.1q, v27.2d, v5.2d
    pmull        v27.1q, v23.1d, v0.1d
    pmull2       v0.1q, v23.2d, v0.2d
    pmull        v23.1q, v26.1d, v30.1d
    pmull2       v26.1q, v26.2d, v30.2d
    ushr         v30.2d, v9.2d, #37                         // 51
    eor          v17.16b, v17.16b, v6.16b                   // 46
    eor          v24.16b, v18.16b, v24.16b
    eor          v6.16b, v10.16b, v6.16b                    // 46
    eor          v4.16b, v4.16b, v6.16b                     // 46
    eor          v6.16b, v11.16b, v12.16b
    eor          v27.16b, v13.16b, v27.16b
    eor          v7.16b, v7.16b, v29.16b                    // 46
    eor          v23.16b, v13.16b, v23.16b
    eor          v1.16b, v21.16b, v1.16b                    // 46
    eor          v0.16b, v5.16b, v0.16b
    eor          v5.16b, v5.16b, v26.16b
    // 51: bz = B*z
    shl          v21.2d, v8.2d, #27
    add          v26.2d, v30.2d, v30.2d
    eor          v21.16b, v8.16b, v21.16b
    eor          v21.16b, v21.16b, v26.16b
    shl          v26.2d, v9.2d, #27
    ushr         v29.2d, v8.2d, #37
    eor          v26.16b, v9.16b, v26.16b
    eor          v29.16b, v29.16b, v30.16b
    eor          v26.16b, v26.16b, v29.16b
    // 46: extended.s = (d + e)*f + B*(ss + e)
    add          v29.2d, v17.2d, v17.2d
    ushr         v17.2d, v17.2d, #63
    eor          v28.16b, v28.16b, v29.16b
    eor          v4.16b, v4.16b, v17.16b
    ushr         v17.2d, v1.2d, #37
    shl          v29.2d, v7.2d, #27
    add          v30.2d, v17.2d, v17.2d
    eor          v29.16b, v7.16b, v29.16b
    eor          v29.16b, v29.16b, v30.16b
    eor          v28.16b, v28.16b, v29.16b
    shl          v29.2d, v1.2d, #27
    ushr         v7.2d, v7.2d, #37
    eor          v1.16b, v1.16b, v29.16b
    eor          v7.16b, v7.16b, v17.16b
    eor          v1.16b, v1.16b, v7.16b
    eor          v1.16b, v4.16b, v1.16b
    // 50: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    ext          v4.16b, v6.16b, v6.16b, #8
    pmull        v7.1q, v18.1d, v6.1d
    pmull2       v17.1q, v18.2d, v6.2d
    zip1         v18.2d, v27.2d, v23.2d
    zip2         v23.2d, v27.2d, v23.2d
    zip1         v27.2d, v0.2d, v5.2d
    zip2         v0.2d, v0.2d, v5.2d
    // 52: extended.t = x*z
    zip1         v5.2d, v20.2d, v22.2d
    zip2         v29.2d, v20.2d, v22.2d
    // 50: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    zip1         v30.2d, v21.2d, v26.2d
    zip2         v10.2d, v21.2d, v26.2d
    zip1         v11.2d, v25.2d, v31.2d
    zip2         v12.2d, v25.2d, v31.2d
    zip1         v13.2d, v16.2d, v19.2d                     // 52
    add          v0.2d, v0.2d, v0.2d
    eor          v4.16b, v6.16b, v4.16b
    eor          v6.16b, v7.16b, v17.16b
    eor          v17.16b, v23.16b, v27.16b
    eor          v0.16b, v18.16b, v0.16b
    eor          v5.16b, v5.16b, v29.16b                    // 52
    eor          v23.16b, v11.16b, v12.16b
    eor          v27.16b, v20.16b, v22.16b                  // 52
    eor          v29.16b, v25.16b, v31.16b
    pmull        v4.1q, v24.1d, v4.1d
    ext          v24.16b, v5.16b, v5.16b, #8                // 52
    eor          v4.16b, v7.16b, v4.16b
    eor          v7.16b, v5.16b, v24.16b                    // 52
    eor          v24.16b, v21.16b, v26.16b
    zip1         v14.2d, v6.2d, v4.2d
    zip2         v4.2d, v6.2d, v4.2d
    eor          v6.16b, v17.16b, v4.16b
    eor          v4.16b, v14.16b, v4.16b
    eor          v0.16b, v0.16b, v4.16b
    eor          v4.16b, v30.16b, v10.16b
    eor          v17.16b, v16.16b, v19.16b                  // 52
    add          v14.2d, v6.2d, v6.2d
    ushr         v6.2d, v6.2d, #63
    eor          v18.16b, v18.16b, v14.16b
    eor          v0.16b, v0.16b, v6.16b
    ext          v6.16b, v23.16b, v23.16b, #8
    eor          v6.16b, v23.16b, v6.16b
    zip2         v14.2d, v16.2d, v19.2d                     // 52
    ext          v15.16b, v24.16b, v24.16b, #8
    eor          v15.16b, v24.16b, v15.16b
    str          q26, [sp, #544]                            // spill
    eor          v26.16b, v13.16b, v14.16b                  // 52
    str          q14, [sp, #560]                            // spill
    pmull        v14.1q, v25.1d, v30.1d
    str          q13, [sp, #576]                            // spill
    ext          v13.16b, v26.16b, v26.16b, #8              // 52
    str          q21, [sp, #592]                            // spill
    pmull        v21.1q, v31.1d, v10.1d
    pmull2       v30.1q, v25.2d, v30.2d
    pmull2       v10.1q, v31.2d, v10.2d
    pmull        v15.1q, v6.1d, v15.1d
    eor          v13.16b, v26.16b, v13.16b                  // 52
    eor          v21.16b, v14.16b, v21.16b
    eor          v10.16b, v30.16b, v10.16b
    str          q31, [sp, #608]                            // spill
    pmull        v31.1q, v29.1d, v4.1d
    pmull        v13.1q, v7.1d, v13.1d                      // 52
    eor          v31.16b, v14.16b, v31.16b
    pmull        v14.1q, v20.1d, v16.1d                     // 52
    str          q25, [sp, #624]                            // spill
    pmull2       v25.1q, v29.2d, v4.2d
    pmull2       v16.1q, v20.2d, v16.2d                     // 52
    str          q29, [sp, #640]                            // spill
    pmull        v29.1q, v5.1d, v26.1d                      // 52
    eor          v25.16b, v30.16b, v25.16b
    eor          v16.16b, v14.16b, v16.16b                  // 52
    eor          v29.16b, v14.16b, v29.16b                  // 52
    pmull        v30.1q, v23.1d, v24.1d
    pmull2       v14.1q, v23.2d, v24.2d
    eor          v15.16b, v30.16b, v15.16b
    eor          v30.16b, v30.16b, v14.16b
    pmull        v14.1q, v22.1d, v19.1d                     // 52
    str          q23, [sp, #656]                            // spill
    zip1         v23.2d, v21.2d, v31.2d
    pmull2       v19.1q, v22.2d, v19.2d                     // 52
    zip2         v21.2d, v21.2d, v31.2d
    zip1         v31.2d, v10.2d, v25.2d
    str          q6, [sp, #672]                             // spill
    pmull2       v6.1q, v5.2d, v26.2d                       // 52
    zip2         v25.2d, v10.2d, v25.2d
    zip1         v10.2d, v30.2d, v15.2d
    zip2         v30.2d, v30.2d, v15.2d
    add          v25.2d, v25.2d, v25.2d
    eor          v19.16b, v14.16b, v19.16b                  // 52
    eor          v6.16b, v14.16b, v6.16b                    // 52
    eor          v21.16b, v21.16b, v31.16b
    eor          v21.16b, v21.16b, v30.16b
    eor          v25.16b, v23.16b, v25.16b
    eor          v30.16b, v10.16b, v30.16b
    eor          v25.16b, v25.16b, v30.16b
    eor          v2.16b, v2.16b, v3.16b
    pmull        v30.1q, v27.1d, v17.1d                     // 52
    pmull2       v31.1q, v27.2d, v17.2d                     // 52
    add          v10.2d, v21.2d, v21.2d
    eor          v13.16b, v30.16b, v13.16b                  // 52
    eor          v30.16b, v30.16b, v31.16b                  // 52
    eor          v23.16b, v23.16b, v10.16b
    ushr         v21.2d, v21.2d, #63
    eor          v21.16b, v25.16b, v21.16b
    ushr         v25.2d, v9.2d, #10
    zip1         v31.2d, v16.2d, v29.2d                     // 52
    zip2         v16.2d, v16.2d, v29.2d                     // 52
    shl          v29.2d, v8.2d, #54
    eor          v29.16b, v8.16b, v29.16b
    add          v10.2d, v25.2d, v25.2d
    ushr         v8.2d, v8.2d, #10
    eor          v29.16b, v29.16b, v10.16b
    eor          v25.16b, v8.16b, v25.16b
    zip1         v8.2d, v19.2d, v6.2d                       // 52
    zip2         v6.2d, v19.2d, v6.2d                       // 52
    shl          v19.2d, v9.2d, #54
    eor          v16.16b, v16.16b, v8.16b                   // 52
    eor          v19.16b, v9.16b, v19.16b
    eor          v19.16b, v19.16b, v25.16b
    add          v6.2d, v6.2d, v6.2d                        // 52
    zip1         v25.2d, v30.2d, v13.2d                     // 52
    zip2         v30.2d, v30.2d, v13.2d                     // 52
    zip1         v8.2d, v3.2d, v2.2d
    zip2         v2.2d, v3.2d, v2.2d
    eor          v3.16b, v16.16b, v30.16b                   // 52
    eor          v16.16b, v29.16b, v8.16b
    eor          v2.16b, v19.16b, v2.16b
    eor          v16.16b, v18.16b, v16.16b
    eor          v6.16b, v31.16b, v6.16b                    // 52
    eor          v0.16b, v0.16b, v2.16b
    // 53: extended.s = B*(w + x)^2
    eor          v2.16b, v16.16b, v11.16b
    eor          v16.16b, v25.16b, v30.16b                  // 52
    eor          v0.16b, v0.16b, v12.16b
    eor          v6.16b, v6.16b, v16.16b                    // 52
    ushr         v16.2d, v0.2d, #32
    add          v18.2d, v3.2d, v3.2d                       // 52
    eor          v0.16b, v0.16b, v16.16b
    eor          v16.16b, v31.16b, v18.16b                  // 52
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    eor          v18.16b, v28.16b, v16.16b
    shl          v19.2d, v0.2d, #32                         // 53
    ushr         v3.2d, v3.2d, #63                          // 52
    eor          v2.16b, v2.16b, v19.16b                    // 53
    eor          v3.16b, v6.16b, v3.16b                     // 52
    eor          v6.16b, v1.16b, v3.16b
    eor          v19.16b, v28.16b, v1.16b
    // 53: extended.s = B*(w + x)^2
    pmull        v25.1q, v2.1d, v2.1d
    pmull        v29.1q, v0.1d, v0.1d
    pmull2       v2.1q, v2.2d, v2.2d
    pmull2       v0.1q, v0.2d, v0.2d
    add          v29.2d, v29.2d, v29.2d
    eor          v25.16b, v25.16b, v29.16b
    add          v0.2d, v0.2d, v0.2d
    // 55: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    ext          v29.16b, v17.16b, v17.16b, #8
    eor          v0.16b, v2.16b, v0.16b                     // 53
    eor          v2.16b, v17.16b, v29.16b
    // 53: extended.s = B*(w + x)^2
    eor          v25.16b, v25.16b, v0.16b
    zip1         v29.2d, v25.2d, v0.2d
    zip2         v0.2d, v25.2d, v0.2d
    ushr         v25.2d, v0.2d, #37
    zip1         v30.2d, v28.2d, v1.2d                      // 54
    shl          v31.2d, v29.2d, #27
    eor          v31.16b, v29.16b, v31.16b
    ushr         v29.2d, v29.2d, #37
    zip2         v8.2d, v28.2d, v1.2d                       // 54
    add          v9.2d, v25.2d, v25.2d
    eor          v25.16b, v29.16b, v25.16b
    eor          v29.16b, v31.16b, v9.16b
    eor          v30.16b, v30.16b, v8.16b                   // 54
    shl          v31.2d, v0.2d, #27
    eor          v0.16b, v0.16b, v31.16b
    eor          v0.16b, v0.16b, v25.16b
    ext          v25.16b, v30.16b, v30.16b, #8              // 54
    eor          v25.16b, v30.16b, v25.16b                  // 54
    ext          v31.16b, v4.16b, v4.16b, #8                // 55
    eor          v31.16b, v4.16b, v31.16b                   // 55
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    zip1         v8.2d, v18.2d, v6.2d
    eor          v9.16b, v29.16b, v23.16b
    zip2         v10.2d, v18.2d, v6.2d
    eor          v11.16b, v0.16b, v21.16b
    eor          v8.16b, v8.16b, v10.16b
    zip1         v10.2d, v29.2d, v0.2d
    zip2         v12.2d, v29.2d, v0.2d
    eor          v10.16b, v10.16b, v12.16b
    ext          v12.16b, v8.16b, v8.16b, #8
    ext          v13.16b, v10.16b, v10.16b, #8
    eor          v12.16b, v8.16b, v12.16b
    eor          v13.16b, v10.16b, v13.16b
    eor          v14.16b, v29.16b, v0.16b
    eor          v15.16b, v18.16b, v6.16b
    str          q15, [sp, #688]                            // spill
    zip1         v15.2d, v9.2d, v11.2d
    str          q6, [sp, #704]                             // spill
    zip2         v6.2d, v9.2d, v11.2d
    str          q8, [sp, #720]                             // spill
    zip1         v8.2d, v16.2d, v3.2d
    pmull        v7.1q, v31.1d, v7.1d                       // 55
    eor          v6.16b, v15.16b, v6.16b
    ext          v31.16b, v6.16b, v6.16b, #8
    zip2         v15.2d, v16.2d, v3.2d
    eor          v31.16b, v6.16b, v31.16b
    str          q6, [sp, #736]                             // spill
    eor          v6.16b, v9.16b, v11.16b
    eor          v8.16b, v8.16b, v15.16b
    zip1         v15.2d, v23.2d, v21.2d
    str          q6, [sp, #752]                             // spill
    ext          v6.16b, v8.16b, v8.16b, #8
    str          q11, [sp, #768]                            // spill
    zip2         v11.2d, v23.2d, v21.2d
    eor          v6.16b, v8.16b, v6.16b
    eor          v11.16b, v15.16b, v11.16b
    ext          v15.16b, v11.16b, v11.16b, #8
    eor          v15.16b, v11.16b, v15.16b
    str          q6, [sp, #784]                             // spill
    eor          v6.16b, v16.16b, v3.16b
    str          q15, [sp, #800]                            // spill
    eor          v15.16b, v23.16b, v21.16b
    // 55: f, g = (p.x*q.x)^2, (p.z*q.z)^2
    str          q6, [sp, #816]                             // spill
    ldr          q6, [sp, #592]                             // reload
    str          q15, [sp, #832]                            // spill
    pmull        v15.1q, v6.1d, v20.1d
    pmull2       v6.1q, v6.2d, v20.2d
    pmull        v20.1q, v4.1d, v5.1d
    pmull2       v4.1q, v4.2d, v5.2d
    eor          v5.16b, v15.16b, v6.16b
    eor          v6.16b, v15.16b, v20.16b
    ldr          q20, [sp, #544]                            // reload
    pmull        v15.1q, v20.1d, v22.1d
    pmull2       v20.1q, v20.2d, v22.2d
    eor          v4.16b, v15.16b, v4.16b
    eor          v20.16b, v15.16b, v20.16b
    pmull        v22.1q, v24.1d, v27.1d
    pmull2       v24.1q, v24.2d, v27.2d
    ldr          q27, [sp, #672]                            // reload
    pmull        v2.1q, v27.1d, v2.1d
    eor          v24.16b, v22.16b, v24.16b
    eor          v7.16b, v22.16b, v7.16b
    zip1         v22.2d, v5.2d, v6.2d
    zip2         v5.2d, v5.2d, v6.2d
    zip1         v6.2d, v20.2d, v4.2d
    zip2         v4.2d, v20.2d, v4.2d
    zip1         v20.2d, v24.2d, v7.2d
    zip2         v7.2d, v24.2d, v7.2d
    add          v4.2d, v4.2d, v4.2d
    eor          v5.16b, v5.16b, v6.16b
    eor          v5.16b, v5.16b, v7.16b
    eor          v4.16b, v22.16b, v4.16b
    eor          v6.16b, v20.16b, v7.16b
    eor          v4.16b, v4.16b, v6.16b
    add          v6.2d, v5.2d, v5.2d
    ushr         v5.2d, v5.2d, #63
    eor          v6.16b, v22.16b, v6.16b
    eor          v4.16b, v4.16b, v5.16b
    ldr          q5, [sp, #624]                             // reload
    ldr          q7, [sp, #576]                             // reload
    pmull        v20.1q, v5.1d, v7.1d
    ldr          q22, [sp, #608]                            // reload
    ldr          q24, [sp, #560]                            // reload
    pmull        v27.1q, v22.1d, v24.1d
    ldr          q15, [sp, #640]                            // reload
    str          q21, [sp, #544]                            // spill
    pmull        v21.1q, v15.1d, v26.1d
    pmull2       v5.1q, v5.2d, v7.2d
    pmull2       v7.1q, v22.2d, v24.2d
    pmull2       v22.1q, v15.2d, v26.2d
    eor          v24.16b, v20.16b, v27.16b
    eor          v20.16b, v20.16b, v21.16b
    eor          v7.16b, v5.16b, v7.16b
    eor          v5.16b, v5.16b, v22.16b
    ldr          q21, [sp, #656]                            // reload
    pmull        v22.1q, v21.1d, v17.1d
    pmull2       v17.1q, v21.2d, v17.2d
    eor          v2.16b, v22.16b, v2.16b
    eor          v17.16b, v22.16b, v17.16b
    zip1         v21.2d, v24.2d, v20.2d
    zip2         v20.2d, v24.2d, v20.2d
    zip1         v22.2d, v7.2d, v5.2d
    zip2         v5.2d, v7.2d, v5.2d
    zip1         v7.2d, v17.2d, v2.2d
    zip2         v2.2d, v17.2d, v2.2d
    add          v5.2d, v5.2d, v5.2d
    eor          v17.16b, v20.16b, v22.16b
    eor          v17.16b, v17.16b, v2.16b
    eor          v5.16b, v21.16b, v5.16b
    eor          v2.16b, v7.16b, v2.16b
    eor          v2.16b, v5.16b, v2.16b
    add          v5.2d, v17.2d, v17.2d
    ushr         v7.2d, v17.2d, #63
    eor          v5.16b, v21.16b, v5.16b
    eor          v2.16b, v2.16b, v7.16b
    ushr         v7.2d, v4.2d, #32
    eor          v4.16b, v4.16b, v7.16b
    shl          v7.2d, v4.2d, #32
    eor          v6.16b, v6.16b, v7.16b
    pmull        v7.1q, v6.1d, v6.1d
    pmull        v17.1q, v4.1d, v4.1d
    pmull2       v6.1q, v6.2d, v6.2d
    pmull2       v4.1q, v4.2d, v4.2d
    add          v17.2d, v17.2d, v17.2d
    eor          v7.16b, v7.16b, v17.16b
    add          v4.2d, v4.2d, v4.2d
    eor          v4.16b, v6.16b, v4.16b
    eor          v6.16b, v7.16b, v4.16b
    zip1         v7.2d, v6.2d, v4.2d
    zip2         v4.2d, v6.2d, v4.2d
    ushr         v6.2d, v4.2d, #37
    shl          v17.2d, v7.2d, #27
    eor          v17.16b, v7.16b, v17.16b
    add          v20.2d, v6.2d, v6.2d
    ushr         v7.2d, v7.2d, #37
    eor          v17.16b, v17.16b, v20.16b
    eor          v6.16b, v7.16b, v6.16b
    shl          v7.2d, v4.2d, #27
    eor          v4.16b, v4.16b, v7.16b
    eor          v4.16b, v4.16b, v6.16b
    ushr         v6.2d, v2.2d, #32
    eor          v2.16b, v2.16b, v6.16b
    shl          v6.2d, v2.2d, #32
    eor          v5.16b, v5.16b, v6.16b
    pmull        v6.1q, v5.1d, v5.1d
    pmull        v7.1q, v2.1d, v2.1d
    pmull2       v5.1q, v5.2d, v5.2d
    pmull2       v2.1q, v2.2d, v2.2d
    pmull        v20.1q, v13.1d, v25.1d                     // 54
    add          v7.2d, v7.2d, v7.2d
    add          v2.2d, v2.2d, v2.2d
    eor          v6.16b, v6.16b, v7.16b
    eor          v2.16b, v5.16b, v2.16b
    eor          v5.16b, v6.16b, v2.16b
    zip1         v6.2d, v5.2d, v2.2d
    zip2         v2.2d, v5.2d, v2.2d
    ushr         v5.2d, v2.2d, #37
    shl          v7.2d, v6.2d, #27
    eor          v7.16b, v6.16b, v7.16b
    add          v21.2d, v5.2d, v5.2d
    ushr         v6.2d, v6.2d, #37
    eor          v7.16b, v7.16b, v21.16b
    eor          v5.16b, v6.16b, v5.16b
    shl          v6.2d, v2.2d, #27
    eor          v2.16b, v2.16b, v6.16b
    eor          v2.16b, v2.16b, v5.16b
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    pmull        v5.1q, v29.1d, v28.1d
    pmull2       v6.1q, v29.2d, v28.2d
    pmull        v21.1q, v10.1d, v30.1d
    pmull2       v22.1q, v10.2d, v30.2d
    eor          v6.16b, v5.16b, v6.16b
    eor          v5.16b, v5.16b, v21.16b
    pmull        v21.1q, v0.1d, v1.1d
    pmull2       v0.1q, v0.2d, v1.2d
    eor          v1.16b, v21.16b, v22.16b
    eor          v0.16b, v21.16b, v0.16b
    pmull        v21.1q, v14.1d, v19.1d
    pmull2       v19.1q, v14.2d, v19.2d
    pmull        v22.1q, v31.1d, v12.1d
    eor          v19.16b, v21.16b, v19.16b
    eor          v20.16b, v21.16b, v20.16b
    zip1         v21.2d, v6.2d, v5.2d
    zip2         v5.2d, v6.2d, v5.2d
    zip1         v6.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    zip1         v1.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    pmull        v20.1q, v9.1d, v18.1d
    pmull2       v18.1q, v9.2d, v18.2d
    ldr          q24, [sp, #736]                            // reload
    ldr          q25, [sp, #720]                            // reload
    pmull        v26.1q, v24.1d, v25.1d
    pmull2       v24.1q, v24.2d, v25.2d
    ldr          q25, [sp, #768]                            // reload
    ldr          q27, [sp, #704]                            // reload
    pmull        v28.1q, v25.1d, v27.1d
    pmull2       v25.1q, v25.2d, v27.2d
    ldr          q27, [sp, #752]                            // reload
    ldr          q29, [sp, #688]                            // reload
    pmull        v30.1q, v27.1d, v29.1d
    pmull2       v27.1q, v27.2d, v29.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v5.16b, v5.16b, v6.16b
    eor          v5.16b, v5.16b, v19.16b
    eor          v0.16b, v21.16b, v0.16b
    eor          v1.16b, v1.16b, v19.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v20.16b, v18.16b
    eor          v6.16b, v20.16b, v26.16b
    eor          v18.16b, v28.16b, v25.16b
    eor          v19.16b, v28.16b, v24.16b
    eor          v20.16b, v30.16b, v27.16b
    eor          v22.16b, v30.16b, v22.16b
    add          v24.2d, v5.2d, v5.2d
    ushr         v5.2d, v5.2d, #63
    eor          v21.16b, v21.16b, v24.16b
    eor          v0.16b, v0.16b, v5.16b
    zip1         v5.2d, v1.2d, v6.2d
    zip2         v1.2d, v1.2d, v6.2d
    zip1         v6.2d, v18.2d, v19.2d
    zip2         v18.2d, v18.2d, v19.2d
    zip1         v19.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    pmull        v22.1q, v23.1d, v16.1d
    pmull2       v16.1q, v23.2d, v16.2d
    pmull        v23.1q, v11.1d, v8.1d
    ldr          q24, [sp, #544]                            // reload
    pmull        v25.1q, v24.1d, v3.1d
    pmull2       v3.1q, v24.2d, v3.2d
    pmull2       v24.1q, v11.2d, v8.2d
    ldr          q26, [sp, #832]                            // reload
    ldr          q27, [sp, #816]                            // reload
    pmull        v28.1q, v26.1d, v27.1d
    pmull2       v26.1q, v26.2d, v27.2d
    ldr          q27, [sp, #800]                            // reload
    ldr          q29, [sp, #784]                            // reload
    pmull        v27.1q, v27.1d, v29.1d
    add          v18.2d, v18.2d, v18.2d
    eor          v1.16b, v1.16b, v6.16b
    eor          v1.16b, v1.16b, v20.16b
    eor          v6.16b, v5.16b, v18.16b
    eor          v18.16b, v19.16b, v20.16b
    eor          v6.16b, v6.16b, v18.16b
    eor          v16.16b, v22.16b, v16.16b
    eor          v18.16b, v22.16b, v23.16b
    eor          v3.16b, v25.16b, v3.16b
    eor          v19.16b, v25.16b, v24.16b
    eor          v20.16b, v28.16b, v26.16b
    eor          v22.16b, v28.16b, v27.16b
    // 56: z = f + g
    eor          v23.16b, v17.16b, v7.16b
    eor          v24.16b, v4.16b, v2.16b
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v25.2d, v1.2d, v1.2d
    ushr         v1.2d, v1.2d, #63
    eor          v5.16b, v5.16b, v25.16b
    eor          v1.16b, v6.16b, v1.16b
    // 57: x = d + ss
    eor          v6.16b, v5.16b, v21.16b
    eor          v25.16b, v1.16b, v0.16b
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    zip1         v26.2d, v16.2d, v18.2d
    zip2         v16.2d, v16.2d, v18.2d
    zip1         v18.2d, v3.2d, v19.2d
    zip2         v3.2d, v3.2d, v19.2d
    zip1         v19.2d, v20.2d, v22.2d
    zip2         v20.2d, v20.2d, v22.2d
    // 58: s, t = (ss + e)*g + (d + e)*f, x*z
    zip1         v22.2d, v7.2d, v2.2d
    zip2         v27.2d, v7.2d, v2.2d
    // 54: ss, d, tt = p.s*q.s, (p.s + p.t)*(q.s + q.t), p.t*q.t
    add          v3.2d, v3.2d, v3.2d
    eor          v16.16b, v16.16b, v18.16b
    eor          v16.16b, v16.16b, v20.16b
    eor          v3.16b, v26.16b, v3.16b
    eor          v18.16b, v19.16b, v20.16b
    eor          v3.16b, v3.16b, v18.16b
    eor          v18.16b, v22.16b, v27.16b                  // 58
    eor          v19.16b, v7.16b, v2.16b                    // 58
    add          v20.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v20.16b, v26.16b, v20.16b
    eor          v3.16b, v3.16b, v16.16b
    // 59: e = (u + 1)*tt
    zip1         v16.2d, v20.2d, v3.2d
    zip2         v3.2d, v20.2d, v3.2d
    ext          v20.16b, v18.16b, v18.16b, #8              // 58
    eor          v3.16b, v16.16b, v3.16b
    // 58: s, t = (ss + e)*g + (d + e)*f, x*z
    eor          v20.16b, v18.16b, v20.16b
    zip1         v22.2d, v3.2d, v16.2d
    zip2         v3.2d, v3.2d, v16.2d
    zip1         v16.2d, v17.2d, v4.2d
    zip2         v26.2d, v17.2d, v4.2d
    eor          v21.16b, v21.16b, v22.16b
    eor          v0.16b, v0.16b, v3.16b
    eor          v5.16b, v5.16b, v22.16b
    eor          v1.16b, v1.16b, v3.16b
    eor          v3.16b, v21.16b, v0.16b
    eor          v22.16b, v5.16b, v1.16b
    eor          v16.16b, v16.16b, v26.16b
    eor          v26.16b, v17.16b, v4.16b
    zip1         v27.2d, v21.2d, v0.2d
    zip2         v28.2d, v21.2d, v0.2d
    pmull        v29.1q, v21.1d, v7.1d
    pmull2       v7.1q, v21.2d, v7.2d
    pmull        v21.1q, v0.1d, v2.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull        v2.1q, v3.1d, v19.1d
    pmull2       v3.1q, v3.2d, v19.2d
    zip1         v19.2d, v5.2d, v1.2d
    zip2         v30.2d, v5.2d, v1.2d
    ext          v31.16b, v16.16b, v16.16b, #8
    pmull        v8.1q, v5.1d, v17.1d
    pmull2       v5.1q, v5.2d, v17.2d
    pmull        v17.1q, v1.1d, v4.1d
    pmull2       v1.1q, v1.2d, v4.2d
    pmull        v4.1q, v22.1d, v26.1d
    pmull2       v22.1q, v22.2d, v26.2d
    eor          v26.16b, v27.16b, v28.16b
    eor          v7.16b, v29.16b, v7.16b
    eor          v0.16b, v21.16b, v0.16b
    eor          v3.16b, v2.16b, v3.16b
    eor          v19.16b, v19.16b, v30.16b
    eor          v27.16b, v16.16b, v31.16b
    eor          v5.16b, v8.16b, v5.16b
    eor          v1.16b, v17.16b, v1.16b
    eor          v22.16b, v4.16b, v22.16b
    eor          v5.16b, v7.16b, v5.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v3.16b, v22.16b
    ext          v3.16b, v26.16b, v26.16b, #8
    pmull        v7.1q, v26.1d, v18.1d
    pmull2       v18.1q, v26.2d, v18.2d
    ext          v22.16b, v19.16b, v19.16b, #8
    pmull        v28.1q, v19.1d, v16.1d
    pmull2       v16.1q, v19.2d, v16.2d
    zip1         v30.2d, v6.2d, v25.2d
    zip2         v31.2d, v6.2d, v25.2d
    eor          v3.16b, v26.16b, v3.16b
    eor          v7.16b, v29.16b, v7.16b
    eor          v18.16b, v21.16b, v18.16b
    eor          v19.16b, v19.16b, v22.16b
    eor          v21.16b, v8.16b, v28.16b
    eor          v16.16b, v17.16b, v16.16b
    eor          v7.16b, v7.16b, v21.16b
    eor          v16.16b, v18.16b, v16.16b
    eor          v17.16b, v30.16b, v31.16b
    eor          v18.16b, v6.16b, v25.16b
    eor          v21.16b, v23.16b, v24.16b
    pmull        v3.1q, v3.1d, v20.1d
    pmull        v19.1q, v19.1d, v27.1d
    zip1         v20.2d, v5.2d, v7.2d
    zip2         v5.2d, v5.2d, v7.2d
    zip1         v7.2d, v0.2d, v16.2d
    zip2         v0.2d, v0.2d, v16.2d
    ext          v16.16b, v17.16b, v17.16b, #8
    zip1         v29.2d, v23.2d, v24.2d
    zip2         v22.2d, v23.2d, v24.2d
    pmull        v26.1q, v6.1d, v23.1d
    pmull2       v6.1q, v6.2d, v23.2d
    pmull        v23.1q, v25.1d, v24.1d
    pmull2       v24.1q, v25.2d, v24.2d
    pmull        v25.1q, v18.1d, v21.1d
    pmull2       v18.1q, v18.2d, v21.2d
    add          v0.2d, v0.2d, v0.2d
    eor          v2.16b, v2.16b, v3.16b
    eor          v3.16b, v4.16b, v19.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v3.16b, v5.16b, v7.16b
    eor          v0.16b, v20.16b, v0.16b
    eor          v4.16b, v17.16b, v16.16b
    eor          v5.16b, v29.16b, v22.16b
    eor          v6.16b, v26.16b, v6.16b
    eor          v7.16b, v23.16b, v24.16b
    eor          v16.16b, v25.16b, v18.16b
    zip1         v18.2d, v1.2d, v2.2d
    zip2         v1.2d, v1.2d, v2.2d
    ext          v2.16b, v5.16b, v5.16b, #8
    pmull        v19.1q, v17.1d, v5.1d
    pmull2       v17.1q, v17.2d, v5.2d
    eor          v3.16b, v3.16b, v1.16b
    eor          v1.16b, v18.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    eor          v1.16b, v5.16b, v2.16b
    eor          v2.16b, v26.16b, v19.16b
    eor          v5.16b, v23.16b, v17.16b
    add          v17.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v17.16b, v20.16b, v17.16b
    eor          v0.16b, v0.16b, v3.16b
    pmull        v1.1q, v4.1d, v1.1d
    zip1         v3.2d, v6.2d, v2.2d
    zip2         v2.2d, v6.2d, v2.2d
    zip1         v4.2d, v7.2d, v5.2d
    zip2         v5.2d, v7.2d, v5.2d
    zip1         v6.2d, v17.2d, v0.2d
    zip2         v0.2d, v17.2d, v0.2d
    add          v5.2d, v5.2d, v5.2d
    eor          v1.16b, v25.16b, v1.16b
    eor          v2.16b, v2.16b, v4.16b
    eor          v4.16b, v3.16b, v5.16b
    zip1         v5.2d, v16.2d, v1.2d
    zip2         v1.2d, v16.2d, v1.2d
    eor          v2.16b, v2.16b, v1.16b
    eor          v1.16b, v5.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    add          v4.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v3.16b, v3.16b, v4.16b
    eor          v1.16b, v1.16b, v2.16b
    zip1         v2.2d, v3.2d, v1.2d
    zip2         v1.2d, v3.2d, v1.2d
    mov          v25.16b, v30.16b
    mov          v28.16b, v31.16b
    mov          v4.16b, v6.16b
    mov          v30.16b, v22.16b
    mov          v3.16b, v2.16b
    sub          x8, x8, #1
    cbnz         x8, 2b
    // 60: move to the next items
    add          x8, x0, #128
    add          x1, x1, #512
    add          x2, x2, #32
    // 61: store r
    str          q25, [x0]
    str          q28, [x0, #16]
    str          q4, [x0, #32]
    str          q0, [x0, #48]
    str          q29, [x0, #64]
    str          q30, [x0, #80]
    str          q3, [x0, #96]
    str          q1, [x0, #112]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #848
    .seh_stackalloc 848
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
    add          sp, sp, #848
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
.Larmv8_gls254_walk_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_walk_c0:
    .quad 0x8000000080000000, 0x8000000080000000
    .balign 16
.Larmv8_gls254_walk_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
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
