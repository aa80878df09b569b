// SPDX-License-Identifier: 0BSD
//
// r = 2p on Curve1174.
//
// void gharial_icelake_curve1174_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     573 instructions (113 mulx), no vector registers, 184 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve1174_double
    .type gharial_icelake_curve1174_double, @function
gharial_icelake_curve1174_double:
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
    sub          rsp, 136
    .cfi_def_cfa_offset 192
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
    mov          [rsp + 8], r10                             // spill
    mulx         r10, r15, [rsi + 104]                      // mul 2
    adcx         r9, rdi                                    // mul 2
    mov          [rsp + 16], r8                             // spill
    mulx         r8, rdi, [rsi + 112]                       // mul 2
    adcx         r12, rbx                                   // mul 2
    adox         r12, r15                                   // mul 2
    adcx         r13, rdi                                   // mul 2
    mulx         rbx, rdi, [rsi + 120]                      // mul 2
    adox         r13, r10                                   // mul 2
    adcx         r14, r8                                    // mul 2
    adox         r14, rdi                                   // mul 2
    adcx         rbx, rbp                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         r8, r10, [rsi + 96]                        // mul 2
    adox         rbx, rbp                                   // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, rbp, [rsi + 104]                      // mul 2
    adcx         r12, r10                                   // mul 2
    mov          [rsp + 24], rax                            // spill
    mulx         rax, r10, [rsi + 112]                      // mul 2
    adcx         r13, r8                                    // mul 2
    adox         r13, rbp                                   // mul 2
    adcx         r14, r10                                   // mul 2
    mulx         r8, r10, [rsi + 120]                       // mul 2
    adox         r14, r15                                   // mul 2
    adcx         rbx, rax                                   // mul 2
    adox         rbx, r10                                   // mul 2
    adcx         r8, rdi                                    // mul 2
    mov          rdx, [rsi + 88]
    mulx         r10, rax, [rsi + 96]                       // mul 2
    adox         r8, rdi                                    // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, rbp, [rsi + 104]                      // mul 2
    adcx         r13, rax                                   // mul 2
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rax, [rsi + 112]                      // mul 2
    adcx         r14, r10                                   // mul 2
    adox         r14, rbp                                   // mul 2
    adcx         rbx, rax                                   // mul 2
    mulx         r10, rax, [rsi + 120]                      // mul 2
    adox         rbx, r15                                   // mul 2
    adcx         r8, rcx                                    // mul 2
    adox         r8, rax                                    // mul 2
    adcx         r10, rdi                                   // mul 2
    adox         r10, rdi                                   // mul 2
    mov          edx, 288
    mulx         r10, rax, r10                              // mul 2
    add          r13, rax                                   // mul 2
    adc          r10, 0                                     // mul 2
    mov          rax, r13
    shr          rax, 59                                    // mul 2
    shl          r10, 5                                     // mul 2
    add          rax, r10                                   // mul 2
    and          r13, [rip + .Lc0]                          // mul 2
    mulx         rcx, r10, r14                              // mul 2
    imul         rax, rax, 9                                // mul 2
    xor          edi, edi                                   // mul 2
    adcx         r11, r10                                   // mul 2
    mulx         rbx, r10, rbx                              // mul 2
    adox         r11, rax                                   // mul 2
    mulx         r8, rax, r8                                // mul 2
    adcx         r9, rcx                                    // mul 2
    adox         r9, r10                                    // mul 2
    adcx         r12, rax                                   // mul 2
    adox         r12, rbx                                   // mul 2
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]                       // mul 4
    mulx         rbx, rcx, [rsi + 72]                       // mul 4
    adcx         r13, r8                                    // mul 2
    mulx         rbp, r8, [rsi + 80]                        // mul 4
    adox         r13, rdi                                   // mul 2
    mulx         r14, rdi, [rsi + 88]                       // mul 4
    add          r10, rcx                                   // mul 4
    adc          r8, rbx                                    // mul 4
    adc          rbp, rdi                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rdi, rcx, [rsi + 64]                       // mul 4
    adc          r14, 0                                     // mul 4
    xor          ebx, ebx                                   // mul 4
    mov          [rsp + 40], r9                             // spill
    mulx         r9, r15, [rsi + 72]                        // mul 4
    adcx         r10, rcx                                   // mul 4
    mov          [rsp + 48], r12                            // spill
    mulx         r12, rcx, [rsi + 80]                       // mul 4
    adcx         r8, rdi                                    // mul 4
    adox         r8, r15                                    // mul 4
    adcx         rbp, rcx                                   // mul 4
    mulx         rdi, rcx, [rsi + 88]                       // mul 4
    adox         rbp, r9                                    // mul 4
    adcx         r14, r12                                   // mul 4
    adox         r14, rcx                                   // mul 4
    adcx         rdi, rbx                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         rcx, r9, [rsi + 64]                        // mul 4
    adox         rdi, rbx                                   // mul 4
    xor          ebx, ebx                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         r8, r9                                     // mul 4
    mov          [rsp + 56], r11                            // spill
    mulx         r11, r9, [rsi + 80]                        // mul 4
    adcx         rbp, rcx                                   // mul 4
    adox         rbp, r12                                   // mul 4
    adcx         r14, r9                                    // mul 4
    mulx         rcx, r9, [rsi + 88]                        // mul 4
    adox         r14, r15                                   // mul 4
    adcx         rdi, r11                                   // mul 4
    adox         rdi, r9                                    // mul 4
    adcx         rcx, rbx                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         r9, r11, [rsi + 64]                        // mul 4
    adox         rcx, rbx                                   // mul 4
    xor          ebx, ebx                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         rbp, r11                                   // mul 4
    mov          [rsp + 64], r13                            // spill
    mulx         r13, r11, [rsi + 80]                       // mul 4
    adcx         r14, r9                                    // mul 4
    adox         r14, r12                                   // mul 4
    adcx         rdi, r11                                   // mul 4
    mulx         r9, r11, [rsi + 88]                        // mul 4
    adox         rdi, r15                                   // mul 4
    adcx         rcx, r13                                   // mul 4
    adox         rcx, r11                                   // mul 4
    adcx         r9, rbx                                    // mul 4
    adox         r9, rbx                                    // mul 4
    mov          edx, 288
    mulx         r9, r11, r9                                // mul 4
    add          rbp, r11                                   // mul 4
    adc          r9, 0                                      // mul 4
    mov          r11, rbp
    shr          r11, 59                                    // mul 4
    shl          r9, 5                                      // mul 4
    add          r11, r9                                    // mul 4
    and          rbp, [rip + .Lc0]                          // mul 4
    mulx         rsi, r9, r14                               // mul 4
    imul         r11, r11, 9                                // mul 4
    xor          ebx, ebx                                   // mul 4
    adcx         rax, r9                                    // mul 4
    mulx         rdi, r9, rdi                               // mul 4
    adox         rax, r11                                   // mul 4
    mulx         rcx, r11, rcx                              // mul 4
    adcx         r10, rsi                                   // mul 4
    adox         r10, r9                                    // mul 4
    adcx         r8, r11                                    // mul 4
    adox         r8, rdi                                    // mul 4
    mov          rdx, [rsp + 24]
    mulx         r9, r11, [rsp + 32]                        // sqr 1
    mulx         rdi, rsi, [rsp + 16]                       // sqr 1
    adcx         rbp, rcx                                   // mul 4
    mov          rdx, [rsp + 8]
    mulx         r12, rcx, [rsp + 32]                       // sqr 1
    adox         rbp, rbx                                   // mul 4
    add          r11, rdi                                   // sqr 1
    mulx         rbx, rdi, [rsp + 24]                       // sqr 1
    adc          r9, rcx                                    // sqr 1
    mulx         r13, rcx, [rsp + 16]                       // sqr 1
    adc          r12, 0                                     // sqr 1
    add          rsi, rbx                                   // sqr 1
    mov          rdx, [rsp + 16]
    mulx         r14, rbx, [rsp + 32]                       // sqr 1
    adc          r11, rcx                                   // sqr 1
    adc          r9, r13                                    // sqr 1
    adc          r12, rbx                                   // sqr 1
    adc          r14, 0                                     // sqr 1
    mov          rdx, [rsp + 24]
    mulx         rbx, rcx, rdx                              // sqr 1
    xor          r13d, r13d                                 // sqr 1
    adcx         rdi, rdi                                   // sqr 1
    mov          rdx, [rsp + 8]
    mov          [rsp + 72], r10                            // spill
    mulx         r10, r15, rdx                              // sqr 1
    adox         rdi, rbx                                   // sqr 1
    adcx         rsi, rsi                                   // sqr 1
    adox         rsi, r15                                   // sqr 1
    adcx         r11, r11                                   // sqr 1
    mov          rdx, [rsp + 16]
    mulx         r15, rbx, rdx                              // sqr 1
    adox         r11, r10                                   // sqr 1
    adcx         r9, r9                                     // sqr 1
    adox         r9, rbx                                    // sqr 1
    adcx         r12, r12                                   // sqr 1
    mov          rdx, [rsp + 32]
    mulx         rbx, r10, rdx                              // sqr 1
    adox         r12, r15                                   // sqr 1
    adcx         r14, r14                                   // sqr 1
    adox         r14, r10                                   // sqr 1
    adox         rbx, r13                                   // sqr 1
    imul         r10, rbx, 288                              // sqr 1
    add          r11, r10                                   // sqr 1
    mov          r10d, 0
    adc          r10, 0                                     // sqr 1
    mov          rbx, r11
    shr          rbx, 59                                    // sqr 1
    shl          r10, 5                                     // sqr 1
    add          rbx, r10                                   // sqr 1
    and          r11, [rip + .Lc0]                          // sqr 1
    mov          edx, 288
    mulx         r9, r10, r9                                // sqr 1
    imul         rbx, rbx, 9                                // sqr 1
    xor          r13d, r13d                                 // sqr 1
    adcx         rcx, r10                                   // sqr 1
    mulx         r12, r10, r12                              // sqr 1
    adox         rcx, rbx                                   // sqr 1
    mulx         r14, rbx, r14                              // sqr 1
    adcx         rdi, r9                                    // sqr 1
    adox         rdi, r10                                   // sqr 1
    adcx         rsi, rbx                                   // sqr 1
    adox         rsi, r12                                   // sqr 1
    mov          rdx, [rsp + 56]
    mulx         r9, r10, [rsp + 64]                        // sqr 2
    mulx         r12, rbx, [rsp + 48]                       // sqr 2
    adcx         r11, r14                                   // sqr 1
    mov          rdx, [rsp + 40]
    mulx         r15, r14, [rsp + 64]                       // sqr 2
    adox         r11, r13                                   // sqr 1
    add          r10, r12                                   // sqr 2
    mulx         r13, r12, [rsp + 56]                       // sqr 2
    adc          r9, r14                                    // sqr 2
    mov          [rsp + 80], r11                            // spill
    mulx         r11, r14, [rsp + 48]                       // sqr 2
    adc          r15, 0                                     // sqr 2
    add          rbx, r13                                   // sqr 2
    mov          rdx, [rsp + 48]
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r13, [rsp + 64]                       // sqr 2
    adc          r10, r14                                   // sqr 2
    adc          r9, r11                                    // sqr 2
    adc          r15, r13                                   // sqr 2
    adc          rsi, 0                                     // sqr 2
    mov          rdx, [rsp + 56]
    mulx         r13, r11, rdx                              // sqr 2
    xor          r14d, r14d                                 // sqr 2
    adcx         r12, r12                                   // sqr 2
    mov          rdx, [rsp + 40]
    mov          [rsp + 96], rdi                            // spill
    mov          [rsp + 104], rcx                           // spill
    mulx         rcx, rdi, rdx                              // sqr 2
    adox         r12, r13                                   // sqr 2
    adcx         rbx, rbx                                   // sqr 2
    adox         rbx, rdi                                   // sqr 2
    adcx         r10, r10                                   // sqr 2
    mov          rdx, [rsp + 48]
    mulx         r13, rdi, rdx                              // sqr 2
    adox         r10, rcx                                   // sqr 2
    adcx         r9, r9                                     // sqr 2
    adox         r9, rdi                                    // sqr 2
    adcx         r15, r15                                   // sqr 2
    mov          rdx, [rsp + 64]
    mulx         rdi, rcx, rdx                              // sqr 2
    adox         r15, r13                                   // sqr 2
    adcx         rsi, rsi                                   // sqr 2
    adox         rsi, rcx                                   // sqr 2
    adox         rdi, r14                                   // sqr 2
    imul         rcx, rdi, 288                              // sqr 2
    add          r10, rcx                                   // sqr 2
    mov          ecx, 0
    adc          rcx, 0                                     // sqr 2
    mov          rdi, r10
    shr          rdi, 59                                    // sqr 2
    shl          rcx, 5                                     // sqr 2
    add          rdi, rcx                                   // sqr 2
    and          r10, [rip + .Lc0]                          // sqr 2
    mov          edx, 288
    mulx         rcx, r9, r9                                // sqr 2
    imul         rdi, rdi, 9                                // sqr 2
    xor          r13d, r13d                                 // sqr 2
    adcx         r11, r9                                    // sqr 2
    mulx         r14, r9, r15                               // sqr 2
    adox         r11, rdi                                   // sqr 2
    mulx         rdi, rsi, rsi                              // sqr 2
    adcx         r12, rcx                                   // sqr 2
    adox         r12, r9                                    // sqr 2
    adcx         rbx, rsi                                   // sqr 2
    adox         rbx, r14                                   // sqr 2
    mov          rdx, rax
    mulx         rcx, r9, rbp                               // sqr 3
    mulx         r14, rsi, r8                               // sqr 3
    adcx         r10, rdi                                   // sqr 2
    mov          rdx, [rsp + 72]
    mulx         r15, rdi, rbp                              // sqr 3
    adox         r10, r13                                   // sqr 2
    add          r9, r14                                    // sqr 3
    mulx         r14, r13, rax                              // sqr 3
    adc          rcx, rdi                                   // sqr 3
    mov          [rsp + 112], r10                           // spill
    mulx         r10, rdi, r8                               // sqr 3
    adc          r15, 0                                     // sqr 3
    add          rsi, r14                                   // sqr 3
    mov          rdx, r8
    mov          [rsp + 120], rbx                           // spill
    mulx         rbx, r14, rbp                              // sqr 3
    adc          r9, rdi                                    // sqr 3
    adc          rcx, r10                                   // sqr 3
    adc          r15, r14                                   // sqr 3
    adc          rbx, 0                                     // sqr 3
    mov          rdx, rax
    mulx         r10, rax, rdx                              // sqr 3
    xor          edi, edi                                   // sqr 3
    adcx         r13, r13                                   // sqr 3
    mov          rdx, [rsp + 72]
    mov          [rsp + 128], r12                           // spill
    mulx         r12, r14, rdx                              // sqr 3
    adox         r13, r10                                   // sqr 3
    adcx         rsi, rsi                                   // sqr 3
    adox         rsi, r14                                   // sqr 3
    adcx         r9, r9                                     // sqr 3
    mov          rdx, r8
    mulx         r8, r10, rdx                               // sqr 3
    adox         r9, r12                                    // sqr 3
    adcx         rcx, rcx                                   // sqr 3
    adox         rcx, r10                                   // sqr 3
    adcx         r15, r15                                   // sqr 3
    mov          rdx, rbp
    mulx         rbp, r10, rdx                              // sqr 3
    adox         r15, r8                                    // sqr 3
    adcx         rbx, rbx                                   // sqr 3
    adox         rbx, r10                                   // sqr 3
    adox         rbp, rdi                                   // sqr 3
    imul         r10, rbp, 288                              // sqr 3
    add          r9, r10                                    // sqr 3
    mov          r10d, 0
    adc          r10, 0                                     // sqr 3
    mov          r8, r9
    shr          r8, 59                                     // sqr 3
    shl          r10, 5                                     // sqr 3
    add          r8, r10                                    // sqr 3
    and          r9, [rip + .Lc0]                           // sqr 3
    mov          edx, 288
    mulx         rcx, r10, rcx                              // sqr 3
    imul         r8, r8, 9                                  // sqr 3
    xor          edi, edi                                   // sqr 3
    adcx         rax, r10                                   // sqr 3
    mulx         rbp, r10, r15                              // sqr 3
    adox         rax, r8                                    // sqr 3
    mulx         rbx, r8, rbx                               // sqr 3
    adcx         r13, rcx                                   // sqr 3
    adox         r13, r10                                   // sqr 3
    adcx         rsi, r8                                    // sqr 3
    adox         rsi, rbp                                   // sqr 3
    adcx         r9, rbx                                    // sqr 3
    adox         r9, rdi                                    // sqr 3
    mov          r10, [rsp + 24]
    add          r10, [rsp + 56]                            // add 1
    mov          r8, [rsp + 8]
    adc          r8, [rsp + 40]                             // add 1
    mov          rcx, [rsp + 16]
    adc          rcx, [rsp + 48]                            // add 1
    mov          rdi, [rsp + 32]
    adc          rdi, [rsp + 64]                            // add 1
    mov          rdx, r10
    mulx         rbp, rbx, rdi                              // sqr 4
    mulx         r14, r12, rcx                              // sqr 4
    mov          rdx, r8
    mov          [rsp + 8], r9                              // spill
    mulx         r9, r15, rdi                               // sqr 4
    add          rbx, r14                                   // sqr 4
    mov          [rsp + 16], rsi                            // spill
    mulx         rsi, r14, r10                              // sqr 4
    adc          rbp, r15                                   // sqr 4
    mov          [rsp + 24], r13                            // spill
    mulx         r13, r15, rcx                              // sqr 4
    adc          r9, 0                                      // sqr 4
    add          r12, rsi                                   // sqr 4
    mov          rdx, rcx
    mov          [rsp + 32], rax                            // spill
    mulx         rax, rsi, rdi                              // sqr 4
    adc          rbx, r15                                   // sqr 4
    adc          rbp, r13                                   // sqr 4
    adc          r9, rsi                                    // sqr 4
    adc          rax, 0                                     // sqr 4
    mov          rdx, r10
    mulx         rsi, r10, rdx                              // sqr 4
    xor          r13d, r13d                                 // sqr 4
    adcx         r14, r14                                   // sqr 4
    mov          rdx, r8
    mulx         r15, r8, rdx                               // sqr 4
    adox         r14, rsi                                   // sqr 4
    adcx         r12, r12                                   // sqr 4
    adox         r12, r8                                    // sqr 4
    adcx         rbx, rbx                                   // sqr 4
    mov          rdx, rcx
    mulx         rcx, r8, rdx                               // sqr 4
    adox         rbx, r15                                   // sqr 4
    adcx         rbp, rbp                                   // sqr 4
    adox         rbp, r8                                    // sqr 4
    adcx         r9, r9                                     // sqr 4
    mov          rdx, rdi
    mulx         rsi, r8, rdx                               // sqr 4
    adox         r9, rcx                                    // sqr 4
    adcx         rax, rax                                   // sqr 4
    adox         rax, r8                                    // sqr 4
    adox         rsi, r13                                   // sqr 4
    mov          edx, 288
    mulx         rcx, r8, rsi                               // sqr 4
    add          rbx, r8                                    // sqr 4
    adc          rcx, 0                                     // sqr 4
    mov          r8, rbx
    shr          r8, 59                                     // sqr 4
    shl          rcx, 5                                     // sqr 4
    add          r8, rcx                                    // sqr 4
    and          rbx, [rip + .Lc0]                          // sqr 4
    mulx         rsi, rcx, rbp                              // sqr 4
    imul         r8, r8, 9                                  // sqr 4
    xor          edi, edi                                   // sqr 4
    adcx         r10, rcx                                   // sqr 4
    mulx         rcx, r9, r9                                // sqr 4
    adox         r10, r8                                    // sqr 4
    mulx         r8, rax, rax                               // sqr 4
    adcx         r14, rsi                                   // sqr 4
    adox         r14, r9                                    // sqr 4
    adcx         r12, rax                                   // sqr 4
    adox         r12, rcx                                   // sqr 4
    adcx         rbx, r8                                    // sqr 4
    adox         rbx, rdi                                   // sqr 4
    mov          rax, r11
    add          rax, [rsp + 104]                           // add 2
    mov          r9, [rsp]                                  // reload
    mov          [r9 + 64], rax
    mov          r8, [rsp + 128]
    adc          r8, [rsp + 96]                             // add 2
    mov          [r9 + 72], r8
    mov          rcx, [rsp + 120]
    adc          rcx, [rsp + 88]                            // add 2
    mov          [r9 + 80], rcx
    mov          rsi, [rsp + 112]
    adc          rsi, [rsp + 80]                            // add 2
    mov          [r9 + 88], rsi
    mov          rdi, -27
    sub          rdi, rax                                   // sub 1
    mov          rbp, -1
    sbb          rbp, r8                                    // sub 1
    mov          r13, -1
    sbb          r13, rcx                                   // sub 1
    mov          r15, [rip + .Lc1]
    sbb          r15, rsi                                   // sub 1
    add          r10, rdi                                   // sub 1
    mov          [r9], r10
    adc          r14, rbp                                   // sub 1
    mov          [r9 + 8], r14
    adc          r12, r13                                   // sub 1
    mov          [r9 + 16], r12
    adc          rbx, r15                                   // sub 1
    mov          [r9 + 24], rbx
    mov          r10, [rsp + 32]
    add          r10, [rsp + 32]                            // add 3
    mov          rdi, [rsp + 24]
    adc          rdi, [rsp + 24]                            // add 3
    mov          rbx, [rsp + 16]
    adc          rbx, [rsp + 16]                            // add 3
    mov          rbp, [rsp + 8]
    adc          rbp, [rsp + 8]                             // add 3
    mov          r12, -27
    sub          r12, rax                                   // sub 2
    mov          rax, -1
    sbb          rax, r8                                    // sub 2
    mov          r8, -1
    sbb          r8, rcx                                    // sub 2
    mov          rcx, [rip + .Lc1]
    sbb          rcx, rsi                                   // sub 2
    add          r10, r12                                   // sub 2
    mov          [r9 + 32], r10
    adc          rdi, rax                                   // sub 2
    mov          [r9 + 40], rdi
    adc          rbx, r8                                    // sub 2
    mov          [r9 + 48], rbx
    adc          rbp, rcx                                   // sub 2
    mov          [r9 + 56], rbp
    mov          rax, -18
    sub          rax, [rsp + 104]                           // sub 3
    mov          r10, -1
    sbb          r10, [rsp + 96]                            // sub 3
    mov          r8, -1
    sbb          r8, [rsp + 88]                             // sub 3
    mov          rcx, [rip + .Lc2]
    sbb          rcx, [rsp + 80]                            // sub 3
    add          r11, rax                                   // sub 3
    mov          [r9 + 96], r11
    adc          r10, [rsp + 128]                           // sub 3
    mov          [r9 + 104], r10
    adc          r8, [rsp + 120]                            // sub 3
    mov          [r9 + 112], r8
    adc          rcx, [rsp + 112]                           // sub 3
    mov          [r9 + 120], rcx
    add          rsp, 136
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
    .size gharial_icelake_curve1174_double, . - gharial_icelake_curve1174_double

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x07ffffffffffffff
    .balign 8
.Lc1:
    .quad 0x17ffffffffffffff
    .balign 8
.Lc2:
    .quad 0x0fffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
