// SPDX-License-Identifier: 0BSD
//
// r = 2p on Snowshoe, for any affine point p.
//
// void gharial_haswell_snowshoe_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     608 instructions (68 mulx), no vector registers, 152 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_double
    .type gharial_haswell_snowshoe_double, @function
gharial_haswell_snowshoe_double:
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
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       // mul 1
    mulx         r9, r11, [rsi + 104]                       // mul 1
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]                        // mul 1
    add          r11, r8                                    // mul 1
    mulx         rbx, r8, [rsi + 104]                       // mul 1
    adc          r9, rcx                                    // mul 1
    add          r10, r11                                   // mul 1
    mov          rdx, [rsi + 80]
    mulx         rcx, r11, [rsi + 112]                      // mul 1
    mulx         r12, rbp, [rsi + 120]                      // mul 1
    mov          rdx, [rsi + 88]
    mulx         r14, r13, [rsi + 112]                      // mul 1
    adc          r8, r9                                     // mul 1
    adc          rbx, 0                                     // mul 1
    add          rbp, r13                                   // mul 1
    mulx         r13, r9, [rsi + 120]                       // mul 1
    adc          r12, r14                                   // mul 1
    add          rcx, rbp                                   // mul 1
    adc          r9, r12                                    // mul 1
    adc          r13, 0                                     // mul 1
    mov          rbp, rax
    add          rbp, r11                                   // mul 1
    mov          r12, r10
    adc          r12, rcx                                   // mul 1
    mov          r14, r8
    adc          r14, r9                                    // mul 1
    mov          r15, rbx
    adc          r15, r13                                   // mul 1
    add          r10, [rip + .Lc0]                          // mul 1
    adc          r8, -1                                     // mul 1
    adc          rbx, [rip + .Lc1]                          // mul 1
    sub          rax, r11                                   // mul 1
    sbb          r10, rcx                                   // mul 1
    sbb          r8, r9                                     // mul 1
    sbb          rbx, r13                                   // mul 1
    btr          r10, 63                                    // mul 1
    adc          r8, r8                                     // mul 1
    adc          rbx, rbx                                   // mul 1
    btr          rbx, 63                                    // mul 1
    adc          rax, r8                                    // mul 1
    adc          r10, rbx                                   // mul 1
    btr          r10, 63                                    // mul 1
    adc          rax, 0                                     // mul 1
    adc          r10, 0                                     // mul 1
    mov          r11, [rsi + 64]
    add          r11, [rsi + 80]                            // mul 1
    mov          r9, [rsi + 72]
    adc          r9, rdx                                    // mul 1
    mov          r8, [rsi + 96]
    add          r8, [rsi + 112]                            // mul 1
    mov          rdx, r11
    mulx         rbx, rcx, r8                               // mul 1
    mov          r13, [rsi + 104]
    adc          r13, [rsi + 120]                           // mul 1
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r10                             // spill
    mulx         r10, rdi, r13                              // mul 1
    mov          rdx, r9
    mov          [rsp + 16], rax                            // spill
    mulx         rax, r8, r8                                // mul 1
    add          rdi, r8                                    // mul 1
    adc          r10, rax                                   // mul 1
    mulx         r8, rax, r13                               // mul 1
    mov          r13d, 0
    adc          r13, 0                                     // mul 1
    add          rbx, rdi                                   // mul 1
    adc          rax, r10                                   // mul 1
    adc          r8, r13                                    // mul 1
    sub          rcx, rbp                                   // mul 1
    sbb          rbx, r12                                   // mul 1
    sbb          rax, r14                                   // mul 1
    sbb          r8, r15                                    // mul 1
    btr          rbx, 63                                    // mul 1
    adc          rax, rax                                   // mul 1
    adc          r8, r8                                     // mul 1
    btr          r8, 63                                     // mul 1
    adc          rcx, rax                                   // mul 1
    adc          rbx, r8                                    // mul 1
    btr          rbx, 63                                    // mul 1
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]                       // mul 2
    mulx         rdi, r8, [rsi + 40]                        // mul 2
    mov          rdx, [rsi + 8]
    mulx         r12, rbp, [rsi + 32]                       // mul 2
    adc          rcx, 0                                     // mul 1
    adc          rbx, 0                                     // mul 1
    add          r8, rbp                                    // mul 2
    mulx         r13, rbp, [rsi + 40]                       // mul 2
    adc          rdi, r12                                   // mul 2
    add          r10, r8                                    // mul 2
    mov          rdx, [rsi + 16]
    mulx         r12, r8, [rsi + 48]                        // mul 2
    mulx         r15, r14, [rsi + 56]                       // mul 2
    mov          rdx, [rsi + 24]
    mov          [rsp + 24], rbx                            // spill
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rbx, [rsi + 48]                       // mul 2
    adc          rbp, rdi                                   // mul 2
    adc          r13, 0                                     // mul 2
    add          r14, rbx                                   // mul 2
    mulx         rbx, rdi, [rsi + 56]                       // mul 2
    adc          r15, rcx                                   // mul 2
    add          r12, r14                                   // mul 2
    adc          rdi, r15                                   // mul 2
    adc          rbx, 0                                     // mul 2
    mov          rcx, rax
    add          rcx, r8                                    // mul 2
    mov          r14, r10
    adc          r14, r12                                   // mul 2
    mov          r15, rbp
    adc          r15, rdi                                   // mul 2
    mov          [rsp + 40], r9                             // spill
    mov          r9, r13
    adc          r9, rbx                                    // mul 2
    add          r10, [rip + .Lc0]                          // mul 2
    adc          rbp, -1                                    // mul 2
    adc          r13, [rip + .Lc1]                          // mul 2
    sub          rax, r8                                    // mul 2
    sbb          r10, r12                                   // mul 2
    sbb          rbp, rdi                                   // mul 2
    sbb          r13, rbx                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          rbp, rbp                                   // mul 2
    adc          r13, r13                                   // mul 2
    btr          r13, 63                                    // mul 2
    adc          rax, rbp                                   // mul 2
    adc          r10, r13                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          rax, 0                                     // mul 2
    adc          r10, 0                                     // mul 2
    mov          r8, [rsi]
    add          r8, [rsi + 16]                             // mul 2
    mov          rdi, [rsi + 8]
    adc          rdi, rdx                                   // mul 2
    mov          rbx, [rsi + 32]
    add          rbx, [rsi + 48]                            // mul 2
    mov          rdx, r8
    mulx         r12, rbp, rbx                              // mul 2
    mov          r13, [rsi + 40]
    adc          r13, [rsi + 56]                            // mul 2
    mov          [rsp + 48], r10                            // spill
    mulx         r10, r8, r13                               // mul 2
    mov          rdx, rdi
    mov          [rsp + 56], rax                            // spill
    mov          [rsp + 64], r11                            // spill
    mulx         r11, rax, rbx                              // mul 2
    add          r8, rax                                    // mul 2
    adc          r10, r11                                   // mul 2
    mulx         r11, rax, r13                              // mul 2
    mov          edi, 0
    adc          rdi, 0                                     // mul 2
    add          r12, r8                                    // mul 2
    adc          rax, r10                                   // mul 2
    adc          r11, rdi                                   // mul 2
    sub          rbp, rcx                                   // mul 2
    sbb          r12, r14                                   // mul 2
    sbb          rax, r15                                   // mul 2
    sbb          r11, r9                                    // mul 2
    btr          r12, 63                                    // mul 2
    adc          rax, rax                                   // mul 2
    adc          r11, r11                                   // mul 2
    btr          r11, 63                                    // mul 2
    adc          rbp, rax                                   // mul 2
    adc          r12, r11                                   // mul 2
    btr          r12, 63                                    // mul 2
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]                       // mul 3
    mulx         r9, r11, [rsi + 72]                        // mul 3
    mov          rdx, [rsi + 40]
    mulx         rcx, r8, [rsi + 64]                        // mul 3
    adc          rbp, 0                                     // mul 2
    adc          r12, 0                                     // mul 2
    add          r11, r8                                    // mul 3
    mulx         rdi, r8, [rsi + 72]                        // mul 3
    adc          r9, rcx                                    // mul 3
    add          r10, r11                                   // mul 3
    mov          rdx, [rsi + 48]
    mulx         rcx, r11, [rsi + 80]                       // mul 3
    mulx         r15, r14, [rsi + 88]                       // mul 3
    mov          rdx, [rsi + 56]
    mov          [rsp + 72], r12                            // spill
    mov          [rsp + 80], rbp                            // spill
    mulx         rbp, r12, [rsi + 80]                       // mul 3
    adc          r8, r9                                     // mul 3
    adc          rdi, 0                                     // mul 3
    add          r14, r12                                   // mul 3
    mulx         rsi, r9, [rsi + 88]                        // mul 3
    adc          r15, rbp                                   // mul 3
    add          rcx, r14                                   // mul 3
    adc          r9, r15                                    // mul 3
    adc          rsi, 0                                     // mul 3
    mov          rbp, rax
    add          rbp, r11                                   // mul 3
    mov          r12, r10
    adc          r12, rcx                                   // mul 3
    mov          r14, r8
    adc          r14, r9                                    // mul 3
    mov          r15, rdi
    adc          r15, rsi                                   // mul 3
    add          r10, [rip + .Lc0]                          // mul 3
    adc          r8, -1                                     // mul 3
    adc          rdi, [rip + .Lc1]                          // mul 3
    sub          rax, r11                                   // mul 3
    sbb          r10, rcx                                   // mul 3
    sbb          r8, r9                                     // mul 3
    sbb          rdi, rsi                                   // mul 3
    btr          r10, 63                                    // mul 3
    adc          r8, r8                                     // mul 3
    adc          rdi, rdi                                   // mul 3
    btr          rdi, 63                                    // mul 3
    adc          rax, r8                                    // mul 3
    adc          r10, rdi                                   // mul 3
    btr          r10, 63                                    // mul 3
    mov          rdx, rbx
    mulx         r9, r11, [rsp + 64]                        // mul 3
    mulx         rcx, r8, [rsp + 40]                        // mul 3
    mov          rdx, r13
    mulx         rdi, rsi, [rsp + 64]                       // mul 3
    adc          rax, 0                                     // mul 3
    adc          r10, 0                                     // mul 3
    add          r8, rsi                                    // mul 3
    adc          rcx, rdi                                   // mul 3
    mulx         rdi, rsi, [rsp + 40]                       // mul 3
    mov          ebx, 0
    adc          rbx, 0                                     // mul 3
    add          r9, r8                                     // mul 3
    adc          rsi, rcx                                   // mul 3
    adc          rdi, rbx                                   // mul 3
    sub          r11, rbp                                   // mul 3
    sbb          r9, r12                                    // mul 3
    sbb          rsi, r14                                   // mul 3
    sbb          rdi, r15                                   // mul 3
    btr          r9, 63                                     // mul 3
    adc          rsi, rsi                                   // mul 3
    adc          rdi, rdi                                   // mul 3
    btr          rdi, 63                                    // mul 3
    adc          r11, rsi                                   // mul 3
    adc          r9, rdi                                    // mul 3
    btr          r9, 63                                     // mul 3
    adc          r11, 0                                     // mul 3
    adc          r9, 0                                      // mul 3
    mov          r8, [rsp + 56]
    add          r8, [rsp + 80]                             // sqr 1
    mov          rcx, [rsp + 48]
    adc          rcx, [rsp + 72]                            // sqr 1
    mov          rsi, [rsp + 56]
    sub          rsi, [rsp + 80]                            // sqr 1
    mov          rdi, [rsp + 48]
    sbb          rdi, [rsp + 72]                            // sqr 1
    btr          rdi, 63                                    // sqr 1
    sbb          rsi, 0                                     // sqr 1
    mov          rdx, r8
    mulx         rbp, rbx, rsi                              // sqr 1
    sbb          rdi, 0                                     // sqr 1
    mulx         r12, r8, rdi                               // sqr 1
    mov          rdx, rcx
    mulx         r13, rsi, rsi                              // sqr 1
    add          r8, rsi                                    // sqr 1
    adc          r12, r13                                   // sqr 1
    mulx         rsi, rcx, rdi                              // sqr 1
    mov          edi, 0
    adc          rdi, 0                                     // sqr 1
    add          rbp, r8                                    // sqr 1
    adc          rcx, r12                                   // sqr 1
    adc          rsi, rdi                                   // sqr 1
    btr          rbp, 63                                    // sqr 1
    adc          rcx, rcx                                   // sqr 1
    adc          rsi, rsi                                   // sqr 1
    btr          rsi, 63                                    // sqr 1
    adc          rbx, rcx                                   // sqr 1
    adc          rbp, rsi                                   // sqr 1
    btr          rbp, 63                                    // sqr 1
    adc          rbx, 0                                     // sqr 1
    adc          rbp, 0                                     // sqr 1
    mov          r8, [rsp + 56]
    add          r8, [rsp + 56]                             // sqr 1
    mov          rdx, r8
    mulx         rsi, rcx, [rsp + 80]                       // sqr 1
    mulx         rdi, r8, [rsp + 72]                        // sqr 1
    mov          r12, [rsp + 48]
    adc          r12, [rsp + 48]                            // sqr 1
    mov          rdx, r12
    mulx         r14, r13, [rsp + 80]                       // sqr 1
    add          r8, r13                                    // sqr 1
    adc          rdi, r14                                   // sqr 1
    mulx         r13, r12, [rsp + 72]                       // sqr 1
    mov          r14d, 0
    adc          r14, 0                                     // sqr 1
    add          rsi, r8                                    // sqr 1
    adc          r12, rdi                                   // sqr 1
    adc          r13, r14                                   // sqr 1
    btr          rsi, 63                                    // sqr 1
    adc          r12, r12                                   // sqr 1
    adc          r13, r13                                   // sqr 1
    btr          r13, 63                                    // sqr 1
    adc          rcx, r12                                   // sqr 1
    adc          rsi, r13                                   // sqr 1
    btr          rsi, 63                                    // sqr 1
    adc          rcx, 0                                     // sqr 1
    adc          rsi, 0                                     // sqr 1
    mov          r8, rax
    add          r8, r11                                    // sqr 2
    mov          rdi, r10
    adc          rdi, r9                                    // sqr 2
    mov          r12, rax
    sub          r12, r11                                   // sqr 2
    mov          r13, r10
    sbb          r13, r9                                    // sqr 2
    btr          r13, 63                                    // sqr 2
    sbb          r12, 0                                     // sqr 2
    mov          rdx, r8
    mulx         r15, r14, r12                              // sqr 2
    sbb          r13, 0                                     // sqr 2
    mov          [rsp + 40], rsi                            // spill
    mulx         rsi, r8, r13                               // sqr 2
    mov          rdx, rdi
    mov          [rsp + 64], rcx                            // spill
    mulx         rcx, r12, r12                              // sqr 2
    add          r8, r12                                    // sqr 2
    adc          rsi, rcx                                   // sqr 2
    mulx         rdi, rcx, r13                              // sqr 2
    mov          r12d, 0
    adc          r12, 0                                     // sqr 2
    add          r15, r8                                    // sqr 2
    adc          rcx, rsi                                   // sqr 2
    adc          rdi, r12                                   // sqr 2
    btr          r15, 63                                    // sqr 2
    adc          rcx, rcx                                   // sqr 2
    adc          rdi, rdi                                   // sqr 2
    btr          rdi, 63                                    // sqr 2
    adc          r14, rcx                                   // sqr 2
    adc          r15, rdi                                   // sqr 2
    btr          r15, 63                                    // sqr 2
    adc          r14, 0                                     // sqr 2
    adc          r15, 0                                     // sqr 2
    add          rax, rax                                   // sqr 2
    mov          rdx, rax
    mulx         rcx, r8, r11                               // sqr 2
    mulx         rsi, rax, r9                               // sqr 2
    adc          r10, r10                                   // sqr 2
    mov          rdx, r10
    mulx         rdi, r11, r11                              // sqr 2
    add          rax, r11                                   // sqr 2
    adc          rsi, rdi                                   // sqr 2
    mulx         r11, r10, r9                               // sqr 2
    mov          r9d, 0
    adc          r9, 0                                      // sqr 2
    add          rcx, rax                                   // sqr 2
    adc          r10, rsi                                   // sqr 2
    adc          r11, r9                                    // sqr 2
    btr          rcx, 63                                    // sqr 2
    adc          r10, r10                                   // sqr 2
    adc          r11, r11                                   // sqr 2
    btr          r11, 63                                    // sqr 2
    adc          r8, r10                                    // sqr 2
    adc          rcx, r11                                   // sqr 2
    btr          rcx, 63                                    // sqr 2
    adc          r8, 0                                      // sqr 2
    adc          rcx, 0                                     // sqr 2
    mov          rax, [rsp + 56]
    add          rax, [rsp + 16]                            // add 1
    mov          r10, [rsp + 48]
    adc          r10, [rsp + 8]                             // add 1
    btr          r10, 63                                    // add 1
    adc          rax, 0                                     // add 1
    adc          r10, 0                                     // add 1
    mov          r11, [rsp + 80]
    add          r11, [rsp + 32]                            // add 1
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 24]                             // add 1
    btr          r9, 63                                     // add 1
    adc          r11, 0                                     // add 1
    adc          r9, 0                                      // add 1
    mov          rsi, rax
    add          rsi, r11                                   // sqr 3
    mov          rdi, r10
    adc          rdi, r9                                    // sqr 3
    mov          r12, rax
    sub          r12, r11                                   // sqr 3
    mov          r13, r10
    sbb          r13, r9                                    // sqr 3
    btr          r13, 63                                    // sqr 3
    sbb          r12, 0                                     // sqr 3
    mov          rdx, rsi
    mov          [rsp + 48], rcx                            // spill
    mov          [rsp + 56], r8                             // spill
    mulx         r8, rcx, r12                               // sqr 3
    sbb          r13, 0                                     // sqr 3
    mov          [rsp + 72], r15                            // spill
    mulx         r15, rsi, r13                              // sqr 3
    mov          rdx, rdi
    mov          [rsp + 80], r14                            // spill
    mulx         r14, r12, r12                              // sqr 3
    add          rsi, r12                                   // sqr 3
    adc          r15, r14                                   // sqr 3
    mulx         r12, rdi, r13                              // sqr 3
    mov          r13d, 0
    adc          r13, 0                                     // sqr 3
    add          r8, rsi                                    // sqr 3
    adc          rdi, r15                                   // sqr 3
    adc          r12, r13                                   // sqr 3
    btr          r8, 63                                     // sqr 3
    adc          rdi, rdi                                   // sqr 3
    adc          r12, r12                                   // sqr 3
    btr          r12, 63                                    // sqr 3
    adc          rcx, rdi                                   // sqr 3
    adc          r8, r12                                    // sqr 3
    btr          r8, 63                                     // sqr 3
    adc          rcx, 0                                     // sqr 3
    adc          r8, 0                                      // sqr 3
    add          rax, rax                                   // sqr 3
    mov          rdx, rax
    mulx         rdi, rsi, r11                              // sqr 3
    mulx         r12, rax, r9                               // sqr 3
    adc          r10, r10                                   // sqr 3
    mov          rdx, r10
    mulx         r13, r11, r11                              // sqr 3
    add          rax, r11                                   // sqr 3
    adc          r12, r13                                   // sqr 3
    mulx         r11, r10, r9                               // sqr 3
    mov          r9d, 0
    adc          r9, 0                                      // sqr 3
    add          rdi, rax                                   // sqr 3
    adc          r10, r12                                   // sqr 3
    adc          r11, r9                                    // sqr 3
    btr          rdi, 63                                    // sqr 3
    adc          r10, r10                                   // sqr 3
    adc          r11, r11                                   // sqr 3
    btr          r11, 63                                    // sqr 3
    adc          rsi, r10                                   // sqr 3
    adc          rdi, r11                                   // sqr 3
    btr          rdi, 63                                    // sqr 3
    adc          rsi, 0                                     // sqr 3
    adc          rdi, 0                                     // sqr 3
    mov          rax, [rsp + 16]
    add          rax, [rsp + 32]                            // sqr 4
    mov          r10, [rsp + 8]
    adc          r10, [rsp + 24]                            // sqr 4
    mov          r11, [rsp + 16]
    sub          r11, [rsp + 32]                            // sqr 4
    mov          r9, [rsp + 8]
    sbb          r9, [rsp + 24]                             // sqr 4
    btr          r9, 63                                     // sqr 4
    sbb          r11, 0                                     // sqr 4
    mov          rdx, rax
    mulx         r13, r12, r11                              // sqr 4
    sbb          r9, 0                                      // sqr 4
    mulx         r14, rax, r9                               // sqr 4
    mov          rdx, r10
    mulx         r15, r11, r11                              // sqr 4
    add          rax, r11                                   // sqr 4
    adc          r14, r15                                   // sqr 4
    mulx         r11, r10, r9                               // sqr 4
    mov          r9d, 0
    adc          r9, 0                                      // sqr 4
    add          r13, rax                                   // sqr 4
    adc          r10, r14                                   // sqr 4
    adc          r11, r9                                    // sqr 4
    btr          r13, 63                                    // sqr 4
    adc          r10, r10                                   // sqr 4
    adc          r11, r11                                   // sqr 4
    btr          r11, 63                                    // sqr 4
    adc          r12, r10                                   // sqr 4
    adc          r13, r11                                   // sqr 4
    btr          r13, 63                                    // sqr 4
    adc          r12, 0                                     // sqr 4
    adc          r13, 0                                     // sqr 4
    mov          rax, [rsp + 16]
    add          rax, [rsp + 16]                            // sqr 4
    mov          rdx, rax
    mulx         r11, r10, [rsp + 32]                       // sqr 4
    mulx         r9, rax, [rsp + 24]                        // sqr 4
    mov          r14, [rsp + 8]
    adc          r14, [rsp + 8]                             // sqr 4
    mov          rdx, r14
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r15, [rsp + 32]                       // sqr 4
    add          rax, r15                                   // sqr 4
    adc          r9, rdi                                    // sqr 4
    mulx         r14, rdi, [rsp + 24]                       // sqr 4
    mov          r15d, 0
    adc          r15, 0                                     // sqr 4
    add          r11, rax                                   // sqr 4
    adc          rdi, r9                                    // sqr 4
    adc          r14, r15                                   // sqr 4
    btr          r11, 63                                    // sqr 4
    adc          rdi, rdi                                   // sqr 4
    adc          r14, r14                                   // sqr 4
    btr          r14, 63                                    // sqr 4
    adc          r10, rdi                                   // sqr 4
    adc          r11, r14                                   // sqr 4
    btr          r11, 63                                    // sqr 4
    adc          r10, 0                                     // sqr 4
    adc          r11, 0                                     // sqr 4
    mov          rax, rbx
    add          rax, rbx                                   // times u 1
    mov          r9, rbp
    adc          r9, rbp                                    // times u 1
    btr          r9, 63                                     // times u 1
    adc          rax, 0                                     // times u 1
    mov          rdi, [rsp + 64]
    add          rdi, [rsp + 64]                            // times u 1
    mov          r14, [rsp + 40]
    adc          r14, [rsp + 40]                            // times u 1
    btr          r14, 63                                    // times u 1
    adc          rdi, 0                                     // times u 1
    sub          rax, [rsp + 64]                            // times u 1
    sbb          r9, [rsp + 40]                             // times u 1
    btr          r9, 63                                     // times u 1
    sbb          rax, 0                                     // times u 1
    sbb          r9, 0                                      // times u 1
    add          rdi, rbx                                   // times u 1
    adc          r14, rbp                                   // times u 1
    btr          r14, 63                                    // times u 1
    adc          rdi, 0                                     // times u 1
    adc          r14, 0                                     // times u 1
    mov          r15, r12
    sub          r15, rax                                   // sub 1
    mov          [rsp + 16], rsi                            // spill
    mov          rsi, r13
    sbb          rsi, r9                                    // sub 1
    btr          rsi, 63                                    // sub 1
    sbb          r15, 0                                     // sub 1
    mov          [rsp + 24], r8                             // spill
    mov          r8, [rsp]                                  // reload
    mov          [r8 + 64], r15
    sbb          rsi, 0                                     // sub 1
    mov          [r8 + 72], rsi
    mov          [rsp + 32], rsi                            // spill
    mov          rsi, r10
    sub          rsi, rdi                                   // sub 1
    mov          [rsp + 88], r15                            // spill
    mov          r15, r11
    sbb          r15, r14                                   // sub 1
    btr          r15, 63                                    // sub 1
    sbb          rsi, 0                                     // sub 1
    mov          [r8 + 80], rsi
    sbb          r15, 0                                     // sub 1
    mov          [r8 + 88], r15
    add          rax, r12                                   // add 2
    adc          r9, r13                                    // add 2
    btr          r9, 63                                     // add 2
    adc          rax, 0                                     // add 2
    mov          [r8 + 96], rax
    adc          r9, 0                                      // add 2
    mov          [r8 + 104], r9
    add          rdi, r10                                   // add 2
    adc          r14, r11                                   // add 2
    btr          r14, 63                                    // add 2
    adc          rdi, 0                                     // add 2
    mov          [r8 + 112], rdi
    adc          r14, 0                                     // add 2
    mov          [r8 + 120], r14
    add          rbx, r12                                   // add 3
    adc          rbp, r13                                   // add 3
    btr          rbp, 63                                    // add 3
    adc          rbx, 0                                     // add 3
    adc          rbp, 0                                     // add 3
    add          r10, [rsp + 64]                            // add 3
    adc          r11, [rsp + 40]                            // add 3
    btr          r11, 63                                    // add 3
    adc          r10, 0                                     // add 3
    adc          r11, 0                                     // add 3
    sub          rcx, rbx                                   // sub 2
    mov          rax, [rsp + 24]
    sbb          rax, rbp                                   // sub 2
    btr          rax, 63                                    // sub 2
    sbb          rcx, 0                                     // sub 2
    mov          [r8], rcx
    sbb          rax, 0                                     // sub 2
    mov          [r8 + 8], rax
    mov          rax, [rsp + 16]
    sub          rax, r10                                   // sub 2
    mov          r10, [rsp + 8]
    sbb          r10, r11                                   // sub 2
    btr          r10, 63                                    // sub 2
    sbb          rax, 0                                     // sub 2
    mov          [r8 + 16], rax
    sbb          r10, 0                                     // sub 2
    mov          [r8 + 24], r10
    mov          rax, [rsp + 80]
    add          rax, [rsp + 80]                            // add 4
    mov          r10, [rsp + 72]
    adc          r10, [rsp + 72]                            // add 4
    btr          r10, 63                                    // add 4
    adc          rax, 0                                     // add 4
    mov          r11, [rsp + 56]
    add          r11, [rsp + 56]                            // add 4
    mov          r9, [rsp + 48]
    adc          r9, [rsp + 48]                             // add 4
    btr          r9, 63                                     // add 4
    adc          r11, 0                                     // add 4
    sub          rax, [rsp + 88]                            // sub 3
    sbb          r10, [rsp + 32]                            // sub 3
    btr          r10, 63                                    // sub 3
    sbb          rax, 0                                     // sub 3
    mov          [r8 + 32], rax
    sbb          r10, 0                                     // sub 3
    mov          [r8 + 40], r10
    sub          r11, rsi                                   // sub 3
    sbb          r9, r15                                    // sub 3
    btr          r9, 63                                     // sub 3
    sbb          r11, 0                                     // sub 3
    mov          [r8 + 48], r11
    sbb          r9, 0                                      // sub 3
    mov          [r8 + 56], r9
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
    .size gharial_haswell_snowshoe_double, . - gharial_haswell_snowshoe_double

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x8000000000000000
    .balign 8
.Lc1:
    .quad 0x3fffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
