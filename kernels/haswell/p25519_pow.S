// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_haswell_p25519_pow(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     183 instructions (34 mulx) with loops counted once, no vector registers, 136 bytes of
//          stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p25519_pow _gharial_haswell_p25519_pow
#define gharial_inner_haswell_p25519_pow _gharial_inner_haswell_p25519_pow
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p25519_pow
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_haswell_p25519_pow
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_haswell_p25519_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_haswell_p25519_pow
.endif
gharial_inner_haswell_p25519_pow:
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p25519_pow; .scl 2; .type 32; .endef
.endif
gharial_haswell_p25519_pow:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p25519_pow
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
    sub          rsp, 104
    .seh_stackalloc 104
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
    sub          rsp, 88
    .cfi_def_cfa_offset 144
.endif
    // 1: an addition chain, from y = x
    mov          rax, 76280848281960705
    mov          r10, 10687168031
    mov          r11d, 13
    mov          r9, [rsi]
    mov          r8, [rsi + 8]
    mov          rcx, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rsp + 32], rdi                            // spill
    mov          [rsp + 40], rsi                            // spill
21:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rsi, rax
    and          rsi, 255
    mov          rdi, rsi
    sub          rdi, 3
    mov          rdi, [rsp + 40]                            // reload
    mov          rbp, r9
    cmovc        rbp, [rdi]
    mov          r12, r8
    cmovc        r12, [rdi + 8]
    mov          r13, rcx
    cmovc        r13, [rdi + 16]
    mov          r14, rbx
    cmovc        r14, [rdi + 24]
    mov          [rsp + 24], r14
    mov          [rsp + 16], r13
    mov          [rsp + 8], r12
    mov          [rsp], rbp
    mov          [rsp + 48], r11                            // spill
    mov          [rsp + 56], rax                            // spill
    mov          [rsp + 64], r10                            // spill
22:
    // 3: y = y^(2^n)
    mov          rdx, r9
    mulx         r10, rax, rbx
    mulx         rdi, r11, rcx
    mov          rdx, r8
    mulx         r12, rbp, rbx
    add          rax, rdi
    mulx         r13, rdi, r9
    adc          r10, rbp
    mulx         r14, rbp, rcx
    adc          r12, 0
    add          r11, r13
    mov          rdx, rcx
    mulx         r15, r13, rbx
    adc          rax, rbp
    adc          r10, r14
    mov          rdx, r9
    mulx         rbp, r9, rdx
    adc          r12, r13
    mov          rdx, r8
    mulx         r13, r8, rdx
    adc          r15, 0
    add          rbp, rdi
    mov          rdx, rcx
    mulx         r14, rcx, rdx
    adc          r8, r11
    adc          r13, rax
    mov          rdx, rbx
    mov          [rsp + 72], rsi                            // spill
    mulx         rsi, rbx, rdx
    adc          rcx, r10
    adc          r14, r12
    adc          rbx, r15
    mov          [rsp + 80], r9                             // spill
    mov          r9d, 0
    adc          r9, 0
    add          rbp, rdi
    adc          r8, r11
    adc          r13, rax
    adc          rcx, r10
    adc          r14, r12
    mov          edx, 38
    mulx         r10, rax, rsi
    adc          rbx, r15
    adc          r9, 0
    add          r13, rax
    adc          r10, 0
    btr          r13, 63
    adc          r10, r10
    mulx         r11, rax, rcx
    imul         r10, r10, 19
    mulx         rsi, rcx, r14
    imul         r9, r9, 38
    mulx         rbx, rdi, rbx
    add          rax, r10
    adc          r11, rcx
    adc          rdi, rsi
    adc          rbx, r9
    add          rax, [rsp + 80]
    adc          r11, rbp
    adc          rdi, r8
    adc          rbx, r13
    mov          rsi, [rsp + 72]                            // reload
    mov          r9, rax
    mov          r8, r11
    mov          rcx, rdi
    dec          rsi
    jnz          22b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r9
    mulx         r10, rax, [rsp]
    mulx         rsi, r11, [rsp + 8]
    mulx         rbp, rdi, [rsp + 16]
    mulx         r12, r9, [rsp + 24]
    add          r10, r11
    adc          rdi, rsi
    mov          rdx, r8
    mulx         rsi, r11, [rsp]
    mulx         r14, r13, [rsp + 8]
    adc          rbp, r9
    mulx         r15, r9, [rsp + 16]
    adc          r12, 0
    mov          [rsp + 72], rax                            // spill
    mulx         rax, r8, [rsp + 24]
    add          rsi, r13
    adc          r9, r14
    adc          r15, r8
    adc          rax, 0
    add          r11, r10
    adc          rsi, rdi
    adc          r9, rbp
    mov          rdx, rcx
    mulx         r8, r10, [rsp]
    mulx         rbp, rdi, [rsp + 8]
    adc          r15, r12
    mulx         r13, r12, [rsp + 16]
    adc          rax, 0
    mulx         r14, rcx, [rsp + 24]
    add          r8, rdi
    adc          r12, rbp
    adc          r13, rcx
    adc          r14, 0
    add          r10, rsi
    adc          r8, r9
    adc          r12, r15
    mov          rdx, rbx
    mulx         rcx, r9, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r13, rax
    mulx         rbp, rax, [rsp + 16]
    adc          r14, 0
    mulx         r15, rbx, [rsp + 24]
    add          rcx, rsi
    adc          rax, rdi
    adc          rbp, rbx
    adc          r15, 0
    add          r9, r8
    adc          rcx, r12
    adc          rax, r13
    adc          rbp, r14
    adc          r15, 0
    mov          edx, 38
    mulx         rsi, r8, r15
    add          r9, r8
    adc          rsi, 0
    btr          r9, 63
    mulx         rcx, r8, rcx
    adc          rsi, rsi
    imul         rsi, rsi, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, rbp
    add          r8, [rsp + 72]
    adc          r11, rcx
    adc          r10, rbx
    adc          r9, rbp
    add          r8, rsi
    adc          r11, rax
    adc          r10, rdi
    adc          r9, 0
    mov          rax, [rsp + 56]                            // reload
    shr          rax, 8
    mov          rcx, [rsp + 64]                            // reload
    shl          rcx, 56
    xor          rax, rcx
    mov          rcx, [rsp + 64]                            // reload
    shr          rcx, 8
    mov          rbx, r9
    mov          r9, r8
    mov          r8, r11
    mov          r11, [rsp + 48]                            // reload
    mov          [rsp + 56], r10                            // spill
    mov          r10, rcx
    mov          rcx, [rsp + 56]                            // reload
    dec          r11
    jnz          21b
    // 5: store r
    mov          rax, [rsp + 32]                            // reload
    mov          [rax + 24], rbx
    mov          [rax + 16], rcx
    mov          [rax + 8], r8
    mov          [rax], r9
.ifc _WIN32, 1
    add          rsp, 104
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
    add          rsp, 88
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
    .type gharial_haswell_p25519_pow, %function
    .size gharial_haswell_p25519_pow, . - gharial_haswell_p25519_pow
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
