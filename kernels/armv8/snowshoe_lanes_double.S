// SPDX-License-Identifier: 0BSD
//
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_armv8_snowshoe_lanes_double(gaussian_lanes r, const gaussian_lanes p);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     1099 instructions, 32 vector registers, 336 bytes of stack, 192 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_lanes_double _gharial_armv8_snowshoe_lanes_double
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_lanes_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_lanes_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_lanes_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_lanes_double; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_lanes_double:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_lanes_double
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
    sub          sp, sp, #272
    .seh_stackalloc 272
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
    sub          sp, sp, #272
    .cfi_def_cfa_offset 336
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_lanes_double_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_lanes_double_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_lanes_double_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_lanes_double_c0
.endif
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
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
    ldr          q19, [x17, #16]
    and          v18.16b, v18.16b, v19.16b
    ldr          q20, [x17, #32]
    and          v19.16b, v20.16b, v19.16b
    zip1         v21.2d, v1.2d, v0.2d
    zip1         v22.2d, v3.2d, v2.2d
    zip1         v23.2d, v5.2d, v4.2d
    zip1         v24.2d, v7.2d, v6.2d
    zip1         v25.2d, v17.2d, v16.2d
    tbl          v26.16b, {v0.16b}, v18.16b
    tbl          v27.16b, {v2.16b}, v18.16b
    tbl          v28.16b, {v4.16b}, v18.16b
    tbl          v29.16b, {v6.16b}, v18.16b
    tbl          v18.16b, {v16.16b}, v18.16b
    tbl          v1.16b, {v1.16b}, v19.16b
    tbl          v3.16b, {v3.16b}, v19.16b
    tbl          v5.16b, {v5.16b}, v19.16b
    tbl          v7.16b, {v7.16b}, v19.16b
    tbl          v17.16b, {v17.16b}, v19.16b
    add          v0.4s, v0.4s, v26.4s
    add          v2.4s, v2.4s, v27.4s
    add          v4.4s, v4.4s, v28.4s
    add          v6.4s, v6.4s, v29.4s
    add          v16.4s, v16.4s, v18.4s
    add          v1.4s, v21.4s, v1.4s
    add          v3.4s, v22.4s, v3.4s
    add          v5.4s, v23.4s, v5.4s
    add          v7.4s, v24.4s, v7.4s
    add          v17.4s, v25.4s, v17.4s
    add          v18.4s, v0.4s, v0.4s
    add          v19.4s, v2.4s, v2.4s
    add          v21.4s, v4.4s, v4.4s
    add          v22.4s, v6.4s, v6.4s
    add          v23.4s, v16.4s, v16.4s
    xtn          v19.2s, v19.2d
    xtn          v21.2s, v21.2d
    xtn          v22.2s, v22.2d
    xtn          v23.2s, v23.2d
    xtn          v18.2s, v18.2d
    rev64        v24.4s, v0.4s
    rev64        v25.4s, v2.4s
    rev64        v26.4s, v4.4s
    rev64        v27.4s, v6.4s
    rev64        v28.4s, v16.4s
    xtn          v29.2s, v26.2d
    xtn          v30.2s, v27.2d
    xtn          v31.2s, v28.2d
    xtn          v8.2s, v25.2d
    xtn          v9.2s, v24.2d
    smull        v10.2d, v19.2s, v31.2s
    smull        v11.2d, v21.2s, v30.2s
    smull        v12.2d, v22.2s, v29.2s
    smull        v13.2d, v23.2s, v8.2s
    smull        v14.2d, v18.2s, v9.2s
    add          v10.2d, v10.2d, v11.2d
    smull        v11.2d, v22.2s, v30.2s
    add          v10.2d, v10.2d, v12.2d
    smull        v12.2d, v18.2s, v8.2s
    add          v10.2d, v10.2d, v13.2d
    add          v11.2d, v11.2d, v11.2d
    add          v10.2d, v10.2d, v10.2d
    add          v11.2d, v11.2d, v12.2d
    add          v10.2d, v10.2d, v14.2d
    smull        v12.2d, v19.2s, v9.2s
    smull        v13.2d, v21.2s, v31.2s
    smull        v14.2d, v23.2s, v29.2s
    add          v11.2d, v11.2d, v12.2d
    sub          v12.4s, v0.4s, v24.4s
    add          v11.2d, v11.2d, v13.2d
    sub          v13.4s, v2.4s, v25.4s
    add          v11.2d, v11.2d, v14.2d
    sub          v14.4s, v4.4s, v26.4s
    add          v0.4s, v0.4s, v24.4s
    sub          v24.4s, v6.4s, v27.4s
    add          v2.4s, v2.4s, v25.4s
    sub          v25.4s, v16.4s, v28.4s
    add          v4.4s, v4.4s, v26.4s
    add          v6.4s, v6.4s, v27.4s
    add          v16.4s, v16.4s, v28.4s
    xtn          v2.2s, v2.2d
    xtn          v25.2s, v25.2d
    xtn          v4.2s, v4.2d
    xtn          v24.2s, v24.2d
    smull        v26.2d, v19.2s, v8.2s
    smull        v27.2d, v22.2s, v31.2s
    smull        v28.2d, v23.2s, v30.2s
    xtn          v6.2s, v6.2d
    add          v26.2d, v26.2d, v27.2d
    xtn          v27.2s, v14.2d
    add          v26.2d, v26.2d, v28.2d
    xtn          v16.2s, v16.2d
    add          v26.2d, v26.2d, v26.2d
    xtn          v28.2s, v13.2d
    xtn          v0.2s, v0.2d
    xtn          v12.2s, v12.2d
    smull        v13.2d, v18.2s, v29.2s
    smull        v14.2d, v21.2s, v9.2s
    add          v26.2d, v26.2d, v13.2d
    smull        v13.2d, v18.2s, v30.2s
    smull        v30.2d, v19.2s, v30.2s
    smull        v19.2d, v19.2s, v29.2s
    smull        v18.2d, v18.2s, v31.2s
    smull        v31.2d, v23.2s, v31.2s
    smull        v29.2d, v21.2s, v29.2s
    smull        v21.2d, v21.2s, v8.2s
    smull        v8.2d, v22.2s, v8.2s
    smull        v22.2d, v22.2s, v9.2s
    smull        v23.2d, v23.2s, v9.2s
    smull        v9.2d, v2.2s, v25.2s
    add          v26.2d, v26.2d, v14.2d
    add          v19.2d, v13.2d, v19.2d
    add          v30.2d, v30.2d, v8.2d
    add          v19.2d, v19.2d, v21.2d
    add          v21.2d, v30.2d, v30.2d
    add          v19.2d, v19.2d, v22.2d
    add          v18.2d, v21.2d, v18.2d
    add          v19.2d, v19.2d, v31.2d
    add          v18.2d, v18.2d, v29.2d
    smull        v21.2d, v4.2s, v24.2s
    smull        v22.2d, v6.2s, v27.2s
    smull        v29.2d, v16.2s, v28.2s
    smull        v30.2d, v0.2s, v12.2s
    smull        v31.2d, v6.2s, v24.2s
    smull        v8.2d, v0.2s, v28.2s
    smull        v13.2d, v2.2s, v12.2s
    smull        v14.2d, v4.2s, v25.2s
    add          v18.2d, v18.2d, v23.2d
    add          v21.2d, v9.2d, v21.2d
    add          v23.2d, v31.2d, v31.2d
    add          v21.2d, v21.2d, v22.2d
    add          v22.2d, v23.2d, v8.2d
    add          v21.2d, v21.2d, v29.2d
    add          v22.2d, v22.2d, v13.2d
    add          v21.2d, v21.2d, v21.2d
    add          v22.2d, v22.2d, v14.2d
    add          v21.2d, v21.2d, v30.2d
    smull        v23.2d, v16.2s, v27.2s
    uzp1         v29.4s, v21.4s, v10.4s
    uzp2         v21.4s, v21.4s, v10.4s
    smull        v30.2d, v2.2s, v28.2s
    smull        v31.2d, v6.2s, v25.2s
    smull        v8.2d, v16.2s, v24.2s
    smull        v9.2d, v0.2s, v27.2s
    smull        v10.2d, v4.2s, v12.2s
    ushr         v13.4s, v29.4s, #26
    ldr          q14, [x17, #48]
    and          v15.16b, v21.16b, v14.16b
    ldr          q20, [x17, #64]
    and          v29.16b, v29.16b, v20.16b
    shl          v15.4s, v15.4s, #6
    sshr         v21.4s, v21.4s, #19
    orr          v13.16b, v13.16b, v15.16b
    add          v22.2d, v22.2d, v23.2d
    add          v23.2d, v30.2d, v31.2d
    uzp1         v30.4s, v22.4s, v11.4s
    uzp2         v22.4s, v22.4s, v11.4s
    smull        v31.2d, v0.2s, v24.2s
    smull        v11.2d, v2.2s, v27.2s
    smull        v15.2d, v4.2s, v28.2s
    ushr         v20.4s, v30.4s, #25
    str          q18, [sp]                                  // spill
    and          v18.16b, v22.16b, v14.16b
    ldr          q14, [x17, #80]
    and          v30.16b, v30.16b, v14.16b
    shl          v18.4s, v18.4s, #7
    sshr         v22.4s, v22.4s, #19
    orr          v18.16b, v20.16b, v18.16b
    add          v20.4s, v13.4s, v30.4s
    add          v18.4s, v21.4s, v18.4s
    add          v21.2d, v23.2d, v8.2d
    add          v23.2d, v31.2d, v11.2d
    add          v21.2d, v21.2d, v21.2d
    add          v23.2d, v23.2d, v15.2d
    add          v21.2d, v21.2d, v9.2d
    smull        v30.2d, v6.2s, v12.2s
    smull        v31.2d, v16.2s, v25.2s
    smull        v2.2d, v2.2s, v24.2s
    smull        v6.2d, v6.2s, v28.2s
    smull        v0.2d, v0.2s, v25.2s
    smull        v4.2d, v4.2s, v27.2s
    smull        v16.2d, v16.2s, v12.2s
    add          v21.2d, v21.2d, v10.2d
    add          v23.2d, v23.2d, v30.2d
    add          v2.2d, v2.2d, v6.2d
    add          v6.2d, v23.2d, v31.2d
    add          v2.2d, v2.2d, v2.2d
    uzp1         v23.4s, v21.4s, v26.4s
    uzp2         v21.4s, v21.4s, v26.4s
    uzp1         v24.4s, v6.4s, v19.4s
    uzp2         v6.4s, v6.4s, v19.4s
    ushr         v19.4s, v23.4s, #26
    ldr          q25, [x17, #48]
    and          v26.16b, v21.16b, v25.16b
    ldr          q27, [x17, #64]
    and          v23.16b, v23.16b, v27.16b
    ldr          q28, [x17, #96]
    and          v30.16b, v6.16b, v28.16b
    and          v31.16b, v24.16b, v14.16b
    shl          v26.4s, v26.4s, #6
    sshr         v21.4s, v21.4s, #19
    orr          v19.16b, v19.16b, v26.16b
    add          v18.4s, v18.4s, v23.4s
    add          v19.4s, v22.4s, v19.4s
    ushr         v22.4s, v24.4s, #25
    shl          v23.4s, v30.4s, #7
    sshr         v6.4s, v6.4s, #18
    orr          v22.16b, v22.16b, v23.16b
    add          v19.4s, v19.4s, v31.4s
    add          v21.4s, v21.4s, v22.4s
    add          v6.4s, v29.4s, v6.4s
    add          v0.2d, v2.2d, v0.2d
    add          v2.4s, v1.4s, v1.4s
    add          v0.2d, v0.2d, v4.2d
    add          v4.4s, v3.4s, v3.4s
    add          v0.2d, v0.2d, v16.2d
    add          v16.4s, v5.4s, v5.4s
    add          v22.4s, v7.4s, v7.4s
    add          v23.4s, v17.4s, v17.4s
    xtn          v4.2s, v4.2d
    xtn          v16.2s, v16.2d
    xtn          v22.2s, v22.2d
    xtn          v23.2s, v23.2d
    ldr          q24, [sp]                                  // reload
    uzp1         v26.4s, v0.4s, v24.4s
    uzp2         v0.4s, v0.4s, v24.4s
    ldr          q24, [x17, #112]
    tbl          v18.16b, {v18.16b}, v24.16b
    tbl          v19.16b, {v19.16b}, v24.16b
    rev64        v29.4s, v1.4s
    rev64        v30.4s, v3.4s
    rev64        v31.4s, v5.4s
    rev64        v8.4s, v7.4s
    rev64        v9.4s, v17.4s
    ushr         v10.4s, v26.4s, #25
    and          v11.16b, v0.16b, v25.16b
    and          v26.16b, v26.16b, v14.16b
    shl          v11.4s, v11.4s, #7
    sshr         v0.4s, v0.4s, #19
    orr          v10.16b, v10.16b, v11.16b
    add          v21.4s, v21.4s, v26.4s
    add          v6.4s, v6.4s, v10.4s
    add          v0.4s, v20.4s, v0.4s
    xtn          v20.2s, v9.2d
    xtn          v26.2s, v8.2d
    xtn          v10.2s, v31.2d
    xtn          v11.2s, v30.2d
    xtn          v2.2s, v2.2d
    xtn          v12.2s, v29.2d
    tbl          v6.16b, {v6.16b}, v24.16b
    tbl          v0.16b, {v0.16b}, v24.16b
    tbl          v21.16b, {v21.16b}, v24.16b
    smull        v13.2d, v4.2s, v20.2s
    smull        v15.2d, v16.2s, v26.2s
    smull        v24.2d, v22.2s, v10.2s
    smull        v28.2d, v23.2s, v11.2s
    smull        v14.2d, v2.2s, v12.2s
    add          v13.2d, v13.2d, v15.2d
    smull        v15.2d, v22.2s, v26.2s
    add          v24.2d, v13.2d, v24.2d
    smull        v13.2d, v2.2s, v11.2s
    add          v24.2d, v24.2d, v28.2d
    add          v28.2d, v15.2d, v15.2d
    add          v24.2d, v24.2d, v24.2d
    add          v28.2d, v28.2d, v13.2d
    add          v24.2d, v24.2d, v14.2d
    smull        v13.2d, v4.2s, v12.2s
    smull        v14.2d, v16.2s, v20.2s
    smull        v15.2d, v23.2s, v10.2s
    add          v28.2d, v28.2d, v13.2d
    sub          v13.4s, v1.4s, v29.4s
    add          v28.2d, v28.2d, v14.2d
    sub          v14.4s, v3.4s, v30.4s
    add          v28.2d, v28.2d, v15.2d
    sub          v15.4s, v5.4s, v31.4s
    add          v1.4s, v1.4s, v29.4s
    sub          v29.4s, v7.4s, v8.4s
    add          v3.4s, v3.4s, v30.4s
    sub          v30.4s, v17.4s, v9.4s
    add          v5.4s, v5.4s, v31.4s
    add          v7.4s, v7.4s, v8.4s
    add          v17.4s, v17.4s, v9.4s
    xtn          v3.2s, v3.2d
    xtn          v30.2s, v30.2d
    xtn          v5.2s, v5.2d
    xtn          v29.2s, v29.2d
    smull        v31.2d, v4.2s, v11.2s
    smull        v8.2d, v22.2s, v20.2s
    smull        v9.2d, v23.2s, v26.2s
    xtn          v7.2s, v7.2d
    add          v31.2d, v31.2d, v8.2d
    xtn          v8.2s, v15.2d
    add          v31.2d, v31.2d, v9.2d
    xtn          v17.2s, v17.2d
    add          v31.2d, v31.2d, v31.2d
    xtn          v9.2s, v14.2d
    xtn          v1.2s, v1.2d
    xtn          v13.2s, v13.2d
    smull        v14.2d, v2.2s, v10.2s
    smull        v15.2d, v16.2s, v12.2s
    add          v31.2d, v31.2d, v14.2d
    smull        v14.2d, v2.2s, v26.2s
    smull        v26.2d, v4.2s, v26.2s
    smull        v4.2d, v4.2s, v10.2s
    smull        v2.2d, v2.2s, v20.2s
    smull        v20.2d, v23.2s, v20.2s
    smull        v10.2d, v16.2s, v10.2s
    smull        v16.2d, v16.2s, v11.2s
    smull        v11.2d, v22.2s, v11.2s
    smull        v22.2d, v22.2s, v12.2s
    smull        v23.2d, v23.2s, v12.2s
    smull        v12.2d, v3.2s, v30.2s
    add          v31.2d, v31.2d, v15.2d
    add          v4.2d, v14.2d, v4.2d
    add          v26.2d, v26.2d, v11.2d
    add          v4.2d, v4.2d, v16.2d
    add          v16.2d, v26.2d, v26.2d
    add          v4.2d, v4.2d, v22.2d
    add          v2.2d, v16.2d, v2.2d
    add          v4.2d, v4.2d, v20.2d
    add          v2.2d, v2.2d, v10.2d
    smull        v16.2d, v5.2s, v29.2s
    smull        v20.2d, v7.2s, v8.2s
    smull        v22.2d, v17.2s, v9.2s
    smull        v26.2d, v1.2s, v13.2s
    smull        v10.2d, v7.2s, v29.2s
    smull        v11.2d, v1.2s, v9.2s
    smull        v14.2d, v3.2s, v13.2s
    smull        v15.2d, v5.2s, v30.2s
    add          v2.2d, v2.2d, v23.2d
    add          v16.2d, v12.2d, v16.2d
    add          v23.2d, v10.2d, v10.2d
    add          v16.2d, v16.2d, v20.2d
    add          v20.2d, v23.2d, v11.2d
    add          v16.2d, v16.2d, v22.2d
    add          v20.2d, v20.2d, v14.2d
    add          v16.2d, v16.2d, v16.2d
    add          v20.2d, v20.2d, v15.2d
    add          v16.2d, v16.2d, v26.2d
    smull        v22.2d, v17.2s, v8.2s
    uzp1         v23.4s, v16.4s, v24.4s
    uzp2         v16.4s, v16.4s, v24.4s
    smull        v24.2d, v3.2s, v9.2s
    smull        v26.2d, v7.2s, v30.2s
    smull        v10.2d, v17.2s, v29.2s
    smull        v11.2d, v1.2s, v8.2s
    smull        v12.2d, v5.2s, v13.2s
    ushr         v14.4s, v23.4s, #26
    and          v15.16b, v16.16b, v25.16b
    and          v23.16b, v23.16b, v27.16b
    shl          v15.4s, v15.4s, #6
    sshr         v16.4s, v16.4s, #19
    orr          v14.16b, v14.16b, v15.16b
    add          v20.2d, v20.2d, v22.2d
    add          v22.2d, v24.2d, v26.2d
    uzp1         v24.4s, v20.4s, v28.4s
    uzp2         v20.4s, v20.4s, v28.4s
    smull        v26.2d, v1.2s, v29.2s
    smull        v28.2d, v3.2s, v8.2s
    smull        v15.2d, v5.2s, v9.2s
    str          q2, [sp]                                   // spill
    ushr         v2.4s, v24.4s, #25
    and          v27.16b, v20.16b, v25.16b
    ldr          q25, [x17, #80]
    and          v24.16b, v24.16b, v25.16b
    shl          v27.4s, v27.4s, #7
    sshr         v20.4s, v20.4s, #19
    orr          v2.16b, v2.16b, v27.16b
    add          v24.4s, v14.4s, v24.4s
    add          v2.4s, v16.4s, v2.4s
    add          v16.2d, v22.2d, v10.2d
    add          v22.2d, v26.2d, v28.2d
    add          v16.2d, v16.2d, v16.2d
    add          v22.2d, v22.2d, v15.2d
    add          v16.2d, v16.2d, v11.2d
    smull        v26.2d, v7.2s, v13.2s
    smull        v27.2d, v17.2s, v30.2s
    smull        v3.2d, v3.2s, v29.2s
    smull        v7.2d, v7.2s, v9.2s
    smull        v1.2d, v1.2s, v30.2s
    smull        v5.2d, v5.2s, v8.2s
    smull        v17.2d, v17.2s, v13.2s
    add          v16.2d, v16.2d, v12.2d
    add          v22.2d, v22.2d, v26.2d
    add          v3.2d, v3.2d, v7.2d
    add          v7.2d, v22.2d, v27.2d
    add          v3.2d, v3.2d, v3.2d
    uzp1         v22.4s, v16.4s, v31.4s
    uzp2         v16.4s, v16.4s, v31.4s
    uzp1         v26.4s, v7.4s, v4.4s
    uzp2         v4.4s, v7.4s, v4.4s
    ushr         v7.4s, v22.4s, #26
    ldr          q27, [x17, #48]
    and          v28.16b, v16.16b, v27.16b
    ldr          q29, [x17, #64]
    and          v22.16b, v22.16b, v29.16b
    ldr          q30, [x17, #96]
    and          v31.16b, v4.16b, v30.16b
    and          v8.16b, v26.16b, v25.16b
    shl          v28.4s, v28.4s, #6
    sshr         v16.4s, v16.4s, #19
    orr          v7.16b, v7.16b, v28.16b
    add          v2.4s, v2.4s, v22.4s
    add          v7.4s, v20.4s, v7.4s
    ushr         v20.4s, v26.4s, #25
    shl          v22.4s, v31.4s, #7
    sshr         v4.4s, v4.4s, #18
    orr          v20.16b, v20.16b, v22.16b
    add          v7.4s, v7.4s, v8.4s
    add          v16.4s, v16.4s, v20.4s
    add          v4.4s, v23.4s, v4.4s
    add          v1.2d, v3.2d, v1.2d
    ldr          q3, [x17, #112]
    tbl          v2.16b, {v2.16b}, v3.16b
    tbl          v7.16b, {v7.16b}, v3.16b
    add          v1.2d, v1.2d, v5.2d
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    ldr          q5, [x17, #128]
    and          v20.16b, v6.16b, v5.16b
    and          v22.16b, v0.16b, v5.16b
    and          v23.16b, v18.16b, v5.16b
    and          v26.16b, v19.16b, v5.16b
    and          v5.16b, v21.16b, v5.16b
    ldr          q28, [x17, #144]
    and          v31.16b, v2.16b, v28.16b
    and          v8.16b, v7.16b, v28.16b
    add          v1.2d, v1.2d, v17.2d                       // 1
    add          v17.4s, v6.4s, v20.4s
    add          v20.4s, v0.4s, v22.4s
    add          v22.4s, v18.4s, v23.4s
    add          v23.4s, v19.4s, v26.4s
    add          v5.4s, v21.4s, v5.4s
    add          v26.4s, v2.4s, v31.4s
    add          v31.4s, v7.4s, v8.4s
    ldr          q8, [sp]                                   // reload
    uzp1         v9.4s, v1.4s, v8.4s                        // 1
    uzp2         v1.4s, v1.4s, v8.4s                        // 1
    zip2         v2.2d, v2.2d, v2.2d
    zip2         v7.2d, v7.2d, v7.2d
    // 1: ((X + Y)^2, Y^2, Z^2, X^2)
    ushr         v8.4s, v9.4s, #25
    and          v10.16b, v1.16b, v27.16b
    and          v9.16b, v9.16b, v25.16b
    shl          v10.4s, v10.4s, #7
    sshr         v1.4s, v1.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v16.4s, v16.4s, v9.4s
    add          v4.4s, v4.4s, v8.4s
    add          v1.4s, v24.4s, v1.4s
    tbl          v4.16b, {v4.16b}, v3.16b
    tbl          v1.16b, {v1.16b}, v3.16b
    tbl          v16.16b, {v16.16b}, v3.16b
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    ldr          q24, [x17, #32]
    mul          v8.4s, v2.4s, v24.4s
    zip2         v9.2d, v4.2d, v4.2d
    zip2         v10.2d, v1.2d, v1.2d
    zip2         v11.2d, v16.2d, v16.2d
    mul          v12.4s, v7.4s, v24.4s
    mul          v13.4s, v9.4s, v24.4s
    mul          v14.4s, v10.4s, v24.4s
    mul          v24.4s, v11.4s, v24.4s
    ldr          q15, [x17, #160]
    mul          v9.4s, v9.4s, v15.4s
    mul          v10.4s, v10.4s, v15.4s
    mul          v2.4s, v2.4s, v15.4s
    mul          v7.4s, v7.4s, v15.4s
    mul          v11.4s, v11.4s, v15.4s
    zip2         v6.2d, v6.2d, v6.2d
    zip2         v0.2d, v0.2d, v0.2d
    zip2         v18.2d, v18.2d, v18.2d
    zip2         v19.2d, v19.2d, v19.2d
    zip2         v21.2d, v21.2d, v21.2d
    mul          v15.4s, v6.4s, v28.4s
    mul          v30.4s, v0.4s, v28.4s
    mul          v3.4s, v18.4s, v28.4s
    mul          v25.4s, v19.4s, v28.4s
    mul          v29.4s, v21.4s, v28.4s
    add          v17.4s, v17.4s, v13.4s
    and          v13.16b, v4.16b, v28.16b
    and          v27.16b, v1.16b, v28.16b
    and          v28.16b, v16.16b, v28.16b
    add          v4.4s, v4.4s, v13.4s
    add          v1.4s, v1.4s, v27.4s
    add          v16.4s, v16.4s, v28.4s
    add          v20.4s, v20.4s, v14.4s
    add          v22.4s, v22.4s, v8.4s
    add          v23.4s, v23.4s, v12.4s
    add          v5.4s, v5.4s, v24.4s
    add          v4.4s, v4.4s, v9.4s
    add          v1.4s, v1.4s, v10.4s
    add          v2.4s, v26.4s, v2.4s
    add          v7.4s, v31.4s, v7.4s
    add          v16.4s, v16.4s, v11.4s
    add          v17.4s, v17.4s, v15.4s
    add          v20.4s, v20.4s, v30.4s
    add          v3.4s, v22.4s, v3.4s
    add          v22.4s, v23.4s, v25.4s
    add          v5.4s, v5.4s, v29.4s
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    xtn          v23.2s, v20.2d
    xtn          v24.2s, v3.2d
    xtn          v25.2s, v22.2d
    xtn          v26.2s, v5.2d
    xtn          v27.2s, v17.2d
    ext          v28.16b, v17.16b, v17.16b, #8
    ext          v29.16b, v20.16b, v20.16b, #8
    ext          v30.16b, v3.16b, v3.16b, #8
    ext          v31.16b, v22.16b, v22.16b, #8
    // 2: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    ldr          q8, [x17, #176]
    mul          v6.4s, v6.4s, v8.4s
    mul          v0.4s, v0.4s, v8.4s
    mul          v18.4s, v18.4s, v8.4s
    mul          v19.4s, v19.4s, v8.4s
    mul          v21.4s, v21.4s, v8.4s
    ext          v8.16b, v5.16b, v5.16b, #8                 // 3
    add          v4.4s, v4.4s, v6.4s
    add          v0.4s, v1.4s, v0.4s
    add          v1.4s, v2.4s, v18.4s
    add          v2.4s, v7.4s, v19.4s
    add          v6.4s, v16.4s, v21.4s
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    xtn          v7.2s, v2.2d
    xtn          v16.2s, v6.2d
    xtn          v18.2s, v1.2d
    xtn          v19.2s, v0.2d
    xtn          v21.2s, v4.2d
    smull        v9.2d, v23.2s, v16.2s
    smull        v10.2d, v24.2s, v7.2s
    smull        v11.2d, v25.2s, v18.2s
    smull        v12.2d, v26.2s, v19.2s
    smull        v13.2d, v27.2s, v21.2s
    add          v9.2d, v9.2d, v10.2d
    smull        v10.2d, v25.2s, v7.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v27.2s, v19.2s
    add          v9.2d, v9.2d, v12.2d
    add          v10.2d, v10.2d, v10.2d
    add          v9.2d, v9.2d, v9.2d
    add          v10.2d, v10.2d, v11.2d
    add          v9.2d, v9.2d, v13.2d
    smull        v11.2d, v23.2s, v21.2s
    smull        v12.2d, v24.2s, v16.2s
    smull        v13.2d, v26.2s, v18.2s
    add          v10.2d, v10.2d, v11.2d
    smull        v11.2d, v23.2s, v19.2s
    add          v10.2d, v10.2d, v12.2d
    smull        v12.2d, v25.2s, v16.2s
    add          v10.2d, v10.2d, v13.2d
    smull        v13.2d, v26.2s, v7.2s
    add          v11.2d, v11.2d, v12.2d
    smull        v12.2d, v27.2s, v18.2s
    add          v11.2d, v11.2d, v13.2d
    smull        v13.2d, v24.2s, v21.2s
    add          v11.2d, v11.2d, v11.2d
    add          v11.2d, v11.2d, v12.2d
    smull        v12.2d, v27.2s, v7.2s
    smull        v27.2d, v27.2s, v16.2s
    add          v11.2d, v11.2d, v13.2d
    smull        v13.2d, v23.2s, v18.2s
    smull        v23.2d, v23.2s, v7.2s
    add          v12.2d, v12.2d, v13.2d
    smull        v13.2d, v24.2s, v19.2s
    smull        v24.2d, v24.2s, v18.2s
    add          v12.2d, v12.2d, v13.2d
    smull        v13.2d, v25.2s, v21.2s
    smull        v25.2d, v25.2s, v19.2s
    add          v12.2d, v12.2d, v13.2d
    add          v23.2d, v23.2d, v25.2d
    smull        v25.2d, v26.2s, v16.2s
    smull        v26.2d, v26.2s, v21.2s
    rev64        v13.4s, v17.4s
    add          v25.2d, v12.2d, v25.2d
    add          v23.2d, v23.2d, v23.2d
    xtn          v12.2s, v13.2d
    add          v23.2d, v23.2d, v27.2d
    rev64        v27.4s, v20.4s
    add          v23.2d, v23.2d, v24.2d
    rev64        v24.4s, v3.4s
    add          v23.2d, v23.2d, v26.2d
    xtn          v26.2s, v27.2d
    rev64        v14.4s, v22.4s
    rev64        v15.4s, v5.4s
    str          q21, [sp]                                  // spill
    rev64        v21.4s, v4.4s
    str          q16, [sp, #16]                             // spill
    rev64        v16.4s, v0.4s
    str          q7, [sp, #32]                              // spill
    rev64        v7.4s, v1.4s
    str          q18, [sp, #48]                             // spill
    rev64        v18.4s, v2.4s
    str          q19, [sp, #64]                             // spill
    rev64        v19.4s, v6.4s
    str          q28, [sp, #80]                             // spill
    xtn          v28.2s, v19.2d
    str          q29, [sp, #96]                             // spill
    smull        v29.2d, v26.2s, v28.2s
    str          q30, [sp, #112]                            // spill
    xtn          v30.2s, v24.2d
    str          q31, [sp, #128]                            // spill
    xtn          v31.2s, v18.2d
    str          q8, [sp, #144]                             // spill
    smull        v8.2d, v30.2s, v31.2s
    add          v29.2d, v29.2d, v8.2d
    xtn          v8.2s, v14.2d
    str          q23, [sp, #160]                            // spill
    xtn          v23.2s, v7.2d
    str          q25, [sp, #176]                            // spill
    smull        v25.2d, v8.2s, v23.2s
    add          v25.2d, v29.2d, v25.2d
    xtn          v29.2s, v15.2d
    str          q11, [sp, #192]                            // spill
    xtn          v11.2s, v16.2d
    str          q6, [sp, #208]                             // spill
    smull        v6.2d, v29.2s, v11.2s
    add          v6.2d, v25.2d, v6.2d
    add          v6.2d, v6.2d, v6.2d
    xtn          v25.2s, v21.2d
    str          q19, [sp, #224]                            // spill
    smull        v19.2d, v12.2s, v25.2s
    add          v6.2d, v6.2d, v19.2d
    sub          v19.2d, v9.2d, v6.2d
    add          v6.2d, v9.2d, v6.2d
    smull        v9.2d, v8.2s, v31.2s
    add          v9.2d, v9.2d, v9.2d
    str          q19, [sp, #240]                            // spill
    smull        v19.2d, v12.2s, v11.2s
    add          v19.2d, v9.2d, v19.2d
    smull        v9.2d, v26.2s, v25.2s
    add          v19.2d, v19.2d, v9.2d
    smull        v9.2d, v30.2s, v28.2s
    add          v19.2d, v19.2d, v9.2d
    smull        v9.2d, v29.2s, v23.2s
    add          v19.2d, v19.2d, v9.2d
    sub          v9.2d, v10.2d, v19.2d
    add          v19.2d, v10.2d, v19.2d
    smull        v10.2d, v26.2s, v11.2s
    str          q9, [sp, #256]                             // spill
    smull        v9.2d, v8.2s, v28.2s
    add          v9.2d, v10.2d, v9.2d
    smull        v10.2d, v29.2s, v31.2s
    add          v17.4s, v17.4s, v13.4s
    add          v20.4s, v20.4s, v27.4s
    add          v27.2d, v9.2d, v10.2d
    add          v3.4s, v3.4s, v24.4s
    add          v24.2d, v27.2d, v27.2d
    add          v22.4s, v22.4s, v14.4s
    add          v5.4s, v5.4s, v15.4s
    add          v4.4s, v4.4s, v21.4s
    add          v0.4s, v0.4s, v16.4s
    add          v1.4s, v1.4s, v7.4s
    add          v2.4s, v2.4s, v18.4s
    ldr          q7, [sp, #208]                             // reload
    ldr          q16, [sp, #224]                            // reload
    add          v7.4s, v7.4s, v16.4s
    xtn          v16.2s, v20.2d
    xtn          v7.2s, v7.2d
    xtn          v3.2s, v3.2d
    xtn          v2.2s, v2.2d
    smull        v18.2d, v12.2s, v23.2s
    xtn          v20.2s, v22.2d
    xtn          v1.2s, v1.2d
    add          v18.2d, v24.2d, v18.2d
    smull        v21.2d, v30.2s, v25.2s
    xtn          v5.2s, v5.2d
    xtn          v0.2s, v0.2d
    add          v18.2d, v18.2d, v21.2d
    ldr          q21, [sp, #192]                            // reload
    sub          v22.2d, v21.2d, v18.2d
    add          v18.2d, v21.2d, v18.2d
    xtn          v17.2s, v17.2d
    xtn          v4.2s, v4.2d
    smull        v21.2d, v12.2s, v31.2s
    smull        v24.2d, v26.2s, v23.2s
    smull        v26.2d, v26.2s, v31.2s
    smull        v27.2d, v12.2s, v28.2s
    add          v21.2d, v21.2d, v24.2d
    smull        v24.2d, v30.2s, v11.2s
    smull        v30.2d, v30.2s, v23.2s
    add          v21.2d, v21.2d, v24.2d
    smull        v24.2d, v8.2s, v25.2s
    smull        v8.2d, v8.2s, v11.2s
    add          v21.2d, v21.2d, v24.2d
    add          v24.2d, v26.2d, v8.2d
    smull        v26.2d, v29.2s, v28.2s
    smull        v29.2d, v29.2s, v25.2s
    add          v24.2d, v24.2d, v24.2d
    add          v21.2d, v21.2d, v26.2d
    add          v24.2d, v24.2d, v27.2d
    ldr          q26, [sp, #176]                            // reload
    sub          v27.2d, v26.2d, v21.2d
    add          v21.2d, v26.2d, v21.2d
    add          v24.2d, v24.2d, v30.2d
    add          v24.2d, v24.2d, v29.2d
    ldr          q26, [sp, #160]                            // reload
    sub          v29.2d, v26.2d, v24.2d
    add          v24.2d, v26.2d, v24.2d
    smull        v26.2d, v16.2s, v7.2s
    smull        v30.2d, v3.2s, v2.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v20.2s, v1.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v5.2s, v0.2s
    add          v26.2d, v26.2d, v30.2d
    add          v26.2d, v26.2d, v26.2d
    smull        v30.2d, v17.2s, v4.2s
    add          v26.2d, v26.2d, v30.2d
    sub          v6.2d, v26.2d, v6.2d
    ldr          q26, [sp, #240]                            // reload
    uzp1         v30.4s, v26.4s, v6.4s
    uzp2         v6.4s, v26.4s, v6.4s
    ushr         v26.4s, v30.4s, #26
    ldr          q8, [x17, #48]
    and          v9.16b, v6.16b, v8.16b
    ldr          q10, [x17, #64]
    and          v30.16b, v30.16b, v10.16b
    shl          v9.4s, v9.4s, #6
    sshr         v6.4s, v6.4s, #19
    orr          v26.16b, v26.16b, v9.16b
    smull        v9.2d, v20.2s, v2.2s
    add          v9.2d, v9.2d, v9.2d
    smull        v12.2d, v17.2s, v0.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v16.2s, v4.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v3.2s, v7.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v5.2s, v1.2s
    add          v9.2d, v9.2d, v12.2d
    sub          v19.2d, v9.2d, v19.2d
    ldr          q9, [sp, #256]                             // reload
    uzp1         v12.4s, v9.4s, v19.4s
    uzp2         v19.4s, v9.4s, v19.4s
    ushr         v9.4s, v12.4s, #25
    and          v13.16b, v19.16b, v8.16b
    ldr          q14, [x17, #80]
    and          v12.16b, v12.16b, v14.16b
    shl          v13.4s, v13.4s, #7
    sshr         v19.4s, v19.4s, #19
    orr          v9.16b, v9.16b, v13.16b
    add          v26.4s, v26.4s, v12.4s
    add          v6.4s, v6.4s, v9.4s
    smull        v9.2d, v16.2s, v0.2s
    smull        v12.2d, v20.2s, v7.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v5.2s, v2.2s
    add          v9.2d, v9.2d, v12.2d
    add          v9.2d, v9.2d, v9.2d
    smull        v12.2d, v17.2s, v1.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v3.2s, v4.2s
    add          v9.2d, v9.2d, v12.2d
    sub          v18.2d, v9.2d, v18.2d
    uzp1         v9.4s, v22.4s, v18.4s
    uzp2         v18.4s, v22.4s, v18.4s
    ushr         v22.4s, v9.4s, #26
    and          v12.16b, v18.16b, v8.16b
    and          v9.16b, v9.16b, v10.16b
    shl          v12.4s, v12.4s, #6
    sshr         v18.4s, v18.4s, #19
    orr          v22.16b, v22.16b, v12.16b
    add          v6.4s, v6.4s, v9.4s
    add          v19.4s, v19.4s, v22.4s
    smull        v22.2d, v17.2s, v2.2s
    smull        v9.2d, v16.2s, v1.2s
    smull        v16.2d, v16.2s, v2.2s
    smull        v17.2d, v17.2s, v7.2s
    add          v22.2d, v22.2d, v9.2d
    smull        v9.2d, v3.2s, v0.2s
    smull        v3.2d, v3.2s, v1.2s
    add          v22.2d, v22.2d, v9.2d
    smull        v9.2d, v20.2s, v4.2s
    smull        v20.2d, v20.2s, v0.2s
    add          v22.2d, v22.2d, v9.2d
    add          v16.2d, v16.2d, v20.2d
    smull        v20.2d, v5.2s, v7.2s
    smull        v5.2d, v5.2s, v4.2s
    ldr          q9, [x17, #112]
    tbl          v6.16b, {v6.16b}, v9.16b
    add          v20.2d, v22.2d, v20.2d
    add          v16.2d, v16.2d, v16.2d
    sub          v20.2d, v20.2d, v21.2d
    add          v16.2d, v16.2d, v17.2d
    uzp1         v17.4s, v27.4s, v20.4s
    uzp2         v20.4s, v27.4s, v20.4s
    add          v3.2d, v16.2d, v3.2d
    ushr         v16.4s, v17.4s, #25
    ldr          q21, [x17, #96]
    and          v22.16b, v20.16b, v21.16b
    and          v17.16b, v17.16b, v14.16b
    shl          v22.4s, v22.4s, #7
    sshr         v20.4s, v20.4s, #18
    orr          v16.16b, v16.16b, v22.16b
    add          v17.4s, v19.4s, v17.4s
    add          v16.4s, v18.4s, v16.4s
    add          v18.4s, v30.4s, v20.4s
    add          v3.2d, v3.2d, v5.2d
    ldr          q5, [sp, #144]                             // reload
    xtn          v19.2s, v5.2d
    sub          v3.2d, v3.2d, v24.2d
    ldr          q20, [sp, #128]                            // reload
    xtn          v22.2s, v20.2d
    ldr          q24, [sp, #112]                            // reload
    xtn          v27.2s, v24.2d
    uzp1         v30.4s, v29.4s, v3.4s
    uzp2         v3.4s, v29.4s, v3.4s
    tbl          v17.16b, {v17.16b}, v9.16b
    ushr         v29.4s, v30.4s, #25
    and          v12.16b, v3.16b, v8.16b
    and          v30.16b, v30.16b, v14.16b
    shl          v12.4s, v12.4s, #7
    sshr         v3.4s, v3.4s, #19
    orr          v29.16b, v29.16b, v12.16b
    add          v16.4s, v16.4s, v30.4s
    add          v18.4s, v18.4s, v29.4s
    add          v3.4s, v26.4s, v3.4s
    ldr          q26, [sp, #96]                             // reload
    xtn          v29.2s, v26.2d
    ldr          q30, [sp, #80]                             // reload
    xtn          v12.2s, v30.2d
    tbl          v18.16b, {v18.16b}, v9.16b
    tbl          v3.16b, {v3.16b}, v9.16b
    tbl          v16.16b, {v16.16b}, v9.16b
    ldr          q13, [sp, #64]                             // reload
    smull        v15.2d, v13.2s, v19.2s
    ldr          q9, [sp, #48]                              // reload
    smull        v21.2d, v9.2s, v22.2s
    add          v21.2d, v15.2d, v21.2d
    ldr          q15, [sp, #32]                             // reload
    smull        v14.2d, v15.2s, v27.2s
    add          v21.2d, v21.2d, v14.2d
    ldr          q14, [sp, #16]                             // reload
    smull        v10.2d, v14.2s, v29.2s
    add          v21.2d, v21.2d, v10.2d
    add          v21.2d, v21.2d, v21.2d
    ldr          q10, [sp]                                  // reload
    smull        v8.2d, v10.2s, v12.2s
    add          v21.2d, v21.2d, v8.2d
    smull        v8.2d, v15.2s, v22.2s
    add          v8.2d, v8.2d, v8.2d
    str          q16, [sp, #160]                            // spill
    smull        v16.2d, v10.2s, v29.2s
    add          v16.2d, v8.2d, v16.2d
    smull        v8.2d, v13.2s, v12.2s
    add          v16.2d, v16.2d, v8.2d
    smull        v8.2d, v9.2s, v19.2s
    add          v16.2d, v16.2d, v8.2d
    smull        v8.2d, v14.2s, v27.2s
    add          v16.2d, v16.2d, v8.2d
    smull        v8.2d, v13.2s, v29.2s
    str          q17, [sp, #176]                            // spill
    smull        v17.2d, v15.2s, v19.2s
    add          v17.2d, v8.2d, v17.2d
    smull        v8.2d, v14.2s, v22.2s
    add          v17.2d, v17.2d, v8.2d
    add          v17.2d, v17.2d, v17.2d
    smull        v8.2d, v10.2s, v27.2s
    add          v17.2d, v17.2d, v8.2d
    smull        v8.2d, v9.2s, v12.2s
    add          v17.2d, v17.2d, v8.2d
    smull        v8.2d, v10.2s, v22.2s
    str          q6, [sp, #192]                             // spill
    smull        v6.2d, v13.2s, v27.2s
    smull        v22.2d, v13.2s, v22.2s
    smull        v10.2d, v10.2s, v19.2s
    smull        v19.2d, v14.2s, v19.2s
    smull        v27.2d, v9.2s, v27.2s
    smull        v9.2d, v9.2s, v29.2s
    smull        v29.2d, v15.2s, v29.2s
    smull        v13.2d, v15.2s, v12.2s
    smull        v12.2d, v14.2s, v12.2s
    add          v6.2d, v8.2d, v6.2d
    add          v22.2d, v22.2d, v29.2d
    add          v6.2d, v6.2d, v9.2d
    add          v22.2d, v22.2d, v22.2d
    add          v6.2d, v6.2d, v13.2d
    add          v22.2d, v22.2d, v10.2d
    add          v6.2d, v6.2d, v19.2d
    add          v19.2d, v22.2d, v27.2d
    rev64        v22.4s, v30.4s
    rev64        v27.4s, v26.4s
    rev64        v29.4s, v24.4s
    rev64        v8.4s, v20.4s
    add          v19.2d, v19.2d, v12.2d
    xtn          v9.2s, v29.2d
    rev64        v10.4s, v5.4s
    xtn          v12.2s, v10.2d
    smull        v13.2d, v11.2s, v12.2s
    xtn          v14.2s, v8.2d
    smull        v15.2d, v23.2s, v14.2s
    add          v13.2d, v13.2d, v15.2d
    smull        v15.2d, v31.2s, v9.2s
    add          v13.2d, v13.2d, v15.2d
    xtn          v15.2s, v27.2d
    str          q3, [sp]                                   // spill
    smull        v3.2d, v28.2s, v15.2s
    add          v3.2d, v13.2d, v3.2d
    add          v3.2d, v3.2d, v3.2d
    xtn          v13.2s, v22.2d
    str          q18, [sp, #16]                             // spill
    smull        v18.2d, v25.2s, v13.2s
    add          v3.2d, v3.2d, v18.2d
    sub          v18.2d, v21.2d, v3.2d
    add          v3.2d, v21.2d, v3.2d
    smull        v21.2d, v31.2s, v14.2s
    add          v21.2d, v21.2d, v21.2d
    str          q18, [sp, #32]                             // spill
    smull        v18.2d, v25.2s, v15.2s
    add          v18.2d, v21.2d, v18.2d
    smull        v21.2d, v11.2s, v13.2s
    add          v18.2d, v18.2d, v21.2d
    smull        v21.2d, v23.2s, v12.2s
    add          v18.2d, v18.2d, v21.2d
    smull        v21.2d, v28.2s, v9.2s
    add          v18.2d, v18.2d, v21.2d
    sub          v21.2d, v16.2d, v18.2d
    add          v16.2d, v16.2d, v18.2d
    smull        v18.2d, v11.2s, v15.2s
    str          q21, [sp, #48]                             // spill
    smull        v21.2d, v31.2s, v12.2s
    add          v18.2d, v18.2d, v21.2d
    smull        v21.2d, v28.2s, v14.2s
    add          v22.4s, v30.4s, v22.4s
    add          v26.4s, v26.4s, v27.4s
    add          v18.2d, v18.2d, v21.2d
    add          v21.4s, v24.4s, v29.4s
    add          v18.2d, v18.2d, v18.2d
    add          v20.4s, v20.4s, v8.4s
    add          v5.4s, v5.4s, v10.4s
    xtn          v20.2s, v20.2d
    xtn          v5.2s, v5.2d
    smull        v24.2d, v25.2s, v9.2s
    xtn          v21.2s, v21.2d
    add          v18.2d, v18.2d, v24.2d
    smull        v24.2d, v23.2s, v13.2s
    xtn          v26.2s, v26.2d
    add          v18.2d, v18.2d, v24.2d
    sub          v24.2d, v17.2d, v18.2d
    add          v17.2d, v17.2d, v18.2d
    xtn          v18.2s, v22.2d
    smull        v22.2d, v25.2s, v14.2s
    smull        v27.2d, v11.2s, v9.2s
    smull        v29.2d, v11.2s, v14.2s
    smull        v25.2d, v25.2s, v12.2s
    smull        v30.2d, v28.2s, v12.2s
    smull        v8.2d, v23.2s, v9.2s
    smull        v23.2d, v23.2s, v15.2s
    smull        v9.2d, v31.2s, v15.2s
    smull        v31.2d, v31.2s, v13.2s
    smull        v28.2d, v28.2s, v13.2s
    add          v22.2d, v22.2d, v27.2d
    add          v27.2d, v29.2d, v9.2d
    add          v22.2d, v22.2d, v23.2d
    add          v23.2d, v27.2d, v27.2d
    add          v22.2d, v22.2d, v31.2d
    add          v23.2d, v23.2d, v25.2d
    add          v22.2d, v22.2d, v30.2d
    add          v23.2d, v23.2d, v8.2d
    sub          v25.2d, v6.2d, v22.2d
    add          v6.2d, v6.2d, v22.2d
    add          v22.2d, v23.2d, v28.2d
    smull        v23.2d, v0.2s, v5.2s
    smull        v27.2d, v1.2s, v20.2s
    smull        v28.2d, v2.2s, v21.2s
    smull        v29.2d, v7.2s, v26.2s
    smull        v30.2d, v4.2s, v18.2s
    sub          v31.2d, v19.2d, v22.2d
    add          v19.2d, v19.2d, v22.2d
    add          v22.2d, v23.2d, v27.2d
    smull        v23.2d, v2.2s, v20.2s
    add          v22.2d, v22.2d, v28.2d
    smull        v27.2d, v4.2s, v26.2s
    add          v22.2d, v22.2d, v29.2d
    add          v23.2d, v23.2d, v23.2d
    add          v22.2d, v22.2d, v22.2d
    add          v23.2d, v23.2d, v27.2d
    add          v22.2d, v22.2d, v30.2d
    smull        v27.2d, v0.2s, v18.2s
    smull        v28.2d, v1.2s, v5.2s
    smull        v29.2d, v7.2s, v21.2s
    sub          v3.2d, v22.2d, v3.2d
    add          v22.2d, v23.2d, v27.2d
    ldr          q23, [sp, #32]                             // reload
    uzp1         v27.4s, v23.4s, v3.4s
    uzp2         v3.4s, v23.4s, v3.4s
    smull        v23.2d, v0.2s, v26.2s
    smull        v30.2d, v2.2s, v5.2s
    ushr         v8.4s, v27.4s, #26
    ldr          q9, [x17, #48]
    and          v10.16b, v3.16b, v9.16b
    ldr          q11, [x17, #64]
    and          v27.16b, v27.16b, v11.16b
    shl          v10.4s, v10.4s, #6
    sshr         v3.4s, v3.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v22.2d, v22.2d, v28.2d
    add          v23.2d, v23.2d, v30.2d
    add          v22.2d, v22.2d, v29.2d
    smull        v28.2d, v7.2s, v20.2s
    smull        v29.2d, v4.2s, v21.2s
    sub          v16.2d, v22.2d, v16.2d
    add          v22.2d, v23.2d, v28.2d
    ldr          q23, [sp, #48]                             // reload
    uzp1         v28.4s, v23.4s, v16.4s
    uzp2         v16.4s, v23.4s, v16.4s
    smull        v23.2d, v1.2s, v18.2s
    smull        v30.2d, v4.2s, v20.2s
    ushr         v10.4s, v28.4s, #25
    and          v12.16b, v16.16b, v9.16b
    ldr          q13, [x17, #80]
    and          v28.16b, v28.16b, v13.16b
    shl          v12.4s, v12.4s, #7
    sshr         v16.4s, v16.4s, #19
    orr          v10.16b, v10.16b, v12.16b
    add          v28.4s, v8.4s, v28.4s
    add          v3.4s, v3.4s, v10.4s
    add          v22.2d, v22.2d, v22.2d
    smull        v8.2d, v0.2s, v21.2s
    add          v22.2d, v22.2d, v29.2d
    smull        v29.2d, v1.2s, v26.2s
    smull        v0.2d, v0.2s, v20.2s
    smull        v20.2d, v2.2s, v18.2s
    smull        v2.2d, v2.2s, v26.2s
    smull        v26.2d, v7.2s, v5.2s
    smull        v4.2d, v4.2s, v5.2s
    smull        v1.2d, v1.2s, v21.2s
    add          v5.2d, v22.2d, v23.2d
    add          v21.2d, v30.2d, v8.2d
    sub          v5.2d, v5.2d, v17.2d
    add          v17.2d, v21.2d, v29.2d
    add          v0.2d, v0.2d, v2.2d
    add          v2.2d, v17.2d, v20.2d
    add          v0.2d, v0.2d, v0.2d
    add          v2.2d, v2.2d, v26.2d
    add          v0.2d, v0.2d, v4.2d
    sub          v2.2d, v2.2d, v6.2d
    add          v0.2d, v0.2d, v1.2d
    uzp1         v1.4s, v24.4s, v5.4s
    uzp2         v4.4s, v24.4s, v5.4s
    uzp1         v5.4s, v25.4s, v2.4s
    uzp2         v2.4s, v25.4s, v2.4s
    smull        v6.2d, v7.2s, v18.2s
    ushr         v7.4s, v1.4s, #26
    and          v17.16b, v4.16b, v9.16b
    and          v1.16b, v1.16b, v11.16b
    ldr          q18, [x17, #96]
    and          v18.16b, v2.16b, v18.16b
    and          v20.16b, v5.16b, v13.16b
    shl          v17.4s, v17.4s, #6
    sshr         v4.4s, v4.4s, #19
    orr          v7.16b, v7.16b, v17.16b
    add          v1.4s, v3.4s, v1.4s
    add          v3.4s, v16.4s, v7.4s
    ushr         v5.4s, v5.4s, #25
    shl          v7.4s, v18.4s, #7
    sshr         v2.4s, v2.4s, #18
    orr          v5.16b, v5.16b, v7.16b
    add          v3.4s, v3.4s, v20.4s
    add          v4.4s, v4.4s, v5.4s
    add          v2.4s, v27.4s, v2.4s
    add          v0.2d, v0.2d, v6.2d
    ldr          q5, [x17, #112]
    tbl          v1.16b, {v1.16b}, v5.16b
    tbl          v3.16b, {v3.16b}, v5.16b
    // 4: store r
    ldr          q6, [sp, #16]                              // reload
    str          q6, [x0]
    // 3: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    sub          v0.2d, v0.2d, v19.2d
    uzp1         v6.4s, v31.4s, v0.4s
    uzp2         v0.4s, v31.4s, v0.4s
    and          v7.16b, v6.16b, v13.16b
    and          v16.16b, v0.16b, v9.16b
    ushr         v6.4s, v6.4s, #25
    shl          v16.4s, v16.4s, #7
    sshr         v0.4s, v0.4s, #19
    orr          v6.16b, v6.16b, v16.16b
    add          v4.4s, v4.4s, v7.4s
    add          v2.4s, v2.4s, v6.4s
    add          v0.4s, v28.4s, v0.4s
    tbl          v2.16b, {v2.16b}, v5.16b
    tbl          v0.16b, {v0.16b}, v5.16b
    tbl          v4.16b, {v4.16b}, v5.16b
    // 4: store r
    str          q2, [x0, #16]
    ldr          q2, [sp]                                   // reload
    str          q2, [x0, #32]
    str          q0, [x0, #48]
    ldr          q0, [sp, #192]                             // reload
    str          q0, [x0, #64]
    str          q1, [x0, #80]
    ldr          q0, [sp, #176]                             // reload
    str          q0, [x0, #96]
    str          q3, [x0, #112]
    ldr          q0, [sp, #160]                             // reload
    str          q0, [x0, #128]
    str          q4, [x0, #144]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #272
    .seh_stackalloc 272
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
    add          sp, sp, #272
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
    .type gharial_armv8_snowshoe_lanes_double, %function
    .size gharial_armv8_snowshoe_lanes_double, . - gharial_armv8_snowshoe_lanes_double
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
.Larmv8_snowshoe_lanes_double_c0:
    .quad 0x0f0e0d0c0b0a0908, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c10:
    .quad 0x8f8f8f8f8f8f8f8f, 0x8f8f8f8f8f8f8f8f
    .balign 16
.Larmv8_snowshoe_lanes_double_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c2:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c3:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c4:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c5:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Larmv8_snowshoe_lanes_double_c11:
    .quad 0x0b0a090803020100, 0x0f0e0d0c07060504
    .balign 16
.Larmv8_snowshoe_lanes_double_c6:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_snowshoe_lanes_double_c7:
    .quad 0xffffffffffffffff, 0x0000000000000000
    .balign 16
.Larmv8_snowshoe_lanes_double_c8:
    .quad 0x0000000100000001, 0x0000000000000000
    .balign 16
.Larmv8_snowshoe_lanes_double_c9:
    .quad 0xffffffffffffffff, 0x0000000100000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
