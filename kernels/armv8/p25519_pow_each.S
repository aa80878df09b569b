// SPDX-License-Identifier: 0BSD
//
// r[i] = p25519_pow of item i of each operand.
//
// p25519_pow(r, a):
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_armv8_p25519_pow_each(residue r[], const residue a[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = count; any alignment; r may be an operand whose items
//          have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AArch64
// Cost     197 instructions (37 mul) (34 umulh) with loops counted once, no vector registers, 112
//          bytes of stack, 16 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p25519_pow_each _gharial_armv8_p25519_pow_each
#endif

    .text
    .balign 64
    .globl gharial_armv8_p25519_pow_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p25519_pow_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p25519_pow_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p25519_pow_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_p25519_pow_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p25519_pow_each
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
    adrp         x17, .Larmv8_p25519_pow_each_c0@PAGE
    add          x17, x17, .Larmv8_p25519_pow_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_p25519_pow_each_c0
    add          x17, x17, :lo12:.Larmv8_p25519_pow_each_c0
.endif
1:
    // 1: an addition chain, from y = x
    ldr          x8, [x17]
    ldr          x9, [x17, #8]
    mov          x10, #13
    ldr          x11, [x1]
    ldr          x12, [x1, #8]
    ldr          x13, [x1, #16]
    ldr          x14, [x1, #24]
2:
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
3:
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
    mul          x19, x12, x13
    umulh        x20, x12, x13
    mul          x21, x13, x14
    umulh        x22, x13, x14
    adds         x6, x6, x3
    adcs         x16, x16, x19
    adcs         x7, x7, x20
    adcs         x5, x5, x21
    adc          x3, x22, xzr
    mul          x19, x11, x11
    umulh        x11, x11, x11
    mul          x20, x12, x12
    umulh        x12, x12, x12
    mul          x21, x13, x13
    umulh        x13, x13, x13
    mul          x22, x14, x14
    umulh        x14, x14, x14
    adds         x11, x4, x11
    adcs         x20, x6, x20
    adcs         x12, x16, x12
    adcs         x21, x7, x21
    adcs         x13, x5, x13
    adcs         x22, x3, x22
    adc          x23, xzr, xzr
    adds         x11, x11, x4
    adcs         x6, x20, x6
    adcs         x12, x12, x16
    adcs         x16, x21, x7
    adcs         x13, x13, x5
    adcs         x7, x22, x3
    adc          x5, x23, xzr
    mov          x4, #38
    mul          x3, x4, x14
    umulh        x14, x4, x14
    adds         x12, x12, x3
    adc          x14, x14, xzr
    adds         x3, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adc          x14, x14, x14
    mov          x3, #19
    mul          x14, x14, x3
    mul          x3, x4, x16
    umulh        x16, x4, x16
    mul          x20, x4, x13
    umulh        x13, x4, x13
    mul          x21, x4, x7
    umulh        x7, x4, x7
    mul          x5, x5, x4
    adds         x14, x3, x14
    adcs         x16, x16, x20
    adcs         x13, x21, x13
    adc          x7, x7, x5
    adds         x14, x14, x19
    adcs         x11, x16, x11
    adcs         x13, x13, x6
    adc          x12, x7, x12
    str          x14, [sp, #32]                             // spill
    mov          x14, x12
    mov          x12, x11
    ldr          x11, [sp, #32]                             // reload
    sub          x15, x15, #1
    cbnz         x15, 3b
    // 4: y = y*factor, and the queue of counts moves on
    ldr          x15, [sp]
    mul          x16, x11, x15
    umulh        x7, x11, x15
    ldr          x6, [sp, #8]
    mul          x5, x11, x6
    umulh        x4, x11, x6
    ldr          x3, [sp, #16]
    mul          x19, x11, x3
    umulh        x20, x11, x3
    ldr          x21, [sp, #24]
    mul          x22, x11, x21
    umulh        x11, x11, x21
    adds         x7, x7, x5
    adcs         x5, x19, x4
    adcs         x4, x20, x22
    adc          x11, x11, xzr
    mul          x19, x12, x15
    umulh        x20, x12, x15
    mul          x22, x12, x6
    umulh        x23, x12, x6
    mul          x24, x12, x3
    umulh        x25, x12, x3
    mul          x26, x12, x21
    umulh        x12, x12, x21
    adds         x20, x20, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x12, x12, xzr
    adds         x7, x19, x7
    adcs         x5, x20, x5
    adcs         x4, x22, x4
    adcs         x11, x23, x11
    adc          x12, x12, xzr
    mul          x19, x13, x15
    umulh        x20, x13, x15
    mul          x22, x13, x6
    umulh        x23, x13, x6
    mul          x24, x13, x3
    umulh        x25, x13, x3
    mul          x26, x13, x21
    umulh        x13, x13, x21
    adds         x20, x20, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x13, x13, xzr
    adds         x5, x19, x5
    adcs         x4, x20, x4
    adcs         x11, x22, x11
    adcs         x12, x23, x12
    adc          x13, x13, xzr
    mul          x19, x14, x15
    umulh        x15, x14, x15
    mul          x20, x14, x6
    umulh        x6, x14, x6
    mul          x22, x14, x3
    umulh        x3, x14, x3
    mul          x23, x14, x21
    umulh        x14, x14, x21
    adds         x15, x15, x20
    adcs         x6, x22, x6
    adcs         x3, x3, x23
    adc          x14, x14, xzr
    adds         x4, x19, x4
    adcs         x11, x15, x11
    adcs         x12, x6, x12
    adcs         x13, x3, x13
    adc          x14, x14, xzr
    mov          x15, #38
    mul          x6, x15, x14
    umulh        x14, x15, x14
    adds         x6, x4, x6
    adc          x14, x14, xzr
    adds         x4, x6, x6
    and          x6, x6, #0x7fffffffffffffff
    adc          x14, x14, x14
    mov          x4, #19
    mul          x14, x14, x4
    mul          x4, x15, x11
    umulh        x11, x15, x11
    mul          x3, x15, x12
    umulh        x12, x15, x12
    mul          x19, x15, x13
    umulh        x13, x15, x13
    adds         x15, x16, x4
    adcs         x11, x7, x11
    adcs         x16, x5, x19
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
    cbnz         x10, 2b
    // 5: store r
    str          x14, [x0, #24]
    str          x13, [x0, #16]
    str          x12, [x0, #8]
    str          x11, [x0]
    // 6: move to the next items
    add          x0, x0, #32
    add          x1, x1, #32
    sub          x2, x2, #1
    cbnz         x2, 1b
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
    .type gharial_armv8_p25519_pow_each, %function
    .size gharial_armv8_p25519_pow_each, . - gharial_armv8_p25519_pow_each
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
.Larmv8_p25519_pow_each_c0:
    .quad 0x010f010701030101
    .balign 8
.Larmv8_p25519_pow_each_c1:
    .quad 0x000000027d013e1f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
