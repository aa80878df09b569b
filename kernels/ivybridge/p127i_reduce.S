// SPDX-License-Identifier: 0BSD
//
// r = a in GF(p)[i].
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_ivybridge_p127i_reduce(gaussian r, const gaussian a);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     22 instructions, no vector registers, no stack, 8 bytes of constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p127i_reduce _gharial_ivybridge_p127i_reduce
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p127i_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p127i_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p127i_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p127i_reduce; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p127i_reduce:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p127i_reduce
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = reduced(a)
    mov          rax, [rsi]
    add          rax, 1
    mov          rax, [rsi + 8]
    adc          rax, 0
    btr          rax, 63
    mov          rax, [rsi]
    cmovc        rax, [rip + .Livybridge_p127i_reduce_c0]
    mov          r10, [rsi + 8]
    cmovc        r10, [rip + .Livybridge_p127i_reduce_c0]
    mov          r11, [rsi + 16]
    add          r11, 1
    mov          r11, [rsi + 24]
    adc          r11, 0
    btr          r11, 63
    mov          r11, [rsi + 16]
    cmovc        r11, [rip + .Livybridge_p127i_reduce_c0]
    mov          r9, [rsi + 24]
    cmovc        r9, [rip + .Livybridge_p127i_reduce_c0]
    // 2: store r
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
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
    .type gharial_ivybridge_p127i_reduce, %function
    .size gharial_ivybridge_p127i_reduce, . - gharial_ivybridge_p127i_reduce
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
.Livybridge_p127i_reduce_c0:
    .quad 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
