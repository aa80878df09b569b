// SPDX-License-Identifier: 0BSD
//
// r = 2p on Curve1174.
//
// void gharial_haswell_curve1174_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     566 instructions (113 mulx), no vector registers, 200 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_double
    .type gharial_haswell_curve1174_double, @function
gharial_haswell_curve1174_double:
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
    sub          rsp, 152
    .cfi_def_cfa_offset 208
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]                       // mul 1
    mulx         r9, r11, [rsi + 40]                        // mul 1
    mulx         rcx, r8, [rsi + 48]                        // mul 1
    mulx         rbp, rbx, [rsi + 56]                       // mul 1
    add          r10, r11                                   // mul 1
    adc          r8, r9                                     // mul 1
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]                        // mul 1
    mulx         r13, r12, [rsi + 40]                       // mul 1
    adc          rcx, rbx                                   // mul 1
    mulx         r14, rbx, [rsi + 48]                       // mul 1
    adc          rbp, 0                                     // mul 1
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r15, [rsi + 56]                       // mul 1
    add          r9, r12                                    // mul 1
    adc          rbx, r13                                   // mul 1
    adc          r14, r15                                   // mul 1
    adc          rdi, 0                                     // mul 1
    add          r11, r10                                   // mul 1
    adc          r9, r8                                     // mul 1
    adc          rbx, rcx                                   // mul 1
    mov          rdx, [rsi + 16]
    mulx         r8, r10, [rsi + 32]                        // mul 1
    mulx         r12, rcx, [rsi + 40]                       // mul 1
    adc          r14, rbp                                   // mul 1
    mulx         r13, rbp, [rsi + 48]                       // mul 1
    adc          rdi, 0                                     // mul 1
    mov          [rsp + 8], r11                             // spill
    mulx         r11, r15, [rsi + 56]                       // mul 1
    add          r8, rcx                                    // mul 1
    adc          rbp, r12                                   // mul 1
    adc          r13, r15                                   // mul 1
    adc          r11, 0                                     // mul 1
    add          r10, r9                                    // mul 1
    adc          r8, rbx                                    // mul 1
    adc          rbp, r14                                   // mul 1
    mov          rdx, [rsi + 24]
    mulx         rcx, r9, [rsi + 32]                        // mul 1
    mulx         r12, rbx, [rsi + 40]                       // mul 1
    adc          r13, rdi                                   // mul 1
    mulx         r14, rdi, [rsi + 48]                       // mul 1
    adc          r11, 0                                     // mul 1
    mov          [rsp + 16], r10                            // spill
    mulx         r10, r15, [rsi + 56]                       // mul 1
    add          rcx, rbx                                   // mul 1
    adc          rdi, r12                                   // mul 1
    adc          r14, r15                                   // mul 1
    adc          r10, 0                                     // mul 1
    add          r9, r8                                     // mul 1
    adc          rcx, rbp                                   // mul 1
    adc          rdi, r13                                   // mul 1
    adc          r14, r11                                   // mul 1
    adc          r10, 0                                     // mul 1
    mov          edx, 288
    mulx         r11, r10, r10                              // mul 1
    add          r9, r10                                    // mul 1
    adc          r11, 0                                     // mul 1
    mov          r10, r9
    shr          r10, 59                                    // mul 1
    shl          r11, 5                                     // mul 1
    add          r10, r11                                   // mul 1
    mulx         r8, r11, rcx                               // mul 1
    and          r9, [rip + .Lc0]                           // mul 1
    imul         r10, r10, 9                                // mul 1
    mulx         rdi, rcx, rdi                              // mul 1
    mulx         rbp, rbx, r14                              // mul 1
    add          rax, r11                                   // mul 1
    adc          r8, [rsp + 8]                              // mul 1
    adc          rbx, [rsp + 16]                            // mul 1
    adc          r9, rbp                                    // mul 1
    add          rax, r10                                   // mul 1
    adc          r8, rcx                                    // mul 1
    mov          rdx, [rsi + 64]
    mulx         r11, r10, [rsi + 96]                       // mul 2
    mulx         rbp, rcx, [rsi + 104]                      // mul 2
    adc          rbx, rdi                                   // mul 1
    mulx         r12, rdi, [rsi + 112]                      // mul 2
    adc          r9, 0                                      // mul 1
    mulx         r14, r13, [rsi + 120]                      // mul 2
    add          r11, rcx                                   // mul 2
    adc          rdi, rbp                                   // mul 2
    mov          rdx, [rsi + 72]
    mulx         rbp, rcx, [rsi + 96]                       // mul 2
    mov          [rsp + 8], r8                              // spill
    mulx         r8, r15, [rsi + 104]                       // mul 2
    adc          r12, r13                                   // mul 2
    mov          [rsp + 16], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]                      // mul 2
    adc          r14, 0                                     // mul 2
    mov          [rsp + 24], rax                            // spill
    mov          [rsp + 32], r9                             // spill
    mulx         r9, rax, [rsi + 120]                       // mul 2
    add          rbp, r15                                   // mul 2
    adc          r13, r8                                    // mul 2
    adc          rbx, rax                                   // mul 2
    adc          r9, 0                                      // mul 2
    add          rcx, r11                                   // mul 2
    adc          rbp, rdi                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         r11, rax, [rsi + 96]                       // mul 2
    mulx         rdi, r8, [rsi + 104]                       // mul 2
    adc          rbx, r14                                   // mul 2
    mulx         r14, r12, [rsi + 112]                      // mul 2
    adc          r9, 0                                      // mul 2
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r15, [rsi + 120]                      // mul 2
    add          r11, r8                                    // mul 2
    adc          r12, rdi                                   // mul 2
    adc          r14, r15                                   // mul 2
    adc          rcx, 0                                     // mul 2
    add          rax, rbp                                   // mul 2
    adc          r11, r13                                   // mul 2
    adc          r12, rbx                                   // mul 2
    mov          rdx, [rsi + 88]
    mulx         rdi, r8, [rsi + 96]                        // mul 2
    mulx         rbp, rbx, [rsi + 104]                      // mul 2
    adc          r14, r9                                    // mul 2
    mulx         r13, r9, [rsi + 112]                       // mul 2
    adc          rcx, 0                                     // mul 2
    mov          [rsp + 48], rax                            // spill
    mulx         rax, r15, [rsi + 120]                      // mul 2
    add          rdi, rbx                                   // mul 2
    adc          r9, rbp                                    // mul 2
    adc          r13, r15                                   // mul 2
    adc          rax, 0                                     // mul 2
    add          r8, r11                                    // mul 2
    adc          rdi, r12                                   // mul 2
    adc          r9, r14                                    // mul 2
    adc          r13, rcx                                   // mul 2
    adc          rax, 0                                     // mul 2
    mov          edx, 288
    mulx         r11, rax, rax                              // mul 2
    add          r8, rax                                    // mul 2
    adc          r11, 0                                     // mul 2
    mov          rax, r8
    shr          rax, 59                                    // mul 2
    shl          r11, 5                                     // mul 2
    add          rax, r11                                   // mul 2
    mulx         rcx, r11, rdi                              // mul 2
    and          r8, [rip + .Lc0]                           // mul 2
    imul         rax, rax, 9                                // mul 2
    mulx         rdi, r9, r9                                // mul 2
    mulx         rbp, rbx, r13                              // mul 2
    add          r10, r11                                   // mul 2
    adc          rcx, [rsp + 40]                            // mul 2
    adc          rbx, [rsp + 48]                            // mul 2
    adc          r8, rbp                                    // mul 2
    add          r10, rax                                   // mul 2
    adc          rcx, r9                                    // mul 2
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]                       // mul 4
    mulx         rbp, r9, [rsi + 72]                        // mul 4
    adc          rbx, rdi                                   // mul 2
    mulx         r12, rdi, [rsi + 80]                       // mul 4
    adc          r8, 0                                      // mul 2
    mulx         r14, r13, [rsi + 88]                       // mul 4
    add          r11, r9                                    // mul 4
    adc          rdi, rbp                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]                        // mul 4
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r15, [rsi + 72]                       // mul 4
    adc          r12, r13                                   // mul 4
    mov          [rsp + 48], rbx                            // spill
    mulx         rbx, r13, [rsi + 80]                       // mul 4
    adc          r14, 0                                     // mul 4
    mov          [rsp + 56], r10                            // spill
    mov          [rsp + 64], r8                             // spill
    mulx         r8, r10, [rsi + 88]                        // mul 4
    add          rbp, r15                                   // mul 4
    adc          r13, rcx                                   // mul 4
    adc          rbx, r10                                   // mul 4
    adc          r8, 0                                      // mul 4
    add          r9, r11                                    // mul 4
    adc          rbp, rdi                                   // mul 4
    adc          r13, r12                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         r11, r10, [rsi + 64]                       // mul 4
    mulx         rdi, rcx, [rsi + 72]                       // mul 4
    adc          rbx, r14                                   // mul 4
    mulx         r14, r12, [rsi + 80]                       // mul 4
    adc          r8, 0                                      // mul 4
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r15, [rsi + 88]                        // mul 4
    add          r11, rcx                                   // mul 4
    adc          r12, rdi                                   // mul 4
    adc          r14, r15                                   // mul 4
    adc          r9, 0                                      // mul 4
    add          r10, rbp                                   // mul 4
    adc          r11, r13                                   // mul 4
    adc          r12, rbx                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]                       // mul 4
    mulx         rbp, rbx, [rsi + 72]                       // mul 4
    adc          r14, r8                                    // mul 4
    mulx         r13, r8, [rsi + 80]                        // mul 4
    adc          r9, 0                                      // mul 4
    mulx         r15, rsi, [rsi + 88]                       // mul 4
    add          rdi, rbx                                   // mul 4
    adc          r8, rbp                                    // mul 4
    adc          r13, rsi                                   // mul 4
    adc          r15, 0                                     // mul 4
    add          rcx, r11                                   // mul 4
    adc          rdi, r12                                   // mul 4
    adc          r8, r14                                    // mul 4
    adc          r13, r9                                    // mul 4
    adc          r15, 0                                     // mul 4
    mov          edx, 288
    mulx         r9, r11, r15                               // mul 4
    add          rcx, r11                                   // mul 4
    adc          r9, 0                                      // mul 4
    mov          r11, rcx
    shr          r11, 59                                    // mul 4
    shl          r9, 5                                      // mul 4
    add          r11, r9                                    // mul 4
    mulx         rsi, r9, rdi                               // mul 4
    and          rcx, [rip + .Lc0]                          // mul 4
    imul         r11, r11, 9                                // mul 4
    mulx         rdi, r8, r8                                // mul 4
    mulx         rbp, rbx, r13                              // mul 4
    add          rax, r9                                    // mul 4
    adc          rsi, [rsp + 72]                            // mul 4
    adc          r10, rbx                                   // mul 4
    adc          rcx, rbp                                   // mul 4
    add          rax, r11                                   // mul 4
    adc          rsi, r8                                    // mul 4
    mov          rdx, [rsp + 24]
    mulx         r9, r11, [rsp + 32]                        // sqr 1
    mulx         rbx, r8, [rsp + 16]                        // sqr 1
    adc          r10, rdi                                   // mul 4
    mov          rdx, [rsp + 8]
    mulx         rbp, rdi, [rsp + 32]                       // sqr 1
    adc          rcx, 0                                     // mul 4
    add          r11, rbx                                   // sqr 1
    mulx         r12, rbx, [rsp + 24]                       // sqr 1
    adc          r9, rdi                                    // sqr 1
    mulx         r13, rdi, [rsp + 16]                       // sqr 1
    adc          rbp, 0                                     // sqr 1
    add          r8, r12                                    // sqr 1
    mov          rdx, [rsp + 16]
    mulx         r14, r12, [rsp + 32]                       // sqr 1
    adc          r11, rdi                                   // sqr 1
    adc          r9, r13                                    // sqr 1
    mov          rdx, [rsp + 24]
    mulx         r13, rdi, rdx                              // sqr 1
    adc          rbp, r12                                   // sqr 1
    mov          rdx, [rsp + 8]
    mulx         r15, r12, rdx                              // sqr 1
    adc          r14, 0                                     // sqr 1
    add          r13, rbx                                   // sqr 1
    mov          rdx, [rsp + 16]
    mov          [rsp + 72], rsi                            // spill
    mov          [rsp + 80], r10                            // spill
    mulx         r10, rsi, rdx                              // sqr 1
    adc          r12, r8                                    // sqr 1
    adc          r15, r11                                   // sqr 1
    mov          rdx, [rsp + 32]
    mov          [rsp + 88], rax                            // spill
    mov          [rsp + 96], rcx                            // spill
    mulx         rcx, rax, rdx                              // sqr 1
    adc          rsi, r9                                    // sqr 1
    adc          r10, rbp                                   // sqr 1
    adc          rax, r14                                   // sqr 1
    adc          rcx, 0                                     // sqr 1
    add          r13, rbx                                   // sqr 1
    adc          r12, r8                                    // sqr 1
    adc          r15, r11                                   // sqr 1
    adc          rsi, r9                                    // sqr 1
    adc          r10, rbp                                   // sqr 1
    adc          rax, r14                                   // sqr 1
    adc          rcx, 0                                     // sqr 1
    imul         r11, rcx, 288                              // sqr 1
    add          r15, r11                                   // sqr 1
    mov          r11d, 0
    adc          r11, 0                                     // sqr 1
    mov          r9, r15
    shr          r9, 59                                     // sqr 1
    shl          r11, 5                                     // sqr 1
    add          r9, r11                                    // sqr 1
    mov          edx, 288
    mulx         r8, r11, rsi                               // sqr 1
    and          r15, [rip + .Lc0]                          // sqr 1
    imul         r9, r9, 9                                  // sqr 1
    mulx         rcx, r10, r10                              // sqr 1
    mulx         rsi, rax, rax                              // sqr 1
    add          rdi, r11                                   // sqr 1
    adc          r13, r8                                    // sqr 1
    adc          r12, rax                                   // sqr 1
    adc          r15, rsi                                   // sqr 1
    add          rdi, r9                                    // sqr 1
    adc          r13, r10                                   // sqr 1
    mov          rdx, [rsp + 56]
    mulx         r10, rax, [rsp + 64]                       // sqr 2
    mulx         r9, r11, [rsp + 48]                        // sqr 2
    adc          r12, rcx                                   // sqr 1
    mov          rdx, [rsp + 40]
    mulx         rcx, r8, [rsp + 64]                        // sqr 2
    adc          r15, 0                                     // sqr 1
    add          rax, r9                                    // sqr 2
    mulx         rsi, r9, [rsp + 56]                        // sqr 2
    adc          r10, r8                                    // sqr 2
    mulx         rbx, r8, [rsp + 48]                        // sqr 2
    adc          rcx, 0                                     // sqr 2
    add          r11, rsi                                   // sqr 2
    mov          rdx, [rsp + 48]
    mulx         rbp, rsi, [rsp + 64]                       // sqr 2
    adc          rax, r8                                    // sqr 2
    adc          r10, rbx                                   // sqr 2
    mov          rdx, [rsp + 56]
    mulx         rbx, r8, rdx                               // sqr 2
    adc          rcx, rsi                                   // sqr 2
    mov          rdx, [rsp + 40]
    mulx         r14, rsi, rdx                              // sqr 2
    adc          rbp, 0                                     // sqr 2
    add          rbx, r9                                    // sqr 2
    mov          rdx, [rsp + 48]
    mov          [rsp + 104], r15                           // spill
    mov          [rsp + 112], r12                           // spill
    mulx         r12, r15, rdx                              // sqr 2
    adc          rsi, r11                                   // sqr 2
    adc          r14, rax                                   // sqr 2
    mov          rdx, [rsp + 64]
    mov          [rsp + 120], r13                           // spill
    mov          [rsp + 128], rdi                           // spill
    mulx         rdi, r13, rdx                              // sqr 2
    adc          r15, r10                                   // sqr 2
    adc          r12, rcx                                   // sqr 2
    adc          r13, rbp                                   // sqr 2
    adc          rdi, 0                                     // sqr 2
    add          rbx, r9                                    // sqr 2
    adc          rsi, r11                                   // sqr 2
    adc          r14, rax                                   // sqr 2
    adc          r15, r10                                   // sqr 2
    adc          r12, rcx                                   // sqr 2
    adc          r13, rbp                                   // sqr 2
    adc          rdi, 0                                     // sqr 2
    imul         rax, rdi, 288                              // sqr 2
    add          r14, rax                                   // sqr 2
    mov          eax, 0
    adc          rax, 0                                     // sqr 2
    mov          r10, r14
    shr          r10, 59                                    // sqr 2
    shl          rax, 5                                     // sqr 2
    add          r10, rax                                   // sqr 2
    mov          edx, 288
    mulx         r11, rax, r15                              // sqr 2
    and          r14, [rip + .Lc0]                          // sqr 2
    imul         r10, r10, 9                                // sqr 2
    mulx         rcx, r9, r12                               // sqr 2
    mulx         rbp, rdi, r13                              // sqr 2
    add          r8, rax                                    // sqr 2
    adc          rbx, r11                                   // sqr 2
    adc          rsi, rdi                                   // sqr 2
    adc          r14, rbp                                   // sqr 2
    add          r8, r10                                    // sqr 2
    adc          rbx, r9                                    // sqr 2
    mov          rdx, [rsp + 88]
    mulx         r10, rax, [rsp + 96]                       // sqr 3
    mulx         r9, r11, [rsp + 80]                        // sqr 3
    adc          rsi, rcx                                   // sqr 2
    mov          rdx, [rsp + 72]
    mulx         rdi, rcx, [rsp + 96]                       // sqr 3
    adc          r14, 0                                     // sqr 2
    add          rax, r9                                    // sqr 3
    mulx         rbp, r9, [rsp + 88]                        // sqr 3
    adc          r10, rcx                                   // sqr 3
    mulx         r12, rcx, [rsp + 80]                       // sqr 3
    adc          rdi, 0                                     // sqr 3
    add          r11, rbp                                   // sqr 3
    mov          rdx, [rsp + 80]
    mulx         r13, rbp, [rsp + 96]                       // sqr 3
    adc          rax, rcx                                   // sqr 3
    adc          r10, r12                                   // sqr 3
    mov          rdx, [rsp + 88]
    mulx         r12, rcx, rdx                              // sqr 3
    adc          rdi, rbp                                   // sqr 3
    mov          rdx, [rsp + 72]
    mulx         r15, rbp, rdx                              // sqr 3
    adc          r13, 0                                     // sqr 3
    add          r12, r9                                    // sqr 3
    mov          rdx, [rsp + 80]
    mov          [rsp + 72], r14                            // spill
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r14, rdx                              // sqr 3
    adc          rbp, r11                                   // sqr 3
    adc          r15, rax                                   // sqr 3
    mov          rdx, [rsp + 96]
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 136], r8                            // spill
    mulx         r8, rbx, rdx                               // sqr 3
    adc          r14, r10                                   // sqr 3
    adc          rsi, rdi                                   // sqr 3
    adc          rbx, r13                                   // sqr 3
    adc          r8, 0                                      // sqr 3
    add          r12, r9                                    // sqr 3
    adc          rbp, r11                                   // sqr 3
    adc          r15, rax                                   // sqr 3
    adc          r14, r10                                   // sqr 3
    adc          rsi, rdi                                   // sqr 3
    adc          rbx, r13                                   // sqr 3
    adc          r8, 0                                      // sqr 3
    imul         rax, r8, 288                               // sqr 3
    add          r15, rax                                   // sqr 3
    mov          eax, 0
    adc          rax, 0                                     // sqr 3
    mov          r10, r15
    shr          r10, 59                                    // sqr 3
    shl          rax, 5                                     // sqr 3
    add          r10, rax                                   // sqr 3
    mov          edx, 288
    mulx         r11, rax, r14                              // sqr 3
    and          r15, [rip + .Lc0]                          // sqr 3
    imul         r10, r10, 9                                // sqr 3
    mulx         r8, r9, rsi                                // sqr 3
    mulx         rdi, rsi, rbx                              // sqr 3
    add          rcx, rax                                   // sqr 3
    adc          r12, r11                                   // sqr 3
    adc          rbp, rsi                                   // sqr 3
    adc          r15, rdi                                   // sqr 3
    add          rcx, r10                                   // sqr 3
    adc          r12, r9                                    // sqr 3
    adc          rbp, r8                                    // sqr 3
    adc          r15, 0                                     // sqr 3
    mov          rax, [rsp + 24]
    add          rax, [rsp + 56]                            // add 1
    mov          r10, [rsp + 8]
    adc          r10, [rsp + 40]                            // add 1
    mov          r11, [rsp + 16]
    adc          r11, [rsp + 48]                            // add 1
    mov          r9, [rsp + 32]
    adc          r9, [rsp + 64]                             // add 1
    mov          rdx, rax
    mulx         rsi, r8, r9                                // sqr 4
    mulx         rbx, rdi, r11                              // sqr 4
    mov          rdx, r10
    mulx         r14, r13, r9                               // sqr 4
    add          r8, rbx                                    // sqr 4
    mov          [rsp + 8], r15                             // spill
    mulx         r15, rbx, rax                              // sqr 4
    adc          rsi, r13                                   // sqr 4
    mov          [rsp + 16], rbp                            // spill
    mulx         rbp, r13, r11                              // sqr 4
    adc          r14, 0                                     // sqr 4
    add          rdi, r15                                   // sqr 4
    mov          rdx, r11
    mov          [rsp + 24], r12                            // spill
    mulx         r12, r15, r9                               // sqr 4
    adc          r8, r13                                    // sqr 4
    adc          rsi, rbp                                   // sqr 4
    mov          rdx, rax
    mulx         rbp, rax, rdx                              // sqr 4
    adc          r14, r15                                   // sqr 4
    mov          rdx, r10
    mulx         r13, r10, rdx                              // sqr 4
    adc          r12, 0                                     // sqr 4
    add          rbp, rbx                                   // sqr 4
    mov          rdx, r11
    mulx         r15, r11, rdx                              // sqr 4
    adc          r10, rdi                                   // sqr 4
    adc          r13, r8                                    // sqr 4
    mov          rdx, r9
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, r9, rdx                               // sqr 4
    adc          r11, rsi                                   // sqr 4
    adc          r15, r14                                   // sqr 4
    adc          r9, r12                                    // sqr 4
    adc          rcx, 0                                     // sqr 4
    add          rbp, rbx                                   // sqr 4
    adc          r10, rdi                                   // sqr 4
    adc          r13, r8                                    // sqr 4
    adc          r11, rsi                                   // sqr 4
    adc          r15, r14                                   // sqr 4
    adc          r9, r12                                    // sqr 4
    adc          rcx, 0                                     // sqr 4
    mov          edx, 288
    mulx         rcx, r8, rcx                               // sqr 4
    add          r13, r8                                    // sqr 4
    adc          rcx, 0                                     // sqr 4
    mov          r8, r13
    shr          r8, 59                                     // sqr 4
    shl          rcx, 5                                     // sqr 4
    add          r8, rcx                                    // sqr 4
    mulx         rcx, r11, r11                              // sqr 4
    and          r13, [rip + .Lc0]                          // sqr 4
    imul         r8, r8, 9                                  // sqr 4
    mulx         rdi, rsi, r15                              // sqr 4
    mulx         rbx, r9, r9                                // sqr 4
    add          rax, r11                                   // sqr 4
    adc          rbp, rcx                                   // sqr 4
    adc          r10, r9                                    // sqr 4
    adc          r13, rbx                                   // sqr 4
    add          rax, r8                                    // sqr 4
    adc          rbp, rsi                                   // sqr 4
    adc          r10, rdi                                   // sqr 4
    adc          r13, 0                                     // sqr 4
    mov          r11, [rsp + 136]
    add          r11, [rsp + 128]                           // add 2
    mov          r9, [rsp]                                  // reload
    mov          [r9 + 64], r11
    mov          r8, [rsp + 80]
    adc          r8, [rsp + 120]                            // add 2
    mov          [r9 + 72], r8
    mov          rcx, [rsp + 88]
    adc          rcx, [rsp + 112]                           // add 2
    mov          [r9 + 80], rcx
    mov          rsi, [rsp + 72]
    adc          rsi, [rsp + 104]                           // add 2
    mov          [r9 + 88], rsi
    mov          rdi, -27
    sub          rdi, r11                                   // sub 1
    mov          rbx, -1
    sbb          rbx, r8                                    // sub 1
    mov          r12, -1
    sbb          r12, rcx                                   // sub 1
    mov          r14, [rip + .Lc1]
    sbb          r14, rsi                                   // sub 1
    add          rax, rdi                                   // sub 1
    mov          [r9], rax
    adc          rbp, rbx                                   // sub 1
    mov          [r9 + 8], rbp
    adc          r10, r12                                   // sub 1
    mov          [r9 + 16], r10
    adc          r13, r14                                   // sub 1
    mov          [r9 + 24], r13
    mov          rax, [rsp + 32]
    add          rax, [rsp + 32]                            // add 3
    mov          r10, [rsp + 24]
    adc          r10, [rsp + 24]                            // add 3
    mov          rdi, [rsp + 16]
    adc          rdi, [rsp + 16]                            // add 3
    mov          rbx, [rsp + 8]
    adc          rbx, [rsp + 8]                             // add 3
    mov          rbp, -27
    sub          rbp, r11                                   // sub 2
    mov          r11, -1
    sbb          r11, r8                                    // sub 2
    mov          r8, -1
    sbb          r8, rcx                                    // sub 2
    mov          rcx, [rip + .Lc1]
    sbb          rcx, rsi                                   // sub 2
    add          rax, rbp                                   // sub 2
    mov          [r9 + 32], rax
    adc          r10, r11                                   // sub 2
    mov          [r9 + 40], r10
    adc          rdi, r8                                    // sub 2
    mov          [r9 + 48], rdi
    adc          rbx, rcx                                   // sub 2
    mov          [r9 + 56], rbx
    mov          rax, -18
    sub          rax, [rsp + 128]                           // sub 3
    mov          r10, -1
    sbb          r10, [rsp + 120]                           // sub 3
    mov          r11, -1
    sbb          r11, [rsp + 112]                           // sub 3
    mov          r8, [rip + .Lc2]
    sbb          r8, [rsp + 104]                            // sub 3
    add          rax, [rsp + 136]                           // sub 3
    mov          [r9 + 96], rax
    adc          r10, [rsp + 80]                            // sub 3
    mov          [r9 + 104], r10
    adc          r11, [rsp + 88]                            // sub 3
    mov          [r9 + 112], r11
    adc          r8, [rsp + 72]                             // sub 3
    mov          [r9 + 120], r8
    add          rsp, 152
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
    .size gharial_haswell_curve1174_double, . - gharial_haswell_curve1174_double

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
