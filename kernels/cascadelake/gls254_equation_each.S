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
// void gharial_cascadelake_gls254_equation_each(gf254 r[], const gls254_point p[], size_t count);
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
// Cost     101 instructions (9 vpclmulqdq) with loops counted once, 23 vector registers, no stack,
//          96 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_equation_each _gharial_cascadelake_gls254_equation_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_equation_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_equation_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_equation_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_equation_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_equation_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_equation_each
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
    vmovdqu      xmm0, [rsi + 32]
    vpxorq       xmm17, xmm0, xmm16
    vmovdqu64    xmm18, [rsi + 16]
    vmovdqu64    xmm19, [rsi + 48]
    vpxorq       xmm20, xmm19, xmm18
    vpunpcklqdq  xmm21, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    vpunpcklqdq  xmm18, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpsrlq       xmm20, xmm16, 32
    vpsrlq       xmm22, xmm17, 32
    vpxorq       xmm16, xmm16, xmm20
    vpxorq       xmm17, xmm17, xmm22
    vpsllq       xmm20, xmm16, 32
    vpandq       xmm22, xmm16, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpsllq       xmm23, xmm17, 32
    vpandq       xmm24, xmm17, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpsrlq       xmm17, xmm17, 4
    vpxorq       xmm20, xmm21, xmm20
    vpxorq       xmm18, xmm18, xmm23
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_equation_each_c2]
    vpshufb      xmm23, xmm21, xmm24
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpandq       xmm24, xmm20, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpandq       xmm25, xmm18, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpsrlq       xmm18, xmm18, 4
    vpshufb      xmm17, xmm21, xmm17
    vmovdqu64    xmm26, [rip + .Lcascadelake_gls254_equation_each_c1]
    vpshufb      xmm25, xmm26, xmm25
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpsrlq       xmm20, xmm20, 4
    vpshufb      xmm24, xmm26, xmm24
    vpshufb      xmm18, xmm26, xmm18
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_equation_each_c0]
    vpxorq       xmm23, xmm25, xmm23
    vpsrlq       xmm16, xmm16, 4
    vpshufb      xmm20, xmm26, xmm20
    vpshufb      xmm22, xmm21, xmm22
    vpxorq       xmm17, xmm18, xmm17
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_equation_each_c0]
    // 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    // 1: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpunpcklbw   xmm18, xmm23, xmm17
    vpunpckhbw   xmm1, xmm23, xmm17
    vpshufb      xmm16, xmm21, xmm16
    vpxorq       xmm17, xmm24, xmm22
    vpternlogq   xmm0, xmm18, xmm1, 150
    vpternlogq   xmm1, xmm19, [rip + .Lcascadelake_gls254_equation_each_c3], 150
    add          rsi, 64                                    // 2
    vpxorq       xmm16, xmm20, xmm16
    vpxor        xmm2, xmm0, xmm1
    vpunpcklbw   xmm18, xmm17, xmm16
    vpunpckhbw   xmm3, xmm17, xmm16
    vpxorq       xmm4, xmm18, xmm3
    vpblendd     xmm5, xmm1, xmm3, 204
    vshufps      xmm16, xmm1, xmm3, 78
    vpclmulqdq   xmm6, xmm1, xmm3, 0
    vpblendd     xmm7, xmm0, xmm4, 204
    vshufps      xmm17, xmm0, xmm4, 78
    vpxorq       xmm5, xmm5, xmm16
    vpxor        xmm8, xmm4, xmm3
    vpclmulqdq   xmm9, xmm0, xmm4, 0
    vpxorq       xmm7, xmm7, xmm17
    vpclmulqdq   xmm10, xmm2, xmm8, 0
    vpxor        xmm11, xmm7, xmm5
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm8, 17
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpxorq       xmm16, xmm9, xmm6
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
    vpxorq       xmm22, xmm3, xmm5
    vpunpcklqdq  xmm23, xmm19, xmm22
    vpunpckhqdq  xmm19, xmm19, xmm22
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm23, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_equation_each_c4], 150
    vpxorq       xmm16, xmm19, xmm16
    vpandq       xmm17, xmm16, [rip + .Lcascadelake_gls254_equation_each_c5]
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
    .type gharial_cascadelake_gls254_equation_each, %function
    .size gharial_cascadelake_gls254_equation_each, . - gharial_cascadelake_gls254_equation_each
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
.Lcascadelake_gls254_equation_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_equation_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_equation_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_equation_each_c3:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_equation_each_c4:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_equation_each_c5:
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
