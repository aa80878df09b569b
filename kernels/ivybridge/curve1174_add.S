// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_ivybridge_curve1174_add(edwards_point r, const edwards_point p, const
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
// Needs    x86-64
// Cost     1296 instructions (184 mul), no vector registers, 264 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve1174_add
    .type gharial_ivybridge_curve1174_add, @function
gharial_ivybridge_curve1174_add:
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
    mov          r10d, 0
    sub          r10, [rdx]                                 // sub 1
    mov          r11d, 0
    sbb          r11, [rdx + 8]                             // sub 1
    mov          r9d, 0
    sbb          r9, [rdx + 16]                             // sub 1
    mov          r8d, 0
    sbb          r8, [rdx + 24]                             // sub 1
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // sub 1
    sub          r10, rbx                                   // sub 1
    sbb          r11, 0                                     // sub 1
    sbb          r9, 0                                      // sub 1
    sbb          r8, 0                                      // sub 1
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // sub 1
    sub          r10, rbx                                   // sub 1
    mov          rbx, rcx
    btr          rbx, 0
    mov          rbx, [rdx]
    cmovc        rbx, r10
    mov          r10, [rdx + 8]
    cmovc        r10, r11
    mov          r11, [rdx + 16]
    cmovc        r11, r9
    mov          r9, [rdx + 24]
    cmovc        r9, r8
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r15, rdx
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          rbp, r14                                   // mul 1
    adc          rdi, r13                                   // mul 1
    adc          r15, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r14, rdx
    mov          [rsp + 8], r9                              // spill
    mov          r9, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          [rsp + 16], r11                            // spill
    mov          r11, rdx
    mov          [rsp + 24], r10                            // spill
    mov          r10, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          [rsp + 32], rbx                            // spill
    mov          rbx, rdx
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r14, r10                                   // mul 1
    adc          rcx, r11                                   // mul 1
    adc          rbx, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          r9, rbp                                    // mul 1
    adc          r14, rdi                                   // mul 1
    adc          rcx, r15                                   // mul 1
    adc          rbx, r13                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r15, rdx
    mov          [rsp + 48], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r11, r13                                   // mul 1
    adc          r8, rbp                                    // mul 1
    adc          r15, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rdi, r14                                   // mul 1
    adc          r11, rcx                                   // mul 1
    adc          r8, rbx                                    // mul 1
    adc          r15, r10                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r14, rdx
    mov          [rsp + 56], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          rcx, r13                                   // mul 1
    adc          rdi, rbp                                   // mul 1
    adc          r14, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbx, r11                                   // mul 1
    adc          rcx, r8                                    // mul 1
    adc          rdi, r15                                   // mul 1
    adc          r14, r10                                   // mul 1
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
    and          rbx, [rip + .Lc1]                          // mul 1
    imul         r10, r10, 9                                // mul 1
    mov          eax, 288
    mul          rcx                                        // mul 1
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rdi                                        // mul 1
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        // mul 1
    add          r12, r8                                    // mul 1
    adc          r9, r11                                    // mul 1
    adc          rax, [rsp + 56]                            // mul 1
    adc          rbx, rdx                                   // mul 1
    add          r12, r10                                   // mul 1
    adc          r9, rdi                                    // mul 1
    adc          rax, rcx                                   // mul 1
    adc          rbx, 0                                     // mul 1
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, rdi                                   // mul 2
    adc          r13, rcx                                   // mul 2
    adc          rbp, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          [rsp + 64], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 72], r9                             // spill
    mov          r9, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rdi, rbx                                   // mul 2
    adc          r9, r15                                    // mul 2
    adc          r10, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r14, r11                                   // mul 2
    adc          rdi, r13                                   // mul 2
    adc          r9, rbp                                    // mul 2
    adc          r10, rcx                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 80], r12                            // spill
    mov          r12, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rcx, r13                                   // mul 2
    adc          r12, rbp                                   // mul 2
    adc          r15, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rbx, rdi                                   // mul 2
    adc          rcx, r9                                    // mul 2
    adc          r12, r10                                   // mul 2
    adc          r15, r11                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r13, rdx
    mov          [rsp + 88], rbx                            // spill
    mov          rbx, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, rbp                                   // mul 2
    adc          rbx, rdi                                   // mul 2
    adc          r13, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r9, rcx                                    // mul 2
    adc          r11, r12                                   // mul 2
    adc          rbx, r15                                   // mul 2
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
    and          r9, [rip + .Lc1]                           // mul 2
    imul         r10, r10, 9                                // mul 2
    mov          eax, 288
    mul          r11                                        // mul 2
    mov          r11, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          rbx                                        // mul 2
    mov          rdi, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        // mul 2
    add          r8, rcx                                    // mul 2
    adc          r14, r11                                   // mul 2
    adc          rax, [rsp + 88]                            // mul 2
    adc          r9, rdx                                    // mul 2
    add          r8, r10                                    // mul 2
    adc          r14, rbx                                   // mul 2
    adc          rax, rdi                                   // mul 2
    adc          r9, 0                                      // mul 2
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r11, rdx
    mov          rcx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, rbx                                   // mul 3
    adc          r12, rdi                                   // mul 3
    adc          rbp, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 88], r9                             // spill
    mov          r9, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          [rsp + 96], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 104], r14                           // spill
    mov          r14, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          rbx, r9                                    // mul 3
    adc          r14, r15                                   // mul 3
    adc          r10, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          r13, r11                                   // mul 3
    adc          rbx, r12                                   // mul 3
    adc          r14, rbp                                   // mul 3
    adc          r10, rdi                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 112], r8                            // spill
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r9, r12                                    // mul 3
    adc          r8, rbp                                    // mul 3
    adc          r15, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rdi, rbx                                   // mul 3
    adc          r9, r14                                    // mul 3
    adc          r8, r10                                    // mul 3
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
    mov          [rsp + 120], rdi                           // spill
    mov          rdi, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, r12                                   // mul 3
    adc          rdi, rbp                                   // mul 3
    adc          r14, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rbx, r9                                    // mul 3
    adc          r11, r8                                    // mul 3
    adc          rdi, r15                                   // mul 3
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
    and          rbx, [rip + .Lc1]                          // mul 3
    imul         r10, r10, 9                                // mul 3
    mov          eax, 288
    mul          r11                                        // mul 3
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          rdi                                        // mul 3
    mov          r8, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        // mul 3
    add          rcx, r9                                    // mul 3
    adc          r13, r11                                   // mul 3
    adc          rax, [rsp + 120]                           // mul 3
    adc          rbx, rdx                                   // mul 3
    add          rcx, r10                                   // mul 3
    adc          r13, rdi                                   // mul 3
    adc          rax, r8                                    // mul 3
    adc          rbx, 0                                     // mul 3
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r8, rdx
    mov          rdi, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, rdi                                   // mul 4
    adc          r12, r8                                    // mul 4
    adc          rbp, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r8, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 120], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          [rsp + 128], r10                           // spill
    mov          r10, rdx
    mov          [rsp + 136], r13                           // spill
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rdi, rbx                                   // mul 4
    adc          r13, r15                                   // mul 4
    adc          r10, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          r14, r11                                   // mul 4
    adc          rdi, r12                                   // mul 4
    adc          r13, rbp                                   // mul 4
    adc          r10, r8                                    // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 144], rcx                           // spill
    mov          rcx, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r8, r12                                    // mul 4
    adc          rcx, rbp                                   // mul 4
    adc          r15, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rbx, rdi                                   // mul 4
    adc          r8, r13                                    // mul 4
    adc          rcx, r10                                   // mul 4
    adc          r15, r11                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r13, rdx
    mov          [rsp + 152], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, r12                                   // mul 4
    adc          rbx, rbp                                   // mul 4
    adc          r13, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rdi, r8                                    // mul 4
    adc          r11, rcx                                   // mul 4
    adc          rbx, r15                                   // mul 4
    adc          r13, r10                                   // mul 4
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
    and          rdi, [rip + .Lc1]                          // mul 4
    imul         r10, r10, 9                                // mul 4
    mov          eax, 288
    mul          r11                                        // mul 4
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rbx                                        // mul 4
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 288
    mul          r13                                        // mul 4
    add          r9, r8                                     // mul 4
    adc          r14, r11                                   // mul 4
    adc          rax, [rsp + 152]                           // mul 4
    adc          rdi, rdx                                   // mul 4
    add          r9, r10                                    // mul 4
    adc          r14, rsi                                   // mul 4
    adc          rax, rcx                                   // mul 4
    adc          rdi, 0                                     // mul 4
    mov          r10, [rsp + 48]                            // reload
    mov          r11, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 64]                       // mul 5
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 72]                       // mul 5
    mov          rsi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 80]                       // mul 5
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 88]                       // mul 5
    add          r8, rbx                                    // mul 5
    adc          r12, rsi                                   // mul 5
    adc          rbp, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          rsi, rdx
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 64]                       // mul 5
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 72]                       // mul 5
    mov          r15, rdx
    mov          [rsp + 144], rdi                           // spill
    mov          rdi, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 80]                       // mul 5
    mov          [rsp + 152], r11                           // spill
    mov          r11, rdx
    mov          [rsp + 160], r14                           // spill
    mov          r14, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 88]                       // mul 5
    add          rbx, rdi                                   // mul 5
    adc          r14, r15                                   // mul 5
    adc          r11, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          r13, r8                                    // mul 5
    adc          rbx, r12                                   // mul 5
    adc          r14, rbp                                   // mul 5
    adc          r11, rsi                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r8, rdx
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 64]                       // mul 5
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 72]                       // mul 5
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 80]                       // mul 5
    mov          r15, rdx
    mov          [rsp + 136], r9                            // spill
    mov          r9, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 88]                       // mul 5
    add          rsi, r12                                   // mul 5
    adc          r9, rbp                                    // mul 5
    adc          r15, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          rdi, rbx                                   // mul 5
    adc          rsi, r14                                   // mul 5
    adc          r9, r11                                    // mul 5
    adc          r15, r8                                    // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r11, rdx
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 64]                       // mul 5
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 72]                       // mul 5
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 80]                       // mul 5
    mov          r14, rdx
    mov          [rsp + 128], rdi                           // spill
    mov          rdi, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 88]                       // mul 5
    add          r8, r12                                    // mul 5
    adc          rdi, rbp                                   // mul 5
    adc          r14, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          rbx, rsi                                   // mul 5
    adc          r8, r9                                     // mul 5
    adc          rdi, r15                                   // mul 5
    adc          r14, r11                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r11, rdx
    mov          eax, 288
    mul          r11                                        // mul 5
    add          rbx, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r11, rbx
    shr          r11, 59                                    // mul 5
    shl          rdx, 5                                     // mul 5
    add          r11, rdx                                   // mul 5
    and          rbx, [rip + .Lc1]                          // mul 5
    imul         r11, r11, 9                                // mul 5
    mov          eax, 288
    mul          r8                                         // mul 5
    mov          r9, rdx
    mov          r8, rax
    mov          eax, 288
    mul          rdi                                        // mul 5
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          r14                                        // mul 5
    add          rcx, r8                                    // mul 5
    adc          r13, r9                                    // mul 5
    adc          rax, [rsp + 128]                           // mul 5
    adc          rbx, rdx                                   // mul 5
    add          rcx, r11                                   // mul 5
    adc          r13, rdi                                   // mul 5
    adc          rax, rsi                                   // mul 5
    adc          rbx, 0                                     // mul 5
    mov          r11, -18
    sub          r11, rcx                                   // sub 2
    mov          r9, -1
    sbb          r9, r13                                    // sub 2
    mov          r8, -1
    sbb          r8, rax                                    // sub 2
    mov          rsi, [rip + .Lc2]
    sbb          rsi, rbx                                   // sub 2
    mov          rdi, [rsp + 40]
    btr          rdi, 0
    cmovc        rcx, r11
    cmovc        r13, r9
    cmovc        rax, r8
    cmovc        rbx, rsi
    mov          r11, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 96]                       // mul 6
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 104]                      // mul 6
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 112]                      // mul 6
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [r10 + 120]                      // mul 6
    add          r9, rdi                                    // mul 6
    adc          r12, rsi                                   // mul 6
    adc          rbp, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          rsi, rdx
    mov          rax, [rsp + 160]
    mul          qword ptr [r10 + 96]                       // mul 6
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [r10 + 104]                      // mul 6
    mov          r15, rdx
    mov          [rsp + 40], r11                            // spill
    mov          r11, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [r10 + 112]                      // mul 6
    mov          [rsp + 120], r13                           // spill
    mov          r13, rdx
    mov          [rsp + 128], rcx                           // spill
    mov          rcx, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [r10 + 120]                      // mul 6
    add          rdi, r11                                   // mul 6
    adc          rcx, r15                                   // mul 6
    adc          r13, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    add          r14, r9                                    // mul 6
    adc          rdi, r12                                   // mul 6
    adc          rcx, rbp                                   // mul 6
    adc          r13, rsi                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r11, rdx
    mov          rax, [rsp + 152]
    mul          qword ptr [r10 + 96]                       // mul 6
    mov          r9, rdx
    mov          rsi, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [r10 + 104]                      // mul 6
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [r10 + 112]                      // mul 6
    mov          r15, rdx
    mov          [rsp + 136], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [r10 + 120]                      // mul 6
    add          r9, r12                                    // mul 6
    adc          rbx, rbp                                   // mul 6
    adc          r15, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    add          rsi, rdi                                   // mul 6
    adc          r9, rcx                                    // mul 6
    adc          rbx, r13                                   // mul 6
    adc          r15, r11                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r11, rdx
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 96]                       // mul 6
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 104]                      // mul 6
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 112]                      // mul 6
    mov          r13, rdx
    mov          [rsp + 152], rsi                           // spill
    mov          rsi, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 120]                      // mul 6
    add          rcx, r12                                   // mul 6
    adc          rsi, rbp                                   // mul 6
    adc          r13, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    add          rdi, r9                                    // mul 6
    adc          rcx, rbx                                   // mul 6
    adc          rsi, r15                                   // mul 6
    adc          r13, r11                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r11, rdx
    mov          eax, 288
    mul          r11                                        // mul 6
    add          rdi, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r11, rdi
    shr          r11, 59                                    // mul 6
    shl          rdx, 5                                     // mul 6
    add          r11, rdx                                   // mul 6
    and          rdi, [rip + .Lc1]                          // mul 6
    imul         r11, r11, 9                                // mul 6
    mov          eax, 288
    mul          rcx                                        // mul 6
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          rsi                                        // mul 6
    mov          rsi, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        // mul 6
    add          r8, rcx                                    // mul 6
    adc          r14, r9                                    // mul 6
    adc          rax, [rsp + 152]                           // mul 6
    adc          rdi, rdx                                   // mul 6
    add          r8, r11                                    // mul 6
    adc          r14, rbx                                   // mul 6
    adc          rax, rsi                                   // mul 6
    adc          rdi, 0                                     // mul 6
    mov          r11, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 136]                      // scale 1
    mov          r9, rax
    shr          r9, 59                                     // scale 1
    shl          rdx, 5                                     // scale 1
    add          r9, rdx                                    // scale 1
    and          rax, [rip + .Lc1]                          // scale 1
    imul         r9, r9, 9                                  // scale 1
    mov          rcx, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 128]                      // scale 1
    mov          rsi, rdx
    mov          rbx, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 120]                      // scale 1
    mov          rbp, rdx
    mov          r12, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 40]                       // scale 1
    add          rcx, rdx                                   // scale 1
    add          rbx, r9                                    // scale 1
    adc          rsi, r12                                   // scale 1
    adc          rax, rbp                                   // scale 1
    adc          rcx, 0                                     // scale 1
    mov          r9, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 32]                       // mul 7
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 24]                       // mul 7
    mov          r13, rdx
    mov          r15, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 16]                       // mul 7
    mov          [rsp + 40], rdi                            // spill
    mov          rdi, rdx
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 8]                        // mul 7
    add          rbp, r15                                   // mul 7
    adc          rcx, r13                                   // mul 7
    adc          rdi, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r13, rdx
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 32]                       // mul 7
    mov          r15, rdx
    mov          [rsp + 128], r11                           // spill
    mov          r11, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 24]                       // mul 7
    mov          [rsp + 136], r9                            // spill
    mov          r9, rdx
    mov          [rsp + 144], r14                           // spill
    mov          r14, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 16]                       // mul 7
    mov          [rsp + 152], rsi                           // spill
    mov          rsi, rdx
    mov          [rsp + 160], r8                            // spill
    mov          r8, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 8]                        // mul 7
    add          r15, r14                                   // mul 7
    adc          r8, r9                                     // mul 7
    adc          rsi, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    add          r11, rbp                                   // mul 7
    adc          r15, rcx                                   // mul 7
    adc          r8, rdi                                    // mul 7
    adc          rsi, r13                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r9, rdx
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 32]                       // mul 7
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 24]                       // mul 7
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 16]                       // mul 7
    mov          r14, rdx
    mov          [rsp + 168], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsp + 64]
    mul          qword ptr [rsp + 8]                        // mul 7
    add          rcx, r13                                   // mul 7
    adc          rbx, rbp                                   // mul 7
    adc          r14, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    add          rdi, r15                                   // mul 7
    adc          rcx, r8                                    // mul 7
    adc          rbx, rsi                                   // mul 7
    adc          r14, r9                                    // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r9, rdx
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 32]                       // mul 7
    mov          r8, rdx
    mov          rsi, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 24]                       // mul 7
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 16]                       // mul 7
    mov          r15, rdx
    mov          r10, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 8]                        // mul 7
    add          r8, r13                                    // mul 7
    adc          r10, rbp                                   // mul 7
    adc          r15, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    add          rsi, rcx                                   // mul 7
    adc          r8, rbx                                    // mul 7
    adc          r10, r14                                   // mul 7
    adc          r15, r9                                    // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r9, rdx
    mov          eax, 288
    mul          r9                                         // mul 7
    add          rsi, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r9, rsi
    shr          r9, 59                                     // mul 7
    shl          rdx, 5                                     // mul 7
    add          r9, rdx                                    // mul 7
    and          rsi, [rip + .Lc1]                          // mul 7
    imul         r9, r9, 9                                  // mul 7
    mov          eax, 288
    mul          r8                                         // mul 7
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          r10                                        // mul 7
    mov          r10, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r15                                        // mul 7
    add          r12, rcx                                   // mul 7
    adc          r11, r8                                    // mul 7
    adc          rdi, rax                                   // mul 7
    adc          rsi, rdx                                   // mul 7
    add          r12, r9                                    // mul 7
    adc          r11, rbx                                   // mul 7
    adc          rdi, r10                                   // mul 7
    adc          rsi, 0                                     // mul 7
    mov          r10, [rsp + 48]                            // reload
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 32]                       // mul 8
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 40]                       // mul 8
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 48]                       // mul 8
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 56]                       // mul 8
    add          r9, rbx                                    // mul 8
    adc          r13, rcx                                   // mul 8
    adc          rbp, rax                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          rcx, rdx
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 32]                       // mul 8
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 40]                       // mul 8
    mov          r15, rdx
    mov          [rsp + 176], rsi                           // spill
    mov          rsi, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 48]                       // mul 8
    mov          [rsp + 184], rdi                           // spill
    mov          rdi, rdx
    mov          [rsp + 192], r11                           // spill
    mov          r11, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 56]                       // mul 8
    add          rbx, rsi                                   // mul 8
    adc          r11, r15                                   // mul 8
    adc          rdi, rax                                   // mul 8
    adc          rdx, 0                                     // mul 8
    add          r14, r9                                    // mul 8
    adc          rbx, r13                                   // mul 8
    adc          r11, rbp                                   // mul 8
    adc          rdi, rcx                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          r9, rdx
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 32]                       // mul 8
    mov          rcx, rdx
    mov          rsi, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 40]                       // mul 8
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 48]                       // mul 8
    mov          r15, rdx
    mov          [rsp + 200], r12                           // spill
    mov          r12, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 56]                       // mul 8
    add          rcx, r13                                   // mul 8
    adc          r12, rbp                                   // mul 8
    adc          r15, rax                                   // mul 8
    adc          rdx, 0                                     // mul 8
    add          rsi, rbx                                   // mul 8
    adc          rcx, r11                                   // mul 8
    adc          r12, rdi                                   // mul 8
    adc          r15, r9                                    // mul 8
    adc          rdx, 0                                     // mul 8
    mov          r11, rdx
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 32]                       // mul 8
    mov          r9, rdx
    mov          rdi, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 40]                       // mul 8
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 48]                       // mul 8
    mov          r13, rdx
    mov          [rsp + 208], rsi                           // spill
    mov          rsi, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 56]                       // mul 8
    add          r9, rbp                                    // mul 8
    adc          rsi, rbx                                   // mul 8
    adc          r13, rax                                   // mul 8
    adc          rdx, 0                                     // mul 8
    add          rdi, rcx                                   // mul 8
    adc          r9, r12                                    // mul 8
    adc          rsi, r15                                   // mul 8
    adc          r13, r11                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          r11, rdx
    mov          eax, 288
    mul          r11                                        // mul 8
    add          rdi, rax                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          r11, rdi
    shr          r11, 59                                    // mul 8
    shl          rdx, 5                                     // mul 8
    add          r11, rdx                                   // mul 8
    and          rdi, [rip + .Lc1]                          // mul 8
    imul         r11, r11, 9                                // mul 8
    mov          eax, 288
    mul          r9                                         // mul 8
    mov          r9, rdx
    mov          rcx, rax
    mov          eax, 288
    mul          rsi                                        // mul 8
    mov          rsi, rdx
    mov          rbx, rax
    mov          eax, 288
    mul          r13                                        // mul 8
    add          r8, rcx                                    // mul 8
    adc          r14, r9                                    // mul 8
    adc          rax, [rsp + 208]                           // mul 8
    adc          rdi, rdx                                   // mul 8
    add          r8, r11                                    // mul 8
    adc          r14, rbx                                   // mul 8
    adc          rax, rsi                                   // mul 8
    adc          rdi, 0                                     // mul 8
    mov          r11, [rsp + 80]
    add          r11, [rsp + 112]                           // add 1
    mov          r9, [rsp + 72]
    adc          r9, [rsp + 104]                            // add 1
    mov          rcx, [rsp + 64]
    adc          rcx, [rsp + 96]                            // add 1
    mov          rsi, [rsp + 56]
    adc          rsi, [rsp + 88]                            // add 1
    mov          rbx, [rsp + 32]
    add          rbx, [r10 + 32]                            // add 2
    mov          rbp, [rsp + 24]
    adc          rbp, [r10 + 40]                            // add 2
    mov          r12, [rsp + 16]
    adc          r12, [r10 + 48]                            // add 2
    mov          r13, [rsp + 8]
    adc          r13, [r10 + 56]                            // add 2
    mov          r10d, 0
    cmovc        r10, [rip + .Lc0]                          // add 2
    add          rbx, r10                                   // add 2
    adc          rbp, 0                                     // add 2
    adc          r12, 0                                     // add 2
    adc          r13, 0                                     // add 2
    mov          r10d, 0
    cmovc        r10, [rip + .Lc0]                          // add 2
    add          rbx, r10                                   // add 2
    mov          r10, rax
    mov          rax, r11
    mul          rbx                                        // mul 9
    mov          r15, rdx
    mov          [rsp + 8], rdi                             // spill
    mov          rdi, rax
    mov          rax, r11
    mul          rbp                                        // mul 9
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 24], r14                            // spill
    mov          r14, rax
    mov          rax, r11
    mul          r12                                        // mul 9
    mov          [rsp + 32], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 48], rdi                            // spill
    mov          rdi, rax
    mov          rax, r11
    mul          r13                                        // mul 9
    add          r15, r14                                   // mul 9
    adc          rdi, r10                                   // mul 9
    adc          r8, rax                                    // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r10, rdx
    mov          rax, r9
    mul          rbx                                        // mul 9
    mov          r11, rdx
    mov          r14, rax
    mov          rax, r9
    mul          rbp                                        // mul 9
    mov          [rsp + 56], rsi                            // spill
    mov          rsi, rdx
    mov          [rsp + 64], rbp                            // spill
    mov          rbp, rax
    mov          rax, r9
    mul          r12                                        // mul 9
    mov          [rsp + 72], r12                            // spill
    mov          r12, rdx
    mov          [rsp + 80], rcx                            // spill
    mov          rcx, rax
    mov          rax, r9
    mul          r13                                        // mul 9
    add          r11, rbp                                   // mul 9
    adc          rcx, rsi                                   // mul 9
    adc          r12, rax                                   // mul 9
    adc          rdx, 0                                     // mul 9
    add          r14, r15                                   // mul 9
    adc          r11, rdi                                   // mul 9
    adc          rcx, r8                                    // mul 9
    adc          r12, r10                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r10, rdx
    mov          rax, [rsp + 80]
    mul          rbx                                        // mul 9
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 64]                       // mul 9
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [rsp + 72]                       // mul 9
    mov          rbp, rdx
    mov          r15, rax
    mov          rax, [rsp + 80]
    mul          r13                                        // mul 9
    add          r9, rdi                                    // mul 9
    adc          r15, rsi                                   // mul 9
    adc          rbp, rax                                   // mul 9
    adc          rdx, 0                                     // mul 9
    add          r8, r11                                    // mul 9
    adc          r9, rcx                                    // mul 9
    adc          r15, r12                                   // mul 9
    adc          rbp, r10                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r10, rdx
    mov          rax, [rsp + 56]
    mul          rbx                                        // mul 9
    mov          r11, rdx
    mov          rcx, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 64]                       // mul 9
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 56]
    mul          qword ptr [rsp + 72]                       // mul 9
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsp + 56]
    mul          r13                                        // mul 9
    add          r11, rdi                                   // mul 9
    adc          r12, rsi                                   // mul 9
    adc          rbx, rax                                   // mul 9
    adc          rdx, 0                                     // mul 9
    add          rcx, r9                                    // mul 9
    adc          r11, r15                                   // mul 9
    adc          r12, rbp                                   // mul 9
    adc          rbx, r10                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r10, rdx
    mov          eax, 288
    mul          r10                                        // mul 9
    add          rcx, rax                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r10, rcx
    shr          r10, 59                                    // mul 9
    shl          rdx, 5                                     // mul 9
    add          r10, rdx                                   // mul 9
    and          rcx, [rip + .Lc1]                          // mul 9
    imul         r10, r10, 9                                // mul 9
    mov          eax, 288
    mul          r11                                        // mul 9
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 288
    mul          r12                                        // mul 9
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 288
    mul          rbx                                        // mul 9
    add          r9, [rsp + 48]                             // mul 9
    adc          r14, r11                                   // mul 9
    adc          r8, rax                                    // mul 9
    adc          rcx, rdx                                   // mul 9
    add          r9, r10                                    // mul 9
    adc          r14, rdi                                   // mul 9
    adc          r8, rsi                                    // mul 9
    adc          rcx, 0                                     // mul 9
    mov          r10, [rsp + 200]
    add          r10, [rsp + 32]                            // add 3
    mov          r11, [rsp + 192]
    adc          r11, [rsp + 24]                            // add 3
    mov          rsi, [rsp + 184]
    adc          rsi, [rsp + 16]                            // add 3
    mov          rdi, [rsp + 176]
    adc          rdi, [rsp + 8]                             // add 3
    mov          rbx, -27
    sub          rbx, r10                                   // sub 3
    mov          r10, -1
    sbb          r10, r11                                   // sub 3
    mov          r11, -1
    sbb          r11, rsi                                   // sub 3
    mov          rsi, [rip + .Lc3]
    sbb          rsi, rdi                                   // sub 3
    add          r9, rbx                                    // sub 3
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], r9
    adc          r14, r10                                   // sub 3
    mov          [rdi + 8], r14
    adc          r8, r11                                    // sub 3
    mov          [rdi + 16], r8
    adc          rcx, rsi                                   // sub 3
    mov          [rdi + 24], rcx
    mov          r10, -18
    sub          r10, [rsp + 200]                           // sub 4
    mov          r11, -1
    sbb          r11, [rsp + 192]                           // sub 4
    mov          r9, -1
    sbb          r9, [rsp + 184]                            // sub 4
    mov          r8, [rip + .Lc2]
    sbb          r8, [rsp + 176]                            // sub 4
    add          r10, [rsp + 32]                            // sub 4
    mov          [rdi + 96], r10
    adc          r11, [rsp + 24]                            // sub 4
    mov          [rdi + 104], r11
    adc          r9, [rsp + 16]                             // sub 4
    mov          [rdi + 112], r9
    adc          r8, [rsp + 8]                              // sub 4
    mov          [rdi + 120], r8
    mov          r10, [rsp + 160]
    add          r10, [rsp + 168]                           // add 4
    mov          [rdi + 32], r10
    mov          r10, [rsp + 144]
    adc          r10, [rsp + 152]                           // add 4
    mov          [rdi + 40], r10
    mov          r10, [rsp + 128]
    adc          r10, [rsp + 136]                           // add 4
    mov          [rdi + 48], r10
    mov          r10, [rsp + 40]
    adc          r10, [rsp + 120]                           // add 4
    mov          [rdi + 56], r10
    mov          r10, -18
    sub          r10, [rsp + 168]                           // sub 5
    mov          r11, -1
    sbb          r11, [rsp + 152]                           // sub 5
    mov          r9, -1
    sbb          r9, [rsp + 136]                            // sub 5
    mov          r8, [rip + .Lc2]
    sbb          r8, [rsp + 120]                            // sub 5
    add          r10, [rsp + 160]                           // sub 5
    mov          [rdi + 64], r10
    adc          r11, [rsp + 144]                           // sub 5
    mov          [rdi + 72], r11
    adc          r9, [rsp + 128]                            // sub 5
    mov          [rdi + 80], r9
    adc          r8, [rsp + 40]                             // sub 5
    mov          [rdi + 88], r8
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
    .size gharial_ivybridge_curve1174_add, . - gharial_ivybridge_curve1174_add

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
