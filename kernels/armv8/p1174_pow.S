// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 3)/4) modulo p = 2^251 - 9. Roots come from it.
//
// void gharial_armv8_p1174_pow(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     197 instructions (37 mul) (34 umulh) with loops counted once, no vector registers, 112
//          bytes of stack, 16 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p1174_pow _gharial_armv8_p1174_pow
#endif

    .text
    .balign 64
    .globl gharial_armv8_p1174_pow
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p1174_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p1174_pow
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p1174_pow; .scl 2; .type 32; .endef
.endif
gharial_armv8_p1174_pow:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p1174_pow
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #64
    .seh_stackalloc 64
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    stp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    stp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    stp          x25, x26, [sp, #48]
    .seh_save_regp x25, 48
    sub          sp, sp, #48
    .seh_stackalloc 48
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #64
    .cfi_def_cfa_offset 64
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -64
    .cfi_offset x20, -56
    stp          x21, x22, [sp, #16]
    .cfi_offset x21, -48
    .cfi_offset x22, -40
    stp          x23, x24, [sp, #32]
    .cfi_offset x23, -32
    .cfi_offset x24, -24
    stp          x25, x26, [sp, #48]
    .cfi_offset x25, -16
    .cfi_offset x26, -8
    sub          sp, sp, #48
    .cfi_def_cfa_offset 112
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_p1174_pow_c0@PAGE
    add          x17, x17, .Larmv8_p1174_pow_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_p1174_pow_c0
    add          x17, x17, :lo12:.Larmv8_p1174_pow_c0
.endif
    // 1: an addition chain, from y = x
    ldr          x8, [x17]
    ldr          x9, [x17, #8]
    mov          x10, #14
    ldr          x11, [x1]
    ldr          x12, [x1, #8]
    ldr          x13, [x1, #16]
    ldr          x14, [x1, #24]
1:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    and          x15, x8, #255
    subs         x16, x15, #3
    ldr          x16, [x1]
    csel         x16, x16, x11, cc
    ldr          x7, [x1, #8]
    csel         x7, x7, x12, cc
    ldr          x6, [x1, #16]
    csel         x6, x6, x13, cc
    ldr          x5, [x1, #24]
    str          x6, [sp, #16]
    str          x7, [sp, #8]
    str          x16, [sp]
    csel         x16, x5, x14, cc
    str          x16, [sp, #24]
2:
    // 3: y = y^(2^n)
    mul          x16, x11, x14
    umulh        x7, x11, x14
    mul          x6, x11, x13
    umulh        x5, x11, x13
    mul          x4, x12, x14
    umulh        x3, x12, x14
    adds         x16, x16, x5
    adcs         x7, x7, x4
    adc          x5, x3, xzr
    mul          x4, x11, x12
    umulh        x3, x11, x12
    mul          x2, x12, x13
    umulh        x19, x12, x13
    mul          x20, x13, x14
    umulh        x21, x13, x14
    adds         x6, x6, x3
    adcs         x16, x16, x2
    adcs         x7, x7, x19
    adcs         x5, x5, x20
    adc          x3, x21, xzr
    mul          x2, x11, x11
    umulh        x11, x11, x11
    mul          x19, x12, x12
    umulh        x12, x12, x12
    mul          x20, x13, x13
    umulh        x13, x13, x13
    mul          x21, x14, x14
    umulh        x14, x14, x14
    adds         x11, x4, x11
    adcs         x19, x6, x19
    adcs         x12, x16, x12
    adcs         x20, x7, x20
    adcs         x13, x5, x13
    adcs         x21, x3, x21
    adc          x22, xzr, xzr
    adds         x11, x11, x4
    adcs         x6, x19, x6
    adcs         x12, x12, x16
    adcs         x16, x20, x7
    adcs         x13, x13, x5
    adcs         x7, x21, x3
    adc          x5, x22, xzr
    mov          x4, #288
    mul          x3, x4, x14
    umulh        x14, x4, x14
    adds         x12, x12, x3
    adc          x14, x14, xzr
    lsr          x3, x12, #59
    lsl          x14, x14, #5
    add          x14, x3, x14
    and          x12, x12, #0x7ffffffffffffff
    mov          x3, #9
    mul          x14, x14, x3
    mul          x3, x4, x16
    umulh        x16, x4, x16
    mul          x19, x4, x13
    umulh        x13, x4, x13
    mul          x20, x4, x7
    umulh        x7, x4, x7
    mul          x5, x5, x4
    adds         x14, x3, x14
    adcs         x16, x16, x19
    adcs         x13, x20, x13
    adc          x7, x7, x5
    adds         x14, x14, x2
    adcs         x11, x16, x11
    adcs         x13, x13, x6
    adc          x12, x7, x12
    str          x14, [sp, #32]                             // spill
    mov          x14, x12
    mov          x12, x11
    ldr          x11, [sp, #32]                             // reload
    sub          x15, x15, #1
    cbnz         x15, 2b
    // 4: y = y*factor, and the queue of counts moves on
    ldr          x15, [sp]
    mul          x16, x11, x15
    umulh        x7, x11, x15
    ldr          x6, [sp, #8]
    mul          x5, x11, x6
    umulh        x4, x11, x6
    ldr          x3, [sp, #16]
    mul          x2, x11, x3
    umulh        x19, x11, x3
    ldr          x20, [sp, #24]
    mul          x21, x11, x20
    umulh        x11, x11, x20
    adds         x7, x7, x5
    adcs         x5, x2, x4
    adcs         x4, x19, x21
    adc          x11, x11, xzr
    mul          x2, x12, x15
    umulh        x19, x12, x15
    mul          x21, x12, x6
    umulh        x22, x12, x6
    mul          x23, x12, x3
    umulh        x24, x12, x3
    mul          x25, x12, x20
    umulh        x12, x12, x20
    adds         x19, x19, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x12, x12, xzr
    adds         x7, x2, x7
    adcs         x5, x19, x5
    adcs         x4, x21, x4
    adcs         x11, x22, x11
    adc          x12, x12, xzr
    mul          x2, x13, x15
    umulh        x19, x13, x15
    mul          x21, x13, x6
    umulh        x22, x13, x6
    mul          x23, x13, x3
    umulh        x24, x13, x3
    mul          x25, x13, x20
    umulh        x13, x13, x20
    adds         x19, x19, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x13, x13, xzr
    adds         x5, x2, x5
    adcs         x4, x19, x4
    adcs         x11, x21, x11
    adcs         x12, x22, x12
    adc          x13, x13, xzr
    mul          x2, x14, x15
    umulh        x15, x14, x15
    mul          x19, x14, x6
    umulh        x6, x14, x6
    mul          x21, x14, x3
    umulh        x3, x14, x3
    mul          x22, x14, x20
    umulh        x14, x14, x20
    adds         x15, x15, x19
    adcs         x6, x21, x6
    adcs         x3, x3, x22
    adc          x14, x14, xzr
    adds         x4, x2, x4
    adcs         x11, x15, x11
    adcs         x12, x6, x12
    adcs         x13, x3, x13
    adc          x14, x14, xzr
    mov          x15, #288
    mul          x6, x15, x14
    umulh        x14, x15, x14
    adds         x6, x4, x6
    adc          x14, x14, xzr
    lsr          x4, x6, #59
    lsl          x14, x14, #5
    add          x14, x4, x14
    and          x6, x6, #0x7ffffffffffffff
    mov          x4, #9
    mul          x14, x14, x4
    mul          x4, x15, x11
    umulh        x11, x15, x11
    mul          x3, x15, x12
    umulh        x12, x15, x12
    mul          x2, x15, x13
    umulh        x13, x15, x13
    adds         x15, x16, x4
    adcs         x11, x7, x11
    adcs         x16, x5, x2
    adc          x13, x6, x13
    adds         x14, x15, x14
    adcs         x11, x11, x3
    adcs         x12, x16, x12
    adc          x13, x13, xzr
    lsr          x8, x8, #8
    eor          x8, x8, x9, lsl #56
    lsr          x9, x9, #8
    str          x14, [sp, #32]                             // spill
    mov          x14, x13
    mov          x13, x12
    mov          x12, x11
    ldr          x11, [sp, #32]                             // reload
    sub          x10, x10, #1
    cbnz         x10, 1b
    // 5: store r
    str          x14, [x0, #24]
    str          x13, [x0, #16]
    str          x12, [x0, #8]
    str          x11, [x0]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #48
    .seh_stackalloc 48
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    ldp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    ldp          x23, x24, [sp, #32]
    .seh_save_regp x23, 32
    ldp          x25, x26, [sp, #48]
    .seh_save_regp x25, 48
    add          sp, sp, #64
    .seh_stackalloc 64
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #48
    .cfi_def_cfa_offset 64
    ldp          x19, x20, [sp, #0]
    .cfi_restore x19
    .cfi_restore x20
    ldp          x21, x22, [sp, #16]
    .cfi_restore x21
    .cfi_restore x22
    ldp          x23, x24, [sp, #32]
    .cfi_restore x23
    .cfi_restore x24
    ldp          x25, x26, [sp, #48]
    .cfi_restore x25
    .cfi_restore x26
    add          sp, sp, #64
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p1174_pow, %function
    .size gharial_armv8_p1174_pow, . - gharial_armv8_p1174_pow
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
.Larmv8_p1174_pow_c0:
    .quad 0x1e0f010701030101
    .balign 8
.Larmv8_p1174_pow_c1:
    .quad 0x000002017b013d01
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
