// SPDX-License-Identifier: 0BSD
//
// r = the first fault of the point (x, lam), given its gls254_equation, or 0.
//
// 1: a half has its top bit set. 2: it is all zeros, which is the identity. 3: the equation is not
// 0. 4: the trace of x is 0. The identity has no fault if bit 0 of may_be_zero is set.
//
// gls254_equation(r, p):
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_ivybridge_gls254_point_fault(verdict r, const integer_bytes x,
//     const integer_bytes lam, const integer_bytes equation, uint64_t may_be_zero);
//
// typedef uint8_t verdict[8];
//     A small number in 8 bytes, little-endian.
// typedef uint8_t integer_bytes[32];
//     Any integer below 2^256, little-endian.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = x, rdx = lam, rcx = equation, r8 =
//          may_be_zero; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Cost     47 instructions, no vector registers, 16 bytes of stack, 16 bytes of constants
//
// Generated from generator/scalars/gls254.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_point_fault _gharial_ivybridge_gls254_point_fault
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_point_fault
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_point_fault
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_point_fault
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_point_fault; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_point_fault:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_point_fault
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
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 80]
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
    // 1: load the words
    mov          rax, [rsi + 8]
    mov          r10, [rsi + 16]
    mov          r11, [rsi + 24]
    // 2: load the words
    mov          r9, [rdx + 8]
    mov          rbx, [rdx + 24]
    // 3: each test overrides those before it
    btr          r8, 0
    mov          r8d, 2
    cmovc        r8, [rip + .Livybridge_gls254_point_fault_c0]
    btr          r10, 0
    mov          r10d, 4
    cmovc        r10, [rip + .Livybridge_gls254_point_fault_c0]
    // 4: carry if it is 0, since only then does taking 1 from it borrow
    mov          rbp, [rcx]
    sub          rbp, 1
    mov          rbp, [rcx + 8]
    sbb          rbp, 0
    mov          rbp, [rcx + 16]
    sbb          rbp, 0
    mov          rbp, [rcx + 24]
    sbb          rbp, 0
    mov          ecx, 3                                     // 3
    cmovc        rcx, r10                                   // 3
    // 5: carry if it is 0, since only then does taking 1 from it borrow
    mov          r10, [rsi]
    sub          r10, 1
    mov          r10, [rsi + 8]
    sbb          r10, 0
    mov          r10, [rsi + 16]
    sbb          r10, 0
    mov          r10, [rsi + 24]
    sbb          r10, 0
    mov          r10, [rdx]
    sbb          r10, 0
    mov          r10, [rdx + 8]
    sbb          r10, 0
    mov          r10, [rdx + 16]
    sbb          r10, 0
    mov          r10, [rdx + 24]
    sbb          r10, 0
    // 3: each test overrides those before it
    cmovc        rcx, r8
    btr          rax, 63
    cmovc        rcx, [rip + .Livybridge_gls254_point_fault_c1]
    btr          r11, 63
    cmovc        rcx, [rip + .Livybridge_gls254_point_fault_c1]
    btr          r9, 63
    cmovc        rcx, [rip + .Livybridge_gls254_point_fault_c1]
    btr          rbx, 63
    cmovc        rcx, [rip + .Livybridge_gls254_point_fault_c1]
    // 6: store r
    mov          [rdi], rcx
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
    .type gharial_ivybridge_gls254_point_fault, %function
    .size gharial_ivybridge_gls254_point_fault, . - gharial_ivybridge_gls254_point_fault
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
.Livybridge_gls254_point_fault_c0:
    .quad 0x0000000000000000
    .balign 8
.Livybridge_gls254_point_fault_c1:
    .quad 0x0000000000000001
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
