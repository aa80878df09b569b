// SPDX-License-Identifier: 0BSD
//
// r = p, which is valid or all zeros.
//
// void gharial_icelake_gls254_extend(gls254_extended r, const gls254_point p);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
//
// Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
// Cost     139 instructions (4 vpclmulqdq), 12 vector registers, no stack, 208 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_extend
    .type gharial_icelake_gls254_extend, @function
gharial_icelake_gls254_extend:
    .cfi_startproc
    endbr64
    vmovdqu      xmm0, [rsi]
    vpsrad       xmm1, xmm0, 31                             // reduce fully 1
    vmovdqu      xmm2, [rsi + 16]
    vpsrad       xmm3, xmm2, 31                             // reduce fully 1
    vpunpcklqdq  xmm4, xmm0, xmm2                           // sqr 1
    vpunpckhqdq  xmm5, xmm0, xmm2                           // sqr 1
    vpshufd      xmm1, xmm1, 255                            // reduce fully 1
    vpshufd      xmm3, xmm3, 255                            // reduce fully 1
    vmovdqu      xmm6, [rsi + 32]
    vmovdqu      xmm7, [rsi + 48]
    vpunpcklqdq  xmm8, xmm6, xmm7                           // sqr 3
    vpsrlq       xmm9, xmm5, 32                             // sqr 1
    vpternlogq   xmm0, xmm1, [rip + .Lc0], 120              // reduce fully 1
    vpternlogq   xmm2, xmm3, [rip + .Lc0], 120              // reduce fully 1
    vpunpckhqdq  xmm1, xmm6, xmm7                           // sqr 3
    vpxor        xmm3, xmm5, xmm9                           // sqr 1
    vpor         xmm0, xmm0, xmm2
    vpsrlq       xmm2, xmm1, 32                             // sqr 3
    vpsllq       xmm5, xmm3, 32                             // sqr 1
    vgf2p8affineqb xmm6, xmm3, [rip + .Lc4], 0              // sqr 1
    vpshufd      xmm7, xmm0, 78
    vgf2p8affineqb xmm3, xmm3, [rip + .Lc5], 0              // sqr 1
    vpxor        xmm4, xmm4, xmm5                           // sqr 1
    vpxor        xmm1, xmm1, xmm2                           // sqr 3
    vpor         xmm0, xmm0, xmm7
    vgf2p8affineqb xmm2, xmm4, [rip + .Lc2], 0              // sqr 1
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc3], 0              // sqr 1
    vpaddq       xmm5, xmm0, [rip + .Lc1]
    vpsllq       xmm7, xmm1, 32                             // sqr 3
    vgf2p8affineqb xmm9, xmm1, [rip + .Lc4], 0              // sqr 3
    vgf2p8affineqb xmm1, xmm1, [rip + .Lc5], 0              // sqr 3
    vpandn       xmm0, xmm0, xmm5
    vpxor        xmm5, xmm8, xmm7                           // sqr 3
    vpsrad       xmm0, xmm0, 31
    vgf2p8affineqb xmm7, xmm5, [rip + .Lc2], 0              // sqr 3
    vpxor        xmm2, xmm2, xmm6                           // sqr 1
    vpxor        xmm3, xmm4, xmm3                           // sqr 1
    vpshufd      xmm0, xmm0, 85
    vgf2p8affineqb xmm4, xmm5, [rip + .Lc3], 0              // sqr 3
    vpunpcklbw   xmm5, xmm2, xmm3                           // sqr 1
    vpunpckhbw   xmm2, xmm2, xmm3                           // sqr 1
    vpand        xmm3, xmm0, [rip + .Lc6]
    vpxor        xmm5, xmm5, xmm2                           // sqr 1
    vpxor        xmm6, xmm7, xmm9                           // sqr 3
    vpunpcklqdq  xmm7, xmm5, xmm2                           // sqr 2
    vpunpckhqdq  xmm2, xmm5, xmm2                           // sqr 2
    vpxor        xmm1, xmm4, xmm1                           // sqr 3
    vpsrlq       xmm4, xmm2, 32                             // sqr 2
    vpunpcklbw   xmm5, xmm6, xmm1                           // sqr 3
    vpunpckhbw   xmm1, xmm6, xmm1                           // sqr 3
    vpxor        xmm0, xmm0, [rip + .Lc1]
    vpxor        xmm2, xmm2, xmm4                           // sqr 2
    vpxor        xmm4, xmm5, xmm1                           // sqr 3
    vpand        xmm5, xmm0, [rip + .Lc8]
    vpsllq       xmm6, xmm2, 32                             // sqr 2
    vgf2p8affineqb xmm8, xmm2, [rip + .Lc4], 0              // sqr 2
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc5], 0              // sqr 2
    vpunpcklqdq  xmm9, xmm4, xmm1                           // sqr 4
    vpxor        xmm6, xmm7, xmm6                           // sqr 2
    vpunpckhqdq  xmm1, xmm4, xmm1                           // sqr 4
    vpand        xmm0, xmm0, [rip + .Lc9]
    vgf2p8affineqb xmm4, xmm6, [rip + .Lc2], 0              // sqr 2
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc3], 0              // sqr 2
    vpsrlq       xmm7, xmm1, 32                             // sqr 4
    vpxor        xmm1, xmm1, xmm7                           // sqr 4
    vpsllq       xmm7, xmm1, 32                             // sqr 4
    vgf2p8affineqb xmm10, xmm1, [rip + .Lc4], 0             // sqr 4
    vpxor        xmm4, xmm4, xmm8                           // sqr 2
    vpxor        xmm2, xmm6, xmm2                           // sqr 2
    vpxor        xmm6, xmm9, xmm7                           // sqr 4
    vgf2p8affineqb xmm1, xmm1, [rip + .Lc5], 0              // sqr 4
    vmovdqu      [rdi], xmm5
    vpunpcklbw   xmm5, xmm4, xmm2                           // sqr 2
    vpunpckhbw   xmm2, xmm4, xmm2                           // sqr 2
    vgf2p8affineqb xmm4, xmm6, [rip + .Lc2], 0              // sqr 4
    vgf2p8affineqb xmm6, xmm6, [rip + .Lc3], 0              // sqr 4
    vmovdqu      [rdi + 16], xmm0
    vpxor        xmm0, xmm5, xmm2                           // sqr 2
    vpxor        xmm5, xmm0, xmm2                           // mul 1
    vinserti128  ymm7, ymm0, xmm2, 1                        // mul 1
    vpxor        xmm8, xmm0, xmm3
    vpunpcklqdq  xmm9, xmm0, xmm2                           // mul by 1 + z^n 2
    vpunpckhqdq  xmm0, xmm0, xmm2                           // mul by 1 + z^n 2
    vpxor        xmm4, xmm4, xmm10                          // sqr 4
    vpxor        xmm1, xmm6, xmm1                           // sqr 4
    vinserti32x4 zmm5, zmm7, xmm5, 2                        // mul 1
    vpsrlq       xmm6, xmm0, 37                             // mul by 1 + z^n 2
    vpunpcklbw   xmm7, xmm4, xmm1                           // sqr 4
    vpunpckhbw   xmm1, xmm4, xmm1                           // sqr 4
    vpsllq       xmm4, xmm9, 27                             // mul by 1 + z^n 2
    vpaddq       xmm10, xmm6, xmm6                          // mul by 1 + z^n 2
    vpsllq       xmm11, xmm0, 27                            // mul by 1 + z^n 2
    vpternlogq   xmm7, xmm1, [rip + .Lc6], 150
    vpxor        xmm1, xmm1, [rip + .Lc6]
    vpternlogq   xmm10, xmm4, xmm9, 150                     // mul by 1 + z^n 2
    vpsrlq       xmm4, xmm9, 37                             // mul by 1 + z^n 2
    vpxor        xmm9, xmm7, xmm1                           // mul 1
    vinserti128  ymm1, ymm7, xmm1, 1                        // mul 1
    vpxor        xmm4, xmm4, xmm6                           // mul by 1 + z^n 2
    vinserti32x4 zmm1, zmm1, xmm9, 2                        // mul 1
    vpternlogq   xmm4, xmm0, xmm11, 150                     // mul by 1 + z^n 2
    vpclmulqdq   zmm0, zmm5, zmm1, 16                       // mul 1
    vpunpcklqdq  xmm6, xmm10, xmm4
    vpunpckhqdq  xmm4, xmm10, xmm4
    vpclmulqdq   zmm7, zmm5, zmm1, 1                        // mul 1
    vpclmulqdq   zmm9, zmm5, zmm1, 17                       // mul 1
    vpclmulqdq   zmm1, zmm5, zmm1, 0                        // mul 1
    vpxorq       zmm0, zmm0, zmm7                           // mul 1
    vpxorq       zmm5, zmm9, zmm0                           // mul 1
    vpunpckhqdq  zmm5, zmm5, [rip + .Lc7]                   // mul 1
    vpxorq       zmm5, zmm9, zmm5                           // mul 1
    vpaddq       zmm7, zmm5, zmm5                           // mul 1
    vpsrlq       zmm9, zmm5, 63                             // mul 1
    vpternlogq   zmm9, zmm0, zmm5, 150                      // mul 1
    vmovdqu64    zmm0, [rip + .Lc7]
    vpunpcklqdq  zmm0, zmm0, zmm9                           // mul 1
    vpternlogq   zmm0, zmm1, zmm7, 150                      // mul 1
    vextracti32x4 xmm1, zmm0, 1                             // mul 1
    vextracti32x4 xmm5, zmm0, 2                             // mul 1
    vpternlogq   xmm3, xmm1, xmm0, 150
    vpxor        xmm0, xmm0, xmm5                           // mul 1
    vpunpcklqdq  xmm1, xmm3, xmm0                           // mul by 1 + z^n 1
    vpunpckhqdq  xmm0, xmm3, xmm0                           // mul by 1 + z^n 1
    vpsllq       xmm3, xmm1, 27                             // mul by 1 + z^n 1
    vpsrlq       xmm5, xmm0, 37                             // mul by 1 + z^n 1
    vpsllq       xmm7, xmm0, 27                             // mul by 1 + z^n 1
    vpsrlq       xmm9, xmm1, 37                             // mul by 1 + z^n 1
    vpaddq       xmm10, xmm5, xmm5                          // mul by 1 + z^n 1
    vpxor        xmm5, xmm9, xmm5                           // mul by 1 + z^n 1
    vpternlogq   xmm10, xmm1, xmm3, 150                     // mul by 1 + z^n 1
    vpternlogq   xmm5, xmm0, xmm7, 150                      // mul by 1 + z^n 1
    vpunpcklqdq  xmm0, xmm10, xmm5
    vpunpckhqdq  xmm1, xmm10, xmm5
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm8
    vmovdqu      [rdi + 80], xmm2
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm4
    vzeroupper
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_extend, . - gharial_icelake_gls254_extend

    .section .rodata
    .balign 64
.Lc7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lc0:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lc4:
    .quad 0x0001000200040008, 0x0001000200040008
    .balign 16
.Lc5:
    .quad 0x0010002000400080, 0x0010002000400080
    .balign 16
.Lc2:
    .quad 0x0100020004000800, 0x0100020004000800
    .balign 16
.Lc3:
    .quad 0x1000200040008000, 0x1000200040008000
    .balign 16
.Lc1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lc6:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lc8:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lc9:
    .quad 0x0000000000000000, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
