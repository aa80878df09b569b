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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     566 instructions (113 mulx), no vector registers, 192 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_curve1174_double _gharial_haswell_curve1174_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_curve1174_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_curve1174_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_curve1174_double; .scl 2; .type 32; .endef
.endif
gharial_haswell_curve1174_double:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_curve1174_double
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
    sub          rsp, 152
    .seh_stackalloc 152
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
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
    sub          rsp, 144
    .cfi_def_cfa_offset 200
.endif
    // 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]
    mulx         r9, r11, [rsi + 40]
    mulx         rcx, r8, [rsi + 48]
    mulx         rbp, rbx, [rsi + 56]
    add          r10, r11
    adc          r8, r9
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]
    mulx         r13, r12, [rsi + 40]
    adc          rcx, rbx
    mulx         r14, rbx, [rsi + 48]
    adc          rbp, 0
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r15, [rsi + 56]
    add          r9, r12
    adc          rbx, r13
    adc          r14, r15
    adc          rdi, 0
    add          r11, r10
    adc          r9, r8
    adc          rbx, rcx
    mov          rdx, [rsi + 16]
    mulx         r8, r10, [rsi + 32]
    mulx         r12, rcx, [rsi + 40]
    adc          r14, rbp
    mulx         r13, rbp, [rsi + 48]
    adc          rdi, 0
    mov          [rsp + 8], r11                             // spill
    mulx         r11, r15, [rsi + 56]
    add          r8, rcx
    adc          rbp, r12
    adc          r13, r15
    adc          r11, 0
    add          r10, r9
    adc          r8, rbx
    adc          rbp, r14
    mov          rdx, [rsi + 24]
    mulx         rcx, r9, [rsi + 32]
    mulx         r12, rbx, [rsi + 40]
    adc          r13, rdi
    mulx         r14, rdi, [rsi + 48]
    adc          r11, 0
    mov          [rsp + 16], r10                            // spill
    mulx         r10, r15, [rsi + 56]
    add          rcx, rbx
    adc          rdi, r12
    adc          r14, r15
    adc          r10, 0
    add          r9, r8
    adc          rcx, rbp
    adc          rdi, r13
    adc          r14, r11
    adc          r10, 0
    mov          edx, 288
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    mov          r10, r9
    shr          r10, 59
    shl          r11, 5
    add          r10, r11
    mulx         r8, r11, rcx
    and          r9, [rip + .Lhaswell_curve1174_double_c0]
    imul         r10, r10, 9
    mulx         rdi, rcx, rdi
    mulx         rbp, rbx, r14
    add          rax, r11
    adc          r8, [rsp + 8]
    adc          rbx, [rsp + 16]
    adc          r9, rbp
    add          rax, r10
    adc          r8, rcx
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, rcx, [rsi + 104]
    adc          rbx, rdi                                   // 1
    mulx         r12, rdi, [rsi + 112]
    adc          r9, 0                                      // 1
    mulx         r14, r13, [rsi + 120]
    add          r11, rcx
    adc          rdi, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, rcx, [rsi + 96]
    mov          [rsp + 8], r8                              // spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 16], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 24], rax                            // spill
    mov          [rsp + 32], r9                             // spill
    mulx         r9, rax, [rsi + 120]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, rax
    adc          r9, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r11, rax, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r15, [rsi + 120]
    add          r11, r8
    adc          r12, rdi
    adc          r14, r15
    adc          rcx, 0
    add          rax, rbp
    adc          r11, r13
    adc          r12, rbx
    mov          rdx, [rsi + 88]
    mulx         rdi, r8, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, r9
    mulx         r13, r9, [rsi + 112]
    adc          rcx, 0
    mov          [rsp + 48], rax                            // spill
    mulx         rax, r15, [rsi + 120]
    add          rdi, rbx
    adc          r9, rbp
    adc          r13, r15
    adc          rax, 0
    add          r8, r11
    adc          rdi, r12
    adc          r9, r14
    adc          r13, rcx
    adc          rax, 0
    mov          edx, 288
    mulx         r11, rax, rax
    add          r8, rax
    adc          r11, 0
    mov          rax, r8
    shr          rax, 59
    shl          r11, 5
    add          rax, r11
    mulx         rcx, r11, rdi
    and          r8, [rip + .Lhaswell_curve1174_double_c0]
    imul         rax, rax, 9
    mulx         rdi, r9, r9
    mulx         rbp, rbx, r13
    add          r10, r11
    adc          rcx, [rsp + 40]
    adc          rbx, [rsp + 48]
    adc          r8, rbp
    add          r10, rax
    adc          rcx, r9
    // 3: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]
    mulx         rbp, r9, [rsi + 72]
    adc          rbx, rdi                                   // 2
    mulx         r12, rdi, [rsi + 80]
    adc          r8, 0                                      // 2
    mulx         r14, r13, [rsi + 88]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 48], rbx                            // spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 56], r10                            // spill
    mov          [rsp + 64], r8                             // spill
    mulx         r8, r10, [rsi + 88]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, r10
    adc          r8, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 48]
    mulx         r11, r10, [rsi + 64]
    mulx         rdi, rcx, [rsi + 72]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 80]
    adc          r8, 0
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r15, [rsi + 88]
    add          r11, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r10, rbp
    adc          r11, r13
    adc          r12, rbx
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]
    mulx         rbp, rbx, [rsi + 72]
    adc          r14, r8
    mulx         r13, r8, [rsi + 80]
    adc          r9, 0
    mulx         r15, rsi, [rsi + 88]
    add          rdi, rbx
    adc          r8, rbp
    adc          r13, rsi
    adc          r15, 0
    add          rcx, r11
    adc          rdi, r12
    adc          r8, r14
    adc          r13, r9
    adc          r15, 0
    mov          edx, 288
    mulx         r9, r11, r15
    add          rcx, r11
    adc          r9, 0
    mov          r11, rcx
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    mulx         rsi, r9, rdi
    and          rcx, [rip + .Lhaswell_curve1174_double_c0]
    imul         r11, r11, 9
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r13
    add          rax, r9
    adc          rsi, [rsp + 72]
    adc          r10, rbx
    adc          rcx, rbp
    add          rax, r11
    adc          rsi, r8
    // 4: xx = a.x^2
    mov          rdx, [rsp + 24]                            // reload
    mulx         r9, r11, [rsp + 32]
    mulx         rbx, r8, [rsp + 16]
    adc          r10, rdi                                   // 3
    mov          rdx, [rsp + 8]                             // reload
    mulx         rbp, rdi, [rsp + 32]
    adc          rcx, 0                                     // 3
    add          r11, rbx
    mulx         r12, rbx, [rsp + 24]
    adc          r9, rdi
    mulx         r13, rdi, [rsp + 16]
    adc          rbp, 0
    add          r8, r12
    mov          rdx, [rsp + 16]                            // reload
    mulx         r14, r12, [rsp + 32]
    adc          r11, rdi
    adc          r9, r13
    mov          rdx, [rsp + 24]                            // reload
    mulx         r13, rdi, rdx
    adc          rbp, r12
    mov          rdx, [rsp + 8]                             // reload
    mulx         r15, r12, rdx
    adc          r14, 0
    add          r13, rbx
    mov          rdx, [rsp + 16]                            // reload
    mov          [rsp + 72], rsi                            // spill
    mov          [rsp + 80], r10                            // spill
    mulx         r10, rsi, rdx
    adc          r12, r8
    adc          r15, r11
    mov          rdx, [rsp + 32]                            // reload
    mov          [rsp + 88], rax                            // spill
    mov          [rsp + 96], rcx                            // spill
    mulx         rcx, rax, rdx
    adc          rsi, r9
    adc          r10, rbp
    adc          rax, r14
    adc          rcx, 0
    add          r13, rbx
    adc          r12, r8
    adc          r15, r11
    adc          rsi, r9
    adc          r10, rbp
    adc          rax, r14
    adc          rcx, 0
    imul         r11, rcx, 288
    add          r15, r11
    mov          r11d, 0
    adc          r11, 0
    mov          r9, r15
    shr          r9, 59
    shl          r11, 5
    add          r9, r11
    mov          edx, 288
    mulx         r8, r11, rsi
    and          r15, [rip + .Lhaswell_curve1174_double_c0]
    imul         r9, r9, 9
    mulx         rcx, r10, r10
    mulx         rsi, rax, rax
    add          rdi, r11
    adc          r13, r8
    adc          r12, rax
    adc          r15, rsi
    add          rdi, r9
    adc          r13, r10
    // 5: yy = a.y^2
    mov          rdx, [rsp + 56]                            // reload
    mulx         r10, rax, [rsp + 64]
    mulx         r9, r11, [rsp + 48]
    adc          r12, rcx                                   // 4
    mov          rdx, [rsp + 40]                            // reload
    mulx         rcx, r8, [rsp + 64]
    adc          r15, 0                                     // 4
    add          rax, r9
    mulx         rsi, r9, [rsp + 56]
    adc          r10, r8
    mulx         rbx, r8, [rsp + 48]
    adc          rcx, 0
    add          r11, rsi
    mov          rdx, [rsp + 48]                            // reload
    mulx         rbp, rsi, [rsp + 64]
    adc          rax, r8
    adc          r10, rbx
    mov          rdx, [rsp + 56]                            // reload
    mulx         rbx, r8, rdx
    adc          rcx, rsi
    mov          rdx, [rsp + 40]                            // reload
    mulx         r14, rsi, rdx
    adc          rbp, 0
    add          rbx, r9
    mov          rdx, [rsp + 48]                            // reload
    mov          [rsp + 104], r15                           // spill
    mov          [rsp + 112], r12                           // spill
    mulx         r12, r15, rdx
    adc          rsi, r11
    adc          r14, rax
    mov          rdx, [rsp + 64]                            // reload
    mov          [rsp + 120], r13                           // spill
    mov          [rsp + 128], rdi                           // spill
    mulx         rdi, r13, rdx
    adc          r15, r10
    adc          r12, rcx
    adc          r13, rbp
    adc          rdi, 0
    add          rbx, r9
    adc          rsi, r11
    adc          r14, rax
    adc          r15, r10
    adc          r12, rcx
    adc          r13, rbp
    adc          rdi, 0
    imul         rax, rdi, 288
    add          r14, rax
    mov          eax, 0
    adc          rax, 0
    mov          r10, r14
    shr          r10, 59
    shl          rax, 5
    add          r10, rax
    mov          edx, 288
    mulx         r11, rax, r15
    and          r14, [rip + .Lhaswell_curve1174_double_c0]
    imul         r10, r10, 9
    mulx         rcx, r9, r12
    mulx         rbp, rdi, r13
    add          r8, rax
    adc          rbx, r11
    adc          rsi, rdi
    adc          r14, rbp
    add          r8, r10
    adc          rbx, r9
    // 6: zz = a.z^2
    mov          rdx, [rsp + 88]                            // reload
    mulx         r10, rax, [rsp + 96]
    mulx         r9, r11, [rsp + 80]
    adc          rsi, rcx                                   // 5
    mov          rdx, [rsp + 72]                            // reload
    mulx         rdi, rcx, [rsp + 96]
    adc          r14, 0                                     // 5
    add          rax, r9
    mulx         rbp, r9, [rsp + 88]
    adc          r10, rcx
    mulx         r12, rcx, [rsp + 80]
    adc          rdi, 0
    add          r11, rbp
    mov          rdx, [rsp + 80]                            // reload
    mulx         r13, rbp, [rsp + 96]
    adc          rax, rcx
    adc          r10, r12
    mov          rdx, [rsp + 88]                            // reload
    mulx         r12, rcx, rdx
    adc          rdi, rbp
    mov          rdx, [rsp + 72]                            // reload
    mulx         r15, rbp, rdx
    adc          r13, 0
    add          r12, r9
    mov          rdx, [rsp + 80]                            // reload
    mov          [rsp + 72], r14                            // spill
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r14, rdx
    adc          rbp, r11
    adc          r15, rax
    mov          rdx, [rsp + 96]                            // reload
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 136], r8                            // spill
    mulx         r8, rbx, rdx
    adc          r14, r10
    adc          rsi, rdi
    adc          rbx, r13
    adc          r8, 0
    add          r12, r9
    adc          rbp, r11
    adc          r15, rax
    adc          r14, r10
    adc          rsi, rdi
    adc          rbx, r13
    adc          r8, 0
    imul         rax, r8, 288
    add          r15, rax
    mov          eax, 0
    adc          rax, 0
    mov          r10, r15
    shr          r10, 59
    shl          rax, 5
    add          r10, rax
    mov          edx, 288
    mulx         r11, rax, r14
    and          r15, [rip + .Lhaswell_curve1174_double_c0]
    imul         r10, r10, 9
    mulx         r8, r9, rsi
    mulx         rdi, rsi, rbx
    add          rcx, rax
    adc          r12, r11
    adc          rbp, rsi
    adc          r15, rdi
    add          rcx, r10
    adc          r12, r9
    adc          rbp, r8
    adc          r15, 0
    // 7: both = (a.x + a.y)^2
    mov          rax, [rsp + 24]                            // reload
    add          rax, [rsp + 56]
    mov          r10, [rsp + 8]                             // reload
    adc          r10, [rsp + 40]
    mov          r11, [rsp + 16]                            // reload
    adc          r11, [rsp + 48]
    mov          r9, [rsp + 32]                             // reload
    adc          r9, [rsp + 64]
    mov          rdx, rax
    mulx         rsi, r8, r9
    mulx         rbx, rdi, r11
    mov          rdx, r10
    mulx         r14, r13, r9
    add          r8, rbx
    mov          [rsp + 8], r15                             // spill
    mulx         r15, rbx, rax
    adc          rsi, r13
    mov          [rsp + 16], rbp                            // spill
    mulx         rbp, r13, r11
    adc          r14, 0
    add          rdi, r15
    mov          rdx, r11
    mov          [rsp + 24], r12                            // spill
    mulx         r12, r15, r9
    adc          r8, r13
    adc          rsi, rbp
    mov          rdx, rax
    mulx         rbp, rax, rdx
    adc          r14, r15
    mov          rdx, r10
    mulx         r13, r10, rdx
    adc          r12, 0
    add          rbp, rbx
    mov          rdx, r11
    mulx         r15, r11, rdx
    adc          r10, rdi
    adc          r13, r8
    mov          rdx, r9
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, r9, rdx
    adc          r11, rsi
    adc          r15, r14
    adc          r9, r12
    adc          rcx, 0
    add          rbp, rbx
    adc          r10, rdi
    adc          r13, r8
    adc          r11, rsi
    adc          r15, r14
    adc          r9, r12
    adc          rcx, 0
    mov          edx, 288
    mulx         rcx, r8, rcx
    add          r13, r8
    adc          rcx, 0
    mov          r8, r13
    shr          r8, 59
    shl          rcx, 5
    add          r8, rcx
    mulx         rcx, r11, r11
    and          r13, [rip + .Lhaswell_curve1174_double_c0]
    imul         r8, r8, 9
    mulx         rdi, rsi, r15
    mulx         rbx, r9, r9
    add          rax, r11
    adc          rbp, rcx
    adc          r10, r9
    adc          r13, rbx
    add          rax, r8
    adc          rbp, rsi
    adc          r10, rdi
    adc          r13, 0
    // 8: g = yy + xx
    mov          r11, [rsp + 136]                           // reload
    add          r11, [rsp + 128]
    // 9: store r
    mov          r9, [rsp]                                  // reload
    mov          [r9 + 64], r11
    mov          r8, [rsp + 80]                             // reload
    adc          r8, [rsp + 120]                            // 8
    mov          [r9 + 72], r8
    mov          rcx, [rsp + 88]                            // reload
    adc          rcx, [rsp + 112]                           // 8
    mov          [r9 + 80], rcx
    mov          rsi, [rsp + 72]                            // reload
    adc          rsi, [rsp + 104]                           // 8
    mov          [r9 + 88], rsi
    // 10: r.e = both - g
    mov          rdi, -27
    sub          rdi, r11
    mov          rbx, -1
    sbb          rbx, r8
    mov          r12, -1
    sbb          r12, rcx
    mov          r14, [rip + .Lhaswell_curve1174_double_c1]
    sbb          r14, rsi
    add          rax, rdi
    mov          [r9], rax                                  // 9
    adc          rbp, rbx
    mov          [r9 + 8], rbp                              // 9
    adc          r10, r12
    mov          [r9 + 16], r10                             // 9
    adc          r13, r14
    mov          [r9 + 24], r13                             // 9
    // 11: r.f = zz + zz - g
    mov          rax, [rsp + 32]                            // reload
    add          rax, [rsp + 32]
    mov          r10, [rsp + 24]                            // reload
    adc          r10, [rsp + 24]
    mov          rdi, [rsp + 16]                            // reload
    adc          rdi, [rsp + 16]
    mov          rbx, [rsp + 8]                             // reload
    adc          rbx, [rsp + 8]
    mov          rbp, -27
    sub          rbp, r11
    mov          r11, -1
    sbb          r11, r8
    mov          r8, -1
    sbb          r8, rcx
    mov          rcx, [rip + .Lhaswell_curve1174_double_c1]
    sbb          rcx, rsi
    add          rax, rbp
    mov          [r9 + 32], rax                             // 9
    adc          r10, r11
    mov          [r9 + 40], r10                             // 9
    adc          rdi, r8
    mov          [r9 + 48], rdi                             // 9
    adc          rbx, rcx
    mov          [r9 + 56], rbx                             // 9
    // 12: r.h = yy - xx
    mov          rax, -18
    sub          rax, [rsp + 128]
    mov          r10, -1
    sbb          r10, [rsp + 120]
    mov          r11, -1
    sbb          r11, [rsp + 112]
    mov          r8, [rip + .Lhaswell_curve1174_double_c2]
    sbb          r8, [rsp + 104]
    add          rax, [rsp + 136]
    mov          [r9 + 96], rax                             // 9
    adc          r10, [rsp + 80]
    mov          [r9 + 104], r10                            // 9
    adc          r11, [rsp + 88]
    mov          [r9 + 112], r11                            // 9
    adc          r8, [rsp + 72]
    mov          [r9 + 120], r8                             // 9
.ifc _WIN32, 1
    add          rsp, 152
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 144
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
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_curve1174_double, %function
    .size gharial_haswell_curve1174_double, . - gharial_haswell_curve1174_double
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 8
.Lhaswell_curve1174_double_c0:
    .quad 0x07ffffffffffffff
    .balign 8
.Lhaswell_curve1174_double_c1:
    .quad 0x17ffffffffffffff
    .balign 8
.Lhaswell_curve1174_double_c2:
    .quad 0x0fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
