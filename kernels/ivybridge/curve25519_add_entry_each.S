// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set.
//
// void gharial_ivybridge_curve25519_add_entry_each(edwards_point r[], const edwards_point p[],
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
// Needs    x86-64
// Cost     1012 instructions (140 mul) with loops counted once, no vector registers, 288 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/curves/curve25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_add_entry_each _gharial_ivybridge_curve25519_add_entry_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_add_entry_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_add_entry_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_add_entry_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_add_entry_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_add_entry_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_add_entry_each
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
    sub          rsp, 240
    .cfi_def_cfa_offset 296
.endif
    mov          r10, rdx
21:
    // 1: extended.x = e*f
    mov          rax, [rsi]
    mul          qword ptr [rsi + 32]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 40]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 48]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 56]
    add          r9, rbx
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 32]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 40]
    mov          r15, rax
    mov          [rsp], r8                                  // spill
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 48]
    mov          [rsp + 8], rdi                             // spill
    mov          rdi, rax
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 56]
    add          r14, r15
    adc          rdi, r8
    adc          r10, rax
    adc          rdx, 0
    add          rbp, r9
    adc          r14, r12
    adc          rdi, r13
    adc          r10, rbx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 32]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 40]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 48]
    mov          r15, rax
    mov          [rsp + 24], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 56]
    add          rbx, r12
    adc          r15, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r8, r14
    adc          rbx, rdi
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
    mov          [rsp + 32], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 56]
    add          rdi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          r9, rbx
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
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r8
    add          r11, rcx
    adc          rbp, rdi
    adc          rax, [rsp + 32]
    adc          r9, rdx
    add          r11, r10
    adc          rbp, rbx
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
    mov          rbx, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 64]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 96]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 32], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 72]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 40], r10                            // spill
    mov          r10, rax
    mov          [rsp + 48], rbp                            // spill
    mov          rbp, rdx
    mov          rax, [rsi + 72]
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
    mov          [rsp + 56], r11                            // spill
    mov          r11, rdx
    mov          rax, [rsi + 80]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 64], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 88]
    mul          qword ptr [rsi + 120]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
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
    mul          rbp
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r8, r11
    adc          rbx, rdi
    adc          rax, [rsp + 64]
    adc          r9, rdx
    add          r8, r10
    adc          rbx, rbp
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
    mov          rbp, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 112]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi]
    mul          qword ptr [rsi + 120]
    add          rcx, rdi
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 96]
    mov          rbp, rax
    mov          r14, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 104]
    mov          r15, rax
    mov          [rsp + 64], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [rsi + 112]
    mov          [rsp + 72], r10                            // spill
    mov          r10, rax
    mov          [rsp + 80], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsi + 8]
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
    mov          [rsp + 88], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [rsi + 120]
    add          rdi, r12
    adc          r15, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbx
    adc          r8, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 96]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 104]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 112]
    mov          r14, rax
    mov          [rsp + 96], rcx                            // spill
    mov          rcx, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [rsi + 120]
    add          rbx, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbx, r15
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
    mul          rbx
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbx, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r11, r8
    adc          rbp, rdi
    adc          rax, [rsp + 96]
    adc          r9, rdx
    add          r11, r10
    adc          rbp, rbx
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
    mov          rbx, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 80]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 32]
    mul          qword ptr [rsi + 88]
    add          rcx, rdi
    adc          r12, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 72]
    mov          r15, rax
    mov          [rsp + 96], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 80]
    mov          [rsp + 104], r10                           // spill
    mov          r10, rax
    mov          [rsp + 112], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [rsi + 40]
    mul          qword ptr [rsi + 88]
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
    mov          [rsp + 120], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsi + 48]
    mul          qword ptr [rsi + 88]
    add          rdi, r12
    adc          r15, r13
    adc          r11, rax
    adc          rdx, 0
    add          rcx, r14
    adc          rdi, r10
    adc          r15, rbp
    adc          r11, r9
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 64]
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 80]
    mov          r14, rax
    mov          [rsp + 128], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsi + 56]
    mul          qword ptr [rsi + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rbp, r15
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
    mul          rbp
    mov          r11, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rcx
    add          r8, r11
    adc          rbx, rdi
    adc          rax, [rsp + 128]
    adc          r9, rdx
    add          r8, r10
    adc          rbx, rbp
    adc          rax, r12
    adc          r9, 0
    // 5: take the top bit
    mov          r10, [rsp + 24]                            // reload
    mov          r11, [r10 + 24]
    btr          r11, 63
    // 6: exchange two elements if the secret bit is set
    mov          r11, [rsp + 16]                            // reload
    mov          rcx, [r11]
    cmovc        rcx, [r11 + 32]
    mov          rdi, [r11 + 8]
    cmovc        rdi, [r11 + 40]
    mov          rbp, [r11 + 16]
    cmovc        rbp, [r11 + 48]
    mov          r12, [r11 + 24]
    cmovc        r12, [r11 + 56]
    mov          r13, [r11 + 32]
    cmovc        r13, [r11]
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
    mov          [rsp + 136], r9                            // spill
    mov          r9, [rsp + 72]                             // reload
    sbb          r9, [rsp + 40]
    mov          [rsp + 144], rbx                           // spill
    mov          rbx, [rsp + 64]                            // reload
    sbb          rbx, [rsp + 32]
    mov          [rsp + 152], r8                            // spill
    mov          r8d, 0
    cmovc        r8, [rip + .Livybridge_curve25519_add_entry_each_c0]
    sub          r11, r8
    sbb          rsi, 0
    sbb          r9, 0
    sbb          rbx, 0
    mov          r8, rax
    mov          rax, r11
    mul          rcx
    mov          [rsp + 160], r8                            // spill
    mov          r8, rax
    mov          [rsp + 168], r10                           // spill
    mov          r10, rdx
    mov          rax, r11
    mul          rdi
    mov          [rsp + 176], r15                           // spill
    mov          r15, rax
    mov          [rsp + 184], r14                           // spill
    mov          r14, rdx
    mov          rax, r11
    mul          rbp
    mov          [rsp + 192], r13                           // spill
    mov          r13, rax
    mov          [rsp + 200], r8                            // spill
    mov          r8, rdx
    mov          rax, r11
    mul          r12
    add          r10, r15
    adc          r13, r14
    adc          r8, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rsi
    mul          rcx
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rsi
    mul          rdi
    mov          [rsp + 208], rbx                           // spill
    mov          rbx, rax
    mov          [rsp + 216], rdi                           // spill
    mov          rdi, rdx
    mov          rax, rsi
    mul          rbp
    mov          [rsp + 224], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 232], rcx                           // spill
    mov          rcx, rdx
    mov          rax, rsi
    mul          r12
    add          r15, rbx
    adc          rbp, rdi
    adc          rcx, rax
    adc          rdx, 0
    add          r14, r10
    adc          r15, r13
    adc          rbp, r8
    adc          rcx, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 232]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 216]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, r9
    mul          qword ptr [rsp + 224]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, r9
    mul          r12
    add          r8, rsi
    adc          rbx, rdi
    adc          r13, rax
    adc          rdx, 0
    add          r11, r15
    adc          r8, rbp
    adc          rbx, rcx
    adc          r13, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          qword ptr [rsp + 232]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          qword ptr [rsp + 216]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          qword ptr [rsp + 224]
    mov          rbp, rax
    mov          r15, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          r12
    add          rcx, rsi
    adc          rbp, rdi
    adc          r15, rax
    adc          rdx, 0
    add          r9, r8
    adc          rcx, rbx
    adc          rbp, r13
    adc          r15, r10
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
    mul          r15
    add          r8, [rsp + 200]
    adc          r14, rcx
    adc          r11, rax
    adc          r9, rdx
    add          r8, r10
    adc          r14, rsi
    adc          r11, rdi
    adc          r9, 0
    // 8: plus = (a.y + a.x)*qy
    mov          r10, [rsp + 88]                            // reload
    add          r10, [rsp + 56]
    mov          rcx, [rsp + 80]                            // reload
    adc          rcx, [rsp + 48]
    mov          rsi, [rsp + 72]                            // reload
    adc          rsi, [rsp + 40]
    mov          rdi, [rsp + 64]                            // reload
    adc          rdi, [rsp + 32]
    mov          ebx, 0
    cmovc        rbx, [rip + .Livybridge_curve25519_add_entry_each_c0]
    add          r10, rbx
    adc          rcx, 0
    adc          rsi, 0
    adc          rdi, 0
    mov          rax, r10
    mul          qword ptr [rsp + 192]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 184]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 176]
    mov          r15, rax
    mov          [rsp + 32], r9                             // spill
    mov          r9, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 168]
    add          rbp, r12
    adc          r15, r13
    adc          r9, rax
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 192]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 184]
    mov          [rsp + 40], r11                            // spill
    mov          r11, rax
    mov          [rsp + 48], r14                            // spill
    mov          r14, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 176]
    mov          [rsp + 56], r8                             // spill
    mov          r8, rax
    mov          [rsp + 64], rbx                            // spill
    mov          rbx, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 168]
    add          r13, r11
    adc          r8, r14
    adc          rbx, rax
    adc          rdx, 0
    add          r12, rbp
    adc          r13, r15
    adc          r8, r9
    adc          rbx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 192]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 184]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 176]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rsi
    mul          qword ptr [rsp + 168]
    add          r9, rcx
    adc          r14, rbp
    adc          r15, rax
    adc          rdx, 0
    add          r11, r13
    adc          r9, r8
    adc          r14, rbx
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 192]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 184]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 176]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, rdi
    mul          qword ptr [rsp + 168]
    add          rcx, rsi
    adc          rbp, rbx
    adc          r13, rax
    adc          rdx, 0
    add          r8, r9
    adc          rcx, r14
    adc          rbp, r15
    adc          r13, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          rbp
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r13
    add          r9, [rsp + 64]
    adc          r12, rcx
    adc          r11, rax
    adc          r8, rdx
    add          r9, r10
    adc          r12, rsi
    adc          r11, rdi
    adc          r8, 0
    // 9: dtt = a.t*q.dxy
    mov          r10, [rsp + 16]                            // reload
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 72]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 80]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [r10 + 88]
    add          rsi, rdi
    adc          rbp, rbx
    adc          r13, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rbx, rax
    mov          r14, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 72]
    mov          r15, rax
    mov          [rsp + 64], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 80]
    mov          [rsp + 72], r11                            // spill
    mov          r11, rax
    mov          [rsp + 80], r12                            // spill
    mov          r12, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [r10 + 88]
    add          r14, r15
    adc          r11, r8
    adc          r12, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r14, rbp
    adc          r11, r13
    adc          r12, rdi
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 64]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 72]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 80]
    mov          r15, rax
    mov          [rsp + 88], r9                             // spill
    mov          r9, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [r10 + 88]
    add          rdi, rbp
    adc          r15, r13
    adc          r9, rax
    adc          rdx, 0
    add          rsi, r14
    adc          rdi, r11
    adc          r15, r12
    adc          r9, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 64]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 72]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 80]
    mov          r14, rax
    mov          [rsp + 104], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [r10 + 88]
    add          rbp, r12
    adc          r14, r13
    adc          rsi, rax
    adc          rdx, 0
    add          r8, rdi
    adc          rbp, r15
    adc          r14, r9
    adc          rsi, r11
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
    mul          rbp
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rsi
    add          rcx, r9
    adc          rbx, rdi
    adc          rax, [rsp + 104]
    adc          r8, rdx
    add          rcx, r11
    adc          rbx, rbp
    adc          rax, r12
    adc          r8, 0
    // 10: e = plus - minus
    mov          r11, [rsp + 88]                            // reload
    sub          r11, [rsp + 56]
    mov          r9, [rsp + 80]                             // reload
    sbb          r9, [rsp + 48]
    mov          rsi, [rsp + 72]                            // reload
    sbb          rsi, [rsp + 40]
    mov          rdi, [rsp + 64]                            // reload
    sbb          rdi, [rsp + 32]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_curve25519_add_entry_each_c0]
    sub          r11, rbp
    sbb          r9, 0
    sbb          rsi, 0
    sbb          rdi, 0
    // 11: h = plus + minus
    mov          rbp, [rsp + 88]                            // reload
    add          rbp, [rsp + 56]
    mov          r12, [rsp + 80]                            // reload
    adc          r12, [rsp + 48]
    mov          r13, [rsp + 72]                            // reload
    adc          r13, [rsp + 40]
    mov          r14, [rsp + 64]                            // reload
    adc          r14, [rsp + 32]
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_curve25519_add_entry_each_c0]
    add          rbp, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    // 12: f = a.z - dtt
    mov          r15, [rsp + 152]                           // reload
    sub          r15, rcx
    mov          r10, [rsp + 144]                           // reload
    sbb          r10, rbx
    mov          [rsp + 32], r11                            // spill
    mov          r11, [rsp + 160]                           // reload
    sbb          r11, rax
    mov          [rsp + 40], r9                             // spill
    mov          r9, [rsp + 136]                            // reload
    sbb          r9, r8
    mov          [rsp + 48], rsi                            // spill
    mov          esi, 0
    cmovc        rsi, [rip + .Livybridge_curve25519_add_entry_each_c0]
    sub          r15, rsi
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    // 13: g = a.z + dtt
    add          rcx, [rsp + 152]
    adc          rbx, [rsp + 144]
    adc          rax, [rsp + 160]
    adc          r8, [rsp + 136]
    mov          esi, 0
    cmovc        rsi, [rip + .Livybridge_curve25519_add_entry_each_c0]
    add          rcx, rsi
    adc          rbx, 0
    adc          rax, 0
    adc          r8, 0
    // 14: take the top bit
    mov          rsi, [rsp + 24]                            // reload
    mov          [rsp + 56], r9                             // spill
    mov          r9, [rsi + 24]
    // 15: store r
    mov          rsi, [rsp + 8]                             // reload
    mov          [rsi + 120], r14
    mov          [rsi + 112], r13
    mov          [rsi + 104], r12
    mov          [rsi + 96], rbp
    mov          [rsi + 24], rdi
    mov          rdi, [rsp + 48]                            // reload
    mov          [rsi + 16], rdi
    mov          rdi, [rsp + 40]                            // reload
    mov          [rsi + 8], rdi
    mov          rdi, [rsp + 32]                            // reload
    mov          [rsi], rdi
    btr          r9, 63                                     // 14
    // 16: exchange two elements if the secret bit is set
    mov          r9, r15
    cmovc        r9, rcx
    mov          [rsi + 32], r9                             // 15
    mov          r9, r10
    cmovc        r9, rbx
    mov          [rsi + 40], r9                             // 15
    mov          r9, r11
    cmovc        r9, rax
    mov          [rsi + 48], r9                             // 15
    mov          r9, [rsp + 56]                             // reload
    cmovc        r9, r8
    mov          [rsi + 56], r9                             // 15
    cmovc        rcx, r15
    mov          [rsi + 64], rcx                            // 15
    cmovc        rbx, r10
    mov          [rsi + 72], rbx                            // 15
    cmovc        rax, r11
    mov          [rsi + 80], rax                            // 15
    cmovc        r8, [rsp + 56]
    mov          [rsi + 88], r8                             // 15
    // 17: move to the next items
    add          rsi, 128
    mov          r10, [rsp + 128]                           // reload
    add          r10, 128
    mov          r11, [rsp + 16]                            // reload
    add          r11, 96
    mov          rcx, [rsp + 24]                            // reload
    add          rcx, 32
    mov          r8, [rsp]                                  // reload
    mov          rdi, rsi
    mov          rsi, r10
    mov          r10, r11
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
    add          rsp, 240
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
    .type gharial_ivybridge_curve25519_add_entry_each, %function
    .size gharial_ivybridge_curve25519_add_entry_each, . - gharial_ivybridge_curve25519_add_entry_each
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
.Livybridge_curve25519_add_entry_each_c0:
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
