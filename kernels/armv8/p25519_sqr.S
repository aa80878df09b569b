// SPDX-License-Identifier: 0BSD
//
// r = a^2 modulo 2^255 - 19.
//
// void gharial_armv8_p25519_sqr(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     74 instructions (15 mul) (14 umulh), no vector registers, no stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p25519_sqr _gharial_armv8_p25519_sqr
#define gharial_inner_armv8_p25519_sqr _gharial_inner_armv8_p25519_sqr
#endif

    .text
    .balign 64
    .globl gharial_armv8_p25519_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_p25519_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_p25519_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_p25519_sqr
.endif
gharial_inner_armv8_p25519_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p25519_sqr; .scl 2; .type 32; .endef
.endif
gharial_armv8_p25519_sqr:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a^2
    ldr          x8, [x1]
    ldr          x9, [x1, #24]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x1, #16]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x1, #8]
    mul          x16, x15, x9
    umulh        x7, x15, x9
    adds         x10, x10, x14
    adcs         x11, x11, x16
    adc          x14, x7, xzr
    mul          x16, x8, x15
    umulh        x7, x8, x15
    mul          x6, x15, x12
    umulh        x5, x15, x12
    mul          x4, x12, x9
    umulh        x3, x12, x9
    adds         x13, x13, x7
    adcs         x10, x10, x6
    adcs         x11, x11, x5
    adcs         x14, x14, x4
    adc          x7, x3, xzr
    mul          x6, x8, x8
    umulh        x8, x8, x8
    mul          x5, x15, x15
    umulh        x15, x15, x15
    mul          x4, x12, x12
    umulh        x12, x12, x12
    mul          x3, x9, x9
    umulh        x9, x9, x9
    adds         x8, x16, x8
    adcs         x5, x13, x5
    adcs         x15, x10, x15
    adcs         x4, x11, x4
    adcs         x12, x14, x12
    adcs         x3, x7, x3
    adc          x9, x9, xzr
    adds         x8, x8, x16
    adcs         x13, x5, x13
    adcs         x10, x15, x10
    adcs         x11, x4, x11
    adcs         x12, x12, x14
    adcs         x14, x3, x7
    adc          x9, x9, xzr
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          x15, #38
    mul          x16, x15, x9
    umulh        x9, x15, x9
    adds         x10, x10, x16
    adc          x9, x9, xzr
    adds         x16, x10, x10
    and          x10, x10, #0x7fffffffffffffff
    adc          x9, x9, x9
    mov          x16, #19
    mul          x9, x9, x16
    mul          x16, x15, x11
    umulh        x11, x15, x11
    mul          x7, x15, x12
    umulh        x12, x15, x12
    mul          x5, x15, x14
    umulh        x14, x15, x14
    adds         x15, x6, x16
    adcs         x8, x8, x11
    adcs         x11, x13, x5
    adc          x10, x10, x14
    adds         x9, x15, x9
    // 3: store r
    str          x9, [x0]
    adcs         x8, x8, x7                                 // 2
    str          x8, [x0, #8]
    adcs         x8, x11, x12                               // 2
    str          x8, [x0, #16]
    adc          x8, x10, xzr                               // 2
    str          x8, [x0, #24]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p25519_sqr, %function
    .size gharial_armv8_p25519_sqr, . - gharial_armv8_p25519_sqr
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
