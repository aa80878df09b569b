// SPDX-License-Identifier: 0BSD
//
// r = 1 if k is from 1 to q - 1, and otherwise 0.
//
// void gharial_armv8_snowshoe_scalar_is_valid(verdict r, const integer_bytes k);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     19 instructions, no vector registers, no stack, 16 bytes of constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_scalar_is_valid _gharial_armv8_snowshoe_scalar_is_valid
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_scalar_is_valid
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_scalar_is_valid
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_scalar_is_valid
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_scalar_is_valid; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_scalar_is_valid:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_scalar_is_valid_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_scalar_is_valid_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_scalar_is_valid_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_scalar_is_valid_c0
.endif
    // 1: k - 1 wraps around if k is 0, and then is not below q - 1
    ldr          x8, [x1]
    subs         x8, x8, #1
    ldr          x9, [x1, #8]
    sbcs         x9, x9, xzr
    ldr          x10, [x1, #16]
    sbcs         x10, x10, xzr
    ldr          x11, [x1, #24]
    sbc          x11, x11, xzr
    ldr          x12, [x17]
    subs         x8, x8, x12
    ldr          x8, [x17, #8]
    sbcs         x8, x9, x8
    mov          x8, #-1
    sbcs         x8, x10, x8
    mov          x8, #0xfffffffffffffff
    sbcs         x8, x11, x8
    mov          x8, #1
    csel         x8, x8, xzr, cc
    // 2: store r
    str          x8, [x0]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_scalar_is_valid, %function
    .size gharial_armv8_snowshoe_scalar_is_valid, . - gharial_armv8_snowshoe_scalar_is_valid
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
.Larmv8_snowshoe_scalar_is_valid_c0:
    .quad 0xce9b68e3b09e01a4
    .balign 8
.Larmv8_snowshoe_scalar_is_valid_c1:
    .quad 0xa6261414c0dc87d3
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
