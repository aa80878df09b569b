// SPDX-License-Identifier: 0BSD
//
// r = a * b, not fully reduced.
//
// void gharial_icelake_gf254_mul(gf254 r, const gf254 a, const gf254 b);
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
// Cost     30 instructions (4 vpclmulqdq), 6 vector registers, no stack, 128 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gf254_mul _gharial_icelake_gf254_mul
#define gharial_inner_icelake_gf254_mul _gharial_inner_icelake_gf254_mul
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gf254_mul
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_icelake_gf254_mul
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_icelake_gf254_mul
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_icelake_gf254_mul
.endif
gharial_inner_icelake_gf254_mul:
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gf254_mul; .scl 2; .type 32; .endef
.endif
gharial_icelake_gf254_mul:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gf254_mul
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
    vpxor        xmm2, xmm0, xmm1
    vmovdqu      xmm3, [rdx]
    vmovdqu      xmm4, [rdx + 16]
    vpxor        xmm5, xmm3, xmm4
    vinserti128  ymm0, ymm0, xmm1, 1
    vinserti128  ymm1, ymm3, xmm4, 1
    vinserti32x4 zmm0, zmm0, xmm2, 2
    vinserti32x4 zmm1, zmm1, xmm5, 2
    vpclmulqdq   zmm2, zmm0, zmm1, 16
    vpclmulqdq   zmm3, zmm0, zmm1, 1
    vpclmulqdq   zmm4, zmm0, zmm1, 17
    vpclmulqdq   zmm0, zmm0, zmm1, 0
    // 2: r = t mod (z^128 + z^64 + z)
    vpternlogq   zmm2, zmm4, zmm3, 150
    vpsrlq       zmm1, zmm4, 63
    vpunpckhqdq  zmm3, zmm2, [rip + .Licelake_gf254_mul_c0]
    vpxorq       zmm1, zmm2, zmm1
    vpxorq       zmm3, zmm4, zmm3
    vpternlogq   zmm0, zmm2, [rip + .Licelake_gf254_mul_c1], 120
    vmovdqu64    zmm2, [rip + .Licelake_gf254_mul_c0]
    vpunpcklqdq  zmm1, zmm2, zmm1
    vpaddq       zmm2, zmm3, zmm3
    vpternlogq   zmm2, zmm0, zmm1, 150
    // 1: r = a*b
    vextracti32x4 xmm0, zmm2, 1
    vextracti32x4 xmm1, zmm2, 2
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm2, xmm1
    // 3: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm1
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
    .type gharial_icelake_gf254_mul, %function
    .size gharial_icelake_gf254_mul, . - gharial_icelake_gf254_mul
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
    .balign 64
.Licelake_gf254_mul_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gf254_mul_c1:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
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
