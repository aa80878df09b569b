// SPDX-License-Identifier: 0BSD
//
// r = k/2 + 1 in 63 digits to the base 16, and a 0, for k = sk & (2^251 - 4).
//
// void gharial_haswell_curve1174_digits(odd_digits r, const integer_bytes sk);
//
// typedef uint8_t odd_digits[64];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = sk; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     219 instructions, no vector registers, no stack, 88 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_curve1174_digits _gharial_haswell_curve1174_digits
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_curve1174_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_curve1174_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_curve1174_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_curve1174_digits; .scl 2; .type 32; .endef
.endif
gharial_haswell_curve1174_digits:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_curve1174_digits
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: the windows are those of k/4 + 2^251
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    and          r9, [rip + .Lhaswell_curve1174_digits_c0]
    xor          r9, [rip + .Lhaswell_curve1174_digits_c1]
    // 2: so many bits of an integer
    mov          r8, rax
    shr          r8, 2
    // 3: give each of eight windows a byte
    mov          rcx, r8
    and          rcx, 65535
    and          r8, [rip + .Lhaswell_curve1174_digits_c2]
    shl          r8, 16
    xor          rcx, r8
    mov          r8, rcx
    and          r8, [rip + .Lhaswell_curve1174_digits_c3]
    and          rcx, [rip + .Lhaswell_curve1174_digits_c4]
    shl          rcx, 8
    xor          r8, rcx
    mov          rcx, r8
    and          rcx, [rip + .Lhaswell_curve1174_digits_c5]
    and          r8, [rip + .Lhaswell_curve1174_digits_c6]
    shl          r8, 4
    xor          rcx, r8
    // 4: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r8, rcx
    shr          r8, 3
    and          r8, [rip + .Lhaswell_curve1174_digits_c7]
    xor          r8, [rip + .Lhaswell_curve1174_digits_c7]
    shl          rcx, 1
    and          rcx, [rip + .Lhaswell_curve1174_digits_c8]
    imul         r8, r8, 15
    xor          rcx, r8
    // 5: store r
    mov          [rdi], rcx
    // 6: so many bits of an integer
    shr          rax, 34
    mov          r8, r10
    shl          r8, 30
    xor          rax, r8
    // 7: give each of eight windows a byte
    mov          r8, rax
    and          r8, 65535
    and          rax, [rip + .Lhaswell_curve1174_digits_c2]
    shl          rax, 16
    xor          r8, rax
    mov          rax, r8
    and          rax, [rip + .Lhaswell_curve1174_digits_c3]
    and          r8, [rip + .Lhaswell_curve1174_digits_c4]
    shl          r8, 8
    xor          rax, r8
    mov          r8, rax
    and          r8, [rip + .Lhaswell_curve1174_digits_c5]
    and          rax, [rip + .Lhaswell_curve1174_digits_c6]
    shl          rax, 4
    xor          r8, rax
    // 8: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rip + .Lhaswell_curve1174_digits_c7]
    xor          rax, [rip + .Lhaswell_curve1174_digits_c7]
    shl          r8, 1
    and          r8, [rip + .Lhaswell_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r8, rax
    mov          [rdi + 8], r8                              // 5
    // 9: so many bits of an integer
    mov          rax, r10
    shr          rax, 2
    // 10: give each of eight windows a byte
    mov          r8, rax
    and          r8, 65535
    and          rax, [rip + .Lhaswell_curve1174_digits_c2]
    shl          rax, 16
    xor          r8, rax
    mov          rax, r8
    and          rax, [rip + .Lhaswell_curve1174_digits_c3]
    and          r8, [rip + .Lhaswell_curve1174_digits_c4]
    shl          r8, 8
    xor          rax, r8
    mov          r8, rax
    and          r8, [rip + .Lhaswell_curve1174_digits_c5]
    and          rax, [rip + .Lhaswell_curve1174_digits_c6]
    shl          rax, 4
    xor          r8, rax
    // 11: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rip + .Lhaswell_curve1174_digits_c7]
    xor          rax, [rip + .Lhaswell_curve1174_digits_c7]
    shl          r8, 1
    and          r8, [rip + .Lhaswell_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r8, rax
    mov          [rdi + 16], r8                             // 5
    // 12: so many bits of an integer
    shr          r10, 34
    mov          rax, r11
    shl          rax, 30
    xor          r10, rax
    // 13: give each of eight windows a byte
    mov          rax, r10
    and          rax, 65535
    and          r10, [rip + .Lhaswell_curve1174_digits_c2]
    shl          r10, 16
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_curve1174_digits_c3]
    and          rax, [rip + .Lhaswell_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_curve1174_digits_c5]
    and          r10, [rip + .Lhaswell_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    // 14: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rip + .Lhaswell_curve1174_digits_c7]
    xor          r10, [rip + .Lhaswell_curve1174_digits_c7]
    shl          rax, 1
    and          rax, [rip + .Lhaswell_curve1174_digits_c8]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 24], rax                            // 5
    // 15: so many bits of an integer
    mov          rax, r11
    shr          rax, 2
    // 16: give each of eight windows a byte
    mov          r10, rax
    and          r10, 65535
    and          rax, [rip + .Lhaswell_curve1174_digits_c2]
    shl          rax, 16
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_curve1174_digits_c3]
    and          r10, [rip + .Lhaswell_curve1174_digits_c4]
    shl          r10, 8
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_curve1174_digits_c5]
    and          rax, [rip + .Lhaswell_curve1174_digits_c6]
    shl          rax, 4
    xor          r10, rax
    // 17: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 3
    and          rax, [rip + .Lhaswell_curve1174_digits_c7]
    xor          rax, [rip + .Lhaswell_curve1174_digits_c7]
    shl          r10, 1
    and          r10, [rip + .Lhaswell_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r10, rax
    mov          [rdi + 32], r10                            // 5
    // 18: so many bits of an integer
    shr          r11, 34
    mov          rax, r9
    shl          rax, 30
    xor          r11, rax
    // 19: give each of eight windows a byte
    mov          rax, r11
    and          rax, 65535
    and          r11, [rip + .Lhaswell_curve1174_digits_c2]
    shl          r11, 16
    xor          rax, r11
    mov          r10, rax
    and          r10, [rip + .Lhaswell_curve1174_digits_c3]
    and          rax, [rip + .Lhaswell_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_curve1174_digits_c5]
    and          r10, [rip + .Lhaswell_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    // 20: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rip + .Lhaswell_curve1174_digits_c7]
    xor          r10, [rip + .Lhaswell_curve1174_digits_c7]
    shl          rax, 1
    and          rax, [rip + .Lhaswell_curve1174_digits_c8]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 40], rax                            // 5
    // 21: so many bits of an integer
    mov          rax, r9
    shr          rax, 2
    // 22: give each of eight windows a byte
    mov          r10, rax
    and          r10, 65535
    and          rax, [rip + .Lhaswell_curve1174_digits_c2]
    shl          rax, 16
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_curve1174_digits_c3]
    and          r10, [rip + .Lhaswell_curve1174_digits_c4]
    shl          r10, 8
    xor          rax, r10
    mov          r10, rax
    and          r10, [rip + .Lhaswell_curve1174_digits_c5]
    and          rax, [rip + .Lhaswell_curve1174_digits_c6]
    shl          rax, 4
    xor          r10, rax
    // 23: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 3
    and          rax, [rip + .Lhaswell_curve1174_digits_c7]
    xor          rax, [rip + .Lhaswell_curve1174_digits_c7]
    shl          r10, 1
    and          r10, [rip + .Lhaswell_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r10, rax
    mov          [rdi + 48], r10                            // 5
    // 24: so many bits of an integer
    shr          r9, 34
    // 25: give each of eight windows a byte
    mov          rax, r9
    and          rax, 65535
    and          r9, [rip + .Lhaswell_curve1174_digits_c2]
    shl          r9, 16
    xor          rax, r9
    mov          r10, rax
    and          r10, [rip + .Lhaswell_curve1174_digits_c3]
    and          rax, [rip + .Lhaswell_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rip + .Lhaswell_curve1174_digits_c5]
    and          r10, [rip + .Lhaswell_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    // 26: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rip + .Lhaswell_curve1174_digits_c9]
    xor          r10, [rip + .Lhaswell_curve1174_digits_c9]
    shl          rax, 1
    and          rax, [rip + .Lhaswell_curve1174_digits_c10]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 56], rax                            // 5
.ifc _WIN32, 1
    add          rsp, 8
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_curve1174_digits, %function
    .size gharial_haswell_curve1174_digits, . - gharial_haswell_curve1174_digits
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
.Lhaswell_curve1174_digits_c0:
    .quad 0x07ffffffffffffff
    .balign 8
.Lhaswell_curve1174_digits_c1:
    .quad 0x2000000000000000
    .balign 8
.Lhaswell_curve1174_digits_c2:
    .quad 0x00000000ffff0000
    .balign 8
.Lhaswell_curve1174_digits_c3:
    .quad 0x000000ff000000ff
    .balign 8
.Lhaswell_curve1174_digits_c4:
    .quad 0x0000ff000000ff00
    .balign 8
.Lhaswell_curve1174_digits_c5:
    .quad 0x000f000f000f000f
    .balign 8
.Lhaswell_curve1174_digits_c6:
    .quad 0x00f000f000f000f0
    .balign 8
.Lhaswell_curve1174_digits_c7:
    .quad 0x0101010101010101
    .balign 8
.Lhaswell_curve1174_digits_c8:
    .quad 0x0e0e0e0e0e0e0e0e
    .balign 8
.Lhaswell_curve1174_digits_c9:
    .quad 0x0001010101010101
    .balign 8
.Lhaswell_curve1174_digits_c10:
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
