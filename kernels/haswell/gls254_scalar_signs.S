// SPDX-License-Identifier: 0BSD
//
// r[0] = k on the group.
//
// void gharial_haswell_gls254_scalar_signs(gls254_signs r[], const integer_bytes k);
//
// typedef uint8_t gls254_signs[32];
//     The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.
//     
//     Bit i stands for 2^i if it is set, and otherwise for -2^i.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r overlaps no
//          operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     204 instructions (44 mulx), no vector registers, 96 bytes of stack, 8 bytes of
//          constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_scalar_signs _gharial_haswell_gls254_scalar_signs
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_scalar_signs
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_scalar_signs
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_scalar_signs
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_scalar_signs; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_scalar_signs:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_scalar_signs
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
    sub          rsp, 56
    .seh_stackalloc 56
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
    sub          rsp, 48
    .cfi_def_cfa_offset 104
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    mov          rdx, 1034563554279040290
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    mulx         r8, r9, [rsi + 16]
    mulx         rbx, rcx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, -2074926300109943996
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
    mov          edx, 4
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
    mov          edx, 2
    mulx         r11, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          rbp, r15
    mulx         r12, rcx, [rsi + 16]
    adc          r14, 0
    mulx         r15, r13, [rsi + 24]
    add          r11, r9
    adc          rcx, r8
    adc          r12, r13
    adc          r15, 0
    add          rax, r10
    adc          r11, rbx
    adc          rcx, rbp
    adc          r12, r14
    adc          r15, 0
    add          r11, [rip + .Lhaswell_gls254_scalar_signs_c0]
    adc          rcx, 0
    mov          rdx, 1034563554279040309
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    adc          r12, 0
    mulx         r8, r9, [rsi + 16]
    adc          r15, 0
    mulx         rbp, rbx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, 2074926300109943980
    mulx         r11, rax, [rsi]
    mulx         r14, r13, [rsi + 8]
    adc          r8, rbx
    mov          [rsp], rdi                                 // spill
    mulx         rdi, rbx, [rsi + 16]
    adc          rbp, 0
    mov          [rsp + 8], r15                             // spill
    mov          [rsp + 16], r12                            // spill
    mulx         r12, r15, [rsi + 24]
    add          r11, r13
    adc          rbx, r14
    adc          rdi, r15
    adc          r12, 0
    add          rax, r10
    adc          r11, r9
    adc          rbx, r8
    mov          rdx, -5
    mulx         r10, rax, [rsi]
    mulx         r8, r9, [rsi + 8]
    adc          rdi, rbp
    mulx         r13, rbp, [rsi + 16]
    adc          r12, 0
    mulx         r15, r14, [rsi + 24]
    add          r10, r9
    adc          rbp, r8
    adc          r13, r14
    adc          r15, 0
    add          rax, r11
    adc          r10, rbx
    adc          rbp, rdi
    adc          r13, r12
    adc          r15, 0
    add          r10, [rsi]
    adc          rbp, [rsi + 8]
    adc          r13, [rsi + 16]
    adc          r15, [rsi + 24]
    mov          eax, 0
    adc          rax, 0
    add          rbp, [rip + .Lhaswell_gls254_scalar_signs_c0]
    adc          r13, 0
    adc          r15, 0
    adc          rax, 0
    // 2: add 1 to a quotient if a half would be even
    mov          r10, [rsi]
    add          r10, rcx
    add          r10, r13
    add          r10, 1
    and          r10, 1
    add          rcx, r10
    mov          r10, [rsp + 16]                            // reload
    adc          r10, 0
    // 3: a sum of multiples, whose upper words cancel
    mov          rdx, 4092954443399901907
    mulx         r9, r11, rcx
    mulx         rdi, r8, r10
    mov          rbx, [rsp + 8]                             // reload
    adc          rbx, 0                                     // 2
    mulx         r12, rbp, rbx
    mov          r12, [rsi + 16]
    add          r12, 1
    add          r9, r8
    adc          rbp, rdi
    add          r9, rcx
    adc          rbp, 0
    add          rbp, r10
    mov          r8, [rsi]
    sub          r8, r11
    mov          rdx, -1
    mulx         rdi, r11, r13
    mov          [rsp + 8], rbx                             // spill
    mulx         rbx, r14, r15
    mov          [rsp + 16], r10                            // spill
    mov          r10, [rsi + 8]
    sbb          r10, r9
    mov          [rsp + 24], rsi                            // spill
    mulx         rsi, r9, rax
    sbb          r12, rbp
    mov          rdx, 9223372036854775807
    mulx         rbp, rsi, r13
    mov          [rsp + 32], rax                            // spill
    mov          [rsp + 40], r13                            // spill
    mulx         r13, rax, r15
    add          rdi, r14
    adc          r9, rbx
    add          rbp, rax
    add          rsi, rdi
    adc          rbp, r9
    sub          r8, r11
    sbb          r10, rsi
    // 4: a sum of multiples, whose upper words cancel
    mov          rdx, -1
    mulx         r11, rax, rcx
    mulx         rsi, r9, [rsp + 16]
    sbb          r12, rbp                                   // 3
    mulx         rbx, rdi, [rsp + 8]
    mov          rbx, [rsp + 24]                            // reload
    mov          rbp, [rbx + 16]
    add          rbp, 1
    mov          rdx, 9223372036854775807
    mulx         r13, rcx, rcx
    mov          [rsp + 8], r12                             // spill
    mulx         r12, r14, [rsp + 16]
    add          r11, r9
    adc          rdi, rsi
    add          r13, r14
    add          rcx, r11
    adc          r13, rdi
    mov          r11, [rbx]
    sub          r11, rax
    mov          rdx, 4092954443399901907
    mulx         r9, rax, [rsp + 40]
    mulx         rdi, rsi, r15
    mov          r12, [rbx + 8]
    sbb          r12, rcx
    mulx         rbx, rcx, [rsp + 32]
    sbb          rbp, r13
    add          r9, rsi
    adc          rcx, rdi
    add          r9, [rsp + 40]
    adc          rcx, 0
    add          rcx, r15
    add          r11, rax
    adc          r12, r9
    adc          rbp, rcx
    // 5: halve it, rounding down
    shr          r8, 1
    mov          rax, r10
    shl          rax, 63
    xor          r8, rax
    // 6: store the two halves
    mov          rax, [rsp]                                 // reload
    mov          [rax], r8
    // 5: halve it, rounding down
    shr          r10, 1
    mov          r9, [rsp + 8]                              // reload
    shl          r9, 63
    xor          r10, r9
    mov          [rax + 8], r10                             // 6
    // 7: halve it, rounding down
    shr          r11, 1
    mov          r10, r12
    shl          r10, 63
    xor          r11, r10
    mov          [rax + 16], r11                            // 6
    shr          r12, 1
    shl          rbp, 63
    xor          r12, rbp
    mov          [rax + 24], r12                            // 6
.ifc _WIN32, 1
    add          rsp, 56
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
    add          rsp, 48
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
    .type gharial_haswell_gls254_scalar_signs, %function
    .size gharial_haswell_gls254_scalar_signs, . - gharial_haswell_gls254_scalar_signs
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
.Lhaswell_gls254_scalar_signs_c0:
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
