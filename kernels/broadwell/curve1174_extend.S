// SPDX-License-Identifier: 0BSD
//
// r = p, on Curve1174.
//
// void gharial_broadwell_curve1174_extend(edwards_extended r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     342 instructions (80 mulx), no vector registers, 152 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve1174_extend _gharial_broadwell_curve1174_extend
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_extend
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve1174_extend
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve1174_extend
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve1174_extend; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve1174_extend:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve1174_extend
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
    sub          rsp, 120
    .seh_stackalloc 120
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
    sub          rsp, 104
    .cfi_def_cfa_offset 160
.endif
    // 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]
    mulx         r9, r11, [rsi + 40]
    mulx         rcx, r8, [rsi + 48]
    mulx         rbp, rbx, [rsi + 56]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rbx
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]
    adc          rbp, 0
    xor          ebx, ebx
    mulx         r13, r12, [rsi + 40]
    adcx         r10, r11
    mulx         r14, r11, [rsi + 48]
    adcx         r8, r9
    adox         r8, r12
    adcx         rcx, r11
    mulx         r9, r11, [rsi + 56]
    adox         rcx, r13
    adcx         rbp, r14
    adox         rbp, r11
    adcx         r9, rbx
    mov          rdx, [rsi + 16]
    mulx         r12, r11, [rsi + 32]
    adox         r9, rbx
    xor          ebx, ebx
    mulx         r14, r13, [rsi + 40]
    adcx         r8, r11
    mulx         r15, r11, [rsi + 48]
    adcx         rcx, r12
    adox         rcx, r13
    adcx         rbp, r11
    mulx         r12, r11, [rsi + 56]
    adox         rbp, r14
    adcx         r9, r15
    adox         r9, r11
    adcx         r12, rbx
    mov          rdx, [rsi + 24]
    mulx         r13, r11, [rsi + 32]
    adox         r12, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rsi + 40]
    adcx         rcx, r11
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r11, [rsi + 48]
    adcx         rbp, r13
    adox         rbp, r14
    adcx         r9, r11
    mulx         r13, r11, [rsi + 56]
    adox         r9, r15
    adcx         r12, rdi
    adox         r12, r11
    adcx         r13, rbx
    adox         r13, rbx
    mov          edx, 288
    mulx         rdi, r11, r13
    add          rcx, r11
    adc          rdi, 0
    mov          r11, rcx
    shr          r11, 59
    shl          rdi, 5
    add          r11, rdi
    and          rcx, [rip + .Lbroadwell_curve1174_extend_c0]
    mulx         rbx, rdi, rbp
    imul         r11, r11, 9
    xor          ebp, ebp
    adcx         rax, rdi
    mulx         rdi, r9, r9
    adox         rax, r11
    mulx         r12, r11, r12
    adcx         r10, rbx
    adox         r10, r9
    adcx         r8, r11
    adox         r8, rdi
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r9, r11, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adcx         rcx, r12                                   // 1
    mulx         r13, r12, [rsi + 112]
    adox         rcx, rbp                                   // 1
    mulx         r14, rbp, [rsi + 120]
    add          r9, rdi
    adc          r12, rbx
    adc          r13, rbp
    mov          rdx, [rsi + 72]
    mulx         rbx, rdi, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 8], rax                             // spill
    mulx         rax, r15, [rsi + 104]
    adcx         r9, rdi
    mov          [rsp + 16], r10                            // spill
    mulx         r10, rdi, [rsi + 112]
    adcx         r12, rbx
    adox         r12, r15
    adcx         r13, rdi
    mulx         rbx, rdi, [rsi + 120]
    adox         r13, rax
    adcx         r14, r10
    adox         r14, rdi
    adcx         rbx, rbp
    mov          rdx, [rsi + 80]
    mulx         r10, rax, [rsi + 96]
    adox         rbx, rbp
    xor          edi, edi
    mulx         r15, rbp, [rsi + 104]
    adcx         r12, rax
    mov          [rsp + 24], r8                             // spill
    mulx         r8, rax, [rsi + 112]
    adcx         r13, r10
    adox         r13, rbp
    adcx         r14, rax
    mulx         r10, rax, [rsi + 120]
    adox         r14, r15
    adcx         rbx, r8
    adox         rbx, rax
    adcx         r10, rdi
    mov          rdx, [rsi + 88]
    mulx         r8, rax, [rsi + 96]
    adox         r10, rdi
    xor          edi, edi
    mulx         r15, rbp, [rsi + 104]
    adcx         r13, rax
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rax, [rsi + 112]
    adcx         r14, r8
    adox         r14, rbp
    adcx         rbx, rax
    mulx         r8, rax, [rsi + 120]
    adox         rbx, r15
    adcx         r10, rcx
    adox         r10, rax
    adcx         r8, rdi
    adox         r8, rdi
    mov          edx, 288
    mulx         r8, rax, r8
    add          r13, rax
    adc          r8, 0
    mov          rax, r13
    shr          rax, 59
    shl          r8, 5
    add          rax, r8
    and          r13, [rip + .Lbroadwell_curve1174_extend_c0]
    mulx         rcx, r8, r14
    imul         rax, rax, 9
    xor          edi, edi
    adcx         r11, r8
    mulx         rbx, r8, rbx
    adox         r11, rax
    mulx         r10, rax, r10
    adcx         r9, rcx
    adox         r9, r8
    adcx         r12, rax
    adox         r12, rbx
    // 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r8, rax, [rsi + 96]
    mulx         rbx, rcx, [rsi + 104]
    adcx         r13, r10                                   // 2
    mulx         rbp, r10, [rsi + 112]
    adox         r13, rdi                                   // 2
    mulx         r14, rdi, [rsi + 120]
    add          r8, rcx
    adc          r10, rbx
    adc          rbp, rdi
    mov          rdx, [rsi + 8]
    mulx         rdi, rcx, [rsi + 96]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 40], r11                            // spill
    mulx         r11, r15, [rsi + 104]
    adcx         r8, rcx
    mov          [rsp + 48], r9                             // spill
    mulx         r9, rcx, [rsi + 112]
    adcx         r10, rdi
    adox         r10, r15
    adcx         rbp, rcx
    mulx         rdi, rcx, [rsi + 120]
    adox         rbp, r11
    adcx         r14, r9
    adox         r14, rcx
    adcx         rdi, rbx
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]
    adox         rdi, rbx
    xor          ecx, ecx
    mulx         r15, rbx, [rsi + 104]
    adcx         r10, r11
    mov          [rsp + 56], r12                            // spill
    mulx         r12, r11, [rsi + 112]
    adcx         rbp, r9
    adox         rbp, rbx
    adcx         r14, r11
    mulx         r9, r11, [rsi + 120]
    adox         r14, r15
    adcx         rdi, r12
    adox         rdi, r11
    adcx         r9, rcx
    mov          rdx, [rsi + 24]
    mulx         rbx, r11, [rsi + 96]
    adox         r9, rcx
    xor          ecx, ecx
    mulx         r15, r12, [rsi + 104]
    adcx         rbp, r11
    mov          [rsp + 64], r13                            // spill
    mulx         r13, r11, [rsi + 112]
    adcx         r14, rbx
    adox         r14, r12
    adcx         rdi, r11
    mulx         rbx, r11, [rsi + 120]
    adox         rdi, r15
    adcx         r9, r13
    adox         r9, r11
    adcx         rbx, rcx
    adox         rbx, rcx
    mov          edx, 288
    mulx         rcx, r11, rbx
    add          rbp, r11
    adc          rcx, 0
    mov          r11, rbp
    shr          r11, 59
    shl          rcx, 5
    add          r11, rcx
    and          rbp, [rip + .Lbroadwell_curve1174_extend_c0]
    mulx         rbx, rcx, r14
    imul         r11, r11, 9
    xor          r12d, r12d
    adcx         rax, rcx
    mulx         rdi, rcx, rdi
    adox         rax, r11
    mulx         r9, r11, r9
    adcx         r8, rbx
    adox         r8, rcx
    adcx         r10, r11
    adox         r10, rdi
    // 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         rcx, r11, [rsi + 64]
    mulx         rbx, rdi, [rsi + 72]
    adcx         rbp, r9                                    // 3
    mulx         r13, r9, [rsi + 80]
    adox         rbp, r12                                   // 3
    mulx         r14, r12, [rsi + 88]
    add          rcx, rdi
    adc          r9, rbx
    adc          r13, r12
    mov          rdx, [rsi + 40]
    mulx         rbx, rdi, [rsi + 64]
    adc          r14, 0
    xor          r12d, r12d
    mov          [rsp + 72], r11                            // spill
    mulx         r11, r15, [rsi + 72]
    adcx         rcx, rdi
    mov          [rsp + 80], rcx                            // spill
    mulx         rcx, rdi, [rsi + 80]
    adcx         r9, rbx
    adox         r9, r15
    adcx         r13, rdi
    mulx         rbx, rdi, [rsi + 88]
    adox         r13, r11
    adcx         r14, rcx
    adox         r14, rdi
    adcx         rbx, r12
    mov          rdx, [rsi + 48]
    mulx         rcx, r11, [rsi + 64]
    adox         rbx, r12
    xor          edi, edi
    mulx         r15, r12, [rsi + 72]
    adcx         r9, r11
    mov          [rsp + 88], r9                             // spill
    mulx         r9, r11, [rsi + 80]
    adcx         r13, rcx
    adox         r13, r12
    adcx         r14, r11
    mulx         rcx, r11, [rsi + 88]
    adox         r14, r15
    adcx         rbx, r9
    adox         rbx, r11
    adcx         rcx, rdi
    mov          rdx, [rsi + 56]
    mulx         r9, r11, [rsi + 64]
    adox         rcx, rdi
    xor          edi, edi
    mulx         r15, r12, [rsi + 72]
    adcx         r13, r11
    mov          [rsp + 96], r13                            // spill
    mulx         r13, r11, [rsi + 80]
    adcx         r14, r9
    adox         r14, r12
    adcx         rbx, r11
    mulx         r9, r11, [rsi + 88]
    // 5: store r
    mov          rsi, [rsp]                                 // reload
    mov          [rsi + 88], rbp
    mov          [rsi + 80], r10
    mov          [rsi + 72], r8
    mov          [rsi + 64], rax
    mov          rax, [rsp + 64]                            // reload
    mov          [rsi + 56], rax
    mov          rax, [rsp + 56]                            // reload
    mov          [rsi + 48], rax
    mov          rax, [rsp + 48]                            // reload
    mov          [rsi + 40], rax
    mov          rax, [rsp + 40]                            // reload
    mov          [rsi + 32], rax
    mov          rax, [rsp + 32]                            // reload
    mov          [rsi + 24], rax
    mov          rax, [rsp + 24]                            // reload
    mov          [rsi + 16], rax
    mov          rax, [rsp + 16]                            // reload
    mov          [rsi + 8], rax
    mov          rax, [rsp + 8]                             // reload
    mov          [rsi], rax
    // 4: extended.z = f*g
    adox         rbx, r15
    adcx         rcx, r13
    adox         rcx, r11
    adcx         r9, rdi
    adox         r9, rdi
    mov          edx, 288
    mulx         r10, rax, r9
    add          rax, [rsp + 96]
    adc          r10, 0
    mov          r11, rax
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          rax, [rip + .Lbroadwell_curve1174_extend_c0]
    mulx         r9, r10, r14
    imul         r11, r11, 9
    xor          r8d, r8d
    adcx         r10, [rsp + 72]
    mulx         rbx, rdi, rbx
    adox         r10, r11
    mov          [rsi + 96], r10                            // 5
    mulx         r11, r10, rcx
    adcx         r9, [rsp + 80]
    adox         r9, rdi
    mov          [rsi + 104], r9                            // 5
    adcx         r10, [rsp + 88]
    adox         r10, rbx
    mov          [rsi + 112], r10                           // 5
    adcx         rax, r11
    adox         rax, r8
    mov          [rsi + 120], rax                           // 5
.ifc _WIN32, 1
    add          rsp, 120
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
    add          rsp, 104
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
    .type gharial_broadwell_curve1174_extend, %function
    .size gharial_broadwell_curve1174_extend, . - gharial_broadwell_curve1174_extend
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
.Lbroadwell_curve1174_extend_c0:
    .quad 0x07ffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
