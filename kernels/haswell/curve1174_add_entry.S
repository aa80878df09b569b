// SPDX-License-Identifier: 0BSD
//
// r = p + q on Curve1174, or p - q if bit 0 of subtract is set.
//
// void gharial_haswell_curve1174_add_entry(edwards_point r, const edwards_point p,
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
// Needs    BMI2
// Assumes  a difference that borrows twice is too large to borrow again
//          a sum that carries twice is too small to carry again
// Cost     774 instructions (160 mulx), no vector registers, 280 bytes of stack, 32 bytes of
//          constants
//
// Generated from generator/curves/curve1174.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_curve1174_add_entry _gharial_haswell_curve1174_add_entry
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_add_entry
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_curve1174_add_entry
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_curve1174_add_entry
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_curve1174_add_entry; .scl 2; .type 32; .endef
.endif
gharial_haswell_curve1174_add_entry:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_curve1174_add_entry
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
    cmovc        r8, [rip + .Lhaswell_curve1174_add_entry_c0]
    sub          rax, r8
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          r8d, 0
    cmovc        r8, [rip + .Lhaswell_curve1174_add_entry_c0]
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
    mov          rdx, [rsi + 8]
    mulx         r13, r12, [rsi + 32]
    mov          [rsp + 16], r10                            // spill
    mov          [rsp + 24], rcx                            // spill
    mulx         rcx, r10, [rsi + 40]
    adc          r15, r9
    mov          [rsp + 32], r14                            // spill
    mulx         r14, r9, [rsi + 48]
    adc          rdi, 0
    mov          [rsp + 40], rax                            // spill
    mov          [rsp + 48], r8                             // spill
    mulx         r8, rax, [rsi + 56]
    add          r13, r10
    adc          r9, rcx
    adc          r14, rax
    adc          r8, 0
    add          r12, rbp
    adc          r13, r11
    adc          r9, r15
    mov          rdx, [rsi + 16]
    mulx         r10, rax, [rsi + 32]
    mulx         rcx, r11, [rsi + 40]
    adc          r14, rdi
    mulx         rbp, rdi, [rsi + 48]
    adc          r8, 0
    mov          [rsp + 56], r12                            // spill
    mulx         r12, r15, [rsi + 56]
    add          r10, r11
    adc          rdi, rcx
    adc          rbp, r15
    adc          r12, 0
    add          rax, r13
    adc          r10, r9
    adc          rdi, r14
    mov          rdx, [rsi + 24]
    mulx         r9, r11, [rsi + 32]
    mulx         r13, rcx, [rsi + 40]
    adc          rbp, r8
    mulx         r14, r8, [rsi + 48]
    adc          r12, 0
    mov          [rsp + 64], rax                            // spill
    mulx         rax, r15, [rsi + 56]
    add          r9, rcx
    adc          r8, r13
    adc          r14, r15
    adc          rax, 0
    add          r11, r10
    adc          r9, rdi
    adc          r8, rbp
    adc          r14, r12
    adc          rax, 0
    mov          edx, 288
    mulx         r10, rax, rax
    add          r11, rax
    adc          r10, 0
    mov          rax, r11
    shr          rax, 59
    shl          r10, 5
    add          rax, r10
    mulx         r9, r10, r9
    and          r11, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         rax, rax, 9
    mulx         rcx, r8, r8
    mulx         rbp, rdi, r14
    add          rbx, r10
    adc          r9, [rsp + 56]
    adc          rdi, [rsp + 64]
    adc          r11, rbp
    add          rbx, rax
    adc          r9, r8
    // 3: extended.y = g*h
    mov          rdx, [rsi + 64]
    mulx         r10, rax, [rsi + 96]
    mulx         rbp, r8, [rsi + 104]
    adc          rdi, rcx                                   // 2
    mulx         r12, rcx, [rsi + 112]
    adc          r11, 0                                     // 2
    mulx         r14, r13, [rsi + 120]
    add          r10, r8
    adc          rcx, rbp
    mov          rdx, [rsi + 72]
    mulx         rbp, r8, [rsi + 96]
    mov          [rsp + 56], r11                            // spill
    mulx         r11, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 64], rdi                            // spill
    mulx         rdi, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 72], r9                             // spill
    mov          [rsp + 80], rbx                            // spill
    mulx         rbx, r9, [rsi + 120]
    add          rbp, r15
    adc          r13, r11
    adc          rdi, r9
    adc          rbx, 0
    add          r8, r10
    adc          rbp, rcx
    adc          r13, r12
    mov          rdx, [rsi + 80]
    mulx         r11, r10, [rsi + 96]
    mulx         rcx, r9, [rsi + 104]
    adc          rdi, r14
    mulx         r14, r12, [rsi + 112]
    adc          rbx, 0
    mov          [rsp + 88], r8                             // spill
    mulx         r8, r15, [rsi + 120]
    add          r11, r9
    adc          r12, rcx
    adc          r14, r15
    adc          r8, 0
    add          r10, rbp
    adc          r11, r13
    adc          r12, rdi
    mov          rdx, [rsi + 88]
    mulx         rcx, r9, [rsi + 96]
    mulx         rbp, rdi, [rsi + 104]
    adc          r14, rbx
    mulx         r13, rbx, [rsi + 112]
    adc          r8, 0
    mov          [rsp + 96], r10                            // spill
    mulx         r10, r15, [rsi + 120]
    add          rcx, rdi
    adc          rbx, rbp
    adc          r13, r15
    adc          r10, 0
    add          r9, r11
    adc          rcx, r12
    adc          rbx, r14
    adc          r13, r8
    adc          r10, 0
    mov          edx, 288
    mulx         r11, r10, r10
    add          r9, r10
    adc          r11, 0
    mov          r10, r9
    shr          r10, 59
    shl          r11, 5
    add          r10, r11
    mulx         r8, r11, rcx
    and          r9, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mulx         rdi, rcx, rbx
    mulx         rbp, rbx, r13
    add          rax, r11
    adc          r8, [rsp + 88]
    adc          rbx, [rsp + 96]
    adc          r9, rbp
    add          rax, r10
    adc          r8, rcx
    // 4: extended.t = e*h
    mov          rdx, [rsi]
    mulx         r11, r10, [rsi + 96]
    mulx         rbp, rcx, [rsi + 104]
    adc          rbx, rdi                                   // 3
    mulx         r12, rdi, [rsi + 112]
    adc          r9, 0                                      // 3
    mulx         r14, r13, [rsi + 120]
    add          r11, rcx
    adc          rdi, rbp
    mov          rdx, [rsi + 8]
    mulx         rbp, rcx, [rsi + 96]
    mov          [rsp + 88], r9                             // spill
    mulx         r9, r15, [rsi + 104]
    adc          r12, r13
    mov          [rsp + 96], rbx                            // spill
    mulx         rbx, r13, [rsi + 112]
    adc          r14, 0
    mov          [rsp + 104], r8                            // spill
    mov          [rsp + 112], rax                           // spill
    mulx         rax, r8, [rsi + 120]
    add          rbp, r15
    adc          r13, r9
    adc          rbx, r8
    adc          rax, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 16]
    mulx         r9, r11, [rsi + 96]
    mulx         rdi, r8, [rsi + 104]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 112]
    adc          rax, 0
    mov          [rsp + 120], rcx                           // spill
    mulx         rcx, r15, [rsi + 120]
    add          r9, r8
    adc          r12, rdi
    adc          r14, r15
    adc          rcx, 0
    add          r11, rbp
    adc          r9, r13
    adc          r12, rbx
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rsi + 96]
    mulx         rbp, rbx, [rsi + 104]
    adc          r14, rax
    mulx         r13, rax, [rsi + 112]
    adc          rcx, 0
    mov          [rsp + 128], r11                           // spill
    mulx         r11, r15, [rsi + 120]
    add          rdi, rbx
    adc          rax, rbp
    adc          r13, r15
    adc          r11, 0
    add          r8, r9
    adc          rdi, r12
    adc          rax, r14
    adc          r13, rcx
    adc          r11, 0
    mov          edx, 288
    mulx         r9, r11, r11
    add          r8, r11
    adc          r9, 0
    mov          r11, r8
    shr          r11, 59
    shl          r9, 5
    add          r11, r9
    mulx         rcx, r9, rdi
    and          r8, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r11, r11, 9
    mulx         rdi, rax, rax
    mulx         rbp, rbx, r13
    add          r10, r9
    adc          rcx, [rsp + 120]
    adc          rbx, [rsp + 128]
    adc          r8, rbp
    add          r10, r11
    adc          rcx, rax
    // 5: extended.z = f*g
    mov          rdx, [rsi + 32]
    mulx         r11, rax, [rsi + 64]
    mulx         rbp, r9, [rsi + 72]
    adc          rbx, rdi                                   // 4
    mulx         r12, rdi, [rsi + 80]
    adc          r8, 0                                      // 4
    mulx         r14, r13, [rsi + 88]
    add          r11, r9
    adc          rdi, rbp
    mov          rdx, [rsi + 40]
    mulx         rbp, r9, [rsi + 64]
    mov          [rsp + 120], r8                            // spill
    mulx         r8, r15, [rsi + 72]
    adc          r12, r13
    mov          [rsp + 128], rbx                           // spill
    mulx         rbx, r13, [rsi + 80]
    adc          r14, 0
    mov          [rsp + 136], rcx                           // spill
    mov          [rsp + 144], r10                           // spill
    mulx         r10, rcx, [rsi + 88]
    add          rbp, r15
    adc          r13, r8
    adc          rbx, rcx
    adc          r10, 0
    add          r9, r11
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsi + 48]
    mulx         r8, r11, [rsi + 64]
    mulx         rdi, rcx, [rsi + 72]
    adc          rbx, r14
    mulx         r14, r12, [rsi + 80]
    adc          r10, 0
    mov          [rsp + 152], r9                            // spill
    mulx         r9, r15, [rsi + 88]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          r9, 0
    add          r11, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsi + 56]
    mulx         rdi, rcx, [rsi + 64]
    mulx         rbp, rbx, [rsi + 72]
    adc          r14, r10
    mulx         r13, r10, [rsi + 80]
    adc          r9, 0
    mulx         r15, rsi, [rsi + 88]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, rsi
    adc          r15, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, r9
    adc          r15, 0
    mov          edx, 288
    mulx         r8, r9, r15
    add          rcx, r9
    adc          r8, 0
    mov          r9, rcx
    shr          r9, 59
    shl          r8, 5
    add          r9, r8
    mulx         rsi, r8, rdi
    and          rcx, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r9, r9, 9
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          rax, r8
    adc          rsi, [rsp + 152]
    adc          r11, rbx
    adc          rcx, rbp
    add          rax, r9
    adc          rsi, r10
    // 6: xx = x1*x2
    mov          rdx, [rsp + 80]                            // reload
    mulx         r9, r10, [rsp + 48]
    mulx         rbx, r8, [rsp + 40]
    adc          r11, rdi                                   // 5
    mulx         rbp, rdi, [rsp + 32]
    adc          rcx, 0                                     // 5
    mulx         r13, r12, [rsp + 24]
    add          r9, r8
    adc          rdi, rbx
    mov          rdx, [rsp + 72]                            // reload
    mulx         rbx, r8, [rsp + 48]
    mulx         r15, r14, [rsp + 40]
    adc          rbp, r12
    mov          [rsp + 152], rcx                           // spill
    mulx         rcx, r12, [rsp + 32]
    adc          r13, 0
    mov          [rsp + 160], r11                           // spill
    mov          [rsp + 168], rsi                           // spill
    mulx         rsi, r11, [rsp + 24]
    add          rbx, r14
    adc          r12, r15
    adc          rcx, r11
    adc          rsi, 0
    add          r8, r9
    adc          rbx, rdi
    adc          r12, rbp
    mov          rdx, [rsp + 64]                            // reload
    mulx         r9, r11, [rsp + 48]
    mulx         rbp, rdi, [rsp + 40]
    adc          rcx, r13
    mulx         r14, r13, [rsp + 32]
    adc          rsi, 0
    mov          [rsp + 176], rax                           // spill
    mulx         rax, r15, [rsp + 24]
    add          r9, rdi
    adc          r13, rbp
    adc          r14, r15
    adc          rax, 0
    add          r11, rbx
    adc          r9, r12
    adc          r13, rcx
    mov          rdx, [rsp + 56]                            // reload
    mulx         rdi, rcx, [rsp + 48]
    mulx         rbp, rbx, [rsp + 40]
    adc          r14, rsi
    mulx         r12, rsi, [rsp + 32]
    adc          rax, 0
    mov          [rsp + 184], r11                           // spill
    mulx         r11, r15, [rsp + 24]
    add          rdi, rbx
    adc          rsi, rbp
    adc          r12, r15
    adc          r11, 0
    add          rcx, r9
    adc          rdi, r13
    adc          rsi, r14
    adc          r12, rax
    adc          r11, 0
    mov          edx, 288
    mulx         r11, rax, r11
    add          rcx, rax
    adc          r11, 0
    mov          rax, rcx
    shr          rax, 59
    shl          r11, 5
    add          rax, r11
    mulx         r9, r11, rdi
    and          rcx, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         rax, rax, 9
    mulx         rdi, rsi, rsi
    mulx         rbp, rbx, r12
    add          r10, r11
    adc          r8, r9
    adc          rbx, [rsp + 184]
    adc          rcx, rbp
    add          r10, rax
    adc          r8, rsi
    // 7: yy = y1*y2
    mov          rax, [rsp + 16]                            // reload
    mov          rdx, [rsp + 112]                           // reload
    mulx         r9, r11, [rax + 32]
    mulx         rbp, rsi, [rax + 40]
    adc          rbx, rdi                                   // 6
    mulx         r12, rdi, [rax + 48]
    adc          rcx, 0                                     // 6
    mulx         r14, r13, [rax + 56]
    add          r9, rsi
    adc          rdi, rbp
    mov          rdx, [rsp + 104]                           // reload
    mulx         rbp, rsi, [rax + 32]
    mov          [rsp + 184], rcx                           // spill
    mulx         rcx, r15, [rax + 40]
    adc          r12, r13
    mov          [rsp + 192], rbx                           // spill
    mulx         rbx, r13, [rax + 48]
    adc          r14, 0
    mov          [rsp + 200], r8                            // spill
    mov          [rsp + 208], r10                           // spill
    mulx         r10, r8, [rax + 56]
    add          rbp, r15
    adc          r13, rcx
    adc          rbx, r8
    adc          r10, 0
    add          rsi, r9
    adc          rbp, rdi
    adc          r13, r12
    mov          rdx, [rsp + 96]                            // reload
    mulx         r8, r9, [rax + 32]
    mulx         rdi, rcx, [rax + 40]
    adc          rbx, r14
    mulx         r14, r12, [rax + 48]
    adc          r10, 0
    mov          [rsp + 216], rsi                           // spill
    mulx         rsi, r15, [rax + 56]
    add          r8, rcx
    adc          r12, rdi
    adc          r14, r15
    adc          rsi, 0
    add          r9, rbp
    adc          r8, r13
    adc          r12, rbx
    mov          rdx, [rsp + 88]                            // reload
    mulx         rdi, rcx, [rax + 32]
    mulx         rbp, rbx, [rax + 40]
    adc          r14, r10
    mulx         r13, r10, [rax + 48]
    adc          rsi, 0
    mov          [rsp + 224], r9                            // spill
    mulx         r9, r15, [rax + 56]
    add          rdi, rbx
    adc          r10, rbp
    adc          r13, r15
    adc          r9, 0
    add          rcx, r8
    adc          rdi, r12
    adc          r10, r14
    adc          r13, rsi
    adc          r9, 0
    mov          edx, 288
    mulx         r8, r9, r9
    add          rcx, r9
    adc          r8, 0
    mov          r9, rcx
    shr          r9, 59
    shl          r8, 5
    add          r9, r8
    mulx         rsi, r8, rdi
    and          rcx, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r9, r9, 9
    mulx         rdi, r10, r10
    mulx         rbp, rbx, r13
    add          r11, r8
    adc          rsi, [rsp + 216]
    adc          rbx, [rsp + 224]
    adc          rcx, rbp
    add          r11, r9
    adc          rsi, r10
    adc          rbx, rdi
    adc          rcx, 0
    // 8: (x1 + y1)*(x2 + y2) - (xx + yy), yy - xx
    mov          r10, [rsp + 80]                            // reload
    add          r10, [rsp + 112]
    mov          r9, [rsp + 72]                             // reload
    adc          r9, [rsp + 104]
    mov          r8, [rsp + 64]                             // reload
    adc          r8, [rsp + 96]
    mov          rdi, [rsp + 56]                            // reload
    adc          rdi, [rsp + 88]
    mov          rbp, [rsp + 48]                            // reload
    add          rbp, [rax + 32]
    mov          r12, [rsp + 40]                            // reload
    adc          r12, [rax + 40]
    mov          r13, [rsp + 32]                            // reload
    adc          r13, [rax + 48]
    mov          r14, [rsp + 24]                            // reload
    adc          r14, [rax + 56]
    mov          r15d, 0
    cmovc        r15, [rip + .Lhaswell_curve1174_add_entry_c0]
    add          rbp, r15
    adc          r12, 0
    adc          r13, 0
    adc          r14, 0
    mov          r15d, 0
    cmovc        r15, [rip + .Lhaswell_curve1174_add_entry_c0]
    add          rbp, r15
    mov          rdx, r10
    mulx         rax, r15, rbp
    mov          [rsp + 24], rcx                            // spill
    mov          [rsp + 32], rbx                            // spill
    mulx         rbx, rcx, r12
    mov          [rsp + 40], rsi                            // spill
    mov          [rsp + 48], r11                            // spill
    mulx         r11, rsi, r13
    mov          [rsp + 56], r15                            // spill
    mulx         r15, r10, r14
    add          rax, rcx
    adc          rsi, rbx
    mov          rdx, r9
    mulx         rbx, rcx, rbp
    mov          [rsp + 64], rdi                            // spill
    mov          [rsp + 72], r8                             // spill
    mulx         r8, rdi, r12
    adc          r11, r10
    mov          [rsp + 80], r12                            // spill
    mulx         r12, r10, r13
    adc          r15, 0
    mov          [rsp + 88], r13                            // spill
    mulx         r13, r9, r14
    add          rbx, rdi
    adc          r10, r8
    adc          r12, r9
    adc          r13, 0
    add          rcx, rax
    adc          rbx, rsi
    adc          r10, r11
    mov          rdx, [rsp + 72]                            // reload
    mulx         r11, rax, rbp
    mulx         r8, r9, [rsp + 80]
    adc          r12, r15
    mulx         rdi, rsi, [rsp + 88]
    adc          r13, 0
    mov          [rsp + 96], rcx                            // spill
    mulx         rcx, r15, r14
    add          r11, r9
    adc          rsi, r8
    adc          rdi, r15
    adc          rcx, 0
    add          rax, rbx
    adc          r11, r10
    adc          rsi, r12
    mov          rdx, [rsp + 64]                            // reload
    mulx         r9, r10, rbp
    mulx         rbx, r8, [rsp + 80]
    adc          rdi, r13
    mulx         r12, rbp, [rsp + 88]
    adc          rcx, 0
    mulx         r14, r13, r14
    add          r9, r8
    adc          rbp, rbx
    adc          r12, r13
    adc          r14, 0
    add          r10, r11
    adc          r9, rsi
    adc          rbp, rdi
    adc          r12, rcx
    adc          r14, 0
    mov          edx, 288
    mulx         r8, r11, r14
    add          r10, r11
    adc          r8, 0
    mov          r11, r10
    shr          r11, 59
    shl          r8, 5
    add          r11, r8
    mulx         r8, r9, r9
    and          r10, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r11, r11, 9
    mulx         rsi, rcx, rbp
    mulx         rbx, rdi, r12
    add          r9, [rsp + 56]
    adc          r8, [rsp + 96]
    adc          rax, rdi
    adc          r10, rbx
    add          r9, r11
    adc          r8, rcx
    adc          rax, rsi
    adc          r10, 0
    mov          r11, [rsp + 208]                           // reload
    add          r11, [rsp + 48]
    mov          rcx, [rsp + 200]                           // reload
    adc          rcx, [rsp + 40]
    mov          rsi, [rsp + 192]                           // reload
    adc          rsi, [rsp + 32]
    mov          rdi, [rsp + 184]                           // reload
    adc          rdi, [rsp + 24]
    mov          rbx, -27
    sub          rbx, r11
    mov          r11, -1
    sbb          r11, rcx
    mov          rcx, -1
    sbb          rcx, rsi
    mov          rsi, [rip + .Lhaswell_curve1174_add_entry_c2]
    sbb          rsi, rdi
    add          r9, rbx
    adc          r8, r11
    adc          rax, rcx
    adc          r10, rsi
    mov          r11, -18
    sub          r11, [rsp + 208]
    mov          rcx, -1
    sbb          rcx, [rsp + 200]
    mov          rsi, -1
    sbb          rsi, [rsp + 192]
    mov          rdi, [rip + .Lhaswell_curve1174_add_entry_c3]
    sbb          rdi, [rsp + 184]
    add          r11, [rsp + 48]
    adc          rcx, [rsp + 40]
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    mov          rbx, [rsp + 16]                            // reload
    mov          rdx, [rsp + 144]                           // reload
    mulx         r12, rbp, [rbx + 64]
    mulx         r14, r13, [rbx + 72]
    adc          rsi, [rsp + 32]                            // 8
    mov          [rsp + 32], rbp                            // spill
    mulx         rbp, r15, [rbx + 80]
    adc          rdi, [rsp + 24]                            // 8
    mov          [rsp + 24], r9                             // spill
    mov          [rsp + 40], r8                             // spill
    mulx         r8, r9, [rbx + 88]
    add          r12, r13
    adc          r15, r14
    mov          rdx, [rsp + 136]                           // reload
    mulx         r14, r13, [rbx + 64]
    mov          [rsp + 48], rax                            // spill
    mov          [rsp + 56], r10                            // spill
    mulx         r10, rax, [rbx + 72]
    adc          rbp, r9
    mov          [rsp + 64], r11                            // spill
    mulx         r11, r9, [rbx + 80]
    adc          r8, 0
    mov          [rsp + 72], rcx                            // spill
    mov          [rsp + 80], rsi                            // spill
    mulx         rsi, rcx, [rbx + 88]
    add          r14, rax
    adc          r9, r10
    adc          r11, rcx
    adc          rsi, 0
    add          r13, r12
    adc          r14, r15
    adc          r9, rbp
    mov          rdx, [rsp + 128]                           // reload
    mulx         r10, rax, [rbx + 64]
    mulx         rbp, rcx, [rbx + 72]
    adc          r11, r8
    mulx         r12, r8, [rbx + 80]
    adc          rsi, 0
    mov          [rsp + 88], r13                            // spill
    mulx         r13, r15, [rbx + 88]
    add          r10, rcx
    adc          r8, rbp
    adc          r12, r15
    adc          r13, 0
    add          rax, r14
    adc          r10, r9
    adc          r8, r11
    mov          rdx, [rsp + 120]                           // reload
    mulx         r9, r11, [rbx + 64]
    mulx         rbp, rcx, [rbx + 72]
    adc          r12, rsi
    mulx         r14, rsi, [rbx + 80]
    adc          r13, 0
    mulx         r15, rbx, [rbx + 88]
    // 10: store r
    mov          [rsp + 16], rax                            // spill
    mov          rax, [rsp + 8]                             // reload
    mov          [rax + 120], rdi
    mov          rdi, [rsp + 80]                            // reload
    mov          [rax + 112], rdi
    mov          rdi, [rsp + 72]                            // reload
    mov          [rax + 104], rdi
    mov          rdi, [rsp + 64]                            // reload
    mov          [rax + 96], rdi
    mov          rdi, [rsp + 56]                            // reload
    mov          [rax + 24], rdi
    mov          rdi, [rsp + 48]                            // reload
    mov          [rax + 16], rdi
    mov          rdi, [rsp + 40]                            // reload
    mov          [rax + 8], rdi
    mov          rdi, [rsp + 24]                            // reload
    mov          [rax], rdi
    // 9: dtt = -(a.t*q.dxy) if subtract else a.t*q.dxy
    add          r9, rcx
    adc          rsi, rbp
    adc          r14, rbx
    adc          r15, 0
    add          r11, r10
    adc          r9, r8
    adc          rsi, r12
    adc          r14, r13
    adc          r15, 0
    mov          edx, 288
    mulx         r8, r10, r15
    add          r11, r10
    adc          r8, 0
    mov          r10, r11
    shr          r10, 59
    shl          r8, 5
    add          r10, r8
    mulx         r8, r9, r9
    and          r11, [rip + .Lhaswell_curve1174_add_entry_c1]
    imul         r10, r10, 9
    mulx         rsi, rcx, rsi
    mulx         rbx, rdi, r14
    add          r9, [rsp + 32]
    adc          r8, [rsp + 88]
    adc          rdi, [rsp + 16]
    adc          r11, rbx
    add          r9, r10
    adc          r8, rcx
    adc          rdi, rsi
    adc          r11, 0
    mov          r10, -18
    sub          r10, r9
    mov          rcx, -1
    sbb          rcx, r8
    mov          rsi, -1
    sbb          rsi, rdi
    mov          rbx, [rip + .Lhaswell_curve1174_add_entry_c3]
    sbb          rbx, r11
    mov          rbp, [rsp]                                 // reload
    btr          rbp, 0
    cmovc        r9, r10
    cmovc        r8, rcx
    cmovc        rdi, rsi
    cmovc        r11, rbx
    // 11: r.f = a.z - dtt
    mov          r10, -18
    sub          r10, r9
    mov          rcx, -1
    sbb          rcx, r8
    mov          rsi, -1
    sbb          rsi, rdi
    mov          rbx, [rip + .Lhaswell_curve1174_add_entry_c3]
    sbb          rbx, r11
    add          r10, [rsp + 176]
    mov          [rax + 32], r10                            // 10
    adc          rcx, [rsp + 168]
    mov          [rax + 40], rcx                            // 10
    adc          rsi, [rsp + 160]
    mov          [rax + 48], rsi                            // 10
    adc          rbx, [rsp + 152]
    mov          [rax + 56], rbx                            // 10
    // 12: r.g = a.z + dtt
    add          r9, [rsp + 176]
    mov          [rax + 64], r9                             // 10
    adc          r8, [rsp + 168]
    mov          [rax + 72], r8                             // 10
    adc          rdi, [rsp + 160]
    mov          [rax + 80], rdi                            // 10
    adc          r11, [rsp + 152]
    mov          [rax + 88], r11                            // 10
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
    .type gharial_haswell_curve1174_add_entry, %function
    .size gharial_haswell_curve1174_add_entry, . - gharial_haswell_curve1174_add_entry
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
.Lhaswell_curve1174_add_entry_c0:
    .quad 0x0000000000000120
    .balign 8
.Lhaswell_curve1174_add_entry_c1:
    .quad 0x07ffffffffffffff
    .balign 8
.Lhaswell_curve1174_add_entry_c2:
    .quad 0x17ffffffffffffff
    .balign 8
.Lhaswell_curve1174_add_entry_c3:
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
