// SPDX-License-Identifier: 0BSD
//
// r[0] = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_armv8_gls254_scalar_halves(gls254_halves r[], const integer_bytes k);
//
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = k; any alignment; r overlaps no operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     169 instructions (31 umulh) (38 mul), no vector registers, 32 bytes of stack, 56 bytes
//          of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_scalar_halves _gharial_armv8_gls254_scalar_halves
#endif

    .text
    .balign 64
    .globl gharial_armv8_gls254_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_gls254_scalar_halves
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
    adrp         x17, .Larmv8_gls254_scalar_halves_c0@PAGE
    add          x17, x17, .Larmv8_gls254_scalar_halves_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_scalar_halves_c0
    add          x17, x17, :lo12:.Larmv8_gls254_scalar_halves_c0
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
    mul          x1, x15, x7
    umulh        x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x1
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
    mul          x1, x15, x7
    umulh        x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adcs         x4, x2, x1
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
    mul          x15, x15, x7
    adds         x6, x6, x5
    adcs         x5, x3, x4
    adc          x15, x2, x15
    adds         x10, x16, x10
    adcs         x8, x6, x8
    adcs         x10, x5, x12
    adc          x12, x15, x13
    mov          x13, #0x8000000000000000
    adds         x8, x8, x13
    adcs         x8, x10, xzr
    adc          x10, x12, xzr
    ldr          x12, [x17, #16]
    umulh        x15, x12, x9
    mul          x16, x12, x11
    umulh        x6, x12, x11
    mul          x5, x12, x14
    umulh        x4, x12, x14
    mul          x3, x12, x7
    umulh        x12, x12, x7
    adds         x15, x15, x16
    adcs         x16, x5, x6
    adcs         x6, x4, x3
    adc          x12, x12, xzr
    ldr          x5, [x17, #24]
    mul          x4, x5, x9
    umulh        x3, x5, x9
    mul          x2, x5, x11
    umulh        x1, x5, x11
    mul          x19, x5, x14
    umulh        x20, x5, x14
    mul          x21, x5, x7
    umulh        x5, x5, x7
    adds         x3, x3, x2
    adcs         x2, x19, x1
    adcs         x1, x20, x21
    adc          x5, x5, xzr
    adds         x15, x4, x15
    adcs         x15, x3, x16
    adcs         x16, x2, x6
    adcs         x12, x1, x12
    adc          x6, x5, xzr
    mov          x5, #-5
    mul          x4, x5, x9
    umulh        x3, x5, x9
    mul          x2, x5, x11
    umulh        x1, x5, x11
    mul          x19, x5, x14
    umulh        x20, x5, x14
    mul          x21, x5, x7
    umulh        x5, x5, x7
    adds         x3, x3, x2
    adcs         x2, x19, x1
    adcs         x1, x20, x21
    adc          x5, x5, xzr
    adds         x15, x4, x15
    adcs         x15, x3, x16
    adcs         x12, x2, x12
    adcs         x16, x1, x6
    adc          x6, x5, xzr
    adds         x15, x9, x15
    adcs         x12, x11, x12
    adcs         x14, x14, x16
    adc          x15, x7, x6
    adds         x12, x12, x13
    adcs         x12, x14, xzr
    adc          x13, x15, xzr
    // 2: a sum of multiples, whose upper words cancel
    ldr          x14, [x17, #32]
    adds         x9, x9, x14
    adc          x11, x11, x14
    ldr          x15, [x17, #40]
    mul          x16, x15, x8
    umulh        x7, x15, x8
    mul          x6, x15, x10
    add          x7, x7, x6
    mov          x6, #0x4000000000000000
    mul          x5, x6, x8
    add          x7, x5, x7
    subs         x9, x9, x16
    sbc          x11, x11, x7
    ldr          x16, [x17, #48]
    mul          x7, x16, x12
    umulh        x5, x16, x12
    mul          x4, x16, x13
    add          x5, x5, x4
    mov          x4, #0x3fffffffffffffff
    mul          x3, x4, x12
    add          x5, x3, x5
    subs         x9, x9, x7
    // 3: store the two halves
    str          x9, [x0]
    sbc          x9, x11, x5                                // 2
    str          x9, [x0, #8]
    // 4: a sum of multiples, whose upper words cancel
    mul          x9, x15, x12
    umulh        x11, x15, x12
    mul          x13, x15, x13
    add          x11, x11, x13
    mul          x12, x6, x12
    add          x11, x12, x11
    adds         x9, x9, x14
    adc          x11, x11, x14
    mul          x12, x16, x8
    umulh        x13, x16, x8
    mul          x10, x16, x10
    add          x10, x13, x10
    mul          x8, x4, x8
    add          x8, x8, x10
    subs         x9, x9, x12
    str          x9, [x0, #16]                              // 3
    sbc          x8, x11, x8
    str          x8, [x0, #24]                              // 3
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
    .type gharial_armv8_gls254_scalar_halves, %function
    .size gharial_armv8_gls254_scalar_halves, . - gharial_armv8_gls254_scalar_halves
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
.Larmv8_gls254_scalar_halves_c0:
    .quad 0x0e5b82123e5e2522
    .balign 8
.Larmv8_gls254_scalar_halves_c1:
    .quad 0xe334618602d4cb44
    .balign 8
.Larmv8_gls254_scalar_halves_c2:
    .quad 0x0e5b82123e5e2535
    .balign 8
.Larmv8_gls254_scalar_halves_c3:
    .quad 0x1ccb9e79fd2b34ac
    .balign 8
.Larmv8_gls254_scalar_halves_c4:
    .quad 0x8888888888888888
    .balign 8
.Larmv8_gls254_scalar_halves_c5:
    .quad 0x9c668c30c05a9969
    .balign 8
.Larmv8_gls254_scalar_halves_c6:
    .quad 0x639973cf3fa56696
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
