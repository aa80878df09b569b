// SPDX-License-Identifier: 0BSD
//
// r = a + b modulo 2^251 - 9.
//
// void gharial_armv8_p1174_add(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a sum that carries twice is too small to carry again
// Cost     24 instructions, no vector registers, no stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p1174_add _gharial_armv8_p1174_add
#endif

    .text
    .balign 64
    .globl gharial_armv8_p1174_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p1174_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p1174_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p1174_add; .scl 2; .type 32; .endef
.endif
gharial_armv8_p1174_add:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a + b
    ldr          x8, [x1]
    ldr          x9, [x2]
    adds         x8, x8, x9
    ldr          x9, [x1, #8]
    ldr          x10, [x2, #8]
    adcs         x9, x9, x10
    ldr          x10, [x1, #16]
    ldr          x11, [x2, #16]
    adcs         x10, x10, x11
    ldr          x11, [x1, #24]
    ldr          x12, [x2, #24]
    adcs         x11, x11, x12
    mov          x12, #288
    csel         x13, x12, xzr, cs
    adds         x8, x8, x13
    adcs         x9, x9, xzr
    // 2: store r
    str          x9, [x0, #8]
    adcs         x9, x10, xzr                               // 1
    str          x9, [x0, #16]
    adcs         x9, x11, xzr                               // 1
    str          x9, [x0, #24]
    csel         x9, x12, xzr, cs                           // 1
    add          x8, x8, x9                                 // 1
    str          x8, [x0]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p1174_add, %function
    .size gharial_armv8_p1174_add, . - gharial_armv8_p1174_add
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
