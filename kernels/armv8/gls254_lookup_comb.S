// SPDX-License-Identifier: 0BSD
//
// r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
//
// a, b, c and d are the low bytes of digits, lowest first.
//
// Each of the low 4 bytes of digits must be from -32 to 32.
//
// void gharial_armv8_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
//     uint64_t digits);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  AAPCS64: x0 = r, x1 = table, x2 = digits; any alignment; r overlaps no operand; r has
//          length 2; table has length 32
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     527 instructions, 32 vector registers, 64 bytes of stack, 240 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_lookup_comb _gharial_armv8_gls254_lookup_comb
#endif

    .arch armv8-a
    .text
    .balign 64
    .globl gharial_armv8_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_lookup_comb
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
    adrp         x17, .Larmv8_gls254_lookup_comb_c0@PAGE
    add          x17, x17, .Larmv8_gls254_lookup_comb_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_lookup_comb_c0
    add          x17, x17, :lo12:.Larmv8_gls254_lookup_comb_c0
.endif
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    dup          v0.2d, x2
    ldr          q1, [x17]
    tbl          v0.16b, {v0.16b}, v1.16b
    sshr         v0.4s, v0.4s, #24
    ldr          q1, [x1]
    abs          v2.4s, v0.4s
    ldr          q3, [x17, #16]
    add          v2.4s, v2.4s, v3.4s
    ldr          q4, [x1, #256]
    sshr         v5.4s, v2.4s, #31
    ldr          q6, [x17, #32]
    and          v2.16b, v2.16b, v6.16b
    shl          v2.4s, v2.4s, #2
    ldr          q6, [x1, #512]
    ldr          q7, [x17, #48]
    tbl          v2.16b, {v2.16b}, v7.16b
    ldr          q7, [x1, #768]
    ldr          q16, [x17, #64]
    eor          v2.16b, v2.16b, v16.16b
    ldr          q16, [x17, #80]
    eor          v16.16b, v2.16b, v16.16b
    ldr          q17, [x17, #96]
    eor          v17.16b, v2.16b, v17.16b
    ldr          q18, [x17, #112]
    eor          v18.16b, v2.16b, v18.16b
    ldr          q19, [x17, #128]
    eor          v19.16b, v2.16b, v19.16b
    ldr          q20, [x17, #144]
    eor          v20.16b, v2.16b, v20.16b
    ldr          q21, [x17, #160]
    eor          v21.16b, v2.16b, v21.16b
    ldr          q22, [x17, #176]
    eor          v22.16b, v2.16b, v22.16b
    ldr          q23, [x17, #192]
    eor          v2.16b, v2.16b, v23.16b
    add          v16.4s, v16.4s, v23.4s
    add          v17.4s, v17.4s, v23.4s
    orr          v16.16b, v16.16b, v5.16b
    orr          v17.16b, v17.16b, v5.16b
    ldr          q24, [x17, #208]
    and          v16.16b, v16.16b, v24.16b
    and          v17.16b, v17.16b, v24.16b
    add          v18.4s, v18.4s, v23.4s
    add          v19.4s, v19.4s, v23.4s
    orr          v18.16b, v18.16b, v5.16b
    orr          v19.16b, v19.16b, v5.16b
    and          v18.16b, v18.16b, v24.16b
    and          v19.16b, v19.16b, v24.16b
    add          v20.4s, v20.4s, v23.4s
    add          v21.4s, v21.4s, v23.4s
    orr          v20.16b, v20.16b, v5.16b
    orr          v21.16b, v21.16b, v5.16b
    and          v20.16b, v20.16b, v24.16b
    and          v21.16b, v21.16b, v24.16b
    add          v22.4s, v22.4s, v23.4s
    add          v2.4s, v2.4s, v23.4s
    orr          v22.16b, v22.16b, v5.16b
    orr          v2.16b, v2.16b, v5.16b
    and          v5.16b, v22.16b, v24.16b
    and          v2.16b, v2.16b, v24.16b
    tbl          v1.16b, {v1.16b}, v16.16b
    tbl          v4.16b, {v4.16b}, v17.16b
    tbl          v6.16b, {v6.16b}, v18.16b
    tbl          v7.16b, {v7.16b}, v19.16b
    ldr          q22, [x1, #1024]
    ldr          q23, [x1, #1280]
    ldr          q24, [x1, #1536]
    ldr          q25, [x1, #1792]
    ldr          q26, [x1, #64]
    ldr          q27, [x1, #320]
    ldr          q28, [x1, #576]
    ldr          q29, [x1, #832]
    ldr          q30, [x1, #1088]
    ldr          q31, [x1, #1344]
    ldr          q8, [x1, #1600]
    ldr          q9, [x1, #1856]
    ldr          q10, [x1, #128]
    ldr          q11, [x1, #384]
    ldr          q12, [x1, #640]
    ldr          q13, [x1, #896]
    ldr          q14, [x1, #1152]
    eor          v1.16b, v1.16b, v4.16b
    eor          v4.16b, v6.16b, v7.16b
    eor          v1.16b, v1.16b, v4.16b
    tbl          v4.16b, {v22.16b}, v20.16b
    tbl          v6.16b, {v23.16b}, v21.16b
    tbl          v7.16b, {v24.16b}, v5.16b
    tbl          v22.16b, {v25.16b}, v2.16b
    tbl          v23.16b, {v26.16b}, v16.16b
    tbl          v24.16b, {v27.16b}, v17.16b
    tbl          v25.16b, {v28.16b}, v18.16b
    tbl          v26.16b, {v29.16b}, v19.16b
    tbl          v27.16b, {v30.16b}, v20.16b
    tbl          v28.16b, {v31.16b}, v21.16b
    tbl          v29.16b, {v8.16b}, v5.16b
    tbl          v30.16b, {v9.16b}, v2.16b
    tbl          v31.16b, {v10.16b}, v16.16b
    tbl          v8.16b, {v11.16b}, v17.16b
    tbl          v9.16b, {v12.16b}, v18.16b
    tbl          v10.16b, {v13.16b}, v19.16b
    tbl          v11.16b, {v14.16b}, v20.16b
    ldr          q12, [x1, #1408]
    ldr          q13, [x1, #1664]
    ldr          q14, [x1, #1920]
    eor          v4.16b, v4.16b, v6.16b
    eor          v6.16b, v7.16b, v22.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v1.16b, v1.16b, v4.16b
    eor          v4.16b, v23.16b, v24.16b
    eor          v6.16b, v25.16b, v26.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v6.16b, v27.16b, v28.16b
    eor          v7.16b, v29.16b, v30.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v6.16b, v31.16b, v8.16b
    eor          v7.16b, v9.16b, v10.16b
    eor          v6.16b, v6.16b, v7.16b
    tbl          v7.16b, {v12.16b}, v21.16b
    tbl          v22.16b, {v13.16b}, v5.16b
    tbl          v23.16b, {v14.16b}, v2.16b
    ldr          q24, [x1, #192]
    ldr          q25, [x1, #448]
    ldr          q26, [x1, #704]
    ldr          q27, [x1, #960]
    ldr          q28, [x1, #1216]
    ldr          q29, [x1, #1472]
    ldr          q30, [x1, #1728]
    ldr          q31, [x1, #1984]
    zip1         v8.4s, v1.4s, v4.4s
    zip2         v1.4s, v1.4s, v4.4s
    ldr          q4, [x1, #16]
    ldr          q9, [x1, #272]
    ldr          q10, [x1, #528]
    ldr          q12, [x1, #784]
    ldr          q13, [x1, #1040]
    ldr          q14, [x1, #1296]
    tbl          v24.16b, {v24.16b}, v16.16b
    tbl          v25.16b, {v25.16b}, v17.16b
    tbl          v26.16b, {v26.16b}, v18.16b
    tbl          v27.16b, {v27.16b}, v19.16b
    tbl          v28.16b, {v28.16b}, v20.16b
    tbl          v29.16b, {v29.16b}, v21.16b
    tbl          v30.16b, {v30.16b}, v5.16b
    tbl          v31.16b, {v31.16b}, v2.16b
    tbl          v4.16b, {v4.16b}, v16.16b
    tbl          v9.16b, {v9.16b}, v17.16b
    tbl          v10.16b, {v10.16b}, v18.16b
    tbl          v12.16b, {v12.16b}, v19.16b
    tbl          v13.16b, {v13.16b}, v20.16b
    tbl          v14.16b, {v14.16b}, v21.16b
    eor          v7.16b, v11.16b, v7.16b
    eor          v22.16b, v22.16b, v23.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v24.16b, v25.16b
    eor          v22.16b, v26.16b, v27.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v28.16b, v29.16b
    eor          v23.16b, v30.16b, v31.16b
    eor          v22.16b, v22.16b, v23.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v4.16b, v4.16b, v9.16b
    eor          v22.16b, v10.16b, v12.16b
    eor          v4.16b, v4.16b, v22.16b
    eor          v22.16b, v13.16b, v14.16b
    zip1         v23.4s, v6.4s, v7.4s
    zip2         v6.4s, v6.4s, v7.4s
    ldr          q7, [x1, #1552]
    ldr          q24, [x1, #1808]
    ldr          q25, [x1, #80]
    ldr          q26, [x1, #336]
    ldr          q27, [x1, #592]
    ldr          q28, [x1, #848]
    ldr          q29, [x1, #1104]
    ldr          q30, [x1, #1360]
    ldr          q31, [x1, #1616]
    ldr          q9, [x1, #1872]
    ldr          q10, [x1, #144]
    ldr          q11, [x1, #400]
    ldr          q12, [x1, #656]
    ldr          q13, [x1, #912]
    ldr          q14, [x1, #1168]
    zip1         v15.2d, v8.2d, v23.2d
    zip2         v23.2d, v8.2d, v23.2d
    zip1         v8.2d, v1.2d, v6.2d
    zip2         v1.2d, v1.2d, v6.2d
    tbl          v6.16b, {v7.16b}, v5.16b
    tbl          v7.16b, {v24.16b}, v2.16b
    tbl          v24.16b, {v25.16b}, v16.16b
    tbl          v25.16b, {v26.16b}, v17.16b
    tbl          v26.16b, {v27.16b}, v18.16b
    tbl          v27.16b, {v28.16b}, v19.16b
    tbl          v28.16b, {v29.16b}, v20.16b
    tbl          v29.16b, {v30.16b}, v21.16b
    tbl          v30.16b, {v31.16b}, v5.16b
    tbl          v31.16b, {v9.16b}, v2.16b
    tbl          v9.16b, {v10.16b}, v16.16b
    tbl          v10.16b, {v11.16b}, v17.16b
    tbl          v11.16b, {v12.16b}, v18.16b
    tbl          v12.16b, {v13.16b}, v19.16b
    tbl          v13.16b, {v14.16b}, v20.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v6.16b, v22.16b, v6.16b
    eor          v4.16b, v4.16b, v6.16b
    eor          v6.16b, v24.16b, v25.16b
    eor          v7.16b, v26.16b, v27.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v28.16b, v29.16b
    eor          v22.16b, v30.16b, v31.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v9.16b, v10.16b
    eor          v22.16b, v11.16b, v12.16b
    eor          v7.16b, v7.16b, v22.16b
    ldr          q22, [x1, #1424]
    ldr          q24, [x1, #1680]
    ldr          q25, [x1, #1936]
    ldr          q26, [x1, #208]
    ldr          q27, [x1, #464]
    ldr          q28, [x1, #720]
    ldr          q29, [x1, #976]
    ldr          q30, [x1, #1232]
    ldr          q31, [x1, #1488]
    ldr          q9, [x1, #1744]
    ldr          q10, [x1, #2000]
    zip1         v11.4s, v4.4s, v6.4s
    zip2         v4.4s, v4.4s, v6.4s
    ldr          q6, [x1, #32]
    ldr          q12, [x1, #288]
    tbl          v22.16b, {v22.16b}, v21.16b
    tbl          v24.16b, {v24.16b}, v5.16b
    tbl          v25.16b, {v25.16b}, v2.16b
    tbl          v26.16b, {v26.16b}, v16.16b
    tbl          v27.16b, {v27.16b}, v17.16b
    tbl          v28.16b, {v28.16b}, v18.16b
    tbl          v29.16b, {v29.16b}, v19.16b
    tbl          v30.16b, {v30.16b}, v20.16b
    tbl          v31.16b, {v31.16b}, v21.16b
    tbl          v9.16b, {v9.16b}, v5.16b
    tbl          v10.16b, {v10.16b}, v2.16b
    tbl          v6.16b, {v6.16b}, v16.16b
    tbl          v12.16b, {v12.16b}, v17.16b
    eor          v22.16b, v13.16b, v22.16b
    eor          v24.16b, v24.16b, v25.16b
    eor          v22.16b, v22.16b, v24.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v26.16b, v27.16b
    eor          v24.16b, v28.16b, v29.16b
    eor          v22.16b, v22.16b, v24.16b
    eor          v24.16b, v30.16b, v31.16b
    eor          v25.16b, v9.16b, v10.16b
    eor          v24.16b, v24.16b, v25.16b
    eor          v22.16b, v22.16b, v24.16b
    eor          v6.16b, v6.16b, v12.16b
    zip1         v24.4s, v7.4s, v22.4s
    zip2         v7.4s, v7.4s, v22.4s
    ldr          q22, [x1, #544]
    ldr          q25, [x1, #800]
    ldr          q26, [x1, #1056]
    ldr          q27, [x1, #1312]
    ldr          q28, [x1, #1568]
    ldr          q29, [x1, #1824]
    ldr          q30, [x1, #96]
    ldr          q31, [x1, #352]
    ldr          q9, [x1, #608]
    ldr          q10, [x1, #864]
    ldr          q12, [x1, #1120]
    ldr          q13, [x1, #1376]
    zip1         v14.2d, v11.2d, v24.2d
    zip2         v24.2d, v11.2d, v24.2d
    zip1         v11.2d, v4.2d, v7.2d
    zip2         v4.2d, v4.2d, v7.2d
    tbl          v7.16b, {v22.16b}, v18.16b
    tbl          v22.16b, {v25.16b}, v19.16b
    tbl          v25.16b, {v26.16b}, v20.16b
    tbl          v26.16b, {v27.16b}, v21.16b
    tbl          v27.16b, {v28.16b}, v5.16b
    tbl          v28.16b, {v29.16b}, v2.16b
    tbl          v29.16b, {v30.16b}, v16.16b
    tbl          v30.16b, {v31.16b}, v17.16b
    tbl          v31.16b, {v9.16b}, v18.16b
    tbl          v9.16b, {v10.16b}, v19.16b
    tbl          v10.16b, {v12.16b}, v20.16b
    tbl          v12.16b, {v13.16b}, v21.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v25.16b, v26.16b
    eor          v22.16b, v27.16b, v28.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v6.16b, v6.16b, v7.16b
    eor          v7.16b, v29.16b, v30.16b
    eor          v22.16b, v31.16b, v9.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v10.16b, v12.16b
    ldr          q25, [x1, #1632]
    ldr          q26, [x1, #1888]
    ldr          q27, [x1, #160]
    ldr          q28, [x1, #416]
    ldr          q29, [x1, #672]
    ldr          q30, [x1, #928]
    ldr          q31, [x1, #1184]
    ldr          q9, [x1, #1440]
    ldr          q10, [x1, #1696]
    ldr          q12, [x1, #1952]
    tbl          v25.16b, {v25.16b}, v5.16b
    tbl          v26.16b, {v26.16b}, v2.16b
    tbl          v27.16b, {v27.16b}, v16.16b
    tbl          v28.16b, {v28.16b}, v17.16b
    tbl          v29.16b, {v29.16b}, v18.16b
    tbl          v30.16b, {v30.16b}, v19.16b
    tbl          v31.16b, {v31.16b}, v20.16b
    tbl          v9.16b, {v9.16b}, v21.16b
    tbl          v10.16b, {v10.16b}, v5.16b
    tbl          v12.16b, {v12.16b}, v2.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v22.16b, v22.16b, v25.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v27.16b, v28.16b
    eor          v25.16b, v29.16b, v30.16b
    eor          v22.16b, v22.16b, v25.16b
    eor          v25.16b, v31.16b, v9.16b
    eor          v26.16b, v10.16b, v12.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v22.16b, v22.16b, v25.16b
    ldr          q25, [x1, #224]
    ldr          q26, [x1, #480]
    ldr          q27, [x1, #736]
    ldr          q28, [x1, #992]
    ldr          q29, [x1, #1248]
    ldr          q30, [x1, #1504]
    ldr          q31, [x1, #1760]
    ldr          q9, [x1, #2016]
    zip1         v10.4s, v6.4s, v7.4s
    zip2         v6.4s, v6.4s, v7.4s
    ldr          q7, [x1, #48]
    ldr          q12, [x1, #304]
    tbl          v25.16b, {v25.16b}, v16.16b
    tbl          v26.16b, {v26.16b}, v17.16b
    tbl          v27.16b, {v27.16b}, v18.16b
    tbl          v28.16b, {v28.16b}, v19.16b
    tbl          v29.16b, {v29.16b}, v20.16b
    tbl          v30.16b, {v30.16b}, v21.16b
    tbl          v31.16b, {v31.16b}, v5.16b
    tbl          v9.16b, {v9.16b}, v2.16b
    tbl          v7.16b, {v7.16b}, v16.16b
    tbl          v12.16b, {v12.16b}, v17.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v26.16b, v27.16b, v28.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v26.16b, v29.16b, v30.16b
    eor          v27.16b, v31.16b, v9.16b
    eor          v26.16b, v26.16b, v27.16b
    eor          v25.16b, v25.16b, v26.16b
    eor          v7.16b, v7.16b, v12.16b
    zip1         v26.4s, v22.4s, v25.4s
    zip2         v22.4s, v22.4s, v25.4s
    ldr          q25, [x1, #560]
    ldr          q27, [x1, #816]
    ldr          q28, [x1, #1072]
    ldr          q29, [x1, #1328]
    ldr          q30, [x1, #1584]
    ldr          q31, [x1, #1840]
    ldr          q9, [x1, #112]
    ldr          q12, [x1, #368]
    zip1         v13.2d, v10.2d, v26.2d
    zip2         v26.2d, v10.2d, v26.2d
    zip1         v10.2d, v6.2d, v22.2d
    zip2         v6.2d, v6.2d, v22.2d
    tbl          v22.16b, {v25.16b}, v18.16b
    tbl          v25.16b, {v27.16b}, v19.16b
    tbl          v27.16b, {v28.16b}, v20.16b
    tbl          v28.16b, {v29.16b}, v21.16b
    tbl          v29.16b, {v30.16b}, v5.16b
    tbl          v30.16b, {v31.16b}, v2.16b
    tbl          v31.16b, {v9.16b}, v16.16b
    tbl          v9.16b, {v12.16b}, v17.16b
    eor          v22.16b, v22.16b, v25.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v27.16b, v28.16b
    eor          v25.16b, v29.16b, v30.16b
    eor          v22.16b, v22.16b, v25.16b
    eor          v7.16b, v7.16b, v22.16b
    eor          v22.16b, v31.16b, v9.16b
    ldr          q25, [x1, #624]
    ldr          q27, [x1, #880]
    ldr          q28, [x1, #1136]
    ldr          q29, [x1, #1392]
    ldr          q30, [x1, #1648]
    ldr          q31, [x1, #1904]
    ldr          q9, [x1, #176]
    tbl          v25.16b, {v25.16b}, v18.16b
    tbl          v27.16b, {v27.16b}, v19.16b
    tbl          v28.16b, {v28.16b}, v20.16b
    tbl          v29.16b, {v29.16b}, v21.16b
    tbl          v30.16b, {v30.16b}, v5.16b
    tbl          v31.16b, {v31.16b}, v2.16b
    tbl          v9.16b, {v9.16b}, v16.16b
    eor          v25.16b, v25.16b, v27.16b
    eor          v22.16b, v22.16b, v25.16b
    eor          v25.16b, v28.16b, v29.16b
    eor          v27.16b, v30.16b, v31.16b
    eor          v25.16b, v25.16b, v27.16b
    eor          v22.16b, v22.16b, v25.16b
    ldr          q25, [x1, #432]
    ldr          q27, [x1, #688]
    ldr          q28, [x1, #944]
    ldr          q29, [x1, #1200]
    ldr          q30, [x1, #1456]
    ldr          q31, [x1, #1712]
    tbl          v25.16b, {v25.16b}, v17.16b
    tbl          v27.16b, {v27.16b}, v18.16b
    tbl          v28.16b, {v28.16b}, v19.16b
    tbl          v29.16b, {v29.16b}, v20.16b
    tbl          v30.16b, {v30.16b}, v21.16b
    tbl          v31.16b, {v31.16b}, v5.16b
    ldr          q12, [x1, #1968]
    eor          v25.16b, v9.16b, v25.16b
    eor          v27.16b, v27.16b, v28.16b
    eor          v25.16b, v25.16b, v27.16b
    eor          v27.16b, v29.16b, v30.16b
    tbl          v28.16b, {v12.16b}, v2.16b
    ldr          q29, [x1, #240]
    ldr          q30, [x1, #496]
    ldr          q9, [x1, #752]
    eor          v28.16b, v31.16b, v28.16b
    eor          v27.16b, v27.16b, v28.16b
    eor          v25.16b, v25.16b, v27.16b
    tbl          v16.16b, {v29.16b}, v16.16b
    tbl          v17.16b, {v30.16b}, v17.16b
    tbl          v18.16b, {v9.16b}, v18.16b
    ldr          q27, [x1, #1008]
    ldr          q28, [x1, #1264]
    ldr          q29, [x1, #1520]
    ldr          q30, [x1, #1776]
    ldr          q31, [x1, #2032]
    zip1         v9.4s, v7.4s, v22.4s
    zip2         v7.4s, v7.4s, v22.4s
    dup          v22.4s, v0.s[0]
    tbl          v19.16b, {v27.16b}, v19.16b
    tbl          v20.16b, {v28.16b}, v20.16b
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    abs          v27.4s, v22.4s
    sshr         v22.4s, v22.4s, #31
    eor          v16.16b, v16.16b, v17.16b                  // 1
    eor          v17.16b, v18.16b, v19.16b                  // 1
    eor          v16.16b, v16.16b, v17.16b                  // 1
    and          v17.16b, v15.16b, v22.16b
    and          v18.16b, v14.16b, v22.16b
    add          v19.4s, v27.4s, v3.4s
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    tbl          v21.16b, {v29.16b}, v21.16b
    tbl          v5.16b, {v30.16b}, v5.16b
    tbl          v2.16b, {v31.16b}, v2.16b
    dup          v22.4s, v0.s[1]
    dup          v27.4s, v0.s[2]
    dup          v0.4s, v0.s[3]
    abs          v28.4s, v22.4s                             // 2
    sshr         v19.4s, v19.4s, #31                        // 2
    eor          v20.16b, v20.16b, v21.16b
    eor          v2.16b, v5.16b, v2.16b
    eor          v2.16b, v20.16b, v2.16b
    eor          v2.16b, v16.16b, v2.16b
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    ldr          q5, [x17, #224]
    and          v16.16b, v19.16b, v5.16b
    eor          v16.16b, v13.16b, v16.16b
    eor          v16.16b, v16.16b, v17.16b
    add          v17.4s, v28.4s, v3.4s
    sshr         v19.4s, v22.4s, #31
    sshr         v17.4s, v17.4s, #31
    and          v20.16b, v23.16b, v19.16b
    and          v17.16b, v17.16b, v5.16b
    eor          v17.16b, v26.16b, v17.16b
    and          v19.16b, v24.16b, v19.16b
    eor          v17.16b, v17.16b, v20.16b
    // 3: x = conj(p.x)
    eor          v20.16b, v23.16b, v24.16b
    // 4: entry.s = conj(p.s) + (u + 1)*x
    eor          v21.16b, v20.16b, v24.16b
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v22.4s, v27.4s, #31
    sshr         v23.4s, v0.4s, #31
    and          v26.16b, v8.16b, v22.16b
    and          v22.16b, v11.16b, v22.16b
    and          v28.16b, v1.16b, v23.16b
    and          v23.16b, v4.16b, v23.16b
    abs          v27.4s, v27.4s
    abs          v0.4s, v0.4s
    zip1         v29.4s, v25.4s, v2.4s                      // 1
    zip2         v2.4s, v25.4s, v2.4s                       // 1
    // 5: store gls254_pair 0
    str          q15, [x0]
    add          v25.4s, v27.4s, v3.4s                      // 2
    // 6: x = conj(p.x)
    eor          v1.16b, v1.16b, v4.16b
    // 7: entry.s = conj(p.s) + (u + 1)*x
    eor          v27.16b, v1.16b, v4.16b
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    sshr         v25.4s, v25.4s, #31
    add          v0.4s, v0.4s, v3.4s
    and          v3.16b, v25.16b, v5.16b
    eor          v3.16b, v10.16b, v3.16b
    eor          v3.16b, v3.16b, v26.16b
    sshr         v0.4s, v0.4s, #31
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    zip1         v25.2d, v9.2d, v29.2d
    zip2         v26.2d, v9.2d, v29.2d
    zip1         v29.2d, v7.2d, v2.2d
    zip2         v2.2d, v7.2d, v2.2d
    str          q14, [x0, #16]                             // 5
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    eor          v7.16b, v25.16b, v18.16b
    eor          v18.16b, v26.16b, v19.16b
    eor          v19.16b, v29.16b, v22.16b
    and          v0.16b, v0.16b, v5.16b
    eor          v0.16b, v6.16b, v0.16b
    eor          v0.16b, v0.16b, v28.16b
    eor          v2.16b, v2.16b, v23.16b
    eor          v5.16b, v17.16b, v18.16b                   // 4
    eor          v5.16b, v5.16b, v21.16b                    // 4
    eor          v6.16b, v18.16b, v20.16b                   // 4
    eor          v0.16b, v0.16b, v2.16b                     // 7
    eor          v0.16b, v0.16b, v27.16b                    // 7
    eor          v2.16b, v2.16b, v1.16b                     // 7
    // 5: store gls254_pair 0
    str          q16, [x0, #32]
    str          q7, [x0, #48]
    str          q20, [x0, #64]
    str          q24, [x0, #80]
    str          q5, [x0, #96]
    str          q6, [x0, #112]
    // 8: store gls254_pair 1
    str          q8, [x0, #128]
    str          q11, [x0, #144]
    str          q3, [x0, #160]
    str          q19, [x0, #176]
    str          q1, [x0, #192]
    str          q4, [x0, #208]
    str          q0, [x0, #224]
    str          q2, [x0, #240]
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
    .type gharial_armv8_gls254_lookup_comb, %function
    .size gharial_armv8_gls254_lookup_comb, . - gharial_armv8_gls254_lookup_comb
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
.Larmv8_gls254_lookup_comb_c0:
    .quad 0x0101010100000000, 0x0303030302020202
    .balign 16
.Larmv8_gls254_lookup_comb_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_lookup_comb_c2:
    .quad 0x0000001f0000001f, 0x0000001f0000001f
    .balign 16
.Larmv8_gls254_lookup_comb_c3:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Larmv8_gls254_lookup_comb_c4:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Larmv8_gls254_lookup_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_lookup_comb_c7:
    .quad 0x1010101010101010, 0x1010101010101010
    .balign 16
.Larmv8_gls254_lookup_comb_c8:
    .quad 0x2020202020202020, 0x2020202020202020
    .balign 16
.Larmv8_gls254_lookup_comb_c9:
    .quad 0x3030303030303030, 0x3030303030303030
    .balign 16
.Larmv8_gls254_lookup_comb_c10:
    .quad 0x4040404040404040, 0x4040404040404040
    .balign 16
.Larmv8_gls254_lookup_comb_c11:
    .quad 0x5050505050505050, 0x5050505050505050
    .balign 16
.Larmv8_gls254_lookup_comb_c12:
    .quad 0x6060606060606060, 0x6060606060606060
    .balign 16
.Larmv8_gls254_lookup_comb_c6:
    .quad 0x7070707070707070, 0x7070707070707070
    .balign 16
.Larmv8_gls254_lookup_comb_c14:
    .quad 0x8f8f8f8f8f8f8f8f, 0x8f8f8f8f8f8f8f8f
    .balign 16
.Larmv8_gls254_lookup_comb_c13:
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
