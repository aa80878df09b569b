// SPDX-License-Identifier: 0BSD
//
// r = p + q on Snowshoe, or p - q if bit 0 of subtract is set. Both have odd order.
//
// void gharial_broadwell_snowshoe_add(edwards_point r, const edwards_point p, const
//     snowshoe_addend q, uint64_t subtract);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t snowshoe_addend[128];
//     X, Y, d*T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     917 instructions (108 mulx), no vector registers, 280 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_snowshoe_add
    .type gharial_broadwell_snowshoe_add, @function
gharial_broadwell_snowshoe_add:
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
    mov          rax, -1
    sub          rax, [rdx]
    mov          r10, [rip + .Lc0]
    sbb          r10, [rdx + 8]
    mov          r11, -1
    sub          r11, [rdx + 16]
    mov          r9, [rip + .Lc0]
    sbb          r9, [rdx + 24]
    mov          r8, rcx
    btr          r8, 0
    mov          r8, [rdx]
    cmovc        r8, rax
    mov          rax, [rdx + 8]
    cmovc        rax, r10
    mov          r10, rdx
    mov          rdx, [rsi + 64]
    mulx         rbp, rbx, [rsi + 96]                       // mul 1
    mulx         r13, r12, [rsi + 104]                      // mul 1
    mov          rdx, [rsi + 72]
    mulx         r15, r14, [rsi + 96]                       // mul 1
    mov          [rsp], rcx                                 // spill
    mov          rcx, [r10 + 16]
    cmovc        rcx, r11
    mov          r11, [r10 + 24]
    cmovc        r11, r9
    add          r12, r14                                   // mul 1
    mulx         r14, r9, [rsi + 104]                       // mul 1
    adc          r13, r15                                   // mul 1
    add          rbp, r12                                   // mul 1
    mov          rdx, [rsi + 80]
    mulx         r15, r12, [rsi + 112]                      // mul 1
    mov          [rsp + 8], rdi                             // spill
    mov          [rsp + 16], r10                            // spill
    mulx         r10, rdi, [rsi + 120]                      // mul 1
    mov          rdx, [rsi + 88]
    mov          [rsp + 24], r11                            // spill
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, r11, [rsi + 112]                      // mul 1
    adc          r9, r13                                    // mul 1
    adc          r14, 0                                     // mul 1
    add          rdi, r11                                   // mul 1
    mulx         r13, r11, [rsi + 120]                      // mul 1
    adc          r10, rcx                                   // mul 1
    add          r15, rdi                                   // mul 1
    adc          r11, r10                                   // mul 1
    adc          r13, 0                                     // mul 1
    mov          r10, rbx
    add          r10, r12                                   // mul 1
    mov          rcx, rbp
    adc          rcx, r15                                   // mul 1
    mov          rdi, r9
    adc          rdi, r11                                   // mul 1
    mov          [rsp + 40], rax                            // spill
    mov          rax, r14
    adc          rax, r13                                   // mul 1
    add          rbp, [rip + .Lc1]                          // mul 1
    adc          r9, -1                                     // mul 1
    adc          r14, [rip + .Lc2]                          // mul 1
    sub          rbx, r12                                   // mul 1
    sbb          rbp, r15                                   // mul 1
    sbb          r9, r11                                    // mul 1
    sbb          r14, r13                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          r9, r9                                     // mul 1
    adc          r14, r14                                   // mul 1
    btr          r14, 63                                    // mul 1
    adc          rbx, r9                                    // mul 1
    adc          rbp, r14                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          rbx, 0                                     // mul 1
    adc          rbp, 0                                     // mul 1
    mov          r11, [rsi + 64]
    add          r11, [rsi + 80]                            // mul 1
    mov          r9, [rsi + 72]
    adc          r9, rdx                                    // mul 1
    mov          r12, [rsi + 96]
    add          r12, [rsi + 112]                           // mul 1
    mov          rdx, r11
    mulx         r14, r13, r12                              // mul 1
    mov          r15, [rsi + 104]
    adc          r15, [rsi + 120]                           // mul 1
    mov          [rsp + 48], rbp                            // spill
    mov          [rsp + 56], rbx                            // spill
    mulx         rbx, rbp, r15                              // mul 1
    mov          rdx, r9
    mov          [rsp + 64], r8                             // spill
    mov          [rsp + 72], r11                            // spill
    mulx         r11, r8, r12                               // mul 1
    add          rbp, r8                                    // mul 1
    adc          rbx, r11                                   // mul 1
    mulx         r8, r11, r15                               // mul 1
    mov          [rsp + 80], r9                             // spill
    mov          r9d, 0
    adc          r9, 0                                      // mul 1
    add          r14, rbp                                   // mul 1
    adc          r11, rbx                                   // mul 1
    adc          r8, r9                                     // mul 1
    sub          r13, r10                                   // mul 1
    sbb          r14, rcx                                   // mul 1
    sbb          r11, rdi                                   // mul 1
    sbb          r8, rax                                    // mul 1
    btr          r14, 63                                    // mul 1
    adc          r11, r11                                   // mul 1
    adc          r8, r8                                     // mul 1
    btr          r8, 63                                     // mul 1
    adc          r13, r11                                   // mul 1
    adc          r14, r8                                    // mul 1
    btr          r14, 63                                    // mul 1
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]                       // mul 2
    mulx         r9, r11, [rsi + 40]                        // mul 2
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 32]                        // mul 2
    adc          r13, 0                                     // mul 1
    adc          r14, 0                                     // mul 1
    add          r11, r8                                    // mul 2
    mulx         rdi, r8, [rsi + 40]                        // mul 2
    adc          r9, rcx                                    // mul 2
    add          r10, r11                                   // mul 2
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rsi + 48]                       // mul 2
    mulx         rbp, rbx, [rsi + 56]                       // mul 2
    mov          rdx, [rsi + 24]
    mov          [rsp + 88], r14                            // spill
    mov          [rsp + 96], r13                            // spill
    mulx         r13, r14, [rsi + 48]                       // mul 2
    adc          r8, r9                                     // mul 2
    adc          rdi, 0                                     // mul 2
    add          rbx, r14                                   // mul 2
    mulx         r14, r9, [rsi + 56]                        // mul 2
    adc          rbp, r13                                   // mul 2
    add          rcx, rbx                                   // mul 2
    adc          r9, rbp                                    // mul 2
    adc          r14, 0                                     // mul 2
    mov          rbx, rax
    add          rbx, r11                                   // mul 2
    mov          rbp, r10
    adc          rbp, rcx                                   // mul 2
    mov          r13, r8
    adc          r13, r9                                    // mul 2
    mov          [rsp + 104], r15                           // spill
    mov          r15, rdi
    adc          r15, r14                                   // mul 2
    add          r10, [rip + .Lc1]                          // mul 2
    adc          r8, -1                                     // mul 2
    adc          rdi, [rip + .Lc2]                          // mul 2
    sub          rax, r11                                   // mul 2
    sbb          r10, rcx                                   // mul 2
    sbb          r8, r9                                     // mul 2
    sbb          rdi, r14                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          r8, r8                                     // mul 2
    adc          rdi, rdi                                   // mul 2
    btr          rdi, 63                                    // mul 2
    adc          rax, r8                                    // mul 2
    adc          r10, rdi                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          rax, 0                                     // mul 2
    adc          r10, 0                                     // mul 2
    mov          r11, [rsi]
    add          r11, [rsi + 16]                            // mul 2
    mov          r9, [rsi + 8]
    adc          r9, rdx                                    // mul 2
    mov          r8, [rsi + 32]
    add          r8, [rsi + 48]                             // mul 2
    mov          rdx, r11
    mulx         rdi, rcx, r8                               // mul 2
    mov          r14, [rsi + 40]
    adc          r14, [rsi + 56]                            // mul 2
    mov          [rsp + 112], r10                           // spill
    mov          [rsp + 120], rax                           // spill
    mulx         rax, r10, r14                              // mul 2
    mov          rdx, r9
    mov          [rsp + 128], r12                           // spill
    mov          [rsp + 136], r11                           // spill
    mulx         r11, r12, r8                               // mul 2
    add          r10, r12                                   // mul 2
    adc          rax, r11                                   // mul 2
    mulx         r12, r11, r14                              // mul 2
    mov          [rsp + 144], r14                           // spill
    mov          r14d, 0
    adc          r14, 0                                     // mul 2
    add          rdi, r10                                   // mul 2
    adc          r11, rax                                   // mul 2
    adc          r12, r14                                   // mul 2
    sub          rcx, rbx                                   // mul 2
    sbb          rdi, rbp                                   // mul 2
    sbb          r11, r13                                   // mul 2
    sbb          r12, r15                                   // mul 2
    btr          rdi, 63                                    // mul 2
    adc          r11, r11                                   // mul 2
    adc          r12, r12                                   // mul 2
    btr          r12, 63                                    // mul 2
    adc          rcx, r11                                   // mul 2
    adc          rdi, r12                                   // mul 2
    btr          rdi, 63                                    // mul 2
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 96]                       // mul 3
    mulx         rbx, r11, [rsi + 104]                      // mul 3
    mov          rdx, [rsi + 8]
    mulx         r12, rbp, [rsi + 96]                       // mul 3
    adc          rcx, 0                                     // mul 2
    adc          rdi, 0                                     // mul 2
    add          r11, rbp                                   // mul 3
    mulx         r13, rbp, [rsi + 104]                      // mul 3
    adc          rbx, r12                                   // mul 3
    add          r10, r11                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         r12, r11, [rsi + 112]                      // mul 3
    mulx         r15, r14, [rsi + 120]                      // mul 3
    mov          rdx, [rsi + 24]
    mov          [rsp + 152], rdi                           // spill
    mov          [rsp + 160], rcx                           // spill
    mulx         rcx, rdi, [rsi + 112]                      // mul 3
    adc          rbp, rbx                                   // mul 3
    adc          r13, 0                                     // mul 3
    add          r14, rdi                                   // mul 3
    mulx         rbx, rdi, [rsi + 120]                      // mul 3
    adc          r15, rcx                                   // mul 3
    add          r12, r14                                   // mul 3
    adc          rdi, r15                                   // mul 3
    adc          rbx, 0                                     // mul 3
    mov          rcx, rax
    add          rcx, r11                                   // mul 3
    mov          r14, r10
    adc          r14, r12                                   // mul 3
    mov          r15, rbp
    adc          r15, rdi                                   // mul 3
    mov          [rsp + 168], r8                            // spill
    mov          r8, r13
    adc          r8, rbx                                    // mul 3
    add          r10, [rip + .Lc1]                          // mul 3
    adc          rbp, -1                                    // mul 3
    adc          r13, [rip + .Lc2]                          // mul 3
    sub          rax, r11                                   // mul 3
    sbb          r10, r12                                   // mul 3
    sbb          rbp, rdi                                   // mul 3
    sbb          r13, rbx                                   // mul 3
    btr          r10, 63                                    // mul 3
    adc          rbp, rbp                                   // mul 3
    adc          r13, r13                                   // mul 3
    btr          r13, 63                                    // mul 3
    adc          rax, rbp                                   // mul 3
    adc          r10, r13                                   // mul 3
    btr          r10, 63                                    // mul 3
    mov          rdx, [rsp + 136]
    mulx         rdi, r11, [rsp + 128]                      // mul 3
    mulx         rbp, rbx, [rsp + 104]                      // mul 3
    mov          rdx, r9
    mulx         r13, r12, [rsp + 128]                      // mul 3
    adc          rax, 0                                     // mul 3
    adc          r10, 0                                     // mul 3
    add          rbx, r12                                   // mul 3
    adc          rbp, r13                                   // mul 3
    mulx         r12, r9, [rsp + 104]                       // mul 3
    mov          r13d, 0
    adc          r13, 0                                     // mul 3
    add          rdi, rbx                                   // mul 3
    adc          r9, rbp                                    // mul 3
    adc          r12, r13                                   // mul 3
    sub          r11, rcx                                   // mul 3
    sbb          rdi, r14                                   // mul 3
    sbb          r9, r15                                    // mul 3
    sbb          r12, r8                                    // mul 3
    btr          rdi, 63                                    // mul 3
    adc          r9, r9                                     // mul 3
    adc          r12, r12                                   // mul 3
    btr          r12, 63                                    // mul 3
    adc          r11, r9                                    // mul 3
    adc          rdi, r12                                   // mul 3
    btr          rdi, 63                                    // mul 3
    mov          rdx, [rsi + 32]
    mulx         r8, r9, [rsi + 64]                         // mul 4
    mulx         rbx, rcx, [rsi + 72]                       // mul 4
    mov          rdx, [rsi + 40]
    mulx         r12, rbp, [rsi + 64]                       // mul 4
    adc          r11, 0                                     // mul 3
    adc          rdi, 0                                     // mul 3
    add          rcx, rbp                                   // mul 4
    mulx         r13, rbp, [rsi + 72]                       // mul 4
    adc          rbx, r12                                   // mul 4
    add          r8, rcx                                    // mul 4
    mov          rdx, [rsi + 48]
    mulx         r12, rcx, [rsi + 80]                       // mul 4
    mulx         r15, r14, [rsi + 88]                       // mul 4
    mov          rdx, [rsi + 56]
    mov          [rsp + 104], rdi                           // spill
    mov          [rsp + 128], r11                           // spill
    mulx         r11, rdi, [rsi + 80]                       // mul 4
    adc          rbp, rbx                                   // mul 4
    adc          r13, 0                                     // mul 4
    add          r14, rdi                                   // mul 4
    mulx         rdi, rsi, [rsi + 88]                       // mul 4
    adc          r15, r11                                   // mul 4
    add          r12, r14                                   // mul 4
    adc          rsi, r15                                   // mul 4
    adc          rdi, 0                                     // mul 4
    mov          r11, r9
    add          r11, rcx                                   // mul 4
    mov          rbx, r8
    adc          rbx, r12                                   // mul 4
    mov          r14, rbp
    adc          r14, rsi                                   // mul 4
    mov          r15, r13
    adc          r15, rdi                                   // mul 4
    add          r8, [rip + .Lc1]                           // mul 4
    adc          rbp, -1                                    // mul 4
    adc          r13, [rip + .Lc2]                          // mul 4
    sub          r9, rcx                                    // mul 4
    sbb          r8, r12                                    // mul 4
    sbb          rbp, rsi                                   // mul 4
    sbb          r13, rdi                                   // mul 4
    btr          r8, 63                                     // mul 4
    adc          rbp, rbp                                   // mul 4
    adc          r13, r13                                   // mul 4
    btr          r13, 63                                    // mul 4
    adc          r9, rbp                                    // mul 4
    adc          r8, r13                                    // mul 4
    btr          r8, 63                                     // mul 4
    mov          rdx, [rsp + 168]
    mulx         rsi, rcx, [rsp + 72]                       // mul 4
    mulx         rbp, rdi, [rsp + 80]                       // mul 4
    mov          rdx, [rsp + 144]
    mulx         r13, r12, [rsp + 72]                       // mul 4
    adc          r9, 0                                      // mul 4
    adc          r8, 0                                      // mul 4
    add          rdi, r12                                   // mul 4
    adc          rbp, r13                                   // mul 4
    mulx         r13, r12, [rsp + 80]                       // mul 4
    mov          [rsp + 72], r8                             // spill
    mov          r8d, 0
    adc          r8, 0                                      // mul 4
    add          rsi, rdi                                   // mul 4
    adc          r12, rbp                                   // mul 4
    adc          r13, r8                                    // mul 4
    sub          rcx, r11                                   // mul 4
    sbb          rsi, rbx                                   // mul 4
    sbb          r12, r14                                   // mul 4
    sbb          r13, r15                                   // mul 4
    btr          rsi, 63                                    // mul 4
    adc          r12, r12                                   // mul 4
    adc          r13, r13                                   // mul 4
    btr          r13, 63                                    // mul 4
    adc          rcx, r12                                   // mul 4
    adc          rsi, r13                                   // mul 4
    btr          rsi, 63                                    // mul 4
    mov          rdx, [rsp + 120]
    mulx         r8, r11, [rsp + 64]                        // mul 5
    mulx         rbx, rdi, [rsp + 40]                       // mul 5
    mov          rdx, [rsp + 112]
    mulx         r12, rbp, [rsp + 64]                       // mul 5
    adc          rcx, 0                                     // mul 4
    adc          rsi, 0                                     // mul 4
    add          rdi, rbp                                   // mul 5
    mulx         r13, rbp, [rsp + 40]                       // mul 5
    adc          rbx, r12                                   // mul 5
    add          r8, rdi                                    // mul 5
    mov          rdx, [rsp + 160]
    mulx         r12, rdi, [rsp + 32]                       // mul 5
    mulx         r15, r14, [rsp + 24]                       // mul 5
    mov          rdx, [rsp + 152]
    mov          [rsp + 80], rsi                            // spill
    mov          [rsp + 136], rcx                           // spill
    mulx         rcx, rsi, [rsp + 32]                       // mul 5
    adc          rbp, rbx                                   // mul 5
    adc          r13, 0                                     // mul 5
    add          r14, rsi                                   // mul 5
    mulx         rbx, rsi, [rsp + 24]                       // mul 5
    adc          r15, rcx                                   // mul 5
    add          r12, r14                                   // mul 5
    adc          rsi, r15                                   // mul 5
    adc          rbx, 0                                     // mul 5
    mov          rcx, r11
    add          rcx, rdi                                   // mul 5
    mov          r14, r8
    adc          r14, r12                                   // mul 5
    mov          r15, rbp
    adc          r15, rsi                                   // mul 5
    mov          [rsp + 144], r9                            // spill
    mov          r9, r13
    adc          r9, rbx                                    // mul 5
    add          r8, [rip + .Lc1]                           // mul 5
    adc          rbp, -1                                    // mul 5
    adc          r13, [rip + .Lc2]                          // mul 5
    sub          r11, rdi                                   // mul 5
    sbb          r8, r12                                    // mul 5
    sbb          rbp, rsi                                   // mul 5
    sbb          r13, rbx                                   // mul 5
    btr          r8, 63                                     // mul 5
    adc          rbp, rbp                                   // mul 5
    adc          r13, r13                                   // mul 5
    btr          r13, 63                                    // mul 5
    adc          r11, rbp                                   // mul 5
    adc          r8, r13                                    // mul 5
    btr          r8, 63                                     // mul 5
    adc          r11, 0                                     // mul 5
    adc          r8, 0                                      // mul 5
    mov          rsi, [rsp + 120]
    add          rsi, [rsp + 160]                           // mul 5
    mov          rdi, [rsp + 112]
    adc          rdi, rdx                                   // mul 5
    mov          rbx, [rsp + 64]
    add          rbx, [rsp + 32]                            // mul 5
    mov          rdx, rsi
    mulx         r12, rbp, rbx                              // mul 5
    mov          r13, [rsp + 40]
    adc          r13, [rsp + 24]                            // mul 5
    mov          [rsp + 168], r8                            // spill
    mulx         r8, rsi, r13                               // mul 5
    mov          rdx, rdi
    mov          [rsp + 176], r11                           // spill
    mulx         r11, rbx, rbx                              // mul 5
    add          rsi, rbx                                   // mul 5
    adc          r8, r11                                    // mul 5
    mulx         rdi, r11, r13                              // mul 5
    mov          ebx, 0
    adc          rbx, 0                                     // mul 5
    add          r12, rsi                                   // mul 5
    adc          r11, r8                                    // mul 5
    adc          rdi, rbx                                   // mul 5
    sub          rbp, rcx                                   // mul 5
    sbb          r12, r14                                   // mul 5
    sbb          r11, r15                                   // mul 5
    sbb          rdi, r9                                    // mul 5
    btr          r12, 63                                    // mul 5
    adc          r11, r11                                   // mul 5
    adc          rdi, rdi                                   // mul 5
    btr          rdi, 63                                    // mul 5
    adc          rbp, r11                                   // mul 5
    adc          r12, rdi                                   // mul 5
    btr          r12, 63                                    // mul 5
    mov          r11, [rsp + 16]                            // reload
    mov          rdx, [rsp + 56]
    mulx         r8, r9, [r11 + 32]                         // mul 6
    mulx         rsi, rcx, [r11 + 40]                       // mul 6
    mov          rdx, [rsp + 48]
    mulx         rbx, rdi, [r11 + 32]                       // mul 6
    adc          rbp, 0                                     // mul 5
    adc          r12, 0                                     // mul 5
    add          rcx, rdi                                   // mul 6
    mulx         r13, rdi, [r11 + 40]                       // mul 6
    adc          rsi, rbx                                   // mul 6
    add          r8, rcx                                    // mul 6
    mov          rdx, [rsp + 96]
    mulx         rbx, rcx, [r11 + 48]                       // mul 6
    mulx         r15, r14, [r11 + 56]                       // mul 6
    mov          rdx, [rsp + 88]
    mov          [rsp + 184], r12                           // spill
    mov          [rsp + 192], rbp                           // spill
    mulx         rbp, r12, [r11 + 48]                       // mul 6
    adc          rdi, rsi                                   // mul 6
    adc          r13, 0                                     // mul 6
    add          r14, r12                                   // mul 6
    mulx         r12, rsi, [r11 + 56]                       // mul 6
    adc          r15, rbp                                   // mul 6
    add          rbx, r14                                   // mul 6
    adc          rsi, r15                                   // mul 6
    adc          r12, 0                                     // mul 6
    mov          rbp, r9
    add          rbp, rcx                                   // mul 6
    mov          r14, r8
    adc          r14, rbx                                   // mul 6
    mov          r15, rdi
    adc          r15, rsi                                   // mul 6
    mov          [rsp + 200], r10                           // spill
    mov          r10, r13
    adc          r10, r12                                   // mul 6
    add          r8, [rip + .Lc1]                           // mul 6
    adc          rdi, -1                                    // mul 6
    adc          r13, [rip + .Lc2]                          // mul 6
    sub          r9, rcx                                    // mul 6
    sbb          r8, rbx                                    // mul 6
    sbb          rdi, rsi                                   // mul 6
    sbb          r13, r12                                   // mul 6
    btr          r8, 63                                     // mul 6
    adc          rdi, rdi                                   // mul 6
    adc          r13, r13                                   // mul 6
    btr          r13, 63                                    // mul 6
    adc          r9, rdi                                    // mul 6
    adc          r8, r13                                    // mul 6
    btr          r8, 63                                     // mul 6
    adc          r9, 0                                      // mul 6
    adc          r8, 0                                      // mul 6
    mov          rcx, [rsp + 56]
    add          rcx, [rsp + 96]                            // mul 6
    mov          rsi, [rsp + 48]
    adc          rsi, rdx                                   // mul 6
    mov          rdi, [r11 + 32]
    add          rdi, [r11 + 48]                            // mul 6
    mov          rdx, rcx
    mulx         r12, rbx, rdi                              // mul 6
    mov          r13, [r11 + 40]
    adc          r13, [r11 + 56]                            // mul 6
    mov          [rsp + 208], r8                            // spill
    mulx         r8, rcx, r13                               // mul 6
    mov          rdx, rsi
    mov          [rsp + 216], r9                            // spill
    mulx         r9, rdi, rdi                               // mul 6
    add          rcx, rdi                                   // mul 6
    adc          r8, r9                                     // mul 6
    mulx         rsi, r9, r13                               // mul 6
    mov          edi, 0
    adc          rdi, 0                                     // mul 6
    add          r12, rcx                                   // mul 6
    adc          r9, r8                                     // mul 6
    adc          rsi, rdi                                   // mul 6
    sub          rbx, rbp                                   // mul 6
    sbb          r12, r14                                   // mul 6
    sbb          r9, r15                                    // mul 6
    sbb          rsi, r10                                   // mul 6
    btr          r12, 63                                    // mul 6
    adc          r9, r9                                     // mul 6
    adc          rsi, rsi                                   // mul 6
    btr          rsi, 63                                    // mul 6
    adc          rbx, r9                                    // mul 6
    adc          r12, rsi                                   // mul 6
    btr          r12, 63                                    // mul 6
    adc          rbx, 0                                     // mul 6
    adc          r12, 0                                     // mul 6
    mov          r10, [rsp + 120]
    add          r10, [rsp + 56]                            // add 1
    mov          r9, [rsp + 112]
    adc          r9, [rsp + 48]                             // add 1
    btr          r9, 63                                     // add 1
    adc          r10, 0                                     // add 1
    adc          r9, 0                                      // add 1
    mov          r8, [rsp + 160]
    add          r8, [rsp + 96]                             // add 1
    mov          rcx, [rsp + 152]
    adc          rcx, [rsp + 88]                            // add 1
    btr          rcx, 63                                    // add 1
    adc          r8, 0                                      // add 1
    adc          rcx, 0                                     // add 1
    mov          rsi, [rsp + 64]
    add          rsi, [r11 + 32]                            // add 2
    mov          rdi, [rsp + 40]
    adc          rdi, [r11 + 40]                            // add 2
    btr          rdi, 63                                    // add 2
    adc          rsi, 0                                     // add 2
    adc          rdi, 0                                     // add 2
    mov          rbp, [rsp + 32]
    add          rbp, [r11 + 48]                            // add 2
    mov          r13, [rsp + 24]
    adc          r13, [r11 + 56]                            // add 2
    btr          r13, 63                                    // add 2
    mov          rdx, r10
    mulx         r15, r14, rsi                              // mul 7
    mov          [rsp + 24], r12                            // spill
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, r12, rdi                              // mul 7
    mov          rdx, r9
    mov          [rsp + 40], rax                            // spill
    mulx         rax, r11, rsi                              // mul 7
    adc          rbp, 0                                     // add 2
    adc          r13, 0                                     // add 2
    add          r12, r11                                   // mul 7
    mov          [rsp + 48], rsi                            // spill
    mulx         rsi, r11, rdi                              // mul 7
    adc          rbx, rax                                   // mul 7
    add          r15, r12                                   // mul 7
    mov          rdx, r8
    mulx         r12, rax, rbp                              // mul 7
    mov          [rsp + 56], rdi                            // spill
    mov          [rsp + 64], r9                             // spill
    mulx         r9, rdi, r13                               // mul 7
    mov          rdx, rcx
    mov          [rsp + 88], r10                            // spill
    mov          [rsp + 96], r8                             // spill
    mulx         r8, r10, rbp                               // mul 7
    adc          r11, rbx                                   // mul 7
    adc          rsi, 0                                     // mul 7
    add          rdi, r10                                   // mul 7
    mulx         rbx, r10, r13                              // mul 7
    adc          r9, r8                                     // mul 7
    add          r12, rdi                                   // mul 7
    adc          r10, r9                                    // mul 7
    adc          rbx, 0                                     // mul 7
    mov          r9, r14
    add          r9, rax                                    // mul 7
    mov          r8, r15
    adc          r8, r12                                    // mul 7
    mov          rdi, r11
    adc          rdi, r10                                   // mul 7
    mov          [rsp + 112], rdi                           // spill
    mov          rdi, rsi
    adc          rdi, rbx                                   // mul 7
    add          r15, [rip + .Lc1]                          // mul 7
    adc          r11, -1                                    // mul 7
    adc          rsi, [rip + .Lc2]                          // mul 7
    sub          r14, rax                                   // mul 7
    sbb          r15, r12                                   // mul 7
    sbb          r11, r10                                   // mul 7
    sbb          rsi, rbx                                   // mul 7
    btr          r15, 63                                    // mul 7
    adc          r11, r11                                   // mul 7
    adc          rsi, rsi                                   // mul 7
    btr          rsi, 63                                    // mul 7
    adc          r14, r11                                   // mul 7
    adc          r15, rsi                                   // mul 7
    btr          r15, 63                                    // mul 7
    adc          r14, 0                                     // mul 7
    adc          r15, 0                                     // mul 7
    mov          rax, [rsp + 88]
    add          rax, [rsp + 96]                            // mul 7
    adc          rcx, [rsp + 64]                            // mul 7
    add          rbp, [rsp + 48]                            // mul 7
    mov          rdx, rax
    mulx         r11, r10, rbp                              // mul 7
    adc          r13, [rsp + 56]                            // mul 7
    mulx         rsi, rax, r13                              // mul 7
    mov          rdx, rcx
    mulx         rbp, rbx, rbp                              // mul 7
    add          rax, rbx                                   // mul 7
    adc          rsi, rbp                                   // mul 7
    mulx         rbx, rcx, r13                              // mul 7
    mov          ebp, 0
    adc          rbp, 0                                     // mul 7
    add          r11, rax                                   // mul 7
    adc          rcx, rsi                                   // mul 7
    adc          rbx, rbp                                   // mul 7
    sub          r10, r9                                    // mul 7
    sbb          r11, r8                                    // mul 7
    sbb          rcx, [rsp + 112]                           // mul 7
    sbb          rbx, rdi                                   // mul 7
    btr          r11, 63                                    // mul 7
    adc          rcx, rcx                                   // mul 7
    adc          rbx, rbx                                   // mul 7
    btr          rbx, 63                                    // mul 7
    adc          r10, rcx                                   // mul 7
    adc          r11, rbx                                   // mul 7
    btr          r11, 63                                    // mul 7
    mov          rax, [rsp + 16]                            // reload
    mov          rdx, [rsp + 40]
    mulx         r8, r9, [rax + 64]                         // mul 8
    mulx         rsi, rcx, [rax + 72]                       // mul 8
    mov          rdx, [rsp + 200]
    mulx         rbx, rdi, [rax + 64]                       // mul 8
    adc          r10, 0                                     // mul 7
    adc          r11, 0                                     // mul 7
    add          rcx, rdi                                   // mul 8
    mulx         rbp, rdi, [rax + 72]                       // mul 8
    adc          rsi, rbx                                   // mul 8
    add          r8, rcx                                    // mul 8
    mov          rdx, [rsp + 128]
    mulx         rbx, rcx, [rax + 80]                       // mul 8
    mulx         r13, r12, [rax + 88]                       // mul 8
    mov          rdx, [rsp + 104]
    mov          [rsp + 48], r11                            // spill
    mov          [rsp + 56], r10                            // spill
    mulx         r10, r11, [rax + 80]                       // mul 8
    adc          rdi, rsi                                   // mul 8
    adc          rbp, 0                                     // mul 8
    add          r12, r11                                   // mul 8
    mulx         rsi, r11, [rax + 88]                       // mul 8
    adc          r13, r10                                   // mul 8
    add          rbx, r12                                   // mul 8
    adc          r11, r13                                   // mul 8
    adc          rsi, 0                                     // mul 8
    mov          r10, r9
    add          r10, rcx                                   // mul 8
    mov          r12, r8
    adc          r12, rbx                                   // mul 8
    mov          r13, rdi
    adc          r13, r11                                   // mul 8
    mov          [rsp + 64], r15                            // spill
    mov          r15, rbp
    adc          r15, rsi                                   // mul 8
    add          r8, [rip + .Lc1]                           // mul 8
    adc          rdi, -1                                    // mul 8
    adc          rbp, [rip + .Lc2]                          // mul 8
    sub          r9, rcx                                    // mul 8
    sbb          r8, rbx                                    // mul 8
    sbb          rdi, r11                                   // mul 8
    sbb          rbp, rsi                                   // mul 8
    btr          r8, 63                                     // mul 8
    adc          rdi, rdi                                   // mul 8
    adc          rbp, rbp                                   // mul 8
    btr          rbp, 63                                    // mul 8
    adc          r9, rdi                                    // mul 8
    adc          r8, rbp                                    // mul 8
    btr          r8, 63                                     // mul 8
    adc          r9, 0                                      // mul 8
    adc          r8, 0                                      // mul 8
    mov          r11, [rsp + 40]
    add          r11, [rsp + 128]                           // mul 8
    mov          rcx, [rsp + 200]
    adc          rcx, rdx                                   // mul 8
    mov          rsi, [rax + 64]
    add          rsi, [rax + 80]                            // mul 8
    mov          rdx, r11
    mulx         rbx, rdi, rsi                              // mul 8
    mov          rbp, [rax + 72]
    adc          rbp, [rax + 88]                            // mul 8
    mov          [rsp + 40], r8                             // spill
    mulx         r8, r11, rbp                               // mul 8
    mov          rdx, rcx
    mov          [rsp + 88], r9                             // spill
    mulx         r9, rsi, rsi                               // mul 8
    add          r11, rsi                                   // mul 8
    adc          r8, r9                                     // mul 8
    mulx         rcx, r9, rbp                               // mul 8
    mov          esi, 0
    adc          rsi, 0                                     // mul 8
    add          rbx, r11                                   // mul 8
    adc          r9, r8                                     // mul 8
    adc          rcx, rsi                                   // mul 8
    sub          rdi, r10                                   // mul 8
    sbb          rbx, r12                                   // mul 8
    sbb          r9, r13                                    // mul 8
    sbb          rcx, r15                                   // mul 8
    btr          rbx, 63                                    // mul 8
    adc          r9, r9                                     // mul 8
    adc          rcx, rcx                                   // mul 8
    btr          rcx, 63                                    // mul 8
    adc          rdi, r9                                    // mul 8
    adc          rbx, rcx                                   // mul 8
    btr          rbx, 63                                    // mul 8
    mov          rdx, [rsp + 144]
    mulx         r11, r10, [rax + 96]                       // mul 9
    mulx         r8, r9, [rax + 104]                        // mul 9
    mov          rdx, [rsp + 72]
    mulx         rsi, rcx, [rax + 96]                       // mul 9
    adc          rdi, 0                                     // mul 8
    adc          rbx, 0                                     // mul 8
    add          r9, rcx                                    // mul 9
    mulx         rbp, rcx, [rax + 104]                      // mul 9
    adc          r8, rsi                                    // mul 9
    add          r11, r9                                    // mul 9
    mov          rdx, [rsp + 136]
    mulx         rsi, r9, [rax + 112]                       // mul 9
    mulx         r13, r12, [rax + 120]                      // mul 9
    mov          rdx, [rsp + 80]
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r15, [rax + 112]                      // mul 9
    adc          rcx, r8                                    // mul 9
    adc          rbp, 0                                     // mul 9
    add          r12, r15                                   // mul 9
    mulx         r15, r8, [rax + 120]                       // mul 9
    adc          r13, rbx                                   // mul 9
    add          rsi, r12                                   // mul 9
    adc          r8, r13                                    // mul 9
    adc          r15, 0                                     // mul 9
    mov          rbx, r10
    add          rbx, r9                                    // mul 9
    mov          r12, r11
    adc          r12, rsi                                   // mul 9
    mov          r13, rcx
    adc          r13, r8                                    // mul 9
    mov          [rsp + 104], rdi                           // spill
    mov          rdi, rbp
    adc          rdi, r15                                   // mul 9
    add          r11, [rip + .Lc1]                          // mul 9
    adc          rcx, -1                                    // mul 9
    adc          rbp, [rip + .Lc2]                          // mul 9
    sub          r10, r9                                    // mul 9
    sbb          r11, rsi                                   // mul 9
    sbb          rcx, r8                                    // mul 9
    sbb          rbp, r15                                   // mul 9
    btr          r11, 63                                    // mul 9
    adc          rcx, rcx                                   // mul 9
    adc          rbp, rbp                                   // mul 9
    btr          rbp, 63                                    // mul 9
    adc          r10, rcx                                   // mul 9
    adc          r11, rbp                                   // mul 9
    btr          r11, 63                                    // mul 9
    adc          r10, 0                                     // mul 9
    adc          r11, 0                                     // mul 9
    mov          r9, [rsp + 144]
    add          r9, [rsp + 136]                            // mul 9
    mov          r8, [rsp + 72]
    adc          r8, rdx                                    // mul 9
    mov          rcx, [rax + 96]
    add          rcx, [rax + 112]                           // mul 9
    mov          rdx, r9
    mulx         rbp, rsi, rcx                              // mul 9
    mov          r15, [rax + 104]
    adc          r15, [rax + 120]                           // mul 9
    mulx         r9, rax, r15                               // mul 9
    mov          rdx, r8
    mov          [rsp + 16], r11                            // spill
    mulx         r11, rcx, rcx                              // mul 9
    add          rax, rcx                                   // mul 9
    adc          r9, r11                                    // mul 9
    mulx         r8, r11, r15                               // mul 9
    mov          ecx, 0
    adc          rcx, 0                                     // mul 9
    add          rbp, rax                                   // mul 9
    adc          r11, r9                                    // mul 9
    adc          r8, rcx                                    // mul 9
    sub          rsi, rbx                                   // mul 9
    sbb          rbp, r12                                   // mul 9
    sbb          r11, r13                                   // mul 9
    sbb          r8, rdi                                    // mul 9
    btr          rbp, 63                                    // mul 9
    adc          r11, r11                                   // mul 9
    adc          r8, r8                                     // mul 9
    btr          r8, 63                                     // mul 9
    adc          rsi, r11                                   // mul 9
    adc          rbp, r8                                    // mul 9
    btr          rbp, 63                                    // mul 9
    adc          rsi, 0                                     // mul 9
    adc          rbp, 0                                     // mul 9
    mov          rax, [rsp + 176]
    add          rax, [rsp + 216]                           // add 3
    mov          r11, [rsp + 168]
    adc          r11, [rsp + 208]                           // add 3
    btr          r11, 63                                    // add 3
    adc          rax, 0                                     // add 3
    adc          r11, 0                                     // add 3
    mov          r9, [rsp + 192]
    add          r9, [rsp + 32]                             // add 3
    mov          r8, [rsp + 184]
    adc          r8, [rsp + 24]                             // add 3
    btr          r8, 63                                     // add 3
    adc          r9, 0                                      // add 3
    adc          r8, 0                                      // add 3
    sub          r14, rax                                   // sub 1
    mov          rax, [rsp + 64]
    sbb          rax, r11                                   // sub 1
    btr          rax, 63                                    // sub 1
    sbb          r14, 0                                     // sub 1
    mov          r11, [rsp + 8]                             // reload
    mov          [r11], r14
    sbb          rax, 0                                     // sub 1
    mov          [r11 + 8], rax
    mov          rax, [rsp + 56]
    sub          rax, r9                                    // sub 1
    mov          r9, [rsp + 48]
    sbb          r9, r8                                     // sub 1
    btr          r9, 63                                     // sub 1
    sbb          rax, 0                                     // sub 1
    mov          [r11 + 16], rax
    sbb          r9, 0                                      // sub 1
    mov          [r11 + 24], r9
    mov          rax, [rsp + 176]
    add          rax, [rsp + 176]                           // times u 1
    mov          r9, [rsp + 168]
    adc          r9, [rsp + 168]                            // times u 1
    btr          r9, 63                                     // times u 1
    adc          rax, 0                                     // times u 1
    mov          r8, [rsp + 192]
    add          r8, [rsp + 192]                            // times u 1
    mov          rcx, [rsp + 184]
    adc          rcx, [rsp + 184]                           // times u 1
    btr          rcx, 63                                    // times u 1
    adc          r8, 0                                      // times u 1
    sub          rax, [rsp + 192]                           // times u 1
    sbb          r9, [rsp + 184]                            // times u 1
    btr          r9, 63                                     // times u 1
    sbb          rax, 0                                     // times u 1
    sbb          r9, 0                                      // times u 1
    add          r8, [rsp + 176]                            // times u 1
    adc          rcx, [rsp + 168]                           // times u 1
    btr          rcx, 63                                    // times u 1
    adc          r8, 0                                      // times u 1
    adc          rcx, 0                                     // times u 1
    add          rax, [rsp + 216]                           // add 4
    adc          r9, [rsp + 208]                            // add 4
    btr          r9, 63                                     // add 4
    adc          rax, 0                                     // add 4
    mov          [r11 + 96], rax
    adc          r9, 0                                      // add 4
    mov          [r11 + 104], r9
    add          r8, [rsp + 32]                             // add 4
    adc          rcx, [rsp + 24]                            // add 4
    btr          rcx, 63                                    // add 4
    adc          r8, 0                                      // add 4
    mov          [r11 + 112], r8
    adc          rcx, 0                                     // add 4
    mov          [r11 + 120], rcx
    mov          rax, r10
    sub          rax, [rsp + 88]                            // sub 2
    mov          r9, [rsp + 16]
    sbb          r9, [rsp + 40]                             // sub 2
    btr          r9, 63                                     // sub 2
    sbb          rax, 0                                     // sub 2
    sbb          r9, 0                                      // sub 2
    mov          r8, rsi
    sub          r8, [rsp + 104]                            // sub 2
    mov          rcx, rbp
    sbb          rcx, [rsp + 96]                            // sub 2
    btr          rcx, 63                                    // sub 2
    sbb          r8, 0                                      // sub 2
    sbb          rcx, 0                                     // sub 2
    add          r10, [rsp + 88]                            // add 5
    mov          rdi, [rsp + 16]
    adc          rdi, [rsp + 40]                            // add 5
    btr          rdi, 63                                    // add 5
    adc          r10, 0                                     // add 5
    adc          rdi, 0                                     // add 5
    add          rsi, [rsp + 104]                           // add 5
    adc          rbp, [rsp + 96]                            // add 5
    btr          rbp, 63                                    // add 5
    adc          rsi, 0                                     // add 5
    adc          rbp, 0                                     // add 5
    mov          rbx, [rsp]
    btr          rbx, 0
    mov          rbx, rax
    cmovc        rbx, r10
    mov          [r11 + 32], rbx
    mov          rbx, r9
    cmovc        rbx, rdi
    mov          [r11 + 40], rbx
    mov          rbx, r8
    cmovc        rbx, rsi
    mov          [r11 + 48], rbx
    mov          rbx, rcx
    cmovc        rbx, rbp
    mov          [r11 + 56], rbx
    cmovc        r10, rax
    mov          [r11 + 64], r10
    cmovc        rdi, r9
    mov          [r11 + 72], rdi
    cmovc        rsi, r8
    mov          [r11 + 80], rsi
    cmovc        rbp, rcx
    mov          [r11 + 88], rbp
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
    .size gharial_broadwell_snowshoe_add, . - gharial_broadwell_snowshoe_add

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x7fffffffffffffff
    .balign 8
.Lc1:
    .quad 0x8000000000000000
    .balign 8
.Lc2:
    .quad 0x3fffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
