// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_ivybridge_curve1174_add(edwards_point r, const edwards_point p,
//     const edwards_extended q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a difference that borrows twice is too large to borrow again
//          a sum that carries twice is too small to carry again
// Cost     1296 instructions (184 mul), no vector registers, 264 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve1174_add _gharial_ivybridge_curve1174_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve1174_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve1174_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve1174_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve1174_add; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve1174_add:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve1174_add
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
    sub          rsp, 232
    .seh_stackalloc 232
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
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
    sub          rsp, 216
    .cfi_def_cfa_offset 272
.endif
    // 1: x = -q.x if subtract else q.x
    mov          r10d, 0
    sub          r10, [rdx]
    mov          r11d, 0
    sbb          r11, [rdx + 8]
    mov          r9d, 0
    sbb          r9, [rdx + 16]
    mov          r8d, 0
    sbb          r8, [rdx + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Livybridge_curve1174_add_c0]
    sub          r10, rbx
    sbb          r11, 0
    sbb          r9, 0
    sbb          r8, 0
    mov          ebx, 0
    cmovc        rbx, [rip + .Livybridge_curve1174_add_c0]
    sub          r10, rbx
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
    // 2: extended.x = e*f
    mov          r8, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]
    add          r12, r13
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          r14, rax
    mov          [rsp + 8], r9                              // spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    mov          [rsp + 16], r11                            // spill
    mov          r11, rax
    mov          [rsp + 24], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]
    mov          [rsp + 32], rbx                            // spill
    mov          rbx, rax
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]
    add          r9, r11
    adc          rbx, r10
    adc          rcx, rax
    adc          rdx, 0
    add          r14, r12
    adc          r9, r15
    adc          rbx, rdi
    adc          rcx, r13
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]
    mov          r11, rax
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp + 48], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          r11, r9
    adc          rdi, rbx
    adc          r15, rcx
    adc          r8, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]
    mov          r13, rax
    mov          [rsp + 56], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          rcx, rbx
    adc          r13, r12
    adc          r11, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rcx, r15
    adc          r13, r8
    adc          r11, r10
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
    and          r9, [rip + .Livybridge_curve1174_add_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rcx
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 288
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r11
    add          rbp, r8
    adc          r14, rcx
    adc          rax, [rsp + 56]
    adc          r9, rdx
    add          rbp, r10
    adc          r14, rdi
    adc          rax, rbx
    adc          r9, 0
    // 3: extended.y = g*h
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]
    add          r8, rcx
    adc          rbx, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 56], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 64], r10                            // spill
    mov          r10, rax
    mov          [rsp + 72], r14                            // spill
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]
    add          r13, r15
    adc          r10, r9
    adc          r14, rax
    adc          rdx, 0
    add          rdi, r8
    adc          r13, rbx
    adc          r10, r12
    adc          r14, rcx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 80], rbp                            // spill
    mov          rbp, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    add          rcx, rbx
    adc          r15, r12
    adc          rbp, rax
    adc          rdx, 0
    add          r8, r13
    adc          rcx, r10
    adc          r15, r14
    adc          rbp, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 88], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          rbx, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          r9, rcx
    adc          rbx, r15
    adc          r14, rbp
    adc          r8, r10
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
    and          r9, [rip + .Livybridge_curve1174_add_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r8
    add          r11, rcx
    adc          rdi, rbx
    adc          rax, [rsp + 88]
    adc          r9, rdx
    add          r11, r10
    adc          rdi, rbp
    adc          rax, r12
    adc          r9, 0
    // 4: extended.t = e*h
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]
    add          rcx, rbx
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 88], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 96], r10                            // spill
    mov          r10, rax
    mov          [rsp + 104], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r10, r9
    adc          rdi, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rdi, rbx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 112], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]
    add          rbx, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rbx, r10
    adc          r15, rdi
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rbx
    adc          rdi, r15
    adc          r14, r11
    adc          rcx, r10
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
    and          r9, [rip + .Livybridge_curve1174_add_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rdi
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rcx
    add          r8, r11
    adc          rbp, rdi
    adc          rax, [rsp + 120]
    adc          r9, rdx
    add          r8, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r9, 0
    // 5: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]
    mov          r11, rax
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
    mov          [rsp + 120], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]
    mov          [rsp + 128], r10                           // spill
    mov          r10, rax
    mov          [rsp + 136], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]
    add          r14, r15
    adc          r10, r9
    adc          rbp, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbp, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]
    mov          r15, rax
    mov          [rsp + 144], r8                            // spill
    mov          r8, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r8, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 152], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
    adc          r14, r8
    adc          rcx, r10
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
    and          r9, [rip + .Livybridge_curve1174_add_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rbp
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r14
    mov          rdi, rax
    mov          rbp, rdx
    mov          eax, 288
    mul          rcx
    add          r11, r8
    adc          rbx, rsi
    adc          rax, [rsp + 152]
    adc          r9, rdx
    add          r11, r10
    adc          rbx, rdi
    adc          rax, rbp
    adc          r9, 0
    // 6: tt = -(a.t*q.t) if subtract else a.t*q.t
    mov          r10, [rsp + 48]                            // reload
    mov          r8, rax
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 72]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 88]
    add          rsi, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 72]
    mov          r15, rax
    mov          [rsp + 144], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 80]
    mov          [rsp + 152], r8                            // spill
    mov          r8, rax
    mov          [rsp + 160], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 88]
    add          r14, r15
    adc          r8, r9
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rsi
    adc          r14, r12
    adc          r8, r13
    adc          rbx, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [r10 + 80]
    mov          r15, rax
    mov          [rsp + 136], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [r10 + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r8
    adc          r15, rbx
    adc          r11, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 64]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 80]
    mov          r14, rax
    mov          [rsp + 128], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 88]
    add          rbx, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r15
    adc          r14, r11
    adc          rsi, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          r8, rax
    adc          rdx, 0
    mov          r11, r8
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          r8, [rip + .Livybridge_curve1174_add_c1]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rsi
    add          rcx, r9
    adc          rbp, rdi
    adc          rax, [rsp + 128]
    adc          r8, rdx
    add          rcx, r11
    adc          rbp, rbx
    adc          rax, r12
    adc          r8, 0
    mov          r11, -18
    sub          r11, rcx
    mov          r9, -1
    sbb          r9, rbp
    mov          rsi, -1
    sbb          rsi, rax
    mov          rdi, [rip + .Livybridge_curve1174_add_c2]
    sbb          rdi, r8
    mov          rbx, [rsp + 40]                            // reload
    btr          rbx, 0
    cmovc        rcx, r11
    cmovc        rbp, r9
    cmovc        rax, rsi
    cmovc        r8, rdi
    // 7: zz = a.z*q.z
    mov          r11, rax
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 96]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 104]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [r10 + 120]
    add          rsi, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [r10 + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [r10 + 104]
    mov          r15, rax
    mov          [rsp + 40], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [r10 + 112]
    mov          [rsp + 120], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 128], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [r10 + 120]
    add          r14, r15
    adc          rbp, r11
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r14, r12
    adc          rbp, r13
    adc          rcx, rdi
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [r10 + 96]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [r10 + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [r10 + 112]
    mov          r15, rax
    mov          [rsp + 136], r8                            // spill
    mov          r8, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [r10 + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, rbp
    adc          r15, rcx
    adc          r8, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 96]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 112]
    mov          r14, rax
    mov          [rsp + 152], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [r10 + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          rcx, rdi
    adc          rbp, r15
    adc          r14, r8
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          rcx, rax
    adc          rdx, 0
    mov          r11, rcx
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          rcx, [rip + .Livybridge_curve1174_add_c1]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rbp
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          rsi
    add          r9, r8
    adc          rbx, rdi
    adc          rax, [rsp + 152]
    adc          rcx, rdx
    add          r9, r11
    adc          rbx, rbp
    adc          rax, r12
    adc          rcx, 0
    // 8: minus_dtt = 1174*tt
    mov          r11, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 136]
    mov          r8, rax
    shr          r8, 59
    shl          rdx, 5
    add          r8, rdx
    and          rax, [rip + .Livybridge_curve1174_add_c1]
    imul         r8, r8, 9
    mov          rsi, rax
    mov          eax, 1174
    mul          qword ptr [rsp + 128]
    mov          rdi, rax
    mov          rbp, rdx
    mov          eax, 1174
    mul          qword ptr [rsp + 120]
    mov          r12, rax
    mov          r13, rdx
    mov          eax, 1174
    mul          qword ptr [rsp + 40]
    add          rsi, rdx
    add          rdi, r8
    adc          rbp, r12
    adc          rax, r13
    adc          rsi, 0
    // 9: xx = x1*x2
    mov          r8, rax
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 24]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 16]
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, rax
    mov          [rsp + 120], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 8]
    add          r13, r14
    adc          rcx, r15
    adc          rsi, rax
    adc          rdx, 0
    mov          r14, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r15, rax
    mov          [rsp + 128], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 24]
    mov          [rsp + 136], r8                            // spill
    mov          r8, rax
    mov          [rsp + 144], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 16]
    mov          [rsp + 152], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 160], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 8]
    add          r11, r8
    adc          rbp, rbx
    adc          r9, rax
    adc          rdx, 0
    add          r15, r13
    adc          r11, rcx
    adc          rbp, rsi
    adc          r9, r14
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 32]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 24]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 16]
    mov          r14, rax
    mov          [rsp + 168], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 8]
    add          rsi, rbx
    adc          r14, r13
    adc          rdi, rax
    adc          rdx, 0
    add          rcx, r11
    adc          rsi, rbp
    adc          r14, r9
    adc          rdi, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 24]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 16]
    mov          r13, rax
    mov          r10, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 8]
    add          r8, rbx
    adc          r13, rbp
    adc          r10, rax
    adc          rdx, 0
    add          r9, rsi
    adc          r8, r14
    adc          r13, rdi
    adc          r10, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          r9, rax
    adc          rdx, 0
    mov          r11, r9
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          r9, [rip + .Livybridge_curve1174_add_c1]
    imul         r11, r11, 9
    mov          eax, 288
    mul          r8
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r10
    add          r12, r8
    adc          r15, rsi
    adc          rcx, rax
    adc          r9, rdx
    add          r12, r11
    adc          r15, rdi
    adc          rcx, rbx
    adc          r9, 0
    // 10: yy = y1*y2
    mov          r10, [rsp + 48]                            // reload
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 32]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 40]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 48]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 56]
    add          r8, rsi
    adc          rbx, rdi
    adc          rbp, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 32]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 40]
    mov          r14, rax
    mov          [rsp + 176], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 48]
    mov          [rsp + 184], rcx                           // spill
    mov          rcx, rax
    mov          [rsp + 192], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 56]
    add          r13, r14
    adc          rcx, r9
    adc          r15, rax
    adc          rdx, 0
    add          rdi, r8
    adc          r13, rbx
    adc          rcx, rbp
    adc          r15, rsi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 32]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 40]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 48]
    mov          r14, rax
    mov          [rsp + 200], r12                           // spill
    mov          r12, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 56]
    add          rsi, rbx
    adc          r14, rbp
    adc          r12, rax
    adc          rdx, 0
    add          r8, r13
    adc          rsi, rcx
    adc          r14, r15
    adc          r12, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 32]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 40]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 48]
    mov          r15, rax
    mov          [rsp + 208], r8                            // spill
    mov          r8, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 56]
    add          rbx, rbp
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, rsi
    adc          rbx, r14
    adc          r15, r12
    adc          r8, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          eax, 288
    mul          r9
    add          rcx, rax
    adc          rdx, 0
    mov          r9, rcx
    shr          r9, 59
    shl          rdx, 5
    add          r9, rdx
    and          rcx, [rip + .Livybridge_curve1174_add_c1]
    imul         r9, r9, 9
    mov          eax, 288
    mul          rbx
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r15
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 288
    mul          r8
    add          r11, rsi
    adc          rdi, rbx
    adc          rax, [rsp + 208]
    adc          rcx, rdx
    add          r11, r9
    adc          rdi, rbp
    adc          rax, r12
    adc          rcx, 0
    // 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r9, [rsp + 80]                             // reload
    add          r9, [rsp + 112]
    mov          r8, [rsp + 72]                             // reload
    adc          r8, [rsp + 104]
    mov          rsi, [rsp + 64]                            // reload
    adc          rsi, [rsp + 96]
    mov          rbx, [rsp + 56]                            // reload
    adc          rbx, [rsp + 88]
    mov          rbp, [rsp + 32]                            // reload
    add          rbp, [r10 + 32]
    mov          r12, [rsp + 24]                            // reload
    adc          r12, [r10 + 40]
    mov          r13, [rsp + 16]                            // reload
    adc          r13, [r10 + 48]
    mov          r14, [rsp + 8]                             // reload
    adc          r14, [r10 + 56]
    mov          r10d, 0
    cmovc        r10, [rip + .Livybridge_curve1174_add_c0]
    add          rbp, r10
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    mov          r10d, 0
    cmovc        r10, [rip + .Livybridge_curve1174_add_c0]
    add          rbp, r10
    mov          r10, rax
    mov          rax, r9
    mul          rbp
    mov          r15, rax
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rdx
    mov          rax, r9
    mul          r12
    mov          [rsp + 16], r10                            // spill
    mov          r10, rax
    mov          [rsp + 24], rdi                            // spill
    mov          rdi, rdx
    mov          rax, r9
    mul          r13
    mov          [rsp + 32], r11                            // spill
    mov          r11, rax
    mov          [rsp + 48], r15                            // spill
    mov          r15, rdx
    mov          rax, r9
    mul          r14
    add          rcx, r10
    adc          r11, rdi
    adc          r15, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, r8
    mul          rbp
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, r8
    mul          r12
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, rax
    mov          [rsp + 64], r12                            // spill
    mov          r12, rdx
    mov          rax, r8
    mul          r13
    mov          [rsp + 72], r13                            // spill
    mov          r13, rax
    mov          [rsp + 80], rsi                            // spill
    mov          rsi, rdx
    mov          rax, r8
    mul          r14
    add          rdi, rbx
    adc          r13, r12
    adc          rsi, rax
    adc          rdx, 0
    add          r9, rcx
    adc          rdi, r11
    adc          r13, r15
    adc          rsi, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          rbp
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 64]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 72]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          r14
    add          r8, rcx
    adc          r12, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rdi
    adc          r8, r13
    adc          r12, rsi
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          rbp
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 64]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 72]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          r14
    add          rsi, rdi
    adc          rbp, rbx
    adc          r13, rax
    adc          rdx, 0
    add          rcx, r8
    adc          rsi, r12
    adc          rbp, r15
    adc          r13, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          rcx, rax
    adc          rdx, 0
    mov          r10, rcx
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          rcx, [rip + .Livybridge_curve1174_add_c1]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rsi
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          rbp
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r13
    add          r8, [rsp + 48]
    adc          r9, rsi
    adc          r11, rax
    adc          rcx, rdx
    add          r8, r10
    adc          r9, rdi
    adc          r11, rbx
    adc          rcx, 0
    mov          r10, [rsp + 200]                           // reload
    add          r10, [rsp + 32]
    mov          rsi, [rsp + 192]                           // reload
    adc          rsi, [rsp + 24]
    mov          rdi, [rsp + 184]                           // reload
    adc          rdi, [rsp + 16]
    mov          rbx, [rsp + 176]                           // reload
    adc          rbx, [rsp + 8]
    mov          rbp, -27
    sub          rbp, r10
    mov          r10, -1
    sbb          r10, rsi
    mov          rsi, -1
    sbb          rsi, rdi
    mov          rdi, [rip + .Livybridge_curve1174_add_c3]
    sbb          rdi, rbx
    add          r8, rbp
    // 12: store r
    mov          rbx, [rsp]                                 // reload
    mov          [rbx], r8
    adc          r9, r10                                    // 11
    mov          [rbx + 8], r9
    adc          r11, rsi                                   // 11
    mov          [rbx + 16], r11
    adc          rcx, rdi                                   // 11
    mov          [rbx + 24], rcx
    // 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r10, -18
    sub          r10, [rsp + 200]
    mov          r11, -1
    sbb          r11, [rsp + 192]
    mov          r9, -1
    sbb          r9, [rsp + 184]
    mov          r8, [rip + .Livybridge_curve1174_add_c2]
    sbb          r8, [rsp + 176]
    add          r10, [rsp + 32]
    mov          [rbx + 96], r10                            // 12
    adc          r11, [rsp + 24]
    mov          [rbx + 104], r11                           // 12
    adc          r9, [rsp + 16]
    mov          [rbx + 112], r9                            // 12
    adc          r8, [rsp + 8]
    mov          [rbx + 120], r8                            // 12
    // 13: r.f = zz + minus_dtt
    mov          r10, [rsp + 160]                           // reload
    add          r10, [rsp + 168]
    mov          [rbx + 32], r10                            // 12
    mov          r10, [rsp + 144]                           // reload
    adc          r10, [rsp + 152]
    mov          [rbx + 40], r10                            // 12
    mov          r10, [rsp + 128]                           // reload
    adc          r10, [rsp + 136]
    mov          [rbx + 48], r10                            // 12
    mov          r10, [rsp + 40]                            // reload
    adc          r10, [rsp + 120]
    mov          [rbx + 56], r10                            // 12
    // 14: r.g = zz - minus_dtt
    mov          r10, -18
    sub          r10, [rsp + 168]
    mov          r11, -1
    sbb          r11, [rsp + 152]
    mov          r9, -1
    sbb          r9, [rsp + 136]
    mov          r8, [rip + .Livybridge_curve1174_add_c2]
    sbb          r8, [rsp + 120]
    add          r10, [rsp + 160]
    mov          [rbx + 64], r10                            // 12
    adc          r11, [rsp + 144]
    mov          [rbx + 72], r11                            // 12
    adc          r9, [rsp + 128]
    mov          [rbx + 80], r9                             // 12
    adc          r8, [rsp + 40]
    mov          [rbx + 88], r8                             // 12
.ifc _WIN32, 1
    add          rsp, 232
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
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_curve1174_add, %function
    .size gharial_ivybridge_curve1174_add, . - gharial_ivybridge_curve1174_add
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
.Livybridge_curve1174_add_c0:
    .quad 0x0000000000000120
    .balign 8
.Livybridge_curve1174_add_c1:
    .quad 0x07ffffffffffffff
    .balign 8
.Livybridge_curve1174_add_c2:
    .quad 0x0fffffffffffffff
    .balign 8
.Livybridge_curve1174_add_c3:
    .quad 0x17ffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
