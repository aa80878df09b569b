// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519. It is complete.
//
// void gharial_haswell_curve25519_add_each(edwards_point r[], const edwards_point p[],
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
// Needs    BMI2
// Cost     1128 instructions (260 mulx) with loops counted once, no vector registers, 384 bytes of
//          stack, 40 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_curve25519_add_each _gharial_haswell_curve25519_add_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve25519_add_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_curve25519_add_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_curve25519_add_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_curve25519_add_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_curve25519_add_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_curve25519_add_each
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
    sub          rsp, 336
    .cfi_def_cfa_offset 392
.endif
    mov          rax, rdx
21:
    // 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]
    mulx         r8, r9, [rsi + 40]
    mulx         rbp, rbx, [rsi + 48]
    mulx         r13, r12, [rsi + 56]
    add          r11, r9
    adc          rbx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rsi + 32]
    mulx         r15, r14, [rsi + 40]
    adc          rbp, r12
    mov          [rsp], rcx                                 // spill
    mulx         rcx, r12, [rsi + 48]
    adc          r13, 0
    mov          [rsp + 8], rdi                             // spill
    mov          [rsp + 16], rax                            // spill
    mulx         rax, rdi, [rsi + 56]
    add          r8, r14
    adc          r12, r15
    adc          rcx, rdi
    adc          rax, 0
    add          r9, r11
    adc          r8, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 16]
    mulx         rdi, r11, [rsi + 32]
    mulx         rbp, rbx, [rsi + 40]
    adc          rcx, r13
    mulx         r14, r13, [rsi + 48]
    adc          rax, 0
    mov          [rsp + 24], r9                             // spill
    mulx         r9, r15, [rsi + 56]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r9, 0
    add          r11, r8
    adc          rdi, r12
    adc          r13, rcx
    mov          rdx, [rsi + 24]
    mulx         rcx, r8, [rsi + 32]
    mulx         rbp, rbx, [rsi + 40]
    adc          r14, rax
    mulx         r12, rax, [rsi + 48]
    adc          r9, 0
    mov          [rsp + 32], r11                            // spill
    mulx         r11, r15, [rsi + 56]
    add          rcx, rbx
    adc          rax, rbp
    adc          r12, r15
    adc          r11, 0
    add          r8, rdi
    adc          rcx, r13
    adc          rax, r14
    adc          r12, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          r8, r11
    adc          r9, 0
    btr          r8, 63
    mulx         rcx, r11, rcx
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r12
    add          r10, r11
    adc          rcx, [rsp + 24]
    adc          rbx, [rsp + 32]
    adc          r8, rbp
    add          r10, r9
    adc          rcx, rax
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r11, rax, [rsi + 96]
    mulx         rbp, r9, [rsi + 104]
    adc          rbx, rdi                                   // 1
    mulx         r12, rdi, [rsi + 112]
    adc          r8, 0                                      // 1
    mulx         r14, r13, [rsi + 120]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, r9, [rsi + 96]
    mov          [rsp + 24], r8                             // spill
    mulx         r8, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 40], rcx                            // spill
    mov          [rsp + 48], r10                            // spill
    mulx         r10, rcx, [rsi + 120]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, rcx
    adc          r10, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r8, r11, [rsi + 96]
    mulx         rdi, rcx, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          r10, 0
    mov          [rsp + 56], r9                             // spill
    mulx         r9, r15, [rsi + 120]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 88]
    mulx         rdi, rcx, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, r10
    mulx         r13, r10, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 64], r11                            // spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r11, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          rcx, r11
    adc          r9, 0
    btr          rcx, 63
    mulx         r8, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r8, [rsp + 56]
    adc          rbx, [rsp + 64]
    adc          rcx, rbp
    add          rax, r9
    adc          r8, r10
    // 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, r9, [rsi + 104]
    adc          rbx, rdi                                   // 2
    mulx         r12, rdi, [rsi + 112]
    adc          rcx, 0                                     // 2
    mulx         r14, r13, [rsi + 120]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 8]
    mulx         rbp, r9, [rsi + 96]
    mov          [rsp + 56], rcx                            // spill
    mulx         rcx, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 64], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 72], r8                             // spill
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r8, [rsi + 120]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, r8
    adc          rax, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r8, r11, [rsi + 96]
    mulx         rdi, rcx, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          rax, 0
    mov          [rsp + 88], r9                             // spill
    mulx         r9, r15, [rsi + 120]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 24]
    mulx         rdi, rcx, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, rax
    mulx         r13, rax, [rsi + 112]
    adc          r9, 0
    mov          [rsp + 96], r11                            // spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          rax, rbp
    adc          r13, r15
    adc          r11, 0
    add          rcx, r8
    adc          rdi, r12
    adc          rax, r14
    adc          r13, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          rcx, r11
    adc          r9, 0
    btr          rcx, 63
    mulx         r8, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r10, r11
    adc          r8, [rsp + 88]
    adc          rbx, [rsp + 96]
    adc          rcx, rbp
    add          r10, r9
    adc          r8, rax
    // 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]
    mulx         rbp, r9, [rsi + 72]
    adc          rbx, rdi                                   // 3
    mulx         r12, rdi, [rsi + 80]
    adc          rcx, 0                                     // 3
    mulx         r14, r13, [rsi + 88]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]
    mov          [rsp + 88], rcx                            // spill
    mulx         rcx, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 104], r8                            // spill
    mov          [rsp + 112], r10                           // spill
    mulx         r10, r8, [rsi + 88]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, r8
    adc          r10, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 48]
    mulx         r8, r11, [rsi + 64]
    mulx         rdi, rcx, [rsi + 72]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 80]
    adc          r10, 0
    mov          [rsp + 120], r9                            // spill
    mulx         r9, r15, [rsi + 88]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]
    mulx         rbp, rbx, [rsi + 72]
    adc          r14, r10
    mulx         r13, r10, [rsi + 80]
    adc          r9, 0
    mov          [rsp + 128], r11                           // spill
    mulx         r11, r15, [rsi + 88]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r11, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, r9
    adc          r11, 0
    mov          edx, 38
    mulx         r9, r11, r11
    add          rcx, r11
    adc          r9, 0
    btr          rcx, 63
    mulx         r8, r11, rdi
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r8, [rsp + 120]
    adc          rbx, [rsp + 128]
    adc          rcx, rbp
    add          rax, r9
    adc          r8, r10
    // 5: extended.x = e*f
    mov          r10, [rsp + 16]                            // reload
    mov          rdx, [r10]
    mulx         r9, r11, [r10 + 32]
    mulx         r12, rbp, [r10 + 40]
    adc          rbx, rdi                                   // 4
    mulx         r13, rdi, [r10 + 48]
    adc          rcx, 0                                     // 4
    mulx         r15, r14, [r10 + 56]
    add          r9, rbp
    adc          rdi, r12
    mov          rdx, [r10 + 8]
    mulx         r12, rbp, [r10 + 32]
    mov          [rsp + 120], rsi                           // spill
    mov          [rsp + 128], rcx                           // spill
    mulx         rcx, rsi, [r10 + 40]
    adc          r13, r14
    mov          [rsp + 136], rbx                           // spill
    mulx         rbx, r14, [r10 + 48]
    adc          r15, 0
    mov          [rsp + 144], r8                            // spill
    mov          [rsp + 152], rax                           // spill
    mulx         rax, r8, [r10 + 56]
    add          r12, rsi
    adc          r14, rcx
    adc          rbx, r8
    adc          rax, 0
    add          rbp, r9
    adc          r12, rdi
    adc          r14, r13
    mov          rdx, [r10 + 16]
    mulx         r8, r9, [r10 + 32]
    mulx         rsi, rcx, [r10 + 40]
    adc          rbx, r15
    mulx         r13, rdi, [r10 + 48]
    adc          rax, 0
    mov          [rsp + 160], rbp                           // spill
    mulx         rbp, r15, [r10 + 56]
    add          r8, rcx
    adc          rdi, rsi
    adc          r13, r15
    adc          rbp, 0
    add          r9, r12
    adc          r8, r14
    adc          rdi, rbx
    mov          rdx, [r10 + 24]
    mulx         rsi, rcx, [r10 + 32]
    mulx         r12, rbx, [r10 + 40]
    adc          r13, rax
    mulx         r14, rax, [r10 + 48]
    adc          rbp, 0
    mov          [rsp + 168], r9                            // spill
    mulx         r9, r15, [r10 + 56]
    add          rsi, rbx
    adc          rax, r12
    adc          r14, r15
    adc          r9, 0
    add          rcx, r8
    adc          rsi, rdi
    adc          rax, r13
    adc          r14, rbp
    adc          r9, 0
    mov          edx, 38
    mulx         r8, r9, r9
    add          rcx, r9
    adc          r8, 0
    btr          rcx, 63
    mulx         rsi, r9, rsi
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r14
    add          r11, r9
    adc          rsi, [rsp + 160]
    adc          rbx, [rsp + 168]
    adc          rcx, rbp
    add          r11, r8
    adc          rsi, rax
    // 6: extended.y = g*h
    mov          rdx, [r10 + 64]
    mulx         r9, rax, [r10 + 96]
    mulx         rbp, r8, [r10 + 104]
    adc          rbx, rdi                                   // 5
    mulx         r12, rdi, [r10 + 112]
    adc          rcx, 0                                     // 5
    mulx         r14, r13, [r10 + 120]
    add          r9, r8
    adc          rdi, rbp
    mov          rdx, [r10 + 72]
    mulx         rbp, r8, [r10 + 96]
    mov          [rsp + 160], rcx                           // spill
    mulx         rcx, r15, [r10 + 104]
    adc          r12, r13
    mov          [rsp + 168], rbx                           // spill
    mulx         rbx, r13, [r10 + 112]
    adc          r14, 0
    mov          [rsp + 176], rsi                           // spill
    mov          [rsp + 184], r11                           // spill
    mulx         r11, rsi, [r10 + 120]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, rsi
    adc          r11, 0
    add          r8, r9
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [r10 + 80]
    mulx         rcx, r9, [r10 + 96]
    mulx         rdi, rsi, [r10 + 104]
    adc          rbx, r14
    mulx         r14, r12, [r10 + 112]
    adc          r11, 0
    mov          [rsp + 192], r8                            // spill
    mulx         r8, r15, [r10 + 120]
    add          rcx, rsi
    adc          r12, rdi
    adc          r14, r15
    adc          r8, 0
    add          r9, rbp
    adc          rcx, r13
    adc          r12, rbx
    mov          rdx, [r10 + 88]
    mulx         rdi, rsi, [r10 + 96]
    mulx         rbp, rbx, [r10 + 104]
    adc          r14, r11
    mulx         r13, r11, [r10 + 112]
    adc          r8, 0
    mov          [rsp + 200], r9                            // spill
    mulx         r9, r15, [r10 + 120]
    add          rdi, rbx
    adc          r11, rbp
    adc          r13, r15
    adc          r9, 0
    add          rsi, rcx
    adc          rdi, r12
    adc          r11, r14
    adc          r13, r8
    adc          r9, 0
    mov          edx, 38
    mulx         r8, r9, r9
    add          rsi, r9
    adc          r8, 0
    btr          rsi, 63
    mulx         rcx, r9, rdi
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, r11, r11
    mulx         rbp, rbx, r13
    add          rax, r9
    adc          rcx, [rsp + 192]
    adc          rbx, [rsp + 200]
    adc          rsi, rbp
    add          rax, r8
    adc          rcx, r11
    // 7: extended.t = e*h
    mov          rdx, [r10]
    mulx         r9, r11, [r10 + 96]
    mulx         rbp, r8, [r10 + 104]
    adc          rbx, rdi                                   // 6
    mulx         r12, rdi, [r10 + 112]
    adc          rsi, 0                                     // 6
    mulx         r14, r13, [r10 + 120]
    add          r9, r8
    adc          rdi, rbp
    mov          rdx, [r10 + 8]
    mulx         rbp, r8, [r10 + 96]
    mov          [rsp + 192], rsi                           // spill
    mulx         rsi, r15, [r10 + 104]
    adc          r12, r13
    mov          [rsp + 200], rbx                           // spill
    mulx         rbx, r13, [r10 + 112]
    adc          r14, 0
    mov          [rsp + 208], rcx                           // spill
    mov          [rsp + 216], rax                           // spill
    mulx         rax, rcx, [r10 + 120]
    add          rbp, r15
    adc          r13, rsi
    adc          rbx, rcx
    adc          rax, 0
    add          r8, r9
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [r10 + 16]
    mulx         rcx, r9, [r10 + 96]
    mulx         rdi, rsi, [r10 + 104]
    adc          rbx, r14
    mulx         r14, r12, [r10 + 112]
    adc          rax, 0
    mov          [rsp + 224], r8                            // spill
    mulx         r8, r15, [r10 + 120]
    add          rcx, rsi
    adc          r12, rdi
    adc          r14, r15
    adc          r8, 0
    add          r9, rbp
    adc          rcx, r13
    adc          r12, rbx
    mov          rdx, [r10 + 24]
    mulx         rdi, rsi, [r10 + 96]
    mulx         rbp, rbx, [r10 + 104]
    adc          r14, rax
    mulx         r13, rax, [r10 + 112]
    adc          r8, 0
    mov          [rsp + 232], r9                            // spill
    mulx         r9, r15, [r10 + 120]
    add          rdi, rbx
    adc          rax, rbp
    adc          r13, r15
    adc          r9, 0
    add          rsi, rcx
    adc          rdi, r12
    adc          rax, r14
    adc          r13, r8
    adc          r9, 0
    mov          edx, 38
    mulx         r8, r9, r9
    add          rsi, r9
    adc          r8, 0
    btr          rsi, 63
    mulx         rcx, r9, rdi
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r11, r9
    adc          rcx, [rsp + 224]
    adc          rbx, [rsp + 232]
    adc          rsi, rbp
    add          r11, r8
    adc          rcx, rax
    // 8: extended.z = f*g
    mov          rdx, [r10 + 32]
    mulx         r9, rax, [r10 + 64]
    mulx         rbp, r8, [r10 + 72]
    adc          rbx, rdi                                   // 7
    mulx         r12, rdi, [r10 + 80]
    adc          rsi, 0                                     // 7
    mulx         r14, r13, [r10 + 88]
    add          r9, r8
    adc          rdi, rbp
    mov          rdx, [r10 + 40]
    mulx         rbp, r8, [r10 + 64]
    mov          [rsp + 224], rsi                           // spill
    mulx         rsi, r15, [r10 + 72]
    adc          r12, r13
    mov          [rsp + 232], rbx                           // spill
    mulx         rbx, r13, [r10 + 80]
    adc          r14, 0
    mov          [rsp + 240], rcx                           // spill
    mov          [rsp + 248], r11                           // spill
    mulx         r11, rcx, [r10 + 88]
    add          rbp, r15
    adc          r13, rsi
    adc          rbx, rcx
    adc          r11, 0
    add          r8, r9
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [r10 + 48]
    mulx         rcx, r9, [r10 + 64]
    mulx         rdi, rsi, [r10 + 72]
    adc          rbx, r14
    mulx         r14, r12, [r10 + 80]
    adc          r11, 0
    mov          [rsp + 256], r8                            // spill
    mulx         r8, r15, [r10 + 88]
    add          rcx, rsi
    adc          r12, rdi
    adc          r14, r15
    adc          r8, 0
    add          r9, rbp
    adc          rcx, r13
    adc          r12, rbx
    mov          rdx, [r10 + 56]
    mulx         rdi, rsi, [r10 + 64]
    mulx         rbp, rbx, [r10 + 72]
    adc          r14, r11
    mulx         r13, r11, [r10 + 80]
    adc          r8, 0
    mov          [rsp + 264], r9                            // spill
    mulx         r9, r15, [r10 + 88]
    add          rdi, rbx
    adc          r11, rbp
    adc          r13, r15
    adc          r9, 0
    add          rsi, rcx
    adc          rdi, r12
    adc          r11, r14
    adc          r13, r8
    adc          r9, 0
    mov          edx, 38
    mulx         r8, r9, r9
    add          rsi, r9
    adc          r8, 0
    btr          rsi, 63
    mulx         rcx, r9, rdi
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rdi, r11, r11
    mulx         rbp, rbx, r13
    add          rax, r9
    adc          rcx, [rsp + 256]
    adc          rbx, [rsp + 264]
    adc          rsi, rbp
    add          rax, r8
    adc          rcx, r11
    adc          rbx, rdi
    adc          rsi, 0
    // 9: minus = (a.y - a.x)*(b.y - b.x)
    mov          r11, [rsp + 80]                            // reload
    sub          r11, [rsp + 48]
    mov          r9, [rsp + 72]                             // reload
    sbb          r9, [rsp + 40]
    mov          r8, [rsp + 64]                             // reload
    sbb          r8, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    sbb          rdi, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rip + .Lhaswell_curve25519_add_each_c1]
    sub          r11, rbp
    sbb          r9, 0
    sbb          r8, 0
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
    cmovc        r15, [rip + .Lhaswell_curve25519_add_each_c1]
    sub          rbp, r15
    sbb          r12, 0
    mov          rdx, r11
    mulx         r10, r15, rbp
    mov          [rsp + 256], rsi                           // spill
    mov          [rsp + 264], rbx                           // spill
    mulx         rbx, rsi, r12
    sbb          r13, 0
    mov          [rsp + 272], rcx                           // spill
    mov          [rsp + 280], rax                           // spill
    mulx         rax, rcx, r13
    sbb          r14, 0
    mov          [rsp + 288], r15                           // spill
    mulx         r15, r11, r14
    add          r10, rsi
    adc          rcx, rbx
    mov          rdx, r9
    mulx         rbx, rsi, rbp
    mov          [rsp + 296], rdi                           // spill
    mov          [rsp + 304], r8                            // spill
    mulx         r8, rdi, r12
    adc          rax, r11
    mov          [rsp + 312], r12                           // spill
    mulx         r12, r11, r13
    adc          r15, 0
    mov          [rsp + 320], r13                           // spill
    mulx         r13, r9, r14
    add          rbx, rdi
    adc          r11, r8
    adc          r12, r9
    adc          r13, 0
    add          rsi, r10
    adc          rbx, rcx
    adc          r11, rax
    mov          rdx, [rsp + 304]                           // reload
    mulx         r10, rax, rbp
    mulx         r8, r9, [rsp + 312]
    adc          r12, r15
    mulx         rdi, rcx, [rsp + 320]
    adc          r13, 0
    mov          [rsp + 328], rsi                           // spill
    mulx         rsi, r15, r14
    add          r10, r9
    adc          rcx, r8
    adc          rdi, r15
    adc          rsi, 0
    add          rax, rbx
    adc          r10, r11
    adc          rcx, r12
    mov          rdx, [rsp + 296]                           // reload
    mulx         r9, r11, rbp
    mulx         rbx, r8, [rsp + 312]
    adc          rdi, r13
    mulx         r12, rbp, [rsp + 320]
    adc          rsi, 0
    mulx         r14, r13, r14
    add          r9, r8
    adc          rbp, rbx
    adc          r12, r13
    adc          r14, 0
    add          r11, r10
    adc          r9, rcx
    adc          rbp, rdi
    adc          r12, rsi
    adc          r14, 0
    mov          edx, 38
    mulx         r8, r10, r14
    add          r11, r10
    adc          r8, 0
    btr          r11, 63
    mulx         r9, r10, r9
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rsi, rcx, rbp
    mulx         rbx, rdi, r12
    add          r10, [rsp + 288]
    adc          r9, [rsp + 328]
    adc          rax, rdi
    adc          r11, rbx
    add          r10, r8
    adc          r9, rcx
    adc          rax, rsi
    adc          r11, 0
    // 10: plus = (a.y + a.x)*(b.y + b.x)
    mov          r8, [rsp + 80]                             // reload
    add          r8, [rsp + 48]
    mov          rcx, [rsp + 72]                            // reload
    adc          rcx, [rsp + 40]
    mov          rsi, [rsp + 64]                            // reload
    adc          rsi, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lhaswell_curve25519_add_each_c1]
    add          r8, rbx
    adc          rcx, 0
    adc          rsi, 0
    adc          rdi, 0
    mov          rbx, [rsp + 216]                           // reload
    add          rbx, [rsp + 184]
    mov          rbp, [rsp + 208]                           // reload
    adc          rbp, [rsp + 176]
    mov          r12, [rsp + 200]                           // reload
    adc          r12, [rsp + 168]
    mov          r13, [rsp + 192]                           // reload
    adc          r13, [rsp + 160]
    mov          r14d, 0
    cmovc        r14, [rip + .Lhaswell_curve25519_add_each_c1]
    add          rbx, r14
    adc          rbp, 0
    mov          rdx, r8
    mulx         r15, r14, rbx
    mov          [rsp + 24], r11                            // spill
    mov          [rsp + 32], rax                            // spill
    mulx         rax, r11, rbp
    adc          r12, 0
    mov          [rsp + 40], r9                             // spill
    mov          [rsp + 48], r10                            // spill
    mulx         r10, r9, r12
    adc          r13, 0
    mov          [rsp + 56], r14                            // spill
    mulx         r14, r8, r13
    add          r15, r11
    adc          r9, rax
    mov          rdx, rcx
    mulx         r11, rax, rbx
    mov          [rsp + 64], rdi                            // spill
    mov          [rsp + 72], rsi                            // spill
    mulx         rsi, rdi, rbp
    adc          r10, r8
    mov          [rsp + 80], rbp                            // spill
    mulx         rbp, r8, r12
    adc          r14, 0
    mov          [rsp + 160], r12                           // spill
    mulx         r12, rcx, r13
    add          r11, rdi
    adc          r8, rsi
    adc          rbp, rcx
    adc          r12, 0
    add          rax, r15
    adc          r11, r9
    adc          r8, r10
    mov          rdx, [rsp + 72]                            // reload
    mulx         r9, r10, rbx
    mulx         rsi, rcx, [rsp + 80]
    adc          rbp, r14
    mulx         r14, rdi, [rsp + 160]
    adc          r12, 0
    mov          [rsp + 168], rax                           // spill
    mulx         rax, r15, r13
    add          r9, rcx
    adc          rdi, rsi
    adc          r14, r15
    adc          rax, 0
    add          r10, r11
    adc          r9, r8
    adc          rdi, rbp
    mov          rdx, [rsp + 64]                            // reload
    mulx         r8, r11, rbx
    mulx         rsi, rcx, [rsp + 80]
    adc          r14, r12
    mulx         rbp, rbx, [rsp + 160]
    adc          rax, 0
    mulx         r13, r12, r13
    add          r8, rcx
    adc          rbx, rsi
    adc          rbp, r12
    adc          r13, 0
    add          r11, r9
    adc          r8, rdi
    adc          rbx, r14
    adc          rbp, rax
    adc          r13, 0
    mov          edx, 38
    mulx         r9, rax, r13
    add          r11, rax
    adc          r9, 0
    btr          r11, 63
    mulx         r8, rax, r8
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rsi, rcx, rbx
    mulx         rbx, rdi, rbp
    add          rax, [rsp + 56]
    adc          r8, [rsp + 168]
    adc          r10, rdi
    adc          r11, rbx
    add          rax, r9
    adc          r8, rcx
    // 11: dtt = a.t*b.t*TWO_D
    mov          rdx, [rsp + 112]                           // reload
    mulx         rcx, r9, [rsp + 248]
    mulx         rbx, rdi, [rsp + 240]
    adc          r10, rsi                                   // 10
    mulx         rbp, rsi, [rsp + 232]
    adc          r11, 0                                     // 10
    mulx         r13, r12, [rsp + 224]
    add          rcx, rdi
    adc          rsi, rbx
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbx, rdi, [rsp + 248]
    mulx         r15, r14, [rsp + 240]
    adc          rbp, r12
    mov          [rsp + 56], r11                            // spill
    mulx         r11, r12, [rsp + 232]
    adc          r13, 0
    mov          [rsp + 64], r10                            // spill
    mov          [rsp + 72], r8                             // spill
    mulx         r8, r10, [rsp + 224]
    add          rbx, r14
    adc          r12, r15
    adc          r11, r10
    adc          r8, 0
    add          rdi, rcx
    adc          rbx, rsi
    adc          r12, rbp
    mov          rdx, [rsp + 96]                            // reload
    mulx         rcx, r10, [rsp + 248]
    mulx         rbp, rsi, [rsp + 240]
    adc          r11, r13
    mulx         r14, r13, [rsp + 232]
    adc          r8, 0
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r15, [rsp + 224]
    add          rcx, rsi
    adc          r13, rbp
    adc          r14, r15
    adc          rax, 0
    add          r10, rbx
    adc          rcx, r12
    adc          r13, r11
    mov          rdx, [rsp + 88]                            // reload
    mulx         rsi, r11, [rsp + 248]
    mulx         rbp, rbx, [rsp + 240]
    adc          r14, r8
    mulx         r12, r8, [rsp + 232]
    adc          rax, 0
    mov          [rsp + 96], r10                            // spill
    mulx         r10, r15, [rsp + 224]
    add          rsi, rbx
    adc          r8, rbp
    adc          r12, r15
    adc          r10, 0
    add          r11, rcx
    adc          rsi, r13
    adc          r8, r14
    adc          r12, rax
    adc          r10, 0
    mov          edx, 38
    mulx         r10, rax, r10
    add          r11, rax
    adc          r10, 0
    btr          r11, 63
    mulx         rcx, rax, rsi
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rsi, r8, r8
    mulx         rbp, rbx, r12
    add          r9, rax
    adc          rdi, rcx
    adc          rbx, [rsp + 96]
    adc          r11, rbp
    add          r9, r10
    adc          rdi, r8
    mov          rdx, r9
    mulx         r10, rax, [rip + .Lhaswell_curve25519_add_each_c0]
    mulx         rcx, r8, [rip + .Lhaswell_curve25519_add_each_c0 + 8]
    adc          rbx, rsi
    mulx         rbp, rsi, [rip + .Lhaswell_curve25519_add_each_c0 + 16]
    adc          r11, 0
    mulx         r12, r9, [rip + .Lhaswell_curve25519_add_each_c0 + 24]
    add          r10, r8
    adc          rsi, rcx
    mov          rdx, rdi
    mulx         rcx, r8, [rip + .Lhaswell_curve25519_add_each_c0]
    mulx         r14, r13, [rip + .Lhaswell_curve25519_add_each_c0 + 8]
    adc          rbp, r9
    mulx         r15, r9, [rip + .Lhaswell_curve25519_add_each_c0 + 16]
    adc          r12, 0
    mov          [rsp + 88], rax                            // spill
    mulx         rax, rdi, [rip + .Lhaswell_curve25519_add_each_c0 + 24]
    add          rcx, r13
    adc          r9, r14
    adc          r15, rdi
    adc          rax, 0
    add          r8, r10
    adc          rcx, rsi
    adc          r9, rbp
    mov          rdx, rbx
    mulx         rsi, r10, [rip + .Lhaswell_curve25519_add_each_c0]
    mulx         rbp, rdi, [rip + .Lhaswell_curve25519_add_each_c0 + 8]
    adc          r15, r12
    mulx         r13, r12, [rip + .Lhaswell_curve25519_add_each_c0 + 16]
    adc          rax, 0
    mulx         r14, rbx, [rip + .Lhaswell_curve25519_add_each_c0 + 24]
    add          rsi, rdi
    adc          r12, rbp
    adc          r13, rbx
    adc          r14, 0
    add          r10, rcx
    adc          rsi, r9
    adc          r12, r15
    mov          rdx, r11
    mulx         rcx, r9, [rip + .Lhaswell_curve25519_add_each_c0]
    mulx         rbx, rdi, [rip + .Lhaswell_curve25519_add_each_c0 + 8]
    adc          r13, rax
    mulx         rbp, rax, [rip + .Lhaswell_curve25519_add_each_c0 + 16]
    adc          r14, 0
    mulx         r15, r11, [rip + .Lhaswell_curve25519_add_each_c0 + 24]
    add          rcx, rdi
    adc          rax, rbx
    adc          rbp, r11
    adc          r15, 0
    add          r9, rsi
    adc          rcx, r12
    adc          rax, r13
    adc          rbp, r14
    adc          r15, 0
    mov          edx, 38
    mulx         rsi, r11, r15
    add          r9, r11
    adc          rsi, 0
    btr          r9, 63
    mulx         rcx, r11, rcx
    adc          rsi, rsi
    imul         rsi, rsi, 19
    mulx         rdi, rax, rax
    mulx         rbp, rbx, rbp
    add          r11, [rsp + 88]
    adc          r8, rcx
    adc          r10, rbx
    adc          r9, rbp
    add          r11, rsi
    adc          r8, rax
    adc          r10, rdi
    adc          r9, 0
    // 12: zz = a.z*(b.z + b.z)
    mov          rax, [rsp + 280]                           // reload
    add          rax, [rsp + 280]
    mov          rcx, [rsp + 272]                           // reload
    adc          rcx, [rsp + 272]
    mov          rsi, [rsp + 264]                           // reload
    adc          rsi, [rsp + 264]
    mov          rdi, [rsp + 256]                           // reload
    adc          rdi, [rsp + 256]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lhaswell_curve25519_add_each_c1]
    add          rax, rbx
    adc          rcx, 0
    mov          rdx, [rsp + 152]                           // reload
    mulx         rbp, rbx, rax
    mulx         r13, r12, rcx
    adc          rsi, 0
    mulx         r15, r14, rsi
    adc          rdi, 0
    mov          [rsp + 88], r9                             // spill
    mov          [rsp + 96], r10                            // spill
    mulx         r10, r9, rdi
    add          rbp, r12
    adc          r14, r13
    mov          rdx, [rsp + 144]                           // reload
    mulx         r13, r12, rax
    mov          [rsp + 104], r8                            // spill
    mov          [rsp + 112], r11                           // spill
    mulx         r11, r8, rcx
    adc          r15, r9
    mov          [rsp + 152], rbx                           // spill
    mulx         rbx, r9, rsi
    adc          r10, 0
    mov          [rsp + 160], rsi                           // spill
    mov          [rsp + 168], r10                           // spill
    mulx         r10, rsi, rdi
    add          r13, r8
    adc          r9, r11
    adc          rbx, rsi
    adc          r10, 0
    add          r12, rbp
    adc          r13, r14
    adc          r9, r15
    mov          rdx, [rsp + 136]                           // reload
    mulx         r8, r11, rax
    mulx         rbp, rsi, rcx
    adc          rbx, [rsp + 168]
    mulx         r15, r14, [rsp + 160]
    adc          r10, 0
    mov          [rsp + 144], r12                           // spill
    mov          [rsp + 168], r10                           // spill
    mulx         r10, r12, rdi
    add          r8, rsi
    adc          r14, rbp
    adc          r15, r12
    adc          r10, 0
    add          r11, r13
    adc          r8, r9
    adc          r14, rbx
    mov          rdx, [rsp + 128]                           // reload
    mulx         r9, rax, rax
    mulx         rsi, rcx, rcx
    adc          r15, [rsp + 168]
    mulx         rbp, rbx, [rsp + 160]
    adc          r10, 0
    mulx         r12, rdi, rdi
    add          r9, rcx
    adc          rbx, rsi
    adc          rbp, rdi
    adc          r12, 0
    add          rax, r8
    adc          r9, r14
    adc          rbx, r15
    adc          rbp, r10
    adc          r12, 0
    mov          edx, 38
    mulx         r8, r10, r12
    add          rax, r10
    adc          r8, 0
    btr          rax, 63
    mulx         r9, r10, r9
    adc          r8, r8
    imul         r8, r8, 19
    mulx         rsi, rcx, rbx
    mulx         rbx, rdi, rbp
    add          r10, [rsp + 152]
    adc          r9, [rsp + 144]
    adc          r11, rdi
    adc          rax, rbx
    add          r10, r8
    adc          r9, rcx
    adc          r11, rsi
    adc          rax, 0
    // 13: r.e = plus - minus
    mov          r8, [rsp + 80]                             // reload
    sub          r8, [rsp + 48]
    mov          rcx, [rsp + 72]                            // reload
    sbb          rcx, [rsp + 40]
    mov          rsi, [rsp + 64]                            // reload
    sbb          rsi, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    sbb          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lhaswell_curve25519_add_each_c1]
    sub          r8, rbx
    // 14: store r
    mov          rbx, [rsp + 8]                             // reload
    mov          [rbx], r8
    sbb          rcx, 0                                     // 13
    mov          [rbx + 8], rcx
    sbb          rsi, 0                                     // 13
    mov          [rbx + 16], rsi
    sbb          rdi, 0                                     // 13
    mov          [rbx + 24], rdi
    // 15: r.f = zz - dtt
    mov          r8, r10
    sub          r8, [rsp + 112]
    mov          rcx, r9
    sbb          rcx, [rsp + 104]
    mov          rsi, r11
    sbb          rsi, [rsp + 96]
    mov          rdi, rax
    sbb          rdi, [rsp + 88]
    mov          ebp, 0
    cmovc        rbp, [rip + .Lhaswell_curve25519_add_each_c1]
    sub          r8, rbp
    mov          [rbx + 32], r8                             // 14
    sbb          rcx, 0
    mov          [rbx + 40], rcx                            // 14
    sbb          rsi, 0
    mov          [rbx + 48], rsi                            // 14
    sbb          rdi, 0
    mov          [rbx + 56], rdi                            // 14
    // 16: r.g = zz + dtt
    add          r10, [rsp + 112]
    adc          r9, [rsp + 104]
    adc          r11, [rsp + 96]
    adc          rax, [rsp + 88]
    mov          r8d, 0
    cmovc        r8, [rip + .Lhaswell_curve25519_add_each_c1]
    add          r10, r8
    mov          [rbx + 64], r10                            // 14
    adc          r9, 0
    mov          [rbx + 72], r9                             // 14
    adc          r11, 0
    mov          [rbx + 80], r11                            // 14
    adc          rax, 0
    mov          [rbx + 88], rax                            // 14
    // 17: r.h = plus + minus
    mov          rax, [rsp + 80]                            // reload
    add          rax, [rsp + 48]
    mov          r10, [rsp + 72]                            // reload
    adc          r10, [rsp + 40]
    mov          r11, [rsp + 64]                            // reload
    adc          r11, [rsp + 32]
    mov          r9, [rsp + 56]                             // reload
    adc          r9, [rsp + 24]
    mov          r8d, 0
    cmovc        r8, [rip + .Lhaswell_curve25519_add_each_c1]
    add          rax, r8
    mov          [rbx + 96], rax                            // 14
    adc          r10, 0
    mov          [rbx + 104], r10                           // 14
    adc          r11, 0
    mov          [rbx + 112], r11                           // 14
    adc          r9, 0
    mov          [rbx + 120], r9                            // 14
    // 18: move to the next items
    add          rbx, 128
    mov          rsi, [rsp + 120]                           // reload
    add          rsi, 128
    mov          rax, [rsp + 16]                            // reload
    add          rax, 128
    mov          rcx, [rsp]                                 // reload
    mov          rdi, rbx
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
    add          rsp, 336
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
    .type gharial_haswell_curve25519_add_each, %function
    .size gharial_haswell_curve25519_add_each, . - gharial_haswell_curve25519_add_each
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
.Lhaswell_curve25519_add_each_c0:
    .quad 0xebd69b9426b2f159, 0x00e0149a8283b156, 0x198e80f2eef3d130, 0x2406d9dc56dffce7
    .balign 8
.Lhaswell_curve25519_add_each_c1:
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
