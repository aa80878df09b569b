// SPDX-License-Identifier: 0BSD
//
// r = a^((p - 3)/4) modulo p = 2^251 - 9. Roots come from it.
//
// void gharial_ivybridge_p1174_pow(residue r, const residue a);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a; any alignment; r may overlap any
//          operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     264 instructions (34 mul) with loops counted once, no vector registers, 128 bytes of
//          stack, 8 bytes of constants
//
// Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_p1174_pow _gharial_ivybridge_p1174_pow
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_p1174_pow
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_p1174_pow
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_p1174_pow
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_p1174_pow; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_p1174_pow:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_p1174_pow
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
    sub          rsp, 88
    .seh_stackalloc 88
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
    sub          rsp, 80
    .cfi_def_cfa_offset 136
.endif
    // 1: an addition chain, from y = x
    mov          r10, 2165951075381870849
    mov          r11, 2205381901569
    mov          r9d, 14
    mov          r8, [rsi]
    mov          rcx, [rsi + 8]
    mov          rbx, [rsi + 16]
    mov          rbp, [rsi + 24]
    mov          [rsp + 32], rdi                            // spill
    mov          [rsp + 40], rsi                            // spill
21:
    // 2: n = the next count of squarings; factor = x if n < 3 else y
    mov          rsi, r10
    and          rsi, 255
    mov          rdi, rsi
    sub          rdi, 3
    mov          rdi, [rsp + 40]                            // reload
    mov          r12, r8
    cmovc        r12, [rdi]
    mov          r13, rcx
    cmovc        r13, [rdi + 8]
    mov          r14, rbx
    cmovc        r14, [rdi + 16]
    mov          r15, rbp
    cmovc        r15, [rdi + 24]
    mov          [rsp + 24], r15
    mov          [rsp + 16], r14
    mov          [rsp + 8], r13
    mov          [rsp], r12
    mov          [rsp + 48], r9                             // spill
    mov          [rsp + 56], r10                            // spill
    mov          [rsp + 64], r11                            // spill
22:
    // 3: y = y^(2^n)
    mov          rax, r8
    mul          rbp
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, rcx
    mul          rbp
    add          r10, rdi
    adc          r11, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, r8
    mul          rcx
    mov          r12, rax
    mov          r13, rdx
    mov          rax, rcx
    mul          rbx
    mov          r14, rax
    mov          r15, rdx
    mov          rax, rbx
    mul          rbp
    add          r9, r13
    adc          r10, r14
    adc          r11, r15
    adc          rdi, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, r8
    mul          r8
    mov          r8, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          rcx
    mov          rcx, rax
    mov          r15, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          [rsp + 72], rsi                            // spill
    mov          rsi, rdx
    mov          rax, rbp
    mul          rbp
    add          r14, r12
    adc          rcx, r9
    adc          r15, r10
    adc          rbx, r11
    adc          rsi, rdi
    adc          rax, r13
    mov          ebp, 0
    adc          rbp, 0
    add          r14, r12
    adc          rcx, r9
    adc          r15, r10
    adc          rbx, r11
    adc          rsi, rdi
    adc          rax, r13
    adc          rbp, 0
    mov          r10, rax
    mov          r11, rdx
    mov          eax, 288
    mul          r11
    add          r15, rax
    adc          rdx, 0
    mov          r11, r15
    shr          r11, 59
    shl          rdx, 5
    add          r11, rdx
    and          r15, [rip + .Livybridge_p1174_pow_c0]
    imul         r11, r11, 9
    mov          eax, 288
    mul          rbx
    mov          r9, rax
    mov          rdi, rdx
    mov          eax, 288
    mul          rsi
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r10
    imul         r10, rbp, 288
    add          r9, r11
    adc          rdi, rsi
    adc          rax, rbx
    adc          rdx, r10
    add          r9, r8
    adc          rdi, r14
    adc          rax, rcx
    adc          rdx, r15
    mov          rsi, [rsp + 72]                            // reload
    mov          r8, r9
    mov          rcx, rdi
    mov          rbx, rax
    mov          rbp, rdx
    dec          rsi
    jnz          22b
    // 4: y = y*factor, and the queue of counts moves on
    mov          rax, r8
    mul          qword ptr [rsp]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 8]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 16]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 24]
    add          r11, r9
    adc          rdi, rsi
    adc          r12, rax
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, rcx
    mul          qword ptr [rsp]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 8]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 16]
    mov          r15, rax
    mov          [rsp + 72], r10                            // spill
    mov          r10, rdx
    mov          rax, rcx
    mul          qword ptr [rsp + 24]
    add          rsi, r13
    adc          r15, r14
    adc          r10, rax
    adc          rdx, 0
    add          r8, r11
    adc          rsi, rdi
    adc          r15, r12
    adc          r10, r9
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rbx
    mul          qword ptr [rsp]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 8]
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 16]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          qword ptr [rsp + 24]
    add          rcx, rdi
    adc          r13, r12
    adc          r14, rax
    adc          rdx, 0
    add          r9, rsi
    adc          rcx, r15
    adc          r13, r10
    adc          r14, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, rbp
    mul          qword ptr [rsp]
    mov          r11, rax
    mov          rsi, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 8]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 16]
    mov          r12, rax
    mov          r15, rdx
    mov          rax, rbp
    mul          qword ptr [rsp + 24]
    add          rsi, rdi
    adc          r12, rbx
    adc          r15, rax
    adc          rdx, 0
    add          r11, rcx
    adc          rsi, r13
    adc          r12, r14
    adc          r15, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 288
    mul          r10
    add          r11, rax
    adc          rdx, 0
    mov          r10, r11
    shr          r10, 59
    shl          rdx, 5
    add          r10, rdx
    and          r11, [rip + .Livybridge_p1174_pow_c0]
    imul         r10, r10, 9
    mov          eax, 288
    mul          rsi
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 288
    mul          r12
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 288
    mul          r15
    add          rcx, [rsp + 72]
    adc          r8, rsi
    adc          r9, rax
    adc          r11, rdx
    add          rcx, r10
    adc          r8, rdi
    adc          r9, rbx
    adc          r11, 0
    mov          r10, [rsp + 56]                            // reload
    shr          r10, 8
    mov          rsi, [rsp + 64]                            // reload
    shl          rsi, 56
    xor          r10, rsi
    mov          rsi, [rsp + 64]                            // reload
    shr          rsi, 8
    mov          rbx, r9
    mov          r9, [rsp + 48]                             // reload
    mov          rbp, r11
    mov          r11, rsi
    mov          [rsp + 56], rcx                            // spill
    mov          rcx, r8
    mov          r8, [rsp + 56]                             // reload
    dec          r9
    jnz          21b
    // 5: store r
    mov          r10, [rsp + 32]                            // reload
    mov          [r10 + 24], rbp
    mov          [r10 + 16], rbx
    mov          [r10 + 8], rcx
    mov          [r10], r8
.ifc _WIN32, 1
    add          rsp, 88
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
    add          rsp, 80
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
    .type gharial_ivybridge_p1174_pow, %function
    .size gharial_ivybridge_p1174_pow, . - gharial_ivybridge_p1174_pow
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
.Livybridge_p1174_pow_c0:
    .quad 0x07ffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
