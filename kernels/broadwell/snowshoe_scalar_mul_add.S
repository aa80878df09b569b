// SPDX-License-Identifier: 0BSD
//
// r = x*y + z modulo q.
//
// void gharial_broadwell_snowshoe_scalar_mul_add(integer_bytes r, const integer_bytes x,
//     const integer_bytes y, const integer_bytes z);
//
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = x, rdx = y, rcx = z; any alignment; r
//          may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2, ADX
// Cost     186 instructions (39 mulx), no vector registers, 72 bytes of stack, 64 bytes of
//          constants
//
// Generated from generator/scalars/snowshoe.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_broadwell_snowshoe_scalar_mul_add _gharial_broadwell_snowshoe_scalar_mul_add
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_broadwell_snowshoe_scalar_mul_add
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_broadwell_snowshoe_scalar_mul_add
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_broadwell_snowshoe_scalar_mul_add
.endif
.endif
.ifc _WIN32, 1
    .def gharial_broadwell_snowshoe_scalar_mul_add; .scl 2; .type 32; .endef
.endif
gharial_broadwell_snowshoe_scalar_mul_add:
.ifc _WIN32, 1
    .seh_proc gharial_broadwell_snowshoe_scalar_mul_add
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
    sub          rsp, 24
    .cfi_def_cfa_offset 80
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
    adc          rbp, r12
    mov          rdx, [rsi + 8]
    mulx         r8, r9, [rax]
    adc          r13, 0
    xor          r12d, r12d
    mulx         r15, r14, [rax + 8]
    adcx         r11, r9
    mov          [rsp], rdi                                 // spill
    mulx         rdi, r9, [rax + 16]
    adcx         rbx, r8
    adox         rbx, r14
    adcx         rbp, r9
    mulx         r8, r9, [rax + 24]
    adox         rbp, r15
    adcx         r13, rdi
    adox         r13, r9
    adcx         r8, r12
    mov          rdx, [rsi + 16]
    mulx         rdi, r9, [rax]
    adox         r8, r12
    xor          r12d, r12d
    mulx         r15, r14, [rax + 8]
    adcx         rbx, r9
    mov          [rsp + 8], rbx                             // spill
    mulx         rbx, r9, [rax + 16]
    adcx         rbp, rdi
    adox         rbp, r14
    adcx         r13, r9
    mulx         rdi, r9, [rax + 24]
    adox         r13, r15
    adcx         r8, rbx
    adox         r8, r9
    adcx         rdi, r12
    mov          rdx, [rsi + 24]
    mulx         rbx, r9, [rax]
    adox         rdi, r12
    xor          r12d, r12d
    mulx         r15, r14, [rax + 8]
    adcx         rbp, r9
    mov          [rsp + 16], rbp                            // spill
    mulx         rbp, r9, [rax + 16]
    adcx         r13, rbx
    adox         r13, r14
    adcx         r8, r9
    mulx         r9, rax, [rax + 24]
    adox         r8, r15
    adcx         rdi, rbp
    adox         rdi, rax
    adcx         r9, r12
    adox         r9, r12
    add          r10, [rcx]
    adc          r11, [rcx + 8]
    mov          rax, [rsp + 8]                             // reload
    adc          rax, [rcx + 16]
    mov          rsi, [rsp + 16]                            // reload
    adc          rsi, [rcx + 24]
    adc          r13, 0
    adc          r8, 0
    // 2: replace 2^256 by its remainder, until less than a word is left above 2^252
    mov          rdx, r13
    mulx         rbx, rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    mulx         r12, rbp, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adc          rdi, 0                                     // 1
    mulx         r14, r13, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adc          r9, 0                                      // 1
    add          rbx, rbp
    adc          r13, r12
    mov          rdx, r8
    mulx         r12, rbp, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    adc          r14, 0
    xor          r15d, r15d
    mov          [rsp + 8], rsi                             // spill
    mov          [rsp + 16], rax                            // spill
    mulx         rax, rsi, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adcx         rbx, rbp
    mulx         rbp, r8, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adcx         r13, r12
    adox         r13, rsi
    adcx         r14, r8
    adox         r14, rax
    adcx         rbp, r15
    mov          rdx, rdi
    mulx         r8, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    adox         rbp, r15
    xor          esi, esi
    mulx         r15, r12, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adcx         r13, rax
    mulx         rdi, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adcx         r14, r8
    adox         r14, r12
    adcx         rbp, rax
    adox         rbp, r15
    adcx         rdi, rsi
    mov          rdx, r9
    mulx         r8, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    adox         rdi, rsi
    xor          esi, esi
    mulx         r15, r12, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adcx         r14, rax
    mulx         r9, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adcx         rbp, r8
    adox         rbp, r12
    adcx         rdi, rax
    adox         rdi, r15
    adcx         r9, rsi
    adox         r9, rsi
    add          r10, rcx
    adc          r11, rbx
    adc          r13, [rsp + 16]
    adc          r14, [rsp + 8]
    adc          rbp, 0
    mov          rdx, rbp
    mulx         r8, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    mulx         rsi, rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adc          rdi, 0
    mulx         rbp, rbx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adc          r9, 0
    add          r8, rcx
    adc          rbx, rsi
    mov          rdx, rdi
    mulx         rsi, rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    adc          rbp, 0
    xor          r12d, r12d
    mov          [rsp + 8], r14                             // spill
    mulx         r14, r15, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adcx         r8, rcx
    mulx         rdi, rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adcx         rbx, rsi
    adox         rbx, r15
    adcx         rbp, rcx
    adox         rbp, r14
    adcx         rdi, r12
    mov          rdx, r9
    mulx         rsi, rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c0]
    adox         rdi, r12
    xor          r12d, r12d
    mulx         r14, r12, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c1]
    adcx         rbx, rcx
    mulx         rcx, r9, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c2]
    adcx         rbp, rsi
    adox         rbp, r12
    adcx         rdi, r9
    adox         rdi, r14
    add          r10, rax
    adc          r11, r8
    adc          r13, rbx
    adc          rbp, [rsp + 8]
    adc          rdi, 0
    // 3: replace 2^252 by its remainder
    mov          rax, rbp
    shr          rax, 60
    shl          rdi, 4
    add          rax, rdi
    mov          rdx, rax
    mulx         r8, r9, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c4]
    mulx         rcx, rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c5]
    and          rbp, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c3]
    add          r8, rax
    adc          rcx, 0
    add          r10, r9
    adc          r11, r8
    adc          r13, rcx
    adc          rbp, 0
    // 4: the remainder of an integer that is below twice the modulus
    mov          rax, r10
    sub          rax, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c6]
    mov          r9, r11
    sbb          r9, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c7]
    mov          r8, r13
    sbb          r8, -1
    mov          rcx, rbp
    sbb          rcx, [rip + .Lbroadwell_snowshoe_scalar_mul_add_c3]
    cmovc        rax, r10
    // 5: store r
    mov          r10, [rsp]                                 // reload
    mov          [r10], rax
    cmovc        r9, r11                                    // 4
    mov          [r10 + 8], r9
    cmovc        r8, r13                                    // 4
    mov          [r10 + 16], r8
    cmovc        rcx, rbp                                   // 4
    mov          [r10 + 24], rcx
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
    .type gharial_broadwell_snowshoe_scalar_mul_add, %function
    .size gharial_broadwell_snowshoe_scalar_mul_add, . - gharial_broadwell_snowshoe_scalar_mul_add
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
.Lbroadwell_snowshoe_scalar_mul_add_c0:
    .quad 0x164971c4f61fe5b0
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c1:
    .quad 0x9d9ebeb3f23782c3
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c2:
    .quad 0x0000000000000005
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c4:
    .quad 0x3164971c4f61fe5b
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c5:
    .quad 0x59d9ebeb3f23782c
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c3:
    .quad 0x0fffffffffffffff
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c6:
    .quad 0xce9b68e3b09e01a5
    .balign 8
.Lbroadwell_snowshoe_scalar_mul_add_c7:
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
