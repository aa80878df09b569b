// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_ivybridge_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], uint64_t swaps, size_t steps);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = steps;
//          any alignment; r overlaps no operand; steps is 1 to 64; r has length 1; p has length 1;
//          u has length 1
// Timing   no branch or address depends on the value of an operand, except on steps
// Needs    x86-64
// Cost     1180 instructions (160 mul) with loops counted once, no vector registers, 272 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_ladder _gharial_ivybridge_curve25519_ladder
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_ladder
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_ladder
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_ladder
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_ladder; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_ladder:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_ladder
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
    mov          r8, [rsp + 336]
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
    sub          rsp, 224
    .cfi_def_cfa_offset 280
.endif
    // 1: store curve25519_rungs 0
    mov          r10, [rsi]
    mov          r11, [rsi + 8]
    mov          r9, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rdi + 24], rbx
    mov          [rdi + 16], r9
    mov          [rdi + 8], r11
    mov          [rdi], r10
    mov          r10, [rsi + 32]
    mov          r11, [rsi + 40]
    mov          r9, [rsi + 48]
    mov          rbx, [rsi + 56]
    mov          [rdi + 56], rbx
    mov          [rdi + 48], r9
    mov          [rdi + 40], r11
    mov          [rdi + 32], r10
    mov          r10, [rsi + 64]
    mov          r11, [rsi + 72]
    mov          r9, [rsi + 80]
    mov          rbx, [rsi + 88]
    mov          [rdi + 88], rbx
    mov          [rdi + 80], r9
    mov          [rdi + 72], r11
    mov          [rdi + 64], r10
    mov          r10, [rsi + 96]
    mov          r11, [rsi + 104]
    mov          r9, [rsi + 112]
    mov          rsi, [rsi + 120]
    mov          [rdi + 120], rsi
    mov          [rdi + 112], r9
    mov          [rdi + 104], r11
    mov          [rdi + 96], r10
    mov          r10, [rdx]
    mov          r11, [rdx + 8]
    mov          r9, [rdx + 16]
    mov          rsi, [rdx + 24]
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r10                             // spill
    mov          [rsp + 16], r11                            // spill
    mov          [rsp + 24], r9                             // spill
    mov          [rsp + 32], rsi                            // spill
