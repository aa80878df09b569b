// SPDX-License-Identifier: 0BSD
//
// r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
//
// A point of small order gives 0, which is for the caller to refuse.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_x25519(residue r, const x25519_scalar k, const residue point);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t x25519_scalar[32];
//     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
//
// Calling  AAPCS64: x0 = r, x1 = k, x2 = point; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  a sum that carries twice is too small to carry again
//          a difference that borrows twice is too large to borrow again
//          for x below 2p, x or x - p is below p
//          no entry of the matrix of 60 divsteps passes 2^60 in size
// Cost     1781 instructions (235 mul) (205 umulh) with loops counted once, no vector registers,
//          672 bytes of stack, 72 bytes of constants
//
// Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_x25519 _gharial_armv8_x25519
#define gharial_inner_armv8_x25519 _gharial_inner_armv8_x25519
#endif

    .text
    .balign 64
    .globl gharial_armv8_x25519
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_armv8_x25519
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_armv8_x25519
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_armv8_x25519
.endif
gharial_inner_armv8_x25519:
.endif
.ifc _WIN32, 1
    .def gharial_armv8_x25519; .scl 2; .type 32; .endef
.endif
gharial_armv8_x25519:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_x25519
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
    sub          sp, sp, #608
    .seh_stackalloc 608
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
    sub          sp, sp, #608
    .cfi_def_cfa_offset 672
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_x25519_c0@PAGE
    add          x17, x17, .Larmv8_x25519_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_x25519_c0
    add          x17, x17, :lo12:.Larmv8_x25519_c0
