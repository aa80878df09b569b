// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519. It is complete.
//
// void gharial_ivybridge_curve25519_add_each(edwards_point r[], const edwards_point p[],
//     const edwards_point q[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    x86-64
// Cost     1734 instructions (260 mul) with loops counted once, no vector registers, 376 bytes of
//          stack, 40 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_add_each _gharial_ivybridge_curve25519_add_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_add_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_add_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_add_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_add_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_add_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_add_each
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
    sub          rsp, 344
    .seh_stackalloc 344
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
    sub          rsp, 328
    .cfi_def_cfa_offset 384
.endif
    mov          r10, rdx
21:
    // 1: extended.x = e*f
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]
    add          r9, r8
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]
    mov          [rsp], rcx                                 // spill
    mov          rcx, rax
    mov          [rsp + 8], rdi                             // spill
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]
    add          r13, r14
    adc          rcx, r15
    adc          rdi, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          rcx, r12
    adc          rdi, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    add          rbp, r12
    adc          r15, r14
    adc          r10, rax
    adc          rdx, 0
    add          r8, r13
    adc          rbp, rcx
    adc          r15, rdi
    adc          r10, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]
    mov          r14, rax
    mov          [rsp + 24], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          rdi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, rbp
    adc          rdi, r15
    adc          r14, r10
    adc          r8, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          rcx, rax
    adc          rdx, 0
    btr          rcx, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rdi
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r8
    add          r11, r9
    adc          rbx, rdi
    adc          rax, [rsp + 24]
    adc          rcx, rdx
    add          r11, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          rcx, 0
    // 2: extended.y = g*h
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          r8, rdx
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
    add          r8, rdi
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
    mov          [rsp + 24], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 32], r10                            // spill
    mov          r10, rax
    mov          [rsp + 40], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r10, rcx
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, r8
    adc          r14, r12
    adc          r10, r13
    adc          rbx, rdi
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
    mov          [rsp + 48], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbx
    adc          r11, r8
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r15
    adc          r14, r11
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r9, r11
    adc          rbp, rdi
    adc          rax, [rsp + 56]
    adc          r8, rdx
    add          r9, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r8, 0
    // 3: extended.t = e*h
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 56], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 64], r10                            // spill
    mov          r10, rax
    mov          [rsp + 72], rbp                            // spill
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r10, r8
    adc          rbp, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbp, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 80], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r9, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r9, r8
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 88], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbp, r15
    adc          r14, r9
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r11, r9
    adc          rbx, rdi
    adc          rax, [rsp + 88]
    adc          r8, rdx
    add          r11, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          r8, 0
    // 4: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]
    mov          r15, rax
    mov          [rsp + 88], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]
    mov          [rsp + 96], r10                            // spill
    mov          r10, rax
    mov          [rsp + 104], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]
    add          r14, r15
    adc          r10, r8
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbx, rdi
    adc          rdx, 0
    mov          r8, rdx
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
    mov          [rsp + 112], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbx
    adc          r11, r8
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r15
    adc          r14, r11
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r9, r11
    adc          rbp, rdi
    adc          rax, [rsp + 120]
    adc          r8, rdx
    add          r9, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r8, 0
    // 5: extended.x = e*f
    mov          r10, [rsp + 16]                            // reload
    mov          r11, rax
    mov          rax, [r10]
    mul          qword ptr [r10 + 32]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 40]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 48]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 56]
    add          rdi, rbx
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 32]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 40]
    mov          [rsp + 120], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 128], r8                            // spill
    mov          r8, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 48]
    mov          [rsp + 136], r11                           // spill
    mov          r11, rax
    mov          [rsp + 144], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 56]
    add          r15, rsi
    adc          r11, r8
    adc          rbp, rax
    adc          rdx, 0
    add          r12, rdi
    adc          r15, r13
    adc          r11, r14
    adc          rbp, rbx
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 32]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 40]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 48]
    mov          r14, rax
    mov          [rsp + 152], r9                            // spill
    mov          r9, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 56]
    add          rdi, rbx
    adc          r14, r13
    adc          r9, rax
    adc          rdx, 0
    add          rsi, r15
    adc          rdi, r11
    adc          r14, rbp
    adc          r9, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 32]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 40]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 48]
    mov          r15, rax
    mov          [rsp + 160], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 56]
    add          rbx, rbp
    adc          r15, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r14
    adc          r15, r9
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r15
    mov          rbx, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          rsi
    add          rcx, r9
    adc          r12, rdi
    adc          rax, [rsp + 160]
    adc          r8, rdx
    add          rcx, r11
    adc          r12, rbx
    adc          rax, rbp
    adc          r8, 0
    // 6: extended.y = g*h
    mov          r11, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 96]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 104]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 112]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 120]
    add          rsi, rdi
    adc          rbp, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 104]
    mov          r15, rax
    mov          [rsp + 160], r8                            // spill
    mov          r8, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 112]
    mov          [rsp + 168], r11                           // spill
    mov          r11, rax
    mov          [rsp + 176], r12                           // spill
    mov          r12, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 120]
    add          r14, r15
    adc          r11, r8
    adc          r12, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r14, rbp
    adc          r11, r13
    adc          r12, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 96]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 104]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 112]
    mov          r15, rax
    mov          [rsp + 184], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 120]
    add          rdi, rbp
    adc          r15, r13
    adc          rcx, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r11
    adc          r15, r12
    adc          rcx, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 96]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 112]
    mov          r14, rax
    mov          [rsp + 192], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbp, r15
    adc          r14, rcx
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rsi
    add          r9, rcx
    adc          rbx, rdi
    adc          rax, [rsp + 192]
    adc          r8, rdx
    add          r9, r11
    adc          rbx, rbp
    adc          rax, r12
    adc          r8, 0
    // 7: extended.t = e*h
    mov          r11, rax
    mov          rax, [r10]
    mul          qword ptr [r10 + 96]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 104]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10]
    mul          qword ptr [r10 + 120]
    add          rsi, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 104]
    mov          r15, rax
    mov          [rsp + 192], r8                            // spill
    mov          r8, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 112]
    mov          [rsp + 200], r11                           // spill
    mov          r11, rax
    mov          [rsp + 208], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [r10 + 8]
    mul          qword ptr [r10 + 120]
    add          r14, r15
    adc          r11, r8
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rsi
    adc          r14, r12
    adc          r11, r13
    adc          rbx, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 96]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 112]
    mov          r15, rax
    mov          [rsp + 216], r9                            // spill
    mov          r9, rdx
    mov          rax, [r10 + 16]
    mul          qword ptr [r10 + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r9, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r11
    adc          r15, rbx
    adc          r9, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 96]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 112]
    mov          r14, rax
    mov          [rsp + 224], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [r10 + 24]
    mul          qword ptr [r10 + 120]
    add          rbx, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbx, r15
    adc          r14, r9
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rsi
    add          rcx, r9
    adc          rbp, rdi
    adc          rax, [rsp + 224]
    adc          r8, rdx
    add          rcx, r11
    adc          rbp, rbx
    adc          rax, r12
    adc          r8, 0
    // 8: extended.z = f*g
    mov          r11, rax
    mov          rax, [r10 + 32]
    mul          qword ptr [r10 + 64]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [r10 + 32]
    mul          qword ptr [r10 + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [r10 + 32]
    mul          qword ptr [r10 + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 32]
    mul          qword ptr [r10 + 88]
    add          rsi, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [r10 + 40]
    mul          qword ptr [r10 + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [r10 + 40]
    mul          qword ptr [r10 + 72]
    mov          r15, rax
    mov          [rsp + 224], r8                            // spill
    mov          r8, rdx
    mov          rax, [r10 + 40]
    mul          qword ptr [r10 + 80]
    mov          [rsp + 232], r11                           // spill
    mov          r11, rax
    mov          [rsp + 240], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [r10 + 40]
    mul          qword ptr [r10 + 88]
    add          r14, r15
    adc          r11, r8
    adc          rbp, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r14, r12
    adc          r11, r13
    adc          rbp, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [r10 + 48]
    mul          qword ptr [r10 + 64]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [r10 + 48]
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 48]
    mul          qword ptr [r10 + 80]
    mov          r15, rax
    mov          [rsp + 248], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [r10 + 48]
    mul          qword ptr [r10 + 88]
    add          rdi, r12
    adc          r15, r13
    adc          rcx, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r11
    adc          r15, rbp
    adc          rcx, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 56]
    mul          qword ptr [r10 + 64]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [r10 + 56]
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 56]
    mul          qword ptr [r10 + 80]
    mov          r14, rax
    mov          [rsp + 256], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [r10 + 56]
    mul          qword ptr [r10 + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbp, r15
    adc          r14, rcx
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rsi
    add          r9, rcx
    adc          rbx, rdi
    adc          rax, [rsp + 256]
    adc          r8, rdx
    add          r9, r11
    adc          rbx, rbp
    adc          rax, r12
    adc          r8, 0
    // 9: minus = (a.y - a.x)*(b.y - b.x)
    mov          r11, [rsp + 80]                            // reload
    sub          r11, [rsp + 48]
    mov          rcx, [rsp + 72]                            // reload
    sbb          rcx, [rsp + 40]
    mov          rsi, [rsp + 64]                            // reload
    sbb          rsi, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    sbb          rdi, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_each_c1]
    sub          r11, rbp
    sbb          rcx, 0
    sbb          rsi, 0
    sbb          rdi, 0
    mov          rbp, [rsp + 216]                           // reload
    sub          rbp, [rsp + 184]
    mov          r12, [rsp + 208]                           // reload
    sbb          r12, [rsp + 176]
    mov          r13, [rsp + 200]                           // reload
    sbb          r13, [rsp + 168]
    mov          r14, [rsp + 192]                           // reload
    sbb          r14, [rsp + 160]
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_curve25519_add_each_c1]
    sub          rbp, r15
    sbb          r12, 0
    sbb          r13, 0
    sbb          r14, 0
    mov          r15, rax
    mov          rax, r11
    mul          rbp
    mov          r10, rax
    mov          [rsp + 256], r8                            // spill
    mov          r8, rdx
    mov          rax, r11
    mul          r12
    mov          [rsp + 264], r15                           // spill
    mov          r15, rax
    mov          [rsp + 272], rbx                           // spill
    mov          rbx, rdx
    mov          rax, r11
    mul          r13
    mov          [rsp + 280], r9                            // spill
    mov          r9, rax
    mov          [rsp + 288], r10                           // spill
    mov          r10, rdx
    mov          rax, r11
    mul          r14
    add          r8, r15
    adc          r9, rbx
    adc          r10, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rcx
    mul          rbp
    mov          rbx, rax
    mov          r15, rdx
    mov          rax, rcx
    mul          r12
    mov          [rsp + 296], rdi                           // spill
    mov          rdi, rax
    mov          [rsp + 304], r12                           // spill
    mov          r12, rdx
    mov          rax, rcx
    mul          r13
    mov          [rsp + 312], r13                           // spill
    mov          r13, rax
    mov          [rsp + 320], rsi                           // spill
    mov          rsi, rdx
    mov          rax, rcx
    mul          r14
    add          r15, rdi
    adc          r13, r12
    adc          rsi, rax
    adc          rdx, 0
    add          rbx, r8
    adc          r15, r9
    adc          r13, r10
    adc          rsi, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          rbp
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 304]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 312]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          r14
    add          r9, r8
    adc          rdi, rcx
    adc          r12, rax
    adc          rdx, 0
    add          r11, r15
    adc          r9, r13
    adc          rdi, rsi
    adc          r12, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          rbp
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 304]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 312]
    mov          r13, rax
    mov          r15, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          r14
    add          rcx, rsi
    adc          r13, rbp
    adc          r15, rax
    adc          rdx, 0
    add          r8, r9
    adc          rcx, rdi
    adc          r13, r12
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          r13
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r15
    add          r9, [rsp + 288]
    adc          rbx, rcx
    adc          r11, rax
    adc          r8, rdx
    add          r9, r10
    adc          rbx, rsi
    adc          r11, rdi
    adc          r8, 0
    // 10: plus = (a.y + a.x)*(b.y + b.x)
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 48]
    mov          rcx, [rsp + 72]                            // reload
    adc          rcx, [rsp + 40]
    mov          rsi, [rsp + 64]                            // reload
    adc          rsi, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_each_c1]
    add          r10, rbp
    adc          rcx, 0
    adc          rsi, 0
    adc          rdi, 0
    mov          rbp, [rsp + 216]                           // reload
    add          rbp, [rsp + 184]
    mov          r12, [rsp + 208]                           // reload
    adc          r12, [rsp + 176]
    mov          r13, [rsp + 200]                           // reload
    adc          r13, [rsp + 168]
    mov          r14, [rsp + 192]                           // reload
    adc          r14, [rsp + 160]
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_curve25519_add_each_c1]
    add          rbp, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    mov          rax, r10
    mul          rbp
    mov          r15, rax
    mov          [rsp + 24], r8                             // spill
    mov          r8, rdx
    mov          rax, r10
    mul          r12
    mov          [rsp + 32], r11                            // spill
    mov          r11, rax
    mov          [rsp + 40], rbx                            // spill
    mov          rbx, rdx
    mov          rax, r10
    mul          r13
    mov          [rsp + 48], r9                             // spill
    mov          r9, rax
    mov          [rsp + 56], r15                            // spill
    mov          r15, rdx
    mov          rax, r10
    mul          r14
    add          r8, r11
    adc          r9, rbx
    adc          r15, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          rbp
    mov          r11, rax
    mov          rbx, rdx
    mov          rax, rcx
    mul          r12
    mov          [rsp + 64], rdi                            // spill
    mov          rdi, rax
    mov          [rsp + 72], r12                            // spill
    mov          r12, rdx
    mov          rax, rcx
    mul          r13
    mov          [rsp + 80], r13                            // spill
    mov          r13, rax
    mov          [rsp + 160], rsi                           // spill
    mov          rsi, rdx
    mov          rax, rcx
    mul          r14
    add          rbx, rdi
    adc          r13, r12
    adc          rsi, rax
    adc          rdx, 0
    add          r11, r8
    adc          rbx, r9
    adc          r13, r15
    adc          rsi, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          rbp
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 72]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 80]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          r14
    add          r8, rcx
    adc          r12, rdi
    adc          r15, rax
    adc          rdx, 0
    add          r9, rbx
    adc          r8, r13
    adc          r12, rsi
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          rbp
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 80]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 64]                            // reload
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
    mov          eax, 38
    mul          r10
    add          rcx, rax
    adc          rdx, 0
    btr          rcx, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          r8, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rbp
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r13
    add          r8, [rsp + 56]
    adc          r11, rsi
    adc          r9, rax
    adc          rcx, rdx
    add          r8, r10
    adc          r11, rdi
    adc          r9, rbx
    adc          rcx, 0
    // 11: dtt = a.t*b.t*TWO_D
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 248]
    mov          r10, rax
    mov          rsi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 240]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 232]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 224]
    add          rsi, rdi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 248]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 240]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 232]
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, rax
    mov          [rsp + 64], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 224]
    add          r13, r14
    adc          rcx, r15
    adc          r9, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r13, rbp
    adc          rcx, r12
    adc          r9, rdi
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 248]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 240]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 232]
    mov          r15, rax
    mov          [rsp + 72], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 224]
    add          rbp, r12
    adc          r15, r14
    adc          r11, rax
    adc          rdx, 0
    add          rdi, r13
    adc          rbp, rcx
    adc          r15, r9
    adc          r11, rsi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 248]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 240]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 232]
    mov          r14, rax
    mov          [rsp + 80], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 224]
    add          rsi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, rbp
    adc          rsi, r15
    adc          r14, r11
    adc          r8, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          rcx, rax
    adc          rdx, 0
    btr          rcx, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          r9, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r8
    add          r10, r9
    adc          rbx, rsi
    adc          rdi, rax
    adc          rcx, rdx
    add          r10, r11
    adc          rbx, rbp
    adc          rdi, r12
    adc          rcx, 0
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 8]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 24]
    add          r9, r8
    adc          rbp, rsi
    adc          r12, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rbx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, rbx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 16]
    mov          r15, rax
    mov          [rsp + 88], r11                            // spill
    mov          r11, rdx
    mov          rax, rbx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 24]
    add          rsi, r13
    adc          r15, r14
    adc          r11, rax
    adc          rdx, 0
    add          r8, r9
    adc          rsi, rbp
    adc          r15, r12
    adc          r11, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 24]
    add          rbx, rbp
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    add          r9, rsi
    adc          rbx, r15
    adc          r13, r11
    adc          r14, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0]
    mov          r11, rax
    mov          rsi, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 8]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 16]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_curve25519_add_each_c0 + 24]
    add          rsi, rdi
    adc          r12, rbp
    adc          r15, rax
    adc          rdx, 0
    add          r11, rbx
    adc          rsi, r13
    adc          r12, r14
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r11, rax
    adc          rdx, 0
    btr          r11, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r12
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r15
    add          rcx, [rsp + 88]
    adc          r8, rsi
    adc          r9, rax
    adc          r11, rdx
    add          rcx, r10
    adc          r8, rdi
    adc          r9, rbx
    adc          r11, 0
    // 12: zz = a.z*(b.z + b.z)
    mov          r10, [rsp + 280]                           // reload
    add          r10, [rsp + 280]
    mov          rsi, [rsp + 272]                           // reload
    adc          rsi, [rsp + 272]
    mov          rdi, [rsp + 264]                           // reload
    adc          rdi, [rsp + 264]
    mov          rbx, [rsp + 256]                           // reload
    adc          rbx, [rsp + 256]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_each_c1]
    add          r10, rbp
    adc          rsi, 0
    adc          rdi, 0
    adc          rbx, 0
    mov          rax, [rsp + 152]                           // reload
    mul          r10
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          rsi
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          rdi
    mov          r15, rax
    mov          [rsp + 88], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          rbx
    add          r12, r13
    adc          r15, r14
    adc          r11, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          r10
    mov          r14, rax
    mov          [rsp + 96], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          rsi
    mov          [rsp + 104], r8                            // spill
    mov          r8, rax
    mov          [rsp + 112], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          rdi
    mov          [rsp + 152], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 160], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          rbx
    add          r9, r8
    adc          rbp, rcx
    adc          rdi, rax
    adc          rdx, 0
    add          r14, r12
    adc          r9, r15
    adc          rbp, r11
    adc          rdi, r13
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          r10
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          rsi
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 160]
    mov          r15, rax
    mov          [rsp + 144], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          rbx
    add          rcx, r12
    adc          r15, r13
    adc          r14, rax
    adc          rdx, 0
    add          r8, r9
    adc          rcx, rbp
    adc          r15, rdi
    adc          r14, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          r10
    mov          r10, rax
    mov          r9, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          rsi
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 160]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          rbx
    add          r9, rsi
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    add          r10, rcx
    adc          r9, r15
    adc          rbp, r14
    adc          r12, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r10, rax
    adc          rdx, 0
    btr          r10, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          r9
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          rbp
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r12
    add          r9, [rsp + 152]
    adc          rcx, [rsp + 144]
    adc          r8, rax
    adc          r10, rdx
    add          r9, r11
    adc          rcx, rsi
    adc          r8, rdi
    adc          r10, 0
    // 13: r.e = plus - minus
    mov          r11, [rsp + 80]                            // reload
    sub          r11, [rsp + 48]
    mov          rsi, [rsp + 72]                            // reload
    sbb          rsi, [rsp + 40]
    mov          rdi, [rsp + 64]                            // reload
    sbb          rdi, [rsp + 32]
    mov          rbx, [rsp + 56]                            // reload
    sbb          rbx, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_each_c1]
    sub          r11, rbp
    // 14: store r
    mov          rbp, [rsp + 8]                             // reload
    mov          [rbp], r11
    sbb          rsi, 0                                     // 13
    mov          [rbp + 8], rsi
    sbb          rdi, 0                                     // 13
    mov          [rbp + 16], rdi
    sbb          rbx, 0                                     // 13
    mov          [rbp + 24], rbx
    // 15: r.f = zz - dtt
    mov          r11, r9
    sub          r11, [rsp + 112]
    mov          rsi, rcx
    sbb          rsi, [rsp + 104]
    mov          rdi, r8
    sbb          rdi, [rsp + 96]
    mov          rbx, r10
    sbb          rbx, [rsp + 88]
    mov          r12d, 0
    cmovc        r12, [rip + .Livybridge_curve25519_add_each_c1]
    sub          r11, r12
    mov          [rbp + 32], r11                            // 14
    sbb          rsi, 0
    mov          [rbp + 40], rsi                            // 14
    sbb          rdi, 0
    mov          [rbp + 48], rdi                            // 14
    sbb          rbx, 0
    mov          [rbp + 56], rbx                            // 14
    // 16: r.g = zz + dtt
    add          r9, [rsp + 112]
    adc          rcx, [rsp + 104]
    adc          r8, [rsp + 96]
    adc          r10, [rsp + 88]
    mov          r11d, 0
    cmovc        r11, [rip + .Livybridge_curve25519_add_each_c1]
    add          r9, r11
    mov          [rbp + 64], r9                             // 14
    adc          rcx, 0
    mov          [rbp + 72], rcx                            // 14
    adc          r8, 0
    mov          [rbp + 80], r8                             // 14
    adc          r10, 0
    mov          [rbp + 88], r10                            // 14
    // 17: r.h = plus + minus
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 48]
    mov          r11, [rsp + 72]                            // reload
    adc          r11, [rsp + 40]
    mov          r9, [rsp + 64]                             // reload
    adc          r9, [rsp + 32]
    mov          r8, [rsp + 56]                             // reload
    adc          r8, [rsp + 24]
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_curve25519_add_each_c1]
    add          r10, rcx
    mov          [rbp + 96], r10                            // 14
    adc          r11, 0
    mov          [rbp + 104], r11                           // 14
    adc          r9, 0
    mov          [rbp + 112], r9                            // 14
    adc          r8, 0
    mov          [rbp + 120], r8                            // 14
    // 18: move to the next items
    add          rbp, 128
    mov          rsi, [rsp + 120]                           // reload
    add          rsi, 128
    mov          r10, [rsp + 16]                            // reload
    add          r10, 128
    mov          rcx, [rsp]                                 // reload
    mov          rdi, rbp
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 344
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
    add          rsp, 328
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
    .type gharial_ivybridge_curve25519_add_each, %function
    .size gharial_ivybridge_curve25519_add_each, . - gharial_ivybridge_curve25519_add_each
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
    .balign 32
.Livybridge_curve25519_add_each_c0:
    .quad 0xebd69b9426b2f159, 0x00e0149a8283b156, 0x198e80f2eef3d130, 0x2406d9dc56dffce7
    .balign 8
.Livybridge_curve25519_add_each_c1:
    .quad 0x0000000000000026
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
