// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519. It is complete.
//
// void gharial_armv8_curve25519_add_each(edwards_point r[], const edwards_point p[],
//     const edwards_point q[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = count; any alignment; r may be an operand whose
//          items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AArch64
// Cost     1366 instructions (273 mul) (260 umulh) with loops counted once, no vector registers,
//          320 bytes of stack, 32 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve25519_add_each _gharial_armv8_curve25519_add_each
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve25519_add_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve25519_add_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve25519_add_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve25519_add_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve25519_add_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve25519_add_each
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
    sub          sp, sp, #256
    .seh_stackalloc 256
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
    sub          sp, sp, #256
    .cfi_def_cfa_offset 320
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_curve25519_add_each_c0@PAGE
    add          x17, x17, .Larmv8_curve25519_add_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_curve25519_add_each_c0
    add          x17, x17, :lo12:.Larmv8_curve25519_add_each_c0
.endif
1:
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
    umulh        x4, x8, x6
    adds         x11, x11, x13
    adcs         x13, x16, x14
    adcs         x14, x7, x5
    adc          x16, x4, xzr
    ldr          x7, [x1, #8]
    mul          x5, x7, x9
    umulh        x4, x7, x9
    mul          x19, x7, x12
    umulh        x20, x7, x12
    mul          x21, x7, x15
    umulh        x22, x7, x15
    mul          x23, x7, x6
    umulh        x24, x7, x6
    adds         x4, x4, x19
    adcs         x19, x21, x20
    adcs         x20, x22, x23
    adc          x21, x24, xzr
    adds         x11, x5, x11
    adcs         x13, x4, x13
    adcs         x14, x19, x14
    adcs         x16, x20, x16
    adc          x5, x21, xzr
    ldr          x4, [x1, #16]
    mul          x19, x4, x9
    umulh        x20, x4, x9
    mul          x21, x4, x12
    umulh        x22, x4, x12
    mul          x23, x4, x15
    umulh        x24, x4, x15
    mul          x25, x4, x6
    umulh        x26, x4, x6
    adds         x20, x20, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x23, x26, xzr
    adds         x13, x19, x13
    adcs         x14, x20, x14
    adcs         x16, x21, x16
    adcs         x5, x22, x5
    adc          x19, x23, xzr
    ldr          x20, [x1, #24]
    mul          x21, x20, x9
    umulh        x22, x20, x9
    mul          x23, x20, x12
    umulh        x24, x20, x12
    mul          x25, x20, x15
    umulh        x26, x20, x15
    str          x3, [sp]                                   // spill
    mul          x3, x20, x6
    str          x0, [sp, #8]                               // spill
    umulh        x0, x20, x6
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x3, x26, x3
    adc          x0, x0, xzr
    adds         x14, x21, x14
    adcs         x16, x22, x16
    adcs         x5, x23, x5
    adcs         x3, x3, x19
    adc          x0, x0, xzr
    mov          x19, #38
    mul          x21, x19, x0
    umulh        x0, x19, x0
    adds         x14, x14, x21
    adc          x0, x0, xzr
    adds         x21, x14, x14
    and          x14, x14, #0x7fffffffffffffff
    adc          x0, x0, x0
    mov          x21, #19
    mul          x0, x0, x21
    mul          x22, x19, x16
    umulh        x16, x19, x16
    mul          x23, x19, x5
    umulh        x5, x19, x5
    mul          x24, x19, x3
    umulh        x3, x19, x3
    adds         x10, x10, x22
    adcs         x11, x11, x16
    adcs         x13, x13, x24
    adc          x14, x14, x3
    adds         x10, x10, x0
    adcs         x11, x11, x23
    adcs         x13, x13, x5
    adc          x14, x14, xzr
    // 2: extended.y = g*h
    ldr          x16, [x1, #64]
    ldr          x5, [x1, #96]
    mul          x3, x16, x5
    umulh        x0, x16, x5
    ldr          x22, [x1, #104]
    mul          x23, x16, x22
    umulh        x24, x16, x22
    ldr          x25, [x1, #112]
    mul          x26, x16, x25
    str          x14, [sp, #16]                             // spill
    umulh        x14, x16, x25
    str          x13, [sp, #24]                             // spill
    ldr          x13, [x1, #120]
    str          x11, [sp, #32]                             // spill
    mul          x11, x16, x13
    str          x10, [sp, #40]                             // spill
    umulh        x10, x16, x13
    adds         x0, x0, x23
    adcs         x23, x26, x24
    adcs         x11, x14, x11
    adc          x10, x10, xzr
    ldr          x14, [x1, #72]
    mul          x24, x14, x5
    umulh        x26, x14, x5
    str          x2, [sp, #48]                              // spill
    mul          x2, x14, x22
    str          x6, [sp, #56]                              // spill
    umulh        x6, x14, x22
    str          x15, [sp, #64]                             // spill
    mul          x15, x14, x25
    str          x12, [sp, #72]                             // spill
    umulh        x12, x14, x25
    str          x9, [sp, #80]                              // spill
    mul          x9, x14, x13
    str          x16, [sp, #88]                             // spill
    umulh        x16, x14, x13
    adds         x2, x26, x2
    adcs         x15, x15, x6
    adcs         x9, x12, x9
    adc          x12, x16, xzr
    adds         x16, x24, x0
    adcs         x6, x2, x23
    adcs         x11, x15, x11
    adcs         x9, x9, x10
    adc          x10, x12, xzr
    ldr          x12, [x1, #80]
    mul          x15, x12, x5
    umulh        x2, x12, x5
    mul          x0, x12, x22
    umulh        x23, x12, x22
    mul          x24, x12, x25
    umulh        x26, x12, x25
    str          x14, [sp, #96]                             // spill
    mul          x14, x12, x13
    str          x20, [sp, #104]                            // spill
    umulh        x20, x12, x13
    adds         x2, x2, x0
    adcs         x0, x24, x23
    adcs         x14, x26, x14
    adc          x20, x20, xzr
    adds         x15, x15, x6
    adcs         x11, x2, x11
    adcs         x9, x0, x9
    adcs         x10, x14, x10
    adc          x14, x20, xzr
    ldr          x6, [x1, #88]
    mul          x2, x6, x5
    umulh        x0, x6, x5
    mul          x20, x6, x22
    umulh        x23, x6, x22
    mul          x24, x6, x25
    umulh        x26, x6, x25
    str          x1, [sp, #112]                             // spill
    mul          x1, x6, x13
    str          x12, [sp, #120]                            // spill
    umulh        x12, x6, x13
    adds         x0, x0, x20
    adcs         x20, x24, x23
    adcs         x1, x26, x1
    adc          x12, x12, xzr
    adds         x11, x2, x11
    adcs         x9, x0, x9
    adcs         x10, x20, x10
    adcs         x14, x1, x14
    adc          x12, x12, xzr
    mul          x2, x19, x12
    umulh        x12, x19, x12
    adds         x11, x11, x2
    adc          x12, x12, xzr
    adds         x2, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x12, x12, x12
    mul          x12, x12, x21
    mul          x2, x19, x9
    umulh        x9, x19, x9
    mul          x1, x19, x10
    umulh        x10, x19, x10
    mul          x0, x19, x14
    umulh        x14, x19, x14
    adds         x3, x3, x2
    adcs         x9, x16, x9
    adcs         x15, x15, x0
    adc          x11, x11, x14
    adds         x12, x3, x12
    adcs         x9, x9, x1
    adcs         x10, x15, x10
    adc          x11, x11, xzr
    // 3: extended.t = e*h
    mul          x14, x8, x5
    umulh        x15, x8, x5
    mul          x16, x8, x22
    umulh        x3, x8, x22
    mul          x2, x8, x25
    umulh        x1, x8, x25
    mul          x0, x8, x13
    umulh        x8, x8, x13
    adds         x15, x15, x16
    adcs         x16, x2, x3
    adcs         x3, x1, x0
    adc          x8, x8, xzr
    mul          x2, x7, x5
    umulh        x1, x7, x5
    mul          x0, x7, x22
    umulh        x20, x7, x22
    mul          x23, x7, x25
    umulh        x24, x7, x25
    mul          x26, x7, x13
    umulh        x7, x7, x13
    adds         x1, x1, x0
    adcs         x0, x23, x20
    adcs         x20, x24, x26
    adc          x7, x7, xzr
    adds         x15, x2, x15
    adcs         x16, x1, x16
    adcs         x3, x0, x3
    adcs         x8, x20, x8
    adc          x7, x7, xzr
    mul          x2, x4, x5
    umulh        x1, x4, x5
    mul          x0, x4, x22
    umulh        x20, x4, x22
    mul          x23, x4, x25
    umulh        x24, x4, x25
    mul          x26, x4, x13
    umulh        x4, x4, x13
    adds         x1, x1, x0
    adcs         x0, x23, x20
    adcs         x20, x24, x26
    adc          x4, x4, xzr
    adds         x16, x2, x16
    adcs         x3, x1, x3
    adcs         x8, x0, x8
    adcs         x7, x20, x7
    adc          x4, x4, xzr
    ldr          x2, [sp, #104]                             // reload
    mul          x1, x2, x5
    umulh        x5, x2, x5
    mul          x0, x2, x22
    umulh        x20, x2, x22
    mul          x22, x2, x25
    umulh        x23, x2, x25
    mul          x24, x2, x13
    umulh        x13, x2, x13
    adds         x5, x5, x0
    adcs         x2, x22, x20
    adcs         x0, x23, x24
    adc          x13, x13, xzr
    adds         x3, x1, x3
    adcs         x8, x5, x8
    adcs         x7, x2, x7
    adcs         x5, x0, x4
    adc          x13, x13, xzr
    mul          x4, x19, x13
    umulh        x13, x19, x13
    adds         x4, x3, x4
    adc          x13, x13, xzr
    adds         x3, x4, x4
    and          x4, x4, #0x7fffffffffffffff
    adc          x13, x13, x13
    mul          x13, x13, x21
    mul          x3, x19, x8
    umulh        x8, x19, x8
    mul          x2, x19, x7
    umulh        x7, x19, x7
    mul          x1, x19, x5
    umulh        x5, x19, x5
    adds         x14, x14, x3
    adcs         x8, x15, x8
    adcs         x15, x16, x1
    adc          x16, x4, x5
    adds         x13, x14, x13
    adcs         x8, x8, x2
    adcs         x14, x15, x7
    adc          x15, x16, xzr
    // 4: extended.z = f*g
    ldr          x16, [sp, #80]                             // reload
    ldr          x7, [sp, #88]                              // reload
    mul          x5, x16, x7
    umulh        x4, x16, x7
    ldr          x3, [sp, #96]                              // reload
    mul          x2, x16, x3
    umulh        x1, x16, x3
    ldr          x0, [sp, #120]                             // reload
    mul          x20, x16, x0
    umulh        x22, x16, x0
    mul          x23, x16, x6
    umulh        x16, x16, x6
    adds         x4, x4, x2
    adcs         x2, x20, x1
    adcs         x1, x22, x23
    adc          x16, x16, xzr
    ldr          x20, [sp, #72]                             // reload
    mul          x22, x20, x7
    umulh        x23, x20, x7
    mul          x24, x20, x3
    umulh        x25, x20, x3
    mul          x26, x20, x0
    str          x15, [sp, #80]                             // spill
    umulh        x15, x20, x0
    str          x14, [sp, #104]                            // spill
    mul          x14, x20, x6
    umulh        x20, x20, x6
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x14, x15, x14
    adc          x15, x20, xzr
    adds         x4, x22, x4
    adcs         x2, x23, x2
    adcs         x1, x24, x1
    adcs         x14, x14, x16
    adc          x15, x15, xzr
    ldr          x16, [sp, #64]                             // reload
    mul          x20, x16, x7
    umulh        x22, x16, x7
    mul          x23, x16, x3
    umulh        x24, x16, x3
    mul          x25, x16, x0
    umulh        x26, x16, x0
    str          x8, [sp, #72]                              // spill
    mul          x8, x16, x6
    umulh        x16, x16, x6
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x8, x26, x8
    adc          x16, x16, xzr
    adds         x2, x20, x2
    adcs         x1, x22, x1
    adcs         x14, x23, x14
    adcs         x8, x8, x15
    adc          x15, x16, xzr
    ldr          x16, [sp, #56]                             // reload
    mul          x20, x16, x7
    umulh        x7, x16, x7
    mul          x22, x16, x3
    umulh        x3, x16, x3
    mul          x23, x16, x0
    umulh        x0, x16, x0
    mul          x24, x16, x6
    umulh        x16, x16, x6
    adds         x7, x7, x22
    adcs         x6, x23, x3
    adcs         x3, x0, x24
    adc          x16, x16, xzr
    adds         x1, x20, x1
    adcs         x14, x7, x14
    adcs         x8, x6, x8
    adcs         x15, x3, x15
    adc          x16, x16, xzr
    mul          x7, x19, x16
    umulh        x16, x19, x16
    adds         x7, x1, x7
    adc          x16, x16, xzr
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x21
    mul          x6, x19, x14
    umulh        x14, x19, x14
    mul          x3, x19, x8
    umulh        x8, x19, x8
    mul          x1, x19, x15
    umulh        x15, x19, x15
    adds         x6, x5, x6
    adcs         x14, x4, x14
    adcs         x5, x2, x1
    adc          x15, x7, x15
    adds         x16, x6, x16
    adcs         x14, x14, x3
    adcs         x8, x5, x8
    adc          x15, x15, xzr
    // 5: extended.x = e*f
    ldr          x7, [sp, #48]                              // reload
    ldr          x6, [x7]
    ldr          x5, [x7, #32]
    mul          x4, x6, x5
    umulh        x3, x6, x5
    ldr          x2, [x7, #40]
    mul          x1, x6, x2
    umulh        x0, x6, x2
    ldr          x20, [x7, #48]
    mul          x22, x6, x20
    umulh        x23, x6, x20
    ldr          x24, [x7, #56]
    mul          x25, x6, x24
    umulh        x26, x6, x24
    adds         x3, x3, x1
    adcs         x1, x22, x0
    adcs         x0, x23, x25
    adc          x22, x26, xzr
    ldr          x23, [x7, #8]
    mul          x25, x23, x5
    umulh        x26, x23, x5
    str          x15, [sp, #56]                             // spill
    mul          x15, x23, x2
    str          x8, [sp, #64]                              // spill
    umulh        x8, x23, x2
    str          x14, [sp, #88]                             // spill
    mul          x14, x23, x20
    str          x16, [sp, #96]                             // spill
    umulh        x16, x23, x20
    str          x13, [sp, #120]                            // spill
    mul          x13, x23, x24
    str          x11, [sp, #128]                            // spill
    umulh        x11, x23, x24
    adds         x15, x26, x15
    adcs         x8, x14, x8
    adcs         x13, x16, x13
    adc          x11, x11, xzr
    adds         x14, x25, x3
    adcs         x15, x15, x1
    adcs         x8, x8, x0
    adcs         x13, x13, x22
    adc          x11, x11, xzr
    ldr          x16, [x7, #16]
    mul          x3, x16, x5
    umulh        x1, x16, x5
    mul          x0, x16, x2
    umulh        x22, x16, x2
    mul          x25, x16, x20
    umulh        x26, x16, x20
    str          x10, [sp, #136]                            // spill
    mul          x10, x16, x24
    str          x9, [sp, #144]                             // spill
    umulh        x9, x16, x24
    adds         x1, x1, x0
    adcs         x0, x25, x22
    adcs         x10, x26, x10
    adc          x9, x9, xzr
    adds         x15, x3, x15
    adcs         x8, x1, x8
    adcs         x13, x0, x13
    adcs         x10, x10, x11
    adc          x9, x9, xzr
    ldr          x11, [x7, #24]
    mul          x3, x11, x5
    umulh        x1, x11, x5
    mul          x0, x11, x2
    umulh        x22, x11, x2
    mul          x25, x11, x20
    umulh        x26, x11, x20
    str          x12, [sp, #152]                            // spill
    mul          x12, x11, x24
    str          x20, [sp, #160]                            // spill
    umulh        x20, x11, x24
    adds         x1, x1, x0
    adcs         x0, x25, x22
    adcs         x12, x26, x12
    adc          x20, x20, xzr
    adds         x8, x3, x8
    adcs         x13, x1, x13
    adcs         x10, x0, x10
    adcs         x9, x12, x9
    adc          x12, x20, xzr
    mul          x3, x19, x12
    umulh        x12, x19, x12
    adds         x8, x8, x3
    adc          x12, x12, xzr
    adds         x3, x8, x8
    and          x8, x8, #0x7fffffffffffffff
    adc          x12, x12, x12
    mul          x12, x12, x21
    mul          x3, x19, x13
    umulh        x13, x19, x13
    mul          x1, x19, x10
    umulh        x10, x19, x10
    mul          x0, x19, x9
    umulh        x9, x19, x9
    adds         x4, x4, x3
    adcs         x13, x14, x13
    adcs         x14, x15, x0
    adc          x8, x8, x9
    adds         x9, x4, x12
    adcs         x12, x13, x1
    adcs         x10, x14, x10
    adc          x8, x8, xzr
    // 6: extended.y = g*h
    ldr          x13, [x7, #64]
    ldr          x14, [x7, #96]
    mul          x15, x13, x14
    umulh        x4, x13, x14
    ldr          x3, [x7, #104]
    mul          x1, x13, x3
    umulh        x0, x13, x3
    ldr          x20, [x7, #112]
    mul          x22, x13, x20
    umulh        x25, x13, x20
    ldr          x26, [x7, #120]
    str          x8, [sp, #168]                             // spill
    mul          x8, x13, x26
    str          x10, [sp, #176]                            // spill
    umulh        x10, x13, x26
    adds         x4, x4, x1
    adcs         x1, x22, x0
    adcs         x8, x25, x8
    adc          x10, x10, xzr
    ldr          x0, [x7, #72]
    mul          x22, x0, x14
    umulh        x25, x0, x14
    str          x12, [sp, #184]                            // spill
    mul          x12, x0, x3
    str          x9, [sp, #192]                             // spill
    umulh        x9, x0, x3
    str          x24, [sp, #200]                            // spill
    mul          x24, x0, x20
    str          x2, [sp, #208]                             // spill
    umulh        x2, x0, x20
    str          x5, [sp, #216]                             // spill
    mul          x5, x0, x26
    str          x13, [sp, #224]                            // spill
    umulh        x13, x0, x26
    adds         x12, x25, x12
    adcs         x9, x24, x9
    adcs         x5, x2, x5
    adc          x13, x13, xzr
    adds         x4, x22, x4
    adcs         x12, x12, x1
    adcs         x8, x9, x8
    adcs         x9, x5, x10
    adc          x10, x13, xzr
    ldr          x13, [x7, #80]
    mul          x5, x13, x14
    umulh        x2, x13, x14
    mul          x1, x13, x3
    umulh        x22, x13, x3
    mul          x24, x13, x20
    umulh        x25, x13, x20
    str          x0, [sp, #232]                             // spill
    mul          x0, x13, x26
    str          x11, [sp, #240]                            // spill
    umulh        x11, x13, x26
    adds         x2, x2, x1
    adcs         x1, x24, x22
    adcs         x0, x25, x0
    adc          x11, x11, xzr
    adds         x12, x5, x12
    adcs         x8, x2, x8
    adcs         x9, x1, x9
    adcs         x10, x0, x10
    adc          x11, x11, xzr
    ldr          x5, [x7, #88]
    mul          x2, x5, x14
    umulh        x1, x5, x14
    mul          x0, x5, x3
    umulh        x22, x5, x3
    mul          x24, x5, x20
    umulh        x25, x5, x20
    mul          x7, x5, x26
    str          x13, [sp, #248]                            // spill
    umulh        x13, x5, x26
    adds         x1, x1, x0
    adcs         x0, x24, x22
    adcs         x7, x25, x7
    adc          x13, x13, xzr
    adds         x8, x2, x8
    adcs         x9, x1, x9
    adcs         x10, x0, x10
    adcs         x11, x7, x11
    adc          x13, x13, xzr
    mul          x7, x19, x13
    umulh        x13, x19, x13
    adds         x8, x8, x7
    adc          x13, x13, xzr
    adds         x7, x8, x8
    and          x8, x8, #0x7fffffffffffffff
    adc          x13, x13, x13
    mul          x13, x13, x21
    mul          x7, x19, x9
    umulh        x9, x19, x9
    mul          x2, x19, x10
    umulh        x10, x19, x10
    mul          x1, x19, x11
    umulh        x11, x19, x11
    adds         x15, x15, x7
    adcs         x9, x4, x9
    adcs         x12, x12, x1
    adc          x8, x8, x11
    adds         x11, x15, x13
    adcs         x9, x9, x2
    adcs         x10, x12, x10
    adc          x8, x8, xzr
    // 7: extended.t = e*h
    mul          x12, x6, x14
    umulh        x13, x6, x14
    mul          x15, x6, x3
    umulh        x7, x6, x3
    mul          x4, x6, x20
    umulh        x2, x6, x20
    mul          x1, x6, x26
    umulh        x6, x6, x26
    adds         x13, x13, x15
    adcs         x15, x4, x7
    adcs         x7, x2, x1
    adc          x6, x6, xzr
    mul          x4, x23, x14
    umulh        x2, x23, x14
    mul          x1, x23, x3
    umulh        x0, x23, x3
    mul          x22, x23, x20
    umulh        x24, x23, x20
    mul          x25, x23, x26
    umulh        x23, x23, x26
    adds         x2, x2, x1
    adcs         x1, x22, x0
    adcs         x0, x24, x25
    adc          x22, x23, xzr
    adds         x13, x4, x13
    adcs         x15, x2, x15
    adcs         x7, x1, x7
    adcs         x6, x0, x6
    adc          x4, x22, xzr
    mul          x2, x16, x14
    umulh        x1, x16, x14
    mul          x0, x16, x3
    umulh        x22, x16, x3
    mul          x23, x16, x20
    umulh        x24, x16, x20
    mul          x25, x16, x26
    umulh        x16, x16, x26
    adds         x1, x1, x0
    adcs         x0, x23, x22
    adcs         x22, x24, x25
    adc          x16, x16, xzr
    adds         x15, x2, x15
    adcs         x7, x1, x7
    adcs         x6, x0, x6
    adcs         x4, x22, x4
    adc          x16, x16, xzr
    ldr          x2, [sp, #240]                             // reload
    mul          x1, x2, x14
    umulh        x14, x2, x14
    mul          x0, x2, x3
    umulh        x3, x2, x3
    mul          x22, x2, x20
    umulh        x20, x2, x20
    mul          x23, x2, x26
    umulh        x2, x2, x26
    adds         x14, x14, x0
    adcs         x3, x22, x3
    adcs         x0, x20, x23
    adc          x2, x2, xzr
    adds         x7, x1, x7
    adcs         x14, x14, x6
    adcs         x6, x3, x4
    adcs         x16, x0, x16
    adc          x4, x2, xzr
    mul          x3, x19, x4
    umulh        x4, x19, x4
    adds         x7, x7, x3
    adc          x4, x4, xzr
    adds         x3, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x4, x4, x4
    mul          x4, x4, x21
    mul          x3, x19, x14
    umulh        x14, x19, x14
    mul          x2, x19, x6
    umulh        x6, x19, x6
    mul          x1, x19, x16
    umulh        x16, x19, x16
    adds         x12, x12, x3
    adcs         x13, x13, x14
    adcs         x14, x15, x1
    adc          x15, x7, x16
    adds         x12, x12, x4
    adcs         x13, x13, x2
    adcs         x14, x14, x6
    adc          x15, x15, xzr
    // 8: extended.z = f*g
    ldr          x16, [sp, #216]                            // reload
    ldr          x7, [sp, #224]                             // reload
    mul          x6, x16, x7
    umulh        x4, x16, x7
    ldr          x3, [sp, #232]                             // reload
    mul          x2, x16, x3
    umulh        x1, x16, x3
    ldr          x0, [sp, #248]                             // reload
    mul          x20, x16, x0
    umulh        x22, x16, x0
    mul          x23, x16, x5
    umulh        x16, x16, x5
    adds         x4, x4, x2
    adcs         x2, x20, x1
    adcs         x1, x22, x23
    adc          x16, x16, xzr
    ldr          x20, [sp, #208]                            // reload
    mul          x22, x20, x7
    umulh        x23, x20, x7
    mul          x24, x20, x3
    umulh        x25, x20, x3
    mul          x26, x20, x0
    str          x15, [sp, #216]                            // spill
    umulh        x15, x20, x0
    str          x14, [sp, #240]                            // spill
    mul          x14, x20, x5
    umulh        x20, x20, x5
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x14, x15, x14
    adc          x15, x20, xzr
    adds         x4, x22, x4
    adcs         x2, x23, x2
    adcs         x1, x24, x1
    adcs         x14, x14, x16
    adc          x15, x15, xzr
    ldr          x16, [sp, #160]                            // reload
    mul          x20, x16, x7
    umulh        x22, x16, x7
    mul          x23, x16, x3
    umulh        x24, x16, x3
    mul          x25, x16, x0
    umulh        x26, x16, x0
    str          x13, [sp, #208]                            // spill
    mul          x13, x16, x5
    umulh        x16, x16, x5
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x13, x26, x13
    adc          x16, x16, xzr
    adds         x2, x20, x2
    adcs         x1, x22, x1
    adcs         x14, x23, x14
    adcs         x13, x13, x15
    adc          x15, x16, xzr
    ldr          x16, [sp, #200]                            // reload
    mul          x20, x16, x7
    umulh        x7, x16, x7
    mul          x22, x16, x3
    umulh        x3, x16, x3
    mul          x23, x16, x0
    umulh        x0, x16, x0
    mul          x24, x16, x5
    umulh        x16, x16, x5
    adds         x7, x7, x22
    adcs         x5, x23, x3
    adcs         x3, x0, x24
    adc          x16, x16, xzr
    adds         x1, x20, x1
    adcs         x14, x7, x14
    adcs         x13, x5, x13
    adcs         x15, x3, x15
    adc          x16, x16, xzr
    mul          x7, x19, x16
    umulh        x16, x19, x16
    adds         x7, x1, x7
    adc          x16, x16, xzr
    adds         x5, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x21
    mul          x5, x19, x14
    umulh        x14, x19, x14
    mul          x3, x19, x13
    umulh        x13, x19, x13
    mul          x1, x19, x15
    umulh        x15, x19, x15
    adds         x6, x6, x5
    adcs         x14, x4, x14
    adcs         x5, x2, x1
    adc          x15, x7, x15
    adds         x16, x6, x16
    adcs         x14, x14, x3
    adcs         x13, x5, x13
    adc          x15, x15, xzr
    // 9: minus = (a.y - a.x)*(b.y - b.x)
    ldr          x7, [sp, #152]                             // reload
    ldr          x6, [sp, #40]                              // reload
    subs         x5, x7, x6
    ldr          x4, [sp, #144]                             // reload
    ldr          x3, [sp, #32]                              // reload
    sbcs         x2, x4, x3
    ldr          x1, [sp, #136]                             // reload
    ldr          x0, [sp, #24]                              // reload
    sbcs         x20, x1, x0
    ldr          x22, [sp, #128]                            // reload
    ldr          x23, [sp, #16]                             // reload
    sbcs         x24, x22, x23
    csel         x25, x19, xzr, cc
    subs         x5, x5, x25
    sbcs         x2, x2, xzr
    sbcs         x20, x20, xzr
    sbc          x24, x24, xzr
    ldr          x25, [sp, #192]                            // reload
    subs         x26, x11, x25
    str          x15, [sp, #160]                            // spill
    ldr          x15, [sp, #184]                            // reload
    str          x13, [sp, #200]                            // spill
    sbcs         x13, x9, x15
    str          x14, [sp, #224]                            // spill
    ldr          x14, [sp, #176]                            // reload
    str          x16, [sp, #232]                            // spill
    sbcs         x16, x10, x14
    ldr          x14, [sp, #168]                            // reload
    sbcs         x15, x8, x14
    csel         x14, x19, xzr, cc
    subs         x14, x26, x14
    sbcs         x13, x13, xzr
    sbcs         x16, x16, xzr
    sbc          x15, x15, xzr
    mul          x26, x5, x14
    str          x12, [sp, #248]                            // spill
    umulh        x12, x5, x14
    mul          x25, x5, x13
    umulh        x22, x5, x13
    mul          x23, x5, x16
    umulh        x1, x5, x16
    mul          x0, x5, x15
    umulh        x5, x5, x15
    adds         x12, x12, x25
    adcs         x22, x23, x22
    adcs         x1, x1, x0
    adc          x5, x5, xzr
    mul          x0, x2, x14
    umulh        x23, x2, x14
    mul          x25, x2, x13
    umulh        x4, x2, x13
    mul          x3, x2, x16
    umulh        x7, x2, x16
    mul          x6, x2, x15
    umulh        x2, x2, x15
    adds         x23, x23, x25
    adcs         x4, x3, x4
    adcs         x7, x7, x6
    adc          x6, x2, xzr
    adds         x12, x0, x12
    adcs         x3, x23, x22
    adcs         x4, x4, x1
    adcs         x7, x7, x5
    adc          x6, x6, xzr
    mul          x5, x20, x14
    umulh        x2, x20, x14
    mul          x1, x20, x13
    umulh        x0, x20, x13
    mul          x22, x20, x16
    umulh        x23, x20, x16
    mul          x25, x20, x15
    umulh        x20, x20, x15
    adds         x2, x2, x1
    adcs         x1, x22, x0
    adcs         x0, x23, x25
    adc          x20, x20, xzr
    adds         x5, x5, x3
    adcs         x4, x2, x4
    adcs         x7, x1, x7
    adcs         x6, x0, x6
    adc          x3, x20, xzr
    mul          x2, x24, x14
    umulh        x14, x24, x14
    mul          x1, x24, x13
    umulh        x13, x24, x13
    mul          x0, x24, x16
    umulh        x16, x24, x16
    mul          x20, x24, x15
    umulh        x15, x24, x15
    adds         x14, x14, x1
    adcs         x13, x0, x13
    adcs         x16, x16, x20
    adc          x15, x15, xzr
    adds         x4, x2, x4
    adcs         x14, x14, x7
    adcs         x13, x13, x6
    adcs         x16, x16, x3
    adc          x15, x15, xzr
    mul          x7, x19, x15
    umulh        x15, x19, x15
    adds         x7, x4, x7
    adc          x15, x15, xzr
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x15, x15, x15
    mul          x15, x15, x21
    mul          x6, x19, x14
    umulh        x14, x19, x14
    mul          x4, x19, x13
    umulh        x13, x19, x13
    mul          x3, x19, x16
    umulh        x16, x19, x16
    adds         x6, x26, x6
    adcs         x12, x12, x14
    adcs         x14, x5, x3
    adc          x16, x7, x16
    adds         x15, x6, x15
    adcs         x12, x12, x4
    adcs         x13, x14, x13
    adc          x14, x16, xzr
    // 10: plus = (a.y + a.x)*(b.y + b.x)
    ldr          x16, [sp, #152]                            // reload
    ldr          x7, [sp, #40]                              // reload
    adds         x16, x16, x7
    ldr          x7, [sp, #144]                             // reload
    ldr          x6, [sp, #32]                              // reload
    adcs         x7, x7, x6
    ldr          x6, [sp, #136]                             // reload
    ldr          x5, [sp, #24]                              // reload
    adcs         x6, x6, x5
    ldr          x5, [sp, #128]                             // reload
    ldr          x4, [sp, #16]                              // reload
    adcs         x5, x5, x4
    csel         x4, x19, xzr, cs
    adds         x16, x16, x4
    adcs         x7, x7, xzr
    adcs         x6, x6, xzr
    adc          x5, x5, xzr
    ldr          x4, [sp, #192]                             // reload
    adds         x11, x11, x4
    ldr          x4, [sp, #184]                             // reload
    adcs         x9, x9, x4
    ldr          x4, [sp, #176]                             // reload
    adcs         x10, x10, x4
    ldr          x4, [sp, #168]                             // reload
    adcs         x8, x8, x4
    csel         x4, x19, xzr, cs
    adds         x11, x11, x4
    adcs         x9, x9, xzr
    adcs         x10, x10, xzr
    adc          x8, x8, xzr
    mul          x4, x16, x11
    umulh        x3, x16, x11
    mul          x2, x16, x9
    umulh        x1, x16, x9
    mul          x0, x16, x10
    umulh        x20, x16, x10
    mul          x22, x16, x8
    umulh        x16, x16, x8
    adds         x3, x3, x2
    adcs         x2, x0, x1
    adcs         x1, x20, x22
    adc          x16, x16, xzr
    mul          x0, x7, x11
    umulh        x20, x7, x11
    mul          x22, x7, x9
    umulh        x23, x7, x9
    mul          x24, x7, x10
    umulh        x25, x7, x10
    mul          x26, x7, x8
    umulh        x7, x7, x8
    adds         x20, x20, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x7, x7, xzr
    adds         x3, x0, x3
    adcs         x2, x20, x2
    adcs         x1, x22, x1
    adcs         x16, x23, x16
    adc          x7, x7, xzr
    mul          x0, x6, x11
    umulh        x20, x6, x11
    mul          x22, x6, x9
    umulh        x23, x6, x9
    mul          x24, x6, x10
    umulh        x25, x6, x10
    mul          x26, x6, x8
    umulh        x6, x6, x8
    adds         x20, x20, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x6, x6, xzr
    adds         x2, x0, x2
    adcs         x1, x20, x1
    adcs         x16, x22, x16
    adcs         x7, x23, x7
    adc          x6, x6, xzr
    mul          x0, x5, x11
    umulh        x11, x5, x11
    mul          x20, x5, x9
    umulh        x9, x5, x9
    mul          x22, x5, x10
    umulh        x10, x5, x10
    mul          x23, x5, x8
    umulh        x8, x5, x8
    adds         x11, x11, x20
    adcs         x9, x22, x9
    adcs         x10, x10, x23
    adc          x8, x8, xzr
    adds         x5, x0, x1
    adcs         x11, x11, x16
    adcs         x9, x9, x7
    adcs         x10, x10, x6
    adc          x8, x8, xzr
    mul          x16, x19, x8
    umulh        x8, x19, x8
    adds         x16, x5, x16
    adc          x8, x8, xzr
    adds         x7, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adc          x8, x8, x8
    mul          x8, x8, x21
    mul          x7, x19, x11
    umulh        x11, x19, x11
    mul          x6, x19, x9
    umulh        x9, x19, x9
    mul          x5, x19, x10
    umulh        x10, x19, x10
    adds         x7, x4, x7
    adcs         x11, x3, x11
    adcs         x5, x2, x5
    adc          x10, x16, x10
    adds         x8, x7, x8
    adcs         x11, x11, x6
    adcs         x9, x5, x9
    adc          x10, x10, xzr
    // 11: dtt = a.t*b.t*TWO_D
    ldr          x16, [sp, #120]                            // reload
    ldr          x7, [sp, #248]                             // reload
    mul          x6, x16, x7
    umulh        x5, x16, x7
    ldr          x4, [sp, #208]                             // reload
    mul          x3, x16, x4
    umulh        x2, x16, x4
    ldr          x1, [sp, #240]                             // reload
    mul          x0, x16, x1
    umulh        x20, x16, x1
    ldr          x22, [sp, #216]                            // reload
    mul          x23, x16, x22
    umulh        x16, x16, x22
    adds         x5, x5, x3
    adcs         x3, x0, x2
    adcs         x2, x20, x23
    adc          x16, x16, xzr
    ldr          x0, [sp, #72]                              // reload
    mul          x20, x0, x7
    umulh        x23, x0, x7
    mul          x24, x0, x4
    umulh        x25, x0, x4
    mul          x26, x0, x1
    str          x14, [sp, #16]                             // spill
    umulh        x14, x0, x1
    str          x10, [sp, #24]                             // spill
    mul          x10, x0, x22
    umulh        x0, x0, x22
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x10, x14, x10
    adc          x14, x0, xzr
    adds         x5, x20, x5
    adcs         x3, x23, x3
    adcs         x2, x24, x2
    adcs         x10, x10, x16
    adc          x14, x14, xzr
    ldr          x16, [sp, #104]                            // reload
    mul          x0, x16, x7
    umulh        x20, x16, x7
    mul          x23, x16, x4
    umulh        x24, x16, x4
    mul          x25, x16, x1
    umulh        x26, x16, x1
    str          x13, [sp, #32]                             // spill
    mul          x13, x16, x22
    umulh        x16, x16, x22
    adds         x20, x20, x23
    adcs         x23, x25, x24
    adcs         x13, x26, x13
    adc          x16, x16, xzr
    adds         x3, x0, x3
    adcs         x2, x20, x2
    adcs         x10, x23, x10
    adcs         x13, x13, x14
    adc          x14, x16, xzr
    ldr          x16, [sp, #80]                             // reload
    mul          x0, x16, x7
    umulh        x7, x16, x7
    mul          x20, x16, x4
    umulh        x4, x16, x4
    mul          x23, x16, x1
    umulh        x1, x16, x1
    mul          x24, x16, x22
    umulh        x16, x16, x22
    adds         x7, x7, x20
    adcs         x4, x23, x4
    adcs         x1, x1, x24
    adc          x16, x16, xzr
    adds         x2, x0, x2
    adcs         x10, x7, x10
    adcs         x13, x4, x13
    adcs         x14, x1, x14
    adc          x16, x16, xzr
    mul          x7, x19, x16
    umulh        x16, x19, x16
    adds         x7, x2, x7
    adc          x16, x16, xzr
    adds         x4, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x21
    mul          x4, x19, x10
    umulh        x10, x19, x10
    mul          x2, x19, x13
    umulh        x13, x19, x13
    mul          x1, x19, x14
    umulh        x14, x19, x14
    adds         x6, x6, x4
    adcs         x10, x5, x10
    adcs         x5, x3, x1
    adc          x14, x7, x14
    adds         x16, x6, x16
    adcs         x10, x10, x2
    adcs         x13, x5, x13
    adc          x14, x14, xzr
    ldr          x7, [x17]
    mul          x6, x16, x7
    umulh        x5, x16, x7
    ldr          x4, [x17, #8]
    mul          x3, x16, x4
    umulh        x2, x16, x4
    ldr          x1, [x17, #16]
    mul          x0, x16, x1
    umulh        x20, x16, x1
    ldr          x22, [x17, #24]
    mul          x23, x16, x22
    umulh        x16, x16, x22
    adds         x5, x5, x3
    adcs         x3, x0, x2
    adcs         x2, x20, x23
    adc          x16, x16, xzr
    mul          x0, x10, x7
    umulh        x20, x10, x7
    mul          x23, x10, x4
    umulh        x24, x10, x4
    mul          x25, x10, x1
    umulh        x26, x10, x1
    str          x9, [sp, #40]                              // spill
    mul          x9, x10, x22
    umulh        x10, x10, x22
    adds         x20, x20, x23
    adcs         x23, x25, x24
    adcs         x9, x26, x9
    adc          x10, x10, xzr
    adds         x5, x0, x5
    adcs         x3, x20, x3
    adcs         x2, x23, x2
    adcs         x9, x9, x16
    adc          x10, x10, xzr
    mul          x16, x13, x7
    umulh        x0, x13, x7
    mul          x20, x13, x4
    umulh        x23, x13, x4
    mul          x24, x13, x1
    umulh        x25, x13, x1
    mul          x26, x13, x22
    umulh        x13, x13, x22
    adds         x0, x0, x20
    adcs         x20, x24, x23
    adcs         x23, x25, x26
    adc          x13, x13, xzr
    adds         x16, x16, x3
    adcs         x3, x0, x2
    adcs         x9, x20, x9
    adcs         x10, x23, x10
    adc          x13, x13, xzr
    mul          x2, x14, x7
    umulh        x7, x14, x7
    mul          x0, x14, x4
    umulh        x4, x14, x4
    mul          x20, x14, x1
    umulh        x1, x14, x1
    mul          x23, x14, x22
    umulh        x14, x14, x22
    adds         x7, x7, x0
    adcs         x4, x20, x4
    adcs         x1, x1, x23
    adc          x14, x14, xzr
    adds         x3, x2, x3
    adcs         x9, x7, x9
    adcs         x10, x4, x10
    adcs         x13, x1, x13
    adc          x14, x14, xzr
    mul          x7, x19, x14
    umulh        x14, x19, x14
    adds         x7, x3, x7
    adc          x14, x14, xzr
    adds         x4, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x14, x14, x14
    mul          x14, x14, x21
    mul          x4, x19, x9
    umulh        x9, x19, x9
    mul          x3, x19, x10
    umulh        x10, x19, x10
    mul          x2, x19, x13
    umulh        x13, x19, x13
    adds         x6, x6, x4
    adcs         x9, x5, x9
    adcs         x16, x16, x2
    adc          x13, x7, x13
    adds         x14, x6, x14
    adcs         x9, x9, x3
    adcs         x10, x16, x10
    adc          x13, x13, xzr
    // 12: zz = a.z*(b.z + b.z)
    ldr          x16, [sp, #232]                            // reload
    adds         x16, x16, x16
    ldr          x7, [sp, #224]                             // reload
    adcs         x7, x7, x7
    ldr          x6, [sp, #200]                             // reload
    adcs         x6, x6, x6
    ldr          x5, [sp, #160]                             // reload
    adcs         x5, x5, x5
    csel         x4, x19, xzr, cs
    adds         x16, x16, x4
    adcs         x7, x7, xzr
    adcs         x6, x6, xzr
    adc          x5, x5, xzr
    ldr          x4, [sp, #96]                              // reload
    mul          x3, x4, x16
    umulh        x2, x4, x16
    mul          x1, x4, x7
    umulh        x0, x4, x7
    mul          x20, x4, x6
    umulh        x22, x4, x6
    mul          x23, x4, x5
    umulh        x4, x4, x5
    adds         x2, x2, x1
    adcs         x1, x20, x0
    adcs         x0, x22, x23
    adc          x4, x4, xzr
    ldr          x20, [sp, #88]                             // reload
    mul          x22, x20, x16
    umulh        x23, x20, x16
    mul          x24, x20, x7
    umulh        x25, x20, x7
    mul          x26, x20, x6
    str          x13, [sp, #72]                             // spill
    umulh        x13, x20, x6
    str          x10, [sp, #80]                             // spill
    mul          x10, x20, x5
    umulh        x20, x20, x5
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x10, x13, x10
    adc          x13, x20, xzr
    adds         x2, x22, x2
    adcs         x1, x23, x1
    adcs         x0, x24, x0
    adcs         x10, x10, x4
    adc          x13, x13, xzr
    ldr          x4, [sp, #64]                              // reload
    mul          x20, x4, x16
    umulh        x22, x4, x16
    mul          x23, x4, x7
    umulh        x24, x4, x7
    mul          x25, x4, x6
    umulh        x26, x4, x6
    str          x9, [sp, #88]                              // spill
    mul          x9, x4, x5
    umulh        x4, x4, x5
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x9, x26, x9
    adc          x4, x4, xzr
    adds         x1, x20, x1
    adcs         x0, x22, x0
    adcs         x10, x23, x10
    adcs         x9, x9, x13
    adc          x13, x4, xzr
    ldr          x4, [sp, #56]                              // reload
    mul          x20, x4, x16
    umulh        x16, x4, x16
    mul          x22, x4, x7
    umulh        x7, x4, x7
    mul          x23, x4, x6
    umulh        x6, x4, x6
    mul          x24, x4, x5
    umulh        x5, x4, x5
    adds         x16, x16, x22
    adcs         x7, x23, x7
    adcs         x6, x6, x24
    adc          x5, x5, xzr
    adds         x4, x20, x0
    adcs         x10, x16, x10
    adcs         x9, x7, x9
    adcs         x13, x6, x13
    adc          x16, x5, xzr
    mul          x7, x19, x16
    umulh        x16, x19, x16
    adds         x7, x4, x7
    adc          x16, x16, xzr
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x21
    mul          x6, x19, x10
    umulh        x10, x19, x10
    mul          x5, x19, x9
    umulh        x9, x19, x9
    mul          x4, x19, x13
    umulh        x13, x19, x13
    adds         x6, x3, x6
    adcs         x10, x2, x10
    adcs         x4, x1, x4
    adc          x13, x7, x13
    adds         x16, x6, x16
    adcs         x10, x10, x5
    adcs         x9, x4, x9
    adc          x13, x13, xzr
    // 13: r.e = plus - minus
    subs         x7, x8, x15
    sbcs         x6, x11, x12
    ldr          x5, [sp, #40]                              // reload
    ldr          x4, [sp, #32]                              // reload
    sbcs         x3, x5, x4
    ldr          x2, [sp, #24]                              // reload
    ldr          x1, [sp, #16]                              // reload
    sbcs         x0, x2, x1
    csel         x20, x19, xzr, cc
    subs         x7, x7, x20
    // 14: store r
    ldr          x20, [sp, #8]                              // reload
    str          x7, [x20]
    sbcs         x7, x6, xzr                                // 13
    str          x7, [x20, #8]
    sbcs         x7, x3, xzr                                // 13
    str          x7, [x20, #16]
    sbc          x7, x0, xzr                                // 13
    str          x7, [x20, #24]
    // 15: r.f = zz - dtt
    subs         x7, x16, x14
    ldr          x6, [sp, #88]                              // reload
    sbcs         x3, x10, x6
    ldr          x0, [sp, #80]                              // reload
    sbcs         x21, x9, x0
    ldr          x22, [sp, #72]                             // reload
    sbcs         x23, x13, x22
    csel         x24, x19, xzr, cc
    subs         x7, x7, x24
    str          x7, [x20, #32]                             // 14
    sbcs         x7, x3, xzr
    str          x7, [x20, #40]                             // 14
    sbcs         x7, x21, xzr
    str          x7, [x20, #48]                             // 14
    sbc          x7, x23, xzr
    str          x7, [x20, #56]                             // 14
    // 16: r.g = zz + dtt
    adds         x14, x16, x14
    adcs         x10, x10, x6
    adcs         x9, x9, x0
    adcs         x13, x13, x22
    csel         x16, x19, xzr, cs
    adds         x14, x14, x16
    str          x14, [x20, #64]                            // 14
    adcs         x10, x10, xzr
    str          x10, [x20, #72]                            // 14
    adcs         x9, x9, xzr
    str          x9, [x20, #80]                             // 14
    adc          x9, x13, xzr
    str          x9, [x20, #88]                             // 14
    // 17: r.h = plus + minus
    adds         x8, x8, x15
    adcs         x9, x11, x12
    adcs         x10, x5, x4
    adcs         x11, x2, x1
    csel         x12, x19, xzr, cs
    adds         x8, x8, x12
    str          x8, [x20, #96]                             // 14
    adcs         x8, x9, xzr
    str          x8, [x20, #104]                            // 14
    adcs         x8, x10, xzr
    str          x8, [x20, #112]                            // 14
    adc          x8, x11, xzr
    str          x8, [x20, #120]                            // 14
    // 18: move to the next items
    add          x0, x20, #128
    ldr          x8, [sp, #112]                             // reload
    add          x1, x8, #128
    ldr          x8, [sp, #48]                              // reload
    add          x2, x8, #128
    ldr          x3, [sp]                                   // reload
    sub          x3, x3, #1
    cbnz         x3, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #256
    .seh_stackalloc 256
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
    add          sp, sp, #256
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
    .type gharial_armv8_curve25519_add_each, %function
    .size gharial_armv8_curve25519_add_each, . - gharial_armv8_curve25519_add_each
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
    .balign 32
.Larmv8_curve25519_add_each_c0:
    .quad 0xebd69b9426b2f159, 0x00e0149a8283b156, 0x198e80f2eef3d130, 0x2406d9dc56dffce7
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
