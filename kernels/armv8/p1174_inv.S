// SPDX-License-Identifier: 0BSD
//
// r = the inverse and the character of a, modulo 2^251 - 9.
//
// void gharial_armv8_p1174_inv(residue_inverse r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t residue_inverse[64];
//     1/a, or 0 if a is 0; then 1 if a is a non-square, or else 0. Each is a residue.
//
// Calling  AAPCS64: x0 = r, x1 = a; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Assumes  for x below 2p, x or x - p is below p
//          no entry of the matrix of 60 divsteps passes 2^60 in size
// Cost     651 instructions (43 mul) (25 umulh) with loops counted once, no vector registers, 336
//          bytes of stack, 32 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p1174_inv _gharial_armv8_p1174_inv
#endif

    .text
    .balign 64
    .globl gharial_armv8_p1174_inv
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p1174_inv
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p1174_inv
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p1174_inv; .scl 2; .type 32; .endef
.endif
gharial_armv8_p1174_inv:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p1174_inv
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
    sub          sp, sp, #272
    .seh_stackalloc 272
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
    sub          sp, sp, #272
    .cfi_def_cfa_offset 336
.endif
.ifc __APPLE__, 1
    adrp         x17, .Larmv8_p1174_inv_c0@PAGE
    add          x17, x17, .Larmv8_p1174_inv_c0@PAGEOFF
.else
    adrp         x17, .Larmv8_p1174_inv_c0
    add          x17, x17, :lo12:.Larmv8_p1174_inv_c0
