// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_haswell_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[], const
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
// Needs    BMI2
// Cost     828 instructions (160 mulx) with loops counted once, no vector registers, 280 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve25519_ladder
    .type gharial_haswell_curve25519_ladder, @function
gharial_haswell_curve25519_ladder:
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
    sub          rsp, 232
    .cfi_def_cfa_offset 288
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
    mov          rdx, [rax + 104]
    mulx         r14, r13, [rax]                            // mul 1
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 88], r11                            // spill
    mulx         r11, rbx, [rax + 8]                        // mul 1
    adc          rcx, r15                                   // mul 1
    mov          [rsp + 96], r9                             // spill
    mulx         r9, r15, [rax + 16]                        // mul 1
    adc          rdi, 0                                     // mul 1
    mov          [rsp + 104], r10                           // spill
    mov          [rsp + 112], rsi                           // spill
    mulx         rsi, r10, [rax + 24]                       // mul 1
    add          r14, rbx                                   // mul 1
    adc          r15, r11                                   // mul 1
    adc          r9, r10                                    // mul 1
    adc          rsi, 0                                     // mul 1
    add          r13, r12                                   // mul 1
    adc          r14, r8                                    // mul 1
    adc          r15, rcx                                   // mul 1
    mov          rdx, [rax + 112]
    mulx         r11, r10, [rax]                            // mul 1
    mulx         rcx, r8, [rax + 8]                         // mul 1
    adc          r9, rdi                                    // mul 1
    mulx         rbx, rdi, [rax + 16]                       // mul 1
    adc          rsi, 0                                     // mul 1
    mov          [rsp + 120], r13                           // spill
    mulx         r13, r12, [rax + 24]                       // mul 1
    add          r11, r8                                    // mul 1
    adc          rdi, rcx                                   // mul 1
    adc          rbx, r12                                   // mul 1
    adc          r13, 0                                     // mul 1
    add          r10, r14                                   // mul 1
    adc          r11, r15                                   // mul 1
    adc          rdi, r9                                    // mul 1
    mov          rdx, [rax + 120]
    mulx         r8, r9, [rax]                              // mul 1
    mulx         r12, rcx, [rax + 8]                        // mul 1
    adc          rbx, rsi                                   // mul 1
    mulx         r14, rsi, [rax + 16]                       // mul 1
    adc          r13, 0                                     // mul 1
    mov          [rsp + 128], r10                           // spill
    mulx         r10, r15, [rax + 24]                       // mul 1
    add          r8, rcx                                    // mul 1
    adc          rsi, r12                                   // mul 1
    adc          r14, r15                                   // mul 1
    adc          r10, 0                                     // mul 1
    add          r9, r11                                    // mul 1
    adc          r8, rdi                                    // mul 1
    adc          rsi, rbx                                   // mul 1
    adc          r14, r13                                   // mul 1
    adc          r10, 0                                     // mul 1
    mov          edx, 38
    mulx         r11, r10, r10                              // mul 1
    add          r9, r10                                    // mul 1
    adc          r11, 0                                     // mul 1
    btr          r9, 63                                     // mul 1
    mulx         r8, r10, r8                                // mul 1
    adc          r11, r11                                   // mul 1
    imul         r11, r11, 19                               // mul 1
    mulx         rdi, rcx, r14                              // mul 1
    add          rbp, r10                                   // mul 1
    adc          r8, [rsp + 120]                            // mul 1
    adc          rcx, [rsp + 128]                           // mul 1
    mulx         rsi, r10, rsi                              // mul 1
    adc          r9, rdi                                    // mul 1
    add          rbp, r11                                   // mul 1
    adc          r8, r10                                    // mul 1
    mov          rdx, [rax + 64]
    mulx         r11, r10, [rax + 32]                       // mul 2
    mulx         rbx, rdi, [rax + 40]                       // mul 2
    adc          rcx, rsi                                   // mul 1
    mulx         r12, rsi, [rax + 48]                       // mul 2
    adc          r9, 0                                      // mul 1
    mulx         r14, r13, [rax + 56]                       // mul 2
    add          r11, rdi                                   // mul 2
    adc          rsi, rbx                                   // mul 2
    mov          rdx, [rax + 72]
    mulx         rbx, rdi, [rax + 32]                       // mul 2
    mov          [rsp + 120], r9                            // spill
    mulx         r9, r15, [rax + 40]                        // mul 2
    adc          r12, r13                                   // mul 2
    mov          [rsp + 128], rcx                           // spill
    mulx         rcx, r13, [rax + 48]                       // mul 2
    adc          r14, 0                                     // mul 2
    mov          [rsp + 136], r8                            // spill
    mov          [rsp + 144], rbp                           // spill
    mulx         rbp, r8, [rax + 56]                        // mul 2
    add          rbx, r15                                   // mul 2
    adc          r13, r9                                    // mul 2
    adc          rcx, r8                                    // mul 2
    adc          rbp, 0                                     // mul 2
    add          rdi, r11                                   // mul 2
    adc          rbx, rsi                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rax + 80]
    mulx         r9, r11, [rax + 32]                        // mul 2
    mulx         rsi, r8, [rax + 40]                        // mul 2
    adc          rcx, r14                                   // mul 2
    mulx         r14, r12, [rax + 48]                       // mul 2
    adc          rbp, 0                                     // mul 2
    mov          [rsp + 152], rdi                           // spill
    mulx         rdi, r15, [rax + 56]                       // mul 2
    add          r9, r8                                     // mul 2
    adc          r12, rsi                                   // mul 2
    adc          r14, r15                                   // mul 2
    adc          rdi, 0                                     // mul 2
    add          r11, rbx                                   // mul 2
    adc          r9, r13                                    // mul 2
    adc          r12, rcx                                   // mul 2
    mov          rdx, [rax + 88]
    mulx         rcx, r8, [rax + 32]                        // mul 2
    mulx         rbx, rsi, [rax + 40]                       // mul 2
    adc          r14, rbp                                   // mul 2
    mulx         r13, rbp, [rax + 48]                       // mul 2
    adc          rdi, 0                                     // mul 2
    mov          [rsp + 160], r11                           // spill
    mulx         r11, r15, [rax + 56]                       // mul 2
    add          rcx, rsi                                   // mul 2
    adc          rbp, rbx                                   // mul 2
    adc          r13, r15                                   // mul 2
    adc          r11, 0                                     // mul 2
    add          r8, r9                                     // mul 2
    adc          rcx, r12                                   // mul 2
    adc          rbp, r14                                   // mul 2
    adc          r13, rdi                                   // mul 2
    adc          r11, 0                                     // mul 2
    mov          edx, 38
    mulx         r9, r11, r11                               // mul 2
    add          r8, r11                                    // mul 2
    adc          r9, 0                                      // mul 2
    btr          r8, 63                                     // mul 2
    mulx         rcx, r11, rcx                              // mul 2
    adc          r9, r9                                     // mul 2
    imul         r9, r9, 19                                 // mul 2
    mulx         rdi, rsi, r13                              // mul 2
    add          r10, r11                                   // mul 2
    adc          rcx, [rsp + 152]                           // mul 2
    adc          rsi, [rsp + 160]                           // mul 2
    mulx         rbx, r11, rbp                              // mul 2
    adc          r8, rdi                                    // mul 2
    add          r10, r9                                    // mul 2
    adc          rcx, r11                                   // mul 2
    mov          rdx, [rsp + 104]
    mulx         r9, r11, [rsp + 112]                       // sqr 1
    mulx         rbp, rdi, [rsp + 96]                       // sqr 1
    adc          rsi, rbx                                   // mul 2
    mov          rdx, [rsp + 88]
    mulx         r12, rbx, [rsp + 112]                      // sqr 1
    adc          r8, 0                                      // mul 2
    add          r11, rbp                                   // sqr 1
    mulx         r13, rbp, [rsp + 104]                      // sqr 1
    adc          r9, rbx                                    // sqr 1
    mulx         r14, rbx, [rsp + 96]                       // sqr 1
    adc          r12, 0                                     // sqr 1
    add          rdi, r13                                   // sqr 1
    mov          rdx, [rsp + 96]
    mulx         r15, r13, [rsp + 112]                      // sqr 1
    adc          r11, rbx                                   // sqr 1
    adc          r9, r14                                    // sqr 1
    mov          rdx, [rsp + 104]
    mulx         r14, rbx, rdx                              // sqr 1
    adc          r12, r13                                   // sqr 1
    mov          rdx, [rsp + 88]
    mulx         rax, r13, rdx                              // sqr 1
    adc          r15, 0                                     // sqr 1
    add          r14, rbp                                   // sqr 1
    mov          rdx, [rsp + 96]
    mov          [rsp + 88], r8                             // spill
    mov          [rsp + 104], rsi                           // spill
    mulx         rsi, r8, rdx                               // sqr 1
    adc          r13, rdi                                   // sqr 1
    adc          rax, r11                                   // sqr 1
    mov          rdx, [rsp + 112]
    mov          [rsp + 96], rcx                            // spill
    mov          [rsp + 152], r10                           // spill
    mulx         r10, rcx, rdx                              // sqr 1
    adc          r8, r9                                     // sqr 1
    adc          rsi, r12                                   // sqr 1
    adc          rcx, r15                                   // sqr 1
    adc          r10, 0                                     // sqr 1
    add          r14, rbp                                   // sqr 1
    adc          r13, rdi                                   // sqr 1
    adc          rax, r11                                   // sqr 1
    adc          r8, r9                                     // sqr 1
    adc          rsi, r12                                   // sqr 1
    adc          rcx, r15                                   // sqr 1
    adc          r10, 0                                     // sqr 1
    mov          edx, 38
    mulx         r11, r10, r10                              // sqr 1
    add          rax, r10                                   // sqr 1
    adc          r11, 0                                     // sqr 1
    btr          rax, 63                                    // sqr 1
    mulx         r9, r10, r8                                // sqr 1
    adc          r11, r11                                   // sqr 1
    imul         r11, r11, 19                               // sqr 1
    mulx         rcx, r8, rcx                               // sqr 1
    add          rbx, r10                                   // sqr 1
    adc          r14, r9                                    // sqr 1
    adc          r13, r8                                    // sqr 1
    mulx         r9, r10, rsi                               // sqr 1
    adc          rax, rcx                                   // sqr 1
    add          rbx, r11                                   // sqr 1
    adc          r14, r10                                   // sqr 1
    mov          rdx, [rsp + 72]
    mulx         r11, r10, [rsp + 80]                       // sqr 2
    mulx         rcx, r8, [rsp + 64]                        // sqr 2
    adc          r13, r9                                    // sqr 1
    mov          rdx, [rsp + 56]
    mulx         rsi, r9, [rsp + 80]                        // sqr 2
    adc          rax, 0                                     // sqr 1
    add          r10, rcx                                   // sqr 2
    mulx         rdi, rcx, [rsp + 72]                       // sqr 2
    adc          r11, r9                                    // sqr 2
    mulx         rbp, r9, [rsp + 64]                        // sqr 2
    adc          rsi, 0                                     // sqr 2
    add          r8, rdi                                    // sqr 2
    mov          rdx, [rsp + 64]
    mulx         r12, rdi, [rsp + 80]                       // sqr 2
    adc          r10, r9                                    // sqr 2
    adc          r11, rbp                                   // sqr 2
    mov          rdx, [rsp + 72]
    mulx         rbp, r9, rdx                               // sqr 2
    adc          rsi, rdi                                   // sqr 2
    mov          rdx, [rsp + 56]
    mulx         r15, rdi, rdx                              // sqr 2
    adc          r12, 0                                     // sqr 2
    add          rbp, rcx                                   // sqr 2
    mov          rdx, [rsp + 64]
    mov          [rsp + 56], rax                            // spill
    mov          [rsp + 72], r13                            // spill
    mulx         r13, rax, rdx                              // sqr 2
    adc          rdi, r8                                    // sqr 2
    adc          r15, r10                                   // sqr 2
    mov          rdx, [rsp + 80]
    mov          [rsp + 64], r14                            // spill
    mov          [rsp + 112], rbx                           // spill
    mulx         rbx, r14, rdx                              // sqr 2
    adc          rax, r11                                   // sqr 2
    adc          r13, rsi                                   // sqr 2
    adc          r14, r12                                   // sqr 2
    adc          rbx, 0                                     // sqr 2
    add          rbp, rcx                                   // sqr 2
    adc          rdi, r8                                    // sqr 2
    adc          r15, r10                                   // sqr 2
    adc          rax, r11                                   // sqr 2
    adc          r13, rsi                                   // sqr 2
    adc          r14, r12                                   // sqr 2
    adc          rbx, 0                                     // sqr 2
    mov          edx, 38
    mulx         r11, r10, rbx                              // sqr 2
    add          r15, r10                                   // sqr 2
    adc          r11, 0                                     // sqr 2
    btr          r15, 63                                    // sqr 2
    mulx         r10, rax, rax                              // sqr 2
    adc          r11, r11                                   // sqr 2
    imul         r11, r11, 19                               // sqr 2
    mulx         rcx, r8, r14                               // sqr 2
    add          r9, rax                                    // sqr 2
    adc          rbp, r10                                   // sqr 2
    adc          rdi, r8                                    // sqr 2
    mulx         r10, rax, r13                              // sqr 2
    adc          r15, rcx                                   // sqr 2
    add          r9, r11                                    // sqr 2
    adc          rbp, rax                                   // sqr 2
    adc          rdi, r10                                   // sqr 2
    adc          r15, 0                                     // sqr 2
    mov          rax, [rsp + 144]
    add          rax, [rsp + 152]                           // add 1
    mov          r10, [rsp + 136]
    adc          r10, [rsp + 96]                            // add 1
    mov          r11, [rsp + 128]
    adc          r11, [rsp + 104]                           // add 1
    mov          r8, [rsp + 120]
    adc          r8, [rsp + 88]                             // add 1
    mov          ecx, 0
    cmovc        rcx, [rip + .Lc0]                          // add 1
    add          rax, rcx                                   // add 1
    adc          r10, 0                                     // add 1
    adc          r11, 0                                     // add 1
    adc          r8, 0                                      // add 1
    mov          rcx, [rsp + 144]
    sub          rcx, [rsp + 152]                           // sub 1
    mov          rsi, [rsp + 136]
    sbb          rsi, [rsp + 96]                            // sub 1
    mov          rbx, [rsp + 128]
    sbb          rbx, [rsp + 104]                           // sub 1
    mov          r12, [rsp + 120]
    sbb          r12, [rsp + 88]                            // sub 1
    mov          r13d, 0
    cmovc        r13, [rip + .Lc0]                          // sub 1
    sub          rcx, r13                                   // sub 1
    sbb          rsi, 0                                     // sub 1
    sbb          rbx, 0                                     // sub 1
    sbb          r12, 0                                     // sub 1
    mov          r13, [rsp + 112]
    sub          r13, r9                                    // sub 2
    mov          r14, [rsp + 64]
    sbb          r14, rbp                                   // sub 2
    mov          [rsp + 80], rbp                            // spill
    mov          rbp, [rsp + 72]
    sbb          rbp, rdi                                   // sub 2
    mov          [rsp + 88], rdi                            // spill
    mov          rdi, [rsp + 56]
    sbb          rdi, r15                                   // sub 2
    mov          [rsp + 96], r15                            // spill
    mov          r15d, 0
    cmovc        r15, [rip + .Lc0]                          // sub 2
    sub          r13, r15                                   // sub 2
    sbb          r14, 0                                     // sub 2
    mov          rdx, rcx
    mov          [rsp + 104], r9                            // spill
    mulx         r9, r15, r12                               // sqr 3
    mov          [rsp + 120], r10                           // spill
    mov          [rsp + 128], r11                           // spill
    mulx         r11, r10, rbx                              // sqr 3
    sbb          rbp, 0                                     // sub 2
    mov          rdx, rsi
    mov          [rsp + 136], rax                           // spill
    mov          [rsp + 144], r8                            // spill
    mulx         r8, rax, r12                               // sqr 3
    sbb          rdi, 0                                     // sub 2
    add          r15, r11                                   // sqr 3
    mov          [rsp + 152], r14                           // spill
    mulx         r14, r11, rcx                              // sqr 3
    adc          r9, rax                                    // sqr 3
    mov          [rsp + 160], rbp                           // spill
    mulx         rbp, rax, rbx                              // sqr 3
    adc          r8, 0                                      // sqr 3
    add          r10, r14                                   // sqr 3
    mov          rdx, rbx
    mov          [rsp + 168], r13                           // spill
    mulx         r13, r14, r12                              // sqr 3
    adc          r15, rax                                   // sqr 3
    adc          r9, rbp                                    // sqr 3
    mov          rdx, rcx
    mulx         rcx, rax, rdx                              // sqr 3
    adc          r8, r14                                    // sqr 3
    mov          rdx, rsi
    mulx         rbp, rsi, rdx                              // sqr 3
    adc          r13, 0                                     // sqr 3
    add          rcx, r11                                   // sqr 3
    mov          rdx, rbx
    mulx         r14, rbx, rdx                              // sqr 3
    adc          rsi, r10                                   // sqr 3
    adc          rbp, r15                                   // sqr 3
    mov          rdx, r12
    mov          [rsp + 176], rdi                           // spill
    mulx         rdi, r12, rdx                              // sqr 3
    adc          rbx, r9                                    // sqr 3
    adc          r14, r8                                    // sqr 3
    adc          r12, r13                                   // sqr 3
    adc          rdi, 0                                     // sqr 3
    add          rcx, r11                                   // sqr 3
    adc          rsi, r10                                   // sqr 3
    adc          rbp, r15                                   // sqr 3
    adc          rbx, r9                                    // sqr 3
    adc          r14, r8                                    // sqr 3
    adc          r12, r13                                   // sqr 3
    adc          rdi, 0                                     // sqr 3
    mov          edx, 38
    mulx         r11, r10, rdi                              // sqr 3
    add          rbp, r10                                   // sqr 3
    adc          r11, 0                                     // sqr 3
    btr          rbp, 63                                    // sqr 3
    mulx         r9, r10, rbx                               // sqr 3
    adc          r11, r11                                   // sqr 3
    imul         r11, r11, 19                               // sqr 3
    mulx         rdi, r8, r12                               // sqr 3
    add          rax, r10                                   // sqr 3
    adc          rcx, r9                                    // sqr 3
    adc          rsi, r8                                    // sqr 3
    mulx         r9, r10, r14                               // sqr 3
    adc          rbp, rdi                                   // sqr 3
    add          rax, r11                                   // sqr 3
    adc          rcx, r10                                   // sqr 3
    mov          edx, 121665
    mulx         r11, r10, [rsp + 176]                      // scale 1
    adc          rsi, r9                                    // sqr 3
    adc          rbp, 0                                     // sqr 3
    add          r10, [rsp + 56]                            // scale 1
    adc          r11, 0                                     // scale 1
    btr          r10, 63                                    // scale 1
    mulx         r8, r9, [rsp + 168]                        // scale 1
    adc          r11, r11                                   // scale 1
    imul         r11, r11, 19                               // scale 1
    mulx         rbx, rdi, [rsp + 160]                      // scale 1
    add          r9, [rsp + 112]                            // scale 1
    adc          r8, [rsp + 64]                             // scale 1
    adc          rdi, [rsp + 72]                            // scale 1
    mulx         r13, r12, [rsp + 152]                      // scale 1
    adc          r10, rbx                                   // scale 1
    add          r9, r11                                    // scale 1
    adc          r8, r12                                    // scale 1
    mov          rdx, [rsp + 136]
    mulx         rbx, r11, [rsp + 144]                      // sqr 4
    mulx         r14, r12, [rsp + 128]                      // sqr 4
    adc          rdi, r13                                   // scale 1
    mov          rdx, [rsp + 120]
    mulx         r15, r13, [rsp + 144]                      // sqr 4
    adc          r10, 0                                     // scale 1
    add          r11, r14                                   // sqr 4
    mov          [rsp + 184], r10                           // spill
    mulx         r10, r14, [rsp + 136]                      // sqr 4
    adc          rbx, r13                                   // sqr 4
    mov          [rsp + 192], rdi                           // spill
    mulx         rdi, r13, [rsp + 128]                      // sqr 4
    adc          r15, 0                                     // sqr 4
    add          r12, r10                                   // sqr 4
    mov          rdx, [rsp + 128]
    mov          [rsp + 200], r8                            // spill
    mulx         r8, r10, [rsp + 144]                       // sqr 4
    adc          r11, r13                                   // sqr 4
    adc          rbx, rdi                                   // sqr 4
    mov          rdx, [rsp + 136]
    mulx         r13, rdi, rdx                              // sqr 4
    adc          r15, r10                                   // sqr 4
    mov          rdx, [rsp + 120]
    mov          [rsp + 136], r9                            // spill
    mulx         r9, r10, rdx                               // sqr 4
    adc          r8, 0                                      // sqr 4
    add          r13, r14                                   // sqr 4
    mov          rdx, [rsp + 128]
    mov          [rsp + 120], rbp                           // spill
    mov          [rsp + 208], rsi                           // spill
    mulx         rsi, rbp, rdx                              // sqr 4
    adc          r10, r12                                   // sqr 4
    adc          r9, r11                                    // sqr 4
    mov          rdx, [rsp + 144]
    mov          [rsp + 128], rcx                           // spill
    mov          [rsp + 216], rax                           // spill
    mulx         rax, rcx, rdx                              // sqr 4
    adc          rbp, rbx                                   // sqr 4
    adc          rsi, r15                                   // sqr 4
    adc          rcx, r8                                    // sqr 4
    adc          rax, 0                                     // sqr 4
    add          r13, r14                                   // sqr 4
    adc          r10, r12                                   // sqr 4
    adc          r9, r11                                    // sqr 4
    adc          rbp, rbx                                   // sqr 4
    adc          rsi, r15                                   // sqr 4
    adc          rcx, r8                                    // sqr 4
    adc          rax, 0                                     // sqr 4
    mov          edx, 38
    mulx         r11, rax, rax                              // sqr 4
    add          r9, rax                                    // sqr 4
    adc          r11, 0                                     // sqr 4
    btr          r9, 63                                     // sqr 4
    mulx         r8, rax, rbp                               // sqr 4
    adc          r11, r11                                   // sqr 4
    imul         r11, r11, 19                               // sqr 4
    mulx         rbx, rcx, rcx                              // sqr 4
    add          rdi, rax                                   // sqr 4
    adc          r13, r8                                    // sqr 4
    adc          r10, rcx                                   // sqr 4
    mulx         r8, rax, rsi                               // sqr 4
    adc          r9, rbx                                    // sqr 4
    add          rdi, r11                                   // sqr 4
    adc          r13, rax                                   // sqr 4
    mov          rdx, [rsp + 112]
    mulx         r11, rax, [rsp + 104]                      // mul 3
    mulx         rsi, rcx, [rsp + 80]                       // mul 3
    adc          r10, r8                                    // sqr 4
    mulx         rbx, r8, [rsp + 88]                        // mul 3
    adc          r9, 0                                      // sqr 4
    mulx         r12, rbp, [rsp + 96]                       // mul 3
    add          r11, rcx                                   // mul 3
    adc          r8, rsi                                    // mul 3
    mov          rdx, [rsp + 64]
    mulx         rsi, rcx, [rsp + 104]                      // mul 3
    mulx         r15, r14, [rsp + 80]                       // mul 3
    adc          rbx, rbp                                   // mul 3
    mov          [rsp + 112], r9                            // spill
    mulx         r9, rbp, [rsp + 88]                        // mul 3
    adc          r12, 0                                     // mul 3
    mov          [rsp + 144], r10                           // spill
    mov          [rsp + 224], r13                           // spill
    mulx         r13, r10, [rsp + 96]                       // mul 3
    add          rsi, r14                                   // mul 3
    adc          rbp, r15                                   // mul 3
    adc          r9, r10                                    // mul 3
    adc          r13, 0                                     // mul 3
    add          rcx, r11                                   // mul 3
    adc          rsi, r8                                    // mul 3
    adc          rbp, rbx                                   // mul 3
    mov          rdx, [rsp + 72]
    mulx         r11, r10, [rsp + 104]                      // mul 3
    mulx         rbx, r8, [rsp + 80]                        // mul 3
    adc          r9, r12                                    // mul 3
    mulx         r14, r12, [rsp + 88]                       // mul 3
    adc          r13, 0                                     // mul 3
    mov          [rsp + 64], rdi                            // spill
    mulx         rdi, r15, [rsp + 96]                       // mul 3
    add          r11, r8                                    // mul 3
    adc          r12, rbx                                   // mul 3
    adc          r14, r15                                   // mul 3
    adc          rdi, 0                                     // mul 3
    add          r10, rsi                                   // mul 3
    adc          r11, rbp                                   // mul 3
    adc          r12, r9                                    // mul 3
    mov          rdx, [rsp + 56]
    mulx         r8, r9, [rsp + 104]                        // mul 3
    mulx         rbx, rsi, [rsp + 80]                       // mul 3
    adc          r14, r13                                   // mul 3
    mulx         r13, rbp, [rsp + 88]                       // mul 3
    adc          rdi, 0                                     // mul 3
    mov          [rsp + 72], r10                            // spill
    mulx         r10, r15, [rsp + 96]                       // mul 3
    add          r8, rsi                                    // mul 3
    adc          rbp, rbx                                   // mul 3
    adc          r13, r15                                   // mul 3
    adc          r10, 0                                     // mul 3
    add          r9, r11                                    // mul 3
    adc          r8, r12                                    // mul 3
    adc          rbp, r14                                   // mul 3
    adc          r13, rdi                                   // mul 3
    adc          r10, 0                                     // mul 3
    mov          edx, 38
    mulx         r11, r10, r10                              // mul 3
    add          r9, r10                                    // mul 3
    adc          r11, 0                                     // mul 3
    btr          r9, 63                                     // mul 3
    mulx         r8, r10, r8                                // mul 3
    adc          r11, r11                                   // mul 3
    imul         r11, r11, 19                               // mul 3
    mulx         rdi, rsi, r13                              // mul 3
    add          rax, r10                                   // mul 3
    adc          rcx, r8                                    // mul 3
    adc          rsi, [rsp + 72]                            // mul 3
    mulx         r8, r10, rbp                               // mul 3
    adc          r9, rdi                                    // mul 3
    add          rax, r11                                   // mul 3
    adc          rcx, r10                                   // mul 3
    mov          rdx, [rsp + 8]
    mulx         r11, r10, [rsp + 216]                      // mul 4
    mulx         rbx, rdi, [rsp + 128]                      // mul 4
    adc          rsi, r8                                    // mul 3
    mulx         rbp, r8, [rsp + 208]                       // mul 4
    adc          r9, 0                                      // mul 3
    mulx         r13, r12, [rsp + 120]                      // mul 4
    add          r11, rdi                                   // mul 4
    adc          r8, rbx                                    // mul 4
    mov          rdx, [rsp + 16]
    mulx         rbx, rdi, [rsp + 216]                      // mul 4
    mulx         r15, r14, [rsp + 128]                      // mul 4
    adc          rbp, r12                                   // mul 4
    mov          [rsp + 56], r9                             // spill
    mulx         r9, r12, [rsp + 208]                       // mul 4
    adc          r13, 0                                     // mul 4
    mov          [rsp + 72], rsi                            // spill
    mov          [rsp + 80], rcx                            // spill
    mulx         rcx, rsi, [rsp + 120]                      // mul 4
    add          rbx, r14                                   // mul 4
    adc          r12, r15                                   // mul 4
    adc          r9, rsi                                    // mul 4
    adc          rcx, 0                                     // mul 4
    add          rdi, r11                                   // mul 4
    adc          rbx, r8                                    // mul 4
    adc          r12, rbp                                   // mul 4
    mov          rdx, [rsp + 24]
    mulx         r8, r11, [rsp + 216]                       // mul 4
    mulx         rbp, rsi, [rsp + 128]                      // mul 4
    adc          r9, r13                                    // mul 4
    mulx         r14, r13, [rsp + 208]                      // mul 4
    adc          rcx, 0                                     // mul 4
    mov          [rsp + 88], rax                            // spill
    mulx         rax, r15, [rsp + 120]                      // mul 4
    add          r8, rsi                                    // mul 4
    adc          r13, rbp                                   // mul 4
    adc          r14, r15                                   // mul 4
    adc          rax, 0                                     // mul 4
    add          r11, rbx                                   // mul 4
    adc          r8, r12                                    // mul 4
    adc          r13, r9                                    // mul 4
    mov          rdx, [rsp + 32]
    mulx         rsi, r9, [rsp + 216]                       // mul 4
    mulx         rbp, rbx, [rsp + 128]                      // mul 4
    adc          r14, rcx                                   // mul 4
    mulx         r12, rcx, [rsp + 208]                      // mul 4
    adc          rax, 0                                     // mul 4
    mov          [rsp + 96], r11                            // spill
    mulx         r11, r15, [rsp + 120]                      // mul 4
    add          rsi, rbx                                   // mul 4
    adc          rcx, rbp                                   // mul 4
    adc          r12, r15                                   // mul 4
    adc          r11, 0                                     // mul 4
    add          r9, r8                                     // mul 4
    adc          rsi, r13                                   // mul 4
    adc          rcx, r14                                   // mul 4
    adc          r12, rax                                   // mul 4
    adc          r11, 0                                     // mul 4
    mov          edx, 38
    mulx         r11, rax, r11                              // mul 4
    add          r9, rax                                    // mul 4
    adc          r11, 0                                     // mul 4
    btr          r9, 63                                     // mul 4
    mulx         r8, rax, rsi                               // mul 4
    adc          r11, r11                                   // mul 4
    imul         r11, r11, 19                               // mul 4
    mulx         rbx, rsi, r12                              // mul 4
    add          r10, rax                                   // mul 4
    adc          rdi, r8                                    // mul 4
    adc          rsi, [rsp + 96]                            // mul 4
    mulx         r8, rax, rcx                               // mul 4
    adc          r9, rbx                                    // mul 4
    add          r10, r11                                   // mul 4
    adc          rdi, rax                                   // mul 4
    mov          rdx, [rsp + 168]
    mulx         r11, rax, [rsp + 136]                      // mul 5
    mulx         rbx, rcx, [rsp + 200]                      // mul 5
    adc          rsi, r8                                    // mul 4
    mulx         rbp, r8, [rsp + 192]                       // mul 5
    adc          r9, 0                                      // mul 4
    mulx         r13, r12, [rsp + 184]                      // mul 5
    add          r11, rcx                                   // mul 5
    adc          r8, rbx                                    // mul 5
    mov          rdx, [rsp + 152]
    mulx         rbx, rcx, [rsp + 136]                      // mul 5
    mulx         r15, r14, [rsp + 200]                      // mul 5
    adc          rbp, r12                                   // mul 5
    mov          [rsp + 96], r9                             // spill
    mulx         r9, r12, [rsp + 192]                       // mul 5
    adc          r13, 0                                     // mul 5
    mov          [rsp + 104], rsi                           // spill
    mov          [rsp + 120], rdi                           // spill
    mulx         rdi, rsi, [rsp + 184]                      // mul 5
    add          rbx, r14                                   // mul 5
    adc          r12, r15                                   // mul 5
    adc          r9, rsi                                    // mul 5
    adc          rdi, 0                                     // mul 5
    add          rcx, r11                                   // mul 5
    adc          rbx, r8                                    // mul 5
    adc          r12, rbp                                   // mul 5
    mov          rdx, [rsp + 160]
    mulx         r8, r11, [rsp + 136]                       // mul 5
    mulx         rbp, rsi, [rsp + 200]                      // mul 5
    adc          r9, r13                                    // mul 5
    mulx         r14, r13, [rsp + 192]                      // mul 5
    adc          rdi, 0                                     // mul 5
    mov          [rsp + 128], r10                           // spill
    mulx         r10, r15, [rsp + 184]                      // mul 5
    add          r8, rsi                                    // mul 5
    adc          r13, rbp                                   // mul 5
    adc          r14, r15                                   // mul 5
    adc          r10, 0                                     // mul 5
    add          r11, rbx                                   // mul 5
    adc          r8, r12                                    // mul 5
    adc          r13, r9                                    // mul 5
    mov          rdx, [rsp + 176]
    mulx         rsi, r9, [rsp + 136]                       // mul 5
    mulx         rbp, rbx, [rsp + 200]                      // mul 5
    adc          r14, rdi                                   // mul 5
    mulx         r12, rdi, [rsp + 192]                      // mul 5
    adc          r10, 0                                     // mul 5
    mov          [rsp + 136], r11                           // spill
    mulx         r11, r15, [rsp + 184]                      // mul 5
    add          rsi, rbx                                   // mul 5
    adc          rdi, rbp                                   // mul 5
    adc          r12, r15                                   // mul 5
    adc          r11, 0                                     // mul 5
    add          r9, r8                                     // mul 5
    adc          rsi, r13                                   // mul 5
    adc          rdi, r14                                   // mul 5
    adc          r12, r10                                   // mul 5
    adc          r11, 0                                     // mul 5
    mov          edx, 38
    mulx         r11, r10, r11                              // mul 5
    add          r9, r10                                    // mul 5
    adc          r11, 0                                     // mul 5
    btr          r9, 63                                     // mul 5
    mulx         r8, r10, rsi                               // mul 5
    adc          r11, r11                                   // mul 5
    imul         r11, r11, 19                               // mul 5
    mulx         rbx, rsi, r12                              // mul 5
    add          rax, r10                                   // mul 5
    adc          rcx, r8                                    // mul 5
    adc          rsi, [rsp + 136]                           // mul 5
    mulx         r8, r10, rdi                               // mul 5
    adc          r9, rbx                                    // mul 5
    add          rax, r11                                   // mul 5
    adc          rcx, r10                                   // mul 5
    adc          rsi, r8                                    // mul 5
    adc          r9, 0                                      // mul 5
    mov          r10, [rsp + 64]
    add          r10, [rsp + 128]                           // add 2
    mov          r11, [rsp + 224]
    adc          r11, [rsp + 120]                           // add 2
    mov          r8, [rsp + 144]
    adc          r8, [rsp + 104]                            // add 2
    mov          rdi, [rsp + 112]
    adc          rdi, [rsp + 96]                            // add 2
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 2
    add          r10, rbx                                   // add 2
    mov          rbx, [rsp]                                 // reload
    mov          [rbx + 64], r10
    adc          r11, 0                                     // add 2
    mov          [rbx + 72], r11
    adc          r8, 0                                      // add 2
    mov          [rbx + 80], r8
    adc          rdi, 0                                     // add 2
    mov          [rbx + 88], rdi
    mov          r10, [rsp + 64]
    sub          r10, [rsp + 128]                           // sub 3
    mov          r11, [rsp + 224]
    sbb          r11, [rsp + 120]                           // sub 3
    mov          r8, [rsp + 144]
    sbb          r8, [rsp + 104]                            // sub 3
    mov          rdi, [rsp + 112]
    sbb          rdi, [rsp + 96]                            // sub 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // sub 3
    sub          r10, rbp                                   // sub 3
    mov          [rbx + 96], r10
    sbb          r11, 0                                     // sub 3
    mov          [rbx + 104], r11
    sbb          r8, 0                                      // sub 3
    mov          [rbx + 112], r8
    sbb          rdi, 0                                     // sub 3
    mov          [rbx + 120], rdi
    mov          r10, [rsp + 88]
    add          r10, rax                                   // add 3
    mov          r11, [rsp + 80]
    adc          r11, rcx                                   // add 3
    mov          r8, [rsp + 72]
    adc          r8, rsi                                    // add 3
    mov          rdi, [rsp + 56]
    adc          rdi, r9                                    // add 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // add 3
    add          r10, rbp                                   // add 3
    mov          [rbx], r10
    adc          r11, 0                                     // add 3
    mov          [rbx + 8], r11
    adc          r8, 0                                      // add 3
    mov          [rbx + 16], r8
    adc          rdi, 0                                     // add 3
    mov          [rbx + 24], rdi
    mov          r10, [rsp + 88]
    sub          r10, rax                                   // sub 4
    mov          rax, [rsp + 80]
    sbb          rax, rcx                                   // sub 4
    mov          r11, [rsp + 72]
    sbb          r11, rsi                                   // sub 4
    mov          r8, [rsp + 56]
    sbb          r8, r9                                     // sub 4
    mov          r9d, 0
    cmovc        r9, [rip + .Lc0]                           // sub 4
    sub          r10, r9                                    // sub 4
    mov          [rbx + 32], r10
    sbb          rax, 0                                     // sub 4
    mov          [rbx + 40], rax
    sbb          r11, 0                                     // sub 4
    mov          [rbx + 48], r11
    sbb          r8, 0                                      // sub 4
    mov          [rbx + 56], r8
    mov          r8, [rsp + 40]
    mov          rcx, [rsp + 48]
    dec          r8
    jnz          .Lloop1
    add          rsp, 232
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
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_curve25519_ladder, .Lend - gharial_haswell_curve25519_ladder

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
