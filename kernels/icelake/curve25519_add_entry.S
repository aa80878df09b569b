// SPDX-License-Identifier: 0BSD
//
// r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
//
// void gharial_icelake_curve25519_add_entry(edwards_point r, const edwards_point p, const
//     edwards_entry q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     678 instructions (140 mulx), no vector registers, 264 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_curve25519_add_entry
    .type gharial_icelake_curve25519_add_entry, @function
gharial_icelake_curve25519_add_entry:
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
    sub          rsp, 216
    .cfi_def_cfa_offset 272
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]                       // mul 1
    mulx         r8, r9, [rsi + 40]                         // mul 1
    mulx         rbp, rbx, [rsi + 48]                       // mul 1
    mulx         r13, r12, [rsi + 56]                       // mul 1
    add          r11, r9                                    // mul 1
    adc          rbx, r8                                    // mul 1
    adc          rbp, r12                                   // mul 1
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rsi + 32]                         // mul 1
    adc          r13, 0                                     // mul 1
    xor          r12d, r12d                                 // mul 1
    mulx         r15, r14, [rsi + 40]                       // mul 1
    adcx         r11, r9                                    // mul 1
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r9, [rsi + 48]                        // mul 1
    adcx         rbx, r8                                    // mul 1
    adox         rbx, r14                                   // mul 1
    adcx         rbp, r9                                    // mul 1
    mulx         r8, r9, [rsi + 56]                         // mul 1
    adox         rbp, r15                                   // mul 1
    adcx         r13, rdi                                   // mul 1
    adox         r13, r9                                    // mul 1
    adcx         r8, r12                                    // mul 1
    mov          rdx, [rsi + 16]
    mulx         rdi, r9, [rsi + 32]                        // mul 1
    adox         r8, r12                                    // mul 1
    xor          r12d, r12d                                 // mul 1
    mulx         r15, r14, [rsi + 40]                       // mul 1
    adcx         rbx, r9                                    // mul 1
    mov          [rsp + 8], rax                             // spill
    mulx         rax, r9, [rsi + 48]                        // mul 1
    adcx         rbp, rdi                                   // mul 1
    adox         rbp, r14                                   // mul 1
    adcx         r13, r9                                    // mul 1
    mulx         rdi, r9, [rsi + 56]                        // mul 1
    adox         r13, r15                                   // mul 1
    adcx         r8, rax                                    // mul 1
    adox         r8, r9                                     // mul 1
    adcx         rdi, r12                                   // mul 1
    mov          rdx, [rsi + 24]
    mulx         r9, rax, [rsi + 32]                        // mul 1
    adox         rdi, r12                                   // mul 1
    xor          r12d, r12d                                 // mul 1
    mulx         r15, r14, [rsi + 40]                       // mul 1
    adcx         rbp, rax                                   // mul 1
    mov          [rsp + 16], rcx                            // spill
    mulx         rcx, rax, [rsi + 48]                       // mul 1
    adcx         r13, r9                                    // mul 1
    adox         r13, r14                                   // mul 1
    adcx         r8, rax                                    // mul 1
    mulx         r9, rax, [rsi + 56]                        // mul 1
    adox         r8, r15                                    // mul 1
    adcx         rdi, rcx                                   // mul 1
    adox         rdi, rax                                   // mul 1
    adcx         r9, r12                                    // mul 1
    adox         r9, r12                                    // mul 1
    mov          edx, 38
    mulx         r9, rax, r9                                // mul 1
    add          rbp, rax                                   // mul 1
    adc          r9, 0                                      // mul 1
    btr          rbp, 63                                    // mul 1
    adc          r9, r9                                     // mul 1
    mulx         rcx, rax, r13                              // mul 1
    imul         r9, r9, 19                                 // mul 1
    xor          r12d, r12d                                 // mul 1
    adcx         r10, rax                                   // mul 1
    mulx         r8, rax, r8                                // mul 1
    adox         r10, r9                                    // mul 1
    mulx         rdi, r9, rdi                               // mul 1
    adcx         r11, rcx                                   // mul 1
    adox         r11, rax                                   // mul 1
    adcx         rbx, r9                                    // mul 1
    adox         rbx, r8                                    // mul 1
    mov          rdx, [rsi + 64]
    mulx         r9, rax, [rsi + 96]                        // mul 2
    mulx         rcx, r8, [rsi + 104]                       // mul 2
    adcx         rbp, rdi                                   // mul 1
    mulx         r13, rdi, [rsi + 112]                      // mul 2
    adox         rbp, r12                                   // mul 1
    mulx         r14, r12, [rsi + 120]                      // mul 2
    add          r9, r8                                     // mul 2
    adc          rdi, rcx                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]                        // mul 2
    adc          r14, 0                                     // mul 2
    xor          r12d, r12d                                 // mul 2
    mov          [rsp + 24], rbp                            // spill
    mulx         rbp, r15, [rsi + 104]                      // mul 2
    adcx         r9, r8                                     // mul 2
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, r8, [rsi + 112]                       // mul 2
    adcx         rdi, rcx                                   // mul 2
    adox         rdi, r15                                   // mul 2
    adcx         r13, r8                                    // mul 2
    mulx         rcx, r8, [rsi + 120]                       // mul 2
    adox         r13, rbp                                   // mul 2
    adcx         r14, rbx                                   // mul 2
    adox         r14, r8                                    // mul 2
    adcx         rcx, r12                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         rbx, r8, [rsi + 96]                        // mul 2
    adox         rcx, r12                                   // mul 2
    xor          ebp, ebp                                   // mul 2
    mulx         r15, r12, [rsi + 104]                      // mul 2
    adcx         rdi, r8                                    // mul 2
    mov          [rsp + 40], r11                            // spill
    mulx         r11, r8, [rsi + 112]                       // mul 2
    adcx         r13, rbx                                   // mul 2
    adox         r13, r12                                   // mul 2
    adcx         r14, r8                                    // mul 2
    mulx         rbx, r8, [rsi + 120]                       // mul 2
    adox         r14, r15                                   // mul 2
    adcx         rcx, r11                                   // mul 2
    adox         rcx, r8                                    // mul 2
    adcx         rbx, rbp                                   // mul 2
    mov          rdx, [rsi + 88]
    mulx         r8, r11, [rsi + 96]                        // mul 2
    adox         rbx, rbp                                   // mul 2
    xor          ebp, ebp                                   // mul 2
    mulx         r15, r12, [rsi + 104]                      // mul 2
    adcx         r13, r11                                   // mul 2
    mov          [rsp + 48], r10                            // spill
    mulx         r10, r11, [rsi + 112]                      // mul 2
    adcx         r14, r8                                    // mul 2
    adox         r14, r12                                   // mul 2
    adcx         rcx, r11                                   // mul 2
    mulx         r8, r11, [rsi + 120]                       // mul 2
    adox         rcx, r15                                   // mul 2
    adcx         rbx, r10                                   // mul 2
    adox         rbx, r11                                   // mul 2
    adcx         r8, rbp                                    // mul 2
    adox         r8, rbp                                    // mul 2
    mov          edx, 38
    mulx         r11, r10, r8                               // mul 2
    add          r13, r10                                   // mul 2
    adc          r11, 0                                     // mul 2
    btr          r13, 63                                    // mul 2
    adc          r11, r11                                   // mul 2
    mulx         r8, r10, r14                               // mul 2
    imul         r11, r11, 19                               // mul 2
    xor          ebp, ebp                                   // mul 2
    adcx         rax, r10                                   // mul 2
    mulx         rcx, r10, rcx                              // mul 2
    adox         rax, r11                                   // mul 2
    mulx         rbx, r11, rbx                              // mul 2
    adcx         r9, r8                                     // mul 2
    adox         r9, r10                                    // mul 2
    adcx         rdi, r11                                   // mul 2
    adox         rdi, rcx                                   // mul 2
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]                       // mul 3
    mulx         rcx, r8, [rsi + 104]                       // mul 3
    adcx         r13, rbx                                   // mul 2
    mulx         r12, rbx, [rsi + 112]                      // mul 3
    adox         r13, rbp                                   // mul 2
    mulx         r14, rbp, [rsi + 120]                      // mul 3
    add          r11, r8                                    // mul 3
    adc          rbx, rcx                                   // mul 3
    adc          r12, rbp                                   // mul 3
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 96]                        // mul 3
    adc          r14, 0                                     // mul 3
    xor          ebp, ebp                                   // mul 3
    mov          [rsp + 56], r13                            // spill
    mulx         r13, r15, [rsi + 104]                      // mul 3
    adcx         r11, r8                                    // mul 3
    mov          [rsp + 64], rdi                            // spill
    mulx         rdi, r8, [rsi + 112]                       // mul 3
    adcx         rbx, rcx                                   // mul 3
    adox         rbx, r15                                   // mul 3
    adcx         r12, r8                                    // mul 3
    mulx         rcx, r8, [rsi + 120]                       // mul 3
    adox         r12, r13                                   // mul 3
    adcx         r14, rdi                                   // mul 3
    adox         r14, r8                                    // mul 3
    adcx         rcx, rbp                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         rdi, r8, [rsi + 96]                        // mul 3
    adox         rcx, rbp                                   // mul 3
    xor          ebp, ebp                                   // mul 3
    mulx         r15, r13, [rsi + 104]                      // mul 3
    adcx         rbx, r8                                    // mul 3
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r8, [rsi + 112]                        // mul 3
    adcx         r12, rdi                                   // mul 3
    adox         r12, r13                                   // mul 3
    adcx         r14, r8                                    // mul 3
    mulx         rdi, r8, [rsi + 120]                       // mul 3
    adox         r14, r15                                   // mul 3
    adcx         rcx, r9                                    // mul 3
    adox         rcx, r8                                    // mul 3
    adcx         rdi, rbp                                   // mul 3
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 96]                         // mul 3
    adox         rdi, rbp                                   // mul 3
    xor          ebp, ebp                                   // mul 3
    mulx         r15, r13, [rsi + 104]                      // mul 3
    adcx         r12, r9                                    // mul 3
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r9, [rsi + 112]                       // mul 3
    adcx         r14, r8                                    // mul 3
    adox         r14, r13                                   // mul 3
    adcx         rcx, r9                                    // mul 3
    mulx         r8, r9, [rsi + 120]                        // mul 3
    adox         rcx, r15                                   // mul 3
    adcx         rdi, rax                                   // mul 3
    adox         rdi, r9                                    // mul 3
    adcx         r8, rbp                                    // mul 3
    adox         r8, rbp                                    // mul 3
    mov          edx, 38
    mulx         r9, rax, r8                                // mul 3
    add          r12, rax                                   // mul 3
    adc          r9, 0                                      // mul 3
    btr          r12, 63                                    // mul 3
    adc          r9, r9                                     // mul 3
    mulx         r8, rax, r14                               // mul 3
    imul         r9, r9, 19                                 // mul 3
    xor          ebp, ebp                                   // mul 3
    adcx         r10, rax                                   // mul 3
    mulx         rcx, rax, rcx                              // mul 3
    adox         r10, r9                                    // mul 3
    mulx         rdi, r9, rdi                               // mul 3
    adcx         r11, r8                                    // mul 3
    adox         r11, rax                                   // mul 3
    adcx         rbx, r9                                    // mul 3
    adox         rbx, rcx                                   // mul 3
    mov          rdx, [rsi + 32]
    mulx         r9, rax, [rsi + 64]                        // mul 4
    mulx         rcx, r8, [rsi + 72]                        // mul 4
    adcx         r12, rdi                                   // mul 3
    mulx         r13, rdi, [rsi + 80]                       // mul 4
    adox         r12, rbp                                   // mul 3
    mulx         r14, rbp, [rsi + 88]                       // mul 4
    add          r9, r8                                     // mul 4
    adc          rdi, rcx                                   // mul 4
    adc          r13, rbp                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rcx, r8, [rsi + 64]                        // mul 4
    adc          r14, 0                                     // mul 4
    xor          ebp, ebp                                   // mul 4
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 72]                       // mul 4
    adcx         r9, r8                                     // mul 4
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r8, [rsi + 80]                        // mul 4
    adcx         rdi, rcx                                   // mul 4
    adox         rdi, r15                                   // mul 4
    adcx         r13, r8                                    // mul 4
    mulx         rcx, r8, [rsi + 88]                        // mul 4
    adox         r13, r12                                   // mul 4
    adcx         r14, rbx                                   // mul 4
    adox         r14, r8                                    // mul 4
    adcx         rcx, rbp                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         rbx, r8, [rsi + 64]                        // mul 4
    adox         rcx, rbp                                   // mul 4
    xor          ebp, ebp                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         rdi, r8                                    // mul 4
    mov          [rsp + 104], r11                           // spill
    mulx         r11, r8, [rsi + 80]                        // mul 4
    adcx         r13, rbx                                   // mul 4
    adox         r13, r12                                   // mul 4
    adcx         r14, r8                                    // mul 4
    mulx         rbx, r8, [rsi + 88]                        // mul 4
    adox         r14, r15                                   // mul 4
    adcx         rcx, r11                                   // mul 4
    adox         rcx, r8                                    // mul 4
    adcx         rbx, rbp                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         r8, r11, [rsi + 64]                        // mul 4
    adox         rbx, rbp                                   // mul 4
    xor          ebp, ebp                                   // mul 4
    mulx         r15, r12, [rsi + 72]                       // mul 4
    adcx         r13, r11                                   // mul 4
    mov          [rsp + 112], r10                           // spill
    mulx         r10, r11, [rsi + 80]                       // mul 4
    adcx         r14, r8                                    // mul 4
    adox         r14, r12                                   // mul 4
    adcx         rcx, r11                                   // mul 4
    mulx         r8, r11, [rsi + 88]                        // mul 4
    adox         rcx, r15                                   // mul 4
    adcx         rbx, r10                                   // mul 4
    adox         rbx, r11                                   // mul 4
    adcx         r8, rbp                                    // mul 4
    adox         r8, rbp                                    // mul 4
    mov          edx, 38
    mulx         r11, r10, r8                               // mul 4
    add          r13, r10                                   // mul 4
    adc          r11, 0                                     // mul 4
    btr          r13, 63                                    // mul 4
    adc          r11, r11                                   // mul 4
    mulx         r8, r10, r14                               // mul 4
    imul         r11, r11, 19                               // mul 4
    xor          esi, esi                                   // mul 4
    adcx         rax, r10                                   // mul 4
    mulx         rcx, r10, rcx                              // mul 4
    adox         rax, r11                                   // mul 4
    mulx         rbx, r11, rbx                              // mul 4
    adcx         r9, r8                                     // mul 4
    adox         r9, r10                                    // mul 4
    adcx         rdi, r11                                   // mul 4
    adox         rdi, rcx                                   // mul 4
    adcx         r13, rbx                                   // mul 4
    adox         r13, rsi                                   // mul 4
    mov          r10, [rsp + 16]
    btr          r10, 0
    mov          r10, [rsp + 8]                             // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 32]
    mov          r8, [r10 + 8]
    cmovc        r8, [r10 + 40]
    mov          rcx, [r10 + 16]
    cmovc        rcx, [r10 + 48]
    mov          rsi, [r10 + 24]
    cmovc        rsi, [r10 + 56]
    mov          rbx, [r10 + 32]
    cmovc        rbx, [r10]
    mov          rbp, [r10 + 40]
    cmovc        rbp, [r10 + 8]
    mov          r12, [r10 + 48]
    cmovc        r12, [r10 + 16]
    mov          r14, [r10 + 56]
    cmovc        r14, [r10 + 24]
    mov          r15, [rsp + 80]
    sub          r15, [rsp + 48]                            // sub 1
    mov          r10, [rsp + 72]
    sbb          r10, [rsp + 40]                            // sub 1
    mov          [rsp + 120], r13                           // spill
    mov          r13, [rsp + 64]
    sbb          r13, [rsp + 32]                            // sub 1
    mov          [rsp + 128], rdi                           // spill
    mov          rdi, [rsp + 56]
    sbb          rdi, [rsp + 24]                            // sub 1
    mov          [rsp + 136], r9                            // spill
    mov          r9d, 0
    cmovc        r9, [rip + .Lc0]                           // sub 1
    sub          r15, r9                                    // sub 1
    sbb          r10, 0                                     // sub 1
    mov          rdx, r15
    mov          [rsp + 144], rax                           // spill
    mulx         rax, r9, r11                               // mul 5
    mov          [rsp + 152], r14                           // spill
    mov          [rsp + 160], r12                           // spill
    mulx         r12, r14, r8                               // mul 5
    sbb          r13, 0                                     // sub 1
    mov          [rsp + 168], rbp                           // spill
    mov          [rsp + 176], rbx                           // spill
    mulx         rbx, rbp, rcx                              // mul 5
    sbb          rdi, 0                                     // sub 1
    mov          [rsp + 184], r9                            // spill
    mulx         r9, r15, rsi                               // mul 5
    add          rax, r14                                   // mul 5
    adc          rbp, r12                                   // mul 5
    adc          rbx, r15                                   // mul 5
    mov          rdx, r10
    mulx         r14, r12, r11                              // mul 5
    adc          r9, 0                                      // mul 5
    xor          r15d, r15d                                 // mul 5
    mov          [rsp + 192], rdi                           // spill
    mov          [rsp + 200], r11                           // spill
    mulx         r11, rdi, r8                               // mul 5
    adcx         rax, r12                                   // mul 5
    mov          [rsp + 208], rax                           // spill
    mulx         rax, r12, rcx                              // mul 5
    adcx         rbp, r14                                   // mul 5
    adox         rbp, rdi                                   // mul 5
    adcx         rbx, r12                                   // mul 5
    mulx         rdi, r10, rsi                              // mul 5
    adox         rbx, r11                                   // mul 5
    adcx         r9, rax                                    // mul 5
    adox         r9, r10                                    // mul 5
    adcx         rdi, r15                                   // mul 5
    mov          rdx, r13
    mulx         r10, rax, [rsp + 200]                      // mul 5
    adox         rdi, r15                                   // mul 5
    xor          r11d, r11d                                 // mul 5
    mulx         r14, r12, r8                               // mul 5
    adcx         rbp, rax                                   // mul 5
    mulx         r15, rax, rcx                              // mul 5
    adcx         rbx, r10                                   // mul 5
    adox         rbx, r12                                   // mul 5
    adcx         r9, rax                                    // mul 5
    mulx         r10, rax, rsi                              // mul 5
    adox         r9, r14                                    // mul 5
    adcx         rdi, r15                                   // mul 5
    adox         rdi, rax                                   // mul 5
    adcx         r10, r11                                   // mul 5
    mov          rdx, [rsp + 192]
    mulx         r12, rax, [rsp + 200]                      // mul 5
    adox         r10, r11                                   // mul 5
    xor          r11d, r11d                                 // mul 5
    mulx         r13, r8, r8                                // mul 5
    adcx         rbx, rax                                   // mul 5
    mulx         rcx, rax, rcx                              // mul 5
    adcx         r9, r12                                    // mul 5
    adox         r9, r8                                     // mul 5
    adcx         rdi, rax                                   // mul 5
    mulx         r8, rax, rsi                               // mul 5
    adox         rdi, r13                                   // mul 5
    adcx         r10, rcx                                   // mul 5
    adox         r10, rax                                   // mul 5
    adcx         r8, r11                                    // mul 5
    adox         r8, r11                                    // mul 5
    mov          edx, 38
    mulx         r11, rax, r8                               // mul 5
    add          rbx, rax                                   // mul 5
    adc          r11, 0                                     // mul 5
    btr          rbx, 63                                    // mul 5
    adc          r11, r11                                   // mul 5
    mulx         r9, rax, r9                                // mul 5
    imul         r11, r11, 19                               // mul 5
    xor          r8d, r8d                                   // mul 5
    adcx         rax, [rsp + 184]                           // mul 5
    mulx         rsi, rcx, rdi                              // mul 5
    adox         rax, r11                                   // mul 5
    mulx         r11, r10, r10                              // mul 5
    adcx         r9, [rsp + 208]                            // mul 5
    adox         r9, rcx                                    // mul 5
    adcx         rbp, r10                                   // mul 5
    adox         rbp, rsi                                   // mul 5
    adcx         rbx, r11                                   // mul 5
    adox         rbx, r8                                    // mul 5
    mov          r10, [rsp + 80]
    add          r10, [rsp + 48]                            // add 1
    mov          r11, [rsp + 72]
    adc          r11, [rsp + 40]                            // add 1
    mov          r8, [rsp + 64]
    adc          r8, [rsp + 32]                             // add 1
    mov          rcx, [rsp + 56]
    adc          rcx, [rsp + 24]                            // add 1
    mov          esi, 0
    cmovc        rsi, [rip + .Lc0]                          // add 1
    add          r10, rsi                                   // add 1
    adc          r11, 0                                     // add 1
    mov          rdx, r10
    mulx         rdi, rsi, [rsp + 176]                      // mul 6
    mulx         r13, r12, [rsp + 168]                      // mul 6
    adc          r8, 0                                      // add 1
    mulx         r15, r14, [rsp + 160]                      // mul 6
    adc          rcx, 0                                     // add 1
    mov          [rsp + 24], rbx                            // spill
    mulx         rbx, r10, [rsp + 152]                      // mul 6
    add          rdi, r12                                   // mul 6
    adc          r14, r13                                   // mul 6
    adc          r15, r10                                   // mul 6
    mov          rdx, r11
    mulx         r12, r10, [rsp + 176]                      // mul 6
    adc          rbx, 0                                     // mul 6
    xor          r13d, r13d                                 // mul 6
    mov          [rsp + 32], rbp                            // spill
    mov          [rsp + 40], r9                             // spill
    mulx         r9, rbp, [rsp + 168]                       // mul 6
    adcx         rdi, r10                                   // mul 6
    mov          [rsp + 48], rax                            // spill
    mulx         rax, r10, [rsp + 160]                      // mul 6
    adcx         r14, r12                                   // mul 6
    adox         r14, rbp                                   // mul 6
    adcx         r15, r10                                   // mul 6
    mulx         r11, r10, [rsp + 152]                      // mul 6
    adox         r15, r9                                    // mul 6
    adcx         rbx, rax                                   // mul 6
    adox         rbx, r10                                   // mul 6
    adcx         r11, r13                                   // mul 6
    mov          rdx, r8
    mulx         r10, rax, [rsp + 176]                      // mul 6
    adox         r11, r13                                   // mul 6
    xor          r9d, r9d                                   // mul 6
    mulx         r12, rbp, [rsp + 168]                      // mul 6
    adcx         r14, rax                                   // mul 6
    mulx         r13, rax, [rsp + 160]                      // mul 6
    adcx         r15, r10                                   // mul 6
    adox         r15, rbp                                   // mul 6
    adcx         rbx, rax                                   // mul 6
    mulx         r10, rax, [rsp + 152]                      // mul 6
    adox         rbx, r12                                   // mul 6
    adcx         r11, r13                                   // mul 6
    adox         r11, rax                                   // mul 6
    adcx         r10, r9                                    // mul 6
    mov          rdx, rcx
    mulx         r8, rax, [rsp + 176]                       // mul 6
    adox         r10, r9                                    // mul 6
    xor          r9d, r9d                                   // mul 6
    mulx         r12, rbp, [rsp + 168]                      // mul 6
    adcx         r15, rax                                   // mul 6
    mulx         r13, rax, [rsp + 160]                      // mul 6
    adcx         rbx, r8                                    // mul 6
    adox         rbx, rbp                                   // mul 6
    adcx         r11, rax                                   // mul 6
    mulx         r8, rax, [rsp + 152]                       // mul 6
    adox         r11, r12                                   // mul 6
    adcx         r10, r13                                   // mul 6
    adox         r10, rax                                   // mul 6
    adcx         r8, r9                                     // mul 6
    adox         r8, r9                                     // mul 6
    mov          edx, 38
    mulx         r9, rax, r8                                // mul 6
    add          r15, rax                                   // mul 6
    adc          r9, 0                                      // mul 6
    btr          r15, 63                                    // mul 6
    adc          r9, r9                                     // mul 6
    mulx         r8, rax, rbx                               // mul 6
    imul         r9, r9, 19                                 // mul 6
    xor          ecx, ecx                                   // mul 6
    adcx         rsi, rax                                   // mul 6
    mulx         r11, rax, r11                              // mul 6
    adox         rsi, r9                                    // mul 6
    mulx         r9, r10, r10                               // mul 6
    adcx         rdi, r8                                    // mul 6
    adox         rdi, rax                                   // mul 6
    adcx         r14, r10                                   // mul 6
    adox         r14, r11                                   // mul 6
    mov          rax, [rsp + 8]                             // reload
    mov          rdx, [rsp + 112]
    mulx         r11, r10, [rax + 64]                       // mul 7
    mulx         rbx, r8, [rax + 72]                        // mul 7
    adcx         r15, r9                                    // mul 6
    mulx         rbp, r9, [rax + 80]                        // mul 7
    adox         r15, rcx                                   // mul 6
    mulx         r12, rcx, [rax + 88]                       // mul 7
    add          r11, r8                                    // mul 7
    adc          r9, rbx                                    // mul 7
    adc          rbp, rcx                                   // mul 7
    mov          rdx, [rsp + 104]
    mulx         rcx, r8, [rax + 64]                        // mul 7
    adc          r12, 0                                     // mul 7
    xor          ebx, ebx                                   // mul 7
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r13, [rax + 72]                       // mul 7
    adcx         r11, r8                                    // mul 7
    mov          [rsp + 64], r14                            // spill
    mulx         r14, r8, [rax + 80]                        // mul 7
    adcx         r9, rcx                                    // mul 7
    adox         r9, r13                                    // mul 7
    adcx         rbp, r8                                    // mul 7
    mulx         rcx, r8, [rax + 88]                        // mul 7
    adox         rbp, r15                                   // mul 7
    adcx         r12, r14                                   // mul 7
    adox         r12, r8                                    // mul 7
    adcx         rcx, rbx                                   // mul 7
    mov          rdx, [rsp + 96]
    mulx         r13, r8, [rax + 64]                        // mul 7
    adox         rcx, rbx                                   // mul 7
    xor          ebx, ebx                                   // mul 7
    mulx         r15, r14, [rax + 72]                       // mul 7
    adcx         r9, r8                                     // mul 7
    mov          [rsp + 72], rdi                            // spill
    mulx         rdi, r8, [rax + 80]                        // mul 7
    adcx         rbp, r13                                   // mul 7
    adox         rbp, r14                                   // mul 7
    adcx         r12, r8                                    // mul 7
    mulx         r13, r8, [rax + 88]                        // mul 7
    adox         r12, r15                                   // mul 7
    adcx         rcx, rdi                                   // mul 7
    adox         rcx, r8                                    // mul 7
    adcx         r13, rbx                                   // mul 7
    mov          rdx, [rsp + 88]
    mulx         rdi, r8, [rax + 64]                        // mul 7
    adox         r13, rbx                                   // mul 7
    xor          ebx, ebx                                   // mul 7
    mulx         r15, r14, [rax + 72]                       // mul 7
    adcx         rbp, r8                                    // mul 7
    mov          [rsp + 80], rsi                            // spill
    mulx         rsi, r8, [rax + 80]                        // mul 7
    adcx         r12, rdi                                   // mul 7
    adox         r12, r14                                   // mul 7
    adcx         rcx, r8                                    // mul 7
    mulx         r8, rax, [rax + 88]                        // mul 7
    adox         rcx, r15                                   // mul 7
    adcx         r13, rsi                                   // mul 7
    adox         r13, rax                                   // mul 7
    adcx         r8, rbx                                    // mul 7
    adox         r8, rbx                                    // mul 7
    mov          edx, 38
    mulx         r8, rax, r8                                // mul 7
    add          rbp, rax                                   // mul 7
    adc          r8, 0                                      // mul 7
    btr          rbp, 63                                    // mul 7
    adc          r8, r8                                     // mul 7
    mulx         rsi, rax, r12                              // mul 7
    imul         r8, r8, 19                                 // mul 7
    xor          edi, edi                                   // mul 7
    adcx         r10, rax                                   // mul 7
    mulx         rcx, rax, rcx                              // mul 7
    adox         r10, r8                                    // mul 7
    mulx         rbx, r8, r13                               // mul 7
    adcx         r11, rsi                                   // mul 7
    adox         r11, rax                                   // mul 7
    adcx         r9, r8                                     // mul 7
    adox         r9, rcx                                    // mul 7
    adcx         rbp, rbx                                   // mul 7
    adox         rbp, rdi                                   // mul 7
    mov          rax, [rsp + 80]
    sub          rax, [rsp + 48]                            // sub 2
    mov          r8, [rsp + 72]
    sbb          r8, [rsp + 40]                             // sub 2
    mov          rcx, [rsp + 64]
    sbb          rcx, [rsp + 32]                            // sub 2
    mov          rsi, [rsp + 56]
    sbb          rsi, [rsp + 24]                            // sub 2
    mov          edi, 0
    cmovc        rdi, [rip + .Lc0]                          // sub 2
    sub          rax, rdi                                   // sub 2
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], rax
    sbb          r8, 0                                      // sub 2
    mov          [rdi + 8], r8
    sbb          rcx, 0                                     // sub 2
    mov          [rdi + 16], rcx
    sbb          rsi, 0                                     // sub 2
    mov          [rdi + 24], rsi
    mov          rax, [rsp + 80]
    add          rax, [rsp + 48]                            // add 2
    mov          r8, [rsp + 72]
    adc          r8, [rsp + 40]                             // add 2
    mov          rcx, [rsp + 64]
    adc          rcx, [rsp + 32]                            // add 2
    mov          rsi, [rsp + 56]
    adc          rsi, [rsp + 24]                            // add 2
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 2
    add          rax, rbx                                   // add 2
    mov          [rdi + 96], rax
    adc          r8, 0                                      // add 2
    mov          [rdi + 104], r8
    adc          rcx, 0                                     // add 2
    mov          [rdi + 112], rcx
    adc          rsi, 0                                     // add 2
    mov          [rdi + 120], rsi
    mov          rax, [rsp + 144]
    sub          rax, r10                                   // sub 3
    mov          r8, [rsp + 136]
    sbb          r8, r11                                    // sub 3
    mov          rcx, [rsp + 128]
    sbb          rcx, r9                                    // sub 3
    mov          rsi, [rsp + 120]
    sbb          rsi, rbp                                   // sub 3
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // sub 3
    sub          rax, rbx                                   // sub 3
    sbb          r8, 0                                      // sub 3
    sbb          rcx, 0                                     // sub 3
    sbb          rsi, 0                                     // sub 3
    add          r10, [rsp + 144]                           // add 3
    adc          r11, [rsp + 136]                           // add 3
    adc          r9, [rsp + 128]                            // add 3
    adc          rbp, [rsp + 120]                           // add 3
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 3
    add          r10, rbx                                   // add 3
    adc          r11, 0                                     // add 3
    adc          r9, 0                                      // add 3
    adc          rbp, 0                                     // add 3
    mov          rbx, [rsp + 16]
    btr          rbx, 0
    mov          rbx, rax
    cmovc        rbx, r10
    mov          [rdi + 32], rbx
    mov          rbx, r8
    cmovc        rbx, r11
    mov          [rdi + 40], rbx
    mov          rbx, rcx
    cmovc        rbx, r9
    mov          [rdi + 48], rbx
    mov          rbx, rsi
    cmovc        rbx, rbp
    mov          [rdi + 56], rbx
    cmovc        r10, rax
    mov          [rdi + 64], r10
    cmovc        r11, r8
    mov          [rdi + 72], r11
    cmovc        r9, rcx
    mov          [rdi + 80], r9
    cmovc        rbp, rsi
    mov          [rdi + 88], rbp
    add          rsp, 216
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
    .size gharial_icelake_curve25519_add_entry, . - gharial_icelake_curve25519_add_entry

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x0000000000000026

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
