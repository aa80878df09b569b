// SPDX-License-Identifier: 0BSD
//
// r = 2p on Snowshoe, for any affine point p.
//
// void gharial_haswell_snowshoe_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t gaussian[32];
//     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
//          a - b + p is not negative
//          2x is even
// Cost     608 instructions (68 mulx), no vector registers, 144 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_double _gharial_haswell_snowshoe_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_double; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_double:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_double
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
    sub          rsp, 104
    .seh_stackalloc 104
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
    sub          rsp, 96
    .cfi_def_cfa_offset 152
.endif
    // 1: y = p.g*p.h
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]
    mulx         r9, r11, [rsi + 104]
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]
    add          r11, r8
    mulx         rbx, r8, [rsi + 104]
    adc          r9, rcx
    add          r10, r11
    mov          rdx, [rsi + 80]
    mulx         rcx, r11, [rsi + 112]
    mulx         r12, rbp, [rsi + 120]
    mov          rdx, [rsi + 88]
    mulx         r14, r13, [rsi + 112]
    adc          r8, r9
    adc          rbx, 0
    add          rbp, r13
    mulx         r13, r9, [rsi + 120]
    adc          r12, r14
    add          rcx, rbp
    adc          r9, r12
    adc          r13, 0
    mov          rbp, rax
    add          rbp, r11
    mov          r12, r10
    adc          r12, rcx
    mov          r14, r8
    adc          r14, r9
    mov          r15, rbx
    adc          r15, r13
    add          r10, [rip + .Lhaswell_snowshoe_double_c0]
    adc          r8, -1
    adc          rbx, [rip + .Lhaswell_snowshoe_double_c1]
    sub          rax, r11
    sbb          r10, rcx
    sbb          r8, r9
    sbb          rbx, r13
    btr          r10, 63
    adc          r8, r8
    adc          rbx, rbx
    btr          rbx, 63
    adc          rax, r8
    adc          r10, rbx
    btr          r10, 63
    adc          rax, 0
    adc          r10, 0
    mov          r11, [rsi + 64]
    add          r11, [rsi + 80]
    mov          r9, [rsi + 72]
    adc          r9, rdx
    mov          r8, [rsi + 96]
    add          r8, [rsi + 112]
    mov          rdx, r11
    mulx         rbx, rcx, r8
    mov          r13, [rsi + 104]
    adc          r13, [rsi + 120]
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r10                             // spill
    mulx         r10, rdi, r13
    mov          rdx, r9
    mov          [rsp + 16], rax                            // spill
    mulx         rax, r8, r8
    add          rdi, r8
    adc          r10, rax
    mulx         r8, rax, r13
    mov          r13d, 0
    adc          r13, 0
    add          rbx, rdi
    adc          rax, r10
    adc          r8, r13
    sub          rcx, rbp
    sbb          rbx, r12
    sbb          rax, r14
    sbb          r8, r15
    btr          rbx, 63
    adc          rax, rax
    adc          r8, r8
    btr          r8, 63
    adc          rcx, rax
    adc          rbx, r8
    btr          rbx, 63
    // 2: x = p.e*p.f
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]
    mulx         rdi, r8, [rsi + 40]
    mov          rdx, [rsi + 8]
    mulx         r12, rbp, [rsi + 32]
    adc          rcx, 0                                     // 1
    adc          rbx, 0                                     // 1
    add          r8, rbp
    mulx         r13, rbp, [rsi + 40]
    adc          rdi, r12
    add          r10, r8
    mov          rdx, [rsi + 16]
    mulx         r12, r8, [rsi + 48]
    mulx         r15, r14, [rsi + 56]
    mov          rdx, [rsi + 24]
    mov          [rsp + 24], rbx                            // spill
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rbx, [rsi + 48]
    adc          rbp, rdi
    adc          r13, 0
    add          r14, rbx
    mulx         rbx, rdi, [rsi + 56]
    adc          r15, rcx
    add          r12, r14
    adc          rdi, r15
    adc          rbx, 0
    mov          rcx, rax
    add          rcx, r8
    mov          r14, r10
    adc          r14, r12
    mov          r15, rbp
    adc          r15, rdi
    mov          [rsp + 40], r9                             // spill
    mov          r9, r13
    adc          r9, rbx
    add          r10, [rip + .Lhaswell_snowshoe_double_c0]
    adc          rbp, -1
    adc          r13, [rip + .Lhaswell_snowshoe_double_c1]
    sub          rax, r8
    sbb          r10, r12
    sbb          rbp, rdi
    sbb          r13, rbx
    btr          r10, 63
    adc          rbp, rbp
    adc          r13, r13
    btr          r13, 63
    adc          rax, rbp
    adc          r10, r13
    btr          r10, 63
    adc          rax, 0
    adc          r10, 0
    mov          r8, [rsi]
    add          r8, [rsi + 16]
    mov          rdi, [rsi + 8]
    adc          rdi, rdx
    mov          rbx, [rsi + 32]
    add          rbx, [rsi + 48]
    mov          rdx, r8
    mulx         r12, rbp, rbx
    mov          r13, [rsi + 40]
    adc          r13, [rsi + 56]
    mov          [rsp + 48], r10                            // spill
    mulx         r10, r8, r13
    mov          rdx, rdi
    mov          [rsp + 56], rax                            // spill
    mov          [rsp + 64], r11                            // spill
    mulx         r11, rax, rbx
    add          r8, rax
    adc          r10, r11
    mulx         r11, rax, r13
    mov          edi, 0
    adc          rdi, 0
    add          r12, r8
    adc          rax, r10
    adc          r11, rdi
    sub          rbp, rcx
    sbb          r12, r14
    sbb          rax, r15
    sbb          r11, r9
    btr          r12, 63
    adc          rax, rax
    adc          r11, r11
    btr          r11, 63
    adc          rbp, rax
    adc          r12, r11
    btr          r12, 63
    // 3: z = p.f*p.g
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]
    mulx         r9, r11, [rsi + 72]
    mov          rdx, [rsi + 40]
    mulx         rcx, r8, [rsi + 64]
    adc          rbp, 0                                     // 2
    adc          r12, 0                                     // 2
    add          r11, r8
    mulx         rdi, r8, [rsi + 72]
    adc          r9, rcx
    add          r10, r11
    mov          rdx, [rsi + 48]
    mulx         rcx, r11, [rsi + 80]
    mulx         r15, r14, [rsi + 88]
    mov          rdx, [rsi + 56]
    mov          [rsp + 72], r12                            // spill
    mov          [rsp + 80], rbp                            // spill
    mulx         rbp, r12, [rsi + 80]
    adc          r8, r9
    adc          rdi, 0
    add          r14, r12
    mulx         rsi, r9, [rsi + 88]
    adc          r15, rbp
    add          rcx, r14
    adc          r9, r15
    adc          rsi, 0
    mov          rbp, rax
    add          rbp, r11
    mov          r12, r10
    adc          r12, rcx
    mov          r14, r8
    adc          r14, r9
    mov          r15, rdi
    adc          r15, rsi
    add          r10, [rip + .Lhaswell_snowshoe_double_c0]
    adc          r8, -1
    adc          rdi, [rip + .Lhaswell_snowshoe_double_c1]
    sub          rax, r11
    sbb          r10, rcx
    sbb          r8, r9
    sbb          rdi, rsi
    btr          r10, 63
    adc          r8, r8
    adc          rdi, rdi
    btr          rdi, 63
    adc          rax, r8
    adc          r10, rdi
    btr          r10, 63
    mov          rdx, rbx
    mulx         r9, r11, [rsp + 64]
    mulx         rcx, r8, [rsp + 40]
    mov          rdx, r13
    mulx         rdi, rsi, [rsp + 64]
    adc          rax, 0
    adc          r10, 0
    add          r8, rsi
    adc          rcx, rdi
    mulx         rdi, rsi, [rsp + 40]
    mov          ebx, 0
    adc          rbx, 0
    add          r9, r8
    adc          rsi, rcx
    adc          rdi, rbx
    sub          r11, rbp
    sbb          r9, r12
    sbb          rsi, r14
    sbb          rdi, r15
    btr          r9, 63
    adc          rsi, rsi
    adc          rdi, rdi
    btr          rdi, 63
    adc          r11, rsi
    adc          r9, rdi
    btr          r9, 63
    adc          r11, 0
    adc          r9, 0
    // 4: xx = x^2
    mov          r8, [rsp + 56]                             // reload
    add          r8, [rsp + 80]
    mov          rcx, [rsp + 48]                            // reload
    adc          rcx, [rsp + 72]
    mov          rsi, [rsp + 56]                            // reload
    sub          rsi, [rsp + 80]
    mov          rdi, [rsp + 48]                            // reload
    sbb          rdi, [rsp + 72]
    btr          rdi, 63
    sbb          rsi, 0
    mov          rdx, r8
    mulx         rbp, rbx, rsi
    sbb          rdi, 0
    mulx         r12, r8, rdi
    mov          rdx, rcx
    mulx         r13, rsi, rsi
    add          r8, rsi
    adc          r12, r13
    mulx         rsi, rcx, rdi
    mov          edi, 0
    adc          rdi, 0
    add          rbp, r8
    adc          rcx, r12
    adc          rsi, rdi
    btr          rbp, 63
    adc          rcx, rcx
    adc          rsi, rsi
    btr          rsi, 63
    adc          rbx, rcx
    adc          rbp, rsi
    btr          rbp, 63
    adc          rbx, 0
    adc          rbp, 0
    mov          r8, [rsp + 56]                             // reload
    add          r8, [rsp + 56]
    mov          rdx, r8
    mulx         rsi, rcx, [rsp + 80]
    mulx         rdi, r8, [rsp + 72]
    mov          r12, [rsp + 48]                            // reload
    adc          r12, [rsp + 48]
    mov          rdx, r12
    mulx         r14, r13, [rsp + 80]
    add          r8, r13
    adc          rdi, r14
    mulx         r13, r12, [rsp + 72]
    mov          r14d, 0
    adc          r14, 0
    add          rsi, r8
    adc          r12, rdi
    adc          r13, r14
    btr          rsi, 63
    adc          r12, r12
    adc          r13, r13
    btr          r13, 63
    adc          rcx, r12
    adc          rsi, r13
    btr          rsi, 63
    adc          rcx, 0
    adc          rsi, 0
    // 5: zz = z^2
    mov          r8, rax
    add          r8, r11
    mov          rdi, r10
    adc          rdi, r9
    mov          r12, rax
    sub          r12, r11
    mov          r13, r10
    sbb          r13, r9
    btr          r13, 63
    sbb          r12, 0
    mov          rdx, r8
    mulx         r15, r14, r12
    sbb          r13, 0
    mov          [rsp + 40], rsi                            // spill
    mulx         rsi, r8, r13
    mov          rdx, rdi
    mov          [rsp + 64], rcx                            // spill
    mulx         rcx, r12, r12
    add          r8, r12
    adc          rsi, rcx
    mulx         rdi, rcx, r13
    mov          r12d, 0
    adc          r12, 0
    add          r15, r8
    adc          rcx, rsi
    adc          rdi, r12
    btr          r15, 63
    adc          rcx, rcx
    adc          rdi, rdi
    btr          rdi, 63
    adc          r14, rcx
    adc          r15, rdi
    btr          r15, 63
    adc          r14, 0
    adc          r15, 0
    add          rax, rax
    mov          rdx, rax
    mulx         rcx, r8, r11
    mulx         rsi, rax, r9
    adc          r10, r10
    mov          rdx, r10
    mulx         rdi, r11, r11
    add          rax, r11
    adc          rsi, rdi
    mulx         r11, r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          rcx, rax
    adc          r10, rsi
    adc          r11, r9
    btr          rcx, 63
    adc          r10, r10
    adc          r11, r11
    btr          r11, 63
    adc          r8, r10
    adc          rcx, r11
    btr          rcx, 63
    adc          r8, 0
    adc          rcx, 0
    // 6: both = (x + y)^2
    mov          rax, [rsp + 56]                            // reload
    add          rax, [rsp + 16]
    mov          r10, [rsp + 48]                            // reload
    adc          r10, [rsp + 8]
    btr          r10, 63
    adc          rax, 0
    adc          r10, 0
    mov          r11, [rsp + 80]                            // reload
    add          r11, [rsp + 32]
    mov          r9, [rsp + 72]                             // reload
    adc          r9, [rsp + 24]
    btr          r9, 63
    adc          r11, 0
    adc          r9, 0
    mov          rsi, rax
    add          rsi, r11
    mov          rdi, r10
    adc          rdi, r9
    mov          r12, rax
    sub          r12, r11
    mov          r13, r10
    sbb          r13, r9
    btr          r13, 63
    sbb          r12, 0
    mov          rdx, rsi
    mov          [rsp + 48], rcx                            // spill
    mov          [rsp + 56], r8                             // spill
    mulx         r8, rcx, r12
    sbb          r13, 0
    mov          [rsp + 72], r15                            // spill
    mulx         r15, rsi, r13
    mov          rdx, rdi
    mov          [rsp + 80], r14                            // spill
    mulx         r14, r12, r12
    add          rsi, r12
    adc          r15, r14
    mulx         r12, rdi, r13
    mov          r13d, 0
    adc          r13, 0
    add          r8, rsi
    adc          rdi, r15
    adc          r12, r13
    btr          r8, 63
    adc          rdi, rdi
    adc          r12, r12
    btr          r12, 63
    adc          rcx, rdi
    adc          r8, r12
    btr          r8, 63
    adc          rcx, 0
    adc          r8, 0
    add          rax, rax
    mov          rdx, rax
    mulx         rdi, rsi, r11
    mulx         r12, rax, r9
    adc          r10, r10
    mov          rdx, r10
    mulx         r13, r11, r11
    add          rax, r11
    adc          r12, r13
    mulx         r11, r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          rdi, rax
    adc          r10, r12
    adc          r11, r9
    btr          rdi, 63
    adc          r10, r10
    adc          r11, r11
    btr          r11, 63
    adc          rsi, r10
    adc          rdi, r11
    btr          rdi, 63
    adc          rsi, 0
    adc          rdi, 0
    // 7: yy = y^2
    mov          rax, [rsp + 16]                            // reload
    add          rax, [rsp + 32]
    mov          r10, [rsp + 8]                             // reload
    adc          r10, [rsp + 24]
    mov          r11, [rsp + 16]                            // reload
    sub          r11, [rsp + 32]
    mov          r9, [rsp + 8]                              // reload
    sbb          r9, [rsp + 24]
    btr          r9, 63
    sbb          r11, 0
    mov          rdx, rax
    mulx         r13, r12, r11
    sbb          r9, 0
    mulx         r14, rax, r9
    mov          rdx, r10
    mulx         r15, r11, r11
    add          rax, r11
    adc          r14, r15
    mulx         r11, r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          r13, rax
    adc          r10, r14
    adc          r11, r9
    btr          r13, 63
    adc          r10, r10
    adc          r11, r11
    btr          r11, 63
    adc          r12, r10
    adc          r13, r11
    btr          r13, 63
    adc          r12, 0
    adc          r13, 0
    mov          rax, [rsp + 16]                            // reload
    add          rax, [rsp + 16]
    mov          rdx, rax
    mulx         r11, r10, [rsp + 32]
    mulx         r9, rax, [rsp + 24]
    mov          r14, [rsp + 8]                             // reload
    adc          r14, [rsp + 8]
    mov          rdx, r14
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r15, [rsp + 32]
    add          rax, r15
    adc          r9, rdi
    mulx         r14, rdi, [rsp + 24]
    mov          r15d, 0
    adc          r15, 0
    add          r11, rax
    adc          rdi, r9
    adc          r14, r15
    btr          r11, 63
    adc          rdi, rdi
    adc          r14, r14
    btr          r14, 63
    adc          r10, rdi
    adc          r11, r14
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    // 8: uxx = u*xx
    mov          rax, rbx
    add          rax, rbx
    mov          r9, rbp
    adc          r9, rbp
    btr          r9, 63
    adc          rax, 0
    mov          rdi, [rsp + 64]                            // reload
    add          rdi, [rsp + 64]
    mov          r14, [rsp + 40]                            // reload
    adc          r14, [rsp + 40]
    btr          r14, 63
    adc          rdi, 0
    sub          rax, [rsp + 64]
    sbb          r9, [rsp + 40]
    btr          r9, 63
    sbb          rax, 0
    sbb          r9, 0
    add          rdi, rbx
    adc          r14, rbp
    btr          r14, 63
    adc          rdi, 0
    adc          r14, 0
    // 9: g = yy - uxx
    mov          r15, r12
    sub          r15, rax
    mov          [rsp + 16], rsi                            // spill
    mov          rsi, r13
    sbb          rsi, r9
    btr          rsi, 63
    sbb          r15, 0
    // 10: store r
    mov          [rsp + 24], r8                             // spill
    mov          r8, [rsp]                                  // reload
    mov          [r8 + 64], r15
    sbb          rsi, 0                                     // 9
    mov          [r8 + 72], rsi
    // 9: g = yy - uxx
    mov          [rsp + 32], rsi                            // spill
    mov          rsi, r10
    sub          rsi, rdi
    mov          [rsp + 88], r15                            // spill
    mov          r15, r11
    sbb          r15, r14
    btr          r15, 63
    sbb          rsi, 0
    mov          [r8 + 80], rsi                             // 10
    sbb          r15, 0
    mov          [r8 + 88], r15                             // 10
    // 11: h = yy + uxx
    add          rax, r12
    adc          r9, r13
    btr          r9, 63
    adc          rax, 0
    mov          [r8 + 96], rax                             // 10
    adc          r9, 0
    mov          [r8 + 104], r9                             // 10
    add          rdi, r10
    adc          r14, r11
    btr          r14, 63
    adc          rdi, 0
    mov          [r8 + 112], rdi                            // 10
    adc          r14, 0
    mov          [r8 + 120], r14                            // 10
    // 12: r.e = both - (xx + yy)
    add          rbx, r12
    adc          rbp, r13
    btr          rbp, 63
    adc          rbx, 0
    adc          rbp, 0
    add          r10, [rsp + 64]
    adc          r11, [rsp + 40]
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    sub          rcx, rbx
    mov          rax, [rsp + 24]                            // reload
    sbb          rax, rbp
    btr          rax, 63
    sbb          rcx, 0
    mov          [r8], rcx                                  // 10
    sbb          rax, 0
    mov          [r8 + 8], rax                              // 10
    mov          rax, [rsp + 16]                            // reload
    sub          rax, r10
    mov          r10, [rsp + 8]                             // reload
    sbb          r10, r11
    btr          r10, 63
    sbb          rax, 0
    mov          [r8 + 16], rax                             // 10
    sbb          r10, 0
    mov          [r8 + 24], r10                             // 10
    // 13: r.f = 2*zz - g
    mov          rax, [rsp + 80]                            // reload
    add          rax, [rsp + 80]
    mov          r10, [rsp + 72]                            // reload
    adc          r10, [rsp + 72]
    btr          r10, 63
    adc          rax, 0
    mov          r11, [rsp + 56]                            // reload
    add          r11, [rsp + 56]
    mov          r9, [rsp + 48]                             // reload
    adc          r9, [rsp + 48]
    btr          r9, 63
    adc          r11, 0
    sub          rax, [rsp + 88]
    sbb          r10, [rsp + 32]
    btr          r10, 63
    sbb          rax, 0
    mov          [r8 + 32], rax                             // 10
    sbb          r10, 0
    mov          [r8 + 40], r10                             // 10
    sub          r11, rsi
    sbb          r9, r15
    btr          r9, 63
    sbb          r11, 0
    mov          [r8 + 48], r11                             // 10
    sbb          r9, 0
    mov          [r8 + 56], r9                              // 10
.ifc _WIN32, 1
    add          rsp, 104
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
    add          rsp, 96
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
    .type gharial_haswell_snowshoe_double, %function
    .size gharial_haswell_snowshoe_double, . - gharial_haswell_snowshoe_double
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
.Lhaswell_snowshoe_double_c0:
    .quad 0x8000000000000000
    .balign 8
.Lhaswell_snowshoe_double_c1:
    .quad 0x3fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
