// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_squared_denominator of item i of each operand.
//
// gls254_squared_denominator(r, p, mapped, count):
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_cascadelake_gls254_squared_denominator_each(gf254 r[], const gls254_point p[],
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
// Cost     82 instructions (9 vpclmulqdq) with loops counted once, 21 vector registers, no stack,
//          64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_denominator_each _gharial_cascadelake_gls254_squared_denominator_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_denominator_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_denominator_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_denominator_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_denominator_each; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_denominator_each:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_denominator_each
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
    vpternlogq   xmm0, xmm18, [rip + .Lcascadelake_gls254_squared_denominator_each_c0], 150
    vmovdqu64    xmm18, [rsi + 48]
    vmovdqu64    xmm19, [rdx + 48]
    vpxorq       xmm1, xmm18, xmm19
    vpunpcklqdq  xmm18, xmm16, xmm17                        // 1
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 1
    // 3: move to the next items
    mov          rax, rdi
    add          rax, 32
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm2, xmm0, xmm1
    vpsrlq       xmm17, xmm16, 32                           // 1
    add          rsi, 64                                    // 3
    add          rdx, 64                                    // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpxorq       xmm16, xmm16, xmm17
    vpsllq       xmm17, xmm16, 32
    vpandq       xmm19, xmm16, [rip + .Lcascadelake_gls254_squared_denominator_each_c1]
    vpsrlq       xmm16, xmm16, 4
    vpxorq       xmm17, xmm18, xmm17
    vmovdqu64    xmm18, [rip + .Lcascadelake_gls254_squared_denominator_each_c3]
    vpshufb      xmm19, xmm18, xmm19
    vpandq       xmm16, xmm16, [rip + .Lcascadelake_gls254_squared_denominator_each_c1]
    vpandq       xmm20, xmm17, [rip + .Lcascadelake_gls254_squared_denominator_each_c1]
    vpsrlq       xmm17, xmm17, 4
    vpshufb      xmm16, xmm18, xmm16
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_squared_denominator_each_c2]
    vpshufb      xmm20, xmm21, xmm20
    vpandq       xmm17, xmm17, [rip + .Lcascadelake_gls254_squared_denominator_each_c1]
    vpshufb      xmm17, xmm21, xmm17
    vpxorq       xmm19, xmm20, xmm19
    vpxorq       xmm16, xmm17, xmm16
    vpunpcklbw   xmm17, xmm19, xmm16
    vpunpckhbw   xmm3, xmm19, xmm16
    vpxorq       xmm4, xmm17, xmm3
    // 4: denominator = dx_squared*d_lambda
    vpblendd     xmm5, xmm3, xmm1, 204
    vshufps      xmm16, xmm3, xmm1, 78
    vpblendd     xmm6, xmm4, xmm0, 204
    vshufps      xmm17, xmm4, xmm0, 78
    vpxorq       xmm5, xmm5, xmm16
    vpxor        xmm7, xmm4, xmm3
    vpxorq       xmm6, xmm6, xmm17
    vpclmulqdq   xmm8, xmm4, xmm0, 0
    vpxor        xmm9, xmm6, xmm5
    vpclmulqdq   xmm10, xmm3, xmm1, 0
    vpclmulqdq   xmm11, xmm7, xmm2, 0
    vpclmulqdq   xmm0, xmm4, xmm0, 17
    vpclmulqdq   xmm1, xmm3, xmm1, 17
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpclmulqdq   xmm3, xmm6, xmm6, 16
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm10
    vpclmulqdq   xmm5, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm11
    vpunpcklqdq  xmm19, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm1
    vpxorq       xmm20, xmm0, xmm2
    vpunpcklqdq  xmm22, xmm17, xmm20
    vpunpckhqdq  xmm17, xmm17, xmm20
    vpxorq       xmm20, xmm3, xmm4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm23, xmm3, xmm5
    vpunpcklqdq  xmm24, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpternlogq   xmm16, xmm20, xmm22, 150
    vpxorq       xmm20, xmm24, xmm20
    vpaddq       xmm22, xmm16, xmm16
    vpternlogq   xmm20, xmm19, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm19, xmm22
    vpxorq       xmm16, xmm20, xmm16
    // 5: store r
    vpunpcklqdq  xmm19, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi], xmm19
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
    .type gharial_cascadelake_gls254_squared_denominator_each, %function
    .size gharial_cascadelake_gls254_squared_denominator_each, . - gharial_cascadelake_gls254_squared_denominator_each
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
.Lcascadelake_gls254_squared_denominator_each_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_denominator_each_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_denominator_each_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_denominator_each_c2:
    .quad 0x1514111005040100, 0x5554515045444140
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