.endif
    // 1: clear the top bit
    ldr          x8, [x2, #24]
    and          x8, x8, #0x7fffffffffffffff
    // 2: start from the identity and the point: (1, 1, u + 1, u - 1)
    ldr          x9, [x2]
    ldr          x10, [x2, #8]
    ldr          x11, [x2, #16]
    str          x8, [sp, #24]                              // spill
    str          x11, [sp, #16]                             // spill
    str          x10, [sp, #8]                              // spill
    str          x9, [sp]                                   // spill
    ldr          x8, [sp]
    ldr          x9, [x17]
    adds         x10, x8, x9
    ldr          x11, [sp, #8]
    ldr          x12, [x17, #8]
    adcs         x13, x11, x12
    ldr          x14, [sp, #16]
    ldr          x15, [x17, #16]
    adcs         x16, x14, x15
    ldr          x7, [sp, #24]
    ldr          x6, [x17, #24]
    adcs         x5, x7, x6
    mov          x4, #38
    csel         x3, x4, xzr, cs
    adds         x10, x10, x3
    adcs         x13, x13, xzr
    str          x13, [sp, #104]
    adcs         x13, x16, xzr
    str          x13, [sp, #112]
    adcs         x13, x5, xzr
    str          x13, [sp, #120]
    csel         x13, x4, xzr, cs
    add          x10, x10, x13
    str          x10, [sp, #96]
    subs         x8, x8, x9
    sbcs         x9, x11, x12
    sbcs         x10, x14, x15
    sbcs         x11, x7, x6
    csel         x12, x4, xzr, cc
    subs         x8, x8, x12
    sbcs         x9, x9, xzr
    str          x9, [sp, #136]
    sbcs         x9, x10, xzr
    str          x9, [sp, #144]
    sbcs         x9, x11, xzr
    str          x9, [sp, #152]
    csel         x9, x4, xzr, cc
    sub          x8, x8, x9
    str          x8, [sp, #128]
    ldr          x8, [x17]
    str          x8, [sp, #32]
    ldr          x8, [x17, #8]
    str          x8, [sp, #40]
    ldr          x8, [x17, #16]
    str          x8, [sp, #48]
    ldr          x8, [x17, #24]
    str          x8, [sp, #56]
    ldr          x8, [x17]
    str          x8, [sp, #64]
    ldr          x8, [x17, #8]
    str          x8, [sp, #72]
    ldr          x8, [x17, #16]
    str          x8, [sp, #80]
    ldr          x8, [x17, #24]
    str          x8, [sp, #88]
    // 3: clamp k; swaps = k xor (k >> 1)
    ldr          x8, [x1]
    ldr          x9, [x1, #8]
    ldr          x10, [x1, #16]
    ldr          x11, [x1, #24]
    and          x8, x8, #-8
    lsl          x11, x11, #2
    mov          x12, #0x4000000000000000
    eor          x11, x12, x11, lsr #2
    eor          x8, x8, x8, lsr #1
    eor          x8, x8, x9, lsl #63
    // 4: store the bits that are left
    str          x8, [sp, #160]
    eor          x8, x9, x9, lsr #1                         // 3
    eor          x8, x8, x10, lsl #63                       // 3
    str          x8, [sp, #168]
    eor          x8, x10, x10, lsr #1                       // 3
    eor          x8, x8, x11, lsl #63                       // 3
    str          x8, [sp, #176]
    eor          x8, x11, x11, lsr #1                       // 3
    str          x8, [sp, #184]
    mov          x8, #4
    mov          x9, x8
    str          x0, [sp, #384]                             // spill
    str          x8, [sp, #392]                             // spill
1:
    // 5: take the top word of the bits
    ldr          x8, [sp, #184]
    ldr          x10, [sp]                                  // reload
    ldr          x11, [sp, #8]                              // reload
    ldr          x12, [sp, #16]                             // reload
    ldr          x13, [sp, #24]                             // reload
    mov          x14, #64
    str          x9, [sp, #400]                             // spill
    str          x10, [sp, #408]                            // spill
    str          x11, [sp, #416]                            // spill
    str          x12, [sp, #424]                            // spill
    str          x13, [sp, #432]                            // spill
2:
    // 6: swap = the top bit; the others move up
    adds         x8, x8, x8
    // 7: a = second_sum if swap else first_sum
    ldr          x9, [sp, #96]
    ldr          x10, [sp, #32]
    csel         x11, x9, x10, cs
    ldr          x12, [sp, #104]
    ldr          x13, [sp, #40]
    csel         x15, x12, x13, cs
    ldr          x16, [sp, #112]
    ldr          x7, [sp, #48]
    csel         x6, x16, x7, cs
    ldr          x5, [sp, #120]
    ldr          x4, [sp, #56]
    csel         x3, x5, x4, cs
    // 8: b = second_difference if swap else first_difference
    ldr          x2, [sp, #128]
    ldr          x1, [sp, #64]
    csel         x0, x2, x1, cs
    ldr          x19, [sp, #136]
    ldr          x20, [sp, #72]
    csel         x21, x19, x20, cs
    ldr          x22, [sp, #144]
    ldr          x23, [sp, #80]
    csel         x24, x22, x23, cs
    ldr          x25, [sp, #152]
    ldr          x26, [sp, #88]
    str          x14, [sp, #440]                            // spill
    csel         x14, x25, x26, cs
    // 9: da = second_difference*first_sum
    str          x8, [sp, #448]                             // spill
    mul          x8, x2, x10
    str          x21, [sp, #456]                            // spill
    umulh        x21, x2, x10
    str          x24, [sp, #464]                            // spill
    mul          x24, x2, x13
    str          x0, [sp, #472]                             // spill
    umulh        x0, x2, x13
    str          x14, [sp, #480]                            // spill
    mul          x14, x2, x7
    str          x15, [sp, #488]                            // spill
    umulh        x15, x2, x7
    str          x6, [sp, #496]                             // spill
    mul          x6, x2, x4
    umulh        x2, x2, x4
    adds         x21, x21, x24
    adcs         x14, x14, x0
    adcs         x15, x15, x6
    adc          x6, x2, xzr
    mul          x2, x19, x10
    umulh        x0, x19, x10
    mul          x24, x19, x13
    str          x11, [sp, #504]                            // spill
    umulh        x11, x19, x13
    str          x3, [sp, #512]                             // spill
    mul          x3, x19, x7
    str          x5, [sp, #520]                             // spill
    umulh        x5, x19, x7
    str          x16, [sp, #528]                            // spill
    mul          x16, x19, x4
    umulh        x19, x19, x4
    adds         x0, x0, x24
    adcs         x11, x3, x11
    adcs         x16, x5, x16
    adc          x5, x19, xzr
    adds         x3, x2, x21
    adcs         x14, x0, x14
    adcs         x11, x11, x15
    adcs         x15, x16, x6
    adc          x16, x5, xzr
    mul          x6, x22, x10
    umulh        x5, x22, x10
    mul          x2, x22, x13
    umulh        x0, x22, x13
    mul          x19, x22, x7
    umulh        x21, x22, x7
    mul          x24, x22, x4
    umulh        x22, x22, x4
    adds         x5, x5, x2
    adcs         x2, x19, x0
    adcs         x0, x21, x24
    adc          x19, x22, xzr
    adds         x14, x6, x14
    adcs         x11, x5, x11
    adcs         x15, x2, x15
    adcs         x16, x0, x16
    adc          x6, x19, xzr
    mul          x5, x25, x10
    umulh        x10, x25, x10
    mul          x2, x25, x13
    umulh        x13, x25, x13
    mul          x0, x25, x7
    umulh        x7, x25, x7
    mul          x19, x25, x4
    umulh        x4, x25, x4
    adds         x10, x10, x2
    adcs         x13, x0, x13
    adcs         x7, x7, x19
    adc          x4, x4, xzr
    adds         x11, x5, x11
    adcs         x10, x10, x15
    adcs         x13, x13, x16
    adcs         x15, x7, x6
    adc          x16, x4, xzr
    mov          x7, #38
    mul          x6, x7, x16
    umulh        x16, x7, x16
    adds         x11, x11, x6
    adc          x16, x16, xzr
    adds         x6, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x16, x16, x16
    mov          x6, #19
    mul          x16, x16, x6
    mul          x5, x7, x10
    umulh        x10, x7, x10
    mul          x4, x7, x13
    umulh        x13, x7, x13
    mul          x2, x7, x15
    umulh        x15, x7, x15
    adds         x8, x8, x5
    adcs         x10, x3, x10
    adcs         x14, x14, x2
    adc          x11, x11, x15
    adds         x8, x8, x16
    adcs         x10, x10, x4
    adcs         x13, x14, x13
    adc          x11, x11, xzr
    // 10: cb = second_sum*first_difference
    mul          x14, x9, x1
    umulh        x15, x9, x1
    mul          x16, x9, x20
    umulh        x5, x9, x20
    mul          x4, x9, x23
    umulh        x3, x9, x23
    mul          x2, x9, x26
    umulh        x9, x9, x26
    adds         x15, x15, x16
    adcs         x16, x4, x5
    adcs         x5, x3, x2
    adc          x9, x9, xzr
    mul          x4, x12, x1
    umulh        x3, x12, x1
    mul          x2, x12, x20
    umulh        x0, x12, x20
    mul          x19, x12, x23
    umulh        x21, x12, x23
    mul          x22, x12, x26
    umulh        x12, x12, x26
    adds         x3, x3, x2
    adcs         x2, x19, x0
    adcs         x0, x21, x22
    adc          x12, x12, xzr
    adds         x15, x4, x15
    adcs         x16, x3, x16
    adcs         x5, x2, x5
    adcs         x9, x0, x9
    adc          x12, x12, xzr
    ldr          x4, [sp, #528]                             // reload
    mul          x3, x4, x1
    umulh        x2, x4, x1
    mul          x0, x4, x20
    umulh        x19, x4, x20
    mul          x21, x4, x23
    umulh        x22, x4, x23
    mul          x24, x4, x26
    umulh        x4, x4, x26
    adds         x2, x2, x0
    adcs         x0, x21, x19
    adcs         x19, x22, x24
    adc          x4, x4, xzr
    adds         x16, x3, x16
    adcs         x5, x2, x5
    adcs         x9, x0, x9
    adcs         x12, x19, x12
    adc          x4, x4, xzr
    ldr          x3, [sp, #520]                             // reload
    mul          x2, x3, x1
    umulh        x1, x3, x1
    mul          x0, x3, x20
    umulh        x19, x3, x20
    mul          x20, x3, x23
    umulh        x21, x3, x23
    mul          x22, x3, x26
    umulh        x3, x3, x26
    adds         x1, x1, x0
    adcs         x0, x20, x19
    adcs         x19, x21, x22
    adc          x3, x3, xzr
    adds         x5, x2, x5
    adcs         x9, x1, x9
    adcs         x12, x0, x12
    adcs         x4, x19, x4
    adc          x3, x3, xzr
    mul          x2, x7, x3
    umulh        x3, x7, x3
    adds         x5, x5, x2
    adc          x3, x3, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x3, x3, x3
    mul          x3, x3, x6
    mul          x2, x7, x9
    umulh        x9, x7, x9
    mul          x1, x7, x12
    umulh        x12, x7, x12
    mul          x0, x7, x4
    umulh        x4, x7, x4
    adds         x14, x14, x2
    adcs         x9, x15, x9
    adcs         x15, x16, x0
    adc          x16, x5, x4
    adds         x14, x14, x3
    adcs         x9, x9, x1
    adcs         x12, x15, x12
    adc          x15, x16, xzr
    // 11: aa = a^2
    ldr          x16, [sp, #504]                            // reload
    ldr          x5, [sp, #512]                             // reload
    mul          x4, x16, x5
    umulh        x3, x16, x5
    ldr          x2, [sp, #496]                             // reload
    mul          x1, x16, x2
    umulh        x0, x16, x2
    ldr          x19, [sp, #488]                            // reload
    mul          x20, x19, x5
    umulh        x21, x19, x5
    adds         x4, x4, x0
    adcs         x3, x3, x20
    adc          x0, x21, xzr
    mul          x20, x16, x19
    umulh        x21, x16, x19
    mul          x22, x19, x2
    umulh        x23, x19, x2
    mul          x24, x2, x5
    umulh        x25, x2, x5
    adds         x1, x1, x21
    adcs         x4, x4, x22
    adcs         x3, x3, x23
    adcs         x0, x0, x24
    adc          x21, x25, xzr
    mul          x22, x16, x16
    umulh        x16, x16, x16
    mul          x23, x19, x19
    umulh        x19, x19, x19
    mul          x24, x2, x2
    umulh        x2, x2, x2
    mul          x25, x5, x5
    umulh        x5, x5, x5
    adds         x16, x20, x16
    adcs         x23, x1, x23
    adcs         x19, x4, x19
    adcs         x24, x3, x24
    adcs         x2, x0, x2
    adcs         x25, x21, x25
    adc          x5, x5, xzr
    adds         x16, x16, x20
    adcs         x1, x23, x1
    adcs         x4, x19, x4
    adcs         x3, x24, x3
    adcs         x2, x2, x0
    adcs         x0, x25, x21
    adc          x5, x5, xzr
    mul          x19, x7, x5
    umulh        x5, x7, x5
    adds         x4, x4, x19
    adc          x5, x5, xzr
    adds         x19, x4, x4
    and          x4, x4, #0x7fffffffffffffff
    adc          x5, x5, x5
    mul          x5, x5, x6
    mul          x19, x7, x3
    umulh        x3, x7, x3
    mul          x20, x7, x2
    umulh        x2, x7, x2
    mul          x21, x7, x0
    umulh        x0, x7, x0
    adds         x19, x22, x19
    adcs         x16, x16, x3
    adcs         x3, x1, x21
    adc          x4, x4, x0
    adds         x5, x19, x5
    adcs         x16, x16, x20
    adcs         x3, x3, x2
    adc          x4, x4, xzr
    // 12: bb = b^2
    ldr          x2, [sp, #472]                             // reload
    ldr          x1, [sp, #480]                             // reload
    mul          x0, x2, x1
    umulh        x19, x2, x1
    ldr          x20, [sp, #464]                            // reload
    mul          x21, x2, x20
    umulh        x22, x2, x20
    ldr          x23, [sp, #456]                            // reload
    mul          x24, x23, x1
    umulh        x25, x23, x1
    adds         x0, x0, x22
    adcs         x19, x19, x24
    adc          x22, x25, xzr
    mul          x24, x2, x23
    umulh        x25, x2, x23
    mul          x26, x23, x20
    str          x4, [sp, #488]                             // spill
    umulh        x4, x23, x20
    str          x3, [sp, #496]                             // spill
    mul          x3, x20, x1
    str          x16, [sp, #504]                            // spill
    umulh        x16, x20, x1
    adds         x21, x21, x25
    adcs         x0, x0, x26
    adcs         x4, x19, x4
    adcs         x3, x22, x3
    adc          x16, x16, xzr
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
    adcs         x26, x16, x26
    adc          x1, x1, xzr
    adds         x2, x2, x24
    adcs         x21, x22, x21
    adcs         x0, x23, x0
    adcs         x4, x25, x4
    adcs         x3, x20, x3
    adcs         x16, x26, x16
    adc          x1, x1, xzr
    mul          x20, x7, x1
    umulh        x1, x7, x1
    adds         x0, x0, x20
    adc          x1, x1, xzr
    adds         x20, x0, x0
    and          x0, x0, #0x7fffffffffffffff
    adc          x1, x1, x1
    mul          x1, x1, x6
    mul          x20, x7, x4
    umulh        x4, x7, x4
    mul          x22, x7, x3
    umulh        x3, x7, x3
    mul          x23, x7, x16
    umulh        x16, x7, x16
    adds         x19, x19, x20
    adcs         x4, x2, x4
    adcs         x2, x21, x23
    adc          x16, x0, x16
    adds         x1, x19, x1
    adcs         x4, x4, x22
    adcs         x3, x2, x3
    adc          x16, x16, xzr
    // 13: plus = da + cb
    adds         x2, x8, x14
    adcs         x0, x10, x9
    adcs         x19, x13, x12
    adcs         x20, x11, x15
    csel         x21, x7, xzr, cs
    adds         x2, x2, x21
    adcs         x0, x0, xzr
    adcs         x19, x19, xzr
    adc          x20, x20, xzr
    // 14: minus = da - cb
    subs         x8, x8, x14
    sbcs         x9, x10, x9
    sbcs         x10, x13, x12
    sbcs         x11, x11, x15
    csel         x12, x7, xzr, cc
    subs         x8, x8, x12
    sbcs         x9, x9, xzr
    sbcs         x10, x10, xzr
    sbc          x11, x11, xzr
    // 15: e = aa - bb
    subs         x12, x5, x1
    ldr          x13, [sp, #504]                            // reload
    sbcs         x14, x13, x4
    ldr          x15, [sp, #496]                            // reload
    sbcs         x21, x15, x3
    ldr          x22, [sp, #488]                            // reload
    sbcs         x23, x22, x16
    csel         x24, x7, xzr, cc
    subs         x12, x12, x24
    sbcs         x14, x14, xzr
    sbcs         x21, x21, xzr
    sbc          x23, x23, xzr
    // 16: w = minus^2
    mul          x24, x8, x11
    umulh        x25, x8, x11
    mul          x26, x8, x10
    umulh        x15, x8, x10
    str          x16, [sp, #456]                            // spill
    mul          x16, x9, x11
    str          x3, [sp, #464]                             // spill
    umulh        x3, x9, x11
    adds         x15, x24, x15
    adcs         x16, x25, x16
    adc          x3, x3, xzr
    mul          x24, x8, x9
    umulh        x25, x8, x9
    str          x4, [sp, #472]                             // spill
    mul          x4, x9, x10
    str          x1, [sp, #480]                             // spill
    umulh        x1, x9, x10
    mul          x13, x10, x11
    umulh        x22, x10, x11
    adds         x25, x26, x25
    adcs         x15, x15, x4
    adcs         x16, x16, x1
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
    adcs         x22, x16, x22
    adcs         x10, x13, x10
    adcs         x26, x4, x26
    adc          x11, x11, xzr
    adds         x8, x8, x24
    adcs         x1, x1, x25
    adcs         x9, x9, x15
    adcs         x15, x22, x16
    adcs         x10, x10, x13
    adcs         x13, x26, x4
    adc          x11, x11, xzr
    mul          x16, x7, x11
    umulh        x11, x7, x11
    adds         x9, x9, x16
    adc          x11, x11, xzr
    adds         x16, x9, x9
    and          x9, x9, #0x7fffffffffffffff
    adc          x11, x11, x11
    mul          x11, x11, x6
    mul          x16, x7, x15
    umulh        x15, x7, x15
    mul          x4, x7, x10
    umulh        x10, x7, x10
    mul          x22, x7, x13
    umulh        x13, x7, x13
    adds         x16, x3, x16
    adcs         x8, x8, x15
    adcs         x15, x1, x22
    adc          x9, x9, x13
    adds         x11, x16, x11
    adcs         x8, x8, x4
    adcs         x10, x15, x10
    adc          x9, x9, xzr
    // 17: scaled = aa + A24*e
    ldr          x13, [x17, #32]
    mul          x15, x13, x23
    umulh        x16, x13, x23
    ldr          x4, [sp, #488]                             // reload
    adds         x15, x4, x15
    adc          x16, x16, xzr
    adds         x3, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x16, x16, x16
    mul          x16, x16, x6
    mul          x3, x13, x12
    umulh        x1, x13, x12
    mul          x22, x13, x14
    umulh        x24, x13, x14
    mul          x25, x13, x21
    umulh        x13, x13, x21
    adds         x3, x5, x3
    ldr          x26, [sp, #504]                            // reload
    adcs         x1, x26, x1
    str          x23, [sp, #512]                            // spill
    ldr          x23, [sp, #496]                            // reload
    adcs         x25, x23, x25
    adc          x13, x15, x13
    adds         x15, x3, x16
    adcs         x16, x1, x22
    adcs         x3, x25, x24
    adc          x13, x13, xzr
    // 18: x3 = plus^2
    mul          x1, x2, x20
    umulh        x22, x2, x20
    mul          x24, x2, x19
    umulh        x25, x2, x19
    str          x21, [sp, #520]                            // spill
    mul          x21, x0, x20
    str          x14, [sp, #528]                            // spill
    umulh        x14, x0, x20
    adds         x1, x1, x25
    adcs         x21, x22, x21
    adc          x14, x14, xzr
    mul          x22, x2, x0
    umulh        x25, x2, x0
    str          x13, [sp, #536]                            // spill
    mul          x13, x0, x19
    str          x3, [sp, #544]                             // spill
    umulh        x3, x0, x19
    str          x16, [sp, #552]                            // spill
    mul          x16, x19, x20
    str          x12, [sp, #560]                            // spill
    umulh        x12, x19, x20
    adds         x24, x24, x25
    adcs         x13, x1, x13
    adcs         x3, x21, x3
    adcs         x14, x14, x16
    adc          x12, x12, xzr
    mul          x16, x2, x2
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
    mul          x19, x7, x0
    umulh        x0, x7, x0
    adds         x13, x13, x19
    adc          x0, x0, xzr
    adds         x19, x13, x13
    and          x13, x13, #0x7fffffffffffffff
    adc          x0, x0, x0
    mul          x0, x0, x6
    mul          x19, x7, x3
    umulh        x3, x7, x3
    mul          x20, x7, x14
    umulh        x14, x7, x14
    mul          x21, x7, x12
    umulh        x12, x7, x12
    adds         x16, x16, x19
    adcs         x3, x2, x3
    adcs         x2, x1, x21
    adc          x12, x13, x12
    adds         x13, x16, x0
    adcs         x16, x3, x20
    adcs         x14, x2, x14
    adc          x12, x12, xzr
    // 19: x2 = aa*bb
    ldr          x3, [sp, #480]                             // reload
    mul          x2, x5, x3
    umulh        x1, x5, x3
    ldr          x0, [sp, #472]                             // reload
    mul          x19, x5, x0
    umulh        x20, x5, x0
    ldr          x21, [sp, #464]                            // reload
    mul          x22, x5, x21
    umulh        x24, x5, x21
    ldr          x25, [sp, #456]                            // reload
    str          x12, [sp, #568]                            // spill
    mul          x12, x5, x25
    umulh        x5, x5, x25
    adds         x1, x1, x19
    adcs         x19, x22, x20
    adcs         x12, x24, x12
    adc          x5, x5, xzr
    mul          x20, x26, x3
    umulh        x22, x26, x3
    mul          x24, x26, x0
    str          x14, [sp, #576]                            // spill
    umulh        x14, x26, x0
    str          x16, [sp, #584]                            // spill
    mul          x16, x26, x21
    str          x13, [sp, #592]                            // spill
    umulh        x13, x26, x21
    str          x15, [sp, #600]                            // spill
    mul          x15, x26, x25
    umulh        x26, x26, x25
    adds         x22, x22, x24
    adcs         x14, x16, x14
    adcs         x13, x13, x15
    adc          x15, x26, xzr
    adds         x16, x20, x1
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
    mul          x3, x7, x4
    umulh        x4, x7, x4
    adds         x12, x12, x3
    adc          x4, x4, xzr
    adds         x3, x12, x12
    and          x12, x12, #0x7fffffffffffffff
    adc          x4, x4, x4
    mul          x4, x4, x6
    mul          x3, x7, x13
    umulh        x13, x7, x13
    mul          x1, x7, x14
    umulh        x14, x7, x14
    mul          x0, x7, x5
    umulh        x5, x7, x5
    adds         x3, x2, x3
    adcs         x13, x16, x13
    adcs         x15, x15, x0
    adc          x12, x12, x5
    adds         x16, x3, x4
    adcs         x13, x13, x1
    adcs         x14, x15, x14
    adc          x12, x12, xzr
    // 20: z3 = u*w
    ldr          x15, [sp, #408]                            // reload
    mul          x5, x15, x11
    umulh        x4, x15, x11
    mul          x3, x15, x8
    umulh        x2, x15, x8
    mul          x1, x15, x10
    umulh        x0, x15, x10
    mul          x19, x15, x9
    umulh        x20, x15, x9
    adds         x4, x4, x3
    adcs         x3, x1, x2
    adcs         x2, x0, x19
    adc          x1, x20, xzr
    ldr          x0, [sp, #416]                             // reload
    mul          x19, x0, x11
    umulh        x20, x0, x11
    mul          x21, x0, x8
    umulh        x22, x0, x8
    mul          x23, x0, x10
    umulh        x24, x0, x10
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
    ldr          x20, [sp, #424]                            // reload
    mul          x21, x20, x11
    umulh        x22, x20, x11
    mul          x23, x20, x8
    umulh        x24, x20, x8
    mul          x25, x20, x10
    umulh        x26, x20, x10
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
    ldr          x19, [sp, #432]                            // reload
    mul          x21, x19, x11
    umulh        x11, x19, x11
    mul          x22, x19, x8
    umulh        x8, x19, x8
    mul          x23, x19, x10
    umulh        x10, x19, x10
    mul          x24, x19, x9
    umulh        x9, x19, x9
    adds         x11, x11, x22
    adcs         x8, x23, x8
    adcs         x10, x10, x24
    adc          x9, x9, xzr
    adds         x2, x21, x2
    adcs         x11, x11, x1
    adcs         x8, x8, x15
    adcs         x10, x10, x0
    adc          x9, x9, xzr
    mul          x15, x7, x9
    umulh        x9, x7, x9
    adds         x15, x2, x15
    adc          x9, x9, xzr
    adds         x2, x15, x15
    and          x15, x15, #0x7fffffffffffffff
    adc          x9, x9, x9
    mul          x9, x9, x6
    mul          x2, x7, x11
    umulh        x11, x7, x11
    mul          x1, x7, x8
    umulh        x8, x7, x8
    mul          x0, x7, x10
    umulh        x10, x7, x10
    adds         x5, x5, x2
    adcs         x11, x4, x11
    adcs         x4, x3, x0
    adc          x10, x15, x10
    adds         x9, x5, x9
    adcs         x11, x11, x1
    adcs         x8, x4, x8
    adc          x10, x10, xzr
    // 21: z2 = e*scaled
    ldr          x15, [sp, #560]                            // reload
    ldr          x5, [sp, #600]                             // reload
    mul          x4, x15, x5
    umulh        x3, x15, x5
    ldr          x2, [sp, #552]                             // reload
    mul          x1, x15, x2
    umulh        x0, x15, x2
    ldr          x21, [sp, #544]                            // reload
    mul          x22, x15, x21
    umulh        x23, x15, x21
    ldr          x24, [sp, #536]                            // reload
    mul          x25, x15, x24
    umulh        x15, x15, x24
    adds         x3, x3, x1
    adcs         x1, x22, x0
    adcs         x0, x23, x25
    adc          x15, x15, xzr
    ldr          x22, [sp, #528]                            // reload
    mul          x23, x22, x5
    umulh        x25, x22, x5
    mul          x26, x22, x2
    umulh        x20, x22, x2
    mul          x19, x22, x21
    str          x12, [sp, #456]                            // spill
    umulh        x12, x22, x21
    str          x14, [sp, #464]                            // spill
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
    ldr          x15, [sp, #520]                            // reload
    mul          x19, x15, x5
    umulh        x20, x15, x5
    mul          x22, x15, x2
    umulh        x23, x15, x2
    mul          x25, x15, x21
    umulh        x26, x15, x21
    str          x13, [sp, #472]                            // spill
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
    ldr          x15, [sp, #512]                            // reload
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
    mul          x5, x7, x15
    umulh        x15, x7, x15
    adds         x5, x0, x5
    adc          x15, x15, xzr
    adds         x2, x5, x5
    and          x5, x5, #0x7fffffffffffffff
    adc          x15, x15, x15
    mul          x15, x15, x6
    mul          x6, x7, x12
    umulh        x12, x7, x12
    mul          x2, x7, x13
    umulh        x13, x7, x13
    mul          x0, x7, x14
    umulh        x14, x7, x14
    adds         x6, x4, x6
    adcs         x12, x3, x12
    adcs         x4, x1, x0
    adc          x14, x5, x14
    adds         x15, x6, x15
    adcs         x12, x12, x2
    adcs         x13, x4, x13
    adc          x14, x14, xzr
    // 22: second_sum = x3 + z3
    ldr          x6, [sp, #592]                             // reload
    adds         x5, x6, x9
    ldr          x4, [sp, #584]                             // reload
    adcs         x3, x4, x11
    ldr          x2, [sp, #576]                             // reload
    adcs         x1, x2, x8
    ldr          x0, [sp, #568]                             // reload
    adcs         x19, x0, x10
    csel         x20, x7, xzr, cs
    adds         x5, x5, x20
    // 23: store curve25519_rungs 0
    str          x5, [sp, #96]
    adcs         x5, x3, xzr                                // 22
    str          x5, [sp, #104]
    adcs         x5, x1, xzr                                // 22
    str          x5, [sp, #112]
    adc          x5, x19, xzr                               // 22
    str          x5, [sp, #120]
    // 24: second_difference = x3 - z3
    subs         x9, x6, x9
    sbcs         x11, x4, x11
    sbcs         x8, x2, x8
    sbcs         x10, x0, x10
    csel         x6, x7, xzr, cc
    subs         x9, x9, x6
    str          x9, [sp, #128]                             // 23
    sbcs         x9, x11, xzr
    str          x9, [sp, #136]                             // 23
    sbcs         x8, x8, xzr
    str          x8, [sp, #144]                             // 23
    sbc          x8, x10, xzr
    str          x8, [sp, #152]                             // 23
    // 25: first_sum = x2 + z2
    adds         x8, x16, x15
    ldr          x9, [sp, #472]                             // reload
    adcs         x10, x9, x12
    ldr          x11, [sp, #464]                            // reload
    adcs         x6, x11, x13
    ldr          x5, [sp, #456]                             // reload
    adcs         x4, x5, x14
    csel         x3, x7, xzr, cs
    adds         x8, x8, x3
    str          x8, [sp, #32]                              // 23
    adcs         x8, x10, xzr
    str          x8, [sp, #40]                              // 23
    adcs         x8, x6, xzr
    str          x8, [sp, #48]                              // 23
    adc          x8, x4, xzr
    str          x8, [sp, #56]                              // 23
    // 26: first_difference = x2 - z2
    subs         x8, x16, x15
    sbcs         x9, x9, x12
    sbcs         x10, x11, x13
    sbcs         x11, x5, x14
    csel         x12, x7, xzr, cc
    subs         x8, x8, x12
    str          x8, [sp, #64]                              // 23
    sbcs         x8, x9, xzr
    str          x8, [sp, #72]                              // 23
    sbcs         x8, x10, xzr
    str          x8, [sp, #80]                              // 23
    sbc          x8, x11, xzr
    str          x8, [sp, #88]                              // 23
    ldr          x14, [sp, #440]                            // reload
    ldr          x8, [sp, #448]                             // reload
    sub          x14, x14, #1
    cbnz         x14, 2b
    // 27: move the next word to the top
    ldr          x8, [sp, #160]
    ldr          x9, [sp, #168]
    // 28: store the bits that are left
    str          x8, [sp, #168]
    ldr          x8, [sp, #176]                             // 27
    str          x8, [sp, #184]
    str          x9, [sp, #176]
    mov          x8, #0
    str          x8, [sp, #160]
    ldr          x9, [sp, #400]                             // reload
    sub          x9, x9, #1
    cbnz         x9, 1b
    // 29: x, z = the sum and the difference of the first rung
    ldr          x8, [sp, #32]
    ldr          x9, [sp, #64]
    adds         x8, x8, x9
    ldr          x9, [sp, #40]
    ldr          x10, [sp, #72]
    adcs         x9, x9, x10
    ldr          x10, [sp, #48]
    ldr          x11, [sp, #80]
    adcs         x10, x10, x11
    ldr          x11, [sp, #56]
    ldr          x12, [sp, #88]
    adcs         x11, x11, x12
    mov          x12, #38
    csel         x13, x12, xzr, cs
    adds         x8, x8, x13
    adcs         x9, x9, xzr
    str          x9, [sp, #200]
    adcs         x9, x10, xzr
    str          x9, [sp, #208]
    adcs         x9, x11, xzr
    str          x9, [sp, #216]
    csel         x9, x12, xzr, cs
    add          x8, x8, x9
    str          x8, [sp, #192]
    ldr          x8, [sp, #32]
    ldr          x9, [sp, #64]
    subs         x8, x8, x9
    ldr          x9, [sp, #40]
    ldr          x10, [sp, #72]
    sbcs         x9, x9, x10
    ldr          x10, [sp, #48]
    ldr          x11, [sp, #80]
    sbcs         x10, x10, x11
    ldr          x11, [sp, #56]
    ldr          x13, [sp, #88]
    sbcs         x11, x11, x13
    csel         x13, x12, xzr, cc
    subs         x8, x8, x13
    sbcs         x9, x9, xzr
    sbcs         x10, x10, xzr
    sbcs         x11, x11, xzr
    csel         x12, x12, xzr, cc
    sub          x8, x8, x12
    // 30: the inverse and the quadratic character, by divsteps
    adds         x12, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x12, xzr, xzr
    mov          x13, #19
    mul          x12, x12, x13
    adds         x8, x8, x12
    adcs         x9, x9, xzr
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    mov          x12, #-19
    subs         x12, x8, x12
    mov          x13, #-1
    sbcs         x14, x9, x13
    sbcs         x13, x10, x13
    mov          x15, #0x7fffffffffffffff
    sbcs         x15, x11, x15
    csel         x8, x8, x12, cc
    str          x8, [sp, #264]
    csel         x8, x9, x14, cc
    str          x8, [sp, #272]
    csel         x8, x10, x13, cc
    str          x8, [sp, #280]
    csel         x8, x11, x15, cc
    str          x8, [sp, #288]
    mov          x8, #0
    str          x8, [sp, #296]
    mov          x8, #-19
    str          x8, [sp, #224]
    mov          x8, #-1
    str          x8, [sp, #232]
    mov          x8, #-1
    str          x8, [sp, #240]
    mov          x8, #0x7fffffffffffffff
    str          x8, [sp, #248]
    mov          x8, #0
    str          x8, [sp, #256]
    mov          x8, #0
    str          x8, [sp, #304]
    mov          x8, #0
    str          x8, [sp, #312]
    mov          x8, #0
    str          x8, [sp, #320]
    mov          x8, #0
    str          x8, [sp, #328]
    mov          x8, #0
    str          x8, [sp, #336]
    ldr          x8, [x17, #40]
    str          x8, [sp, #344]
    ldr          x8, [x17, #48]
    str          x8, [sp, #352]
    ldr          x8, [x17, #56]
    str          x8, [sp, #360]
    ldr          x8, [x17, #64]
    str          x8, [sp, #368]
    mov          x8, #0
    str          x8, [sp, #376]
    mov          x8, #-1
    mov          x9, #0
    mov          x10, #10
3:
    // 30: the inverse and the quadratic character, by divsteps
    ldr          x11, [sp, #224]
    ldr          x12, [sp, #264]
    mov          x13, #1
    mov          x14, #0
    mov          x15, #0
    mov          x16, #1
    ldr          x7, [sp, #392]                             // reload
    mov          x6, x7
4:
    // 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    and          x5, x11, #0x1ffff
    asr          x5, x5, #1
    mov          x4, #0x400000000
    add          x5, x5, x4
    and          x4, x12, #0x1ffff
    mov          x3, #0x80000000000000
    add          x4, x4, x3
    mov          x3, #0
    // 32: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x1, x5, x2
    lsl          x0, x4, #63
    adds         x0, x0, x0
    asr          x4, x4, #1
    csel         x1, x3, x1, cc
    csel         x2, x3, x2, cc
    adc          x1, x4, x1
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x4, x4, x5, cs
    eor          x2, x3, x4                                 // 31
    and          x5, x5, x4                                 // 31
    eor          x5, x3, x5                                 // 31
    // 33: a divstep, on f and g packed with their rows of the matrix
    asr          x0, x8, #63
    eor          x19, x4, x0
    lsl          x20, x1, #63
    adds         x20, x20, x20
    asr          x1, x1, #1
    csel         x19, x3, x19, cc
    csel         x0, x3, x0, cc
    adc          x19, x1, x19
    eor          x8, x8, x0
    sub          x8, x8, #1
    adds         x0, x0, x0
    csel         x1, x1, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 34: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 35: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 36: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 37: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 38: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 39: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 40: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 41: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 42: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 43: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 44: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x0, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    eor          x2, x2, x4                                 // 31
    and          x1, x1, x4                                 // 31
    eor          x5, x5, x1                                 // 31
    // 45: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x19, x4, x1
    lsl          x20, x0, #63
    adds         x20, x20, x20
    asr          x0, x0, #1
    csel         x19, x3, x19, cc
    csel         x1, x3, x1, cc
    adc          x19, x0, x19
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x1, x0, x4, cs
    eor          x2, x2, x1                                 // 31
    and          x4, x4, x1                                 // 31
    eor          x5, x5, x4                                 // 31
    // 46: a divstep, on f and g packed with their rows of the matrix
    asr          x4, x8, #63
    eor          x0, x1, x4
    lsl          x20, x19, #63
    adds         x20, x20, x20
    asr          x19, x19, #1
    csel         x0, x3, x0, cc
    csel         x4, x3, x4, cc
    adc          x3, x19, x0
    eor          x8, x8, x4
    sub          x8, x8, #1
    adds         x4, x4, x4
    csel         x4, x19, x1, cs
    // 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    eor          x2, x2, x4
    and          x1, x1, x4
    eor          x5, x5, x1
    eor          x1, x2, x5
    eor          x2, x1, x2, lsl #62
    eor          x5, x2, x5, lsl #63
    mov          x2, #0x40000
    add          x2, x4, x2
    mov          x1, #0x4000000000
    add          x4, x4, x1
    lsl          x2, x2, #25
    asr          x2, x2, #44
    asr          x4, x4, #39
    mov          x1, #0x80000
    add          x1, x3, x1
    mov          x0, #0x8000000000
    add          x3, x3, x0
    lsl          x1, x1, #24
    asr          x1, x1, #44
    asr          x3, x3, #40
    // 47: f, g = u*f + v*g, q*f + r*g, on one word of each
    mul          x0, x2, x11
    mul          x19, x4, x12
    add          x0, x0, x19
    mul          x11, x1, x11
    mul          x12, x3, x12
    add          x11, x11, x12
    asr          x12, x0, #15                               // 30
    asr          x11, x11, #15                              // 30
    // 48: the matrix of the batch so far, after this run
    mul          x0, x2, x13
    mul          x19, x4, x15
    add          x0, x0, x19
    mul          x19, x1, x13
    mul          x15, x3, x15
    add          x15, x19, x15
    mul          x19, x2, x14
    mul          x20, x4, x16
    add          x19, x19, x20
    mul          x1, x1, x14
    mul          x16, x3, x16
    add          x16, x1, x16
    // 30: the inverse and the quadratic character, by divsteps
    asr          x13, x13, #63
    add          x13, x14, x13
    asr          x14, x0, #63
    add          x14, x19, x14
    asr          x3, x2, #63
    add          x4, x4, x3
    // 49: correct the count of flips of the Jacobi symbol
    eor          x13, x13, x14
    eor          x14, x14, x4
    and          x13, x13, x14
    eor          x9, x9, x5                                 // 30
    eor          x9, x9, x13                                // 30
    mov          x13, x0
    mov          x14, x19
    str          x12, [sp, #400]                            // spill
    mov          x12, x11
    ldr          x11, [sp, #400]                            // reload
    sub          x6, x6, #1
    cbnz         x6, 4b
    ldr          x11, [sp, #256]                            // 30
    // 50: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    ldr          x12, [sp, #224]
    ldr          x6, [sp, #264]
    adds         x5, x12, x6
    ldr          x4, [sp, #232]
    ldr          x3, [sp, #272]
    adcs         x2, x4, x3
    ldr          x1, [sp, #240]
    ldr          x0, [sp, #280]
    adcs         x19, x1, x0
    ldr          x20, [sp, #248]
    ldr          x21, [sp, #288]
    adcs         x22, x20, x21
    ldr          x23, [sp, #296]
    adc          x24, x11, x23
    mov          x25, #0x1000000000000000
    add          x26, x13, x25
    add          x7, x14, x25
    str          x10, [sp, #400]                            // spill
    mul          x10, x26, x12
    str          x8, [sp, #408]                             // spill
    umulh        x8, x26, x12
    str          x9, [sp, #416]                             // spill
    mul          x9, x26, x4
    str          x14, [sp, #424]                            // spill
    umulh        x14, x26, x4
    str          x13, [sp, #432]                            // spill
    mul          x13, x26, x1
    str          x4, [sp, #440]                             // spill
    umulh        x4, x26, x1
    str          x1, [sp, #448]                             // spill
    mul          x1, x26, x20
    str          x12, [sp, #456]                            // spill
    umulh        x12, x26, x20
    mul          x26, x26, x11
    adds         x8, x8, x9
    adcs         x9, x13, x14
    adcs         x13, x4, x1
    adc          x12, x26, x12
    mul          x14, x7, x6
    umulh        x4, x7, x6
    mul          x1, x7, x3
    umulh        x26, x7, x3
    str          x3, [sp, #464]                             // spill
    mul          x3, x7, x0
    str          x6, [sp, #472]                             // spill
    umulh        x6, x7, x0
    str          x0, [sp, #480]                             // spill
    mul          x0, x7, x21
    str          x11, [sp, #488]                            // spill
    umulh        x11, x7, x21
    mul          x7, x7, x23
    adds         x10, x10, x14
    adcs         x8, x8, x4
    adcs         x9, x9, x3
    adcs         x13, x13, x6
    adc          x12, x12, x7
    adds         x8, x8, x1
    adcs         x9, x9, x26
    adcs         x13, x13, x0
    adc          x11, x12, x11
    lsr          x10, x10, #60
    eor          x10, x10, x8, lsl #4
    lsr          x8, x8, #60
    eor          x8, x8, x9, lsl #4
    lsr          x9, x9, #60
    eor          x9, x9, x13, lsl #4
    lsr          x12, x13, #60
    eor          x12, x12, x11, lsl #4
    asr          x11, x11, #60
    subs         x10, x10, x5
    str          x10, [sp, #224]
    sbcs         x8, x8, x2
    str          x8, [sp, #232]
    sbcs         x8, x9, x19
    str          x8, [sp, #240]
    sbcs         x8, x12, x22
    str          x8, [sp, #248]
    sbc          x8, x11, x24
    str          x8, [sp, #256]
    add          x8, x15, x25
    add          x9, x16, x25
    ldr          x10, [sp, #456]                            // reload
    mul          x11, x8, x10
    umulh        x10, x8, x10
    ldr          x12, [sp, #440]                            // reload
    mul          x13, x8, x12
    umulh        x12, x8, x12
    ldr          x14, [sp, #448]                            // reload
    mul          x7, x8, x14
    umulh        x14, x8, x14
    mul          x6, x8, x20
    umulh        x4, x8, x20
    ldr          x3, [sp, #488]                             // reload
    mul          x8, x8, x3
    adds         x10, x10, x13
    adcs         x12, x7, x12
    adcs         x13, x14, x6
    adc          x8, x8, x4
    ldr          x14, [sp, #472]                            // reload
    mul          x7, x9, x14
    umulh        x14, x9, x14
    ldr          x6, [sp, #464]                             // reload
    mul          x4, x9, x6
    umulh        x6, x9, x6
    ldr          x1, [sp, #480]                             // reload
    mul          x0, x9, x1
    umulh        x1, x9, x1
    mul          x20, x9, x21
    umulh        x21, x9, x21
    mul          x9, x9, x23
    adds         x11, x11, x7
    adcs         x10, x10, x14
    adcs         x12, x12, x0
    adcs         x13, x13, x1
    adc          x8, x8, x9
    adds         x9, x10, x4
    adcs         x10, x12, x6
    adcs         x12, x13, x20
    adc          x8, x8, x21
    lsr          x11, x11, #60
    eor          x11, x11, x9, lsl #4
    lsr          x9, x9, #60
    eor          x9, x9, x10, lsl #4
    lsr          x10, x10, #60
    eor          x10, x10, x12, lsl #4
    lsr          x12, x12, #60
    eor          x12, x12, x8, lsl #4
    asr          x8, x8, #60
    subs         x11, x11, x5
    str          x11, [sp, #264]
    sbcs         x9, x9, x2
    str          x9, [sp, #272]
    sbcs         x9, x10, x19
    str          x9, [sp, #280]
    sbcs         x9, x12, x22
    str          x9, [sp, #288]
    sbc          x8, x8, x24
    str          x8, [sp, #296]
    // 30: the inverse and the quadratic character, by divsteps
    ldr          x8, [sp, #256]
    ldr          x9, [sp, #432]                             // reload
    asr          x10, x9, #63
    ldr          x11, [sp, #424]                            // reload
    add          x10, x11, x10
    // 51: correct the count of flips of the Jacobi symbol
    eor          x12, x3, x8
    eor          x8, x8, x10
    and          x8, x12, x8
    ldr          x10, [sp, #416]                            // reload
    eor          x8, x10, x8                                // 30
    // 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    ldr          x10, [sp, #304]
    ldr          x12, [sp, #312]
    ldr          x13, [sp, #320]
    ldr          x14, [sp, #328]
    mov          x7, #-38
    subs         x6, x7, x10
    mov          x5, #-1
    sbcs         x4, x5, x12
    sbcs         x3, x5, x13
    sbc          x2, x5, x14
    ldr          x1, [sp, #344]
    ldr          x0, [sp, #352]
    ldr          x19, [sp, #360]
    ldr          x20, [sp, #368]
    subs         x7, x7, x1
    sbcs         x21, x5, x0
    sbcs         x22, x5, x19
    sbc          x5, x5, x20
    mov          x23, #2
    str          x8, [sp, #416]                             // spill
    str          x10, [sp, #424]                            // spill
    str          x12, [sp, #432]                            // spill
    str          x13, [sp, #440]                            // spill
    str          x14, [sp, #448]                            // spill
    str          x6, [sp, #456]                             // spill
    str          x4, [sp, #464]                             // spill
    str          x3, [sp, #472]                             // spill
    str          x2, [sp, #480]                             // spill
5:
    // 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    asr          x8, x9, #63
    add          x9, x9, x8
    eor          x9, x9, x8
    adds         x8, x8, x8
    ldr          x8, [sp, #456]                             // reload
    ldr          x10, [sp, #424]                            // reload
    csel         x12, x8, x10, cs
    ldr          x13, [sp, #464]                            // reload
    ldr          x14, [sp, #432]                            // reload
    csel         x6, x13, x14, cs
    ldr          x4, [sp, #472]                             // reload
    ldr          x3, [sp, #440]                             // reload
    csel         x2, x4, x3, cs
    ldr          x24, [sp, #480]                            // reload
    ldr          x25, [sp, #448]                            // reload
    csel         x26, x24, x25, cs
    mul          x8, x9, x12
    umulh        x12, x9, x12
    mul          x10, x9, x6
    umulh        x6, x9, x6
    mul          x13, x9, x2
    umulh        x2, x9, x2
    mul          x14, x9, x26
    umulh        x9, x9, x26
    adds         x10, x12, x10
    adcs         x12, x13, x6
    adcs         x13, x2, x14
    adc          x9, x9, xzr
    asr          x14, x11, #63
    add          x11, x11, x14
    eor          x11, x11, x14
    adds         x14, x14, x14
    csel         x14, x7, x1, cs
    csel         x6, x21, x0, cs
    csel         x2, x22, x19, cs
    csel         x26, x5, x20, cs
    mul          x4, x11, x14
    umulh        x14, x11, x14
    mul          x3, x11, x6
    umulh        x6, x11, x6
    mul          x24, x11, x2
    umulh        x2, x11, x2
    mul          x25, x11, x26
    umulh        x11, x11, x26
    adds         x14, x14, x3
    adcs         x6, x24, x6
    adcs         x3, x2, x25
    adc          x11, x11, xzr
    adds         x8, x4, x8
    adcs         x10, x14, x10
    adcs         x12, x6, x12
    adcs         x13, x3, x13
    adc          x9, x11, x9
    adds         x11, x13, x13
    and          x11, x13, #0x7fffffffffffffff
    adc          x13, xzr, xzr
    mov          x14, #19
    mul          x13, x13, x14
    mov          x14, #38
    mul          x6, x14, x9
    umulh        x9, x14, x9
    adds         x8, x8, x6
    adcs         x9, x10, x9
    adcs         x10, x12, xzr
    adc          x11, x11, xzr
    adds         x8, x8, x13
    adcs         x9, x9, xzr
    adcs         x10, x10, xzr
    adc          x11, x11, xzr
    ldr          x12, [sp, #344]
    str          x8, [sp, #344]
    str          x12, [sp, #304]
    ldr          x8, [sp, #352]
    str          x9, [sp, #352]
    str          x8, [sp, #312]
    ldr          x8, [sp, #360]
    str          x10, [sp, #360]
    str          x8, [sp, #320]
    ldr          x8, [sp, #368]
    str          x11, [sp, #368]
    str          x8, [sp, #328]
    mov          x9, x15
    mov          x11, x16
    sub          x23, x23, #1
    cbnz         x23, 5b
    ldr          x10, [sp, #400]                            // reload
    ldr          x8, [sp, #408]                             // reload
    ldr          x9, [sp, #416]                             // reload
    sub          x10, x10, #1
    cbnz         x10, 3b
    // 30: the inverse and the quadratic character, by divsteps
    mov          x8, #-38
    ldr          x9, [sp, #304]
    subs         x8, x8, x9
    mov          x10, #-1
    ldr          x11, [sp, #312]
    sbcs         x12, x10, x11
    ldr          x13, [sp, #320]
    sbcs         x14, x10, x13
    ldr          x15, [sp, #328]
    sbc          x16, x10, x15
    ldr          x7, [sp, #256]
    adds         x7, x7, x7
    csel         x8, x8, x9, cs
    csel         x9, x12, x11, cs
    csel         x11, x14, x13, cs
    csel         x12, x16, x15, cs
    // 53: r = reduced(x[0]*over_z)
    ldr          x13, [sp, #192]
    mul          x14, x13, x8
    umulh        x15, x13, x8
    mul          x16, x13, x9
    umulh        x7, x13, x9
    mul          x6, x13, x11
    umulh        x5, x13, x11
    mul          x4, x13, x12
    umulh        x13, x13, x12
    adds         x15, x15, x16
    adcs         x16, x6, x7
    adcs         x7, x5, x4
    adc          x13, x13, xzr
    ldr          x6, [sp, #200]
    mul          x5, x6, x8
    umulh        x4, x6, x8
    mul          x3, x6, x9
    umulh        x2, x6, x9
    mul          x1, x6, x11
    umulh        x0, x6, x11
    mul          x19, x6, x12
    umulh        x6, x6, x12
    adds         x4, x4, x3
    adcs         x3, x1, x2
    adcs         x2, x0, x19
    adc          x6, x6, xzr
    adds         x15, x5, x15
    adcs         x16, x4, x16
    adcs         x7, x3, x7
    adcs         x13, x2, x13
    adc          x6, x6, xzr
    ldr          x5, [sp, #208]
    mul          x4, x5, x8
    umulh        x3, x5, x8
    mul          x2, x5, x9
    umulh        x1, x5, x9
    mul          x0, x5, x11
    umulh        x19, x5, x11
    mul          x20, x5, x12
    umulh        x5, x5, x12
    adds         x3, x3, x2
    adcs         x2, x0, x1
    adcs         x1, x19, x20
    adc          x5, x5, xzr
    adds         x16, x4, x16
    adcs         x7, x3, x7
    adcs         x13, x2, x13
    adcs         x6, x1, x6
    adc          x5, x5, xzr
    ldr          x4, [sp, #216]
    mul          x3, x4, x8
    umulh        x8, x4, x8
    mul          x2, x4, x9
    umulh        x9, x4, x9
    mul          x1, x4, x11
    umulh        x11, x4, x11
    mul          x0, x4, x12
    umulh        x12, x4, x12
    adds         x8, x8, x2
    adcs         x9, x1, x9
    adcs         x11, x11, x0
    adc          x12, x12, xzr
    adds         x7, x3, x7
    adcs         x8, x8, x13
    adcs         x9, x9, x6
    adcs         x11, x11, x5
    adc          x12, x12, xzr
    mov          x13, #38
    mul          x6, x13, x12
    umulh        x12, x13, x12
    adds         x7, x7, x6
    adc          x12, x12, xzr
    adds         x6, x7, x7
    and          x7, x7, #0x7fffffffffffffff
    adc          x12, x12, x12
    mov          x6, #19
    mul          x12, x12, x6
    mul          x5, x13, x8
    umulh        x8, x13, x8
    mul          x4, x13, x9
    umulh        x9, x13, x9
    mul          x3, x13, x11
    umulh        x11, x13, x11
    adds         x13, x14, x5
    adcs         x8, x15, x8
    adcs         x14, x16, x3
    adc          x11, x7, x11
    adds         x12, x13, x12
    adcs         x8, x8, x4
    adcs         x9, x14, x9
    adc          x11, x11, xzr
    adds         x13, x11, x11
    and          x11, x11, #0x7fffffffffffffff
    adc          x13, xzr, xzr
    mul          x13, x13, x6
    adds         x12, x12, x13
    adcs         x8, x8, xzr
    adcs         x9, x9, xzr
    adc          x11, x11, xzr
    mov          x13, #-19
    subs         x13, x12, x13
    sbcs         x14, x8, x10
    sbcs         x10, x9, x10
    mov          x15, #0x7fffffffffffffff
    sbcs         x15, x11, x15
    csel         x12, x12, x13, cc
    // 54: store r
    ldr          x13, [sp, #384]                            // reload
    str          x12, [x13]
    csel         x8, x8, x14, cc                            // 53
    str          x8, [x13, #8]
    csel         x8, x9, x10, cc                            // 53
    str          x8, [x13, #16]
    csel         x8, x11, x15, cc                           // 53
    str          x8, [x13, #24]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #608
    .seh_stackalloc 608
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
    add          sp, sp, #608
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
    .type gharial_armv8_x25519, %function
    .size gharial_armv8_x25519, . - gharial_armv8_x25519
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
.Larmv8_x25519_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 8
.Larmv8_x25519_c1:
    .quad 0x000000000001db41
    .balign 8
.Larmv8_x25519_c2:
    .quad 0x65683e6788dd407e
    .balign 8
.Larmv8_x25519_c3:
    .quad 0x90aa31a3cfc744c9
    .balign 8
.Larmv8_x25519_c4:
    .quad 0x855b1b224e016b14
    .balign 8
.Larmv8_x25519_c5:
    .quad 0x4469d9422c905dc1
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
