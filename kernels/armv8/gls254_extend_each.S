// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_extend of item i of each operand.
//
// gls254_extend(r, p):
// r = p, which is valid or all zeros.
//
// void gharial_armv8_gls254_extend_each(gls254_extended r[], const gls254_point p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = count; any alignment; r may be an operand whose items
//          have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     167 instructions (13 pmull) (12 pmull2) with loops counted once, 18 vector registers,
//          no stack, 80 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_extend_each _gharial_armv8_gls254_extend_each
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_extend_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_extend_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_extend_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_extend_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_extend_each:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_extend_each_c0@PAGE
    add          x17, x17, .Larmv8_gls254_extend_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_extend_each_c0
    add          x17, x17, :lo12:.Larmv8_gls254_extend_each_c0
.endif
1:
    // 1: identity = is_zero(p.x)
    ldr          q0, [x1]
    ldr          q1, [x1, #16]
    ldr          q2, [x1, #32]
    ldr          q3, [x1, #48]
    sshr         v4.4s, v0.4s, #31
    sshr         v5.4s, v1.4s, #31
    dup          v4.4s, v4.s[3]
    dup          v5.4s, v5.s[3]
    // 2: x = (p.x^2)^2
    zip1         v6.2d, v0.2d, v1.2d
    zip2         v7.2d, v0.2d, v1.2d
    // 1: identity = is_zero(p.x)
    ldr          q16, [x17]
    and          v4.16b, v4.16b, v16.16b
    eor          v0.16b, v0.16b, v4.16b
    and          v4.16b, v5.16b, v16.16b
    eor          v1.16b, v1.16b, v4.16b
    orr          v0.16b, v0.16b, v1.16b
    ldr          q1, [x17, #16]
    cmeq         v0.2d, v0.2d, v1.2d
    ushr         v4.2d, v7.2d, #32                          // 2
    ext          v5.16b, v0.16b, v0.16b, #8
    // 3: lam = (p.lam^2)^2
    zip1         v16.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    and          v0.16b, v0.16b, v5.16b                     // 1
    eor          v3.16b, v7.16b, v4.16b                     // 2
    shl          v4.2d, v3.2d, #32                          // 2
    ushr         v5.2d, v2.2d, #32
    eor          v4.16b, v6.16b, v4.16b                     // 2
    eor          v2.16b, v2.16b, v5.16b
    shl          v5.2d, v2.2d, #32
    // 2: x = (p.x^2)^2
    pmull        v6.1q, v4.1d, v4.1d
    pmull        v7.1q, v3.1d, v3.1d
    pmull2       v4.1q, v4.2d, v4.2d
    pmull2       v3.1q, v3.2d, v3.2d
    pmull        v17.1q, v2.1d, v2.1d                       // 3
    pmull2       v2.1q, v2.2d, v2.2d                        // 3
    add          v7.2d, v7.2d, v7.2d
    eor          v5.16b, v16.16b, v5.16b                    // 3
    eor          v6.16b, v6.16b, v7.16b
    add          v3.2d, v3.2d, v3.2d
    add          v7.2d, v17.2d, v17.2d                      // 3
    eor          v3.16b, v4.16b, v3.16b
    eor          v4.16b, v6.16b, v3.16b
    add          v2.2d, v2.2d, v2.2d                        // 3
    zip1         v6.2d, v4.2d, v3.2d
    zip2         v3.2d, v4.2d, v3.2d
    pmull        v4.1q, v5.1d, v5.1d                        // 3
    pmull2       v5.1q, v5.2d, v5.2d                        // 3
    ushr         v16.2d, v3.2d, #32
    eor          v4.16b, v4.16b, v7.16b                     // 3
    eor          v3.16b, v3.16b, v16.16b
    eor          v2.16b, v5.16b, v2.16b                     // 3
    eor          v4.16b, v4.16b, v2.16b                     // 3
    shl          v5.2d, v3.2d, #32
    pmull        v7.1q, v3.1d, v3.1d
    pmull2       v3.1q, v3.2d, v3.2d
    zip1         v16.2d, v4.2d, v2.2d                       // 3
    zip2         v2.2d, v4.2d, v2.2d                        // 3
    add          v4.2d, v7.2d, v7.2d
    eor          v5.16b, v6.16b, v5.16b
    add          v3.2d, v3.2d, v3.2d
    ushr         v6.2d, v2.2d, #32                          // 3
    pmull        v7.1q, v5.1d, v5.1d
    pmull2       v5.1q, v5.2d, v5.2d
    eor          v4.16b, v7.16b, v4.16b
    eor          v3.16b, v5.16b, v3.16b
    eor          v4.16b, v4.16b, v3.16b
    eor          v2.16b, v2.16b, v6.16b                     // 3
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    eor          v5.16b, v4.16b, v3.16b
    shl          v6.2d, v2.2d, #32                          // 3
    pmull        v7.1q, v2.1d, v2.1d                        // 3
    pmull2       v2.1q, v2.2d, v2.2d                        // 3
    zip1         v17.2d, v4.2d, v3.2d
    zip2         v18.2d, v4.2d, v3.2d
    add          v7.2d, v7.2d, v7.2d                        // 3
    eor          v6.16b, v16.16b, v6.16b                    // 3
    eor          v16.16b, v17.16b, v18.16b
    add          v2.2d, v2.2d, v2.2d                        // 3
    pmull        v19.1q, v6.1d, v6.1d                       // 3
    pmull2       v6.1q, v6.2d, v6.2d                        // 3
    ext          v20.16b, v16.16b, v16.16b, #8
    eor          v7.16b, v19.16b, v7.16b                    // 3
    eor          v2.16b, v6.16b, v2.16b                     // 3
    eor          v6.16b, v7.16b, v2.16b                     // 3
    ldr          q7, [x17, #32]
    eor          v6.16b, v6.16b, v7.16b
    eor          v2.16b, v2.16b, v7.16b
    eor          v19.16b, v16.16b, v20.16b
    eor          v20.16b, v6.16b, v2.16b
    zip1         v21.2d, v6.2d, v2.2d
    zip2         v22.2d, v6.2d, v2.2d
    pmull        v23.1q, v4.1d, v6.1d
    pmull        v24.1q, v3.1d, v2.1d
    pmull        v25.1q, v5.1d, v20.1d
    pmull2       v6.1q, v4.2d, v6.2d
    pmull2       v2.1q, v3.2d, v2.2d
    pmull2       v5.1q, v5.2d, v20.2d
    eor          v20.16b, v21.16b, v22.16b
    eor          v21.16b, v23.16b, v24.16b
    eor          v22.16b, v23.16b, v25.16b
    eor          v2.16b, v6.16b, v2.16b
    eor          v5.16b, v6.16b, v5.16b
    and          v6.16b, v0.16b, v7.16b
    ext          v7.16b, v20.16b, v20.16b, #8
    pmull        v23.1q, v16.1d, v20.1d
    pmull2       v16.1q, v16.2d, v20.2d
    zip1         v24.2d, v21.2d, v22.2d
    zip2         v21.2d, v21.2d, v22.2d
    zip1         v22.2d, v2.2d, v5.2d
    zip2         v2.2d, v2.2d, v5.2d
    // 5: r.t = B*x
    ushr         v5.2d, v18.2d, #37
    eor          v7.16b, v20.16b, v7.16b                    // 4
    eor          v16.16b, v23.16b, v16.16b                  // 4
    eor          v20.16b, v21.16b, v22.16b                  // 4
    // 6: r.x = B & ~identity
    ldr          q21, [x17, #48]
    eor          v0.16b, v0.16b, v21.16b
    ldr          q21, [x17, #64]
    and          v21.16b, v0.16b, v21.16b
    and          v0.16b, v0.16b, v1.16b
    // 7: r.z = x + identity
    eor          v1.16b, v4.16b, v6.16b
    add          v2.2d, v2.2d, v2.2d                        // 4
    shl          v4.2d, v17.2d, #27                         // 5
    eor          v2.16b, v24.16b, v2.16b                    // 4
    // 5: r.t = B*x
    eor          v4.16b, v17.16b, v4.16b
    add          v22.2d, v5.2d, v5.2d
    shl          v25.2d, v18.2d, #27
    eor          v4.16b, v4.16b, v22.16b
    eor          v18.16b, v18.16b, v25.16b
    ushr         v17.2d, v17.2d, #37
    pmull        v7.1q, v19.1d, v7.1d                       // 4
    // 8: store r
    str          q21, [x0]
    eor          v7.16b, v23.16b, v7.16b                    // 4
    eor          v5.16b, v17.16b, v5.16b                    // 5
    eor          v5.16b, v18.16b, v5.16b                    // 5
    // 9: move to the next items
    add          x8, x0, #128
    add          x1, x1, #64
    zip1         v17.2d, v16.2d, v7.2d                      // 4
    zip2         v7.2d, v16.2d, v7.2d                       // 4
    zip1         v16.2d, v4.2d, v5.2d                       // 8
    zip2         v4.2d, v4.2d, v5.2d                        // 8
    str          q0, [x0, #16]                              // 8
    // 4: s = B*(x*(lam + (A + 1)) + identity)
    eor          v0.16b, v20.16b, v7.16b
    eor          v5.16b, v17.16b, v7.16b
    eor          v2.16b, v2.16b, v5.16b
    add          v5.2d, v0.2d, v0.2d
    ushr         v0.2d, v0.2d, #63
    eor          v5.16b, v24.16b, v5.16b
    eor          v0.16b, v2.16b, v0.16b
    eor          v2.16b, v5.16b, v6.16b
    ushr         v5.2d, v0.2d, #37
    shl          v6.2d, v2.2d, #27
    add          v7.2d, v5.2d, v5.2d
    eor          v6.16b, v2.16b, v6.16b
    eor          v6.16b, v6.16b, v7.16b
    shl          v7.2d, v0.2d, #27
    ushr         v2.2d, v2.2d, #37
    eor          v0.16b, v0.16b, v7.16b
    eor          v2.16b, v2.16b, v5.16b
    eor          v0.16b, v0.16b, v2.16b
    // 8: store r
    zip1         v2.2d, v6.2d, v0.2d
    zip2         v0.2d, v6.2d, v0.2d
    str          q2, [x0, #32]
    str          q0, [x0, #48]
    str          q1, [x0, #64]
    str          q3, [x0, #80]
    str          q16, [x0, #96]
    str          q4, [x0, #112]
    mov          x0, x8
    sub          x2, x2, #1
    cbnz         x2, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_extend_each, %function
    .size gharial_armv8_gls254_extend_each, . - gharial_armv8_gls254_extend_each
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
.Larmv8_gls254_extend_each_c0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Larmv8_gls254_extend_each_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Larmv8_gls254_extend_each_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Larmv8_gls254_extend_each_c4:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Larmv8_gls254_extend_each_c3:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
