// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// void gharial_haswell_gls254_normalize(gls254_entry r[], const gls254_extended p[], const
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
// Needs    AVX, PCLMULQDQ
// Cost     174 instructions (27 vpclmulqdq) with loops counted once, 16 vector registers, 24 bytes
//          of stack, 48 bytes of constants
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
    sub          rsp, 24
    .cfi_def_cfa_offset 32
.Lloop1:
    vmovdqu      xmm0, [rdx + 64]
    vmovdqu      xmm1, [rdx + 80]
    vpunpcklqdq  xmm2, xmm0, xmm1                           // mul 1
    vpunpckhqdq  xmm3, xmm0, xmm1                           // mul 1
    vpxor        xmm4, xmm0, xmm1                           // mul 1
    vmovdqu      xmm5, [rcx]
    vmovdqu      xmm6, [rcx + 16]
    vpunpcklqdq  xmm7, xmm5, xmm6                           // mul 1
    vpunpckhqdq  xmm8, xmm5, xmm6                           // mul 1
    vpxor        xmm2, xmm2, xmm3                           // mul 1
    vpshufd      xmm3, xmm4, 78                             // mul 1
    vpxor        xmm9, xmm5, xmm6                           // mul 1
    vpxor        xmm7, xmm7, xmm8                           // mul 1
    vpclmulqdq   xmm8, xmm0, xmm5, 0                        // mul 1
    vpxor        xmm3, xmm4, xmm3                           // mul 1
    vpshufd      xmm10, xmm9, 78                            // mul 1
    vmovdqu      xmm11, [rsi]
    vmovdqu      xmm12, [rsi + 16]
    vpunpcklqdq  xmm13, xmm11, xmm12                        // mul 2
    vpclmulqdq   xmm0, xmm0, xmm5, 17                       // mul 1
    vpxor        xmm5, xmm9, xmm10                          // mul 1
    vpclmulqdq   xmm10, xmm1, xmm6, 0                       // mul 1
    vpclmulqdq   xmm14, xmm4, xmm9, 0                       // mul 1
    vpclmulqdq   xmm1, xmm1, xmm6, 17                       // mul 1
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       // mul 1
    vpxor        xmm6, xmm8, xmm10                          // mul 1
    vpclmulqdq   xmm3, xmm3, xmm5, 0                        // mul 1
    vpxor        xmm5, xmm8, xmm14                          // mul 1
    vpunpckhqdq  xmm8, xmm11, xmm12                         // mul 2
    vpxor        xmm8, xmm13, xmm8                          // mul 2
    vpclmulqdq   xmm9, xmm2, xmm7, 0                        // mul 1
    vpxor        xmm1, xmm0, xmm1                           // mul 1
    vpclmulqdq   xmm2, xmm2, xmm7, 17                       // mul 1
    vpxor        xmm0, xmm0, xmm4                           // mul 1
    vpunpcklqdq  xmm4, xmm6, xmm5                           // mul 1
    vpunpckhqdq  xmm5, xmm6, xmm5                           // mul 1
    vpxor        xmm6, xmm11, xmm12                         // mul 2
    vpunpcklqdq  xmm7, xmm1, xmm0                           // mul 1
    vpunpckhqdq  xmm0, xmm1, xmm0                           // mul 1
    vpshufd      xmm1, xmm6, 78                             // mul 2
    vpxor        xmm5, xmm5, xmm7                           // mul 1
    vpaddq       xmm0, xmm0, xmm0                           // mul 1
    vpxor        xmm1, xmm6, xmm1                           // mul 2
    vpxor        xmm0, xmm4, xmm0                           // mul 1
    vpxor        xmm3, xmm9, xmm3                           // mul 1
    vpxor        xmm2, xmm9, xmm2                           // mul 1
    vpunpcklqdq  xmm7, xmm2, xmm3                           // mul 1
    vpunpckhqdq  xmm2, xmm2, xmm3                           // mul 1
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm9, [rsi + 48]
    vpunpcklqdq  xmm10, xmm3, xmm9                          // mul 3
    vpxor        xmm5, xmm5, xmm2                           // mul 1
    vpxor        xmm2, xmm7, xmm2                           // mul 1
    vpxor        xmm0, xmm0, xmm2                           // mul 1
    vpaddq       xmm2, xmm5, xmm5                           // mul 1
    vpsrlq       xmm5, xmm5, 63                             // mul 1
    vpxor        xmm2, xmm4, xmm2                           // mul 1
    vpxor        xmm0, xmm0, xmm5                           // mul 1
    vpunpckhqdq  xmm4, xmm3, xmm9                           // mul 3
    vpxor        xmm5, xmm3, xmm9                           // mul 3
    vpunpcklqdq  xmm7, xmm2, xmm0                           // mul 2
    vpunpckhqdq  xmm13, xmm2, xmm0                          // mul 2
    vpxor        xmm14, xmm2, xmm0                          // mul 2
    vpxor        xmm4, xmm10, xmm4                          // mul 3
    vpxor        xmm7, xmm7, xmm13                          // mul 2
    vpshufd      xmm10, xmm14, 78                           // mul 2
    vpxor        xmm10, xmm14, xmm10                        // mul 2
    vpclmulqdq   xmm13, xmm11, xmm2, 0                      // mul 2
    vpclmulqdq   xmm15, xmm12, xmm2, 16                     // mul 2
    vmovdqu      [rsp], xmm4                                // spill
    vpclmulqdq   xmm4, xmm6, xmm7, 0                        // mul 2
    vpclmulqdq   xmm11, xmm11, xmm0, 1                      // mul 2
    vpclmulqdq   xmm12, xmm12, xmm0, 17                     // mul 2
    vpxor        xmm15, xmm13, xmm15                        // mul 2
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       // mul 2
    vpxor        xmm4, xmm13, xmm4                          // mul 2
    vpclmulqdq   xmm1, xmm1, xmm10, 0                       // mul 2
    vpxor        xmm7, xmm11, xmm12                         // mul 2
    vpxor        xmm6, xmm11, xmm6                          // mul 2
    vpclmulqdq   xmm10, xmm8, xmm14, 0                      // mul 2
    vpclmulqdq   xmm8, xmm8, xmm14, 17                      // mul 2
    vpxor        xmm1, xmm10, xmm1                          // mul 2
    vpxor        xmm8, xmm10, xmm8                          // mul 2
    vpunpcklqdq  xmm10, xmm15, xmm4                         // mul 2
    vpunpckhqdq  xmm4, xmm15, xmm4                          // mul 2
    vpunpcklqdq  xmm11, xmm7, xmm6                          // mul 2
    vpunpckhqdq  xmm6, xmm7, xmm6                           // mul 2
    vpunpcklqdq  xmm7, xmm8, xmm1                           // mul 2
    vpunpckhqdq  xmm1, xmm8, xmm1                           // mul 2
    vpxor        xmm4, xmm4, xmm11                          // mul 2
    vpaddq       xmm6, xmm6, xmm6                           // mul 2
    vpsrlq       xmm8, xmm0, 32                             // sqr 1
    vpxor        xmm7, xmm7, xmm1                           // mul 2
    vpxor        xmm1, xmm4, xmm1                           // mul 2
    vpxor        xmm4, xmm10, xmm6                          // mul 2
    vpxor        xmm0, xmm0, xmm8                           // sqr 1
    vpshufd      xmm6, xmm5, 78                             // mul 3
    vpaddq       xmm8, xmm1, xmm1                           // mul 2
    vpxor        xmm4, xmm4, xmm7                           // mul 2
    vpsrlq       xmm1, xmm1, 63                             // mul 2
    vpsllq       xmm7, xmm0, 32                             // sqr 1
    vpxor        xmm8, xmm10, xmm8                          // mul 2
    vpand        xmm10, xmm0, [rip + .Lc0]                  // sqr 1
    vpxor        xmm1, xmm4, xmm1                           // mul 2
    vpxor        xmm2, xmm2, xmm7                           // sqr 1
    vpsrlq       xmm0, xmm0, 4                              // sqr 1
    vmovdqu      xmm4, [rip + .Lc2]
    vpshufb      xmm7, xmm4, xmm10                          // sqr 1
    vpxor        xmm6, xmm5, xmm6                           // mul 3
    vpand        xmm10, xmm2, [rip + .Lc0]                  // sqr 1
    vpsrlq       xmm2, xmm2, 4                              // sqr 1
    vpand        xmm0, xmm0, [rip + .Lc0]                   // sqr 1
    vpunpcklqdq  xmm11, xmm8, xmm1
    vmovdqu      xmm12, [rip + .Lc1]
    vpshufb      xmm10, xmm12, xmm10                        // sqr 1
    vpand        xmm2, xmm2, [rip + .Lc0]                   // sqr 1
    vpshufb      xmm0, xmm4, xmm0                           // sqr 1
    vpunpckhqdq  xmm1, xmm8, xmm1
    vmovdqu      [rdi], xmm11
    vpshufb      xmm2, xmm12, xmm2                          // sqr 1
    mov          rax, rdi
    add          rax, 64
    add          rsi, 128
    vpxor        xmm7, xmm10, xmm7                          // sqr 1
    vmovdqu      [rdi + 16], xmm1
    add          rdx, 128
    add          rcx, 32
    vpxor        xmm0, xmm2, xmm0                           // sqr 1
    vpunpcklbw   xmm1, xmm7, xmm0                           // sqr 1
    vpunpckhbw   xmm0, xmm7, xmm0                           // sqr 1
    vpxor        xmm1, xmm1, xmm0                           // sqr 1
    vpclmulqdq   xmm2, xmm9, xmm0, 0                        // mul 3
    vpunpcklqdq  xmm7, xmm1, xmm0                           // mul 3
    vpunpckhqdq  xmm8, xmm1, xmm0                           // mul 3
    vpxor        xmm10, xmm1, xmm0                          // mul 3
    vpclmulqdq   xmm11, xmm3, xmm1, 0                       // mul 3
    vpxor        xmm7, xmm7, xmm8                           // mul 3
    vpshufd      xmm8, xmm10, 78                            // mul 3
    vpclmulqdq   xmm13, xmm5, xmm10, 0                      // mul 3
    vpxor        xmm8, xmm10, xmm8                          // mul 3
    vpclmulqdq   xmm1, xmm3, xmm1, 17                       // mul 3
    vpclmulqdq   xmm0, xmm9, xmm0, 17                       // mul 3
    vpxor        xmm2, xmm11, xmm2                          // mul 3
    vpclmulqdq   xmm3, xmm5, xmm10, 17                      // mul 3
    vpxor        xmm5, xmm11, xmm13                         // mul 3
    vmovdqu      xmm9, [rsp]                                // reload
    vpclmulqdq   xmm10, xmm9, xmm7, 0                       // mul 3
    vpunpcklqdq  xmm11, xmm2, xmm5                          // mul 3
    vpunpckhqdq  xmm2, xmm2, xmm5                           // mul 3
    vpclmulqdq   xmm5, xmm9, xmm7, 17                       // mul 3
    vpxor        xmm0, xmm1, xmm0                           // mul 3
    vpclmulqdq   xmm6, xmm6, xmm8, 0                        // mul 3
    vpxor        xmm1, xmm1, xmm3                           // mul 3
    vpunpcklqdq  xmm3, xmm0, xmm1                           // mul 3
    vpunpckhqdq  xmm0, xmm0, xmm1                           // mul 3
    vpxor        xmm1, xmm2, xmm3                           // mul 3
    vpaddq       xmm0, xmm0, xmm0                           // mul 3
    vpxor        xmm0, xmm11, xmm0                          // mul 3
    vpxor        xmm2, xmm10, xmm5                          // mul 3
    vpxor        xmm3, xmm10, xmm6                          // mul 3
    vpunpcklqdq  xmm5, xmm2, xmm3                           // mul 3
    vpunpckhqdq  xmm2, xmm2, xmm3                           // mul 3
    vpxor        xmm1, xmm1, xmm2                           // mul 3
    vpxor        xmm2, xmm5, xmm2                           // mul 3
    vpaddq       xmm3, xmm1, xmm1                           // mul 3
    vpxor        xmm0, xmm0, xmm2                           // mul 3
    vpsrlq       xmm1, xmm1, 63                             // mul 3
    vpxor        xmm2, xmm11, xmm3                          // mul 3
    vpxor        xmm0, xmm0, xmm1                           // mul 3
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          r8
    jnz          .Lloop1
    add          rsp, 24
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
    .att_syntax
    .size gharial_haswell_gls254_normalize, . - gharial_haswell_gls254_normalize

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
