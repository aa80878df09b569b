// SPDX-License-Identifier: 0BSD
//
// r = a * b for b in the subfield, not fully reduced.
//
// void gharial_icelake_gf254_mul_sparse(gf254 r, const gf254 a, const gf127 b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = b; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
// Cost     22 instructions (4 vpclmulqdq), 5 vector registers, no stack, 64 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gf254_mul_sparse _gharial_icelake_gf254_mul_sparse
#define gharial_inner_icelake_gf254_mul_sparse _gharial_inner_icelake_gf254_mul_sparse
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gf254_mul_sparse
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_gf254_mul_sparse
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_gf254_mul_sparse
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_gf254_mul_sparse
.endif
gharial_inner_icelake_gf254_mul_sparse:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gf254_mul_sparse; .scl 2; .type 32; .endef
.endif
gharial_icelake_gf254_mul_sparse:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gf254_mul_sparse
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = a*b
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rdx]
    vinserti128  ymm1, ymm1, xmm1, 1
    vpclmulqdq   ymm2, ymm0, ymm1, 16
    vpclmulqdq   ymm3, ymm0, ymm1, 1
    vpclmulqdq   ymm4, ymm0, ymm1, 17
    vpclmulqdq   ymm0, ymm0, ymm1, 0
    // 2: r = t mod (z^128 + z^64 + z)
    vpternlogq   ymm2, ymm4, ymm3, 150
    vpsrlq       ymm1, ymm4, 63
    vpunpckhqdq  ymm3, ymm2, [rip + .Licelake_gf254_mul_sparse_c0]
    vpxor        ymm1, ymm2, ymm1
    vpxor        ymm3, ymm4, ymm3
    vpternlogq   ymm0, ymm2, [rip + .Licelake_gf254_mul_sparse_c1], 120
    vmovdqu      ymm2, [rip + .Licelake_gf254_mul_sparse_c0]
    vpunpcklqdq  ymm1, ymm2, ymm1
    vpaddq       ymm2, ymm3, ymm3
    vpternlogq   ymm2, ymm0, ymm1, 150
    vextracti128 xmm0, ymm2, 1                              // 1
    // 3: store r
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm0
    vzeroupper
.ifc _WIN32, 1
    add          rsp, 8
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gf254_mul_sparse, %function
    .size gharial_icelake_gf254_mul_sparse, . - gharial_icelake_gf254_mul_sparse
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
    .balign 32
.Licelake_gf254_mul_sparse_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gf254_mul_sparse_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
