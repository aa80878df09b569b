// SPDX-License-Identifier: 0BSD
//
// Zeroes r.
//
// void gharial_armv8_wipe_blocks(wipe_block r[], size_t count);
//
// typedef uint8_t wipe_block[256];
//     Any bytes.
//
// Calling  AAPCS64: x0 = r, x1 = count; any alignment; r overlaps no operand; count is 1 to 64; r
//          has length count
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON
// Cost     20 instructions with loops counted once, 1 vector registers, no stack, no constants
//
// Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_wipe_blocks _gharial_armv8_wipe_blocks
#endif

    .text
    .balign 64
    .globl gharial_armv8_wipe_blocks
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_wipe_blocks
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_wipe_blocks
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_wipe_blocks; .scl 2; .type 32; .endef
.endif
gharial_armv8_wipe_blocks:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: a vector of zeros
    dup          v0.2d, x1
    eor          v0.16b, v0.16b, v0.16b
1:
    // 2: zero a block, and move to the next
    add          x8, x0, #256
    str          q0, [x0]
    str          q0, [x0, #16]
    str          q0, [x0, #32]
    str          q0, [x0, #48]
    str          q0, [x0, #64]
    str          q0, [x0, #80]
    str          q0, [x0, #96]
    str          q0, [x0, #112]
    str          q0, [x0, #128]
    str          q0, [x0, #144]
    str          q0, [x0, #160]
    str          q0, [x0, #176]
    str          q0, [x0, #192]
    str          q0, [x0, #208]
    str          q0, [x0, #224]
    str          q0, [x0, #240]
    mov          x0, x8
    sub          x1, x1, #1
    cbnz         x1, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_wipe_blocks, %function
    .size gharial_armv8_wipe_blocks, . - gharial_armv8_wipe_blocks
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
