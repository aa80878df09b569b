// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_denominator of item i of each operand.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_skylake_gls254_squared_denominator_each(gf254 r[], const gls254_point p[],
//     const gls254_point mapped[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = mapped, rcx = count; any
//          alignment; r may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     73 instructions (13 vpclmulqdq) with loops counted once, 19 vector registers, no stack,
//          16 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_squared_denominator_each _gharial_skylake_gls254_squared_denominator_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_squared_denominator_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_squared_denominator_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_squared_denominator_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_squared_denominator_each; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_squared_denominator_each:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_squared_denominator_each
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
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: dx_squared = (p.x + q.x)^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rdx]
    vpxorq       xmm16, xmm16, xmm17
    vmovdqu64    xmm17, [rsi + 16]
    vmovdqu64    xmm18, [rdx + 16]
    vpxorq       xmm17, xmm17, xmm18
    // 2: d_lambda = p.lam + q.lam
    vmovdqu      xmm0, [rsi + 32]
    vmovdqu64    xmm18, [rdx + 32]
    vpternlogq   xmm0, xmm18, [rip + .Lskylake_gls254_squared_denominator_each_c0], 150
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rdx + 48]
    vpxorq       xmm1, xmm18, xmm19
    // 3: move to the next items
    mov          rax, rdi
    add          rax, 32
    vpunpcklqdq  xmm18, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    // 4: t = the product, unreduced, by Karatsuba's method
    vpxor        xmm2, xmm0, xmm1
    add          rsi, 64                                    // 3
    add          rdx, 64                                    // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpsrlq       xmm17, xmm16, 32
    vpxorq       xmm3, xmm16, xmm17
    vpsllq       xmm16, xmm3, 32
    vpclmulqdq   xmm4, xmm3, xmm3, 0
    vpxorq       xmm5, xmm18, xmm16
    vpclmulqdq   xmm3, xmm3, xmm3, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    vpaddq       xmm16, xmm4, xmm4
    vpaddq       xmm17, xmm3, xmm3
    vpxorq       xmm3, xmm5, xmm17
    vpternlogq   xmm6, xmm3, xmm16, 150
    // 4: t = the product, unreduced, by Karatsuba's method
    vpblendd     xmm4, xmm3, xmm1, 204
    vshufps      xmm16, xmm3, xmm1, 78
    vpclmulqdq   xmm5, xmm3, xmm1, 0
    vpblendd     xmm7, xmm6, xmm0, 204
    vshufps      xmm17, xmm6, xmm0, 78
    vpxorq       xmm4, xmm4, xmm16
    vpxor        xmm8, xmm6, xmm3
    vpclmulqdq   xmm9, xmm6, xmm0, 0
    vpxorq       xmm7, xmm7, xmm17
    vpclmulqdq   xmm10, xmm8, xmm2, 0
    vpxor        xmm11, xmm7, xmm4
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm2, xmm8, xmm2, 17
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxorq       xmm16, xmm9, xmm5
    vpclmulqdq   xmm5, xmm11, xmm11, 16
    vpxorq       xmm17, xmm9, xmm10
    // 5: r = t mod (z^128 + z^64 + z)
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm1                          // 4
    vpxorq       xmm19, xmm0, xmm2                          // 4
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpxorq       xmm19, xmm3, xmm4                          // 4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm3, xmm5                          // 4
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm20
    vpxorq       xmm16, xmm19, xmm16
    // 6: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi], xmm18
    vmovdqu64    [rdi + 16], xmm16
    mov          rdi, rax
    dec          rcx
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
    .type gharial_skylake_gls254_squared_denominator_each, %function
    .size gharial_skylake_gls254_squared_denominator_each, . - gharial_skylake_gls254_squared_denominator_each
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
.Lskylake_gls254_squared_denominator_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
