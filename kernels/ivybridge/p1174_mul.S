// SPDX-License-Identifier: 0BSD
//
// r = a*b modulo 2^251 - 9.
//
// void gharial_ivybridge_p1174_mul(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     128 instructions (20 mul), no vector registers, 72 bytes of stack, 8 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p1174_mul _gharial_ivybridge_p1174_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p1174_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p1174_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p1174_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p1174_mul; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p1174_mul:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p1174_mul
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
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 16]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 24]
    add          r9, r8
    adc          rbx, rcx
    adc          rbp, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10]
    mov          rcx, rax
    mov          r12, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 24]
    add          r12, r13
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    add          rcx, r9
    adc          r12, rbx
    adc          r15, rbp
    adc          rdi, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 8]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 16]
    mov          r14, rax
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 24]
    add          rbx, rbp
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, r12
    adc          rbx, r15
    adc          r14, rdi
    adc          rcx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 8]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 16]
    mov          r15, rax
    mov          [rsp + 16], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 24]
    add          rbp, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rdi, rbx
    adc          rbp, r14
    adc          r15, rcx
    adc          r8, r9
    adc          rdx, 0
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          rdi, rax
    adc          rdx, 0
    mov          r10, rdi
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          rdi, [rip + .Livybridge_p1174_mul_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbp
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r15
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r8
    add          r11, r9
    adc          rcx, [rsp + 8]
    adc          rax, [rsp + 16]
    adc          rdi, rdx
    add          r11, r10
    // 3: store r
    mov          r10, [rsp]                                 // reload
    mov          [r10], r11
    adc          rcx, rsi                                   // 2
    mov          [r10 + 8], rcx
    adc          rax, rbx                                   // 2
    mov          [r10 + 16], rax
    adc          rdi, 0                                     // 2
    mov          [r10 + 24], rdi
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
    .type gharial_ivybridge_p1174_mul, %function
    .size gharial_ivybridge_p1174_mul, . - gharial_ivybridge_p1174_mul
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
.Livybridge_p1174_mul_c0:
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
