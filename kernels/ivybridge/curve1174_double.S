// SPDX-License-Identifier: 0BSD
//
// r = 2p on Curve1174.
//
// void gharial_ivybridge_curve1174_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     813 instructions (113 mul), no vector registers, 184 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve1174_double
    .type gharial_ivybridge_curve1174_double, @function
gharial_ivybridge_curve1174_double:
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
    sub          rsp, 136
    .cfi_def_cfa_offset 192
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
    mov          [rsp + 8], rbp                             // spill
    mov          rbp, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 24], r11                            // spill
    mov          r11, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rdi, rbp                                   // mul 2
    adc          r11, r15                                   // mul 2
    adc          r10, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r14, r9                                    // mul 2
    adc          rdi, r13                                   // mul 2
    adc          r11, r12                                   // mul 2
    adc          r10, rcx                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r9, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rcx, rdx
    mov          rbp, rax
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
    add          rcx, r13                                   // mul 2
    adc          rbx, r12                                   // mul 2
    adc          r15, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rbp, rdi                                   // mul 2
    adc          rcx, r11                                   // mul 2
    adc          rbx, r10                                   // mul 2
    adc          r15, r9                                    // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rdi, rdx
    mov          r12, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r13, rdx
    mov          [rsp + 40], rbp                            // spill
    mov          rbp, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, r12                                   // mul 2
    adc          rbp, rdi                                   // mul 2
    adc          r13, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r9, rcx                                    // mul 2
    adc          r11, rbx                                   // mul 2
    adc          rbp, r15                                   // mul 2
    adc          r13, r10                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 2
    add          r9, rax                                    // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, r9
    shr          r10, 59                                    // mul 2
    shl          rdx, 5                                     // mul 2
    add          r10, rdx                                   // mul 2
    and          r9, [rip + .Lc0]                           // mul 2
    imul         r10, r10, 9                                // mul 2
    mov          eax, 288
    mul          r11                                        // mul 2
    mov          r11, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          rbp                                        // mul 2
    mov          rdi, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        // mul 2
    add          r8, rcx                                    // mul 2
    adc          r14, r11                                   // mul 2
    adc          rax, [rsp + 40]                            // mul 2
    adc          r9, rdx                                    // mul 2
    add          r8, r10                                    // mul 2
    adc          r14, rbx                                   // mul 2
    adc          rax, rdi                                   // mul 2
    adc          r9, 0                                      // mul 2
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          rcx, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, rbx                                   // mul 4
    adc          r12, rdi                                   // mul 4
    adc          rbp, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 40], r14                            // spill
    mov          r14, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          [rsp + 48], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 56], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rbx, r14                                   // mul 4
    adc          r8, r15                                    // mul 4
    adc          r10, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          r13, r11                                   // mul 4
    adc          rbx, r12                                   // mul 4
    adc          r8, rbp                                    // mul 4
    adc          r10, rdi                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 64], r9                             // spill
    mov          r9, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rdi, r14                                   // mul 4
    adc          r9, r12                                    // mul 4
    adc          r15, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rbp, rbx                                   // mul 4
    adc          rdi, r8                                    // mul 4
    adc          r9, r10                                    // mul 4
    adc          r15, r11                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r14, rdx
    mov          [rsp + 72], rbp                            // spill
    mov          rbp, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, r12                                   // mul 4
    adc          rbp, rbx                                   // mul 4
    adc          r14, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          r8, rdi                                    // mul 4
    adc          r11, r9                                    // mul 4
    adc          rbp, r15                                   // mul 4
    adc          r14, r10                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 4
    add          r8, rax                                    // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, r8
    shr          r10, 59                                    // mul 4
    shl          rdx, 5                                     // mul 4
    add          r10, rdx                                   // mul 4
    and          r8, [rip + .Lc0]                           // mul 4
    imul         r10, r10, 9                                // mul 4
    mov          eax, 288
    mul          r11                                        // mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rbp                                        // mul 4
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        // mul 4
    add          rcx, r9                                    // mul 4
    adc          r13, r11                                   // mul 4
    adc          rax, [rsp + 72]                            // mul 4
    adc          r8, rdx                                    // mul 4
    add          rcx, r10                                   // mul 4
    adc          r13, rdi                                   // mul 4
    adc          rax, rsi                                   // mul 4
    adc          r8, 0                                      // mul 4
    mov          r10, rax
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 32]                       // sqr 1
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 16]                       // sqr 1
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 32]                       // sqr 1
    add          r9, rsi                                    // sqr 1
    adc          r11, rax                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    mov          rsi, rdx
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 8]                        // sqr 1
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 16]                       // sqr 1
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 32]                       // sqr 1
    add          rdi, rbx                                   // sqr 1
    adc          r9, r14                                    // sqr 1
    adc          r11, r12                                   // sqr 1
    adc          rsi, rax                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    mov          rbx, rdx
    mov          rax, [rsp + 24]
    mul          qword ptr [rsp + 24]                       // sqr 1
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsp + 8]
    mul          qword ptr [rsp + 8]                        // sqr 1
    mov          r15, rdx
    mov          [rsp + 72], r13                            // spill
    mov          r13, rax
    mov          rax, [rsp + 16]
    mul          qword ptr [rsp + 16]                       // sqr 1
    mov          [rsp + 80], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 88], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsp + 32]
    mul          qword ptr [rsp + 32]                       // sqr 1
    add          r12, rbp                                   // sqr 1
    adc          r13, rdi                                   // sqr 1
    adc          r15, r9                                    // sqr 1
    adc          rcx, r11                                   // sqr 1
    adc          r10, rsi                                   // sqr 1
    adc          rax, rbx                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    add          r12, rbp                                   // sqr 1
    adc          r13, rdi                                   // sqr 1
    adc          r15, r9                                    // sqr 1
    adc          rcx, r11                                   // sqr 1
    adc          r10, rsi                                   // sqr 1
    adc          rax, rbx                                   // sqr 1
    adc          rdx, 0                                     // sqr 1
    imul         r11, rdx, 288                              // sqr 1
    add          r15, r11                                   // sqr 1
    mov          r11d, 0
    adc          r11, 0                                     // sqr 1
    mov          r9, r15
    shr          r9, 59                                     // sqr 1
    shl          r11, 5                                     // sqr 1
    add          r9, r11                                    // sqr 1
    and          r15, [rip + .Lc0]                          // sqr 1
    imul         r11, r9, 9                                 // sqr 1
    mov          r9, rax
    mov          eax, 288
    mul          rcx                                        // sqr 1
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 288
    mul          r10                                        // sqr 1
    mov          r10, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r9                                         // sqr 1
    add          r14, rsi                                   // sqr 1
    adc          r12, rcx                                   // sqr 1
    adc          r13, rax                                   // sqr 1
    adc          r15, rdx                                   // sqr 1
    add          r14, r11                                   // sqr 1
    adc          r12, rdi                                   // sqr 1
    adc          r13, r10                                   // sqr 1
    adc          r15, 0                                     // sqr 1
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 64]                       // sqr 2
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 48]                       // sqr 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsp + 40]
    mul          qword ptr [rsp + 64]                       // sqr 2
    add          r11, r9                                    // sqr 2
    adc          r10, rax                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    mov          r9, rdx
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 40]                       // sqr 2
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 40]
    mul          qword ptr [rsp + 48]                       // sqr 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 48]
    mul          qword ptr [rsp + 64]                       // sqr 2
    add          rcx, rsi                                   // sqr 2
    adc          r11, rbp                                   // sqr 2
    adc          r10, rbx                                   // sqr 2
    adc          r9, rax                                    // sqr 2
    adc          rdx, 0                                     // sqr 2
    mov          rsi, rdx
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 56]                       // sqr 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 40]
    mul          qword ptr [rsp + 40]                       // sqr 2
    mov          [rsp + 96], r15                            // spill
    mov          r15, rdx
    mov          [rsp + 104], r13                           // spill
    mov          r13, rax
    mov          rax, [rsp + 48]
    mul          qword ptr [rsp + 48]                       // sqr 2
    mov          [rsp + 112], r12                           // spill
    mov          r12, rdx
    mov          [rsp + 120], r14                           // spill
    mov          r14, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 64]                       // sqr 2
    add          rbx, rdi                                   // sqr 2
    adc          r13, rcx                                   // sqr 2
    adc          r15, r11                                   // sqr 2
    adc          r14, r10                                   // sqr 2
    adc          r12, r9                                    // sqr 2
    adc          rax, rsi                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    add          rbx, rdi                                   // sqr 2
    adc          r13, rcx                                   // sqr 2
    adc          r15, r11                                   // sqr 2
    adc          r14, r10                                   // sqr 2
    adc          r12, r9                                    // sqr 2
    adc          rax, rsi                                   // sqr 2
    adc          rdx, 0                                     // sqr 2
    imul         r10, rdx, 288                              // sqr 2
    add          r15, r10                                   // sqr 2
    mov          r10d, 0
    adc          r10, 0                                     // sqr 2
    mov          r11, r15
    shr          r11, 59                                    // sqr 2
    shl          r10, 5                                     // sqr 2
    add          r11, r10                                   // sqr 2
    and          r15, [rip + .Lc0]                          // sqr 2
    imul         r10, r11, 9                                // sqr 2
    mov          r11, rax
    mov          eax, 288
    mul          r14                                        // sqr 2
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r12                                        // sqr 2
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r11                                        // sqr 2
    add          rbp, rcx                                   // sqr 2
    adc          rbx, r9                                    // sqr 2
    adc          r13, rax                                   // sqr 2
    adc          r15, rdx                                   // sqr 2
    add          rbp, r10                                   // sqr 2
    adc          rbx, rdi                                   // sqr 2
    adc          r13, rsi                                   // sqr 2
    adc          r15, 0                                     // sqr 2
    mov          rax, [rsp + 88]
    mul          r8                                         // sqr 3
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 80]                       // sqr 3
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsp + 72]
    mul          r8                                         // sqr 3
    add          r11, r9                                    // sqr 3
    adc          r10, rax                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    mov          r9, rdx
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 72]                       // sqr 3
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 80]                       // sqr 3
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsp + 80]
    mul          r8                                         // sqr 3
    add          rcx, rsi                                   // sqr 3
    adc          r11, r14                                   // sqr 3
    adc          r10, r12                                   // sqr 3
    adc          r9, rax                                    // sqr 3
    adc          rdx, 0                                     // sqr 3
    mov          rsi, rdx
    mov          rax, [rsp + 88]
    mul          qword ptr [rsp + 88]                       // sqr 3
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 72]                       // sqr 3
    mov          [rsp + 72], r15                            // spill
    mov          r15, rdx
    mov          [rsp + 88], r13                            // spill
    mov          r13, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 80]                       // sqr 3
    mov          [rsp + 80], rbx                            // spill
    mov          rbx, rdx
    mov          [rsp + 128], rbp                           // spill
    mov          rbp, rax
    mov          rax, r8
    mul          r8                                         // sqr 3
    add          r12, rdi                                   // sqr 3
    adc          r13, rcx                                   // sqr 3
    adc          r15, r11                                   // sqr 3
    adc          rbp, r10                                   // sqr 3
    adc          rbx, r9                                    // sqr 3
    adc          rax, rsi                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    add          r12, rdi                                   // sqr 3
    adc          r13, rcx                                   // sqr 3
    adc          r15, r11                                   // sqr 3
    adc          rbp, r10                                   // sqr 3
    adc          rbx, r9                                    // sqr 3
    adc          rax, rsi                                   // sqr 3
    adc          rdx, 0                                     // sqr 3
    imul         r10, rdx, 288                              // sqr 3
    add          r15, r10                                   // sqr 3
    mov          r10d, 0
    adc          r10, 0                                     // sqr 3
    mov          r11, r15
    shr          r11, 59                                    // sqr 3
    shl          r10, 5                                     // sqr 3
    add          r11, r10                                   // sqr 3
    and          r15, [rip + .Lc0]                          // sqr 3
    imul         r10, r11, 9                                // sqr 3
    mov          r11, rax
    mov          eax, 288
    mul          rbp                                        // sqr 3
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rbx                                        // sqr 3
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 288
    mul          r11                                        // sqr 3
    add          r14, r8                                    // sqr 3
    adc          r12, r9                                    // sqr 3
    adc          r13, rax                                   // sqr 3
    adc          r15, rdx                                   // sqr 3
    add          r14, r10                                   // sqr 3
    adc          r12, rsi                                   // sqr 3
    adc          r13, rcx                                   // sqr 3
    adc          r15, 0                                     // sqr 3
    mov          r10, [rsp + 24]
    add          r10, [rsp + 56]                            // add 1
    mov          r11, [rsp + 8]
    adc          r11, [rsp + 40]                            // add 1
    mov          r9, [rsp + 16]
    adc          r9, [rsp + 48]                             // add 1
    mov          r8, [rsp + 32]
    adc          r8, [rsp + 64]                             // add 1
    mov          rax, r10
    mul          r8                                         // sqr 4
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, r10
    mul          r9                                         // sqr 4
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, r11
    mul          r8                                         // sqr 4
    add          rsi, rdi                                   // sqr 4
    adc          rcx, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          rdi, rdx
    mov          rax, r10
    mul          r11                                        // sqr 4
    mov          rbp, rdx
    mov          [rsp + 8], r15                             // spill
    mov          r15, rax
    mov          rax, r11
    mul          r9                                         // sqr 4
    mov          [rsp + 16], r13                            // spill
    mov          r13, rdx
    mov          [rsp + 24], r12                            // spill
    mov          r12, rax
    mov          rax, r9
    mul          r8                                         // sqr 4
    add          rbx, rbp                                   // sqr 4
    adc          rsi, r12                                   // sqr 4
    adc          rcx, r13                                   // sqr 4
    adc          rdi, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          rbp, rdx
    mov          rax, r10
    mul          r10                                        // sqr 4
    mov          r10, rdx
    mov          r12, rax
    mov          rax, r11
    mul          r11                                        // sqr 4
    mov          r11, rdx
    mov          r13, rax
    mov          rax, r9
    mul          r9                                         // sqr 4
    mov          r9, rdx
    mov          [rsp + 32], r14                            // spill
    mov          r14, rax
    mov          rax, r8
    mul          r8                                         // sqr 4
    add          r10, r15                                   // sqr 4
    adc          r13, rbx                                   // sqr 4
    adc          r11, rsi                                   // sqr 4
    adc          r14, rcx                                   // sqr 4
    adc          r9, rdi                                    // sqr 4
    adc          rax, rbp                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    add          r10, r15                                   // sqr 4
    adc          r13, rbx                                   // sqr 4
    adc          r11, rsi                                   // sqr 4
    adc          r14, rcx                                   // sqr 4
    adc          r9, rdi                                    // sqr 4
    adc          rax, rbp                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r8                                         // sqr 4
    add          r11, rax                                   // sqr 4
    adc          rdx, 0                                     // sqr 4
    mov          r8, r11
    shr          r8, 59                                     // sqr 4
    shl          rdx, 5                                     // sqr 4
    add          r8, rdx                                    // sqr 4
    and          r11, [rip + .Lc0]                          // sqr 4
    imul         r8, r8, 9                                  // sqr 4
    mov          eax, 288
    mul          r14                                        // sqr 4
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r9                                         // sqr 4
    mov          r9, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          rcx                                        // sqr 4
    add          r12, rdi                                   // sqr 4
    adc          r10, rsi                                   // sqr 4
    adc          r13, rax                                   // sqr 4
    adc          r11, rdx                                   // sqr 4
    add          r12, r8                                    // sqr 4
    adc          r10, rbx                                   // sqr 4
    adc          r13, r9                                    // sqr 4
    adc          r11, 0                                     // sqr 4
    mov          r9, [rsp + 128]
    add          r9, [rsp + 120]                            // add 2
    mov          r8, [rsp]                                  // reload
    mov          [r8 + 64], r9
    mov          rcx, [rsp + 80]
    adc          rcx, [rsp + 112]                           // add 2
    mov          [r8 + 72], rcx
    mov          rsi, [rsp + 88]
    adc          rsi, [rsp + 104]                           // add 2
    mov          [r8 + 80], rsi
    mov          rdi, [rsp + 72]
    adc          rdi, [rsp + 96]                            // add 2
    mov          [r8 + 88], rdi
    mov          rbx, -27
    sub          rbx, r9                                    // sub 1
    mov          rbp, -1
    sbb          rbp, rcx                                   // sub 1
    mov          r14, -1
    sbb          r14, rsi                                   // sub 1
    mov          r15, [rip + .Lc1]
    sbb          r15, rdi                                   // sub 1
    add          r12, rbx                                   // sub 1
    mov          [r8], r12
    adc          r10, rbp                                   // sub 1
    mov          [r8 + 8], r10
    adc          r13, r14                                   // sub 1
    mov          [r8 + 16], r13
    adc          r11, r15                                   // sub 1
    mov          [r8 + 24], r11
    mov          r10, [rsp + 32]
    add          r10, [rsp + 32]                            // add 3
    mov          r11, [rsp + 24]
    adc          r11, [rsp + 24]                            // add 3
    mov          rbx, [rsp + 16]
    adc          rbx, [rsp + 16]                            // add 3
    mov          rbp, [rsp + 8]
    adc          rbp, [rsp + 8]                             // add 3
    mov          r12, -27
    sub          r12, r9                                    // sub 2
    mov          r9, -1
    sbb          r9, rcx                                    // sub 2
    mov          rcx, -1
    sbb          rcx, rsi                                   // sub 2
    mov          rsi, [rip + .Lc1]
    sbb          rsi, rdi                                   // sub 2
    add          r10, r12                                   // sub 2
    mov          [r8 + 32], r10
    adc          r11, r9                                    // sub 2
    mov          [r8 + 40], r11
    adc          rbx, rcx                                   // sub 2
    mov          [r8 + 48], rbx
    adc          rbp, rsi                                   // sub 2
    mov          [r8 + 56], rbp
    mov          r10, -18
    sub          r10, [rsp + 120]                           // sub 3
    mov          r11, -1
    sbb          r11, [rsp + 112]                           // sub 3
    mov          r9, -1
    sbb          r9, [rsp + 104]                            // sub 3
    mov          rcx, [rip + .Lc2]
    sbb          rcx, [rsp + 96]                            // sub 3
    add          r10, [rsp + 128]                           // sub 3
    mov          [r8 + 96], r10
    adc          r11, [rsp + 80]                            // sub 3
    mov          [r8 + 104], r11
    adc          r9, [rsp + 88]                             // sub 3
    mov          [r8 + 112], r9
    adc          rcx, [rsp + 72]                            // sub 3
    mov          [r8 + 120], rcx
    add          rsp, 136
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
    .size gharial_ivybridge_curve1174_double, . - gharial_ivybridge_curve1174_double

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
