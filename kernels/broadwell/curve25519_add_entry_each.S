// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set.
//
// void gharial_broadwell_curve25519_add_entry_each(edwards_point r[], const edwards_point p[],
//     const edwards_entry q[], const conditions subtract[], size_t count);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract, r8 =
//          count; any alignment; r may be an operand whose items have the same size; count is 1 to
//          64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    BMI2, ADX
// Cost     700 instructions (140 mulx) with loops counted once, no vector registers, 280 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve25519_add_entry_each _gharial_broadwell_curve25519_add_entry_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_add_entry_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve25519_add_entry_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve25519_add_entry_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve25519_add_entry_each; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve25519_add_entry_each:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve25519_add_entry_each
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
    sub          rsp, 248
    .seh_stackalloc 248
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 352]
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
    sub          rsp, 232
    .cfi_def_cfa_offset 288
.endif
    mov          rax, rdx
21:
    // 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 32]
    mulx         rbx, r9, [rsi + 40]
    mulx         r12, rbp, [rsi + 48]
    mulx         r14, r13, [rsi + 56]
    add          r11, r9
    adc          rbp, rbx
    adc          r12, r13
    mov          rdx, [rsi + 8]
    mulx         rbx, r9, [rsi + 32]
    adc          r14, 0
    xor          r13d, r13d
    mov          [rsp], r8                                  // spill
    mulx         r8, r15, [rsi + 40]
    adcx         r11, r9
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 48]
    adcx         rbp, rbx
    adox         rbp, r15
    adcx         r12, r9
    mulx         rbx, r9, [rsi + 56]
    adox         r12, r8
    adcx         r14, rdi
    adox         r14, r9
    adcx         rbx, r13
    mov          rdx, [rsi + 16]
    mulx         r8, r9, [rsi + 32]
    adox         rbx, r13
    xor          edi, edi
    mulx         r15, r13, [rsi + 40]
    adcx         rbp, r9
    mov          [rsp + 16], rax                            // spill
    mulx         rax, r9, [rsi + 48]
    adcx         r12, r8
    adox         r12, r13
    adcx         r14, r9
    mulx         r8, r9, [rsi + 56]
    adox         r14, r15
    adcx         rbx, rax
    adox         rbx, r9
    adcx         r8, rdi
    mov          rdx, [rsi + 24]
    mulx         r9, rax, [rsi + 32]
    adox         r8, rdi
    xor          edi, edi
    mulx         r15, r13, [rsi + 40]
    adcx         r12, rax
    mov          [rsp + 24], rcx                            // spill
    mulx         rcx, rax, [rsi + 48]
    adcx         r14, r9
    adox         r14, r13
    adcx         rbx, rax
    mulx         r9, rax, [rsi + 56]
    adox         rbx, r15
    adcx         r8, rcx
    adox         r8, rax
    adcx         r9, rdi
    adox         r9, rdi
    mov          edx, 38
    mulx         r9, rax, r9
    add          r12, rax
    adc          r9, 0
    btr          r12, 63
    adc          r9, r9
    mulx         rcx, rax, r14
    imul         r9, r9, 19
    xor          edi, edi
    adcx         r10, rax
    mulx         rbx, rax, rbx
    adox         r10, r9
    mulx         r8, r9, r8
    adcx         r11, rcx
    adox         r11, rax
    adcx         rbp, r9
    adox         rbp, rbx
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r9, rax, [rsi + 96]
    mulx         rbx, rcx, [rsi + 104]
    adcx         r12, r8                                    // 1
    mulx         r13, r8, [rsi + 112]
    adox         r12, rdi                                   // 1
    mulx         r14, rdi, [rsi + 120]
    add          r9, rcx
    adc          r8, rbx
    adc          r13, rdi
    mov          rdx, [rsi + 72]
    mulx         rdi, rcx, [rsi + 96]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 32], r12                            // spill
    mulx         r12, r15, [rsi + 104]
    adcx         r9, rcx
    mov          [rsp + 40], rbp                            // spill
    mulx         rbp, rcx, [rsi + 112]
    adcx         r8, rdi
    adox         r8, r15
    adcx         r13, rcx
    mulx         rdi, rcx, [rsi + 120]
    adox         r13, r12
    adcx         r14, rbp
    adox         r14, rcx
    adcx         rdi, rbx
    mov          rdx, [rsi + 80]
    mulx         rbp, rcx, [rsi + 96]
    adox         rdi, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 104]
    adcx         r8, rcx
    mov          [rsp + 48], r11                            // spill
    mulx         r11, rcx, [rsi + 112]
    adcx         r13, rbp
    adox         r13, r12
    adcx         r14, rcx
    mulx         rbp, rcx, [rsi + 120]
    adox         r14, r15
    adcx         rdi, r11
    adox         rdi, rcx
    adcx         rbp, rbx
    mov          rdx, [rsi + 88]
    mulx         rcx, r11, [rsi + 96]
    adox         rbp, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 104]
    adcx         r13, r11
    mov          [rsp + 56], r10                            // spill
    mulx         r10, r11, [rsi + 112]
    adcx         r14, rcx
    adox         r14, r12
    adcx         rdi, r11
    mulx         rcx, r11, [rsi + 120]
    adox         rdi, r15
    adcx         rbp, r10
    adox         rbp, r11
    adcx         rcx, rbx
    adox         rcx, rbx
    mov          edx, 38
    mulx         r11, r10, rcx
    add          r13, r10
    adc          r11, 0
    btr          r13, 63
    adc          r11, r11
    mulx         rcx, r10, r14
    imul         r11, r11, 19
    xor          ebx, ebx
    adcx         rax, r10
    mulx         rdi, r10, rdi
    adox         rax, r11
    mulx         rbp, r11, rbp
    adcx         r9, rcx
    adox         r9, r10
    adcx         r8, r11
    adox         r8, rdi
    // 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rdi, rcx, [rsi + 104]
    adcx         r13, rbp                                   // 2
    mulx         r12, rbp, [rsi + 112]
    adox         r13, rbx                                   // 2
    mulx         r14, rbx, [rsi + 120]
    add          r11, rcx
    adc          rbp, rdi
    adc          r12, rbx
    mov          rdx, [rsi + 8]
    mulx         rdi, rcx, [rsi + 96]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 64], r13                            // spill
    mulx         r13, r15, [rsi + 104]
    adcx         r11, rcx
    mov          [rsp + 72], r8                             // spill
    mulx         r8, rcx, [rsi + 112]
    adcx         rbp, rdi
    adox         rbp, r15
    adcx         r12, rcx
    mulx         rdi, rcx, [rsi + 120]
    adox         r12, r13
    adcx         r14, r8
    adox         r14, rcx
    adcx         rdi, rbx
    mov          rdx, [rsi + 16]
    mulx         rcx, r8, [rsi + 96]
    adox         rdi, rbx
    xor          ebx, ebx
    mulx         r15, r13, [rsi + 104]
    adcx         rbp, r8
    mov          [rsp + 80], r9                             // spill
    mulx         r9, r8, [rsi + 112]
    adcx         r12, rcx
    adox         r12, r13
    adcx         r14, r8
    mulx         rcx, r8, [rsi + 120]
    adox         r14, r15
    adcx         rdi, r9
    adox         rdi, r8
    adcx         rcx, rbx
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 96]
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r15, r13, [rsi + 104]
    adcx         r12, r9
    mov          [rsp + 88], rax                            // spill
    mulx         rax, r9, [rsi + 112]
    adcx         r14, r8
    adox         r14, r13
    adcx         rdi, r9
    mulx         r8, r9, [rsi + 120]
    adox         rdi, r15
    adcx         rcx, rax
    adox         rcx, r9
    adcx         r8, rbx
    adox         r8, rbx
    mov          edx, 38
    mulx         r9, rax, r8
    add          r12, rax
    adc          r9, 0
    btr          r12, 63
    adc          r9, r9
    mulx         r8, rax, r14
    imul         r9, r9, 19
    xor          ebx, ebx
    adcx         r10, rax
    mulx         rdi, rax, rdi
    adox         r10, r9
    mulx         rcx, r9, rcx
    adcx         r11, r8
    adox         r11, rax
    adcx         rbp, r9
    adox         rbp, rdi
    // 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r9, rax, [rsi + 64]
    mulx         rdi, r8, [rsi + 72]
    adcx         r12, rcx                                   // 3
    mulx         r13, rcx, [rsi + 80]
    adox         r12, rbx                                   // 3
    mulx         r14, rbx, [rsi + 88]
    add          r9, r8
    adc          rcx, rdi
    adc          r13, rbx
    mov          rdx, [rsi + 40]
    mulx         rdi, r8, [rsi + 64]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 96], r12                            // spill
    mulx         r12, r15, [rsi + 72]
    adcx         r9, r8
    mov          [rsp + 104], rbp                           // spill
    mulx         rbp, r8, [rsi + 80]
    adcx         rcx, rdi
    adox         rcx, r15
    adcx         r13, r8
    mulx         rdi, r8, [rsi + 88]
    adox         r13, r12
    adcx         r14, rbp
    adox         r14, r8
    adcx         rdi, rbx
    mov          rdx, [rsi + 48]
    mulx         rbp, r8, [rsi + 64]
    adox         rdi, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 72]
    adcx         rcx, r8
    mov          [rsp + 112], r11                           // spill
    mulx         r11, r8, [rsi + 80]
    adcx         r13, rbp
    adox         r13, r12
    adcx         r14, r8
    mulx         rbp, r8, [rsi + 88]
    adox         r14, r15
    adcx         rdi, r11
    adox         rdi, r8
    adcx         rbp, rbx
    mov          rdx, [rsi + 56]
    mulx         r8, r11, [rsi + 64]
    adox         rbp, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 72]
    adcx         r13, r11
    mov          [rsp + 120], r10                           // spill
    mulx         r10, r11, [rsi + 80]
    adcx         r14, r8
    adox         r14, r12
    adcx         rdi, r11
    mulx         r8, r11, [rsi + 88]
    adox         rdi, r15
    adcx         rbp, r10
    adox         rbp, r11
    adcx         r8, rbx
    adox         r8, rbx
    mov          edx, 38
    mulx         r11, r10, r8
    add          r13, r10
    adc          r11, 0
    btr          r13, 63
    adc          r11, r11
    mulx         r8, r10, r14
    imul         r11, r11, 19
    xor          ebx, ebx
    adcx         rax, r10
    mulx         rdi, r10, rdi
    adox         rax, r11
    mulx         rbp, r11, rbp
    adcx         r9, r8
    adox         r9, r10
    adcx         rcx, r11
    adox         rcx, rdi
    adcx         r13, rbp
    adox         r13, rbx
    // 5: take the top bit
    mov          r10, [rsp + 24]                            // reload
    mov          r11, [r10 + 24]
    btr          r11, 63
    // 6: exchange two elements if the secret bit is set
    mov          r11, [rsp + 16]                            // reload
    mov          r8, [r11]
    cmovc        r8, [r11 + 32]
    mov          rdi, [r11 + 8]
    cmovc        rdi, [r11 + 40]
    mov          rbx, [r11 + 16]
    cmovc        rbx, [r11 + 48]
    mov          rbp, [r11 + 24]
    cmovc        rbp, [r11 + 56]
    mov          r12, [r11 + 32]
    cmovc        r12, [r11]
    mov          r14, [r11 + 40]
    cmovc        r14, [r11 + 8]
    mov          r15, [r11 + 48]
    cmovc        r15, [r11 + 16]
    mov          r10, [r11 + 56]
    cmovc        r10, [r11 + 24]
    // 7: minus = (a.y - a.x)*qx
    mov          r11, [rsp + 88]                            // reload
    sub          r11, [rsp + 56]
    mov          [rsp + 128], rsi                           // spill
    mov          rsi, [rsp + 80]                            // reload
    sbb          rsi, [rsp + 48]
    mov          [rsp + 136], r13                           // spill
    mov          r13, [rsp + 72]                            // reload
    sbb          r13, [rsp + 40]
    mov          [rsp + 144], rcx                           // spill
    mov          rcx, [rsp + 64]                            // reload
    sbb          rcx, [rsp + 32]
    mov          [rsp + 152], r9                            // spill
    mov          r9d, 0
    cmovc        r9, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    sub          r11, r9
    sbb          rsi, 0
    mov          rdx, r11
    mov          [rsp + 160], rax                           // spill
    mulx         rax, r9, r8
    mov          [rsp + 168], r10                           // spill
    mov          [rsp + 176], r15                           // spill
    mulx         r15, r10, rdi
    sbb          r13, 0
    mov          [rsp + 184], r14                           // spill
    mov          [rsp + 192], r12                           // spill
    mulx         r12, r14, rbx
    sbb          rcx, 0
    mov          [rsp + 200], r9                            // spill
    mulx         r9, r11, rbp
    add          rax, r10
    adc          r14, r15
    adc          r12, r11
    mov          rdx, rsi
    mulx         r11, r10, r8
    adc          r9, 0
    xor          r15d, r15d
    mov          [rsp + 208], rcx                           // spill
    mov          [rsp + 216], r8                            // spill
    mulx         r8, rcx, rdi
    adcx         rax, r10
    mov          [rsp + 224], rax                           // spill
    mulx         rax, r10, rbx
    adcx         r14, r11
    adox         r14, rcx
    adcx         r12, r10
    mulx         r11, r10, rbp
    adox         r12, r8
    adcx         r9, rax
    adox         r9, r10
    adcx         r11, r15
    mov          rdx, r13
    mulx         r10, rax, [rsp + 216]
    adox         r11, r15
    xor          r8d, r8d
    mulx         rsi, rcx, rdi
    adcx         r14, rax
    mulx         r15, rax, rbx
    adcx         r12, r10
    adox         r12, rcx
    adcx         r9, rax
    mulx         r10, rax, rbp
    adox         r9, rsi
    adcx         r11, r15
    adox         r11, rax
    adcx         r10, r8
    mov          rdx, [rsp + 208]                           // reload
    mulx         rcx, rax, [rsp + 216]
    adox         r10, r8
    xor          r8d, r8d
    mulx         rdi, rsi, rdi
    adcx         r12, rax
    mulx         rbx, rax, rbx
    adcx         r9, rcx
    adox         r9, rsi
    adcx         r11, rax
    mulx         rcx, rax, rbp
    adox         r11, rdi
    adcx         r10, rbx
    adox         r10, rax
    adcx         rcx, r8
    adox         rcx, r8
    mov          edx, 38
    mulx         r8, rax, rcx
    add          r12, rax
    adc          r8, 0
    btr          r12, 63
    adc          r8, r8
    mulx         r9, rax, r9
    imul         r8, r8, 19
    xor          ecx, ecx
    adcx         rax, [rsp + 200]
    mulx         rsi, r11, r11
    adox         rax, r8
    mulx         r8, r10, r10
    adcx         r9, [rsp + 224]
    adox         r9, r11
    adcx         r14, r10
    adox         r14, rsi
    adcx         r12, r8
    adox         r12, rcx
    // 8: plus = (a.y + a.x)*qy
    mov          r10, [rsp + 88]                            // reload
    add          r10, [rsp + 56]
    mov          r11, [rsp + 80]                            // reload
    adc          r11, [rsp + 48]
    mov          r8, [rsp + 72]                             // reload
    adc          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            // reload
    adc          rcx, [rsp + 32]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    add          r10, rsi
    adc          r11, 0
    mov          rdx, r10
    mulx         rdi, rsi, [rsp + 192]
    mulx         rbp, rbx, [rsp + 184]
    adc          r8, 0
    mulx         r15, r13, [rsp + 176]
    adc          rcx, 0
    mov          [rsp + 32], r12                            // spill
    mulx         r12, r10, [rsp + 168]
    add          rdi, rbx
    adc          r13, rbp
    adc          r15, r10
    mov          rdx, r11
    mulx         rbx, r10, [rsp + 192]
    adc          r12, 0
    xor          ebp, ebp
    mov          [rsp + 40], r14                            // spill
    mov          [rsp + 48], r9                             // spill
    mulx         r9, r14, [rsp + 184]
    adcx         rdi, r10
    mov          [rsp + 56], rax                            // spill
    mulx         rax, r10, [rsp + 176]
    adcx         r13, rbx
    adox         r13, r14
    adcx         r15, r10
    mulx         r11, r10, [rsp + 168]
    adox         r15, r9
    adcx         r12, rax
    adox         r12, r10
    adcx         r11, rbp
    mov          rdx, r8
    mulx         r10, rax, [rsp + 192]
    adox         r11, rbp
    xor          r9d, r9d
    mulx         rbp, rbx, [rsp + 184]
    adcx         r13, rax
    mulx         r14, rax, [rsp + 176]
    adcx         r15, r10
    adox         r15, rbx
    adcx         r12, rax
    mulx         r10, rax, [rsp + 168]
    adox         r12, rbp
    adcx         r11, r14
    adox         r11, rax
    adcx         r10, r9
    mov          rdx, rcx
    mulx         r8, rax, [rsp + 192]
    adox         r10, r9
    xor          r9d, r9d
    mulx         rbp, rbx, [rsp + 184]
    adcx         r15, rax
    mulx         r14, rax, [rsp + 176]
    adcx         r12, r8
    adox         r12, rbx
    adcx         r11, rax
    mulx         r8, rax, [rsp + 168]
    adox         r11, rbp
    adcx         r10, r14
    adox         r10, rax
    adcx         r8, r9
    adox         r8, r9
    mov          edx, 38
    mulx         r9, rax, r8
    add          r15, rax
    adc          r9, 0
    btr          r15, 63
    adc          r9, r9
    mulx         r8, rax, r12
    imul         r9, r9, 19
    xor          ecx, ecx
    adcx         rsi, rax
    mulx         r11, rax, r11
    adox         rsi, r9
    mulx         r9, r10, r10
    adcx         rdi, r8
    adox         rdi, rax
    adcx         r13, r10
    adox         r13, r11
    // 9: dtt = a.t*q.dxy
    mov          rax, [rsp + 16]                            // reload
    mov          rdx, [rsp + 120]                           // reload
    mulx         r11, r10, [rax + 64]
    mulx         rbx, r8, [rax + 72]
    adcx         r15, r9                                    // 8
    mulx         rbp, r9, [rax + 80]
    adox         r15, rcx                                   // 8
    mulx         r12, rcx, [rax + 88]
    add          r11, r8
    adc          r9, rbx
    adc          rbp, rcx
    mov          rdx, [rsp + 112]                           // reload
    mulx         rcx, r8, [rax + 64]
    adc          r12, 0
    xor          ebx, ebx
    mov          [rsp + 64], r15                            // spill
    mulx         r15, r14, [rax + 72]
    adcx         r11, r8
    mov          [rsp + 72], r13                            // spill
    mulx         r13, r8, [rax + 80]
    adcx         r9, rcx
    adox         r9, r14
    adcx         rbp, r8
    mulx         rcx, r8, [rax + 88]
    adox         rbp, r15
    adcx         r12, r13
    adox         r12, r8
    adcx         rcx, rbx
    mov          rdx, [rsp + 104]                           // reload
    mulx         r13, r8, [rax + 64]
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rax + 72]
    adcx         r9, r8
    mov          [rsp + 80], rdi                            // spill
    mulx         rdi, r8, [rax + 80]
    adcx         rbp, r13
    adox         rbp, r14
    adcx         r12, r8
    mulx         r13, r8, [rax + 88]
    adox         r12, r15
    adcx         rcx, rdi
    adox         rcx, r8
    adcx         r13, rbx
    mov          rdx, [rsp + 96]                            // reload
    mulx         rdi, r8, [rax + 64]
    adox         r13, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rax + 72]
    adcx         rbp, r8
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r8, [rax + 80]
    adcx         r12, rdi
    adox         r12, r14
    adcx         rcx, r8
    mulx         rdi, r8, [rax + 88]
    adox         rcx, r15
    adcx         r13, rsi
    adox         r13, r8
    adcx         rdi, rbx
    adox         rdi, rbx
    mov          edx, 38
    mulx         rsi, r8, rdi
    add          rbp, r8
    adc          rsi, 0
    btr          rbp, 63
    adc          rsi, rsi
    mulx         rdi, r8, r12
    imul         rsi, rsi, 19
    xor          ebx, ebx
    adcx         r10, r8
    mulx         rcx, r8, rcx
    adox         r10, rsi
    mulx         r12, rsi, r13
    adcx         r11, rdi
    adox         r11, r8
    adcx         r9, rsi
    adox         r9, rcx
    adcx         rbp, r12
    adox         rbp, rbx
    // 10: e = plus - minus
    mov          r8, [rsp + 88]                             // reload
    sub          r8, [rsp + 56]
    mov          rcx, [rsp + 80]                            // reload
    sbb          rcx, [rsp + 48]
    mov          rsi, [rsp + 72]                            // reload
    sbb          rsi, [rsp + 40]
    mov          rdi, [rsp + 64]                            // reload
    sbb          rdi, [rsp + 32]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    sub          r8, rbx
    sbb          rcx, 0
    sbb          rsi, 0
    sbb          rdi, 0
    // 11: h = plus + minus
    mov          rbx, [rsp + 88]                            // reload
    add          rbx, [rsp + 56]
    mov          r12, [rsp + 80]                            // reload
    adc          r12, [rsp + 48]
    mov          r13, [rsp + 72]                            // reload
    adc          r13, [rsp + 40]
    mov          r14, [rsp + 64]                            // reload
    adc          r14, [rsp + 32]
    mov          r15d, 0
    cmovc        r15, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    add          rbx, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    // 12: f = a.z - dtt
    mov          r15, [rsp + 160]                           // reload
    sub          r15, r10
    mov          rax, [rsp + 152]                           // reload
    sbb          rax, r11
    mov          [rsp + 32], r8                             // spill
    mov          r8, [rsp + 144]                            // reload
    sbb          r8, r9
    mov          [rsp + 40], rcx                            // spill
    mov          rcx, [rsp + 136]                           // reload
    sbb          rcx, rbp
    mov          [rsp + 48], rsi                            // spill
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    sub          r15, rsi
    sbb          rax, 0
    sbb          r8, 0
    sbb          rcx, 0
    // 13: g = a.z + dtt
    add          r10, [rsp + 160]
    adc          r11, [rsp + 152]
    adc          r9, [rsp + 144]
    adc          rbp, [rsp + 136]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_add_entry_each_c0]
    add          r10, rsi
    adc          r11, 0
    adc          r9, 0
    adc          rbp, 0
    // 14: take the top bit
    mov          rsi, [rsp + 24]                            // reload
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, [rsi + 24]
    // 15: store r
    mov          rsi, [rsp + 8]                             // reload
    mov          [rsi + 120], r14
    mov          [rsi + 112], r13
    mov          [rsi + 104], r12
    mov          [rsi + 96], rbx
    mov          [rsi + 24], rdi
    mov          rdi, [rsp + 48]                            // reload
    mov          [rsi + 16], rdi
    mov          rdi, [rsp + 40]                            // reload
    mov          [rsi + 8], rdi
    mov          rdi, [rsp + 32]                            // reload
    mov          [rsi], rdi
    btr          rcx, 63                                    // 14
    // 16: exchange two elements if the secret bit is set
    mov          rcx, r15
    cmovc        rcx, r10
    mov          [rsi + 32], rcx                            // 15
    mov          rcx, rax
    cmovc        rcx, r11
    mov          [rsi + 40], rcx                            // 15
    mov          rcx, r8
    cmovc        rcx, r9
    mov          [rsi + 48], rcx                            // 15
    mov          rcx, [rsp + 56]                            // reload
    cmovc        rcx, rbp
    mov          [rsi + 56], rcx                            // 15
    cmovc        r10, r15
    mov          [rsi + 64], r10                            // 15
    cmovc        r11, rax
    mov          [rsi + 72], r11                            // 15
    cmovc        r9, r8
    mov          [rsi + 80], r9                             // 15
    cmovc        rbp, [rsp + 56]
    mov          [rsi + 88], rbp                            // 15
    // 17: move to the next items
    add          rsi, 128
    mov          rax, [rsp + 128]                           // reload
    add          rax, 128
    mov          r10, [rsp + 16]                            // reload
    add          r10, 96
    mov          rcx, [rsp + 24]                            // reload
    add          rcx, 32
    mov          r8, [rsp]                                  // reload
    mov          rdi, rsi
    mov          rsi, rax
    mov          rax, r10
    dec          r8
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 248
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
    add          rsp, 232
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
    .type gharial_broadwell_curve25519_add_entry_each, %function
    .size gharial_broadwell_curve25519_add_entry_each, . - gharial_broadwell_curve25519_add_entry_each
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
.Lbroadwell_curve25519_add_entry_each_c0:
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
