// SPDX-License-Identifier: 0BSD
//
// r = a*b modulo 2^255 - 19.
//
// void gharial_cascadelake_p25519_mul(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     80 instructions (20 mulx), no vector registers, 64 bytes of stack, no constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_p25519_mul _gharial_cascadelake_p25519_mul
#define gharial_inner_cascadelake_p25519_mul _gharial_inner_cascadelake_p25519_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_p25519_mul
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_cascadelake_p25519_mul
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_cascadelake_p25519_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_cascadelake_p25519_mul
.endif
gharial_inner_cascadelake_p25519_mul:
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_p25519_mul; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_p25519_mul:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_p25519_mul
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
    sub          rsp, 16
    .cfi_def_cfa_offset 72
.endif
    // 1: r = a*b
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbx, rcx, [rax + 16]
    mulx         r12, rbp, [rax + 24]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rbp
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    adc          r12, 0
    xor          ebp, ebp
    mulx         r14, r13, [rax + 8]
    adcx         r11, r9
    mulx         r15, r9, [rax + 16]
    adcx         rcx, r8
    adox         rcx, r13
    adcx         rbx, r9
    mulx         r8, r9, [rax + 24]
    adox         rbx, r14
    adcx         r12, r15
    adox         r12, r9
    adcx         r8, rbp
    mov          rdx, [rsi + 16]
    mulx         r13, r9, [rax]
    adox         r8, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rax + 8]
    adcx         rcx, r9
    mov          [rsp], rcx                                 // spill
    mulx         rcx, r9, [rax + 16]
    adcx         rbx, r13
    adox         rbx, r14
    adcx         r12, r9
    mulx         r13, r9, [rax + 24]
    adox         r12, r15
    adcx         r8, rcx
    adox         r8, r9
    adcx         r13, rbp
    mov          rdx, [rsi + 24]
    mulx         rcx, r9, [rax]
    adox         r13, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rax + 8]
    adcx         rbx, r9
    mov          [rsp + 8], r11                             // spill
    mulx         r11, r9, [rax + 16]
    adcx         r12, rcx
    adox         r12, r14
    adcx         r8, r9
    mulx         r9, rax, [rax + 24]
    adox         r8, r15
    adcx         r13, r11
    adox         r13, rax
    adcx         r9, rbp
    adox         r9, rbp
    // 2: fold the upper half of the product onto the lower, modulo the prime
    mov          edx, 38
    mulx         r11, rax, r9
    add          rbx, rax
    adc          r11, 0
    btr          rbx, 63
    adc          r11, r11
    mulx         r9, rax, r12
    imul         r11, r11, 19
    xor          ecx, ecx
    adcx         r10, rax
    mulx         r8, rax, r8
    adox         r10, r11
    // 3: store r
    mov          [rdi], r10
    mulx         r11, r10, r13                              // 2
    adcx         r9, [rsp + 8]                              // 2
    adox         r9, rax                                    // 2
    mov          [rdi + 8], r9
    adcx         r10, [rsp]                                 // 2
    adox         r10, r8                                    // 2
    mov          [rdi + 16], r10
    adcx         rbx, r11                                   // 2
    adox         rbx, rcx                                   // 2
    mov          [rdi + 24], rbx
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
    add          rsp, 16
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
    .type gharial_cascadelake_p25519_mul, %function
    .size gharial_cascadelake_p25519_mul, . - gharial_cascadelake_p25519_mul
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
