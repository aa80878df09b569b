// SPDX-License-Identifier: 0BSD
//
// r = p + q on Snowshoe, or p - q if bit 0 of subtract is set. Both have odd order.
//
// void gharial_ivybridge_snowshoe_add(edwards_point r, const edwards_point p, const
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
// Needs    x86-64
// Cost     1151 instructions (108 mul), no vector registers, 280 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_add
    .type gharial_ivybridge_snowshoe_add, @function
gharial_ivybridge_snowshoe_add:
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
    mov          r10, -1
    sub          r10, [rdx]
    mov          r11, [rip + .Lc0]
    sbb          r11, [rdx + 8]
    mov          r9, -1
    sub          r9, [rdx + 16]
    mov          r8, [rip + .Lc0]
    sbb          r8, [rdx + 24]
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
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]                       // mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]                      // mul 1
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]                       // mul 1
    mov          r15, rdx
    mov          [rsp], rcx                                 // spill
    mov          rcx, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]                      // mul 1
    add          r14, rcx                                   // mul 1
    adc          r13, r15                                   // mul 1
    add          rbp, r14                                   // mul 1
    adc          rax, r13                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          rcx, rdx
    mov          r13, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]                      // mul 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]                      // mul 1
    mov          [rsp + 8], rdi                             // spill
    mov          rdi, rdx
    mov          [rsp + 16], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 1
    mov          [rsp + 24], r9                             // spill
    mov          r9, rdx
    mov          [rsp + 32], r11                            // spill
    mov          r11, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 1
    add          r8, r11                                    // mul 1
    adc          rdi, r9                                    // mul 1
    add          r14, r8                                    // mul 1
    adc          rax, rdi                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r11, r12
    add          r11, r15                                   // mul 1
    mov          r9, rbp
    adc          r9, r14                                    // mul 1
    mov          r8, r13
    adc          r8, rax                                    // mul 1
    mov          rdi, rcx
    adc          rdi, rdx                                   // mul 1
    add          rbp, [rip + .Lc1]                          // mul 1
    adc          r13, -1                                    // mul 1
    adc          rcx, [rip + .Lc2]                          // mul 1
    sub          r12, r15                                   // mul 1
    sbb          rbp, r14                                   // mul 1
    sbb          r13, rax                                   // mul 1
    sbb          rcx, rdx                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          r13, r13                                   // mul 1
    adc          rcx, rcx                                   // mul 1
    btr          rcx, 63                                    // mul 1
    adc          r12, r13                                   // mul 1
    adc          rbp, rcx                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          r12, 0                                     // mul 1
    adc          rbp, 0                                     // mul 1
    mov          rcx, [rsi + 64]
    add          rcx, [rsi + 80]                            // mul 1
    mov          r13, [rsi + 72]
    adc          r13, [rsi + 88]                            // mul 1
    mov          r14, [rsi + 96]
    add          r14, [rsi + 112]                           // mul 1
    mov          r15, [rsi + 104]
    adc          r15, [rsi + 120]                           // mul 1
    mov          rax, rcx
    mul          r14                                        // mul 1
    mov          [rsp + 40], rbp                            // spill
    mov          rbp, rdx
    mov          [rsp + 48], r12                            // spill
    mov          r12, rax
    mov          rax, rcx
    mul          r15                                        // mul 1
    mov          [rsp + 56], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 64], rbx                            // spill
    mov          rbx, rax
    mov          rax, r13
    mul          r14                                        // mul 1
    mov          [rsp + 72], rcx                            // spill
    mov          rcx, rdx
    mov          [rsp + 80], r14                            // spill
    mov          r14, rax
    mov          rax, r13
    mul          r15                                        // mul 1
    add          rbx, r14                                   // mul 1
    adc          r10, rcx                                   // mul 1
    mov          ecx, 0
    adc          rcx, 0                                     // mul 1
    add          rbp, rbx                                   // mul 1
    adc          rax, r10                                   // mul 1
    adc          rdx, rcx                                   // mul 1
    sub          r12, r11                                   // mul 1
    sbb          rbp, r9                                    // mul 1
    sbb          rax, r8                                    // mul 1
    sbb          rdx, rdi                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          rax, rax                                   // mul 1
    adc          rdx, rdx                                   // mul 1
    btr          rdx, 63                                    // mul 1
    adc          r12, rax                                   // mul 1
    adc          rbp, rdx                                   // mul 1
    btr          rbp, 63                                    // mul 1
    adc          r12, 0                                     // mul 1
    adc          rbp, 0                                     // mul 1
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]                       // mul 2
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]                       // mul 2
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]                       // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]                       // mul 2
    add          r8, rdi                                    // mul 2
    adc          r9, rcx                                    // mul 2
    add          r10, r8                                    // mul 2
    adc          rax, r9                                    // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]                       // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]                       // mul 2
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]                       // mul 2
    mov          [rsp + 88], rbp                            // spill
    mov          rbp, rdx
    mov          [rsp + 96], r12                            // spill
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]                       // mul 2
    add          r14, r12                                   // mul 2
    adc          rbx, rbp                                   // mul 2
    add          rcx, r14                                   // mul 2
    adc          rax, rbx                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          rbx, r11
    add          rbx, rdi                                   // mul 2
    mov          rbp, r10
    adc          rbp, rcx                                   // mul 2
    mov          r12, r8
    adc          r12, rax                                   // mul 2
    mov          r14, r9
    adc          r14, rdx                                   // mul 2
    add          r10, [rip + .Lc1]                          // mul 2
    adc          r8, -1                                     // mul 2
    adc          r9, [rip + .Lc2]                           // mul 2
    sub          r11, rdi                                   // mul 2
    sbb          r10, rcx                                   // mul 2
    sbb          r8, rax                                    // mul 2
    sbb          r9, rdx                                    // mul 2
    btr          r10, 63                                    // mul 2
    adc          r8, r8                                     // mul 2
    adc          r9, r9                                     // mul 2
    btr          r9, 63                                     // mul 2
    adc          r11, r8                                    // mul 2
    adc          r10, r9                                    // mul 2
    btr          r10, 63                                    // mul 2
    adc          r11, 0                                     // mul 2
    adc          r10, 0                                     // mul 2
    mov          r9, [rsi]
    add          r9, [rsi + 16]                             // mul 2
    mov          r8, [rsi + 8]
    adc          r8, [rsi + 24]                             // mul 2
    mov          rcx, [rsi + 32]
    add          rcx, [rsi + 48]                            // mul 2
    mov          rdi, [rsi + 40]
    adc          rdi, [rsi + 56]                            // mul 2
    mov          rax, r9
    mul          rcx                                        // mul 2
    mov          [rsp + 104], r10                           // spill
    mov          r10, rdx
    mov          [rsp + 112], r11                           // spill
    mov          r11, rax
    mov          rax, r9
    mul          rdi                                        // mul 2
    mov          [rsp + 120], r13                           // spill
    mov          r13, rdx
    mov          [rsp + 128], r15                           // spill
    mov          r15, rax
    mov          rax, r8
    mul          rcx                                        // mul 2
    mov          [rsp + 136], rcx                           // spill
    mov          rcx, rdx
    mov          [rsp + 144], r9                            // spill
    mov          r9, rax
    mov          rax, r8
    mul          rdi                                        // mul 2
    add          r15, r9                                    // mul 2
    adc          r13, rcx                                   // mul 2
    mov          r9d, 0
    adc          r9, 0                                      // mul 2
    add          r10, r15                                   // mul 2
    adc          rax, r13                                   // mul 2
    adc          rdx, r9                                    // mul 2
    sub          r11, rbx                                   // mul 2
    sbb          r10, rbp                                   // mul 2
    sbb          rax, r12                                   // mul 2
    sbb          rdx, r14                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          rax, rax                                   // mul 2
    adc          rdx, rdx                                   // mul 2
    btr          rdx, 63                                    // mul 2
    adc          r11, rax                                   // mul 2
    adc          r10, rdx                                   // mul 2
    btr          r10, 63                                    // mul 2
    adc          r11, 0                                     // mul 2
    adc          r10, 0                                     // mul 2
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]                      // mul 3
    add          rbp, r13                                   // mul 3
    adc          rbx, r12                                   // mul 3
    add          r9, rbp                                    // mul 3
    adc          rax, rbx                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]                      // mul 3
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          [rsp + 152], r10                           // spill
    mov          r10, rdx
    mov          [rsp + 160], r11                           // spill
    mov          r11, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r15, r11                                   // mul 3
    adc          r14, r10                                   // mul 3
    add          r12, r15                                   // mul 3
    adc          rax, r14                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rcx
    add          r10, r13                                   // mul 3
    mov          r11, r9
    adc          r11, r12                                   // mul 3
    mov          r14, rbp
    adc          r14, rax                                   // mul 3
    mov          r15, rbx
    adc          r15, rdx                                   // mul 3
    add          r9, [rip + .Lc1]                           // mul 3
    adc          rbp, -1                                    // mul 3
    adc          rbx, [rip + .Lc2]                          // mul 3
    sub          rcx, r13                                   // mul 3
    sbb          r9, r12                                    // mul 3
    sbb          rbp, rax                                   // mul 3
    sbb          rbx, rdx                                   // mul 3
    btr          r9, 63                                     // mul 3
    adc          rbp, rbp                                   // mul 3
    adc          rbx, rbx                                   // mul 3
    btr          rbx, 63                                    // mul 3
    adc          rcx, rbp                                   // mul 3
    adc          r9, rbx                                    // mul 3
    btr          r9, 63                                     // mul 3
    adc          rcx, 0                                     // mul 3
    adc          r9, 0                                      // mul 3
    mov          rax, [rsp + 144]
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [rsp + 128]                      // mul 3
    mov          r12, rdx
    mov          r13, rax
    mov          rax, r8
    mul          qword ptr [rsp + 80]                       // mul 3
    mov          [rsp + 80], r9                             // spill
    mov          r9, rdx
    mov          [rsp + 144], rcx                           // spill
    mov          rcx, rax
    mov          rax, r8
    mul          qword ptr [rsp + 128]                      // mul 3
    add          r13, rcx                                   // mul 3
    adc          r12, r9                                    // mul 3
    mov          r9d, 0
    adc          r9, 0                                      // mul 3
    add          rbx, r13                                   // mul 3
    adc          rax, r12                                   // mul 3
    adc          rdx, r9                                    // mul 3
    sub          rbp, r10                                   // mul 3
    sbb          rbx, r11                                   // mul 3
    sbb          rax, r14                                   // mul 3
    sbb          rdx, r15                                   // mul 3
    btr          rbx, 63                                    // mul 3
    adc          rax, rax                                   // mul 3
    adc          rdx, rdx                                   // mul 3
    btr          rdx, 63                                    // mul 3
    adc          rbp, rax                                   // mul 3
    adc          rbx, rdx                                   // mul 3
    btr          rbx, 63                                    // mul 3
    adc          rbp, 0                                     // mul 3
    adc          rbx, 0                                     // mul 3
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rcx, rdx
    mov          r12, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 4
    add          r8, r12                                    // mul 4
    adc          r9, rcx                                    // mul 4
    add          r10, r8                                    // mul 4
    adc          rax, r9                                    // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          rcx, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 4
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 128], rbx                           // spill
    mov          rbx, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r14, rbx                                   // mul 4
    adc          r13, r15                                   // mul 4
    add          rcx, r14                                   // mul 4
    adc          rax, r13                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          rsi, r11
    add          rsi, r12                                   // mul 4
    mov          rbx, r10
    adc          rbx, rcx                                   // mul 4
    mov          r13, r8
    adc          r13, rax                                   // mul 4
    mov          r14, r9
    adc          r14, rdx                                   // mul 4
    add          r10, [rip + .Lc1]                          // mul 4
    adc          r8, -1                                     // mul 4
    adc          r9, [rip + .Lc2]                           // mul 4
    sub          r11, r12                                   // mul 4
    sbb          r10, rcx                                   // mul 4
    sbb          r8, rax                                    // mul 4
    sbb          r9, rdx                                    // mul 4
    btr          r10, 63                                    // mul 4
    adc          r8, r8                                     // mul 4
    adc          r9, r9                                     // mul 4
    btr          r9, 63                                     // mul 4
    adc          r11, r8                                    // mul 4
    adc          r10, r9                                    // mul 4
    btr          r10, 63                                    // mul 4
    adc          r11, 0                                     // mul 4
    adc          r10, 0                                     // mul 4
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 136]
    mul          qword ptr [rsp + 120]                      // mul 4
    mov          rcx, rdx
    mov          r12, rax
    mov          rax, rdi
    mul          qword ptr [rsp + 72]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 72], r10                            // spill
    mov          r10, rax
    mov          rax, rdi
    mul          qword ptr [rsp + 120]                      // mul 4
    add          r12, r10                                   // mul 4
    adc          rcx, r15                                   // mul 4
    mov          r10d, 0
    adc          r10, 0                                     // mul 4
    add          r9, r12                                    // mul 4
    adc          rax, rcx                                   // mul 4
    adc          rdx, r10                                   // mul 4
    sub          r8, rsi                                    // mul 4
    sbb          r9, rbx                                    // mul 4
    sbb          rax, r13                                   // mul 4
    sbb          rdx, r14                                   // mul 4
    btr          r9, 63                                     // mul 4
    adc          rax, rax                                   // mul 4
    adc          rdx, rdx                                   // mul 4
    btr          rdx, 63                                    // mul 4
    adc          r8, rax                                    // mul 4
    adc          r9, rdx                                    // mul 4
    btr          r9, 63                                     // mul 4
    adc          r8, 0                                      // mul 4
    adc          r9, 0                                      // mul 4
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 64]                       // mul 5
    mov          r10, rdx
    mov          rcx, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [rsp + 56]                       // mul 5
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 64]                       // mul 5
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [rsp + 56]                       // mul 5
    add          rdi, r12                                   // mul 5
    adc          rsi, rbx                                   // mul 5
    add          r10, rdi                                   // mul 5
    adc          rax, rsi                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 32]                       // mul 5
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsp + 160]
    mul          qword ptr [rsp + 24]                       // mul 5
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 32]                       // mul 5
    mov          r15, rdx
    mov          [rsp + 120], r9                            // spill
    mov          r9, rax
    mov          rax, [rsp + 152]
    mul          qword ptr [rsp + 24]                       // mul 5
    add          r14, r9                                    // mul 5
    adc          r13, r15                                   // mul 5
    add          rbx, r14                                   // mul 5
    adc          rax, r13                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r9, rcx
    add          r9, r12                                    // mul 5
    mov          r13, r10
    adc          r13, rbx                                   // mul 5
    mov          r14, rdi
    adc          r14, rax                                   // mul 5
    mov          r15, rsi
    adc          r15, rdx                                   // mul 5
    add          r10, [rip + .Lc1]                          // mul 5
    adc          rdi, -1                                    // mul 5
    adc          rsi, [rip + .Lc2]                          // mul 5
    sub          rcx, r12                                   // mul 5
    sbb          r10, rbx                                   // mul 5
    sbb          rdi, rax                                   // mul 5
    sbb          rsi, rdx                                   // mul 5
    btr          r10, 63                                    // mul 5
    adc          rdi, rdi                                   // mul 5
    adc          rsi, rsi                                   // mul 5
    btr          rsi, 63                                    // mul 5
    adc          rcx, rdi                                   // mul 5
    adc          r10, rsi                                   // mul 5
    btr          r10, 63                                    // mul 5
    adc          rcx, 0                                     // mul 5
    adc          r10, 0                                     // mul 5
    mov          rsi, [rsp + 112]
    add          rsi, [rsp + 160]                           // mul 5
    mov          rdi, [rsp + 104]
    adc          rdi, [rsp + 152]                           // mul 5
    mov          rbx, [rsp + 64]
    add          rbx, [rsp + 32]                            // mul 5
    mov          r12, [rsp + 56]
    adc          r12, [rsp + 24]                            // mul 5
    mov          rax, rsi
    mul          rbx                                        // mul 5
    mov          [rsp + 136], r10                           // spill
    mov          r10, rdx
    mov          [rsp + 168], rcx                           // spill
    mov          rcx, rax
    mov          rax, rsi
    mul          r12                                        // mul 5
    mov          rsi, rdx
    mov          [rsp + 176], r8                            // spill
    mov          r8, rax
    mov          rax, rdi
    mul          rbx                                        // mul 5
    mov          rbx, rdx
    mov          [rsp + 184], r11                           // spill
    mov          r11, rax
    mov          rax, rdi
    mul          r12                                        // mul 5
    add          r8, r11                                    // mul 5
    adc          rsi, rbx                                   // mul 5
    mov          r11d, 0
    adc          r11, 0                                     // mul 5
    add          r10, r8                                    // mul 5
    adc          rax, rsi                                   // mul 5
    adc          rdx, r11                                   // mul 5
    sub          rcx, r9                                    // mul 5
    sbb          r10, r13                                   // mul 5
    sbb          rax, r14                                   // mul 5
    sbb          rdx, r15                                   // mul 5
    btr          r10, 63                                    // mul 5
    adc          rax, rax                                   // mul 5
    adc          rdx, rdx                                   // mul 5
    btr          rdx, 63                                    // mul 5
    adc          rcx, rax                                   // mul 5
    adc          r10, rdx                                   // mul 5
    btr          r10, 63                                    // mul 5
    adc          rcx, 0                                     // mul 5
    adc          r10, 0                                     // mul 5
    mov          r11, [rsp + 16]                            // reload
    mov          rax, [rsp + 48]
    mul          qword ptr [r11 + 32]                       // mul 6
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsp + 48]
    mul          qword ptr [r11 + 40]                       // mul 6
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 40]
    mul          qword ptr [r11 + 32]                       // mul 6
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsp + 40]
    mul          qword ptr [r11 + 40]                       // mul 6
    add          rdi, r12                                   // mul 6
    adc          rsi, rbx                                   // mul 6
    add          r9, rdi                                    // mul 6
    adc          rax, rsi                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r11 + 48]                       // mul 6
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r11 + 56]                       // mul 6
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r11 + 48]                       // mul 6
    mov          r15, rdx
    mov          [rsp + 192], r10                           // spill
    mov          r10, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r11 + 56]                       // mul 6
    add          r14, r10                                   // mul 6
    adc          r13, r15                                   // mul 6
    add          rbx, r14                                   // mul 6
    adc          rax, r13                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r10, r8
    add          r10, r12                                   // mul 6
    mov          r13, r9
    adc          r13, rbx                                   // mul 6
    mov          r14, rdi
    adc          r14, rax                                   // mul 6
    mov          r15, rsi
    adc          r15, rdx                                   // mul 6
    add          r9, [rip + .Lc1]                           // mul 6
    adc          rdi, -1                                    // mul 6
    adc          rsi, [rip + .Lc2]                          // mul 6
    sub          r8, r12                                    // mul 6
    sbb          r9, rbx                                    // mul 6
    sbb          rdi, rax                                   // mul 6
    sbb          rsi, rdx                                   // mul 6
    btr          r9, 63                                     // mul 6
    adc          rdi, rdi                                   // mul 6
    adc          rsi, rsi                                   // mul 6
    btr          rsi, 63                                    // mul 6
    adc          r8, rdi                                    // mul 6
    adc          r9, rsi                                    // mul 6
    btr          r9, 63                                     // mul 6
    adc          r8, 0                                      // mul 6
    adc          r9, 0                                      // mul 6
    mov          rsi, [rsp + 48]
    add          rsi, [rsp + 96]                            // mul 6
    mov          rdi, [rsp + 40]
    adc          rdi, [rsp + 88]                            // mul 6
    mov          rbx, [r11 + 32]
    add          rbx, [r11 + 48]                            // mul 6
    mov          r12, [r11 + 40]
    adc          r12, [r11 + 56]                            // mul 6
    mov          rax, rsi
    mul          rbx                                        // mul 6
    mov          [rsp + 200], rcx                           // spill
    mov          rcx, rdx
    mov          [rsp + 208], r9                            // spill
    mov          r9, rax
    mov          rax, rsi
    mul          r12                                        // mul 6
    mov          rsi, rdx
    mov          [rsp + 216], r8                            // spill
    mov          r8, rax
    mov          rax, rdi
    mul          rbx                                        // mul 6
    mov          rbx, rdx
    mov          [rsp + 224], rbp                           // spill
    mov          rbp, rax
    mov          rax, rdi
    mul          r12                                        // mul 6
    add          r8, rbp                                    // mul 6
    adc          rsi, rbx                                   // mul 6
    mov          edi, 0
    adc          rdi, 0                                     // mul 6
    add          rcx, r8                                    // mul 6
    adc          rax, rsi                                   // mul 6
    adc          rdx, rdi                                   // mul 6
    sub          r9, r10                                    // mul 6
    sbb          rcx, r13                                   // mul 6
    sbb          rax, r14                                   // mul 6
    sbb          rdx, r15                                   // mul 6
    btr          rcx, 63                                    // mul 6
    adc          rax, rax                                   // mul 6
    adc          rdx, rdx                                   // mul 6
    btr          rdx, 63                                    // mul 6
    adc          r9, rax                                    // mul 6
    adc          rcx, rdx                                   // mul 6
    btr          rcx, 63                                    // mul 6
    adc          r9, 0                                      // mul 6
    adc          rcx, 0                                     // mul 6
    mov          r10, [rsp + 112]
    add          r10, [rsp + 48]                            // add 1
    mov          r8, [rsp + 104]
    adc          r8, [rsp + 40]                             // add 1
    btr          r8, 63                                     // add 1
    adc          r10, 0                                     // add 1
    adc          r8, 0                                      // add 1
    mov          rsi, [rsp + 160]
    add          rsi, [rsp + 96]                            // add 1
    mov          rdi, [rsp + 152]
    adc          rdi, [rsp + 88]                            // add 1
    btr          rdi, 63                                    // add 1
    adc          rsi, 0                                     // add 1
    adc          rdi, 0                                     // add 1
    mov          rbx, [rsp + 64]
    add          rbx, [r11 + 32]                            // add 2
    mov          rbp, [rsp + 56]
    adc          rbp, [r11 + 40]                            // add 2
    btr          rbp, 63                                    // add 2
    adc          rbx, 0                                     // add 2
    adc          rbp, 0                                     // add 2
    mov          r12, [rsp + 32]
    add          r12, [r11 + 48]                            // add 2
    mov          r13, [rsp + 24]
    adc          r13, [r11 + 56]                            // add 2
    btr          r13, 63                                    // add 2
    adc          r12, 0                                     // add 2
    adc          r13, 0                                     // add 2
    mov          rax, r10
    mul          rbx                                        // mul 7
    mov          r14, rdx
    mov          r15, rax
    mov          rax, r10
    mul          rbp                                        // mul 7
    mov          [rsp + 24], rcx                            // spill
    mov          rcx, rdx
    mov          [rsp + 32], r9                             // spill
    mov          r9, rax
    mov          rax, r8
    mul          rbx                                        // mul 7
    mov          r11, rdx
    mov          [rsp + 40], rbx                            // spill
    mov          rbx, rax
    mov          rax, r8
    mul          rbp                                        // mul 7
    add          r9, rbx                                    // mul 7
    adc          rcx, r11                                   // mul 7
    add          r14, r9                                    // mul 7
    adc          rax, rcx                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r11, rdx
    mov          r9, rax
    mov          rax, rsi
    mul          r12                                        // mul 7
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, rsi
    mul          r13                                        // mul 7
    mov          [rsp + 48], rbp                            // spill
    mov          rbp, rdx
    mov          [rsp + 56], r8                             // spill
    mov          r8, rax
    mov          rax, rdi
    mul          r12                                        // mul 7
    mov          [rsp + 64], r12                            // spill
    mov          r12, rdx
    mov          [rsp + 88], r10                            // spill
    mov          r10, rax
    mov          rax, rdi
    mul          r13                                        // mul 7
    add          r8, r10                                    // mul 7
    adc          rbp, r12                                   // mul 7
    add          rcx, r8                                    // mul 7
    adc          rax, rbp                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r10, r15
    add          r10, rbx                                   // mul 7
    mov          r8, r14
    adc          r8, rcx                                    // mul 7
    mov          rbp, r9
    adc          rbp, rax                                   // mul 7
    mov          r12, r11
    adc          r12, rdx                                   // mul 7
    add          r14, [rip + .Lc1]                          // mul 7
    adc          r9, -1                                     // mul 7
    adc          r11, [rip + .Lc2]                          // mul 7
    sub          r15, rbx                                   // mul 7
    sbb          r14, rcx                                   // mul 7
    sbb          r9, rax                                    // mul 7
    sbb          r11, rdx                                   // mul 7
    btr          r14, 63                                    // mul 7
    adc          r9, r9                                     // mul 7
    adc          r11, r11                                   // mul 7
    btr          r11, 63                                    // mul 7
    adc          r15, r9                                    // mul 7
    adc          r14, r11                                   // mul 7
    btr          r14, 63                                    // mul 7
    adc          r15, 0                                     // mul 7
    adc          r14, 0                                     // mul 7
    add          rsi, [rsp + 88]                            // mul 7
    adc          rdi, [rsp + 56]                            // mul 7
    mov          r11, [rsp + 40]
    add          r11, [rsp + 64]                            // mul 7
    adc          r13, [rsp + 48]                            // mul 7
    mov          rax, rsi
    mul          r11                                        // mul 7
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, rsi
    mul          r13                                        // mul 7
    mov          rsi, rdx
    mov          rbx, rax
    mov          rax, rdi
    mul          r11                                        // mul 7
    mov          r11, rdx
    mov          [rsp + 40], r14                            // spill
    mov          r14, rax
    mov          rax, rdi
    mul          r13                                        // mul 7
    add          rbx, r14                                   // mul 7
    adc          rsi, r11                                   // mul 7
    mov          r11d, 0
    adc          r11, 0                                     // mul 7
    add          r9, rbx                                    // mul 7
    adc          rax, rsi                                   // mul 7
    adc          rdx, r11                                   // mul 7
    sub          rcx, r10                                   // mul 7
    sbb          r9, r8                                     // mul 7
    sbb          rax, rbp                                   // mul 7
    sbb          rdx, r12                                   // mul 7
    btr          r9, 63                                     // mul 7
    adc          rax, rax                                   // mul 7
    adc          rdx, rdx                                   // mul 7
    btr          rdx, 63                                    // mul 7
    adc          rcx, rax                                   // mul 7
    adc          r9, rdx                                    // mul 7
    btr          r9, 63                                     // mul 7
    adc          rcx, 0                                     // mul 7
    adc          r9, 0                                      // mul 7
    mov          r10, [rsp + 16]                            // reload
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 64]                       // mul 8
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsp + 144]
    mul          qword ptr [r10 + 72]                       // mul 8
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [r10 + 64]                       // mul 8
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 80]
    mul          qword ptr [r10 + 72]                       // mul 8
    add          rdi, rbp                                   // mul 8
    adc          rsi, rbx                                   // mul 8
    add          r11, rdi                                   // mul 8
    adc          rax, rsi                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 224]
    mul          qword ptr [r10 + 80]                       // mul 8
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 224]
    mul          qword ptr [r10 + 88]                       // mul 8
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 80]                       // mul 8
    mov          r14, rdx
    mov          [rsp + 48], r9                             // spill
    mov          r9, rax
    mov          rax, [rsp + 128]
    mul          qword ptr [r10 + 88]                       // mul 8
    add          r13, r9                                    // mul 8
    adc          r12, r14                                   // mul 8
    add          rbx, r13                                   // mul 8
    adc          rax, r12                                   // mul 8
    adc          rdx, 0                                     // mul 8
    mov          r9, r8
    add          r9, rbp                                    // mul 8
    mov          r12, r11
    adc          r12, rbx                                   // mul 8
    mov          r13, rdi
    adc          r13, rax                                   // mul 8
    mov          r14, rsi
    adc          r14, rdx                                   // mul 8
    add          r11, [rip + .Lc1]                          // mul 8
    adc          rdi, -1                                    // mul 8
    adc          rsi, [rip + .Lc2]                          // mul 8
    sub          r8, rbp                                    // mul 8
    sbb          r11, rbx                                   // mul 8
    sbb          rdi, rax                                   // mul 8
    sbb          rsi, rdx                                   // mul 8
    btr          r11, 63                                    // mul 8
    adc          rdi, rdi                                   // mul 8
    adc          rsi, rsi                                   // mul 8
    btr          rsi, 63                                    // mul 8
    adc          r8, rdi                                    // mul 8
    adc          r11, rsi                                   // mul 8
    btr          r11, 63                                    // mul 8
    adc          r8, 0                                      // mul 8
    adc          r11, 0                                     // mul 8
    mov          rsi, [rsp + 144]
    add          rsi, [rsp + 224]                           // mul 8
    mov          rdi, [rsp + 80]
    adc          rdi, [rsp + 128]                           // mul 8
    mov          rbx, [r10 + 64]
    add          rbx, [r10 + 80]                            // mul 8
    mov          rbp, [r10 + 72]
    adc          rbp, [r10 + 88]                            // mul 8
    mov          rax, rsi
    mul          rbx                                        // mul 8
    mov          [rsp + 56], r11                            // spill
    mov          r11, rdx
    mov          [rsp + 64], r8                             // spill
    mov          r8, rax
    mov          rax, rsi
    mul          rbp                                        // mul 8
    mov          rsi, rdx
    mov          [rsp + 80], rcx                            // spill
    mov          rcx, rax
    mov          rax, rdi
    mul          rbx                                        // mul 8
    mov          rbx, rdx
    mov          [rsp + 88], r15                            // spill
    mov          r15, rax
    mov          rax, rdi
    mul          rbp                                        // mul 8
    add          rcx, r15                                   // mul 8
    adc          rsi, rbx                                   // mul 8
    mov          edi, 0
    adc          rdi, 0                                     // mul 8
    add          r11, rcx                                   // mul 8
    adc          rax, rsi                                   // mul 8
    adc          rdx, rdi                                   // mul 8
    sub          r8, r9                                     // mul 8
    sbb          r11, r12                                   // mul 8
    sbb          rax, r13                                   // mul 8
    sbb          rdx, r14                                   // mul 8
    btr          r11, 63                                    // mul 8
    adc          rax, rax                                   // mul 8
    adc          rdx, rdx                                   // mul 8
    btr          rdx, 63                                    // mul 8
    adc          r8, rax                                    // mul 8
    adc          r11, rdx                                   // mul 8
    btr          r11, 63                                    // mul 8
    adc          r8, 0                                      // mul 8
    adc          r11, 0                                     // mul 8
    mov          rax, [rsp + 184]
    mul          qword ptr [r10 + 96]                       // mul 9
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsp + 184]
    mul          qword ptr [r10 + 104]                      // mul 9
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [r10 + 96]                       // mul 9
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [r10 + 104]                      // mul 9
    add          rdi, rbp                                   // mul 9
    adc          rsi, rbx                                   // mul 9
    add          r9, rdi                                    // mul 9
    adc          rax, rsi                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          rsi, rdx
    mov          rdi, rax
    mov          rax, [rsp + 176]
    mul          qword ptr [r10 + 112]                      // mul 9
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsp + 176]
    mul          qword ptr [r10 + 120]                      // mul 9
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 112]                      // mul 9
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsp + 120]
    mul          qword ptr [r10 + 120]                      // mul 9
    add          r13, r15                                   // mul 9
    adc          r12, r14                                   // mul 9
    add          rbx, r13                                   // mul 9
    adc          rax, r12                                   // mul 9
    adc          rdx, 0                                     // mul 9
    mov          r12, rcx
    add          r12, rbp                                   // mul 9
    mov          r13, r9
    adc          r13, rbx                                   // mul 9
    mov          r14, rdi
    adc          r14, rax                                   // mul 9
    mov          r15, rsi
    adc          r15, rdx                                   // mul 9
    add          r9, [rip + .Lc1]                           // mul 9
    adc          rdi, -1                                    // mul 9
    adc          rsi, [rip + .Lc2]                          // mul 9
    sub          rcx, rbp                                   // mul 9
    sbb          r9, rbx                                    // mul 9
    sbb          rdi, rax                                   // mul 9
    sbb          rsi, rdx                                   // mul 9
    btr          r9, 63                                     // mul 9
    adc          rdi, rdi                                   // mul 9
    adc          rsi, rsi                                   // mul 9
    btr          rsi, 63                                    // mul 9
    adc          rcx, rdi                                   // mul 9
    adc          r9, rsi                                    // mul 9
    btr          r9, 63                                     // mul 9
    adc          rcx, 0                                     // mul 9
    adc          r9, 0                                      // mul 9
    mov          rsi, [rsp + 184]
    add          rsi, [rsp + 176]                           // mul 9
    mov          rdi, [rsp + 72]
    adc          rdi, [rsp + 120]                           // mul 9
    mov          rbx, [r10 + 96]
    add          rbx, [r10 + 112]                           // mul 9
    mov          rbp, [r10 + 104]
    adc          rbp, [r10 + 120]                           // mul 9
    mov          rax, rsi
    mul          rbx                                        // mul 9
    mov          r10, rdx
    mov          [rsp + 16], r11                            // spill
    mov          r11, rax
    mov          rax, rsi
    mul          rbp                                        // mul 9
    mov          rsi, rdx
    mov          [rsp + 72], r8                             // spill
    mov          r8, rax
    mov          rax, rdi
    mul          rbx                                        // mul 9
    mov          rbx, rdx
    mov          [rsp + 96], r9                             // spill
    mov          r9, rax
    mov          rax, rdi
    mul          rbp                                        // mul 9
    add          r8, r9                                     // mul 9
    adc          rsi, rbx                                   // mul 9
    mov          r9d, 0
    adc          r9, 0                                      // mul 9
    add          r10, r8                                    // mul 9
    adc          rax, rsi                                   // mul 9
    adc          rdx, r9                                    // mul 9
    sub          r11, r12                                   // mul 9
    sbb          r10, r13                                   // mul 9
    sbb          rax, r14                                   // mul 9
    sbb          rdx, r15                                   // mul 9
    btr          r10, 63                                    // mul 9
    adc          rax, rax                                   // mul 9
    adc          rdx, rdx                                   // mul 9
    btr          rdx, 63                                    // mul 9
    adc          r11, rax                                   // mul 9
    adc          r10, rdx                                   // mul 9
    btr          r10, 63                                    // mul 9
    adc          r11, 0                                     // mul 9
    adc          r10, 0                                     // mul 9
    mov          r9, [rsp + 168]
    add          r9, [rsp + 216]                            // add 3
    mov          r8, [rsp + 136]
    adc          r8, [rsp + 208]                            // add 3
    btr          r8, 63                                     // add 3
    adc          r9, 0                                      // add 3
    adc          r8, 0                                      // add 3
    mov          rsi, [rsp + 200]
    add          rsi, [rsp + 32]                            // add 3
    mov          rdi, [rsp + 192]
    adc          rdi, [rsp + 24]                            // add 3
    btr          rdi, 63                                    // add 3
    adc          rsi, 0                                     // add 3
    adc          rdi, 0                                     // add 3
    mov          rbx, [rsp + 88]
    sub          rbx, r9                                    // sub 1
    mov          r9, [rsp + 40]
    sbb          r9, r8                                     // sub 1
    btr          r9, 63                                     // sub 1
    sbb          rbx, 0                                     // sub 1
    mov          r8, [rsp + 8]                              // reload
    mov          [r8], rbx
    sbb          r9, 0                                      // sub 1
    mov          [r8 + 8], r9
    mov          r9, [rsp + 80]
    sub          r9, rsi                                    // sub 1
    mov          rsi, [rsp + 48]
    sbb          rsi, rdi                                   // sub 1
    btr          rsi, 63                                    // sub 1
    sbb          r9, 0                                      // sub 1
    mov          [r8 + 16], r9
    sbb          rsi, 0                                     // sub 1
    mov          [r8 + 24], rsi
    mov          r9, [rsp + 168]
    add          r9, [rsp + 168]                            // times u 1
    mov          rsi, [rsp + 136]
    adc          rsi, [rsp + 136]                           // times u 1
    btr          rsi, 63                                    // times u 1
    adc          r9, 0                                      // times u 1
    mov          rdi, [rsp + 200]
    add          rdi, [rsp + 200]                           // times u 1
    mov          rbx, [rsp + 192]
    adc          rbx, [rsp + 192]                           // times u 1
    btr          rbx, 63                                    // times u 1
    adc          rdi, 0                                     // times u 1
    sub          r9, [rsp + 200]                            // times u 1
    sbb          rsi, [rsp + 192]                           // times u 1
    btr          rsi, 63                                    // times u 1
    sbb          r9, 0                                      // times u 1
    sbb          rsi, 0                                     // times u 1
    add          rdi, [rsp + 168]                           // times u 1
    adc          rbx, [rsp + 136]                           // times u 1
    btr          rbx, 63                                    // times u 1
    adc          rdi, 0                                     // times u 1
    adc          rbx, 0                                     // times u 1
    add          r9, [rsp + 216]                            // add 4
    adc          rsi, [rsp + 208]                           // add 4
    btr          rsi, 63                                    // add 4
    adc          r9, 0                                      // add 4
    mov          [r8 + 96], r9
    adc          rsi, 0                                     // add 4
    mov          [r8 + 104], rsi
    add          rdi, [rsp + 32]                            // add 4
    adc          rbx, [rsp + 24]                            // add 4
    btr          rbx, 63                                    // add 4
    adc          rdi, 0                                     // add 4
    mov          [r8 + 112], rdi
    adc          rbx, 0                                     // add 4
    mov          [r8 + 120], rbx
    mov          r9, rcx
    sub          r9, [rsp + 64]                             // sub 2
    mov          rsi, [rsp + 96]
    sbb          rsi, [rsp + 56]                            // sub 2
    btr          rsi, 63                                    // sub 2
    sbb          r9, 0                                      // sub 2
    sbb          rsi, 0                                     // sub 2
    mov          rdi, r11
    sub          rdi, [rsp + 72]                            // sub 2
    mov          rbx, r10
    sbb          rbx, [rsp + 16]                            // sub 2
    btr          rbx, 63                                    // sub 2
    sbb          rdi, 0                                     // sub 2
    sbb          rbx, 0                                     // sub 2
    add          rcx, [rsp + 64]                            // add 5
    mov          rbp, [rsp + 96]
    adc          rbp, [rsp + 56]                            // add 5
    btr          rbp, 63                                    // add 5
    adc          rcx, 0                                     // add 5
    adc          rbp, 0                                     // add 5
    add          r11, [rsp + 72]                            // add 5
    adc          r10, [rsp + 16]                            // add 5
    btr          r10, 63                                    // add 5
    adc          r11, 0                                     // add 5
    adc          r10, 0                                     // add 5
    mov          r12, [rsp]
    btr          r12, 0
    mov          r12, r9
    cmovc        r12, rcx
    mov          [r8 + 32], r12
    mov          r12, rsi
    cmovc        r12, rbp
    mov          [r8 + 40], r12
    mov          r12, rdi
    cmovc        r12, r11
    mov          [r8 + 48], r12
    mov          r12, rbx
    cmovc        r12, r10
    mov          [r8 + 56], r12
    cmovc        rcx, r9
    mov          [r8 + 64], rcx
    cmovc        rbp, rsi
    mov          [r8 + 72], rbp
    cmovc        r11, rdi
    mov          [r8 + 80], r11
    cmovc        r10, rbx
    mov          [r8 + 88], r10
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
    .size gharial_ivybridge_snowshoe_add, . - gharial_ivybridge_snowshoe_add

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
