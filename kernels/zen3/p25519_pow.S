// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it.
//
// void gharial_zen3_p25519_pow(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     185 instructions (34 mulx) with loops counted once, no vector registers, 120 bytes of
//          stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_p25519_pow _gharial_zen3_p25519_pow
#define gharial_inner_zen3_p25519_pow _gharial_inner_zen3_p25519_pow
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_p25519_pow
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_zen3_p25519_pow
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_zen3_p25519_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_zen3_p25519_pow
.endif
gharial_inner_zen3_p25519_pow:
.endif
.ifc _WIN32, 1
    .def gharial_zen3_p25519_pow; .scl 2; .type 32; .endef
.endif
gharial_zen3_p25519_pow:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_p25519_pow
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
    sub          rsp, 72
    .cfi_def_cfa_offset 128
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
    adc          r12, r13
    adc          r15, 0
    mov          rdx, r9
    mulx         rbp, r9, rdx
    xor          r13d, r13d
    adcx         rdi, rdi
    mov          rdx, r8
    mulx         r14, r8, rdx
    adox         rdi, rbp
    adcx         r11, r11
    adox         r11, r8
    adcx         rax, rax
    mov          rdx, rcx
    mulx         rcx, r8, rdx
    adox         rax, r14
    adcx         r10, r10
    adox         r10, r8
    adcx         r12, r12
    mov          rdx, rbx
    mulx         rbx, r8, rdx
    adox         r12, rcx
    adcx         r15, r15
    adox         r15, r8
    mov          edx, 38
    mulx         rcx, r8, rbx
    mov          rbx, r13
    adcx         rbx, r13
    adox         rbx, r13
    add          rax, r8
    adc          rcx, 0
    btr          rax, 63
    adc          rcx, rcx
    imul         r8, rcx, 19
    mulx         rcx, r10, r10
    imul         rbx, rbx, 38
    xor          ebp, ebp
    adcx         r9, r10
    mulx         rbp, r10, r12
    adox         r9, r8
    mulx         r12, r8, r15
    adcx         rdi, rcx
    adox         rdi, r10
    adcx         r11, r8
    adox         r11, rbp
    adcx         rax, r12
    adox         rax, rbx
    mov          r8, rdi
    mov          rcx, r11
    mov          rbx, rax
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
    adc          rbp, r9
    mov          rdx, r8
    mulx         r9, r11, [rsp]
    adc          r12, 0
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         r10, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rdi, r9
    adox         rdi, r13
    adcx         rbp, r11
    mulx         r9, r11, [rsp + 24]
    adox         rbp, r14
    adcx         r12, r15
    adox         r12, r11
    adcx         r9, rsi
    mov          rdx, rcx
    mulx         r8, r11, [rsp]
    adox         r9, rsi
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         rdi, r11
    mulx         r15, r11, [rsp + 16]
    adcx         rbp, r8
    adox         rbp, r13
    adcx         r12, r11
    mulx         r8, r11, [rsp + 24]
    adox         r12, r14
    adcx         r9, r15
    adox         r9, r11
    adcx         r8, rsi
    mov          rdx, rbx
    mulx         rcx, r11, [rsp]
    adox         r8, rsi
    xor          esi, esi
    mulx         r14, r13, [rsp + 8]
    adcx         rbp, r11
    mulx         r15, r11, [rsp + 16]
    adcx         r12, rcx
    adox         r12, r13
    adcx         r9, r11
    mulx         rcx, r11, [rsp + 24]
    adox         r9, r14
    adcx         r8, r15
    adox         r8, r11
    adcx         rcx, rsi
    adox         rcx, rsi
    mov          edx, 38
    mulx         rcx, r11, rcx
    add          rbp, r11
    adc          rcx, 0
    btr          rbp, 63
    adc          rcx, rcx
    mulx         rsi, r11, r12
    imul         rcx, rcx, 19
    xor          ebx, ebx
    adcx         rax, r11
    mulx         r9, r11, r9
    adox         rax, rcx
    mulx         rcx, r8, r8
    adcx         r10, rsi
    adox         r10, r11
    adcx         rdi, r8
    adox         rdi, r9
    adcx         rbp, rcx
    adox         rbp, rbx
    mov          r11, [rsp + 56]                            // reload
    shr          r11, 8
    mov          r9, [rsp + 64]                             // reload
    shl          r9, 56
    xor          r11, r9
    mov          r9, [rsp + 64]                             // reload
    shr          r9, 8
    mov          r8, r10
    mov          rcx, rdi
    mov          rbx, rbp
    mov          r10, r9
    mov          r9, rax
    mov          rax, r11
    mov          r11, [rsp + 48]                            // reload
    dec          r11
    jnz          21b
    // 5: store r
    mov          rax, [rsp + 32]                            // reload
    mov          [rax + 24], rbx
    mov          [rax + 16], rcx
    mov          [rax + 8], r8
    mov          [rax], r9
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
    add          rsp, 72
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
    .type gharial_zen3_p25519_pow, %function
    .size gharial_zen3_p25519_pow, . - gharial_zen3_p25519_pow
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
