// SPDX-License-Identifier: 0BSD
//
// r = 51 digits and then zeros. Byte 0 is twice the low 4 bits of k.
//
// Each further 5 bits d give the digit 2d - 31. Bits 254 and 255 are not read.
//
// void gharial_armv8_edwards_comb_digits(odd_digits r, const integer_bytes k);
//
// typedef uint8_t odd_digits[64];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     154 instructions (7 mul), no vector registers, no stack, 64 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_edwards_comb_digits _gharial_armv8_edwards_comb_digits
#endif

    .text
    .balign 64
    .globl gharial_armv8_edwards_comb_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_edwards_comb_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_edwards_comb_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_edwards_comb_digits; .scl 2; .type 32; .endef
.endif
gharial_armv8_edwards_comb_digits:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_edwards_comb_digits_c0@PAGE
    add          x17, x17, .Larmv8_edwards_comb_digits_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_edwards_comb_digits_c0
    add          x17, x17, :lo12:.Larmv8_edwards_comb_digits_c0
.endif
    // 1: put a 1 above the first four bits, to make them a positive digit
    ldr          x8, [x1]
    and          x8, x8, #15
    eor          x8, x8, #16
    ldr          x9, [x1]
    lsr          x9, x9, #4
    eor          x8, x8, x9, lsl #5
    // 2: give each of eight windows a byte
    and          x9, x8, #0xfffff
    and          x8, x8, #0xfffff00000
    eor          x8, x9, x8, lsl #12
    ldr          x9, [x17]
    and          x10, x8, x9
    ldr          x11, [x17, #8]
    and          x8, x8, x11
    eor          x8, x10, x8, lsl #6
    ldr          x10, [x17, #16]
    and          x12, x8, x10
    ldr          x13, [x17, #24]
    and          x8, x8, x13
    eor          x8, x12, x8, lsl #3
    // 3: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x12, x8, #4
    ldr          x14, [x17, #32]
    and          x12, x12, x14
    eor          x12, x12, x14
    lsl          x8, x8, #1
    ldr          x15, [x17, #40]
    and          x8, x8, x15
    mov          x16, #31
    mul          x12, x12, x16
    eor          x8, x8, x12
    // 4: so many bits of an integer
    ldr          x12, [x1]
    ldr          x7, [x1, #8]
    lsr          x12, x12, #39
    eor          x12, x12, x7, lsl #25
    // 5: give each of eight windows a byte
    and          x7, x12, #0xfffff
    and          x12, x12, #0xfffff00000
    eor          x12, x7, x12, lsl #12
    and          x7, x12, x9
    and          x12, x12, x11
    eor          x12, x7, x12, lsl #6
    and          x7, x12, x10
    and          x12, x12, x13
    eor          x12, x7, x12, lsl #3
    // 6: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x7, x12, #4
    and          x7, x7, x14
    eor          x7, x7, x14
    lsl          x12, x12, #1
    and          x12, x12, x15
    mul          x7, x7, x16
    eor          x12, x12, x7
    // 7: so many bits of an integer
    ldr          x7, [x1, #8]
    lsr          x7, x7, #15
    // 8: give each of eight windows a byte
    and          x6, x7, #0xfffff
    and          x7, x7, #0xfffff00000
    eor          x7, x6, x7, lsl #12
    and          x6, x7, x9
    and          x7, x7, x11
    eor          x7, x6, x7, lsl #6
    and          x6, x7, x10
    and          x7, x7, x13
    eor          x7, x6, x7, lsl #3
    // 9: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x6, x7, #4
    and          x6, x6, x14
    eor          x6, x6, x14
    lsl          x7, x7, #1
    and          x7, x7, x15
    mul          x6, x6, x16
    eor          x7, x7, x6
    // 10: so many bits of an integer
    ldr          x6, [x1, #8]
    ldr          x5, [x1, #16]
    lsr          x6, x6, #55
    eor          x6, x6, x5, lsl #9
    // 11: give each of eight windows a byte
    and          x5, x6, #0xfffff
    and          x6, x6, #0xfffff00000
    eor          x6, x5, x6, lsl #12
    and          x5, x6, x9
    and          x6, x6, x11
    eor          x6, x5, x6, lsl #6
    and          x5, x6, x10
    and          x6, x6, x13
    eor          x6, x5, x6, lsl #3
    // 12: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x5, x6, #4
    and          x5, x5, x14
    eor          x5, x5, x14
    lsl          x6, x6, #1
    and          x6, x6, x15
    mul          x5, x5, x16
    eor          x6, x6, x5
    // 13: so many bits of an integer
    ldr          x5, [x1, #16]
    ldr          x4, [x1, #24]
    lsr          x5, x5, #31
    eor          x5, x5, x4, lsl #33
    // 14: give each of eight windows a byte
    and          x4, x5, #0xfffff
    and          x5, x5, #0xfffff00000
    eor          x5, x4, x5, lsl #12
    and          x4, x5, x9
    and          x5, x5, x11
    eor          x5, x4, x5, lsl #6
    and          x4, x5, x10
    and          x5, x5, x13
    eor          x5, x4, x5, lsl #3
    // 15: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x4, x5, #4
    and          x4, x4, x14
    eor          x4, x4, x14
    lsl          x5, x5, #1
    and          x5, x5, x15
    mul          x4, x4, x16
    eor          x5, x5, x4
    // 16: so many bits of an integer
    ldr          x4, [x1, #24]
    lsr          x4, x4, #7
    // 17: give each of eight windows a byte
    and          x3, x4, #0xfffff
    and          x4, x4, #0xfffff00000
    eor          x4, x3, x4, lsl #12
    and          x3, x4, x9
    and          x4, x4, x11
    eor          x4, x3, x4, lsl #6
    and          x3, x4, x10
    and          x4, x4, x13
    eor          x4, x3, x4, lsl #3
    // 18: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x3, x4, #4
    and          x3, x3, x14
    eor          x14, x3, x14
    lsl          x4, x4, #1
    and          x15, x4, x15
    mul          x14, x14, x16
    eor          x14, x15, x14
    // 19: so many bits of an integer
    ldr          x15, [x1, #24]
    // 20: store r
    str          x14, [x0, #40]
    str          x5, [x0, #32]
    str          x6, [x0, #24]
    str          x7, [x0, #16]
    str          x12, [x0, #8]
    str          x8, [x0]
    lsr          x8, x15, #47                               // 19
    // 21: give each of eight windows a byte
    and          x12, x8, #0xfffff
    and          x8, x8, #0xfffff00000
    eor          x8, x12, x8, lsl #12
    and          x9, x8, x9
    and          x8, x8, x11
    eor          x8, x9, x8, lsl #6
    and          x9, x8, x10
    and          x8, x8, x13
    eor          x8, x9, x8, lsl #3
    // 22: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #4
    ldr          x10, [x17, #48]
    and          x9, x9, x10
    eor          x9, x9, x10
    lsl          x8, x8, #1
    ldr          x10, [x17, #56]
    and          x8, x8, x10
    mul          x9, x9, x16
    eor          x8, x8, x9
    str          x8, [x0, #48]                              // 20
    mov          x8, #0                                     // 20
    str          x8, [x0, #56]                              // 20
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_edwards_comb_digits, %function
    .size gharial_armv8_edwards_comb_digits, . - gharial_armv8_edwards_comb_digits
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
.Larmv8_edwards_comb_digits_c0:
    .quad 0x000003ff000003ff
    .balign 8
.Larmv8_edwards_comb_digits_c1:
    .quad 0x000ffc00000ffc00
    .balign 8
.Larmv8_edwards_comb_digits_c2:
    .quad 0x001f001f001f001f
    .balign 8
.Larmv8_edwards_comb_digits_c3:
    .quad 0x03e003e003e003e0
    .balign 8
.Larmv8_edwards_comb_digits_c4:
    .quad 0x0101010101010101
    .balign 8
.Larmv8_edwards_comb_digits_c5:
    .quad 0x1e1e1e1e1e1e1e1e
    .balign 8
.Larmv8_edwards_comb_digits_c6:
    .quad 0x0000000000010101
    .balign 8
.Larmv8_edwards_comb_digits_c7:
    .quad 0x00000000001e1e1e
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
