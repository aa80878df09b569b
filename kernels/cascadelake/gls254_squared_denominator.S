// SPDX-License-Identifier: 0BSD
//
// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_cascadelake_gls254_squared_denominator(gf254 r[], const gls254_point p,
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
//          alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     82 instructions (9 vpclmulqdq) with loops counted once, 25 vector registers, no stack,
//          64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_squared_denominator _gharial_cascadelake_gls254_squared_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_squared_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_squared_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_squared_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_squared_denominator; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_squared_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_squared_denominator
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 16]
    vmovdqu      xmm0, [rsi + 32]
    vmovdqu64    xmm18, [rsi + 48]
21:
    // 1: dx_squared = (p.x + q.x)^2
    vmovdqu64    xmm19, [rdx]
    vpxorq       xmm19, xmm16, xmm19
    vmovdqu64    xmm20, [rdx + 16]
    vpxorq       xmm20, xmm17, xmm20
    // 2: d_lambda = p.lam + q.lam
    vmovdqu64    xmm21, [rdx + 32]
    vmovdqu      xmm1, xmm0
    vpternlogq   xmm1, xmm21, [rip + .Lcascadelake_gls254_squared_denominator_c0], 150
    vmovdqu64    xmm21, [rdx + 48]
    vpxorq       xmm2, xmm18, xmm21
    vpunpcklqdq  xmm21, xmm19, xmm20                        // 1
    vpunpckhqdq  xmm19, xmm19, xmm20                        // 1
    // 3: move to the next items
    mov          rax, rdi
    add          rax, 32
    // 4: denominator = dx_squared*d_lambda
    vpxor        xmm3, xmm1, xmm2
    vpsrlq       xmm20, xmm19, 32                           // 1
    add          rdx, 64                                    // 3
    // 1: dx_squared = (p.x + q.x)^2
    vpxorq       xmm19, xmm19, xmm20
    vpsllq       xmm20, xmm19, 32
    vpandq       xmm22, xmm19, [rip + .Lcascadelake_gls254_squared_denominator_c1]
    vpsrlq       xmm19, xmm19, 4
    vpxorq       xmm20, xmm21, xmm20
    vmovdqu64    xmm21, [rip + .Lcascadelake_gls254_squared_denominator_c3]
    vpshufb      xmm22, xmm21, xmm22
    vpandq       xmm19, xmm19, [rip + .Lcascadelake_gls254_squared_denominator_c1]
    vpandq       xmm23, xmm20, [rip + .Lcascadelake_gls254_squared_denominator_c1]
    vpsrlq       xmm20, xmm20, 4
    vpshufb      xmm19, xmm21, xmm19
    vmovdqu64    xmm24, [rip + .Lcascadelake_gls254_squared_denominator_c2]
    vpshufb      xmm23, xmm24, xmm23
    vpandq       xmm20, xmm20, [rip + .Lcascadelake_gls254_squared_denominator_c1]
    vpshufb      xmm20, xmm24, xmm20
    vpxorq       xmm22, xmm23, xmm22
    vpxorq       xmm19, xmm20, xmm19
    vpunpcklbw   xmm20, xmm22, xmm19
    vpunpckhbw   xmm4, xmm22, xmm19
    vpxorq       xmm5, xmm20, xmm4
    // 4: denominator = dx_squared*d_lambda
    vpblendd     xmm6, xmm4, xmm2, 204
    vshufps      xmm19, xmm4, xmm2, 78
    vpblendd     xmm7, xmm5, xmm1, 204
    vshufps      xmm20, xmm5, xmm1, 78
    vpxorq       xmm6, xmm6, xmm19
    vpxor        xmm8, xmm5, xmm4
    vpxorq       xmm7, xmm7, xmm20
    vpclmulqdq   xmm9, xmm5, xmm1, 0
    vpxor        xmm10, xmm7, xmm6
    vpclmulqdq   xmm11, xmm4, xmm2, 0
    vpclmulqdq   xmm12, xmm8, xmm3, 0
    vpclmulqdq   xmm1, xmm5, xmm1, 17
    vpclmulqdq   xmm2, xmm4, xmm2, 17
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpclmulqdq   xmm4, xmm7, xmm7, 16
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxorq       xmm19, xmm9, xmm11
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxorq       xmm20, xmm9, xmm12
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm20, xmm1, xmm2
    vpxorq       xmm23, xmm1, xmm3
    vpunpcklqdq  xmm25, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm4, xmm5
    vpaddq       xmm20, xmm20, xmm20
    vpxorq       xmm26, xmm4, xmm6
    vpunpcklqdq  xmm27, xmm23, xmm26
    vpunpckhqdq  xmm23, xmm23, xmm26
    vpternlogq   xmm19, xmm23, xmm25, 150
    vpxorq       xmm23, xmm27, xmm23
    vpaddq       xmm25, xmm19, xmm19
    vpternlogq   xmm23, xmm22, xmm20, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm20, xmm22, xmm25
    vpxorq       xmm19, xmm23, xmm19
    // 5: store r
    vpunpcklqdq  xmm22, xmm20, xmm19
    vpunpckhqdq  xmm19, xmm20, xmm19
    vmovdqu64    [rdi], xmm22
    vmovdqu64    [rdi + 16], xmm19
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
    vmovaps      xmm12, [rsp + 96]
    add          rsp, 120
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
    .type gharial_cascadelake_gls254_squared_denominator, %function
    .size gharial_cascadelake_gls254_squared_denominator, . - gharial_cascadelake_gls254_squared_denominator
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
.Lcascadelake_gls254_squared_denominator_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_squared_denominator_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_squared_denominator_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_squared_denominator_c2:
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
