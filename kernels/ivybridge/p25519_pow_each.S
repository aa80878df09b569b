// SPDX-License-Identifier: 0BSD
//
// r[i] = p25519_pow of item i of each operand.
//
// p25519_pow(r, a):
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_ivybridge_p25519_pow_each(residue r[], const residue a[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    x86-64
// Cost     264 instructions (34 mul) with loops counted once, no vector registers, 136 bytes of
//          stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p25519_pow_each _gharial_ivybridge_p25519_pow_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p25519_pow_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p25519_pow_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p25519_pow_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p25519_pow_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p25519_pow_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p25519_pow_each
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
    sub          rsp, 88
    .cfi_def_cfa_offset 144
.endif
    mov          r10, rdx
21:
    // 1: an addition chain, from y = x
    mov          r11, 76280848281960705
    mov          r9, 10687168031
    mov          r8d, 13
    mov          rcx, [rsi]
    mov          rbx, [rsi + 8]
    mov          rbp, [rsi + 16]
    mov          r12, [rsi + 24]
    mov          [rsp + 32], r10                            // spill
    mov          [rsp + 40], rdi                            // spill
    mov          [rsp + 48], rsi                            // spill
22:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          r10, r11
    and          r10, 255
    mov          rsi, r10
    sub          rsi, 3
    mov          rsi, [rsp + 48]                            // reload
    mov          rdi, rcx
    cmovc        rdi, [rsi]
    mov          r13, rbx
    cmovc        r13, [rsi + 8]
    mov          r14, rbp
    cmovc        r14, [rsi + 16]
    mov          r15, r12
    cmovc        r15, [rsi + 24]
    mov          [rsp + 24], r15
    mov          [rsp + 16], r14
    mov          [rsp + 8], r13
    mov          [rsp], rdi
    mov          [rsp + 56], r8                             // spill
    mov          [rsp + 64], r11                            // spill
    mov          [rsp + 72], r9                             // spill
23:
    // 3: y = y^(2^n)
    mov          rax, rcx
    mul          r12
    mov          r11, rax
    mov          r9, rdx
    mov          rax, rcx
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, rbx
    mul          r12
    add          r11, rsi
    adc          r9, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, rcx
    mul          rbx
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, rbx
    mul          rbp
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          r12
    add          r8, r13
    adc          r11, r14
    adc          r9, r15
    adc          rsi, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, rcx
    mul          rcx
    mov          rcx, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          rbp
    mov          rbp, rax
    mov          [rsp + 80], r10                            // spill
    mov          r10, rdx
    mov          rax, r12
    mul          r12
    add          r14, rdi
    adc          rbx, r8
    adc          r15, r11
    adc          rbp, r9
    adc          r10, rsi
    adc          rax, r13
    mov          r12d, 0
    adc          r12, 0
    add          r14, rdi
    adc          rbx, r8
    adc          r15, r11
    adc          rbp, r9
    adc          r10, rsi
    adc          rax, r13
    adc          r12, 0
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r10
    mov          r10, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r11
    imul         r11, r12, 38
    add          r8, r9
    adc          rsi, r10
    adc          rax, rdi
    adc          rdx, r11
    add          r8, rcx
    adc          rsi, r14
    adc          rax, rbx
    adc          rdx, r15
    mov          r10, [rsp + 80]                            // reload
    mov          rcx, r8
    mov          rbx, rsi
    mov          rbp, rax
    mov          r12, rdx
    dec          r10
    jnz          23b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rax, rcx
    mul          qword ptr [rsp]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 8]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 16]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 24]
    add          r11, r9
    adc          rsi, r8
    adc          rdi, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, rbx
    mul          qword ptr [rsp]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 16]
    mov          r15, rax
    mov          [rsp + 80], r10                            // spill
    mov          r10, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 24]
    add          rcx, r13
    adc          r15, r14
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rcx, rsi
    adc          r15, rdi
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rbp
    mul          qword ptr [rsp]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 24]
    add          rsi, rdi
    adc          r13, rbx
    adc          r14, rax
    adc          rdx, 0
    add          r9, rcx
    adc          rsi, r15
    adc          r13, r10
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, r12
    mul          qword ptr [rsp]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, r12
    mul          qword ptr [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, r12
    mul          qword ptr [rsp + 16]
    mov          rbp, rax
    mov          r15, rdx
    mov          rax, r12
    mul          qword ptr [rsp + 24]
    add          rcx, rdi
    adc          rbp, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rsi
    adc          rcx, r13
    adc          rbp, r14
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r11, rax
    adc          rdx, 0
    btr          r11, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rbp
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r15
    add          rcx, [rsp + 80]
    adc          r8, rsi
    adc          r9, rax
    adc          r11, rdx
    add          rcx, r10
    adc          r8, rdi
    adc          r9, rbx
    adc          r11, 0
    mov          r10, [rsp + 64]                            // reload
    shr          r10, 8
    mov          rsi, [rsp + 72]                            // reload
    shl          rsi, 56
    xor          r10, rsi
    mov          rsi, [rsp + 72]                            // reload
    shr          rsi, 8
    mov          rbx, r8
    mov          r8, [rsp + 56]                             // reload
    mov          rbp, r9
    mov          r12, r11
    mov          r11, r10
    mov          r9, rsi
    dec          r8
    jnz          22b
    // 5: store r
    mov          r10, [rsp + 40]                            // reload
    mov          [r10 + 24], r12
    mov          [r10 + 16], rbp
    mov          [r10 + 8], rbx
    mov          [r10], rcx
    // 6: move to the next items
    add          r10, 32
    mov          rsi, [rsp + 48]                            // reload
    add          rsi, 32
    mov          rdi, r10
    mov          r10, [rsp + 32]                            // reload
    dec          r10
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
    .type gharial_ivybridge_p25519_pow_each, %function
    .size gharial_ivybridge_p25519_pow_each, . - gharial_ivybridge_p25519_pow_each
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
