// SPDX-License-Identifier: 0BSD
//
// r = 2p on Snowshoe, for any affine point p.
//
// void gharial_ivybridge_snowshoe_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     752 instructions (68 mul), no vector registers, 152 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_double
    .type gharial_ivybridge_snowshoe_double, @function
gharial_ivybridge_snowshoe_double:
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
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]                       // mul 1
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]                      // mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]                       // mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]                      // mul 1
    add          r8, rbx                                    // mul 1
    adc          r9, rcx                                    // mul 1
    add          r10, r8                                    // mul 1
    adc          rax, r9                                    // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r9, rdx
    mov          r8, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]                      // mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]                      // mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 1
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 1
    add          r12, r14                                   // mul 1
    adc          rbp, r13                                   // mul 1
    add          rcx, r12                                   // mul 1
    adc          rax, rbp                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          rbp, r11
    add          rbp, rbx                                   // mul 1
    mov          r12, r10
    adc          r12, rcx                                   // mul 1
    mov          r13, r8
    adc          r13, rax                                   // mul 1
    mov          r14, r9
    adc          r14, rdx                                   // mul 1
    add          r10, [rip + .Lc0]                          // mul 1
    adc          r8, -1                                     // mul 1
    adc          r9, [rip + .Lc1]                           // mul 1
    sub          r11, rbx                                   // mul 1
    sbb          r10, rcx                                   // mul 1
    sbb          r8, rax                                    // mul 1
    sbb          r9, rdx                                    // mul 1
    btr          r10, 63                                    // mul 1
    adc          r8, r8                                     // mul 1
    adc          r9, r9                                     // mul 1
    btr          r9, 63                                     // mul 1
    adc          r11, r8                                    // mul 1
    adc          r10, r9                                    // mul 1
    btr          r10, 63                                    // mul 1
    adc          r11, 0                                     // mul 1
    adc          r10, 0                                     // mul 1
    mov          r9, [rsi + 64]
    add          r9, [rsi + 80]                             // mul 1
    mov          r8, [rsi + 72]
    adc          r8, [rsi + 88]                             // mul 1
    mov          rcx, [rsi + 96]
    add          rcx, [rsi + 112]                           // mul 1
    mov          rbx, [rsi + 104]
    adc          rbx, [rsi + 120]                           // mul 1
    mov          rax, r9
    mul          rcx                                        // mul 1
    mov          r15, rdx
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          rax, r9
    mul          rbx                                        // mul 1
    mov          [rsp + 8], r10                             // spill
    mov          r10, rdx
    mov          [rsp + 16], r11                            // spill
    mov          r11, rax
    mov          rax, r8
    mul          rcx                                        // mul 1
    mov          rcx, rdx
    mov          [rsp + 24], r9                             // spill
    mov          r9, rax
    mov          rax, r8
    mul          rbx                                        // mul 1
    add          r11, r9                                    // mul 1
    adc          r10, rcx                                   // mul 1
    mov          r9d, 0
    adc          r9, 0                                      // mul 1
    add          r15, r11                                   // mul 1
    adc          rax, r10                                   // mul 1
    adc          rdx, r9                                    // mul 1
    sub          rdi, rbp                                   // mul 1
    sbb          r15, r12                                   // mul 1
    sbb          rax, r13                                   // mul 1
    sbb          rdx, r14                                   // mul 1
    btr          r15, 63                                    // mul 1
    adc          rax, rax                                   // mul 1
    adc          rdx, rdx                                   // mul 1
    btr          rdx, 63                                    // mul 1
    adc          rdi, rax                                   // mul 1
    adc          r15, rdx                                   // mul 1
    btr          r15, 63                                    // mul 1
    adc          rdi, 0                                     // mul 1
    adc          r15, 0                                     // mul 1
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]                       // mul 2
    mov          r10, rdx
    mov          r11, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]                       // mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]                       // mul 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]                       // mul 2
    add          rcx, rbp                                   // mul 2
    adc          r9, rbx                                    // mul 2
    add          r10, rcx                                   // mul 2
    adc          rax, r9                                    // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]                       // mul 2
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]                       // mul 2
    mov          r12, rdx
    mov          r13, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]                       // mul 2
    mov          r14, rdx
    mov          [rsp + 32], r15                            // spill
    mov          r15, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]                       // mul 2
    add          r13, r15                                   // mul 2
    adc          r12, r14                                   // mul 2
    add          rbx, r13                                   // mul 2
    adc          rax, r12                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r12, r11
    add          r12, rbp                                   // mul 2
    mov          r13, r10
    adc          r13, rbx                                   // mul 2
    mov          r14, rcx
    adc          r14, rax                                   // mul 2
    mov          r15, r9
    adc          r15, rdx                                   // mul 2
    add          r10, [rip + .Lc0]                          // mul 2
    adc          rcx, -1                                    // mul 2
    adc          r9, [rip + .Lc1]                           // mul 2
    sub          r11, rbp                                   // mul 2
    sbb          r10, rbx                                   // mul 2
    sbb          rcx, rax                                   // mul 2
    sbb          r9, rdx                                    // mul 2
    btr          r10, 63                                    // mul 2
    adc          rcx, rcx                                   // mul 2
    adc          r9, r9                                     // mul 2
    btr          r9, 63                                     // mul 2
    adc          r11, rcx                                   // mul 2
    adc          r10, r9                                    // mul 2
    btr          r10, 63                                    // mul 2
    adc          r11, 0                                     // mul 2
    adc          r10, 0                                     // mul 2
    mov          r9, [rsi]
    add          r9, [rsi + 16]                             // mul 2
    mov          rcx, [rsi + 8]
    adc          rcx, [rsi + 24]                            // mul 2
    mov          rbx, [rsi + 32]
    add          rbx, [rsi + 48]                            // mul 2
    mov          rbp, [rsi + 40]
    adc          rbp, [rsi + 56]                            // mul 2
    mov          rax, r9
    mul          rbx                                        // mul 2
    mov          [rsp + 40], rdi                            // spill
    mov          rdi, rdx
    mov          [rsp + 48], r10                            // spill
    mov          r10, rax
    mov          rax, r9
    mul          rbp                                        // mul 2
    mov          r9, rdx
    mov          [rsp + 56], r11                            // spill
    mov          r11, rax
    mov          rax, rcx
    mul          rbx                                        // mul 2
    mov          [rsp + 64], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rax
    mov          rax, rcx
    mul          rbp                                        // mul 2
    add          r11, rbx                                   // mul 2
    adc          r9, r8                                     // mul 2
    mov          r8d, 0
    adc          r8, 0                                      // mul 2
    add          rdi, r11                                   // mul 2
    adc          rax, r9                                    // mul 2
    adc          rdx, r8                                    // mul 2
    sub          r10, r12                                   // mul 2
    sbb          rdi, r13                                   // mul 2
    sbb          rax, r14                                   // mul 2
    sbb          rdx, r15                                   // mul 2
    btr          rdi, 63                                    // mul 2
    adc          rax, rax                                   // mul 2
    adc          rdx, rdx                                   // mul 2
    btr          rdx, 63                                    // mul 2
    adc          r10, rax                                   // mul 2
    adc          rdi, rdx                                   // mul 2
    btr          rdi, 63                                    // mul 2
    adc          r10, 0                                     // mul 2
    adc          rdi, 0                                     // mul 2
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 3
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 3
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 3
    add          rcx, r12                                   // mul 3
    adc          r8, rbx                                    // mul 3
    add          r11, rcx                                   // mul 3
    adc          rax, r8                                    // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 3
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 3
    mov          r13, rdx
    mov          r14, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 3
    mov          r15, rdx
    mov          [rsp + 80], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 3
    add          r14, rdi                                   // mul 3
    adc          r13, r15                                   // mul 3
    add          rbx, r14                                   // mul 3
    adc          rax, r13                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rsi, r9
    add          rsi, r12                                   // mul 3
    mov          rdi, r11
    adc          rdi, rbx                                   // mul 3
    mov          r13, rcx
    adc          r13, rax                                   // mul 3
    mov          r14, r8
    adc          r14, rdx                                   // mul 3
    add          r11, [rip + .Lc0]                          // mul 3
    adc          rcx, -1                                    // mul 3
    adc          r8, [rip + .Lc1]                           // mul 3
    sub          r9, r12                                    // mul 3
    sbb          r11, rbx                                   // mul 3
    sbb          rcx, rax                                   // mul 3
    sbb          r8, rdx                                    // mul 3
    btr          r11, 63                                    // mul 3
    adc          rcx, rcx                                   // mul 3
    adc          r8, r8                                     // mul 3
    btr          r8, 63                                     // mul 3
    adc          r9, rcx                                    // mul 3
    adc          r11, r8                                    // mul 3
    btr          r11, 63                                    // mul 3
    adc          r9, 0                                      // mul 3
    adc          r11, 0                                     // mul 3
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 24]                       // mul 3
    mov          r8, rdx
    mov          rcx, rax
    mov          rax, [rsp + 72]
    mul          qword ptr [rsp + 64]                       // mul 3
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, rbp
    mul          qword ptr [rsp + 24]                       // mul 3
    mov          r15, rdx
    mov          [rsp + 24], r11                            // spill
    mov          r11, rax
    mov          rax, rbp
    mul          qword ptr [rsp + 64]                       // mul 3
    add          r12, r11                                   // mul 3
    adc          rbx, r15                                   // mul 3
    mov          r11d, 0
    adc          r11, 0                                     // mul 3
    add          r8, r12                                    // mul 3
    adc          rax, rbx                                   // mul 3
    adc          rdx, r11                                   // mul 3
    sub          rcx, rsi                                   // mul 3
    sbb          r8, rdi                                    // mul 3
    sbb          rax, r13                                   // mul 3
    sbb          rdx, r14                                   // mul 3
    btr          r8, 63                                     // mul 3
    adc          rax, rax                                   // mul 3
    adc          rdx, rdx                                   // mul 3
    btr          rdx, 63                                    // mul 3
    adc          rcx, rax                                   // mul 3
    adc          r8, rdx                                    // mul 3
    btr          r8, 63                                     // mul 3
    adc          rcx, 0                                     // mul 3
    adc          r8, 0                                      // mul 3
    mov          r11, [rsp + 56]
    add          r11, r10                                   // sqr 1
    mov          rsi, [rsp + 48]
    adc          rsi, [rsp + 80]                            // sqr 1
    mov          rdi, [rsp + 56]
    sub          rdi, r10                                   // sqr 1
    mov          rbx, [rsp + 48]
    sbb          rbx, [rsp + 80]                            // sqr 1
    btr          rbx, 63                                    // sqr 1
    sbb          rdi, 0                                     // sqr 1
    sbb          rbx, 0                                     // sqr 1
    mov          rax, r11
    mul          rdi                                        // sqr 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, r11
    mul          rbx                                        // sqr 1
    mov          r11, rdx
    mov          r13, rax
    mov          rax, rsi
    mul          rdi                                        // sqr 1
    mov          rdi, rdx
    mov          r14, rax
    mov          rax, rsi
    mul          rbx                                        // sqr 1
    add          r13, r14                                   // sqr 1
    adc          r11, rdi                                   // sqr 1
    mov          esi, 0
    adc          rsi, 0                                     // sqr 1
    add          rbp, r13                                   // sqr 1
    adc          rax, r11                                   // sqr 1
    adc          rdx, rsi                                   // sqr 1
    btr          rbp, 63                                    // sqr 1
    adc          rax, rax                                   // sqr 1
    adc          rdx, rdx                                   // sqr 1
    btr          rdx, 63                                    // sqr 1
    adc          r12, rax                                   // sqr 1
    adc          rbp, rdx                                   // sqr 1
    btr          rbp, 63                                    // sqr 1
    adc          r12, 0                                     // sqr 1
    adc          rbp, 0                                     // sqr 1
    mov          r11, [rsp + 56]
    add          r11, [rsp + 56]                            // sqr 1
    mov          rsi, [rsp + 48]
    adc          rsi, [rsp + 48]                            // sqr 1
    mov          rax, r11
    mul          r10                                        // sqr 1
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, r11
    mul          qword ptr [rsp + 80]                       // sqr 1
    mov          r11, rdx
    mov          r13, rax
    mov          rax, rsi
    mul          r10                                        // sqr 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, rsi
    mul          qword ptr [rsp + 80]                       // sqr 1
    add          r13, r15                                   // sqr 1
    adc          r11, r14                                   // sqr 1
    mov          esi, 0
    adc          rsi, 0                                     // sqr 1
    add          rdi, r13                                   // sqr 1
    adc          rax, r11                                   // sqr 1
    adc          rdx, rsi                                   // sqr 1
    btr          rdi, 63                                    // sqr 1
    adc          rax, rax                                   // sqr 1
    adc          rdx, rdx                                   // sqr 1
    btr          rdx, 63                                    // sqr 1
    adc          rbx, rax                                   // sqr 1
    adc          rdi, rdx                                   // sqr 1
    btr          rdi, 63                                    // sqr 1
    adc          rbx, 0                                     // sqr 1
    adc          rdi, 0                                     // sqr 1
    mov          r11, r9
    add          r11, rcx                                   // sqr 2
    mov          rsi, [rsp + 24]
    adc          rsi, r8                                    // sqr 2
    mov          r13, r9
    sub          r13, rcx                                   // sqr 2
    mov          r14, [rsp + 24]
    sbb          r14, r8                                    // sqr 2
    btr          r14, 63                                    // sqr 2
    sbb          r13, 0                                     // sqr 2
    sbb          r14, 0                                     // sqr 2
    mov          rax, r11
    mul          r13                                        // sqr 2
    mov          r15, rdx
    mov          [rsp + 64], rdi                            // spill
    mov          rdi, rax
    mov          rax, r11
    mul          r14                                        // sqr 2
    mov          r11, rdx
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rax
    mov          rax, rsi
    mul          r13                                        // sqr 2
    mov          r13, rdx
    mov          [rsp + 88], rbp                            // spill
    mov          rbp, rax
    mov          rax, rsi
    mul          r14                                        // sqr 2
    add          rbx, rbp                                   // sqr 2
    adc          r11, r13                                   // sqr 2
    mov          esi, 0
    adc          rsi, 0                                     // sqr 2
    add          r15, rbx                                   // sqr 2
    adc          rax, r11                                   // sqr 2
    adc          rdx, rsi                                   // sqr 2
    btr          r15, 63                                    // sqr 2
    adc          rax, rax                                   // sqr 2
    adc          rdx, rdx                                   // sqr 2
    btr          rdx, 63                                    // sqr 2
    adc          rdi, rax                                   // sqr 2
    adc          r15, rdx                                   // sqr 2
    btr          r15, 63                                    // sqr 2
    adc          rdi, 0                                     // sqr 2
    adc          r15, 0                                     // sqr 2
    add          r9, r9                                     // sqr 2
    mov          r11, [rsp + 24]
    adc          r11, [rsp + 24]                            // sqr 2
    mov          rax, r9
    mul          rcx                                        // sqr 2
    mov          rsi, rdx
    mov          rbx, rax
    mov          rax, r9
    mul          r8                                         // sqr 2
    mov          r9, rdx
    mov          rbp, rax
    mov          rax, r11
    mul          rcx                                        // sqr 2
    mov          rcx, rdx
    mov          r13, rax
    mov          rax, r11
    mul          r8                                         // sqr 2
    add          rbp, r13                                   // sqr 2
    adc          r9, rcx                                    // sqr 2
    mov          r11d, 0
    adc          r11, 0                                     // sqr 2
    add          rsi, rbp                                   // sqr 2
    adc          rax, r9                                    // sqr 2
    adc          rdx, r11                                   // sqr 2
    btr          rsi, 63                                    // sqr 2
    adc          rax, rax                                   // sqr 2
    adc          rdx, rdx                                   // sqr 2
    btr          rdx, 63                                    // sqr 2
    adc          rbx, rax                                   // sqr 2
    adc          rsi, rdx                                   // sqr 2
    btr          rsi, 63                                    // sqr 2
    adc          rbx, 0                                     // sqr 2
    adc          rsi, 0                                     // sqr 2
    mov          r11, [rsp + 56]
    add          r11, [rsp + 16]                            // add 1
    mov          r9, [rsp + 48]
    adc          r9, [rsp + 8]                              // add 1
    btr          r9, 63                                     // add 1
    adc          r11, 0                                     // add 1
    adc          r9, 0                                      // add 1
    add          r10, [rsp + 40]                            // add 1
    mov          r8, [rsp + 80]
    adc          r8, [rsp + 32]                             // add 1
    btr          r8, 63                                     // add 1
    adc          r10, 0                                     // add 1
    adc          r8, 0                                      // add 1
    mov          rcx, r11
    add          rcx, r10                                   // sqr 3
    mov          rbp, r9
    adc          rbp, r8                                    // sqr 3
    mov          r13, r11
    sub          r13, r10                                   // sqr 3
    mov          r14, r9
    sbb          r14, r8                                    // sqr 3
    btr          r14, 63                                    // sqr 3
    sbb          r13, 0                                     // sqr 3
    sbb          r14, 0                                     // sqr 3
    mov          rax, rcx
    mul          r13                                        // sqr 3
    mov          [rsp + 24], rsi                            // spill
    mov          rsi, rdx
    mov          [rsp + 48], rbx                            // spill
    mov          rbx, rax
    mov          rax, rcx
    mul          r14                                        // sqr 3
    mov          rcx, rdx
    mov          [rsp + 56], r15                            // spill
    mov          r15, rax
    mov          rax, rbp
    mul          r13                                        // sqr 3
    mov          r13, rdx
    mov          [rsp + 80], rdi                            // spill
    mov          rdi, rax
    mov          rax, rbp
    mul          r14                                        // sqr 3
    add          r15, rdi                                   // sqr 3
    adc          rcx, r13                                   // sqr 3
    mov          edi, 0
    adc          rdi, 0                                     // sqr 3
    add          rsi, r15                                   // sqr 3
    adc          rax, rcx                                   // sqr 3
    adc          rdx, rdi                                   // sqr 3
    btr          rsi, 63                                    // sqr 3
    adc          rax, rax                                   // sqr 3
    adc          rdx, rdx                                   // sqr 3
    btr          rdx, 63                                    // sqr 3
    adc          rbx, rax                                   // sqr 3
    adc          rsi, rdx                                   // sqr 3
    btr          rsi, 63                                    // sqr 3
    adc          rbx, 0                                     // sqr 3
    adc          rsi, 0                                     // sqr 3
    add          r11, r11                                   // sqr 3
    adc          r9, r9                                     // sqr 3
    mov          rax, r11
    mul          r10                                        // sqr 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, r11
    mul          r8                                         // sqr 3
    mov          r11, rdx
    mov          rbp, rax
    mov          rax, r9
    mul          r10                                        // sqr 3
    mov          r10, rdx
    mov          r13, rax
    mov          rax, r9
    mul          r8                                         // sqr 3
    add          rbp, r13                                   // sqr 3
    adc          r11, r10                                   // sqr 3
    mov          r10d, 0
    adc          r10, 0                                     // sqr 3
    add          rcx, rbp                                   // sqr 3
    adc          rax, r11                                   // sqr 3
    adc          rdx, r10                                   // sqr 3
    btr          rcx, 63                                    // sqr 3
    adc          rax, rax                                   // sqr 3
    adc          rdx, rdx                                   // sqr 3
    btr          rdx, 63                                    // sqr 3
    adc          rdi, rax                                   // sqr 3
    adc          rcx, rdx                                   // sqr 3
    btr          rcx, 63                                    // sqr 3
    adc          rdi, 0                                     // sqr 3
    adc          rcx, 0                                     // sqr 3
    mov          r10, [rsp + 16]
    add          r10, [rsp + 40]                            // sqr 4
    mov          r11, [rsp + 8]
    adc          r11, [rsp + 32]                            // sqr 4
    mov          r9, [rsp + 16]
    sub          r9, [rsp + 40]                             // sqr 4
    mov          r8, [rsp + 8]
    sbb          r8, [rsp + 32]                             // sqr 4
    btr          r8, 63                                     // sqr 4
    sbb          r9, 0                                      // sqr 4
    sbb          r8, 0                                      // sqr 4
    mov          rax, r10
    mul          r9                                         // sqr 4
    mov          rbp, rdx
    mov          r13, rax
    mov          rax, r10
    mul          r8                                         // sqr 4
    mov          r10, rdx
    mov          r14, rax
    mov          rax, r11
    mul          r9                                         // sqr 4
    mov          r9, rdx
    mov          r15, rax
    mov          rax, r11
    mul          r8                                         // sqr 4
    add          r14, r15                                   // sqr 4
    adc          r10, r9                                    // sqr 4
    mov          r11d, 0
    adc          r11, 0                                     // sqr 4
    add          rbp, r14                                   // sqr 4
    adc          rax, r10                                   // sqr 4
    adc          rdx, r11                                   // sqr 4
    btr          rbp, 63                                    // sqr 4
    adc          rax, rax                                   // sqr 4
    adc          rdx, rdx                                   // sqr 4
    btr          rdx, 63                                    // sqr 4
    adc          r13, rax                                   // sqr 4
    adc          rbp, rdx                                   // sqr 4
    btr          rbp, 63                                    // sqr 4
    adc          r13, 0                                     // sqr 4
    adc          rbp, 0                                     // sqr 4
    mov          r10, [rsp + 16]
    add          r10, [rsp + 16]                            // sqr 4
    mov          r11, [rsp + 8]
    adc          r11, [rsp + 8]                             // sqr 4
    mov          rax, r10
    mul          qword ptr [rsp + 40]                       // sqr 4
    mov          r9, rdx
    mov          r8, rax
    mov          rax, r10
    mul          qword ptr [rsp + 32]                       // sqr 4
    mov          r10, rdx
    mov          r14, rax
    mov          rax, r11
    mul          qword ptr [rsp + 40]                       // sqr 4
    mov          r15, rdx
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rax
    mov          rax, r11
    mul          qword ptr [rsp + 32]                       // sqr 4
    add          r14, rcx                                   // sqr 4
    adc          r10, r15                                   // sqr 4
    mov          r11d, 0
    adc          r11, 0                                     // sqr 4
    add          r9, r14                                    // sqr 4
    adc          rax, r10                                   // sqr 4
    adc          rdx, r11                                   // sqr 4
    btr          r9, 63                                     // sqr 4
    adc          rax, rax                                   // sqr 4
    adc          rdx, rdx                                   // sqr 4
    btr          rdx, 63                                    // sqr 4
    adc          r8, rax                                    // sqr 4
    adc          r9, rdx                                    // sqr 4
    btr          r9, 63                                     // sqr 4
    adc          r8, 0                                      // sqr 4
    adc          r9, 0                                      // sqr 4
    mov          r10, r12
    add          r10, r12                                   // times u 1
    mov          r11, [rsp + 88]
    adc          r11, [rsp + 88]                            // times u 1
    btr          r11, 63                                    // times u 1
    adc          r10, 0                                     // times u 1
    mov          rcx, [rsp + 72]
    add          rcx, [rsp + 72]                            // times u 1
    mov          r14, [rsp + 64]
    adc          r14, [rsp + 64]                            // times u 1
    btr          r14, 63                                    // times u 1
    adc          rcx, 0                                     // times u 1
    sub          r10, [rsp + 72]                            // times u 1
    sbb          r11, [rsp + 64]                            // times u 1
    btr          r11, 63                                    // times u 1
    sbb          r10, 0                                     // times u 1
    sbb          r11, 0                                     // times u 1
    add          rcx, r12                                   // times u 1
    adc          r14, [rsp + 88]                            // times u 1
    btr          r14, 63                                    // times u 1
    adc          rcx, 0                                     // times u 1
    adc          r14, 0                                     // times u 1
    mov          r15, r13
    sub          r15, r10                                   // sub 1
    mov          [rsp + 16], rdi                            // spill
    mov          rdi, rbp
    sbb          rdi, r11                                   // sub 1
    btr          rdi, 63                                    // sub 1
    sbb          r15, 0                                     // sub 1
    mov          [rsp + 32], rsi                            // spill
    mov          rsi, [rsp]                                 // reload
    mov          [rsi + 64], r15
    sbb          rdi, 0                                     // sub 1
    mov          [rsi + 72], rdi
    mov          [rsp + 40], rdi                            // spill
    mov          rdi, r8
    sub          rdi, rcx                                   // sub 1
    mov          [rsp + 96], r15                            // spill
    mov          r15, r9
    sbb          r15, r14                                   // sub 1
    btr          r15, 63                                    // sub 1
    sbb          rdi, 0                                     // sub 1
    mov          [rsi + 80], rdi
    sbb          r15, 0                                     // sub 1
    mov          [rsi + 88], r15
    add          r10, r13                                   // add 2
    adc          r11, rbp                                   // add 2
    btr          r11, 63                                    // add 2
    adc          r10, 0                                     // add 2
    mov          [rsi + 96], r10
    adc          r11, 0                                     // add 2
    mov          [rsi + 104], r11
    add          rcx, r8                                    // add 2
    adc          r14, r9                                    // add 2
    btr          r14, 63                                    // add 2
    adc          rcx, 0                                     // add 2
    mov          [rsi + 112], rcx
    adc          r14, 0                                     // add 2
    mov          [rsi + 120], r14
    add          r12, r13                                   // add 3
    adc          rbp, [rsp + 88]                            // add 3
    btr          rbp, 63                                    // add 3
    adc          r12, 0                                     // add 3
    adc          rbp, 0                                     // add 3
    add          r8, [rsp + 72]                             // add 3
    adc          r9, [rsp + 64]                             // add 3
    btr          r9, 63                                     // add 3
    adc          r8, 0                                      // add 3
    adc          r9, 0                                      // add 3
    sub          rbx, r12                                   // sub 2
    mov          r10, [rsp + 32]
    sbb          r10, rbp                                   // sub 2
    btr          r10, 63                                    // sub 2
    sbb          rbx, 0                                     // sub 2
    mov          [rsi], rbx
    sbb          r10, 0                                     // sub 2
    mov          [rsi + 8], r10
    mov          r10, [rsp + 16]
    sub          r10, r8                                    // sub 2
    mov          r11, [rsp + 8]
    sbb          r11, r9                                    // sub 2
    btr          r11, 63                                    // sub 2
    sbb          r10, 0                                     // sub 2
    mov          [rsi + 16], r10
    sbb          r11, 0                                     // sub 2
    mov          [rsi + 24], r11
    mov          r10, [rsp + 80]
    add          r10, [rsp + 80]                            // add 4
    mov          r11, [rsp + 56]
    adc          r11, [rsp + 56]                            // add 4
    btr          r11, 63                                    // add 4
    adc          r10, 0                                     // add 4
    mov          r9, [rsp + 48]
    add          r9, [rsp + 48]                             // add 4
    mov          r8, [rsp + 24]
    adc          r8, [rsp + 24]                             // add 4
    btr          r8, 63                                     // add 4
    adc          r9, 0                                      // add 4
    sub          r10, [rsp + 96]                            // sub 3
    sbb          r11, [rsp + 40]                            // sub 3
    btr          r11, 63                                    // sub 3
    sbb          r10, 0                                     // sub 3
    mov          [rsi + 32], r10
    sbb          r11, 0                                     // sub 3
    mov          [rsi + 40], r11
    sub          r9, rdi                                    // sub 3
    sbb          r8, r15                                    // sub 3
    btr          r8, 63                                     // sub 3
    sbb          r9, 0                                      // sub 3
    mov          [rsi + 48], r9
    sbb          r8, 0                                      // sub 3
    mov          [rsi + 56], r8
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
    .size gharial_ivybridge_snowshoe_double, . - gharial_ivybridge_snowshoe_double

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
