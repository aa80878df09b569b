// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_broadwell_curve1174_add_entry(edwards_point r, const edwards_point p,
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
// Assumes  a difference that borrows twice is too large to borrow again
//          a sum that carries twice is too small to carry again
// Cost     789 instructions (160 mulx), no vector registers, 264 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_curve1174_add_entry _gharial_broadwell_curve1174_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_curve1174_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_curve1174_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_curve1174_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_curve1174_add_entry; .scl 2; .type 32; .endef
.endif
gharial_broadwell_curve1174_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_curve1174_add_entry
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
    cmovc        r8, [rip + .Lbroadwell_curve1174_add_entry_c0]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rip + .Lbroadwell_curve1174_add_entry_c0]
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
    mov          [rsp], rcx                                 // spill
    mov          rcx, [r10 + 24]                            // 1
    cmovc        rcx, r9                                    // 1
    mov          [rsp + 8], rdi                             // spill
    mulx         rdi, r9, [rsi + 56]
    add          rbp, r12
    adc          r11, r13
    adc          r15, r9
    mov          rdx, [rsi + 8]
    mulx         r12, r9, [rsi + 32]
    adc          rdi, 0
    xor          r13d, r13d
    mov          [rsp + 16], r10                            // spill
    mov          [rsp + 24], rcx                            // spill
    mulx         rcx, r10, [rsi + 40]
    adcx         rbp, r9
    mov          [rsp + 32], r14                            // spill
    mulx         r14, r9, [rsi + 48]
    adcx         r11, r12
    adox         r11, r10
    adcx         r15, r9
    mulx         r9, r10, [rsi + 56]
    adox         r15, rcx
    adcx         rdi, r14
    adox         rdi, r10
    adcx         r9, r13
    mov          rdx, [rsi + 16]
    mulx         rcx, r10, [rsi + 32]
    adox         r9, r13
    xor          r12d, r12d
    mulx         r14, r13, [rsi + 40]
    adcx         r11, r10
    mov          [rsp + 40], rax                            // spill
    mulx         rax, r10, [rsi + 48]
    adcx         r15, rcx
    adox         r15, r13
    adcx         rdi, r10
    mulx         rcx, r10, [rsi + 56]
    adox         rdi, r14
    adcx         r9, rax
    adox         r9, r10
    adcx         rcx, r12
    mov          rdx, [rsi + 24]
    mulx         r10, rax, [rsi + 32]
    adox         rcx, r12
    xor          r12d, r12d
    mulx         r14, r13, [rsi + 40]
    adcx         r15, rax
    mov          [rsp + 48], r8                             // spill
    mulx         r8, rax, [rsi + 48]
    adcx         rdi, r10
    adox         rdi, r13
    adcx         r9, rax
    mulx         r10, rax, [rsi + 56]
    adox         r9, r14
    adcx         rcx, r8
    adox         rcx, rax
    adcx         r10, r12
    adox         r10, r12
    mov          edx, 288
    mulx         r10, rax, r10
    add          r15, rax
    adc          r10, 0
    mov          rax, r15
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r15, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         r8, r10, rdi
    imul         rax, rax, 9
    xor          edi, edi
    adcx         rbx, r10
    mulx         r9, r10, r9
    adox         rbx, rax
    mulx         rcx, rax, rcx
    adcx         rbp, r8
    adox         rbp, r10
    adcx         r11, rax
    adox         r11, r9
    // 3: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]
    mulx         r8, r9, [rsi + 104]
    adcx         r15, rcx                                   // 2
    mulx         r12, rcx, [rsi + 112]
    adox         r15, rdi                                   // 2
    mulx         r13, rdi, [rsi + 120]
    add          r10, r9
    adc          rcx, r8
    adc          r12, rdi
    mov          rdx, [rsi + 72]
    mulx         r8, r9, [rsi + 96]
    adc          r13, 0
    xor          edi, edi
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r14, [rsi + 104]
    adcx         r10, r9
    mov          [rsp + 64], r11                            // spill
    mulx         r11, r9, [rsi + 112]
    adcx         rcx, r8
    adox         rcx, r14
    adcx         r12, r9
    mulx         r8, r9, [rsi + 120]
    adox         r12, r15
    adcx         r13, r11
    adox         r13, r9
    adcx         r8, rdi
    mov          rdx, [rsi + 80]
    mulx         r9, r11, [rsi + 96]
    adox         r8, rdi
    xor          edi, edi
    mulx         r15, r14, [rsi + 104]
    adcx         rcx, r11
    mov          [rsp + 72], rbp                            // spill
    mulx         rbp, r11, [rsi + 112]
    adcx         r12, r9
    adox         r12, r14
    adcx         r13, r11
    mulx         r9, r11, [rsi + 120]
    adox         r13, r15
    adcx         r8, rbp
    adox         r8, r11
    adcx         r9, rdi
    mov          rdx, [rsi + 88]
    mulx         rbp, r11, [rsi + 96]
    adox         r9, rdi
    xor          edi, edi
    mulx         r15, r14, [rsi + 104]
    adcx         r12, r11
    mov          [rsp + 80], rbx                            // spill
    mulx         rbx, r11, [rsi + 112]
    adcx         r13, rbp
    adox         r13, r14
    adcx         r8, r11
    mulx         rbp, r11, [rsi + 120]
    adox         r8, r15
    adcx         r9, rbx
    adox         r9, r11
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
    and          r12, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         rbx, rdi, r13
    imul         r11, r11, 9
    xor          ebp, ebp
    adcx         rax, rdi
    mulx         rdi, r8, r8
    adox         rax, r11
    mulx         r9, r11, r9
    adcx         r10, rbx
    adox         r10, r8
    adcx         rcx, r11
    adox         rcx, rdi
    // 4: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r8, r11, [rsi + 96]
    mulx         rbx, rdi, [rsi + 104]
    adcx         r12, r9                                    // 3
    mulx         r13, r9, [rsi + 112]
    adox         r12, rbp                                   // 3
    mulx         r14, rbp, [rsi + 120]
    add          r8, rdi
    adc          r9, rbx
    adc          r13, rbp
    mov          rdx, [rsi + 8]
    mulx         rbx, rdi, [rsi + 96]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 88], r12                            // spill
    mulx         r12, r15, [rsi + 104]
    adcx         r8, rdi
    mov          [rsp + 96], rcx                            // spill
    mulx         rcx, rdi, [rsi + 112]
    adcx         r9, rbx
    adox         r9, r15
    adcx         r13, rdi
    mulx         rbx, rdi, [rsi + 120]
    adox         r13, r12
    adcx         r14, rcx
    adox         r14, rdi
    adcx         rbx, rbp
    mov          rdx, [rsi + 16]
    mulx         rdi, rcx, [rsi + 96]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         r9, rcx
    mov          [rsp + 104], r10                           // spill
    mulx         r10, rcx, [rsi + 112]
    adcx         r13, rdi
    adox         r13, r12
    adcx         r14, rcx
    mulx         rdi, rcx, [rsi + 120]
    adox         r14, r15
    adcx         rbx, r10
    adox         rbx, rcx
    adcx         rdi, rbp
    mov          rdx, [rsi + 24]
    mulx         rcx, r10, [rsi + 96]
    adox         rdi, rbp
    xor          ebp, ebp
    mulx         r15, r12, [rsi + 104]
    adcx         r13, r10
    mov          [rsp + 112], rax                           // spill
    mulx         rax, r10, [rsi + 112]
    adcx         r14, rcx
    adox         r14, r12
    adcx         rbx, r10
    mulx         rcx, r10, [rsi + 120]
    adox         rbx, r15
    adcx         rdi, rax
    adox         rdi, r10
    adcx         rcx, rbp
    adox         rcx, rbp
    mov          edx, 288
    mulx         r10, rax, rcx
    add          r13, rax
    adc          r10, 0
    mov          rax, r13
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    and          r13, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         rcx, r10, r14
    imul         rax, rax, 9
    xor          ebp, ebp
    adcx         r11, r10
    mulx         rbx, r10, rbx
    adox         r11, rax
    mulx         rdi, rax, rdi
    adcx         r8, rcx
    adox         r8, r10
    adcx         r9, rax
    adox         r9, rbx
    // 5: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r10, rax, [rsi + 64]
    mulx         rbx, rcx, [rsi + 72]
    adcx         r13, rdi                                   // 4
    mulx         r12, rdi, [rsi + 80]
    adox         r13, rbp                                   // 4
    mulx         r14, rbp, [rsi + 88]
    add          r10, rcx
    adc          rdi, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 40]
    mulx         rbx, rcx, [rsi + 64]
    adc          r14, 0
    xor          ebp, ebp
    mov          [rsp + 120], r13                           // spill
    mulx         r13, r15, [rsi + 72]
    adcx         r10, rcx
    mov          [rsp + 128], r9                            // spill
    mulx         r9, rcx, [rsi + 80]
    adcx         rdi, rbx
    adox         rdi, r15
    adcx         r12, rcx
    mulx         rbx, rcx, [rsi + 88]
    adox         r12, r13
    adcx         r14, r9
    adox         r14, rcx
    adcx         rbx, rbp
    mov          rdx, [rsi + 48]
    mulx         rcx, r9, [rsi + 64]
    adox         rbx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 72]
    adcx         rdi, r9
    mov          [rsp + 136], r8                            // spill
    mulx         r8, r9, [rsi + 80]
    adcx         r12, rcx
    adox         r12, r13
    adcx         r14, r9
    mulx         rcx, r9, [rsi + 88]
    adox         r14, r15
    adcx         rbx, r8
    adox         rbx, r9
    adcx         rcx, rbp
    mov          rdx, [rsi + 56]
    mulx         r8, r9, [rsi + 64]
    adox         rcx, rbp
    xor          ebp, ebp
    mulx         r15, r13, [rsi + 72]
    adcx         r12, r9
    mov          [rsp + 144], r11                           // spill
    mulx         r11, r9, [rsi + 80]
    adcx         r14, r8
    adox         r14, r13
    adcx         rbx, r9
    mulx         r8, r9, [rsi + 88]
    adox         rbx, r15
    adcx         rcx, r11
    adox         rcx, r9
    adcx         r8, rbp
    adox         r8, rbp
    mov          edx, 288
    mulx         r9, r11, r8
    add          r12, r11
    adc          r9, 0
    mov          r11, r12
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    and          r12, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         r8, r9, r14
    imul         r11, r11, 9
    xor          esi, esi
    adcx         rax, r9
    mulx         rbx, r9, rbx
    adox         rax, r11
    mulx         rcx, r11, rcx
    adcx         r10, r8
    adox         r10, r9
    adcx         rdi, r11
    adox         rdi, rbx
    // 6: xx = x1*x2
    mov          rdx, [rsp + 80]                            // reload
    mulx         r9, r11, [rsp + 48]
    mulx         rbx, r8, [rsp + 40]
    adcx         r12, rcx                                   // 5
    mulx         rbp, rcx, [rsp + 32]
    adox         r12, rsi                                   // 5
    mulx         r13, rsi, [rsp + 24]
    add          r9, r8
    adc          rcx, rbx
    adc          rbp, rsi
    mov          rdx, [rsp + 72]                            // reload
    mulx         rsi, r8, [rsp + 48]
    adc          r13, 0
    xor          ebx, ebx
    mulx         r15, r14, [rsp + 40]
    adcx         r9, r8
    mov          [rsp + 152], r12                           // spill
    mulx         r12, r8, [rsp + 32]
    adcx         rcx, rsi
    adox         rcx, r14
    adcx         rbp, r8
    mulx         rsi, r8, [rsp + 24]
    adox         rbp, r15
    adcx         r13, r12
    adox         r13, r8
    adcx         rsi, rbx
    mov          rdx, [rsp + 64]                            // reload
    mulx         r12, r8, [rsp + 48]
    adox         rsi, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rsp + 40]
    adcx         rcx, r8
    mov          [rsp + 160], rdi                           // spill
    mulx         rdi, r8, [rsp + 32]
    adcx         rbp, r12
    adox         rbp, r14
    adcx         r13, r8
    mulx         r12, r8, [rsp + 24]
    adox         r13, r15
    adcx         rsi, rdi
    adox         rsi, r8
    adcx         r12, rbx
    mov          rdx, [rsp + 56]                            // reload
    mulx         rdi, r8, [rsp + 48]
    adox         r12, rbx
    xor          ebx, ebx
    mulx         r15, r14, [rsp + 40]
    adcx         rbp, r8
    mov          [rsp + 168], r10                           // spill
    mulx         r10, r8, [rsp + 32]
    adcx         r13, rdi
    adox         r13, r14
    adcx         rsi, r8
    mulx         rdi, r8, [rsp + 24]
    adox         rsi, r15
    adcx         r12, r10
    adox         r12, r8
    adcx         rdi, rbx
    adox         rdi, rbx
    mov          edx, 288
    mulx         r8, r10, rdi
    add          rbp, r10
    adc          r8, 0
    mov          r10, rbp
    shr          r10, 59
    shl          r8, 5
    add          r10, r8
    and          rbp, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         rdi, r8, r13
    imul         r10, r10, 9
    xor          ebx, ebx
    adcx         r11, r8
    mulx         rsi, r8, rsi
    adox         r11, r10
    mulx         r12, r10, r12
    adcx         r9, rdi
    adox         r9, r8
    adcx         rcx, r10
    adox         rcx, rsi
    // 7: yy = y1*y2
    mov          r10, [rsp + 16]                            // reload
    mov          rdx, [rsp + 112]                           // reload
    mulx         rsi, r8, [r10 + 32]
    mulx         r13, rdi, [r10 + 40]
    adcx         rbp, r12                                   // 6
    mulx         r14, r12, [r10 + 48]
    adox         rbp, rbx                                   // 6
    mulx         r15, rbx, [r10 + 56]
    add          rsi, rdi
    adc          r12, r13
    adc          r14, rbx
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbx, rdi, [r10 + 32]
    adc          r15, 0
    xor          r13d, r13d
    mov          [rsp + 176], rax                           // spill
    mov          [rsp + 184], rbp                           // spill
    mulx         rbp, rax, [r10 + 40]
    adcx         rsi, rdi
    mov          [rsp + 192], rcx                           // spill
    mulx         rcx, rdi, [r10 + 48]
    adcx         r12, rbx
    adox         r12, rax
    adcx         r14, rdi
    mulx         rdi, rax, [r10 + 56]
    adox         r14, rbp
    adcx         r15, rcx
    adox         r15, rax
    adcx         rdi, r13
    mov          rdx, [rsp + 96]                            // reload
    mulx         rcx, rax, [r10 + 32]
    adox         rdi, r13
    xor          ebx, ebx
    mulx         r13, rbp, [r10 + 40]
    adcx         r12, rax
    mov          [rsp + 200], r9                            // spill
    mulx         r9, rax, [r10 + 48]
    adcx         r14, rcx
    adox         r14, rbp
    adcx         r15, rax
    mulx         rcx, rax, [r10 + 56]
    adox         r15, r13
    adcx         rdi, r9
    adox         rdi, rax
    adcx         rcx, rbx
    mov          rdx, [rsp + 88]                            // reload
    mulx         r9, rax, [r10 + 32]
    adox         rcx, rbx
    xor          ebx, ebx
    mulx         r13, rbp, [r10 + 40]
    adcx         r14, rax
    mov          [rsp + 208], r11                           // spill
    mulx         r11, rax, [r10 + 48]
    adcx         r15, r9
    adox         r15, rbp
    adcx         rdi, rax
    mulx         r9, rax, [r10 + 56]
    adox         rdi, r13
    adcx         rcx, r11
    adox         rcx, rax
    adcx         r9, rbx
    adox         r9, rbx
    mov          edx, 288
    mulx         r11, rax, r9
    add          r14, rax
    adc          r11, 0
    mov          rax, r14
    shr          rax, 59
    shl          r11, 5
    add          rax, r11
    and          r14, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         r9, r11, r15
    imul         rax, rax, 9
    xor          ebx, ebx
    adcx         r8, r11
    mulx         rdi, r11, rdi
    adox         r8, rax
    mulx         rcx, rax, rcx
    adcx         rsi, r9
    adox         rsi, r11
    adcx         r12, rax
    adox         r12, rdi
    adcx         r14, rcx
    adox         r14, rbx
    // 8: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          rax, [rsp + 80]                            // reload
    add          rax, [rsp + 112]
    mov          r11, [rsp + 72]                            // reload
    adc          r11, [rsp + 104]
    mov          r9, [rsp + 64]                             // reload
    adc          r9, [rsp + 96]
    mov          rcx, [rsp + 56]                            // reload
    adc          rcx, [rsp + 88]
    mov          rdi, [rsp + 48]                            // reload
    add          rdi, [r10 + 32]
    mov          rbx, [rsp + 40]                            // reload
    adc          rbx, [r10 + 40]
    mov          rbp, [rsp + 32]                            // reload
    adc          rbp, [r10 + 48]
    mov          r13, [rsp + 24]                            // reload
    adc          r13, [r10 + 56]
    mov          r15d, 0
    cmovc        r15, [rip + .Lbroadwell_curve1174_add_entry_c0]
    add          rdi, r15
    adc          rbx, 0
    adc          rbp, 0
    adc          r13, 0
    mov          r15d, 0
    cmovc        r15, [rip + .Lbroadwell_curve1174_add_entry_c0]
    add          rdi, r15
    mov          rdx, rax
    mulx         r10, r15, rdi
    mov          [rsp + 24], r14                            // spill
    mov          [rsp + 32], r12                            // spill
    mulx         r12, r14, rbx
    mov          [rsp + 40], rsi                            // spill
    mov          [rsp + 48], r8                             // spill
    mulx         r8, rsi, rbp
    mov          [rsp + 56], r15                            // spill
    mulx         r15, rax, r13
    add          r10, r14
    adc          rsi, r12
    adc          r8, rax
    mov          rdx, r11
    mulx         r12, rax, rdi
    adc          r15, 0
    xor          r14d, r14d
    mov          [rsp + 64], rcx                            // spill
    mov          [rsp + 72], r9                             // spill
    mulx         r9, rcx, rbx
    adcx         r10, rax
    mov          [rsp + 80], r10                            // spill
    mulx         r10, rax, rbp
    adcx         rsi, r12
    adox         rsi, rcx
    adcx         r8, rax
    mulx         r11, rax, r13
    adox         r8, r9
    adcx         r15, r10
    adox         r15, rax
    adcx         r11, r14
    mov          rdx, [rsp + 72]                            // reload
    mulx         r10, rax, rdi
    adox         r11, r14
    xor          r9d, r9d
    mulx         r12, rcx, rbx
    adcx         rsi, rax
    mulx         r14, rax, rbp
    adcx         r8, r10
    adox         r8, rcx
    adcx         r15, rax
    mulx         r10, rax, r13
    adox         r15, r12
    adcx         r11, r14
    adox         r11, rax
    adcx         r10, r9
    mov          rdx, [rsp + 64]                            // reload
    mulx         rcx, rax, rdi
    adox         r10, r9
    xor          r9d, r9d
    mulx         rbx, rdi, rbx
    adcx         r8, rax
    mulx         rbp, rax, rbp
    adcx         r15, rcx
    adox         r15, rdi
    adcx         r11, rax
    mulx         rcx, rax, r13
    adox         r11, rbx
    adcx         r10, rbp
    adox         r10, rax
    adcx         rcx, r9
    adox         rcx, r9
    mov          edx, 288
    mulx         r9, rax, rcx
    add          r8, rax
    adc          r9, 0
    mov          rax, r8
    shr          rax, 59
    shl          r9, 5
    add          rax, r9
    and          r8, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         rcx, r9, r15
    imul         rax, rax, 9
    xor          edi, edi
    adcx         r9, [rsp + 56]
    mulx         rbx, r11, r11
    adox         r9, rax
    mulx         r10, rax, r10
    adcx         rcx, [rsp + 80]
    adox         rcx, r11
    adcx         rsi, rax
    adox         rsi, rbx
    adcx         r8, r10
    adox         r8, rdi
    mov          rax, [rsp + 208]                           // reload
    add          rax, [rsp + 48]
    mov          r10, [rsp + 200]                           // reload
    adc          r10, [rsp + 40]
    mov          r11, [rsp + 192]                           // reload
    adc          r11, [rsp + 32]
    mov          rdi, [rsp + 184]                           // reload
    adc          rdi, [rsp + 24]
    mov          rbx, -27
    sub          rbx, rax
    mov          rax, -1
    sbb          rax, r10
    mov          r10, -1
    sbb          r10, r11
    mov          r11, [rip + .Lbroadwell_curve1174_add_entry_c2]
    sbb          r11, rdi
    add          r9, rbx
    adc          rcx, rax
    adc          rsi, r10
    adc          r8, r11
    mov          rax, -18
    sub          rax, [rsp + 208]
    mov          r10, -1
    sbb          r10, [rsp + 200]
    mov          r11, -1
    sbb          r11, [rsp + 192]
    mov          rdi, [rip + .Lbroadwell_curve1174_add_entry_c3]
    sbb          rdi, [rsp + 184]
    add          rax, [rsp + 48]
    adc          r10, [rsp + 40]
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    mov          rbx, [rsp + 16]                            // reload
    mov          rdx, [rsp + 144]                           // reload
    mulx         r12, rbp, [rbx + 64]
    mulx         r14, r13, [rbx + 72]
    adc          r11, [rsp + 32]                            // 8
    mov          [rsp + 32], rbp                            // spill
    mulx         rbp, r15, [rbx + 80]
    adc          rdi, [rsp + 24]                            // 8
    mov          [rsp + 24], r9                             // spill
    mov          [rsp + 40], rcx                            // spill
    mulx         rcx, r9, [rbx + 88]
    add          r12, r13
    adc          r15, r14
    adc          rbp, r9
    mov          rdx, [rsp + 136]                           // reload
    mulx         r13, r9, [rbx + 64]
    adc          rcx, 0
    xor          r14d, r14d
    mov          [rsp + 48], rsi                            // spill
    mov          [rsp + 56], r8                             // spill
    mulx         r8, rsi, [rbx + 72]
    adcx         r12, r9
    mov          [rsp + 64], r12                            // spill
    mulx         r12, r9, [rbx + 80]
    adcx         r15, r13
    adox         r15, rsi
    adcx         rbp, r9
    mulx         rsi, r9, [rbx + 88]
    adox         rbp, r8
    adcx         rcx, r12
    adox         rcx, r9
    adcx         rsi, r14
    mov          rdx, [rsp + 128]                           // reload
    mulx         r8, r9, [rbx + 64]
    adox         rsi, r14
    xor          r12d, r12d
    mulx         r14, r13, [rbx + 72]
    adcx         r15, r9
    mov          [rsp + 72], r15                            // spill
    mulx         r15, r9, [rbx + 80]
    adcx         rbp, r8
    adox         rbp, r13
    adcx         rcx, r9
    mulx         r8, r9, [rbx + 88]
    adox         rcx, r14
    adcx         rsi, r15
    adox         rsi, r9
    adcx         r8, r12
    mov          rdx, [rsp + 120]                           // reload
    mulx         r13, r9, [rbx + 64]
    adox         r8, r12
    xor          r12d, r12d
    mulx         r15, r14, [rbx + 72]
    adcx         rbp, r9
    mov          [rsp + 80], rbp                            // spill
    mulx         rbp, r9, [rbx + 80]
    adcx         rcx, r13
    adox         rcx, r14
    adcx         rsi, r9
    mulx         rbx, r9, [rbx + 88]
    // 10: store r
    mov          r13, [rsp + 8]                             // reload
    mov          [r13 + 120], rdi
    mov          [r13 + 112], r11
    mov          [r13 + 104], r10
    mov          [r13 + 96], rax
    mov          rax, [rsp + 56]                            // reload
    mov          [r13 + 24], rax
    mov          rax, [rsp + 48]                            // reload
    mov          [r13 + 16], rax
    mov          rax, [rsp + 40]                            // reload
    mov          [r13 + 8], rax
    mov          rax, [rsp + 24]                            // reload
    mov          [r13], rax
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    adox         rsi, r15
    adcx         r8, rbp
    adox         r8, r9
    adcx         rbx, r12
    adox         rbx, r12
    mov          edx, 288
    mulx         r10, rax, rbx
    add          rax, [rsp + 80]
    adc          r10, 0
    mov          r11, rax
    shr          r11, 59
    shl          r10, 5
    add          r11, r10
    and          rax, [rip + .Lbroadwell_curve1174_add_entry_c1]
    mulx         r9, r10, rcx
    imul         r11, r11, 9
    xor          ecx, ecx
    adcx         r10, [rsp + 32]
    mulx         rdi, rsi, rsi
    adox         r10, r11
    mulx         r8, r11, r8
    adcx         r9, [rsp + 64]
    adox         r9, rsi
    adcx         r11, [rsp + 72]
    adox         r11, rdi
    adcx         rax, r8
    adox         rax, rcx
    mov          r8, -18
    sub          r8, r10
    mov          rcx, -1
    sbb          rcx, r9
    mov          rsi, -1
    sbb          rsi, r11
    mov          rdi, [rip + .Lbroadwell_curve1174_add_entry_c3]
    sbb          rdi, rax
    mov          rbx, [rsp]                                 // reload
    btr          rbx, 0
    cmovc        r10, r8
    cmovc        r9, rcx
    cmovc        r11, rsi
    cmovc        rax, rdi
    // 11: r.f = a.z - dtt
    mov          r8, -18
    sub          r8, r10
    mov          rcx, -1
    sbb          rcx, r9
    mov          rsi, -1
    sbb          rsi, r11
    mov          rdi, [rip + .Lbroadwell_curve1174_add_entry_c3]
    sbb          rdi, rax
    add          r8, [rsp + 176]
    mov          [r13 + 32], r8                             // 10
    adc          rcx, [rsp + 168]
    mov          [r13 + 40], rcx                            // 10
    adc          rsi, [rsp + 160]
    mov          [r13 + 48], rsi                            // 10
    adc          rdi, [rsp + 152]
    mov          [r13 + 56], rdi                            // 10
    // 12: r.g = a.z + dtt
    add          r10, [rsp + 176]
    mov          [r13 + 64], r10                            // 10
    adc          r9, [rsp + 168]
    mov          [r13 + 72], r9                             // 10
    adc          r11, [rsp + 160]
    mov          [r13 + 80], r11                            // 10
    adc          rax, [rsp + 152]
    mov          [r13 + 88], rax                            // 10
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
    .type gharial_broadwell_curve1174_add_entry, %function
    .size gharial_broadwell_curve1174_add_entry, . - gharial_broadwell_curve1174_add_entry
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
.Lbroadwell_curve1174_add_entry_c0:
    .quad 0x0000000000000120
    .balign 8
.Lbroadwell_curve1174_add_entry_c1:
    .quad 0x07ffffffffffffff
    .balign 8
.Lbroadwell_curve1174_add_entry_c2:
    .quad 0x17ffffffffffffff
    .balign 8
.Lbroadwell_curve1174_add_entry_c3:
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
