// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of its d.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_gls254_resolve(gls254_point r[], const gls254_fraction p[],
//     const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_fraction[128];
//     A point that lacks only an inversion: d, n, s and o, each a gf254.
//     
//     Its x is n/d, and its lambda is s^2/d + o.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = inverse, x3 = count; any alignment; r may be an operand
//          whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    NEON, PMULL
// Cost     130 instructions (12 pmull) (10 pmull2) with loops counted once, 19 vector registers,
//          no stack, 16 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_resolve _gharial_armv8_gls254_resolve
#endif

    .arch_extension aes
    .text
    .balign 64
    .globl gharial_armv8_gls254_resolve
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_resolve
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_resolve
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_resolve; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_resolve:
    .cfi_startproc
    hint         #34                                        // bti c
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_gls254_resolve_c0@PAGE
    add          x17, x17, .Larmv8_gls254_resolve_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_gls254_resolve_c0
    add          x17, x17, :lo12:.Larmv8_gls254_resolve_c0
.endif
1:
    // 1: point.x = x*inverse
    ldr          q0, [x1, #32]
    ldr          q1, [x1, #48]
    ldr          q2, [x1, #64]
    ldr          q3, [x1, #80]
    ldr          q4, [x1, #96]
    ldr          q5, [x1, #112]
    ldr          q6, [x2]
    ldr          q7, [x2, #16]
    eor          v16.16b, v0.16b, v1.16b
    eor          v17.16b, v6.16b, v7.16b
    zip1         v18.2d, v0.2d, v1.2d
    zip2         v19.2d, v0.2d, v1.2d
    zip1         v20.2d, v6.2d, v7.2d
    zip2         v21.2d, v6.2d, v7.2d
    pmull        v22.1q, v0.1d, v6.1d
    pmull        v23.1q, v1.1d, v7.1d
    pmull        v24.1q, v16.1d, v17.1d
    pmull2       v0.1q, v0.2d, v6.2d
    pmull2       v1.1q, v1.2d, v7.2d
    pmull2       v16.1q, v16.2d, v17.2d
    // 2: point.lam = slope^2*inverse + offset
    zip1         v25.2d, v2.2d, v3.2d
    zip2         v2.2d, v2.2d, v3.2d
    // 1: point.x = x*inverse
    eor          v3.16b, v18.16b, v19.16b
    eor          v18.16b, v20.16b, v21.16b
    eor          v19.16b, v22.16b, v23.16b
    eor          v20.16b, v22.16b, v24.16b
    eor          v1.16b, v0.16b, v1.16b
    eor          v0.16b, v0.16b, v16.16b
    ushr         v16.2d, v2.2d, #32                         // 2
    ext          v21.16b, v3.16b, v3.16b, #8
    ext          v22.16b, v18.16b, v18.16b, #8
    pmull        v23.1q, v3.1d, v18.1d
    pmull2       v24.1q, v3.2d, v18.2d
    zip1         v26.2d, v19.2d, v20.2d
    zip2         v19.2d, v19.2d, v20.2d
    zip1         v20.2d, v1.2d, v0.2d
    zip2         v0.2d, v1.2d, v0.2d
    eor          v1.16b, v3.16b, v21.16b
    eor          v3.16b, v18.16b, v22.16b
    eor          v21.16b, v23.16b, v24.16b
    eor          v19.16b, v19.16b, v20.16b
    eor          v2.16b, v2.16b, v16.16b                    // 2
    add          v0.2d, v0.2d, v0.2d
    shl          v16.2d, v2.2d, #32                         // 2
    eor          v0.16b, v26.16b, v0.16b
    eor          v16.16b, v25.16b, v16.16b                  // 2
    pmull        v1.1q, v1.1d, v3.1d
    // 2: point.lam = slope^2*inverse + offset
    pmull        v20.1q, v16.1d, v16.1d
    pmull        v22.1q, v2.1d, v2.1d
    pmull2       v16.1q, v16.2d, v16.2d
    pmull2       v2.1q, v2.2d, v2.2d
    add          v22.2d, v22.2d, v22.2d
    eor          v1.16b, v23.16b, v1.16b                    // 1
    eor          v20.16b, v20.16b, v22.16b
    add          v2.2d, v2.2d, v2.2d
    zip1         v22.2d, v21.2d, v1.2d                      // 1
    zip2         v1.2d, v21.2d, v1.2d                       // 1
    eor          v2.16b, v16.16b, v2.16b
    eor          v16.16b, v19.16b, v1.16b                   // 1
    eor          v1.16b, v22.16b, v1.16b                    // 1
    eor          v0.16b, v0.16b, v1.16b                     // 1
    eor          v1.16b, v20.16b, v2.16b
    eor          v19.16b, v1.16b, v2.16b
    // 1: point.x = x*inverse
    add          v20.2d, v16.2d, v16.2d
    ushr         v16.2d, v16.2d, #63
    eor          v20.16b, v26.16b, v20.16b
    eor          v0.16b, v0.16b, v16.16b
    // 2: point.lam = slope^2*inverse + offset
    zip1         v16.2d, v1.2d, v2.2d
    zip2         v21.2d, v1.2d, v2.2d
    pmull        v22.1q, v1.1d, v6.1d
    pmull        v23.1q, v2.1d, v7.1d
    pmull        v24.1q, v19.1d, v17.1d
    pmull2       v1.1q, v1.2d, v6.2d
    pmull2       v2.1q, v2.2d, v7.2d
    pmull2       v6.1q, v19.2d, v17.2d
    zip1         v7.2d, v4.2d, v5.2d
    zip2         v4.2d, v4.2d, v5.2d
    eor          v5.16b, v16.16b, v21.16b
    eor          v16.16b, v22.16b, v23.16b
    eor          v17.16b, v22.16b, v24.16b
    eor          v2.16b, v1.16b, v2.16b
    eor          v1.16b, v1.16b, v6.16b
    // 3: point.x = reduced(x)
    ldr          q6, [x17]
    and          v19.16b, v0.16b, v6.16b
    eor          v20.16b, v20.16b, v19.16b
    eor          v19.16b, v0.16b, v19.16b
    ushr         v0.2d, v0.2d, #63
    // 2: point.lam = slope^2*inverse + offset
    ext          v21.16b, v5.16b, v5.16b, #8
    pmull        v22.1q, v5.1d, v18.1d
    pmull2       v18.1q, v5.2d, v18.2d
    zip1         v23.2d, v16.2d, v17.2d
    zip2         v16.2d, v16.2d, v17.2d
    zip1         v17.2d, v2.2d, v1.2d
    zip2         v1.2d, v2.2d, v1.2d
    eor          v2.16b, v5.16b, v21.16b
    eor          v5.16b, v22.16b, v18.16b
    eor          v16.16b, v16.16b, v17.16b
    eor          v0.16b, v20.16b, v0.16b                    // 3
    // 4: move to the next items
    add          x8, x0, #64
    add          x1, x1, #128
    add          x2, x2, #32
    add          v1.2d, v1.2d, v1.2d                        // 2
    pmull        v2.1q, v2.1d, v3.1d                        // 2
    // 5: store r
    zip1         v3.2d, v0.2d, v19.2d
    zip2         v0.2d, v0.2d, v19.2d
    // 2: point.lam = slope^2*inverse + offset
    eor          v2.16b, v22.16b, v2.16b
    eor          v1.16b, v23.16b, v1.16b
    zip1         v17.2d, v5.2d, v2.2d
    zip2         v2.2d, v5.2d, v2.2d
    str          q3, [x0]                                   // 5
    eor          v3.16b, v16.16b, v2.16b
    eor          v2.16b, v17.16b, v2.16b
    eor          v1.16b, v1.16b, v2.16b
    add          v2.2d, v3.2d, v3.2d
    ushr         v3.2d, v3.2d, #63
    eor          v2.16b, v23.16b, v2.16b
    eor          v1.16b, v1.16b, v3.16b
    eor          v2.16b, v2.16b, v7.16b
    eor          v1.16b, v1.16b, v4.16b
    // 6: point.lam = reduced(lam)
    and          v3.16b, v1.16b, v6.16b
    eor          v2.16b, v2.16b, v3.16b
    eor          v3.16b, v1.16b, v3.16b
    ushr         v1.2d, v1.2d, #63
    str          q0, [x0, #16]                              // 5
    eor          v0.16b, v2.16b, v1.16b
    // 5: store r
    zip1         v1.2d, v0.2d, v3.2d
    zip2         v0.2d, v0.2d, v3.2d
    str          q1, [x0, #32]
    str          q0, [x0, #48]
    mov          x0, x8
    sub          x3, x3, #1
    cbnz         x3, 1b
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_resolve, %function
    .size gharial_armv8_gls254_resolve, . - gharial_armv8_gls254_resolve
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
.Larmv8_gls254_resolve_c0:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
