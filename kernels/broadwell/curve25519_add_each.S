// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519. It is complete.
//
// void gharial_broadwell_curve25519_add_each(edwards_point r[], const edwards_point p[],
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
// Needs    BMI2, ADX
// Cost     1154 instructions (260 mulx) with loops counted once, no vector registers, 368 bytes of
//          stack, 40 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve25519_add_each _gharial_broadwell_curve25519_add_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_add_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve25519_add_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve25519_add_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve25519_add_each; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve25519_add_each:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve25519_add_each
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
    sub          rsp, 328
    .seh_stackalloc 328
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
    sub          rsp, 320
    .cfi_def_cfa_offset 376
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
    adc          rbp, r12
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rsi + 32]
    adc          r13, 0
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 40]
    adcx         r11, r9
    mov          [rsp], rcx                                 // spill
    mulx         rcx, r9, [rsi + 48]
    adcx         rbx, r8
    adox         rbx, r14
    adcx         rbp, r9
    mulx         r8, r9, [rsi + 56]
    adox         rbp, r15
    adcx         r13, rcx
    adox         r13, r9
    adcx         r8, r12
    mov          rdx, [rsi + 16]
    mulx         rcx, r9, [rsi + 32]
    adox         r8, r12
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 40]
    adcx         rbx, r9
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 48]
    adcx         rbp, rcx
    adox         rbp, r14
    adcx         r13, r9
    mulx         rcx, r9, [rsi + 56]
    adox         r13, r15
    adcx         r8, rdi
    adox         r8, r9
    adcx         rcx, r12
    mov          rdx, [rsi + 24]
    mulx         rdi, r9, [rsi + 32]
    adox         rcx, r12
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 40]
    adcx         rbp, r9
    mov          [rsp + 16], rax                            // spill
    mulx         rax, r9, [rsi + 48]
    adcx         r13, rdi
    adox         r13, r14
    adcx         r8, r9
    mulx         rdi, r9, [rsi + 56]
    adox         r8, r15
    adcx         rcx, rax
    adox         rcx, r9
    adcx         rdi, r12
    adox         rdi, r12
    mov          edx, 38
    mulx         r9, rax, rdi
    add          rbp, rax
    adc          r9, 0
    btr          rbp, 63
    adc          r9, r9
    mulx         rdi, rax, r13
    imul         r9, r9, 19
    xor          r12d, r12d
    adcx         r10, rax
    mulx         r8, rax, r8
    adox         r10, r9
    mulx         rcx, r9, rcx
    adcx         r11, rdi
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, r8
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r9, rax, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adcx         rbp, rcx                                   // 1
    mulx         r13, rcx, [rsi + 112]
    adox         rbp, r12                                   // 1
    mulx         r14, r12, [rsi + 120]
    add          r9, r8
    adc          rcx, rdi
    adc          r13, r12
    mov          rdx, [rsi + 72]
    mulx         rdi, r8, [rsi + 96]
    adc          r14, 0
    xor          r12d, r12d
    mov          [rsp + 24], rbp                            // spill
    mulx         rbp, r15, [rsi + 104]
    adcx         r9, r8
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, r8, [rsi + 112]
    adcx         rcx, rdi
    adox         rcx, r15
    adcx         r13, r8
    mulx         rdi, r8, [rsi + 120]
    adox         r13, rbp
    adcx         r14, rbx
    adox         r14, r8
    adcx         rdi, r12
    mov          rdx, [rsi + 80]
    mulx         rbx, r8, [rsi + 96]
    adox         rdi, r12
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         rcx, r8
    mov          [rsp + 40], r11                            // spill
    mulx         r11, r8, [rsi + 112]
    adcx         r13, rbx
    adox         r13, r12
    adcx         r14, r8
    mulx         rbx, r8, [rsi + 120]
    adox         r14, r15
    adcx         rdi, r11
    adox         rdi, r8
    adcx         rbx, rbp
    mov          rdx, [rsi + 88]
    mulx         r8, r11, [rsi + 96]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         r13, r11
    mov          [rsp + 48], r10                            // spill
    mulx         r10, r11, [rsi + 112]
    adcx         r14, r8
    adox         r14, r12
    adcx         rdi, r11
    mulx         r8, r11, [rsi + 120]
    adox         rdi, r15
    adcx         rbx, r10
    adox         rbx, r11
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 38
    mulx         r11, r10, r8
    add          r13, r10
    adc          r11, 0
    btr          r13, 63
    adc          r11, r11
    mulx         r8, r10, r14
    imul         r11, r11, 19
    xor          ebp, ebp
    adcx         rax, r10
    mulx         rdi, r10, rdi
    adox         rax, r11
    mulx         rbx, r11, rbx
    adcx         r9, r8
    adox         r9, r10
    adcx         rcx, r11
    adox         rcx, rdi
    // 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adcx         r13, rbx                                   // 2
    mulx         r12, rbx, [rsi + 112]
    adox         r13, rbp                                   // 2
    mulx         r14, rbp, [rsi + 120]
    add          r11, r8
    adc          rbx, rdi
    adc          r12, rbp
    mov          rdx, [rsi + 8]
    mulx         rdi, r8, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 56], r13                            // spill
    mulx         r13, r15, [rsi + 104]
    adcx         r11, r8
    mov          [rsp + 64], rcx                            // spill
    mulx         rcx, r8, [rsi + 112]
    adcx         rbx, rdi
    adox         rbx, r15
    adcx         r12, r8
    mulx         rdi, r8, [rsi + 120]
    adox         r12, r13
    adcx         r14, rcx
    adox         r14, r8
    adcx         rdi, rbp
    mov          rdx, [rsi + 16]
    mulx         rcx, r8, [rsi + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 104]
    adcx         rbx, r8
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r8, [rsi + 112]
    adcx         r12, rcx
    adox         r12, r13
    adcx         r14, r8
    mulx         rcx, r8, [rsi + 120]
    adox         r14, r15
    adcx         rdi, r9
    adox         rdi, r8
    adcx         rcx, rbp
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 96]
    adox         rcx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 104]
    adcx         r12, r9
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r9, [rsi + 112]
    adcx         r14, r8
    adox         r14, r13
    adcx         rdi, r9
    mulx         r8, r9, [rsi + 120]
    adox         rdi, r15
    adcx         rcx, rax
    adox         rcx, r9
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 38
    mulx         r9, rax, r8
    add          r12, rax
    adc          r9, 0
    btr          r12, 63
    adc          r9, r9
    mulx         r8, rax, r14
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r10, rax
    mulx         rdi, rax, rdi
    adox         r10, r9
    mulx         rcx, r9, rcx
    adcx         r11, r8
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, rdi
    // 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r9, rax, [rsi + 64]
    mulx         rdi, r8, [rsi + 72]
    adcx         r12, rcx                                   // 3
    mulx         r13, rcx, [rsi + 80]
    adox         r12, rbp                                   // 3
    mulx         r14, rbp, [rsi + 88]
    add          r9, r8
    adc          rcx, rdi
    adc          r13, rbp
    mov          rdx, [rsi + 40]
    mulx         rdi, r8, [rsi + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 72]
    adcx         r9, r8
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r8, [rsi + 80]
    adcx         rcx, rdi
    adox         rcx, r15
    adcx         r13, r8
    mulx         rdi, r8, [rsi + 88]
    adox         r13, r12
    adcx         r14, rbx
    adox         r14, r8
    adcx         rdi, rbp
    mov          rdx, [rsi + 48]
    mulx         rbx, r8, [rsi + 64]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 72]
    adcx         rcx, r8
    mov          [rsp + 104], r11                           // spill
    mulx         r11, r8, [rsi + 80]
    adcx         r13, rbx
    adox         r13, r12
    adcx         r14, r8
    mulx         rbx, r8, [rsi + 88]
    adox         r14, r15
    adcx         rdi, r11
    adox         rdi, r8
    adcx         rbx, rbp
    mov          rdx, [rsi + 56]
    mulx         r8, r11, [rsi + 64]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 72]
    adcx         r13, r11
    mov          [rsp + 112], r10                           // spill
    mulx         r10, r11, [rsi + 80]
    adcx         r14, r8
    adox         r14, r12
    adcx         rdi, r11
    mulx         r8, r11, [rsi + 88]
    adox         rdi, r15
    adcx         rbx, r10
    adox         rbx, r11
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 38
    mulx         r11, r10, r8
    add          r13, r10
    adc          r11, 0
    btr          r13, 63
    adc          r11, r11
    mulx         r8, r10, r14
    imul         r11, r11, 19
    xor          ebp, ebp
    adcx         rax, r10
    mulx         rdi, r10, rdi
    adox         rax, r11
    mulx         rbx, r11, rbx
    adcx         r9, r8
    adox         r9, r10
    adcx         rcx, r11
    adox         rcx, rdi
    // 5: extended.x = e*f
    mov          r10, [rsp + 16]                            // reload
    mov          rdx, [r10]
    mulx         r8, r11, [r10 + 32]
    mulx         r12, rdi, [r10 + 40]
    adcx         r13, rbx                                   // 4
    mulx         r14, rbx, [r10 + 48]
    adox         r13, rbp                                   // 4
    mulx         r15, rbp, [r10 + 56]
    add          r8, rdi
    adc          rbx, r12
    adc          r14, rbp
    mov          rdx, [r10 + 8]
    mulx         rbp, rdi, [r10 + 32]
    adc          r15, 0
    xor          r12d, r12d
    mov          [rsp + 120], rsi                           // spill
    mov          [rsp + 128], r13                           // spill
    mulx         r13, rsi, [r10 + 40]
    adcx         r8, rdi
    mov          [rsp + 136], rcx                           // spill
    mulx         rcx, rdi, [r10 + 48]
    adcx         rbx, rbp
    adox         rbx, rsi
    adcx         r14, rdi
    mulx         rdi, rsi, [r10 + 56]
    adox         r14, r13
    adcx         r15, rcx
    adox         r15, rsi
    adcx         rdi, r12
    mov          rdx, [r10 + 16]
    mulx         rsi, rcx, [r10 + 32]
    adox         rdi, r12
    xor          ebp, ebp
    mulx         r13, r12, [r10 + 40]
    adcx         rbx, rcx
    mov          [rsp + 144], r9                            // spill
    mulx         r9, rcx, [r10 + 48]
    adcx         r14, rsi
    adox         r14, r12
    adcx         r15, rcx
    mulx         rsi, rcx, [r10 + 56]
    adox         r15, r13
    adcx         rdi, r9
    adox         rdi, rcx
    adcx         rsi, rbp
    mov          rdx, [r10 + 24]
    mulx         rcx, r9, [r10 + 32]
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r13, r12, [r10 + 40]
    adcx         r14, r9
    mov          [rsp + 152], rax                           // spill
    mulx         rax, r9, [r10 + 48]
    adcx         r15, rcx
    adox         r15, r12
    adcx         rdi, r9
    mulx         rcx, r9, [r10 + 56]
    adox         rdi, r13
    adcx         rsi, rax
    adox         rsi, r9
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 38
    mulx         r9, rax, rcx
    add          r14, rax
    adc          r9, 0
    btr          r14, 63
    adc          r9, r9
    mulx         rcx, rax, r15
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r11, rax
    mulx         rdi, rax, rdi
    adox         r11, r9
    mulx         rsi, r9, rsi
    adcx         r8, rcx
    adox         r8, rax
    adcx         rbx, r9
    adox         rbx, rdi
    // 6: extended.y = g*h
    mov          rdx, [r10 + 64]
    mulx         r9, rax, [r10 + 96]
    mulx         rdi, rcx, [r10 + 104]
    adcx         r14, rsi                                   // 5
    mulx         r12, rsi, [r10 + 112]
    adox         r14, rbp                                   // 5
    mulx         r13, rbp, [r10 + 120]
    add          r9, rcx
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [r10 + 72]
    mulx         rdi, rcx, [r10 + 96]
    adc          r13, 0
    xor          ebp, ebp
    mov          [rsp + 160], r14                           // spill
    mulx         r14, r15, [r10 + 104]
    adcx         r9, rcx
    mov          [rsp + 168], rbx                           // spill
    mulx         rbx, rcx, [r10 + 112]
    adcx         rsi, rdi
    adox         rsi, r15
    adcx         r12, rcx
    mulx         rdi, rcx, [r10 + 120]
    adox         r12, r14
    adcx         r13, rbx
    adox         r13, rcx
    adcx         rdi, rbp
    mov          rdx, [r10 + 80]
    mulx         rbx, rcx, [r10 + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r14, [r10 + 104]
    adcx         rsi, rcx
    mov          [rsp + 176], r8                            // spill
    mulx         r8, rcx, [r10 + 112]
    adcx         r12, rbx
    adox         r12, r14
    adcx         r13, rcx
    mulx         rbx, rcx, [r10 + 120]
    adox         r13, r15
    adcx         rdi, r8
    adox         rdi, rcx
    adcx         rbx, rbp
    mov          rdx, [r10 + 88]
    mulx         rcx, r8, [r10 + 96]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r14, [r10 + 104]
    adcx         r12, r8
    mov          [rsp + 184], r11                           // spill
    mulx         r11, r8, [r10 + 112]
    adcx         r13, rcx
    adox         r13, r14
    adcx         rdi, r8
    mulx         rcx, r8, [r10 + 120]
    adox         rdi, r15
    adcx         rbx, r11
    adox         rbx, r8
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 38
    mulx         r8, r11, rcx
    add          r12, r11
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         rcx, r11, r13
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         rax, r11
    mulx         rdi, r11, rdi
    adox         rax, r8
    mulx         rbx, r8, rbx
    adcx         r9, rcx
    adox         r9, r11
    adcx         rsi, r8
    adox         rsi, rdi
    // 7: extended.t = e*h
    mov          rdx, [r10]
    mulx         r8, r11, [r10 + 96]
    mulx         rdi, rcx, [r10 + 104]
    adcx         r12, rbx                                   // 6
    mulx         r13, rbx, [r10 + 112]
    adox         r12, rbp                                   // 6
    mulx         r14, rbp, [r10 + 120]
    add          r8, rcx
    adc          rbx, rdi
    adc          r13, rbp
    mov          rdx, [r10 + 8]
    mulx         rdi, rcx, [r10 + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 192], r12                           // spill
    mulx         r12, r15, [r10 + 104]
    adcx         r8, rcx
    mov          [rsp + 200], rsi                           // spill
    mulx         rsi, rcx, [r10 + 112]
    adcx         rbx, rdi
    adox         rbx, r15
    adcx         r13, rcx
    mulx         rdi, rcx, [r10 + 120]
    adox         r13, r12
    adcx         r14, rsi
    adox         r14, rcx
    adcx         rdi, rbp
    mov          rdx, [r10 + 16]
    mulx         rsi, rcx, [r10 + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [r10 + 104]
    adcx         rbx, rcx
    mov          [rsp + 208], r9                            // spill
    mulx         r9, rcx, [r10 + 112]
    adcx         r13, rsi
    adox         r13, r12
    adcx         r14, rcx
    mulx         rsi, rcx, [r10 + 120]
    adox         r14, r15
    adcx         rdi, r9
    adox         rdi, rcx
    adcx         rsi, rbp
    mov          rdx, [r10 + 24]
    mulx         rcx, r9, [r10 + 96]
    adox         rsi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [r10 + 104]
    adcx         r13, r9
    mov          [rsp + 216], rax                           // spill
    mulx         rax, r9, [r10 + 112]
    adcx         r14, rcx
    adox         r14, r12
    adcx         rdi, r9
    mulx         rcx, r9, [r10 + 120]
    adox         rdi, r15
    adcx         rsi, rax
    adox         rsi, r9
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 38
    mulx         r9, rax, rcx
    add          r13, rax
    adc          r9, 0
    btr          r13, 63
    adc          r9, r9
    mulx         rcx, rax, r14
    imul         r9, r9, 19
    xor          ebp, ebp
    adcx         r11, rax
    mulx         rdi, rax, rdi
    adox         r11, r9
    mulx         rsi, r9, rsi
    adcx         r8, rcx
    adox         r8, rax
    adcx         rbx, r9
    adox         rbx, rdi
    // 8: extended.z = f*g
    mov          rdx, [r10 + 32]
    mulx         r9, rax, [r10 + 64]
    mulx         rdi, rcx, [r10 + 72]
    adcx         r13, rsi                                   // 7
    mulx         r12, rsi, [r10 + 80]
    adox         r13, rbp                                   // 7
    mulx         r14, rbp, [r10 + 88]
    add          r9, rcx
    adc          rsi, rdi
    adc          r12, rbp
    mov          rdx, [r10 + 40]
    mulx         rdi, rcx, [r10 + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 224], r13                           // spill
    mulx         r13, r15, [r10 + 72]
    adcx         r9, rcx
    mov          [rsp + 232], rbx                           // spill
    mulx         rbx, rcx, [r10 + 80]
    adcx         rsi, rdi
    adox         rsi, r15
    adcx         r12, rcx
    mulx         rdi, rcx, [r10 + 88]
    adox         r12, r13
    adcx         r14, rbx
    adox         r14, rcx
    adcx         rdi, rbp
    mov          rdx, [r10 + 48]
    mulx         rbx, rcx, [r10 + 64]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r13, [r10 + 72]
    adcx         rsi, rcx
    mov          [rsp + 240], r8                            // spill
    mulx         r8, rcx, [r10 + 80]
    adcx         r12, rbx
    adox         r12, r13
    adcx         r14, rcx
    mulx         rbx, rcx, [r10 + 88]
    adox         r14, r15
    adcx         rdi, r8
    adox         rdi, rcx
    adcx         rbx, rbp
    mov          rdx, [r10 + 56]
    mulx         rcx, r8, [r10 + 64]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [r10 + 72]
    adcx         r12, r8
    mov          [rsp + 248], r11                           // spill
    mulx         r11, r8, [r10 + 80]
    adcx         r14, rcx
    adox         r14, r13
    adcx         rdi, r8
    mulx         rcx, r8, [r10 + 88]
    adox         rdi, r15
    adcx         rbx, r11
    adox         rbx, r8
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 38
    mulx         r8, r11, rcx
    add          r12, r11
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         rcx, r11, r14
    imul         r8, r8, 19
    xor          ebp, ebp
    adcx         rax, r11
    mulx         rdi, r11, rdi
    adox         rax, r8
    mulx         rbx, r8, rbx
    adcx         r9, rcx
    adox         r9, r11
    adcx         rsi, r8
    adox         rsi, rdi
    adcx         r12, rbx
    adox         r12, rbp
    // 9: minus = (a.y - a.x)*(b.y - b.x)
    mov          r11, [rsp + 80]                            // reload
    sub          r11, [rsp + 48]
    mov          r8, [rsp + 72]                             // reload
    sbb          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            // reload
    sbb          rcx, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    sbb          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_each_c1]
    sub          r11, rbx
    sbb          r8, 0
    sbb          rcx, 0
    sbb          rdi, 0
    mov          rbx, [rsp + 216]                           // reload
    sub          rbx, [rsp + 184]
    mov          rbp, [rsp + 208]                           // reload
    sbb          rbp, [rsp + 176]
    mov          r13, [rsp + 200]                           // reload
    sbb          r13, [rsp + 168]
    mov          r14, [rsp + 192]                           // reload
    sbb          r14, [rsp + 160]
    mov          r15d, 0
    cmovc        r15, [rip + .Lbroadwell_curve25519_add_each_c1]
    sub          rbx, r15
    sbb          rbp, 0
    mov          rdx, r11
    mulx         r10, r15, rbx
    mov          [rsp + 256], r12                           // spill
    mov          [rsp + 264], rsi                           // spill
    mulx         rsi, r12, rbp
    sbb          r13, 0
    mov          [rsp + 272], r9                            // spill
    mov          [rsp + 280], rax                           // spill
    mulx         rax, r9, r13
    sbb          r14, 0
    mov          [rsp + 288], r15                           // spill
    mulx         r15, r11, r14
    add          r10, r12
    adc          r9, rsi
    adc          rax, r11
    mov          rdx, r8
    mulx         rsi, r11, rbx
    adc          r15, 0
    xor          r12d, r12d
    mov          [rsp + 296], rdi                           // spill
    mov          [rsp + 304], rcx                           // spill
    mulx         rcx, rdi, rbp
    adcx         r10, r11
    mov          [rsp + 312], r10                           // spill
    mulx         r10, r11, r13
    adcx         r9, rsi
    adox         r9, rdi
    adcx         rax, r11
    mulx         r8, r11, r14
    adox         rax, rcx
    adcx         r15, r10
    adox         r15, r11
    adcx         r8, r12
    mov          rdx, [rsp + 304]                           // reload
    mulx         r11, r10, rbx
    adox         r8, r12
    xor          ecx, ecx
    mulx         rdi, rsi, rbp
    adcx         r9, r10
    mulx         r12, r10, r13
    adcx         rax, r11
    adox         rax, rsi
    adcx         r15, r10
    mulx         r11, r10, r14
    adox         r15, rdi
    adcx         r8, r12
    adox         r8, r10
    adcx         r11, rcx
    mov          rdx, [rsp + 296]                           // reload
    mulx         rsi, r10, rbx
    adox         r11, rcx
    xor          ecx, ecx
    mulx         rbx, rdi, rbp
    adcx         rax, r10
    mulx         rbp, r10, r13
    adcx         r15, rsi
    adox         r15, rdi
    adcx         r8, r10
    mulx         rsi, r10, r14
    adox         r8, rbx
    adcx         r11, rbp
    adox         r11, r10
    adcx         rsi, rcx
    adox         rsi, rcx
    mov          edx, 38
    mulx         rcx, r10, rsi
    add          rax, r10
    adc          rcx, 0
    btr          rax, 63
    adc          rcx, rcx
    mulx         rsi, r10, r15
    imul         rcx, rcx, 19
    xor          edi, edi
    adcx         r10, [rsp + 288]
    mulx         rbx, r8, r8
    adox         r10, rcx
    mulx         rcx, r11, r11
    adcx         rsi, [rsp + 312]
    adox         rsi, r8
    adcx         r9, r11
    adox         r9, rbx
    adcx         rax, rcx
    adox         rax, rdi
    // 10: plus = (a.y + a.x)*(b.y + b.x)
    mov          r11, [rsp + 80]                            // reload
    add          r11, [rsp + 48]
    mov          r8, [rsp + 72]                             // reload
    adc          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            // reload
    adc          rcx, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_each_c1]
    add          r11, rbx
    adc          r8, 0
    adc          rcx, 0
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
    cmovc        r14, [rip + .Lbroadwell_curve25519_add_each_c1]
    add          rbx, r14
    adc          rbp, 0
    mov          rdx, r11
    mulx         r15, r14, rbx
    mov          [rsp + 24], rax                            // spill
    mov          [rsp + 32], r9                             // spill
    mulx         r9, rax, rbp
    adc          r12, 0
    mov          [rsp + 40], rsi                            // spill
    mov          [rsp + 48], r10                            // spill
    mulx         r10, rsi, r12
    adc          r13, 0
    mov          [rsp + 56], r14                            // spill
    mulx         r14, r11, r13
    add          r15, rax
    adc          rsi, r9
    adc          r10, r11
    mov          rdx, r8
    mulx         r11, rax, rbx
    adc          r14, 0
    xor          r9d, r9d
    mov          [rsp + 64], rdi                            // spill
    mov          [rsp + 72], rcx                            // spill
    mulx         rcx, rdi, rbp
    adcx         r15, rax
    mov          [rsp + 80], r15                            // spill
    mulx         r15, rax, r12
    adcx         rsi, r11
    adox         rsi, rdi
    adcx         r10, rax
    mulx         r11, rax, r13
    adox         r10, rcx
    adcx         r14, r15
    adox         r14, rax
    adcx         r11, r9
    mov          rdx, [rsp + 72]                            // reload
    mulx         r8, rax, rbx
    adox         r11, r9
    xor          r9d, r9d
    mulx         rdi, rcx, rbp
    adcx         rsi, rax
    mulx         r15, rax, r12
    adcx         r10, r8
    adox         r10, rcx
    adcx         r14, rax
    mulx         r8, rax, r13
    adox         r14, rdi
    adcx         r11, r15
    adox         r11, rax
    adcx         r8, r9
    mov          rdx, [rsp + 64]                            // reload
    mulx         rcx, rax, rbx
    adox         r8, r9
    xor          r9d, r9d
    mulx         rbx, rdi, rbp
    adcx         r10, rax
    mulx         rbp, rax, r12
    adcx         r14, rcx
    adox         r14, rdi
    adcx         r11, rax
    mulx         rcx, rax, r13
    adox         r11, rbx
    adcx         r8, rbp
    adox         r8, rax
    adcx         rcx, r9
    adox         rcx, r9
    mov          edx, 38
    mulx         r9, rax, rcx
    add          r10, rax
    adc          r9, 0
    btr          r10, 63
    adc          r9, r9
    mulx         rcx, rax, r14
    imul         r9, r9, 19
    xor          edi, edi
    adcx         rax, [rsp + 56]
    mulx         rbx, r11, r11
    adox         rax, r9
    mulx         r8, r9, r8
    adcx         rcx, [rsp + 80]
    adox         rcx, r11
    adcx         rsi, r9
    adox         rsi, rbx
    // 11: dtt = a.t*b.t*TWO_D
    mov          rdx, [rsp + 112]                           // reload
    mulx         r9, r11, [rsp + 248]
    mulx         rbp, rbx, [rsp + 240]
    adcx         r10, r8                                    // 10
    mulx         r12, r8, [rsp + 232]
    adox         r10, rdi                                   // 10
    mulx         r13, rdi, [rsp + 224]
    add          r9, rbx
    adc          r8, rbp
    adc          r12, rdi
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbx, rdi, [rsp + 248]
    adc          r13, 0
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 240]
    adcx         r9, rdi
    mov          [rsp + 56], r10                            // spill
    mulx         r10, rdi, [rsp + 232]
    adcx         r8, rbx
    adox         r8, r14
    adcx         r12, rdi
    mulx         rbx, rdi, [rsp + 224]
    adox         r12, r15
    adcx         r13, r10
    adox         r13, rdi
    adcx         rbx, rbp
    mov          rdx, [rsp + 96]                            // reload
    mulx         rdi, r10, [rsp + 248]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 240]
    adcx         r8, r10
    mov          [rsp + 64], rsi                            // spill
    mulx         rsi, r10, [rsp + 232]
    adcx         r12, rdi
    adox         r12, r14
    adcx         r13, r10
    mulx         rdi, r10, [rsp + 224]
    adox         r13, r15
    adcx         rbx, rsi
    adox         rbx, r10
    adcx         rdi, rbp
    mov          rdx, [rsp + 88]                            // reload
    mulx         rsi, r10, [rsp + 248]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r14, [rsp + 240]
    adcx         r12, r10
    mov          [rsp + 72], rcx                            // spill
    mulx         rcx, r10, [rsp + 232]
    adcx         r13, rsi
    adox         r13, r14
    adcx         rbx, r10
    mulx         rsi, r10, [rsp + 224]
    adox         rbx, r15
    adcx         rdi, rcx
    adox         rdi, r10
    adcx         rsi, rbp
    adox         rsi, rbp
    mov          edx, 38
    mulx         rcx, r10, rsi
    add          r12, r10
    adc          rcx, 0
    btr          r12, 63
    adc          rcx, rcx
    mulx         rsi, r10, r13
    imul         rcx, rcx, 19
    xor          ebp, ebp
    adcx         r11, r10
    mulx         rbx, r10, rbx
    adox         r11, rcx
    mulx         rdi, rcx, rdi
    adcx         r9, rsi
    adox         r9, r10
    adcx         r8, rcx
    adox         r8, rbx
    mov          rdx, r11
    mulx         rcx, r10, [rip + .Lbroadwell_curve25519_add_each_c0]
    mulx         rbx, rsi, [rip + .Lbroadwell_curve25519_add_each_c0 + 8]
    adcx         r12, rdi
    mulx         r13, rdi, [rip + .Lbroadwell_curve25519_add_each_c0 + 16]
    adox         r12, rbp
    mulx         rbp, r11, [rip + .Lbroadwell_curve25519_add_each_c0 + 24]
    add          rcx, rsi
    adc          rdi, rbx
    adc          r13, r11
    mov          rdx, r9
    mulx         rsi, r11, [rip + .Lbroadwell_curve25519_add_each_c0]
    adc          rbp, 0
    xor          ebx, ebx
    mulx         r15, r14, [rip + .Lbroadwell_curve25519_add_each_c0 + 8]
    adcx         rcx, r11
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r11, [rip + .Lbroadwell_curve25519_add_each_c0 + 16]
    adcx         rdi, rsi
    adox         rdi, r14
    adcx         r13, r11
    mulx         r9, r11, [rip + .Lbroadwell_curve25519_add_each_c0 + 24]
    adox         r13, r15
    adcx         rbp, rax
    adox         rbp, r11
    adcx         r9, rbx
    mov          rdx, r8
    mulx         r11, rax, [rip + .Lbroadwell_curve25519_add_each_c0]
    adox         r9, rbx
    xor          esi, esi
    mulx         r14, rbx, [rip + .Lbroadwell_curve25519_add_each_c0 + 8]
    adcx         rdi, rax
    mulx         r15, rax, [rip + .Lbroadwell_curve25519_add_each_c0 + 16]
    adcx         r13, r11
    adox         r13, rbx
    adcx         rbp, rax
    mulx         r11, rax, [rip + .Lbroadwell_curve25519_add_each_c0 + 24]
    adox         rbp, r14
    adcx         r9, r15
    adox         r9, rax
    adcx         r11, rsi
    mov          rdx, r12
    mulx         r8, rax, [rip + .Lbroadwell_curve25519_add_each_c0]
    adox         r11, rsi
    xor          esi, esi
    mulx         r14, rbx, [rip + .Lbroadwell_curve25519_add_each_c0 + 8]
    adcx         r13, rax
    mulx         r15, rax, [rip + .Lbroadwell_curve25519_add_each_c0 + 16]
    adcx         rbp, r8
    adox         rbp, rbx
    adcx         r9, rax
    mulx         r8, rax, [rip + .Lbroadwell_curve25519_add_each_c0 + 24]
    adox         r9, r14
    adcx         r11, r15
    adox         r11, rax
    adcx         r8, rsi
    adox         r8, rsi
    mov          edx, 38
    mulx         r8, rax, r8
    add          r13, rax
    adc          r8, 0
    btr          r13, 63
    adc          r8, r8
    mulx         rsi, rax, rbp
    imul         r8, r8, 19
    xor          ebx, ebx
    adcx         r10, rax
    mulx         r9, rax, r9
    adox         r10, r8
    mulx         r8, r11, r11
    adcx         rcx, rsi
    adox         rcx, rax
    adcx         rdi, r11
    adox         rdi, r9
    adcx         r13, r8
    adox         r13, rbx
    // 12: zz = a.z*(b.z + b.z)
    mov          rax, [rsp + 280]                           // reload
    add          rax, [rsp + 280]
    mov          r11, [rsp + 272]                           // reload
    adc          r11, [rsp + 272]
    mov          r9, [rsp + 264]                            // reload
    adc          r9, [rsp + 264]
    mov          r8, [rsp + 256]                            // reload
    adc          r8, [rsp + 256]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_add_each_c1]
    add          rax, rsi
    adc          r11, 0
    mov          rdx, [rsp + 152]                           // reload
    mulx         rbx, rsi, rax
    mulx         r12, rbp, r11
    adc          r9, 0
    mulx         r15, r14, r9
    adc          r8, 0
    mov          [rsp + 88], r13                            // spill
    mov          [rsp + 96], rdi                            // spill
    mulx         rdi, r13, r8
    add          rbx, rbp
    adc          r14, r12
    adc          r15, r13
    mov          rdx, [rsp + 144]                           // reload
    mulx         r12, rbp, rax
    adc          rdi, 0
    xor          r13d, r13d
    mov          [rsp + 104], rcx                           // spill
    mov          [rsp + 112], r10                           // spill
    mulx         r10, rcx, r11
    adcx         rbx, rbp
    mov          [rsp + 152], rbx                           // spill
    mulx         rbx, rbp, r9
    adcx         r14, r12
    adox         r14, rcx
    adcx         r15, rbp
    mulx         rbp, rcx, r8
    adox         r15, r10
    adcx         rdi, rbx
    adox         rdi, rcx
    adcx         rbp, r13
    mov          rdx, [rsp + 136]                           // reload
    mulx         rcx, r10, rax
    adox         rbp, r13
    xor          ebx, ebx
    mulx         r13, r12, r11
    adcx         r14, r10
    mov          [rsp + 144], r14                           // spill
    mulx         r14, r10, r9
    adcx         r15, rcx
    adox         r15, r12
    adcx         rdi, r10
    mulx         rcx, r10, r8
    adox         rdi, r13
    adcx         rbp, r14
    adox         rbp, r10
    adcx         rcx, rbx
    mov          rdx, [rsp + 128]                           // reload
    mulx         r10, rax, rax
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r12, r11, r11
    adcx         r15, rax
    mulx         r9, rax, r9
    adcx         rdi, r10
    adox         rdi, r11
    adcx         rbp, rax
    mulx         r10, rax, r8
    adox         rbp, r12
    adcx         rcx, r9
    adox         rcx, rax
    adcx         r10, rbx
    adox         r10, rbx
    mov          edx, 38
    mulx         r10, rax, r10
    add          r15, rax
    adc          r10, 0
    btr          r15, 63
    adc          r10, r10
    mulx         r11, rax, rdi
    imul         r10, r10, 19
    xor          r9d, r9d
    adcx         rsi, rax
    mulx         r8, rax, rbp
    adox         rsi, r10
    mulx         rcx, r10, rcx
    adcx         r11, [rsp + 152]
    adox         r11, rax
    adcx         r10, [rsp + 144]
    adox         r10, r8
    adcx         r15, rcx
    adox         r15, r9
    // 13: r.e = plus - minus
    mov          rax, [rsp + 80]                            // reload
    sub          rax, [rsp + 48]
    mov          r9, [rsp + 72]                             // reload
    sbb          r9, [rsp + 40]
    mov          r8, [rsp + 64]                             // reload
    sbb          r8, [rsp + 32]
    mov          rcx, [rsp + 56]                            // reload
    sbb          rcx, [rsp + 24]
    mov          edi, 0
    cmovc        rdi, [rip + .Lbroadwell_curve25519_add_each_c1]
    sub          rax, rdi
    // 14: store r
    mov          rdi, [rsp + 8]                             // reload
    mov          [rdi], rax
    sbb          r9, 0                                      // 13
    mov          [rdi + 8], r9
    sbb          r8, 0                                      // 13
    mov          [rdi + 16], r8
    sbb          rcx, 0                                     // 13
    mov          [rdi + 24], rcx
    // 15: r.f = zz - dtt
    mov          rax, rsi
    sub          rax, [rsp + 112]
    mov          r9, r11
    sbb          r9, [rsp + 104]
    mov          r8, r10
    sbb          r8, [rsp + 96]
    mov          rcx, r15
    sbb          rcx, [rsp + 88]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_each_c1]
    sub          rax, rbx
    mov          [rdi + 32], rax                            // 14
    sbb          r9, 0
    mov          [rdi + 40], r9                             // 14
    sbb          r8, 0
    mov          [rdi + 48], r8                             // 14
    sbb          rcx, 0
    mov          [rdi + 56], rcx                            // 14
    // 16: r.g = zz + dtt
    add          rsi, [rsp + 112]
    adc          r11, [rsp + 104]
    adc          r10, [rsp + 96]
    adc          r15, [rsp + 88]
    mov          eax, 0
    cmovc        rax, [rip + .Lbroadwell_curve25519_add_each_c1]
    add          rsi, rax
    mov          [rdi + 64], rsi                            // 14
    adc          r11, 0
    mov          [rdi + 72], r11                            // 14
    adc          r10, 0
    mov          [rdi + 80], r10                            // 14
    adc          r15, 0
    mov          [rdi + 88], r15                            // 14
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
    cmovc        r8, [rip + .Lbroadwell_curve25519_add_each_c1]
    add          rax, r8
    mov          [rdi + 96], rax                            // 14
    adc          r10, 0
    mov          [rdi + 104], r10                           // 14
    adc          r11, 0
    mov          [rdi + 112], r11                           // 14
    adc          r9, 0
    mov          [rdi + 120], r9                            // 14
    // 18: move to the next items
    add          rdi, 128
    mov          rsi, [rsp + 120]                           // reload
    add          rsi, 128
    mov          rax, [rsp + 16]                            // reload
    add          rax, 128
    mov          rcx, [rsp]                                 // reload
    dec          rcx
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 328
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
    add          rsp, 320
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
    .type gharial_broadwell_curve25519_add_each, %function
    .size gharial_broadwell_curve25519_add_each, . - gharial_broadwell_curve25519_add_each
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
.Lbroadwell_curve25519_add_each_c0:
    .quad 0xebd69b9426b2f159, 0x00e0149a8283b156, 0x198e80f2eef3d130, 0x2406d9dc56dffce7
    .balign 8
.Lbroadwell_curve25519_add_each_c1:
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
