// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].
//
// Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
// is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_haswell_curve25519_ladder_each(curve25519_rungs r[], const curve25519_rungs p[],
//     const residue u[], const conditions swaps[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t curve25519_rungs[128];
//     Two points (X : Z) of Curve25519, each as X + Z and then X - Z.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = u, rcx = swaps, r8 = count;
//          any alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    BMI2
// Cost     897 instructions (160 mulx) with loops counted once, no vector registers, 464 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_curve25519_ladder_each _gharial_haswell_curve25519_ladder_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve25519_ladder_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_curve25519_ladder_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_curve25519_ladder_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_curve25519_ladder_each; .scl 2; .type 32; .endef
.endif
gharial_haswell_curve25519_ladder_each:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_curve25519_ladder_each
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
    sub          rsp, 424
    .seh_stackalloc 424
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 528]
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
    sub          rsp, 416
    .cfi_def_cfa_offset 472
.endif
    mov          rax, rdx
21:
    // 1: store the bits that are left
    mov          r10, [rsi]
    mov          r11, [rsi + 8]
    mov          r9, [rsi + 16]
    mov          rbx, [rsi + 24]
    mov          [rsp + 24], rbx                            // spill
    mov          [rsp + 16], r9                             // spill
    mov          [rsp + 8], r11                             // spill
    mov          [rsp], r10                                 // spill
    mov          r10, [rsi + 32]
    mov          r11, [rsi + 40]
    mov          r9, [rsi + 48]
    mov          rbx, [rsi + 56]
    mov          [rsp + 56], rbx                            // spill
    mov          [rsp + 48], r9                             // spill
    mov          [rsp + 40], r11                            // spill
    mov          [rsp + 32], r10                            // spill
    mov          r10, [rsi + 64]
    mov          r11, [rsi + 72]
    mov          r9, [rsi + 80]
    mov          rbx, [rsi + 88]
    mov          [rsp + 88], rbx                            // spill
    mov          [rsp + 80], r9                             // spill
    mov          [rsp + 72], r11                            // spill
    mov          [rsp + 64], r10                            // spill
    mov          r10, [rsi + 96]
    mov          r11, [rsi + 104]
    mov          r9, [rsi + 112]
    mov          rbx, [rsi + 120]
    mov          [rsp + 120], rbx                           // spill
    mov          [rsp + 112], r9                            // spill
    mov          [rsp + 104], r11                           // spill
    mov          [rsp + 96], r10                            // spill
    mov          r10, [rcx]
    mov          r11, [rcx + 8]
    mov          r9, [rcx + 16]
    mov          rbx, [rcx + 24]
    mov          [rsp + 152], rbx
    mov          [rsp + 144], r9
    mov          [rsp + 136], r11
    mov          [rsp + 128], r10
    mov          r10, [rax]
    mov          r11, [rax + 8]
    mov          r9, [rax + 16]
    mov          rbx, [rax + 24]
    mov          [rsp + 184], rbx                           // spill
    mov          [rsp + 176], r9                            // spill
    mov          [rsp + 168], r11                           // spill
    mov          [rsp + 160], r10                           // spill
    mov          r10d, 255
    mov          [rsp + 192], r8                            // spill
    mov          [rsp + 200], rdi                           // spill
    mov          [rsp + 208], rsi                           // spill
    mov          [rsp + 216], rax                           // spill
    mov          [rsp + 224], rcx                           // spill
