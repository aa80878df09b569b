// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it.
//
// void gharial_armv8_p127_pow(mersenne r, const mersenne a);
//
// typedef uint8_t mersenne[16];
//     An integer from 0 to p = 2^127 - 1, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     66 instructions (7 mul) (7 umulh) with loops counted once, no vector registers, 32
//          bytes of stack, 16 bytes of constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p127_pow _gharial_armv8_p127_pow
#endif

    .text
    .balign 64
    .globl gharial_armv8_p127_pow
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p127_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p127_pow
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p127_pow; .scl 2; .type 32; .endef
.endif
gharial_armv8_p127_pow:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p127_pow
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #32
    .seh_stackalloc 32
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #32
    .cfi_def_cfa_offset 32
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_p127_pow_c0@PAGE
    add          x17, x17, .Larmv8_p127_pow_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_p127_pow_c0
    add          x17, x17, :lo12:.Larmv8_p127_pow_c0
.endif
    // 1: an addition chain, from y = x
    ldr          x8, [x17]
    ldr          x9, [x17, #8]
    mov          x10, #11
    ldr          x11, [x1]
    ldr          x12, [x1, #8]
1:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    and          x13, x8, #255
    subs         x14, x13, #3
    ldr          x14, [x1]
    csel         x14, x14, x11, cc
    ldr          x15, [x1, #8]
    str          x14, [sp]
    csel         x14, x15, x12, cc
    str          x14, [sp, #8]
2:
    // 3: y = y^(2^n)
    add          x14, x12, x12
    mul          x15, x11, x14
    umulh        x14, x11, x14
    mul          x16, x11, x11
    umulh        x11, x11, x11
    mul          x7, x12, x12
    umulh        x12, x12, x12
    adds         x11, x11, x15
    adcs         x14, x7, x14
    adc          x12, x12, xzr
    adds         x15, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x14, x14, x14
    adc          x12, x12, x12
    adds         x14, x16, x14
    adc          x11, x11, x12
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x12, x14, xzr
    adc          x11, x11, xzr
    str          x12, [sp, #16]                             // spill
    mov          x12, x11
    ldr          x11, [sp, #16]                             // reload
    sub          x13, x13, #1
    cbnz         x13, 2b
    // 4: y = y*factor, and the queue of counts moves on
    ldr          x13, [sp]
    mul          x14, x11, x13
    umulh        x15, x11, x13
    ldr          x16, [sp, #8]
    mul          x7, x11, x16
    umulh        x11, x11, x16
    mul          x6, x12, x13
    umulh        x13, x12, x13
    mul          x5, x12, x16
    umulh        x12, x12, x16
    adds         x16, x7, x6
    adc          x11, x11, x13
    adds         x13, x15, x16
    adcs         x11, x5, x11
    adc          x12, x12, xzr
    adds         x15, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x11, x11, x11
    adc          x12, x12, x12
    adds         x11, x14, x11
    adc          x12, x13, x12
    adds         x13, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adcs         x11, x11, xzr
    adc          x12, x12, xzr
    lsr          x8, x8, #8
    eor          x8, x8, x9, lsl #56
    lsr          x9, x9, #8
    sub          x10, x10, #1
    cbnz         x10, 1b
    // 5: store r
    str          x12, [x0, #8]
    str          x11, [x0]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #32
    .seh_stackalloc 32
    .seh_endepilogue
    ret
    .seh_endproc
.else
    add          sp, sp, #32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p127_pow, %function
    .size gharial_armv8_p127_pow, . - gharial_armv8_p127_pow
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
.Larmv8_p127_pow_c0:
    .quad 0x010f010701030101
    .balign 8
.Larmv8_p127_pow_c1:
    .quad 0x0000000000013e1f
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
