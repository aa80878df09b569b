// SPDX-License-Identifier: 0BSD
//
// r = 1 if k is from 1 to q - 1, and otherwise 0.
//
// void gharial_ivybridge_snowshoe_scalar_is_valid(verdict r, const integer_bytes k);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     15 instructions, no vector registers, no stack, 32 bytes of constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_scalar_is_valid _gharial_ivybridge_snowshoe_scalar_is_valid
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_scalar_is_valid
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_scalar_is_valid
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_scalar_is_valid
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_scalar_is_valid; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_scalar_is_valid:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_scalar_is_valid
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
    // 1: k - 1 wraps around if k is 0, and then is not below q - 1
    mov          rax, [rsi]
    sub          rax, 1
    mov          r10, [rsi + 8]
    sbb          r10, 0
    mov          r11, [rsi + 16]
    sbb          r11, 0
    mov          r9, [rsi + 24]
    sbb          r9, 0
    sub          rax, [rip + .Livybridge_snowshoe_scalar_is_valid_c0]
    sbb          r10, [rip + .Livybridge_snowshoe_scalar_is_valid_c1]
    sbb          r11, -1
    sbb          r9, [rip + .Livybridge_snowshoe_scalar_is_valid_c2]
    mov          eax, 0
    cmovc        rax, [rip + .Livybridge_snowshoe_scalar_is_valid_c3]
    // 2: store r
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
    .type gharial_ivybridge_snowshoe_scalar_is_valid, %function
    .size gharial_ivybridge_snowshoe_scalar_is_valid, . - gharial_ivybridge_snowshoe_scalar_is_valid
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
.Livybridge_snowshoe_scalar_is_valid_c0:
    .quad 0xce9b68e3b09e01a4
    .balign 8
.Livybridge_snowshoe_scalar_is_valid_c1:
    .quad 0xa6261414c0dc87d3
    .balign 8
.Livybridge_snowshoe_scalar_is_valid_c2:
    .quad 0x0fffffffffffffff
    .balign 8
.Livybridge_snowshoe_scalar_is_valid_c3:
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
