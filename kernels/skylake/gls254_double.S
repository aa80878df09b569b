// SPDX-License-Identifier: 0BSD
//
// r[i] = 2*p[i].
//
// void gharial_skylake_gls254_double(gls254_extended r[], const gls254_extended p[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     234 instructions (38 vpclmulqdq) with loops counted once, 31 vector registers, no
//          stack, no constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_double _gharial_skylake_gls254_double
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_double
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_double
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_double
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_double; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_double:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_double
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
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
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu64    xmm16, [rsi]
    vmovdqu64    xmm17, [rsi + 64]
    vpxorq       xmm17, xmm16, xmm17
    vmovdqu64    xmm18, [rsi + 16]
    vmovdqu64    xmm19, [rsi + 80]
    vpxorq       xmm19, xmm18, xmm19
    vpunpcklqdq  xmm20, xmm16, xmm18
    vpunpckhqdq  xmm16, xmm16, xmm18
    // 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu64    xmm18, [rsi + 32]
    vmovdqu64    xmm21, [rsi + 112]
    vpxorq       xmm18, xmm18, xmm21
    vpunpcklqdq  xmm22, xmm17, xmm19                        // 1
    vpunpckhqdq  xmm17, xmm17, xmm19                        // 1
    vpsrlq       xmm19, xmm16, 32                           // 1
    vmovdqu64    xmm23, [rsi + 48]
    vmovdqu64    xmm24, [rsi + 96]
    vpternlogq   xmm23, xmm24, xmm21, 150
    // 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm0, xmm24, xmm21
    vpsrlq       xmm25, xmm17, 32                           // 1
    vpxorq       xmm1, xmm16, xmm19                         // 1
    vpunpcklqdq  xmm16, xmm18, xmm23                        // 2
    vpunpckhqdq  xmm18, xmm18, xmm23                        // 2
    // 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpxorq       xmm2, xmm17, xmm25
    vpsllq       xmm17, xmm1, 32
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpsllq       xmm19, xmm2, 32
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpxorq       xmm5, xmm22, xmm19
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    vpxorq       xmm7, xmm20, xmm17
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpaddq       xmm17, xmm3, xmm3
    vpclmulqdq   xmm3, xmm7, xmm7, 17
    vpaddq       xmm19, xmm4, xmm4
    vpunpckhqdq  xmm4, xmm24, xmm21                         // 3
    vpaddq       xmm20, xmm2, xmm2
    vpsrlq       xmm21, xmm4, 32                            // 3
    vpxorq       xmm2, xmm4, xmm21                          // 3
    vpxorq       xmm20, xmm5, xmm20
    vpsllq       xmm21, xmm2, 32                            // 3
    vpternlogq   xmm6, xmm20, xmm19, 150
    vpaddq       xmm19, xmm1, xmm1
    vpclmulqdq   xmm1, xmm2, xmm2, 0                        // 3
    vpunpcklqdq  xmm22, xmm6, xmm20
    vpunpckhqdq  xmm20, xmm6, xmm20
    vpxorq       xmm5, xmm0, xmm21                          // 3
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 3
    vpsrlq       xmm21, xmm20, 37
    vpsllq       xmm23, xmm22, 27
    vpsllq       xmm24, xmm20, 27
    vpsrlq       xmm25, xmm22, 37
    vpaddq       xmm26, xmm21, xmm21
    vpxorq       xmm19, xmm3, xmm19
    vpclmulqdq   xmm3, xmm5, xmm5, 0                        // 3
    vpternlogq   xmm26, xmm22, xmm23, 150
    vpxorq       xmm21, xmm25, xmm21
    vpternlogq   xmm8, xmm19, xmm17, 150
    vpclmulqdq   xmm5, xmm5, xmm5, 17                       // 3
    vpternlogq   xmm21, xmm20, xmm24, 150
    vpunpcklqdq  xmm17, xmm8, xmm19
    vpunpckhqdq  xmm19, xmm8, xmm19
    vpaddq       xmm20, xmm1, xmm1                          // 3
    vpsrlq       xmm22, xmm21, 32                           // 3
    vpsllq       xmm23, xmm17, 27
    vpsrlq       xmm24, xmm19, 37
    vpsllq       xmm25, xmm19, 27
    vpsrlq       xmm27, xmm17, 37
    vpaddq       xmm28, xmm2, xmm2                          // 3
    vpaddq       xmm29, xmm24, xmm24
    vpxorq       xmm1, xmm21, xmm22                         // 3
    vpxorq       xmm22, xmm27, xmm24
    vpternlogq   xmm29, xmm17, xmm23, 150
    vpsllq       xmm17, xmm1, 32                            // 3
    vpternlogq   xmm22, xmm19, xmm25, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 0                        // 3
    vpxorq       xmm6, xmm29, xmm16                         // 2
    vpxorq       xmm7, xmm22, xmm18                         // 2
    // 3: z, x = p.t^2, d^2
    vpxorq       xmm8, xmm26, xmm17
    vpxorq       xmm16, xmm5, xmm28
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpternlogq   xmm3, xmm16, xmm20, 150
    vpclmulqdq   xmm5, xmm8, xmm8, 0
    vpclmulqdq   xmm8, xmm8, xmm8, 17
    // 4: pair y with x, and y + d + T with z
    vpternlogq   xmm0, xmm6, xmm26, 150
    vpternlogq   xmm4, xmm7, xmm21, 150
    // 5: bz = B*z
    vpunpcklqdq  xmm17, xmm3, xmm16
    vpunpckhqdq  xmm18, xmm3, xmm16
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpblendd     xmm9, xmm6, xmm0, 204
    vshufps      xmm19, xmm6, xmm0, 78
    vpsllq       xmm20, xmm17, 27                           // 5
    vpaddq       xmm21, xmm2, xmm2                          // 3
    vpsrlq       xmm22, xmm18, 37                           // 5
    vpsllq       xmm23, xmm18, 27                           // 5
    vpsrlq       xmm24, xmm17, 37                           // 5
    vpxorq       xmm2, xmm9, xmm19
    vpaddq       xmm9, xmm22, xmm22                         // 5
    vpblendd     xmm10, xmm7, xmm4, 204
    vpxorq       xmm11, xmm24, xmm22                        // 5
    vpaddq       xmm19, xmm1, xmm1                          // 3
    vpternlogq   xmm9, xmm17, xmm20, 150                    // 5
    vshufps      xmm20, xmm7, xmm4, 78
    vpternlogq   xmm11, xmm18, xmm23, 150                   // 5
    vpxor        xmm1, xmm6, xmm7
    vpxor        xmm12, xmm0, xmm4
    vpxorq       xmm10, xmm10, xmm20
    vpclmulqdq   xmm13, xmm6, xmm0, 0
    vpxorq       xmm8, xmm8, xmm19                          // 3
    vpxor        xmm14, xmm2, xmm10
    vpclmulqdq   xmm0, xmm6, xmm0, 17
    vpternlogq   xmm5, xmm8, xmm21, 150                     // 3
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm6, xmm7, xmm4, 0
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpclmulqdq   xmm10, xmm1, xmm12, 0
    vpclmulqdq   xmm1, xmm1, xmm12, 17
    vpxorq       xmm19, xmm13, xmm0
    vpclmulqdq   xmm0, xmm14, xmm14, 16
    vpxorq       xmm20, xmm13, xmm2
    vpblendd     xmm2, xmm5, xmm9, 204
    vshufps      xmm21, xmm5, xmm9, 78
    vpblendd     xmm12, xmm8, xmm11, 204
    vpunpcklqdq  xmm22, xmm19, xmm20
    vpunpckhqdq  xmm19, xmm19, xmm20
    vpxorq       xmm2, xmm2, xmm21
    vpxorq       xmm20, xmm6, xmm4
    vshufps      xmm21, xmm8, xmm11, 78
    vpxor        xmm4, xmm5, xmm8
    vpxor        xmm13, xmm9, xmm11
    vpxorq       xmm23, xmm6, xmm7
    vpxorq       xmm6, xmm12, xmm21
    vpclmulqdq   xmm7, xmm5, xmm9, 0
    vpunpcklqdq  xmm21, xmm20, xmm23
    vpunpckhqdq  xmm20, xmm20, xmm23
    vpxorq       xmm23, xmm10, xmm1
    vpxor        xmm1, xmm2, xmm6
    vpclmulqdq   xmm12, xmm8, xmm9, 16
    vpxorq       xmm24, xmm10, xmm0
    vpaddq       xmm20, xmm20, xmm20
    vpclmulqdq   xmm0, xmm4, xmm2, 16
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpclmulqdq   xmm10, xmm5, xmm11, 1
    vpternlogq   xmm19, xmm23, xmm21, 150
    vpxorq       xmm21, xmm25, xmm23
    vpclmulqdq   xmm14, xmm8, xmm11, 17
    vpternlogq   xmm21, xmm22, xmm20, 150
    vpaddq       xmm20, xmm19, xmm19
    vpsrlq       xmm19, xmm19, 63
    vpclmulqdq   xmm4, xmm4, xmm6, 17
    vpxorq       xmm23, xmm7, xmm12
    vpclmulqdq   xmm2, xmm2, xmm13, 0
    vpxorq       xmm24, xmm7, xmm0
    vpclmulqdq   xmm0, xmm6, xmm13, 16
    vpclmulqdq   xmm1, xmm1, xmm1, 16
    vpunpcklqdq  xmm25, xmm23, xmm24
    vpunpckhqdq  xmm23, xmm23, xmm24
    vpsrlq       xmm24, xmm18, 10
    vpxorq       xmm26, xmm10, xmm14
    vpsllq       xmm27, xmm17, 54
    vpsllq       xmm28, xmm18, 54
    vpaddq       xmm29, xmm24, xmm24
    vpsrlq       xmm30, xmm17, 10
    vpxorq       xmm31, xmm3, xmm16
    // 7: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm3, xmm5, xmm8
    // 6: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm4, xmm10, xmm4
    vpternlogq   xmm29, xmm17, xmm27, 150
    vpxorq       xmm17, xmm30, xmm24
    vpunpcklqdq  xmm24, xmm16, xmm31
    vpunpcklqdq  xmm27, xmm26, xmm4
    vpunpckhqdq  xmm26, xmm26, xmm4
    vpternlogq   xmm17, xmm18, xmm28, 150
    vpunpckhqdq  xmm16, xmm16, xmm31
    vpxorq       xmm18, xmm29, xmm24
    vpaddq       xmm24, xmm26, xmm26
    vpxorq       xmm26, xmm2, xmm0
    vpxorq       xmm16, xmm17, xmm16
    vpternlogq   xmm18, xmm22, xmm20, 150
    vpunpckhqdq  xmm17, xmm5, xmm8                          // 7
    vpxorq       xmm20, xmm2, xmm1
    vpternlogq   xmm16, xmm21, xmm19, 150
    // 8: store r
    vpunpcklqdq  xmm19, xmm9, xmm11
    vpunpckhqdq  xmm21, xmm9, xmm11
    vpunpcklqdq  xmm22, xmm26, xmm20                        // 6
    vpunpckhqdq  xmm20, xmm26, xmm20                        // 6
    vpxorq       xmm16, xmm16, xmm17                        // 7
    vmovdqu64    [rdi], xmm19
    // 9: move to the next items
    mov          rax, rdi
    add          rax, 128
    vpternlogq   xmm23, xmm20, xmm27, 150                   // 6
    vpxorq       xmm17, xmm22, xmm20                        // 6
    vpsrlq       xmm19, xmm16, 32                           // 7
    vmovdqu64    [rdi + 16], xmm21                          // 8
    vpaddq       xmm20, xmm23, xmm23                        // 6
    vpternlogq   xmm17, xmm25, xmm24, 150                   // 6
    vpsrlq       xmm21, xmm23, 63                           // 6
    vpxorq       xmm0, xmm16, xmm19                         // 7
    vpxorq       xmm16, xmm25, xmm20                        // 6
    add          rsi, 128
    vpxorq       xmm17, xmm17, xmm21                        // 6
    // 7: extended.s = B*(w + x)^2
    vpsllq       xmm1, xmm0, 32
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpternlogq   xmm1, xmm18, xmm3, 150
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpclmulqdq   xmm1, xmm1, xmm1, 17
    vpunpcklqdq  xmm18, xmm16, xmm17                        // 8
    vpunpckhqdq  xmm16, xmm16, xmm17                        // 8
    vpaddq       xmm17, xmm2, xmm2
    vpaddq       xmm19, xmm0, xmm0
    vpxorq       xmm19, xmm1, xmm19
    vpternlogq   xmm3, xmm19, xmm17, 150
    vpunpcklqdq  xmm17, xmm3, xmm19
    vpunpckhqdq  xmm19, xmm3, xmm19
    vpsllq       xmm20, xmm17, 27
    vpsrlq       xmm21, xmm19, 37
    vpsllq       xmm22, xmm19, 27
    vpsrlq       xmm23, xmm17, 37
    vpaddq       xmm24, xmm21, xmm21
    vpxorq       xmm21, xmm23, xmm21
    vpternlogq   xmm24, xmm17, xmm20, 150
    vpternlogq   xmm21, xmm19, xmm22, 150
    // 8: store r
    vpunpcklqdq  xmm17, xmm24, xmm21
    vpunpckhqdq  xmm19, xmm24, xmm21
    vmovdqu64    [rdi + 32], xmm17
    vmovdqu64    [rdi + 48], xmm19
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm8
    vmovdqu64    [rdi + 96], xmm18
    vmovdqu64    [rdi + 112], xmm16
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    add          rsp, 152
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
    .type gharial_skylake_gls254_double, %function
    .size gharial_skylake_gls254_double, . - gharial_skylake_gls254_double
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
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
