// SPDX-License-Identifier: 0BSD
//
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_divisors[64];
//     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
// typedef uint8_t gls254_string[64];
//     Two gls254_chunk, t and w. A t in GF(4) means t0.
//
// Calling  AAPCS64: x0 = r, x1 = string, x2 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     108 instructions (9 pmull) (8 pmull2) with loops counted once, 14 vector registers, no
//          stack, 80 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_swift_divisors _gharial_armv8_gls254_swift_divisors
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_swift_divisors
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_swift_divisors
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_swift_divisors
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_swift_divisors; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_swift_divisors:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_swift_divisors_c0@PAGE
    add          x17, x17, .Larmv8_gls254_swift_divisors_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_swift_divisors_c0
    add          x17, x17, :lo12:.Larmv8_gls254_swift_divisors_c0
.endif
1:
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    ldr          q4, [x17]
    and          v0.16b, v0.16b, v4.16b
    and          v1.16b, v1.16b, v4.16b
    orr          v5.16b, v0.16b, v1.16b
    ldr          q6, [x17, #16]
    and          v5.16b, v5.16b, v6.16b
    and          v2.16b, v2.16b, v4.16b
    and          v3.16b, v3.16b, v4.16b
    ldr          q4, [x17, #32]
    cmeq         v5.2d, v5.2d, v4.2d
    // 2: c = w^2 + w + A
    zip1         v6.2d, v2.2d, v3.2d
    ext          v7.16b, v5.16b, v5.16b, #8                 // 1
    zip2         v16.2d, v2.2d, v3.2d
    and          v5.16b, v5.16b, v7.16b                     // 1
    ushr         v7.2d, v16.2d, #32
    ldr          q17, [x17, #48]                            // 1
    bit          v0.16b, v17.16b, v5.16b                    // 1
    bsl          v5.16b, v4.16b, v1.16b                     // 1
    eor          v1.16b, v16.16b, v7.16b
    shl          v4.2d, v1.2d, #32
    // 3: e = t^2 + t
    zip1         v7.2d, v0.2d, v5.2d
    zip2         v16.2d, v0.2d, v5.2d
    pmull        v17.1q, v1.1d, v1.1d                       // 2
    pmull2       v1.1q, v1.2d, v1.2d                        // 2
    ushr         v18.2d, v16.2d, #32
    eor          v4.16b, v6.16b, v4.16b                     // 2
    eor          v6.16b, v16.16b, v18.16b
    shl          v16.2d, v6.2d, #32
    add          v17.2d, v17.2d, v17.2d                     // 2
    eor          v7.16b, v7.16b, v16.16b
    add          v1.2d, v1.2d, v1.2d                        // 2
    pmull        v16.1q, v7.1d, v7.1d
    pmull        v18.1q, v6.1d, v6.1d
    pmull2       v7.1q, v7.2d, v7.2d
    pmull2       v6.1q, v6.2d, v6.2d
    pmull        v19.1q, v4.1d, v4.1d                       // 2
    pmull2       v4.1q, v4.2d, v4.2d                        // 2
    add          v18.2d, v18.2d, v18.2d
    eor          v17.16b, v19.16b, v17.16b                  // 2
    eor          v16.16b, v16.16b, v18.16b
    // 2: c = w^2 + w + A
    eor          v1.16b, v4.16b, v1.16b
    eor          v4.16b, v17.16b, v1.16b
    eor          v2.16b, v4.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    ldr          q3, [x17, #64]
    eor          v1.16b, v1.16b, v3.16b
    // 4: divisors.ec = e*c
    eor          v4.16b, v2.16b, v1.16b
    add          v6.2d, v6.2d, v6.2d                        // 3
    zip1         v17.2d, v2.2d, v1.2d
    zip2         v18.2d, v2.2d, v1.2d
    // 3: e = t^2 + t
    eor          v6.16b, v7.16b, v6.16b
    eor          v7.16b, v16.16b, v6.16b
    eor          v0.16b, v7.16b, v0.16b
    eor          v5.16b, v6.16b, v5.16b
    // 5: divisors.d = e + 1
    eor          v3.16b, v0.16b, v3.16b
    // 4: divisors.ec = e*c
    eor          v6.16b, v0.16b, v5.16b
    eor          v7.16b, v17.16b, v18.16b
    zip1         v16.2d, v0.2d, v5.2d
    zip2         v17.2d, v0.2d, v5.2d
    ext          v18.16b, v7.16b, v7.16b, #8
    pmull        v19.1q, v0.1d, v2.1d
    pmull        v20.1q, v5.1d, v1.1d
    pmull        v21.1q, v6.1d, v4.1d
    pmull2       v0.1q, v0.2d, v2.2d
    pmull2       v1.1q, v5.2d, v1.2d
    pmull2       v2.1q, v6.2d, v4.2d
    // 6: store r
    str          q3, [x0]
    // 4: divisors.ec = e*c
    eor          v3.16b, v16.16b, v17.16b
    eor          v4.16b, v7.16b, v18.16b
    eor          v6.16b, v19.16b, v20.16b
    eor          v16.16b, v19.16b, v21.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 7: move to the next items
    add          x8, x0, #64
    add          x1, x1, #64
    // 4: divisors.ec = e*c
    ext          v2.16b, v3.16b, v3.16b, #8
    pmull        v17.1q, v3.1d, v7.1d
    pmull2       v7.1q, v3.2d, v7.2d
    zip1         v18.2d, v6.2d, v16.2d
    zip2         v6.2d, v6.2d, v16.2d
    zip1         v16.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q5, [x0, #16]                              // 6
    eor          v1.16b, v3.16b, v2.16b
    eor          v2.16b, v17.16b, v7.16b
    eor          v3.16b, v6.16b, v16.16b
    add          v0.2d, v0.2d, v0.2d
    pmull        v1.1q, v1.1d, v4.1d
    eor          v0.16b, v18.16b, v0.16b
    eor          v1.16b, v17.16b, v1.16b
    zip1         v4.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    eor          v2.16b, v3.16b, v1.16b
    eor          v1.16b, v4.16b, v1.16b
    eor          v0.16b, v0.16b, v1.16b
    add          v1.2d, v2.2d, v2.2d
    ushr         v2.2d, v2.2d, #63
    eor          v1.16b, v18.16b, v1.16b
    eor          v0.16b, v0.16b, v2.16b
    // 6: store r
    zip1         v2.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    str          q2, [x0, #32]
    str          q0, [x0, #48]
    mov          x0, x8
    sub          x2, x2, #1
    cbnz         x2, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_swift_divisors, %function
    .size gharial_armv8_gls254_swift_divisors, . - gharial_armv8_gls254_swift_divisors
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
.Larmv8_gls254_swift_divisors_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Larmv8_gls254_swift_divisors_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_swift_divisors_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_divisors_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_swift_divisors_c4:
    .quad 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
