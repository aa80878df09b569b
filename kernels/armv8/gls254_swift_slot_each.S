// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_slot of item i of each operand.
//
// gls254_swift_slot(r, p, candidate, inverse, count):
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_armv8_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
//     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = candidate, x3 = inverse, x4 = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     232 instructions (5 pmull) (4 pmull2) with loops counted once, 32 vector registers, 96
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_swift_slot_each _gharial_armv8_gls254_swift_slot_each
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_swift_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_swift_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_swift_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_swift_slot_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_swift_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_swift_slot_each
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
    sub          sp, sp, #32
    .seh_stackalloc 32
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
    sub          sp, sp, #32
    .cfi_def_cfa_offset 96
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_swift_slot_each_c0@PAGE
    add          x17, x17, .Larmv8_gls254_swift_slot_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_swift_slot_each_c0
    add          x17, x17, :lo12:.Larmv8_gls254_swift_slot_each_c0
.endif
1:
    // 1: clear the spare bit on top of each half
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #64]
    ldr          q3, [x1, #80]
    ldr          q4, [x2]
    ldr          q5, [x2, #16]
    ldr          q6, [x3]
    ldr          q7, [x3, #16]
    ldr          q16, [x17]
    and          v17.16b, v4.16b, v16.16b
    and          v5.16b, v5.16b, v16.16b
    // 2: over_t_plus_1 = t*inverse
    eor          v16.16b, v17.16b, v5.16b
    eor          v18.16b, v6.16b, v7.16b
    zip1         v19.2d, v17.2d, v5.2d
    zip2         v20.2d, v17.2d, v5.2d
    zip1         v21.2d, v6.2d, v7.2d
    zip2         v22.2d, v6.2d, v7.2d
    pmull        v23.1q, v17.1d, v6.1d
    pmull        v24.1q, v5.1d, v7.1d
    pmull        v25.1q, v16.1d, v18.1d
    pmull2       v6.1q, v17.2d, v6.2d
    pmull2       v7.1q, v5.2d, v7.2d
    pmull2       v16.1q, v16.2d, v18.2d
    eor          v18.16b, v19.16b, v20.16b
    eor          v26.16b, v21.16b, v22.16b
    eor          v24.16b, v23.16b, v24.16b
    eor          v23.16b, v23.16b, v25.16b
    eor          v7.16b, v6.16b, v7.16b
    eor          v6.16b, v6.16b, v16.16b
    ext          v16.16b, v18.16b, v18.16b, #8
    ext          v25.16b, v26.16b, v26.16b, #8
    pmull        v27.1q, v18.1d, v26.1d
    pmull2       v28.1q, v18.2d, v26.2d
    zip1         v29.2d, v24.2d, v23.2d
    zip2         v23.2d, v24.2d, v23.2d
    zip1         v24.2d, v7.2d, v6.2d
    zip2         v6.2d, v7.2d, v6.2d
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    sshr         v7.4s, v1.4s, #31
    // 2: over_t_plus_1 = t*inverse
    eor          v16.16b, v18.16b, v16.16b
    eor          v18.16b, v26.16b, v25.16b
    eor          v25.16b, v27.16b, v28.16b
    eor          v23.16b, v23.16b, v24.16b
    add          v6.2d, v6.2d, v6.2d
    pmull        v16.1q, v16.1d, v18.1d
    dup          v7.4s, v7.s[3]                             // 3
    eor          v16.16b, v27.16b, v16.16b
    eor          v6.16b, v29.16b, v6.16b
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    ldr          q18, [x17, #16]
    and          v7.16b, v7.16b, v18.16b
    eor          v7.16b, v1.16b, v7.16b
    ldr          q24, [x17, #32]
    and          v26.16b, v7.16b, v24.16b
    sshr         v27.4s, v0.4s, #31
    zip1         v28.2d, v25.2d, v16.2d                     // 2
    zip2         v16.2d, v25.2d, v16.2d                     // 2
    ldr          q25, [x17, #48]
    tbl          v7.16b, {v7.16b}, v25.16b
    dup          v27.4s, v27.s[3]
    eor          v23.16b, v23.16b, v16.16b                  // 2
    eor          v16.16b, v28.16b, v16.16b                  // 2
    eor          v6.16b, v6.16b, v16.16b                    // 2
    ldr          q16, [x17, #64]
    and          v28.16b, v7.16b, v16.16b
    and          v27.16b, v27.16b, v18.16b
    eor          v27.16b, v0.16b, v27.16b
    and          v30.16b, v27.16b, v24.16b
    // 2: over_t_plus_1 = t*inverse
    add          v31.2d, v23.2d, v23.2d
    ushr         v23.2d, v23.2d, #63
    eor          v29.16b, v29.16b, v31.16b
    eor          v6.16b, v6.16b, v23.16b
    // 4: over_t = over_t_plus_1 + inverse
    eor          v21.16b, v29.16b, v21.16b
    eor          v22.16b, v6.16b, v22.16b
    // 5: over_t1 = over_t + t + 1
    eor          v23.16b, v21.16b, v19.16b
    eor          v31.16b, v22.16b, v20.16b
    eor          v23.16b, v23.16b, v24.16b
    // 6: over_t2 = over_t_plus_1 + t
    eor          v19.16b, v29.16b, v19.16b
    eor          v20.16b, v6.16b, v20.16b
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    eor          v8.16b, v29.16b, v24.16b
    eor          v21.16b, v21.16b, v24.16b
    ushr         v7.2d, v7.2d, #4
    ldr          q9, [x17, #80]
    tbl          v28.16b, {v9.16b}, v28.16b
    zip1         v10.2d, v23.2d, v31.2d
    zip2         v11.2d, v23.2d, v31.2d
    tbl          v27.16b, {v27.16b}, v25.16b
    zip1         v12.2d, v19.2d, v20.2d
    zip2         v13.2d, v19.2d, v20.2d
    zip1         v14.2d, v8.2d, v6.2d
    zip2         v8.2d, v8.2d, v6.2d
    ushr         v15.2d, v27.2d, #4
    and          v7.16b, v7.16b, v16.16b
    and          v27.16b, v27.16b, v16.16b
    and          v15.16b, v15.16b, v16.16b
    str          q1, [sp]                                   // spill
    ldr          q1, [x17, #96]
    tbl          v7.16b, {v1.16b}, v7.16b
    tbl          v27.16b, {v9.16b}, v27.16b
    tbl          v15.16b, {v1.16b}, v15.16b
    orr          v7.16b, v28.16b, v7.16b
    orr          v27.16b, v27.16b, v15.16b
    sshr         v28.4s, v3.4s, #31
    ldr          q15, [x17, #112]
    str          q0, [sp, #16]                              // spill
    zip1         v0.2d, v15.2d, v7.2d
    dup          v28.4s, v28.s[3]
    eor          v0.16b, v7.16b, v0.16b
    eor          v0.16b, v0.16b, v26.16b
    and          v7.16b, v0.16b, v10.16b
    and          v26.16b, v0.16b, v12.16b
    and          v10.16b, v0.16b, v14.16b
    and          v28.16b, v28.16b, v18.16b
    eor          v3.16b, v3.16b, v28.16b
    and          v28.16b, v3.16b, v24.16b
    sshr         v12.4s, v2.4s, #31
    zip1         v14.2d, v15.2d, v27.2d
    tbl          v3.16b, {v3.16b}, v25.16b
    dup          v12.4s, v12.s[3]
    eor          v27.16b, v27.16b, v14.16b
    eor          v27.16b, v27.16b, v30.16b
    eor          v27.16b, v27.16b, v0.16b
    and          v30.16b, v27.16b, v11.16b
    eor          v7.16b, v7.16b, v30.16b
    and          v30.16b, v27.16b, v13.16b
    eor          v26.16b, v26.16b, v30.16b
    and          v30.16b, v27.16b, v8.16b
    eor          v30.16b, v10.16b, v30.16b
    and          v8.16b, v3.16b, v16.16b
    and          v18.16b, v12.16b, v18.16b
    eor          v2.16b, v2.16b, v18.16b
    and          v18.16b, v2.16b, v24.16b
    eor          v10.16b, v17.16b, v24.16b
    ushr         v3.2d, v3.2d, #4
    tbl          v8.16b, {v9.16b}, v8.16b
    zip1         v11.2d, v21.2d, v22.2d
    zip2         v21.2d, v21.2d, v22.2d
    tbl          v2.16b, {v2.16b}, v25.16b
    zip1         v22.2d, v29.2d, v6.2d
    zip2         v6.2d, v29.2d, v6.2d
    // 7: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v25.4s, v7.4s, v26.4s
    zip2         v7.4s, v7.4s, v26.4s
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    ushr         v26.2d, v2.2d, #4
    and          v3.16b, v3.16b, v16.16b
    and          v2.16b, v2.16b, v16.16b
    and          v16.16b, v26.16b, v16.16b
    and          v0.16b, v0.16b, v22.16b
    and          v6.16b, v27.16b, v6.16b
    eor          v0.16b, v0.16b, v6.16b
    eor          v6.16b, v25.16b, v7.16b                    // 7
    // 8: a mask from the spare bit on top of a half
    sshr         v4.4s, v4.4s, #31
    tbl          v3.16b, {v1.16b}, v3.16b                   // 3
    tbl          v2.16b, {v9.16b}, v2.16b                   // 3
    tbl          v7.16b, {v1.16b}, v16.16b                  // 3
    dup          v4.4s, v4.s[3]
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    orr          v3.16b, v8.16b, v3.16b
    orr          v2.16b, v2.16b, v7.16b
    zip1         v7.2d, v15.2d, v3.2d
    zip1         v16.2d, v15.2d, v2.2d
    eor          v3.16b, v3.16b, v7.16b
    eor          v3.16b, v3.16b, v28.16b
    and          v7.16b, v3.16b, v11.16b
    eor          v2.16b, v2.16b, v16.16b
    eor          v2.16b, v2.16b, v18.16b
    eor          v2.16b, v2.16b, v3.16b
    and          v16.16b, v2.16b, v21.16b
    eor          v7.16b, v7.16b, v16.16b
    eor          v7.16b, v30.16b, v7.16b
    eor          v7.16b, v7.16b, v24.16b
    and          v3.16b, v3.16b, v10.16b
    and          v2.16b, v2.16b, v5.16b
    eor          v2.16b, v3.16b, v2.16b
    eor          v0.16b, v0.16b, v2.16b
    eor          v0.16b, v0.16b, v24.16b
    // 7: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v2.4s, v7.4s, v0.4s
    zip2         v0.4s, v7.4s, v0.4s
    eor          v0.16b, v2.16b, v0.16b
    zip1         v2.2d, v6.2d, v0.2d
    zip2         v0.2d, v6.2d, v0.2d
    eor          v0.16b, v2.16b, v0.16b
    shl          v2.4s, v0.4s, #16
    // 9: a mask: whether an element lies in GF(4)
    orr          v3.16b, v17.16b, v5.16b
    eor          v0.16b, v0.16b, v2.16b                     // 7
    shl          v2.4s, v0.4s, #8                           // 7
    eor          v0.16b, v0.16b, v2.16b                     // 7
    ldr          q2, [x17, #128]
    and          v2.16b, v3.16b, v2.16b
    shl          v3.4s, v0.4s, #4                           // 7
    ldr          q5, [x17, #112]
    cmeq         v2.2d, v2.2d, v5.2d
    eor          v0.16b, v0.16b, v3.16b                     // 7
    shl          v3.4s, v0.4s, #2                           // 7
    ext          v5.16b, v2.16b, v2.16b, #8
    eor          v0.16b, v0.16b, v3.16b                     // 7
    and          v2.16b, v2.16b, v5.16b
    add          v3.4s, v0.4s, v0.4s                        // 7
    // 10: move to the next items
    add          x8, x0, #80
    eor          v0.16b, v0.16b, v3.16b                     // 7
    add          x1, x1, #96
    add          x2, x2, #32
    add          x3, x3, #32
    // 7: masks for j = 1, 2, 3: whether j gives the slot at this index
    sshr         v0.4s, v0.4s, #31
    dup          v3.4s, v0.s[0]
    dup          v5.4s, v0.s[1]
    dup          v6.4s, v0.s[2]
    dup          v0.4s, v0.s[3]
    and          v6.16b, v5.16b, v6.16b
    eor          v5.16b, v3.16b, v5.16b
    and          v0.16b, v5.16b, v0.16b
    bic          v5.16b, v3.16b, v4.16b
    eor          v3.16b, v4.16b, v3.16b
    bic          v4.16b, v6.16b, v3.16b
    eor          v3.16b, v3.16b, v6.16b
    bic          v0.16b, v0.16b, v3.16b
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    eor          v3.16b, v5.16b, v0.16b
    and          v5.16b, v23.16b, v3.16b
    and          v6.16b, v31.16b, v3.16b
    eor          v0.16b, v4.16b, v0.16b
    and          v7.16b, v19.16b, v0.16b
    and          v0.16b, v20.16b, v0.16b
    eor          v5.16b, v5.16b, v7.16b
    eor          v0.16b, v6.16b, v0.16b
    // 12: store r
    eor          v3.16b, v3.16b, v4.16b
    bic          v2.16b, v3.16b, v2.16b
    zip1         v3.2d, v5.2d, v0.2d
    zip2         v0.2d, v5.2d, v0.2d
    str          q2, [x0]
    ldr          q2, [sp, #16]                              // reload
    str          q2, [x0, #16]
    ldr          q2, [sp]                                   // reload
    str          q2, [x0, #32]
    str          q3, [x0, #48]
    str          q0, [x0, #64]
    mov          x0, x8
    sub          x4, x4, #1
    cbnz         x4, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #32
    .seh_stackalloc 32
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
    add          sp, sp, #32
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
    .type gharial_armv8_gls254_swift_slot_each, %function
    .size gharial_armv8_gls254_swift_slot_each, . - gharial_armv8_gls254_swift_slot_each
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
.Larmv8_gls254_swift_slot_each_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Larmv8_gls254_swift_slot_each_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_each_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_each_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Larmv8_gls254_swift_slot_each_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Larmv8_gls254_swift_slot_each_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Larmv8_gls254_swift_slot_each_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Larmv8_gls254_swift_slot_each_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_each_c8:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
