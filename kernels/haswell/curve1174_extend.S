// SPDX-License-Identifier: 0BSD
//
// r = p, on Curve1174.
//
// void gharial_haswell_curve1174_extend(edwards_extended r, const edwards_point p);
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
// Needs    BMI2
// Cost     337 instructions (80 mulx), no vector registers, 168 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_extend
    .type gharial_haswell_curve1174_extend, @function
gharial_haswell_curve1174_extend:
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
    mov          [rsp + 8], rax                             // spill
    mulx         rax, r15, [rsi + 104]                      // mul 2
    adc          r12, r13                                   // mul 2
    mov          [rsp + 16], r8                             // spill
    mulx         r8, r13, [rsi + 112]                       // mul 2
    adc          r14, 0                                     // mul 2
    mov          [rsp + 24], rbx                            // spill
    mov          [rsp + 32], r9                             // spill
    mulx         r9, rbx, [rsi + 120]                       // mul 2
    add          rbp, r15                                   // mul 2
    adc          r13, rax                                   // mul 2
    adc          r8, rbx                                    // mul 2
    adc          r9, 0                                      // mul 2
    add          rcx, r11                                   // mul 2
    adc          rbp, rdi                                   // mul 2
    adc          r13, r12                                   // mul 2
    mov          rdx, [rsi + 80]
    mulx         r11, rax, [rsi + 96]                       // mul 2
    mulx         rbx, rdi, [rsi + 104]                      // mul 2
    adc          r8, r14                                    // mul 2
    mulx         r14, r12, [rsi + 112]                      // mul 2
    adc          r9, 0                                      // mul 2
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r15, [rsi + 120]                      // mul 2
    add          r11, rdi                                   // mul 2
    adc          r12, rbx                                   // mul 2
    adc          r14, r15                                   // mul 2
    adc          rcx, 0                                     // mul 2
    add          rax, rbp                                   // mul 2
    adc          r11, r13                                   // mul 2
    adc          r12, r8                                    // mul 2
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
    mov          rdx, [rsi]
    mulx         r11, rax, [rsi + 96]                       // mul 3
    mulx         rbp, r9, [rsi + 104]                       // mul 3
    adc          rbx, rdi                                   // mul 2
    mulx         r12, rdi, [rsi + 112]                      // mul 3
    adc          r8, 0                                      // mul 2
    mulx         r14, r13, [rsi + 120]                      // mul 3
    add          r11, r9                                    // mul 3
    adc          rdi, rbp                                   // mul 3
    mov          rdx, [rsi + 8]
    mulx         rbp, r9, [rsi + 96]                        // mul 3
    mov          [rsp + 40], r10                            // spill
    mulx         r10, r15, [rsi + 104]                      // mul 3
    adc          r12, r13                                   // mul 3
    mov          [rsp + 48], rcx                            // spill
    mulx         rcx, r13, [rsi + 112]                      // mul 3
    adc          r14, 0                                     // mul 3
    mov          [rsp + 56], rbx                            // spill
    mov          [rsp + 64], r8                             // spill
    mulx         r8, rbx, [rsi + 120]                       // mul 3
    add          rbp, r15                                   // mul 3
    adc          r13, r10                                   // mul 3
    adc          rcx, rbx                                   // mul 3
    adc          r8, 0                                      // mul 3
    add          r9, r11                                    // mul 3
    adc          rbp, rdi                                   // mul 3
    adc          r13, r12                                   // mul 3
    mov          rdx, [rsi + 16]
    mulx         r11, r10, [rsi + 96]                       // mul 3
    mulx         rbx, rdi, [rsi + 104]                      // mul 3
    adc          rcx, r14                                   // mul 3
    mulx         r14, r12, [rsi + 112]                      // mul 3
    adc          r8, 0                                      // mul 3
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r15, [rsi + 120]                       // mul 3
    add          r11, rdi                                   // mul 3
    adc          r12, rbx                                   // mul 3
    adc          r14, r15                                   // mul 3
    adc          r9, 0                                      // mul 3
    add          r10, rbp                                   // mul 3
    adc          r11, r13                                   // mul 3
    adc          r12, rcx                                   // mul 3
    mov          rdx, [rsi + 24]
    mulx         rdi, rcx, [rsi + 96]                       // mul 3
    mulx         rbp, rbx, [rsi + 104]                      // mul 3
    adc          r14, r8                                    // mul 3
    mulx         r13, r8, [rsi + 112]                       // mul 3
    adc          r9, 0                                      // mul 3
    mov          [rsp + 80], r10                            // spill
    mulx         r10, r15, [rsi + 120]                      // mul 3
    add          rdi, rbx                                   // mul 3
    adc          r8, rbp                                    // mul 3
    adc          r13, r15                                   // mul 3
    adc          r10, 0                                     // mul 3
    add          rcx, r11                                   // mul 3
    adc          rdi, r12                                   // mul 3
    adc          r8, r14                                    // mul 3
    adc          r13, r9                                    // mul 3
    adc          r10, 0                                     // mul 3
    mov          edx, 288
    mulx         r11, r10, r10                              // mul 3
    add          rcx, r10                                   // mul 3
    adc          r11, 0                                     // mul 3
    mov          r10, rcx
    shr          r10, 59                                    // mul 3
    shl          r11, 5                                     // mul 3
    add          r10, r11                                   // mul 3
    mulx         r9, r11, rdi                               // mul 3
    and          rcx, [rip + .Lc0]                          // mul 3
    imul         r10, r10, 9                                // mul 3
    mulx         rdi, r8, r8                                // mul 3
    mulx         rbp, rbx, r13                              // mul 3
    add          rax, r11                                   // mul 3
    adc          r9, [rsp + 72]                             // mul 3
    adc          rbx, [rsp + 80]                            // mul 3
    adc          rcx, rbp                                   // mul 3
    add          rax, r10                                   // mul 3
    adc          r9, r8                                     // mul 3
    mov          rdx, [rsi + 32]
    mulx         r11, r10, [rsi + 64]                       // mul 4
    mulx         rbp, r8, [rsi + 72]                        // mul 4
    adc          rbx, rdi                                   // mul 3
    mulx         r12, rdi, [rsi + 80]                       // mul 4
    adc          rcx, 0                                     // mul 3
    mulx         r14, r13, [rsi + 88]                       // mul 4
    add          r11, r8                                    // mul 4
    adc          rdi, rbp                                   // mul 4
    mov          rdx, [rsi + 40]
    mulx         rbp, r8, [rsi + 64]                        // mul 4
    mov          [rsp + 72], r10                            // spill
    mulx         r10, r15, [rsi + 72]                       // mul 4
    adc          r12, r13                                   // mul 4
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r13, [rsi + 80]                       // mul 4
    adc          r14, 0                                     // mul 4
    mov          [rsp + 88], r9                             // spill
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r9, [rsi + 88]                        // mul 4
    add          rbp, r15                                   // mul 4
    adc          r13, r10                                   // mul 4
    adc          rax, r9                                    // mul 4
    adc          rbx, 0                                     // mul 4
    add          r8, r11                                    // mul 4
    adc          rbp, rdi                                   // mul 4
    adc          r13, r12                                   // mul 4
    mov          rdx, [rsi + 48]
    mulx         r11, r10, [rsi + 64]                       // mul 4
    mulx         rdi, r9, [rsi + 72]                        // mul 4
    adc          rax, r14                                   // mul 4
    mulx         r14, r12, [rsi + 80]                       // mul 4
    adc          rbx, 0                                     // mul 4
    mov          [rsp + 104], r8                            // spill
    mulx         r8, r15, [rsi + 88]                        // mul 4
    add          r11, r9                                    // mul 4
    adc          r12, rdi                                   // mul 4
    adc          r14, r15                                   // mul 4
    adc          r8, 0                                      // mul 4
    add          r10, rbp                                   // mul 4
    adc          r11, r13                                   // mul 4
    adc          r12, rax                                   // mul 4
    mov          rdx, [rsi + 56]
    mulx         r9, rax, [rsi + 64]                        // mul 4
    mulx         rbp, rdi, [rsi + 72]                       // mul 4
    adc          r14, rbx                                   // mul 4
    mulx         r13, rbx, [rsi + 80]                       // mul 4
    adc          r8, 0                                      // mul 4
    mulx         r15, rsi, [rsi + 88]                       // mul 4
    mov          [rsp + 112], r10                           // spill
    mov          r10, [rsp]                                 // reload
    mov          [r10 + 88], rcx
    mov          rcx, [rsp + 96]                            // reload
    mov          [r10 + 80], rcx
    mov          rcx, [rsp + 88]                            // reload
    mov          [r10 + 72], rcx
    mov          rcx, [rsp + 80]                            // reload
    mov          [r10 + 64], rcx
    mov          rcx, [rsp + 64]                            // reload
    mov          [r10 + 56], rcx
    mov          rcx, [rsp + 56]                            // reload
    mov          [r10 + 48], rcx
    mov          rcx, [rsp + 48]                            // reload
    mov          [r10 + 40], rcx
    mov          rcx, [rsp + 40]                            // reload
    mov          [r10 + 32], rcx
    mov          rcx, [rsp + 32]                            // reload
    mov          [r10 + 24], rcx
    mov          rcx, [rsp + 24]                            // reload
    mov          [r10 + 16], rcx
    mov          rcx, [rsp + 16]                            // reload
    mov          [r10 + 8], rcx
    mov          rcx, [rsp + 8]                             // reload
    mov          [r10], rcx
    add          r9, rdi                                    // mul 4
    adc          rbx, rbp                                   // mul 4
    adc          r13, rsi                                   // mul 4
    adc          r15, 0                                     // mul 4
    add          rax, r11                                   // mul 4
    adc          r9, r12                                    // mul 4
    adc          rbx, r14                                   // mul 4
    adc          r13, r8                                    // mul 4
    adc          r15, 0                                     // mul 4
    mov          edx, 288
    mulx         r8, r11, r15                               // mul 4
    add          rax, r11                                   // mul 4
    adc          r8, 0                                      // mul 4
    mov          r11, rax
    shr          r11, 59                                    // mul 4
    shl          r8, 5                                      // mul 4
    add          r11, r8                                    // mul 4
    mulx         r8, r9, r9                                 // mul 4
    and          rax, [rip + .Lc0]                          // mul 4
    imul         r11, r11, 9                                // mul 4
    mulx         rsi, rcx, rbx                              // mul 4
    mulx         rbx, rdi, r13                              // mul 4
    add          r9, [rsp + 72]                             // mul 4
    adc          r8, [rsp + 104]                            // mul 4
    adc          rdi, [rsp + 112]                           // mul 4
    adc          rax, rbx                                   // mul 4
    add          r9, r11                                    // mul 4
    mov          [r10 + 96], r9
    adc          r8, rcx                                    // mul 4
    mov          [r10 + 104], r8
    adc          rdi, rsi                                   // mul 4
    mov          [r10 + 112], rdi
    adc          rax, 0                                     // mul 4
    mov          [r10 + 120], rax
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
    .size gharial_haswell_curve1174_extend, . - gharial_haswell_curve1174_extend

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
