// SPDX-License-Identifier: 0BSD
//
// r = a^2 in GF(p)[i].
//
// void gharial_armv8_p127i_sqr(gaussian r, const gaussian a);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a - b + p is not negative
//          x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     72 instructions (8 mul) (8 umulh), no vector registers, no stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p127i_sqr _gharial_armv8_p127i_sqr
#endif

    .text
    .balign 64
    .globl gharial_armv8_p127i_sqr
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p127i_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p127i_sqr
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p127i_sqr; .scl 2; .type 32; .endef
.endif
gharial_armv8_p127i_sqr:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a^2
    ldr          x8, [x1]
    ldr          x9, [x1, #16]
    adds         x10, x8, x9
    ldr          x11, [x1, #8]
    ldr          x12, [x1, #24]
    adc          x13, x11, x12
    subs         x14, x8, x9
    sbc          x15, x11, x12
    adds         x16, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    sbc          x16, xzr, xzr
    adds         x16, x16, x16
    sbcs         x14, x14, xzr
    sbc          x15, x15, xzr
    mul          x16, x10, x14
    umulh        x7, x10, x14
    mul          x6, x10, x15
    umulh        x10, x10, x15
    mul          x5, x13, x14
    umulh        x14, x13, x14
    mul          x4, x13, x15
    umulh        x13, x13, x15
    adds         x15, x6, x5
    adcs         x10, x10, x14
    adc          x14, xzr, xzr
    adds         x15, x7, x15
    adcs         x10, x4, x10
    adc          x13, x13, x14
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x14, x15, x15
    and          x14, x15, #0x7fffffffffffffff
    adcs         x10, x10, x10
    adc          x13, x13, x13
    adds         x15, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x10, x16, x10
    adc          x13, x14, x13
    adds         x14, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x10, x10, xzr
    // 3: store r
    str          x10, [x0]
    adc          x10, x13, xzr                              // 2
    str          x10, [x0, #8]
    // 1: r = a^2
    adds         x8, x8, x8
    adc          x10, x11, x11
    mul          x11, x8, x9
    umulh        x13, x8, x9
    mul          x14, x8, x12
    umulh        x8, x8, x12
    mul          x15, x10, x9
    umulh        x9, x10, x9
    mul          x16, x10, x12
    umulh        x10, x10, x12
    adds         x12, x14, x15
    adcs         x8, x8, x9
    adc          x9, xzr, xzr
    adds         x12, x13, x12
    adcs         x8, x16, x8
    adc          x9, x10, x9
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x10, x12, x12
    and          x10, x12, #0x7fffffffffffffff
    adcs         x8, x8, x8
    adc          x9, x9, x9
    adds         x12, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x11, x8
    adc          x9, x10, x9
    adds         x10, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x8, xzr
    str          x8, [x0, #16]                              // 3
    adc          x8, x9, xzr
    str          x8, [x0, #24]                              // 3
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p127i_sqr, %function
    .size gharial_armv8_p127i_sqr, . - gharial_armv8_p127i_sqr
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
