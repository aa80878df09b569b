// SPDX-License-Identifier: 0BSD
//
// r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].
//
// Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
// the second if that bit is set, or else twice itself. The second becomes the sum of both.
//
// void gharial_broadwell_curve25519_ladder(curve25519_rungs r[], const curve25519_rungs p[],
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
// Needs    BMI2, ADX
// Cost     845 instructions (160 mulx) with loops counted once, no vector registers, 264 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/ladder.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve25519_ladder _gharial_broadwell_curve25519_ladder
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_ladder
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve25519_ladder
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve25519_ladder
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve25519_ladder; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve25519_ladder:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve25519_ladder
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
    sub          rsp, 216
    .cfi_def_cfa_offset 272
.endif
    // 1: store curve25519_rungs 0
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          [rdi + 24], r9
    mov          [rdi + 16], r11
    mov          [rdi + 8], r10
    mov          [rdi], rax
    mov          rax, [rsi + 32]
    mov          r10, [rsi + 40]
    mov          r11, [rsi + 48]
    mov          r9, [rsi + 56]
    mov          [rdi + 56], r9
    mov          [rdi + 48], r11
    mov          [rdi + 40], r10
    mov          [rdi + 32], rax
    mov          rax, [rsi + 64]
    mov          r10, [rsi + 72]
    mov          r11, [rsi + 80]
    mov          r9, [rsi + 88]
    mov          [rdi + 88], r9
    mov          [rdi + 80], r11
    mov          [rdi + 72], r10
    mov          [rdi + 64], rax
    mov          rax, [rsi + 96]
    mov          r10, [rsi + 104]
    mov          r11, [rsi + 112]
    mov          r9, [rsi + 120]
    mov          [rdi + 120], r9
    mov          [rdi + 112], r11
    mov          [rdi + 104], r10
    mov          [rdi + 96], rax
    mov          rax, [rdx]
    mov          r10, [rdx + 8]
    mov          r11, [rdx + 16]
    mov          r9, [rdx + 24]
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], rax                             // spill
    mov          [rsp + 16], r10                            // spill
    mov          [rsp + 24], r11                            // spill
    mov          [rsp + 32], r9                             // spill