21:
    // 2: swap = the top bit; the others move up
    add          rcx, rcx
    // 3: a = second_sum if swap else first_sum
    mov          r10, [rsp]                                 // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 64]
    mov          r9, [r10 + 8]
    cmovc        r9, [r10 + 72]
    mov          rsi, [r10 + 16]
    cmovc        rsi, [r10 + 80]
    mov          rdi, [r10 + 24]
    cmovc        rdi, [r10 + 88]
    // 4: b = second_difference if swap else first_difference
    mov          rbx, [r10 + 32]
    cmovc        rbx, [r10 + 96]
    mov          rbp, [r10 + 40]
    cmovc        rbp, [r10 + 104]
    mov          r12, [r10 + 48]
    cmovc        r12, [r10 + 112]
    mov          r13, [r10 + 56]
    cmovc        r13, [r10 + 120]
    // 5: da = second_difference*first_sum
    mov          rax, [r10 + 96]
    mul          qword ptr [r10]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 8]
    mov          [rsp + 40], r8                             // spill
    mov          r8, rax
    mov          [rsp + 48], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 16]
    mov          [rsp + 56], rbp                            // spill
    mov          rbp, rax
    mov          [rsp + 64], r12                            // spill
    mov          r12, rdx
    mov          rax, [r10 + 96]
    mul          qword ptr [r10 + 24]
    add          r15, r8
    adc          rbp, rcx
    adc          r12, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [r10 + 104]
    mul          qword ptr [r10]
    mov          rcx, rax
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 8]
    mov          [rsp + 80], r13                            // spill
    mov          r13, rax
    mov          [rsp + 88], r9                             // spill
    mov          r9, rdx
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 16]
    mov          [rsp + 96], rsi                            // spill
    mov          rsi, rax
    mov          [rsp + 104], r11                           // spill
    mov          r11, rdx
    mov          rax, [r10 + 104]
    mul          qword ptr [r10 + 24]
    add          rbx, r13
    adc          rsi, r9
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r15
    adc          rbx, rbp
    adc          rsi, r12
    adc          r11, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [r10 + 112]
    mul          qword ptr [r10]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 8]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 16]
    mov          r15, rax
    mov          [rsp + 112], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [r10 + 112]
    mul          qword ptr [r10 + 24]
    add          rbp, r12
    adc          r15, r13
    adc          rdi, rax
    adc          rdx, 0
    add          r8, rbx
    adc          rbp, rsi
    adc          r15, r11
    adc          rdi, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 120]
    mul          qword ptr [r10]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 8]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 16]
    mov          r13, rax
    mov          [rsp + 120], r8                            // spill
    mov          r8, rdx
    mov          rax, [r10 + 120]
    mul          qword ptr [r10 + 24]
    add          rsi, rbx
    adc          r13, r12
    adc          r8, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rsi, r15
    adc          r13, rdi
    adc          r8, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r13
    mov          rbx, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          r8
    add          r14, rsi
    adc          rcx, rdi
    adc          rax, [rsp + 120]
    adc          r9, rdx
    add          r14, r11
    adc          rcx, rbx
    adc          rax, rbp
    adc          r9, 0
    // 6: cb = second_sum*first_difference
    mov          r11, rax
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 32]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 40]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 48]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [r10 + 64]
    mul          qword ptr [r10 + 56]
    add          rsi, rdi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 32]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 40]
    mov          r15, rax
    mov          [rsp + 120], r9                            // spill
    mov          r9, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 48]
    mov          [rsp + 128], r11                           // spill
    mov          r11, rax
    mov          [rsp + 136], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [r10 + 72]
    mul          qword ptr [r10 + 56]
    add          r13, r15
    adc          r11, r9
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r13, rbp
    adc          r11, r12
    adc          rcx, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 32]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 40]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 48]
    mov          r15, rax
    mov          [rsp + 144], r14                           // spill
    mov          r14, rdx
    mov          rax, [r10 + 80]
    mul          qword ptr [r10 + 56]
    add          rdi, rbp
    adc          r15, r12
    adc          r14, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rdi, r11
    adc          r15, rcx
    adc          r14, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 32]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 40]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 48]
    mov          r13, rax
    mov          [rsp + 152], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [r10 + 88]
    mul          qword ptr [r10 + 56]
    add          rcx, rbp
    adc          r13, r12
    adc          rsi, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rcx, r15
    adc          r13, r14
    adc          rsi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r13
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rsi
    add          r8, rcx
    adc          rbx, rdi
    adc          rax, [rsp + 152]
    adc          r9, rdx
    add          r8, r11
    adc          rbx, rbp
    adc          rax, r12
    adc          r9, 0
    // 7: aa = a^2
    mov          r11, rax
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 112]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 96]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 112]
    add          rcx, rbp
    adc          rsi, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 88]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 96]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 112]
    add          rdi, r13
    adc          rcx, r14
    adc          rsi, r15
    adc          rbp, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 104]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 88]
    mov          r10, rax
    mov          [rsp + 88], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 96]
    mov          [rsp + 96], r11                            // spill
    mov          r11, rax
    mov          [rsp + 104], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 112]
    add          r15, r12
    adc          r10, rdi
    adc          r9, rcx
    adc          r11, rsi
    adc          rbx, rbp
    adc          rax, r13
    adc          rdx, 0
    add          r15, r12
    adc          r10, rdi
    adc          r9, rcx
    adc          r11, rsi
    adc          rbx, rbp
    adc          rax, r13
    adc          rdx, 0
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r11
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          rbx
    mov          rbx, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          rcx
    add          r14, r11
    adc          r15, rdi
    adc          r10, rax
    adc          r9, rdx
    add          r14, rsi
    adc          r15, rbx
    adc          r10, rbp
    adc          r9, 0
    // 8: bb = b^2
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 80]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 64]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 80]
    add          r11, rdi
    adc          rcx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 56]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 64]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 80]
    add          rsi, rbp
    adc          r11, r12
    adc          rcx, r13
    adc          rdi, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 56]
    mov          [rsp + 56], r9                             // spill
    mov          r9, rax
    mov          [rsp + 72], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 64]
    mov          [rsp + 64], r15                            // spill
    mov          r15, rax
    mov          [rsp + 112], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 80]
    add          r13, rbx
    adc          r9, rsi
    adc          r10, r11
    adc          r15, rcx
    adc          r14, rdi
    adc          rax, rbp
    adc          rdx, 0
    add          r13, rbx
    adc          r9, rsi
    adc          r10, r11
    adc          r15, rcx
    adc          r14, rdi
    adc          rax, rbp
    adc          rdx, 0
    mov          r11, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          rcx
    add          r10, rax
    adc          rdx, 0
    btr          r10, 63
    adc          rdx, rdx
    imul         rcx, rdx, 19
    mov          eax, 38
    mul          r15
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          r11
    add          r12, rsi
    adc          r13, rdi
    adc          r9, rax
    adc          r10, rdx
    add          r12, rcx
    adc          r13, rbx
    adc          r9, rbp
    adc          r10, 0
    // 9: plus = da + cb
    mov          r11, [rsp + 144]                           // reload
    add          r11, r8
    mov          rcx, [rsp + 136]                           // reload
    adc          rcx, [rsp + 104]
    mov          rsi, [rsp + 128]                           // reload
    adc          rsi, [rsp + 96]
    mov          rdi, [rsp + 120]                           // reload
    adc          rdi, [rsp + 88]
    mov          ebx, 0
    cmovc        rbx, [rip + .Livybridge_curve25519_ladder_c0]
    add          r11, rbx
    adc          rcx, 0
    adc          rsi, 0
    adc          rdi, 0
    // 10: minus = da - cb
    mov          rbx, [rsp + 144]                           // reload
    sub          rbx, r8
    mov          r8, [rsp + 136]                            // reload
    sbb          r8, [rsp + 104]
    mov          rbp, [rsp + 128]                           // reload
    sbb          rbp, [rsp + 96]
    mov          r14, [rsp + 120]                           // reload
    sbb          r14, [rsp + 88]
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_curve25519_ladder_c0]
    sub          rbx, r15
    sbb          r8, 0
    sbb          rbp, 0
    sbb          r14, 0
    // 11: e = aa - bb
    mov          r15, [rsp + 112]                           // reload
    sub          r15, r12
    mov          [rsp + 80], r12                            // spill
    mov          r12, [rsp + 64]                            // reload
    sbb          r12, r13
    mov          [rsp + 88], r13                            // spill
    mov          r13, [rsp + 72]                            // reload
    sbb          r13, r9
    mov          [rsp + 96], r9                             // spill
    mov          r9, [rsp + 56]                             // reload
    sbb          r9, r10
    mov          [rsp + 104], r10                           // spill
    mov          r10d, 0
    cmovc        r10, [rip + .Livybridge_curve25519_ladder_c0]
    sub          r15, r10
    sbb          r12, 0
    sbb          r13, 0
    sbb          r9, 0
    // 12: w = minus^2
    mov          rax, rbx
    mul          r14
    mov          r10, rax
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rdx
    mov          rax, rbx
    mul          rbp
    mov          [rsp + 128], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 136], r11                           // spill
    mov          r11, rdx
    mov          rax, r8
    mul          r14
    add          r10, r11
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rbx
    mul          r8
    mov          [rsp + 144], rdi                           // spill
    mov          rdi, rax
    mov          [rsp + 152], r13                           // spill
    mov          r13, rdx
    mov          rax, r8
    mul          rbp
    mov          [rsp + 160], r12                           // spill
    mov          r12, rax
    mov          [rsp + 168], r15                           // spill
    mov          r15, rdx
    mov          rax, rbp
    mul          r14
    add          rsi, r13
    adc          r10, r12
    adc          rcx, r15
    adc          r11, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, r8
    mul          r8
    mov          r8, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          rbp
    mov          rbp, rax
    mov          [rsp + 176], r9                            // spill
    mov          r9, rdx
    mov          rax, r14
    mul          r14
    add          r13, rdi
    adc          r8, rsi
    adc          r15, r10
    adc          rbp, rcx
    adc          r9, r11
    adc          rax, r12
    adc          rdx, 0
    add          r13, rdi
    adc          r8, rsi
    adc          r15, r10
    adc          rbp, rcx
    adc          r9, r11
    adc          rax, r12
    adc          rdx, 0
    mov          r10, rax
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rbp
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r9
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r10
    add          rbx, rcx
    adc          r13, rsi
    adc          r8, rax
    adc          r15, rdx
    add          rbx, r11
    adc          r13, r9
    adc          r8, rdi
    adc          r15, 0
    // 13: scaled = aa + A24*e
    mov          eax, 121665
    mul          qword ptr [rsp + 176]
    add          rax, [rsp + 56]
    adc          rdx, 0
    btr          rax, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          r11, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 168]
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 160]
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 152]
    add          r9, [rsp + 112]
    adc          rcx, [rsp + 64]
    adc          rax, [rsp + 72]
    adc          r11, rdx
    add          r9, r10
    adc          rcx, rsi
    adc          rax, rdi
    adc          r11, 0
    // 14: x3 = plus^2
    mov          r10, rax
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 144]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 128]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 144]
    add          rsi, r12
    adc          rdi, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 120]
    mov          r14, rax
    mov          [rsp + 184], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 128]
    mov          [rsp + 192], r10                           // spill
    mov          r10, rax
    mov          [rsp + 200], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 144]
    add          rbp, r11
    adc          rsi, r10
    adc          rdi, rcx
    adc          r12, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 136]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 120]
    mov          [rsp + 120], r9                            // spill
    mov          r9, rax
    mov          [rsp + 136], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 128]
    mov          [rsp + 128], r8                            // spill
    mov          r8, rax
    mov          [rsp + 208], r13                           // spill
    mov          r13, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [rsp + 144]
    add          rcx, r14
    adc          r9, rbp
    adc          r15, rsi
    adc          r8, rdi
    adc          r13, r12
    adc          rax, r10
    adc          rdx, 0
    add          rcx, r14
    adc          r9, rbp
    adc          r15, rsi
    adc          r8, rdi
    adc          r13, r12
    adc          rax, r10
    adc          rdx, 0
    mov          r10, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r13
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r10
    add          r11, r8
    adc          rcx, rdi
    adc          r9, rax
    adc          r15, rdx
    add          r11, rsi
    adc          rcx, rbp
    adc          r9, r12
    adc          r15, 0
    // 15: x2 = aa*bb
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 80]
    mov          r10, rax
    mov          r8, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 88]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 96]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 104]
    add          r8, rsi
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 80]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 88]
    mov          r14, rax
    mov          [rsp + 112], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 96]
    mov          [rsp + 144], r9                            // spill
    mov          r9, rax
    mov          [rsp + 216], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 104]
    add          r13, r14
    adc          r9, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rdi, r8
    adc          r13, rbp
    adc          r9, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 80]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 88]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 96]
    mov          r15, rax
    mov          [rsp + 64], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 104]
    add          rbp, r12
    adc          r15, r14
    adc          r11, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r9
    adc          r15, rcx
    adc          r11, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 80]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 88]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 96]
    mov          r14, rax
    mov          [rsp + 72], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsp + 56]                            // reload
    mul          qword ptr [rsp + 104]
    add          rcx, r12
    adc          r14, r13
    adc          rbx, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, r11
    adc          rbx, r9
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
    mul          rcx
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rbx
    add          r10, r9
    adc          rdi, rcx
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r11
    adc          rdi, rbp
    adc          rsi, r12
    adc          r8, 0
    // 16: z3 = u*w
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 72]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 208]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 128]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 8]                             // reload
    mul          qword ptr [rsp + 136]
    add          r9, rcx
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 72]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 208]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 128]
    mov          [rsp + 56], r8                             // spill
    mov          r8, rax
    mov          [rsp + 80], rsi                            // spill
    mov          rsi, rdx
    mov          rax, [rsp + 16]                            // reload
    mul          qword ptr [rsp + 136]
    add          r13, r14
    adc          r8, r15
    adc          rsi, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rsi, rcx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 72]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 208]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 128]
    mov          r15, rax
    mov          [rsp + 88], rdi                            // spill
    mov          rdi, rdx
    mov          rax, [rsp + 24]                            // reload
    mul          qword ptr [rsp + 136]
    add          rbp, r12
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    add          rcx, r13
    adc          rbp, r8
    adc          r15, rsi
    adc          rdi, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 32]                            // reload
    mul          qword ptr [rsp + 72]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 32]                            // reload
    mul          qword ptr [rsp + 208]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 32]                            // reload
    mul          qword ptr [rsp + 128]
    mov          r14, rax
    mov          [rsp + 72], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsp + 32]                            // reload
    mul          qword ptr [rsp + 136]
    add          rsi, r12
    adc          r14, r13
    adc          r10, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rsi, r15
    adc          r14, rdi
    adc          r10, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r10
    add          r11, rsi
    adc          rbx, rdi
    adc          rcx, rax
    adc          r8, rdx
    add          r11, r9
    adc          rbx, rbp
    adc          rcx, r12
    adc          r8, 0
    // 17: z2 = e*scaled
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 120]
    mov          r10, rax
    mov          r9, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 200]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 192]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 184]
    add          r9, rsi
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 120]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 200]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 192]
    mov          [rsp + 96], r8                             // spill
    mov          r8, rax
    mov          [rsp + 104], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 184]
    add          r13, r14
    adc          r8, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rdi, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 120]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 200]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 192]
    mov          r15, rax
    mov          [rsp + 128], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 184]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r8
    adc          r15, rcx
    adc          rbx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 120]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 200]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 192]
    mov          r14, rax
    mov          [rsp + 120], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 184]
    add          rcx, r12
    adc          r14, r13
    adc          r11, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, rbx
    adc          r11, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r11
    add          r10, rcx
    adc          rdi, rbx
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r9
    adc          rdi, rbp
    adc          rsi, r12
    adc          r8, 0
    // 18: second_sum = x3 + z3
    mov          r11, [rsp + 64]                            // reload
    add          r11, [rsp + 120]
    mov          r9, [rsp + 216]                            // reload
    adc          r9, [rsp + 128]
    mov          rcx, [rsp + 144]                           // reload
    adc          rcx, [rsp + 104]
    mov          rbx, [rsp + 112]                           // reload
    adc          rbx, [rsp + 96]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_ladder_c0]
    add          r11, rbp
    // 19: store curve25519_rungs 0
    mov          rbp, [rsp]                                 // reload
    mov          [rbp + 64], r11
    adc          r9, 0                                      // 18
    mov          [rbp + 72], r9
    adc          rcx, 0                                     // 18
    mov          [rbp + 80], rcx
    adc          rbx, 0                                     // 18
    mov          [rbp + 88], rbx
    // 20: second_difference = x3 - z3
    mov          r11, [rsp + 64]                            // reload
    sub          r11, [rsp + 120]
    mov          r9, [rsp + 216]                            // reload
    sbb          r9, [rsp + 128]
    mov          rcx, [rsp + 144]                           // reload
    sbb          rcx, [rsp + 104]
    mov          rbx, [rsp + 112]                           // reload
    sbb          rbx, [rsp + 96]
    mov          r12d, 0
    cmovc        r12, [rip + .Livybridge_curve25519_ladder_c0]
    sub          r11, r12
    mov          [rbp + 96], r11                            // 19
    sbb          r9, 0
    mov          [rbp + 104], r9                            // 19
    sbb          rcx, 0
    mov          [rbp + 112], rcx                           // 19
    sbb          rbx, 0
    mov          [rbp + 120], rbx                           // 19
    // 21: first_sum = x2 + z2
    mov          r11, [rsp + 72]                            // reload
    add          r11, r10
    mov          r9, [rsp + 88]                             // reload
    adc          r9, rdi
    mov          rcx, [rsp + 80]                            // reload
    adc          rcx, rsi
    mov          rbx, [rsp + 56]                            // reload
    adc          rbx, r8
    mov          r12d, 0
    cmovc        r12, [rip + .Livybridge_curve25519_ladder_c0]
    add          r11, r12
    mov          [rbp], r11                                 // 19
    adc          r9, 0
    mov          [rbp + 8], r9                              // 19
    adc          rcx, 0
    mov          [rbp + 16], rcx                            // 19
    adc          rbx, 0
    mov          [rbp + 24], rbx                            // 19
    // 22: first_difference = x2 - z2
    mov          r11, [rsp + 72]                            // reload
    sub          r11, r10
    mov          r10, [rsp + 88]                            // reload
    sbb          r10, rdi
    mov          r9, [rsp + 80]                             // reload
    sbb          r9, rsi
    mov          rcx, [rsp + 56]                            // reload
    sbb          rcx, r8
    mov          r8d, 0
    cmovc        r8, [rip + .Livybridge_curve25519_ladder_c0]
    sub          r11, r8
    mov          [rbp + 32], r11                            // 19
    sbb          r10, 0
    mov          [rbp + 40], r10                            // 19
    sbb          r9, 0
    mov          [rbp + 48], r9                             // 19
    sbb          rcx, 0
    mov          [rbp + 56], rcx                            // 19
    mov          r8, [rsp + 40]                             // reload
    mov          rcx, [rsp + 48]                            // reload
    dec          r8
    jnz          21b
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
    add          rsp, 224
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
    .type gharial_ivybridge_curve25519_ladder, %function
    .size gharial_ivybridge_curve25519_ladder, . - gharial_ivybridge_curve25519_ladder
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
.Livybridge_curve25519_ladder_c0:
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
