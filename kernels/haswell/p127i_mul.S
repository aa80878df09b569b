// SPDX-License-Identifier: 0BSD
//
// r = a*b in GF(p)[i].
//
// void gharial_haswell_p127i_mul(gaussian r, const gaussian a, const gaussian b);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
// Cost     86 instructions (12 mulx), no vector registers, 56 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p127i_mul _gharial_haswell_p127i_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p127i_mul
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_p127i_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_p127i_mul
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p127i_mul; .scl 2; .type 32; .endef
.endif
gharial_haswell_p127i_mul:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p127i_mul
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
    sub          rsp, 8
    .cfi_def_cfa_offset 64
.endif
    // 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mov          rdx, [rsi + 8]
    mulx         rbx, rcx, [rax]
    add          r9, rcx
    mulx         rbp, rcx, [rax + 8]
    adc          r8, rbx
    add          r11, r9
    mov          rdx, [rsi + 16]
    mulx         rbx, r9, [rax + 16]
    mulx         r13, r12, [rax + 24]
    mov          rdx, [rsi + 24]
    mulx         r15, r14, [rax + 16]
    adc          rcx, r8
    adc          rbp, 0
    add          r12, r14
    mulx         r14, r8, [rax + 24]
    adc          r13, r15
    add          rbx, r12
    adc          r8, r13
    adc          r14, 0
    mov          r12, r10
    add          r12, r9
    mov          r13, r11
    adc          r13, rbx
    mov          r15, rcx
    adc          r15, r8
    mov          [rsp], r15                                 // spill
    mov          r15, rbp
    adc          r15, r14
    add          r11, [rip + .Lhaswell_p127i_mul_c0]
    adc          rcx, -1
    adc          rbp, [rip + .Lhaswell_p127i_mul_c1]
    sub          r10, r9
    sbb          r11, rbx
    sbb          rcx, r8
    sbb          rbp, r14
    // 2: add the bits from 127 up to the rest, since 2^127 = 1
    btr          r11, 63
    adc          rcx, rcx
    adc          rbp, rbp
    btr          rbp, 63
    adc          r10, rcx
    adc          r11, rbp
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    // 1: r = a*b
    mov          r9, [rsi]
    add          r9, [rsi + 16]
    mov          r8, [rsi + 8]
    adc          r8, rdx
    mov          rcx, [rax]
    add          rcx, [rax + 16]
    mov          rdx, r9
    mulx         rbx, rsi, rcx
    mov          rbp, [rax + 8]
    adc          rbp, [rax + 24]
    // 3: store r
    mov          [rdi + 8], r11
    mov          [rdi], r10
    // 1: r = a*b
    mulx         r10, rax, rbp
    mov          rdx, r8
    mulx         r9, r11, rcx
    add          rax, r11
    adc          r10, r9
    mulx         r9, r11, rbp
    mov          r8d, 0
    adc          r8, 0
    add          rbx, rax
    adc          r11, r10
    adc          r9, r8
    sub          rsi, r12
    sbb          rbx, r13
    sbb          r11, [rsp]
    sbb          r9, r15
    // 4: add the bits from 127 up to the rest, since 2^127 = 1
    btr          rbx, 63
    adc          r11, r11
    adc          r9, r9
    btr          r9, 63
    adc          rsi, r11
    adc          rbx, r9
    btr          rbx, 63
    adc          rsi, 0
    mov          [rdi + 16], rsi                            // 3
    adc          rbx, 0
    mov          [rdi + 24], rbx                            // 3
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
    .type gharial_haswell_p127i_mul, %function
    .size gharial_haswell_p127i_mul, . - gharial_haswell_p127i_mul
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
.Lhaswell_p127i_mul_c0:
    .quad 0x8000000000000000
    .balign 8
.Lhaswell_p127i_mul_c1:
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
