// r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T.
//
// void gharial_haswell_gls254_squared_denominator(gf254 r[], const gls254_point p, const
//     gls254_point mapped[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V: rdi = r, rsi = p, rdx = mapped, rcx = count; any alignment; r overlaps no
//          operand; count is at least 1
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     87 instructions (9 vpclmulqdq) with loops counted once, 13 vector registers, no stack,
//          64 bytes of constants
//
// Generated from generator/curves/gls254/squared.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_squared_denominator
    .type gharial_haswell_gls254_squared_denominator, @function
gharial_haswell_gls254_squared_denominator:
    .cfi_startproc
    endbr64
.Lloop1:
    vmovdqu      xmm0, [rdx + 32]
    vpxor        xmm0, xmm0, [rip + .Lc0]
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rdx]
    vpxor        xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rdx + 16]
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rsi + 48]
    vmovdqu      xmm4, [rdx + 48]
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      xmm4, [rsi + 32]
    vpxor        xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm1, xmm2                           // sqr 1
    vpunpckhqdq  xmm1, xmm1, xmm2                           // sqr 1
    vpunpcklqdq  xmm2, xmm0, xmm3                           // mul 1
    vpunpckhqdq  xmm5, xmm0, xmm3                           // mul 1
    vpxor        xmm6, xmm0, xmm3                           // mul 1
    vpsrlq       xmm7, xmm1, 32                             // sqr 1
    mov          rax, rdi
    add          rax, 32
    vpxor        xmm2, xmm2, xmm5                           // mul 1
    vpshufd      xmm5, xmm6, 78                             // mul 1
    vpxor        xmm1, xmm1, xmm7                           // sqr 1
    add          rdx, 64
    vpxor        xmm5, xmm6, xmm5                           // mul 1
    vpsllq       xmm7, xmm1, 32                             // sqr 1
    vpand        xmm8, xmm1, [rip + .Lc1]                   // sqr 1
    vpsrlq       xmm1, xmm1, 4                              // sqr 1
    vpxor        xmm4, xmm4, xmm7                           // sqr 1
    vmovdqu      xmm7, [rip + .Lc3]
    vpshufb      xmm8, xmm7, xmm8                           // sqr 1
    vpand        xmm1, xmm1, [rip + .Lc1]                   // sqr 1
    vpand        xmm9, xmm4, [rip + .Lc1]                   // sqr 1
    vpsrlq       xmm4, xmm4, 4                              // sqr 1
    vpshufb      xmm1, xmm7, xmm1                           // sqr 1
    vmovdqu      xmm7, [rip + .Lc2]
    vpshufb      xmm9, xmm7, xmm9                           // sqr 1
    vpand        xmm4, xmm4, [rip + .Lc1]                   // sqr 1
    vpshufb      xmm4, xmm7, xmm4                           // sqr 1
    vpor         xmm7, xmm9, xmm8                           // sqr 1
    vpor         xmm1, xmm4, xmm1                           // sqr 1
    vpunpcklbw   xmm4, xmm7, xmm1                           // sqr 1
    vpunpckhbw   xmm1, xmm7, xmm1                           // sqr 1
    vpxor        xmm4, xmm4, xmm1                           // sqr 1
    vpclmulqdq   xmm7, xmm1, xmm3, 0                        // mul 1
    vpunpcklqdq  xmm8, xmm4, xmm1                           // mul 1
    vpunpckhqdq  xmm9, xmm4, xmm1                           // mul 1
    vpxor        xmm10, xmm4, xmm1                          // mul 1
    vpclmulqdq   xmm11, xmm4, xmm0, 0                       // mul 1
    vpxor        xmm8, xmm8, xmm9                           // mul 1
    vpshufd      xmm9, xmm10, 78                            // mul 1
    vpclmulqdq   xmm12, xmm10, xmm6, 0                      // mul 1
    vpxor        xmm9, xmm10, xmm9                          // mul 1
    vpclmulqdq   xmm0, xmm4, xmm0, 17                       // mul 1
    vpxor        xmm4, xmm11, xmm7                          // mul 1
    vpclmulqdq   xmm1, xmm1, xmm3, 17                       // mul 1
    vpxor        xmm3, xmm11, xmm12                         // mul 1
    vpclmulqdq   xmm6, xmm10, xmm6, 17                      // mul 1
    vpunpcklqdq  xmm7, xmm4, xmm3                           // mul 1
    vpunpckhqdq  xmm3, xmm4, xmm3                           // mul 1
    vpclmulqdq   xmm4, xmm8, xmm2, 0                        // mul 1
    vpxor        xmm1, xmm0, xmm1                           // mul 1
    vpclmulqdq   xmm2, xmm8, xmm2, 17                       // mul 1
    vpxor        xmm0, xmm0, xmm6                           // mul 1
    vpclmulqdq   xmm5, xmm9, xmm5, 0                        // mul 1
    vpunpcklqdq  xmm6, xmm1, xmm0                           // mul 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul 1
    vpxor        xmm1, xmm3, xmm6                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpxor        xmm0, xmm7, xmm0                           // mul 1
    vpxor        xmm2, xmm4, xmm2                           // mul 1
    vpxor        xmm3, xmm4, xmm5                           // mul 1
    vpunpcklqdq  xmm4, xmm2, xmm3                           // mul 1
    vpunpckhqdq  xmm2, xmm2, xmm3                           // mul 1
    vpxor        xmm1, xmm1, xmm2                           // mul 1
    vpxor        xmm2, xmm4, xmm2                           // mul 1
    vpaddq       xmm3, xmm1, xmm1                           // mul 1
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpsrlq       xmm1, xmm1, 63                             // mul 1
    vpxor        xmm2, xmm7, xmm3                           // mul 1
    vpxor        xmm0, xmm0, xmm1                           // mul 1
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          .Lloop1
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_squared_denominator, .Lend - gharial_haswell_gls254_squared_denominator

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lc1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lc3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lc2:
    .quad 0x1514111005040100, 0x5554515045444140

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
