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
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     813 instructions (113 mul), no vector registers, 184 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve1174_double _gharial_ivybridge_curve1174_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve1174_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve1174_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve1174_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve1174_double; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve1174_double:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve1174_double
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
    sub          rsp, 136
    .cfi_def_cfa_offset 192
.endif
    // 1: extended.x = e*f
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]
    add          rbp, r12
    adc          r14, r13
    adc          r15, rax
    adc          rdx, 0
    add          r8, r11
    adc          rbp, rcx
    adc          r14, rbx
    adc          r15, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          r13, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    add          rcx, rbx
    adc          r13, r12
    adc          rdi, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rcx, r14
    adc          r13, r15
    adc          rdi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp + 8], r9                              // spill
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          rbp, r12
    adc          r15, r14
    adc          r9, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          rbp, r13
    adc          r15, rdi
    adc          r9, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          rbx, rax
    adc          rdx, 0
    mov          r11, rbx
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          rbx, [rip + .Livybridge_curve1174_double_c0]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rbp
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r15
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r9
    add          r10, rcx
    adc          r8, rdi
    adc          rax, [rsp + 8]
    adc          rbx, rdx
    add          r10, r11
    adc          r8, rbp
    adc          rax, r12
    adc          rbx, 0
    // 2: extended.y = g*h
    mov          r11, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 8], r8                              // spill
    mov          r8, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 16], r11                            // spill
    mov          r11, rax
    mov          [rsp + 24], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r11, r8
    adc          r10, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r11, r13
    adc          r10, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 32], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          rbx, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r11
    adc          r15, r10
    adc          rbx, r8
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          r8, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r11, rdi
    adc          r8, r15
    adc          r14, rbx
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r11, rax
    adc          rdx, 0
    mov          r10, r11
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r11, [rip + .Livybridge_curve1174_double_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rcx
    add          r9, r8
    adc          rbp, rdi
    adc          rax, [rsp + 40]
    adc          r11, rdx
    add          r9, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r11, 0
    // 3: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]
    mov          r15, rax
    mov          [rsp + 40], rbp                            // spill
    mov          rbp, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]
    mov          [rsp + 48], r10                            // spill
    mov          r10, rax
    mov          [rsp + 56], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]
    add          r14, r15
    adc          r10, rbp
    adc          r9, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          r9, rdi
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]
    mov          r15, rax
    mov          [rsp + 64], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    add          rbp, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rdi, r14
    adc          rbp, r10
    adc          r15, r9
    adc          r11, rcx
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 72], rdi                            // spill
    mov          rdi, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          rcx, r12
    adc          r14, r13
    adc          rdi, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rcx, r15
    adc          r14, r11
    adc          rdi, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r9, rax
    adc          rdx, 0
    mov          r10, r9
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r9, [rip + .Livybridge_curve1174_double_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          r11, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r14
    mov          rsi, rax
    mov          rbp, rdx
    mov          eax, 288
    mul          rdi
    add          r8, r11
    adc          rbx, rcx
    adc          rax, [rsp + 72]
    adc          r9, rdx
    add          r8, r10
    adc          rbx, rsi
    adc          rax, rbp
    adc          r9, 0
    // 4: xx = a.x^2
    mov          r10, rax
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 16]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 32]
    add          r11, rdi
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 32]
    add          rsi, r12
    adc          r11, r13
    adc          rcx, r14
    adc          rdi, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 24]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 8]
    mov          r15, rax
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 16]
    mov          [rsp + 80], r10                            // spill
    mov          r10, rax
    mov          [rsp + 88], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsp + 32]                            // reload
    mul          qword ptr [rsp + 32]
    add          r14, rbp
    adc          r15, rsi
    adc          rbx, r11
    adc          r10, rcx
    adc          r8, rdi
    adc          rax, r12
    adc          rdx, 0
    add          r14, rbp
    adc          r15, rsi
    adc          rbx, r11
    adc          r10, rcx
    adc          r8, rdi
    adc          rax, r12
    adc          rdx, 0
    imul         r11, rdx, 288
    add          rbx, r11
    mov          r11d, 0
    adc          r11, 0
    mov          rcx, rbx
    shr          rcx, 59
    shl          r11, 5
    add          rcx, r11
    and          rbx, [rip + .Livybridge_curve1174_double_c0]
    imul         r11, rcx, 9
    mov          rcx, rax
    mov          eax, 288
    mul          r10
    mov          r10, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          rcx
    add          r13, r10
    adc          r14, rsi
    adc          r15, rax
    adc          rbx, rdx
    add          r13, r11
    adc          r14, r8
    adc          r15, rdi
    adc          rbx, 0
    // 5: yy = a.y^2
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 64]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 48]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 40]                            // reload
    mul          qword ptr [rsp + 64]
    add          r10, rcx
    adc          r11, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 40]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 40]                            // reload
    mul          qword ptr [rsp + 48]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 48]                            // reload
    mul          qword ptr [rsp + 64]
    add          r8, rdi
    adc          r10, rbp
    adc          r11, r12
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 56]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 40]                            // reload
    mul          qword ptr [rsp + 40]
    mov          [rsp + 96], rbx                            // spill
    mov          rbx, rax
    mov          [rsp + 104], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 48]                            // reload
    mul          qword ptr [rsp + 48]
    mov          [rsp + 112], r14                           // spill
    mov          r14, rax
    mov          [rsp + 120], r13                           // spill
    mov          r13, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 64]
    add          r12, rsi
    adc          rbx, r8
    adc          r15, r10
    adc          r14, r11
    adc          r13, rcx
    adc          rax, rdi
    adc          rdx, 0
    add          r12, rsi
    adc          rbx, r8
    adc          r15, r10
    adc          r14, r11
    adc          r13, rcx
    adc          rax, rdi
    adc          rdx, 0
    imul         r10, rdx, 288
    add          r15, r10
    mov          r10d, 0
    adc          r10, 0
    mov          r11, r15
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          r15, [rip + .Livybridge_curve1174_double_c0]
    imul         r10, r11, 9
    mov          r11, rax
    mov          eax, 288
    mul          r14
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r11
    add          rbp, r8
    adc          r12, rcx
    adc          rbx, rax
    adc          r15, rdx
    add          rbp, r10
    adc          r12, rsi
    adc          rbx, rdi
    adc          r15, 0
    // 6: zz = a.z^2
    mov          rax, [rsp + 88]                            // reload
    mul          r9
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 80]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          r9
    add          r10, rcx
    adc          r11, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 72]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 80]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          r9
    add          r8, rdi
    adc          r10, r13
    adc          r11, r14
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 88]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 72]
    mov          [rsp + 72], r15                            // spill
    mov          r15, rax
    mov          [rsp + 88], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 80]
    mov          [rsp + 80], r12                            // spill
    mov          r12, rax
    mov          [rsp + 128], rbp                           // spill
    mov          rbp, rdx
    mov          rax, r9
    mul          r9
    add          r14, rsi
    adc          r15, r8
    adc          rbx, r10
    adc          r12, r11
    adc          rbp, rcx
    adc          rax, rdi
    adc          rdx, 0
    add          r14, rsi
    adc          r15, r8
    adc          rbx, r10
    adc          r12, r11
    adc          rbp, rcx
    adc          rax, rdi
    adc          rdx, 0
    imul         r10, rdx, 288
    add          rbx, r10
    mov          r10d, 0
    adc          r10, 0
    mov          r11, rbx
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          rbx, [rip + .Livybridge_curve1174_double_c0]
    imul         r10, r11, 9
    mov          r11, rax
    mov          eax, 288
    mul          r12
    mov          r9, rax
    mov          r8, rdx
    mov          eax, 288
    mul          rbp
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r11
    add          r13, r9
    adc          r14, r8
    adc          r15, rax
    adc          rbx, rdx
    add          r13, r10
    adc          r14, rcx
    adc          r15, rsi
    adc          rbx, 0
    // 7: both = (a.x + a.y)^2
    mov          r10, [rsp + 24]                            // reload
    add          r10, [rsp + 56]
    mov          r11, [rsp + 8]                             // reload
    adc          r11, [rsp + 40]
    mov          r9, [rsp + 16]                             // reload
    adc          r9, [rsp + 48]
    mov          r8, [rsp + 32]                             // reload
    adc          r8, [rsp + 64]
    mov          rax, r10
    mul          r8
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, r10
    mul          r9
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, r11
    mul          r8
    add          rcx, rbp
    adc          rsi, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, r10
    mul          r11
    mov          r12, rax
    mov          [rsp + 8], rbx                             // spill
    mov          rbx, rdx
    mov          rax, r11
    mul          r9
    mov          [rsp + 16], r15                            // spill
    mov          r15, rax
    mov          [rsp + 24], r14                            // spill
    mov          r14, rdx
    mov          rax, r9
    mul          r8
    add          rdi, rbx
    adc          rcx, r15
    adc          rsi, r14
    adc          rbp, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, r10
    mul          r10
    mov          r10, rax
    mov          r14, rdx
    mov          rax, r11
    mul          r11
    mov          r11, rax
    mov          r15, rdx
    mov          rax, r9
    mul          r9
    mov          r9, rax
    mov          [rsp + 32], r13                            // spill
    mov          r13, rdx
    mov          rax, r8
    mul          r8
    add          r14, r12
    adc          r11, rdi
    adc          r15, rcx
    adc          r9, rsi
    adc          r13, rbp
    adc          rax, rbx
    adc          rdx, 0
    add          r14, r12
    adc          r11, rdi
    adc          r15, rcx
    adc          r9, rsi
    adc          r13, rbp
    adc          rax, rbx
    adc          rdx, 0
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          rcx
    add          r15, rax
    adc          rdx, 0
    mov          rcx, r15
    shr          rcx, 59
    shl          rdx, 5
    add          rcx, rdx
    and          r15, [rip + .Livybridge_curve1174_double_c0]
    imul         rcx, rcx, 9
    mov          eax, 288
    mul          r9
    mov          r9, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r8
    add          r10, r9
    adc          r14, rsi
    adc          r11, rax
    adc          r15, rdx
    add          r10, rcx
    adc          r14, rdi
    adc          r11, rbx
    adc          r15, 0
    // 8: g = yy + xx
    mov          r9, [rsp + 128]                            // reload
    add          r9, [rsp + 120]
    // 9: store r
    mov          r8, [rsp]                                  // reload
    mov          [r8 + 64], r9
    mov          rcx, [rsp + 80]                            // reload
    adc          rcx, [rsp + 112]                           // 8
    mov          [r8 + 72], rcx
    mov          rsi, [rsp + 88]                            // reload
    adc          rsi, [rsp + 104]                           // 8
    mov          [r8 + 80], rsi
    mov          rdi, [rsp + 72]                            // reload
    adc          rdi, [rsp + 96]                            // 8
    mov          [r8 + 88], rdi
    // 10: r.e = both - g
    mov          rbx, -27
    sub          rbx, r9
    mov          rbp, -1
    sbb          rbp, rcx
    mov          r12, -1
    sbb          r12, rsi
    mov          r13, [rip + .Livybridge_curve1174_double_c1]
    sbb          r13, rdi
    add          r10, rbx
    mov          [r8], r10                                  // 9
    adc          r14, rbp
    mov          [r8 + 8], r14                              // 9
    adc          r11, r12
    mov          [r8 + 16], r11                             // 9
    adc          r15, r13
    mov          [r8 + 24], r15                             // 9
    // 11: r.f = zz + zz - g
    mov          r10, [rsp + 32]                            // reload
    add          r10, [rsp + 32]
    mov          r11, [rsp + 24]                            // reload
    adc          r11, [rsp + 24]
    mov          rbx, [rsp + 16]                            // reload
    adc          rbx, [rsp + 16]
    mov          rbp, [rsp + 8]                             // reload
    adc          rbp, [rsp + 8]
    mov          r12, -27
    sub          r12, r9
    mov          r9, -1
    sbb          r9, rcx
    mov          rcx, -1
    sbb          rcx, rsi
    mov          rsi, [rip + .Livybridge_curve1174_double_c1]
    sbb          rsi, rdi
    add          r10, r12
    mov          [r8 + 32], r10                             // 9
    adc          r11, r9
    mov          [r8 + 40], r11                             // 9
    adc          rbx, rcx
    mov          [r8 + 48], rbx                             // 9
    adc          rbp, rsi
    mov          [r8 + 56], rbp                             // 9
    // 12: r.h = yy - xx
    mov          r10, -18
    sub          r10, [rsp + 120]
    mov          r11, -1
    sbb          r11, [rsp + 112]
    mov          r9, -1
    sbb          r9, [rsp + 104]
    mov          rcx, [rip + .Livybridge_curve1174_double_c2]
    sbb          rcx, [rsp + 96]
    add          r10, [rsp + 128]
    mov          [r8 + 96], r10                             // 9
    adc          r11, [rsp + 80]
    mov          [r8 + 104], r11                            // 9
    adc          r9, [rsp + 88]
    mov          [r8 + 112], r9                             // 9
    adc          rcx, [rsp + 72]
    mov          [r8 + 120], rcx                            // 9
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
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_curve1174_double, %function
    .size gharial_ivybridge_curve1174_double, . - gharial_ivybridge_curve1174_double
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
.Livybridge_curve1174_double_c0:
    .quad 0x07ffffffffffffff
    .balign 8
.Livybridge_curve1174_double_c1:
    .quad 0x17ffffffffffffff
    .balign 8
.Livybridge_curve1174_double_c2:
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
