// SPDX-License-Identifier: 0BSD
//
// r = k/2 + 1 in 63 digits to the base 16, and a 0, for k = sk & (2^251 - 4).
//
// void gharial_armv8_curve1174_digits(odd_digits r, const integer_bytes sk);
//
// typedef uint8_t odd_digits[64];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = sk; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     162 instructions (8 mul), no vector registers, no stack, 64 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve1174_digits _gharial_armv8_curve1174_digits
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve1174_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve1174_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve1174_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve1174_digits; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve1174_digits:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_curve1174_digits_c0@PAGE
    add          x17, x17, .Larmv8_curve1174_digits_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_curve1174_digits_c0
    add          x17, x17, :lo12:.Larmv8_curve1174_digits_c0
.endif
    // 1: the windows are those of k/4 + 2^251
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    and          x11, x11, #0x7ffffffffffffff
    eor          x11, x11, #0x2000000000000000
    // 2: so many bits of an integer
    lsr          x12, x8, #2
    // 3: give each of eight windows a byte
    and          x13, x12, #65535
    and          x12, x12, #0xffff0000
    eor          x12, x13, x12, lsl #16
    ldr          x13, [x17]
    and          x14, x12, x13
    ldr          x15, [x17, #8]
    and          x12, x12, x15
    eor          x12, x14, x12, lsl #8
    ldr          x14, [x17, #16]
    and          x16, x12, x14
    ldr          x7, [x17, #24]
    and          x12, x12, x7
    eor          x12, x16, x12, lsl #4
    // 4: a window whose top bit is clear is negative, and its other bits are complemented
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
    // 5: store r
    str          x12, [x0]
    // 6: so many bits of an integer
    lsr          x8, x8, #34
    eor          x8, x8, x9, lsl #30
    // 7: give each of eight windows a byte
    and          x12, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x12, x8, lsl #16
    and          x12, x8, x13
    and          x8, x8, x15
    eor          x8, x12, x8, lsl #8
    and          x12, x8, x14
    and          x8, x8, x7
    eor          x8, x12, x8, lsl #4
    // 8: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x12, x8, #3
    and          x12, x12, x6
    eor          x12, x12, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x12, x12, x4
    eor          x8, x8, x12
    str          x8, [x0, #8]                               // 5
    // 9: so many bits of an integer
    lsr          x8, x9, #2
    // 10: give each of eight windows a byte
    and          x12, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x12, x8, lsl #16
    and          x12, x8, x13
    and          x8, x8, x15
    eor          x8, x12, x8, lsl #8
    and          x12, x8, x14
    and          x8, x8, x7
    eor          x8, x12, x8, lsl #4
    // 11: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x12, x8, #3
    and          x12, x12, x6
    eor          x12, x12, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x12, x12, x4
    eor          x8, x8, x12
    str          x8, [x0, #16]                              // 5
    // 12: so many bits of an integer
    lsr          x8, x9, #34
    eor          x8, x8, x10, lsl #30
    // 13: give each of eight windows a byte
    and          x9, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x9, x8, lsl #16
    and          x9, x8, x13
    and          x8, x8, x15
    eor          x8, x9, x8, lsl #8
    and          x9, x8, x14
    and          x8, x8, x7
    eor          x8, x9, x8, lsl #4
    // 14: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    and          x9, x9, x6
    eor          x9, x9, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #24]                              // 5
    // 15: so many bits of an integer
    lsr          x8, x10, #2
    // 16: give each of eight windows a byte
    and          x9, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x9, x8, lsl #16
    and          x9, x8, x13
    and          x8, x8, x15
    eor          x8, x9, x8, lsl #8
    and          x9, x8, x14
    and          x8, x8, x7
    eor          x8, x9, x8, lsl #4
    // 17: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    and          x9, x9, x6
    eor          x9, x9, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #32]                              // 5
    // 18: so many bits of an integer
    lsr          x8, x10, #34
    eor          x8, x8, x11, lsl #30
    // 19: give each of eight windows a byte
    and          x9, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x9, x8, lsl #16
    and          x9, x8, x13
    and          x8, x8, x15
    eor          x8, x9, x8, lsl #8
    and          x9, x8, x14
    and          x8, x8, x7
    eor          x8, x9, x8, lsl #4
    // 20: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    and          x9, x9, x6
    eor          x9, x9, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #40]                              // 5
    // 21: so many bits of an integer
    lsr          x8, x11, #2
    // 22: give each of eight windows a byte
    and          x9, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x9, x8, lsl #16
    and          x9, x8, x13
    and          x8, x8, x15
    eor          x8, x9, x8, lsl #8
    and          x9, x8, x14
    and          x8, x8, x7
    eor          x8, x9, x8, lsl #4
    // 23: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    and          x9, x9, x6
    eor          x9, x9, x6
    lsl          x8, x8, #1
    and          x8, x8, x5
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #48]                              // 5
    // 24: so many bits of an integer
    lsr          x8, x11, #34
    // 25: give each of eight windows a byte
    and          x9, x8, #65535
    and          x8, x8, #0xffff0000
    eor          x8, x9, x8, lsl #16
    and          x9, x8, x13
    and          x8, x8, x15
    eor          x8, x9, x8, lsl #8
    and          x9, x8, x14
    and          x8, x8, x7
    eor          x8, x9, x8, lsl #4
    // 26: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    ldr          x10, [x17, #48]
    and          x9, x9, x10
    eor          x9, x9, x10
    lsl          x8, x8, #1
    ldr          x10, [x17, #56]
    and          x8, x8, x10
    mul          x9, x9, x4
    eor          x8, x8, x9
    str          x8, [x0, #56]                              // 5
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_curve1174_digits, %function
    .size gharial_armv8_curve1174_digits, . - gharial_armv8_curve1174_digits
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
.Larmv8_curve1174_digits_c0:
    .quad 0x000000ff000000ff
    .balign 8
.Larmv8_curve1174_digits_c1:
    .quad 0x0000ff000000ff00
    .balign 8
.Larmv8_curve1174_digits_c2:
    .quad 0x000f000f000f000f
    .balign 8
.Larmv8_curve1174_digits_c3:
    .quad 0x00f000f000f000f0
    .balign 8
.Larmv8_curve1174_digits_c4:
    .quad 0x0101010101010101
    .balign 8
.Larmv8_curve1174_digits_c5:
    .quad 0x0e0e0e0e0e0e0e0e
    .balign 8
.Larmv8_curve1174_digits_c6:
    .quad 0x0001010101010101
    .balign 8
.Larmv8_curve1174_digits_c7:
    .quad 0x000e0e0e0e0e0e0e
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
