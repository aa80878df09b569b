// SPDX-License-Identifier: 0BSD
//
// r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double.
//
// snowshoe_lanes_double(r, p):
// r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
//
// void gharial_armv8_snowshoe_lanes_add_entry(gaussian_lanes r, const gaussian_lanes p,
//     const edwards_entry q, uint64_t subtract);
//
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
// Cost     1374 instructions, 32 vector registers, 368 bytes of stack, 256 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_lanes_add_entry _gharial_armv8_snowshoe_lanes_add_entry
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_lanes_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_lanes_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_lanes_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_lanes_add_entry; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_lanes_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_lanes_add_entry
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
    sub          sp, sp, #304
    .seh_stackalloc 304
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
    sub          sp, sp, #304
    .cfi_def_cfa_offset 368
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_lanes_add_entry_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_lanes_add_entry_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_lanes_add_entry_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_lanes_add_entry_c0
.endif
    // 1: cut four elements into limbs, an element to a lane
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
    ldr          q18, [x2]
    ldr          q19, [x2, #16]
    ldr          q20, [x2, #32]
    ldr          q21, [x2, #48]
    ldr          q22, [x2, #64]
    ldr          q23, [x2, #80]
    zip1         v24.4s, v18.4s, v19.4s
    zip1         v25.4s, v20.4s, v21.4s
    zip2         v18.4s, v18.4s, v19.4s
    zip2         v19.4s, v20.4s, v21.4s
    ldr          q20, [x17]
    ldr          q21, [x17, #16]
    zip1         v26.4s, v20.4s, v21.4s
    zip1         v27.2d, v24.2d, v25.2d
    zip2         v24.2d, v24.2d, v25.2d
    zip1         v25.2d, v18.2d, v19.2d
    zip2         v18.2d, v18.2d, v19.2d
    zip1         v19.4s, v22.4s, v23.4s
    zip2         v20.4s, v20.4s, v21.4s
    zip2         v21.4s, v22.4s, v23.4s
    ushr         v22.4s, v27.4s, #26
    ldr          q23, [x17, #32]
    and          v27.16b, v27.16b, v23.16b
    shl          v28.4s, v24.4s, #6
    ushr         v24.4s, v24.4s, #19
    orr          v22.16b, v22.16b, v28.16b
    ldr          q28, [x17, #48]
    and          v22.16b, v22.16b, v28.16b
    shl          v29.4s, v25.4s, #13
    ushr         v25.4s, v25.4s, #13
    orr          v24.16b, v24.16b, v29.16b
    and          v24.16b, v24.16b, v23.16b
    shl          v29.4s, v18.4s, #19
    ushr         v18.4s, v18.4s, #6
    orr          v25.16b, v25.16b, v29.16b
    and          v25.16b, v25.16b, v28.16b
    zip1         v29.2d, v26.2d, v19.2d
    zip2         v19.2d, v26.2d, v19.2d
    zip1         v26.2d, v20.2d, v21.2d
    zip2         v20.2d, v20.2d, v21.2d
    // 2: (Y - X, Y + X, Z, T)
    ext          v21.16b, v0.16b, v0.16b, #8
    ext          v30.16b, v2.16b, v2.16b, #8
    ext          v31.16b, v4.16b, v4.16b, #8
    ext          v8.16b, v6.16b, v6.16b, #8
    ldr          q9, [x17, #64]
    mul          v0.4s, v0.4s, v9.4s
    mul          v2.4s, v2.4s, v9.4s
    mul          v4.4s, v4.4s, v9.4s
    mul          v6.4s, v6.4s, v9.4s
    mul          v10.4s, v16.4s, v9.4s
    ldr          q11, [x17, #80]
    mul          v12.4s, v1.4s, v11.4s
    mul          v13.4s, v3.4s, v11.4s
    mul          v14.4s, v5.4s, v11.4s
    mul          v15.4s, v7.4s, v11.4s
    mul          v11.4s, v17.4s, v11.4s
    ext          v16.16b, v16.16b, v16.16b, #8
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    dup          v9.2d, x3
    str          q18, [sp]                                  // spill
    ushr         v18.4s, v29.4s, #26                        // 1
    and          v29.16b, v29.16b, v23.16b                  // 1
    // 2: (Y - X, Y + X, Z, T)
    str          q29, [sp, #16]                             // spill
    ldr          q29, [x17, #96]
    str          q25, [sp, #32]                             // spill
    ldr          q25, [x17, #112]
    and          v29.16b, v29.16b, v25.16b
    // 1: cut four elements into limbs, an element to a lane
    shl          v25.4s, v19.4s, #6
    ushr         v19.4s, v19.4s, #19
    orr          v18.16b, v18.16b, v25.16b
    and          v18.16b, v18.16b, v28.16b
    shl          v25.4s, v26.4s, #13
    ushr         v26.4s, v26.4s, #13
    orr          v19.16b, v19.16b, v25.16b
    and          v19.16b, v19.16b, v23.16b
    shl          v25.4s, v20.4s, #19
    ushr         v20.4s, v20.4s, #6
    orr          v25.16b, v26.16b, v25.16b
    and          v25.16b, v25.16b, v28.16b
    // 2: (Y - X, Y + X, Z, T)
    add          v0.4s, v0.4s, v21.4s
    add          v2.4s, v2.4s, v30.4s
    add          v4.4s, v4.4s, v31.4s
    add          v6.4s, v6.4s, v8.4s
    add          v16.4s, v10.4s, v16.4s
    tbl          v1.16b, {v1.16b}, v29.16b
    tbl          v3.16b, {v3.16b}, v29.16b
    tbl          v5.16b, {v5.16b}, v29.16b
    tbl          v7.16b, {v7.16b}, v29.16b
    tbl          v17.16b, {v17.16b}, v29.16b
    dup          v21.4s, v9.s[0]                            // 3
    add          v1.4s, v12.4s, v1.4s
    add          v3.4s, v13.4s, v3.4s
    add          v5.4s, v14.4s, v5.4s
    add          v7.4s, v15.4s, v7.4s
    add          v17.4s, v11.4s, v17.4s
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    shl          v21.4s, v21.4s, #31
    sshr         v21.4s, v21.4s, #31
    ldr          q26, [x17, #128]
    and          v26.16b, v21.16b, v26.16b
    ldr          q29, [x17, #144]
    eor          v26.16b, v26.16b, v29.16b
    ldr          q30, [x17, #160]
    and          v30.16b, v21.16b, v30.16b
    eor          v29.16b, v30.16b, v29.16b
    ldr          q31, [x17, #112]
    and          v26.16b, v26.16b, v31.16b
    and          v29.16b, v29.16b, v31.16b
    ldr          q31, [x17, #176]
    and          v21.16b, v21.16b, v31.16b
    xtn          v31.2s, v2.2d
    tbl          v27.16b, {v27.16b}, v26.16b
    tbl          v22.16b, {v22.16b}, v26.16b
    tbl          v24.16b, {v24.16b}, v26.16b
    ldr          q8, [sp, #32]                              // reload
    tbl          v8.16b, {v8.16b}, v26.16b
    ldr          q9, [sp]                                   // reload
    tbl          v26.16b, {v9.16b}, v26.16b
    ldr          q9, [sp, #16]                              // reload
    tbl          v9.16b, {v9.16b}, v29.16b
    tbl          v18.16b, {v18.16b}, v29.16b
    tbl          v19.16b, {v19.16b}, v29.16b
    tbl          v25.16b, {v25.16b}, v29.16b
    tbl          v20.16b, {v20.16b}, v29.16b
    xtn          v29.2s, v4.2d
    eor          v27.16b, v27.16b, v30.16b
    eor          v22.16b, v22.16b, v30.16b
    eor          v24.16b, v24.16b, v30.16b
    eor          v8.16b, v8.16b, v30.16b
    eor          v26.16b, v26.16b, v30.16b
    eor          v9.16b, v9.16b, v21.16b
    eor          v18.16b, v18.16b, v21.16b
    eor          v19.16b, v19.16b, v21.16b
    eor          v25.16b, v25.16b, v21.16b
    eor          v20.16b, v20.16b, v21.16b
    sub          v27.4s, v27.4s, v30.4s
    sub          v22.4s, v22.4s, v30.4s
    sub          v24.4s, v24.4s, v30.4s
    sub          v8.4s, v8.4s, v30.4s
    sub          v26.4s, v26.4s, v30.4s
    sub          v30.4s, v9.4s, v21.4s
    sub          v18.4s, v18.4s, v21.4s
    sub          v19.4s, v19.4s, v21.4s
    sub          v25.4s, v25.4s, v21.4s
    sub          v20.4s, v20.4s, v21.4s
    xtn          v21.2s, v26.2d
    xtn          v9.2s, v8.2d
    xtn          v10.2s, v6.2d
    xtn          v11.2s, v24.2d
    xtn          v12.2s, v16.2d
    xtn          v13.2s, v22.2d
    xtn          v14.2s, v0.2d
    xtn          v15.2s, v27.2d
    smull        v28.2d, v31.2s, v21.2s
    smull        v23.2d, v29.2s, v9.2s
    add          v23.2d, v28.2d, v23.2d
    smull        v28.2d, v10.2s, v11.2s
    add          v23.2d, v23.2d, v28.2d
    smull        v28.2d, v12.2s, v13.2s
    add          v23.2d, v23.2d, v28.2d
    add          v23.2d, v23.2d, v23.2d
    smull        v28.2d, v14.2s, v15.2s
    add          v23.2d, v23.2d, v28.2d
    smull        v28.2d, v10.2s, v9.2s
    add          v28.2d, v28.2d, v28.2d
    str          q30, [sp]                                  // spill
    smull        v30.2d, v14.2s, v13.2s
    add          v28.2d, v28.2d, v30.2d
    smull        v30.2d, v31.2s, v15.2s
    add          v28.2d, v28.2d, v30.2d
    smull        v30.2d, v29.2s, v21.2s
    add          v28.2d, v28.2d, v30.2d
    smull        v30.2d, v12.2s, v11.2s
    add          v28.2d, v28.2d, v30.2d
    smull        v30.2d, v31.2s, v13.2s
    str          q1, [sp, #16]                              // spill
    smull        v1.2d, v10.2s, v21.2s
    add          v1.2d, v30.2d, v1.2d
    smull        v30.2d, v12.2s, v9.2s
    add          v1.2d, v1.2d, v30.2d
    add          v1.2d, v1.2d, v1.2d
    smull        v30.2d, v14.2s, v11.2s
    add          v1.2d, v1.2d, v30.2d
    smull        v30.2d, v29.2s, v15.2s
    add          v1.2d, v1.2d, v30.2d
    smull        v30.2d, v14.2s, v9.2s
    str          q18, [sp, #32]                             // spill
    smull        v18.2d, v31.2s, v11.2s
    smull        v31.2d, v31.2s, v9.2s
    smull        v9.2d, v14.2s, v21.2s
    smull        v21.2d, v12.2s, v21.2s
    smull        v11.2d, v29.2s, v11.2s
    smull        v29.2d, v29.2s, v13.2s
    smull        v13.2d, v10.2s, v13.2s
    smull        v10.2d, v10.2s, v15.2s
    smull        v12.2d, v12.2s, v15.2s
    add          v18.2d, v30.2d, v18.2d
    add          v30.2d, v31.2d, v13.2d
    add          v18.2d, v18.2d, v29.2d
    add          v29.2d, v30.2d, v30.2d
    add          v18.2d, v18.2d, v10.2d
    add          v29.2d, v29.2d, v9.2d
    add          v18.2d, v18.2d, v21.2d
    add          v21.2d, v29.2d, v11.2d
    rev64        v29.4s, v0.4s
    rev64        v30.4s, v2.4s
    rev64        v31.4s, v4.4s
    rev64        v9.4s, v6.4s
    add          v21.2d, v21.2d, v12.2d
    xtn          v10.2s, v30.2d
    rev64        v11.4s, v16.4s
    rev64        v12.4s, v27.4s
    rev64        v13.4s, v22.4s
    rev64        v14.4s, v24.4s
    rev64        v15.4s, v8.4s
    str          q17, [sp, #48]                             // spill
    rev64        v17.4s, v26.4s
    str          q19, [sp, #64]                             // spill
    xtn          v19.2s, v17.2d
    str          q7, [sp, #80]                              // spill
    smull        v7.2d, v10.2s, v19.2s
    str          q25, [sp, #96]                             // spill
    xtn          v25.2s, v31.2d
    str          q5, [sp, #112]                             // spill
    xtn          v5.2s, v15.2d
    str          q20, [sp, #128]                            // spill
    smull        v20.2d, v25.2s, v5.2s
    add          v7.2d, v7.2d, v20.2d
    xtn          v20.2s, v9.2d
    str          q3, [sp, #144]                             // spill
    xtn          v3.2s, v14.2d
    str          q21, [sp, #160]                            // spill
    smull        v21.2d, v20.2s, v3.2s
    add          v7.2d, v7.2d, v21.2d
    xtn          v21.2s, v11.2d
    str          q18, [sp, #176]                            // spill
    xtn          v18.2s, v13.2d
    str          q1, [sp, #192]                             // spill
    smull        v1.2d, v21.2s, v18.2s
    add          v1.2d, v7.2d, v1.2d
    add          v1.2d, v1.2d, v1.2d
    xtn          v7.2s, v29.2d
    str          q26, [sp, #208]                            // spill
    xtn          v26.2s, v12.2d
    str          q17, [sp, #224]                            // spill
    smull        v17.2d, v7.2s, v26.2s
    add          v1.2d, v1.2d, v17.2d
    sub          v17.2d, v23.2d, v1.2d
    add          v1.2d, v23.2d, v1.2d
    smull        v23.2d, v20.2s, v5.2s
    add          v23.2d, v23.2d, v23.2d
    str          q17, [sp, #240]                            // spill
    smull        v17.2d, v7.2s, v18.2s
    add          v17.2d, v23.2d, v17.2d
    smull        v23.2d, v10.2s, v26.2s
    add          v17.2d, v17.2d, v23.2d
    smull        v23.2d, v25.2s, v19.2s
    add          v17.2d, v17.2d, v23.2d
    smull        v23.2d, v21.2s, v3.2s
    add          v17.2d, v17.2d, v23.2d
    sub          v23.2d, v28.2d, v17.2d
    add          v17.2d, v28.2d, v17.2d
    smull        v28.2d, v10.2s, v18.2s
    str          q23, [sp, #256]                            // spill
    smull        v23.2d, v20.2s, v19.2s
    add          v23.2d, v28.2d, v23.2d
    smull        v28.2d, v21.2s, v5.2s
    add          v0.4s, v0.4s, v29.4s
    add          v2.4s, v2.4s, v30.4s
    add          v23.2d, v23.2d, v28.2d
    add          v4.4s, v4.4s, v31.4s
    add          v23.2d, v23.2d, v23.2d
    add          v6.4s, v6.4s, v9.4s
    add          v16.4s, v16.4s, v11.4s
    add          v27.4s, v27.4s, v12.4s
    add          v22.4s, v22.4s, v13.4s
    add          v24.4s, v24.4s, v14.4s
    add          v28.4s, v8.4s, v15.4s
    ldr          q29, [sp, #208]                            // reload
    ldr          q30, [sp, #224]                            // reload
    add          v29.4s, v29.4s, v30.4s
    xtn          v2.2s, v2.2d
    xtn          v29.2s, v29.2d
    xtn          v4.2s, v4.2d
    xtn          v28.2s, v28.2d
    smull        v30.2d, v7.2s, v3.2s
    xtn          v6.2s, v6.2d
    xtn          v24.2s, v24.2d
    add          v23.2d, v23.2d, v30.2d
    smull        v30.2d, v25.2s, v26.2s
    xtn          v16.2s, v16.2d
    xtn          v22.2s, v22.2d
    add          v23.2d, v23.2d, v30.2d
    ldr          q30, [sp, #192]                            // reload
    sub          v31.2d, v30.2d, v23.2d
    add          v23.2d, v30.2d, v23.2d
    xtn          v0.2s, v0.2d
    xtn          v27.2s, v27.2d
    smull        v30.2d, v7.2s, v5.2s
    smull        v8.2d, v10.2s, v3.2s
    smull        v5.2d, v10.2s, v5.2s
    smull        v7.2d, v7.2s, v19.2s
    smull        v19.2d, v21.2s, v19.2s
    smull        v3.2d, v25.2s, v3.2s
    smull        v25.2d, v25.2s, v18.2s
    smull        v18.2d, v20.2s, v18.2s
    smull        v20.2d, v20.2s, v26.2s
    smull        v21.2d, v21.2s, v26.2s
    add          v26.2d, v30.2d, v8.2d
    add          v5.2d, v5.2d, v18.2d
    add          v18.2d, v26.2d, v25.2d
    add          v5.2d, v5.2d, v5.2d
    add          v18.2d, v18.2d, v20.2d
    add          v5.2d, v5.2d, v7.2d
    add          v7.2d, v18.2d, v19.2d
    add          v3.2d, v5.2d, v3.2d
    ldr          q5, [sp, #176]                             // reload
    sub          v18.2d, v5.2d, v7.2d
    add          v5.2d, v5.2d, v7.2d
    add          v3.2d, v3.2d, v21.2d
    ldr          q7, [sp, #160]                             // reload
    sub          v19.2d, v7.2d, v3.2d
    add          v3.2d, v7.2d, v3.2d
    smull        v7.2d, v2.2s, v29.2s
    smull        v20.2d, v4.2s, v28.2s
    add          v7.2d, v7.2d, v20.2d
    smull        v20.2d, v6.2s, v24.2s
    add          v7.2d, v7.2d, v20.2d
    smull        v20.2d, v16.2s, v22.2s
    add          v7.2d, v7.2d, v20.2d
    add          v7.2d, v7.2d, v7.2d
    smull        v20.2d, v0.2s, v27.2s
    add          v7.2d, v7.2d, v20.2d
    sub          v1.2d, v7.2d, v1.2d
    ldr          q7, [sp, #240]                             // reload
    uzp1         v20.4s, v7.4s, v1.4s
    uzp2         v1.4s, v7.4s, v1.4s
    ushr         v7.4s, v20.4s, #26
    ldr          q21, [x17, #32]
    and          v20.16b, v20.16b, v21.16b
    ldr          q25, [x17, #192]
    and          v26.16b, v1.16b, v25.16b
    shl          v26.4s, v26.4s, #6
    sshr         v1.4s, v1.4s, #19
    orr          v7.16b, v7.16b, v26.16b
    smull        v26.2d, v6.2s, v28.2s
    add          v26.2d, v26.2d, v26.2d
    smull        v30.2d, v0.2s, v22.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v2.2s, v27.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v4.2s, v29.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v16.2s, v24.2s
    add          v26.2d, v26.2d, v30.2d
    sub          v17.2d, v26.2d, v17.2d
    ldr          q26, [sp, #256]                            // reload
    uzp1         v30.4s, v26.4s, v17.4s
    uzp2         v17.4s, v26.4s, v17.4s
    ushr         v26.4s, v30.4s, #25
    and          v8.16b, v17.16b, v25.16b
    ldr          q9, [x17, #48]
    and          v30.16b, v30.16b, v9.16b
    shl          v8.4s, v8.4s, #7
    sshr         v17.4s, v17.4s, #19
    orr          v26.16b, v26.16b, v8.16b
    add          v7.4s, v7.4s, v30.4s
    add          v1.4s, v1.4s, v26.4s
    smull        v26.2d, v2.2s, v22.2s
    smull        v30.2d, v6.2s, v29.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v16.2s, v28.2s
    add          v26.2d, v26.2d, v30.2d
    add          v26.2d, v26.2d, v26.2d
    smull        v30.2d, v0.2s, v24.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v4.2s, v27.2s
    add          v26.2d, v26.2d, v30.2d
    sub          v23.2d, v26.2d, v23.2d
    uzp1         v26.4s, v31.4s, v23.4s
    uzp2         v23.4s, v31.4s, v23.4s
    ushr         v30.4s, v26.4s, #26
    and          v31.16b, v23.16b, v25.16b
    and          v26.16b, v26.16b, v21.16b
    shl          v31.4s, v31.4s, #6
    sshr         v23.4s, v23.4s, #19
    orr          v30.16b, v30.16b, v31.16b
    add          v1.4s, v1.4s, v26.4s
    add          v17.4s, v17.4s, v30.4s
    smull        v26.2d, v0.2s, v28.2s
    smull        v30.2d, v2.2s, v24.2s
    smull        v2.2d, v2.2s, v28.2s
    smull        v0.2d, v0.2s, v29.2s
    smull        v28.2d, v16.2s, v29.2s
    smull        v24.2d, v4.2s, v24.2s
    smull        v4.2d, v4.2s, v22.2s
    smull        v22.2d, v6.2s, v22.2s
    smull        v6.2d, v6.2s, v27.2s
    smull        v16.2d, v16.2s, v27.2s
    add          v26.2d, v26.2d, v30.2d
    add          v2.2d, v2.2d, v22.2d
    add          v4.2d, v26.2d, v4.2d
    add          v2.2d, v2.2d, v2.2d
    add          v4.2d, v4.2d, v6.2d
    add          v0.2d, v2.2d, v0.2d
    add          v2.2d, v4.2d, v28.2d
    add          v0.2d, v0.2d, v24.2d
    sub          v2.2d, v2.2d, v5.2d
    add          v0.2d, v0.2d, v16.2d
    ldr          q4, [sp, #144]                             // reload
    xtn          v5.2s, v4.2d
    sub          v0.2d, v0.2d, v3.2d
    ldr          q3, [sp, #128]                             // reload
    xtn          v6.2s, v3.2d
    ldr          q16, [sp, #112]                            // reload
    xtn          v22.2s, v16.2d
    ldr          q24, [sp, #96]                             // reload
    xtn          v26.2s, v24.2d
    ldr          q27, [sp, #80]                             // reload
    xtn          v28.2s, v27.2d
    ldr          q29, [sp, #64]                             // reload
    xtn          v30.2s, v29.2d
    uzp1         v31.4s, v18.4s, v2.4s
    uzp2         v2.4s, v18.4s, v2.4s
    uzp1         v18.4s, v19.4s, v0.4s
    uzp2         v0.4s, v19.4s, v0.4s
    smull        v19.2d, v5.2s, v6.2s
    smull        v8.2d, v22.2s, v26.2s
    smull        v10.2d, v28.2s, v30.2s
    ushr         v11.4s, v31.4s, #25
    ldr          q12, [x17, #208]
    and          v13.16b, v2.16b, v12.16b
    and          v31.16b, v31.16b, v9.16b
    shl          v13.4s, v13.4s, #7
    sshr         v2.4s, v2.4s, #18
    orr          v11.16b, v11.16b, v13.16b
    and          v13.16b, v0.16b, v25.16b
    add          v17.4s, v17.4s, v31.4s
    and          v31.16b, v18.16b, v9.16b
    add          v23.4s, v23.4s, v11.4s
    add          v2.4s, v20.4s, v2.4s
    ushr         v18.4s, v18.4s, #25
    shl          v20.4s, v13.4s, #7
    sshr         v0.4s, v0.4s, #19
    orr          v18.16b, v18.16b, v20.16b
    add          v20.4s, v23.4s, v31.4s
    add          v2.4s, v2.4s, v18.4s
    add          v0.4s, v7.4s, v0.4s
    add          v7.2d, v19.2d, v8.2d
    ldr          q18, [sp, #48]                             // reload
    xtn          v19.2s, v18.2d
    add          v7.2d, v7.2d, v10.2d
    ldr          q23, [sp, #32]                             // reload
    xtn          v31.2s, v23.2d
    ldr          q8, [sp, #16]                              // reload
    xtn          v10.2s, v8.2d
    ldr          q11, [sp]                                  // reload
    xtn          v13.2s, v11.2d
    ldr          q14, [x17, #224]
    tbl          v2.16b, {v2.16b}, v14.16b
    tbl          v0.16b, {v0.16b}, v14.16b
    tbl          v1.16b, {v1.16b}, v14.16b
    tbl          v17.16b, {v17.16b}, v14.16b
    tbl          v20.16b, {v20.16b}, v14.16b
    smull        v15.2d, v19.2s, v31.2s
    smull        v14.2d, v10.2s, v13.2s
    smull        v12.2d, v28.2s, v26.2s
    smull        v9.2d, v10.2s, v31.2s
    add          v7.2d, v7.2d, v15.2d
    add          v12.2d, v12.2d, v12.2d
    add          v7.2d, v7.2d, v7.2d
    add          v9.2d, v12.2d, v9.2d
    add          v7.2d, v7.2d, v14.2d
    smull        v12.2d, v5.2s, v13.2s
    smull        v14.2d, v22.2s, v6.2s
    smull        v15.2d, v19.2s, v30.2s
    add          v9.2d, v9.2d, v12.2d
    smull        v12.2d, v5.2s, v31.2s
    add          v9.2d, v9.2d, v14.2d
    smull        v14.2d, v28.2s, v6.2s
    add          v9.2d, v9.2d, v15.2d
    smull        v15.2d, v19.2s, v26.2s
    add          v12.2d, v12.2d, v14.2d
    smull        v14.2d, v10.2s, v30.2s
    add          v12.2d, v12.2d, v15.2d
    smull        v15.2d, v22.2s, v13.2s
    add          v12.2d, v12.2d, v12.2d
    add          v12.2d, v12.2d, v14.2d
    smull        v14.2d, v10.2s, v26.2s
    smull        v26.2d, v5.2s, v26.2s
    smull        v5.2d, v5.2s, v30.2s
    smull        v10.2d, v10.2s, v6.2s
    smull        v6.2d, v19.2s, v6.2s
    smull        v30.2d, v22.2s, v30.2s
    smull        v22.2d, v22.2s, v31.2s
    smull        v31.2d, v28.2s, v31.2s
    smull        v28.2d, v28.2s, v13.2s
    smull        v19.2d, v19.2s, v13.2s
    rev64        v13.4s, v8.4s
    add          v12.2d, v12.2d, v15.2d
    add          v5.2d, v14.2d, v5.2d
    add          v26.2d, v26.2d, v31.2d
    add          v5.2d, v5.2d, v22.2d
    add          v22.2d, v26.2d, v26.2d
    add          v5.2d, v5.2d, v28.2d
    add          v22.2d, v22.2d, v10.2d
    add          v5.2d, v5.2d, v6.2d
    add          v6.2d, v22.2d, v30.2d
    xtn          v22.2s, v13.2d
    add          v6.2d, v6.2d, v19.2d
    rev64        v19.4s, v4.4s
    rev64        v26.4s, v16.4s
    rev64        v28.4s, v27.4s
    rev64        v30.4s, v18.4s
    rev64        v31.4s, v11.4s
    rev64        v10.4s, v23.4s
    rev64        v14.4s, v29.4s
    rev64        v15.4s, v24.4s
    rev64        v21.4s, v3.4s
    xtn          v25.2s, v19.2d
    str          q20, [sp, #160]                            // spill
    xtn          v20.2s, v21.2d
    str          q17, [sp, #176]                            // spill
    smull        v17.2d, v25.2s, v20.2s
    str          q1, [sp, #192]                             // spill
    xtn          v1.2s, v26.2d
    str          q0, [sp, #208]                             // spill
    xtn          v0.2s, v15.2d
    str          q2, [sp, #224]                             // spill
    smull        v2.2d, v1.2s, v0.2s
    add          v2.2d, v17.2d, v2.2d
    xtn          v17.2s, v28.2d
    str          q6, [sp, #240]                             // spill
    xtn          v6.2s, v14.2d
    smull        v3.2d, v17.2s, v6.2s
    add          v2.2d, v2.2d, v3.2d
    xtn          v3.2s, v30.2d
    str          q5, [sp, #256]                             // spill
    xtn          v5.2s, v10.2d
    smull        v24.2d, v3.2s, v5.2s
    add          v2.2d, v2.2d, v24.2d
    add          v2.2d, v2.2d, v2.2d
    xtn          v24.2s, v31.2d
    smull        v29.2d, v22.2s, v24.2s
    add          v2.2d, v2.2d, v29.2d
    sub          v29.2d, v7.2d, v2.2d
    add          v2.2d, v7.2d, v2.2d
    smull        v7.2d, v17.2s, v0.2s
    add          v7.2d, v7.2d, v7.2d
    str          q29, [sp, #272]                            // spill
    smull        v29.2d, v22.2s, v5.2s
    add          v7.2d, v7.2d, v29.2d
    smull        v29.2d, v25.2s, v24.2s
    add          v7.2d, v7.2d, v29.2d
    smull        v29.2d, v1.2s, v20.2s
    add          v7.2d, v7.2d, v29.2d
    smull        v29.2d, v3.2s, v6.2s
    add          v7.2d, v7.2d, v29.2d
    sub          v29.2d, v9.2d, v7.2d
    add          v7.2d, v9.2d, v7.2d
    smull        v9.2d, v25.2s, v5.2s
    str          q29, [sp, #288]                            // spill
    smull        v29.2d, v17.2s, v20.2s
    add          v29.2d, v9.2d, v29.2d
    smull        v9.2d, v3.2s, v0.2s
    add          v8.4s, v8.4s, v13.4s
    add          v4.4s, v4.4s, v19.4s
    add          v19.2d, v29.2d, v9.2d
    add          v16.4s, v16.4s, v26.4s
    add          v19.2d, v19.2d, v19.2d
    add          v26.4s, v27.4s, v28.4s
    add          v18.4s, v18.4s, v30.4s
    add          v27.4s, v11.4s, v31.4s
    add          v23.4s, v23.4s, v10.4s
    ldr          q28, [sp, #64]                             // reload
    add          v28.4s, v28.4s, v14.4s
    ldr          q29, [sp, #96]                             // reload
    add          v29.4s, v29.4s, v15.4s
    ldr          q30, [sp, #128]                            // reload
    add          v21.4s, v30.4s, v21.4s
    xtn          v4.2s, v4.2d
    xtn          v21.2s, v21.2d
    xtn          v16.2s, v16.2d
    xtn          v29.2s, v29.2d
    smull        v30.2d, v22.2s, v6.2s
    xtn          v26.2s, v26.2d
    xtn          v28.2s, v28.2d
    add          v19.2d, v19.2d, v30.2d
    smull        v30.2d, v1.2s, v24.2s
    xtn          v18.2s, v18.2d
    xtn          v23.2s, v23.2d
    add          v19.2d, v19.2d, v30.2d
    sub          v30.2d, v12.2d, v19.2d
    add          v19.2d, v12.2d, v19.2d
    xtn          v31.2s, v8.2d
    xtn          v27.2s, v27.2d
    smull        v8.2d, v22.2s, v0.2s
    smull        v9.2d, v25.2s, v6.2s
    smull        v0.2d, v25.2s, v0.2s
    smull        v22.2d, v22.2s, v20.2s
    smull        v20.2d, v3.2s, v20.2s
    smull        v6.2d, v1.2s, v6.2s
    smull        v1.2d, v1.2s, v5.2s
    smull        v5.2d, v17.2s, v5.2s
    smull        v17.2d, v17.2s, v24.2s
    smull        v3.2d, v3.2s, v24.2s
    add          v24.2d, v8.2d, v9.2d
    add          v0.2d, v0.2d, v5.2d
    add          v1.2d, v24.2d, v1.2d
    add          v0.2d, v0.2d, v0.2d
    add          v1.2d, v1.2d, v17.2d
    add          v0.2d, v0.2d, v22.2d
    add          v1.2d, v1.2d, v20.2d
    add          v0.2d, v0.2d, v6.2d
    ldr          q5, [sp, #256]                             // reload
    sub          v6.2d, v5.2d, v1.2d
    add          v1.2d, v5.2d, v1.2d
    add          v0.2d, v0.2d, v3.2d
    smull        v3.2d, v4.2s, v21.2s
    smull        v5.2d, v16.2s, v29.2s
    smull        v17.2d, v26.2s, v28.2s
    smull        v20.2d, v18.2s, v23.2s
    smull        v22.2d, v31.2s, v27.2s
    ldr          q24, [sp, #240]                            // reload
    sub          v25.2d, v24.2d, v0.2d
    add          v0.2d, v24.2d, v0.2d
    add          v3.2d, v3.2d, v5.2d
    smull        v5.2d, v26.2s, v29.2s
    add          v3.2d, v3.2d, v17.2d
    smull        v17.2d, v31.2s, v23.2s
    add          v3.2d, v3.2d, v20.2d
    add          v5.2d, v5.2d, v5.2d
    add          v3.2d, v3.2d, v3.2d
    add          v5.2d, v5.2d, v17.2d
    add          v3.2d, v3.2d, v22.2d
    smull        v17.2d, v4.2s, v27.2s
    smull        v20.2d, v16.2s, v21.2s
    smull        v22.2d, v18.2s, v28.2s
    sub          v2.2d, v3.2d, v2.2d
    add          v3.2d, v5.2d, v17.2d
    ldr          q5, [sp, #272]                             // reload
    uzp1         v17.4s, v5.4s, v2.4s
    uzp2         v2.4s, v5.4s, v2.4s
    smull        v5.2d, v4.2s, v23.2s
    smull        v24.2d, v26.2s, v21.2s
    ushr         v8.4s, v17.4s, #26
    ldr          q9, [x17, #192]
    and          v10.16b, v2.16b, v9.16b
    ldr          q11, [x17, #32]
    and          v17.16b, v17.16b, v11.16b
    shl          v10.4s, v10.4s, #6
    sshr         v2.4s, v2.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v3.2d, v3.2d, v20.2d
    add          v5.2d, v5.2d, v24.2d
    add          v3.2d, v3.2d, v22.2d
    smull        v20.2d, v18.2s, v29.2s
    smull        v22.2d, v31.2s, v28.2s
    sub          v3.2d, v3.2d, v7.2d
    add          v5.2d, v5.2d, v20.2d
    ldr          q7, [sp, #288]                             // reload
    uzp1         v20.4s, v7.4s, v3.4s
    uzp2         v3.4s, v7.4s, v3.4s
    smull        v7.2d, v16.2s, v27.2s
    smull        v24.2d, v31.2s, v29.2s
    ushr         v10.4s, v20.4s, #25
    and          v12.16b, v3.16b, v9.16b
    ldr          q13, [x17, #48]
    and          v20.16b, v20.16b, v13.16b
    shl          v12.4s, v12.4s, #7
    sshr         v3.4s, v3.4s, #19
    orr          v10.16b, v10.16b, v12.16b
    add          v20.4s, v8.4s, v20.4s
    add          v2.4s, v2.4s, v10.4s
    add          v5.2d, v5.2d, v5.2d
    smull        v8.2d, v4.2s, v28.2s
    add          v5.2d, v5.2d, v22.2d
    smull        v22.2d, v16.2s, v23.2s
    smull        v4.2d, v4.2s, v29.2s
    smull        v29.2d, v26.2s, v27.2s
    smull        v23.2d, v26.2s, v23.2s
    smull        v26.2d, v18.2s, v21.2s
    smull        v21.2d, v31.2s, v21.2s
    smull        v16.2d, v16.2s, v28.2s
    add          v5.2d, v5.2d, v7.2d
    add          v7.2d, v24.2d, v8.2d
    sub          v5.2d, v5.2d, v19.2d
    add          v7.2d, v7.2d, v22.2d
    add          v4.2d, v4.2d, v23.2d
    add          v7.2d, v7.2d, v29.2d
    add          v4.2d, v4.2d, v4.2d
    add          v7.2d, v7.2d, v26.2d
    add          v4.2d, v4.2d, v21.2d
    sub          v1.2d, v7.2d, v1.2d
    add          v4.2d, v4.2d, v16.2d
    uzp1         v7.4s, v30.4s, v5.4s
    uzp2         v5.4s, v30.4s, v5.4s
    uzp1         v16.4s, v6.4s, v1.4s
    uzp2         v1.4s, v6.4s, v1.4s
    smull        v6.2d, v18.2s, v27.2s
    ushr         v18.4s, v7.4s, #26
    and          v19.16b, v5.16b, v9.16b
    and          v7.16b, v7.16b, v11.16b
    ldr          q21, [x17, #208]
    and          v22.16b, v1.16b, v21.16b
    and          v23.16b, v16.16b, v13.16b
    shl          v19.4s, v19.4s, #6
    sshr         v5.4s, v5.4s, #19
    orr          v18.16b, v18.16b, v19.16b
    add          v2.4s, v2.4s, v7.4s
    add          v3.4s, v3.4s, v18.4s
    ushr         v7.4s, v16.4s, #25
    shl          v16.4s, v22.4s, #7
    sshr         v1.4s, v1.4s, #18
    orr          v7.16b, v7.16b, v16.16b
    add          v3.4s, v3.4s, v23.4s
    add          v5.4s, v5.4s, v7.4s
    add          v1.4s, v17.4s, v1.4s
    add          v4.2d, v4.2d, v6.2d
    ldr          q6, [x17, #224]
    tbl          v2.16b, {v2.16b}, v6.16b
    tbl          v3.16b, {v3.16b}, v6.16b
    // 4: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    ldr          q7, [sp, #224]                             // reload
    ldr          q16, [x17, #64]
    mul          v17.4s, v7.4s, v16.4s
    ldr          q18, [sp, #208]                            // reload
    mul          v19.4s, v18.4s, v16.4s
    ldr          q22, [sp, #192]                            // reload
    mul          v23.4s, v22.4s, v16.4s
    ldr          q24, [sp, #176]                            // reload
    mul          v26.4s, v24.4s, v16.4s
    ldr          q27, [sp, #160]                            // reload
    mul          v16.4s, v27.4s, v16.4s
    ext          v7.16b, v7.16b, v7.16b, #8
    ext          v18.16b, v18.16b, v18.16b, #8
    ext          v22.16b, v22.16b, v22.16b, #8
    ext          v24.16b, v24.16b, v24.16b, #8
    ldr          q28, [x17, #240]
    mul          v29.4s, v2.4s, v28.4s
    mul          v30.4s, v3.4s, v28.4s
    ext          v27.16b, v27.16b, v27.16b, #8
    ext          v2.16b, v2.16b, v2.16b, #8
    ext          v3.16b, v3.16b, v3.16b, #8
    sub          v0.2d, v4.2d, v0.2d                        // 3
    add          v4.4s, v17.4s, v7.4s
    add          v7.4s, v19.4s, v18.4s
    add          v17.4s, v23.4s, v22.4s
    add          v18.4s, v26.4s, v24.4s
    add          v16.4s, v16.4s, v27.4s
    add          v2.4s, v29.4s, v2.4s
    add          v3.4s, v30.4s, v3.4s
    uzp1         v19.4s, v25.4s, v0.4s                      // 3
    uzp2         v0.4s, v25.4s, v0.4s                       // 3
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    zip1         v22.2d, v17.2d, v2.2d
    zip1         v23.2d, v18.2d, v3.2d
    zip2         v24.2d, v2.2d, v17.2d
    zip2         v25.2d, v3.2d, v18.2d
    zip1         v2.2d, v2.2d, v17.2d
    zip1         v3.2d, v3.2d, v18.2d
    // 3: (A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane
    ushr         v17.4s, v19.4s, #25
    and          v18.16b, v0.16b, v9.16b
    and          v19.16b, v19.16b, v13.16b
    shl          v18.4s, v18.4s, #7
    sshr         v0.4s, v0.4s, #19
    orr          v17.16b, v17.16b, v18.16b
    add          v5.4s, v5.4s, v19.4s
    add          v1.4s, v1.4s, v17.4s
    add          v0.4s, v20.4s, v0.4s
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    xtn          v17.2s, v22.2d
    xtn          v18.2s, v25.2d
    xtn          v19.2s, v23.2d
    xtn          v20.2s, v24.2d
    tbl          v1.16b, {v1.16b}, v6.16b                   // 3
    tbl          v0.16b, {v0.16b}, v6.16b                   // 3
    tbl          v5.16b, {v5.16b}, v6.16b                   // 3
    smull        v26.2d, v17.2s, v18.2s
    // 4: (E, H, G, F) = (B - A, B + A, D + C, D - C)
    mul          v27.4s, v1.4s, v28.4s
    mul          v29.4s, v0.4s, v28.4s
    mul          v28.4s, v5.4s, v28.4s
    ext          v1.16b, v1.16b, v1.16b, #8
    ext          v0.16b, v0.16b, v0.16b, #8
    ext          v5.16b, v5.16b, v5.16b, #8
    smull        v30.2d, v19.2s, v20.2s                     // 5
    smull        v31.2d, v19.2s, v18.2s                     // 5
    add          v1.4s, v27.4s, v1.4s
    add          v0.4s, v29.4s, v0.4s
    add          v5.4s, v28.4s, v5.4s
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    add          v27.2d, v31.2d, v31.2d
    zip1         v28.2d, v4.2d, v1.2d
    zip1         v29.2d, v7.2d, v0.2d
    zip1         v31.2d, v16.2d, v5.2d
    zip2         v8.2d, v1.2d, v4.2d
    zip2         v10.2d, v0.2d, v7.2d
    zip2         v12.2d, v5.2d, v16.2d
    zip1         v1.2d, v1.2d, v4.2d
    zip1         v0.2d, v0.2d, v7.2d
    zip1         v4.2d, v5.2d, v16.2d
    xtn          v5.2s, v29.2d
    xtn          v7.2s, v12.2d
    xtn          v16.2s, v31.2d
    xtn          v14.2s, v10.2d
    xtn          v15.2s, v28.2d
    xtn          v21.2s, v8.2d
    smull        v6.2d, v5.2s, v7.2s
    smull        v13.2d, v16.2s, v14.2s
    add          v6.2d, v6.2d, v26.2d
    smull        v26.2d, v15.2s, v21.2s
    add          v6.2d, v6.2d, v30.2d
    smull        v30.2d, v15.2s, v14.2s
    add          v6.2d, v6.2d, v13.2d
    smull        v13.2d, v5.2s, v21.2s
    add          v6.2d, v6.2d, v6.2d
    add          v27.2d, v27.2d, v30.2d
    add          v6.2d, v6.2d, v26.2d
    add          v26.2d, v27.2d, v13.2d
    smull        v27.2d, v17.2s, v7.2s
    smull        v30.2d, v16.2s, v20.2s
    smull        v13.2d, v5.2s, v14.2s
    add          v26.2d, v26.2d, v27.2d
    smull        v27.2d, v19.2s, v7.2s
    add          v26.2d, v26.2d, v30.2d
    smull        v30.2d, v16.2s, v18.2s
    add          v27.2d, v13.2d, v27.2d
    smull        v13.2d, v15.2s, v20.2s
    add          v27.2d, v27.2d, v30.2d
    smull        v30.2d, v17.2s, v21.2s
    add          v27.2d, v27.2d, v27.2d
    add          v27.2d, v27.2d, v13.2d
    smull        v13.2d, v15.2s, v18.2s
    smull        v15.2d, v15.2s, v7.2s
    add          v27.2d, v27.2d, v30.2d
    smull        v30.2d, v5.2s, v20.2s
    smull        v5.2d, v5.2s, v18.2s
    add          v30.2d, v13.2d, v30.2d
    smull        v13.2d, v17.2s, v14.2s
    smull        v17.2d, v17.2s, v20.2s
    add          v30.2d, v30.2d, v13.2d
    smull        v13.2d, v19.2s, v21.2s
    smull        v19.2d, v19.2s, v14.2s
    add          v30.2d, v30.2d, v13.2d
    add          v5.2d, v5.2d, v19.2d
    smull        v19.2d, v16.2s, v7.2s
    smull        v16.2d, v16.2s, v21.2s
    rev64        v13.4s, v28.4s
    add          v19.2d, v30.2d, v19.2d
    add          v5.2d, v5.2d, v5.2d
    xtn          v30.2s, v13.2d
    add          v5.2d, v5.2d, v15.2d
    rev64        v15.4s, v29.4s
    add          v5.2d, v5.2d, v17.2d
    rev64        v17.4s, v22.4s
    add          v5.2d, v5.2d, v16.2d
    xtn          v16.2s, v15.2d
    rev64        v11.4s, v23.4s
    str          q21, [sp]                                  // spill
    rev64        v21.4s, v31.4s
    rev64        v9.4s, v8.4s
    str          q7, [sp, #16]                              // spill
    rev64        v7.4s, v10.4s
    str          q18, [sp, #32]                             // spill
    rev64        v18.4s, v24.4s
    str          q20, [sp, #48]                             // spill
    rev64        v20.4s, v25.4s
    str          q14, [sp, #64]                             // spill
    rev64        v14.4s, v12.4s
    str          q1, [sp, #80]                              // spill
    xtn          v1.2s, v14.2d
    str          q0, [sp, #96]                              // spill
    smull        v0.2d, v16.2s, v1.2s
    str          q2, [sp, #112]                             // spill
    xtn          v2.2s, v17.2d
    str          q3, [sp, #128]                             // spill
    xtn          v3.2s, v20.2d
    str          q4, [sp, #144]                             // spill
    smull        v4.2d, v2.2s, v3.2s
    add          v0.2d, v0.2d, v4.2d
    xtn          v4.2s, v11.2d
    str          q5, [sp, #160]                             // spill
    xtn          v5.2s, v18.2d
    str          q19, [sp, #176]                            // spill
    smull        v19.2d, v4.2s, v5.2s
    add          v0.2d, v0.2d, v19.2d
    xtn          v19.2s, v21.2d
    str          q27, [sp, #192]                            // spill
    xtn          v27.2s, v7.2d
    str          q12, [sp, #208]                            // spill
    smull        v12.2d, v19.2s, v27.2s
    add          v0.2d, v0.2d, v12.2d
    add          v0.2d, v0.2d, v0.2d
    xtn          v12.2s, v9.2d
    str          q14, [sp, #224]                            // spill
    smull        v14.2d, v30.2s, v12.2s
    add          v0.2d, v0.2d, v14.2d
    sub          v14.2d, v6.2d, v0.2d
    add          v0.2d, v6.2d, v0.2d
    smull        v6.2d, v4.2s, v3.2s
    add          v6.2d, v6.2d, v6.2d
    str          q14, [sp, #240]                            // spill
    smull        v14.2d, v30.2s, v27.2s
    add          v6.2d, v6.2d, v14.2d
    smull        v14.2d, v16.2s, v12.2s
    add          v6.2d, v6.2d, v14.2d
    smull        v14.2d, v2.2s, v1.2s
    add          v6.2d, v6.2d, v14.2d
    smull        v14.2d, v19.2s, v5.2s
    add          v6.2d, v6.2d, v14.2d
    sub          v14.2d, v26.2d, v6.2d
    add          v6.2d, v26.2d, v6.2d
    smull        v26.2d, v16.2s, v27.2s
    str          q14, [sp, #256]                            // spill
    smull        v14.2d, v4.2s, v1.2s
    add          v26.2d, v26.2d, v14.2d
    smull        v14.2d, v19.2s, v3.2s
    add          v28.4s, v28.4s, v13.4s
    add          v29.4s, v29.4s, v15.4s
    add          v26.2d, v26.2d, v14.2d
    add          v17.4s, v22.4s, v17.4s
    add          v22.2d, v26.2d, v26.2d
    add          v23.4s, v23.4s, v11.4s
    add          v21.4s, v31.4s, v21.4s
    add          v26.4s, v8.4s, v9.4s
    add          v7.4s, v10.4s, v7.4s
    add          v18.4s, v24.4s, v18.4s
    add          v20.4s, v25.4s, v20.4s
    ldr          q24, [sp, #208]                            // reload
    ldr          q25, [sp, #224]                            // reload
    add          v24.4s, v24.4s, v25.4s
    xtn          v25.2s, v29.2d
    xtn          v24.2s, v24.2d
    xtn          v17.2s, v17.2d
    xtn          v20.2s, v20.2d
    smull        v29.2d, v30.2s, v5.2s
    xtn          v23.2s, v23.2d
    xtn          v18.2s, v18.2d
    add          v22.2d, v22.2d, v29.2d
    smull        v29.2d, v2.2s, v12.2s
    xtn          v21.2s, v21.2d
    xtn          v7.2s, v7.2d
    add          v22.2d, v22.2d, v29.2d
    ldr          q29, [sp, #192]                            // reload
    sub          v31.2d, v29.2d, v22.2d
    add          v22.2d, v29.2d, v22.2d
    xtn          v28.2s, v28.2d
    xtn          v26.2s, v26.2d
    smull        v29.2d, v30.2s, v3.2s
    smull        v8.2d, v16.2s, v5.2s
    smull        v16.2d, v16.2s, v3.2s
    smull        v30.2d, v30.2s, v1.2s
    add          v29.2d, v29.2d, v8.2d
    smull        v8.2d, v2.2s, v27.2s
    smull        v2.2d, v2.2s, v5.2s
    add          v29.2d, v29.2d, v8.2d
    smull        v8.2d, v4.2s, v12.2s
    smull        v4.2d, v4.2s, v27.2s
    add          v29.2d, v29.2d, v8.2d
    add          v4.2d, v16.2d, v4.2d
    smull        v16.2d, v19.2s, v1.2s
    smull        v19.2d, v19.2s, v12.2s
    add          v4.2d, v4.2d, v4.2d
    add          v16.2d, v29.2d, v16.2d
    add          v4.2d, v4.2d, v30.2d
    ldr          q29, [sp, #176]                            // reload
    sub          v30.2d, v29.2d, v16.2d
    add          v16.2d, v29.2d, v16.2d
    add          v2.2d, v4.2d, v2.2d
    add          v2.2d, v2.2d, v19.2d
    ldr          q4, [sp, #160]                             // reload
    sub          v19.2d, v4.2d, v2.2d
    add          v2.2d, v4.2d, v2.2d
    smull        v4.2d, v25.2s, v24.2s
    smull        v29.2d, v17.2s, v20.2s
    add          v4.2d, v4.2d, v29.2d
    smull        v29.2d, v23.2s, v18.2s
    add          v4.2d, v4.2d, v29.2d
    smull        v29.2d, v21.2s, v7.2s
    add          v4.2d, v4.2d, v29.2d
    add          v4.2d, v4.2d, v4.2d
    smull        v29.2d, v28.2s, v26.2s
    add          v4.2d, v4.2d, v29.2d
    sub          v0.2d, v4.2d, v0.2d
    ldr          q4, [sp, #240]                             // reload
    uzp1         v29.4s, v4.4s, v0.4s
    uzp2         v0.4s, v4.4s, v0.4s
    ushr         v4.4s, v29.4s, #26
    ldr          q8, [x17, #192]
    and          v9.16b, v0.16b, v8.16b
    ldr          q10, [x17, #32]
    and          v29.16b, v29.16b, v10.16b
    shl          v9.4s, v9.4s, #6
    sshr         v0.4s, v0.4s, #19
    orr          v4.16b, v4.16b, v9.16b
    smull        v9.2d, v23.2s, v20.2s
    add          v9.2d, v9.2d, v9.2d
    smull        v11.2d, v28.2s, v7.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v25.2s, v26.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v17.2s, v24.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v21.2s, v18.2s
    add          v9.2d, v9.2d, v11.2d
    sub          v6.2d, v9.2d, v6.2d
    ldr          q9, [sp, #256]                             // reload
    uzp1         v11.4s, v9.4s, v6.4s
    uzp2         v6.4s, v9.4s, v6.4s
    ushr         v9.4s, v11.4s, #25
    and          v13.16b, v6.16b, v8.16b
    ldr          q14, [x17, #48]
    and          v11.16b, v11.16b, v14.16b
    shl          v13.4s, v13.4s, #7
    sshr         v6.4s, v6.4s, #19
    orr          v9.16b, v9.16b, v13.16b
    add          v4.4s, v4.4s, v11.4s
    add          v0.4s, v0.4s, v9.4s
    smull        v9.2d, v25.2s, v7.2s
    smull        v11.2d, v23.2s, v24.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v21.2s, v20.2s
    add          v9.2d, v9.2d, v11.2d
    add          v9.2d, v9.2d, v9.2d
    smull        v11.2d, v28.2s, v18.2s
    add          v9.2d, v9.2d, v11.2d
    smull        v11.2d, v17.2s, v26.2s
    add          v9.2d, v9.2d, v11.2d
    sub          v22.2d, v9.2d, v22.2d
    uzp1         v9.4s, v31.4s, v22.4s
    uzp2         v22.4s, v31.4s, v22.4s
    ushr         v31.4s, v9.4s, #26
    and          v11.16b, v22.16b, v8.16b
    and          v9.16b, v9.16b, v10.16b
    shl          v11.4s, v11.4s, #6
    sshr         v22.4s, v22.4s, #19
    orr          v31.16b, v31.16b, v11.16b
    add          v0.4s, v0.4s, v9.4s
    add          v6.4s, v6.4s, v31.4s
    smull        v31.2d, v28.2s, v20.2s
    smull        v9.2d, v25.2s, v18.2s
    smull        v25.2d, v25.2s, v20.2s
    smull        v28.2d, v28.2s, v24.2s
    add          v31.2d, v31.2d, v9.2d
    smull        v9.2d, v17.2s, v7.2s
    smull        v17.2d, v17.2s, v18.2s
    add          v31.2d, v31.2d, v9.2d
    smull        v9.2d, v23.2s, v26.2s
    smull        v23.2d, v23.2s, v7.2s
    add          v31.2d, v31.2d, v9.2d
    add          v23.2d, v25.2d, v23.2d
    smull        v25.2d, v21.2s, v24.2s
    smull        v21.2d, v21.2s, v26.2s
    ldr          q9, [x17, #224]
    tbl          v0.16b, {v0.16b}, v9.16b
    add          v25.2d, v31.2d, v25.2d
    add          v23.2d, v23.2d, v23.2d
    sub          v16.2d, v25.2d, v16.2d
    add          v23.2d, v23.2d, v28.2d
    uzp1         v25.4s, v30.4s, v16.4s
    uzp2         v16.4s, v30.4s, v16.4s
    add          v17.2d, v23.2d, v17.2d
    ushr         v23.4s, v25.4s, #25
    ldr          q28, [x17, #208]
    and          v30.16b, v16.16b, v28.16b
    and          v25.16b, v25.16b, v14.16b
    shl          v30.4s, v30.4s, #7
    sshr         v16.4s, v16.4s, #18
    orr          v23.16b, v23.16b, v30.16b
    add          v6.4s, v6.4s, v25.4s
    add          v22.4s, v22.4s, v23.4s
    add          v16.4s, v29.4s, v16.4s
    add          v17.2d, v17.2d, v21.2d
    ldr          q21, [sp, #144]                            // reload
    xtn          v23.2s, v21.2d
    sub          v2.2d, v17.2d, v2.2d
    ldr          q17, [sp, #128]                            // reload
    xtn          v25.2s, v17.2d
    ldr          q29, [sp, #112]                            // reload
    xtn          v30.2s, v29.2d
    uzp1         v31.4s, v19.4s, v2.4s
    uzp2         v2.4s, v19.4s, v2.4s
    tbl          v6.16b, {v6.16b}, v9.16b
    ushr         v19.4s, v31.4s, #25
    and          v11.16b, v2.16b, v8.16b
    and          v31.16b, v31.16b, v14.16b
    shl          v11.4s, v11.4s, #7
    sshr         v2.4s, v2.4s, #19
    orr          v19.16b, v19.16b, v11.16b
    add          v22.4s, v22.4s, v31.4s
    add          v16.4s, v16.4s, v19.4s
    add          v2.4s, v4.4s, v2.4s
    ldr          q4, [sp, #96]                              // reload
    xtn          v19.2s, v4.2d
    ldr          q31, [sp, #80]                             // reload
    xtn          v11.2s, v31.2d
    tbl          v16.16b, {v16.16b}, v9.16b
    tbl          v2.16b, {v2.16b}, v9.16b
    tbl          v22.16b, {v22.16b}, v9.16b
    ldr          q13, [sp, #64]                             // reload
    smull        v15.2d, v13.2s, v23.2s
    ldr          q9, [sp, #48]                              // reload
    smull        v28.2d, v9.2s, v25.2s
    add          v28.2d, v15.2d, v28.2d
    ldr          q15, [sp, #32]                             // reload
    smull        v14.2d, v15.2s, v30.2s
    add          v28.2d, v28.2d, v14.2d
    ldr          q14, [sp, #16]                             // reload
    smull        v10.2d, v14.2s, v19.2s
    add          v28.2d, v28.2d, v10.2d
    add          v28.2d, v28.2d, v28.2d
    ldr          q10, [sp]                                  // reload
    smull        v8.2d, v10.2s, v11.2s
    add          v28.2d, v28.2d, v8.2d
    smull        v8.2d, v15.2s, v25.2s
    add          v8.2d, v8.2d, v8.2d
    str          q22, [sp, #160]                            // spill
    smull        v22.2d, v10.2s, v19.2s
    add          v22.2d, v8.2d, v22.2d
    smull        v8.2d, v13.2s, v11.2s
    add          v22.2d, v22.2d, v8.2d
    smull        v8.2d, v9.2s, v23.2s
    add          v22.2d, v22.2d, v8.2d
    smull        v8.2d, v14.2s, v30.2s
    add          v22.2d, v22.2d, v8.2d
    smull        v8.2d, v13.2s, v19.2s
    str          q6, [sp, #176]                             // spill
    smull        v6.2d, v15.2s, v23.2s
    add          v6.2d, v8.2d, v6.2d
    smull        v8.2d, v14.2s, v25.2s
    add          v6.2d, v6.2d, v8.2d
    add          v6.2d, v6.2d, v6.2d
    smull        v8.2d, v10.2s, v30.2s
    add          v6.2d, v6.2d, v8.2d
    smull        v8.2d, v9.2s, v11.2s
    add          v6.2d, v6.2d, v8.2d
    smull        v8.2d, v10.2s, v25.2s
    str          q0, [sp, #192]                             // spill
    smull        v0.2d, v13.2s, v30.2s
    smull        v25.2d, v13.2s, v25.2s
    smull        v10.2d, v10.2s, v23.2s
    smull        v23.2d, v14.2s, v23.2s
    smull        v30.2d, v9.2s, v30.2s
    smull        v9.2d, v9.2s, v19.2s
    smull        v19.2d, v15.2s, v19.2s
    smull        v13.2d, v15.2s, v11.2s
    smull        v11.2d, v14.2s, v11.2s
    add          v0.2d, v8.2d, v0.2d
    add          v19.2d, v25.2d, v19.2d
    add          v0.2d, v0.2d, v9.2d
    add          v19.2d, v19.2d, v19.2d
    add          v0.2d, v0.2d, v13.2d
    add          v19.2d, v19.2d, v10.2d
    add          v0.2d, v0.2d, v23.2d
    add          v19.2d, v19.2d, v30.2d
    rev64        v23.4s, v31.4s
    rev64        v25.4s, v4.4s
    rev64        v30.4s, v29.4s
    rev64        v8.4s, v17.4s
    add          v19.2d, v19.2d, v11.2d
    xtn          v9.2s, v30.2d
    rev64        v10.4s, v21.4s
    xtn          v11.2s, v10.2d
    smull        v13.2d, v27.2s, v11.2s
    xtn          v14.2s, v8.2d
    smull        v15.2d, v5.2s, v14.2s
    add          v13.2d, v13.2d, v15.2d
    smull        v15.2d, v3.2s, v9.2s
    add          v13.2d, v13.2d, v15.2d
    xtn          v15.2s, v25.2d
    str          q2, [sp]                                   // spill
    smull        v2.2d, v1.2s, v15.2s
    add          v2.2d, v13.2d, v2.2d
    add          v2.2d, v2.2d, v2.2d
    xtn          v13.2s, v23.2d
    str          q16, [sp, #16]                             // spill
    smull        v16.2d, v12.2s, v13.2s
    add          v2.2d, v2.2d, v16.2d
    sub          v16.2d, v28.2d, v2.2d
    add          v2.2d, v28.2d, v2.2d
    smull        v28.2d, v3.2s, v14.2s
    add          v28.2d, v28.2d, v28.2d
    str          q16, [sp, #32]                             // spill
    smull        v16.2d, v12.2s, v15.2s
    add          v16.2d, v28.2d, v16.2d
    smull        v28.2d, v27.2s, v13.2s
    add          v16.2d, v16.2d, v28.2d
    smull        v28.2d, v5.2s, v11.2s
    add          v16.2d, v16.2d, v28.2d
    smull        v28.2d, v1.2s, v9.2s
    add          v16.2d, v16.2d, v28.2d
    sub          v28.2d, v22.2d, v16.2d
    add          v16.2d, v22.2d, v16.2d
    smull        v22.2d, v27.2s, v15.2s
    str          q28, [sp, #48]                             // spill
    smull        v28.2d, v3.2s, v11.2s
    add          v22.2d, v22.2d, v28.2d
    smull        v28.2d, v1.2s, v14.2s
    add          v23.4s, v31.4s, v23.4s
    add          v4.4s, v4.4s, v25.4s
    add          v22.2d, v22.2d, v28.2d
    add          v25.4s, v29.4s, v30.4s
    add          v22.2d, v22.2d, v22.2d
    add          v17.4s, v17.4s, v8.4s
    add          v21.4s, v21.4s, v10.4s
    xtn          v17.2s, v17.2d
    xtn          v21.2s, v21.2d
    smull        v28.2d, v12.2s, v9.2s
    xtn          v25.2s, v25.2d
    add          v22.2d, v22.2d, v28.2d
    smull        v28.2d, v5.2s, v13.2s
    xtn          v4.2s, v4.2d
    add          v22.2d, v22.2d, v28.2d
    sub          v28.2d, v6.2d, v22.2d
    add          v6.2d, v6.2d, v22.2d
    xtn          v22.2s, v23.2d
    smull        v23.2d, v12.2s, v14.2s
    smull        v29.2d, v27.2s, v9.2s
    smull        v27.2d, v27.2s, v14.2s
    smull        v30.2d, v12.2s, v11.2s
    smull        v31.2d, v1.2s, v11.2s
    smull        v8.2d, v5.2s, v9.2s
    smull        v5.2d, v5.2s, v15.2s
    smull        v9.2d, v3.2s, v15.2s
    smull        v3.2d, v3.2s, v13.2s
    smull        v1.2d, v1.2s, v13.2s
    add          v23.2d, v23.2d, v29.2d
    add          v27.2d, v27.2d, v9.2d
    add          v5.2d, v23.2d, v5.2d
    add          v23.2d, v27.2d, v27.2d
    add          v3.2d, v5.2d, v3.2d
    add          v5.2d, v23.2d, v30.2d
    add          v3.2d, v3.2d, v31.2d
    add          v5.2d, v5.2d, v8.2d
    sub          v23.2d, v0.2d, v3.2d
    add          v0.2d, v0.2d, v3.2d
    add          v1.2d, v5.2d, v1.2d
    smull        v3.2d, v7.2s, v21.2s
    smull        v5.2d, v18.2s, v17.2s
    smull        v27.2d, v20.2s, v25.2s
    smull        v29.2d, v24.2s, v4.2s
    smull        v30.2d, v26.2s, v22.2s
    sub          v31.2d, v19.2d, v1.2d
    add          v1.2d, v19.2d, v1.2d
    add          v3.2d, v3.2d, v5.2d
    smull        v5.2d, v20.2s, v17.2s
    add          v3.2d, v3.2d, v27.2d
    smull        v19.2d, v26.2s, v4.2s
    add          v3.2d, v3.2d, v29.2d
    add          v5.2d, v5.2d, v5.2d
    add          v3.2d, v3.2d, v3.2d
    add          v5.2d, v5.2d, v19.2d
    add          v3.2d, v3.2d, v30.2d
    smull        v19.2d, v7.2s, v22.2s
    smull        v27.2d, v18.2s, v21.2s
    smull        v29.2d, v24.2s, v25.2s
    sub          v2.2d, v3.2d, v2.2d
    add          v3.2d, v5.2d, v19.2d
    ldr          q5, [sp, #32]                              // reload
    uzp1         v19.4s, v5.4s, v2.4s
    uzp2         v2.4s, v5.4s, v2.4s
    smull        v5.2d, v7.2s, v4.2s
    smull        v30.2d, v20.2s, v21.2s
    ushr         v8.4s, v19.4s, #26
    ldr          q9, [x17, #192]
    and          v10.16b, v2.16b, v9.16b
    ldr          q11, [x17, #32]
    and          v19.16b, v19.16b, v11.16b
    shl          v10.4s, v10.4s, #6
    sshr         v2.4s, v2.4s, #19
    orr          v8.16b, v8.16b, v10.16b
    add          v3.2d, v3.2d, v27.2d
    add          v5.2d, v5.2d, v30.2d
    add          v3.2d, v3.2d, v29.2d
    smull        v27.2d, v24.2s, v17.2s
    smull        v29.2d, v26.2s, v25.2s
    sub          v3.2d, v3.2d, v16.2d
    add          v5.2d, v5.2d, v27.2d
    ldr          q16, [sp, #48]                             // reload
    uzp1         v27.4s, v16.4s, v3.4s
    uzp2         v3.4s, v16.4s, v3.4s
    smull        v16.2d, v18.2s, v22.2s
    smull        v30.2d, v26.2s, v17.2s
    ushr         v10.4s, v27.4s, #25
    and          v12.16b, v3.16b, v9.16b
    ldr          q13, [x17, #48]
    and          v27.16b, v27.16b, v13.16b
    shl          v12.4s, v12.4s, #7
    sshr         v3.4s, v3.4s, #19
    orr          v10.16b, v10.16b, v12.16b
    add          v27.4s, v8.4s, v27.4s
    add          v2.4s, v2.4s, v10.4s
    add          v5.2d, v5.2d, v5.2d
    smull        v8.2d, v7.2s, v25.2s
    add          v5.2d, v5.2d, v29.2d
    smull        v29.2d, v18.2s, v4.2s
    smull        v7.2d, v7.2s, v17.2s
    smull        v17.2d, v20.2s, v22.2s
    smull        v4.2d, v20.2s, v4.2s
    smull        v20.2d, v24.2s, v21.2s
    smull        v21.2d, v26.2s, v21.2s
    smull        v18.2d, v18.2s, v25.2s
    add          v5.2d, v5.2d, v16.2d
    add          v16.2d, v30.2d, v8.2d
    sub          v5.2d, v5.2d, v6.2d
    add          v6.2d, v16.2d, v29.2d
    add          v4.2d, v7.2d, v4.2d
    add          v6.2d, v6.2d, v17.2d
    add          v4.2d, v4.2d, v4.2d
    add          v6.2d, v6.2d, v20.2d
    add          v4.2d, v4.2d, v21.2d
    sub          v0.2d, v6.2d, v0.2d
    add          v4.2d, v4.2d, v18.2d
    uzp1         v6.4s, v28.4s, v5.4s
    uzp2         v5.4s, v28.4s, v5.4s
    uzp1         v7.4s, v23.4s, v0.4s
    uzp2         v0.4s, v23.4s, v0.4s
    smull        v16.2d, v24.2s, v22.2s
    ushr         v17.4s, v6.4s, #26
    and          v18.16b, v5.16b, v9.16b
    and          v6.16b, v6.16b, v11.16b
    ldr          q20, [x17, #208]
    and          v20.16b, v0.16b, v20.16b
    and          v21.16b, v7.16b, v13.16b
    shl          v18.4s, v18.4s, #6
    sshr         v5.4s, v5.4s, #19
    orr          v17.16b, v17.16b, v18.16b
    add          v2.4s, v2.4s, v6.4s
    add          v3.4s, v3.4s, v17.4s
    ushr         v6.4s, v7.4s, #25
    shl          v7.4s, v20.4s, #7
    sshr         v0.4s, v0.4s, #18
    orr          v6.16b, v6.16b, v7.16b
    add          v3.4s, v3.4s, v21.4s
    add          v5.4s, v5.4s, v6.4s
    add          v0.4s, v19.4s, v0.4s
    add          v4.2d, v4.2d, v16.2d
    ldr          q6, [x17, #224]
    tbl          v2.16b, {v2.16b}, v6.16b
    tbl          v3.16b, {v3.16b}, v6.16b
    // 6: store r
    ldr          q7, [sp, #16]                              // reload
    str          q7, [x0]
    // 5: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    sub          v1.2d, v4.2d, v1.2d
    uzp1         v4.4s, v31.4s, v1.4s
    uzp2         v1.4s, v31.4s, v1.4s
    and          v7.16b, v4.16b, v13.16b
    and          v16.16b, v1.16b, v9.16b
    ushr         v4.4s, v4.4s, #25
    shl          v16.4s, v16.4s, #7
    sshr         v1.4s, v1.4s, #19
    orr          v4.16b, v4.16b, v16.16b
    add          v5.4s, v5.4s, v7.4s
    add          v0.4s, v0.4s, v4.4s
    add          v1.4s, v27.4s, v1.4s
    tbl          v0.16b, {v0.16b}, v6.16b
    tbl          v1.16b, {v1.16b}, v6.16b
    tbl          v4.16b, {v5.16b}, v6.16b
    // 6: store r
    str          q0, [x0, #16]
    ldr          q0, [sp]                                   // reload
    str          q0, [x0, #32]
    str          q1, [x0, #48]
    ldr          q0, [sp, #192]                             // reload
    str          q0, [x0, #64]
    str          q2, [x0, #80]
    ldr          q0, [sp, #176]                             // reload
    str          q0, [x0, #96]
    str          q3, [x0, #112]
    ldr          q0, [sp, #160]                             // reload
    str          q0, [x0, #128]
    str          q4, [x0, #144]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #304
    .seh_stackalloc 304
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
    add          sp, sp, #304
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
    .type gharial_armv8_snowshoe_lanes_add_entry, %function
    .size gharial_armv8_snowshoe_lanes_add_entry, . - gharial_armv8_snowshoe_lanes_add_entry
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
.Larmv8_snowshoe_lanes_add_entry_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c1:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c2:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c4:
    .quad 0xffffffffffffffff, 0x0000000100000001
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c5:
    .quad 0x0000000100000001, 0x0000000100000001
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c3:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c14:
    .quad 0x8f8f8f8f8f8f8f8f, 0x8f8f8f8f8f8f8f8f
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c8:
    .quad 0x0808080808080808, 0x0808080808080808
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c7:
    .quad 0x0706050403020100, 0x0f0e0d0c0b0a0908
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c9:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c10:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c11:
    .quad 0x0007ffff0007ffff, 0x0007ffff0007ffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c12:
    .quad 0x0003ffff0003ffff, 0x0003ffff0003ffff
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c15:
    .quad 0x0b0a090803020100, 0x0f0e0d0c07060504
    .balign 16
.Larmv8_snowshoe_lanes_add_entry_c13:
    .quad 0x0000000100000001, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
