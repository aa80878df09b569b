// SPDX-License-Identifier: 0BSD
//
// r = 1 if a and b are the same 32 bytes, and otherwise 0.
//
// void gharial_haswell_integers_equal(verdict r, const integer_bytes a, const integer_bytes b);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     19 instructions, no vector registers, no stack, 8 bytes of constants
//
// Generated from generator/scalars/integer.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_integers_equal _gharial_haswell_integers_equal
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_integers_equal
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_integers_equal
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_integers_equal
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_integers_equal; .scl 2; .type 32; .endef
.endif
gharial_haswell_integers_equal:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_integers_equal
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
    // 1: load the words
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    // 2: load the words
    mov          r8, [rdx]
    mov          rcx, [rdx + 8]
    mov          rsi, [rdx + 16]
    mov          rdx, [rdx + 24]
    // 3: the bits in which they differ
    xor          rax, r8
    xor          r10, rcx
    xor          r11, rsi
    xor          r9, rdx
    // 4: 1 if there is none
    sub          rax, 1
    sbb          r10, 0
    sbb          r11, 0
    sbb          r9, 0
    mov          eax, 0
    cmovc        rax, [rip + .Lhaswell_integers_equal_c0]
    // 5: store r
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
    .type gharial_haswell_integers_equal, %function
    .size gharial_haswell_integers_equal, . - gharial_haswell_integers_equal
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
.Lhaswell_integers_equal_c0:
    .quad 0x0000000000000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
