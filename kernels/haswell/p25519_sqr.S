// SPDX-License-Identifier: 0BSD
//
// r = a^2 modulo 2^255 - 19.
//
// void gharial_haswell_p25519_sqr(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     63 instructions (14 mulx), no vector registers, 56 bytes of stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p25519_sqr _gharial_haswell_p25519_sqr
#define gharial_inner_haswell_p25519_sqr _gharial_inner_haswell_p25519_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p25519_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_haswell_p25519_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_haswell_p25519_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_haswell_p25519_sqr
.endif
gharial_inner_haswell_p25519_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p25519_sqr; .scl 2; .type 32; .endef
.endif
gharial_haswell_p25519_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p25519_sqr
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
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
    sub          rsp, 24
    .seh_stackalloc 24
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
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
    sub          rsp, 8
    .cfi_def_cfa_offset 64
.endif
    // 1: r = a^2
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 24]
    mulx         r9, r11, [rsi + 16]
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 24]
    add          rax, r9
    mulx         rbx, r9, [rsi]
    adc          r10, r8
    mulx         rbp, r8, [rsi + 16]
    adc          rcx, 0
    add          r11, rbx
    mov          rdx, [rsi + 16]
    mulx         r12, rbx, [rsi + 24]
    adc          rax, r8
    adc          r10, rbp
    mov          rdx, [rsi]
    mulx         rbp, r8, rdx
    adc          rcx, rbx
    mov          rdx, [rsi + 8]
    mulx         r13, rbx, rdx
    adc          r12, 0
    add          rbp, r9
    mov          rdx, [rsi + 16]
    mulx         r15, r14, rdx
    adc          rbx, r11
    adc          r13, rax
    mov          rdx, [rsi + 24]
    mov          [rsp], rdi                                 // spill
    mulx         rdi, rsi, rdx
    adc          r14, r10
    adc          r15, rcx
    adc          rsi, r12
    adc          rdi, 0
    add          rbp, r9
    adc          rbx, r11
    adc          r13, rax
    adc          r14, r10
    adc          r15, rcx
    adc          rsi, r12
    adc          rdi, 0
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         r10, rax, rdi
    add          r13, rax
    adc          r10, 0
    btr          r13, 63
    mulx         r11, rax, r14
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r15
    mulx         rdi, rsi, rsi
    add          r8, rax
    adc          rbp, r11
    adc          rbx, rsi
    adc          r13, rdi
    add          r8, r10
    // 3: store r
    mov          rax, [rsp]                                 // reload
    mov          [rax], r8
    adc          rbp, r9                                    // 2
    mov          [rax + 8], rbp
    adc          rbx, rcx                                   // 2
    mov          [rax + 16], rbx
    adc          r13, 0                                     // 2
    mov          [rax + 24], r13
.ifc _WIN32, 1
    add          rsp, 24
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 8
    .cfi_def_cfa_offset 56
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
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
    .type gharial_haswell_p25519_sqr, %function
    .size gharial_haswell_p25519_sqr, . - gharial_haswell_p25519_sqr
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
