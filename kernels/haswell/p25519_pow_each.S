// SPDX-License-Identifier: 0BSD
//
// r[i] = p25519_pow of item i of each operand.
//
// p25519_pow(r, a):
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_haswell_p25519_pow_each(residue r[], const residue a[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    BMI2
// Cost     189 instructions (34 mulx) with loops counted once, no vector registers, 144 bytes of
//          stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_p25519_pow_each _gharial_haswell_p25519_pow_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_p25519_pow_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_p25519_pow_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_p25519_pow_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_p25519_pow_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_p25519_pow_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_p25519_pow_each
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
    sub          rsp, 96
    .cfi_def_cfa_offset 152
.endif
    mov          rax, rdx
21:
    // 1: an addition chain, from y = x
    mov          r10, 76280848281960705
    mov          r11, 10687168031
    mov          r9d, 13
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
    mov          rbx, [rsi + 16]
    mov          rbp, [rsi + 24]
    mov          [rsp + 32], rax                            // spill
    mov          [rsp + 40], rdi                            // spill
    mov          [rsp + 48], rsi                            // spill
22:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rax, r10
    and          rax, 255
    mov          rsi, rax
    sub          rsi, 3
    mov          rsi, [rsp + 48]                            // reload
    mov          rdi, r8
    cmovc        rdi, [rsi]
    mov          r12, rcx
    cmovc        r12, [rsi + 8]
    mov          r13, rbx
    cmovc        r13, [rsi + 16]
    mov          r14, rbp
    cmovc        r14, [rsi + 24]
    mov          [rsp + 24], r14
    mov          [rsp + 16], r13
    mov          [rsp + 8], r12
    mov          [rsp], rdi
    mov          [rsp + 56], r9                             // spill
    mov          [rsp + 64], r10                            // spill
    mov          [rsp + 72], r11                            // spill
23:
    // 3: y = y^(2^n)
    mov          rdx, r8
    mulx         r11, r10, rbp
    mulx         rsi, r9, rbx
    mov          rdx, rcx
    mulx         r12, rdi, rbp
    add          r10, rsi
    mulx         r13, rsi, r8
    adc          r11, rdi
    mulx         r14, rdi, rbx
    adc          r12, 0
    add          r9, r13
    mov          rdx, rbx
    mulx         r15, r13, rbp
    adc          r10, rdi
    adc          r11, r14
    mov          rdx, r8
    mulx         rdi, r8, rdx
    adc          r12, r13
    mov          rdx, rcx
    mulx         r13, rcx, rdx
    adc          r15, 0
    add          rdi, rsi
    mov          rdx, rbx
    mulx         r14, rbx, rdx
    adc          rcx, r9
    adc          r13, r10
    mov          rdx, rbp
    mov          [rsp + 80], rax                            // spill
    mulx         rax, rbp, rdx
    adc          rbx, r11
    adc          r14, r12
    adc          rbp, r15
    mov          [rsp + 88], r8                             // spill
    mov          r8d, 0
    adc          r8, 0
    add          rdi, rsi
    adc          rcx, r9
    adc          r13, r10
    adc          rbx, r11
    adc          r14, r12
    mov          edx, 38
    mulx         r10, rax, rax
    adc          rbp, r15
    adc          r8, 0
    add          r13, rax
    adc          r10, 0
    btr          r13, 63
    adc          r10, r10
    mulx         r11, rax, rbx
    imul         r10, r10, 19
    mulx         rsi, r9, r14
    imul         r8, r8, 38
    mulx         rbp, rbx, rbp
    add          rax, r10
    adc          r11, r9
    adc          rbx, rsi
    adc          rbp, r8
    add          rax, [rsp + 88]
    adc          r11, rdi
    adc          rbx, rcx
    adc          rbp, r13
    mov          r8, rax
    mov          rax, [rsp + 80]                            // reload
    mov          rcx, r11
    dec          rax
    jnz          23b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rdx, r8
    mulx         r10, rax, [rsp]
    mulx         r9, r11, [rsp + 8]
    mulx         rdi, rsi, [rsp + 16]
    mulx         r12, r8, [rsp + 24]
    add          r10, r11
    adc          rsi, r9
    mov          rdx, rcx
    mulx         r9, r11, [rsp]
    mulx         r14, r13, [rsp + 8]
    adc          rdi, r8
    mulx         r15, r8, [rsp + 16]
    adc          r12, 0
    mov          [rsp + 80], rax                            // spill
    mulx         rax, rcx, [rsp + 24]
    add          r9, r13
    adc          r8, r14
    adc          r15, rcx
    adc          rax, 0
    add          r11, r10
    adc          r9, rsi
    adc          r8, rdi
    mov          rdx, rbx
    mulx         rcx, r10, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r15, r12
    mulx         r13, r12, [rsp + 16]
    adc          rax, 0
    mulx         r14, rbx, [rsp + 24]
    add          rcx, rsi
    adc          r12, rdi
    adc          r13, rbx
    adc          r14, 0
    add          r10, r9
    adc          rcx, r8
    adc          r12, r15
    mov          rdx, rbp
    mulx         r8, r9, [rsp]
    mulx         rdi, rsi, [rsp + 8]
    adc          r13, rax
    mulx         rbx, rax, [rsp + 16]
    adc          r14, 0
    mulx         r15, rbp, [rsp + 24]
    add          r8, rsi
    adc          rax, rdi
    adc          rbx, rbp
    adc          r15, 0
    add          r9, rcx
    adc          r8, r12
    adc          rax, r13
    adc          rbx, r14
    adc          r15, 0
    mov          edx, 38
    mulx         rsi, rcx, r15
    add          r9, rcx
    adc          rsi, 0
    btr          r9, 63
    mulx         rcx, r8, r8
    adc          rsi, rsi
    imul         rsi, rsi, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, rbx
    add          r8, [rsp + 80]
    adc          r11, rcx
    adc          r10, rbx
    adc          r9, rbp
    add          r8, rsi
    adc          r11, rax
    adc          r10, rdi
    adc          r9, 0
    mov          rax, [rsp + 64]                            // reload
    shr          rax, 8
    mov          rcx, [rsp + 72]                            // reload
    shl          rcx, 56
    xor          rax, rcx
    mov          rcx, [rsp + 72]                            // reload
    shr          rcx, 8
    mov          rbx, r10
    mov          rbp, r9
    mov          r9, [rsp + 56]                             // reload
    mov          r10, rax
    mov          [rsp + 64], r11                            // spill
    mov          r11, rcx
    mov          rcx, [rsp + 64]                            // reload
    dec          r9
    jnz          22b
    // 5: store r
    mov          rax, [rsp + 40]                            // reload
    mov          [rax + 24], rbp
    mov          [rax + 16], rbx
    mov          [rax + 8], rcx
    mov          [rax], r8
    // 6: move to the next items
    add          rax, 32
    mov          rsi, [rsp + 48]                            // reload
    add          rsi, 32
    mov          rdi, rax
    mov          rax, [rsp + 32]                            // reload
    dec          rax
    jnz          21b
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
    add          rsp, 96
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
    .type gharial_haswell_p25519_pow_each, %function
    .size gharial_haswell_p25519_pow_each, . - gharial_haswell_p25519_pow_each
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
