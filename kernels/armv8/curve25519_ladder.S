// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_armv8_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], uint64_t swaps, size_t steps);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = u, x3 = swaps, x4 = steps; any alignment; r overlaps no
//          operand; steps is 1 to 64; r has length 1; p has length 1; u has length 1
// Timing   no branch or address depends on the value of an operand, except on steps
// Needs    AArch64
// Cost     928 instructions (170 mul) (160 umulh) with loops counted once, no vector registers,
//          272 bytes of stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve25519_ladder _gharial_armv8_curve25519_ladder
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve25519_ladder
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve25519_ladder
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve25519_ladder
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve25519_ladder; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve25519_ladder:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve25519_ladder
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
    sub          sp, sp, #208
    .seh_stackalloc 208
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
    sub          sp, sp, #208
    .cfi_def_cfa_offset 272
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_curve25519_ladder_c0@PAGE
    add          x17, x17, .Larmv8_curve25519_ladder_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_curve25519_ladder_c0
    add          x17, x17, :lo12:.Larmv8_curve25519_ladder_c0
.endif
    // 1: store curve25519_rungs 0
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    str          x11, [x0, #24]
    str          x10, [x0, #16]
    str          x9, [x0, #8]
    str          x8, [x0]
    ldr          x8, [x1, #32]
    ldr          x9, [x1, #40]
    ldr          x10, [x1, #48]
    ldr          x11, [x1, #56]
    str          x11, [x0, #56]
    str          x10, [x0, #48]
    str          x9, [x0, #40]
    str          x8, [x0, #32]
    ldr          x8, [x1, #64]
    ldr          x9, [x1, #72]
    ldr          x10, [x1, #80]
    ldr          x11, [x1, #88]
    str          x11, [x0, #88]
    str          x10, [x0, #80]
    str          x9, [x0, #72]
    str          x8, [x0, #64]
    ldr          x8, [x1, #96]
    ldr          x9, [x1, #104]
    ldr          x10, [x1, #112]
    ldr          x11, [x1, #120]
    str          x11, [x0, #120]
    str          x10, [x0, #112]
    str          x9, [x0, #104]
    str          x8, [x0, #96]
    ldr          x8, [x2]
    ldr          x9, [x2, #8]
    ldr          x10, [x2, #16]
    ldr          x11, [x2, #24]
    str          x0, [sp]                                   // spill
    str          x8, [sp, #8]                               // spill
    str          x9, [sp, #16]                              // spill
    str          x10, [sp, #24]                             // spill
    str          x11, [sp, #32]                             // spill
1:
    // 2: swap = the top bit; the others move up
    adds         x3, x3, x3
    // 3: a = second_sum if swap else first_sum
    ldr          x8, [sp]                                   // reload
    ldr          x9, [x8, #64]
    ldr          x10, [x8]
    csel         x11, x9, x10, cs
    ldr          x12, [x8, #72]
    ldr          x13, [x8, #8]
    csel         x14, x12, x13, cs
    ldr          x15, [x8, #80]
    ldr          x16, [x8, #16]
    csel         x7, x15, x16, cs
    ldr          x6, [x8, #88]
    ldr          x5, [x8, #24]
    csel         x2, x6, x5, cs
    // 4: b = second_difference if swap else first_difference
    ldr          x1, [x8, #96]
    ldr          x0, [x8, #32]
    csel         x19, x1, x0, cs
    ldr          x20, [x8, #104]
    ldr          x21, [x8, #40]
    csel         x22, x20, x21, cs
    ldr          x23, [x8, #112]
    ldr          x24, [x8, #48]
    csel         x25, x23, x24, cs
    ldr          x26, [x8, #120]
    str          x4, [sp, #40]                              // spill
    ldr          x4, [x8, #56]
    csel         x8, x26, x4, cs
    // 5: da = second_difference*first_sum
    str          x3, [sp, #48]                              // spill
    mul          x3, x1, x10
    str          x22, [sp, #56]                             // spill
    umulh        x22, x1, x10
    str          x25, [sp, #64]                             // spill
    mul          x25, x1, x13
    str          x19, [sp, #72]                             // spill
    umulh        x19, x1, x13
    str          x8, [sp, #80]                              // spill
    mul          x8, x1, x16
    str          x14, [sp, #88]                             // spill
    umulh        x14, x1, x16
    str          x7, [sp, #96]                              // spill
    mul          x7, x1, x5
    umulh        x1, x1, x5
    adds         x22, x22, x25
    adcs         x8, x8, x19
    adcs         x14, x14, x7
    adc          x7, x1, xzr
    mul          x1, x20, x10
    umulh        x19, x20, x10
    mul          x25, x20, x13
    str          x11, [sp, #104]                            // spill
    umulh        x11, x20, x13
    str          x2, [sp, #112]                             // spill
    mul          x2, x20, x16
    str          x6, [sp, #120]                             // spill
    umulh        x6, x20, x16
    str          x15, [sp, #128]                            // spill
    mul          x15, x20, x5
    umulh        x20, x20, x5
    adds         x19, x19, x25
    adcs         x11, x2, x11
    adcs         x15, x6, x15
    adc          x6, x20, xzr
    adds         x2, x1, x22
    adcs         x8, x19, x8
    adcs         x11, x11, x14
    adcs         x14, x15, x7
    adc          x15, x6, xzr
    mul          x7, x23, x10
    umulh        x6, x23, x10
    mul          x1, x23, x13
    umulh        x19, x23, x13
    mul          x20, x23, x16
    umulh        x22, x23, x16
    mul          x25, x23, x5
    umulh        x23, x23, x5
    adds         x6, x6, x1
    adcs         x1, x20, x19
    adcs         x19, x22, x25
    adc          x20, x23, xzr
    adds         x8, x7, x8
    adcs         x11, x6, x11
    adcs         x14, x1, x14
    adcs         x15, x19, x15
    adc          x7, x20, xzr
    mul          x6, x26, x10
    umulh        x10, x26, x10
    mul          x1, x26, x13
    umulh        x13, x26, x13
    mul          x19, x26, x16
    umulh        x16, x26, x16
    mul          x20, x26, x5
    umulh        x5, x26, x5
    adds         x10, x10, x1
    adcs         x13, x19, x13
    adcs         x16, x16, x20
    adc          x5, x5, xzr
    adds         x11, x6, x11
    adcs         x10, x10, x14
    adcs         x13, x13, x15
    adcs         x14, x16, x7
    adc          x15, x5, xzr
    mov          x16, #38
    mul          x7, x16, x15
    umulh        x15, x16, x15
    adds         x11, x11, x7
    adc          x15, x15, xzr
    adds         x7, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x15, x15, x15
    mov          x7, #19
    mul          x15, x15, x7
    mul          x6, x16, x10
    umulh        x10, x16, x10
    mul          x5, x16, x13
    umulh        x13, x16, x13
    mul          x1, x16, x14
    umulh        x14, x16, x14
    adds         x6, x3, x6
    adcs         x10, x2, x10
    adcs         x8, x8, x1
    adc          x11, x11, x14
    adds         x14, x6, x15
    adcs         x10, x10, x5
    adcs         x8, x8, x13
    adc          x11, x11, xzr
    // 6: cb = second_sum*first_difference
    mul          x13, x9, x0
    umulh        x15, x9, x0
    mul          x6, x9, x21
    umulh        x5, x9, x21
    mul          x3, x9, x24
    umulh        x2, x9, x24
    mul          x1, x9, x4
    umulh        x9, x9, x4
    adds         x15, x15, x6
    adcs         x6, x3, x5
    adcs         x5, x2, x1
    adc          x9, x9, xzr
    mul          x3, x12, x0
    umulh        x2, x12, x0
    mul          x1, x12, x21
    umulh        x19, x12, x21
    mul          x20, x12, x24
    umulh        x22, x12, x24
    mul          x23, x12, x4
    umulh        x12, x12, x4
    adds         x2, x2, x1
    adcs         x1, x20, x19
    adcs         x19, x22, x23
    adc          x12, x12, xzr
    adds         x15, x3, x15
    adcs         x6, x2, x6
    adcs         x5, x1, x5
    adcs         x9, x19, x9
    adc          x12, x12, xzr
    ldr          x3, [sp, #128]                             // reload
    mul          x2, x3, x0
    umulh        x1, x3, x0
    mul          x19, x3, x21
    umulh        x20, x3, x21
    mul          x22, x3, x24
    umulh        x23, x3, x24
    mul          x25, x3, x4
    umulh        x3, x3, x4
    adds         x1, x1, x19
    adcs         x19, x22, x20
    adcs         x20, x23, x25
    adc          x3, x3, xzr
    adds         x6, x2, x6
    adcs         x5, x1, x5
    adcs         x9, x19, x9
    adcs         x12, x20, x12
    adc          x3, x3, xzr
    ldr          x2, [sp, #120]                             // reload
    mul          x1, x2, x0
    umulh        x0, x2, x0
    mul          x19, x2, x21
    umulh        x20, x2, x21
    mul          x21, x2, x24
    umulh        x22, x2, x24
    mul          x23, x2, x4
    umulh        x4, x2, x4
    adds         x2, x0, x19
    adcs         x0, x21, x20
    adcs         x19, x22, x23
    adc          x4, x4, xzr
    adds         x5, x1, x5
    adcs         x9, x2, x9
    adcs         x12, x0, x12
    adcs         x3, x19, x3
    adc          x4, x4, xzr
    mul          x2, x16, x4
    umulh        x4, x16, x4
    adds         x5, x5, x2
    adc          x4, x4, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x4, x4, x4
    mul          x4, x4, x7
    mul          x2, x16, x9
    umulh        x9, x16, x9
    mul          x1, x16, x12
    umulh        x12, x16, x12
    mul          x0, x16, x3
    umulh        x3, x16, x3
    adds         x13, x13, x2
    adcs         x9, x15, x9
    adcs         x15, x6, x0
    adc          x6, x5, x3
    adds         x13, x13, x4
    adcs         x9, x9, x1
    adcs         x12, x15, x12
    adc          x15, x6, xzr
    // 7: aa = a^2
    ldr          x6, [sp, #104]                             // reload
    ldr          x5, [sp, #112]                             // reload
    mul          x4, x6, x5
    umulh        x3, x6, x5
    ldr          x2, [sp, #96]                              // reload
    mul          x1, x6, x2
    umulh        x0, x6, x2
    ldr          x19, [sp, #88]                             // reload
    mul          x20, x19, x5
    umulh        x21, x19, x5
    adds         x4, x4, x0
    adcs         x3, x3, x20
    adc          x0, x21, xzr
    mul          x20, x6, x19
    umulh        x21, x6, x19
    mul          x22, x19, x2
    umulh        x23, x19, x2
    mul          x24, x2, x5
    umulh        x25, x2, x5
    adds         x1, x1, x21
    adcs         x4, x4, x22
    adcs         x3, x3, x23
    adcs         x0, x0, x24
    adc          x21, x25, xzr
    mul          x22, x6, x6
    umulh        x6, x6, x6
    mul          x23, x19, x19
    umulh        x19, x19, x19
    mul          x24, x2, x2
    umulh        x2, x2, x2
    mul          x25, x5, x5
    umulh        x5, x5, x5
    adds         x6, x20, x6
    adcs         x23, x1, x23
    adcs         x19, x4, x19
    adcs         x24, x3, x24
    adcs         x2, x0, x2
    adcs         x25, x21, x25
    adc          x5, x5, xzr
    adds         x6, x6, x20
    adcs         x1, x23, x1
    adcs         x4, x19, x4
    adcs         x3, x24, x3
    adcs         x2, x2, x0
    adcs         x0, x25, x21
    adc          x5, x5, xzr
    mul          x19, x16, x5
    umulh        x5, x16, x5
    adds         x4, x4, x19
    adc          x5, x5, xzr
    adds         x19, x4, x4
    and          x4, x4, #0x7fffffffffffffff
    adc          x5, x5, x5
    mul          x5, x5, x7
    mul          x19, x16, x3
    umulh        x3, x16, x3
    mul          x20, x16, x2
    umulh        x2, x16, x2
    mul          x21, x16, x0
    umulh        x0, x16, x0
    adds         x19, x22, x19
    adcs         x6, x6, x3
    adcs         x3, x1, x21
    adc          x4, x4, x0
    adds         x5, x19, x5
    adcs         x6, x6, x20
    adcs         x3, x3, x2
    adc          x4, x4, xzr
    // 8: bb = b^2
    ldr          x2, [sp, #72]                              // reload
    ldr          x1, [sp, #80]                              // reload
    mul          x0, x2, x1
    umulh        x19, x2, x1
    ldr          x20, [sp, #64]                             // reload
    mul          x21, x2, x20
    umulh        x22, x2, x20
    ldr          x23, [sp, #56]                             // reload
    mul          x24, x23, x1
    umulh        x25, x23, x1
    adds         x0, x0, x22
    adcs         x19, x19, x24
    adc          x22, x25, xzr
    mul          x24, x2, x23
    umulh        x25, x2, x23
    mul          x26, x23, x20
    str          x4, [sp, #88]                              // spill
    umulh        x4, x23, x20
    str          x3, [sp, #96]                              // spill
    mul          x3, x20, x1
    str          x6, [sp, #104]                             // spill
    umulh        x6, x20, x1
    adds         x21, x21, x25
    adcs         x0, x0, x26
    adcs         x4, x19, x4
    adcs         x3, x22, x3
    adc          x6, x6, xzr
    mul          x19, x2, x2
    umulh        x2, x2, x2
    mul          x22, x23, x23
    umulh        x23, x23, x23
    mul          x25, x20, x20
    umulh        x20, x20, x20
    mul          x26, x1, x1
    umulh        x1, x1, x1
    adds         x2, x24, x2
    adcs         x22, x21, x22
    adcs         x23, x0, x23
    adcs         x25, x4, x25
    adcs         x20, x3, x20
    adcs         x26, x6, x26
    adc          x1, x1, xzr
    adds         x2, x2, x24
    adcs         x21, x22, x21
    adcs         x0, x23, x0
    adcs         x4, x25, x4
    adcs         x3, x20, x3
    adcs         x6, x26, x6
    adc          x1, x1, xzr
    mul          x20, x16, x1
    umulh        x1, x16, x1
    adds         x0, x0, x20
    adc          x1, x1, xzr
    adds         x20, x0, x0
    and          x0, x0, #0x7fffffffffffffff
    adc          x1, x1, x1
    mul          x1, x1, x7
    mul          x20, x16, x4
    umulh        x4, x16, x4
    mul          x22, x16, x3
    umulh        x3, x16, x3
    mul          x23, x16, x6
    umulh        x6, x16, x6
    adds         x19, x19, x20
    adcs         x4, x2, x4
    adcs         x2, x21, x23
    adc          x6, x0, x6
    adds         x1, x19, x1
    adcs         x4, x4, x22
    adcs         x3, x2, x3
    adc          x6, x6, xzr
    // 9: plus = da + cb
    adds         x2, x14, x13
    adcs         x0, x10, x9
    adcs         x19, x8, x12
    adcs         x20, x11, x15
    csel         x21, x16, xzr, cs
    adds         x2, x2, x21
    adcs         x0, x0, xzr
    adcs         x19, x19, xzr
    adc          x20, x20, xzr
    // 10: minus = da - cb
    subs         x13, x14, x13
    sbcs         x9, x10, x9
    sbcs         x8, x8, x12
    sbcs         x10, x11, x15
    csel         x11, x16, xzr, cc
    subs         x11, x13, x11
    sbcs         x9, x9, xzr
    sbcs         x8, x8, xzr
    sbc          x10, x10, xzr
    // 11: e = aa - bb
    subs         x12, x5, x1
    ldr          x13, [sp, #104]                            // reload
    sbcs         x14, x13, x4
    ldr          x15, [sp, #96]                             // reload
    sbcs         x21, x15, x3
    ldr          x22, [sp, #88]                             // reload
    sbcs         x23, x22, x6
    csel         x24, x16, xzr, cc
    subs         x12, x12, x24
    sbcs         x14, x14, xzr
    sbcs         x21, x21, xzr
    sbc          x23, x23, xzr
    // 12: w = minus^2
    mul          x24, x11, x10
    umulh        x25, x11, x10
    mul          x26, x11, x8
    umulh        x15, x11, x8
    str          x6, [sp, #56]                              // spill
    mul          x6, x9, x10
    str          x3, [sp, #64]                              // spill
    umulh        x3, x9, x10
    adds         x15, x24, x15
    adcs         x6, x25, x6
    adc          x3, x3, xzr
    mul          x24, x11, x9
    umulh        x25, x11, x9
    str          x4, [sp, #72]                              // spill
    mul          x4, x9, x8
    str          x1, [sp, #80]                              // spill
    umulh        x1, x9, x8
    mul          x13, x8, x10
    umulh        x22, x8, x10
    adds         x25, x26, x25
    adcs         x15, x15, x4
    adcs         x6, x6, x1
    adcs         x13, x3, x13
    adc          x4, x22, xzr
    mul          x3, x11, x11
    umulh        x11, x11, x11
    mul          x1, x9, x9
    umulh        x9, x9, x9
    mul          x22, x8, x8
    umulh        x8, x8, x8
    mul          x26, x10, x10
    umulh        x10, x10, x10
    adds         x11, x24, x11
    adcs         x1, x25, x1
    adcs         x9, x15, x9
    adcs         x22, x6, x22
    adcs         x8, x13, x8
    adcs         x26, x4, x26
    adc          x10, x10, xzr
    adds         x11, x11, x24
    adcs         x1, x1, x25
    adcs         x9, x9, x15
    adcs         x15, x22, x6
    adcs         x8, x8, x13
    adcs         x13, x26, x4
    adc          x10, x10, xzr
    mul          x6, x16, x10
    umulh        x10, x16, x10
    adds         x9, x9, x6
    adc          x10, x10, xzr
    adds         x6, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adc          x10, x10, x10
    mul          x10, x10, x7
    mul          x6, x16, x15
    umulh        x15, x16, x15
    mul          x4, x16, x8
    umulh        x8, x16, x8
    mul          x22, x16, x13
    umulh        x13, x16, x13
    adds         x6, x3, x6
    adcs         x11, x11, x15
    adcs         x15, x1, x22
    adc          x9, x9, x13
    adds         x10, x6, x10
    adcs         x11, x11, x4
    adcs         x8, x15, x8
    adc          x9, x9, xzr
    // 13: scaled = aa + A24*e
    ldr          x13, [x17]
    mul          x15, x13, x23
    umulh        x6, x13, x23
    ldr          x4, [sp, #88]                              // reload
    adds         x15, x4, x15
    adc          x6, x6, xzr
    adds         x3, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x6, x6, x6
    mul          x6, x6, x7
    mul          x3, x13, x12
    umulh        x1, x13, x12
    mul          x22, x13, x14
    umulh        x24, x13, x14
    mul          x25, x13, x21
    umulh        x13, x13, x21
    adds         x3, x5, x3
    ldr          x26, [sp, #104]                            // reload
    adcs         x1, x26, x1
    str          x23, [sp, #112]                            // spill
    ldr          x23, [sp, #96]                             // reload
    adcs         x25, x23, x25
    adc          x13, x15, x13
    adds         x15, x3, x6
    adcs         x6, x1, x22
    adcs         x3, x25, x24
    adc          x13, x13, xzr
    // 14: x3 = plus^2
    mul          x1, x2, x20
    umulh        x22, x2, x20
    mul          x24, x2, x19
    umulh        x25, x2, x19
    str          x21, [sp, #120]                            // spill
    mul          x21, x0, x20
    str          x14, [sp, #128]                            // spill
    umulh        x14, x0, x20
    adds         x1, x1, x25
    adcs         x21, x22, x21
    adc          x14, x14, xzr
    mul          x22, x2, x0
    umulh        x25, x2, x0
    str          x13, [sp, #136]                            // spill
    mul          x13, x0, x19
    str          x3, [sp, #144]                             // spill
    umulh        x3, x0, x19
    str          x6, [sp, #152]                             // spill
    mul          x6, x19, x20
    str          x12, [sp, #160]                            // spill
    umulh        x12, x19, x20
    adds         x24, x24, x25
    adcs         x13, x1, x13
    adcs         x3, x21, x3
    adcs         x14, x14, x6
    adc          x12, x12, xzr
    mul          x6, x2, x2
    umulh        x2, x2, x2
    mul          x1, x0, x0
    umulh        x0, x0, x0
    mul          x21, x19, x19
    umulh        x19, x19, x19
    mul          x25, x20, x20
    umulh        x20, x20, x20
    adds         x2, x22, x2
    adcs         x1, x24, x1
    adcs         x0, x13, x0
    adcs         x21, x3, x21
    adcs         x19, x14, x19
    adcs         x25, x12, x25
    adc          x20, x20, xzr
    adds         x2, x2, x22
    adcs         x1, x1, x24
    adcs         x13, x0, x13
    adcs         x3, x21, x3
    adcs         x14, x19, x14
    adcs         x12, x25, x12
    adc          x0, x20, xzr
    mul          x19, x16, x0
    umulh        x0, x16, x0
    adds         x13, x13, x19
    adc          x0, x0, xzr
    adds         x19, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adc          x0, x0, x0
    mul          x0, x0, x7
    mul          x19, x16, x3
    umulh        x3, x16, x3
    mul          x20, x16, x14
    umulh        x14, x16, x14
    mul          x21, x16, x12
    umulh        x12, x16, x12
    adds         x6, x6, x19
    adcs         x3, x2, x3
    adcs         x2, x1, x21
    adc          x12, x13, x12
    adds         x13, x6, x0
    adcs         x6, x3, x20
    adcs         x14, x2, x14
    adc          x12, x12, xzr
    // 15: x2 = aa*bb
    ldr          x3, [sp, #80]                              // reload
    mul          x2, x5, x3
    umulh        x1, x5, x3
    ldr          x0, [sp, #72]                              // reload
    mul          x19, x5, x0
    umulh        x20, x5, x0
    ldr          x21, [sp, #64]                             // reload
    mul          x22, x5, x21
    umulh        x24, x5, x21
    ldr          x25, [sp, #56]                             // reload
    str          x12, [sp, #168]                            // spill
    mul          x12, x5, x25
    umulh        x5, x5, x25
    adds         x1, x1, x19
    adcs         x19, x22, x20
    adcs         x12, x24, x12
    adc          x5, x5, xzr
    mul          x20, x26, x3
    umulh        x22, x26, x3
    mul          x24, x26, x0
    str          x14, [sp, #176]                            // spill
    umulh        x14, x26, x0
    str          x6, [sp, #184]                             // spill
    mul          x6, x26, x21
    str          x13, [sp, #192]                            // spill
    umulh        x13, x26, x21
    str          x15, [sp, #200]                            // spill
    mul          x15, x26, x25
    umulh        x26, x26, x25
    adds         x22, x22, x24
    adcs         x14, x6, x14
    adcs         x13, x13, x15
    adc          x15, x26, xzr
    adds         x6, x20, x1
    adcs         x1, x22, x19
    adcs         x12, x14, x12
    adcs         x13, x13, x5
    adc          x14, x15, xzr
    mul          x15, x23, x3
    umulh        x5, x23, x3
    mul          x19, x23, x0
    umulh        x20, x23, x0
    mul          x22, x23, x21
    umulh        x24, x23, x21
    mul          x26, x23, x25
    umulh        x23, x23, x25
    adds         x5, x5, x19
    adcs         x19, x22, x20
    adcs         x20, x24, x26
    adc          x22, x23, xzr
    adds         x15, x15, x1
    adcs         x12, x5, x12
    adcs         x13, x19, x13
    adcs         x14, x20, x14
    adc          x5, x22, xzr
    mul          x1, x4, x3
    umulh        x3, x4, x3
    mul          x19, x4, x0
    umulh        x0, x4, x0
    mul          x20, x4, x21
    umulh        x21, x4, x21
    mul          x22, x4, x25
    umulh        x4, x4, x25
    adds         x3, x3, x19
    adcs         x0, x20, x0
    adcs         x19, x21, x22
    adc          x4, x4, xzr
    adds         x12, x1, x12
    adcs         x13, x3, x13
    adcs         x14, x0, x14
    adcs         x5, x19, x5
    adc          x4, x4, xzr
    mul          x3, x16, x4
    umulh        x4, x16, x4
    adds         x12, x12, x3
    adc          x4, x4, xzr
    adds         x3, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adc          x4, x4, x4
    mul          x4, x4, x7
    mul          x3, x16, x13
    umulh        x13, x16, x13
    mul          x1, x16, x14
    umulh        x14, x16, x14
    mul          x0, x16, x5
    umulh        x5, x16, x5
    adds         x3, x2, x3
    adcs         x13, x6, x13
    adcs         x15, x15, x0
    adc          x12, x12, x5
    adds         x6, x3, x4
    adcs         x13, x13, x1
    adcs         x14, x15, x14
    adc          x12, x12, xzr
    // 16: z3 = u*w
    ldr          x15, [sp, #8]                              // reload
    mul          x5, x15, x10
    umulh        x4, x15, x10
    mul          x3, x15, x11
    umulh        x2, x15, x11
    mul          x1, x15, x8
    umulh        x0, x15, x8
    mul          x19, x15, x9
    umulh        x20, x15, x9
    adds         x4, x4, x3
    adcs         x3, x1, x2
    adcs         x2, x0, x19
    adc          x1, x20, xzr
    ldr          x0, [sp, #16]                              // reload
    mul          x19, x0, x10
    umulh        x20, x0, x10
    mul          x21, x0, x11
    umulh        x22, x0, x11
    mul          x23, x0, x8
    umulh        x24, x0, x8
    mul          x25, x0, x9
    umulh        x26, x0, x9
    adds         x20, x20, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x23, x26, xzr
    adds         x4, x19, x4
    adcs         x3, x20, x3
    adcs         x2, x21, x2
    adcs         x1, x22, x1
    adc          x19, x23, xzr
    ldr          x20, [sp, #24]                             // reload
    mul          x21, x20, x10
    umulh        x22, x20, x10
    mul          x23, x20, x11
    umulh        x24, x20, x11
    mul          x25, x20, x8
    umulh        x26, x20, x8
    mul          x15, x20, x9
    umulh        x0, x20, x9
    adds         x22, x22, x23
    adcs         x23, x25, x24
    adcs         x15, x26, x15
    adc          x0, x0, xzr
    adds         x3, x21, x3
    adcs         x2, x22, x2
    adcs         x1, x23, x1
    adcs         x15, x15, x19
    adc          x0, x0, xzr
    ldr          x19, [sp, #32]                             // reload
    mul          x21, x19, x10
    umulh        x10, x19, x10
    mul          x22, x19, x11
    umulh        x11, x19, x11
    mul          x23, x19, x8
    umulh        x8, x19, x8
    mul          x24, x19, x9
    umulh        x9, x19, x9
    adds         x10, x10, x22
    adcs         x11, x23, x11
    adcs         x8, x8, x24
    adc          x9, x9, xzr
    adds         x2, x21, x2
    adcs         x10, x10, x1
    adcs         x11, x11, x15
    adcs         x8, x8, x0
    adc          x9, x9, xzr
    mul          x15, x16, x9
    umulh        x9, x16, x9
    adds         x15, x2, x15
    adc          x9, x9, xzr
    adds         x2, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x9, x9, x9
    mul          x9, x9, x7
    mul          x2, x16, x10
    umulh        x10, x16, x10
    mul          x1, x16, x11
    umulh        x11, x16, x11
    mul          x0, x16, x8
    umulh        x8, x16, x8
    adds         x5, x5, x2
    adcs         x10, x4, x10
    adcs         x4, x3, x0
    adc          x8, x15, x8
    adds         x9, x5, x9
    adcs         x10, x10, x1
    adcs         x11, x4, x11
    adc          x8, x8, xzr
    // 17: z2 = e*scaled
    ldr          x15, [sp, #160]                            // reload
    ldr          x5, [sp, #200]                             // reload
    mul          x4, x15, x5
    umulh        x3, x15, x5
    ldr          x2, [sp, #152]                             // reload
    mul          x1, x15, x2
    umulh        x0, x15, x2
    ldr          x21, [sp, #144]                            // reload
    mul          x22, x15, x21
    umulh        x23, x15, x21
    ldr          x24, [sp, #136]                            // reload
    mul          x25, x15, x24
    umulh        x15, x15, x24
    adds         x3, x3, x1
    adcs         x1, x22, x0
    adcs         x0, x23, x25
    adc          x15, x15, xzr
    ldr          x22, [sp, #128]                            // reload
    mul          x23, x22, x5
    umulh        x25, x22, x5
    mul          x26, x22, x2
    umulh        x20, x22, x2
    mul          x19, x22, x21
    str          x12, [sp, #56]                             // spill
    umulh        x12, x22, x21
    str          x14, [sp, #64]                             // spill
    mul          x14, x22, x24
    umulh        x22, x22, x24
    adds         x25, x25, x26
    adcs         x19, x19, x20
    adcs         x12, x12, x14
    adc          x14, x22, xzr
    adds         x3, x23, x3
    adcs         x1, x25, x1
    adcs         x0, x19, x0
    adcs         x12, x12, x15
    adc          x14, x14, xzr
    ldr          x15, [sp, #120]                            // reload
    mul          x19, x15, x5
    umulh        x20, x15, x5
    mul          x22, x15, x2
    umulh        x23, x15, x2
    mul          x25, x15, x21
    umulh        x26, x15, x21
    str          x13, [sp, #72]                             // spill
    mul          x13, x15, x24
    umulh        x15, x15, x24
    adds         x20, x20, x22
    adcs         x22, x25, x23
    adcs         x13, x26, x13
    adc          x15, x15, xzr
    adds         x1, x19, x1
    adcs         x0, x20, x0
    adcs         x12, x22, x12
    adcs         x13, x13, x14
    adc          x14, x15, xzr
    ldr          x15, [sp, #112]                            // reload
    mul          x19, x15, x5
    umulh        x5, x15, x5
    mul          x20, x15, x2
    umulh        x2, x15, x2
    mul          x22, x15, x21
    umulh        x21, x15, x21
    mul          x23, x15, x24
    umulh        x15, x15, x24
    adds         x5, x5, x20
    adcs         x2, x22, x2
    adcs         x20, x21, x23
    adc          x15, x15, xzr
    adds         x0, x19, x0
    adcs         x12, x5, x12
    adcs         x13, x2, x13
    adcs         x14, x20, x14
    adc          x15, x15, xzr
    mul          x5, x16, x15
    umulh        x15, x16, x15
    adds         x5, x0, x5
    adc          x15, x15, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x15, x15, x15
    mul          x15, x15, x7
    mul          x7, x16, x12
    umulh        x12, x16, x12
    mul          x2, x16, x13
    umulh        x13, x16, x13
    mul          x0, x16, x14
    umulh        x14, x16, x14
    adds         x7, x4, x7
    adcs         x12, x3, x12
    adcs         x4, x1, x0
    adc          x14, x5, x14
    adds         x15, x7, x15
    adcs         x12, x12, x2
    adcs         x13, x4, x13
    adc          x14, x14, xzr
    // 18: second_sum = x3 + z3
    ldr          x7, [sp, #192]                             // reload
    adds         x5, x7, x9
    ldr          x4, [sp, #184]                             // reload
    adcs         x3, x4, x10
    ldr          x2, [sp, #176]                             // reload
    adcs         x1, x2, x11
    ldr          x0, [sp, #168]                             // reload
    adcs         x19, x0, x8
    csel         x20, x16, xzr, cs
    adds         x5, x5, x20
    // 19: store curve25519_rungs 0
    ldr          x20, [sp]                                  // reload
    str          x5, [x20, #64]
    adcs         x5, x3, xzr                                // 18
    str          x5, [x20, #72]
    adcs         x5, x1, xzr                                // 18
    str          x5, [x20, #80]
    adc          x5, x19, xzr                               // 18
    str          x5, [x20, #88]
    // 20: second_difference = x3 - z3
    subs         x9, x7, x9
    sbcs         x10, x4, x10
    sbcs         x11, x2, x11
    sbcs         x8, x0, x8
    csel         x7, x16, xzr, cc
    subs         x9, x9, x7
    str          x9, [x20, #96]                             // 19
    sbcs         x9, x10, xzr
    str          x9, [x20, #104]                            // 19
    sbcs         x9, x11, xzr
    str          x9, [x20, #112]                            // 19
    sbc          x8, x8, xzr
    str          x8, [x20, #120]                            // 19
    // 21: first_sum = x2 + z2
    adds         x8, x6, x15
    ldr          x9, [sp, #72]                              // reload
    adcs         x10, x9, x12
    ldr          x11, [sp, #64]                             // reload
    adcs         x7, x11, x13
    ldr          x5, [sp, #56]                              // reload
    adcs         x4, x5, x14
    csel         x3, x16, xzr, cs
    adds         x8, x8, x3
    str          x8, [x20]                                  // 19
    adcs         x8, x10, xzr
    str          x8, [x20, #8]                              // 19
    adcs         x8, x7, xzr
    str          x8, [x20, #16]                             // 19
    adc          x8, x4, xzr
    str          x8, [x20, #24]                             // 19
    // 22: first_difference = x2 - z2
    subs         x8, x6, x15
    sbcs         x9, x9, x12
    sbcs         x10, x11, x13
    sbcs         x11, x5, x14
    csel         x12, x16, xzr, cc
    subs         x8, x8, x12
    str          x8, [x20, #32]                             // 19
    sbcs         x8, x9, xzr
    str          x8, [x20, #40]                             // 19
    sbcs         x8, x10, xzr
    str          x8, [x20, #48]                             // 19
    sbc          x8, x11, xzr
    str          x8, [x20, #56]                             // 19
    ldr          x4, [sp, #40]                              // reload
    ldr          x3, [sp, #48]                              // reload
    sub          x4, x4, #1
    cbnz         x4, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #208
    .seh_stackalloc 208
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
    add          sp, sp, #208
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
    .type gharial_armv8_curve25519_ladder, %function
    .size gharial_armv8_curve25519_ladder, . - gharial_armv8_curve25519_ladder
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
.Larmv8_curve25519_ladder_c0:
    .quad 0x000000000001db41
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
