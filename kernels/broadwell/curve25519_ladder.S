// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_broadwell_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[], const
//     residue u[], uint64_t swaps, size_t steps);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
//
// Calling  System V: rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = steps; any alignment; r overlaps
//          no operand; steps is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on steps
// Needs    BMI2, ADX
// Cost     845 instructions (160 mulx) with loops counted once, no vector registers, 264 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_ladder
    .type gharial_broadwell_curve25519_ladder, @function
gharial_broadwell_curve25519_ladder:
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
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
    mov          rax, [rsi + 32]
    mov          r10, [rsi + 40]
    mov          r11, [rsi + 48]
    mov          r9, [rsi + 56]
    mov          [rdi + 56], r9
    mov          [rdi + 48], r11
    mov          [rdi + 40], r10
    mov          [rdi + 32], rax
    mov          rax, [rsi + 64]
    mov          r10, [rsi + 72]
    mov          r11, [rsi + 80]
    mov          r9, [rsi + 88]
    mov          [rdi + 88], r9
    mov          [rdi + 80], r11
    mov          [rdi + 72], r10
    mov          [rdi + 64], rax
    mov          rax, [rsi + 96]
    mov          r10, [rsi + 104]
    mov          r11, [rsi + 112]
    mov          r9, [rsi + 120]
    mov          [rdi + 120], r9
    mov          [rdi + 112], r11
    mov          [rdi + 104], r10
    mov          [rdi + 96], rax
    mov          rax, [rdx]
    mov          r10, [rdx + 8]
    mov          r11, [rdx + 16]
    mov          r9, [rdx + 24]
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], rax                             // spill
    mov          [rsp + 16], r10                            // spill
    mov          [rsp + 24], r11                            // spill
    mov          [rsp + 32], r9                             // spill
