// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_broadwell_curve1174_add(edwards_point r, const edwards_point p,
//     const edwards_extended q, uint64_t subtract);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t edwards_point[128];
//     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
// typedef uint8_t edwards_extended[128];
//     X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = subtract; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Assumes  a difference that borrows twice is too large to borrow again
//          a sum that carries twice is too small to carry again
// Cost     884 instructions (184 mulx), no vector registers, 256 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve1174_add _gharial_broadwell_curve1174_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve1174_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve1174_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve1174_add; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve1174_add:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve1174_add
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
    sub          rsp, 216
    .seh_stackalloc 216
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
    sub          rsp, 208
    .cfi_def_cfa_offset 264
.endif
    // 1: x = -q.x if subtract else q.x
    mov          eax, 0
    sub          rax, [rdx]
    mov          r10d, 0
    sbb          r10, [rdx + 8]
    mov          r11d, 0
    sbb          r11, [rdx + 16]
    mov          r9d, 0
    sbb          r9, [rdx + 24]
    mov          r8d, 0
    cmovc        r8, [rip + .Lbroadwell_curve1174_add_c0]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rip + .Lbroadwell_curve1174_add_c0]
    sub          rax, r8
    mov          r8, rcx
    btr          r8, 0
    mov          r8, [rdx]
    cmovc        r8, rax
    mov          rax, [rdx + 8]
    cmovc        rax, r10
    // 2: extended.x = e*f
    mov          r10, rdx
    mov          rdx, [rsi]
    mulx         rbp, rbx, [rsi + 32]
    mulx         r13, r12, [rsi + 40]
    mov          r14, [r10 + 16]                            // 1
    cmovc        r14, r11                                   // 1
    mulx         r15, r11, [rsi + 48]
    mov          [rsp], rdi                                 // spill
    mov          rdi, [r10 + 24]                            // 1
    cmovc        rdi, r9                                    // 1
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 56]
    add          rbp, r12
    adc          r11, r13
    adc          r15, r9
    mov          rdx, [rsi + 8]
    mulx         r12, r9, [rsi + 32]
    adc          rdi, 0
    xor          r13d, r13d
    mov          [rsp + 16], r14                            // spill
    mov          [rsp + 24], rax                            // spill
    mulx         rax, r14, [rsi + 40]
    adcx         rbp, r9
    mov          [rsp + 32], r8                             // spill
    mulx         r8, r9, [rsi + 48]
    adcx         r11, r12
    adox         r11, r14
    adcx         r15, r9
    mulx         r12, r9, [rsi + 56]
    adox         r15, rax
    adcx         rdi, r8
    adox         rdi, r9
    adcx         r12, r13
    mov          rdx, [rsi + 16]
    mulx         r9, rax, [rsi + 32]
    adox         r12, r13
    xor          r8d, r8d
    mulx         r14, r13, [rsi + 40]
    adcx         r11, rax
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, rax, [rsi + 48]
    adcx         r15, r9
    adox         r15, r13
    adcx         rdi, rax
    mulx         r9, rax, [rsi + 56]
    adox         rdi, r14
    adcx         r12, rcx
    adox         r12, rax
    adcx         r9, r8
    mov          rdx, [rsi + 24]
    mulx         rcx, rax, [rsi + 32]
    adox         r9, r8
    xor          r8d, r8d
    mulx         r14, r13, [rsi + 40]
    adcx         r15, rax
    mov          [rsp + 48], r10                            // spill
    mulx         r10, rax, [rsi + 48]
    adcx         rdi, rcx
    adox         rdi, r13
    adcx         r12, rax
    mulx         rcx, rax, [rsi + 56]
    adox         r12, r14
    adcx         r9, r10
    adox         r9, rax
    adcx         rcx, r8
    adox         rcx, r8
    mov          edx, 288
    mulx         r10, rax, rcx
    add          r15, rax
    adc          r10, 0
    mov          rax, r15
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r15, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         r8, r10, rdi
    imul         rax, rax, 9
    xor          ecx, ecx
    adcx         rbx, r10
    mulx         rdi, r10, r12
    adox         rbx, rax
    mulx         r9, rax, r9
    adcx         rbp, r8
    adox         rbp, r10
    adcx         r11, rax
    adox         r11, rdi
    // 3: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adcx         r15, r9                                    // 2
    mulx         r12, r9, [rsi + 112]
    adox         r15, rcx                                   // 2
    mulx         r13, rcx, [rsi + 120]
    add          r10, r8
    adc          r9, rdi
    adc          r12, rcx
    mov          rdx, [rsi + 72]
    mulx         rcx, r8, [rsi + 96]
    adc          r13, 0
    xor          edi, edi
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r14, [rsi + 104]
    adcx         r10, r8
    mov          [rsp + 64], r11                            // spill
    mulx         r11, r8, [rsi + 112]
    adcx         r9, rcx
    adox         r9, r14
    adcx         r12, r8
    mulx         rcx, r8, [rsi + 120]
    adox         r12, r15
    adcx         r13, r11
    adox         r13, r8
    adcx         rcx, rdi
    mov          rdx, [rsi + 80]
    mulx         r8, r11, [rsi + 96]
    adox         rcx, rdi
    xor          edi, edi
    mulx         r15, r14, [rsi + 104]
    adcx         r9, r11
    mov          [rsp + 72], rbp                            // spill
    mulx         rbp, r11, [rsi + 112]
    adcx         r12, r8
    adox         r12, r14
    adcx         r13, r11
    mulx         r8, r11, [rsi + 120]
    adox         r13, r15
    adcx         rcx, rbp
    adox         rcx, r11
    adcx         r8, rdi
    mov          rdx, [rsi + 88]
    mulx         rbp, r11, [rsi + 96]
    adox         r8, rdi
    xor          edi, edi
    mulx         r15, r14, [rsi + 104]
    adcx         r12, r11
    mov          [rsp + 80], rbx                            // spill
    mulx         rbx, r11, [rsi + 112]
    adcx         r13, rbp
    adox         r13, r14
    adcx         rcx, r11
    mulx         rbp, r11, [rsi + 120]
    adox         rcx, r15
    adcx         r8, rbx
    adox         r8, r11
    adcx         rbp, rdi
    adox         rbp, rdi
    mov          edx, 288
    mulx         rdi, r11, rbp
    add          r12, r11
    adc          rdi, 0
    mov          r11, r12
    shr          r11, 59
    shl          rdi, 5
    add          r11, rdi
    and          r12, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rbx, rdi, r13
    imul         r11, r11, 9
    xor          ebp, ebp
    adcx         rax, rdi
    mulx         rdi, rcx, rcx
    adox         rax, r11
    mulx         r8, r11, r8
    adcx         r10, rbx
    adox         r10, rcx
    adcx         r9, r11
    adox         r9, rdi
    // 4: extended.t = e*h
    mov          rdx, [rsi]
    mulx         rcx, r11, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adcx         r12, r8                                    // 3
    mulx         r13, r8, [rsi + 112]
    adox         r12, rbp                                   // 3
    mulx         r14, rbp, [rsi + 120]
    add          rcx, rdi
    adc          r8, rbx
    adc          r13, rbp
    mov          rdx, [rsi + 8]
    mulx         rbx, rdi, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 104]
    adcx         rcx, rdi
    mov          [rsp + 96], r9                             // spill
    mulx         r9, rdi, [rsi + 112]
    adcx         r8, rbx
    adox         r8, r15
    adcx         r13, rdi
    mulx         rbx, rdi, [rsi + 120]
    adox         r13, r12
    adcx         r14, r9
    adox         r14, rdi
    adcx         rbx, rbp
    mov          rdx, [rsi + 16]
    mulx         rdi, r9, [rsi + 96]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         r8, r9
    mov          [rsp + 104], r10                           // spill
    mulx         r10, r9, [rsi + 112]
    adcx         r13, rdi
    adox         r13, r12
    adcx         r14, r9
    mulx         rdi, r9, [rsi + 120]
    adox         r14, r15
    adcx         rbx, r10
    adox         rbx, r9
    adcx         rdi, rbp
    mov          rdx, [rsi + 24]
    mulx         r9, r10, [rsi + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         r13, r10
    mov          [rsp + 112], rax                           // spill
    mulx         rax, r10, [rsi + 112]
    adcx         r14, r9
    adox         r14, r12
    adcx         rbx, r10
    mulx         r9, r10, [rsi + 120]
    adox         rbx, r15
    adcx         rdi, rax
    adox         rdi, r10
    adcx         r9, rbp
    adox         r9, rbp
    mov          edx, 288
    mulx         r10, rax, r9
    add          r13, rax
    adc          r10, 0
    mov          rax, r13
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r13, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         r9, r10, r14
    imul         rax, rax, 9
    xor          ebp, ebp
    adcx         r11, r10
    mulx         rbx, r10, rbx
    adox         r11, rax
    mulx         rdi, rax, rdi
    adcx         rcx, r9
    adox         rcx, r10
    adcx         r8, rax
    adox         r8, rbx
    // 5: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]
    mulx         rbx, r9, [rsi + 72]
    adcx         r13, rdi                                   // 4
    mulx         r12, rdi, [rsi + 80]
    adox         r13, rbp                                   // 4
    mulx         r14, rbp, [rsi + 88]
    add          r10, r9
    adc          rdi, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 40]
    mulx         rbx, r9, [rsi + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 120], r13                           // spill
    mulx         r13, r15, [rsi + 72]
    adcx         r10, r9
    mov          [rsp + 128], r8                            // spill
    mulx         r8, r9, [rsi + 80]
    adcx         rdi, rbx
    adox         rdi, r15
    adcx         r12, r9
    mulx         rbx, r9, [rsi + 88]
    adox         r12, r13
    adcx         r14, r8
    adox         r14, r9
    adcx         rbx, rbp
    mov          rdx, [rsi + 48]
    mulx         r8, r9, [rsi + 64]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 72]
    adcx         rdi, r9
    mov          [rsp + 136], rcx                           // spill
    mulx         rcx, r9, [rsi + 80]
    adcx         r12, r8
    adox         r12, r13
    adcx         r14, r9
    mulx         r8, r9, [rsi + 88]
    adox         r14, r15
    adcx         rbx, rcx
    adox         rbx, r9
    adcx         r8, rbp
    mov          rdx, [rsi + 56]
    mulx         rcx, r9, [rsi + 64]
    adox         r8, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 72]
    adcx         r12, r9
    mov          [rsp + 144], r11                           // spill
    mulx         r11, r9, [rsi + 80]
    adcx         r14, rcx
    adox         r14, r13
    adcx         rbx, r9
    mulx         rcx, r9, [rsi + 88]
    adox         rbx, r15
    adcx         r8, r11
    adox         r8, r9
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 288
    mulx         r9, r11, rcx
    add          r12, r11
    adc          r9, 0
    mov          r11, r12
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    and          r12, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rcx, r9, r14
    imul         r11, r11, 9
    xor          esi, esi
    adcx         rax, r9
    mulx         rbx, r9, rbx
    adox         rax, r11
    mulx         r8, r11, r8
    adcx         r10, rcx
    adox         r10, r9
    adcx         rdi, r11
    adox         rdi, rbx
    // 6: tt = -(a.t*q.t) if subtract else a.t*q.t
    mov          r11, [rsp + 48]                            // reload
    mov          rdx, [rsp + 144]                           // reload
    mulx         rcx, r9, [r11 + 64]
    mulx         rbp, rbx, [r11 + 72]
    adcx         r12, r8                                    // 5
    mulx         r13, r8, [r11 + 80]
    adox         r12, rsi                                   // 5
    mulx         r14, rsi, [r11 + 88]
    add          rcx, rbx
    adc          r8, rbp
    adc          r13, rsi
    mov          rdx, [rsp + 136]                           // reload
    mulx         rbx, rsi, [r11 + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 144], r12                           // spill
    mulx         r12, r15, [r11 + 72]
    adcx         rcx, rsi
    mov          [rsp + 152], rdi                           // spill
    mulx         rdi, rsi, [r11 + 80]
    adcx         r8, rbx
    adox         r8, r15
    adcx         r13, rsi
    mulx         rbx, rsi, [r11 + 88]
    adox         r13, r12
    adcx         r14, rdi
    adox         r14, rsi
    adcx         rbx, rbp
    mov          rdx, [rsp + 128]                           // reload
    mulx         rdi, rsi, [r11 + 64]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [r11 + 72]
    adcx         r8, rsi
    mov          [rsp + 136], r10                           // spill
    mulx         r10, rsi, [r11 + 80]
    adcx         r13, rdi
    adox         r13, r12
    adcx         r14, rsi
    mulx         rdi, rsi, [r11 + 88]
    adox         r14, r15
    adcx         rbx, r10
    adox         rbx, rsi
    adcx         rdi, rbp
    mov          rdx, [rsp + 120]                           // reload
    mulx         rsi, r10, [r11 + 64]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [r11 + 72]
    adcx         r13, r10
    mov          [rsp + 128], rax                           // spill
    mulx         rax, r10, [r11 + 80]
    adcx         r14, rsi
    adox         r14, r12
    adcx         rbx, r10
    mulx         rsi, r10, [r11 + 88]
    adox         rbx, r15
    adcx         rdi, rax
    adox         rdi, r10
    adcx         rsi, rbp
    adox         rsi, rbp
    mov          edx, 288
    mulx         r10, rax, rsi
    add          r13, rax
    adc          r10, 0
    mov          rax, r13
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r13, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rsi, r10, r14
    imul         rax, rax, 9
    xor          ebp, ebp
    adcx         r9, r10
    mulx         rbx, r10, rbx
    adox         r9, rax
    mulx         rdi, rax, rdi
    adcx         rcx, rsi
    adox         rcx, r10
    adcx         r8, rax
    adox         r8, rbx
    adcx         r13, rdi
    adox         r13, rbp
    mov          rax, -18
    sub          rax, r9
    mov          r10, -1
    sbb          r10, rcx
    mov          rsi, -1
    sbb          rsi, r8
    mov          rdi, [rip + .Lbroadwell_curve1174_add_c2]
    sbb          rdi, r13
    mov          rbx, [rsp + 40]                            // reload
    btr          rbx, 0
    cmovc        r9, rax
    cmovc        rcx, r10
    // 7: zz = a.z*q.z
    mov          rdx, [rsp + 128]                           // reload
    mulx         r10, rax, [r11 + 96]
    mulx         rbp, rbx, [r11 + 104]
    cmovc        r8, rsi                                    // 6
    mulx         r12, rsi, [r11 + 112]
    cmovc        r13, rdi                                   // 6
    mulx         r14, rdi, [r11 + 120]
    add          r10, rbx
    adc          rsi, rbp
    adc          r12, rdi
    mov          rdx, [rsp + 136]                           // reload
    mulx         rbx, rdi, [r11 + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 40], r8                             // spill
    mulx         r8, r15, [r11 + 104]
    adcx         r10, rdi
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, rdi, [r11 + 112]
    adcx         rsi, rbx
    adox         rsi, r15
    adcx         r12, rdi
    mulx         rbx, rdi, [r11 + 120]
    adox         r12, r8
    adcx         r14, rcx
    adox         r14, rdi
    adcx         rbx, rbp
    mov          rdx, [rsp + 152]                           // reload
    mulx         rcx, r8, [r11 + 96]
    adox         rbx, rbp
    xor          edi, edi
    mulx         r15, rbp, [r11 + 104]
    adcx         rsi, r8
    mov          [rsp + 128], r9                            // spill
    mulx         r9, r8, [r11 + 112]
    adcx         r12, rcx
    adox         r12, rbp
    adcx         r14, r8
    mulx         rcx, r8, [r11 + 120]
    adox         r14, r15
    adcx         rbx, r9
    adox         rbx, r8
    adcx         rcx, rdi
    mov          rdx, [rsp + 144]                           // reload
    mulx         r8, r9, [r11 + 96]
    adox         rcx, rdi
    xor          edi, edi
    mulx         r15, rbp, [r11 + 104]
    adcx         r12, r9
    mov          [rsp + 136], r13                           // spill
    mulx         r13, r9, [r11 + 112]
    adcx         r14, r8
    adox         r14, rbp
    adcx         rbx, r9
    mulx         r8, r9, [r11 + 120]
    adox         rbx, r15
    adcx         rcx, r13
    adox         rcx, r9
    adcx         r8, rdi
    adox         r8, rdi
    mov          edx, 288
    mulx         r8, r9, r8
    add          r12, r9
    adc          r8, 0
    mov          r9, r12
    shr          r9, 59
    shl          r8, 5
    add          r9, r8
    and          r12, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rdi, r8, r14
    imul         r9, r9, 9
    xor          ebp, ebp
    adcx         rax, r8
    mulx         rbx, r8, rbx
    adox         rax, r9
    mulx         rcx, r9, rcx
    adcx         r10, rdi
    adox         r10, r8
    adcx         rsi, r9
    adox         rsi, rbx
    // 8: minus_dtt = 1174*tt
    mov          edx, 1174
    mulx         r8, r9, [rsp + 136]
    adcx         r12, rcx                                   // 7
    adox         r12, rbp                                   // 7
    mov          rcx, r9
    shr          rcx, 59
    shl          r8, 5
    add          rcx, r8
    mulx         rdi, r8, [rsp + 128]
    mulx         rbp, rbx, [rsp + 120]
    mulx         r14, r13, [rsp + 40]
    and          r9, [rip + .Lbroadwell_curve1174_add_c1]
    imul         rcx, rcx, 9
    add          r9, r14
    add          r8, rcx
    adc          rdi, rbx
    // 9: xx = x1*x2
    mov          rdx, [rsp + 80]                            // reload
    mulx         rbx, rcx, [rsp + 32]
    mulx         r15, r14, [rsp + 24]
    adc          r13, rbp                                   // 8
    mov          [rsp + 40], r12                            // spill
    mulx         r12, rbp, [rsp + 16]
    adc          r9, 0                                      // 8
    mov          [rsp + 120], r9                            // spill
    mov          [rsp + 128], rsi                           // spill
    mulx         rsi, r9, [rsp + 8]
    add          rbx, r14
    adc          rbp, r15
    adc          r12, r9
    mov          rdx, [rsp + 72]                            // reload
    mulx         r14, r9, [rsp + 32]
    adc          rsi, 0
    xor          r15d, r15d
    mov          [rsp + 136], r13                           // spill
    mov          [rsp + 144], r10                           // spill
    mulx         r10, r13, [rsp + 24]
    adcx         rbx, r9
    mov          [rsp + 152], rdi                           // spill
    mulx         rdi, r9, [rsp + 16]
    adcx         rbp, r14
    adox         rbp, r13
    adcx         r12, r9
    mulx         r13, r9, [rsp + 8]
    adox         r12, r10
    adcx         rsi, rdi
    adox         rsi, r9
    adcx         r13, r15
    mov          rdx, [rsp + 64]                            // reload
    mulx         r9, r10, [rsp + 32]
    adox         r13, r15
    xor          edi, edi
    mulx         r15, r14, [rsp + 24]
    adcx         rbp, r10
    mov          [rsp + 160], rax                           // spill
    mulx         rax, r10, [rsp + 16]
    adcx         r12, r9
    adox         r12, r14
    adcx         rsi, r10
    mulx         r9, r10, [rsp + 8]
    adox         rsi, r15
    adcx         r13, rax
    adox         r13, r10
    adcx         r9, rdi
    mov          rdx, [rsp + 56]                            // reload
    mulx         r10, rax, [rsp + 32]
    adox         r9, rdi
    xor          edi, edi
    mulx         r15, r14, [rsp + 24]
    adcx         r12, rax
    mov          [rsp + 168], r8                            // spill
    mulx         r8, rax, [rsp + 16]
    adcx         rsi, r10
    adox         rsi, r14
    adcx         r13, rax
    mulx         r10, rax, [rsp + 8]
    adox         r13, r15
    adcx         r9, r8
    adox         r9, rax
    adcx         r10, rdi
    adox         r10, rdi
    mov          edx, 288
    mulx         r10, rax, r10
    add          r12, rax
    adc          r10, 0
    mov          rax, r12
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r12, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         r8, r10, rsi
    imul         rax, rax, 9
    xor          esi, esi
    adcx         rcx, r10
    mulx         rdi, r10, r13
    adox         rcx, rax
    mulx         r9, rax, r9
    adcx         rbx, r8
    adox         rbx, r10
    adcx         rbp, rax
    adox         rbp, rdi
    // 10: yy = y1*y2
    mov          rdx, [rsp + 112]                           // reload
    mulx         r10, rax, [r11 + 32]
    mulx         rdi, r8, [r11 + 40]
    adcx         r12, r9                                    // 9
    mulx         r13, r9, [r11 + 48]
    adox         r12, rsi                                   // 9
    mulx         r14, rsi, [r11 + 56]
    add          r10, r8
    adc          r9, rdi
    adc          r13, rsi
    mov          rdx, [rsp + 104]                           // reload
    mulx         rsi, r8, [r11 + 32]
    adc          r14, 0
    xor          edi, edi
    mov          [rsp + 176], r12                           // spill
    mulx         r12, r15, [r11 + 40]
    adcx         r10, r8
    mov          [rsp + 184], rbp                           // spill
    mulx         rbp, r8, [r11 + 48]
    adcx         r9, rsi
    adox         r9, r15
    adcx         r13, r8
    mulx         rsi, r8, [r11 + 56]
    adox         r13, r12
    adcx         r14, rbp
    adox         r14, r8
    adcx         rsi, rdi
    mov          rdx, [rsp + 96]                            // reload
    mulx         rbp, r8, [r11 + 32]
    adox         rsi, rdi
    xor          edi, edi
    mulx         r15, r12, [r11 + 40]
    adcx         r9, r8
    mov          [rsp + 192], rbx                           // spill
    mulx         rbx, r8, [r11 + 48]
    adcx         r13, rbp
    adox         r13, r12
    adcx         r14, r8
    mulx         rbp, r8, [r11 + 56]
    adox         r14, r15
    adcx         rsi, rbx
    adox         rsi, r8
    adcx         rbp, rdi
    mov          rdx, [rsp + 88]                            // reload
    mulx         rbx, r8, [r11 + 32]
    adox         rbp, rdi
    xor          edi, edi
    mulx         r15, r12, [r11 + 40]
    adcx         r13, r8
    mov          [rsp + 200], rcx                           // spill
    mulx         rcx, r8, [r11 + 48]
    adcx         r14, rbx
    adox         r14, r12
    adcx         rsi, r8
    mulx         rbx, r8, [r11 + 56]
    adox         rsi, r15
    adcx         rbp, rcx
    adox         rbp, r8
    adcx         rbx, rdi
    adox         rbx, rdi
    mov          edx, 288
    mulx         rcx, r8, rbx
    add          r13, r8
    adc          rcx, 0
    mov          r8, r13
    shr          r8, 59
    shl          rcx, 5
    add          r8, rcx
    and          r13, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rdi, rcx, r14
    imul         r8, r8, 9
    xor          ebx, ebx
    adcx         rax, rcx
    mulx         rsi, rcx, rsi
    adox         rax, r8
    mulx         rbp, r8, rbp
    adcx         r10, rdi
    adox         r10, rcx
    adcx         r9, r8
    adox         r9, rsi
    adcx         r13, rbp
    adox         r13, rbx
    // 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r8, [rsp + 80]                             // reload
    add          r8, [rsp + 112]
    mov          rcx, [rsp + 72]                            // reload
    adc          rcx, [rsp + 104]
    mov          rsi, [rsp + 64]                            // reload
    adc          rsi, [rsp + 96]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 88]
    mov          rbx, [rsp + 32]                            // reload
    add          rbx, [r11 + 32]
    mov          rbp, [rsp + 24]                            // reload
    adc          rbp, [r11 + 40]
    mov          r12, [rsp + 16]                            // reload
    adc          r12, [r11 + 48]
    mov          r14, [rsp + 8]                             // reload
    adc          r14, [r11 + 56]
    mov          r11d, 0
    cmovc        r11, [rip + .Lbroadwell_curve1174_add_c0]
    add          rbx, r11
    adc          rbp, 0
    adc          r12, 0
    adc          r14, 0
    mov          r11d, 0
    cmovc        r11, [rip + .Lbroadwell_curve1174_add_c0]
    add          rbx, r11
    mov          rdx, r8
    mulx         r15, r11, rbx
    mov          [rsp + 8], r13                             // spill
    mov          [rsp + 16], r9                             // spill
    mulx         r9, r13, rbp
    mov          [rsp + 24], r10                            // spill
    mov          [rsp + 32], rax                            // spill
    mulx         rax, r10, r12
    mov          [rsp + 48], r11                            // spill
    mulx         r11, r8, r14
    add          r15, r13
    adc          r10, r9
    adc          rax, r8
    mov          rdx, rcx
    mulx         r8, r9, rbx
    adc          r11, 0
    xor          r13d, r13d
    mov          [rsp + 56], rdi                            // spill
    mov          [rsp + 64], rsi                            // spill
    mulx         rsi, rdi, rbp
    adcx         r15, r9
    mov          [rsp + 72], r15                            // spill
    mulx         r15, r9, r12
    adcx         r10, r8
    adox         r10, rdi
    adcx         rax, r9
    mulx         r8, r9, r14
    adox         rax, rsi
    adcx         r11, r15
    adox         r11, r9
    adcx         r8, r13
    mov          rdx, [rsp + 64]                            // reload
    mulx         rcx, r9, rbx
    adox         r8, r13
    xor          esi, esi
    mulx         r13, rdi, rbp
    adcx         r10, r9
    mulx         r15, r9, r12
    adcx         rax, rcx
    adox         rax, rdi
    adcx         r11, r9
    mulx         rcx, r9, r14
    adox         r11, r13
    adcx         r8, r15
    adox         r8, r9
    adcx         rcx, rsi
    mov          rdx, [rsp + 56]                            // reload
    mulx         rdi, r9, rbx
    adox         rcx, rsi
    xor          esi, esi
    mulx         rbp, rbx, rbp
    adcx         rax, r9
    mulx         r12, r9, r12
    adcx         r11, rdi
    adox         r11, rbx
    adcx         r8, r9
    mulx         rdi, r9, r14
    adox         r8, rbp
    adcx         rcx, r12
    adox         rcx, r9
    adcx         rdi, rsi
    adox         rdi, rsi
    mov          edx, 288
    mulx         rsi, r9, rdi
    add          rax, r9
    adc          rsi, 0
    mov          r9, rax
    shr          r9, 59
    shl          rsi, 5
    add          r9, rsi
    and          rax, [rip + .Lbroadwell_curve1174_add_c1]
    mulx         rsi, r11, r11
    imul         r9, r9, 9
    xor          edi, edi
    adcx         r11, [rsp + 48]
    mulx         rbx, r8, r8
    adox         r11, r9
    mulx         rcx, r9, rcx
    adcx         rsi, [rsp + 72]
    adox         rsi, r8
    adcx         r10, r9
    adox         r10, rbx
    adcx         rax, rcx
    adox         rax, rdi
    mov          r9, [rsp + 200]                            // reload
    add          r9, [rsp + 32]
    mov          r8, [rsp + 192]                            // reload
    adc          r8, [rsp + 24]
    mov          rcx, [rsp + 184]                           // reload
    adc          rcx, [rsp + 16]
    mov          rdi, [rsp + 176]                           // reload
    adc          rdi, [rsp + 8]
    mov          rbx, -27
    sub          rbx, r9
    mov          r9, -1
    sbb          r9, r8
    mov          r8, -1
    sbb          r8, rcx
    mov          rcx, [rip + .Lbroadwell_curve1174_add_c3]
    sbb          rcx, rdi
    add          r11, rbx
    // 12: store r
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], r11
    adc          rsi, r9                                    // 11
    mov          [rdi + 8], rsi
    adc          r10, r8                                    // 11
    mov          [rdi + 16], r10
    adc          rax, rcx                                   // 11
    mov          [rdi + 24], rax
    // 11: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          rax, -18
    sub          rax, [rsp + 200]
    mov          r10, -1
    sbb          r10, [rsp + 192]
    mov          r11, -1
    sbb          r11, [rsp + 184]
    mov          r9, [rip + .Lbroadwell_curve1174_add_c2]
    sbb          r9, [rsp + 176]
    add          rax, [rsp + 32]
    mov          [rdi + 96], rax                            // 12
    adc          r10, [rsp + 24]
    mov          [rdi + 104], r10                           // 12
    adc          r11, [rsp + 16]
    mov          [rdi + 112], r11                           // 12
    adc          r9, [rsp + 8]
    mov          [rdi + 120], r9                            // 12
    // 13: r.f = zz + minus_dtt
    mov          rax, [rsp + 160]                           // reload
    add          rax, [rsp + 168]
    mov          [rdi + 32], rax                            // 12
    mov          rax, [rsp + 144]                           // reload
    adc          rax, [rsp + 152]
    mov          [rdi + 40], rax                            // 12
    mov          rax, [rsp + 128]                           // reload
    adc          rax, [rsp + 136]
    mov          [rdi + 48], rax                            // 12
    mov          rax, [rsp + 40]                            // reload
    adc          rax, [rsp + 120]
    mov          [rdi + 56], rax                            // 12
    // 14: r.g = zz - minus_dtt
    mov          rax, -18
    sub          rax, [rsp + 168]
    mov          r10, -1
    sbb          r10, [rsp + 152]
    mov          r11, -1
    sbb          r11, [rsp + 136]
    mov          r9, [rip + .Lbroadwell_curve1174_add_c2]
    sbb          r9, [rsp + 120]
    add          rax, [rsp + 160]
    mov          [rdi + 64], rax                            // 12
    adc          r10, [rsp + 144]
    mov          [rdi + 72], r10                            // 12
    adc          r11, [rsp + 128]
    mov          [rdi + 80], r11                            // 12
    adc          r9, [rsp + 40]
    mov          [rdi + 88], r9                             // 12
.ifc _WIN32, 1
    add          rsp, 216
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
    add          rsp, 208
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
    .type gharial_broadwell_curve1174_add, %function
    .size gharial_broadwell_curve1174_add, . - gharial_broadwell_curve1174_add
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
.Lbroadwell_curve1174_add_c0:
    .quad 0x0000000000000120
    .balign 8
.Lbroadwell_curve1174_add_c1:
    .quad 0x07ffffffffffffff
    .balign 8
.Lbroadwell_curve1174_add_c2:
    .quad 0x0fffffffffffffff
    .balign 8
.Lbroadwell_curve1174_add_c3:
    .quad 0x17ffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
