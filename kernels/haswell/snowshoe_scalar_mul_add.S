// SPDX-License-Identifier: 0BSD
//
// r = x*y + z modulo q.
//
// void gharial_haswell_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
//     const integer_bytes y, const integer_bytes z);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = x, rdx = y, rcx = z; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     180 instructions (39 mulx), no vector registers, 80 bytes of stack, 64 bytes of
//          constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_snowshoe_scalar_mul_add _gharial_haswell_snowshoe_scalar_mul_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_snowshoe_scalar_mul_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_snowshoe_scalar_mul_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_snowshoe_scalar_mul_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_snowshoe_scalar_mul_add; .scl 2; .type 32; .endef
.endif
gharial_haswell_snowshoe_scalar_mul_add:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_snowshoe_scalar_mul_add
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
    mov          rdx, r8
    mov          rcx, r9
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
    sub          rsp, 32
    .cfi_def_cfa_offset 88
.endif
    // 1: x*y + z
    mov          rax, rdx
    mov          rdx, [rsi]
    mulx         r11, r10, [rax]
    mulx         r8, r9, [rax + 8]
    mulx         rbp, rbx, [rax + 16]
    mulx         r13, r12, [rax + 24]
    add          r11, r9
    adc          rbx, r8
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    mulx         r15, r14, [rax + 8]
    adc          rbp, r12
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r12, [rax + 16]
    adc          r13, 0
    mov          [rsp + 8], rcx                             // spill
    mov          [rsp + 16], r10                            // spill
    mulx         r10, rcx, [rax + 24]
    add          r8, r14
    adc          r12, r15
    adc          rdi, rcx
    adc          r10, 0
    add          r9, r11
    adc          r8, rbx
    adc          r12, rbp
    mov          rdx, [rsi + 16]
    mulx         rcx, r11, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          rdi, r13
    mulx         r14, r13, [rax + 16]
    adc          r10, 0
    mov          [rsp + 24], r9                             // spill
    mulx         r9, r15, [rax + 24]
    add          rcx, rbx
    adc          r13, rbp
    adc          r14, r15
    adc          r9, 0
    add          r11, r8
    adc          rcx, r12
    adc          r13, rdi
    mov          rdx, [rsi + 24]
    mulx         rdi, r8, [rax]
    mulx         rbp, rbx, [rax + 8]
    adc          r14, r10
    mulx         r12, r10, [rax + 16]
    adc          r9, 0
    mulx         rsi, rax, [rax + 24]
    add          rdi, rbx
    adc          r10, rbp
    adc          r12, rax
    adc          rsi, 0
    add          r8, rcx
    adc          rdi, r13
    adc          r10, r14
    adc          r12, r9
    adc          rsi, 0
    mov          rax, [rsp + 8]                             // reload
    mov          r9, [rsp + 16]                             // reload
    add          r9, [rax]
    mov          rcx, [rsp + 24]                            // reload
    adc          rcx, [rax + 8]
    adc          r11, [rax + 16]
    adc          r8, [rax + 24]
    adc          rdi, 0
    adc          r10, 0
    // 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    mov          rdx, rdi
    mulx         rbx, rax, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    mulx         r13, rbp, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    adc          r12, 0                                     // 1
    mulx         r14, rdi, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    adc          rsi, 0                                     // 1
    add          rbx, rbp
    mov          rdx, r10
    mulx         r15, rbp, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    adc          rdi, r13
    adc          r14, 0
    mov          [rsp + 8], r8                              // spill
    mulx         r8, r13, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 16], r11                            // spill
    mulx         r11, r10, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    add          rbx, rbp
    adc          rdi, r15
    adc          r14, r10
    adc          r11, 0
    add          rdi, r13
    mov          rdx, r12
    mulx         rbp, r10, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    adc          r14, r8
    adc          r11, 0
    mulx         r13, r8, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    mulx         r15, r12, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    add          rdi, r10
    adc          r14, rbp
    adc          r11, r12
    adc          r15, 0
    add          r14, r8
    mov          rdx, rsi
    mulx         r8, r10, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    adc          r11, r13
    adc          r15, 0
    mulx         r12, rbp, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    mulx         r13, rsi, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    add          r14, r10
    adc          r11, r8
    adc          r15, rsi
    adc          r13, 0
    add          r11, rbp
    adc          r15, r12
    adc          r13, 0
    add          r9, rax
    adc          rcx, rbx
    adc          rdi, [rsp + 16]
    adc          r14, [rsp + 8]
    adc          r11, 0
    mov          rdx, r11
    mulx         r10, rax, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    mulx         rsi, r8, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    adc          r15, 0
    mulx         rbx, r11, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    adc          r13, 0
    add          r10, r8
    mov          rdx, r15
    mulx         rbp, r8, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    adc          r11, rsi
    adc          rbx, 0
    mulx         r12, rsi, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 8], r14                             // spill
    mulx         r14, r15, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    add          r10, r8
    adc          r11, rbp
    adc          rbx, r15
    adc          r14, 0
    add          r11, rsi
    mov          rdx, r13
    mulx         rsi, r8, [rip + .Lhaswell_snowshoe_scalar_mul_add_c0]
    mulx         r15, rbp, [rip + .Lhaswell_snowshoe_scalar_mul_add_c1]
    adc          rbx, r12
    mulx         r13, r12, [rip + .Lhaswell_snowshoe_scalar_mul_add_c2]
    adc          r14, 0
    add          rsi, rbp
    adc          r12, r15
    add          r8, r11
    adc          rsi, rbx
    adc          r12, r14
    add          r9, rax
    adc          rcx, r10
    adc          rdi, r8
    adc          rsi, [rsp + 8]
    adc          r12, 0
    // 3: replace 2^252 by its remainder
    mov          rax, rsi
    shr          rax, 60
    shl          r12, 4
    add          rax, r12
    mov          rdx, rax
    mulx         r11, r10, [rip + .Lhaswell_snowshoe_scalar_mul_add_c4]
    mulx         r8, rax, [rip + .Lhaswell_snowshoe_scalar_mul_add_c5]
    and          rsi, [rip + .Lhaswell_snowshoe_scalar_mul_add_c3]
    add          r11, rax
    adc          r8, 0
    add          r9, r10
    adc          rcx, r11
    adc          rdi, r8
    adc          rsi, 0
    // 4: the remainder of an integer that is below twice the modulus
    mov          rax, r9
    sub          rax, [rip + .Lhaswell_snowshoe_scalar_mul_add_c6]
    mov          r10, rcx
    sbb          r10, [rip + .Lhaswell_snowshoe_scalar_mul_add_c7]
    mov          r11, rdi
    sbb          r11, -1
    mov          r8, rsi
    sbb          r8, [rip + .Lhaswell_snowshoe_scalar_mul_add_c3]
    cmovc        rax, r9
    // 5: store r
    mov          r9, [rsp]                                  // reload
    mov          [r9], rax
    cmovc        r10, rcx                                   // 4
    mov          [r9 + 8], r10
    cmovc        r11, rdi                                   // 4
    mov          [r9 + 16], r11
    cmovc        r8, rsi                                    // 4
    mov          [r9 + 24], r8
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
    add          rsp, 32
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
    .type gharial_haswell_snowshoe_scalar_mul_add, %function
    .size gharial_haswell_snowshoe_scalar_mul_add, . - gharial_haswell_snowshoe_scalar_mul_add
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
.Lhaswell_snowshoe_scalar_mul_add_c0:
    .quad 0x164971c4f61fe5b0
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c1:
    .quad 0x9d9ebeb3f23782c3
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c2:
    .quad 0x0000000000000005
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c4:
    .quad 0x3164971c4f61fe5b
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c5:
    .quad 0x59d9ebeb3f23782c
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c3:
    .quad 0x0fffffffffffffff
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c6:
    .quad 0xce9b68e3b09e01a5
    .balign 8
.Lhaswell_snowshoe_scalar_mul_add_c7:
    .quad 0xa6261414c0dc87d3
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
