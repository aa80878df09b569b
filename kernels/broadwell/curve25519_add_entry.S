// SPDX-License-Identifier: 0BSD
//
// r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
//
// void gharial_broadwell_curve25519_add_entry(edwards_point r, const edwards_point p,
//     const edwards_entry q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_entry[96];
//     An affine point, ready to be added: x, y and d*x*y.
//     
//     Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     678 instructions (140 mulx), no vector registers, 264 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve25519_add_entry _gharial_broadwell_curve25519_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve25519_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve25519_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve25519_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve25519_add_entry; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve25519_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve25519_add_entry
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
    // 1: extended.x = e*f
    mov          rax, rdx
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
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r9, [rsi + 48]
    adcx         rbx, r8
    adox         rbx, r14
    adcx         rbp, r9
    mulx         r8, r9, [rsi + 56]
    adox         rbp, r15
    adcx         r13, rdi
    adox         r13, r9
    adcx         r8, r12
    mov          rdx, [rsi + 16]
    mulx         rdi, r9, [rsi + 32]
    adox         r8, r12
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 40]
    adcx         rbx, r9
    mov          [rsp + 8], rax                             // spill
    mulx         rax, r9, [rsi + 48]
    adcx         rbp, rdi
    adox         rbp, r14
    adcx         r13, r9
    mulx         rdi, r9, [rsi + 56]
    adox         r13, r15
    adcx         r8, rax
    adox         r8, r9
    adcx         rdi, r12
    mov          rdx, [rsi + 24]
    mulx         r9, rax, [rsi + 32]
    adox         rdi, r12
    xor          r12d, r12d
    mulx         r15, r14, [rsi + 40]
    adcx         rbp, rax
    mov          [rsp + 16], rcx                            // spill
    mulx         rcx, rax, [rsi + 48]
    adcx         r13, r9
    adox         r13, r14
    adcx         r8, rax
    mulx         r9, rax, [rsi + 56]
    adox         r8, r15
    adcx         rdi, rcx
    adox         rdi, rax
    adcx         r9, r12
    adox         r9, r12
    mov          edx, 38
    mulx         r9, rax, r9
    add          rbp, rax
    adc          r9, 0
    btr          rbp, 63
    adc          r9, r9
    mulx         rcx, rax, r13
    imul         r9, r9, 19
    xor          r12d, r12d
    adcx         r10, rax
    mulx         r8, rax, r8
    adox         r10, r9
    mulx         rdi, r9, rdi
    adcx         r11, rcx
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, r8
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r9, rax, [rsi + 96]
    mulx         rcx, r8, [rsi + 104]
    adcx         rbp, rdi                                   // 1
    mulx         r13, rdi, [rsi + 112]
    adox         rbp, r12                                   // 1
    mulx         r14, r12, [rsi + 120]
    add          r9, r8
    adc          rdi, rcx
    adc          r13, r12
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]
    adc          r14, 0
    xor          r12d, r12d
    mov          [rsp + 24], rbp                            // spill
    mulx         rbp, r15, [rsi + 104]
    adcx         r9, r8
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, r8, [rsi + 112]
    adcx         rdi, rcx
    adox         rdi, r15
    adcx         r13, r8
    mulx         rcx, r8, [rsi + 120]
    adox         r13, rbp
    adcx         r14, rbx
    adox         r14, r8
    adcx         rcx, r12
    mov          rdx, [rsi + 80]
    mulx         rbx, r8, [rsi + 96]
    adox         rcx, r12
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         rdi, r8
    mov          [rsp + 40], r11                            // spill
    mulx         r11, r8, [rsi + 112]
    adcx         r13, rbx
    adox         r13, r12
    adcx         r14, r8
    mulx         rbx, r8, [rsi + 120]
    adox         r14, r15
    adcx         rcx, r11
    adox         rcx, r8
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
    adcx         rcx, r11
    mulx         r8, r11, [rsi + 120]
    adox         rcx, r15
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
    mulx         rcx, r10, rcx
    adox         rax, r11
    mulx         rbx, r11, rbx
    adcx         r9, r8
    adox         r9, r10
    adcx         rdi, r11
    adox         rdi, rcx
    // 3: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rcx, r8, [rsi + 104]
    adcx         r13, rbx                                   // 2
    mulx         r12, rbx, [rsi + 112]
    adox         r13, rbp                                   // 2
    mulx         r14, rbp, [rsi + 120]
    add          r11, r8
    adc          rbx, rcx
    adc          r12, rbp
    mov          rdx, [rsi + 8]
    mulx         rcx, r8, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 56], r13                            // spill
    mulx         r13, r15, [rsi + 104]
    adcx         r11, r8
    mov          [rsp + 64], rdi                            // spill
    mulx         rdi, r8, [rsi + 112]
    adcx         rbx, rcx
    adox         rbx, r15
    adcx         r12, r8
    mulx         rcx, r8, [rsi + 120]
    adox         r12, r13
    adcx         r14, rdi
    adox         r14, r8
    adcx         rcx, rbp
    mov          rdx, [rsi + 16]
    mulx         rdi, r8, [rsi + 96]
    adox         rcx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 104]
    adcx         rbx, r8
    mov          [rsp + 72], r9                             // spill
    mulx         r9, r8, [rsi + 112]
    adcx         r12, rdi
    adox         r12, r13
    adcx         r14, r8
    mulx         rdi, r8, [rsi + 120]
    adox         r14, r15
    adcx         rcx, r9
    adox         rcx, r8
    adcx         rdi, rbp
    mov          rdx, [rsi + 24]
    mulx         r8, r9, [rsi + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 104]
    adcx         r12, r9
    mov          [rsp + 80], rax                            // spill
    mulx         rax, r9, [rsi + 112]
    adcx         r14, r8
    adox         r14, r13
    adcx         rcx, r9
    mulx         r8, r9, [rsi + 120]
    adox         rcx, r15
    adcx         rdi, rax
    adox         rdi, r9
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
    mulx         rcx, rax, rcx
    adox         r10, r9
    mulx         rdi, r9, rdi
    adcx         r11, r8
    adox         r11, rax
    adcx         rbx, r9
    adox         rbx, rcx
    // 4: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r9, rax, [rsi + 64]
    mulx         rcx, r8, [rsi + 72]
    adcx         r12, rdi                                   // 3
    mulx         r13, rdi, [rsi + 80]
    adox         r12, rbp                                   // 3
    mulx         r14, rbp, [rsi + 88]
    add          r9, r8
    adc          rdi, rcx
    adc          r13, rbp
    mov          rdx, [rsi + 40]
    mulx         rcx, r8, [rsi + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 72]
    adcx         r9, r8
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r8, [rsi + 80]
    adcx         rdi, rcx
    adox         rdi, r15
    adcx         r13, r8
    mulx         rcx, r8, [rsi + 88]
    adox         r13, r12
    adcx         r14, rbx
    adox         r14, r8
    adcx         rcx, rbp
    mov          rdx, [rsi + 48]
    mulx         rbx, r8, [rsi + 64]
    adox         rcx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 72]
    adcx         rdi, r8
    mov          [rsp + 104], r11                           // spill
    mulx         r11, r8, [rsi + 80]
    adcx         r13, rbx
    adox         r13, r12
    adcx         r14, r8
    mulx         rbx, r8, [rsi + 88]
    adox         r14, r15
    adcx         rcx, r11
    adox         rcx, r8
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
    adcx         rcx, r11
    mulx         r8, r11, [rsi + 88]
    adox         rcx, r15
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
    xor          esi, esi
    adcx         rax, r10
    mulx         rcx, r10, rcx
    adox         rax, r11
    mulx         rbx, r11, rbx
    adcx         r9, r8
    adox         r9, r10
    adcx         rdi, r11
    adox         rdi, rcx
    adcx         r13, rbx
    adox         r13, rsi
    // 5: exchange two elements if the secret bit is set
    mov          r10, [rsp + 16]                            // reload
    btr          r10, 0
    mov          r10, [rsp + 8]                             // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 32]
    mov          r8, [r10 + 8]
    cmovc        r8, [r10 + 40]
    mov          rcx, [r10 + 16]
    cmovc        rcx, [r10 + 48]
    mov          rsi, [r10 + 24]
    cmovc        rsi, [r10 + 56]
    mov          rbx, [r10 + 32]
    cmovc        rbx, [r10]
    mov          rbp, [r10 + 40]
    cmovc        rbp, [r10 + 8]
    mov          r12, [r10 + 48]
    cmovc        r12, [r10 + 16]
    mov          r14, [r10 + 56]
    cmovc        r14, [r10 + 24]
    // 6: minus = (a.y - a.x)*qx
    mov          r15, [rsp + 80]                            // reload
    sub          r15, [rsp + 48]
    mov          r10, [rsp + 72]                            // reload
    sbb          r10, [rsp + 40]
    mov          [rsp + 120], r13                           // spill
    mov          r13, [rsp + 64]                            // reload
    sbb          r13, [rsp + 32]
    mov          [rsp + 128], rdi                           // spill
    mov          rdi, [rsp + 56]                            // reload
    sbb          rdi, [rsp + 24]
    mov          [rsp + 136], r9                            // spill
    mov          r9d, 0
    cmovc        r9, [rip + .Lbroadwell_curve25519_add_entry_c0]
    sub          r15, r9
    sbb          r10, 0
    mov          rdx, r15
    mov          [rsp + 144], rax                           // spill
    mulx         rax, r9, r11
    mov          [rsp + 152], r14                           // spill
    mov          [rsp + 160], r12                           // spill
    mulx         r12, r14, r8
    sbb          r13, 0
    mov          [rsp + 168], rbp                           // spill
    mov          [rsp + 176], rbx                           // spill
    mulx         rbx, rbp, rcx
    sbb          rdi, 0
    mov          [rsp + 184], r9                            // spill
    mulx         r9, r15, rsi
    add          rax, r14
    adc          rbp, r12
    adc          rbx, r15
    mov          rdx, r10
    mulx         r14, r12, r11
    adc          r9, 0
    xor          r15d, r15d
    mov          [rsp + 192], rdi                           // spill
    mov          [rsp + 200], r11                           // spill
    mulx         r11, rdi, r8
    adcx         rax, r12
    mov          [rsp + 208], rax                           // spill
    mulx         rax, r12, rcx
    adcx         rbp, r14
    adox         rbp, rdi
    adcx         rbx, r12
    mulx         rdi, r10, rsi
    adox         rbx, r11
    adcx         r9, rax
    adox         r9, r10
    adcx         rdi, r15
    mov          rdx, r13
    mulx         r10, rax, [rsp + 200]
    adox         rdi, r15
    xor          r11d, r11d
    mulx         r14, r12, r8
    adcx         rbp, rax
    mulx         r15, rax, rcx
    adcx         rbx, r10
    adox         rbx, r12
    adcx         r9, rax
    mulx         r10, rax, rsi
    adox         r9, r14
    adcx         rdi, r15
    adox         rdi, rax
    adcx         r10, r11
    mov          rdx, [rsp + 192]                           // reload
    mulx         r12, rax, [rsp + 200]
    adox         r10, r11
    xor          r11d, r11d
    mulx         r13, r8, r8
    adcx         rbx, rax
    mulx         rcx, rax, rcx
    adcx         r9, r12
    adox         r9, r8
    adcx         rdi, rax
    mulx         r8, rax, rsi
    adox         rdi, r13
    adcx         r10, rcx
    adox         r10, rax
    adcx         r8, r11
    adox         r8, r11
    mov          edx, 38
    mulx         r11, rax, r8
    add          rbx, rax
    adc          r11, 0
    btr          rbx, 63
    adc          r11, r11
    mulx         r9, rax, r9
    imul         r11, r11, 19
    xor          r8d, r8d
    adcx         rax, [rsp + 184]
    mulx         rsi, rcx, rdi
    adox         rax, r11
    mulx         r11, r10, r10
    adcx         r9, [rsp + 208]
    adox         r9, rcx
    adcx         rbp, r10
    adox         rbp, rsi
    adcx         rbx, r11
    adox         rbx, r8
    // 7: plus = (a.y + a.x)*qy
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 48]
    mov          r11, [rsp + 72]                            // reload
    adc          r11, [rsp + 40]
    mov          r8, [rsp + 64]                             // reload
    adc          r8, [rsp + 32]
    mov          rcx, [rsp + 56]                            // reload
    adc          rcx, [rsp + 24]
    mov          esi, 0
    cmovc        rsi, [rip + .Lbroadwell_curve25519_add_entry_c0]
    add          r10, rsi
    adc          r11, 0
    mov          rdx, r10
    mulx         rdi, rsi, [rsp + 176]
    mulx         r13, r12, [rsp + 168]
    adc          r8, 0
    mulx         r15, r14, [rsp + 160]
    adc          rcx, 0
    mov          [rsp + 24], rbx                            // spill
    mulx         rbx, r10, [rsp + 152]
    add          rdi, r12
    adc          r14, r13
    adc          r15, r10
    mov          rdx, r11
    mulx         r12, r10, [rsp + 176]
    adc          rbx, 0
    xor          r13d, r13d
    mov          [rsp + 32], rbp                            // spill
    mov          [rsp + 40], r9                             // spill
    mulx         r9, rbp, [rsp + 168]
    adcx         rdi, r10
    mov          [rsp + 48], rax                            // spill
    mulx         rax, r10, [rsp + 160]
    adcx         r14, r12
    adox         r14, rbp
    adcx         r15, r10
    mulx         r11, r10, [rsp + 152]
    adox         r15, r9
    adcx         rbx, rax
    adox         rbx, r10
    adcx         r11, r13
    mov          rdx, r8
    mulx         r10, rax, [rsp + 176]
    adox         r11, r13
    xor          r9d, r9d
    mulx         r12, rbp, [rsp + 168]
    adcx         r14, rax
    mulx         r13, rax, [rsp + 160]
    adcx         r15, r10
    adox         r15, rbp
    adcx         rbx, rax
    mulx         r10, rax, [rsp + 152]
    adox         rbx, r12
    adcx         r11, r13
    adox         r11, rax
    adcx         r10, r9
    mov          rdx, rcx
    mulx         r8, rax, [rsp + 176]
    adox         r10, r9
    xor          r9d, r9d
    mulx         r12, rbp, [rsp + 168]
    adcx         r15, rax
    mulx         r13, rax, [rsp + 160]
    adcx         rbx, r8
    adox         rbx, rbp
    adcx         r11, rax
    mulx         r8, rax, [rsp + 152]
    adox         r11, r12
    adcx         r10, r13
    adox         r10, rax
    adcx         r8, r9
    adox         r8, r9
    mov          edx, 38
    mulx         r9, rax, r8
    add          r15, rax
    adc          r9, 0
    btr          r15, 63
    adc          r9, r9
    mulx         r8, rax, rbx
    imul         r9, r9, 19
    xor          ecx, ecx
    adcx         rsi, rax
    mulx         r11, rax, r11
    adox         rsi, r9
    mulx         r9, r10, r10
    adcx         rdi, r8
    adox         rdi, rax
    adcx         r14, r10
    adox         r14, r11
    // 8: dtt = a.t*q.dxy
    mov          rax, [rsp + 8]                             // reload
    mov          rdx, [rsp + 112]                           // reload
    mulx         r11, r10, [rax + 64]
    mulx         rbx, r8, [rax + 72]
    adcx         r15, r9                                    // 7
    mulx         rbp, r9, [rax + 80]
    adox         r15, rcx                                   // 7
    mulx         r12, rcx, [rax + 88]
    add          r11, r8
    adc          r9, rbx
    adc          rbp, rcx
    mov          rdx, [rsp + 104]                           // reload
    mulx         rcx, r8, [rax + 64]
    adc          r12, 0
    xor          ebx, ebx
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r13, [rax + 72]
    adcx         r11, r8
    mov          [rsp + 64], r14                            // spill
    mulx         r14, r8, [rax + 80]
    adcx         r9, rcx
    adox         r9, r13
    adcx         rbp, r8
    mulx         rcx, r8, [rax + 88]
    adox         rbp, r15
    adcx         r12, r14
    adox         r12, r8
    adcx         rcx, rbx
    mov          rdx, [rsp + 96]                            // reload
    mulx         r13, r8, [rax + 64]
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rax + 72]
    adcx         r9, r8
    mov          [rsp + 72], rdi                            // spill
    mulx         rdi, r8, [rax + 80]
    adcx         rbp, r13
    adox         rbp, r14
    adcx         r12, r8
    mulx         r13, r8, [rax + 88]
    adox         r12, r15
    adcx         rcx, rdi
    adox         rcx, r8
    adcx         r13, rbx
    mov          rdx, [rsp + 88]                            // reload
    mulx         rdi, r8, [rax + 64]
    adox         r13, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rax + 72]
    adcx         rbp, r8
    mov          [rsp + 80], rsi                            // spill
    mulx         rsi, r8, [rax + 80]
    adcx         r12, rdi
    adox         r12, r14
    adcx         rcx, r8
    mulx         r8, rax, [rax + 88]
    adox         rcx, r15
    adcx         r13, rsi
    adox         r13, rax
    adcx         r8, rbx
    adox         r8, rbx
    mov          edx, 38
    mulx         r8, rax, r8
    add          rbp, rax
    adc          r8, 0
    btr          rbp, 63
    adc          r8, r8
    mulx         rsi, rax, r12
    imul         r8, r8, 19
    xor          edi, edi
    adcx         r10, rax
    mulx         rcx, rax, rcx
    adox         r10, r8
    mulx         rbx, r8, r13
    adcx         r11, rsi
    adox         r11, rax
    adcx         r9, r8
    adox         r9, rcx
    adcx         rbp, rbx
    adox         rbp, rdi
    // 9: e = plus - minus
    mov          rax, [rsp + 80]                            // reload
    sub          rax, [rsp + 48]
    mov          r8, [rsp + 72]                             // reload
    sbb          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            // reload
    sbb          rcx, [rsp + 32]
    mov          rsi, [rsp + 56]                            // reload
    sbb          rsi, [rsp + 24]
    mov          edi, 0
    cmovc        rdi, [rip + .Lbroadwell_curve25519_add_entry_c0]
    sub          rax, rdi
    // 10: store r
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], rax
    sbb          r8, 0                                      // 9
    mov          [rdi + 8], r8
    sbb          rcx, 0                                     // 9
    mov          [rdi + 16], rcx
    sbb          rsi, 0                                     // 9
    mov          [rdi + 24], rsi
    // 11: h = plus + minus
    mov          rax, [rsp + 80]                            // reload
    add          rax, [rsp + 48]
    mov          r8, [rsp + 72]                             // reload
    adc          r8, [rsp + 40]
    mov          rcx, [rsp + 64]                            // reload
    adc          rcx, [rsp + 32]
    mov          rsi, [rsp + 56]                            // reload
    adc          rsi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_entry_c0]
    add          rax, rbx
    mov          [rdi + 96], rax                            // 10
    adc          r8, 0
    mov          [rdi + 104], r8                            // 10
    adc          rcx, 0
    mov          [rdi + 112], rcx                           // 10
    adc          rsi, 0
    mov          [rdi + 120], rsi                           // 10
    // 12: f = a.z - dtt
    mov          rax, [rsp + 144]                           // reload
    sub          rax, r10
    mov          r8, [rsp + 136]                            // reload
    sbb          r8, r11
    mov          rcx, [rsp + 128]                           // reload
    sbb          rcx, r9
    mov          rsi, [rsp + 120]                           // reload
    sbb          rsi, rbp
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_entry_c0]
    sub          rax, rbx
    sbb          r8, 0
    sbb          rcx, 0
    sbb          rsi, 0
    // 13: g = a.z + dtt
    add          r10, [rsp + 144]
    adc          r11, [rsp + 136]
    adc          r9, [rsp + 128]
    adc          rbp, [rsp + 120]
    mov          ebx, 0
    cmovc        rbx, [rip + .Lbroadwell_curve25519_add_entry_c0]
    add          r10, rbx
    adc          r11, 0
    adc          r9, 0
    adc          rbp, 0
    // 14: exchange two elements if the secret bit is set
    mov          rbx, [rsp + 16]                            // reload
    btr          rbx, 0
    mov          rbx, rax
    cmovc        rbx, r10
    mov          [rdi + 32], rbx                            // 10
    mov          rbx, r8
    cmovc        rbx, r11
    mov          [rdi + 40], rbx                            // 10
    mov          rbx, rcx
    cmovc        rbx, r9
    mov          [rdi + 48], rbx                            // 10
    mov          rbx, rsi
    cmovc        rbx, rbp
    mov          [rdi + 56], rbx                            // 10
    cmovc        r10, rax
    mov          [rdi + 64], r10                            // 10
    cmovc        r11, r8
    mov          [rdi + 72], r11                            // 10
    cmovc        r9, rcx
    mov          [rdi + 80], r9                             // 10
    cmovc        rbp, rsi
    mov          [rdi + 88], rbp                            // 10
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
    .type gharial_broadwell_curve25519_add_entry, %function
    .size gharial_broadwell_curve25519_add_entry, . - gharial_broadwell_curve25519_add_entry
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
.Lbroadwell_curve25519_add_entry_c0:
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
