// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].
//
// Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
// is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_ivybridge_curve25519_ladder_each(curve25519_rungs r[], const curve25519_rungs p[],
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
// Needs    x86-64
// Cost     1249 instructions (160 mul) with loops counted once, no vector registers, 456 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_ladder_each _gharial_ivybridge_curve25519_ladder_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_ladder_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_ladder_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_ladder_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_ladder_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_ladder_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_ladder_each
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
    sub          rsp, 408
    .cfi_def_cfa_offset 464
.endif
    mov          r10, rdx
21:
    // 1: store the bits that are left
    mov          r11, [rsi]
    mov          r9, [rsi + 8]
    mov          rbx, [rsi + 16]
    mov          rbp, [rsi + 24]
    mov          [rsp + 24], rbp                            // spill
    mov          [rsp + 16], rbx                            // spill
    mov          [rsp + 8], r9                              // spill
    mov          [rsp], r11                                 // spill
    mov          r11, [rsi + 32]
    mov          r9, [rsi + 40]
    mov          rbx, [rsi + 48]
    mov          rbp, [rsi + 56]
    mov          [rsp + 56], rbp                            // spill
    mov          [rsp + 48], rbx                            // spill
    mov          [rsp + 40], r9                             // spill
    mov          [rsp + 32], r11                            // spill
    mov          r11, [rsi + 64]
    mov          r9, [rsi + 72]
    mov          rbx, [rsi + 80]
    mov          rbp, [rsi + 88]
    mov          [rsp + 88], rbp                            // spill
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 72], r9                             // spill
    mov          [rsp + 64], r11                            // spill
    mov          r11, [rsi + 96]
    mov          r9, [rsi + 104]
    mov          rbx, [rsi + 112]
    mov          rbp, [rsi + 120]
    mov          [rsp + 120], rbp                           // spill
    mov          [rsp + 112], rbx                           // spill
    mov          [rsp + 104], r9                            // spill
    mov          [rsp + 96], r11                            // spill
    mov          r11, [rcx]
    mov          r9, [rcx + 8]
    mov          rbx, [rcx + 16]
    mov          rbp, [rcx + 24]
    mov          [rsp + 152], rbp
    mov          [rsp + 144], rbx
    mov          [rsp + 136], r9
    mov          [rsp + 128], r11
    mov          r11, [r10]
    mov          r9, [r10 + 8]
    mov          rbx, [r10 + 16]
    mov          rbp, [r10 + 24]
    mov          [rsp + 184], rbp                           // spill
    mov          [rsp + 176], rbx                           // spill
    mov          [rsp + 168], r9                            // spill
    mov          [rsp + 160], r11                           // spill
    mov          r11d, 255
    mov          [rsp + 192], r8                            // spill
    mov          [rsp + 200], rdi                           // spill
    mov          [rsp + 208], rsi                           // spill
    mov          [rsp + 216], r10                           // spill
    mov          [rsp + 224], rcx                           // spill
