// SPDX-License-Identifier: 0BSD
//
// r = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_armv8_snowshoe_scalar_halves(snowshoe_halves r, const integer_bytes k);
//
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     175 instructions (31 umulh) (36 mul), no vector registers, 48 bytes of stack, 24 bytes
//          of constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_scalar_halves _gharial_armv8_snowshoe_scalar_halves
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_scalar_halves
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #48
    .seh_stackalloc 48
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    stp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    stp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #48
    .cfi_def_cfa_offset 48
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -48
    .cfi_offset x20, -40
    stp          x21, x22, [sp, #16]
    .cfi_offset x21, -32
    .cfi_offset x22, -24
    stp          x23, x24, [sp, #32]
    .cfi_offset x23, -16
    .cfi_offset x24, -8
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_snowshoe_scalar_halves_c0@PAGE
    add          x17, x17, .Larmv8_snowshoe_scalar_halves_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_snowshoe_scalar_halves_c0
    add          x17, x17, :lo12:.Larmv8_snowshoe_scalar_halves_c0
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    ldr          x8, [x17]
    ldr          x9, [x1]
    umulh        x10, x8, x9
    ldr          x11, [x1, #8]
    mul          x12, x8, x11
    umulh        x13, x8, x11
    ldr          x14, [x1, #16]
    mul          x15, x8, x14
    umulh        x16, x8, x14
    ldr          x7, [x1, #24]
    mul          x6, x8, x7
    umulh        x8, x8, x7
    adds         x10, x10, x12
    adcs         x12, x15, x13
    adcs         x13, x16, x6
    adc          x8, x8, xzr
    mov          x15, #6
    mul          x16, x15, x9
    umulh        x6, x15, x9
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x14
    umulh        x2, x15, x14
    mul          x19, x15, x7
    umulh        x20, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x19
    adc          x3, x20, xzr
    adds         x10, x16, x10
    adcs         x10, x6, x12
    adcs         x12, x5, x13
    adcs         x8, x4, x8
    adc          x13, x3, xzr
    mul          x16, xzr, x9
    umulh        x6, xzr, x9
    mul          x5, xzr, x11
    umulh        x4, xzr, x11
    mul          x3, xzr, x14
    umulh        x2, xzr, x14
    mul          x19, xzr, x7
    umulh        x20, xzr, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x19
    adc          x3, x20, xzr
    adds         x10, x16, x10
    adcs         x10, x6, x12
    adcs         x8, x5, x8
    adcs         x12, x4, x13
    adc          x13, x3, xzr
    mov          x16, #4
    mul          x6, x16, x9
    umulh        x5, x16, x9
    mul          x4, x16, x11
    umulh        x3, x16, x11
    mul          x2, x16, x14
    umulh        x19, x16, x14
    mul          x16, x16, x7
    adds         x5, x5, x4
    adcs         x4, x2, x3
    adc          x16, x19, x16
    adds         x10, x6, x10
    adcs         x8, x5, x8
    adcs         x10, x4, x12
    adc          x12, x16, x13
    mov          x13, #0x8000000000000000
    adds         x8, x8, x13
    adcs         x8, x10, xzr
    adc          x10, x12, xzr
    mov          x12, #34
    umulh        x16, x12, x9
    mul          x6, x12, x11
    umulh        x5, x12, x11
    mul          x4, x12, x14
    umulh        x3, x12, x14
    mul          x2, x12, x7
    umulh        x12, x12, x7
    adds         x16, x16, x6
    adcs         x6, x4, x5
    adcs         x5, x3, x2
    adc          x12, x12, xzr
    ldr          x4, [x17, #8]
    mul          x3, x4, x9
    umulh        x2, x4, x9
    mul          x19, x4, x11
    umulh        x20, x4, x11
    mul          x21, x4, x14
    umulh        x22, x4, x14
    mul          x23, x4, x7
    umulh        x4, x4, x7
    adds         x2, x2, x19
    adcs         x19, x21, x20
    adcs         x20, x22, x23
    adc          x4, x4, xzr
    adds         x16, x3, x16
    adcs         x16, x2, x6
    adcs         x6, x19, x5
    adcs         x12, x20, x12
    adc          x5, x4, xzr
    mul          x4, x15, x9
    umulh        x9, x15, x9
    mul          x3, x15, x11
    umulh        x2, x15, x11
    mul          x19, x15, x14
    umulh        x14, x15, x14
    mul          x20, x15, x7
    umulh        x15, x15, x7
    adds         x9, x9, x3
    adcs         x7, x19, x2
    adcs         x14, x14, x20
    adc          x15, x15, xzr
    adds         x16, x4, x16
    adcs         x9, x9, x6
    adcs         x9, x7, x12
    adcs         x12, x14, x5
    adc          x14, x15, xzr
    adds         x9, x9, x13
    adcs         x9, x12, xzr
    adc          x12, x14, xzr
    // 2: add 1 to a quotient if a half would be even
    ldr          x14, [x1]
    add          x15, x8, x14
    add          x15, x15, #1
    and          x15, x15, #1
    adds         x8, x8, x15
    adc          x10, x10, xzr
    // 3: add 1 to a quotient if a half would be even
    add          x15, x9, #1
    and          x15, x15, #1
    adds         x9, x9, x15
    adc          x12, x12, xzr
    // 4: a sum of multiples, whose upper words cancel
    add          x11, x11, x13
    mov          x15, #-1
    mul          x16, x15, x8
    umulh        x7, x15, x8
    mul          x6, x15, x10
    add          x7, x7, x6
    mov          x6, #0x3fffffffffffffff
    mul          x5, x6, x8
    add          x7, x5, x7
    subs         x14, x14, x16
    sbc          x11, x11, x7
    ldr          x16, [x17, #16]
    mul          x7, x16, x9
    umulh        x5, x16, x9
    mul          x4, x16, x12
    add          x5, x5, x4
    subs         x14, x14, x7
    sbc          x11, x11, x5
    // 5: a sum of multiples, whose upper words cancel
    mul          x7, x15, x9
    umulh        x5, x15, x9
    mul          x12, x15, x12
    add          x12, x5, x12
    mul          x9, x6, x9
    add          x9, x9, x12
    add          x9, x9, x13
    mul          x12, x16, x8
    umulh        x8, x16, x8
    mul          x10, x16, x10
    add          x8, x8, x10
    subs         x10, x7, x12
    sbc          x8, x9, x8
    // 6: halve it, rounding down
    lsr          x9, x14, #1
    eor          x9, x9, x11, lsl #63
    // 7: store r
    str          x9, [x0]
    mov          x9, #0                                     // 6
    lsr          x11, x11, #1                               // 6
    eor          x9, x11, x9, lsl #63                       // 6
    str          x9, [x0, #8]
    // 8: halve it, rounding down
    lsr          x9, x10, #1
    eor          x9, x9, x8, lsl #63
    str          x9, [x0, #16]                              // 7
    mov          x9, #0
    lsr          x8, x8, #1
    eor          x8, x8, x9, lsl #63
    str          x8, [x0, #24]                              // 7
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    ldp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    ldp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    add          sp, sp, #48
    .seh_stackalloc 48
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
    ldp          x23, x24, [sp, #32]
    .cfi_restore x23
    .cfi_restore x24
    add          sp, sp, #48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_snowshoe_scalar_halves, %function
    .size gharial_armv8_snowshoe_scalar_halves, . - gharial_armv8_snowshoe_scalar_halves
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
.Larmv8_snowshoe_scalar_halves_c0:
    .quad 0x767afacfc8de0b0c
    .balign 8
.Larmv8_snowshoe_scalar_halves_c1:
    .quad 0x2d2cf00a287a5260
    .balign 8
.Larmv8_snowshoe_scalar_halves_c2:
    .quad 0x62d2cf00a287a526
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
