// SPDX-License-Identifier: 0BSD
//
// r = a + b in GF(p)[i].
//
// void gharial_ivybridge_p127i_add(gaussian r, const gaussian a, const gaussian b);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     18 instructions, no vector registers, no stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p127i_add _gharial_ivybridge_p127i_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p127i_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p127i_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p127i_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p127i_add; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p127i_add:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p127i_add
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = a + b
    mov          rax, [rsi]
    add          rax, [rdx]
    mov          r10, [rsi + 8]
    adc          r10, [rdx + 8]
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r10, 63
    adc          rax, 0
    adc          r10, 0
    // 1: r = a + b
    mov          r11, [rsi + 16]
    add          r11, [rdx + 16]
    mov          r9, [rsi + 24]
    adc          r9, [rdx + 24]
    // 3: store r
    mov          [rdi + 8], r10
    mov          [rdi], rax
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r9, 63
    adc          r11, 0
    mov          [rdi + 16], r11                            // 3
    adc          r9, 0
    mov          [rdi + 24], r9                             // 3
.ifc _WIN32, 1
    add          rsp, 8
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_p127i_add, %function
    .size gharial_ivybridge_p127i_add, . - gharial_ivybridge_p127i_add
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
