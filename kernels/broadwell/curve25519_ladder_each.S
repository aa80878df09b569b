// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].
//
// Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
// is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_broadwell_curve25519_ladder_each(curve25519_rungs r[], const curve25519_rungs p[],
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
// Needs    BMI2, ADX
// Cost     916 instructions (160 mulx) with loops counted once, no vector registers, 448 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve25519_ladder_each _gharial_broadwell_curve25519_ladder_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_ladder_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve25519_ladder_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve25519_ladder_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve25519_ladder_each; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve25519_ladder_each:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve25519_ladder_each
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
    sub          rsp, 408
    .seh_stackalloc 408
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 512]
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
    sub          rsp, 400
    .cfi_def_cfa_offset 456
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
    adc          r15, rsi
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbp, rsi, [rsp]
    adc          r13, 0
    xor          r12d, r12d
    mov          [rsp + 256], rcx                           // spill
    mov          [rsp + 264], r10                           // spill
    mulx         r10, rcx, [rsp + 8]
    adcx         rbx, rsi
    mov          [rsp + 272], r11                           // spill
    mulx         r11, rsi, [rsp + 16]
    adcx         r14, rbp
    adox         r14, rcx
    adcx         r15, rsi
    mulx         rsi, rcx, [rsp + 24]
    adox         r15, r10
    adcx         r13, r11
    adox         r13, rcx
    adcx         rsi, r12
    mov          rdx, [rsp + 112]                           // reload
    mulx         r11, r10, [rsp]
    adox         rsi, r12
    xor          ecx, ecx
    mulx         r12, rbp, [rsp + 8]
    adcx         r14, r10
    mov          [rsp + 280], r9                            // spill
    mulx         r9, r10, [rsp + 16]
    adcx         r15, r11
    adox         r15, rbp
    adcx         r13, r10
    mulx         r11, r10, [rsp + 24]
    adox         r13, r12
    adcx         rsi, r9
    adox         rsi, r10
    adcx         r11, rcx
    mov          rdx, [rsp + 120]                           // reload
    mulx         r9, r10, [rsp]
    adox         r11, rcx
    xor          ecx, ecx
    mulx         r12, rbp, [rsp + 8]
    adcx         r15, r10
    mov          [rsp + 288], rax                           // spill
    mulx         rax, r10, [rsp + 16]
    adcx         r13, r9
    adox         r13, rbp
    adcx         rsi, r10
    mulx         r9, r10, [rsp + 24]
    adox         rsi, r12
    adcx         r11, rax
    adox         r11, r10
    adcx         r9, rcx
    adox         r9, rcx
    mov          edx, 38
    mulx         r10, rax, r9
    add          r15, rax
    adc          r10, 0
    btr          r15, 63
    adc          r10, r10
    mulx         r9, rax, r13
    imul         r10, r10, 19
    xor          ecx, ecx
    adcx         rdi, rax
    mulx         rsi, rax, rsi
    adox         rdi, r10
    mulx         r11, r10, r11
    adcx         rbx, r9
    adox         rbx, rax
    adcx         r14, r10
    adox         r14, rsi
    // 6: cb = second_sum*first_difference
    mov          rdx, [rsp + 64]                            // reload
    mulx         r10, rax, [rsp + 32]
    mulx         rsi, r9, [rsp + 40]
    adcx         r15, r11                                   // 5
    mulx         rbp, r11, [rsp + 48]
    adox         r15, rcx                                   // 5
    mulx         r12, rcx, [rsp + 56]
    add          r10, r9
    adc          r11, rsi
    adc          rbp, rcx
    mov          rdx, [rsp + 72]                            // reload
    mulx         rcx, r9, [rsp + 32]
    adc          r12, 0
    xor          esi, esi
    mov          [rsp + 296], r15                           // spill
    mulx         r15, r13, [rsp + 40]
    adcx         r10, r9
    mov          [rsp + 304], r14                           // spill
    mulx         r14, r9, [rsp + 48]
    adcx         r11, rcx
    adox         r11, r13
    adcx         rbp, r9
    mulx         rcx, r9, [rsp + 56]
    adox         rbp, r15
    adcx         r12, r14
    adox         r12, r9
    adcx         rcx, rsi
    mov          rdx, [rsp + 80]                            // reload
    mulx         r13, r9, [rsp + 32]
    adox         rcx, rsi
    xor          esi, esi
    mulx         r15, r14, [rsp + 40]
    adcx         r11, r9
    mov          [rsp + 312], rbx                           // spill
    mulx         rbx, r9, [rsp + 48]
    adcx         rbp, r13
    adox         rbp, r14
    adcx         r12, r9
    mulx         r13, r9, [rsp + 56]
    adox         r12, r15
    adcx         rcx, rbx
    adox         rcx, r9
    adcx         r13, rsi
    mov          rdx, [rsp + 88]                            // reload
    mulx         rbx, r9, [rsp + 32]
    adox         r13, rsi
    xor          esi, esi
    mulx         r15, r14, [rsp + 40]
    adcx         rbp, r9
    mov          [rsp + 320], rdi                           // spill
    mulx         rdi, r9, [rsp + 48]
    adcx         r12, rbx
    adox         r12, r14
    adcx         rcx, r9
    mulx         rbx, r9, [rsp + 56]
    adox         rcx, r15
    adcx         r13, rdi
    adox         r13, r9
    adcx         rbx, rsi
    adox         rbx, rsi
    mov          edx, 38
    mulx         rsi, r9, rbx
    add          rbp, r9
    adc          rsi, 0
    btr          rbp, 63
    adc          rsi, rsi
    mulx         rdi, r9, r12
    imul         rsi, rsi, 19
    xor          ebx, ebx
    adcx         rax, r9
    mulx         rcx, r9, rcx
    adox         rax, rsi
    mulx         r12, rsi, r13
    adcx         r10, rdi
    adox         r10, r9
    adcx         r11, rsi
    adox         r11, rcx
    // 7: aa = a^2
    mov          rdx, [rsp + 288]                           // reload
    mulx         rcx, r9, r8
    mulx         rdi, rsi, [rsp + 280]
    adcx         rbp, r12                                   // 6
    mov          rdx, [rsp + 272]                           // reload
    mulx         r13, r12, r8
    adox         rbp, rbx                                   // 6
    add          r9, rdi
    mulx         rbx, rdi, [rsp + 288]
    adc          rcx, r12
    mulx         r14, r12, [rsp + 280]
    adc          r13, 0
    add          rsi, rbx
    mov          rdx, [rsp + 280]                           // reload
    mulx         r15, rbx, r8
    adc          r9, r12
    adc          rcx, r14
    adc          r13, rbx
    adc          r15, 0
    mov          rdx, [rsp + 288]                           // reload
    mulx         r12, rbx, rdx
    xor          r14d, r14d
    adcx         rdi, rdi
    mov          rdx, [rsp + 272]                           // reload
    mov          [rsp + 288], rbp                           // spill
    mov          [rsp + 328], r11                           // spill
    mulx         r11, rbp, rdx
    adox         rdi, r12
    adcx         rsi, rsi
    adox         rsi, rbp
    adcx         r9, r9
    mov          rdx, [rsp + 280]                           // reload
    mulx         r12, rbp, rdx
    adox         r9, r11
    adcx         rcx, rcx
    adox         rcx, rbp
    adcx         r13, r13
    mov          rdx, r8
    mulx         r8, r11, rdx
    adox         r13, r12
    adcx         r15, r15
    adox         r15, r11
    adcx         r8, r14
    adox         r8, r14
    mov          edx, 38
    mulx         r8, r11, r8
    add          r9, r11
    adc          r8, 0
    btr          r9, 63
    adc          r8, r8
    mulx         rcx, r11, rcx
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         rbx, r11
    mulx         r12, r11, r13
    adox         rbx, r8
    mulx         r13, r8, r15
    adcx         rdi, rcx
    adox         rdi, r11
    adcx         rsi, r8
    adox         rsi, r12
    // 8: bb = b^2
    mov          rdx, [rsp + 256]                           // reload
    mulx         r8, r11, [rsp + 264]
    mulx         r12, rcx, [rsp + 248]
    adcx         r9, r13                                    // 7
    mov          rdx, [rsp + 240]                           // reload
    mulx         r14, r13, [rsp + 264]
    adox         r9, rbp                                    // 7
    add          r11, r12
    mulx         r12, rbp, [rsp + 256]
    adc          r8, r13
    mulx         r15, r13, [rsp + 248]
    adc          r14, 0
    add          rcx, r12
    mov          rdx, [rsp + 248]                           // reload
    mov          [rsp + 272], r9                            // spill
    mulx         r9, r12, [rsp + 264]
    adc          r11, r13
    adc          r8, r15
    adc          r14, r12
    adc          r9, 0
    mov          rdx, [rsp + 256]                           // reload
    mulx         r13, r12, rdx
    xor          r15d, r15d
    adcx         rbp, rbp
    mov          rdx, [rsp + 240]                           // reload
    mov          [rsp + 256], rsi                           // spill
    mov          [rsp + 280], rdi                           // spill
    mulx         rdi, rsi, rdx
    adox         rbp, r13
    adcx         rcx, rcx
    adox         rcx, rsi
    adcx         r11, r11
    mov          rdx, [rsp + 248]                           // reload
    mulx         r13, rsi, rdx
    adox         r11, rdi
    adcx         r8, r8
    adox         r8, rsi
    adcx         r14, r14
    mov          rdx, [rsp + 264]                           // reload
    mulx         rdi, rsi, rdx
    adox         r14, r13
    adcx         r9, r9
    adox         r9, rsi
    adcx         rdi, r15
    adox         rdi, r15
    mov          edx, 38
    mulx         rdi, rsi, rdi
    add          r11, rsi
    adc          rdi, 0
    btr          r11, 63
    adc          rdi, rdi
    mulx         rsi, r8, r8
    imul         rdi, rdi, 19
    xor          r13d, r13d
    adcx         r12, r8
    mulx         r14, r8, r14
    adox         r12, rdi
    mulx         rdi, r9, r9
    adcx         rbp, rsi
    adox         rbp, r8
    adcx         rcx, r9
    adox         rcx, r14
    adcx         r11, rdi
    adox         r11, r13
    // 9: plus = da + cb
    mov          r9, [rsp + 320]                            // reload
    add          r9, rax
    mov          r8, [rsp + 312]                            // reload
    adc          r8, r10
    mov          rsi, [rsp + 304]                           // reload
    adc          rsi, [rsp + 328]
    mov          rdi, [rsp + 296]                           // reload
    adc          rdi, [rsp + 288]
    mov          r13d, 0
    cmovc        r13, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    add          r9, r13
    adc          r8, 0
    adc          rsi, 0
    adc          rdi, 0
    // 10: minus = da - cb
    mov          r13, [rsp + 320]                           // reload
    sub          r13, rax
    mov          rax, [rsp + 312]                           // reload
    sbb          rax, r10
    mov          r10, [rsp + 304]                           // reload
    sbb          r10, [rsp + 328]
    mov          r14, [rsp + 296]                           // reload
    sbb          r14, [rsp + 288]
    mov          r15d, 0
    cmovc        r15, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    sub          r13, r15
    sbb          rax, 0
    sbb          r10, 0
    sbb          r14, 0
    // 11: e = aa - bb
    mov          r15, rbx
    sub          r15, r12
    mov          [rsp + 240], r12                           // spill
    mov          r12, [rsp + 280]                           // reload
    sbb          r12, rbp
    mov          [rsp + 248], rbp                           // spill
    mov          rbp, [rsp + 256]                           // reload
    sbb          rbp, rcx
    mov          [rsp + 264], rcx                           // spill
    mov          rcx, [rsp + 272]                           // reload
    sbb          rcx, r11
    mov          [rsp + 288], r11                           // spill
    mov          r11d, 0
    cmovc        r11, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    sub          r15, r11
    sbb          r12, 0
    // 12: w = minus^2
    mov          rdx, r13
    mov          [rsp + 296], r8                            // spill
    mulx         r8, r11, r14
    mov          [rsp + 304], rsi                           // spill
    mov          [rsp + 312], r9                            // spill
    mulx         r9, rsi, r10
    sbb          rbp, 0                                     // 11
    mov          rdx, rax
    mov          [rsp + 320], rdi                           // spill
    mov          [rsp + 328], rbp                           // spill
    mulx         rbp, rdi, r14
    sbb          rcx, 0                                     // 11
    add          r11, r9
    mov          [rsp + 336], r12                           // spill
    mulx         r12, r9, r13
    adc          r8, rdi
    mov          [rsp + 344], rbx                           // spill
    mulx         rbx, rdi, r10
    adc          rbp, 0
    add          rsi, r12
    mov          rdx, r10
    mov          [rsp + 352], r15                           // spill
    mulx         r15, r12, r14
    adc          r11, rdi
    adc          r8, rbx
    adc          rbp, r12
    adc          r15, 0
    mov          rdx, r13
    mulx         rbx, rdi, rdx
    xor          r12d, r12d
    adcx         r9, r9
    mov          rdx, rax
    mulx         r13, rax, rdx
    adox         r9, rbx
    adcx         rsi, rsi
    adox         rsi, rax
    adcx         r11, r11
    mov          rdx, r10
    mulx         r10, rax, rdx
    adox         r11, r13
    adcx         r8, r8
    adox         r8, rax
    adcx         rbp, rbp
    mov          rdx, r14
    mulx         rbx, rax, rdx
    adox         rbp, r10
    adcx         r15, r15
    adox         r15, rax
    adcx         rbx, r12
    adox         rbx, r12
    mov          edx, 38
    mulx         r10, rax, rbx
    add          r11, rax
    adc          r10, 0
    btr          r11, 63
    adc          r10, r10
    mulx         r8, rax, r8
    imul         r10, r10, 19
    xor          ebx, ebx
    adcx         rdi, rax
    mulx         rbp, rax, rbp
    adox         rdi, r10
    mulx         r12, r10, r15
    adcx         r9, r8
    adox         r9, rax
    adcx         rsi, r10
    adox         rsi, rbp
    // 13: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r10, rax, rcx
    adcx         r11, r12                                   // 12
    adox         r11, rbx                                   // 12
    add          rax, [rsp + 272]
    adc          r10, 0
    btr          rax, 63
    adc          r10, r10
    mulx         rbx, r8, [rsp + 352]
    imul         r10, r10, 19
    xor          ebp, ebp
    adcx         r8, [rsp + 344]
    mulx         r13, r12, [rsp + 336]
    adox         r8, r10
    mulx         r14, r10, [rsp + 328]
    adcx         rbx, [rsp + 280]
    adox         rbx, r12
    adcx         r10, [rsp + 256]
    adox         r10, r13
    // 14: x3 = plus^2
    mov          rdx, [rsp + 312]                           // reload
    mulx         r13, r12, [rsp + 320]
    mov          [rsp + 360], rcx                           // spill
    mulx         rcx, r15, [rsp + 304]
    adcx         rax, r14                                   // 13
    mov          rdx, [rsp + 296]                           // reload
    mov          [rsp + 368], r10                           // spill
    mulx         r10, r14, [rsp + 320]
    adox         rax, rbp                                   // 13
    add          r12, rcx
    mulx         rbp, rcx, [rsp + 312]
    adc          r13, r14
    mov          [rsp + 376], rax                           // spill
    mulx         rax, r14, [rsp + 304]
    adc          r10, 0
    add          r15, rbp
    mov          rdx, [rsp + 304]                           // reload
    mov          [rsp + 384], rbx                           // spill
    mulx         rbx, rbp, [rsp + 320]
    adc          r12, r14
    adc          r13, rax
    adc          r10, rbp
    adc          rbx, 0
    mov          rdx, [rsp + 312]                           // reload
    mulx         rbp, rax, rdx
    xor          r14d, r14d
    adcx         rcx, rcx
    mov          rdx, [rsp + 296]                           // reload
    mov          [rsp + 312], r8                            // spill
    mov          [rsp + 392], r11                           // spill
    mulx         r11, r8, rdx
    adox         rcx, rbp
    adcx         r15, r15
    adox         r15, r8
    adcx         r12, r12
    mov          rdx, [rsp + 304]                           // reload
    mulx         rbp, r8, rdx
    adox         r12, r11
    adcx         r13, r13
    adox         r13, r8
    adcx         r10, r10
    mov          rdx, [rsp + 320]                           // reload
    mulx         r8, r11, rdx
    adox         r10, rbp
    adcx         rbx, rbx
    adox         rbx, r11
    adcx         r8, r14
    adox         r8, r14
    mov          edx, 38
    mulx         r8, r11, r8
    add          r12, r11
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         rbp, r11, r13
    imul         r8, r8, 19
    xor          r13d, r13d
    adcx         rax, r11
    mulx         r11, r10, r10
    adox         rax, r8
    mulx         rbx, r8, rbx
    adcx         rcx, rbp
    adox         rcx, r10
    adcx         r15, r8
    adox         r15, r11
    // 15: x2 = aa*bb
    mov          rdx, [rsp + 344]                           // reload
    mulx         r11, r10, [rsp + 240]
    mulx         rbp, r8, [rsp + 248]
    adcx         r12, rbx                                   // 14
    mulx         r14, rbx, [rsp + 264]
    adox         r12, r13                                   // 14
    mov          [rsp + 296], r12                           // spill
    mulx         r12, r13, [rsp + 288]
    add          r11, r8
    adc          rbx, rbp
    adc          r14, r13
    mov          rdx, [rsp + 280]                           // reload
    mulx         rbp, r8, [rsp + 240]
    adc          r12, 0
    xor          r13d, r13d
    mov          [rsp + 304], r15                           // spill
    mov          [rsp + 320], rcx                           // spill
    mulx         rcx, r15, [rsp + 248]
    adcx         r11, r8
    mov          [rsp + 344], rax                           // spill
    mulx         rax, r8, [rsp + 264]
    adcx         rbx, rbp
    adox         rbx, r15
    adcx         r14, r8
    mulx         rbp, r8, [rsp + 288]
    adox         r14, rcx
    adcx         r12, rax
    adox         r12, r8
    adcx         rbp, r13
    mov          rdx, [rsp + 256]                           // reload
    mulx         r8, rax, [rsp + 240]
    adox         rbp, r13
    xor          ecx, ecx
    mulx         r15, r13, [rsp + 248]
    adcx         rbx, rax
    mov          [rsp + 280], rsi                           // spill
    mulx         rsi, rax, [rsp + 264]
    adcx         r14, r8
    adox         r14, r13
    adcx         r12, rax
    mulx         r8, rax, [rsp + 288]
    adox         r12, r15
    adcx         rbp, rsi
    adox         rbp, rax
    adcx         r8, rcx
    mov          rdx, [rsp + 272]                           // reload
    mulx         rsi, rax, [rsp + 240]
    adox         r8, rcx
    xor          ecx, ecx
    mulx         r15, r13, [rsp + 248]
    adcx         r14, rax
    mov          [rsp + 240], r9                            // spill
    mulx         r9, rax, [rsp + 264]
    adcx         r12, rsi
    adox         r12, r13
    adcx         rbp, rax
    mulx         rsi, rax, [rsp + 288]
    adox         rbp, r15
    adcx         r8, r9
    adox         r8, rax
    adcx         rsi, rcx
    adox         rsi, rcx
    mov          edx, 38
    mulx         r9, rax, rsi
    add          r14, rax
    adc          r9, 0
    btr          r14, 63
    adc          r9, r9
    mulx         rcx, rax, r12
    imul         r9, r9, 19
    xor          esi, esi
    adcx         r10, rax
    mulx         rbp, rax, rbp
    adox         r10, r9
    mulx         r8, r9, r8
    adcx         r11, rcx
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, rbp
    // 16: z3 = u*w
    mov          rdx, [rsp + 160]                           // reload
    mulx         r9, rax, rdi
    mulx         rbp, rcx, [rsp + 240]
    adcx         r14, r8                                    // 15
    mulx         r12, r8, [rsp + 280]
    adox         r14, rsi                                   // 15
    mulx         r13, rsi, [rsp + 392]
    add          r9, rcx
    adc          r8, rbp
    adc          r12, rsi
    mov          rdx, [rsp + 168]                           // reload
    mulx         rsi, rcx, rdi
    adc          r13, 0
    xor          ebp, ebp
    mov          [rsp + 248], r14                           // spill
    mulx         r14, r15, [rsp + 240]
    adcx         r9, rcx
    mov          [rsp + 256], rbx                           // spill
    mulx         rbx, rcx, [rsp + 280]
    adcx         r8, rsi
    adox         r8, r15
    adcx         r12, rcx
    mulx         rsi, rcx, [rsp + 392]
    adox         r12, r14
    adcx         r13, rbx
    adox         r13, rcx
    adcx         rsi, rbp
    mov          rdx, [rsp + 176]                           // reload
    mulx         rbx, rcx, rdi
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 240]
    adcx         r8, rcx
    mov          [rsp + 264], r11                           // spill
    mulx         r11, rcx, [rsp + 280]
    adcx         r12, rbx
    adox         r12, r14
    adcx         r13, rcx
    mulx         rbx, rcx, [rsp + 392]
    adox         r13, r15
    adcx         rsi, r11
    adox         rsi, rcx
    adcx         rbx, rbp
    mov          rdx, [rsp + 184]                           // reload
    mulx         rcx, r11, rdi
    adox         rbx, rbp
    xor          edi, edi
    mulx         r14, rbp, [rsp + 240]
    adcx         r12, r11
    mulx         r15, r11, [rsp + 280]
    adcx         r13, rcx
    adox         r13, rbp
    adcx         rsi, r11
    mulx         rcx, r11, [rsp + 392]
    adox         rsi, r14
    adcx         rbx, r15
    adox         rbx, r11
    adcx         rcx, rdi
    adox         rcx, rdi
    mov          edx, 38
    mulx         rcx, r11, rcx
    add          r12, r11
    adc          rcx, 0
    btr          r12, 63
    adc          rcx, rcx
    mulx         rdi, r11, r13
    imul         rcx, rcx, 19
    xor          ebp, ebp
    adcx         rax, r11
    mulx         rsi, r11, rsi
    adox         rax, rcx
    mulx         rbx, rcx, rbx
    adcx         r9, rdi
    adox         r9, r11
    adcx         r8, rcx
    adox         r8, rsi
    // 17: z2 = e*scaled
    mov          rdx, [rsp + 352]                           // reload
    mulx         rcx, r11, [rsp + 312]
    mulx         rdi, rsi, [rsp + 384]
    adcx         r12, rbx                                   // 16
    mulx         r13, rbx, [rsp + 368]
    adox         r12, rbp                                   // 16
    mulx         r14, rbp, [rsp + 376]
    add          rcx, rsi
    adc          rbx, rdi
    adc          r13, rbp
    mov          rdx, [rsp + 336]                           // reload
    mulx         rdi, rsi, [rsp + 312]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 240], r10                           // spill
    mulx         r10, r15, [rsp + 384]
    adcx         rcx, rsi
    mov          [rsp + 272], r12                           // spill
    mulx         r12, rsi, [rsp + 368]
    adcx         rbx, rdi
    adox         rbx, r15
    adcx         r13, rsi
    mulx         rdi, rsi, [rsp + 376]
    adox         r13, r10
    adcx         r14, r12
    adox         r14, rsi
    adcx         rdi, rbp
    mov          rdx, [rsp + 328]                           // reload
    mulx         rsi, r10, [rsp + 312]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 384]
    adcx         rbx, r10
    mov          [rsp + 280], r8                            // spill
    mulx         r8, r10, [rsp + 368]
    adcx         r13, rsi
    adox         r13, r12
    adcx         r14, r10
    mulx         rsi, r10, [rsp + 376]
    adox         r14, r15
    adcx         rdi, r8
    adox         rdi, r10
    adcx         rsi, rbp
    mov          rdx, [rsp + 360]                           // reload
    mulx         r8, r10, [rsp + 312]
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 384]
    adcx         r13, r10
    mov          [rsp + 288], r9                            // spill
    mulx         r9, r10, [rsp + 368]
    adcx         r14, r8
    adox         r14, r12
    adcx         rdi, r10
    mulx         r8, r10, [rsp + 376]
    adox         rdi, r15
    adcx         rsi, r9
    adox         rsi, r10
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 38
    mulx         r9, r10, r8
    add          r13, r10
    adc          r9, 0
    btr          r13, 63
    adc          r9, r9
    mulx         r8, r10, r14
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r11, r10
    mulx         rdi, r10, rdi
    adox         r11, r9
    mulx         rsi, r9, rsi
    adcx         rcx, r8
    adox         rcx, r10
    adcx         rbx, r9
    adox         rbx, rdi
    adcx         r13, rsi
    adox         r13, rbp
    // 18: second_sum = x3 + z3
    mov          r10, [rsp + 344]                           // reload
    add          r10, rax
    mov          r9, [rsp + 320]                            // reload
    adc          r9, [rsp + 288]
    mov          r8, [rsp + 304]                            // reload
    adc          r8, [rsp + 280]
    mov          rsi, [rsp + 296]                           // reload
    adc          rsi, [rsp + 272]
    mov          edi, 0
    cmovc        rdi, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    add          r10, rdi
    mov          [rsp + 64], r10                            // spill
    adc          r9, 0
    mov          [rsp + 72], r9                             // spill
    adc          r8, 0
    mov          [rsp + 80], r8                             // spill
    adc          rsi, 0
    // 19: second_difference = x3 - z3
    mov          [rsp + 88], rsi                            // spill
    mov          r10, [rsp + 344]                           // reload
    sub          r10, rax
    mov          rax, [rsp + 320]                           // reload
    sbb          rax, [rsp + 288]
    mov          r9, [rsp + 304]                            // reload
    sbb          r9, [rsp + 280]
    mov          r8, [rsp + 296]                            // reload
    sbb          r8, [rsp + 272]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    sub          r10, rsi
    mov          [rsp + 96], r10                            // spill
    sbb          rax, 0
    mov          [rsp + 104], rax                           // spill
    sbb          r9, 0
    mov          [rsp + 112], r9                            // spill
    sbb          r8, 0
    // 20: first_sum = x2 + z2
    mov          [rsp + 120], r8                            // spill
    mov          rax, [rsp + 240]                           // reload
    add          rax, r11
    mov          r10, [rsp + 264]                           // reload
    adc          r10, rcx
    mov          r9, [rsp + 256]                            // reload
    adc          r9, rbx
    mov          r8, [rsp + 248]                            // reload
    adc          r8, r13
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    add          rax, rsi
    mov          [rsp], rax                                 // spill
    adc          r10, 0
    mov          [rsp + 8], r10                             // spill
    adc          r9, 0
    mov          [rsp + 16], r9                             // spill
    adc          r8, 0
    // 21: first_difference = x2 - z2
    mov          [rsp + 24], r8                             // spill
    mov          rax, [rsp + 240]                           // reload
    sub          rax, r11
    mov          r10, [rsp + 264]                           // reload
    sbb          r10, rcx
    mov          r11, [rsp + 256]                           // reload
    sbb          r11, rbx
    mov          r9, [rsp + 248]                            // reload
    sbb          r9, r13
    mov          r8d, 0
    cmovc        r8, [rip + .Lbroadwell_curve25519_ladder_each_c0]
    sub          rax, r8
    mov          [rsp + 32], rax                            // spill
    sbb          r10, 0
    mov          [rsp + 40], r10                            // spill
    sbb          r11, 0
    mov          [rsp + 48], r11                            // spill
    sbb          r9, 0
    // 22: move the next bit to the top
    mov          [rsp + 56], r9                             // spill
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
    add          rsp, 408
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
    add          rsp, 400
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
    .type gharial_broadwell_curve25519_ladder_each, %function
    .size gharial_broadwell_curve25519_ladder_each, . - gharial_broadwell_curve25519_ladder_each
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
.Lbroadwell_curve25519_ladder_each_c0:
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
