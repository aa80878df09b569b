// SPDX-License-Identifier: 0BSD
//
// r = 1 if a and b are the same 32 bytes, and otherwise 0.
//
// void gharial_armv8_integers_equal(verdict r, const integer_bytes a, const integer_bytes b);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     19 instructions, no vector registers, no stack, no constants
//
// Generated from generator/scalars/integer.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_integers_equal _gharial_armv8_integers_equal
#endif

    .text
    .balign 64
    .globl gharial_armv8_integers_equal
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_integers_equal
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_integers_equal
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_integers_equal; .scl 2; .type 32; .endef
.endif
gharial_armv8_integers_equal:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: load the words
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    // 2: load the words
    ldr          x12, [x2]
    ldr          x13, [x2, #8]
    ldr          x14, [x2, #16]
    ldr          x15, [x2, #24]
    // 3: the bits in which they differ
    eor          x8, x8, x12
    eor          x9, x9, x13
    eor          x10, x10, x14
    eor          x11, x11, x15
    // 4: 1 if there is none
    subs         x8, x8, #1
    sbcs         x8, x9, xzr
    sbcs         x8, x10, xzr
    sbcs         x8, x11, xzr
    mov          x8, #1
    csel         x8, x8, xzr, cc
    // 5: store r
    str          x8, [x0]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_integers_equal, %function
    .size gharial_armv8_integers_equal, . - gharial_armv8_integers_equal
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
