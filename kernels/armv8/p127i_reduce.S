// SPDX-License-Identifier: 0BSD
//
// r = a in GF(p)[i].
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_p127i_reduce(gaussian r, const gaussian a);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     18 instructions, no vector registers, no stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p127i_reduce _gharial_armv8_p127i_reduce
#endif

    .text
    .balign 64
    .globl gharial_armv8_p127i_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p127i_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p127i_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p127i_reduce; .scl 2; .type 32; .endef
.endif
gharial_armv8_p127i_reduce:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = reduced(a)
    ldr          x8, [x1]
    adds         x9, x8, #1
    ldr          x9, [x1, #8]
    adc          x10, x9, xzr
    adds         x10, x10, x10
    csel         x8, xzr, x8, cs
    csel         x9, xzr, x9, cs
    ldr          x10, [x1, #16]
    adds         x11, x10, #1
    ldr          x11, [x1, #24]
    // 2: store r
    str          x9, [x0, #8]
    str          x8, [x0]
    adc          x8, x11, xzr                               // 1
    adds         x8, x8, x8                                 // 1
    csel         x8, xzr, x10, cs                           // 1
    str          x8, [x0, #16]
    csel         x8, xzr, x11, cs                           // 1
    str          x8, [x0, #24]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p127i_reduce, %function
    .size gharial_armv8_p127i_reduce, . - gharial_armv8_p127i_reduce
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
