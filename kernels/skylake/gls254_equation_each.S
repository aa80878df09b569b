// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_equation of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_equation(r, p):
// r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_equation_each(gf254 r[], const gls254_point p[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     86 instructions (17 vpclmulqdq) with loops counted once, 20 vector registers, no stack,
//          48 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_equation_each _gharial_skylake_gls254_equation_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_equation_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_equation_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_equation_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_equation_each; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_equation_each:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_equation_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 104
    .seh_stackalloc 104
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 32]
    vpxorq       xmm18, xmm17, xmm16
    vmovdqu64    xmm19, [rsi + 16]
    vmovdqu64    xmm20, [rsi + 48]
    vpxorq       xmm21, xmm20, xmm19
    vpunpcklqdq  xmm22, xmm16, xmm19
    vpunpckhqdq  xmm16, xmm16, xmm19
    vpunpcklqdq  xmm19, xmm18, xmm21
    vpunpckhqdq  xmm18, xmm18, xmm21
    vpsrlq       xmm21, xmm16, 32
    vpsrlq       xmm23, xmm18, 32
    vpxorq       xmm0, xmm16, xmm21
    vpxorq       xmm1, xmm18, xmm23
    vpsllq       xmm16, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpsllq       xmm18, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpxorq       xmm4, xmm19, xmm18
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm5, xmm4, xmm4, 0
    vpclmulqdq   xmm4, xmm4, xmm4, 17
    vpxorq       xmm6, xmm22, xmm16
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm7, xmm6, xmm6, 0
    vpaddq       xmm16, xmm2, xmm2
    vpclmulqdq   xmm2, xmm6, xmm6, 17
    vpaddq       xmm18, xmm3, xmm3
    // 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    vpaddq       xmm19, xmm1, xmm1                          // 1
    add          rsi, 64
    // 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpxorq       xmm1, xmm4, xmm19
    vpternlogq   xmm5, xmm1, xmm18, 150
    vpternlogq   xmm1, xmm20, [rip + .Lskylake_gls254_equation_each_c0], 150
    vpaddq       xmm18, xmm0, xmm0
    vpxorq       xmm0, xmm5, xmm17
    vpxor        xmm3, xmm0, xmm1
    vpxorq       xmm2, xmm2, xmm18
    vpternlogq   xmm7, xmm2, xmm16, 150
    vpblendd     xmm4, xmm1, xmm2, 204
    vshufps      xmm16, xmm1, xmm2, 78
    vpclmulqdq   xmm5, xmm1, xmm2, 0
    vpblendd     xmm6, xmm0, xmm7, 204
    vshufps      xmm17, xmm0, xmm7, 78
    vpxorq       xmm4, xmm4, xmm16
    vpxor        xmm8, xmm7, xmm2
    vpclmulqdq   xmm9, xmm0, xmm7, 0
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm10, xmm3, xmm8, 0
    vpxor        xmm11, xmm6, xmm4
    vpclmulqdq   xmm0, xmm0, xmm7, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 17
    vpclmulqdq   xmm2, xmm3, xmm8, 17
    vpclmulqdq   xmm3, xmm6, xmm6, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm16, xmm9, xmm5
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpxorq       xmm17, xmm9, xmm10
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm1
    vpxorq       xmm19, xmm0, xmm2
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpxorq       xmm19, xmm3, xmm4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm3, xmm5
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpternlogq   xmm18, xmm20, [rip + .Lskylake_gls254_equation_each_c1], 150
    vpxorq       xmm16, xmm19, xmm16
    vpandq       xmm17, xmm16, [rip + .Lskylake_gls254_equation_each_c2]
    vpsrlq       xmm19, xmm16, 63
    vpxorq       xmm16, xmm16, xmm17
    vpternlogq   xmm19, xmm18, xmm17, 150
    // 3: store r
    vpunpcklqdq  xmm17, xmm19, xmm16
    vpunpckhqdq  xmm16, xmm19, xmm16
    vmovdqu64    [rdi], xmm17
    vmovdqu64    [rdi + 16], xmm16
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    add          rsp, 104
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
    .type gharial_skylake_gls254_equation_each, %function
    .size gharial_skylake_gls254_equation_each, . - gharial_skylake_gls254_equation_each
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
    .balign 16
.Lskylake_gls254_equation_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_equation_each_c1:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_equation_each_c2:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
