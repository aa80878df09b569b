// SPDX-License-Identifier: 0BSD
//
// r = the first fault of the point (x, lam), given its gls254_equation, or 0.
//
// 1: a half has its top bit set. 2: it is all zeros, which is the identity. 3: the equation is not
// 0. 4: the trace of x is 0. The identity has no fault if bit 0 of may_be_zero is set.
//
// gls254_equation(r, p):
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_armv8_gls254_point_fault(verdict r, const integer_bytes x, const integer_bytes lam,
//     const integer_bytes equation, uint64_t may_be_zero);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  AAPCS64: x0 = r, x1 = x, x2 = lam, x3 = equation, x4 = may_be_zero; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AArch64
// Cost     45 instructions, no vector registers, no stack, no constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__AARCH64EL__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_armv8_gls254_point_fault _gharial_armv8_gls254_point_fault
#endif

    .text
    .balign 64
    .globl gharial_armv8_gls254_point_fault
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_armv8_gls254_point_fault
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_armv8_gls254_point_fault
.endif
.endif
.ifc _WIN32, 1
    .def gharial_armv8_gls254_point_fault; .scl 2; .type 32; .endef
.endif
gharial_armv8_gls254_point_fault:
    .cfi_startproc
    hint         #34                                        // bti c
    // 1: load the words
    ldr          x8, [x1, #8]
    ldr          x9, [x1, #16]
    ldr          x10, [x1, #24]
    // 2: load the words
    ldr          x11, [x2, #8]
    ldr          x12, [x2, #24]
    // 3: each test overrides those before it
    lsl          x13, x4, #63
    adds         x13, x13, x13
    mov          x13, #2
    csel         x13, xzr, x13, cs
    lsl          x14, x9, #63
    adds         x14, x14, x14
    mov          x14, #4
    csel         x14, xzr, x14, cs
    // 4: carry if it is 0, since only then does taking 1 from it borrow
    ldr          x15, [x3]
    subs         x15, x15, #1
    ldr          x15, [x3, #8]
    sbcs         x15, x15, xzr
    ldr          x15, [x3, #16]
    sbcs         x15, x15, xzr
    ldr          x15, [x3, #24]
    sbcs         x15, x15, xzr
    mov          x15, #3                                    // 3
    csel         x14, x14, x15, cc                          // 3
    // 5: carry if it is 0, since only then does taking 1 from it borrow
    ldr          x15, [x1]
    subs         x15, x15, #1
    sbcs         x15, x8, xzr
    sbcs         x9, x9, xzr
    sbcs         x9, x10, xzr
    ldr          x9, [x2]
    sbcs         x9, x9, xzr
    sbcs         x9, x11, xzr
    ldr          x9, [x2, #16]
    sbcs         x9, x9, xzr
    sbcs         x9, x12, xzr
    // 3: each test overrides those before it
    csel         x9, x13, x14, cc
    adds         x8, x8, x8
    mov          x8, #1
    csel         x9, x8, x9, cs
    adds         x10, x10, x10
    csel         x9, x8, x9, cs
    adds         x10, x11, x11
    csel         x9, x8, x9, cs
    adds         x10, x12, x12
    csel         x8, x8, x9, cs
    // 6: store r
    str          x8, [x0]
    ret
    .cfi_endproc
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_armv8_gls254_point_fault, %function
    .size gharial_armv8_gls254_point_fault, . - gharial_armv8_gls254_point_fault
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
