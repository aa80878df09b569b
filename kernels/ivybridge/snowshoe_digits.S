// SPDX-License-Identifier: 0BSD
//
// r = 64 digits 4p + q, where the p are those of k0 to the base 4, and the q those of k1.
//
// void gharial_ivybridge_snowshoe_digits(odd_digits r, const snowshoe_halves k);
//
// typedef uint8_t odd_digits[64];
//     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     368 instructions, no vector registers, no stack, 64 bytes of constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_digits _gharial_ivybridge_snowshoe_digits
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_digits
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_digits
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_digits
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_digits; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_digits:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_digits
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
    // 1: a 128th sign: 2^126 = 2^127 - 2^126
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          r8, r10
    and          r8, [rip + .Livybridge_snowshoe_digits_c0]
    and          r10, [rip + .Livybridge_snowshoe_digits_c1]
    shl          r10, 1
    xor          r8, r10
    xor          r8, [rip + .Livybridge_snowshoe_digits_c1]
    mov          r10, r9
    and          r10, [rip + .Livybridge_snowshoe_digits_c0]
    and          r9, [rip + .Livybridge_snowshoe_digits_c1]
    shl          r9, 1
    xor          r10, r9
    xor          r10, [rip + .Livybridge_snowshoe_digits_c1]
    // 2: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    mov          rcx, rax
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rcx, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    mov          rcx, r11
    and          rcx, 255
    mov          rdx, r11
    and          rdx, 65280
    shl          rdx, 24
    xor          rcx, rdx
    mov          rdx, rcx
    and          rdx, [rip + .Livybridge_snowshoe_digits_c2]
    and          rcx, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rcx, 12
    xor          rdx, rcx
    mov          rcx, rdx
    and          rcx, [rip + .Livybridge_snowshoe_digits_c4]
    and          rdx, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rdx, 6
    xor          rcx, rdx
    shl          r9, 2
    xor          rcx, r9
    // 3: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r9, rcx
    shr          r9, 3
    and          r9, [rip + .Livybridge_snowshoe_digits_c6]
    xor          r9, [rip + .Livybridge_snowshoe_digits_c6]
    shl          rcx, 1
    and          rcx, [rip + .Livybridge_snowshoe_digits_c7]
    imul         r9, r9, 15
    xor          rcx, r9
    // 4: store r
    mov          [rdi], rcx
    // 5: so many bits of an integer
    mov          r9, rax
    shr          r9, 16
    // 6: so many bits of an integer
    mov          rcx, r11
    shr          rcx, 16
    // 7: put the bits of each byte side by side
    mov          rdx, r9
    and          rdx, 255
    and          r9, 65280
    shl          r9, 24
    xor          rdx, r9
    mov          r9, rdx
    and          r9, [rip + .Livybridge_snowshoe_digits_c2]
    and          rdx, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rdx, 12
    xor          r9, rdx
    mov          rdx, r9
    and          rdx, [rip + .Livybridge_snowshoe_digits_c4]
    and          r9, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          rdx, r9
    mov          r9, rcx
    and          r9, 255
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rcx, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    shl          rdx, 2
    xor          r9, rdx
    // 8: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rcx, r9
    shr          rcx, 3
    and          rcx, [rip + .Livybridge_snowshoe_digits_c6]
    xor          rcx, [rip + .Livybridge_snowshoe_digits_c6]
    shl          r9, 1
    and          r9, [rip + .Livybridge_snowshoe_digits_c7]
    imul         rcx, rcx, 15
    xor          r9, rcx
    mov          [rdi + 8], r9                              // 4
    // 9: so many bits of an integer
    mov          r9, rax
    shr          r9, 32
    // 10: so many bits of an integer
    mov          rcx, r11
    shr          rcx, 32
    // 11: put the bits of each byte side by side
    mov          rdx, r9
    and          rdx, 255
    and          r9, 65280
    shl          r9, 24
    xor          rdx, r9
    mov          r9, rdx
    and          r9, [rip + .Livybridge_snowshoe_digits_c2]
    and          rdx, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rdx, 12
    xor          r9, rdx
    mov          rdx, r9
    and          rdx, [rip + .Livybridge_snowshoe_digits_c4]
    and          r9, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          rdx, r9
    mov          r9, rcx
    and          r9, 255
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rcx, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    shl          rdx, 2
    xor          r9, rdx
    // 12: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rcx, r9
    shr          rcx, 3
    and          rcx, [rip + .Livybridge_snowshoe_digits_c6]
    xor          rcx, [rip + .Livybridge_snowshoe_digits_c6]
    shl          r9, 1
    and          r9, [rip + .Livybridge_snowshoe_digits_c7]
    imul         rcx, rcx, 15
    xor          r9, rcx
    mov          [rdi + 16], r9                             // 4
    // 13: so many bits of an integer
    shr          rax, 48
    // 14: so many bits of an integer
    shr          r11, 48
    // 15: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rax, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Livybridge_snowshoe_digits_c2]
    and          rax, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Livybridge_snowshoe_digits_c4]
    and          r11, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    // 16: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rip + .Livybridge_snowshoe_digits_c6]
    xor          r11, [rip + .Livybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rip + .Livybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 24], rax                            // 4
    // 17: put the bits of each byte side by side
    mov          rax, r8
    and          rax, 255
    mov          r11, r8
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Livybridge_snowshoe_digits_c2]
    and          rax, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Livybridge_snowshoe_digits_c4]
    and          r11, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    mov          r11, r10
    and          r11, 255
    mov          r9, r10
    and          r9, 65280
    shl          r9, 24
    xor          r11, r9
    mov          r9, r11
    and          r9, [rip + .Livybridge_snowshoe_digits_c2]
    and          r11, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r11, 12
    xor          r9, r11
    mov          r11, r9
    and          r11, [rip + .Livybridge_snowshoe_digits_c4]
    and          r9, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          r11, r9
    shl          rax, 2
    xor          r11, rax
    // 18: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rip + .Livybridge_snowshoe_digits_c6]
    xor          rax, [rip + .Livybridge_snowshoe_digits_c6]
    shl          r11, 1
    and          r11, [rip + .Livybridge_snowshoe_digits_c7]
    imul         rax, rax, 15
    xor          r11, rax
    mov          [rdi + 32], r11                            // 4
    // 19: so many bits of an integer
    mov          rax, r8
    shr          rax, 16
    // 20: so many bits of an integer
    mov          r11, r10
    shr          r11, 16
    // 21: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rax, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Livybridge_snowshoe_digits_c2]
    and          rax, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Livybridge_snowshoe_digits_c4]
    and          r11, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    // 22: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rip + .Livybridge_snowshoe_digits_c6]
    xor          r11, [rip + .Livybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rip + .Livybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 40], rax                            // 4
    // 23: so many bits of an integer
    mov          rax, r8
    shr          rax, 32
    // 24: so many bits of an integer
    mov          r11, r10
    shr          r11, 32
    // 25: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rip + .Livybridge_snowshoe_digits_c2]
    and          r9, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rip + .Livybridge_snowshoe_digits_c4]
    and          rax, [rip + .Livybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rip + .Livybridge_snowshoe_digits_c2]
    and          rax, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Livybridge_snowshoe_digits_c4]
    and          r11, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    // 26: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rip + .Livybridge_snowshoe_digits_c6]
    xor          r11, [rip + .Livybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rip + .Livybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 48], rax                            // 4
    // 27: so many bits of an integer
    shr          r8, 48
    // 28: so many bits of an integer
    shr          r10, 48
    // 29: put the bits of each byte side by side
    mov          rax, r8
    and          rax, 255
    and          r8, 65280
    shl          r8, 24
    xor          rax, r8
    mov          r11, rax
    and          r11, [rip + .Livybridge_snowshoe_digits_c2]
    and          rax, [rip + .Livybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rip + .Livybridge_snowshoe_digits_c4]
    and          r11, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    mov          r11, r10
    and          r11, 255
    and          r10, 65280
    shl          r10, 24
    xor          r11, r10
    mov          r10, r11
    and          r10, [rip + .Livybridge_snowshoe_digits_c2]
    and          r11, [rip + .Livybridge_snowshoe_digits_c3]
    shl          r11, 12
    xor          r10, r11
    mov          r11, r10
    and          r11, [rip + .Livybridge_snowshoe_digits_c4]
    and          r10, [rip + .Livybridge_snowshoe_digits_c5]
    shl          r10, 6
    xor          r11, r10
    shl          rax, 2
    xor          r11, rax
    // 30: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rip + .Livybridge_snowshoe_digits_c6]
    xor          rax, [rip + .Livybridge_snowshoe_digits_c6]
    shl          r11, 1
    and          r11, [rip + .Livybridge_snowshoe_digits_c7]
    imul         rax, rax, 15
    xor          r11, rax
    mov          [rdi + 56], r11                            // 4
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
    .type gharial_ivybridge_snowshoe_digits, %function
    .size gharial_ivybridge_snowshoe_digits, . - gharial_ivybridge_snowshoe_digits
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
.Livybridge_snowshoe_digits_c0:
    .quad 0x7fffffffffffffff
    .balign 8
.Livybridge_snowshoe_digits_c1:
    .quad 0x4000000000000000
    .balign 8
.Livybridge_snowshoe_digits_c2:
    .quad 0x0000000f0000000f
    .balign 8
.Livybridge_snowshoe_digits_c3:
    .quad 0x000000f0000000f0
    .balign 8
.Livybridge_snowshoe_digits_c4:
    .quad 0x0003000300030003
    .balign 8
.Livybridge_snowshoe_digits_c5:
    .quad 0x000c000c000c000c
    .balign 8
.Livybridge_snowshoe_digits_c6:
    .quad 0x0101010101010101
    .balign 8
.Livybridge_snowshoe_digits_c7:
    .quad 0x0e0e0e0e0e0e0e0e
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
