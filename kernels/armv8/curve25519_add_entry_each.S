// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set.
//
// void gharial_armv8_curve25519_add_entry_each(edwards_point r[], const edwards_point p[],
//     const edwards_entry q[], const conditions subtract[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = q, x3 = subtract, x4 = count; any alignment; r may be an
//          operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AArch64
// Cost     790 instructions (147 mul) (140 umulh) with loops counted once, no vector registers,
//          240 bytes of stack, no constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve25519_add_entry_each _gharial_armv8_curve25519_add_entry_each
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve25519_add_entry_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve25519_add_entry_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve25519_add_entry_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve25519_add_entry_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve25519_add_entry_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve25519_add_entry_each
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
    sub          sp, sp, #176
    .seh_stackalloc 176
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
    sub          sp, sp, #176
    .cfi_def_cfa_offset 240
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
    umulh        x19, x8, x6
    adds         x11, x11, x13
    adcs         x13, x16, x14
    adcs         x14, x7, x5
    adc          x16, x19, xzr
    ldr          x7, [x1, #8]
    mul          x5, x7, x9
    umulh        x19, x7, x9
    mul          x20, x7, x12
    umulh        x21, x7, x12
    mul          x22, x7, x15
    umulh        x23, x7, x15
    mul          x24, x7, x6
    umulh        x25, x7, x6
    adds         x19, x19, x20
    adcs         x20, x22, x21
    adcs         x21, x23, x24
    adc          x22, x25, xzr
    adds         x11, x5, x11
    adcs         x13, x19, x13
    adcs         x14, x20, x14
    adcs         x16, x21, x16
    adc          x5, x22, xzr
    ldr          x19, [x1, #16]
    mul          x20, x19, x9
    umulh        x21, x19, x9
    mul          x22, x19, x12
    umulh        x23, x19, x12
    mul          x24, x19, x15
    umulh        x25, x19, x15
    mul          x26, x19, x6
    str          x4, [sp]                                   // spill
    umulh        x4, x19, x6
    adds         x21, x21, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x4, x4, xzr
    adds         x13, x20, x13
    adcs         x14, x21, x14
    adcs         x16, x22, x16
    adcs         x5, x23, x5
    adc          x4, x4, xzr
    ldr          x20, [x1, #24]
    mul          x21, x20, x9
    umulh        x22, x20, x9
    mul          x23, x20, x12
    umulh        x24, x20, x12
    mul          x25, x20, x15
    umulh        x26, x20, x15
    str          x0, [sp, #8]                               // spill
    mul          x0, x20, x6
    str          x2, [sp, #16]                              // spill
    umulh        x2, x20, x6
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x0, x26, x0
    adc          x2, x2, xzr
    adds         x14, x21, x14
    adcs         x16, x22, x16
    adcs         x5, x23, x5
    adcs         x4, x0, x4
    adc          x2, x2, xzr
    mov          x0, #38
    mul          x21, x0, x2
    umulh        x2, x0, x2
    adds         x14, x14, x21
    adc          x2, x2, xzr
    adds         x21, x14, x14
    and          x14, x14, #0x7fffffffffffffff
    adc          x2, x2, x2
    mov          x21, #19
    mul          x2, x2, x21
    mul          x22, x0, x16
    umulh        x16, x0, x16
    mul          x23, x0, x5
    umulh        x5, x0, x5
    mul          x24, x0, x4
    umulh        x4, x0, x4
    adds         x10, x10, x22
    adcs         x11, x11, x16
    adcs         x13, x13, x24
    adc          x14, x14, x4
    adds         x10, x10, x2
    adcs         x11, x11, x23
    adcs         x13, x13, x5
    adc          x14, x14, xzr
    // 2: extended.y = g*h
    ldr          x16, [x1, #64]
    ldr          x5, [x1, #96]
    mul          x4, x16, x5
    umulh        x2, x16, x5
    ldr          x22, [x1, #104]
    mul          x23, x16, x22
    umulh        x24, x16, x22
    ldr          x25, [x1, #112]
    mul          x26, x16, x25
    str          x14, [sp, #24]                             // spill
    umulh        x14, x16, x25
    str          x13, [sp, #32]                             // spill
    ldr          x13, [x1, #120]
    str          x11, [sp, #40]                             // spill
    mul          x11, x16, x13
    str          x10, [sp, #48]                             // spill
    umulh        x10, x16, x13
    adds         x2, x2, x23
    adcs         x23, x26, x24
    adcs         x11, x14, x11
    adc          x10, x10, xzr
    ldr          x14, [x1, #72]
    mul          x24, x14, x5
    umulh        x26, x14, x5
    str          x3, [sp, #56]                              // spill
    mul          x3, x14, x22
    str          x6, [sp, #64]                              // spill
    umulh        x6, x14, x22
    str          x15, [sp, #72]                             // spill
    mul          x15, x14, x25
    str          x12, [sp, #80]                             // spill
    umulh        x12, x14, x25
    str          x9, [sp, #88]                              // spill
    mul          x9, x14, x13
    str          x16, [sp, #96]                             // spill
    umulh        x16, x14, x13
    adds         x3, x26, x3
    adcs         x15, x15, x6
    adcs         x9, x12, x9
    adc          x12, x16, xzr
    adds         x16, x24, x2
    adcs         x6, x3, x23
    adcs         x11, x15, x11
    adcs         x9, x9, x10
    adc          x10, x12, xzr
    ldr          x12, [x1, #80]
    mul          x15, x12, x5
    umulh        x3, x12, x5
    mul          x2, x12, x22
    umulh        x23, x12, x22
    mul          x24, x12, x25
    umulh        x26, x12, x25
    str          x14, [sp, #104]                            // spill
    mul          x14, x12, x13
    str          x20, [sp, #112]                            // spill
    umulh        x20, x12, x13
    adds         x3, x3, x2
    adcs         x2, x24, x23
    adcs         x14, x26, x14
    adc          x20, x20, xzr
    adds         x15, x15, x6
    adcs         x11, x3, x11
    adcs         x9, x2, x9
    adcs         x10, x14, x10
    adc          x14, x20, xzr
    ldr          x6, [x1, #88]
    mul          x3, x6, x5
    umulh        x2, x6, x5
    mul          x20, x6, x22
    umulh        x23, x6, x22
    mul          x24, x6, x25
    umulh        x26, x6, x25
    str          x1, [sp, #120]                             // spill
    mul          x1, x6, x13
    str          x12, [sp, #128]                            // spill
    umulh        x12, x6, x13
    adds         x2, x2, x20
    adcs         x20, x24, x23
    adcs         x1, x26, x1
    adc          x12, x12, xzr
    adds         x11, x3, x11
    adcs         x9, x2, x9
    adcs         x10, x20, x10
    adcs         x14, x1, x14
    adc          x12, x12, xzr
    mul          x3, x0, x12
    umulh        x12, x0, x12
    adds         x11, x11, x3
    adc          x12, x12, xzr
    adds         x3, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x12, x12, x12
    mul          x12, x12, x21
    mul          x3, x0, x9
    umulh        x9, x0, x9
    mul          x2, x0, x10
    umulh        x10, x0, x10
    mul          x1, x0, x14
    umulh        x14, x0, x14
    adds         x4, x4, x3
    adcs         x9, x16, x9
    adcs         x15, x15, x1
    adc          x11, x11, x14
    adds         x12, x4, x12
    adcs         x9, x9, x2
    adcs         x10, x15, x10
    adc          x11, x11, xzr
    // 3: extended.t = e*h
    mul          x14, x8, x5
    umulh        x15, x8, x5
    mul          x16, x8, x22
    umulh        x4, x8, x22
    mul          x3, x8, x25
    umulh        x2, x8, x25
    mul          x1, x8, x13
    umulh        x8, x8, x13
    adds         x15, x15, x16
    adcs         x16, x3, x4
    adcs         x4, x2, x1
    adc          x8, x8, xzr
    mul          x3, x7, x5
    umulh        x2, x7, x5
    mul          x1, x7, x22
    umulh        x20, x7, x22
    mul          x23, x7, x25
    umulh        x24, x7, x25
    mul          x26, x7, x13
    umulh        x7, x7, x13
    adds         x2, x2, x1
    adcs         x1, x23, x20
    adcs         x20, x24, x26
    adc          x7, x7, xzr
    adds         x15, x3, x15
    adcs         x16, x2, x16
    adcs         x4, x1, x4
    adcs         x8, x20, x8
    adc          x7, x7, xzr
    mul          x3, x19, x5
    umulh        x2, x19, x5
    mul          x1, x19, x22
    umulh        x20, x19, x22
    mul          x23, x19, x25
    umulh        x24, x19, x25
    mul          x26, x19, x13
    umulh        x19, x19, x13
    adds         x2, x2, x1
    adcs         x1, x23, x20
    adcs         x20, x24, x26
    adc          x19, x19, xzr
    adds         x16, x3, x16
    adcs         x4, x2, x4
    adcs         x8, x1, x8
    adcs         x7, x20, x7
    adc          x3, x19, xzr
    ldr          x2, [sp, #112]                             // reload
    mul          x1, x2, x5
    umulh        x5, x2, x5
    mul          x19, x2, x22
    umulh        x20, x2, x22
    mul          x22, x2, x25
    umulh        x23, x2, x25
    mul          x24, x2, x13
    umulh        x13, x2, x13
    adds         x5, x5, x19
    adcs         x2, x22, x20
    adcs         x19, x23, x24
    adc          x13, x13, xzr
    adds         x4, x1, x4
    adcs         x8, x5, x8
    adcs         x7, x2, x7
    adcs         x5, x19, x3
    adc          x13, x13, xzr
    mul          x3, x0, x13
    umulh        x13, x0, x13
    adds         x4, x4, x3
    adc          x13, x13, xzr
    adds         x3, x4, x4
    and          x4, x4, #0x7fffffffffffffff
    adc          x13, x13, x13
    mul          x13, x13, x21
    mul          x3, x0, x8
    umulh        x8, x0, x8
    mul          x2, x0, x7
    umulh        x7, x0, x7
    mul          x1, x0, x5
    umulh        x5, x0, x5
    adds         x14, x14, x3
    adcs         x8, x15, x8
    adcs         x15, x16, x1
    adc          x16, x4, x5
    adds         x13, x14, x13
    adcs         x8, x8, x2
    adcs         x14, x15, x7
    adc          x15, x16, xzr
    // 4: extended.z = f*g
    ldr          x16, [sp, #88]                             // reload
    ldr          x7, [sp, #96]                              // reload
    mul          x5, x16, x7
    umulh        x4, x16, x7
    ldr          x3, [sp, #104]                             // reload
    mul          x2, x16, x3
    umulh        x1, x16, x3
    ldr          x19, [sp, #128]                            // reload
    mul          x20, x16, x19
    umulh        x22, x16, x19
    mul          x23, x16, x6
    umulh        x16, x16, x6
    adds         x4, x4, x2
    adcs         x2, x20, x1
    adcs         x1, x22, x23
    adc          x16, x16, xzr
    ldr          x20, [sp, #80]                             // reload
    mul          x22, x20, x7
    umulh        x23, x20, x7
    mul          x24, x20, x3
    umulh        x25, x20, x3
    mul          x26, x20, x19
    str          x15, [sp, #88]                             // spill
    umulh        x15, x20, x19
    str          x14, [sp, #112]                            // spill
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
    ldr          x16, [sp, #72]                             // reload
    mul          x20, x16, x7
    umulh        x22, x16, x7
    mul          x23, x16, x3
    umulh        x24, x16, x3
    mul          x25, x16, x19
    umulh        x26, x16, x19
    str          x8, [sp, #80]                              // spill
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
    ldr          x16, [sp, #64]                             // reload
    mul          x20, x16, x7
    umulh        x7, x16, x7
    mul          x22, x16, x3
    umulh        x3, x16, x3
    mul          x23, x16, x19
    umulh        x19, x16, x19
    mul          x24, x16, x6
    umulh        x16, x16, x6
    adds         x7, x7, x22
    adcs         x6, x23, x3
    adcs         x3, x19, x24
    adc          x16, x16, xzr
    adds         x1, x20, x1
    adcs         x14, x7, x14
    adcs         x8, x6, x8
    adcs         x15, x3, x15
    adc          x16, x16, xzr
    mul          x7, x0, x16
    umulh        x16, x0, x16
    adds         x7, x1, x7
    adc          x16, x16, xzr
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x21
    mul          x6, x0, x14
    umulh        x14, x0, x14
    mul          x3, x0, x8
    umulh        x8, x0, x8
    mul          x1, x0, x15
    umulh        x15, x0, x15
    adds         x6, x5, x6
    adcs         x14, x4, x14
    adcs         x5, x2, x1
    adc          x15, x7, x15
    adds         x16, x6, x16
    adcs         x14, x14, x3
    adcs         x8, x5, x8
    adc          x15, x15, xzr
    // 5: take the top bit
    ldr          x7, [sp, #56]                              // reload
    ldr          x6, [x7, #24]
    adds         x6, x6, x6
    // 6: exchange two elements if the secret bit is set
    ldr          x6, [sp, #16]                              // reload
    ldr          x5, [x6, #32]
    ldr          x4, [x6]
    csel         x3, x5, x4, cs
    ldr          x2, [x6, #40]
    ldr          x1, [x6, #8]
    csel         x19, x2, x1, cs
    ldr          x20, [x6, #48]
    ldr          x22, [x6, #16]
    csel         x23, x20, x22, cs
    ldr          x24, [x6, #56]
    ldr          x25, [x6, #24]
    csel         x26, x24, x25, cs
    csel         x5, x4, x5, cs
    csel         x4, x1, x2, cs
    csel         x2, x22, x20, cs
    csel         x1, x25, x24, cs
    // 7: minus = (a.y - a.x)*qx
    ldr          x20, [sp, #48]                             // reload
    subs         x22, x12, x20
    ldr          x24, [sp, #40]                             // reload
    sbcs         x25, x9, x24
    ldr          x7, [sp, #32]                              // reload
    sbcs         x6, x10, x7
    str          x15, [sp, #64]                             // spill
    ldr          x15, [sp, #24]                             // reload
    str          x8, [sp, #72]                              // spill
    sbcs         x8, x11, x15
    str          x14, [sp, #96]                             // spill
    csel         x14, x0, xzr, cc
    subs         x14, x22, x14
    sbcs         x22, x25, xzr
    sbcs         x6, x6, xzr
    sbc          x8, x8, xzr
    mul          x25, x14, x3
    str          x16, [sp, #104]                            // spill
    umulh        x16, x14, x3
    str          x13, [sp, #128]                            // spill
    mul          x13, x14, x19
    umulh        x15, x14, x19
    mul          x7, x14, x23
    umulh        x24, x14, x23
    mul          x20, x14, x26
    umulh        x14, x14, x26
    adds         x13, x16, x13
    adcs         x15, x7, x15
    adcs         x16, x24, x20
    adc          x14, x14, xzr
    mul          x7, x22, x3
    umulh        x20, x22, x3
    mul          x24, x22, x19
    str          x1, [sp, #136]                             // spill
    umulh        x1, x22, x19
    str          x2, [sp, #144]                             // spill
    mul          x2, x22, x23
    str          x4, [sp, #152]                             // spill
    umulh        x4, x22, x23
    str          x5, [sp, #160]                             // spill
    mul          x5, x22, x26
    umulh        x22, x22, x26
    adds         x20, x20, x24
    adcs         x2, x2, x1
    adcs         x5, x4, x5
    adc          x4, x22, xzr
    adds         x13, x7, x13
    adcs         x15, x20, x15
    adcs         x16, x2, x16
    adcs         x14, x5, x14
    adc          x7, x4, xzr
    mul          x5, x6, x3
    umulh        x4, x6, x3
    mul          x2, x6, x19
    umulh        x1, x6, x19
    mul          x20, x6, x23
    umulh        x22, x6, x23
    mul          x24, x6, x26
    umulh        x6, x6, x26
    adds         x4, x4, x2
    adcs         x2, x20, x1
    adcs         x1, x22, x24
    adc          x6, x6, xzr
    adds         x15, x5, x15
    adcs         x16, x4, x16
    adcs         x14, x2, x14
    adcs         x7, x1, x7
    adc          x6, x6, xzr
    mul          x5, x8, x3
    umulh        x4, x8, x3
    mul          x3, x8, x19
    umulh        x2, x8, x19
    mul          x1, x8, x23
    umulh        x19, x8, x23
    mul          x20, x8, x26
    umulh        x8, x8, x26
    adds         x4, x4, x3
    adcs         x3, x1, x2
    adcs         x2, x19, x20
    adc          x8, x8, xzr
    adds         x16, x5, x16
    adcs         x14, x4, x14
    adcs         x7, x3, x7
    adcs         x6, x2, x6
    adc          x8, x8, xzr
    mul          x5, x0, x8
    umulh        x8, x0, x8
    adds         x16, x16, x5
    adc          x8, x8, xzr
    adds         x5, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adc          x8, x8, x8
    mul          x8, x8, x21
    mul          x5, x0, x14
    umulh        x14, x0, x14
    mul          x4, x0, x7
    umulh        x7, x0, x7
    mul          x3, x0, x6
    umulh        x6, x0, x6
    adds         x5, x25, x5
    adcs         x13, x13, x14
    adcs         x14, x15, x3
    adc          x15, x16, x6
    adds         x8, x5, x8
    adcs         x13, x13, x4
    adcs         x14, x14, x7
    adc          x15, x15, xzr
    // 8: plus = (a.y + a.x)*qy
    ldr          x16, [sp, #48]                             // reload
    adds         x12, x12, x16
    ldr          x16, [sp, #40]                             // reload
    adcs         x9, x9, x16
    ldr          x16, [sp, #32]                             // reload
    adcs         x10, x10, x16
    ldr          x16, [sp, #24]                             // reload
    adcs         x11, x11, x16
    csel         x16, x0, xzr, cs
    adds         x12, x12, x16
    adcs         x9, x9, xzr
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    ldr          x16, [sp, #160]                            // reload
    mul          x7, x12, x16
    umulh        x6, x12, x16
    ldr          x5, [sp, #152]                             // reload
    mul          x4, x12, x5
    umulh        x3, x12, x5
    ldr          x2, [sp, #144]                             // reload
    mul          x1, x12, x2
    umulh        x19, x12, x2
    ldr          x20, [sp, #136]                            // reload
    mul          x22, x12, x20
    umulh        x12, x12, x20
    adds         x6, x6, x4
    adcs         x4, x1, x3
    adcs         x3, x19, x22
    adc          x12, x12, xzr
    mul          x1, x9, x16
    umulh        x19, x9, x16
    mul          x22, x9, x5
    umulh        x23, x9, x5
    mul          x24, x9, x2
    umulh        x25, x9, x2
    mul          x26, x9, x20
    umulh        x9, x9, x20
    adds         x19, x19, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x9, x9, xzr
    adds         x6, x1, x6
    adcs         x4, x19, x4
    adcs         x3, x22, x3
    adcs         x12, x23, x12
    adc          x9, x9, xzr
    mul          x1, x10, x16
    umulh        x19, x10, x16
    mul          x22, x10, x5
    umulh        x23, x10, x5
    mul          x24, x10, x2
    umulh        x25, x10, x2
    mul          x26, x10, x20
    umulh        x10, x10, x20
    adds         x19, x19, x22
    adcs         x22, x24, x23
    adcs         x23, x25, x26
    adc          x10, x10, xzr
    adds         x4, x1, x4
    adcs         x3, x19, x3
    adcs         x12, x22, x12
    adcs         x9, x23, x9
    adc          x10, x10, xzr
    mul          x1, x11, x16
    umulh        x16, x11, x16
    mul          x19, x11, x5
    umulh        x5, x11, x5
    mul          x22, x11, x2
    umulh        x2, x11, x2
    mul          x23, x11, x20
    umulh        x11, x11, x20
    adds         x16, x16, x19
    adcs         x5, x22, x5
    adcs         x2, x2, x23
    adc          x11, x11, xzr
    adds         x3, x1, x3
    adcs         x12, x16, x12
    adcs         x9, x5, x9
    adcs         x10, x2, x10
    adc          x11, x11, xzr
    mul          x16, x0, x11
    umulh        x11, x0, x11
    adds         x16, x3, x16
    adc          x11, x11, xzr
    adds         x5, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adc          x11, x11, x11
    mul          x11, x11, x21
    mul          x5, x0, x12
    umulh        x12, x0, x12
    mul          x3, x0, x9
    umulh        x9, x0, x9
    mul          x2, x0, x10
    umulh        x10, x0, x10
    adds         x7, x7, x5
    adcs         x12, x6, x12
    adcs         x6, x4, x2
    adc          x10, x16, x10
    adds         x11, x7, x11
    adcs         x12, x12, x3
    adcs         x9, x6, x9
    adc          x10, x10, xzr
    // 9: dtt = a.t*q.dxy
    ldr          x16, [sp, #16]                             // reload
    ldr          x7, [x16, #64]
    ldr          x6, [sp, #128]                             // reload
    mul          x5, x6, x7
    umulh        x4, x6, x7
    ldr          x3, [x16, #72]
    mul          x2, x6, x3
    umulh        x1, x6, x3
    ldr          x19, [x16, #80]
    mul          x20, x6, x19
    umulh        x22, x6, x19
    ldr          x23, [x16, #88]
    mul          x24, x6, x23
    umulh        x6, x6, x23
    adds         x4, x4, x2
    adcs         x2, x20, x1
    adcs         x1, x22, x24
    adc          x6, x6, xzr
    ldr          x20, [sp, #80]                             // reload
    mul          x22, x20, x7
    umulh        x24, x20, x7
    mul          x25, x20, x3
    umulh        x26, x20, x3
    mul          x16, x20, x19
    str          x15, [sp, #24]                             // spill
    umulh        x15, x20, x19
    str          x10, [sp, #32]                             // spill
    mul          x10, x20, x23
    umulh        x20, x20, x23
    adds         x24, x24, x25
    adcs         x16, x16, x26
    adcs         x10, x15, x10
    adc          x15, x20, xzr
    adds         x4, x22, x4
    adcs         x2, x24, x2
    adcs         x16, x16, x1
    adcs         x10, x10, x6
    adc          x15, x15, xzr
    ldr          x6, [sp, #112]                             // reload
    mul          x1, x6, x7
    umulh        x20, x6, x7
    mul          x22, x6, x3
    umulh        x24, x6, x3
    mul          x25, x6, x19
    umulh        x26, x6, x19
    str          x14, [sp, #40]                             // spill
    mul          x14, x6, x23
    umulh        x6, x6, x23
    adds         x20, x20, x22
    adcs         x22, x25, x24
    adcs         x14, x26, x14
    adc          x6, x6, xzr
    adds         x2, x1, x2
    adcs         x16, x20, x16
    adcs         x10, x22, x10
    adcs         x14, x14, x15
    adc          x15, x6, xzr
    ldr          x6, [sp, #88]                              // reload
    mul          x1, x6, x7
    umulh        x7, x6, x7
    mul          x20, x6, x3
    umulh        x3, x6, x3
    mul          x22, x6, x19
    umulh        x19, x6, x19
    mul          x24, x6, x23
    umulh        x6, x6, x23
    adds         x7, x7, x20
    adcs         x3, x22, x3
    adcs         x19, x19, x24
    adc          x6, x6, xzr
    adds         x16, x1, x16
    adcs         x10, x7, x10
    adcs         x14, x3, x14
    adcs         x15, x19, x15
    adc          x7, x6, xzr
    mul          x6, x0, x7
    umulh        x7, x0, x7
    adds         x16, x16, x6
    adc          x7, x7, xzr
    adds         x6, x16, x16
    and          x16, x16, #0x7fffffffffffffff
    adc          x7, x7, x7
    mul          x7, x7, x21
    mul          x6, x0, x10
    umulh        x10, x0, x10
    mul          x3, x0, x14
    umulh        x14, x0, x14
    mul          x1, x0, x15
    umulh        x15, x0, x15
    adds         x6, x5, x6
    adcs         x10, x4, x10
    adcs         x5, x2, x1
    adc          x15, x16, x15
    adds         x16, x6, x7
    adcs         x10, x10, x3
    adcs         x14, x5, x14
    adc          x15, x15, xzr
    // 10: e = plus - minus
    subs         x7, x11, x8
    sbcs         x6, x12, x13
    ldr          x5, [sp, #40]                              // reload
    sbcs         x4, x9, x5
    ldr          x3, [sp, #32]                              // reload
    ldr          x2, [sp, #24]                              // reload
    sbcs         x1, x3, x2
    csel         x19, x0, xzr, cc
    subs         x7, x7, x19
    sbcs         x6, x6, xzr
    sbcs         x4, x4, xzr
    sbc          x1, x1, xzr
    // 11: h = plus + minus
    adds         x8, x11, x8
    adcs         x11, x12, x13
    adcs         x9, x9, x5
    adcs         x12, x3, x2
    csel         x13, x0, xzr, cs
    adds         x8, x8, x13
    adcs         x11, x11, xzr
    adcs         x9, x9, xzr
    adc          x12, x12, xzr
    // 12: f = a.z - dtt
    ldr          x13, [sp, #104]                            // reload
    subs         x5, x13, x16
    ldr          x3, [sp, #96]                              // reload
    sbcs         x2, x3, x10
    ldr          x19, [sp, #72]                             // reload
    sbcs         x20, x19, x14
    ldr          x21, [sp, #64]                             // reload
    sbcs         x22, x21, x15
    csel         x23, x0, xzr, cc
    subs         x5, x5, x23
    sbcs         x2, x2, xzr
    sbcs         x20, x20, xzr
    sbc          x22, x22, xzr
    // 13: g = a.z + dtt
    adds         x13, x13, x16
    adcs         x10, x3, x10
    adcs         x14, x19, x14
    adcs         x15, x21, x15
    csel         x16, x0, xzr, cs
    adds         x13, x13, x16
    adcs         x10, x10, xzr
    adcs         x14, x14, xzr
    adc          x15, x15, xzr
    // 14: take the top bit
    ldr          x16, [sp, #56]                             // reload
    ldr          x3, [x16, #24]
    // 15: store r
    ldr          x0, [sp, #8]                               // reload
    str          x12, [x0, #120]
    str          x9, [x0, #112]
    str          x11, [x0, #104]
    str          x8, [x0, #96]
    str          x1, [x0, #24]
    str          x4, [x0, #16]
    str          x6, [x0, #8]
    str          x7, [x0]
    adds         x8, x3, x3                                 // 14
    // 16: exchange two elements if the secret bit is set
    csel         x8, x13, x5, cs
    str          x8, [x0, #32]                              // 15
    csel         x8, x10, x2, cs
    str          x8, [x0, #40]                              // 15
    csel         x8, x14, x20, cs
    str          x8, [x0, #48]                              // 15
    csel         x8, x15, x22, cs
    str          x8, [x0, #56]                              // 15
    csel         x8, x5, x13, cs
    str          x8, [x0, #64]                              // 15
    csel         x8, x2, x10, cs
    str          x8, [x0, #72]                              // 15
    csel         x8, x20, x14, cs
    str          x8, [x0, #80]                              // 15
    csel         x8, x22, x15, cs
    str          x8, [x0, #88]                              // 15
    // 17: move to the next items
    add          x0, x0, #128
    ldr          x8, [sp, #120]                             // reload
    add          x1, x8, #128
    ldr          x8, [sp, #16]                              // reload
    add          x2, x8, #96
    add          x3, x16, #32
    ldr          x4, [sp]                                   // reload
    sub          x4, x4, #1
    cbnz         x4, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #176
    .seh_stackalloc 176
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
    add          sp, sp, #176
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
    .type gharial_armv8_curve25519_add_entry_each, %function
    .size gharial_armv8_curve25519_add_entry_each, . - gharial_armv8_curve25519_add_entry_each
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
