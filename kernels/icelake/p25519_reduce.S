// SPDX-License-Identifier: 0BSD
//
// r = a modulo 2^255 - 19.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_p25519_reduce(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  for x below 2p, x or x - p is below p
// Cost     27 instructions, no vector registers, no stack, 8 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_p25519_reduce _gharial_icelake_p25519_reduce
#define gharial_inner_icelake_p25519_reduce _gharial_inner_icelake_p25519_reduce
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_p25519_reduce
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_p25519_reduce
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_p25519_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_p25519_reduce
.endif
gharial_inner_icelake_p25519_reduce:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_p25519_reduce; .scl 2; .type 32; .endef
.endif
gharial_icelake_p25519_reduce:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_p25519_reduce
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
    // 1: r = reduced(a)
    mov          rax, [rsi + 24]
    btr          rax, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    add          r10, [rsi]
    mov          r11, [rsi + 8]
    adc          r11, 0
    mov          r9, [rsi + 16]
    adc          r9, 0
    adc          rax, 0
    mov          r8, r10
    sub          r8, -19
    mov          rcx, r11
    sbb          rcx, -1
    mov          rdx, r9
    sbb          rdx, -1
    mov          rsi, rax
    sbb          rsi, [rip + .Licelake_p25519_reduce_c0]
    cmovc        r8, r10
    // 2: store r
    mov          [rdi], r8
    cmovc        rcx, r11                                   // 1
    mov          [rdi + 8], rcx
    cmovc        rdx, r9                                    // 1
    mov          [rdi + 16], rdx
    cmovc        rsi, rax                                   // 1
    mov          [rdi + 24], rsi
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
    .type gharial_icelake_p25519_reduce, %function
    .size gharial_icelake_p25519_reduce, . - gharial_icelake_p25519_reduce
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
.Licelake_p25519_reduce_c0:
    .quad 0x7fffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
