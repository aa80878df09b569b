// SPDX-License-Identifier: 0BSD
//
// r[0] = the point with that X, Y, Z and T.
//
// void gharial_armv8_snowshoe_lanes_leave(edwards_point r[], const gaussian_lanes p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t gaussian_lanes[160];
//     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
//     
//     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
//     2^13
//     in size.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r overlaps no operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    NEON
// Cost     135 instructions, 17 vector registers, no stack, 64 bytes of constants
//
// Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_lanes_leave _gharial_armv8_snowshoe_lanes_leave
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_lanes_leave
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_lanes_leave
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_lanes_leave
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_lanes_leave; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_lanes_leave:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_lanes_leave_c2@PAGE
    add          x17, x17, .Larmv8_snowshoe_lanes_leave_c2@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_lanes_leave_c2
    add          x17, x17, :lo12:.Larmv8_snowshoe_lanes_leave_c2
.endif
    // 1: carry and join the limbs, and store four elements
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
    zip1         v18.2d, v0.2d, v1.2d
    zip1         v19.2d, v2.2d, v3.2d
    zip1         v20.2d, v4.2d, v5.2d
    zip1         v21.2d, v6.2d, v7.2d
    zip1         v22.2d, v16.2d, v17.2d
    ldr          q23, [x17]
    tbl          v1.16b, {v1.16b}, v23.16b
    tbl          v3.16b, {v3.16b}, v23.16b
    tbl          v5.16b, {v5.16b}, v23.16b
    tbl          v7.16b, {v7.16b}, v23.16b
    ldr          q24, [x17, #16]
    tbx          v1.16b, {v0.16b}, v24.16b
    tbx          v3.16b, {v2.16b}, v24.16b
    tbx          v5.16b, {v4.16b}, v24.16b
    tbx          v7.16b, {v6.16b}, v24.16b
    tbl          v0.16b, {v17.16b}, v23.16b
    sshr         v2.4s, v18.4s, #26
    ldr          q4, [x17, #32]
    and          v6.16b, v18.16b, v4.16b
    add          v2.4s, v19.4s, v2.4s
    tbx          v0.16b, {v16.16b}, v24.16b
    sshr         v16.4s, v2.4s, #25
    ldr          q17, [x17, #48]
    and          v2.16b, v2.16b, v17.16b
    add          v16.4s, v20.4s, v16.4s
    and          v18.16b, v16.16b, v4.16b
    sshr         v16.4s, v16.4s, #26
    add          v16.4s, v21.4s, v16.4s
    and          v19.16b, v16.16b, v17.16b
    sshr         v16.4s, v16.4s, #25
    add          v16.4s, v22.4s, v16.4s
    and          v20.16b, v16.16b, v17.16b
    sshr         v16.4s, v16.4s, #25
    add          v6.4s, v6.4s, v16.4s
    and          v16.16b, v6.16b, v4.16b
    sshr         v6.4s, v6.4s, #26
    add          v2.4s, v2.4s, v6.4s
    and          v6.16b, v2.16b, v17.16b
    sshr         v2.4s, v2.4s, #25
    shl          v21.4s, v6.4s, #26
    add          v2.4s, v18.4s, v2.4s
    ushr         v6.4s, v6.4s, #6
    and          v18.16b, v2.16b, v4.16b
    and          v22.16b, v1.16b, v4.16b
    sshr         v2.4s, v2.4s, #26
    shl          v23.4s, v18.4s, #19
    add          v2.4s, v19.4s, v2.4s
    orr          v6.16b, v6.16b, v23.16b
    and          v19.16b, v2.16b, v17.16b
    sshr         v2.4s, v2.4s, #25
    ushr         v18.4s, v18.4s, #13
    add          v2.4s, v20.4s, v2.4s
    shl          v20.4s, v19.4s, #13
    and          v23.16b, v2.16b, v17.16b
    orr          v18.16b, v18.16b, v20.16b
    sshr         v2.4s, v2.4s, #25
    ushr         v19.4s, v19.4s, #19
    add          v2.4s, v16.4s, v2.4s
    shl          v16.4s, v23.4s, #6
    orr          v2.16b, v2.16b, v21.16b
    orr          v16.16b, v19.16b, v16.16b
    sshr         v1.4s, v1.4s, #26
    zip1         v19.4s, v2.4s, v6.4s
    zip1         v20.4s, v18.4s, v16.4s
    zip2         v2.4s, v2.4s, v6.4s
    zip2         v6.4s, v18.4s, v16.4s
    add          v1.4s, v3.4s, v1.4s
    zip1         v3.2d, v19.2d, v20.2d
    zip2         v16.2d, v19.2d, v20.2d
    zip1         v18.2d, v2.2d, v6.2d
    zip2         v2.2d, v2.2d, v6.2d
    str          q3, [x0]
    sshr         v3.4s, v1.4s, #25
    and          v1.16b, v1.16b, v17.16b
    add          v3.4s, v5.4s, v3.4s
    str          q16, [x0, #16]
    sshr         v5.4s, v3.4s, #26
    and          v3.16b, v3.16b, v4.16b
    add          v5.4s, v7.4s, v5.4s
    str          q18, [x0, #32]
    sshr         v6.4s, v5.4s, #25
    and          v5.16b, v5.16b, v17.16b
    add          v0.4s, v0.4s, v6.4s
    str          q2, [x0, #48]
    sshr         v2.4s, v0.4s, #25
    and          v0.16b, v0.16b, v17.16b
    add          v2.4s, v22.4s, v2.4s
    and          v6.16b, v2.16b, v4.16b
    sshr         v2.4s, v2.4s, #26
    add          v1.4s, v1.4s, v2.4s
    and          v2.16b, v1.16b, v17.16b
    sshr         v1.4s, v1.4s, #25
    shl          v7.4s, v2.4s, #26
    add          v1.4s, v3.4s, v1.4s
    ushr         v2.4s, v2.4s, #6
    and          v3.16b, v1.16b, v4.16b
    sshr         v1.4s, v1.4s, #26
    shl          v4.4s, v3.4s, #19
    add          v1.4s, v5.4s, v1.4s
    orr          v2.16b, v2.16b, v4.16b
    and          v4.16b, v1.16b, v17.16b
    sshr         v1.4s, v1.4s, #25
    ushr         v3.4s, v3.4s, #13
    add          v0.4s, v0.4s, v1.4s
    shl          v1.4s, v4.4s, #13
    and          v5.16b, v0.16b, v17.16b
    orr          v1.16b, v3.16b, v1.16b
    sshr         v0.4s, v0.4s, #25
    ushr         v3.4s, v4.4s, #19
    add          v0.4s, v6.4s, v0.4s
    shl          v4.4s, v5.4s, #6
    orr          v0.16b, v0.16b, v7.16b
    orr          v3.16b, v3.16b, v4.16b
    zip1         v4.4s, v0.4s, v2.4s
    zip1         v5.4s, v1.4s, v3.4s
    zip2         v0.4s, v0.4s, v2.4s
    zip2         v1.4s, v1.4s, v3.4s
    zip1         v2.2d, v4.2d, v5.2d
    zip2         v3.2d, v4.2d, v5.2d
    zip1         v4.2d, v0.2d, v1.2d
    zip2         v0.2d, v0.2d, v1.2d
    str          q2, [x0, #64]
    str          q3, [x0, #80]
    str          q4, [x0, #96]
    str          q0, [x0, #112]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_lanes_leave, %function
    .size gharial_armv8_snowshoe_lanes_leave, . - gharial_armv8_snowshoe_lanes_leave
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
.Larmv8_snowshoe_lanes_leave_c2:
    .quad 0x0706050403020100, 0xffffffffffffffff
    .balign 16
.Larmv8_snowshoe_lanes_leave_c3:
    .quad 0xffffffffffffffff, 0x0f0e0d0c0b0a0908
    .balign 16
.Larmv8_snowshoe_lanes_leave_c0:
    .quad 0x03ffffff03ffffff, 0x03ffffff03ffffff
    .balign 16
.Larmv8_snowshoe_lanes_leave_c1:
    .quad 0x01ffffff01ffffff, 0x01ffffff01ffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
