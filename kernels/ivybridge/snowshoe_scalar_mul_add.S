// SPDX-License-Identifier: 0BSD
//
// r = x*y + z modulo q.
//
// void gharial_ivybridge_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
//     const integer_bytes y, const integer_bytes z);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = x, rdx = y, rcx = z; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     273 instructions (39 mul), no vector registers, 80 bytes of stack, 64 bytes of
//          constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_snowshoe_scalar_mul_add _gharial_ivybridge_snowshoe_scalar_mul_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_snowshoe_scalar_mul_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_snowshoe_scalar_mul_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_snowshoe_scalar_mul_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_snowshoe_scalar_mul_add; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_snowshoe_scalar_mul_add:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_snowshoe_scalar_mul_add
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
    mov          r10, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 8]
    mov          r8, rax
    mov          rbx, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 16]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsi]
    mul          qword ptr [r10 + 24]
    add          r9, r8
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 8]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 16]
    mov          [rsp], rdi                                 // spill
    mov          rdi, rax
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rdx
    mov          rax, [rsi + 8]
    mul          qword ptr [r10 + 24]
    add          r13, r14
    adc          rdi, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          rdi, r12
    adc          rcx, r8
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10]
    mov          r8, rax
    mov          rbp, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 8]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 16]
    mov          r15, rax
    mov          [rsp + 16], rbx                            // spill
    mov          rbx, rdx
    mov          rax, [rsi + 16]
    mul          qword ptr [r10 + 24]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          r8, r13
    adc          rbp, rdi
    adc          r15, rcx
    adc          rbx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 8]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 16]
    mov          r14, rax
    mov          [rsp + 24], r8                             // spill
    mov          r8, rdx
    mov          rax, [rsi + 24]
    mul          qword ptr [r10 + 24]
    add          rdi, r12
    adc          r14, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, rbp
    adc          rdi, r15
    adc          r14, rbx
    adc          r8, r9
    adc          rdx, 0
    mov          r10, [rsp + 8]                             // reload
    add          r11, [r10]
    mov          r9, [rsp + 16]                             // reload
    adc          r9, [r10 + 8]
    mov          rsi, [rsp + 24]                            // reload
    adc          rsi, [r10 + 16]
    adc          rcx, [r10 + 24]
    adc          rdi, 0
    adc          r14, 0
    adc          r8, 0
    adc          rdx, 0
    // 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    mov          r10, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, rdi
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          rbp, r12
    adc          rax, r13
    adc          rdx, 0
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r14
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          r13, rax
    mov          r15, rdx
    mov          rax, r14
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          [rsp + 8], rcx                             // spill
    mov          rcx, rax
    mov          [rsp + 16], rsi                            // spill
    mov          rsi, rdx
    mov          rax, r14
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          rbp, r13
    adc          rdi, r15
    adc          r12, rax
    adc          rdx, 0
    add          rdi, rcx
    adc          r12, rsi
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          r13, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          rdi, rsi
    adc          r12, r13
    adc          rcx, rax
    adc          rdx, 0
    add          r12, r14
    adc          rcx, r15
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          r12, rsi
    adc          rcx, r13
    adc          r8, rax
    adc          rdx, 0
    add          rcx, r14
    adc          r8, r15
    adc          rdx, 0
    add          r11, rbx
    adc          r9, rbp
    adc          rdi, [rsp + 16]
    adc          r12, [rsp + 8]
    adc          rcx, 0
    adc          r8, 0
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          rbx, rbp
    adc          rax, r13
    adc          rdx, 0
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          r15, rax
    mov          [rsp + 8], r12                             // spill
    mov          r12, rdx
    mov          rax, r8
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          rbx, r13
    adc          rcx, r14
    adc          rbp, rax
    adc          rdx, 0
    add          rcx, r15
    adc          rbp, r12
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c0]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c1]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c2]
    add          r13, r14
    adc          rax, r15
    add          r12, rcx
    adc          r13, rbp
    adc          rax, r8
    add          r11, rsi
    adc          r9, rbx
    adc          rdi, r12
    adc          r13, [rsp + 8]
    adc          rax, 0
    // 3: replace 2^252 by its remainder
    mov          r10, r13
    shr          r10, 60
    shl          rax, 4
    add          r10, rax
    and          r13, [rip + .Livybridge_snowshoe_scalar_mul_add_c3]
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c4]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, r10
    mul          qword ptr [rip + .Livybridge_snowshoe_scalar_mul_add_c5]
    add          rcx, rax
    adc          rdx, 0
    add          r11, r8
    adc          r9, rcx
    adc          rdi, rdx
    adc          r13, 0
    // 4: the remainder of an integer that is below twice the modulus
    mov          r10, r11
    sub          r10, [rip + .Livybridge_snowshoe_scalar_mul_add_c6]
    mov          r8, r9
    sbb          r8, [rip + .Livybridge_snowshoe_scalar_mul_add_c7]
    mov          rcx, rdi
    sbb          rcx, -1
    mov          rsi, r13
    sbb          rsi, [rip + .Livybridge_snowshoe_scalar_mul_add_c3]
    cmovc        r10, r11
    // 5: store r
    mov          r11, [rsp]                                 // reload
    mov          [r11], r10
    cmovc        r8, r9                                     // 4
    mov          [r11 + 8], r8
    cmovc        rcx, rdi                                   // 4
    mov          [r11 + 16], rcx
    cmovc        rsi, r13                                   // 4
    mov          [r11 + 24], rsi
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
    .type gharial_ivybridge_snowshoe_scalar_mul_add, %function
    .size gharial_ivybridge_snowshoe_scalar_mul_add, . - gharial_ivybridge_snowshoe_scalar_mul_add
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
.Livybridge_snowshoe_scalar_mul_add_c0:
    .quad 0x164971c4f61fe5b0
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c1:
    .quad 0x9d9ebeb3f23782c3
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c2:
    .quad 0x0000000000000005
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c3:
    .quad 0x0fffffffffffffff
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c4:
    .quad 0x3164971c4f61fe5b
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c5:
    .quad 0x59d9ebeb3f23782c
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c6:
    .quad 0xce9b68e3b09e01a5
    .balign 8
.Livybridge_snowshoe_scalar_mul_add_c7:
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
