// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_haswell_curve1174_add(edwards_point r, const edwards_point p, const
//     edwards_extended q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     865 instructions (184 mulx), no vector registers, 280 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_add
    .type gharial_haswell_curve1174_add, @function
gharial_haswell_curve1174_add:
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
    mov          [rsp], rdi                                 // spill
    mov          rdi, [r10 + 24]
    cmovc        rdi, r9
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 56]                        // mul 1
    add          rbp, r12                                   // mul 1
    adc          r11, r13                                   // mul 1
    mov          rdx, [rsi + 8]
    mulx         r13, r12, [rsi + 32]                       // mul 1
    mov          [rsp + 16], r14                            // spill
    mov          [rsp + 24], rax                            // spill
    mulx         rax, r14, [rsi + 40]                       // mul 1
    adc          r15, r9                                    // mul 1
    mov          [rsp + 32], r8                             // spill
    mulx         r8, r9, [rsi + 48]                         // mul 1
    adc          rdi, 0                                     // mul 1
    mov          [rsp + 40], rcx                            // spill
    mov          [rsp + 48], r10                            // spill
    mulx         r10, rcx, [rsi + 56]                       // mul 1
    add          r13, r14                                   // mul 1
    adc          r9, rax                                    // mul 1
    adc          r8, rcx                                    // mul 1
    adc          r10, 0                                     // mul 1
    add          r12, rbp                                   // mul 1
    adc          r13, r11                                   // mul 1
    adc          r9, r15                                    // mul 1
    mov          rdx, [rsi + 16]
    mulx         r11, rax, [rsi + 32]                       // mul 1
    mulx         rbp, rcx, [rsi + 40]                       // mul 1
    adc          r8, rdi                                    // mul 1
    mulx         r14, rdi, [rsi + 48]                       // mul 1
    adc          r10, 0                                     // mul 1
    mov          [rsp + 56], r12                            // spill
    mulx         r12, r15, [rsi + 56]                       // mul 1
    add          r11, rcx                                   // mul 1
    adc          rdi, rbp                                   // mul 1
    adc          r14, r15                                   // mul 1
    adc          r12, 0                                     // mul 1
    add          rax, r13                                   // mul 1
    adc          r11, r9                                    // mul 1
    adc          rdi, r8                                    // mul 1
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 32]                         // mul 1
    mulx         rbp, rcx, [rsi + 40]                       // mul 1
    adc          r14, r10                                   // mul 1
    mulx         r13, r10, [rsi + 48]                       // mul 1
    adc          r12, 0                                     // mul 1
    mov          [rsp + 64], rax                            // spill
    mulx         rax, r15, [rsi + 56]                       // mul 1
    add          r8, rcx                                    // mul 1
    adc          r10, rbp                                   // mul 1
    adc          r13, r15                                   // mul 1
    adc          rax, 0                                     // mul 1
    add          r9, r11                                    // mul 1
    adc          r8, rdi                                    // mul 1
    adc          r10, r14                                   // mul 1
    adc          r13, r12                                   // mul 1
    adc          rax, 0                                     // mul 1
    mov          edx, 288
    mulx         r11, rax, rax                              // mul 1
    add          r9, rax                                    // mul 1
    adc          r11, 0                                     // mul 1
    mov          rax, r9
    shr          rax, 59                                    // mul 1
    shl          r11, 5                                     // mul 1
    add          rax, r11                                   // mul 1
    mulx         r8, r11, r8                                // mul 1
    and          r9, [rip + .Lc1]                           // mul 1
    imul         rax, rax, 9                                // mul 1
    mulx         rcx, r10, r10                              // mul 1
    mulx         rbp, rdi, r13                              // mul 1
    add          rbx, r11                                   // mul 1
    adc          r8, [rsp + 56]                             // mul 1
    adc          rdi, [rsp + 64]                            // mul 1
    adc          r9, rbp                                    // mul 1
    add          rbx, rax                                   // mul 1
    adc          r8, r10                                    // mul 1
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]                       // mul 2
    mulx         rbp, r11, [rsi + 104]                      // mul 2
    adc          rdi, rcx                                   // mul 1
    mulx         r12, rcx, [rsi + 112]                      // mul 2
    adc          r9, 0                                      // mul 1
    mulx         r14, r13, [rsi + 120]                      // mul 2
    add          r10, r11                                   // mul 2
    adc          rcx, rbp                                   // mul 2
    mov          rdx, [rsi + 72]
    mulx         rbp, r11, [rsi + 96]                       // mul 2
    mov          [rsp + 56], r9                             // spill
    mulx         r9, r15, [rsi + 104]                       // mul 2
    adc          r12, r13                                   // mul 2
    mov          [rsp + 64], rdi                            // spill
    mulx         rdi, r13, [rsi + 112]                      // mul 2
    adc          r14, 0                                     // mul 2
    mov          [rsp + 72], r8                             // spill
    mov          [rsp + 80], rbx                            // spill
    mulx         rbx, r8, [rsi + 120]                       // mul 2
    add          rbp, r15                                   // mul 2
    adc          r13, r9                                    // mul 2
    adc          rdi, r8                                    // mul 2
    adc          rbx, 0                                     // mul 2
    add          r11, r10                                   // mul 2
    adc          rbp, rcx                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         r9, r10, [rsi + 96]                        // mul 2
    mulx         rcx, r8, [rsi + 104]                       // mul 2
    adc          rdi, r14                                   // mul 2
    mulx         r14, r12, [rsi + 112]                      // mul 2
    adc          rbx, 0                                     // mul 2
    mov          [rsp + 88], r11                            // spill
    mulx         r11, r15, [rsi + 120]                      // mul 2
    add          r9, r8                                     // mul 2
    adc          r12, rcx                                   // mul 2
    adc          r14, r15                                   // mul 2
    adc          r11, 0                                     // mul 2
    add          r10, rbp                                   // mul 2
    adc          r9, r13                                    // mul 2
    adc          r12, rdi                                   // mul 2
    mov          rdx, [rsi + 88]
    mulx         rcx, r8, [rsi + 96]                        // mul 2
    mulx         rbp, rdi, [rsi + 104]                      // mul 2
    adc          r14, rbx                                   // mul 2
    mulx         r13, rbx, [rsi + 112]                      // mul 2
    adc          r11, 0                                     // mul 2
    mov          [rsp + 96], r10                            // spill
    mulx         r10, r15, [rsi + 120]                      // mul 2
    add          rcx, rdi                                   // mul 2
    adc          rbx, rbp                                   // mul 2
    adc          r13, r15                                   // mul 2
    adc          r10, 0                                     // mul 2
    add          r8, r9                                     // mul 2
    adc          rcx, r12                                   // mul 2
    adc          rbx, r14                                   // mul 2
    adc          r13, r11                                   // mul 2
    adc          r10, 0                                     // mul 2
    mov          edx, 288
    mulx         r11, r10, r10                              // mul 2
    add          r8, r10                                    // mul 2
    adc          r11, 0                                     // mul 2
    mov          r10, r8
    shr          r10, 59                                    // mul 2
    shl          r11, 5                                     // mul 2
    add          r10, r11                                   // mul 2
    mulx         r9, r11, rcx                               // mul 2
    and          r8, [rip + .Lc1]                           // mul 2
    imul         r10, r10, 9                                // mul 2
    mulx         rdi, rcx, rbx                              // mul 2
    mulx         rbp, rbx, r13                              // mul 2
    add          rax, r11                                   // mul 2
    adc          r9, [rsp + 88]                             // mul 2
    adc          rbx, [rsp + 96]                            // mul 2
    adc          r8, rbp                                    // mul 2
    add          rax, r10                                   // mul 2
    adc          r9, rcx                                    // mul 2
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]                       // mul 3
    mulx         rbp, rcx, [rsi + 104]                      // mul 3
    adc          rbx, rdi                                   // mul 2
    mulx         r12, rdi, [rsi + 112]                      // mul 3
    adc          r8, 0                                      // mul 2
    mulx         r14, r13, [rsi + 120]                      // mul 3
    add          r11, rcx                                   // mul 3
    adc          rdi, rbp                                   // mul 3
    mov          rdx, [rsi + 8]
    mulx         rbp, rcx, [rsi + 96]                       // mul 3
    mov          [rsp + 88], r8                             // spill
    mulx         r8, r15, [rsi + 104]                       // mul 3
    adc          r12, r13                                   // mul 3
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]                      // mul 3
    adc          r14, 0                                     // mul 3
    mov          [rsp + 104], r9                            // spill
    mov          [rsp + 112], rax                           // spill
    mulx         rax, r9, [rsi + 120]                       // mul 3
    add          rbp, r15                                   // mul 3
    adc          r13, r8                                    // mul 3
    adc          rbx, r9                                    // mul 3
    adc          rax, 0                                     // mul 3
    add          rcx, r11                                   // mul 3
    adc          rbp, rdi                                   // mul 3
    adc          r13, r12                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]                        // mul 3
    mulx         rdi, r8, [rsi + 104]                       // mul 3
    adc          rbx, r14                                   // mul 3
    mulx         r14, r12, [rsi + 112]                      // mul 3
    adc          rax, 0                                     // mul 3
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, r15, [rsi + 120]                      // mul 3
    add          r9, r8                                     // mul 3
    adc          r12, rdi                                   // mul 3
    adc          r14, r15                                   // mul 3
    adc          rcx, 0                                     // mul 3
    add          r11, rbp                                   // mul 3
    adc          r9, r13                                    // mul 3
    adc          r12, rbx                                   // mul 3
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 96]                        // mul 3
    mulx         rbp, rbx, [rsi + 104]                      // mul 3
    adc          r14, rax                                   // mul 3
    mulx         r13, rax, [rsi + 112]                      // mul 3
    adc          rcx, 0                                     // mul 3
    mov          [rsp + 128], r11                           // spill
    mulx         r11, r15, [rsi + 120]                      // mul 3
    add          rdi, rbx                                   // mul 3
    adc          rax, rbp                                   // mul 3
    adc          r13, r15                                   // mul 3
    adc          r11, 0                                     // mul 3
    add          r8, r9                                     // mul 3
    adc          rdi, r12                                   // mul 3
    adc          rax, r14                                   // mul 3
    adc          r13, rcx                                   // mul 3
    adc          r11, 0                                     // mul 3
    mov          edx, 288
    mulx         r9, r11, r11                               // mul 3
    add          r8, r11                                    // mul 3
    adc          r9, 0                                      // mul 3
    mov          r11, r8
    shr          r11, 59                                    // mul 3
    shl          r9, 5                                      // mul 3
    add          r11, r9                                    // mul 3
    mulx         rcx, r9, rdi                               // mul 3
    and          r8, [rip + .Lc1]                           // mul 3
    imul         r11, r11, 9                                // mul 3
    mulx         rdi, rax, rax                              // mul 3
    mulx         rbp, rbx, r13                              // mul 3
    add          r10, r9                                    // mul 3
    adc          rcx, [rsp + 120]                           // mul 3
    adc          rbx, [rsp + 128]                           // mul 3
    adc          r8, rbp                                    // mul 3
    add          r10, r11                                   // mul 3
    adc          rcx, rax                                   // mul 3
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]                       // mul 4
    mulx         rbp, r9, [rsi + 72]                        // mul 4
    adc          rbx, rdi                                   // mul 3
    mulx         r12, rdi, [rsi + 80]                       // mul 4
    adc          r8, 0                                      // mul 3
    mulx         r14, r13, [rsi + 88]                       // mul 4
    add          r11, r9                                    // mul 4
    adc          rdi, rbp                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]                        // mul 4
    mov          [rsp + 120], r8                            // spill
    mulx         r8, r15, [rsi + 72]                        // mul 4
    adc          r12, r13                                   // mul 4
    mov          [rsp + 128], rbx                           // spill
    mulx         rbx, r13, [rsi + 80]                       // mul 4
    adc          r14, 0                                     // mul 4
    mov          [rsp + 136], rcx                           // spill
    mov          [rsp + 144], r10                           // spill
    mulx         r10, rcx, [rsi + 88]                       // mul 4
    add          rbp, r15                                   // mul 4
    adc          r13, r8                                    // mul 4
    adc          rbx, rcx                                   // mul 4
    adc          r10, 0                                     // mul 4
    add          r9, r11                                    // mul 4
    adc          rbp, rdi                                   // mul 4
    adc          r13, r12                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         r8, r11, [rsi + 64]                        // mul 4
    mulx         rdi, rcx, [rsi + 72]                       // mul 4
    adc          rbx, r14                                   // mul 4
    mulx         r14, r12, [rsi + 80]                       // mul 4
    adc          r10, 0                                     // mul 4
    mov          [rsp + 152], r9                            // spill
    mulx         r9, r15, [rsi + 88]                        // mul 4
    add          r8, rcx                                    // mul 4
    adc          r12, rdi                                   // mul 4
    adc          r14, r15                                   // mul 4
    adc          r9, 0                                      // mul 4
    add          r11, rbp                                   // mul 4
    adc          r8, r13                                    // mul 4
    adc          r12, rbx                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]                       // mul 4
    mulx         rbp, rbx, [rsi + 72]                       // mul 4
    adc          r14, r10                                   // mul 4
    mulx         r13, r10, [rsi + 80]                       // mul 4
    adc          r9, 0                                      // mul 4
    mulx         r15, rsi, [rsi + 88]                       // mul 4
    add          rdi, rbx                                   // mul 4
    adc          r10, rbp                                   // mul 4
    adc          r13, rsi                                   // mul 4
    adc          r15, 0                                     // mul 4
    add          rcx, r8                                    // mul 4
    adc          rdi, r12                                   // mul 4
    adc          r10, r14                                   // mul 4
    adc          r13, r9                                    // mul 4
    adc          r15, 0                                     // mul 4
    mov          edx, 288
    mulx         r8, r9, r15                                // mul 4
    add          rcx, r9                                    // mul 4
    adc          r8, 0                                      // mul 4
    mov          r9, rcx
    shr          r9, 59                                     // mul 4
    shl          r8, 5                                      // mul 4
    add          r9, r8                                     // mul 4
    mulx         rsi, r8, rdi                               // mul 4
    and          rcx, [rip + .Lc1]                          // mul 4
    imul         r9, r9, 9                                  // mul 4
    mulx         rdi, r10, r10                              // mul 4
    mulx         rbp, rbx, r13                              // mul 4
    add          rax, r8                                    // mul 4
    adc          rsi, [rsp + 152]                           // mul 4
    adc          r11, rbx                                   // mul 4
    adc          rcx, rbp                                   // mul 4
    add          rax, r9                                    // mul 4
    adc          rsi, r10                                   // mul 4
    mov          r10, [rsp + 48]                            // reload
    mov          rdx, [rsp + 144]
    mulx         r8, r9, [r10 + 64]                         // mul 5
    mulx         rbp, rbx, [r10 + 72]                       // mul 5
    adc          r11, rdi                                   // mul 4
    mulx         r12, rdi, [r10 + 80]                       // mul 5
    adc          rcx, 0                                     // mul 4
    mulx         r14, r13, [r10 + 88]                       // mul 5
    add          r8, rbx                                    // mul 5
    adc          rdi, rbp                                   // mul 5
    mov          rdx, [rsp + 136]
    mulx         rbp, rbx, [r10 + 64]                       // mul 5
    mov          [rsp + 144], rcx                           // spill
    mulx         rcx, r15, [r10 + 72]                       // mul 5
    adc          r12, r13                                   // mul 5
    mov          [rsp + 152], r11                           // spill
    mulx         r11, r13, [r10 + 80]                       // mul 5
    adc          r14, 0                                     // mul 5
    mov          [rsp + 160], rsi                           // spill
    mov          [rsp + 168], rax                           // spill
    mulx         rax, rsi, [r10 + 88]                       // mul 5
    add          rbp, r15                                   // mul 5
    adc          r13, rcx                                   // mul 5
    adc          r11, rsi                                   // mul 5
    adc          rax, 0                                     // mul 5
    add          rbx, r8                                    // mul 5
    adc          rbp, rdi                                   // mul 5
    adc          r13, r12                                   // mul 5
    mov          rdx, [rsp + 128]
    mulx         rcx, r8, [r10 + 64]                        // mul 5
    mulx         rdi, rsi, [r10 + 72]                       // mul 5
    adc          r11, r14                                   // mul 5
    mulx         r14, r12, [r10 + 80]                       // mul 5
    adc          rax, 0                                     // mul 5
    mov          [rsp + 136], rbx                           // spill
    mulx         rbx, r15, [r10 + 88]                       // mul 5
    add          rcx, rsi                                   // mul 5
    adc          r12, rdi                                   // mul 5
    adc          r14, r15                                   // mul 5
    adc          rbx, 0                                     // mul 5
    add          r8, rbp                                    // mul 5
    adc          rcx, r13                                   // mul 5
    adc          r12, r11                                   // mul 5
    mov          rdx, [rsp + 120]
    mulx         rsi, r11, [r10 + 64]                       // mul 5
    mulx         rbp, rdi, [r10 + 72]                       // mul 5
    adc          r14, rax                                   // mul 5
    mulx         r13, rax, [r10 + 80]                       // mul 5
    adc          rbx, 0                                     // mul 5
    mov          [rsp + 128], r8                            // spill
    mulx         r8, r15, [r10 + 88]                        // mul 5
    add          rsi, rdi                                   // mul 5
    adc          rax, rbp                                   // mul 5
    adc          r13, r15                                   // mul 5
    adc          r8, 0                                      // mul 5
    add          r11, rcx                                   // mul 5
    adc          rsi, r12                                   // mul 5
    adc          rax, r14                                   // mul 5
    adc          r13, rbx                                   // mul 5
    adc          r8, 0                                      // mul 5
    mov          edx, 288
    mulx         rcx, r8, r8                                // mul 5
    add          r11, r8                                    // mul 5
    adc          rcx, 0                                     // mul 5
    mov          r8, r11
    shr          r8, 59                                     // mul 5
    shl          rcx, 5                                     // mul 5
    add          r8, rcx                                    // mul 5
    mulx         rsi, rcx, rsi                              // mul 5
    and          r11, [rip + .Lc1]                          // mul 5
    imul         r8, r8, 9                                  // mul 5
    mulx         rdi, rax, rax                              // mul 5
    mulx         rbp, rbx, r13                              // mul 5
    add          r9, rcx                                    // mul 5
    adc          rsi, [rsp + 136]                           // mul 5
    adc          rbx, [rsp + 128]                           // mul 5
    adc          r11, rbp                                   // mul 5
    add          r9, r8                                     // mul 5
    adc          rsi, rax                                   // mul 5
    adc          rbx, rdi                                   // mul 5
    adc          r11, 0                                     // mul 5
    mov          rax, -18
    sub          rax, r9                                    // sub 2
    mov          r8, -1
    sbb          r8, rsi                                    // sub 2
    mov          rcx, -1
    sbb          rcx, rbx                                   // sub 2
    mov          rdi, [rip + .Lc2]
    sbb          rdi, r11                                   // sub 2
    mov          rbp, [rsp + 40]
    btr          rbp, 0
    cmovc        r9, rax
    cmovc        rsi, r8
    mov          rdx, [rsp + 168]
    mulx         r8, rax, [r10 + 96]                        // mul 6
    mulx         r12, rbp, [r10 + 104]                      // mul 6
    cmovc        rbx, rcx
    mulx         r13, rcx, [r10 + 112]                      // mul 6
    cmovc        r11, rdi
    mulx         r14, rdi, [r10 + 120]                      // mul 6
    add          r8, rbp                                    // mul 6
    adc          rcx, r12                                   // mul 6
    mov          rdx, [rsp + 160]
    mulx         r12, rbp, [r10 + 96]                       // mul 6
    mov          [rsp + 40], rbx                            // spill
    mulx         rbx, r15, [r10 + 104]                      // mul 6
    adc          r13, rdi                                   // mul 6
    mov          [rsp + 120], rsi                           // spill
    mulx         rsi, rdi, [r10 + 112]                      // mul 6
    adc          r14, 0                                     // mul 6
    mov          [rsp + 128], r9                            // spill
    mov          [rsp + 136], r11                           // spill
    mulx         r11, r9, [r10 + 120]                       // mul 6
    add          r12, r15                                   // mul 6
    adc          rdi, rbx                                   // mul 6
    adc          rsi, r9                                    // mul 6
    adc          r11, 0                                     // mul 6
    add          rbp, r8                                    // mul 6
    adc          r12, rcx                                   // mul 6
    adc          rdi, r13                                   // mul 6
    mov          rdx, [rsp + 152]
    mulx         r8, r9, [r10 + 96]                         // mul 6
    mulx         rbx, rcx, [r10 + 104]                      // mul 6
    adc          rsi, r14                                   // mul 6
    mulx         r14, r13, [r10 + 112]                      // mul 6
    adc          r11, 0                                     // mul 6
    mov          [rsp + 160], rbp                           // spill
    mulx         rbp, r15, [r10 + 120]                      // mul 6
    add          r8, rcx                                    // mul 6
    adc          r13, rbx                                   // mul 6
    adc          r14, r15                                   // mul 6
    adc          rbp, 0                                     // mul 6
    add          r9, r12                                    // mul 6
    adc          r8, rdi                                    // mul 6
    adc          r13, rsi                                   // mul 6
    mov          rdx, [rsp + 144]
    mulx         rsi, rcx, [r10 + 96]                       // mul 6
    mulx         rbx, rdi, [r10 + 104]                      // mul 6
    adc          r14, r11                                   // mul 6
    mulx         r12, r11, [r10 + 112]                      // mul 6
    adc          rbp, 0                                     // mul 6
    mov          [rsp + 152], r9                            // spill
    mulx         r9, r15, [r10 + 120]                       // mul 6
    add          rsi, rdi                                   // mul 6
    adc          r11, rbx                                   // mul 6
    adc          r12, r15                                   // mul 6
    adc          r9, 0                                      // mul 6
    add          rcx, r8                                    // mul 6
    adc          rsi, r13                                   // mul 6
    adc          r11, r14                                   // mul 6
    adc          r12, rbp                                   // mul 6
    adc          r9, 0                                      // mul 6
    mov          edx, 288
    mulx         r8, r9, r9                                 // mul 6
    add          rcx, r9                                    // mul 6
    adc          r8, 0                                      // mul 6
    mov          r9, rcx
    shr          r9, 59                                     // mul 6
    shl          r8, 5                                      // mul 6
    add          r9, r8                                     // mul 6
    mulx         rsi, r8, rsi                               // mul 6
    and          rcx, [rip + .Lc1]                          // mul 6
    imul         r9, r9, 9                                  // mul 6
    mulx         rdi, r11, r11                              // mul 6
    mulx         rbp, rbx, r12                              // mul 6
    add          rax, r8                                    // mul 6
    adc          rsi, [rsp + 160]                           // mul 6
    adc          rbx, [rsp + 152]                           // mul 6
    adc          rcx, rbp                                   // mul 6
    add          rax, r9                                    // mul 6
    adc          rsi, r11                                   // mul 6
    mov          edx, 1174
    mulx         r9, r11, [rsp + 136]                       // scale 1
    adc          rbx, rdi                                   // mul 6
    adc          rcx, 0                                     // mul 6
    mov          r8, r11
    shr          r8, 59                                     // scale 1
    shl          r9, 5                                      // scale 1
    add          r8, r9                                     // scale 1
    mulx         rdi, r9, [rsp + 128]                       // scale 1
    mulx         r12, rbp, [rsp + 120]                      // scale 1
    mulx         r14, r13, [rsp + 40]                       // scale 1
    and          r11, [rip + .Lc1]                          // scale 1
    imul         r8, r8, 9                                  // scale 1
    add          r11, r14                                   // scale 1
    add          r9, r8                                     // scale 1
    adc          rdi, rbp                                   // scale 1
    mov          rdx, [rsp + 80]
    mulx         rbp, r8, [rsp + 32]                        // mul 7
    mulx         r15, r14, [rsp + 24]                       // mul 7
    adc          r13, r12                                   // scale 1
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r12, [rsp + 16]                       // mul 7
    adc          r11, 0                                     // scale 1
    mov          [rsp + 120], r11                           // spill
    mov          [rsp + 128], rbx                           // spill
    mulx         rbx, r11, [rsp + 8]                        // mul 7
    add          rbp, r14                                   // mul 7
    adc          r12, r15                                   // mul 7
    mov          rdx, [rsp + 72]
    mulx         r15, r14, [rsp + 32]                       // mul 7
    mov          [rsp + 136], r13                           // spill
    mov          [rsp + 144], rsi                           // spill
    mulx         rsi, r13, [rsp + 24]                       // mul 7
    adc          rcx, r11                                   // mul 7
    mov          [rsp + 152], rdi                           // spill
    mulx         rdi, r11, [rsp + 16]                       // mul 7
    adc          rbx, 0                                     // mul 7
    mov          [rsp + 160], rax                           // spill
    mov          [rsp + 168], r9                            // spill
    mulx         r9, rax, [rsp + 8]                         // mul 7
    add          r15, r13                                   // mul 7
    adc          r11, rsi                                   // mul 7
    adc          rdi, rax                                   // mul 7
    adc          r9, 0                                      // mul 7
    add          r14, rbp                                   // mul 7
    adc          r15, r12                                   // mul 7
    adc          r11, rcx                                   // mul 7
    mov          rdx, [rsp + 64]
    mulx         rcx, rax, [rsp + 32]                       // mul 7
    mulx         rbp, rsi, [rsp + 24]                       // mul 7
    adc          rdi, rbx                                   // mul 7
    mulx         r12, rbx, [rsp + 16]                       // mul 7
    adc          r9, 0                                      // mul 7
    mulx         r10, r13, [rsp + 8]                        // mul 7
    add          rcx, rsi                                   // mul 7
    adc          rbx, rbp                                   // mul 7
    adc          r12, r13                                   // mul 7
    adc          r10, 0                                     // mul 7
    add          rax, r15                                   // mul 7
    adc          rcx, r11                                   // mul 7
    adc          rbx, rdi                                   // mul 7
    mov          rdx, [rsp + 56]
    mulx         rsi, r11, [rsp + 32]                       // mul 7
    mulx         rbp, rdi, [rsp + 24]                       // mul 7
    adc          r12, r9                                    // mul 7
    mulx         r13, r9, [rsp + 16]                        // mul 7
    adc          r10, 0                                     // mul 7
    mov          [rsp + 176], rax                           // spill
    mulx         rax, r15, [rsp + 8]                        // mul 7
    add          rsi, rdi                                   // mul 7
    adc          r9, rbp                                    // mul 7
    adc          r13, r15                                   // mul 7
    adc          rax, 0                                     // mul 7
    add          r11, rcx                                   // mul 7
    adc          rsi, rbx                                   // mul 7
    adc          r9, r12                                    // mul 7
    adc          r13, r10                                   // mul 7
    adc          rax, 0                                     // mul 7
    mov          edx, 288
    mulx         r10, rax, rax                              // mul 7
    add          r11, rax                                   // mul 7
    adc          r10, 0                                     // mul 7
    mov          rax, r11
    shr          rax, 59                                    // mul 7
    shl          r10, 5                                     // mul 7
    add          rax, r10                                   // mul 7
    mulx         rcx, r10, rsi                              // mul 7
    and          r11, [rip + .Lc1]                          // mul 7
    imul         rax, rax, 9                                // mul 7
    mulx         rsi, r9, r9                                // mul 7
    mulx         rbx, rdi, r13                              // mul 7
    add          r8, r10                                    // mul 7
    adc          r14, rcx                                   // mul 7
    adc          rdi, [rsp + 176]                           // mul 7
    adc          r11, rbx                                   // mul 7
    add          r8, rax                                    // mul 7
    adc          r14, r9                                    // mul 7
    mov          rax, [rsp + 48]                            // reload
    mov          rdx, [rsp + 112]
    mulx         r9, r10, [rax + 32]                        // mul 8
    mulx         rbx, rcx, [rax + 40]                       // mul 8
    adc          rdi, rsi                                   // mul 7
    mulx         rbp, rsi, [rax + 48]                       // mul 8
    adc          r11, 0                                     // mul 7
    mulx         r13, r12, [rax + 56]                       // mul 8
    add          r9, rcx                                    // mul 8
    adc          rsi, rbx                                   // mul 8
    mov          rdx, [rsp + 104]
    mulx         rbx, rcx, [rax + 32]                       // mul 8
    mov          [rsp + 176], r11                           // spill
    mulx         r11, r15, [rax + 40]                       // mul 8
    adc          rbp, r12                                   // mul 8
    mov          [rsp + 184], rdi                           // spill
    mulx         rdi, r12, [rax + 48]                       // mul 8
    adc          r13, 0                                     // mul 8
    mov          [rsp + 192], r14                           // spill
    mov          [rsp + 200], r8                            // spill
    mulx         r8, r14, [rax + 56]                        // mul 8
    add          rbx, r15                                   // mul 8
    adc          r12, r11                                   // mul 8
    adc          rdi, r14                                   // mul 8
    adc          r8, 0                                      // mul 8
    add          rcx, r9                                    // mul 8
    adc          rbx, rsi                                   // mul 8
    adc          r12, rbp                                   // mul 8
    mov          rdx, [rsp + 96]
    mulx         r9, r11, [rax + 32]                        // mul 8
    mulx         rbp, rsi, [rax + 40]                       // mul 8
    adc          rdi, r13                                   // mul 8
    mulx         r14, r13, [rax + 48]                       // mul 8
    adc          r8, 0                                      // mul 8
    mov          [rsp + 208], rcx                           // spill
    mulx         rcx, r15, [rax + 56]                       // mul 8
    add          r9, rsi                                    // mul 8
    adc          r13, rbp                                   // mul 8
    adc          r14, r15                                   // mul 8
    adc          rcx, 0                                     // mul 8
    add          r11, rbx                                   // mul 8
    adc          r9, r12                                    // mul 8
    adc          r13, rdi                                   // mul 8
    mov          rdx, [rsp + 88]
    mulx         rdi, rsi, [rax + 32]                       // mul 8
    mulx         rbp, rbx, [rax + 40]                       // mul 8
    adc          r14, r8                                    // mul 8
    mulx         r12, r8, [rax + 48]                        // mul 8
    adc          rcx, 0                                     // mul 8
    mov          [rsp + 216], r11                           // spill
    mulx         r11, r15, [rax + 56]                       // mul 8
    add          rdi, rbx                                   // mul 8
    adc          r8, rbp                                    // mul 8
    adc          r12, r15                                   // mul 8
    adc          r11, 0                                     // mul 8
    add          rsi, r9                                    // mul 8
    adc          rdi, r13                                   // mul 8
    adc          r8, r14                                    // mul 8
    adc          r12, rcx                                   // mul 8
    adc          r11, 0                                     // mul 8
    mov          edx, 288
    mulx         r9, r11, r11                               // mul 8
    add          rsi, r11                                   // mul 8
    adc          r9, 0                                      // mul 8
    mov          r11, rsi
    shr          r11, 59                                    // mul 8
    shl          r9, 5                                      // mul 8
    add          r11, r9                                    // mul 8
    mulx         rcx, r9, rdi                               // mul 8
    and          rsi, [rip + .Lc1]                          // mul 8
    imul         r11, r11, 9                                // mul 8
    mulx         rdi, r8, r8                                // mul 8
    mulx         rbp, rbx, r12                              // mul 8
    add          r10, r9                                    // mul 8
    adc          rcx, [rsp + 208]                           // mul 8
    adc          rbx, [rsp + 216]                           // mul 8
    adc          rsi, rbp                                   // mul 8
    add          r10, r11                                   // mul 8
    adc          rcx, r8                                    // mul 8
    adc          rbx, rdi                                   // mul 8
    adc          rsi, 0                                     // mul 8
    mov          r11, [rsp + 80]
    add          r11, [rsp + 112]                           // add 1
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 104]                            // add 1
    mov          r8, [rsp + 64]
    adc          r8, [rsp + 96]                             // add 1
    mov          rdi, [rsp + 56]
    adc          rdi, [rsp + 88]                            // add 1
    mov          rbp, [rsp + 32]
    add          rbp, [rax + 32]                            // add 2
    mov          r12, [rsp + 24]
    adc          r12, [rax + 40]                            // add 2
    mov          r13, [rsp + 16]
    adc          r13, [rax + 48]                            // add 2
    mov          r14, [rsp + 8]
    adc          r14, [rax + 56]                            // add 2
    mov          eax, 0
    cmovc        rax, [rip + .Lc0]                          // add 2
    add          rbp, rax                                   // add 2
    adc          r12, 0                                     // add 2
    adc          r13, 0                                     // add 2
    adc          r14, 0                                     // add 2
    mov          eax, 0
    cmovc        rax, [rip + .Lc0]                          // add 2
    add          rbp, rax                                   // add 2
    mov          rdx, r11
    mulx         r15, rax, rbp                              // mul 9
    mov          [rsp + 8], rsi                             // spill
    mov          [rsp + 16], rbx                            // spill
    mulx         rbx, rsi, r12                              // mul 9
    mov          [rsp + 24], rcx                            // spill
    mov          [rsp + 32], r10                            // spill
    mulx         r10, rcx, r13                              // mul 9
    mov          [rsp + 48], rax                            // spill
    mulx         rax, r11, r14                              // mul 9
    add          r15, rsi                                   // mul 9
    adc          rcx, rbx                                   // mul 9
    mov          rdx, r9
    mulx         rbx, rsi, rbp                              // mul 9
    mov          [rsp + 56], rdi                            // spill
    mov          [rsp + 64], r8                             // spill
    mulx         r8, rdi, r12                               // mul 9
    adc          r10, r11                                   // mul 9
    mov          [rsp + 72], r12                            // spill
    mulx         r12, r11, r13                              // mul 9
    adc          rax, 0                                     // mul 9
    mov          [rsp + 80], r13                            // spill
    mulx         r13, r9, r14                               // mul 9
    add          rbx, rdi                                   // mul 9
    adc          r11, r8                                    // mul 9
    adc          r12, r9                                    // mul 9
    adc          r13, 0                                     // mul 9
    add          rsi, r15                                   // mul 9
    adc          rbx, rcx                                   // mul 9
    adc          r11, r10                                   // mul 9
    mov          rdx, [rsp + 64]
    mulx         r9, r10, rbp                               // mul 9
    mulx         rcx, r8, [rsp + 72]                        // mul 9
    adc          r12, rax                                   // mul 9
    mulx         rdi, rax, [rsp + 80]                       // mul 9
    adc          r13, 0                                     // mul 9
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r15, r14                              // mul 9
    add          r9, r8                                     // mul 9
    adc          rax, rcx                                   // mul 9
    adc          rdi, r15                                   // mul 9
    adc          rsi, 0                                     // mul 9
    add          r10, rbx                                   // mul 9
    adc          r9, r11                                    // mul 9
    adc          rax, r12                                   // mul 9
    mov          rdx, [rsp + 56]
    mulx         r8, r11, rbp                               // mul 9
    mulx         rbx, rcx, [rsp + 72]                       // mul 9
    adc          rdi, r13                                   // mul 9
    mulx         r12, rbp, [rsp + 80]                       // mul 9
    adc          rsi, 0                                     // mul 9
    mulx         r14, r13, r14                              // mul 9
    add          r8, rcx                                    // mul 9
    adc          rbp, rbx                                   // mul 9
    adc          r12, r13                                   // mul 9
    adc          r14, 0                                     // mul 9
    add          r11, r9                                    // mul 9
    adc          r8, rax                                    // mul 9
    adc          rbp, rdi                                   // mul 9
    adc          r12, rsi                                   // mul 9
    adc          r14, 0                                     // mul 9
    mov          edx, 288
    mulx         r9, rax, r14                               // mul 9
    add          r11, rax                                   // mul 9
    adc          r9, 0                                      // mul 9
    mov          rax, r11
    shr          rax, 59                                    // mul 9
    shl          r9, 5                                      // mul 9
    add          rax, r9                                    // mul 9
    mulx         r8, r9, r8                                 // mul 9
    and          r11, [rip + .Lc1]                          // mul 9
    imul         rax, rax, 9                                // mul 9
    mulx         rsi, rcx, rbp                              // mul 9
    mulx         rbx, rdi, r12                              // mul 9
    add          r9, [rsp + 48]                             // mul 9
    adc          r8, [rsp + 88]                             // mul 9
    adc          r10, rdi                                   // mul 9
    adc          r11, rbx                                   // mul 9
    add          r9, rax                                    // mul 9
    adc          r8, rcx                                    // mul 9
    adc          r10, rsi                                   // mul 9
    adc          r11, 0                                     // mul 9
    mov          rax, [rsp + 200]
    add          rax, [rsp + 32]                            // add 3
    mov          rcx, [rsp + 192]
    adc          rcx, [rsp + 24]                            // add 3
    mov          rsi, [rsp + 184]
    adc          rsi, [rsp + 16]                            // add 3
    mov          rdi, [rsp + 176]
    adc          rdi, [rsp + 8]                             // add 3
    mov          rbx, -27
    sub          rbx, rax                                   // sub 3
    mov          rax, -1
    sbb          rax, rcx                                   // sub 3
    mov          rcx, -1
    sbb          rcx, rsi                                   // sub 3
    mov          rsi, [rip + .Lc3]
    sbb          rsi, rdi                                   // sub 3
    add          r9, rbx                                    // sub 3
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], r9
    adc          r8, rax                                    // sub 3
    mov          [rdi + 8], r8
    adc          r10, rcx                                   // sub 3
    mov          [rdi + 16], r10
    adc          r11, rsi                                   // sub 3
    mov          [rdi + 24], r11
    mov          rax, -18
    sub          rax, [rsp + 200]                           // sub 4
    mov          r10, -1
    sbb          r10, [rsp + 192]                           // sub 4
    mov          r11, -1
    sbb          r11, [rsp + 184]                           // sub 4
    mov          r9, [rip + .Lc2]
    sbb          r9, [rsp + 176]                            // sub 4
    add          rax, [rsp + 32]                            // sub 4
    mov          [rdi + 96], rax
    adc          r10, [rsp + 24]                            // sub 4
    mov          [rdi + 104], r10
    adc          r11, [rsp + 16]                            // sub 4
    mov          [rdi + 112], r11
    adc          r9, [rsp + 8]                              // sub 4
    mov          [rdi + 120], r9
    mov          rax, [rsp + 160]
    add          rax, [rsp + 168]                           // add 4
    mov          [rdi + 32], rax
    mov          rax, [rsp + 144]
    adc          rax, [rsp + 152]                           // add 4
    mov          [rdi + 40], rax
    mov          rax, [rsp + 128]
    adc          rax, [rsp + 136]                           // add 4
    mov          [rdi + 48], rax
    mov          rax, [rsp + 40]
    adc          rax, [rsp + 120]                           // add 4
    mov          [rdi + 56], rax
    mov          rax, -18
    sub          rax, [rsp + 168]                           // sub 5
    mov          r10, -1
    sbb          r10, [rsp + 152]                           // sub 5
    mov          r11, -1
    sbb          r11, [rsp + 136]                           // sub 5
    mov          r9, [rip + .Lc2]
    sbb          r9, [rsp + 120]                            // sub 5
    add          rax, [rsp + 160]                           // sub 5
    mov          [rdi + 64], rax
    adc          r10, [rsp + 144]                           // sub 5
    mov          [rdi + 72], r10
    adc          r11, [rsp + 128]                           // sub 5
    mov          [rdi + 80], r11
    adc          r9, [rsp + 40]                             // sub 5
    mov          [rdi + 88], r9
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
    .size gharial_haswell_curve1174_add, . - gharial_haswell_curve1174_add

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x0000000000000120
    .balign 8
.Lc1:
    .quad 0x07ffffffffffffff
    .balign 8
.Lc2:
    .quad 0x0fffffffffffffff
    .balign 8
.Lc3:
    .quad 0x17ffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
