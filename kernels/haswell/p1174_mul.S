// SPDX-License-Identifier: 0BSD
//
// r = a*b modulo 2^251 - 9.
//
// void gharial_haswell_p1174_mul(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     81 instructions (20 mulx), no vector registers, 72 bytes of stack, 8 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p1174_mul _gharial_haswell_p1174_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p1174_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_p1174_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_p1174_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p1174_mul; .scl 2; .type 32; .endef
.endif
gharial_haswell_p1174_mul:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p1174_mul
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
    sub          rsp, 40
    .seh_stackalloc 40
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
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
    sub          rsp, 24
    .cfi_def_cfa_offset 80
.endif
    // 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbx, rcx, [rax + 16]
    mulx         r12, rbp, [rax + 24]
    add          r11, r9
    adc          rcx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    mulx         r14, r13, [rax + 8]
    adc          rbx, rbp
    mulx         r15, rbp, [rax + 16]
    adc          r12, 0
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r10                             // spill
    mulx         r10, rdi, [rax + 24]
    add          r8, r13
    adc          rbp, r14
    adc          r15, rdi
    adc          r10, 0
    add          r9, r11
    adc          r8, rcx
    adc          rbp, rbx
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rax]
    mulx         rbx, rdi, [rax + 8]
    adc          r15, r12
    mulx         r13, r12, [rax + 16]
    adc          r10, 0
    mov          [rsp + 16], r9                             // spill
    mulx         r9, r14, [rax + 24]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, r14
    adc          r9, 0
    add          r11, r8
    adc          rcx, rbp
    adc          r12, r15
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          r13, r10
    mulx         r14, r10, [rax + 16]
    adc          r9, 0
    mulx         rsi, rax, [rax + 24]
    add          rdi, rbx
    adc          r10, rbp
    adc          r14, rax
    adc          rsi, 0
    add          r8, rcx
    adc          rdi, r12
    adc          r10, r13
    adc          r14, r9
    adc          rsi, 0
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 288
    mulx         r9, rax, rsi
    add          r8, rax
    adc          r9, 0
    mov          rax, r8
    shr          rax, 59
    shl          r9, 5
    add          rax, r9
    mulx         rcx, r9, rdi
    and          r8, [rip + .Lhaswell_p1174_mul_c0]
    imul         rax, rax, 9
    mulx         rsi, r10, r10
    mulx         rbx, rdi, r14
    add          r9, [rsp + 8]
    adc          rcx, [rsp + 16]
    adc          r11, rdi
    adc          r8, rbx
    add          r9, rax
    // 3: store r
    mov          rax, [rsp]                                 // reload
    mov          [rax], r9
    adc          rcx, r10                                   // 2
    mov          [rax + 8], rcx
    adc          r11, rsi                                   // 2
    mov          [rax + 16], r11
    adc          r8, 0                                      // 2
    mov          [rax + 24], r8
.ifc _WIN32, 1
    add          rsp, 40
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
    add          rsp, 24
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
    .type gharial_haswell_p1174_mul, %function
    .size gharial_haswell_p1174_mul, . - gharial_haswell_p1174_mul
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
.Lhaswell_p1174_mul_c0:
    .quad 0x07ffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
