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
// void gharial_zen3_gls254_equation_each(gf254 r[], const gls254_point p[], size_t count);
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     126 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
//          192 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_equation_each _gharial_zen3_gls254_equation_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_equation_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_equation_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_equation_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_equation_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_equation_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_equation_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 32
    // 2: the place of each lane's item
    imul         r10, r10, 64
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    // 4: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpunpcklqdq  ymm4, ymm0, ymm1
    vpxor        ymm5, ymm2, ymm0
    vpxor        ymm6, ymm3, ymm1
    vpunpckhqdq  ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm5, ymm6
    vpunpckhqdq  ymm5, ymm5, ymm6
    vpsrlq       ymm6, ymm0, 32
    vpsrlq       ymm7, ymm5, 32
    vpxor        ymm0, ymm0, ymm6
    vpxor        ymm5, ymm5, ymm7
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rip + .Lzen3_gls254_equation_each_c0]
    vpsrlq       ymm0, ymm0, 4
    vpsllq       ymm8, ymm5, 32
    vpand        ymm9, ymm5, [rip + .Lzen3_gls254_equation_each_c0]
    vpsrlq       ymm5, ymm5, 4
    vpxor        ymm4, ymm4, ymm6
    vpxor        ymm1, ymm1, ymm8
    vmovdqu      ymm6, [rip + .Lzen3_gls254_equation_each_c2]
    vpshufb      ymm8, ymm6, ymm9
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_equation_each_c0]
    vpand        ymm9, ymm4, [rip + .Lzen3_gls254_equation_each_c0]
    vpand        ymm10, ymm1, [rip + .Lzen3_gls254_equation_each_c0]
    vpsrlq       ymm1, ymm1, 4
    vpshufb      ymm5, ymm6, ymm5
    vpsrlq       ymm4, ymm4, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_equation_each_c1]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_equation_each_c0]
    vpshufb      ymm9, ymm11, ymm9
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_equation_each_c0]
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_equation_each_c0]
    vpshufb      ymm1, ymm11, ymm1
    vpshufb      ymm7, ymm6, ymm7
    vpshufb      ymm4, ymm11, ymm4
    vpxor        ymm8, ymm10, ymm8
    vpshufb      ymm0, ymm6, ymm0
    vpxor        ymm1, ymm1, ymm5
    vpxor        ymm5, ymm9, ymm7
    // 5: move to the next items
    mov          r10, rdi
    add          r10, 64
    add          rsi, 128
    vpunpcklbw   ymm7, ymm8, ymm1                           // 4
    vpunpckhbw   ymm1, ymm8, ymm1                           // 4
    vpxor        ymm0, ymm4, ymm0                           // 4
    add          rdx, -2
    // 4: r = reduced(((p.lam + p.x)^2 + p.lam + A)*p.x^2 + CURVE.b)
    vpxor        ymm4, ymm7, ymm1
    vpxor        ymm1, ymm1, ymm3
    vpunpcklbw   ymm3, ymm5, ymm0
    vpunpckhbw   ymm0, ymm5, ymm0
    vpxor        ymm2, ymm4, ymm2
    vpxor        ymm1, ymm1, [rip + .Lzen3_gls254_equation_each_c3]
    vpxor        ymm3, ymm3, ymm0
    vpblendd     ymm4, ymm1, ymm0, 204
    vshufps      ymm5, ymm1, ymm0, 78
    vpblendd     ymm7, ymm2, ymm3, 204
    vshufps      ymm8, ymm2, ymm3, 78
    vpxor        ymm9, ymm2, ymm1
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm3, ymm0
    vpxor        ymm7, ymm7, ymm8
    vpclmulqdq   ymm8, ymm2, ymm3, 0
    vpxor        ymm10, ymm7, ymm4
    vpclmulqdq   ymm12, ymm1, ymm0, 0
    vpclmulqdq   ymm13, ymm9, ymm5, 0
    vpclmulqdq   ymm2, ymm2, ymm3, 17
    vpxor        ymm3, ymm8, ymm12
    vpclmulqdq   ymm0, ymm1, ymm0, 17
    vpxor        ymm1, ymm8, ymm13
    vpclmulqdq   ymm5, ymm9, ymm5, 17
    vpunpcklqdq  ymm8, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpclmulqdq   ymm3, ymm7, ymm7, 16
    vpxor        ymm0, ymm2, ymm0
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm2, ymm2, ymm5
    vpclmulqdq   ymm5, ymm10, ymm10, 16
    vpunpcklqdq  ymm7, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm3, ymm4
    vpxor        ymm0, ymm8, ymm0
    vpxor        ymm3, ymm3, ymm5
    vpunpcklqdq  ymm4, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm4, ymm2
    vpaddq       ymm3, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm8, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpxor        ymm1, ymm2, [rip + .Lzen3_gls254_equation_each_c4]
    vpand        ymm2, ymm0, [rip + .Lzen3_gls254_equation_each_c5]
    vpsrlq       ymm3, ymm0, 63
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm0, ymm0, ymm2
    vpxor        ymm1, ymm1, ymm3
    // 6: store r
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vmovdqu      [rdi], xmm2
    vextracti128 [rdi + r11], ymm2, 1
    vmovdqu      [rdi + 16], xmm0
    vextracti128 [rdi + r11 + 16], ymm0, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    add          rsp, 136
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
    .type gharial_zen3_gls254_equation_each, %function
    .size gharial_zen3_gls254_equation_each, . - gharial_zen3_gls254_equation_each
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
.Lzen3_gls254_equation_each_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_equation_each_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_equation_each_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_equation_each_c3:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_equation_each_c4:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_equation_each_c5:
    .quad 0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
