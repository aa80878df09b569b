// SPDX-License-Identifier: 0BSD
//
// r[i] = t + t^2 for the candidate t.
//
// void gharial_armv8_gls254_swift_denominator(gf254 r[], const gls254_chunk candidate[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  AAPCS64: x0 = r, x1 = candidate, x2 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     28 instructions (2 pmull) (2 pmull2) with loops counted once, 6 vector registers, no
//          stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_swift_denominator _gharial_armv8_gls254_swift_denominator
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_swift_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_swift_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_swift_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_swift_denominator; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_swift_denominator:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_swift_denominator_c0@PAGE
    add          x17, x17, .Larmv8_gls254_swift_denominator_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_swift_denominator_c0
    add          x17, x17, :lo12:.Larmv8_gls254_swift_denominator_c0
.endif
1:
    // 1: move to the next items
    add          x8, x0, #32
    add          x9, x1, #32
    // 2: clear the spare bit on top of each half
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x17]
    and          v0.16b, v0.16b, v2.16b
    and          v1.16b, v1.16b, v2.16b
    // 3: r = t^2 + t
    zip1         v2.2d, v0.2d, v1.2d
    zip2         v3.2d, v0.2d, v1.2d
    ushr         v4.2d, v3.2d, #32
    eor          v3.16b, v3.16b, v4.16b
    shl          v4.2d, v3.2d, #32
    pmull        v5.1q, v3.1d, v3.1d
    pmull2       v3.1q, v3.2d, v3.2d
    eor          v2.16b, v2.16b, v4.16b
    add          v4.2d, v5.2d, v5.2d
    add          v3.2d, v3.2d, v3.2d
    pmull        v5.1q, v2.1d, v2.1d
    pmull2       v2.1q, v2.2d, v2.2d
    eor          v4.16b, v5.16b, v4.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v3.16b, v4.16b, v2.16b
    eor          v0.16b, v3.16b, v0.16b
    eor          v1.16b, v2.16b, v1.16b
    // 4: store r
    str          q0, [x0]
    str          q1, [x0, #16]
    mov          x0, x8
    mov          x1, x9
    sub          x2, x2, #1
    cbnz         x2, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_swift_denominator, %function
    .size gharial_armv8_gls254_swift_denominator, . - gharial_armv8_gls254_swift_denominator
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
    .balign 16
.Larmv8_gls254_swift_denominator_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
