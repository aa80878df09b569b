// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_armv8_curve1174_add_entry(edwards_point r, const edwards_point p,
//     const edwards_entry q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a difference that borrows twice is too large to borrow again
//          a sum that carries twice is too small to carry again
// Cost     883 instructions (168 mul) (160 umulh), no vector registers, 256 bytes of stack, no
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve1174_add_entry _gharial_armv8_curve1174_add_entry
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve1174_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve1174_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve1174_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve1174_add_entry; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve1174_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve1174_add_entry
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
    sub          sp, sp, #192
    .seh_stackalloc 192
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
    sub          sp, sp, #192
    .cfi_def_cfa_offset 256
.endif
    // 1: x = -q.x if subtract else q.x
    ldr          x8, [x2]
    subs         x9, xzr, x8
    ldr          x10, [x2, #8]
    sbcs         x11, xzr, x10
    ldr          x12, [x2, #16]
    sbcs         x13, xzr, x12
    ldr          x14, [x2, #24]
    sbcs         x15, xzr, x14
    mov          x16, #288
    csel         x7, x16, xzr, cc
    subs         x9, x9, x7
    sbcs         x11, x11, xzr
    sbcs         x13, x13, xzr
    sbcs         x15, x15, xzr
    csel         x7, x16, xzr, cc
    sub          x9, x9, x7
    lsl          x7, x3, #63
    adds         x6, x7, x7
    csel         x8, x9, x8, cs
    csel         x9, x11, x10, cs
    csel         x10, x13, x12, cs
    csel         x11, x15, x14, cs
    // 2: extended.x = e*f
    ldr          x12, [x1]
    ldr          x13, [x1, #32]
    mul          x14, x12, x13
    umulh        x15, x12, x13
    ldr          x6, [x1, #40]
    mul          x5, x12, x6
    umulh        x4, x12, x6
    ldr          x3, [x1, #48]
    mul          x19, x12, x3
    umulh        x20, x12, x3
    ldr          x21, [x1, #56]
    mul          x22, x12, x21
    umulh        x23, x12, x21
    adds         x15, x15, x5
    adcs         x5, x19, x4
    adcs         x4, x20, x22
    adc          x19, x23, xzr
    ldr          x20, [x1, #8]
    mul          x22, x20, x13
    umulh        x23, x20, x13
    mul          x24, x20, x6
    umulh        x25, x20, x6
    mul          x26, x20, x3
    str          x7, [sp]                                   // spill
    umulh        x7, x20, x3
    str          x0, [sp, #8]                               // spill
    mul          x0, x20, x21
    str          x2, [sp, #16]                              // spill
    umulh        x2, x20, x21
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x7, x7, x0
    adc          x2, x2, xzr
    adds         x15, x22, x15
    adcs         x5, x23, x5
    adcs         x4, x24, x4
    adcs         x7, x7, x19
    adc          x2, x2, xzr
    ldr          x0, [x1, #16]
    mul          x19, x0, x13
    umulh        x22, x0, x13
    mul          x23, x0, x6
    umulh        x24, x0, x6
    mul          x25, x0, x3
    umulh        x26, x0, x3
    str          x11, [sp, #24]                             // spill
    mul          x11, x0, x21
    str          x10, [sp, #32]                             // spill
    umulh        x10, x0, x21
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x11, x26, x11
    adc          x10, x10, xzr
    adds         x5, x19, x5
    adcs         x4, x22, x4
    adcs         x7, x23, x7
    adcs         x11, x11, x2
    adc          x10, x10, xzr
    ldr          x2, [x1, #24]
    mul          x19, x2, x13
    umulh        x22, x2, x13
    mul          x23, x2, x6
    umulh        x24, x2, x6
    mul          x25, x2, x3
    umulh        x26, x2, x3
    str          x9, [sp, #40]                              // spill
    mul          x9, x2, x21
    str          x8, [sp, #48]                              // spill
    umulh        x8, x2, x21
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x9, x26, x9
    adc          x8, x8, xzr
    adds         x4, x19, x4
    adcs         x7, x22, x7
    adcs         x11, x23, x11
    adcs         x9, x9, x10
    adc          x8, x8, xzr
    mul          x10, x16, x8
    umulh        x8, x16, x8
    adds         x10, x4, x10
    adc          x8, x8, xzr
    lsr          x4, x10, #59
    lsl          x8, x8, #5
    add          x8, x4, x8
    and          x10, x10, #0x7ffffffffffffff
    mov          x4, #9
    mul          x8, x8, x4
    mul          x19, x16, x7
    umulh        x7, x16, x7
    mul          x22, x16, x11
    umulh        x11, x16, x11
    mul          x23, x16, x9
    umulh        x9, x16, x9
    adds         x14, x14, x19
    adcs         x15, x15, x7
    adcs         x7, x5, x23
    adc          x9, x10, x9
    adds         x8, x14, x8
    adcs         x10, x15, x22
    adcs         x11, x7, x11
    adc          x9, x9, xzr
    // 3: extended.y = g*h
    ldr          x14, [x1, #64]
    ldr          x15, [x1, #96]
    mul          x7, x14, x15
    umulh        x5, x14, x15
    ldr          x19, [x1, #104]
    mul          x22, x14, x19
    umulh        x23, x14, x19
    ldr          x24, [x1, #112]
    mul          x25, x14, x24
    umulh        x26, x14, x24
    str          x9, [sp, #56]                              // spill
    ldr          x9, [x1, #120]
    str          x11, [sp, #64]                             // spill
    mul          x11, x14, x9
    str          x10, [sp, #72]                             // spill
    umulh        x10, x14, x9
    adds         x5, x5, x22
    adcs         x22, x25, x23
    adcs         x11, x26, x11
    adc          x10, x10, xzr
    ldr          x23, [x1, #72]
    mul          x25, x23, x15
    umulh        x26, x23, x15
    str          x8, [sp, #80]                              // spill
    mul          x8, x23, x19
    str          x21, [sp, #88]                             // spill
    umulh        x21, x23, x19
    str          x3, [sp, #96]                              // spill
    mul          x3, x23, x24
    str          x6, [sp, #104]                             // spill
    umulh        x6, x23, x24
    str          x13, [sp, #112]                            // spill
    mul          x13, x23, x9
    str          x14, [sp, #120]                            // spill
    umulh        x14, x23, x9
    adds         x8, x26, x8
    adcs         x3, x3, x21
    adcs         x13, x6, x13
    adc          x14, x14, xzr
    adds         x6, x25, x5
    adcs         x8, x8, x22
    adcs         x11, x3, x11
    adcs         x10, x13, x10
    adc          x13, x14, xzr
    ldr          x14, [x1, #80]
    mul          x5, x14, x15
    umulh        x3, x14, x15
    mul          x21, x14, x19
    umulh        x22, x14, x19
    mul          x25, x14, x24
    umulh        x26, x14, x24
    str          x23, [sp, #128]                            // spill
    mul          x23, x14, x9
    str          x2, [sp, #136]                             // spill
    umulh        x2, x14, x9
    adds         x3, x3, x21
    adcs         x21, x25, x22
    adcs         x22, x26, x23
    adc          x2, x2, xzr
    adds         x8, x5, x8
    adcs         x11, x3, x11
    adcs         x10, x21, x10
    adcs         x13, x22, x13
    adc          x5, x2, xzr
    ldr          x3, [x1, #88]
    mul          x2, x3, x15
    umulh        x1, x3, x15
    mul          x21, x3, x19
    umulh        x22, x3, x19
    mul          x23, x3, x24
    umulh        x25, x3, x24
    mul          x26, x3, x9
    str          x14, [sp, #144]                            // spill
    umulh        x14, x3, x9
    adds         x1, x1, x21
    adcs         x21, x23, x22
    adcs         x22, x25, x26
    adc          x14, x14, xzr
    adds         x11, x2, x11
    adcs         x10, x1, x10
    adcs         x13, x21, x13
    adcs         x5, x22, x5
    adc          x14, x14, xzr
    mul          x2, x16, x14
    umulh        x14, x16, x14
    adds         x11, x11, x2
    adc          x14, x14, xzr
    lsr          x2, x11, #59
    lsl          x14, x14, #5
    add          x14, x2, x14
    and          x11, x11, #0x7ffffffffffffff
    mul          x14, x14, x4
    mul          x2, x16, x10
    umulh        x10, x16, x10
    mul          x1, x16, x13
    umulh        x13, x16, x13
    mul          x21, x16, x5
    umulh        x5, x16, x5
    adds         x7, x7, x2
    adcs         x10, x6, x10
    adcs         x8, x8, x21
    adc          x11, x11, x5
    adds         x14, x7, x14
    adcs         x10, x10, x1
    adcs         x8, x8, x13
    adc          x11, x11, xzr
    // 4: extended.t = e*h
    mul          x13, x12, x15
    umulh        x7, x12, x15
    mul          x6, x12, x19
    umulh        x5, x12, x19
    mul          x2, x12, x24
    umulh        x1, x12, x24
    mul          x21, x12, x9
    umulh        x12, x12, x9
    adds         x7, x7, x6
    adcs         x6, x2, x5
    adcs         x5, x1, x21
    adc          x12, x12, xzr
    mul          x2, x20, x15
    umulh        x1, x20, x15
    mul          x21, x20, x19
    umulh        x22, x20, x19
    mul          x23, x20, x24
    umulh        x25, x20, x24
    mul          x26, x20, x9
    umulh        x20, x20, x9
    adds         x1, x1, x21
    adcs         x21, x23, x22
    adcs         x22, x25, x26
    adc          x20, x20, xzr
    adds         x7, x2, x7
    adcs         x6, x1, x6
    adcs         x5, x21, x5
    adcs         x12, x22, x12
    adc          x2, x20, xzr
    mul          x1, x0, x15
    umulh        x20, x0, x15
    mul          x21, x0, x19
    umulh        x22, x0, x19
    mul          x23, x0, x24
    umulh        x25, x0, x24
    mul          x26, x0, x9
    umulh        x0, x0, x9
    adds         x20, x20, x21
    adcs         x21, x23, x22
    adcs         x22, x25, x26
    adc          x0, x0, xzr
    adds         x6, x1, x6
    adcs         x5, x20, x5
    adcs         x12, x21, x12
    adcs         x2, x22, x2
    adc          x1, x0, xzr
    ldr          x0, [sp, #136]                             // reload
    mul          x20, x0, x15
    umulh        x15, x0, x15
    mul          x21, x0, x19
    umulh        x19, x0, x19
    mul          x22, x0, x24
    umulh        x23, x0, x24
    mul          x24, x0, x9
    umulh        x9, x0, x9
    adds         x15, x15, x21
    adcs         x0, x22, x19
    adcs         x19, x23, x24
    adc          x9, x9, xzr
    adds         x5, x20, x5
    adcs         x12, x15, x12
    adcs         x15, x0, x2
    adcs         x2, x19, x1
    adc          x9, x9, xzr
    mul          x1, x16, x9
    umulh        x9, x16, x9
    adds         x5, x5, x1
    adc          x9, x9, xzr
    lsr          x1, x5, #59
    lsl          x9, x9, #5
    add          x9, x1, x9
    and          x5, x5, #0x7ffffffffffffff
    mul          x9, x9, x4
    mul          x1, x16, x12
    umulh        x12, x16, x12
    mul          x0, x16, x15
    umulh        x15, x16, x15
    mul          x19, x16, x2
    umulh        x2, x16, x2
    adds         x13, x13, x1
    adcs         x12, x7, x12
    adcs         x7, x6, x19
    adc          x6, x5, x2
    adds         x9, x13, x9
    adcs         x12, x12, x0
    adcs         x13, x7, x15
    adc          x15, x6, xzr
    // 5: extended.z = f*g
    ldr          x7, [sp, #112]                             // reload
    ldr          x6, [sp, #120]                             // reload
    mul          x5, x7, x6
    umulh        x2, x7, x6
    ldr          x1, [sp, #128]                             // reload
    mul          x0, x7, x1
    umulh        x19, x7, x1
    ldr          x20, [sp, #144]                            // reload
    mul          x21, x7, x20
    umulh        x22, x7, x20
    mul          x23, x7, x3
    umulh        x7, x7, x3
    adds         x2, x2, x0
    adcs         x0, x21, x19
    adcs         x19, x22, x23
    adc          x7, x7, xzr
    ldr          x21, [sp, #104]                            // reload
    mul          x22, x21, x6
    umulh        x23, x21, x6
    mul          x24, x21, x1
    umulh        x25, x21, x1
    mul          x26, x21, x20
    str          x15, [sp, #112]                            // spill
    umulh        x15, x21, x20
    str          x13, [sp, #136]                            // spill
    mul          x13, x21, x3
    umulh        x21, x21, x3
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x13, x15, x13
    adc          x15, x21, xzr
    adds         x2, x22, x2
    adcs         x0, x23, x0
    adcs         x19, x24, x19
    adcs         x13, x13, x7
    adc          x15, x15, xzr
    ldr          x7, [sp, #96]                              // reload
    mul          x21, x7, x6
    umulh        x22, x7, x6
    mul          x23, x7, x1
    umulh        x24, x7, x1
    mul          x25, x7, x20
    umulh        x26, x7, x20
    str          x12, [sp, #104]                            // spill
    mul          x12, x7, x3
    umulh        x7, x7, x3
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x12, x26, x12
    adc          x7, x7, xzr
    adds         x0, x21, x0
    adcs         x19, x22, x19
    adcs         x13, x23, x13
    adcs         x12, x12, x15
    adc          x15, x7, xzr
    ldr          x7, [sp, #88]                              // reload
    mul          x21, x7, x6
    umulh        x6, x7, x6
    mul          x22, x7, x1
    umulh        x1, x7, x1
    mul          x23, x7, x20
    umulh        x20, x7, x20
    mul          x24, x7, x3
    umulh        x7, x7, x3
    adds         x6, x6, x22
    adcs         x3, x23, x1
    adcs         x1, x20, x24
    adc          x7, x7, xzr
    adds         x19, x21, x19
    adcs         x13, x6, x13
    adcs         x12, x3, x12
    adcs         x15, x1, x15
    adc          x7, x7, xzr
    mul          x6, x16, x7
    umulh        x7, x16, x7
    adds         x6, x19, x6
    adc          x7, x7, xzr
    lsr          x3, x6, #59
    lsl          x7, x7, #5
    add          x7, x3, x7
    and          x6, x6, #0x7ffffffffffffff
    mul          x7, x7, x4
    mul          x3, x16, x13
    umulh        x13, x16, x13
    mul          x1, x16, x12
    umulh        x12, x16, x12
    mul          x19, x16, x15
    umulh        x15, x16, x15
    adds         x5, x5, x3
    adcs         x13, x2, x13
    adcs         x3, x0, x19
    adc          x15, x6, x15
    adds         x7, x5, x7
    adcs         x13, x13, x1
    adcs         x12, x3, x12
    adc          x15, x15, xzr
    // 6: xx = x1*x2
    ldr          x6, [sp, #80]                              // reload
    ldr          x5, [sp, #48]                              // reload
    mul          x3, x6, x5
    umulh        x2, x6, x5
    ldr          x1, [sp, #40]                              // reload
    mul          x0, x6, x1
    umulh        x19, x6, x1
    ldr          x20, [sp, #32]                             // reload
    mul          x21, x6, x20
    umulh        x22, x6, x20
    ldr          x23, [sp, #24]                             // reload
    mul          x24, x6, x23
    umulh        x25, x6, x23
    adds         x2, x2, x0
    adcs         x0, x21, x19
    adcs         x19, x22, x24
    adc          x21, x25, xzr
    ldr          x22, [sp, #72]                             // reload
    mul          x24, x22, x5
    umulh        x25, x22, x5
    mul          x26, x22, x1
    str          x15, [sp, #88]                             // spill
    umulh        x15, x22, x1
    str          x12, [sp, #96]                             // spill
    mul          x12, x22, x20
    str          x13, [sp, #120]                            // spill
    umulh        x13, x22, x20
    str          x7, [sp, #128]                             // spill
    mul          x7, x22, x23
    umulh        x6, x22, x23
    adds         x25, x25, x26
    adcs         x12, x12, x15
    adcs         x13, x13, x7
    adc          x15, x6, xzr
    adds         x7, x24, x2
    adcs         x6, x25, x0
    adcs         x12, x12, x19
    adcs         x13, x13, x21
    adc          x15, x15, xzr
    ldr          x2, [sp, #64]                              // reload
    mul          x0, x2, x5
    umulh        x19, x2, x5
    mul          x21, x2, x1
    umulh        x24, x2, x1
    mul          x25, x2, x20
    umulh        x26, x2, x20
    mul          x22, x2, x23
    str          x9, [sp, #144]                             // spill
    umulh        x9, x2, x23
    adds         x19, x19, x21
    adcs         x21, x25, x24
    adcs         x22, x26, x22
    adc          x9, x9, xzr
    adds         x6, x0, x6
    adcs         x12, x19, x12
    adcs         x13, x21, x13
    adcs         x15, x22, x15
    adc          x9, x9, xzr
    ldr          x0, [sp, #56]                              // reload
    mul          x19, x0, x5
    umulh        x21, x0, x5
    mul          x22, x0, x1
    umulh        x24, x0, x1
    mul          x25, x0, x20
    umulh        x26, x0, x20
    mul          x20, x0, x23
    umulh        x1, x0, x23
    adds         x21, x21, x22
    adcs         x22, x25, x24
    adcs         x20, x26, x20
    adc          x1, x1, xzr
    adds         x12, x19, x12
    adcs         x13, x21, x13
    adcs         x15, x22, x15
    adcs         x9, x20, x9
    adc          x1, x1, xzr
    mul          x19, x16, x1
    umulh        x1, x16, x1
    adds         x12, x12, x19
    adc          x1, x1, xzr
    lsr          x19, x12, #59
    lsl          x1, x1, #5
    add          x1, x19, x1
    and          x12, x12, #0x7ffffffffffffff
    mul          x1, x1, x4
    mul          x19, x16, x13
    umulh        x13, x16, x13
    mul          x20, x16, x15
    umulh        x15, x16, x15
    mul          x21, x16, x9
    umulh        x9, x16, x9
    adds         x3, x3, x19
    adcs         x13, x7, x13
    adcs         x7, x6, x21
    adc          x9, x12, x9
    adds         x12, x3, x1
    adcs         x13, x13, x20
    adcs         x15, x7, x15
    adc          x9, x9, xzr
    // 7: yy = y1*y2
    ldr          x7, [sp, #16]                              // reload
    ldr          x6, [x7, #32]
    mul          x3, x14, x6
    umulh        x1, x14, x6
    ldr          x19, [x7, #40]
    mul          x20, x14, x19
    umulh        x21, x14, x19
    ldr          x22, [x7, #48]
    mul          x24, x14, x22
    umulh        x25, x14, x22
    ldr          x26, [x7, #56]
    mul          x7, x14, x26
    str          x9, [sp, #152]                             // spill
    umulh        x9, x14, x26
    adds         x1, x1, x20
    adcs         x20, x24, x21
    adcs         x7, x25, x7
    adc          x9, x9, xzr
    mul          x21, x10, x6
    umulh        x24, x10, x6
    mul          x25, x10, x19
    str          x15, [sp, #160]                            // spill
    umulh        x15, x10, x19
    str          x13, [sp, #168]                            // spill
    mul          x13, x10, x22
    str          x12, [sp, #176]                            // spill
    umulh        x12, x10, x22
    mul          x23, x10, x26
    umulh        x5, x10, x26
    adds         x24, x24, x25
    adcs         x13, x13, x15
    adcs         x12, x12, x23
    adc          x15, x5, xzr
    adds         x5, x21, x1
    adcs         x1, x24, x20
    adcs         x13, x13, x7
    adcs         x9, x12, x9
    adc          x12, x15, xzr
    mul          x15, x8, x6
    umulh        x7, x8, x6
    mul          x20, x8, x19
    umulh        x21, x8, x19
    mul          x23, x8, x22
    umulh        x24, x8, x22
    mul          x25, x8, x26
    umulh        x0, x8, x26
    adds         x7, x7, x20
    adcs         x20, x23, x21
    adcs         x21, x24, x25
    adc          x0, x0, xzr
    adds         x15, x15, x1
    adcs         x13, x7, x13
    adcs         x9, x20, x9
    adcs         x12, x21, x12
    adc          x7, x0, xzr
    mul          x1, x11, x6
    umulh        x0, x11, x6
    mul          x20, x11, x19
    umulh        x21, x11, x19
    mul          x23, x11, x22
    umulh        x24, x11, x22
    mul          x25, x11, x26
    umulh        x2, x11, x26
    adds         x0, x0, x20
    adcs         x20, x23, x21
    adcs         x21, x24, x25
    adc          x2, x2, xzr
    adds         x13, x1, x13
    adcs         x9, x0, x9
    adcs         x12, x20, x12
    adcs         x7, x21, x7
    adc          x2, x2, xzr
    mul          x1, x16, x2
    umulh        x2, x16, x2
    adds         x13, x13, x1
    adc          x2, x2, xzr
    lsr          x1, x13, #59
    lsl          x2, x2, #5
    add          x2, x1, x2
    and          x13, x13, #0x7ffffffffffffff
    mul          x2, x2, x4
    mul          x1, x16, x9
    umulh        x9, x16, x9
    mul          x0, x16, x12
    umulh        x12, x16, x12
    mul          x20, x16, x7
    umulh        x7, x16, x7
    adds         x3, x3, x1
    adcs         x9, x5, x9
    adcs         x15, x15, x20
    adc          x13, x13, x7
    adds         x7, x3, x2
    adcs         x9, x9, x0
    adcs         x12, x15, x12
    adc          x13, x13, xzr
    // 8: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    ldr          x15, [sp, #80]                             // reload
    adds         x14, x15, x14
    ldr          x15, [sp, #72]                             // reload
    adcs         x10, x15, x10
    ldr          x15, [sp, #64]                             // reload
    adcs         x8, x15, x8
    ldr          x15, [sp, #56]                             // reload
    adc          x11, x15, x11
    ldr          x15, [sp, #48]                             // reload
    adds         x15, x15, x6
    ldr          x6, [sp, #40]                              // reload
    adcs         x6, x6, x19
    ldr          x5, [sp, #32]                              // reload
    adcs         x5, x5, x22
    ldr          x3, [sp, #24]                              // reload
    adcs         x3, x3, x26
    csel         x2, x16, xzr, cs
    adds         x15, x15, x2
    adcs         x6, x6, xzr
    adcs         x5, x5, xzr
    adcs         x3, x3, xzr
    csel         x2, x16, xzr, cs
    add          x15, x15, x2
    mul          x2, x14, x15
    umulh        x1, x14, x15
    mul          x0, x14, x6
    umulh        x19, x14, x6
    mul          x20, x14, x5
    umulh        x21, x14, x5
    mul          x22, x14, x3
    umulh        x14, x14, x3
    adds         x1, x1, x0
    adcs         x0, x20, x19
    adcs         x19, x21, x22
    adc          x14, x14, xzr
    mul          x20, x10, x15
    umulh        x21, x10, x15
    mul          x22, x10, x6
    umulh        x23, x10, x6
    mul          x24, x10, x5
    umulh        x25, x10, x5
    mul          x26, x10, x3
    umulh        x10, x10, x3
    adds         x21, x21, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x10, x10, xzr
    adds         x1, x20, x1
    adcs         x0, x21, x0
    adcs         x19, x22, x19
    adcs         x14, x23, x14
    adc          x10, x10, xzr
    mul          x20, x8, x15
    umulh        x21, x8, x15
    mul          x22, x8, x6
    umulh        x23, x8, x6
    mul          x24, x8, x5
    umulh        x25, x8, x5
    mul          x26, x8, x3
    umulh        x8, x8, x3
    adds         x21, x21, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x8, x8, xzr
    adds         x0, x20, x0
    adcs         x19, x21, x19
    adcs         x14, x22, x14
    adcs         x10, x23, x10
    adc          x8, x8, xzr
    mul          x20, x11, x15
    umulh        x15, x11, x15
    mul          x21, x11, x6
    umulh        x6, x11, x6
    mul          x22, x11, x5
    umulh        x5, x11, x5
    mul          x23, x11, x3
    umulh        x11, x11, x3
    adds         x15, x15, x21
    adcs         x6, x22, x6
    adcs         x5, x5, x23
    adc          x11, x11, xzr
    adds         x3, x20, x19
    adcs         x14, x15, x14
    adcs         x10, x6, x10
    adcs         x8, x5, x8
    adc          x11, x11, xzr
    mul          x15, x16, x11
    umulh        x11, x16, x11
    adds         x15, x3, x15
    adc          x11, x11, xzr
    lsr          x6, x15, #59
    lsl          x11, x11, #5
    add          x11, x6, x11
    and          x15, x15, #0x7ffffffffffffff
    mul          x11, x11, x4
    mul          x6, x16, x14
    umulh        x14, x16, x14
    mul          x5, x16, x10
    umulh        x10, x16, x10
    mul          x3, x16, x8
    umulh        x8, x16, x8
    adds         x6, x2, x6
    adcs         x14, x1, x14
    adcs         x3, x0, x3
    adc          x8, x15, x8
    adds         x11, x6, x11
    adcs         x14, x14, x5
    adcs         x10, x3, x10
    adc          x8, x8, xzr
    ldr          x15, [sp, #176]                            // reload
    adds         x6, x15, x7
    ldr          x5, [sp, #168]                             // reload
    adcs         x3, x5, x9
    ldr          x2, [sp, #160]                             // reload
    adcs         x1, x2, x12
    ldr          x0, [sp, #152]                             // reload
    adc          x19, x0, x13
    mov          x20, #-27
    subs         x6, x20, x6
    mov          x20, #-1
    sbcs         x3, x20, x3
    sbcs         x1, x20, x1
    mov          x21, #0x17ffffffffffffff
    sbc          x19, x21, x19
    adds         x11, x11, x6
    adcs         x14, x14, x3
    adcs         x10, x10, x1
    adc          x8, x8, x19
    mov          x6, #-18
    subs         x15, x6, x15
    sbcs         x5, x20, x5
    sbcs         x3, x20, x2
    mov          x2, #0xfffffffffffffff
    sbc          x1, x2, x0
    adds         x15, x7, x15
    adcs         x9, x9, x5
    adcs         x12, x12, x3
    adc          x13, x13, x1
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    ldr          x7, [sp, #16]                              // reload
    ldr          x5, [x7, #64]
    ldr          x3, [sp, #144]                             // reload
    mul          x1, x3, x5
    umulh        x0, x3, x5
    ldr          x19, [x7, #72]
    mul          x21, x3, x19
    umulh        x22, x3, x19
    ldr          x23, [x7, #80]
    mul          x24, x3, x23
    umulh        x25, x3, x23
    ldr          x7, [x7, #88]
    // 10: store r
    ldr          x26, [sp, #8]                              // reload
    str          x13, [x26, #120]
    str          x12, [x26, #112]
    str          x9, [x26, #104]
    str          x15, [x26, #96]
    str          x8, [x26, #24]
    str          x10, [x26, #16]
    str          x14, [x26, #8]
    str          x11, [x26]
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    mul          x8, x3, x7
    umulh        x9, x3, x7
    adds         x10, x0, x21
    adcs         x11, x24, x22
    adcs         x8, x25, x8
    adc          x9, x9, xzr
    ldr          x12, [sp, #104]                            // reload
    mul          x13, x12, x5
    umulh        x14, x12, x5
    mul          x15, x12, x19
    umulh        x3, x12, x19
    mul          x0, x12, x23
    umulh        x21, x12, x23
    mul          x22, x12, x7
    umulh        x12, x12, x7
    adds         x14, x14, x15
    adcs         x15, x0, x3
    adcs         x3, x21, x22
    adc          x12, x12, xzr
    adds         x10, x13, x10
    adcs         x11, x14, x11
    adcs         x8, x15, x8
    adcs         x9, x3, x9
    adc          x12, x12, xzr
    ldr          x13, [sp, #136]                            // reload
    mul          x14, x13, x5
    umulh        x15, x13, x5
    mul          x3, x13, x19
    umulh        x0, x13, x19
    mul          x21, x13, x23
    umulh        x22, x13, x23
    mul          x24, x13, x7
    umulh        x13, x13, x7
    adds         x15, x15, x3
    adcs         x3, x21, x0
    adcs         x0, x22, x24
    adc          x13, x13, xzr
    adds         x11, x14, x11
    adcs         x8, x15, x8
    adcs         x9, x3, x9
    adcs         x12, x0, x12
    adc          x13, x13, xzr
    ldr          x14, [sp, #112]                            // reload
    mul          x15, x14, x5
    umulh        x5, x14, x5
    mul          x3, x14, x19
    umulh        x0, x14, x19
    mul          x19, x14, x23
    umulh        x21, x14, x23
    mul          x22, x14, x7
    umulh        x14, x14, x7
    adds         x7, x5, x3
    adcs         x5, x19, x0
    adcs         x3, x21, x22
    adc          x14, x14, xzr
    adds         x8, x15, x8
    adcs         x9, x7, x9
    adcs         x12, x5, x12
    adcs         x13, x3, x13
    adc          x14, x14, xzr
    mul          x15, x16, x14
    umulh        x14, x16, x14
    adds         x8, x8, x15
    adc          x14, x14, xzr
    lsr          x15, x8, #59
    lsl          x14, x14, #5
    add          x14, x15, x14
    and          x8, x8, #0x7ffffffffffffff
    mul          x14, x14, x4
    mul          x15, x16, x9
    umulh        x9, x16, x9
    mul          x7, x16, x12
    umulh        x12, x16, x12
    mul          x5, x16, x13
    umulh        x13, x16, x13
    adds         x15, x1, x15
    adcs         x9, x10, x9
    adcs         x10, x11, x5
    adc          x8, x8, x13
    adds         x11, x15, x14
    adcs         x9, x9, x7
    adcs         x10, x10, x12
    adc          x8, x8, xzr
    subs         x12, x6, x11
    sbcs         x13, x20, x9
    sbcs         x14, x20, x10
    sbc          x15, x2, x8
    ldr          x16, [sp]                                  // reload
    adds         x16, x16, x16
    csel         x11, x12, x11, cs
    csel         x9, x13, x9, cs
    csel         x10, x14, x10, cs
    csel         x8, x15, x8, cs
    // 11: r.f = a.z - dtt
    subs         x12, x6, x11
    sbcs         x13, x20, x9
    sbcs         x14, x20, x10
    sbc          x15, x2, x8
    ldr          x16, [sp, #128]                            // reload
    adds         x12, x16, x12
    str          x12, [x26, #32]                            // 10
    ldr          x12, [sp, #120]                            // reload
    adcs         x13, x12, x13
    str          x13, [x26, #40]                            // 10
    ldr          x13, [sp, #96]                             // reload
    adcs         x14, x13, x14
    str          x14, [x26, #48]                            // 10
    ldr          x14, [sp, #88]                             // reload
    adc          x15, x14, x15
    str          x15, [x26, #56]                            // 10
    // 12: r.g = a.z + dtt
    adds         x11, x16, x11
    str          x11, [x26, #64]                            // 10
    adcs         x9, x12, x9
    str          x9, [x26, #72]                             // 10
    adcs         x9, x13, x10
    str          x9, [x26, #80]                             // 10
    adc          x8, x14, x8
    str          x8, [x26, #88]                             // 10
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #192
    .seh_stackalloc 192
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
    add          sp, sp, #192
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
    .type gharial_armv8_curve1174_add_entry, %function
    .size gharial_armv8_curve1174_add_entry, . - gharial_armv8_curve1174_add_entry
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
