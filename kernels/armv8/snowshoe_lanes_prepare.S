// SPDX-License-Identifier: 0BSD
//
// r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
//
// void gharial_armv8_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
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
// Cost     657 instructions, 32 vector registers, 288 bytes of stack, 304 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_lanes_prepare _gharial_armv8_snowshoe_lanes_prepare
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_lanes_prepare
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_lanes_prepare
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_lanes_prepare
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_lanes_prepare; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_lanes_prepare:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_lanes_prepare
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
    sub          sp, sp, #224
    .seh_stackalloc 224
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
    sub          sp, sp, #224
    .cfi_def_cfa_offset 288
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_lanes_prepare_c4@PAGE
    add          x17, x17, .Larmv8_snowshoe_lanes_prepare_c4@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_lanes_prepare_c4
    add          x17, x17, :lo12:.Larmv8_snowshoe_lanes_prepare_c4
.endif
    // 1: (Y - X, Y + X, Z, T)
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
    ldr          q18, [x17, #160]
    ldr          q19, [x17, #176]
    and          v18.16b, v18.16b, v19.16b
    // 2: four products in GF(p)[i]
    ldr          q19, [x17, #128]
    xtn          v20.2s, v19.2d
    // 1: (Y - X, Y + X, Z, T)
    ldr          q21, [x17, #192]
    mul          v22.4s, v0.4s, v21.4s
    mul          v23.4s, v2.4s, v21.4s
    mul          v24.4s, v4.4s, v21.4s
    mul          v25.4s, v6.4s, v21.4s
    mul          v21.4s, v16.4s, v21.4s
    ldr          q26, [x17, #208]
    mul          v27.4s, v1.4s, v26.4s
    mul          v28.4s, v3.4s, v26.4s
    mul          v29.4s, v5.4s, v26.4s
    mul          v30.4s, v7.4s, v26.4s
    mul          v26.4s, v17.4s, v26.4s
    ext          v0.16b, v0.16b, v0.16b, #8
    ext          v2.16b, v2.16b, v2.16b, #8
    ext          v4.16b, v4.16b, v4.16b, #8
    ext          v6.16b, v6.16b, v6.16b, #8
    ext          v16.16b, v16.16b, v16.16b, #8
    tbl          v1.16b, {v1.16b}, v18.16b
    tbl          v3.16b, {v3.16b}, v18.16b
    tbl          v5.16b, {v5.16b}, v18.16b
    tbl          v7.16b, {v7.16b}, v18.16b
    tbl          v17.16b, {v17.16b}, v18.16b
    add          v0.4s, v22.4s, v0.4s
    add          v2.4s, v23.4s, v2.4s
    add          v4.4s, v24.4s, v4.4s
    add          v6.4s, v25.4s, v6.4s
    add          v16.4s, v21.4s, v16.4s
    add          v1.4s, v27.4s, v1.4s
    add          v3.4s, v28.4s, v3.4s
    add          v5.4s, v29.4s, v5.4s
    add          v7.4s, v30.4s, v7.4s
    add          v17.4s, v26.4s, v17.4s
    // 2: four products in GF(p)[i]
    xtn          v18.2s, v2.2d
    xtn          v21.2s, v4.2d
    ldr          q22, [x17, #96]
    xtn          v23.2s, v22.2d
    xtn          v24.2s, v6.2d
    ldr          q25, [x17, #64]
    xtn          v26.2s, v25.2d
    xtn          v27.2s, v16.2d
    ldr          q28, [x17, #32]
    xtn          v29.2s, v28.2d
    xtn          v30.2s, v0.2d
    ldr          q31, [x17]
    xtn          v8.2s, v31.2d
    smull        v9.2d, v18.2s, v20.2s
    smull        v10.2d, v21.2s, v23.2s
    smull        v11.2d, v24.2s, v26.2s
    smull        v12.2d, v27.2s, v29.2s
    smull        v13.2d, v30.2s, v8.2s
    smull        v14.2d, v24.2s, v23.2s
    smull        v15.2d, v30.2s, v29.2s
    str          q1, [sp]                                   // spill
    smull        v1.2d, v18.2s, v8.2s
    str          q17, [sp, #16]                             // spill
    smull        v17.2d, v21.2s, v20.2s
    str          q7, [sp, #32]                              // spill
    smull        v7.2d, v27.2s, v26.2s
    add          v9.2d, v9.2d, v10.2d
    add          v10.2d, v14.2d, v14.2d
    add          v9.2d, v9.2d, v11.2d
    add          v10.2d, v10.2d, v15.2d
    add          v9.2d, v9.2d, v12.2d
    add          v1.2d, v10.2d, v1.2d
    add          v9.2d, v9.2d, v9.2d
    add          v1.2d, v1.2d, v17.2d
    add          v17.2d, v9.2d, v13.2d
    add          v1.2d, v1.2d, v7.2d
    smull        v7.2d, v18.2s, v29.2s
    smull        v9.2d, v24.2s, v20.2s
    smull        v10.2d, v27.2s, v23.2s
    smull        v11.2d, v30.2s, v26.2s
    smull        v12.2d, v21.2s, v8.2s
    smull        v13.2d, v30.2s, v23.2s
    smull        v14.2d, v18.2s, v26.2s
    smull        v15.2d, v21.2s, v29.2s
    smull        v18.2d, v18.2s, v23.2s
    smull        v23.2d, v24.2s, v8.2s
    smull        v24.2d, v24.2s, v29.2s
    smull        v29.2d, v27.2s, v20.2s
    smull        v20.2d, v30.2s, v20.2s
    smull        v21.2d, v21.2s, v26.2s
    smull        v26.2d, v27.2s, v8.2s
    rev64        v27.4s, v0.4s
    rev64        v30.4s, v2.4s
    rev64        v8.4s, v4.4s
    add          v7.2d, v7.2d, v9.2d
    add          v9.2d, v13.2d, v14.2d
    add          v7.2d, v7.2d, v10.2d
    add          v9.2d, v9.2d, v15.2d
    add          v7.2d, v7.2d, v7.2d
    add          v23.2d, v9.2d, v23.2d
    add          v7.2d, v7.2d, v11.2d
    add          v23.2d, v23.2d, v29.2d
    add          v7.2d, v7.2d, v12.2d
    add          v18.2d, v18.2d, v24.2d
    xtn          v24.2s, v30.2d
    add          v18.2d, v18.2d, v18.2d
    xtn          v29.2s, v8.2d
    add          v18.2d, v18.2d, v20.2d
    xtn          v20.2s, v27.2d
    add          v18.2d, v18.2d, v21.2d
    rev64        v21.4s, v6.4s
    rev64        v9.4s, v16.4s
    rev64        v10.4s, v31.4s
    rev64        v11.4s, v28.4s
    rev64        v12.4s, v25.4s
    rev64        v13.4s, v22.4s
    rev64        v14.4s, v19.4s
    add          v18.2d, v18.2d, v26.2d
    xtn          v26.2s, v13.2d
    xtn          v15.2s, v14.2d
    str          q5, [sp, #48]                              // spill
    smull        v5.2d, v24.2s, v15.2s
    str          q3, [sp, #64]                              // spill
    smull        v3.2d, v29.2s, v26.2s
    add          v3.2d, v5.2d, v3.2d
    xtn          v5.2s, v21.2d
    str          q18, [sp, #80]                             // spill
    xtn          v18.2s, v12.2d
    smull        v19.2d, v5.2s, v18.2s
    add          v3.2d, v3.2d, v19.2d
    xtn          v19.2s, v9.2d
    str          q23, [sp, #96]                             // spill
    xtn          v23.2s, v11.2d
    smull        v22.2d, v19.2s, v23.2s
    add          v3.2d, v3.2d, v22.2d
    add          v3.2d, v3.2d, v3.2d
    xtn          v22.2s, v10.2d
    smull        v25.2d, v20.2s, v22.2s
    add          v3.2d, v3.2d, v25.2d
    sub          v25.2d, v17.2d, v3.2d
    add          v3.2d, v17.2d, v3.2d
    smull        v17.2d, v5.2s, v26.2s
    add          v17.2d, v17.2d, v17.2d
    str          q25, [sp, #112]                            // spill
    smull        v25.2d, v20.2s, v23.2s
    add          v17.2d, v17.2d, v25.2d
    smull        v25.2d, v24.2s, v22.2s
    add          v17.2d, v17.2d, v25.2d
    smull        v25.2d, v29.2s, v15.2s
    add          v17.2d, v17.2d, v25.2d
    smull        v25.2d, v19.2s, v18.2s
    add          v17.2d, v17.2d, v25.2d
    sub          v25.2d, v1.2d, v17.2d
    add          v1.2d, v1.2d, v17.2d
    smull        v17.2d, v24.2s, v23.2s
    str          q25, [sp, #128]                            // spill
    smull        v25.2d, v5.2s, v15.2s
    add          v17.2d, v17.2d, v25.2d
    smull        v25.2d, v19.2s, v26.2s
    add          v0.4s, v0.4s, v27.4s
    add          v2.4s, v2.4s, v30.4s
    add          v17.2d, v17.2d, v25.2d
    add          v4.4s, v4.4s, v8.4s
    add          v17.2d, v17.2d, v17.2d
    add          v6.4s, v6.4s, v21.4s
    add          v16.4s, v16.4s, v9.4s
    add          v21.4s, v31.4s, v10.4s
    add          v25.4s, v28.4s, v11.4s
    ldr          q27, [x17, #64]
    add          v27.4s, v27.4s, v12.4s
    ldr          q28, [x17, #96]
    add          v28.4s, v28.4s, v13.4s
    ldr          q30, [x17, #128]
    add          v30.4s, v30.4s, v14.4s
    xtn          v2.2s, v2.2d
    xtn          v30.2s, v30.2d
    xtn          v4.2s, v4.2d
    xtn          v28.2s, v28.2d
    smull        v31.2d, v20.2s, v18.2s
    xtn          v6.2s, v6.2d
    xtn          v27.2s, v27.2d
    add          v17.2d, v17.2d, v31.2d
    smull        v31.2d, v29.2s, v22.2s
    xtn          v16.2s, v16.2d
    xtn          v25.2s, v25.2d
    add          v17.2d, v17.2d, v31.2d
    sub          v31.2d, v7.2d, v17.2d
    add          v7.2d, v7.2d, v17.2d
    xtn          v0.2s, v0.2d
    xtn          v17.2s, v21.2d
    smull        v21.2d, v20.2s, v26.2s
    smull        v8.2d, v24.2s, v18.2s
    smull        v24.2d, v24.2s, v26.2s
    smull        v20.2d, v20.2s, v15.2s
    smull        v26.2d, v19.2s, v15.2s
    smull        v18.2d, v29.2s, v18.2s
    smull        v29.2d, v29.2s, v23.2s
    smull        v23.2d, v5.2s, v23.2s
    smull        v5.2d, v5.2s, v22.2s
    smull        v19.2d, v19.2s, v22.2s
    add          v21.2d, v21.2d, v8.2d
    add          v22.2d, v24.2d, v23.2d
    add          v21.2d, v21.2d, v29.2d
    add          v22.2d, v22.2d, v22.2d
    add          v5.2d, v21.2d, v5.2d
    add          v20.2d, v22.2d, v20.2d
    add          v5.2d, v5.2d, v26.2d
    add          v18.2d, v20.2d, v18.2d
    ldr          q20, [sp, #96]                             // reload
    sub          v21.2d, v20.2d, v5.2d
    add          v5.2d, v20.2d, v5.2d
    add          v18.2d, v18.2d, v19.2d
    smull        v19.2d, v2.2s, v30.2s
    smull        v20.2d, v4.2s, v28.2s
    smull        v22.2d, v6.2s, v27.2s
    smull        v23.2d, v16.2s, v25.2s
    smull        v24.2d, v0.2s, v17.2s
    ldr          q26, [sp, #80]                             // reload
    sub          v29.2d, v26.2d, v18.2d
    add          v18.2d, v26.2d, v18.2d
    add          v19.2d, v19.2d, v20.2d
    smull        v20.2d, v6.2s, v28.2s
    add          v19.2d, v19.2d, v22.2d
    smull        v22.2d, v0.2s, v25.2s
    add          v19.2d, v19.2d, v23.2d
    add          v20.2d, v20.2d, v20.2d
    add          v19.2d, v19.2d, v19.2d
    add          v20.2d, v20.2d, v22.2d
    add          v19.2d, v19.2d, v24.2d
    smull        v22.2d, v2.2s, v17.2s
    smull        v23.2d, v4.2s, v30.2s
    smull        v24.2d, v16.2s, v27.2s
    sub          v3.2d, v19.2d, v3.2d
    add          v19.2d, v20.2d, v22.2d
    ldr          q20, [sp, #112]                            // reload
    uzp1         v22.4s, v20.4s, v3.4s
    uzp2         v3.4s, v20.4s, v3.4s
    smull        v20.2d, v2.2s, v25.2s
    smull        v26.2d, v6.2s, v30.2s
    ushr         v8.4s, v22.4s, #26
    ldr          q9, [x17, #224]
    and          v10.16b, v3.16b, v9.16b
    ldr          q11, [x17, #240]
    and          v22.16b, v22.16b, v11.16b
    shl          v10.4s, v10.4s, #6
    sshr         v3.4s, v3.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v19.2d, v19.2d, v23.2d
    add          v20.2d, v20.2d, v26.2d
    add          v19.2d, v19.2d, v24.2d
    smull        v23.2d, v16.2s, v28.2s
    smull        v24.2d, v0.2s, v27.2s
    sub          v1.2d, v19.2d, v1.2d
    add          v19.2d, v20.2d, v23.2d
    ldr          q20, [sp, #128]                            // reload
    uzp1         v23.4s, v20.4s, v1.4s
    uzp2         v1.4s, v20.4s, v1.4s
    smull        v20.2d, v4.2s, v17.2s
    smull        v26.2d, v0.2s, v28.2s
    ushr         v10.4s, v23.4s, #25
    and          v12.16b, v1.16b, v9.16b
    ldr          q13, [x17, #256]
    and          v23.16b, v23.16b, v13.16b
    shl          v12.4s, v12.4s, #7
    sshr         v1.4s, v1.4s, #19
    orr          v10.16b, v10.16b, v12.16b
    add          v23.4s, v8.4s, v23.4s
    add          v3.4s, v3.4s, v10.4s
    add          v19.2d, v19.2d, v19.2d
    smull        v8.2d, v2.2s, v27.2s
    add          v19.2d, v19.2d, v24.2d
    smull        v24.2d, v4.2s, v25.2s
    smull        v2.2d, v2.2s, v28.2s
    smull        v28.2d, v6.2s, v17.2s
    smull        v6.2d, v6.2s, v25.2s
    smull        v25.2d, v16.2s, v30.2s
    smull        v0.2d, v0.2s, v30.2s
    smull        v4.2d, v4.2s, v27.2s
    add          v19.2d, v19.2d, v20.2d
    add          v20.2d, v26.2d, v8.2d
    sub          v7.2d, v19.2d, v7.2d
    add          v19.2d, v20.2d, v24.2d
    add          v2.2d, v2.2d, v6.2d
    add          v6.2d, v19.2d, v28.2d
    add          v2.2d, v2.2d, v2.2d
    add          v6.2d, v6.2d, v25.2d
    add          v0.2d, v2.2d, v0.2d
    sub          v2.2d, v6.2d, v5.2d
    add          v0.2d, v0.2d, v4.2d
    uzp1         v4.4s, v31.4s, v7.4s
    uzp2         v5.4s, v31.4s, v7.4s
    uzp1         v6.4s, v21.4s, v2.4s
    uzp2         v2.4s, v21.4s, v2.4s
    smull        v7.2d, v16.2s, v17.2s
    ushr         v16.4s, v4.4s, #26
    and          v17.16b, v5.16b, v9.16b
    and          v4.16b, v4.16b, v11.16b
    ldr          q19, [x17, #272]
    and          v20.16b, v2.16b, v19.16b
    and          v21.16b, v6.16b, v13.16b
    shl          v17.4s, v17.4s, #6
    sshr         v5.4s, v5.4s, #19
    orr          v16.16b, v16.16b, v17.16b
    add          v3.4s, v3.4s, v4.4s
    add          v1.4s, v1.4s, v16.4s
    ushr         v4.4s, v6.4s, #25
    shl          v6.4s, v20.4s, #7
    sshr         v2.4s, v2.4s, #18
    orr          v4.16b, v4.16b, v6.16b
    add          v1.4s, v1.4s, v21.4s
    add          v4.4s, v5.4s, v4.4s
    add          v2.4s, v22.4s, v2.4s
    add          v0.2d, v0.2d, v7.2d
    ldr          q5, [sp, #64]                              // reload
    xtn          v6.2s, v5.2d
    sub          v0.2d, v0.2d, v18.2d
    ldr          q7, [x17, #144]
    xtn          v16.2s, v7.2d
    ldr          q17, [sp, #48]                             // reload
    xtn          v18.2s, v17.2d
    ldr          q20, [x17, #112]
    xtn          v21.2s, v20.2d
    ldr          q22, [sp, #32]                             // reload
    xtn          v24.2s, v22.2d
    ldr          q25, [x17, #80]
    xtn          v26.2s, v25.2d
    ldr          q27, [sp, #16]                             // reload
    xtn          v28.2s, v27.2d
    ldr          q30, [x17, #48]
    xtn          v31.2s, v30.2d
    ldr          q8, [sp]                                   // reload
    xtn          v10.2s, v8.2d
    ldr          q12, [x17, #16]
    xtn          v14.2s, v12.2d
    uzp1         v15.4s, v29.4s, v0.4s
    uzp2         v0.4s, v29.4s, v0.4s
    ldr          q29, [x17, #288]
    tbl          v3.16b, {v3.16b}, v29.16b
    tbl          v1.16b, {v1.16b}, v29.16b
    smull        v19.2d, v6.2s, v16.2s
    smull        v11.2d, v18.2s, v21.2s
    str          q1, [sp, #80]                              // spill
    smull        v1.2d, v24.2s, v26.2s
    str          q3, [sp, #96]                              // spill
    smull        v3.2d, v28.2s, v31.2s
    smull        v7.2d, v10.2s, v14.2s
    smull        v20.2d, v24.2s, v21.2s
    smull        v25.2d, v10.2s, v31.2s
    smull        v30.2d, v6.2s, v14.2s
    ushr         v12.4s, v15.4s, #25
    and          v27.16b, v0.16b, v9.16b
    and          v15.16b, v15.16b, v13.16b
    shl          v27.4s, v27.4s, #7
    sshr         v0.4s, v0.4s, #19
    orr          v27.16b, v12.16b, v27.16b
    add          v4.4s, v4.4s, v15.4s
    add          v2.4s, v2.4s, v27.4s
    add          v0.4s, v23.4s, v0.4s
    add          v19.2d, v19.2d, v11.2d
    add          v20.2d, v20.2d, v20.2d
    add          v1.2d, v19.2d, v1.2d
    add          v19.2d, v20.2d, v25.2d
    add          v1.2d, v1.2d, v3.2d
    add          v3.2d, v19.2d, v30.2d
    add          v1.2d, v1.2d, v1.2d
    tbl          v2.16b, {v2.16b}, v29.16b
    tbl          v0.16b, {v0.16b}, v29.16b
    tbl          v4.16b, {v4.16b}, v29.16b
    smull        v19.2d, v18.2s, v16.2s
    smull        v20.2d, v28.2s, v26.2s
    smull        v23.2d, v6.2s, v31.2s
    smull        v25.2d, v24.2s, v16.2s
    smull        v27.2d, v28.2s, v21.2s
    smull        v30.2d, v10.2s, v26.2s
    smull        v11.2d, v18.2s, v14.2s
    add          v1.2d, v1.2d, v7.2d
    add          v3.2d, v3.2d, v19.2d
    add          v7.2d, v23.2d, v25.2d
    add          v3.2d, v3.2d, v20.2d
    add          v7.2d, v7.2d, v27.2d
    smull        v19.2d, v10.2s, v21.2s
    smull        v20.2d, v6.2s, v26.2s
    smull        v23.2d, v18.2s, v31.2s
    smull        v25.2d, v24.2s, v14.2s
    smull        v27.2d, v28.2s, v16.2s
    smull        v6.2d, v6.2s, v21.2s
    smull        v21.2d, v24.2s, v31.2s
    smull        v16.2d, v10.2s, v16.2s
    smull        v18.2d, v18.2s, v26.2s
    smull        v24.2d, v28.2s, v14.2s
    rev64        v26.4s, v8.4s
    rev64        v28.4s, v5.4s
    rev64        v31.4s, v17.4s
    rev64        v10.4s, v22.4s
    ldr          q12, [sp, #16]                             // reload
    rev64        v14.4s, v12.4s
    add          v7.2d, v7.2d, v7.2d
    add          v19.2d, v19.2d, v20.2d
    add          v7.2d, v7.2d, v30.2d
    add          v19.2d, v19.2d, v23.2d
    add          v7.2d, v7.2d, v11.2d
    add          v19.2d, v19.2d, v25.2d
    add          v6.2d, v6.2d, v21.2d
    add          v19.2d, v19.2d, v27.2d
    add          v6.2d, v6.2d, v6.2d
    xtn          v20.2s, v28.2d
    add          v6.2d, v6.2d, v16.2d
    xtn          v16.2s, v31.2d
    add          v6.2d, v6.2d, v18.2d
    xtn          v18.2s, v10.2d
    add          v6.2d, v6.2d, v24.2d
    xtn          v21.2s, v14.2d
    xtn          v23.2s, v26.2d
    ldr          q24, [x17, #16]
    rev64        v25.4s, v24.4s
    ldr          q27, [x17, #48]
    rev64        v30.4s, v27.4s
    ldr          q11, [x17, #80]
    rev64        v15.4s, v11.4s
    ldr          q29, [x17, #112]
    rev64        v13.4s, v29.4s
    ldr          q9, [x17, #144]
    str          q4, [sp, #112]                             // spill
    rev64        v4.4s, v9.4s
    str          q0, [sp, #128]                             // spill
    xtn          v0.2s, v4.2d
    str          q2, [sp, #144]                             // spill
    smull        v2.2d, v20.2s, v0.2s
    str          q6, [sp, #160]                             // spill
    xtn          v6.2s, v13.2d
    smull        v9.2d, v16.2s, v6.2s
    add          v2.2d, v2.2d, v9.2d
    xtn          v9.2s, v15.2d
    str          q19, [sp, #176]                            // spill
    smull        v19.2d, v18.2s, v9.2s
    add          v2.2d, v2.2d, v19.2d
    xtn          v19.2s, v30.2d
    smull        v29.2d, v21.2s, v19.2s
    add          v2.2d, v2.2d, v29.2d
    add          v2.2d, v2.2d, v2.2d
    xtn          v29.2s, v25.2d
    smull        v11.2d, v23.2s, v29.2s
    add          v2.2d, v2.2d, v11.2d
    sub          v11.2d, v1.2d, v2.2d
    add          v1.2d, v1.2d, v2.2d
    smull        v2.2d, v18.2s, v6.2s
    add          v2.2d, v2.2d, v2.2d
    str          q11, [sp, #192]                            // spill
    smull        v11.2d, v23.2s, v19.2s
    add          v2.2d, v2.2d, v11.2d
    smull        v11.2d, v20.2s, v29.2s
    add          v2.2d, v2.2d, v11.2d
    smull        v11.2d, v16.2s, v0.2s
    add          v2.2d, v2.2d, v11.2d
    smull        v11.2d, v21.2s, v9.2s
    add          v2.2d, v2.2d, v11.2d
    sub          v11.2d, v3.2d, v2.2d
    add          v2.2d, v3.2d, v2.2d
    smull        v3.2d, v20.2s, v19.2s
    str          q11, [sp, #208]                            // spill
    smull        v11.2d, v18.2s, v0.2s
    add          v3.2d, v3.2d, v11.2d
    smull        v11.2d, v21.2s, v6.2s
    add          v26.4s, v8.4s, v26.4s
    add          v5.4s, v5.4s, v28.4s
    add          v3.2d, v3.2d, v11.2d
    add          v17.4s, v17.4s, v31.4s
    add          v3.2d, v3.2d, v3.2d
    add          v22.4s, v22.4s, v10.4s
    add          v28.4s, v12.4s, v14.4s
    add          v24.4s, v24.4s, v25.4s
    add          v25.4s, v27.4s, v30.4s
    ldr          q27, [x17, #80]
    add          v27.4s, v27.4s, v15.4s
    ldr          q30, [x17, #112]
    add          v30.4s, v30.4s, v13.4s
    ldr          q31, [x17, #144]
    add          v4.4s, v31.4s, v4.4s
    xtn          v5.2s, v5.2d
    xtn          v4.2s, v4.2d
    xtn          v17.2s, v17.2d
    xtn          v30.2s, v30.2d
    smull        v31.2d, v23.2s, v9.2s
    xtn          v22.2s, v22.2d
    xtn          v27.2s, v27.2d
    add          v3.2d, v3.2d, v31.2d
    smull        v31.2d, v16.2s, v29.2s
    xtn          v28.2s, v28.2d
    xtn          v25.2s, v25.2d
    add          v3.2d, v3.2d, v31.2d
    sub          v31.2d, v7.2d, v3.2d
    add          v3.2d, v7.2d, v3.2d
    xtn          v7.2s, v26.2d
    xtn          v24.2s, v24.2d
    smull        v26.2d, v23.2s, v6.2s
    smull        v8.2d, v20.2s, v9.2s
    smull        v6.2d, v20.2s, v6.2s
    smull        v20.2d, v23.2s, v0.2s
    smull        v0.2d, v21.2s, v0.2s
    smull        v23.2d, v16.2s, v9.2s
    smull        v16.2d, v16.2s, v19.2s
    smull        v19.2d, v18.2s, v19.2s
    smull        v18.2d, v18.2s, v29.2s
    smull        v21.2d, v21.2s, v29.2s
    add          v26.2d, v26.2d, v8.2d
    add          v6.2d, v6.2d, v19.2d
    add          v16.2d, v26.2d, v16.2d
    add          v6.2d, v6.2d, v6.2d
    add          v16.2d, v16.2d, v18.2d
    add          v6.2d, v6.2d, v20.2d
    add          v0.2d, v16.2d, v0.2d
    add          v6.2d, v6.2d, v23.2d
    ldr          q16, [sp, #176]                            // reload
    sub          v18.2d, v16.2d, v0.2d
    add          v0.2d, v16.2d, v0.2d
    add          v6.2d, v6.2d, v21.2d
    smull        v16.2d, v5.2s, v4.2s
    smull        v19.2d, v17.2s, v30.2s
    smull        v20.2d, v22.2s, v27.2s
    smull        v21.2d, v28.2s, v25.2s
    smull        v23.2d, v7.2s, v24.2s
    ldr          q26, [sp, #160]                            // reload
    sub          v29.2d, v26.2d, v6.2d
    add          v6.2d, v26.2d, v6.2d
    add          v16.2d, v16.2d, v19.2d
    smull        v19.2d, v22.2s, v30.2s
    add          v16.2d, v16.2d, v20.2d
    smull        v20.2d, v7.2s, v25.2s
    add          v16.2d, v16.2d, v21.2d
    add          v19.2d, v19.2d, v19.2d
    add          v16.2d, v16.2d, v16.2d
    add          v19.2d, v19.2d, v20.2d
    add          v16.2d, v16.2d, v23.2d
    smull        v20.2d, v5.2s, v24.2s
    smull        v21.2d, v17.2s, v4.2s
    smull        v23.2d, v28.2s, v27.2s
    sub          v1.2d, v16.2d, v1.2d
    add          v16.2d, v19.2d, v20.2d
    ldr          q19, [sp, #192]                            // reload
    uzp1         v20.4s, v19.4s, v1.4s
    uzp2         v1.4s, v19.4s, v1.4s
    smull        v19.2d, v5.2s, v25.2s
    smull        v26.2d, v22.2s, v4.2s
    ushr         v8.4s, v20.4s, #26
    ldr          q9, [x17, #224]
    and          v10.16b, v1.16b, v9.16b
    ldr          q11, [x17, #240]
    and          v20.16b, v20.16b, v11.16b
    shl          v10.4s, v10.4s, #6
    sshr         v1.4s, v1.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v16.2d, v16.2d, v21.2d
    add          v19.2d, v19.2d, v26.2d
    add          v16.2d, v16.2d, v23.2d
    smull        v21.2d, v28.2s, v30.2s
    smull        v23.2d, v7.2s, v27.2s
    sub          v2.2d, v16.2d, v2.2d
    add          v16.2d, v19.2d, v21.2d
    ldr          q19, [sp, #208]                            // reload
    uzp1         v21.4s, v19.4s, v2.4s
    uzp2         v2.4s, v19.4s, v2.4s
    smull        v19.2d, v17.2s, v24.2s
    smull        v26.2d, v7.2s, v30.2s
    ushr         v10.4s, v21.4s, #25
    and          v12.16b, v2.16b, v9.16b
    ldr          q13, [x17, #256]
    and          v21.16b, v21.16b, v13.16b
    shl          v12.4s, v12.4s, #7
    sshr         v2.4s, v2.4s, #19
    orr          v10.16b, v10.16b, v12.16b
    add          v21.4s, v8.4s, v21.4s
    add          v1.4s, v1.4s, v10.4s
    add          v16.2d, v16.2d, v16.2d
    smull        v8.2d, v5.2s, v27.2s
    add          v16.2d, v16.2d, v23.2d
    smull        v23.2d, v17.2s, v25.2s
    smull        v5.2d, v5.2s, v30.2s
    smull        v30.2d, v22.2s, v24.2s
    smull        v22.2d, v22.2s, v25.2s
    smull        v25.2d, v28.2s, v4.2s
    smull        v4.2d, v7.2s, v4.2s
    smull        v7.2d, v17.2s, v27.2s
    add          v16.2d, v16.2d, v19.2d
    add          v17.2d, v26.2d, v8.2d
    sub          v3.2d, v16.2d, v3.2d
    add          v16.2d, v17.2d, v23.2d
    add          v5.2d, v5.2d, v22.2d
    add          v16.2d, v16.2d, v30.2d
    add          v5.2d, v5.2d, v5.2d
    add          v16.2d, v16.2d, v25.2d
    add          v4.2d, v5.2d, v4.2d
    sub          v0.2d, v16.2d, v0.2d
    add          v4.2d, v4.2d, v7.2d
    uzp1         v5.4s, v31.4s, v3.4s
    uzp2         v3.4s, v31.4s, v3.4s
    uzp1         v7.4s, v18.4s, v0.4s
    uzp2         v0.4s, v18.4s, v0.4s
    smull        v16.2d, v28.2s, v24.2s
    ushr         v17.4s, v5.4s, #26
    and          v18.16b, v3.16b, v9.16b
    and          v5.16b, v5.16b, v11.16b
    ldr          q19, [x17, #272]
    and          v19.16b, v0.16b, v19.16b
    and          v22.16b, v7.16b, v13.16b
    shl          v18.4s, v18.4s, #6
    sshr         v3.4s, v3.4s, #19
    orr          v17.16b, v17.16b, v18.16b
    add          v1.4s, v1.4s, v5.4s
    add          v2.4s, v2.4s, v17.4s
    ushr         v5.4s, v7.4s, #25
    shl          v7.4s, v19.4s, #7
    sshr         v0.4s, v0.4s, #18
    orr          v5.16b, v5.16b, v7.16b
    add          v2.4s, v2.4s, v22.4s
    add          v3.4s, v3.4s, v5.4s
    add          v0.4s, v20.4s, v0.4s
    add          v4.2d, v4.2d, v16.2d
    ldr          q5, [x17, #288]
    tbl          v1.16b, {v1.16b}, v5.16b
    tbl          v2.16b, {v2.16b}, v5.16b
    // 3: store r
    ldr          q7, [sp, #144]                             // reload
    str          q7, [x0]
    // 2: four products in GF(p)[i]
    sub          v4.2d, v4.2d, v6.2d
    uzp1         v6.4s, v29.4s, v4.4s
    uzp2         v4.4s, v29.4s, v4.4s
    and          v7.16b, v6.16b, v13.16b
    and          v16.16b, v4.16b, v9.16b
    ushr         v6.4s, v6.4s, #25
    shl          v16.4s, v16.4s, #7
    sshr         v4.4s, v4.4s, #19
    orr          v6.16b, v6.16b, v16.16b
    add          v3.4s, v3.4s, v7.4s
    add          v0.4s, v0.4s, v6.4s
    add          v4.4s, v21.4s, v4.4s
    tbl          v0.16b, {v0.16b}, v5.16b
    tbl          v4.16b, {v4.16b}, v5.16b
    tbl          v3.16b, {v3.16b}, v5.16b
    // 3: store r
    str          q0, [x0, #16]
    ldr          q0, [sp, #128]                             // reload
    str          q0, [x0, #32]
    str          q4, [x0, #48]
    ldr          q0, [sp, #96]                              // reload
    str          q0, [x0, #64]
    str          q1, [x0, #80]
    ldr          q0, [sp, #80]                              // reload
    str          q0, [x0, #96]
    str          q2, [x0, #112]
    ldr          q0, [sp, #112]                             // reload
    str          q0, [x0, #128]
    str          q3, [x0, #144]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #224
    .seh_stackalloc 224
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
    add          sp, sp, #224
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
    .type gharial_armv8_snowshoe_lanes_prepare, %function
    .size gharial_armv8_snowshoe_lanes_prepare, . - gharial_armv8_snowshoe_lanes_prepare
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
    .balign 32
.Larmv8_snowshoe_lanes_prepare_c4:
    .quad 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c9:
    .quad 0x8f8f8f8f8f8f8f8f, 0x8f8f8f8f8f8f8f8f
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c1:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c2:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c5:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c6:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c7:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c8:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Larmv8_snowshoe_lanes_prepare_c10:
    .quad 0x0b0a090803020100, 0x0f0e0d0c07060504
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
