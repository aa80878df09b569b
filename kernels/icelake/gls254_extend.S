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
// Cost     152 instructions (9 vpclmulqdq), 20 vector registers, no stack, 144 bytes of constants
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
    vpxor        xmm3, xmm5, xmm2                           // sqr 1
    vpxor        xmm5, xmm7, xmm9                           // sqr 3
    vpunpcklqdq  xmm6, xmm3, xmm2                           // sqr 2
    vpunpckhqdq  xmm2, xmm3, xmm2                           // sqr 2
    vpxor        xmm1, xmm4, xmm1                           // sqr 3
    vpsrlq       xmm3, xmm2, 32                             // sqr 2
    vpunpcklbw   xmm4, xmm5, xmm1                           // sqr 3
    vpunpckhbw   xmm1, xmm5, xmm1                           // sqr 3
    vpxor        xmm2, xmm2, xmm3                           // sqr 2
    vpxor        xmm3, xmm4, xmm1                           // sqr 3
    vpsllq       xmm4, xmm2, 32                             // sqr 2
    vgf2p8affineqb xmm5, xmm2, [rip + .Lc4], 0              // sqr 2
    vgf2p8affineqb xmm2, xmm2, [rip + .Lc5], 0              // sqr 2
    vpunpcklqdq  xmm7, xmm3, xmm1                           // sqr 4
    vpxor        xmm4, xmm6, xmm4                           // sqr 2
    vpunpckhqdq  xmm1, xmm3, xmm1                           // sqr 4
    vpand        xmm3, xmm0, [rip + .Lc6]
    vgf2p8affineqb xmm6, xmm4, [rip + .Lc2], 0              // sqr 2
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc3], 0              // sqr 2
    vpsrlq       xmm8, xmm1, 32                             // sqr 4
    vpxor        xmm1, xmm1, xmm8                           // sqr 4
    vpsllq       xmm8, xmm1, 32                             // sqr 4
    vgf2p8affineqb xmm9, xmm1, [rip + .Lc4], 0              // sqr 4
    vpxor        xmm5, xmm6, xmm5                           // sqr 2
    vpxor        xmm2, xmm4, xmm2                           // sqr 2
    vpxor        xmm4, xmm7, xmm8                           // sqr 4
    vgf2p8affineqb xmm1, xmm1, [rip + .Lc5], 0              // sqr 4
    vpxor        xmm0, xmm0, [rip + .Lc1]
    vpunpcklbw   xmm6, xmm5, xmm2                           // sqr 2
    vpunpckhbw   xmm2, xmm5, xmm2                           // sqr 2
    vgf2p8affineqb xmm5, xmm4, [rip + .Lc2], 0              // sqr 4
    vgf2p8affineqb xmm4, xmm4, [rip + .Lc3], 0              // sqr 4
    vpand        xmm7, xmm0, [rip + .Lc7]
    vpxor        xmm6, xmm6, xmm2                           // sqr 2
    vpand        xmm0, xmm0, [rip + .Lc8]
    vpunpcklqdq  xmm8, xmm6, xmm2                           // mul 1
    vpunpckhqdq  xmm10, xmm6, xmm2                          // mul 1
    vpxor        xmm11, xmm6, xmm2                          // mul 1
    vpxor        xmm12, xmm6, xmm3
    vpsllq       xmm13, xmm8, 27                            // mul by 1 + z^n 2
    vpxor        xmm5, xmm5, xmm9                           // sqr 4
    vpxor        xmm1, xmm4, xmm1                           // sqr 4
    vpxor        xmm4, xmm8, xmm10                          // mul 1
    vpshufd      xmm9, xmm11, 78                            // mul 1
    vpsrlq       xmm14, xmm10, 37                           // mul by 1 + z^n 2
    vpunpcklbw   xmm15, xmm5, xmm1                          // sqr 4
    vpunpckhbw   xmm1, xmm5, xmm1                           // sqr 4
    vpxor        xmm5, xmm11, xmm9                          // mul 1
    vpaddq       xmm9, xmm14, xmm14                         // mul by 1 + z^n 2
    vpsllq       xmm16, xmm10, 27                           // mul by 1 + z^n 2
    vpternlogq   xmm15, xmm1, [rip + .Lc6], 150
    vpxor        xmm1, xmm1, [rip + .Lc6]
    vpternlogq   xmm9, xmm13, xmm8, 150                     // mul by 1 + z^n 2
    vpsrlq       xmm8, xmm8, 37                             // mul by 1 + z^n 2
    vpclmulqdq   xmm13, xmm6, xmm15, 0                      // mul 1
    vpunpcklqdq  xmm17, xmm15, xmm1                         // mul 1
    vpunpckhqdq  xmm18, xmm15, xmm1                         // mul 1
    vpxorq       xmm19, xmm15, xmm1                         // mul 1
    vpxor        xmm8, xmm8, xmm14                          // mul by 1 + z^n 2
    vpclmulqdq   xmm14, xmm2, xmm1, 0                       // mul 1
    vpxorq       xmm17, xmm17, xmm18                        // mul 1
    vpshufd      xmm18, xmm19, 78                           // mul 1
    vpternlogq   xmm8, xmm10, xmm16, 150                    // mul by 1 + z^n 2
    vmovdqu      [rdi], xmm7
    vpclmulqdq   xmm7, xmm11, xmm19, 0                      // mul 1
    vpxorq       xmm10, xmm19, xmm18                        // mul 1
    vpunpcklqdq  xmm16, xmm9, xmm8
    vpunpckhqdq  xmm8, xmm9, xmm8
    vmovdqu      [rdi + 16], xmm0
    vpclmulqdq   xmm0, xmm6, xmm15, 17                      // mul 1
    vpxor        xmm6, xmm13, xmm14                         // mul 1
    vpclmulqdq   xmm1, xmm2, xmm1, 17                       // mul 1
    vpxor        xmm7, xmm13, xmm7                          // mul 1
    vpclmulqdq   xmm9, xmm11, xmm19, 17                     // mul 1
    vpunpcklqdq  xmm11, xmm6, xmm7                          // mul 1
    vpunpckhqdq  xmm6, xmm6, xmm7                           // mul 1
    vpclmulqdq   xmm7, xmm4, xmm17, 0                       // mul 1
    vpxor        xmm1, xmm0, xmm1                           // mul 1
    vpclmulqdq   xmm4, xmm4, xmm17, 17                      // mul 1
    vpxor        xmm0, xmm0, xmm9                           // mul 1
    vpclmulqdq   xmm5, xmm5, xmm10, 0                       // mul 1
    vpunpcklqdq  xmm9, xmm1, xmm0                           // mul 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpxor        xmm1, xmm7, xmm4                           // mul 1
    vpxor        xmm4, xmm7, xmm5                           // mul 1
    vpunpcklqdq  xmm5, xmm1, xmm4                           // mul 1
    vpunpckhqdq  xmm1, xmm1, xmm4                           // mul 1
    vpternlogq   xmm6, xmm9, xmm1, 150                      // mul 1
    vpxor        xmm1, xmm5, xmm1                           // mul 1
    vpaddq       xmm4, xmm6, xmm6                           // mul 1
    vpternlogq   xmm1, xmm0, xmm11, 150                     // mul 1
    vpsrlq       xmm0, xmm6, 63                             // mul 1
    vpternlogq   xmm3, xmm11, xmm4, 150
    vpxor        xmm0, xmm1, xmm0                           // mul 1
    vpsllq       xmm1, xmm3, 27                             // mul by 1 + z^n 1
    vpsrlq       xmm4, xmm3, 37                             // mul by 1 + z^n 1
    vpsrlq       xmm5, xmm0, 37                             // mul by 1 + z^n 1
    vpsllq       xmm6, xmm0, 27                             // mul by 1 + z^n 1
    vpaddq       xmm7, xmm5, xmm5                           // mul by 1 + z^n 1
    vpxor        xmm4, xmm4, xmm5                           // mul by 1 + z^n 1
    vpternlogq   xmm7, xmm3, xmm1, 150                      // mul by 1 + z^n 1
    vpternlogq   xmm4, xmm0, xmm6, 150                      // mul by 1 + z^n 1
    vpunpcklqdq  xmm0, xmm7, xmm4
    vpunpckhqdq  xmm1, xmm7, xmm4
    vmovdqu      [rdi + 32], xmm0
    vmovdqu      [rdi + 48], xmm1
    vmovdqu      [rdi + 64], xmm12
    vmovdqu      [rdi + 80], xmm2
    vmovdqu64    [rdi + 96], xmm16
    vmovdqu      [rdi + 112], xmm8
    ret
.Lend:
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_extend, .Lend - gharial_icelake_gls254_extend

    .section .rodata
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
.Lc7:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lc8:
    .quad 0x0000000000000000, 0x0000000000000000

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
