// SPDX-License-Identifier: 0BSD
//
// r = k modulo the order of the group.
//
// void gharial_armv8_gls254_scalar_reduce(integer_bytes r, const integer_bytes k);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     35 instructions (2 mul) (2 umulh), no vector registers, no stack, 16 bytes of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_scalar_reduce _gharial_armv8_gls254_scalar_reduce
#endif

    .text
    .balign 64
    .globl gharial_armv8_gls254_scalar_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_scalar_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_scalar_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_scalar_reduce; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_scalar_reduce:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_scalar_reduce_c0@PAGE
    add          x17, x17, .Larmv8_gls254_scalar_reduce_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_scalar_reduce_c0
    add          x17, x17, :lo12:.Larmv8_gls254_scalar_reduce_c0
.endif
    // 1: the order is just above 2^253: replace that by minus the difference
    ldr          x8, [x1, #24]
    lsr          x9, x8, #61
    and          x8, x8, #0x1fffffffffffffff
    ldr          x10, [x17]
    mul          x11, x9, x10
    umulh        x12, x9, x10
    ldr          x13, [x17, #8]
    mul          x14, x9, x13
    umulh        x9, x9, x13
    adds         x12, x12, x14
    adc          x9, x9, xzr
    subs         x11, x10, x11
    sbcs         x12, x13, x12
    sbcs         x9, xzr, x9
    mov          x14, #0x2000000000000000
    sbc          x15, x14, xzr
    ldr          x16, [x1]
    adds         x11, x16, x11
    ldr          x16, [x1, #8]
    adcs         x12, x16, x12
    ldr          x16, [x1, #16]
    adcs         x9, x16, x9
    adc          x8, x8, x15
    // 2: the remainder of an integer that is below twice the modulus
    subs         x10, x11, x10
    sbcs         x13, x12, x13
    sbcs         x15, x9, xzr
    sbcs         x14, x8, x14
    csel         x10, x11, x10, cc
    // 3: store r
    str          x10, [x0]
    csel         x10, x12, x13, cc                          // 2
    str          x10, [x0, #8]
    csel         x9, x9, x15, cc                            // 2
    str          x9, [x0, #16]
    csel         x8, x8, x14, cc                            // 2
    str          x8, [x0, #24]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_scalar_reduce, %function
    .size gharial_armv8_gls254_scalar_reduce, . - gharial_armv8_gls254_scalar_reduce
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
.Larmv8_gls254_scalar_reduce_c0:
    .quad 0x3cbde37cf43a8cf5
    .balign 8
.Larmv8_gls254_scalar_reduce_c1:
    .quad 0x3f1a47dedc1a1dad
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
