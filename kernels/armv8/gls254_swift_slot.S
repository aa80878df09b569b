// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_armv8_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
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
// Calling  AAPCS64: x0 = r, x1 = p, x2 = candidate, x3 = inverse, x4 = count; any alignment; r
//          overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     228 instructions (5 pmull) (4 pmull2) with loops counted once, 26 vector registers, 16
//          bytes of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_swift_slot _gharial_armv8_gls254_swift_slot
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_swift_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_swift_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_swift_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_swift_slot; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_swift_slot:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_swift_slot
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #16
    .seh_stackalloc 16
    stp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #16
    .cfi_def_cfa_offset 16
    stp          d8, d9, [sp, #0]
    .cfi_offset d8, -16
    .cfi_offset d9, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_swift_slot_c2@PAGE
    add          x17, x17, .Larmv8_gls254_swift_slot_c2@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_swift_slot_c2
    add          x17, x17, :lo12:.Larmv8_gls254_swift_slot_c2
.endif
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #64]
    ldr          q3, [x1, #80]
    sshr         v4.4s, v1.4s, #31
    sshr         v5.4s, v0.4s, #31
    sshr         v6.4s, v3.4s, #31
    dup          v4.4s, v4.s[3]
    dup          v5.4s, v5.s[3]
    dup          v6.4s, v6.s[3]
    ldr          q7, [x17]
    and          v4.16b, v4.16b, v7.16b
    eor          v4.16b, v1.16b, v4.16b
    ldr          q16, [x17, #16]
    and          v17.16b, v4.16b, v16.16b
    and          v5.16b, v5.16b, v7.16b
    eor          v5.16b, v0.16b, v5.16b
    and          v18.16b, v5.16b, v16.16b
    and          v6.16b, v6.16b, v7.16b
    eor          v3.16b, v3.16b, v6.16b
    and          v6.16b, v3.16b, v16.16b
    sshr         v19.4s, v2.4s, #31
    ldr          q20, [x17, #32]
    tbl          v4.16b, {v4.16b}, v20.16b
    tbl          v5.16b, {v5.16b}, v20.16b
    tbl          v3.16b, {v3.16b}, v20.16b
    dup          v19.4s, v19.s[3]
    ushr         v21.2d, v4.2d, #4
    ldr          q22, [x17, #48]
    and          v4.16b, v4.16b, v22.16b
    and          v21.16b, v21.16b, v22.16b
    and          v23.16b, v5.16b, v22.16b
    and          v24.16b, v3.16b, v22.16b
    and          v7.16b, v19.16b, v7.16b
    eor          v2.16b, v2.16b, v7.16b
    ushr         v5.2d, v5.2d, #4
    and          v7.16b, v2.16b, v16.16b
    and          v5.16b, v5.16b, v22.16b
    ushr         v3.2d, v3.2d, #4
    ldr          q16, [x17, #64]
    tbl          v4.16b, {v16.16b}, v4.16b
    ldr          q19, [x17, #80]
    tbl          v21.16b, {v19.16b}, v21.16b
    tbl          v23.16b, {v16.16b}, v23.16b
    tbl          v5.16b, {v19.16b}, v5.16b
    tbl          v24.16b, {v16.16b}, v24.16b
    tbl          v2.16b, {v2.16b}, v20.16b
    orr          v4.16b, v4.16b, v21.16b
    orr          v5.16b, v23.16b, v5.16b
    and          v3.16b, v3.16b, v22.16b
    and          v20.16b, v2.16b, v22.16b
    ushr         v2.2d, v2.2d, #4
    ldr          q21, [x17, #96]
    zip1         v23.2d, v21.2d, v4.2d
    zip1         v25.2d, v21.2d, v5.2d
    tbl          v3.16b, {v19.16b}, v3.16b
    tbl          v16.16b, {v16.16b}, v20.16b
    eor          v4.16b, v4.16b, v23.16b
    eor          v4.16b, v4.16b, v17.16b
    eor          v5.16b, v5.16b, v25.16b
    eor          v5.16b, v5.16b, v18.16b
    eor          v5.16b, v5.16b, v4.16b
    orr          v3.16b, v24.16b, v3.16b
    and          v2.16b, v2.16b, v22.16b
    zip1         v17.2d, v21.2d, v3.2d
    tbl          v2.16b, {v19.16b}, v2.16b
    eor          v3.16b, v3.16b, v17.16b
    eor          v3.16b, v3.16b, v6.16b
    orr          v2.16b, v16.16b, v2.16b
    zip1         v6.2d, v21.2d, v2.2d
    eor          v2.16b, v2.16b, v6.16b
    eor          v2.16b, v2.16b, v7.16b
    eor          v2.16b, v2.16b, v3.16b
1:
    // 2: clear the spare bit on top of each half
    ldr          q6, [x2]
    ldr          q7, [x2, #16]
    ldr          q16, [x3]
    ldr          q17, [x3, #16]
    ldr          q18, [x17, #112]
    and          v19.16b, v6.16b, v18.16b
    and          v7.16b, v7.16b, v18.16b
    // 3: over_t_plus_1 = t*inverse
    eor          v18.16b, v19.16b, v7.16b
    eor          v20.16b, v16.16b, v17.16b
    zip1         v21.2d, v19.2d, v7.2d
    zip2         v22.2d, v19.2d, v7.2d
    zip1         v23.2d, v16.2d, v17.2d
    zip2         v24.2d, v16.2d, v17.2d
    pmull        v25.1q, v19.1d, v16.1d
    pmull        v26.1q, v7.1d, v17.1d
    pmull        v27.1q, v18.1d, v20.1d
    pmull2       v16.1q, v19.2d, v16.2d
    pmull2       v17.1q, v7.2d, v17.2d
    pmull2       v18.1q, v18.2d, v20.2d
    eor          v20.16b, v21.16b, v22.16b
    eor          v28.16b, v23.16b, v24.16b
    eor          v26.16b, v25.16b, v26.16b
    eor          v25.16b, v25.16b, v27.16b
    eor          v17.16b, v16.16b, v17.16b
    eor          v16.16b, v16.16b, v18.16b
    ext          v18.16b, v20.16b, v20.16b, #8
    ext          v27.16b, v28.16b, v28.16b, #8
    pmull        v29.1q, v20.1d, v28.1d
    pmull2       v30.1q, v20.2d, v28.2d
    zip1         v31.2d, v26.2d, v25.2d
    zip2         v25.2d, v26.2d, v25.2d
    zip1         v26.2d, v17.2d, v16.2d
    zip2         v16.2d, v17.2d, v16.2d
    eor          v17.16b, v20.16b, v18.16b
    eor          v18.16b, v28.16b, v27.16b
    eor          v20.16b, v29.16b, v30.16b
    eor          v25.16b, v25.16b, v26.16b
    add          v16.2d, v16.2d, v16.2d
    pmull        v17.1q, v17.1d, v18.1d
    eor          v16.16b, v31.16b, v16.16b
    eor          v17.16b, v29.16b, v17.16b
    zip1         v18.2d, v20.2d, v17.2d
    zip2         v17.2d, v20.2d, v17.2d
    eor          v20.16b, v25.16b, v17.16b
    eor          v17.16b, v18.16b, v17.16b
    eor          v16.16b, v16.16b, v17.16b
    add          v17.2d, v20.2d, v20.2d
    ushr         v18.2d, v20.2d, #63
    eor          v17.16b, v31.16b, v17.16b
    eor          v16.16b, v16.16b, v18.16b
    // 4: over_t = over_t_plus_1 + inverse
    eor          v18.16b, v17.16b, v23.16b
    eor          v20.16b, v16.16b, v24.16b
    // 5: over_t1 = over_t + t + 1
    eor          v23.16b, v18.16b, v21.16b
    eor          v24.16b, v20.16b, v22.16b
    ldr          q25, [x17, #16]
    eor          v23.16b, v23.16b, v25.16b
    // 6: over_t2 = over_t_plus_1 + t
    eor          v21.16b, v17.16b, v21.16b
    eor          v22.16b, v16.16b, v22.16b
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    eor          v26.16b, v17.16b, v25.16b
    eor          v18.16b, v18.16b, v25.16b
    eor          v27.16b, v19.16b, v25.16b
    and          v27.16b, v3.16b, v27.16b
    and          v28.16b, v2.16b, v7.16b
    eor          v27.16b, v27.16b, v28.16b
    // 7: a mask from the spare bit on top of a half
    sshr         v6.4s, v6.4s, #31
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    zip1         v28.2d, v23.2d, v24.2d
    zip2         v29.2d, v23.2d, v24.2d
    zip1         v30.2d, v21.2d, v22.2d
    zip2         v31.2d, v21.2d, v22.2d
    zip1         v8.2d, v26.2d, v16.2d
    zip2         v26.2d, v26.2d, v16.2d
    zip1         v9.2d, v18.2d, v20.2d
    zip2         v18.2d, v18.2d, v20.2d
    zip1         v20.2d, v17.2d, v16.2d
    zip2         v16.2d, v17.2d, v16.2d
    dup          v6.4s, v6.s[3]                             // 7
    and          v17.16b, v4.16b, v28.16b
    and          v28.16b, v5.16b, v29.16b
    eor          v17.16b, v17.16b, v28.16b
    and          v28.16b, v4.16b, v30.16b
    and          v29.16b, v5.16b, v31.16b
    eor          v28.16b, v28.16b, v29.16b
    and          v29.16b, v4.16b, v8.16b
    and          v26.16b, v5.16b, v26.16b
    eor          v26.16b, v29.16b, v26.16b
    and          v29.16b, v3.16b, v9.16b
    and          v18.16b, v2.16b, v18.16b
    eor          v18.16b, v29.16b, v18.16b
    eor          v18.16b, v26.16b, v18.16b
    eor          v18.16b, v18.16b, v25.16b
    and          v20.16b, v4.16b, v20.16b
    and          v16.16b, v5.16b, v16.16b
    eor          v16.16b, v20.16b, v16.16b
    eor          v16.16b, v16.16b, v27.16b
    eor          v16.16b, v16.16b, v25.16b
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    zip1         v20.4s, v17.4s, v28.4s
    zip2         v17.4s, v17.4s, v28.4s
    zip1         v25.4s, v18.4s, v16.4s
    zip2         v16.4s, v18.4s, v16.4s
    eor          v17.16b, v20.16b, v17.16b
    eor          v16.16b, v25.16b, v16.16b
    zip1         v18.2d, v17.2d, v16.2d
    zip2         v16.2d, v17.2d, v16.2d
    eor          v16.16b, v18.16b, v16.16b
    shl          v17.4s, v16.4s, #16
    // 9: a mask: whether an element lies in GF(4)
    orr          v7.16b, v19.16b, v7.16b
    eor          v16.16b, v16.16b, v17.16b                  // 8
    shl          v17.4s, v16.4s, #8                         // 8
    eor          v16.16b, v16.16b, v17.16b                  // 8
    ldr          q17, [x17, #128]
    and          v7.16b, v7.16b, v17.16b
    shl          v17.4s, v16.4s, #4                         // 8
    ldr          q18, [x17, #96]
    cmeq         v7.2d, v7.2d, v18.2d
    eor          v16.16b, v16.16b, v17.16b                  // 8
    shl          v17.4s, v16.4s, #2                         // 8
    ext          v18.16b, v7.16b, v7.16b, #8
    eor          v16.16b, v16.16b, v17.16b                  // 8
    and          v7.16b, v7.16b, v18.16b
    add          v17.4s, v16.4s, v16.4s                     // 8
    // 10: move to the next items
    add          x8, x0, #80
    eor          v16.16b, v16.16b, v17.16b                  // 8
    add          x2, x2, #32
    add          x3, x3, #32
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    sshr         v16.4s, v16.4s, #31
    dup          v17.4s, v16.s[0]
    dup          v18.4s, v16.s[1]
    dup          v19.4s, v16.s[2]
    dup          v16.4s, v16.s[3]
    and          v19.16b, v18.16b, v19.16b
    eor          v18.16b, v17.16b, v18.16b
    and          v16.16b, v18.16b, v16.16b
    bic          v18.16b, v17.16b, v6.16b
    eor          v6.16b, v6.16b, v17.16b
    bic          v17.16b, v19.16b, v6.16b
    eor          v6.16b, v6.16b, v19.16b
    bic          v6.16b, v16.16b, v6.16b
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    eor          v16.16b, v18.16b, v6.16b
    and          v18.16b, v23.16b, v16.16b
    and          v19.16b, v24.16b, v16.16b
    eor          v6.16b, v17.16b, v6.16b
    and          v20.16b, v21.16b, v6.16b
    and          v6.16b, v22.16b, v6.16b
    eor          v18.16b, v18.16b, v20.16b
    eor          v6.16b, v19.16b, v6.16b
    // 12: store r
    eor          v16.16b, v16.16b, v17.16b
    bic          v7.16b, v16.16b, v7.16b
    zip1         v16.2d, v18.2d, v6.2d
    zip2         v6.2d, v18.2d, v6.2d
    str          q7, [x0]
    str          q0, [x0, #16]
    str          q1, [x0, #32]
    str          q16, [x0, #48]
    str          q6, [x0, #64]
    mov          x0, x8
    sub          x4, x4, #1
    cbnz         x4, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          d8, d9, [sp, #0]
    .seh_save_fregp d8, 0
    add          sp, sp, #16
    .seh_stackalloc 16
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          d8, d9, [sp, #0]
    .cfi_restore d8
    .cfi_restore d9
    add          sp, sp, #16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_swift_slot, %function
    .size gharial_armv8_gls254_swift_slot, . - gharial_armv8_gls254_swift_slot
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
.Larmv8_gls254_swift_slot_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Larmv8_gls254_swift_slot_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Larmv8_gls254_swift_slot_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Larmv8_gls254_swift_slot_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Larmv8_gls254_swift_slot_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_slot_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Larmv8_gls254_swift_slot_c8:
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
