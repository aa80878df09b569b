// SPDX-License-Identifier: 0BSD
//
// r = a - b modulo 2^255 - 19.
//
// void gharial_cascadelake_p25519_sub(residue r, const residue a, const residue b);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a difference that borrows twice is too large to borrow again
// Cost     21 instructions, no vector registers, no stack, 8 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_p25519_sub _gharial_cascadelake_p25519_sub
#define gharial_inner_cascadelake_p25519_sub _gharial_inner_cascadelake_p25519_sub
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_p25519_sub
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_cascadelake_p25519_sub
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_cascadelake_p25519_sub
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_cascadelake_p25519_sub
.endif
gharial_inner_cascadelake_p25519_sub:
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_p25519_sub; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_p25519_sub:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_p25519_sub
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
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = a - b
    mov          rax, [rsi]
    sub          rax, [rdx]
    mov          r10, [rsi + 8]
    sbb          r10, [rdx + 8]
    mov          r11, [rsi + 16]
    sbb          r11, [rdx + 16]
    mov          r9, [rsi + 24]
    sbb          r9, [rdx + 24]
    mov          r8d, 0
    cmovc        r8, [rip + .Lcascadelake_p25519_sub_c0]
    sub          rax, r8
    sbb          r10, 0
    // 2: store r
    mov          [rdi + 8], r10
    sbb          r11, 0                                     // 1
    mov          [rdi + 16], r11
    sbb          r9, 0                                      // 1
    mov          [rdi + 24], r9
    mov          r10d, 0                                    // 1
    cmovc        r10, [rip + .Lcascadelake_p25519_sub_c0]   // 1
    sub          rax, r10                                   // 1
    mov          [rdi], rax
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
    .type gharial_cascadelake_p25519_sub, %function
    .size gharial_cascadelake_p25519_sub, . - gharial_cascadelake_p25519_sub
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
.Lcascadelake_p25519_sub_c0:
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
