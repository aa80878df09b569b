// SPDX-License-Identifier: 0BSD
//
// r[0] = k on the group.
//
// void gharial_ivybridge_gls254_scalar_signs(gls254_signs r[], const integer_bytes k);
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
// Needs    x86-64
// Cost     296 instructions (44 mul), no vector registers, 72 bytes of stack, 8 bytes of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_scalar_signs _gharial_ivybridge_gls254_scalar_signs
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_scalar_signs
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_scalar_signs
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_scalar_signs
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_scalar_signs; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_scalar_signs:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_scalar_signs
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
    sub          rsp, 40
    .seh_stackalloc 40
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
    sub          rsp, 24
    .cfi_def_cfa_offset 80
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    mov          rax, 1034563554279040290
    mul          qword ptr [rsi]
    mov          r10, rdx
    mov          rax, 1034563554279040290
    mul          qword ptr [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, 1034563554279040290
    mul          qword ptr [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, 1034563554279040290
    mul          qword ptr [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, -2074926300109943996
    mul          qword ptr [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, -2074926300109943996
    mul          qword ptr [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, -2074926300109943996
    mul          qword ptr [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, -2074926300109943996
    mul          qword ptr [rsi + 24]
    add          rbx, rbp
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    add          r9, r10
    adc          rbx, r8
    adc          r13, rcx
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 4
    mul          qword ptr [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 24]
    add          r9, r8
    adc          rbp, rcx
    adc          r12, rax
    adc          rdx, 0
    add          r11, rbx
    adc          r9, r13
    adc          rbp, r14
    adc          r12, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 2
    mul          qword ptr [rsi]
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 2
    mul          qword ptr [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 2
    mul          qword ptr [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 2
    mul          qword ptr [rsi + 24]
    add          r8, rcx
    adc          r13, rbx
    adc          r14, rax
    adc          rdx, 0
    add          r11, r9
    adc          r8, rbp
    adc          r13, r12
    adc          r14, r10
    adc          rdx, 0
    add          r8, [rip + .Livybridge_gls254_scalar_signs_c0]
    adc          r13, 0
    adc          r14, 0
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, 1034563554279040309
    mul          qword ptr [rsi]
    mov          r11, rdx
    mov          rax, 1034563554279040309
    mul          qword ptr [rsi + 8]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, 1034563554279040309
    mul          qword ptr [rsi + 16]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, 1034563554279040309
    mul          qword ptr [rsi + 24]
    add          r11, r9
    adc          rcx, r8
    adc          rbx, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, 2074926300109943980
    mul          qword ptr [rsi]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, 2074926300109943980
    mul          qword ptr [rsi + 8]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, 2074926300109943980
    mul          qword ptr [rsi + 16]
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          [rsp + 8], r10                             // spill
    mov          r10, rdx
    mov          rax, 2074926300109943980
    mul          qword ptr [rsi + 24]
    add          rbp, r12
    adc          rdi, r15
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rbp, rcx
    adc          rdi, rbx
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, -5
    mul          qword ptr [rsi]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, -5
    mul          qword ptr [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          rax, -5
    mul          qword ptr [rsi + 16]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, -5
    mul          qword ptr [rsi + 24]
    add          r8, rcx
    adc          r12, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r9, rbp
    adc          r8, rdi
    adc          r12, r10
    adc          r15, r11
    adc          rdx, 0
    add          r8, [rsi]
    adc          r12, [rsi + 8]
    adc          r15, [rsi + 16]
    adc          rdx, [rsi + 24]
    mov          r10d, 0
    adc          r10, 0
    add          r12, [rip + .Livybridge_gls254_scalar_signs_c0]
    adc          r15, 0
    adc          rdx, 0
    adc          r10, 0
    // 2: add 1 to a quotient if a half would be even
    mov          r11, [rsi]
    add          r11, r13
    add          r11, r15
    add          r11, 1
    and          r11, 1
    add          r13, r11
    adc          r14, 0
    mov          r11, [rsp + 8]                             // reload
    adc          r11, 0
    // 3: a sum of multiples, whose upper words cancel
    mov          r9, [rsi + 16]
    add          r9, 1
    mov          r8, rdx
    mov          rax, 4092954443399901907
    mul          r13
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, 4092954443399901907
    mul          r14
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, 4092954443399901907
    mul          r11
    add          rdi, rbx
    adc          rax, rbp
    add          rdi, r13
    adc          rax, 0
    add          rax, r14
    mov          rbx, [rsi]
    sub          rbx, rcx
    mov          rcx, [rsi + 8]
    sbb          rcx, rdi
    sbb          r9, rax
    mov          rax, -1
    mul          r15
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, -1
    mul          r8
    mov          r12, rax
    mov          [rsp + 8], r11                             // spill
    mov          r11, rdx
    mov          rax, -1
    mul          r10
    add          rbp, r12
    adc          rax, r11
    mov          r11, rax
    mov          rax, 9223372036854775807
    mul          r15
    mov          r12, rax
    mov          [rsp + 16], r10                            // spill
    mov          r10, rdx
    mov          rax, 9223372036854775807
    mul          r8
    add          r10, rax
    add          r12, rbp
    adc          r10, r11
    sub          rbx, rdi
    sbb          rcx, r12
    sbb          r9, r10
    // 4: a sum of multiples, whose upper words cancel
    mov          r10, [rsi + 16]
    add          r10, 1
    mov          rax, -1
    mul          r13
    mov          r11, rax
    mov          rdi, rdx
    mov          rax, -1
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, -1
    mul          qword ptr [rsp + 8]
    add          rdi, rbp
    adc          rax, r12
    mov          rbp, rax
    mov          rax, 9223372036854775807
    mul          r13
    mov          r12, rax
    mov          r13, rdx
    mov          rax, 9223372036854775807
    mul          r14
    add          r13, rax
    add          r12, rdi
    adc          r13, rbp
    mov          rdi, [rsi]
    sub          rdi, r11
    mov          r11, [rsi + 8]
    sbb          r11, r12
    sbb          r10, r13
    mov          rax, 4092954443399901907
    mul          r15
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, 4092954443399901907
    mul          r8
    mov          r12, rax
    mov          r13, rdx
    mov          rax, 4092954443399901907
    mul          qword ptr [rsp + 16]
    add          rbp, r12
    adc          rax, r13
    add          rbp, r15
    adc          rax, 0
    add          rax, r8
    add          rdi, rsi
    adc          r11, rbp
    adc          r10, rax
    // 5: halve it, rounding down
    shr          rbx, 1
    mov          r8, rcx
    shl          r8, 63
    xor          rbx, r8
    // 6: store the two halves
    mov          r8, [rsp]                                  // reload
    mov          [r8], rbx
    shr          rcx, 1                                     // 5
    shl          r9, 63                                     // 5
    xor          rcx, r9                                    // 5
    mov          [r8 + 8], rcx
    // 7: halve it, rounding down
    shr          rdi, 1
    mov          r9, r11
    shl          r9, 63
    xor          rdi, r9
    mov          [r8 + 16], rdi                             // 6
    shr          r11, 1
    shl          r10, 63
    xor          r11, r10
    mov          [r8 + 24], r11                             // 6
.ifc _WIN32, 1
    add          rsp, 40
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
    add          rsp, 24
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
    .type gharial_ivybridge_gls254_scalar_signs, %function
    .size gharial_ivybridge_gls254_scalar_signs, . - gharial_ivybridge_gls254_scalar_signs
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
.Livybridge_gls254_scalar_signs_c0:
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
