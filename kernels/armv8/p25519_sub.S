// SPDX-License-Identifier: 0BSD
//
// r = a - b modulo 2^255 - 19.
//
// void gharial_armv8_p25519_sub(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a difference that borrows twice is too large to borrow again
// Cost     24 instructions, no vector registers, no stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p25519_sub _gharial_armv8_p25519_sub
#define gharial_inner_armv8_p25519_sub _gharial_inner_armv8_p25519_sub
#endif

    .text
    .balign 64
    .globl gharial_armv8_p25519_sub
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_p25519_sub
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_p25519_sub
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_p25519_sub
.endif
gharial_inner_armv8_p25519_sub:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p25519_sub; .scl 2; .type 32; .endef
.endif
gharial_armv8_p25519_sub:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = a - b
    ldr          x8, [x1]
    ldr          x9, [x2]
    subs         x8, x8, x9
    ldr          x9, [x1, #8]
    ldr          x10, [x2, #8]
    sbcs         x9, x9, x10
    ldr          x10, [x1, #16]
    ldr          x11, [x2, #16]
    sbcs         x10, x10, x11
    ldr          x11, [x1, #24]
    ldr          x12, [x2, #24]
    sbcs         x11, x11, x12
    mov          x12, #38
    csel         x13, x12, xzr, cc
    subs         x8, x8, x13
    sbcs         x9, x9, xzr
    // 2: store r
    str          x9, [x0, #8]
    sbcs         x9, x10, xzr                               // 1
    str          x9, [x0, #16]
    sbcs         x9, x11, xzr                               // 1
    str          x9, [x0, #24]
    csel         x9, x12, xzr, cc                           // 1
    sub          x8, x8, x9                                 // 1
    str          x8, [x0]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p25519_sub, %function
    .size gharial_armv8_p25519_sub, . - gharial_armv8_p25519_sub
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
