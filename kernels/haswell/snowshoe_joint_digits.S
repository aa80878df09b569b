// SPDX-License-Identifier: 0BSD
//
// r = 127 digits 8*a0 + 4*a1 + 2*b0 + b1, from the signs of the four halves, and a 0.
//
// void gharial_haswell_snowshoe_joint_digits(joint_digits r, const snowshoe_halves a,
//     const snowshoe_halves b);
//
// typedef uint8_t joint_digits[128];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     1334 instructions, no vector registers, 104 bytes of stack, 64 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_joint_digits _gharial_haswell_snowshoe_joint_digits
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_joint_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_joint_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_joint_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_joint_digits; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_joint_digits:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_joint_digits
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
    sub          rsp, 72
    .seh_stackalloc 72
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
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
    sub          rsp, 56
    .cfi_def_cfa_offset 112
.endif
    // 1: so many bits of an integer
    mov          rax, [rsi]
    // 2: so many bits of an integer
    mov          r10, [rsi + 16]
    // 3: so many bits of an integer
    mov          r11, [rdx]
    // 4: so many bits of an integer
    mov          r9, [rdx + 16]
    // 5: put the bits of each byte side by side
    mov          r8, rax
    and          r8, 15
    and          rax, 240
    shl          rax, 28
    xor          r8, rax
    mov          rax, r8
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r8, 14
    xor          rax, r8
    mov          r8, rax
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r8, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r11
    and          r10, 15
    and          r11, 240
    shl          r11, 28
    xor          r10, r11
    mov          r11, r10
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r11, r10
    mov          r10, r11
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r11, 7
    xor          r10, r11
    mov          r11, r9
    and          r11, 15
    and          r9, 240
    shl          r9, 28
    xor          r11, r9
    mov          r9, r11
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r11, 14
    xor          r9, r11
    mov          r11, r9
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r9, 7
    xor          r11, r9
    shl          r10, 1
    xor          r11, r10
    shl          rax, 2
    xor          r11, rax
    shl          r8, 3
    xor          r11, r8
    // 6: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r11, 1
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r11, rax
    // 7: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 8
    // 8: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 8
    // 9: so many bits of an integer
    mov          r9, [rdx]
    shr          r9, 8
    // 10: so many bits of an integer
    mov          r8, [rdx + 16]
    shr          r8, 8
    // 11: put the bits of each byte side by side
    mov          rcx, rax
    and          rcx, 15
    and          rax, 240
    shl          rax, 28
    xor          rcx, rax
    mov          rax, rcx
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rcx, 14
    xor          rax, rcx
    mov          rcx, rax
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rcx, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r9
    and          r10, 15
    and          r9, 240
    shl          r9, 28
    xor          r10, r9
    mov          r9, r10
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r9, r10
    mov          r10, r9
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r9, 7
    xor          r10, r9
    mov          r9, r8
    and          r9, 15
    and          r8, 240
    shl          r8, 28
    xor          r9, r8
    mov          r8, r9
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r9, 14
    xor          r8, r9
    mov          r9, r8
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r8, 7
    xor          r9, r8
    shl          r10, 1
    xor          r9, r10
    shl          rax, 2
    xor          r9, rax
    shl          rcx, 3
    xor          r9, rcx
    // 12: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r9
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r9, 1
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r9, rax
    // 13: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 16
    // 14: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 16
    // 15: so many bits of an integer
    mov          r8, [rdx]
    shr          r8, 16
    // 16: so many bits of an integer
    mov          rcx, [rdx + 16]
    shr          rcx, 16
    // 17: put the bits of each byte side by side
    mov          rbx, rax
    and          rbx, 15
    and          rax, 240
    shl          rax, 28
    xor          rbx, rax
    mov          rax, rbx
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbx, 14
    xor          rax, rbx
    mov          rbx, rax
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rbx, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r8
    and          r10, 15
    and          r8, 240
    shl          r8, 28
    xor          r10, r8
    mov          r8, r10
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r8, r10
    mov          r10, r8
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r8, 7
    xor          r10, r8
    mov          r8, rcx
    and          r8, 15
    and          rcx, 240
    shl          rcx, 28
    xor          r8, rcx
    mov          rcx, r8
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r8, 14
    xor          rcx, r8
    mov          r8, rcx
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rcx, 7
    xor          r8, rcx
    shl          r10, 1
    xor          r8, r10
    shl          rax, 2
    xor          r8, rax
    shl          rbx, 3
    xor          r8, rbx
    // 18: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r8, 1
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r8, rax
    // 19: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 24
    // 20: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 24
    // 21: so many bits of an integer
    mov          rcx, [rdx]
    shr          rcx, 24
    // 22: so many bits of an integer
    mov          rbx, [rdx + 16]
    shr          rbx, 24
    // 23: put the bits of each byte side by side
    mov          rbp, rax
    and          rbp, 15
    and          rax, 240
    shl          rax, 28
    xor          rbp, rax
    mov          rax, rbp
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbp, 14
    xor          rax, rbp
    mov          rbp, rax
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rbp, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rcx
    and          r10, 15
    and          rcx, 240
    shl          rcx, 28
    xor          r10, rcx
    mov          rcx, r10
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rcx, r10
    mov          r10, rcx
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rcx, 7
    xor          r10, rcx
    mov          rcx, rbx
    and          rcx, 15
    and          rbx, 240
    shl          rbx, 28
    xor          rcx, rbx
    mov          rbx, rcx
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rcx, 14
    xor          rbx, rcx
    mov          rcx, rbx
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbx, 7
    xor          rcx, rbx
    shl          r10, 1
    xor          rcx, r10
    shl          rax, 2
    xor          rcx, rax
    shl          rbp, 3
    xor          rcx, rbp
    // 24: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rcx
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rcx, 1
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rcx, rax
    // 25: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 32
    // 26: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 32
    // 27: so many bits of an integer
    mov          rbx, [rdx]
    shr          rbx, 32
    // 28: so many bits of an integer
    mov          rbp, [rdx + 16]
    shr          rbp, 32
    // 29: put the bits of each byte side by side
    mov          r12, rax
    and          r12, 15
    and          rax, 240
    shl          rax, 28
    xor          r12, rax
    mov          rax, r12
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r12, 14
    xor          rax, r12
    mov          r12, rax
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r12, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rbx
    and          r10, 15
    and          rbx, 240
    shl          rbx, 28
    xor          r10, rbx
    mov          rbx, r10
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rbx, r10
    mov          r10, rbx
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbx, 7
    xor          r10, rbx
    mov          rbx, rbp
    and          rbx, 15
    and          rbp, 240
    shl          rbp, 28
    xor          rbx, rbp
    mov          rbp, rbx
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbx, 14
    xor          rbp, rbx
    mov          rbx, rbp
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbp, 7
    xor          rbx, rbp
    shl          r10, 1
    xor          rbx, r10
    shl          rax, 2
    xor          rbx, rax
    shl          r12, 3
    xor          rbx, r12
    // 30: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rbx
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rbx, 1
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rbx, rax
    // 31: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 40
    // 32: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 40
    // 33: so many bits of an integer
    mov          rbp, [rdx]
    shr          rbp, 40
    // 34: so many bits of an integer
    mov          r12, [rdx + 16]
    shr          r12, 40
    // 35: put the bits of each byte side by side
    mov          r13, rax
    and          r13, 15
    and          rax, 240
    shl          rax, 28
    xor          r13, rax
    mov          rax, r13
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r13, 14
    xor          rax, r13
    mov          r13, rax
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r13, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rbp
    and          r10, 15
    and          rbp, 240
    shl          rbp, 28
    xor          r10, rbp
    mov          rbp, r10
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rbp, r10
    mov          r10, rbp
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbp, 7
    xor          r10, rbp
    mov          rbp, r12
    and          rbp, 15
    and          r12, 240
    shl          r12, 28
    xor          rbp, r12
    mov          r12, rbp
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbp, 14
    xor          r12, rbp
    mov          rbp, r12
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r12, 7
    xor          rbp, r12
    shl          r10, 1
    xor          rbp, r10
    shl          rax, 2
    xor          rbp, rax
    shl          r13, 3
    xor          rbp, r13
    // 36: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rbp
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rbp, 1
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rbp, rax
    // 37: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 48
    // 38: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 48
    // 39: so many bits of an integer
    mov          r12, [rdx]
    shr          r12, 48
    // 40: so many bits of an integer
    mov          r13, [rdx + 16]
    shr          r13, 48
    // 41: put the bits of each byte side by side
    mov          r14, rax
    and          r14, 15
    and          rax, 240
    shl          rax, 28
    xor          r14, rax
    mov          rax, r14
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r14, 14
    xor          rax, r14
    mov          r14, rax
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r14, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r12
    and          r10, 15
    and          r12, 240
    shl          r12, 28
    xor          r10, r12
    mov          r12, r10
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r12, r10
    mov          r10, r12
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r12, 7
    xor          r10, r12
    mov          r12, r13
    and          r12, 15
    and          r13, 240
    shl          r13, 28
    xor          r12, r13
    mov          r13, r12
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r12, 14
    xor          r13, r12
    mov          r12, r13
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r13, 7
    xor          r12, r13
    shl          r10, 1
    xor          r12, r10
    shl          rax, 2
    xor          r12, rax
    shl          r14, 3
    xor          r12, r14
    // 42: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r12
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r12, 1
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r12, rax
    // 43: so many bits of an integer
    mov          rax, [rsi]
    shr          rax, 56
    // 44: so many bits of an integer
    mov          r10, [rsi + 16]
    shr          r10, 56
    // 45: so many bits of an integer
    mov          r13, [rdx]
    shr          r13, 56
    // 46: so many bits of an integer
    mov          r14, [rdx + 16]
    shr          r14, 56
    // 47: put the bits of each byte side by side
    mov          r15, rax
    and          r15, 15
    and          rax, 240
    shl          rax, 28
    xor          r15, rax
    mov          rax, r15
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r15, 14
    xor          rax, r15
    mov          r15, rax
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r15, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r13
    and          r10, 15
    and          r13, 240
    shl          r13, 28
    xor          r10, r13
    mov          r13, r10
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r13, r10
    mov          r10, r13
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r13, 7
    xor          r10, r13
    mov          r13, r14
    and          r13, 15
    and          r14, 240
    shl          r14, 28
    xor          r13, r14
    mov          r14, r13
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r13, 14
    xor          r14, r13
    mov          r13, r14
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r14, 7
    xor          r13, r14
    shl          r10, 1
    xor          r13, r10
    shl          rax, 2
    xor          r13, rax
    shl          r15, 3
    xor          r13, r15
    // 48: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r13
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r13, 1
    and          r13, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r13, rax
    // 49: so many bits of an integer
    mov          rax, [rsi + 8]
    // 50: so many bits of an integer
    mov          r10, [rsi + 24]
    // 51: so many bits of an integer
    mov          r14, [rdx + 8]
    // 52: so many bits of an integer
    mov          r15, [rdx + 24]
    // 53: put the bits of each byte side by side
    mov          [rsp], r11                                 // spill
    mov          r11, rax
    and          r11, 15
    and          rax, 240
    shl          rax, 28
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r11, 14
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r11, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r14
    and          r10, 15
    and          r14, 240
    shl          r14, 28
    xor          r10, r14
    mov          r14, r10
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r14, r10
    mov          r10, r14
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r14, 7
    xor          r10, r14
    mov          r14, r15
    and          r14, 15
    and          r15, 240
    shl          r15, 28
    xor          r14, r15
    mov          r15, r14
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r14, 14
    xor          r15, r14
    mov          r14, r15
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          r14, r15
    shl          r10, 1
    xor          r14, r10
    shl          rax, 2
    xor          r14, rax
    shl          r11, 3
    xor          r14, r11
    // 54: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r14
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r14, 1
    and          r14, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r14, rax
    // 55: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 8
    // 56: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 8
    // 57: so many bits of an integer
    mov          r11, [rdx + 8]
    shr          r11, 8
    // 58: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 8
    // 59: put the bits of each byte side by side
    mov          [rsp + 8], r9                              // spill
    mov          r9, rax
    and          r9, 15
    and          rax, 240
    shl          rax, 28
    xor          r9, rax
    mov          rax, r9
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r9, 14
    xor          rax, r9
    mov          r9, rax
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r9, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r11
    and          r10, 15
    and          r11, 240
    shl          r11, 28
    xor          r10, r11
    mov          r11, r10
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r11, r10
    mov          r10, r11
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r11, 7
    xor          r10, r11
    mov          r11, r15
    and          r11, 15
    and          r15, 240
    shl          r15, 28
    xor          r11, r15
    mov          r15, r11
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r11, 14
    xor          r15, r11
    mov          r11, r15
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          r11, r15
    shl          r10, 1
    xor          r11, r10
    shl          rax, 2
    xor          r11, rax
    shl          r9, 3
    xor          r11, r9
    // 60: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r11, 1
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r11, rax
    // 61: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 16
    // 62: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 16
    // 63: so many bits of an integer
    mov          r9, [rdx + 8]
    shr          r9, 16
    // 64: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 16
    // 65: put the bits of each byte side by side
    mov          [rsp + 16], r8                             // spill
    mov          r8, rax
    and          r8, 15
    and          rax, 240
    shl          rax, 28
    xor          r8, rax
    mov          rax, r8
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r8, 14
    xor          rax, r8
    mov          r8, rax
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r8, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r9
    and          r10, 15
    and          r9, 240
    shl          r9, 28
    xor          r10, r9
    mov          r9, r10
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r9, r10
    mov          r10, r9
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r9, 7
    xor          r10, r9
    mov          r9, r15
    and          r9, 15
    and          r15, 240
    shl          r15, 28
    xor          r9, r15
    mov          r15, r9
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r9, 14
    xor          r15, r9
    mov          r9, r15
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          r9, r15
    shl          r10, 1
    xor          r9, r10
    shl          rax, 2
    xor          r9, rax
    shl          r8, 3
    xor          r9, r8
    // 66: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r9
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r9, 1
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r9, rax
    // 67: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 24
    // 68: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 24
    // 69: so many bits of an integer
    mov          r8, [rdx + 8]
    shr          r8, 24
    // 70: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 24
    // 71: put the bits of each byte side by side
    mov          [rsp + 24], rcx                            // spill
    mov          rcx, rax
    and          rcx, 15
    and          rax, 240
    shl          rax, 28
    xor          rcx, rax
    mov          rax, rcx
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rcx, 14
    xor          rax, rcx
    mov          rcx, rax
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rcx, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, r8
    and          r10, 15
    and          r8, 240
    shl          r8, 28
    xor          r10, r8
    mov          r8, r10
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r8, r10
    mov          r10, r8
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r8, 7
    xor          r10, r8
    mov          r8, r15
    and          r8, 15
    and          r15, 240
    shl          r15, 28
    xor          r8, r15
    mov          r15, r8
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r8, 14
    xor          r15, r8
    mov          r8, r15
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          r8, r15
    shl          r10, 1
    xor          r8, r10
    shl          rax, 2
    xor          r8, rax
    shl          rcx, 3
    xor          r8, rcx
    // 72: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          r8, 1
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          r8, rax
    // 73: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 32
    // 74: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 32
    // 75: so many bits of an integer
    mov          rcx, [rdx + 8]
    shr          rcx, 32
    // 76: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 32
    // 77: put the bits of each byte side by side
    mov          [rsp + 32], rbx                            // spill
    mov          rbx, rax
    and          rbx, 15
    and          rax, 240
    shl          rax, 28
    xor          rbx, rax
    mov          rax, rbx
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbx, 14
    xor          rax, rbx
    mov          rbx, rax
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rbx, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rcx
    and          r10, 15
    and          rcx, 240
    shl          rcx, 28
    xor          r10, rcx
    mov          rcx, r10
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rcx, r10
    mov          r10, rcx
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rcx, 7
    xor          r10, rcx
    mov          rcx, r15
    and          rcx, 15
    and          r15, 240
    shl          r15, 28
    xor          rcx, r15
    mov          r15, rcx
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rcx, 14
    xor          r15, rcx
    mov          rcx, r15
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          rcx, r15
    shl          r10, 1
    xor          rcx, r10
    shl          rax, 2
    xor          rcx, rax
    shl          rbx, 3
    xor          rcx, rbx
    // 78: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rcx
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rcx, 1
    and          rcx, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rcx, rax
    // 79: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 40
    // 80: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 40
    // 81: so many bits of an integer
    mov          rbx, [rdx + 8]
    shr          rbx, 40
    // 82: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 40
    // 83: put the bits of each byte side by side
    mov          [rsp + 40], rbp                            // spill
    mov          rbp, rax
    and          rbp, 15
    and          rax, 240
    shl          rax, 28
    xor          rbp, rax
    mov          rax, rbp
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbp, 14
    xor          rax, rbp
    mov          rbp, rax
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          rbp, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rbx
    and          r10, 15
    and          rbx, 240
    shl          rbx, 28
    xor          r10, rbx
    mov          rbx, r10
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rbx, r10
    mov          r10, rbx
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbx, 7
    xor          r10, rbx
    mov          rbx, r15
    and          rbx, 15
    and          r15, 240
    shl          r15, 28
    xor          rbx, r15
    mov          r15, rbx
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbx, 14
    xor          r15, rbx
    mov          rbx, r15
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          rbx, r15
    shl          r10, 1
    xor          rbx, r10
    shl          rax, 2
    xor          rbx, rax
    shl          rbp, 3
    xor          rbx, rbp
    // 84: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rbx
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rbx, 1
    and          rbx, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rbx, rax
    // 85: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 48
    // 86: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 48
    // 87: so many bits of an integer
    mov          rbp, [rdx + 8]
    shr          rbp, 48
    // 88: so many bits of an integer
    mov          r15, [rdx + 24]
    shr          r15, 48
    // 89: put the bits of each byte side by side
    mov          [rsp + 48], r12                            // spill
    mov          r12, rax
    and          r12, 15
    and          rax, 240
    shl          rax, 28
    xor          r12, rax
    mov          rax, r12
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r12, 14
    xor          rax, r12
    mov          r12, rax
    and          r12, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r12, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rbp
    and          r10, 15
    and          rbp, 240
    shl          rbp, 28
    xor          r10, rbp
    mov          rbp, r10
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          rbp, r10
    mov          r10, rbp
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rbp, 7
    xor          r10, rbp
    mov          rbp, r15
    and          rbp, 15
    and          r15, 240
    shl          r15, 28
    xor          rbp, r15
    mov          r15, rbp
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rbp, 14
    xor          r15, rbp
    mov          rbp, r15
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r15, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r15, 7
    xor          rbp, r15
    shl          r10, 1
    xor          rbp, r10
    shl          rax, 2
    xor          rbp, rax
    shl          r12, 3
    xor          rbp, r12
    // 90: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rbp
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c4]
    shl          rbp, 1
    and          rbp, [rip + .Lhaswell_snowshoe_joint_digits_c5]
    imul         rax, rax, 15
    xor          rbp, rax
    // 91: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 56
    // 92: so many bits of an integer
    mov          r10, [rsi + 24]
    shr          r10, 56
    // 93: so many bits of an integer
    mov          rsi, [rdx + 8]
    shr          rsi, 56
    // 94: so many bits of an integer
    mov          rdx, [rdx + 24]
    // 95: store r
    mov          [rdi + 112], rbp
    mov          [rdi + 104], rbx
    mov          [rdi + 96], rcx
    mov          [rdi + 88], r8
    mov          [rdi + 80], r9
    mov          [rdi + 72], r11
    mov          [rdi + 64], r14
    mov          [rdi + 56], r13
    mov          r11, [rsp + 48]                            // reload
    mov          [rdi + 48], r11
    mov          r11, [rsp + 40]                            // reload
    mov          [rdi + 40], r11
    mov          r11, [rsp + 32]                            // reload
    mov          [rdi + 32], r11
    mov          r11, [rsp + 24]                            // reload
    mov          [rdi + 24], r11
    mov          r11, [rsp + 16]                            // reload
    mov          [rdi + 16], r11
    mov          r11, [rsp + 8]                             // reload
    mov          [rdi + 8], r11
    mov          r11, [rsp]                                 // reload
    mov          [rdi], r11
    shr          rdx, 56                                    // 94
    // 96: put the bits of each byte side by side
    mov          r11, rax
    and          r11, 15
    and          rax, 240
    shl          rax, 28
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r11, 14
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          rax, 7
    xor          r11, rax
    mov          rax, r10
    and          rax, 15
    and          r10, 240
    shl          r10, 28
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          rax, 14
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r10, 7
    xor          rax, r10
    mov          r10, rsi
    and          r10, 15
    and          rsi, 240
    shl          rsi, 28
    xor          r10, rsi
    mov          r9, r10
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r10, 14
    xor          r9, r10
    mov          r10, r9
    and          r10, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r9, 7
    xor          r10, r9
    mov          r9, rdx
    and          r9, 15
    and          rdx, 240
    shl          rdx, 28
    xor          r9, rdx
    mov          r8, r9
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c0]
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c1]
    shl          r9, 14
    xor          r8, r9
    mov          r9, r8
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c2]
    and          r8, [rip + .Lhaswell_snowshoe_joint_digits_c3]
    shl          r8, 7
    xor          r9, r8
    shl          r10, 1
    xor          r9, r10
    shl          rax, 2
    xor          r9, rax
    shl          r11, 3
    xor          r9, r11
    // 97: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r9
    shr          rax, 3
    and          rax, [rip + .Lhaswell_snowshoe_joint_digits_c6]
    xor          rax, [rip + .Lhaswell_snowshoe_joint_digits_c6]
    shl          r9, 1
    and          r9, [rip + .Lhaswell_snowshoe_joint_digits_c7]
    imul         rax, rax, 15
    xor          r9, rax
    mov          [rdi + 120], r9                            // 95
.ifc _WIN32, 1
    add          rsp, 72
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
    add          rsp, 56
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
    .type gharial_haswell_snowshoe_joint_digits, %function
    .size gharial_haswell_snowshoe_joint_digits, . - gharial_haswell_snowshoe_joint_digits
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
.Lhaswell_snowshoe_joint_digits_c0:
    .quad 0x0000000300000003
    .balign 8
.Lhaswell_snowshoe_joint_digits_c1:
    .quad 0x0000000c0000000c
    .balign 8
.Lhaswell_snowshoe_joint_digits_c2:
    .quad 0x0001000100010001
    .balign 8
.Lhaswell_snowshoe_joint_digits_c3:
    .quad 0x0002000200020002
    .balign 8
.Lhaswell_snowshoe_joint_digits_c4:
    .quad 0x0101010101010101
    .balign 8
.Lhaswell_snowshoe_joint_digits_c5:
    .quad 0x0e0e0e0e0e0e0e0e
    .balign 8
.Lhaswell_snowshoe_joint_digits_c6:
    .quad 0x0001010101010101
    .balign 8
.Lhaswell_snowshoe_joint_digits_c7:
    .quad 0x000e0e0e0e0e0e0e
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
