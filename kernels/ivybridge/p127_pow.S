// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it.
//
// void gharial_ivybridge_p127_pow(mersenne r, const mersenne a);
//
// typedef uint8_t mersenne[16];
//     An integer from 0 to p = 2^127 - 1, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     75 instructions (7 mul) with loops counted once, no vector registers, 56 bytes of
//          stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p127_pow _gharial_ivybridge_p127_pow
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p127_pow
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p127_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p127_pow
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p127_pow; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p127_pow:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p127_pow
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
    sub          rsp, 16
    .seh_stackalloc 16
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
    sub          rsp, 16
    .cfi_def_cfa_offset 64
.endif
    // 1: an addition chain, from y = x
    mov          r10, 76280848281960705
    mov          r11d, 81439
    mov          r9d, 11
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
21:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rbx, r10
    and          rbx, 255
    mov          rbp, rbx
    sub          rbp, 3
    mov          rbp, r8
    cmovc        rbp, [rsi]
    mov          r12, rcx
    cmovc        r12, [rsi + 8]
    mov          [rsp + 8], r12
    mov          [rsp], rbp
22:
    // 3: y = y^(2^n)
    mov          rbp, rcx
    add          rbp, rcx
    mov          rax, r8
    mul          rbp
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, r8
    mul          r8
    mov          r8, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          rcx
    add          r13, rbp
    adc          rax, r12
    adc          rdx, 0
    btr          r13, 63
    adc          rax, rax
    adc          rdx, rdx
    add          r8, rax
    adc          r13, rdx
    btr          r13, 63
    adc          r8, 0
    adc          r13, 0
    mov          rcx, r13
    dec          rbx
    jnz          22b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rax, r8
    mul          qword ptr [rsp]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 8]
    mov          r8, rax
    mov          r12, rdx
    mov          rax, rcx
    mul          qword ptr [rsp]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 8]
    add          r8, r13
    adc          r12, r14
    add          rbp, r8
    adc          rax, r12
    adc          rdx, 0
    btr          rbp, 63
    adc          rax, rax
    adc          rdx, rdx
    add          rbx, rax
    adc          rbp, rdx
    btr          rbp, 63
    adc          rbx, 0
    adc          rbp, 0
    shr          r10, 8
    mov          r8, r11
    shl          r8, 56
    xor          r10, r8
    shr          r11, 8
    mov          r8, rbx
    mov          rcx, rbp
    dec          r9
    jnz          21b
    // 5: store r
    mov          [rdi + 8], rcx
    mov          [rdi], r8
.ifc _WIN32, 1
    add          rsp, 16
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
    add          rsp, 16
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
    .type gharial_ivybridge_p127_pow, %function
    .size gharial_ivybridge_p127_pow, . - gharial_ivybridge_p127_pow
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
