// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_ivybridge_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[], const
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
// Needs    x86-64
// Cost     1180 instructions (160 mul) with loops counted once, no vector registers, 280 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_ladder
    .type gharial_ivybridge_curve25519_ladder, @function
gharial_ivybridge_curve25519_ladder:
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
    mov          r10, [rsi]
    mov          r11, [rsi + 8]
    mov          r9, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rdi + 24], rbx
    mov          [rdi + 16], r9
    mov          [rdi + 8], r11
    mov          [rdi], r10
    mov          r10, [rsi + 32]
    mov          r11, [rsi + 40]
    mov          r9, [rsi + 48]
    mov          rbx, [rsi + 56]
    mov          [rdi + 56], rbx
    mov          [rdi + 48], r9
    mov          [rdi + 40], r11
    mov          [rdi + 32], r10
    mov          r10, [rsi + 64]
    mov          r11, [rsi + 72]
    mov          r9, [rsi + 80]
    mov          rbx, [rsi + 88]
    mov          [rdi + 88], rbx
    mov          [rdi + 80], r9
    mov          [rdi + 72], r11
    mov          [rdi + 64], r10
    mov          r10, [rsi + 96]
    mov          r11, [rsi + 104]
    mov          r9, [rsi + 112]
    mov          rsi, [rsi + 120]
    mov          [rdi + 120], rsi
    mov          [rdi + 112], r9
    mov          [rdi + 104], r11
    mov          [rdi + 96], r10
    mov          r10, [rdx]
    mov          r11, [rdx + 8]
    mov          r9, [rdx + 16]
    mov          rsi, [rdx + 24]
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r10                             // spill
    mov          [rsp + 16], r11                            // spill
    mov          [rsp + 24], r9                             // spill
    mov          [rsp + 32], rsi                            // spill
