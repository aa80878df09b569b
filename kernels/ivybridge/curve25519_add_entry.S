// SPDX-License-Identifier: 0BSD
//
// r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete.
//
// void gharial_ivybridge_curve25519_add_entry(edwards_point r, const edwards_point p,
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
// Needs    x86-64
// Cost     990 instructions (140 mul), no vector registers, 272 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_add_entry _gharial_ivybridge_curve25519_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_add_entry; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_add_entry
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
    sub          rsp, 224
    .cfi_def_cfa_offset 280
.endif
    // 1: extended.x = e*f
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]
    add          r9, r8
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          [rsp + 8], r10                             // spill
    mov          r10, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]
    add          r13, r14
    adc          rdi, r15
    adc          r10, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          rdi, r12
    adc          r10, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp + 16], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    add          rbp, r12
    adc          r15, r14
    adc          rcx, rax
    adc          rdx, 0
    add          r8, r13
    adc          rbp, rdi
    adc          r15, r10
    adc          rcx, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 32]
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 48]
    mov          r14, rax
    mov          [rsp + 24], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          rdi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          r9, rbp
    adc          rdi, r15
    adc          r14, rcx
    adc          r8, r10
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
    mul          rdi
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r8
    add          r11, rcx
    adc          rbx, rdi
    adc          rax, [rsp + 24]
    adc          r9, rdx
    add          r11, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          r9, 0
    // 2: extended.y = g*h
    mov          r10, rax
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 96]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 104]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 24], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 32], r10                            // spill
    mov          r10, rax
    mov          [rsp + 40], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r10, r9
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbx, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 48], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbx
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbx, r15
    adc          r14, r11
    adc          rcx, r10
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
    mul          rbx
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r8, r11
    adc          rbp, rdi
    adc          rax, [rsp + 56]
    adc          r9, rdx
    add          r8, r10
    adc          rbp, rbx
    adc          rax, r12
    adc          r9, 0
    // 3: extended.t = e*h
    mov          r10, rax
    mov          rax, [rsi]
    mul          qword ptr [rsi + 96]
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 104]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 56], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 64], r10                            // spill
    mov          r10, rax
    mov          [rsp + 72], rbp                            // spill
    mov          rbp, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 120]
    add          r14, r15
    adc          r10, r9
    adc          rbp, rax
    adc          rdx, 0
    add          rbx, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbp, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 96]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 112]
    mov          r15, rax
    mov          [rsp + 80], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r8, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 88], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
    adc          r14, r8
    adc          rcx, r10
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
    mul          rbp
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r11, r8
    adc          rbx, rdi
    adc          rax, [rsp + 88]
    adc          r9, rdx
    add          r11, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          r9, 0
    // 4: extended.z = f*g
    mov          r10, rax
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 64]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 72]
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]
    mov          r15, rax
    mov          [rsp + 88], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]
    mov          [rsp + 96], r10                            // spill
    mov          r10, rax
    mov          [rsp + 104], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]
    add          r14, r15
    adc          r10, r9
    adc          rbx, rax
    adc          rdx, 0
    add          rbp, rcx
    adc          r14, r12
    adc          r10, r13
    adc          rbx, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 64]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 80]
    mov          r15, rax
    mov          [rsp + 112], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbx
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 120], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbx, r15
    adc          r14, r11
    adc          rcx, r10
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
    mul          rbx
    mov          r11, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r14
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          rcx
    add          r8, r11
    adc          rbp, rsi
    adc          rax, [rsp + 120]
    adc          r9, rdx
    add          r8, r10
    adc          rbp, rdi
    adc          rax, rbx
    adc          r9, 0
    // 5: exchange two elements if the secret bit is set
    mov          r10, [rsp + 16]                            // reload
    btr          r10, 0
    mov          r10, [rsp + 8]                             // reload
    mov          r11, [r10]
    cmovc        r11, [r10 + 32]
    mov          rcx, [r10 + 8]
    cmovc        rcx, [r10 + 40]
    mov          rsi, [r10 + 16]
    cmovc        rsi, [r10 + 48]
    mov          rdi, [r10 + 24]
    cmovc        rdi, [r10 + 56]
    mov          rbx, [r10 + 32]
    cmovc        rbx, [r10]
    mov          r12, [r10 + 40]
    cmovc        r12, [r10 + 8]
    mov          r13, [r10 + 48]
    cmovc        r13, [r10 + 16]
    mov          r14, [r10 + 56]
    cmovc        r14, [r10 + 24]
    // 6: minus = (a.y - a.x)*qx
    mov          r15, [rsp + 80]                            // reload
    sub          r15, [rsp + 48]
    mov          r10, [rsp + 72]                            // reload
    sbb          r10, [rsp + 40]
    mov          [rsp + 120], r9                            // spill
    mov          r9, [rsp + 64]                             // reload
    sbb          r9, [rsp + 32]
    mov          [rsp + 128], rbp                           // spill
    mov          rbp, [rsp + 56]                            // reload
    sbb          rbp, [rsp + 24]
    mov          [rsp + 136], r8                            // spill
    mov          r8d, 0
    cmovc        r8, [rip + .Livybridge_curve25519_add_entry_c0]
    sub          r15, r8
    sbb          r10, 0
    sbb          r9, 0
    sbb          rbp, 0
    mov          r8, rax
    mov          rax, r15
    mul          r11
    mov          [rsp + 144], r8                            // spill
    mov          r8, rax
    mov          [rsp + 152], r14                           // spill
    mov          r14, rdx
    mov          rax, r15
    mul          rcx
    mov          [rsp + 160], r13                           // spill
    mov          r13, rax
    mov          [rsp + 168], r12                           // spill
    mov          r12, rdx
    mov          rax, r15
    mul          rsi
    mov          [rsp + 176], rbx                           // spill
    mov          rbx, rax
    mov          [rsp + 184], r8                            // spill
    mov          r8, rdx
    mov          rax, r15
    mul          rdi
    add          r14, r13
    adc          rbx, r12
    adc          r8, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, r10
    mul          r11
    mov          r13, rax
    mov          r15, rdx
    mov          rax, r10
    mul          rcx
    mov          [rsp + 192], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 200], rcx                           // spill
    mov          rcx, rdx
    mov          rax, r10
    mul          rsi
    mov          [rsp + 208], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 216], r11                           // spill
    mov          r11, rdx
    mov          rax, r10
    mul          rdi
    add          r15, rbp
    adc          rsi, rcx
    adc          r11, rax
    adc          rdx, 0
    add          r13, r14
    adc          r15, rbx
    adc          rsi, r8
    adc          r11, r12
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 216]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 200]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 208]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, r9
    mul          rdi
    add          rcx, rbx
    adc          r12, rbp
    adc          r14, rax
    adc          rdx, 0
    add          r8, r15
    adc          rcx, rsi
    adc          r12, r11
    adc          r14, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          qword ptr [rsp + 216]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          qword ptr [rsp + 200]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          qword ptr [rsp + 208]
    mov          rbp, rax
    mov          r15, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          rdi
    add          r9, rsi
    adc          rbp, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rcx
    adc          r9, r12
    adc          rbp, r14
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r11, rax
    adc          rdx, 0
    btr          r11, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          r9
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          rbp
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r15
    add          r9, [rsp + 184]
    adc          r13, rcx
    adc          r8, rax
    adc          r11, rdx
    add          r9, r10
    adc          r13, rsi
    adc          r8, rdi
    adc          r11, 0
    // 7: plus = (a.y + a.x)*qy
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 48]
    mov          rcx, [rsp + 72]                            // reload
    adc          rcx, [rsp + 40]
    mov          rsi, [rsp + 64]                            // reload
    adc          rsi, [rsp + 32]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 24]
    mov          ebx, 0
    cmovc        rbx, [rip + .Livybridge_curve25519_add_entry_c0]
    add          r10, rbx
    adc          rcx, 0
    adc          rsi, 0
    adc          rdi, 0
    mov          rax, r10
    mul          qword ptr [rsp + 176]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 168]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 160]
    mov          r15, rax
    mov          [rsp + 24], r11                            // spill
    mov          r11, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 152]
    add          rbp, r12
    adc          r15, r14
    adc          r11, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 176]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 168]
    mov          [rsp + 32], r8                             // spill
    mov          r8, rax
    mov          [rsp + 40], r13                            // spill
    mov          r13, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 160]
    mov          [rsp + 48], r9                             // spill
    mov          r9, rax
    mov          [rsp + 56], rbx                            // spill
    mov          rbx, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 152]
    add          r14, r8
    adc          r9, r13
    adc          rbx, rax
    adc          rdx, 0
    add          r12, rbp
    adc          r14, r15
    adc          r9, r11
    adc          rbx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 176]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 168]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 160]
    mov          r13, rax
    mov          r15, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 152]
    add          r8, rcx
    adc          r13, rbp
    adc          r15, rax
    adc          rdx, 0
    add          r11, r14
    adc          r8, r9
    adc          r13, rbx
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 176]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 168]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 160]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 152]
    add          rcx, rsi
    adc          rbp, rbx
    adc          r14, rax
    adc          rdx, 0
    add          r9, r8
    adc          rcx, r13
    adc          rbp, r15
    adc          r14, r10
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
    mul          rcx
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          rbp
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    add          r8, [rsp + 56]
    adc          r12, rcx
    adc          r11, rax
    adc          r9, rdx
    add          r8, r10
    adc          r12, rsi
    adc          r11, rdi
    adc          r9, 0
    // 8: dtt = a.t*q.dxy
    mov          r10, [rsp + 8]                             // reload
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 80]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 88]
    add          rsi, rdi
    adc          rbp, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 72]
    mov          r15, rax
    mov          [rsp + 56], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 80]
    mov          [rsp + 64], r11                            // spill
    mov          r11, rax
    mov          [rsp + 72], r12                            // spill
    mov          r12, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 88]
    add          r14, r15
    adc          r11, r9
    adc          r12, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r14, rbp
    adc          r11, r13
    adc          r12, rdi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 64]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 72]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 80]
    mov          r15, rax
    mov          [rsp + 80], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 88]
    add          rdi, rbp
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r11
    adc          r15, r12
    adc          r8, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 64]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 80]
    mov          r14, rax
    mov          [rsp + 96], rsi                            // spill
    mov          rsi, rdx
    mov          rax, [rsp + 88]                            // reload
    mul          qword ptr [r10 + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
    adc          r14, r8
    adc          rsi, r11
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
    mul          rbp
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r14
    mov          rdi, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          rsi
    add          rcx, r11
    adc          rbx, r8
    adc          rax, [rsp + 96]
    adc          r9, rdx
    add          rcx, r10
    adc          rbx, rdi
    adc          rax, rbp
    adc          r9, 0
    // 9: e = plus - minus
    mov          r10, [rsp + 80]                            // reload
    sub          r10, [rsp + 48]
    mov          r11, [rsp + 72]                            // reload
    sbb          r11, [rsp + 40]
    mov          r8, [rsp + 64]                             // reload
    sbb          r8, [rsp + 32]
    mov          rsi, [rsp + 56]                            // reload
    sbb          rsi, [rsp + 24]
    mov          edi, 0
    cmovc        rdi, [rip + .Livybridge_curve25519_add_entry_c0]
    sub          r10, rdi
    // 10: store r
    mov          rdi, [rsp]                                 // reload
    mov          [rdi], r10
    sbb          r11, 0                                     // 9
    mov          [rdi + 8], r11
    sbb          r8, 0                                      // 9
    mov          [rdi + 16], r8
    sbb          rsi, 0                                     // 9
    mov          [rdi + 24], rsi
    // 11: h = plus + minus
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 48]
    mov          r11, [rsp + 72]                            // reload
    adc          r11, [rsp + 40]
    mov          r8, [rsp + 64]                             // reload
    adc          r8, [rsp + 32]
    mov          rsi, [rsp + 56]                            // reload
    adc          rsi, [rsp + 24]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_entry_c0]
    add          r10, rbp
    mov          [rdi + 96], r10                            // 10
    adc          r11, 0
    mov          [rdi + 104], r11                           // 10
    adc          r8, 0
    mov          [rdi + 112], r8                            // 10
    adc          rsi, 0
    mov          [rdi + 120], rsi                           // 10
    // 12: f = a.z - dtt
    mov          r10, [rsp + 136]                           // reload
    sub          r10, rcx
    mov          r11, [rsp + 128]                           // reload
    sbb          r11, rbx
    mov          r8, [rsp + 144]                            // reload
    sbb          r8, rax
    mov          rsi, [rsp + 120]                           // reload
    sbb          rsi, r9
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_entry_c0]
    sub          r10, rbp
    sbb          r11, 0
    sbb          r8, 0
    sbb          rsi, 0
    // 13: g = a.z + dtt
    add          rcx, [rsp + 136]
    adc          rbx, [rsp + 128]
    adc          rax, [rsp + 144]
    adc          r9, [rsp + 120]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_entry_c0]
    add          rcx, rbp
    adc          rbx, 0
    adc          rax, 0
    adc          r9, 0
    // 14: exchange two elements if the secret bit is set
    mov          rbp, [rsp + 16]                            // reload
    btr          rbp, 0
    mov          rbp, r10
    cmovc        rbp, rcx
    mov          [rdi + 32], rbp                            // 10
    mov          rbp, r11
    cmovc        rbp, rbx
    mov          [rdi + 40], rbp                            // 10
    mov          rbp, r8
    cmovc        rbp, rax
    mov          [rdi + 48], rbp                            // 10
    mov          rbp, rsi
    cmovc        rbp, r9
    mov          [rdi + 56], rbp                            // 10
    cmovc        rcx, r10
    mov          [rdi + 64], rcx                            // 10
    cmovc        rbx, r11
    mov          [rdi + 72], rbx                            // 10
    cmovc        rax, r8
    mov          [rdi + 80], rax                            // 10
    cmovc        r9, rsi
    mov          [rdi + 88], r9                             // 10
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
    add          rsp, 224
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
    .type gharial_ivybridge_curve25519_add_entry, %function
    .size gharial_ivybridge_curve25519_add_entry, . - gharial_ivybridge_curve25519_add_entry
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
.Livybridge_curve25519_add_entry_c0:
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
