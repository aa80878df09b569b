// SPDX-License-Identifier: 0BSD
//
// r = p, on Curve1174.
//
// void gharial_ivybridge_curve1174_extend(edwards_extended r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     523 instructions (80 mul), no vector registers, 168 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve1174_extend
    .type gharial_ivybridge_curve1174_extend, @function
gharial_ivybridge_curve1174_extend:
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
    sub          rsp, 120
    .cfi_def_cfa_offset 176
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r10, r8                                    // mul 1
    adc          rbx, r9                                    // mul 1
    adc          rcx, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r8, rdx
    mov          rbp, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r8, r13                                    // mul 1
    adc          r15, r12                                   // mul 1
    adc          r14, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbp, r10                                   // mul 1
    adc          r8, rbx                                    // mul 1
    adc          r15, rcx                                   // mul 1
    adc          r14, r9                                    // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r13, rdx
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r9, r12                                    // mul 1
    adc          rdi, rbx                                   // mul 1
    adc          r13, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rcx, r8                                    // mul 1
    adc          r9, r15                                    // mul 1
    adc          rdi, r14                                   // mul 1
    adc          r13, r10                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r15, rdx
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r8, r14                                    // mul 1
    adc          rcx, r12                                   // mul 1
    adc          r15, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbx, r9                                    // mul 1
    adc          r8, rdi                                    // mul 1
    adc          rcx, r13                                   // mul 1
    adc          r15, r10                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 1
    add          rbx, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rbx
    shr          r10, 59                                    // mul 1
    shl          rdx, 5                                     // mul 1
    add          r10, rdx                                   // mul 1
    and          rbx, [rip + .Lc0]                          // mul 1
    imul         r10, r10, 9                                // mul 1
    mov          eax, 288
    mul          r8                                         // mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        // mul 1
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r15                                        // mul 1
    add          r11, r8                                    // mul 1
    adc          rbp, r9                                    // mul 1
    adc          rax, [rsp + 8]                             // mul 1
    adc          rbx, rdx                                   // mul 1
    add          r11, r10                                   // mul 1
    adc          rbp, rdi                                   // mul 1
    adc          rax, rcx                                   // mul 1
    adc          rbx, 0                                     // mul 1
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r9, rdi                                    // mul 2
    adc          r13, rcx                                   // mul 2
    adc          r12, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 8], r11                             // spill
    mov          r11, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          [rsp + 16], rbp                            // spill
    mov          rbp, rdx
    mov          [rsp + 24], r10                            // spill
    mov          r10, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rdi, r11                                   // mul 2
    adc          r10, r15                                   // mul 2
    adc          rbp, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r14, r9                                    // mul 2
    adc          rdi, r13                                   // mul 2
    adc          r10, r12                                   // mul 2
    adc          rbp, rcx                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 32], rbx                            // spill
    mov          rbx, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r9, r13                                    // mul 2
    adc          rbx, r12                                   // mul 2
    adc          r15, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rcx, rdi                                   // mul 2
    adc          r9, r10                                    // mul 2
    adc          rbx, rbp                                   // mul 2
    adc          r15, r11                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r13, rdx
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, r12                                   // mul 2
    adc          rcx, rbp                                   // mul 2
    adc          r13, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rdi, r9                                    // mul 2
    adc          r11, rbx                                   // mul 2
    adc          rcx, r15                                   // mul 2
    adc          r13, r10                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 2
    add          rdi, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdi
    shr          r10, 59                                    // mul 2
    shl          rdx, 5                                     // mul 2
    add          r10, rdx                                   // mul 2
    and          rdi, [rip + .Lc0]                          // mul 2
    imul         r10, r10, 9                                // mul 2
    mov          eax, 288
    mul          r11                                        // mul 2
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rcx                                        // mul 2
    mov          rcx, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        // mul 2
    add          r8, r9                                     // mul 2
    adc          r14, r11                                   // mul 2
    adc          rax, [rsp + 40]                            // mul 2
    adc          rdi, rdx                                   // mul 2
    add          r8, r10                                    // mul 2
    adc          r14, rbx                                   // mul 2
    adc          rax, rcx                                   // mul 2
    adc          rdi, 0                                     // mul 2
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, rbx                                   // mul 3
    adc          r12, rcx                                   // mul 3
    adc          rbp, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 40], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          [rsp + 48], r14                            // spill
    mov          r14, rdx
    mov          [rsp + 56], r10                            // spill
    mov          r10, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          rbx, r8                                    // mul 3
    adc          r10, r15                                   // mul 3
    adc          r14, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          r13, r11                                   // mul 3
    adc          rbx, r12                                   // mul 3
    adc          r10, rbp                                   // mul 3
    adc          r14, rcx                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 64], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r8, r12                                    // mul 3
    adc          rdi, rbp                                   // mul 3
    adc          r15, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rcx, rbx                                   // mul 3
    adc          r8, r10                                    // mul 3
    adc          rdi, r14                                   // mul 3
    adc          r15, r11                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r11, rdx
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r14, rdx
    mov          [rsp + 72], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, r12                                   // mul 3
    adc          rcx, rbp                                   // mul 3
    adc          r14, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rbx, r8                                    // mul 3
    adc          r11, rdi                                   // mul 3
    adc          rcx, r15                                   // mul 3
    adc          r14, r10                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 3
    add          rbx, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rbx
    shr          r10, 59                                    // mul 3
    shl          rdx, 5                                     // mul 3
    add          r10, rdx                                   // mul 3
    and          rbx, [rip + .Lc0]                          // mul 3
    imul         r10, r10, 9                                // mul 3
    mov          eax, 288
    mul          r11                                        // mul 3
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rcx                                        // mul 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        // mul 3
    add          r9, r8                                     // mul 3
    adc          r13, r11                                   // mul 3
    adc          rax, [rsp + 72]                            // mul 3
    adc          rbx, rdx                                   // mul 3
    add          r9, r10                                    // mul 3
    adc          r13, rdi                                   // mul 3
    adc          rax, rcx                                   // mul 3
    adc          rbx, 0                                     // mul 3
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, rdi                                   // mul 4
    adc          r12, rcx                                   // mul 4
    adc          rbp, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          rcx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 72], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          [rsp + 80], r9                             // spill
    mov          r9, rdx
    mov          [rsp + 88], r13                            // spill
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rdi, r8                                    // mul 4
    adc          r13, r15                                   // mul 4
    adc          r9, rax                                    // mul 4
    adc          rdx, 0                                     // mul 4
    add          r14, r11                                   // mul 4
    adc          rdi, r12                                   // mul 4
    adc          r13, rbp                                   // mul 4
    adc          r9, rcx                                    // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 96], r14                            // spill
    mov          r14, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r8, r12                                    // mul 4
    adc          r14, rbp                                   // mul 4
    adc          r15, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rcx, rdi                                   // mul 4
    adc          r8, r13                                    // mul 4
    adc          r14, r9                                    // mul 4
    adc          r15, r11                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r11, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r13, rdx
    mov          [rsp + 104], rcx                           // spill
    mov          rcx, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 4
    mov          rsi, [rsp]                                 // reload
    mov          [rsi + 88], rbx
    mov          [rsi + 80], r10
    mov          r10, [rsp + 88]                            // reload
    mov          [rsi + 72], r10
    mov          r10, [rsp + 80]                            // reload
    mov          [rsi + 64], r10
    mov          r10, [rsp + 64]                            // reload
    mov          [rsi + 56], r10
    mov          r10, [rsp + 56]                            // reload
    mov          [rsi + 48], r10
    mov          r10, [rsp + 48]                            // reload
    mov          [rsi + 40], r10
    mov          r10, [rsp + 40]                            // reload
    mov          [rsi + 32], r10
    mov          r10, [rsp + 32]                            // reload
    mov          [rsi + 24], r10
    mov          r10, [rsp + 24]                            // reload
    mov          [rsi + 16], r10
    mov          r10, [rsp + 16]                            // reload
    mov          [rsi + 8], r10
    mov          r10, [rsp + 8]                             // reload
    mov          [rsi], r10
    add          r9, r12                                    // mul 4
    adc          rcx, rbp                                   // mul 4
    adc          r13, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rdi, r8                                    // mul 4
    adc          r9, r14                                    // mul 4
    adc          rcx, r15                                   // mul 4
    adc          r13, r11                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 4
    add          rdi, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdi
    shr          r10, 59                                    // mul 4
    shl          rdx, 5                                     // mul 4
    add          r10, rdx                                   // mul 4
    and          rdi, [rip + .Lc0]                          // mul 4
    imul         r10, r10, 9                                // mul 4
    mov          eax, 288
    mul          r9                                         // mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rcx                                        // mul 4
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r13                                        // mul 4
    add          r9, [rsp + 72]                             // mul 4
    adc          r11, [rsp + 96]                            // mul 4
    adc          rax, [rsp + 104]                           // mul 4
    adc          rdi, rdx                                   // mul 4
    add          r9, r10                                    // mul 4
    mov          [rsi + 96], r9
    adc          r11, rcx                                   // mul 4
    mov          [rsi + 104], r11
    adc          rax, r8                                    // mul 4
    mov          [rsi + 112], rax
    adc          rdi, 0                                     // mul 4
    mov          [rsi + 120], rdi
    add          rsp, 120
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
    .size gharial_ivybridge_curve1174_extend, . - gharial_ivybridge_curve1174_extend

    .section .rodata
    .balign 8
.Lc0:
    .quad 0x07ffffffffffffff

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
