// SPDX-License-Identifier: 0BSD
//
// r = 2p on Curve1174.
//
// void gharial_armv8_curve1174_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     619 instructions (123 mul) (113 umulh), no vector registers, 128 bytes of stack, no
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve1174_double _gharial_armv8_curve1174_double
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve1174_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve1174_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve1174_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve1174_double; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve1174_double:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve1174_double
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
    sub          sp, sp, #64
    .seh_stackalloc 64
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
    sub          sp, sp, #64
    .cfi_def_cfa_offset 128
.endif
    // 1: extended.x = e*f
    ldr          x8, [x1]
    ldr          x9, [x1, #32]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x1, #40]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x1, #48]
    mul          x16, x8, x15
    umulh        x7, x8, x15
    ldr          x6, [x1, #56]
    mul          x5, x8, x6
    umulh        x8, x8, x6
    adds         x11, x11, x13
    adcs         x13, x16, x14
    adcs         x14, x7, x5
    adc          x8, x8, xzr
    ldr          x16, [x1, #8]
    mul          x7, x16, x9
    umulh        x5, x16, x9
    mul          x4, x16, x12
    umulh        x3, x16, x12
    mul          x2, x16, x15
    umulh        x19, x16, x15
    mul          x20, x16, x6
    umulh        x16, x16, x6
    adds         x5, x5, x4
    adcs         x4, x2, x3
    adcs         x3, x19, x20
    adc          x16, x16, xzr
    adds         x11, x7, x11
    adcs         x13, x5, x13
    adcs         x14, x4, x14
    adcs         x8, x3, x8
    adc          x16, x16, xzr
    ldr          x7, [x1, #16]
    mul          x5, x7, x9
    umulh        x4, x7, x9
    mul          x3, x7, x12
    umulh        x2, x7, x12
    mul          x19, x7, x15
    umulh        x20, x7, x15
    mul          x21, x7, x6
    umulh        x7, x7, x6
    adds         x4, x4, x3
    adcs         x3, x19, x2
    adcs         x2, x20, x21
    adc          x7, x7, xzr
    adds         x13, x5, x13
    adcs         x14, x4, x14
    adcs         x8, x3, x8
    adcs         x16, x2, x16
    adc          x7, x7, xzr
    ldr          x5, [x1, #24]
    mul          x4, x5, x9
    umulh        x3, x5, x9
    mul          x2, x5, x12
    umulh        x19, x5, x12
    mul          x20, x5, x15
    umulh        x21, x5, x15
    mul          x22, x5, x6
    umulh        x5, x5, x6
    adds         x3, x3, x2
    adcs         x2, x20, x19
    adcs         x19, x21, x22
    adc          x5, x5, xzr
    adds         x14, x4, x14
    adcs         x8, x3, x8
    adcs         x16, x2, x16
    adcs         x7, x19, x7
    adc          x5, x5, xzr
    mov          x4, #288
    mul          x3, x4, x5
    umulh        x5, x4, x5
    adds         x14, x14, x3
    adc          x5, x5, xzr
    lsr          x3, x14, #59
    lsl          x5, x5, #5
    add          x5, x3, x5
    and          x14, x14, #0x7ffffffffffffff
    mov          x3, #9
    mul          x5, x5, x3
    mul          x2, x4, x8
    umulh        x8, x4, x8
    mul          x19, x4, x16
    umulh        x16, x4, x16
    mul          x20, x4, x7
    umulh        x7, x4, x7
    adds         x10, x10, x2
    adcs         x8, x11, x8
    adcs         x11, x13, x20
    adc          x13, x14, x7
    adds         x10, x10, x5
    adcs         x8, x8, x19
    adcs         x11, x11, x16
    adc          x13, x13, xzr
    // 2: extended.y = g*h
    ldr          x14, [x1, #64]
    ldr          x16, [x1, #96]
    mul          x7, x14, x16
    umulh        x5, x14, x16
    ldr          x2, [x1, #104]
    mul          x19, x14, x2
    umulh        x20, x14, x2
    ldr          x21, [x1, #112]
    mul          x22, x14, x21
    umulh        x23, x14, x21
    ldr          x24, [x1, #120]
    mul          x25, x14, x24
    umulh        x26, x14, x24
    adds         x5, x5, x19
    adcs         x19, x22, x20
    adcs         x20, x23, x25
    adc          x22, x26, xzr
    ldr          x23, [x1, #72]
    mul          x25, x23, x16
    umulh        x26, x23, x16
    str          x0, [sp]                                   // spill
    mul          x0, x23, x2
    str          x8, [sp, #8]                               // spill
    umulh        x8, x23, x2
    str          x11, [sp, #16]                             // spill
    mul          x11, x23, x21
    str          x10, [sp, #24]                             // spill
    umulh        x10, x23, x21
    str          x13, [sp, #32]                             // spill
    mul          x13, x23, x24
    str          x6, [sp, #40]                              // spill
    umulh        x6, x23, x24
    adds         x0, x26, x0
    adcs         x8, x11, x8
    adcs         x10, x10, x13
    adc          x11, x6, xzr
    adds         x13, x25, x5
    adcs         x6, x0, x19
    adcs         x8, x8, x20
    adcs         x10, x10, x22
    adc          x11, x11, xzr
    ldr          x5, [x1, #80]
    mul          x0, x5, x16
    umulh        x19, x5, x16
    mul          x20, x5, x2
    umulh        x22, x5, x2
    mul          x25, x5, x21
    umulh        x26, x5, x21
    str          x15, [sp, #48]                             // spill
    mul          x15, x5, x24
    str          x12, [sp, #56]                             // spill
    umulh        x12, x5, x24
    adds         x19, x19, x20
    adcs         x20, x25, x22
    adcs         x15, x26, x15
    adc          x12, x12, xzr
    adds         x6, x0, x6
    adcs         x8, x19, x8
    adcs         x10, x20, x10
    adcs         x11, x15, x11
    adc          x12, x12, xzr
    ldr          x15, [x1, #88]
    mul          x1, x15, x16
    umulh        x16, x15, x16
    mul          x0, x15, x2
    umulh        x2, x15, x2
    mul          x19, x15, x21
    umulh        x20, x15, x21
    mul          x21, x15, x24
    umulh        x22, x15, x24
    adds         x16, x16, x0
    adcs         x2, x19, x2
    adcs         x0, x20, x21
    adc          x19, x22, xzr
    adds         x8, x1, x8
    adcs         x10, x16, x10
    adcs         x11, x2, x11
    adcs         x12, x0, x12
    adc          x16, x19, xzr
    mul          x2, x4, x16
    umulh        x16, x4, x16
    adds         x8, x8, x2
    adc          x16, x16, xzr
    lsr          x2, x8, #59
    lsl          x16, x16, #5
    add          x16, x2, x16
    and          x8, x8, #0x7ffffffffffffff
    mul          x16, x16, x3
    mul          x2, x4, x10
    umulh        x10, x4, x10
    mul          x1, x4, x11
    umulh        x11, x4, x11
    mul          x0, x4, x12
    umulh        x12, x4, x12
    adds         x7, x7, x2
    adcs         x10, x13, x10
    adcs         x13, x6, x0
    adc          x8, x8, x12
    adds         x12, x7, x16
    adcs         x10, x10, x1
    adcs         x11, x13, x11
    adc          x8, x8, xzr
    // 3: extended.z = f*g
    mul          x13, x9, x14
    umulh        x16, x9, x14
    mul          x7, x9, x23
    umulh        x6, x9, x23
    mul          x2, x9, x5
    umulh        x1, x9, x5
    mul          x0, x9, x15
    umulh        x9, x9, x15
    adds         x16, x16, x7
    adcs         x7, x2, x6
    adcs         x6, x1, x0
    adc          x9, x9, xzr
    ldr          x2, [sp, #56]                              // reload
    mul          x1, x2, x14
    umulh        x0, x2, x14
    mul          x19, x2, x23
    umulh        x20, x2, x23
    mul          x21, x2, x5
    umulh        x22, x2, x5
    mul          x24, x2, x15
    umulh        x2, x2, x15
    adds         x0, x0, x19
    adcs         x19, x21, x20
    adcs         x20, x22, x24
    adc          x2, x2, xzr
    adds         x16, x1, x16
    adcs         x7, x0, x7
    adcs         x6, x19, x6
    adcs         x9, x20, x9
    adc          x2, x2, xzr
    ldr          x1, [sp, #48]                              // reload
    mul          x0, x1, x14
    umulh        x19, x1, x14
    mul          x20, x1, x23
    umulh        x21, x1, x23
    mul          x22, x1, x5
    umulh        x24, x1, x5
    mul          x25, x1, x15
    umulh        x1, x1, x15
    adds         x19, x19, x20
    adcs         x20, x22, x21
    adcs         x21, x24, x25
    adc          x1, x1, xzr
    adds         x7, x0, x7
    adcs         x6, x19, x6
    adcs         x9, x20, x9
    adcs         x2, x21, x2
    adc          x1, x1, xzr
    ldr          x0, [sp, #40]                              // reload
    mul          x19, x0, x14
    umulh        x14, x0, x14
    mul          x20, x0, x23
    umulh        x21, x0, x23
    mul          x22, x0, x5
    umulh        x5, x0, x5
    mul          x23, x0, x15
    umulh        x15, x0, x15
    adds         x14, x14, x20
    adcs         x0, x22, x21
    adcs         x5, x5, x23
    adc          x15, x15, xzr
    adds         x6, x19, x6
    adcs         x9, x14, x9
    adcs         x14, x0, x2
    adcs         x5, x5, x1
    adc          x15, x15, xzr
    mul          x2, x4, x15
    umulh        x15, x4, x15
    adds         x6, x6, x2
    adc          x15, x15, xzr
    lsr          x2, x6, #59
    lsl          x15, x15, #5
    add          x15, x2, x15
    and          x6, x6, #0x7ffffffffffffff
    mul          x15, x15, x3
    mul          x2, x4, x9
    umulh        x9, x4, x9
    mul          x1, x4, x14
    umulh        x14, x4, x14
    mul          x0, x4, x5
    umulh        x5, x4, x5
    adds         x13, x13, x2
    adcs         x9, x16, x9
    adcs         x16, x7, x0
    adc          x7, x6, x5
    adds         x13, x13, x15
    adcs         x9, x9, x1
    adcs         x14, x16, x14
    adc          x15, x7, xzr
    // 4: xx = a.x^2
    ldr          x16, [sp, #24]                             // reload
    ldr          x7, [sp, #32]                              // reload
    mul          x6, x16, x7
    umulh        x5, x16, x7
    ldr          x2, [sp, #16]                              // reload
    mul          x1, x16, x2
    umulh        x0, x16, x2
    ldr          x19, [sp, #8]                              // reload
    mul          x20, x19, x7
    umulh        x21, x19, x7
    adds         x6, x6, x0
    adcs         x5, x5, x20
    adc          x0, x21, xzr
    mul          x20, x16, x19
    umulh        x21, x16, x19
    mul          x22, x19, x2
    umulh        x23, x19, x2
    mul          x24, x2, x7
    umulh        x25, x2, x7
    adds         x1, x1, x21
    adcs         x6, x6, x22
    adcs         x5, x5, x23
    adcs         x0, x0, x24
    adc          x21, x25, xzr
    mul          x22, x16, x16
    umulh        x23, x16, x16
    mul          x24, x19, x19
    umulh        x25, x19, x19
    mul          x26, x2, x2
    umulh        x19, x2, x2
    mul          x2, x7, x7
    umulh        x16, x7, x7
    adds         x23, x20, x23
    adcs         x24, x1, x24
    adcs         x25, x6, x25
    adcs         x26, x5, x26
    adcs         x19, x0, x19
    adcs         x2, x21, x2
    adc          x16, x16, xzr
    adds         x20, x23, x20
    adcs         x1, x24, x1
    adcs         x6, x25, x6
    adcs         x5, x26, x5
    adcs         x0, x19, x0
    adcs         x2, x2, x21
    adc          x16, x16, xzr
    mul          x16, x16, x4
    adds         x16, x6, x16
    adc          x6, xzr, xzr
    lsr          x19, x16, #59
    lsl          x6, x6, #5
    add          x6, x19, x6
    and          x16, x16, #0x7ffffffffffffff
    mul          x6, x6, x3
    mul          x19, x4, x5
    umulh        x5, x4, x5
    mul          x21, x4, x0
    umulh        x0, x4, x0
    mul          x23, x4, x2
    umulh        x2, x4, x2
    adds         x19, x22, x19
    adcs         x5, x20, x5
    adcs         x1, x1, x23
    adc          x16, x16, x2
    adds         x6, x19, x6
    adcs         x5, x5, x21
    adcs         x2, x1, x0
    adc          x16, x16, xzr
    // 5: yy = a.y^2
    mul          x1, x12, x8
    umulh        x0, x12, x8
    mul          x19, x12, x11
    umulh        x20, x12, x11
    mul          x21, x10, x8
    umulh        x22, x10, x8
    adds         x1, x1, x20
    adcs         x0, x0, x21
    adc          x20, x22, xzr
    mul          x21, x12, x10
    umulh        x22, x12, x10
    mul          x23, x10, x11
    umulh        x24, x10, x11
    mul          x25, x11, x8
    umulh        x26, x11, x8
    adds         x19, x19, x22
    adcs         x1, x1, x23
    adcs         x0, x0, x24
    adcs         x20, x20, x25
    adc          x22, x26, xzr
    mul          x23, x12, x12
    umulh        x24, x12, x12
    mul          x25, x10, x10
    umulh        x26, x10, x10
    mul          x7, x11, x11
    str          x16, [sp, #40]                             // spill
    umulh        x16, x11, x11
    str          x2, [sp, #48]                              // spill
    mul          x2, x8, x8
    str          x5, [sp, #56]                              // spill
    umulh        x5, x8, x8
    adds         x24, x21, x24
    adcs         x25, x19, x25
    adcs         x26, x1, x26
    adcs         x7, x0, x7
    adcs         x16, x20, x16
    adcs         x2, x22, x2
    adc          x5, x5, xzr
    adds         x21, x24, x21
    adcs         x19, x25, x19
    adcs         x1, x26, x1
    adcs         x7, x7, x0
    adcs         x16, x16, x20
    adcs         x2, x2, x22
    adc          x5, x5, xzr
    mul          x5, x5, x4
    adds         x5, x1, x5
    adc          x1, xzr, xzr
    lsr          x0, x5, #59
    lsl          x1, x1, #5
    add          x1, x0, x1
    and          x5, x5, #0x7ffffffffffffff
    mul          x1, x1, x3
    mul          x0, x4, x7
    umulh        x7, x4, x7
    mul          x20, x4, x16
    umulh        x16, x4, x16
    mul          x22, x4, x2
    umulh        x2, x4, x2
    adds         x0, x23, x0
    adcs         x7, x21, x7
    adcs         x19, x19, x22
    adc          x5, x5, x2
    adds         x2, x0, x1
    adcs         x7, x7, x20
    adcs         x16, x19, x16
    adc          x5, x5, xzr
    // 6: zz = a.z^2
    mul          x1, x13, x15
    umulh        x0, x13, x15
    mul          x19, x13, x14
    umulh        x20, x13, x14
    mul          x21, x9, x15
    umulh        x22, x9, x15
    adds         x1, x1, x20
    adcs         x0, x0, x21
    adc          x20, x22, xzr
    mul          x21, x13, x9
    umulh        x22, x13, x9
    mul          x23, x9, x14
    umulh        x24, x9, x14
    mul          x25, x14, x15
    umulh        x26, x14, x15
    adds         x19, x19, x22
    adcs         x1, x1, x23
    adcs         x0, x0, x24
    adcs         x20, x20, x25
    adc          x22, x26, xzr
    mul          x23, x13, x13
    umulh        x13, x13, x13
    mul          x24, x9, x9
    umulh        x9, x9, x9
    mul          x25, x14, x14
    umulh        x14, x14, x14
    mul          x26, x15, x15
    umulh        x15, x15, x15
    adds         x13, x21, x13
    adcs         x24, x19, x24
    adcs         x9, x1, x9
    adcs         x25, x0, x25
    adcs         x14, x20, x14
    adcs         x26, x22, x26
    adc          x15, x15, xzr
    adds         x13, x13, x21
    adcs         x19, x24, x19
    adcs         x9, x9, x1
    adcs         x1, x25, x0
    adcs         x14, x14, x20
    adcs         x0, x26, x22
    adc          x15, x15, xzr
    mul          x15, x15, x4
    adds         x9, x9, x15
    adc          x15, xzr, xzr
    lsr          x20, x9, #59
    lsl          x15, x15, #5
    add          x15, x20, x15
    and          x9, x9, #0x7ffffffffffffff
    mul          x15, x15, x3
    mul          x20, x4, x1
    umulh        x1, x4, x1
    mul          x21, x4, x14
    umulh        x14, x4, x14
    mul          x22, x4, x0
    umulh        x0, x4, x0
    adds         x20, x23, x20
    adcs         x13, x13, x1
    adcs         x1, x19, x22
    adc          x9, x9, x0
    adds         x15, x20, x15
    adcs         x13, x13, x21
    adcs         x14, x1, x14
    adc          x9, x9, xzr
    // 7: both = (a.x + a.y)^2
    ldr          x1, [sp, #24]                              // reload
    adds         x12, x1, x12
    ldr          x1, [sp, #8]                               // reload
    adcs         x10, x1, x10
    ldr          x1, [sp, #16]                              // reload
    adcs         x11, x1, x11
    ldr          x1, [sp, #32]                              // reload
    adc          x8, x1, x8
    mul          x1, x12, x8
    umulh        x0, x12, x8
    mul          x19, x12, x11
    umulh        x20, x12, x11
    mul          x21, x10, x8
    umulh        x22, x10, x8
    adds         x1, x1, x20
    adcs         x0, x0, x21
    adc          x20, x22, xzr
    mul          x21, x12, x10
    umulh        x22, x12, x10
    mul          x23, x10, x11
    umulh        x24, x10, x11
    mul          x25, x11, x8
    umulh        x26, x11, x8
    adds         x19, x19, x22
    adcs         x1, x1, x23
    adcs         x0, x0, x24
    adcs         x20, x20, x25
    adc          x22, x26, xzr
    mul          x23, x12, x12
    umulh        x12, x12, x12
    mul          x24, x10, x10
    umulh        x10, x10, x10
    mul          x25, x11, x11
    umulh        x11, x11, x11
    mul          x26, x8, x8
    umulh        x8, x8, x8
    adds         x12, x21, x12
    adcs         x24, x19, x24
    adcs         x10, x1, x10
    adcs         x25, x0, x25
    adcs         x11, x20, x11
    adcs         x26, x22, x26
    adc          x8, x8, xzr
    adds         x12, x12, x21
    adcs         x19, x24, x19
    adcs         x10, x10, x1
    adcs         x1, x25, x0
    adcs         x11, x11, x20
    adcs         x0, x26, x22
    adc          x8, x8, xzr
    mul          x20, x4, x8
    umulh        x8, x4, x8
    adds         x10, x10, x20
    adc          x8, x8, xzr
    lsr          x20, x10, #59
    lsl          x8, x8, #5
    add          x8, x20, x8
    and          x10, x10, #0x7ffffffffffffff
    mul          x8, x8, x3
    mul          x3, x4, x1
    umulh        x1, x4, x1
    mul          x20, x4, x11
    umulh        x11, x4, x11
    mul          x21, x4, x0
    umulh        x4, x4, x0
    adds         x3, x23, x3
    adcs         x12, x12, x1
    adcs         x1, x19, x21
    adc          x10, x10, x4
    adds         x8, x3, x8
    adcs         x12, x12, x20
    adcs         x11, x1, x11
    adc          x10, x10, xzr
    // 8: g = yy + xx
    adds         x4, x2, x6
    // 9: store r
    ldr          x3, [sp]                                   // reload
    str          x4, [x3, #64]
    ldr          x1, [sp, #56]                              // reload
    adcs         x0, x7, x1                                 // 8
    str          x0, [x3, #72]
    ldr          x19, [sp, #48]                             // reload
    adcs         x20, x16, x19                              // 8
    str          x20, [x3, #80]
    ldr          x21, [sp, #40]                             // reload
    adc          x22, x5, x21                               // 8
    str          x22, [x3, #88]
    // 10: r.e = both - g
    mov          x23, #-27
    subs         x24, x23, x4
    mov          x25, #-1
    sbcs         x26, x25, x0
    sbcs         x21, x25, x20
    mov          x19, #0x17ffffffffffffff
    sbc          x1, x19, x22
    adds         x8, x8, x24
    str          x8, [x3]                                   // 9
    adcs         x8, x12, x26
    str          x8, [x3, #8]                               // 9
    adcs         x8, x11, x21
    str          x8, [x3, #16]                              // 9
    adc          x8, x10, x1
    str          x8, [x3, #24]                              // 9
    // 11: r.f = zz + zz - g
    adds         x8, x15, x15
    adcs         x10, x13, x13
    adcs         x11, x14, x14
    adc          x9, x9, x9
    subs         x12, x23, x4
    sbcs         x13, x25, x0
    sbcs         x14, x25, x20
    sbc          x15, x19, x22
    adds         x8, x8, x12
    str          x8, [x3, #32]                              // 9
    adcs         x8, x10, x13
    str          x8, [x3, #40]                              // 9
    adcs         x8, x11, x14
    str          x8, [x3, #48]                              // 9
    adc          x8, x9, x15
    str          x8, [x3, #56]                              // 9
    // 12: r.h = yy - xx
    mov          x8, #-18
    subs         x8, x8, x6
    ldr          x9, [sp, #56]                              // reload
    sbcs         x9, x25, x9
    ldr          x10, [sp, #48]                             // reload
    sbcs         x10, x25, x10
    mov          x11, #0xfffffffffffffff
    ldr          x12, [sp, #40]                             // reload
    sbc          x11, x11, x12
    adds         x8, x2, x8
    str          x8, [x3, #96]                              // 9
    adcs         x8, x7, x9
    str          x8, [x3, #104]                             // 9
    adcs         x8, x16, x10
    str          x8, [x3, #112]                             // 9
    adc          x8, x5, x11
    str          x8, [x3, #120]                             // 9
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #64
    .seh_stackalloc 64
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
    add          sp, sp, #64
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
    .type gharial_armv8_curve1174_double, %function
    .size gharial_armv8_curve1174_double, . - gharial_armv8_curve1174_double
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
