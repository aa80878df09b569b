// SPDX-License-Identifier: 0BSD
//
// r = 2p on Curve1174.
//
// void gharial_broadwell_curve1174_double(edwards_point r, const edwards_point p);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     573 instructions (113 mulx), no vector registers, 184 bytes of stack, 24 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve1174_double _gharial_broadwell_curve1174_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve1174_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve1174_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve1174_double; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve1174_double:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve1174_double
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
    sub          rsp, 152
    .seh_stackalloc 152
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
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
    sub          rsp, 136
    .cfi_def_cfa_offset 192
.endif
    // 1: extended.x = e*f
    mov          rdx, [rsi]
    mulx         r10, rax, [rsi + 32]
    mulx         r9, r11, [rsi + 40]
    mulx         rcx, r8, [rsi + 48]
    mulx         rbp, rbx, [rsi + 56]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rbx
    mov          rdx, [rsi + 8]
    mulx         r9, r11, [rsi + 32]
    adc          rbp, 0
    xor          ebx, ebx
    mulx         r13, r12, [rsi + 40]
    adcx         r10, r11
    mulx         r14, r11, [rsi + 48]
    adcx         r8, r9
    adox         r8, r12
    adcx         rcx, r11
    mulx         r9, r11, [rsi + 56]
    adox         rcx, r13
    adcx         rbp, r14
    adox         rbp, r11
    adcx         r9, rbx
    mov          rdx, [rsi + 16]
    mulx         r12, r11, [rsi + 32]
    adox         r9, rbx
    xor          ebx, ebx
    mulx         r14, r13, [rsi + 40]
    adcx         r8, r11
    mulx         r15, r11, [rsi + 48]
    adcx         rcx, r12
    adox         rcx, r13
    adcx         rbp, r11
    mulx         r12, r11, [rsi + 56]
    adox         rbp, r14
    adcx         r9, r15
    adox         r9, r11
    adcx         r12, rbx
    mov          rdx, [rsi + 24]
    mulx         r13, r11, [rsi + 32]
    adox         r12, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rsi + 40]
    adcx         rcx, r11
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r11, [rsi + 48]
    adcx         rbp, r13
    adox         rbp, r14
    adcx         r9, r11
    mulx         r13, r11, [rsi + 56]
    adox         r9, r15
    adcx         r12, rdi
    adox         r12, r11
    adcx         r13, rbx
    adox         r13, rbx
    mov          edx, 288
    mulx         rdi, r11, r13
    add          rcx, r11
    adc          rdi, 0
    mov          r11, rcx
    shr          r11, 59
    shl          rdi, 5
    add          r11, rdi
    and          rcx, [rip + .Lbroadwell_curve1174_double_c0]
    mulx         rbx, rdi, rbp
    imul         r11, r11, 9
    xor          ebp, ebp
    adcx         rax, rdi
    mulx         rdi, r9, r9
    adox         rax, r11
    mulx         r12, r11, r12
    adcx         r10, rbx
    adox         r10, r9
    adcx         r8, r11
    adox         r8, rdi
    // 2: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r9, r11, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adcx         rcx, r12                                   // 1
    mulx         r13, r12, [rsi + 112]
    adox         rcx, rbp                                   // 1
    mulx         r14, rbp, [rsi + 120]
    add          r9, rdi
    adc          r12, rbx
    adc          r13, rbp
    mov          rdx, [rsi + 72]
    mulx         rbx, rdi, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 8], r10                             // spill
    mulx         r10, r15, [rsi + 104]
    adcx         r9, rdi
    mov          [rsp + 16], r8                             // spill
    mulx         r8, rdi, [rsi + 112]
    adcx         r12, rbx
    adox         r12, r15
    adcx         r13, rdi
    mulx         rbx, rdi, [rsi + 120]
    adox         r13, r10
    adcx         r14, r8
    adox         r14, rdi
    adcx         rbx, rbp
    mov          rdx, [rsi + 80]
    mulx         r8, r10, [rsi + 96]
    adox         rbx, rbp
    xor          edi, edi
    mulx         r15, rbp, [rsi + 104]
    adcx         r12, r10
    mov          [rsp + 24], rax                            // spill
    mulx         rax, r10, [rsi + 112]
    adcx         r13, r8
    adox         r13, rbp
    adcx         r14, r10
    mulx         r8, r10, [rsi + 120]
    adox         r14, r15
    adcx         rbx, rax
    adox         rbx, r10
    adcx         r8, rdi
    mov          rdx, [rsi + 88]
    mulx         r10, rax, [rsi + 96]
    adox         r8, rdi
    xor          edi, edi
    mulx         r15, rbp, [rsi + 104]
    adcx         r13, rax
    mov          [rsp + 32], rcx                            // spill
    mulx         rcx, rax, [rsi + 112]
    adcx         r14, r10
    adox         r14, rbp
    adcx         rbx, rax
    mulx         r10, rax, [rsi + 120]
    adox         rbx, r15
    adcx         r8, rcx
    adox         r8, rax
    adcx         r10, rdi
    adox         r10, rdi
    mov          edx, 288
    mulx         r10, rax, r10
    add          r13, rax
    adc          r10, 0
    mov          rax, r13
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r13, [rip + .Lbroadwell_curve1174_double_c0]
    mulx         rcx, r10, r14
    imul         rax, rax, 9
    xor          edi, edi
    adcx         r11, r10
    mulx         rbx, r10, rbx
    adox         r11, rax
    mulx         r8, rax, r8
    adcx         r9, rcx
    adox         r9, r10
    adcx         r12, rax
    adox         r12, rbx
    // 3: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]
    mulx         rbx, rcx, [rsi + 72]
    adcx         r13, r8                                    // 2
    mulx         rbp, r8, [rsi + 80]
    adox         r13, rdi                                   // 2
    mulx         r14, rdi, [rsi + 88]
    add          r10, rcx
    adc          r8, rbx
    adc          rbp, rdi
    mov          rdx, [rsi + 40]
    mulx         rdi, rcx, [rsi + 64]
    adc          r14, 0
    xor          ebx, ebx
    mov          [rsp + 40], r9                             // spill
    mulx         r9, r15, [rsi + 72]
    adcx         r10, rcx
    mov          [rsp + 48], r12                            // spill
    mulx         r12, rcx, [rsi + 80]
    adcx         r8, rdi
    adox         r8, r15
    adcx         rbp, rcx
    mulx         rdi, rcx, [rsi + 88]
    adox         rbp, r9
    adcx         r14, r12
    adox         r14, rcx
    adcx         rdi, rbx
    mov          rdx, [rsi + 48]
    mulx         rcx, r9, [rsi + 64]
    adox         rdi, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 72]
    adcx         r8, r9
    mov          [rsp + 56], r11                            // spill
    mulx         r11, r9, [rsi + 80]
    adcx         rbp, rcx
    adox         rbp, r12
    adcx         r14, r9
    mulx         rcx, r9, [rsi + 88]
    adox         r14, r15
    adcx         rdi, r11
    adox         rdi, r9
    adcx         rcx, rbx
    mov          rdx, [rsi + 56]
    mulx         r9, r11, [rsi + 64]
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r15, r12, [rsi + 72]
    adcx         rbp, r11
    mov          [rsp + 64], r13                            // spill
    mulx         r13, r11, [rsi + 80]
    adcx         r14, r9
    adox         r14, r12
    adcx         rdi, r11
    mulx         r9, r11, [rsi + 88]
    adox         rdi, r15
    adcx         rcx, r13
    adox         rcx, r11
    adcx         r9, rbx
    adox         r9, rbx
    mov          edx, 288
    mulx         r9, r11, r9
    add          rbp, r11
    adc          r9, 0
    mov          r11, rbp
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    and          rbp, [rip + .Lbroadwell_curve1174_double_c0]
    mulx         rsi, r9, r14
    imul         r11, r11, 9
    xor          ebx, ebx
    adcx         rax, r9
    mulx         rdi, r9, rdi
    adox         rax, r11
    mulx         rcx, r11, rcx
    adcx         r10, rsi
    adox         r10, r9
    adcx         r8, r11
    adox         r8, rdi
    // 4: xx = a.x^2
    mov          rdx, [rsp + 24]                            // reload
    mulx         r9, r11, [rsp + 32]
    mulx         rdi, rsi, [rsp + 16]
    adcx         rbp, rcx                                   // 3
    mov          rdx, [rsp + 8]                             // reload
    mulx         r12, rcx, [rsp + 32]
    adox         rbp, rbx                                   // 3
    add          r11, rdi
    mulx         rbx, rdi, [rsp + 24]
    adc          r9, rcx
    mulx         r13, rcx, [rsp + 16]
    adc          r12, 0
    add          rsi, rbx
    mov          rdx, [rsp + 16]                            // reload
    mulx         r14, rbx, [rsp + 32]
    adc          r11, rcx
    adc          r9, r13
    adc          r12, rbx
    adc          r14, 0
    mov          rdx, [rsp + 24]                            // reload
    mulx         rbx, rcx, rdx
    xor          r13d, r13d
    adcx         rdi, rdi
    mov          rdx, [rsp + 8]                             // reload
    mov          [rsp + 72], r10                            // spill
    mulx         r10, r15, rdx
    adox         rdi, rbx
    adcx         rsi, rsi
    adox         rsi, r15
    adcx         r11, r11
    mov          rdx, [rsp + 16]                            // reload
    mulx         r15, rbx, rdx
    adox         r11, r10
    adcx         r9, r9
    adox         r9, rbx
    adcx         r12, r12
    mov          rdx, [rsp + 32]                            // reload
    mulx         rbx, r10, rdx
    adox         r12, r15
    adcx         r14, r14
    adox         r14, r10
    adox         rbx, r13
    imul         r10, rbx, 288
    add          r11, r10
    mov          r10d, 0
    adc          r10, 0
    mov          rbx, r11
    shr          rbx, 59
    shl          r10, 5
    add          rbx, r10
    and          r11, [rip + .Lbroadwell_curve1174_double_c0]
    mov          edx, 288
    mulx         r9, r10, r9
    imul         rbx, rbx, 9
    xor          r13d, r13d
    adcx         rcx, r10
    mulx         r12, r10, r12
    adox         rcx, rbx
    mulx         r14, rbx, r14
    adcx         rdi, r9
    adox         rdi, r10
    adcx         rsi, rbx
    adox         rsi, r12
    // 5: yy = a.y^2
    mov          rdx, [rsp + 56]                            // reload
    mulx         r9, r10, [rsp + 64]
    mulx         r12, rbx, [rsp + 48]
    adcx         r11, r14                                   // 4
    mov          rdx, [rsp + 40]                            // reload
    mulx         r15, r14, [rsp + 64]
    adox         r11, r13                                   // 4
    add          r10, r12
    mulx         r13, r12, [rsp + 56]
    adc          r9, r14
    mov          [rsp + 80], r11                            // spill
    mulx         r11, r14, [rsp + 48]
    adc          r15, 0
    add          rbx, r13
    mov          rdx, [rsp + 48]                            // reload
    mov          [rsp + 88], rsi                            // spill
    mulx         rsi, r13, [rsp + 64]
    adc          r10, r14
    adc          r9, r11
    adc          r15, r13
    adc          rsi, 0
    mov          rdx, [rsp + 56]                            // reload
    mulx         r13, r11, rdx
    xor          r14d, r14d
    adcx         r12, r12
    mov          rdx, [rsp + 40]                            // reload
    mov          [rsp + 96], rdi                            // spill
    mov          [rsp + 104], rcx                           // spill
    mulx         rcx, rdi, rdx
    adox         r12, r13
    adcx         rbx, rbx
    adox         rbx, rdi
    adcx         r10, r10
    mov          rdx, [rsp + 48]                            // reload
    mulx         r13, rdi, rdx
    adox         r10, rcx
    adcx         r9, r9
    adox         r9, rdi
    adcx         r15, r15
    mov          rdx, [rsp + 64]                            // reload
    mulx         rdi, rcx, rdx
    adox         r15, r13
    adcx         rsi, rsi
    adox         rsi, rcx
    adox         rdi, r14
    imul         rcx, rdi, 288
    add          r10, rcx
    mov          ecx, 0
    adc          rcx, 0
    mov          rdi, r10
    shr          rdi, 59
    shl          rcx, 5
    add          rdi, rcx
    and          r10, [rip + .Lbroadwell_curve1174_double_c0]
    mov          edx, 288
    mulx         rcx, r9, r9
    imul         rdi, rdi, 9
    xor          r13d, r13d
    adcx         r11, r9
    mulx         r14, r9, r15
    adox         r11, rdi
    mulx         rdi, rsi, rsi
    adcx         r12, rcx
    adox         r12, r9
    adcx         rbx, rsi
    adox         rbx, r14
    // 6: zz = a.z^2
    mov          rdx, rax
    mulx         rcx, r9, rbp
    mulx         r14, rsi, r8
    adcx         r10, rdi                                   // 5
    mov          rdx, [rsp + 72]                            // reload
    mulx         r15, rdi, rbp
    adox         r10, r13                                   // 5
    add          r9, r14
    mulx         r14, r13, rax
    adc          rcx, rdi
    mov          [rsp + 112], r10                           // spill
    mulx         r10, rdi, r8
    adc          r15, 0
    add          rsi, r14
    mov          rdx, r8
    mov          [rsp + 120], rbx                           // spill
    mulx         rbx, r14, rbp
    adc          r9, rdi
    adc          rcx, r10
    adc          r15, r14
    adc          rbx, 0
    mov          rdx, rax
    mulx         r10, rax, rdx
    xor          edi, edi
    adcx         r13, r13
    mov          rdx, [rsp + 72]                            // reload
    mov          [rsp + 128], r12                           // spill
    mulx         r12, r14, rdx
    adox         r13, r10
    adcx         rsi, rsi
    adox         rsi, r14
    adcx         r9, r9
    mov          rdx, r8
    mulx         r8, r10, rdx
    adox         r9, r12
    adcx         rcx, rcx
    adox         rcx, r10
    adcx         r15, r15
    mov          rdx, rbp
    mulx         rbp, r10, rdx
    adox         r15, r8
    adcx         rbx, rbx
    adox         rbx, r10
    adox         rbp, rdi
    imul         r10, rbp, 288
    add          r9, r10
    mov          r10d, 0
    adc          r10, 0
    mov          r8, r9
    shr          r8, 59
    shl          r10, 5
    add          r8, r10
    and          r9, [rip + .Lbroadwell_curve1174_double_c0]
    mov          edx, 288
    mulx         rcx, r10, rcx
    imul         r8, r8, 9
    xor          edi, edi
    adcx         rax, r10
    mulx         rbp, r10, r15
    adox         rax, r8
    mulx         rbx, r8, rbx
    adcx         r13, rcx
    adox         r13, r10
    adcx         rsi, r8
    adox         rsi, rbp
    adcx         r9, rbx
    adox         r9, rdi
    // 7: both = (a.x + a.y)^2
    mov          r10, [rsp + 24]                            // reload
    add          r10, [rsp + 56]
    mov          r8, [rsp + 8]                              // reload
    adc          r8, [rsp + 40]
    mov          rcx, [rsp + 16]                            // reload
    adc          rcx, [rsp + 48]
    mov          rdi, [rsp + 32]                            // reload
    adc          rdi, [rsp + 64]
    mov          rdx, r10
    mulx         rbp, rbx, rdi
    mulx         r14, r12, rcx
    mov          rdx, r8
    mov          [rsp + 8], r9                              // spill
    mulx         r9, r15, rdi
    add          rbx, r14
    mov          [rsp + 16], rsi                            // spill
    mulx         rsi, r14, r10
    adc          rbp, r15
    mov          [rsp + 24], r13                            // spill
    mulx         r13, r15, rcx
    adc          r9, 0
    add          r12, rsi
    mov          rdx, rcx
    mov          [rsp + 32], rax                            // spill
    mulx         rax, rsi, rdi
    adc          rbx, r15
    adc          rbp, r13
    adc          r9, rsi
    adc          rax, 0
    mov          rdx, r10
    mulx         rsi, r10, rdx
    xor          r13d, r13d
    adcx         r14, r14
    mov          rdx, r8
    mulx         r15, r8, rdx
    adox         r14, rsi
    adcx         r12, r12
    adox         r12, r8
    adcx         rbx, rbx
    mov          rdx, rcx
    mulx         rcx, r8, rdx
    adox         rbx, r15
    adcx         rbp, rbp
    adox         rbp, r8
    adcx         r9, r9
    mov          rdx, rdi
    mulx         rsi, r8, rdx
    adox         r9, rcx
    adcx         rax, rax
    adox         rax, r8
    adox         rsi, r13
    mov          edx, 288
    mulx         rcx, r8, rsi
    add          rbx, r8
    adc          rcx, 0
    mov          r8, rbx
    shr          r8, 59
    shl          rcx, 5
    add          r8, rcx
    and          rbx, [rip + .Lbroadwell_curve1174_double_c0]
    mulx         rsi, rcx, rbp
    imul         r8, r8, 9
    xor          edi, edi
    adcx         r10, rcx
    mulx         rcx, r9, r9
    adox         r10, r8
    mulx         r8, rax, rax
    adcx         r14, rsi
    adox         r14, r9
    adcx         r12, rax
    adox         r12, rcx
    adcx         rbx, r8
    adox         rbx, rdi
    // 8: g = yy + xx
    mov          rax, r11
    add          rax, [rsp + 104]
    // 9: store r
    mov          r9, [rsp]                                  // reload
    mov          [r9 + 64], rax
    mov          r8, [rsp + 128]                            // reload
    adc          r8, [rsp + 96]                             // 8
    mov          [r9 + 72], r8
    mov          rcx, [rsp + 120]                           // reload
    adc          rcx, [rsp + 88]                            // 8
    mov          [r9 + 80], rcx
    mov          rsi, [rsp + 112]                           // reload
    adc          rsi, [rsp + 80]                            // 8
    mov          [r9 + 88], rsi
    // 10: r.e = both - g
    mov          rdi, -27
    sub          rdi, rax
    mov          rbp, -1
    sbb          rbp, r8
    mov          r13, -1
    sbb          r13, rcx
    mov          r15, [rip + .Lbroadwell_curve1174_double_c1]
    sbb          r15, rsi
    add          r10, rdi
    mov          [r9], r10                                  // 9
    adc          r14, rbp
    mov          [r9 + 8], r14                              // 9
    adc          r12, r13
    mov          [r9 + 16], r12                             // 9
    adc          rbx, r15
    mov          [r9 + 24], rbx                             // 9
    // 11: r.f = zz + zz - g
    mov          r10, [rsp + 32]                            // reload
    add          r10, [rsp + 32]
    mov          rdi, [rsp + 24]                            // reload
    adc          rdi, [rsp + 24]
    mov          rbx, [rsp + 16]                            // reload
    adc          rbx, [rsp + 16]
    mov          rbp, [rsp + 8]                             // reload
    adc          rbp, [rsp + 8]
    mov          r12, -27
    sub          r12, rax
    mov          rax, -1
    sbb          rax, r8
    mov          r8, -1
    sbb          r8, rcx
    mov          rcx, [rip + .Lbroadwell_curve1174_double_c1]
    sbb          rcx, rsi
    add          r10, r12
    mov          [r9 + 32], r10                             // 9
    adc          rdi, rax
    mov          [r9 + 40], rdi                             // 9
    adc          rbx, r8
    mov          [r9 + 48], rbx                             // 9
    adc          rbp, rcx
    mov          [r9 + 56], rbp                             // 9
    // 12: r.h = yy - xx
    mov          rax, -18
    sub          rax, [rsp + 104]
    mov          r10, -1
    sbb          r10, [rsp + 96]
    mov          r8, -1
    sbb          r8, [rsp + 88]
    mov          rcx, [rip + .Lbroadwell_curve1174_double_c2]
    sbb          rcx, [rsp + 80]
    add          r11, rax
    mov          [r9 + 96], r11                             // 9
    adc          r10, [rsp + 128]
    mov          [r9 + 104], r10                            // 9
    adc          r8, [rsp + 120]
    mov          [r9 + 112], r8                             // 9
    adc          rcx, [rsp + 112]
    mov          [r9 + 120], rcx                            // 9
.ifc _WIN32, 1
    add          rsp, 152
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
    add          rsp, 136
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
    .type gharial_broadwell_curve1174_double, %function
    .size gharial_broadwell_curve1174_double, . - gharial_broadwell_curve1174_double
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
.Lbroadwell_curve1174_double_c0:
    .quad 0x07ffffffffffffff
    .balign 8
.Lbroadwell_curve1174_double_c1:
    .quad 0x17ffffffffffffff
    .balign 8
.Lbroadwell_curve1174_double_c2:
    .quad 0x0fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
