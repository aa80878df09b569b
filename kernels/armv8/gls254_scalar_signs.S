// SPDX-License-Identifier: 0BSD
//
// r[0] = k on the group.
//
// void gharial_armv8_gls254_scalar_signs(gls254_signs r[], const integer_bytes k);
//
// typedef uint8_t gls254_signs[32];
//     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r overlaps no operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     215 instructions (38 umulh) (42 mul), no vector registers, 48 bytes of stack, 40 bytes
//          of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_scalar_signs _gharial_armv8_gls254_scalar_signs
#endif

    .text
    .balign 64
    .globl gharial_armv8_gls254_scalar_signs
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_scalar_signs
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_scalar_signs
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_scalar_signs; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_scalar_signs:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_scalar_signs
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
    adrp         x17, .Larmv8_gls254_scalar_signs_c0@PAGE
    add          x17, x17, .Larmv8_gls254_scalar_signs_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_scalar_signs_c0
    add          x17, x17, :lo12:.Larmv8_gls254_scalar_signs_c0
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
    ldr          x15, [x17, #8]
    mul          x16, x15, x9
    umulh        x6, x15, x9
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x14
    umulh        x2, x15, x14
    mul          x19, x15, x7
    umulh        x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x19
    adc          x15, x15, xzr
    adds         x10, x16, x10
    adcs         x10, x6, x12
    adcs         x12, x5, x13
    adcs         x8, x4, x8
    adc          x13, x15, xzr
    mov          x15, #4
    mul          x16, x15, x9
    umulh        x6, x15, x9
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x14
    umulh        x2, x15, x14
    mul          x19, x15, x7
    umulh        x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x19
    adc          x15, x15, xzr
    adds         x10, x16, x10
    adcs         x10, x6, x12
    adcs         x8, x5, x8
    adcs         x12, x4, x13
    adc          x13, x15, xzr
    mov          x15, #2
    mul          x16, x15, x9
    umulh        x6, x15, x9
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x14
    umulh        x2, x15, x14
    mul          x19, x15, x7
    umulh        x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x19
    adc          x15, x15, xzr
    adds         x10, x16, x10
    adcs         x8, x6, x8
    adcs         x10, x5, x12
    adcs         x12, x4, x13
    adc          x13, x15, xzr
    mov          x15, #0x8000000000000000
    adds         x8, x8, x15
    adcs         x8, x10, xzr
    adcs         x10, x12, xzr
    adc          x12, x13, xzr
    ldr          x13, [x17, #16]
    umulh        x16, x13, x9
    mul          x6, x13, x11
    umulh        x5, x13, x11
    mul          x4, x13, x14
    umulh        x3, x13, x14
    mul          x2, x13, x7
    umulh        x13, x13, x7
    adds         x16, x16, x6
    adcs         x6, x4, x5
    adcs         x5, x3, x2
    adc          x13, x13, xzr
    ldr          x4, [x17, #24]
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
    adcs         x13, x20, x13
    adc          x5, x4, xzr
    mov          x4, #-5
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
    adcs         x13, x19, x13
    adcs         x6, x20, x5
    adc          x5, x4, xzr
    adds         x9, x9, x16
    adcs         x9, x11, x13
    adcs         x13, x14, x6
    adcs         x16, x7, x5
    adc          x7, xzr, xzr
    adds         x9, x9, x15
    adcs         x9, x13, xzr
    adcs         x13, x16, xzr
    adc          x15, x7, xzr
    // 2: add 1 to a quotient if a half would be even
    ldr          x16, [x1]
    add          x7, x8, x16
    add          x7, x7, x9
    add          x7, x7, #1
    and          x7, x7, #1
    adds         x8, x8, x7
    adcs         x10, x10, xzr
    adc          x12, x12, xzr
    // 3: a sum of multiples, whose upper words cancel
    add          x7, x14, #1
    ldr          x6, [x17, #32]
    mul          x5, x6, x8
    umulh        x4, x6, x8
    mul          x3, x6, x10
    umulh        x2, x6, x10
    mul          x1, x6, x12
    adds         x4, x4, x3
    adc          x3, x1, x2
    adds         x4, x4, x8
    adc          x3, x3, xzr
    add          x3, x3, x10
    subs         x5, x16, x5
    sbcs         x4, x11, x4
    sbc          x7, x7, x3
    mov          x3, #-1
    mul          x2, x3, x9
    umulh        x1, x3, x9
    mul          x19, x3, x13
    umulh        x20, x3, x13
    mul          x21, x3, x15
    adds         x1, x1, x19
    adc          x19, x21, x20
    mov          x20, #0x7fffffffffffffff
    mul          x21, x20, x9
    umulh        x22, x20, x9
    mul          x23, x20, x13
    add          x22, x22, x23
    adds         x1, x21, x1
    adc          x19, x22, x19
    subs         x5, x5, x2
    sbcs         x4, x4, x1
    sbc          x7, x7, x19
    // 4: a sum of multiples, whose upper words cancel
    add          x14, x14, #1
    mul          x2, x3, x8
    umulh        x1, x3, x8
    mul          x19, x3, x10
    umulh        x21, x3, x10
    mul          x12, x3, x12
    adds         x3, x1, x19
    adc          x12, x12, x21
    mul          x1, x20, x8
    umulh        x8, x20, x8
    mul          x10, x20, x10
    add          x8, x8, x10
    adds         x10, x1, x3
    adc          x8, x8, x12
    subs         x12, x16, x2
    sbcs         x10, x11, x10
    sbc          x8, x14, x8
    mul          x11, x6, x9
    umulh        x14, x6, x9
    mul          x16, x6, x13
    umulh        x3, x6, x13
    mul          x15, x6, x15
    adds         x14, x14, x16
    adc          x15, x15, x3
    adds         x9, x14, x9
    adc          x14, x15, xzr
    add          x13, x14, x13
    adds         x11, x12, x11
    adcs         x9, x10, x9
    adc          x8, x8, x13
    // 5: halve it, rounding down
    lsr          x10, x5, #1
    eor          x10, x10, x4, lsl #63
    // 6: store the two halves
    str          x10, [x0]
    lsr          x10, x4, #1                                // 5
    eor          x10, x10, x7, lsl #63                      // 5
    str          x10, [x0, #8]
    // 7: halve it, rounding down
    lsr          x10, x11, #1
    eor          x10, x10, x9, lsl #63
    str          x10, [x0, #16]                             // 6
    lsr          x9, x9, #1
    eor          x8, x9, x8, lsl #63
    str          x8, [x0, #24]                              // 6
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
    .type gharial_armv8_gls254_scalar_signs, %function
    .size gharial_armv8_gls254_scalar_signs, . - gharial_armv8_gls254_scalar_signs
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
.Larmv8_gls254_scalar_signs_c0:
    .quad 0x0e5b82123e5e2522
    .balign 8
.Larmv8_gls254_scalar_signs_c1:
    .quad 0xe334618602d4cb44
    .balign 8
.Larmv8_gls254_scalar_signs_c2:
    .quad 0x0e5b82123e5e2535
    .balign 8
.Larmv8_gls254_scalar_signs_c3:
    .quad 0x1ccb9e79fd2b34ac
    .balign 8
.Larmv8_gls254_scalar_signs_c4:
    .quad 0x38cd186180b532d3
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
