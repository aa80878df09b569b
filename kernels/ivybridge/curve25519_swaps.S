// SPDX-License-Identifier: 0BSD
//
// r = the 255 swaps of the ladder for k, and then a 0.
//
// void gharial_ivybridge_curve25519_swaps(conditions r, const x25519_scalar k);
//
// typedef uint8_t conditions[32];
//     256 bits, little-endian. They are taken from the top.
// typedef uint8_t x25519_scalar[32];
//     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     38 instructions, no vector registers, no stack, no constants
//
// Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_curve25519_swaps _gharial_ivybridge_curve25519_swaps
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_curve25519_swaps
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_curve25519_swaps
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_curve25519_swaps
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_curve25519_swaps; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_curve25519_swaps:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_curve25519_swaps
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
    // 1: clamp k; swaps = k xor (k >> 1)
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    and          rax, -8
    shl          r9, 2
    shr          r9, 2
    mov          r8, 4611686018427387904
    xor          r9, r8
    mov          r8, rax
    shr          r8, 1
    xor          rax, r8
    mov          r8, r10
    shl          r8, 63
    xor          rax, r8
    mov          r8, r10
    shr          r8, 1
    xor          r10, r8
    mov          r8, r11
    shl          r8, 63
    xor          r10, r8
    mov          r8, r11
    shr          r8, 1
    xor          r11, r8
    mov          r8, r9
    shl          r8, 63
    xor          r11, r8
    mov          r8, r9
    shr          r8, 1
    xor          r9, r8
    // 2: move the next bit to the top
    add          rax, rax
    // 3: store r
    mov          [rdi], rax
    adc          r10, r10                                   // 2
    mov          [rdi + 8], r10
    adc          r11, r11                                   // 2
    mov          [rdi + 16], r11
    adc          r9, r9                                     // 2
    mov          [rdi + 24], r9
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
    .type gharial_ivybridge_curve25519_swaps, %function
    .size gharial_ivybridge_curve25519_swaps, . - gharial_ivybridge_curve25519_swaps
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