.Lloop1:
    add          rcx, rcx
    mov          r10, [rsp]                                 // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 64]
    mov          r9, [r10 + 8]
    cmovc        r9, [r10 + 72]
    mov          rsi, [r10 + 16]
    cmovc        rsi, [r10 + 80]
    mov          rdi, [r10 + 24]
    cmovc        rdi, [r10 + 88]
    mov          rbx, [r10 + 32]
    cmovc        rbx, [r10 + 96]
    mov          rbp, [r10 + 40]
    cmovc        rbp, [r10 + 104]
    mov          r12, [r10 + 48]
    cmovc        r12, [r10 + 112]
    mov          r13, [r10 + 56]
    cmovc        r13, [r10 + 120]
    mov          rax, [r10 + 96]
    mul          qword ptr [r10]                            // mul 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 8]                        // mul 1
    mov          [rsp + 40], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 48], rcx                            // spill
    mov          rcx, rax
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 16]                       // mul 1
    mov          [rsp + 56], rbp                            // spill
    mov          rbp, rdx
    mov          [rsp + 64], r12                            // spill
    mov          r12, rax
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 24]                       // mul 1
    add          r14, rcx                                   // mul 1
    adc          r12, r8                                    // mul 1
    adc          rbp, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r8, rdx
    mov          rax, [r10 + 104]
    mul          qword ptr [r10]                            // mul 1
    mov          rcx, rdx
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rax
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 8]                        // mul 1
    mov          [rsp + 80], r13                            // spill
    mov          r13, rdx
    mov          [rsp + 88], r9                             // spill
    mov          r9, rax
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 16]                       // mul 1
    mov          [rsp + 96], rsi                            // spill
    mov          rsi, rdx
    mov          [rsp + 104], r11                           // spill
    mov          r11, rax
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 24]                       // mul 1
    add          rcx, r9                                    // mul 1
    adc          r11, r13                                   // mul 1
    adc          rsi, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbx, r14                                   // mul 1
    adc          rcx, r12                                   // mul 1
    adc          r11, rbp                                   // mul 1
    adc          rsi, r8                                    // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r9, rdx
    mov          rax, [r10 + 112]
    mul          qword ptr [r10]                            // mul 1
    mov          r8, rdx
    mov          rbp, rax
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 8]                        // mul 1
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 16]                       // mul 1
    mov          r14, rdx
    mov          [rsp + 112], rdi                           // spill
    mov          rdi, rax
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 24]                       // mul 1
    add          r8, r13                                    // mul 1
    adc          rdi, r12                                   // mul 1
    adc          r14, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbp, rcx                                   // mul 1
    adc          r8, r11                                    // mul 1
    adc          rdi, rsi                                   // mul 1
    adc          r14, r9                                    // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r11, rdx
    mov          rax, [r10 + 120]
    mul          qword ptr [r10]                            // mul 1
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 8]                        // mul 1
    mov          rsi, rdx
    mov          r12, rax
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 16]                       // mul 1
    mov          r13, rdx
    mov          [rsp + 120], rbp                           // spill
    mov          rbp, rax
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 24]                       // mul 1
    add          r9, r12                                    // mul 1
    adc          rbp, rsi                                   // mul 1
    adc          r13, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rcx, r8                                    // mul 1
    adc          r9, rdi                                    // mul 1
    adc          rbp, r14                                   // mul 1
    adc          r13, r11                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r11, rdx
    mov          eax, 38
    mul          r11                                        // mul 1
    add          rcx, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    btr          rcx, 63                                    // mul 1
    adc          rdx, rdx                                   // mul 1
    imul         r11, rdx, 19                               // mul 1
    mov          eax, 38
    mul          r9                                         // mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 38
    mul          rbp                                        // mul 1
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          r13                                        // mul 1
    add          r15, r8                                    // mul 1
    adc          rbx, r9                                    // mul 1
    adc          rax, [rsp + 120]                           // mul 1
    adc          rcx, rdx                                   // mul 1
    add          r15, r11                                   // mul 1
    adc          rbx, rdi                                   // mul 1
    adc          rax, rsi                                   // mul 1
    adc          rcx, 0                                     // mul 1
    mov          r11, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 32]                       // mul 2
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 40]                       // mul 2
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 48]                       // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 56]                       // mul 2
    add          r9, rdi                                    // mul 2
    adc          r12, rsi                                   // mul 2
    adc          rbp, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          rsi, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 32]                       // mul 2
    mov          rdi, rdx
    mov          r13, rax
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 40]                       // mul 2
    mov          r14, rdx
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rax
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 48]                       // mul 2
    mov          [rsp + 128], r11                           // spill
    mov          r11, rdx
    mov          [rsp + 136], rbx                           // spill
    mov          rbx, rax
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 56]                       // mul 2
    add          rdi, rcx                                   // mul 2
    adc          rbx, r14                                   // mul 2
    adc          r11, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r13, r9                                    // mul 2
    adc          rdi, r12                                   // mul 2
    adc          rbx, rbp                                   // mul 2
    adc          r11, rsi                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r9, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 32]                       // mul 2
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 40]                       // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 48]                       // mul 2
    mov          r14, rdx
    mov          [rsp + 144], r15                           // spill
    mov          r15, rax
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 56]                       // mul 2
    add          rcx, r12                                   // mul 2
    adc          r15, rbp                                   // mul 2
    adc          r14, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rsi, rdi                                   // mul 2
    adc          rcx, rbx                                   // mul 2
    adc          r15, r11                                   // mul 2
    adc          r14, r9                                    // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r11, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 32]                       // mul 2
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 40]                       // mul 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 48]                       // mul 2
    mov          r12, rdx
    mov          [rsp + 152], rsi                           // spill
    mov          rsi, rax
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 56]                       // mul 2
    add          r9, rbp                                    // mul 2
    adc          rsi, rbx                                   // mul 2
    adc          r12, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rdi, rcx                                   // mul 2
    adc          r9, r15                                    // mul 2
    adc          rsi, r14                                   // mul 2
    adc          r12, r11                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r11, rdx
    mov          eax, 38
    mul          r11                                        // mul 2
    add          rdi, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    btr          rdi, 63                                    // mul 2
    adc          rdx, rdx                                   // mul 2
    imul         r11, rdx, 19                               // mul 2
    mov          eax, 38
    mul          r9                                         // mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          rsi                                        // mul 2
    mov          rsi, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          r12                                        // mul 2
    add          r8, rcx                                    // mul 2
    adc          r13, r9                                    // mul 2
    adc          rax, [rsp + 152]                           // mul 2
    adc          rdi, rdx                                   // mul 2
    add          r8, r11                                    // mul 2
    adc          r13, rbx                                   // mul 2
    adc          rax, rsi                                   // mul 2
    adc          rdi, 0                                     // mul 2
    mov          r11, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 112]                      // sqr 1
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 96]                       // sqr 1
    mov          rsi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 112]                      // sqr 1
    add          rcx, rsi                                   // sqr 1
    adc          r9, rax                                    // sqr 1
    adc          rdx, 0                                     // sqr 1
    mov          rsi, rdx
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 88]                       // sqr 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 96]                       // sqr 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [rsp + 112]                      // sqr 1
    add          rbx, rbp                                   // sqr 1
    adc          rcx, r15                                   // sqr 1
    adc          r9, r14                                    // sqr 1
    adc          rsi, rax                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    mov          rbp, rdx
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 104]                      // sqr 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 88]                       // sqr 1
    mov          r10, rdx
    mov          [rsp + 88], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [rsp + 96]                       // sqr 1
    mov          [rsp + 96], r11                            // spill
    mov          r11, rdx
    mov          [rsp + 104], r13                           // spill
    mov          r13, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 112]                      // sqr 1
    add          r14, r12                                   // sqr 1
    adc          rdi, rbx                                   // sqr 1
    adc          r10, rcx                                   // sqr 1
    adc          r13, r9                                    // sqr 1
    adc          r11, rsi                                   // sqr 1
    adc          rax, rbp                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    add          r14, r12                                   // sqr 1
    adc          rdi, rbx                                   // sqr 1
    adc          r10, rcx                                   // sqr 1
    adc          r13, r9                                    // sqr 1
    adc          r11, rsi                                   // sqr 1
    adc          rax, rbp                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          r9                                         // sqr 1
    add          r10, rax                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    btr          r10, 63                                    // sqr 1
    adc          rdx, rdx                                   // sqr 1
    imul         r9, rdx, 19                                // sqr 1
    mov          eax, 38
    mul          r13                                        // sqr 1
    mov          rsi, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          r11                                        // sqr 1
    mov          r11, rdx
    mov          rbp, rax
    mov          eax, 38
    mul          rcx                                        // sqr 1
    add          r15, rbx                                   // sqr 1
    adc          r14, rsi                                   // sqr 1
    adc          rdi, rax                                   // sqr 1
    adc          r10, rdx                                   // sqr 1
    add          r15, r9                                    // sqr 1
    adc          r14, rbp                                   // sqr 1
    adc          rdi, r11                                   // sqr 1
    adc          r10, 0                                     // sqr 1
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 80]                       // sqr 2
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 64]                       // sqr 2
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 80]                       // sqr 2
    add          r9, rcx                                    // sqr 2
    adc          r11, rax                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    mov          rcx, rdx
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 56]                       // sqr 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 64]                       // sqr 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 80]                       // sqr 2
    add          rsi, rbx                                   // sqr 2
    adc          r9, r13                                    // sqr 2
    adc          r11, r12                                   // sqr 2
    adc          rcx, rax                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    mov          rbx, rdx
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 72]                       // sqr 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 56]                       // sqr 2
    mov          [rsp + 56], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 72], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 64]                       // sqr 2
    mov          [rsp + 64], r14                            // spill
    mov          r14, rdx
    mov          [rsp + 112], r15                           // spill
    mov          r15, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 80]                       // sqr 2
    add          r12, rbp                                   // sqr 2
    adc          rdi, rsi                                   // sqr 2
    adc          r10, r9                                    // sqr 2
    adc          r15, r11                                   // sqr 2
    adc          r14, rcx                                   // sqr 2
    adc          rax, rbx                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    add          r12, rbp                                   // sqr 2
    adc          rdi, rsi                                   // sqr 2
    adc          r10, r9                                    // sqr 2
    adc          r15, r11                                   // sqr 2
    adc          r14, rcx                                   // sqr 2
    adc          rax, rbx                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          r11                                        // sqr 2
    add          r10, rax                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    btr          r10, 63                                    // sqr 2
    adc          rdx, rdx                                   // sqr 2
    imul         r11, rdx, 19                               // sqr 2
    mov          eax, 38
    mul          r15                                        // sqr 2
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 38
    mul          r14                                        // sqr 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          eax, 38
    mul          r9                                         // sqr 2
    add          r13, rsi                                   // sqr 2
    adc          r12, rcx                                   // sqr 2
    adc          rdi, rax                                   // sqr 2
    adc          r10, rdx                                   // sqr 2
    add          r13, r11                                   // sqr 2
    adc          r12, rbp                                   // sqr 2
    adc          rdi, rbx                                   // sqr 2
    adc          r10, 0                                     // sqr 2
    mov          r11, [rsp + 144]
    add          r11, r8                                    // add 1
    mov          r9, [rsp + 136]
    adc          r9, [rsp + 104]                            // add 1
    mov          rcx, [rsp + 128]
    adc          rcx, [rsp + 96]                            // add 1
    mov          rsi, [rsp + 120]
    adc          rsi, [rsp + 88]                            // add 1
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 1
    add          r11, rbx                                   // add 1
    adc          r9, 0                                      // add 1
    adc          rcx, 0                                     // add 1
    adc          rsi, 0                                     // add 1
    mov          rbx, [rsp + 144]
    sub          rbx, r8                                    // sub 1
    mov          r8, [rsp + 136]
    sbb          r8, [rsp + 104]                            // sub 1
    mov          rbp, [rsp + 128]
    sbb          rbp, [rsp + 96]                            // sub 1
    mov          r14, [rsp + 120]
    sbb          r14, [rsp + 88]                            // sub 1
    mov          r15d, 0
    cmovc        r15, [rip + .Lc0]                          // sub 1
    sub          rbx, r15                                   // sub 1
    sbb          r8, 0                                      // sub 1
    sbb          rbp, 0                                     // sub 1
    sbb          r14, 0                                     // sub 1
    mov          r15, [rsp + 112]
    sub          r15, r13                                   // sub 2
    mov          [rsp + 80], r13                            // spill
    mov          r13, [rsp + 64]
    sbb          r13, r12                                   // sub 2
    mov          [rsp + 88], r12                            // spill
    mov          r12, [rsp + 72]
    sbb          r12, rdi                                   // sub 2
    mov          [rsp + 96], rdi                            // spill
    mov          rdi, [rsp + 56]
    sbb          rdi, r10                                   // sub 2
    mov          [rsp + 104], r10                           // spill
    mov          r10d, 0
    cmovc        r10, [rip + .Lc0]                          // sub 2
    sub          r15, r10                                   // sub 2
    sbb          r13, 0                                     // sub 2
    sbb          r12, 0                                     // sub 2
    sbb          rdi, 0                                     // sub 2
    mov          rax, rbx
    mul          r14                                        // sqr 3
    mov          r10, rdx
    mov          [rsp + 120], r9                            // spill
    mov          r9, rax
    mov          rax, rbx
    mul          rbp                                        // sqr 3
    mov          [rsp + 128], rcx                           // spill
    mov          rcx, rdx
    mov          [rsp + 136], r11                           // spill
    mov          r11, rax
    mov          rax, r8
    mul          r14                                        // sqr 3
    add          r9, rcx                                    // sqr 3
    adc          r10, rax                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    mov          rcx, rdx
    mov          rax, rbx
    mul          r8                                         // sqr 3
    mov          [rsp + 144], rsi                           // spill
    mov          rsi, rdx
    mov          [rsp + 152], r12                           // spill
    mov          r12, rax
    mov          rax, r8
    mul          rbp                                        // sqr 3
    mov          [rsp + 160], r13                           // spill
    mov          r13, rdx
    mov          [rsp + 168], r15                           // spill
    mov          r15, rax
    mov          rax, rbp
    mul          r14                                        // sqr 3
    add          r11, rsi                                   // sqr 3
    adc          r9, r15                                    // sqr 3
    adc          r10, r13                                   // sqr 3
    adc          rcx, rax                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    mov          rsi, rdx
    mov          rax, rbx
    mul          rbx                                        // sqr 3
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, r8
    mul          r8                                         // sqr 3
    mov          r8, rdx
    mov          r15, rax
    mov          rax, rbp
    mul          rbp                                        // sqr 3
    mov          rbp, rdx
    mov          [rsp + 176], rdi                           // spill
    mov          rdi, rax
    mov          rax, r14
    mul          r14                                        // sqr 3
    add          rbx, r12                                   // sqr 3
    adc          r15, r11                                   // sqr 3
    adc          r8, r9                                     // sqr 3
    adc          rdi, r10                                   // sqr 3
    adc          rbp, rcx                                   // sqr 3
    adc          rax, rsi                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    add          rbx, r12                                   // sqr 3
    adc          r15, r11                                   // sqr 3
    adc          r8, r9                                     // sqr 3
    adc          rdi, r10                                   // sqr 3
    adc          rbp, rcx                                   // sqr 3
    adc          rax, rsi                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    mov          r10, rdx
    mov          r11, rax
    mov          eax, 38
    mul          r10                                        // sqr 3
    add          r8, rax                                    // sqr 3
    adc          rdx, 0                                     // sqr 3
    btr          r8, 63                                     // sqr 3
    adc          rdx, rdx                                   // sqr 3
    imul         r10, rdx, 19                               // sqr 3
    mov          eax, 38
    mul          rdi                                        // sqr 3
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          rbp                                        // sqr 3
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          r11                                        // sqr 3
    add          r13, rcx                                   // sqr 3
    adc          rbx, r9                                    // sqr 3
    adc          r15, rax                                   // sqr 3
    adc          r8, rdx                                    // sqr 3
    add          r13, r10                                   // sqr 3
    adc          rbx, rdi                                   // sqr 3
    adc          r15, rsi                                   // sqr 3
    adc          r8, 0                                      // sqr 3
    mov          eax, 121665
    mul          qword ptr [rsp + 176]                      // scale 1
    add          rax, [rsp + 56]                            // scale 1
    adc          rdx, 0                                     // scale 1
    btr          rax, 63                                    // scale 1
    adc          rdx, rdx                                   // scale 1
    imul         r10, rdx, 19                               // scale 1
    mov          r11, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 168]                      // scale 1
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 160]                      // scale 1
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 152]                      // scale 1
    add          rcx, [rsp + 112]                           // scale 1
    adc          r9, [rsp + 64]                             // scale 1
    adc          rax, [rsp + 72]                            // scale 1
    adc          r11, rdx                                   // scale 1
    add          rcx, r10                                   // scale 1
    adc          r9, rdi                                    // scale 1
    adc          rax, rsi                                   // scale 1
    adc          r11, 0                                     // scale 1
    mov          r10, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 144]                      // sqr 4
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 128]                      // sqr 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [rsp + 144]                      // sqr 4
    add          rdi, rbp                                   // sqr 4
    adc          rsi, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          rbp, rdx
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 120]                      // sqr 4
    mov          r14, rdx
    mov          [rsp + 184], r11                           // spill
    mov          r11, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [rsp + 128]                      // sqr 4
    mov          [rsp + 192], r10                           // spill
    mov          r10, rdx
    mov          [rsp + 200], r9                            // spill
    mov          r9, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [rsp + 144]                      // sqr 4
    add          r12, r14                                   // sqr 4
    adc          rdi, r9                                    // sqr 4
    adc          rsi, r10                                   // sqr 4
    adc          rbp, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          r10, rdx
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 136]                      // sqr 4
    mov          r9, rdx
    mov          r14, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [rsp + 120]                      // sqr 4
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rdx
    mov          [rsp + 136], r8                            // spill
    mov          r8, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [rsp + 128]                      // sqr 4
    mov          [rsp + 128], r15                           // spill
    mov          r15, rdx
    mov          [rsp + 208], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [rsp + 144]                      // sqr 4
    add          r9, r11                                    // sqr 4
    adc          r8, r12                                    // sqr 4
    adc          rcx, rdi                                   // sqr 4
    adc          rbx, rsi                                   // sqr 4
    adc          r15, rbp                                   // sqr 4
    adc          rax, r10                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    add          r9, r11                                    // sqr 4
    adc          r8, r12                                    // sqr 4
    adc          rcx, rdi                                   // sqr 4
    adc          rbx, rsi                                   // sqr 4
    adc          r15, rbp                                   // sqr 4
    adc          rax, r10                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          r10, rdx
    mov          r11, rax
    mov          eax, 38
    mul          r10                                        // sqr 4
    add          rcx, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    btr          rcx, 63                                    // sqr 4
    adc          rdx, rdx                                   // sqr 4
    imul         r10, rdx, 19                               // sqr 4
    mov          eax, 38
    mul          rbx                                        // sqr 4
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          r15                                        // sqr 4
    mov          rbx, rdx
    mov          rbp, rax
    mov          eax, 38
    mul          r11                                        // sqr 4
    add          r14, rdi                                   // sqr 4
    adc          r9, rsi                                    // sqr 4
    adc          r8, rax                                    // sqr 4
    adc          rcx, rdx                                   // sqr 4
    add          r14, r10                                   // sqr 4
    adc          r9, rbp                                    // sqr 4
    adc          r8, rbx                                    // sqr 4
    adc          rcx, 0                                     // sqr 4
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 88]                       // mul 3
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 96]                       // mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 104]                      // mul 3
    add          r10, rdi                                   // mul 3
    adc          rbp, rsi                                   // mul 3
    adc          rbx, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rsi, rdx
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          rdi, rdx
    mov          r12, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 88]                       // mul 3
    mov          r15, rdx
    mov          [rsp + 112], rcx                           // spill
    mov          rcx, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 96]                       // mul 3
    mov          [rsp + 144], r8                            // spill
    mov          r8, rdx
    mov          [rsp + 216], r9                            // spill
    mov          r9, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 104]                      // mul 3
    add          rdi, rcx                                   // mul 3
    adc          r9, r15                                    // mul 3
    adc          r8, rax                                    // mul 3
    adc          rdx, 0                                     // mul 3
    add          r12, r10                                   // mul 3
    adc          rdi, rbp                                   // mul 3
    adc          r9, rbx                                    // mul 3
    adc          r8, rsi                                    // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 88]                       // mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 96]                       // mul 3
    mov          r15, rdx
    mov          [rsp + 64], r14                            // spill
    mov          r14, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 104]                      // mul 3
    add          rcx, rbp                                   // mul 3
    adc          r14, rbx                                   // mul 3
    adc          r15, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rsi, rdi                                   // mul 3
    adc          rcx, r9                                    // mul 3
    adc          r14, r8                                    // mul 3
    adc          r15, r10                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 88]                       // mul 3
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 96]                       // mul 3
    mov          rbp, rdx
    mov          [rsp + 72], r13                            // spill
    mov          r13, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 104]                      // mul 3
    add          r9, rbx                                    // mul 3
    adc          r13, rdi                                   // mul 3
    adc          rbp, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          r8, rcx                                    // mul 3
    adc          r9, r14                                    // mul 3
    adc          r13, r15                                   // mul 3
    adc          rbp, r10                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 3
    add          r8, rax                                    // mul 3
    adc          rdx, 0                                     // mul 3
    btr          r8, 63                                     // mul 3
    adc          rdx, rdx                                   // mul 3
    imul         r10, rdx, 19                               // mul 3
    mov          eax, 38
    mul          r9                                         // mul 3
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          r13                                        // mul 3
    mov          rdi, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          rbp                                        // mul 3
    add          r11, rcx                                   // mul 3
    adc          r12, r9                                    // mul 3
    adc          rsi, rax                                   // mul 3
    adc          r8, rdx                                    // mul 3
    add          r11, r10                                   // mul 3
    adc          r12, rbx                                   // mul 3
    adc          rsi, rdi                                   // mul 3
    adc          r8, 0                                      // mul 3
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          r10, rdx
    mov          r9, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 208]                      // mul 4
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 128]                      // mul 4
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 136]                      // mul 4
    add          r10, rdi                                   // mul 4
    adc          rbp, rcx                                   // mul 4
    adc          rbx, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          rcx, rdx
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          rdi, rdx
    mov          r13, rax
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 208]                      // mul 4
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 128]                      // mul 4
    mov          [rsp + 56], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 80], rsi                            // spill
    mov          rsi, rax
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 136]                      // mul 4
    add          rdi, r15                                   // mul 4
    adc          rsi, r14                                   // mul 4
    adc          r8, rax                                    // mul 4
    adc          rdx, 0                                     // mul 4
    add          r13, r10                                   // mul 4
    adc          rdi, rbp                                   // mul 4
    adc          rsi, rbx                                   // mul 4
    adc          r8, rcx                                    // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 208]                      // mul 4
    mov          rbp, rdx
    mov          r14, rax
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 128]                      // mul 4
    mov          r15, rdx
    mov          [rsp + 88], r12                            // spill
    mov          r12, rax
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 136]                      // mul 4
    add          rcx, r14                                   // mul 4
    adc          r12, rbp                                   // mul 4
    adc          r15, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rbx, rdi                                   // mul 4
    adc          rcx, rsi                                   // mul 4
    adc          r12, r8                                    // mul 4
    adc          r15, r10                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          rax, [rsp + 32]
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          r8, rdx
    mov          rsi, rax
    mov          rax, [rsp + 32]
    mul          qword ptr [rsp + 208]                      // mul 4
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, [rsp + 32]
    mul          qword ptr [rsp + 128]                      // mul 4
    mov          r14, rdx
    mov          [rsp + 72], r11                            // spill
    mov          r11, rax
    mov          rax, [rsp + 32]
    mul          qword ptr [rsp + 136]                      // mul 4
    add          r8, rbp                                    // mul 4
    adc          r11, rdi                                   // mul 4
    adc          r14, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rsi, rcx                                   // mul 4
    adc          r8, r12                                    // mul 4
    adc          r11, r15                                   // mul 4
    adc          r14, r10                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 4
    add          rsi, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    btr          rsi, 63                                    // mul 4
    adc          rdx, rdx                                   // mul 4
    imul         r10, rdx, 19                               // mul 4
    mov          eax, 38
    mul          r8                                         // mul 4
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          r11                                        // mul 4
    mov          r11, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          r14                                        // mul 4
    add          r9, rcx                                    // mul 4
    adc          r13, r8                                    // mul 4
    adc          rbx, rax                                   // mul 4
    adc          rsi, rdx                                   // mul 4
    add          r9, r10                                    // mul 4
    adc          r13, rdi                                   // mul 4
    adc          rbx, r11                                   // mul 4
    adc          rsi, 0                                     // mul 4
    mov          rax, [rsp + 168]
    mul          qword ptr [rsp + 120]                      // mul 5
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsp + 168]
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 168]
    mul          qword ptr [rsp + 192]                      // mul 5
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, [rsp + 168]
    mul          qword ptr [rsp + 184]                      // mul 5
    add          r10, rcx                                   // mul 5
    adc          rbp, r8                                    // mul 5
    adc          rdi, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r8, rdx
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 120]                      // mul 5
    mov          rcx, rdx
    mov          r12, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 192]                      // mul 5
    mov          [rsp + 96], rsi                            // spill
    mov          rsi, rdx
    mov          [rsp + 104], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 184]                      // mul 5
    add          rcx, r15                                   // mul 5
    adc          rbx, r14                                   // mul 5
    adc          rsi, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          r12, r10                                   // mul 5
    adc          rcx, rbp                                   // mul 5
    adc          rbx, rdi                                   // mul 5
    adc          rsi, r8                                    // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 120]                      // mul 5
    mov          r8, rdx
    mov          rdi, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          rbp, rdx
    mov          r14, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 192]                      // mul 5
    mov          r15, rdx
    mov          [rsp + 128], r13                           // spill
    mov          r13, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 184]                      // mul 5
    add          r8, r14                                    // mul 5
    adc          r13, rbp                                   // mul 5
    adc          r15, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          rdi, rcx                                   // mul 5
    adc          r8, rbx                                    // mul 5
    adc          r13, rsi                                   // mul 5
    adc          r15, r10                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          rax, [rsp + 176]
    mul          qword ptr [rsp + 120]                      // mul 5
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 176]
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 176]
    mul          qword ptr [rsp + 192]                      // mul 5
    mov          r14, rdx
    mov          [rsp + 120], r9                            // spill
    mov          r9, rax
    mov          rax, [rsp + 176]
    mul          qword ptr [rsp + 184]                      // mul 5
    add          rcx, rbp                                   // mul 5
    adc          r9, rbx                                    // mul 5
    adc          r14, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          rsi, r8                                    // mul 5
    adc          rcx, r13                                   // mul 5
    adc          r9, r15                                    // mul 5
    adc          r14, r10                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 5
    add          rsi, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    btr          rsi, 63                                    // mul 5
    adc          rdx, rdx                                   // mul 5
    imul         r10, rdx, 19                               // mul 5
    mov          eax, 38
    mul          rcx                                        // mul 5
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          r9                                         // mul 5
    mov          r9, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          r14                                        // mul 5
    add          r11, rcx                                   // mul 5
    adc          r12, r8                                    // mul 5
    adc          rdi, rax                                   // mul 5
    adc          rsi, rdx                                   // mul 5
    add          r11, r10                                   // mul 5
    adc          r12, rbx                                   // mul 5
    adc          rdi, r9                                    // mul 5
    adc          rsi, 0                                     // mul 5
    mov          r10, [rsp + 64]
    add          r10, [rsp + 120]                           // add 2
    mov          r9, [rsp + 216]
    adc          r9, [rsp + 128]                            // add 2
    mov          r8, [rsp + 144]
    adc          r8, [rsp + 104]                            // add 2
    mov          rcx, [rsp + 112]
    adc          rcx, [rsp + 96]                            // add 2
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 2
    add          r10, rbx                                   // add 2
    mov          rbx, [rsp]                                 // reload
    mov          [rbx + 64], r10
    adc          r9, 0                                      // add 2
    mov          [rbx + 72], r9
    adc          r8, 0                                      // add 2
    mov          [rbx + 80], r8
    adc          rcx, 0                                     // add 2
    mov          [rbx + 88], rcx
    mov          r10, [rsp + 64]
    sub          r10, [rsp + 120]                           // sub 3
    mov          r9, [rsp + 216]
    sbb          r9, [rsp + 128]                            // sub 3
    mov          r8, [rsp + 144]
    sbb          r8, [rsp + 104]                            // sub 3
    mov          rcx, [rsp + 112]
    sbb          rcx, [rsp + 96]                            // sub 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // sub 3
    sub          r10, rbp                                   // sub 3
    mov          [rbx + 96], r10
    sbb          r9, 0                                      // sub 3
    mov          [rbx + 104], r9
    sbb          r8, 0                                      // sub 3
    mov          [rbx + 112], r8
    sbb          rcx, 0                                     // sub 3
    mov          [rbx + 120], rcx
    mov          r10, [rsp + 72]
    add          r10, r11                                   // add 3
    mov          r9, [rsp + 88]
    adc          r9, r12                                    // add 3
    mov          r8, [rsp + 80]
    adc          r8, rdi                                    // add 3
    mov          rcx, [rsp + 56]
    adc          rcx, rsi                                   // add 3
    mov          ebp, 0
    cmovc        rbp, [rip + .Lc0]                          // add 3
    add          r10, rbp                                   // add 3
    mov          [rbx], r10
    adc          r9, 0                                      // add 3
    mov          [rbx + 8], r9
    adc          r8, 0                                      // add 3
    mov          [rbx + 16], r8
    adc          rcx, 0                                     // add 3
    mov          [rbx + 24], rcx
    mov          r10, [rsp + 72]
    sub          r10, r11                                   // sub 4
    mov          r11, [rsp + 88]
    sbb          r11, r12                                   // sub 4
    mov          r9, [rsp + 80]
    sbb          r9, rdi                                    // sub 4
    mov          r8, [rsp + 56]
    sbb          r8, rsi                                    // sub 4
    mov          ecx, 0
    cmovc        rcx, [rip + .Lc0]                          // sub 4
    sub          r10, rcx                                   // sub 4
    mov          [rbx + 32], r10
    sbb          r11, 0                                     // sub 4
    mov          [rbx + 40], r11
    sbb          r9, 0                                      // sub 4
    mov          [rbx + 48], r9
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
    .cfi_endproc
    .att_syntax
    .size gharial_ivybridge_curve25519_ladder, . - gharial_ivybridge_curve25519_ladder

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
