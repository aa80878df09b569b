// SPDX-License-Identifier: 0BSD
//
// r = a^2 in GF(p)[i].
//
// void gharial_haswell_p127i_sqr(gaussian r, const gaussian a);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Assumes  a - b + p is not negative
//          x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     63 instructions (8 mulx), no vector registers, 24 bytes of stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p127i_sqr _gharial_haswell_p127i_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p127i_sqr
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_p127i_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_p127i_sqr
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p127i_sqr; .scl 2; .type 32; .endef
.endif
gharial_haswell_p127i_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p127i_sqr
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
.endif
    // 1: r = a^2
    mov          rax, [rsi]
    add          rax, [rsi + 16]
    mov          r10, [rsi + 8]
    adc          r10, [rsi + 24]
    mov          r11, [rsi]
    sub          r11, [rsi + 16]
    mov          r9, [rsi + 8]
    sbb          r9, [rsi + 24]
    btr          r9, 63
    sbb          r11, 0
    mov          rdx, rax
    mulx         rcx, r8, r11
    sbb          r9, 0
    mulx         rbx, rax, r9
    mov          rdx, r10
    mulx         rbp, r11, r11
    add          rax, r11
    adc          rbx, rbp
    mulx         r11, r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          rcx, rax
    adc          r10, rbx
    adc          r11, r9
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rcx, 63
    adc          r10, r10
    adc          r11, r11
    btr          r11, 63
    adc          r8, r10
    adc          rcx, r11
    btr          rcx, 63
    adc          r8, 0
    adc          rcx, 0
    // 1: r = a^2
    mov          rax, [rsi]
    add          rax, [rsi]
    mov          rdx, rax
    mulx         r11, r10, [rsi + 16]
    mulx         r9, rax, [rsi + 24]
    mov          rbx, [rsi + 8]
    adc          rbx, [rsi + 8]
    mov          rdx, rbx
    mulx         r12, rbp, [rsi + 16]
    add          rax, rbp
    adc          r9, r12
    mulx         rbx, rsi, [rsi + 24]
    // 3: store r
    mov          [rdi + 8], rcx
    mov          [rdi], r8
    // 1: r = a^2
    mov          r8d, 0
    adc          r8, 0
    add          r11, rax
    adc          rsi, r9
    adc          rbx, r8
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rsi, rsi
    adc          rbx, rbx
    btr          rbx, 63
    adc          r10, rsi
    adc          r11, rbx
    btr          r11, 63
    adc          r10, 0
    mov          [rdi + 16], r10                            // 3
    adc          r11, 0
    mov          [rdi + 24], r11                            // 3
.ifc _WIN32, 1
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_p127i_sqr, %function
    .size gharial_haswell_p127i_sqr, . - gharial_haswell_p127i_sqr
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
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
