// SPDX-License-Identifier: 0BSD
//
// r = k modulo the order of the group.
//
// void gharial_ivybridge_gls254_scalar_reduce(integer_bytes r, const integer_bytes k);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     40 instructions (2 mul), no vector registers, 16 bytes of stack, 32 bytes of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_scalar_reduce _gharial_ivybridge_gls254_scalar_reduce
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_scalar_reduce
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_scalar_reduce
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_scalar_reduce
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_scalar_reduce; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_scalar_reduce:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_scalar_reduce
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
.endif
    // 1: the order is just above 2^253: replace that by minus the difference
    mov          r10, [rsi + 24]
    shr          r10, 61
    mov          r11, [rsi + 24]
    and          r11, [rip + .Livybridge_gls254_scalar_reduce_c0]
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_gls254_scalar_reduce_c1]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_gls254_scalar_reduce_c2]
    add          r8, rax
    adc          rdx, 0
    mov          r10, [rip + .Livybridge_gls254_scalar_reduce_c1]
    sub          r10, r9
    mov          r9, [rip + .Livybridge_gls254_scalar_reduce_c2]
    sbb          r9, r8
    mov          r8d, 0
    sbb          r8, rdx
    mov          rcx, [rip + .Livybridge_gls254_scalar_reduce_c3]
    sbb          rcx, 0
    add          r10, [rsi]
    adc          r9, [rsi + 8]
    adc          r8, [rsi + 16]
    adc          r11, rcx
    // 2: the remainder of an integer that is below twice the modulus
    mov          rcx, r10
    sub          rcx, [rip + .Livybridge_gls254_scalar_reduce_c1]
    mov          rsi, r9
    sbb          rsi, [rip + .Livybridge_gls254_scalar_reduce_c2]
    mov          rbx, r8
    sbb          rbx, 0
    mov          rbp, r11
    sbb          rbp, [rip + .Livybridge_gls254_scalar_reduce_c3]
    cmovc        rcx, r10
    // 3: store r
    mov          [rdi], rcx
    cmovc        rsi, r9                                    // 2
    mov          [rdi + 8], rsi
    cmovc        rbx, r8                                    // 2
    mov          [rdi + 16], rbx
    cmovc        rbp, r11                                   // 2
    mov          [rdi + 24], rbp
.ifc _WIN32, 1
    add          rsp, 8
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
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
    .type gharial_ivybridge_gls254_scalar_reduce, %function
    .size gharial_ivybridge_gls254_scalar_reduce, . - gharial_ivybridge_gls254_scalar_reduce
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
.Livybridge_gls254_scalar_reduce_c0:
    .quad 0x1fffffffffffffff
    .balign 8
.Livybridge_gls254_scalar_reduce_c1:
    .quad 0x3cbde37cf43a8cf5
    .balign 8
.Livybridge_gls254_scalar_reduce_c2:
    .quad 0x3f1a47dedc1a1dad
    .balign 8
.Livybridge_gls254_scalar_reduce_c3:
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
