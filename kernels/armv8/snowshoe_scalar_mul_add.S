// SPDX-License-Identifier: 0BSD
//
// r = x*y + z modulo q.
//
// void gharial_armv8_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
//     const integer_bytes y, const integer_bytes z);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = x, x2 = y, x3 = z; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     210 instructions (39 mul) (38 umulh), no vector registers, 32 bytes of stack, 48 bytes
//          of constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_scalar_mul_add _gharial_armv8_snowshoe_scalar_mul_add
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_scalar_mul_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_scalar_mul_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_scalar_mul_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_scalar_mul_add; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_scalar_mul_add:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_scalar_mul_add
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #32
    .seh_stackalloc 32
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    stp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #32
    .cfi_def_cfa_offset 32
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    stp          x21, x22, [sp, #16]
    .cfi_offset x21, -16
    .cfi_offset x22, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_scalar_mul_add_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_scalar_mul_add_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_scalar_mul_add_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_scalar_mul_add_c0
.endif
    // 1: x*y + z
    ldr          x8, [x1]
    ldr          x9, [x2]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x2, #8]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x2, #16]
    mul          x16, x8, x15
    umulh        x7, x8, x15
    ldr          x6, [x2, #24]
    mul          x5, x8, x6
    umulh        x8, x8, x6
    adds         x11, x11, x13
    adcs         x13, x16, x14
    adcs         x14, x7, x5
    adc          x8, x8, xzr
    ldr          x16, [x1, #8]
    mul          x7, x16, x9
    umulh        x5, x16, x9
    mul          x4, x16, x12
    umulh        x2, x16, x12
    mul          x19, x16, x15
    umulh        x20, x16, x15
    mul          x21, x16, x6
    umulh        x16, x16, x6
    adds         x5, x5, x4
    adcs         x4, x19, x2
    adcs         x2, x20, x21
    adc          x16, x16, xzr
    adds         x11, x7, x11
    adcs         x13, x5, x13
    adcs         x14, x4, x14
    adcs         x8, x2, x8
    adc          x16, x16, xzr
    ldr          x7, [x1, #16]
    mul          x5, x7, x9
    umulh        x4, x7, x9
    mul          x2, x7, x12
    umulh        x19, x7, x12
    mul          x20, x7, x15
    umulh        x21, x7, x15
    mul          x22, x7, x6
    umulh        x7, x7, x6
    adds         x4, x4, x2
    adcs         x2, x20, x19
    adcs         x19, x21, x22
    adc          x7, x7, xzr
    adds         x13, x5, x13
    adcs         x14, x4, x14
    adcs         x8, x2, x8
    adcs         x16, x19, x16
    adc          x7, x7, xzr
    ldr          x5, [x1, #24]
    mul          x4, x5, x9
    umulh        x9, x5, x9
    mul          x2, x5, x12
    umulh        x12, x5, x12
    mul          x1, x5, x15
    umulh        x15, x5, x15
    mul          x19, x5, x6
    umulh        x6, x5, x6
    adds         x9, x9, x2
    adcs         x12, x1, x12
    adcs         x15, x15, x19
    adc          x6, x6, xzr
    adds         x14, x4, x14
    adcs         x8, x9, x8
    adcs         x9, x12, x16
    adcs         x12, x15, x7
    adc          x15, x6, xzr
    ldr          x16, [x3]
    adds         x10, x10, x16
    ldr          x16, [x3, #8]
    adcs         x11, x11, x16
    ldr          x16, [x3, #16]
    adcs         x13, x13, x16
    ldr          x16, [x3, #24]
    adcs         x14, x14, x16
    adcs         x8, x8, xzr
    adcs         x9, x9, xzr
    adcs         x12, x12, xzr
    adc          x15, x15, xzr
    // 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    ldr          x16, [x17]
    mul          x7, x8, x16
    umulh        x6, x8, x16
    ldr          x5, [x17, #8]
    mul          x4, x8, x5
    umulh        x3, x8, x5
    mov          x2, #5
    mul          x1, x8, x2
    umulh        x8, x8, x2
    adds         x6, x6, x4
    adcs         x4, x1, x3
    adc          x8, x8, xzr
    mul          x3, x9, x16
    umulh        x1, x9, x16
    mul          x19, x9, x5
    umulh        x20, x9, x5
    mul          x21, x9, x2
    umulh        x9, x9, x2
    adds         x6, x6, x3
    adcs         x4, x4, x1
    adcs         x8, x8, x21
    adc          x9, x9, xzr
    adds         x4, x4, x19
    adcs         x8, x8, x20
    adc          x9, x9, xzr
    mul          x3, x12, x16
    umulh        x1, x12, x16
    mul          x19, x12, x5
    umulh        x20, x12, x5
    mul          x21, x12, x2
    umulh        x12, x12, x2
    adds         x4, x4, x3
    adcs         x8, x8, x1
    adcs         x9, x9, x21
    adc          x12, x12, xzr
    adds         x8, x8, x19
    adcs         x9, x9, x20
    adc          x12, x12, xzr
    mul          x3, x15, x16
    umulh        x1, x15, x16
    mul          x19, x15, x5
    umulh        x20, x15, x5
    mul          x21, x15, x2
    umulh        x15, x15, x2
    adds         x8, x8, x3
    adcs         x9, x9, x1
    adcs         x12, x12, x21
    adc          x15, x15, xzr
    adds         x9, x9, x19
    adcs         x12, x12, x20
    adc          x15, x15, xzr
    adds         x10, x10, x7
    adcs         x11, x11, x6
    adcs         x13, x13, x4
    adcs         x8, x14, x8
    adcs         x9, x9, xzr
    adcs         x12, x12, xzr
    adc          x14, x15, xzr
    mul          x15, x9, x16
    umulh        x7, x9, x16
    mul          x6, x9, x5
    umulh        x4, x9, x5
    mul          x3, x9, x2
    umulh        x9, x9, x2
    adds         x7, x7, x6
    adcs         x6, x3, x4
    adc          x9, x9, xzr
    mul          x4, x12, x16
    umulh        x3, x12, x16
    mul          x1, x12, x5
    umulh        x19, x12, x5
    mul          x20, x12, x2
    umulh        x12, x12, x2
    adds         x7, x7, x4
    adcs         x6, x6, x3
    adcs         x9, x9, x20
    adc          x12, x12, xzr
    adds         x6, x6, x1
    adcs         x9, x9, x19
    adc          x12, x12, xzr
    mul          x4, x14, x16
    umulh        x16, x14, x16
    mul          x3, x14, x5
    umulh        x5, x14, x5
    mul          x14, x14, x2
    adds         x16, x16, x3
    adc          x14, x14, x5
    adds         x6, x4, x6
    adcs         x9, x16, x9
    adc          x12, x14, x12
    adds         x10, x10, x15
    adcs         x11, x11, x7
    adcs         x13, x13, x6
    adcs         x8, x8, x9
    adc          x9, x12, xzr
    // 3: replace 2^252 by its remainder
    lsr          x12, x8, #60
    lsl          x9, x9, #4
    add          x9, x12, x9
    and          x8, x8, #0xfffffffffffffff
    ldr          x12, [x17, #16]
    mul          x14, x9, x12
    umulh        x12, x9, x12
    ldr          x15, [x17, #24]
    mul          x16, x9, x15
    umulh        x9, x9, x15
    adds         x12, x12, x16
    adc          x9, x9, xzr
    adds         x10, x10, x14
    adcs         x11, x11, x12
    adcs         x9, x13, x9
    adc          x8, x8, xzr
    // 4: the remainder of an integer that is below twice the modulus
    ldr          x12, [x17, #32]
    subs         x12, x10, x12
    ldr          x13, [x17, #40]
    sbcs         x13, x11, x13
    mov          x14, #-1
    sbcs         x14, x9, x14
    mov          x15, #0xfffffffffffffff
    sbcs         x15, x8, x15
    csel         x10, x10, x12, cc
    // 5: store r
    str          x10, [x0]
    csel         x10, x11, x13, cc                          // 4
    str          x10, [x0, #8]
    csel         x9, x9, x14, cc                            // 4
    str          x9, [x0, #16]
    csel         x8, x8, x15, cc                            // 4
    str          x8, [x0, #24]
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    ldp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    add          sp, sp, #32
    .seh_stackalloc 32
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          x19, x20, [sp, #0]
    .cfi_restore x19
    .cfi_restore x20
    ldp          x21, x22, [sp, #16]
    .cfi_restore x21
    .cfi_restore x22
    add          sp, sp, #32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_scalar_mul_add, %function
    .size gharial_armv8_snowshoe_scalar_mul_add, . - gharial_armv8_snowshoe_scalar_mul_add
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
.Larmv8_snowshoe_scalar_mul_add_c0:
    .quad 0x164971c4f61fe5b0
    .balign 8
.Larmv8_snowshoe_scalar_mul_add_c1:
    .quad 0x9d9ebeb3f23782c3
    .balign 8
.Larmv8_snowshoe_scalar_mul_add_c2:
    .quad 0x3164971c4f61fe5b
    .balign 8
.Larmv8_snowshoe_scalar_mul_add_c3:
    .quad 0x59d9ebeb3f23782c
    .balign 8
.Larmv8_snowshoe_scalar_mul_add_c4:
    .quad 0xce9b68e3b09e01a5
    .balign 8
.Larmv8_snowshoe_scalar_mul_add_c5:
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