.endif
    // 1: the inverse and the quadratic character, by divsteps
    ldr          x8, [x1, #24]
    lsr          x9, x8, #59
    and          x8, x8, #0x7ffffffffffffff
    mov          x10, #9
    mul          x9, x9, x10
    ldr          x10, [x1]
    adds         x9, x10, x9
    ldr          x10, [x1, #8]
    adcs         x10, x10, xzr
    ldr          x11, [x1, #16]
    adcs         x11, x11, xzr
    adc          x8, x8, xzr
    mov          x12, #-9
    subs         x12, x9, x12
    mov          x13, #-1
    sbcs         x14, x10, x13
    sbcs         x13, x11, x13
    mov          x15, #0x7ffffffffffffff
    sbcs         x15, x8, x15
    csel         x9, x9, x12, cc
    str          x9, [sp, #40]
    csel         x9, x10, x14, cc
    str          x9, [sp, #48]
    csel         x9, x11, x13, cc
    str          x9, [sp, #56]
    csel         x8, x8, x15, cc
    str          x8, [sp, #64]
    mov          x8, #0
    str          x8, [sp, #72]
    mov          x8, #-9
    str          x8, [sp]
    mov          x8, #-1
    str          x8, [sp, #8]
    mov          x8, #-1
    str          x8, [sp, #16]
    mov          x8, #0x7ffffffffffffff
    str          x8, [sp, #24]
    mov          x8, #0
    str          x8, [sp, #32]
    mov          x8, #0
    str          x8, [sp, #80]
    mov          x8, #0
    str          x8, [sp, #88]
    mov          x8, #0
    str          x8, [sp, #96]
    mov          x8, #0
    str          x8, [sp, #104]
    mov          x8, #0
    str          x8, [sp, #112]
    ldr          x8, [x17]
    str          x8, [sp, #120]
    ldr          x8, [x17, #8]
    str          x8, [sp, #128]
    ldr          x8, [x17, #16]
    str          x8, [sp, #136]
    ldr          x8, [x17, #24]
    str          x8, [sp, #144]
    mov          x8, #0
    str          x8, [sp, #152]
    mov          x8, #-1
    mov          x9, #0
    mov          x10, #10
    str          x0, [sp, #160]                             // spill
1:
    // 1: the inverse and the quadratic character, by divsteps
    ldr          x11, [sp]
    ldr          x12, [sp, #40]
    mov          x13, #1
    mov          x14, #0
    mov          x15, #0
    mov          x16, #1
    mov          x7, #4
2:
    // 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    and          x6, x11, #0x1ffff
    asr          x6, x6, #1
    mov          x5, #0x400000000
    add          x6, x6, x5
    and          x5, x12, #0x1ffff
    mov          x4, #0x80000000000000
    add          x5, x5, x4
    mov          x4, #0
    // 3: a divstep, on f and g packed with their rows of the matrix
    asr          x3, x8, #63
    eor          x2, x6, x3
    lsl          x1, x5, #63
    adds         x1, x1, x1
    asr          x5, x5, #1
    csel         x2, x4, x2, cc
    csel         x3, x4, x3, cc
    adc          x2, x5, x2
    eor          x8, x8, x3
    sub          x8, x8, #1
    adds         x3, x3, x3
    csel         x5, x5, x6, cs
    eor          x3, x4, x5                                 // 2
    and          x6, x6, x5                                 // 2
    eor          x6, x4, x6                                 // 2
    // 4: a divstep, on f and g packed with their rows of the matrix
    asr          x1, x8, #63
    eor          x0, x5, x1
    lsl          x19, x2, #63
    adds         x19, x19, x19
    asr          x2, x2, #1
    csel         x0, x4, x0, cc
    csel         x1, x4, x1, cc
    adc          x0, x2, x0
    eor          x8, x8, x1
    sub          x8, x8, #1
    adds         x1, x1, x1
    csel         x2, x2, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 5: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 6: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 7: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 8: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 9: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 10: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 11: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 12: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 13: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 14: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 15: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x1, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    eor          x3, x3, x5                                 // 2
    and          x2, x2, x5                                 // 2
    eor          x6, x6, x2                                 // 2
    // 16: a divstep, on f and g packed with their rows of the matrix
    asr          x2, x8, #63
    eor          x0, x5, x2
    lsl          x19, x1, #63
    adds         x19, x19, x19
    asr          x1, x1, #1
    csel         x0, x4, x0, cc
    csel         x2, x4, x2, cc
    adc          x0, x1, x0
    eor          x8, x8, x2
    sub          x8, x8, #1
    adds         x2, x2, x2
    csel         x2, x1, x5, cs
    eor          x3, x3, x2                                 // 2
    and          x5, x5, x2                                 // 2
    eor          x6, x6, x5                                 // 2
    // 17: a divstep, on f and g packed with their rows of the matrix
    asr          x5, x8, #63
    eor          x1, x2, x5
    lsl          x19, x0, #63
    adds         x19, x19, x19
    asr          x0, x0, #1
    csel         x1, x4, x1, cc
    csel         x5, x4, x5, cc
    adc          x4, x0, x1
    eor          x8, x8, x5
    sub          x8, x8, #1
    adds         x5, x5, x5
    csel         x5, x0, x2, cs
    // 2: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    eor          x3, x3, x5
    and          x2, x2, x5
    eor          x6, x6, x2
    eor          x2, x3, x6
    eor          x3, x2, x3, lsl #62
    eor          x6, x3, x6, lsl #63
    mov          x3, #0x40000
    add          x3, x5, x3
    mov          x2, #0x4000000000
    add          x5, x5, x2
    lsl          x3, x3, #25
    asr          x3, x3, #44
    asr          x5, x5, #39
    mov          x2, #0x80000
    add          x2, x4, x2
    mov          x1, #0x8000000000
    add          x4, x4, x1
    lsl          x2, x2, #24
    asr          x2, x2, #44
    asr          x4, x4, #40
    // 18: f, g = u*f + v*g, q*f + r*g, on one word of each
    mul          x1, x3, x11
    mul          x0, x5, x12
    add          x1, x1, x0
    mul          x11, x2, x11
    mul          x12, x4, x12
    add          x11, x11, x12
    asr          x12, x1, #15                               // 1
    asr          x11, x11, #15                              // 1
    // 19: the matrix of the batch so far, after this run
    mul          x1, x3, x13
    mul          x0, x5, x15
    add          x1, x1, x0
    mul          x0, x2, x13
    mul          x15, x4, x15
    add          x15, x0, x15
    mul          x0, x3, x14
    mul          x19, x5, x16
    add          x0, x0, x19
    mul          x2, x2, x14
    mul          x16, x4, x16
    add          x16, x2, x16
    // 1: the inverse and the quadratic character, by divsteps
    asr          x13, x13, #63
    add          x13, x14, x13
    asr          x14, x1, #63
    add          x14, x0, x14
    asr          x4, x3, #63
    add          x5, x5, x4
    // 20: correct the count of flips of the Jacobi symbol
    eor          x13, x13, x14
    eor          x14, x14, x5
    and          x13, x13, x14
    eor          x9, x9, x6                                 // 1
    eor          x9, x9, x13                                // 1
    mov          x13, x1
    mov          x14, x0
    str          x12, [sp, #168]                            // spill
    mov          x12, x11
    ldr          x11, [sp, #168]                            // reload
    sub          x7, x7, #1
    cbnz         x7, 2b
    ldr          x11, [sp, #32]                             // 1
    // 21: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    ldr          x12, [sp]
    ldr          x7, [sp, #40]
    adds         x6, x12, x7
    ldr          x5, [sp, #8]
    ldr          x4, [sp, #48]
    adcs         x3, x5, x4
    ldr          x2, [sp, #16]
    ldr          x1, [sp, #56]
    adcs         x0, x2, x1
    ldr          x19, [sp, #24]
    ldr          x20, [sp, #64]
    adcs         x21, x19, x20
    ldr          x22, [sp, #72]
    adc          x23, x11, x22
    mov          x24, #0x1000000000000000
    add          x25, x13, x24
    add          x26, x14, x24
    str          x10, [sp, #168]                            // spill
    mul          x10, x25, x12
    str          x8, [sp, #176]                             // spill
    umulh        x8, x25, x12
    str          x9, [sp, #184]                             // spill
    mul          x9, x25, x5
    str          x14, [sp, #192]                            // spill
    umulh        x14, x25, x5
    str          x13, [sp, #200]                            // spill
    mul          x13, x25, x2
    str          x5, [sp, #208]                             // spill
    umulh        x5, x25, x2
    str          x2, [sp, #216]                             // spill
    mul          x2, x25, x19
    str          x12, [sp, #224]                            // spill
    umulh        x12, x25, x19
    mul          x25, x25, x11
    adds         x8, x8, x9
    adcs         x9, x13, x14
    adcs         x13, x5, x2
    adc          x12, x25, x12
    mul          x14, x26, x7
    umulh        x5, x26, x7
    mul          x2, x26, x4
    umulh        x25, x26, x4
    str          x4, [sp, #232]                             // spill
    mul          x4, x26, x1
    str          x7, [sp, #240]                             // spill
    umulh        x7, x26, x1
    str          x1, [sp, #248]                             // spill
    mul          x1, x26, x20
    str          x11, [sp, #256]                            // spill
    umulh        x11, x26, x20
    mul          x26, x26, x22
    adds         x10, x10, x14
    adcs         x8, x8, x5
    adcs         x9, x9, x4
    adcs         x13, x13, x7
    adc          x12, x12, x26
    adds         x8, x8, x2
    adcs         x9, x9, x25
    adcs         x13, x13, x1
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
    subs         x10, x10, x6
    str          x10, [sp]
    sbcs         x8, x8, x3
    str          x8, [sp, #8]
    sbcs         x8, x9, x0
    str          x8, [sp, #16]
    sbcs         x8, x12, x21
    str          x8, [sp, #24]
    sbc          x8, x11, x23
    str          x8, [sp, #32]
    add          x8, x15, x24
    add          x9, x16, x24
    ldr          x10, [sp, #224]                            // reload
    mul          x11, x8, x10
    umulh        x10, x8, x10
    ldr          x12, [sp, #208]                            // reload
    mul          x13, x8, x12
    umulh        x12, x8, x12
    ldr          x14, [sp, #216]                            // reload
    mul          x7, x8, x14
    umulh        x14, x8, x14
    mul          x5, x8, x19
    umulh        x4, x8, x19
    ldr          x2, [sp, #256]                             // reload
    mul          x8, x8, x2
    adds         x10, x10, x13
    adcs         x12, x7, x12
    adcs         x13, x14, x5
    adc          x8, x8, x4
    ldr          x14, [sp, #240]                            // reload
    mul          x7, x9, x14
    umulh        x14, x9, x14
    ldr          x5, [sp, #232]                             // reload
    mul          x4, x9, x5
    umulh        x5, x9, x5
    ldr          x1, [sp, #248]                             // reload
    mul          x19, x9, x1
    umulh        x1, x9, x1
    mul          x24, x9, x20
    umulh        x20, x9, x20
    mul          x9, x9, x22
    adds         x11, x11, x7
    adcs         x10, x10, x14
    adcs         x12, x12, x19
    adcs         x13, x13, x1
    adc          x8, x8, x9
    adds         x9, x10, x4
    adcs         x10, x12, x5
    adcs         x12, x13, x24
    adc          x8, x8, x20
    lsr          x11, x11, #60
    eor          x11, x11, x9, lsl #4
    lsr          x9, x9, #60
    eor          x9, x9, x10, lsl #4
    lsr          x10, x10, #60
    eor          x10, x10, x12, lsl #4
    lsr          x12, x12, #60
    eor          x12, x12, x8, lsl #4
    asr          x8, x8, #60
    subs         x11, x11, x6
    str          x11, [sp, #40]
    sbcs         x9, x9, x3
    str          x9, [sp, #48]
    sbcs         x9, x10, x0
    str          x9, [sp, #56]
    sbcs         x9, x12, x21
    str          x9, [sp, #64]
    sbc          x8, x8, x23
    str          x8, [sp, #72]
    // 1: the inverse and the quadratic character, by divsteps
    ldr          x8, [sp, #32]
    ldr          x9, [sp, #200]                             // reload
    asr          x10, x9, #63
    ldr          x11, [sp, #192]                            // reload
    add          x10, x11, x10
    // 22: correct the count of flips of the Jacobi symbol
    eor          x12, x2, x8
    eor          x8, x8, x10
    and          x8, x12, x8
    ldr          x10, [sp, #184]                            // reload
    eor          x8, x10, x8                                // 1
    // 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    ldr          x10, [sp, #80]
    ldr          x12, [sp, #88]
    ldr          x13, [sp, #96]
    ldr          x14, [sp, #104]
    mov          x7, #-18
    subs         x6, x7, x10
    mov          x5, #-1
    sbcs         x4, x5, x12
    sbcs         x3, x5, x13
    mov          x2, #0xfffffffffffffff
    sbc          x1, x2, x14
    ldr          x0, [sp, #120]
    ldr          x19, [sp, #128]
    ldr          x20, [sp, #136]
    ldr          x21, [sp, #144]
    subs         x7, x7, x0
    sbcs         x22, x5, x19
    sbcs         x5, x5, x20
    sbc          x2, x2, x21
    mov          x23, #2
    str          x8, [sp, #184]                             // spill
    str          x10, [sp, #192]                            // spill
    str          x12, [sp, #200]                            // spill
    str          x13, [sp, #208]                            // spill
    str          x14, [sp, #216]                            // spill
    str          x6, [sp, #224]                             // spill
    str          x4, [sp, #232]                             // spill
    str          x3, [sp, #240]                             // spill
    str          x1, [sp, #248]                             // spill
3:
    // 23: d, e = u*d + v*e, q*d + r*e modulo the prime
    asr          x8, x9, #63
    add          x9, x9, x8
    eor          x9, x9, x8
    adds         x8, x8, x8
    ldr          x8, [sp, #224]                             // reload
    ldr          x10, [sp, #192]                            // reload
    csel         x12, x8, x10, cs
    ldr          x13, [sp, #232]                            // reload
    ldr          x14, [sp, #200]                            // reload
    csel         x6, x13, x14, cs
    ldr          x4, [sp, #240]                             // reload
    ldr          x3, [sp, #208]                             // reload
    csel         x1, x4, x3, cs
    ldr          x24, [sp, #248]                            // reload
    ldr          x25, [sp, #216]                            // reload
    csel         x26, x24, x25, cs
    mul          x8, x9, x12
    umulh        x12, x9, x12
    mul          x10, x9, x6
    umulh        x6, x9, x6
    mul          x13, x9, x1
    umulh        x1, x9, x1
    mul          x14, x9, x26
    umulh        x9, x9, x26
    adds         x10, x12, x10
    adcs         x12, x13, x6
    adcs         x13, x1, x14
    adc          x9, x9, xzr
    asr          x14, x11, #63
    add          x11, x11, x14
    eor          x11, x11, x14
    adds         x14, x14, x14
    csel         x14, x7, x0, cs
    csel         x6, x22, x19, cs
    csel         x1, x5, x20, cs
    csel         x26, x2, x21, cs
    mul          x4, x11, x14
    umulh        x14, x11, x14
    mul          x3, x11, x6
    umulh        x6, x11, x6
    mul          x24, x11, x1
    umulh        x1, x11, x1
    mul          x25, x11, x26
    umulh        x11, x11, x26
    adds         x14, x14, x3
    adcs         x6, x24, x6
    adcs         x3, x1, x25
    adc          x11, x11, xzr
    adds         x8, x4, x8
    adcs         x10, x14, x10
    adcs         x12, x6, x12
    adcs         x13, x3, x13
    adc          x9, x11, x9
    lsr          x11, x13, #59
    and          x13, x13, #0x7ffffffffffffff
    mov          x14, #9
    mul          x11, x11, x14
    mov          x14, #288
    mul          x6, x14, x9
    umulh        x9, x14, x9
    adds         x8, x8, x6
    adcs         x9, x10, x9
    adcs         x10, x12, xzr
    adc          x12, x13, xzr
    adds         x8, x8, x11
    adcs         x9, x9, xzr
    adcs         x10, x10, xzr
    adc          x11, x12, xzr
    ldr          x12, [sp, #120]
    str          x8, [sp, #120]
    str          x12, [sp, #80]
    ldr          x8, [sp, #128]
    str          x9, [sp, #128]
    str          x8, [sp, #88]
    ldr          x8, [sp, #136]
    str          x10, [sp, #136]
    str          x8, [sp, #96]
    ldr          x8, [sp, #144]
    str          x11, [sp, #144]
    str          x8, [sp, #104]
    mov          x9, x15
    mov          x11, x16
    sub          x23, x23, #1
    cbnz         x23, 3b
    ldr          x10, [sp, #168]                            // reload
    ldr          x8, [sp, #176]                             // reload
    ldr          x9, [sp, #184]                             // reload
    sub          x10, x10, #1
    cbnz         x10, 1b
    // 1: the inverse and the quadratic character, by divsteps
    mov          x8, #-18
    ldr          x10, [sp, #80]
    subs         x8, x8, x10
    mov          x11, #-1
    ldr          x12, [sp, #88]
    sbcs         x13, x11, x12
    ldr          x14, [sp, #96]
    sbcs         x11, x11, x14
    mov          x15, #0xfffffffffffffff
    ldr          x16, [sp, #104]
    sbc          x15, x15, x16
    ldr          x7, [sp, #32]
    adds         x7, x7, x7
    csel         x8, x8, x10, cs
    // 24: store r
    ldr          x10, [sp, #160]                            // reload
    str          x8, [x10]
    csel         x8, x13, x12, cs                           // 1
    str          x8, [x10, #8]
    csel         x8, x11, x14, cs                           // 1
    str          x8, [x10, #16]
    csel         x8, x15, x16, cs                           // 1
    str          x8, [x10, #24]
    adds         x8, x9, x9                                 // 1
    mov          x8, #1                                     // 1
    csel         x8, x8, xzr, cs                            // 1
    str          x8, [x10, #32]
    mov          x8, #0
    str          x8, [x10, #40]
    mov          x8, #0
    str          x8, [x10, #48]
    mov          x8, #0
    str          x8, [x10, #56]
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #272
    .seh_stackalloc 272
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
    add          sp, sp, #272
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
    .type gharial_armv8_p1174_inv, %function
    .size gharial_armv8_p1174_inv, . - gharial_armv8_p1174_inv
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
.Larmv8_p1174_inv_c0:
    .quad 0xc3f35ba781948b0c
    .balign 8
.Larmv8_p1174_inv_c1:
    .quad 0x48b0fcd6e9e06522
    .balign 8
.Larmv8_p1174_inv_c2:
    .quad 0x4c33f8fa07ba7819
    .balign 8
.Larmv8_p1174_inv_c3:
    .quad 0x036145e1ccbad1ff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
