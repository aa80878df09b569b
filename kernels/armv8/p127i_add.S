// SPDX-License-Identifier: 0BSD
//
// r = a + b in GF(p)[i].
//
// void gharial_armv8_p127i_add(gaussian r, const gaussian a, const gaussian b);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     24 instructions, no vector registers, no stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p127i_add _gharial_armv8_p127i_add
#endif

    .text
    .balign 64
    .globl gharial_armv8_p127i_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p127i_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p127i_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p127i_add; .scl 2; .type 32; .endef
.endif
gharial_armv8_p127i_add:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a + b
    ldr          x8, [x1]
    ldr          x9, [x2]
    adds         x8, x8, x9
    ldr          x9, [x1, #8]
    ldr          x10, [x2, #8]
    adc          x9, x9, x10
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x10, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x8, xzr
    adc          x9, x9, xzr
    // 1: r = a + b
    ldr          x10, [x1, #16]
    ldr          x11, [x2, #16]
    adds         x10, x10, x11
    ldr          x11, [x1, #24]
    ldr          x12, [x2, #24]
    // 3: store r
    str          x9, [x0, #8]
    str          x8, [x0]
    adc          x8, x11, x12                               // 1
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x9, x8, x8
    and          x8, x8, #0x7fffffffffffffff
    adcs         x9, x10, xzr
    str          x9, [x0, #16]                              // 3
    adc          x8, x8, xzr
    str          x8, [x0, #24]                              // 3
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p127i_add, %function
    .size gharial_armv8_p127i_add, . - gharial_armv8_p127i_add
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
