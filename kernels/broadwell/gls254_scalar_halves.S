// SPDX-License-Identifier: 0BSD
//
// r[0] = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_broadwell_gls254_scalar_halves(gls254_halves r[], const integer_bytes k);
//
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r overlaps no
//          operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     149 instructions (40 mulx), no vector registers, 40 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_gls254_scalar_halves _gharial_broadwell_gls254_scalar_halves
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_gls254_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_gls254_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_gls254_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_gls254_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_broadwell_gls254_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_gls254_scalar_halves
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
    mulx         rbp, rcx, [rsi + 8]
    adcx         r8, rax
    mulx         r8, rax, [rsi + 16]
    adcx         rbx, r9
    adox         rbx, rcx
    adcx         r11, rax
    mulx         r9, rax, [rsi + 24]
    adox         r11, rbp
    adcx         r10, r8
    adox         r10, rax
    add          rbx, [rip + .Lbroadwell_gls254_scalar_halves_c0]
    mov          rdx, 1034563554279040309
    mulx         r9, rax, [rsi]
    mulx         r8, rax, [rsi + 8]
    adc          r11, 0
    mulx         rbx, rcx, [rsi + 16]
    adc          r10, 0
    mulx         r12, rbp, [rsi + 24]
    add          r9, rax
    adc          rcx, r8
    adc          rbx, rbp
    mov          rdx, 2074926300109943980
    mulx         r8, rax, [rsi]
    adc          r12, 0
    xor          ebp, ebp
    mulx         r14, r13, [rsi + 8]
    adcx         r9, rax
    mulx         r9, rax, [rsi + 16]
    adcx         rcx, r8
    adox         rcx, r13
    adcx         rbx, rax
    mulx         r8, rax, [rsi + 24]
    adox         rbx, r14
    adcx         r12, r9
    adox         r12, rax
    adcx         r8, rbp
    mov          rdx, -5
    mulx         r9, rax, [rsi]
    adox         r8, rbp
    xor          ebp, ebp
    mulx         r14, r13, [rsi + 8]
    adcx         rcx, rax
    mulx         rcx, rax, [rsi + 16]
    adcx         rbx, r9
    adox         rbx, r13
    adcx         r12, rax
    mulx         r9, rax, [rsi + 24]
    adox         r12, r14
    adcx         r8, rcx
    adox         r8, rax
    adcx         r9, rbp
    adox         r9, rbp
    add          rbx, [rsi]
    adc          r12, [rsi + 8]
    adc          r8, [rsi + 16]
    adc          r9, [rsi + 24]
    add          r12, [rip + .Lbroadwell_gls254_scalar_halves_c0]
    adc          r8, 0
    adc          r9, 0
    // 2: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         rcx, rax, r11
    mulx         rbp, rbx, r10
    mov          rbp, [rip + .Lbroadwell_gls254_scalar_halves_c1]
    add          rbp, [rsi]
    mov          r12, [rip + .Lbroadwell_gls254_scalar_halves_c1]
    adc          r12, [rsi + 8]
    mov          rdx, 4611686018427387904
    mulx         r13, rsi, r11
    add          rcx, rbx
    xor          ebx, ebx
    adcx         rcx, rsi
    mov          rdx, 7176894815154824854
    mulx         rbx, rsi, r8
    mulx         r14, r13, r9
    sub          rbp, rax
    sbb          r12, rcx
    mov          rdx, 4611686018427387903
    mulx         rcx, rax, r8
    add          rbx, r13
    xor          ecx, ecx
    adcx         rbx, rax
    // 3: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         rcx, rax, r8
    mulx         r13, r9, r9
    sub          rbp, rsi                                   // 2
    // 4: store the two halves
    mov          [rdi], rbp
    sbb          r12, rbx                                   // 2
    mov          [rdi + 8], r12
    // 3: a sum of multiples, whose upper words cancel
    mov          rdx, 4611686018427387904
    mulx         rsi, r8, r8
    add          rcx, r9
    xor          r9d, r9d
    adcx         rcx, r8
    mov          rdx, 7176894815154824854
    mulx         r8, r9, r11
    mulx         rsi, r10, r10
    add          rax, [rip + .Lbroadwell_gls254_scalar_halves_c1]
    adc          rcx, [rip + .Lbroadwell_gls254_scalar_halves_c1]
    mov          rdx, 4611686018427387903
    mulx         rsi, r11, r11
    add          r8, r10
    xor          r10d, r10d
    adcx         r8, r11
    sub          rax, r9
    mov          [rdi + 16], rax                            // 4
    sbb          rcx, r8
    mov          [rdi + 24], rcx                            // 4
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
    .type gharial_broadwell_gls254_scalar_halves, %function
    .size gharial_broadwell_gls254_scalar_halves, . - gharial_broadwell_gls254_scalar_halves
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
.Lbroadwell_gls254_scalar_halves_c0:
    .quad 0x8000000000000000
    .balign 8
.Lbroadwell_gls254_scalar_halves_c1:
    .quad 0x8888888888888888
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
