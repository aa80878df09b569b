// SPDX-License-Identifier: 0BSD
//
// r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
//
// void gharial_ivybridge_curve25519_add_entry(edwards_point r, const edwards_point p, const
//     edwards_entry q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = subtract; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     990 instructions (140 mul), no vector registers, 280 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_add_entry
    .type gharial_ivybridge_curve25519_add_entry, @function
gharial_ivybridge_curve25519_add_entry:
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
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r11, rbx                                   // mul 1
    adc          r12, r8                                    // mul 1
    adc          rbp, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          rbx, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r14, rdx
    mov          r15, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          [rsp + 8], r10                             // spill
    mov          r10, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          rbx, r15                                   // mul 1
    adc          r10, r14                                   // mul 1
    adc          rdi, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          r13, r11                                   // mul 1
    adc          rbx, r12                                   // mul 1
    adc          r10, rbp                                   // mul 1
    adc          rdi, r8                                    // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r8, rdx
    mov          rbp, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          r12, rdx
    mov          r14, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r15, rdx
    mov          [rsp + 16], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r8, r14                                    // mul 1
    adc          rcx, r12                                   // mul 1
    adc          r15, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rbp, rbx                                   // mul 1
    adc          r8, r10                                    // mul 1
    adc          rcx, rdi                                   // mul 1
    adc          r15, r11                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]                       // mul 1
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]                       // mul 1
    mov          rbx, rdx
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]                       // mul 1
    mov          r14, rdx
    mov          [rsp + 24], rbp                            // spill
    mov          rbp, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]                       // mul 1
    add          r11, r12                                   // mul 1
    adc          rbp, rbx                                   // mul 1
    adc          r14, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    add          rdi, r8                                    // mul 1
    adc          r11, rcx                                   // mul 1
    adc          rbp, r15                                   // mul 1
    adc          r14, r10                                   // mul 1
    adc          rdx, 0                                     // mul 1
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 1
    add          rdi, rax                                   // mul 1
    adc          rdx, 0                                     // mul 1
    btr          rdi, 63                                    // mul 1
    adc          rdx, rdx                                   // mul 1
    imul         r10, rdx, 19                               // mul 1
    mov          eax, 38
    mul          r11                                        // mul 1
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 38
    mul          rbp                                        // mul 1
    mov          rcx, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          r14                                        // mul 1
    add          r9, r8                                     // mul 1
    adc          r13, r11                                   // mul 1
    adc          rax, [rsp + 24]                            // mul 1
    adc          rdi, rdx                                   // mul 1
    add          r9, r10                                    // mul 1
    adc          r13, rbx                                   // mul 1
    adc          rax, rcx                                   // mul 1
    adc          rdi, 0                                     // mul 1
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, rbx                                   // mul 2
    adc          r12, rcx                                   // mul 2
    adc          rbp, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 24], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          [rsp + 32], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 40], r13                            // spill
    mov          r13, rax
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rbx, rdi                                   // mul 2
    adc          r13, r15                                   // mul 2
    adc          r10, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          r14, r11                                   // mul 2
    adc          rbx, r12                                   // mul 2
    adc          r13, rbp                                   // mul 2
    adc          r10, rcx                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r15, rdx
    mov          [rsp + 48], r9                             // spill
    mov          r9, rax
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          rcx, r12                                   // mul 2
    adc          r9, rbp                                    // mul 2
    adc          r15, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rdi, rbx                                   // mul 2
    adc          rcx, r13                                   // mul 2
    adc          r9, r10                                    // mul 2
    adc          r15, r11                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]                       // mul 2
    mov          r11, rdx
    mov          rbx, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]                      // mul 2
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]                      // mul 2
    mov          r13, rdx
    mov          [rsp + 56], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]                      // mul 2
    add          r11, r12                                   // mul 2
    adc          rdi, rbp                                   // mul 2
    adc          r13, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    add          rbx, rcx                                   // mul 2
    adc          r11, r9                                    // mul 2
    adc          rdi, r15                                   // mul 2
    adc          r13, r10                                   // mul 2
    adc          rdx, 0                                     // mul 2
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 2
    add          rbx, rax                                   // mul 2
    adc          rdx, 0                                     // mul 2
    btr          rbx, 63                                    // mul 2
    adc          rdx, rdx                                   // mul 2
    imul         r10, rdx, 19                               // mul 2
    mov          eax, 38
    mul          r11                                        // mul 2
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          rdi                                        // mul 2
    mov          rcx, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          r13                                        // mul 2
    add          r8, r9                                     // mul 2
    adc          r14, r11                                   // mul 2
    adc          rax, [rsp + 56]                            // mul 2
    adc          rbx, rdx                                   // mul 2
    add          r8, r10                                    // mul 2
    adc          r14, rdi                                   // mul 2
    adc          rax, rcx                                   // mul 2
    adc          rbx, 0                                     // mul 2
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r11, rdx
    mov          r9, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, rdi                                   // mul 3
    adc          r12, rcx                                   // mul 3
    adc          rbp, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          rdi, rdx
    mov          r13, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          [rsp + 64], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 72], r14                            // spill
    mov          r14, rax
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          rdi, rbx                                   // mul 3
    adc          r14, r15                                   // mul 3
    adc          r10, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          r13, r11                                   // mul 3
    adc          rdi, r12                                   // mul 3
    adc          r14, rbp                                   // mul 3
    adc          r10, rcx                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r15, rdx
    mov          [rsp + 80], r8                             // spill
    mov          r8, rax
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          rcx, r12                                   // mul 3
    adc          r8, rbp                                    // mul 3
    adc          r15, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rbx, rdi                                   // mul 3
    adc          rcx, r14                                   // mul 3
    adc          r8, r10                                    // mul 3
    adc          r15, r11                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]                       // mul 3
    mov          r11, rdx
    mov          rdi, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]                      // mul 3
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]                      // mul 3
    mov          r14, rdx
    mov          [rsp + 88], rbx                            // spill
    mov          rbx, rax
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]                      // mul 3
    add          r11, r12                                   // mul 3
    adc          rbx, rbp                                   // mul 3
    adc          r14, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    add          rdi, rcx                                   // mul 3
    adc          r11, r8                                    // mul 3
    adc          rbx, r15                                   // mul 3
    adc          r14, r10                                   // mul 3
    adc          rdx, 0                                     // mul 3
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 3
    add          rdi, rax                                   // mul 3
    adc          rdx, 0                                     // mul 3
    btr          rdi, 63                                    // mul 3
    adc          rdx, rdx                                   // mul 3
    imul         r10, rdx, 19                               // mul 3
    mov          eax, 38
    mul          r11                                        // mul 3
    mov          r11, rdx
    mov          r8, rax
    mov          eax, 38
    mul          rbx                                        // mul 3
    mov          rcx, rdx
    mov          rbx, rax
    mov          eax, 38
    mul          r14                                        // mul 3
    add          r9, r8                                     // mul 3
    adc          r13, r11                                   // mul 3
    adc          rax, [rsp + 88]                            // mul 3
    adc          rdi, rdx                                   // mul 3
    add          r9, r10                                    // mul 3
    adc          r13, rbx                                   // mul 3
    adc          rax, rcx                                   // mul 3
    adc          rdi, 0                                     // mul 3
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          r8, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, rbx                                   // mul 4
    adc          r12, rcx                                   // mul 4
    adc          rbp, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          rcx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 88], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          [rsp + 96], r10                            // spill
    mov          r10, rdx
    mov          [rsp + 104], r13                           // spill
    mov          r13, rax
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rbx, rdi                                   // mul 4
    adc          r13, r15                                   // mul 4
    adc          r10, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          r14, r11                                   // mul 4
    adc          rbx, r12                                   // mul 4
    adc          r13, rbp                                   // mul 4
    adc          r10, rcx                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r15, rdx
    mov          [rsp + 112], r9                            // spill
    mov          r9, rax
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          rcx, r12                                   // mul 4
    adc          r9, rbp                                    // mul 4
    adc          r15, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rdi, rbx                                   // mul 4
    adc          rcx, r13                                   // mul 4
    adc          r9, r10                                    // mul 4
    adc          r15, r11                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]                       // mul 4
    mov          r11, rdx
    mov          rbx, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]                       // mul 4
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]                       // mul 4
    mov          r13, rdx
    mov          [rsp + 120], rdi                           // spill
    mov          rdi, rax
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]                       // mul 4
    add          r11, r12                                   // mul 4
    adc          rdi, rbp                                   // mul 4
    adc          r13, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    add          rbx, rcx                                   // mul 4
    adc          r11, r9                                    // mul 4
    adc          rdi, r15                                   // mul 4
    adc          r13, r10                                   // mul 4
    adc          rdx, 0                                     // mul 4
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 4
    add          rbx, rax                                   // mul 4
    adc          rdx, 0                                     // mul 4
    btr          rbx, 63                                    // mul 4
    adc          rdx, rdx                                   // mul 4
    imul         r10, rdx, 19                               // mul 4
    mov          eax, 38
    mul          r11                                        // mul 4
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          rdi                                        // mul 4
    mov          rcx, rdx
    mov          rsi, rax
    mov          eax, 38
    mul          r13                                        // mul 4
    add          r8, r9                                     // mul 4
    adc          r14, r11                                   // mul 4
    adc          rax, [rsp + 120]                           // mul 4
    adc          rbx, rdx                                   // mul 4
    add          r8, r10                                    // mul 4
    adc          r14, rsi                                   // mul 4
    adc          rax, rcx                                   // mul 4
    adc          rbx, 0                                     // mul 4
    mov          r10, [rsp + 16]
    btr          r10, 0
    mov          r10, [rsp + 8]                             // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 32]
    mov          r9, [r10 + 8]
    cmovc        r9, [r10 + 40]
    mov          rcx, [r10 + 16]
    cmovc        rcx, [r10 + 48]
    mov          rsi, [r10 + 24]
    cmovc        rsi, [r10 + 56]
    mov          rdi, [r10 + 32]
    cmovc        rdi, [r10]
    mov          rbp, [r10 + 40]
    cmovc        rbp, [r10 + 8]
    mov          r12, [r10 + 48]
    cmovc        r12, [r10 + 16]
    mov          r13, [r10 + 56]
    cmovc        r13, [r10 + 24]
    mov          r15, [rsp + 80]
    sub          r15, [rsp + 48]                            // sub 1
    mov          r10, [rsp + 72]
    sbb          r10, [rsp + 40]                            // sub 1
    mov          [rsp + 120], rbx                           // spill
    mov          rbx, [rsp + 64]
    sbb          rbx, [rsp + 32]                            // sub 1
    mov          [rsp + 128], r14                           // spill
    mov          r14, [rsp + 56]
    sbb          r14, [rsp + 24]                            // sub 1
    mov          [rsp + 136], r8                            // spill
    mov          r8d, 0
    cmovc        r8, [rip + .Lc0]                           // sub 1
    sub          r15, r8                                    // sub 1
    sbb          r10, 0                                     // sub 1
    sbb          rbx, 0                                     // sub 1
    sbb          r14, 0                                     // sub 1
    mov          r8, rax
    mov          rax, r15
    mul          r11                                        // mul 5
    mov          [rsp + 144], r8                            // spill
    mov          r8, rdx
    mov          [rsp + 152], r13                           // spill
    mov          r13, rax
    mov          rax, r15
    mul          r9                                         // mul 5
    mov          [rsp + 160], r12                           // spill
    mov          r12, rdx
    mov          [rsp + 168], rbp                           // spill
    mov          rbp, rax
    mov          rax, r15
    mul          rcx                                        // mul 5
    mov          [rsp + 176], rdi                           // spill
    mov          rdi, rdx
    mov          [rsp + 184], r13                           // spill
    mov          r13, rax
    mov          rax, r15
    mul          rsi                                        // mul 5
    add          r8, rbp                                    // mul 5
    adc          r13, r12                                   // mul 5
    adc          rdi, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          rbp, rdx
    mov          rax, r10
    mul          r11                                        // mul 5
    mov          r12, rdx
    mov          r15, rax
    mov          rax, r10
    mul          r9                                         // mul 5
    mov          [rsp + 192], r14                           // spill
    mov          r14, rdx
    mov          [rsp + 200], r9                            // spill
    mov          r9, rax
    mov          rax, r10
    mul          rcx                                        // mul 5
    mov          [rsp + 208], rcx                           // spill
    mov          rcx, rdx
    mov          [rsp + 216], r11                           // spill
    mov          r11, rax
    mov          rax, r10
    mul          rsi                                        // mul 5
    add          r12, r9                                    // mul 5
    adc          r11, r14                                   // mul 5
    adc          rcx, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          r15, r8                                    // mul 5
    adc          r12, r13                                   // mul 5
    adc          r11, rdi                                   // mul 5
    adc          rcx, rbp                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 216]                      // mul 5
    mov          r9, rdx
    mov          r8, rax
    mov          rax, rbx
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          rdi, rdx
    mov          rbp, rax
    mov          rax, rbx
    mul          qword ptr [rsp + 208]                      // mul 5
    mov          r13, rdx
    mov          r14, rax
    mov          rax, rbx
    mul          rsi                                        // mul 5
    add          r9, rbp                                    // mul 5
    adc          r14, rdi                                   // mul 5
    adc          r13, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          r8, r12                                    // mul 5
    adc          r9, r11                                    // mul 5
    adc          r14, rcx                                   // mul 5
    adc          r13, r10                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          rax, [rsp + 192]
    mul          qword ptr [rsp + 216]                      // mul 5
    mov          r11, rdx
    mov          rcx, rax
    mov          rax, [rsp + 192]
    mul          qword ptr [rsp + 200]                      // mul 5
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 192]
    mul          qword ptr [rsp + 208]                      // mul 5
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 192]
    mul          rsi                                        // mul 5
    add          r11, rbx                                   // mul 5
    adc          r12, rdi                                   // mul 5
    adc          rbp, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    add          rcx, r9                                    // mul 5
    adc          r11, r14                                   // mul 5
    adc          r12, r13                                   // mul 5
    adc          rbp, r10                                   // mul 5
    adc          rdx, 0                                     // mul 5
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 5
    add          rcx, rax                                   // mul 5
    adc          rdx, 0                                     // mul 5
    btr          rcx, 63                                    // mul 5
    adc          rdx, rdx                                   // mul 5
    imul         r10, rdx, 19                               // mul 5
    mov          eax, 38
    mul          r11                                        // mul 5
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          r12                                        // mul 5
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          rbp                                        // mul 5
    add          r9, [rsp + 184]                            // mul 5
    adc          r15, r11                                   // mul 5
    adc          r8, rax                                    // mul 5
    adc          rcx, rdx                                   // mul 5
    add          r9, r10                                    // mul 5
    adc          r15, rdi                                   // mul 5
    adc          r8, rsi                                    // mul 5
    adc          rcx, 0                                     // mul 5
    mov          r10, [rsp + 80]
    add          r10, [rsp + 48]                            // add 1
    mov          r11, [rsp + 72]
    adc          r11, [rsp + 40]                            // add 1
    mov          rsi, [rsp + 64]
    adc          rsi, [rsp + 32]                            // add 1
    mov          rdi, [rsp + 56]
    adc          rdi, [rsp + 24]                            // add 1
    mov          ebx, 0
    cmovc        rbx, [rip + .Lc0]                          // add 1
    add          r10, rbx                                   // add 1
    adc          r11, 0                                     // add 1
    adc          rsi, 0                                     // add 1
    adc          rdi, 0                                     // add 1
    mov          rax, r10
    mul          qword ptr [rsp + 176]                      // mul 6
    mov          rbx, rdx
    mov          rbp, rax
    mov          rax, r10
    mul          qword ptr [rsp + 168]                      // mul 6
    mov          r12, rdx
    mov          r13, rax
    mov          rax, r10
    mul          qword ptr [rsp + 160]                      // mul 6
    mov          r14, rdx
    mov          [rsp + 24], rcx                            // spill
    mov          rcx, rax
    mov          rax, r10
    mul          qword ptr [rsp + 152]                      // mul 6
    add          rbx, r13                                   // mul 6
    adc          rcx, r12                                   // mul 6
    adc          r14, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r10, rdx
    mov          rax, r11
    mul          qword ptr [rsp + 176]                      // mul 6
    mov          r12, rdx
    mov          r13, rax
    mov          rax, r11
    mul          qword ptr [rsp + 168]                      // mul 6
    mov          [rsp + 32], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 40], r15                            // spill
    mov          r15, rax
    mov          rax, r11
    mul          qword ptr [rsp + 160]                      // mul 6
    mov          [rsp + 48], r9                             // spill
    mov          r9, rdx
    mov          [rsp + 56], rbp                            // spill
    mov          rbp, rax
    mov          rax, r11
    mul          qword ptr [rsp + 152]                      // mul 6
    add          r12, r15                                   // mul 6
    adc          rbp, r8                                    // mul 6
    adc          r9, rax                                    // mul 6
    adc          rdx, 0                                     // mul 6
    add          r13, rbx                                   // mul 6
    adc          r12, rcx                                   // mul 6
    adc          rbp, r14                                   // mul 6
    adc          r9, r10                                    // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r10, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 176]                      // mul 6
    mov          r11, rdx
    mov          r8, rax
    mov          rax, rsi
    mul          qword ptr [rsp + 168]                      // mul 6
    mov          rcx, rdx
    mov          rbx, rax
    mov          rax, rsi
    mul          qword ptr [rsp + 160]                      // mul 6
    mov          r14, rdx
    mov          r15, rax
    mov          rax, rsi
    mul          qword ptr [rsp + 152]                      // mul 6
    add          r11, rbx                                   // mul 6
    adc          r15, rcx                                   // mul 6
    adc          r14, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    add          r8, r12                                    // mul 6
    adc          r11, rbp                                   // mul 6
    adc          r15, r9                                    // mul 6
    adc          r14, r10                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r10, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 176]                      // mul 6
    mov          r9, rdx
    mov          rcx, rax
    mov          rax, rdi
    mul          qword ptr [rsp + 168]                      // mul 6
    mov          rsi, rdx
    mov          rbx, rax
    mov          rax, rdi
    mul          qword ptr [rsp + 160]                      // mul 6
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, rdi
    mul          qword ptr [rsp + 152]                      // mul 6
    add          r9, rbx                                    // mul 6
    adc          r12, rsi                                   // mul 6
    adc          rbp, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    add          rcx, r11                                   // mul 6
    adc          r9, r15                                    // mul 6
    adc          r12, r14                                   // mul 6
    adc          rbp, r10                                   // mul 6
    adc          rdx, 0                                     // mul 6
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 6
    add          rcx, rax                                   // mul 6
    adc          rdx, 0                                     // mul 6
    btr          rcx, 63                                    // mul 6
    adc          rdx, rdx                                   // mul 6
    imul         r10, rdx, 19                               // mul 6
    mov          eax, 38
    mul          r9                                         // mul 6
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          r12                                        // mul 6
    mov          rsi, rdx
    mov          rdi, rax
    mov          eax, 38
    mul          rbp                                        // mul 6
    add          r9, [rsp + 56]                             // mul 6
    adc          r13, r11                                   // mul 6
    adc          r8, rax                                    // mul 6
    adc          rcx, rdx                                   // mul 6
    add          r9, r10                                    // mul 6
    adc          r13, rdi                                   // mul 6
    adc          r8, rsi                                    // mul 6
    adc          rcx, 0                                     // mul 6
    mov          r10, [rsp + 8]                             // reload
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 64]                       // mul 7
    mov          r11, rdx
    mov          rsi, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 72]                       // mul 7
    mov          rdi, rdx
    mov          rbx, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 80]                       // mul 7
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 112]
    mul          qword ptr [r10 + 88]                       // mul 7
    add          r11, rbx                                   // mul 7
    adc          r12, rdi                                   // mul 7
    adc          rbp, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          rdi, rdx
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 64]                       // mul 7
    mov          rbx, rdx
    mov          r14, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 72]                       // mul 7
    mov          r15, rdx
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 80]                       // mul 7
    mov          [rsp + 64], r8                             // spill
    mov          r8, rdx
    mov          [rsp + 72], r13                            // spill
    mov          r13, rax
    mov          rax, [rsp + 104]
    mul          qword ptr [r10 + 88]                       // mul 7
    add          rbx, rcx                                   // mul 7
    adc          r13, r15                                   // mul 7
    adc          r8, rax                                    // mul 7
    adc          rdx, 0                                     // mul 7
    add          r14, r11                                   // mul 7
    adc          rbx, r12                                   // mul 7
    adc          r13, rbp                                   // mul 7
    adc          r8, rdi                                    // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r11, rdx
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 64]                       // mul 7
    mov          rcx, rdx
    mov          rdi, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 72]                       // mul 7
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 80]                       // mul 7
    mov          r15, rdx
    mov          [rsp + 80], r9                             // spill
    mov          r9, rax
    mov          rax, [rsp + 96]
    mul          qword ptr [r10 + 88]                       // mul 7
    add          rcx, r12                                   // mul 7
    adc          r9, rbp                                    // mul 7
    adc          r15, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    add          rdi, rbx                                   // mul 7
    adc          rcx, r13                                   // mul 7
    adc          r9, r8                                     // mul 7
    adc          r15, r11                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r11, rdx
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 64]                       // mul 7
    mov          r8, rdx
    mov          rbx, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 72]                       // mul 7
    mov          rbp, rdx
    mov          r12, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 80]                       // mul 7
    mov          r13, rdx
    mov          [rsp + 96], rdi                            // spill
    mov          rdi, rax
    mov          rax, [rsp + 88]
    mul          qword ptr [r10 + 88]                       // mul 7
    add          r8, r12                                    // mul 7
    adc          rdi, rbp                                   // mul 7
    adc          r13, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    add          rbx, rcx                                   // mul 7
    adc          r8, r9                                     // mul 7
    adc          rdi, r15                                   // mul 7
    adc          r13, r11                                   // mul 7
    adc          rdx, 0                                     // mul 7
    mov          r10, rdx
    mov          eax, 38
    mul          r10                                        // mul 7
    add          rbx, rax                                   // mul 7
    adc          rdx, 0                                     // mul 7
    btr          rbx, 63                                    // mul 7
    adc          rdx, rdx                                   // mul 7
    imul         r10, rdx, 19                               // mul 7
    mov          eax, 38
    mul          r8                                         // mul 7
    mov          r11, rdx
    mov          r9, rax
    mov          eax, 38
    mul          rdi                                        // mul 7
    mov          r8, rdx
    mov          rcx, rax
    mov          eax, 38
    mul          r13                                        // mul 7
    add          rsi, r9                                    // mul 7
    adc          r14, r11                                   // mul 7
    adc          rax, [rsp + 96]                            // mul 7
    adc          rbx, rdx                                   // mul 7
    add          rsi, r10                                   // mul 7
    adc          r14, rcx                                   // mul 7
    adc          rax, r8                                    // mul 7
    adc          rbx, 0                                     // mul 7
    mov          r10, [rsp + 80]
    sub          r10, [rsp + 48]                            // sub 2
    mov          r11, [rsp + 72]
    sbb          r11, [rsp + 40]                            // sub 2
    mov          r9, [rsp + 64]
    sbb          r9, [rsp + 32]                             // sub 2
    mov          r8, [rsp + 56]
    sbb          r8, [rsp + 24]                             // sub 2
    mov          ecx, 0
    cmovc        rcx, [rip + .Lc0]                          // sub 2
    sub          r10, rcx                                   // sub 2
    mov          rcx, [rsp]                                 // reload
    mov          [rcx], r10
    sbb          r11, 0                                     // sub 2
    mov          [rcx + 8], r11
    sbb          r9, 0                                      // sub 2
    mov          [rcx + 16], r9
    sbb          r8, 0                                      // sub 2
    mov          [rcx + 24], r8
    mov          r10, [rsp + 80]
    add          r10, [rsp + 48]                            // add 2
    mov          r11, [rsp + 72]
    adc          r11, [rsp + 40]                            // add 2
    mov          r9, [rsp + 64]
    adc          r9, [rsp + 32]                             // add 2
    mov          r8, [rsp + 56]
    adc          r8, [rsp + 24]                             // add 2
    mov          edi, 0
    cmovc        rdi, [rip + .Lc0]                          // add 2
    add          r10, rdi                                   // add 2
    mov          [rcx + 96], r10
    adc          r11, 0                                     // add 2
    mov          [rcx + 104], r11
    adc          r9, 0                                      // add 2
    mov          [rcx + 112], r9
    adc          r8, 0                                      // add 2
    mov          [rcx + 120], r8
    mov          r10, [rsp + 136]
    sub          r10, rsi                                   // sub 3
    mov          r11, [rsp + 128]
    sbb          r11, r14                                   // sub 3
    mov          r9, [rsp + 144]
    sbb          r9, rax                                    // sub 3
    mov          r8, [rsp + 120]
    sbb          r8, rbx                                    // sub 3
    mov          edi, 0
    cmovc        rdi, [rip + .Lc0]                          // sub 3
    sub          r10, rdi                                   // sub 3
    sbb          r11, 0                                     // sub 3
    sbb          r9, 0                                      // sub 3
    sbb          r8, 0                                      // sub 3
    add          rsi, [rsp + 136]                           // add 3
    adc          r14, [rsp + 128]                           // add 3
    adc          rax, [rsp + 144]                           // add 3
    adc          rbx, [rsp + 120]                           // add 3
    mov          edi, 0
    cmovc        rdi, [rip + .Lc0]                          // add 3
    add          rsi, rdi                                   // add 3
    adc          r14, 0                                     // add 3
    adc          rax, 0                                     // add 3
    adc          rbx, 0                                     // add 3
    mov          rdi, [rsp + 16]
    btr          rdi, 0
    mov          rdi, r10
    cmovc        rdi, rsi
    mov          [rcx + 32], rdi
    mov          rdi, r11
    cmovc        rdi, r14
    mov          [rcx + 40], rdi
    mov          rdi, r9
    cmovc        rdi, rax
    mov          [rcx + 48], rdi
    mov          rdi, r8
    cmovc        rdi, rbx
    mov          [rcx + 56], rdi
    cmovc        rsi, r10
    mov          [rcx + 64], rsi
    cmovc        r14, r11
    mov          [rcx + 72], r14
    cmovc        rax, r9
    mov          [rcx + 80], rax
    cmovc        rbx, r8
    mov          [rcx + 88], rbx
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
    .size gharial_ivybridge_curve25519_add_entry, . - gharial_ivybridge_curve25519_add_entry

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
