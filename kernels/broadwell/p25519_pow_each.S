// SPDX-License-Identifier: 0BSD
//
// r[i] = p25519_pow of item i of each operand.
//
// p25519_pow(r, a):
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_broadwell_p25519_pow_each(residue r[], const residue a[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    BMI2, ADX
// Cost     192 instructions (34 mulx) with loops counted once, no vector registers, 128 bytes of
//          stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_p25519_pow_each _gharial_broadwell_p25519_pow_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_p25519_pow_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_p25519_pow_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_p25519_pow_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_p25519_pow_each; .scl 2; .type 32; .endef
.endif
gharial_broadwell_p25519_pow_each:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_p25519_pow_each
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
    sub          rsp, 88
    .seh_stackalloc 88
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
    sub          rsp, 80
    .cfi_def_cfa_offset 136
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
    adc          r12, r13
    adc          r15, 0
    mov          rdx, r8
    mulx         rdi, r8, rdx
    xor          r13d, r13d
    adcx         rsi, rsi
    mov          rdx, rcx
    mulx         r14, rcx, rdx
    adox         rsi, rdi
    adcx         r9, r9
    adox         r9, rcx
    adcx         r10, r10
    mov          rdx, rbx
    mulx         rdi, rcx, rdx
    adox         r10, r14
    adcx         r11, r11
    adox         r11, rcx
    adcx         r12, r12
    mov          rdx, rbp
    mulx         rbx, rcx, rdx
    adox         r12, rdi
    adcx         r15, r15
    adox         r15, rcx
    mov          edx, 38
    mulx         rdi, rcx, rbx
    mov          rbx, r13
    adcx         rbx, r13
    adox         rbx, r13
    add          r10, rcx
    adc          rdi, 0
    btr          r10, 63
    adc          rdi, rdi
    imul         rcx, rdi, 19
    mulx         rdi, r11, r11
    imul         rbx, rbx, 38
    xor          ebp, ebp
    adcx         r8, r11
    mulx         rbp, r11, r12
    adox         r8, rcx
    mulx         r12, rcx, r15
    adcx         rsi, rdi
    adox         rsi, r11
    adcx         r9, rcx
    adox         r9, rbp
    adcx         r10, r12
    adox         r10, rbx
    mov          rcx, rsi
    mov          rbx, r9
    mov          rbp, r10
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
    adc          rdi, r8
    mov          rdx, rcx
    mulx         r9, r11, [rsp]
    adc          r12, 0
    xor          r8d, r8d
    mulx         r14, r13, [rsp + 8]
    adcx         r10, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rsi, r9
    adox         rsi, r13
    adcx         rdi, r11
    mulx         r9, r11, [rsp + 24]
    adox         rdi, r14
    adcx         r12, r15
    adox         r12, r11
    adcx         r9, r8
    mov          rdx, rbx
    mulx         rcx, r11, [rsp]
    adox         r9, r8
    xor          r8d, r8d
    mulx         r14, r13, [rsp + 8]
    adcx         rsi, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rdi, rcx
    adox         rdi, r13
    adcx         r12, r11
    mulx         rcx, r11, [rsp + 24]
    adox         r12, r14
    adcx         r9, r15
    adox         r9, r11
    adcx         rcx, r8
    mov          rdx, rbp
    mulx         rbx, r11, [rsp]
    adox         rcx, r8
    xor          r8d, r8d
    mulx         r14, r13, [rsp + 8]
    adcx         rdi, r11
    mulx         r15, r11, [rsp + 16]
    adcx         r12, rbx
    adox         r12, r13
    adcx         r9, r11
    mulx         rbx, r11, [rsp + 24]
    adox         r9, r14
    adcx         rcx, r15
    adox         rcx, r11
    adcx         rbx, r8
    adox         rbx, r8
    mov          edx, 38
    mulx         r8, r11, rbx
    add          rdi, r11
    adc          r8, 0
    btr          rdi, 63
    adc          r8, r8
    mulx         rbx, r11, r12
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         rax, r11
    mulx         r9, r11, r9
    adox         rax, r8
    mulx         rcx, r8, rcx
    adcx         r10, rbx
    adox         r10, r11
    adcx         rsi, r8
    adox         rsi, r9
    adcx         rdi, rcx
    adox         rdi, rbp
    mov          r11, [rsp + 64]                            // reload
    shr          r11, 8
    mov          r9, [rsp + 72]                             // reload
    shl          r9, 56
    xor          r11, r9
    mov          r9, [rsp + 72]                             // reload
    shr          r9, 8
    mov          r8, rax
    mov          rcx, r10
    mov          rbx, rsi
    mov          rbp, rdi
    mov          r10, r11
    mov          r11, r9
    mov          r9, [rsp + 56]                             // reload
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
    add          rsp, 88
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
    add          rsp, 80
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
    .type gharial_broadwell_p25519_pow_each, %function
    .size gharial_broadwell_p25519_pow_each, . - gharial_broadwell_p25519_pow_each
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