22:
    // 2: take the top bit
    mov          r10, [rsp + 152]
    btr          r10, 63
    // 3: a = second_sum if swap else first_sum
    mov          r10, [rsp]                                 // reload
    cmovc        r10, [rsp + 64]
    mov          r9, [rsp + 8]                              // reload
    cmovc        r9, [rsp + 72]
    mov          r8, [rsp + 16]                             // reload
    cmovc        r8, [rsp + 80]
    mov          rcx, [rsp + 24]                            // reload
    cmovc        rcx, [rsp + 88]
    // 4: b = second_difference if swap else first_difference
    mov          rsi, [rsp + 32]                            // reload
    cmovc        rsi, [rsp + 96]
    mov          rdi, [rsp + 40]                            // reload
    cmovc        rdi, [rsp + 104]
    mov          rbx, [rsp + 48]                            // reload
    cmovc        rbx, [rsp + 112]
    mov          rbp, [rsp + 56]                            // reload
    cmovc        rbp, [rsp + 120]
    // 5: da = second_difference*first_sum
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 8]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 16]
    mov          [rsp + 232], r11                           // spill
    mov          r11, rax
    mov          [rsp + 240], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 24]
    add          r13, r14
    adc          r11, r15
    adc          rdi, rax
    adc          rdx, 0
    mov          r14, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp]
    mov          r15, rax
    mov          [rsp + 248], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 8]
    mov          [rsp + 256], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 264], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 16]
    mov          [rsp + 272], r9                            // spill
    mov          r9, rax
    mov          [rsp + 280], r8                            // spill
    mov          r8, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 24]
    add          rbx, rsi
    adc          r9, rbp
    adc          r8, rax
    adc          rdx, 0
    add          r15, r13
    adc          rbx, r11
    adc          r9, rdi
    adc          r8, r14
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 8]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 16]
    mov          r14, rax
    mov          [rsp + 288], r10                           // spill
    mov          r10, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 24]
    add          rdi, rbp
    adc          r14, r13
    adc          r10, rax
    adc          rdx, 0
    add          rsi, rbx
    adc          rdi, r9
    adc          r14, r8
    adc          r10, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 8]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 16]
    mov          r13, rax
    mov          [rsp + 296], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 24]
    add          r8, rbx
    adc          r13, rbp
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          r8, r14
    adc          r13, r10
    adc          rcx, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          r8
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          rcx
    add          r12, r11
    adc          r15, r8
    adc          rsi, rax
    adc          r9, rdx
    add          r12, r10
    adc          r15, rdi
    adc          rsi, rbx
    adc          r9, 0
    // 6: cb = second_sum*first_difference
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 40]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 48]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 64]                            // reload
    mul          qword ptr [rsp + 56]
    add          r11, r8
    adc          rdi, rcx
    adc          rbx, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 32]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 40]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 48]
    mov          [rsp + 304], r9                            // spill
    mov          r9, rax
    mov          [rsp + 312], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 72]                            // reload
    mul          qword ptr [rsp + 56]
    add          rbp, r13
    adc          r9, r14
    adc          rsi, rax
    adc          rdx, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r9, rbx
    adc          rsi, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r8, rax
    mov          rdi, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 40]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 48]
    mov          r14, rax
    mov          [rsp + 320], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 80]                            // reload
    mul          qword ptr [rsp + 56]
    add          rdi, rbx
    adc          r14, r13
    adc          r15, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rdi, r9
    adc          r14, rsi
    adc          r15, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 32]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 40]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 48]
    mov          r13, rax
    mov          [rsp + 328], r12                           // spill
    mov          r12, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [rsp + 56]
    add          rsi, rbx
    adc          r13, rbp
    adc          r12, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rsi, r14
    adc          r13, r15
    adc          r12, r11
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
    mul          r12
    add          r10, rsi
    adc          rcx, rdi
    adc          r8, rax
    adc          r9, rdx
    add          r10, r11
    adc          rcx, rbx
    adc          r8, rbp
    adc          r9, 0
    // 7: aa = a^2
    mov          rax, [rsp + 288]                           // reload
    mul          qword ptr [rsp + 296]
    mov          r11, rax
    mov          rsi, rdx
    mov          rax, [rsp + 288]                           // reload
    mul          qword ptr [rsp + 280]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 272]                           // reload
    mul          qword ptr [rsp + 296]
    add          r11, rbx
    adc          rsi, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsp + 288]                           // reload
    mul          qword ptr [rsp + 272]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 272]                           // reload
    mul          qword ptr [rsp + 280]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 280]                           // reload
    mul          qword ptr [rsp + 296]
    add          rdi, r12
    adc          r11, r13
    adc          rsi, r14
    adc          rbx, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, [rsp + 288]                           // reload
    mul          qword ptr [rsp + 288]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 272]                           // reload
    mul          qword ptr [rsp + 272]
    mov          r15, rax
    mov          [rsp + 272], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 280]                           // reload
    mul          qword ptr [rsp + 280]
    mov          [rsp + 280], r8                            // spill
    mov          r8, rax
    mov          [rsp + 288], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 296]
    add          r14, rbp
    adc          r15, rdi
    adc          r9, r11
    adc          r8, rsi
    adc          rcx, rbx
    adc          rax, r12
    adc          rdx, 0
    add          r14, rbp
    adc          r15, rdi
    adc          r9, r11
    adc          r8, rsi
    adc          rcx, rbx
    adc          rax, r12
    adc          rdx, 0
    mov          r11, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          r13, r8
    adc          r14, rdi
    adc          r15, rax
    adc          r9, rdx
    add          r13, rsi
    adc          r14, rcx
    adc          r15, rbx
    adc          r9, 0
    // 8: bb = b^2
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 264]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 248]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 264]
    add          r11, rsi
    adc          r8, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 240]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 248]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 264]
    add          rcx, rbx
    adc          r11, rbp
    adc          r8, r12
    adc          rsi, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 256]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 240]
    mov          [rsp + 240], r9                            // spill
    mov          r9, rax
    mov          [rsp + 256], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 248]
    mov          [rsp + 248], r14                           // spill
    mov          r14, rax
    mov          [rsp + 296], r13                           // spill
    mov          r13, rdx
    mov          rax, [rsp + 264]                           // reload
    mul          qword ptr [rsp + 264]
    add          r12, rdi
    adc          r9, rcx
    adc          r15, r11
    adc          r14, r8
    adc          r13, rsi
    adc          rax, rbx
    adc          rdx, 0
    add          r12, rdi
    adc          r9, rcx
    adc          r15, r11
    adc          r14, r8
    adc          r13, rsi
    adc          rax, rbx
    adc          rdx, 0
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r8, rdx, 19
    mov          eax, 38
    mul          r14
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          rbp, rcx
    adc          r12, rsi
    adc          r9, rax
    adc          r15, rdx
    add          rbp, r8
    adc          r12, rdi
    adc          r9, rbx
    adc          r15, 0
    // 9: plus = da + cb
    mov          r11, [rsp + 328]                           // reload
    add          r11, r10
    mov          r8, [rsp + 320]                            // reload
    adc          r8, [rsp + 288]
    mov          rcx, [rsp + 312]                           // reload
    adc          rcx, [rsp + 280]
    mov          rsi, [rsp + 304]                           // reload
    adc          rsi, [rsp + 272]
    mov          edi, 0
    cmovc        rdi, [rip + .Livybridge_curve25519_ladder_each_c0]
    add          r11, rdi
    adc          r8, 0
    adc          rcx, 0
    adc          rsi, 0
    // 10: minus = da - cb
    mov          rdi, [rsp + 328]                           // reload
    sub          rdi, r10
    mov          r10, [rsp + 320]                           // reload
    sbb          r10, [rsp + 288]
    mov          rbx, [rsp + 312]                           // reload
    sbb          rbx, [rsp + 280]
    mov          r13, [rsp + 304]                           // reload
    sbb          r13, [rsp + 272]
    mov          r14d, 0
    cmovc        r14, [rip + .Livybridge_curve25519_ladder_each_c0]
    sub          rdi, r14
    sbb          r10, 0
    sbb          rbx, 0
    sbb          r13, 0
    // 11: e = aa - bb
    mov          r14, [rsp + 296]                           // reload
    sub          r14, rbp
    mov          [rsp + 264], rbp                           // spill
    mov          rbp, [rsp + 248]                           // reload
    sbb          rbp, r12
    mov          [rsp + 272], r12                           // spill
    mov          r12, [rsp + 256]                           // reload
    sbb          r12, r9
    mov          [rsp + 280], r9                            // spill
    mov          r9, [rsp + 240]                            // reload
    sbb          r9, r15
    mov          [rsp + 288], r15                           // spill
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_curve25519_ladder_each_c0]
    sub          r14, r15
    sbb          rbp, 0
    sbb          r12, 0
    sbb          r9, 0
    // 12: w = minus^2
    mov          rax, rdi
    mul          r13
    mov          r15, rax
    mov          [rsp + 304], r8                            // spill
    mov          r8, rdx
    mov          rax, rdi
    mul          rbx
    mov          [rsp + 312], rcx                           // spill
    mov          rcx, rax
    mov          [rsp + 320], r11                           // spill
    mov          r11, rdx
    mov          rax, r10
    mul          r13
    add          r15, r11
    adc          r8, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rdi
    mul          r10
    mov          [rsp + 328], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 336], r12                           // spill
    mov          r12, rdx
    mov          rax, r10
    mul          rbx
    mov          [rsp + 344], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 352], r14                           // spill
    mov          r14, rdx
    mov          rax, rbx
    mul          r13
    add          rcx, r12
    adc          r15, rbp
    adc          r8, r14
    adc          r11, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, rdi
    mul          rdi
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r10
    mul          r10
    mov          r10, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          [rsp + 360], r9                            // spill
    mov          r9, rdx
    mov          rax, r13
    mul          r13
    add          r12, rsi
    adc          r10, rcx
    adc          r14, r15
    adc          rbx, r8
    adc          r9, r11
    adc          rax, rbp
    adc          rdx, 0
    add          r12, rsi
    adc          r10, rcx
    adc          r14, r15
    adc          rbx, r8
    adc          r9, r11
    adc          rax, rbp
    adc          rdx, 0
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         r8, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r9
    mov          r9, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          rdi, rcx
    adc          r12, rsi
    adc          r10, rax
    adc          r14, rdx
    add          rdi, r8
    adc          r12, r9
    adc          r10, rbx
    adc          r14, 0
    // 13: scaled = aa + A24*e
    mov          eax, 121665
    mul          qword ptr [rsp + 360]
    add          rax, [rsp + 240]
    adc          rdx, 0
    btr          rax, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          r9, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 352]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 344]
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 336]
    add          r8, [rsp + 296]
    adc          rcx, [rsp + 248]
    adc          rax, [rsp + 256]
    adc          r9, rdx
    add          r8, r11
    adc          rcx, rsi
    adc          rax, rbx
    adc          r9, 0
    // 14: x3 = plus^2
    mov          r11, rax
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 328]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 312]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 304]                           // reload
    mul          qword ptr [rsp + 328]
    add          rsi, r13
    adc          rbx, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 304]
    mov          r15, rax
    mov          [rsp + 368], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 304]                           // reload
    mul          qword ptr [rsp + 312]
    mov          [rsp + 376], r11                           // spill
    mov          r11, rax
    mov          [rsp + 384], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 312]                           // reload
    mul          qword ptr [rsp + 328]
    add          rbp, r9
    adc          rsi, r11
    adc          rbx, rcx
    adc          r13, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 320]                           // reload
    mul          qword ptr [rsp + 320]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsp + 304]                           // reload
    mul          qword ptr [rsp + 304]
    mov          [rsp + 304], r8                            // spill
    mov          r8, rax
    mov          [rsp + 320], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 312]                           // reload
    mul          qword ptr [rsp + 312]
    mov          [rsp + 312], r10                           // spill
    mov          r10, rax
    mov          [rsp + 392], r12                           // spill
    mov          r12, rdx
    mov          rax, [rsp + 328]                           // reload
    mul          qword ptr [rsp + 328]
    add          rcx, r15
    adc          r8, rbp
    adc          r14, rsi
    adc          r10, rbx
    adc          r12, r13
    adc          rax, r11
    adc          rdx, 0
    add          rcx, r15
    adc          r8, rbp
    adc          r14, rsi
    adc          r10, rbx
    adc          r12, r13
    adc          rax, r11
    adc          rdx, 0
    mov          r11, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r10
    mov          r10, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r12
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r11
    add          r9, r10
    adc          rcx, rbx
    adc          r8, rax
    adc          r14, rdx
    add          r9, rsi
    adc          rcx, rbp
    adc          r8, r12
    adc          r14, 0
    // 15: x2 = aa*bb
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 264]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 272]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 280]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 296]                           // reload
    mul          qword ptr [rsp + 288]
    add          r11, rsi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 264]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 272]
    mov          r15, rax
    mov          [rsp + 296], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 280]
    mov          [rsp + 328], r8                            // spill
    mov          r8, rax
    mov          [rsp + 400], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 248]                           // reload
    mul          qword ptr [rsp + 288]
    add          r13, r15
    adc          r8, r14
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r11
    adc          r13, rbp
    adc          r8, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 264]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 272]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 280]
    mov          r15, rax
    mov          [rsp + 248], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 256]                           // reload
    mul          qword ptr [rsp + 288]
    add          rbp, r12
    adc          r15, r14
    adc          r9, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r8
    adc          r15, rcx
    adc          r9, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 264]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 272]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 280]
    mov          r14, rax
    mov          [rsp + 256], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 240]                           // reload
    mul          qword ptr [rsp + 288]
    add          rcx, r12
    adc          r14, r13
    adc          rdi, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, r9
    adc          rdi, r11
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
    mul          rdi
    add          r10, r9
    adc          rbx, rcx
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r11
    adc          rbx, rbp
    adc          rsi, r12
    adc          r8, 0
    // 16: z3 = u*w
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 256]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 392]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 312]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 160]                           // reload
    mul          qword ptr [rsp + 320]
    add          r9, rcx
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 256]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 392]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 312]
    mov          [rsp + 240], r8                            // spill
    mov          r8, rax
    mov          [rsp + 264], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 168]                           // reload
    mul          qword ptr [rsp + 320]
    add          r13, r14
    adc          r8, r15
    adc          rsi, rax
    adc          rdx, 0
    add          rdi, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rsi, rcx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 256]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 392]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 312]
    mov          r15, rax
    mov          [rsp + 272], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 176]                           // reload
    mul          qword ptr [rsp + 320]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          rcx, r13
    adc          rbp, r8
    adc          r15, rsi
    adc          rbx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 184]                           // reload
    mul          qword ptr [rsp + 256]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 184]                           // reload
    mul          qword ptr [rsp + 392]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 184]                           // reload
    mul          qword ptr [rsp + 312]
    mov          r14, rax
    mov          [rsp + 256], r10                           // spill
    mov          r10, rdx
    mov          rax, [rsp + 184]                           // reload
    mul          qword ptr [rsp + 320]
    add          rsi, r12
    adc          r14, r13
    adc          r10, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rsi, r15
    adc          r14, rbx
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
    mov          rbx, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r10
    add          r11, rsi
    adc          rdi, rbx
    adc          rcx, rax
    adc          r8, rdx
    add          r11, r9
    adc          rdi, rbp
    adc          rcx, r12
    adc          r8, 0
    // 17: z2 = e*scaled
    mov          rax, [rsp + 352]                           // reload
    mul          qword ptr [rsp + 304]
    mov          r10, rax
    mov          r9, rdx
    mov          rax, [rsp + 352]                           // reload
    mul          qword ptr [rsp + 384]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 352]                           // reload
    mul          qword ptr [rsp + 376]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 352]                           // reload
    mul          qword ptr [rsp + 368]
    add          r9, rsi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 344]                           // reload
    mul          qword ptr [rsp + 304]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 344]                           // reload
    mul          qword ptr [rsp + 384]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 344]                           // reload
    mul          qword ptr [rsp + 376]
    mov          [rsp + 280], r8                            // spill
    mov          r8, rax
    mov          [rsp + 288], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 344]                           // reload
    mul          qword ptr [rsp + 368]
    add          r13, r14
    adc          r8, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 336]                           // reload
    mul          qword ptr [rsp + 304]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 336]                           // reload
    mul          qword ptr [rsp + 384]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 336]                           // reload
    mul          qword ptr [rsp + 376]
    mov          r15, rax
    mov          [rsp + 312], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 336]                           // reload
    mul          qword ptr [rsp + 368]
    add          rbp, r12
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r8
    adc          r15, rcx
    adc          rdi, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 360]                           // reload
    mul          qword ptr [rsp + 304]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 360]                           // reload
    mul          qword ptr [rsp + 384]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 360]                           // reload
    mul          qword ptr [rsp + 376]
    mov          r14, rax
    mov          [rsp + 304], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 360]                           // reload
    mul          qword ptr [rsp + 368]
    add          rcx, r12
    adc          r14, r13
    adc          r11, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, rdi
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
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r11
    add          r10, rcx
    adc          rbx, rdi
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r9
    adc          rbx, rbp
    adc          rsi, r12
    adc          r8, 0
    // 18: second_sum = x3 + z3
    mov          r11, [rsp + 248]                           // reload
    add          r11, [rsp + 304]
    mov          r9, [rsp + 400]                            // reload
    adc          r9, [rsp + 312]
    mov          rcx, [rsp + 328]                           // reload
    adc          rcx, [rsp + 288]
    mov          rdi, [rsp + 296]                           // reload
    adc          rdi, [rsp + 280]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_ladder_each_c0]
    add          r11, rbp
    mov          [rsp + 64], r11                            // spill
    adc          r9, 0
    mov          [rsp + 72], r9                             // spill
    adc          rcx, 0
    mov          [rsp + 80], rcx                            // spill
    adc          rdi, 0
    // 19: second_difference = x3 - z3
    mov          [rsp + 88], rdi                            // spill
    mov          r11, [rsp + 248]                           // reload
    sub          r11, [rsp + 304]
    mov          r9, [rsp + 400]                            // reload
    sbb          r9, [rsp + 312]
    mov          rcx, [rsp + 328]                           // reload
    sbb          rcx, [rsp + 288]
    mov          rdi, [rsp + 296]                           // reload
    sbb          rdi, [rsp + 280]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_ladder_each_c0]
    sub          r11, rbp
    mov          [rsp + 96], r11                            // spill
    sbb          r9, 0
    mov          [rsp + 104], r9                            // spill
    sbb          rcx, 0
    mov          [rsp + 112], rcx                           // spill
    sbb          rdi, 0
    // 20: first_sum = x2 + z2
    mov          [rsp + 120], rdi                           // spill
    mov          r11, [rsp + 256]                           // reload
    add          r11, r10
    mov          r9, [rsp + 272]                            // reload
    adc          r9, rbx
    mov          rcx, [rsp + 264]                           // reload
    adc          rcx, rsi
    mov          rdi, [rsp + 240]                           // reload
    adc          rdi, r8
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_ladder_each_c0]
    add          r11, rbp
    mov          [rsp], r11                                 // spill
    adc          r9, 0
    mov          [rsp + 8], r9                              // spill
    adc          rcx, 0
    mov          [rsp + 16], rcx                            // spill
    adc          rdi, 0
    // 21: first_difference = x2 - z2
    mov          [rsp + 24], rdi                            // spill
    mov          r11, [rsp + 256]                           // reload
    sub          r11, r10
    mov          r10, [rsp + 272]                           // reload
    sbb          r10, rbx
    mov          r9, [rsp + 264]                            // reload
    sbb          r9, rsi
    mov          rcx, [rsp + 240]                           // reload
    sbb          rcx, r8
    mov          r8d, 0
    cmovc        r8, [rip + .Livybridge_curve25519_ladder_each_c0]
    sub          r11, r8
    mov          [rsp + 32], r11                            // spill
    sbb          r10, 0
    mov          [rsp + 40], r10                            // spill
    sbb          r9, 0
    mov          [rsp + 48], r9                             // spill
    sbb          rcx, 0
    // 22: move the next bit to the top
    mov          [rsp + 56], rcx                            // spill
    mov          r10, [rsp + 128]
    mov          r11, [rsp + 136]
    mov          r9, [rsp + 144]
    mov          r8, [rsp + 152]
    add          r10, r10
    // 23: store the bits that are left
    mov          [rsp + 128], r10
    adc          r11, r11                                   // 22
    mov          [rsp + 136], r11
    adc          r9, r9                                     // 22
    mov          [rsp + 144], r9
    adc          r8, r8                                     // 22
    mov          [rsp + 152], r8
    mov          r11, [rsp + 232]                           // reload
    dec          r11
    jnz          22b
    // 24: store r
    mov          r10, [rsp]
    mov          r11, [rsp + 8]
    mov          r9, [rsp + 16]
    mov          r8, [rsp + 24]
    mov          rcx, [rsp + 32]
    mov          rsi, [rsp + 40]
    mov          rdi, [rsp + 48]
    mov          rbx, [rsp + 56]
    mov          rbp, [rsp + 64]
    mov          r12, [rsp + 72]
    mov          r13, [rsp + 80]
    mov          r14, [rsp + 88]
    mov          r15, [rsp + 96]
    mov          [rsp + 232], r10                           // spill
    mov          r10, [rsp + 104]
    mov          [rsp + 240], r11                           // spill
    mov          r11, [rsp + 112]
    mov          [rsp + 248], r9                            // spill
    mov          r9, [rsp + 120]
    mov          [rsp + 256], r8                            // spill
    mov          r8, [rsp + 200]                            // reload
    mov          [r8 + 120], r9
    mov          [r8 + 112], r11
    mov          [r8 + 104], r10
    mov          [r8 + 96], r15
    mov          [r8 + 88], r14
    mov          [r8 + 80], r13
    mov          [r8 + 72], r12
    mov          [r8 + 64], rbp
    mov          [r8 + 56], rbx
    mov          [r8 + 48], rdi
    mov          [r8 + 40], rsi
    mov          [r8 + 32], rcx
    mov          r10, [rsp + 256]                           // reload
    mov          [r8 + 24], r10
    mov          r10, [rsp + 248]                           // reload
    mov          [r8 + 16], r10
    mov          r10, [rsp + 240]                           // reload
    mov          [r8 + 8], r10
    mov          r10, [rsp + 232]                           // reload
    mov          [r8], r10
    // 25: move to the next items
    add          r8, 128
    mov          rsi, [rsp + 208]                           // reload
    add          rsi, 128
    mov          r10, [rsp + 216]                           // reload
    add          r10, 32
    mov          rcx, [rsp + 224]                           // reload
    add          rcx, 32
    mov          rdi, r8
    mov          r8, [rsp + 192]                            // reload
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
    add          rsp, 408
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
    .type gharial_ivybridge_curve25519_ladder_each, %function
    .size gharial_ivybridge_curve25519_ladder_each, . - gharial_ivybridge_curve25519_ladder_each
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
.Livybridge_curve25519_ladder_each_c0:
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