22:
    // 2: take the top bit
    mov          rax, [rsp + 152]
    btr          rax, 63
    // 3: a = second_sum if swap else first_sum
    mov          rax, [rsp]                                 // reload
    cmovc        rax, [rsp + 64]
    mov          r11, [rsp + 8]                             // reload
    cmovc        r11, [rsp + 72]
    mov          r9, [rsp + 16]                             // reload
    cmovc        r9, [rsp + 80]
    mov          r8, [rsp + 24]                             // reload
    cmovc        r8, [rsp + 88]
    // 4: b = second_difference if swap else first_difference
    mov          rcx, [rsp + 32]                            // reload
    cmovc        rcx, [rsp + 96]
    mov          rsi, [rsp + 40]                            // reload
    cmovc        rsi, [rsp + 104]
    // 5: da = second_difference*first_sum
    mov          rdx, [rsp + 96]                            // reload
    mulx         rbx, rdi, [rsp]
    mulx         r12, rbp, [rsp + 8]
    mov          r13, [rsp + 48]                            // reload
    cmovc        r13, [rsp + 112]                           // 4
    mulx         r15, r14, [rsp + 16]
    mov          [rsp + 232], r10                           // spill
    mov          r10, [rsp + 56]                            // reload
    cmovc        r10, [rsp + 120]                           // 4
    mov          [rsp + 240], rsi                           // spill
    mov          [rsp + 248], r13                           // spill
    mulx         r13, rsi, [rsp + 24]
    add          rbx, rbp
    adc          r14, r12
    mov          rdx, [rsp + 104]                           // reload
    mulx         r12, rbp, [rsp]
    mov          [rsp + 256], rcx                           // spill
    mov          [rsp + 264], r10                           // spill
    mulx         r10, rcx, [rsp + 8]
    adc          r15, rsi
    mov          [rsp + 272], r11                           // spill
    mulx         r11, rsi, [rsp + 16]
    adc          r13, 0
    mov          [rsp + 280], r9                            // spill
    mov          [rsp + 288], rax                           // spill
    mulx         rax, r9, [rsp + 24]
    add          r12, rcx
    adc          rsi, r10
    adc          r11, r9
    adc          rax, 0
    add          rbp, rbx
    adc          r12, r14
    adc          rsi, r15
    mov          rdx, [rsp + 112]                           // reload
    mulx         r9, r10, [rsp]
    mulx         rbx, rcx, [rsp + 8]
    adc          r11, r13
    mulx         r14, r13, [rsp + 16]
    adc          rax, 0
    mov          [rsp + 296], r8                            // spill
    mulx         r8, r15, [rsp + 24]
    add          r9, rcx
    adc          r13, rbx
    adc          r14, r15
    adc          r8, 0
    add          r10, r12
    adc          r9, rsi
    adc          r13, r11
    mov          rdx, [rsp + 120]                           // reload
    mulx         rcx, r11, [rsp]
    mulx         rbx, rsi, [rsp + 8]
    adc          r14, rax
    mulx         r12, rax, [rsp + 16]
    adc          r8, 0
    mov          [rsp + 304], r10                           // spill
    mulx         r10, r15, [rsp + 24]
    add          rcx, rsi
    adc          rax, rbx
    adc          r12, r15
    adc          r10, 0
    add          r11, r9
    adc          rcx, r13
    adc          rax, r14
    adc          r12, r8
    adc          r10, 0
    mov          edx, 38
    mulx         r9, r10, r10
    add          r11, r10
    adc          r9, 0
    btr          r11, 63
    mulx         r8, r10, rcx
    adc          r9, r9
    imul         r9, r9, 19
    mulx         rcx, rax, rax
    mulx         rbx, rsi, r12
    add          rdi, r10
    adc          rbp, r8
    adc          rsi, [rsp + 304]
    adc          r11, rbx
    add          rdi, r9
    adc          rbp, rax
    // 6: cb = second_sum*first_difference
    mov          rdx, [rsp + 64]                            // reload
    mulx         r10, rax, [rsp + 32]
    mulx         r8, r9, [rsp + 40]
    adc          rsi, rcx                                   // 5
    mulx         rbx, rcx, [rsp + 48]
    adc          r11, 0                                     // 5
    mulx         r13, r12, [rsp + 56]
    add          r10, r9
    adc          rcx, r8
    mov          rdx, [rsp + 72]                            // reload
    mulx         r8, r9, [rsp + 32]
    mulx         r15, r14, [rsp + 40]
    adc          rbx, r12
    mov          [rsp + 304], r11                           // spill
    mulx         r11, r12, [rsp + 48]
    adc          r13, 0
    mov          [rsp + 312], rsi                           // spill
    mov          [rsp + 320], rbp                           // spill
    mulx         rbp, rsi, [rsp + 56]
    add          r8, r14
    adc          r12, r15
    adc          r11, rsi
    adc          rbp, 0
    add          r9, r10
    adc          r8, rcx
    adc          r12, rbx
    mov          rdx, [rsp + 80]                            // reload
    mulx         rcx, r10, [rsp + 32]
    mulx         rbx, rsi, [rsp + 40]
    adc          r11, r13
    mulx         r14, r13, [rsp + 48]
    adc          rbp, 0
    mov          [rsp + 328], rdi                           // spill
    mulx         rdi, r15, [rsp + 56]
    add          rcx, rsi
    adc          r13, rbx
    adc          r14, r15
    adc          rdi, 0
    add          r10, r8
    adc          rcx, r12
    adc          r13, r11
    mov          rdx, [rsp + 88]                            // reload
    mulx         r8, r11, [rsp + 32]
    mulx         rbx, rsi, [rsp + 40]
    adc          r14, rbp
    mulx         r12, rbp, [rsp + 48]
    adc          rdi, 0
    mov          [rsp + 336], r10                           // spill
    mulx         r10, r15, [rsp + 56]
    add          r8, rsi
    adc          rbp, rbx
    adc          r12, r15
    adc          r10, 0
    add          r11, rcx
    adc          r8, r13
    adc          rbp, r14
    adc          r12, rdi
    adc          r10, 0
    mov          edx, 38
    mulx         rcx, r10, r10
    add          r11, r10
    adc          rcx, 0
    btr          r11, 63
    mulx         r8, r10, r8
    adc          rcx, rcx
    imul         rcx, rcx, 19
    mulx         rdi, rsi, rbp
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r9, r8
    adc          rbx, [rsp + 336]
    adc          r11, rbp
    add          rax, rcx
    adc          r9, rsi
    // 7: aa = a^2
    mov          rdx, [rsp + 288]                           // reload
    mulx         r8, r10, [rsp + 296]
    mulx         rsi, rcx, [rsp + 280]
    adc          rbx, rdi                                   // 6
    mov          rdx, [rsp + 272]                           // reload
    mulx         rbp, rdi, [rsp + 296]
    adc          r11, 0                                     // 6
    add          r10, rsi
    mulx         r12, rsi, [rsp + 288]
    adc          r8, rdi
    mulx         r13, rdi, [rsp + 280]
    adc          rbp, 0
    add          rcx, r12
    mov          rdx, [rsp + 280]                           // reload
    mulx         r14, r12, [rsp + 296]
    adc          r10, rdi
    adc          r8, r13
    mov          rdx, [rsp + 288]                           // reload
    mulx         r13, rdi, rdx
    adc          rbp, r12
    mov          rdx, [rsp + 272]                           // reload
    mulx         r15, r12, rdx
    adc          r14, 0
    add          r13, rsi
    mov          rdx, [rsp + 280]                           // reload
    mov          [rsp + 272], r11                           // spill
    mov          [rsp + 288], rbx                           // spill
    mulx         rbx, r11, rdx
    adc          r12, rcx
    adc          r15, r10
    mov          rdx, [rsp + 296]                           // reload
    mov          [rsp + 280], r9                            // spill
    mov          [rsp + 336], rax                           // spill
    mulx         rax, r9, rdx
    adc          r11, r8
    adc          rbx, rbp
    adc          r9, r14
    adc          rax, 0
    add          r13, rsi
    adc          r12, rcx
    adc          r15, r10
    adc          r11, r8
    adc          rbx, rbp
    adc          r9, r14
    adc          rax, 0
    mov          edx, 38
    mulx         r10, rax, rax
    add          r15, rax
    adc          r10, 0
    btr          r15, 63
    mulx         r11, rax, r11
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r8, rbx
    mulx         rsi, r9, r9
    add          rdi, rax
    adc          r13, r11
    adc          r12, r9
    adc          r15, rsi
    add          rdi, r10
    adc          r13, r8
    // 8: bb = b^2
    mov          rdx, [rsp + 256]                           // reload
    mulx         r10, rax, [rsp + 264]
    mulx         r9, r11, [rsp + 248]
    adc          r12, rcx                                   // 7
    mov          rdx, [rsp + 240]                           // reload
    mulx         rcx, r8, [rsp + 264]
    adc          r15, 0                                     // 7
    add          rax, r9
    mulx         rsi, r9, [rsp + 256]
    adc          r10, r8
    mulx         rbx, r8, [rsp + 248]
    adc          rcx, 0
    add          r11, rsi
    mov          rdx, [rsp + 248]                           // reload
    mulx         rbp, rsi, [rsp + 264]
    adc          rax, r8
    adc          r10, rbx
    mov          rdx, [rsp + 256]                           // reload
    mulx         rbx, r8, rdx
    adc          rcx, rsi
    mov          rdx, [rsp + 240]                           // reload
    mulx         r14, rsi, rdx
    adc          rbp, 0
    add          rbx, r9
    mov          rdx, [rsp + 248]                           // reload
    mov          [rsp + 240], r15                           // spill
    mov          [rsp + 256], r12                           // spill
    mulx         r12, r15, rdx
    adc          rsi, r11
    adc          r14, rax
    mov          rdx, [rsp + 264]                           // reload
    mov          [rsp + 248], r13                           // spill
    mov          [rsp + 296], rdi                           // spill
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
    mov          edx, 38
    mulx         r10, rax, rdi
    add          r14, rax
    adc          r10, 0
    btr          r14, 63
    mulx         r11, rax, r15
    adc          r10, r10
    imul         r10, r10, 19
    mulx         rcx, r9, r12
    mulx         rbp, rdi, r13
    add          r8, rax
    adc          rbx, r11
    adc          rsi, rdi
    adc          r14, rbp
    add          r8, r10
    adc          rbx, r9
    adc          rsi, rcx
    adc          r14, 0
    // 9: plus = da + cb
    mov          rax, [rsp + 328]                           // reload
    add          rax, [rsp + 336]
    mov          r10, [rsp + 320]                           // reload
    adc          r10, [rsp + 280]
    mov          r11, [rsp + 312]                           // reload
    adc          r11, [rsp + 288]
    mov          r9, [rsp + 304]                            // reload
    adc          r9, [rsp + 272]
    mov          ecx, 0
    cmovc        rcx, [rip + .Lhaswell_curve25519_ladder_each_c0]
    add          rax, rcx
    adc          r10, 0
    adc          r11, 0
    adc          r9, 0
    // 10: minus = da - cb
    mov          rcx, [rsp + 328]                           // reload
    sub          rcx, [rsp + 336]
    mov          rdi, [rsp + 320]                           // reload
    sbb          rdi, [rsp + 280]
    mov          rbp, [rsp + 312]                           // reload
    sbb          rbp, [rsp + 288]
    mov          r12, [rsp + 304]                           // reload
    sbb          r12, [rsp + 272]
    mov          r13d, 0
    cmovc        r13, [rip + .Lhaswell_curve25519_ladder_each_c0]
    sub          rcx, r13
    sbb          rdi, 0
    sbb          rbp, 0
    sbb          r12, 0
    // 11: e = aa - bb
    mov          r13, [rsp + 296]                           // reload
    sub          r13, r8
    mov          r15, [rsp + 248]                           // reload
    sbb          r15, rbx
    mov          [rsp + 264], rbx                           // spill
    mov          rbx, [rsp + 256]                           // reload
    sbb          rbx, rsi
    mov          [rsp + 272], rsi                           // spill
    mov          rsi, [rsp + 240]                           // reload
    sbb          rsi, r14
    mov          [rsp + 280], r14                           // spill
    mov          r14d, 0
    cmovc        r14, [rip + .Lhaswell_curve25519_ladder_each_c0]
    sub          r13, r14
    sbb          r15, 0
    // 12: w = minus^2
    mov          rdx, rcx
    mov          [rsp + 288], r8                            // spill
    mulx         r8, r14, r12
    mov          [rsp + 304], r10                           // spill
    mov          [rsp + 312], r11                           // spill
    mulx         r11, r10, rbp
    sbb          rbx, 0                                     // 11
    mov          rdx, rdi
    mov          [rsp + 320], rax                           // spill
    mov          [rsp + 328], r9                            // spill
    mulx         r9, rax, r12
    sbb          rsi, 0                                     // 11
    add          r14, r11
    mov          [rsp + 336], rbx                           // spill
    mulx         rbx, r11, rcx
    adc          r8, rax
    mov          [rsp + 344], r15                           // spill
    mulx         r15, rax, rbp
    adc          r9, 0
    add          r10, rbx
    mov          rdx, rbp
    mov          [rsp + 352], r13                           // spill
    mulx         r13, rbx, r12
    adc          r14, rax
    adc          r8, r15
    mov          rdx, rcx
    mulx         rcx, rax, rdx
    adc          r9, rbx
    mov          rdx, rdi
    mulx         rbx, rdi, rdx
    adc          r13, 0
    add          rcx, r11
    mov          rdx, rbp
    mulx         r15, rbp, rdx
    adc          rdi, r10
    adc          rbx, r14
    mov          rdx, r12
    mov          [rsp + 360], rsi                           // spill
    mulx         rsi, r12, rdx
    adc          rbp, r8
    adc          r15, r9
    adc          r12, r13
    adc          rsi, 0
    add          rcx, r11
    adc          rdi, r10
    adc          rbx, r14
    adc          rbp, r8
    adc          r15, r9
    adc          r12, r13
    adc          rsi, 0
    mov          edx, 38
    mulx         r11, r10, rsi
    add          rbx, r10
    adc          r11, 0
    btr          rbx, 63
    mulx         r9, r10, rbp
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rsi, r8, r15
    mulx         r12, rbp, r12
    add          rax, r10
    adc          rcx, r9
    adc          rdi, rbp
    adc          rbx, r12
    add          rax, r11
    adc          rcx, r8
    // 13: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r11, r10, [rsp + 360]
    adc          rdi, rsi                                   // 12
    adc          rbx, 0                                     // 12
    add          r10, [rsp + 240]
    adc          r11, 0
    btr          r10, 63
    mulx         r8, r9, [rsp + 352]
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rbp, rsi, [rsp + 344]
    mulx         r13, r12, [rsp + 336]
    add          r9, [rsp + 296]
    adc          r8, [rsp + 248]
    adc          r12, [rsp + 256]
    adc          r10, r13
    add          r9, r11
    adc          r8, rsi
    // 14: x3 = plus^2
    mov          rdx, [rsp + 320]                           // reload
    mulx         rsi, r11, [rsp + 328]
    mulx         r14, r13, [rsp + 312]
    adc          r12, rbp                                   // 13
    mov          rdx, [rsp + 304]                           // reload
    mulx         r15, rbp, [rsp + 328]
    adc          r10, 0                                     // 13
    add          r11, r14
    mov          [rsp + 368], r10                           // spill
    mulx         r10, r14, [rsp + 320]
    adc          rsi, rbp
    mov          [rsp + 376], r12                           // spill
    mulx         r12, rbp, [rsp + 312]
    adc          r15, 0
    add          r13, r10
    mov          rdx, [rsp + 312]                           // reload
    mov          [rsp + 384], r8                            // spill
    mulx         r8, r10, [rsp + 328]
    adc          r11, rbp
    adc          rsi, r12
    mov          rdx, [rsp + 320]                           // reload
    mulx         r12, rbp, rdx
    adc          r15, r10
    mov          rdx, [rsp + 304]                           // reload
    mov          [rsp + 320], r9                            // spill
    mulx         r9, r10, rdx
    adc          r8, 0
    add          r12, r14
    mov          rdx, [rsp + 312]                           // reload
    mov          [rsp + 304], rbx                           // spill
    mov          [rsp + 392], rdi                           // spill
    mulx         rdi, rbx, rdx
    adc          r10, r13
    adc          r9, r11
    mov          rdx, [rsp + 328]                           // reload
    mov          [rsp + 312], rcx                           // spill
    mov          [rsp + 400], rax                           // spill
    mulx         rax, rcx, rdx
    adc          rbx, rsi
    adc          rdi, r15
    adc          rcx, r8
    adc          rax, 0
    add          r12, r14
    adc          r10, r13
    adc          r9, r11
    adc          rbx, rsi
    adc          rdi, r15
    adc          rcx, r8
    adc          rax, 0
    mov          edx, 38
    mulx         r11, rax, rax
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         r8, rax, rbx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rdi
    mulx         rbx, rcx, rcx
    add          rbp, rax
    adc          r12, r8
    adc          r10, rcx
    adc          r9, rbx
    add          rbp, r11
    adc          r12, rsi
    // 15: x2 = aa*bb
    mov          rdx, [rsp + 296]                           // reload
    mulx         r11, rax, [rsp + 288]
    mulx         rcx, r8, [rsp + 264]
    adc          r10, rdi                                   // 14
    mulx         rdi, rsi, [rsp + 272]
    adc          r9, 0                                      // 14
    mulx         r13, rbx, [rsp + 280]
    add          r11, r8
    adc          rsi, rcx
    mov          rdx, [rsp + 248]                           // reload
    mulx         rcx, r8, [rsp + 288]
    mulx         r15, r14, [rsp + 264]
    adc          rdi, rbx
    mov          [rsp + 296], r9                            // spill
    mulx         r9, rbx, [rsp + 272]
    adc          r13, 0
    mov          [rsp + 328], r10                           // spill
    mov          [rsp + 408], r12                           // spill
    mulx         r12, r10, [rsp + 280]
    add          rcx, r14
    adc          rbx, r15
    adc          r9, r10
    adc          r12, 0
    add          r8, r11
    adc          rcx, rsi
    adc          rbx, rdi
    mov          rdx, [rsp + 256]                           // reload
    mulx         r11, r10, [rsp + 288]
    mulx         rdi, rsi, [rsp + 264]
    adc          r9, r13
    mulx         r14, r13, [rsp + 272]
    adc          r12, 0
    mov          [rsp + 248], rbp                           // spill
    mulx         rbp, r15, [rsp + 280]
    add          r11, rsi
    adc          r13, rdi
    adc          r14, r15
    adc          rbp, 0
    add          r10, rcx
    adc          r11, rbx
    adc          r13, r9
    mov          rdx, [rsp + 240]                           // reload
    mulx         rcx, r9, [rsp + 288]
    mulx         rdi, rsi, [rsp + 264]
    adc          r14, r12
    mulx         r12, rbx, [rsp + 272]
    adc          rbp, 0
    mov          [rsp + 256], r10                           // spill
    mulx         r10, r15, [rsp + 280]
    add          rcx, rsi
    adc          rbx, rdi
    adc          r12, r15
    adc          r10, 0
    add          r9, r11
    adc          rcx, r13
    adc          rbx, r14
    adc          r12, rbp
    adc          r10, 0
    mov          edx, 38
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rcx, r10, rcx
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rsi, rbx
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rcx
    adc          rbx, [rsp + 256]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rsi
    // 16: z3 = u*w
    mov          rdx, [rsp + 160]                           // reload
    mulx         r11, r10, [rsp + 400]
    mulx         rsi, rcx, [rsp + 312]
    adc          rbx, rdi                                   // 15
    mulx         rbp, rdi, [rsp + 392]
    adc          r9, 0                                      // 15
    mulx         r13, r12, [rsp + 304]
    add          r11, rcx
    adc          rdi, rsi
    mov          rdx, [rsp + 168]                           // reload
    mulx         rsi, rcx, [rsp + 400]
    mulx         r15, r14, [rsp + 312]
    adc          rbp, r12
    mov          [rsp + 240], r9                            // spill
    mulx         r9, r12, [rsp + 392]
    adc          r13, 0
    mov          [rsp + 256], rbx                           // spill
    mov          [rsp + 264], r8                            // spill
    mulx         r8, rbx, [rsp + 304]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          r8, 0
    add          rcx, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 176]                           // reload
    mulx         rdi, r11, [rsp + 400]
    mulx         rbp, rbx, [rsp + 312]
    adc          r9, r13
    mulx         r14, r13, [rsp + 392]
    adc          r8, 0
    mov          [rsp + 272], rax                           // spill
    mulx         rax, r15, [rsp + 304]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          rax, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 184]                           // reload
    mulx         rsi, r9, [rsp + 400]
    mulx         rbp, rbx, [rsp + 312]
    adc          r14, r8
    mulx         r12, r8, [rsp + 392]
    adc          rax, 0
    mov          [rsp + 280], r11                           // spill
    mulx         r11, r15, [rsp + 304]
    add          rsi, rbx
    adc          r8, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          r8, r14
    adc          r12, rax
    adc          r11, 0
    mov          edx, 38
    mulx         r11, rax, r11
    add          r9, rax
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, rax, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, r8, r8
    mulx         rbp, rbx, r12
    add          r10, rax
    adc          rcx, rsi
    adc          rbx, [rsp + 280]
    adc          r9, rbp
    add          r10, r11
    adc          rcx, r8
    // 17: z2 = e*scaled
    mov          rdx, [rsp + 352]                           // reload
    mulx         r11, rax, [rsp + 320]
    mulx         rsi, r8, [rsp + 384]
    adc          rbx, rdi                                   // 16
    mulx         rbp, rdi, [rsp + 376]
    adc          r9, 0                                      // 16
    mulx         r13, r12, [rsp + 368]
    add          r11, r8
    adc          rdi, rsi
    mov          rdx, [rsp + 344]                           // reload
    mulx         rsi, r8, [rsp + 320]
    mulx         r15, r14, [rsp + 384]
    adc          rbp, r12
    mov          [rsp + 280], r9                            // spill
    mulx         r9, r12, [rsp + 376]
    adc          r13, 0
    mov          [rsp + 288], rbx                           // spill
    mov          [rsp + 304], rcx                           // spill
    mulx         rcx, rbx, [rsp + 368]
    add          rsi, r14
    adc          r12, r15
    adc          r9, rbx
    adc          rcx, 0
    add          r8, r11
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 336]                           // reload
    mulx         rdi, r11, [rsp + 320]
    mulx         rbp, rbx, [rsp + 384]
    adc          r9, r13
    mulx         r14, r13, [rsp + 376]
    adc          rcx, 0
    mov          [rsp + 312], r10                           // spill
    mulx         r10, r15, [rsp + 368]
    add          rdi, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r10, 0
    add          r11, rsi
    adc          rdi, r12
    adc          r13, r9
    mov          rdx, [rsp + 360]                           // reload
    mulx         rsi, r9, [rsp + 320]
    mulx         rbp, rbx, [rsp + 384]
    adc          r14, rcx
    mulx         r12, rcx, [rsp + 376]
    adc          r10, 0
    mov          [rsp + 320], r11                           // spill
    mulx         r11, r15, [rsp + 368]
    add          rsi, rbx
    adc          rcx, rbp
    adc          r12, r15
    adc          r11, 0
    add          r9, rdi
    adc          rsi, r13
    adc          rcx, r14
    adc          r12, r10
    adc          r11, 0
    mov          edx, 38
    mulx         r11, r10, r11
    add          r9, r10
    adc          r11, 0
    btr          r9, 63
    mulx         rsi, r10, rsi
    adc          r11, r11
    imul         r11, r11, 19
    mulx         rdi, rcx, rcx
    mulx         rbp, rbx, r12
    add          rax, r10
    adc          r8, rsi
    adc          rbx, [rsp + 320]
    adc          r9, rbp
    add          rax, r11
    adc          r8, rcx
    adc          rbx, rdi
    adc          r9, 0
    // 18: second_sum = x3 + z3
    mov          r10, [rsp + 248]                           // reload
    add          r10, [rsp + 312]
    mov          r11, [rsp + 408]                           // reload
    adc          r11, [rsp + 304]
    mov          rcx, [rsp + 328]                           // reload
    adc          rcx, [rsp + 288]
    mov          rsi, [rsp + 296]                           // reload
    adc          rsi, [rsp + 280]
    mov          edi, 0
    cmovc        rdi, [rip + .Lhaswell_curve25519_ladder_each_c0]
    add          r10, rdi
    mov          [rsp + 64], r10                            // spill
    adc          r11, 0
    mov          [rsp + 72], r11                            // spill
    adc          rcx, 0
    mov          [rsp + 80], rcx                            // spill
    adc          rsi, 0
    // 19: second_difference = x3 - z3
    mov          [rsp + 88], rsi                            // spill
    mov          r10, [rsp + 248]                           // reload
    sub          r10, [rsp + 312]
    mov          r11, [rsp + 408]                           // reload
    sbb          r11, [rsp + 304]
    mov          rcx, [rsp + 328]                           // reload
    sbb          rcx, [rsp + 288]
    mov          rsi, [rsp + 296]                           // reload
    sbb          rsi, [rsp + 280]
    mov          edi, 0
    cmovc        rdi, [rip + .Lhaswell_curve25519_ladder_each_c0]
    sub          r10, rdi
    mov          [rsp + 96], r10                            // spill
    sbb          r11, 0
    mov          [rsp + 104], r11                           // spill
    sbb          rcx, 0
    mov          [rsp + 112], rcx                           // spill
    sbb          rsi, 0
    // 20: first_sum = x2 + z2
    mov          [rsp + 120], rsi                           // spill
    mov          r10, [rsp + 272]                           // reload
    add          r10, rax
    mov          r11, [rsp + 264]                           // reload
    adc          r11, r8
    mov          rcx, [rsp + 256]                           // reload
    adc          rcx, rbx
    mov          rsi, [rsp + 240]                           // reload
    adc          rsi, r9
    mov          edi, 0
    cmovc        rdi, [rip + .Lhaswell_curve25519_ladder_each_c0]
    add          r10, rdi
    mov          [rsp], r10                                 // spill
    adc          r11, 0
    mov          [rsp + 8], r11                             // spill
    adc          rcx, 0
    mov          [rsp + 16], rcx                            // spill
    adc          rsi, 0
    // 21: first_difference = x2 - z2
    mov          [rsp + 24], rsi                            // spill
    mov          r10, [rsp + 272]                           // reload
    sub          r10, rax
    mov          rax, [rsp + 264]                           // reload
    sbb          rax, r8
    mov          r11, [rsp + 256]                           // reload
    sbb          r11, rbx
    mov          r8, [rsp + 240]                            // reload
    sbb          r8, r9
    mov          r9d, 0
    cmovc        r9, [rip + .Lhaswell_curve25519_ladder_each_c0]
    sub          r10, r9
    mov          [rsp + 32], r10                            // spill
    sbb          rax, 0
    mov          [rsp + 40], rax                            // spill
    sbb          r11, 0
    mov          [rsp + 48], r11                            // spill
    sbb          r8, 0
    // 22: move the next bit to the top
    mov          [rsp + 56], r8                             // spill
    mov          rax, [rsp + 128]
    mov          r10, [rsp + 136]
    mov          r11, [rsp + 144]
    mov          r9, [rsp + 152]
    add          rax, rax
    // 23: store the bits that are left
    mov          [rsp + 128], rax
    adc          r10, r10                                   // 22
    mov          [rsp + 136], r10
    adc          r11, r11                                   // 22
    mov          [rsp + 144], r11
    adc          r9, r9                                     // 22
    mov          [rsp + 152], r9
    mov          r10, [rsp + 232]                           // reload
    dec          r10
    jnz          22b
    // 24: store r
    mov          rax, [rsp]
    mov          r10, [rsp + 8]
    mov          r11, [rsp + 16]
    mov          r9, [rsp + 24]
    mov          r8, [rsp + 32]
    mov          rcx, [rsp + 40]
    mov          rsi, [rsp + 48]
    mov          rdi, [rsp + 56]
    mov          rbx, [rsp + 64]
    mov          rbp, [rsp + 72]
    mov          r12, [rsp + 80]
    mov          r13, [rsp + 88]
    mov          r14, [rsp + 96]
    mov          r15, [rsp + 104]
    mov          [rsp + 232], rax                           // spill
    mov          rax, [rsp + 112]
    mov          [rsp + 240], r10                           // spill
    mov          r10, [rsp + 120]
    mov          [rsp + 248], r11                           // spill
    mov          r11, [rsp + 200]                           // reload
    mov          [r11 + 120], r10
    mov          [r11 + 112], rax
    mov          [r11 + 104], r15
    mov          [r11 + 96], r14
    mov          [r11 + 88], r13
    mov          [r11 + 80], r12
    mov          [r11 + 72], rbp
    mov          [r11 + 64], rbx
    mov          [r11 + 56], rdi
    mov          [r11 + 48], rsi
    mov          [r11 + 40], rcx
    mov          [r11 + 32], r8
    mov          [r11 + 24], r9
    mov          rax, [rsp + 248]                           // reload
    mov          [r11 + 16], rax
    mov          rax, [rsp + 240]                           // reload
    mov          [r11 + 8], rax
    mov          rax, [rsp + 232]                           // reload
    mov          [r11], rax
    // 25: move to the next items
    add          r11, 128
    mov          rsi, [rsp + 208]                           // reload
    add          rsi, 128
    mov          rax, [rsp + 216]                           // reload
    add          rax, 32
    mov          rcx, [rsp + 224]                           // reload
    add          rcx, 32
    mov          r8, [rsp + 192]                            // reload
    mov          rdi, r11
    dec          r8
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 424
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
    add          rsp, 416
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
    .type gharial_haswell_curve25519_ladder_each, %function
    .size gharial_haswell_curve25519_ladder_each, . - gharial_haswell_curve25519_ladder_each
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
.Lhaswell_curve25519_ladder_each_c0:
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
