// r[i] = p[i], given 1/Z.
//
// void gharial_haswell_gls254_normalize(gls254_entry r[], const gls254_extended p[], const gf254
//     z_inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V: rdi = r, rsi = p, rdx = z_inverse, rcx = count; any alignment; r may be an
//          operand of the same type; count is at least 1
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     126 instructions (18 vpclmulqdq) with loops counted once, 15 vector registers, no
//          stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_normalize
    .type gharial_haswell_gls254_normalize, @function
gharial_haswell_gls254_normalize:
    .cfi_startproc
    endbr64
.Lloop1:
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 16]
    vpunpcklqdq  xmm2, xmm0, xmm1                           // mul 1
    vpunpckhqdq  xmm3, xmm0, xmm1                           // mul 1
    vpxor        xmm4, xmm0, xmm1                           // mul 1
    vmovdqu      xmm5, [rdx]
    vmovdqu      xmm6, [rdx + 16]
    vpunpcklqdq  xmm7, xmm5, xmm6                           // mul 1
    vpunpckhqdq  xmm8, xmm5, xmm6                           // mul 1
    vpxor        xmm2, xmm2, xmm3                           // mul 1
    vpshufd      xmm3, xmm4, 78                             // mul 1
    vpxor        xmm9, xmm5, xmm6                           // mul 1
    vpxor        xmm10, xmm7, xmm8                          // mul 1
    vpclmulqdq   xmm11, xmm0, xmm5, 0                       // mul 1
    vpxor        xmm3, xmm4, xmm3                           // mul 1
    vpshufd      xmm12, xmm9, 78                            // mul 1
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // mul 1
    vpxor        xmm5, xmm9, xmm12                          // mul 1
    vpclmulqdq   xmm12, xmm1, xmm6, 0                       // mul 1
    vpclmulqdq   xmm13, xmm4, xmm9, 0                       // mul 1
    vpclmulqdq   xmm1, xmm1, xmm6, 17                       // mul 1
    vpxor        xmm6, xmm11, xmm12                         // mul 1
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // mul 1
    vpxor        xmm9, xmm11, xmm13                         // mul 1
    vpclmulqdq   xmm11, xmm2, xmm10, 0                      // mul 1
    vpxor        xmm1, xmm0, xmm1                           // mul 1
    vpclmulqdq   xmm2, xmm2, xmm10, 17                      // mul 1
    vpunpcklqdq  xmm10, xmm6, xmm9                          // mul 1
    vpunpckhqdq  xmm6, xmm6, xmm9                           // mul 1
    vpsrlq       xmm9, xmm8, 32                             // sqr 1
    vpxor        xmm0, xmm0, xmm4                           // mul 1
    vpclmulqdq   xmm3, xmm3, xmm5, 0                        // mul 1
    vpunpcklqdq  xmm4, xmm1, xmm0                           // mul 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul 1
    vpxor        xmm1, xmm8, xmm9                           // sqr 1
    vmovdqu      xmm5, [rsi + 32]
    vmovdqu      xmm8, [rsi + 48]
    vpunpcklqdq  xmm9, xmm5, xmm8                           // mul 2
    vpxor        xmm4, xmm6, xmm4                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpsllq       xmm6, xmm1, 32                             // sqr 1
    vpxor        xmm0, xmm10, xmm0                          // mul 1
    vpxor        xmm6, xmm7, xmm6                           // sqr 1
    vpxor        xmm2, xmm11, xmm2                          // mul 1
    vpand        xmm7, xmm1, [rip + .Lc0]                   // sqr 1
    vpsrlq       xmm1, xmm1, 4                              // sqr 1
    vmovdqu      xmm12, [rip + .Lc2]
    vpshufb      xmm7, xmm12, xmm7                          // sqr 1
    vpand        xmm1, xmm1, [rip + .Lc0]                   // sqr 1
    vpxor        xmm3, xmm11, xmm3                          // mul 1
    vpand        xmm11, xmm6, [rip + .Lc0]                  // sqr 1
    vpsrlq       xmm6, xmm6, 4                              // sqr 1
    vpshufb      xmm1, xmm12, xmm1                          // sqr 1
    vpunpcklqdq  xmm13, xmm2, xmm3                          // mul 1
    vpunpckhqdq  xmm2, xmm2, xmm3                           // mul 1
    vpand        xmm3, xmm6, [rip + .Lc0]                   // sqr 1
    vmovdqu      xmm6, [rip + .Lc1]
    vpshufb      xmm11, xmm6, xmm11                         // sqr 1
    vpunpckhqdq  xmm14, xmm5, xmm8                          // mul 2
    vpxor        xmm4, xmm4, xmm2                           // mul 1
    vpxor        xmm2, xmm13, xmm2                          // mul 1
    vpshufb      xmm3, xmm6, xmm3                           // sqr 1
    vpxor        xmm9, xmm9, xmm14                          // mul 2
    vpaddq       xmm13, xmm4, xmm4                          // mul 1
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpsrlq       xmm2, xmm4, 63                             // mul 1
    vpor         xmm4, xmm11, xmm7                          // sqr 1
    vpxor        xmm7, xmm10, xmm13                         // mul 1
    vpxor        xmm10, xmm5, xmm8                          // mul 2
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpor         xmm1, xmm3, xmm1                           // sqr 1
    mov          rax, rdi
    add          rax, 64
    vpshufd      xmm2, xmm10, 78                            // mul 2
    vpunpcklqdq  xmm3, xmm7, xmm0
    vpunpcklbw   xmm11, xmm4, xmm1                          // sqr 1
    vpunpckhbw   xmm1, xmm4, xmm1                           // sqr 1
    vpxor        xmm2, xmm10, xmm2                          // mul 2
    vpunpckhqdq  xmm0, xmm7, xmm0
    vmovdqu      [rdi], xmm3
    vpxor        xmm3, xmm11, xmm1                          // sqr 1
    vpclmulqdq   xmm4, xmm8, xmm1, 0                        // mul 2
    vpunpcklqdq  xmm7, xmm3, xmm1                           // mul 2
    vpunpckhqdq  xmm11, xmm3, xmm1                          // mul 2
    vpxor        xmm13, xmm3, xmm1                          // mul 2
    vmovdqu      [rdi + 16], xmm0
    vpclmulqdq   xmm0, xmm5, xmm3, 0                        // mul 2
    vpxor        xmm7, xmm7, xmm11                          // mul 2
    vpshufd      xmm11, xmm13, 78                           // mul 2
    add          rsi, 128
    add          rdx, 32
    vpclmulqdq   xmm14, xmm10, xmm13, 0                     // mul 2
    vpxor        xmm11, xmm13, xmm11                        // mul 2
    vpclmulqdq   xmm3, xmm5, xmm3, 17                       // mul 2
    vpxor        xmm4, xmm0, xmm4                           // mul 2
    vpclmulqdq   xmm1, xmm8, xmm1, 17                       // mul 2
    vpxor        xmm0, xmm0, xmm14                          // mul 2
    vpclmulqdq   xmm5, xmm10, xmm13, 17                     // mul 2
    vpunpcklqdq  xmm8, xmm4, xmm0                           // mul 2
    vpunpckhqdq  xmm0, xmm4, xmm0                           // mul 2
    vpclmulqdq   xmm4, xmm9, xmm7, 0                        // mul 2
    vpxor        xmm1, xmm3, xmm1                           // mul 2
    vpclmulqdq   xmm7, xmm9, xmm7, 17                       // mul 2
    vpxor        xmm3, xmm3, xmm5                           // mul 2
    vpclmulqdq   xmm2, xmm2, xmm11, 0                       // mul 2
    vpunpcklqdq  xmm5, xmm1, xmm3                           // mul 2
    vpunpckhqdq  xmm1, xmm1, xmm3                           // mul 2
    vpxor        xmm0, xmm0, xmm5                           // mul 2
    vpaddq       xmm1, xmm1, xmm1                           // mul 2
    vpxor        xmm1, xmm8, xmm1                           // mul 2
    vpxor        xmm3, xmm4, xmm7                           // mul 2
    vpxor        xmm2, xmm4, xmm2                           // mul 2
    vpunpcklqdq  xmm4, xmm3, xmm2                           // mul 2
    vpunpckhqdq  xmm2, xmm3, xmm2                           // mul 2
    vpxor        xmm0, xmm0, xmm2                           // mul 2
    vpxor        xmm2, xmm4, xmm2                           // mul 2
    vpaddq       xmm3, xmm0, xmm0                           // mul 2
    vpxor        xmm1, xmm1, xmm2                           // mul 2
    vpsrlq       xmm0, xmm0, 63                             // mul 2
    vpxor        xmm2, xmm8, xmm3                           // mul 2
    vpxor        xmm0, xmm1, xmm0                           // mul 2
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          .Lloop1
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_normalize, .Lend - gharial_haswell_gls254_normalize

    .section .rodata
    .balign 16
.Lc0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lc2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lc1:
    .quad 0x1514111005040100, 0x5554515045444140

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
