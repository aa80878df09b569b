// SPDX-License-Identifier: 0BSD
//
// r[0] = k on the group.
//
// void gharial_broadwell_gls254_scalar_signs(gls254_signs r[], const integer_bytes k);
//
// typedef uint8_t gls254_signs[32];
//     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r overlaps no
//          operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     207 instructions (44 mulx), no vector registers, 80 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_gls254_scalar_signs _gharial_broadwell_gls254_scalar_signs
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_gls254_scalar_signs
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_gls254_scalar_signs
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_gls254_scalar_signs
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_gls254_scalar_signs; .scl 2; .type 32; .endef
.endif
gharial_broadwell_gls254_scalar_signs:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_gls254_scalar_signs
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
    sub          rsp, 40
    .seh_stackalloc 40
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
    sub          rsp, 32
    .cfi_def_cfa_offset 88
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    mov          rdx, 1034563554279040290
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    mulx         r8, r9, [rsi + 16]
    mulx         rbx, rcx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    adc          r8, rcx
    mov          rdx, -2074926300109943996
    mulx         r11, rax, [rsi]
    adc          rbx, 0
    xor          ecx, ecx
    mulx         r12, rbp, [rsi + 8]
    adcx         r10, rax
    mulx         r10, rax, [rsi + 16]
    adcx         r9, r11
    adox         r9, rbp
    adcx         r8, rax
    mulx         r11, rax, [rsi + 24]
    adox         r8, r12
    adcx         rbx, r10
    adox         rbx, rax
    adcx         r11, rcx
    mov          edx, 4
    mulx         r10, rax, [rsi]
    adox         r11, rcx
    xor          ecx, ecx
    mulx         r12, rbp, [rsi + 8]
    adcx         r9, rax
    mulx         r9, rax, [rsi + 16]
    adcx         r8, r10
    adox         r8, rbp
    adcx         rbx, rax
    mulx         r10, rax, [rsi + 24]
    adox         rbx, r12
    adcx         r11, r9
    adox         r11, rax
    adcx         r10, rcx
    mov          edx, 2
    mulx         r9, rax, [rsi]
    adox         r10, rcx
    xor          ecx, ecx
    mulx         r12, rbp, [rsi + 8]
    adcx         r8, rax
    mulx         r8, rax, [rsi + 16]
    adcx         rbx, r9
    adox         rbx, rbp
    adcx         r11, rax
    mulx         r9, rax, [rsi + 24]
    adox         r11, r12
    adcx         r10, r8
    adox         r10, rax
    adcx         r9, rcx
    adox         r9, rcx
    add          rbx, [rip + .Lbroadwell_gls254_scalar_signs_c0]
    adc          r11, 0
    mov          rdx, 1034563554279040309
    mulx         r8, rax, [rsi]
    mulx         rcx, rax, [rsi + 8]
    adc          r10, 0
    mulx         rbp, rbx, [rsi + 16]
    adc          r9, 0
    mulx         r13, r12, [rsi + 24]
    add          r8, rax
    adc          rbx, rcx
    adc          rbp, r12
    mov          rdx, 2074926300109943980
    mulx         rcx, rax, [rsi]
    adc          r13, 0
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 8]
    adcx         r8, rax
    mulx         r8, rax, [rsi + 16]
    adcx         rbx, rcx
    adox         rbx, r14
    adcx         rbp, rax
    mulx         rcx, rax, [rsi + 24]
    adox         rbp, r15
    adcx         r13, r8
    adox         r13, rax
    adcx         rcx, r12
    mov          rdx, -5
    mulx         r8, rax, [rsi]
    adox         rcx, r12
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 8]
    adcx         rbx, rax
    mulx         rbx, rax, [rsi + 16]
    adcx         rbp, r8
    adox         rbp, r14
    adcx         r13, rax
    mulx         r8, rax, [rsi + 24]
    adox         r13, r15
    adcx         rcx, rbx
    adox         rcx, rax
    adcx         r8, r12
    adox         r8, r12
    add          rbp, [rsi]
    adc          r13, [rsi + 8]
    adc          rcx, [rsi + 16]
    adc          r8, [rsi + 24]
    mov          eax, 0
    adc          rax, 0
    add          r13, [rip + .Lbroadwell_gls254_scalar_signs_c0]
    adc          rcx, 0
    adc          r8, 0
    adc          rax, 0
    // 2: add 1 to a quotient if a half would be even
    mov          rbx, [rsi]
    add          rbx, r11
    add          rbx, rcx
    add          rbx, 1
    and          rbx, 1
    add          r11, rbx
    adc          r10, 0
    // 3: a sum of multiples, whose upper words cancel
    mov          rdx, 4092954443399901907
    mulx         rbp, rbx, r11
    mulx         r13, r12, r10
    adc          r9, 0                                      // 2
    mulx         r15, r14, r9
    mov          r15, [rsi + 16]
    add          r15, 1
    add          rbp, r12
    adc          r14, r13
    add          rbp, r11
    adc          r14, 0
    add          r14, r10
    mov          r12, [rsi]
    sub          r12, rbx
    mov          rdx, -1
    mulx         r13, rbx, rcx
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r9                              // spill
    mulx         r9, rdi, r8
    mov          [rsp + 16], r10                            // spill
    mov          r10, [rsi + 8]
    sbb          r10, rbp
    mov          [rsp + 24], rsi                            // spill
    mulx         rsi, rbp, rax
    sbb          r15, r14
    add          r13, rdi
    mov          rdx, 9223372036854775807
    mulx         rdi, rsi, rcx
    adc          rbp, r9
    xor          r9d, r9d
    mulx         r14, r9, r8
    adcx         r13, rsi
    adcx         rbp, rdi
    adox         rbp, r9
    sub          r12, rbx
    sbb          r10, r13
    // 4: a sum of multiples, whose upper words cancel
    mov          rdx, -1
    mulx         rsi, r9, r11
    mulx         rbx, rdi, [rsp + 16]
    sbb          r15, rbp                                   // 3
    mulx         r13, rbp, [rsp + 8]
    mov          r13, [rsp + 24]                            // reload
    mov          r14, [r13 + 16]
    add          r14, 1
    add          rsi, rdi
    mov          rdx, 9223372036854775807
    mulx         rdi, r11, r11
    adc          rbp, rbx
    xor          ebx, ebx
    mov          [rsp + 8], r15                             // spill
    mulx         r15, rbx, [rsp + 16]
    adcx         rsi, r11
    adcx         rbp, rdi
    adox         rbp, rbx
    mov          r11, [r13]
    sub          r11, r9
    mov          rdx, 4092954443399901907
    mulx         rdi, r9, rcx
    mulx         r15, rbx, r8
    mov          [rsp + 16], r10                            // spill
    mov          r10, [r13 + 8]
    sbb          r10, rsi
    mulx         rsi, rax, rax
    sbb          r14, rbp
    add          rdi, rbx
    adc          rax, r15
    add          rdi, rcx
    adc          rax, 0
    add          rax, r8
    add          r11, r9
    adc          r10, rdi
    adc          r14, rax
    // 5: halve it, rounding down
    shr          r12, 1
    mov          rax, [rsp + 16]                            // reload
    shl          rax, 63
    xor          r12, rax
    // 6: store the two halves
    mov          rax, [rsp]                                 // reload
    mov          [rax], r12
    // 5: halve it, rounding down
    mov          r9, [rsp + 16]                             // reload
    shr          r9, 1
    mov          r8, [rsp + 8]                              // reload
    shl          r8, 63
    xor          r9, r8
    mov          [rax + 8], r9                              // 6
    // 7: halve it, rounding down
    shr          r11, 1
    mov          r9, r10
    shl          r9, 63
    xor          r11, r9
    mov          [rax + 16], r11                            // 6
    shr          r10, 1
    shl          r14, 63
    xor          r10, r14
    mov          [rax + 24], r10                            // 6
.ifc _WIN32, 1
    add          rsp, 40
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
    add          rsp, 32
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
    .type gharial_broadwell_gls254_scalar_signs, %function
    .size gharial_broadwell_gls254_scalar_signs, . - gharial_broadwell_gls254_scalar_signs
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
.Lbroadwell_gls254_scalar_signs_c0:
    .quad 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
