// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_broadwell_curve1174_add_entry(edwards_point r, const edwards_point p, const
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
// Cost     789 instructions (160 mulx), no vector registers, 264 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_add_entry
    .type gharial_broadwell_curve1174_add_entry, @function
gharial_broadwell_curve1174_add_entry:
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
    mov          eax, 0
    sub          rax, [rdx]                                 // sub 1
    mov          r10d, 0
    sbb          r10, [rdx + 8]                             // sub 1
    mov          r11d, 0
    sbb          r11, [rdx + 16]                            // sub 1
    mov          r9d, 0
    sbb          r9, [rdx + 24]                             // sub 1
    mov          r8d, 0
    cmovc        r8, [rip + .Lc0]                           // sub 1
    sub          rax, r8                                    // sub 1
    sbb          r10, 0                                     // sub 1
    sbb          r11, 0                                     // sub 1
    sbb          r9, 0                                      // sub 1
    mov          r8d, 0
    cmovc        r8, [rip + .Lc0]                           // sub 1
    sub          rax, r8                                    // sub 1
    mov          r8, rcx
    btr          r8, 0
    mov          r8, [rdx]
    cmovc        r8, rax
    mov          rax, [rdx + 8]
    cmovc        rax, r10
    mov          r10, rdx
    mov          rdx, [rsi]
    mulx         rbp, rbx, [rsi + 32]                       // mul 1
    mulx         r13, r12, [rsi + 40]                       // mul 1
    mov          r14, [r10 + 16]
    cmovc        r14, r11
    mulx         r15, r11, [rsi + 48]                       // mul 1
    mov          [rsp], rcx                                 // spill
    mov          rcx, [r10 + 24]
    cmovc        rcx, r9
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 56]                        // mul 1
    add          rbp, r12                                   // mul 1
    adc          r11, r13                                   // mul 1
    adc          r15, r9                                    // mul 1
    mov          rdx, [rsi + 8]
    mulx         r12, r9, [rsi + 32]                        // mul 1
    adc          rdi, 0                                     // mul 1
    xor          r13d, r13d                                 // mul 1
    mov          [rsp + 16], r10                            // spill
    mov          [rsp + 24], rcx                            // spill
    mulx         rcx, r10, [rsi + 40]                       // mul 1
    adcx         rbp, r9                                    // mul 1
    mov          [rsp + 32], r14                            // spill
    mulx         r14, r9, [rsi + 48]                        // mul 1
    adcx         r11, r12                                   // mul 1
    adox         r11, r10                                   // mul 1
    adcx         r15, r9                                    // mul 1
    mulx         r9, r10, [rsi + 56]                        // mul 1
    adox         r15, rcx                                   // mul 1
    adcx         rdi, r14                                   // mul 1
    adox         rdi, r10                                   // mul 1
    adcx         r9, r13                                    // mul 1
    mov          rdx, [rsi + 16]
    mulx         rcx, r10, [rsi + 32]                       // mul 1
    adox         r9, r13                                    // mul 1
    xor          r12d, r12d                                 // mul 1
    mulx         r14, r13, [rsi + 40]                       // mul 1
    adcx         r11, r10                                   // mul 1
    mov          [rsp + 40], rax                            // spill
    mulx         rax, r10, [rsi + 48]                       // mul 1
    adcx         r15, rcx                                   // mul 1
    adox         r15, r13                                   // mul 1
    adcx         rdi, r10                                   // mul 1
    mulx         rcx, r10, [rsi + 56]                       // mul 1
    adox         rdi, r14                                   // mul 1
    adcx         r9, rax                                    // mul 1
    adox         r9, r10                                    // mul 1
    adcx         rcx, r12                                   // mul 1
    mov          rdx, [rsi + 24]
    mulx         r10, rax, [rsi + 32]                       // mul 1
    adox         rcx, r12                                   // mul 1
    xor          r12d, r12d                                 // mul 1
    mulx         r14, r13, [rsi + 40]                       // mul 1
    adcx         r15, rax                                   // mul 1
    mov          [rsp + 48], r8                             // spill
    mulx         r8, rax, [rsi + 48]                        // mul 1
    adcx         rdi, r10                                   // mul 1
    adox         rdi, r13                                   // mul 1
    adcx         r9, rax                                    // mul 1
    mulx         r10, rax, [rsi + 56]                       // mul 1
    adox         r9, r14                                    // mul 1
    adcx         rcx, r8                                    // mul 1
    adox         rcx, rax                                   // mul 1
    adcx         r10, r12                                   // mul 1
    adox         r10, r12                                   // mul 1
    mov          edx, 288
    mulx         r10, rax, r10                              // mul 1
    add          r15, rax                                   // mul 1
    adc          r10, 0                                     // mul 1
    mov          rax, r15
    shr          rax, 59                                    // mul 1
    shl          r10, 5                                     // mul 1
    add          rax, r10                                   // mul 1
    and          r15, [rip + .Lc1]                          // mul 1
    mulx         r8, r10, rdi                               // mul 1
    imul         rax, rax, 9                                // mul 1
    xor          edi, edi                                   // mul 1
    adcx         rbx, r10                                   // mul 1
    mulx         r9, r10, r9                                // mul 1
    adox         rbx, rax                                   // mul 1
    mulx         rcx, rax, rcx                              // mul 1
    adcx         rbp, r8                                    // mul 1
    adox         rbp, r10                                   // mul 1
    adcx         r11, rax                                   // mul 1
    adox         r11, r9                                    // mul 1
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       // mul 2
    mulx         r8, r9, [rsi + 104]                        // mul 2
    adcx         r15, rcx                                   // mul 1
    mulx         r12, rcx, [rsi + 112]                      // mul 2
    adox         r15, rdi                                   // mul 1
    mulx         r13, rdi, [rsi + 120]                      // mul 2
    add          r10, r9                                    // mul 2
    adc          rcx, r8                                    // mul 2
    adc          r12, rdi                                   // mul 2
    mov          rdx, [rsi + 72]
    mulx         r8, r9, [rsi + 96]                         // mul 2
    adc          r13, 0                                     // mul 2
    xor          edi, edi                                   // mul 2
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r14, [rsi + 104]                      // mul 2
    adcx         r10, r9                                    // mul 2
    mov          [rsp + 64], r11                            // spill
    mulx         r11, r9, [rsi + 112]                       // mul 2
    adcx         rcx, r8                                    // mul 2
    adox         rcx, r14                                   // mul 2
    adcx         r12, r9                                    // mul 2
    mulx         r8, r9, [rsi + 120]                        // mul 2
    adox         r12, r15                                   // mul 2
    adcx         r13, r11                                   // mul 2
    adox         r13, r9                                    // mul 2
    adcx         r8, rdi                                    // mul 2
    mov          rdx, [rsi + 80]
    mulx         r9, r11, [rsi + 96]                        // mul 2
    adox         r8, rdi                                    // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, r14, [rsi + 104]                      // mul 2
    adcx         rcx, r11                                   // mul 2
    mov          [rsp + 72], rbp                            // spill
    mulx         rbp, r11, [rsi + 112]                      // mul 2
    adcx         r12, r9                                    // mul 2
    adox         r12, r14                                   // mul 2
    adcx         r13, r11                                   // mul 2
    mulx         r9, r11, [rsi + 120]                       // mul 2
    adox         r13, r15                                   // mul 2
    adcx         r8, rbp                                    // mul 2
    adox         r8, r11                                    // mul 2
    adcx         r9, rdi                                    // mul 2
    mov          rdx, [rsi + 88]
    mulx         rbp, r11, [rsi + 96]                       // mul 2
    adox         r9, rdi                                    // mul 2
    xor          edi, edi                                   // mul 2
    mulx         r15, r14, [rsi + 104]                      // mul 2
    adcx         r12, r11                                   // mul 2
    mov          [rsp + 80], rbx                            // spill
    mulx         rbx, r11, [rsi + 112]                      // mul 2
    adcx         r13, rbp                                   // mul 2
    adox         r13, r14                                   // mul 2
    adcx         r8, r11                                    // mul 2
    mulx         rbp, r11, [rsi + 120]                      // mul 2
    adox         r8, r15                                    // mul 2
    adcx         r9, rbx                                    // mul 2
    adox         r9, r11                                    // mul 2
    adcx         rbp, rdi                                   // mul 2
    adox         rbp, rdi                                   // mul 2
    mov          edx, 288
    mulx         rdi, r11, rbp                              // mul 2
    add          r12, r11                                   // mul 2
    adc          rdi, 0                                     // mul 2
    mov          r11, r12
    shr          r11, 59                                    // mul 2
    shl          rdi, 5                                     // mul 2
    add          r11, rdi                                   // mul 2
    and          r12, [rip + .Lc1]                          // mul 2
    mulx         rbx, rdi, r13                              // mul 2
    imul         r11, r11, 9                                // mul 2
    xor          ebp, ebp                                   // mul 2
    adcx         rax, rdi                                   // mul 2
    mulx         rdi, r8, r8                                // mul 2
    adox         rax, r11                                   // mul 2
    mulx         r9, r11, r9                                // mul 2
    adcx         r10, rbx                                   // mul 2
    adox         r10, r8                                    // mul 2
    adcx         rcx, r11                                   // mul 2
    adox         rcx, rdi                                   // mul 2
    mov          rdx, [rsi]
    mulx         r8, r11, [rsi + 96]                        // mul 3
    mulx         rbx, rdi, [rsi + 104]                      // mul 3
    adcx         r12, r9                                    // mul 2
    mulx         r13, r9, [rsi + 112]                       // mul 3
    adox         r12, rbp                                   // mul 2
    mulx         r14, rbp, [rsi + 120]                      // mul 3
    add          r8, rdi                                    // mul 3
    adc          r9, rbx                                    // mul 3
    adc          r13, rbp                                   // mul 3
    mov          rdx, [rsi + 8]
    mulx         rbx, rdi, [rsi + 96]                       // mul 3
    adc          r14, 0                                     // mul 3
    xor          ebp, ebp                                   // mul 3
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 104]                      // mul 3
    adcx         r8, rdi                                    // mul 3
    mov          [rsp + 96], rcx                            // spill
    mulx         rcx, rdi, [rsi + 112]                      // mul 3
    adcx         r9, rbx                                    // mul 3
    adox         r9, r15                                    // mul 3
    adcx         r13, rdi                                   // mul 3
    mulx         rbx, rdi, [rsi + 120]                      // mul 3
    adox         r13, r12                                   // mul 3
    adcx         r14, rcx                                   // mul 3
    adox         r14, rdi                                   // mul 3
    adcx         rbx, rbp                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         rdi, rcx, [rsi + 96]                       // mul 3
    adox         rbx, rbp                                   // mul 3
    xor          ebp, ebp                                   // mul 3
    mulx         r15, r12, [rsi + 104]                      // mul 3
    adcx         r9, rcx                                    // mul 3
    mov          [rsp + 104], r10                           // spill
    mulx         r10, rcx, [rsi + 112]                      // mul 3
    adcx         r13, rdi                                   // mul 3
    adox         r13, r12                                   // mul 3
    adcx         r14, rcx                                   // mul 3
    mulx         rdi, rcx, [rsi + 120]                      // mul 3
    adox         r14, r15                                   // mul 3
    adcx         rbx, r10                                   // mul 3
    adox         rbx, rcx                                   // mul 3
    adcx         rdi, rbp                                   // mul 3
    mov          rdx, [rsi + 24]
    mulx         rcx, r10, [rsi + 96]                       // mul 3
    adox         rdi, rbp                                   // mul 3
    xor          ebp, ebp                                   // mul 3
    mulx         r15, r12, [rsi + 104]                      // mul 3
    adcx         r13, r10                                   // mul 3
    mov          [rsp + 112], rax                           // spill
    mulx         rax, r10, [rsi + 112]                      // mul 3
    adcx         r14, rcx                                   // mul 3
    adox         r14, r12                                   // mul 3
    adcx         rbx, r10                                   // mul 3
    mulx         rcx, r10, [rsi + 120]                      // mul 3
    adox         rbx, r15                                   // mul 3
    adcx         rdi, rax                                   // mul 3
    adox         rdi, r10                                   // mul 3
    adcx         rcx, rbp                                   // mul 3
    adox         rcx, rbp                                   // mul 3
    mov          edx, 288
    mulx         r10, rax, rcx                              // mul 3
    add          r13, rax                                   // mul 3
    adc          r10, 0                                     // mul 3
    mov          rax, r13
    shr          rax, 59                                    // mul 3
    shl          r10, 5                                     // mul 3
    add          rax, r10                                   // mul 3
    and          r13, [rip + .Lc1]                          // mul 3
    mulx         rcx, r10, r14                              // mul 3
    imul         rax, rax, 9                                // mul 3
    xor          ebp, ebp                                   // mul 3
    adcx         r11, r10                                   // mul 3
    mulx         rbx, r10, rbx                              // mul 3
    adox         r11, rax                                   // mul 3
    mulx         rdi, rax, rdi                              // mul 3
    adcx         r8, rcx                                    // mul 3
    adox         r8, r10                                    // mul 3
    adcx         r9, rax                                    // mul 3
    adox         r9, rbx                                    // mul 3
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]                       // mul 4
    mulx         rbx, rcx, [rsi + 72]                       // mul 4
    adcx         r13, rdi                                   // mul 3
    mulx         r12, rdi, [rsi + 80]                       // mul 4
    adox         r13, rbp                                   // mul 3
    mulx         r14, rbp, [rsi + 88]                       // mul 4
    add          r10, rcx                                   // mul 4
    adc          rdi, rbx                                   // mul 4
    adc          r12, rbp                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rbx, rcx, [rsi + 64]                       // mul 4
    adc          r14, 0                                     // mul 4
    xor          ebp, ebp                                   // mul 4
    mov          [rsp + 120], r13                           // spill
    mulx         r13, r15, [rsi + 72]                       // mul 4
    adcx         r10, rcx                                   // mul 4
    mov          [rsp + 128], r9                            // spill
    mulx         r9, rcx, [rsi + 80]                        // mul 4
    adcx         rdi, rbx                                   // mul 4
    adox         rdi, r15                                   // mul 4
    adcx         r12, rcx                                   // mul 4
    mulx         rbx, rcx, [rsi + 88]                       // mul 4
    adox         r12, r13                                   // mul 4
    adcx         r14, r9                                    // mul 4
    adox         r14, rcx                                   // mul 4
    adcx         rbx, rbp                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         rcx, r9, [rsi + 64]                        // mul 4
    adox         rbx, rbp                                   // mul 4
    xor          ebp, ebp                                   // mul 4
    mulx         r15, r13, [rsi + 72]                       // mul 4
    adcx         rdi, r9                                    // mul 4
    mov          [rsp + 136], r8                            // spill
    mulx         r8, r9, [rsi + 80]                         // mul 4
    adcx         r12, rcx                                   // mul 4
    adox         r12, r13                                   // mul 4
    adcx         r14, r9                                    // mul 4
    mulx         rcx, r9, [rsi + 88]                        // mul 4
    adox         r14, r15                                   // mul 4
    adcx         rbx, r8                                    // mul 4
    adox         rbx, r9                                    // mul 4
    adcx         rcx, rbp                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         r8, r9, [rsi + 64]                         // mul 4
    adox         rcx, rbp                                   // mul 4
    xor          ebp, ebp                                   // mul 4
    mulx         r15, r13, [rsi + 72]                       // mul 4
    adcx         r12, r9                                    // mul 4
    mov          [rsp + 144], r11                           // spill
    mulx         r11, r9, [rsi + 80]                        // mul 4
    adcx         r14, r8                                    // mul 4
    adox         r14, r13                                   // mul 4
    adcx         rbx, r9                                    // mul 4
    mulx         r8, r9, [rsi + 88]                         // mul 4
    adox         rbx, r15                                   // mul 4
    adcx         rcx, r11                                   // mul 4
    adox         rcx, r9                                    // mul 4
    adcx         r8, rbp                                    // mul 4
    adox         r8, rbp                                    // mul 4
    mov          edx, 288
    mulx         r9, r11, r8                                // mul 4
    add          r12, r11                                   // mul 4
    adc          r9, 0                                      // mul 4
    mov          r11, r12
    shr          r11, 59                                    // mul 4
    shl          r9, 5                                      // mul 4
    add          r11, r9                                    // mul 4
    and          r12, [rip + .Lc1]                          // mul 4
    mulx         r8, r9, r14                                // mul 4
    imul         r11, r11, 9                                // mul 4
    xor          esi, esi                                   // mul 4
    adcx         rax, r9                                    // mul 4
    mulx         rbx, r9, rbx                               // mul 4
    adox         rax, r11                                   // mul 4
    mulx         rcx, r11, rcx                              // mul 4
    adcx         r10, r8                                    // mul 4
    adox         r10, r9                                    // mul 4
    adcx         rdi, r11                                   // mul 4
    adox         rdi, rbx                                   // mul 4
    mov          rdx, [rsp + 80]
    mulx         r9, r11, [rsp + 48]                        // mul 5
    mulx         rbx, r8, [rsp + 40]                        // mul 5
    adcx         r12, rcx                                   // mul 4
    mulx         rbp, rcx, [rsp + 32]                       // mul 5
    adox         r12, rsi                                   // mul 4
    mulx         r13, rsi, [rsp + 24]                       // mul 5
    add          r9, r8                                     // mul 5
    adc          rcx, rbx                                   // mul 5
    adc          rbp, rsi                                   // mul 5
    mov          rdx, [rsp + 72]
    mulx         rsi, r8, [rsp + 48]                        // mul 5
    adc          r13, 0                                     // mul 5
    xor          ebx, ebx                                   // mul 5
    mulx         r15, r14, [rsp + 40]                       // mul 5
    adcx         r9, r8                                     // mul 5
    mov          [rsp + 152], r12                           // spill
    mulx         r12, r8, [rsp + 32]                        // mul 5
    adcx         rcx, rsi                                   // mul 5
    adox         rcx, r14                                   // mul 5
    adcx         rbp, r8                                    // mul 5
    mulx         rsi, r8, [rsp + 24]                        // mul 5
    adox         rbp, r15                                   // mul 5
    adcx         r13, r12                                   // mul 5
    adox         r13, r8                                    // mul 5
    adcx         rsi, rbx                                   // mul 5
    mov          rdx, [rsp + 64]
    mulx         r12, r8, [rsp + 48]                        // mul 5
    adox         rsi, rbx                                   // mul 5
    xor          ebx, ebx                                   // mul 5
    mulx         r15, r14, [rsp + 40]                       // mul 5
    adcx         rcx, r8                                    // mul 5
    mov          [rsp + 160], rdi                           // spill
    mulx         rdi, r8, [rsp + 32]                        // mul 5
    adcx         rbp, r12                                   // mul 5
    adox         rbp, r14                                   // mul 5
    adcx         r13, r8                                    // mul 5
    mulx         r12, r8, [rsp + 24]                        // mul 5
    adox         r13, r15                                   // mul 5
    adcx         rsi, rdi                                   // mul 5
    adox         rsi, r8                                    // mul 5
    adcx         r12, rbx                                   // mul 5
    mov          rdx, [rsp + 56]
    mulx         rdi, r8, [rsp + 48]                        // mul 5
    adox         r12, rbx                                   // mul 5
    xor          ebx, ebx                                   // mul 5
    mulx         r15, r14, [rsp + 40]                       // mul 5
    adcx         rbp, r8                                    // mul 5
    mov          [rsp + 168], r10                           // spill
    mulx         r10, r8, [rsp + 32]                        // mul 5
    adcx         r13, rdi                                   // mul 5
    adox         r13, r14                                   // mul 5
    adcx         rsi, r8                                    // mul 5
    mulx         rdi, r8, [rsp + 24]                        // mul 5
    adox         rsi, r15                                   // mul 5
    adcx         r12, r10                                   // mul 5
    adox         r12, r8                                    // mul 5
    adcx         rdi, rbx                                   // mul 5
    adox         rdi, rbx                                   // mul 5
    mov          edx, 288
    mulx         r8, r10, rdi                               // mul 5
    add          rbp, r10                                   // mul 5
    adc          r8, 0                                      // mul 5
    mov          r10, rbp
    shr          r10, 59                                    // mul 5
    shl          r8, 5                                      // mul 5
    add          r10, r8                                    // mul 5
    and          rbp, [rip + .Lc1]                          // mul 5
    mulx         rdi, r8, r13                               // mul 5
    imul         r10, r10, 9                                // mul 5
    xor          ebx, ebx                                   // mul 5
    adcx         r11, r8                                    // mul 5
    mulx         rsi, r8, rsi                               // mul 5
    adox         r11, r10                                   // mul 5
    mulx         r12, r10, r12                              // mul 5
    adcx         r9, rdi                                    // mul 5
    adox         r9, r8                                     // mul 5
    adcx         rcx, r10                                   // mul 5
    adox         rcx, rsi                                   // mul 5
    mov          r10, [rsp + 16]                            // reload
    mov          rdx, [rsp + 112]
    mulx         rsi, r8, [r10 + 32]                        // mul 6
    mulx         r13, rdi, [r10 + 40]                       // mul 6
    adcx         rbp, r12                                   // mul 5
    mulx         r14, r12, [r10 + 48]                       // mul 6
    adox         rbp, rbx                                   // mul 5
    mulx         r15, rbx, [r10 + 56]                       // mul 6
    add          rsi, rdi                                   // mul 6
    adc          r12, r13                                   // mul 6
    adc          r14, rbx                                   // mul 6
    mov          rdx, [rsp + 104]
    mulx         rbx, rdi, [r10 + 32]                       // mul 6
    adc          r15, 0                                     // mul 6
    xor          r13d, r13d                                 // mul 6
    mov          [rsp + 176], rax                           // spill
    mov          [rsp + 184], rbp                           // spill
    mulx         rbp, rax, [r10 + 40]                       // mul 6
    adcx         rsi, rdi                                   // mul 6
    mov          [rsp + 192], rcx                           // spill
    mulx         rcx, rdi, [r10 + 48]                       // mul 6
    adcx         r12, rbx                                   // mul 6
    adox         r12, rax                                   // mul 6
    adcx         r14, rdi                                   // mul 6
    mulx         rdi, rax, [r10 + 56]                       // mul 6
    adox         r14, rbp                                   // mul 6
    adcx         r15, rcx                                   // mul 6
    adox         r15, rax                                   // mul 6
    adcx         rdi, r13                                   // mul 6
    mov          rdx, [rsp + 96]
    mulx         rcx, rax, [r10 + 32]                       // mul 6
    adox         rdi, r13                                   // mul 6
    xor          ebx, ebx                                   // mul 6
    mulx         r13, rbp, [r10 + 40]                       // mul 6
    adcx         r12, rax                                   // mul 6
    mov          [rsp + 200], r9                            // spill
    mulx         r9, rax, [r10 + 48]                        // mul 6
    adcx         r14, rcx                                   // mul 6
    adox         r14, rbp                                   // mul 6
    adcx         r15, rax                                   // mul 6
    mulx         rcx, rax, [r10 + 56]                       // mul 6
    adox         r15, r13                                   // mul 6
    adcx         rdi, r9                                    // mul 6
    adox         rdi, rax                                   // mul 6
    adcx         rcx, rbx                                   // mul 6
    mov          rdx, [rsp + 88]
    mulx         r9, rax, [r10 + 32]                        // mul 6
    adox         rcx, rbx                                   // mul 6
    xor          ebx, ebx                                   // mul 6
    mulx         r13, rbp, [r10 + 40]                       // mul 6
    adcx         r14, rax                                   // mul 6
    mov          [rsp + 208], r11                           // spill
    mulx         r11, rax, [r10 + 48]                       // mul 6
    adcx         r15, r9                                    // mul 6
    adox         r15, rbp                                   // mul 6
    adcx         rdi, rax                                   // mul 6
    mulx         r9, rax, [r10 + 56]                        // mul 6
    adox         rdi, r13                                   // mul 6
    adcx         rcx, r11                                   // mul 6
    adox         rcx, rax                                   // mul 6
    adcx         r9, rbx                                    // mul 6
    adox         r9, rbx                                    // mul 6
    mov          edx, 288
    mulx         r11, rax, r9                               // mul 6
    add          r14, rax                                   // mul 6
    adc          r11, 0                                     // mul 6
    mov          rax, r14
    shr          rax, 59                                    // mul 6
    shl          r11, 5                                     // mul 6
    add          rax, r11                                   // mul 6
    and          r14, [rip + .Lc1]                          // mul 6
    mulx         r9, r11, r15                               // mul 6
    imul         rax, rax, 9                                // mul 6
    xor          ebx, ebx                                   // mul 6
    adcx         r8, r11                                    // mul 6
    mulx         rdi, r11, rdi                              // mul 6
    adox         r8, rax                                    // mul 6
    mulx         rcx, rax, rcx                              // mul 6
    adcx         rsi, r9                                    // mul 6
    adox         rsi, r11                                   // mul 6
    adcx         r12, rax                                   // mul 6
    adox         r12, rdi                                   // mul 6
    adcx         r14, rcx                                   // mul 6
    adox         r14, rbx                                   // mul 6
    mov          rax, [rsp + 80]
    add          rax, [rsp + 112]                           // add 1
    mov          r11, [rsp + 72]
    adc          r11, [rsp + 104]                           // add 1
    mov          r9, [rsp + 64]
    adc          r9, [rsp + 96]                             // add 1
    mov          rcx, [rsp + 56]
    adc          rcx, [rsp + 88]                            // add 1
    mov          rdi, [rsp + 48]
    add          rdi, [r10 + 32]                            // add 2
    mov          rbx, [rsp + 40]
    adc          rbx, [r10 + 40]                            // add 2
    mov          rbp, [rsp + 32]
    adc          rbp, [r10 + 48]                            // add 2
    mov          r13, [rsp + 24]
    adc          r13, [r10 + 56]                            // add 2
    mov          r15d, 0
    cmovc        r15, [rip + .Lc0]                          // add 2
    add          rdi, r15                                   // add 2
    adc          rbx, 0                                     // add 2
    adc          rbp, 0                                     // add 2
    adc          r13, 0                                     // add 2
    mov          r15d, 0
    cmovc        r15, [rip + .Lc0]                          // add 2
    add          rdi, r15                                   // add 2
    mov          rdx, rax
    mulx         r10, r15, rdi                              // mul 7
    mov          [rsp + 24], r14                            // spill
    mov          [rsp + 32], r12                            // spill
    mulx         r12, r14, rbx                              // mul 7
    mov          [rsp + 40], rsi                            // spill
    mov          [rsp + 48], r8                             // spill
    mulx         r8, rsi, rbp                               // mul 7
    mov          [rsp + 56], r15                            // spill
    mulx         r15, rax, r13                              // mul 7
    add          r10, r14                                   // mul 7
    adc          rsi, r12                                   // mul 7
    adc          r8, rax                                    // mul 7
    mov          rdx, r11
    mulx         r12, rax, rdi                              // mul 7
    adc          r15, 0                                     // mul 7
    xor          r14d, r14d                                 // mul 7
    mov          [rsp + 64], rcx                            // spill
    mov          [rsp + 72], r9                             // spill
    mulx         r9, rcx, rbx                               // mul 7
    adcx         r10, rax                                   // mul 7
    mov          [rsp + 80], r10                            // spill
    mulx         r10, rax, rbp                              // mul 7
    adcx         rsi, r12                                   // mul 7
    adox         rsi, rcx                                   // mul 7
    adcx         r8, rax                                    // mul 7
    mulx         r11, rax, r13                              // mul 7
    adox         r8, r9                                     // mul 7
    adcx         r15, r10                                   // mul 7
    adox         r15, rax                                   // mul 7
    adcx         r11, r14                                   // mul 7
    mov          rdx, [rsp + 72]
    mulx         r10, rax, rdi                              // mul 7
    adox         r11, r14                                   // mul 7
    xor          r9d, r9d                                   // mul 7
    mulx         r12, rcx, rbx                              // mul 7
    adcx         rsi, rax                                   // mul 7
    mulx         r14, rax, rbp                              // mul 7
    adcx         r8, r10                                    // mul 7
    adox         r8, rcx                                    // mul 7
    adcx         r15, rax                                   // mul 7
    mulx         r10, rax, r13                              // mul 7
    adox         r15, r12                                   // mul 7
    adcx         r11, r14                                   // mul 7
    adox         r11, rax                                   // mul 7
    adcx         r10, r9                                    // mul 7
    mov          rdx, [rsp + 64]
    mulx         rcx, rax, rdi                              // mul 7
    adox         r10, r9                                    // mul 7
    xor          r9d, r9d                                   // mul 7
    mulx         rbx, rdi, rbx                              // mul 7
    adcx         r8, rax                                    // mul 7
    mulx         rbp, rax, rbp                              // mul 7
    adcx         r15, rcx                                   // mul 7
    adox         r15, rdi                                   // mul 7
    adcx         r11, rax                                   // mul 7
    mulx         rcx, rax, r13                              // mul 7
    adox         r11, rbx                                   // mul 7
    adcx         r10, rbp                                   // mul 7
    adox         r10, rax                                   // mul 7
    adcx         rcx, r9                                    // mul 7
    adox         rcx, r9                                    // mul 7
    mov          edx, 288
    mulx         r9, rax, rcx                               // mul 7
    add          r8, rax                                    // mul 7
    adc          r9, 0                                      // mul 7
    mov          rax, r8
    shr          rax, 59                                    // mul 7
    shl          r9, 5                                      // mul 7
    add          rax, r9                                    // mul 7
    and          r8, [rip + .Lc1]                           // mul 7
    mulx         rcx, r9, r15                               // mul 7
    imul         rax, rax, 9                                // mul 7
    xor          edi, edi                                   // mul 7
    adcx         r9, [rsp + 56]                             // mul 7
    mulx         rbx, r11, r11                              // mul 7
    adox         r9, rax                                    // mul 7
    mulx         r10, rax, r10                              // mul 7
    adcx         rcx, [rsp + 80]                            // mul 7
    adox         rcx, r11                                   // mul 7
    adcx         rsi, rax                                   // mul 7
    adox         rsi, rbx                                   // mul 7
    adcx         r8, r10                                    // mul 7
    adox         r8, rdi                                    // mul 7
    mov          rax, [rsp + 208]
    add          rax, [rsp + 48]                            // add 3
    mov          r10, [rsp + 200]
    adc          r10, [rsp + 40]                            // add 3
    mov          r11, [rsp + 192]
    adc          r11, [rsp + 32]                            // add 3
    mov          rdi, [rsp + 184]
    adc          rdi, [rsp + 24]                            // add 3
    mov          rbx, -27
    sub          rbx, rax                                   // sub 2
    mov          rax, -1
    sbb          rax, r10                                   // sub 2
    mov          r10, -1
    sbb          r10, r11                                   // sub 2
    mov          r11, [rip + .Lc2]
    sbb          r11, rdi                                   // sub 2
    add          r9, rbx                                    // sub 2
    adc          rcx, rax                                   // sub 2
    adc          rsi, r10                                   // sub 2
    adc          r8, r11                                    // sub 2
    mov          rax, -18
    sub          rax, [rsp + 208]                           // sub 3
    mov          r10, -1
    sbb          r10, [rsp + 200]                           // sub 3
    mov          r11, -1
    sbb          r11, [rsp + 192]                           // sub 3
    mov          rdi, [rip + .Lc3]
    sbb          rdi, [rsp + 184]                           // sub 3
    add          rax, [rsp + 48]                            // sub 3
    adc          r10, [rsp + 40]                            // sub 3
    mov          rbx, [rsp + 16]                            // reload
    mov          rdx, [rsp + 144]
    mulx         r12, rbp, [rbx + 64]                       // mul 8
    mulx         r14, r13, [rbx + 72]                       // mul 8
    adc          r11, [rsp + 32]                            // sub 3
    mov          [rsp + 32], rbp                            // spill
    mulx         rbp, r15, [rbx + 80]                       // mul 8
    adc          rdi, [rsp + 24]                            // sub 3
    mov          [rsp + 24], r9                             // spill
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r9, [rbx + 88]                        // mul 8
    add          r12, r13                                   // mul 8
    adc          r15, r14                                   // mul 8
    adc          rbp, r9                                    // mul 8
    mov          rdx, [rsp + 136]
    mulx         r13, r9, [rbx + 64]                        // mul 8
    adc          rcx, 0                                     // mul 8
    xor          r14d, r14d                                 // mul 8
    mov          [rsp + 48], rsi                            // spill
    mov          [rsp + 56], r8                             // spill
    mulx         r8, rsi, [rbx + 72]                        // mul 8
    adcx         r12, r9                                    // mul 8
    mov          [rsp + 64], r12                            // spill
    mulx         r12, r9, [rbx + 80]                        // mul 8
    adcx         r15, r13                                   // mul 8
    adox         r15, rsi                                   // mul 8
    adcx         rbp, r9                                    // mul 8
    mulx         rsi, r9, [rbx + 88]                        // mul 8
    adox         rbp, r8                                    // mul 8
    adcx         rcx, r12                                   // mul 8
    adox         rcx, r9                                    // mul 8
    adcx         rsi, r14                                   // mul 8
    mov          rdx, [rsp + 128]
    mulx         r8, r9, [rbx + 64]                         // mul 8
    adox         rsi, r14                                   // mul 8
    xor          r12d, r12d                                 // mul 8
    mulx         r14, r13, [rbx + 72]                       // mul 8
    adcx         r15, r9                                    // mul 8
    mov          [rsp + 72], r15                            // spill
    mulx         r15, r9, [rbx + 80]                        // mul 8
    adcx         rbp, r8                                    // mul 8
    adox         rbp, r13                                   // mul 8
    adcx         rcx, r9                                    // mul 8
    mulx         r8, r9, [rbx + 88]                         // mul 8
    adox         rcx, r14                                   // mul 8
    adcx         rsi, r15                                   // mul 8
    adox         rsi, r9                                    // mul 8
    adcx         r8, r12                                    // mul 8
    mov          rdx, [rsp + 120]
    mulx         r13, r9, [rbx + 64]                        // mul 8
    adox         r8, r12                                    // mul 8
    xor          r12d, r12d                                 // mul 8
    mulx         r15, r14, [rbx + 72]                       // mul 8
    adcx         rbp, r9                                    // mul 8
    mov          [rsp + 80], rbp                            // spill
    mulx         rbp, r9, [rbx + 80]                        // mul 8
    adcx         rcx, r13                                   // mul 8
    adox         rcx, r14                                   // mul 8
    adcx         rsi, r9                                    // mul 8
    mulx         rbx, r9, [rbx + 88]                        // mul 8
    mov          r13, [rsp + 8]                             // reload
    mov          [r13 + 120], rdi
    mov          [r13 + 112], r11
    mov          [r13 + 104], r10
    mov          [r13 + 96], rax
    mov          rax, [rsp + 56]                            // reload
    mov          [r13 + 24], rax
    mov          rax, [rsp + 48]                            // reload
    mov          [r13 + 16], rax
    mov          rax, [rsp + 40]                            // reload
    mov          [r13 + 8], rax
    mov          rax, [rsp + 24]                            // reload
    mov          [r13], rax
    adox         rsi, r15                                   // mul 8
    adcx         r8, rbp                                    // mul 8
    adox         r8, r9                                     // mul 8
    adcx         rbx, r12                                   // mul 8
    adox         rbx, r12                                   // mul 8
    mov          edx, 288
    mulx         r10, rax, rbx                              // mul 8
    add          rax, [rsp + 80]                            // mul 8
    adc          r10, 0                                     // mul 8
    mov          r11, rax
    shr          r11, 59                                    // mul 8
    shl          r10, 5                                     // mul 8
    add          r11, r10                                   // mul 8
    and          rax, [rip + .Lc1]                          // mul 8
    mulx         r9, r10, rcx                               // mul 8
    imul         r11, r11, 9                                // mul 8
    xor          ecx, ecx                                   // mul 8
    adcx         r10, [rsp + 32]                            // mul 8
    mulx         rdi, rsi, rsi                              // mul 8
    adox         r10, r11                                   // mul 8
    mulx         r8, r11, r8                                // mul 8
    adcx         r9, [rsp + 64]                             // mul 8
    adox         r9, rsi                                    // mul 8
    adcx         r11, [rsp + 72]                            // mul 8
    adox         r11, rdi                                   // mul 8
    adcx         rax, r8                                    // mul 8
    adox         rax, rcx                                   // mul 8
    mov          r8, -18
    sub          r8, r10                                    // sub 4
    mov          rcx, -1
    sbb          rcx, r9                                    // sub 4
    mov          rsi, -1
    sbb          rsi, r11                                   // sub 4
    mov          rdi, [rip + .Lc3]
    sbb          rdi, rax                                   // sub 4
    mov          rbx, [rsp]
    btr          rbx, 0
    cmovc        r10, r8
    cmovc        r9, rcx
    cmovc        r11, rsi
    cmovc        rax, rdi
    mov          r8, -18
    sub          r8, r10                                    // sub 5
    mov          rcx, -1
    sbb          rcx, r9                                    // sub 5
    mov          rsi, -1
    sbb          rsi, r11                                   // sub 5
    mov          rdi, [rip + .Lc3]
    sbb          rdi, rax                                   // sub 5
    add          r8, [rsp + 176]                            // sub 5
    mov          [r13 + 32], r8
    adc          rcx, [rsp + 168]                           // sub 5
    mov          [r13 + 40], rcx
    adc          rsi, [rsp + 160]                           // sub 5
    mov          [r13 + 48], rsi
    adc          rdi, [rsp + 152]                           // sub 5
    mov          [r13 + 56], rdi
    add          r10, [rsp + 176]                           // add 4
    mov          [r13 + 64], r10
    adc          r9, [rsp + 168]                            // add 4
    mov          [r13 + 72], r9
    adc          r11, [rsp + 160]                           // add 4
    mov          [r13 + 80], r11
    adc          rax, [rsp + 152]                           // add 4
    mov          [r13 + 88], rax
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
    .size gharial_broadwell_curve1174_add_entry, . - gharial_broadwell_curve1174_add_entry

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x0000000000000120
    .balign 8
.Lc1:
    .quad 0x07ffffffffffffff
    .balign 8
.Lc2:
    .quad 0x17ffffffffffffff
    .balign 8
.Lc3:
    .quad 0x0fffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
