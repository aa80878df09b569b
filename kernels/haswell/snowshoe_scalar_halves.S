// SPDX-License-Identifier: 0BSD
//
// r = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_haswell_snowshoe_scalar_halves(snowshoe_halves r, const integer_bytes k);
//
// typedef uint8_t snowshoe_halves[32];
//     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     159 instructions (38 mulx), no vector registers, 64 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_scalar_halves _gharial_haswell_snowshoe_scalar_halves
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_scalar_halves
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
    sub          rsp, 24
    .seh_stackalloc 24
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
    sub          rsp, 16
    .cfi_def_cfa_offset 72
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    mov          rdx, 8537411813969365772
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    mulx         r8, r9, [rsi + 16]
    mulx         rbx, rcx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          edx, 6
    mulx         r11, rax, [rsi]
    mulx         r12, rbp, [rsi + 8]
    adc          r8, rcx
    mulx         r13, rcx, [rsi + 16]
    adc          rbx, 0
    mulx         r15, r14, [rsi + 24]
    add          r11, rbp
    adc          rcx, r12
    adc          r13, r14
    adc          r15, 0
    add          rax, r10
    adc          r11, r9
    adc          rcx, r8
    mov          edx, 0
    mulx         r10, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          r13, rbx
    mulx         rbp, rbx, [rsi + 16]
    adc          r15, 0
    mulx         r14, r12, [rsi + 24]
    add          r10, r9
    adc          rbx, r8
    adc          rbp, r12
    adc          r14, 0
    add          rax, r11
    adc          r10, rcx
    adc          rbx, r13
    mov          edx, 4
    mulx         r11, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          rbp, r15
    mulx         r12, rcx, [rsi + 16]
    adc          r14, 0
    mulx         r15, r13, [rsi + 24]
    add          r11, r9
    adc          rcx, r8
    adc          r12, r13
    add          rax, r10
    adc          r11, rbx
    adc          rcx, rbp
    adc          r12, r14
    add          r11, [rip + .Lhaswell_snowshoe_scalar_halves_c0]
    mov          edx, 34
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    adc          rcx, 0
    mulx         r8, r9, [rsi + 16]
    adc          r12, 0
    mulx         rbp, rbx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, 3255240557101470304
    mulx         r11, rax, [rsi]
    mulx         r14, r13, [rsi + 8]
    adc          r8, rbx
    mulx         r15, rbx, [rsi + 16]
    adc          rbp, 0
    mov          [rsp], rdi                                 // spill
    mov          [rsp + 8], r12                             // spill
    mulx         r12, rdi, [rsi + 24]
    add          r11, r13
    adc          rbx, r14
    adc          r15, rdi
    adc          r12, 0
    add          rax, r10
    adc          r11, r9
    adc          rbx, r8
    mov          edx, 6
    mulx         r10, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          r15, rbp
    mulx         rbp, rdi, [rsi + 16]
    adc          r12, 0
    mulx         r14, r13, [rsi + 24]
    add          r10, r9
    adc          rdi, r8
    adc          rbp, r13
    adc          r14, 0
    add          rax, r11
    adc          r10, rbx
    adc          rdi, r15
    adc          rbp, r12
    adc          r14, 0
    add          rdi, [rip + .Lhaswell_snowshoe_scalar_halves_c0]
    adc          rbp, 0
    adc          r14, 0
    // 2: add 1 to a quotient if a half would be even
    mov          rax, [rsi]
    add          rax, rcx
    add          rax, 1
    and          rax, 1
    add          rcx, rax
    mov          rax, [rsp + 8]                             // reload
    adc          rax, 0
    // 3: add 1 to a quotient if a half would be even
    mov          r10, rbp
    add          r10, 1
    and          r10, 1
    add          rbp, r10
    // 4: a sum of multiples, whose upper words cancel
    mov          rdx, -1
    mulx         r11, r10, rcx
    mulx         r8, r9, rax
    adc          r14, 0                                     // 3
    mov          rdx, 4611686018427387903
    mulx         rdi, r8, rcx
    mov          rdi, [rip + .Lhaswell_snowshoe_scalar_halves_c0]
    add          rdi, [rsi + 8]
    add          r11, r9
    add          r8, r11
    mov          rdx, 7120981562459923750
    mulx         r9, r11, rbp
    mulx         r12, rbx, r14
    mov          r12, [rsi]
    sub          r12, r10
    sbb          rdi, r8
    add          r9, rbx
    // 5: a sum of multiples, whose upper words cancel
    mov          rdx, -1
    mulx         r8, r10, rbp
    mulx         rbx, rsi, r14
    sub          r12, r11                                   // 4
    mov          rdx, 4611686018427387903
    mulx         rbx, r11, rbp
    sbb          rdi, r9                                    // 4
    add          r8, rsi
    mov          rdx, 7120981562459923750
    mulx         rcx, r9, rcx
    mulx         rsi, rax, rax
    add          r11, r8
    add          r11, [rip + .Lhaswell_snowshoe_scalar_halves_c0]
    add          rcx, rax
    sub          r10, r9
    sbb          r11, rcx
    // 6: halve it, rounding down
    shr          r12, 1
    mov          rax, rdi
    shl          rax, 63
    xor          r12, rax
    // 7: store r
    mov          rax, [rsp]                                 // reload
    mov          [rax], r12
    // 6: halve it, rounding down
    mov          r9d, 0
    shr          rdi, 1
    shl          r9, 63
    xor          rdi, r9
    mov          [rax + 8], rdi                             // 7
    // 8: halve it, rounding down
    shr          r10, 1
    mov          r9, r11
    shl          r9, 63
    xor          r10, r9
    mov          [rax + 16], r10                            // 7
    mov          r10d, 0
    shr          r11, 1
    shl          r10, 63
    xor          r11, r10
    mov          [rax + 24], r11                            // 7
.ifc _WIN32, 1
    add          rsp, 24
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
    add          rsp, 16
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
    .type gharial_haswell_snowshoe_scalar_halves, %function
    .size gharial_haswell_snowshoe_scalar_halves, . - gharial_haswell_snowshoe_scalar_halves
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
.Lhaswell_snowshoe_scalar_halves_c0:
    .quad 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
