// SPDX-License-Identifier: 0BSD
//
// r[0] = k0 and k1 with k0 + k1*psi = k on the group.
//
// void gharial_haswell_gls254_scalar_halves(gls254_halves r[], const integer_bytes k);
//
// typedef uint8_t signed_nibbles[16];
//     An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8.
// typedef uint8_t gls254_halves[32];
//     k0 and k1, each as signed_nibbles.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k; any alignment; r overlaps no
//          operand; r has length 1
// Timing   no branch or address depends on the value of an operand
// Needs    BMI2
// Cost     143 instructions (40 mulx), no vector registers, 64 bytes of stack, 16 bytes of
//          constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_scalar_halves _gharial_haswell_gls254_scalar_halves
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_scalar_halves
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_scalar_halves
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_scalar_halves
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_scalar_halves; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_scalar_halves:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_scalar_halves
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
    add          rax, r10
    adc          r11, rbx
    adc          rcx, rbp
    adc          r12, r14
    add          r11, [rip + .Lhaswell_gls254_scalar_halves_c0]
    mov          rdx, 1034563554279040309
    mulx         r10, rax, [rsi]
    mulx         r11, rax, [rsi + 8]
    adc          rcx, 0
    mulx         r8, r9, [rsi + 16]
    adc          r12, 0
    mulx         rbp, rbx, [rsi + 24]
    add          r10, rax
    adc          r9, r11
    mov          rdx, 2074926300109943980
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
    mov          rdx, -5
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
    add          r10, [rsi]
    adc          rdi, [rsi + 8]
    adc          rbp, [rsi + 16]
    adc          r14, [rsi + 24]
    add          rdi, [rip + .Lhaswell_gls254_scalar_halves_c0]
    adc          rbp, 0
    adc          r14, 0
    // 2: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         r10, rax, rcx
    mulx         r9, r11, [rsp + 8]
    mov          r9, [rip + .Lhaswell_gls254_scalar_halves_c1]
    add          r9, [rsi]
    mov          rdx, 4611686018427387904
    mulx         rdi, r8, rcx
    mov          rdi, [rip + .Lhaswell_gls254_scalar_halves_c1]
    adc          rdi, [rsi + 8]
    add          r10, r11
    add          r8, r10
    mov          rdx, 7176894815154824854
    mulx         r11, r10, rbp
    mulx         rbx, rsi, r14
    sub          r9, rax
    mov          rdx, 4611686018427387903
    mulx         rbx, rax, rbp
    sbb          rdi, r8
    add          r11, rsi
    add          rax, r11
    // 3: a sum of multiples, whose upper words cancel
    mov          rdx, -7176894815154824855
    mulx         r8, r11, rbp
    mulx         rbx, rsi, r14
    sub          r9, r10                                    // 2
    // 4: store the two halves
    mov          r10, [rsp]                                 // reload
    mov          [r10], r9
    mov          rdx, 4611686018427387904                   // 3
    mulx         rbx, r9, rbp                               // 3
    sbb          rdi, rax                                   // 2
    mov          [r10 + 8], rdi
    // 3: a sum of multiples, whose upper words cancel
    add          r8, rsi
    add          r9, r8
    mov          rdx, 7176894815154824854
    mulx         r8, rax, rcx
    mulx         rdi, rsi, [rsp + 8]
    add          r11, [rip + .Lhaswell_gls254_scalar_halves_c1]
    mov          rdx, 4611686018427387903
    mulx         rdi, rcx, rcx
    adc          r9, [rip + .Lhaswell_gls254_scalar_halves_c1]
    add          r8, rsi
    add          rcx, r8
    sub          r11, rax
    mov          [r10 + 16], r11                            // 4
    sbb          r9, rcx
    mov          [r10 + 24], r9                             // 4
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
    .type gharial_haswell_gls254_scalar_halves, %function
    .size gharial_haswell_gls254_scalar_halves, . - gharial_haswell_gls254_scalar_halves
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
.Lhaswell_gls254_scalar_halves_c0:
    .quad 0x8000000000000000
    .balign 8
.Lhaswell_gls254_scalar_halves_c1:
    .quad 0x8888888888888888
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
