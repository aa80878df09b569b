// SPDX-License-Identifier: 0BSD
//
// r = a*b in GF(p)[i].
//
// void gharial_ivybridge_p127i_mul(gaussian r, const gaussian a, const gaussian b);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
// Cost     111 instructions (12 mul), no vector registers, 48 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p127i_mul _gharial_ivybridge_p127i_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p127i_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p127i_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p127i_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p127i_mul; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p127i_mul:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p127i_mul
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
    sub          rsp, 8
    .seh_stackalloc 8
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
    mov          rax, [rsi + 8]
    mul          qword ptr [r10]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 8]
    add          r8, rbx
    adc          rcx, rbp
    add          r9, r8
    adc          rax, rcx
    adc          rdx, 0
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 16]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 24]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 16]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 24]
    add          r12, r14
    adc          r13, r15
    add          rbp, r12
    adc          rax, r13
    adc          rdx, 0
    mov          r12, r11
    add          r12, rbx
    mov          r13, r9
    adc          r13, rbp
    mov          r14, r8
    adc          r14, rax
    mov          r15, rcx
    adc          r15, rdx
    add          r9, [rip + .Livybridge_p127i_mul_c0]
    adc          r8, -1
    adc          rcx, [rip + .Livybridge_p127i_mul_c1]
    sub          r11, rbx
    sbb          r9, rbp
    sbb          r8, rax
    sbb          rcx, rdx
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r9, 63
    adc          r8, r8
    adc          rcx, rcx
    btr          rcx, 63
    adc          r11, r8
    adc          r9, rcx
    btr          r9, 63
    adc          r11, 0
    adc          r9, 0
    // 1: r = a*b
    mov          r8, [rsi]
    add          r8, [rsi + 16]
    mov          rcx, [rsi + 8]
    adc          rcx, [rsi + 24]
    mov          rsi, [r10]
    add          rsi, [r10 + 16]
    mov          rbx, [r10 + 8]
    adc          rbx, [r10 + 24]
    // 3: store r
    mov          [rdi + 8], r9
    mov          [rdi], r11
    // 1: r = a*b
    mov          rax, r8
    mul          rsi
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          rbx
    mov          r9, rax
    mov          r8, rdx
    mov          rax, rcx
    mul          rsi
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, rcx
    mul          rbx
    add          r9, rsi
    adc          r8, rbp
    mov          ecx, 0
    adc          rcx, 0
    add          r11, r9
    adc          rax, r8
    adc          rdx, rcx
    sub          r10, r12
    sbb          r11, r13
    sbb          rax, r14
    sbb          rdx, r15
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r10, rax
    adc          r11, rdx
    btr          r11, 63
    adc          r10, 0
    mov          [rdi + 16], r10                            // 3
    adc          r11, 0
    mov          [rdi + 24], r11                            // 3
.ifc _WIN32, 1
    add          rsp, 8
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
    .type gharial_ivybridge_p127i_mul, %function
    .size gharial_ivybridge_p127i_mul, . - gharial_ivybridge_p127i_mul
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
.Livybridge_p127i_mul_c0:
    .quad 0x8000000000000000
    .balign 8
.Livybridge_p127i_mul_c1:
    .quad 0x3fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
