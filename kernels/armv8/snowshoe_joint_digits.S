// SPDX-License-Identifier: 0BSD
//
// r = 127 digits 8*a0 + 4*a1 + 2*b0 + b1, from the signs of the four halves, and a 0.
//
// void gharial_armv8_snowshoe_joint_digits(joint_digits r, const snowshoe_halves a,
//     const snowshoe_halves b);
//
// typedef uint8_t joint_digits[128];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     889 instructions (16 mul), no vector registers, 96 bytes of stack, 64 bytes of
//          constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_joint_digits _gharial_armv8_snowshoe_joint_digits
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_joint_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_joint_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_joint_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_joint_digits; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_joint_digits:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_joint_digits
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #64
    .seh_stackalloc 64
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    stp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    stp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    stp          x25, x26, [sp, #48]
    .seh_save_regp x25, 48
    sub          sp, sp, #32
    .seh_stackalloc 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #64
    .cfi_def_cfa_offset 64
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -64
    .cfi_offset x20, -56
    stp          x21, x22, [sp, #16]
    .cfi_offset x21, -48
    .cfi_offset x22, -40
    stp          x23, x24, [sp, #32]
    .cfi_offset x23, -32
    .cfi_offset x24, -24
    stp          x25, x26, [sp, #48]
    .cfi_offset x25, -16
    .cfi_offset x26, -8
    sub          sp, sp, #32
    .cfi_def_cfa_offset 96
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_joint_digits_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_joint_digits_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_joint_digits_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_joint_digits_c0
.endif
    // 1: so many bits of an integer
    ldr          x8, [x1]
    // 2: so many bits of an integer
    ldr          x9, [x1, #16]
    // 3: so many bits of an integer
    ldr          x10, [x2]
    // 4: so many bits of an integer
    ldr          x11, [x2, #16]
    // 5: put the bits of each byte side by side
    and          x12, x8, #15
    and          x8, x8, #240
    eor          x8, x12, x8, lsl #28
    ldr          x12, [x17]
    and          x13, x8, x12
    ldr          x14, [x17, #8]
    and          x8, x8, x14
    eor          x8, x13, x8, lsl #14
    ldr          x13, [x17, #16]
    and          x15, x8, x13
    ldr          x16, [x17, #24]
    and          x8, x8, x16
    eor          x8, x15, x8, lsl #7
    and          x15, x9, #15
    and          x9, x9, #240
    eor          x9, x15, x9, lsl #28
    and          x15, x9, x12
    and          x9, x9, x14
    eor          x9, x15, x9, lsl #14
    and          x15, x9, x13
    and          x9, x9, x16
    eor          x9, x15, x9, lsl #7
    and          x15, x10, #15
    and          x10, x10, #240
    eor          x10, x15, x10, lsl #28
    and          x15, x10, x12
    and          x10, x10, x14
    eor          x10, x15, x10, lsl #14
    and          x15, x10, x13
    and          x10, x10, x16
    eor          x10, x15, x10, lsl #7
    and          x15, x11, #15
    and          x11, x11, #240
    eor          x11, x15, x11, lsl #28
    and          x15, x11, x12
    and          x11, x11, x14
    eor          x11, x15, x11, lsl #14
    and          x15, x11, x13
    and          x11, x11, x16
    eor          x11, x15, x11, lsl #7
    eor          x10, x11, x10, lsl #1
    eor          x9, x10, x9, lsl #2
    eor          x8, x9, x8, lsl #3
    // 6: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    ldr          x10, [x17, #32]
    and          x9, x9, x10
    eor          x9, x9, x10
    lsl          x8, x8, #1
    ldr          x11, [x17, #40]
    and          x8, x8, x11
    mov          x15, #15
    mul          x9, x9, x15
    eor          x8, x8, x9
    // 7: so many bits of an integer
    ldr          x9, [x1]
    lsr          x9, x9, #8
    // 8: so many bits of an integer
    ldr          x7, [x1, #16]
    lsr          x7, x7, #8
    // 9: so many bits of an integer
    ldr          x6, [x2]
    lsr          x6, x6, #8
    // 10: so many bits of an integer
    ldr          x5, [x2, #16]
    lsr          x5, x5, #8
    // 11: put the bits of each byte side by side
    and          x4, x9, #15
    and          x9, x9, #240
    eor          x9, x4, x9, lsl #28
    and          x4, x9, x12
    and          x9, x9, x14
    eor          x9, x4, x9, lsl #14
    and          x4, x9, x13
    and          x9, x9, x16
    eor          x9, x4, x9, lsl #7
    and          x4, x7, #15
    and          x7, x7, #240
    eor          x7, x4, x7, lsl #28
    and          x4, x7, x12
    and          x7, x7, x14
    eor          x7, x4, x7, lsl #14
    and          x4, x7, x13
    and          x7, x7, x16
    eor          x7, x4, x7, lsl #7
    and          x4, x6, #15
    and          x6, x6, #240
    eor          x6, x4, x6, lsl #28
    and          x4, x6, x12
    and          x6, x6, x14
    eor          x6, x4, x6, lsl #14
    and          x4, x6, x13
    and          x6, x6, x16
    eor          x6, x4, x6, lsl #7
    and          x4, x5, #15
    and          x5, x5, #240
    eor          x5, x4, x5, lsl #28
    and          x4, x5, x12
    and          x5, x5, x14
    eor          x5, x4, x5, lsl #14
    and          x4, x5, x13
    and          x5, x5, x16
    eor          x5, x4, x5, lsl #7
    eor          x6, x5, x6, lsl #1
    eor          x7, x6, x7, lsl #2
    eor          x9, x7, x9, lsl #3
    // 12: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x7, x9, #3
    and          x7, x7, x10
    eor          x7, x7, x10
    lsl          x9, x9, #1
    and          x9, x9, x11
    mul          x7, x7, x15
    eor          x9, x9, x7
    // 13: so many bits of an integer
    ldr          x7, [x1]
    lsr          x7, x7, #16
    // 14: so many bits of an integer
    ldr          x6, [x1, #16]
    lsr          x6, x6, #16
    // 15: so many bits of an integer
    ldr          x5, [x2]
    lsr          x5, x5, #16
    // 16: so many bits of an integer
    ldr          x4, [x2, #16]
    lsr          x4, x4, #16
    // 17: put the bits of each byte side by side
    and          x3, x7, #15
    and          x7, x7, #240
    eor          x7, x3, x7, lsl #28
    and          x3, x7, x12
    and          x7, x7, x14
    eor          x7, x3, x7, lsl #14
    and          x3, x7, x13
    and          x7, x7, x16
    eor          x7, x3, x7, lsl #7
    and          x3, x6, #15
    and          x6, x6, #240
    eor          x6, x3, x6, lsl #28
    and          x3, x6, x12
    and          x6, x6, x14
    eor          x6, x3, x6, lsl #14
    and          x3, x6, x13
    and          x6, x6, x16
    eor          x6, x3, x6, lsl #7
    and          x3, x5, #15
    and          x5, x5, #240
    eor          x5, x3, x5, lsl #28
    and          x3, x5, x12
    and          x5, x5, x14
    eor          x5, x3, x5, lsl #14
    and          x3, x5, x13
    and          x5, x5, x16
    eor          x5, x3, x5, lsl #7
    and          x3, x4, #15
    and          x4, x4, #240
    eor          x4, x3, x4, lsl #28
    and          x3, x4, x12
    and          x4, x4, x14
    eor          x4, x3, x4, lsl #14
    and          x3, x4, x13
    and          x4, x4, x16
    eor          x4, x3, x4, lsl #7
    eor          x5, x4, x5, lsl #1
    eor          x6, x5, x6, lsl #2
    eor          x7, x6, x7, lsl #3
    // 18: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x6, x7, #3
    and          x6, x6, x10
    eor          x6, x6, x10
    lsl          x7, x7, #1
    and          x7, x7, x11
    mul          x6, x6, x15
    eor          x7, x7, x6
    // 19: so many bits of an integer
    ldr          x6, [x1]
    lsr          x6, x6, #24
    // 20: so many bits of an integer
    ldr          x5, [x1, #16]
    lsr          x5, x5, #24
    // 21: so many bits of an integer
    ldr          x4, [x2]
    lsr          x4, x4, #24
    // 22: so many bits of an integer
    ldr          x3, [x2, #16]
    lsr          x3, x3, #24
    // 23: put the bits of each byte side by side
    and          x19, x6, #15
    and          x6, x6, #240
    eor          x6, x19, x6, lsl #28
    and          x19, x6, x12
    and          x6, x6, x14
    eor          x6, x19, x6, lsl #14
    and          x19, x6, x13
    and          x6, x6, x16
    eor          x6, x19, x6, lsl #7
    and          x19, x5, #15
    and          x5, x5, #240
    eor          x5, x19, x5, lsl #28
    and          x19, x5, x12
    and          x5, x5, x14
    eor          x5, x19, x5, lsl #14
    and          x19, x5, x13
    and          x5, x5, x16
    eor          x5, x19, x5, lsl #7
    and          x19, x4, #15
    and          x4, x4, #240
    eor          x4, x19, x4, lsl #28
    and          x19, x4, x12
    and          x4, x4, x14
    eor          x4, x19, x4, lsl #14
    and          x19, x4, x13
    and          x4, x4, x16
    eor          x4, x19, x4, lsl #7
    and          x19, x3, #15
    and          x3, x3, #240
    eor          x3, x19, x3, lsl #28
    and          x19, x3, x12
    and          x3, x3, x14
    eor          x3, x19, x3, lsl #14
    and          x19, x3, x13
    and          x3, x3, x16
    eor          x3, x19, x3, lsl #7
    eor          x4, x3, x4, lsl #1
    eor          x5, x4, x5, lsl #2
    eor          x6, x5, x6, lsl #3
    // 24: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x5, x6, #3
    and          x5, x5, x10
    eor          x5, x5, x10
    lsl          x6, x6, #1
    and          x6, x6, x11
    mul          x5, x5, x15
    eor          x6, x6, x5
    // 25: so many bits of an integer
    ldr          x5, [x1]
    lsr          x5, x5, #32
    // 26: so many bits of an integer
    ldr          x4, [x1, #16]
    lsr          x4, x4, #32
    // 27: so many bits of an integer
    ldr          x3, [x2]
    lsr          x3, x3, #32
    // 28: so many bits of an integer
    ldr          x19, [x2, #16]
    lsr          x19, x19, #32
    // 29: put the bits of each byte side by side
    and          x20, x5, #15
    and          x5, x5, #240
    eor          x5, x20, x5, lsl #28
    and          x20, x5, x12
    and          x5, x5, x14
    eor          x5, x20, x5, lsl #14
    and          x20, x5, x13
    and          x5, x5, x16
    eor          x5, x20, x5, lsl #7
    and          x20, x4, #15
    and          x4, x4, #240
    eor          x4, x20, x4, lsl #28
    and          x20, x4, x12
    and          x4, x4, x14
    eor          x4, x20, x4, lsl #14
    and          x20, x4, x13
    and          x4, x4, x16
    eor          x4, x20, x4, lsl #7
    and          x20, x3, #15
    and          x3, x3, #240
    eor          x3, x20, x3, lsl #28
    and          x20, x3, x12
    and          x3, x3, x14
    eor          x3, x20, x3, lsl #14
    and          x20, x3, x13
    and          x3, x3, x16
    eor          x3, x20, x3, lsl #7
    and          x20, x19, #15
    and          x19, x19, #240
    eor          x19, x20, x19, lsl #28
    and          x20, x19, x12
    and          x19, x19, x14
    eor          x19, x20, x19, lsl #14
    and          x20, x19, x13
    and          x19, x19, x16
    eor          x19, x20, x19, lsl #7
    eor          x3, x19, x3, lsl #1
    eor          x4, x3, x4, lsl #2
    eor          x5, x4, x5, lsl #3
    // 30: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x4, x5, #3
    and          x4, x4, x10
    eor          x4, x4, x10
    lsl          x5, x5, #1
    and          x5, x5, x11
    mul          x4, x4, x15
    eor          x5, x5, x4
    // 31: so many bits of an integer
    ldr          x4, [x1]
    lsr          x4, x4, #40
    // 32: so many bits of an integer
    ldr          x3, [x1, #16]
    lsr          x3, x3, #40
    // 33: so many bits of an integer
    ldr          x19, [x2]
    lsr          x19, x19, #40
    // 34: so many bits of an integer
    ldr          x20, [x2, #16]
    lsr          x20, x20, #40
    // 35: put the bits of each byte side by side
    and          x21, x4, #15
    and          x4, x4, #240
    eor          x4, x21, x4, lsl #28
    and          x21, x4, x12
    and          x4, x4, x14
    eor          x4, x21, x4, lsl #14
    and          x21, x4, x13
    and          x4, x4, x16
    eor          x4, x21, x4, lsl #7
    and          x21, x3, #15
    and          x3, x3, #240
    eor          x3, x21, x3, lsl #28
    and          x21, x3, x12
    and          x3, x3, x14
    eor          x3, x21, x3, lsl #14
    and          x21, x3, x13
    and          x3, x3, x16
    eor          x3, x21, x3, lsl #7
    and          x21, x19, #15
    and          x19, x19, #240
    eor          x19, x21, x19, lsl #28
    and          x21, x19, x12
    and          x19, x19, x14
    eor          x19, x21, x19, lsl #14
    and          x21, x19, x13
    and          x19, x19, x16
    eor          x19, x21, x19, lsl #7
    and          x21, x20, #15
    and          x20, x20, #240
    eor          x20, x21, x20, lsl #28
    and          x21, x20, x12
    and          x20, x20, x14
    eor          x20, x21, x20, lsl #14
    and          x21, x20, x13
    and          x20, x20, x16
    eor          x20, x21, x20, lsl #7
    eor          x19, x20, x19, lsl #1
    eor          x3, x19, x3, lsl #2
    eor          x4, x3, x4, lsl #3
    // 36: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x3, x4, #3
    and          x3, x3, x10
    eor          x3, x3, x10
    lsl          x4, x4, #1
    and          x4, x4, x11
    mul          x3, x3, x15
    eor          x4, x4, x3
    // 37: so many bits of an integer
    ldr          x3, [x1]
    lsr          x3, x3, #48
    // 38: so many bits of an integer
    ldr          x19, [x1, #16]
    lsr          x19, x19, #48
    // 39: so many bits of an integer
    ldr          x20, [x2]
    lsr          x20, x20, #48
    // 40: so many bits of an integer
    ldr          x21, [x2, #16]
    lsr          x21, x21, #48
    // 41: put the bits of each byte side by side
    and          x22, x3, #15
    and          x3, x3, #240
    eor          x3, x22, x3, lsl #28
    and          x22, x3, x12
    and          x3, x3, x14
    eor          x3, x22, x3, lsl #14
    and          x22, x3, x13
    and          x3, x3, x16
    eor          x3, x22, x3, lsl #7
    and          x22, x19, #15
    and          x19, x19, #240
    eor          x19, x22, x19, lsl #28
    and          x22, x19, x12
    and          x19, x19, x14
    eor          x19, x22, x19, lsl #14
    and          x22, x19, x13
    and          x19, x19, x16
    eor          x19, x22, x19, lsl #7
    and          x22, x20, #15
    and          x20, x20, #240
    eor          x20, x22, x20, lsl #28
    and          x22, x20, x12
    and          x20, x20, x14
    eor          x20, x22, x20, lsl #14
    and          x22, x20, x13
    and          x20, x20, x16
    eor          x20, x22, x20, lsl #7
    and          x22, x21, #15
    and          x21, x21, #240
    eor          x21, x22, x21, lsl #28
    and          x22, x21, x12
    and          x21, x21, x14
    eor          x21, x22, x21, lsl #14
    and          x22, x21, x13
    and          x21, x21, x16
    eor          x21, x22, x21, lsl #7
    eor          x20, x21, x20, lsl #1
    eor          x19, x20, x19, lsl #2
    eor          x3, x19, x3, lsl #3
    // 42: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x19, x3, #3
    and          x19, x19, x10
    eor          x19, x19, x10
    lsl          x3, x3, #1
    and          x3, x3, x11
    mul          x19, x19, x15
    eor          x3, x3, x19
    // 43: so many bits of an integer
    ldr          x19, [x1]
    lsr          x19, x19, #56
    // 44: so many bits of an integer
    ldr          x20, [x1, #16]
    lsr          x20, x20, #56
    // 45: so many bits of an integer
    ldr          x21, [x2]
    lsr          x21, x21, #56
    // 46: so many bits of an integer
    ldr          x22, [x2, #16]
    lsr          x22, x22, #56
    // 47: put the bits of each byte side by side
    and          x23, x19, #15
    and          x19, x19, #240
    eor          x19, x23, x19, lsl #28
    and          x23, x19, x12
    and          x19, x19, x14
    eor          x19, x23, x19, lsl #14
    and          x23, x19, x13
    and          x19, x19, x16
    eor          x19, x23, x19, lsl #7
    and          x23, x20, #15
    and          x20, x20, #240
    eor          x20, x23, x20, lsl #28
    and          x23, x20, x12
    and          x20, x20, x14
    eor          x20, x23, x20, lsl #14
    and          x23, x20, x13
    and          x20, x20, x16
    eor          x20, x23, x20, lsl #7
    and          x23, x21, #15
    and          x21, x21, #240
    eor          x21, x23, x21, lsl #28
    and          x23, x21, x12
    and          x21, x21, x14
    eor          x21, x23, x21, lsl #14
    and          x23, x21, x13
    and          x21, x21, x16
    eor          x21, x23, x21, lsl #7
    and          x23, x22, #15
    and          x22, x22, #240
    eor          x22, x23, x22, lsl #28
    and          x23, x22, x12
    and          x22, x22, x14
    eor          x22, x23, x22, lsl #14
    and          x23, x22, x13
    and          x22, x22, x16
    eor          x22, x23, x22, lsl #7
    eor          x21, x22, x21, lsl #1
    eor          x20, x21, x20, lsl #2
    eor          x19, x20, x19, lsl #3
    // 48: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x20, x19, #3
    and          x20, x20, x10
    eor          x20, x20, x10
    lsl          x19, x19, #1
    and          x19, x19, x11
    mul          x20, x20, x15
    eor          x19, x19, x20
    // 49: so many bits of an integer
    ldr          x20, [x1, #8]
    // 50: so many bits of an integer
    ldr          x21, [x1, #24]
    // 51: so many bits of an integer
    ldr          x22, [x2, #8]
    // 52: so many bits of an integer
    ldr          x23, [x2, #24]
    // 53: put the bits of each byte side by side
    and          x24, x20, #15
    and          x20, x20, #240
    eor          x20, x24, x20, lsl #28
    and          x24, x20, x12
    and          x20, x20, x14
    eor          x20, x24, x20, lsl #14
    and          x24, x20, x13
    and          x20, x20, x16
    eor          x20, x24, x20, lsl #7
    and          x24, x21, #15
    and          x21, x21, #240
    eor          x21, x24, x21, lsl #28
    and          x24, x21, x12
    and          x21, x21, x14
    eor          x21, x24, x21, lsl #14
    and          x24, x21, x13
    and          x21, x21, x16
    eor          x21, x24, x21, lsl #7
    and          x24, x22, #15
    and          x22, x22, #240
    eor          x22, x24, x22, lsl #28
    and          x24, x22, x12
    and          x22, x22, x14
    eor          x22, x24, x22, lsl #14
    and          x24, x22, x13
    and          x22, x22, x16
    eor          x22, x24, x22, lsl #7
    and          x24, x23, #15
    and          x23, x23, #240
    eor          x23, x24, x23, lsl #28
    and          x24, x23, x12
    and          x23, x23, x14
    eor          x23, x24, x23, lsl #14
    and          x24, x23, x13
    and          x23, x23, x16
    eor          x23, x24, x23, lsl #7
    eor          x22, x23, x22, lsl #1
    eor          x21, x22, x21, lsl #2
    eor          x20, x21, x20, lsl #3
    // 54: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x21, x20, #3
    and          x21, x21, x10
    eor          x21, x21, x10
    lsl          x20, x20, #1
    and          x20, x20, x11
    mul          x21, x21, x15
    eor          x20, x20, x21
    // 55: so many bits of an integer
    ldr          x21, [x1, #8]
    lsr          x21, x21, #8
    // 56: so many bits of an integer
    ldr          x22, [x1, #24]
    lsr          x22, x22, #8
    // 57: so many bits of an integer
    ldr          x23, [x2, #8]
    lsr          x23, x23, #8
    // 58: so many bits of an integer
    ldr          x24, [x2, #24]
    lsr          x24, x24, #8
    // 59: put the bits of each byte side by side
    and          x25, x21, #15
    and          x21, x21, #240
    eor          x21, x25, x21, lsl #28
    and          x25, x21, x12
    and          x21, x21, x14
    eor          x21, x25, x21, lsl #14
    and          x25, x21, x13
    and          x21, x21, x16
    eor          x21, x25, x21, lsl #7
    and          x25, x22, #15
    and          x22, x22, #240
    eor          x22, x25, x22, lsl #28
    and          x25, x22, x12
    and          x22, x22, x14
    eor          x22, x25, x22, lsl #14
    and          x25, x22, x13
    and          x22, x22, x16
    eor          x22, x25, x22, lsl #7
    and          x25, x23, #15
    and          x23, x23, #240
    eor          x23, x25, x23, lsl #28
    and          x25, x23, x12
    and          x23, x23, x14
    eor          x23, x25, x23, lsl #14
    and          x25, x23, x13
    and          x23, x23, x16
    eor          x23, x25, x23, lsl #7
    and          x25, x24, #15
    and          x24, x24, #240
    eor          x24, x25, x24, lsl #28
    and          x25, x24, x12
    and          x24, x24, x14
    eor          x24, x25, x24, lsl #14
    and          x25, x24, x13
    and          x24, x24, x16
    eor          x24, x25, x24, lsl #7
    eor          x23, x24, x23, lsl #1
    eor          x22, x23, x22, lsl #2
    eor          x21, x22, x21, lsl #3
    // 60: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x22, x21, #3
    and          x22, x22, x10
    eor          x22, x22, x10
    lsl          x21, x21, #1
    and          x21, x21, x11
    mul          x22, x22, x15
    eor          x21, x21, x22
    // 61: so many bits of an integer
    ldr          x22, [x1, #8]
    lsr          x22, x22, #16
    // 62: so many bits of an integer
    ldr          x23, [x1, #24]
    lsr          x23, x23, #16
    // 63: so many bits of an integer
    ldr          x24, [x2, #8]
    lsr          x24, x24, #16
    // 64: so many bits of an integer
    ldr          x25, [x2, #24]
    lsr          x25, x25, #16
    // 65: put the bits of each byte side by side
    and          x26, x22, #15
    and          x22, x22, #240
    eor          x22, x26, x22, lsl #28
    and          x26, x22, x12
    and          x22, x22, x14
    eor          x22, x26, x22, lsl #14
    and          x26, x22, x13
    and          x22, x22, x16
    eor          x22, x26, x22, lsl #7
    and          x26, x23, #15
    and          x23, x23, #240
    eor          x23, x26, x23, lsl #28
    and          x26, x23, x12
    and          x23, x23, x14
    eor          x23, x26, x23, lsl #14
    and          x26, x23, x13
    and          x23, x23, x16
    eor          x23, x26, x23, lsl #7
    and          x26, x24, #15
    and          x24, x24, #240
    eor          x24, x26, x24, lsl #28
    and          x26, x24, x12
    and          x24, x24, x14
    eor          x24, x26, x24, lsl #14
    and          x26, x24, x13
    and          x24, x24, x16
    eor          x24, x26, x24, lsl #7
    and          x26, x25, #15
    and          x25, x25, #240
    eor          x25, x26, x25, lsl #28
    and          x26, x25, x12
    and          x25, x25, x14
    eor          x25, x26, x25, lsl #14
    and          x26, x25, x13
    and          x25, x25, x16
    eor          x25, x26, x25, lsl #7
    eor          x24, x25, x24, lsl #1
    eor          x23, x24, x23, lsl #2
    eor          x22, x23, x22, lsl #3
    // 66: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x23, x22, #3
    and          x23, x23, x10
    eor          x23, x23, x10
    lsl          x22, x22, #1
    and          x22, x22, x11
    mul          x23, x23, x15
    eor          x22, x22, x23
    // 67: so many bits of an integer
    ldr          x23, [x1, #8]
    lsr          x23, x23, #24
    // 68: so many bits of an integer
    ldr          x24, [x1, #24]
    lsr          x24, x24, #24
    // 69: so many bits of an integer
    ldr          x25, [x2, #8]
    lsr          x25, x25, #24
    // 70: so many bits of an integer
    ldr          x26, [x2, #24]
    lsr          x26, x26, #24
    // 71: put the bits of each byte side by side
    str          x8, [sp]                                   // spill
    and          x8, x23, #15
    and          x23, x23, #240
    eor          x8, x8, x23, lsl #28
    and          x23, x8, x12
    and          x8, x8, x14
    eor          x8, x23, x8, lsl #14
    and          x23, x8, x13
    and          x8, x8, x16
    eor          x8, x23, x8, lsl #7
    and          x23, x24, #15
    and          x24, x24, #240
    eor          x23, x23, x24, lsl #28
    and          x24, x23, x12
    and          x23, x23, x14
    eor          x23, x24, x23, lsl #14
    and          x24, x23, x13
    and          x23, x23, x16
    eor          x23, x24, x23, lsl #7
    and          x24, x25, #15
    and          x25, x25, #240
    eor          x24, x24, x25, lsl #28
    and          x25, x24, x12
    and          x24, x24, x14
    eor          x24, x25, x24, lsl #14
    and          x25, x24, x13
    and          x24, x24, x16
    eor          x24, x25, x24, lsl #7
    and          x25, x26, #15
    and          x26, x26, #240
    eor          x25, x25, x26, lsl #28
    and          x26, x25, x12
    and          x25, x25, x14
    eor          x25, x26, x25, lsl #14
    and          x26, x25, x13
    and          x25, x25, x16
    eor          x25, x26, x25, lsl #7
    eor          x24, x25, x24, lsl #1
    eor          x23, x24, x23, lsl #2
    eor          x8, x23, x8, lsl #3
    // 72: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x23, x8, #3
    and          x23, x23, x10
    eor          x23, x23, x10
    lsl          x8, x8, #1
    and          x8, x8, x11
    mul          x23, x23, x15
    eor          x8, x8, x23
    // 73: so many bits of an integer
    ldr          x23, [x1, #8]
    lsr          x23, x23, #32
    // 74: so many bits of an integer
    ldr          x24, [x1, #24]
    lsr          x24, x24, #32
    // 75: so many bits of an integer
    ldr          x25, [x2, #8]
    lsr          x25, x25, #32
    // 76: so many bits of an integer
    ldr          x26, [x2, #24]
    lsr          x26, x26, #32
    // 77: put the bits of each byte side by side
    str          x9, [sp, #8]                               // spill
    and          x9, x23, #15
    and          x23, x23, #240
    eor          x9, x9, x23, lsl #28
    and          x23, x9, x12
    and          x9, x9, x14
    eor          x9, x23, x9, lsl #14
    and          x23, x9, x13
    and          x9, x9, x16
    eor          x9, x23, x9, lsl #7
    and          x23, x24, #15
    and          x24, x24, #240
    eor          x23, x23, x24, lsl #28
    and          x24, x23, x12
    and          x23, x23, x14
    eor          x23, x24, x23, lsl #14
    and          x24, x23, x13
    and          x23, x23, x16
    eor          x23, x24, x23, lsl #7
    and          x24, x25, #15
    and          x25, x25, #240
    eor          x24, x24, x25, lsl #28
    and          x25, x24, x12
    and          x24, x24, x14
    eor          x24, x25, x24, lsl #14
    and          x25, x24, x13
    and          x24, x24, x16
    eor          x24, x25, x24, lsl #7
    and          x25, x26, #15
    and          x26, x26, #240
    eor          x25, x25, x26, lsl #28
    and          x26, x25, x12
    and          x25, x25, x14
    eor          x25, x26, x25, lsl #14
    and          x26, x25, x13
    and          x25, x25, x16
    eor          x25, x26, x25, lsl #7
    eor          x24, x25, x24, lsl #1
    eor          x23, x24, x23, lsl #2
    eor          x9, x23, x9, lsl #3
    // 78: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x23, x9, #3
    and          x23, x23, x10
    eor          x23, x23, x10
    lsl          x9, x9, #1
    and          x9, x9, x11
    mul          x23, x23, x15
    eor          x9, x9, x23
    // 79: so many bits of an integer
    ldr          x23, [x1, #8]
    lsr          x23, x23, #40
    // 80: so many bits of an integer
    ldr          x24, [x1, #24]
    lsr          x24, x24, #40
    // 81: so many bits of an integer
    ldr          x25, [x2, #8]
    lsr          x25, x25, #40
    // 82: so many bits of an integer
    ldr          x26, [x2, #24]
    lsr          x26, x26, #40
    // 83: put the bits of each byte side by side
    str          x7, [sp, #16]                              // spill
    and          x7, x23, #15
    and          x23, x23, #240
    eor          x7, x7, x23, lsl #28
    and          x23, x7, x12
    and          x7, x7, x14
    eor          x7, x23, x7, lsl #14
    and          x23, x7, x13
    and          x7, x7, x16
    eor          x7, x23, x7, lsl #7
    and          x23, x24, #15
    and          x24, x24, #240
    eor          x23, x23, x24, lsl #28
    and          x24, x23, x12
    and          x23, x23, x14
    eor          x23, x24, x23, lsl #14
    and          x24, x23, x13
    and          x23, x23, x16
    eor          x23, x24, x23, lsl #7
    and          x24, x25, #15
    and          x25, x25, #240
    eor          x24, x24, x25, lsl #28
    and          x25, x24, x12
    and          x24, x24, x14
    eor          x24, x25, x24, lsl #14
    and          x25, x24, x13
    and          x24, x24, x16
    eor          x24, x25, x24, lsl #7
    and          x25, x26, #15
    and          x26, x26, #240
    eor          x25, x25, x26, lsl #28
    and          x26, x25, x12
    and          x25, x25, x14
    eor          x25, x26, x25, lsl #14
    and          x26, x25, x13
    and          x25, x25, x16
    eor          x25, x26, x25, lsl #7
    eor          x24, x25, x24, lsl #1
    eor          x23, x24, x23, lsl #2
    eor          x7, x23, x7, lsl #3
    // 84: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x23, x7, #3
    and          x23, x23, x10
    eor          x23, x23, x10
    lsl          x7, x7, #1
    and          x7, x7, x11
    mul          x23, x23, x15
    eor          x7, x7, x23
    // 85: so many bits of an integer
    ldr          x23, [x1, #8]
    lsr          x23, x23, #48
    // 86: so many bits of an integer
    ldr          x24, [x1, #24]
    lsr          x24, x24, #48
    // 87: so many bits of an integer
    ldr          x25, [x2, #8]
    lsr          x25, x25, #48
    // 88: so many bits of an integer
    ldr          x26, [x2, #24]
    lsr          x26, x26, #48
    // 89: put the bits of each byte side by side
    str          x6, [sp, #24]                              // spill
    and          x6, x23, #15
    and          x23, x23, #240
    eor          x6, x6, x23, lsl #28
    and          x23, x6, x12
    and          x6, x6, x14
    eor          x6, x23, x6, lsl #14
    and          x23, x6, x13
    and          x6, x6, x16
    eor          x6, x23, x6, lsl #7
    and          x23, x24, #15
    and          x24, x24, #240
    eor          x23, x23, x24, lsl #28
    and          x24, x23, x12
    and          x23, x23, x14
    eor          x23, x24, x23, lsl #14
    and          x24, x23, x13
    and          x23, x23, x16
    eor          x23, x24, x23, lsl #7
    and          x24, x25, #15
    and          x25, x25, #240
    eor          x24, x24, x25, lsl #28
    and          x25, x24, x12
    and          x24, x24, x14
    eor          x24, x25, x24, lsl #14
    and          x25, x24, x13
    and          x24, x24, x16
    eor          x24, x25, x24, lsl #7
    and          x25, x26, #15
    and          x26, x26, #240
    eor          x25, x25, x26, lsl #28
    and          x26, x25, x12
    and          x25, x25, x14
    eor          x25, x26, x25, lsl #14
    and          x26, x25, x13
    and          x25, x25, x16
    eor          x25, x26, x25, lsl #7
    eor          x24, x25, x24, lsl #1
    eor          x23, x24, x23, lsl #2
    eor          x6, x23, x6, lsl #3
    // 90: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x23, x6, #3
    and          x23, x23, x10
    eor          x10, x23, x10
    lsl          x6, x6, #1
    and          x11, x6, x11
    mul          x10, x10, x15
    eor          x10, x11, x10
    // 91: so many bits of an integer
    ldr          x11, [x1, #8]
    lsr          x11, x11, #56
    // 92: so many bits of an integer
    ldr          x6, [x1, #24]
    lsr          x6, x6, #56
    // 93: so many bits of an integer
    ldr          x1, [x2, #8]
    lsr          x1, x1, #56
    // 94: so many bits of an integer
    ldr          x2, [x2, #24]
    // 95: store r
    str          x10, [x0, #112]
    str          x7, [x0, #104]
    str          x9, [x0, #96]
    str          x8, [x0, #88]
    str          x22, [x0, #80]
    str          x21, [x0, #72]
    str          x20, [x0, #64]
    str          x19, [x0, #56]
    str          x3, [x0, #48]
    str          x4, [x0, #40]
    str          x5, [x0, #32]
    ldr          x8, [sp, #24]                              // reload
    str          x8, [x0, #24]
    ldr          x8, [sp, #16]                              // reload
    str          x8, [x0, #16]
    ldr          x8, [sp, #8]                               // reload
    str          x8, [x0, #8]
    ldr          x8, [sp]                                   // reload
    str          x8, [x0]
    lsr          x8, x2, #56                                // 94
    // 96: put the bits of each byte side by side
    and          x9, x11, #15
    and          x10, x11, #240
    eor          x9, x9, x10, lsl #28
    and          x10, x9, x12
    and          x9, x9, x14
    eor          x9, x10, x9, lsl #14
    and          x10, x9, x13
    and          x9, x9, x16
    eor          x9, x10, x9, lsl #7
    and          x10, x6, #15
    and          x11, x6, #240
    eor          x10, x10, x11, lsl #28
    and          x11, x10, x12
    and          x10, x10, x14
    eor          x10, x11, x10, lsl #14
    and          x11, x10, x13
    and          x10, x10, x16
    eor          x10, x11, x10, lsl #7
    and          x11, x1, #15
    and          x7, x1, #240
    eor          x11, x11, x7, lsl #28
    and          x7, x11, x12
    and          x11, x11, x14
    eor          x11, x7, x11, lsl #14
    and          x7, x11, x13
    and          x11, x11, x16
    eor          x11, x7, x11, lsl #7
    and          x7, x8, #15
    and          x8, x8, #240
    eor          x8, x7, x8, lsl #28
    and          x12, x8, x12
    and          x8, x8, x14
    eor          x8, x12, x8, lsl #14
    and          x12, x8, x13
    and          x8, x8, x16
    eor          x8, x12, x8, lsl #7
    eor          x8, x8, x11, lsl #1
    eor          x8, x8, x10, lsl #2
    eor          x8, x8, x9, lsl #3
    // 97: a window whose top bit is clear is negative, and its other bits are complemented
    lsr          x9, x8, #3
    ldr          x10, [x17, #48]
    and          x9, x9, x10
    eor          x9, x9, x10
    lsl          x8, x8, #1
    ldr          x10, [x17, #56]
    and          x8, x8, x10
    mul          x9, x9, x15
    eor          x8, x8, x9
    str          x8, [x0, #120]                             // 95
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #32
    .seh_stackalloc 32
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    ldp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    ldp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    ldp          x25, x26, [sp, #48]
    .seh_save_regp x25, 48
    add          sp, sp, #64
    .seh_stackalloc 64
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #32
    .cfi_def_cfa_offset 64
    ldp          x19, x20, [sp, #0]
    .cfi_restore x19
    .cfi_restore x20
    ldp          x21, x22, [sp, #16]
    .cfi_restore x21
    .cfi_restore x22
    ldp          x23, x24, [sp, #32]
    .cfi_restore x23
    .cfi_restore x24
    ldp          x25, x26, [sp, #48]
    .cfi_restore x25
    .cfi_restore x26
    add          sp, sp, #64
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_joint_digits, %function
    .size gharial_armv8_snowshoe_joint_digits, . - gharial_armv8_snowshoe_joint_digits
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
.Larmv8_snowshoe_joint_digits_c0:
    .quad 0x0000000300000003
    .balign 8
.Larmv8_snowshoe_joint_digits_c1:
    .quad 0x0000000c0000000c
    .balign 8
.Larmv8_snowshoe_joint_digits_c2:
    .quad 0x0001000100010001
    .balign 8
.Larmv8_snowshoe_joint_digits_c3:
    .quad 0x0002000200020002
    .balign 8
.Larmv8_snowshoe_joint_digits_c4:
    .quad 0x0101010101010101
    .balign 8
.Larmv8_snowshoe_joint_digits_c5:
    .quad 0x0e0e0e0e0e0e0e0e
    .balign 8
.Larmv8_snowshoe_joint_digits_c6:
    .quad 0x0001010101010101
    .balign 8
.Larmv8_snowshoe_joint_digits_c7:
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
