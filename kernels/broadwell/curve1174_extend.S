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
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     342 instructions (80 mulx), no vector registers, 152 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_extend
    .type gharial_broadwell_curve1174_extend, @function
gharial_broadwell_curve1174_extend:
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
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]                       // mul 1
    mulx         r9, r11, [rsi + 40]                        // mul 1
    mulx         rcx, r8, [rsi + 48]                        // mul 1
    mulx         rbp, rbx, [rsi + 56]                       // mul 1
    add          r10, r11                                   // mul 1
    adc          r8, r9                                     // mul 1
    adc          rcx, rbx                                   // mul 1
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]                        // mul 1
    adc          rbp, 0                                     // mul 1
    xor          ebx, ebx                                   // mul 1
    mulx         r13, r12, [rsi + 40]                       // mul 1
    adcx         r10, r11                                   // mul 1
    mulx         r14, r11, [rsi + 48]                       // mul 1
    adcx         r8, r9                                     // mul 1
    adox         r8, r12                                    // mul 1
    adcx         rcx, r11                                   // mul 1
    mulx         r9, r11, [rsi + 56]                        // mul 1
    adox         rcx, r13                                   // mul 1
    adcx         rbp, r14                                   // mul 1
    adox         rbp, r11                                   // mul 1
    adcx         r9, rbx                                    // mul 1
    mov          rdx, [rsi + 16]
    mulx         r12, r11, [rsi + 32]                       // mul 1
    adox         r9, rbx                                    // mul 1
    xor          ebx, ebx                                   // mul 1
    mulx         r14, r13, [rsi + 40]                       // mul 1
    adcx         r8, r11                                    // mul 1
    mulx         r15, r11, [rsi + 48]                       // mul 1
    adcx         rcx, r12                                   // mul 1
    adox         rcx, r13                                   // mul 1
    adcx         rbp, r11                                   // mul 1
    mulx         r12, r11, [rsi + 56]                       // mul 1
    adox         rbp, r14                                   // mul 1
    adcx         r9, r15                                    // mul 1
    adox         r9, r11                                    // mul 1
    adcx         r12, rbx                                   // mul 1
    mov          rdx, [rsi + 24]
    mulx         r13, r11, [rsi + 32]                       // mul 1
    adox         r12, rbx                                   // mul 1
    xor          ebx, ebx                                   // mul 1
    mulx         r15, r14, [rsi + 40]                       // mul 1
    adcx         rcx, r11                                   // mul 1
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r11, [rsi + 48]                       // mul 1
    adcx         rbp, r13                                   // mul 1
    adox         rbp, r14                                   // mul 1
    adcx         r9, r11                                    // mul 1
    mulx         r13, r11, [rsi + 56]                       // mul 1
    adox         r9, r15                                    // mul 1
    adcx         r12, rdi                                   // mul 1
    adox         r12, r11                                   // mul 1
    adcx         r13, rbx                                   // mul 1
    adox         r13, rbx                                   // mul 1
    mov          edx, 288
    mulx         rdi, r11, r13                              // mul 1
    add          rcx, r11                                   // mul 1
    adc          rdi, 0                                     // mul 1
    mov          r11, rcx
    shr          r11, 59                                    // mul 1
    shl          rdi, 5                                     // mul 1
    add          r11, rdi                                   // mul 1
    and          rcx, [rip + .Lc0]                          // mul 1
    mulx         rbx, rdi, rbp                              // mul 1
    imul         r11, r11, 9                                // mul 1
    xor          ebp, ebp                                   // mul 1
    adcx         rax, rdi                                   // mul 1
    mulx         rdi, r9, r9                                // mul 1
    adox         rax, r11                                   // mul 1
    mulx         r12, r11, r12                              // mul 1
    adcx         r10, rbx                                   // mul 1
    adox         r10, r9                                    // mul 1
    adcx         r8, r11                                    // mul 1
    adox         r8, rdi                                    // mul 1
    mov          rdx, [rsi + 64]
    mulx         r9, r11, [rsi + 96]                        // mul 2
    mulx         rbx, rdi, [rsi + 104]                      // mul 2
    adcx         rcx, r12                                   // mul 1
    mulx         r13, r12, [rsi + 112]                      // mul 2
    adox         rcx, rbp                                   // mul 1
    mulx         r14, rbp, [rsi + 120]                      // mul 2
    add          r9, rdi                                    // mul 2
    adc          r12, rbx                                   // mul 2
    adc          r13, rbp                                   // mul 2
    mov          rdx, [rsi + 72]
    mulx         rbx, rdi, [rsi + 96]                       // mul 2
    adc          r14, 0                                     // mul 2
    xor          ebp, ebp                                   // mul 2
    mov          [rsp + 8], rax                             // spill
    mulx         rax, r15, [rsi + 104]                      // mul 2
    adcx         r9, rdi                                    // mul 2
    mov          [rsp + 16], r10                            // spill
    mulx         r10, rdi, [rsi + 112]                      // mul 2
    adcx         r12, rbx                                   // mul 2
    adox         r12, r15                                   // mul 2
    adcx         r13, rdi                                   // mul 2
    mulx         rbx, rdi, [rsi + 120]                      // mul 2
    adox         r13, rax                                   // mul 2
    adcx         r14, r10                                   // mul 2
    adox         r14, rdi                                   // mul 2
    adcx         rbx, rbp                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         r10, rax, [rsi + 96]                       // mul 2
    adox         rbx, rbp                                   // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, rbp, [rsi + 104]                      // mul 2
    adcx         r12, rax                                   // mul 2
    mov          [rsp + 24], r8                             // spill
    mulx         r8, rax, [rsi + 112]                       // mul 2
    adcx         r13, r10                                   // mul 2
    adox         r13, rbp                                   // mul 2
    adcx         r14, rax                                   // mul 2
    mulx         r10, rax, [rsi + 120]                      // mul 2
    adox         r14, r15                                   // mul 2
    adcx         rbx, r8                                    // mul 2
    adox         rbx, rax                                   // mul 2
    adcx         r10, rdi                                   // mul 2
    mov          rdx, [rsi + 88]
    mulx         r8, rax, [rsi + 96]                        // mul 2
    adox         r10, rdi                                   // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, rbp, [rsi + 104]                      // mul 2
    adcx         r13, rax                                   // mul 2
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rax, [rsi + 112]                      // mul 2
    adcx         r14, r8                                    // mul 2
    adox         r14, rbp                                   // mul 2
    adcx         rbx, rax                                   // mul 2
    mulx         r8, rax, [rsi + 120]                       // mul 2
    adox         rbx, r15                                   // mul 2
    adcx         r10, rcx                                   // mul 2
    adox         r10, rax                                   // mul 2
    adcx         r8, rdi                                    // mul 2
    adox         r8, rdi                                    // mul 2
    mov          edx, 288
    mulx         r8, rax, r8                                // mul 2
    add          r13, rax                                   // mul 2
    adc          r8, 0                                      // mul 2
    mov          rax, r13
    shr          rax, 59                                    // mul 2
    shl          r8, 5                                      // mul 2
    add          rax, r8                                    // mul 2
    and          r13, [rip + .Lc0]                          // mul 2
    mulx         rcx, r8, r14                               // mul 2
    imul         rax, rax, 9                                // mul 2
    xor          edi, edi                                   // mul 2
    adcx         r11, r8                                    // mul 2
    mulx         rbx, r8, rbx                               // mul 2
    adox         r11, rax                                   // mul 2
    mulx         r10, rax, r10                              // mul 2
    adcx         r9, rcx                                    // mul 2
    adox         r9, r8                                     // mul 2
    adcx         r12, rax                                   // mul 2
    adox         r12, rbx                                   // mul 2
    mov          rdx, [rsi]
    mulx         r8, rax, [rsi + 96]                        // mul 3
    mulx         rbx, rcx, [rsi + 104]                      // mul 3
    adcx         r13, r10                                   // mul 2
    mulx         rbp, r10, [rsi + 112]                      // mul 3
    adox         r13, rdi                                   // mul 2
    mulx         r14, rdi, [rsi + 120]                      // mul 3
    add          r8, rcx                                    // mul 3
    adc          r10, rbx                                   // mul 3
    adc          rbp, rdi                                   // mul 3
    mov          rdx, [rsi + 8]
    mulx         rdi, rcx, [rsi + 96]                       // mul 3
    adc          r14, 0                                     // mul 3
    xor          ebx, ebx                                   // mul 3
    mov          [rsp + 40], r11                            // spill
    mulx         r11, r15, [rsi + 104]                      // mul 3
    adcx         r8, rcx                                    // mul 3
    mov          [rsp + 48], r9                             // spill
    mulx         r9, rcx, [rsi + 112]                       // mul 3
    adcx         r10, rdi                                   // mul 3
    adox         r10, r15                                   // mul 3
    adcx         rbp, rcx                                   // mul 3
    mulx         rdi, rcx, [rsi + 120]                      // mul 3
    adox         rbp, r11                                   // mul 3
    adcx         r14, r9                                    // mul 3
    adox         r14, rcx                                   // mul 3
    adcx         rdi, rbx                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]                        // mul 3
    adox         rdi, rbx                                   // mul 3
    xor          ecx, ecx                                   // mul 3
    mulx         r15, rbx, [rsi + 104]                      // mul 3
    adcx         r10, r11                                   // mul 3
    mov          [rsp + 56], r12                            // spill
    mulx         r12, r11, [rsi + 112]                      // mul 3
    adcx         rbp, r9                                    // mul 3
    adox         rbp, rbx                                   // mul 3
    adcx         r14, r11                                   // mul 3
    mulx         r9, r11, [rsi + 120]                       // mul 3
    adox         r14, r15                                   // mul 3
    adcx         rdi, r12                                   // mul 3
    adox         rdi, r11                                   // mul 3
    adcx         r9, rcx                                    // mul 3
    mov          rdx, [rsi + 24]
    mulx         rbx, r11, [rsi + 96]                       // mul 3
    adox         r9, rcx                                    // mul 3
    xor          ecx, ecx                                   // mul 3
    mulx         r15, r12, [rsi + 104]                      // mul 3
    adcx         rbp, r11                                   // mul 3
    mov          [rsp + 64], r13                            // spill
    mulx         r13, r11, [rsi + 112]                      // mul 3
    adcx         r14, rbx                                   // mul 3
    adox         r14, r12                                   // mul 3
    adcx         rdi, r11                                   // mul 3
    mulx         rbx, r11, [rsi + 120]                      // mul 3
    adox         rdi, r15                                   // mul 3
    adcx         r9, r13                                    // mul 3
    adox         r9, r11                                    // mul 3
    adcx         rbx, rcx                                   // mul 3
    adox         rbx, rcx                                   // mul 3
    mov          edx, 288
    mulx         rcx, r11, rbx                              // mul 3
    add          rbp, r11                                   // mul 3
    adc          rcx, 0                                     // mul 3
    mov          r11, rbp
    shr          r11, 59                                    // mul 3
    shl          rcx, 5                                     // mul 3
    add          r11, rcx                                   // mul 3
    and          rbp, [rip + .Lc0]                          // mul 3
    mulx         rbx, rcx, r14                              // mul 3
    imul         r11, r11, 9                                // mul 3
    xor          r12d, r12d                                 // mul 3
    adcx         rax, rcx                                   // mul 3
    mulx         rdi, rcx, rdi                              // mul 3
    adox         rax, r11                                   // mul 3
    mulx         r9, r11, r9                                // mul 3
    adcx         r8, rbx                                    // mul 3
    adox         r8, rcx                                    // mul 3
    adcx         r10, r11                                   // mul 3
    adox         r10, rdi                                   // mul 3
    mov          rdx, [rsi + 32]
    mulx         rcx, r11, [rsi + 64]                       // mul 4
    mulx         rbx, rdi, [rsi + 72]                       // mul 4
    adcx         rbp, r9                                    // mul 3
    mulx         r13, r9, [rsi + 80]                        // mul 4
    adox         rbp, r12                                   // mul 3
    mulx         r14, r12, [rsi + 88]                       // mul 4
    add          rcx, rdi                                   // mul 4
    adc          r9, rbx                                    // mul 4
    adc          r13, r12                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rbx, rdi, [rsi + 64]                       // mul 4
    adc          r14, 0                                     // mul 4
    xor          r12d, r12d                                 // mul 4
    mov          [rsp + 72], r11                            // spill
    mulx         r11, r15, [rsi + 72]                       // mul 4
    adcx         rcx, rdi                                   // mul 4
    mov          [rsp + 80], rcx                            // spill
    mulx         rcx, rdi, [rsi + 80]                       // mul 4
    adcx         r9, rbx                                    // mul 4
    adox         r9, r15                                    // mul 4
    adcx         r13, rdi                                   // mul 4
    mulx         rbx, rdi, [rsi + 88]                       // mul 4
    adox         r13, r11                                   // mul 4
    adcx         r14, rcx                                   // mul 4
    adox         r14, rdi                                   // mul 4
    adcx         rbx, r12                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         rcx, r11, [rsi + 64]                       // mul 4
    adox         rbx, r12                                   // mul 4
    xor          edi, edi                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         r9, r11                                    // mul 4
    mov          [rsp + 88], r9                             // spill
    mulx         r9, r11, [rsi + 80]                        // mul 4
    adcx         r13, rcx                                   // mul 4
    adox         r13, r12                                   // mul 4
    adcx         r14, r11                                   // mul 4
    mulx         rcx, r11, [rsi + 88]                       // mul 4
    adox         r14, r15                                   // mul 4
    adcx         rbx, r9                                    // mul 4
    adox         rbx, r11                                   // mul 4
    adcx         rcx, rdi                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         r9, r11, [rsi + 64]                        // mul 4
    adox         rcx, rdi                                   // mul 4
    xor          edi, edi                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         r13, r11                                   // mul 4
    mov          [rsp + 96], r13                            // spill
    mulx         r13, r11, [rsi + 80]                       // mul 4
    adcx         r14, r9                                    // mul 4
    adox         r14, r12                                   // mul 4
    adcx         rbx, r11                                   // mul 4
    mulx         r9, r11, [rsi + 88]                        // mul 4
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
    adox         rbx, r15                                   // mul 4
    adcx         rcx, r13                                   // mul 4
    adox         rcx, r11                                   // mul 4
    adcx         r9, rdi                                    // mul 4
    adox         r9, rdi                                    // mul 4
    mov          edx, 288
    mulx         r10, rax, r9                               // mul 4
    add          rax, [rsp + 96]                            // mul 4
    adc          r10, 0                                     // mul 4
    mov          r11, rax
    shr          r11, 59                                    // mul 4
    shl          r10, 5                                     // mul 4
    add          r11, r10                                   // mul 4
    and          rax, [rip + .Lc0]                          // mul 4
    mulx         r9, r10, r14                               // mul 4
    imul         r11, r11, 9                                // mul 4
    xor          r8d, r8d                                   // mul 4
    adcx         r10, [rsp + 72]                            // mul 4
    mulx         rbx, rdi, rbx                              // mul 4
    adox         r10, r11                                   // mul 4
    mov          [rsi + 96], r10
    mulx         r11, r10, rcx                              // mul 4
    adcx         r9, [rsp + 80]                             // mul 4
    adox         r9, rdi                                    // mul 4
    mov          [rsi + 104], r9
    adcx         r10, [rsp + 88]                            // mul 4
    adox         r10, rbx                                   // mul 4
    mov          [rsi + 112], r10
    adcx         rax, r11                                   // mul 4
    adox         rax, r8                                    // mul 4
    mov          [rsi + 120], rax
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
    .att_syntax
    .size gharial_broadwell_curve1174_extend, . - gharial_broadwell_curve1174_extend

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x07ffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
