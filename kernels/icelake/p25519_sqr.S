// SPDX-License-Identifier: 0BSD
//
// r = a^2 modulo 2^255 - 19.
//
// void gharial_icelake_p25519_sqr(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     63 instructions (14 mulx), no vector registers, 40 bytes of stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_p25519_sqr _gharial_icelake_p25519_sqr
#define gharial_inner_icelake_p25519_sqr _gharial_inner_icelake_p25519_sqr
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_p25519_sqr
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_p25519_sqr
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_p25519_sqr
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_p25519_sqr
.endif
gharial_inner_icelake_p25519_sqr:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_p25519_sqr; .scl 2; .type 32; .endef
.endif
gharial_icelake_p25519_sqr:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_p25519_sqr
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
.endif
    // 1: r = a^2
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 24]
    mulx         r9, r11, [rsi + 16]
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 24]
    add          rax, r9
    mulx         rbx, r9, [rsi]
    adc          r10, r8
    mulx         rbp, r8, [rsi + 16]
    adc          rcx, 0
    add          r11, rbx
    mov          rdx, [rsi + 16]
    mulx         r12, rbx, [rsi + 24]
    adc          rax, r8
    adc          r10, rbp
    adc          rcx, rbx
    adc          r12, 0
    mov          rdx, [rsi]
    mulx         rbx, r8, rdx
    xor          ebp, ebp
    adcx         r9, r9
    mov          rdx, [rsi + 8]
    mulx         r14, r13, rdx
    adox         r9, rbx
    adcx         r11, r11
    adox         r11, r13
    adcx         rax, rax
    mov          rdx, [rsi + 16]
    mulx         r13, rbx, rdx
    adox         rax, r14
    adcx         r10, r10
    adox         r10, rbx
    adcx         rcx, rcx
    mov          rdx, [rsi + 24]
    mulx         rbx, rsi, rdx
    adox         rcx, r13
    adcx         r12, r12
    adox         r12, rsi
    adcx         rbx, rbp
    adox         rbx, rbp
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         rbx, rsi, rbx
    add          rax, rsi
    adc          rbx, 0
    btr          rax, 63
    adc          rbx, rbx
    mulx         rsi, r10, r10
    imul         rbx, rbx, 19
    xor          ebp, ebp
    adcx         r8, r10
    mulx         rcx, r10, rcx
    adox         r8, rbx
    // 3: store r
    mov          [rdi], r8
    mulx         rbx, r8, r12                               // 2
    adcx         r9, rsi                                    // 2
    adox         r9, r10                                    // 2
    mov          [rdi + 8], r9
    adcx         r11, r8                                    // 2
    adox         r11, rcx                                   // 2
    mov          [rdi + 16], r11
    adcx         rax, rbx                                   // 2
    adox         rax, rbp                                   // 2
    mov          [rdi + 24], rax
.ifc _WIN32, 1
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
    .type gharial_icelake_p25519_sqr, %function
    .size gharial_icelake_p25519_sqr, . - gharial_icelake_p25519_sqr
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