21:
    // 2: swap = the top bit; the others move up
    add          rcx, rcx
    // 3: a = second_sum if swap else first_sum
    mov          rax, [rsp]                                 // reload
    mov          r10, [rax]
    cmovc        r10, [rax + 64]
    mov          r11, [rax + 8]
    cmovc        r11, [rax + 72]
    mov          r9, [rax + 16]
    cmovc        r9, [rax + 80]
    mov          rsi, [rax + 24]
    cmovc        rsi, [rax + 88]
    // 4: b = second_difference if swap else first_difference
    mov          rdi, [rax + 32]
    cmovc        rdi, [rax + 96]
    mov          rbx, [rax + 40]
    cmovc        rbx, [rax + 104]
    // 5: da = second_difference*first_sum
    mov          rdx, [rax + 96]
    mulx         r12, rbp, [rax]
    mulx         r14, r13, [rax + 8]
    mov          r15, [rax + 48]                            // 4
    cmovc        r15, [rax + 112]                           // 4
    mov          [rsp + 40], r8                             // spill
    mov          [rsp + 48], rcx                            // spill
    mulx         rcx, r8, [rax + 16]
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, [rax + 56]                            // 4
    cmovc        rbx, [rax + 120]                           // 4
    mov          [rsp + 64], r15                            // spill
    mov          [rsp + 72], rdi                            // spill
    mulx         rdi, r15, [rax + 24]
    add          r12, r13
    adc          r8, r14
    adc          rcx, r15
    mov          rdx, [rax + 104]
    mulx         r14, r13, [rax]
    adc          rdi, 0
    xor          r15d, r15d
    mov          [rsp + 80], rbx                            // spill
    mov          [rsp + 88], r11                            // spill
    mulx         r11, rbx, [rax + 8]
    adcx         r12, r13
    mov          [rsp + 96], r9                             // spill
    mulx         r9, r13, [rax + 16]
    adcx         r8, r14
    adox         r8, rbx
    adcx         rcx, r13
    mulx         r13, rbx, [rax + 24]
    adox         rcx, r11
    adcx         rdi, r9
    adox         rdi, rbx
    adcx         r13, r15
    mov          rdx, [rax + 112]
    mulx         r9, r11, [rax]
    adox         r13, r15
    xor          ebx, ebx
    mulx         r15, r14, [rax + 8]
    adcx         r8, r11
    mov          [rsp + 104], r10                           // spill
    mulx         r10, r11, [rax + 16]
    adcx         rcx, r9
    adox         rcx, r14
    adcx         rdi, r11
    mulx         r9, r11, [rax + 24]
    adox         rdi, r15
    adcx         r13, r10
    adox         r13, r11
    adcx         r9, rbx
    mov          rdx, [rax + 120]
    mulx         r11, r10, [rax]
    adox         r9, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rax + 8]
    adcx         rcx, r10
    mov          [rsp + 112], rsi                           // spill
    mulx         rsi, r10, [rax + 16]
    adcx         rdi, r11
    adox         rdi, r14
    adcx         r13, r10
    mulx         r11, r10, [rax + 24]
    adox         r13, r15
    adcx         r9, rsi
    adox         r9, r10
    adcx         r11, rbx
    adox         r11, rbx
    mov          edx, 38
    mulx         r11, r10, r11
    add          rcx, r10
    adc          r11, 0
    btr          rcx, 63
    adc          r11, r11
    mulx         rsi, r10, rdi
    imul         r11, r11, 19
    xor          edi, edi
    adcx         rbp, r10
    mulx         rbx, r10, r13
    adox         rbp, r11
    mulx         r9, r11, r9
    adcx         r12, rsi
    adox         r12, r10
    adcx         r8, r11
    adox         r8, rbx
    // 6: cb = second_sum*first_difference
    mov          rdx, [rax + 64]
    mulx         r11, r10, [rax + 32]
    mulx         rbx, rsi, [rax + 40]
    adcx         rcx, r9                                    // 5
    mulx         r13, r9, [rax + 48]
    adox         rcx, rdi                                   // 5
    mulx         r14, rdi, [rax + 56]
    add          r11, rsi
    adc          r9, rbx
    adc          r13, rdi
    mov          rdx, [rax + 72]
    mulx         rdi, rsi, [rax + 32]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, r15, [rax + 40]
    adcx         r11, rsi
    mov          [rsp + 128], r8                            // spill
    mulx         r8, rsi, [rax + 48]
    adcx         r9, rdi
    adox         r9, r15
    adcx         r13, rsi
    mulx         rdi, rsi, [rax + 56]
    adox         r13, rcx
    adcx         r14, r8
    adox         r14, rsi
    adcx         rdi, rbx
    mov          rdx, [rax + 80]
    mulx         rcx, r8, [rax + 32]
    adox         rdi, rbx
    xor          esi, esi
    mulx         r15, rbx, [rax + 40]
    adcx         r9, r8
    mov          [rsp + 136], r12                           // spill
    mulx         r12, r8, [rax + 48]
    adcx         r13, rcx
    adox         r13, rbx
    adcx         r14, r8
    mulx         rcx, r8, [rax + 56]
    adox         r14, r15
    adcx         rdi, r12
    adox         rdi, r8
    adcx         rcx, rsi
    mov          rdx, [rax + 88]
    mulx         rbx, r8, [rax + 32]
    adox         rcx, rsi
    xor          esi, esi
    mulx         r15, r12, [rax + 40]
    adcx         r13, r8
    mov          [rsp + 144], rbp                           // spill
    mulx         rbp, r8, [rax + 48]
    adcx         r14, rbx
    adox         r14, r12
    adcx         rdi, r8
    mulx         rbx, r8, [rax + 56]
    adox         rdi, r15
    adcx         rcx, rbp
    adox         rcx, r8
    adcx         rbx, rsi
    adox         rbx, rsi
    mov          edx, 38
    mulx         rsi, r8, rbx
    add          r13, r8
    adc          rsi, 0
    btr          r13, 63
    adc          rsi, rsi
    mulx         rbx, r8, r14
    imul         rsi, rsi, 19
    xor          ebp, ebp
    adcx         r10, r8
    mulx         rdi, r8, rdi
    adox         r10, rsi
    mulx         rsi, rcx, rcx
    adcx         r11, rbx
    adox         r11, r8
    adcx         r9, rcx
    adox         r9, rdi
    // 7: aa = a^2
    mov          rdx, [rsp + 104]                           // reload
    mulx         rcx, r8, [rsp + 112]
    mulx         rbx, rdi, [rsp + 96]
    adcx         r13, rsi                                   // 6
    mov          rdx, [rsp + 88]                            // reload
    mulx         r12, rsi, [rsp + 112]
    adox         r13, rbp                                   // 6
    add          r8, rbx
    mulx         rbp, rbx, [rsp + 104]
    adc          rcx, rsi
    mulx         r14, rsi, [rsp + 96]
    adc          r12, 0
    add          rdi, rbp
    mov          rdx, [rsp + 96]                            // reload
    mulx         r15, rbp, [rsp + 112]
    adc          r8, rsi
    adc          rcx, r14
    adc          r12, rbp
    adc          r15, 0
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbp, rsi, rdx
    xor          r14d, r14d
    adcx         rbx, rbx
    mov          rdx, [rsp + 88]                            // reload
    mov          [rsp + 104], r13                           // spill
    mulx         r13, rax, rdx
    adox         rbx, rbp
    adcx         rdi, rdi
    adox         rdi, rax
    adcx         r8, r8
    mov          rdx, [rsp + 96]                            // reload
    mulx         rbp, rax, rdx
    adox         r8, r13
    adcx         rcx, rcx
    adox         rcx, rax
    adcx         r12, r12
    mov          rdx, [rsp + 112]                           // reload
    mulx         r13, rax, rdx
    adox         r12, rbp
    adcx         r15, r15
    adox         r15, rax
    adcx         r13, r14
    adox         r13, r14
    mov          edx, 38
    mulx         rbp, rax, r13
    add          r8, rax
    adc          rbp, 0
    btr          r8, 63
    adc          rbp, rbp
    mulx         rcx, rax, rcx
    imul         rbp, rbp, 19
    xor          r13d, r13d
    adcx         rsi, rax
    mulx         r12, rax, r12
    adox         rsi, rbp
    mulx         r14, rbp, r15
    adcx         rbx, rcx
    adox         rbx, rax
    adcx         rdi, rbp
    adox         rdi, r12
    // 8: bb = b^2
    mov          rdx, [rsp + 72]                            // reload
    mulx         rcx, rax, [rsp + 80]
    mulx         r12, rbp, [rsp + 64]
    adcx         r8, r14                                    // 7
    mov          rdx, [rsp + 56]                            // reload
    mulx         r15, r14, [rsp + 80]
    adox         r8, r13                                    // 7
    add          rax, r12
    mulx         r13, r12, [rsp + 72]
    adc          rcx, r14
    mov          [rsp + 88], r8                             // spill
    mulx         r8, r14, [rsp + 64]
    adc          r15, 0
    add          rbp, r13
    mov          rdx, [rsp + 64]                            // reload
    mov          [rsp + 96], rdi                            // spill
    mulx         rdi, r13, [rsp + 80]
    adc          rax, r14
    adc          rcx, r8
    adc          r15, r13
    adc          rdi, 0
    mov          rdx, [rsp + 72]                            // reload
    mulx         r13, r8, rdx
    xor          r14d, r14d
    adcx         r12, r12
    mov          rdx, [rsp + 56]                            // reload
    mov          [rsp + 72], rbx                            // spill
    mov          [rsp + 112], rsi                           // spill
    mulx         rsi, rbx, rdx
    adox         r12, r13
    adcx         rbp, rbp
    adox         rbp, rbx
    adcx         rax, rax
    mov          rdx, [rsp + 64]                            // reload
    mulx         r13, rbx, rdx
    adox         rax, rsi
    adcx         rcx, rcx
    adox         rcx, rbx
    adcx         r15, r15
    mov          rdx, [rsp + 80]                            // reload
    mulx         rbx, rsi, rdx
    adox         r15, r13
    adcx         rdi, rdi
    adox         rdi, rsi
    adcx         rbx, r14
    adox         rbx, r14
    mov          edx, 38
    mulx         rbx, rsi, rbx
    add          rax, rsi
    adc          rbx, 0
    btr          rax, 63
    adc          rbx, rbx
    mulx         rsi, rcx, rcx
    imul         rbx, rbx, 19
    xor          r13d, r13d
    adcx         r8, rcx
    mulx         r14, rcx, r15
    adox         r8, rbx
    mulx         rbx, rdi, rdi
    adcx         r12, rsi
    adox         r12, rcx
    adcx         rbp, rdi
    adox         rbp, r14
    adcx         rax, rbx
    adox         rax, r13
    // 9: plus = da + cb
    mov          rcx, [rsp + 144]                           // reload
    add          rcx, r10
    mov          rsi, [rsp + 136]                           // reload
    adc          rsi, r11
    mov          rdi, [rsp + 128]                           // reload
    adc          rdi, r9
    mov          rbx, [rsp + 120]                           // reload
    adc          rbx, [rsp + 104]
    mov          r13d, 0
    cmovc        r13, [rip + .Lbroadwell_curve25519_ladder_c0]
    add          rcx, r13
    adc          rsi, 0
    adc          rdi, 0
    adc          rbx, 0
    // 10: minus = da - cb
    mov          r13, [rsp + 144]                           // reload
    sub          r13, r10
    mov          r10, [rsp + 136]                           // reload
    sbb          r10, r11
    mov          r11, [rsp + 128]                           // reload
    sbb          r11, r9
    mov          r9, [rsp + 120]                            // reload
    sbb          r9, [rsp + 104]
    mov          r14d, 0
    cmovc        r14, [rip + .Lbroadwell_curve25519_ladder_c0]
    sub          r13, r14
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    // 11: e = aa - bb
    mov          r14, [rsp + 112]                           // reload
    sub          r14, r8
    mov          r15, [rsp + 72]                            // reload
    sbb          r15, r12
    mov          [rsp + 56], r12                            // spill
    mov          r12, [rsp + 96]                            // reload
    sbb          r12, rbp
    mov          [rsp + 64], rbp                            // spill
    mov          rbp, [rsp + 88]                            // reload
    sbb          rbp, rax
    mov          [rsp + 80], rax                            // spill
    mov          eax, 0
    cmovc        rax, [rip + .Lbroadwell_curve25519_ladder_c0]
    sub          r14, rax
    sbb          r15, 0
    // 12: w = minus^2
    mov          rdx, r13
    mov          [rsp + 104], r8                            // spill
    mulx         r8, rax, r9
    mov          [rsp + 120], rsi                           // spill
    mov          [rsp + 128], rdi                           // spill
    mulx         rdi, rsi, r11
    sbb          r12, 0                                     // 11
    mov          rdx, r10
    mov          [rsp + 136], rcx                           // spill
    mov          [rsp + 144], rbx                           // spill
    mulx         rbx, rcx, r9
    sbb          rbp, 0                                     // 11
    add          rax, rdi
    mov          [rsp + 152], r12                           // spill
    mulx         r12, rdi, r13
    adc          r8, rcx
    mov          [rsp + 160], r15                           // spill
    mulx         r15, rcx, r11
    adc          rbx, 0
    add          rsi, r12
    mov          rdx, r11
    mov          [rsp + 168], r14                           // spill
    mulx         r14, r12, r9
    adc          rax, rcx
    adc          r8, r15
    adc          rbx, r12
    adc          r14, 0
    mov          rdx, r13
    mulx         r12, rcx, rdx
    xor          r13d, r13d
    adcx         rdi, rdi
    mov          rdx, r10
    mulx         r15, r10, rdx
    adox         rdi, r12
    adcx         rsi, rsi
    adox         rsi, r10
    adcx         rax, rax
    mov          rdx, r11
    mulx         r11, r10, rdx
    adox         rax, r15
    adcx         r8, r8
    adox         r8, r10
    adcx         rbx, rbx
    mov          rdx, r9
    mulx         r9, r10, rdx
    adox         rbx, r11
    adcx         r14, r14
    adox         r14, r10
    adcx         r9, r13
    adox         r9, r13
    mov          edx, 38
    mulx         r11, r10, r9
    add          rax, r10
    adc          r11, 0
    btr          rax, 63
    adc          r11, r11
    mulx         r9, r10, r8
    imul         r11, r11, 19
    xor          r8d, r8d
    adcx         rcx, r10
    mulx         rbx, r10, rbx
    adox         rcx, r11
    mulx         r12, r11, r14
    adcx         rdi, r9
    adox         rdi, r10
    adcx         rsi, r11
    adox         rsi, rbx
    // 13: scaled = aa + A24*e
    mov          edx, 121665
    mulx         r11, r10, rbp
    adcx         rax, r12                                   // 12
    adox         rax, r8                                    // 12
    add          r10, [rsp + 88]
    adc          r11, 0
    btr          r10, 63
    adc          r11, r11
    mulx         r8, r9, [rsp + 168]
    imul         r11, r11, 19
    xor          ebx, ebx
    adcx         r9, [rsp + 112]
    mulx         r13, r12, [rsp + 160]
    adox         r9, r11
    mulx         r14, r11, [rsp + 152]
    adcx         r8, [rsp + 72]
    adox         r8, r12
    adcx         r11, [rsp + 96]
    adox         r11, r13
    // 14: x3 = plus^2
    mov          rdx, [rsp + 136]                           // reload
    mulx         r13, r12, [rsp + 144]
    mov          [rsp + 176], rbp                           // spill
    mulx         rbp, r15, [rsp + 128]
    adcx         r10, r14                                   // 13
    mov          rdx, [rsp + 120]                           // reload
    mov          [rsp + 184], r11                           // spill
    mulx         r11, r14, [rsp + 144]
    adox         r10, rbx                                   // 13
    add          r12, rbp
    mulx         rbp, rbx, [rsp + 136]
    adc          r13, r14
    mov          [rsp + 192], r10                           // spill
    mulx         r10, r14, [rsp + 128]
    adc          r11, 0
    add          r15, rbp
    mov          rdx, [rsp + 128]                           // reload
    mov          [rsp + 200], r8                            // spill
    mulx         r8, rbp, [rsp + 144]
    adc          r12, r14
    adc          r13, r10
    adc          r11, rbp
    adc          r8, 0
    mov          rdx, [rsp + 136]                           // reload
    mulx         rbp, r10, rdx
    xor          r14d, r14d
    adcx         rbx, rbx
    mov          rdx, [rsp + 120]                           // reload
    mov          [rsp + 136], r9                            // spill
    mov          [rsp + 208], rax                           // spill
    mulx         rax, r9, rdx
    adox         rbx, rbp
    adcx         r15, r15
    adox         r15, r9
    adcx         r12, r12
    mov          rdx, [rsp + 128]                           // reload
    mulx         rbp, r9, rdx
    adox         r12, rax
    adcx         r13, r13
    adox         r13, r9
    adcx         r11, r11
    mov          rdx, [rsp + 144]                           // reload
    mulx         r9, rax, rdx
    adox         r11, rbp
    adcx         r8, r8
    adox         r8, rax
    adcx         r9, r14
    adox         r9, r14
    mov          edx, 38
    mulx         r9, rax, r9
    add          r12, rax
    adc          r9, 0
    btr          r12, 63
    adc          r9, r9
    mulx         rbp, rax, r13
    imul         r9, r9, 19
    xor          r13d, r13d
    adcx         r10, rax
    mulx         r11, rax, r11
    adox         r10, r9
    mulx         r8, r9, r8
    adcx         rbx, rbp
    adox         rbx, rax
    adcx         r15, r9
    adox         r15, r11
    // 15: x2 = aa*bb
    mov          rdx, [rsp + 112]                           // reload
    mulx         r11, rax, [rsp + 104]
    mulx         rbp, r9, [rsp + 56]
    adcx         r12, r8                                    // 14
    mulx         r14, r8, [rsp + 64]
    adox         r12, r13                                   // 14
    mov          [rsp + 120], r12                           // spill
    mulx         r12, r13, [rsp + 80]
    add          r11, r9
    adc          r8, rbp
    adc          r14, r13
    mov          rdx, [rsp + 72]                            // reload
    mulx         rbp, r9, [rsp + 104]
    adc          r12, 0
    xor          r13d, r13d
    mov          [rsp + 112], r15                           // spill
    mov          [rsp + 128], rbx                           // spill
    mulx         rbx, r15, [rsp + 56]
    adcx         r11, r9
    mov          [rsp + 144], r10                           // spill
    mulx         r10, r9, [rsp + 64]
    adcx         r8, rbp
    adox         r8, r15
    adcx         r14, r9
    mulx         rbp, r9, [rsp + 80]
    adox         r14, rbx
    adcx         r12, r10
    adox         r12, r9
    adcx         rbp, r13
    mov          rdx, [rsp + 96]                            // reload
    mulx         r9, r10, [rsp + 104]
    adox         rbp, r13
    xor          ebx, ebx
    mulx         r15, r13, [rsp + 56]
    adcx         r8, r10
    mov          [rsp + 72], rsi                            // spill
    mulx         rsi, r10, [rsp + 64]
    adcx         r14, r9
    adox         r14, r13
    adcx         r12, r10
    mulx         r9, r10, [rsp + 80]
    adox         r12, r15
    adcx         rbp, rsi
    adox         rbp, r10
    adcx         r9, rbx
    mov          rdx, [rsp + 88]                            // reload
    mulx         rsi, r10, [rsp + 104]
    adox         r9, rbx
    xor          ebx, ebx
    mulx         r15, r13, [rsp + 56]
    adcx         r14, r10
    mov          [rsp + 56], rdi                            // spill
    mulx         rdi, r10, [rsp + 64]
    adcx         r12, rsi
    adox         r12, r13
    adcx         rbp, r10
    mulx         rsi, r10, [rsp + 80]
    adox         rbp, r15
    adcx         r9, rdi
    adox         r9, r10
    adcx         rsi, rbx
    adox         rsi, rbx
    mov          edx, 38
    mulx         rsi, r10, rsi
    add          r14, r10
    adc          rsi, 0
    btr          r14, 63
    adc          rsi, rsi
    mulx         rdi, r10, r12
    imul         rsi, rsi, 19
    xor          ebx, ebx
    adcx         rax, r10
    mulx         rbp, r10, rbp
    adox         rax, rsi
    mulx         rsi, r9, r9
    adcx         r11, rdi
    adox         r11, r10
    adcx         r8, r9
    adox         r8, rbp
    // 16: z3 = u*w
    mov          rdx, [rsp + 8]                             // reload
    mulx         r9, r10, rcx
    mulx         rbp, rdi, [rsp + 56]
    adcx         r14, rsi                                   // 15
    mulx         r12, rsi, [rsp + 72]
    adox         r14, rbx                                   // 15
    mulx         r13, rbx, [rsp + 208]
    add          r9, rdi
    adc          rsi, rbp
    adc          r12, rbx
    mov          rdx, [rsp + 16]                            // reload
    mulx         rbx, rdi, rcx
    adc          r13, 0
    xor          ebp, ebp
    mov          [rsp + 64], r14                            // spill
    mulx         r14, r15, [rsp + 56]
    adcx         r9, rdi
    mov          [rsp + 80], r8                             // spill
    mulx         r8, rdi, [rsp + 72]
    adcx         rsi, rbx
    adox         rsi, r15
    adcx         r12, rdi
    mulx         rbx, rdi, [rsp + 208]
    adox         r12, r14
    adcx         r13, r8
    adox         r13, rdi
    adcx         rbx, rbp
    mov          rdx, [rsp + 24]                            // reload
    mulx         rdi, r8, rcx
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 56]
    adcx         rsi, r8
    mov          [rsp + 88], r11                            // spill
    mulx         r11, r8, [rsp + 72]
    adcx         r12, rdi
    adox         r12, r14
    adcx         r13, r8
    mulx         rdi, r8, [rsp + 208]
    adox         r13, r15
    adcx         rbx, r11
    adox         rbx, r8
    adcx         rdi, rbp
    mov          rdx, [rsp + 32]                            // reload
    mulx         r8, r11, rcx
    adox         rdi, rbp
    xor          ecx, ecx
    mulx         r14, rbp, [rsp + 56]
    adcx         r12, r11
    mulx         r15, r11, [rsp + 72]
    adcx         r13, r8
    adox         r13, rbp
    adcx         rbx, r11
    mulx         r8, r11, [rsp + 208]
    adox         rbx, r14
    adcx         rdi, r15
    adox         rdi, r11
    adcx         r8, rcx
    adox         r8, rcx
    mov          edx, 38
    mulx         r8, r11, r8
    add          r12, r11
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         rcx, r11, r13
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         r10, r11
    mulx         rbx, r11, rbx
    adox         r10, r8
    mulx         rdi, r8, rdi
    adcx         r9, rcx
    adox         r9, r11
    adcx         rsi, r8
    adox         rsi, rbx
    // 17: z2 = e*scaled
    mov          rdx, [rsp + 168]                           // reload
    mulx         r8, r11, [rsp + 136]
    mulx         rbx, rcx, [rsp + 200]
    adcx         r12, rdi                                   // 16
    mulx         r13, rdi, [rsp + 184]
    adox         r12, rbp                                   // 16
    mulx         r14, rbp, [rsp + 192]
    add          r8, rcx
    adc          rdi, rbx
    adc          r13, rbp
    mov          rdx, [rsp + 160]                           // reload
    mulx         rbx, rcx, [rsp + 136]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 56], rax                            // spill
    mulx         rax, r15, [rsp + 200]
    adcx         r8, rcx
    mov          [rsp + 72], r12                            // spill
    mulx         r12, rcx, [rsp + 184]
    adcx         rdi, rbx
    adox         rdi, r15
    adcx         r13, rcx
    mulx         rbx, rcx, [rsp + 192]
    adox         r13, rax
    adcx         r14, r12
    adox         r14, rcx
    adcx         rbx, rbp
    mov          rdx, [rsp + 152]                           // reload
    mulx         rcx, rax, [rsp + 136]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 200]
    adcx         rdi, rax
    mov          [rsp + 96], rsi                            // spill
    mulx         rsi, rax, [rsp + 184]
    adcx         r13, rcx
    adox         r13, r12
    adcx         r14, rax
    mulx         rcx, rax, [rsp + 192]
    adox         r14, r15
    adcx         rbx, rsi
    adox         rbx, rax
    adcx         rcx, rbp
    mov          rdx, [rsp + 176]                           // reload
    mulx         rsi, rax, [rsp + 136]
    adox         rcx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsp + 200]
    adcx         r13, rax
    mov          [rsp + 104], r9                            // spill
    mulx         r9, rax, [rsp + 184]
    adcx         r14, rsi
    adox         r14, r12
    adcx         rbx, rax
    mulx         rsi, rax, [rsp + 192]
    adox         rbx, r15
    adcx         rcx, r9
    adox         rcx, rax
    adcx         rsi, rbp
    adox         rsi, rbp
    mov          edx, 38
    mulx         r9, rax, rsi
    add          r13, rax
    adc          r9, 0
    btr          r13, 63
    adc          r9, r9
    mulx         rsi, rax, r14
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r11, rax
    mulx         rbx, rax, rbx
    adox         r11, r9
    mulx         rcx, r9, rcx
    adcx         r8, rsi
    adox         r8, rax
    adcx         rdi, r9
    adox         rdi, rbx
    adcx         r13, rcx
    adox         r13, rbp
    // 18: second_sum = x3 + z3
    mov          rax, [rsp + 144]                           // reload
    add          rax, r10
    mov          r9, [rsp + 128]                            // reload
    adc          r9, [rsp + 104]
    mov          rcx, [rsp + 112]                           // reload
    adc          rcx, [rsp + 96]
    mov          rsi, [rsp + 120]                           // reload
    adc          rsi, [rsp + 72]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_ladder_c0]
    add          rax, rbx
    // 19: store curve25519_rungs 0
    mov          rbx, [rsp]                                 // reload
    mov          [rbx + 64], rax
    adc          r9, 0                                      // 18
    mov          [rbx + 72], r9
    adc          rcx, 0                                     // 18
    mov          [rbx + 80], rcx
    adc          rsi, 0                                     // 18
    mov          [rbx + 88], rsi
    // 20: second_difference = x3 - z3
    mov          rax, [rsp + 144]                           // reload
    sub          rax, r10
    mov          r10, [rsp + 128]                           // reload
    sbb          r10, [rsp + 104]
    mov          r9, [rsp + 112]                            // reload
    sbb          r9, [rsp + 96]
    mov          rcx, [rsp + 120]                           // reload
    sbb          rcx, [rsp + 72]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_ladder_c0]
    sub          rax, rsi
    mov          [rbx + 96], rax                            // 19
    sbb          r10, 0
    mov          [rbx + 104], r10                           // 19
    sbb          r9, 0
    mov          [rbx + 112], r9                            // 19
    sbb          rcx, 0
    mov          [rbx + 120], rcx                           // 19
    // 21: first_sum = x2 + z2
    mov          rax, [rsp + 56]                            // reload
    add          rax, r11
    mov          r10, [rsp + 88]                            // reload
    adc          r10, r8
    mov          r9, [rsp + 80]                             // reload
    adc          r9, rdi
    mov          rcx, [rsp + 64]                            // reload
    adc          rcx, r13
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_ladder_c0]
    add          rax, rsi
    mov          [rbx], rax                                 // 19
    adc          r10, 0
    mov          [rbx + 8], r10                             // 19
    adc          r9, 0
    mov          [rbx + 16], r9                             // 19
    adc          rcx, 0
    mov          [rbx + 24], rcx                            // 19
    // 22: first_difference = x2 - z2
    mov          rax, [rsp + 56]                            // reload
    sub          rax, r11
    mov          r10, [rsp + 88]                            // reload
    sbb          r10, r8
    mov          r11, [rsp + 80]                            // reload
    sbb          r11, rdi
    mov          r9, [rsp + 64]                             // reload
    sbb          r9, r13
    mov          r8d, 0
    cmovc        r8, [rip + .Lbroadwell_curve25519_ladder_c0]
    sub          rax, r8
    mov          [rbx + 32], rax                            // 19
    sbb          r10, 0
    mov          [rbx + 40], r10                            // 19
    sbb          r11, 0
    mov          [rbx + 48], r11                            // 19
    sbb          r9, 0
    mov          [rbx + 56], r9                             // 19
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
    .type gharial_broadwell_curve25519_ladder, %function
    .size gharial_broadwell_curve25519_ladder, . - gharial_broadwell_curve25519_ladder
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
.Lbroadwell_curve25519_ladder_c0:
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
