// SPDX-License-Identifier: 0BSD
//
// r = 64 digits 4p + q, where the p are those of k0 to the base 4, and the q those of k1.
//
// void gharial_armv8_snowshoe_digits(odd_digits r, const snowshoe_halves k);
//
// typedef uint8_t odd_digits[64];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     247 instructions (8 mul), no vector registers, no stack, 48 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_digits _gharial_armv8_snowshoe_digits
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_digits; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_digits:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_digits_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_digits_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_digits_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_digits_c0
.endif
    // 1: a 128th sign: 2^126 = 2^127 - 2^126
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    and          x12, x9, #0x7fffffffffffffff
    and          x9, x9, #0x4000000000000000
    eor          x9, x12, x9, lsl #1
    eor          x9, x9, #0x4000000000000000
    and          x12, x11, #0x7fffffffffffffff
    and          x11, x11, #0x4000000000000000
    eor          x11, x12, x11, lsl #1
    eor          x11, x11, #0x4000000000000000
    // 2: put the bits of each byte side by side
    and          x12, x8, #255
    and          x13, x8, #65280
    eor          x12, x12, x13, lsl #24
    ldr          x13, [x17]
    and          x14, x12, x13
    ldr          x15, [x17, #8]
    and          x12, x12, x15
    eor          x12, x14, x12, lsl #12
    ldr          x14, [x17, #16]
    and          x16, x12, x14
    ldr          x7, [x17, #24]
    and          x12, x12, x7
    eor          x12, x16, x12, lsl #6
    and          x16, x10, #255
    and          x6, x10, #65280
    eor          x16, x16, x6, lsl #24
    and          x6, x16, x13
    and          x16, x16, x15
    eor          x16, x6, x16, lsl #12
    and          x6, x16, x14
    and          x16, x16, x7
    eor          x16, x6, x16, lsl #6
    eor          x12, x16, x12, lsl #2
    // 3: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x16, x12, #3
    ldr          x6, [x17, #32]
    and          x16, x16, x6
    eor          x16, x16, x6
    lsl          x12, x12, #1
    ldr          x5, [x17, #40]
    and          x12, x12, x5
    mov          x4, #15
    mul          x16, x16, x4
    eor          x12, x12, x16
    // 4: store r
    str          x12, [x0]
    // 5: so many bits of an integer
    lsr          x12, x8, #16
    // 6: so many bits of an integer
    lsr          x16, x10, #16
    // 7: put the bits of each byte side by side
    and          x3, x12, #255
    and          x12, x12, #65280
    eor          x12, x3, x12, lsl #24
    and          x3, x12, x13
    and          x12, x12, x15
    eor          x12, x3, x12, lsl #12
    and          x3, x12, x14
    and          x12, x12, x7
    eor          x12, x3, x12, lsl #6
    and          x3, x16, #255
    and          x16, x16, #65280
    eor          x16, x3, x16, lsl #24
    and          x3, x16, x13
    and          x16, x16, x15
    eor          x16, x3, x16, lsl #12
    and          x3, x16, x14
    and          x16, x16, x7
    eor          x16, x3, x16, lsl #6
    eor          x12, x16, x12, lsl #2
    // 8: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x16, x12, #3
    and          x16, x16, x6
    eor          x16, x16, x6
    lsl          x12, x12, #1
    and          x12, x12, x5
    mul          x16, x16, x4
    eor          x12, x12, x16
    str          x12, [x0, #8]                              // 4
    // 9: so many bits of an integer
    lsr          x12, x8, #32
    // 10: so many bits of an integer
    lsr          x16, x10, #32
    // 11: put the bits of each byte side by side
    and          x3, x12, #255
    and          x12, x12, #65280
    eor          x12, x3, x12, lsl #24
    and          x3, x12, x13
    and          x12, x12, x15
    eor          x12, x3, x12, lsl #12
    and          x3, x12, x14
    and          x12, x12, x7
    eor          x12, x3, x12, lsl #6
    and          x3, x16, #255
    and          x16, x16, #65280
    eor          x16, x3, x16, lsl #24
    and          x3, x16, x13
    and          x16, x16, x15
    eor          x16, x3, x16, lsl #12
    and          x3, x16, x14
    and          x16, x16, x7
    eor          x16, x3, x16, lsl #6
    eor          x12, x16, x12, lsl #2
    // 12: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x16, x12, #3
    and          x16, x16, x6
    eor          x16, x16, x6
    lsl          x12, x12, #1
    and          x12, x12, x5
    mul          x16, x16, x4
    eor          x12, x12, x16
    str          x12, [x0, #16]                             // 4
    // 13: so many bits of an integer
    lsr          x8, x8, #48
    // 14: so many bits of an integer
    lsr          x10, x10, #48
    // 15: put the bits of each byte side by side
    and          x12, x8, #255
    and          x8, x8, #65280
    eor          x8, x12, x8, lsl #24
    and          x12, x8, x13
    and          x8, x8, x15
    eor          x8, x12, x8, lsl #12
    and          x12, x8, x14
    and          x8, x8, x7
    eor          x8, x12, x8, lsl #6
    and          x12, x10, #255
    and          x10, x10, #65280
    eor          x10, x12, x10, lsl #24
    and          x12, x10, x13
    and          x10, x10, x15
    eor          x10, x12, x10, lsl #12
    and          x12, x10, x14
    and          x10, x10, x7
    eor          x10, x12, x10, lsl #6
    eor          x8, x10, x8, lsl #2
    // 16: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x10, x8, #3
    and          x10, x10, x6
    eor          x10, x10, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x10, x10, x4
    eor          x8, x8, x10
    str          x8, [x0, #24]                              // 4
    // 17: put the bits of each byte side by side
    and          x8, x9, #255
    and          x10, x9, #65280
    eor          x8, x8, x10, lsl #24
    and          x10, x8, x13
    and          x8, x8, x15
    eor          x8, x10, x8, lsl #12
    and          x10, x8, x14
    and          x8, x8, x7
    eor          x8, x10, x8, lsl #6
    and          x10, x11, #255
    and          x12, x11, #65280
    eor          x10, x10, x12, lsl #24
    and          x12, x10, x13
    and          x10, x10, x15
    eor          x10, x12, x10, lsl #12
    and          x12, x10, x14
    and          x10, x10, x7
    eor          x10, x12, x10, lsl #6
    eor          x8, x10, x8, lsl #2
    // 18: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x10, x8, #3
    and          x10, x10, x6
    eor          x10, x10, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x10, x10, x4
    eor          x8, x8, x10
    str          x8, [x0, #32]                              // 4
    // 19: so many bits of an integer
    lsr          x8, x9, #16
    // 20: so many bits of an integer
    lsr          x10, x11, #16
    // 21: put the bits of each byte side by side
    and          x12, x8, #255
    and          x8, x8, #65280
    eor          x8, x12, x8, lsl #24
    and          x12, x8, x13
    and          x8, x8, x15
    eor          x8, x12, x8, lsl #12
    and          x12, x8, x14
    and          x8, x8, x7
    eor          x8, x12, x8, lsl #6
    and          x12, x10, #255
    and          x10, x10, #65280
    eor          x10, x12, x10, lsl #24
    and          x12, x10, x13
    and          x10, x10, x15
    eor          x10, x12, x10, lsl #12
    and          x12, x10, x14
    and          x10, x10, x7
    eor          x10, x12, x10, lsl #6
    eor          x8, x10, x8, lsl #2
    // 22: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x10, x8, #3
    and          x10, x10, x6
    eor          x10, x10, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x10, x10, x4
    eor          x8, x8, x10
    str          x8, [x0, #40]                              // 4
    // 23: so many bits of an integer
    lsr          x8, x9, #32
    // 24: so many bits of an integer
    lsr          x10, x11, #32
    // 25: put the bits of each byte side by side
    and          x12, x8, #255
    and          x8, x8, #65280
    eor          x8, x12, x8, lsl #24
    and          x12, x8, x13
    and          x8, x8, x15
    eor          x8, x12, x8, lsl #12
    and          x12, x8, x14
    and          x8, x8, x7
    eor          x8, x12, x8, lsl #6
    and          x12, x10, #255
    and          x10, x10, #65280
    eor          x10, x12, x10, lsl #24
    and          x12, x10, x13
    and          x10, x10, x15
    eor          x10, x12, x10, lsl #12
    and          x12, x10, x14
    and          x10, x10, x7
    eor          x10, x12, x10, lsl #6
    eor          x8, x10, x8, lsl #2
    // 26: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x10, x8, #3
    and          x10, x10, x6
    eor          x10, x10, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x10, x10, x4
    eor          x8, x8, x10
    str          x8, [x0, #48]                              // 4
    // 27: so many bits of an integer
    lsr          x8, x9, #48
    // 28: so many bits of an integer
    lsr          x9, x11, #48
    // 29: put the bits of each byte side by side
    and          x10, x8, #255
    and          x8, x8, #65280
    eor          x8, x10, x8, lsl #24
    and          x10, x8, x13
    and          x8, x8, x15
    eor          x8, x10, x8, lsl #12
    and          x10, x8, x14
    and          x8, x8, x7
    eor          x8, x10, x8, lsl #6
    and          x10, x9, #255
    and          x9, x9, #65280
    eor          x9, x10, x9, lsl #24
    and          x10, x9, x13
    and          x9, x9, x15
    eor          x9, x10, x9, lsl #12
    and          x10, x9, x14
    and          x9, x9, x7
    eor          x9, x10, x9, lsl #6
    eor          x8, x9, x8, lsl #2
    // 30: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    and          x9, x9, x6
    eor          x9, x9, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #56]                              // 4
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_digits, %function
    .size gharial_armv8_snowshoe_digits, . - gharial_armv8_snowshoe_digits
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
    .balign 8
.Larmv8_snowshoe_digits_c0:
    .quad 0x0000000f0000000f
    .balign 8
.Larmv8_snowshoe_digits_c1:
    .quad 0x000000f0000000f0
    .balign 8
.Larmv8_snowshoe_digits_c2:
    .quad 0x0003000300030003
    .balign 8
.Larmv8_snowshoe_digits_c3:
    .quad 0x000c000c000c000c
    .balign 8
.Larmv8_snowshoe_digits_c4:
    .quad 0x0101010101010101
    .balign 8
.Larmv8_snowshoe_digits_c5:
    .quad 0x0e0e0e0e0e0e0e0e
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
