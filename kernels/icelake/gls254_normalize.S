// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// void gharial_icelake_gls254_normalize(gls254_entry r[], const gls254_extended p[], const
//     gls254_extended q[], const gf254 inverse[], size_t count);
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
// Calling  System V: rdi = r, rsi = p, rdx = q, rcx = inverse, r8 = count; any alignment; r may be
//          an operand of the same type; count is 1 to 4
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512, VPCLMULQDQ, GFNI
// Cost     211 instructions (27 vpclmulqdq), 20 vector registers, 72 bytes of stack, 256 bytes of
//          constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_normalize
    .type gharial_icelake_gls254_normalize, @function
gharial_icelake_gls254_normalize:
    .cfi_startproc
    endbr64
    sub          rsp, 72
    .cfi_def_cfa_offset 80
    imul         rax, r8, 1
    imul         r10, r8, 2
    imul         r11, r8, 3
    shr          rax, 2
    shr          r10, 2
    shr          r11, 2
    imul         r9, rax, 64
    imul         r8, r10, 64
    mov          [rsp], r8                                  // spill
    imul         r8, r11, 64
    mov          [rsp + 16], r8                             // spill
    imul         r8, rax, 128
    mov          [rsp + 32], r9                             // spill
    imul         r9, r10, 128
    mov          [rsp + 48], rdi                            // spill
    imul         rdi, r11, 128
    imul         rax, rax, 32
    imul         r10, r10, 32
    imul         r11, r11, 32
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r8], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r8 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r8 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r8 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + rdi], 3
    vinserti32x4 zmm1, zmm1, [rsi + rdi + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + rdi + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + rdi + 48], 3
    vmovdqu      xmm4, [rdx + 64]
    vinserti128  ymm4, ymm4, [rdx + r8 + 64], 1
    vmovdqu      xmm5, [rdx + 80]
    vinserti128  ymm5, ymm5, [rdx + r8 + 80], 1
    vmovdqu      xmm6, [rcx]
    vinserti128  ymm6, ymm6, [rcx + rax], 1
    vmovdqu      xmm7, [rcx + 16]
    vinserti128  ymm7, ymm7, [rcx + rax + 16], 1
    vinserti32x4 zmm4, zmm4, [rdx + r9 + 64], 2
    vinserti32x4 zmm5, zmm5, [rdx + r9 + 80], 2
    vinserti32x4 zmm4, zmm4, [rdx + rdi + 64], 3
    vinserti32x4 zmm5, zmm5, [rdx + rdi + 80], 3
    vinserti32x4 zmm6, zmm6, [rcx + r10], 2
    vinserti32x4 zmm7, zmm7, [rcx + r10 + 16], 2
    vinserti32x4 zmm6, zmm6, [rcx + r11], 3
    vinserti32x4 zmm7, zmm7, [rcx + r11 + 16], 3
    vpunpcklqdq  zmm8, zmm4, zmm5                           // mul 1
    vpunpckhqdq  zmm9, zmm4, zmm5                           // mul 1
    vpxorq       zmm10, zmm4, zmm5                          // mul 1
    vpxorq       zmm8, zmm8, zmm9                           // mul 1
    vpshufd      zmm9, zmm10, 78                            // mul 1
    vpunpcklqdq  zmm11, zmm6, zmm7                          // mul 1
    vpxorq       zmm9, zmm10, zmm9                          // mul 1
    vpunpckhqdq  zmm12, zmm6, zmm7                          // mul 1
    vpxorq       zmm13, zmm6, zmm7                          // mul 1
    vpxorq       zmm11, zmm11, zmm12                        // mul 1
    vpshufd      zmm12, zmm13, 78                           // mul 1
    vpclmulqdq   zmm14, zmm4, zmm6, 0                       // mul 1
    vpxorq       zmm12, zmm13, zmm12                        // mul 1
    vpunpcklqdq  zmm15, zmm0, zmm1                          // mul 2
    vpclmulqdq   zmm16, zmm5, zmm7, 0                       // mul 1
    vpunpckhqdq  zmm17, zmm0, zmm1                          // mul 2
    vpxorq       zmm18, zmm0, zmm1                          // mul 2
    vpclmulqdq   zmm19, zmm10, zmm13, 0                     // mul 1
    vpxorq       zmm15, zmm15, zmm17                        // mul 2
    vpshufd      zmm17, zmm18, 78                           // mul 2
    vpclmulqdq   zmm4, zmm4, zmm6, 17                       // mul 1
    vpxorq       zmm6, zmm14, zmm16                         // mul 1
    vpxorq       zmm16, zmm18, zmm17                        // mul 2
    vpclmulqdq   zmm5, zmm5, zmm7, 17                       // mul 1
    vpxorq       zmm7, zmm14, zmm19                         // mul 1
    vpclmulqdq   zmm10, zmm10, zmm13, 17                    // mul 1
    vpunpcklqdq  zmm13, zmm6, zmm7                          // mul 1
    vpunpckhqdq  zmm6, zmm6, zmm7                           // mul 1
    vpclmulqdq   zmm7, zmm8, zmm11, 0                       // mul 1
    vpxorq       zmm5, zmm4, zmm5                           // mul 1
    vpclmulqdq   zmm8, zmm8, zmm11, 17                      // mul 1
    vpxorq       zmm4, zmm4, zmm10                          // mul 1
    vpunpcklqdq  zmm10, zmm2, zmm3                          // mul 3
    vpclmulqdq   zmm9, zmm9, zmm12, 0                       // mul 1
    vpunpcklqdq  zmm11, zmm5, zmm4                          // mul 1
    vpunpckhqdq  zmm4, zmm5, zmm4                           // mul 1
    vpunpckhqdq  zmm5, zmm2, zmm3                           // mul 3
    vpaddq       zmm4, zmm4, zmm4                           // mul 1
    vpxorq       zmm8, zmm7, zmm8                           // mul 1
    vpxorq       zmm5, zmm10, zmm5                          // mul 3
    vpxorq       zmm10, zmm2, zmm3                          // mul 3
    vpxorq       zmm7, zmm7, zmm9                           // mul 1
    vpshufd      zmm9, zmm10, 78                            // mul 3
    vpunpcklqdq  zmm12, zmm8, zmm7                          // mul 1
    vpunpckhqdq  zmm7, zmm8, zmm7                           // mul 1
    vpxorq       zmm8, zmm10, zmm9                          // mul 3
    vpternlogq   zmm6, zmm11, zmm7, 150                     // mul 1
    vpxorq       zmm7, zmm12, zmm7                          // mul 1
    vpaddq       zmm9, zmm6, zmm6                           // mul 1
    vpternlogq   zmm7, zmm4, zmm13, 150                     // mul 1
    vpxorq       zmm4, zmm13, zmm9                          // mul 1
    vpsrlq       zmm6, zmm6, 63                             // mul 1
    vpclmulqdq   zmm9, zmm0, zmm4, 0                        // mul 2
    vpxorq       zmm6, zmm7, zmm6                           // mul 1
    vpunpcklqdq  zmm7, zmm4, zmm6                           // mul 2
    vpunpckhqdq  zmm11, zmm4, zmm6                          // mul 2
    vpxorq       zmm12, zmm4, zmm6                          // mul 2
    vpxorq       zmm7, zmm7, zmm11                          // mul 2
    vpshufd      zmm11, zmm12, 78                           // mul 2
    vpclmulqdq   zmm13, zmm1, zmm4, 16                      // mul 2
    vpxorq       zmm11, zmm12, zmm11                        // mul 2
    vpsrlq       zmm14, zmm6, 32                            // sqr 1
    vpclmulqdq   zmm17, zmm18, zmm7, 0                      // mul 2
    vpxorq       zmm14, zmm6, zmm14                         // sqr 1
    vpclmulqdq   zmm0, zmm0, zmm6, 1                        // mul 2
    vpxorq       zmm13, zmm9, zmm13                         // mul 2
    vpsllq       zmm19, zmm14, 32                           // sqr 1
    vpclmulqdq   zmm1, zmm1, zmm6, 17                       // mul 2
    vpxorq       zmm6, zmm9, zmm17                          // mul 2
    vpxorq       zmm4, zmm4, zmm19                          // sqr 1
    vpclmulqdq   zmm7, zmm18, zmm7, 17                      // mul 2
    vpunpcklqdq  zmm9, zmm13, zmm6                          // mul 2
    vpunpckhqdq  zmm6, zmm13, zmm6                          // mul 2
    vpclmulqdq   zmm13, zmm15, zmm12, 0                     // mul 2
    vpxorq       zmm1, zmm0, zmm1                           // mul 2
    vgf2p8affineqb zmm17, zmm4, [rip + .Lc0], 0             // sqr 1
    vpclmulqdq   zmm12, zmm15, zmm12, 17                    // mul 2
    vpxorq       zmm0, zmm0, zmm7                           // mul 2
    vgf2p8affineqb zmm4, zmm4, [rip + .Lc1], 0              // sqr 1
    vpclmulqdq   zmm7, zmm16, zmm11, 0                      // mul 2
    vpunpcklqdq  zmm11, zmm1, zmm0                          // mul 2
    vpunpckhqdq  zmm0, zmm1, zmm0                           // mul 2
    vgf2p8affineqb zmm1, zmm14, [rip + .Lc2], 0             // sqr 1
    vpaddq       zmm0, zmm0, zmm0                           // mul 2
    vpxorq       zmm12, zmm13, zmm12                        // mul 2
    vgf2p8affineqb zmm14, zmm14, [rip + .Lc3], 0            // sqr 1
    vpxorq       zmm7, zmm13, zmm7                          // mul 2
    vpxorq       zmm1, zmm17, zmm1                          // sqr 1
    vpunpcklqdq  zmm13, zmm12, zmm7                         // mul 2
    vpunpckhqdq  zmm7, zmm12, zmm7                          // mul 2
    vpxorq       zmm4, zmm4, zmm14                          // sqr 1
    vpternlogq   zmm6, zmm11, zmm7, 150                     // mul 2
    vpxorq       zmm7, zmm13, zmm7                          // mul 2
    vpaddq       zmm11, zmm6, zmm6                          // mul 2
    vpternlogq   zmm7, zmm0, zmm9, 150                      // mul 2
    vpxorq       zmm0, zmm9, zmm11                          // mul 2
    vpsrlq       zmm6, zmm6, 63                             // mul 2
    vpunpcklbw   zmm9, zmm1, zmm4                           // sqr 1
    vpxorq       zmm6, zmm7, zmm6                           // mul 2
    vpunpckhbw   zmm1, zmm1, zmm4                           // sqr 1
    vpunpcklqdq  zmm4, zmm0, zmm6
    vpxorq       zmm7, zmm9, zmm1                           // sqr 1
    vpclmulqdq   zmm9, zmm3, zmm1, 0                        // mul 3
    vpunpcklqdq  zmm11, zmm7, zmm1                          // mul 3
    vpunpckhqdq  zmm12, zmm7, zmm1                          // mul 3
    vpxorq       zmm13, zmm7, zmm1                          // mul 3
    vpxorq       zmm11, zmm11, zmm12                        // mul 3
    vpshufd      zmm12, zmm13, 78                           // mul 3
    vpclmulqdq   zmm14, zmm2, zmm7, 0                       // mul 3
    vpxorq       zmm12, zmm13, zmm12                        // mul 3
    vpunpckhqdq  zmm0, zmm0, zmm6
    vpclmulqdq   zmm6, zmm10, zmm13, 0                      // mul 3
    mov          rax, [rsp + 48]                            // reload
    vmovdqu      [rax], xmm4
    vpclmulqdq   zmm2, zmm2, zmm7, 17                       // mul 3
    vpxorq       zmm7, zmm14, zmm9                          // mul 3
    mov          r10, [rsp + 32]                            // reload
    vextracti32x4 [rax + r10], zmm4, 1
    vpclmulqdq   zmm1, zmm3, zmm1, 17                       // mul 3
    vpxorq       zmm3, zmm14, zmm6                          // mul 3
    vpclmulqdq   zmm6, zmm10, zmm13, 17                     // mul 3
    vpunpcklqdq  zmm9, zmm7, zmm3                           // mul 3
    vpunpckhqdq  zmm3, zmm7, zmm3                           // mul 3
    vpclmulqdq   zmm7, zmm5, zmm11, 0                       // mul 3
    vpxorq       zmm1, zmm2, zmm1                           // mul 3
    mov          r11, [rsp]                                 // reload
    vextracti32x4 [rax + r11], zmm4, 2
    vpclmulqdq   zmm5, zmm5, zmm11, 17                      // mul 3
    vpxorq       zmm2, zmm2, zmm6                           // mul 3
    vpclmulqdq   zmm6, zmm8, zmm12, 0                       // mul 3
    vpunpcklqdq  zmm8, zmm1, zmm2                           // mul 3
    vpunpckhqdq  zmm1, zmm1, zmm2                           // mul 3
    mov          r9, [rsp + 16]                             // reload
    vextracti32x4 [rax + r9], zmm4, 3
    vpaddq       zmm1, zmm1, zmm1                           // mul 3
    vpxorq       zmm2, zmm7, zmm5                           // mul 3
    vpxorq       zmm4, zmm7, zmm6                           // mul 3
    vmovdqu      [rax + 16], xmm0
    vpunpcklqdq  zmm5, zmm2, zmm4                           // mul 3
    vpunpckhqdq  zmm2, zmm2, zmm4                           // mul 3
    vextracti32x4 [rax + r10 + 16], zmm0, 1
    vpternlogq   zmm3, zmm8, zmm2, 150                      // mul 3
    vpxorq       zmm2, zmm5, zmm2                           // mul 3
    vpaddq       zmm4, zmm3, zmm3                           // mul 3
    vpternlogq   zmm2, zmm1, zmm9, 150                      // mul 3
    vpxorq       zmm1, zmm9, zmm4                           // mul 3
    vpsrlq       zmm3, zmm3, 63                             // mul 3
    vextracti32x4 [rax + r11 + 16], zmm0, 2
    vpxorq       zmm2, zmm2, zmm3                           // mul 3
    vpunpcklqdq  zmm3, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vextracti32x4 [rax + r9 + 16], zmm0, 3
    vmovdqu      [rax + 32], xmm3
    vextracti32x4 [rax + r10 + 32], zmm3, 1
    vextracti32x4 [rax + r11 + 32], zmm3, 2
    vextracti32x4 [rax + r9 + 32], zmm3, 3
    vmovdqu      [rax + 48], xmm1
    vextracti32x4 [rax + r10 + 48], zmm1, 1
    vextracti32x4 [rax + r11 + 48], zmm1, 2
    vextracti32x4 [rax + r9 + 48], zmm1, 3
    vzeroupper
    add          rsp, 72
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_icelake_gls254_normalize, . - gharial_icelake_gls254_normalize

    .section .rodata
    .balign 64
.Lc0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Lc1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Lc2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Lc3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080

// The code is ready for CET, and needs no executable stack.
    .section .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
    .section .note.GNU-stack, "", @progbits
