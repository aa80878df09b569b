// SPDX-License-Identifier: 0BSD
//
// r = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_ivybridge_snowshoe_scalar_halves(snowshoe_halves r, const integer_bytes k);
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
// Needs    x86-64
// Cost     237 instructions (38 mul), no vector registers, 56 bytes of stack, 8 bytes of constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_scalar_halves _gharial_ivybridge_snowshoe_scalar_halves
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_scalar_halves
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
    sub          rsp, 8
    .cfi_def_cfa_offset 64
.endif
    // 1: c, d = k*e/order and k*f/order, rounded
    mov          rax, 8537411813969365772
    mul          qword ptr [rsi]
    mov          r10, rdx
    mov          rax, 8537411813969365772
    mul          qword ptr [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, 8537411813969365772
    mul          qword ptr [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, 8537411813969365772
    mul          qword ptr [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 6
    mul          qword ptr [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          eax, 6
    mul          qword ptr [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 6
    mul          qword ptr [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 6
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
    mov          eax, 0
    mul          qword ptr [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 0
    mul          qword ptr [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 0
    mul          qword ptr [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 0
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
    mov          eax, 4
    mul          qword ptr [rsi]
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 8]
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          eax, 4
    mul          qword ptr [rsi + 24]
    add          r8, rcx
    adc          r13, rbx
    adc          r14, rax
    add          r11, r9
    adc          r8, rbp
    adc          r13, r12
    adc          r14, r10
    add          r8, [rip + .Livybridge_snowshoe_scalar_halves_c0]
    adc          r13, 0
    adc          r14, 0
    mov          eax, 34
    mul          qword ptr [rsi]
    mov          r10, rdx
    mov          eax, 34
    mul          qword ptr [rsi + 8]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 34
    mul          qword ptr [rsi + 16]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 34
    mul          qword ptr [rsi + 24]
    add          r10, r11
    adc          r8, r9
    adc          rcx, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, 3255240557101470304
    mul          qword ptr [rsi]
    mov          r9, rax
    mov          rbx, rdx
    mov          rax, 3255240557101470304
    mul          qword ptr [rsi + 8]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, 3255240557101470304
    mul          qword ptr [rsi + 16]
    mov          r15, rax
    mov          [rsp], rdi                                 // spill
    mov          rdi, rdx
    mov          rax, 3255240557101470304
    mul          qword ptr [rsi + 24]
    add          rbx, rbp
    adc          r15, r12
    adc          rdi, rax
    adc          rdx, 0
    add          r9, r10
    adc          rbx, r8
    adc          r15, rcx
    adc          rdi, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 6
    mul          qword ptr [rsi]
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 6
    mul          qword ptr [rsi + 8]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 6
    mul          qword ptr [rsi + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 6
    mul          qword ptr [rsi + 24]
    add          r9, r8
    adc          rbp, rcx
    adc          r12, rax
    adc          rdx, 0
    add          r11, rbx
    adc          r9, r15
    adc          rbp, rdi
    adc          r12, r10
    adc          rdx, 0
    add          rbp, [rip + .Livybridge_snowshoe_scalar_halves_c0]
    adc          r12, 0
    adc          rdx, 0
    // 2: add 1 to a quotient if a half would be even
    mov          r10, [rsi]
    add          r10, r13
    add          r10, 1
    and          r10, 1
    add          r13, r10
    adc          r14, 0
    // 3: add 1 to a quotient if a half would be even
    mov          r10, r12
    add          r10, 1
    and          r10, 1
    add          r12, r10
    adc          rdx, 0
    // 4: a sum of multiples, whose upper words cancel
    mov          r10, [rip + .Livybridge_snowshoe_scalar_halves_c0]
    add          r10, [rsi + 8]
    mov          r11, rdx
    mov          rax, -1
    mul          r13
    mov          r9, rax
    mov          r8, rdx
    mov          rax, -1
    mul          r14
    add          r8, rax
    mov          rax, 4611686018427387903
    mul          r13
    add          rax, r8
    mov          r8, [rsi]
    sub          r8, r9
    sbb          r10, rax
    mov          rax, 7120981562459923750
    mul          r12
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, 7120981562459923750
    mul          r11
    add          rcx, rax
    sub          r8, r9
    sbb          r10, rcx
    // 5: a sum of multiples, whose upper words cancel
    mov          rax, -1
    mul          r12
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, -1
    mul          r11
    add          rcx, rax
    mov          rax, 4611686018427387903
    mul          r12
    add          rax, rcx
    add          rax, [rip + .Livybridge_snowshoe_scalar_halves_c0]
    mov          r11, rax
    mov          rax, 7120981562459923750
    mul          r13
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, 7120981562459923750
    mul          r14
    add          rsi, rax
    sub          r9, rcx
    sbb          r11, rsi
    // 6: halve it, rounding down
    shr          r8, 1
    mov          rcx, r10
    shl          rcx, 63
    xor          r8, rcx
    // 7: store r
    mov          rcx, [rsp]                                 // reload
    mov          [rcx], r8
    // 6: halve it, rounding down
    mov          r8d, 0
    shr          r10, 1
    shl          r8, 63
    xor          r10, r8
    mov          [rcx + 8], r10                             // 7
    // 8: halve it, rounding down
    shr          r9, 1
    mov          r10, r11
    shl          r10, 63
    xor          r9, r10
    mov          [rcx + 16], r9                             // 7
    mov          r10d, 0
    shr          r11, 1
    shl          r10, 63
    xor          r11, r10
    mov          [rcx + 24], r11                            // 7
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
    add          rsp, 8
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
    .type gharial_ivybridge_snowshoe_scalar_halves, %function
    .size gharial_ivybridge_snowshoe_scalar_halves, . - gharial_ivybridge_snowshoe_scalar_halves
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
.Livybridge_snowshoe_scalar_halves_c0:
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
