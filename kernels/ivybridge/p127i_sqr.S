// SPDX-License-Identifier: 0BSD
//
// r = a^2 in GF(p)[i].
//
// void gharial_ivybridge_p127i_sqr(gaussian r, const gaussian a);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a - b + p is not negative
//          x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     79 instructions (8 mul), no vector registers, 32 bytes of stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p127i_sqr _gharial_ivybridge_p127i_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p127i_sqr
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p127i_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p127i_sqr
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p127i_sqr; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p127i_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p127i_sqr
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
    push         r13
    .seh_pushreg r13
    sub          rsp, 8
    .seh_stackalloc 8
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
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
.endif
    // 1: r = a^2
    mov          r10, [rsi]
    add          r10, [rsi + 16]
    mov          r11, [rsi + 8]
    adc          r11, [rsi + 24]
    mov          r9, [rsi]
    sub          r9, [rsi + 16]
    mov          r8, [rsi + 8]
    sbb          r8, [rsi + 24]
    btr          r8, 63
    sbb          r9, 0
    sbb          r8, 0
    mov          rax, r10
    mul          r9
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, r10
    mul          r8
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r9
    mov          r9, rax
    mov          r12, rdx
    mov          rax, r11
    mul          r8
    add          r10, r9
    adc          rbp, r12
    mov          r11d, 0
    adc          r11, 0
    add          rbx, r10
    adc          rax, rbp
    adc          rdx, r11
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rbx, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rcx, rax
    adc          rbx, rdx
    btr          rbx, 63
    adc          rcx, 0
    adc          rbx, 0
    // 1: r = a^2
    mov          r10, [rsi]
    add          r10, [rsi]
    mov          r11, [rsi + 8]
    adc          r11, [rsi + 8]
    mov          rax, r10
    mul          qword ptr [rsi + 16]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, r10
    mul          qword ptr [rsi + 24]
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          qword ptr [rsi + 16]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r11
    mul          qword ptr [rsi + 24]
    // 3: store r
    mov          [rdi + 8], rbx
    mov          [rdi], rcx
    // 1: r = a^2
    add          r10, r12
    adc          rbp, r13
    mov          r11d, 0
    adc          r11, 0
    add          r8, r10
    adc          rax, rbp
    adc          rdx, r11
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r8, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r9, rax
    adc          r8, rdx
    btr          r8, 63
    adc          r9, 0
    mov          [rdi + 16], r9                             // 3
    adc          r8, 0
    mov          [rdi + 24], r8                             // 3
.ifc _WIN32, 1
    add          rsp, 8
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          r13
    .cfi_def_cfa_offset 32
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
    .type gharial_ivybridge_p127i_sqr, %function
    .size gharial_ivybridge_p127i_sqr, . - gharial_ivybridge_p127i_sqr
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
