// SPDX-License-Identifier: 0BSD
//
// r = a*b modulo 2^251 - 9.
//
// void gharial_armv8_p1174_mul(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  AAPCS64: x0 = r, x1 = a, x2 = b; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     100 instructions (21 mul) (20 umulh), no vector registers, 32 bytes of stack, no
//          constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_p1174_mul _gharial_armv8_p1174_mul
#endif

    .text
    .balign 64
    .globl gharial_armv8_p1174_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_p1174_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_p1174_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_p1174_mul; .scl 2; .type 32; .endef
.endif
gharial_armv8_p1174_mul:
.ifc _WIN32, 1
    .seh_proc gharial_armv8_p1174_mul
    hint         #34                                        // bti c
    .seh_nop
    sub          sp, sp, #32
    .seh_stackalloc 32
    stp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    stp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    .seh_endprologue
.else
    .cfi_startproc
    hint         #34                                        // bti c
    sub          sp, sp, #32
    .cfi_def_cfa_offset 32
    stp          x19, x20, [sp, #0]
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    stp          x21, x22, [sp, #16]
    .cfi_offset x21, -16
    .cfi_offset x22, -8
.endif
    // 1: r = a*b
    ldr          x8, [x1]
    ldr          x9, [x2]
    mul          x10, x8, x9
    umulh        x11, x8, x9
    ldr          x12, [x2, #8]
    mul          x13, x8, x12
    umulh        x14, x8, x12
    ldr          x15, [x2, #16]
    mul          x16, x8, x15
    umulh        x7, x8, x15
    ldr          x6, [x2, #24]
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
    umulh        x9, x5, x9
    mul          x3, x5, x12
    umulh        x12, x5, x12
    mul          x2, x5, x15
    umulh        x15, x5, x15
    mul          x1, x5, x6
    umulh        x6, x5, x6
    adds         x9, x9, x3
    adcs         x12, x2, x12
    adcs         x15, x15, x1
    adc          x6, x6, xzr
    adds         x14, x4, x14
    adcs         x8, x9, x8
    adcs         x9, x12, x16
    adcs         x12, x15, x7
    adc          x15, x6, xzr
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          x16, #288
    mul          x7, x16, x15
    umulh        x15, x16, x15
    adds         x14, x14, x7
    adc          x15, x15, xzr
    lsr          x7, x14, #59
    lsl          x15, x15, #5
    add          x15, x7, x15
    and          x14, x14, #0x7ffffffffffffff
    mov          x7, #9
    mul          x15, x15, x7
    mul          x7, x16, x8
    umulh        x8, x16, x8
    mul          x6, x16, x9
    umulh        x9, x16, x9
    mul          x5, x16, x12
    umulh        x12, x16, x12
    adds         x10, x10, x7
    adcs         x8, x11, x8
    adcs         x11, x13, x5
    adc          x12, x14, x12
    adds         x10, x10, x15
    // 3: store r
    str          x10, [x0]
    adcs         x8, x8, x6                                 // 2
    str          x8, [x0, #8]
    adcs         x8, x11, x9                                // 2
    str          x8, [x0, #16]
    adc          x8, x12, xzr                               // 2
    str          x8, [x0, #24]
.ifc _WIN32, 1
    .seh_startepilogue
    ldp          x19, x20, [sp, #0]
    .seh_save_regp x19, 0
    ldp          x21, x22, [sp, #16]
    .seh_save_regp x21, 16
    add          sp, sp, #32
    .seh_stackalloc 32
    .seh_endepilogue
    ret
    .seh_endproc
.else
    ldp          x19, x20, [sp, #0]
    .cfi_restore x19
    .cfi_restore x20
    ldp          x21, x22, [sp, #16]
    .cfi_restore x21
    .cfi_restore x22
    add          sp, sp, #32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
.endif
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_p1174_mul, %function
    .size gharial_armv8_p1174_mul, . - gharial_armv8_p1174_mul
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
