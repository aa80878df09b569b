// SPDX-License-Identifier: 0BSD
//
// r = a^2 modulo 2^255 - 19.
//
// void gharial_ivybridge_p25519_sqr(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     91 instructions (14 mul), no vector registers, 56 bytes of stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p25519_sqr _gharial_ivybridge_p25519_sqr
#define gharial_inner_ivybridge_p25519_sqr _gharial_inner_ivybridge_p25519_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p25519_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_ivybridge_p25519_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_ivybridge_p25519_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_ivybridge_p25519_sqr
.endif
gharial_inner_ivybridge_p25519_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p25519_sqr; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p25519_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p25519_sqr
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
    mov          rax, [rsi]
    mul          qword ptr [rsi + 24]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 16]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 24]
    add          r10, r8
    adc          r11, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 24]
    add          r9, rbx
    adc          r10, rbp
    adc          r11, r12
    adc          r8, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 24]
    add          r12, rcx
    adc          r13, r9
    adc          r14, r10
    adc          r15, r11
    adc          rdi, r8
    adc          rax, rbx
    adc          rdx, 0
    add          r12, rcx
    adc          r13, r9
    adc          r14, r10
    adc          r15, r11
    adc          rdi, r8
    adc          rax, rbx
    adc          rdx, 0
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          r10, rax
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          r15
    mov          r9, rax
    mov          r8, rdx
    mov          eax, 38
    mul          rdi
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r10
    add          rbp, r9
    adc          r12, r8
    adc          r13, rax
    adc          r14, rdx
    add          rbp, r11
    // 3: store r
    mov          r10, [rsp]                                 // reload
    mov          [r10], rbp
    adc          r12, rcx                                   // 2
    mov          [r10 + 8], r12
    adc          r13, rsi                                   // 2
    mov          [r10 + 16], r13
    adc          r14, 0                                     // 2
    mov          [r10 + 24], r14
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
    .type gharial_ivybridge_p25519_sqr, %function
    .size gharial_ivybridge_p25519_sqr, . - gharial_ivybridge_p25519_sqr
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
