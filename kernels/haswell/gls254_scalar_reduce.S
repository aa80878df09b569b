// SPDX-License-Identifier: 0BSD
//
// r = k modulo the order of the group.
//
// void gharial_haswell_gls254_scalar_reduce(integer_bytes r, const integer_bytes k);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     37 instructions (2 mulx), no vector registers, 8 bytes of stack, 32 bytes of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_scalar_reduce _gharial_haswell_gls254_scalar_reduce
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_scalar_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_scalar_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_scalar_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_scalar_reduce; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_scalar_reduce:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_scalar_reduce
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    // 1: the order is just above 2^253: replace that by minus the difference
    mov          rax, [rsi + 24]
    shr          rax, 61
    mov          rdx, rax
    mulx         r11, r10, [rip + .Lhaswell_gls254_scalar_reduce_c1]
    mulx         r9, rax, [rip + .Lhaswell_gls254_scalar_reduce_c2]
    mov          r8, [rsi + 24]
    and          r8, [rip + .Lhaswell_gls254_scalar_reduce_c0]
    add          r11, rax
    adc          r9, 0
    mov          rax, [rip + .Lhaswell_gls254_scalar_reduce_c1]
    sub          rax, r10
    mov          r10, [rip + .Lhaswell_gls254_scalar_reduce_c2]
    sbb          r10, r11
    mov          r11d, 0
    sbb          r11, r9
    mov          r9, [rip + .Lhaswell_gls254_scalar_reduce_c3]
    sbb          r9, 0
    add          rax, [rsi]
    adc          r10, [rsi + 8]
    adc          r11, [rsi + 16]
    adc          r8, r9
    // 2: the remainder of an integer that is below twice the modulus
    mov          r9, rax
    sub          r9, [rip + .Lhaswell_gls254_scalar_reduce_c1]
    mov          rcx, r10
    sbb          rcx, [rip + .Lhaswell_gls254_scalar_reduce_c2]
    mov          rsi, r11
    sbb          rsi, 0
    mov          rbx, r8
    sbb          rbx, [rip + .Lhaswell_gls254_scalar_reduce_c3]
    cmovc        r9, rax
    // 3: store r
    mov          [rdi], r9
    cmovc        rcx, r10                                   // 2
    mov          [rdi + 8], rcx
    cmovc        rsi, r11                                   // 2
    mov          [rdi + 16], rsi
    cmovc        rbx, r8                                    // 2
    mov          [rdi + 24], rbx
.ifc _WIN32, 1
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_scalar_reduce, %function
    .size gharial_haswell_gls254_scalar_reduce, . - gharial_haswell_gls254_scalar_reduce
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
.Lhaswell_gls254_scalar_reduce_c1:
    .quad 0x3cbde37cf43a8cf5
    .balign 8
.Lhaswell_gls254_scalar_reduce_c2:
    .quad 0x3f1a47dedc1a1dad
    .balign 8
.Lhaswell_gls254_scalar_reduce_c0:
    .quad 0x1fffffffffffffff
    .balign 8
.Lhaswell_gls254_scalar_reduce_c3:
    .quad 0x2000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
