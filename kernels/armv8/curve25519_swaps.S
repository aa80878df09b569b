// SPDX-License-Identifier: 0BSD
//
// r = the 255 swaps of the ladder for k, and then a 0.
//
// void gharial_armv8_curve25519_swaps(conditions r, const x25519_scalar k);
//
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
// typedef uint8_t x25519_scalar[32];
//     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     23 instructions, no vector registers, no stack, no constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve25519_swaps _gharial_armv8_curve25519_swaps
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve25519_swaps
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve25519_swaps
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve25519_swaps
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve25519_swaps; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve25519_swaps:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: clamp k; swaps = k xor (k >> 1)
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    and          x8, x8, #-8
    lsl          x11, x11, #2
    mov          x12, #0x4000000000000000
    eor          x11, x12, x11, lsr #2
    eor          x8, x8, x8, lsr #1
    eor          x8, x8, x9, lsl #63
    eor          x9, x9, x9, lsr #1
    eor          x9, x9, x10, lsl #63
    eor          x10, x10, x10, lsr #1
    eor          x10, x10, x11, lsl #63
    eor          x11, x11, x11, lsr #1
    // 2: move the next bit to the top
    adds         x8, x8, x8
    // 3: store r
    str          x8, [x0]
    adcs         x8, x9, x9                                 // 2
    str          x8, [x0, #8]
    adcs         x8, x10, x10                               // 2
    str          x8, [x0, #16]
    adc          x8, x11, x11                               // 2
    str          x8, [x0, #24]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_curve25519_swaps, %function
    .size gharial_armv8_curve25519_swaps, . - gharial_armv8_curve25519_swaps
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