.Lloop1:
    add          rcx, rcx
    mov          rax, [rsp]                                 // reload
    mov          r10, [rax]
    cmovc        r10, [rax + 64]
    mov          r11, [rax + 8]
    cmovc        r11, [rax + 72]
    mov          r9, [rax + 16]
    cmovc        r9, [rax + 80]
    mov          rsi, [rax + 24]
    cmovc        rsi, [rax + 88]
    mov          rdi, [rax + 32]
    cmovc        rdi, [rax + 96]
    mov          rbx, [rax + 40]
    cmovc        rbx, [rax + 104]
    mov          rdx, [rax + 96]
    mulx         r12, rbp, [rax]                            // mul 1
    mulx         r14, r13, [rax + 8]                        // mul 1
    mov          r15, [rax + 48]
    cmovc        r15, [rax + 112]
    mov          [rsp + 40], r8                             // spill
    mov          [rsp + 48], rcx                            // spill
    mulx         rcx, r8, [rax + 16]                        // mul 1
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, [rax + 56]
    cmovc        rbx, [rax + 120]
    mov          [rsp + 64], r15                            // spill
    mov          [rsp + 72], rdi                            // spill
    mulx         rdi, r15, [rax + 24]                       // mul 1
    add          r12, r13                                   // mul 1
    adc          r8, r14                                    // mul 1
    adc          rcx, r15                                   // mul 1
    mov          rdx, [rax + 104]
    mulx         r14, r13, [rax]                            // mul 1
    adc          rdi, 0                                     // mul 1
    xor          r15d, r15d                                 // mul 1
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 88], r11                            // spill
    mulx         r11, rbx, [rax + 8]                        // mul 1
    adcx         r12, r13                                   // mul 1
    mov          [rsp + 96], r9                             // spill
    mulx         r9, r13, [rax + 16]                        // mul 1
    adcx         r8, r14                                    // mul 1
    adox         r8, rbx                                    // mul 1
    adcx         rcx, r13                                   // mul 1
    mulx         r13, rbx, [rax + 24]                       // mul 1
    adox         rcx, r11                                   // mul 1
    adcx         rdi, r9                                    // mul 1
    adox         rdi, rbx                                   // mul 1
    adcx         r13, r15                                   // mul 1
    mov          rdx, [rax + 112]
    mulx         r9, r11, [rax]                             // mul 1
    adox         r13, r15                                   // mul 1
    xor          ebx, ebx                                   // mul 1
    mulx         r15, r14, [rax + 8]                        // mul 1
    adcx         r8, r11                                    // mul 1
    mov          [rsp + 104], r10                           // spill
    mulx         r10, r11, [rax + 16]                       // mul 1
    adcx         rcx, r9                                    // mul 1
    adox         rcx, r14                                   // mul 1
    adcx         rdi, r11                                   // mul 1
    mulx         r9, r11, [rax + 24]                        // mul 1
    adox         rdi, r15                                   // mul 1
    adcx         r13, r10                                   // mul 1
    adox         r13, r11                                   // mul 1
    adcx         r9, rbx                                    // mul 1
    mov          rdx, [rax + 120]
    mulx         r11, r10, [rax]                            // mul 1
    adox         r9, rbx                                    // mul 1
    xor          ebx, ebx                                   // mul 1
    mulx         r15, r14, [rax + 8]                        // mul 1
    adcx         rcx, r10                                   // mul 1
    mov          [rsp + 112], rsi                           // spill
    mulx         rsi, r10, [rax + 16]                       // mul 1
    adcx         rdi, r11                                   // mul 1
    adox         rdi, r14                                   // mul 1
    adcx         r13, r10                                   // mul 1
    mulx         r11, r10, [rax + 24]                       // mul 1
    adox         r13, r15                                   // mul 1
    adcx         r9, rsi                                    // mul 1
    adox         r9, r10                                    // mul 1
    adcx         r11, rbx                                   // mul 1
    adox         r11, rbx                                   // mul 1
    mov          edx, 38
    mulx         r11, r10, r11                              // mul 1
    add          rcx, r10                                   // mul 1
    adc          r11, 0                                     // mul 1
    btr          rcx, 63                                    // mul 1
    adc          r11, r11                                   // mul 1
    mulx         rsi, r10, rdi                              // mul 1
    imul         r11, r11, 19                               // mul 1
    xor          edi, edi                                   // mul 1
    adcx         rbp, r10                                   // mul 1
    mulx         rbx, r10, r13                              // mul 1
    adox         rbp, r11                                   // mul 1
    mulx         r9, r11, r9                                // mul 1
    adcx         r12, rsi                                   // mul 1
    adox         r12, r10                                   // mul 1
    adcx         r8, r11                                    // mul 1
    adox         r8, rbx                                    // mul 1
    mov          rdx, [rax + 64]
    mulx         r11, r10, [rax + 32]                       // mul 2
    mulx         rbx, rsi, [rax + 40]                       // mul 2
    adcx         rcx, r9                                    // mul 1
    mulx         r13, r9, [rax + 48]                        // mul 2
    adox         rcx, rdi                                   // mul 1
    mulx         r14, rdi, [rax + 56]                       // mul 2
    add          r11, rsi                                   // mul 2
    adc          r9, rbx                                    // mul 2
    adc          r13, rdi                                   // mul 2
    mov          rdx, [rax + 72]
    mulx         rdi, rsi, [rax + 32]                       // mul 2
    adc          r14, 0                                     // mul 2
    xor          ebx, ebx                                   // mul 2
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, r15, [rax + 40]                       // mul 2
    adcx         r11, rsi                                   // mul 2
    mov          [rsp + 128], r8                            // spill
    mulx         r8, rsi, [rax + 48]                        // mul 2
    adcx         r9, rdi                                    // mul 2
    adox         r9, r15                                    // mul 2
    adcx         r13, rsi                                   // mul 2
    mulx         rdi, rsi, [rax + 56]                       // mul 2
    adox         r13, rcx                                   // mul 2
    adcx         r14, r8                                    // mul 2
    adox         r14, rsi                                   // mul 2
    adcx         rdi, rbx                                   // mul 2
    mov          rdx, [rax + 80]
    mulx         rcx, r8, [rax + 32]                        // mul 2
    adox         rdi, rbx                                   // mul 2
    xor          esi, esi                                   // mul 2
    mulx         r15, rbx, [rax + 40]                       // mul 2
    adcx         r9, r8                                     // mul 2
    mov          [rsp + 136], r12                           // spill
    mulx         r12, r8, [rax + 48]                        // mul 2
    adcx         r13, rcx                                   // mul 2
    adox         r13, rbx                                   // mul 2
    adcx         r14, r8                                    // mul 2
    mulx         rcx, r8, [rax + 56]                        // mul 2
    adox         r14, r15                                   // mul 2
    adcx         rdi, r12                                   // mul 2
    adox         rdi, r8                                    // mul 2
    adcx         rcx, rsi                                   // mul 2
    mov          rdx, [rax + 88]
    mulx         rbx, r8, [rax + 32]                        // mul 2
    adox         rcx, rsi                                   // mul 2
    xor          esi, esi                                   // mul 2
    mulx         r15, r12, [rax + 40]                       // mul 2
    adcx         r13, r8                                    // mul 2
    mov          [rsp + 144], rbp                           // spill
    mulx         rbp, r8, [rax + 48]                        // mul 2
    adcx         r14, rbx                                   // mul 2
    adox         r14, r12                                   // mul 2
    adcx         rdi, r8                                    // mul 2
    mulx         rbx, r8, [rax + 56]                        // mul 2
    adox         rdi, r15                                   // mul 2
    adcx         rcx, rbp                                   // mul 2
    adox         rcx, r8                                    // mul 2
    adcx         rbx, rsi                                   // mul 2
    adox         rbx, rsi                                   // mul 2
    mov          edx, 38
    mulx         rsi, r8, rbx                               // mul 2
    add          r13, r8                                    // mul 2
    adc          rsi, 0                                     // mul 2
    btr          r13, 63                                    // mul 2
    adc          rsi, rsi                                   // mul 2
    mulx         rbx, r8, r14                               // mul 2
    imul         rsi, rsi, 19                               // mul 2
    xor          ebp, ebp                                   // mul 2
    adcx         r10, r8                                    // mul 2
    mulx         rdi, r8, rdi                               // mul 2
    adox         r10, rsi                                   // mul 2
    mulx         rsi, rcx, rcx                              // mul 2
    adcx         r11, rbx                                   // mul 2
    adox         r11, r8                                    // mul 2
    adcx         r9, rcx                                    // mul 2
    adox         r9, rdi                                    // mul 2
    mov          rdx, [rsp + 104]
    mulx         rcx, r8, [rsp + 112]                       // sqr 1
    mulx         rbx, rdi, [rsp + 96]                       // sqr 1
    adcx         r13, rsi                                   // mul 2
    mov          rdx, [rsp + 88]
    mulx         r12, rsi, [rsp + 112]                      // sqr 1
    adox         r13, rbp                                   // mul 2
    add          r8, rbx                                    // sqr 1
    mulx         rbp, rbx, [rsp + 104]                      // sqr 1
    adc          rcx, rsi                                   // sqr 1
    mulx         r14, rsi, [rsp + 96]                       // sqr 1
    adc          r12, 0                                     // sqr 1
    add          rdi, rbp                                   // sqr 1
    mov          rdx, [rsp + 96]
    mulx         r15, rbp, [rsp + 112]                      // sqr 1
    adc          r8, rsi                                    // sqr 1
    adc          rcx, r14                                   // sqr 1
    adc          r12, rbp                                   // sqr 1
    adc          r15, 0                                     // sqr 1
    mov          rdx, [rsp + 104]
    mulx         rbp, rsi, rdx                              // sqr 1
    xor          r14d, r14d                                 // sqr 1
    adcx         rbx, rbx                                   // sqr 1
    mov          rdx, [rsp + 88]
    mov          [rsp + 104], r13                           // spill
    mulx         r13, rax, rdx                              // sqr 1
    adox         rbx, rbp                                   // sqr 1
    adcx         rdi, rdi                                   // sqr 1
    adox         rdi, rax                                   // sqr 1
    adcx         r8, r8                                     // sqr 1
    mov          rdx, [rsp + 96]
    mulx         rbp, rax, rdx                              // sqr 1
    adox         r8, r13                                    // sqr 1
    adcx         rcx, rcx                                   // sqr 1
    adox         rcx, rax                                   // sqr 1
    adcx         r12, r12                                   // sqr 1
    mov          rdx, [rsp + 112]
    mulx         r13, rax, rdx                              // sqr 1
    adox         r12, rbp                                   // sqr 1
    adcx         r15, r15                                   // sqr 1
    adox         r15, rax                                   // sqr 1
    adcx         r13, r14                                   // sqr 1
    adox         r13, r14                                   // sqr 1
    mov          edx, 38
    mulx         rbp, rax, r13                              // sqr 1
    add          r8, rax                                    // sqr 1
    adc          rbp, 0                                     // sqr 1
    btr          r8, 63                                     // sqr 1
    adc          rbp, rbp                                   // sqr 1
    mulx         rcx, rax, rcx                              // sqr 1
    imul         rbp, rbp, 19                               // sqr 1
    xor          r13d, r13d                                 // sqr 1
    adcx         rsi, rax                                   // sqr 1
    mulx         r12, rax, r12                              // sqr 1
    adox         rsi, rbp                                   // sqr 1
    mulx         r14, rbp, r15                              // sqr 1
    adcx         rbx, rcx                                   // sqr 1
    adox         rbx, rax                                   // sqr 1
    adcx         rdi, rbp                                   // sqr 1
    adox         rdi, r12                                   // sqr 1
    mov          rdx, [rsp + 72]
    mulx         rcx, rax, [rsp + 80]                       // sqr 2
    mulx         r12, rbp, [rsp + 64]                       // sqr 2
    adcx         r8, r14                                    // sqr 1
    mov          rdx, [rsp + 56]
    mulx         r15, r14, [rsp + 80]                       // sqr 2
    adox         r8, r13                                    // sqr 1
    add          rax, r12                                   // sqr 2
    mulx         r13, r12, [rsp + 72]                       // sqr 2
    adc          rcx, r14                                   // sqr 2
    mov          [rsp + 88], r8                             // spill
    mulx         r8, r14, [rsp + 64]                        // sqr 2
    adc          r15, 0                                     // sqr 2
    add          rbp, r13                                   // sqr 2
    mov          rdx, [rsp + 64]
    mov          [rsp + 96], rdi                            // spill
    mulx         rdi, r13, [rsp + 80]                       // sqr 2
    adc          rax, r14                                   // sqr 2
    adc          rcx, r8                                    // sqr 2
    adc          r15, r13                                   // sqr 2
    adc          rdi, 0                                     // sqr 2
    mov          rdx, [rsp + 72]
    mulx         r13, r8, rdx                               // sqr 2
    xor          r14d, r14d                                 // sqr 2
    adcx         r12, r12                                   // sqr 2
    mov          rdx, [rsp + 56]
    mov          [rsp + 72], rbx                            // spill
    mov          [rsp + 112], rsi                           // spill
    mulx         rsi, rbx, rdx                              // sqr 2
    adox         r12, r13                                   // sqr 2
    adcx         rbp, rbp                                   // sqr 2
    adox         rbp, rbx                                   // sqr 2
    adcx         rax, rax                                   // sqr 2
    mov          rdx, [rsp + 64]
    mulx         r13, rbx, rdx                              // sqr 2
    adox         rax, rsi                                   // sqr 2
    adcx         rcx, rcx                                   // sqr 2
    adox         rcx, rbx                                   // sqr 2
    adcx         r15, r15                                   // sqr 2
    mov          rdx, [rsp + 80]
    mulx         rbx, rsi, rdx                              // sqr 2
    adox         r15, r13                                   // sqr 2
    adcx         rdi, rdi                                   // sqr 2
    adox         rdi, rsi                                   // sqr 2
    adcx         rbx, r14                                   // sqr 2
    adox         rbx, r14                                   // sqr 2
    mov          edx, 38
    mulx         rbx, rsi, rbx                              // sqr 2
    add          rax, rsi                                   // sqr 2
    adc          rbx, 0                                     // sqr 2
    btr          rax, 63                                    // sqr 2
    adc          rbx, rbx                                   // sqr 2
    mulx         rsi, rcx, rcx                              // sqr 2
    imul         rbx, rbx, 19                               // sqr 2
    xor          r13d, r13d                                 // sqr 2
    adcx         r8, rcx                                    // sqr 2
    mulx         r14, rcx, r15                              // sqr 2
    adox         r8, rbx                                    // sqr 2
    mulx         rbx, rdi, rdi                              // sqr 2
    adcx         r12, rsi                                   // sqr 2
    adox         r12, rcx                                   // sqr 2
    adcx         rbp, rdi                                   // sqr 2
    adox         rbp, r14                                   // sqr 2
    adcx         rax, rbx                                   // sqr 2
    adox         rax, r13                                   // sqr 2
    mov          rcx, [rsp + 144]
    add          rcx, r10                                   // add 1
    mov          rsi, [rsp + 136]
    adc          rsi, r11                                   // add 1
    mov          rdi, [rsp + 128]
    adc          rdi, r9                                    // add 1
    mov          rbx, [rsp + 120]
    adc          rbx, [rsp + 104]                           // add 1
    mov          r13d, 0
    cmovc        r13, [rip + .Lc0]                          // add 1
    add          rcx, r13                                   // add 1
    adc          rsi, 0                                     // add 1
    adc          rdi, 0                                     // add 1
    adc          rbx, 0                                     // add 1
    mov          r13, [rsp + 144]
    sub          r13, r10                                   // sub 1
    mov          r10, [rsp + 136]
    sbb          r10, r11                                   // sub 1
    mov          r11, [rsp + 128]
    sbb          r11, r9                                    // sub 1
    mov          r9, [rsp + 120]
    sbb          r9, [rsp + 104]                            // sub 1
    mov          r14d, 0
    cmovc        r14, [rip + .Lc0]                          // sub 1
    sub          r13, r14                                   // sub 1
    sbb          r10, 0                                     // sub 1
    sbb          r11, 0                                     // sub 1
    sbb          r9, 0                                      // sub 1
    mov          r14, [rsp + 112]
    sub          r14, r8                                    // sub 2
    mov          r15, [rsp + 72]
    sbb          r15, r12                                   // sub 2
    mov          [rsp + 56], r12                            // spill
    mov          r12, [rsp + 96]
    sbb          r12, rbp                                   // sub 2
    mov          [rsp + 64], rbp                            // spill
    mov          rbp, [rsp + 88]
    sbb          rbp, rax                                   // sub 2
    mov          [rsp + 80], rax                            // spill
    mov          eax, 0
    cmovc        rax, [rip + .Lc0]                          // sub 2
    sub          r14, rax                                   // sub 2
    sbb          r15, 0                                     // sub 2
    mov          rdx, r13
    mov          [rsp + 104], r8                            // spill
    mulx         r8, rax, r9                                // sqr 3
    mov          [rsp + 120], rsi                           // spill
    mov          [rsp + 128], rdi                           // spill
    mulx         rdi, rsi, r11                              // sqr 3
    sbb          r12, 0                                     // sub 2
    mov          rdx, r10
    mov          [rsp + 136], rcx                           // spill
    mov          [rsp + 144], rbx                           // spill
    mulx         rbx, rcx, r9                               // sqr 3
    sbb          rbp, 0                                     // sub 2
    add          rax, rdi                                   // sqr 3
    mov          [rsp + 152], r12                           // spill
    mulx         r12, rdi, r13                              // sqr 3
    adc          r8, rcx                                    // sqr 3
    mov          [rsp + 160], r15                           // spill
    mulx         r15, rcx, r11                              // sqr 3
    adc          rbx, 0                                     // sqr 3
    add          rsi, r12                                   // sqr 3
    mov          rdx, r11
    mov          [rsp + 168], r14                           // spill
    mulx         r14, r12, r9                               // sqr 3
    adc          rax, rcx                                   // sqr 3
    adc          r8, r15                                    // sqr 3
    adc          rbx, r12                                   // sqr 3
    adc          r14, 0                                     // sqr 3
    mov          rdx, r13
    mulx         r12, rcx, rdx                              // sqr 3
    xor          r13d, r13d                                 // sqr 3
    adcx         rdi, rdi                                   // sqr 3
    mov          rdx, r10
    mulx         r15, r10, rdx                              // sqr 3
    adox         rdi, r12                                   // sqr 3
    adcx         rsi, rsi                                   // sqr 3
    adox         rsi, r10                                   // sqr 3
    adcx         rax, rax                                   // sqr 3
    mov          rdx, r11
    mulx         r11, r10, rdx                              // sqr 3
    adox         rax, r15                                   // sqr 3
    adcx         r8, r8                                     // sqr 3
    adox         r8, r10                                    // sqr 3
    adcx         rbx, rbx                                   // sqr 3
    mov          rdx, r9
    mulx         r9, r10, rdx                               // sqr 3
    adox         rbx, r11                                   // sqr 3
    adcx         r14, r14                                   // sqr 3
    adox         r14, r10                                   // sqr 3
    adcx         r9, r13                                    // sqr 3
    adox         r9, r13                                    // sqr 3
    mov          edx, 38
    mulx         r11, r10, r9                               // sqr 3
    add          rax, r10                                   // sqr 3
    adc          r11, 0                                     // sqr 3
    btr          rax, 63                                    // sqr 3
    adc          r11, r11                                   // sqr 3
    mulx         r9, r10, r8                                // sqr 3
    imul         r11, r11, 19                               // sqr 3
    xor          r8d, r8d                                   // sqr 3
    adcx         rcx, r10                                   // sqr 3
    mulx         rbx, r10, rbx                              // sqr 3
    adox         rcx, r11                                   // sqr 3
    mulx         r12, r11, r14                              // sqr 3
    adcx         rdi, r9                                    // sqr 3
    adox         rdi, r10                                   // sqr 3
    adcx         rsi, r11                                   // sqr 3
    adox         rsi, rbx                                   // sqr 3
    mov          edx, 121665
    mulx         r11, r10, rbp                              // scale 1
    adcx         rax, r12                                   // sqr 3
    adox         rax, r8                                    // sqr 3
    add          r10, [rsp + 88]                            // scale 1
    adc          r11, 0                                     // scale 1
    btr          r10, 63                                    // scale 1
    adc          r11, r11                                   // scale 1
    mulx         r8, r9, [rsp + 168]                        // scale 1
    imul         r11, r11, 19                               // scale 1
    xor          ebx, ebx                                   // scale 1
    adcx         r9, [rsp + 112]                            // scale 1
    mulx         r13, r12, [rsp + 160]                      // scale 1
    adox         r9, r11                                    // scale 1
    mulx         r14, r11, [rsp + 152]                      // scale 1
    adcx         r8, [rsp + 72]                             // scale 1
    adox         r8, r12                                    // scale 1
    adcx         r11, [rsp + 96]                            // scale 1
    adox         r11, r13                                   // scale 1
    mov          rdx, [rsp + 136]
    mulx         r13, r12, [rsp + 144]                      // sqr 4
    mov          [rsp + 176], rbp                           // spill
    mulx         rbp, r15, [rsp + 128]                      // sqr 4
    adcx         r10, r14                                   // scale 1
    mov          rdx, [rsp + 120]
    mov          [rsp + 184], r11                           // spill
    mulx         r11, r14, [rsp + 144]                      // sqr 4
    adox         r10, rbx                                   // scale 1
    add          r12, rbp                                   // sqr 4
    mulx         rbp, rbx, [rsp + 136]                      // sqr 4
    adc          r13, r14                                   // sqr 4
    mov          [rsp + 192], r10                           // spill
    mulx         r10, r14, [rsp + 128]                      // sqr 4
    adc          r11, 0                                     // sqr 4
    add          r15, rbp                                   // sqr 4
    mov          rdx, [rsp + 128]
    mov          [rsp + 200], r8                            // spill
    mulx         r8, rbp, [rsp + 144]                       // sqr 4
    adc          r12, r14                                   // sqr 4
    adc          r13, r10                                   // sqr 4
    adc          r11, rbp                                   // sqr 4
    adc          r8, 0                                      // sqr 4
    mov          rdx, [rsp + 136]
    mulx         rbp, r10, rdx                              // sqr 4
    xor          r14d, r14d                                 // sqr 4
    adcx         rbx, rbx                                   // sqr 4
    mov          rdx, [rsp + 120]
    mov          [rsp + 136], r9                            // spill
    mov          [rsp + 208], rax                           // spill
    mulx         rax, r9, rdx                               // sqr 4
    adox         rbx, rbp                                   // sqr 4
    adcx         r15, r15                                   // sqr 4
    adox         r15, r9                                    // sqr 4
    adcx         r12, r12                                   // sqr 4
    mov          rdx, [rsp + 128]
    mulx         rbp, r9, rdx                               // sqr 4
    adox         r12, rax                                   // sqr 4
    adcx         r13, r13                                   // sqr 4
    adox         r13, r9                                    // sqr 4
    adcx         r11, r11                                   // sqr 4
    mov          rdx, [rsp + 144]
    mulx         r9, rax, rdx                               // sqr 4
    adox         r11, rbp                                   // sqr 4
    adcx         r8, r8                                     // sqr 4
    adox         r8, rax                                    // sqr 4
    adcx         r9, r14                                    // sqr 4
    adox         r9, r14                                    // sqr 4
    mov          edx, 38
    mulx         r9, rax, r9                                // sqr 4
    add          r12, rax                                   // sqr 4
    adc          r9, 0                                      // sqr 4
    btr          r12, 63                                    // sqr 4
    adc          r9, r9                                     // sqr 4
    mulx         rbp, rax, r13                              // sqr 4
    imul         r9, r9, 19                                 // sqr 4
    xor          r13d, r13d                                 // sqr 4
    adcx         r10, rax                                   // sqr 4
    mulx         r11, rax, r11                              // sqr 4
    adox         r10, r9                                    // sqr 4
    mulx         r8, r9, r8                                 // sqr 4
    adcx         rbx, rbp                                   // sqr 4
    adox         rbx, rax                                   // sqr 4
    adcx         r15, r9                                    // sqr 4
    adox         r15, r11                                   // sqr 4
    mov          rdx, [rsp + 112]
    mulx         r11, rax, [rsp + 104]                      // mul 3
    mulx         rbp, r9, [rsp + 56]                        // mul 3
    adcx         r12, r8                                    // sqr 4
    mulx         r14, r8, [rsp + 64]                        // mul 3
    adox         r12, r13                                   // sqr 4
    mov          [rsp + 120], r12                           // spill
    mulx         r12, r13, [rsp + 80]                       // mul 3
    add          r11, r9                                    // mul 3
    adc          r8, rbp                                    // mul 3
    adc          r14, r13                                   // mul 3
    mov          rdx, [rsp + 72]
    mulx         rbp, r9, [rsp + 104]                       // mul 3
    adc          r12, 0                                     // mul 3
    xor          r13d, r13d                                 // mul 3
    mov          [rsp + 112], r15                           // spill
    mov          [rsp + 128], rbx                           // spill
    mulx         rbx, r15, [rsp + 56]                       // mul 3
    adcx         r11, r9                                    // mul 3
    mov          [rsp + 144], r10                           // spill
    mulx         r10, r9, [rsp + 64]                        // mul 3
    adcx         r8, rbp                                    // mul 3
    adox         r8, r15                                    // mul 3
    adcx         r14, r9                                    // mul 3
    mulx         rbp, r9, [rsp + 80]                        // mul 3
    adox         r14, rbx                                   // mul 3
    adcx         r12, r10                                   // mul 3
    adox         r12, r9                                    // mul 3
    adcx         rbp, r13                                   // mul 3
    mov          rdx, [rsp + 96]
    mulx         r9, r10, [rsp + 104]                       // mul 3
    adox         rbp, r13                                   // mul 3
    xor          ebx, ebx                                   // mul 3
    mulx         r15, r13, [rsp + 56]                       // mul 3
    adcx         r8, r10                                    // mul 3
    mov          [rsp + 72], rsi                            // spill
    mulx         rsi, r10, [rsp + 64]                       // mul 3
    adcx         r14, r9                                    // mul 3
    adox         r14, r13                                   // mul 3
    adcx         r12, r10                                   // mul 3
    mulx         r9, r10, [rsp + 80]                        // mul 3
    adox         r12, r15                                   // mul 3
    adcx         rbp, rsi                                   // mul 3
    adox         rbp, r10                                   // mul 3
    adcx         r9, rbx                                    // mul 3
    mov          rdx, [rsp + 88]
    mulx         rsi, r10, [rsp + 104]                      // mul 3
    adox         r9, rbx                                    // mul 3
    xor          ebx, ebx                                   // mul 3
    mulx         r15, r13, [rsp + 56]                       // mul 3
    adcx         r14, r10                                   // mul 3
    mov          [rsp + 56], rdi                            // spill
    mulx         rdi, r10, [rsp + 64]                       // mul 3
    adcx         r12, rsi                                   // mul 3
    adox         r12, r13                                   // mul 3
    adcx         rbp, r10                                   // mul 3
    mulx         rsi, r10, [rsp + 80]                       // mul 3
    adox         rbp, r15                                   // mul 3
    adcx         r9, rdi                                    // mul 3
    adox         r9, r10                                    // mul 3
    adcx         rsi, rbx                                   // mul 3
    adox         rsi, rbx                                   // mul 3
    mov          edx, 38
    mulx         rsi, r10, rsi                              // mul 3
    add          r14, r10                                   // mul 3
    adc          rsi, 0                                     // mul 3
    btr          r14, 63                                    // mul 3
    adc          rsi, rsi                                   // mul 3
    mulx         rdi, r10, r12                              // mul 3
    imul         rsi, rsi, 19                               // mul 3
    xor          ebx, ebx                                   // mul 3
    adcx         rax, r10                                   // mul 3
    mulx         rbp, r10, rbp                              // mul 3
    adox         rax, rsi                                   // mul 3
    mulx         rsi, r9, r9                                // mul 3
    adcx         r11, rdi                                   // mul 3
    adox         r11, r10                                   // mul 3
    adcx         r8, r9                                     // mul 3
    adox         r8, rbp                                    // mul 3
    mov          rdx, [rsp + 8]
    mulx         r9, r10, rcx                               // mul 4
    mulx         rbp, rdi, [rsp + 56]                       // mul 4
    adcx         r14, rsi                                   // mul 3
    mulx         r12, rsi, [rsp + 72]                       // mul 4
    adox         r14, rbx                                   // mul 3
    mulx         r13, rbx, [rsp + 208]                      // mul 4
    add          r9, rdi                                    // mul 4
    adc          rsi, rbp                                   // mul 4
    adc          r12, rbx                                   // mul 4
    mov          rdx, [rsp + 16]
    mulx         rbx, rdi, rcx                              // mul 4
    adc          r13, 0                                     // mul 4
    xor          ebp, ebp                                   // mul 4
    mov          [rsp + 64], r14                            // spill
    mulx         r14, r15, [rsp + 56]                       // mul 4
    adcx         r9, rdi                                    // mul 4
    mov          [rsp + 80], r8                             // spill
    mulx         r8, rdi, [rsp + 72]                        // mul 4
    adcx         rsi, rbx                                   // mul 4
    adox         rsi, r15                                   // mul 4
    adcx         r12, rdi                                   // mul 4
    mulx         rbx, rdi, [rsp + 208]                      // mul 4
    adox         r12, r14                                   // mul 4
    adcx         r13, r8                                    // mul 4
    adox         r13, rdi                                   // mul 4
    adcx         rbx, rbp                                   // mul 4
    mov          rdx, [rsp + 24]
    mulx         rdi, r8, rcx                               // mul 4
    adox         rbx, rbp                                   // mul 4
    xor          ebp, ebp                                   // mul 4
    mulx         r15, r14, [rsp + 56]                       // mul 4
    adcx         rsi, r8                                    // mul 4
    mov          [rsp + 88], r11                            // spill
    mulx         r11, r8, [rsp + 72]                        // mul 4
    adcx         r12, rdi                                   // mul 4
    adox         r12, r14                                   // mul 4
    adcx         r13, r8                                    // mul 4
    mulx         rdi, r8, [rsp + 208]                       // mul 4
    adox         r13, r15                                   // mul 4
    adcx         rbx, r11                                   // mul 4
    adox         rbx, r8                                    // mul 4
    adcx         rdi, rbp                                   // mul 4
    mov          rdx, [rsp + 32]
    mulx         r8, r11, rcx                               // mul 4
    adox         rdi, rbp                                   // mul 4
    xor          ecx, ecx                                   // mul 4
    mulx         r14, rbp, [rsp + 56]                       // mul 4
    adcx         r12, r11                                   // mul 4
    mulx         r15, r11, [rsp + 72]                       // mul 4
    adcx         r13, r8                                    // mul 4
    adox         r13, rbp                                   // mul 4
    adcx         rbx, r11                                   // mul 4
    mulx         r8, r11, [rsp + 208]                       // mul 4
    adox         rbx, r14                                   // mul 4
    adcx         rdi, r15                                   // mul 4
    adox         rdi, r11                                   // mul 4
    adcx         r8, rcx                                    // mul 4
    adox         r8, rcx                                    // mul 4
    mov          edx, 38
    mulx         r8, r11, r8                                // mul 4
    add          r12, r11                                   // mul 4
    adc          r8, 0                                      // mul 4
    btr          r12, 63                                    // mul 4
    adc          r8, r8                                     // mul 4
    mulx         rcx, r11, r13                              // mul 4
    imul         r8, r8, 19                                 // mul 4
    xor          ebp, ebp                                   // mul 4
    adcx         r10, r11                                   // mul 4
    mulx         rbx, r11, rbx                              // mul 4
    adox         r10, r8                                    // mul 4
    mulx         rdi, r8, rdi                               // mul 4
    adcx         r9, rcx                                    // mul 4
    adox         r9, r11                                    // mul 4
    adcx         rsi, r8                                    // mul 4
    adox         rsi, rbx                                   // mul 4
    mov          rdx, [rsp + 168]
    mulx         r8, r11, [rsp + 136]                       // mul 5
    mulx         rbx, rcx, [rsp + 200]                      // mul 5
    adcx         r12, rdi                                   // mul 4
    mulx         r13, rdi, [rsp + 184]                      // mul 5
    adox         r12, rbp                                   // mul 4
    mulx         r14, rbp, [rsp + 192]                      // mul 5
    add          r8, rcx                                    // mul 5
    adc          rdi, rbx                                   // mul 5
    adc          r13, rbp                                   // mul 5
    mov          rdx, [rsp + 160]
    mulx         rbx, rcx, [rsp + 136]                      // mul 5
    adc          r14, 0                                     // mul 5
    xor          ebp, ebp                                   // mul 5
    mov          [rsp + 56], rax                            // spill
    mulx         rax, r15, [rsp + 200]                      // mul 5
    adcx         r8, rcx                                    // mul 5
    mov          [rsp + 72], r12                            // spill
    mulx         r12, rcx, [rsp + 184]                      // mul 5
    adcx         rdi, rbx                                   // mul 5
    adox         rdi, r15                                   // mul 5
    adcx         r13, rcx                                   // mul 5
    mulx         rbx, rcx, [rsp + 192]                      // mul 5
    adox         r13, rax                                   // mul 5
    adcx         r14, r12                                   // mul 5
    adox         r14, rcx                                   // mul 5
    adcx         rbx, rbp                                   // mul 5
    mov          rdx, [rsp + 152]
    mulx         rcx, rax, [rsp + 136]                      // mul 5
    adox         rbx, rbp                                   // mul 5
    xor          ebp, ebp                                   // mul 5
    mulx         r15, r12, [rsp + 200]                      // mul 5
    adcx         rdi, rax                                   // mul 5
    mov          [rsp + 96], rsi                            // spill
    mulx         rsi, rax, [rsp + 184]                      // mul 5
    adcx         r13, rcx                                   // mul 5
    adox         r13, r12                                   // mul 5
    adcx         r14, rax                                   // mul 5
    mulx         rcx, rax, [rsp + 192]                      // mul 5
    adox         r14, r15                                   // mul 5
    adcx         rbx, rsi                                   // mul 5
    adox         rbx, rax                                   // mul 5
    adcx         rcx, rbp                                   // mul 5
    mov          rdx, [rsp + 176]
    mulx         rsi, rax, [rsp + 136]                      // mul 5
    adox         rcx, rbp                                   // mul 5
    xor          ebp, ebp                                   // mul 5
    mulx         r15, r12, [rsp + 200]                      // mul 5
    adcx         r13, rax                                   // mul 5
    mov          [rsp + 104], r9                            // spill
    mulx         r9, rax, [rsp + 184]                       // mul 5
    adcx         r14, rsi                                   // mul 5
    adox         r14, r12                                   // mul 5
    adcx         rbx, rax                                   // mul 5
    mulx         rsi, rax, [rsp + 192]                      // mul 5
    adox         rbx, r15                                   // mul 5
    adcx         rcx, r9                                    // mul 5
    adox         rcx, rax                                   // mul 5
    adcx         rsi, rbp                                   // mul 5
    adox         rsi, rbp                                   // mul 5
    mov          edx, 38
    mulx         r9, rax, rsi                               // mul 5
    add          r13, rax                                   // mul 5
    adc          r9, 0                                      // mul 5
    btr          r13, 63                                    // mul 5
    adc          r9, r9                                     // mul 5
    mulx         rsi, rax, r14                              // mul 5
    imul         r9, r9, 19                                 // mul 5
    xor          ebp, ebp                                   // mul 5
    adcx         r11, rax                                   // mul 5
    mulx         rbx, rax, rbx                              // mul 5
    adox         r11, r9                                    // mul 5
    mulx         rcx, r9, rcx                               // mul 5
    adcx         r8, rsi                                    // mul 5
    adox         r8, rax                                    // mul 5
    adcx         rdi, r9                                    // mul 5
    adox         rdi, rbx                                   // mul 5
    adcx         r13, rcx                                   // mul 5
    adox         r13, rbp                                   // mul 5
    mov          rax, [rsp + 144]
    add          rax, r10                                   // add 2
    mov          r9, [rsp + 128]
    adc          r9, [rsp + 104]                            // add 2
    mov          rcx, [rsp + 112]
    adc          rcx, [rsp + 96]                            // add 2
    mov          rsi, [rsp + 120]
    adc          rsi, [rsp + 72]                            // add 2
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 2
    add          rax, rbx                                   // add 2
    mov          rbx, [rsp]                                 // reload
    mov          [rbx + 64], rax
    adc          r9, 0                                      // add 2
    mov          [rbx + 72], r9
    adc          rcx, 0                                     // add 2
    mov          [rbx + 80], rcx
    adc          rsi, 0                                     // add 2
    mov          [rbx + 88], rsi
    mov          rax, [rsp + 144]
    sub          rax, r10                                   // sub 3
    mov          r10, [rsp + 128]
    sbb          r10, [rsp + 104]                           // sub 3
    mov          r9, [rsp + 112]
    sbb          r9, [rsp + 96]                             // sub 3
    mov          rcx, [rsp + 120]
    sbb          rcx, [rsp + 72]                            // sub 3
    mov          esi, 0
    cmovc        rsi, [rip + .Lc0]                          // sub 3
    sub          rax, rsi                                   // sub 3
    mov          [rbx + 96], rax
    sbb          r10, 0                                     // sub 3
    mov          [rbx + 104], r10
    sbb          r9, 0                                      // sub 3
    mov          [rbx + 112], r9
    sbb          rcx, 0                                     // sub 3
    mov          [rbx + 120], rcx
    mov          rax, [rsp + 56]
    add          rax, r11                                   // add 3
    mov          r10, [rsp + 88]
    adc          r10, r8                                    // add 3
    mov          r9, [rsp + 80]
    adc          r9, rdi                                    // add 3
    mov          rcx, [rsp + 64]
    adc          rcx, r13                                   // add 3
    mov          esi, 0
    cmovc        rsi, [rip + .Lc0]                          // add 3
    add          rax, rsi                                   // add 3
    mov          [rbx], rax
    adc          r10, 0                                     // add 3
    mov          [rbx + 8], r10
    adc          r9, 0                                      // add 3
    mov          [rbx + 16], r9
    adc          rcx, 0                                     // add 3
    mov          [rbx + 24], rcx
    mov          rax, [rsp + 56]
    sub          rax, r11                                   // sub 4
    mov          r10, [rsp + 88]
    sbb          r10, r8                                    // sub 4
    mov          r11, [rsp + 80]
    sbb          r11, rdi                                   // sub 4
    mov          r9, [rsp + 64]
    sbb          r9, r13                                    // sub 4
    mov          r8d, 0
    cmovc        r8, [rip + .Lc0]                           // sub 4
    sub          rax, r8                                    // sub 4
    mov          [rbx + 32], rax
    sbb          r10, 0                                     // sub 4
    mov          [rbx + 40], r10
    sbb          r11, 0                                     // sub 4
    mov          [rbx + 48], r11
    sbb          r9, 0                                      // sub 4
    mov          [rbx + 56], r9
    mov          r8, [rsp + 40]
    mov          rcx, [rsp + 48]
    dec          r8
    jnz          .Lloop1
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
    .size gharial_broadwell_curve25519_ladder, . - gharial_broadwell_curve25519_ladder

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
