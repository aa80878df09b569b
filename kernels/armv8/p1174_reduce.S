// SPDX-License-Identifier: 0BSD
//
// r = a modulo 2^251 - 9.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_p1174_reduce(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  for x below 2p, x or x - p is below p
// Cost     27 instructions (1 mul), no vector registers, no stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p1174_reduce _gharial_armv8_p1174_reduce
#endif

    .text
    .balign 64
    .globl gharial_armv8_p1174_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p1174_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p1174_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p1174_reduce; .scl 2; .type 32; .endef
.endif
gharial_armv8_p1174_reduce:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: r = reduced(a)
    ldr          x8, [x1, #24]
    lsr          x9, x8, #59
    and          x8, x8, #0x7ffffffffffffff
    mov          x10, #9
    mul          x9, x9, x10
    ldr          x10, [x1]
    adds         x9, x10, x9
    ldr          x10, [x1, #8]
    adcs         x10, x10, xzr
    ldr          x11, [x1, #16]
    adcs         x11, x11, xzr
    adc          x8, x8, xzr
    mov          x12, #-9
    subs         x12, x9, x12
    mov          x13, #-1
    sbcs         x14, x10, x13
    sbcs         x13, x11, x13
    mov          x15, #0x7ffffffffffffff
    sbcs         x15, x8, x15
    csel         x9, x9, x12, cc
    // 2: store r
    str          x9, [x0]
    csel         x9, x10, x14, cc                           // 1
    str          x9, [x0, #8]
    csel         x9, x11, x13, cc                           // 1
    str          x9, [x0, #16]
    csel         x8, x8, x15, cc                            // 1
    str          x8, [x0, #24]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p1174_reduce, %function
    .size gharial_armv8_p1174_reduce, . - gharial_armv8_p1174_reduce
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
