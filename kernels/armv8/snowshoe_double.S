// SPDX-License-Identifier: 0BSD
//
// r = 2p on Snowshoe, for any affine point p.
//
// void gharial_armv8_snowshoe_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
//          a - b + p is not negative
//          2x is even
// Cost     674 instructions (68 mul) (68 umulh), no vector registers, 144 bytes of stack, no
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_snowshoe_double _gharial_armv8_snowshoe_double
#endif

    .text
    .balign 64
    .globl gharial_armv8_snowshoe_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_snowshoe_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_snowshoe_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_snowshoe_double; .scl 2; .type 32; .endef
.endif
gharial_armv8_snowshoe_double:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_snowshoe_double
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
    sub          sp, sp, #80
    .seh_stackalloc 80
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
    sub          sp, sp, #80
    .cfi_def_cfa_offset 144
.endif
    // 1: y = p.g*p.h
    ldr          x8, [x1, #64]
    ldr          x9, [x1, #96]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x1, #104]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x1, #72]
    mul          x16, x15, x9
    umulh        x7, x15, x9
    mul          x6, x15, x12
    umulh        x5, x15, x12
    adds         x13, x13, x16
    adc          x14, x14, x7
    adds         x11, x11, x13
    adcs         x13, x6, x14
    adc          x14, x5, xzr
    ldr          x16, [x1, #80]
    ldr          x7, [x1, #112]
    mul          x6, x16, x7
    umulh        x5, x16, x7
    ldr          x4, [x1, #120]
    mul          x3, x16, x4
    umulh        x2, x16, x4
    ldr          x19, [x1, #88]
    mul          x20, x19, x7
    umulh        x21, x19, x7
    mul          x22, x19, x4
    umulh        x23, x19, x4
    adds         x3, x3, x20
    adc          x2, x2, x21
    adds         x5, x5, x3
    adcs         x3, x22, x2
    adc          x2, x23, xzr
    adds         x20, x10, x6
    adcs         x21, x11, x5
    adcs         x22, x13, x3
    adc          x23, x14, x2
    mov          x24, #0x8000000000000000
    adds         x11, x11, x24
    mov          x25, #-1
    adcs         x13, x13, x25
    mov          x26, #0x3fffffffffffffff
    adc          x14, x14, x26
    subs         x10, x10, x6
    sbcs         x11, x11, x5
    sbcs         x13, x13, x3
    sbc          x14, x14, x2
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
    adc          x11, x11, xzr
    adds         x13, x8, x16
    adc          x14, x15, x19
    adds         x9, x9, x7
    adc          x12, x12, x4
    mul          x7, x13, x9
    umulh        x6, x13, x9
    mul          x5, x13, x12
    umulh        x4, x13, x12
    mul          x3, x14, x9
    umulh        x9, x14, x9
    mul          x2, x14, x12
    umulh        x12, x14, x12
    adds         x5, x5, x3
    adcs         x9, x4, x9
    adc          x4, xzr, xzr
    adds         x6, x6, x5
    adcs         x9, x2, x9
    adc          x12, x12, x4
    subs         x7, x7, x20
    sbcs         x6, x6, x21
    sbcs         x9, x9, x22
    sbc          x12, x12, x23
    adds         x5, x6, x6
    and          x6, x6, #0x7fffffffffffffff
    adcs         x9, x9, x9
    adc          x12, x12, x12
    adds         x5, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adcs         x9, x7, x9
    adc          x12, x6, x12
    adds         x7, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adcs         x9, x9, xzr
    adc          x12, x12, xzr
    // 2: x = p.e*p.f
    ldr          x7, [x1]
    ldr          x6, [x1, #32]
    mul          x5, x7, x6
    umulh        x4, x7, x6
    ldr          x3, [x1, #40]
    mul          x2, x7, x3
    umulh        x20, x7, x3
    ldr          x21, [x1, #8]
    mul          x22, x21, x6
    umulh        x23, x21, x6
    str          x0, [sp]                                   // spill
    mul          x0, x21, x3
    str          x12, [sp, #8]                              // spill
    umulh        x12, x21, x3
    adds         x2, x2, x22
    adc          x20, x20, x23
    adds         x4, x4, x2
    adcs         x2, x0, x20
    adc          x12, x12, xzr
    ldr          x0, [x1, #16]
    ldr          x20, [x1, #48]
    mul          x22, x0, x20
    umulh        x23, x0, x20
    str          x9, [sp, #16]                              // spill
    ldr          x9, [x1, #56]
    str          x11, [sp, #24]                             // spill
    mul          x11, x0, x9
    str          x10, [sp, #32]                             // spill
    umulh        x10, x0, x9
    ldr          x1, [x1, #24]
    str          x14, [sp, #40]                             // spill
    mul          x14, x1, x20
    str          x13, [sp, #48]                             // spill
    umulh        x13, x1, x20
    str          x19, [sp, #56]                             // spill
    mul          x19, x1, x9
    str          x16, [sp, #64]                             // spill
    umulh        x16, x1, x9
    adds         x11, x11, x14
    adc          x10, x10, x13
    adds         x11, x23, x11
    adcs         x10, x19, x10
    adc          x13, x16, xzr
    adds         x14, x5, x22
    adcs         x16, x4, x11
    adcs         x19, x2, x10
    adc          x23, x12, x13
    adds         x4, x4, x24
    adcs         x2, x2, x25
    adc          x12, x12, x26
    subs         x5, x5, x22
    sbcs         x11, x4, x11
    sbcs         x10, x2, x10
    sbc          x12, x12, x13
    adds         x13, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x10, x10
    adc          x12, x12, x12
    adds         x13, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adcs         x10, x5, x10
    adc          x11, x11, x12
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    adds         x12, x7, x0
    adc          x13, x21, x1
    adds         x7, x6, x20
    adc          x5, x3, x9
    mul          x4, x12, x7
    umulh        x2, x12, x7
    mul          x1, x12, x5
    umulh        x12, x12, x5
    mul          x0, x13, x7
    umulh        x21, x13, x7
    mul          x22, x13, x5
    umulh        x13, x13, x5
    adds         x1, x1, x0
    adcs         x12, x12, x21
    adc          x0, xzr, xzr
    adds         x2, x2, x1
    adcs         x12, x22, x12
    adc          x13, x13, x0
    subs         x14, x4, x14
    sbcs         x16, x2, x16
    sbcs         x12, x12, x19
    sbc          x13, x13, x23
    adds         x4, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adcs         x12, x12, x12
    adc          x13, x13, x13
    adds         x4, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x14, x12
    adc          x13, x16, x13
    adds         x14, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x12, xzr
    adc          x13, x13, xzr
    // 3: z = p.f*p.g
    mul          x14, x6, x8
    umulh        x16, x6, x8
    mul          x4, x6, x15
    umulh        x6, x6, x15
    mul          x2, x3, x8
    umulh        x8, x3, x8
    mul          x1, x3, x15
    umulh        x15, x3, x15
    adds         x4, x4, x2
    adc          x8, x6, x8
    adds         x16, x16, x4
    adcs         x8, x1, x8
    adc          x15, x15, xzr
    ldr          x6, [sp, #64]                              // reload
    mul          x4, x20, x6
    umulh        x3, x20, x6
    ldr          x2, [sp, #56]                              // reload
    mul          x1, x20, x2
    umulh        x0, x20, x2
    mul          x19, x9, x6
    umulh        x6, x9, x6
    mul          x20, x9, x2
    umulh        x9, x9, x2
    adds         x2, x1, x19
    adc          x6, x0, x6
    adds         x3, x3, x2
    adcs         x6, x20, x6
    adc          x9, x9, xzr
    adds         x2, x14, x4
    adcs         x1, x16, x3
    adcs         x0, x8, x6
    adc          x19, x15, x9
    adds         x16, x16, x24
    adcs         x8, x8, x25
    adc          x15, x15, x26
    subs         x14, x14, x4
    sbcs         x16, x16, x3
    sbcs         x8, x8, x6
    sbc          x9, x15, x9
    adds         x15, x16, x16
    and          x15, x16, #0x7fffffffffffffff
    adcs         x8, x8, x8
    adc          x9, x9, x9
    adds         x16, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x14, x8
    adc          x9, x15, x9
    adds         x14, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x8, xzr
    adc          x9, x9, xzr
    ldr          x14, [sp, #48]                             // reload
    mul          x15, x7, x14
    umulh        x16, x7, x14
    ldr          x6, [sp, #40]                              // reload
    mul          x4, x7, x6
    umulh        x7, x7, x6
    mul          x3, x5, x14
    umulh        x14, x5, x14
    mul          x20, x5, x6
    umulh        x6, x5, x6
    adds         x5, x4, x3
    adcs         x14, x7, x14
    adc          x7, xzr, xzr
    adds         x16, x16, x5
    adcs         x14, x20, x14
    adc          x7, x6, x7
    subs         x15, x15, x2
    sbcs         x16, x16, x1
    sbcs         x14, x14, x0
    sbc          x7, x7, x19
    adds         x6, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adcs         x14, x14, x14
    adc          x7, x7, x7
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adcs         x14, x15, x14
    adc          x15, x16, x7
    adds         x16, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adcs         x14, x14, xzr
    adc          x15, x15, xzr
    // 4: xx = x^2
    adds         x16, x10, x12
    adc          x7, x11, x13
    subs         x6, x10, x12
    sbc          x5, x11, x13
    adds         x4, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    sbc          x4, xzr, xzr
    adds         x4, x4, x4
    sbcs         x6, x6, xzr
    sbc          x5, x5, xzr
    mul          x4, x16, x6
    umulh        x3, x16, x6
    mul          x2, x16, x5
    umulh        x16, x16, x5
    mul          x1, x7, x6
    umulh        x6, x7, x6
    mul          x0, x7, x5
    umulh        x7, x7, x5
    adds         x5, x2, x1
    adcs         x16, x16, x6
    adc          x6, xzr, xzr
    adds         x5, x3, x5
    adcs         x16, x0, x16
    adc          x7, x7, x6
    adds         x6, x5, x5
    and          x6, x5, #0x7fffffffffffffff
    adcs         x16, x16, x16
    adc          x7, x7, x7
    adds         x5, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adcs         x16, x4, x16
    adc          x7, x6, x7
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adcs         x16, x16, xzr
    adc          x7, x7, xzr
    adds         x6, x10, x10
    adc          x5, x11, x11
    mul          x4, x6, x12
    umulh        x3, x6, x12
    mul          x2, x6, x13
    umulh        x6, x6, x13
    mul          x1, x5, x12
    umulh        x0, x5, x12
    mul          x19, x5, x13
    umulh        x5, x5, x13
    adds         x2, x2, x1
    adcs         x6, x6, x0
    adc          x1, xzr, xzr
    adds         x3, x3, x2
    adcs         x6, x19, x6
    adc          x5, x5, x1
    adds         x2, x3, x3
    and          x3, x3, #0x7fffffffffffffff
    adcs         x6, x6, x6
    adc          x5, x5, x5
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adcs         x6, x4, x6
    adc          x5, x3, x5
    adds         x4, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adcs         x6, x6, xzr
    adc          x5, x5, xzr
    // 5: zz = z^2
    adds         x4, x8, x14
    adc          x3, x9, x15
    subs         x2, x8, x14
    sbc          x1, x9, x15
    adds         x0, x1, x1
    and          x1, x1, #0x7fffffffffffffff
    sbc          x0, xzr, xzr
    adds         x0, x0, x0
    sbcs         x2, x2, xzr
    sbc          x1, x1, xzr
    mul          x0, x4, x2
    umulh        x19, x4, x2
    mul          x20, x4, x1
    umulh        x4, x4, x1
    mul          x21, x3, x2
    umulh        x2, x3, x2
    mul          x22, x3, x1
    umulh        x3, x3, x1
    adds         x1, x20, x21
    adcs         x4, x4, x2
    adc          x2, xzr, xzr
    adds         x1, x19, x1
    adcs         x4, x22, x4
    adc          x3, x3, x2
    adds         x2, x1, x1
    and          x2, x1, #0x7fffffffffffffff
    adcs         x4, x4, x4
    adc          x3, x3, x3
    adds         x1, x3, x3
    and          x3, x3, #0x7fffffffffffffff
    adcs         x4, x0, x4
    adc          x3, x2, x3
    adds         x2, x3, x3
    and          x3, x3, #0x7fffffffffffffff
    adcs         x4, x4, xzr
    adc          x3, x3, xzr
    adds         x8, x8, x8
    adc          x9, x9, x9
    mul          x2, x8, x14
    umulh        x1, x8, x14
    mul          x0, x8, x15
    umulh        x8, x8, x15
    mul          x19, x9, x14
    umulh        x14, x9, x14
    mul          x20, x9, x15
    umulh        x9, x9, x15
    adds         x15, x0, x19
    adcs         x8, x8, x14
    adc          x14, xzr, xzr
    adds         x15, x1, x15
    adcs         x8, x20, x8
    adc          x9, x9, x14
    adds         x14, x15, x15
    and          x14, x15, #0x7fffffffffffffff
    adcs         x8, x8, x8
    adc          x9, x9, x9
    adds         x15, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x2, x8
    adc          x9, x14, x9
    adds         x14, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adcs         x8, x8, xzr
    adc          x9, x9, xzr
    // 6: both = (x + y)^2
    ldr          x14, [sp, #32]                             // reload
    adds         x10, x10, x14
    ldr          x15, [sp, #24]                             // reload
    adc          x11, x11, x15
    adds         x2, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    ldr          x2, [sp, #16]                              // reload
    adds         x12, x12, x2
    ldr          x1, [sp, #8]                               // reload
    adc          x13, x13, x1
    adds         x0, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x12, xzr
    adc          x13, x13, xzr
    adds         x0, x10, x12
    adc          x19, x11, x13
    subs         x20, x10, x12
    sbc          x21, x11, x13
    adds         x22, x21, x21
    and          x21, x21, #0x7fffffffffffffff
    sbc          x22, xzr, xzr
    adds         x22, x22, x22
    sbcs         x20, x20, xzr
    sbc          x21, x21, xzr
    mul          x22, x0, x20
    umulh        x23, x0, x20
    mul          x24, x0, x21
    umulh        x0, x0, x21
    mul          x25, x19, x20
    umulh        x20, x19, x20
    mul          x26, x19, x21
    umulh        x19, x19, x21
    adds         x21, x24, x25
    adcs         x0, x0, x20
    adc          x20, xzr, xzr
    adds         x21, x23, x21
    adcs         x0, x26, x0
    adc          x19, x19, x20
    adds         x20, x21, x21
    and          x20, x21, #0x7fffffffffffffff
    adcs         x0, x0, x0
    adc          x19, x19, x19
    adds         x21, x19, x19
    and          x19, x19, #0x7fffffffffffffff
    adcs         x0, x22, x0
    adc          x19, x20, x19
    adds         x20, x19, x19
    and          x19, x19, #0x7fffffffffffffff
    adcs         x0, x0, xzr
    adc          x19, x19, xzr
    adds         x10, x10, x10
    adc          x11, x11, x11
    mul          x20, x10, x12
    umulh        x21, x10, x12
    mul          x22, x10, x13
    umulh        x10, x10, x13
    mul          x23, x11, x12
    umulh        x12, x11, x12
    mul          x24, x11, x13
    umulh        x11, x11, x13
    adds         x13, x22, x23
    adcs         x10, x10, x12
    adc          x12, xzr, xzr
    adds         x13, x21, x13
    adcs         x10, x24, x10
    adc          x11, x11, x12
    adds         x12, x13, x13
    and          x12, x13, #0x7fffffffffffffff
    adcs         x10, x10, x10
    adc          x11, x11, x11
    adds         x13, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x20, x10
    adc          x11, x12, x11
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    // 7: yy = y^2
    adds         x12, x14, x2
    adc          x13, x15, x1
    subs         x20, x14, x2
    sbc          x21, x15, x1
    adds         x22, x21, x21
    and          x21, x21, #0x7fffffffffffffff
    sbc          x22, xzr, xzr
    adds         x22, x22, x22
    sbcs         x20, x20, xzr
    sbc          x21, x21, xzr
    mul          x22, x12, x20
    umulh        x23, x12, x20
    mul          x24, x12, x21
    umulh        x12, x12, x21
    mul          x25, x13, x20
    umulh        x20, x13, x20
    mul          x26, x13, x21
    umulh        x13, x13, x21
    adds         x21, x24, x25
    adcs         x12, x12, x20
    adc          x20, xzr, xzr
    adds         x21, x23, x21
    adcs         x12, x26, x12
    adc          x13, x13, x20
    adds         x20, x21, x21
    and          x20, x21, #0x7fffffffffffffff
    adcs         x12, x12, x12
    adc          x13, x13, x13
    adds         x21, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x22, x12
    adc          x13, x20, x13
    adds         x20, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x12, xzr
    adc          x13, x13, xzr
    adds         x14, x14, x14
    adc          x15, x15, x15
    mul          x20, x14, x2
    umulh        x21, x14, x2
    mul          x22, x14, x1
    umulh        x14, x14, x1
    mul          x23, x15, x2
    umulh        x2, x15, x2
    mul          x24, x15, x1
    umulh        x15, x15, x1
    adds         x1, x22, x23
    adcs         x14, x14, x2
    adc          x2, xzr, xzr
    adds         x1, x21, x1
    adcs         x14, x24, x14
    adc          x15, x15, x2
    adds         x2, x1, x1
    and          x2, x1, #0x7fffffffffffffff
    adcs         x14, x14, x14
    adc          x15, x15, x15
    adds         x1, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adcs         x14, x20, x14
    adc          x15, x2, x15
    adds         x2, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adcs         x14, x14, xzr
    adc          x15, x15, xzr
    // 8: uxx = u*xx
    adds         x2, x16, x16
    adc          x1, x7, x7
    adds         x20, x1, x1
    and          x1, x1, #0x7fffffffffffffff
    adc          x2, x2, xzr
    adds         x20, x6, x6
    adc          x21, x5, x5
    adds         x22, x21, x21
    and          x21, x21, #0x7fffffffffffffff
    adc          x20, x20, xzr
    subs         x2, x2, x6
    sbc          x1, x1, x5
    adds         x22, x1, x1
    and          x1, x1, #0x7fffffffffffffff
    sbc          x22, xzr, xzr
    adds         x22, x22, x22
    sbcs         x2, x2, xzr
    sbc          x1, x1, xzr
    adds         x20, x20, x16
    adc          x21, x21, x7
    adds         x22, x21, x21
    and          x21, x21, #0x7fffffffffffffff
    adcs         x20, x20, xzr
    adc          x21, x21, xzr
    // 9: g = yy - uxx
    subs         x22, x12, x2
    sbc          x23, x13, x1
    adds         x24, x23, x23
    and          x23, x23, #0x7fffffffffffffff
    sbc          x24, xzr, xzr
    adds         x24, x24, x24
    sbcs         x22, x22, xzr
    // 10: store r
    ldr          x24, [sp]                                  // reload
    str          x22, [x24, #64]
    sbc          x23, x23, xzr                              // 9
    str          x23, [x24, #72]
    // 9: g = yy - uxx
    subs         x25, x14, x20
    sbc          x26, x15, x21
    str          x23, [sp, #8]                              // spill
    adds         x23, x26, x26
    and          x23, x26, #0x7fffffffffffffff
    sbc          x26, xzr, xzr
    adds         x26, x26, x26
    sbcs         x25, x25, xzr
    str          x25, [x24, #80]                            // 10
    sbc          x23, x23, xzr
    str          x23, [x24, #88]                            // 10
    // 11: h = yy + uxx
    adds         x2, x12, x2
    adc          x1, x13, x1
    adds         x26, x1, x1
    and          x1, x1, #0x7fffffffffffffff
    adcs         x2, x2, xzr
    str          x2, [x24, #96]                             // 10
    adc          x2, x1, xzr
    str          x2, [x24, #104]                            // 10
    adds         x2, x14, x20
    adc          x1, x15, x21
    adds         x20, x1, x1
    and          x1, x1, #0x7fffffffffffffff
    adcs         x2, x2, xzr
    str          x2, [x24, #112]                            // 10
    adc          x2, x1, xzr
    str          x2, [x24, #120]                            // 10
    // 12: r.e = both - (xx + yy)
    adds         x12, x16, x12
    adc          x13, x7, x13
    adds         x16, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adcs         x12, x12, xzr
    adc          x13, x13, xzr
    adds         x14, x6, x14
    adc          x15, x5, x15
    adds         x16, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adcs         x14, x14, xzr
    adc          x15, x15, xzr
    subs         x12, x0, x12
    sbc          x13, x19, x13
    adds         x16, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    sbc          x16, xzr, xzr
    adds         x16, x16, x16
    sbcs         x12, x12, xzr
    str          x12, [x24]                                 // 10
    sbc          x12, x13, xzr
    str          x12, [x24, #8]                             // 10
    subs         x10, x10, x14
    sbc          x11, x11, x15
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    sbc          x12, xzr, xzr
    adds         x12, x12, x12
    sbcs         x10, x10, xzr
    str          x10, [x24, #16]                            // 10
    sbc          x10, x11, xzr
    str          x10, [x24, #24]                            // 10
    // 13: r.f = 2*zz - g
    adds         x10, x4, x4
    adc          x11, x3, x3
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x10, x10, xzr
    adds         x8, x8, x8
    adc          x9, x9, x9
    adds         x12, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adc          x8, x8, xzr
    subs         x10, x10, x22
    ldr          x12, [sp, #8]                              // reload
    sbc          x11, x11, x12
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    sbc          x12, xzr, xzr
    adds         x12, x12, x12
    sbcs         x10, x10, xzr
    str          x10, [x24, #32]                            // 10
    sbc          x10, x11, xzr
    str          x10, [x24, #40]                            // 10
    subs         x8, x8, x25
    sbc          x9, x9, x23
    adds         x10, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    sbc          x10, xzr, xzr
    adds         x10, x10, x10
    sbcs         x8, x8, xzr
    str          x8, [x24, #48]                             // 10
    sbc          x8, x9, xzr
    str          x8, [x24, #56]                             // 10
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #80
    .seh_stackalloc 80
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
    add          sp, sp, #80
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
    .type gharial_armv8_snowshoe_double, %function
    .size gharial_armv8_snowshoe_double, . - gharial_armv8_snowshoe_double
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
