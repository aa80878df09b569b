// SPDX-License-Identifier: 0BSD
//
// r = p, on Curve1174.
//
// void gharial_armv8_curve1174_extend(edwards_extended r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  AAPCS64: x0 = r, x1 = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     402 instructions (84 mul) (80 umulh), no vector registers, 160 bytes of stack, no
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_curve1174_extend _gharial_armv8_curve1174_extend
#endif

    .text
    .balign 64
    .globl gharial_armv8_curve1174_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_curve1174_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_curve1174_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_curve1174_extend; .scl 2; .type 32; .endef
.endif
gharial_armv8_curve1174_extend:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_curve1174_extend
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
    sub          sp, sp, #96
    .seh_stackalloc 96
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
    sub          sp, sp, #96
    .cfi_def_cfa_offset 160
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
    umulh        x4, x8, x6
    adds         x11, x11, x13
    adcs         x13, x16, x14
    adcs         x14, x7, x5
    adc          x16, x4, xzr
    ldr          x7, [x1, #8]
    mul          x5, x7, x9
    umulh        x4, x7, x9
    mul          x3, x7, x12
    umulh        x2, x7, x12
    mul          x19, x7, x15
    umulh        x20, x7, x15
    mul          x21, x7, x6
    umulh        x22, x7, x6
    adds         x4, x4, x3
    adcs         x3, x19, x2
    adcs         x2, x20, x21
    adc          x19, x22, xzr
    adds         x11, x5, x11
    adcs         x13, x4, x13
    adcs         x14, x3, x14
    adcs         x16, x2, x16
    adc          x5, x19, xzr
    ldr          x4, [x1, #16]
    mul          x3, x4, x9
    umulh        x2, x4, x9
    mul          x19, x4, x12
    umulh        x20, x4, x12
    mul          x21, x4, x15
    umulh        x22, x4, x15
    mul          x23, x4, x6
    umulh        x24, x4, x6
    adds         x2, x2, x19
    adcs         x19, x21, x20
    adcs         x20, x22, x23
    adc          x21, x24, xzr
    adds         x13, x3, x13
    adcs         x14, x2, x14
    adcs         x16, x19, x16
    adcs         x5, x20, x5
    adc          x3, x21, xzr
    ldr          x2, [x1, #24]
    mul          x19, x2, x9
    umulh        x20, x2, x9
    mul          x21, x2, x12
    umulh        x22, x2, x12
    mul          x23, x2, x15
    umulh        x24, x2, x15
    mul          x25, x2, x6
    umulh        x26, x2, x6
    adds         x20, x20, x21
    adcs         x21, x23, x22
    adcs         x22, x24, x25
    adc          x23, x26, xzr
    adds         x14, x19, x14
    adcs         x16, x20, x16
    adcs         x5, x21, x5
    adcs         x3, x22, x3
    adc          x19, x23, xzr
    mov          x20, #288
    mul          x21, x20, x19
    umulh        x19, x20, x19
    adds         x14, x14, x21
    adc          x19, x19, xzr
    lsr          x21, x14, #59
    lsl          x19, x19, #5
    add          x19, x21, x19
    and          x14, x14, #0x7ffffffffffffff
    mov          x21, #9
    mul          x19, x19, x21
    mul          x22, x20, x16
    umulh        x16, x20, x16
    mul          x23, x20, x5
    umulh        x5, x20, x5
    mul          x24, x20, x3
    umulh        x3, x20, x3
    adds         x10, x10, x22
    adcs         x11, x11, x16
    adcs         x13, x13, x24
    adc          x14, x14, x3
    adds         x10, x10, x19
    adcs         x11, x11, x23
    adcs         x13, x13, x5
    adc          x14, x14, xzr
    // 2: extended.y = g*h
    ldr          x16, [x1, #64]
    ldr          x5, [x1, #96]
    mul          x3, x16, x5
    umulh        x19, x16, x5
    ldr          x22, [x1, #104]
    mul          x23, x16, x22
    umulh        x24, x16, x22
    ldr          x25, [x1, #112]
    mul          x26, x16, x25
    str          x6, [sp]                                   // spill
    umulh        x6, x16, x25
    str          x15, [sp, #8]                              // spill
    ldr          x15, [x1, #120]
    str          x12, [sp, #16]                             // spill
    mul          x12, x16, x15
    str          x9, [sp, #24]                              // spill
    umulh        x9, x16, x15
    adds         x19, x19, x23
    adcs         x23, x26, x24
    adcs         x12, x6, x12
    adc          x9, x9, xzr
    ldr          x6, [x1, #72]
    mul          x24, x6, x5
    umulh        x26, x6, x5
    str          x16, [sp, #32]                             // spill
    mul          x16, x6, x22
    str          x2, [sp, #40]                              // spill
    umulh        x2, x6, x22
    str          x4, [sp, #48]                              // spill
    mul          x4, x6, x25
    str          x7, [sp, #56]                              // spill
    umulh        x7, x6, x25
    str          x8, [sp, #64]                              // spill
    mul          x8, x6, x15
    str          x3, [sp, #72]                              // spill
    umulh        x3, x6, x15
    adds         x16, x26, x16
    adcs         x4, x4, x2
    adcs         x8, x7, x8
    adc          x7, x3, xzr
    adds         x3, x24, x19
    adcs         x16, x16, x23
    adcs         x12, x4, x12
    adcs         x8, x8, x9
    adc          x9, x7, xzr
    ldr          x7, [x1, #80]
    mul          x4, x7, x5
    umulh        x2, x7, x5
    mul          x19, x7, x22
    umulh        x23, x7, x22
    mul          x24, x7, x25
    umulh        x26, x7, x25
    str          x6, [sp, #80]                              // spill
    mul          x6, x7, x15
    str          x3, [sp, #88]                              // spill
    umulh        x3, x7, x15
    adds         x2, x2, x19
    adcs         x19, x24, x23
    adcs         x6, x26, x6
    adc          x3, x3, xzr
    adds         x16, x4, x16
    adcs         x12, x2, x12
    adcs         x8, x19, x8
    adcs         x9, x6, x9
    adc          x6, x3, xzr
    ldr          x4, [x1, #88]
    // 3: store r
    str          x14, [x0, #24]
    str          x13, [x0, #16]
    str          x11, [x0, #8]
    str          x10, [x0]
    // 2: extended.y = g*h
    mul          x10, x4, x5
    umulh        x11, x4, x5
    mul          x13, x4, x22
    umulh        x14, x4, x22
    mul          x3, x4, x25
    umulh        x2, x4, x25
    mul          x1, x4, x15
    umulh        x19, x4, x15
    adds         x11, x11, x13
    adcs         x13, x3, x14
    adcs         x14, x2, x1
    adc          x3, x19, xzr
    adds         x10, x10, x12
    adcs         x8, x11, x8
    adcs         x9, x13, x9
    adcs         x11, x14, x6
    adc          x12, x3, xzr
    mul          x13, x20, x12
    umulh        x12, x20, x12
    adds         x10, x10, x13
    adc          x12, x12, xzr
    lsr          x13, x10, #59
    lsl          x12, x12, #5
    add          x12, x13, x12
    and          x10, x10, #0x7ffffffffffffff
    mul          x12, x12, x21
    mul          x13, x20, x8
    umulh        x8, x20, x8
    mul          x14, x20, x9
    umulh        x9, x20, x9
    mul          x6, x20, x11
    umulh        x11, x20, x11
    ldr          x3, [sp, #72]                              // reload
    adds         x13, x3, x13
    ldr          x3, [sp, #88]                              // reload
    adcs         x8, x3, x8
    adcs         x16, x16, x6
    adc          x10, x10, x11
    adds         x11, x13, x12
    str          x11, [x0, #32]                             // 3
    adcs         x8, x8, x14
    str          x8, [x0, #40]                              // 3
    adcs         x8, x16, x9
    str          x8, [x0, #48]                              // 3
    adc          x8, x10, xzr
    str          x8, [x0, #56]                              // 3
    // 4: extended.t = e*h
    ldr          x8, [sp, #64]                              // reload
    mul          x9, x8, x5
    umulh        x10, x8, x5
    mul          x11, x8, x22
    umulh        x12, x8, x22
    mul          x13, x8, x25
    umulh        x14, x8, x25
    mul          x16, x8, x15
    umulh        x8, x8, x15
    adds         x10, x10, x11
    adcs         x11, x13, x12
    adcs         x12, x14, x16
    adc          x8, x8, xzr
    ldr          x13, [sp, #56]                             // reload
    mul          x14, x13, x5
    umulh        x16, x13, x5
    mul          x6, x13, x22
    umulh        x3, x13, x22
    mul          x2, x13, x25
    umulh        x1, x13, x25
    mul          x19, x13, x15
    umulh        x13, x13, x15
    adds         x16, x16, x6
    adcs         x6, x2, x3
    adcs         x3, x1, x19
    adc          x13, x13, xzr
    adds         x10, x14, x10
    adcs         x11, x16, x11
    adcs         x12, x6, x12
    adcs         x8, x3, x8
    adc          x13, x13, xzr
    ldr          x14, [sp, #48]                             // reload
    mul          x16, x14, x5
    umulh        x6, x14, x5
    mul          x3, x14, x22
    umulh        x2, x14, x22
    mul          x1, x14, x25
    umulh        x19, x14, x25
    mul          x23, x14, x15
    umulh        x14, x14, x15
    adds         x6, x6, x3
    adcs         x3, x1, x2
    adcs         x2, x19, x23
    adc          x14, x14, xzr
    adds         x11, x16, x11
    adcs         x12, x6, x12
    adcs         x8, x3, x8
    adcs         x13, x2, x13
    adc          x14, x14, xzr
    ldr          x16, [sp, #40]                             // reload
    mul          x6, x16, x5
    umulh        x5, x16, x5
    mul          x3, x16, x22
    umulh        x2, x16, x22
    mul          x1, x16, x25
    umulh        x19, x16, x25
    mul          x22, x16, x15
    umulh        x15, x16, x15
    adds         x16, x5, x3
    adcs         x5, x1, x2
    adcs         x3, x19, x22
    adc          x15, x15, xzr
    adds         x12, x6, x12
    adcs         x8, x16, x8
    adcs         x13, x5, x13
    adcs         x14, x3, x14
    adc          x15, x15, xzr
    mul          x16, x20, x15
    umulh        x15, x20, x15
    adds         x12, x12, x16
    adc          x15, x15, xzr
    lsr          x16, x12, #59
    lsl          x15, x15, #5
    add          x15, x16, x15
    and          x12, x12, #0x7ffffffffffffff
    mul          x15, x15, x21
    mul          x16, x20, x8
    umulh        x8, x20, x8
    mul          x6, x20, x13
    umulh        x13, x20, x13
    mul          x5, x20, x14
    umulh        x14, x20, x14
    adds         x9, x9, x16
    adcs         x8, x10, x8
    adcs         x10, x11, x5
    adc          x11, x12, x14
    adds         x9, x9, x15
    str          x9, [x0, #64]                              // 3
    adcs         x8, x8, x6
    str          x8, [x0, #72]                              // 3
    adcs         x8, x10, x13
    str          x8, [x0, #80]                              // 3
    adc          x8, x11, xzr
    str          x8, [x0, #88]                              // 3
    // 5: extended.z = f*g
    ldr          x8, [sp, #24]                              // reload
    ldr          x9, [sp, #32]                              // reload
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [sp, #80]                             // reload
    mul          x13, x8, x12
    umulh        x14, x8, x12
    mul          x15, x8, x7
    umulh        x16, x8, x7
    mul          x6, x8, x4
    umulh        x8, x8, x4
    adds         x11, x11, x13
    adcs         x13, x15, x14
    adcs         x14, x16, x6
    adc          x8, x8, xzr
    ldr          x15, [sp, #16]                             // reload
    mul          x16, x15, x9
    umulh        x6, x15, x9
    mul          x5, x15, x12
    umulh        x3, x15, x12
    mul          x2, x15, x7
    umulh        x1, x15, x7
    mul          x19, x15, x4
    umulh        x15, x15, x4
    adds         x6, x6, x5
    adcs         x5, x2, x3
    adcs         x3, x1, x19
    adc          x15, x15, xzr
    adds         x11, x16, x11
    adcs         x13, x6, x13
    adcs         x14, x5, x14
    adcs         x8, x3, x8
    adc          x15, x15, xzr
    ldr          x16, [sp, #8]                              // reload
    mul          x6, x16, x9
    umulh        x5, x16, x9
    mul          x3, x16, x12
    umulh        x2, x16, x12
    mul          x1, x16, x7
    umulh        x19, x16, x7
    mul          x22, x16, x4
    umulh        x16, x16, x4
    adds         x5, x5, x3
    adcs         x3, x1, x2
    adcs         x2, x19, x22
    adc          x16, x16, xzr
    adds         x13, x6, x13
    adcs         x14, x5, x14
    adcs         x8, x3, x8
    adcs         x15, x2, x15
    adc          x16, x16, xzr
    ldr          x6, [sp]                                   // reload
    mul          x5, x6, x9
    umulh        x9, x6, x9
    mul          x3, x6, x12
    umulh        x12, x6, x12
    mul          x2, x6, x7
    umulh        x7, x6, x7
    mul          x1, x6, x4
    umulh        x6, x6, x4
    adds         x9, x9, x3
    adcs         x12, x2, x12
    adcs         x7, x7, x1
    adc          x6, x6, xzr
    adds         x14, x5, x14
    adcs         x8, x9, x8
    adcs         x9, x12, x15
    adcs         x12, x7, x16
    adc          x15, x6, xzr
    mul          x16, x20, x15
    umulh        x15, x20, x15
    adds         x14, x14, x16
    adc          x15, x15, xzr
    lsr          x16, x14, #59
    lsl          x15, x15, #5
    add          x15, x16, x15
    and          x14, x14, #0x7ffffffffffffff
    mul          x15, x15, x21
    mul          x16, x20, x8
    umulh        x8, x20, x8
    mul          x7, x20, x9
    umulh        x9, x20, x9
    mul          x6, x20, x12
    umulh        x12, x20, x12
    adds         x10, x10, x16
    adcs         x8, x11, x8
    adcs         x11, x13, x6
    adc          x12, x14, x12
    adds         x10, x10, x15
    str          x10, [x0, #96]                             // 3
    adcs         x8, x8, x7
    str          x8, [x0, #104]                             // 3
    adcs         x8, x11, x9
    str          x8, [x0, #112]                             // 3
    adc          x8, x12, xzr
    str          x8, [x0, #120]                             // 3
.ifc _WIN32, 1
    .seh_startepilogue
    add          sp, sp, #96
    .seh_stackalloc 96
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
    add          sp, sp, #96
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
    .type gharial_armv8_curve1174_extend, %function
    .size gharial_armv8_curve1174_extend, . - gharial_armv8_curve1174_extend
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
