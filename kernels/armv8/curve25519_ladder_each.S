// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].
//
// Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
// is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_armv8_curve25519_ladder_each(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], const conditions swaps[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  AAPCS64: x0 = r, x1 = p, x2 = u, x3 = swaps, x4 = count; any alignment; r may be an
//          operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AArch64
// Cost     991 instructions (170 mul) (160 umulh) with loops counted once, no vector registers,
//          464 bytes of stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve25519_ladder_each _gharial_armv8_curve25519_ladder_each
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve25519_ladder_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve25519_ladder_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve25519_ladder_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve25519_ladder_each; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve25519_ladder_each:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve25519_ladder_each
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
    sub          sp, sp, #400
    .seh_stackalloc 400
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
    sub          sp, sp, #400
    .cfi_def_cfa_offset 464
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_curve25519_ladder_each_c0@PAGE
    add          x17, x17, .Larmv8_curve25519_ladder_each_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_curve25519_ladder_each_c0
    add          x17, x17, :lo12:.Larmv8_curve25519_ladder_each_c0
.endif
1:
    // 1: store the bits that are left
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    str          x11, [sp, #24]                             // spill
    str          x10, [sp, #16]                             // spill
    str          x9, [sp, #8]                               // spill
    str          x8, [sp]                                   // spill
    ldr          x8, [x1, #32]
    ldr          x9, [x1, #40]
    ldr          x10, [x1, #48]
    ldr          x11, [x1, #56]
    str          x11, [sp, #56]                             // spill
    str          x10, [sp, #48]                             // spill
    str          x9, [sp, #40]                              // spill
    str          x8, [sp, #32]                              // spill
    ldr          x8, [x1, #64]
    ldr          x9, [x1, #72]
    ldr          x10, [x1, #80]
    ldr          x11, [x1, #88]
    str          x11, [sp, #88]                             // spill
    str          x10, [sp, #80]                             // spill
    str          x9, [sp, #72]                              // spill
    str          x8, [sp, #64]                              // spill
    ldr          x8, [x1, #96]
    ldr          x9, [x1, #104]
    ldr          x10, [x1, #112]
    ldr          x11, [x1, #120]
    str          x11, [sp, #120]                            // spill
    str          x10, [sp, #112]                            // spill
    str          x9, [sp, #104]                             // spill
    str          x8, [sp, #96]                              // spill
    ldr          x8, [x3]
    ldr          x9, [x3, #8]
    ldr          x10, [x3, #16]
    ldr          x11, [x3, #24]
    str          x11, [sp, #152]
    str          x10, [sp, #144]
    str          x9, [sp, #136]
    str          x8, [sp, #128]
    ldr          x8, [x2]
    ldr          x9, [x2, #8]
    ldr          x10, [x2, #16]
    ldr          x11, [x2, #24]
    str          x11, [sp, #184]                            // spill
    str          x10, [sp, #176]                            // spill
    str          x9, [sp, #168]                             // spill
    str          x8, [sp, #160]                             // spill
    mov          x8, #255
    str          x4, [sp, #192]                             // spill
    str          x0, [sp, #200]                             // spill
    str          x1, [sp, #208]                             // spill
    str          x2, [sp, #216]                             // spill
    str          x3, [sp, #224]                             // spill
2:
    // 2: take the top bit
    ldr          x9, [sp, #152]
    adds         x9, x9, x9
    // 3: a = second_sum if swap else first_sum
    ldr          x9, [sp, #64]
    ldr          x10, [sp]
    csel         x11, x9, x10, cs
    ldr          x12, [sp, #72]
    ldr          x13, [sp, #8]
    csel         x14, x12, x13, cs
    ldr          x15, [sp, #80]
    ldr          x16, [sp, #16]
    csel         x7, x15, x16, cs
    ldr          x6, [sp, #88]
    ldr          x5, [sp, #24]
    csel         x4, x6, x5, cs
    // 4: b = second_difference if swap else first_difference
    ldr          x3, [sp, #96]
    ldr          x2, [sp, #32]
    csel         x1, x3, x2, cs
    ldr          x0, [sp, #104]
    ldr          x19, [sp, #40]
    csel         x20, x0, x19, cs
    ldr          x21, [sp, #112]
    ldr          x22, [sp, #48]
    csel         x23, x21, x22, cs
    ldr          x24, [sp, #120]
    ldr          x25, [sp, #56]
    csel         x26, x24, x25, cs
    // 5: da = second_difference*first_sum
    str          x8, [sp, #232]                             // spill
    mul          x8, x3, x10
    str          x20, [sp, #240]                            // spill
    umulh        x20, x3, x10
    str          x23, [sp, #248]                            // spill
    mul          x23, x3, x13
    str          x1, [sp, #256]                             // spill
    umulh        x1, x3, x13
    str          x26, [sp, #264]                            // spill
    mul          x26, x3, x16
    str          x14, [sp, #272]                            // spill
    umulh        x14, x3, x16
    str          x7, [sp, #280]                             // spill
    mul          x7, x3, x5
    umulh        x3, x3, x5
    adds         x20, x20, x23
    adcs         x1, x26, x1
    adcs         x14, x14, x7
    adc          x7, x3, xzr
    mul          x3, x0, x10
    umulh        x23, x0, x10
    mul          x26, x0, x13
    str          x11, [sp, #288]                            // spill
    umulh        x11, x0, x13
    str          x4, [sp, #296]                             // spill
    mul          x4, x0, x16
    str          x6, [sp, #304]                             // spill
    umulh        x6, x0, x16
    str          x15, [sp, #312]                            // spill
    mul          x15, x0, x5
    umulh        x0, x0, x5
    adds         x23, x23, x26
    adcs         x11, x4, x11
    adcs         x15, x6, x15
    adc          x6, x0, xzr
    adds         x4, x3, x20
    adcs         x3, x23, x1
    adcs         x11, x11, x14
    adcs         x14, x15, x7
    adc          x15, x6, xzr
    mul          x7, x21, x10
    umulh        x6, x21, x10
    mul          x1, x21, x13
    umulh        x0, x21, x13
    mul          x20, x21, x16
    umulh        x23, x21, x16
    mul          x26, x21, x5
    umulh        x21, x21, x5
    adds         x6, x6, x1
    adcs         x1, x20, x0
    adcs         x0, x23, x26
    adc          x20, x21, xzr
    adds         x7, x7, x3
    adcs         x11, x6, x11
    adcs         x14, x1, x14
    adcs         x15, x0, x15
    adc          x6, x20, xzr
    mul          x3, x24, x10
    umulh        x10, x24, x10
    mul          x1, x24, x13
    umulh        x13, x24, x13
    mul          x0, x24, x16
    umulh        x16, x24, x16
    mul          x20, x24, x5
    umulh        x5, x24, x5
    adds         x10, x10, x1
    adcs         x13, x0, x13
    adcs         x16, x16, x20
    adc          x5, x5, xzr
    adds         x11, x3, x11
    adcs         x10, x10, x14
    adcs         x13, x13, x15
    adcs         x14, x16, x6
    adc          x15, x5, xzr
    mov          x16, #38
    mul          x6, x16, x15
    umulh        x15, x16, x15
    adds         x11, x11, x6
    adc          x15, x15, xzr
    adds         x6, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x15, x15, x15
    mov          x6, #19
    mul          x15, x15, x6
    mul          x5, x16, x10
    umulh        x10, x16, x10
    mul          x3, x16, x13
    umulh        x13, x16, x13
    mul          x1, x16, x14
    umulh        x14, x16, x14
    adds         x8, x8, x5
    adcs         x10, x4, x10
    adcs         x7, x7, x1
    adc          x11, x11, x14
    adds         x8, x8, x15
    adcs         x10, x10, x3
    adcs         x13, x7, x13
    adc          x11, x11, xzr
    // 6: cb = second_sum*first_difference
    mul          x14, x9, x2
    umulh        x15, x9, x2
    mul          x7, x9, x19
    umulh        x5, x9, x19
    mul          x4, x9, x22
    umulh        x3, x9, x22
    mul          x1, x9, x25
    umulh        x9, x9, x25
    adds         x15, x15, x7
    adcs         x7, x4, x5
    adcs         x5, x3, x1
    adc          x9, x9, xzr
    mul          x4, x12, x2
    umulh        x3, x12, x2
    mul          x1, x12, x19
    umulh        x0, x12, x19
    mul          x20, x12, x22
    umulh        x21, x12, x22
    mul          x23, x12, x25
    umulh        x12, x12, x25
    adds         x3, x3, x1
    adcs         x1, x20, x0
    adcs         x0, x21, x23
    adc          x12, x12, xzr
    adds         x15, x4, x15
    adcs         x7, x3, x7
    adcs         x5, x1, x5
    adcs         x9, x0, x9
    adc          x12, x12, xzr
    ldr          x4, [sp, #312]                             // reload
    mul          x3, x4, x2
    umulh        x1, x4, x2
    mul          x0, x4, x19
    umulh        x20, x4, x19
    mul          x21, x4, x22
    umulh        x23, x4, x22
    mul          x24, x4, x25
    umulh        x4, x4, x25
    adds         x1, x1, x0
    adcs         x0, x21, x20
    adcs         x20, x23, x24
    adc          x4, x4, xzr
    adds         x7, x3, x7
    adcs         x5, x1, x5
    adcs         x9, x0, x9
    adcs         x12, x20, x12
    adc          x4, x4, xzr
    ldr          x3, [sp, #304]                             // reload
    mul          x1, x3, x2
    umulh        x2, x3, x2
    mul          x0, x3, x19
    umulh        x19, x3, x19
    mul          x20, x3, x22
    umulh        x21, x3, x22
    mul          x22, x3, x25
    umulh        x3, x3, x25
    adds         x2, x2, x0
    adcs         x0, x20, x19
    adcs         x19, x21, x22
    adc          x3, x3, xzr
    adds         x5, x1, x5
    adcs         x9, x2, x9
    adcs         x12, x0, x12
    adcs         x4, x19, x4
    adc          x3, x3, xzr
    mul          x2, x16, x3
    umulh        x3, x16, x3
    adds         x5, x5, x2
    adc          x3, x3, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x3, x3, x3
    mul          x3, x3, x6
    mul          x2, x16, x9
    umulh        x9, x16, x9
    mul          x1, x16, x12
    umulh        x12, x16, x12
    mul          x0, x16, x4
    umulh        x4, x16, x4
    adds         x14, x14, x2
    adcs         x9, x15, x9
    adcs         x15, x7, x0
    adc          x7, x5, x4
    adds         x14, x14, x3
    adcs         x9, x9, x1
    adcs         x12, x15, x12
    adc          x15, x7, xzr
    // 7: aa = a^2
    ldr          x7, [sp, #288]                             // reload
    ldr          x5, [sp, #296]                             // reload
    mul          x4, x7, x5
    umulh        x3, x7, x5
    ldr          x2, [sp, #280]                             // reload
    mul          x1, x7, x2
    umulh        x0, x7, x2
    ldr          x19, [sp, #272]                            // reload
    mul          x20, x19, x5
    umulh        x21, x19, x5
    adds         x4, x4, x0
    adcs         x3, x3, x20
    adc          x0, x21, xzr
    mul          x20, x7, x19
    umulh        x21, x7, x19
    mul          x22, x19, x2
    umulh        x23, x19, x2
    mul          x24, x2, x5
    umulh        x25, x2, x5
    adds         x1, x1, x21
    adcs         x4, x4, x22
    adcs         x3, x3, x23
    adcs         x0, x0, x24
    adc          x21, x25, xzr
    mul          x22, x7, x7
    umulh        x7, x7, x7
    mul          x23, x19, x19
    umulh        x19, x19, x19
    mul          x24, x2, x2
    umulh        x2, x2, x2
    mul          x25, x5, x5
    umulh        x5, x5, x5
    adds         x7, x20, x7
    adcs         x23, x1, x23
    adcs         x19, x4, x19
    adcs         x24, x3, x24
    adcs         x2, x0, x2
    adcs         x25, x21, x25
    adc          x5, x5, xzr
    adds         x7, x7, x20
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
    mul          x5, x5, x6
    mul          x19, x16, x3
    umulh        x3, x16, x3
    mul          x20, x16, x2
    umulh        x2, x16, x2
    mul          x21, x16, x0
    umulh        x0, x16, x0
    adds         x19, x22, x19
    adcs         x7, x7, x3
    adcs         x3, x1, x21
    adc          x4, x4, x0
    adds         x5, x19, x5
    adcs         x7, x7, x20
    adcs         x3, x3, x2
    adc          x4, x4, xzr
    // 8: bb = b^2
    ldr          x2, [sp, #256]                             // reload
    ldr          x1, [sp, #264]                             // reload
    mul          x0, x2, x1
    umulh        x19, x2, x1
    ldr          x20, [sp, #248]                            // reload
    mul          x21, x2, x20
    umulh        x22, x2, x20
    ldr          x23, [sp, #240]                            // reload
    mul          x24, x23, x1
    umulh        x25, x23, x1
    adds         x0, x0, x22
    adcs         x19, x19, x24
    adc          x22, x25, xzr
    mul          x24, x2, x23
    umulh        x25, x2, x23
    mul          x26, x23, x20
    str          x4, [sp, #272]                             // spill
    umulh        x4, x23, x20
    str          x3, [sp, #280]                             // spill
    mul          x3, x20, x1
    str          x7, [sp, #288]                             // spill
    umulh        x7, x20, x1
    adds         x21, x21, x25
    adcs         x0, x0, x26
    adcs         x4, x19, x4
    adcs         x3, x22, x3
    adc          x7, x7, xzr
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
    adcs         x26, x7, x26
    adc          x1, x1, xzr
    adds         x2, x2, x24
    adcs         x21, x22, x21
    adcs         x0, x23, x0
    adcs         x4, x25, x4
    adcs         x3, x20, x3
    adcs         x7, x26, x7
    adc          x1, x1, xzr
    mul          x20, x16, x1
    umulh        x1, x16, x1
    adds         x0, x0, x20
    adc          x1, x1, xzr
    adds         x20, x0, x0
    and          x0, x0, #0x7fffffffffffffff
    adc          x1, x1, x1
    mul          x1, x1, x6
    mul          x20, x16, x4
    umulh        x4, x16, x4
    mul          x22, x16, x3
    umulh        x3, x16, x3
    mul          x23, x16, x7
    umulh        x7, x16, x7
    adds         x19, x19, x20
    adcs         x4, x2, x4
    adcs         x2, x21, x23
    adc          x7, x0, x7
    adds         x1, x19, x1
    adcs         x4, x4, x22
    adcs         x3, x2, x3
    adc          x7, x7, xzr
    // 9: plus = da + cb
    adds         x2, x8, x14
    adcs         x0, x10, x9
    adcs         x19, x13, x12
    adcs         x20, x11, x15
    csel         x21, x16, xzr, cs
    adds         x2, x2, x21
    adcs         x0, x0, xzr
    adcs         x19, x19, xzr
    adc          x20, x20, xzr
    // 10: minus = da - cb
    subs         x8, x8, x14
    sbcs         x9, x10, x9
    sbcs         x10, x13, x12
    sbcs         x11, x11, x15
    csel         x12, x16, xzr, cc
    subs         x8, x8, x12
    sbcs         x9, x9, xzr
    sbcs         x10, x10, xzr
    sbc          x11, x11, xzr
    // 11: e = aa - bb
    subs         x12, x5, x1
    ldr          x13, [sp, #288]                            // reload
    sbcs         x14, x13, x4
    ldr          x15, [sp, #280]                            // reload
    sbcs         x21, x15, x3
    ldr          x22, [sp, #272]                            // reload
    sbcs         x23, x22, x7
    csel         x24, x16, xzr, cc
    subs         x12, x12, x24
    sbcs         x14, x14, xzr
    sbcs         x21, x21, xzr
    sbc          x23, x23, xzr
    // 12: w = minus^2
    mul          x24, x8, x11
    umulh        x25, x8, x11
    mul          x26, x8, x10
    umulh        x15, x8, x10
    str          x7, [sp, #240]                             // spill
    mul          x7, x9, x11
    str          x3, [sp, #248]                             // spill
    umulh        x3, x9, x11
    adds         x15, x24, x15
    adcs         x7, x25, x7
    adc          x3, x3, xzr
    mul          x24, x8, x9
    umulh        x25, x8, x9
    str          x4, [sp, #256]                             // spill
    mul          x4, x9, x10
    str          x1, [sp, #264]                             // spill
    umulh        x1, x9, x10
    mul          x13, x10, x11
    umulh        x22, x10, x11
    adds         x25, x26, x25
    adcs         x15, x15, x4
    adcs         x7, x7, x1
    adcs         x13, x3, x13
    adc          x4, x22, xzr
    mul          x3, x8, x8
    umulh        x8, x8, x8
    mul          x1, x9, x9
    umulh        x9, x9, x9
    mul          x22, x10, x10
    umulh        x10, x10, x10
    mul          x26, x11, x11
    umulh        x11, x11, x11
    adds         x8, x24, x8
    adcs         x1, x25, x1
    adcs         x9, x15, x9
    adcs         x22, x7, x22
    adcs         x10, x13, x10
    adcs         x26, x4, x26
    adc          x11, x11, xzr
    adds         x8, x8, x24
    adcs         x1, x1, x25
    adcs         x9, x9, x15
    adcs         x15, x22, x7
    adcs         x10, x10, x13
    adcs         x13, x26, x4
    adc          x11, x11, xzr
    mul          x7, x16, x11
    umulh        x11, x16, x11
    adds         x9, x9, x7
    adc          x11, x11, xzr
    adds         x7, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adc          x11, x11, x11
    mul          x11, x11, x6
    mul          x7, x16, x15
    umulh        x15, x16, x15
    mul          x4, x16, x10
    umulh        x10, x16, x10
    mul          x22, x16, x13
    umulh        x13, x16, x13
    adds         x7, x3, x7
    adcs         x8, x8, x15
    adcs         x15, x1, x22
    adc          x9, x9, x13
    adds         x11, x7, x11
    adcs         x8, x8, x4
    adcs         x10, x15, x10
    adc          x9, x9, xzr
    // 13: scaled = aa + A24*e
    ldr          x13, [x17]
    mul          x15, x13, x23
    umulh        x7, x13, x23
    ldr          x4, [sp, #272]                             // reload
    adds         x15, x4, x15
    adc          x7, x7, xzr
    adds         x3, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x7, x7, x7
    mul          x7, x7, x6
    mul          x3, x13, x12
    umulh        x1, x13, x12
    mul          x22, x13, x14
    umulh        x24, x13, x14
    mul          x25, x13, x21
    umulh        x13, x13, x21
    adds         x3, x5, x3
    ldr          x26, [sp, #288]                            // reload
    adcs         x1, x26, x1
    str          x23, [sp, #296]                            // spill
    ldr          x23, [sp, #280]                            // reload
    adcs         x25, x23, x25
    adc          x13, x15, x13
    adds         x15, x3, x7
    adcs         x7, x1, x22
    adcs         x3, x25, x24
    adc          x13, x13, xzr
    // 14: x3 = plus^2
    mul          x1, x2, x20
    umulh        x22, x2, x20
    mul          x24, x2, x19
    umulh        x25, x2, x19
    str          x21, [sp, #304]                            // spill
    mul          x21, x0, x20
    str          x14, [sp, #312]                            // spill
    umulh        x14, x0, x20
    adds         x1, x1, x25
    adcs         x21, x22, x21
    adc          x14, x14, xzr
    mul          x22, x2, x0
    umulh        x25, x2, x0
    str          x13, [sp, #320]                            // spill
    mul          x13, x0, x19
    str          x3, [sp, #328]                             // spill
    umulh        x3, x0, x19
    str          x7, [sp, #336]                             // spill
    mul          x7, x19, x20
    str          x12, [sp, #344]                            // spill
    umulh        x12, x19, x20
    adds         x24, x24, x25
    adcs         x13, x1, x13
    adcs         x3, x21, x3
    adcs         x14, x14, x7
    adc          x12, x12, xzr
    mul          x7, x2, x2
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
    mul          x0, x0, x6
    mul          x19, x16, x3
    umulh        x3, x16, x3
    mul          x20, x16, x14
    umulh        x14, x16, x14
    mul          x21, x16, x12
    umulh        x12, x16, x12
    adds         x7, x7, x19
    adcs         x3, x2, x3
    adcs         x2, x1, x21
    adc          x12, x13, x12
    adds         x13, x7, x0
    adcs         x7, x3, x20
    adcs         x14, x2, x14
    adc          x12, x12, xzr
    // 15: x2 = aa*bb
    ldr          x3, [sp, #264]                             // reload
    mul          x2, x5, x3
    umulh        x1, x5, x3
    ldr          x0, [sp, #256]                             // reload
    mul          x19, x5, x0
    umulh        x20, x5, x0
    ldr          x21, [sp, #248]                            // reload
    mul          x22, x5, x21
    umulh        x24, x5, x21
    ldr          x25, [sp, #240]                            // reload
    str          x12, [sp, #352]                            // spill
    mul          x12, x5, x25
    umulh        x5, x5, x25
    adds         x1, x1, x19
    adcs         x19, x22, x20
    adcs         x12, x24, x12
    adc          x5, x5, xzr
    mul          x20, x26, x3
    umulh        x22, x26, x3
    mul          x24, x26, x0
    str          x14, [sp, #360]                            // spill
    umulh        x14, x26, x0
    str          x7, [sp, #368]                             // spill
    mul          x7, x26, x21
    str          x13, [sp, #376]                            // spill
    umulh        x13, x26, x21
    str          x15, [sp, #384]                            // spill
    mul          x15, x26, x25
    umulh        x26, x26, x25
    adds         x22, x22, x24
    adcs         x14, x7, x14
    adcs         x13, x13, x15
    adc          x15, x26, xzr
    adds         x7, x20, x1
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
    mul          x4, x4, x6
    mul          x3, x16, x13
    umulh        x13, x16, x13
    mul          x1, x16, x14
    umulh        x14, x16, x14
    mul          x0, x16, x5
    umulh        x5, x16, x5
    adds         x3, x2, x3
    adcs         x13, x7, x13
    adcs         x15, x15, x0
    adc          x12, x12, x5
    adds         x7, x3, x4
    adcs         x13, x13, x1
    adcs         x14, x15, x14
    adc          x12, x12, xzr
    // 16: z3 = u*w
    ldr          x15, [sp, #160]
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x8
    umulh        x2, x15, x8
    mul          x1, x15, x10
    umulh        x0, x15, x10
    mul          x19, x15, x9
    umulh        x15, x15, x9
    adds         x4, x4, x3
    adcs         x3, x1, x2
    adcs         x2, x0, x19
    adc          x15, x15, xzr
    ldr          x1, [sp, #168]
    mul          x0, x1, x11
    umulh        x19, x1, x11
    mul          x20, x1, x8
    umulh        x21, x1, x8
    mul          x22, x1, x10
    umulh        x23, x1, x10
    mul          x24, x1, x9
    umulh        x1, x1, x9
    adds         x19, x19, x20
    adcs         x20, x22, x21
    adcs         x21, x23, x24
    adc          x1, x1, xzr
    adds         x4, x0, x4
    adcs         x3, x19, x3
    adcs         x2, x20, x2
    adcs         x15, x21, x15
    adc          x1, x1, xzr
    ldr          x0, [sp, #176]
    mul          x19, x0, x11
    umulh        x20, x0, x11
    mul          x21, x0, x8
    umulh        x22, x0, x8
    mul          x23, x0, x10
    umulh        x24, x0, x10
    mul          x25, x0, x9
    umulh        x0, x0, x9
    adds         x20, x20, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x0, x0, xzr
    adds         x3, x19, x3
    adcs         x2, x20, x2
    adcs         x15, x21, x15
    adcs         x1, x22, x1
    adc          x0, x0, xzr
    ldr          x19, [sp, #184]
    mul          x20, x19, x11
    umulh        x11, x19, x11
    mul          x21, x19, x8
    umulh        x8, x19, x8
    mul          x22, x19, x10
    umulh        x10, x19, x10
    mul          x23, x19, x9
    umulh        x9, x19, x9
    adds         x11, x11, x21
    adcs         x8, x22, x8
    adcs         x10, x10, x23
    adc          x9, x9, xzr
    adds         x2, x20, x2
    adcs         x11, x11, x15
    adcs         x8, x8, x1
    adcs         x10, x10, x0
    adc          x9, x9, xzr
    mul          x15, x16, x9
    umulh        x9, x16, x9
    adds         x15, x2, x15
    adc          x9, x9, xzr
    adds         x2, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x9, x9, x9
    mul          x9, x9, x6
    mul          x2, x16, x11
    umulh        x11, x16, x11
    mul          x1, x16, x8
    umulh        x8, x16, x8
    mul          x0, x16, x10
    umulh        x10, x16, x10
    adds         x5, x5, x2
    adcs         x11, x4, x11
    adcs         x4, x3, x0
    adc          x10, x15, x10
    adds         x9, x5, x9
    adcs         x11, x11, x1
    adcs         x8, x4, x8
    adc          x10, x10, xzr
    // 17: z2 = e*scaled
    ldr          x15, [sp, #344]                            // reload
    ldr          x5, [sp, #384]                             // reload
    mul          x4, x15, x5
    umulh        x3, x15, x5
    ldr          x2, [sp, #336]                             // reload
    mul          x1, x15, x2
    umulh        x0, x15, x2
    ldr          x19, [sp, #328]                            // reload
    mul          x20, x15, x19
    umulh        x21, x15, x19
    ldr          x22, [sp, #320]                            // reload
    mul          x23, x15, x22
    umulh        x15, x15, x22
    adds         x3, x3, x1
    adcs         x1, x20, x0
    adcs         x0, x21, x23
    adc          x15, x15, xzr
    ldr          x20, [sp, #312]                            // reload
    mul          x21, x20, x5
    umulh        x23, x20, x5
    mul          x24, x20, x2
    umulh        x25, x20, x2
    mul          x26, x20, x19
    str          x12, [sp, #240]                            // spill
    umulh        x12, x20, x19
    str          x14, [sp, #248]                            // spill
    mul          x14, x20, x22
    umulh        x20, x20, x22
    adds         x23, x23, x24
    adcs         x24, x26, x25
    adcs         x12, x12, x14
    adc          x14, x20, xzr
    adds         x3, x21, x3
    adcs         x1, x23, x1
    adcs         x0, x24, x0
    adcs         x12, x12, x15
    adc          x14, x14, xzr
    ldr          x15, [sp, #304]                            // reload
    mul          x20, x15, x5
    umulh        x21, x15, x5
    mul          x23, x15, x2
    umulh        x24, x15, x2
    mul          x25, x15, x19
    umulh        x26, x15, x19
    str          x13, [sp, #256]                            // spill
    mul          x13, x15, x22
    umulh        x15, x15, x22
    adds         x21, x21, x23
    adcs         x23, x25, x24
    adcs         x13, x26, x13
    adc          x15, x15, xzr
    adds         x1, x20, x1
    adcs         x0, x21, x0
    adcs         x12, x23, x12
    adcs         x13, x13, x14
    adc          x14, x15, xzr
    ldr          x15, [sp, #296]                            // reload
    mul          x20, x15, x5
    umulh        x5, x15, x5
    mul          x21, x15, x2
    umulh        x2, x15, x2
    mul          x23, x15, x19
    umulh        x19, x15, x19
    mul          x24, x15, x22
    umulh        x15, x15, x22
    adds         x5, x5, x21
    adcs         x2, x23, x2
    adcs         x19, x19, x24
    adc          x15, x15, xzr
    adds         x0, x20, x0
    adcs         x12, x5, x12
    adcs         x13, x2, x13
    adcs         x14, x19, x14
    adc          x15, x15, xzr
    mul          x5, x16, x15
    umulh        x15, x16, x15
    adds         x5, x0, x5
    adc          x15, x15, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x15, x15, x15
    mul          x15, x15, x6
    mul          x6, x16, x12
    umulh        x12, x16, x12
    mul          x2, x16, x13
    umulh        x13, x16, x13
    mul          x0, x16, x14
    umulh        x14, x16, x14
    adds         x6, x4, x6
    adcs         x12, x3, x12
    adcs         x4, x1, x0
    adc          x14, x5, x14
    adds         x15, x6, x15
    adcs         x12, x12, x2
    adcs         x13, x4, x13
    adc          x14, x14, xzr
    // 18: second_sum = x3 + z3
    ldr          x6, [sp, #376]                             // reload
    adds         x5, x6, x9
    ldr          x4, [sp, #368]                             // reload
    adcs         x3, x4, x11
    ldr          x2, [sp, #360]                             // reload
    adcs         x1, x2, x8
    ldr          x0, [sp, #352]                             // reload
    adcs         x19, x0, x10
    csel         x20, x16, xzr, cs
    adds         x5, x5, x20
    str          x5, [sp, #64]                              // spill
    adcs         x5, x3, xzr
    str          x5, [sp, #72]                              // spill
    adcs         x5, x1, xzr
    str          x5, [sp, #80]                              // spill
    adc          x5, x19, xzr
    // 19: second_difference = x3 - z3
    str          x5, [sp, #88]                              // spill
    subs         x9, x6, x9
    sbcs         x11, x4, x11
    sbcs         x8, x2, x8
    sbcs         x10, x0, x10
    csel         x6, x16, xzr, cc
    subs         x9, x9, x6
    str          x9, [sp, #96]                              // spill
    sbcs         x9, x11, xzr
    str          x9, [sp, #104]                             // spill
    sbcs         x8, x8, xzr
    str          x8, [sp, #112]                             // spill
    sbc          x8, x10, xzr
    // 20: first_sum = x2 + z2
    str          x8, [sp, #120]                             // spill
    adds         x8, x7, x15
    ldr          x9, [sp, #256]                             // reload
    adcs         x10, x9, x12
    ldr          x11, [sp, #248]                            // reload
    adcs         x6, x11, x13
    ldr          x5, [sp, #240]                             // reload
    adcs         x4, x5, x14
    csel         x3, x16, xzr, cs
    adds         x8, x8, x3
    str          x8, [sp]                                   // spill
    adcs         x8, x10, xzr
    str          x8, [sp, #8]                               // spill
    adcs         x8, x6, xzr
    str          x8, [sp, #16]                              // spill
    adc          x8, x4, xzr
    // 21: first_difference = x2 - z2
    str          x8, [sp, #24]                              // spill
    subs         x8, x7, x15
    sbcs         x9, x9, x12
    sbcs         x10, x11, x13
    sbcs         x11, x5, x14
    csel         x12, x16, xzr, cc
    subs         x8, x8, x12
    str          x8, [sp, #32]                              // spill
    sbcs         x8, x9, xzr
    str          x8, [sp, #40]                              // spill
    sbcs         x8, x10, xzr
    str          x8, [sp, #48]                              // spill
    sbc          x8, x11, xzr
    // 22: move the next bit to the top
    str          x8, [sp, #56]                              // spill
    ldr          x8, [sp, #128]
    ldr          x9, [sp, #136]
    ldr          x10, [sp, #144]
    ldr          x11, [sp, #152]
    adds         x8, x8, x8
    // 23: store the bits that are left
    str          x8, [sp, #128]
    adcs         x8, x9, x9                                 // 22
    str          x8, [sp, #136]
    adcs         x8, x10, x10                               // 22
    str          x8, [sp, #144]
    adc          x8, x11, x11                               // 22
    str          x8, [sp, #152]
    ldr          x8, [sp, #232]                             // reload
    sub          x8, x8, #1
    cbnz         x8, 2b
    // 24: store r
    ldr          x8, [sp]
    ldr          x9, [sp, #8]
    ldr          x10, [sp, #16]
    ldr          x11, [sp, #24]
    ldr          x12, [sp, #32]
    ldr          x13, [sp, #40]
    ldr          x14, [sp, #48]
    ldr          x15, [sp, #56]
    ldr          x16, [sp, #64]
    ldr          x7, [sp, #72]
    ldr          x6, [sp, #80]
    ldr          x5, [sp, #88]
    ldr          x4, [sp, #96]
    ldr          x3, [sp, #104]
    ldr          x2, [sp, #112]
    ldr          x1, [sp, #120]
    ldr          x0, [sp, #200]                             // reload
    str          x1, [x0, #120]
    str          x2, [x0, #112]
    str          x3, [x0, #104]
    str          x4, [x0, #96]
    str          x5, [x0, #88]
    str          x6, [x0, #80]
    str          x7, [x0, #72]
    str          x16, [x0, #64]
    str          x15, [x0, #56]
    str          x14, [x0, #48]
    str          x13, [x0, #40]
    str          x12, [x0, #32]
    str          x11, [x0, #24]
    str          x10, [x0, #16]
    str          x9, [x0, #8]
    str          x8, [x0]
    // 25: move to the next items
    add          x0, x0, #128
    ldr          x8, [sp, #208]                             // reload
    add          x1, x8, #128
    ldr          x8, [sp, #216]                             // reload
    add          x2, x8, #32
    ldr          x8, [sp, #224]                             // reload
    add          x3, x8, #32
    ldr          x4, [sp, #192]                             // reload
    sub          x4, x4, #1
    cbnz         x4, 1b
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #400
    .seh_stackalloc 400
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
    add          sp, sp, #400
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
    .type gharial_armv8_curve25519_ladder_each, %function
    .size gharial_armv8_curve25519_ladder_each, . - gharial_armv8_curve25519_ladder_each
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
.Larmv8_curve25519_ladder_each_c0:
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
