// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it.
//
// void gharial_haswell_p127_pow(mersenne r, const mersenne a);
//
// typedef uint8_t mersenne[16];
//     An integer from 0 to p = 2^127 - 1, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Assumes  x >> 127 is at most its bound >> 127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
// Cost     62 instructions (7 mulx) with loops counted once, no vector registers, 48 bytes of
//          stack, no constants
//
// Generated from generator/fields/mersenne127/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p127_pow _gharial_haswell_p127_pow
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p127_pow
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_p127_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_p127_pow
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p127_pow; .scl 2; .type 32; .endef
.endif
gharial_haswell_p127_pow:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p127_pow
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
    sub          rsp, 16
    .cfi_def_cfa_offset 56
.endif
    // 1: an addition chain, from y = x
    mov          rax, 76280848281960705
    mov          r10d, 81439
    mov          r11d, 11
    mov          r9, [rsi]
    mov          r8, [rsi + 8]
21:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rcx, rax
    and          rcx, 255
    mov          rbx, rcx
    sub          rbx, 3
    mov          rbx, r9
    cmovc        rbx, [rsi]
    mov          rbp, r8
    cmovc        rbp, [rsi + 8]
    mov          [rsp + 8], rbp
    mov          [rsp], rbx
22:
    // 3: y = y^(2^n)
    mov          rbx, r8
    add          rbx, r8
    mov          rdx, r9
    mulx         rbp, rbx, rbx
    mulx         r12, r9, rdx
    mov          rdx, r8
    mulx         r13, r8, rdx
    add          r12, rbx
    adc          r8, rbp
    adc          r13, 0
    btr          r12, 63
    adc          r8, r8
    adc          r13, r13
    add          r9, r8
    adc          r12, r13
    btr          r12, 63
    adc          r9, 0
    adc          r12, 0
    mov          r8, r12
    dec          rcx
    jnz          22b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r9
    mulx         rbx, rcx, [rsp]
    mulx         rbp, r9, [rsp + 8]
    mov          rdx, r8
    mulx         r13, r12, [rsp]
    add          r9, r12
    mulx         r12, r8, [rsp + 8]
    adc          rbp, r13
    add          rbx, r9
    adc          r8, rbp
    adc          r12, 0
    btr          rbx, 63
    adc          r8, r8
    adc          r12, r12
    add          rcx, r8
    adc          rbx, r12
    btr          rbx, 63
    adc          rcx, 0
    adc          rbx, 0
    shr          rax, 8
    mov          r9, r10
    shl          r9, 56
    xor          rax, r9
    shr          r10, 8
    mov          r9, rcx
    mov          r8, rbx
    dec          r11
    jnz          21b
    // 5: store r
    mov          [rdi + 8], r8
    mov          [rdi], r9
.ifc _WIN32, 1
    add          rsp, 24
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
    .type gharial_haswell_p127_pow, %function
    .size gharial_haswell_p127_pow, . - gharial_haswell_p127_pow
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
