// SPDX-License-Identifier: 0BSD
//
// r = a*b in GF(p)[i].
//
// void gharial_armv8_p127i_mul(gaussian r, const gaussian a, const gaussian b);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
// Cost     98 instructions (12 mul) (12 umulh), no vector registers, 48 bytes of stack, no
//          constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p127i_mul _gharial_armv8_p127i_mul
#endif

    .text
    .balign 64
    .globl gharial_armv8_p127i_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p127i_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p127i_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p127i_mul; .scl 2; .type 32; .endef
.endif
gharial_armv8_p127i_mul:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p127i_mul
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
    // 1: r = a*b
    ldr          x8, [x1]
    ldr          x9, [x2]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x2, #8]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x1, #8]
    mul          x16, x15, x9
    umulh        x7, x15, x9
    mul          x6, x15, x12
    umulh        x5, x15, x12
    adds         x13, x13, x16
    adc          x14, x14, x7
    adds         x11, x11, x13
    adcs         x13, x6, x14
    adc          x14, x5, xzr
    ldr          x16, [x1, #16]
    ldr          x7, [x2, #16]
    mul          x6, x16, x7
    umulh        x5, x16, x7
    ldr          x4, [x2, #24]
    mul          x3, x16, x4
    umulh        x2, x16, x4
    ldr          x1, [x1, #24]
    mul          x19, x1, x7
    umulh        x20, x1, x7
    mul          x21, x1, x4
    umulh        x22, x1, x4
    adds         x3, x3, x19
    adc          x2, x2, x20
    adds         x5, x5, x3
    adcs         x3, x21, x2
    adc          x2, x22, xzr
    adds         x19, x10, x6
    adcs         x20, x11, x5
    adcs         x21, x13, x3
    adc          x22, x14, x2
    mov          x23, #0x8000000000000000
    adds         x11, x11, x23
    mov          x23, #-1
    adcs         x13, x13, x23
    mov          x23, #0x3fffffffffffffff
    adc          x14, x14, x23
    subs         x10, x10, x6
    sbcs         x11, x11, x5
    sbcs         x13, x13, x3
    sbc          x14, x14, x2
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x6, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x13, x13, x13
    adc          x14, x14, x14
    adds         x6, x14, x14
    and          x14, x14, #0x7fffffffffffffff
    adcs         x10, x10, x13
    adc          x11, x11, x14
    adds         x13, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x10, xzr
    // 3: store r
    str          x10, [x0]
    adc          x10, x11, xzr                              // 2
    str          x10, [x0, #8]
    // 1: r = a*b
    adds         x8, x8, x16
    adc          x10, x15, x1
    adds         x9, x9, x7
    adc          x11, x12, x4
    mul          x12, x8, x9
    umulh        x13, x8, x9
    mul          x14, x8, x11
    umulh        x8, x8, x11
    mul          x15, x10, x9
    umulh        x9, x10, x9
    mul          x16, x10, x11
    umulh        x10, x10, x11
    adds         x11, x14, x15
    adcs         x8, x8, x9
    adc          x9, xzr, xzr
    adds         x11, x13, x11
    adcs         x8, x16, x8
    adc          x9, x10, x9
    subs         x10, x12, x19
    sbcs         x11, x11, x20
    sbcs         x8, x8, x21
    sbc          x9, x9, x22
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x8, x8, x8
    adc          x9, x9, x9
    adds         x12, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x10, x8
    adc          x9, x11, x9
    adds         x10, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x8, xzr
    str          x8, [x0, #16]                              // 3
    adc          x8, x9, xzr
    str          x8, [x0, #24]                              // 3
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
    .type gharial_armv8_p127i_mul, %function
    .size gharial_armv8_p127i_mul, . - gharial_armv8_p127i_mul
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
