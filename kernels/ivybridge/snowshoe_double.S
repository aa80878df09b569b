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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a product of parts is below p*2^127
//          for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be
//          (a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2
//          x >> 127 is at most its bound >> 127
//          a - b + p is not negative
//          2x is even
// Cost     752 instructions (68 mul), no vector registers, 152 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/curves/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_double _gharial_ivybridge_snowshoe_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_double; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_double:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_double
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
    sub          rsp, 120
    .seh_stackalloc 120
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
    sub          rsp, 104
    .cfi_def_cfa_offset 160
.endif
    // 1: y = p.g*p.h
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]
    add          r9, rcx
    adc          r8, rbx
    add          r11, r9
    adc          rax, r8
    adc          rdx, 0
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          rbp, r13
    adc          r12, r14
    add          rbx, rbp
    adc          rax, r12
    adc          rdx, 0
    mov          rbp, r10
    add          rbp, rcx
    mov          r12, r11
    adc          r12, rbx
    mov          r13, r9
    adc          r13, rax
    mov          r14, r8
    adc          r14, rdx
    add          r11, [rip + .Livybridge_snowshoe_double_c0]
    adc          r9, -1
    adc          r8, [rip + .Livybridge_snowshoe_double_c1]
    sub          r10, rcx
    sbb          r11, rbx
    sbb          r9, rax
    sbb          r8, rdx
    btr          r11, 63
    adc          r9, r9
    adc          r8, r8
    btr          r8, 63
    adc          r10, r9
    adc          r11, r8
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    mov          r9, [rsi + 64]
    add          r9, [rsi + 80]
    mov          r8, [rsi + 72]
    adc          r8, [rsi + 88]
    mov          rcx, [rsi + 96]
    add          rcx, [rsi + 112]
    mov          rbx, [rsi + 104]
    adc          rbx, [rsi + 120]
    mov          rax, r9
    mul          rcx
    mov          r15, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, r9
    mul          rbx
    mov          [rsp + 8], r11                             // spill
    mov          r11, rax
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          rax, r8
    mul          rcx
    mov          rcx, rax
    mov          [rsp + 24], r9                             // spill
    mov          r9, rdx
    mov          rax, r8
    mul          rbx
    add          r11, rcx
    adc          r10, r9
    mov          r9d, 0
    adc          r9, 0
    add          rdi, r11
    adc          rax, r10
    adc          rdx, r9
    sub          r15, rbp
    sbb          rdi, r12
    sbb          rax, r13
    sbb          rdx, r14
    btr          rdi, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r15, rax
    adc          rdi, rdx
    btr          rdi, 63
    adc          r15, 0
    adc          rdi, 0
    // 2: x = p.e*p.f
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    add          r9, rbx
    adc          rcx, rbp
    add          r11, r9
    adc          rax, rcx
    adc          rdx, 0
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]
    mov          r14, rax
    mov          [rsp + 32], rdi                            // spill
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          r12, r14
    adc          r13, rdi
    add          rbp, r12
    adc          rax, r13
    adc          rdx, 0
    mov          rdi, r10
    add          rdi, rbx
    mov          r12, r11
    adc          r12, rbp
    mov          r13, r9
    adc          r13, rax
    mov          r14, rcx
    adc          r14, rdx
    add          r11, [rip + .Livybridge_snowshoe_double_c0]
    adc          r9, -1
    adc          rcx, [rip + .Livybridge_snowshoe_double_c1]
    sub          r10, rbx
    sbb          r11, rbp
    sbb          r9, rax
    sbb          rcx, rdx
    btr          r11, 63
    adc          r9, r9
    adc          rcx, rcx
    btr          rcx, 63
    adc          r10, r9
    adc          r11, rcx
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    mov          r9, [rsi]
    add          r9, [rsi + 16]
    mov          rcx, [rsi + 8]
    adc          rcx, [rsi + 24]
    mov          rbx, [rsi + 32]
    add          rbx, [rsi + 48]
    mov          rbp, [rsi + 40]
    adc          rbp, [rsi + 56]
    mov          rax, r9
    mul          rbx
    mov          [rsp + 40], r15                            // spill
    mov          r15, rax
    mov          [rsp + 48], r11                            // spill
    mov          r11, rdx
    mov          rax, r9
    mul          rbp
    mov          r9, rax
    mov          [rsp + 56], r10                            // spill
    mov          r10, rdx
    mov          rax, rcx
    mul          rbx
    mov          [rsp + 64], r8                             // spill
    mov          r8, rax
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rdx
    mov          rax, rcx
    mul          rbp
    add          r9, r8
    adc          r10, rbx
    mov          r8d, 0
    adc          r8, 0
    add          r11, r9
    adc          rax, r10
    adc          rdx, r8
    sub          r15, rdi
    sbb          r11, r12
    sbb          rax, r13
    sbb          rdx, r14
    btr          r11, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r15, rax
    adc          r11, rdx
    btr          r11, 63
    adc          r15, 0
    adc          r11, 0
    // 3: z = p.f*p.g
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]
    mov          r10, rax
    mov          r9, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]
    add          r8, rdi
    adc          rcx, rbx
    add          r9, r8
    adc          rax, rcx
    adc          rdx, 0
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 80], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          r12, r14
    adc          r13, r11
    add          rbx, r12
    adc          rax, r13
    adc          rdx, 0
    mov          r11, r10
    add          r11, rdi
    mov          rsi, r9
    adc          rsi, rbx
    mov          r12, r8
    adc          r12, rax
    mov          r13, rcx
    adc          r13, rdx
    add          r9, [rip + .Livybridge_snowshoe_double_c0]
    adc          r8, -1
    adc          rcx, [rip + .Livybridge_snowshoe_double_c1]
    sub          r10, rdi
    sbb          r9, rbx
    sbb          r8, rax
    sbb          rcx, rdx
    btr          r9, 63
    adc          r8, r8
    adc          rcx, rcx
    btr          rcx, 63
    adc          r10, r8
    adc          r9, rcx
    btr          r9, 63
    adc          r10, 0
    adc          r9, 0
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 24]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 64]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 24]
    mov          r14, rax
    mov          [rsp + 24], r9                             // spill
    mov          r9, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 64]
    add          rdi, r14
    adc          rbx, r9
    mov          r9d, 0
    adc          r9, 0
    add          rcx, rdi
    adc          rax, rbx
    adc          rdx, r9
    sub          r8, r11
    sbb          rcx, rsi
    sbb          rax, r12
    sbb          rdx, r13
    btr          rcx, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r8, rax
    adc          rcx, rdx
    btr          rcx, 63
    adc          r8, 0
    adc          rcx, 0
    // 4: xx = x^2
    mov          r11, [rsp + 56]                            // reload
    add          r11, r15
    mov          r9, [rsp + 48]                             // reload
    adc          r9, [rsp + 80]
    mov          rsi, [rsp + 56]                            // reload
    sub          rsi, r15
    mov          rdi, [rsp + 48]                            // reload
    sbb          rdi, [rsp + 80]
    btr          rdi, 63
    sbb          rsi, 0
    sbb          rdi, 0
    mov          rax, r11
    mul          rsi
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          rdi
    mov          r11, rax
    mov          r12, rdx
    mov          rax, r9
    mul          rsi
    mov          rsi, rax
    mov          r13, rdx
    mov          rax, r9
    mul          rdi
    add          r11, rsi
    adc          r12, r13
    mov          r9d, 0
    adc          r9, 0
    add          rbp, r11
    adc          rax, r12
    adc          rdx, r9
    btr          rbp, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rbx, rax
    adc          rbp, rdx
    btr          rbp, 63
    adc          rbx, 0
    adc          rbp, 0
    mov          r11, [rsp + 56]                            // reload
    add          r11, [rsp + 56]
    mov          r9, [rsp + 48]                             // reload
    adc          r9, [rsp + 48]
    mov          rax, r11
    mul          r15
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, r11
    mul          qword ptr [rsp + 80]
    mov          r11, rax
    mov          r12, rdx
    mov          rax, r9
    mul          r15
    mov          r13, rax
    mov          r14, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 80]
    add          r11, r13
    adc          r12, r14
    mov          r9d, 0
    adc          r9, 0
    add          rdi, r11
    adc          rax, r12
    adc          rdx, r9
    btr          rdi, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rsi, rax
    adc          rdi, rdx
    btr          rdi, 63
    adc          rsi, 0
    adc          rdi, 0
    // 5: zz = z^2
    mov          r11, r10
    add          r11, r8
    mov          r9, [rsp + 24]                             // reload
    adc          r9, rcx
    mov          r12, r10
    sub          r12, r8
    mov          r13, [rsp + 24]                            // reload
    sbb          r13, rcx
    btr          r13, 63
    sbb          r12, 0
    sbb          r13, 0
    mov          rax, r11
    mul          r12
    mov          r14, rax
    mov          [rsp + 64], rdi                            // spill
    mov          rdi, rdx
    mov          rax, r11
    mul          r13
    mov          r11, rax
    mov          [rsp + 72], rsi                            // spill
    mov          rsi, rdx
    mov          rax, r9
    mul          r12
    mov          r12, rax
    mov          [rsp + 88], rbp                            // spill
    mov          rbp, rdx
    mov          rax, r9
    mul          r13
    add          r11, r12
    adc          rsi, rbp
    mov          r9d, 0
    adc          r9, 0
    add          rdi, r11
    adc          rax, rsi
    adc          rdx, r9
    btr          rdi, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r14, rax
    adc          rdi, rdx
    btr          rdi, 63
    adc          r14, 0
    adc          rdi, 0
    add          r10, r10
    mov          r11, [rsp + 24]                            // reload
    adc          r11, [rsp + 24]
    mov          rax, r10
    mul          r8
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, r10
    mul          rcx
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r8
    mov          r8, rax
    mov          r12, rdx
    mov          rax, r11
    mul          rcx
    add          r10, r8
    adc          rbp, r12
    mov          r11d, 0
    adc          r11, 0
    add          rsi, r10
    adc          rax, rbp
    adc          rdx, r11
    btr          rsi, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r9, rax
    adc          rsi, rdx
    btr          rsi, 63
    adc          r9, 0
    adc          rsi, 0
    // 6: both = (x + y)^2
    mov          r10, [rsp + 56]                            // reload
    add          r10, [rsp + 16]
    mov          r11, [rsp + 48]                            // reload
    adc          r11, [rsp + 8]
    btr          r11, 63
    adc          r10, 0
    adc          r11, 0
    add          r15, [rsp + 40]
    mov          r8, [rsp + 80]                             // reload
    adc          r8, [rsp + 32]
    btr          r8, 63
    adc          r15, 0
    adc          r8, 0
    mov          rcx, r10
    add          rcx, r15
    mov          rbp, r11
    adc          rbp, r8
    mov          r12, r10
    sub          r12, r15
    mov          r13, r11
    sbb          r13, r8
    btr          r13, 63
    sbb          r12, 0
    sbb          r13, 0
    mov          rax, rcx
    mul          r12
    mov          [rsp + 24], rsi                            // spill
    mov          rsi, rax
    mov          [rsp + 48], r9                             // spill
    mov          r9, rdx
    mov          rax, rcx
    mul          r13
    mov          rcx, rax
    mov          [rsp + 56], rdi                            // spill
    mov          rdi, rdx
    mov          rax, rbp
    mul          r12
    mov          r12, rax
    mov          [rsp + 80], r14                            // spill
    mov          r14, rdx
    mov          rax, rbp
    mul          r13
    add          rcx, r12
    adc          rdi, r14
    mov          ebp, 0
    adc          rbp, 0
    add          r9, rcx
    adc          rax, rdi
    adc          rdx, rbp
    btr          r9, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rsi, rax
    adc          r9, rdx
    btr          r9, 63
    adc          rsi, 0
    adc          r9, 0
    add          r10, r10
    adc          r11, r11
    mov          rax, r10
    mul          r15
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, r10
    mul          r8
    mov          r10, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r15
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r11
    mul          r8
    add          r10, r12
    adc          rbp, r13
    mov          r11d, 0
    adc          r11, 0
    add          rdi, r10
    adc          rax, rbp
    adc          rdx, r11
    btr          rdi, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          rcx, rax
    adc          rdi, rdx
    btr          rdi, 63
    adc          rcx, 0
    adc          rdi, 0
    // 7: yy = y^2
    mov          r10, [rsp + 16]                            // reload
    add          r10, [rsp + 40]
    mov          r11, [rsp + 8]                             // reload
    adc          r11, [rsp + 32]
    mov          r8, [rsp + 16]                             // reload
    sub          r8, [rsp + 40]
    mov          rbp, [rsp + 8]                             // reload
    sbb          rbp, [rsp + 32]
    btr          rbp, 63
    sbb          r8, 0
    sbb          rbp, 0
    mov          rax, r10
    mul          r8
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r10
    mul          rbp
    mov          r10, rax
    mov          r14, rdx
    mov          rax, r11
    mul          r8
    mov          r8, rax
    mov          r15, rdx
    mov          rax, r11
    mul          rbp
    add          r10, r8
    adc          r14, r15
    mov          r11d, 0
    adc          r11, 0
    add          r13, r10
    adc          rax, r14
    adc          rdx, r11
    btr          r13, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r12, rax
    adc          r13, rdx
    btr          r13, 63
    adc          r12, 0
    adc          r13, 0
    mov          r10, [rsp + 16]                            // reload
    add          r10, [rsp + 16]
    mov          r11, [rsp + 8]                             // reload
    adc          r11, [rsp + 8]
    mov          rax, r10
    mul          qword ptr [rsp + 40]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 32]
    mov          r10, rax
    mov          r14, rdx
    mov          rax, r11
    mul          qword ptr [rsp + 40]
    mov          r15, rax
    mov          [rsp + 8], rdi                             // spill
    mov          rdi, rdx
    mov          rax, r11
    mul          qword ptr [rsp + 32]
    add          r10, r15
    adc          r14, rdi
    mov          r11d, 0
    adc          r11, 0
    add          rbp, r10
    adc          rax, r14
    adc          rdx, r11
    btr          rbp, 63
    adc          rax, rax
    adc          rdx, rdx
    btr          rdx, 63
    adc          r8, rax
    adc          rbp, rdx
    btr          rbp, 63
    adc          r8, 0
    adc          rbp, 0
    // 8: uxx = u*xx
    mov          r10, rbx
    add          r10, rbx
    mov          r11, [rsp + 88]                            // reload
    adc          r11, [rsp + 88]
    btr          r11, 63
    adc          r10, 0
    mov          rdi, [rsp + 72]                            // reload
    add          rdi, [rsp + 72]
    mov          r14, [rsp + 64]                            // reload
    adc          r14, [rsp + 64]
    btr          r14, 63
    adc          rdi, 0
    sub          r10, [rsp + 72]
    sbb          r11, [rsp + 64]
    btr          r11, 63
    sbb          r10, 0
    sbb          r11, 0
    add          rdi, rbx
    adc          r14, [rsp + 88]
    btr          r14, 63
    adc          rdi, 0
    adc          r14, 0
    // 9: g = yy - uxx
    mov          r15, r12
    sub          r15, r10
    mov          [rsp + 16], rcx                            // spill
    mov          rcx, r13
    sbb          rcx, r11
    btr          rcx, 63
    sbb          r15, 0
    // 10: store r
    mov          [rsp + 32], r9                             // spill
    mov          r9, [rsp]                                  // reload
    mov          [r9 + 64], r15
    sbb          rcx, 0                                     // 9
    mov          [r9 + 72], rcx
    // 9: g = yy - uxx
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, r8
    sub          rcx, rdi
    mov          [rsp + 96], r15                            // spill
    mov          r15, rbp
    sbb          r15, r14
    btr          r15, 63
    sbb          rcx, 0
    mov          [r9 + 80], rcx                             // 10
    sbb          r15, 0
    mov          [r9 + 88], r15                             // 10
    // 11: h = yy + uxx
    add          r10, r12
    adc          r11, r13
    btr          r11, 63
    adc          r10, 0
    mov          [r9 + 96], r10                             // 10
    adc          r11, 0
    mov          [r9 + 104], r11                            // 10
    add          rdi, r8
    adc          r14, rbp
    btr          r14, 63
    adc          rdi, 0
    mov          [r9 + 112], rdi                            // 10
    adc          r14, 0
    mov          [r9 + 120], r14                            // 10
    // 12: r.e = both - (xx + yy)
    add          rbx, r12
    adc          r13, [rsp + 88]
    btr          r13, 63
    adc          rbx, 0
    adc          r13, 0
    add          r8, [rsp + 72]
    adc          rbp, [rsp + 64]
    btr          rbp, 63
    adc          r8, 0
    adc          rbp, 0
    sub          rsi, rbx
    mov          r10, [rsp + 32]                            // reload
    sbb          r10, r13
    btr          r10, 63
    sbb          rsi, 0
    mov          [r9], rsi                                  // 10
    sbb          r10, 0
    mov          [r9 + 8], r10                              // 10
    mov          r10, [rsp + 16]                            // reload
    sub          r10, r8
    mov          r11, [rsp + 8]                             // reload
    sbb          r11, rbp
    btr          r11, 63
    sbb          r10, 0
    mov          [r9 + 16], r10                             // 10
    sbb          r11, 0
    mov          [r9 + 24], r11                             // 10
    // 13: r.f = 2*zz - g
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 80]
    mov          r11, [rsp + 56]                            // reload
    adc          r11, [rsp + 56]
    btr          r11, 63
    adc          r10, 0
    mov          r8, [rsp + 48]                             // reload
    add          r8, [rsp + 48]
    mov          rsi, [rsp + 24]                            // reload
    adc          rsi, [rsp + 24]
    btr          rsi, 63
    adc          r8, 0
    sub          r10, [rsp + 96]
    sbb          r11, [rsp + 40]
    btr          r11, 63
    sbb          r10, 0
    mov          [r9 + 32], r10                             // 10
    sbb          r11, 0
    mov          [r9 + 40], r11                             // 10
    sub          r8, rcx
    sbb          rsi, r15
    btr          rsi, 63
    sbb          r8, 0
    mov          [r9 + 48], r8                              // 10
    sbb          rsi, 0
    mov          [r9 + 56], rsi                             // 10
.ifc _WIN32, 1
    add          rsp, 120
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
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_snowshoe_double, %function
    .size gharial_ivybridge_snowshoe_double, . - gharial_ivybridge_snowshoe_double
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
.Livybridge_snowshoe_double_c0:
    .quad 0x8000000000000000
    .balign 8
.Livybridge_snowshoe_double_c1:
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
