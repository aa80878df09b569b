// SPDX-License-Identifier: 0BSD
//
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
// Cost     827 instructions (160 mulx) with loops counted once, no vector registers, 280 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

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
    mov          [rsp], rax                                 // spill
    mov          [rsp + 8], r10                             // spill
    mov          [rsp + 16], r11                            // spill
    mov          [rsp + 24], r9                             // spill
.Lloop1:
    add          rcx, rcx
    mov          rax, [rdi]
    cmovc        rax, [rdi + 64]
    mov          r10, [rdi + 8]
    cmovc        r10, [rdi + 72]
    mov          r11, [rdi + 16]
    cmovc        r11, [rdi + 80]
    mov          r9, [rdi + 24]
    cmovc        r9, [rdi + 88]
    mov          rsi, [rdi + 32]
    cmovc        rsi, [rdi + 96]
    mov          rbx, [rdi + 40]
    cmovc        rbx, [rdi + 104]
    mov          rdx, [rdi + 96]
    mulx         r12, rbp, [rdi]                            // mul 1
    mulx         r14, r13, [rdi + 8]                        // mul 1
    mov          r15, [rdi + 48]
    cmovc        r15, [rdi + 112]
    mov          [rsp + 32], r8                             // spill
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r8, [rdi + 16]                        // mul 1
    mov          [rsp + 48], rbx                            // spill
    mov          rbx, [rdi + 56]
    cmovc        rbx, [rdi + 120]
    mov          [rsp + 56], r15                            // spill
    mov          [rsp + 64], rsi                            // spill
    mulx         rsi, r15, [rdi + 24]                       // mul 1
    add          r12, r13                                   // mul 1
    adc          r8, r14                                    // mul 1
    mov          rdx, [rdi + 104]
    mulx         r14, r13, [rdi]                            // mul 1
    mov          [rsp + 72], rbx                            // spill
    mov          [rsp + 80], r10                            // spill
    mulx         r10, rbx, [rdi + 8]                        // mul 1
    adc          rcx, r15                                   // mul 1
    mov          [rsp + 88], r11                            // spill
    mulx         r11, r15, [rdi + 16]                       // mul 1
    adc          rsi, 0                                     // mul 1
    mov          [rsp + 96], rax                            // spill
    mov          [rsp + 104], r9                            // spill
    mulx         r9, rax, [rdi + 24]                        // mul 1
    add          r14, rbx                                   // mul 1
    adc          r15, r10                                   // mul 1
    adc          r11, rax                                   // mul 1
    adc          r9, 0                                      // mul 1
    add          r13, r12                                   // mul 1
    adc          r14, r8                                    // mul 1
    adc          r15, rcx                                   // mul 1
    mov          rdx, [rdi + 112]
    mulx         r10, rax, [rdi]                            // mul 1
    mulx         rcx, r8, [rdi + 8]                         // mul 1
    adc          r11, rsi                                   // mul 1
    mulx         rbx, rsi, [rdi + 16]                       // mul 1
    adc          r9, 0                                      // mul 1
    mov          [rsp + 112], r13                           // spill
    mulx         r13, r12, [rdi + 24]                       // mul 1
    add          r10, r8                                    // mul 1
    adc          rsi, rcx                                   // mul 1
    adc          rbx, r12                                   // mul 1
    adc          r13, 0                                     // mul 1
    add          rax, r14                                   // mul 1
    adc          r10, r15                                   // mul 1
    adc          rsi, r11                                   // mul 1
    mov          rdx, [rdi + 120]
    mulx         r8, r11, [rdi]                             // mul 1
    mulx         r12, rcx, [rdi + 8]                        // mul 1
    adc          rbx, r9                                    // mul 1
    mulx         r14, r9, [rdi + 16]                        // mul 1
    adc          r13, 0                                     // mul 1
    mov          [rsp + 120], rax                           // spill
    mulx         rax, r15, [rdi + 24]                       // mul 1
    add          r8, rcx                                    // mul 1
    adc          r9, r12                                    // mul 1
    adc          r14, r15                                   // mul 1
    adc          rax, 0                                     // mul 1
    add          r11, r10                                   // mul 1
    adc          r8, rsi                                    // mul 1
    adc          r9, rbx                                    // mul 1
    adc          r14, r13                                   // mul 1
    adc          rax, 0                                     // mul 1
    mov          edx, 38
    mulx         r10, rax, rax                              // mul 1
    add          r11, rax                                   // mul 1
    adc          r10, 0                                     // mul 1
    btr          r11, 63                                    // mul 1
    mulx         r8, rax, r8                                // mul 1
    adc          r10, r10                                   // mul 1
    imul         r10, r10, 19                               // mul 1
    mulx         rcx, r9, r9                                // mul 1
    mulx         rbx, rsi, r14                              // mul 1
    add          rbp, rax                                   // mul 1
    adc          r8, [rsp + 112]                            // mul 1
    adc          rsi, [rsp + 120]                           // mul 1
    adc          r11, rbx                                   // mul 1
    add          rbp, r10                                   // mul 1
    adc          r8, r9                                     // mul 1
    mov          rdx, [rdi + 64]
    mulx         r10, rax, [rdi + 32]                       // mul 2
    mulx         rbx, r9, [rdi + 40]                        // mul 2
    adc          rsi, rcx                                   // mul 1
    mulx         r12, rcx, [rdi + 48]                       // mul 2
    adc          r11, 0                                     // mul 1
    mulx         r14, r13, [rdi + 56]                       // mul 2
    add          r10, r9                                    // mul 2
    adc          rcx, rbx                                   // mul 2
    mov          rdx, [rdi + 72]
    mulx         rbx, r9, [rdi + 32]                        // mul 2
    mov          [rsp + 112], r11                           // spill
    mulx         r11, r15, [rdi + 40]                       // mul 2
    adc          r12, r13                                   // mul 2
    mov          [rsp + 120], rsi                           // spill
    mulx         rsi, r13, [rdi + 48]                       // mul 2
    adc          r14, 0                                     // mul 2
    mov          [rsp + 128], r8                            // spill
    mov          [rsp + 136], rbp                           // spill
    mulx         rbp, r8, [rdi + 56]                        // mul 2
    add          rbx, r15                                   // mul 2
    adc          r13, r11                                   // mul 2
    adc          rsi, r8                                    // mul 2
    adc          rbp, 0                                     // mul 2
    add          r9, r10                                    // mul 2
    adc          rbx, rcx                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rdi + 80]
    mulx         r11, r10, [rdi + 32]                       // mul 2
    mulx         rcx, r8, [rdi + 40]                        // mul 2
    adc          rsi, r14                                   // mul 2
    mulx         r14, r12, [rdi + 48]                       // mul 2
    adc          rbp, 0                                     // mul 2
    mov          [rsp + 144], r9                            // spill
    mulx         r9, r15, [rdi + 56]                        // mul 2
    add          r11, r8                                    // mul 2
    adc          r12, rcx                                   // mul 2
    adc          r14, r15                                   // mul 2
    adc          r9, 0                                      // mul 2
    add          r10, rbx                                   // mul 2
    adc          r11, r13                                   // mul 2
    adc          r12, rsi                                   // mul 2
    mov          rdx, [rdi + 88]
    mulx         rcx, r8, [rdi + 32]                        // mul 2
    mulx         rbx, rsi, [rdi + 40]                       // mul 2
    adc          r14, rbp                                   // mul 2
    mulx         r13, rbp, [rdi + 48]                       // mul 2
    adc          r9, 0                                      // mul 2
    mov          [rsp + 152], r10                           // spill
    mulx         r10, r15, [rdi + 56]                       // mul 2
    add          rcx, rsi                                   // mul 2
    adc          rbp, rbx                                   // mul 2
    adc          r13, r15                                   // mul 2
    adc          r10, 0                                     // mul 2
    add          r8, r11                                    // mul 2
    adc          rcx, r12                                   // mul 2
    adc          rbp, r14                                   // mul 2
    adc          r13, r9                                    // mul 2
    adc          r10, 0                                     // mul 2
    mov          edx, 38
    mulx         r11, r10, r10                              // mul 2
    add          r8, r10                                    // mul 2
    adc          r11, 0                                     // mul 2
    btr          r8, 63                                     // mul 2
    mulx         r9, r10, rcx                               // mul 2
    adc          r11, r11                                   // mul 2
    imul         r11, r11, 19                               // mul 2
    mulx         rsi, rcx, rbp                              // mul 2
    mulx         rbp, rbx, r13                              // mul 2
    add          rax, r10                                   // mul 2
    adc          r9, [rsp + 144]                            // mul 2
    adc          rbx, [rsp + 152]                           // mul 2
    adc          r8, rbp                                    // mul 2
    add          rax, r11                                   // mul 2
    adc          r9, rcx                                    // mul 2
    mov          rdx, [rsp + 96]
    mulx         r11, r10, [rsp + 104]                      // sqr 1
    mulx         rbp, rcx, [rsp + 88]                       // sqr 1
    adc          rbx, rsi                                   // mul 2
    mov          rdx, [rsp + 80]
    mulx         r12, rsi, [rsp + 104]                      // sqr 1
    adc          r8, 0                                      // mul 2
    add          r10, rbp                                   // sqr 1
    mulx         r13, rbp, [rsp + 96]                       // sqr 1
    adc          r11, rsi                                   // sqr 1
    mulx         r14, rsi, [rsp + 88]                       // sqr 1
    adc          r12, 0                                     // sqr 1
    add          rcx, r13                                   // sqr 1
    mov          rdx, [rsp + 88]
    mulx         r15, r13, [rsp + 104]                      // sqr 1
    adc          r10, rsi                                   // sqr 1
    adc          r11, r14                                   // sqr 1
    mov          rdx, [rsp + 96]
    mulx         r14, rsi, rdx                              // sqr 1
    adc          r12, r13                                   // sqr 1
    mov          rdx, [rsp + 80]
    mov          [rsp + 96], rdi                            // spill
    mulx         rdi, r13, rdx                              // sqr 1
    adc          r15, 0                                     // sqr 1
    add          r14, rbp                                   // sqr 1
    mov          rdx, [rsp + 88]
    mov          [rsp + 80], r8                             // spill
    mov          [rsp + 144], rbx                           // spill
    mulx         rbx, r8, rdx                               // sqr 1
    adc          r13, rcx                                   // sqr 1
    adc          rdi, r10                                   // sqr 1
    mov          rdx, [rsp + 104]
    mov          [rsp + 88], r9                             // spill
    mov          [rsp + 152], rax                           // spill
    mulx         rax, r9, rdx                               // sqr 1
    adc          r8, r11                                    // sqr 1
    adc          rbx, r12                                   // sqr 1
    adc          r9, r15                                    // sqr 1
    adc          rax, 0                                     // sqr 1
    add          r14, rbp                                   // sqr 1
    adc          r13, rcx                                   // sqr 1
    adc          rdi, r10                                   // sqr 1
    adc          r8, r11                                    // sqr 1
    adc          rbx, r12                                   // sqr 1
    adc          r9, r15                                    // sqr 1
    adc          rax, 0                                     // sqr 1
    mov          edx, 38
    mulx         r10, rax, rax                              // sqr 1
    add          rdi, rax                                   // sqr 1
    adc          r10, 0                                     // sqr 1
    btr          rdi, 63                                    // sqr 1
    mulx         r11, rax, r8                               // sqr 1
    adc          r10, r10                                   // sqr 1
    imul         r10, r10, 19                               // sqr 1
    mulx         rcx, r8, rbx                               // sqr 1
    mulx         rbx, r9, r9                                // sqr 1
    add          rsi, rax                                   // sqr 1
    adc          r14, r11                                   // sqr 1
    adc          r13, r9                                    // sqr 1
    adc          rdi, rbx                                   // sqr 1
    add          rsi, r10                                   // sqr 1
    adc          r14, r8                                    // sqr 1
    mov          rdx, [rsp + 64]
    mulx         r10, rax, [rsp + 72]                       // sqr 2
    mulx         r9, r11, [rsp + 56]                        // sqr 2
    adc          r13, rcx                                   // sqr 1
    mov          rdx, [rsp + 48]
    mulx         rcx, r8, [rsp + 72]                        // sqr 2
    adc          rdi, 0                                     // sqr 1
    add          rax, r9                                    // sqr 2
    mulx         rbx, r9, [rsp + 64]                        // sqr 2
    adc          r10, r8                                    // sqr 2
    mulx         rbp, r8, [rsp + 56]                        // sqr 2
    adc          rcx, 0                                     // sqr 2
    add          r11, rbx                                   // sqr 2
    mov          rdx, [rsp + 56]
    mulx         r12, rbx, [rsp + 72]                       // sqr 2
    adc          rax, r8                                    // sqr 2
    adc          r10, rbp                                   // sqr 2
    mov          rdx, [rsp + 64]
    mulx         rbp, r8, rdx                               // sqr 2
    adc          rcx, rbx                                   // sqr 2
    mov          rdx, [rsp + 48]
    mulx         r15, rbx, rdx                              // sqr 2
    adc          r12, 0                                     // sqr 2
    add          rbp, r9                                    // sqr 2
    mov          rdx, [rsp + 56]
    mov          [rsp + 48], rdi                            // spill
    mov          [rsp + 64], r13                            // spill
    mulx         r13, rdi, rdx                              // sqr 2
    adc          rbx, r11                                   // sqr 2
    adc          r15, rax                                   // sqr 2
    mov          rdx, [rsp + 72]
    mov          [rsp + 56], r14                            // spill
    mov          [rsp + 104], rsi                           // spill
    mulx         rsi, r14, rdx                              // sqr 2
    adc          rdi, r10                                   // sqr 2
    adc          r13, rcx                                   // sqr 2
    adc          r14, r12                                   // sqr 2
    adc          rsi, 0                                     // sqr 2
    add          rbp, r9                                    // sqr 2
    adc          rbx, r11                                   // sqr 2
    adc          r15, rax                                   // sqr 2
    adc          rdi, r10                                   // sqr 2
    adc          r13, rcx                                   // sqr 2
    adc          r14, r12                                   // sqr 2
    adc          rsi, 0                                     // sqr 2
    mov          edx, 38
    mulx         r10, rax, rsi                              // sqr 2
    add          r15, rax                                   // sqr 2
    adc          r10, 0                                     // sqr 2
    btr          r15, 63                                    // sqr 2
    mulx         r11, rax, rdi                              // sqr 2
    adc          r10, r10                                   // sqr 2
    imul         r10, r10, 19                               // sqr 2
    mulx         rcx, r9, r13                               // sqr 2
    mulx         rdi, rsi, r14                              // sqr 2
    add          r8, rax                                    // sqr 2
    adc          rbp, r11                                   // sqr 2
    adc          rbx, rsi                                   // sqr 2
    adc          r15, rdi                                   // sqr 2
    add          r8, r10                                    // sqr 2
    adc          rbp, r9                                    // sqr 2
    adc          rbx, rcx                                   // sqr 2
    adc          r15, 0                                     // sqr 2
    mov          rax, [rsp + 136]
    add          rax, [rsp + 152]                           // add 1
    mov          r10, [rsp + 128]
    adc          r10, [rsp + 88]                            // add 1
    mov          r11, [rsp + 120]
    adc          r11, [rsp + 144]                           // add 1
    mov          r9, [rsp + 112]
    adc          r9, [rsp + 80]                             // add 1
    mov          ecx, 0
    cmovc        rcx, [rip + .Lc0]                          // add 1
    add          rax, rcx                                   // add 1
    adc          r10, 0                                     // add 1
    adc          r11, 0                                     // add 1
    adc          r9, 0                                      // add 1
    mov          rcx, [rsp + 136]
    sub          rcx, [rsp + 152]                           // sub 1
    mov          rsi, [rsp + 128]
    sbb          rsi, [rsp + 88]                            // sub 1
    mov          rdi, [rsp + 120]
    sbb          rdi, [rsp + 144]                           // sub 1
    mov          r12, [rsp + 112]
    sbb          r12, [rsp + 80]                            // sub 1
    mov          r13d, 0
    cmovc        r13, [rip + .Lc0]                          // sub 1
    sub          rcx, r13                                   // sub 1
    sbb          rsi, 0                                     // sub 1
    sbb          rdi, 0                                     // sub 1
    sbb          r12, 0                                     // sub 1
    mov          r13, [rsp + 104]
    sub          r13, r8                                    // sub 2
    mov          r14, [rsp + 56]
    sbb          r14, rbp                                   // sub 2
    mov          [rsp + 72], rbp                            // spill
    mov          rbp, [rsp + 64]
    sbb          rbp, rbx                                   // sub 2
    mov          [rsp + 80], rbx                            // spill
    mov          rbx, [rsp + 48]
    sbb          rbx, r15                                   // sub 2
    mov          [rsp + 88], r15                            // spill
    mov          r15d, 0
    cmovc        r15, [rip + .Lc0]                          // sub 2
    sub          r13, r15                                   // sub 2
    sbb          r14, 0                                     // sub 2
    mov          rdx, rcx
    mov          [rsp + 112], r8                            // spill
    mulx         r8, r15, r12                               // sqr 3
    mov          [rsp + 120], r10                           // spill
    mov          [rsp + 128], r11                           // spill
    mulx         r11, r10, rdi                              // sqr 3
    sbb          rbp, 0                                     // sub 2
    mov          rdx, rsi
    mov          [rsp + 136], rax                           // spill
    mov          [rsp + 144], r9                            // spill
    mulx         r9, rax, r12                               // sqr 3
    sbb          rbx, 0                                     // sub 2
    add          r15, r11                                   // sqr 3
    mov          [rsp + 152], rbp                           // spill
    mulx         rbp, r11, rcx                              // sqr 3
    adc          r8, rax                                    // sqr 3
    mov          [rsp + 160], r14                           // spill
    mulx         r14, rax, rdi                              // sqr 3
    adc          r9, 0                                      // sqr 3
    add          r10, rbp                                   // sqr 3
    mov          rdx, rdi
    mov          [rsp + 168], r13                           // spill
    mulx         r13, rbp, r12                              // sqr 3
    adc          r15, rax                                   // sqr 3
    adc          r8, r14                                    // sqr 3
    mov          rdx, rcx
    mulx         rcx, rax, rdx                              // sqr 3
    adc          r9, rbp                                    // sqr 3
    mov          rdx, rsi
    mulx         rbp, rsi, rdx                              // sqr 3
    adc          r13, 0                                     // sqr 3
    add          rcx, r11                                   // sqr 3
    mov          rdx, rdi
    mulx         r14, rdi, rdx                              // sqr 3
    adc          rsi, r10                                   // sqr 3
    adc          rbp, r15                                   // sqr 3
    mov          rdx, r12
    mov          [rsp + 176], rbx                           // spill
    mulx         rbx, r12, rdx                              // sqr 3
    adc          rdi, r8                                    // sqr 3
    adc          r14, r9                                    // sqr 3
    adc          r12, r13                                   // sqr 3
    adc          rbx, 0                                     // sqr 3
    add          rcx, r11                                   // sqr 3
    adc          rsi, r10                                   // sqr 3
    adc          rbp, r15                                   // sqr 3
    adc          rdi, r8                                    // sqr 3
    adc          r14, r9                                    // sqr 3
    adc          r12, r13                                   // sqr 3
    adc          rbx, 0                                     // sqr 3
    mov          edx, 38
    mulx         r11, r10, rbx                              // sqr 3
    add          rbp, r10                                   // sqr 3
    adc          r11, 0                                     // sqr 3
    btr          rbp, 63                                    // sqr 3
    mulx         r9, r10, rdi                               // sqr 3
    adc          r11, r11                                   // sqr 3
    imul         r11, r11, 19                               // sqr 3
    mulx         rdi, r8, r14                               // sqr 3
    mulx         r12, rbx, r12                              // sqr 3
    add          rax, r10                                   // sqr 3
    adc          rcx, r9                                    // sqr 3
    adc          rsi, rbx                                   // sqr 3
    adc          rbp, r12                                   // sqr 3
    add          rax, r11                                   // sqr 3
    adc          rcx, r8                                    // sqr 3
    mov          edx, 121665
    mulx         r11, r10, [rsp + 176]                      // scale 1
    adc          rsi, rdi                                   // sqr 3
    adc          rbp, 0                                     // sqr 3
    add          r10, [rsp + 48]                            // scale 1
    adc          r11, 0                                     // scale 1
    btr          r10, 63                                    // scale 1
    mulx         r8, r9, [rsp + 168]                        // scale 1
    adc          r11, r11                                   // scale 1
    imul         r11, r11, 19                               // scale 1
    mulx         rbx, rdi, [rsp + 160]                      // scale 1
    mulx         r13, r12, [rsp + 152]                      // scale 1
    add          r9, [rsp + 104]                            // scale 1
    adc          r8, [rsp + 56]                             // scale 1
    adc          r12, [rsp + 64]                            // scale 1
    adc          r10, r13                                   // scale 1
    add          r9, r11                                    // scale 1
    adc          r8, rdi                                    // scale 1
    mov          rdx, [rsp + 136]
    mulx         rdi, r11, [rsp + 144]                      // sqr 4
    mulx         r14, r13, [rsp + 128]                      // sqr 4
    adc          r12, rbx                                   // scale 1
    mov          rdx, [rsp + 120]
    mulx         r15, rbx, [rsp + 144]                      // sqr 4
    adc          r10, 0                                     // scale 1
    add          r11, r14                                   // sqr 4
    mov          [rsp + 184], r10                           // spill
    mulx         r10, r14, [rsp + 136]                      // sqr 4
    adc          rdi, rbx                                   // sqr 4
    mov          [rsp + 192], r12                           // spill
    mulx         r12, rbx, [rsp + 128]                      // sqr 4
    adc          r15, 0                                     // sqr 4
    add          r13, r10                                   // sqr 4
    mov          rdx, [rsp + 128]
    mov          [rsp + 200], r8                            // spill
    mulx         r8, r10, [rsp + 144]                       // sqr 4
    adc          r11, rbx                                   // sqr 4
    adc          rdi, r12                                   // sqr 4
    mov          rdx, [rsp + 136]
    mulx         r12, rbx, rdx                              // sqr 4
    adc          r15, r10                                   // sqr 4
    mov          rdx, [rsp + 120]
    mov          [rsp + 136], r9                            // spill
    mulx         r9, r10, rdx                               // sqr 4
    adc          r8, 0                                      // sqr 4
    add          r12, r14                                   // sqr 4
    mov          rdx, [rsp + 128]
    mov          [rsp + 120], rbp                           // spill
    mov          [rsp + 208], rsi                           // spill
    mulx         rsi, rbp, rdx                              // sqr 4
    adc          r10, r13                                   // sqr 4
    adc          r9, r11                                    // sqr 4
    mov          rdx, [rsp + 144]
    mov          [rsp + 128], rcx                           // spill
    mov          [rsp + 216], rax                           // spill
    mulx         rax, rcx, rdx                              // sqr 4
    adc          rbp, rdi                                   // sqr 4
    adc          rsi, r15                                   // sqr 4
    adc          rcx, r8                                    // sqr 4
    adc          rax, 0                                     // sqr 4
    add          r12, r14                                   // sqr 4
    adc          r10, r13                                   // sqr 4
    adc          r9, r11                                    // sqr 4
    adc          rbp, rdi                                   // sqr 4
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
    mulx         rdi, rsi, rsi                              // sqr 4
    mulx         rbp, rcx, rcx                              // sqr 4
    add          rbx, rax                                   // sqr 4
    adc          r12, r8                                    // sqr 4
    adc          r10, rcx                                   // sqr 4
    adc          r9, rbp                                    // sqr 4
    add          rbx, r11                                   // sqr 4
    adc          r12, rsi                                   // sqr 4
    mov          rdx, [rsp + 104]
    mulx         r11, rax, [rsp + 112]                      // mul 3
    mulx         rcx, r8, [rsp + 72]                        // mul 3
    adc          r10, rdi                                   // sqr 4
    mulx         rdi, rsi, [rsp + 80]                       // mul 3
    adc          r9, 0                                      // sqr 4
    mulx         r13, rbp, [rsp + 88]                       // mul 3
    add          r11, r8                                    // mul 3
    adc          rsi, rcx                                   // mul 3
    mov          rdx, [rsp + 56]
    mulx         rcx, r8, [rsp + 112]                       // mul 3
    mulx         r15, r14, [rsp + 72]                       // mul 3
    adc          rdi, rbp                                   // mul 3
    mov          [rsp + 104], r9                            // spill
    mulx         r9, rbp, [rsp + 80]                        // mul 3
    adc          r13, 0                                     // mul 3
    mov          [rsp + 144], r10                           // spill
    mov          [rsp + 224], r12                           // spill
    mulx         r12, r10, [rsp + 88]                       // mul 3
    add          rcx, r14                                   // mul 3
    adc          rbp, r15                                   // mul 3
    adc          r9, r10                                    // mul 3
    adc          r12, 0                                     // mul 3
    add          r8, r11                                    // mul 3
    adc          rcx, rsi                                   // mul 3
    adc          rbp, rdi                                   // mul 3
    mov          rdx, [rsp + 64]
    mulx         r11, r10, [rsp + 112]                      // mul 3
    mulx         rdi, rsi, [rsp + 72]                       // mul 3
    adc          r9, r13                                    // mul 3
    mulx         r14, r13, [rsp + 80]                       // mul 3
    adc          r12, 0                                     // mul 3
    mov          [rsp + 56], rbx                            // spill
    mulx         rbx, r15, [rsp + 88]                       // mul 3
    add          r11, rsi                                   // mul 3
    adc          r13, rdi                                   // mul 3
    adc          r14, r15                                   // mul 3
    adc          rbx, 0                                     // mul 3
    add          r10, rcx                                   // mul 3
    adc          r11, rbp                                   // mul 3
    adc          r13, r9                                    // mul 3
    mov          rdx, [rsp + 48]
    mulx         rcx, r9, [rsp + 112]                       // mul 3
    mulx         rdi, rsi, [rsp + 72]                       // mul 3
    adc          r14, r12                                   // mul 3
    mulx         r12, rbp, [rsp + 80]                       // mul 3
    adc          rbx, 0                                     // mul 3
    mov          [rsp + 64], r10                            // spill
    mulx         r10, r15, [rsp + 88]                       // mul 3
    add          rcx, rsi                                   // mul 3
    adc          rbp, rdi                                   // mul 3
    adc          r12, r15                                   // mul 3
    adc          r10, 0                                     // mul 3
    add          r9, r11                                    // mul 3
    adc          rcx, r13                                   // mul 3
    adc          rbp, r14                                   // mul 3
    adc          r12, rbx                                   // mul 3
    adc          r10, 0                                     // mul 3
    mov          edx, 38
    mulx         r11, r10, r10                              // mul 3
    add          r9, r10                                    // mul 3
    adc          r11, 0                                     // mul 3
    btr          r9, 63                                     // mul 3
    mulx         rcx, r10, rcx                              // mul 3
    adc          r11, r11                                   // mul 3
    imul         r11, r11, 19                               // mul 3
    mulx         rdi, rsi, rbp                              // mul 3
    mulx         rbp, rbx, r12                              // mul 3
    add          rax, r10                                   // mul 3
    adc          r8, rcx                                    // mul 3
    adc          rbx, [rsp + 64]                            // mul 3
    adc          r9, rbp                                    // mul 3
    add          rax, r11                                   // mul 3
    adc          r8, rsi                                    // mul 3
    mov          rdx, [rsp]
    mulx         r11, r10, [rsp + 216]                      // mul 4
    mulx         rsi, rcx, [rsp + 128]                      // mul 4
    adc          rbx, rdi                                   // mul 3
    mulx         rbp, rdi, [rsp + 208]                      // mul 4
    adc          r9, 0                                      // mul 3
    mulx         r13, r12, [rsp + 120]                      // mul 4
    add          r11, rcx                                   // mul 4
    adc          rdi, rsi                                   // mul 4
    mov          rdx, [rsp + 8]
    mulx         rsi, rcx, [rsp + 216]                      // mul 4
    mulx         r15, r14, [rsp + 128]                      // mul 4
    adc          rbp, r12                                   // mul 4
    mov          [rsp + 48], r9                             // spill
    mulx         r9, r12, [rsp + 208]                       // mul 4
    adc          r13, 0                                     // mul 4
    mov          [rsp + 64], rbx                            // spill
    mov          [rsp + 72], r8                             // spill
    mulx         r8, rbx, [rsp + 120]                       // mul 4
    add          rsi, r14                                   // mul 4
    adc          r12, r15                                   // mul 4
    adc          r9, rbx                                    // mul 4
    adc          r8, 0                                      // mul 4
    add          rcx, r11                                   // mul 4
    adc          rsi, rdi                                   // mul 4
    adc          r12, rbp                                   // mul 4
    mov          rdx, [rsp + 16]
    mulx         rdi, r11, [rsp + 216]                      // mul 4
    mulx         rbp, rbx, [rsp + 128]                      // mul 4
    adc          r9, r13                                    // mul 4
    mulx         r14, r13, [rsp + 208]                      // mul 4
    adc          r8, 0                                      // mul 4
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r15, [rsp + 120]                      // mul 4
    add          rdi, rbx                                   // mul 4
    adc          r13, rbp                                   // mul 4
    adc          r14, r15                                   // mul 4
    adc          rax, 0                                     // mul 4
    add          r11, rsi                                   // mul 4
    adc          rdi, r12                                   // mul 4
    adc          r13, r9                                    // mul 4
    mov          rdx, [rsp + 24]
    mulx         rsi, r9, [rsp + 216]                       // mul 4
    mulx         rbp, rbx, [rsp + 128]                      // mul 4
    adc          r14, r8                                    // mul 4
    mulx         r12, r8, [rsp + 208]                       // mul 4
    adc          rax, 0                                     // mul 4
    mov          [rsp + 88], r11                            // spill
    mulx         r11, r15, [rsp + 120]                      // mul 4
    add          rsi, rbx                                   // mul 4
    adc          r8, rbp                                    // mul 4
    adc          r12, r15                                   // mul 4
    adc          r11, 0                                     // mul 4
    add          r9, rdi                                    // mul 4
    adc          rsi, r13                                   // mul 4
    adc          r8, r14                                    // mul 4
    adc          r12, rax                                   // mul 4
    adc          r11, 0                                     // mul 4
    mov          edx, 38
    mulx         r11, rax, r11                              // mul 4
    add          r9, rax                                    // mul 4
    adc          r11, 0                                     // mul 4
    btr          r9, 63                                     // mul 4
    mulx         rsi, rax, rsi                              // mul 4
    adc          r11, r11                                   // mul 4
    imul         r11, r11, 19                               // mul 4
    mulx         rdi, r8, r8                                // mul 4
    mulx         rbp, rbx, r12                              // mul 4
    add          r10, rax                                   // mul 4
    adc          rcx, rsi                                   // mul 4
    adc          rbx, [rsp + 88]                            // mul 4
    adc          r9, rbp                                    // mul 4
    add          r10, r11                                   // mul 4
    adc          rcx, r8                                    // mul 4
    mov          rdx, [rsp + 168]
    mulx         r11, rax, [rsp + 136]                      // mul 5
    mulx         rsi, r8, [rsp + 200]                       // mul 5
    adc          rbx, rdi                                   // mul 4
    mulx         rbp, rdi, [rsp + 192]                      // mul 5
    adc          r9, 0                                      // mul 4
    mulx         r13, r12, [rsp + 184]                      // mul 5
    add          r11, r8                                    // mul 5
    adc          rdi, rsi                                   // mul 5
    mov          rdx, [rsp + 160]
    mulx         rsi, r8, [rsp + 136]                       // mul 5
    mulx         r15, r14, [rsp + 200]                      // mul 5
    adc          rbp, r12                                   // mul 5
    mov          [rsp + 88], r9                             // spill
    mulx         r9, r12, [rsp + 192]                       // mul 5
    adc          r13, 0                                     // mul 5
    mov          [rsp + 112], rbx                           // spill
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, rbx, [rsp + 184]                      // mul 5
    add          rsi, r14                                   // mul 5
    adc          r12, r15                                   // mul 5
    adc          r9, rbx                                    // mul 5
    adc          rcx, 0                                     // mul 5
    add          r8, r11                                    // mul 5
    adc          rsi, rdi                                   // mul 5
    adc          r12, rbp                                   // mul 5
    mov          rdx, [rsp + 152]
    mulx         rdi, r11, [rsp + 136]                      // mul 5
    mulx         rbp, rbx, [rsp + 200]                      // mul 5
    adc          r9, r13                                    // mul 5
    mulx         r14, r13, [rsp + 192]                      // mul 5
    adc          rcx, 0                                     // mul 5
    mov          [rsp + 128], r10                           // spill
    mulx         r10, r15, [rsp + 184]                      // mul 5
    add          rdi, rbx                                   // mul 5
    adc          r13, rbp                                   // mul 5
    adc          r14, r15                                   // mul 5
    adc          r10, 0                                     // mul 5
    add          r11, rsi                                   // mul 5
    adc          rdi, r12                                   // mul 5
    adc          r13, r9                                    // mul 5
    mov          rdx, [rsp + 176]
    mulx         rsi, r9, [rsp + 136]                       // mul 5
    mulx         rbp, rbx, [rsp + 200]                      // mul 5
    adc          r14, rcx                                   // mul 5
    mulx         r12, rcx, [rsp + 192]                      // mul 5
    adc          r10, 0                                     // mul 5
    mov          [rsp + 136], r11                           // spill
    mulx         r11, r15, [rsp + 184]                      // mul 5
    add          rsi, rbx                                   // mul 5
    adc          rcx, rbp                                   // mul 5
    adc          r12, r15                                   // mul 5
    adc          r11, 0                                     // mul 5
    add          r9, rdi                                    // mul 5
    adc          rsi, r13                                   // mul 5
    adc          rcx, r14                                   // mul 5
    adc          r12, r10                                   // mul 5
    adc          r11, 0                                     // mul 5
    mov          edx, 38
    mulx         r11, r10, r11                              // mul 5
    add          r9, r10                                    // mul 5
    adc          r11, 0                                     // mul 5
    btr          r9, 63                                     // mul 5
    mulx         rsi, r10, rsi                              // mul 5
    adc          r11, r11                                   // mul 5
    imul         r11, r11, 19                               // mul 5
    mulx         rdi, rcx, rcx                              // mul 5
    mulx         rbp, rbx, r12                              // mul 5
    add          rax, r10                                   // mul 5
    adc          r8, rsi                                    // mul 5
    adc          rbx, [rsp + 136]                           // mul 5
    adc          r9, rbp                                    // mul 5
    add          rax, r11                                   // mul 5
    adc          r8, rcx                                    // mul 5
    adc          rbx, rdi                                   // mul 5
    adc          r9, 0                                      // mul 5
    mov          r10, [rsp + 56]
    add          r10, [rsp + 128]                           // add 2
    mov          r11, [rsp + 224]
    adc          r11, [rsp + 120]                           // add 2
    mov          rcx, [rsp + 144]
    adc          rcx, [rsp + 112]                           // add 2
    mov          rsi, [rsp + 104]
    adc          rsi, [rsp + 88]                            // add 2
    mov          edi, 0
    cmovc        rdi, [rip + .Lc0]                          // add 2
    add          r10, rdi                                   // add 2
    mov          rdi, [rsp + 96]                            // reload
    mov          [rdi + 64], r10
    adc          r11, 0                                     // add 2
    mov          [rdi + 72], r11
    adc          rcx, 0                                     // add 2
    mov          [rdi + 80], rcx
    adc          rsi, 0                                     // add 2
    mov          [rdi + 88], rsi
    mov          r10, [rsp + 56]
    sub          r10, [rsp + 128]                           // sub 3
    mov          r11, [rsp + 224]
    sbb          r11, [rsp + 120]                           // sub 3
    mov          rcx, [rsp + 144]
    sbb          rcx, [rsp + 112]                           // sub 3
    mov          rsi, [rsp + 104]
    sbb          rsi, [rsp + 88]                            // sub 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // sub 3
    sub          r10, rbp                                   // sub 3
    mov          [rdi + 96], r10
    sbb          r11, 0                                     // sub 3
    mov          [rdi + 104], r11
    sbb          rcx, 0                                     // sub 3
    mov          [rdi + 112], rcx
    sbb          rsi, 0                                     // sub 3
    mov          [rdi + 120], rsi
    mov          r10, [rsp + 80]
    add          r10, rax                                   // add 3
    mov          r11, [rsp + 72]
    adc          r11, r8                                    // add 3
    mov          rcx, [rsp + 64]
    adc          rcx, rbx                                   // add 3
    mov          rsi, [rsp + 48]
    adc          rsi, r9                                    // add 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // add 3
    add          r10, rbp                                   // add 3
    mov          [rdi], r10
    adc          r11, 0                                     // add 3
    mov          [rdi + 8], r11
    adc          rcx, 0                                     // add 3
    mov          [rdi + 16], rcx
    adc          rsi, 0                                     // add 3
    mov          [rdi + 24], rsi
    mov          r10, [rsp + 80]
    sub          r10, rax                                   // sub 4
    mov          rax, [rsp + 72]
    sbb          rax, r8                                    // sub 4
    mov          r11, [rsp + 64]
    sbb          r11, rbx                                   // sub 4
    mov          r8, [rsp + 48]
    sbb          r8, r9                                     // sub 4
    mov          r9d, 0
    cmovc        r9, [rip + .Lc0]                           // sub 4
    sub          r10, r9                                    // sub 4
    mov          [rdi + 32], r10
    sbb          rax, 0                                     // sub 4
    mov          [rdi + 40], rax
    sbb          r11, 0                                     // sub 4
    mov          [rdi + 48], r11
    sbb          r8, 0                                      // sub 4
    mov          [rdi + 56], r8
    mov          r8, [rsp + 32]
    mov          rcx, [rsp + 40]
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
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_curve25519_ladder, . - gharial_haswell_curve25519_ladder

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
